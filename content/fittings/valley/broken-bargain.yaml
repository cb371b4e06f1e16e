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
without: [Water mill, Sheepfold, Terraces, Lime kiln, Pass, Glacier, Eyrie, Pass, Wolf pit, Gilded fleece, Drover's money belt, Silver bell, Wild goat, Red avalanche cord]
rooms:
  - name: Toll bridge
    suits: []
    looks:
      - glance: A humped bridge crosses the river. A **crowbar** is chained to its middle stone.
        details: ["**Crowbar:** Ten minutes' levering drops the arch. An inscription says, IF THE BELLS STOP, and nobody in <town> knows why."]
        props: {perch: the bridge, water: the river}
        marks: [bridge]
  - id: halt
    name: Drovers' halt
    entrance: false
    dead_end: true
    adjoins: [Toll bridge]
    suits: []
    looks:
      - glance: A sheet is slung between pines, over a row of stretchers. **Bandages** are soaking in the trough.
        details: ["**Bandages:** Brought for the clerk. The doctor would treat <band> too, if anyone said that they were hurt."]
        props: {post: the pines, water: the trough}
        marks: [trough, tent, pines]
  - id: narrows
    name: Narrows
    adjoins: [Toll bridge]
    suits: [watch]
    looks:
      - glance: A **wall** all but closes the gorge. Its loopholes face up the valley.
        details: ["**Wall:** The last line, if the net should fail. By custom, whoever carries a basket is let through as far as <stone>."]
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
        details: ["**Stone:** It hums when a promise is made. Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."]
        props: {surface: the stone}
        marks: [stone]
  - id: fall
    name: Waterfall
    adjoins: [Narrows]
    suits: []
    looks:
      - glance: Long **spears** stand in the pool under the fall, soaking off something black.
        details: ["**Spears:** Barbed for worse things. <band> take whoever carries one for a volunteer, and expect them at the next bells."]
        props: {water: the pool, perch: the ledge}
        marks: [waterfall, pool]
  - id: spring
    name: Hot spring
    adjoins: [Waterfall]
    suits: []
    looks:
      - glance: Stained **litters** ring a steaming basin.
        details: ["**Litters:** The hurt are dipped here, and that is all. For a promise of the doctor's care, <band> would hold the gap a day past the oath."]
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
    suits: [eat]
    looks:
      - glance: "**Fishing lines** are set all round a black tarn. Lichen is stewing on the shore."
        details: ["**Fishing lines:** The last trout was caught in spring. A week's rations, handed over, turns any fight with <band> into a talk."]
        props: {water: the tarn, hearth: the stew fire}
        marks: [pool]
  - id: huts
    name: Summer huts
    dead_end: false
    adjoins: [Tarn]
    suits: [sleep]
    looks:
      - glance: A spare **net** hangs half made between turf huts. Their roof ropes have gone into it.
        details: ["**Net:** The silver used to buy cord. Two hundred feet of rope would finish it, and then the old one need not burst."]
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
lair:
  name: Chieftain's barrow
  adjoins: [Tarn]
  looks:
    - glance: A stone seat tops the mound where the first who swore are buried. Old **baskets** line the way to it, with three spaces at the end.
      details: ["**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."]
      props: {cover: the mound, perch: the seat}
      marks: [mound, stone]
goal:
  text: It leans on the seat, in its frame. The bargain is on the back, which the frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. It binds <villain> as tightly as the town.
works:
  - from: Tarn
    to: Narrows
    cause: "**Sluice:** Lifted, it sends the tarn through <there> five minutes later. It is kept for a worse thing that gets by, and takes a week to refill."
    effect: "**Flood mark:** It is over the wall. If the sluice at <there> is lifted, all here take <harm deadly>, unless they climb at the roar."
  - from: Oath stone
    to: Drovers' halt
    cause: "**Letting off:** If <clerk> lays a hand here and says so, the doctor is free to leave <there> at once."
    effect: "**Promise:** It holds until <clerk> lets the doctor off, in person or at <there>."
band:
  seen: "**<villain>** is counting the baskets again, and listening for the bells."
lock:
  door: spiked gate in a ring of stakes
  to: [gap]
  at: [huts]
people:
  - {id: doctor, where: halt}
clues:
  - {tells: truth, at: [spring]}
rule:
  tested: {at: [fall]}
scenes:
  - at: [Watchtower]
    glance: The fuel for a **beacon** has been stacked here, and taken away again.
    details: ["**Beacon:** It was to warn <town> if the net failed. Rebuilt and lit, it has everyone out of their homes in an hour."]
  - at: [Hill farm]
    glance: Three **reminders** from <band> are nailed up here, where the town's post is left.
    details: ["**Reminders:** Each is marked Paid, by <clerk>. They would convince <elder>."]
  - at: [Echo cliff]
    glance: A row of small **cairns** has been raised here, each with a bell on it.
    details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
  - at: [Pine wood]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
  - at: [Scree]
    glance: Three dusty **cups** have been set out here for the town's bearer, one each year.
    details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
