occupants: [ghosts]
brings_band: true
was: <site-name> stands by itself in a garden square of <town>, and was shut ten years ago to save money. <band> are its old readers and staff, who had not finished. They cannot leave the building, and will end when it does.
wrong: The owner of a new drug against pain rented the basement, to try it on paupers. A health inspector found out, and was killed. <medic> was made to certify a plague, whose first symptom is seeing grey people who tell you that there is no plague.
now: In six hours a dozen Burners will fire the library, with everyone in it. <band> saw the murder, and no Burner dares admit to hearing them. <villain> is finishing the trial, and means to leave in a Burner's suit.
way_in: Soldiers ring the square. A grey figure at a window holds up a card, IT WAS MURDER, and they all look hard at their boots.
throughout: Dim and dry, and stinking of spirit. Fuse runs along the shelves. Cork floors swallow footsteps, and any loud noise is shushed.
bounds: The windows are barred against book thieves, and the basement has none. Soldiers watch every wall. Until the fire is called off, they shoot whoever comes out without a yellow suit, chalked or not.
zones:
  The public rooms: Where the Burners work, and the dead try to catch their eye.
  Behind the desk: Where the late staff do what they can.
  The closed shelves: Let to a doctor.
routine:
  - The Burners go out from <depot> to lay fuse, looking at nobody. One who admits to seeing a ghost is a case, and stays to burn. They take the Proprietor for a brave doctor, dying with the patients.
  - <band> have tried shouting, writing notes and hiding the fuse. They can lift a book, but not a drum, and cannot pass or handle iron. They need somebody alive to say it for them.
  - The Proprietor keeps to <lair>, which is lined with iron. <medic> cooks in <tea>, and sleeps among the paupers.
without: [Tablet room, Censor's room, Forbidden shelves, Book slide, Green page, Thief's ink, Book curse, Silverfish, Bookworm, Library cat, Loose page, First edition, Pocket atlas, Silver inkstand, Poet's last notebook, Gold book clasps, Cold lamp, Faithful bookmark, Unfinished novel]
rooms:
  - id: desk
    name: Issue desk
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: middle, size: [2.4, 0.55]}
      - {name: bell, upon: counter}
      - {name: privy, outline: booth}
    looks:
      - glance: "A **register** lies open on a high counter, beside a date stamp."
        details:
          - "**Register:** Kept up by the dead. It shows twelve paupers and an inspector in, and none of them out."
        marks: [counter]
  - id: depot
    name: Lecture room
    zone: The public rooms
    suits: []
    adjoins: [Reading room]
    dead_end: false
    ways:
      - {to: outside, kind: double-door, text: lecture doors, note: The drums came in by them.}
      - {to: tea, kind: crawl, text: serving hatch, note: "It comes out by the igniter. One person could reach that unseen, with <check sneak>."}
    drawn:
      - {mark: barrels, name: drums, count: 5, at: far}
      - {mark: barrels, name: igniter, count: 1, toward: tea}
      - {mark: benches, count: 6, at: rows}
    looks:
      - glance: "**Drums** of spirit and reels of fuse are stacked among the benches."
        details:
          - "**Drums:** One can be rolled by one person, and sets a room alight for ten minutes. The Burners dare not use their lances in here."
        marks: [barrels, benches]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    drawn:
      - {name: clock, outline: panel, at: far}
      - {mark: desks, count: 24, at: rows}
    looks:
      - glance: "Books lie open on rows of **desks**, and their pages turn very fast."
        details:
          - "**Desks:** Each book has been ringed in white chalk. That keeps off a lance, but will not keep off the fire."
        marks: [desks]
  - id: catalogue
    name: Catalogue room
    adjoins: [Reading room]
    suits: []
    ways:
      - {to: bindery, text: door marked NO READERS}
    drawn:
      - {mark: table, count: 1, at: middle}
      - {mark: shelves, at: walls}
    looks:
      - glance: "Little **drawers** line the walls. One has been left out on a table, for anyone living."
        details:
          - "**Drawers:** The dead have indexed it all. Inspector, body of, see <damp>. Report, see pocket, inside. Sores, see <bindery>."
        marks: [table, shelves]
  - id: carrel
    name: Carrel
    suits: []
    adjoins: [Catalogue room]
    drawn:
      - {mark: desk, at: far}
    looks:
      - glance: "A very new ghost, the **inspector**, sits at a desk, trying to pick up a pen."
        details:
          - "**Inspector:** Is writing the report again, and has got as far as Sir. Was killed in <aisle>, and noticed that the Proprietor, backed against a hot lamp, felt nothing."
        marks: [desk]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    common: false
    suits: [store]
    drawn:
      - {mark: winch, at: near-right}
      - {name: puddle, outline: dotted, at: near, size: [3, 1.4], trap: true}
      - {mark: barrels, name: drum, count: 1, beside: puddle}
      - {mark: stacks, at: rows}
    looks:
      - glance: "Tall **bookcases** lean together."
        details:
          - "**Bookcases:** They topple in sequence, for <harm serious>. The dead would almost sooner be burnt."
        marks: [shelves]
  - id: bindery
    name: Bindery
    adjoins: [Stacks]
    suits: []
    drawn:
      - {mark: workbench, at: far}
      - {name: press, outline: block, size: 0.8, at: left}
    looks:
      - glance: "A **glue pot** full of yellow wax stands on a workbench, by a press and a box of gold leaf."
        details:
          - "**Glue pot:** The sores were made in it. There is enough for one more case."
          - "**Gold leaf:** The binder's (<worth modest>), who offers it to anyone who will listen."
        marks: [workbench]
  - id: tea
    name: Tea room
    adjoins: [Stacks]
    suits: []
    dead_end: false
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
    looks:
      - glance: "A pot of **gruel** stands on the stove. The table is stacked with numbered bowls."
        details:
          - "**Gruel:** It is dosed. One bowl ends all pain for a day, and the referee keeps the eater's wounds secret."
        marks: [stove, table]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    drawn:
      - {name: gate, outline: gate, at: middle}
      - {name: screen, upon: gate, trap: true}
      - {mark: winch, at: far-right}
      - {mark: chest, name: trunk, at: far-left}
      - {mark: shelves, count: 4, at: sides}
    looks:
      - glance: "The shelves here hold phials, in place of books. A packed **trunk** is ringed in white."
        details:
          - "**Trunk:** Labelled Spare Lances, so that the Burners will carry it out with their gear. It holds <worth modest>, and the Proprietor's new passport. One person would fit."
        marks: [shelves, chest]
  - id: ward
    name: Archive
    adjoins: [Gated aisle]
    zone: The closed shelves
    common: false
    suits: []
    drawn:
      - {mark: cots, count: 12, at: walls}
      - {mark: shelves, count: 2}
    looks:
      - glance: "A dozen **pallets** lie among the deed boxes. Five have been stripped."
        details:
          - "**Pallets:** Of twelve paupers, five died of hurts that they never noticed, and three are in <lair>. The four here can walk. The dead read to them at night."
        marks: [cots, shelves]
  - id: damp
    name: Damp store
    adjoins: [Gated aisle]
    suits: []
    dead_end: false
    ways:
      - {to: ward, text: low door, note: "The medic takes meals this way, round the screen."}
    drawn:
      - {name: bundles, outline: long, count: 5, at: rows, size: [1.1, 0.35]}
      - {mark: chest, name: iron chest, at: far}
    looks:
      - glance: "Five long **bundles** lie on the floor, by an iron chest painted with a skull."
        details:
          - "**Bundles:** Paupers, dead of scalds and small cuts. None has a sore. No Burner will come near enough to see."
        marks: [chest]
lair:
  name: Rare book room
  adjoins: [Gated aisle]
  dead_end: true
  drawn:
    - {mark: couch, name: cots, count: 3, at: far}
    - {mark: barrels, name: drum, count: 1, beside: cots}
    - {mark: desk, at: middle}
    - {mark: bed, at: near-left}
    - {mark: shelves, count: 4, at: walls}
  looks:
    - glance: "This strongroom is lined with iron. A desk and a bed stand among the bookcases, and three **cots** by a drum of spirit."
      details:
        - "**Cots:** Three paupers are strapped to them, and are quite comfortable. A fire here would reach them in two rounds."
        - "**Threshold:** Iron too. The dead cannot come in, but would gladly hold whoever was pushed out."
      marks: [cots, shelves]
layout:
  rooms:
    desk: [18, 22, 7, 4]
    reading: [16, 14, 11, 8]
    depot: [10, 15, 6, 7]
    catalogue: [27, 14, 5, 5]
    carrel: [27, 19, 3, 3]
    stacks: [16, 6, 11, 8]
    tea: [10, 10, 6, 5]
    bindery: [27, 10, 5, 4]
    aisle: [16, 11, 11, 3]
    ward: [16, 6, 7, 5]
    damp: [23, 6, 4, 5]
    Rare book room: [20, 14, 7, 6]
  doors: {aisle: [16, 12], tea: [15, 10], bindery: [27, 10], ward: [19, 10], damp: [24, 10], Rare book room: [24, 14]}
works:
  - from: Issue desk
    to: Reading room
    by: ""
    cause: "**Closing bell:** Rung, it brings all the dead from <there> for five minutes, pleading. Any Burner here must shut both eyes until they go."
    effect: "**Clock:** The dead have stopped it at five to closing. The bell in <there> still fetches them out of their seats."
  - from: Stacks
    to: Gated aisle
    by: book hoist
    joins: [winch]
    cause: "**Book hoist:** It lets one curled-up person down to <there>, beyond the screen."
    effect: "**Book hoist:** It goes up to <there>. It would lift a pauper who cannot walk."
lock:
  door: iron strongroom door
  text: The Proprietor has the other.
traps:
  - name: Spilt spirit
    at: [stacks]
    tell: A stinging **puddle** has spread from one of the Burners' drums.
    trigger: Bringing a flame near it, or striking a spark.
    effect: It flashes, for <harm serious>, and two Burners come to see who has started early.
    bypass: Put out all flames.
people:
  - id: foreman
    text: Lost a whole home town to a real plague, because somebody was kind. Has seen the grey people since morning, and privately means to stay and burn. Will put the fire off two hours for the medic's word or a wax sore, and stop it only for the report.
factions:
  - name: The Burners
    view: What grey people? I feel perfectly well.
    creature:
      special: They see only straight ahead. A torn suit makes its wearer a case, and so does answering a ghost.
      wandering: 1d3+1 **burners**, humming loudly, with a ghost explaining things alongside.
rule:
  text: The Burners go by chalk marks. They never turn a lance on what bears a white ring, and burn at once whatever bears a yellow cross. A cross overrules a ring.
  taught:
    at: [entrance]
  tested:
    at: [aisle]
    glance: A **screen** of sacking hangs in the open gate, with something stiff behind it.
    details: ["**Screen:** A chalky stencil, the Proprietor's. Whoever pushes through without <check notice>, or a ghost to warn them, gets a yellow cross on the shoulder. The next Burners fire (<harm serious>). It does not show on a yellow suit."]
clues:
  - tells: person
    text: "**Certificate:** The symptoms, with large capitals, are Figures (grey), Ooze, Rash, Cough, Earache and Delirium. They spell FORCED. It is signed by <medic>, of <medic-room>."
  - tells: truth
    at: [damp]
    glance: A corner of an official **coat** is caught in the lid.
    text: "**Coat:** The inspector's body is in the chest. The sores are wax, and there is a needle mark behind the ear. One sore, peeled off, would shake <foreman>."
  - tells: danger
    at: [tea]
    glance: Twelve **health cards** are pinned up.
    text: "**Health cards:** The Proprietor examined the Burners, and took down only their measurements. The Burner who is the Proprietor's size has an appointment in <lair>, at the fifth hour."
band:
  at: [reading]
  wants: the library saved, and somebody to admit that they are there
  offers: all that they have seen, and a guide
  next_move: They crowd round the party in front of the Burners, asking questions.
  view: They are extremely rude, and have brought in naked flames.
  seen: "**<leader>**, the first librarian, is deciding which one book to be holding."
  talk: Whispers. Tells the whole story to anyone who signs the register. One Burner listened, when there were thirteen.
  fights: Fights only those who harm a book, and will risk no more Burners.
  alarm: A long shush goes through the building. Those in <reading> come in a minute, marking their places.
  posts:
    watch: {doing: "saying, Excuse me, to everyone who comes in", text: "They warn the party, in whispers, not to answer while a Burner is looking."}
    sleep: {doing: "reading, and skipping the descriptions", text: "One has four hundred pages to go, and will spy on any room but <lair> for being told the ending."}
    store: {who: [Poltergeist], doing: shelving fuse under F, text: "Knocks once for yes and twice for no, and saw the murder."}
  wandering: [carrying off a length of fuse, looking for somebody who will listen, moving the poetry away from a drum]
signs:
  plain:
    - THERE IS NO PLAGUE is written in frost. A Burner has hung a rag over it.
    - A reader's slip lies here. Under Title Required it says, Help.
    - A dropped phial has been labelled and given a shelf mark.
  strong:
    - Flakes of burnt case notes have settled here.
    - A pauper's slipper lies here, burnt through.
    - A notice says, Doctor At Work, Infection, Keep Away.
rumours:
  - {text: "Nobody has been let see a body.", truth: true}
  - {text: "Beggars were being offered a bed and wages at the library.", truth: true}
  - {text: "Pages were heard turning there for years before any plague.", truth: true}
  - {text: "The Burners are counted in and out, but never unmasked.", truth: true}
  - {text: "If you see a grey person, you have a day to live.", truth: false}
  - {text: "Everyone inside is dead already.", truth: false}
countdown:
  - {when: After one hour, text: "The Burners post two lances at <entrance>. The party's permit is burnt, with tongs."}
  - {when: After three hours, text: "They soak <stacks> with spirit. One spark will now set it alight."}
  - {when: After five hours, text: "The Proprietor calls a Burner into <lair>, kills them, and takes the suit. The dead hear it, and say so, to no effect."}
  - {when: After six hours, text: "The suits leave by <entrance>, and the igniter trips."}
endings:
  - "**Hand over the report.** The fire is stopped, and twelve Burners own up to the ghosts. The formula becomes a public record, and armies read it."
  - "**Show it, and give it to the library.** The fire is stopped. The dead misfile the formula for ever, and without it in court the Proprietor walks free."
  - "**Leave in the Burners' suits.** There are twelve, to go round the party, the medic and seven paupers. The readers never learn how anything came out."
scenes:
  - at: [Map room]
    glance: "A **plan** of the library has been laid on the table, by no visible hand."
    details: ["**Plan:** It shows every room. <lair> is circled in frost."]
  - at: [Copying room]
    glance: "Every desk has the same **note** on it, in shaky writing."
    details: ["**Note:** It says, You Are Not Ill. The Burners have been sent forty."]
  - at: [Librarian's office]
    glance: "The inspector's **bag** has been put on the desk, as lost property."
    details: ["**Bag:** It holds a badge. The Burners obey its wearer once, in anything but the fire."]
  - at: [Pump room]
    glance: "Wet **blankets** hang by the tank."
    details: ["**Blankets:** One gets its wearer through one burning room. There are four."]
  - at: [Goods room]
    glance: "Empty **crates** are stencilled with a druggist's name."
    details: ["**Crates:** They were delivered months before any plague, as the labels show."]
