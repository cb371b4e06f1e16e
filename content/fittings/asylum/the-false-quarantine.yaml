occupants: [townsfolk]
was: <site-name> was a pauper asylum, until its director put up curtains and began charging the rich for the simple life. About twenty have come, with their own silver. The director is abroad, lecturing.
wrong: Nine days ago a burglar stencilled purple spots on three of the sleeping staff, rang the bell, and said that it was lucky that a specialist was passing. The place was shut for forty days, soap was forbidden, and the silver and jewels were called in for fumigation. The rest of the staff saw the three get breakfast in bed, and did themselves with jam.
now: <villain> cannot account for the new cases, dares not look closely, and is terrified that the thing is real. The plan was always to pretend to die of it, and leave in a very heavy coffin. That has been brought forward to tonight.
way_in: A yellow flag flies over the lawn, which has been mown by somebody who had only read about it. Constables at the gate pass groceries in, and nothing out but the dead.
bounds: The windows are still barred, behind the curtains, though the glass of <ward> is not. Constables walk round the railings. Slipping past needs <check sneak>, and whoever fails is pushed back with a rake.
throughout: Green tiles, vinegar and burnt toast. Bells ring all day, and titled people run to answer them.
zones:
  The front: Where callers are examined, and relieved of their metal.
  The wards: Where the staff lie in bed, and the patients work for them.
  The treatment rooms: Forbidden, on account of the fumes and the baths.
routine:
  - <band> keep the quarantine themselves, and it was one of them who sent for the constables. They cook in <kitchen>, carry the slops, and push trays into <ward> with poles. They have seen no spot closer than ten feet. The work has done their nerves no end of good.
  - The eight staff, or Invalids, know that it is a fraud, and mean to expose it on the fortieth day. They do not know that it ends tonight. They get up when no patient is looking.
  - The Specialist used to hold a surgery in <director>, but now lives locked in <lair>, packing spoons.
without: [Property room, Nurses' station, Treatment room, Specimen room, Operating theatre, Old ward, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
villain:
  wants: [to be out before catching it]
  special: Flicks purple dye from a sleeve. Failing <save dodge>, the target is a case. Faints at real blood.
  doing: ["**The Specialist** is looking up spots in a book, and at a tongue in a spoon."]
rooms:
  - name: Admissions
    size: [medium]
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: far-left, size: [2, 0.55]}
      - {name: poles, outline: long, size: [2, 0.15], count: 2, at: near-right}
    looks:
      - glance: Padded ten-foot **poles** lean on the counter.
        details: ["**Poles:** Whoever carries one, and shouts Mind Your Backs, is let through anywhere but out."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: director
    name: Director's office
    adjoins: [Admissions]
    size: [medium]
    suits: []
    drawn:
      - {mark: desk, at: middle}
      - {name: diploma, outline: panel, at: left}
      - {mark: hearth, at: far}
    looks:
      - glance: The Specialist has taken the director's desk, and hung up a **diploma**.
        details: ["**Diploma:** It is in Dutch, and for swimming. One patient could read it, and said so, and woke up spotted."]
        props: {surface: the desk}
        marks: [desk]
  - id: dispensary
    name: Dispensary
    adjoins: [Admissions]
    suits: []
    drawn:
      - {mark: shelves, count: 3, at: far}
      - {name: counter, outline: counter, at: middle, size: [2, 0.55]}
      - {mark: sacks, count: 1, beside: counter}
    looks:
      - glance: The bottles on the shelves have been refilled with cold tea. A sack by the counter is marked **Infected Dressings**.
        details: ["**Infected Dressings:** It is the beetroot for the Specialist's dye, and the goat has been at it. Wrung out, it would spot three people."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shelves, counter]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: []
    drawn:
      - {mark: piano, at: far-left}
      - {name: diagram, outline: panel, at: far}
      - {mark: chairs, count: 12, at: rows}
    looks:
      - glance: There are chairs, a piano, and a **diagram** of the human body.
        details: ["**Diagram:** It is a butcher's, of a pig. None of <band> has ever been in a shop. They gather here at any shout of Lecture."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: dining
    name: Dining hall
    adjoins: [Day room]
    suits: [eat]
    drawn:
      - {mark: long-table, name: trays, at: middle, size: 3}
      - {mark: hearth, at: left}
    looks:
      - glance: The long table is covered with **trays** for the sick.
        details: ["**Trays:** Chicken, custard and <drink>. Whoever takes one right into <ward> is thought a saint, and finds the dying at leapfrog."]
        props: {surface: the long table, small-things: the bowls}
        marks: [long-table]
  - id: ward
    name: Sun room
    adjoins: [Day room]
    zone: The wards
    size: [large]
    suits: []
    door: {text: door hung with a vinegar-soaked sheet}
    drawn:
      - {mark: bed, count: 8, at: far}
      - {mark: round-tables, count: 1, at: middle}
    looks:
      - glance: The blinds are drawn, and the sick lie in feather beds, sent for from the guests' own homes. A **hat** sits on a card table.
        details: ["**Hat:** The stakes at cards (<worth modest>). They are tips, which <band> throw from the doorway."]
        props: {cover: a bank of pillows, surface: a bed tray}
        marks: [cots]
  - name: Ward
    adjoins: [Day room]
    dead_end: true
    size: [large]
    suits: [sleep]
    drawn:
      - {name: privy, outline: booth, at: right}
      - {mark: cots, count: 20, at: sides}
    looks:
      - glance: The guests sleep in the paupers' old cots, and pay extra for the lumps. One **pillow** has been put in a corner, with tongs.
        details: ["**Pillow:** It is <washer>'s, and has half a set of spots, where the stencil slipped. The Specialist says that linen can catch it."]
        props: {surface: the cots}
        marks: [cots]
  - id: cell
    name: Padded cell
    adjoins: [Day room]
    size: [small]
    suits: [captives]
    door: {text: bolted padded door}
    drawn:
      - {name: tray, outline: small, size: 0.4, at: near}
      - {mark: cots, count: 1, at: far}
    looks:
      - glance: This was kept to show to guests. A **tray** has been pushed in.
        details: ["**Tray:** Dry toast, and a pen for making a will."]
        props: {surface: the padded floor}
  - id: kitchen
    name: Kitchen
    adjoins: [Dining hall]
    zone: The wards
    size: [medium]
    serves: [food]
    suits: []
    door: {text: scorched swing door}
    ways:
      - {to: baths, kind: stairs, text: servants' stair, note: "It was for the hot water cans. The judge notes who uses it, and tells anyone who asks."}
      - {to: outside, text: back door}
    drawn:
      - {mark: stove, name: range, at: right, size: 1.6}
      - {mark: table, count: 1, at: middle}
      - {mark: sink, at: far}
    looks:
      - glance: A retired **judge** is burning toast at the range. Unwashed plates cover the table.
        details: ["**Judge:** Sent for the constables, and has since remembered the Specialist's voice, from the dock. But thinks the silver safe, has never felt better, and begs not to be asked. Will not lie."]
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {name: wet sheets, outline: barrier, at: middle, trap: true}
      - {outline: long, size: [1.1, 0.45], name: trolleys, count: 2, at: sides}
    looks:
      - glance: The staff used to sleep here, by turns, on the trolleys. A line of **teaspoons** has been shed along the tiles.
        details: ["**Teaspoons:** They are crested (<worth trifle>), and lead to <lair>. The Specialist's gown has a hole in it."]
        props: {surface: a trolley}
        marks: [cots]
  - id: baths
    name: Bath room
    adjoins: [Trolley corridor]
    suits: []
    dead_end: false
    drawn:
      - {mark: tub, count: 3, at: left}
    looks:
      - glance: The **tubs** are roped off, and wet.
        details: ["**Tubs:** The Invalids creep down at night to rinse off the day's spots, and leave pips. Water shifts jam, but the dye needs soap."]
        props: {water: the tubs, container: the tubs}
        marks: [tub]
lair:
  name: Mortuary
  adjoins: [Trolley corridor]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: tomb, name: coffin, at: middle, size: 1.6}
    - {mark: slab, at: far}
    - {mark: chairs, count: 1, beside: slab}
    - {mark: lockers, count: 2, at: right}
    - {mark: bell, size: 0.5, at: left}
  looks:
    - glance: A **coffin** with eight handles has the place of honour, and the slab is laid for supper. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons (<worth rich>). It has air holes, and a bolt on the inside. A bag of long nails has been put well away from it."]
      props: {surface: the slab}
      marks: [slab, tomb]
layout:
  rooms:
    Admissions: [19, 22, 6, 4]
    dispensary: [14, 22, 5, 4]
    director: [25, 22, 4, 4]
    day: [17, 16, 12, 6]
    ward: [29, 15, 5, 10]
    dining: [23, 10, 6, 6]
    kitchen: [23, 5, 6, 5]
    Ward: [11, 6, 6, 13]
    cell: [14, 19, 3, 3]
    corridor: [27, 9, 2, 8]
    baths: [23, 5, 6, 4]
    Mortuary: [21, 9, 6, 6]
  doors: {corridor: [28, 16], Mortuary: [26, 10], dining: [24, 15]}
works:
  - from: Ward
    to: Mortuary
    by: bell wire
    joins: [bell]
    cause: "**Black bell push:** It rings in <there>, to have a body fetched. There has not yet been one."
    effect: "**Bell:** It is rung from <there> for a death. The Specialist dreads being asked to handle a real one, and hides in the coffin for ten minutes."
  - from: Sun room
    to: Dining hall
    by: ""
    cause: "**Handbell:** It is heard in <there>. Within ten minutes <band> bring whatever is shouted for, but soap or silver."
    effect: "**Handbell:** When it is rung in <there>, all here run to answer it."
people:
  - id: washer
    where: cell
    role: a patient, who had a bath
    text: Read the diploma, came out in spots, washed them off, and told everybody. The Specialist explained that they had gone inward, to the brain. Is beginning to wonder. Has the last cake of soap, and gives it for a kind word.
  - id: invalid
    role: the head laundress and first case, who leads the Invalids
    text: Worked sixteen hours a day for thirty years, and knows beetroot when she sees it. Means to stay ill, and will wreck any demonstration. Told of the funeral, she bargains for a day off a week, and chairs.
factions:
  - name: The Invalids
    creature:
      look: Nurses, cooks and porters, spotted, and fully rested for the first time in their lives.
      special: They are terribly strong, but must collapse if a patient is watching.
      doing: ["<count> **invalids** are agreeing on tomorrow's symptoms."]
clues:
  - tells: truth
    glance: "**Watercolours** of the cases are pinned up."
    text: "**Watercolours:** Done through opera glasses. The first three faces have the same nine spots, once upside down. The later ones are all different, and shiny."
  - tells: person
    at: [baths]
    glance: A **towel** lies where it was dropped.
    text: "**Towel:** It has a whole purple face on it. The rest of the patient is in <washer-room>."
  - tells: deadline
    at: [director]
    glance: Black-edged **cards** are stacked on the blotter.
    text: "**Cards:** They are the Specialist's own, from a large stock. The date has been crossed out, and changed to today."
  - tells: bargain
    at: [dining]
    glance: A pot of **plum jam** has come back with a paintbrush in it.
    text: "**Plum jam:** The sick get through four pots a day. Faced with the brush, they will talk terms."
rule:
  text: Nobody who believes in the plague will come within ten feet of a case, or believe a word that one says. At a cry of "Case!" the nearest of <band> fetch long poles, and prod that person off to bed.
  taught:
    glance: The dairy **goat** has a purple, spotted face, and is eating a hat unopposed.
    details: ["**Goat:** It goes where it likes now. Walking beside it clears any room."]
  tested:
    at: [corridor]
    glance: Wet **sheets** hang from the pipes, marked DISINFECTION.
    details: ["**Sheets:** The Specialist has dabbed the folds with dye, for the nosy. Failing <save dodge>, whoever pushes through is spotted, and if seen is prodded to <ward> and given the medicine (<harm slight>)."]
  usable: "**Spots:** The Specialist knows dye, and is unmoved by it, but backs away from jam. Unmasked, daubed with jam and shown a mirror, the Specialist confesses everything, and begs for a real doctor."
scenes:
  - at: [Visitors' room]
    glance: A **collecting box** has been put here, for a memorial to the Specialist.
    details: ["**Collecting box:** The Specialist started it, and asks to be buried a long way off, near good transport."]
  - at: [Records room]
    glance: The **staff book** has been left open here, with a purple thumbprint.
    details: ["**Staff book:** Three names are ticked. Beside each is pencilled, Heavy Sleeper."]
  - at: [Laundry]
    glance: The soap was called in here and destroyed, and its **wrappers** counted.
    details: ["**Wrappers:** One cake, issued to <washer>, is still at large. Waving even a wrapper makes <band> back away."]
  - at: [Boiler room]
    glance: A bishop now does the stoking, and has left a **shovel** here, tied with ribbon.
    details: ["**Shovel:** Whoever returns it is blessed, and told who has been creeping downstairs at night."]
  - at: [Visitors' room, Records room]
    glance: The halyard of the yellow **flag** comes in at the window.
    details: ["**Flag:** <doctor> is watching it. Hauled down, it brings the physician to the gate, to shout a second opinion."]
brings_band: true
lock:
  key: Staff key
  text: The Invalids are saving it for day forty.
  found: under the laundress's pillow
band:
  at: dispensary
  seen: "**<leader>**, who owns three counties, is rolling bandages badly."
  talk: Has seen spots wash off, and had it explained. Would have to see them put on as well, on somebody sound, in <day>. Cannot resist a demonstration.
  fights: Fights with a pole, from ten feet, apologising.
  alarm: Those in <dining> come in two minutes, with poles.
  orders:
  posts:
    watch:
      doing: guarding the door
      text: They were dressed for the simple life by very good tailors. They ask to see tongues, and to have any silver. They turn away doctors, who might spread opinions.
    sleep:
      doing: sleeping off the night shift, with their shoes on
      text: They came here for insomnia. It would take a gunshot.
    eat:
      doing: laying trays, and eating the crusts with their fingers
      text: They have learnt the servants' names, and are very proud of it.
  wandering: [carrying a slop pail at arm's length, answering the wrong bell, trying to find out how a broom works]
rumours:
  - {text: "Nobody has died, but the Specialist is ready for it.", truth: true}
  - {text: "The grocer has never sold so much plum jam.", truth: true}
  - {text: "It has so far struck mostly those who get up first.", truth: true}
  - {text: "The Specialist travels with a coffin, to be on the safe side.", truth: true}
  - {text: "Soap drives it inward.", truth: false}
  - {text: "The disease lodges in precious metals.", truth: false}
countdown:
  - {when: After two hours, text: "The party are called to <day>, given aprons, and put on the rota for slops."}
  - {when: After six hours, text: "The Invalids go to <washer-room>, for the soap."}
  - {when: After ten hours, text: "The Specialist unlocks <lair>, calls for witnesses, climbs into the coffin and dies, at length."}
  - {when: After twelve hours, text: "The coffin leaves by <entrance>, on long poles, for a hearse driven by the Specialist's cousin."}
endings:
  - "**Spot somebody in public, and wash them.** The spoons come home. The Invalids go back to work with their pay docked, and remember the party in every meal that they serve."
  - "**Nail down the coffin.** It can be delivered to <law>. The valuables are evidence for three years, and the judge sees no reason to lift the quarantine."
  - "**Announce a cure.** It is one day off a week, for life. The Specialist must certify it, and so goes free and famous, and <doctor> will not pay."
