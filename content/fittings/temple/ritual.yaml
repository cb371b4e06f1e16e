occupants: [cultists, demons, witches]
was: A shepherd heard something feeling along the inside of the rock, and <site-name> was dug towards it, three hours' walk from <town>. Its priests fed that thing every few years. After the last time they were hanged, and their book was left behind.
wrong: Six days ago <band> read out that book, and called what it names the Guest. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: The pilgrims' road is overgrown. Every spider's web along the last mile has turned red.
throughout: Cut from the living rock, and dimly lit by red lamps. The floors are polished by bare feet, and a low hum carries everywhere.
zones:
  The outer courts: Where pilgrims were washed and lodged, and the thread is dyed.
  The priests' house: Where <band> live, and wait.
  The holy places: Made ready for a visitor.
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped.
  - The Shears came last night, and barricaded themselves in <hostel>. They cannot pass the snares, and <band> need only wait.
without: [Beast pens, Processional way, Scroll room, Bell chamber, Penitents' cell, Altar of sacrifice, Oracle, Treasury, Sacred pool, Lamp moth, Temple monkey, Sacred python, Stone doorkeeper, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Golden <emblem>, Libation bowl, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion]
rooms:
  - name: Pilgrims' porch
    suits: []
    size: [small, medium]
    looks:
      - glance: "Racks stand ready for pilgrims' **shoes**. One shelf is curtained off."
        details: ["**Shoes:** Behind the curtain are those of the victims. One pair belonged to the son of <cutter>, who would spare this victim if brought them."]
        props: {shelving: the shoe racks}
        marks: [shelves]
  - id: court
    name: Forecourt
    adjoins: [Pilgrims' porch]
    suits: []
    looks:
      - glance: "A red **carpet** has been laid for the Guest to walk out on."
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. Two people can roll it up and carry it."]
        props: {surface: the carpet}
        marks: [rug]
    size: [medium]
  - id: hostel
    name: Pilgrims' hostel
    adjoins: [Forecourt]
    suits: []
    size: [medium]
    looks:
      - glance: Small **portraits** stand in a row along the bunks.
        details: ["**Portraits:** The Shears' dead, each with a name. All went to the Guest willingly. Whoever says so aloud has a fight."]
        props: {shelving: the bunks, post: the bunk posts}
        marks: [bunks]
  - id: vats
    name: Washing pool
    adjoins: [Forecourt]
    suits: []
    zone: The outer courts
    looks:
      - glance: "The pilgrims' pool is full of red dye. Wet **skeins** hang on racks beside it."
        details: ["**Skeins:** Wet thread is harmless. It dries in an hour, or a minute by a flame."]
        props: {water: the pool, post: the drying rack, small-things: the dye pots}
        marks: [pool, racks]
    size: [medium, large]
  - id: nave
    name: Nave
    size: [large]
    adjoins: [Forecourt]
    suits: [watch]
    looks:
      - glance: The old **book** is chained to a lectern among the pillars. One page has been torn out.
        details: ["**Book:** It shows the rite. All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
        props: {post: the pillars, cover: the pillars, surface: the lectern}
        marks: [pillars, lectern]
  - id: cells
    name: Priests' cells
    adjoins: [Nave]
    suits: [sleep]
    looks:
      - glance: "Stone beds stand under a **rota** of duties."
        details: ["**Rota:** A name rubbed out leaves a post empty for an hour."]
        marks: [bunks]
        props: {shelving: the ledges, surface: the stone beds}
  - name: Vestry
    adjoins: [Nave]
    suits: [store]
    looks:
      - glance: "Red **hoods** hang in a press."
        details: ["**Hoods:** All at the rite wear one, and nobody may ask who is under it."]
        props: {container: the robe press, shelving: the press shelves, surface: the robe press}
        marks: [wardrobe]
  - id: veils
    name: Hall of veils
    size: [medium]
    adjoins: [Nave]
    suits: []
    looks:
      - glance: Gauze **veils** hang across the way, past a lamp stand.
        details: ["**Veils:** They hide whoever has no light. One torn down and dragged ahead does as well as a broom."]
        props: {cover: the veils, post: the lamp stand}
        marks: [braziers]
  - id: bower
    name: High priest's room
    adjoins: [Hall of veils]
    suits: [captives]
    zone: The holy places
    looks:
      - glance: The best bed in the temple has been given to the victim. A second set of **sheets** lies ready on the desk.
        details: ["**Sheets:** Labelled For Afterwards. Made to think about that, the victim sees that the body is to go on being used, and wavers."]
        props: {surface: the desk, container: the curtained bed, post: the bedposts}
        marks: [great-bed, desk]
  - name: Miracle room
    adjoins: [Hall of veils]
    suits: []
    looks:
      - glance: "Levers crowd round a cold **boiler**."
        details: ["**Boiler:** It takes ten minutes to heat."]
        props: {hearth: the boiler, post: the levers, cover: the boiler}
        marks: [machinery]
  - name: Temple kitchen
    adjoins: [Nave]
    suits: []
    size: [small, medium]
    looks:
      - glance: "A feast for afterwards is laid by the hearth. A half-burnt **draft** has fallen from the kindling."
        details: ["**Draft:** The demand, which asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help <villain>."]
        marks: [hearth, table]
        props: {hearth: the hearth, surface: the table}
lair:
  name: Inner sanctum
  adjoins: [Hall of veils]
  size: [large]
  looks:
    - glance: Red **thread** comes taut out of the mouth of a stone god, who holds a plate laid for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {cover: the god's knees}
      marks: [statue]
works:
  - from: Miracle room
    to: Inner sanctum
    cause: "**Speaking horn:** Words spoken here thunder from the god in <there>, and pass once for the Guest's. With the boiler hot, it breathes steam too."
    effect: "**The god's nostrils:** Pipes lead to <there>. Steam from them would wet the thread, and put off the rite by an hour."
  - from: Washing pool
    to: Hall of veils
    cause: "**Sluice key:** Turned, it sends the pool across the floor of <there>, as was done before feasts. That leaves the nooses wet for an hour."
    effect: "**Floor vents:** Water sent from <there> comes out here. Wet nooses take nothing."
band:
  seen: "**<villain>** has one finger on the thread, like an angler."
  talk: Hears anyone who offers to take the victim's place, and asks to see the wrist.
  alarm: A plucked thread twangs through the temple. Those in <cells> come in a minute, and stand between the party and <lair>.
  orders: {store: the grease kept clean}
people:
  - {id: cutter, where: hostel, at: [hostel]}
clues:
  - {tells: deadline, at: [nave], text: "**Order of service:** The victim is to be washed in six hours, and tied in nine."}
  - {tells: danger, at: [cells], text: "**Torn page:** One of <band> was told to burn it, and read it. Once the thread was cut, and the Guest could neither come nor go. It took four hundred people before a child knotted the ends."}
  - {tells: weakness, at: [Vestry]}
  - {tells: person, text: "**Letter:** <victim> left it, before going in to <victim-room>."}
rule:
  tested: {at: [veils]}
scenes:
  - at: [Side chapel]
    glance: The thread was first tried here. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Turnip, taken. Hen, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Offering stalls]
    glance: A spoiled **spindle** has been left here, in black shavings.
    details: ["**Spindle:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Side chapel, Offering stalls]
    glance: A **star chart** has been weighted down here.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
  - at: [Side chapel, Offering stalls]
    glance: A **birdcage** stands here, with a red bow on the perch and no bird.
    details: ['**Birdcage:** The first trial. One feather came back, and points along the thread to <lair>.']
  - at: [Side chapel, Offering stalls]
    glance: Somebody has begun to **pack** here.
    details: ['**Pack:** It belongs to one of <band> who has had doubts, and would open a door for a promise of safety.']
lock: {at: [nave], found: "on the book's chain, in sight of the watch"}
