name: The bone war
about: A professor is waking fossils with the telegraph current, and the town is built on the biggest.
themes: [frontier]
site: boomtown
tone: wry

creatures:
  - name: Stray fossil
    plural: Stray fossils
    number: 1d3+1
    at: [Bone yard, Livery stable, Blacksmith's, Boot hill]
    level: 1
    role: skirmisher
    size: small
    attack: stone teeth
    look: Hen-sized skeletons, put together wrongly by amateurs.
    wants: [another suck at the wire]
    special: They bite anything copper. They dash from wire to wire, and fall to bits if held for a minute.
    doing: ["<count> **stray fossils** are queueing at a sagging wire.", "<count> **stray fossils** are fighting over a penny."]
    wandering: 1d3+1 **stray fossils**, running down.
  - name: Stone flier
    at: [Boot hill, Spoil road]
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
was: The miners kept finding big stone bones, and used them for doorstops until two professors arrived from rival colleges.
wrong: To be sure of naming the best specimen first, one of them wired it together and ran the telegraph current through it.
now: It worked, and <villain> wants to ride the biggest to Philadelphia, with the batteries on top and the herd wired behind. It is still in the rock, and the town is built on its back. It is noon, and by five it will hold enough charge to last the trip.
hook: <student>, an unpaid assistant, offers <worth 240> of the expedition's plaster money for <goal>, and would like to be mentioned in the paper.
failure: The big one gets up, with the main street along its spine. It is named after the professor.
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
  special: His mount, a fossil, does the fighting, and falls to bits if its trailing wire is led into water. He must stop to rebut any error of Latin or anatomy.
  doing:
    - "**Professor Gannet** is smashing a fossil so that nobody else can have it."
    - "**Professor Gannet** is dictating a footnote from the saddle."
goal:
  name: The induction coil
  value: <worth 180>
  text: Mahogany and brass, and strapped behind his saddle. All the current passes through it, by the wire that he trails. Taking it stops the charging, but leaves the big one half awake. Wired backwards at <batteries>, it puts every bone in town to sleep for another age.
throughout: Copper wire sags from every roof, humming, and plaster dust whitens everything. The ground rises and settles an inch, about once a minute. Business goes on.
way_in: The road climbs onto a long, low hump in the plain. The town is on top, and its street follows the spine.
zones:
  The edge of town: The tail end, where bones are bought, penned and packed.
  Main street: The back, where the shops are open and the current is made.
  The far end: The neck and head, and the two professors' attention.
routine:
  - The town has never had so much trade, and half of it digs for Gannet. It has been promised a smooth ride, and Philadelphia prices for its lots.
  - Gannet lives in the saddle at <lair>, where the diggers bring his meals. Holloway lurks in <blind>, and is holding his dynamite until three, when he thinks that school is out.
without: [Stray goat, Hanging tree, Owner's mansion, Hanged man's boots, Railroad pass, The first nugget, Presentation revolver, Dust devil, Buzzard, Rattlesnake, Sleeve derringer, Set gun, Bear trap, Drunk, Coyote, Deed to a corner lot, Powder house, Saloon, Prospect hole, Sweating dynamite, Poke of gold dust, Field glasses]
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: Crates for two colleges stand at opposite ends of the platform. The agent is measuring a new **kink** in the road.
        details: ["**Kink:** The tip of the tail did it, last night. It twitches at every surge, and the agent has noticed that they are coming closer together."]
        props: {cover: the crates, surface: the platform}
        marks: [shop, crates]
  - id: packing
    name: Packing shed
    zone: The edge of town
    adjoins: [Bone yard, Stage depot]
    dead_end: true
    looks:
      - glance: Plaster bundles are stacked by size, and one **crate** is being kicked from inside.
        details: ["**Crate:** A hatchling, turkey-sized, with a pocket battery. It takes the first face that it sees for its mother's. Grown fossils will not bite towards it."]
        props: {shelving: the stacked bundles, surface: the plastering table}
        marks: [barn, crates]
  - id: blind
    name: Haystack blind
    aka: [Holloway's camp, Tent camp]
    zone: The far end
    adjoins: [Spoil road]
    dead_end: true
    door: {kind: path, text: trail of hay}
    looks:
      - glance: A tent is disguised as a haystack, with a telescope sticking out. A **manuscript** lies on an empty dynamite case.
        details: ["**Manuscript:** The Errors of Gannet, volume four. Each page read aloud to Gannet costs him a round. Six of the pages are right, and those make him charge."]
        props: {cover: the false haystack, surface: the camp table}
        facts: [outdoors]
        marks: [tent]
  - id: pens
    name: Specimen pens
    aka: [Corral]
    zone: The edge of town
    adjoins: [Bone yard, Stage depot]
    looks:
      - glance: Three **skeletons** the size of oxen stand tethered to a telegraph pole. They crop the weeds, which fall through.
        details: ["**Skeletons:** Placid, and already branded. One can be ridden as far as its wire reaches, which is to <lair>. A gunshot stampedes them (<harm serious>, or <save dodge>)."]
        props: {post: the telegraph pole, cover: the fence}
        facts: [outdoors]
        marks: [pen, bones]
  - id: batteries
    name: Battery house
    aka: [Telegraph office]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Twenty glass **cells** fizz on shelves, each as big as a churn. The town's pickles have been tipped out to make them.
        details: ["**Cells:** They boost the telegraph current. Each one smashed delays the waking ten minutes, and splashes for <harm slight>. The third brings Gannet at a gallop, paying out wire. Reversing the coil needs ten left whole."]
        props: {shelving: the battery shelves, small-things: the pickles}
        marks: [shop, machinery]
  - id: boneyard
    name: Bone yard
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Miners' wives bring in doorstops by the barrow. Two **buyers** bid for each, without looking at it.
        details: ["**Buyers:** One for each professor. Either pays <price 5> for any stone that the other seems to want."]
        props: {cover: the heap of bones, container: a barrow}
        facts: [outdoors]
        marks: [yard, bones]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Bone yard, Stage depot]
    looks:
      - glance: A row of stone **plates** has come up along one side of the street. Shoppers hitch their horses to them.
        details: ["**Plates:** Full cover, and a little taller each hour. A live wire makes them clap together (<harm serious> to anyone between)."]
        props: {post: a stone plate, cover: the plates}
        facts: [outdoors]
        marks: [street, rocks]
  - id: road
    name: Spoil road
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: Barrow planks run beside the road, under a thick **cable** on poles.
        details: ["**Cable:** It carries the charge to <lair>. Cutting it deals <harm serious>, and gains the half hour that the diggers need to splice it. Gannet's mount has a day's charge in hand."]
        props: {post: a cable pole, cover: a spoil heap}
        facts: [outdoors]
        marks: [street, rocks]
  - id: school
    name: Schoolhouse
    aka: [Church]
    zone: The far end
    adjoins: [Spoil road]
    dead_end: true
    looks:
      - glance: The town's children are doing sums, and catching their slates as the floor tilts. The **teacher** does not look up.
        details: ["**Teacher:** School runs from seven to four, and stops for no professor. Would allow a nature walk."]
        props: {surface: the desks}
        marks: [house]
  - id: lodgings
    name: Professor's lodgings
    aka: [Hotel]
    zone: Main street
    adjoins: [Main street]
    looks:
      - glance: The landlady is airing a bed that Gannet has not used for a week. A **specimen case** is under it.
        details: ["**Specimen case:** Labelled Coprolites. It holds the diggers' three weeks' pay (<worth rich>), kept back for printing costs."]
        props: {surface: the bed}
        marks: [hall]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The storekeeper has sold all his wire, and all but one pair of **rubber gloves**.
        details: ["**Rubber gloves:** <price 3>. The wearer can pick up a live wire, including the one that Gannet trails."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
lair:
  name: Great dig
  adjoins: [Spoil road]
  looks:
    - glance: An **eye socket** as wide as a wagon has been cleared in the ground. A **trough** stands by, for mixing plaster.
      details:
        - "**Eye socket:** There is a spark at the bottom, getting larger. The lid of rock blinks every third round, and those on it make <save dodge> or fall in."
        - "**Trough:** Full of water. He always rides round it the long way."
      props: {water: the trough, cover: the spoil heap}
      facts: [outdoors]
      marks: [pit, bones]
works:
  - {from: Haystack blind, to: Schoolhouse, cause: "**Plunger:** Under Holloway's cot, and wired to the cellar of <there>.", effect: "**Cellar:** Holloway's dynamite is packed round a vertebra, with a buried wire to <there>. Cut free, it is six sticks (<harm deadly> each)."}
  - {from: Battery house, to: Great dig, cause: "**Telegraph key:** It is spliced into the cable to <there>. Each tap is a twitch.", effect: "**Cable:** A tap of the key in <there> makes the ground here heave. A rider makes <save brace> or is thrown, and the town loses a chimney."}
lock:
  door: gate in a wire fence
  key: Battery key
  text: Gannet fenced the batteries against Holloway. The diggers go in to top them up.
  force: The fence is live (<harm slight> a touch). Dry planks laid over it make a stile in five minutes.
  to: [batteries]
  at: [ganger]
  found: on a string round <ganger>'s neck
traps:
  - name: Live puddle
    at: [Battery house]
    tell: A **puddle** of spilt acid crosses the floor, with a wire in it and a stiff rat.
    trigger: Stepping in it.
    effect: It deals <harm serious>.
    bypass: Walk on the upturned pickle crates, as the diggers do.
  - name: Plaster pit
    at: [Bone yard, Boot hill]
    tell: One **patch** of ground, where the diggers tip their slops, is very white and very level.
    trigger: Walking on it.
    effect: It is wet plaster, waist deep, and sets in ten minutes. Getting out needs <check force>.
    bypass: Throw a stone first.
people:
  - {id: student, name: Miss Pruitt, role: the unpaid assistant, where: packing, seen: "**<student>** is numbering a toe.", text: "Invented the coil, and is thanked in a footnote for carrying it. Can reverse it in a minute, but wants the hatchling carried out of town first."}
  - {id: rival, name: Professor Holloway, role: the rival, where: blind, seen: "**Professor Holloway**, in a false beard over a real one, is taking notes.", text: "Would give a professorship for the coil. Means to dynamite the big one's neck, which is under <school>, and keep the head. Believes that school is out at three."}
  - {id: ganger, role: who speaks for the Diggers, where: pens, seen: "**<ganger>** is mucking out gravel.", text: "Has a house on the left shoulder. Was told that it would be a smooth ride. Hands over the key if convinced that it will not, or paid the wages."}
factions:
  - name: The Holloway Expedition
    creature:
      name: Holloway man
      plural: Holloway men
      number: 1d3+1
      level: 1
      attack: rock hammer
      look: Graduate students, disguised as cowboys out of a book.
      special: They smash any fossil that they cannot carry, and stop fighting to do it.
      doing:
        - <count> **Holloway men** are changing the labels on things.
        - <count> **Holloway men** are watching through a spyglass, from ten feet away.
      wandering: 1d3+1 **Holloway men**, under a horse blanket, claiming to be a horse.
    leader: rival
    wants: Gannet's specimens, or failing that their destruction
    offers: a list of his mistakes
    next_move: They rustle the herd from <pens>.
    views: {The Diggers: They carry rocks for the wrong man.}
    signs:
      - A label has been pasted over another label.
      - A bone has been planted here, made of plaster and cow.
      - A spyglass on a stick is aimed round <cover>.
  - name: The Diggers
    creature:
      name: Digger
      plural: Diggers
      number: 1d6+1
      level: 1
      attack: pick
      look: Townsmen, white with plaster, who have picked up some Latin.
      special: They know which wires are live, and will not cut one while they are owed wages.
      doing:
        - <count> **diggers** are bandaging a thigh bone as long as a bench.
        - <count> **diggers** are working out whose house is on what.
      wandering: 1d6+1 **diggers**, carrying a rib, and calling "Mind your backs".
    leader: ganger
    wants: three weeks' pay, and their houses in one piece
    offers: the run of the wires
    next_move: They rope their furniture down.
    views: {The Holloway Expedition: "Same as ours, with a different hat."}
    signs:
      - A vertebra has been used as a stool.
      - Plaster bandages lie about in heaps.
      - A swear box is labelled For Latin.
rule:
  text: Live wire is strung all over town. Any fossil that it touches does whatever that part used to do, until a minute after the touch. Only the coil can give a charge that lasts.
  taught:
    at: [entrance]
    glance: A stone **tail**, a foot long, lies by a dangling wire.
    details: ["**Tail:** Touched with the wire, it wags. It goes on for a minute afterwards, in a pocket if need be."]
  tested:
    at: [road]
    glance: A stone **jaw** has fallen off a barrow, and gapes across the road. A loose wire swings near it.
    details: ["**Jaw:** It snaps at each touch, and whoever is passing makes <save dodge> or takes <harm serious>. Diggers and schoolchildren hook the wire aside with a dry stick."]
  usable: "**Spare parts:** Legs lie all about, labelled. Thrown against the mount's wire, one kicks (<harm serious>). One that sticks joins in, and it walks in circles."
scenes:
  - at: [Sheriff's office]
    glance: The sheriff has a **skull** in the cell, for biting.
    details: ["**Skull:** Released to anyone who signs for it. Touched with a wire, it bites through a chain, a lock or a saddle strap."]
  - at: [Livery stable]
    glance: The hostler is cutting down a **harness**, to a very odd shape.
    details: ["**Harness:** The spare for Gannet's mount. It shows where the coil is strapped: one buckle, on the left."]
  - at: [Bank]
    glance: The teller is chalking the floor where the **safe** stood yesterday.
    details: ["**Safe:** The hips are under here. The bank will pay <worth modest> to anyone who keeps it from going to Philadelphia."]
  - at: [Blacksmith's]
    glance: The smith is forging an iron **bit** ten feet long.
    details: ["**Bit:** For the big one. The smith has told Gannet that nothing will stop it once it walks, and will tell <ganger> too, if fetched."]
  - at: [Barber's]
    glance: The barber is stitching up a digger, whom a **doorstop** bit.
    details: ["**Doorstop:** It quit when it fell in the wash basin, wire and all. Gannet has paid them both to say nothing."]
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
    glance: A **telegram** is tacked to a crate, to go by stage since the wire is in use.
    text: "**Telegram:** Gannet dictated it at <lair>."
    handout: TO THE ACADEMY. HAVE LARGEST ANIMAL EVER. AM BRINGING IT ON FOOT. TELL HOLLOWAY HE HAS THE HEAD ON THE WRONG END AND I WILL ARGUE IT ANY TIME ANY PLACE WHATEVER ELSE I AM DOING.
  - tells: truth
    at: [packing]
    glance: A **sketch** by <student> shows the town, with a dotted outline under it.
    text: "**Sketch:** The head is at <lair>."
    handout: The bank is on the hips. The Professor says the inhabitants will have a fine view. N.B. the small one fell down when it trod in the trough with its wire trailing. He has told me to leave that out.
  - tells: danger
    at: [school]
    glance: A **dynamite wrapper** lies by the cellar flap.
    text: "**Dynamite wrapper:** From <blind>. A sum on it gives the charge for one vertebra, and ends: fire at three, school out by then? check."
  - tells: person
    at: [batteries]
    glance: A **patent form** has been used to wipe a terminal.
    text: "**Patent form:** For a Reversible Coil. The name of <student> is struck out, and Gannet's put in. He has also struck out Reversible, not knowing how it is done."
rumours:
  - {text: Somebody's doorstop bit them., truth: true}
  - {text: The telegraph has been unreliable since the professor bought all that wire., truth: true}
  - {text: The bones are solid opal inside., truth: false}
  - {text: The two professors once argued for six hours in a burning building., truth: true}
  - {text: Main street has grown a row of plates., truth: true}
  - {text: They ate only plants., truth: false}
countdown:
  - {when: At one, text: "The tail twitches. The ground at <entrance> is now ten feet to the left."}
  - {when: At two, text: "Holloway's men cut the herd loose from <pens>. It tramples whoever is there, and drops in a heap where the wires end."}
  - {when: At three, text: "Holloway pushes the plunger in <blind>. <school> falls in, with the class inside unless warned. The big one is annoyed."}
  - {when: At five, text: "The eye at <lair> looks at the professor, who raises his hat."}
endings:
  - "**Reverse the coil.** All the bones lie down. Unless the hatchling was got away, nobody back east believes a word, and the assistant never gets a post."
  - "**Hand it to Holloway.** Gannet is ruined, and the town stays put. Next spring, something gets up under Denver."
  - "**Let it rise, and steer.** With the telegraph key, the town can be walked to a river. A third of the houses fall off on the way."
