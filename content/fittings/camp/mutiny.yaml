occupants: [soldiers, bandits, orcs]
was: <site-name> is an old army's palisade, half a day from <town>. <band> are wintering in a few of its tents, and raid from it. It has one spring and one gate.
way_in: Two recruiters meet the party on the road, walk in on either side, and part at the gate without a word.
throughout: Mud, smoke and wet canvas. Everything but the stores has been cut in half. Off the paths it is all guy ropes, slow to cross and noisy, and a tent stops no sound.
zones:
  The pickets: The mutineers' end. They have the horses, and little food.
  The lines: The loyal half's. They have the food, and nothing to pull it.
  The top of the camp: Where <villain> sits, and sleeps less each night.
routine:
  - The mutineers, called the Torn, are exactly as many as the loyal, and hold <camp>. They will not leave without their share of <wagons>. The key is kept at <eat>, where the loyal sit over it in turns.
  - Each morning both sides meet at <lots> and call a count, and each morning it is a tie. That is why both want strangers, and why sentries would sooner recruit than kill.
without: [Sutler's wagon, Armoury, Pay wagon, Council fire, Lookout, Gleaner, Kite, Stake pit, Sapling snare, Captured colours, Travelling silver, Officer's spyglass, Sack of candlesticks, Ransom bond, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Buried embers, Baggage mule]
rooms:
  - name: Gate
    suits: []
    looks:
      - glance: Each leaf of the gate has its own **password** chalked on the back.
        details: ["**Password:** Loyalty on one, and Liberty on the other. The leaf that the party come in by is noticed."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - name: Watering place
    entrance: false
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A white **rag** on a stick marks the spring, where both sides wash.
        details: ["**Rag:** Whoever washes here unarmed is safe, and hears that the chief's attendants have stopped eating."]
        props: {water: the spring, cover: the washing}
        marks: [pool]
  - id: camp
    name: Horse lines
    adjoins: [Gate]
    purpose: everyday
    looks:
      - glance: Bedding is crammed among the horses, behind a **barricade** of saddles. A torn flag hangs over it.
        details: ["**Barricade:** It would cost an attacker three rounds. A hole has been left at one end, through which friends on the other side pass in food, and notes."]
        props: {cover: the barricade, post: the horse rail}
        marks: [pen, barricade]
  - id: lots
    name: Gallows
    adjoins: [Gate]
    purpose: passage
    suits: []
    looks:
      - glance: The **gallows** has wreaths from both sides at its foot.
        details: ["**Gallows:** The loser of the lot died here. None of <band> will strike a blow in sight of it, and either leader will come to it for a parley, alone."]
        props: {post: the gallows, perch: the gallows}
        marks: [gallows]
  - id: fire
    name: Cookfire
    adjoins: [Gallows]
    suits: [eat]
    looks:
      - glance: "A few covered **bowls** are keeping warm behind the cauldron."
        details: ["**Bowls:** For old friends among the Torn. Whoever offers to smuggle them is trusted by both sides."]
        props: {container: the cauldron, hearth: the fire pit, surface: the logs}
        marks: [fire, tent]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: Half of the tents are empty. One **bedroll** has been left made, with boots beside it.
        details: ["**Bedroll:** The dead one's. In it is a half-written letter, to <rebel>, wondering why the favourites all look so calm."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: wagons
    name: Supply wagons
    adjoins: [Cookfire]
    dead_end: true
    suits: [store]
    looks:
      - glance: The wagons are loaded for the road. A **bale** has split on one tailboard.
        details: ["**Bale:** Armbands. Worn whole they mean loyal, and torn they mean mutineer. At a distance, people are judged by nothing else."]
        props: {container: the wagons, cover: the wagons, shelving: the wagon beds}
        marks: [wagon, crates]
  - name: Forge
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: Six clay **fire pots** have been hidden under the anvil, badly.
        details: ["**Fire pots:** The smith is loyal, but likes to be ready. Each is labelled with a street of <town>. Thrown, one deals <harm serious>."]
        props: {hearth: the forge, surface: the anvil}
        marks: [smithy]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: Half a banner hangs over the muster drum. An old **goat** is tethered to the pole, very fat.
        details: ["**Goat:** The mascot. By custom it may be counted, and sides with whoever feeds it best. So far it has abstained."]
        props: {post: the pole, surface: the drum, cover: the drum, perch: the turf altar}
        marks: [banner]
  - id: cage
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: "A cage of green poles, pegged shut from outside, holds a stool and a **writing case**."
        details: ["**Writing case:** The town's seal is in it. Drawing the peg takes a moment, in full view of <standard>."]
        props: {container: the cage, post: the stake}
        marks: [cage]
  - name: Surgeon's tent
    adjoins: [Tent lines]
    suits: []
    looks:
      - glance: "The cots are empty, for nobody has yet been hurt. The **sick list** hangs here, with each one's mark beside the name."
        details: ["**Sick list:** Ten minutes with this and the round robin would name every signer. <villain> has not thought of it yet."]
        props: {surface: the cots}
        marks: [tent]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: Three **attendants** stand stiffly round the map table, not looking at each other. A **bag of lots** hangs on the tent pole.
      details: ["**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them.", "**Bag of lots:** Kept for next time. The one black pebble is notched, and <villain>'s favourites were told. It is the proof that <rebel> needs."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion, banner]
works:
  - from: Standard
    to: Gallows
    cause: "**Muster drum:** Beaten, it brings everyone in camp to <there> for a count. <villain> comes with the attendants, and leaves the bag of lots unwatched."
    effect: "**Trodden ground:** Both sides fall in here at the drum of <there>, whoever beats it."
  - from: Horse lines
    to: Tent lines
    cause: "**Picket rope:** Cut, it sends the horses through <there>. Both sides turn out to catch them, together, for half an hour."
    effect: "**Bed straw:** Horses loosed from <there> would make for it, and bring down the tents."
band:
  seen: "**<villain>** is turning a sheet of paper round and round, and glancing up at each sound."
  next_move: "They halve the rations, and search the bowls."
  talk: "Receives any stranger who might be counted, and asks first what <rebel> offered."
  alarm: "The loyal come from <tents> in two minutes, and the Torn in three, to see that it is fair."
lock: {door: chained gate in a ring of carts, to: [wagons], at: [fire], found: on the handle of the cook's ladle}
traps: []
people:
  - {id: envoy, where: cage}
clues:
  - {tells: weakness, glance: "A **note** is wired inside one wreath, out of sight."}
  - {tells: danger, at: [fire]}
  - {tells: truth, at: [tents]}
countdown:
  - {when: After two hours, text: "The Torn rush the chain on <wagons>, and lose the count by one goat, which has made up its mind."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant dies in <lair>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is put to death in <cage>, as a spy."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
rule:
  tested: {at: [lots]}
scenes:
  - at: [Latrines]
    glance: Both sides have posted **offers** to strangers here, one over the other.
    details: ["**Offers:** <villain> bids <worth modest> a head, and <rebel> a share of something unnamed. Either paper passes its bearer through that side, once."]
  - at: [Practice ground]
    glance: Spent **missiles** litter the ground, after yesterday's skirmish.
    details: ["**Missiles:** All went high. Whoever first draws blood will have both sides against them."]
  - at: [Gaming tent]
    glance: Friends from the two sides meet here by night, and have left a **score sheet**.
    details: ["**Score sheet:** It names two loyal sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [Gaming tent]
    glance: A costly **wreath** has been hidden here, by somebody who dared not lay it.
    details: ["**Wreath:** Its label says, I was told what to feel for."]
  - at: [Latrines]
    glance: "Two **keys** have been filed here from spoons, and thrown away."
    details: ["**Keys:** The Torn were guessing. With a look at the real one, and <check tinker>, either would open <wagons>."]
brings_band: true
