name: The green ship
about: A gardener has planted a cancelled forest in her ship, and means to land it on a city.
themes: [starship]
site: starship
tone: wry

creatures:
  - name: Prize slug
    plural: Prize slugs
    at: [Ration store]
    number: 1d3+1
    level: 2
    moves: [slow, climb]
    attack: rasping tongue
    look: "As long as a bolster, and fat on the forest."
    wants: [something tender]
    special: "One can be carried. The gardener drops everything to kill it."
    doing:
      - "<count> **prize slugs** lie under a leaf, digesting."
    wandering: "1d3+1 **prize slugs**, with a flowering deckhand hurrying ahead of them."
  - name: Bee swarm
    at: [Suit room]
    level: 1
    moves: [fly]
    attack: stings
    look: "A humming beard, with nobody in it."
    wants: [something in flower]
    special: "It stings whoever harms a plant, and settles in the dark."
    doing:
      - "A **bee swarm** hangs from a lamp."
    wandering: "A **bee swarm**, checking whether the party has come out yet."
titles: [The Garden Ship, Harvest, Everything Is Coming Up]
tags: [green, science]
was: This was a seed ship, carrying a forest in trays to a bare world. The stock is bred to grow a year in a week, and to root in anything, concrete included.
wrong: The colony cancelled the order. The gardener, told to dump the stock, planted it. On the long way home the crew ate the fruit, and swallowed the pips, and are now in flower. Those who objected have been bedded out.
now: <villain> is running out of soil and water. She wants to land the ship wherever it rains, and the only such place on her chart is a city.
hook: A ship with leaves coming out of it is eight hours from a settled moon. Shooting would only scatter the seed. <buyer>, of traffic control, offers <worth 1800> for <goal>.
failure: The ship lands, quite gently. In a month there is a splendid wood where ninety thousand people lived.
villain:
  name: The Head Gardener
  unique: true
  look: A woman more trellis than not, with a lamp in the brim of her sun hat.
  wants: [somewhere to plant it all]
  doing: ["**The Head Gardener** is pricking out seedlings into a row of boots.", "**The Head Gardener** is pruning her own left arm."]
  special: Vines seize one person a round who fails <save brace>. She has given her water to the seedlings, and is too parched to listen until a can is emptied over her. She takes nobody's word about a place, but would believe its soil.
  level: 7
  role: leader
  attack: shears
  moves: [slow]
goal:
  name: The helm graft
  value: <worth 1000>
  text: A knot of root and wiring that steers the ship. Cutting it out takes three rounds. If the descent has not begun, the ship then misses the moon. Kept damp, it will grow any machine a mind.
throughout: "Warm and damp, and roots have lifted the deck plates. The gardener has taken away every light switch, so the lamps are always on unless a room says otherwise."
way_in: "Ivy has come out round the docking collar, and died of it. The collar still works."
zones:
  Locks and holds: "Where the forest was stowed and watered. Now its sunny edge, and the home of the crew who can still walk."
  Crew country: "The crew's quarters, dug over for planting."
  Command and drive: "The oldest growth, at both ends of the ship."
routine:
  - "A dozen of the crew can still walk. They bask in <drawers>, go round with cans from <pumps>, and rake up for <compost>. They are very happy, and have been told only that there will be rain."
  - "The pigs were kept for spare organs, and are cleverer than was meant. They spit out their pips. They hold <wallow>, where they have gnawed through the wiring, and dash out to <orchard> for windfalls. They cannot speak, and the gardener sets the vines on them at sight."
  - "<villain> lives in <lair>, and goes round each morning with the shears. The brambles part for her, and for nobody else."
without: [Ship's cat, Real coffee, Cable louse, Flight recorder, Company watch, Hydroponics, Gym, Brig, Cryo bay, Laboratory, Washroom, Sealant mass, Cleaning robot, Heavy plate, Steam leak, Weak patch, Seed case, Computer core, Decontamination, Live deck, Drive crystal, Motion tracker, Patch gun, Magnetic boots]
layout:
  rooms:
    bridge: [47, 18, 7, 4]
    briar: [47, 22, 5, 5]
    Potting shed: [52, 22, 6, 5]
    ride: [49, 27, 3, 9]
    beds: [52, 27, 6, 5]
    compost: [52, 32, 6, 4]
    wallow: [43, 27, 6, 4]
    orchard: [43, 31, 6, 5]
    drawers: [46, 36, 9, 6]
    porch: [43, 36, 3, 6]
    pumps: [55, 36, 3, 6]
    engine: [47, 42, 7, 4]
  tanks: [[44, 42, 13, 4]]
  doors: {Potting shed: [52, 23], briar: [50, 26]}
  captions:
    - {text: air plant, at: [45, 24]}
    - {text: fuel, at: [45, 44]}
    - {text: fuel, at: [55, 44]}
bounds: "Roots have jammed every outer hatch but the one in <porch>. Cutting through a bulkhead takes half an hour, for the roots in it, and brings the deckhands."
rooms:
  - id: porch
    name: Porch
    size: [small]
    aka: [Airlock, Shuttle bay]
    entrance: true
    purpose: hub
    drawn:
      - {name: sweet pea, mark: plants, count: 1, at: left}
      - {name: cans, mark: urns, count: 3, at: right}
    looks:
      - glance: "The airlock has been fitted with a boot scraper and a row of **watering cans**."
        details:
          - "**Watering cans:** Empty. The crew take whoever carries one for staff, and point the way to <pumps>."
        marks: [plants]
  - id: drawers
    name: Seed library
    zone: Locks and holds
    size: [vast]
    adjoins: [Porch]
    purpose: hub
    door: {text: insulated door}
    depth: near
    drawn:
      - {name: sprinklers, outline: overhead, at: middle, size: 1}
      - {mark: planters, count: 8, at: two-rows}
      - {mark: plants, count: 14, at: walls}
    looks:
      - glance: "Rows of **seed trays** stand under the brightest lamps aboard, with shrubs bursting out of them. One tray is still taped shut."
        details:
          - "**Seed trays:** The taped one holds three beans (<worth modest>), marked NOT INDOORS. Given water and light, each becomes a thirty-metre vine in a round."
        marks: [shelves, plants]
  - id: ride
    name: Long walk
    zone: Crew country
    size: [medium]
    adjoins: [Seed library]
    aka: [Crew passage, Corridor]
    facts: [long]
    purpose: passage
    drawn:
      - {name: barrow, mark: cart, at: middle}
      - {mark: plants, count: 10, at: sides}
    looks:
      - glance: "Shrubs line the main corridor, wilting a little. A **wheelbarrow** is parked among them."
        details:
          - "**Wheelbarrow:** It takes one planted person, roots and all, without harm."
        marks: [plants]
  - id: wallow
    name: Wallow
    zone: Crew country
    size: [medium]
    adjoins: [Long walk]
    aka: [Medbay]
    facts: [dark]
    door: {text: gnawed door}
    depth: middle
    ways:
      - {to: orchard, kind: crawl, text: pig hole, note: "A tight, dark squeeze."}
    drawn:
      - {name: probe, outline: round, size: 0.5, at: far}
      - {name: pens, mark: stalls, count: 3, at: right}
      - {mark: workbench, at: near-left}
    looks:
      - glance: "It is dark in the old laboratory, and nothing grows. The pens are open. A dented **soil probe** has dropped from its tube in the hull."
        details:
          - "**Soil probe:** It is the size of a bucket, and full of real, wet, black mud. The pigs take turns to smell it. Only the navigator, in <beds>, knows where it has been."
        marks: [hay]
  - id: beds
    name: Nursery beds
    zone: Crew country
    size: [large]
    adjoins: [Long walk]
    aka: [Crew cabin]
    door: {text: misted glass door}
    depth: middle
    ways:
      - {to: lair, kind: crawl, text: root crack, note: "The oak has split the bulkhead. Its root must be sawn out first, which takes ten minutes, and the gardener feels it."}
    drawn:
      - {name: mutineers, mark: planters, count: 6, at: two-rows}
    looks:
      - glance: "The bunks have been filled with compost. The six **mutineers** stand knee deep in them, tied to canes, each with a label."
        details:
          - "**Mutineers:** They put out the lights and went for the gardener, not knowing that they were already in flower themselves. She found them asleep in a heap. Digging one up takes ten minutes. The spare labels say VISITORS."
        marks: [planters, plants]
  - id: compost
    name: Compost bay
    zone: Crew country
    size: [medium]
    adjoins: [Long walk]
    dead_end: true
    depth: deep
    drawn:
      - {name: heap, mark: heap, size: 2.5, at: far}
      - {name: weedkiller, mark: barrels, count: 1, at: near-left}
    looks:
      - glance: "The ship's drains end in a steaming **heap**, with gold braid showing. A drum of **weedkiller** has been chained up like a dog."
        details:
          - "**Heap:** The captain, who tried fire. Its gas would turn a flame into <harm deadly> for all here."
          - "**Weedkiller:** The gardener keeps it for the bindweed. Each of twenty cups cures one flowering person. The whole drum would deal her <harm deadly>."
        marks: [barrels, heap]
  - id: orchard
    name: Orchard
    zone: Crew country
    size: [medium]
    adjoins: [Long walk]
    aka: [Mess hall]
    ways:
      - {to: drawers, text: stores door}
    drawn:
      - {name: pear tree, mark: plants, count: 1, size: 3, at: middle}
      - {mark: stove, at: far}
      - {mark: sink, beside: stove}
      - {mark: plants, count: 4, at: corners}
    looks:
      - glance: "The mess has been cleared for a huge **pear tree**. There are trotter marks all round."
        details:
          - "**Pear tree:** Each windfall heals <healing slight>. One who does not think to spit out the pips is in flower in two hours. A sackful buys a favour from the pigs."
        marks: [plants]
  - id: pumps
    name: Pump room
    zone: Locks and holds
    size: [small]
    adjoins: [Seed library]
    aka: [Life support]
    door: {text: dripping hatch}
    dead_end: true
    drawn:
      - {mark: tanks, count: 2, size: 1.2, at: right}
      - {name: valve, outline: round, size: 0.5, at: middle}
      - {name: fuse box, outline: panel, at: left}
    looks:
      - glance: "The cans are filled from these **tanks**, which ring hollow."
        details:
          - "**Tanks:** Two days' water is left. The rest has gone into wood."
        marks: [tanks, machinery]
  - id: engine
    name: Engine room
    zone: Command and drive
    size: [medium]
    adjoins: [Seed library]
    tags: [aft, under-way]
    dead_end: true
    drawn:
      - {mark: reactor, at: middle}
      - {name: throttle, mark: console, at: left}
      - {name: charger, outline: small, at: right}
      - {mark: plants, count: 3, beside: reactor}
    looks:
      - glance: "Melons are ripening on the warm drive. A root is coiled round the **throttle**."
        details:
          - "**Throttle:** Hauled back with <check force>, it delays everything by an hour, once."
        marks: [reactor, plants]
  - id: briar
    name: Briar patch
    zone: Command and drive
    size: [medium]
    adjoins: [Long walk]
    aka: [Command passage]
    purpose: passage
    door: {kind: arch, text: rose arch}
    drawn:
      - {outline: dotted, trap: true}
      - {mark: plants, count: 16, at: everywhere}
    looks:
      - glance: "The officers' lobby is brilliantly lit. The captain's **cap** hangs on a thorn."
        details:
          - "**Cap:** Its badge is gold (<worth modest>). The mate would do a good deal to have it decently buried."
        marks: [plants]
  - id: bridge
    name: Bridge
    zone: Command and drive
    size: [medium]
    adjoins: [Briar patch]
    dead_end: true
    drawn:
      - {mark: seats, at: far}
      - {name: scope, mark: console, at: left}
      - {name: calendar, outline: panel, at: near-right}
    looks:
      - glance: "Moss has the seats, and a root has the helm. The **scope** still works."
        details:
          - "**Scope:** It prints pictures of the city, down to the prams. The gardener thinks that it will make good drainage."
        marks: [console, seats]
lair:
  name: Potting shed
  size: [large]
  adjoins: [Briar patch]
  dead_end: true
  door: {text: green-painted hatch}
  tags: [green]
  drawn:
    - {name: oak, mark: plants, count: 1, size: 3, at: middle}
    - {mark: workbench, name: lamp plug, at: far}
    - {mark: hammocks, count: 1, at: far-left}
  looks:
    - glance: "An **oak** has burst out of the ship's computer, and spread its branches under the **sun lamps**. There is a workbench, and a hammock."
      details:
        - "**Oak:** The helm cables run into the graft, at the foot of its trunk."
        - "**Sun lamps:** They all run from one plug, behind the bench."
      marks: [plants, workbench]
works:
  - {from: Pump room, to: Briar patch, by: "", cause: "**Fuse box:** Too high for a pig. One fuse serves <there>. If it is pulled, a deckhand puts it back in twenty minutes.", effect: "**Lamps:** Caged, against stones. Their fuse is in <there>."}
  - {from: Pump room, to: Seed library, by: sprinkler pipe, joins: [valve, sprinklers], cause: "**Sprinkler valve:** Tied shut. Opened, it spends a day's water on ten minutes of rain in <there>.", effect: "**Sprinklers:** If they are turned on in <there>, all the walking crew come and stand with their faces up, and notice nothing."}
lock:
  door: airtight hatch
  key: Compost key
  text: "Tied to a cork. The gardener has the other."
  force: "Sawing off the padlock takes ten minutes. A cutting torch sets off the gas."
  to: [compost]
  at: [mate]
  found: hanging from one of <mate>'s twigs
traps:
  - name: Squirting cucumbers
    at: [Escape pods, Comms room]
    tell: "The gardener has hung taut **cucumbers** here, against pigs."
    trigger: "Brushing past one, in the light."
    effect: "All near make <save dodge>, or take <harm slight> from the seeds, which must be picked out."
    bypass: "Put out the lamps first."
scenes:
  - at: [Suit room]
    glance: "One suit has been filled with soil and planted with **strawberries**."
    details: ["**Strawberries:** The gardener's label says TRIAL: TRY WITH OCCUPANT. Walked about, the suit draws the vines away from anyone else."]
  - at: [Escape pods]
    glance: "**Heel marks** run from here, through the moss, all the way to <beds>."
    details: ["**Heel marks:** One of the mutineers got this far, and dropped a pruning saw (<blow serious> against plants)."]
  - at: [Workshop]
    glance: "Every spanner has been beaten into a trowel. Under the bench are three **blackout hoods**."
    details: ["**Blackout hoods:** Made for the mutiny. One would fit over a sun hat."]
  - at: [Ration store]
    glance: "The **tins** have all been opened, and potted up."
    details: ["**Tins:** This is why the crew ate the fruit. One of corned beef was missed, and should not be shown to a pig."]
  - at: [Comms room, Chart room]
    glance: "A **message light** blinks under the moss."
    details: ["**Message light:** It is <buyer>, who can put the mate through to somebody who lives there."]
people:
  - {id: buyer, role: the traffic controller, where: elsewhere}
  - {id: navigator, role: the navigator, where: beds, seen: "**<navigator>**, the navigator, who led them, talks through a mouthful of blossom.", text: "Thinks that Moon 6c, empty and only a day off, has thawed since it was charted. Sent a probe, but was planted before it came back. The gardener calls it a mutineer's story."}
  - {id: mate, role: "the mate, first of the Perennials", where: drawers, seen: "**<mate>**, the mate, is offering round apples, from one arm.", text: "Has never been so happy, and laughs at talk of a city. Shown a picture from <bridge>, would mind very much, and lend the key."}
  - {id: sow, name: Specimen Twelve, role: the sow who leads the Pests, where: wallow, seen: "**Specimen Twelve**, a grey sow, is lying against the probe.", text: "Will lead the party through <briar> in the dark, by smell. Parts with the mud only for a promise that the pigs will go where it came from."}
factions:
  - name: The Perennials
    creature:
      name: Flowering deckhand
      plural: Flowering deckhands
      number: 1d4+1
      level: 2
      attack: rake
      look: Crew with small white flowers growing from the collar and cuffs.
      special: They fight only those who harm a plant, and take the losers to <beds>.
      doing: [<count> **flowering deckhands** are turning slowly to follow a lamp.]
      wandering: 1d4+1 **flowering deckhands** with cans, giving each plant a spoonful.
    leader: mate
    wants: rain
    offers: fruit, and directions
    next_move: They carry seedlings to the party's boat, as a present.
    views: {The Pests: They keep eating our relations.}
    signs: [Petals have drifted into the corners., "A boot has been left, full of roots.", A lamp has been turned to shine on a bare patch.]
  - name: The Pests
    creature:
      name: Feral pig
      plural: Feral pigs
      number: 1d4+1
      level: 2
      attack: tusks
      like: Boar
      look: Each has an officer's name tattooed over its kidneys.
      special: They understand speech, bargain by grunts, one for yes, and keep their word.
      doing: [<count> **feral pigs** are sharing out pears.]
      wandering: 1d4+1 **feral pigs**, at a gallop, with their mouths full.
    leader: sow
    wants: a world with mud
    offers: a guide in the dark
    next_move: They start rooting up <beds>, to find whoever smells like the probe.
    views: {The Perennials: "Delicious, but they will talk."}
    signs: [The moss has been rooted up., A snout has smeared the buttons., A cable has been gnawed at.]
rule:
  text: The growth moves only in the light, and a torch is enough. In the dark it goes limp within a round, and so does anyone in flower.
  taught:
    at: [porch]
    glance: A **sweet pea** is climbing in jerks, under a flickering tube.
    details: ["**Sweet pea:** It reaches for the nearest ankle while the tube is lit, and flops whenever it goes out. It is no stronger than wool."]
  tested:
    at: [briar]
    glance: "**Brambles** as thick as a wrist turn to face the party."
    details: ["**Brambles:** In the light, those who cross make <save brace>, or take <harm serious> and are held. In the dark they are only thorns: <harm slight>, or nothing behind a pig."]
  usable: "**Nightfall:** With the sun lamps and every torch out, the vines drop. She stays awake by the lamp in her hat, until that is knocked off or covered."
signs:
  faint: [The air is wonderful., Moss has furred <surface>., A bee goes by.]
  plain: [Beans have been trained up <post>., <small-things> have sprouted., Roots run along the cable tray and twitch at each course correction.]
  strong: [The deck is ankle deep in leaves., A branch has come through the wall with a name badge on it., Someone is telling a seedling that it will not be long now.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **cancellation slip** has been used as a plant label.
    text: "**Cancellation slip:** Addressed to the gardener, in <lair>, who wastes nothing."
    handout: Order void. Client has gone with artificial turf. Vent stock to space and return the trays, which are Company property.
  - tells: bargain
    at: [ride]
    glance: There is a **smell** of wet earth, and every shoot leans towards it.
    text: "**Smell:** It comes from <wallow>. The gardener puts it down to the pigs."
  - tells: weakness
    at: [engine]
    glance: A **charger** is full of little batteries.
    text: "**Charger:** Labelled HAT. The gardener takes a fresh one to <lair> each morning."
  - tells: deadline
    at: [bridge]
    glance: Today is ringed on a **calendar**.
    text: "**Calendar:** The gardener's."
    handout: Feed. Harden off. Point ship down. Plant out. Remove buildings.
rumours:
  - {text: The gardener talked to the seeds., truth: true}
  - {text: The ship sent out a probe last week., truth: true}
  - {text: The air aboard is the best in the sector., truth: true}
  - {text: Those who are planted can be dug up., truth: true}
  - {text: The fruit makes one immune., truth: false}
  - {text: "Fire is safe to use, with all that damp.", truth: false}
countdown:
  - {when: After two hours, text: "Feeding time. The least promising of the mutineers in <beds> is moved to <compost>."}
  - {when: After four hours, text: "<villain> turns off the heating, to harden the stock. Ivy closes <entrance>, and takes ten minutes to cut."}
  - {when: After six hours, text: "The descent begins. Cutting out the graft in <lair> would now only make it a crash. Only she can pull up."}
  - {when: After eight hours, text: "The ship settles in a park, and every seed pod in <drawers> bursts."}
endings:
  - "**Cut out the graft.** The ship drifts and its water fails. The forest dies, and so do those in flower, unless they are dosed or taken off to somewhere damp."
  - "**Land on Moon 6c.** She tastes the mud, and turns the ship. Everyone is delighted, the pigs most of all. She keeps the graft, so there is no fee, and twenty families are told that their relatives have put down roots."
  - "**Let the city shoot.** Told that the party have failed, its guns break the ship up. The seed comes down anyway, thinly, over everything, and some of it is the kind that grabs."
