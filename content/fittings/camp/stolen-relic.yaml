occupants: [bandits, goblins, orcs, cultists]
was: <site-name> is an old army's palisade, five miles from <town>, where the hill track meets the high road. Stolen goods have always changed hands here, and buyers know the way. <band> hold it, and need money more than miracles.
way_in: A hymn starts up ahead, very loud, and stops. Somebody is shouted at.
throughout: Mud, smoke and wet canvas. Planks have been laid over the worst ruts, for the buyer's wheels. Off the paths, wheels stick and feet find guy ropes. A tent stops no sound.
zones:
  The pickets: Open to customers, and to beggars.
  The lines: Where <band> try to sleep.
  The top of the camp: Where the Jaw is kept, and nobody can sleep.
routine:
  - <band> carried the Jaw home singing, before they learned better, and somebody is always picking it up to see if it still does. Since a burglar was caught, <villain> has fenced off <lair>, and stays there with it. The rest take turns at <eat>.
  - The Hill People are let stay at <horses>, because they pretend to be saving up for a dose of the water. They will get one chance, and are waiting for a diversion.
without: [Armoury, Council fire, Pay wagon, Gallows, Surgeon's tent, Gleaner, Buried embers, Ransom bond, Sack of candlesticks, Stake pit, Captured colours, Travelling silver, Officer's spyglass, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Sapling snare, Kite, Baggage mule]
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: A **price list** is nailed to the gate.
        details: ["**Price list:** Holy water, <price 100> a dose. Bring the patient."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: horses
    name: Horse lines
    adjoins: [Gate]
    purpose: everyday
    looks:
      - glance: A **goat** in a little pack saddle is tied among the horses, by a shelter of hay.
        details: ["**Goat:** The Hill People's. It can carry the Jaw in silence, and follows anyone with salt. It stops to eat everything else."]
        props: {post: the horse rail, cover: the hay}
        marks: [pen, bedding]
  - id: pool
    name: Watering place
    entrance: false
    adjoins: [Gate]
    suits: []
    looks:
      - glance: "A wooden **bowl** floats in the spring, tied to a peg."
        details: ["**Bowl:** The Jaw is floated in it for dippings, in silence. For a paying patient, <villain> wheels it here with only two guards."]
        props: {water: the spring, cover: the washing}
        marks: [pool]
  - id: fire
    name: Cookfire
    adjoins: [Gate]
    suits: [eat]
    looks:
      - glance: "A table is being got ready for tomorrow's **supper**, with five places."
        details: ["**Supper:** A card says, Do not stare, and do not ask names. The salt would lead a goat anywhere."]
        props: {container: the cauldron, hearth: the fire pit, surface: the logs}
        marks: [fire, tent]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: Every tent has **blankets** thrown over it, against the singing.
        details: ["**Blankets:** Those under them hear the Jaw and the alarm, and nothing less."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: packing
    name: Forge
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: A padded **case** on new wheels stands by the anvil, with a jaw-shaped hollow in it.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, while it stays on the planks. A small person would fit under the padding."]
        props: {container: the padded case, surface: the anvil}
        marks: [smithy, wagon]
  - id: wagons
    name: Supply wagons
    adjoins: [Cookfire]
    suits: [store]
    looks:
      - glance: The **trappings** of the relic's shrine have been dumped in one of the wagons.
        details: ["**Trappings:** Candlesticks (<worth modest>), a sack of pageant masks, and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {container: the wagons, cover: the wagons, shelving: the wagon beds}
        marks: [wagon, crates]
  - id: drill
    dead_end: true
    name: Practice ground
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: A straw **dummy** has a tin whistle in its mouth.
        details: ["**Dummy:** Every blow has landed from behind. <band> are drilled to club whatever sings, and not to look at the face."]
        props: {cover: the dummy, post: the dummy}
        marks: [green]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: The shrine's altar cloth flies from the pole. Knotted **cords** lie at its foot.
        details: ["**Cords:** The Hill People were let this far, once, to pray. Each knot is a death from fever. Asked about them, <pilgrim> will consider sharing the Jaw."]
        props: {post: the pole, surface: the drum, cover: the drum, perch: the turf altar}
        marks: [banner]
  - id: cage
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: A cage of green poles is shut with **rope**, since the prisoner picks locks.
        details: ["**Rope:** Wet, and knotted out of reach. Any blade does it in a round."]
        props: {container: the cage, post: the stake}
        marks: [cage]
  - name: Sutler's wagon
    adjoins: [Gate]
    suits: []
    looks:
      - glance: "The sutler has fled the noise, and left a wagon with a tray of **earplugs** under its counter."
        details: ["**Earplugs:** Wax, six pairs, and the last in camp. Any of <band> would leave a post for ten minutes to get one."]
        props: {container: the wagon, surface: the counter}
        marks: [wagon, barrels]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: A **stand** has been set up by the pole of a great tent, ringed by six loose teeth on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion, banner]
works:
  - from: Standard
    to: Command tent
    by: stay
    cause: "**Stay:** The flagstaff is braced by a line to the tent pole of <there>. A basket hauled along it would bring the Jaw over the fence, with nobody bearing the weight."
    effect: "**Stay:** It runs from the tent pole, out by the smoke hole, to <there>."
  - from: Horse lines
    to: Cookfire
    cause: "**The tune:** When asked, the Hill People sing it here. Whoever is at <there> comes at a run, and spends ten minutes searching the hay."
    effect: "**Clubs:** They are stacked ready. Singing from <there> would leave this place empty."
band:
  seen: "**<villain>** is counting the teeth again, red-eyed, with wool in both ears."
  talk: "Sees paying patients and the buyer's people, and asks everyone to speak up."
  alarm: "Those in <tents> come in three minutes, and club whoever is making the most noise."
lock: {door: gate in a new fence, to: [lair], at: [standard]}
people:
  - {id: porter, role: "one of <band>, who takes the money", where: gate, seen: "**<porter>** sits under it, with a cash box.", text: "Lets anyone who looks able to pay walk in as far as <fire>."}
  - {id: thief, where: cage}
  - {id: pilgrim, where: horses}
clues:
  - {tells: truth, glance: "A **rubbing** lies in the ditch outside, dropped by one of the Hill People."}
  - {tells: deadline, at: [tents], glance: "A **letter** on thick paper sticks out of a boot."}
  - {tells: person, at: [wagons]}
rule:
  taught: {glance: "A **chip of tooth** is kept on the lid, to impress customers."}
  tested: {at: [packing]}
scenes:
  - at: [Gaming tent]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Lookout]
    glance: A soot-blacked **basket** has been pushed out of sight.
    details: ["**Basket:** The Hill People's. It has two pulleys, and would run along any rope."]
  - at: [Latrines]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
  - at: [Lookout, Gaming tent]
    glance: A **curl** of gold, knocked off the Jaw's cage, has been hidden here.
    details: ["**Curl:** It lay against the bone, and has taken the print of the words TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
  - at: [Latrines]
    glance: "A **hymn sheet** has been put to use here."
    details: ["**Hymn sheet:** It has the tune. Anybody who learns it can be taken for the Jaw, in the dark."]
brings_band: true
wrong: Six days ago <band> stole the Midwife's Jaw from <town>. Each dipping of it makes one cup that cures fever, if drunk within the hour. It sings whenever it is carried.
factions:
  - name: The Hill People
    creature:
      doing:
        - <count> **hill pilgrims** are practising a tune, without sound.
        - <count> **hill pilgrims** are counting a very few coins, where they can be seen.
