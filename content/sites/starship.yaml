name: Starship
about: A long-haul vessel, from its airlocks to its bridge and drive.
aka: [ship, spaceship, space ship, spacecraft, star freighter, space freighter, colony ship, generation ship, sleeper ship, space hulk, derelict, star cruiser, starliner, rocket ship]
themes: [starship]
traits: [indoors, space]
occupants: [machines, aliens, pirates, soldiers, smugglers]

form: hull
motif: starship
walls: built
square: 2 m
words: {place: the ship, ground: the deck, way: corridor, outside: open space, folk: crew}
names: [the Patient Margin, the Halcyon Drift, the Long Errand, the Marigold, the Tern's Return, the Second Wind]
was:
  - <site-name> was built to carry freight between stars, eleven years each way.
  - Three owners have refitted <site-name>, and none took out the last one's wiring.
deserted: Its crew left in the ship's boat, and have not been back.
throughout: The air is stale but sound, and the gravity mostly works. Strip lamps give a dim light. Walls are thin steel, and a shot or a dropped tool rings through three compartments.
qualifiers: [Main, Spare, Auxiliary, Number two, Officers', Night-shift]

zones:
  - name: Locks and holds
    about: Where people and freight come aboard, and the gear for working outside is kept.
    share: 3
    places:
      - name: Airlock
        aka: [air lock, docking port, boarding hatch]
        size: [small]
        serves: [travel]
        door: {text: pressure hatch, all_round: true}
        entrance: true
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A **checklist** is bolted up by the outer hatch and a **red handle**, above a bench and a clip rail.
            details:
              - "**Checklist:** Eleven printed steps, and a twelfth in marker: \"Tie on first. The warning light is dead.\" It is."
              - "**Red handle:** It dumps the air in ten seconds. Failing <save brace>, anything not clipped on goes with it."
            props: {surface: the bench, post: the clip rail}
            marks: [benches, lockers]
            hiding: [behind the checklist]
          - tone: wry
            glance: Inside the lock, a **doormat** lies below the suit lockers and grab rail. It says HOME.
            details:
              - "**Doormat:** Under it, a very long way from the nearest burglar, is the spare crew pass. It opens any ordinary locker."
            props: {shelving: the suit lockers, post: the grab rail}
            marks: [lockers]
            hiding: [in a spare glove]
      - name: Shuttle bay
        aka: [hangar, boat bay, landing bay, docking bay]
        tags: [outer-doors]
        adjoins: [Cargo hold, Suit room, Corridor]
        serves: [travel, work]
        door: {kind: double-door, text: striped pressure doors, all_round: true}
        entrance: true
        size: [large, vast]
        purpose: hub
        suits: [watch, store]
        looks:
          - glance: A **shuttle** sits askew on its clamps, under a travelling **gantry crane**.
            details:
              - "**Shuttle:** It seats six, and has fuel for one short trip or one blast of the thrusters (<harm deadly> behind)."
              - "**Gantry crane:** It works from a dangling handset, and lifts ten tonnes, or drops them."
            props: {container: the shuttle, perch: the gantry, cover: the shuttle, post: the clamps}
            marks: [shuttle]
            hiding: [under the pilot's seat]
          - glance: A one-seat **work pod** rests in a launch cradle, its claws folded.
            details:
              - "**Work pod:** An hour's air, and a grip that tears hatches. It fits down corridors, with sparks."
            props: {container: the work pod, cover: the cradle, post: the cradle}
            marks: [shuttle]
            hiding: [behind the pod's seat]
      - name: Cargo hold
        aka: [hold, cargo bay, freight deck]
        size: [large, vast]
        tags: [outer-doors]
        adjoins: [Corridor, Shuttle bay]
        serves: [goods]
        door: {kind: double-door, text: airtight freight doors, all_round: true}
        must: true
        suits: [store, captives, sleep]
        looks:
          - tone: wry
            glance: "**Containers** are stacked three high, under straps. One stands open on a colony's **founding kit**."
            details:
              - "**Containers:** One ratchet holds each stack. Released, it drops the top box at the next shudder (<harm deadly>)."
              - "**Founding kit:** A flag, a plaque, a speech and nine hundred shovels. Page two of the manifest, \"food\", follows by a later ship."
            props: {container: the open container, perch: the top containers, cover: the containers, post: the straps}
            marks: [crates]
            hiding: [behind a customs seal]
          - glance: A yellow **loading frame** kneels among netted crates.
            details:
              - "**Loading frame:** Its wearer lifts a tonne and deals <blow serious>. It beeps continuously, and has ten minutes' charge."
            props: {cover: the crates, container: the empty crate, post: the cargo nets}
            marks: [crates, machinery]
            hiding: [inside a hollow pallet]
      - name: Suit room
        aka: [suit locker, locker room, ready room]
        size: [small]
        adjoins: [Airlock, Shuttle bay, Corridor]
        serves: [goods]
        suits: [store, sleep]
        looks:
          - glance: "**Suits** hang in a row with their visors down. Painted **helmets** sit along a shelf."
            details:
              - "**Suits:** Three are sound, with two hours' air. The fourth has a pinhole behind the knee, found with <check notice>."
              - "**Helmets:** Each is a different animal. The fox has a camera, and sends its picture to all the others."
            props: {small-things: the helmets, cover: the suits}
            marks: [lockers]
            hiding: [down a suit's leg]
          - glance: "**Tethers** are coiled on hooks beside the suit lockers."
            details:
              - "**Tethers:** Fifty metres each, with a winch at the belt that reels in two people, whatever they are holding on to."
            props: {shelving: the lockers, small-things: the tethers, post: the hooks}
            marks: [lockers]
            hiding: [on top of the lockers]
      - name: Decontamination
        aka: [decon, quarantine, scrub room]
        size: [small]
        adjoins: [Airlock, Shuttle bay]
        serves: [travel, water]
        door: {text: rubber-sealed door}
        suits: [captives, watch]
        purpose: passage
        looks:
          - glance: "**Nozzles** ring a glass booth. **Violet lamps** buzz over a bin of paper overalls."
            details:
              - "**Nozzles:** They strip off spores, scent and dye. The booth locks for the full minute, whatever is inside."
              - "**Violet lamps:** One unclips. It shows blood, sweat and recent footprints for an hour."
            props: {container: the glass booth, small-things: the paper overalls}
            marks: [pods]
            hiding: [under the drain cover]
          - tone: wry
            glance: A **scanner arch** stands between the showers and a steel table.
            details:
              - "**Scanner arch:** It announces each person's weapons, illnesses and credit rating, loudly and correctly. It can be carried, by two."
            props: {surface: the steel table, post: the scanner arch}
            marks: [table]
            hiding: [in the confiscation tray]
      - name: Corridor
        aka: [passage, spine, gangway, junction]
        size: [medium]
        adjoins: [Decontamination, Airlock, Shuttle bay]
        serves: [travel]
        must: true
        suits: [watch]
        purpose: passage
        facts: [long]
        looks:
          - glance: "**Coloured lines** run along the deck between the ship's ribs, under a **handrail** wrapped in tape."
            details:
              - "**Coloured lines:** Each is labelled, and leads to one compartment. A brown one, added by hand, ends at a loose panel and a bottle."
              - "**Handrail:** The gravity here drops out for five seconds in every minute. Those not holding on must make <save dodge> or fall."
            props: {post: the handrail, cover: the ribs}
            hiding: [behind a lighting panel]
          - tone: wry
            glance: A **vending machine** hums between two ribs.
            details:
              - "**Vending machine:** Every button gives soup. It is lonely, and tells second-time customers who else has been by."
            props: {cover: the vending machine, post: the ribs}
            marks: [machinery]
            hiding: [in the delivery slot]
      - name: Workshop
        aka: [machine shop, fabricator, repair bay]
        size: [small, medium]
        adjoins: [Shuttle bay, Cargo hold, Corridor]
        serves: [work]
        door: {text: scorched steel door}
        suits: [store, eat]
        looks:
          - glance: Half a **robot** lies on the bench, beneath a **shadow board** of tools.
            details:
              - "**Robot:** Awake and polite. It will ride in a pack and talk to other machines, in return for legs."
              - "**Shadow board:** The big cutter opens any hatch in ten minutes, and has gas for two."
            props: {surface: the bench, small-things: the tools, post: the vice}
            marks: [workbench, racks]
            hiding: [in the robot's chest]
          - tone: wry
            glance: A spare-parts **printer** the size of a van stands in a drift of left shoes.
            details:
              - "**Printer:** It is stuck on one order. Cancel that, and it has feedstock for three hand-sized things, at ten minutes each. All come out slightly shoe-shaped."
            props: {cover: the printer, small-things: the shoes}
            facts: [huge]
            marks: [machinery]
            hiding: [in a shoe]
      - name: Escape pods
        aka: [lifeboats, escape pod, pod bay]
        size: [medium]
        tags: [outer-doors]
        adjoins: [Corridor]
        serves: [travel]
        dead_end: true
        door: {text: yellow emergency hatch}
        suits: [sleep, captives]
        looks:
          - glance: Padded **pods** open along one wall, above a bench. A **seating list** is screwed up beside them.
            details:
              - "**Pods:** Two seats each, and ten seconds from handle to launch. Only the end one has had its fuel replaced."
              - "**Seating list:** It goes by salary, and stops eleven names short of the crew. The eleven have hidden a crowbar behind it."
            props: {container: the end pod, surface: the bench}
            marks: [pods]
            hiding: [in a ration locker]
          - glance: The end **pod** has jammed in its tube, behind a guard rail.
            details:
              - "**Pod:** Its beacon still works. Set off, it screams on every radio aboard, and jams them for ten minutes."
            props: {container: the jammed pod, post: the guard rail}
            marks: [pods]
            hiding: [under the pod's couch]

  - name: Crew country
    about: Where the crew eat, sleep and put up with each other, between watches.
    share: 4
    places:
      - name: Crew passage
        aka: [companionway, crew corridor]
        size: [medium]
        adjoins: [Corridor]
        serves: [travel]
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A **deck plan** is screwed to the wall, over a bench worn bright by people waiting for their shift.
            details:
              - "**Deck plan:** It names every compartment, as of the last refit, and comes off with a coin."
            props: {surface: the bench, post: the handrail}
            marks: [benches]
            hiding: [behind the deck plan]
          - glance: A red **fire locker** stands among the crew's pigeonholes.
            details:
              - "**Fire locker:** An axe (<blow serious>), and an extinguisher that fogs a compartment for three rounds. Opening it rings a bell."
            props: {shelving: the pigeonholes, cover: the fire locker}
            marks: [lockers]
            hiding: [at the back of a pigeonhole]
      - name: Ration store
        aka: [pantry, provision store, larder]
        size: [small]
        adjoins: [Mess hall, Hydroponics, Crew passage]
        serves: [goods, food]
        dead_end: true
        door: {text: insulated door}
        suits: [store, captives]
        looks:
          - glance: "**Self-heating tins** fill wire racks, with the nice flavours gone."
            details:
              - "**Self-heating tins:** Tab pulled and lid left on, one bursts after a minute, with a bang and a smell of stew."
            props: {shelving: the racks, small-things: the tins, cover: the racks}
            marks: [shelves]
            hiding: [behind the prunes]
          - glance: A **chest freezer** hums among sacks of meal.
            details:
              - "**Chest freezer:** It holds one person, whom no heat sensor can then find. The lid does not open from inside."
            props: {container: the chest freezer, cover: the sacks, surface: the freezer lid}
            marks: [sacks, crates]
            hiding: [under the frozen peas]
      - name: Washroom
        aka: [showers, heads, shower room]
        size: [small]
        adjoins: [Gym, Crew passage]
        serves: [water]
        dead_end: true
        door: {text: louvred door}
        suits: [captives]
        looks:
          - glance: "**Showers** on ninety-second timers face a steel basin."
            details:
              - "**Showers:** With the timers wedged, they fill the room with steam that blinds eyes and cameras alike."
            props: {container: the shower stall, surface: the basin, post: the pipes}
            marks: [sink]
            hiding: [inside a soap dispenser]
          - tone: wry
            glance: A **vacuum lavatory** stands beside the basin, under nine paragraphs of instructions.
            details:
              - "**Vacuum lavatory:** It sends anything smaller than a boot into space. Paragraph nine says to stand up first."
            props: {surface: the basin, post: the pipes}
            marks: [sink]
            hiding: [behind the instructions]
      - name: Mess hall
        aka: [mess, galley, canteen, wardroom]
        size: [medium, large]
        adjoins: [Crew passage, Corridor]
        serves: [food, meeting]
        door: {kind: double-door, text: swing doors}
        must: true
        purpose: living
        suits: [eat]
        looks:
          - tone: wry
            glance: Steel **trays** are racked by the bolted tables. A **suggestion box** hangs on a pillar.
            details:
              - "**Trays:** Each is good for one bullet or one small hull leak."
              - "**Suggestion box:** It feeds straight into the recycler, and so into the soup. A slip caught in the works gives the code for every locker, as 1111, and suggests changing it."
            props: {surface: the tables, small-things: the trays, post: the pillar, hearth: the hotplate}
            marks: [long-table, counter]
            hiding: [taped under a table]
          - glance: "**Knives** cling to a magnetic strip, over a counter, a hotplate and bolted tables."
            details:
              - "**Knives:** Five (<blow slight>). The switch beside them reverses the magnet, hard, dealing <harm serious> to anyone opposite."
            props: {surface: the counter, hearth: the hotplate, small-things: the knives}
            marks: [counter, stove]
            hiding: [in the coffee tin]
      - name: Crew cabin
        aka: [cabin, bunkroom, crew quarters, berth]
        size: [medium]
        must: true
        adjoins: [Crew passage]
        serves: [rest]
        dead_end: true
        door: {text: narrow cabin door}
        common: true
        purpose: living
        suits: [sleep]
        looks:
          - glance: Curtained **bunks** rise four high. One is walled with **photographs** of a small dog.
            details:
              - "**Bunks:** The top ones connect through a hole behind the pillows, and cannot be seen into from below."
              - "**Photographs:** Its name, Biscuit, is on every one, and is the password to the locker below, which holds a torch and a month's chocolate."
            props: {shelving: the bunks, small-things: the photographs, perch: the top bunk}
            marks: [bunks]
            hiding: [behind a photograph]
          - tone: wry
            glance: A **strip of tape** divides the bunks, and the deck, into a tidy half and a heap.
            details:
              - "**Strip of tape:** Crossing it plays a recorded complaint, ten minutes long, which covers any other noise."
            props: {shelving: the bunks, cover: the heap}
            marks: [bunks]
            hiding: [at the bottom of the heap]
      - name: Medbay
        aka: [sickbay, infirmary, medical bay, surgery]
        size: [small, medium]
        dead_end: true
        adjoins: [Crew passage]
        serves: [work, rest]
        door: {text: white sliding door}
        suits: [captives]
        looks:
          - tone: wry
            glance: An **autosurgeon** hangs over the table with its arms spread. The **drug cabinet** is dented but shut.
            details:
              - "**Autosurgeon:** It heals <healing serious> in ten minutes, once each. On 1 in 6 it also removes something that it considers unnecessary."
              - "**Drug cabinet:** It opens only for a real injury, as the dents show. Each dose heals <healing slight>; there are four."
            props: {surface: the operating table}
            marks: [couch, lockers]
            hiding: [in the sharps bin]
          - glance: An **isolation tent** is sealed round a couch.
            details:
              - "**Isolation tent:** Airtight, with its own bottle. It folds into a bag, and keeps two people alive in vacuum for an hour."
            props: {container: the isolation tent, surface: the couch}
            marks: [couch]
            hiding: [under a mattress]
      - name: Cryo bay
        aka: [cryo, cold sleep, sleeper bay, stasis bay, hibernation bay]
        suits: [captives]
        size: [large]
        adjoins: [Crew passage]
        serves: [rest, burial]
        dead_end: true
        door: {text: frosted hatch}
        looks:
          - glance: Frosted **caskets** hang on a rail, like coats. A **triage screen** blinks below them.
            details:
              - "**Caskets:** The nearest is spare. It freezes a person in a minute, so that a wound gets no worse, and thaws them in twenty."
              - "**Triage screen:** It names any sickness or poison in whoever touches it, and ranks them by salary."
            props: {container: the spare casket, cover: the caskets, post: the rail}
            marks: [pods]
            hiding: [behind a casket's hoses]
          - glance: One **casket** in the frosted row is unplugged, and clear.
            details:
              - "**Casket:** The night shift's refrigerator. It holds six beers, and an ice pack that heals <healing slight>."
            props: {container: the spare casket, cover: the caskets}
            marks: [pods]
            hiding: [under the frost]
      - name: Hydroponics
        aka: [garden, greenhouse, farm deck]
        suits: [eat]
        size: [large]
        adjoins: [Mess hall, Crew passage]
        serves: [growing, water]
        door: {text: misted glass door}
        looks:
          - glance: "**Tomato vines** have climbed from their trays and over the lamps. Mechanical **bees** work along a feed trough."
            details:
              - "**Tomato vines:** Thick enough to hide in, and ripe. Real fruit buys a hearing from anyone who has lived on rations."
              - "**Bees:** They pollinate anything yellow, in a blinding cloud. Hazard tape is yellow."
            props: {shelving: the trays, cover: the vines, water: the feed trough}
            marks: [planters, plants]
            hiding: [among the roots]
          - glance: Racks of lettuce surround one **lemon tree**.
            details:
              - "**Lemon tree:** Those who died aboard went into its tub, with their tags. One tag is an officer's, and still opens any ordinary hatch."
            props: {shelving: the racks, post: the lemon tree}
            marks: [planters]
            hiding: [in the tree's tub]
      - name: Laboratory
        aka: [lab, science lab, specimen hold]
        size: [medium]
        adjoins: [Hydroponics, Crew passage]
        serves: [work, animals]
        dead_end: true
        door: {text: sealed glass door}
        purpose: refined
        suits: [captives, store]
        looks:
          - glance: A **centrifuge** stands on the bench, beside a sealed specimen tank and a rack of **flasks**.
            details:
              - "**Centrifuge:** Run with one tube in it, it flies apart after five minutes (<harm serious> to all here)."
              - "**Flasks:** Two of acid, good for a lock each, and one of liquid nitrogen (<harm serious>)."
            props: {surface: the bench, small-things: the flasks}
            marks: [workbench, tanks]
            hiding: [inside the glovebox]
          - tone: wry
            glance: Specimen tanks line the shelves. The **largest tank** looks empty.
            details:
              - "**Largest tank:** Its tenant is transparent, affectionate and worth <worth rich>. It has been signed out as missing four times."
            props: {shelving: the shelves}
            marks: [tanks, shelves]
            hiding: [under a tank's gravel]
      - name: Gym
        aka: [rec room, recreation room, gymnasium]
        suits: [eat]
        size: [medium]
        adjoins: [Mess hall, Crew passage]
        serves: [meeting]
        purpose: living
        looks:
          - glance: A **treadmill** faces a picture of a road. Beside the weight rack is a **gravity dial**.
            details:
              - "**Treadmill:** It is wired to a socket. Ten minutes' running charges one dead device."
              - "**Gravity dial:** From nothing to four gravities, here only. At four, all must make <save endure> or lie down."
            props: {small-things: the weights, post: the treadmill}
            marks: [machinery, racks]
            hiding: [under the treadmill's belt]
          - tone: wry
            glance: A **punchbag** in an officer's jacket hangs over a weight bench.
            details:
              - "**Punchbag:** Crew morale rose by a third when it was dressed. Simple machines salute the jacket, and obey one order before checking the face."
            props: {surface: the bench, post: the punchbag chain}
            marks: [benches]
            hiding: [in the jacket's lining]
      - name: Brig
        size: [small]
        adjoins: [Crew passage]
        dead_end: true
        door: {text: armoured door}
        suits: [captives]
        gaol: true
        aka: [cell, security post, armoury, lock-up]
        looks:
          - glance: A **glass cell** faces a desk and a locked **gun rack**.
            details:
              - "**Glass cell:** Proof against anything aboard, from either side. Its air comes through one grille, the size of a hand."
              - "**Gun rack:** It releases two stunners (<blow slight>) once the user has sat through a safety film, at full volume."
            props: {container: the glass cell, surface: the desk}
            marks: [cage, desk]
            hiding: [inside the cell's mattress]
          - glance: A **chess game** is drawn on the wall of the holding cage.
            details:
              - "**Chess game:** A prisoner was playing the ship. Finish it, with <check know>, and the ship answers one question truthfully."
            props: {container: the holding cage, post: the bars}
            marks: [cage]
            hiding: [behind the grille]
      - name: Captain's cabin
        aka: [stateroom, captain's quarters]
        suits: [store]
        adjoins: [Crew passage, Corridor]
        serves: [rest, records]
        dead_end: true
        door: {text: veneered door}
        size: [small, medium]
        purpose: refined
        looks:
          - glance: A real **wooden desk** stands by the bunk, under a **ship in a bottle**.
            details:
              - "**Wooden desk:** Worth <worth rich>, if it could be got out. The drawer holds a pistol (<blow serious>), and a cross-stitch, half done."
              - "**Ship in a bottle:** A damage-control model of this ship. Tiny lamps show every breach, fire and open hatch."
            props: {surface: the wooden desk, cover: the wooden desk}
            marks: [desk, bed]
            hiding: [behind the desk drawer]
          - tone: wry
            glance: The only **bath** aboard is bolted down behind a screen, by the captain's bunk.
            details:
              - "**Bath:** It holds nine people's water ration, and is in the inventory as \"reactor, spare\". Tipped, it shorts out everything on the floor."
            props: {container: the bath, cover: the screen}
            marks: [tub, bed]
            hiding: [behind the taps]

  - name: Command and drive
    about: The two ends of the ship, which steer it, push it and keep it alive.
    share: 3
    places:
      - name: Command passage
        aka: [officers' passage, command lobby]
        size: [small]
        adjoins: [Crew passage, Mess hall]
        serves: [travel]
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A **fault board** blinks over the duty officer's desk.
            details:
              - "**Fault board:** It has a lamp for each hatch aboard, which winks as the hatch opens. Watching it shows where people are moving."
            props: {surface: the duty desk, cover: the duty desk}
            marks: [desk, console]
            hiding: [under the duty log]
          - glance: A **fire shutter** hangs in its slot, halfway along the handrail.
            details:
              - "**Fire shutter:** A lever on either side drops it, cutting the passage in two. Winding it up takes five minutes."
            props: {post: the handrail, cover: the shutter frame}
            hiding: [in the shutter's slot]
      - name: Chart room
        aka: [navigation room, plotting room]
        size: [small]
        adjoins: [Bridge, Command passage]
        serves: [records, view]
        dead_end: true
        purpose: refined
        suits: [sleep, store]
        looks:
          - glance: The **log** lies open on a lit table, beside the navigator's cot.
            details:
              - "**Log:** The ship writes it. It gives the hour at which anyone has come aboard or left, and their weight."
            props: {surface: the chart table, shelving: the chart drawers}
            marks: [table, bed]
            hiding: [between two charts]
          - glance: A **periscope** hangs over the chart table, for taking star sights.
            details:
              - "**Periscope:** Tilted, it shows the whole outside of the hull, the party's boat, and whoever is near it."
            props: {surface: the chart table, post: the periscope}
            marks: [table, telescope]
            hiding: [in the lens case]
      - name: Bridge
        aka: [command deck, cockpit, flight deck, control room]
        size: [medium, large]
        adjoins: [Command passage, Crew passage, Corridor]
        serves: [view, meeting]
        door: {text: armoured hatch}
        heart: true
        must: true
        tags: [fore]
        purpose: hub
        suits: [watch]
        looks:
          - glance: Consoles curve round the **captain's chair**. A **star map** fills the air, with a red thread of course through it.
            details:
              - "**Captain's chair:** Its arm holds the thrust control. One second's burn, and all aboard who are not seated must make <save brace> or fall."
              - "**Star map:** Dazzling. Attacks on someone standing inside it have <hindrance>."
            props: {surface: the consoles, cover: the consoles}
            marks: [console, seats]
            hiding: [under the chair's arm]
          - glance: Strapped couches face the forward glass. Two **keyholes** are set in the console, three metres apart.
            details:
              - "**Keyholes:** Turned together, they drop armour over the glass and seal the bridge for ten minutes. Screwdrivers will do."
            props: {surface: the console, cover: the couches, post: the straps}
            marks: [console, seats]
            hiding: [in the pilot's headrest]
      - name: Engine room
        aka: [reactor, reactor room, drive room, engineering]
        size: [large]
        adjoins: [Corridor, Cargo hold, Life support, Command passage]
        serves: [work]
        must: true
        door: {text: lead-lined door, all_round: true}
        heart: true
        tags: [aft]
        purpose: hub
        looks:
          - glance: A catwalk circles the **reactor**, inside a painted line. **Control rods** hang over it on a hoist.
            details:
              - "**Reactor:** Each round inside the line deals <harm slight>. No sensor sees in there."
              - "**Control rods:** One lever drops them, and lights and locks fail everywhere for an hour."
            props: {perch: the catwalk, cover: the reactor, post: the hoist}
            marks: [reactor]
            hiding: [under the catwalk]
          - tone: wry
            glance: The drive is hung with handwritten labels. A **spoon** is wedged in it, below the catwalk.
            details:
              - "**Spoon:** Its label says NO. Removing it stops the gravity. Putting it back restores it, wherever everyone has got to."
            props: {perch: the catwalk, cover: the drive, small-things: the labels}
            marks: [reactor, machinery]
            hiding: [behind a label marked LATER]
      - name: Computer core
        aka: [server room, mainframe, data core, ai core]
        size: [small, medium]
        adjoins: [Bridge, Command passage]
        serves: [records]
        dead_end: true
        door: {text: cold steel door}
        purpose: refined
        suits: [store]
        looks:
          - tone: wry
            glance: "**Memory slabs** glow in racks, in bitter cold. Three **loose slabs** have been pulled halfway out."
            details:
              - "**Memory slabs:** Worth <worth modest> each. The ship forgets something with each one taken: first its manners, then the heating, then the air."
              - "**Loose slabs:** Labelled Guilt, Tact and Tuesdays. With Guilt pushed home, the ship answers one question truthfully, and goes on about it."
            props: {shelving: the racks, small-things: the memory slabs, cover: the racks}
            marks: [machinery, console]
            hiding: [in an empty slot]
          - glance: A single **lens** looks down between the computer's racks.
            details:
              - "**Lens:** It tracks crew badges, and will say where any is. It cannot tell whether a badge is still being worn."
            props: {shelving: the racks, cover: the racks}
            marks: [machinery]
            hiding: [under a deck tile]
      - name: Life support
        aka: [air plant, scrubbers, water plant]
        size: [medium]
        adjoins: [Command passage, Hydroponics]
        serves: [water, work]
        suits: [captives, eat]
        looks:
          - glance: "**Algae tubes** bubble above a settling tank, beside a **gauge** marked in people."
            details:
              - "**Algae tubes:** Edible, just. A broken one makes the deck as slick as ice."
              - "**Gauge:** It shows how many are breathing aboard, the party included, and drops as soon as one stops."
            props: {water: the settling tank, post: the pipes, cover: the algae tubes}
            marks: [tanks]
            hiding: [in the strainer]
          - glance: "**Filter drums** thump round, cleaning the air behind a guard rail."
            details:
              - "**Filter drums:** Everything airborne ends here. The lint holds hair, spores or scales from each kind of creature aboard."
            props: {cover: the filter drums, post: the guard rail}
            marks: [machinery, tanks]
            hiding: [behind a filter]
      - name: Comms room
        aka: [radio room, communications, signals room]
        size: [small]
        adjoins: [Bridge, Command passage]
        serves: [records]
        dead_end: true
        door: {text: soundproof door}
        suits: [watch]
        looks:
          - glance: A **headset** lies on the desk, below the cords of the **address board**.
            details:
              - "**Headset:** It picks up any radio in use aboard, and tells roughly where it is."
              - "**Address board:** It puts a voice into any one compartment, and listens there too."
            props: {surface: the desk, small-things: the cords}
            marks: [console]
            hiding: [inside an earpiece]
          - glance: A **dish control** is clamped to the signal racks.
            details:
              - "**Dish control:** It reaches <town>, with replies in forty minutes. Aimed along the hull, it deals <harm serious> to anything out there."
            props: {shelving: the signal racks, post: the clamp}
            marks: [console]
            hiding: [behind a dummy panel]

works:
  - from: Life support
    to: Mess hall
    cause: "**Mixing panel:** It sets the air in <there>. Thinned, it puts breathers to sleep in ten minutes."
    effect: "**Air vent:** A ribbon flutters on it. The air comes from <there>, and if the ribbon drops, all here will be asleep in ten minutes."
  - from: Bridge
    to: Cargo hold
    cause: "**Jettison switch:** After a thirty-second siren, it opens <there> to space."
    effect: "**Outer doors:** They are worked from <there>. A siren gives thirty seconds to leave or tie on."
  - from: Engine room
    to: Brig
    cause: "**Breaker nine:** Pulled, it unlocks everything in <there>."
    effect: "**Magnetic locks:** They fail if breaker nine is pulled, in <there>."
  - from: Comms room
    to: Airlock
    cause: "**Door camera:** It shows <there>, and a switch holds its hatches shut."
    effect: "**Camera:** It feeds to <there>, from where the hatches can be held shut. A glove would cover it."

doors:
  - {kind: door, text: sliding hatch, weight: 6}
  - {kind: door, text: heavy pressure door, weight: 2}
  - {kind: open, text: open bulkhead frame, weight: 2}
secret_doors:
  - One wall panel has bright scratches round its screws, which are only heads.
  - A painted line on the deck runs under a locker. The locker swings out.
  - A refit covered a hatch here. Frost still forms in its outline.
blocked: [hatch welded shut, corridor plugged with breach foam, bulkhead buckled in its track]
ways_in:
  - The docking lights still run in sequence, towards a collar scarred by bad pilots.
  - The docking arm is stuck half out. A line fired across the gap catches a handrail.
  - The automatic approach accepts any ship, and sends a bill.
locks:
  - door: blast door
    key: Command card
    text: Red, with a tooth mark in one corner.
    force: Cutting through takes half an hour, and sets off the fire alarm.
    to: [Computer core, Comms room, Chart room]
    at: [Captain's cabin, Crew cabin, Mess hall, sleep]
    found: in the captain's spare jacket
  - door: palm-locked hatch
    key: Rubber hand
    text: Cast from the first officer's, so that the night shift could get in.
    force: Bridging the reader needs <check tinker hard>.
    to: [Ration store, Laboratory, Captain's cabin]
    at: [Crew cabin, Workshop, Suit room, store]
    found: stuffed into a night-shift boot
traps:
  - name: Heavy plate
    at: [Gym, Cargo hold, Workshop, Ration store, Chart room]
    corridor: true
    tell: A **can** lies on one deck plate, perfectly flat.
    trigger: Stepping on the plate, which is stuck at nine gravities.
    effect: Failing <save brace>, the walker falls for <harm serious>, and must be dragged off.
    bypass: Jump it, or pull its fuse.
  - name: Steam leak
    at: [Engine room, Life support, Washroom, Decontamination, Command passage]
    corridor: true
    tell: A **broom** lies here, cut neatly in three.
    trigger: Crossing the invisible jet from a cracked pipe, at waist height.
    effect: It deals <harm serious>.
    bypass: Wave something ahead, and crawl under.
  - name: Live deck
    at: [Hydroponics, Cryo bay, Washroom, Life support, Laboratory, Computer core]
    tell: A **cable** lies in a puddle, which hums.
    trigger: Touching the wet.
    effect: It deals <harm serious>, and the lights dip all over the ship.
    bypass: Lift the cable with something dry.
  - name: Weak patch
    at: [Escape pods, Suit room, Cargo hold, Crew cabin, Comms room, Medbay]
    tell: A **dinner tray** is taped over a split vacuum line, whistling.
    trigger: A knock, or a missed shot.
    effect: The air goes in three rounds. Failing <save brace>, the nearest person plugs the hole, for <harm serious>.
    bypass: More tape.
vermin:
  - name: Cable louse
    at: [Computer core, Comms room, Workshop, Engine room, Chart room, Brig]
    plural: Cable lice
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [climb]
    attack: sparking bite
    look: A copper woodlouse as long as a hand.
    wants: [current]
    special: A hit drains one device. They all chase a thrown battery.
    doing:
      - <count> **cable lice** hang from a light fitting, feeding.
      - <count> **cable lice** are stripping a wire, in single file.
    wandering: 2d4 **cable lice**, with the lights going out behind them.
  - name: Cleaning robot
    at: [Medbay, Mess hall, Crew passage, Decontamination, Washroom, Gym]
    level: 2
    role: bystander
    being: construct
    size: small
    armour: light
    attack: scouring pad
    look: A dented drum with one arm.
    wants: [a clean deck]
    special: Every hatch opens for it. It bags anything that lies still for a minute, the wounded included.
    doing:
      - A **cleaning robot** is working at one stain.
      - A **cleaning robot** waits to mop where the party is standing.
    wandering: A **cleaning robot**, erasing someone's tracks.
  - name: Ship's cat
    at: [Captain's cabin, Crew cabin, Ration store, Computer core]
    unique: true
    level: 0
    role: bystander
    size: tiny
    attack: claws
    like: Cat
    look: Long, grey, and born without gravity.
    wants: [somewhere warm]
    special: It feels a pressure drop a minute early, and will not pass a hatch with danger behind it.
    doing:
      - The **ship's cat** is asleep on a warm panel.
  - name: Sealant mass
    at: [Workshop, Cargo hold, Shuttle bay, Escape pods, Suit room, Life support]
    level: 4
    role: brute
    moves: [slow, climb]
    attack: smothering foam
    look: A cartload of yellow repair foam that never set.
    wants: [to stop leaks]
    special: It takes breathing for a leak. It loses those who hold their breath, and goes for any louder hiss.
    doing:
      - A **sealant mass** is feeling its way over a vent.
      - A **sealant mass** bulges from a seam, with a boot in it.
    wandering: A **sealant mass**, following the party's breath.
loot:
  - {name: Flight recorder, at: [Bridge, Computer core, Chart room, Comms room], value: rich, text: "Orange, and heavy. The insurers will pay for it, and the owners will pay for it not to arrive."}
  - {name: Real coffee, at: [Captain's cabin, Ration store, Crew cabin, Chart room], value: modest, text: "Half a kilo, sealed. Once opened, it is smelt all over the ship."}
  - {name: Drive crystal, at: [Engine room, Workshop], value: rich, text: "The only spare. It hums near anything electrical, which makes hiding hard."}
  - {name: Seed case, at: [Cryo bay, Hydroponics, Laboratory, Cargo hold], value: modest, text: "Two hundred kinds, frozen. A colony is waiting for it, and cannot pay."}
  - {name: Magnetic boots, at: [Suit room, Workshop, Escape pods], kind: tool, text: "They walk on any wall, at half speed, with a clank."}
  - {name: Patch gun, at: [Workshop, Suit room, Escape pods, Life support], kind: tool, text: "Three shots of foam. Each seals a leak, or fixes a foot to the deck for ten minutes."}
  - {name: Motion tracker, at: [Brig, Laboratory, Comms room, Suit room], kind: tool, text: "It counts what is moving beyond one hatch, and pings loudly enough to be counted back."}
  - {name: Company watch, at: [Crew cabin, Captain's cabin, Washroom, Gym, Medbay], kind: cursed, value: modest, text: "It locks on the wrist, enrols its wearer as crew, and reports their whereabouts aloud on the hour."}
