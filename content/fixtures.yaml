# How a floor plan reads a room's first look. Nouns are singular; their plurals are understood.

# For each mark, the nouns that call for it. A noun under several goes to the one that the room declares, or else the first.
# Nouns after a `;` never call for the mark, but bear it out and count it where the room declares it.
nouns:
  altar: altar, offering table; table, slab, stone, block, shrine
  anvil: anvil; forge
  armchairs: armchair, wing chair; chair, seat
  barrels: barrel, cask, keg, hogshead, tun, water butt; butt, drum, firkin, tub
  bed: bed, bedstead, cot, deathbed, sickbed, mattress, camp bed; pallet, bunk, couch, cradle, berth, bedding, crib
  bell: great bell, church bell; bell
  benches: bench, settle; seat, pew, form
  billiards: billiard table; table
  boat: boat, punt, skiff, canoe, longboat, lifeboat, barge, dinghy, coracle, gondola; raft
  bones: bones; skull, skeleton, rib, bone
  braziers: brazier; censer, fire, lamp, tripod
  bridge: bridge, footbridge, causeway, drawbridge, plank walk; span, plank
  bunks: bunk; berth, bed, sleeping shelf, cot
  cage: cage; pen, coop, cell, gibbet, crib
  cannon: cannon; gun, carronade
  capstan: capstan
  cart: cart, wagon, handcart, wheelbarrow, truck, dray; barrow, tub, coach, carriage, sledge
  cauldron: cauldron, stockpot; copper, pot, kettle, vat, pan, crucible
  cells: barred cell; cell, cage, grating
  chairs: chair, stool, deckchair; seat, armchair
  channel: "; stream, flow"
  chasm: chasm, crevasse, abyss, gulf, ravine; fissure, rift, gorge, crack, cleft, pit, drop, gap
  chest: chest, trunk, strongbox, coffer, footlocker; box, safe, casket, locker, hamper, case
  circle: ritual circle, chalk circle, summoning circle, pentacle, pentagram; circle, star
  console: console, terminal, control panel; screen, panel, desk, monitor, board, control
  cots: cot; bed, pallet, stretcher, cradle
  couch: operating table; couch, bed, autosurgeon, table, cot
  counter: counter; bar, desk
  crates: crate, packing case, tea chest; box, case, container, bale, cargo, freight
  crystals: crystals; crystal, quartz
  dais: dais; platform, stage, plinth, step
  desk: desk, bureau, writing table; table
  desks: "; desk, carrel, table"
  fire: campfire, bonfire, cookfire, fire pit, pyre; fire, ember, flame, hearth, blaze, coal, ash
  fountain: fountain, font; basin
  fungi: fungus, fungi, mushroom, toadstool, puffball
  globe: globe; orrery
  great-bed: four-poster, great bed, curtained bed; bed
  hammocks: hammock
  hay: hay, haystack; straw, fodder
  heap: heap, mound, midden
  hearth: hearth, fireplace, forge, inglenook; fire, grate, chimney, mantelpiece, furnace, oven, range, spit, flue
  helm: helm, ship's wheel; wheel, tiller
  lectern: lectern, pulpit; stand, desk
  lockers: locker
  long-table: long table, high table, dining table; table
  machinery: machine, machinery, engine, generator, turbine, clockwork, gears, cogs; gear, press, winch, wheel
  millstone: millstone; stone, quern, grindstone
  mirror: mirror, looking glass
  nest: nest
  niches: niche; alcove, shelf, recess
  pews: pew; bench, stall, seat, chair
  piano: piano, harpsichord; organ
  pillars: pillar, column, colonnade; prop, post, pier, arcade
  pipes: pipes; pipe, main
  pit: pit; hole, shaft, trench, sinkhole, oubliette, grave, pothole, hollow
  planters: planter; tray, trough, bed, rack, seedling
  plants: fern, shrub, bush, bramble, vine, potted palm; plant, palm, flower
  tomb: tomb, coffin, sarcophagus; casket, bier, grave, effigy, slab
  pods: pod, capsule, cryopod; casket, lifeboat, berth, coffin, sleeper
  pool: pool, pond, cistern, sump, tarn; water, basin, spring, bath, lake, puddle, fountain, tank
  posts: post, stake, prop, king post, pit prop, bollard; pillar, pole
  privy: privy, latrine, lavatory; seat
  racks: weapon rack, spear rack; rack, spear, pike, musket, sword, weapon
  rails: "; rail, track"
  reactor: reactor; core
  rocks: boulder, standing stone
  rope: coil; rope, cable, hawser
  round-tables: "; table"
  rubble: rubble, rockfall, cave-in, scree, roof fall
  rug: rug, carpet, hearthrug
  sacks: sack, sandbag, bale; bag
  seats: "; seat, chair, couch"
  shelves: shelves, bookcase, bookshelf, dresser, pigeonholes; shelf, rack, cabinet, cupboard
  shuttle: shuttle, lander; craft, ship, tug, boat, lifeboat
  sink: sink, washstand; basin
  slab: slab, bier
  sofa: sofa, couch, divan, chaise; settle
  stacks: "; stack, shelf, bookcase, case"
  stalagmites: stalagmite
  stalls: "; stall, pen, manger, loose box, booth"
  statue: statue, idol, effigy, colossus, sphinx, bust; figure, saint, god, goddess, angel, king, knight, soldier, jackal, sentinel, sentry, suit, guardian, image, mourner, likeness, ancestor, founder
  stove: stove, oven, kiln, furnace; range, hotplate, firebox
  stream: stream, river, brook, torrent; water, race, rill, current, channel
  table: table; bench, slab, board, desk
  tanks: tank; vat, drum, cylinder, cistern
  telescope: telescope
  tent: tent, pavilion
  throne: throne; chair, seat
  trough: trough, manger
  tub: tub, bath, bathtub, washtub; trough, vat, basin
  turntable: "; turntable"
  urns: urn, amphora; jar, pot, vase, crock
  vat: vat
  wardrobe: wardrobe, cupboard, cabinet; press, closet
  webs: webs, web
  well: well, wellhead
  wheel: waterwheel, water wheel, treadwheel, flywheel, treadmill, mill wheel, great wheel
  winch: winch, windlass; hoist, crane
  workbench: workbench; bench, table, lathe
# These are something else.
mistaken: [tide table, times table, water table, express post, guard post, own post, morning post, sentry post, trading post, leaf litter, river bed,
  river's bed, pool's bed, lake's bed, stream's bed, stream bed, lake bed, sea bed, well-padded bed, wine rack, whole oak, public baths, flower bed, padded bed, his chest, her chest, its chest, somebody's chest, coffee urn, tea urn, stomach pump, bird's nest, pipe organ,
  tree trunk, marker post, badge press, the machines]
# These may be verbs, so they count only in bold, or with no other noun or adjective just before them.
also-verbs: [stream, sinks, nests, presses, pools, streams, settles, wells, mirrors, bridges, carpets, fences, dams, mounds, heaps]
# These are other kinds of word too often to count unless they are in bold.
bold-only: [still, apparatus, scanner, dispenser, robot, bellows, outcrop, staging, timber, plug]
# These are part of the statues that they are under.
under-statues: [plinth, pedestal]
# What is said to stand on or in one of these is drawn on top of it.
bases: [trolley, turntable, circle, hearth, brazier, stove, throne, sled, sledge, cart, pit, slab, plinth, pedestal, platform, stage]
# These are drawn as themselves, in place of whatever near match the room declares.
exact: [trough, vat, posts, fountain]
# These stand in the room's running water.
in-the-stream: [waterwheel, water wheel, mill wheel]
# One of these "of" something is a thing on the floor only if that is `masonry`.
figurative: [column]
# These come in all sizes, so they are drawn only where a look also has them among its `props`.
any-size: [heap, nest, pipes]
# In space, these are tried first.
in-space: {casket: pods, lifeboat: pods, coffin: pods, helm: console}
# These need no "a" or "the", and are not counted.
uncounted: [hay, straw, rubble, scree, machinery, clockwork, fungus, fungi, water, cannon, bedding, freight, cargo]

# Large things with no symbol, by the outline that they get. The plan letters their names.
outlined:
  block: [catapult, ballista, trebuchet, mangonel, chariot, coach, stagecoach, carriage, hearse, sledge, sled, litter, loom, press,
    mangle, organ, crane, derrick, scaffold, gallows, platform, stage, booth, kiosk, hut, shack, shed, hopper, safe, still, pillory,
    stocks, gantry, obelisk, monolith, fabricator, centrifuge, autosurgeon, aquarium, crawler, iron maiden, mock-up, apparatus,
    scanner, weighbridge, weighing plate, switchboard, dispenser, woodpile, sheepfold, robot, harpoon gun, bellows, staging, boiler, plug]
  long: [battering ram, conveyor, jetty, landing stage, ramp, chute, sawpit, lathe, seesaw, trench, timber]
  round: [king prop, tree, oak, yew, stump, cairn, orrery, turntable, gong, cocoon, capstone, beacon, maypole, quintain, carousel, outcrop]
  small: [pump, plinth, pedestal, trestle, trolley]
  barrier: [partition, barricade, dam, weir, palisade, stockade, fence, barrier, grille, sluice, hurdle, breastwork, turnstile]
# The nearest symbols to some of those, which a room may declare for want of better.
drawn-instead: {boiler: [machinery, tanks, stove], pump: [machinery, tanks, well], plinth: [slab], pedestal: [slab],
  trestle: [table, long-table], trolley: [cart]}
# Lesser things in bold, which the referee's plan marks and names: with a cross, a bar on a wall, a dotted patch or footprints.
jotted:
  spot: >-
    bag, ballcock, barrow, basin, basket, bedclothes, bedding, bedroll, bell, bin, block, body, box, brick, bucket, bundle, cache, carboy, case, casket,
    cello, chain, chandelier, clock, coal, coop, crank, drill, drum, dummy, egg, exploder, faggot, flagstone, food, stand, beam, baulk, crack, hole, slit, furniture, goat, goods,
    gramophone, gun, hamper, harness, headstone, hoard, horn, ice, jack, ladder, lamp, lantern, lever, luggage, mask, model, mule, nest, net, pack, pail, parcel,
    periscope, plank, plunder, pole, pony, provisions, quartz, radio, ration, rope, saddle, sail, scales, scarecrow, screen, skeleton, stalactite, stone,
    stopcock, stores, suit, suitcase, supplies, tackle, tarpaulin, telephone, tools, trappings, tripod, valuables, weapon, wheel, wreck, canopy, cushion, heap,
    bunk, jar, pot, figure, dummies, bodies, supply, store, provision, tool, trapping, scale, good, valuable, driftwood, duckboard, cable, hose, spike, rod
  panel: >-
    banner, board, bulge, chart, cleft, curtain, diagram, false door, drawer, gash, gauge, hatch, map, meter, mural,
    painting, peg, picture, plaque, portrait, seam, slot, spout, tap, tapestry, vein, vent, waterfall, silhouette
  patch: >-
    ash, blood, bracken, clay, earth, frost, gravel, hollow, moss, mud, outline, peat, sand, sawdust, smear, spawn, splinter, stain, sunbeam, tile, turf, weed,
    chalk ring, chalk outline, puddle, slick, scorch mark
  trail: footprint, track, scuff, pawprint, hoofprint, bootprint, print, trail, drag mark
# These are barriers that stand just inside the way in.
defences: [barricade, breastwork, hurdle, stockade, palisade, turnstile]
# These come through a wall.
at-a-wall: [chute, outcrop, switchboard, dispenser]
# These get an outline only in bold, and with the words of `free-standing` after them.
centrepieces: {gap: round, portal: round, rift: round, hatch: block, frame: block, horn: round, ring: round, hoop: round, lock: block}
# So does anything in bold that is called one of these, or that the look offers as `cover`.
huge: [huge, vast, enormous, colossal, gigantic, massive, immense]
never-outlined: [wall, floor, roof, ceiling, door, doorway, gate, window, arch, ledge, stair, step, water, shadow, dark, smoke, steam, mist,
  curtain, tapestry, banner, painting, portrait, map, chart, mural, hand, footprint, eye, face, book, key, chain, furniture, stack, pile, room, crack, screen, cloak, tarpaulin]
# A room with an outline may declare one of these as the nearest symbol to it.
stand-ins: [cart, machinery, dais, tub, cage, winch, stalls, racks, hay, crates]

# A mark that players would notice or use. It is drawn only if the text bears it out, or the room's name has one of these words.
noticed:
  altar: chapel, church, shrine, temple, sanctuary, oratory
  anvil: forge, smithy
  armchairs: drawing room, morning room, sitting room, parlour, smoking room, lounge, salon, day room, snug, study, library, den, boudoir
  bed: bedroom, bedchamber, cabin, quarters, sickroom, guest room, cell
  bell: belfry, bell
  billiards: billiard
  bunks: dormitory, barracks, bunkroom, bunkhouse, dorter
  cage: brig
  cannon: gun deck, gundeck, battery
  cells: cells, cell block
  chasm: ""
  circle: ""
  cots: infirmary, hospital
  dais: throne room
  fire: ""
  great-bed: bedroom, bedchamber, suite
  hammocks: forecastle, berth deck, berths
  hearth: kitchen, kitchens, forge, smithy, bakehouse, taproom, parlour, drawing room, great hall
  machinery: engine, engines, engineering, pump, boiler, plant, drive, gear, mill, treadmill, works, clock, winding, wheel, lock, power, bolting, sluice, floor, support, fabricator, waste, weight
  niches: catacomb, catacombs, crypt, columbarium
  pews: chapel, church, choir, lecture, courtroom, chapter house
  piano: music room
  pillars: cloister, pillared, hypostyle, nave
  pit: ""
  plants: conservatory, garden, greenhouse, orangery, glasshouse, hothouse, grove, atrium
  pods: cryo
  pool: ""
  rug: drawing room, morning room, sitting room, parlour, salon, study, library, bedroom, bedchamber, suite, solar, boudoir, cabin
  shuttle: hangar
  sofa: drawing room, morning room, sitting room, parlour, lounge, salon, day room
  stalls: stable, stables, byre
  statue: sculpture
  stream: ""
  throne: ""
  tomb: burial chamber, sepulchre, mausoleum
  well: ""

# Words of a sentence, as patterns.
patterns:
  # These end a noun's phrase on either side.
  link: >-
    of|in|on|at|by|to|for|from|with|without|into|onto|over|under|above|below|beneath|behind|beside|between|among|round|around|across|along|against|
    through|past|near|before|beyond|inside|within|up|down|off|out|and|or|but|that|which|who|whose|where|while|as|like|than|is|are|was|were|has|have|had|
    here|there|each|full|apiece|too|still|now|no|not|can|will|may|would|hung|sunk|set|laid|built|made|cut|left|worn|split|bent|
    men|women|children|people|[a-z]*folk|mice|lice|geese
  one: a|an|one|another|single|lone
  definite: the|this|its|his|her|their|every|[\w-]+'s
  # A noun just before one of these only describes it.
  part: >-
    (?:post|leg|rope|lid|door|key|rail|wheel|handle|bar|hook|cloth|top|room|hole|rut|track|stave|hoop|plate|label|lever|chain|shard|stone|board|pole|nail|mark|ticket|deep|high)s?
  # Before the noun: it is not there, or not at full size.
  absent: >-
    \b(?:no|nor|not a|not one|no sign of|without|never|like|for|as|carved from|made of|made from|missing|toy|model|miniature|tiny|doll's|paper|pocket|hand|shaving|snuff|
    (?:as \w+ as|than|size of|shape of|instead of|models? of|(?:picture|painting|drawing|sketch|plan|map|carving|photograph|shadow|smell|sound)s? of|
    (?:painted|carved|embroidered|papered|stamped) with|shows?|showing|
    depicts?))(?: (?!(?:in|on|at|by|to|but|and|is|are|has|lies|stands|hangs|under|over|beside)\b)[\w'-]+){0,2} $
  taken: \b(?:took|stole|burnt|sold|turned into|roll of|rolled-up) (?:(?<!roll of )the |(?<=of )|(?<=into )|(?<=-up ))(?:[\w'-]+ )?$
  # After it.
  gone: >-
    ^ (?:(?:that (?:[\w'-]+ ){1,4})?(?:was|were|has been|have been) (?:burnt|sold|broken up)|is (?:tied up|moored) below|hangs (?:\w+ )?(?:at|over) the side|
    (?:is|are|has|have)(?: all| long| been)* (?:gone|missing|removed|taken|stolen)|once (?:\w+ed|stood|were|was|lay|hung)|(?:stood|were|was) once|used to|hangs? overhead|is towed|(?:\w+ ){1,2}(?:alongside|outside)(?= [.,])|
    of (?:\w+ )?(?:flame|fire|moonlight)|of (?:light|smoke|steam|figures|names|ants|blood|wax|oil|ink|clay|coals|moss|nails|air|sparks|contents|tides|fares|charges|cards|wire|hair|keys|dates|
    \w+ (?:figures|gravel)))\b
  # Before and after a noun whose place is all that is left.
  place-of: \bwhere (?:the|an?|its|his|her|their|[\w-]+'s) (?:[\w'-]+ ){0,2}$
  formerly: >-
    ^ (?:was|were|stood|lay|hung|sat|ha[ds] (?:been|stood)|(?:should|would|ought to) (?:be|stand))(?: yesterday| before| once)?(?= [.,;:]| and\b| until\b|$)
  # Before a noun: it is late in a list of what is missing.
  none-of: \bno (?:[\w'-]+ ){1,2}(?:, (?:[\w'-]+ ){1,2})*(?:,|or) $
  list-ends: >-
    ^(?: , [\w'-]+)* or\b
  masonry: ^ of (?:\w+ )?(?:stone|rock|marble|granite|basalt|brick|iron|bronze|quartz|crystal|salt|ice)\b
  but-one: \b(?:but for|all but|save|except|except for) one\b
  many: \b(?:rows?|ranks?|tiers?|lines?|dozens|scores|hundreds|thousands|walls|forest|maze|banks|aisles) of (?:[\w'-]+ ){0,2}$
  row: \b(?:a|one) (?:\w+ )?(?:row|line|rank) of (?:[\w'-]+ ){0,2}$
  one-of-a-row: ^ (?:in|of) (?:a|the) (?:\w+ )?row\b
  lining: ^ lines? (?:the|both|each)\b
  pair: \b(?:(?:pair|couple|brace) of|both|twin|paired) (?:[\w'-]+ ){0,2}$
  ranked: ^[^,;]{0,24}\bin (?:\w+ )?(?:rows|ranks|tiers)\b
  circled: (?<!coiled )(?<!wound )(?<!tied )\b(?:round|around|surrounds?|circles?|rings?) (?:a|an|one|two|three|the) (?:[\w'-]+ ){0,2}$
  in-the-middle: >-
    \b(?:in|at) the (?:middle|centre)(?: of the (?:room|floor|hall))? (?:is|stands?|lies?|sits?|rises?) (?:[\w'-]+ ){0,3}$
  round-it: ^ (?:\w+ ){0,3}(?:round|around|ring|surround) (?:it|them)\b
  upon: >-
    ^ (?:(?!(?:and|by|beside|near|with|under|behind|from)\b)[\w'-]+ ){0,5}?(?:on|in|upon) (?:a|an|the) ((?:(?!(?:of|by|beside|near|and|with|under|behind)\b)[\w'-]+ ?){1,3})
  over-a-circle: ^ (?:(?!and\b)[\w',-]+ ){0,7}?(?:over|above) (?:a|an|the) (?:[\w'-]+ ){0,3}(?:circle|pentacle|pentagram)\b
  near: >-
    ^ (?:(?!(?:and|with|that|which|who)\b)[\w',-]+ ){0,8}?(on|in|upon|by|beside|near|under|beneath|over|above|behind|before|against|next to|(?:bolted|tied|chained|tethered|lashed) to|
    (?:at|to|on) the (?:lip|edge|foot|mouth|head) of) (?:a|an|the|one|its) ((?:(?!(?:of|by|beside|near|and|with|under|behind|in|on|to)\b)[\w'-]+ ?){1,3})
  rests: >-
    ^ (?:of (?:[\w'-]+ ){1,3})?(?:lies?|stands?|sits?|leans?|waits?|(?:is|are|has been|have been) (?:\w+ly )?(?:stacked|heaped|piled|spread|dumped|laid out|set out|set up|left))\b(?! (?:open|ajar|shut))
  on-a-wall: >-
    ^ (?:of (?:[\w'-]+ ){1,3})?(?:(?:is|are|has been|have been) (?:pinned|posted|nailed|framed|hung) up\b|(?:(?!and\b)[\w'-]+ ){0,4}(?:on|in|into) (?:the|a|one|every) (?:\w+ )?walls?\b)
  off-the-walls: \b(?:(?:in|on|from) the (?:floor|roof|ceiling|middle)|overhead|underfoot)\b
  # A ring on the floor, what it is round, and whether it is large.
  floor-ring: \b(?:black|scorched|burnt|charred) (?:ring|circle)(?=s?\b(?! the size of))
  ring-round: s? (?:[\w'-]+ ){0,3}?(?:round|around|surrounds?|under) ([^,;]+)
  in-a-ring: \b(?:in|inside|within|with|has|have) (?:a|its|their) (?:\w+ )?$
  circling: \bround\b
  over-the-way: \bthe (?:door)?way\b
  by-the-last: \b(?:at the (?:bottom|top)|on top|(?:in|on|by|beside|under|beneath|behind|over|from|to|against) (?:it|them|its))\b
  small: '\btiny '
  wide: \b(?:wide|takes in)\b
  # These cells have no bars.
  unbarred: \b(?:priest|monk|nun|novice|brother|sister|hermit|acolyte|pilgrim|guest)(?:s'?|'s)? cells\b
  # In a room's name or first look: it is a block of cells.
  cell-block: >-
    (?<!power )(?<!fuel )(?<!wax )(?<!brood )(?<!dry )(?<!to the )(?<!of the )(?<!from the )(?<!for the )(?<!no )\b(?:cell ?block|(?:every|each) (?:second|other|third) cell|cells(?= *(?:\||line|open|ring|stand|run|face)))\b
  free-standing: >-
    ^ (?:, [^,]+ , )?(?:stands|towers|rises|looms|(?:hangs|floats|opens|turns) in (?:the air|mid-air)|fills the|as (?:tall|big|high|wide) as a (?:person|man|barn|door|cart|house))\b(?! (?:open|ajar|shut|wide|on (?:a|the) (?:\w+ )?(?:shelf|table|desk)|in the (?:\w+ )?wall))
  drained: \b(?:dry|drained|empty|dried-up|dried) (?:\w+ )?$
  flooded: >-
    (?<!once )(?<!was )(?<!been )\bflooded\b(?! (?:with|hollow|pit|shaft|hole))|\bawash\b|\b(?:ankle|knee|waist|chest|chin|neck|thigh|shin)[- ]deep (?:in )?(?:\w+ )?(?:water|sewage|brine)|
    \b(?:water|sewage|brine) (?:\w+ ){1,2}(?:ankle|knee|waist|chest|chin|neck|thigh|shin)[- ]deep|\b(?:foot|feet|inch|inches|yard|fathom) of (?:\w+ )?water|
    \bstands? in (?:their own reflections|(?:\w+ )?water)|\bfloor is under water|\bwater covers the floor
  # These lead up to the room that rails or a channel run to.
  sent-by-rails: \b(?:rails|track|sends (?:the|a) (?:cart|tub|wagon))\b[^.<]{0,40}(?=<@)
  sent-by-channel: \b(?:a wave|comes over|channel runs|flows)\b[^.<]{0,40}(?=<@)
  lake: \b(?:lake|lagoon|reservoir)\b(?! (?:bed|was|has gone))
  dry: \b(?:is|are|now|bone|quite|run|been) (?:dry|drained)\b
# Where it stands, by the words that follow it in its clause, or that open the sentence.
places:
  door: (?:either|each|both) sides? of the (?:\w+ )?(?:door|gate|arch|way)|flanks? the (?:\w+ )?(?:door|gate|arch|way)|(?:by|beside|inside) the door|(?:holds?|holding|bears?) up the (?:\w+ )?(?:lintel|gate|arch)|(?:guards?|guarding|flanking) the (?:\w+ )?(?:door|gate|arch|lintel|way in)
  aisle: ^ (?:\w+ )?(?:flanks?|flanking|face each other|on (?:either|each) side|either side of)\b
  doorway: (?:across|blocks|bars) the (?:\w+ )?(?:doorway|door|threshold)\b|in the (?:\w+ )?doorway
  way: (?:stands?|lies?|leans?|sits?|is|are|left) (?:\w+ )?in the way\b(?! of)
  rails: on the (?:\w+ )?(?:rails|track)\b|(?:by|beside) the turntable
  middle: (?:in|at) the (?:very )?(?:middle|centre|midst)|in mid-floor|stands alone|fills the (?:room|floor)|takes the whole
  corner: in (?:a|one|the|each|every|the \w+) corners?
  wall: (?:along|against|round|lines?|in|into|on) (?:the|one|a|every|each|both) (?:\w+ )?walls?
  row: in (?:a|one) (?:\w+ )?(?:row|line)\b|side by side
  across: across the (?:way|room|floor|passage|hall|middle)|(?:spans|divides|blocks|bars) the
  ring: ^ (?:ring|surround|encircle|circle)\b|^ (?:(?:are|stand|sit|lie|set|drawn|up|close|ranged|rise|stacked|piled|pulled|gathered) )+(?:round|around|in a (?:ring|circle))\b
numbers: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13,
  fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
  sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 100}
