occupants: [goblins, fey, witches]
was: <site-name> begins three hours' walk from <town>, whose people cut only its edge. Nobody remembers why they go no further, except one person, once a year, with a basket.
way_in: A lane leads out from <town>, with a basket painted on each gatepost. The last few have not been repainted.
throughout: Green dusk at noon. Every tree further in leans a little away from the old wood. Off the trails, thorn makes any journey four times as long.
zones:
  The eaves: The town's share, where the Patients are stuck.
  The greenwood: Where <band> cook and mend, and the basket is received.
  The old wood: Where the gap is, and <band> take turns to sleep.
routine:
  - When the bells ring at <gap>, <band> come from all over to drive back whatever is in the net, and afterwards carry their hurt to <pool>. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched at <stone>, and is even fed, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <camp>, where their leader made a careless promise.
without: [Charcoal clamp, Coppice, Hunting lodge, Beaver dam, Hanging tree, Toadstool ring, Mantrap, Golden sickle, Brown bear, King's hunting horn, Marten pelts, Giant tick, Foot snare, Hung bough, Wasps' nest, White hart, Basket of truffles, Poacher's coat, Climbing irons, Marking hammer, Deer call]
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: A stile crosses the boundary bank, with a **shelf** beside it to rest a basket on.
        details: ["**Shelf:** Each bearer cut a notch. Whoever carries a basket may go as far as <stone>."]
        props: {post: the stile, cover: the boundary bank, surface: the shelf}
        marks: [post, stone]
  - id: camp
    name: Woodcutters' camp
    entrance: false
    dead_end: false
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: Stretchers lie round a fire, beside a bark hut and a **log stack**.
        details: ["**Log stack:** Lit, it would be seen in <town>, and empty it in an hour."]
        props: {cover: the log stack, hearth: the fire}
        marks: [hut, crates]
  - id: ford
    name: Ford
    adjoins: [Woodcutters' camp]
    suits: [watch]
    looks:
      - glance: Stepping stones cross a stream. Sharpened **stakes** line the bank, all pointing into the forest.
        details: ["**Stakes:** The last line, if the net should fail."]
        props: {water: the stream, cover: the stakes, post: the stakes}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Ford]
    suits: []
    looks:
      - glance: A pot of acorns and nettles simmers by a broad stump, on which a **ration list** has been cut down three times.
        details: ["**Ration list:** The silver used to buy food. A week's rations turns any fight with <band> into a talk."]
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
        details: ["**Stone:** Ask it if somebody has kept their word, and it hums for yes."]
        props: {surface: the stone}
        marks: [stone]
  - id: walk
    name: Bramble brake
    adjoins: [Clearing]
    suits: [store]
    looks:
      - glance: The brambles have been stripped for fibre. A spare **net** hangs half made, eked out with belts.
        details: ["**Net:** The silver used to buy cord. Two hundred feet of rope would finish it."]
        props: {cover: the brambles, post: the net frame}
        marks: [thicket]
  - id: blaze
    name: Last blaze
    adjoins: [Crag]
    suits: []
    looks:
      - glance: Long **spears** lean on a blazed beech, ready to be snatched up at a run.
        details: ["**Spears:** <band> take whoever carries one for a volunteer."]
        props: {post: the beech, cover: the beech}
        marks: [blazed-tree]
  - id: crag
    name: Crag
    dead_end: false
    adjoins: [Clearing]
    suits: [sleep]
    looks:
      - glance: Beds of bracken lie under an overhang. Little **cairns** stand before it.
        details: ["**Cairns:** For those who fell at the net. <band> will not fight here."]
        props: {cover: the fallen blocks, perch: the crag}
        marks: [rocks, cave]
  - id: pool
    name: Black pool
    adjoins: [Crag]
    suits: []
    looks:
      - glance: Stained **litters** lie beside a still pool, under a willow hung with bandages of sacking.
        details: ["**Litters:** The hurt are washed here, and that is all. For the doctor's care, <band> would hold the gap a day past the oath."]
        props: {water: the pool, post: the willow}
        marks: [pool]
  - id: gap
    name: Netted gap
    zone: The old wood
    tags: [outdoor]
    adjoins: [Last blaze]
    suits: []
    looks:
      - glance: A **slit** of starless night stands in the air. A much-mended **net** is staked over it, hung with bells.
        details: ["**Slit:** Nothing that goes in comes back. A bright light brings another worse thing.", "**Net:** It holds one for an hour. At the bells, all of <band> come."]
        props: {post: a stake of the net}
        marks: [bones]
  - name: Fallen giant
    suits: []
    adjoins: [Clearing]
    looks:
      - glance: Everything is withered round a fallen trunk, where a worse thing was run down. Its **claw** is still in the wood.
        details: ["**Claw:** It can be worked loose. Any worse thing backs away from the smell."]
        props: {cover: the trunk}
        marks: [log]
lair:
  name: Great oak
  adjoins: [Last blaze]
  looks:
    - glance: Old **baskets** hang in order along the limbs of a vast oak, with three empty hooks at the end.
      details: ["**Baskets:** The oldest, which was accepted, held a loaf, a doll and a list of names. The clerk's basket and list would clear all three years."]
      props: {container: the hollow trunk, perch: the low limbs, post: the oak}
      marks: [great-tree]
goal:
  text: It hangs on the trunk, in its frame. The bargain is on the back, which the frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. It binds <villain> as tightly as the town.
works:
  - from: Last blaze
    to: Great oak
    cause: "**Bell line:** A tug sends <villain> from <there> to the net, for half an hour. It works once."
    effect: "**Bell:** When its line is pulled at <there>, <villain> leaves the charter."
  - from: Oath stone
    to: Woodcutters' camp
    cause: "**Letting off:** A word from <clerk>, with a hand here, frees the doctor at <there>."
    effect: "**Promise:** It holds until <clerk> lets the doctor off, at <there>."
band:
  seen: "**<villain>** is counting the baskets again, and listening for the bells."
  talk: Hears anyone who carries a basket, or a spear for the net.
  alarm: They ring a hand bell. Those at <crag> come with spears, expecting worse.
lock:
  door: spiked gate in a ring of stakes
  to: [gap]
  at: [crag]
people:
  - id: doctor
    where: camp
    text: Told the clerk, "I will wait here", and now must. Will send the Patients to fetch the clerk, unless shown the clerk's letter.
  - id: clerk
    text: Came to confess, two days ago, and keeps the doctor waiting lest there be a fight. Will lend the basket, and list the ninety lives that the infirmary has saved.
clues:
  - tells: truth
    at: [crag]
    text: "**Roll of the fallen:** Seven date from the unpaid years. It would shame the Patients."
  - tells: danger
    text: "**Track:** One got out last night, and over the stakes. With <band> gone, one a night would reach <town>."
rule:
  tested: {at: [blaze], details: ["**Pedlar:** Promised a sweetheart the moon, walked to this high ground, and can get no nearer. Asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar to <entrance>."]}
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
countdown: [{when: After three hours, text: "The Patients rush <ford> without the doctor. They strike first, and two are caught."}, {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}, {when: After sixteen hours, text: "The rotten net bursts at <gap>. Another worse thing sets off for <town>."}, {when: After a day, text: "The oath lapses, and the charter is burnt at <lair>."}]
