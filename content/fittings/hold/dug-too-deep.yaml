occupants: [goblins, kobolds]
was: Every bell in <town> was cast by dwarven founders in <site-name>, an hour up the mountain. One year they stopped their hammers in the middle of an order, barred their deepest gate, and tiptoed away.
wrong: Last month <band> came looking for a home, took the bars for a sign of treasure, and dug on from where the founders had stopped. They broke through a wall that had been built from the other side.
way_in: The road climbs past a row of unfinished bells, turned mouth down and packed with turf.
throughout: Square, level and unlit, in a place that was built to ring. Every hinge is wrapped in rags, and a dropped pin is heard across a hall.
zones:
  The gates: Where the founders left their warnings.
  The halls: Where <band> live, in their socks.
  The deeps: The bell foundry, and what was under it.
routine:
  - <band> have wrapped what metal they can, wince at the rest, and keep away from <breach>. They will not leave while two of their own stand there as stone, and none dares to mend the wall.
  - The Hushed were only brushed by it. They keep to <nest>, and <band> let them come and go, hoping that it will wear off.
  - The Listener stays in <lair>, learning the bells from their patterns, which hum when the town's are rung. Loud ringing elsewhere fetches it 1 time in 6, ten minutes later.
without: [Gate road, Trade hall, Narrow bridge, Cartway, Gem cutter's, Kings' walk, Throne hall, Treasury, Deep gate, Ancestors' hall, Armoury, Brass porter, Rust eater, Ember newt, War goat, Tall man's blade, Light-foot slab, Steam jet, Lodestone, Clockwork beetle, Self-driving piton, Stone ear trumpet, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf]
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone **kings** watch the gateway.
        details: ["**Kings:** The last work done here was to give each a finger, raised to its lips."]
        props: {perch: a king's knee}
        marks: [statue]
  - id: guard
    name: Guardroom
    adjoins: [Great gate]
    size: [small, medium]
    suits: []
    looks:
      - glance: Stone bunks surround a **drum** with dried peas on its skin.
        details: ["**Drum:** The peas dance when the Listener walks, and drift towards it. One person can carry it."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Pillared hall
    adjoins: [Great gate]
    size: [large]
    suits: [watch]
    looks:
      - glance: **Tapestries** have been spread on the floor, among the pillars.
        details: ["**Tapestries:** They give <edge> to sneak. A step off them echoes for ten seconds, and everybody turns to glare."]
        props: {post: a pillar, cover: a pillar}
        marks: [pillars, rug]
  - id: feast
    name: Feast hall
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: The **tankards** on the granite tables have been bedded in straw.
        details: ["**Tankards:** Six, of clean pewter. Each one thrown would distract the Listener for a round."]
        props: {surface: the tables, hearth: the hearth}
        marks: [long-table, hearth]
  - name: Clan house
    adjoins: [Feast hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Two of the **box beds** have been kept empty, for the diggers.
        details: ["**Box beds:** Each has a keepsake. Shown its own, a stone digger answers with the eyes, up for yes and down for no."]
        props: {shelving: the other beds}
        marks: [bunks]
  - id: cell
    name: Hall of grudges
    adjoins: [Pillared hall]
    size: [medium]
    suits: [captives]
    looks:
      - glance: Slates fill the shelves, one for each wrong done to the hold. The last **slate** lies on the lectern.
        details: ["**Slate:** Against whatever is under the foundry, for knocking on the floor. Unpaid."]
        props: {shelving: the shelves, post: the lectern}
        marks: [shelves, lectern]
  - id: wheel
    name: Wheel room
    adjoins: [Pillared hall]
    dead_end: true
    size: [medium, large]
    suits: [store]
    looks:
      - glance: A waterwheel stands in its race, stopped by a **beam** through the spokes.
        details: ["**Beam:** Two people can draw it out. The wheel is wooden, and turns quietly."]
        props: {water: the race, cover: the wheel}
        marks: [wheel, stream]
  - id: patterns
    name: Pattern walk
    facts: [long]
    purpose: passage
    zone: The deeps
    adjoins: [Pillared hall]
    serves: [travel]
    size: [medium, large]
    door: {kind: arch, text: gilded arch}
    looks:
      - glance: Model **bells** hang here, one for each in <town>. Each turns to stone as the Listener learns it.
        details: ["**Bells:** The founders' patterns. Carrying the last three away gains a day."]
        props: {small-things: the little bells}
        marks: [bell]
  - id: forge
    name: Great forge
    heart: false
    adjoins: [Pattern walk]
    size: [large]
    suits: []
    looks:
      - glance: A huge **drop hammer** hangs over an anvil, beside the cold furnace.
        details: ["**Drop hammer:** A lever lets it fall, once (<harm deadly>). The Listener would put its head under it to get at something ringing on the anvil."]
        props: {surface: the anvil, cover: the furnace}
        marks: [anvil, hearth, machinery]
  - id: nest
    name: Mould store
    zone: The deeps
    adjoins: [Great forge]
    size: [medium]
    suits: []
    looks:
      - glance: Clay bell moulds stand about like huts. Ancient **felt** from the digging is pegged over every wall.
        details: ["**Felt:** No sound gets in or out, even of a fight. The Listener could not find anybody here."]
        props: {container: a bell mould}
        marks: [urns]
  - id: breach
    zone: The deeps
    adjoins: [Great forge]
    size: [medium, large]
    purpose: everyday
    door: {kind: open, text: unbarred steel gate}
lair:
  zone: The deeps
  adjoins: [Breach]
  dead_end: true
  looks:
    - glance: The walls are ribbed like a shell, and lined with **stone figures** of a people nobody remembers, most with a finger to their lips.
      details: ["**Stone figures:** They walled themselves in with it to stop its ear, and failed. Their felt kept it quiet instead. They give cover."]
      props: {cover: the stone figures}
      marks: [statue]
works:
  - from: Wheel room
    to: Great forge
    cause: "**Shaft:** It runs under the floors. Once the wheel turns, it lifts and drops the hammer in <there>, every round, until somebody stops it."
    effect: "**Drive shaft:** Worked from <there>, the hammer rings without stopping. The Listener comes at once, and needs ten minutes to turn it all to stone."
  - from: Pattern walk
    to: Hall of the ear
    cause: "**Crack:** It carries their hum to <there>. Muffle them, and the Listener comes to see why."
    effect: "**Crack:** It brings the hum of the bells from <there>. If that stops, the Listener goes to look, and the stopper is unguarded."
lock:
  door: black slate door
  key: Archivist's key
  text: It is made of horn, and so was the only one that <band> cared to use.
  force: It gives to <check force>, and a shelf of slates comes down inside.
  to: [cell]
  at: [hall]
  found: with the sentries, tied to the prisoner's soup straw
people:
  - {id: scholar, where: cell}
rule:
  tested: {at: [forge]}
clues:
  - {tells: weakness, at: [cell], text: "**Rubbing:** The diggers took it from the wall, and only the scholar has understood it. Small figures push a plug into a great ear, and in the next panel statues get up and dance."}
  - {tells: bargain, at: [Clan house]}
scenes:
  - at: [Prentice cell]
    glance: Someone lay here after being touched, and left a **blanket**, stone down one side.
    details: ["**Blanket:** It was Hush's. A stitched label says Clatter. Called by that old name, Hush stops and listens."]
  - at: [Goat stable]
    glance: A **goat** stands here, turned to stone in mid mouthful.
    details: ["**Goat:** It wore a bell. Its kid, which did not, is alive, and bolts a minute before the Listener comes near."]
  - at: [Brewery]
    glance: Fine **ripples** stand on a mug of <drink>.
    details: ["**Ripples:** They point to the Listener, and go flat when it stops to listen. The mug can be carried."]
  - at: [Mushroom farm]
    glance: The diggers' spare **picks** have been laid by here, on the soft earth.
    details: ["**Picks:** They are bound in leather, and work without ringing. They halve the time to close the wall."]
  - at: [travel, meeting]
    glance: <band> held their last council here, in **chalk**.
    details: ["**Chalk:** It runs, LEAVE. NOT WITHOUT THEM. THEN YOU SHUT IT. NO YOU. Below, twice underlined, is GET SOMEBODY ELSE."]
brings_band: true
traps: []
band:
  at: wheel
  seen: "**<leader>** is checking the beam again, on tiptoe."
  talk: "Hears anyone who whispers, and offers to bring back the diggers."
  alarm: "They tug a cord, tied to a toe in <sleep>. In three minutes those there come, in their socks, with clubs."
  orders:
    watch: "nothing let past that could ring or clink"
    sleep: "not to be woken by the humming again"
