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
      - <count> **stranded eels** lie knotted together, to keep damp.
      - <count> **stranded eels** are taking turns under a drip.
    wandering: 1d3+1 **stranded eels**, following the damp.
titles: [The River That Left, Dry Mill, What the Olm Swallowed]
tags: [wet, deep]
was: A river ran through these caves and came out at the village mill. Blind fisher folk live beside it, far in, and hold a great white salamander to be their landlady. The village's eel-catchers never got past the first rapids.
wrong: This spring the tannery began tipping its lime down a sinkhole, which drains into the river above her spawning beds. Last week she laid her first eggs in sixty years, and they began to die.
now: <villain> has stopped the river with her own body, to keep it off them. A lake is building up in the rock behind her, and she is too badly burnt to know friend from foe.
hook: The river stopped three nights ago, and a boy who went to look has not come back. <miller>, the miller, has sent miners to blast the blockage, but they are slow, and there is <worth 300> for whoever has it running first. A grandmother remembers a rhyme about drawing <goal>.
failure: In five days the water behind her bursts out all at once, and takes the village with it.
villain:
  name: The White Dam
  unique: true
  look: A salamander as long as a barge, blistered with tanner's lime.
  wants:
    - clean water for her eggs
  doing:
    - "**The White Dam** lies wedged in the rock, with water hissing round her."
    - "**The White Dam** is turning her eggs with her snout, and nudging the dead ones aside."
  special: She will not leave the cleft, but can reach the eggs and the plug, and bites all who near them but the boy. A crock of fat, spread on her burns, makes her gentle.
  level: 9
  role: brute
  size: huge
  attack: bite
  moves: [slow]
goal:
  name: The old plug
  text: A ringed stone in the floor, which stops the culvert. Four people can raise it in two rounds. The lake then drains in a day, and the river runs that way, round the eggs.
throughout: Dark, and newly quiet. Wherever the river ran there is dying weed, white with lime.
way_in: The dry millrace leads up from the village to a cliff.
zones:
  The twilight: {name: The outflow, about: "The eel-catchers' end, where the Powder Party is stuck."}
  The dark: {name: The households, about: "The fisher folk's country, where the lake has begun to leak through the rock."}
  The deep: {name: The river head, about: "Where the river came in, and a forgotten people cut a drain."}
routine:
  - The Powder Party has not seen what blocks the river. Its nailed boots set off the jets in <weeping>, which broke a leg and ruined the fuse. It waits in <camp> for more from the city, and is paid by the day. Nobody from the village has dared the jets since.
  - The fisher folk, about thirty, have been flooded out of <homes>, and have moved everything to <spillway>, which has been dry for as long as they remember. They go barefoot, and carry water and fish from <pool>, some of it to the boy. Ninth Aunt, who once loved an eel-catcher, has a little of the village's speech. She told the miners that the landlady was ill, and they were sorry to hear it.
without: [False floor, Crawl, Squeeze, Blind pike, Sand chamber, Rimstone pools, Waterfall, Sump, Underground lake, Great cavern, Chasm, Crystal cave, Grotto, Streamway, Boulder choke, Cave bear, Line fisher, Mud slide, Jade axe, Ochre beads, Bag of garnets, Edible nests, Petrified hat, Ivory horse, Rocking slab, Foul hollow, Blowhole, Bat roost, Root cave, Glow-worm vault, Cave cricket, Blind pot, Knotted line, Pot of moonmilk, Jar of glow-worms]
rooms:
  - id: mouth
    name: River mouth
    aka: [Cave mouth, Swallow hole]
    size: [medium, large]
    entrance: true
    door: {kind: open, text: arch of rock}
    tags: [dry]
    drawn:
      - {mark: winch, at: near-left}
      - {name: wet crack, at: far-left}
      - {name: slate, at: far-right}
    looks:
      - glance: A **winch** works the mill's flood gate, just outside.
        details: ["**Winch:** Wound over, it would turn half of any flood away from the village and into the miller's own barley."]
        props: {post: the winch}
        marks: [winch]
  - id: bed
    name: Dry riverbed
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    size: [large]
    zone: The twilight
    adjoins: [River mouth]
    door: {kind: open, text: gravel channel}
    tags: [dry]
    drawn:
      - {mark: boat, name: punt, beside: stream, size: 1.5}
      - {mark: rubble, count: 3, at: everywhere}
    looks:
      - glance: Dead fish lie on the gravel. An eel-catcher's **punt** is stranded among them.
        details: ["**Punt:** It holds four, and would ride out a flood."]
        props: {container: the punt, small-things: the dead fish}
        marks: [boat]
  - id: camp
    name: Powder camp
    aka: [Cavers' camp]
    size: [medium, large]
    zone: The twilight
    adjoins: [Dry riverbed]
    dead_end: false
    door: {kind: curtain, text: hung blanket}
    drawn:
      - {mark: fire, at: middle}
      - {mark: cots, count: 7, at: walls}
      - {mark: rope, name: nets, count: 2, at: near}
    looks:
      - glance: The eel-catchers' landing is spread with bedding. A **miner** lies in splints, among nets.
        details: ["**Miner:** Stamped on a stone in <weeping>, and swears that something groaned before the water came. Is laughed at for it."]
        props: {surface: the landing}
        marks: [cots]
  - id: magazine
    name: Eel house
    zone: The twilight
    adjoins: [Powder camp]
    dead_end: true
    size: [small]
    walls: built
    drawn:
      - {mark: barrels, name: kegs, count: 4, at: far}
      - {mark: urns, name: crock, count: 1, at: left}
    looks:
      - glance: Powder **kegs** have been locked up in the eel-catchers' store, with a **crock**.
        details:
          - "**Kegs:** Each deals <harm deadly> to a room. A bucket of water spoils one."
          - "**Crock:** Goose grease, for the eel-catchers' boots. There is enough for a great many burns."
        props: {container: the crock}
        facts: [dry, flammable]
        marks: [barrels]
  - id: weeping
    name: Weeping hall
    aka: [Stone forest]
    zone: The dark
    size: [large]
    adjoins: [Dry riverbed]
    door: {kind: open, text: dry rapids, slope: up}
    drawn:
      - {name: bare rock, outline: dotted, trap: true}
      - {name: fallen slab, outline: hatched, toward: homes, size: 1.3}
      - {name: cracks, at: far-right}
      - {mark: stalagmites, count: 5, at: walls}
    looks:
      - glance: Stalagmites line the river's empty course. Water beads along a hundred **cracks**.
        details: ["**Cracks:** They run back to the lake. An ear laid to one hears a slow heartbeat."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: homes
    name: Drowned huts
    zone: The dark
    adjoins: [Weeping hall]
    dead_end: true
    size: [large]
    door: {kind: open, text: gap}
    drawn:
      - {mark: water}
      - {name: huts, outline: round, count: 7, at: everywhere, size: 1.2}
    facts: [flooded]
    looks:
      - glance: Driftwood **huts** stand waist deep in water that stings.
        details: ["**Huts:** A net of cave pearls (<worth modest>) has floated off, and the blind cannot find it. It is in plain sight. Whoever returns it counts as family."]
        props: {perch: the roofs, water: the flood}
        marks: [water]
  - id: pool
    name: Last pool
    size: [medium]
    zone: The dark
    adjoins: [Weeping hall]
    door: {kind: open, text: muddy rise, slope: up}
    ways:
      - {to: shrine, kind: open, text: bucket path, note: "It is above any flood, and misses the waterfall. The fisher folk let nobody by in boots."}
    drawn:
      - {mark: pool, name: pool, at: middle, size: 2.6}
    looks:
      - glance: The fisher folk have carried every fish that still lived to their spring-fed **pool**.
        details: ["**Pool:** It washes off lime. They tried oil from its fish on her burns, but got only a spoonful. A bucket of the fish keeps her jaws busy for one round."]
        props: {water: the pool}
        marks: [pool]
  - id: gorge
    name: Dry gorge
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Weeping hall]
    tags: [dry]
    size: [large]
    door: {kind: open, text: dry waterfall, slope: up}
    drawn:
      - {mark: rocks, count: 4, at: sides}
      - {name: dead eggs, beside: rocks}
    looks:
      - glance: The river has polished these walls. Four **dead eggs** lie among the boulders, each on a handful of moss.
        details: ["**Dead eggs:** The boy carries them here, so that she need not smell them. They are white with lime. One would shame <foreman> into talking."]
        props: {cover: the boulders}
        marks: [rocks]
  - id: tip
    name: Sinkhole
    zone: The deep
    adjoins: [Dry gorge]
    dead_end: true
    purpose: everyday
    size: [large]
    door: {kind: open, text: long scramble, slope: up}
    drawn:
      - {mark: water, name: lake, at: far, size: [7, 5]}
      - {name: lime crust, outline: dotted, at: near-right, size: 2.5, trap: true}
      - {mark: barrels, count: 3, upon: lime crust}
    looks:
      - glance: Burst **barrels** lie on a shelf, under a spot of sky. Far below it the lake goes back out of sight, white and rising.
        details: ["**Barrels:** Tanner's lime, which trickles into the water. The fisher folk burnt their hands in moving them, and ten more fell that night."]
        props: {cover: the barrels}
        marks: [barrels]
  - id: spillway
    name: Spillway
    size: [large]
    facts: [long]
    zone: The deep
    adjoins: [Dry gorge]
    dead_end: false
    door: {kind: arch, text: hand-cut arch}
    tags: [dry]
    walls: built
    drawn:
      - {name: round hole, outline: round, at: right, size: 1}
      - {mark: cots, count: 14, at: sides}
      - {mark: sacks, count: 4, at: everywhere}
    looks:
      - glance: A smooth, hand-cut hall slopes gently towards the gorge. It is crammed with cots, sacks, wet **bedding** and children.
        details: ["**Bedding:** The fisher folk think that their ancestors made this place for just such a time. Clearing it takes an hour."]
        props: {cover: the sacks}
        marks: [cots, sacks]
  - id: shrine
    name: Plug-makers' shrine
    aka: [Painted cave]
    heart: false
    zone: The deep
    adjoins: [Spillway]
    walls: built
    size: [small]
    door: {kind: open, text: narrow ramp, slope: up}
    drawn:
      - {mark: altar, at: far}
      - {name: painting, outline: panel, at: left}
    looks:
      - glance: A stone salamander lies on an altar, with a bronze **lifting bar** in its jaws.
        details: ["**Lifting bar:** The fisher folk take it for her tongue, and lend it only to family. With it, one person can draw <goal> in a round. It is worth <worth rich>."]
        props: {surface: the altar}
        marks: [altar]
lair:
  name: Spawning beds
  tags: [wet]
  adjoins: [Dry gorge]
  dead_end: true
  size: [large, vast]
  door: {kind: open, text: stone lip}
  drawn:
    - {name: cleft, at: right}
    - {mark: pool, name: eggs, at: middle, size: 2}
    - {name: plug, outline: round, beside: eggs, at: far, size: 0.7}
  looks:
    - glance: "**Eggs** like glass floats lie in a pool of clean drips. The river came in by a **cleft**."
      details:
        - "**Eggs:** Eleven are alive. She will allow anything while one is held, and never forgive it."
        - "**Cleft:** Her hind half stops it, with the lake behind. A blast here starts the flood at once."
      marks: [pool]
layout:
  rooms:
    mouth: [44, 57, 5, 4]
    bed: [44, 48, 5, 7]
    camp: [51, 50, 6, 5]
    magazine: [58, 51, 3, 3]
    weeping: [43, 38, 7, 7]
    homes: [51, 38, 7, 6]
    pool: [34, 37, 6, 5]
    gorge: [44, 28, 5, 7]
    tip: [51, 19, 7, 9]
    spillway: [38, 20, 4, 11]
    shrine: [32, 29, 3, 3]
    Spawning beds: [44, 20, 6, 6]
  captions:
    - {text: to the mill, at: [50, 62]}
water:
  - {through: [lair, gorge, weeping, bed, mouth, outside], dry: true, joins: cleft}
lines:
  - {through: [tip, lair], name: culvert, joins: [lake, plug]}
bounds: The hole over <tip> is in the tannery yard, which is locked and has dogs. It is a long drop on a rope, into lime. The lake scalds swimmers, and leads only to her tail.
works:
  - {from: Spawning beds, to: Spillway, by: culvert, joins: [plug, round hole], cause: "**Hollow floor:** An old culvert runs under it, from the lake to <there>.", effect: "**Round hole:** The babies sleep in it, out of the draught. It is the end of the culvert that runs under <there>. A minute after <goal> is drawn, the lake comes through here."}
  - {from: Weeping hall, to: Drowned huts, by: "", cause: "**Fallen slab:** The jets brought it down across the way to <there>, and the leaks have ponded behind it. Shifting it takes half an hour, and the miners' crowbars, well muffled.", effect: "**Flood:** Once the slab is shifted in <there>, it drains into the riverbed in two hours."}
lock:
  door: eel-catchers' door
  key: Powder key
  text: The captain lends it to nobody with a candle.
  force: It gives to <check force>. A spark would be unwise.
  to: [magazine]
  at: [blaster]
  found: on <blaster>'s belt
traps:
  - name: Lime slick
    at: [Sinkhole]
    tell: A white **crust** has spread round the barrels.
    trigger: Stepping on it.
    effect: It breaks, over a yard of wet lime, for <harm serious>.
    bypass: Lay barrel staves across.
people:
  - {id: miller, role: "the miller, who quietly owns the tannery", where: elsewhere}
  - {id: foreman, role: foreman of the tannery, where: bed, seen: "**<foreman>** is shovelling the whitest fish into a sack.", text: "Was sent by the miller to tidy away the signs of lime, and has not slept since the boy went in. Would speak against the miller, if promised another job."}
  - {id: boy, name: Wilf Carter, role: the boy who went to look, where: lair, seen: "**<boy>**, aged ten and barefoot, is scraping the last dripping from a basin.", text: "Knows the rhyme about the plug, but cannot stir it. Has sent his slate for help, and will not go home until she is better. He can spread fat for the party, and stands in front of any weapon."}
  - {id: elder, name: Ninth Aunt, role: who speaks for the Flooded Households, where: spillway, seen: "**Ninth Aunt** is counting children by touch.", text: "Gives the landlady's heart five days. Knows the plug only as a holy stone. Will not move her people again on a stranger's word. Would take them home if it were dry, or up to <pool> for one who counts as family."}
  - {id: blaster, role: captain of the Powder Party, where: camp, seen: "**<blaster>** is wringing out a fuse.", text: "Was told that it is a rockfall, with a pond behind. Has children in the village, and would hold back the kegs on learning of the lake, or hearing the heartbeat."}
factions:
  - name: The Flooded Households
    creature:
      name: Blind fisher
      plural: Blind fishers
      number: 1d4+1
      level: 2
      moves: [swim]
      attack: fish spear
      look: White, eyeless folk, with blistered hands.
      special: They stand between her and any weapon, though she has bitten three of them. They take off a stranger's boots, by force if need be.
      doing:
        - <count> **blind fishers** are wringing out a bed.
        - <count> **blind fishers** are binding each other's hands.
      wandering: 1d4+1 **blind fishers** on tiptoe, with buckets of fish.
    wants: their homes back, and no harm to her
    offers: haulers and a guide
    views:
      The Powder Party: They will not stop stamping long enough to listen.
    signs:
      - Wet bedding has been spread on the rocks.
      - A cord marks yesterday's water level.
      - A cradle has been hung from the roof.
    leader: elder
    next_move: They lie down in the way of the kegs.
  - name: The Powder Party
    creature:
      name: Powder hand
      plural: Powder hands
      number: 1d4+1
      level: 2
      attack: pick
      look: Lead miners from the village, in nailed boots.
      special: They drop any quarrel to dig out someone who is trapped. They think that the jets got the boy, and do not like to say so.
      doing:
        - <count> **powder hands** are stewing eels, for the third time.
        - <count> **powder hands** are spending the miller's money, aloud.
      wandering: 1d4+1 **powder hands**, after eels. Beyond <weeping>, there is only their distant swearing.
    wants: to blast the blockage and be paid
    offers: crowbars, and strong backs
    views: {The Flooded Households: They keep on about their landlady. We will get them out before we blast.}
    signs:
      - A shot hole has been drilled and left.
      - A dribble of black powder crosses the floor.
      - NO CANDLES is written here, in candle smoke.
    leader: blaster
    next_move: They carry their kegs to <lair>, behind a door for a shield.
rule:
  text: When iron rings on bare rock, she feels it and flinches. The lake surges, and one round later water bursts from every wet crack. Gravel or cloth muffles the iron.
  taught:
    at: [mouth]
    glance: A **wet crack** has a miner's hammer lying under it.
    details: ["**Wet crack:** Strike the rock, and something far off groans. Then the crack spits a cupful. Dry cracks do nothing."]
  tested:
    at: [weeping]
    glance: A miner's **boot** is wedged in the roof.
    details: ["**Boot:** The floor here is bare. Crossing in nails or armour needs <check sneak>. After a clang, all who are not out in a round take <harm serious> from the jets."]
  usable: "**Flinch:** A rap with iron makes her curl round her eggs, leaving the plug unguarded for two rounds. In the second, all make <save brace> or are knocked down by the spray."
scenes:
  - at: [Bear den]
    glance: A child's **jacket** is folded here, with his boots.
    details: ["**Jacket:** <boy> left them on his way in. She knows his smell, and will not bite whoever carries it."]
  - at: [Bear den, Bone pit]
    glance: The fisher folk have put their **heirlooms** here, out of the wet.
    details: ["**Heirlooms:** Carved floats, worth <worth modest>. They are counted nightly, and a thief gets no help."]
  - at: [Bone pit]
    glance: A flat **skull** as wide as a door lies here, with a harpoon in it.
    details: ["**Skull:** Her mother's, killed in the cleft. Roof tiles were laid round it, for the village that drowned. It would convince <blaster>."]
  - at: [Mud wallow]
    glance: Small hands have been digging out **blue clay**.
    details: ["**Blue clay:** <boy> tried it on her burns. It does not heal, but a coat of it keeps lime off the skin."]
  - at: [Mud wallow, Bone pit]
    glance: A **fish trap** of hollow reeds has been stranded here.
    details: ["**Fish trap:** A reed from it, stuck in a wet crack, whistles before the water bursts, and gives a second round of warning."]
signs:
  faint: [A crayfish is walking uphill., Something far off groans., <small-things> smell of the tannery.]
  plain: [The air stings of lime., A strip of blistered white skin is caught on <post>., An eel has left a white trail across <ground>.]
  strong: [A slow heartbeat comes through <ground>., The rock sweats and ticks., A small greasy handprint marks <surface>.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **school slate** lies in the weed.
    text: "**School slate:** One of the fisher folk crept out with it last night and, being blind, left it face down."
    handout: Mam. It is not a rockfall, it is an animal. She is all over sores. I put my bread and dripping on one and she shut her eyes and sighed. Bring more fat.
  - tells: truth
    at: [tip]
    glance: One **lid** has a brand on it.
    text: "**Lid:** These are old flour barrels, with the mill's mark half planed off. The village would know it."
  - tells: danger
    at: [shrine]
    glance: The wall has a **painting**, of which the blind know nothing.
    text: "**Painting:** Small people lift a stone by its ring, and a river comes out of a round hole. First they sweep everyone out of <spillway>. In a second picture they have not, and are floating."
  - tells: deadline
    at: [camp]
    glance: A **keg lid** has a tally chalked on it.
    text: "**Keg lid:** Their days' pay. The day after tomorrow is marked FUSE COMES."
rumours:
  - {text: The miller owns the tannery too., truth: true}
  - {text: The last water to come out was white., truth: true}
  - {text: The old people built a way to drain the caves., truth: true}
  - {text: The boy's mother is missing a basin of dripping., truth: true}
  - {text: One keg of powder would put it all right., truth: false}
  - {text: The next village has stolen the river., truth: false}
countdown:
  - {when: Tonight, text: "Ten more barrels come down <tip>. Spray reaches another egg, and it dies."}
  - {when: After a day, text: "The cracks in <weeping> begin to spurt by themselves, every ten minutes."}
  - {when: After two days, text: "The fuse comes, and the Powder Party forces its way to <lair>. She kills two, and soaks the powder. Fat no longer calms her."}
  - {when: After five days, text: "Her strength fails. The lake goes through <bed>, and then the village."}
endings:
  - "**Draw the plug and expose the miller.** The eggs hatch. The tannery shuts, twelve families lose their living, and nobody pays."
  - "**Draw the plug and say nothing.** The miller pays, and tips again. The eggs hatch, and the young swim out into lime."
  - "**Kill her.** The lake comes down in ten minutes. Only those who were warned get out."
