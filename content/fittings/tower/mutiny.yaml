occupants: [demons]
brings_band: true
was: The wizard of <site-name>, a mile from <town>, called up one demon, and it sent for its friends. They made themselves bodies out of the wizard, the apprentices and the specimens. For a year they have kept to themselves, enjoying having feet.
wrong: Bodies wear out, and spares are short. So their prince, <villain>, had one demon chosen by lot, unpicked for parts, and sent back below. Four days ago half of the rest put on torn armbands, and followed <rebel>.
now: The halves are evenly matched. The prince has seized the round robin that the mutineers signed, and finds three more thumbprints than there are armbands. The rebel promises new bodies for all, and means to get them in <town>.
hook: The demons of <place> have fallen out, and both sides have written to <town>, asking for the loan of some heads. <mayor> offers <worth rich> for the paper that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
failure: The prince wins, with every body in tatters, and adopts the rebel's plan. The demons go to <town> with a tape measure.
way_in: Two notices hang on the door. Each says VISITORS WELCOME, IGNORE THE OTHER NOTICE.
throughout: Warm, and smelling of glue. Candles light as anyone enters. Everything has been licked.
zones:
  The callers' floor: Where the mutineers camp, and both sides meet.
  The household: Where the loyal sleep, and keep the stairs.
  The collections: Where the stuffing and the spares are kept.
  The workrooms: Where bodies are mended.
  The summit: Where the prince keeps the way below.
routine:
  - There are about thirty demons. A demon whose body is destroyed goes back below, so none wants a real fight. The mutineers, called the Torn, hold <camp>, and most spend the day out after dead crows. The loyal hold the upper floors, and the glue.
  - Each morning both sides meet in <lots> and count heads, and it is a tie. Callers come and go unharmed while they might still vote. The prince fears that a raid would bring exorcists. The rebel will not risk one with only half the demons.
without: [Menagerie, Warded cell, Lightning room, Roost, Falling upwards, Reading rune, Fire tile, Shrinking mat, Stray spell, Old familiar, Homunculus, Spillage, Star sapphire, Working notebook, Unicorn's horn, Silver astrolabe, Phial of dragon's tears, Stub of door chalk, Obedient rope, Borrowed shadow]
goal:
  text: <villain> has sewn it to one forearm. The mutineers' thumbprints go round in a ring, and three are those of the attendants here. The prince has not yet thought to look so close to home.
rooms:
  - name: Vestibule
    size: [medium]
    suits: []
    looks:
      - glance: "A **pedestal** has lost its brass head. Only the screws are left."
        details:
          - "**Pedestal:** The head was taken for the first count, and is now locked in <jars>."
        marks: [statue]
    drawn:
      - {name: pedestal, outline: round, size: 0.6, at: middle}
      - {name: score, outline: panel, at: far}
      - {mark: benches, count: 1, at: near-left}
  - id: camp
    name: Waiting room
    zone: The callers' floor
    adjoins: [Vestibule]
    size: [medium]
    dead_end: true
    suits: []
    looks:
      - glance: "The Torn lie on straw, behind a **barricade** of benches. It is held together with string, and so are they."
        details:
          - "**Barricade:** Loyal friends push dabs of glue through it. A pot of glue would buy a day's peace."
        marks: [benches, crates]
    drawn:
      - {name: barricade, outline: barrier, at: near}
      - {mark: hay, count: 6, at: far}
  - id: kitchen
    name: Kitchen
    zone: The callers' floor
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: "Everything on the **table** has one bite out of it, including the table."
        details:
          - "**Table:** Demons eat only for the novelty. They have not yet opened the pepper, which would make one sneeze its head off."
        marks: [table, hearth]
    ways:
      - {to: lots, text: serving door}
      - {to: herbs, kind: shaft, text: dumb waiter, note: "It takes one person, or a demon in instalments. The Torn tried, and the loyal kept the first instalment. Unless greased, it squeaks inside the wall of <bunks>, and wakes the sleepers."}
    drawn:
      - {mark: hearth, at: far-left}
      - {mark: table, count: 1, at: left}
      - {name: net, outline: dotted, size: 1, at: middle, trap: true}
      - {name: gong, outline: round, size: 0.4, at: near-right}
  - id: library
    name: Library
    zone: The household
    adjoins: [Vestibule]
    size: [large]
    suits: [watch]
    looks:
      - glance: "The shelves have been stripped of all but books of **anatomy**."
        details:
          - "**Anatomy:** Much thumbed. A chapter on wax and wooden limbs has been marked, Would It Itch? The demons hope so, but cannot carve."
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 6, at: walls}
      - {mark: lectern, name: directory, at: middle}
      - {name: bell pull, toward: bunks}
  - id: lots
    name: Dining room
    zone: The callers' floor
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: "An empty **skin** lies folded on the long table, with wreaths from both sides."
        details:
          - "**Skin:** The loser of the lot was unpicked here. No demon will strike a blow in sight of it, and either leader would come here to talk."
        marks: [long-table]
    drawn:
      - {mark: long-table, at: middle}
      - {name: skin, upon: long-table}
  - id: bunks
    name: Apprentice's room
    zone: The household
    adjoins: [Library]
    size: [small]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: "Legs stand in pairs under the **bunks**."
        details:
          - "**Bunks:** The sleepers need three rounds to do themselves up, and longer if the legs are mixed."
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 7, at: far}
  - id: herbs
    name: Herb room
    zone: The collections
    adjoins: [Library]
    size: [medium]
    suits: []
    looks:
      - glance: "**Lavender** hangs drying on poles."
        details:
          - "**Lavender:** The demons stuff themselves with it, against moth. Whoever wears a bunch passes for one, in poor light."
        marks: [racks]
    drawn:
      - {name: lavender, outline: long, size: [2.4, 0.3], count: 2, at: left}
      - {name: head, outline: round, size: 0.5, at: middle, trap: true}
  - id: jars
    name: Specimen room
    zone: The collections
    adjoins: [Herb room]
    size: [small]
    dead_end: true
    suits: [store]
    looks:
      - glance: "The jars are empty. Four unwearable **heads** sit on a shelf, of brass, plaster, pike and moose."
        details:
          - "**Heads:** Each is good in a count, and takes both hands to carry. The brass one (<worth rich>) heckles."
        marks: [shelves]
    drawn:
      - {mark: shelves, name: heads, at: far}
      - {mark: shelves, count: 2, at: sides}
  - id: bed
    name: Bedchamber
    zone: The collections
    adjoins: [Herb room]
    size: [small]
    dead_end: true
    suits: [captives]
    looks:
      - glance: "A **dotted outline** of a person is chalked beside the bed."
        details:
          - "**Dotted outline:** The envoy's, divided up and initialled. The ears are oversubscribed."
        marks: [bed]
    drawn:
      - {mark: great-bed, at: far}
      - {name: outline, outline: dotted, size: [0.6, 1.3], beside: great-bed}
      - {mark: wardrobe}
  - id: lab
    name: Laboratory
    zone: The workrooms
    adjoins: [Herb room]
    size: [large]
    suits: [eat]
    looks:
      - glance: "**Glue** simmers in a cauldron, by a bench of needles."
        details:
          - "**Glue:** It closes a wound (<healing slight>, once each), and itches for ever. Without it, hurt demons stay hurt."
        marks: [cauldron, workbench]
    drawn:
      - {mark: cauldron, name: glue, at: middle}
      - {mark: workbench, count: 2, at: walls}
  - id: study
    name: Study
    zone: The workrooms
    adjoins: [Laboratory]
    size: [small]
    dead_end: true
    suits: []
    looks:
      - glance: "The wizard's slippers are still under the desk, by a stick of **chalk**."
        details:
          - "**Chalk:** Enough for three paces of line, which no demon can cross or touch. It rolled out of reach at a bad moment."
        marks: [desk]
    drawn:
      - {mark: desk, at: left}
      - {name: chalk, beside: desk}
      - {mark: shelves, count: 3, at: walls}
lair:
  name: Summoning room
  adjoins: [Laboratory]
  size: [large]
  dead_end: true
  looks:
    - glance: "A scuffed **circle** smokes before a throne. Three **attendants** hold a **bag of lots**, and keep their thumbs tucked in."
      details:
        - "**Circle:** A demon pushed into it goes back below."
        - "**Attendants:** They fight as mutineers do, but for the prince."
        - "**Bag of lots:** Teeth, one of them black. The black one is notched."
      marks: [circle]
  drawn:
    - {mark: circle, at: middle, size: 3.5}
    - {mark: throne, at: far}
    - {mark: benches, count: 2, at: sides}
traps:
  - name: Comrade catcher
    at: [kitchen]
    tell: A good **ear** lies in the open, on a spread of sacking.
    trigger: Picking it up.
    effect: A padded net closes on whoever fails <save dodge>. The Torn come in ten minutes, to argue with the catch.
    bypass: Lift it with a pole.
works:
  - from: Kitchen
    to: Dining room
    by: ""
    cause: "**Gong:** It calls a count in <there>. All but the prince, the attendants and the sentries go, for ten minutes. It works once."
    effect: "**Counts:** The gong in <there> calls them."
  - from: Library
    to: Apprentice's room
    by: ""
    cause: "**Bell pull:** It fetches the sleepers from <there>, to make up a count."
    effect: "**Bell:** It is rung from <there>. Its clapper would come out easily."
lock:
  door: chained door
  text: The prince locked up the spare heads after the first count, when the Torn turned up with them.
  to: [jars]
  at: [lab]
  found: hung over the glue pot
people:
  - {id: envoy, where: bed, seen: "**<envoy>** is stitched to the mattress, in the sash of <town>.", text: "Promised to vote for both sides, and was overheard. Is a cabinet maker, and could make better legs than any here, but has been too frightened to say so."}
  - {id: rebel, name: Brother Oddhands, role: the demon who leads the Torn, seen: "**<rebel>**, a demon made largely of heron, is tying a follower's jaw back on.", text: "Had to unpick a friend. Is brave, fair and loved, and thinks of townspeople as wardrobes. Needs the raid to win over the loyal, and would drop it for proof that the lot was rigged."}
band:
  offers: to take away one pain each, for the party's votes
  next_move: They search the loyal for smuggled glue.
  view: Traitors, and coming apart. We miss them.
  seen: "**<villain>**, the demon prince, is trying out a nearly new knee."
  talk: Gives ten minutes' hearing for any new sensation. Would end the lots if bodies could be had quietly.
  fights: Stops to savour each new kind of wound, and keeps well away from the circle.
  alarm: Every old scar in <place> aches. In three minutes those in <sleep> arrive, doing themselves up.
  orders:
  posts:
    watch: {who: [Imp], doing: looking callers over like tailors, text: "They pass anyone who promises to vote loyal, and count the party twice, hopefully."}
    sleep: {doing: "lying with their eyes held shut, trying to sleep", text: "They dread the next lot. They have noticed that the prince's favourites did not."}
    eat: {doing: "stirring the glue, and tasting it", text: "They sewed the loser's knees onto the prince, and had been told to measure for them the day before the lot."}
  wandering: [looking for a dropped finger, trailing a loose thread, falling downstairs again for the feel of it]
factions:
  - name: The Torn
    creature:
      being: fiend
      attack: odd claws
      look: Demons in torn armbands, patched with crow.
      doing: ["<count> **mutineers** are sharing one nose, by rota."]
      wandering: 1d4+1 **mutineers**, come under truce to talk somebody round.
    offers: first pick of the houses in <town>, once the people are out of them
rule:
  text: By the law of the pit, anyone may cry "Count!", once in a fight. All stop for a round and take sides, and demons on the side with fewer heads must leave the room. Any head counts, whatever it is or is not attached to, if it was made as a head and is as big as a fist.
  taught:
    glance: A **score** is chalked on the wall.
    details: ["**Score:** LOYAL 15, TORN 15 AND A DOORSTOP SHAPED LIKE A PUG. Under it, OBJECTION, and, DOORSTOP SMASHED."]
  tested:
    at: [herbs]
    glance: A **head** in a wig sits on a stool.
    details: ["**Head:** A turnip, and no good in a count. The loyal left it as bait. Lifting it without <check tinker> swings a club (<harm serious>)."]
  usable: "**Count:** It binds <villain>, who keeps two more heads under the throne. The attendants change sides if the round robin is destroyed, or if the notch is shown to all. A prince who is counted out of this room is deposed."
signs:
  faint: [A finger has been left here to keep a place., A loose thread leads round the corner., Lavender has leaked from somebody.]
  plain: [NO MORE LOTS is daubed here., A worn-out foot has been left here., A carved cherub has been beheaded for its vote.]
  strong: [A notice calls all thumbs for inspection., A notice says that lots will resume shortly., An ink pad lies by a row of thumbprints.]
clues:
  - {tells: bargain, glance: A wooden **leg** has been fought over here., text: "**Leg:** It came off a stool, and has been worn. A label says, Splinters! Lovely. Can more be got?"}
  - {tells: danger, at: [library], glance: A **directory** of <town> lies open., text: "**Directory:** <rebel> sent it to tempt the loyal. Each name has a height and a chest size added."}
  - tells: weakness
    at: [lots]
    glance: A **ribbon** of the prince's livery is woven into a wreath.
    text: "**Ribbon:** It bears three thumbprints, in a ring. Only the attendants in <lair> wear that livery."
    handout:
  - {tells: truth, at: [bunks], glance: Two **teeth** are knotted in a rag., text: "**Teeth:** One is notched. A favourite was given them to practise on, by feel. The real lots are in <lair>."}
rumours:
  - {text: "Somebody from <place> has been asking the sexton about offcuts.", truth: true}
  - {text: "The demons settle quarrels by counting heads, and are not fussy.", truth: true}
  - {text: "Their prince has forbidden them to touch anyone in <town>.", truth: true}
  - {text: "A demon was seen hitting its thumb with a hammer, and laughing.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn try for the heads in <jars>, but are counted out of <library>."}
  - {when: After six hours, text: "<villain> matches a thumb. An attendant is unpicked in <lair>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <bed>, and shared out."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, howling so that no count can be heard."}
endings:
  - "**Back the prince.** <town> is left alone while the lots last, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. Unless the lot was proved rigged, <town> has a day to get ready."
  - "**Offer them carpentry.** Both sides will try wood. <town> gains a steady trade, and customers who ask for it unsanded."
scenes:
  - at: [Storeroom]
    glance: "A **ball of string** has been hidden here."
    details: ["**Ball of string:** The Torn would trade a vote for it."]
  - at: [Bath house]
    glance: "A **skin** has been washed, and has shrunk."
    details: ["**Skin:** Its owner is in a bucket, and will vote for whoever stretches it."]
  - at: [Workshop]
    glance: "A botched wooden **hand** is in the vice."
    details: ["**Hand:** It has seven fingers. Any demon would admire a better one."]
  - at: [Scrying room]
    glance: "A **tape measure** lies here."
    details: ["**Tape measure:** The demons have been window shopping in <town>."]
  - at: [Observatory]
    glance: "An **eye** has been left at the eyepiece."
    details: ["**Eye:** Its owner goes wherever it must to get it back."]
bounds: The windows are slits. The roof can be reached with <check climb hard>, but it is solid lead, and cutting it raises the alarm.
layout:
  tower: square
  rooms:
    Vestibule: [10, 15, 8, 3]
    Kitchen: [10, 10, 3, 5]
    Dining room: [13, 10, 5, 5]
    Waiting room: [18, 13, 5, 5]
    Library: [10, 14, 8, 4]
    Apprentice's room: [10, 10, 8, 4]
    Herb room: [10, 10, 4, 8]
    Specimen room: [14, 10, 4, 3]
    Bedchamber: [14, 13, 4, 5]
    Laboratory: [10, 13, 8, 5]
    Study: [10, 10, 8, 3]
    Summoning room: [10, 10, 8, 8]
  doors: {Library: [17, 17], Waiting room: [18, 15], Herb room: [10, 17], Laboratory: [10, 17], Summoning room: [17, 17]}
