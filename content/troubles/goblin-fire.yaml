name: The goblin fire
about: A goblin has discovered fire, in a coal seam, and wants it bigger.
themes: [caverns]
site: cave
tone: wry
creatures:
  - name: Royal fireman
    plural: Royal firemen
    number: 1d3+1
    at: [Wood road]
    level: 2
    role: soldier
    size: small
    attack: hot poker
    look: Big goblins in scuttles, whose job is to start fires.
    wants: [to confiscate anything wet]
    special: They sniff all comers for water. Splashed, they must go and be dried before they can fight.
    doing:
      - <count> **royal firemen** are questioning a damp sock.
      - <count> **royal firemen** are inspecting the floor for puddles.
      - <count> **royal firemen** are drying a comrade, too fast.
    wandering: 1d3+1 **royal firemen**, hurrying to a report of a puddle.
  - name: Singed goat
    plural: Singed goats
    number: 1d3+1
    at: [Root cave, Bone pit, Bear den]
    level: 1
    role: minion
    size: small
    attack: butt
    look: Stolen as firewood, and filed under NOT YET.
    wants: [to go home]
    special: They follow anyone who does not smell of smoke, and lie flat a round before any fire leaps out.
    doing:
      - <count> **singed goats** are eating the labels that say FIREWOOD.
      - <count> **singed goats** are chewing stolen bunting.
      - <count> **singed goats** have backed into a corner, and dare any goblin to try again.
    wandering: 1d3+1 **singed goats**, trailing smoke, with a stoker a long way behind.
titles: [The Goblin Who Kept Fire, Smoke from the Hill, King Cinder]
tags: [mine, hot, camp]
was: A hundred goblins have always lived in this wet cave, on raw fish, cold and harmless. None of them can make fire.
wrong: Two months ago one of them dug through into an old coal mine. A thin seam was smouldering there, in a brick pit with an iron trapdoor. He took off the door.
now: <villain> has a fire that never goes out, a tribe that adores him and a first, bad forge. He has now found the main seam, which runs under the whole parish, and wants to see it lit.
hook: The pastures are smoking, the well is hot, and goblins are stealing anything made of wood. <agent>, the landlord's agent, offers <worth 350> to have <goal> of the old mine found and shut. The last man sent took the parish fire pump, and has not brought it back.
failure: In two days he lights the main seam, which burns for three hundred years. The goblins are the first to die.
villain:
  name: King Cinder
  unique: true
  look: A goblin with no eyebrows, in a crown of live coals on a wet turf.
  wants:
    - a bigger fire
  doing:
    - "**King Cinder** is explaining fire to a lump of coal, sternly."
    - "**King Cinder** is knighting a follower with a hot poker."
  special: He flings coals at two targets a round. If his crown goes out he is nobody, and all goblins obey whoever next strikes a light.
  level: 5
  role: leader
  attack: poker
goal:
  name: The great damper
  text: "An iron trapdoor, now the royal gong, and a load for two. Struck, it brings twenty sleepy goblins in three minutes. Back on its hinges, it damps the fire to a smoulder in a day."
  value: <worth 80>
throughout: A wind blows inward along the main way, to feed the fire. Its smoke leaves by cracks in the pasture. Most things have been scorched, to see.
way_in: A path leads up through steaming pasture, past holes where the gateposts used to be.
zones:
  The twilight: {name: The wood yard, about: "Where fuel is brought in, searched and tested."}
  The dark: {name: The warren, about: "The goblins' own caves, which are drying out."}
  The deep: {name: The old mine, about: "Where the cave meets the miners' work, and the court sits."}
routine:
  - The goblins steal wood and turnips by night, and sleep by day in <beds>. They eat in <hall>. Their own fires go out daily, and are relit from the pit. Water is treason, so they go quietly to <damp> for medicine. They show the fire to visitors, proudly, and turn nasty only over water or the gong.
  - <villain> stays in <lair>, for fear of drips. The coal in <seam> is too hard to catch from a torch, so he is building a woodpile. It has taken a month, because his subjects keep burning the wood on the way there. The newts came up out of the pit when the draught began, and are waiting politely to move in.
without: [False floor, Crawl, Squeeze, Chasm, Blowhole, Crystal cave, Glow-worm vault, Great cavern, Streamway, Sump, Waterfall, Underground lake, Painted cave, Grotto, Cavers' camp, Cave bear, Line fisher, Blind pike, Mud slide, Jar of glow-worms, Ivory horse, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Cave cricket, Rocking slab, Foul hollow, Knotted line, Boulder choke, Blind pot, Rimstone pools, Pot of moonmilk]
rooms:
  - name: Windy mouth
    aka: [Cave mouth, Swallow hole]
    size: [medium]
    entrance: true
    drawn:
      - {name: broken wall, outline: breach, at: near}
      - {mark: benches, name: timber, count: 3, at: left}
      - {name: sign, at: right}
    looks:
      - glance: "Leaves blow in over the **rubble** of a new wall. Stolen **timber** is stacked inside: fence rails, a pew, and a wooden leg."
        details:
          - "**Rubble:** The village walled up the cave, to choke the fire. The goblins had it down in an hour, and kept the scaffolding."
          - "**Timber:** Whoever carries a piece inward is taken for a pilgrim. The leg's owner would give <worth modest>."
        props: {cover: the timber}
        marks: [rubble, benches]
  - id: road
    name: Wood road
    aka: [Trodden way]
    facts: [long, narrow]
    size: [medium]
    purpose: passage
    zone: The twilight
    adjoins: [Windy mouth]
    door: {kind: open, text: worn passage}
    drawn:
      - {name: barn door, outline: long, at: left, size: [1.4, 0.3]}
      - {mark: heap, name: waterskins, beside: barn door, at: near, size: 0.7}
    looks:
      - glance: All fuel comes in this way. A **barn door** leans on the wall, by a heap of emptied waterskins.
        details: ["**Barn door:** Too tall to go any further. Four people can stop up the passage with it."]
        props: {cover: the barn door}
        marks: [heap]
  - id: academy
    name: Royal academy
    size: [medium]
    zone: The twilight
    adjoins: [Wood road]
    dead_end: true
    door: {kind: open, text: sooty gap}
    drawn:
      - {mark: stove, name: stove, at: far}
      - {name: burns, outline: long, at: left, size: [1.8, 0.5]}
      - {name: not yet, outline: long, at: right, size: [1.8, 0.5]}
    looks:
      - glance: All loot is tried in a stolen stove here, and laid out in **rows**, marked BURNS and NOT YET.
        details: ["**Rows:** Under NOT YET are a rock, a silver teapot (<worth modest>) and a miner's leather suit, which is proof against the heat of <lair>."]
        props: {small-things: the charred objects, hearth: the stove}
        marks: [fire]
  - id: hall
    name: Hall of cookery
    aka: [Stone forest]
    zone: The dark
    size: [large]
    adjoins: [Wood road]
    door: {kind: open, text: low passage}
    drawn:
      - {mark: fire, at: middle, size: 1.3}
      - {mark: stalagmites, name: dinner, count: 8, at: ring, beside: fire}
      - {name: laws, outline: panel, at: near-left}
    looks:
      - glance: The tribe has always eaten here. Now there is a fire, and **dinner** is stuck on the stalagmites round it.
        details: ["**Dinner:** Black right through, and everyone is getting thin. Nobody has thought of taking it off sooner, and whoever shows them has a dozen followers for the day."]
        props: {post: the stalagmites, hearth: the cooking fires}
        marks: [stalagmites, fire]
  - id: forge
    name: Bad forge
    size: [medium]
    zone: The dark
    adjoins: [Hall of cookery]
    dead_end: true
    door: {kind: open, text: smoky gap}
    drawn:
      - {mark: fire, name: forge, at: far}
      - {mark: anvil, at: middle}
      - {mark: racks, at: left}
      - {mark: heap, name: buckets, at: right}
    looks:
      - glance: A wooden anvil smoulders by a rack of drooping swords. The **smith** is using two stout iron pins as tongs.
        details: ["**Smith:** Took the pins from <goal>. Would swap them for real tongs, or for a forge that does not burn down every night. A stone one would also suit <newt>, in <seam>."]
        props: {hearth: the forge, shelving: the rack}
        marks: [anvil, racks]
  - id: beds
    name: Warm beds
    aka: [Sand chamber]
    size: [large]
    zone: The dark
    adjoins: [Hall of cookery]
    dead_end: true
    door: {kind: open, text: sandy slope}
    drawn:
      - {name: hollow, outline: round, at: far, size: 1.5}
      - {mark: nest, count: 18, at: everywhere}
    looks:
      - glance: Dozens of **goblins** sleep among hot stones from the cooking fire, uncurled for the first time. The babies have a **hollow** of their own.
        details:
          - "**Goblins:** Little but the gong wakes them. They will fight any plan that means being cold again."
          - "**Hollow:** Its floor is coal, all of a piece with <seam>."
        props: {cover: the heap of sleepers}
        marks: [nest]
  - id: hattery
    name: Royal hattery
    aka: [Mud wallow]
    zone: The dark
    adjoins: [Hall of cookery]
    size: [small, medium]
    door: {kind: open, text: muddy gap}
    drawn:
      - {mark: pool, name: mud hole, at: middle}
      - {name: turf, outline: small, count: 3, at: far, size: 0.4}
    looks:
      - glance: Squares of **turf** soak in what is left of the bathing hole, which is legally mud.
        details: ["**Turf:** The crown needs a fresh one hourly, and its bearer may touch the king's head. Each is inspected for drips. The hatter, who has no fingerprints left, would gladly be relieved."]
        props: {water: the mud hole}
        marks: [pool]
  - id: airway
    name: Old airway
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Hall of cookery]
    door: {kind: open, text: hacked breach}
    size: [large]
    walls: built
    drawn:
      - {name: screen, outline: barrier, toward: hall}
      - {name: embers, outline: dotted, beside: screen, at: far, size: [3, 1.3], trap: true}
      - {mark: posts, name: timbers, count: 6, at: sides}
    looks:
      - glance: This is miners' work, lit by the embers of dropped fuel. Half of the roof **timbers** have gone for the woodpile.
        details: ["**Timbers:** Knocking out one more drops stones on pursuers, for <harm serious>, and leaves the way open."]
        props: {post: the timbers}
        marks: [rubble, posts]
  - id: damp
    name: Dowager's pool
    size: [medium]
    zone: The deep
    adjoins: [Old airway]
    door: {kind: open, text: dripping gap}
    ways:
      - {to: hattery, kind: crawl, text: drinkers' crawl, note: "Goblins visit the pool by it, and it misses the screen. Bigger folk come out wet through, and any fireman can smell them."}
    drawn:
      - {mark: pool, name: pool, at: middle, size: 2.4}
    looks:
      - glance: A spring feeds the only **pool** that has not dried up, with the last few fish in the hill.
        details: ["**Pool:** Illegal, but nobody dares tell the king's mother. Drinkers are patted dry on leaving. A bucket is sunk in it, against the day."]
        props: {water: the pool}
        marks: [pool]
  - id: gaol
    name: Wet gaol
    zone: The deep
    adjoins: [Old airway]
    dead_end: true
    size: [small]
    door: {text: miners' store door}
    walls: built
    drawn:
      - {mark: machinery, name: pump, at: far}
      - {mark: hay, at: left}
    looks:
      - glance: The parish **pump** stands in chains, in the miners' tool store.
        details: ["**Pump:** Caught in possession of water. It has two squirts left, and can hit a hat at thirty feet."]
        props: {post: the pump}
        marks: [machinery]
  - id: seam
    name: Main seam
    size: [large]
    zone: The deep
    adjoins: [Old airway]
    dead_end: true
    walls: built
    door: {kind: open, text: coal road}
    ways:
      - {to: nowhere, text: fallen heading}
    drawn:
      - {mark: heap, name: woodpile, at: far, size: 2.2}
      - {name: chalked places, outline: dotted, at: middle, size: [3, 2]}
      - {mark: posts, count: 6, at: sides}
    looks:
      - glance: The walls and floor are solid coal. A **woodpile** has been hung with bunting.
        details: ["**Woodpile:** For the Grand Opening, and still too small. Scattering it gains six hours. Burning it now only scorches the coal, and gains two days, while the goblins fetch the village's roofs."]
        props: {perch: a ledge of coal, small-things: the sticks}
        facts: [flammable]
lair:
  name: Royal hearth
  tags: [hot, mine]
  adjoins: [Old airway]
  dead_end: true
  size: [large]
  door: {kind: arch, text: sooty brick arch}
  walls: built
  drawn:
    - {name: pit, mark: pit, at: middle, size: 1.2, trap: true}
    - {mark: throne, at: far}
    - {name: gong, outline: block, beside: throne, size: [0.7, 0.2]}
  looks:
    - glance: The wind howls down through an **empty iron frame** in the floor, into a pit of **burning coal**. A throne faces it, under an umbrella, by a gong.
      details:
        - "**Burning coal:** It deals <harm slight> a round at the brink. The umbrella stops the first water thrown."
        - "**Empty iron frame:** The hinge pins are in <forge>. Without them the door rattles open, unless somebody sits on it. Fitting it takes two people three rounds."
      marks: [pit, throne]
layout:
  rooms:
    Windy mouth: [47, 57, 5, 4]
    road: [48, 49, 3, 6]
    academy: [53, 51, 5, 5]
    hall: [46, 40, 7, 7]
    forge: [55, 45, 4, 4]
    beds: [55, 36, 8, 7]
    hattery: [40, 39, 4, 3]
    airway: [48, 29, 3, 9]
    damp: [40, 32, 5, 4]
    gaol: [44, 28, 3, 3]
    seam: [54, 29, 8, 5]
    Royal hearth: [47, 21, 5, 6]
bounds: The mine's own shaft was filled in long ago. The cracks in the pasture are a hand wide, and too many to stop. Water poured down them comes back as steam.
works:
  - {from: Wood road, to: Old airway, by: "", cause: "**Wind:** With the way stopped, it drops in <there>, and the king sends everyone to see why.", effect: "**Calm:** While <there> is stopped up, the embers are dark, and the screen is harmless."}
lock:
  door: miners' store door
  key: Chain of office
  text: A key on a string. Only the professor can work a lock, and has been forbidden to speak to the prisoners.
  force: It needs <check force>. It is too wet to burn.
  to: [gaol]
  at: [sage]
  found: round <sage>'s neck
traps:
  - name: Stored fire
    at: [Bat roost, Bear den]
    tell: A lidded **crock** in the way is marked SPARE FIRE, and ticks.
    trigger: Lifting or kicking the lid.
    effect: It gulps air and spouts, for <harm serious> on failing <save dodge>.
    bypass: Slide the lid off slowly, or carry it away shut and throw it.
people:
  - {id: agent, role: the landlord's agent, where: elsewhere}
  - {id: sage, name: Professor Ow, role: chief of the Stokers, where: academy, seen: "**Professor Ow**, a goblin in bandages, is checking that fire is still hot.", text: "Has begun to suspect that goblins belong under BURNS. Would defect on being shown what lies under the babies, and that a fire can be made from nothing."}
  - {id: mum, name: Old Clammy, role: the king's mother, where: damp, seen: "**Old Clammy** is eating a raw fish, pointedly.", text: "Is never searched, and could put him out tomorrow. But no baby has died of cold since the fire came. Will bring the bucket once she has seen another way to be warm."}
  - {id: pumpman, name: Sam Tolley, role: the last man sent, where: gaol, seen: "**Sam Tolley** sits by it.", text: "Struck a light for his pipe, alone with the king, who saw a rival and ate the flint."}
  - {id: newt, name: The Glow, role: mother of the Brood, where: seam, seen: "**The Glow**, a newt as long as a bench, lies sooted over and cool, waiting.", text: "Speaks in crackles. The pit is now too draughty for eggs. A stone forge would do instead, and her young would warm every bed in the hill."}
factions:
  - name: The Stokers
    creature:
      name: Goblin stoker
      plural: Goblin stokers
      number: 1d4+1
      level: 1
      size: small
      role: minion
      attack: lit stick
      look: Black, blistered and warm for the first time.
      special: They cannot resist trying to light anything new that they are handed, which takes a round.
      doing:
        - <count> **goblin stokers** are blowing on a stone, hopefully.
        - <count> **goblin stokers** are comparing burns, for rank.
      wandering: 1d4+2 **goblin stokers**, with a gatepost, chanting "Hot, hot, hot".
    wants: more things to burn
    offers: royal favour, for anything wooden
    views:
      The Brood: Our holy animals. They bite.
    signs:
      - Something that was not food has been cooked here.
      - Small black handprints cover the wall.
      - A stone has been put in a nest of kindling, in hope.
    leader: sage
    next_move: They go down to the village for its doors.
  - name: The Brood
    creature:
      name: Coal newt
      plural: Coal newts
      number: 1d4+1
      level: 0
      size: tiny
      attack: hot nip
      look: Black newts, who bank their fires under soot until they are angry.
      special: Roused, they glow, and scorch through rope and packs. One kept in a pot and fed is a stove for life.
      doing:
        - <count> **coal newts** lie in a cold heap, like spilt coal.
        - <count> **coal newts** are tasting the rock, wistfully.
      wandering: 1d4+1 **coal newts**, in love with the party's lantern.
    wants: the main seam lit, to breed in
    offers: to fetch anything out of a fire
    views:
      The Stokers: They feed us. We shall be sorry when they catch.
    signs:
      - A line of tiny scorch marks crosses the floor.
      - A glassy egg sits cooling in a crack.
      - A glowing tail tip has been shed here.
    leader: newt
    next_move: They guard the woodpile in <seam>, and bite anyone who takes a stick.
rule:
  text: The fire breathes through the caves. Block its wind and it sinks, but it leaps out if the air comes back suddenly.
  taught:
    at: [academy]
    glance: A **flap of hide** hangs by the stove's air hole.
    details: ["**Flap of hide:** Held over the hole, it dims the embers. Let go, and they spit a yard. Eased off slowly, they do not. Students take turns to lose their eyebrows."]
  tested:
    at: [airway]
    glance: A small goblin waits hopefully by the miners' canvas **draught screen**.
    details: ["**Draught screen:** He drops it until the embers darken, and whips it up as visitors cross them, for a sheet of flame (<harm serious>). He thinks that they enjoy this, and can be asked not to."]
  usable: "**Holding its breath:** Two people with a thick cloak can cover the frame for a round. Whipped away, it lets out a flame that sweeps the throne for <harm serious>."
scenes:
  - at: [Bat roost]
    glance: A **fuse** of plaited grass has been laid to the droppings.
    details: ["**Fuse:** Next week's experiment. Lit, it makes a bang that brings every stoker here, for ten minutes, to admire it."]
  - at: [Bear den]
    glance: Three **old goblins** sit here in the cold, on principle.
    details: ["**Old goblins:** They will carry anything for <mum>, and know that the gong used to be a door."]
  - at: [Bone pit]
    glance: Small **graves** are scratched in a row. The last is unused.
    details: ["**Graves:** Last winter's babies. Any plan that means being cold again will be fought, unless the goblins are offered another fire."]
  - at: [Root cave]
    glance: A **notice** says DANGER, DRIPS.
    details: ["**Notice:** Loyal goblins will not pass it, even in pursuit. It can be taken down and put up elsewhere."]
  - at: [Bone pit]
    glance: A miner's **plan** has been thrown out here, being on slate.
    details: ["**Plan:** It shows that the coal in <seam> runs on under every goblin's bed."]
signs:
  faint: [Ash has drifted in a corner., There is a smell of burnt soup., An eyebrow lies on <surface>.]
  plain: [<small-things> have been toasted., Steam stands on <water>., Somebody has tried to light <post>.]
  strong: [Boot soles smoke., Tar runs from the roof., A distant crowd says "Ooh" and then "Ow".]
clues:
  - tells: truth
    at: [entrance]
    glance: An **enamel sign** lies face up.
    text: "**Enamel sign:** Torn from <goal>, and thrown out because it would not burn."
    handout: SEAM ALIGHT. THIS DOOR TO BE KEPT SHUT, WITH BOTH PINS IN. If found open, shut it and go home. If it cannot be shut, go to somebody else's home, a long way off.
  - tells: weakness
    at: [hall]
    glance: "**Laws** have been daubed on the wall in soot."
    text: "**Laws:** Proclaimed in <lair>."
    handout: 1. Fire is the king's. 2. The king is who has fire on his head. 3. No spitting near the king. 4. No buckets. 5. Nobody is to think about 2 and 4 together.
  - tells: person
    at: [forge]
    glance: Confiscated **buckets** have been stamped flat, for swords.
    text: "**Buckets:** The tally is one short. Beside it is written ASK KING'S MUM, and then NO YOU ASK."
  - tells: deadline
    at: [seam]
    glance: "**Places** have been chalked out for an audience."
    text: "**Places:** Any goblin will say that the Opening is two sleeps from now. The smallest are at the front."
rumours:
  - {text: Goblins have been seen with cooked food., truth: true}
  - {text: The old mine had a door that was never to be opened., truth: true}
  - {text: Their king will not go near a drip., truth: true}
  - {text: The king's own mother does not hold with cooking., truth: true}
  - {text: A good flood would put it out safely., truth: false}
  - {text: There is a dragon., truth: false}
countdown:
  - {when: After four hours, text: "The village's doors arrive in <academy>, and are found to burn."}
  - {when: After twelve hours, text: "The hinge pins in <forge> are made into swords, which take an hour to straighten."}
  - {when: After a day, text: "The pump is tried in <lair>, found guilty, and thrown in the pit. Sam Tolley is to be tried next."}
  - {when: After two days, text: "Everyone gathers in <seam>. There is a short speech."}
endings:
  - "**Hang the door.** The fire sinks. A hundred goblins who now know what warm is turn up in the village."
  - "**Douse him and strike a light.** One of the party is king, and can order the door hung. The subjects follow them everywhere."
  - "**Give them small fires,** from flints or from newts. They hang the door themselves. In ten years they have good swords."
