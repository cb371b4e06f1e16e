name: Swamp
about: Reeds, black water and drowned trees, with a few dry places that everything wants.
aka: [marsh, fen, bog, mire, bayou, wetland, marshland, swampland, morass, quagmire, fenland, salt marsh, everglade]
themes: [dungeon, frontier, manor]
traits: [outdoors]
occupants: [lizardfolk, witches, fish-folk, smugglers, undead, cultists]

map: overland
motif: swamp
words: {place: the swamp, ground: the ground, way: trail, outside: dry land, folk: marsh folk}
names: [Sallow Fen, Eelmere, Gallows Slough, Ague Level, Long Drowning, Bittern Moss]
was:
  - Three companies have set out to drain <site-name>. It has kept their tools.
  - <site-name> was barley land until the river moved. Rent is still charged on it.
deserted: The marsh folk have loaded their punts and gone.
throughout: Flat, foggy and loud with frogs. Off the marked ways the mud takes a walker to the waist, and a boat is poled through the weed at a quarter of walking pace. Nothing stays dry.
qualifiers: [Old, Little, Far, Black, Sunk, Widow's]

zones:
  - name: The margins
    about: Where the marsh folk come in season, for eels, reeds and peat.
    share: 3
    places:
      - name: Punt landing
        aka: [landing, jetty, staithe, ferry]
        adjoins: [Causeway]
        serves: [travel, water]
        purpose: passage
        entrance: true
        must: true
        tags: [outdoor]
        suits: [watch]
        looks:
          - glance: Two **punts** are tied to a sagging jetty. A **gong** hangs from the end post.
            details: ["**Punts:** The smart one leaks, and sinks in an hour. The foul one is sound, and carries five.", "**Gong:** Beaten in fog, to bring people home. Three strokes is a call for help, and is heard all over the swamp."]
            props: {container: the punts, post: the end post, water: the shallows}
            marks: [jetty, canoe]
            hiding: [under the jetty]
          - glance: Pairs of **mud boards** hang on a rail by the jetty.
            details: ["**Mud boards:** Strapped on, they cross any mire at a walk. Running in them is impossible."]
            props: {post: the rail, surface: the jetty, small-things: the mud boards}
            marks: [jetty]
            hiding: [in the bait box]
      - name: Causeway
        aka: [boardwalk, dyke, plank road]
        adjoins: [Punt landing]
        serves: [travel]
        purpose: passage
        door: {kind: path, text: log road}
        entrance: true
        tags: [outdoor, marsh]
        suits: [watch]
        looks:
          - glance: A log **causeway** runs between white **marker poles**.
            details: ["**Causeway:** Ten feet of it is only pegged, and can be drawn up behind the last to cross.", "**Marker poles:** A rag means firm ground, and a bone means none. They are easily swapped."]
            props: {post: the marker poles, water: the ditch, perch: the causeway}
            marks: [causeway, reeds]
            hiding: [under a loose log]
          - glance: The top of a **coach** shows beside the causeway.
            details: ["**Coach:** It lies twenty feet out, and sinks under more than one. The trunk strapped to it holds dry clothes and <worth modest>."]
            props: {water: the ditch}
            marks: [causeway, reeds]
            hiding: [behind the marker]
      - name: Peat cuttings
        aka: [peat diggings, turbary]
        adjoins: [Wind pump, Causeway, Punt landing]
        serves: [work]
        dead_end: true
        door: {kind: path, text: barrow run}
        tags: [outdoor]
        suits: [store, eat]
        looks:
          - glance: "**Peat stacks** line a black trench. A leathery **hand** sticks out of the cut face."
            details: ["**Peat stacks:** Lit, one smokes for three days, and keeps off everything that bites.", "**Hand:** Its owner has a cord round his neck, and a gold collar (<worth modest>). He was an offering, and cutters always put him back."]
            props: {cover: the peat stacks, water: the trench}
            marks: [pit, heap]
            hiding: [inside a stack]
          - glance: A wooden **keg** lies on a barrow by the peat trench.
            details: ["**Keg:** Butter, three centuries old. It greases anything, burns well, and can just be eaten."]
            props: {surface: the barrow, water: the trench}
            marks: [pit, barrels]
            hiding: [under the barrow]
      - name: Reed beds
        aka: [reeds, rushes]
        adjoins: [Causeway, Punt landing]
        serves: [travel, growing]
        purpose: passage
        door: {kind: path, text: cut through the reeds}
        suits: [watch]
        must: true
        common: true
        tags: [outdoor, marsh]
        looks:
          - glance: "**Reeds** close overhead, round a heap of cut **bundles**."
            details: ["**Reeds:** Sight ends at a yard. A cut stem lets a swimmer breathe unseen.", "**Bundles:** Six make a raft for one, which lasts a day."]
            props: {cover: the reeds, surface: the bundles, water: the channel}
            marks: [reeds]
            hiding: [in a bundle]
          - glance: A fowler's **blind** squats in the reeds, among wooden ducks.
            details: ["**Blind:** Two can lie in it. Its strings make the ducks thrash, which draws any hunter."]
            props: {container: the blind, small-things: the wooden ducks}
            marks: [reeds]
            hiding: [in a coot's nest]
      - name: Eel weir
        aka: [weir, eel traps, fish traps]
        adjoins: [Stilt village, Punt landing]
        serves: [food, water]
        suits: [eat]
        tags: [outdoor, river]
        looks:
          - glance: A wattle **weir** steers the current into **baskets** as long as a man.
            details: ["**Weir:** Everything that floats out of the swamp ends here. Today, a hat with <worth trifle> in the band.", "**Baskets:** Forty live eels. Tipped out, they make footing need <save dodge>."]
            props: {container: the baskets, water: the current, post: the weir stakes}
            marks: [weir]
            hiding: [in a trap]
          - glance: Smoked **eels** hang on racks above a weir and a fire pit.
            details: ["**Eels:** They pass for money here. A stick of twenty hires a guide for a day."]
            props: {shelving: the racks, hearth: the fire pit, small-things: the eels}
            marks: [weir, fire]
            hiding: [under the walkway]
      - name: Wind pump
        aka: [windmill, pump, sluice]
        adjoins: [Causeway, Punt landing]
        serves: [work, view]
        door: {kind: path, text: drain bank}
        tags: [outdoor, marsh]
        suits: [store, watch]
        looks:
          - glance: A tarred **wind pump** stands over a drain, its **sails** chained.
            details: ["**Wind pump:** Its scoop wheel has dredged up a heap of oddments. Ten minutes' sorting finds any common tool, rusty.", "**Sails:** Freed, they sweep the bank at head height (<harm serious>), or lift a rider forty feet."]
            props: {water: the drain, cover: the pump}
            marks: [windmill]
            hiding: [behind the gear]
          - glance: An iron **post** stands by the wind pump and its drain.
            details: ["**Post:** Dated rings show the old floods, all above head height. It has rungs, and a seat at the top."]
            props: {post: the iron post, water: the drain}
            marks: [windmill]
            hiding: [under the sluice beam]
      - name: Stilt village
        aka: [village, stilt houses, huts]
        adjoins: [Punt landing, Causeway]
        serves: [rest, meeting, food]
        door: {kind: boardwalk, text: plank walk}
        tags: [outdoor]
        suits: [sleep, eat, store]
        looks:
          - glance: Huts stand on **piles**, linked by planks. Stray **geese** paddle beneath.
            details: ["**Piles:** Rotten at the waterline. A rope and four pullers bring any hut down.", "**Geese:** They scream at anything swimming, and are silent for boats."]
            props: {perch: the planks, post: the piles, water: the shallows}
            marks: [stilts, huts]
            hiding: [in the thatch]
          - glance: Ten-foot **stilts** lean on a hut's platform, by a clay hearth.
            details: ["**Stilts:** An hour's falling teaches them. They cross shallow water at a run, and dry."]
            props: {perch: the platform, hearth: the clay hearth}
            marks: [stilts, huts]
            hiding: [on a sunken cord]
  - name: The mire
    about: Too soft to live on. People come out by day, for what sells or must be hidden.
    share: 4
    places:
      - name: Quaking bog
        aka: [bog, quicksand, mire]
        adjoins: [Reed beds, Causeway]
        serves: [travel]
        purpose: passage
        door: {kind: trail, text: line of tussocks}
        must: true
        tags: [outdoor, marsh]
        looks:
          - glance: A bright green **lawn** trembles between **tussocks**.
            details: ["**Lawn:** A mat over deep water. A hard jump fells everyone else who fails <save brace>. Armour goes through.", "**Tussocks:** Those with heather are firm. Those with cotton grass are not."]
            props: {water: the bog hole}
            marks: [reeds, pool]
            hiding: [under a tussock]
          - glance: A pair of **antlers** sticks out of the trembling moss, by a dead birch.
            details: ["**Antlers:** The elk is upright underneath, and makes the one firm step across."]
            props: {post: the dead birch}
            marks: [reeds, pool]
            hiding: [beneath the moss]
      - name: Drowned wood
        aka: [dead trees, cypress grove, drowned forest]
        adjoins: [Hummock, Quaking bog]
        serves: [travel]
        purpose: passage
        suits: [watch]
        tags: [outdoor, wood]
        looks:
          - glance: Grey **trunks** stand in black water, hung with **moss**.
            details: ["**Trunks:** A good shove fells one, for a bridge or <harm serious>. It takes two others with it.", "**Moss:** Dry as tinder. Fire runs from tree to tree faster than a boat."]
            props: {post: the trunks, water: the black water}
            marks: [dead-tree, pool]
            hiding: [in a woodpecker's hole]
          - glance: A **rope** is strung from one drowned tree to the next, above the water.
            details: ["**Rope:** It crosses dry-shod. It bears two at a time, and can be cut from either end."]
            props: {post: the trunks}
            marks: [dead-tree, pool]
            hiding: [under hanging moss]
      - name: Leech pool
        aka: [pool, leeches]
        adjoins: [Quaking bog, Reed beds, Hummock]
        serves: [water, work]
        dead_end: true
        tags: [outdoor, marsh]
        looks:
          - tone: wry
            glance: A bench faces a warm **pool**. Stoppered **jars** stand under a scale of wages.
            details: ["**Pool:** A minute's wading collects twenty leeches and <harm slight>. They draw out any venom.", "**Jars:** Doctors pay <worth trifle> a jar. Waders are paid by the leg, and docked for fainting."]
            props: {water: the pool, surface: the bench, small-things: the jars}
            marks: [pool]
            hiding: [in a jar]
          - glance: A **jar** of leeches stands on a post by a pool.
            details: ["**Jar:** They climb to its neck an hour before fog or storm."]
            props: {water: the pool, post: the post}
            marks: [pool]
            hiding: [under the bench]
      - name: Heronry
        aka: [rookery, nests]
        adjoins: [Drowned wood, Hummock]
        serves: [animals, view]
        dead_end: true
        tags: [outdoor, wood]
        suits: [watch]
        looks:
          - glance: Huge **nests** crowd the alders. **Pellets** litter the white ground beneath.
            details: ["**Nests:** Each bears a person, and overlooks the neighbouring places. Moulted plumes in them fetch <worth modest>.", "**Pellets:** Fish bones, mostly. Ten minutes' crumbling finds a dozen good hooks."]
            props: {perch: the nests, post: the alders, small-things: the pellets}
            marks: [nest, dead-tree]
            hiding: [in a low nest]
          - glance: "**Herons** stand about a pool, under their nests."
            details: ["**Herons:** Where one stands, the water is knee deep and holds nothing large."]
            props: {water: the pool, perch: the nests}
            marks: [nest, dead-tree]
            hiding: [under the droppings]
      - name: Stranded barge
        aka: [barge, wreck, riverboat, houseboat]
        suits: [captives, store]
        adjoins: [Drowned wood, Hummock]
        serves: [goods, rest]
        dead_end: true
        door: {kind: path, text: old towpath}
        tags: [outdoor, river]
        looks:
          - glance: A **barge** sits in the mud, with a willow through its deck. Its **anchor chain** runs taut into the ooze.
            details: ["**Barge:** The hold is dry, and full of salt: <worth modest> by the puntload.", "**Anchor chain:** Winching for an hour brings up the anchor, hooked through a locked strongbox (<worth modest>)."]
            props: {container: the hold, perch: the deck, post: the willow}
            marks: [hulk]
            hiding: [in the bilge]
          - glance: A long **punt gun** is bolted to the deck of a stranded barge.
            details: ["**Punt gun:** One charge has been kept dry in wax. It deals <harm serious> to a whole boatload."]
            props: {container: the hold, surface: the deck}
            marks: [hulk]
            hiding: [under the tiller]
      - name: Gas pools
        aka: [marsh gas, bubbling mud]
        adjoins: [Quaking bog, Hummock]
        serves: [water]
        tags: [outdoor, marsh]
        looks:
          - glance: "**Bubbles** as big as heads rise through the mud. **Bladders** are tied over canes stuck in it."
            details: ["**Bubbles:** A flame within ten feet deals <harm serious> to all, and is seen all over the swamp.", "**Bladders:** Each is full of gas. With a lit string it floats off, and looks just like a lantern being carried."]
            props: {post: the canes, small-things: the bladders}
            marks: [pool]
            hiding: [under the funnel]
          - glance: A blue **flame** burns on a pipe driven into the mud.
            details: ["**Flame:** It cooks without smoke. Capped for a minute, it blows the mud up thirty feet away."]
            props: {hearth: the flame, post: the pipe}
            marks: [pool]
            hiding: [in a bladder]
      - name: Hummock
        aka: [dry ground, islet, eyot]
        adjoins: [Quaking bog, Reed beds]
        serves: [rest, meeting]
        purpose: hub
        must: true
        tags: [outdoor, hill]
        suits: [sleep, eat]
        looks:
          - glance: A thorn tree crowns a dry **hummock**. A **hair rope** is pegged round its fireplace.
            details: ["**Hummock:** The best sleep in the swamp. By custom marsh folk hang their weapons on the tree, and one good spear is still there.", "**Hair rope:** Snakes will not cross it. It is thirty feet long, and can be taken up."]
            props: {post: the thorn tree, hearth: the fireplace}
            marks: [mound, thicket, fire]
            hiding: [under the hearthstone]
          - glance: A **mound** of warm leaves steams on a bank, by a log.
            details: ["**Mound:** Thirty alligator eggs. One squeak from them brings the mother, at whoever is holding it."]
            props: {cover: the mound, surface: the log}
            marks: [mound, log]
            hiding: [in the thorn]
      - name: Moonshine still
        aka: [still, distillery]
        adjoins: [Gas pools, Drowned wood, Hummock]
        serves: [work, goods]
        dead_end: true
        door: {kind: trail, text: unmarked track}
        tags: [outdoor]
        suits: [store, eat]
        looks:
          - glance: A copper **still** hides under cut boughs, ringed by **jugs**.
            details: ["**Still:** Fired with its pipe pinched, it bursts in five minutes, for <harm serious>.", "**Jugs:** The first three are marked with a cross, and blind. All of them burn."]
            props: {hearth: the firebox, small-things: the jugs, cover: the still}
            marks: [barrels]
            hiding: [in the mash]
          - tone: wry
            glance: A **vat** of mash bubbles beside a dented still.
            details: ["**Vat:** Any beast will drink from it, and be asleep in ten minutes, smiling."]
            props: {container: the vat, cover: the vat}
            marks: [barrels]
            hiding: [under the firebox]
  - name: The black water
    about: The first part to drown, where the marsh folk bring their dead, their sick and their offerings.
    share: 3
    places:
      - name: Sunken church
        aka: [church, chapel, steeple]
        adjoins: [Mere, Great cypress]
        serves: [worship, burial]
        door: {kind: path, text: sunken lane}
        heart: true
        must: true
        tags: [outdoor, marsh, lake]
        looks:
          - glance: A **belfry** leans out of the water. **Coffins** nudge against it, tethered like boats.
            details: ["**Belfry:** The bell hangs half under. Struck, it stuns every swimmer for a round.", "**Coffins:** Pitched and watertight. Each floats one living person, if the owner is put out."]
            props: {perch: the belfry, container: the coffins, water: the water}
            marks: [sunken-spire]
            hiding: [inside the bell]
          - glance: The **ridge** of a drowned church makes a path to its spire.
            details: ["**Ridge:** One abreast, and slimy. A gap in the slates shows candlesticks twelve feet down (<worth rich>)."]
            props: {perch: the ridge, post: the spire, water: the water}
            marks: [sunken-spire]
            hiding: [behind the weathercock]
      - name: Bog idol
        aka: [idol, totem, offering place]
        adjoins: [Great cypress, Mere]
        serves: [worship]
        dead_end: true
        door: {kind: boardwalk, text: black oak trackway}
        heart: true
        tags: [outdoor, marsh]
        looks:
          - glance: A black oak **idol** stands on a log platform, holding out a **bowl**.
            details: ["**Idol:** It is socketed loosely, and turns. Marsh folk will not go where it faces.", "**Bowl:** A weight in it tips the platform's front half into the bog, a slow count of ten later."]
            props: {surface: the platform, post: the idol, water: the bog}
            marks: [idol]
            hiding: [in the idol's mouth]
          - glance: Pegged **hurdles** lie in the water before a wooden idol.
            details: ["**Hurdles:** Each holds down an offering: three cauldrons (<worth modest>), and a great many left shoes."]
            props: {post: the idol, water: the water}
            marks: [idol]
            hiding: [under the platform]
      - name: Mere
        aka: [lake, open water, black lake]
        adjoins: [Great cypress]
        serves: [water]
        purpose: passage
        tags: [outdoor, lake]
        looks:
          - glance: A floating **island** drifts on the mere, trailing a **rope**.
            details: ["**Island:** It carries twenty, and three birches. Poled slowly, it is never noticed.", "**Rope:** Hauling brings it to the bank in ten minutes. Marsh folk graze a goat on it."]
            props: {water: the mere, post: the birches, perch: the island}
            marks: [pool]
            hiding: [under the raft]
          - glance: A **coracle** lies by a stake at the edge of the mere.
            details: ["**Coracle:** It holds one, and weighs nothing. Upside down, it keeps ten minutes' air for a wader."]
            props: {container: the coracle, water: the mere, post: the stake}
            marks: [pool, canoe]
            hiding: [on a sunken line]
      - name: Herbalist's hut
        aka: [hut, cottage, shack]
        adjoins: [Great cypress, Mere]
        serves: [growing, rest, records]
        dead_end: true
        tags: [outdoor]
        suits: [sleep, captives, store]
        looks:
          - glance: "**Bottles** hang all round a hut on one thick stilt. **Bark** dries on racks below."
            details: ["**Bottles:** Each hoots its own note in the wind. With the tune learnt, the place can be found blind.", "**Bark:** Chewed, it breaks marsh fever in an hour. There are ten doses."]
            props: {shelving: the racks, post: the stilt, small-things: the bottles}
            marks: [stilts, garden]
            hiding: [in a hanging gourd]
          - glance: Waist-high **pitcher plants** grow in tubs beside a hut hung with herbs.
            details: ["**Pitcher plants:** The juice of one eats through rope in a round, or leather in a minute."]
            props: {cover: the hut}
            marks: [stilts, garden]
            hiding: [under the ladder]
      - name: Great cypress
        aka: [great tree, old willow]
        adjoins: [Drowned wood, Hummock]
        serves: [travel, view]
        purpose: hub
        must: true
        tags: [outdoor, wood]
        suits: [watch]
        looks:
          - glance: A vast **cypress** stands among its own woody **knees**.
            details: ["**Cypress:** Rain has filled its hollow fork, twenty feet up: the cleanest water in the swamp.", "**Knees:** They stop any boat or large beast. A person on foot can dodge among them with <edge>."]
            props: {perch: the fork, post: the knees, cover: the trunk}
            marks: [great-tree]
            hiding: [in the hollow]
          - glance: An iron **ring** is stapled to a huge cypress, with a chain.
            details: ["**Ring:** Marsh folk left thieves here for one night's mosquitoes. The pin is just out of a prisoner's reach."]
            props: {post: the iron ring, cover: the trunk}
            marks: [great-tree]
            hiding: [among the knees]

works:
  - from: Wind pump
    to: Quaking bog
    cause: "**Pumping:** An hour with the sails turning makes <there> firm enough for horses."
    effect: "**Drained:** An hour's pumping at <there> makes all this firm. It softens ten minutes after the sails stop."
  - from: Eel weir
    to: Reed beds
    cause: "**Stop boards:** Dropped in, they raise the water at <there> by a yard in two hours."
    effect: "**High water:** With the boards dropped at <there>, boats pass here at full speed, and walkers wade to the waist."
  - from: Sunken church
    to: Mere
    cause: "**Tolling:** The alligators at <there> know what a funeral means. Any loud note brings them here for an hour."
    effect: "**Alligators:** Eyes dot the water. At any loud note from <there>, they go off to it for an hour."

doors:
  - {kind: trail, text: line of tussocks}
  - {kind: path, text: old flood bank}
  - {kind: trail, text: otter run}
  - {kind: road, text: sunken log road}
  - {kind: boardwalk, text: slimy planks}
  - {kind: path, text: brushwood path}
  - {kind: bridge, text: pair of lashed poles}
  - {kind: ford, text: ford of sunken logs}

secret_doors:
  - Planks are laid a hand's depth under the water. A wagtail seems to stand on nothing.
  - A clump of reeds is growing on a raft, and swings aside.
  - Yellow irises, which need firm ground, run off in a line.

blocked:
  - causeway sunk in the middle
  - channel choked with weed

ways_in:
  - The road gets softer for a mile, and then admits it.
  - Fog lies ahead, as level as a table, with the tops of trees on it.

locks:
  - door: gate in a fence of sharpened piles
    key: Eel catcher's key
    text: Green bronze, on a loop of eelskin. It smells of spirits.
    force: The fence runs out into bottomless mud. Working a pile loose needs <check force hard>.
    to: [Moonshine still]
    at: [Eel weir, Stilt village, store]
    found: in an eel catcher's spare boot, with a cork
  - door: chained drawbridge
    key: Ferryman's key
    text: It is tied to a cork as big as a fist.
    force: Swimming the ditch needs <save endure>, and collects leeches.
    to: [Herbalist's hut, Stranded barge]
    at: [Stilt village, Wind pump, sleep]
    found: under the eaves of the ferryman's hut

traps:
  - name: Sucking mud
    at: [Quaking bog, Peat cuttings, Reed beds, Stranded barge, Bog idol]
    corridor: true
    tell: The **footprints** ahead get deeper, and stop.
    trigger: Following them.
    effect: Failing <save brace>, the walker sinks a foot each round.
    bypass: Crawl, or lay poles.
  - name: Set hooks
    at: [Eel weir, Stilt village, Mere, Moonshine still]
    corridor: true
    tell: An eel catcher's **corks** lie in a row across a flooded stretch.
    trigger: Wading through.
    effect: The first in line takes <harm slight>, and is held by a dozen hooks.
    bypass: Lift the line with a pole.
  - name: Bad air
    at: [Gas pools, Peat cuttings, Drowned wood, Sunken church]
    corridor: true
    tell: Dead **frogs** lie in a misty dip.
    trigger: Stooping, or being short.
    effect: Failing <save endure>, the breather faints face down.
    bypass: Walk tall, and carry the small.
  - name: Rolling log
    at: [Causeway, Drowned wood, Great cypress, Heronry]
    corridor: true
    tell: One **log** of the footway has no moss on it.
    trigger: A foot off its centre.
    effect: Failing <save dodge>, the walker goes under, and loses what was in hand.
    bypass: Have someone hold the end.

vermin:
  - name: Alligator
    at: [Mere, Hummock, Heronry, Eel weir, Stranded barge]
    level: 3
    role: brute
    size: large
    armour: light
    moves: [swim]
    attack: bite
    like: Crocodile
    look: A log with a good set of teeth.
    wants: [whatever splashes]
    special: One pair of hands can hold the jaws shut.
    doing: [An **alligator** lies with its mouth open., An **alligator** is wedging a deer under a root.]
    wandering: An **alligator**, drifting against the current.
  - name: Giant leech
    at: [Leech pool, Reed beds, Drowned wood, Herbalist's hut]
    plural: Giant leeches
    number: 1d4
    level: 1
    role: minion
    size: small
    moves: [swim]
    attack: sucker
    look: As long as an arm, and striped.
    wants: [blood]
    special: The bite is not felt. Salt removes them at once.
    doing: ["<count> **giant leeches** stand up from the mud, swaying.", <count> **giant leeches** lie gorged in a heap.]
    wandering: <count> **giant leeches**, looping along behind.
  - name: Giant frog
    at: [Reed beds, Wind pump, Gas pools, Great cypress]
    plural: Giant frogs
    number: 1d3+1
    level: 2
    role: skirmisher
    moves: [swim]
    attack: tongue
    like: Giant Frog
    look: Green, and as big as a calf.
    wants: [anything small that moves]
    special: They snatch whatever is waved, and fall silent when something worse is near.
    doing: [<count> **giant frogs** are booming in turn., <count> **giant frogs** sit buried to the eyes.]
    wandering: <count> **giant frogs**, landing one by one.
  - name: Marsh light
    at: [Quaking bog, Gas pools, Sunken church]
    level: 2
    role: caster
    size: tiny
    moves: [fly]
    attack: cold touch
    look: A lantern with nobody holding it.
    wants: [its bones carried to dry land]
    special: It leads to where it drowned, and does not understand that others will.
    doing: ["A **marsh light** bobs, and waits."]
    wandering: A **marsh light**, keeping level.

loot:
  - {name: Bog oak casket, at: [Herbalist's hut, Sunken church, Stilt village], value: modest, text: "Black, and hard as iron. Nothing kept in it rots."}
  - {name: Bundle of egret plumes, at: [Heronry, Stilt village, Stranded barge], value: modest, text: "They must be kept dry and unbent, which takes one hand."}
  - {name: Drainage company's seal, at: [Wind pump, Stranded barge], value: modest, text: It still signs for a third of any land made dry.}
  - {name: Bronze shield, at: [Bog idol, Peat cuttings], value: rich, text: "Thin as paper, and made to be thrown in. Marsh folk will want it thrown back."}
  - {name: Vaulting pole, at: [Punt landing, Stilt village, Hummock, Eel weir], kind: tool, text: "It clears fifteen feet of water, and has a disc on the foot."}
  - {name: Pot of bog myrtle grease, at: [Herbalist's hut, Leech pool, Peat cuttings], kind: tool, text: Nothing small bites the wearer for a day. Six uses.}
  - {name: Eelskin bag, at: [Eel weir, Hummock, Moonshine still], kind: tool, text: "It keeps fire-making things dry, and blown up it floats a swimmer."}
  - {name: Tax collector's satchel, at: [Moonshine still, Gas pools, Leech pool], value: rich, text: "Eleven years overdue, and chained to a wrist bone."}
