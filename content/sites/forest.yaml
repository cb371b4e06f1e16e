name: Forest
about: Coppice and clearings at the edge, and trees further in that nobody has dared to cut.
aka: [wood, woods, woodland, wildwood, greenwood, deep woods, old forest, dark forest, enchanted forest, pine forest, weald, backwoods, timberland]
around: [sawmill, hut, cottage, grove, glade]
themes: [dungeon, manor]
traits: [outdoors]
occupants: [bandits, fey, wolves, spiders, witches, goblins]

map: overland
motif: forest
words: {place: the forest, ground: the ground, way: trail, outside: open country, folk: woodcutters}
names: [Harrow Chase, Nine Mile Wood, Owlholt, Blackmast, Withershaw, Hob's Covert]
was:
  - <site-name> was set aside for a king's hunting. He came twice.
  - For six hundred years the villages have cut the edge of <site-name>, and it is no smaller.
deserted: The woodcutters keep to their villages now, and burn their fences.
throughout: Green dusk at noon, and black at night. Off the trails, thorn and fallen timber cut sight to ten yards and make every journey four times as long. A horn carries to the neighbouring places.
qualifiers: [Old, Little, Far, Hob's, Crooked, Nether]

zones:
  - name: The eaves
    about: The working edge, where the villages cut, burn and are home by dark.
    share: 3
    places:
      - name: Forest edge
        aka: [edge, treeline, boundary, stile]
        adjoins: [Woodcutters' camp]
        serves: [travel]
        purpose: passage
        entrance: true
        must: true
        tags: [outdoor, edge]
        suits: [watch]
        looks:
          - glance: A stile crosses the boundary bank, by a **notice** on a post. **Staves** lean in a row.
            details: ["**Notice:** The forest law: dead wood may be taken, and a horn must be blown by all who leave the trail. A horn hangs below.", "**Staves:** Ash, and iron-shod, for travellers to borrow and bring back. Seven are left."]
            props: {cover: the boundary bank, post: the post, small-things: the staves}
            marks: [post]
            hiding: [under the stile]
          - tone: wry
            glance: An iron **hoop** hangs from a post by the boundary bank.
            details: ["**Hoop:** Dogs that cannot pass through it are forbidden. It unhooks, and would do as a collar for something larger."]
            props: {post: the post, cover: the boundary bank}
            marks: [post]
            hiding: [in the ditch]
      - name: Woodcutters' camp
        aka: [logging camp, lumber camp, sawpit]
        adjoins: [Forest edge]
        serves: [work, rest]
        purpose: passage
        door: {kind: road, text: rutted timber road}
        entrance: true
        tags: [outdoor]
        suits: [sleep, store]
        looks:
          - glance: A **log stack** looms over a bark hut and a **sawpit**.
            details: ["**Log stack:** Two stakes hold it. Knocked out, they loose <harm deadly> on everything in front.", "**Sawpit:** Six feet deep, and soft with dust. The two-man saw in it fells a tree in twenty minutes."]
            props: {perch: the log stack, container: the sawpit, cover: the log stack}
            marks: [hut, crates]
            hiding: [under the sawdust]
          - glance: A tall **ash** stands notched and wedged, over a bark hut and a chopping block.
            details: ["**Ash:** Three blows fell it, along any line that the striker chooses."]
            props: {surface: the chopping block, post: the ash tree}
            marks: [hut, crates]
            hiding: [between two logs]
      - name: Charcoal clamp
        aka: [charcoal burners, kiln, charcoal camp]
        adjoins: [Coppice, Woodcutters' camp, Forest edge]
        serves: [work]
        dead_end: true
        door: {kind: path, text: sooty track}
        tags: [outdoor]
        suits: [eat, sleep]
        looks:
          - glance: A turf **mound** leaks smoke beside a stack of **sacks**.
            details: ["**Mound:** It burns inside for weeks. A climber goes through for <harm serious>; a pulled turf smokes out the whole clearing.", "**Sacks:** Charcoal. Rubbed on, it hides a face at night and a scent from dogs."]
            props: {cover: the sacks}
            marks: [clamp]
            hiding: [in a charcoal sack]
          - glance: A one-legged **stool** stands by a ring of burnt earth, loose charcoal and a woodpile.
            details: ["**Stool:** It throws a sitter who nods off. A sentry using it is never surprised."]
            props: {hearth: the burnt ring, cover: the woodpile}
            marks: [spot, heap]
            hiding: [under a turf]
      - name: Coppice
        aka: [copse, hazel wood]
        adjoins: [Woodcutters' camp, Forest edge]
        serves: [growing, work]
        door: {kind: path, text: sledge track}
        tags: [outdoor, wood]
        looks:
          - glance: Straight **hazel rods** spring from old stumps. Woven **hurdles** are stacked among them.
            details: ["**Hazel rods:** Ten-foot poles for the cutting. They rattle when anything bigger than a fox moves through.", "**Hurdles:** One stops arrows for two people walking behind it. Four make a pen."]
            props: {cover: the hurdles, surface: the stumps, post: the hazel rods}
            marks: [thicket]
            hiding: [in a hollow stool]
          - glance: Wire **snares** glint among the hazel stumps.
            details: ["**Snares:** A dozen, and two hold hares. Twisted together, the wires would trip a horse."]
            props: {surface: the stumps, small-things: the snares}
            marks: [thicket]
            hiding: [under the hurdles]
      - name: Ford
        aka: [crossing, stream, brook]
        adjoins: [Wayside shrine, Forest edge]
        serves: [travel, water]
        purpose: passage
        tags: [outdoor, river]
        suits: [watch]
        looks:
          - glance: "**Stepping stones** cross a brown stream, below an **alder** hung with drift."
            details: ["**Stepping stones:** The fifth rocks. Those who do not know need <save dodge>, or go in loudly.", "**Alder:** A drowned pedlar's pack is lodged in it: needles and ribbon, <worth trifle>."]
            props: {water: the stream, post: the alder}
            marks: [ford]
            hiding: [under a flat stone]
          - glance: A **cart** is sunk to its axles in the ford.
            details: ["**Cart:** Turned on its side it dams the stream. Righted an hour later, it sends down a wave."]
            props: {container: the cart, water: the ford}
            marks: [ford]
            hiding: [in the bank]
      - name: Wayside shrine
        aka: [shrine, crossroads]
        adjoins: [Forest edge, Woodcutters' camp]
        serves: [worship, travel]
        purpose: passage
        tags: [outdoor]
        suits: [eat]
        looks:
          - glance: A wooden **saint** stands under a shingle hood, above a shelf of **crocks**.
            details: ["**Saint:** Her arm is hinged. Travellers leave it pointing the way that they went, in case they must be looked for.", "**Crocks:** Oatmeal, salt and tinder, for the lost. A day's food for four, to be made good within the year."]
            props: {small-things: the crocks, post: the shrine post}
            marks: [idol]
            hiding: [behind the saint]
          - glance: "**Shoes** are nailed all over a shrine post, above a stone step."
            details: ["**Shoes:** Left by those who got out. One pair has its soles on backwards, and leaves tracks to match."]
            props: {post: the shrine post, surface: the stone step, small-things: the shoes}
            marks: [post]
            hiding: [under the offering shelf]
      - name: Hunting lodge
        aka: [lodge, cabin, forester's cottage]
        adjoins: [Wayside shrine, Forest edge]
        serves: [rest, food, records]
        dead_end: true
        door: {kind: path, text: grassy ride}
        tags: [outdoor]
        suits: [sleep, store, captives]
        looks:
          - glance: "**Antlers** cover the front of a log lodge. A **game larder** stands apart on legs."
            details: ["**Antlers:** They make a ladder to the eaves. One set, of twenty points, is worth <worth modest>.", "**Game larder:** Bear-proof, and pegged from outside. Two hams hang in it."]
            props: {container: the game larder, perch: the porch, post: the larder legs}
            marks: [house]
            hiding: [behind the antlers]
          - glance: A straw **deer** stands by the lodge's porch and fire pit.
            details: ["**Deer:** A target, in a real hide. At dusk it draws the first shot of any ambush."]
            props: {hearth: the fire pit, perch: the porch, cover: the straw deer}
            marks: [house, fire]
            hiding: [under the porch]
  - name: The greenwood
    about: Kept for the crown's deer, and known only to foresters and poachers.
    share: 4
    places:
      - name: Clearing
        aka: [glade, meadow]
        adjoins: [Ford, Wayside shrine, Forest edge]
        serves: [meeting, travel]
        purpose: hub
        must: true
        common: true
        tags: [outdoor]
        suits: [eat, sleep]
        looks:
          - glance: Deep **bracken** surrounds a **stump** as broad as a table.
            details: ["**Bracken:** It hides a crawler completely, except from above, where the wake is plain.", "**Stump:** Hollow, and as loud as a drum. A beat on it is heard at every neighbouring place."]
            props: {surface: the stump, cover: the bracken}
            marks: [clearing]
            hiding: [in the stump]
          - glance: A **salt lick** stands on a post in trampled grass.
            details: ["**Salt lick:** It lifts off. Any grazing beast will follow whoever carries it."]
            props: {post: the post, cover: the long grass}
            marks: [clearing]
            hiding: [under the bracken]
      - name: Fallen giant
        aka: [fallen tree, hollow log]
        suits: [store, sleep]
        adjoins: [Bramble brake, Hanging tree, Clearing]
        serves: [rest]
        tags: [outdoor, wood]
        looks:
          - glance: A fallen **trunk** lies hollow for sixty feet. Its **root plate** stands as high as a house.
            details: ["**Trunk:** A dry crawl, with knotholes to shoot from. Beaten with a club, it deafens all inside.", "**Root plate:** Saw through the trunk, and it slams back over the hole beneath. A pot of coins is caught in it: <worth modest>."]
            props: {container: the hollow trunk, cover: the root plate, perch: the trunk}
            marks: [log]
            hiding: [among the roots]
          - glance: Shelves of **fungus** climb a fallen beech.
            details: ["**Fungus:** A slice carries an ember all day, or stops a wound bleeding."]
            props: {cover: the fallen beech}
            marks: [log, fungi]
            hiding: [under loose bark]
      - name: Beaver dam
        aka: [dam, pond]
        adjoins: [Ford, Clearing]
        serves: [water, animals]
        tags: [outdoor, river]
        looks:
          - glance: A long **dam** holds back a pond, with a **lodge** of sticks in the middle.
            details: ["**Dam:** It bears walkers in single file. One gnawed log keys the whole.", "**Lodge:** Entered by a ten-foot dive. There is air and room for three."]
            props: {water: the pond, perch: the dam, container: the lodge}
            marks: [weir, pool]
            hiding: [in the lodge]
          - glance: Gnawed **stumps** stand like stakes round a dammed pond.
            details: ["**Stumps:** Half hidden by sedge. Running here needs <save dodge>, or deals <harm slight>."]
            props: {water: the pond, post: the stumps}
            marks: [weir, pool]
            hiding: [among the sticks]
      - name: Bee tree
        aka: [honey tree, hive]
        adjoins: [Fallen giant, Beaver dam, Clearing]
        serves: [food, animals]
        dead_end: true
        tags: [outdoor, wood]
        looks:
          - glance: A split lime tree hums with **bees**. **Pegs** climb its trunk.
            details: ["**Bees:** The comb is worth <worth modest>. Thrown, it brings <harm slight> each round on all near it, until they reach smoke or water.", "**Pegs:** Every third has been sawn half through, by the owner of the honey."]
            props: {post: the lime tree}
            marks: [great-tree]
            hiding: [in a low knothole]
          - glance: A **log** hangs on a rope below a wild hive.
            details: ["**Log:** It is there to discourage bears. Drawn back and loosed, it deals <harm serious>."]
            props: {post: the trunk}
            marks: [great-tree]
            hiding: [under the pot]
      - name: High seat
        aka: [hide, deer stand, tree platform]
        adjoins: [Clearing, Hanging tree]
        serves: [view]
        dead_end: true
        door: {kind: path, text: stalkers' path}
        tags: [outdoor, wood]
        suits: [watch]
        looks:
          - glance: A **platform** is lashed high in an oak, over a **ride** cut through the trees.
            details: ["**Platform:** Its ladder pulls up. Archers on it have <edge>, and no way out.", "**Ride:** White stakes mark the range. A ditch along one side cannot be seen into from above."]
            props: {perch: the platform, post: the oak}
            marks: [tree-seat]
            hiding: [under the seat]
          - glance: A **cord** runs from a tree platform off through the bushes.
            details: ["**Cord:** It shakes a branch sixty yards away, to make the quarry look there."]
            props: {perch: the platform, cover: the bushes}
            marks: [tree-seat]
            hiding: [in the ivy]
      - name: Ruined chapel
        aka: [chapel, ruin, hermitage]
        suits: [captives]
        adjoins: [Hanging tree, Clearing]
        serves: [worship, burial, goods]
        dead_end: true
        door: {kind: path, text: sunken way}
        tags: [outdoor]
        looks:
          - glance: A yew grows through a ruined chapel, holding its **bell** in a fork. Rain fills the **font**.
            details: ["**Bell:** Rung, it can be steered by from anywhere in the forest, by anything.", "**Font:** Still holy: three flasks' worth, with tadpoles."]
            props: {post: the yew, cover: the fallen stones}
            marks: [ruin, graves]
            hiding: [under the font]
          - glance: A stone **knight** lies on his tomb among brambles.
            details: ["**Knight:** Poachers have worn his shield smooth as a whetstone. The lid slides, on two bows and a net."]
            props: {container: the tomb, surface: the tomb lid}
            marks: [ruin, graves]
            hiding: [in the ivy]
      - name: Bramble brake
        aka: [thicket, briars, brambles]
        adjoins: [Clearing, Hanging tree]
        serves: [growing]
        tags: [outdoor, wood]
        looks:
          - glance: "**Brambles** stand twice head height, pierced by low **runs**."
            details: ["**Brambles:** Forcing through deals <harm slight>, and leaves cloth for a tracker.", "**Runs:** Badger-made. A crawler without a pack comes out behind anyone waiting at the front."]
            props: {cover: the brambles, container: the largest run}
            marks: [thicket]
            hiding: [in an old nest]
          - tone: wry
            glance: An empty suit of **armour** hangs in the briars, in mid stride.
            details: ["**Armour:** Its owner got out of it and went home. An hour's pruning frees it; a label gives his address."]
            props: {cover: the briars, post: the thorn stem}
            marks: [thicket]
            hiding: [under the thorns]
      - name: Hanging tree
        aka: [gallows tree, gibbet]
        adjoins: [Clearing, Ford]
        serves: [travel, records]
        purpose: passage
        must: true
        suits: [watch]
        tags: [outdoor]
        looks:
          - glance: An iron **cage** hangs from a dead oak, loud with **rooks**.
            details: ["**Cage:** The bones wear a good boot, with a picklock in the heel.", "**Rooks:** They follow armed parties in hope, and give them away wherever they go. Meat buys them off."]
            props: {container: the cage, post: the dead oak, perch: the bough}
            marks: [hanging-tree, cage]
            hiding: [in the cage]
          - glance: "**Reward bills** are nailed thickly round a dead oak, under a frayed noose."
            details: ["**Reward bills:** Forty years of them, all for one poacher. His bow hangs from the top nail, and is still good."]
            props: {post: the dead oak, small-things: the reward bills}
            marks: [hanging-tree]
            hiding: [under a root]
  - name: The old wood
    about: Never cut. People came this far only to swear an oath or leave a gift.
    share: 3
    places:
      - name: Last blaze
        aka: [blazed tree, boundary tree, march tree]
        adjoins: [Hanging tree, Clearing]
        serves: [travel]
        purpose: hub
        must: true
        tags: [outdoor, wood]
        suits: [watch, eat]
        looks:
          - glance: The foresters' last **blaze** is cut in a beech. **Axes** lie rusting on a flat stone.
            details: ["**Blaze:** Under it is scratched the rule for the old wood: take nothing green, and light no fire on a root.", "**Axes:** Left here, as manners, by those going further. Three were never collected, and one is still sound."]
            props: {post: the beech, surface: the flat stone, small-things: the axes}
            marks: [blazed-tree, stone]
            hiding: [under the flat stone]
          - glance: A **reel** of red twine is nailed to the last tree that any forester marked.
            details: ["**Reel:** Half a mile, for those who leave the trail. It unhooks."]
            props: {post: the marked tree, cover: the marked tree}
            marks: [blazed-tree]
            hiding: [in a knothole]
      - name: Great oak
        aka: [oldest tree, great tree, ancient tree, heart tree]
        adjoins: [Stone circle, Black pool, Last blaze]
        serves: [worship, view]
        door: {kind: trail, text: way among roots}
        heart: true
        must: true
        tags: [outdoor, wood]
        looks:
          - glance: An **oak** twenty paces round rests its limbs on **props**.
            details: ["**Oak:** Hollow to the crown, and climbed from within. The top shows every smoke in the forest.", "**Props:** Kicking one out drops a limb, for <harm deadly> to whoever is under it."]
            props: {container: the hollow trunk, perch: the low limbs, post: the props}
            marks: [great-tree]
            hiding: [high in the hollow]
          - glance: "**Axe heads** stud a vast oak, half swallowed by bark."
            details: ["**Axe heads:** Each was its owner's one stroke. The highest is silver (<worth modest>), and comes out for an apology."]
            props: {post: the oak, perch: the low limbs, small-things: the axe heads}
            marks: [great-tree]
            hiding: [under a root]
      - name: Stone circle
        aka: [standing stones, stones, henge]
        adjoins: [Last blaze]
        serves: [meeting, worship]
        heart: true
        tags: [outdoor, hill]
        looks:
          - glance: Nine mossy **stones** ring a **slab** on which no leaf lies.
            details: ["**Stones:** One for each village with rights in the forest. By their custom, no blow is struck inside while anyone is speaking.", "**Slab:** Warm as a cow. A night on it heals <healing slight>, and the sleeper talks throughout."]
            props: {surface: the slab, cover: the stones, post: the stones}
            marks: [stones, stone]
            hiding: [under the flat stone]
          - glance: A **holed stone** stands in a ring of lesser ones.
            details: ["**Holed stone:** Hands clasped through it seal a bargain. The breaker's hand goes numb for a year."]
            props: {post: the holed stone, cover: the lesser stones}
            marks: [stones]
            hiding: [in a stone's socket]
      - name: Black pool
        aka: [pool, mere, tarn]
        adjoins: [Last blaze, Stone circle]
        serves: [water, worship]
        tags: [outdoor, lake]
        looks:
          - glance: A willow leans over a still **pool**, its twigs tied with **rags**.
            details: ["**Pool:** For a pin, it reflects the bank as it was an hour ago, and who was on it. Foresters caught poachers so.", "**Rags:** Each holds someone's illness. Untying one needs <save endure>, or brings a day's fever."]
            props: {water: the pool, post: the willow, small-things: the rags}
            marks: [pool]
            hiding: [under the bank]
          - glance: "**Sword hilts** show under the water of a rock-rimmed pool."
            details: ["**Sword hilts:** Offerings, all bent but one. They are ten feet deeper than they look."]
            props: {water: the pool, cover: the rocks}
            marks: [pool]
            hiding: [in the willow]
      - name: Toadstool ring
        aka: [fairy ring, mushroom ring]
        adjoins: [Black pool, Last blaze]
        serves: [growing]
        dead_end: true
        door: {kind: trail, text: faint track}
        tags: [outdoor, wood]
        looks:
          - glance: Red **toadstools** ring a lawn. **Puffballs** as big as sheep lie round it.
            details: ["**Toadstools:** A minute inside is an hour outside. Poachers used it to outwait pursuit.", "**Puffballs:** Kicked, each fills twenty feet with brown smoke for three rounds."]
            props: {small-things: the toadstools, cover: the puffballs}
            marks: [fungi, clearing]
            hiding: [under the biggest cap]
          - glance: Rotten **logs** glow green inside a ring of toadstools.
            details: ["**Logs:** A piece gives a candle's light for three nights, with no heat or smell."]
            props: {surface: the logs, small-things: the toadstools}
            marks: [fungi, clearing]
            hiding: [in the moss]
      - name: Crag
        aka: [tor, rocks, den]
        adjoins: [Black pool, Last blaze]
        serves: [view, rest]
        dead_end: true
        suits: [sleep, store, captives]
        tags: [outdoor, hill]
        looks:
          - glance: A **crag** breaks through the trees, with a dry **overhang** at its foot.
            details: ["**Crag:** Ivy makes it an easy climb. Loose blocks on top deal <harm serious> below.", "**Overhang:** Painted hunters drive deer into a gully. The gully is still here, and one hurdle would make it a pen."]
            props: {perch: the crag, cover: the fallen blocks}
            marks: [rocks, cave]
            hiding: [in a cleft]
          - glance: "**Claw marks** score a pine beside a cleft in the rocks."
            details: ["**Claw marks:** Eleven feet up, and old. Fur from the bark, worn in a hat, keeps lesser beasts away."]
            props: {container: the cleft, post: the pine}
            marks: [rocks, cave]
            hiding: [under old bedding]

works:
  - from: Beaver dam
    to: Ford
    cause: "**Breaching:** Ten minutes' work on the dam floods <there> for half a day."
    effect: "**Flood:** If the dam at <there> is broken, crossing here needs <save brace hard>."
  - from: Forest edge
    to: High seat
    cause: "**Jays:** They scream at all comers, and the cry is passed on to <there>. Acorns quiet them."
    effect: "**Warning:** Jays here take up the cry whenever anyone passes <there>."
  - from: Great oak
    to: Black pool
    cause: "**Wet hollow:** Whatever is dropped between the roots floats up at <there> next dawn."
    effect: "**Acorns:** They well up from below, with anything else dropped among the roots at <there>."

doors:
  - {kind: trail, text: deer track}
  - {kind: path, text: leafy path}
  - {kind: road, text: old hunting road}
  - {kind: trail, text: sunken way}
  - {kind: path, text: mossy path}
  - {kind: climb, text: rooty bank}
  - {kind: bridge, text: fallen oak}
  - {kind: ford, text: pebbly shallows}

secret_doors:
  - A holly bush stands in a buried tub, and lifts aside.
  - Honeysuckle is knotted at knee height, every twenty paces.
  - Moss is worn from the top of a long, low bough. The trail starts at its far end.

blocked:
  - trail buried under windthrow
  - path choked with blackthorn

ways_in:
  - The fields end, the trees close over the road, and the birdsong changes.
  - A carter takes passengers as far as the first trees, and has turned round before they are down.

locks:
  - door: oak gate in a deer fence
    key: Forester's key
    text: Tied to a fox's brush, so as to be found in leaves.
    force: The fence is twelve feet high, and spiked. Going over needs <check climb hard>.
    to: [Hunting lodge]
    at: [High seat, Woodcutters' camp, sleep]
    found: in a forester's coat, left on the platform
  - door: barred gate in a flint wall
    key: Verderer's key
    text: Its bow is a slice of antler. The label says SEIZED GOODS.
    force: The wall is topped with thorn. Going over needs <check climb>, and deals <harm slight>.
    to: [Ruined chapel]
    at: [Hunting lodge, Woodcutters' camp, store]
    found: on the verderer's peg, inside the door

traps:
  - name: Mantrap
    at: [Hunting lodge, Coppice, High seat, Ruined chapel, Bee tree]
    corridor: true
    tell: A **chain** with the crown's stamp runs from a tree into the leaves.
    trigger: A foot on the plate.
    effect: Failing <save dodge>, the walker takes <harm serious> and is held.
    bypass: Spring it with a stick.
  - name: Hung bough
    at: [Fallen giant, Hanging tree, Great oak, Last blaze, Woodcutters' camp]
    corridor: true
    tell: Fresh **bark** litters the ground under a creaking elm.
    trigger: A shout, or a knock on the trunk.
    effect: Failing <save dodge>, those beneath take <harm serious>.
    bypass: Pass quietly, and wide.
  - name: Foot snare
    at: [Clearing, Bramble brake, Beaver dam, Coppice]
    corridor: true
    tell: A **birch** is bowed to the ground by a poacher's cord.
    trigger: Stepping in the loop.
    effect: The walker hangs ten feet up, and a cowbell rings.
    bypass: Cut the peg's cord.
  - name: Wasps' nest
    at: [Charcoal clamp, Fallen giant, Stone circle, Wayside shrine, Toadstool ring]
    corridor: true
    tell: "**Wasps** come and go from a hole in the ground."
    trigger: A heavy tread.
    effect: All nearby take <harm slight>, and animals bolt.
    bypass: Smoke, or a wide berth.

vermin:
  - name: Wild boar
    at: [Coppice, Bramble brake, Great oak, Toadstool ring, Clearing]
    level: 2
    role: brute
    attack: tusks
    like: Boar
    look: Grey, and plated with dried mud.
    wants: [acorns]
    special: It charges in a straight line, and cannot look up.
    doing: [A **wild boar** is ploughing up the ground., A **wild boar** is scratching against a trunk.]
    wandering: A **wild boar**, crashing nearer.
  - name: Brown bear
    at: [Bee tree, Crag, Ford, Fallen giant]
    level: 4
    role: brute
    size: large
    moves: [climb]
    attack: claws
    like: Brown Bear
    look: Fat, with a torn ear.
    wants: [honey, the party's food]
    special: It stops to open any dropped pack.
    doing: [A **brown bear** is turning over stones.]
    wandering: A **brown bear**, upright and sniffing.
  - name: White hart
    at: [Clearing, Black pool, Stone circle, High seat]
    level: 2
    role: bystander
    moves: [fast]
    attack: antlers
    look: It was given the crown's gold collar as a fawn, and has grown.
    wants: [the collar off]
    special: It keeps just out of reach, unless all sit down. Freed, it walks to the nearest hidden trail.
    doing: [A **white hart** is rubbing its neck raw on a tree.]
    wandering: A **white hart**, looking back.
  - name: Giant tick
    at: [Bramble brake, Clearing, Beaver dam, Last blaze]
    plural: Giant ticks
    number: 1d4+1
    level: 1
    role: skirmisher
    size: tiny
    moves: [climb]
    attack: bite
    look: Flat, brown, and as wide as a plate.
    wants: [warm blood]
    special: They drop on the last in line, and let go for a hot blade.
    doing: ["<count> **giant ticks** wait on a branch, forelegs spread.", <count> **giant ticks** are leaving a dead deer.]
    wandering: <count> **giant ticks**, pattering down.

loot:
  - {name: King's hunting horn, at: [Hunting lodge, Ruined chapel], value: rich, text: "Ivory. Every forester is sworn to come when it is blown, and to hang an impostor."}
  - {name: Basket of truffles, at: [Charcoal clamp, Woodcutters' camp, Hunting lodge], value: modest, text: "They halve in value daily, and every pig knows."}
  - {name: Marten pelts, at: [Fallen giant, Crag, Ruined chapel, Charcoal clamp], value: modest, text: "Twelve, without the seal that makes them legal."}
  - {name: Poacher's coat, at: [Ruined chapel, Bramble brake, Fallen giant, Hanging tree], kind: tool, text: "Its lining hides a bow, two hares and a lamp."}
  - {name: Climbing irons, at: [Woodcutters' camp, Bee tree, High seat], kind: tool, text: "With them, any tree is a ladder."}
  - {name: Marking hammer, at: [Woodcutters' camp, Coppice, Last blaze], kind: tool, text: "A tree struck with it belongs to the crown, and no woodcutter will touch it."}
  - {name: Golden sickle, at: [Great oak, Stone circle, Black pool], value: rich, text: "Too soft for anything but herbs, which stay fresh for a year."}
  - {name: Deer call, at: [High seat, Hunting lodge, Clearing], kind: tool, text: "It brings a doe in ten minutes, or 1 time in 3 what eats them."}
