name: Space station
about: A town in a cross of modules, with docks at one end and the air plant at the other.
aka: [mining base, asteroid base, moon base, moonbase, space base, orbital station, orbital research station, space research station, orbital, space habitat, orbital habitat, starbase, star base, spaceport, space port, space dock, orbital platform, space colony, ring station, relay station, refuelling station]
around: [laboratory, outpost, base]
themes: [starship]
traits: [indoors, space]
occupants: [machines, aliens, smugglers, pirates, cultists, townsfolk]

form: hull
motif: station
walls: built
square: 2 m
words: {place: the station, ground: the deck, way: corridor, outside: open space, folk: residents}
names: [Meridian Halt, Transfer Nine, Candlemas Station, Far Lantern, Okoro's Cross, Perihelion House]
was:
  - <site-name> was put up to last ten years, as a builders' hut. Three generations were born in it.
  - Every ship once stopped at <site-name> for fuel. Then engines improved.
deserted: Its residents have been taken off, and are waiting to come home.
throughout: Strip lights, fan noise, and air that has been breathed before. The deck plates give a little too much weight. Every panel has been patched, and a blow on one is heard two rooms away.
qualifiers: [Old, New, Sunward, Shadeside, Public, Staff]

zones:
  - name: The docks
    about: Where ships are berthed and mended, and whatever comes off them is checked.
    share: 3
    places:
      - name: Docking bay
        aka: [dock, berth, hangar, docking ring, airlock]
        size: [large]
        tags: [outer-doors]
        adjoins: [Customs hall]
        serves: [travel, goods]
        door: {kind: double-door, text: striped cargo lock}
        entrance: true
        must: true
        purpose: hub
        suits: [watch, store]
        looks:
          - glance: A little **tug** stands in a yellow **clamp**, under a gantry. Its windscreen is thick with tickets.
            details:
              - "**Tug:** Two seats, and power to shift a liner. It is fuelled."
              - "**Clamp:** It opens for <price 200> in fees, or <check tinker hard>. Lifted off, it will fix anything to the deck."
            props: {container: the tug, perch: the gantry, cover: the tug, post: the clamp}
            marks: [shuttle]
            hiding: [among the tickets]
          - glance: A **catch net** is stretched between bollards, facing a freight port.
            details:
              - "**Catch net:** A mail canister arrives on the hour, at the speed of a car. Unhook one corner, and it goes through whatever is behind (<harm deadly>)."
            props: {post: the bollards, cover: the stacked canisters}
            marks: [crates, machinery]
            hiding: [in a mail canister]
      - name: Customs hall
        aka: [customs, arrivals, immigration, checkpoint]
        size: [medium]
        adjoins: [Docking bay]
        serves: [travel, records]
        door: {text: door marked ARRIVALS}
        entrance: true
        must: true
        purpose: passage
        suits: [watch, captives]
        keeper: "**<person>**, the customs officer, remembers every face that came in, and which have not gone out."
        looks:
          - glance: Railings zigzag up to a desk with a **badge press**. An **amnesty bin** stands at the last bend.
            details:
              - "**Badge press:** It has blanks for three. VISITOR opens the shops; CONTRACTOR opens everything that smells."
              - "**Amnesty bin:** Fished with a wire, it gives a stun baton (<blow slight>), a ham and somebody's second passport."
            props: {surface: the desk, post: the railings}
            marks: [desk, benches]
            hiding: [under the ink pad]
          - glance: A mechanical **sniffer** lies on the inspection table, on its lead.
            details:
              - "**Sniffer:** Given a sample, it trots towards the nearest match aboard. On arriving it sits down and howls."
            props: {surface: the inspection table, post: the turnstile}
            marks: [table]
            hiding: [in a confiscated suitcase]
      - name: Transit lounge
        aka: [departure lounge, waiting room, departures]
        size: [medium]
        adjoins: [Customs hall]
        serves: [rest, meeting]
        door: {text: sliding glass door}
        purpose: living
        suits: [sleep, eat]
        looks:
          - glance: Bolted seats face a **departure board**. One row has been made into a **home**, with curtains.
            details:
              - "**Departure board:** Everything is delayed. Its keyboard will put any message on every screen aboard."
              - "**Home:** Someone with the wrong visa spent nine years here. Their diary maps every corridor, and any hidden hatch."
            props: {surface: the seats, cover: the curtains}
            marks: [seats]
            hiding: [inside a seat cushion]
          - tone: wry
            glance: A coin-fed **massage chair** faces a pillar in the waiting area, where a window was promised.
            details:
              - "**Massage chair:** For <price 1> it grips its sitter for ten minutes, and cannot be stopped. It takes up to fifty coins."
            props: {post: the pillar, cover: the massage chair}
            marks: [seats, armchairs]
            hiding: [in the coin box]
      - name: Bonded warehouse
        aka: [warehouse, cargo bay, freight store]
        size: [large]
        adjoins: [Docking bay, Customs hall]
        serves: [goods]
        door: {text: sealed roller shutter}
        suits: [store, captives]
        looks:
          - glance: Racks rise to the roof. A **picker arm** waits on its rail, above a keypad.
            details:
              - "**Picker arm:** Stick a label on anything, or anyone, and it is shelved out of reach (<save dodge>). The number brings it down again."
            props: {shelving: the racks, perch: the top rack, cover: the pallets}
            marks: [racks, crates]
            hiding: [on an unnumbered shelf]
          - glance: One **crate** in the customs cage has air holes and a meter.
            details:
              - "**Crate:** For shipping livestock, and used by those who cannot raise the fare. It has a day's air and a catch inside."
            props: {container: the customs cage, cover: the crates, post: the cage bars}
            marks: [cage, crates]
            hiding: [under a bond seal]
      - name: Fuel depot
        aka: [fuel store, tank farm, fuel tanks]
        size: [medium]
        adjoins: [Repair yard, Docking bay]
        serves: [goods, work]
        dead_end: true
        door: {text: red blast door}
        facts: [flammable]
        suits: [store]
        looks:
          - glance: Frosted tanks stand round a **hose reel**. Every tool on the rack is brass.
            details:
              - "**Hose reel:** Twenty metres. Its spray deals <harm serious> by cold, and leaves a lock brittle enough to kick. For a minute after, one spark would gut the place."
            props: {cover: the tanks, post: the hose reel, small-things: the brass tools}
            marks: [tanks]
            hiding: [under the frost]
          - glance: The **gauge** on the biggest tank has been painted at FULL.
            details:
              - "**Gauge:** The tank has been dry for years. Inside are a lamp, a card table and two hours' air, and no scanner sees in."
            props: {container: the dry tank, cover: the tanks, post: the pipes}
            marks: [tanks]
            hiding: [behind the gauge]
      - name: Repair yard
        aka: [dry dock, workshop, breaker's yard]
        size: [medium, large]
        adjoins: [Docking bay]
        serves: [work]
        door: {text: dented roller shutter}
        suits: [store, eat]
        keeper: "**<person>**, the fitter, mends anything in an hour, and keeps one part of it."
        looks:
          - glance: An **electromagnet** hangs over a bench and half a lifeboat.
            details:
              - "**Electromagnet:** Its switch is on the bench. Everything steel goes to the ceiling, with any owner who fails <save brace>."
            props: {surface: the bench, container: the lifeboat, cover: the lifeboat}
            marks: [workbench, machinery]
            hiding: [in a tin of odd bolts]
          - glance: Salvaged **hatches** lean in a rack, each with a dead ship's name.
            details:
              - "**Hatches:** One has wheels and a sticky rim. Pushed into a doorway, it seals it in a round, against air or anything else."
            props: {cover: the hatches}
            marks: [racks, workbench]
            hiding: [between two hatches]
      - name: Walkway
        aka: [spoke, corridor, passage, tube]
        size: [small, medium]
        adjoins: [Customs hall]
        serves: [travel]
        door: {kind: open, text: ribbed pressure collar}
        purpose: passage
        facts: [long]
        looks:
          - glance: A **tow line** runs the length of the wall on pulleys, hung with hand loops.
            details:
              - "**Tow line:** It moves at a walk. The governor on the end pulley unscrews, and then it moves as fast as a car."
            props: {post: the pulleys, small-things: the hand loops}
            hiding: [in a pulley housing]
          - glance: Children have painted **targets** on the ribs of the wall, with a chalk line to throw from.
            details:
              - "**Targets:** A faulty deck plate bends every throw to the left. Ten minutes' practice, and a thrown thing can be put round a corner."
            props: {post: the ribs, cover: the ribs}
            hiding: [behind a bullseye]

  - name: The town
    about: The modules that were built for living, shopping and bringing up children.
    share: 4
    places:
      - name: Concourse
        aka: [promenade, plaza, market, atrium]
        size: [large, vast]
        adjoins: [Walkway, Customs hall]
        serves: [meeting, travel]
        door: {kind: double-door, text: wide pressure gate}
        must: true
        purpose: hub
        suits: [watch, eat]
        looks:
          - glance: Stalls surround a **fountain** that falls in a curve. **Adverts** walk about among them.
            details:
              - "**Fountain:** It is the fire reserve. Any smoke here empties it over everything, with <worth trifle> in wishes."
              - "**Adverts:** Life size, and made of light. One follows each newcomer, calling their name, until they buy something or pass it to someone else by touch."
            props: {water: the fountain, cover: the stalls, surface: the stall counters}
            marks: [pool, counter]
            hiding: [under the fountain's rim]
          - glance: A **sky** is projected overhead, from a box on a lamp post among the benches.
            details:
              - "**Sky:** The box has settings for noon, fog and thunderstorm. Those born aboard have never seen the last, and face <morale>."
            props: {post: the lamp post, surface: the benches}
            marks: [benches, planters]
            hiding: [inside the projector]
      - name: Noodle bar
        aka: [bar, cantina, canteen, diner, cafe]
        adjoins: [Concourse]
        serves: [food, meeting]
        door: {kind: curtain, text: curtain of threaded washers}
        size: [small, medium]
        purpose: living
        suits: [eat]
        keeper: "**<person>**, the cook, feeds anyone once for nothing, and asks three questions while they eat."
        looks:
          - glance: A **stockpot** simmers behind the counter. **Bowls** hang on named hooks.
            details:
              - "**Stockpot:** It has not been off the boil in forty years. A helping heals <healing slight>, once a day."
              - "**Bowls:** Regulars leave each other notes in them. One lists what is broken aboard, and gives <edge> against the next trap."
            props: {surface: the counter, hearth: the burner, small-things: the bowls}
            marks: [counter, stove]
            hiding: [in the chopstick jar]
          - glance: A **jukebox** stands by the noodle counter, with one button taped over.
            details:
              - "**Jukebox:** That song has the evacuation tone in its chorus. Every ordinary hatch within earshot opens, and stays so until it ends."
            props: {surface: the counter, cover: the jukebox, hearth: the griddle}
            marks: [counter, round-tables]
            hiding: [behind the records]
      - name: Capsule hotel
        aka: [hostel, dormitory, sleep pods]
        size: [medium]
        adjoins: [Concourse]
        serves: [rest]
        dead_end: true
        door: {text: coin-operated door}
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: Sleeping **capsules** are stacked five high, with a ladder on wheels.
            details:
              - "**Capsules:** Soundproof, and <price 2> an hour. When the money runs out, the bed tilts and posts its guest on to the deck."
            props: {shelving: the capsules, container: the end capsule, perch: the ladder}
            marks: [pods]
            hiding: [behind a capsule's screen]
          - glance: One **capsule** in the stack is paid up for ninety years.
            details:
              - "**Capsule:** A billing error, which the cleaners use for naps. It opens to a thump, locks from inside, and is on no list."
            props: {shelving: the capsules, container: the bottom capsule}
            marks: [pods, lockers]
            hiding: [in a pillow]
      - name: Family quarters
        aka: [apartment, flat, quarters, cabin]
        size: [small, medium]
        must: true
        adjoins: [Park, Concourse]
        serves: [rest]
        dead_end: true
        door: {text: hand-painted hatch}
        common: true
        purpose: living
        suits: [sleep]
        looks:
          - glance: Bed, table and bath all fold out of the wall, on one **dial**.
            details:
              - "**Dial:** Only one can be out at a time. Turning it puts the last away with whoever is on it, unless they make <save dodge>."
            props: {surface: the folding table}
            marks: [bed, table]
            hiding: [in the folded bath]
          - glance: Pressure suits hang on pegs in five sizes, down to a **baby's bubble**.
            details:
              - "**Baby's bubble:** Armoured, with a day's air and a handle. Nothing inside can be hurt, and any resident will drop what they are doing to catch it."
            props: {post: the pegs, small-things: the little suits, surface: the table}
            marks: [bunks, table]
            hiding: [in the smallest boot]
      - name: Schoolroom
        aka: [school, classroom, nursery]
        adjoins: [Park, Concourse]
        serves: [meeting, records]
        dead_end: true
        door: {text: low-handled hatch}
        size: [small, medium]
        purpose: refined
        suits: [captives, sleep]
        keeper: "**<person>**, the teacher, knows what every parent aboard is hiding, from the children's essays."
        looks:
          - glance: A **model** of the station, made of food cartons, hangs over the little desks.
            details:
              - "**Model:** Better than the official plans. It shows every room, and any hidden way is labelled DENS."
            props: {surface: the desks, small-things: the crayons}
            marks: [desk, chairs]
            hiding: [inside the model]
          - glance: A **puppet** in a space helmet sits on the toy shelves.
            details:
              - "**Puppet:** Leaky Lou, who teaches the drills. He screams at thin air, gas or radiation well before it does harm, and has no off switch."
            props: {small-things: the toys}
            marks: [shelves, chairs]
            hiding: [up the puppet]
      - name: Clinic
        aka: [medbay, infirmary, sickbay, surgery]
        adjoins: [Concourse]
        serves: [rest, work]
        dead_end: true
        door: {text: white sliding door}
        size: [small, medium]
        suits: [captives]
        keeper: "**<person>**, the nurse, heals <healing serious> for <price 20>, or for a pint of blood."
        looks:
          - glance: A **pressure chamber** stands open beside a cabinet of **bone pills**.
            details:
              - "**Pressure chamber:** An hour inside heals <healing serious>. Opening it early deals as much instead, and the wheel is on the outside."
              - "**Bone pills:** For those raised in low gravity. One gives <edge> against falls and crushing for a day; there are six."
            props: {container: the pressure chamber}
            marks: [pods, lockers]
            hiding: [in a pill drum]
          - tone: wry
            glance: Repossessed artificial **limbs** hang over the couch, tagged with their arrears.
            details:
              - "**Limbs:** One arm belonged to a locksmith. Held up to a lock it has a try, with <edge>, and then holds out its palm."
            props: {surface: the couch, small-things: the limbs}
            marks: [couch, racks]
            hiding: [in a hollow leg]
      - name: Park
        aka: [garden, arboretum, farm, hydroponics]
        size: [large]
        adjoins: [Concourse]
        serves: [growing, water, animals]
        door: {text: misted glass door}
        purpose: hub
        suits: [sleep, eat]
        looks:
          - glance: "**Bamboo** has grown to the lamps, round a carp pond."
            details:
              - "**Bamboo:** It hides anyone two steps in, and rattles if they move. A cut pole is six metres long, and no weapon scanner notices it."
            props: {water: the pond, cover: the bamboo, post: the bamboo}
            marks: [plants, pool]
            hiding: [in a hollow stem]
          - tone: wry
            glance: Four square metres of **lawn** lie behind a rope and a bench.
            details:
              - "**Lawn:** Real, and worth <worth rich> rolled up. A foot on it sets off a louder alarm than a hull breach does, and whoever is nearest comes."
            props: {surface: the bench, post: the rope posts}
            marks: [planters, benches]
            hiding: [under a corner of the turf]
      - name: Pawnshop
        aka: [shop, store, trading post]
        size: [small]
        adjoins: [Concourse]
        serves: [goods]
        dead_end: true
        door: {text: door with a buzzer}
        suits: [store]
        keeper: "**<person>**, the broker, lends on anything, and can say who has lately been raising the fare to leave."
        looks:
          - glance: Ticketed **pledges** crowd the shelves behind a barred counter.
            details:
              - "**Pledges:** Wedding rings, mostly (<worth modest>). One ticket is for a pilot's licence, with the ignition key still clipped to it."
            props: {shelving: the shelves, surface: the counter, small-things: the pledges}
            marks: [counter, shelves]
            hiding: [in a trumpet case]
          - glance: A tray of pawned **memories** lies on the counter, beside a pair of earphones.
            details:
              - "**Memories:** Sold by the hard up. Each plays once: a beach, a first kiss, and twenty years as an electrician, which lasts an hour."
            props: {surface: the counter, small-things: the memory chips}
            marks: [counter]
            hiding: [under the tray's felt]
      - name: Chapel
        aka: [shrine, prayer room, quiet room]
        adjoins: [Park, Concourse]
        serves: [worship, burial]
        dead_end: true
        door: {text: imitation wooden door}
        size: [small, medium]
        purpose: refined
        suits: [sleep, captives]
        looks:
          - glance: The pews stand on a **turntable**, which creeps round to keep them facing Earth.
            details:
              - "**Turntable:** Once in ten minutes, a gap in it passes over a pit that would hold three. It stays open for a round."
            props: {surface: the pews, cover: the pews}
            marks: [pews, circle]
            hiding: [under a kneeler]
          - glance: A brass **funeral tube** is set in the wall, behind a lectern and a few pews.
            details:
              - "**Funeral tube:** It fires a body gently into space, to music. One in a suit could catch the outside rail, and walk round to the docks."
            props: {container: the funeral tube, surface: the lectern}
            marks: [lectern, pews]
            hiding: [in the book of names]
      - name: Security post
        size: [small, medium]
        adjoins: [Concourse, Customs hall]
        serves: [records]
        dead_end: true
        door: {text: armoured door}
        gaol: true
        aka: [marshal's office, brig, jail, police post]
        suits: [watch, captives]
        keeper: "**<person>**, the marshal, is the whole of the law here, and will deputise anyone sober."
        looks:
          - glance: A wall of **monitors** faces a desk and a cell.
            details:
              - "**Monitors:** They show any public room. A switch under the desk makes any one of them loop its last minute, here and on every other screen."
            props: {surface: the desk, container: the cell, post: the cell bars}
            marks: [console, cage]
            hiding: [behind a monitor]
          - glance: "**Ankle tags** are charging in a rack by the cell."
            details:
              - "**Ankle tags:** Four, and a handset. It shows where each is, and can fix one to the deck for a minute."
            props: {container: the cell, small-things: the ankle tags}
            marks: [cage, racks]
            hiding: [in the evidence drawer]

  - name: The core
    about: The machines and offices that keep everyone else alive.
    share: 3
    places:
      - name: Service spine
        aka: [service corridor, spine, utility corridor]
        size: [small, medium]
        adjoins: [Concourse]
        serves: [travel]
        door: {text: hatch marked STAFF}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: Coloured **pipes** run along the wall, above a parked **inspection sled**.
            details:
              - "**Pipes:** Blue is air, red is power and brown is best not asked. Each can be followed to its source."
              - "**Inspection sled:** It carries one, lying down, silently."
            props: {post: the pipes, cover: the inspection sled, perch: the top pipe}
            marks: [machinery]
            hiding: [behind the lagging]
          - glance: A **job board** hangs over a row of mechanics' lockers.
            details:
              - "**Job board:** Each card is a fault, and none is recent. Whoever carries one, and a spanner, has a reason to be anywhere in the core."
            props: {shelving: the lockers, small-things: the job cards}
            marks: [lockers]
            hiding: [behind the job board]
      - name: Traffic control
        aka: [ops, operations, control room, command centre]
        size: [medium, large]
        adjoins: [Gravity plant, Service spine]
        serves: [view, work]
        dead_end: true
        door: {text: keypad door}
        purpose: refined
        must: true
        heart: true
        suits: [watch]
        looks:
          - glance: Consoles ring a **plotting globe**. A **joystick** sits under a locked cover.
            details:
              - "**Plotting globe:** Every docked ship can be held or cast off from here, by touching it."
              - "**Joystick:** It aims the debris laser, which can just be brought to bear on the station. Ten minutes' work holes any one room, with a minute's siren first."
            props: {surface: the consoles, cover: the consoles}
            marks: [console, globe]
            hiding: [under a headset]
          - glance: Steel **shutters** are raised from a long window, above the controllers' desks.
            details:
              - "**Shutters:** The sun comes round every fifth round. Unless they are dropped, everyone facing it has <hindrance>."
            props: {surface: the desks, cover: the desks}
            marks: [console, seats]
            hiding: [in the shutter box]
      - name: Gravity plant
        aka: [hub, spindle, axis, main bearing, zero gravity]
        size: [medium, large]
        adjoins: [Service spine]
        serves: [travel]
        door: {text: round padded hatch}
        heart: true
        purpose: hub
        looks:
          - glance: The machine that gives weight to the rest leaves none here. Guide ropes cross to the **main bearing**, through a slow cloud of **lost property**.
            details:
              - "**Main bearing:** It turns once a minute, and draws in whatever touches the seam (<harm deadly>)."
              - "**Lost property:** All that is dropped aboard ends here. Ten minutes' fishing finds any small, ordinary thing."
            props: {post: the guide ropes, small-things: the lost socks}
            marks: [machinery]
            hiding: [in a drifting glove]
          - glance: The rotor that gives weight to the rest leaves none here. **Hand fans** are clipped to its housing.
            details:
              - "**Hand fans:** With a pair, anyone can fly here. Without, a missed blow leaves its striker adrift and spinning until fetched."
            props: {post: the housing, small-things: the fans, perch: the housing}
            marks: [machinery]
            hiding: [inside the rotor cap]
      - name: Air plant
        aka: [life support, scrubbers, oxygen plant]
        size: [medium]
        adjoins: [Service spine, Gravity plant]
        serves: [work]
        door: {text: whistling pressure door}
        must: true
        suits: [store, captives]
        looks:
          - glance: "**Oxygen candles** are racked beside a roaring **intake**."
            details:
              - "**Oxygen candles:** Each gives a room an hour's air, and burns hot enough to cut a bolt."
              - "**Intake:** Whatever is poured in here is smelt all over the station in five minutes, too thinly to harm."
            props: {shelving: the racks, small-things: the oxygen candles, post: the intake grille}
            marks: [machinery, racks]
            hiding: [behind the grille]
          - tone: wry
            glance: A **scent organ** is plumbed into the air ducts, with stops marked Pine, Rain and Toast.
            details:
              - "**Scent organ:** It can serve any one room. Toast draws whoever is in the next room, to look for it."
            props: {post: the ducts, cover: the ducts}
            marks: [machinery, console]
            hiding: [in the Pine bottle]
      - name: Reclamation
        aka: [recycler, waste plant, water plant]
        size: [medium]
        adjoins: [Air plant, Service spine]
        serves: [water, work]
        dead_end: true
        door: {text: double-sealed hatch}
        suits: [eat, captives]
        looks:
          - glance: A **conveyor** carries rubbish past a sorting bench, into a **digester**.
            details:
              - "**Conveyor:** Ten minutes at it shows what anyone aboard has been eating, burning or bandaging."
              - "**Digester:** It deals <harm serious> a round, and prints a receipt for the water."
            props: {surface: the sorting bench, container: the skip, cover: the digester}
            marks: [machinery, tanks]
            hiding: [in the reject tray]
          - glance: "**Eels** turn in a settling tank, under a catwalk."
            details:
              - "**Eels:** They keep the pipes clear, and can reach any sink aboard. One has a message tube tied on, and goes where it was last fed."
            props: {water: the settling tank, perch: the catwalk, post: the catwalk rail}
            marks: [tanks]
            hiding: [in an eel trap]
      - name: Power room
        aka: [reactor, battery room, switch room, generator]
        size: [medium, large]
        adjoins: [Gravity plant, Air plant, Service spine]
        serves: [work]
        dead_end: true
        door: {text: yellow shielded door}
        heart: true
        looks:
          - glance: A **flywheel** hums behind a rail.
            details:
              - "**Flywheel:** It carries the station through each night. Anything touched to the rim leaves like a bullet (<harm serious>), in a direction that can be chosen."
            props: {post: the rail, cover: the flywheel housing}
            facts: [huge]
            marks: [reactor, machinery]
            hiding: [under the brake shoe]
          - glance: Hundreds of **stolen leads** are clipped to the battery racks, each with a name tape.
            details:
              - "**Stolen leads:** Pull one, and that room goes dark. In ten minutes, someone from there comes to put it back."
            props: {shelving: the battery racks, small-things: the leads, cover: the battery racks}
            marks: [machinery, racks]
            hiding: [in a dead cell]
      - name: Storm shelter
        tags: [windowless]
        aka: [shelter, bunker, refuge]
        size: [medium]
        adjoins: [Service spine, Gravity plant]
        serves: [rest, meeting]
        dead_end: true
        door: {text: foot-thick hatch}
        suits: [sleep, store, captives]
        looks:
          - glance: Benches line walls made of **water bags**. A **flare siren** hangs from a hook.
            details:
              - "**Water bags:** They stop radiation, signals and bullets, the last only once."
              - "**Flare siren:** Cranked, it is heard all over the station. Any resident who can comes here at a run."
            props: {surface: the benches, post: the hook, cover: the water bags}
            marks: [benches, tanks]
            hiding: [floating in a water bag]
          - glance: Bunks fill the shelter. A **plate** on the wall gives its capacity.
            details:
              - "**Plate:** It says 400, stuck over 90. The owners' signature is on the sticker, and they would pay <worth modest> to have it back."
            props: {shelving: the bunks, perch: the top bunk}
            marks: [bunks]
            hiding: [in a ration tin]
      - name: Administrator's office
        aka: [office, governor's office, director's office]
        adjoins: [Service spine, Gravity plant]
        serves: [records, view]
        dead_end: true
        door: {text: veneered door}
        size: [small, medium]
        purpose: refined
        suits: [store, sleep]
        keeper: "**<person>**, the administrator, will sign anything that makes it somebody else's fault."
        looks:
          - glance: The desk stands on a **glass floor**, with the stars under it.
            details:
              - "**Glass floor:** Newcomers make <save resist> or cannot leave the edge. It would take one shot, but not two."
            props: {surface: the desk, cover: the desk}
            marks: [desk, chairs]
            hiding: [taped under the desk]
          - glance: The **residents' roll** glows on the desk, beside a filing cabinet.
            details:
              - "**Residents' roll:** Doors, lifts and taps work for whoever is on it. One name can be added or struck off before it asks for a password."
            props: {surface: the desk}
            marks: [desk, lockers]
            hiding: [filed under Miscellaneous]

works:
  - from: Traffic control
    to: Docking bay
    cause: "**Docking arm:** A pair of wired gloves works the big arm in <there>, with a camera in its wrist."
    effect: "**Docking arm:** Folded overhead. Worked from <there>, it can pick up a person or a boat."
  - from: Air plant
    to: Customs hall
    cause: "**Fumigation valve:** It fills <there> with white fog for ten minutes, which kills anything smaller than a cat."
    effect: "**Fog nozzles:** Opened from <there>, they hide everything here for ten minutes, and kill small vermin."
  - from: Gravity plant
    to: Concourse
    cause: "**Trim lever:** Held on for a minute, it throws everything loose in <there> against one wall."
    effect: "**Padded wall:** A notice says to stand against it if the trim lever is pulled in <there>. Those who do not take <harm serious>."
  - from: Power room
    to: Security post
    cause: "**Red fuse:** Without it, every lock and screen in <there> is dead."
    effect: "**Fault card:** \"If locks fail, someone has had the red fuse again.\" It gives the way to <there>."

doors:
  - {kind: door, text: numbered pressure door, weight: 5}
  - {kind: open, text: collar between modules, weight: 2}
secret_doors:
  - One advert is twenty years out of date. Its frame is hinged.
  - Small handprints lead up the wall to a panel, which pivots.
  - Two modules meet here with a metre unaccounted for. The builders' hatch is under the trim.
blocked: [hatch with stars behind its window, shutter sealed by the bailiffs, collar twisted shut]
ways_in:
  - The berth lies between two solar wings. A pilot has to thread them, and passengers should not look.
  - A recorded voice gives the party a place in the queue. The queue has not moved for some time.
  - The boarding tube is too short for a modern boat. The last two metres are a jump.
locks:
  - door: residents-only hatch
    key: Resident's bracelet
    text: Put on at birth, and let out link by link. This one has been cut.
    force: It can be jacked open in ten minutes, while it photographs everyone.
    to: [Storm shelter, Administrator's office, Bonded warehouse]
    at: [Pawnshop, Clinic, Family quarters, sleep]
    found: in a tray of unredeemed pledges
  - door: five-bolted maintenance hatch
    key: Five-sided spanner
    text: Handed down in one family, with three sets of initials.
    force: Filing a bolt to fit takes half an hour and <check tinker>.
    to: [Power room, Fuel depot, Reclamation]
    at: [Repair yard, Service spine, store]
    found: on the fitter's shadow board
traps:
  - name: Eager bulkhead
    at: [Walkway, Service spine, Customs hall, Docking bay, Fuel depot]
    corridor: true
    tell: A **groove** crosses the deck, with half a trolley on one side of it.
    trigger: The draught of anyone moving faster than a stroll.
    effect: A leak shutter slams, for <harm serious> unless they make <save dodge>. It reopens in ten minutes.
    bypass: Stroll.
  - name: Dead air
    at: [Bonded warehouse, Storm shelter, Reclamation, Capsule hotel, Chapel]
    corridor: true
    tell: The **streamers** on a stalled vent hang straight down, over a dead pigeon.
    trigger: Stopping here for a minute.
    effect: Make <save endure> or faint, and take <harm slight> a minute until dragged clear.
    bypass: Keep moving, or kick the fan.
  - name: Sun pipe
    at: [Park, Concourse, Power room, Administrator's office]
    tell: A scorched **stripe** runs across the deck and up one wall.
    trigger: Being on it when the station turns a cracked light pipe to the sun, once a minute.
    effect: It deals <harm serious>.
    bypass: Wait for it to pass. A mirror would send it elsewhere.
  - name: Thief dye
    at: [Transit lounge, Concourse, Pawnshop, Capsule hotel, Noodle bar]
    tell: A new **wallet** lies in the exact middle of the deck, as the marshal's bait for thieves.
    trigger: Opening it.
    effect: Failing <save dodge>, the finder is blind for a minute and luminous for a week.
    bypass: Leave it, or give it to someone.
vermin:
  - name: Dock pigeon
    at: [Docking bay, Transit lounge, Park, Noodle bar, Repair yard]
    plural: Dock pigeons
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: peck
    look: Bald, round, and as happy upside down.
    wants: [crumbs]
    special: They have learned the door sensors, and open any unlocked hatch to get at food. They burst up noisily at a sudden move.
    doing:
      - <count> **dock pigeons** are riding the draught from a vent, asleep.
      - <count> **dock pigeons** are nesting in stripped wire.
    wandering: 2d4 **dock pigeons**, put up by something behind them.
  - name: Courier trolley
    at: [Family quarters, Bonded warehouse, Schoolroom, Clinic, Administrator's office]
    level: 1
    role: bystander
    being: construct
    size: small
    moves: [fast]
    attack: ram
    look: A locked box on six wheels, with a pennant.
    wants: [a signature]
    special: Given a parcel and a name, it goes straight to that person, wherever they are hiding. It can be followed at a run.
    doing:
      - A **courier trolley** is waiting for someone to come home.
    wandering: A **courier trolley**, ringing its bell.
  - name: Bailiff drone
    at: [Concourse, Customs hall, Pawnshop, Security post, Walkway]
    level: 3
    armour: heavy
    moves: [fly]
    attack: shock prod
    look: A blue sphere with a slot and a claw.
    wants: [unpaid fines]
    special: It fines running, shouting and bleeding, at <price 5> each, and seizes goods from those who refuse. It will take a report against anyone.
    doing:
      - A **bailiff drone** is ticketing a heap of rags.
      - A **bailiff drone** hangs overhead, measuring the noise.
    wandering: A **bailiff drone**, with somebody's boots in its claw.
  - name: Window mould
    at: [Reclamation, Air plant, Storm shelter, Chapel]
    level: 4
    role: brute
    size: large
    moves: [slow, climb]
    attack: etching fronds
    look: Black fur as thick as a mattress, bred by fifty years of breath and radiation.
    wants: [damp]
    special: A hit clouds a visor or eats a seal. It leaves a fight for a bucket of water, and vinegar deals it <harm serious>.
    doing:
      - A sheet of **window mould** is peeling itself off the wall, towards the party's breath.
      - A mound of **window mould** has the shape of the chair that it ate.
    wandering: A roll of **window mould**, following the condensation.
loot:
  - {name: Berth deed, at: [Administrator's office, Pawnshop, Traffic control], value: rich, text: "A brass token, good for one mooring for ever. Two families claim it."}
  - {name: Jar of soil, at: [Chapel, Schoolroom, Family quarters], value: modest, text: "From Earth, with a certificate. A pinch is used at every wedding and funeral aboard."}
  - {name: Weightless pearl, at: [Bonded warehouse, Pawnshop, Administrator's office], value: rich, text: "A perfect sphere of crystal, grown without weight. Under a planet's gravity it cracks in a week."}
  - {name: Open ticket, at: [Family quarters, Capsule hotel, Noodle bar], value: modest, text: "One way, to anywhere. It has been saved for, and folded, for a very long time."}
  - {name: Rigger's gas pistol, at: [Repair yard, Gravity plant, Fuel depot, Docking bay], kind: tool, text: "Six puffs. Each carries its holder across a weightless gap, or shoves someone back two paces."}
  - {name: Leak balloons, at: [Air plant, Storm shelter, Service spine, Repair yard], kind: tool, text: "A dozen. Let go, one drifts to the nearest draught or hidden door, and bursts into glue."}
  - {name: Inspector's tabard, at: [Customs hall, Security post, Reclamation, Power room], kind: tool, text: "Orange, with a clipboard. People tidy up and explain themselves."}
  - {name: Platinum credit chip, at: [Security post, Capsule hotel, Clinic], kind: cursed, value: rich, text: "It works everywhere. Its owner is told of each purchase, and is four days away."}
