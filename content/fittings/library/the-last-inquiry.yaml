occupants: [wizards]
was: <site-name> stands in its own park, four miles from <town>, and was the quietest building known. Its readers often felt that someone was reading over their shoulder. The librarians have closed it for stocktaking. <band> hold life tickets, and declined to leave.
wrong: A month ago <professor> came to measure this slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, on wires run along the book railway.
way_in: A card on the door says SPEAK UP. Three weeks of the Society's letters lie on the step.
throughout: Dim and dry, with a hum in the back teeth. The cork floors swallow footsteps, which is now the chief danger. Every SILENCE notice has been turned to the wall.
zones:
  The public rooms: Where the inquiry lives with its dead, and <band> try to read.
  Behind the desk: Where it found that rubbed-out words come back.
  The closed shelves: Where it has always been quietest.
without: [Copying room, Pump room, Tablet room, Censor's room, Forbidden shelves, Bookworm, Library cat, Green page, Thief's ink, Book curse, Book slide, First edition, Pocket atlas, Silver inkstand, Poet's last notebook, Gold book clasps, Faithful bookmark, Unfinished novel]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: The porter's closing **rattle** lies on the high counter.
        details: ["**Rattle:** Swung hard, it hides its holder from the Residue."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    looks:
      - glance: Every book on the desks lies open. The one brass **horn** here has been stuffed with a cushion.
        details: ["**Horn:** <band> did it, and here it is safe to tiptoe, or to sleep."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: camp
    name: Lecture room
    adjoins: [Issue desk]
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
        details: ["**Card:** The inquiry's one finding: it began as somebody's wish to see the next page. Shown an open book, the Residue does nothing else for two rounds."]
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
    suits: []
    looks:
      - glance: A brass horn points at the inquiry's **log**, on the desk. Only the rubbings-out can be read.
        details: ["**Log:** They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
        props: {surface: the desk}
        marks: [desk]
    size: [small, medium]
  - name: Bindery
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: The mechanic had the workbench, and has left a half-made **tool**.
        details: ["**Tool:** A gilder's brush on a long handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
        props: {surface: the workbench}
        marks: [workbench]
    size: [small, medium]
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
  - name: Damp store
    adjoins: [Gated aisle]
    suits: []
    facts: []
    looks:
      - glance: Among shelves of swollen books, a **drip** falls beside a brass horn, and has bored a deep hole.
        details: ["**Drip:** This horn has its own cell, and can be carried. With a wet rag, it would cut the gate of <lair> in a round."]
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
  - {tells: bargain, at: [office], glance: A child's **drawing** sticks out from under the blotter.}
rule:
  tested: {at: [aisle]}
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>. It goes by the effort made, and not by the horns, so one who charges about, shouting, is invisible to it."
scenes:
  - at: [Tea room]
    glance: A brass horn points at a single **crumb**, on a plate.
    details: ["**Crumb:** Eaten here, it is a banquet, and heals <healing slight>. A label warns against the trace of mould on the loaf."]
  - at: [Goods room]
    glance: The inquiry's **spares** are stacked here, in straw.
    details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
  - at: [Map room]
    glance: A brass horn points out of the window, and brings in **voices** from the street.
    details: ["**Voices:** People are slightly annoyed with each other. A Listener who is made to attend begins to doubt."]
  - at: [Cloakroom]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [Goods room]
    glance: A **gong** has been delivered here, and never unpacked.
    details: ["**Gong:** Beaten hard, it hides four people from the Residue."]
brings_band: true
routine: ["The nine Listeners live on biscuit in <camp>, and take turns at a crank. The cells for the last two marks are nearly charged.", "The Residue would fade away from the apparatus, and so stays in <lair>. It wears whoever it notices, friend or not, so the Listeners go in to it singing.", "<band> only want to finish their books. They tear down the horns, and the Listeners put them back."]
band:
  at: catalogue
  seen: "**<leader>** is trying to fill in a complaint slip."
  talk: Has shared the building with the uneasiness for years, and tells any polite caller about the open book.
  alarm: The rest come from <sleep> in one minute, saying Hush. Near a horn that deals <harm slight>.
  wants: the humming stopped, and to be left to read
  view: They talk in the Reading room.
  orders: {watch: no more horns brought in, sleep: an hour's rest from the humming}
