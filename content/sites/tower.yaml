name: Tower
about: A wizard's tower, with callers kept at the bottom and the real work done at the top.
aka: [school of magic, magic school, wizard school, wizard academy, wizard's tower, wizard tower, mage tower, mage's tower, sorcerer's tower, magician's tower, alchemist's tower, astrologer's tower, spire, arcane tower]
around: [laboratory, observatory]
themes: [dungeon, city]
traits: [indoors, upward]
occupants: [wizards, cultists, demons, witches, goblins, undead]

form: tower
square: 5 ft
building: true
floors:
  - {id: top, name: Top floor}
  - {id: third, name: Third floor}
  - {id: second, name: Second floor}
  - {id: first, name: First floor}
  - {id: ground, name: Ground floor, entry: true}
words: {place: the tower, ground: the floor, way: passage, outside: the world below, folk: apprentices}
names: [the Needle, Ombrey's Folly, the Crooked Finger, Starfast, the Heron Tower, Vane's Retreat]
was:
  - <site-name> was raised by a wizard who added a storey whenever the neighbours became audible.
  - Five magicians have owned <site-name>, each the apprentice of the last. None inherited it peacefully.
deserted: Its last master went out one evening by the roof, and the apprentices did not wait up.
throughout: The stone is faintly warm, and the air tastes of pennies. Candles light as anyone enters a room, and go out a minute after they leave.
qualifiers: [Lesser, Greater, Old, Winter, Second, Master's]

zones:
  - name: The callers' floor
    about: As far as clients and tradesmen were ever let in.
    share: 2
    floor: ground
    places:
      - name: Vestibule
        aka: [entrance hall, porch, hall]
        serves: [travel]
        door: {text: door with a knocker}
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        size: [medium]
        looks:
          - glance: A **brass head** sits on a pedestal. A line of **salt** is let into the floor, under glass.
            details:
              - "**Brass head:** It asks each caller's business, and repeats the answer aloud whenever they act against it."
              - "**Salt:** A summoned thing takes <harm slight> in crossing it, while the glass is whole."
            props: {post: the pedestal}
            hiding: [in the head's mouth]
          - tone: wry
            glance: A barrel of surrendered **staffs** stands by a bench.
            details:
              - "**Staffs:** Rivals had to leave them here. Eleven are sticks. The twelfth is also a stick, but screams if stolen."
            props: {surface: the bench}
            marks: [benches, barrels]
            hiding: [under the bench]
      - name: Waiting room
        aka: [antechamber, consulting room]
        adjoins: [Vestibule]
        serves: [meeting]
        door: {text: door marked WAIT}
        suits: [eat, captives]
        size: [medium]
        looks:
          - glance: A hard bench faces a tall **mirror**. Numbered **pebbles** fill a dish.
            details:
              - "**Mirror:** It runs ten minutes slow, and so shows who was last here."
              - "**Pebbles:** For callers, to take in turn. Each calls out its number when an enemy comes within <range near>."
            props: {surface: the bench, cover: the mirror, small-things: the pebbles}
            marks: [benches]
            hiding: [behind the mirror]
          - tone: wry
            glance: A **price list** hangs over a counter, facing a row of hard chairs.
            details:
              - "**Price list:** Curses, <price 5>. Removal of curses, <price 50>. A footnote admits that running water does it free."
            props: {surface: the counter, cover: the counter}
            marks: [counter]
            hiding: [under the counter]
      - name: Kitchen
        aka: [scullery]
        adjoins: [Vestibule]
        serves: [food]
        door: {text: self-opening door}
        suits: [eat]
        size: [medium]
        looks:
          - glance: A **spoon** stirs a cauldron by itself. A small **salamander** lies in the grate.
            details:
              - "**Spoon:** It stirs whatever it is put in, tirelessly, and would turn a crank."
              - "**Salamander:** It travels in a kettle, and lights anything for a lump of coal."
            props: {container: the cauldron, hearth: the grate}
            marks: [hearth, cauldron]
            hiding: [in the salt box]
          - glance: A white **cupboard** furred with icicles stands between the stove and the table.
            details:
              - "**Cupboard:** It opens on a distant mountainside, through a gap a foot square. Things pushed through stay there."
            props: {surface: the table}
            marks: [table]
            hiding: [under the frost]
      - name: Storeroom
        aka: [store, stores, goods room]
        adjoins: [Kitchen, Vestibule]
        serves: [goods]
        dead_end: true
        door: {text: chalk-marked door}
        common: true
        suits: [store]
        size: [small, medium]
        looks:
          - glance: "**Crates** are stacked on the floor, and one more on the **ceiling**."
            details:
              - "**Crates:** Grave mould, sulphur and forty pounds of newt. The sulphur makes ten minutes of choking smoke."
              - "**Ceiling:** That crate holds lodestones that fall upwards. A pocketful halves any drop."
            props: {container: the crates, cover: the crates}
            marks: [crates]
            hiding: [in the packing straw]
          - glance: Corked **bottles** line the shelves, each labelled with a date.
            details:
              - "**Bottles:** Weather. Uncorked, one fills a room for a minute with fog, hail or a fine June morning."
            props: {small-things: the bottles, shelving: the shelves}
            marks: [shelves]
            hiding: [behind the Februaries]
  - name: The household
    about: Where the apprentices ate, slept and were set to read.
    share: 2
    floor: first
    places:
      - name: Apprentice's room
        aka: [dormitory, apprentices' quarters]
        adjoins: [Library]
        serves: [rest]
        dead_end: true
        door: {text: singed plank door}
        common: true
        purpose: living
        suits: [sleep]
        size: [small, medium]
        looks:
          - glance: A **cot** is crammed under shelves of borrowed books. One **glove** crawls along the floor.
            details:
              - "**Cot:** Under it is a crib of a spell for opening locks. It works once, and opens every buckle nearby as well."
              - "**Glove:** A first attempt at a servant. It fetches small things, one room at a time."
            props: {surface: the cot, shelving: the shelves}
            marks: [bed, shelves]
            hiding: [in the mattress]
          - glance: "**Lines** are chalked five hundred times above the bunks."
            details:
              - "**Lines:** \"I must not say Ashtoveth.\" Said aloud, the name puts out every flame within <range far>."
            props: {shelving: the bunks}
            marks: [bunks]
            hiding: [under the bottom bunk]
      - name: Library
        aka: [book room]
        adjoins: [Vestibule, Dining room]
        serves: [records, meeting]
        door: {kind: arch, text: pointed arch}
        purpose: hub
        suits: [store, watch]
        must: true
        facts: [flammable]
        size: [large]
        looks:
          - glance: Books are chained to sagging **shelves**. One **volume** has pulled its chain out straight.
            details:
              - "**Shelves:** An hour's search answers one question about the tower. The cases topple for <harm serious>."
              - "**Volume:** It strains towards its author's grave, and is worth <worth modest> to a buyer with a strong lectern."
            props: {shelving: the shelves, cover: the shelves}
            marks: [shelves]
            hiding: [behind the almanacs]
          - glance: A blank **folio** lies on a lectern, below bookshelves and a ladder.
            details:
              - "**Folio:** It takes down whatever is said in this room. Torn out, a page goes on doing so for an hour, wherever it is left."
            props: {surface: the lectern, post: the lectern, perch: the ladder}
            marks: [lectern]
            hiding: [in the folio's spine]
      - name: Dining room
        aka: [parlour, supper room]
        adjoins: [Library, Kitchen, Vestibule]
        serves: [food, meeting]
        door: {text: claw-footed door}
        suits: [eat]
        size: [medium]
        looks:
          - glance: A white **cloth** covers the table. One **armchair** has real claws.
            details:
              - "**Cloth:** Shaken out, it serves dinner for four. The food vanishes from the nearest inn, which has noticed."
              - "**Armchair:** It grips its sitter until somebody else says \"You must be going.\""
            props: {surface: the table, cover: the armchair}
            marks: [table, armchairs]
            hiding: [under the cloth]
          - glance: Dark **portraits** hang above the hearth and a table laid for one.
            details:
              - "**Portraits:** The tower's past masters. Each will describe one room, if assured that the others were frauds."
            props: {hearth: the hearth, surface: the table}
            marks: [table, hearth]
            hiding: [behind the third portrait]
      - name: Bath house
        aka: [bathroom, washroom]
        adjoins: [Library]
        serves: [water]
        dead_end: true
        door: {text: dripping door}
        size: [small]
        looks:
          - glance: A small **cloud** drizzles into a copper bath. A block of grey **soap** sits on a stool.
            details:
              - "**Cloud:** It is on a string, and can be led away. Shouted at, it thunders."
              - "**Soap:** It washes off one enchantment, and a layer of skin (<harm slight>)."
            props: {water: the copper bath, container: the copper bath}
            marks: [chairs, tub]
            hiding: [under the bath]
          - glance: A **footprint** of clear glass is set in the floor beside the tub.
            details:
              - "**Footprint:** Spilt invisibility. The dregs in the plughole will do one hand, or one weapon, for a day."
            props: {water: the tub, container: the tub}
            marks: [tub]
            hiding: [down the plughole]
  - name: The collections
    about: What the master gathered, and kept out of the apprentices' reach.
    share: 2
    floor: second
    places:
      - name: Menagerie
        aka: [bestiary, cages, aviary]
        adjoins: [Specimen room, Library]
        serves: [animals]
        dead_end: true
        door: {text: barred door}
        suits: [captives]
        looks:
          - glance: "**Cages** climb the wall. A hooded **cockerel** with a scaly tail sits on a stand."
            details:
              - "**Cages:** The stoutest seems vacant, but its straw is pressed flat and its water is going down. It holds an invisible goat."
              - "**Cockerel:** Unhooded, it stiffens the first to meet its eye for a minute, failing <save stiffen>."
            props: {container: the cages, cover: the cages, post: the stand}
            marks: [cage]
            hiding: [in the seed bin]
          - glance: A **toad** in a velvet cap sits in a cage, by a trough.
            details:
              - "**Toad:** Once a tax assessor. It still croaks when carried near anything valuable."
            props: {water: the trough}
            marks: [cage]
            hiding: [under the toad]
      - name: Specimen room
        aka: [museum, cabinet of curiosities]
        adjoins: [Library]
        serves: [goods, travel]
        door: {text: glass-panelled door}
        purpose: hub
        must: true
        suits: [store, watch]
        size: [medium, large]
        looks:
          - glance: Things float in **jars** along the shelves. A **skeleton** hangs from a stand.
            details:
              - "**Jars:** One holds an eye. Whoever holds its lid sees what it sees, at any distance."
              - "**Skeleton:** It points to any part of the body named, and will show where a described creature is weakest."
            props: {small-things: the jars, shelving: the shelves, post: the stand}
            marks: [shelves]
            hiding: [in the skull]
          - glance: A **ship** pitches in a bottle on a table, among labelled shells and jars.
            details:
              - "**Ship:** The sea is real, and there is a great deal of it. Broken, it floors everyone in the room who fails <save brace>."
            props: {surface: the table, small-things: the shells}
            marks: [table]
            hiding: [under the bottle's cradle]
      - name: Herb room
        aka: [greenhouse, conservatory, herbarium]
        adjoins: [Specimen room, Library]
        serves: [growing]
        door: {text: root-bound door}
        suits: [eat]
        size: [medium]
        looks:
          - glance: "**Mandrakes** grow in pots on a bench, beneath a caged **sunbeam**."
            details:
              - "**Mandrakes:** Pulled, one screams. All in the room with unstopped ears must make <save endure> or drop senseless for a round."
              - "**Sunbeam:** True daylight, good for an hour once taken off its hook."
            props: {surface: the bench}
            marks: [benches]
            hiding: [in a flowerpot]
          - glance: A **bean vine** has throttled its pole among the herb pots, above a water butt.
            details:
              - "**Bean vine:** A watered cutting grows thirty feet in a minute, bears one climber, and dies by nightfall."
            props: {post: the pole, water: the water butt}
            hiding: [among the roots]
      - name: Bedchamber
        aka: [bedroom, wizard's bedroom]
        adjoins: [Specimen room, Library]
        serves: [rest]
        dead_end: true
        door: {text: quilted door}
        purpose: living
        suits: [sleep]
        size: [medium]
        looks:
          - glance: A **bed** floats at shoulder height, tethered to a ring. A **net** hangs over the pillow.
            details:
              - "**Bed:** Untied, it can be pushed anywhere with a load of two people."
              - "**Net:** It catches dreams. Eaten, the one in it reveals what the last sleeper fears."
            props: {surface: the bed, post: the ring}
            marks: [bed]
            hiding: [under the bolster]
          - tone: wry
            glance: Starry **robes** fill a wardrobe, beside a plain bed.
            details:
              - "**Robes:** For clients. The lining has a card of things to say, and gives <edge> at passing for a wizard with anyone but a wizard."
            props: {container: the wardrobe, cover: the wardrobe, surface: the bed}
            marks: [bed, wardrobe]
            hiding: [in the hat]
  - name: The workrooms
    about: Where the magic was made, behind scorched doors.
    share: 2
    floor: third
    places:
      - name: Laboratory
        aka: [alchemy lab, lab, workroom]
        adjoins: [Specimen room]
        serves: [work]
        door: {text: scorched iron door}
        purpose: hub
        suits: [eat, watch]
        must: true
        size: [large]
        looks:
          - tone: wry
            glance: Glass tubing wanders over a workbench and ends above a **thimble**. A **stuffed crocodile** hangs overhead.
            details:
              - "**Thimble:** Eighty years' yield: one drop, which turns gold into lead. The diagram was upside down."
              - "**Stuffed crocodile:** It holds the emergency kit: an antidote, a wet blanket and a will."
            props: {surface: the workbench}
            marks: [workbench]
            hiding: [in the crocodile]
          - glance: Three **flasks** stand on a scorched bench by the furnace.
            details:
              - "**Flasks:** Red heals <healing slight>. Green eats through a lock. Mixed, they deal <harm serious> to the room."
            props: {small-things: the flasks, surface: the bench, hearth: the furnace}
            marks: [benches]
            hiding: [in a cold crucible]
      - name: Workshop
        aka: [golem workshop, modelling room]
        adjoins: [Laboratory]
        serves: [work]
        door: {text: clay-smeared door}
        suits: [store]
        size: [medium]
        looks:
          - glance: A **clay giant** stands finished to the neck. Spare **heads** line a workbench.
            details:
              - "**Clay giant:** It obeys whoever fits a head, for ten minutes, and then cracks."
              - "**Heads:** One is brave, one careful and one strong. They are not labelled, but the faces are good likenesses."
            props: {cover: the clay giant, post: the clay giant, small-things: the heads, surface: the workbench}
            marks: [workbench]
            hiding: [in the clay bin]
          - glance: A half-woven **carpet** strains upward on its loom, among tools and offcuts.
            details:
              - "**Carpet:** It lifts one person ten feet, unravelling as it goes, and lasts three trips."
            props: {post: the loom, cover: the loom}
            hiding: [in the wool basket]
      - name: Scrying room
        aka: [crystal room, mirror room]
        adjoins: [Laboratory]
        serves: [view]
        dead_end: true
        door: {kind: curtain, text: black velvet curtain}
        purpose: refined
        suits: [watch]
        size: [small, medium]
        looks:
          - glance: A **crystal ball** rests on a table, beside a **basin** of ink.
            details:
              - "**Crystal ball:** It shows any room of the tower that the gazer has stood in. A large eye appears there meanwhile."
              - "**Basin:** It shows the doorstep, and ripples when anyone arrives."
            props: {surface: the table}
            marks: [table]
            hiding: [under the ball's stand]
          - glance: Black cloths cover a row of **mirrors**, each on its stand.
            details:
              - "**Mirrors:** Each looks into one adjoining room. Uncovered for more than a minute, it starts to show this one there."
            props: {cover: the mirrors, post: the stand}
            hiding: [behind the smallest mirror]
      - name: Study
        aka: [wizard's study, office]
        adjoins: [Laboratory]
        serves: [records]
        dead_end: true
        door: {text: door marked NO}
        purpose: refined
        suits: [sleep]
        size: [medium]
        looks:
          - glance: A **quill** hovers over a desk. An **hourglass** lies on its side, the sand stopped in mid fall.
            details:
              - "**Quill:** It copies any handwriting, but adds one true sentence of its own."
              - "**Hourglass:** Stood up, it gives its holder one round while all else waits. It works once."
            props: {surface: the desk, cover: the desk}
            marks: [desk]
            hiding: [in a pigeonhole]
          - glance: A **contract** is nailed to the desk, near the hearth.
            details:
              - "**Contract:** An imp owes its bearer one errand, of a minute at most. It comes when the paper is torn, and does exactly what was said."
            props: {surface: the desk, hearth: the hearth}
            marks: [desk, hearth]
            hiding: [under the blotter]
      - name: Warded cell
        adjoins: [Laboratory]
        dead_end: true
        door: {text: lead-lined door}
        gaol: true
        aka: [cell, binding room]
        size: [small]
        suits: [captives]
        looks:
          - glance: A **glass bell** taller than a man hangs from a chain. **Lead sheets** line the walls.
            details:
              - "**Glass bell:** No sound or spell passes through it. It drops at the pull of a pin."
              - "**Lead sheets:** One peels off. Wrapped in it, a cursed thing sleeps."
            props: {container: the glass bell, post: the chain}
            hiding: [behind a lead sheet]
          - glance: Silver **manacles** lie on a stone bench, under walls scribbled with wards.
            details:
              - "**Manacles:** They shrink to fit anything, including smoke, and open only to a sincere apology."
            props: {surface: the stone bench}
            marks: [benches]
            hiding: [under the bench]
  - name: The summit
    about: For work that needs the sky, or is best done far from the front door.
    share: 2
    floor: top
    places:
      - name: Observatory
        aka: [star room, telescope room]
        adjoins: [Laboratory]
        serves: [view]
        door: {text: door painted with stars}
        purpose: hub
        must: true
        heart: true
        suits: [watch]
        size: [large]
        looks:
          - glance: A brass **telescope** is cranked towards a dull red star. **Charts** curl on a table.
            details:
              - "**Telescope:** Its lens is worth <worth rich>, and by day sets fire to whatever it is held over."
              - "**Charts:** They predict the next wandering encounter. Roll it now, and tell the reader."
            props: {cover: the telescope, surface: the table}
            marks: [table, telescope]
            hiding: [in the eyepiece case]
          - glance: Under a starry ceiling, an iron **orrery** sweeps the room at head height.
            details:
              - "**Orrery:** Its planets swing on long arms. Standing fighters must make <save dodge> each round or take <harm slight>. A rider on the moon is carried behind them."
            props: {post: the orrery}
            hiding: [inside the sun]
      - name: Summoning room
        aka: [summoning chamber, ritual chamber, circle room]
        adjoins: [Observatory, Laboratory]
        serves: [worship]
        dead_end: true
        door: {text: silver-bound door}
        heart: true
        suits: [captives]
        looks:
          - glance: A silver **circle** is inlaid before a **lectern**, ringed with candles.
            details:
              - "**Circle:** Whatever stands in it when all five candles are lit cannot leave until one goes out."
              - "**Lectern:** The dismissal is carved on it in large letters, for reading in a hurry. It takes three rounds."
            props: {post: the lectern, small-things: the candles}
            marks: [lectern, circle]
            hiding: [under the lectern]
          - glance: A **door frame** stands by itself on a dais, in a chalk circle between braziers.
            details:
              - "**Door frame:** Whatever goes through comes out of it again one minute later, having noticed nothing."
            props: {perch: the dais, hearth: the braziers}
            marks: [braziers, dais]
            hiding: [on top of the frame]
      - name: Lightning room
        aka: [storm chamber, lightning rod]
        adjoins: [Observatory, Laboratory]
        serves: [work]
        dead_end: true
        door: {text: copper-sheathed door}
        suits: [store]
        size: [medium]
        looks:
          - glance: A **copper rod** comes down among **glass jars** as big as barrels.
            details:
              - "**Copper rod:** It hums a round before each strike (1 in 6, every ten minutes). Touching it then deals <harm deadly>."
              - "**Glass jars:** Two are charged. Broken, one deals <harm serious> to all in metal nearby."
            props: {post: the copper rod, cover: the glass jars}
            marks: [barrels]
            hiding: [behind the jars]
          - glance: Scorched **straps** hang from a slab, below a copper rod.
            details:
              - "**Straps:** A body dead less than a day, strapped here for one strike, sits up and answers three questions."
            props: {surface: the slab, post: the copper rod}
            hiding: [under the slab]
      - name: Roost
        aka: [eyrie, landing loft, rookery]
        adjoins: [Observatory, Laboratory]
        serves: [animals, view]
        dead_end: true
        door: {text: talon-scored door}
        suits: [watch, sleep]
        size: [medium]
        looks:
          - glance: A **perch** as thick as a mast crosses above a litter of bones. A **saddle** hangs on the wall.
            details:
              - "**Perch:** It creaks under any weight. A griffin slept here once. Dropped from its brackets, it deals <harm serious>."
              - "**Saddle:** Worth <worth modest>. It has been up so often that it falls like a feather, with one rider."
            props: {perch: the perch, post: the perch, small-things: the bones}
            marks: [bones]
            hiding: [among the bones]
          - glance: Canvas **wings** hang from a beam, over a huge old nest.
            details:
              - "**Wings:** They glide one person safely down from any height, provided that nobody flaps."
            props: {perch: the beam, post: the beam}
            hiding: [in the harness]

works:
  - from: Library
    to: Laboratory
    cause: "**Book hatch:** Whatever is shut in this cupboard is at once in its twin, in <there>. It takes one person, folded."
    effect: "**Little hatch:** Whatever is shut in its twin, in <there>, arrives here with a ping. It does not send."
  - from: Observatory
    to: Vestibule
    cause: "**Speaking tube:** Words spoken here boom out in <there>, in the voice of the tower's builder."
    effect: "**Brass grating:** It carries every word to <there>, unless stuffed with a rag."
  - from: Study
    to: Menagerie
    cause: "**Ivory knob:** Pulled, it opens every cage in <there>."
    effect: "**Wires:** They run from each latch towards <there>, and can be cut."
  - from: Lightning room
    to: Workshop
    cause: "**Copper lever:** It sends a charge to <there>, where every tool works furiously for a minute."
    effect: "**Copper wire:** When the lever in <there> is thrown, the tools fly about, dealing <harm slight> to all."

doors:
  - {kind: door, text: rune-cut oak door, weight: 4}
  - {kind: arch, text: pointed arch}
secret_doors:
  - A door is drawn on the plaster in charcoal. It opens to a knock.
  - The wall here casts no echo, and can be walked through with the eyes shut.
blocked:
  - doorway turned to solid glass
  - passage shrunk to the size of a mousehole
ways_in:
  - The tower's shadow points at whoever is approaching it.
  - A basket for deliveries stands at the end of a path of scorched turf.
  - Ivy covers the wall, except in a neat ring round each carved rune.
locks:
  - door: sleeping-faced oak door
    key: Silver feather
    text: It makes the face sneeze the bolt back.
    force: Woken and bored with <check talk hard>, it opens to be rid of the speaker.
    to: [Bedchamber, Study, Summoning room]
    at: [Library, Apprentice's room, sleep]
    found: marking a place in a book
  - door: iron door with a wandering keyhole
    key: Key on a leash
    text: It runs after the keyhole by itself.
    force: Cornering and picking it needs <check tinker hard>.
    to: [Warded cell, Menagerie, Storeroom]
    at: [Kitchen, Workshop, store]
    found: tied up by a saucer of oil
traps:
  - name: Falling upwards
    at: [Storeroom, Laboratory, Workshop, Specimen room, Bath house]
    tell: Boot **scuffs** mark the ceiling, over a stain where something was spilt.
    trigger: Stepping beneath them.
    effect: A fall to the ceiling and, a minute later, back, each for <harm slight>.
    bypass: Hug the wall.
    corridor: true
  - name: Reading rune
    at: [Library, Study, Bedchamber, Scrying room]
    tell: A line of very small **writing** crosses the wall, put there for nosy apprentices.
    trigger: Reading it to the end.
    effect: Failing <save resist>, the reader can speak only backwards for an hour.
    bypass: Smudge it, or stop halfway.
  - name: Fire tile
    at: [Summoning room, Study, Lightning room, Warded cell, Specimen room]
    tell: One red **tile** is hot, and bears the master's monogram. The wear on the floor goes round it.
    trigger: A footstep.
    effect: Failing <save dodge>, the walker takes <harm serious>.
    bypass: Step over, or wet it.
    corridor: true
  - name: Shrinking mat
    at: [Vestibule, Waiting room, Kitchen]
    tell: A tiny pedlar's **pack** lies by a mat that says NO HAWKERS.
    trigger: Wiping the feet.
    effect: Failing <save endure>, the victim is six inches tall for ten minutes.
    bypass: Have dirty boots.
vermin:
  - name: Stray spell
    at: [Library, Apprentice's room, Observatory, Summoning room, Roost]
    plural: Stray spells
    number: 1d3
    level: 1
    role: skirmisher
    size: tiny
    moves: [fly]
    attack: spark
    look: A knot of blue handwriting, loose in the air.
    wants: [to be finished]
    special: Shut in a book, one can be let out later as a flash that dazzles for a round.
    doing: [<count> **stray spells** are batting against the wall.]
  - name: Old familiar
    at: [Kitchen, Dining room, Bedchamber, Study]
    level: 1
    role: bystander
    size: tiny
    moves: [climb]
    unique: true
    attack: claws
    look: A grey cat with ink on its paws.
    wants: [a new wizard, fish]
    special: It talks, but answers only one question for each meal.
    doing: ["An **old familiar** is washing, and pretending not to listen."]
  - name: Homunculus
    at: [Workshop, Specimen room, Laboratory, Menagerie]
    level: 1
    role: skirmisher
    being: construct
    size: tiny
    moves: [fly]
    unique: true
    attack: numbing bite
    look: A foot high, with its maker's nose.
    wants: [a name of its own]
    special: Its bite deadens a hand for ten minutes. Named, it changes sides.
    doing: ["A **homunculus** is copying the party's movements, to learn them."]
  - name: Spillage
    at: [Laboratory, Bath house, Herb room]
    level: 3
    role: brute
    size: medium
    moves: [slow, climb]
    unique: true
    attack: caustic touch
    look: Forty years of rinsed flasks, moving as one.
    wants: [more ingredients]
    special: It takes on the effect of any potion thrown into it.
    doing: [A rainbow **spillage** is creeping out of a drain.]
loot:
  - name: Star sapphire
    at: [Bedchamber, Scrying room, Study]
    value: rich
    text: The star in it is a real one, and is missing from the sky.
  - name: Working notebook
    at: [Study, Workshop, Lightning room]
    value: modest
    text: In cipher. Three rival wizards will bid, and two will then try theft.
  - name: Unicorn's horn
    at: [Dining room, Menagerie, Bedchamber]
    value: rich
    text: It is a narwhal's, but sweats near poison all the same.
  - name: Silver astrolabe
    at: [Observatory, Roost, Scrying room]
    value: modest
    text: It gives the right hour and the way north, even underground.
  - name: Phial of dragon's tears
    at: [Bedchamber, Bath house, Herb room]
    value: modest
    text: Still hot. It keeps a bed or a sentry warm for years.
  - name: Stub of door chalk
    at: [Apprentice's room, Summoning room, Library]
    kind: tool
    text: Enough to draw one door, which opens for a minute.
  - name: Obedient rope
    at: [Storeroom, Menagerie, Roost]
    kind: tool
    text: Thirty feet. It ties and unties itself when asked, and knows only one knot.
  - name: Borrowed shadow
    at: [Warded cell, Storeroom, Waiting room]
    kind: cursed
    value: modest
    text: Folded in a box. It attaches to the opener, and acts out what they would rather be doing.
