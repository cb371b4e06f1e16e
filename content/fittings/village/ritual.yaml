was: <site-name>, four miles from <town>, has stood empty for nine years, since a rite at its old stones went as planned. What came once will come again to the same spot.
way_in: The lane is grassed over, but for one fresh rut with red drips along it.
throughout: Sagging thatch and nettles. Doors and walls have smooth round bites out of them, from last time. The back gardens are bramble, and slow to cross.
zones:
  The outskirts: Where those who used to live here have crept back.
  Round the green: Where <band> lodge, in other people's houses.
  Church end: Where the victim waits, and the Guest is expected.
routine:
  - <villain> stays by the thread at <lair>. Some of <band> dye more at <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped.
  - The Shears are what is left of the villagers. They came last night, and hide at <farm>, creeping out to cut snares. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Pound, Mill, Bailiff's house, Tithe barn, Bakehouse, Herb garden, Goose, Loose sow, Sheepdog, Crow scarer, Old cesspit, Bridal lace, Harvest cup]
rooms:
  - name: Crossroads
    suits: []
    looks:
      - glance: The **fingerpost** has been repainted. All its arms say WELCOME.
        details: ["**Fingerpost:** The Guest is blind, but it is thought to like a fuss."]
        props: {post: the fingerpost, surface: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: farm
    name: Farm
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: Rusty sheep shears hang in the barn. A boy's **heights** are cut in the doorpost.
        details: ["**Heights:** They stop at sixteen. This was <cutter>'s farm, and the boy went willingly too. Reminded of that here, <cutter> spares the victim."]
        props: {cover: the hurdles, container: the cart, post: the doorpost}
        marks: [farm, pen]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: [watch]
    looks:
      - glance: The maypole has been used to wind thread. A **carpet** is unrolled on the grass, towards the church.
        details: ["**Carpet:** For the Guest to walk out on. <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {post: the maypole, perch: the stocks, surface: the bench, cover: the stocks}
        marks: [green]
  - id: vats
    name: Duck pond
    adjoins: [Green]
    looks:
      - glance: The pond is red. Wet **skeins** and a row of red **hoods** hang from the ducking stool.
        details:
          - "**Skeins:** Wet thread is harmless. It dries in an hour, or a minute by a flame."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {water: the pond, post: the ducking stool}
        marks: [pool, barrels]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: [sleep]
    looks:
      - glance: The best **bed** has been carried down to the taproom, and made up with new sheets.
        details: ["**Bed:** For the Guest. It is the victim's length. Told of it, the victim understands that the body is to go on being used, and wavers."]
        props: {hearth: the hearth, cover: the settles, surface: the tables, shelving: the barrel racks}
        marks: [inn]
  - id: smithy
    name: Smithy
    adjoins: [Green]
    suits: [store]
    looks:
      - glance: A coil of **wire** lies on the anvil, labelled In Case Of Cuts.
        details: ["**Wire:** Nobody has remembered to fetch it. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {surface: the anvil, container: the coal bin, shelving: the tool racks, cover: the forge}
        marks: [smithy]
  - name: Well
    adjoins: [Green]
    suits: []
    looks:
      - glance: Full **buckets** stand ready round the well, among pink splashes.
        details: ["**Buckets:** For accidents. One would make a snare safe, or hold up the rite for ten minutes."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - id: school
    name: Schoolhouse
    adjoins: [Well]
    suits: [eat]
    looks:
      - glance: <band> rehearse here, on very small benches. A **plan** is chalked on the board.
        details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
        props: {surface: the benches, hearth: the stove}
        marks: [house]
  - id: yard
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: A row of **headstones** all bear one year.
        details: ["**Headstones:** Those whom the Guest wore, one after another. Any of the Shears stops to hear a name from them."]
        props: {cover: the headstones, perch: the yew}
        marks: [graves, great-tree]
  - id: bower
    name: Church
    heart: false
    adjoins: [Churchyard]
    looks:
      - glance: A couch has been screened off in the nave. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the screen, surface: the couch, post: the font}
        marks: [church]
lair:
  name: Old stones
  adjoins: [Churchyard]
  dead_end: true
  looks:
    - glance: Red **thread** comes out of the empty air between grey stones, taut. The fallen one is laid as a table, for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {cover: the stones, surface: the fallen stone}
      marks: [stones]
works:
  - from: Church
    to: Old stones
    cause: "**Bell:** It is to sound the hour. Rung early, it has everyone at <there> kneel with their eyes shut for five minutes, while <villain> waits for a hooded figure to be brought."
    effect: "**Kneelers:** Set out in a ring, for when the bell of <there> is rung."
  - from: Farm
    to: Green
    cause: "**Old hayrick:** The Shears will fire it when asked. Those at <there> run to wet the thread, and are gone ten minutes."
    effect: "**Fire drill:** Posted here, for sparks dry thread. At any smoke, as from <there>, everyone is to fetch a bucket."
band:
  seen: "**<villain>** is feeling the thread, as an angler does a line."
lock: {door: red-painted gate in an iron railing, to: [bower], at: [vats]}
people:
  - {id: cutter, where: farm}
clues:
  - {tells: deadline, at: [school]}
  - {tells: danger, at: [inn]}
  - {tells: weakness, at: [smithy]}
rule:
  tested: {at: [yard]}
scenes:
  - at: [Ford]
    glance: The cuff of a **glove** lies on the bank. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Orchard]
    glance: <band> first tried the thread here. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Turnip, taken. Hen, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Cottage]
    glance: <villain> lodged here, and drafted the **demand**. The pad has kept the dents.
    details: ["**Demand:** It asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Cottage]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Cottage]
    glance: The victim's **last meal** waits here, in a basket.
    details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
