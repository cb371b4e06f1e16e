occupants: [cultists, undead, fey]
was: <site-name>, four miles from <town>, has stood empty for nine years, since a rite at its old stones went as planned. What came once will come again to the same spot, so <band> have moved in. They want a town to rule.
way_in: The lane is grassed over, but for one fresh rut with red drips along it.
throughout: Sagging thatch and nettles. Doors and walls have smooth round bites out of them, from last time. The back gardens are bramble, and slow to cross.
zones:
  The outskirts: Where those who used to live here have crept back.
  Round the green: Where <band> lodge, and get ready.
  Church end: Where the victim waits, and the Guest is expected.
routine:
  - <villain> stays by the thread at <lair>. Some of <band> dye more at <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped. The Guest would take one now, but grants a demand only at the hour.
  - The Shears are what is left of the villagers. They came last night, and hide at <farm>, creeping out to cut snares. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Pound, Mill, Bailiff's house, Tithe barn, Bakehouse, Herb garden, Goose, Loose sow, Sheepdog, Crow scarer, Old cesspit, Bridal lace, Harvest cup, Stocking of coins, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Last sheaf, Mantrap, Harrow, Scarecrow]
rooms:
  - name: Crossroads
    suits: []
    looks:
      - glance: The **fingerpost** has been repainted. All its arms say WELCOME.
        details: ["**Fingerpost:** The Guest is blind, but it is thought to like a fuss."]
        props: {post: the fingerpost, surface: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: farm
    dead_end: true
    name: Farm
    adjoins: [Orchard]
    suits: []
    looks:
      - glance: Rusty sheep shears hang in the barn. A boy's **heights** are cut in the doorpost.
        details: ["**Heights:** They stop at sixteen. This was <cutter>'s farm, and the boy went willingly too. Reminded of that here, <cutter> spares the victim."]
        props: {cover: the hurdles, container: the cart, post: the doorpost}
        marks: [farm, pen]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: A **carpet** is unrolled on the grass, past the maypole.
        details: ["**Carpet:** For the Guest to walk out on. <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {post: the maypole, perch: the stocks, surface: the bench, cover: the stocks}
        marks: [green, maypole]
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
      - glance: A coil of **wire** lies on the anvil, hooked at both ends.
        details: ["**Wire:** It rejoins a cut thread in an instant, and holds for ten minutes."]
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
    suits: [watch]
    looks:
      - glance: A row of **headstones** all bear one year.
        details: ["**Headstones:** Those whom the Guest wore, one after another. Any of the Shears stops to hear a name from them."]
        props: {cover: the headstones, perch: the yew, post: the gatepost, surface: a table tomb}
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
  - name: Orchard
    dead_end: false
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: "**Snippets** of red thread lie in the long grass, under apple trees gone wild."
        details: ["**Snippets:** They fall from the Shears' cuffs, and lead to <farm>. Whoever gathers them before <band> notice is welcome there."]
        props: {perch: the apple trees, cover: the long grass}
        marks: [orchard]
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
    cause: "**Bell:** It is to sound the hour. Rung early, it brings all of <band> to <there>. They kneel with their eyes shut for five minutes, while <villain> waits for a hooded figure to be brought."
    effect: "**Kneelers:** Set out in a ring, for when the bell of <there> is rung."
  - from: Farm
    to: Churchyard
    cause: "**Old hayrick:** The Shears will fire it when asked. The guards at <there> run to keep the sparks from the thread, and are gone ten minutes."
    effect: "**Buckets:** Whoever is posted here must answer any smoke, as from <there>."
band:
  seen: "**<villain>** is feeling the thread, as an angler does a line."
  talk: "Takes strangers for volunteers, and hears out any who seem willing."
  alarm: "Those in <inn> come in two minutes, and drive the party towards the nooses."
  orders: {watch: "the Shears kept from the victim", sleep: "the last chant over with", eat: "to be word perfect"}
lock: {door: red-painted gate in an iron railing, to: [bower], at: [vats]}
people:
  - {id: cutter, where: farm}
clues:
  - {tells: person, glance: "A **letter** waits on the churn stand, for a carrier who no longer calls.", text: "**Letter:** <victim> left it for the twin, on the way to <victim-room>."}
  - {tells: deadline, at: [school]}
  - tells: danger
    at: [inn]
    text: "**Torn page:** From the rite's book. Once the thread was cut, and the stranded Guest took four hundred people before a child knotted the ends. <cutter> needs to see this."
  - tells: weakness
    at: [smithy]
    glance: A pot of **grease** stands ready.
    text: "**Grease:** <villain> fears the thread, and has a dab of this brought every hour. An hour after it is spoiled, <villain> cannot slip a knot."
rule:
  tested:
    at: [yard]
    details: ["**Nooses:** <band> sweep a path when they need one. Without a broom, crossing needs <check notice>, or one draws tight. Slip it within the round, or lose a toe (<harm serious>)."]
scenes:
  - at: [Ford]
    glance: The cuff of a **glove** lies on the bank. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Cottage]
    glance: <villain> lodged here, and drafted the **demand**. The pad has kept the dents.
    details: ["**Demand:** It asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Cottage]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Cottage]
    glance: The victim's **last meal** waits here, in a basket.
    details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
  - at: [Ford]
    glance: "A **hood** has been thrown into the river, and has caught on a stake."
    details: ["**Hood:** One of <band> deserted this way. Nobody has noticed, so there is a place free at the rite."]
brings_band: true
