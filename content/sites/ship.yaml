name: Ship
about: A three-masted sailing ship, from her open deck down to her ballast.
aka: [sailing ship, tall ship, galleon, frigate, carrack, caravel, schooner, brigantine, clipper, sloop, merchantman, man-of-war, warship, whaler, whaling ship, shipwreck, sailing vessel, east indiaman]
themes: [dungeon, city, manor]
traits: [indoors, afloat]
occupants: [pirates, smugglers, ghosts, undead, fish-folk, soldiers]

form: hull
walls: built
square: 5 ft
building: true
floors:
  - {id: upper, name: Upper deck, entry: true}
  - {id: lower, name: Lower deck}
  - {id: bottom, name: Below the waterline}
choices:
  cargo: [pepper, tea, sugar, tobacco, indigo, rice, coffee]
words: {place: the ship, ground: the planking, way: gangway, outside: the sea, folk: sailors}
names: [the Fair Return, the Widow's Portion, the Cormorant, the Three Sisters, the Good Intent, the Amity]
was:
  - <site-name> has carried <cargo> through pirate waters for thirty years, and worn out five captains and two sets of masts.
  - <site-name> was built for war, launched in the week of the peace, and sold into the <cargo> trade with her guns still aboard.
deserted: Her crew took to the boats, and have not been back.
throughout: Everything creaks, rolls, and smells of tar. Under cover it is dim at noon, and the tall must stoop. A blow on the timbers is heard all over the ship.
qualifiers: [Second, Spare, Old, Mate's, Bosun's, Little]

zones:
  - name: On deck
    about: Where the ship is steered and worked, in the open or in cabins close by.
    share: 3
    floor: upper
    places:
      - name: Main deck
        aka: [deck, weather deck, waist, top deck]
        size: [large, vast]
        serves: [travel, view]
        door: {kind: open, text: gap in the rail}
        entrance: true
        must: true
        tags: [outdoor]
        purpose: hub
        suits: [watch]
        looks:
          - glance: A **longboat** is towed alongside. Overhead, a loaded **cargo net** swings from the yard.
            details:
              - "**Longboat:** It holds twelve, and takes ten minutes to bail. The bung is a bottle cork, and comes out at a tug."
              - "**Cargo net:** Cut its rope and hold on: the net falls (<harm serious>), and the cutter rises to the yard."
            props: {perch: the rigging, post: the mast, cover: the coiled ropes}
            marks: [rope]
            hiding: [in a coil of rope]
          - glance: A **capstan** stands ready, its bars shipped and its cable groaning.
            details:
              - "**Capstan:** One iron catch holds it. Kicked out, the bars whirl for three rounds, and all near make <save dodge> or take <harm serious>."
            props: {surface: the capstan head, perch: the rigging, post: the mast}
            marks: [capstan, rope]
            hiding: [in a capstan socket]
      - name: Wheelhouse
        aka: [helm, quarterdeck, poop deck, wheel]
        size: [small]
        adjoins: [Main deck]
        serves: [view, work]
        door: {text: glazed sliding door}
        tags: [aft]
        suits: [watch]
        looks:
          - glance: The **wheel** is tied off with a belt. A **compass** sits in a brass hood beside the flag locker.
            details:
              - "**Wheel:** Freed, it spins and the ship lurches. Everyone aboard who was not warned makes <save brace> or falls."
              - "**Compass:** It lifts out (<worth modest>), and swings towards any large piece of iron within <range near>, armour included."
            props: {post: the wheel}
            marks: [helm]
            hiding: [inside the compass hood]
          - glance: A **bell** and a sandglass hang by the wheel.
            details:
              - "**Bell:** Eight strokes change the watch. Any sailor on watch looks round for a relief, and is off guard for a minute."
            props: {post: the wheel}
            marks: [helm, bell]
            hiding: [up inside the bell]
      - name: Great cabin
        aka: [captain's cabin, captain's quarters, stern cabin]
        size: [medium, large]
        adjoins: [Chart room, Main deck]
        serves: [rest, records, meeting]
        dead_end: true
        door: {text: gilded door}
        must: true
        tags: [aft]
        purpose: refined
        suits: [sleep, eat]
        looks:
          - glance: "**Stern windows** slant over a table and a hanging cot. The **log** lies open."
            details:
              - "**Stern windows:** One is unlatched. The carving outside is as good as a ladder, down to the rudder or up to the rail."
              - "**Log:** Written up a year ahead, all fair weather, by a captain who liked to be early. Its back pages are cut away round a pistol (<blow serious>)."
            props: {surface: the table, container: the hanging cot}
            marks: [table, bed]
            hiding: [in the window seat]
          - tone: wry
            glance: A **portrait** of an old captain's wife hangs over the desk, on a swivel.
            details:
              - "**Portrait:** There is another wife on the back. Between the two is what he kept from both (<worth modest>)."
            props: {surface: the desk, cover: the desk}
            marks: [desk, bed, chest]
            hiding: [between the two canvases]
      - name: Chart room
        size: [small]
        adjoins: [Wheelhouse, Main deck]
        serves: [records]
        door: {text: louvred door}
        tags: [aft]
        aka: [map room, navigator's cabin]
        purpose: refined
        suits: [store, watch]
        looks:
          - glance: Rolled **charts** fill the pigeonholes over a sloping table.
            details:
              - "**Charts:** One is pricked all round a patch of empty sea. Held to a light, the holes draw an island. A pilot would give <worth rich>."
            props: {surface: the chart table, small-things: the charts}
            marks: [desk, shelves]
            hiding: [rolled in a chart]
          - glance: A **sounding lead** lies on the chart table, beside a rack of labelled **packets**.
            details:
              - "**Sounding lead:** On twenty fathoms of line. The tallow in its base picks up a key or coin from anywhere that it can be lowered."
              - "**Packets:** Sea bed from forty harbours. With these and the lead, a ship can be brought home blind."
            props: {surface: the table, small-things: the packets}
            marks: [table, shelves]
            hiding: [in a packet of grey sand]
      - name: Forecastle
        aka: [foc'sle, bow, crew quarters]
        size: [medium]
        must: true
        adjoins: [Main deck]
        serves: [rest]
        door: {text: low tarred door}
        tags: [fore]
        purpose: living
        suits: [sleep, watch]
        looks:
          - glance: Painted **sea chests** are cleated down under the hammocks.
            details:
              - "**Sea chests:** None is locked, for a lock insults the crew. They hold dry clothes and <worth trifle>. A sailor who sees anything from them will fight."
            props: {container: the biggest sea chest, surface: the chest lids, post: the stanchion}
            marks: [chest, hammocks]
            hiding: [under a chest's till]
          - glance: The **figurehead** has been brought inside for painting, and leans in a corner with her eyes bandaged.
            details:
              - "**Figurehead:** Sailors will not lie, swear or draw blood where she can see them. Two people can carry her."
            props: {cover: the figurehead, post: the stanchion}
            marks: [statue, hammocks]
            hiding: [in a split in the figurehead]
      - name: Galley
        aka: [kitchen, cookhouse, caboose]
        size: [small]
        adjoins: [Forecastle, Main deck]
        serves: [food]
        door: {text: smoky half door}
        tags: [fore]
        suits: [eat]
        looks:
          - glance: An iron stove sits in a **sandbox**, under a rack of ladles. The **slush tub** is full.
            details:
              - "**Sandbox:** Six buckets' worth, and the only thing aboard that will put out burning tar."
              - "**Slush tub:** Pork grease. It makes a ladder unclimbable, or gets a large person through a small port."
            props: {hearth: the stove, small-things: the ladles}
            marks: [stove, barrels]
            hiding: [deep in the grease]
          - tone: wry
            glance: "**Biscuits** are stacked by the stove, beside a mallet."
            details:
              - "**Biscuits:** Older than the ship. One will wedge a door, or can be thrown for <blow trifling>. Left alone, it walks towards the nearest damp."
            props: {hearth: the stove, small-things: the biscuits, surface: the chopping block}
            marks: [stove, sacks]
            hiding: [in the salt box]
      - name: Manger
        aka: [animal pens, livestock pen, hen coop]
        size: [small]
        adjoins: [Forecastle, Main deck]
        serves: [animals]
        dead_end: true
        door: {text: slatted gate}
        tags: [fore]
        suits: [captives, eat]
        looks:
          - glance: A **goat** stands in a pen, below a tier of hen coops.
            details:
              - "**Goat:** Twice round the world. She lies down a minute before any squall or shock, and butts whoever blocks a ladder."
            props: {container: the pen, post: the pen rail}
            marks: [stalls, hay]
            hiding: [in a nesting box]
          - glance: Giant **tortoises** are stacked on their backs behind a hurdle, alive.
            details:
              - "**Tortoises:** Fresh meat for a year. Righted, one plods to the side nearest land, and takes three people to shift from a doorway."
            props: {cover: the hurdle}
            marks: [stalls]
            hiding: [under the bottom tortoise]

  - name: Between decks
    about: The ship's living and working space, out of the weather.
    share: 4
    floor: lower
    places:
      - name: Gun deck
        aka: [gundeck, battery, cannon deck]
        size: [vast]
        tags: [middle]
        adjoins: [Main deck]
        serves: [travel, meeting]
        door: {kind: open, text: broad companionway}
        must: true
        purpose: hub
        suits: [eat, watch, sleep]
        looks:
          - glance: Tables hang between the **cannon**. One gun strains at a frayed **lashing** with every roll.
            details:
              - "**Cannon:** One is loaded. Turning it inboard takes three people a minute, and it fires through a bulkhead (<harm deadly>)."
              - "**Lashing:** Cut, it lets two tons cross the deck each round. One person in the way makes <save dodge> or takes <harm serious>."
            props: {surface: the hanging tables, cover: the guns, post: the ringbolts}
            marks: [cannon, rope]
            hiding: [down a gun's muzzle]
          - tone: wry
            glance: Black **guns** stand beside racks of round shot. One has woodworm.
            details:
              - "**Guns:** Only one is iron, and the rest are painted logs. One person can carry a log, and whoever it is pointed at faces <morale>."
            props: {cover: the guns, shelving: the shot racks, post: the ringbolts}
            marks: [cannon]
            hiding: [in a hollow gun]
      - name: Berth deck
        aka: [berths, mess deck, steerage, hammocks]
        size: [large]
        tags: [middle]
        adjoins: [Gun deck]
        serves: [rest, food]
        door: {kind: open, text: gap in the bulkhead}
        purpose: hub
        suits: [sleep, eat]
        looks:
          - glance: "**Hammocks** hang so close between the stanchions that they swing as one."
            details:
              - "**Hammocks:** Nobody upright can see more than a yard. Someone crawling sees every pair of legs here, and has <edge> against them."
            props: {post: the stanchions, shelving: the hammocks, cover: the hammocks}
            marks: [hammocks]
            hiding: [rolled in a hammock]
          - glance: Rows of hammocks hang over a mess table. One **hammock** is sewn shut.
            details:
              - "**Hammock:** The mess's private bank, got up as a corpse so that no officer will look. It holds tobacco and <worth trifle>."
            props: {surface: the mess table, post: the stanchions}
            marks: [hammocks, table]
            hiding: [between a beam and the deck above]
      - name: Cabin
        aka: [passenger cabin, officer's cabin, stateroom]
        size: [small]
        adjoins: [Wardroom, Gun deck]
        serves: [rest]
        dead_end: true
        door: {text: thin sliding door}
        common: true
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: A **box bed** hangs from the beams, behind a canvas **screen**.
            details:
              - "**Box bed:** Made to its owner's measure, with a lid, to serve as a coffin. It is caulked, and floats one person."
              - "**Screen:** Painted to look like oak. A knife goes through it, and so does every word."
            props: {container: the box bed, cover: the screen}
            marks: [bed, chest]
            hiding: [under the bed's lid]
          - glance: A **seedling** stands in a glass case, strapped to the washstand by a bunk.
            details:
              - "**Seedling:** Nutmeg, which it is death to export. It is worth <worth rich> alive, and one splash of salt water kills it."
            props: {surface: the washstand}
            marks: [bed, plants]
            hiding: [behind the washstand]
      - name: Wardroom
        aka: [officers' mess, gunroom]
        size: [medium]
        adjoins: [Gun deck]
        serves: [meeting, food]
        door: {text: panelled door}
        tags: [aft]
        purpose: refined
        suits: [eat]
        looks:
          - glance: The **tiller** sweeps to and fro just above a long table, on creaking ropes.
            details:
              - "**Tiller:** It passes every third round. Anyone standing tall makes <save dodge> or takes <harm slight>. Whoever holds its ropes steers the ship."
            props: {surface: the long table}
            marks: [long-table]
            hiding: [in the rudder casing]
          - tone: wry
            glance: The **decanters** on the officers' table each have a padlock and a pencil line.
            details:
              - "**Decanters:** A steward got at them all, and they are cold tea. No officer ever admitted it. The stoppers fetch <worth modest>."
            props: {surface: the table, small-things: the decanters}
            marks: [long-table, chairs]
            hiding: [in the wine cooler]
      - name: Sick bay
        aka: [sickbay, surgery, surgeon's cabin, infirmary]
        size: [small]
        adjoins: [Berth deck, Gun deck]
        serves: [rest]
        dead_end: true
        door: {text: whitewashed door}
        suits: [captives, sleep]
        looks:
          - glance: A **medicine chest** stands by a scrubbed table. Its bottles have numbers instead of names.
            details:
              - "**Medicine chest:** The book is lost. It takes <check know> to tell them apart: 3 heals <healing serious>, 7 brings sleep, and 9 is for rats."
            props: {surface: the table, small-things: the bottles}
            marks: [table, chest]
            hiding: [under the bottle tray]
          - glance: A **yellow flag** is spread over a cot, under a row of saws.
            details:
              - "**Yellow flag:** Hoisted, it keeps every boat away and shuts every port for forty days. Worn as a cloak, it clears a gangway."
            props: {container: the cot, small-things: the saws}
            marks: [hammocks, shelves]
            hiding: [in the lint box]
      - name: Sail room
        aka: [sail locker, sail loft]
        size: [small]
        adjoins: [Berth deck, Gun deck]
        serves: [goods, work]
        dead_end: true
        door: {text: wide sliding door}
        facts: [flammable]
        suits: [sleep, store]
        looks:
          - glance: Folded **sails** are racked to the beams. One is stitched all over with tarry **rope ends**.
            details:
              - "**Sails:** No sound gets in or out of the heap."
              - "**Rope ends:** A mat for leaks. Four people can drag it under the hull in twenty minutes, and stop any hole smaller than a door."
            props: {shelving: the sail racks, cover: the sails}
            marks: [sacks, rope]
            hiding: [in the folds of a topsail]
          - glance: A **name board** shows under the canvas on the sailmaker's bench.
            details:
              - "**Name board:** Another ship's, with her flag and papers. Hung over the stern, it would get this one past any guard boat."
            props: {surface: the bench, cover: the canvas}
            marks: [benches, sacks]
            hiding: [in the needle horn]
      - name: Carpenter's shop
        aka: [workshop, carpenter's store]
        size: [small, medium]
        adjoins: [Berth deck, Gun deck]
        serves: [work]
        door: {text: well-hung door}
        suits: [store]
        looks:
          - glance: Wooden **plugs** hang in order of size above a bench, beside a yard-long **auger**.
            details:
              - "**Plugs:** With a mallet, each stops one shot hole in a round."
              - "**Auger:** It makes a spyhole in any deck or wall in five quiet minutes. Six holes in the bottom sink the ship in a night."
            props: {surface: the bench, small-things: the plugs, post: the vice}
            marks: [workbench, racks]
            hiding: [under the shavings]
          - glance: A sawn-off **plank** lies on the bench, as light as cake.
            details:
              - "**Plank:** Shipworm. Once its look is known, a soft place can be found in any wall aboard with <check notice>, and kicked through."
            props: {surface: the bench, cover: the timber stack}
            marks: [workbench]
            hiding: [in the glue pot]
      - name: Purser's store
        aka: [slop room, bread room, steward's room]
        size: [small]
        adjoins: [Berth deck, Gun deck]
        serves: [goods, records]
        dead_end: true
        door: {text: door with a counter}
        suits: [store, eat]
        looks:
          - glance: "**Scales** stand on a counter, before shelves of jackets and soap."
            details:
              - "**Scales:** The pound weight is hollow, and unscrews. The purser's profit is inside it, in small gold (<worth trifle>)."
            props: {shelving: the shelves, surface: the counter, small-things: the weights}
            marks: [counter, shelves]
            hiding: [inside a cake of soap]
          - tone: wry
            glance: The **muster book** is chained up beside a tin-lined bread bin.
            details:
              - "**Muster book:** Six of its sailors never existed, and one of them was promoted. Their pay is in the bread bin (<worth modest>)."
            props: {surface: the bin lid}
            marks: [sacks, desk]
            hiding: [behind the tin lining]
      - name: Pump well
        aka: [pump room, pumps, chain pump]
        size: [small]
        adjoins: [Gun deck, Berth deck]
        serves: [water, work]
        door: {kind: open, text: wet gangway}
        looks:
          - glance: A **sounding rod** hangs by the pump cranks, next to a column of chalked figures.
            details:
              - "**Sounding rod:** Dropped down the well, it shows how much water is in the ship. It is eight feet of iron, and jointed for going round corners."
            props: {post: the pump cranks, water: the pump trough}
            marks: [winch]
            hiding: [on a string down the well]
          - glance: A leather **hose** is coiled round the pump, beside a row of buckets.
            details:
              - "**Hose:** It reaches two rooms. With two at the cranks, it drowns a fire or fells whoever fails <save brace>."
            props: {post: the pump, small-things: the buckets}
            marks: [winch, rope]
            hiding: [in the nozzle]

  - name: The holds
    about: Lightless and dripping, and given over to cargo, stores and ballast.
    share: 3
    floor: bottom
    places:
      - name: Main hold
        aka: [hold, cargo hold]
        size: [large, vast]
        tags: [middle]
        adjoins: [Orlop, Pump well, Gun deck]
        serves: [goods]
        door: {text: battened hatch}
        must: true
        heart: true
        purpose: hub
        suits: [store, captives]
        looks:
          - glance: "**Bales** of <cargo> rise to the beams, held back by a wall of **boards**."
            details:
              - "**Bales:** Worth <worth trifle> each while dry. There is room to hide on top."
              - "**Boards:** Knock out two wedges and the cargo slides (<harm serious> to all beneath). The ship leans from then on."
            props: {perch: the top bales, cover: the bales, post: the stanchions}
            marks: [crates, sacks]
            hiding: [in a slit bale]
          - glance: A gilded **coach** is chained down among chests of <cargo>.
            details:
              - "**Coach:** For a governor who expects to be shot at. Its doors bolt from within, and nothing short of a cannon gets through."
            props: {container: the coach, perch: the coach roof, cover: the chests, post: the chains}
            marks: [cart, crates]
            hiding: [under the coach seat]
      - name: Magazine
        aka: [powder room, powder magazine, powder store]
        size: [small]
        adjoins: [Orlop, Main hold]
        serves: [goods]
        dead_end: true
        door: {text: felt-lined door}
        facts: [flammable]
        suits: [store]
        looks:
          - glance: Felt **slippers** wait in a row before racks of **powder kegs**.
            details:
              - "**Slippers:** Silent. Running here in nailed boots strikes a spark on 1 in 6."
              - "**Powder kegs:** One, carried off, removes a wall (<harm deadly>). Fired here, they remove the ship."
            props: {shelving: the keg racks, small-things: the slippers}
            marks: [barrels]
            hiding: [in a slipper]
          - glance: "**Rockets** are bundled on copper shelves, behind a wet blanket."
            details:
              - "**Rockets:** Three. Sent up, one brings any ship within ten miles. Below decks it ricochets for two rounds, at <harm slight> to all."
            props: {shelving: the copper shelves, cover: the blanket}
            marks: [barrels, shelves]
            hiding: [in a cartridge case]
      - name: Cable tier
        aka: [chain locker, cable locker, rope store]
        size: [small, medium]
        adjoins: [Orlop, Main hold]
        serves: [goods, work]
        door: {kind: open, text: muddy gangway}
        tags: [fore]
        suits: [sleep, captives]
        looks:
          - glance: The **anchor cable**, thick as a thigh, lies in a muddy coil with a hollow middle.
            details:
              - "**Anchor cable:** One axe blow parts its stopper, and it runs out for a minute. Whatever is tied to it or standing in it goes too (<harm deadly>)."
            props: {container: the coil, cover: the coil, post: the bitts}
            marks: [rope]
            hiding: [under the lowest turn]
          - glance: A **nest** of oakum has been made behind the spare hawsers.
            details:
              - "**Nest:** An old stowaway's. A plan of the ship is scratched on a cheese rind, with any hidden way."
            props: {cover: the hawsers, post: the bitts}
            marks: [rope]
            hiding: [in the oakum]
      - name: Brig
        size: [small]
        adjoins: [Orlop, Cable tier, Main hold]
        dead_end: true
        door: {text: barred door}
        gaol: true
        aka: [cell, irons, lock-up]
        suits: [captives]
        looks:
          - glance: "**Leg irons** slide on one long bar, inside a cage."
            details:
              - "**Leg irons:** One padlock holds them all. The bar's other end has been worked loose, over years, and lifts out of its ring."
            props: {container: the cage, post: the iron bar}
            marks: [cage]
            hiding: [in the slop bucket]
          - glance: A **red bag** hangs on the bars of the cage.
            details:
              - "**Red bag:** It holds the lash. Any sailor who sees it thrown overboard owes the thrower a favour. The lash deals <blow slight>."
            props: {container: the cage, post: the bars}
            marks: [cage]
            hiding: [behind a loose bolt]
      - name: Spirit room
        aka: [rum store, liquor store, lazarette]
        size: [small]
        adjoins: [Orlop, Main hold]
        serves: [goods, food]
        dead_end: true
        door: {text: iron-strapped hatch}
        tags: [aft]
        facts: [flammable]
        suits: [store, eat]
        looks:
          - glance: "**Rum casks** lie in cradles. The air makes the eyes water."
            details:
              - "**Rum casks:** Strong enough to burn (<harm slight> a round). Stove one in, and the smell draws the nearest drinker within ten minutes."
            props: {cover: the casks, surface: the cask heads, shelving: the cradles}
            marks: [barrels]
            hiding: [on a string through a bunghole]
          - tone: wry
            glance: One **cask** on the rack is draped in a flag. A straw sticks out of it.
            details:
              - "**Cask:** An admiral, going home in brandy. The level is down to his ears. His family will pay <worth rich> for him, topped up."
            props: {cover: the cask}
            marks: [barrels]
            hiding: [in the admiral's hat]
      - name: Water store
        aka: [water casks, cask tier]
        size: [small, medium]
        adjoins: [Main hold, Orlop]
        serves: [water, goods]
        door: {kind: open, text: gap between casks}
        suits: [store, eat]
        looks:
          - glance: "**Water butts** are wedged in tiers. A **dipper** hangs on a chain."
            details:
              - "**Water butts:** Half are drunk dry. Four empties and some rope make a raft."
              - "**Dipper:** Copper, on six feet of chain. It unhooks, and makes a fair flail (<blow slight>)."
            props: {container: the empty butt, cover: the butts, water: the open butt}
            marks: [barrels]
            hiding: [sunk in a butt]
          - glance: A weighted **cask** with a glass window hangs among the water butts.
            details:
              - "**Cask:** The cooper's diving bell. It gives one person ten minutes under water, enough to walk the length of the keel."
            props: {container: the diving cask, cover: the butts}
            marks: [barrels]
            hiding: [under a loose hoop]
      - name: Orlop
        aka: [orlop deck, lower hold]
        size: [medium, large]
        adjoins: [Gun deck, Pump well, Main hold]
        serves: [travel]
        door: {text: low hatch}
        purpose: passage
        heart: true
        suits: [sleep, captives]
        looks:
          - glance: A great **stanchion** rises from the keel to low **beams**, all painted red.
            details:
              - "**Stanchion:** An ear against it hears every step aboard. The builder's luck-piece (<worth modest>) shows beneath; sailors abandon a ship that has lost it."
              - "**Beams:** Five feet up. Long weapons have <hindrance> here."
            props: {post: the stanchion, cover: the stanchion}
            marks: [pillars, crates]
            hiding: [behind a wedge]
          - glance: A **prop** as thick as a man holds a weeping patch against the ship's side, among lashed crates.
            details:
              - "**Prop:** Two blows dislodge it. The jet fells whoever is opposite (<harm serious>), and the holds fill in an hour."
            props: {post: the prop, cover: the crates, surface: the crates}
            marks: [crates]
            hiding: [behind the patch's lead sheet]
      - name: Bilge
        aka: [bilges, ballast]
        size: [small, medium]
        adjoins: [Cable tier, Orlop, Main hold]
        serves: [water]
        dead_end: true
        door: {text: hatch with a sill}
        facts: [flooded, dark]
        looks:
          - glance: Steps lead down below the planking, to where black water slops waist deep over the **ballast**.
            details:
              - "**Ballast:** Iron bars. One has been scraped, and is silver under the paint (<worth rich>). Stirring the water calls for <save endure> against retching."
            props: {water: the bilge water, post: the ribs}
            marks: [water]
            hiding: [under the ballast]
          - glance: Steps lead down below the planking, into water that is clear and cold, and has a **fish** in it.
            details:
              - "**Fish:** A sweet bilge means a bad leak. Followed, it shows the sprung plank, which a kick would open. The ship would then have a night."
            props: {water: the bilge water, post: the ribs}
            marks: [water]
            hiding: [wedged behind a rib]

works:
  - from: Pump well
    to: Bilge
    cause: "**Cranks:** Half an hour's work for two lowers the water in <there> to the ankle. The clanking is heard all over the ship."
    effect: "**Pump pipe:** Half an hour at the cranks in <there> leaves the water here ankle deep, and bares whatever lies in it."
  - from: Main deck
    to: Main hold
    cause: "**Wind sail:** A canvas tube, which takes fresh air to <there>. It would take smoke as well, and brings back voices."
    effect: "**Canvas tube:** It brings air from <there>, and carries talk back, unless it is knotted."
  - from: Great cabin
    to: Magazine
    cause: "**Brass key:** Set in the floor. Turned, it lets the sea into <there>, and spoils the powder in five minutes."
    effect: "**Sea cock:** Its rods lead to <there>. Turned from there, it drowns the powder in five minutes."
  - from: Wheelhouse
    to: Gun deck
    cause: "**Voice pipe:** Anything said into it comes out in <there>, sounding like an order."
    effect: "**Voice pipe:** With its plug out, all that is said here is heard in <there>."

doors:
  - {kind: door, text: low plank door, weight: 5}
  - {kind: door, text: high-silled sliding door, weight: 2}
  - {kind: open, text: gap in the bulkhead}
secret_doors:
  - One panel is held by pegs instead of nails, to be knocked out before a battle.
  - The caulking in four seams is only black paint. The boards lift away together.
  - A ringbolt has no rust on it. A half turn opens the carpenter's crawlway.
blocked: [doorway battened and spiked, gangway choked with shifted casks, door swollen solid in its frame]
ways_in:
  - A rope ladder trails down the side. It can be caught from a boat at the top of each swell.
  - She swings at one anchor. The cable is slimy, but can be climbed unseen.
  - Wooden steps are nailed up her side, between two greasy ropes.
locks:
  - door: copper-sheathed door
    key: Key on a cork float
    text: Bronze, tied to a cork as big as a fist.
    force: An axe takes twenty minutes, and the whole hull booms with it.
    to: [Magazine]
    at: [Great cabin, Wardroom, sleep]
    found: on a hook behind the captain's chair
  - door: padlocked iron grating
    key: Bosun's whistle
    text: Silver, with the wards of a key filed into its tail.
    force: A capstan bar and <check force hard> tear out the staple.
    to: [Spirit room, Purser's store, Brig]
    at: [Cabin, Forecastle, sleep]
    found: in the bosun's spare jacket
traps:
  - name: Running noose
    at: [Main deck, Gun deck, Cable tier, Sail room, Forecastle]
    corridor: true
    tell: "Among the slack ropes underfoot, one **loop** is greased: a sailor's welcome for boarders."
    trigger: Stepping in it trips a counterweight.
    effect: Failing <save dodge>, the walker takes <harm slight> and hangs by an ankle.
    bypass: Put a mop in it.
  - name: Boarding tacks
    at: [Chart room, Wardroom, Purser's store, Water store, Wheelhouse]
    corridor: true
    tell: A strip of **sailcloth**, laid against barefoot thieves, has tiny rust spots all over it.
    trigger: Walking on it.
    effect: Nails deal <harm slight>, and halve the walker's pace for a day.
    bypass: Roll it up. It can be laid again.
  - name: Swinging block
    at: [Main hold, Gun deck, Pump well, Carpenter's shop, Orlop]
    tell: The **dents** in one beam are all at head height.
    trigger: Crossing as the ship rolls, when a loose iron block swings out of the shadows.
    effect: Make <save dodge> or take <harm serious>.
    bypass: Cross on the other roll, or tie it back.
  - name: Spring gun
    at: [Spirit room, Purser's store, Water store]
    tell: A **fishing line** runs at shin height into a heap of swabs, under the purser's chalked KEEP OUT.
    trigger: Pulling the line.
    effect: A blunderbuss fires scrap, for <harm serious>, and is heard all over the ship.
    bypass: Step over, or wet the priming.
vermin:
  - name: Ship rat
    at: [Water store, Galley, Sail room, Berth deck, Brig, Sick bay]
    plural: Ship rats
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [climb, swim]
    attack: bite
    like: Rat
    look: Black, sleek, and tarry about the feet.
    wants: [fresh water]
    special: They go for waterskins first. When they all run one way, something is wrong in the other.
    doing:
      - <count> **ship rats** are licking the damp off a bolt.
      - <count> **ship rats** are crossing a rope, nose to tail.
    wandering: 2d4 **ship rats**, moving to somewhere drier.
  - name: Parrot
    at: [Great cabin, Wardroom, Cabin, Wheelhouse, Chart room]
    unique: true
    level: 0
    role: bystander
    size: tiny
    moves: [fly]
    attack: beak
    look: Grey, half bald, and older than anyone aboard.
    wants: [sugar]
    special: For a treat it repeats the last thing that it overheard, in the speaker's voice. It will do the same with the party's plans.
    doing:
      - A **parrot** is giving orders in an old captain's voice.
  - name: Robber crab
    at: [Galley, Manger, Cable tier, Main hold]
    plural: Robber crabs
    number: 1d3+1
    level: 1
    size: small
    armour: heavy
    moves: [climb, slow]
    attack: pincer
    look: Blue, and a yard across. They came aboard with the firewood.
    wants: [anything that shines]
    special: A hit takes hold of a weapon or lamp. They let go only if tickled underneath.
    doing:
      - <count> **robber crabs** are dragging a saucepan away.
      - <count> **robber crabs** are opening a tin, without hurry.
    wandering: 1d3+1 **robber crabs**, trailing stolen spoons.
  - name: Great shipworm
    at: [Bilge, Orlop, Pump well, Carpenter's shop]
    level: 4
    role: brute
    size: large
    moves: [burrow, slow]
    attack: rasping shell
    look: Twelve feet of wet white rope, with a head like a drill.
    wants: [sound oak]
    special: It eats shields and shafts before people, and shrinks from copper. Wherever it withdraws, it leaves a crawlway.
    doing:
      - A **great shipworm** hangs out of a beam, dribbling sawdust.
      - A **great shipworm** is coming through the planking, with a noise like a saw.
    wandering: A **great shipworm**, heard in the timbers a round before it arrives.
loot:
  - {name: Sea clock, at: [Chart room, Great cabin], value: rich, text: "In three nested boxes. It loses half its worth if it is let run down, which it will at noon."}
  - {name: Ambergris, at: [Purser's store, Sick bay, Galley], value: rich, text: "A grey lump that smells of low tide, and has been used as a doorstop."}
  - {name: Carved whale's tooth, at: [Forecastle, Cabin, Sail room], value: modest, text: "It shows a cottage and a woman, with the name of the lane. She is still waiting for news."}
  - {name: Burial earrings, at: [Purser's store, Sick bay], value: modest, text: "Nine gold hoops on a string, each meant to pay for one sailor's funeral."}
  - {name: Night glass, at: [Wheelhouse, Chart room, Wardroom], kind: tool, text: "It shows a mile by starlight, upside down."}
  - {name: Cork jacket, at: [Carpenter's shop, Cabin, Pump well], kind: tool, text: "Its wearer cannot sink, or dive, or get through a narrow hatch."}
  - {name: Grapnel, at: [Cable tier, Gun deck, Forecastle], kind: tool, text: "Wrapped in rag so that it lands silently, on ten fathoms of line."}
  - {name: Wind knots, at: [Sail room, Cabin, Brig], kind: cursed, value: modest, text: "Three knots in a cord. The first undone brings a breeze, and the second a gale. The third works loose by itself."}
