name: The stolen river
about: A poisoned salamander has dammed the river with her body, to save her eggs.
themes: [caverns]
site: cave

creatures: [Lantern snail]
titles: [The River That Left, Dry Mill, What the Olm Swallowed]
tags: [wet, deep]
was: A river ran through these caves and came out at the village mill, as it had since the ice.
wrong: The village began tipping its tannery waste down the sinkhole, into the river just above the spawning beds of something very old.
now: <villain> has stopped the river with her own body, and wants clean water for her last clutch of eggs.
hook: The river stopped in a single night, and a boy who went to look has not come back. <miller>, the miller, offers <worth 300> to have it running. The old people spoke of drawing <goal>.
failure: In five days the water behind her bursts out all at once, and takes the village with it.
villain:
  name: The White Dam
  unique: true
  look: A salamander as big as a barge, blistered with tanner's lime.
  wants:
    - clean water for her eggs
  doing:
    - "**The White Dam** lies wedged in a cleft, with water spurting round her."
    - "**The White Dam** is turning her eggs, and setting the dead ones aside."
  special: "By shifting she looses a jet: make <save brace> or be thrown 20 ft. She will not leave the cleft. Salve on her burns makes her listen."
  level: 9
  role: brute
  size: huge
  attack: bite
  moves: [slow]
goal:
  name: The old plug
  text: "A carved stone bung in the rock beside her head. Drawn, it lets the lake down gently through <spillway>, and leaves the eggs a clean pool."
  value: <worth 100>
throughout: Dark, and newly silent. A tide line runs along every wall at head height, with dying weed below it. The further in, the more the rock drips.
way_in: The dry millrace leads up from the village to a cliff.
zones:
  The twilight: The river's old way out, now dry gravel. The Powder Party has walked up it.
  The dark: The cave people's country, where water forced through the cracks rises a foot a day.
  The deep: Hard against the dam, where the old people cut their drain.
routine:
  - The Powder Party carries kegs in from the village, and stacks them in <camp>. It will not go on until the fuse has dried, in two days.
  - The households fish from their roofs in <homes>, and take it in turns to feed <villain>. They dare not leave their children to go out and complain.
  - The miller's carters tip from above each night, and never come in.
without: [Rimstone pools, Waterfall, Sump, Underground lake, Cave bear]
rooms:
  - id: mouth
    name: River mouth
    aka: [Cave mouth, Swallow hole]
    entrance: true
    looks:
      - glance: The mill's **sluice** stands open on nothing, under a dripping arch of rock.
        details: ["**Sluice:** Shut, it would turn a flood into the water meadows, and save half the village. The miller has forbidden it."]
        props: {post: the sluice}
        marks: [rubble]
  - id: bed
    name: Dry riverbed
    aka: [Streamway]
    zone: The twilight
    adjoins: [River mouth]
    door: {kind: open, text: gravel channel}
    looks:
      - glance: Fish lie in rows on the drying gravel. A **punt** is stranded among them.
        details: ["**Punt:** Holds four, and a crock of goose grease that would salve a great many burns. It would ride out a flood, 4 times in 6."]
        props: {container: the punt, small-things: the dead fish}
        marks: [rubble]
  - id: camp
    name: Powder camp
    aka: [Cavers' camp]
    zone: The twilight
    adjoins: [Dry riverbed, River mouth]
    dead_end: true
    door: {kind: curtain, text: hung blanket}
    looks:
      - glance: Three **kegs** stand on a shelf of rock above the tide line. Wet fuse hangs in loops.
        details: ["**Kegs:** Each deals <harm deadly> to a room. A bucket of water spoils one."]
        props: {surface: the shelf of rock}
        facts: [dry, flammable]
        marks: [barrels]
  - id: weeping
    name: Weeping hall
    aka: [Stone forest]
    zone: The dark
    adjoins: [Dry riverbed]
    door: {kind: open, text: dry waterfall}
    looks:
      - glance: The river's bed winds between stalagmites. One **wall** bulges, and weeps from a hundred cracks.
        details: ["**Wall:** The dammed lake is just behind it. An ear laid here hears a slow heartbeat, from <lair>."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: tip
    name: Sinkhole
    zone: The dark
    adjoins: [Weeping hall, Dry riverbed]
    dead_end: true
    looks:
      - glance: Burst **barrels** are heaped under a far spot of sky, leaking white into a crack.
        details: ["**Barrels:** Tanner's lime, branded with <miller>'s mark. It deals <harm slight> to wet skin. Hauling them clear of the crack takes four people three hours."]
        props: {cover: the barrels}
        marks: [barrels]
  - id: homes
    name: Drowned village
    zone: The dark
    adjoins: [Weeping hall, Spillway]
    door: {kind: open, text: slope to the water, all_round: true}
    facts: [flooded]
    looks:
      - glance: Reed roofs stand out of rising water. A **knotted cord** hangs from the tallest.
        details: ["**Knotted cord:** One knot goes under each day. Five are left."]
        props: {perch: the roofs, water: the flood}
        marks: [water]
  - id: spillway
    name: Spillway
    zone: The deep
    purpose: passage
    adjoins: [Weeping hall, Drowned village]
    door: {kind: arch, text: hand-cut arch}
    looks:
      - glance: A hand-cut channel climbs in steps, choked by a **jam of driftwood**.
        details: ["**Jam of driftwood:** A person can climb over, and it takes an hour to clear. If <goal> is drawn first, the water backs up and drowns <homes> to the roof."]
        props: {cover: the driftwood}
        marks: [steps, rubble]
  - name: Last pool
    zone: The twilight
    adjoins: [Dry riverbed, River mouth]
    looks:
      - glance: All that still lived in the river has crowded into one shrinking **pool**.
        details: ["**Pool:** The village's lost things lie in it, worth <worth modest>. A bucket of its fish would put <villain> in a mood to listen."]
        props: {water: the pool}
        marks: [pool]
  - name: Plug-makers' shrine
    aka: [Painted cave]
    zone: The deep
    adjoins: [Spillway, Weeping hall]
    dead_end: true
    looks:
      - glance: A stone salamander lies on an altar, under a **lifting bar** of green bronze.
        details: ["**Lifting bar:** It fits the eye of <goal>, and lets one person draw it in place of four. It is worth <worth rich>."]
        props: {surface: the altar}
        marks: [altar]
lair:
  name: Spawning beds
  tags: [wet]
  adjoins: [Spillway]
  door: {kind: open, text: stone lip}
  looks:
    - glance: "**Eggs** like glass floats lie in the shallows. The **wall** behind them groans with the weight of water."
      details:
        - "**Eggs:** Eleven are alive. She will agree to anything while one is held."
        - "**Wall:** Any blast or heavy blow here starts the flood at once."
      marks: [water]
works:
  - {from: Sinkhole, to: Spawning beds, cause: "**White trickle:** It runs to <there>, until the barrels are moved.", effect: "**Clouded water:** It clears an hour after the barrels are moved in <there>. She then lets anyone reach the plug."}
lock:
  door: new plank gate
  key: Miller's key
  text: The miller lent it, so that the miners could see that nobody strays in there.
  force: An axe takes five minutes, and she flinches at every blow.
  to: [tip]
  at: [blaster]
  found: on <blaster>'s belt
traps:
  - name: Lime slick
    at: [Sinkhole]
    tell: A white **crust** lies between the way in and the barrels.
    trigger: Stepping on it.
    effect: It breaks, over a yard of wet lime, for <harm serious>.
    bypass: Lay barrel staves across.
people:
  - {id: miller, role: "the miller, who also owns the tannery", where: elsewhere}
  - {id: boy, name: Wilf Carter, role: the boy who went to look, where: lair, seen: "**<boy>**, aged ten, is scraping the last dripping from a basin.", text: "She lets him touch her. He will not leave until her burns are dressed, and stands in front of anyone with a weapon."}
  - {id: elder, name: Ninth Aunt, role: who speaks for the Flooded Households, where: homes, seen: "**Ninth Aunt**, blind and white, is counting children by touch.", text: Lends six haulers for the barrels to anyone who wets the miners' powder.}
  - {id: blaster, role: captain of the Powder Party, where: camp, seen: "**<blaster>** is measuring fuse by the arm's length.", text: "Was told by the miller that it is a rockfall. Has children in the village, and stops if shown how much water is behind it."}
factions:
  - name: The Flooded Households
    creature:
      name: Flooded householder
      plural: Flooded householders
      number: 1d4+1
      level: 2
      moves: [swim]
      attack: fish spear
      look: Blind, white cave people, with their homes on their backs.
      special: They hear water move through rock, and call each burst a round early. They stand between her and any weapon.
      doing:
        - <count> **flooded householders** are wringing out a bed.
        - <count> **flooded householders** are passing children from hand to hand, to somewhere higher.
      wandering: 1d4+1 **flooded householders**, carrying a roof.
    wants: their homes drained without harm to her
    offers: boats and a guide
    views:
      The Powder Party: They would kill us all to save a walk.
    signs:
      - Wet bedding has been spread on the rocks.
      - A cord marks yesterday's water level.
      - A cradle has been hung from the roof.
    leader: elder
    next_move: They move their children into <spillway> because it is dry.
  - name: The Powder Party
    creature: Lead miner
    wants: to blast the blockage and be paid
    offers: a keg and a long fuse
    views: {The Flooded Households: We will get them out first if there is time.}
    signs:
      - A shot hole has been drilled and left.
      - A dribble of black powder crosses the floor.
      - NO CANDLES is written here, in candle smoke.
    leader: blaster
    next_move: They carry three kegs towards <lair>.
rule:
  text: When she feels a blow through the rock she flinches, and one round later water bursts from every wet crack.
  taught:
    at: [mouth]
    glance: A **wet crack** has a miner's hammer lying under it.
    details: ["**Wet crack:** Knock, and something far off groans. Then the crack spits a cupful. Dry cracks do nothing."]
  tested:
    at: [weeping]
    glance: The fall of the water has left loose **slabs** balanced across the way.
    details: ["**Slabs:** The cave people crawl over. Walking needs <check sneak>. If one bangs, all who are not clear in a round take <harm serious> from the jets."]
  usable: "**Flinch:** A light rap on the rock makes her shift and loose her jet at that spot, leaving the plug unguarded for two rounds."
scenes:
  - at: [Bat roost]
    glance: Starved bats litter the floor, now that no **midges** hatch from the river.
    details: ["**Midges:** The last swarm hangs over <homes>. The bats that can still fly lead there at dusk."]
  - at: [Bear den, Root cave]
    glance: A child's **blanket** is folded here, beside a heel of bread.
    details: ["**Blanket:** <boy> slept here, and chalked an arrow. More arrows lead all the way to <lair>."]
  - at: [Crawl, Squeeze]
    glance: The miners have drilled a **shot hole** here, to widen the way for their kegs.
    details: ["**Shot hole:** It is charged. Firing it would make her flinch hard enough to flood this place for ten minutes."]
  - at: [Grotto, Glow-worm vault, Crystal cave]
    glance: The households have carried their **heirlooms** up here, out of the wet.
    details: ["**Heirlooms:** Cave pearls, worth <worth modest>. They are counted nightly, and a thief gets no boats."]
  - at: [Bone pit, Boulder choke, Mud wallow]
    glance: The flood of another age has left a **mill wheel** wedged overhead.
    details: ["**Mill wheel:** Its date is three hundred years back, when the river last stopped, and somebody killed what stopped it."]
  - at: [Chasm, Blowhole, Great cavern]
    glance: The households have rigged a **rope of reeds** here, to a high ledge.
    details: ["**Rope of reeds:** The ledge holds six, and is the one place that the flood would not reach."]
signs:
  faint: [A crayfish is walking uphill., A tide mark shows where the river ran., <small-things> smell of the tannery.]
  plain: [The puddles here sting., A strip of blistered white skin is caught on <post>., Cow hair floats on <water>.]
  strong: [A slow heartbeat comes through <ground>., The rock sweats and ticks., A dead egg has been laid carefully on <surface>.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **bottle** lies stranded, with a paper inside.
    text: "**Bottle:** <boy> sent it down from <lair>, on one of her spurts."
    handout: It is not a rockfall, it is an animal. She is all over sores. I put my bread and dripping on one and she shut her eyes and sighed. Bring more fat.
  - tells: truth
    at: [tip]
    glance: A **receipt** is tacked to a barrel.
    text: "**Receipt:** The carter dropped it. The village would act on it."
    handout: To tipping forty barrels by night, as usual, <price 2>. To saying nothing, <price 5>. Received of <miller>, with thanks.
  - tells: danger
    at: [Plug-makers' shrine, spillway]
    glance: A **painting** shows small people pulling a stone out of a wall.
    text: "**Painting:** The stone is <goal>. Before that, they are shown clearing wood from <spillway>. In a second picture they have not, and are floating."
  - tells: deadline
    at: [camp]
    glance: An **empty keg** has a plan chalked on its lid.
    text: "**Empty keg:** <blaster> means to fire three more in <lair>, two days from now. That would loose the whole lake."
rumours:
  - {text: The miller owns the tannery too., truth: true}
  - {text: The last water to come out was warm., truth: true}
  - {text: The old people built a way to drain the caves., truth: true}
  - {text: The cave people are being flooded out., truth: true}
  - {text: One keg of powder would put it all right., truth: false}
  - {text: The next village has stolen the river., truth: false}
countdown:
  - {when: After six hours, text: "Ten more barrels come down <tip>. Another egg dies."}
  - {when: After a day, text: "The households leave <homes> and bed down in <spillway>, in the path of the water."}
  - {when: After two days, text: "The Powder Party enters <lair>. She kills two, and drowns their fuses. Salve no longer calms her."}
  - {when: After five days, text: "Her strength fails. The lake goes through <bed>, and then the village."}
endings:
  - "**Draw the plug and expose the miller.** The eggs hatch. The tannery shuts, twelve families lose their living, and nobody pays."
  - "**Draw the plug and say nothing.** The miller pays, and tips again. Next year she stops the spillway too."
  - "**Kill her.** The lake comes down in ten minutes. Only those who were warned get out."
