name: Valley
about: A river followed up from the last farms, through a gorge, to the snow and the pass.
aka: [vale, dale, glen, mountain valley, hidden valley, mountain pass, mountain, highlands, hills, foothills, river valley, uplands, wilderness]
around: [bridge, gorge]
themes: [dungeon, frontier, manor]
traits: [outdoors]
occupants: [giants, orcs, bandits, wolves, dragon, soldiers]

map: overland
motif: valley
words: {place: the valley, ground: the ground, way: trail, outside: the lowlands, folk: shepherds}
names: [Glen Harrow, Coldwater Dale, Ravensgill, Latesun, Wether Gap, Long Sorrel]
was:
  - Sheep have gone up <site-name> every spring for five hundred years, and most have come down.
  - <site-name> was the only way over the mountains, until the road beyond the pass fell.
deserted: The shepherds have driven their flocks down to the lowlands.
throughout: Steep, wet and windy, and colder with each stage. Off the trails it is crag and bog, and any journey takes four times as long. By day, a walker on open ground is seen from the neighbouring places.
qualifiers: [High, Low, Far, Old, Nether, Drover's]

zones:
  - name: The dale
    about: The farmed end, whose people take their herds to the lowlands at the first sign of trouble.
    share: 3
    places:
      - name: Toll bridge
        aka: [bridge, packhorse bridge]
        adjoins: [Drovers' halt]
        serves: [travel]
        purpose: passage
        entrance: true
        must: true
        tags: [outdoor, river]
        suits: [watch]
        looks:
          - glance: A humped **bridge** crosses the river, by a **toll box** on a post.
            details: ["**Bridge:** One mule wide, with a kerb for a parapet. Its crown hides each end from the other.", "**Toll box:** It holds <worth trifle>. A slate says that the toll is on trust, and lists those who were trusted."]
            props: {perch: the bridge, water: the river, post: the post}
            marks: [bridge, hut]
            hiding: [under the arch]
          - glance: A **crowbar** is chained to the bridge's middle stone.
            details: ["**Crowbar:** For invasions. Ten minutes' levering drops the arch, and the person levering."]
            props: {perch: the bridge, water: the river}
            marks: [bridge, hut]
            hiding: [behind a coping stone]
      - name: Drovers' halt
        aka: [drove road, crossroads, camp]
        adjoins: [Toll bridge]
        serves: [travel, meeting, rest]
        purpose: passage
        door: {kind: road, text: green drove road}
        entrance: true
        tags: [outdoor, edge]
        suits: [eat, sleep]
        looks:
          - glance: Three **pines** shelter a trough and a fire ring. **Cattle shoes** litter the grass.
            details: ["**Pines:** Drovers cut their news in the bark. The latest is a sketch of the trails, and shows all that are not hidden.", "**Cattle shoes:** Half moons, with the nails in. A bagful, strewn, lames any pursuit."]
            props: {post: the pines, water: the trough, hearth: the fire ring}
            marks: [trough, fire, pines]
            hiding: [under the trough]
          - glance: A **milestone** stands by a trough, with a hollow in its top.
            details: ["**Milestone:** Drovers leave a coin in it going up, and take it coming down. It holds <worth trifle>."]
            props: {water: the trough}
            marks: [trough, stone]
            hiding: [in a pine's fork]
      - name: Hill farm
        aka: [farm, farmstead, croft]
        adjoins: [Toll bridge, Drovers' halt]
        serves: [food, rest]
        purpose: hub
        door: {kind: lane, text: cart track}
        tags: [outdoor]
        suits: [store, sleep, eat]
        looks:
          - glance: "**Cheeses** ripen on racks beside a low farm. A **hay sledge** points down the field."
            details: ["**Cheeses:** Forty pounds each. One feeds a party for a week, or bowls a person over.", "**Hay sledge:** It takes four to the bottom in a minute, and is stopped by the midden."]
            props: {shelving: the racks, container: the hay sledge, small-things: the cheeses}
            marks: [farm, field]
            hiding: [in the hayrick]
          - glance: A shepherd's **whistle** hangs from a cart in the farmyard.
            details: ["**Whistle:** Any dog that hears it starts rounding things up, people included."]
            props: {container: the cart, post: the cart wheel}
            marks: [farm, field]
            hiding: [under a cheese]
      - name: Water mill
        aka: [mill, sawmill]
        adjoins: [Toll bridge, Hill farm]
        serves: [work, goods]
        dead_end: true
        door: {kind: lane, text: cart track}
        tags: [outdoor, river]
        suits: [store, captives]
        looks:
          - glance: A **wheel** turns beside a small mill, fed by a **trough** on trestles.
            details: ["**Wheel:** A rider is carried up to the trough, or down and under (<harm serious>).", "**Trough:** Knocked askew, it pours the whole stream on anyone beneath."]
            props: {water: the mill race, post: the trestles}
            marks: [mill]
            hiding: [under the millstone]
          - glance: A spare **millstone** stands on edge beside the mill race.
            details: ["**Millstone:** One wedge holds it. It rolls fifty feet, through anything (<harm deadly>)."]
            props: {cover: the millstone, water: the mill race}
            marks: [mill]
            hiding: [behind the wheel]
      - name: Sheepfold
        aka: [fold, pen, pasture]
        adjoins: [Hill farm, Drovers' halt, Toll bridge]
        serves: [animals]
        door: {kind: trail, text: sheep track}
        suits: [sleep]
        must: true
        common: true
        tags: [outdoor]
        looks:
          - glance: A round stone **fold** holds a heap of fleeces and a tub of **red dye**.
            details: ["**Fold:** Chest high, with one gap. A crawl hole at the back is stopped with a slate.", "**Red dye:** It marks whatever it touches for a year, and shows across the valley."]
            props: {container: the fold, cover: the fold}
            marks: [pen]
            hiding: [in a gap in the stones]
          - tone: wry
            glance: A ram's **skull** is set on a rock in the fold.
            details: ["**Skull:** The old champion's. Worn, it does for a helmet, and butts for <blow slight>."]
            props: {perch: the rock, container: the fold}
            marks: [pen]
            hiding: [under the fleeces]
      - name: Terraces
        aka: [orchard, terraced fields]
        adjoins: [Hill farm, Toll bridge]
        serves: [growing]
        dead_end: true
        door: {kind: path, text: walled path}
        tags: [outdoor]
        suits: [eat]
        looks:
          - glance: Apple trees climb the hill on **terraces**. Straw **hives** sit in niches.
            details: ["**Terraces:** Each is six feet high. Jutting stones make a stair, seen only from the side.", "**Hives:** One can be corked, carried and thrown. It scatters any crowd for a minute."]
            props: {post: the apple trees, perch: the terraces}
            marks: [orchard, field]
            hiding: [behind a loose stone]
          - glance: A **scarecrow** in a soldier's coat guards the terraces.
            details: ["**Scarecrow:** From below it is a sentry. The coat has a pass for the frontier in its cuff."]
            props: {post: the scarecrow, perch: the terraces}
            marks: [orchard, field]
            hiding: [under a hive]
      - name: Lime kiln
        aka: [kiln, quarry]
        adjoins: [Drovers' halt, Sheepfold, Toll bridge]
        serves: [work]
        dead_end: true
        door: {kind: path, text: lime-whitened track}
        tags: [outdoor, hill]
        suits: [eat, store]
        looks:
          - glance: A stone **kiln** is built into the bank, beside barrels of **quicklime**.
            details: ["**Kiln:** Its rim is warm to sleep on. Sleepers downwind need <save endure> to wake.", "**Quicklime:** A handful blinds. A barrel, wetted, boils a pond or sets a cart alight."]
            props: {hearth: the kiln, container: the barrels, perch: the rim}
            marks: [kiln, barrels]
            hiding: [in the draw hole]
          - glance: Split **slabs** lie stacked for burning, by a cold kiln.
            details: ["**Slabs:** The lime burners thought one spoilt, by the winged lizard in it. A scholar pays <worth rich>, and it needs two to carry."]
            props: {surface: the slabs, container: the kiln}
            marks: [kiln]
            hiding: [under a barrel]
  - name: The gorge
    about: The hard part of the drove road, where nobody stayed but soldiers, miners and the sick.
    share: 4
    places:
      - name: Waterfall
        aka: [falls, force]
        adjoins: [Narrows]
        serves: [water, travel]
        purpose: passage
        must: true
        tags: [outdoor, river]
        looks:
          - glance: The river drops into a **cauldron** of rock. **Iron rungs** climb through the spray.
            details: ["**Cauldron:** Whatever the river takes circles here for weeks. A pole hooks out a saddlebag with <worth modest>.", "**Iron rungs:** A short cut for those without beasts. Nothing said or screamed on them can be heard."]
            props: {water: the cauldron, post: the iron rungs, perch: the ledge}
            marks: [waterfall, pool]
            hiding: [behind the spray]
          - glance: "**Salmon** leap at a fall, beside a basket on a pole."
            details: ["**Salmon:** The basket catches a meal every ten minutes. Its pole is twelve feet long, and lifts out."]
            props: {water: the pool, post: the pole}
            marks: [waterfall, pool]
            hiding: [under the ledge]
      - name: Narrows
        aka: [gorge, ravine, defile, canyon]
        adjoins: [Drovers' halt, Toll bridge]
        serves: [travel]
        purpose: passage
        must: true
        tags: [outdoor, river]
        suits: [watch]
        looks:
          - glance: A **plank walk** is pinned to the cliff above the torrent. A **tree trunk** is jammed high overhead.
            details: ["**Plank walk:** One cow wide. Any ten feet of it can be kicked loose in a round.", "**Tree trunk:** Left by a flood. It bears three, right above the planks."]
            props: {perch: the plank walk, water: the torrent, post: the iron pins}
            marks: [gorge]
            hiding: [in a bolt hole]
          - glance: A **chockstone** bridges the gorge, over a shelf of rock.
            details: ["**Chockstone:** Herds have crossed it for centuries, and it rocks. Two people with a lever could send it down."]
            props: {surface: the rock shelf}
            marks: [gorge]
            hiding: [behind the driftwood]
      - name: Scree
        aka: [scree slope, rockfall, landslide]
        adjoins: [Narrows, Waterfall]
        serves: [travel]
        purpose: passage
        tags: [outdoor, hill]
        looks:
          - glance: Grey **scree** sweeps down past a **boulder** with a rowan on it.
            details: ["**Scree:** Ten minutes up and one down. Two running abreast start a slide (<harm serious> below).", "**Boulder:** Slides part round it. There is room for five in its lee, and someone's kettle."]
            props: {cover: the boulder, post: the rowan, small-things: the stones}
            marks: [heap, rocks]
            hiding: [under a flat stone]
          - glance: A **wheel** sticks out of the scree, beside a boulder.
            details: ["**Wheel:** The wagon is under it. Two hours' digging reaches lamp oil, blankets and <worth modest>."]
            props: {cover: the boulder, post: the wheel}
            marks: [heap, rocks]
            hiding: [behind the rowan]
      - name: Watchtower
        aka: [tower, ruined tower, beacon]
        adjoins: [Narrows, Scree]
        serves: [view, records]
        dead_end: true
        door: {kind: path, text: soldiers' path}
        tags: [outdoor, hill]
        suits: [watch, captives, store]
        looks:
          - glance: Half a **tower** stands on a spur, with an iron **fire basket** on top.
            details: ["**Tower:** Its steps end twelve feet above the ground. The ladder is in the nettles.", "**Fire basket:** Lit, it is seen in the lowlands. Twenty farmers come to the valley's mouth next day, and wait to hear who won."]
            props: {perch: the tower, cover: the fallen stones}
            marks: [ruin]
            hiding: [in a putlog hole]
          - glance: "**Sighting grooves** are cut in the parapet of a stump of tower."
            details: ["**Sighting grooves:** Each points to a place where the trail can be seen, with the walking time."]
            props: {perch: the parapet, cover: the fallen stones}
            marks: [ruin]
            hiding: [under the beacon]
      - name: Pine wood
        aka: [pines, wood, forest]
        adjoins: [Narrows, Waterfall]
        serves: [growing, work]
        door: {kind: path, text: timber drag}
        tags: [outdoor, wood]
        suits: [sleep]
        looks:
          - glance: A timber **chute** plunges through steep pines. **Resin pots** hang on the trunks.
            details: ["**Chute:** A log or a rider reaches the foot of the wood in a minute. The rider needs <save brace>, or takes <harm serious>.", "**Resin pots:** Each makes three torches that rain cannot put out."]
            props: {post: the pines, container: the chute, small-things: the resin pots}
            marks: [pines]
            hiding: [under the needles]
          - glance: A waist-high **anthill** stands among the pines.
            details: ["**Anthill:** Anything dead is bones by morning. The ants have brought up garnets: <worth trifle> for ten painful minutes."]
            props: {post: the pines}
            marks: [pines]
            hiding: [in a resin pot]
      - name: Old adit
        aka: [mine, prospect, cave]
        adjoins: [Scree, Pine wood, Waterfall]
        serves: [work, goods]
        dead_end: true
        door: {kind: path, text: miners' track}
        tags: [outdoor, hill]
        suits: [store, captives]
        looks:
          - glance: A **sluice box** runs from a caved-in digging. A **claim notice** is nailed to a stake.
            details: ["**Sluice box:** An hour's shovelling yields <worth trifle>, and muddies the river for all downstream to see.", "**Claim notice:** It has lapsed. The digging belongs to the first person who signs."]
            props: {post: the stake, water: the stream}
            marks: [mine]
            hiding: [under the spoil]
          - glance: A **powder keg** sits under a slate, by a caved-in tunnel and its spoil heap.
            details: ["**Powder keg:** Damp outside and good within. It shifts a boulder, or deals <harm deadly>."]
            props: {cover: the spoil heap}
            marks: [mine]
            hiding: [in the sluice]
      - name: Echo cliff
        aka: [cliff, crag, echo]
        adjoins: [Scree, Waterfall]
        serves: [meeting, view]
        tags: [outdoor, hill]
        suits: [watch]
        looks:
          - glance: A curved **cliff** faces a worn stone. A wooden **horn**, ten feet long, rests on a trestle.
            details: ["**Cliff:** From the stone, five voices sound like fifty. A whisper at the cliff's foot is heard there too.", "**Horn:** Made for calling herds. It is heard all over the valley, and any grazing beast comes at a run."]
            props: {post: the trestle}
            marks: [cliff]
            hiding: [in a crack]
          - tone: wry
            glance: A **board** by a boulder lists what may be shouted at the cliff.
            details: ["**Board:** The echo takes nine seconds, and comes from the wrong side. Pursuers always follow it. Remarks about Agnes are forbidden."]
            props: {cover: the boulder, post: the board}
            marks: [cliff]
            hiding: [under the standing place]
      - name: Hot spring
        aka: [spring, baths]
        adjoins: [Pine wood, Waterfall]
        serves: [water, rest]
        dead_end: true
        door: {kind: path, text: pilgrims' path}
        tags: [outdoor]
        suits: [sleep, eat]
        looks:
          - glance: A rock **basin** steams, ringed with abandoned **crutches**.
            details: ["**Basin:** An hour's soak heals <healing slight>. The bather smells of eggs until next day.", "**Crutches:** Turned to stone by the drip. Anything left a month is the same, and one is a very convincing purse."]
            props: {water: the basin, small-things: the crutches, cover: the rocks}
            marks: [spring]
            hiding: [under a crutch]
          - glance: "**Steam** drifts from a spring among warm slabs."
            details: ["**Steam:** It hides all beyond ten feet. No night spent here is cold."]
            props: {water: the spring, surface: the slabs}
            marks: [spring]
            hiding: [in the basin]
  - name: The tops
    about: Summer grazing, old snow, and a pass whose far side has slid away.
    share: 3
    places:
      - name: Pass
        aka: [mountain pass, col, saddle, summit]
        adjoins: [Glacier, Summer huts, Tarn]
        serves: [travel, view]
        door: {kind: trail, text: line of cairns}
        heart: true
        must: true
        tags: [outdoor, mountain, edge]
        looks:
          - glance: A great **cairn** marks the pass, under an overhanging **lip of snow**.
            details: ["**Cairn:** Each traveller adds a stone. It is hollow, with fuel and biscuit for two.", "**Lip of snow:** A shout brings it down 1 time in 3, and a blast always: <harm deadly> to all not behind the cairn."]
            props: {cover: the cairn, perch: the cairn}
            marks: [peak, cairn]
            hiding: [in the cairn]
          - glance: A **chain** runs from post to post across the pass.
            details: ["**Chain:** The gusts come every fourth round. Those not holding on need <save brace>, or go thirty feet."]
            props: {post: the posts, cover: the rocks}
            marks: [peak, cairn]
            hiding: [under a flag]
      - name: Tarn
        aka: [lake, mountain lake]
        adjoins: [Waterfall, Echo cliff]
        serves: [water, travel]
        purpose: hub
        must: true
        tags: [outdoor, lake, source]
        looks:
          - glance: A turf **dam** holds back a black tarn, skinned with **ice**.
            details: ["**Dam:** Miners built it, to scour the hill. Its sluice lifts with one lever.", "**Ice:** White bears a person, and grey a dog. It sings before it breaks."]
            props: {water: the tarn, perch: the dam, post: the sluice lever}
            marks: [pool]
            hiding: [under the sluice]
          - glance: A **sword** seems to stand in a rock, out in the tarn.
            details: ["**Sword:** It is the miners' depth gauge. Swimming out to learn this needs <save endure>, or deals <harm slight>."]
            props: {water: the tarn, perch: the rock}
            marks: [pool]
            hiding: [beneath the ice]
      - name: Summer huts
        aka: [shieling, bothy, shepherd's hut, mountain hut, refuge]
        adjoins: [Tarn]
        serves: [rest, food, animals]
        door: {kind: trail, text: sheep track}
        tags: [outdoor, hill]
        suits: [sleep, eat, captives, store]
        looks:
          - glance: Turf **huts** crouch round a hearth, their roofs held down by **ropes**.
            details: ["**Huts:** The shepherds' summer quarters. The dairy has no window, and bars from outside.", "**Ropes:** Weighted with stones. Cut two, and the next gust takes the roof."]
            props: {hearth: the hearth, cover: the huts, perch: the turf roofs}
            marks: [huts]
            hiding: [under a roof turf]
          - glance: "**Snowshoes** hang on a shepherds' hut, above a stack of peat."
            details: ["**Snowshoes:** Four pairs, for digging out sheep. They cross drifts at a walk."]
            props: {cover: the peat stack, small-things: the snowshoes}
            marks: [hut]
            hiding: [in the peat stack]
      - name: Glacier
        aka: [ice, icefall]
        adjoins: [Tarn]
        serves: [travel]
        purpose: passage
        door: {kind: trail, text: line of cairns}
        tags: [outdoor, mountain]
        looks:
          - glance: Blue ice is split by **crevasses**. A **traveller** lies a yard down in it, perfectly clear.
            details: ["**Crevasses:** Sagging snow marks the hidden ones. A fall deals <harm serious>, and wedges.", "**Traveller:** An hour's chipping reaches his pack: <worth modest>, and a letter to say that he will be late."]
            props: {container: the crevasse, cover: the ice blocks}
            marks: [glacier]
            hiding: [in a melt hole]
          - glance: A **boulder** stands on a stalk of ice, above a melt stream.
            details: ["**Boulder:** A fire or six good blows topple it, towards the sun."]
            props: {cover: the boulder, water: the melt stream}
            marks: [glacier]
            hiding: [under a perched stone]
      - name: Eyrie
        aka: [nest, eagle's nest]
        adjoins: [Glacier, Summer huts, Tarn]
        serves: [animals, view]
        dead_end: true
        door: {kind: trail, text: goat track}
        tags: [outdoor, mountain]
        suits: [watch]
        looks:
          - glance: A **nest** as big as a hayrick juts from the crag, above a litter of **bells**.
            details: ["**Nest:** Woven into it are a crook, a fishing rod and forty feet of good rope.", "**Bells:** From sheep. Crossing them quietly needs <check sneak hard>."]
            props: {container: the nest, perch: the crag, small-things: the bells}
            marks: [nest, cliff]
            hiding: [among the sticks]
          - glance: Two **eggs** lie in a great nest on a ledge.
            details: ["**Eggs:** A falconer pays <worth rich> for one, kept warm. The parents are back in ten minutes, and dive for <harm slight>."]
            props: {container: the nest, perch: the ledge}
            marks: [nest, cliff]
            hiding: [under a fleece]
      - name: Chieftain's barrow
        aka: [barrow, burial mound, tomb]
        adjoins: [Summer huts, Tarn]
        serves: [burial, worship]
        dead_end: true
        heart: true
        tags: [outdoor, hill]
        looks:
          - glance: A stone **seat** tops a long mound, between rows of **horse skulls** on poles.
            details: ["**Seat:** It overlooks the whole valley. Its sitter can be seen from all of it, too.", "**Horse skulls:** They turn in the wind and howl. Horses will not pass them unless blindfolded."]
            props: {post: the poles, cover: the mound}
            marks: [mound, stone]
            hiding: [under the capstone]
          - glance: A **capstone** rocks gently on top of a burial mound.
            details: ["**Capstone:** One hand tilts it, showing a gold cup (<worth rich>). It swings back at once: failing <save dodge>, the arm inside takes <harm serious>."]
            props: {surface: the capstone, cover: the mound}
            marks: [mound, stone]
            hiding: [behind a kerbstone]

works:
  - from: Tarn
    to: Waterfall
    cause: "**Outflow:** Ten minutes' work stops it, and dries <there> for an hour. Then it all comes at once."
    effect: "**Dry spell:** With the outflow stopped at <there>, the pool can be searched: <worth modest>. The flood after deals <harm deadly>."
  - from: Scree
    to: Narrows
    cause: "**Keystone:** Levering out a red boulder sends the slope down a gully into <there>. Crossing it then needs <check climb>."
    effect: "**Gully:** It comes down from <there>. Pebbles rattle out of it whenever anyone is on that slope."
  - from: Watchtower
    to: Toll bridge
    cause: "**Long view:** Everyone at <there> can be counted from here, unless they go by night."
    effect: "**Overlooked:** This place can be seen from <there>, which was built to count whoever crossed."

doors:
  - {kind: trail, text: sheep track}
  - {kind: road, text: green drove road}
  - {kind: path, text: stony path}
  - {kind: path, text: packhorse path}
  - {kind: trail, text: line of cairns}
  - {kind: climb, text: steep gully}
  - {kind: bridge, text: slab bridge}
  - {kind: ford, text: icy shallows}

secret_doors:
  - A sheep walks into the cliff, and appears much higher up.
  - White pebbles are set a stone's throw apart, and show best by moonlight.
  - A dry stream bed behind the junipers has steps cut in it.

blocked:
  - trail carried away by a slide
  - path under old avalanche snow

ways_in:
  - The hills close in, and the sun sets two hours early.
  - The drove road comes up from the lowlands, with more grass on it every mile.

locks:
  - door: gate on a rope bridge
    key: Bridge warden's key
    text: Iron, with the garrison's number on it.
    force: Climbing round it, over the drop, needs <check climb hard>.
    to: [Watchtower]
    at: [Water mill, Hill farm, store]
    found: on a nail, where the last warden left it with the miller
  - door: iron gate between two crags
    key: Shepherd's key
    text: Sewn to a mitten. The gate keeps sheep from falling down things.
    force: Chipping out the hinges takes an hour, and echoes down the valley.
    to: [Old adit]
    at: [Hill farm, Summer huts, Sheepfold, sleep]
    found: in the shepherd's winter coat, behind the door

traps:
  - name: Loose ledge
    at: [Narrows, Echo cliff, Eyrie, Old adit, Waterfall]
    corridor: true
    tell: A **crack** runs along the trail, with grass torn across it.
    trigger: Two people at once.
    effect: Failing <save dodge>, they slide forty feet, for <harm serious>.
    bypass: Go singly, roped.
  - name: Wolf pit
    at: [Sheepfold, Summer huts, Pine wood, Hill farm]
    corridor: true
    tell: Shepherds have tied a dead **lamb** on a pole, over level bracken.
    trigger: Going near it.
    effect: The walker drops twelve feet, for <harm slight>. The sides lean in.
    bypass: Keep to the stones.
  - name: Stone crib
    at: [Watchtower, Narrows, Pass]
    corridor: true
    tell: A **prop** holds up a hurdle full of rocks, left from the border wars.
    trigger: A cord across the trail.
    effect: Failing <save dodge>, all below take <harm serious>.
    bypass: Step over, or pull it from afar.
  - name: Black ice
    at: [Waterfall, Tarn, Glacier, Pass]
    corridor: true
    tell: A **trickle** crosses the rock, and does not move.
    trigger: Walking briskly.
    effect: Failing <save brace>, the walker takes <harm slight> and drops what is held.
    bypass: Scatter grit.

vermin:
  - name: Wild goat
    at: [Scree, Terraces, Echo cliff, Lime kiln, Hot spring]
    plural: Wild goats
    number: 2d4
    level: 1
    role: skirmisher
    moves: [climb]
    attack: horns
    like: Goat
    look: Shaggy, with yellow eyes.
    wants: [salt]
    special: They follow anyone who sweats, and show the way up any cliff.
    doing: [<count> **wild goats** stand on almost nothing., <count> **wild goats** are licking a stone.]
    wandering: <count> **wild goats**, sending down pebbles.
  - name: Mountain cat
    at: [Pine wood, Sheepfold, Old adit, Scree]
    level: 3
    role: skirmisher
    moves: [climb, fast]
    attack: claws
    like: Panther
    look: Tawny, and a third of it tail.
    wants: [a straggler]
    special: It attacks only from behind. A face painted on a hood baffles it.
    doing: ["A **mountain cat** lies along a rock, watching."]
    wandering: A **mountain cat**, seen once.
  - name: Great eagle
    at: [Eyrie, Sheepfold, Pass, Tarn]
    level: 3
    role: skirmisher
    size: large
    moves: [fly]
    attack: talons
    look: Its shadow is twelve feet across.
    wants: [something lamb-sized]
    special: It knocks prey off edges, and ignores anyone lying flat.
    doing: [A **great eagle** is mantling over a dead ewe.]
    wandering: A **great eagle**, circling lower.
  - name: Marmot
    at: [Scree, Summer huts, Chieftain's barrow, Drovers' halt]
    plural: Marmots
    number: 2d6
    level: 0
    role: bystander
    size: tiny
    moves: [burrow]
    attack: bite
    look: Stout, and upright.
    wants: [boot leather]
    special: They whistle once for a thing that flies, and twice for a thing that walks.
    doing: [<count> **marmots** are keeping watch in all directions., <count> **marmots** are eating a strap.]
    wandering: <count> **marmots**, whistling ahead of the party.

loot:
  - {name: Gilded fleece, at: [Old adit, Water mill], value: rich, text: "Left years in the stream, and heavy with gold dust. Shaking it loses a tenth."}
  - {name: Rock crystal, at: [Old adit, Glacier, Lime kiln], value: modest, text: As long as a forearm. It lights tinder in sunshine.}
  - {name: Drover's money belt, at: [Hot spring, Glacier, Eyrie], value: rich, text: "The price of six farms' cattle, with a list of the farms."}
  - {name: Silver bell, at: [Hill farm, Eyrie, Summer huts], value: modest, text: Any flock in the valley follows its carrier.}
  - {name: Snow goggles, at: [Summer huts, Watchtower, Pass], kind: tool, text: Slit horn. No glare or flash dazzles the wearer.}
  - {name: Iron-shod staff, at: [Drovers' halt, Sheepfold, Summer huts, Hot spring], kind: tool, text: "It gives <edge> on ice and scree, and hums before lightning."}
  - {name: Bag of gentian root, at: [Hill farm, Summer huts, Terraces], value: modest, text: "Chewed, it lets a climber go one night without rest."}
  - {name: Red avalanche cord, at: [Watchtower, Summer huts, Pass], kind: tool, text: "A hundred feet, with arrows that point to the wearer."}
