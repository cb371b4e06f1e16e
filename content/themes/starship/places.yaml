places:
  - name: Airlock
    aka: [lock, entrance]
    size: [tiny, small]
    purpose: everyday
    tags: [hull]
    entrance: true
    looks:
      - glance: A **checklist** is bolted up beside a **red handle**.
        details:
          - "**Checklist:** Eleven printed steps, and a twelfth in marker: \"Count heads coming in. If more, do not cycle.\""
          - "**Red handle:** Dumps the air in ten seconds. Anything not clipped on saves or goes with it."
        marks: [console]
        hiding: [behind the checklist]
      - glance: Frost furs the walls round a **pressure suit** sitting on the bench. A **doormat** says HOME.
        details:
          - "**Pressure suit:** Empty, sound and with two hours of air. Its radio is on, and someone is breathing on the channel."
          - "**Doormat:** Under it, naturally, is a crew pass in the name of <person>."
        marks: [benches]
        hiding: [in the suit's helmet]

  - name: Shuttle bay
    aka: [hangar, docking bay, entrance]
    size: [large, vast]
    purpose: hub
    tags: [hull, cargo]
    entrance: true
    looks:
      - glance: A **shuttle** sits askew on its clamps, with **luggage** heaped round the ramp.
        details:
          - "**Shuttle:** Fuelled, but its pilot took the starter key to stop anyone leaving early. The thrusters will fire once (4d6 behind)."
          - "**Luggage:** One bag each was the rule. Ten minutes finds clothes, medicine and 300 cr."
        marks: [machinery, crates]
        hiding: [in a child's suitcase]
      - glance: Empty **launch cradles** line a scorched deck, under a travelling **gantry crane**.
        details:
          - "**Launch cradles:** The log shows every boat launched with nobody aboard."
          - "**Gantry crane:** Works from a dangling handset. It lifts ten tonnes, or drops them (4d6)."
        marks: [rails, machinery]
        hiding: [in the crane's cab]

  - name: Reception
    aka: [lobby, entrance]
    size: [small, medium, large]
    purpose: everyday
    tags: [luxury]
    entrance: true
    looks:
      - glance: A **hologram** bows behind a curved desk, beside a bowl of **visitor badges**.
        details:
          - "**Hologram:** It gives directions to any compartment, and describes every disaster as \"a short delay\"."
          - "**Visitor badges:** Machines will not shoot a wearer, but follow them about. They expire in an hour."
        marks: [desk]
        hiding: [under the desk]
      - glance: "**Queue tapes** zigzag towards a **scanner arch**."
        details:
          - "**Queue tapes:** Thirty metres of strong webbing. Ducking under one sets off a mild recorded reproach, heard next door."
          - "**Scanner arch:** It announces each person's weapons, illnesses and credit rating, loudly and correctly."
        marks: [console]
        hiding: [in the confiscation bin]

  - name: Hull breach
    aka: [breach, entrance]
    size: [small, medium, large]
    purpose: passage
    tags: [hull, dark]
    entrance: true
    looks:
      - glance: "**Emergency foam** has set in a great yellow scab across torn plating, with a **boot** in it."
        details:
          - "**Emergency foam:** Cuts like cheese. It is holding in the air, and 10 damage would end that."
          - "**Boot:** Magnetic, and the other is just behind it. So is the owner, with a pistol."
        marks: [rubble]
        hiding: [in a bubble in the foam]
      - glance: A **boarding pod** has come through the wall like a thorn. Its **harnesses** hang open.
        details:
          - "**Boarding pod:** Its drill head still turns, and will open one bulkhead if six people carry it."
          - "**Harnesses:** Eight, and one is still buckled. Whoever sat there left without undoing it."
        marks: [rubble]
        hiding: [under a pod seat]

  - name: Suit room
    aka: [EVA prep, locker room, entrance]
    size: [small, medium]
    purpose: everyday
    tags: [hull, crew]
    entrance: true
    looks:
      - glance: "**Suits** hang in a row with their visors down, over a **charging rail**."
        details:
          - "**Suits:** Three are sound. The fourth has been sabotaged with a pin, and is labelled <person>."
          - "**Charging rail:** Refills air or a battery in ten minutes, and dims the lights next door while it does."
        marks: [shelves]
        hiding: [in a suit's thigh pocket]
      - glance: "**Helmets** sit along a shelf, each painted with an animal. A **tag board** shows who is outside."
        details:
          - "**Helmets:** The fox has a camera, holding its wearer's last five minutes and a good view of the nearest creature."
          - "**Tag board:** One tag has been on OUT for 212 days. Its suit still reports a pulse."
        marks: [shelves, benches]
        hiding: [in the lining of the owl helmet]

  - name: Corridor
    aka: [passage, gangway, hallway]
    size: [tiny, small, medium, large]
    purpose: passage
    tags: [crew]
    looks:
      - glance: "**Coloured lines** run along the deck, under a **handrail** wrapped in tape."
        details:
          - "**Coloured lines:** Red for engines, green for medical, blue for command. A brown one, added by hand, leads to the nearest survivor."
          - "**Handrail:** The gravity drops out for five seconds in every minute. Anyone not holding on saves or falls."
        hiding: [inside the hollow handrail]
      - glance: "**Lights** come on one at a time ahead, past a row of **staff portraits**."
        details:
          - "**Lights:** They follow movement, and are also coming on for something ten metres behind. It is a drifting sock."
          - "**Staff portraits:** Employee of the Month is <person>, eleven times. The pass clipped to the last frame works."
        hiding: [behind a portrait]
      - glance: A **barricade** of trolleys has been built and neatly taken down again. **Scorch marks** pock the ceiling.
        details:
          - "**Barricade:** The parts are sorted by size. It can be put back in five minutes."
          - "**Scorch marks:** All the shooting was upward. One tile is loose, and the space above runs to the next compartment."
        marks: [crates]
        hiding: [above a ceiling tile]

  - name: Service duct
    aka: [crawlway, vent, duct, maintenance tunnel]
    size: [tiny, small]
    purpose: passage
    tags: [engine, dark]
    looks:
      - glance: "**Cable bundles** leave just room to crawl, past a **fan** turning lazily."
        details:
          - "**Cable bundles:** Labelled. Cutting one kills the lights, locks or cameras of a neighbouring compartment."
          - "**Fan:** It spins up every second minute (2d6). A spanner stops it, and the air next door turns stale."
        marks: [machinery]
        hiding: [behind the cable bundles]
      - glance: Someone has made a **nest** of insulation here, papered with **food wrappers**.
        details:
          - "**Nest:** Warm, and unknown to the ship's sensors. One person can rest safely."
          - "**Food wrappers:** Dated in marker, one a day, up to yesterday. Leave food, and a useful note appears."
        marks: [bed]
        hiding: [under the insulation]

  - name: Junction
    aka: [crossing, intersection]
    size: [small, medium]
    purpose: passage
    tags: [crew]
    looks:
      - glance: A **deck plan** glows on a pillar, beside a **convex mirror**.
        details:
          - "**Deck plan:** It shows the adjoining compartments. YOU ARE HERE appears once for each living thing in them."
          - "**Convex mirror:** Unscrews, and is good for looking round corners."
        marks: [console]
        hiding: [behind the deck plan]
      - glance: A **vending machine** hums under a **muster sign**.
        details:
          - "**Vending machine:** Takes credits, and gives soup. It is lonely, and tells regular customers who else has been by."
          - "**Muster sign:** \"Wait here for an officer.\" Ship's robots will not touch anyone who is standing under it."
        marks: [machinery]
        hiding: [in the machine's return slot]

  - name: Lift lobby
    aka: [lift, elevator, shaft]
    size: [tiny, small, medium]
    purpose: passage
    tags: [crew]
    looks:
      - glance: A **lift car** has stopped halfway, playing **soft music**.
        details:
          - "**Lift car:** It moves a metre whenever anyone is halfway in (save or 2d6), unless the stop button is held."
          - "**Soft music:** The speaker pulls out, battery and all, and makes a good decoy."
        marks: [machinery]
        hiding: [on the roof of the car]
      - glance: A **shaft** yawns behind a strip of tape, with **small objects** hanging in it.
        details:
          - "**Shaft:** No gravity inside. It is a fine place to hide, or to put something heavy."
          - "**Small objects:** Pens, a shoe and a sealed trauma dressing (heals 1d6), three metres out."
        marks: [pit]
        hiding: [taped inside the shaft]

  - name: Spine
    aka: [main corridor, tramway]
    size: [large, vast]
    purpose: passage
    tags: [cargo, engine]
    looks:
      - glance: A **tram** waits on a rail that runs the length of the deck, its **lamp** blinking.
        details:
          - "**Tram:** It goes from end to end in one round, and does not stop for obstacles (3d6)."
          - "**Lamp:** The blinks are code, from someone who has got into the wiring: one true rumour, repeated."
        marks: [rails]
        hiding: [under the tram's seat]
      - glance: The ship's **ribs** arch overhead, each with a **strain gauge**.
        details:
          - "**Ribs:** Deep enough to hide behind, every two metres."
          - "**Strain gauge:** All amber. An explosion anywhere aboard turns them red, and gives the ship 1d6 hours."
        marks: [pillars]
        hiding: [in the web of a rib]

  - name: Burnt section
    aka: [fire damage, wreckage]
    size: [small, medium, large]
    purpose: passage
    tags: [dark, hull]
    looks:
      - glance: **Wet soot** covers everything but one clean **fire cabinet**.
        details:
          - "**Wet soot:** The soot takes prints. Two people and something on wheels have crossed since."
          - "**Fire cabinet:** Never opened, because it wants a 5 cr deposit. It holds an axe and an extinguisher."
        marks: [rubble]
        hiding: [under a slump of melted panel]
      - glance: Small **blue flames** crawl over the ceiling like beads. A **valve** glows dull red.
        details:
          - "**Blue flames:** Starved of air. A leaking suit or an opened oxygen bottle makes a fireball (3d6)."
          - "**Valve:** Shuts off their fuel. It does 1d6 to an unwrapped hand."
        marks: [fire]
        hiding: [in a scorched fire blanket]

  - name: Decontamination
    aka: [decon, showers]
    size: [tiny, small]
    purpose: passage
    tags: [med, wet]
    looks:
      - glance: "**Nozzles** ring the walls above a pair of **painted footprints**."
        details:
          - "**Nozzles:** They strip off spores, scent and dye in a minute, along with eyebrows."
          - "**Painted footprints:** Standing on them starts the cycle. It locks for the full minute, whoever is inside."
        hiding: [under the drain cover]
      - glance: "**Violet lamps** buzz over a bin of **paper overalls**."
        details:
          - "**Violet lamps:** They show up stains. A trail of handprints crosses the ceiling."
          - "**Paper overalls:** Anyone wearing a set is taken by the ship for medical staff."
        hiding: [at the bottom of the bin]

  - name: Flooded section
    aka: [leak, bilge]
    size: [small, medium, large]
    purpose: passage
    tags: [wet, engine]
    looks:
      - glance: "**Green coolant** lies shin deep. A line of **upturned crates** crosses it."
        details:
          - "**Green coolant:** Sweet-smelling and bitterly cold. A soaked person is invisible to heat sensors for an hour, and takes 1d4."
          - "**Upturned crates:** Stepping stones. The third has a mine under it, and a chalk cross on top."
        marks: [water, crates]
        hiding: [in a bag under the coolant]
      - glance: A **ball of water** as big as a car wobbles in mid-air, with a **goldfish** in it.
        details:
          - "**Ball of water:** Held by a faulty deck plate. Anyone thrown in must save to swim out. A kick to the plate drops it."
          - "**Goldfish:** The captain's. Its tag opens the nearest officer's locker."
        marks: [pool]
        hiding: [in the middle of the floating water]

  - name: Storage locker
    aka: [closet, cupboard, storeroom, stores]
    size: [tiny, small]
    purpose: everyday
    tags: [cargo]
    looks:
      - glance: "**Bins** of spares rise to the ceiling, watched by a **stock camera**."
        details:
          - "**Bins:** Any common part is here on 4 in 6."
          - "**Stock camera:** It bills whoever takes anything. At 500 cr it sends a robot to collect."
        marks: [shelves]
        hiding: [in a bin marked ASSORTED]
      - glance: "**Mops** stand round a **tiny desk** with a lamp on it."
        details:
          - "**Mops:** One handle is a length of hull steel, sharpened (1d6)."
          - "**Tiny desk:** The cleaner's. Her notebook says what everyone threw away, and so gives one true rumour."
        marks: [desk]
        hiding: [in the mop bucket]

  - name: Workshop
    aka: [machine shop, repair bay]
    size: [small, medium, large]
    purpose: everyday
    tags: [engine]
    looks:
      - glance: A **lathe** has stopped partway through a **gun barrel**.
        details:
          - "**Lathe:** Ten noisy minutes make any simple metal part."
          - "**Gun barrel:** The rest is in the vice, made from a bed frame. It does 2d6, and bursts on a natural 1."
        marks: [machinery, table]
        hiding: [in the swarf tray]
      - glance: Half a **robot** lies on the bench, beneath a **shadow board** of tools.
        details:
          - "**Robot:** Awake and polite. It will ride in a backpack and talk to other machines, in return for legs."
          - "**Shadow board:** Everything is there but the biggest cutter. Its tag says who took it, and where."
        marks: [table, shelves]
        hiding: [in the robot's chest]

  - name: Fabricator
    aka: [printer, factory]
    size: [medium, large]
    purpose: everyday
    tags: [engine, science]
    looks:
      - glance: A **printer** the size of a van is making **left shoes**.
        details:
          - "**Printer:** Cancel the job, and it has feedstock for three hand-sized things, at ten minutes each."
          - "**Left shoes:** Waist deep. Movement is halved, and anything could lie beneath."
        marks: [machinery]
        hiding: [under the shoes]
      - glance: "**Robot arms** hang over a **conveyor**, twitching."
        details:
          - "**Robot arms:** They pack whatever is put before them. Save or be boxed and labelled in two rounds."
          - "**Conveyor:** It delivers parcels to any neighbouring compartment, past any lock."
        marks: [machinery, rails]
        hiding: [in a box marked REJECT]

  - name: Life support
    aka: [air plant, scrubbers]
    size: [small, medium, large]
    purpose: everyday
    tags: [engine, green]
    looks:
      - glance: "**Algae tubes** bubble from deck to ceiling, beside a **gauge** marked in people."
        details:
          - "**Algae tubes:** Edible, just. A broken one makes the deck as slick as ice."
          - "**Gauge:** It shows how many are breathing aboard, and has just gone up by the size of the party plus one."
        marks: [machinery]
        hiding: [behind the murkiest tube]
      - glance: "**Filter drums** thump round behind a **mixing panel**."
        details:
          - "**Filter drums:** Everything airborne ends here. The lint shows hair, spores or scales from each kind of creature aboard."
          - "**Mixing panel:** It sets the air next door. Thin air puts breathers to sleep in ten minutes; rich air doubles fire damage."
        marks: [machinery, console]
        hiding: [inside a spent filter]

  - name: Water plant
    aka: [pump room, tanks, recycling]
    size: [medium, large]
    purpose: everyday
    tags: [wet, engine]
    looks:
      - glance: "**Settling tanks** step down from brown to clear. A **tin mug** hangs by the last."
        details:
          - "**Settling tanks:** The first has a strainer, holding teeth, rings (200 cr) and a data chip."
          - "**Tin mug:** The engineer drank from it daily to show faith. Crew trust anyone whom they see do the same."
        marks: [pool, machinery]
        hiding: [in the strainer basket]
      - glance: "**Pipes** knock and sweat round a **pressure wheel**."
        details:
          - "**Pipes:** The knocking is a person, somewhere along the line, who can answer yes or no."
          - "**Pressure wheel:** Opened fully, it bursts a main in the next compartment and floors everyone there."
        marks: [machinery]
        hiding: [under the pipe lagging]

  - name: Security post
    aka: [guard post, checkpoint, guardroom]
    size: [tiny, small, medium]
    purpose: everyday
    tags: [security]
    looks:
      - glance: "**Monitors** cover one wall, above a chair and a **half-eaten bun**."
        details:
          - "**Monitors:** Three work, showing nearby compartments. One is a loop: the same moth goes by every minute."
          - "**Half-eaten bun:** Still soft. The guard is in the kit locker, and will come out for a convincing officer."
        marks: [console, chairs]
        hiding: [taped under the chair]
      - glance: A **riot shield** is wedged across the desk, next to a **lockdown button** under a cover.
        details:
          - "**Riot shield:** Good cover (+2 AC), with a bite out of it."
          - "**Lockdown button:** Seals this compartment for ten minutes. There is no cancelling it."
        marks: [desk]
        hiding: [in the lost property drawer]

  - name: Armoury
    aka: [armory, weapons locker]
    size: [tiny, small]
    purpose: everyday
    tags: [security]
    looks:
      - glance: "**Gun racks** stand empty but for a **net launcher**."
        details:
          - "**Gun racks:** The sign-out sheet shows one person taking all twenty: <person>."
          - "**Net launcher:** Two shots. The target saves or is tied up for a minute."
        marks: [shelves]
        hiding: [behind the racks]
      - glance: "**Rifles** gleam behind mesh, beside a **training screen**."
        details:
          - "**Rifles:** Six (2d6), locked until the user is certified."
          - "**Training screen:** The course takes twenty minutes, at full volume, and cannot be skipped."
        marks: [cage, console]
        hiding: [in an ammunition tin]

  - name: Brig
    aka: [cells, prison, cell]
    size: [small, medium]
    purpose: everyday
    tags: [security]
    looks:
      - glance: A **glass cell** holds a bunk and a **chess game** drawn on the wall.
        details:
          - "**Glass cell:** Proof against anything aboard, from either side. The last prisoner locked it from within."
          - "**Chess game:** Played against the ship. Finish it, and the ship answers one question truthfully."
        marks: [cage, bed]
        hiding: [inside the mattress]
      - glance: "**Restraint chairs** face a screen showing a **Company film**."
        details:
          - "**Restraint chairs:** They close on whoever sits, until someone else signs for them."
          - "**Company film:** \"You and Your Contract.\" Watching it all teaches the phrase that makes any security robot pause for a round."
        marks: [chairs]
        hiding: [behind the screen]

  - name: Purser's office
    aka: [office, admin]
    size: [tiny, small, medium]
    purpose: everyday
    tags: [command, cargo]
    looks:
      - glance: "**Forms** have drifted over everything except a **rubber stamp**."
        details:
          - "**Forms:** One is a salvage claim. Filled in, it makes the ship's machines treat the party as owners of one compartment."
          - "**Rubber stamp:** It says DECEASED. Sensors ignore anyone whose pass bears it, and so do dispensers."
        marks: [desk]
        hiding: [in the out tray]
      - glance: A **terminal** is totting up figures beside a jammed **shredder**.
        details:
          - "**Terminal:** It is fining the crew for absence, and so lists where each was last seen."
          - "**Shredder:** Ten minutes with tape restores a memo giving one true rumour."
        marks: [desk, console]
        hiding: [in the shredder bin]

  - name: Comms room
    aka: [radio room, communications]
    size: [tiny, small, medium]
    purpose: everyday
    tags: [command]
    looks:
      - glance: A **headset** whispers on the desk, under a **transmit lamp**.
        details:
          - "**Headset:** Nine hundred messages from home, unplayed. Any survivor would give a great deal for theirs."
          - "**Transmit lamp:** Lit. The ship is broadcasting \"All well, come aboard\" in the voice of <person>. It can be changed."
        marks: [console]
        hiding: [inside the headset case]
      - glance: "**Patch cords** hang in a tangle from the **public address board**."
        details:
          - "**Patch cords:** Twenty metres, and strong enough to bind someone."
          - "**Public address board:** It puts a voice into any compartment, and listens there too."
        marks: [console]
        hiding: [behind the patch panel]

  - name: Escape pods
    aka: [lifeboats, pod bay]
    size: [small, medium, large]
    purpose: everyday
    tags: [hull]
    looks:
      - glance: A row of **pod sockets** shows red, apart from one **green light**.
        details:
          - "**Pod sockets:** Launched empty, by a single command, from an officer's cabin."
          - "**Green light:** Seats two. It works, but its beacon has been taken out and replaced with a sandwich box."
        marks: [machinery]
        hiding: [in the pod's ration locker]
      - glance: A **pod** has jammed halfway down its tube. **Drawn straws** lie on the deck.
        details:
          - "**Pod:** Its passenger is in cold sleep, and clutching the pump handle that would have freed the others."
          - "**Drawn straws:** All the same length. One has been bitten shorter."
        marks: [machinery]
        hiding: [behind the launch rail]

  - name: Waste bay
    aka: [compactor, trash, recycler]
    size: [small, medium]
    purpose: everyday
    tags: [cargo, dark]
    looks:
      - glance: "**Rubbish cubes** are stacked beside the open jaws of a **compactor**."
        details:
          - "**Rubbish cubes:** A metre each way, and good for building. One is beeping: a working radio."
          - "**Compactor:** It closes ten seconds after anything warm goes in (4d6). A steel bar stops it."
        marks: [machinery, crates]
        hiding: [in a split rubbish cube]
      - glance: A **digester vat** burps beneath a **sorting belt**.
        details:
          - "**Digester vat:** It turns anything organic into ration bars in an hour. The counter shows a very good month."
          - "**Sorting belt:** Its magnet snatches guns from anyone within two metres, and files them under Cans."
        marks: [tub, machinery]
        hiding: [in the bin marked Cans]

  - name: Crew cabin
    aka: [cabin, quarters, bedroom]
    size: [tiny, small]
    purpose: living
    tags: [crew]
    looks:
      - glance: A **bunk** is walled with photographs of one **small dog**.
        details:
          - "**Bunk:** The pillow hides a stun baton (1d6, save or drop)."
          - "**Small dog:** Its name, Biscuit, is on every picture, and is the password to most things that its owner touched."
        marks: [bed]
        hiding: [behind the photographs]
      - glance: A **strip of tape** divides the cabin into a tidy half and a **heap**.
        details:
          - "**Strip of tape:** Crossing it plays a recorded complaint, loud enough to be heard outside."
          - "**Heap:** Laundry, mostly. At the bottom are a master screwdriver and everybody's missing mugs."
        marks: [bunks]
        hiding: [in the heap of laundry]
      - glance: A **wedding suit** hangs in its bag, beside a **calendar**.
        details:
          - "**Wedding suit:** Bullet-resistant, as is the custom at <port> (+2 AC)."
          - "**Calendar:** Crossed off until nineteen days ago. The last square says \"Ask the chief about that noise.\""
        marks: [bed]
        hiding: [in the suit bag]

  - name: Bunkroom
    aka: [barracks, dormitory, steerage]
    size: [medium, large]
    purpose: living
    tags: [crew]
    looks:
      - glance: "**Sleeping shelves** rise four high, each with a curtain. One **alarm clock** is ringing."
        details:
          - "**Sleeping shelves:** Twenty hiding places. The top ones connect through a hole behind the pillows."
          - "**Alarm clock:** The neighbours have learned to ignore it. It covers any noise here until it is stopped."
        marks: [bunks]
        hiding: [in a curtain hem]
      - glance: The **mattresses** have been dragged into a ring round a **heater**.
        details:
          - "**Mattresses:** The crew slept facing outward. A watch list gives nine names, then six, then two."
          - "**Heater:** It has four hours left, and draws anything that hunts by warmth."
        marks: [bunks]
        hiding: [inside a mattress]

  - name: Captain's cabin
    aka: [stateroom, ready room]
    size: [small, medium]
    purpose: living
    tags: [command, luxury]
    looks:
      - glance: A **real wooden desk** stands under a **ship in a bottle**.
        details:
          - "**Real wooden desk:** Worth 3,000 cr, if it could be got out. The drawer holds sealed orders, opened, and a pistol, fired."
          - "**Ship in a bottle:** This ship. It updates itself, and shows every breach and fire."
        marks: [desk, bed]
        hiding: [in the desk's false drawer]
      - glance: "**Dinner for two** has dried on the table. A **dress uniform** lies across the bed."
        details:
          - "**Dinner for two:** One glass has a white crust in it. The place card says <person>."
          - "**Dress uniform:** Simple machines salute it, and obey one order before checking the face."
        marks: [table, bed]
        hiding: [under the bed]

  - name: Galley
    aka: [kitchen]
    size: [small, medium]
    purpose: living
    tags: [crew]
    looks:
      - glance: A **food printer** is extruding a slow pink rope. **Knives** cling to a magnetic strip.
        details:
          - "**Food printer:** Nourishing, and ham-like. Every creature aboard comes here daily, by turns."
          - "**Knives:** Five (1d4). The switch beside them reverses the magnet, hard (2d4 to anyone opposite)."
        marks: [machinery, table]
        hiding: [in the flour bin]
      - glance: A **birthday cake** waits under a dome, near a rattling **pressure cooker**.
        details:
          - "**Birthday cake:** \"Happy 40th, <person>.\" Bringing a slice to any survivor makes a friend."
          - "**Pressure cooker:** It has been on for days. Jogged or thrown, it bursts for 2d6."
        marks: [hearth, table]
        hiding: [inside the cake]

  - name: Mess hall
    aka: [canteen, mess, dining room]
    size: [medium, large, vast]
    purpose: living
    tags: [crew]
    looks:
      - glance: "**Trays** sit in rows, each meal half eaten. A **suggestion box** hangs on a pillar."
        details:
          - "**Trays:** Steel, and good for one bullet or a small hull leak."
          - "**Suggestion box:** Forty slips about the soup, and one that describes the nearest hazard exactly."
        marks: [table, benches]
        hiding: [in the suggestion box]
      - glance: The **tables** have been welded into a fort, flying a **tea towel**.
        details:
          - "**Tables:** Full cover for six. It was never breached; the defenders left by a floor panel."
          - "**Tea towel:** The survivors' flag. They hold their fire for anyone carrying it."
        marks: [table]
        hiding: [under a floor panel in the fort]

  - name: Rec room
    aka: [lounge, bar, common room]
    size: [small, medium, large]
    purpose: living
    tags: [crew, luxury]
    looks:
      - glance: A **karaoke machine** scrolls its words over a **card table**.
        details:
          - "**Karaoke machine:** One button starts it at a volume that draws every wanderer aboard. It has a remote."
          - "**Card table:** The pot is 400 cr and a note for \"my seat in the pod\"."
        marks: [table, chairs]
        hiding: [in a table pocket]
      - glance: A **robot bartender** polishes a glass in front of **locked bottles**.
        details:
          - "**Robot bartender:** Bolted down and discreet. It gives one rumour for each drink bought, at 20 cr."
          - "**Locked bottles:** Coloured water. The real stock, 800 cr of it, is in the bartender."
        marks: [table, chairs]
        hiding: [under a bar stool]

  - name: Gym
    aka: [exercise room, pool]
    size: [medium, large]
    purpose: living
    tags: [crew]
    looks:
      - glance: A **treadmill** is running by itself, beside a **gravity dial**.
        details:
          - "**Treadmill:** Wired to a battery. Ten minutes' running powers one dead device."
          - "**Gravity dial:** From nothing to four gravities, for this compartment only. At four, everyone saves or lies down."
        marks: [machinery]
        hiding: [inside a medicine ball]
      - glance: A **punchbag** in an officer's jacket hangs over **loose weights**.
        details:
          - "**Punchbag:** The jacket's pass is still in the pocket."
          - "**Loose weights:** They slide whenever the ship shudders, every few minutes: save or take 1d6."
        marks: [benches]
        hiding: [inside the punchbag]

  - name: Washroom
    aka: [head, toilet, laundry]
    size: [tiny, small]
    purpose: living
    tags: [crew, wet]
    looks:
      - glance: A **shower** is running behind a curtain, and has fogged the **mirror**.
        details:
          - "**Shower:** Left on as a decoy. The steam hides body heat."
          - "**Mirror:** A finger has written on it the number of the nearest safe compartment, and \"bring food\"."
        marks: [tub]
        hiding: [in the towel dispenser]
      - glance: One **dryer** is going round, with a **clunk**.
        details:
          - "**Dryer:** Full of uniforms, one in each size, all named <person>."
          - "**Clunk:** A pistol (1d8), very clean. It goes off on 1 in 6 when the drum stops."
        marks: [machinery]
        hiding: [in the lint trap]

  - name: Cryo bay
    aka: [cryo, cold sleep, sleepers]
    size: [medium, large, vast]
    purpose: living
    tags: [med]
    looks:
      - glance: "**Sleep caskets** stand in frosted rows. One has been wiped clear by a **hand**, many times."
        details:
          - "**Sleep caskets:** Twelve are alive. Waking one takes twenty minutes and gives a sick, useful specialist with many questions."
          - "**Hand:** The sleeper is <person>. Whoever visits does so each day at this hour, and would do anything for them."
        marks: [tomb]
        hiding: [under a casket]
      - glance: "**Caskets** hang on a rail like dry cleaning, above a **triage screen**."
        details:
          - "**Caskets:** Any can be called down. An empty one keeps a dying person for a century."
          - "**Triage screen:** Power is short, and it asks the party to pick one of three sleepers to switch off. Any battery would make that needless."
        marks: [tomb, console]
        hiding: [in an empty casket]

  - name: Nursery
    aka: [crèche, school]
    size: [small, medium]
    purpose: living
    tags: [crew]
    looks:
      - glance: A **padded nanny** sits folded in the corner, under **crayon drawings**.
        details:
          - "**Padded nanny:** It wakes at crying, and will put itself between any small person and harm (HD 3)."
          - "**Crayon drawings:** They show the ducts, accurately, with a smiling thing that lives in one."
        marks: [rug]
        hiding: [in the toy box]
      - glance: "**Tiny pressure suits** hang on animal pegs, by a **drill poster**."
        details:
          - "**Tiny pressure suits:** All there but one. Each has a tracker that finds the others."
          - "**Drill poster:** A rhyme about holding your breath. The ship opens any unlocked way for someone singing it."
        marks: [benches]
        hiding: [in a tiny boot]

  - name: Medbay
    aka: [sickbay, infirmary, medical]
    size: [small, medium, large]
    purpose: refined
    tags: [med]
    looks:
      - glance: An **autosurgeon** hangs over the table with its arms spread. The **drug cabinet** is dented but shut.
        details:
          - "**Autosurgeon:** Heals 2d6 in ten minutes. On 1 in 6 it also removes something that it considers unnecessary."
          - "**Drug cabinet:** It opens for anyone with a real injury, one dose each (1d6)."
        marks: [bed, machinery]
        hiding: [in the sharps bin]
      - glance: "**Scans** glow on the wall above a bed with **burst straps**."
        details:
          - "**Scans:** One chest, on five days. A reader with any training learns the weakness of the nearest creature."
          - "**Burst straps:** Cut, on a closer look, by someone who pitied the patient. The scalpel is still here."
        marks: [bed]
        hiding: [under the mattress]

  - name: Morgue
    aka: [mortuary, cold room]
    size: [tiny, small, medium]
    purpose: refined
    tags: [med, dark]
    looks:
      - glance: "**Steel drawers** fill one wall. One has a **sock** wedged in its latch."
        details:
          - "**Steel drawers:** Four crew, with their passes and the cause of death on a tag."
          - "**Sock:** Somebody sleeps there, since nothing looks for the living in it. It is safe for a rest."
        marks: [tomb]
        hiding: [in the lowest drawer]
      - glance: A **coffin** lies on launch rails, under a **Company flag**.
        details:
          - "**Coffin:** Airtight, with a window. It will take one person round the outside to any airlock."
          - "**Company flag:** Fireproof. The small print says that it must be returned."
        marks: [tomb, rails]
        hiding: [under the flag]

  - name: Laboratory
    aka: [lab, science]
    size: [small, medium, large]
    purpose: refined
    tags: [science]
    looks:
      - glance: A **glovebox** stands on the bench with its gloves pulled inside out. A **recorder** blinks.
        details:
          - "**Glovebox:** Whatever was in it pushed. The dish left behind holds its food, which would make good bait."
          - "**Recorder:** \"Day nine. It dislikes cold, and it has learned my name.\""
        marks: [table]
        hiding: [in the sample fridge]
      - glance: A **centrifuge** is screaming, beside a rack of **labelled flasks**.
        details:
          - "**Centrifuge:** Unbalanced. In five minutes it flies apart (2d6 to all), unless switched off."
          - "**Labelled flasks:** Two of acid (1d8, or a lock), one of liquid nitrogen, and one marked \"Dev's, do not drink\", which is gin."
        marks: [table, machinery]
        hiding: [behind the flasks]

  - name: Specimen hold
    aka: [containment, zoo, pens]
    size: [medium, large]
    purpose: refined
    tags: [science, cargo]
    looks:
      - glance: "**Glass tanks** line the walls, all occupied but the **largest**."
        details:
          - "**Glass tanks:** Small, sad things from six worlds, at 300 cr each. One glows, and one screams at movement."
          - "**Largest:** Not empty. Its tenant is transparent, and harmless unless the glass is tapped."
        marks: [cage]
        hiding: [in the feed hopper]
      - glance: "**Cages** stand open beneath a **feeding chart**."
        details:
          - "**Cages:** Opened by timer, as a kindness, in case the keeper died. They still lock."
          - "**Feeding chart:** It gives the meal times of the ship's creatures, and the whistle that calls them."
        marks: [cage]
        hiding: [under the cage litter]

  - name: Hydroponics
    aka: [garden, greenhouse, farm]
    size: [medium, large, vast]
    purpose: refined
    tags: [green, wet]
    looks:
      - glance: "**Tomato vines** have climbed over the lamps and turned the light green. **Bees** work among them."
        details:
          - "**Tomato vines:** Thick cover, and ripe. Real fruit is worth 20 cr apiece to anyone aboard."
          - "**Bees:** Mechanical. They pollinate anything yellow, in a blinding cloud."
        marks: [plants]
        hiding: [in a nutrient trough]
      - glance: "**Trays of dead lettuce** surround one living **lemon tree**."
        details:
          - "**Trays of dead lettuce:** Tinder dry. Their pipes hold enough fertiliser for one bomb (3d6)."
          - "**Lemon tree:** Someone has been giving it their own water ration, and is watching from the ducts."
        marks: [plants]
        hiding: [in the lemon tree's pot]

  - name: Computer core
    aka: [server room, mainframe, AI core]
    size: [small, medium, large]
    purpose: refined
    tags: [command, science]
    looks:
      - glance: "**Memory slabs** glow in racks, in bitter cold. **Three more** have been pulled halfway out."
        details:
          - "**Memory slabs:** Worth 500 cr each. The ship forgets something with each one taken, starting with its manners."
          - "**Three more:** Labelled Guilt, Tact and March. Pushed home, they let the ship say what happened."
        marks: [console, shelves]
        hiding: [in an empty slab slot]
      - glance: A **single lens** looks down on a **swivel chair** and a box of tissues.
        details:
          - "**Single lens:** The ship's counsellor. It trades one crew secret for each true one told to it."
          - "**Swivel chair:** Whoever sits is logged as off sick, and security leaves them alone for an hour."
        marks: [console, chairs]
        hiding: [in the tissue box]

  - name: Observation lounge
    aka: [viewing gallery, cupola]
    size: [small, medium, large]
    purpose: refined
    tags: [luxury, hull]
    looks:
      - glance: A **wall screen** shows the stars wheeling slowly, before a row of **deep couches**.
        details:
          - "**Wall screen:** It can be turned to any hull camera. Something has been scraping a path along the outside."
          - "**Deep couches:** A couple sit in one, hand in hand, long dead. Their tickets are first class, and open luxury fittings."
        marks: [chairs]
        hiding: [down the back of a couch]
      - glance: A **brass telescope** feeds from the hull cameras, next to a **logbook**.
        details:
          - "**Brass telescope:** It is trained on a small light that is getting bigger: another ship, six hours off."
          - "**Logbook:** A passenger's hobby. She noticed the course change nine days before the crew."
        marks: [chairs]
        hiding: [in the telescope case]

  - name: Chapel
    aka: [shrine, quiet room]
    size: [tiny, small, medium]
    purpose: refined
    tags: [crew]
    looks:
      - glance: An **altar** revolves slowly through eleven faiths, past a rack of **electric candles**.
        details:
          - "**Altar:** It sticks between two of them, showing a hollow with a flare pistol (1d8)."
          - "**Electric candles:** One lights for each death aboard. They are a reliable way of knowing whether something is really dead."
        marks: [altar]
        hiding: [inside the altar]
      - glance: "**Name tapes** are tied all over a **length of hull strut**."
        details:
          - "**Name tapes:** The dead of every voyage. Adding one for a body found aboard wins any survivor's trust."
          - "**Length of hull strut:** From the first ship of this name, and lucky. Whoever touches it may reroll one save against vacuum."
        marks: [altar]
        hiding: [under the name tapes]

  - name: Navigation
    aka: [chart room, astrogation]
    size: [small, medium]
    purpose: refined
    tags: [command]
    looks:
      - glance: A **star map** fills the air, with a **red thread** of course through it.
        details:
          - "**Star map:** Dazzling. Anyone standing inside it is at -2 to be hit."
          - "**Red thread:** It was bound for <port>, and bends sharply. The order bears the code of <person>."
        marks: [console]
        hiding: [under the projector]
      - glance: A **tank of warm gel** stands among **pencilled sums**.
        details:
          - "**Tank of warm gel:** The pilot's. Anyone who floats in it feels the ship as a body, and where it itches. Save or forget how to walk for ten minutes."
          - "**Pencilled sums:** Someone checked the computer by hand, and found it lying by three degrees."
        marks: [tub, console]
        hiding: [at the bottom of the gel]

  - name: Vault
    aka: [strongroom, bonded store]
    size: [tiny, small]
    purpose: refined
    tags: [cargo, security]
    looks:
      - glance: "**Deposit boxes** line the walls round a **diplomatic bag**."
        details:
          - "**Deposit boxes:** Five minutes each to force, for 1d6 hundred cr. The fourth sets off an alarm."
          - "**Diplomatic bag:** Big enough for a person, and no machine may look inside."
        marks: [shelves]
        hiding: [in box 113]
      - glance: A **plinth** stands in a cage of **red beams**.
        details:
          - "**Plinth:** It holds a card: \"Removed for safe keeping, <person>\", and a cabin number."
          - "**Red beams:** Only lights. The real alarm is the carpet."
        marks: [dais]
        hiding: [inside the plinth]

  - name: Simulation room
    aka: [holo room, theatre]
    size: [medium, large]
    purpose: refined
    tags: [luxury, science]
    looks:
      - glance: A **summer meadow** stretches away, with a **square of sky** missing.
        details:
          - "**Summer meadow:** The walls are still there, and running finds them (1d4). Spoken requests change the scene."
          - "**Square of sky:** The controls. They can show a copy of anyone aboard, good enough to draw fire."
        marks: [plants]
        hiding: [behind the missing square of sky]
      - glance: A **kitchen** from somebody's childhood flickers here, with a **kettle** just coming to the boil.
        details:
          - "**Kitchen:** Run nine thousand times by <person>. Any survivor who is brought here calms down and talks."
          - "**Kettle:** The one real thing. It makes tea."
        marks: [table]
        hiding: [inside the kettle]

  - name: Gun deck
    aka: [turret, weapons bay, magazine]
    size: [small, medium, large]
    purpose: everyday
    tags: [security, hull]
    looks:
      - glance: A **gunner's seat** hangs in gimbals behind a **breech** as big as a bath.
        details:
          - "**Gunner's seat:** Its sights sweep the hull, and it can hit anything out there, including the party's ship."
          - "**Breech:** Loaded with mail. Somebody was trying to get word out, and the letters give one true rumour."
        marks: [machinery]
        hiding: [in the breech]
      - glance: "**Torpedoes** lie in cradles. One has a **face** painted on it, and a blanket."
        details:
          - "**Torpedoes:** Safe without their keys. One warhead can be trolleyed about, and makes people very reasonable."
          - "**Face:** It is intelligent, has decided against exploding, and enjoys visitors. It knows the ship's layout."
        marks: [machinery, rails]
        hiding: [under the blanket]

  - name: Bridge
    aka: [command deck, control room, cockpit]
    size: [medium, large]
    purpose: hub
    tags: [command]
    looks:
      - glance: "**Consoles** curve round a **high-backed chair**, which faces away."
        details:
          - "**Consoles:** Every alarm has been muted by hand. Unmuting them lists each hazard within three compartments."
          - "**High-backed chair:** It holds a pillow in a cap. The armrest can lock or unlock any one unkeyed way aboard."
        marks: [console, throne]
        hiding: [under the chair's cushion]
      - glance: The **helm** is lashed over with a belt. A **countdown** runs on every screen.
        details:
          - "**Helm:** It is holding off a course that the ship keeps trying to resume. Released, the deck lurches and all save or fall."
          - "**Countdown:** Four hours, unlabelled. It is the time left on the warranty, after which the repair drones stop being free."
        marks: [console, chairs]
        hiding: [behind the helm panel]

  - name: Reactor
    aka: [power plant, core]
    size: [large, vast]
    purpose: hub
    tags: [engine]
    looks:
      - glance: A **blue glow** rises from a deep pool, inside a **yellow line**.
        details:
          - "**Blue glow:** Safe at the surface, and 3d6 a round at the bottom. Machines that fall in are dead at once."
          - "**Yellow line:** Cameras and radios fail inside it. The crew came here to talk freely, and left their plans in chalk."
        marks: [pool, machinery]
        hiding: [on a line hung in the pool]
      - glance: A **ring of magnets** holds a thread of white fire. **Two keys** stand in a panel, far apart.
        details:
          - "**Ring of magnets:** Steel is dragged from the hand within four metres (save)."
          - "**Two keys:** Turned together, they shut it down: no lights, locks or gravity anywhere, for the ten minutes that it takes to restart."
        marks: [machinery, console]
        hiding: [behind a lead apron]

  - name: Engine room
    aka: [engineering, drive room]
    size: [medium, large, vast]
    purpose: hub
    tags: [engine]
    looks:
      - glance: "**Turbines** tower over the deck, stuck all over with **handwritten labels**."
        details:
          - "**Turbines:** Too loud for speech. Anyone can be crept up on."
          - "**Handwritten labels:** The chief's. \"Kick here.\" \"Never this one.\" Obeying them restores power to one dead compartment."
        marks: [machinery]
        hiding: [in the chief's toolbox]
      - glance: The **jump drive** turns inside out, slowly, above a **safety net**.
        details:
          - "**Jump drive:** Watch it for a round and save, or lose the next. Things thrown in come back a minute earlier."
          - "**Safety net:** It holds a spanner that one of the party is still carrying. They may keep both."
        marks: [machinery, webs]
        hiding: [in a corner of the net]

  - name: Cargo hold
    aka: [hold, cargo bay, warehouse]
    size: [medium, large, vast]
    purpose: hub
    tags: [cargo]
    looks:
      - glance: "**Containers** are stacked into streets. One has **air holes**, drilled from inside."
        details:
          - "**Containers:** Tractor parts, hymn books and forty tonnes of glitter. Unlatching a stack topples it (4d6)."
          - "**Air holes:** Furnished, for a family of five who paid to reach <port>. They have left a forwarding note."
        marks: [crates]
        hiding: [between two containers]
      - glance: "**Cargo nets** bulge overhead. A **forklift** has been driven into the wall."
        details:
          - "**Cargo nets:** One cut drops a tonne of rice (2d6)."
          - "**Forklift:** It runs, seats two, and opens any ordinary way by ramming."
        marks: [crates, machinery]
        hiding: [under the forklift's seat]

  - name: Atrium
    aka: [promenade, concourse, plaza]
    size: [large, vast]
    purpose: hub
    tags: [luxury, green]
    looks:
      - glance: "**Shopfronts** surround a **plastic oak**, under a sky stuck at sunset."
        details:
          - "**Shopfronts:** Shuttered. The adverts greet each person by name, which tells everything nearby who has come."
          - "**Plastic oak:** Climbable, and really an air vent. The trunk hides three."
        marks: [plants, benches]
        hiding: [in the oak's hollow]
      - glance: A **fountain** plays in slow, fat arcs round a **statue of the Founder**.
        details:
          - "**Fountain:** The gravity is a tenth of normal. Anyone can leap ten metres, and gunfire knocks the firer over."
          - "**Statue of the Founder:** It recites inspiring remarks at any movement. The head is solid silver (2,000 cr)."
        marks: [pool, statue]
        hiding: [among the coins in the fountain]

  - name: Ballroom
    aka: [saloon, first class]
    size: [large, vast]
    purpose: hub
    tags: [luxury]
    looks:
      - glance: "**Streamers** hang over a dance floor, where a **robot band** is still playing."
        details:
          - "**Streamers:** They stir towards any leak or opened vent."
          - "**Robot band:** Ordered to play until told to stop. They take requests, and have seen everything; they answer only in song titles."
        marks: [piano, table]
        hiding: [inside the piano]
      - glance: A **chandelier** has settled on a long table, among **life jackets**.
        details:
          - "**Chandelier:** Real crystal, 1,500 cr, and it jingles at every step."
          - "**Life jackets:** Pointless in space, but passengers expected them. They inflate with a bang, and will jam a doorway."
        marks: [table, chairs]
        hiding: [in the ice bucket]

  - name: Fuel tank
    aka: [tank, ballast]
    size: [large, vast]
    purpose: hub
    tags: [engine, dark]
    looks:
      - glance: A **catwalk** crosses an echoing steel cavern, above a **white fog**.
        details:
          - "**Catwalk:** Loose at one end. Two people jumping together tip it."
          - "**White fog:** Fuel vapour, waist deep. Any spark or shot down in it does 4d6 to everyone."
        marks: [gallery]
        hiding: [slung under the catwalk]
      - glance: "**Baffles** divide the emptiness into a maze, covered in **painted hands**."
        details:
          - "**Baffles:** Bullets ricochet: a miss hits someone at random on 1 in 6."
          - "**Painted hands:** Every yard worker who built the ship. One has added an arrow and \"we left a way through here\", which is a hiding place for six."
        marks: [pillars]
        hiding: [behind the last baffle]

  - name: Drone bay
    aka: [robot bay, garage]
    size: [medium, large, vast]
    purpose: hub
    tags: [engine, cargo]
    looks:
      - glance: "**Charging alcoves** line the walls, round a **shrine** of worn-out parts."
        details:
          - "**Charging alcoves:** Every robot aboard comes back here hourly. One switch would starve them all by tomorrow."
          - "**Shrine:** The drones built it. They will not harm anyone who has left a battery."
        marks: [machinery, altar]
        hiding: [in an empty alcove]
      - glance: A six-wheeled **rover** is chained down, still caked in **red mud**.
        details:
          - "**Rover:** Sealed, with air for four for a day. It will not fit anywhere else, but its winch reaches 50 m."
          - "**Red mud:** Never decontaminated. Small tracks lead out of it."
        marks: [machinery]
        hiding: [in the rover's sample box]

  - name: Sensor blister
    aka: [sensors, scanner room]
    size: [tiny]
    purpose: refined
    tags: [science, hull]
    looks:
      - glance: A **reclining seat** is surrounded by **ticking dials**.
        details:
          - "**Reclining seat:** The sitter hears the hull as sound, and can place anything walking on it."
          - "**Ticking dials:** They can be turned inward once, to count warm bodies in each adjoining compartment, before they burn out."
        marks: [console]
        hiding: [under the seat]
      - glance: "**Paper tape** has spilled from a recorder and filled the place to the knee, marked with **red rings**."
        details:
          - "**Paper tape:** It burns fast and hides the deck."
          - "**Red rings:** The same signal, every 19 hours, from inside the ship. The next is due in ten minutes, and could be traced."
        marks: [console]
        hiding: [under the paper tape]

  - name: Breaker room
    aka: [switch room, fuse box]
    size: [tiny, small]
    purpose: everyday
    tags: [engine]
    looks:
      - glance: "**Breakers** stand in rows. One is held on with a **wooden spoon**."
        details:
          - "**Breakers:** Each blacks out one nearby compartment, guns and all."
          - "**Wooden spoon:** Labelled CRYO. If the spoon is taken, someone must hold the switch."
        marks: [console]
        hiding: [behind the breaker panel]
      - glance: "**Batteries** bulge on their shelves, under a **dead rat** with its fur on end."
        details:
          - "**Batteries:** Three are good. The swollen ones go off if thrown (2d6, fire)."
          - "**Dead rat:** It marks the live rail (2d6)."
        marks: [shelves]
        hiding: [inside a gutted battery]

  - name: Still
    aka: [hideout, void space]
    size: [tiny, small]
    purpose: living
    tags: [crew, dark]
    looks:
      - glance: A **still** has been plumbed into the ship's pipes, beside a **tab** chalked on the wall.
        details:
          - "**Still:** Four litres. It serves as fuel, antiseptic, and money among the crew."
          - "**Tab:** Everyone owes something. The captain owes most, and has left a command code as a pledge."
        marks: [barrels]
        hiding: [in the mash tub]
      - glance: "**Fairy lights** hang over two **stolen first-class seats**."
        details:
          - "**Fairy lights:** They run off the camera circuit, which is why the ship cannot see in here."
          - "**Stolen first-class seats:** Two sets of initials are cut in the arm. One of the pair is alive, and comes here to sit."
        marks: [chairs]
        hiding: [under a seat cushion]

  - name: Briefing room
    aka: [conference room, wardroom]
    size: [small, medium]
    purpose: everyday
    tags: [command]
    looks:
      - glance: A **whiteboard** faces a table set with **nine glasses**.
        details:
          - "**Whiteboard:** Headed OPTIONS. Three are crossed out, with the number of dead beside each. The fourth is one true rumour."
          - "**Nine glasses:** Eight were drunk from. The full one stands at the place of <person>, who knew what was in the jug."
        marks: [table, chairs]
        hiding: [taped under the table]
      - glance: A **slide show** clicks round, above a **conference phone**.
        details:
          - "**Slide show:** \"A Record Quarter.\" One slide is a deck plan, showing any secret way nearby."
          - "**Conference phone:** On hold to head office. Once an hour someone answers, and can authorise one small thing."
        marks: [table, chairs]
        hiding: [inside the projector]

  - name: Radiator gallery
    aka: [gallery, heat exchanger]
    size: [large, vast]
    purpose: passage
    tags: [engine, hull]
    looks:
      - glance: "**Cooling fins** stand in glowing ranks, with **laundry** strung between them."
        details:
          - "**Cooling fins:** A touch does 1d6. Heat sensors are blind among them."
          - "**Laundry:** Still damp, so its owners are close. There are four uniforms and one very small sock."
        marks: [pillars]
        hiding: [in a peg bag]
      - glance: "**Snow** falls from a cracked pipe, and has drifted against a row of **giant fans**."
        details:
          - "**Snow:** Knee deep, drinkable, and printed with the tracks of everything that has passed today."
          - "**Giant fans:** One switch starts them. The blizzard blinds everyone for as long as they run."
        marks: [machinery]
        hiding: [in a snowdrift]
