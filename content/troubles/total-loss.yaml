name: Total loss
about: A freighter's owners have claimed the insurance, and sent a man to make it true.
themes: [starship]
site: starship

creatures:
  - name: Inspected drone
    plural: Inspected drones
    at: [Chart room]
    number: 1d3+1
    level: 1
    being: construct
    attack: sealant gun
    look: "Six-legged toolboxes, each with a green sticker."
    wants: [to mend something]
    special: "The Adjuster has told them that mouths are leaks. They spare anyone whose face is covered, and cannot cross gravel."
    doing:
      - "<count> **inspected drones** are patching an empty boot."
    wandering: "1d3+1 **inspected drones**, waxing the deck to a lethal shine."
  - name: Galley cat
    at: [Washroom]
    level: 0
    role: bystander
    size: tiny
    attack: claws
    look: "Singed, and short of some tail."
    wants: [the cook]
    special: "It has come through eight accidents, and hisses at anything rigged, sticker or no. Fed, it leads the way to <cold>."
    doing:
      - "A **galley cat** is testing the deck with one paw."
    wandering: "A **galley cat**, going a long way round something."
titles: [Total Loss, The Policy, Lost with All Hands]
tags: [cargo, command]
was: This was an old freighter, worth less than its insurance, with a crew of twenty. The insurers pay on sight of a recorder, and of bodies that have died by accident.
wrong: The Company sent a man to arrange that, reported the loss on the agreed day, and hired salvagers to find the evidence. He is behind with the work. The crew have been inconvenient for six days, and this morning the salvagers came.
now: <villain> wants the last witnesses dead, without a hole in them. The real recorder cannot be broken, and would call for help if thrown out, so he is keeping it to go down with the ship.
hook: A ship was reported lost with all hands two days before its distress call. <clerk>, a clerk at the insurers, offers <worth 1500> for <goal>. No other help can come in time.
failure: In six hours the ship falls into a gas giant. The claim is paid, and the families are billed for the uniforms.
villain:
  name: The Adjuster
  unique: true
  look: A mild man in an armoured spacesuit, with a list.
  wants: [every name ticked off]
  doing: ["**The Adjuster** is typing a label.", "**The Adjuster** is eating a sandwich with the crusts cut off."]
  special: The party are not insured, so he may shoot them. He must not be found on the tug, so expects to leave by capsule and be picked up. Given two reasons to doubt it, he breaks the seal on its panel, and changes sides.
  level: 6
  role: sniper
  armour: heavy
  attack: needle pistol
goal:
  name: The true recorder
  value: <worth 1500>
  text: The ship's real black box, which heard everything, a director's orders included. It is scarred all over by drills, and takes two to carry.
throughout: "Shabby, half lit, and shuddering as the gas giant pulls. Green stickers turn up on switches, rungs and handles, and most mean <harm slight> to whoever uses the thing."
way_in: "The ship lies against a wall of brown cloud, with a tug clamped to its side. The party's boat has room for two more."
zones:
  Locks and holds: "Where the crew are hiding and the salvagers are working, each pretending not to hear the other."
  Crew country: "Thick with accidents. The crew cross it on tiptoe."
  Command and drive: "The two ends of the ship, which the Adjuster keeps tidy."
routine:
  - "<villain> locks himself in <lair>. He comes out to rig things, to count the bodies in <cold>, and to make a sandwich in <mess>. The crew rushed him once, and bent a crowbar on his suit."
  - "Eight of them live in <gravel>, behind a door that they have covered with stickers from a stolen roll. They creep out by way of <bunks> to <boats>, for rations."
  - "The salvagers in <lot> were told that all were dead, and now know better. Their tug would hold everyone. But the Adjuster has rigged its clamp, and will make it safe only when it is loaded with twenty bodies and the false recorder."
without: [Patch gun, Real coffee, Magnetic boots, Cable louse, Hydroponics, Cleaning robot, Company watch, Escape pods, Cryo bay, Laboratory, Brig, Captain's cabin, Heavy plate, Steam leak, Live deck, Weak patch, Sealant mass, Flight recorder, Seed case, Drive crystal, Gym, Computer core, Ship's cat, Motion tracker]
layout:
  rooms:
    bridge: [47, 19, 6, 4]
    lobby: [48, 23, 4, 4]
    comms: [43, 23, 5, 3]
    Owner's suite: [52, 23, 5, 5]
    mess: [48, 27, 4, 7]
    cold: [43, 26, 5, 4]
    bunks: [43, 30, 5, 4]
    boats: [52, 28, 5, 6]
    lot: [50, 34, 7, 9]
    gravel: [43, 34, 7, 6]
    dock: [45, 40, 5, 3]
    scene: [47, 43, 6, 4]
  tanks: [[44, 43, 12, 4]]
  doors: {Owner's suite: [52, 24]}
  captions:
    - {text: fuel, at: [45, 45]}
    - {text: air plant, at: [54, 45]}
    - {text: the tug, at: [59, 38]}
bounds: "The tug is clamped to the outer doors of <lot>, and the salvagers sleep in it. The doors for the lifeboats and the capsule open only from within. Cutting through a bulkhead takes half an hour, and the Adjuster hears."
rooms:
  - id: dock
    name: Crew lock
    size: [small]
    aka: [Airlock]
    entrance: true
    purpose: hub
    drawn:
      - {name: board, outline: panel, at: right}
      - {name: stool, mark: chairs, count: 1, at: left}
    looks:
      - glance: "A **signing-in board** hangs inside the airlock, with twenty names and one visitor."
        details:
          - "**Signing-in board:** The visitor gave his business as \"inspection\", and his berth as <lair>."
        marks: [lockers]
  - id: lot
    name: Salvage camp
    zone: Locks and holds
    size: [large]
    adjoins: [Crew lock]
    aka: [Shuttle bay]
    door: {kind: double-door, text: striped pressure doors}
    purpose: hub
    tags: [outer-doors]
    entrance: false
    depth: near
    drawn:
      - {name: clamp, mark: machinery, at: far, trap: true}
      - {name: air valve, outline: round, size: 0.5, at: near-left}
      - {name: copper, mark: heap, size: 1.5, at: middle}
      - {mark: winch, beside: copper}
      - {name: body bags, mark: sacks, at: far-right}
      - {mark: crates, at: far-left}
    looks:
      - glance: "In the loading bay, stripped **copper** is piled by a winch and some crates. The **clamp** that holds the tug has a green sticker."
        details:
          - "**Copper:** The salvagers' pay (<worth rich>). They would give it all to whoever frees the tug."
          - "**Clamp:** Released, it would burst the tug. Making it safe takes the Adjuster ten minutes, and anyone else an hour and <check tinker hard>, which the salvagers dare not risk."
        marks: [winch, crates]
  - id: scene
    name: Scene of the accident
    zone: Command and drive
    size: [large]
    adjoins: [Salvage camp]
    aka: [Engine room]
    tags: [engine, aft]
    dead_end: true
    depth: middle
    drawn:
      - {mark: reactor, at: middle}
      - {name: engineer, beside: reactor, at: left}
      - {name: false recorder, outline: small, size: 0.5, at: far-right}
    looks:
      - glance: "A dead **engineer** has been posed at the cold drive, with a bottle, for the salvagers to photograph. A **recorder** is bolted up in plain view."
        details:
          - "**Engineer:** The bottle is sealed, and there is a needle hole behind the ear: the Adjuster's one lapse, and enough to void the claim."
          - "**Recorder:** A fake, on which an actor slurs and laughs."
        marks: [reactor, tanks]
  - id: gravel
    name: Main hold
    zone: Locks and holds
    size: [vast]
    adjoins: [Salvage camp]
    aka: [Cargo hold]
    tags: []
    depth: middle
    door: {text: freight door covered in stickers}
    ways:
      - {to: bunks, kind: crawl, text: inspection hatch, note: "It is covered in stickers, and too tight for a spacesuit."}
    drawn:
      - {name: gravel, mark: heap, size: 3.5, at: middle}
      - {name: grille, outline: small, size: 0.5, at: right}
      - {mark: crates, count: 10, at: walls}
    looks:
      - glance: "Crates marked MEDICAL INSTRUMENTS have burst, and spilled a hill of **gravel**. Blankets are laid in hollows."
        details:
          - "**Gravel:** The whole insured cargo, and the one thing aboard that cannot be made to go wrong. One crate, label and all, is worth <worth modest> to the insurers."
          - "**Door:** The Adjuster cannot be sure that none of its sixty stickers is his. Whenever he has checked a few, the crew add more."
        marks: [rubble, crates]
  - id: mess
    name: Mess hall
    zone: Crew country
    size: [large]
    adjoins: [Salvage camp]
    aka: [Crew passage, Corridor]
    purpose: hub
    drawn:
      - {mark: table, count: 3, at: along}
      - {outline: counter, name: toaster, at: far-right, size: 1.2}
      - {mark: stove, at: right}
      - {name: saucer, toward: cold}
    looks:
      - glance: "Bolted tables are laid for nobody. There are crusts on the galley counter, and a scorched **toaster**."
        details:
          - "**Toaster:** The crew peeled off its sticker, to catch the Adjuster. It caught the mate."
        marks: [long-table, counter]
  - id: cold
    name: Cold store
    zone: Crew country
    size: [small, medium]
    adjoins: [Mess hall]
    aka: [Ration store]
    depth: deep
    ways:
      - {to: comms, kind: crawl, secret: true, text: cable duct, note: "The cook's hiding place, warmed by the compressor."}
    drawn:
      - {name: compressor, mark: machinery, toward: comms}
      - {name: bodies, outline: long, count: 2, at: left}
    looks:
      - glance: "**Bodies** lie along the shelves, each with a typed cause of death."
        details:
          - "**Bodies:** Falls, burns and one choking. All are frozen but one, which has a hot-water bottle."
        marks: [shelves]
  - id: bunks
    name: Bunkroom
    zone: Crew country
    size: [medium]
    adjoins: [Mess hall]
    aka: [Crew cabin]
    drawn:
      - {mark: bunks, count: 10, at: walls}
    looks:
      - glance: "Ten double bunks have stickers on their ladders. Each has a **carton** for its owner's belongings."
        details:
          - "**Cartons:** The Company sent them ready addressed, and the Adjuster has set out twenty. One more, still in the wrapper, is for a Mrs Pym."
        marks: [bunks]
  - id: boats
    name: Boat station
    zone: Crew country
    size: [medium]
    adjoins: [Mess hall]
    tags: [outer-doors]
    door: {text: yellow emergency hatch}
    dead_end: true
    drawn:
      - {name: lifeboats, mark: pods, count: 2, size: 2.8, at: far}
    looks:
      - glance: "Both **lifeboats** have green stickers. One has frost on the inside of its porthole."
        details:
          - "**Lifeboats:** Their doors close, and then the air goes out. Three of the crew died so. The rest fish out the rations with a boathook."
        marks: [pods]
  - id: lobby
    name: Officers' lobby
    zone: Command and drive
    size: [small]
    adjoins: [Mess hall]
    aka: [Command passage]
    purpose: passage
    drawn:
      - {mark: workbench, size: 1.1, at: far-right}
      - {name: cable, outline: line, at: across, trap: true}
    looks:
      - glance: "The Adjuster has set up his workbench here. His **tool roll** is laid out in order of size."
        details:
          - "**Tool roll:** Embroidered TO NORMAN PYM, FROM MOTHER. It holds twelve spare stickers, and tools (<worth modest>) that give <edge> to undoing his work."
        marks: [workbench]
  - id: bridge
    name: Bridge
    zone: Command and drive
    size: [medium]
    adjoins: [Officers' lobby]
    dead_end: true
    drawn:
      - {mark: seats, name: helm, at: far}
      - {name: bracket, outline: small, at: near-left}
    looks:
      - glance: "The works of the **helm** have been taken out, neatly. The window is full of cloud."
        details:
          - "**Helm:** Rigging another takes half an hour and <check tinker hard>, and gains two hours."
        marks: [console, seats]
  - id: comms
    name: Comms room
    zone: Command and drive
    size: [small]
    adjoins: [Officers' lobby]
    drawn:
      - {mark: console, at: far}
      - {name: toy radio, outline: panel, at: right}
    looks:
      - glance: "The transmitter is smashed. A **toy radio** has been wired to the aerial lead, behind a panel."
        details:
          - "**Toy radio:** Meant for a niece. With it the cook sent the distress call, and it has power for one more minute. The clerk is listening, and can confirm that no ship is coming for a capsule."
        marks: [console]
lair:
  name: Owner's suite
  size: [medium]
  adjoins: [Officers' lobby]
  dead_end: true
  tags: [luxury, outer-doors]
  drawn:
    - {name: capsule, mark: pods, count: 1, size: 1.8, at: far}
    - {mark: rug, size: [1.2, 0.9], toward: lobby}
    - {mark: desk, name: lamp, at: left}
    - {name: air hose, beside: capsule, at: right}
    - {mark: bed, at: right}
    - {name: recorder, outline: small, at: near-right}
  looks:
    - glance: "A **crew list** is pinned over the desk. The bed is neatly made. A private **escape capsule** gleams in its cradle."
      details:
        - "**Crew list:** Eight names are unticked, each with a choice of accidents."
        - "**Escape capsule:** Its engine panel has a Company seal, which it is a sacking matter to break. Behind it there are only sandbags."
      marks: [bed, desk, pods]
works:
  - {from: Cold store, to: Officers' lobby, by: "", cause: "**Door alarm:** If the door is left open, it buzzes in <there>.", effect: "**Buzzer:** It sounds if the door of <there> is left open. The Adjuster comes out at once to see to his bodies, and is gone ten minutes."}
  - {from: Salvage camp, to: Main hold, by: air main, joins: [air valve, grille], cause: "**Air valve:** It lets the air out of <there>, but is rusted solid. The salvagers have brought a wrench that would turn it, and keep mislaying that.", effect: "**Air grille:** The valve in <there> would empty the hold through it. Somebody always listens at it."}
lock:
  door: walnut door
  key: Steward's pass key
  text: "For bringing the owner's breakfast. The Adjuster does not search people whom he has ticked."
  force: "Picking it needs <check tinker>. On a failure he hears, and is waiting with the pistol."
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
    at: [Medbay]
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
  - {id: bosun, role: "the bosun, who leads the Late Crew", where: gravel, seen: "**<bosun>**, the bosun, is calling the roll in a whisper.", text: "Will not draw lots for the two seats in the party's boat. Wants the Adjuster dead, and will not share a tug with him. Believes that the cook is dead, and misses the soup."}
  - {id: buyer, role: "the tug's skipper, who leads the Early Bidders", where: lot, seen: "**<buyer>** is weighing copper, and not looking towards the hold.", text: "Mortgaged the family tug for this job, and signed for the wreck a month before it was one. Would take the crew, given a safe clamp and a promise not to be named."}
  - {id: cook, role: "the cook, officially dead", where: cold, seen: "**<cook>**, the cook, lies very still under a label that says SLIPPED.", text: "Was only stunned. Lives in the cable duct, and lies down to be counted. Keeps away from the crew, who would cheer. Once tried to steal the capsule, and found that it would not start."}
factions:
  - name: The Late Crew
    creature:
      name: Late crewman
      plural: Late crewmen
      number: 1d3+1
      level: 1
      attack: length of pipe
      look: Unwashed, underfed, and officially dead.
      special: They touch nothing without poking it first, and can spot a green sticker across a room.
      doing:
        - <count> **late crewmen** are dividing one biscuit with a ruler.
      wandering: 1d2+1 **late crewmen**, roped together, with a boathook and a bucket.
    leader: bosun
    wants: to reach a courtroom
    offers: a guide who knows every sticker
    next_move: They try to get the wrench from <lot>, by force if they must.
    views: {The Early Bidders: They have brought twenty bags.}
    signs: ["NOT DEAD is painted here, with a date that keeps being changed.", A valve has been tied in the safe position., A row of mugs has some turned down.]
  - name: The Early Bidders
    creature:
      name: Salvager
      plural: Salvagers
      number: 1d2+1
      level: 2
      armour: light
      attack: cutting torch
      look: One family, in one pattern of overalls.
      special: They will not kill anybody, and are trying hard not to meet anybody either.
      doing: [<count> **salvagers** are talking loudly about the weather.]
      wandering: 1d2+1 **salvagers**, leaving a food parcel where it might be found.
    leader: buyer
    wants: to go home, and not to prison
    offers: a lift, if it is safe
    next_move: They beg the party to try the clamp in <lot>, and stand well back.
    views: {The Late Crew: We were told that there would be nobody. It is very awkward.}
    signs: [A lot number is sprayed on <cover>., The light fittings have been taken., "A food parcel has been left, with no name."]
rule:
  text: <villain> puts a green INSPECTED sticker on whatever he rigs, having rigged too much to remember. He will not touch anything that has one, except with his tools and ten minutes to spare, and trusts anything without.
  taught:
    at: [dock]
    glance: A **stool** has a green INSPECTED sticker.
    details: ["**Stool:** It folds up under any weight. The sticker peels off, and is still sticky."]
  tested:
    at: [lobby]
    glance: A **hanging cable** spits sparks, right across the way. The insulated **gloves** beside it have a green sticker.
    details: ["**Hanging cable:** It is honestly broken, and cannot hurt him in his suit. Others duck past with <save dodge>, or take <harm slight>.", "**Gloves:** Lined with wire. Handling the cable in them deals <harm serious>; a dry sleeve is safe."]
  usable: "**Stickers:** He has rigged a rug, a lamp and an air hose against callers, each good for <harm serious> through any armour. In a fight he backs away from anything with a sticker, and on to anything that has lost one."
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
    glance: An orange **bracket** is empty.
    text: "**Bracket:** Orange scrapes lead from it to <lair>."
  - tells: weakness
    at: [lot]
    glance: The salvagers have brought a stack of **body bags**.
    text: "**Body bags:** The Company ordered twenty. It also told the skipper to ignore any call from a capsule."
  - tells: person
    at: [mess]
    glance: The cat's **saucer** is full.
    text: "**Saucer:** Boned fish, with parsley, from <cold>. The Adjuster supposes that the crew do it, and they that he does."
rumours:
  - {text: The cargo is gravel., truth: true}
  - {text: "A passenger joined at the last port, with no luggage but tools.", truth: true}
  - {text: Some of the crew are alive., truth: true}
  - {text: "The Company never leaves a loose end, even its own.", truth: true}
  - {text: The engineer got drunk and did it., truth: false}
  - {text: "The passenger is a rescue officer, and should be told where people are hiding.", truth: false}
countdown:
  - {when: After one hour, text: "A green sticker appears on the party's boat, at <entrance>. The fault takes <check tinker> to find."}
  - {when: After three hours, text: "<villain> finds the wrench, and lets the air out of <gravel>. Eight names are ticked, unless the crew have moved."}
  - {when: After five hours, text: "If he has his bodies, he frees the tug from <lot>. If not, the salvagers try the clamp themselves."}
  - {when: After six hours, text: "In <lair>, <villain> straps into the capsule, and presses the button several times."}
endings:
  - "**Bring out the recorder.** The claim is refused, and a director retires. Without living witnesses, nobody goes to prison."
  - "**Turn the Adjuster.** His evidence would break the Company, for this is his ninth ship. His price is immunity, and the crew must sit beside him all the way home."
  - "**Sell it back.** The Company pays <worth 3000> for the recorder, and gives the survivors new names. It sends somebody to inspect the party's boat."
