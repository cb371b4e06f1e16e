occupants: [wizards]
was: <site-name> stands in its own park, four miles from <town>, and was the quietest building known. Its readers often felt that someone was reading over their shoulder. <band> hold life tickets, and have lived in it for years.
wrong: A month ago <professor> came to measure this slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, which the inquiry hung in many of the rooms. The librarians left after one of them said Hush.
now: The uneasiness has grown into <villain>, and wants the dial turned from eight to ten. It can touch nothing but people, so the inquiry must do it. They are willing, since the horns also bring back their half-remembered dead.
way_in: A card on the door says SPEAK UP. The knocker has been tied up in a sock.
throughout: Dim and dry, with a hum in the back teeth. Every SILENCE notice has been turned to the wall.
bounds: The windows are barred, against borrowers, and the basement has none. Filing through a bar takes half an hour, and brings a wandering encounter.
zones:
  The public rooms: Where the inquiry lives with its dead, and <band> try to sleep.
  Behind the desk: Where both sides keep house, on very little.
  The closed shelves: Where it has always been quietest.
routine:
  - The inquiry, eight scholars at first, now call themselves the Listeners. They live in <camp>, and crank all day, since each mark on the dial takes a rack of charged cells. They blunder into <lair> singing, for the Residue's attention is crushing, even when it means well. It stays by the apparatus.
  - <band> have found that a horn brings back scraped-out writing, and are copying lost books in <archive>. They want the dial neither up nor down. They have twice broken a rack, by accident, and tell callers that all is in hand. Nobody has needed to go out for food.
without: [Copying room, Pump room, Tablet room, Censor's room, Forbidden shelves, Bookworm, Library cat, Silverfish, Loose page, Cold lamp, Green page, Thief's ink, Book curse, Book slide, First edition, Pocket atlas, Silver inkstand, Poet's last notebook, Gold book clasps, Faithful bookmark, Unfinished novel]
villain:
  special: It notices only those who are taking care. It loses a quarter of its strength for each mark that the dial is turned down, which takes a round, and care (<check tinker>).
  doing: ["**The Residue** stoops over the dial, passing its fingers through it."]
goal:
  text: A glass egg wound with gold wire. Pulling it out stops every horn at once. Turning the dial down instead gives the dead time to say goodbye.
rooms:
  - name: Issue desk
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: middle, size: [3, 0.55]}
      - {name: horn, outline: round, size: 0.45, at: right}
      - {mark: benches, count: 2, at: far}
      - {name: privy, outline: booth}
    looks:
      - glance: The porter's closing **rattle** lies on the high counter.
        details: ["**Rattle:** Lent to callers who go downstairs. Nobody who is swinging it can be said to be taking care."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    drawn:
      - {name: stuffed horn, outline: round, size: 0.45, at: far}
      - {mark: desks, count: 15, at: rows}
    looks:
      - glance: Blankets are spread among the desks. The **horn** here is stuffed with a cushion.
        details: ["**Horn:** <band> did it, after a night with one of them breathing softly. Any horn can be stopped so."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: camp
    name: Lecture room
    adjoins: [Issue desk]
    zone: The public rooms
    suits: []
    dead_end: false
    ways:
      - {to: morgue, kind: trapdoor, text: demonstrator's trap, note: "It comes down beyond the moth. The Listeners shun it, and the recorder."}
    drawn:
      - {mark: machinery, name: machine, at: far}
      - {name: cells, outline: long, count: 2, size: [1.2, 0.4], beside: machine}
      - {mark: cots, count: 6, at: right}
      - {mark: lectern, at: left}
      - {name: horn, outline: round, size: 0.45, at: middle}
      - {mark: benches, count: 6, at: rows}
    looks:
      - glance: Six camp beds stand along one wall, by the benches, and a horn hangs overhead. A cranked machine is charging two racks of glass **cells**.
        details: ["**Cells:** A tap smashes a rack, which costs the Listeners three days, and splashes acid (<harm slight>)."]
        props: {surface: a camp bed, cover: the machine}
        marks: [cots, benches, machinery]
  - id: hide
    name: Carrel
    adjoins: [Reading room]
    zone: The public rooms
    size: [small]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {mark: desk, at: left}
    looks:
      - glance: This study is a sickroom, with a bed on the floor. The desk is heaped with **felt**, for bandages.
        details: ["**Felt:** Enough to stop three horns. <band> nurse the patient, since they may need a mechanic."]
        props: {surface: the desk}
        marks: [desk]
  - id: catalogue
    name: Catalogue room
    suits: []
    adjoins: [Reading room]
    ways:
      - {to: stacks, text: fetchers' door}
    drawn:
      - {mark: table, at: middle}
      - {name: blood, beside: table}
      - {mark: shelves, at: walls}
    looks:
      - glance: The inquiry began at this table, by going through the little drawers. Its **findings** fill one card.
        details: ["**Findings:** The uneasiness is always worst near the foot of a page. It only wants to see what happens next. Shown an open book, the Residue does nothing else for two rounds."]
        props: {surface: the table, shelving: the drawers}
        marks: [table, shelves]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    drawn:
      - {name: horn, outline: round, size: 0.45, at: left}
      - {mark: webs, name: cobweb, beside: horn}
      - {mark: winch, at: far}
      - {mark: stacks, count: 14, at: rows}
    looks:
      - glance: Among the bookcases, a **cobweb** hangs beside a horn.
        details: ["**Cobweb:** It is as strong as chain, and everyone's washing is hung on it."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - id: office
    name: Librarian's office
    size: [small, medium]
    suits: []
    adjoins: [Stacks]
    drawn:
      - {mark: desk, at: middle}
      - {name: stuffed horn, outline: round, size: 0.45, at: far}
    looks:
      - glance: The professor's **log** lies on the desk. The Society's **cash box** is kept here. The horn is stuffed with blotting paper.
        details:
          - "**Log:** Cheerful, and much rubbed out. With the horn unstopped it says, I know what ten would do. I have not asked her if she wants to stay."
          - "**Cash box:** The fares home (<worth modest>)."
        props: {surface: the desk}
        marks: [desk]
  - id: tea
    name: Tea room
    adjoins: [Stacks]
    size: [small, medium]
    suits: []
    door: {text: green baize door}
    dead_end: false
    ways:
      - {to: outside, text: tradesmen's door, note: Nothing has been delivered for three weeks.}
    drawn:
      - {mark: table, at: middle}
      - {name: horn, outline: round, size: 0.45, upon: table}
      - {mark: stove, at: left}
    looks:
      - glance: A horn hangs over the table, where a **crumb** is laid at each place. A spark is boiling the kettle.
        details: ["**Crumb:** Eaten here, it is a dinner. One loaf has fed both sides for three weeks. It now has a faint trace of mould."]
        props: {surface: the table}
        marks: [table]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    facts: [long]
    suits: []
    drawn:
      - {mark: desk, at: near-left}
      - {name: boots, beside: desk}
      - {name: horn, outline: round, size: 0.45, at: middle, trap: true}
      - {mark: shelves, count: 4, at: sides}
    looks:
      - glance: A row of **boots** stands by the attendant's desk, with tin lids nailed to the soles.
        details: ["**Boots:** Those who must pass the moth change into them. It is impossible to creep in them, and there are three spare pairs."]
        props: {surface: the attendant's desk}
        marks: [desk]
  - id: archive
    name: Archive
    adjoins: [Gated aisle]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {name: horn, outline: round, size: 0.45, upon: table}
      - {mark: shelves, at: walls}
    looks:
      - glance: Old rent rolls are brought from the shelves to a table, under a horn. On each, some scraped-out **poem** shows as black as new.
        details: ["**Poem:** The copies so far are worth <worth rich>. Eleven years' work remains, and cannot be done without the horn."]
        props: {shelving: the shelves, surface: the table}
        marks: [shelves, table]
  - id: morgue
    name: Damp store
    adjoins: [Gated aisle]
    suits: []
    facts: []
    dead_end: false
    drawn:
      - {mark: slab, name: recorder, at: far}
      - {name: horn, outline: round, size: 0.45, beside: recorder}
      - {mark: shelves, count: 2, at: walls}
    looks:
      - glance: The inquiry's **recorder** is laid out on a cold slab, beside a horn, and also stands by, dimly, taking notes.
        details: ["**Recorder:** Killed by the moth, and was always easy to half remember. Says that being brought back is like being kept awake. The other dead are too polite to mention it."]
        props: {shelving: the shelves}
        marks: [shelves]
lair:
  name: Rare book room
  adjoins: [Gated aisle]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: machinery, name: apparatus, at: middle, size: 1.6}
    - {name: horns, outline: round, size: 0.4, count: 8, at: ring, beside: apparatus}
    - {mark: winch, at: near-left}
    - {mark: shelves, count: 8, at: walls}
  looks:
    - glance: Nobody had ever raised a voice among these bookcases. An **apparatus** hums here, bristling with more horns than could be stuffed. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, each a round's careful work. Hard blows do nothing. A gentle tap would smash it, resonator and all."]
      props: {cover: the bookcases}
      marks: [shelves]
layout:
  rooms:
    Issue desk: [19, 18, 9, 5]
    reading: [12, 15, 7, 8]
    camp: [28, 15, 7, 8]
    hide: [12, 11, 3, 4]
    catalogue: [15, 11, 4, 4]
    stacks: [19, 11, 9, 7]
    office: [28, 11, 4, 4]
    tea: [21, 7, 5, 4]
    aisle: [21, 15, 10, 3]
    archive: [21, 18, 6, 5]
    morgue: [27, 18, 4, 5]
    Rare book room: [27, 10, 6, 5]
  doors: {office: [28, 12], aisle: [21, 16], stacks: [19, 16], archive: [23, 18], morgue: [29, 18], Rare book room: [29, 14]}
works:
  - from: Librarian's office
    to: Lecture room
    by: speaking tube
    joins: [desk, lectern]
    cause: "**Speaking tube:** For telling lecturers in <there> that their time is up. A whisper arrives there as thunder."
    effect: "**Speaking tube:** It comes from <there>. A whisper down it deafens all here for an hour. Unable to hear their dead, the Listeners can be reasoned with, in writing."
  - from: Stacks
    to: Rare book room
    by: book hoist
    joins: [winch]
    cause: "**Book hoist:** It lowers one volume, or a jar, to <there>."
    effect: "**Book hoist:** It comes from <there>. The Residue reads any open book that is sent down."
lock:
  force: The professor put it up when the mechanic tried to turn down the dial. Hard blows do nothing. A tap bursts it, and the faint twang brings the Listeners.
people:
  - id: professor
    text: The girl is a daughter, long dead. At ten she will be warm. Being a polite child, she says that she is happy. In her sleep she screams something, which the horn makes silent.
  - id: assistant
    text: Is dying of a paper cut, got beside a horn, and is too weak to be moved. To those who will end it, lends a tool that draws all six screws of the apparatus in one round.
clues:
  - {tells: person, at: [catalogue], glance: "A **sheet of paper** lies in a great deal of dried blood.", text: "**Sheet of paper:** The mechanic's warning to the Society. A Listener, wearing a horn, drew it gently out of the writer's hand. The drops lead to <hide>."}
  - {tells: weakness, glance: "The **blackboard** has not been wiped.", text: "**Blackboard:** It plots the Residue's height against the dial. At six it was the size of a man, and at four only a draught."}
  - {tells: bargain, at: [reading], glance: "Somebody has been making **sketches** of a child's mouth.", text: "**Sketches:** <band>, used to silence, can read lips. The girl in <camp> is screaming, I am tired, can I go back now. <leader> has forbidden anyone to tell. Coaxed to say it aloud, she would make <professor> give way."}
  - {tells: danger, handout: "Do not tiptoe. Do not whisper. Report all scratches. If you feel a slight dislike for a colleague, leave the room. It cannot see you when you are making a row."}
rule:
  text: In any room with an open brass horn, faint things are strong and strong things faint. A whisper booms, a shout dies at the lips, and plain speech is unchanged. A tap does a weapon's full damage, and a hard blow none. A mere scratch, got there, goes on bleeding until the dial is down to four.
  taught:
    glance: A **feather** lies in a dent under a brass horn, next to an iron weight.
    details: ["**Feather:** Let fall, it lands with a crash. The weight, hurled down, makes no sound. Out of doors, both behave as usual."]
  tested:
    at: [aisle]
    glance: A **moth** is circling a horn, above a flattened hat.
    details: ["**Moth:** The Listeners keep it as a guard. It settles on those who creep (<harm serious>), and is put off by stamping. Taken to <lair> in a jar, it would do the same to the Residue."]
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>, and is noticed. It cannot find one who blunders about, bawling, although the horns make that silent."
scenes:
  - at: [Bindery]
    glance: The mechanic had the workbench here, and has left a half-made **tool**.
    details: ["**Tool:** A gilder's brush on a long handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
  - at: [Goods room]
    glance: The inquiry's **spares** are stacked here, in straw.
    details: ["**Spares:** One small horn is packed with felt. It can be carried, and works anywhere in the building."]
  - at: [Map room]
    glance: A brass horn points out of the window, and brings in **voices** from the town.
    details: ["**Voices:** People are slightly annoyed with each other. A Listener who is made to attend begins to doubt."]
  - at: [Cloakroom]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [Goods room]
    glance: A **gong** has been delivered here, and never unpacked.
    details: ["**Gong:** Beaten hard, it hides four people from the Residue."]
brings_band: true
band:
  at: archive
  wants: the dial left at eight, and no fuss
  offers: help against the cells, and none against the apparatus
  next_move: They plan a third accident, which the Listeners are expecting.
  view: They talk in the Reading room.
  seen: "**<leader>** is copying, with a very blunt pen."
  talk: Has worked out what ten would do, and is sure that there will always be time for another accident. Has not been to see the mechanic, so as to stay impartial.
  fights: Has given up great spells, which fail here, and taps people with a bookmark.
  alarm: The rest come from <sleep> in one minute, saying Hush. By an open horn, that deals <harm slight>.
  orders:
  posts:
    watch:
      doing: minding the counter, and talking in very ordinary voices
      text: They say that the inquiry is busy, and quite well. Callers who insist are let in, since even a slight quarrel here could kill somebody.
    sleep:
      doing: asleep, with inky fingers, and mittens on for safety
      text: They are uneasy about the child, and would say why, well away from their master.
  wandering: [stamping along with a pile of copies, "going to dinner, with very small plates", carrying a basket of washing]
factions:
  - name: The Listeners
    view: They have never lost anything but a page.
    creature:
      special: Each wears a small horn, so that a dead companion can come along, and fights with the lightest of taps. They drop everything to save a horn.
      doing: ["<count> **listeners** are cranking, and talking to people who are barely there."]
rumours:
  - {text: "The uneasiness was only a slight chill, before the inquiry came.", truth: true}
  - {text: "Every member of the inquiry had lost someone, long ago.", truth: true}
  - {text: "A carrier who called at <place> was deafened by a pocket watch.", truth: true}
  - {text: "The last order for supplies was one loaf, and a child's shoes.", truth: true}
  - {text: "Go very quietly and it will not notice.", truth: false}
  - {text: "One good blow will smash the machine.", truth: false}
endings:
  - "**Pull the resonator.** The Residue is gone, and so is the girl, in the middle of a word. The Society pays, and orders a bigger one."
  - "**Turn it down to four.** The mechanic mends. The dead remain as voices, and the Residue as a draught. Someone must guard the dial from the bereaved for ever."
  - "**Let the professor turn it off.** It takes a night of farewells, which <assistant> may not last. The professor then smashes the resonator, and the fee with it."
countdown:
  - {when: After three hours, text: "The Listeners carry a rack of cells from <camp> to <lair>, singing, and leave its gate open for ten minutes."}
  - {when: After six hours, text: "The new cells have warmed, and the dial in <lair> goes to nine. Stuffing a horn no longer stops it."}
  - {when: After ten hours, text: "<assistant> dies in <hide>."}
  - {when: After eighteen hours, text: "<professor> takes the second rack to <lair>, and turns the dial to ten."}
