occupants: [goblins, fey, witches]
was: <site-name> begins three hours' walk from <town>, whose people cut only its edge. Once a year somebody is sent further in, with a basket. Few remember why.
wrong: There is a gap in the world here, and worse things than <band> come out of it. Long ago <band> agreed to hold it, and to harm nobody of <town>, for a basket each harvest. By custom that is full of silver, which buys their meal and cord. Three years ago the town clerk, <clerk>, who carried it, began keeping the silver.
now: <villain> has taken the town's charter as a pledge, and wants the arrears and the thief by tomorrow, when a fourth basket falls due. Otherwise the bargain lapses. The silver is gone. It built the infirmary in <town>.
way_in: A lane leads out from <town>, with a basket painted on each gatepost. The last few have not been repainted.
throughout: Green dusk at noon, and no game left.
zones:
  The eaves: The town's share, as far as the stream. The Patients are stuck here.
  The greenwood: Where <band> cook and make cord, and the basket is received.
  The old wood: Where the gap is, and <band> sleep within sound of its bells.
routine:
  - About twenty of <band> are left, and they keep the bargain out of pride. By day those who are fit scatter after acorns and bramble stems, and eat at noon in <clearing>. Most nights the bells ring at <gap>. They run from <crag>, take spears at <blaze>, and afterwards carry their hurt to <pool>.
  - Until tomorrow they will not touch anyone of <town> who has not struck first. So <clerk>, who came two days ago to confess, sits safe at <stone>, and is even fed. Hired strangers have no such protection.
  - The Patients, from the infirmary, followed to fetch the clerk home. Their doctor made a careless promise in <camp>, and the rest will not pay the toll at <ford>.
without: [Charcoal clamp, Coppice, Hunting lodge, Beaver dam, Hanging tree, Toadstool ring, Mantrap, Golden sickle, Wild boar, Brown bear, King's hunting horn, Marten pelts, Giant tick, Foot snare, Hung bough, Wasps' nest, White hart, Basket of truffles, Poacher's coat, Climbing irons, Marking hammer, Deer call]
bounds: Off the trails, thorn makes any journey four times as long. The stream is deep and fast. Swimming it needs <check force>, and is heard at <ford>.
layout:
  across: 500
  rooms:
    Forest edge: [62, 91]
    camp: [50, 77]
    ford: [26, 65]
    stone: [20, 49]
    clearing: [46, 48]
    giant: [75, 61]
    walk: [78, 42]
    blaze: [57, 29]
    gap: [76, 14]
    crag: [37, 31]
    pool: [15, 24]
    Great oak: [38, 10]
  ground:
    - {kind: wood}
    - {kind: field, over: [0, 95, 100, 5]}
    - {kind: bramble, over: [[70, 37], [84, 32], [99, 35], [99, 50], [72, 49]]}
  lines:
    - {kind: river, through: [[0, 63], ford, [50, 65], [74, 64], [99, 67]], width: 2}
    - {kind: fence, through: [[0, 94], [40, 93], Forest edge, [80, 93], [99, 94]], name: Boundary bank}
    - {kind: palisade, round: [gap]}
    - {kind: path, through: [Forest edge, camp, ford, stone, clearing, blaze, gap]}
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: A stile crosses the boundary bank, with a **shelf** to rest a basket on.
        details: ["**Shelf:** Each year's bearer cut a notch. There are about a hundred, and none is fresh."]
        props: {post: the stile, cover: the boundary bank, surface: the shelf}
        marks: [stone]
  - id: camp
    name: Woodcutters' camp
    entrance: false
    dead_end: false
    adjoins: [Forest edge]
    suits: []
    door: {kind: path, text: bearers' path}
    ways:
      - {to: giant, kind: bridge, secret: true, text: way along a fallen limb, note: "The Patients have not found it. The bark is slick with something black, and needs <check climb>."}
    looks:
      - glance: The woodcutters come only in winter. Their bark hut has been scrubbed, and a **stretcher** airs by the fire.
        details: ["**Stretcher:** The doctor was carried off on it, and walked straight back. On it is a case of lancets (<worth modest>)."]
        props: {cover: the hut, hearth: the fire}
        marks: [hut, fire]
  - id: ford
    name: Ford
    adjoins: [Woodcutters' camp]
    suits: [watch]
    door: {kind: path, text: bearers' path}
    looks:
      - glance: Stepping stones cross the stream that ends the town's share. A **creel** lies on the far bank, with one minnow in it.
        details: ["**Creel:** The day's catch. The Patients suppose that <band> are thin by nature."]
        props: {water: the stream, cover: the bank}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Oath stone]
    suits: [eat]
    door: {kind: path, text: sunken way}
    looks:
      - glance: A pot of acorns and nettles simmers by a hollow stump. The **ladle** has been whittled smaller three times.
        details: ["**Ladle:** Once for each year. Two bowls are set aside, for the thief and the pedlar."]
        props: {surface: the stump, hearth: the fire}
        marks: [clearing, fire]
  - id: stone
    name: Oath stone
    zone: The greenwood
    tags: [outdoor]
    door: {kind: path, text: bearers' path}
    adjoins: [Ford]
    suits: []
    dead_end: false
    looks:
      - glance: A black **stone** is sunk among the roots, with a hollow worn in its top by baskets.
        details: ["**Stone:** It hums when it hears a promise made, kept or let off."]
        props: {surface: the stone}
        marks: [stone]
  - id: walk
    name: Bramble brake
    door: {kind: path, text: path strewn with peelings}
    adjoins: [Clearing]
    suits: []
    dead_end: false
    ways:
      - {to: blaze, kind: trail, text: net-draggers' trail}
    looks:
      - glance: The brambles have been stripped to make cord, and a spare **net** hangs half made, eked out with belts.
        details: ["**Net:** Bramble cord rots in a month. Two hundred feet of good rope would finish this one, and hung at <gap> it would not burst."]
        props: {cover: the brambles, post: the net frame}
        marks: [thicket]
  - id: giant
    name: Fallen giant
    door: {kind: path, text: gatherers' path}
    adjoins: [Clearing]
    suits: []
    dead_end: false
    looks:
      - glance: The oak that gave the best acorns came down last night in a fight, with one limb across the stream. A worse thing's **claw** is still in it.
        details: ["**Claw:** Pulling it out needs <check force>. Shown it, the Patients stop saying that the gap is a swindle."]
        props: {cover: the trunk}
        marks: [log]
  - id: blaze
    name: Muster tree
    aka: [Last blaze]
    adjoins: [Clearing]
    suits: []
    door: {kind: path, text: blazed path}
    looks:
      - glance: Long **spears** lean on a blazed beech, ready to be snatched up at a run.
        details: ["**Spears:** Whoever carries one is taken for a volunteer, and goes unchallenged until the next bells."]
        props: {post: the beech, cover: the beech}
        marks: [blazed-tree]
  - id: crag
    name: Crag
    dead_end: false
    door: {kind: path, text: hard-trodden path}
    adjoins: [Muster tree]
    suits: [sleep]
    looks:
      - glance: Beds of bracken lie under an overhang, many of them unused.
        details: ["**Beds:** Under one is the last thing left to sell, a silver bell (<worth modest>). It is being kept for the last cairn."]
        props: {cover: the fallen blocks, perch: the crag}
        marks: [cave, cairn, bedding]
  - id: pool
    name: Black pool
    door: {kind: path, text: path marked by litters}
    adjoins: [Crag]
    suits: []
    dead_end: false
    ways:
      - {to: Great oak, kind: trail, text: mossy trail, note: "<villain> visits the wounded by it. They call out at any other step."}
    looks:
      - glance: The **wounded** lie by a still pool, under a willow hung with bandages of sacking.
        details: ["**Wounded:** They need a surgeon, and are too proud to ask. One is light enough to carry to <camp>. For the doctor's care, <band> would give <town> another week."]
        props: {water: the pool, post: the willow}
        marks: [pool, bedding]
  - id: gap
    name: Netted gap
    zone: The old wood
    tags: [outdoor]
    adjoins: [Muster tree]
    suits: []
    looks:
      - glance: A **slit** of starless night stands in the air. A much-mended net is pegged over it, hung with bells.
        details: ["**Slit:** It swallows walls. Heartbeats draw worse things, so nobody stands guard. The net tangles one until the spears come."]
        props: {post: a peg of the net}
        marks: [slit]
lair:
  name: Great oak
  adjoins: [Muster tree]
  looks:
    - glance: Old **baskets** hang in order along the limbs of a vast oak, with three empty hooks at the end. A bed has been made in the hollow trunk.
      details: ["**Baskets:** The oldest still holds a stone-hard loaf, a doll and a string of name tags. The names were pledges of help at the net. Ninety more, in the clerk's basket, would clear all three years."]
      props: {container: the hollow trunk, perch: the low limbs, post: the oak}
      marks: [great-tree]
goal:
  text: It hangs on the trunk. The bargain is on the back, which a frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver.
works:
  - from: Netted gap
    to: Crag
    by: ""
    cause: "**Bells:** A thrown stone rings them. The sleepers come from <there>, and <villain> too, and all are half an hour about it."
    effect: "**Bells:** When they ring at <there>, the sleepers are running before they are awake."
  - from: Clearing
    to: Ford
    by: ""
    cause: "**Stump:** Drummed, it means that there is meat. That would bring the sentries running from <there>."
    effect: "**Meat:** If the stump is drummed in <there>, the sentries leave for twenty minutes."
band:
  seen: "**<villain>** is counting the baskets again, and listening for the bells."
  talk: Hears anyone with a basket or a spear. Would rather have hands at the net than silver, but is too proud to ask, and doubts that any would come.
  fights: Keeps foes at spear's length, as if they were worse things, and breaks off at the bells.
  alarm: They ring a hand bell. Those at <crag> come with spears, expecting worse.
  orders:
  posts:
    watch:
      doing: fishing with bent pins, and asking every caller, "Will you lend a hand?"
      text: The toll for all but the bearer is a week's food, or "I will". Whoever says that must walk to <blaze>, and serve at the next bells. Townsfolk who refuse are stood in front of, and strangers are fought.
    eat:
      who: [Goblin bonewife, Satyr, Straw servant]
      doing: counting acorns into the pot
      text: Would gladly let a stranger take the bowls to <stone> and <walk>. A gift of real food turns any later fight with <band> into a talk.
    sleep:
      doing: asleep in a row, with their feet towards the path
      text: Last night's fighters. They will not come to blows in sight of the cairns.
  wandering: [carrying a few acorns home, dragging a bundle of peeled brambles, following a clawed track, taking moss to the wounded]
lock:
  door: spiked gate in a ring of stakes
  text: The first to arrive takes it.
  to: [gap]
  at: [blaze]
  found: on a nail above the spears
people:
  - id: doctor
    where: camp
    text: Caught up with the clerk, said "I will wait here", and now must. Thinks the gap a swindle, and the nightly din a show. Would think again over one of the wounded from <pool>, and call off the cudgels to operate.
  - id: clerk
    seen: "**<clerk>** is sitting on an empty basket, and saying, \"I . . . might.\""
    text: Need only say "I will confess" to be walked to <lair>. Can let the doctor off with a word, but fears a fight. Will lend the basket, and can name the ninety whom the infirmary has saved, most of whom would do anything for the clerk. Has not seen the cairns at <crag>.
factions:
  - name: The Patients
    creature:
      special: Each thinks that they should have died already, and none will run. They would starve before they gave <band> a crust.
      doing: ["<count> **patients** are comparing scars, over the last of their oatmeal."]
      wandering: 1d4+2 **patients**, torn by thorns, seeking a way round the sentries.
    next_move: They try the ford again, with cudgels.
clues:
  - tells: bargain
    glance: A **picture** of the first basket is carved on the stile.
    text: "**Picture:** Under the moss there is no silver in it, only bread and a toy."
  - tells: person
    glance: A **speech** lies on the ground, much crossed out.
    text: "**Speech:** The clerk's. Read to the Patients, it stops them from rushing <ford>."
    handout: It was the year of the fever, and I was carrying all that silver past the sick. I thought that they would not miss one. Let nobody fight over me. If it must be me or the beds, keep the beds.
  - tells: truth
    at: [crag]
    glance: Little **cairns** stand in the grass, each with a bell on it.
    text: "**Cairns:** For those who fell at the net. Four are mossy, and seven date from the unpaid years."
  - tells: danger
    glance: Two clawed **tracks** lead from a new patch in the net.
    text: "**Tracks:** Two worse things broke out last night. One was killed at <giant>, and the other is loose. With <band> gone, one a night would reach <town>."
rule:
  text: The oath stone hears all that is said in the forest. Whoever says "I will" there can walk only towards keeping the promise, until it is kept or they are let off by whoever it was made to. So <band> say "I might".
  tested:
    at: [walk]
    glance: One end is tied to a very thin **pedlar**, who is staring upwards.
    details: ["**Pedlar:** Paid the toll last week, to go blackberrying with a sweetheart, and said, \"I will give you the moon.\" No step leads nearer to it, so <band> have a new post. The sweetheart went home offended. Offers the ring (<worth modest>) and asks, \"Will you fetch my love, to let me off?\" Whoever says \"I will\" sets off for <town>."]
  usable: "**Threats:** Taunted about the dead, with <check talk>, <villain> slips and says \"I will kill you\", and must then follow the taunter, leaving the charter."
countdown:
  - {when: After three hours, text: "The Patients rush <ford> without the doctor. They strike first, and two are hurt."}
  - {when: After eight hours, text: "<clerk> says the words at last, and walks to <lair>, to wait there for the bargain to lapse."}
  - {when: After sixteen hours, text: "The rotten net bursts at <gap>. Another worse thing sets off for <town>."}
  - {when: After a day, text: "The bargain lapses, and the charter is burnt at <lair>."}
endings:
  - "**Pay in full.** The infirmary is sold and the clerk handed over. The peace lasts another century."
  - "**Fill the basket with something dear.** <villain> takes the ninety names, and each of those people owes a month a year at the net, with their own dinner and rope."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
scenes:
  - at: [Bee tree]
    glance: Wax has been scraped from a wild hive here, for a pot of **salve**.
    details: ["**Salve:** It is all the medicine that <band> have. The doctor, shown it, is ashamed."]
  - at: [High seat]
    glance: A **beacon** has been built here, and taken apart again.
    details: ["**Beacon:** It was to warn <town> if the net failed. Rebuilt and lit, it has everyone out of their homes in an hour."]
  - at: [Wayside shrine]
    glance: Three **reminders** from <band> are pinned up here, where the town's post is left.
    details: ["**Reminders:** Each is marked Paid, by <clerk>. They would convince <elder>."]
  - at: [Stone circle]
    glance: Three dusty **cups** have been set out here for the town's bearer, one each year.
    details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
  - at: [Ruined chapel]
    glance: The **strongbox** for the yearly silver stands open, swept clean with a feather.
    details: ["**Strongbox:** Its tally shows where the silver went: cord, bells and bread. Shown it, the Patients lose heart for a fight."]
