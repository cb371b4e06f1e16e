name: Desert
about: From the last well, over salt and dunes, to what the sand has buried.
aka: [dunes, sands, wasteland, wastes, badlands, sand sea, salt desert, erg, arid waste, drylands, caravan route]
around: [oasis]
themes: [dungeon, frontier, manor]
traits: [outdoors]
occupants: [bandits, undead, soldiers, cultists, dragon]

map: overland
motif: desert
words: {place: the desert, ground: the sand, way: trail, outside: the watered lands, folk: nomads}
names: [Nine Wells, Dry Mercy, White Anvil, Drover's Thirst, Bitter Reach, Last Shade]
was:
  - <site-name> was a sea, and then a kingdom. There are shells and coins in the same handful.
  - <site-name> is where the dunes swallowed the caravan road. The caravans now go round, which takes nine days.
deserted: The nomads have taken their herds to other wells.
throughout: Glare by day and frost by night. Off the trails the sand is soft, and any journey takes four times as long. Each hour of walking at midday costs a skin of water, and tracks last until the next wind.
qualifiers: [Red, White, Far, Little, Bitter, Dead man's]

zones:
  - name: The fringe
    about: Stony ground, where caravans watered, paid their toll and waited for evening.
    share: 3
    places:
      - name: Last well
        aka: [well, waterhole]
        adjoins: [Caravan halt]
        serves: [water, travel]
        purpose: passage
        entrance: true
        must: true
        tags: [outdoor, plain]
        suits: [watch]
        looks:
          - glance: Rope has cut deep grooves in the lip of a **well**. A **trough** stands beside it.
            details: ["**Well:** Ninety feet, and no rope. One is buried under the nearest white stone, to be put back.", "**Trough:** By custom it is left full. Those who do so may ask one true answer of any nomad."]
            props: {water: the trough, post: the well post, cover: the well head}
            marks: [well, trough]
            hiding: [behind a well stone]
          - tone: wry
            glance: A **sign** by the well and its trough says LAST WATER.
            details: ["**Sign:** A lie, by a water seller. The back says FIRST WATER, at ten times the price. The honesty box holds <worth trifle>."]
            props: {water: the trough, post: the sign}
            marks: [well, trough]
            hiding: [under the trough]
      - name: Caravan halt
        aka: [caravanserai, trading post, camp]
        adjoins: [Last well]
        serves: [rest, meeting, food]
        purpose: passage
        entrance: true
        tags: [outdoor, plain]
        suits: [sleep, eat, store]
        looks:
          - glance: A thorn **corral** surrounds rows of tall **jars**, sunk to the neck.
            details: ["**Corral:** One bush drags aside as a gate. It burns all at once, in a ring.", "**Jars:** Water, each sealed with an owner's mark. One is empty, and would hide a person."]
            props: {container: the jars, cover: the thorn corral, small-things: the jar lids}
            marks: [pen]
            hiding: [under a saddle]
          - glance: A black **awning** flaps on poles, over a hearth.
            details: ["**Awning:** Among nomads, whoever drinks beneath it is a guest, and may not be harmed. It unlaces, and shades six."]
            props: {post: the poles, hearth: the hearth}
            marks: [tent]
            hiding: [in a jar]
      - name: Dry river
        aka: [wadi, arroyo, wash, riverbed]
        adjoins: [Marker cairn, Last well]
        serves: [travel]
        purpose: passage
        tags: [outdoor, plain]
        looks:
          - glance: A dry **riverbed** winds under steep banks. **Driftwood** is lodged high in a thorn tree.
            details: ["**Riverbed:** An hour's digging at the outside of the bend finds a day's water.", "**Driftwood:** It marks the floods. Distant thunder gives ten minutes to get that high."]
            props: {cover: the banks, post: the thorn tree, perch: the bank top}
            marks: [dry-bed, thicket]
            hiding: [in the undercut bank]
          - glance: Wild **gourds** trail over boulders in the riverbed.
            details: ["**Gourds:** They look like melons. One mouthful lays a person up for a day, and cannot be tasted in stew."]
            props: {small-things: the gourds, cover: the boulders}
            marks: [dry-bed, rocks]
            hiding: [in the flood drift]
      - name: Thorn scrub
        aka: [cactus, cactus forest, scrub]
        adjoins: [Dry river, Caravan halt, Last well]
        serves: [growing]
        dead_end: true
        door: {kind: trail, text: goat track}
        tags: [outdoor, plain]
        looks:
          - glance: Tall **cacti** stand among drifts of **spiny joints**.
            details: ["**Cacti:** The ribbed sort give a cup of water each. The sort with milky sap blind.", "**Spiny joints:** They go through a boot. Flicked with a stick, they deal <harm slight> and stay in."]
            props: {post: the cacti, cover: the cacti, small-things: the spiny joints}
            marks: [cactus]
            hiding: [in an owl's hole]
          - glance: A shrike's **larder** decorates a thorn tree.
            details: ["**Larder:** Lizards, beetles and a strip of a guide's map, which shows the trails from here to the oasis."]
            props: {post: the thorn tree, cover: the scrub}
            marks: [thicket]
            hiding: [under fallen joints]
      - name: Dead caravan
        aka: [bones, lost caravan, wagons]
        adjoins: [Marker cairn, Dry river]
        serves: [goods, burial]
        tags: [outdoor]
        suits: [store]
        looks:
          - glance: Pack animals' **skeletons** lie in a line, still roped. Their **bales** are half buried.
            details: ["**Skeletons:** A sandstorm smothered them, almost in reach of the well. Their rope is still good for a hundred feet.", "**Bales:** Rotten outside, so nobody has troubled with them. One has perfect silk at its heart: <worth modest>."]
            props: {cover: the bales, small-things: the bones, surface: the bales}
            marks: [bones]
            hiding: [in a ribcage]
          - glance: Among camels' bones, a bleached **wagon** has a mast and the rags of a sail.
            details: ["**Wagon:** With new canvas, it outruns a horse on flat ground. There is no brake."]
            props: {container: the wagon, post: the mast}
            marks: [bones, wagon]
            hiding: [in a split bale]
      - name: Old fort
        aka: [fort, outpost]
        adjoins: [Caravan halt, Last well]
        serves: [records, view, rest]
        dead_end: true
        suits: [watch, captives, store, sleep]
        tags: [outdoor, plain]
        looks:
          - glance: A mud-brick **fort** was built here to tax the caravans. **Hats** show along the parapet.
            details: ["**Fort:** Proof against anything but rain. A skin of water melts a hole to crawl through.", "**Hats:** On sticks, and joined by a string. One person can be a garrison."]
            props: {perch: the parapet, cover: the mud bricks, small-things: the hats}
            marks: [gatehouse]
            hiding: [under the flagstaff]
          - glance: An iron **punishment box** stands by the fort's flagstaff.
            details: ["**Punishment box:** An hour in it by day deals <harm serious>. Scratched inside is where the pay is: under the flagstaff, <worth modest>."]
            props: {container: the iron box, post: the flagstaff}
            marks: [gatehouse]
            hiding: [in a loophole]
      - name: Marker cairn
        aka: [cairn, waymark]
        adjoins: [Caravan halt, Last well]
        serves: [travel]
        purpose: passage
        must: true
        common: true
        tags: [outdoor, plain]
        suits: [watch]
        looks:
          - glance: A tall **cairn** has a stone pointer on top. **Pebbles** lie in rows at its foot.
            details: ["**Cairn:** The pointer shows the way to the oasis. It turns easily, and strangers trust it.", "**Pebbles:** One for each hundred paces to water. Black ones mean that it is bitter."]
            props: {perch: the cairn, cover: the cairn, small-things: the pebbles}
            marks: [cairn]
            hiding: [in the cairn]
          - glance: Glazed **dew plates** ring a cairn, tilted towards a jar.
            details: ["**Dew plates:** They give one cup each dawn. Four can be carried."]
            props: {cover: the cairn, small-things: the dew plates}
            marks: [cairn]
            hiding: [under the pointer]
  - name: The sands
    about: What is left of the crossing, from one patch of shade or water to the next.
    share: 4
    places:
      - name: Great dune
        aka: [dunes, dune, dune sea]
        adjoins: [Salt pan, Oasis]
        serves: [view, travel]
        purpose: passage
        door: {kind: trail, text: line of stakes}
        must: true
        tags: [outdoor, dune]
        suits: [watch]
        looks:
          - glance: A **dune** rises three hundred feet to a knife edge. The tip of a **palm** pokes from its flank.
            details: ["**Dune:** Sliding down makes it boom, so that every creature in the desert knows.", "**Palm:** It still bears dates, and its roots are still in water."]
            props: {perch: the crest, cover: the crest, post: the palm top}
            marks: [dune]
            hiding: [under the crest]
          - glance: A **shield**, polished bright, lies on the dune's crest.
            details: ["**Shield:** It carries a rider to the bottom in two rounds, faster than anything can follow."]
            props: {perch: the crest, cover: the crest}
            marks: [dune]
            hiding: [by the buried pole]
      - name: Oasis
        aka: [palms, pool, spring]
        adjoins: [Marker cairn, Dry river]
        serves: [water, food, growing]
        purpose: hub
        must: true
        tags: [outdoor]
        suits: [eat, sleep]
        looks:
          - glance: Date palms shade a green **pool**. A **water clock** stands where the channels part.
            details: ["**Pool:** Sweet at the spring end. A drink from the far end needs <save endure>, or brings <hindrance> for a day.", "**Water clock:** A pierced bowl, which timed each family's share. It sinks in exactly ten minutes, with a clank."]
            props: {water: the pool, post: the palms, perch: the palms}
            marks: [oasis]
            hiding: [in a palm's crown]
          - glance: "**Doves** crowd the palms around a pool."
            details: ["**Doves:** They all go up at once when anyone nears the water, and can be seen from the neighbouring places."]
            props: {water: the pool, post: the palms}
            marks: [oasis]
            hiding: [under a sluice stone]
      - name: Salt pan
        aka: [salt flat, dry lake, playa]
        adjoins: [Oasis, Marker cairn]
        serves: [work, travel]
        purpose: passage
        door: {kind: trail, text: salt carriers' track}
        tags: [outdoor, plain]
        suits: [store]
        looks:
          - glance: White **crust** lies as flat as a table. Cut **slabs** are stacked like books.
            details: ["**Crust:** It bears a walker but not a rider. By day, uncovered eyes have <hindrance> within the hour.", "**Slabs:** Each is worth <worth trifle>, and stops one arrow."]
            props: {cover: the slabs, surface: the slabs, shelving: the stacks}
            marks: [flats]
            hiding: [under a slab]
          - glance: A **mirage** hangs over the salt, beyond a line of stakes.
            details: ["**Mirage:** It shows one neighbouring place, upside down. The people there can be counted."]
            props: {post: the stakes, cover: the salt ridge}
            marks: [flats]
            hiding: [in a brine hole]
      - name: Rock arch
        aka: [arch, natural bridge]
        adjoins: [Oasis, Dry river]
        serves: [rest, view]
        purpose: passage
        tags: [outdoor, hill]
        suits: [sleep, watch]
        looks:
          - glance: A red **arch** throws a bar of deep shade. **Footholds** are pecked up one leg.
            details: ["**Arch:** Old hearths mark where the shadow is at each hour. A sleeper who stays put is burnt.", "**Footholds:** Start with the left foot. Starting with the right strands a climber forty feet up."]
            props: {perch: the arch, hearth: the old hearths, cover: the leg of the arch}
            marks: [arch]
            hiding: [in a wind hole]
          - glance: "**Swallows' nests** cluster under a rock arch."
            details: ["**Swallows' nests:** They are wet mud. The birds fly out empty and return low, straight from water."]
            props: {perch: the arch}
            marks: [arch]
            hiding: [on top of the span]
      - name: Slot canyon
        aka: [canyon, gorge, ravine]
        adjoins: [Rock arch, Dry river, Oasis]
        serves: [goods, records]
        dead_end: true
        door: {kind: trail, text: dry stream bed}
        tags: [outdoor, hill]
        suits: [captives, store]
        looks:
          - glance: A **cleft** one mule wide splits the rock. **Paintings** run along it above a ledge.
            details: ["**Cleft:** It can be climbed by back and feet. Each bend hides the next ten yards.", "**Paintings:** Swimmers and cattle. Every painted hand points to a rock tank, which holds forty gallons."]
            props: {perch: the ledge, container: the rock tank}
            marks: [chasm]
            hiding: [on a high ledge]
          - glance: A **log** is wedged high in the canyon, with a rope.
            details: ["**Log:** It swings a person to a ledge that cannot be seen from below."]
            props: {perch: the ledge, post: the log}
            marks: [chasm]
            hiding: [behind a jammed log]
      - name: Glass field
        aka: [glass, crater]
        adjoins: [Salt pan, Great dune]
        serves: [work]
        dead_end: true
        tags: [outdoor, plain]
        looks:
          - glance: The sand is fused to green **glass**, round a black **stone**.
            details: ["**Glass:** Every step cracks loudly. A fall on it deals <harm slight>.", "**Stone:** Sky iron, worth <worth rich> to whoever has a day to chip it free and a camel to bear it. Compasses point to it from anywhere in the desert."]
            props: {surface: the black stone, small-things: the shards}
            marks: [flats, stone]
            hiding: [under a shard]
          - glance: Branching **tubes** of glass stand round an iron pole, on fused sand.
            details: ["**Tubes:** Lightning made them, and strikes here in every dust storm. The pole can be moved."]
            props: {post: the iron pole, small-things: the glass tubes}
            marks: [flats, crystals]
            hiding: [in a glass tube]
      - name: Water shafts
        aka: [qanat, cistern, shafts]
        adjoins: [Oasis]
        serves: [water, work]
        door: {kind: path, text: well diggers' path}
        tags: [outdoor]
        suits: [store, captives]
        looks:
          - glance: A line of **shafts** marks an underground channel. A **windlass** straddles one.
            details: ["**Shafts:** A knee-deep stream joins them. A wader can go down one and come up behind a watcher.", "**Windlass:** Its bucket holds one person, and its pawl is missing."]
            props: {post: the windlass, cover: the spoil rings}
            marks: [holes]
            hiding: [under a rim stone]
          - glance: A stone **lid** covers one of a line of shafts, under a tripod.
            details: ["**Lid:** Three can lift it. Below is a month's water, and a rope ladder that has fallen in."]
            props: {surface: the stone lid, post: the tripod, water: the cistern}
            marks: [holes]
            hiding: [down the shaft]
      - name: Stone forest
        aka: [petrified forest, hoodoos, pillars]
        adjoins: [Rock arch, Salt pan, Oasis]
        serves: [rest]
        tags: [outdoor]
        suits: [eat]
        looks:
          - glance: Stone **logs** lie among wind-cut **pillars**.
            details: ["**Logs:** Agate to the core. An hour's hammering wins <worth trifle>, and wakes the scorpions.", "**Pillars:** Each balances a cap rock. A rope and a pull drop one, for <harm deadly>."]
            props: {surface: the stone logs, post: the pillars, cover: the pillars}
            marks: [rocks]
            hiding: [in a stone knothole]
          - glance: Among trees turned to stone, a hollow **trunk** moans in the wind.
            details: ["**Trunk:** The note climbs an hour before a sandstorm. It shelters four."]
            props: {container: the hollow trunk, cover: the hollow trunk}
            marks: [rocks]
            hiding: [under a cap rock]
  - name: The deep waste
    about: Beyond the end of the road, where the wind uncovers what was here before the sand.
    share: 3
    places:
      - name: Buried city
        aka: [lost city, ruins, ruined city]
        adjoins: [Colossus]
        serves: [meeting, goods]
        door: {kind: road, text: scoured paving}
        heart: true
        must: true
        tags: [outdoor, dune]
        looks:
          - glance: "**Domes** and column tops break the sand. A **funnel** of it trickles steadily away."
            details: ["**Domes:** Eggshell thin. A heavy tread drops through, for <harm serious>, among pots worth <worth modest>.", "**Funnel:** It is draining into a street. Those who step in need <save brace>, or follow in three rounds."]
            props: {cover: the domes, perch: the column tops, post: the columns}
            marks: [ruin, pillar]
            hiding: [in a chimney pot]
          - glance: The wind has bared a **market**, with its stone counters.
            details: ["**Market:** Coins lie where they were put down: <worth modest>. It will be covered again by morning."]
            props: {surface: the counters, cover: the counters, small-things: the coins}
            marks: [ruin, pillar]
            hiding: [under a mosaic]
      - name: Colossus
        aka: [statue, sphinx, giant statue]
        adjoins: [Great dune, Salt pan]
        serves: [travel, worship]
        purpose: hub
        must: true
        door: {kind: trail, text: faint track}
        tags: [outdoor, dune]
        suits: [watch]
        looks:
          - glance: A stone **head** is sunk to the chin in the sand, near an open **hand**.
            details: ["**Head:** It sings at dawn, as the stone warms. A priest's seat behind the lips makes any voice enormous.", "**Hand:** Offerings on the palm are safe from everything that burrows. So are sleepers."]
            props: {container: the stone mouth, surface: the stone hand, cover: the head}
            marks: [stone-head]
            hiding: [in the ear]
          - tone: wry
            glance: Two vast **legs** stand on an inscribed plinth.
            details: ["**Legs:** The inscription invites the mighty to look on a king's works, and gives directions. They show every trail that is not hidden."]
            props: {surface: the plinth, cover: the legs}
            marks: [stone-legs]
            hiding: [between the fingers]
      - name: Step pyramid
        aka: [pyramid, ziggurat, tomb]
        adjoins: [Buried city, Colossus]
        serves: [burial, worship, view]
        dead_end: true
        door: {kind: road, text: scoured paving}
        heart: true
        tags: [outdoor, dune]
        looks:
          - glance: A **pyramid** climbs in chest-high steps to a bronze **mirror**.
            details: ["**Pyramid:** Each step takes a round. A robbers' ramp of rubble at one corner takes three in all.", "**Mirror:** It swivels. By day it blinds one person, or lights canvas at a hundred yards."]
            props: {perch: the steps, surface: the top step, shelving: the steps}
            marks: [step-pyramid]
            hiding: [behind a casing stone]
          - glance: A **capstone** waits on a sledge, partway up the pyramid's ramp.
            details: ["**Capstone:** Gilded (<worth rich> to scrape), and held by one very old rope."]
            props: {perch: the ramp, cover: the capstone}
            marks: [step-pyramid]
            hiding: [under the mirror]
      - name: Stranded ship
        aka: [ship, wreck]
        adjoins: [Buried city, Colossus]
        serves: [rest, goods]
        dead_end: true
        door: {kind: trail, text: shell-strewn track}
        suits: [sleep, store, captives]
        tags: [outdoor, dune]
        looks:
          - glance: A **galley** lies on the sand, with her **oars** out.
            details: ["**Galley:** Left by the sea. Nomads keep her one tank pitched to catch the rain, and it holds water for twenty days.", "**Oars:** Fifty, and dry as biscuit. Each is a sixteen-foot pole, or an hour's fire."]
            props: {container: the hull, perch: the deck, post: the oars}
            marks: [hulk]
            hiding: [under the ballast]
          - glance: A stone **quay** stands in the sand, with a half-buried ship tied to it.
            details: ["**Quay:** Digging out the hold takes an hour. A net there is weighted with gold (<worth modest>), once the commoner metal."]
            props: {container: the ship, post: the bollard, surface: the quay}
            marks: [hulk]
            hiding: [in the figurehead]
      - name: Hermit's pillar
        aka: [pillar, hermitage, obelisk]
        adjoins: [Colossus]
        serves: [view, worship]
        dead_end: true
        door: {kind: trail, text: pilgrims' track}
        tags: [outdoor, dune]
        suits: [watch, captives]
        looks:
          - glance: A **basket** hangs from a lone **pillar** with a railed top.
            details: ["**Basket:** Pilgrims sent up the hermit's dinner in it. Its rope bears one person, and two must haul.", "**Pillar:** Forty feet high. At the top are the last hermit's hat, and a view of every neighbouring place."]
            props: {perch: the pillar, post: the pillar, container: the basket}
            marks: [pillar]
            hiding: [in the basket]
          - glance: The **shadow** of a hermit's pillar crosses a ring of flat stones.
            details: ["**Shadow:** At noon it touches the one that lifts. Beneath are a full jar and a pair of sandals."]
            props: {post: the pillar, surface: the flat stones}
            marks: [pillar]
            hiding: [at the pillar's foot]

works:
  - from: Water shafts
    to: Oasis
    cause: "**Stop stone:** Dropped in the channel below, it dries <there> in three hours."
    effect: "**Inflow:** It comes underground from <there>. A slim swimmer could go up it."
  - from: Step pyramid
    to: Old fort
    cause: "**Flashes:** Anything bright on the summit is seen at <there>, where the old code is cut in a brick."
    effect: "**Signal table:** Cut in a brick, for flashes from <there>: one for stay, two for come, three for flee."
  - from: Great dune
    to: Buried city
    cause: "**Sand fence:** Pull it up, and a night's wind buries half of <there>, and bares the rest."
    effect: "**Drift:** A fence at <there> holds the sand back. Without it, any camp here is buried overnight."

doors:
  - {kind: trail, text: bone-marked trail}
  - {kind: trail, text: camel track}
  - {kind: road, text: old caravan road}
  - {kind: path, text: strip of firm gravel}
  - {kind: path, text: line of stakes}
  - {kind: climb, text: stony scramble}
  - {kind: bridge, text: span of rock}
  - {kind: ford, text: damp gravel crossing}

secret_doors:
  - At dawn and dusk, low sun shows an old road as a shadow.
  - Potsherds lie one to every hundred paces, glazed side up.
  - A fox's tracks go behind a slab, and come back wet.

blocked:
  - trail under a marching dune
  - canyon stopped by a rockfall

ways_in:
  - The bushes get further apart, until there is a last one.
  - The guide counts the waterskins, counts the party, and asks to be paid now.

locks:
  - door: bronze gate in a sheer ravine
    key: Caravan master's key
    text: Scoured bright. The caravans kept their reserves behind it.
    force: Digging under takes an hour, and a day's water.
    to: [Slot canyon]
    at: [Dead caravan, Caravan halt, store]
    found: on a thong, among the caravan master's bones
  - door: studded gate in a mud-brick wall
    key: Toll keeper's key
    text: Wooden, with pegs for teeth, and as long as a forearm.
    force: Climbing the crumbling brick needs <check climb hard>. A skin of water melts a way through.
    to: [Old fort]
    at: [Caravan halt, Oasis, sleep]
    found: in the bundle that the last toll keeper left as a pledge

traps:
  - name: Dry quicksand
    at: [Great dune, Buried city, Stranded ship, Dry river, Colossus]
    corridor: true
    tell: A round patch of **sand** has no ripples.
    trigger: Walking on it.
    effect: Failing <save brace>, the walker sinks to the chest, and one waterskin bursts.
    bypass: Keep to the ripples.
  - name: Bad seep
    at: [Salt pan, Slot canyon, Dry river, Dead caravan]
    corridor: true
    tell: A clear **puddle** has no tracks or insects round it.
    trigger: Drinking.
    effect: Failing <save endure>, the drinker takes <harm serious>.
    bypass: Drink only where something lives.
  - name: Buried viper
    at: [Rock arch, Stone forest, Marker cairn, Old fort, Step pyramid]
    corridor: true
    tell: A row of J-shaped **marks** ends at two small horns.
    trigger: A foot beside them.
    effect: Failing <save dodge>, the walker takes <harm serious>.
    bypass: Sweep ahead with a stick.
  - name: Wheel trap
    at: [Thorn scrub, Oasis, Water shafts, Dry river]
    corridor: true
    tell: A gazelle hunter's **cord** runs from a heavy log into the sand.
    trigger: Stepping in a ring of thorns.
    effect: It deals <harm slight>, and the walker drags the log until cut free.
    bypass: Lift the cord, and follow it.

vermin:
  - name: Giant scorpion
    at: [Stone forest, Slot canyon, Buried city, Water shafts, Stranded ship]
    level: 4
    role: brute
    size: large
    armour: heavy
    attack: sting
    like: Giant Scorpion
    look: Straw yellow, and nearly clear.
    wants: [shade]
    special: It hunts by footfall, and strikes at a thrown stone.
    doing: [A **giant scorpion** is digging itself in.]
    wandering: A **giant scorpion**, feeling its way.
  - name: Jackal
    at: [Dead caravan, Caravan halt, Dry river, Oasis, Old fort]
    plural: Jackals
    number: 2d4
    level: 0
    role: skirmisher
    size: small
    moves: [fast]
    attack: bite
    like: Jackal
    look: All ears and ribs.
    wants: [waterskins]
    special: They bite the skins and not the people. Followed at dawn, they lead to water.
    doing: [<count> **jackals** are tugging at a harness., "<count> **jackals** sit in a ring, waiting."]
    wandering: <count> **jackals**, just beyond a stone's throw.
  - name: Vulture
    at: [Dead caravan, Hermit's pillar, Salt pan, Glass field, Rock arch]
    plural: Vultures
    number: 1d6
    level: 1
    role: bystander
    moves: [fly]
    attack: beak
    like: Vulture
    look: Bald and patient.
    wants: [a death]
    special: They circle over the weakest party in the desert, which shows where it is.
    doing: [<count> **vultures** stand with their wings spread., <count> **vultures** are too full to fly.]
    wandering: <count> **vultures**, taking an interest.
  - name: Stray camel
    at: [Oasis, Thorn scrub, Last well, Marker cairn]
    level: 2
    role: bystander
    size: large
    attack: kick
    like: Camel
    look: Saddled, with a flat hump.
    wants: [dates]
    special: It smells water a long way off, and goes there whatever the rider wants.
    doing: [A **stray camel** is chewing its own rein.]
    wandering: A **stray camel**, joining the end of the line.

loot:
  - {name: Bag of frankincense, at: [Dead caravan, Slot canyon, Old fort], value: rich, text: Amber tears. A pinch on the fire is smelt a mile downwind.}
  - {name: Green glass scarab, at: [Glass field, Step pyramid, Buried city], value: modest, text: "It stays cool, and sweats a spoonful each night."}
  - {name: Deed to a well, at: [Old fort, Hermit's pillar, Slot canyon], value: rich, text: "One hour's flow in every nine days, for ever. Two clans dispute it."}
  - {name: Turquoise bridle, at: [Dead caravan, Old fort, Slot canyon], value: modest, text: Every nomad knows whose horse it was.}
  - {name: Ostrich-egg flasks, at: [Marker cairn, Rock arch, Hermit's pillar, Stone forest], kind: tool, text: "Six, plugged with wax. They can be buried for the way back."}
  - {name: Sand veil, at: [Caravan halt, Salt pan, Oasis], kind: tool, text: "Its wearer can see and breathe in a storm, and is stained blue."}
  - {name: Brass astrolabe, at: [Stranded ship, Dead caravan, Step pyramid], value: modest, text: On a clear night its user cannot be lost.}
  - {name: Drinking reed, at: [Dry river, Water shafts, Thorn scrub], kind: tool, text: "Pushed into damp sand, it gives a cup in ten minutes."}
