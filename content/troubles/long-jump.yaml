name: The long jump
about: A pilot has stopped the last four seconds of a daughter's life for eleven years, to find a way to save her.
themes: [starship]
site: starship

creatures:
  - name: Post drone
    at: [Mail lock, Ration store, Washroom]
    level: 1
    role: bystander
    being: construct
    size: small
    attack: rubber stamp
    look: "A letterbox on wheels, too small to be worth rebuilding."
    wants: [a signature]
    special: "It knows every red patch aboard, and leads the way to anyone for whom it is given a stamped letter."
    doing:
      - "A **post drone** is franking the same envelope again."
    wandering: "A **post drone**, apologising for the delay."
  - name: Mail-order hen
    plural: Mail-order hens
    at: [Ration store]
    number: 1d4+1
    level: 0
    role: bystander
    size: tiny
    attack: peck
    look: "The ninth generation from a box marked LIVE CHICKS."
    wants: [beans]
    special: "Long breeding has left only those that will not walk into a real red patch."
    doing:
      - "<count> **mail-order hens** are nesting in the packing straw."
    wandering: "1d4+1 **mail-order hens**, going round something."
titles: [Four Seconds Long, The Jump That Did Not End, Still Tuesday]
tags: [engine, science]
was: This was a family mail ship, flown by Marguerite Okoro, whose daughter Nell was the engineer. To jump, a pin is driven into a socket, and stops time round the drive until it is drawn again.
wrong: The drive burst during a jump, with Nell beside it. She will die four seconds after the pin is drawn, so her mother has left it in. The ship has coasted home the slow way, with a burnt-out radio, for eleven years.
now: <villain> has a rescue worked out, which needs four people. The port's marines boarded this morning, were ordered not to risk it, and snatched at the pin. She will not have them near her again. She stands by it with a hammer, since breaking it would keep Nell as she is for ever.
hook: A lost ship will hit the station in eight hours, and cannot be turned until <goal> is drawn. Its pilot has sworn to smash the pin if she sees another marine. <owner>, the harbour master, offers <worth 2500> to some civilians.
failure: A crash, a shell or a hammer breaks the pin, and time stops for good, in ship and station alike. Forty thousand people spend eternity halfway through supper.
villain:
  name: The Pilot
  unique: true
  look: Grey, lean and very quick, in overalls made of mailbag.
  wants: ["Nell alive, or at least not dead"]
  doing: ["**The Pilot** is pacing out the same four steps, with a hammer and a stopwatch."]
  special: Instead of striking, she may trip someone into the red (<save dodge>). Breaking the pin takes her three rounds, and she starts only if she is losing or sees a marine. Since the marines, she has given up asking for help.
  level: 6
  role: skirmisher
  armour: light
  attack: hammer
  moves: [fast]
goal:
  name: The drive pin
  value: <worth 1200>
  text: A rod of black glass, in a socket outside the red. Drawing it takes a round and both hands. Time then starts again.
throughout: "Cold, dim and much mended, mostly with parcel tape. Air, light and weight come from a small generator that was not harmed."
way_in: "A tug hangs back, with its cable snapped. The marines' boat makes room at the lock."
zones:
  Locks and holds: {name: Cockpit and holds, about: "Where the mail was carried. The marines have had it since this morning."}
  Crew country: "The home of a crew of two, given over to practice. The burst came along the air ducts, and splashed it with red patches."
  Command and drive: {name: The drive, about: "Shielded, and worn out with the Pilot's walking."}
routine:
  - "For eleven years <villain> has tended beans and hens in <hold>, eaten in <galley>, and drilled in <rehearsal>. She has rebuilt one mail sorter after another to help her. These Earlier Tries have her voice and her old clothes, and are all too slow."
  - "Today she does not leave <lair>, and the Tries keep watch for her. She thinks that the collision is a lie, told to get the pin."
  - "The marines saw the hammer, and fell back to <beachhead>, losing one of their number in <gangway>. The station has boats for one in twenty."
without: [Real coffee, Magnetic boots, Cable louse, Flight recorder, Escape pods, Crew cabin, Cryo bay, Hydroponics, Laboratory, Gym, Brig, Comms room, Bridge, Heavy plate, Steam leak, Live deck, Weak patch, Sealant mass, Cleaning robot, Seed case, Company watch, Drive crystal, Ship's cat, Motion tracker, Patch gun, Computer core]
layout:
  rooms:
    cockpit: [47, 21, 6, 3]
    hold: [44, 24, 5, 5]
    beachhead: [49, 24, 4, 4]
    mail: [53, 24, 3, 4]
    gangway: [49, 28, 2, 9]
    galley: [44, 29, 5, 3]
    rehearsal: [44, 32, 5, 5]
    cabin: [51, 28, 5, 3]
    berth: [51, 34, 5, 3]
    approach: [47, 37, 5, 3]
    shield: [52, 37, 4, 3]
    Still point: [46, 40, 8, 7]
  tanks: [[43, 40, 14, 7]]
  doors: {galley: [48, 29], rehearsal: [48, 36], cabin: [51, 29], berth: [51, 35]}
  captions:
    - {text: air plant, at: [53, 32]}
    - {text: generator, at: [45, 38]}
    - {text: water, at: [44, 43]}
    - {text: fuel, at: [55, 43]}
bounds: "The cargo door of <hold> has no airlock, and would empty the ship. Cutting into <lair> takes an hour, and the Pilot hears the first stroke."
rooms:
  - id: mail
    name: Mail lock
    size: [small]
    aka: [Airlock, Shuttle bay]
    entrance: true
    purpose: hub
    drawn:
      - {name: express post, mark: sacks, at: left}
      - {name: posting box, outline: small, at: right}
    looks:
      - glance: "Sacks of **express post** are piled in the airlock, marked URGENT."
        details:
          - "**Express post:** Kept sealed, even in the hungry years. The post office would pay <worth rich> for it."
        marks: [sacks]
  - id: beachhead
    name: Boarding post
    zone: Locks and holds
    size: [medium]
    adjoins: [Mail lock]
    purpose: hub
    depth: near
    drawn:
      - {mark: table, count: 1, name: radio, at: middle}
      - {mark: rope, at: near-left}
      - {mark: crates, at: near-right}
      - {name: post tube, outline: round, size: 0.4, at: far-left}
    looks:
      - glance: "The marines have taken over the sorting office. A **rescue line** and a field radio lie among their crates."
        details:
          - "**Rescue line:** Fireproof, and lent for the asking. The Pilot's own is plaited from string, and parts on 3 in 6."
        marks: [crates, table]
  - id: cockpit
    name: Cockpit
    zone: Locks and holds
    size: [medium]
    adjoins: [Boarding post]
    aka: [Bridge]
    tags: [fore]
    dead_end: true
    drawn:
      - {mark: seats, at: far}
      - {name: sextant, beside: seats}
    looks:
      - glance: "The consoles are dead. A **sextant** hangs by the seats, and the station is a bright bead in the glass."
        details:
          - "**Sextant:** By the Pilot's old almanac she will miss the station comfortably, but it has since been towed to a new orbit. A fresh sight, worked out in her own book, would convince her."
        marks: [console, seats]
  - id: hold
    name: Parcel hold
    zone: Locks and holds
    size: [large]
    adjoins: [Boarding post]
    aka: [Cargo hold]
    tags: [outer-doors]
    ways:
      - {to: galley, text: pantry door}
    drawn:
      - {name: parcels, mark: shelves, count: 2, at: right}
      - {name: beans, mark: planters, count: 3, at: middle}
      - {name: hens, mark: nest, at: near-left}
    looks:
      - glance: "Hens scratch among troughs of beans, under lamps. The **parcels** on the shelves have been slit open, and each has an IOU."
        details:
          - "**Parcels:** One holds foundry gloves (<worth modest>), put by for the rescue. They give <edge> to one holder of the blast plate."
        marks: [shelves, planters]
  - id: gangway
    name: Gangway
    zone: Crew country
    size: [medium]
    adjoins: [Boarding post]
    aka: [Crew passage, Corridor]
    facts: [long]
    purpose: passage
    drawn:
      - {name: red patches, outline: dotted, at: middle, size: [2, 3], trap: true}
    looks:
      - glance: "A child's **heights** are pencilled up one of the ship's ribs."
        details:
          - "**Heights:** Nell, from three to sixteen. The Pilot will stop and talk to someone who asks after Nell by name."
  - id: rehearsal
    name: Rehearsal room
    zone: Crew country
    size: [medium]
    adjoins: [Gangway]
    depth: middle
    dead_end: true
    door: {text: lounge door}
    drawn:
      - {name: mock-up, mark: sofa, at: middle}
      - {outline: ring, upon: mock-up, size: 3.2}
      - {name: dummy, beside: mock-up, at: near}
      - {name: drill bell, outline: round, size: 0.4, at: far-left}
      - {name: post tube, outline: round, size: 0.4, at: near-right}
    looks:
      - glance: "The lounge furniture has been stacked into a **mock-up** of the drive. A **dummy** in overalls stands by it, inside a chalk ring."
        details:
          - "**Mock-up:** Half an hour's drill gives <edge> on every roll of the rescue."
          - "**Dummy:** Mended very often, with great care about the face."
        marks: [machinery]
  - id: cabin
    name: Engineer's cabin
    zone: Crew country
    size: [small]
    adjoins: [Gangway]
    aka: [Crew cabin]
    dead_end: true
    depth: middle
    drawn:
      - {name: cakes, outline: dotted, at: right, size: [1.2, 1]}
      - {mark: bed, at: far}
      - {name: bag, beside: bed}
    looks:
      - glance: "Ten **cakes** hang in a red patch, with their candles lit. The bed is made, and a **bag** is packed."
        details:
          - "**Cakes:** One for each birthday that Nell has missed."
          - "**Bag:** The Pilot dare not open it. Inside are savings (<worth modest>), another line's uniform, and a letter: \"You have to let me go some time, Mum.\""
        marks: [bed, desk]
  - id: berth
    name: Pilot's cabin
    zone: Crew country
    size: [small]
    adjoins: [Gangway]
    aka: [Captain's cabin]
    dead_end: true
    drawn:
      - {outline: booth, name: privy, at: far-left}
      - {mark: bed, at: right}
      - {name: tag, beside: bed}
    looks:
      - glance: "The bunk has been stripped, to stuff the dummy. A **service tag** hangs where she sees it on waking."
        details:
          - "**Service tag:** The drive was due for a check, and she put it off, to keep the mail on time. To mention it is to start a fight."
        marks: [bed]
  - id: galley
    name: Galley
    zone: Crew country
    size: [small]
    adjoins: [Gangway]
    aka: [Mess hall]
    ways:
      - {to: rehearsal, kind: crawl, text: serving hatch, note: "The Pilot's way round the red. The Tries bolt it against anyone in uniform."}
    drawn:
      - {mark: stove, name: cake, at: far}
      - {mark: table, count: 1, at: middle}
      - {name: teapot, outline: dotted, size: [0.8, 0.8], at: near-left}
    looks:
      - glance: "The table is laid for two. This year's **cake** is cooling on the stove, beside a bowl of dried beans."
        details:
          - "**Cake:** The marines came before she could ice it. Whoever brings it to <lair> gets a hearing, for she will not hit someone who is holding it."
        marks: [table, stove]
  - id: approach
    name: Coil lobby
    zone: Command and drive
    size: [small]
    adjoins: [Gangway]
    aka: [Command passage]
    purpose: passage
    door: {text: blistered fire door}
    drawn:
      - {mark: benches, count: 1, toward: lair}
      - {name: blast suit, mark: lockers, at: left}
    looks:
      - glance: "Two of the Earlier Tries keep **watch** from a bench, where the engineer used to change. Nell's **blast suit** is still in its locker."
        details:
          - "**Watch:** They say \"Go away\" in the Pilot's voice, and shout if they see a marine. They let civilians by, with a sigh."
          - "**Blast suit:** It halves the blast for its wearer. Nell had only gone in for a moment."
        marks: [benches, lockers]
  - id: shield
    name: Shield locker
    zone: Command and drive
    size: [small]
    adjoins: [Coil lobby]
    aka: [Workshop]
    dead_end: true
    door: {text: scraped steel door}
    depth: deep
    drawn:
      - {mark: workbench, name: blast plate, at: far}
      - {mark: shelves, at: left}
    looks:
      - glance: "The ship's spare shielding lies buckled on the shelves. On the workbench, one **blast plate** has been fitted with four handles."
        details:
          - "**Blast plate:** The only sheet that passed the Pilot's tests. It takes two to carry, and cannot be put in place until the red is gone."
        marks: [shelves, workbench]
lair:
  name: Still point
  size: [large]
  adjoins: [Coil lobby]
  aka: [Engine room]
  dead_end: true
  tags: [engine, aft]
  drawn:
    - {mark: reactor, at: middle}
    - {name: the red, outline: ring, upon: reactor, size: 5}
    - {name: Nell, beside: reactor, at: near}
    - {name: pin, outline: small, size: 0.4, beside: the red, at: left}
  looks:
    - glance: "An **explosion** grows out of the drive like a glass tree, in a great ball of red light. Hooks, nooses and cushions hang just inside its edge."
      details:
        - "**Explosion:** Four seconds after the pin is drawn, it deals <harm deadly> to all here. That is time to run out, or to reach Nell, but not both. If two people get the blast plate between her and the drive, with <check force>, it harms nobody."
      marks: [reactor, machinery]
works:
  - {from: Boarding post, to: Rehearsal room, by: "", cause: "**Post tube:** It carries the crew's own mail to <there>. Three ultimatums have come back, for want of a stamp.", effect: "**Post tube:** From <there>. A Try takes anything stamped to the Pilot, who reads it."}
  - {from: Rehearsal room, to: Coil lobby, by: "", cause: "**Drill bell:** It rings in <there> too. Every Try comes here and goes through the drill, for ten minutes.", effect: "**Drill bell:** When it is rung from <there>, the watch groan and go."}
lock:
  door: cabin door
  key: Nell's key
  text: "On a ring with a plastic rocket."
  force: "Forcing it takes a minute. The Tries tell the Pilot, who will not forgive it."
  to: [cabin]
  at: [galley]
  found: laid ready with the candles
traps:
  - name: Hidden patch
    at: [Suit room, Life support, Ration store]
    tell: "A **moth** hangs motionless, under a red lamp."
    trigger: "Walking under the lamp, which hides a real patch."
    effect: "Failing <save dodge>, the walker is stopped until the pin is drawn."
    bypass: "Throw something ahead, and go round."
scenes:
  - at: [Medbay]
    glance: "A **burns kit** is laid out in order of use, beside a turned-down couch."
    details: ["**Burns kit:** Kept ready for Nell. It heals <healing serious>, twice."]
  - at: [Decontamination]
    glance: "The marines have left their spare **overalls** here."
    details: ["**Overalls:** They have no badges. A marine in these passes for a civilian, until called Sergeant."]
  - at: [Chart room]
    glance: "A slate gives the **odds** of saving the engineer."
    details: ["**Odds:** Nil with a crew of one, two or three. With four, LIKELY, underlined until the chalk broke."]
  - at: [Washroom]
    glance: "The **mirror** has been turned to the wall."
    details: ["**Mirror:** The Pilot is afraid that Nell will not know her. She would give much for a haircut first."]
  - at: [Ration store, Life support]
    glance: "Eleven years of **slops** hang in a red patch."
    details: ["**Slops:** It seemed a good place for them. Nobody should be here when the pin is drawn."]
people:
  - {id: owner, role: the harbour master, where: elsewhere}
  - {id: daughter, name: Nell, role: "the engineer, the Pilot's daughter", where: lair, seen: "**<daughter>** stands inside the red, in ear defenders, with her back to the blast.", text: "The plate turns the blast, but not the fire that follows. Its bearers wear a rope, and the fourth person must haul them and her clear, with <check force>, or all three take <harm serious>."}
  - {id: sergeant, role: sergeant of the First Boarding Party, where: beachhead, seen: "**<sergeant>** is looking at a watch.", text: "Has a baby due on Friday, on the station. Obeyed the order to snatch the pin, and is ashamed. Would gladly hold the plate now, if somebody could talk the Pilot round."}
  - {id: first, name: Try Number One, role: eldest of the Earlier Tries, where: rehearsal, seen: "**Try Number One**, a sorting machine in a cardigan, is oiling a knee.", text: "Advises against reasoning with the Pilot: \"Just ask her where to stand.\""}
factions:
  - name: The Earlier Tries
    creature:
      name: Earlier try
      plural: Earlier tries
      number: 1d2+1
      level: 2
      being: construct
      attack: franking arm
      look: Mail sorters on home-made legs, in the Pilot's old clothes.
      special: Their best time is nine seconds, and they know it.
      doing: [<count> **earlier tries** are explaining to each other what went wrong.]
      wandering: 1d2+1 **earlier tries**, shouting "Get down!" a little apart.
    leader: first
    wants: to be allowed to stop
    offers: to teach the drill
    next_move: They try to get an egg from <hold> for the Pilot, and are arrested.
    views: {The First Boarding Party: "Six of them, with real knees, and they said no."}
    signs: [Four footprints have been painted on the deck., A time has been chalked up and rubbed out., A cardigan button lies in a drip of oil.]
  - name: The First Boarding Party
    creature:
      name: Boarder
      plural: Boarders
      number: 1d2+1
      level: 2
      armour: light
      attack: carbine
      look: Port marines, used to searching luggage.
      special: Their families are on the station. They have no wish to shoot.
      doing:
        - <count> **boarders** are taking turns to call home.
      wandering: 1d2+1 **boarders**, tossing rivets ahead of them, and keeping well away from the drive.
    leader: sergeant
    wants: the pin drawn, and their corporal back
    offers: a rope, and a radio
    next_move: They chalk a safe path along <gangway>, for a last rush.
    views: {The Earlier Tries: We have arrested the pilot three times this morning.}
    signs: [A chalk arrow stops short., Rivets have been thrown about., A pair of handcuffs is locked on a tin arm.]
rule:
  text: Time has stopped in certain patches of red light. Whatever touches one is drawn just inside, and nothing can shift or harm it until the pin is drawn. Then it carries on as it was going.
  taught:
    at: [galley]
    glance: A **teapot** hangs in a red patch, over a spill like a brown scarf.
    details: ["**Teapot:** It has been falling for eleven years. A thrown bean stops beside it. So do the tongs with which she tried to get it back. A bucket waits underneath."]
  tested:
    at: [gangway]
    glance: Halfway along, the way is blotched from wall to wall with **red patches**. A **corporal** of marines hangs in one, in mid stride.
    details: ["**Red patches:** A crooked path runs between them, but their edges are faint. A thrown handful of anything shows it. Those who cross without that, or a guide, make <save dodge>, or leave a pack or weapon hanging. Anyone who runs and fails is stopped.", "**Corporal:** Unhurt, and halfway through \"Follow me\"."]
  usable: "**The red:** If the Pilot or her hammer is pushed into it, the pin is unguarded. She comes out still running, and not for the door."
signs:
  faint: [A clock has been stopped by hand., A calendar has only Tuesdays., Parcel tape holds a pipe together.]
  plain: [A pencil hangs in a spot of red light., One person's path has been worn through the deck paint., Tally marks cover <cover>.]
  strong: [A red glow lies along the deck., The paint has blistered., A stopwatch clicks in <lair>.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **birthday card** lies in the posting box.
    text: "**Birthday card:** Posted last night, to Nell, at <cabin>."
    handout: Twenty-four again. Do not look round, love, there is nothing there. We should pass near home tomorrow, and somebody is sure to help.
  - tells: bargain
    at: [rehearsal]
    glance: "**Sums** cover the wall."
    text: "**Sums:** Winches and springs are all crossed out."
    handout: Drill 3,906. One to draw the pin. Two to hold the plate. One on the rope. That is four. I have tried being four.
  - tells: danger
    at: [shield]
    glance: The pin's padded **case** is used for nails.
    text: "**Case:** Stencilled IF BROKEN IN USE, EFFECT SPREADS, AND IS PERMANENT. The Pilot has read it, and believes that the station is out of reach."
  - tells: weakness
    at: [approach]
    glance: Three **mugs** stand on a tray.
    text: "**Mugs:** Set out when she saw a boat coming, and labelled PLATE, PLATE and ROPE. Whoever walks into <lair> holding one need not explain."
rumours:
  - {text: The ship had two of one family aboard., truth: true}
  - {text: A tug broke its cable on it., truth: true}
  - {text: The pilot wept for joy when the marines came., truth: true}
  - {text: One of the marines has not moved since breakfast., truth: true}
  - {text: Shooting the drive will end it safely., truth: false}
  - {text: Anyone who stays an hour comes back young., truth: false}
countdown:
  - {when: After two hours, text: "The station's boats leave, with the children. The radio in <beachhead> reads out who got a seat."}
  - {when: After four hours, text: "The Pilot has the Tries pile furniture in <approach>. Clearing it takes ten minutes, and is heard."}
  - {when: After seven hours, text: "The marines rush <approach>, with orders to kill the Pilot. On 3 in 6 she breaks the pin; otherwise she cannot bring herself to, and bars the door."}
  - {when: After eight hours, text: "The radio in <beachhead> stops in the middle of the harbour master's name."}
endings:
  - "**Be the other three.** Nell lives, and asks who the old person is. The tug turns the ship. Eleven years of opened parcels are waiting to be charged to someone."
  - "**Draw the pin and run.** The station is safe and the engineer is dead. The Pilot, if she lives, has had a great deal of practice at not giving up."
  - "**Let her choose.** Given both a true sight of the station and Nell's letter, she sends everyone out, and draws the pin herself. She reaches Nell with a second to spare, and spends it."
