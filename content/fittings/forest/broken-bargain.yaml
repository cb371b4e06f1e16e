was: <site-name> begins an hour's walk from <town>, whose people may cut as far as the stream. Nobody remembers why they go no further, except one person, once a year, with a basket.
way_in: A lane leads out from <town>, with a basket painted on each gatepost. The last few have not been repainted.
throughout: Green dusk at noon. Every tree further in leans a little away from the old wood. Off the trails, thorn makes any journey four times as long.
zones:
  The eaves: The town's share, where the Patients are stuck.
  The greenwood: Where <band> cook and mend, and the basket is received.
  The old wood: Where the gap is, and <band> sleep within reach of it.
routine:
  - When the bells ring at <gap>, <band> come from all over to drive back whatever is in the net, and afterwards carry their hurt to <pool>. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched at <stone>, and is even fed, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <camp>, where their leader made a careless promise.
without: [Charcoal clamp, Coppice, Hunting lodge, Beaver dam, Bee tree, Hanging tree, Toadstool ring, Mantrap, Golden sickle, Brown bear, King's hunting horn, Marten pelts, Giant tick, Foot snare]
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: A stile crosses the boundary bank, with a **shelf** beside it to rest a basket on.
        details: ["**Shelf:** Each bearer cut a notch in it. The last three are missing. By custom, whoever carries a basket may go as far as <stone>."]
        props: {post: the stile, cover: the boundary bank, surface: the shelf}
        marks: [post, stone]
  - id: camp
    name: Woodcutters' camp
    entrance: false
    dead_end: true
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: The woodcutters' hut has been scrubbed and made into a ward. A **saw** is being boiled.
        details: ["**Saw:** The doctor treats all comers, and would treat <band> if they were carried here. Nobody has thought of it."]
        props: {cover: the log stack, hearth: the fire}
        marks: [hut, crates]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    looks:
      - glance: Stepping stones cross a stream. Sharpened **stakes** line the bank, all pointing into the forest.
        details: ["**Stakes:** The last line, if the net should fail. A worse thing has <hindrance> among them."]
        props: {water: the stream, cover: the stakes, post: the stakes}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Ford]
    suits: [eat]
    looks:
      - glance: A pot of acorns and nettles simmers by a broad stump, on which a **ration list** has been cut down three times.
        details: ["**Ration list:** Nobody can be spared from the gap to find food, and the silver used to buy it. A week's rations turns any fight with <band> into a talk."]
        props: {surface: the stump, hearth: the fire}
        marks: [clearing, fire]
  - id: stone
    name: Oath stone
    zone: The greenwood
    tags: [outdoor]
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: A black **stone** is sunk among the roots, with a hollow worn in its top by baskets.
        details: ["**Stone:** It hums when a promise is made. Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."]
        props: {surface: the stone}
        marks: [stone]
  - id: walk
    name: Bramble brake
    adjoins: [Clearing]
    suits: [store]
    looks:
      - glance: The brambles have been stripped for fibre. A spare **net** hangs half made, eked out with belts.
        details: ["**Net:** The silver used to buy cord. Two hundred feet of rope would finish it, and then the old one need not burst."]
        props: {cover: the brambles, post: the net frame}
        marks: [thicket]
  - id: blaze
    name: Last blaze
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: Long **spears** lean on a blazed beech, ready to be snatched up at a run.
        details: ["**Spears:** Barbed for worse things. <band> take whoever carries one for a volunteer, and expect them at the next bells."]
        props: {post: the beech, cover: the beech}
        marks: [blazed-tree]
  - id: crag
    name: Crag
    dead_end: false
    adjoins: [Last blaze]
    suits: [sleep]
    looks:
      - glance: Beds of bracken lie under an overhang. Little **cairns** stand before it, each with a bell on top.
        details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
        props: {cover: the fallen blocks, perch: the crag}
        marks: [rocks, cave]
  - id: pool
    name: Black pool
    adjoins: [Crag]
    suits: []
    looks:
      - glance: Stained **litters** lie beside a still pool, under a willow hung with bandages of sacking.
        details: ["**Litters:** The hurt are washed here, and that is all. For a promise of the doctor's care, <band> would hold the gap a day past the oath."]
        props: {water: the pool, post: the willow}
        marks: [pool]
  - id: gap
    name: Netted gap
    zone: The old wood
    tags: [outdoor]
    adjoins: [Crag]
    suits: []
lair:
  name: Great oak
  adjoins: [Last blaze]
  looks:
    - glance: Old **baskets** hang in order along the limbs of a vast oak, with three empty hooks at the end.
      details: ["**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."]
      props: {container: the hollow trunk, perch: the low limbs, post: the oak}
      marks: [great-tree]
goal:
  text: It hangs on the trunk, in its frame. The bargain is on the back, which the frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. It binds <villain> as tightly as the town.
works:
  - from: Last blaze
    to: Great oak
    cause: "**Bell line:** It runs through the boughs, from the net to <there>. A tug sends <villain> to the gap and back, for an hour. The trick works once."
    effect: "**Bell:** Its line comes by way of <there>. When it rings, <villain> goes to the gap and leaves the charter."
  - from: Oath stone
    to: Woodcutters' camp
    cause: "**Letting off:** If <clerk> lays a hand here and says so, the doctor is free to leave <there> at once."
    effect: "**Promise:** It holds until <clerk> lets the doctor off, in person or at <there>."
band:
  seen: "**<villain>** is counting the baskets again, and listening for the bells."
lock:
  door: spiked gate in a ring of stakes
  to: [gap]
  at: [crag]
people:
  - {id: doctor, where: camp}
clues:
  - {tells: truth, at: [pool]}
rule:
  tested: {at: [blaze]}
scenes:
  - at: [High seat]
    glance: A **beacon** has been built here, and taken apart again.
    details: ["**Beacon:** It was to warn <town> if the net failed. Rebuilt and lit, it has everyone out of their homes in an hour."]
  - at: [Wayside shrine]
    glance: Three **reminders** from <band> are pinned up here, where the town's post is left.
    details: ["**Reminders:** Each is marked Paid, by <clerk>. They would convince <elder>."]
  - at: [Stone circle]
    glance: Three dusty **cups** have been set out here for the town's bearer, one each year.
    details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
  - at: [Fallen giant]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
  - at: [Ruined chapel]
    glance: The **strongbox** for the yearly silver stands open, swept clean with a feather.
    details: ["**Strongbox:** Its tally shows where the silver went: cord, bells and bread. Shown it, the Patients lose heart for a fight."]
