name: The lost calf
about: A research ship has taken the calf of something a kilometre long, and is leading the mother to port.
themes: [starship]
site: starship

creatures:
  - name: Feeler
    plural: Feelers
    at: [Decontamination, Workshop]
    level: 4
    moves: [slow]
    attack: slow squeeze
    look: "The tip of one of the mother's, as thick as a leg, and a tight fit in the split by which it came in."
    wants: [the calf]
    special: "It feels each person all over, and holds on to any who has touched the calf. Cut, it withdraws, and the split must be plugged."
    doing:
      - "A **feeler** has come in through a split plate, and is rocking a cushion."
    wandering: "The very tip of a **feeler**, wedged through a split plate, and patting the furniture."
  - name: Hide limpet
    plural: Hide limpets
    at: [Suit room]
    number: 1d4+1
    level: 2
    moves: [slow]
    attack: acid foot
    look: "Grey cones as wide as a dinner plate, which came aboard in the net."
    wants: [to get back on the calf]
    special: "One that is struck squeals, and she strikes. Tickled off, one will eat silently through a lock in ten minutes."
    doing:
      - "<count> **hide limpets** are creeping towards the sound of the calf."
    wandering: "1d4+1 **hide limpets**, off the net, and looking for the calf."
titles: [The Calf, Something Is Following Us, Live Cargo]
tags: [science, cargo, hull]
was: This was a research ship, which for nine years listened to the great animals that graze the rings. Then it hired some guards, and a net.
wrong: Ten days ago it took a calf. The mother has followed, with her feelers round the hull. She could crush it, but not without crushing the calf.
now: <villain> is running for port, and wants the prize delivered whatever is left of the staff. When they defy him he makes the calf scream, and she shakes the ship until they give in.
hook: A ship is coming in to port, with something a kilometre long at its side. <broker>, for the port, offers <worth 2200> to have <goal> put outside within four hours, when the port must open fire.
failure: The ship docks in five hours. So does the mother.
villain:
  name: The Director of Research
  unique: true
  look: Dr Quennell, a small, bright-eyed man, who has worn a loader frame since the mutiny.
  wants: [the discovery to bear his name]
  doing: ["**The Director of Research** is rehearsing a lecture, with his thumb on a button."]
  special: Each round he may also shock the calf, which screams; all but he make <save brace> or fall. The frame's battery is on his back, out of his reach.
  level: 7
  role: brute
  size: large
  armour: heavy
  attack: clamps
goal:
  name: The calf
  value: <worth 4000>
  text: As big as a sofa, floating and warm, and indifferent to air. It screams if it is handled, but follows anyone who hums its mother's five notes. It has only to be put outside.
throughout: "Everyone whispers, and goes in socks. A feeler as thick as a train can be heard sliding over the hull. No compartment is out of her reach."
way_in: "She lets a quiet boat slip in between her feelers. If one leaves before she trusts it, she shakes it, listens to it, and puts it back."
zones:
  Locks and holds: "The working end, where the calf was netted. The guards hold it."
  Crew country: "Where the staff live and work."
  Command and drive: "The Director's rooms, the helm and the drive."
routine:
  - "<villain> stays locked in <lair> with the calf. <chief> takes in his meals, and brings out his orders."
  - "The six guards sleep by the gun in <harpoon>, and are paid in shares of the calf. They take the party for pilots sent by the port, until shown otherwise."
  - "The assistants sleep in <mess>, and still log every knock in <listening>. On the third day they started to cut through to him from <crushed>. The saw shrieked, and six died. Since then they have only drafted letters. Their humming does no good, for she knows the voices that cheered the capture."
without: [Patch gun, Real coffee, Magnetic boots, Life support, Chart room, Cable louse, Steam leak, Flight recorder, Cryo bay, Laboratory, Gym, Brig, Weak patch, Cleaning robot, Sealant mass, Heavy plate, Seed case, Company watch, Motion tracker, Computer core, Hydroponics, Live deck, Ship's cat, Drive crystal]
layout:
  rooms:
    bridge: [47, 20, 7, 4]
    gallery: [49, 24, 3, 5]
    Specimen room: [52, 24, 6, 7]
    crushed: [52, 31, 6, 5]
    blister: [43, 24, 6, 3]
    mess: [43, 27, 6, 5]
    listening: [43, 32, 6, 4]
    spine: [49, 29, 3, 7]
    harpoon: [44, 36, 9, 6]
    dock: [53, 36, 4, 3]
    tackle: [53, 39, 4, 3]
    engine: [47, 42, 7, 4]
  tanks: [[44, 42, 13, 4]]
  doors: {harpoon: [52, 37]}
  captions:
    - {text: her eye, at: [40, 25]}
    - {text: the mother, at: [40, 37]}
    - {text: fuel, at: [45, 44]}
    - {text: air plant, at: [55, 44]}
bounds: "The outer doors of <harpoon> open from within, and a pressure curtain keeps the air in. Her feelers put any climber on the hull back at <dock>. Cutting through a wall takes ten minutes, and shrieks throughout."
rooms:
  - id: dock
    name: Boat lock
    size: [small]
    aka: [Airlock]
    entrance: true
    purpose: hub
    drawn:
      - {name: siren, outline: small, size: 0.5, at: right}
      - {mark: lockers, at: left}
    looks:
      - glance: "Boots fill the lockers. The airlock's **siren** has been wrapped in a duvet."
        details:
          - "**Siren:** It unplugs, and has its own battery and a ten-second timer. Wherever it goes off, she will strike."
        marks: [lockers]
  - id: harpoon
    name: Capture deck
    zone: Locks and holds
    size: [large]
    adjoins: [Boat lock]
    aka: [Shuttle bay]
    door: {kind: double-door, text: striped pressure doors}
    purpose: hub
    tags: [outer-doors]
    entrance: false
    depth: near
    drawn:
      - {name: harpoon gun, mark: cannon, at: far}
      - {mark: winch, at: middle}
      - {name: net, mark: rope, size: 1.2, beside: winch, at: far}
      - {mark: cots, count: 6, at: left}
      - {name: lure horn, outline: round, size: 0.5, at: far-right}
      - {name: stand, outline: small, at: right}
    looks:
      - glance: "The guards have bedded down with a winch, a torn **net** and a **harpoon gun**."
        details:
          - "**Net:** It smells of the calf. Put outside, it draws her off for half an hour, once."
          - "**Harpoon gun:** The guards have one shot, and are saving it for a last resort. It would only enrage her. Unbolted, it deals <harm deadly>, once."
        marks: [winch, rope, bedding]
  - id: tackle
    name: Tackle hold
    zone: Locks and holds
    size: [medium]
    adjoins: [Capture deck]
    aka: [Cargo hold]
    tags: []
    dead_end: true
    drawn:
      - {name: box, outline: block, size: [1.6, 1.1], at: far}
      - {mark: rope, count: 2, at: corners}
    looks:
      - glance: "Among the spare nets stands a soundproof **box**, made for landing the calf."
        details:
          - "**Box:** The Director will not use it yet, since he needs her to hear. Two can steer it."
        marks: [crates, rope]
  - id: spine
    name: Propped gallery
    zone: Crew country
    size: [medium]
    adjoins: [Capture deck]
    aka: [Crew passage, Corridor]
    purpose: passage
    facts: [long]
    door: {text: pressure hatch}
    drawn:
      - {name: props, mark: posts, count: 6, at: two-rows}
    looks:
      - glance: "Bunk frames have been made into **props**, for a ceiling full of dents the size of doors. Each dent has its cause chalked on it: KETTLE, DRILL, NIGHTMARE."
        details:
          - "**Props:** Knocking one out drops a plate, for <harm serious> to whoever is under it."
        marks: [posts]
  - id: mess
    name: Mess hall
    zone: Crew country
    size: [medium]
    adjoins: [Propped gallery]
    ways:
      - {to: listening, text: felted door}
    drawn:
      - {mark: long-table, count: 2, at: middle}
      - {mark: stove, at: far}
    looks:
      - glance: "The bunks that lined the walls have gone for props. The staff sleep under the tables, gagged against bad dreams. A **sweepstake** is chalked up."
        details:
          - "**Sweepstake:** On what Dr Quennell will name the species. Every entry is \"Quennellii\". The pot (<worth modest>) is for the six families."
        marks: [long-table, bedding]
  - id: listening
    name: Listening room
    zone: Crew country
    size: [medium]
    adjoins: [Propped gallery]
    door: {text: soundproof door}
    depth: middle
    drawn:
      - {mark: console, count: 2, at: far}
      - {name: lure switch, outline: panel, at: left}
      - {mark: desk, at: middle}
    looks:
      - glance: "Nine years of **tape** hang in loops, over the consoles."
        details:
          - "**Tape:** Five falling notes, with which she used to call the calf. They were played to lure it, and neither has trusted a recording since. But the calf will follow a voice that hums them. The set is worth <worth rich> to any university."
        marks: [console, desk]
  - id: blister
    name: Observation blister
    zone: Crew country
    size: [small]
    adjoins: [Mess hall]
    tags: [windows]
    dead_end: true
    door: {text: round hatch}
    depth: middle
    drawn:
      - {mark: armchairs, count: 1, at: middle}
    looks:
      - glance: "The great window has no stars in it. It is filled by an **eye**, which moves from face to face."
        details:
          - "**Eye:** She remembers. If the party come here empty-handed and hum, she lets their boat come and go. One who shows a weapon brings a blow at once."
        marks: [benches]
  - id: gallery
    name: Picture gallery
    zone: Command and drive
    size: [small]
    adjoins: [Propped gallery]
    aka: [Command passage]
    purpose: passage
    door: {text: rusty door}
    drawn:
      - {name: hinge, toward: spine, trap: true}
      - {name: photographs, outline: panel, size: 1.5, at: left}
      - {mark: benches, count: 2, at: corners}
    looks:
      - glance: "Sponsors used to wait on these benches, under nine years of **photographs** of the herd."
        details:
          - "**Photographs:** The mother is in all of them. She has a calf only in the last."
        marks: [benches]
  - id: crushed
    name: Crushed laboratory
    zone: Crew country
    size: [medium]
    adjoins: [Propped gallery]
    dead_end: true
    door: {kind: open, text: buckled doorway}
    depth: middle
    drawn:
      - {name: wreckage, outline: hatched, at: far}
      - {name: saw, at: far-left}
      - {name: crank, mark: winch, at: left}
      - {name: ring ice, mark: tanks, count: 1, at: near-left}
      - {mark: rubble, count: 3, at: right}
    looks:
      - glance: "The hull has been pressed in, and its cracks filled with foam. Six **name cards** stand on the wreckage, by a tank of **ring ice**."
        details:
          - "**Name cards:** The Director has had them checked for spelling, for his acknowledgements."
          - "**Ring ice:** The calf's feed. The Director withholds it, because a full calf dozes for twenty minutes, and cannot be made to scream."
        marks: [rubble, tanks]
  - id: bridge
    name: Bridge
    zone: Command and drive
    size: [medium]
    adjoins: [Picture gallery]
    dead_end: true
    drawn:
      - {mark: seats, name: helm, at: far}
      - {mark: console, at: near-left}
    looks:
      - glance: "Nobody is at the **helm**, which is set for port."
        details:
          - "**Helm:** Its password is Quennellii. The master guessed it at once, and turned back. The Director held down his button until the course was restored, and would again."
        marks: [console, seats]
  - id: engine
    name: Engine room
    zone: Command and drive
    size: [medium]
    adjoins: [Capture deck]
    tags: [aft, under-way]
    dead_end: true
    drawn:
      - {mark: reactor, at: middle}
      - {name: bearing, beside: reactor}
      - {mark: machinery, at: left}
    looks:
      - glance: "An assistant sits by the drive with an oil can, keeping one **bearing** quiet."
        details:
          - "**Bearing:** Left dry for ten minutes, it shrieks, and she wrecks the drive. The assistant will lend the can, for nine."
        marks: [reactor]
lair:
  name: Specimen room
  size: [large]
  adjoins: [Picture gallery]
  tags: [science]
  dead_end: true
  drawn:
    - {name: cage, mark: cage, size: [1.8, 1.8], at: middle}
    - {mark: console, at: far}
    - {mark: cots, count: 1, at: far-left}
    - {mark: lectern, at: left}
  looks:
    - glance: "The calf floats in a **cage**, hung with **electrodes**. There is a cot, a console and a lectern."
      details:
        - "**Cage:** It has a plain bolt."
        - "**Electrodes:** They pull off easily, and would stall any machine that they were clipped to."
      marks: [cage, console]
works:
  - {from: Crushed laboratory, to: Specimen room, by: feed chute, joins: [crank, cage], cause: "**Feed crank:** It sends ice to <there>. It is bent, and shrieks, so the staff dare not turn it.", effect: "**Feed chute:** From <there>. It drops ice into the cage. The Director thinks it safely wrecked."}
  - {from: Listening room, to: Capture deck, by: "", cause: "**Lure switch:** It plays any sound through a horn in <there>, if that is plugged in. A scream would finish the gun, and the guards. The assistants are not murderers.", effect: "**Lure horn:** Worked from <there>. The guards have unplugged it."}
lock:
  door: steel door
  key: Meal-tray pass
  text: "It has gravy on it."
  force: "Sawing takes ten minutes, and shrieks throughout."
  to: [lair]
  at: [chief]
  found: on a cord round <chief>'s neck
traps:
  - name: Loose smoke alarm
    at: [Workshop, Ration store]
    tell: "A **sock** is slipping off a smoke alarm, which is already trying to sound."
    trigger: "Any jolt, or a slammed door."
    effect: "It shrieks. A round later she strikes, and all here make <save dodge> or take <harm serious>."
    bypass: "Push the sock back on, or hum."
scenes:
  - at: [Suit room]
    glance: "One suit has been left ready, with a **lullaby** written on its cuff."
    details: ["**Lullaby:** It is <assistant>'s suit, and has a long tether for walking the calf out."]
  - at: [Decontamination]
    glance: "Something wide was hosed down here, and left **silver down** on every edge."
    details: ["**Silver down:** The calf's. A feeler will follow a handful anywhere."]
  - at: [Escape pods]
    glance: "A **notice** says DO NOT. SHE FETCHES THEM BACK."
    details: ["**Notice:** Two of the crew tried. She shook their pod, listened to it, and posted it carefully into its tube again."]
  - at: [Medbay]
    glance: "The doctor has been issuing **gags**, for use when hurt."
    details: ["**Gags:** There are six. Without one, a person who takes a bad wound makes <save endure> or screams."]
  - at: [Ration store, Washroom]
    glance: "The assistants have hidden a **bucket** here, packed round with frozen peas."
    details: ["**Bucket:** One feed of ring ice, from <crushed>. The calf goes straight to whoever holds it."]
people:
  - {id: broker, role: the port's agent, where: elsewhere}
  - {id: assistant, role: the senior assistant, where: listening, seen: "**<assistant>** is timing the cries, and humming.", text: "Played the lure, ten days ago, and has a two-year-old at home. Teaches the five notes in a minute, and wants to be the one who walks the calf out."}
  - {id: chief, role: "the security chief, who leads the Shareholders", where: harpoon, seen: "**<chief>**, the security chief, is greasing the harpoon.", text: "Has borrowed against a twentieth of the calf. Says that the label in <tackle> is only for the customs. Told what the master overheard as well, hands over the pass."}
  - {id: helm, role: the ship's master, where: blister, seen: "**<helm>**, the ship's master, sits with a blanket, being looked at.", text: "Put through the Director's call to a museum, and heard him ask how large the letters would be over the door. The calf is to be a gift. Has not told the guards, who would scream."}
factions:
  - name: The Assistants
    creature:
      name: Research assistant
      plural: Research assistants
      number: 1d3+1
      level: 1
      attack: retort stand
      look: Young, unpaid, and wearing cycle helmets.
      special: They know where her feelers are by the sound. They are still afraid of a bad reference.
      doing: [<count> **research assistants** are drafting a letter that nobody will sign first.]
      wandering: 1d3+1 **research assistants**, binding up hinges.
    leader: assistant
    wants: the calf freed, and their names off the paper
    offers: the tune
    next_move: They try to hide a lump of ice from <crushed> under the Director's pudding.
    views: {The Shareholders: They would guard a fire if it paid.}
    signs: [A few bars of music are written on the wall., A lab coat has been thrown down and stamped on., A dent has SORRY chalked on it.]
  - name: The Shareholders
    creature:
      name: Shareholder
      plural: Shareholders
      number: 1d2+1
      level: 2
      armour: light
      attack: padded cosh
      look: Hired guards, each with a brochure for something.
      special: They fight without a sound, and go for the mouth first.
      doing:
        - <count> **shareholders** are working out a twentieth of a twentieth.
      wandering: 1d2+1 **shareholders**, confiscating anything that whistles.
    leader: chief
    wants: five more hours
    offers: a cut, for helping
    next_move: They radio the port that the harpoon will settle it, and learn who the party are.
    views: {The Assistants: Sentimental. It is only a sort of fish.}
    signs: [A prop has been wedged against the hull., Someone has worked out a yacht's price on <surface>., A boot has been wrapped in a towel.]
rule:
  text: The mother listens through the hull. A round after any scream or shriek, she strikes the room that it came from; if the calf screamed, she shakes the whole ship instead. A stranger's humming, in that room, stops her. Nobody can hum and fight.
  taught:
    at: [dock]
    glance: The door gives a **squeak**.
    details: ["**Squeak:** That is too faint to anger her, but something taps the wall from outside. At a hum, the tap becomes a long, slow stroke."]
  tested:
    at: [gallery]
    glance: The ceiling is stove in, and the door has a rusty **hinge**.
    details: ["**Hinge:** The Director has it kept dry, as a watchdog. It shrieks, and a round later all here make <save dodge> or take <harm serious>. Those aboard lift the door as they open it. Oil would also do."]
  usable: "**The frame's alarm:** It shrieks when the battery is pulled or shorted. She strikes with great care here, and only at the noise, for <harm deadly>, unless somebody is humming."
signs:
  faint: [Something very large brushes along the hull., <small-things> buzz in rising and falling notes., A notice says NO WHISTLING.]
  plain: [A row of dents bulges from the wall., <post> can be felt to throb with a far-off crying., A hinge has been bound up in bandage.]
  strong: [Rivets lie about like hail., The crying can be felt in the teeth., Loose screws creep across the deck towards <lair>.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **page** of a lab book is pinned to the duvet.
    text: "**Page:** Left for callers by <assistant>, who is in <listening>."
    handout: It is not a mating call or a threat display. I have a two-year-old, I know what it is. She will not have it from us. Please try humming.
  - tells: danger
    at: [crushed]
    glance: The **saw** is still here, quite flat.
    text: "**Saw:** It made a cut as long as a finger, in the wall of <lair>. The blow fell exactly on it."
  - tells: bargain
    at: [tackle]
    glance: A brass **label** is screwed to the lid.
    text: "**Label:** THE GIFT OF DR QUENNELL. NO COMMERCIAL VALUE. The guards in <harpoon> hold shares in nothing."
  - tells: weakness
    at: [harpoon]
    glance: A charging stand for a loader frame is empty, but for a heap of **earmuffs**.
    text: "**Earmuffs:** The guards wore them to change its battery, because of the alarm. The frame is now in <lair>."
rumours:
  - {text: The big ones have never harmed a ship before., truth: true}
  - {text: There has been one mutiny already., truth: true}
  - {text: "The knocks are gentle, for her size.", truth: true}
  - {text: The guards have been promised shares., truth: true}
  - {text: She will leave if the calf is killed., truth: false}
  - {text: "It is an egg, and about to hatch.", truth: false}
countdown:
  - {when: After one hour, text: "Two guards are posted at <entrance>, with orders to let nothing out."}
  - {when: After three hours, text: "Warned off by the port, the guards fire the harpoon from <harpoon>. She breaks the window of <blister>, and its hatch seals."}
  - {when: After four hours, text: "The port opens fire on both. A shell goes through <listening>."}
  - {when: After five hours, text: "The ship docks, full of holes. The Director wheels the cage out of <lair>, and looks round for the press."}
endings:
  - "**Put it outside.** The two go back to the rings. The ship docks with six dead to explain, and the Director has his version ready."
  - "**Let her wreck the drive.** The ship cannot brake, and sails past the port with the mother beside it. The port is safe, and sends no tug until the calf is out."
  - "**Deliver it.** Boxed, while the net draws her off, the calf can be taken ashore in the party's boat and sold. She opens the ship to look. Then she circles the port, calling, for the month that it takes her to die. Others come to see."
