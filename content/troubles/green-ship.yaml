name: The green ship
about: A gardener has planted a cancelled forest in her ship, and means to land it on a city.
themes: [starship]
site: starship
tone: wry

creatures:
  - name: Prize slug
    plural: Prize slugs
    at: [Orchard, Life support, Medbay, Ration store]
    number: 1d3+1
    level: 2
    moves: [slow, climb]
    attack: rasping tongue
    look: "As long as a bolster, and fat on the forest."
    wants: [something tender]
    special: "They eat a way through any growth, in light or dark, and follow a smell of beer. The gardener drops everything to kill one."
    doing:
      - "<count> **prize slugs** are working through a hedge."
      - "<count> **prize slugs** lie under a leaf, digesting."
    wandering: "1d3+1 **prize slugs**, with a flowering deckhand hurrying ahead of them."
  - name: Bee swarm
    at: [Orchard, Long walk]
    level: 1
    moves: [fly]
    attack: stings
    look: "A humming beard, with nobody in it."
    wants: [something in flower]
    special: "It stings whoever harms a plant, and settles in the dark. It leads the way to the nearest person in flower."
    doing:
      - "A **bee swarm** hangs from a lamp."
    wandering: "A **bee swarm**, checking whether the party has come out yet."
titles: [The Garden Ship, Harvest, Everything Is Coming Up]
tags: [green, science]
was: This was a seed ship, carrying a forest in drawers to a world with no soil.
wrong: The colony cancelled the order. The gardener, told to dump the stock, planted it.
now: <villain> has run out of soil and started on the crew. She wants to land the ship on something, and has picked a city.
hook: A ship with leaves coming out of it is on course for a settled moon. <buyer>, of traffic control, offers <worth 1800> for <goal>.
failure: It comes down in eight hours. In a year there is a splendid wood where ninety thousand people lived.
villain:
  name: The Head Gardener
  unique: true
  look: A woman in a sun hat, more trellis than not.
  wants: [somewhere to plant it all]
  doing: ["**The Head Gardener** is pricking out seedlings into a row of boots.", "**The Head Gardener** is pruning her own left arm."]
  special: Vines seize one person a round who fails <save brace>. In darkness she acts every other round. She would take other ground with rain, but listens to nothing while she is dry or busy.
  level: 7
  role: leader
  attack: shears
  moves: [slow]
goal:
  name: The helm graft
  value: <worth 1000>
  text: A knot of root and wiring that steers the ship. Without it the ship misses the moon and drifts. Kept damp, it will grow any machine a mind.
throughout: "Warm, green and loud with bees. Roots have lifted the deck plates. The lamps are on unless a room says otherwise, and all the watering is done by can."
way_in: "Ivy has come out round the docking collar, and died of it. The collar still works."
zones:
  Locks and holds: "Where the forest was stowed. Now its sunny edge, and the home of the crew who can still walk."
  Crew country: "The crew's quarters, dug over for planting."
  Command and drive: "The oldest growth, at both ends of the ship, which the gardener keeps to herself."
routine:
  - "Twenty of the crew are in flower. Those who can walk bask in <drawers>, and carry water for the rest. They never ask where the ship is going."
  - "The pigs, bred for spare organs, raid from <wallow> for fruit, coated in mud. They know of a better moon, but cannot speak, and she sets the vines on them at sight."
  - "<villain> steers from <lair>, and does her rounds with a lamp. Nothing that she planted will touch her."
without: [Real coffee, Cable louse, Flight recorder, Company watch, Hydroponics, Gym, Brig, Cryo bay, Laboratory, Washroom, Sealant mass, Cleaning robot, Heavy plate, Steam leak, Weak patch, Seed case, Computer core, Decontamination, Live deck, Drive crystal, Motion tracker, Patch gun, Magnetic boots]
rooms:
  - id: porch
    name: Porch
    aka: [Airlock, Shuttle bay]
    size: [small]
    entrance: true
    purpose: hub
    looks:
      - glance: "The airlock has been fitted with a boot scraper and a row of **watering cans**."
        details: ["**Watering cans:** Full. The flowering crew take whoever carries one for staff."]
        props: {post: the boot scraper, small-things: the watering cans}
        marks: [plants]
  - id: drawers
    name: Seed library
    size: [vast]
    purpose: hub
    zone: Locks and holds
    adjoins: [Porch]
    door: {text: insulated door}
    depth: near
    looks:
      - glance: Ten thousand **drawers** hang open, with saplings growing out of them. One is still shut, and taped.
        details: ["**Drawers:** The taped one holds three beans, marked NOT INDOORS. Wetted, each becomes a thirty-metre vine in a round, through whatever is in the way."]
        props: {shelving: the drawers, small-things: the seed packets, cover: the saplings}
        marks: [shelves, plants]
  - id: wallow
    name: Wallow
    size: [medium]
    zone: Crew country
    adjoins: [Long walk]
    dead_end: true
    door: {kind: open, text: gnawed doorway}
    depth: middle
    looks:
      - glance: A tapped main runs into a heap of chewed mattresses, to make a sort of **mud**. Someone has pinned up a star chart, very low down.
        details: ["**Mud:** A coat of it makes plants take the wearer for ground. They do not seize, but after an hour they start to root."]
        props: {water: the puddle, cover: the mattresses}
        marks: [pool, hay]
  - id: beds
    name: Nursery beds
    size: [large]
    zone: Crew country
    adjoins: [Long walk]
    door: {text: misted glass door}
    depth: middle
    looks:
      - glance: A row of **crew** stand knee deep in troughs, tied to canes, each with a label.
        details: ["**Crew:** Drowsy, and in bud. Digging one up takes ten minutes; pulling is instant, and deals them <harm serious>. The labels at the empty end say VISITORS."]
        props: {post: the canes, water: the troughs, small-things: the labels}
        marks: [planters, plants]
  - id: compost
    name: Compost bay
    size: [small]
    zone: Crew country
    adjoins: [Nursery beds, Long walk]
    dead_end: true
    depth: deep
    looks:
      - glance: A **heap** steams between boards, with gold braid showing. A drum of **weedkiller** has been chained up like a dog.
        details: ["**Heap:** The captain, and the kitchen scraps. Its gas would turn a flame into <harm deadly> for all here.", "**Weedkiller:** Five doses. Each cures one flowering person, or deals the gardener <harm serious>."]
        facts: [flammable]
        props: {cover: the heap, container: the compost bin}
        marks: [barrels, hay]
  - id: ride
    name: Long walk
    aka: [Crew passage, Corridor]
    size: [medium]
    facts: [long]
    zone: Crew country
    adjoins: [Seed library, Porch]
    purpose: passage
    looks:
      - glance: "Birches have been planted in the deck, with a **wheelbarrow** parked among them."
        details: ["**Wheelbarrow:** It takes one planted person, roots and all, without harm."]
        props: {post: the birches, cover: the birches, container: the wheelbarrow}
        marks: [plants]
  - id: briar
    name: Briar patch
    aka: [Command passage]
    size: [medium]
    zone: Command and drive
    adjoins: [Long walk]
    purpose: passage
    facts: [dark]
    door: {kind: arch, text: rose arch}
    looks:
      - glance: "It is dark here, and glass crunches underfoot. A **flowering deckhand** is asleep just inside."
        details: ["**Flowering deckhand:** Came in to change the bulbs, and has six. Wakes at a light, as the brambles do."]
        props: {post: the handrail}
        marks: [plants]
  - name: Orchard
    aka: [Mess hall]
    size: [medium]
    zone: Crew country
    adjoins: [Long walk]
    looks:
      - glance: "Pear trees have come up through the mess tables. The **windfalls** are covered in trotter marks."
        details: ["**Windfalls:** Each heals <healing slight>, and makes the eater's hair a little green. A sackful buys one favour from the pigs."]
        props: {surface: the tables, cover: the pear trees}
        marks: [long-table, plants]
  - name: Bridge
    id: bridge
    size: [medium]
    zone: Command and drive
    adjoins: [Briar patch]
    dead_end: true
    looks:
      - glance: "The helm cables have been pulled out, and a root has taken their place. Among the mossy seats, only the **forward scope** still works."
        details: ["**Forward scope:** It shows the city, down to the prams. It prints pictures, which would shake <mate>."]
        props: {surface: the consoles, cover: the consoles}
        marks: [console, seats]
  - name: Engine room
    id: engine
    adjoins: [Seed library, Long walk, Porch]
    tags: [aft, under-way]
    zone: Command and drive
    dead_end: true
    looks:
      - glance: "Melons are ripening on the warm drive. A root is coiled round the **throttle**."
        details: ["**Throttle:** Hauled back with <check force>, it delays everything by an hour. The root then takes a firmer grip."]
        props: {cover: the drive, perch: the catwalk}
        marks: [reactor, plants]
  - name: Workshop
    adjoins: [Seed library, Porch]
    zone: Locks and holds
    dead_end: true
    size: [small, medium]
    looks:
      - glance: "Every spanner has been beaten into a trowel. Under the bench, someone began making **blackout hoods**, and finished three."
        details: ["**Blackout hoods:** They shutter a torch to a slit, too dim to wake anything."]
        marks: [workbench]
lair:
  name: Potting shed
  adjoins: [Briar patch]
  dead_end: true
  size: [large]
  door: {text: green-painted hatch}
  tags: [green]
  looks:
    - glance: An **oak** has spread flat along the ceiling, under a bank of **sun lamps**.
      details: ["**Oak:** Its roots hold the helm cables, and four crew, who are alive and in leaf. Cutting out the graft takes three rounds.", "**Sun lamps:** One breaker serves them all. It is behind the watering cans."]
      props: {perch: the oak, cover: the oak, surface: the potting bench}
      marks: [plants, workbench]
works:
  - {from: Wallow, to: Potting shed, cause: "**Stopcock:** The pigs have tapped the sprinkler main. Turned back, it makes it rain in <there>.", effect: "**Sprinklers:** The last that work. Dry, since the main was tapped in <there>. If they run, she stands with her face up for three rounds, and will listen to anything."}
lock:
  door: garden gate
  key: Gate key
  text: "Tied to a cork. The gardener has the other."
  force: "It is a bunk frame, and a saw takes ten minutes. A cutting torch sets off the gas."
  to: [compost]
  at: [mate]
  found: hanging from one of <mate>'s twigs, lest anyone be cured
traps:
  - name: Squirting cucumbers
    at: [Orchard, Escape pods, Life support, Comms room]
    tell: "The gardener has hung taut **cucumbers** here, against pigs."
    trigger: "Brushing past one, in the light."
    effect: "All near make <save dodge>, or take <harm slight> from the seeds, which must be picked out."
    bypass: "Put out the lamps first."
  - name: Pitcher plant
    at: [Ration store, Medbay, Chart room]
    tell: "A round green **lid** fills the place of a lifted deck plate, smelling of jam."
    trigger: "Stepping on it, in the light."
    effect: "Failing <save dodge>, the walker drops in to the neck, for <harm slight> a round until hauled out."
    bypass: "Step round, or feed it first."
scenes:
  - at: [Suit room]
    glance: "One suit has been filled with soil and planted with **strawberries**."
    details: ["**Strawberries:** The gardener's label says TRIAL: TRY WITH OCCUPANT. Walked about, the suit draws the vines away from anyone else."]
  - at: [Escape pods]
    glance: "**Heel marks** run from here, through the moss, all the way to <beds>."
    details: ["**Heel marks:** Four of the crew got this far. One dropped a pruning saw (<blow serious> against plants)."]
  - at: [Medbay]
    glance: "A row of **pig crates** stands open, unlatched from inside."
    details: ["**Pig crates:** A card on each names the officer whose spare organs it held. Tearing these up, in front of a pig, earns the herd's trust."]
  - at: [Life support]
    glance: "The **oxygen dial** has gone right round, and started again."
    details: ["**Oxygen dial:** The forest has overdone it. Any fire aboard doubles in size each round, damp or no damp."]
  - at: [Comms room, Chart room]
    glance: "A **message light** blinks under the moss."
    details: ["**Message light:** It is <buyer>, who can read out the weather on any moon in the system. The gardener would believe a forecast."]
people:
  - {id: buyer, role: the traffic controller, where: elsewhere}
  - {id: navigator, role: the navigator, where: beds, seen: "**<navigator>**, the navigator, has been trained along a wire, and is trying to say something through a mouthful of blossom.", text: "Was planted on the way to tell the gardener about Moon 6c, which is empty and wet. Dug up, can give the graft the course in ten minutes, if the gardener allows it."}
  - {id: mate, role: "the mate, first of the Bedded Out", where: drawers, seen: "**<mate>**, the mate, is offering round apples, from one arm.", text: "Has never been so happy, and does not want curing. Has not been told that there is a city there, and would mind."}
  - {id: sow, name: Specimen Twelve, role: the sow who leads the Pests, where: wallow, seen: "**Specimen Twelve**, a grey sow, is holding a pencil.", text: "Has ringed Moon 6c on the chart, and cannot make anyone look. Will lead the party through <briar> in the dark, and charge the gardener, if the pigs get off there too."}
factions:
  - name: The Bedded Out
    creature: Bloom carrier
    leader: mate
    wants: rain
    offers: fruit, and a path through the thorns
    next_move: They carry seedlings to the party's boat, as a present.
    views: {The Pests: They keep eating our relations.}
    signs: [Petals have drifted into the corners., "A boot has been left, full of roots.", A lamp has been turned to shine on a bare patch.]
  - name: The Pests
    creature: Feral pig
    leader: sow
    wants: a world with mud
    offers: to root through any growth
    next_move: They start rooting up <beds>, without much care for who is in them.
    views: {The Bedded Out: "Delicious, but they will talk."}
    signs: [The moss has been rooted up., A snout has smeared the buttons., A crude picture of a puddle is scraped on the wall.]
rule:
  text: The growth moves only in the light. In the dark it goes limp within a round, and so does anyone in flower.
  taught:
    at: [porch]
    glance: A **sweet pea** is climbing in jerks, under a flickering tube.
    details: ["**Sweet pea:** It reaches for the nearest ankle while the tube is lit, and flops whenever it goes out. It is no stronger than wool."]
  tested:
    at: [briar]
    glance: "**Brambles** as thick as a wrist hang slack from every wall and doorway."
    details: ["**Brambles:** A light wakes them, and its bearer makes <save brace> or takes <harm serious> and is held. The pigs broke the lamps, and step through slowly, by smell."]
  usable: "**Nightfall:** With the breaker off and every torch out, the vines drop and the oak lets go of the graft. She keeps one match."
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
    glance: A **survey card** has been trodden deep into the leaf litter.
    text: "**Survey card:** Dropped by <navigator>, who was dragged from here to <beds>."
    handout: Moon 6c. Unclaimed, no use to anyone. Mud from pole to pole, and it rains every day. Two hours further on. Has anybody told her?
  - tells: weakness
    at: [wallow]
    glance: A **fuse chart** has been carried here, and has tooth marks in it.
    text: "**Fuse chart:** All the lamps in <lair> are on one breaker, behind the watering cans. The engineer, before being planted, wrote beside it SHE IS SLOW IN THE DARK."
  - tells: deadline
    at: [Bridge, briar]
    glance: A gardener's **calendar** hangs on a thorn.
    text: "**Calendar:** Today is ringed. After the third entry, only she can turn the ship."
    handout: In two hours, feed. In four, harden off. In six, point ship straight down. In eight, plant out. Site has parks, so must have rain. Remove buildings.
rumours:
  - {text: The gardener talked to the seeds., truth: true}
  - {text: The navigator had found another way., truth: true}
  - {text: The air aboard is the best in the sector., truth: true}
  - {text: Those who are planted can be dug up., truth: true}
  - {text: The fruit makes one immune., truth: false}
  - {text: "Fire is safe to use, with all that damp.", truth: false}
countdown:
  - {when: After two hours, text: "Feeding time. The least promising of the crew in <beds> is moved to <compost>."}
  - {when: After four hours, text: "<villain> turns off the heating, to harden the stock. Ivy closes <entrance>, and takes ten minutes to cut."}
  - {when: After six hours, text: "The dive begins. Cutting out the graft in <lair> will no longer stop it. Only she can pull up."}
  - {when: After eight hours, text: "Every seed pod in <drawers> bursts, high above the rooftops."}
endings:
  - "**Cut out the graft.** The ship drifts and its lamps fail. The forest dies, and so do those in flower, unless they are dosed or taken off to somewhere sunny."
  - "**Land on Moon 6c.** Everyone is delighted, the pigs most of all. She keeps the graft, so there is no fee, and twenty families are told that their relatives have put down roots."
  - "**Let the city shoot.** Told by radio where the graft is, its guns break the ship up. The seed comes down anyway, thinly, over everything, and some of it is the kind that grabs."
