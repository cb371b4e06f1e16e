name: Hold
about: A dwarven stronghold of gates, forges and halls, under a mountain.
aka: [dwarven forge, dwarven ruin, dwarven hold, dwarf hold, dwarfhold, dwarven stronghold, dwarven fortress, dwarf fortress, dwarven city, dwarven hall, underground stronghold, underground fortress, underground city, mountain hall, mountainhome, delving]
themes: [dungeon]
traits: [underground, indoors]
occupants: [dwarves, orcs, goblins, dragon, kobolds, undead, giants]

form: dug
walls: built
words: {place: the hold, ground: the floor, way: passage, outside: the mountainside, folk: dwarves}
names: [Karrak Dun, Anvilroot, Deep Hearth, Grimsdelve, Seven Hammers, Undercrag]
was:
  - Nine generations of dwarves cut <site-name> out of the mountain, to a plan drawn by the first. It is about a third finished.
  - <site-name> stood eleven sieges, and sold axes to the other side during four of them. It was never poorer for a war.
deserted: Its builders followed the iron to another mountain.
throughout: Every corner is square, and every floor dead level. Handles and steps are made for people four feet tall. Air shafts keep it fresh and faintly warm, but let in no light.
qualifiers: [Upper, Nether, Elder, New, Copper, Iron]

zones:
  - name: The gates
    about: Where strangers were traded with, or stopped.
    share: 3
    places:
      - name: Great gate
        aka: [gate, gatehouse, gate hall, entrance]
        serves: [travel]
        entrance: true
        door: {kind: double-door, text: great gate}
        purpose: hub
        suits: [watch]
        looks:
          - glance: Two stone **kings** hold up the lintel. Each leaf of the **gate** is a yard thick, and hangs on one pin.
            details:
              - "**Kings:** The beards are ladders, and there is a shooting seat behind each pair of eyes."
              - "**Gate:** A child can swing it with a finger, from inside. Whatever is in the way as it shuts takes <harm deadly>."
            props: {perch: the stone kings, cover: the kings' boots, post: the gate pin}
            marks: [statue]
            hiding: [behind a king's eye]
          - glance: An iron **roller** as tall as a cart waits at the top of a ramp, inside the great gate.
            details: ["**Roller:** One lever frees it. It fills the ramp from wall to wall (<harm deadly>), but for a dwarf-sized niche every ten feet."]
            props: {cover: the iron roller, perch: the top of the roller, post: the lever}
            marks: [machinery]
            hiding: [in the lowest niche]
      - name: Postern
        aka: [side gate, sally port, back door, goat door]
        facts: [narrow]
        serves: [travel]
        entrance: true
        door: {text: low gate}
        size: [tiny, small, medium]
        purpose: passage
        suits: [watch]
        looks:
          - tone: wry
            glance: The roof is five feet high, with a **beam** at four and a half. A **greeting** is carved on it, above a porter's bench.
            details:
              - "**Beam:** Dented by helmets. Tall folk fight here with <hindrance>, and must make <save dodge> to run."
              - "**Greeting:** In the common tongue, WELCOME, TALL FRIENDS. In runes, a score, which has reached 1,206."
            props: {surface: the porter's bench, post: the beam}
            marks: [benches]
            hiding: [on top of the beam]
          - glance: Inside a low gate, the way doubles round a stone baffle, pierced with **spear holes**.
            details: ["**Spear holes:** All at the height of a human knee. One defender behind the baffle can strike, and cannot be struck."]
            props: {cover: the stone baffle, post: the iron ring}
            marks: [pillars]
            hiding: [in the lowest spear hole]
      - name: Gate road
        aka: [killing ground, approach, entry passage]
        facts: [long]
        adjoins: [Great gate, Postern]
        serves: [travel]
        door: {kind: arch, text: square-shouldered arch}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: Stone **bollards** stand staggered across the road, under a row of arrow slits.
            details: ["**Bollards:** They break a charge, and each covers one archer. A pedal sinks them all for carts, and raises them again, hard."]
            props: {cover: the bollards, post: the bollards}
            marks: [pillars]
            hiding: [in an arrow slit]
          - glance: The road is paved with enemies' **shields**, past a sentry's bench.
            details: ["**Shields:** Laid loose, so that every step clangs. The garrison walked on the kerb, which is silent."]
            props: {surface: the sentry's bench, small-things: the shields}
            marks: [benches]
            hiding: [under a shield]
      - name: Guardroom
        aka: [guard room, barracks, watch room]
        adjoins: [Gate road, Great gate, Postern]
        serves: [rest, view]
        door: {text: loopholed stone door}
        size: [small, medium, large]
        suits: [watch, sleep]
        looks:
          - glance: Stone bunks surround a **drum** with dried peas on its skin. A **bolt thrower** stands on a turntable.
            details:
              - "**Drum:** The peas dance when anything marches or digs within three rooms, and drift towards it."
              - "**Bolt thrower:** It takes two people three rounds to wind, and deals <harm serious> to everyone in a line. Four bolts remain."
            props: {shelving: the stone bunks, cover: the bolt thrower, surface: the drum}
            marks: [bunks, machinery]
            hiding: [inside the drum]
          - glance: Square **shields** hang over a brazier and a bench.
            details: ["**Shields:** Their edges hook together. Three make a wall that stands by itself, and stops a charge."]
            props: {hearth: the brazier, surface: the bench, cover: the shields}
            marks: [braziers, benches, racks]
            hiding: [behind a shield]
      - name: Trade hall
        aka: [market, strangers' hall, toll hall]
        adjoins: [Gate road, Great gate]
        serves: [goods, meeting]
        door: {kind: arch, text: wide cart arch}
        size: [medium, large, vast]
        purpose: hub
        suits: [store, eat]
        looks:
          - glance: Stone counters face a great **beam scale**. A **brass line** crosses the floor.
            details:
              - "**Beam scale:** It will weigh an ox or a letter. A load dropped in one pan throws whatever is in the other twenty feet."
              - "**Brass line:** No stranger might pass it without a token. A bowl under the end counter holds five, and any brass porter honours them."
            props: {surface: the counters, cover: the counters, container: the scale pan, post: the beam scale}
            marks: [counter]
            hiding: [under the end counter]
          - glance: "**Sample axes** are sunk in an iron block, between counters."
            details: ["**Sample axes:** The buyer kept any that he could pull out. It needs <check force hard>, and wins a weapon that cuts iron."]
            props: {surface: the counters, post: the iron block}
            marks: [counter, anvil]
            hiding: [under the iron block]
      - name: Narrow bridge
        aka: [bridge, chasm, drawbridge]
        adjoins: [Trade hall, Gate road]
        serves: [travel, view]
        door: {kind: arch, text: windy arch}
        size: [medium, large, vast]
        purpose: passage
        suits: [watch]
        looks:
          - glance: A **bridge** with no rail crosses a chasm, between two **fire bowls**.
            details:
              - "**Bridge:** One person wide. It bends to the left, so that attackers' shields are on the wrong side: defenders have <edge>."
              - "**Fire bowls:** They tip into a groove along the bridge. The oil burns for three rounds (<harm serious>)."
            props: {hearth: the fire bowls, post: the bridge posts}
            marks: [chasm, braziers]
            hiding: [in a bag under the span]
          - glance: A steel **span** reaches over a gulf from a toothed wheel.
            details: ["**Span:** The wheel draws it back in three rounds, with whoever is on it. The fall deals <harm deadly>."]
            props: {post: the toothed wheel, cover: the toothed wheel}
            marks: [chasm, machinery]
            hiding: [between two teeth of the wheel]
      - name: Goat stable
        aka: [stable, stables, pens]
        adjoins: [Postern, Trade hall, Gate road]
        serves: [animals]
        door: {text: dented half door}
        dead_end: true
        size: [small, medium, large]
        suits: [captives, sleep]
        looks:
          - glance: The **stalls** go up the wall in tiers, with no ramp. Spiked **barding** hangs by the hay.
            details:
              - "**Stalls:** War goats climbed to bed. The ledges are two inches wide, and following them needs <check climb>."
              - "**Barding:** It fits a person on all fours. The horned headpiece breaks a wooden door at the second try."
            props: {shelving: the tiered stalls, perch: the top stall, post: the tethering rings}
            marks: [stalls, hay]
            hiding: [in the highest manger]
          - glance: A block of **salt** hangs on a chain among the stalls.
            details: ["**Salt:** Licked into a waist. Any mountain beast will follow whoever carries it, closely."]
            props: {container: the stalls, post: the chain}
            marks: [stalls, hay]
            hiding: [under the straw]
      - name: Armoury
        aka: [armory, arsenal, weapon store]
        adjoins: [Guardroom, Gate road]
        serves: [goods]
        door: {text: riveted steel door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [store]
        looks:
          - glance: "**Axes** fill the racks, each with a name and a list. **Mail shirts** stand in barrels of sand."
            details:
              - "**Axes:** The lists are of what each has killed. The one with no list is the best, and its first kill will be remembered by every dwarf."
              - "**Mail shirts:** Six, and perfect. On a human they reach the navel, and would go round twice."
            props: {shelving: the axe racks, container: the sand barrel, small-things: the axes}
            marks: [racks, barrels]
            hiding: [at the bottom of a barrel]
          - glance: Tunnel **mantlets** on wheels are parked under racks of crossbows.
            details: ["**Mantlets:** Each exactly fills a passage, and has a slot to shoot through. One person can push it, at a walk."]
            props: {cover: the mantlets, shelving: the crossbow racks}
            marks: [racks, cart]
            hiding: [behind a mantlet's padding]
  - name: The halls
    about: Where the clans lived, brewed and kept their accounts.
    share: 4
    places:
      - name: Pillared hall
        aka: [great hall, hall of pillars, concourse]
        adjoins: [Narrow bridge, Trade hall, Gate road]
        serves: [meeting, travel]
        door: {kind: double-door, text: pair of bronze doors}
        must: true
        size: [medium, large, vast]
        purpose: hub
        suits: [sleep, watch, eat]
        looks:
          - glance: Eight-sided **pillars** rise into the dark, one for each clan. A bronze **mirror** stands on a pivot among them.
            details:
              - "**Pillars:** Births are carved on them in a rising spiral, deep enough to climb by. One has been chiselled smooth, and rings hollow: that clan's silver is inside (<worth rich>)."
              - "**Mirror:** Aimed with a lamp, it lights any spot in the hall, or blinds whoever stands there for a round."
            props: {post: the pillars, cover: the pillars, perch: the pillars' capitals}
            marks: [pillars]
            hiding: [behind the mirror]
          - glance: Pillars carved as **trees** spread stone branches overhead.
            details: ["**Trees:** The work of someone who had had one described. The branches meet, and a climber can cross the hall without touching the floor."]
            props: {perch: the stone branches, post: the stone trees, cover: the stone trees}
            marks: [pillars]
            hiding: [in a stone bird's nest]
      - name: Feast hall
        aka: [mead hall, ale hall, dining hall, kitchen]
        adjoins: [Pillared hall, Cartway]
        serves: [food, meeting]
        door: {text: dented bronze door}
        size: [medium, large, vast]
        purpose: living
        suits: [eat, sleep]
        looks:
          - tone: wry
            glance: Granite **tables** flank a fire trench. The **tankards** are chained to them, at a carefully judged length.
            details:
              - "**Tables:** Part of the floor, and so are the benches. Everything that could be thrown was phased out."
              - "**Tankards:** Each chain stops an inch short of the next diner's head. One was lengthened, a link a year, by somebody patient. It makes a fair flail."
            props: {surface: the granite tables, hearth: the fire trench, small-things: the tankards, cover: the granite tables}
            marks: [long-table, hearth, benches]
            hiding: [in a lidded tankard]
          - glance: An iron **spit** spans the hearth, beyond long stone tables.
            details: ["**Spit:** Hot air in the flue turns it, through gears. A rope tied to it will haul half a ton, while the fire lasts."]
            props: {hearth: the hearth, surface: the stone tables, post: the spit}
            marks: [long-table, hearth]
            hiding: [up the flue]
      - name: Brewery
        aka: [brewhouse, ale cellar, still room]
        adjoins: [Feast hall, Cartway, Pillared hall]
        serves: [food, work]
        door: {text: copper door}
        dead_end: true
        must: true
        size: [small, medium, large]
        suits: [store, eat]
        looks:
          - glance: Copper **vats** stand over a firebox. One **cask** is sealed with lead, and dated two centuries ahead.
            details:
              - "**Vats:** Knock out a bung, and the room is ankle deep and slippery in a round. Heavy air lies in the empty one, and a person inside must make <save endure> or faint."
              - "**Cask:** Laid down for a wedding between two clans not yet on speaking terms. It is worth <worth rich>, and a cup ends all fear for an hour."
            props: {container: the empty vat, hearth: the firebox, perch: the rim of the vats, cover: the vats}
            marks: [tanks, barrels]
            hiding: [under the sealed cask]
          - glance: "**Barrels** are racked to the roof, on a slope, behind one peg."
            details: ["**Barrels:** Pull the peg and twelve come down, one each round, for <harm serious> to those failing <save dodge>."]
            props: {shelving: the barrel racks, container: the empty barrel, cover: the barrels}
            marks: [barrels]
            hiding: [in a barrel that does not slosh]
      - name: Clan house
        aka: [dwelling, home, quarters, living quarters]
        adjoins: [Cartway, Pillared hall]
        serves: [rest]
        door: {text: carved house door}
        dead_end: true
        common: true
        size: [tiny, small, medium]
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: "**Box beds** are cut into the wall round a stove. A child's first **chisel work** runs along the skirting."
            details:
              - "**Box beds:** Five feet long, with stone shutters that bolt from inside. Nothing can get at a sleeper."
              - "**Chisel work:** Goats, mostly, and a picture of Mother putting something under the stove. It is still there (<worth modest>)."
            props: {shelving: the box beds, container: the largest box bed, hearth: the stove}
            marks: [bunks, stove]
            hiding: [behind a bed's shutter]
          - glance: Combs and **beard rings** lie on a stone table by the hearth.
            details: ["**Beard rings:** Each says something: married, master smith, owed money. Any dwarf will take a wearer at their word."]
            props: {surface: the stone table, hearth: the hearth, small-things: the beard rings}
            marks: [table, hearth]
            hiding: [under the hearthstone]
      - name: Cartway
        aka: [road, tunnel, passage, corridor, deep road]
        adjoins: [Pillared hall, Gate road]
        serves: [travel]
        door: {kind: arch, text: wide cart arch}
        common: true
        purpose: passage
        facts: [long]
        looks:
          - glance: A **handcar** stands on iron wheels, on a floor like glass. **Runes** run along the wall at the height of a hand.
            details:
              - "**Handcar:** Two people pumping outrun anything on legs. The brake is a boot."
              - "**Runes:** Meant for fingers in the dark. They name the adjoining rooms, and turn rough ten paces before any trap of the builders'."
            props: {surface: the handcar, cover: the handcar}
            marks: [cart]
            hiding: [in the handcar's tool box]
          - glance: A stone **milepost** stands by the cart ruts, with a hammer on a chain.
            details: ["**Milepost:** Struck, it rings in every other passage. Two strokes mean make way, and three mean help."]
            props: {post: the milepost}
            marks: [pillars]
            hiding: [behind the milepost]
      - name: Mushroom farm
        aka: [farm, fungus garden, garden]
        adjoins: [Wheel room, Cartway, Pillared hall]
        serves: [growing, food]
        door: {text: damp slate door}
        dead_end: true
        size: [small, medium, large, vast]
        purpose: living
        suits: [eat, captives]
        looks:
          - glance: "**Mushrooms** grow in stepped beds. **Puffballs** as big as sheep are kept behind a hurdle."
            details:
              - "**Mushrooms:** Smooth stalks are bread, ribbed are sleep (<save endure>), and the tough grey ones are boot leather."
              - "**Puffballs:** For sieges. A burst one fills twenty feet with spores, and all there cough helplessly for a round."
            props: {shelving: the stepped beds, cover: the puffballs, small-things: the mushrooms}
            marks: [fungi]
            hiding: [in the compost]
          - glance: Shining **bracket fungi** are trained up stone posts.
            details: ["**Bracket fungi:** One broken off gives a candle's light for three days, and dims when the air is bad."]
            props: {post: the stone posts, small-things: the bracket fungi}
            marks: [fungi, pillars]
            hiding: [on the topmost bracket]
      - name: Hall of grudges
        aka: [archive, library, record hall, rune hall]
        adjoins: [Pillared hall, Cartway]
        serves: [records]
        door: {text: black slate door}
        dead_end: true
        size: [small, medium, large]
        purpose: refined
        suits: [store]
        looks:
          - tone: wry
            glance: "**Slates** fill the shelves, one for each wrong done to the hold. A very small shelf is marked **FORGIVEN**."
            details:
              - "**Slates:** Ten minutes finds one against any character's family, generally about a ladder. Paying it (<price 5>) gives <edge> in talk with any dwarf."
              - "**Forgiven:** It holds one slate, put there by mistake, and another recording a grudge against whoever did it."
            props: {shelving: the slate shelves, small-things: the slates, surface: the reading stand}
            marks: [shelves, lectern]
            hiding: [behind the oldest slate]
          - glance: Broken **contracts**, cast in bronze, hang in rows over a stone desk.
            details: ["**Contracts:** Each is a grudge, with interest. One says that <town> owes the bearer <worth modest>, and has no end date."]
            props: {surface: the stone desk, small-things: the bronze plates, shelving: the racks}
            marks: [desk, racks]
            hiding: [behind a contract]
      - name: Gem cutter's
        aka: [workshop, jeweller's, lapidary]
        adjoins: [Cartway, Pillared hall]
        serves: [work]
        door: {text: close-fitting door}
        dead_end: true
        size: [tiny, small]
        purpose: refined
        suits: [store]
        looks:
          - glance: A treadle **wheel** stands at a bench, under little drawers. A **sheepskin** is spread beneath it.
            details:
              - "**Wheel:** Charged with diamond dust. It cuts through any lock or fetter that can be brought to it, in a minute."
              - "**Sheepskin:** It has caught the sweepings of a century. Burnt, it leaves <worth modest> in the ash."
            props: {surface: the bench, small-things: the gem chips}
            marks: [workbench, rug]
            hiding: [behind a drawer]
          - glance: A **lens** as wide as a plate is clamped over a workbench, among chips of gemstone.
            details: ["**Lens:** It shows the flaw in anything made. A minute's study of a lock or weapon gives <edge> to break it."]
            props: {surface: the workbench, small-things: the tiny tools}
            marks: [workbench]
            hiding: [in the polishing paste]
      - name: Wheel room
        aka: [waterwheel, cistern, pump room, mill]
        adjoins: [Cartway, Pillared hall]
        serves: [water, work]
        door: {kind: arch, text: dripping arch}
        size: [medium, large, vast]
        suits: [watch]
        looks:
          - glance: An iron **waterwheel** stands in a roaring race. **Shafts** run from it along the roof.
            details:
              - "**Waterwheel:** Its buckets lift a rider to the roof in a round, and take them under the water in two more."
              - "**Shafts:** Greased, and a yard apart. Any cloak or rope that touches one as it turns is wound in, with its owner (<harm serious>)."
            props: {water: the race, post: the wheel's frame}
            marks: [machinery, stream]
            hiding: [in a bucket of the wheel]
          - glance: Snow water falls past a great wheel, into a **cistern**.
            details: ["**Cistern:** Deadly cold, and clear to the bottom, where the well-warden's gold cup lies (<worth modest>). Diving needs <save endure>."]
            props: {water: the cistern, post: the wheel's frame, cover: the great wheel}
            marks: [machinery, pool]
            hiding: [behind the fall]
  - name: The deeps
    about: The forge, the throne and the dead, which no stranger was shown.
    share: 3
    places:
      - name: Kings' walk
        aka: [royal road, hall of kings, deep walk]
        facts: [long]
        adjoins: [Pillared hall, Cartway]
        serves: [travel]
        door: {kind: arch, text: gilded arch}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: Stone **kings** line the way, each holding the best thing that he made.
            details: ["**Kings:** The work is real, and lifts out: a crowbar, a lantern, twenty feet of chain. Any dwarf knows them on sight."]
            props: {cover: the stone kings, post: the stone kings}
            marks: [statue]
            hiding: [behind a stone beard]
          - glance: A small **anvil** stands on a plinth in the way, with a hammer on a chain.
            details: ["**Anvil:** Those with business further in struck it once. Whoever comes without doing so is taken for an enemy."]
            props: {surface: the anvil, post: the plinth}
            marks: [anvil]
            hiding: [under the anvil]
      - name: Great forge
        aka: [forge, smithy, foundry, furnace]
        adjoins: [Kings' walk, Cartway]
        serves: [work]
        door: {kind: double-door, text: pair of iron doors}
        must: true
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: A huge **drop hammer** hangs over an anvil. A **crucible** swings on a crane above the furnace.
            details:
              - "**Drop hammer:** It is so finely set that it can crack a nut. It also unmakes anything, cursed or not (<harm deadly>)."
              - "**Crucible:** It reaches any part of the floor, and tips by a chain. Cold, it holds two people; hot, it deals <harm deadly>."
            props: {hearth: the furnace, surface: the anvil, container: the crucible, perch: the crane}
            marks: [anvil, hearth, machinery]
            hiding: [in the quenching trough]
          - glance: Anvils ring a furnace, and on one lies an unfinished **sword**.
            details: ["**Sword:** Three generations' work, and an hour short of done. Finished by any smith, it wounds anything."]
            props: {hearth: the furnace, surface: the anvils, post: the largest anvil}
            marks: [anvil, hearth]
            hiding: [under the master's anvil]
      - name: Throne hall
        aka: [throne room, king's hall, audience chamber]
        adjoins: [Kings' walk]
        serves: [meeting]
        door: {kind: double-door, text: pair of silver doors}
        heart: true
        must: true
        size: [medium, large, vast]
        purpose: refined
        looks:
          - glance: The **throne** is the mountain's own rock, left standing when the hall was cut from round it. A **floor** of polished jet slopes up to it.
            details:
              - "**Throne:** Its sitter feels every footstep in the hold, and knows where, but not whose."
              - "**Floor:** It rises so slyly that a seated dwarf looks down on a standing man. Oiled, it cannot be climbed."
            props: {cover: the throne, post: the pillars}
            marks: [throne, dais, pillars]
            hiding: [in a socket behind the throne]
          - glance: An **oath stone** stands before a granite throne, worn by hands.
            details: ["**Oath stone:** A promise made on it binds. The breaker's hand turns to granite, and several are on show."]
            props: {surface: the oath stone, small-things: the granite hands}
            marks: [throne, altar]
            hiding: [under the oath stone]
      - name: Ancestors' hall
        aka: [tombs, crypt, hall of ancestors, shrine]
        adjoins: [Throne hall, Kings' walk]
        serves: [burial, worship]
        door: {text: plain granite door}
        dead_end: true
        size: [small, medium, large, vast]
        purpose: refined
        suits: [sleep]
        looks:
          - tone: wry
            glance: The **ancestors** sit in niches, turned to stone, each with a **mug** before it.
            details:
              - "**Ancestors:** For a filled mug, one will inspect any piece of work and say how it fails, traps and locks included. Then it says how it was done in its day, for ten minutes."
              - "**Mug:** Pewter. They know how many there are."
            props: {shelving: the niches, small-things: the mugs, cover: the stone ancestors}
            marks: [statue, niches]
            hiding: [behind the eldest]
          - glance: Plain stone tombs stand in rows, with a **hammer** on each.
            details: ["**Hammer:** It may be borrowed, by saying what for. It gives <edge> at that one task, and then grows heavier each day until returned."]
            props: {surface: the tombs, cover: the tombs, small-things: the hammers}
            marks: [tomb]
            hiding: [in a hollow under a hammer]
      - name: Treasury
        aka: [vault, hoard, strongroom, mint]
        adjoins: [Throne hall, Great forge, Kings' walk]
        serves: [goods]
        door: {text: thick steel door}
        dead_end: true
        size: [tiny, small, medium]
        purpose: refined
        suits: [store]
        looks:
          - glance: "**Ingots** are stacked on stone shelves, beside a coin **press**."
            details:
              - "**Ingots:** Gold, cast in blocks of four hundredweight so that nobody could steal one. An hour's sawing takes off a corner worth <worth rich>."
              - "**Press:** Its dies are in place. Any soft metal comes out as coin that nobody thinks to bite."
            props: {shelving: the stone shelves, surface: the coin press, cover: the ingots}
            marks: [shelves, machinery]
            hiding: [between the dies]
          - glance: A seamless steel **coffer** stands on a plinth.
            details: ["**Coffer:** It opens to the anvil song, tapped on the lid, which any dwarf hums without noticing. It holds <worth rich>."]
            props: {surface: the steel coffer, cover: the plinth}
            marks: [chest]
            hiding: [inside the plinth]
      - name: Deep gate
        aka: [under gate, mine gate, deep shaft]
        adjoins: [Great forge, Kings' walk]
        serves: [work]
        door: {text: barred iron door}
        dead_end: true
        size: [small, medium, large]
        purpose: passage
        suits: [watch, captives]
        looks:
          - glance: A steel **hatch** covers the shaft to the old mines, with all its bars on top. A **listener's stool** stands by a rod set in the rock.
            details:
              - "**Hatch:** It opens on a sixty-foot drop into flooded mines, for pushing things into."
              - "**Listener's stool:** Biting the rod brings every sound in the adjoining rooms to the teeth."
            props: {surface: the steel hatch, post: the winch}
            marks: [hatch, winch, chairs]
            hiding: [under the stool]
          - glance: A **keystone** painted red hangs in the vault, above the iron gate of a shaft, and a sledgehammer.
            details: ["**Keystone:** The last defence. One blow brings down the room, after a count of five (<harm deadly>)."]
            props: {surface: the shaft cap, post: the iron ladder}
            marks: [well]
            hiding: [behind the keystone]
      - name: Prentice cell
        adjoins: [Great forge, Kings' walk]
        serves: [work]
        door: {text: small iron door}
        dead_end: true
        gaol: true
        aka: [test room, masterpiece room, trial room]
        size: [tiny, small]
        suits: [captives]
        looks:
          - glance: An iron cage holds a bare **bench** and a rack of blank keys. Its **lock** is on the inside.
            details:
              - "**Bench:** Apprentices were shut in with a file, and were masters when they came out. The file is under it."
              - "**Lock:** Making a key takes an hour, and <check tinker>. The maker then has <edge> in picking any lock in the hold."
            props: {container: the iron cage, surface: the bench, small-things: the blank keys}
            marks: [cage, workbench]
            hiding: [under the vice]
          - glance: Shelves hold hundreds of iron **cubes**, each filed by a different apprentice.
            details: ["**Cubes:** So true that two pressed together stick. A dozen make a step, a wedge or a handhold on any smooth iron."]
            props: {shelving: the shelves, small-things: the iron cubes}
            marks: [shelves]
            hiding: [inside the one hollow cube]

works:
  - from: Wheel room
    to: Great forge
    cause: "**Clutch:** Thrown in, it turns a long shaft to the bellows in <there>, and the furnace is white hot in ten minutes."
    effect: "**Bellows:** Driven from <there>. While they blow, nobody can be heard, and those beside the furnace take <harm slight> each round."
  - from: Brewery
    to: Feast hall
    cause: "**Ale main:** A copper pipe runs to <there>. Whatever goes in this funnel comes out of the tap there."
    effect: "**Ale tap:** Fed from <there>. A blow on the tap sends a jet across the room that puts out a fire, or floors one person."
  - from: Guardroom
    to: Narrow bridge
    cause: "**Red lever:** By a rod under the floor, it tips the bridge in <there> on its side for one round."
    effect: "**Pivot:** The bridge rolls over when a lever is pulled in <there>. Those on it must make <save dodge> to hang on."
  - from: Throne hall
    to: Pillared hall
    cause: "**King's horn:** Words spoken into it go by pipe to <there>, loudly enough to shake down dust."
    effect: "**Bronze mouth:** It speaks for whoever has the horn in <there>, and carries back any answer."

doors:
  - {kind: door, text: balanced stone door, weight: 4}
  - {kind: arch, text: square-shouldered arch, weight: 3}
  - {kind: door, text: riveted bronze door, weight: 2}
  - {kind: open, text: doorway five feet high, weight: 2}
secret_doors:
  - "No joint shows, but the carved border has one mistake in it. Dwarves do not make mistakes: press it."
  - A stone face has a hinged beard. Pulled, it opens the wall.
  - Breath mists the polished wall everywhere but on one rune, which is a latch.
blocked:
  - passage dropped on purpose, very neatly
  - stone shutter let down from the roof
  - passage plugged with poured iron
ways_in:
  - A road with not one loose stone climbs to a cliff, where two carved faces look down.
  - Chimneys stand out of the snow near the summit. The gate is a mile below them.
  - The stream that leaves the mountain is warm and rust red. Steps go up beside it.
locks:
  - door: rune-cut steel door
    key: Thane's ring
    text: The seal is the key, and too big for any finger but a thumb.
    force: Cutting round it through the rock takes two hours.
    to: [Treasury]
    at: [Throne hall, Ancestors' hall, Clan house, sleep]
    found: in a hollow of the throne's arm
  - door: steel door with an anvil for a knocker
    key: Tuned hammer
    text: It rings one note, and the lock knows it.
    force: Finding the note on something else needs <check know hard>.
    to: [Armoury, Gem cutter's]
    at: [Guardroom, Clan house, Great forge, store]
    found: in the watch captain's kit box
traps:
  - name: Tall man's blade
    at: [Gate road, Armoury, Kings' walk, Treasury, Hall of grudges]
    corridor: true
    tell: A **slot** runs along the wall, five feet up.
    trigger: A plate in the floor.
    effect: Failing <save dodge>, everyone taller than a dwarf takes <harm serious>.
    bypass: Stoop.
  - name: Light-foot slab
    at: [Gate road, Cartway, Gem cutter's, Ancestors' hall]
    corridor: true
    tell: A **rune** on the floor shows an elf, falling.
    trigger: Being crossed by less weight than an armoured dwarf.
    effect: It tips the walker into a pit, for <harm slight>.
    bypass: Carry something heavy, or cross in pairs.
  - name: Steam jet
    at: [Kings' walk, Great forge, Brewery, Wheel room]
    corridor: true
    tell: A carved **face** has a beard of white lime.
    trigger: Passing without touching its nose.
    effect: Steam deals <harm serious>, halved by <save dodge>.
    bypass: Touch the nose, which is polished.
  - name: Lodestone
    at: [Gate road, Trade hall, Treasury, Deep gate]
    tell: A **helmet** is stuck to the roof, among nails.
    trigger: Passing beneath in iron.
    effect: Failing <save brace>, the wearer joins it, and falls for <harm slight> on unbuckling.
    bypass: Keep to the wall, or drag armour past on a rope.
vermin:
  - name: War goat
    at: [Goat stable, Narrow bridge, Mushroom farm, Pillared hall]
    plural: War goats
    number: 1d3+1
    level: 2
    role: brute
    moves: [climb]
    attack: steel-shod horns
    like: Giant Goat
    look: Shaggy, yellow-eyed, and bred to hold a stair.
    wants: [salt, the highest place]
    special: The butted must make <save brace> or go back ten feet. They kneel to be mounted at a two-note whistle.
    doing:
      - <count> **war goats** are standing on almost nothing, halfway up the wall.
      - <count> **war goats** are eating a banner.
    wandering: 1d3+1 **war goats**, in formation.
  - name: Brass porter
    at: [Trade hall, Cartway, Wheel room, Hall of grudges, Kings' walk, Pillared hall]
    level: 4
    role: soldier
    being: construct
    armour: heavy
    moves: [slow]
    attack: mallet
    like: Animated Armor
    look: A barrel on four legs, with a carved beard and a tool for each hand.
    wants: [everything as it was built]
    special: It mends what is broken, shuts what is open and resets traps. It fights only those whom it sees doing damage.
    doing:
      - A **brass porter** is polishing a place that it has worn hollow.
      - A **brass porter** is measuring a crack.
    wandering: A **brass porter**, following the party's damage.
  - name: Rust eater
    at: [Armoury, Deep gate, Prentice cell, Guardroom, Wheel room]
    level: 3
    role: skirmisher
    armour: light
    attack: feelers
    like: Rust Monster
    look: A red, plated thing like a calf-sized woodlouse.
    wants: [good steel]
    special: Iron that it touches crumbles. It harms nothing else, and a handful of nails buys a minute.
    doing:
      - A **rust eater** is licking a hinge away.
      - A **rust eater** lies on its back, gorged.
    wandering: A **rust eater**, trotting after the best armour.
  - name: Ember newt
    at: [Great forge, Feast hall, Brewery, Clan house]
    plural: Ember newts
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: hot bite
    look: Black, with a red glow between the ribs.
    wants: [coal, lamp oil]
    special: They set light to rope and packs. One kept in a pot is a stove for life, but water bursts it (<harm slight>).
    doing:
      - <count> **ember newts** lie heaped together, ticking.
      - <count> **ember newts** are lapping at spilt oil.
    wandering: 2d4 **ember newts**, leaving scorched footprints.
loot:
  - name: Thane's beard clasp
    at: [Ancestors' hall, Treasury, Gem cutter's]
    value: rich
    text: Gold and garnet. Any dwarf who sees it will want to know exactly how the thane parted with it.
  - name: Bar of star iron
    at: [Great forge, Clan house, Treasury]
    value: rich
    used: in use as a poker
    text: As light as wood. No fire outside this hold will soften it.
  - name: Master's square
    at: [Prentice cell, Hall of grudges, Ancestors' hall]
    value: modest
    text: Silver, and the standard for every corner here. Masons would walk a month to check theirs against it.
  - name: Clockwork beetle
    at: [Clan house, Gem cutter's, Prentice cell]
    value: modest
    text: A child's toy. Wound, it walks thirty feet, turns round and comes back, with anything tied to it.
  - name: Siege loaf
    at: [Guardroom, Feast hall, Armoury, Brewery]
    value: trifle
    tone: wry
    text: It has been through three sieges, and was issued as rations in one of them. It deals <blow slight>.
  - name: Self-driving piton
    at: [Deep gate, Goat stable, Armoury]
    kind: tool
    text: At a word it sinks into any stone, and at another it comes out. Both are written on it.
  - name: Forge gloves
    at: [Great forge, Brewery, Prentice cell]
    kind: tool
    text: Their wearer can hold red-hot iron for a minute, and cannot pick up a coin.
  - name: Stone ear trumpet
    at: [Deep gate, Guardroom, Wheel room]
    kind: tool
    text: Set to a wall, it hears through ten feet of rock.
  - name: Heart of the seam
    at: [Treasury, Gem cutter's, Ancestors' hall]
    kind: cursed
    value: rich
    text: A fist of clear crystal. Its carrier counts everything, trusts nobody on watch, and gets no good of sleep until it is given away.
