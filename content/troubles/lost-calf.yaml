name: The lost calf
about: A research ship has taken the calf of something a kilometre long, and is leading the mother to port.
themes: [starship]
site: starship

creatures:
  - name: Feeler
    plural: Feelers
    at: [Mess hall, Decontamination, Workshop, Medbay, Comms room]
    level: 4
    moves: [slow]
    attack: slow squeeze
    look: "The tip of one of the mother's, as thick as a leg, and a tight fit in the split by which it came in."
    wants: [the calf]
    special: "It feels each person all over, and holds on to any who has touched the calf. Cut, it withdraws, and leaves the split open to space."
    doing:
      - "A **feeler** has come in through a split plate, and is patting the furniture."
      - "A **feeler** has come in through a split plate, and is rocking a cushion."
    wandering: "A **feeler**, working its way out of a vent."
  - name: Hide limpet
    plural: Hide limpets
    at: [Escape pods, Suit room, Crushed laboratory]
    number: 1d4+1
    level: 2
    moves: [slow]
    attack: acid foot
    look: "Grey cones as wide as a dinner plate, rubbed off the mother on to the ship."
    wants: [to get back on her]
    special: "One that is struck squeals, and she strikes. Tickled off, one will eat silently through a lock in ten minutes."
    doing:
      - "<count> **hide limpets** have eaten their way in, plugged the hole with one of their number, and are rasping at the wall."
      - "<count> **hide limpets** are creeping towards the sound of the calf."
    wandering: "1d4+1 **hide limpets**, dropping from above."
titles: [The Calf, Something Is Following Us, Live Cargo]
tags: [science, cargo, hull]
was: This was a research ship, studying the great animals that graze the rings.
wrong: It took a calf. The mother has followed for six weeks, and has begun to knock.
now: <villain> has locked the helm and is running for port, and wants the prize delivered whatever is left of the crew.
hook: A ship is coming in too fast, with something a kilometre long at its side. <broker>, for the port, offers <worth 2200> to have <goal> put outside within four hours, when the port must open fire.
failure: The ship docks in five hours. So does the mother.
villain:
  name: The Director of Research
  unique: true
  look: Dr Quennell, a small, bright-eyed man in a loader frame, who has hardly slept since the capture.
  wants: [the discovery to bear his name]
  doing: ["**The Director of Research** is rehearsing a lecture over the noise of the hull.", "**The Director of Research** is turning up the current, and noting the cry."]
  special: Each round he may make the calf scream, and the ship is struck; all others make <save brace> or fall. The frame's battery is on his back, out of his reach.
  level: 7
  role: brute
  size: large
  armour: heavy
  attack: clamps
goal:
  name: The calf
  value: <worth 4000>
  text: As big as a sofa, weightless and warm. It follows anyone who hums, and cries if jostled. It has only to be put outside.
throughout: "Everyone whispers. The mother keeps pace with her feelers round the hull, and a blow from her buckles any compartment, however deep. Most hinges and alarms have been muffled."
way_in: "She lets a quiet boat slip in under her, and watches it dock."
zones:
  Locks and holds: "The working end, where the calf was netted. The guards hold it."
  Crew country: "Where the staff live and listen."
  Command and drive: "The Director's parts of the ship, and the worst dented."
routine:
  - "<villain> stays locked in <lair> with the calf. <chief> takes in his meals, and brings out his orders."
  - "The guards sleep by the gun in <harpoon>. The assistants still log every knock in <listening>. They have not mutinied because the guards have prods, and he writes their references."
  - "The mother could crush the ship, and does not, because her calf is in it."
without: [Real coffee, Magnetic boots, Life support, Chart room, Cable louse, Steam leak, Flight recorder, Cryo bay, Laboratory, Gym, Brig, Weak patch, Cleaning robot, Sealant mass, Heavy plate, Seed case, Company watch, Motion tracker, Computer core, Hydroponics, Live deck, Ship's cat, Drive crystal]
rooms:
  - id: dock
    name: Boat lock
    aka: [Airlock]
    size: [small]
    entrance: true
    purpose: hub
    looks:
      - glance: "The airlock's **siren** has been wrapped in a duvet."
        details: ["**Siren:** It unplugs, and has its own battery and a ten-second timer. Wherever it goes off, she will strike."]
        props: {post: the clip rail, surface: the bench}
        marks: [lockers]
  - id: harpoon
    name: Capture deck
    aka: [Shuttle bay]
    door: {kind: double-door, text: striped pressure doors}
    size: [large]
    purpose: hub
    adjoins: [Boat lock]
    tags: [outer-doors]
    entrance: false
    zone: Locks and holds
    depth: near
    looks:
      - glance: A **harpoon gun** stands ready for the outer doors to open, beside a torn **net**. The winch is bent.
        details: ["**Harpoon gun:** One charge is left, meant for the mother's eye. It would only enrage her. Unbolted, it deals <harm deadly>, once.", "**Net:** It smells of the calf. Put outside, it draws her off for half an hour."]
        props: {post: the winch, cover: the gun shield}
        marks: [winch, rope]
  - id: listening
    name: Listening room
    size: [medium]
    zone: Crew country
    adjoins: [Propped gallery]
    door: {text: soundproof door}
    depth: middle
    looks:
      - glance: Years of **tape** hang in loops, over a bench. Someone has been copying it out as music.
        details: ["**Tape:** Five falling notes, which the mother sang before the capture and has not sung since. They take a minute to learn. The calf answers them from anywhere aboard."]
        props: {surface: the bench, small-things: the tape spools}
        marks: [console, desk]
  - id: blister
    name: Observation blister
    size: [small]
    tags: [windows]
    zone: Crew country
    adjoins: [Listening room, Propped gallery]
    dead_end: true
    door: {text: round hatch}
    depth: middle
    looks:
      - glance: Benches face a window with no stars in it. It is filled by an **eye**, which moves from face to face. A **cello** leans by the glass.
        details: ["**Eye:** She remembers. One who hums to her, or shows her something of the calf's, is never harmed by her afterwards. One who shows a weapon brings a blow at once.", "**Cello:** Played against the hull, it counts as humming in every room."]
        props: {post: the handrail, surface: the window seat}
        marks: [benches]
  - id: crushed
    name: Crushed laboratory
    size: [medium]
    zone: Command and drive
    adjoins: [Picture gallery, Propped gallery]
    dead_end: true
    door: {kind: open, text: buckled doorway}
    depth: deep
    looks:
      - glance: The hull has been pressed in over half of the benches. Sixteen **name cards** stand along the edge of the wreckage, by a tank of **ring ice**.
        details: ["**Name cards:** Those who were in here when the Director had a siren tried, to see what she would do. He had moved his own desk the day before.", "**Ring ice:** The calf's feed, which he withholds. Fed, it is silent for twenty minutes, whatever is done."]
        props: {cover: the wreckage, small-things: the name cards}
        marks: [rubble, tanks]
  - id: spine
    name: Propped gallery
    aka: [Crew passage, Corridor]
    size: [medium]
    adjoins: [Capture deck, Boat lock]
    zone: Crew country
    purpose: passage
    looks:
      - glance: "Steel **props** hold up the ceiling, between dents the size of doors."
        details: ["**Props:** Knocking one out drops a plate, for <harm serious> to whoever is under it."]
        props: {post: the props, cover: the props}
        marks: [pillars]
  - id: bridge
    name: Bridge
    size: [medium]
    zone: Command and drive
    adjoins: [Picture gallery, Propped gallery]
    dead_end: true
    looks:
      - glance: "Nobody is at the **helm**, which is set for port."
        details: ["**Helm:** Its password is Quennellii, the Director's name for the species. The crew have guessed it, but dread stopping out here with her. Rewiring it takes an hour. Turned aside, the ship is safe from the port, but not from the Director."]
        props: {surface: the consoles, cover: the consoles}
        marks: [console, seats]
  - id: gallery
    name: Picture gallery
    aka: [Command passage]
    size: [small]
    door: {text: rusty door}
    zone: Command and drive
    adjoins: [Propped gallery]
    purpose: passage
    looks:
      - glance: "**Photographs** of the herd face a bench. They were taken over nine years."
        details: ["**Photographs:** The mother is in all of them. She has a calf only in the last."]
        props: {small-things: the photographs, post: the handrail}
        marks: [benches]
  - name: Mess hall
    size: [medium]
    zone: Crew country
    adjoins: [Propped gallery]
    looks:
      - glance: "The cutlery has been replaced with bread, which does not clatter. A **sweepstake** is chalked on the table."
        details: ["**Sweepstake:** On what the Director will name the species. He is Dr Quennell, and every entry is \"Quennellii\"."]
        props: {surface: the tables}
        marks: [long-table]
  - name: Tackle hold
    aka: [Cargo hold]
    size: [medium]
    tags: []
    zone: Locks and holds
    adjoins: [Capture deck, Boat lock]
    dead_end: true
    looks:
      - glance: "Among the spare nets stands a **shielded box**, just big enough for the calf."
        details: ["**Shielded box:** No cry gets out of it, which does not suit the Director. It floats on a pallet, and needs two to steer."]
        props: {container: the shielded box, cover: the nets}
        marks: [crates, rope]
  - name: Engine room
    id: engine
    adjoins: [Capture deck, Propped gallery, Boat lock]
    tags: [aft, under-way]
    zone: Command and drive
    dead_end: true
    looks:
      - glance: "The drive has run for six weeks. A drip of oil is all that keeps one **bearing** quiet."
        details: ["**Bearing:** Left dry, it shrieks, and she wrecks the drive. The ship then arrives just as soon, and cannot stop."]
        props: {cover: the drive, perch: the catwalk}
        marks: [reactor]
lair:
  name: Holding tank
  adjoins: [Picture gallery, Propped gallery]
  dead_end: true
  size: [large]
  tags: [science]
  looks:
    - glance: The calf floats in a **magnetic cage**, hung with **electrodes**.
      details: ["**Magnetic cage:** It fails if the power is cut for one round.", "**Electrodes:** They pull off easily, and would stall any machine that they were clipped to."]
      props: {post: the cage coils, surface: the console, cover: the console}
      marks: [cage, console]
works:
  - {from: Capture deck, to: Holding tank, cause: "**Winch motor:** Run against its brake, it blows a fuse that it shares with <there>, for three rounds.", effect: "**Fuse box:** Its label says not to use the winch in <there> while the cage is on. If it is used, the cage drops for three rounds."}
lock:
  door: tank room door
  key: Meal-tray pass
  text: "It has gravy on it."
  force: "Cutting takes ten minutes, and shrieks unless somebody hums throughout."
  to: [lair]
  at: [chief]
  found: on a cord round <chief>'s neck
traps:
  - name: Loose smoke alarm
    at: [Bridge, Workshop, Ration store]
    tell: "A **sock** is slipping off a smoke alarm, which is already trying to sound."
    trigger: "Any jolt, or a slammed door."
    effect: "It shrieks. A round later she strikes, and all here make <save dodge> or take <harm serious>."
    bypass: "Push the sock back on, or hum."
scenes:
  - at: [Suit room]
    glance: "One suit has been left ready, with a **lullaby** written on its cuff."
    details: ["**Lullaby:** It is <assistant>'s suit. Its radio is rigged to hum by itself, for an hour."]
  - at: [Decontamination]
    glance: "Something wide was hosed down here, and left **silver down** on every edge."
    details: ["**Silver down:** The calf's, from the day that it was caught. It is the thing to show at the window in <blister>."]
  - at: [Escape pods]
    glance: "A **notice** says DO NOT. SHE FETCHES THEM BACK."
    details: ["**Notice:** Two of the crew tried. She shook their pod, listened to it, and posted it carefully into its tube again."]
  - at: [Medbay]
    glance: "The doctor has been issuing **gags**, for use when hurt."
    details: ["**Gags:** There are six. Without one, a person who takes a bad wound makes <save endure> or screams."]
  - at: [Ration store, Washroom]
    glance: "The assistants have hidden a **bucket** here, packed round with frozen peas."
    details: ["**Bucket:** One feed of ring ice, from <crushed>. The calf goes straight to whoever holds it."]
  - at: [Comms room, Captain's cabin, Bridge]
    glance: "A **warning** from the port has been printed, and filed under Correspondence."
    details: ["**Warning:** Unless the calf is out, it will open fire an hour before the ship docks. The guards have not been told."]
people:
  - {id: broker, role: the port's agent, where: elsewhere}
  - {id: assistant, role: the senior assistant, where: listening, seen: "**<assistant>** is handcuffed to the bench, humming.", text: "Tried to open the cage, and none of the others dares to cut the cuffs. Also fired the net, six weeks ago, and wants to be the one who walks the calf out."}
  - {id: chief, role: "the security chief, who leads the Shareholders", where: harpoon, seen: "**<chief>**, the security chief, is greasing the harpoon.", text: "Has been promised a twentieth of the calf, and has borrowed against it. Changes sides on seeing the Director's contract."}
  - {id: helm, role: the ship's master, where: blister, seen: "**<helm>**, the ship's master, sits with a blanket, keeping the mother company.", text: "Was locked off the helm. Has watched her grow thin, and thinks that she has just the strength to get home, if she turns today."}
factions:
  - name: The Assistants
    creature:
      name: Research assistant
      plural: Research assistants
      number: 1d3+1
      level: 1
      attack: retort stand
      look: Young, unpaid, and wearing cycle helmets.
      special: They feel a blow coming a round early, and call it. They are still afraid of a bad reference.
      doing: [<count> **research assistants** are timing the knocks from habit., <count> **research assistants** are drafting a letter that nobody will sign first.]
      wandering: 1d3+1 **research assistants**, carrying a bucket of ice.
    leader: assistant
    wants: the calf freed, and their names off the paper
    offers: the tune
    next_move: They try to smuggle feed from <crushed> to the calf.
    views: {The Shareholders: They would guard a fire if it paid.}
    signs: [A few bars of music are written on the wall., A lab coat has been thrown down and stamped on., A dent has SORRY chalked on it.]
  - name: The Shareholders
    creature:
      name: Shareholder
      plural: Shareholders
      number: 1d3+1
      level: 2
      armour: light
      attack: shock prod
      look: Ship's guards in earplugs, each with a brochure for something.
      special: They fight without a sound, and carry nothing that goes bang.
      doing:
        - <count> **shareholders** are working out a twentieth of a twentieth.
        - <count> **shareholders** are padding a squeaky hinge with socks.
      wandering: 1d3+1 **shareholders**, with a welding set, looking for ways out.
    leader: chief
    wants: five more hours
    offers: a cut, for helping
    next_move: They weld up the outer doors of <harpoon>, all but a slit for the gun, and watch <entrance>.
    views: {The Assistants: Sentimental. It is only a sort of fish.}
    signs: [A prop has been wedged against the hull., Someone has worked out a yacht's price on <surface>., Used earplugs lie about.]
rule:
  text: The mother listens through the hull. A round after any scream or shriek, she strikes the place that it came from; if it was the calf's, she shakes the whole ship. Humming at that place stays the blow.
  taught:
    at: [dock]
    glance: The guards' **kettle** has had its whistle taped up. There is a small, neat dent in the wall behind it.
    details: ["**Kettle:** If it whistles, something taps the wall from outside, and cups jump. At a hum, the tap becomes a long, slow stroke."]
  tested:
    at: [gallery]
    glance: The wall is stove in all round the way in, which has a rusty **hinge**.
    details: ["**Hinge:** The Director keeps it dry, as a doorbell, and it shrieks. A round later, all here make <save dodge> or take <harm serious>. The crew hum as they go through. Oil would also do."]
  usable: "**The frame's alarm:** It shrieks when its battery is pulled or shorted. Unless someone is humming, she strikes exactly there, for <harm deadly>. While anyone here hums, the calf's screams bring no blow."
signs:
  faint: [Something very large brushes along the hull., <small-things> buzz in rising and falling notes., A notice says NO WHISTLING.]
  plain: [A row of dents bulges from the wall., <post> can be felt to throb with a far-off crying., A hinge has been bound up in bandage.]
  strong: [Rivets lie about like hail., The crying can be felt in the teeth., Loose screws creep across the deck towards <lair>.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **lab note** is tucked into the duvet, out of sight of the guards.
    text: "**Lab note:** By <assistant>, who is now kept in <listening>."
    handout: It is not a mating call or a threat display. I have a two-year-old, I know what it is. It stops when I hum. I am going to open the cage tonight.
  - tells: danger
    at: [Mess hall, crushed]
    glance: A **speech** lies here, much corrected.
    text: "**Speech:** A draft of the Director's, thrown out with his supper tray. A note in the margin says that if boarded, he will make it scream until the boarders are dead."
    handout: Science has its price, and I should like to thank the fourteen colleagues who paid it. Check figure. I name this species after myself.
  - tells: bargain
    at: [bridge]
    glance: A **contract** is jammed inside the transmitter, with one corner showing.
    text: "**Contract:** The Director sent it off when he locked the helm. It gives the calf to a museum, free, in return for a wing with the Director's name on it. The guards in <harpoon> hold shares in nothing."
  - tells: weakness
    at: [harpoon]
    glance: A **fault tag** lies by an empty charging stand.
    text: "**Fault tag:** The Director tore it off the loader frame that he now wears in <lair>."
    handout: Battery alarm far too loud. Goes off if the pack is so much as knocked. In present circumstances DO NOT WEAR.
rumours:
  - {text: The big ones have never harmed a ship before., truth: true}
  - {text: An assistant is in handcuffs for trying to let it go., truth: true}
  - {text: "The knocks are gentle, for her size.", truth: true}
  - {text: The guards have been promised shares., truth: true}
  - {text: She will leave if the calf is killed., truth: false}
  - {text: "It is an egg, and about to hatch.", truth: false}
countdown:
  - {when: After one hour, text: "Two guards are posted at <entrance>, with orders to let nothing out."}
  - {when: After three hours, text: "They fire the harpoon from <harpoon>. She puts out the window of <blister>, and sucks out anyone there."}
  - {when: After four hours, text: "The port opens fire on both. A shell goes through <listening>."}
  - {when: After five hours, text: "The ship docks, full of holes. The Director wheels the cage out of <lair>, and looks round for the press."}
endings:
  - "**Put it outside.** The two go back to the rings. The ship docks with sixteen dead to explain, and the Director has his version ready."
  - "**Lead her away.** With the calf aboard, the party's boat can draw her clear of the port at any hour. She is not careful in opening it."
  - "**Deliver it.** Kept fed and silent in a shielded box, the calf can be landed and sold. She circles the port, calling, for the month that it takes her to die. Others come to see."
