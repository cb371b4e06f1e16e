occupants: [orcs, giants]
was: <site-name> climbs from <town> to a pass that leads nowhere now. Whatever comes out up there has one way down, and it ends in the market place.
way_in: The drove road comes up from <town>, with a basket painted on each milestone. The last few have not been repainted.
throughout: Steep, wet and windy, with a sound of small bells from high up. There are no sheep. Off the trails it is crag and bog, and any journey takes four times as long.
zones:
  The dale: The town's end, where the Patients are stuck.
  The gorge: The second line of defence, where the basket is received.
  The tops: Where the gap is, and <band> live within reach of it.
routine:
  - When the bells ring at <gap>, <band> climb to drive back whatever is in the net, and afterwards carry their hurt to <spring>. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched at <stone>, and is even fed, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <halt>, where their leader made a careless promise.
without: [Water mill, Terraces, Lime kiln, Pass, Glacier, Eyrie, Wolf pit, Gilded fleece, Drover's money belt, Silver bell, Wild goat, Red avalanche cord, Loose ledge, Stone crib, Black ice, Mountain cat, Great eagle, Rock crystal, Snow goggles, Iron-shod staff, Bag of gentian root]
rooms:
  - name: Toll bridge
    suits: []
    looks:
      - glance: A humped bridge crosses the river. A **crowbar** is chained to its middle stone.
        details: ["**Crowbar:** Ten minutes' levering drops the arch. An inscription says, IF THE BELLS STOP."]
        props: {perch: the bridge, water: the river}
        marks: [bridge]
  - id: halt
    name: Drovers' halt
    entrance: false
    dead_end: false
    adjoins: [Toll bridge]
    suits: []
    looks:
      - glance: A sheet is slung between pines, over a row of stretchers. **Bandages** are soaking in the trough.
        details: ["**Bandages:** The doctor would treat <band> too, if anyone asked."]
        props: {post: the pines, water: the trough}
        marks: [trough, tent, pines]
  - id: narrows
    name: Narrows
    adjoins: [Drovers' halt]
    suits: [watch]
    looks:
      - glance: A **wall** all but closes the gorge. Its loopholes face up the valley.
        details: ["**Wall:** The last line. Whoever carries a basket is let through to <stone>."]
        props: {perch: the wall, water: the torrent, cover: the wall}
        marks: [gorge]
  - id: stone
    name: Oath stone
    zone: The gorge
    tags: [outdoor, hill]
    adjoins: [Narrows]
    suits: []
    looks:
      - glance: A black **stone** stands alone on a shelf of turf, with a hollow worn in its top by baskets.
        details: ["**Stone:** Ask it if somebody has kept their word, and it hums for yes."]
        props: {surface: the stone}
        marks: [stone]
  - id: fall
    name: Waterfall
    adjoins: [Narrows]
    suits: []
    looks:
      - glance: Long **spears** stand in the pool under the fall, soaking off something black.
        details: ["**Spears:** <band> take whoever carries one for a volunteer."]
        props: {water: the pool, perch: the ledge}
        marks: [waterfall, pool]
  - id: spring
    name: Hot spring
    adjoins: [Tarn]
    suits: []
    zone: The tops
    looks:
      - glance: Stained **litters** ring a steaming basin.
        details: ["**Litters:** The hurt are dipped here, and that is all. For the doctor's care, <band> would hold the gap a day past the oath."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: adit
    name: Old adit
    adjoins: [Waterfall]
    suits: [store]
    looks:
      - glance: A **strongbox** stands open in the mouth of an old digging, swept clean with a feather.
        details: ["**Strongbox:** Its tally shows where the silver went: cord, bells and oatmeal. Shown it, the Patients lose heart for a fight."]
        props: {cover: the spoil heap, container: the strongbox}
        marks: [mine]
  - id: tarn
    name: Tarn
    adjoins: [Waterfall]
    suits: []
    looks:
      - glance: Empty **fishing lines** are set round a black tarn.
        details: ["**Fishing lines:** A week's rations turns any fight with <band> into a talk."]
        props: {water: the tarn, hearth: the stew fire}
        marks: [pool]
  - id: huts
    name: Summer huts
    dead_end: false
    adjoins: [Tarn]
    suits: [sleep]
    looks:
      - glance: A spare **net** hangs half made between turf huts. Their roof ropes have gone into it.
        details: ["**Net:** The silver used to buy cord. Two hundred feet of rope would finish it."]
        props: {cover: the huts, perch: the turf roofs, hearth: the hearth}
        marks: [huts]
  - id: gap
    name: Netted pass
    aka: [Pass]
    heart: false
    zone: The tops
    tags: [outdoor, mountain]
    adjoins: [Summer huts]
    suits: []
    looks:
      - glance: A **slit** of starless night stands in the pass. A much-mended **net** is staked over it, hung with bells.
        details: ["**Slit:** Nothing that goes in comes back. A bright light brings another worse thing.", "**Net:** It holds one for an hour. At the bells, all of <band> come."]
        props: {post: a stake of the net}
        marks: [peak, bones]
  - name: Hill farm
    suits: []
    adjoins: [Toll bridge]
    looks:
      - glance: The farm has been empty for years. Three **reminders** from <band> have been pushed under its door.
        details: ["**Reminders:** The town's post used to be left here. They would convince <elder> that nothing has been paid."]
        props: {cover: the hayrick}
        marks: [farm]
lair:
  name: Chieftain's barrow
  adjoins: [Tarn]
  looks:
    - glance: A stone seat tops the mound where the first who swore are buried. Old **baskets** line the way to it, with three spaces at the end.
      details: ["**Baskets:** The oldest, which was accepted, held a loaf, a doll and a list of names. The clerk's basket and list would clear all three years."]
      props: {cover: the mound, perch: the seat}
      marks: [mound, stone]
goal:
  text: It leans on the seat, in its frame. The bargain is on the back, which the frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. It binds <villain> as tightly as the town.
works:
  - from: Tarn
    to: Narrows
    cause: "**Sluice:** It floods <there> in five minutes, to stop a worse thing. It takes a week to refill."
    effect: "**Flood mark:** If the sluice at <there> is lifted, all here climb or take <harm deadly>."
  - from: Oath stone
    to: Drovers' halt
    cause: "**Letting off:** A word from <clerk>, with a hand here, frees the doctor at <there>."
    effect: "**Promise:** It holds until <clerk> lets the doctor off, at <there>."
band:
  seen: "**<villain>** is counting the baskets again, and listening for the bells."
  talk: Hears anyone who carries a basket, or a spear for the net.
  alarm: They ring a hand bell, and hold the wall until those at <huts> get down.
lock:
  door: spiked gate in a ring of stakes
  to: [gap]
  at: [huts]
people:
  - id: doctor
    where: halt
    text: Told the clerk, "I will wait here", and now must. Will send the Patients to fetch the clerk, unless shown the clerk's letter.
  - id: clerk
    text: Came to confess, two days ago, and keeps the doctor waiting lest there be a fight. Will lend the basket, and list the ninety lives that the infirmary has saved.
clues:
  - tells: truth
    at: [huts]
    text: "**Roll of the fallen:** Seven date from the unpaid years. It would shame the Patients."
  - tells: danger
    text: "**Track:** One got out last night, and over the stakes. With <band> gone, one a night would reach <town>."
rule:
  tested: {at: [fall], details: ["**Pedlar:** Promised a sweetheart the moon, and followed it up here until it set. Asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar to <entrance>."]}
scenes:
  - at: [Sheepfold]
    glance: The last **fleeces** have been unpicked here, and spun into cord.
    details: ["**Fleeces:** The flock was eaten in the second unpaid year. One live ewe would buy a hearing."]
  - at: [Watchtower]
    glance: The fuel for a **beacon** has been stacked here, and taken away again.
    details: ["**Beacon:** It was to warn <town> if the net failed. Rebuilt and lit, it has everyone out of their homes in an hour."]
  - at: [Echo cliff]
    glance: A row of small **cairns** has been raised here, each with a bell on it.
    details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
  - at: [Pine wood]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
  - at: [Scree]
    glance: Three dusty **cups** have been set out here for the town's bearer, one each year.
    details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
countdown: [{when: After three hours, text: "The Patients rush <narrows> without the doctor. They strike first, and two are caught."}, {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}, {when: After sixteen hours, text: "The rotten net bursts at <gap>. Another worse thing sets off for <town>."}, {when: After a day, text: "The oath lapses, and the charter is burnt at <lair>."}]
