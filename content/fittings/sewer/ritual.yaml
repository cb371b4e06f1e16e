occupants: [cultists, witches]
was: Every drain in <town> leads to <site-name>, and its old storm cistern lies exactly under the market cross. The flushers have been told that it is closed for repairs.
wrong: In an old book <band> have found what they were waiting for, the Guest, and have called it for six days. It has come before, and worn each victim until the body gave out. It can grant only what is overhead. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: The manhole is in Dyers' Alley, behind a board that says MEN AT WORK. The sky is clouding over.
throughout: Dark brick, still damp, though the flow has been penned back. What is left in the channels is red. The market can be heard through the gratings.
zones:
  Under the streets: Left to the Shears, now that the rite is so near.
  The mains: Where the thread is dyed, and the water held back.
  The old drains: Pumped out, swept, and made ready for company.
routine:
  - <villain> stays by the thread in <lair>. Wet thread takes nothing, so <band> have shut off the flow in <sluice>, and dread rain. They dye more in <vats>, for snares. A willing victim is best, since a knot can be slipped.
  - The Shears came last night, and hide in <cellar>, creeping out to cut snares. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Main sewer, Settling tank, Gas pocket, Siphon, Great weir, Screen chamber, White crocodile, Sewer hog, Missing grate, Tanners' pipe, Roof gas, Rat-catcher's gin, Sewer rat, Creeping grease, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse]
rooms:
  - name: Manhole shaft
    size: [small]
    suits: []
    looks:
      - glance: Iron rungs come down to a landing, and a new **doormat**.
        details: ["**Doormat:** It says WELCOME, and faces inwards."]
        props: {post: the rungs}
        marks: [rug]
  - id: cellar
    name: Broken cellar
    adjoins: [Manhole shaft]
    size: [medium]
    suits: []
    looks:
      - glance: The sewer has eaten into a draper's cellar. Bolts of black **oilcloth** fill the shelves.
        details: ["**Oilcloth:** Thread slides off it. Gaiters take ten minutes to make, and are proof against nooses."]
        props: {shelving: the shelves}
        marks: [shelves, rubble]
    dead_end: true
    door: {kind: crawl, text: crack behind a loose board}
  - id: drain
    name: Branch drain
    adjoins: [Manhole shaft]
    size: [medium, large]
    suits: []
    looks:
      - glance: Every house pipe along this drain has been stopped with a **bung**.
        details: ["**Bung:** The town was told, for the repairs. Pulling one soaks a person thoroughly, and any thread on them."]
        props: {post: the house pipes}
        marks: [channel, pipes]
  - id: hut
    name: Flushers' hut
    adjoins: [Branch drain]
    size: [small, medium]
    suits: []
    looks:
      - glance: "The victim's **last meal** has been left ready by the stove."
        details: ["**Last meal:** Labelled In Case It Does Hurt. Its poppy would fell two people."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: junction
    name: Junction
    size: [medium]
    adjoins: [Branch drain]
    suits: [watch]
    looks:
      - glance: "The drain is down to a trickle. A **plan** of the rite is chalked on the bricks."
        details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
        props: {post: a signpost, water: the channels}
        marks: [channel]
  - id: vats
    name: Dyers' drain
    zone: The mains
    adjoins: [Junction]
    dead_end: false
    size: [medium]
    suits: []
    looks:
      - glance: Waste from the dye works is caught in three tubs. Wet red **skeins** and a row of **hoods** hang over them.
        details:
          - "**Skeins:** Harmless until dry, which takes an hour, or a minute by a flame."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {container: an empty tub, post: the drying rack}
        marks: [tub, racks]
  - id: sluice
    name: Sluice room
    dead_end: true
    adjoins: [Junction]
    size: [medium]
    suits: [store]
    looks:
      - glance: "A sluice **wheel** holds six days' water in the pipes beyond the wall."
        details: ["**Wheel:** It is lashed with red thread, a hair short of a knot. Turned, it vanishes, unless the thread is first wetted."]
        props: {post: the wheel, perch: the platform}
        marks: [machinery, channel]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Hammocks hang round one real **bed**, made up with new sheets for the Guest.
        details: ["**Bed:** It is the victim's length. Told of it, the victim understands that the body is to go on being used, and wavers."]
        props: {cover: the bed}
        marks: [hammocks, bed]
  - id: culvert
    name: Old culvert
    size: [medium, large]
    adjoins: [Junction]
    suits: []
    looks:
      - glance: "The old stones have been dried with **braziers**."
        details: ["**Braziers:** A pail on each fills the place with steam, and wets every thread here for ten minutes."]
        props: {cover: the roll of carpet}
        marks: [braziers, channel]
  - id: bower
    name: Drain shrine
    adjoins: [Old culvert]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: The flushers' little goddess has been turned to the wall. By a couch, every **comfort** has been provided, and none touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the couch, post: the leg of the couch}
        marks: [statue, bed]
  - id: pit
    name: Plague pit
    zone: The mains
    adjoins: [Dyers' drain]
    size: [small, medium]
    suits: []
    looks:
      - glance: "Coffins jut from a burst wall. A new one has been hidden among them, with a **name card**."
        details: ["**Name card:** For the son of <cutter>, whom the Guest wore out last time. It says, He Came Willingly. Shown it, <cutter> sees him in the victim, and cannot strike."]
        props: {shelving: the coffins}
        marks: [tomb]
lair:
  name: Dry cistern
  adjoins: [Old culvert]
  dead_end: true
  size: [large]
  door: {kind: arch, text: stepped arch}
  looks:
    - glance: Among the columns stands a table, laid for one. Red **thread** comes down to it out of the empty air, taut.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {surface: the table, cover: the columns, post: a column}
      marks: [pillars, table]
works:
  - from: Sluice room
    to: Dry cistern
    cause: "**Storm pipe:** With the sluice open, it drenches <there> a minute later. That puts the rite back an hour, and breaks nothing."
    effect: "**Storm pipe:** It gapes over the table. Opened from <there>, it fells all who fail <save brace>, and the thread takes nothing for an hour."
  - from: Flushers' hut
    to: Junction
    cause: "**Rain wire:** A float in the gutter pulls it, and rings in <there>. So would a finger."
    effect: "**Rain bell:** It is rung from <there>. All of <band> in earshot then run to <sluice>, and watch the level for ten minutes."
band:
  seen: "**<villain>** is straightening the fork, and listening to the thread creak."
  talk: Hears anyone who offers to take the victim's place, and asks if it looks like rain.
  alarm: The chant changes key. Those in <sleep> come in a minute, and stand between the party and <lair>.
  orders: {store: the water held back until morning}
people:
  - {id: cutter, where: cellar}
rule:
  tested: {at: [culvert]}
clues:
  - {tells: deadline, at: [vats], text: "**Order of service:** The victim is to be washed in six hours, and tied in nine."}
  - {tells: weakness, at: [sluice]}
  - {tells: danger, text: "**Torn page:** One of <band> was told to burn it, and read it. Once the thread was cut, and the Guest could neither come nor go. It took four hundred people before a child knotted the ends."}
  - {tells: person, glance: "A **letter** has been begun three times on one sheet, and dropped.", text: "**Letter:** <victim> gave it up, on the way to <victim-room>."}
scenes:
  - at: [Tool store]
    glance: A coil of **wire** lies here, labelled In Case Of Cuts.
    details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
  - at: [Pump house]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Buried street]
    glance: <villain> drafted the **demand** here, and dropped the pad.
    details: ["**Demand:** It asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Stink pipe]
    glance: A **star chart** has been left under the flue, where a little sky shows.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
  - at: [Fat choke]
    glance: A spoon has made neat **scoops** in the grease.
    details: ["**Scoops:** This is what <villain> is rubbed with. Whoever does the same slips a knot 4 times in 6."]
lock: {at: [junction], found: "on a red cord, where the watch can see it"}
