occupants: [bandits, soldiers, cultists]
was: <site-name> lies five miles from <town>, and was once a month's walk from any bell. That is why a people whom nobody remembers brought something here, and built a pyramid on it. Caravans muffle their bells to skirt it, and <band> lived on what they paid for water.
wrong: Last month the well sank low, and <band> went digging for a cistern, where the ground sounded hollow in the old city. They broke through a wall that had been built from the other side.
way_in: The guide stuffs the camel's bell with wool, and will go no further than the well.
throughout: Glare by day and frost by night. Sand is silent underfoot, but metal is heard a long way off. Off the trails, travel takes four times as long.
zones:
  The fringe: Where <band> now live, as far from their digging as water allows.
  The sands: Where those whom it touched have settled, between the two.
  The deep waste: {name: The builders' ground, about: "Their lodgings, with nothing in them that rings, and the pyramid."}
routine:
  - <band> draw what water is left with a leather bucket, and keep away from <breach>. They will not leave while two of their own stand there as stone, and none of them dares to mend the wall.
  - The Hushed were only brushed by it, and no longer drink. They keep to <nest>, and <band> let them come and go, hoping that it will wear off.
  - The Listener stays in <lair>, learning the bells. Loud ringing elsewhere fetches it 1 time in 6, at a walk.
without: [Oasis, Water shafts, Stranded ship, Step pyramid, Slot canyon, Hermit's pillar, Stray camel, Deed to a well, Wheel trap, Dry quicksand, Bad seep, Buried viper, Giant scorpion, Vulture, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
rooms:
  - name: Last well
    suits: [watch]
    looks:
      - glance: The **windlass** of a well has been bandaged like a broken arm.
        details: ["**Windlass:** It shrieks if unwrapped, and <band> would promise anything to stop that."]
        props: {post: the windlass, cover: the well head, perch: the well head, water: the trough}
        marks: [well, trough]
  - id: halt
    name: Caravan halt
    entrance: false
    adjoins: [Last well]
    suits: [sleep, eat]
    looks:
      - glance: Two **sleeping places** are kept empty under a black awning.
        details: ["**Sleeping places:** The lost diggers'. Each has a keepsake. Shown its own, a stone digger answers with the eyes, up for yes and down for no."]
        props: {post: the poles, hearth: the hearth, surface: the mats, shelving: the saddle racks, cover: the awning, container: the water jars}
        marks: [tent, bedding]
  - id: fort
    name: Old fort
    adjoins: [Caravan halt]
    suits: [captives]
    looks:
      - glance: A mud-brick toll fort has walls thick enough to swallow a shout. Its **alarm gong** lies face down in the sand.
        details: ["**Alarm gong:** Clean bronze, and a load for two."]
        props: {perch: the parapet, cover: the mud bricks, post: the flagstaff, container: the lock-up}
        marks: [gatehouse]
  - name: Marker cairn
    adjoins: [Caravan halt]
    common: false
    suits: []
    looks:
      - glance: <band> come out to a cairn to quarrel, for safety, and do it in **chalk**.
        details: ["**Chalk:** The last ran, LEAVE. NOT WITHOUT THEM. THEN YOU SHUT IT. NO YOU. Below, twice underlined, is GET SOMEBODY ELSE."]
        props: {cover: the cairn, surface: a flat stone}
        marks: [cairn]
  - id: caravan
    name: Dead caravan
    adjoins: [Last well]
    dead_end: true
    suits: [store]
    looks:
      - glance: A string of **camels** stands in mid stride, all grey stone. Their panniers are still wicker.
        details: ["**Camels:** The last caravan turned aside to camp, and its bells came unstuffed. Their driver stood quite still, and walked home. If the Listener sleeps they wake, and are worth <worth rich>."]
        props: {cover: the bales, surface: the bales, container: the panniers, shelving: the panniers}
        marks: [rocks, stores]
  - id: dune
    name: Great dune
    adjoins: [Last well]
    suits: []
    looks:
      - glance: The trail forks under a steep **dune**, roped off by <band>.
        details: ["**Dune:** Sliding down it makes it boom for ten minutes."]
        props: {perch: the crest, cover: the crest}
        marks: [dune]
  - id: nest
    name: Muffled tent
    zone: The sands
    adjoins: [Great dune]
    door: {kind: trail, text: line of dragging footprints}
    tags: [outdoor]
    suits: []
    looks:
      - glance: Ancient **felt** has been carried from the digging, and pitched as a tent, six layers thick.
        details: ["**Felt:** No sound gets in or out, even of a fight. The Listener could not find anybody here."]
        props: {cover: a roll of felt}
        marks: [tent]
  - id: glass
    name: Glass field
    adjoins: [Great dune]
    dead_end: false
    suits: []
    looks:
      - glance: Lightning has fused the sand to green **glass**.
        details: ["**Glass:** It cracks, but does not ring. Ten minutes' chipping makes a silent blade, or a chisel for the wall."]
        props: {small-things: the shards}
        marks: [flats, crystals]
  - id: colossus
    name: Colossus
    adjoins: [Great dune]
    suits: []
    looks:
      - glance: The only firm sand runs under a stone **head** with its lips pressed shut.
        details: ["**Head:** Its ear is plugged, as a hint. Practice on it gives <edge> with the real stopper."]
        props: {cover: the head, perch: the head}
        marks: [stone-head]
  - id: city
    name: Buried city
    heart: false
    adjoins: [Colossus]
    suits: []
    looks:
      - glance: The wind has bared the masons' lodgings, with wooden hinges. The diggers' first **camp** stands abandoned among the columns.
        details: ["**Camp:** Six iron pots, all clean, and a barrow. Each pot, thrown, would draw the Listener for a round."]
        props: {surface: the counters, cover: the columns}
        marks: [ruin, pillar]
  - id: breach
    name: Breach
    zone: The deep waste
    adjoins: [Buried city]
    door: {kind: path, text: barrow run}
    tags: [outdoor, dune]
    looks:
      - glance: A pit has bared a **wall** of six-sided blocks, with a hole knocked in it. Two **stone diggers** crouch there, picks raised.
        details:
          - "**Wall:** It closed the sunken way to the pyramid, and is packed with felt enough to muffle the party. The blocks would go back in an hour."
          - "**Stone diggers:** They were two of <band>. They are warm, and their eyes move."
        props: {cover: the spoil heap}
        marks: [pit, statue, heap]
lair:
  name: Pyramid of the ear
  zone: The deep waste
  tags: [outdoor, dune]
  door: {kind: path, text: sunken way}
  looks:
    - glance: The pyramid is hollow, and curls inward like a shell. **Stone figures** line it, most with a finger to their lips.
      details: ["**Stone figures:** The builders, who walled themselves in with it to stop its ear, and failed. Their felt kept it quiet instead. They give cover."]
      marks: [step-pyramid, statue]
works:
  - from: Great dune
    to: Pyramid of the ear
    cause: "**Booming:** While it lasts, the Listener in <there> cannot pick out footsteps or buckles. Somebody must stay and keep sliding."
    effect: "**Echo:** A boom from <there> fills the shell, and hides any sound less than a struck blade."
  - from: Old fort
    to: Pyramid of the ear
    cause: "**Beating it:** The Listener leaves <there> without fail, and is gone an hour and a half. It comes by way of where <band> live."
    effect: "**Echo of bronze:** The gong at <there> would empty this place for an hour and a half."
lock:
  door: padded gate in a mud-brick wall
  key: Toll keeper's key
  text: Wooden, with pegs for teeth, so that <band> are not afraid to carry it.
  force: A skin of water melts a way through the brick, in silence.
  to: [fort]
  at: [halt]
  found: beside the prisoner's feeding straw
people:
  - {id: scholar, where: fort}
clues:
  - tells: weakness
    at: [caravan]
    text: "**Rubbing:** The builders' plan, taken from the scholar and hung upside down. Small figures push a plug into a great ear, and statues get up."
  - {tells: bargain, at: [halt]}
  - tells: person
    glance: A **notebook** has been pushed under the trough.
    text: "**Notebook:** <scholar> hid it, just before being dragged to <scholar-room>."
rule:
  tested:
    at: [colossus]
    glance: Tethering **chains** hang across the road on posts, a hand apart, all stained grey.
    details: ["**Chains:** They were the diggers' camel lines, and the Listener felt its way through. Passing takes ten minutes with rags, or <check sneak>. Whoever sets them ringing takes <harm serious>, and one metal thing that they carry turns to stone."]
scenes:
  - at: [Dry river]
    glance: Dry **pits** show where <band> first dug for water.
    details: ["**Pits:** One holds their spare picks, bound in leather. They halve the time to close the wall."]
  - at: [Thorn scrub]
    glance: A stray **goat** stands here, turned to stone in mid mouthful.
    details: ["**Goat:** It wore a bell. Its kid, which did not, is alive, and bolts a minute before the Listener comes near."]
  - at: [Rock arch]
    glance: Someone lay here for days after being touched, and has left a **blanket**, stone down one side.
    details: ["**Blanket:** It was Hush's. A stitched label says Clatter. Called by that old name, Hush stops and listens."]
  - at: [Salt pan]
    glance: <band> have dumped their iron **pots** here, well away from home.
    details: ["**Pots:** Six, and clean. Each one thrown would distract the Listener for a round."]
  - at: [Stone forest]
    glance: The stone here has a **grey handprint** on it, worn by centuries.
    details: ["**Grey handprint:** This was a wood when the Listener was brought by, and somebody had hung up wind chimes. If it sleeps, the trees come back."]
brings_band: true
band:
  at: [halt]
  seen: "**<leader>** sits in stockinged feet, looking at the empty places."
  talk: Hears anyone who whispers, and would give much for the two diggers.
  alarm: They wave a rag, and somebody tiptoes to wake those at <halt>.
  orders: {watch: "nothing let past that could clink", sleep: "not to be woken by the humming"}
