# What a floor plan draws in a room besides the things that its key mentions.
# Each line gives words of a room's name, then its furniture, the most telling first. The last such word in a
# name counts, so a "kitchen garden" is a garden. A motif's own lines are tried before those for `anywhere`.

# A room whose text has one of these gets nothing more.
bare: [is bare, bare room, bare space, bare cell, bare chamber, empty space, bare floor, bare boards, bare walls, bare but, otherwise bare, is empty, stands empty, empty room,
  empty but, empty except, otherwise empty, emptied, stripped, unfurnished, gutted, burnt out, cleared, nothing but,
  nothing else, no furniture, only furniture]
# Nor does one with such a mark.
unfurnishable: [water, chasm]
# A room whose first look has one of these, and none of the `green` words, is tagged `paved`: a yard then has no grass.
paved: [cobbles, cobbled, cobblestones, flagstones, paved, paving, setts]
green: [grass, lawn, turf]
# An outdoor room whose first look has one of these is tagged `snow`, and the plan then has no grass.
snow: [snow, snowy, snowdrift, snowdrifts, frost, frosty]
windowless: [windowless, no window, no windows, bricked up, vault, priest hole, darkroom, strongroom, ice house]
# One of each set is enough.
alike:
  - [bed, great-bed, bunks, hammocks, pods, couch, cots, cells]
  - [table, long-table, billiards, round-tables, slab]
  - [desk, desks]
  - [tub, vat, trough]
  - [pillars, posts]
  - [benches, pews, chairs, armchairs, seats]
  - [hearth, stove, fire]
  - [plants, planters]
  - [altar, throne]
  - [stream, channel, pool]
# For a motif, or for natural caves, what fills a room that is large for its furniture.
large:
  tomb: [urns, braziers]
  temple: [braziers, urns]
  cave: [stalagmites, rubble]
  mine: [rubble, crates]
  inn: [chairs, chest, barrels]
  keep: [chest, braziers, barrels]
  ship: [crates, rope, barrels]
  space: [crates, lockers, console, tanks]

anywhere:
  master bedroom, bedchamber, state bedroom, solar, suite, lord's chamber, lady's chamber: [great-bed, hearth, wardrobe, rug, armchairs, chest]
  bedroom, guest room, son's room, housekeeper's room, landlord's room, keeper's room, apprentice's room, quarters, lodging, lodgings, garret, nursery: [bed, wardrobe, hearth, rug, desk]
  boudoir, dressing room, robing room, vestry, sacristy, wardrobe, cloakroom, boot room: [wardrobe, desk, armchairs, rug]
  dormitory, barracks, bunkroom, bunk room, bunkhouse, dorter, maids' bedroom: [bunks, chest, table]
  sickroom, sick bay, surgery, treatment room: [bed, shelves, desk, sink]
  infirmary, ward, hospital, hostel: [cots, shelves, sink]
  priests' cells, monks' cells, nuns' cells, novices' cells, guest cells: [bunks]
  cell, anchorhold: [bed, privy]
  cells, cell block, gaol, jail, dungeon, lock-up: [cells]
  kitchen, kitchens, bakehouse, bakery, cookhouse: [table, hearth, sink, shelves, cauldron, sacks, barrels]
  scullery, laundry, wash house, washhouse, dairy, flower room: [sink, tub, shelves, cauldron]
  pantry, larder, buttery, still room, stillroom: [shelves, sacks, barrels]
  dining room, dining hall, club room, tea room, refectory, mess, mess hall, servants' hall, feast hall, banqueting hall, council chamber, board room: [long-table, hearth, wardrobe]
  great hall: [long-table, hearth, pillars]
  throne room, audience chamber, presence chamber: [dais, throne, pillars, braziers]
  taproom, tap room, common room, bar, saloon, tavern, snug: [counter, round-tables, hearth, barrels]
  drawing room, morning room, sitting room, parlour, smoking room, lounge, salon: [hearth, sofa, armchairs, rug, plants]
  day room, sun room, waiting room, visitors' room: [armchairs, table, sofa, plants]
  library, muniment room, scroll room: [table, shelves, lectern, globe, rug]
  stacks, archive, archives, records, records room: [stacks, shelves]
  reading room: [desks, shelves, globe]
  study, office, counting house, schoolroom, chart room, map room: [desk, shelves, hearth, rug, globe]
  scriptorium, copying room, classroom: [desks, lectern, shelves]
  music room: [piano, armchairs, sofa, rug]
  den, telephone room, porter's lodge, lodge: [desk, armchairs, shelves]
  ballroom: [pillars, sofa, plants]
  billiard room, games room: [billiards, armchairs, hearth]
  séance room, card room: [table, hearth, rug, armchairs]
  long gallery, sculpture hall, museum: [statue, sofa]
  cabinet of curiosities, trophy room, showroom: [shelves, table, globe]
  theatre, lecture hall, lecture room, courtroom, chapter house: [dais, pews]
  chapel, church, nave, oratory, temple, choir: [altar, pews, lectern, braziers]
  shrine, reliquary, sanctum, sanctuary: [altar, braziers, urns]
  crypt, catacomb, catacombs, ossuary, family vault, columbarium: [niches, urns]
  tomb, burial chamber, sepulchre, mausoleum: [tomb, urns, braziers]
  embalming room, mortuary, morgue: [workbench, urns, shelves]
  conservatory, garden, greenhouse, orangery, glasshouse: [plants]
  bathroom, bath, baths, washroom: [tub, sink, rug]
  privy, privies, latrine, latrines, garderobe: [privy]
  armoury, arsenal, gun room: [racks, workbench, crates]
  guardroom, guard room, guard post, gatehouse, watch room, guardhouse: [table, racks, braziers]
  forge, smithy, foundry: [anvil, hearth, workbench, racks, tub]
  workshop, workroom, studio, motor house, darkroom: [workbench, shelves, crates]
  herb room, specimen room: [shelves, workbench, urns]
  laboratory, apothecary, dispensary: [workbench, shelves, cauldron, table]
  observatory: [telescope, desk, globe]
  belfry, bell chamber, bell tower: [bell, rope]
  lantern room, lantern: [lamp]
  stable, stables, byre, kennels: [stalls, hay]
  barn, hayloft, coach house, coach shed: [hay, cart, sacks]
  granary, meal floor, grain store, bin floor, apple loft, grain loft, sack loft: [sacks]
  coal store, ice house: [crates, sacks]
  oil store: [barrels, tanks]
  roost, pigeon loft, dovecote: [hay, cage]
  well room, holy well: [well, urns]
  watchtower, watch tower: [braziers, racks, table]
  dead house: [tomb, table]
  property room, property store, salvage room, goods room: [shelves, chest, crates]
  signal room, nurses' station: [desk, shelves, chest]
  stone floor, mill, millroom: [millstone, sacks]
  brewery, brewhouse, distillery: [barrels, cauldron, sacks]
  wine cellar, beer cellar, cellar, cellars, undercroft: [barrels, crates]
  store, stores, storeroom, store room, warehouse, magazine, depot: [crates, barrels, sacks, shelves]
  box room, attic, loft, lumber room, roof space: [crates, chest, wardrobe]
  linen room, lamp room, closet, cupboard: [shelves]
  treasury, strongroom, strong room: [chest, shelves]
  boiler room, engine room, pump room, pump house, clock loft, wheel room: [machinery, workbench]
  tank room: [tanks]
  yard: [cart, barrels, hay]
  courtyard, bailey, outer ward, inner ward: [well, cart, hay, barrels]

ship:
  main deck, weather deck, open deck, waist: [capstan, cannon, rope]
  quarterdeck, poop, poop deck, helm, wheelhouse: [helm, rope]
  gun deck, gundeck, battery: [cannon, rope]
  forecastle, berth deck, berths, crew quarters, steerage: [hammocks, chest]
  chart room: [table, desk, shelves, globe]
  great cabin, captain's cabin, wardroom: [table, bed, desk, chest, rug]
  cabin: [bed, chest, desk]
  galley: [stove, cauldron, barrels, sacks]
  hold, orlop, lazarette, bread room: [crates, barrels, sacks]
  magazine, powder room, spirit room: [barrels]
  locker, cable tier, sail room: [rope, sacks]
  sick bay, sickbay: [hammocks, shelves]
  brig: [cage]

# These rooms take nothing from `anywhere`. A "*" is for any other name.
space:
  bridge, cockpit, flight deck, control, command, ops: [seats, console]
  command passage: [console]
  navigation, comms room, security post, computer core, blister, breaker room, office, reception: [console, lockers]
  reactor: [reactor, console, tanks]
  engine room, engineering, drive, life support, plant, fabricator, waste bay: [machinery, tanks, console]
  fuel tank, tank, still: [tanks]
  shuttle bay, hangar, docking bay: [shuttle, crates, tanks]
  drone bay, workshop: [workbench, lockers, crates]
  cargo hold, hold, store, stores, vault: [crates, barrels]
  cryo bay, escape pods, sleepers, morgue: [pods, console]
  medbay, sick bay, infirmary, surgery: [couch, console, lockers]
  laboratory, specimen hold: [workbench, tanks, console]
  hydroponics, garden, farm: [planters, tanks]
  cabin, quarters, nursery: [bed, lockers, desk]
  bunkroom, barracks, dormitory: [bunks, lockers]
  galley: [stove, sink, lockers, table]
  mess hall, mess, canteen, briefing room: [long-table, lockers]
  rec room, lounge, atrium, gallery: [sofa, round-tables, plants]
  airlock, lock, suit room, locker, decontamination, gym: [lockers]
  armoury: [racks, lockers]
  washroom, laundry: [sink, lockers]
  brig: [bunks]
  "*": [console, lockers]
  chapel: [lectern, pews]

keep:
  yard, ward, courtyard, bailey: [well, stalls, cart, racks, hay, barrels]

library:
  catalogue room, rare book room, forbidden shelves, tablet room, damp store: [stacks, shelves, lectern]
  issue desk: [counter, shelves, rug]
  bindery: [workbench, table, shelves]
  "*": [shelves]

asylum:
  ward: [cots, sink]
  old ward: [cells]
  admissions: [desk, benches, shelves]

mill:
  loading bay, bagging room: [sacks, cart, crates]
  stone floor: [millstone, sacks, machinery]
  drying kiln: [stove, sacks]
  bolting room: [machinery, sacks]
  hoist loft: [winch, sacks, rope]
  wheel pit, gear room: [machinery, channel]
  sluice room, tailrace, eel trap: [channel]

monastery:
  cloister: [pillars, well]
  church: [altar, pews, pillars, braziers]
  herb garden: [planters]
  guest hall: [cots, hearth]

lighthouse:
  landing: [rope, crates, barrels]
  watch room: [telescope, desk, chest]
  gallery: [rope]
  weight shaft: [winch, rope]

prison:
  common ward, barred passage: [cells]

vault:
  treasury, counting room: [chest, sacks, urns]

mine:
  stope, face, vein, seam, workings, working, diggings, cavern, chamber: [cart, rubble]
  shaft, pithead, winding house, headframe: [winch]
  ore store, sorting floor, stamp mill, tip: [cart, sacks]

sewer:
  sewer, drain, culvert, conduit, channel, junction, outfall, overflow, sluice, weir, tunnel, main: [channel]
