occupants: [cultists]
was: <site-name>, in the old quarter of <town>, was built over a thin place, to keep it quiet. A certain spindle, turned in the basement, draws a red thread out of empty air. Twenty years ago some readers reeled in the Guest with it, which wore out eleven bodies before it was sent home.
wrong: A week ago <band> forged an order to close for stocktaking, and moved in. They have been reeling ever since, and the Guest is most of the way here. It will take whoever is tied to the thread, but grants a demand only for one who is willing, at the appointed hour.
now: In nine hours <villain> ties the thread to <victim>, and is granted one demand. The victim came freely, as the price of curing a dying twin, and has told a constable so. The Guest has cured the twin in advance.
way_in: A card on the door says CLOSED FOR STOCKTAKING. All the blinds are down.
throughout: Dim and dry, with a smell like a cut lip. The ribbon in every book has crept out, and is feeling about.
bounds: The windows are barred, against borrowers, and the basement has none. Sawing through a bar takes half an hour, and brings a wandering encounter.
zones:
  The public rooms: Where <band> keep watch and sleep, and the victim waits.
  Behind the desk: Where they cook, wash and make snares, and the Shears hide.
  The closed shelves: Where the Guest is expected.
routine:
  - <band>, about twenty, are sick of lodgings, and have each been promised a house. They brought a week's food, and never go out. <villain> reels, eats and naps in <lair>, and the rest go down now and then to chant. The thread drips, and the drips are carried to <vats>, to make snares.
  - The last kin of the eleven, called the Shears, have twice tried the door. Last night they had themselves delivered, as a bequest, and are hiding in <cutter-room>. They are too few to storm the basement, and are waiting for the victim to be brought next door to wash.
without: [Librarian's office, Archive, Tablet room, Damp store, Rare book room, Bookworm, Library cat, Silverfish, Loose page, Green page, Thief's ink, Book curse, Book slide, First edition, Pocket atlas, Poet's last notebook, Gold book clasps, Cold lamp, Faithful bookmark, Unfinished novel, Silver inkstand]
creatures:
  - name: Dyer
    plural: Dyers
    number: 1d2+1
    at: [vats]
    level: 1
    role: minion
    attack: dye paddle
    look: Some of <band>, red to the elbows, and each short of a finger or two.
    wants: [to be done before the last chant]
    special: Their paddles fling wet thread, which frightens people and does nothing.
    doing: ["<count> **dyers** are stirring, and trying not to tangle anything."]
goal:
  text: Black bone, and never out of reach of <villain>. Left to run backwards for ten minutes, it sends the Guest home, and undoes the twin's cure. The thread then drops off, and the spindle can be taken away.
rooms:
  - name: Issue desk
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: middle, size: [2.6, 0.55]}
      - {name: bell, upon: counter}
      - {mark: benches, count: 1, at: near-left}
    looks:
      - glance: The high counter is kept tidy, in case anyone looks through the letter box. A **ledger** lies open.
        details: ["**Ledger:** The stocktaking. It has got as far as Abacus."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    drawn:
      - {name: chalked plan, outline: ring, at: middle, size: 2.6}
      - {mark: desks, count: 16, at: walls}
    looks:
      - glance: Bedding lies under the desks. A **plan** of the rite has been chalked on the floor, for rehearsals.
        details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever leads in the victim. Nobody wants that part, and a volunteer would get it."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: bower
    name: Carrel
    adjoins: [Reading room]
    zone: The public rooms
    size: [small]
    suits: []
    drawn:
      - {mark: bed, at: far-left}
      - {mark: desk, at: far-right}
    looks:
      - glance: This study has a desk, and a proper bed. The victim has been allowed any **book** in the library.
        details: ["**Book:** A long novel, with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the bed, post: the leg of the desk}
        marks: [bed, desk]
  - id: catalogue
    name: Catalogue room
    adjoins: [Issue desk]
    suits: []
    size: [medium]
    ways:
      - {to: reading, kind: arch, text: low arch}
    drawn:
      - {mark: table, count: 1, at: far}
      - {mark: shelves, count: 3, at: walls}
    looks:
      - glance: <band> have pulled the **street index** from its little drawers, and dealt it out on the table, to settle who gets which house.
        details: ["**Street index:** Each has staked some savings (<worth modest> in all). A stray card says, Guest: see Clothing, persons used as. Nobody has told the victim that part."]
        props: {surface: the table, shelving: the drawers}
        marks: [table, shelves]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    drawn:
      - {mark: lectern, name: register, at: far}
      - {mark: stacks, at: rows}
    looks:
      - glance: Every sharp corner of the bookcases has been given **padding**.
        details: ["**Padding:** For the Guest, which is blind, and will be new to legs."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - id: vats
    name: Bindery
    adjoins: [Stacks]
    zone: Behind the desk
    size: [medium]
    suits: []
    drawn:
      - {mark: vat, name: tub, at: middle}
      - {mark: workbench, at: far}
      - {name: hoods, outline: panel, at: left}
    looks:
      - glance: The binder's thread is steeping in a tub. Wet **skeins** hang over the workbench, and clean **hoods** well away from them.
        details:
          - "**Skeins:** They dry in an hour, or a minute by a flame."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {container: the tub, surface: the workbench}
        marks: [tub, workbench]
  - id: goods
    name: Goods room
    adjoins: [Stacks]
    tags: [paved]
    suits: []
    dead_end: false
    ways:
      - {to: outside, kind: double-door, text: delivery doors, note: The Shears will lift the bar for anyone who names one of their dead.}
      - {to: pump, text: plank door, note: The Shears have oiled its hinges.}
      - {to: censor, kind: shaft, barred: true, text: book chute, note: "New books went to the censor first. It is bolted at the top, and misses the nooses. Climbing back takes a rope, which the Shears lack."}
    drawn:
      - {mark: crates, count: 7, at: walls, size: 0.9}
    looks:
      - glance: Big **crates** are marked SERMONS, DO NOT HURRY.
        details: ["**Crates:** <band> had to sign for them, to look like librarians, and opened one. It was sermons. The rest have air holes, and bolts inside."]
        props: {container: the crates, cover: the crates}
        marks: [crates]
  - id: tea
    name: Tea room
    suits: [eat]
    size: [small, medium]
    adjoins: [Pump room]
    dead_end: false
    ways:
      - {to: Issue desk, text: staff door, note: "It avoids the sleepers, but not the cooks."}
    drawn:
      - {mark: stove, at: left}
      - {mark: table, at: middle}
      - {mark: sacks, at: far-left}
    looks:
      - glance: The librarians' stove now cooks for everyone. The victim's **last meal** is being got ready on the table.
        details: ["**Last meal:** Goose, with enough poppy in the gravy to fell two people. It is in case it does hurt."]
        props: {surface: the table}
        marks: [table, stove]
    door: {text: scullery door}
  - id: pump
    name: Pump room
    adjoins: [Stacks]
    suits: []
    dead_end: false
    drawn:
      - {mark: tanks, name: fire tank, count: 1, at: far-left, size: 1.4}
      - {mark: tub, at: far}
      - {name: privy, outline: booth}
    looks:
      - glance: Everyone draws water from the fire tank. A bath and a **towel** have been put ready.
        details: ["**Towel:** For the victim, who will have two guards."]
        props: {water: the tank}
        marks: [tanks]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    facts: [long]
    suits: []
    drawn:
      - {mark: desk, at: near-left}
      - {name: gate, outline: gate, at: near}
      - {name: nooses, outline: hatched, at: middle, size: [3, 3], trap: true}
    looks:
      - glance: Readers' white **gloves** are laid out on the attendant's desk, before an open gate.
        details: ["**Gloves:** Far too large. A hand slips easily out of one, and out of any knot that is tied over it."]
        props: {surface: the attendant's desk}
        marks: [desk]
  - id: censor
    name: Censor's room
    adjoins: [Gated aisle]
    suits: [captives]
    dead_end: false
    drawn:
      - {mark: desk, at: far}
      - {mark: cots, count: 1, beside: desk}
      - {mark: shelves, count: 2, at: right}
    looks:
      - glance: A cot stands near the censor's desk, to which a **book chain** is fastened.
        details: ["**Book chain:** It is on the keeper's ankle. A dry snare would take out a link."]
        props: {surface: the desk}
        marks: [desk]
lair:
  name: Forbidden shelves
  adjoins: [Gated aisle]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: table, count: 1, at: middle}
    - {mark: chairs, count: 1, beside: table, at: far}
    - {name: spindle, outline: round, size: 0.4, beside: table, at: near}
    - {name: thread, outline: long, size: [2, 0.1], beside: spindle}
    - {mark: cots, count: 1, at: far-left}
    - {mark: shelves, at: walls}
  looks:
    - glance: Among locked bookcases stand a cot, and a table laid for the Guest. Red **thread** comes out of the empty air, taut and dripping.
      details: ["**Thread:** Its loose end trails from the spindle, ready for tying. Cut the taut part, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are joined."]
      props: {surface: the table, shelving: the bookcases}
      marks: [table, shelves]
layout:
  in_street: true
  rooms:
    Issue desk: [17, 23, 6, 4]
    Catalogue room: [13, 23, 4, 4]
    Reading room: [13, 17, 10, 6]
    Carrel: [13, 14, 4, 3]
    Stacks: [17, 9, 6, 8]
    Bindery: [13, 9, 4, 5]
    Goods room: [23, 9, 4, 6]
    Pump room: [23, 15, 4, 6]
    Tea room: [23, 21, 4, 6]
    Gated aisle: [17, 14, 10, 3]
    Censor's room: [23, 10, 4, 4]
    Forbidden shelves: [19, 17, 8, 7]
  doors: {Gated aisle: [17, 15], Censor's room: [25, 13], Forbidden shelves: [25, 17], Stacks: [20, 16], Reading room: [19, 22]}
works:
  - from: Pump room
    to: Gated aisle
    by: fire pipe
    joins: [fire tank]
    cause: "**Fire cock:** It drenches <there>. Its squeal brings the cooks from <tea>."
    effect: "**Sprinkler:** Turned on in <there>, it makes every noose here harmless for an hour."
  - from: Issue desk
    to: Reading room
    by: ""
    cause: "**Closing bell:** It now wakes those in <there> for a rehearsal."
    effect: "**Rehearsal:** At the bell in <there>, the sleepers get up and kneel for ten minutes, with their eyes shut."
lock:
  at: [tea]
  found: on the victim's tray
  door: narrow sliding door
people:
  - id: cutter
    role: who lost a son to the Guest, and leads the Shears
    where: goods
    at: [goods]
    seen: "**<cutter>**, grey and hollow-eyed, is oiling a pair of shears, to keep them quiet."
    text: Means to cut the thread in <lair>, or else the victim's throat. Has heard that cutting is worse, but only from <band>. Would believe the burial register in <stacks>.
  - id: keeper
    role: keeper of the closed shelves
    where: censor
    seen: "**<keeper>** is translating the last chant, as slowly as possible."
    text: Queried the order to close, and was kept. Sent the Guest home last time, by letting the spindle run backwards. Then put it back on its shelf, since it was in the catalogue, which the Shears have never forgiven. Warns against cutting, and cites the register in <stacks>.
clues:
  - {tells: deadline, at: [reading], text: "**Order of service:** The victim is to be washed in <pump> in six hours, and tied in nine. All are to fetch a clean hood from <vats>."}
  - {tells: danger, at: [stacks], glance: "An old burial **register** lies open.", text: "**Register:** Four hundred died in one week, centuries ago. The sexton notes that it began when a red thread was cut, and stopped when a child tied the ends."}
  - {tells: weakness, at: [tea], glance: "A pot of goose **grease** is set aside.", text: "**Grease:** Some goes down every hour, to be rubbed on <villain>, who is afraid of being tied on. An hour after it is stolen, or spoiled with grit, <villain> cannot slip a knot."}
  - tells: person
    glance: A **letter** lies in the out tray.
    text: "**Letter:** <victim>, now in <victim-room>, gave it to <band> to post."
rule:
  text: Whoever has the Guest's thread knotted round them has one round to slip it, and then vanishes. Common thread that has been steeped in its drippings, and dried, makes a snare, which takes only a fist's worth of anything.
  taught:
    glance: Potato peelings have been made up into little **parcels**.
    details: ["**Parcels:** No rubbish may be seen to leave, so the watch tie a red snare round each, and it is gone. They have six lengths, and count them. One would do the same for a lock."]
  tested:
    at: [aisle]
    glance: Beyond it, red **nooses** lie from wall to wall, as fine as hair.
    details: ["**Nooses:** Snares, for intruders. <band> sweep a path, and strew it again behind them. Without a broom, crossing needs <check notice>. A noose that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
  usable: "**Knot:** The Guest would take <villain> as readily as anybody. Tying on the thread needs <check force> or a trick. While greased, <villain> slips the knot 4 times in 6."
scenes:
  - at: [Copying room]
    glance: <villain> drafted the **demand** here. The pad has kept the dents.
    details: ["**Demand:** Shaded over, it asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Map room]
    glance: A **star chart** has been weighted down here, where the hour of the rite was worked out.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
  - at: [Lecture room]
    glance: <band> first tried their snares here. A **tally** is chalked up.
    details: ["**Tally:** Turnip, taken. Padlock, taken. Wet thread, nothing. Brother Alwin's thumb, taken."]
  - at: [Cloakroom]
    glance: A new **coat** hangs here, ticketed For The Guest.
    details: ["**Coat:** It is the victim's size. The pocket holds a list of calls to be paid, beginning with <twin>."]
  - at: [Cloakroom]
    glance: A **cloak** hangs here, with a fist-sized hole in the hem.
    details: ["**Cloak:** Its wearer trod in a snare, and stepped out of it. Loose clothes always slip a knot."]
brings_band: true
band:
  offers: the victim, for another who is as willing
  view: They would cut it halfway. We have told them and told them.
  seen: "**<villain>**, shining with grease, is turning the spindle an inch at a time."
  talk: Means to demand <town>, and will promise a street of it to anyone useful. Has promised most streets twice.
  fights: Keeps the thread in the way of every blade, and dares them to swing.
  alarm: The sleepers come from <sleep> in one minute. Half stay to guard the victim's door.
  orders:
  posts:
    watch:
      doing: pretending to be librarians, with spectacles on over their hoods
      text: They say that it is closed. Callers who know about the Guest are taken for late converts, if they give up everything that cuts.
    sleep:
      doing: asleep, with their hands in their armpits
      text: They are too hoarse to shout. None has volunteered for the thread, since each is getting a house.
    eat:
      who: [Cult novice]
      doing: peeling the last potatoes
      text: They take the victim's trays, and have grown fond. They would look away for any plan that saved both twins.
  wandering: ["going down to chant, with a broom", carrying a bowl of red drippings, picking loose threads off a sleeve]
factions:
  - name: The Shears
    view: Others called it before them. It wore our dead until they wore out.
    next_move: They ask the party to leave the victim's door unlocked, and do not say why.
    creature:
      doing: ["<count> **shearers** in mourning have crept out to stretch their legs."]
      wandering: 1d2+1 **shearers**, scouting in their socks.
rumours:
  - {text: "<victim> walked to <place> alone, in broad view.", truth: true}
  - {text: "The stocktakers took in two sacks of potatoes and a goose.", truth: true}
  - {text: "Some of the families from the last time have left home, with their shears.", truth: true}
  - {text: "The thing that they call is blind, and takes what it is handed.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
countdown:
  - {when: After three hours, text: "One of the Shears is caught in <stacks>, and will not say how they got in. <band> start opening every cupboard."}
  - {when: After six hours, text: "The victim is washed in <pump>. The Shears rush in, to kill, and are beaten off unless helped."}
  - {when: After eight hours, text: "All of <band> put on hoods, and go down to <lair> with the victim."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
endings:
  - "**Let it run back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** It has been fed, so the cure holds, but it grants no demand. It stays, in that shape, and follows whoever tied the knot, hoping for more."
  - "**Cut the thread and run.** The victim lives and the cure holds. Nobody can enter <place> again, and the Guest's reach grows by a street a day."
