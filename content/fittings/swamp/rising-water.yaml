occupants: [lizardfolk, fish-folk]
was: <site-name> lies an hour below <town>, with one firm road out. <band> have fished it for generations, and never needed the road.
wrong: Last spring <engineer> built a weir, and sent the river that flooded the town's fields down a hole in the ground. This month it began to boil up through cracks in the swamp, black and caustic from whatever it has passed through. It drains off down the creek, but it has soured every pool.
now: <villain> has lost three of <band> to it, and can tell that by tomorrow it will be everywhere. Then they will all move to the nearest clean water, which is the mill pond in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago a surveyor, <diver>, went into <place> to find out why, carrying the only crank for the river weir, and has not come back. A new one would take a month. <engineer> offers <worth rich> for it.
way_in: The road runs down from <town> through tall barley, and then through frogs, all going the other way.
throughout: Windy and, for once, without a bird. All the water stings.
zones:
  The margins: Where the Ditchers have dammed the creek, and mean to bar the road.
  The mire: Where <band> have been driven from their home, and are packing.
  The black water: Where it first came up, and <villain> is trying to stop it.
routine:
  - The forty or so of <band> have left <den> for <barge>. They eat the last smoked eels from <heronry>, draw rainwater at <cypress>, and stand clear when the bell rings at <church>. At night a few creep out to look at <town>.
  - They caught the surveyor measuring a crack, and think that they have the poisoner. They believe nothing about weirs. The crank was a good shape for a wedge, and went to <lair>.
  - The Ditchers, a dozen farmers, want the river kept down here and off their crop. They keep watch on <drain>, but most are out cutting stakes to close the road.
without: [Leech pool, Hummock, Moonshine still, Mere, Giant frog, Giant leech, Alligator, Set hooks, Eelskin bag, Tax collector's satchel, Marsh light, Bundle of egret plumes, Sucking mud, Bad air, Rolling log, Bog oak casket, Drainage company's seal, Bronze shield, Vaulting pole, Pot of bog myrtle grease]
traps: []
brings_band: true
goal:
  text: A yard of bronze. At the weir, an hour from the landing, it sends the river back over the fields, where the first good crop in ten years is standing. There is then no further surge.
bounds: Off the marked ways the mud takes a walker to the waist, and hides the cracks. Wading from one place to the next takes an hour, so a surge is certain. Swimming the creek unwaxed deals <harm slight>. The punt would cross it, in full view of the sentries.
layout:
  across: 600
  rooms:
    Punt landing: [30, 76]
    drain: [76, 72]
    peat: [84, 89]
    causeway: [48, 63]
    den: [50, 47]
    weir: [77, 45]
    barge: [29, 42]
    heronry: [11, 31]
    hut: [31, 22]
    cypress: [54, 30]
    church: [82, 26]
    Bog idol: [58, 11]
  ground:
    - {kind: lake, over: [72, 15, 24, 20]}
    - {kind: lake, over: [[62, 62], [66, 57], [78, 56], [83, 60], [80, 65], [70, 67]]}
  lines:
    - {kind: river, through: [[0, 70], [14, 72], [27, 71], [38, 65], causeway, [62, 64], drain], width: 6}
    - {kind: stream, through: [drain, [88, 75], [99, 74]]}
    - {kind: road, through: [[34, 99], Punt landing]}
    - {kind: path, through: [Punt landing, [50, 80], [68, 81], drain]}
    - {kind: ford, through: [drain, weir]}
    - {kind: fence, round: [hut]}
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A **punt** gleams with wax, by a sagging jetty.
        details: ["**Punt:** The Ditchers'. It can be dragged, and is a safe place to stand in a surge."]
        props: {post: the jetty, water: the channel, container: the punt}
        marks: [jetty]
  - id: drain
    name: Ditchers' dam
    aka: [Wind pump]
    dead_end: false
    door: {kind: path, text: sled track}
    adjoins: [Punt landing]
    suits: []
    ways: [{to: weir, kind: ford, text: flooded path, note: "It starts across the dam, out of sight of the sentries. It is knee deep, and deals <harm slight> to the unwaxed."}]
    looks:
      - glance: A bank of clay stops the creek, to keep it from the cattle downstream. The Ditchers camp beside it, and keep a **tub** of candle ends warm.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub, cover: the tents}
        marks: [dam]
  - id: peat
    name: Clay pit
    aka: [Peat cuttings]
    suits: []
    adjoins: [Ditchers' dam]
    dead_end: true
    door: {kind: path, text: sled run}
    looks:
      - glance: The clay for the dam was dug here. A loaded **sled** stands by a pile of new **stakes**.
        details: ["**Sled:** Its load would stop a small crack, such as the one under <hut>.", "**Stakes:** If they are burnt, the road stays open."]
        props: {cover: the spoil heap}
        marks: [pit, heap]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: A causeway crosses the swollen creek. Its **logs** are black, and eaten thin.
        details: ["**Logs:** They bear one walker at a time. The sentries keep them between themselves and callers."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway]
  - id: weir
    name: Eel pond
    aka: [Eel weir]
    tags: [outdoor, marsh]
    zone: The mire
    door: {kind: path, text: fishers' path}
    adjoins: [Scalded village]
    suits: []
    dead_end: false
    looks:
      - glance: This pond fed them all. Its **baskets** are full of eels' bones.
        details: ["**Baskets:** Somebody still comes each dawn to set them again."]
        props: {container: a basket}
        marks: [pool, slit]
  - id: den
    name: Scalded village
    aka: [Hummock]
    zone: The mire
    tags: [outdoor]
    purpose: hub
    door: {kind: path, text: black-stained path}
    adjoins: [Causeway]
    suits: []
    dead_end: false
    looks:
      - glance: <band> lived here until a crack opened among the sleepers. Huts and **nets** are eaten to lace, inside a black ring.
        details: ["**Nets:** Only the copper weights are whole (<worth modest>). Sifting takes an hour, so the greedy meet a surge."]
        props: {cover: the huts}
        marks: [huts, slit]
  - id: barge
    name: Stranded barge
    dead_end: false
    adjoins: [Scalded village]
    suits: [sleep]
    door: {kind: path, text: newly trodden path}
    ways: [{to: cypress, kind: path, text: water carriers' path}]
    looks:
      - glance: The young and the **burnt** have been hauled aboard an old peat barge.
        details: ["**Burnt:** Wax would dress their feet. Whoever brings it is taken to <villain> as a friend."]
        props: {perch: the deck, cover: the hull, container: the hold}
        marks: [hulk]
  - id: heronry
    name: Smokehouse
    aka: [Heronry]
    adjoins: [Stranded barge]
    door: {kind: path, text: reed path}
    suits: [store]
    looks:
      - glance: The racks are nearly bare of eels. They hold the **bundles** for tomorrow's march.
        details: ["**Bundles:** To each is tied a door knocker, from the house that its owner has chosen."]
        props: {shelving: the racks, cover: the bundles}
        marks: [hut]
  - id: cypress
    name: Great cypress
    adjoins: [Scalded village]
    suits: []
    door: {kind: path, text: old flood bank}
    dead_end: false
    looks:
      - glance: A ladder leans on a vast cypress. Hides are spread in its boughs, to lead **rain** into a hollow.
        details: ["**Rain:** A day's worth is left, and there is nothing else to drink. A full waterskin buys a truce from any of <band>."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Net loft
    aka: [Herbalist's hut]
    adjoins: [Stranded barge]
    door: {kind: path, text: reed path}
    suits: []
    zone: The mire
    dead_end: true
    looks:
      - glance: The only place with a lock stands on **stilts**, over a small new crack.
        details: ["**Stilts:** Each surge eats a little. They bear two people, and a third brings the loft down. <villain> thinks it right that someone from <town> should lie awake too."]
        props: {post: the stilt, shelving: the racks}
        marks: [stilts]
  - id: church
    name: Sunken church
    heart: false
    dead_end: true
    adjoins: [Great cypress]
    suits: []
    door: {kind: boardwalk, text: plank walk}
    looks:
      - glance: The water in this drowned belfry shivers five minutes before each surge. A **lookout**, too old to fight, watches it with one hand on the bell rope.
        details: ["**Lookout:** Has found barley straw in the black water, and believes the surveyor. Would say so, if carried to <lair>."]
        props: {perch: the belfry, water: the water}
        marks: [sunken-spire]
lair:
  name: Bog idol
  door: {kind: path, text: old flood bank}
  adjoins: [Great cypress]
  looks:
    - glance: <band> have rammed their stone god feet first into the widest **crack**, like a cork. It has not helped.
      details: ["**Crack:** The crank wedges the god upright. Drawing it takes two rounds, and lets out a surge here at once."]
      props: {post: the idol, cover: the stones}
      marks: [idol]
works:
  - from: Ditchers' dam
    to: Causeway
    by: ""
    cause: "**Dam:** It is backing the water up to <there>. Dug through, in ten minutes, it puts off every later event by three hours."
    effect: "**Creek:** If the clay is dug through at <there>, it falls, and the sentries trust whoever did it."
  - from: Sunken church
    to: Bog idol
    by: ""
    cause: "**Bell:** It is always believed. <villain> leaves the crack at <there> for five minutes."
    effect: "**Warning:** At the bell of <there>, <villain> runs clear."
band:
  seen: "**<villain>**, scarred to the waist, is packing in more stones, and stopping to listen."
  talk: Hears anyone who brings clean water, or has been burnt. Would lend the crank, against a hostage, to those whom one of <band> speaks for.
  fights: Stays between the party and the crack, and tries to throw foes into the ring.
  alarm: They cry, Ditchers! Those at <barge> who can walk come hobbling.
  offers: the prisoner and the crank, to those who can be trusted to use it
  view: They stopped the creek, and they stand in the water and laugh.
  next_move: They carry their bundles to the causeway.
  orders:
  posts:
    watch:
      doing: standing on bundles of reeds, with rags round their feet
      text: They take anybody waxed for a Ditcher, and attack. Others are let by for a drink of clean water, or a candle.
    sleep:
      doing: dozing on deck, with the young tied to their backs
      text: Nobody has slept a whole hour for a week. They will not chase anyone far.
    store:
      who: [Skin-keeper, Half-turned]
      doing: counting eels, and arguing for another plan
      text: The scouts found an unfished lake beyond <town>. The road to it is the high street, and would need somebody to walk in front and explain.
  wandering: [carrying one cup of water with great care, prodding the path for new cracks, stepping gingerly round a puddle]
lock:
  door: gate in a wattle fence
  key: Loft key
  text: It is tied to a cork, which is half eaten away.
  force: The fence gives to <check force>, loudly.
  to: [hut]
  at: [barge]
  found: on a nail in the hatch
people:
  - id: diver
    where: hut
    text: Brought the crank so that the farmers could not hide it, and now wants the river turned back. Can call each surge to the second. Can only hobble until the burns are dressed with wax.
  - id: farmer
    text: Buried two children in the wet years. Will wax the party, without saying what the sentries make of that, and try to throw the crank down a crack as it comes out.
factions:
  - name: The Ditchers
    creature:
      wandering: 1d4+1 **ditchers**, waxed to the neck, wading round the sentries to count heads.
    next_move: They stake the road at the landing, to keep everything in.
clues:
  - tells: deadline
    glance: A **table of figures** is pinned to a post.
    text: "**Table of figures:** <diver> left it, three days ago."
    handout: Surges on the hour, and each a little stronger. In four days the rings will join, and the water will not go down again. Going in to warn them.
  - tells: danger
    glance: A **spade** stands in the clay.
    text: "**Spade:** The Ditchers keep a tally on it of those behind the dam. Three have been crossed off. They mean nobody to get out."
  - tells: person
    at: [causeway]
    glance: A striped **staff** has been stuck in the mud, with a hat on it.
    text: "**Staff:** The surveyor's. The sentries use it to measure the surges, and say that its owner is at <hut>, complaining."
  - tells: bargain
    text: "**Drag marks:** <villain> went into that surge after each of the three who died. Whoever is seen to brave one for any of <band> will be trusted, and followed."
rule:
  taught:
    details: ["**Sausages:** The surveyor's test. The bare one is eaten to a shred, and the waxed one is perfect."]
  text: On each hour, after a minute's gurgling, black water surges from the cracks for three rounds. It reaches no further than the black ring round each. It burns flesh for <harm slight> a round, and in time eats wood, cloth and iron. Wax keeps it off, and the farmers have bought nearly all that there is.
  tested:
    at: [weir]
    glance: A gold **torque** shines in a black ring.
    details: ["**Torque:** An old offering (<worth modest>), stuck in the crack. <band> know better than to touch it. Pulling it free brings on a surge here at once."]
  usable: "**Surge:** At a gurgle, <villain> breaks off anything and spends a round getting clear. Gargling into a pot sounds just like it."
rumours:
  - {text: "Nobody asked where the river would go.", truth: true}
  - {text: "The farmers have bought up every candle in <town>.", truth: true}
  - {text: "You can set a clock by the bell in <place>.", truth: true}
  - {text: "There is a lake beyond <town> that nobody uses.", truth: true}
  - {text: "The water is good for the skin.", truth: false}
  - {text: "<band> cannot leave <place>.", truth: false}
endings:
  - "**Turn the river back.** <band> stay, and the pools sweeten in a month. The crop is lost, and it will be a hungry year."
  - "**Shut them in.** <town> eats. The party must hold <entrance> for an hour against people who only want to get out."
  - "**Lead them to the lake.** The way lies through <town>, and the party answer for whatever happens on it."
countdown:
  - {when: After three hours, text: "The Ditchers begin to drive their stakes at <entrance>, and search all who leave."}
  - {when: After eight hours, text: "A new crack opens under <heronry>, and spoils the last of the food."}
  - {when: After sixteen hours, text: "The stilts give way at <hut>, and drop it in the ring. <diver> will last two surges."}
  - {when: After a day, text: "The rings join, and the water stays. <villain> leaves <lair>, and leads <band> against the stakes, and on to <town>."}
scenes:
  - at: [Gas pools]
    glance: The surveyor has left a waxed **float** in the mud here.
    details: ["**Float:** It bobs a minute before the gurgle, wherever it is put in water."]
  - at: [Stilt village]
    glance: The surveyor lodged here, and left a **level book** wrapped in oilcloth.
    details: ["**Level book:** It shows a hollow beyond <town> that would hold the whole river. The channel would take every farmer a week."]
  - at: [Reed beds]
    glance: A column of **beetles** is leaving here, carrying its eggs.
    details: ["**Beetles:** They go round every crack, open or not, and make for <entrance>. They can be followed in the dark, by the rustle."]
  - at: [Drowned wood]
    glance: A black ring spans the way. Sawn **logs** have been stood in a line across it.
    details: ["**Logs:** They stand just above a surge. The middle one can be tipped over behind the last to cross."]
  - at: [Quaking bog]
    glance: A dropped **basket** fizzes in a black ring.
    details: ["**Basket:** Only a cheese is untouched, in its wax. The rind would coat two hands, and <band> would trade for the rest."]
