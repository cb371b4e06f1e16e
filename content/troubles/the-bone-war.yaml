name: The bone war
about: A professor is waking fossils with the telegraph current, and the town is built on the biggest.
themes: [frontier]
site: boomtown
tone: wry

creatures:
  - name: Stray fossil
    plural: Stray fossils
    number: 1d3+1
    at: [Livery stable, Blacksmith's, Boot hill]
    level: 1
    role: skirmisher
    size: small
    attack: stone teeth
    look: Hen-sized skeletons, put together wrongly by children.
    wants: [another suck at the wire]
    special: They bite anything copper. They dash from wire to wire, and fall to bits if held for a minute.
    doing: ["<count> **stray fossils** are queueing at a sagging wire.", "<count> **stray fossils** are fighting over a penny."]
    wandering: 1d3+1 **stray fossils**, dashing for the next wire.
  - name: Stone flier
    at: [Boot hill]
    level: 2
    role: skirmisher
    moves: [fly]
    attack: long beak
    look: A kite of bones and bedsheet, on the end of a live wire.
    wants: [fish]
    special: It dives at anything that glitters. Whoever catches its wire, in gloves, can fly it at somebody.
    doing: [A **stone flier** hangs upside down from a wire., A **stone flier** is swallowing a sardine can that keeps falling out.]
    wandering: A **stone flier**, at the end of its wire.
titles: [The Bone War, Thunder in the Rock, The Professor Rides Again]
tags: [dead, beasts]
was: A quarry town of about a hundred and fifty, on a long hump in the plain, with four spurs. It used its big stone bones for doorstops, until two professors came from rival colleges.
wrong: A telegraph wire fell on a doorstop, which bit. <villain> found that with a coil he could put in a charge that lasts. Then he found that the hump is all one animal.
now: He has been charging the big one for three weeks, and means to ride it to Philadelphia. The town, promised a smooth ride and city prices for its lots, is helping. It is noon, and the beast wakes at five. The first thing that its kind do on waking is roll.
hook: <student>, an unpaid assistant, does not trust the professor's sums. She offers <worth 240> of the expedition's plaster money for <goal>, and would like to be mentioned in the paper.
failure: The big one gets up, with the main street along its spine, and has a good roll. It is named after the professor.
villain:
  name: Professor Gannet
  unique: true
  level: 7
  role: brute
  size: large
  armour: light
  attack: stone jaws
  moves: [fast]
  look: Sunburnt and sleepless, in a saddle on something with a great many teeth.
  wants: [priority of publication]
  special: His mount, a fossil, does the fighting, and trails a live wire. He must stop for a round to rebut any new error of Latin or anatomy.
  doing:
    - "**Professor Gannet** is smashing a fossil so that nobody else can have it."
    - "**Professor Gannet** is dictating a footnote from the saddle."
goal:
  name: The induction coil
  value: <worth 180>
  text: Mahogany and brass, and strapped behind his saddle, for fear of Holloway. A long lead runs from it to the skull. Taking it leaves the big one tossing in its sleep. Wired backwards by <student> to any bone of it, with the current on, it draws the charge out.
throughout: Copper wire sags from every roof, humming, and plaster dust whitens everything. The ground rises and settles an inch, about once a minute. Shelves have been given rails, as on a ship.
way_in: The road climbs onto the hump by its thin end, and follows the spine.
zones:
  The edge of town: The tail and haunches, where bones are bought, penned and packed.
  Main street: The back, where the shops are open and the current is made.
  The far end: The neck and head, and the plain beside them.
routine:
  - The quarrymen now dig for Gannet, and are to be paid on arrival. About thirty work by shifts at <lair>, top up the jars in <batteries>, and muck out the herd in <pens>. They will thrash anyone who spoils the trip. Their wives sell bones at <boneyard>, which pays for the groceries.
  - Gannet eats and dozes in the saddle. His rival, Holloway, spies on him from <blind>. The town takes that for harmless, and pretends not to notice, since two professors keep the price of bones up. This morning Holloway had a delivery.
without: [Stray goat, Hanging tree, Owner's mansion, Hanged man's boots, Railroad pass, The first nugget, Presentation revolver, Dust devil, Buzzard, Rattlesnake, Sleeve derringer, Set gun, Bear trap, Drunk, Coyote, Deed to a corner lot, Powder house, Saloon, Prospect hole, Sweating dynamite, Poke of gold dust, Field glasses]
bounds: The back lots can be crossed freely, ducking the wires. Off the road and the paths, the hump's sides are thirty feet of stone scales, which shift at each breath (<check climb>). The diggers watch the rim of their pit, for Holloway.
layout:
  rooms:
    Stage depot: [46, 89]
    boneyard: [49, 75]
    packing: [60, 72, 8, 5]
    pens: [27, 71, 10, 8]
    street: [45, 42, 8, 25]
    batteries: [35, 45, 5, 4]
    lodgings: [53, 45, 8, 6]
    grocery: [53, 59, 7, 5]
    road: [47, 21, 4, 18]
    school: [54, 28, 6, 4]
    blind: [80, 22]
    Great dig: [41, 7, 16, 11]
  ground:
    - {kind: built, over: [21, 40, 56, 30]}
  lines:
    - {kind: cliff, width: 4, through: [[33, 99], [35, 88], [26, 83], [10, 83], [8, 76], [18, 68], [16, 56], [20, 47], [9, 41], [12, 33], [27, 37], [38, 33], [39, 23], [36, 13], [41, 4], [49, 2], [57, 4], [62, 13], [62, 23], [65, 33], [73, 37], [85, 33], [88, 41], [78, 47], [81, 56], [79, 68], [89, 76], [87, 83], [72, 84], [62, 92], [50, 99]]}
    - {kind: trail, through: [blind, [94, 30], [94, 48], [86, 62], packing]}
    - {kind: road, through: [[41, 99], Stage depot]}
  names: {The hump: [77, 78]}
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: "Crates for two colleges are stacked well apart. The **agent** is lettering a board: Next Stop Philadelphia."
        details: ["**Agent:** Unloaded a small case this morning, marked Eggs, which the driver had held on his knees. Holloway's men tiptoed off with it, asking the way to <school>."]
        props: {cover: the crates, surface: the platform}
        marks: [shop, crates]
  - id: boneyard
    name: Bone yard
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Women wheel doorstops to the old stone yard by the road, where a wired leg works the pump. Two **buyers** bid for each load.
        details: ["**Buyers:** One for each professor, so few skeletons stay in one piece. Of the herd from one gully, Gannet got the bodies and Holloway the heads."]
        props: {cover: the heap of bones, container: a barrow}
        facts: [outdoors]
        marks: [bones, heap]
  - id: packing
    name: Packing shed
    zone: The edge of town
    adjoins: [Bone yard]
    looks:
      - glance: Plaster bundles fill the masons' old shed, round a cot. One **crate** is being kicked from inside.
        details: ["**Crate:** A stone egg from under the big one's flank, wired to a pocket battery that will last it a month. It hatches at four, or sooner with a chisel and <check tinker>, which Miss Pruitt dares not risk. The hatchling has a beak and notched plates, and follows the first face that it sees. No fossil will bite or roll near it."]
        props: {shelving: the stacked bundles, surface: the plastering table}
        marks: [barn, crates]
  - id: pens
    name: Specimen pens
    aka: [Corral]
    zone: The edge of town
    adjoins: [Bone yard]
    dead_end: true
    looks:
      - glance: Ox-sized **skeletons** stand wired to a pole in the corral. They crop the weeds, which fall through.
        details: ["**Skeletons:** They haul the quarry carts, wherever there is wire overhead. Their plaster heads are Gannet's guesswork. One can be ridden."]
        props: {post: the telegraph pole, cover: the fence}
        facts: [outdoors]
        marks: [pen]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Bone yard]
    door: {kind: street, text: rutted street}
    looks:
      - glance: Every lot has a Philadelphia price chalked on it. Stone **plates** have come up through the ruts.
        details: ["**Plates:** Full cover, and taller each hour. Each has a notch at the tip, like those on the herd in <pens>. Gannet calls it coincidence."]
        props: {post: a stone plate, cover: the plates}
        facts: [outdoors]
        marks: [street, rocks]
  - id: batteries
    name: Battery house
    aka: [Telegraph office]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The telegraph office is shelved with fizzing **jars**, for which the town gave up its pickles.
        details: ["**Jars:** They feed every wire in town. Smashed, they take the diggers three hours to replace. The big one keeps the charge that it has. A thrown jar deals <harm slight>."]
        props: {shelving: the battery shelves, small-things: the pickles}
        marks: [shop]
  - id: lodgings
    name: Professor's lodgings
    aka: [Hotel]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The landlady is roping down her furniture. She wants somebody to take Gannet's **specimen case** out of her house.
        details: ["**Specimen case:** Labelled Coprolites, which she has looked up, so she will not touch it. It clinks. Inside is the diggers' pay (<worth rich>), kept back for printing costs."]
        props: {surface: the bed}
        marks: [hall]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A wired jaw is grinding the coffee. The storekeeper has one pair of **rubber gloves** left.
        details: ["**Rubber gloves:** <price 3>. Without them, a live wire deals <harm slight>."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: road
    name: Spoil road
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: The quarry road is banked with spoil. A digger with a **whistle** walks up and down, watching a **cable** on poles.
        details: ["**Whistle:** It brings the shift from <lair>. He blows it if the cable is touched, and otherwise lets people by.", "**Cable:** Cut, it is spliced in ten minutes, which puts off the waking by as much."]
        props: {post: a cable pole, cover: a spoil heap}
        facts: [outdoors]
        marks: [street, heap]
  - id: school
    name: Schoolhouse
    aka: [Church]
    zone: The far end
    adjoins: [Spoil road]
    dead_end: false
    looks:
      - glance: Children catch their slates as the floor tilts. The **teacher** has a bandaged hand.
        details: ["**Teacher:** Somebody wired a skull in her desk, so all are kept in until four, or until one owns up. She has let the cellar to Holloway, for specimens, and he has padlocked it."]
        props: {surface: the desks}
        marks: [house]
  - id: blind
    name: Haystack blind
    aka: [Holloway's camp, Tent camp]
    zone: The far end
    dead_end: false
    door: {kind: path, text: trail of hay}
    ways:
      - {to: packing, kind: trail, text: spies' path, note: "It goes round by the plain, out of sight of the street. Holloway's men use it, and search whoever they meet for bones."}
    adjoins: [Schoolhouse]
    looks:
      - glance: A tent is disguised as the only haystack in the county. A **manuscript** lies on the camp table.
        details: ["**Manuscript:** The Errors of Gannet, volume four. Six pages are wrong enough to stop him in a fight."]
        props: {cover: the false haystack, surface: the camp table}
        facts: [outdoors]
        marks: [tent]
lair:
  name: Great dig
  adjoins: [Spoil road]
  dead_end: true
  door: {kind: road, text: cart ramp}
  looks:
    - glance: "The floor of the railed quarry is one beaked **skull**, which **diggers** are sweeping. Plaster is being mixed in a **trough**."
      details:
        - "**Diggers:** They fight for Gannet, unless <ganger> has called them off."
        - "**Skull:** There is a spark down the eye socket, getting larger. It twitches every third round, and those on it make <save dodge> or fall."
        - "**Trough:** Gannet keeps well away from it. If his mount's wire is dragged through the water, the beast stops a minute later."
      props: {water: the trough, cover: the spoil heap}
      facts: [outdoors]
      marks: [yard, pit, trough]
works:
  - {from: Haystack blind, to: Schoolhouse, by: wire, cause: "**Plunger:** Under the cot. Its wire runs to <there>.", effect: "**Cellar:** A wire comes out of it, towards <there>. Inside, six sticks of dynamite (<harm deadly> each) are packed round a neck bone."}
  - {from: Battery house, to: Great dig, by: cable, cause: "**Switch:** Thrown for cleaning, it kills the cable to <there>, and a minute later Gannet's mount. Diggers come to see why in five minutes.", effect: "**Cable:** It brings the current from <there>, for the coil and the mount."}
lock:
  door: gate in a wire fence
  key: Battery key
  text: The fence is against children, and Holloway.
  force: The fence is live (<harm slight> a touch). Dry planks laid over it make a stile in five minutes.
  to: [batteries]
  at: [ganger]
  found: on a string round <ganger>'s neck
traps:
  - name: Plaster pit
    at: [Boot hill]
    tell: One **patch** of ground, where the diggers tip their slops, is very white and very level.
    trigger: Walking on it.
    effect: It is wet plaster, waist deep, and sets in ten minutes. Getting out needs <check force>.
    bypass: Throw a stone first.
people:
  - {id: student, name: Miss Pruitt, role: the unpaid assistant, where: packing, seen: "**<student>** is numbering a toe.", text: "Invented the coil, and is thanked in a footnote for carrying it. Told a town meeting that the herd might be the big one's calves, and was asked where she took her degree. Is barred from the dig."}
  - {id: rival, name: Professor Holloway, role: the rival, where: blind, seen: "**Professor Holloway** wears a false beard over a real one.", text: "Means to blow the big one's head off at three, when school is always out. Would give a professorship for the coil. Parts with nothing unpublished, unless told that it would make Gannet look a fool today."}
  - {id: ganger, role: who speaks for the Diggers, where: pens, seen: "**<ganger>** is mucking out gravel.", text: "Has a house on one hip. Calls off the diggers on learning that Gannet had their pay all along, or that the herd and the big one are the same kind. A hatchling would prove that, or a head that fits."}
factions:
  - name: The Holloway Expedition
    creature:
      name: Holloway man
      plural: Holloway men
      number: 1d3+1
      level: 1
      attack: rock hammer
      look: Graduate students, disguised as cowboys out of a book.
      special: They smash any fossil of Gannet's, and stop fighting to do it.
      doing:
        - <count> **Holloway men** are changing the labels on things.
        - <count> **Holloway men** are taking turns at a spyglass.
      wandering: 1d3+1 **Holloway men**, going for water under a blanket, and claiming to be a horse.
    leader: rival
    wants: Gannet's specimens, or failing that their destruction
    offers: a list of his mistakes
    next_move: They set their watches, and put cotton in their ears.
    views: {The Diggers: They carry rocks for the wrong man.}
    signs:
      - A label has been pasted over another label.
      - A bone has been planted here, made of plaster and cow.
      - A spyglass on a stick is aimed round <cover>.
  - name: The Diggers
    creature:
      name: Digger
      plural: Diggers
      number: 1d4+1
      level: 1
      attack: pick
      look: Quarrymen, white with plaster, who have picked up some Latin.
      special: They wear rubber boots and gloves, and herd their foes into the wires.
      doing:
        - <count> **diggers** are mending a rib.
        - <count> **diggers** are working out whose house is on what.
      wandering: 1d4+1 **diggers**, carrying a rib, and calling "Mind your backs".
    leader: ganger
    wants: three weeks' pay, and their houses in one piece
    offers: a day's work at the dig, payable in Philadelphia
    next_move: They call everybody home for five, so that nobody is left behind.
    views: {The Holloway Expedition: "Same as ours, with a different hat."}
    signs:
      - A vertebra has been used as a stool.
      - Plaster bandages lie about in heaps.
      - A swear box is labelled For Latin.
rule:
  text: A fossil touched by a live wire does whatever that part used to do, until a minute after the touch. A small one starts at once, and the big one needs weeks. The town has strung wire everywhere, and muzzled its doorstops.
  taught:
    at: [entrance]
    glance: A stone **tail** with a brush tied on lies under a dangling wire.
    details: ["**Tail:** Touched with the wire, it wags, and so sweeps the platform. It goes on for a minute, in a pocket if need be."]
  tested:
    at: [road]
    glance: A stone **jaw** gapes in the dust, under a swinging wire.
    details: ["**Jaw:** It fell off a cart. Whoever sneaks by off the ruts makes <save dodge> or takes <harm serious>. A dry stick hooks the wire aside."]
  usable: "**Spare parts:** Legs lie all about, labelled. Thrown against the mount's wire, one kicks (<harm serious>). One that sticks joins in, and the mount walks in circles."
scenes:
  - at: [Sheriff's office]
    glance: The sheriff has a **skull** in the cell, for biting.
    details: ["**Skull:** Released to anyone who signs for it. Touched with a wire, it bites through a chain, a padlock or a saddle strap."]
  - at: [Livery stable]
    glance: The hostler is cutting down a **harness**, to a very odd shape.
    details: ["**Harness:** The spare for Gannet's mount. It shows where the coil is strapped: one buckle, on the left."]
  - at: [Bank]
    glance: The teller is chalking the floor where the **safe** stood yesterday.
    details: ["**Safe:** The bank has lent on every lot, at Philadelphia prices. It would pay <worth modest> to know whether that was wise."]
  - at: [Blacksmith's]
    glance: The smith is forging an iron **bit** ten feet long.
    details: ["**Bit:** For the big one. Gannet has ordered a bit, reins and a flag, and nothing for stopping."]
  - at: [Barber's]
    glance: The barber is stitching up a digger, whom a **doorstop** bit.
    details: ["**Doorstop:** It quit a minute after its wire fell in the wash basin."]
  - at: [Assay office]
    glance: A student has left a **Latin grammar** here, in pawn.
    details: ["**Latin grammar:** Five minutes with it yields three howlers, any of which Gannet would have to correct."]
  - at: [Boot hill]
    glance: The gravedigger has struck **bone** again, and is filling it in.
    details: ["**Bone:** A nerve runs here. One blow of a pick makes the big one flinch, and every rider in town makes <save brace> or is thrown."]
  - at: [Undertaker's]
    glance: The undertaker is hanging **rubber sheeting** over the late lamented.
    details: ["**Rubber sheeting:** In case the current is not particular. A piece thrown over a fossil keeps the wire off it."]
signs:
  faint: [A bone doorstop has been muzzled., "Copper wire is stapled along <ground>, and the pebbles near it twitch.", A crack has been measured and dated in chalk.]
  plain: [A doorstop has chewed through its string and gone., A three-toed footprint has a label tied to it., <small-things> have all slid to one side.]
  strong: [A stone scale has pushed up through <ground>., "Everything rises an inch, and slowly settles.", Something as long as the town clears its throat.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **telegram** is waiting to go by stage, since the wire is in use.
    text: "**Telegram:** Gannet dictated it at <lair>."
    handout: TO THE ACADEMY. HAVE LARGEST ANIMAL EVER. AM BRINGING IT ON FOOT. TELL HOLLOWAY HE HAS THE HEAD ON THE WRONG END AND I WILL ARGUE IT ANY TIME ANY PLACE WHATEVER ELSE I AM DOING.
  - tells: danger
    at: [pens]
    glance: A **howdah** lies in splinters.
    text: "**Howdah:** It was left on overnight. Every morning, when their wire is hooked on, the herd all roll. The professor says that the big one is quite another species: look at the head."
  - tells: truth
    at: [blind]
    glance: Beaked **skulls** serve as stools.
    text: "**Skulls:** Small copies of the one in <lair>. Holloway is saving them for volume five. They fit the necks in <pens>, where he is not allowed."
  - tells: person
    at: [batteries]
    glance: A brass **label** has been used to patch a terminal.
    text: "**Label:** Prised off the coil. It says, Pruitt's Reversible. Gannet could not work out how."
rumours:
  - {text: Somebody's doorstop bit them., truth: true}
  - {text: No telegram has left the town for three weeks., truth: true}
  - {text: The bones are solid opal inside., truth: false}
  - {text: The two professors once argued for six hours in a burning building., truth: true}
  - {text: Main street has grown plates., truth: true}
  - {text: They ate only plants., truth: false}
countdown:
  - {when: At one, text: "The tail twitches, and every crate at <entrance> falls over. The town cheers."}
  - {when: At two, text: "Holloway's men steal the egg from <packing>. If it is still with them at four, it takes Holloway for its mother."}
  - {when: At three, text: "Holloway pushes the plunger in <blind>, without looking. <school> falls in, with whoever is inside. The neck is only chipped."}
  - {when: At five, text: "The eye in <lair> looks at the professor, who raises his hat."}
endings:
  - "**Reverse the coil.** The big one sleeps for another age, and the lots are worth what they were. Without the hatchling, nobody back east believes a word, and Miss Pruitt never gets a post."
  - "**Hand it to Holloway.** Gannet is ruined, and the town has earthquakes for ever. Next spring, something gets up under Denver."
  - "**Let it rise, with the hatchling on its back.** It does not roll, and can be coaxed as far as a river. A third of the houses fall off on the way."
