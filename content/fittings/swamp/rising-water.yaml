occupants: [lizardfolk, fish-folk]
was: <site-name> lies below <town>, with one firm road out. <band> have fished it for generations, and never needed the road.
wrong: Last spring <engineer> built a weir, and sent the river that flooded the town's fields down a hole in the ground. This month it began to boil up through cracks in the swamp, black and caustic from whatever it has passed through. It sinks again, but it has soured every pool.
now: <villain> has lost three of <band> to it, and can tell that by tomorrow it will be everywhere. Then they will all move to the nearest clean water, which is the mill pond in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago a surveyor, <diver>, went into <place> to find out why, carrying the only crank for the river weir, and has not come back. A new one would take a month. <engineer> offers <worth rich> for it.
way_in: The road runs down from <town> through tall barley, and then through frogs, all going the other way.
throughout: Windy and, for once, without a bird. The pools are still brown, but sting too much to swim in.
zones:
  The margins: Where the Ditchers mean to bar the road.
  The mire: Where <band> have been driven from their home, and are packing.
  The black water: Where it first came up, and <villain> is holding it down.
routine:
  - The forty or so of <band> have left <den> for <barge>. They eat last year's smoked eels, draw rainwater at <cypress>, and stand clear when the bell rings at <church>. At night a few creep out to look at <town>.
  - They have been told what the crank is for. But it wedges the plug at <lair>, without which the swamp would be awash in three hours, and the Ditchers would stop any runner. <villain> will not give up their home while the plug holds.
  - The Ditchers, a dozen farmers, want the river kept down here and off their crop. They camp at <drain>, and most are out cutting stakes to close the road.
without: [Leech pool, Hummock, Moonshine still, Mere, Giant frog, Giant leech, Alligator, Set hooks, Eelskin bag, Tax collector's satchel, Marsh light, Bundle of egret plumes, Sucking mud, Bad air, Rolling log, Bog oak casket, Drainage company's seal, Bronze shield, Vaulting pole, Pot of bog myrtle grease]
traps: []
brings_band: true
goal:
  text: A yard of bronze. At the weir, an hour from the landing, it sends the river back over the fields, where the first good crop in ten years is standing. There is then no further surge.
bounds: Off the marked ways the mud takes a walker to the waist, and hides the cracks. Wading from one place to the next takes an hour, so a surge is certain. Swimming the creek unwaxed deals <harm slight>. The punt would cross it, in full view of the sentries.
layout:
  across: 600
  rooms:
    Punt landing: [42, 81]
    drain: [66, 80]
    peat: [87, 73]
    causeway: [51, 65]
    den: [50, 48]
    weir: [75, 50]
    barge: [28, 45]
    heronry: [11, 32]
    hut: [30, 22]
    cypress: [54, 31]
    church: [80, 27]
    Bog idol: [60, 12]
  ground:
    - {kind: field, over: [[0, 90], [40, 91], [62, 87], [99, 85], [99, 99], [0, 99]], name: Barley}
    - {kind: lake, over: [[22, 66], [36, 67], [40, 74], [39, 82], [28, 82], [21, 75]]}
    - {kind: lake, over: [70, 16, 24, 20]}
    - {kind: dead-wood, over: [0, 18, 18, 24]}
    - {kind: plain, round: [den]}
  lines:
    - {kind: river, through: [[0, 48], [12, 58], [30, 65], causeway, [72, 64], [88, 59], [99, 52]], width: 5, name: The creek}
    - {kind: road, through: [[46, 99], Punt landing]}
    - {kind: ford, through: [peat, weir]}
    - {kind: palisade, round: [hut]}
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A **punt** gleams with wax, by a sagging jetty.
        details: ["**Punt:** The Ditchers'. It can be dragged, and is a safe place to stand in a surge."]
        props: {post: the jetty, water: the channel, container: the punt}
        marks: [jetty, slit]
  - id: drain
    name: Wind pump
    dead_end: false
    door: {kind: path, text: drain bank}
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: This pump watered the fields in dry summers. The Ditchers sleep in it, and keep a **tub** of candle ends warm. A black ring stains the bank.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub, post: the pump}
        marks: [windmill, slit, barrels]
  - id: peat
    name: Peat cuttings
    suits: []
    adjoins: [Wind pump]
    dead_end: false
    ways: [{to: weir, kind: ford, text: wade through the creek, note: "It is out of sight of the sentries, and chest deep. It deals <harm slight> to the unwaxed, so <band> cannot use it."}]
    looks:
      - glance: The Ditchers have dug through the peat here, for clay. A loaded **sled** stands by a pile of new stakes.
        details: ["**Sled:** Its load would stop a small crack, such as the one under <hut>. If the stakes are burnt, the road stays open."]
        props: {cover: the peat stacks}
        marks: [pit, heap]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: A causeway crosses the creek. A crack runs under it, and its **logs** are black, and eaten thin.
        details: ["**Logs:** They bear one walker at a time. The sentries keep them between themselves and callers."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, slit]
  - id: weir
    name: Eel pond
    aka: [Eel weir]
    tags: [outdoor, marsh]
    zone: The mire
    door: {kind: path, text: fishers' path}
    adjoins: [Scalded hummock]
    suits: []
    dead_end: false
    looks:
      - glance: This pond fed them all. Its **baskets** are full of eels' bones.
        details: ["**Baskets:** Somebody still comes each dawn to set them again."]
        props: {container: a basket}
        marks: [pool, slit]
  - id: den
    name: Scalded hummock
    aka: [Hummock]
    zone: The mire
    tags: [outdoor]
    purpose: hub
    door: {kind: path, text: black-stained path}
    adjoins: [Causeway]
    suits: []
    dead_end: false
    looks:
      - glance: <band> lived on this mound until a crack opened among the sleepers. Huts and **nets** are eaten to lace, inside a black ring.
        details: ["**Nets:** Only the copper weights are whole (<worth modest>). Sifting takes eighty minutes, so the greedy meet a surge."]
        props: {post: a thorn tree}
        marks: [mound, slit, huts]
  - id: barge
    name: Stranded barge
    dead_end: false
    adjoins: [Scalded hummock]
    suits: [sleep]
    door: {kind: boardwalk, text: plank walk}
    ways: [{to: cypress, kind: path, text: water carriers' path}]
    looks:
      - glance: The young and the **burnt** have been hauled aboard an old peat barge.
        details: ["**Burnt:** Wax would dress their feet. Whoever brings it is taken to <villain> as a friend."]
        props: {perch: the deck, cover: the hull, container: the hold}
        marks: [hulk]
  - id: heronry
    name: Heronry
    adjoins: [Stranded barge]
    door: {kind: boardwalk, text: plank walk}
    suits: [store]
    looks:
      - glance: The herons have gone. Their nests hold the last smoked eels, and the **bundles** for tomorrow's march.
        details: ["**Bundles:** Each is labelled with a door knocker, from the house that its owner has chosen."]
        props: {perch: the nests, post: the alders, cover: the alders}
        marks: [dead-tree, nest]
  - id: cypress
    name: Great cypress
    adjoins: [Scalded hummock]
    suits: []
    door: {kind: path, text: old flood bank}
    dead_end: false
    looks:
      - glance: A ladder leans on a vast cypress. Hides are spread in its boughs, to lead **rain** into a hollow.
        details: ["**Rain:** A day's worth is left, and there is nothing else to drink. A full waterskin buys a truce from any of <band>."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Stranded barge]
    door: {kind: boardwalk, text: plank walk}
    suits: []
    zone: The mire
    dead_end: true
    looks:
      - glance: The herbalist was one of the three who died. The hut stands on **stilts**, over a small new ring.
        details: ["**Stilts:** Each surge eats a little. They bear two people, and a third brings the hut down. <villain> thinks it right that someone from <town> should lie awake too."]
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
      - glance: The water in this drowned belfry shivers well before each surge. A lookout, too old to fight, watches it with one hand on the bell's **clapper**.
        details: ["**Clapper:** Bronze, and as good a wedge as the crank. <band> will not part with it unless they have some other warning."]
        props: {perch: the belfry, water: the water}
        marks: [sunken-spire]
lair:
  name: Bog idol
  adjoins: [Great cypress]
  looks:
    - glance: <band> have rammed their stone god feet first into a wide **crack**, like a cork. Black water has spurted all round it.
      details: ["**Crack:** The crank wedges it. Wood or iron would last one surge. Drawing the crank takes two rounds. With no wedge, the next surge throws out the god, and two surges later the rings join."]
      props: {post: the idol, cover: the stones}
      marks: [chasm, idol]
works:
  - from: Wind pump
    to: Causeway
    by: pipe
    cause: "**Sails:** Set turning, they draw black water from under <there> and pour it on the nearest barley. Every later event is put off by three hours."
    effect: "**Suck:** While the pump turns at <there>, nothing surges here."
  - from: Sunken church
    to: Bog idol
    by: ""
    cause: "**Bell:** It is always believed. <villain> leaves the crack at <there> for five minutes."
    effect: "**Warning:** At the bell of <there>, <villain> runs clear."
band:
  seen: "**<villain>**, scarred to the waist, is packing in more stones, and stopping to listen."
  talk: Hears anyone who brings clean water, or has been burnt. Would lend the crank for another wedge and a hostage.
  fights: Stays between the party and the crack, and tries to throw foes into the ring.
  alarm: They cry, Ditchers! Those at <barge> who can walk come hobbling.
  offers: the prisoner and the crank, to those who can be trusted to use it
  view: They stopped the pump, and they stand in the water and laugh.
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
  wandering: [carrying one cup of water with great care, prodding the path for new cracks, hopping from tussock to tussock]
lock:
  door: gate in a fence of piles
  key: Herbalist's key
  text: It is tied to a cork, which is half eaten away.
  force: The piles give to <check force>, loudly.
  to: [hut]
  at: [barge]
  found: on a nail in the hatch
people:
  - id: diver
    where: hut
    text: Brought the crank so that the farmers could not hide it, and now wants the river turned back. Can call each surge to the second, and with a pan to beat could stand in for the bell at <church>. Cannot walk until the burns are dressed with wax.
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
    text: "**Spade:** The Ditchers have stopped the pump's pipe, to save their barley. Until it is dug out, in ten minutes, the sails draw nothing."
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
  - {when: After eight hours, text: "A new crack opens under <heronry>, and the nests fall into it, with the last of the food."}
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
