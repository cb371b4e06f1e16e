was: <site-name>, in the middle of <town>, was the quietest building known. Its readers often felt that someone was reading over their shoulder. The librarians, who felt it most, have closed it for stocktaking.
wrong: A month ago <professor> came to measure this slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, on wires run along the book railway.
way_in: Straw has been laid in the street, and a man is paid to tell people to speak up.
throughout: Dim and dry, with a hum in the back teeth. The cork floors swallow footsteps, which is now the chief danger. Every SILENCE notice has been turned to the wall.
zones:
  The public rooms: Where the inquiry lives, with its dead.
  Behind the desk: Where it found that rubbed-out words come back.
  The closed shelves: Where it has always been quietest.
without: [Copying room, Pump room, Tablet room, Censor's room, Forbidden shelves, Bookworm, Library cat, Green page, Thief's ink, Book curse, Book slide]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: The porter's closing **rattle** lies on the high counter.
        details: ["**Rattle:** Swung, it hides its holder from the Residue. Beside a horn it makes no sound at all."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    looks:
      - glance: Dim **readers** sit at the desks round a brass horn, in the fashions of three centuries.
        details: ["**Readers:** They left hardly any trace, until now. They answer one question about the library, in a deafening whisper, if the horn is then stopped."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: camp
    name: Lecture room
    adjoins: [Reading room]
    zone: The public rooms
    suits: []
    looks:
      - glance: Camp beds are drawn up below the benches, round a brass horn. A hand crank is wired to two racks of glass **cells**.
        details: ["**Cells:** Each rack is good for one more mark on the dial. Smashing one costs the Listeners a week, and splashes acid (<harm slight>)."]
        props: {surface: a camp bed, cover: the benches}
        marks: [cots, machinery]
  - id: hide
    name: Carrel
    adjoins: [Reading room]
    zone: The public rooms
    size: [small]
    suits: []
    looks:
      - glance: The wire that ran here has been cut, and the **felt** stripped from the desk for bedding.
        details: ["**Felt:** There are three pieces. One of them, stuffed into a horn, stops it."]
        props: {surface: the desk}
        marks: [desk]
  - id: catalogue
    name: Catalogue room
    adjoins: [Issue desk]
    suits: [store]
    looks:
      - glance: Little drawers line the walls. One **card** has been laid on the table, with tongs.
        details: ["**Card:** The inquiry's one finding: it was only ever trying to read. Shown an open book, the Residue does nothing else for two rounds."]
        props: {surface: the table, shelving: the drawers}
        marks: [table, shelves]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    looks:
      - glance: A **cobweb** hangs between two bookcases, beside a brass horn.
        details: ["**Cobweb:** It is as strong as chain, and the Listeners crawl under it. Turn the horn away and back, and it closes like a gate."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - id: office
    name: Librarian's office
    adjoins: [Stacks]
    suits: [eat]
    looks:
      - glance: A brass horn points at the inquiry's **log**, on the desk. Only the rubbings-out can be read.
        details: ["**Log:** They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
        props: {surface: the desk}
        marks: [desk]
  - name: Bindery
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: The mechanic had the workbench, and has left a half-made **tool**.
        details: ["**Tool:** A gilder's brush on a long handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
        props: {surface: the workbench}
        marks: [workbench]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: A row of **boots** stands by the attendant's desk, with tin lids nailed to the soles.
        details: ["**Boots:** The Listeners change into them to go further. There are three spare pairs. They clatter even on cork."]
        props: {surface: the attendant's desk}
        marks: [desk]
  - name: Archive
    adjoins: [Gated aisle]
    size: [medium]
    suits: []
    looks:
      - glance: Under a brass horn, a scraped **parchment** on the shelves shows a lost poem, as black as new.
        details: ["**Parchment:** Copying it takes an hour, and is worth <worth rich>. It goes for ever when the apparatus stops."]
        props: {shelving: the shelves}
        marks: [shelves]
lair:
  name: Rare book room
  adjoins: [Gated aisle]
  size: [medium, large]
  looks:
    - glance: Nobody has ever raised a voice here. A huge **apparatus** hums on a tripod among the glass cases. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, a round each. Its horns cover it, so hard blows do nothing. A gentle tap would smash it, resonator and all."]
      props: {cover: the glass cases}
works:
  - from: Librarian's office
    to: Lecture room
    cause: "**Silence bell:** Pulled, it hushes <there> to the faintest murmur for a minute. The horn there does the rest, and everyone is deafened for an hour."
    effect: "**Felt bell:** It is pulled from <there>, to hush a lecturer. The Listeners dread it. While deaf they cannot hear their dead, and can be reasoned with."
  - from: Issue desk
    to: Rare book room
    cause: "**Book railway:** Its basket glides to <there>, with one small rider or a jar. It is very quiet, so the Residue always comes to look."
    effect: "**Wire basket:** It comes from <there>. The Residue leaves the dial for two rounds to see what is in it."
clues:
  - {tells: person, at: [catalogue]}
  - {tells: bargain, at: [office]}
rule:
  tested: {at: [aisle]}
scenes:
  - at: [Tea room]
    glance: A brass horn points at a single **crumb**, on a plate.
    details: ["**Crumb:** Eaten here, it is a banquet, and heals <healing slight>. A label warns against the trace of mould on the loaf."]
  - at: [Goods room]
    glance: The inquiry's **spares** are stacked here, in straw.
    details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
  - at: [Damp store]
    glance: A **drip** falls beside a brass horn, and has bored a deep hole.
    details: ["**Drip:** It cuts through anything held under it in a minute, including a chain or a hand (<harm serious>)."]
  - at: [Map room]
    glance: A brass horn points out of the window, and brings in **voices** from the street.
    details: ["**Voices:** People are slightly annoyed with each other. A Listener who is made to attend begins to doubt."]
  - at: [Cloakroom]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
