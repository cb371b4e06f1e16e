occupants: [undead, vampires]
was: <site-name> lies just outside the wall of <town>. Its high railings are thought to be against body snatchers, but the spikes lean inward. <band> have garrisoned its old ground for longer than anyone remembers, and keep out of sight of funerals.
wrong: Long ago a plague pit was dug too deep, and worse things than <band> come out of it. On an oath stone that still binds, <band> swore to hold the gap and harm nobody of <town>, for a basket a year. By custom that is full of silver. The town clerk, <clerk>, who carries it, has kept the last three.
way_in: The sun is setting. A notice says that funerals must be over by dusk, and that the bells are nothing.
throughout: Wet grass, yew and leaning stone. Off the paths the graves are packed too close for running. Many headstones have been clawed, always on the side that faces the old ground.
zones:
  The new ground: Where <town> still buries its dead, by daylight, and asks no questions about the shuttered mason's yard.
  The avenues: As far as the basket was carried. <band> have their barracks here.
  The old ground: The front line.
routine:
  - When the bells ring at <gap>, <band> come from all over to drive back whatever is in the net. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched at <stone>, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <chapel>, where their leader made a careless promise.
without: [Watch house, Outcasts' corner, Sunken graves, First grave, Open grave, Body snatcher, Church grim, Corpse candle, Grave gun, Mantrap, Mourning brooch, Silver coffin plate, Jar of pennies, Bronze bust, Deed to a vault, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument]
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: Three dusty **cups** stand on the coffin rest, under a tiled roof.
        details: ["**Cups:** Set out for the town's bearer, one each year. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: chapel
    name: Chapel
    adjoins: [Lychgate]
    suits: []
    looks:
      - glance: Crutches lean in the chapel porch, beside the **burial register**.
        details: ["**Burial register:** Ninety fewer than usual, since the infirmary opened. It is proof of what the silver bought."]
        props: {surface: the bench, cover: the porch}
        marks: [church]
  - id: mason
    name: Mason's yard
    adjoins: [Lychgate]
    suits: [store]
    looks:
      - glance: A spare **net** hangs from the hoist, half knotted, out of coffin straps and wreath wire.
        details: ["**Net:** The town's silver used to buy the cord. Thrown, it holds anything for two rounds, and then comes apart."]
        props: {post: the hoist, cover: the blank headstones, container: a stone trough, shelving: the stacked slabs}
        marks: [yard, statue]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: [watch]
    looks:
      - glance: Three **reminders** are tucked under a stone angel's arm, where <band> get their post.
        details: ["**Reminders:** Each came back marked Paid, by <clerk>. They would convince <elder>."]
        props: {post: the angel, perch: the plinth, cover: the plinth, surface: the plinth}
        marks: [statue]
  - id: stone
    zone: The avenues
    adjoins: [Weeping angel]
    tags: [outdoor]
    looks:
      - glance: A black **stone** lies among the tombs, with a hollow worn in its top by baskets.
        details: ["**Stone:** Whoever lays a hand on it can ask if another has kept their word, and it hums for yes. It hums for <band>."]
        props: {surface: the stone}
        marks: [altar, graves]
  - id: barracks
    name: Mausoleum
    common: false
    adjoins: [Soldiers' plot]
    suits: [sleep]
    looks:
      - glance: A rich family's vault is now a barracks. Stained **litters** are stacked in the porch.
        details: ["**Litters:** Those torn at the net are patched with sacking. For a promise of the doctor's needle, <band> would wait another day."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: fallen
    name: Soldiers' plot
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: Behind the town's obelisk stands a row of small **cairns**, each with a bell on it.
        details: ["**Cairns:** For those who were lost at the net. <band> will not fight among them."]
        props: {post: the obelisk, cover: the obelisk}
        marks: [obelisk, graves, cairn]
  - id: well
    name: Well
    adjoins: [Weeping angel]
    dead_end: true
    suits: []
    looks:
      - glance: Long **spears** stand in the well's trough, to soak off something black.
        details: ["**Spears:** Railings, barbed for worse things, which have <hindrance> against one. <band> take whoever carries one for a volunteer."]
        props: {water: the trough, post: the windlass}
        marks: [well, trough]
  - id: yew
    name: Great yew
    adjoins: [Soldiers' plot]
    suits: []
    looks:
      - glance: A **barrier** of grave railings leans on a yew.
        details: ["**Barrier:** Two can drag it across the path. It holds anything for ten rounds."]
        props: {perch: the yew, cover: the barrier, post: the yew}
        marks: [great-tree, barricade]
  - id: gap
    name: Plague pit
    adjoins: [Great yew]
    looks:
      - glance: The pit has no bottom, only starless **night**. A much-mended **net** is staked over it, hung with bells.
        details:
          - "**Night:** Nothing that goes in comes back. Raw meat or a bright light, held over it, brings another worse thing in three rounds."
          - "**Net:** It is rotten, and will not last the day. The spare in <mason> needs two hours' work."
        props: {post: a stake of the net}
        marks: [pit, bones]
  - name: Children's corner
    zone: The new ground
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: "The newest **stone** among the small graves is three years old."
        details: ["**Stone:** It is for <clerk>'s child, in the winter of the fever. <villain> never comes this far, and if told would drop the demand for the thief."]
        props: {cover: the hedge}
        marks: [graves, garden]
lair:
  name: Ruined chapel
  adjoins: [Great yew]
  dead_end: true
  looks:
    - glance: Old **baskets** are ranged along the altar in order, under an ivied arch, with three spaces at the end.
      details: ["**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."]
      props: {surface: the altar, cover: the fallen pillars}
      marks: [ruin]
works:
  - from: Plague pit
    to: Ruined chapel
    cause: "**Bell cord:** It reaches through the gate. A tug rings the alarm in <there>. All of <band> drop what they are doing and come, <villain> too. A false alarm works once."
    effect: "**Alarm bell:** On a cord from <there>. <villain> is sworn to answer it, and would leave the charter."
  - from: Chapel
    to: Great yew
    cause: "**Passing bell:** Tolled, it means that <town> is sending help. It never has. Whoever then comes armed to <there> is cheered, and let by."
    effect: "**Old orders:** Cut in the bark. At the bell of <there>, make way for the town's volunteers."
band:
  seen: "**<villain>** is dusting three empty places, and listening for bells."
  talk: "Hears anyone who comes from <town>, and looks first to see what they carry."
  alarm: "Those in <barracks> come in two minutes, with spears. They break off at once for the bells."
lock: {to: [gap], at: [barracks], found: on a hook by the door}
people:
  - {id: doctor, where: chapel}
clues:
  - {tells: person, text: "**Letter:** <clerk> wrote it here, and dares not go back with it to <doctor-room>, for fear of being argued with."}
  - tells: danger
    glance: A six-eyed **carcass** lies by a new patch in the net.
    text: "**Carcass:** It got through last night, and pulled one of <band> to pieces. With them gone, one a night would reach <town>."
  - {tells: truth, at: [fallen]}
rule:
  tested:
    at: [fallen]
    glance: A very thin **mourner** stands here, staring upwards.
    details: ["**Mourner:** Told a grave, \"I will join you in heaven\", and no step leads nearer. Lives on rain and funeral sandwiches. <band> know better than to answer. Asks, \"Will you get me out?\" Whoever says \"I will\" must carry the mourner out by <entrance>, or pay <worth modest> to be let off."]
scenes:
  - at: [Sexton's cottage]
    glance: A tin of **wax** stands on the sill.
    details: ["**Wax:** The sexton's, for the ears. A note to the relief says, If the bells stop suddenly, run, and tell everyone."]
  - at: [Hearse house]
    glance: The **harness** has lost all its bells.
    details: ["**Harness:** <band> took them for the net, and left a receipt. Shown it, the Patients lose heart for a fight."]
  - at: [Family plot]
    glance: A spare **headstone** leans on the rest, with a name and no second date.
    details: ["**Headstone:** It was ordered for one of the Patients, three years ago. Any of them will listen to reason here."]
  - at: [Charnel house]
    glance: A six-eyed **skull** has been put with the rest.
    details: ["**Skull:** Carried into <town>, it would raise a year's silver in an afternoon."]
  - at: [Hearse house]
    glance: "A **stretcher** has been left ready by the Patients."
    details: ["**Stretcher:** It has straps, and is meant for <clerk>. Carried on it, anybody can be moved in spite of a promise."]
now: <villain> has taken the town's charter as a pledge, and wants the arrears and the thief by tomorrow, when the days of grace run out and the oath lapses. The clerk has spent it all on an infirmary.
