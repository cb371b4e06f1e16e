name: Alien planet
about: A landing field, a survey's outposts, and the country beyond, which is not yet named.
aka: [planet, alien world, planet surface, exoplanet, moon, colony world, frontier world, uncharted world, planetoid, alien jungle, alien wilderness]
themes: [starship]
traits: [outdoors]
occupants: [aliens, machines, soldiers, pirates, cultists]

map: overland
motif: planet
words: {place: the survey zone, ground: the ground, way: trail, outside: orbit, folk: colonists}
names: [Tolliver's World, Second Chance, Kessler Four, Landfall, New Harbin, Provisional Nine]
was:
  - <site-name> was passed as habitable by a probe that spent eleven minutes there.
  - Forty surveyors were given five years to map <site-name>. They found that it had been done before.
deserted: Its survey was called home, and left everything standing.
throughout: A small orange sun, a steady wind, and air that smells of struck matches. Off the trails the ground is untested, and probing it makes any journey four times as long. Hand radios reach the neighbouring places.
qualifiers: [Primary, Reserve, Far, Number two, Outer, Unlisted]

zones:
  - name: The foothold
    about: The survey's base, on ground that was burnt clear for it.
    share: 3
    places:
      - name: Landing field
        aka: [landing site, landing pad, lander, shuttle]
        adjoins: [Supply drop]
        serves: [travel]
        purpose: hub
        entrance: true
        must: true
        tags: [outdoor, plain]
        suits: [watch]
        looks:
          - glance: A **lander** stands on fused ground, beside a sagging **fuel bladder**.
            details: ["**Lander:** The survey's own. It has fuel to hop, but not for orbit. A test firing deals <harm deadly> within <range near>.", "**Fuel bladder:** Something has been sipping from it. What remains fills six cans."]
            props: {perch: the lander's ladder, post: the landing struts, cover: the fuel bladder}
            marks: [lander]
            hiding: [in a landing strut]
          - tone: wry
            glance: A **flag** stands on a plinth beside the survey's old lander.
            details: ["**Flag:** It claims the planet for a company since dissolved. Legally, the place goes to the next person to fill in the card."]
            props: {post: the flagpole, surface: the plinth}
            marks: [lander]
            hiding: [under a blast plate]
      - name: Supply drop
        aka: [drop zone, cargo pods, depot]
        adjoins: [Landing field]
        serves: [goods, travel]
        purpose: passage
        door: {kind: road, text: crawler tracks}
        entrance: true
        tags: [outdoor, plain]
        suits: [store]
        looks:
          - glance: Cargo **pods** stand nose down in the soil, trailing **parachutes**.
            details: ["**Pods:** Ten minutes opens one: rations, filters, or (1 in 3) office chairs.", "**Parachutes:** In this wind, one drags a loaded sledge or an unwilling person."]
            props: {container: the pods, cover: the pods, post: the shroud lines}
            marks: [stores]
            hiding: [in a nose cone]
          - glance: A **homing beacon** blinks on a stack of crates.
            details: ["**Homing beacon:** An unmanned depot drops the next pod at noon, exactly on it, wherever it is (<harm deadly>)."]
            props: {surface: the crates, cover: the crates}
            marks: [stores]
            hiding: [under a parachute]
      - name: Habitat
        aka: [base camp, dome, colony, base]
        adjoins: [Landing field, Supply drop]
        serves: [rest, food, meeting]
        purpose: hub
        door: {kind: path, text: lamplit walkway}
        must: true
        tags: [outdoor, plain]
        suits: [sleep, eat]
        looks:
          - glance: Patched **domes** huddle inside a ring of **sonic posts**.
            details: ["**Domes:** Held up by pressure. A long cut lays one flat on its sleepers in a minute.", "**Sonic posts:** They keep off native animals. One, carried, runs for six hours, and gives everyone toothache."]
            props: {post: the sonic posts, cover: the domes, container: the smallest dome}
            marks: [dome]
            hiding: [under a ground anchor]
          - glance: A **wash-down arch** stands before the domes, by a bench.
            details: ["**Wash-down arch:** Its spray kills spores and strips scent. The tank holds nine doses."]
            props: {surface: the bench, post: the arch}
            marks: [dome]
            hiding: [in a boot]
      - name: Trial plots
        aka: [farm, fields, greenhouse]
        adjoins: [Habitat]
        serves: [growing, food]
        dead_end: true
        door: {kind: path, text: hose-lined path}
        tags: [outdoor, plain]
        suits: [eat, store]
        looks:
          - glance: Rows of **potatoes** grow under plastic, beside a tank. A **native vine** has been staked among them.
            details: ["**Potatoes:** Earth starch is poison here. A thrown one sickens any native beast that snaps it up.", "**Native vine:** It is copying them, and has the leaves right. Its tubers have real eyes."]
            props: {water: the tank, post: the stakes, small-things: the potatoes}
            marks: [garden]
            hiding: [under a cloche]
          - glance: A goat's **collar** lies on a tether among the seed beds, by a trough.
            details: ["**Collar:** The goat tested the plants. Its tags list three that are safe to eat, and the start of a fourth."]
            props: {post: the tether post, water: the trough}
            marks: [garden]
            hiding: [in the seed drum]
      - name: Relay mast
        aka: [antenna, beacon, radio mast]
        adjoins: [Habitat, Landing field]
        serves: [view, records]
        dead_end: true
        door: {kind: trail, text: cable run}
        tags: [outdoor, hill]
        suits: [watch]
        looks:
          - glance: A guyed **mast** carries a **dish** that twitches after something overhead.
            details: ["**Mast:** Two hundred feet. Cutting one guy lays it on the opposite side.", "**Dish:** Orbit is in reach for ten minutes in every ninety. Aimed low, it jams every radio in a line."]
            props: {perch: the mast, post: the guy wires}
            marks: [antenna]
            hiding: [in the junction box]
          - glance: A **weather balloon** strains at a winch below the mast.
            details: ["**Weather balloon:** It lifts a camera or a small person to a thousand feet."]
            props: {post: the winch, perch: the mast}
            marks: [antenna]
            hiding: [behind the dish]
      - name: Stalled crawler
        aka: [crawler, rover, vehicle]
        adjoins: [Habitat, Supply drop]
        serves: [travel, rest]
        purpose: passage
        door: {kind: road, text: crawler tracks}
        suits: [sleep, store]
        tags: [outdoor]
        looks:
          - glance: A six-wheeled **crawler** is rooted to the ground by threads. Its **sample arm** is still raised.
            details: ["**Crawler:** An hour's cutting frees it, with charge for one journey. It takes root again in ten minutes.", "**Sample arm:** It works by remote, and bags and labels anything up to the size of a person."]
            props: {container: the crawler, perch: the cab, cover: the wheels}
            marks: [wagon]
            hiding: [inside a track guard]
          - glance: A stalled rover's **camera** turns to follow movement, above its flat deck.
            details: ["**Camera:** It holds three days of everything that has passed, and gives them up for a wiped solar panel."]
            props: {surface: the deck, cover: the rover}
            marks: [wagon]
            hiding: [under the seat]
      - name: Drill rig
        aka: [rig, mine, pump, borehole]
        adjoins: [Stalled crawler, Supply drop, Landing field]
        serves: [work]
        dead_end: true
        door: {kind: road, text: crawler tracks}
        tags: [outdoor]
        suits: [store, captives]
        looks:
          - glance: A **derrick** thumps above racks of **rock cores**.
            details: ["**Derrick:** The beat draws burrowers, and hides footsteps from them. A red lever stops it.", "**Rock cores:** A million years to the yard, and each a fair club. A university would pay <worth modest> for the set."]
            props: {shelving: the core racks, post: the derrick, perch: the derrick}
            marks: [derrick]
            hiding: [in a core tube]
          - glance: Seismic **charges** sit in a locker by the rig.
            details: ["**Charges:** Three, each dealing <harm serious>. The echo maps every hollow within a mile."]
            props: {post: the rig}
            marks: [derrick]
            hiding: [under the mud tank]
  - name: The wilds
    about: Native country, which the survey had begun to flag, tag and sample.
    share: 4
    places:
      - name: Spore forest
        aka: [fungal forest, forest, fungi]
        adjoins: [Stalled crawler, Habitat]
        serves: [growing, travel]
        purpose: passage
        must: true
        common: true
        tags: [outdoor, wood]
        suits: [sleep]
        looks:
          - glance: Fleshy **stalks** rise sixty feet, hung with taut **sacs**.
            details: ["**Stalks:** They lean towards warmth. After a minute they point at anyone hiding.", "**Sacs:** A shot bursts one. Unmasked breathers need <save endure>, or say all that they think for an hour."]
            props: {post: the stalks, cover: the stalks, perch: the low caps}
            marks: [fungi]
            hiding: [among the gills]
          - glance: Broad **caps** flash colours from one towering stalk to the next.
            details: ["**Caps:** They pass on any injury as red, across the whole forest. A lamp can start a false alarm."]
            props: {post: the stalks}
            marks: [fungi]
            hiding: [in a burst sac]
      - name: Specimen cages
        aka: [specimen pens, holding pens, quarantine pen, field lab]
        adjoins: [Spore forest, Habitat]
        serves: [animals, work]
        dead_end: true
        door: {kind: road, text: crawler tracks}
        gaol: true
        tags: [outdoor]
        suits: [captives, store]
        looks:
          - glance: The survey's mesh **cages** stand in order of size, by a bench with a **dart gun** clipped to it.
            details: ["**Cages:** One lever opens them all. The largest would hold six people.", "**Dart gun:** Three darts. Failing <save endure>, a person sleeps for an hour. Native animals get livelier."]
            props: {container: the largest cage, surface: the bench, post: the lever}
            marks: [cage, crates]
            hiding: [under a feed tray]
          - glance: "**Feed bins** line a row of empty specimen cages."
            details: ["**Feed bins:** Labelled by trial and error. A scoop from the third lures any native animal."]
            props: {container: an empty cage, cover: the feed bins}
            marks: [cage, crates]
            hiding: [deep in a feed bin]
      - name: Crystal field
        aka: [crystals, spires]
        adjoins: [Spore forest, Geyser field]
        serves: [travel]
        purpose: passage
        tags: [outdoor, plain]
        looks:
          - glance: Clear **blades** stand in ranks, humming. **Shards** lie beneath the tallest.
            details: ["**Blades:** They split any beam. A shot fired here hits someone at random.", "**Shards:** Each repeats the last minute of sound that it heard, when tapped."]
            props: {cover: the blades, small-things: the shards, post: the blades}
            marks: [crystals]
            hiding: [in a hollow prism]
          - glance: Blue **sparks** crawl between two crystal spires.
            details: ["**Sparks:** They recharge anything in a minute. Metal carried between them draws <harm serious>."]
            props: {post: the spires, cover: the spires}
            marks: [crystals]
            hiding: [under the shards]
      - name: Acid lake
        aka: [lake, shore, sea]
        adjoins: [Geyser field, Spore forest]
        serves: [water]
        tags: [outdoor, lake]
        looks:
          - glance: Yellow **shallows** fizz against a crusted shore. Glassy **pads** drift on them.
            details: ["**Shallows:** They eat metal in a minute, and flesh in an hour. A quick, naked wade is safe.", "**Pads:** Each carries one person, and moves away from a light."]
            props: {surface: the crusted shore}
            marks: [pool]
            hiding: [under the crust]
          - glance: A plastic **skiff** lies on the shore of a fizzing lake, by a post.
            details: ["**Skiff:** The lake has had its rivets. Taped up, it carries three for an hour."]
            props: {container: the skiff, post: the post}
            marks: [pool]
            hiding: [in a glass float]
      - name: Geyser field
        aka: [geysers, vents]
        adjoins: [Spore forest, Stalled crawler]
        serves: [water, travel]
        purpose: passage
        tags: [outdoor]
        suits: [eat]
        looks:
          - glance: Ice-rimmed **cones** erupt in turn, among numbered **flags**.
            details: ["**Cones:** The jet freezes whatever it hits for a round, and deals <harm serious>.", "**Flags:** They give the firing order, and so a safe walk. Seven and eight have been swapped."]
            props: {cover: the cones, small-things: the flags, post: the flag poles}
            marks: [geyser]
            hiding: [in a dead cone]
          - glance: A **vent** breathes steadily between warm slabs and spent geysers.
            details: ["**Vent:** Pure oxygen. It refills any tank, and turns a spark into <harm serious>."]
            props: {surface: the slabs, cover: the slabs}
            marks: [geyser]
            hiding: [under a marker]
      - name: Crash site
        aka: [crash, wreck, crashed ship]
        adjoins: [Floater grove, Crystal field, Spore forest]
        serves: [records, goods]
        dead_end: true
        door: {kind: trail, text: trail of debris}
        tags: [outdoor]
        suits: [store, sleep, captives]
        looks:
          - glance: A survey **flyer** lies at the end of a furrow. Its **recorder** chirps in the tail.
            details: ["**Flyer:** One ejector seat is live. It throws its sitter three hundred feet, with a parachute.", "**Recorder:** Insurers pay <worth modest>. It holds the last flight, and a view of every trail that is not hidden."]
            props: {container: the cabin, cover: the wing, perch: the tail}
            marks: [crash]
            hiding: [under a seat]
          - glance: A cracked **power cell** glows under the broken wing of a wrecked flyer.
            details: ["**Power cell:** Nothing native comes within fifty feet. Each hour beside it deals <harm slight>."]
            props: {cover: the wing, surface: the wing}
            marks: [crash]
            hiding: [in the engine bell]
      - name: Floater grove
        aka: [floaters, gasbags, balloon trees]
        adjoins: [Acid lake, Crystal field, Spore forest]
        serves: [growing, view]
        tags: [outdoor, wood]
        suits: [watch]
        looks:
          - glance: Living **gasbags** as big as houses sway on **tethers**.
            details: ["**Gasbags:** Hydrogen. One flame takes the whole grove, dealing <harm deadly> beneath.", "**Tethers:** Cut, one lifts two people and drifts downwind. Stroking makes it sink."]
            props: {post: the tethers}
            marks: [gasbags]
            hiding: [in a holdfast]
          - glance: Empty **skins** drape the rocks under a moored gasbag.
            details: ["**Skins:** Airtight and nearly weightless. One makes a tent, or patches a dozen suits."]
            props: {cover: the rocks, small-things: the skins}
            marks: [gasbags]
            hiding: [on top of a bag]
      - name: Hive mounds
        aka: [hive, nest, mounds]
        adjoins: [Great carcass, Crystal field, Spore forest]
        serves: [animals, work]
        dead_end: true
        suits: [store]
        tags: [outdoor]
        looks:
          - glance: Clay **chimneys** stand over a flat **trading stone**.
            details: ["**Chimneys:** Their breath is warm and safe. Blocking one brings out ten thousand thumb-sized masons.", "**Trading stone:** Anything left on it is copied in clay overnight. A copied key works once."]
            props: {surface: the trading stone, cover: the chimneys, post: the chimneys}
            marks: [chimneys, stone]
            hiding: [in a vent]
          - glance: A **column** of tiny workers carries metal scraps between the mounds.
            details: ["**Column:** They take buckles from anyone standing still. Their heap holds <worth modest>."]
            props: {cover: the mounds, small-things: the metal scraps}
            marks: [chimneys]
            hiding: [under the midden]
      - name: Great carcass
        aka: [skeleton, bones, carcass]
        adjoins: [Geyser field, Spore forest]
        serves: [burial, rest]
        tags: [outdoor]
        suits: [sleep, eat]
        looks:
          - glance: "**Ribs** arch eighty feet overhead. A survey **tag** is stapled to one."
            details: ["**Ribs:** Hollow, and lighter than foam. One person can carry a forty-foot length.", "**Tag:** It says JUVENILE. Pulled off, it is a tracker, which any radio can follow."]
            props: {post: the ribs, cover: the ribs, container: the skull}
            marks: [bones]
            hiding: [in a tooth socket]
          - glance: A **lens** a yard across lies in the socket of a giant skull.
            details: ["**Lens:** By day it cuts like a torch. It is a load for two, and an optician would pay <worth rich>."]
            props: {container: the skull, perch: the skull}
            marks: [bones]
            hiding: [in the marrow]
  - name: The unmapped
    about: Where the survey's work stopped, among things that it had no form for.
    share: 3
    places:
      - name: Forward camp
        aka: [last camp, field camp, advance camp, outpost]
        adjoins: [Crystal field, Geyser field, Spore forest]
        serves: [rest, records, travel]
        purpose: hub
        must: true
        door: {kind: trail, text: line of marker flags}
        tags: [outdoor]
        suits: [watch, sleep, eat]
        looks:
          - glance: A foil tent stands by the survey's last **marker flag**. A **plotting table** is weighted with stones.
            details: ["**Marker flag:** Number 900. A bundle of spares lies under it, and strangers follow wherever they are planted.", "**Plotting table:** Its map shows the trails back to the landing field. The rest says NEXT SEASON."]
            props: {surface: the plotting table, post: the marker flag, cover: the tent}
            marks: [tent, banner]
            hiding: [under the groundsheet]
          - glance: A **dew still** ticks beside the survey's furthest tent.
            details: ["**Dew still:** It makes safe water for four, daily, and folds into a pack."]
            props: {cover: the tent, post: the tent pole}
            marks: [tent]
            hiding: [in a sleeping bag]
      - name: Monolith
        aka: [obelisk, artefact, alien monument]
        adjoins: [Alien ruins, Rift, Forward camp]
        serves: [worship]
        dead_end: true
        door: {kind: road, text: seamless grey road}
        heart: true
        must: true
        tags: [outdoor]
        looks:
          - glance: A black **slab** stands in a ring of dead **instruments**.
            details: ["**Slab:** Whatever strikes it is returned a round later, as hard, in the same direction.", "**Instruments:** Each failed at ten paces. So does everything with a battery, until carried out again."]
            props: {cover: the slab, small-things: the instruments, post: the tripods}
            marks: [monolith]
            hiding: [at the slab's foot]
          - glance: A **shadow** lies on the wrong side of a black slab.
            details: ["**Shadow:** Whatever is in it cannot be seen or scanned from outside. It holds six."]
            props: {cover: the slab, post: the slab}
            marks: [monolith]
            hiding: [in the instrument case]
      - name: Alien ruins
        aka: [ruins, city, alien city]
        adjoins: [Rift, Forward camp]
        serves: [meeting, records]
        door: {kind: road, text: seamless grey road}
        suits: [store, captives]
        heart: true
        tags: [outdoor]
        looks:
          - glance: Seamless **ramps** spiral round a **basin** of silver liquid.
            details: ["**Ramps:** Down is towards the ramp, even underneath. Jumping restores the usual arrangement.", "**Basin:** It mends any broken thing dipped in it, with changes to suit a user who has three arms."]
            props: {perch: the ramps, cover: the ramps}
            marks: [ruin, pillar]
            hiding: [in a niche]
          - glance: A **star map** is inlaid in a terrace among broken pylons.
            details: ["**Star map:** The builders' own survey, of eleven worlds that nobody has found yet. A copy takes an hour, and fetches <worth rich>."]
            props: {surface: the terrace, post: the pylons}
            marks: [ruin, pillar]
            hiding: [under a ramp]
      - name: Impact crater
        aka: [crater, basin]
        adjoins: [Forward camp, Rift]
        serves: [view]
        door: {kind: trail, text: unflagged track}
        tags: [outdoor, hill]
        suits: [watch]
        looks:
          - glance: A **crater** brims with dust as fine as water. A **cable** runs to its central peak.
            details: ["**Crater:** Thirty feet deep. A sealed suit can walk the bottom unseen, and blind.", "**Cable:** It bears two at a time. The peak is platinum ore: <worth modest> an hour."]
            props: {perch: the rim, post: the cable anchor}
            marks: [crater]
            hiding: [under the rim]
          - glance: "**Boulders** hang a yard above the crater's bed."
            details: ["**Boulders:** They keep their weight but do not fall. A pushed one goes on, dealing <harm serious>."]
            props: {perch: the boulders, cover: the boulders}
            marks: [crater]
            hiding: [in the dust]
      - name: Rift
        aka: [chasm, canyon, fissure]
        adjoins: [Forward camp]
        serves: [travel]
        purpose: passage
        door: {kind: trail, text: unflagged track}
        suits: [watch]
        tags: [outdoor, mountain]
        looks:
          - glance: A steady **gale** blows straight up from a rift, past a row of **anchor bolts**.
            details: ["**Gale:** A spread coat carries a person across. It drops for one round in ten, after a whistle.", "**Anchor bolts:** One rope is still tied on, and stands up into the sky. A pack on its end holds <worth modest>."]
            props: {post: the anchor bolts}
            marks: [chasm]
            hiding: [on a ledge]
          - glance: A living **bridge** of grey muscle spans the rift, between rocks.
            details: ["**Bridge:** It lets go if trodden on with boots. Bare feet soothe it."]
            props: {perch: the bridge, cover: the rocks}
            marks: [chasm]
            hiding: [under an anchor]
      - name: Egg field
        aka: [spawning ground, nursery, eggs]
        adjoins: [Impact crater, Rift, Forward camp]
        serves: [animals]
        dead_end: true
        door: {kind: trail, text: dried slime trail}
        tags: [outdoor, marsh]
        looks:
          - glance: Leathery **eggs** stand in warm pools, among split **husks**.
            details: ["**Eggs:** One hatches after a minute's handling, and follows the first face that it sees. It doubles weekly.", "**Husks:** Worn as a hood, one makes native animals treat the wearer as a baby."]
            props: {water: the pools, cover: the eggs, small-things: the husks}
            marks: [eggs]
            hiding: [under a husk]
          - glance: A **probe** on a tripod counts heartbeats over a pool of eggs.
            details: ["**Probe:** It shows every living thing within a hundred yards. It unclips, and runs for an hour."]
            props: {post: the tripod, water: the pool}
            marks: [eggs]
            hiding: [in the slime]

works:
  - from: Relay mast
    to: Landing field
    cause: "**Landing control:** From here the lander at <there> can be started, locked, or called to any flat ground, once."
    effect: "**Slaved:** A lamp on the lander shows that it obeys <there>. Pulling the fuse needs <check tinker>."
  - from: Drill rig
    to: Geyser field
    cause: "**Pressure valve:** Opened, it stills <there> for an hour. Shut hard, it sets off everything there at once."
    effect: "**Buried pipe:** It runs to <there>, where a valve can still this place or set it all off."
  - from: Monolith
    to: Alien ruins
    cause: "**Handprint:** It has three fingers. Whoever fits it for a minute is at <there>, without anything metal."
    effect: "**Arrival ring:** Those sent from <there> appear here. Standing in it blocks them."

doors:
  - {kind: road, text: crawler tracks}
  - {kind: trail, text: line of marker flags, weight: 2}
  - {kind: path, text: strip of burnt growth}
  - {kind: trail, text: beaten animal track}
  - {kind: path, text: line of boot prints}
  - {kind: climb, text: fixed rope}
  - {kind: bridge, text: cable span}
  - {kind: ford, text: steaming shallows}

secret_doors:
  - Marker paint shows here only under a suit's ultraviolet lamp.
  - The fronds draw aside for anyone who stands still for a minute.
  - The map has a square of copied terrain here. A trail runs through what it hides.

blocked:
  - trail grown over since morning
  - track cut by a fresh fissure

ways_in:
  - The shuttle sets the party down a short walk off, and the pilot keeps the engines running.
  - The air is breathable, says the card, for most people, for a while.

locks:
  - door: gate in an electric fence
    key: Survey transponder
    text: It says that its wearer has had all the injections.
    force: Shorting a post needs <check tinker hard>, and sounds a siren.
    to: [Specimen cages, Trial plots]
    at: [Habitat, Stalled crawler, sleep]
    found: clipped to the biologist's spare overalls
  - door: steel gate in a blast wall
    key: Engineer's key card
    text: Something native has tried eating one corner.
    force: Burning through takes two hours, and is seen from orbit.
    to: [Drill rig]
    at: [Stalled crawler, Habitat, store]
    found: behind the driver's sun visor

traps:
  - name: Snap mat
    at: [Spore forest, Floater grove, Great carcass, Egg field]
    corridor: true
    tell: A round **lawn** is ringed with clean bones.
    trigger: Two steps on it.
    effect: Failing <save dodge>, the walker is folded in, and takes <harm slight> each round.
    bypass: Throw it a ration first.
  - name: Thin crust
    at: [Geyser field, Acid lake, Drill rig, Rift]
    corridor: true
    tell: "**Steam** leaks from pinholes in the ground."
    trigger: More than one person's weight.
    effect: Failing <save dodge>, they take <harm serious> from hot mud.
    bypass: Spread out.
  - name: Dart pods
    at: [Spore forest, Crash site, Trial plots, Hive mounds, Stalled crawler]
    corridor: true
    tell: A row of **pods** turns to follow the party.
    trigger: A radio used nearby.
    effect: The user takes <harm serious>, and sprouts in a week unless treated.
    bypass: Switch off, or throw one ahead.
  - name: Forgotten sentry
    at: [Supply drop, Relay mast, Specimen cages, Forward camp, Trial plots]
    corridor: true
    tell: Dead **animals** lie in a neat arc, round one of the survey's perimeter pegs.
    trigger: Crossing it upright.
    effect: A buried gun deals <harm serious>.
    bypass: Crawl, or show a survey badge.

vermin:
  - name: Strider
    at: [Floater grove, Acid lake, Impact crater, Trial plots]
    level: 4
    role: bystander
    size: huge
    attack: stamp
    look: Three legs, thirty feet long, and a small worried body.
    wants: [salt]
    special: It steps over fences, and does not notice a passenger.
    doing: [A **strider** is grazing on something in the air., A **strider** stands asleep.]
    wandering: A **strider**, stepping over the party.
  - name: Battery tick
    at: [Relay mast, Stalled crawler, Crystal field, Crash site, Drill rig]
    plural: Battery ticks
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [climb]
    attack: shock
    look: Copper-coloured, and as big as a fist.
    wants: [charge]
    special: Each drains one device in a minute. A full one works as a battery.
    doing: [<count> **battery ticks** are clustered on a dropped lamp., <count> **battery ticks** wave their feelers at the radio.]
    wandering: <count> **battery ticks**, closing on the brightest light.
  - name: Echo hound
    at: [Great carcass, Crash site, Relay mast, Egg field, Rift]
    plural: Echo hounds
    number: 1d4+1
    level: 2
    role: skirmisher
    moves: [fast]
    attack: beak
    look: Six-legged and eyeless, with a dish for a face.
    wants: [a straggler]
    special: They repeat radio calls in the caller's voice, but cannot answer a question.
    doing: ["<count> **echo hounds** are telling each other to come in, please.", <count> **echo hounds** lie with their faces to the sky.]
    wandering: <count> **echo hounds**, calling for help.
  - name: Survey drone
    at: [Habitat, Specimen cages, Hive mounds, Alien ruins, Forward camp]
    level: 1
    role: sniper
    being: construct
    size: small
    armour: light
    moves: [fly]
    attack: sampling needle
    look: Sun-bleached, with one bent rotor.
    wants: [a sample of everything]
    special: Given blood, it shares its map.
    doing: [A **survey drone** is measuring a stone.]
    wandering: A **survey drone**, asking the party to hold still.

loot:
  - {name: Case of live specimens, at: [Specimen cages, Crash site], value: rich, text: Six jars. It is worth nothing if they meet.}
  - {name: Naming rights, at: [Relay mast, Crash site], value: modest, text: "A signed blank form, good for one continent."}
  - {name: Seed vault flask, at: [Trial plots, Specimen cages], value: rich, text: Wheat that grows here. Two companies claim the patent.}
  - {name: Singing stone, at: [Crystal field, Drill rig, Hive mounds], value: modest, text: "It hums in tune with any engine, and flat before one fails."}
  - {name: Taste tester, at: [Trial plots, Specimen cages, Forward camp], kind: tool, text: "A probe that says FOOD, POISON or ANIMAL."}
  - {name: Jump harness, at: [Crash site, Rift, Impact crater, Relay mast], kind: tool, text: Three leaps of sixty feet. The gauge says four.}
  - {name: Three-handled tool, at: [Alien ruins, Monolith], value: rich, text: "With two people holding it, it cuts anything, very slowly."}
  - {name: Foil storm tent, at: [Supply drop, Stalled crawler, Forward camp, Crash site], kind: tool, text: "It hides four from weather and heat sensors, and crackles."}
