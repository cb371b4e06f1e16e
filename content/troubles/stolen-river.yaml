name: The stolen river
about: A poisoned salamander has dammed the river with her body, to save her eggs.
themes: [caverns]
site: cave

creatures:
  - name: Stranded eel
    plural: Stranded eels
    number: 1d3+1
    at: [bed]
    level: 1
    role: skirmisher
    size: small
    attack: bite
    look: As thick as a leg, scalded white in patches, and going overland.
    wants: [clean water]
    special: They fasten on anything wet. A flask poured out draws them all off.
    doing:
      - <count> **stranded eels** are nosing for water.
      - <count> **stranded eels** lie knotted together, to keep damp.
      - <count> **stranded eels** are taking turns under a drip.
    wandering: 1d3+1 **stranded eels**, following the damp.
titles: [The River That Left, Dry Mill, What the Olm Swallowed]
tags: [wet, deep]
was: A river ran through these caves and came out at the village mill, as it had since the ice.
wrong: The tannery began tipping its lime down a sinkhole, which drains into the river upstream of the spawning beds of something very old.
now: <villain> has stopped the poisoned river with her own body, to keep it off her last clutch of eggs. A lake is building up in the rock behind her.
hook: The river stopped three nights ago, and a boy who went to look has not come back. <miller>, the miller, offers <worth 300> to have it running. A grandmother remembers something about drawing <goal>.
failure: In five days the water behind her bursts out all at once, and takes the village with it.
villain:
  name: The White Dam
  unique: true
  look: A salamander as long as a barge, blistered with tanner's lime.
  wants:
    - clean water for her eggs
  doing:
    - "**The White Dam** lies wedged in the rock, with water spurting round her."
    - "**The White Dam** is turning her eggs with her snout, and nudging the dead ones aside."
  special: "By shifting she looses a jet: make <save brace> or be thrown 20 ft. She will not leave the cleft. Salve on her burns makes her listen."
  level: 9
  role: brute
  size: huge
  attack: bite
  moves: [slow]
goal:
  name: The old plug
  text: "A stone bung in the wall, too near the eggs for her liking. Four people can draw it in two rounds. It lets the lake down gently through a culvert to <spillway>, and the river then runs round the eggs."
throughout: Dark, and newly quiet. Wherever the river ran there are wet gravel, dying weed and a white crust of lime.
way_in: The dry millrace leads up from the village to a cliff.
zones:
  The twilight: {name: The outflow, about: "The river's old way out, which the Powder Party has walked up."}
  The dark: {name: The households, about: "The cave people's country, where the lake has begun to leak through the rock."}
  The deep: {name: The river head, about: "Where the river came in, and where the old people cut their drain."}
routine:
  - The Powder Party has not seen what blocks the river. Its hammering set off the jets in <weeping>, which soaked the valley's only fuse, and it waits in <camp> for that to dry.
  - The households camp on their roofs in <homes>, and share their dried fish with <villain> and the boy. They fear the open sky, and the miners will not stop to hear them. They know of the plug, but she will not let them so near her eggs.
  - The tannery's carters tip down <tip> each night. The miller insists that this has nothing to do with it.
without: [False floor, Crawl, Squeeze, Blind pike, Sand chamber, Rimstone pools, Waterfall, Sump, Underground lake, Great cavern, Chasm, Crystal cave, Grotto, Cave bear, Line fisher, Mud slide, Jade axe, Ochre beads, Bag of garnets, Edible nests, Petrified hat, Ivory horse, Rocking slab, Foul hollow, Blowhole, Bat roost, Root cave, Glow-worm vault, Cave cricket, Blind pot, Knotted line, Pot of moonmilk, Jar of glow-worms]
rooms:
  - id: mouth
    name: River mouth
    aka: [Cave mouth, Swallow hole]
    size: [medium, large]
    entrance: true
    door: {kind: open, text: arch of rock}
    tags: [dry]
    looks:
      - glance: A winch holds the mill's **sluice** open on nothing.
        details: ["**Sluice:** Shut, it would turn half of a flood away from the village, into the miller's own barley. The miller has forbidden it."]
        props: {post: the sluice}
        marks: [winch]
  - id: bed
    name: Dry riverbed
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    zone: The twilight
    adjoins: [River mouth]
    door: {kind: open, text: gravel channel}
    tags: [dry]
    looks:
      - glance: Fish lie in rows on the gravel. An eel-catcher's **punt** is stranded among them.
        details: ["**Punt:** It holds four, and would ride out a flood. Under the seat is a crock of goose grease, enough to salve a great many burns."]
        props: {container: the punt, small-things: the dead fish}
        marks: [rubble]
  - id: camp
    name: Powder camp
    aka: [Cavers' camp]
    size: [medium, large]
    zone: The twilight
    adjoins: [Dry riverbed, River mouth]
    door: {kind: curtain, text: hung blanket}
    looks:
      - glance: Powder **kegs** stand on a shelf of rock, among bedrolls. Wet fuse hangs in loops.
        details: ["**Kegs:** Three are full. Each deals <harm deadly> to a room. A bucket of water spoils one."]
        props: {surface: the shelf of rock}
        facts: [dry, flammable]
        marks: [barrels, hay]
  - id: weeping
    name: Weeping hall
    aka: [Stone forest]
    zone: The dark
    adjoins: [Dry riverbed]
    door: {kind: open, text: dry rapids}
    looks:
      - glance: Stalagmites line the river's empty course. Water beads along a hundred **cracks**.
        details: ["**Cracks:** They run back to the lake. An ear laid to one hears a slow heartbeat, from <lair>."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: tip
    name: Sinkhole
    zone: The deep
    adjoins: [Dry gorge]
    dead_end: true
    purpose: everyday
    size: [medium]
    door: {kind: open, text: steep scramble}
    looks:
      - glance: Burst **barrels** are heaped under a far-off spot of sky.
        details: ["**Barrels:** Tanner's lime, branded with <miller>'s mark. Hauling them out of the drip takes four people three hours."]
        props: {cover: the barrels}
        marks: [barrels]
  - id: homes
    name: Drowned village
    zone: The dark
    adjoins: [Weeping hall]
    dead_end: true
    size: [large]
    door: {kind: open, text: steps going down}
    facts: [flooded]
    looks:
      - glance: This hollow is filling through the cracks. The huts are under water, and their people camp on the thatch, by a **knotted cord**.
        details: ["**Knotted cord:** One knot goes under each day. Five are left."]
        props: {perch: the roofs, water: the flood}
        marks: [water]
  - name: Stepping stones
    aka: [Streamway, Boulder choke]
    size: [medium, large]
    zone: The dark
    adjoins: [Weeping hall]
    door: {kind: open, text: pebbled channel}
    looks:
      - glance: The cave people's stepping stones cross bare gravel, by a **fish trap** of hollow reeds.
        details: ["**Fish trap:** A reed from it, stuck in a wet crack, whistles before the water bursts, and gives a second round of warning."]
        props: {cover: the stepping stones}
        marks: [rubble]
  - name: Dry gorge
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Stepping stones]
    door: {kind: open, text: dry waterfall}
    tags: [dry]
    size: [large]
    looks:
      - glance: The river has polished these walls to twice a person's height. Iron **rungs** climb to a ledge.
        details: ["**Rungs:** The old people's refuge. The ledge holds six, above any flood."]
        props: {perch: the ledge}
        marks: [rubble]
  - id: spillway
    name: Spillway
    size: [medium]
    facts: [long]
    zone: The deep
    adjoins: [Dry gorge]
    dead_end: true
    door: {kind: arch, text: hand-cut arch}
    tags: [dry]
    looks:
      - glance: A hand-cut overflow channel, made to let the lake down gently, is blocked by a **stack of driftwood**.
        details: ["**Stack of driftwood:** The households' timber, and an hour's work to shift. If <goal> is drawn first, the water backs up through the cracks and covers the roofs in <homes>."]
        props: {cover: the driftwood}
        marks: [channel, rubble]
  - name: Last pool
    size: [small, medium]
    zone: The twilight
    adjoins: [Dry riverbed, River mouth]
    dead_end: true
    door: {kind: open, text: muddy backwater}
    looks:
      - glance: All that still lived in the river has crowded into one spring-fed **pool**.
        details: ["**Pool:** A bucket of its clean fish, held out, lets the bearer walk up to <villain> unbitten."]
        props: {water: the pool}
        marks: [pool]
  - name: Plug-makers' shrine
    aka: [Painted cave]
    size: [small, medium]
    zone: The dark
    adjoins: [Stepping stones, Weeping hall]
    dead_end: true
    looks:
      - glance: A stone salamander lies on an altar, with a green bronze **lifting bar** in its jaws.
        details: ["**Lifting bar:** The households think it holy. With it, one person can draw <goal> in a round. It is worth <worth rich>."]
        props: {surface: the altar}
        marks: [altar]
lair:
  name: Spawning beds
  tags: [wet]
  adjoins: [Dry gorge]
  size: [medium, large, vast]
  door: {kind: open, text: stone lip}
  looks:
    - glance: "**Eggs** like glass floats lie in a pool of clean drips. The river came in by a **cleft** in the far wall."
      details:
        - "**Eggs:** Eleven are alive. She will allow anything while one is held."
        - "**Cleft:** Her hind half stops it, with the lake behind. Her neck just reaches the eggs. A blast here starts the flood at once."
      marks: [pool]
works:
  - {from: Sinkhole, to: Spawning beds, cause: "**White trickle:** It sinks into the lake behind <there>, until the barrels are moved.", effect: "**White spurts:** What leaks past her runs clearer once the barrels are moved in <there>. She then lets anyone reach the plug."}
  - {from: Weeping hall, to: Drowned village, cause: "**Widest crack:** Opened, it taps the leak that is filling <there>. That takes an hour's quiet scraping, or three blows of a pick, each of which brings the jets.", effect: "**Leak:** It stops if the widest crack is opened in <there>. The households then stay at home, and are grateful."}
lock:
  door: tannery gate
  key: Foreman's key
  text: The tannery hung the gate years ago, when the tipping began, to keep cavers from the heap.
  force: An axe takes five minutes, and she flinches at every blow.
  to: [tip]
  at: [foreman]
  found: on <foreman>'s belt
traps:
  - name: Lime slick
    at: [Sinkhole]
    tell: A white **crust** lies between the way in and the barrels.
    trigger: Stepping on it.
    effect: It breaks, over a yard of wet lime, for <harm serious>.
    bypass: Lay barrel staves across.
  - name: Scour hole
    at: [Dry gorge]
    tell: A mat of dead **weed** sags in the middle of the way.
    trigger: Walking on it.
    effect: A drop into the last of the limed water, for <harm slight> a round until pulled out.
    bypass: Follow the bare footprints along the wall.
people:
  - {id: miller, role: "the miller, who also owns the tannery", where: elsewhere}
  - {id: foreman, role: foreman of the tannery, where: bed, seen: "**<foreman>** is shovelling the whitest fish into a sack.", text: "Is here to hide the evidence, and says that the gate further in shuts off a bad roof. Gives up the key if promised another job."}
  - {id: boy, name: Wilf Carter, role: the boy who went to look, where: lair, seen: "**<boy>**, aged ten, is scraping the last dripping from a basin.", text: "She lets him touch her. He will not go home until her burns are dressed, and stands in front of anyone with a weapon."}
  - {id: elder, name: Ninth Aunt, role: who speaks for the Flooded Households, where: homes, seen: "**Ninth Aunt**, blind and white, sits on a ridgepole, counting children by touch.", text: Lends six haulers for the barrels to anyone who wets the Powder Party's kegs.}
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
      look: Blind, white cave people, wet to the waist.
      special: They hear water move through rock, and call each burst a round early. They stand between her and any weapon.
      doing:
        - <count> **flooded householders** are wringing out a bed.
        - <count> **flooded householders** are passing children from hand to hand, to somewhere higher.
      wandering: 1d4+1 **flooded householders**, carrying a roof.
    wants: their homes drained without harm to her
    offers: haulers and a guide
    views:
      The Powder Party: They will not stop hammering long enough to listen.
    signs:
      - Wet bedding has been spread on the rocks.
      - A cord marks yesterday's water level.
      - A cradle has been hung from the roof.
    leader: elder
    next_move: They move their children into <spillway> because it is dry.
  - name: The Powder Party
    creature:
      name: Powder hand
      plural: Powder hands
      number: 1d4+1
      level: 2
      attack: pick
      look: Lead miners from the village, with wet boots and no candles near the kegs.
      special: They drop any quarrel to dig out someone who is trapped.
      doing:
        - <count> **powder hands** are flapping their hats at the fuse.
        - <count> **powder hands** are spending the miller's money, aloud.
      wandering: 1d4+1 **powder hands**, tapping the rock and wondering why it spits.
    wants: to blast the blockage and be paid
    offers: picks, and strong backs
    views: {The Flooded Households: They keep shouting something. We will get them out first if there is time.}
    signs:
      - A shot hole has been drilled and left.
      - A dribble of black powder crosses the floor.
      - NO CANDLES is written here, in candle smoke.
    leader: blaster
    next_move: They carry three kegs towards <lair>.
rule:
  text: When she feels a blow through the rock she flinches, and one round later water bursts from every wet crack, hardest near the lake.
  taught:
    at: [mouth]
    glance: A **wet crack** has a miner's hammer lying under it.
    details: ["**Wet crack:** Knock, and something far off groans. Then the crack spits a cupful. Dry cracks do nothing."]
  tested:
    at: [weeping]
    glance: Loose **stones** lie balanced across the way.
    details: ["**Stones:** Those who know crawl over. Walking needs <check sneak>. If one bangs, all who are not clear in a round take <harm serious> from the jets."]
  usable: "**Flinch:** A light rap on the rock makes her shift and loose her jet at that spot, leaving the plug unguarded for two rounds."
scenes:
  - at: [Bear den]
    glance: A child's **jacket** is folded here, on a crust.
    details: ["**Jacket:** <boy> slept here, the first night. She knows its smell, and will not bite whoever carries it."]
  - at: [Plug-makers' shrine]
    glance: The households have put their **heirlooms** here, out of the wet.
    details: ["**Heirlooms:** Cave pearls, worth <worth modest>. They are counted nightly, and a thief gets no help."]
  - at: [Bone pit]
    glance: A flat **skull** as wide as a door lies here, with a harpoon in it.
    details: ["**Skull:** Her mother's, killed in the cleft. Roof tiles were laid round it, for the village that drowned. It would convince <blaster>."]
  - at: [Mud wallow]
    glance: Small hands have been digging out **blue clay**.
    details: ["**Blue clay:** <boy> tried it on her burns. It does not heal, but a coat of it keeps lime off the skin."]
  - at: [Dry gorge]
    glance: Four **dead eggs** are laid out in a row, each on a handful of moss.
    details: ["**Dead eggs:** <boy> carries them here, so that she need not smell them. They are white with lime. One would shame <foreman> into talking."]
signs:
  faint: [A crayfish is walking uphill., Something far off groans., <small-things> smell of the tannery.]
  plain: [The air stings of lime., A strip of blistered white skin is caught on <post>., An eel has left a white trail across <ground>.]
  strong: [A slow heartbeat comes through <ground>., The rock sweats and ticks., A small greasy handprint marks <surface>.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **bottle** has been kicked into the weed, with a paper inside.
    text: "**Bottle:** <boy> sent it from <lair> for his mother. The cave people dared bring it no further, and <foreman> found it first."
    handout: It is not a rockfall, it is an animal. She is all over sores. I put my bread and dripping on one and she shut her eyes and sighed. Bring more fat.
  - tells: truth
    at: [tip]
    glance: A **receipt** has fallen with the barrels.
    text: "**Receipt:** The carter's copy. The village would act on it."
    handout: To tipping forty barrels by night, as usual, <price 2>. To saying nothing, <price 5>. Received of <miller>, with thanks.
  - tells: danger
    at: [Plug-makers' shrine, spillway]
    glance: A **painting**, of which the blind households know nothing, shows small people pulling a stone out of a wall.
    text: "**Painting:** The stone is <goal>. First they are shown sweeping out <spillway>. In a second picture they have not, and are floating."
  - tells: deadline
    at: [camp]
    glance: A **keg lid** has a plan chalked on it.
    text: "**Keg lid:** All three kegs are to be fired in <lair>, two days from now. It is marked ROCKFALL, with a query."
rumours:
  - {text: The miller owns the tannery too., truth: true}
  - {text: The last water to come out was white., truth: true}
  - {text: The old people built a way to drain the caves., truth: true}
  - {text: The cave people are being flooded out., truth: true}
  - {text: One keg of powder would put it all right., truth: false}
  - {text: The next village has stolen the river., truth: false}
countdown:
  - {when: Tonight, text: "Ten more barrels come down <tip>. Another egg dies."}
  - {when: After a day, text: "The households leave <homes> and bed down in <spillway>, in the path of the water."}
  - {when: After two days, text: "The Powder Party enters <lair>. She kills two, and drowns their fuses. Salve no longer calms her."}
  - {when: After five days, text: "Her strength fails. The lake goes through <bed>, and then the village."}
endings:
  - "**Draw the plug and expose the miller.** The eggs hatch. The tannery shuts, twelve families lose their living, and nobody pays."
  - "**Draw the plug and say nothing.** The miller pays, and tips again. The eggs hatch, and the young swim out into lime."
  - "**Kill her.** The lake comes down in ten minutes. Only those who were warned get out."
