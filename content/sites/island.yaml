name: Island
about: Beaches, jungle and a smoking peak, a long way from any port.
aka: [isle, islet, desert island, tropical island, treasure island, atoll, cay, archipelago, volcanic island, jungle island, lost island]
around: [lagoon, beach]
themes: [dungeon, manor]
traits: [outdoors]
occupants: [pirates, smugglers, fish-folk, cultists, lizardfolk]

map: overland
motif: island
words: {place: the island, ground: the ground, way: trail, outside: the mainland, folk: islanders}
names: [Last Water, Saint Brannock's Mistake, Gannet Cay, Little Mercy, Turtleback, Farthing Isle]
was:
  - Ships have called at <site-name> for water for two hundred years. Few crews go beyond sight of the boat.
  - The people who carved the stones of <site-name> had cut down every tree before they left. The trees came back.
deserted: No boat has put in for water this year.
throughout: Hot, wet and never out of earshot of the surf. Off the trails it is thorn, creeper and sharp rock, and any journey takes four times as long. Rain at dusk wipes out tracks.
qualifiers: [Little, Great, Far, Bosun's, Gull, Castaway's]

zones:
  - name: The shore
    about: All that most crews see, and where the sea leaves what it has finished with.
    share: 3
    places:
      - name: Landing beach
        aka: [beach, landing, strand, shore]
        adjoins: [Cove]
        serves: [travel]
        purpose: hub
        entrance: true
        must: true
        tags: [outdoor, shore]
        suits: [watch]
        looks:
          - glance: An upturned **longboat** lies above the weed, beside a **mooring post** cut with names.
            details: ["**Longboat:** Sound but for one plank. An hour's work floats it, with eight aboard.", "**Mooring post:** Crews carve their number on landing and again on leaving. The second is always smaller."]
            props: {container: the longboat, post: the mooring post}
            marks: [canoe, post]
            hiding: [under the boat's stern]
          - tone: wry
            glance: A **message** in white stones runs past a boat and a mooring post.
            details: ["**Message:** An old castaway's. It said HELP, and has been amended to NOT YOU. The stones show by moonlight, a mile out."]
            props: {small-things: the white stones, post: the mooring post, cover: the boat}
            marks: [canoe, post]
            hiding: [in the sand by the post]
      - name: Cove
        aka: [bay, inlet, anchorage, harbour]
        door: {kind: path, text: shore path}
        adjoins: [Landing beach]
        serves: [travel, goods]
        purpose: passage
        suits: [store, watch]
        entrance: true
        tags: [outdoor, shore]
        looks:
          - glance: A **jetty** of lashed spars reaches into green water. A line of **floats** bobs beyond it.
            details: ["**Jetty:** One cut lashing drops the outer half into the sea.", "**Floats:** Each marks a sunken keg. Three hold brandy (<worth modest>); the fourth line is tied to a shark hook, and a shark."]
            props: {water: the shallows, perch: the jetty, post: the spars}
            marks: [jetty, barrels]
            hiding: [under the last plank]
          - glance: Water **casks** stand along a small stone jetty.
            details: ["**Casks:** Six, and tight. Lashed together empty, they carry four people round the coast in two hours."]
            props: {container: the casks, surface: the jetty}
            marks: [jetty, barrels]
            hiding: [in a dry cask]
      - name: Shipwreck
        aka: [wreck, wrecked ship]
        door: {kind: path, text: shore path}
        adjoins: [Turtle beach, Landing beach]
        serves: [goods, rest]
        must: true
        tags: [outdoor, shore]
        suits: [sleep, store]
        looks:
          - glance: A ship lies broken-backed on the rocks, one **mast** still up. Her **cargo** spills from the hull.
            details: ["**Mast:** It hangs by one stay. Cut, it falls along the deck for <harm deadly>.", "**Cargo:** Mostly pulp. An hour's search finds canvas, tar and a hundred feet of cable."]
            props: {container: the hull, perch: the masthead, post: the mast}
            marks: [wreck]
            hiding: [behind the figurehead]
          - glance: The ribs of a ship stand in the sand, around her **bell**.
            details: ["**Bell:** Bronze, a load for two, and heard for a mile. Her insurers pay <worth modest> for it."]
            props: {post: the ribs, cover: the sternpost}
            marks: [wreck]
            hiding: [under the ballast]
      - name: Reef
        aka: [coral reef, shoal]
        door: {kind: path, text: low-tide path}
        adjoins: [Shipwreck, Turtle beach, Landing beach]
        serves: [water, animals]
        dead_end: true
        tags: [outdoor, shore]
        looks:
          - glance: Coral heads stand out of the surf, round a **giant clam**. A row of **stakes** wanders seaward.
            details: ["**Giant clam:** Its pearl is worth <worth rich>. Failing <save dodge>, the hand that takes it is held, and the tide is rising.", "**Stakes:** They mark the boat channel. Moving two would wreck the next arrival."]
            props: {water: the surf, post: the stakes, perch: the coral heads}
            marks: [reef]
            hiding: [in an empty shell]
          - glance: "**Rock pools** glitter among shelves of coral."
            details: ["**Rock pools:** One stone is a fish. Its spines deal <harm serious> to a foot, or venom three darts."]
            props: {water: the rock pools, shelving: the coral shelves}
            marks: [reef]
            hiding: [under a coral shelf]
      - name: Turtle beach
        aka: [nesting beach]
        door: {kind: path, text: shore path}
        adjoins: [Landing beach, Cove]
        serves: [food, animals]
        purpose: passage
        tags: [outdoor, shore]
        suits: [eat]
        looks:
          - glance: Broad **tracks** climb the sand to a row of nests. Empty **shells** lie round a fire pit.
            details: ["**Tracks:** Each ends at eighty eggs, a day's food for six.", "**Shells:** Big as shields, and as good. A crawler under one passes for a turtle after dark."]
            props: {hearth: the fire pit, cover: the shells}
            marks: [turtle, fire]
            hiding: [in an old nest]
          - glance: Among driftwood and rocks lies an old **turtle**, turned over to keep fresh.
            details: ["**Turtle:** Righted, she swims out by the one gap in the surf that a boat could follow."]
            props: {small-things: the bits of driftwood, cover: the rocks}
            marks: [turtle, rocks]
            hiding: [under a shell]
      - name: Mangroves
        aka: [mangrove, creek]
        door: {kind: path, text: muddy shore path}
        adjoins: [Cove, Turtle beach, Landing beach]
        serves: [water, growing]
        tags: [outdoor, shore, mouth]
        looks:
          - glance: Arched **roots** stand in a tidal creek. A **canoe** is wedged high among them.
            details: ["**Roots:** Oysters mark high water, a foot above a tall man's head. It comes in six hours.", "**Canoe:** It seats three, and has a bundle of fish spears tied under the thwart."]
            props: {post: the roots, water: the creek, container: the canoe}
            marks: [mangroves, canoe]
            hiding: [in a fork of the roots]
          - glance: A wicker **fish trap** spans the creek between mangrove roots.
            details: ["**Fish trap:** Easy to swim into. Getting out needs a knife, or <check force>. It holds supper."]
            props: {container: the fish trap, water: the creek, post: the roots}
            marks: [mangroves]
            hiding: [in the canoe]
      - name: Bird cliffs
        aka: [cliffs, sea cliff, headland]
        adjoins: [Turtle beach, Cove, Landing beach]
        serves: [view, animals]
        dead_end: true
        door: {kind: trail, text: egg gatherers' track}
        tags: [outdoor, shore]
        suits: [watch]
        looks:
          - glance: Screaming **seabirds** pack the ledges. An egg-gatherer's **rope** hangs from a stake.
            details: ["**Seabirds:** They all rise when a boat rounds the point, ten minutes before it can land.", "**Rope:** Chafed nearly through, forty feet down. It bears one person, without armour."]
            props: {shelving: the ledges, post: the stake, perch: the cliff top}
            marks: [cliff, nest]
            hiding: [in a burrow]
          - glance: A **blowhole** booms among boulders and nesting gulls on the cliff top.
            details: ["**Blowhole:** Every seventh wave throws whatever is over it thirty feet up (<harm serious>)."]
            props: {cover: the boulders, perch: the cliff top}
            marks: [cliff, nest]
            hiding: [under a nest]
  - name: The jungle
    about: Where the fresh water is, and so where everyone who stayed has built.
    share: 4
    places:
      - name: Spring
        aka: [watering place, fresh water]
        adjoins: [Landing beach, Cove, Palm grove]
        serves: [water, meeting]
        purpose: hub
        door: {kind: path, text: cask rollers' path}
        must: true
        tags: [outdoor, source, wood]
        suits: [eat]
        looks:
          - glance: Sweet water runs down a **bamboo spout** into a rock basin. A **bottle** hangs from a tree.
            details: ["**Bamboo spout:** Turned aside, it leaves the basin dry in an hour. There is no better water on the island.", "**Bottle:** Sailors' post: nine letters, each worth <worth trifle> at its address."]
            props: {water: the basin, post: the tree}
            marks: [spring]
            hiding: [behind the spout]
          - glance: "**Mud** surrounds a spring among flat rocks."
            details: ["**Mud:** Everything drinks here. Ten minutes' study gives the number of each kind of foot on the island."]
            props: {water: the spring, surface: the flat rocks}
            marks: [spring]
            hiding: [under the basin's lip]
      - name: Castaway's hut
        aka: [hut, shelter, castaway camp]
        suits: [sleep, eat, captives]
        adjoins: [Palm grove, Spring]
        serves: [rest, records]
        dead_end: true
        door: {kind: path, text: shell-edged path}
        tags: [outdoor, wood]
        looks:
          - tone: wry
            glance: A driftwood hut has a **calendar** on its post, and a **coconut** seated at its table.
            details: ["**Calendar:** Eleven years of notches, with days off for illness.", "**Coconut:** Its hat is a folded chart, which shows every trail that is not hidden. The castaway, long dead, left it everything."]
            props: {surface: the table, post: the post, container: the hut}
            marks: [hut, fire]
            hiding: [in the thatch]
          - glance: A goatskin **umbrella** leans on a hut, beside a clay oven.
            details: ["**Umbrella:** It turns sun, darts and falling cinders. Its handle is a sword."]
            props: {hearth: the oven, container: the hut}
            marks: [hut, fire]
            hiding: [under the hearth]
      - name: Stockade
        aka: [fort, blockhouse]
        adjoins: [Spring, Palm grove]
        serves: [goods, rest]
        dead_end: true
        door: {kind: path, text: cutlass-cut path}
        tags: [outdoor]
        suits: [watch, captives, store]
        looks:
          - glance: A log **stockade** crowns a knoll, with a **swivel gun** on its platform.
            details: ["**Stockade:** Built by a crew who had stopped trusting their captain. It has loopholes, and six can hold it against thirty.", "**Swivel gun:** Loaded with nails, for one shot: <harm serious> to everything on the slope."]
            props: {cover: the stockade, perch: the platform, post: the logs}
            marks: [palisade, lookout]
            hiding: [under the platform]
          - glance: A **flagpole** rises from a ring of sharpened logs.
            details: ["**Flagpole:** Its locker holds the colours of four nations, and a plague flag that keeps any ship away."]
            props: {post: the flagpole, cover: the logs}
            marks: [palisade, banner]
            hiding: [in a split log]
      - name: Palm grove
        aka: [palms, coconut grove]
        adjoins: [Spring, Landing beach]
        serves: [growing, food]
        purpose: passage
        common: true
        tags: [outdoor, wood]
        suits: [sleep]
        looks:
          - glance: Tall **palms** lean over heaps of husks. **Gourds** hang under their crowns.
            details: ["**Palms:** A hard kick brings down nuts: <harm slight> to all beneath.", "**Gourds:** They catch sap, which is wine by evening. One gourd puts a sentry to sleep."]
            props: {post: the palms, small-things: the husks, perch: the leaning trunk}
            marks: [grove]
            hiding: [in a heap of husks]
          - glance: One **palm** has been bent to the ground and pegged, among fallen nuts.
            details: ["**Palm:** Released, it throws a load the size of a child a hundred feet."]
            props: {post: the peg, small-things: the nuts}
            marks: [grove]
            hiding: [in a palm's crown]
      - name: Waterfall
        aka: [falls, cascade]
        adjoins: [Old village, Spring]
        serves: [water]
        tags: [outdoor, river]
        looks:
          - glance: A **waterfall** drops sixty feet into a **pool** ringed with boulders.
            details: ["**Waterfall:** A dry ledge behind it hides five. They can see out, but hear nothing.", "**Pool:** Deep enough to jump into on the dark side. The bright side is a foot deep."]
            props: {water: the pool, cover: the boulders}
            marks: [waterfall, pool]
            hiding: [behind the fall]
          - glance: "**Vines** hang beside a thin fall and its pool."
            details: ["**Vines:** The green ones bear a climber. The brown ones are full of ants (<harm slight>)."]
            props: {water: the pool, post: the vines}
            marks: [waterfall, pool]
            hiding: [under a wet stone]
      - name: Rope bridge
        aka: [gorge, ravine]
        adjoins: [Old village, Waterfall, Spring]
        serves: [travel]
        purpose: passage
        tags: [outdoor]
        suits: [watch]
        looks:
          - glance: A **bridge** of plaited vine sags between two **anchor posts**.
            details: ["**Bridge:** Three may cross at once. One person bouncing gives the rest <hindrance>.", "**Anchor posts:** Three axe blows fell either. The bridge then hangs as a ladder to the bottom."]
            props: {post: the anchor posts, perch: the bridge}
            marks: [rope-bridge]
            hiding: [in an anchor knot]
          - glance: A **basket** hangs from a rope across a gorge, by a stout post.
            details: ["**Basket:** It takes two, and a minute's hauling. It can be hauled back from either side."]
            props: {container: the basket, post: the post}
            marks: [rope-bridge]
            hiding: [under the first slat]
      - name: Old village
        aka: [village, deserted village]
        adjoins: [Spring, Palm grove]
        serves: [rest, meeting, growing]
        purpose: passage
        door: {kind: path, text: old coral paving}
        suits: [sleep, store, eat, captives]
        tags: [outdoor, wood]
        looks:
          - glance: Huts on stone platforms surround a **slit drum**. **Gardens** run wild behind them.
            details: ["**Slit drum:** It is heard all over the island. Three beats is the old call to parley.", "**Gardens:** A week's yams for a day's digging. The purple sort are poison until boiled."]
            props: {perch: the platforms, container: the slit drum}
            marks: [huts, garden]
            hiding: [in a yam pit]
          - glance: A **chart** of sticks and shells hangs on a hut, above an earth oven.
            details: ["**Chart:** The sticks are swells. It gives a canoe's course to the nearest land, four days off."]
            props: {hearth: the earth oven, container: the hut}
            marks: [huts]
            hiding: [under a platform]
      - name: Diggings
        aka: [treasure pit, buried treasure]
        adjoins: [Palm grove, Waterfall, Spring]
        serves: [work, burial]
        dead_end: true
        door: {kind: trail, text: blazed trail}
        tags: [outdoor]
        suits: [captives]
        looks:
          - tone: wry
            glance: Forty **holes** surround a dead tree. A **skeleton** lies with one arm pointing.
            details: ["**Holes:** Each is exactly twenty paces from the tree, for somebody's legs.", "**Skeleton:** It has been turned so often that it is on a plank. Under the plank is a box: <worth modest>."]
            props: {container: the deepest hole, post: the dead tree}
            marks: [holes, dead-tree]
            hiding: [in the spoil]
          - glance: A shored **pit** gapes beneath a dead tree and a pulley.
            details: ["**Pit:** It flooded a yard short. An hour's bailing gives ten minutes to dig out a box holding <worth modest>."]
            props: {container: the pit, post: the dead tree}
            marks: [dead-tree, pit]
            hiding: [in the tree's fork]
  - name: The heights
    about: Bare, warm ground, which the first islanders kept for their gods and their chiefs.
    share: 3
    places:
      - name: Stone heads
        aka: [statues, idols, heads]
        adjoins: [Rope bridge, Old village, Spring]
        serves: [worship, travel]
        purpose: hub
        door: {kind: path, text: old coral paving}
        suits: [watch]
        must: true
        tags: [outdoor, hill]
        looks:
          - glance: Seven **stone heads** gaze inland from a terrace. An eighth lies on **rollers**.
            details: ["**Stone heads:** Hollowed for the priests. Words spoken into an ear come out of the mouth, much louder.", "**Rollers:** One wedge holds them. Twelve tons go downhill, dealing <harm deadly>."]
            props: {cover: the stone heads, perch: the terrace, post: the rollers}
            marks: [stone-head]
            hiding: [in a stone ear]
          - glance: A great stone head on a terrace has one **coral eye** left.
            details: ["**Coral eye:** Worth <worth modest>. In the empty socket a watcher can sit unseen."]
            props: {cover: the stone head, surface: the terrace}
            marks: [stone-head]
            hiding: [under a chin]
      - name: Signal hill
        aka: [lookout, beacon, spyglass hill]
        adjoins: [Stone heads]
        serves: [view]
        dead_end: true
        door: {kind: trail, text: goat track}
        tags: [outdoor, hill]
        suits: [watch]
        looks:
          - glance: A **beacon** is stacked ready beside a lookout's seat. A **spyglass** is lashed to a post.
            details: ["**Beacon:** Dry wood below and green above. Its smoke is seen for twenty miles.", "**Spyglass:** It shows any open place on the island, and who is there."]
            props: {post: the post}
            marks: [heap, post]
            hiding: [in the woodpile]
          - glance: A **ship's mirror** swings on a post above a cairn.
            details: ["**Ship's mirror:** On a clear day it signals to the horizon, or blinds one climber."]
            props: {post: the post, cover: the cairn}
            marks: [cairn, post]
            hiding: [under the seat]
      - name: Hot springs
        aka: [vents, geyser]
        adjoins: [Stone heads, Lava field]
        serves: [water, food]
        suits: [eat, sleep]
        tags: [outdoor, hill]
        looks:
          - glance: Steaming **terraces** step downhill, edged with yellow **sulphur**.
            details: ["**Terraces:** An hour in the lowest heals <healing slight>. The highest boils a goat.", "**Sulphur:** A burning lump clears any hut or hollow of everything that breathes."]
            props: {water: the lowest pool, shelving: the terraces}
            marks: [spring]
            hiding: [under the yellow crust]
          - glance: A cooking **net** hangs from a pole in a bubbling pool.
            details: ["**Net:** Swung, it flings scalding water over two people, for <harm slight>."]
            props: {water: the pool, post: the pole}
            marks: [pool]
            hiding: [in the net]
      - name: Lava field
        aka: [lava flow, cinder field]
        adjoins: [Stone heads]
        serves: [travel]
        purpose: passage
        door: {kind: trail, text: line of cairns}
        tags: [outdoor, mountain]
        looks:
          - glance: Ropes of black **crust** lie between cairns. **Glass** glitters in the cracks.
            details: ["**Crust:** It rings where it is thick. Where it thuds, a runner goes through to the knee (<harm serious>).", "**Glass:** Each flake is a razor. A sackful, scattered, stops barefoot pursuit."]
            props: {cover: the cairns, small-things: the flakes of glass}
            marks: [rocks]
            hiding: [in a bubble of rock]
          - glance: Hollow **stone trunks** stand where lava cooled round a grove.
            details: ["**Stone trunks:** Each hides one person upright, and hoots in the wind unless it is occupied."]
            props: {container: the stone trunks, post: the stone trunks}
            marks: [rocks]
            hiding: [under the cairn]
      - name: Volcano
        aka: [crater, caldera, summit]
        adjoins: [Lava field, Hot springs, Stone heads]
        serves: [worship, view]
        dead_end: true
        door: {kind: trail, text: cinder track}
        heart: true
        must: true
        tags: [outdoor, mountain]
        looks:
          - glance: A carved **slab** juts over the crater. **Offerings** are heaped on a ledge below the rim.
            details: ["**Slab:** It pivots. Two people beyond the carved line tip it.", "**Offerings:** They fell short: <worth rich> in shell and gold, thirty feet down, in fumes that need <save endure>."]
            props: {surface: the slab, perch: the rim}
            marks: [volcano, altar]
            hiding: [under the slab]
          - glance: "**Smoke** rolls over an altar on the crater's rim."
            details: ["**Smoke:** It hides everything for one round in three. The ground grumbles just before."]
            props: {surface: the altar, perch: the rim}
            marks: [volcano, altar]
            hiding: [in a cold vent]
      - name: Canoe shrine
        aka: [shrine, temple, high place]
        adjoins: [Stone heads]
        serves: [burial, worship]
        dead_end: true
        door: {kind: path, text: old coral paving}
        heart: true
        tags: [outdoor, hill]
        suits: [store]
        looks:
          - glance: A **war canoe** rests on stone trestles, far above the sea. **Paddles** stand round it.
            details: ["**War canoe:** Built to take dead chiefs to sea. Shoved off, it slides down the trails to the shore in ten minutes, and steers a little.", "**Paddles:** One for each dead chief, inlaid with pearl: <worth modest> in all."]
            props: {container: the war canoe, post: the trestles, small-things: the paddles}
            marks: [canoe]
            hiding: [under the steering oar]
          - glance: A great **conch** lies on an altar among carved posts and the prows of old canoes.
            details: ["**Conch:** It called the island to funerals, and is heard on every beach. A trader pays <worth modest>."]
            props: {surface: the altar, post: the carved posts}
            marks: [stone, post, canoe]
            hiding: [in the prow]

works:
  - from: Signal hill
    to: Landing beach
    cause: "**Signalling:** Any fire or flash here brings a passing trader's boat to <there> next dawn."
    effect: "**Passing ship:** A signal from <there> brings a boat here next dawn. It waits one hour."
  - from: Spring
    to: Mangroves
    cause: "**Outflow:** Whatever is put in the water reaches <there> in ten minutes."
    effect: "**Fresh current:** It comes from <there>, and can be waded up without leaving a track."
  - from: Volcano
    to: Hot springs
    cause: "**Side vent:** Rolling a boulder into it makes <there> erupt, ten minutes later."
    effect: "**Eruption:** If the vent at <there> is stopped, everyone here takes <harm serious>."

doors:
  - {kind: trail, text: goat track}
  - {kind: path, text: overgrown path}
  - {kind: trail, text: pig run}
  - {kind: path, text: coral-chip path}
  - {kind: road, text: old coral paving}
  - {kind: climb, text: rock face hung with roots}
  - {kind: bridge, text: fallen palm}
  - {kind: ford, text: sandy shallows}

secret_doors:
  - Goat prints go into a wall of creeper, and do not come out.
  - Three palms bear the same old blaze. A trail starts where they line up.
  - Land crabs file through a gap in the thorns at dusk.

blocked:
  - trail lost under a landslip
  - path cut by a lava flow

ways_in:
  - The boat rides one long wave through the reef, into calm water.
  - The smoke shows a day before the land does. The captain will come no nearer than a mile.

locks:
  - door: gate in a wall of sharpened logs
    key: Pilot's key
    text: Brass, and lashed to a cork.
    force: Going over the points needs <check climb>, and a slip deals <harm slight>.
    to: [Stockade]
    at: [Shipwreck, Diggings, store]
    found: in the pilot's sea chest, wedged among the timbers
  - door: ship's hatch in a thorn hedge
    key: Boatswain's key
    text: On a lanyard with more knots than it needs. Its owner was alone here, and still locked up.
    force: Cutting through takes an hour, and deals <harm slight>.
    to: [Castaway's hut]
    at: [Signal hill, Bird cliffs, sleep]
    found: among the bones of a castaway, who died watching for a sail

traps:
  - name: Pig pit
    at: [Palm grove, Old village, Castaway's hut, Waterfall]
    corridor: true
    tell: A patch of **fronds**, laid by some hungry crew, has turned brown.
    trigger: Stepping on it.
    effect: Failing <save dodge>, the first in line takes <harm serious> from stakes.
    bypass: Go round, or probe.
  - name: Poison tree
    at: [Turtle beach, Mangroves, Cove, Palm grove]
    corridor: true
    tell: Dead **crabs** ring a shady tree with small green apples.
    trigger: Brushing its leaves.
    effect: The sap deals <harm slight>, and blinds for an hour those failing <save endure>.
    bypass: Keep out of its shade.
  - name: Spring spear
    at: [Stockade, Diggings, Castaway's hut, Signal hill]
    corridor: true
    tell: A **sapling** is bent back, and tied with a sailor's knot.
    trigger: A vine at ankle height.
    effect: Failing <save dodge>, the walker takes <harm serious>.
    bypass: Trip it with a pole.
  - name: Soft sand
    at: [Mangroves, Shipwreck, Turtle beach, Reef]
    corridor: true
    tell: A **hat** lies on a stretch of smooth, wet sand.
    trigger: Walking out to it.
    effect: Failing <save brace>, the walker sinks to the waist, and loses a boot and an hour.
    bypass: Keep to where the weed grows.

vermin:
  - name: Robber crab
    at: [Palm grove, Shipwreck, Cove, Reef, Castaway's hut]
    plural: Robber crabs
    number: 1d4+1
    level: 1
    role: soldier
    size: small
    armour: heavy
    moves: [climb]
    attack: claw
    look: Blue, and a yard across.
    wants: [anything shiny]
    special: Each takes one bright thing and makes for a tree.
    doing: [<count> **robber crabs** are dragging off a kettle., <count> **robber crabs** are opening a coconut.]
    wandering: <count> **robber crabs**, following the smell of food.
  - name: Wild pig
    at: [Old village, Spring, Diggings, Waterfall, Hot springs]
    plural: Wild pigs
    number: 1d4
    level: 2
    role: brute
    attack: tusks
    like: Boar
    look: Lean, black, and descended from ship's stores.
    wants: [fruit]
    special: They still come to a banged bucket.
    doing: [<count> **wild pigs** are rooting in a line., <count> **wild pigs** lie asleep in a heap.]
    wandering: <count> **wild pigs**, at a trot.
  - name: Parrot
    at: [Castaway's hut, Stockade, Rope bridge, Stone heads, Signal hill]
    level: 0
    role: bystander
    size: tiny
    moves: [fly]
    attack: beak
    look: Scarlet, and very old.
    wants: [biscuit]
    special: Fed, it repeats the last thing said in a neighbouring place, in the same voice.
    doing: [A **parrot** is calling the depth in fathoms.]
    wandering: A **parrot**, flying from branch to branch behind.
  - name: Monitor lizard
    at: [Turtle beach, Bird cliffs, Mangroves, Lava field, Hot springs]
    level: 3
    role: brute
    size: large
    moves: [swim]
    attack: foul bite
    look: As long as a canoe, and drooling.
    wants: [carrion, eggs]
    special: It bites once, then follows at a distance for days. A bite washed in the sea does not fester.
    doing: ["A **monitor lizard** lies across the way, tasting the air.", A **monitor lizard** is swallowing a goat.]
    wandering: A **monitor lizard**, a hundred yards back.

loot:
  - {name: Lump of ambergris, at: [Reef, Mangroves, Castaway's hut], value: rich, text: Grey and waxy. Dogs can follow its carrier for a mile.}
  - {name: Black pearls, at: [Castaway's hut, Stockade, Shipwreck], value: modest, text: "Five, in a sock. A jeweller will ask where the bed is."}
  - {name: Captain's sextant, at: [Shipwreck, Signal hill, Stockade], value: modest, text: Engraved to a man whose widow pays double for news.}
  - {name: Bar of ship's silver, at: [Shipwreck, Diggings, Stockade], value: rich, text: "Tarred to look like ballast, and stamped by a crown that wants it back."}
  - {name: Diver's goggles, at: [Reef, Cove, Old village], kind: tool, text: Shaved turtle shell. They show the bottom at forty feet.}
  - {name: Wind cord, at: [Canoe shrine, Old village, Signal hill], kind: tool, text: "Three knots. Each, untied, gives an hour of fair wind."}
  - {name: Feather cloak, at: [Canoe shrine, Volcano], value: rich, text: "Red and yellow, and ruined by one wetting. Anyone born in these seas will hear its wearer out."}
  - {name: Shark-tooth club, at: [Old village, Canoe shrine, Stone heads], kind: tool, text: "It deals <blow serious>, saws through cable, and floats."}
