name: Total loss
about: A freighter's owners have claimed the insurance, and sent a man to make it true.
themes: [starship]
site: starship

creatures:
  - name: Inspected drone
    plural: Inspected drones
    at: [Bridge, Scene of the accident, Chart room]
    number: 1d3+1
    level: 1
    being: construct
    attack: welder
    look: "Six-legged toolboxes, each with a green sticker."
    wants: [to mend something]
    special: "The Adjuster has told them that people are leaks. They spare anyone in a sealed suit, and all run to a real hole."
    doing:
      - "<count> **inspected drones** are waiting with their welders lit."
      - "<count> **inspected drones** are patching an empty boot."
    wandering: "1d3+1 **inspected drones**, listening for breathing."
  - name: Galley cat
    at: [Mess hall, Washroom]
    level: 0
    role: bystander
    size: tiny
    attack: claws
    look: "Singed, and short of some tail."
    wants: [the cook]
    special: "It has come through eight accidents, and hisses at the smell of anything rigged, sticker or no. Fed, it leads the way to <cold>."
    doing:
      - "A **galley cat** is testing the deck with one paw."
    wandering: "A **galley cat**, going a long way round something."
titles: [Total Loss, The Policy, Lost with All Hands]
tags: [cargo, command]
was: This was an old freighter, worth less than its insurance, with a crew of thirty.
wrong: The Company sent a man to wreck it. The crew were meant to die in the first hour, and have been inconvenient for nineteen days.
now: <villain> is finishing the job by hand, and wants the witnesses dead and <goal> destroyed. It is proof against every tool that he has, so he means to let it go down with the ship.
hook: A ship was reported lost with all hands two days before its distress call. <clerk>, a clerk at the insurers, offers <worth 1500> for <goal>.
failure: In six hours the ship falls into a gas giant. The claim is paid, and the families are billed for the uniforms.
villain:
  name: The Adjuster
  unique: true
  look: A mild man in an excellent spacesuit, with a list.
  wants: [every name ticked off]
  doing: ["**The Adjuster** is loosening a valve and noting the time.", "**The Adjuster** is eating a sandwich with the crusts cut off."]
  special: Besides attacking, he sets off one accident a round (<save dodge>, or <harm slight>). Shown that his own escape capsule is a dummy, he changes sides.
  level: 6
  role: sniper
  armour: heavy
  attack: needle pistol
goal:
  name: The true recorder
  value: <worth 1500>
  text: The ship's real black box, with the order on it in a director's voice. It is scarred all over by drills.
throughout: "Shabby, half lit, and shuddering as the gas giant pulls. The air smells of cold grease."
way_in: "The ship lies against a wall of brown cloud, with a tug on a long line. The ship's name has already been painted out. The party's boat has room for two more."
zones:
  Locks and holds: "Where the crew are hiding and the salvagers are working, each pretending not to hear the other."
  Crew country: "Thick with accidents. The crew cross it on tiptoe."
  Command and drive: "The two ends of the ship, which the Adjuster keeps tidy."
routine:
  - "<villain> slips out of <lair>, rigs something, and locks himself in again. He wants the crew dead before the tug can take them off, but is paid by the accident, and shoots only when he must."
  - "The crew lie low in <gravel>, and creep out for water. They once rushed him, and lost six. The lifeboats have all been inspected."
  - "The salvagers in <lot> are not on his list: the Company sold them the wreck so that they would find the fake recorder. They will not take passengers for nothing."
without: [Real coffee, Magnetic boots, Cable louse, Hydroponics, Cleaning robot, Company watch, Escape pods, Cryo bay, Laboratory, Brig, Captain's cabin, Heavy plate, Steam leak, Live deck, Weak patch, Sealant mass, Flight recorder, Seed case, Drive crystal, Gym, Computer core, Ship's cat, Motion tracker]
rooms:
  - id: dock
    name: Crew lock
    aka: [Airlock]
    size: [small]
    entrance: true
    purpose: hub
    looks:
      - glance: "A **signing-in board** hangs inside the airlock, with thirty names and one visitor."
        details: ["**Signing-in board:** The visitor gave his business as \"inspection\", and his berth as <lair>."]
        props: {post: the clip rail, surface: the bench}
        marks: [lockers]
  - id: lot
    name: Salvage camp
    aka: [Shuttle bay]
    door: {kind: double-door, text: striped pressure doors}
    size: [large]
    adjoins: [Crew lock]
    purpose: hub
    tags: [outer-doors]
    entrance: false
    zone: Locks and holds
    depth: near
    looks:
      - glance: Stripped fittings are piled round a kettle. A **bill of sale** is taped to a **tow winch**.
        details: ["**Bill of sale:** For one wreck, unoccupied, dated a month ago. It is evidence, and makes the buyers accessories.", "**Tow winch:** Its cable runs out through a sleeve to their tug, which could take off the survivors or the scrap, but not both."]
        props: {cover: the scrap, post: the winch, hearth: the kettle}
        marks: [winch, crates]
  - id: scene
    name: Scene of the accident
    aka: [Engine room]
    size: [large]
    adjoins: [Salvage camp, Crew lock, Mess hall]
    tags: [engine, aft]
    zone: Command and drive
    dead_end: true
    depth: middle
    looks:
      - glance: A dead **engineer** has been posed at the cold drive's fuel valve, with a bottle. A **recorder** is bolted up in plain view.
        details: ["**Engineer:** The bottle is sealed, and there is a needle hole behind the ear. He has been laid out for the salvagers, who keep finding reasons not to look.", "**Recorder:** A fake, on which an actor slurs and laughs. If this one reaches the insurers, they pay."]
        props: {post: the valve, cover: the pipework}
        marks: [reactor, tanks]
  - id: gravel
    name: Main hold
    aka: [Cargo hold]
    size: [vast]
    adjoins: [Crew lock, Mess hall, Salvage camp]
    zone: Locks and holds
    dead_end: true
    depth: middle
    looks:
      - glance: Crates marked MEDICAL INSTRUMENTS have burst, and spilled a hill of **gravel**.
        details: ["**Gravel:** The whole insured cargo. The crew have dug a bunker in it, with nothing mechanical inside. The Adjuster will not dirty his boots on it. One crate, label and all, is worth <worth rich> to the insurers."]
        props: {cover: the gravel, container: the burst crate, perch: the top of the heap}
        marks: [rubble, crates]
  - id: cold
    name: Cold store
    aka: [Ration store]
    size: [small, medium]
    zone: Crew country
    adjoins: [Mess hall]
    depth: deep
    looks:
      - glance: Eighteen **bodies** lie along the shelves, each with a typed cause of death.
        details: ["**Bodies:** Falls, burns and one choking. Seventeen are frozen. The one nearest the door has a hot-water bottle."]
        props: {shelving: the shelves, small-things: the labels}
        marks: [shelves]
  - id: mess
    name: Mess hall
    aka: [Crew passage, Corridor]
    size: [large]
    adjoins: [Salvage camp, Crew lock]
    zone: Crew country
    purpose: hub
    looks:
      - glance: "**Flour** has been sifted over the deck, between the bolted tables."
        details: ["**Flour:** The crew's doing. It shows where the very good boots have been, and what they stopped at."]
        props: {surface: the tables, hearth: the hotplate}
        marks: [long-table, counter]
  - id: bridge
    name: Bridge
    size: [medium]
    zone: Command and drive
    adjoins: [Officers' lobby, Mess hall]
    dead_end: true
    looks:
      - glance: "The works of the **helm** have been taken out, neatly, and the wires labelled. The window is full of cloud."
        details: ["**Helm:** Rigging another takes half an hour and <check tinker hard>, and gains the ship two hours. There is no fuel for better."]
        props: {surface: the consoles, cover: the consoles}
        marks: [console, seats]
  - id: lobby
    name: Officers' lobby
    aka: [Command passage]
    size: [small]
    zone: Command and drive
    adjoins: [Mess hall]
    purpose: passage
    looks:
      - glance: "A **tool trolley** is parked by a workbench, with everything in order of size."
        details: ["**Tool trolley:** The Adjuster's. It has a roll of twelve green stickers on it, and he would miss even one."]
        props: {surface: the trolley, post: the handrail}
        marks: [workbench]
  - name: Bunkroom
    aka: [Crew cabin]
    id: bunks
    zone: Crew country
    adjoins: [Mess hall]
    dead_end: true
    size: [medium]
    looks:
      - glance: "Every bunk has a lot number, and a **box** for its owner's belongings."
        details: ["**Box:** The Company sent thirty. One more, still flat at the bottom of the pile, is addressed to the Adjuster's mother."]
        props: {shelving: the bunks}
        marks: [bunks]
  - name: Boat station
    id: boats
    size: [medium]
    tags: [outer-doors]
    zone: Crew country
    adjoins: [Mess hall]
    dead_end: true
    door: {text: yellow emergency hatch}
    looks:
      - glance: "All the **lifeboats** have green stickers. One has frost on the inside of its porthole."
        details: ["**Lifeboats:** Their doors close, and then the air goes out. Three of the crew died so. The ration lockers are safe, and full."]
        props: {container: the lifeboat, post: the guard rail}
        marks: [pods]
  - name: Comms room
    size: [small]
    zone: Command and drive
    adjoins: [Bridge, Officers' lobby]
    dead_end: true
    looks:
      - glance: "The transmitter is smashed. A **toy radio** has been wired to the aerial lead."
        details: ["**Toy radio:** The Adjuster overlooked it. It sent the distress call, and has power for one more minute. The insurers' clerk is listening."]
        marks: [console]
lair:
  name: Owner's suite
  adjoins: [Officers' lobby, Mess hall]
  dead_end: true
  size: [medium]
  tags: [luxury, outer-doors]
  looks:
    - glance: A **crew list** is pinned up over a neatly made bed. A private **escape capsule** gleams in a hatch in the wall.
      details: ["**Crew list:** Eleven names are unticked, each with a choice of accidents. Under them is a description of the party.", "**Escape capsule:** Four screws hold its inspection panel. Behind that there is no engine, only sandbags."]
      props: {container: the capsule, surface: the bed}
      marks: [bed, desk]
works:
  - {from: Cold store, to: Owner's suite, cause: "**Order tube:** It puffs a sandwich, or anything as small, to <there>. The Adjuster believes that it is automatic, and reads whatever comes.", effect: "**Order tube:** His sandwiches arrive by it, from <there>. It has no sticker, so he trusts what it brings."}
lock:
  door: walnut door
  key: Steward's pass key
  text: "For bringing the owner's breakfast. The Adjuster believes that he has the only one."
  force: "Picking it needs <check tinker>. The handle has a green sticker, and deals <harm serious> to a bare hand."
  to: [lair]
  at: [cook]
  found: in <cook>'s apron
traps:
  - name: Inspected step
    at: [Workshop, Chart room]
    tell: "A **deck plate** has a green sticker on it, and no screws."
    trigger: "Stepping on it."
    effect: "It tips, and the walker makes <save dodge> or drops among hot pipes, for <harm serious>."
    bypass: "Step round it."
  - name: Inspected extinguisher
    at: [Scene of the accident, Medbay]
    tell: "A waste bin smoulders under a **fire extinguisher** with a green sticker."
    trigger: "Using it. It is full of fuel."
    effect: "All here make <save dodge>, or take <harm serious>."
    bypass: "Put a lid on the bin."
scenes:
  - at: [Decontamination]
    glance: "A spare **spacesuit liner** of the Adjuster's is drip-drying here."
    details: ["**Spacesuit liner:** Its label says PROPERTY OF THE COMPANY, WRITE OFF WITH WEARER. He has never read it."]
  - at: [Life support]
    glance: "The salvagers have sprayed a **lot number** here, and crossed it out, and sprayed it again."
    details: ["**Lot number:** They know that people are breathing this. Asked to their faces, they will put off cutting it out."]
  - at: [Washroom]
    glance: "The crew fetch their water here, from a **drip** caught in a boot."
    details: ["**Drip:** They dare not touch the tap. Someone comes for the boot every hour, and can be followed to <gravel>."]
  - at: [Medbay]
    glance: "A **typewriter** stands here, with a stack of labels."
    details: ["**Typewriter:** The Adjuster types each cause of death the night before. The one in it says DECOMPRESSION, with four carbons."]
  - at: [Chart room]
    glance: "The **course** is pinned up, ruled in advance on Company paper."
    details: ["**Course:** It ends inside the gas giant. No ship is shown waiting to pick up a capsule."]
people:
  - {id: clerk, role: the insurers' clerk, where: elsewhere}
  - {id: bosun, role: "the bosun, who leads the Late Crew", where: gravel, seen: "**<bosun>**, the bosun, is calling a roll of eleven in a whisper.", text: "Has touched no switch, rung or tap for two weeks. Wants the Adjuster dead, and will not share a boat with him."}
  - {id: buyer, role: "the tug's skipper, who leads the Early Bidders", where: lot, seen: "**<buyer>** is weighing copper, and trying not to hear the knocking in the pipes.", text: "Mortgaged the family tug for this wreck. Has been leaving out food. Would take off the crew for <price 500>, or a promise not to be named."}
  - {id: cook, role: "the cook, officially dead", where: cold, seen: "**<cook>**, the cook, lies very still under a label that says SLIPPED.", text: "Was ticked off on the fourth day. Lives in the warm behind the compressor, and lies down on hearing boots. Knows that the Adjuster naps for an hour after lunch, which is three hours off."}
factions:
  - name: The Late Crew
    creature:
      name: Late crewman
      plural: Late crewmen
      number: 1d4+1
      level: 1
      attack: length of pipe
      look: Unwashed, underfed, and officially dead.
      special: They touch nothing without poking it first, and can spot a green sticker across a room.
      doing:
        - <count> **late crewmen** are dividing one biscuit with a ruler.
        - <count> **late crewmen** are rehearsing their evidence.
      wandering: 1d4+1 **late crewmen**, roped together, in their socks.
    leader: bosun
    wants: to reach a courtroom
    offers: a guide who knows every sticker
    next_move: They try to take the tug from <lot>, by force if they must.
    views: {The Early Bidders: They are measuring our bunks.}
    signs: ["NOT DEAD is painted here, with a date that keeps being changed.", A valve has been tied in the safe position., A row of mugs has some turned down.]
  - name: The Early Bidders
    creature: Salvager
    leader: buyer
    wants: the wreck that they paid for in advance
    offers: a tow, if it costs nothing
    next_move: They start cutting out the air ducts, which are the best lot.
    views: {The Late Crew: We were told that there would be nobody. It is very awkward.}
    signs: [A lot number is sprayed on <cover>., The light fittings have been taken., "A food parcel has been left, with no name."]
rule:
  text: Whatever <villain> has rigged bears a green sticker that says INSPECTED, so that he will know it himself. He trusts anything without one.
  taught:
    at: [dock]
    glance: A **stool** with a green INSPECTED sticker stands beside two without.
    details: ["**Stool:** It folds up under any weight. The other two are sound. The sticker peels off, and is still sticky."]
  tested:
    at: [Officers' lobby, mess]
    glance: A **hanging cable** spits sparks. The insulated **gloves** beside it have a green sticker.
    details: ["**Hanging cable:** It is honestly broken, and he has left it as bait. Ducking past needs <save dodge>, or it deals <harm slight>.", "**Gloves:** Lined with wire. Handling the cable in them deals <harm serious>; a dry sleeve is safe."]
  usable: "**Stickers:** There are three here, on a rug, a lamp and an air hose, each good for <harm serious>. In a fight he backs away from anything that has one, and on to anything that has lost it."
signs:
  faint: [The deck shivers as the ship brushes the top of the clouds., A sawn-through safety rail has been thrown down here. It has a green sticker., Someone has dusted <surface> for no reason but habit.]
  plain: [A tidy pile of sawn-off bolt heads lies by <post>., A chalk outline has been drawn in advance., The backing of a sticker lies curled on the deck.]
  strong: [Four crusts lie in a folded napkin., Prints from very good boots cross the deck., A very neat hand has brought the cleaning rota up to date.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **condolence letter** sticks out of the bag for the post.
    text: "**Condolence letter:** Printed before the voyage. The Adjuster signs one in <lair> for each tick."
    handout: Dear family of NAME. It is with sorrow that we tell you of next month's tragic accident. NAME did not suffer and was partly to blame.
  - tells: where
    at: [bridge]
    glance: An **empty bracket** is painted recorder orange.
    text: "**Empty bracket:** A locator beside it shows that <goal> is in <lair>. The one in <scene> has the wrong serial number."
  - tells: weakness
    at: [lot]
    glance: A **yard invoice** is stapled to a packing case among the scrap.
    text: "**Yard invoice:** The Company's copy, which came aboard with the capsule by mistake. The salvagers have not read it."
    handout: To supplying one escape capsule, display model, no motor. Customer confirms that the user will not be in a position to complain. Thirty-one letters of condolence, not thirty.
  - tells: person
    at: [mess]
    glance: A **menu** has been chalked up, with today's date.
    text: "**Menu:** It says COLD CUTS, ASK FOR CHEF, in the hand of a cook who died two weeks ago. It means <cold>. The Adjuster never eats here."
rumours:
  - {text: The cargo is gravel., truth: true}
  - {text: "A passenger joined at the last port, with no luggage but tools.", truth: true}
  - {text: Some of the crew are alive., truth: true}
  - {text: "The Company never leaves a loose end, even its own.", truth: true}
  - {text: The engineer got drunk and did it., truth: false}
  - {text: "The passenger is a rescue officer, and should be told where people are hiding.", truth: false}
countdown:
  - {when: After one hour, text: "A green sticker appears on the party's boat, at <entrance>. The fault takes <check tinker> to find."}
  - {when: After two hours, text: "<villain> gets the outer doors of <gravel> to work at last, and opens them for a minute. Four more names are ticked, unless the crew have moved."}
  - {when: After five hours, text: "The salvagers cast off from <lot>, with whoever has paid."}
  - {when: After six hours, text: "In <lair>, <villain> straps into the capsule, and presses the button several times."}
endings:
  - "**Bring out the recorder.** The claim is refused, and a director retires. Without living witnesses, nobody goes to prison."
  - "**Turn the Adjuster.** His evidence would break the Company, for this is his ninth ship. His price is immunity, and the crew must sit beside him all the way home."
  - "**Sell it back.** The Company pays <worth 3000> for the recorder, and gives the survivors new names. It sends somebody to inspect the party's boat."
