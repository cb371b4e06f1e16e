occupants: [bandits, goblins, orcs]
was: <site-name> is a loop of river, closed by an old army's palisade. It is twelve miles from <town>, and too strong for it to storm. Stolen goods have always changed hands here, and buyers know the way. <band> hold it, and need money more than miracles.
wrong: A fortnight ago they stole the Midwife's Jaw from <town>. A cup of water in which it is dipped cures fever, if drunk at once. It sings whenever it is carried. They also took its plaster copy, and <villain> has been afraid of a swap ever since.
now: A buyer comes tomorrow. The Hill People have come already, to ask for it back, since <town> stole it from them eighty years ago. They were laughed at, and would have gone home, but one of their children has fallen sick.
hook: There are nine in the fever ward of <town>, too ill to move, and the relic that would cure them has been carried off to <place>. <sexton> offers <worth rich> for the Midwife's Jaw, and advises stealth, though it sings when carried.
way_in: A hymn starts up ahead, very loud, and stops. There is a general groan.
throughout: Smoke and wet canvas. Off the paths the mud is knee deep, and wading it is slow and noisy. Every hour, day and night, the Jaw sings one verse.
zones:
  The pickets: Open to customers, and to beggars.
  The lines: Where <band> try to sleep.
  The top of the camp: Where the Jaw is kept, behind a line of palings. No animal or wheel may come here before the sale.
routine:
  - Since a burglar was caught, <villain> has lived fenced into <lair>, and picks the Jaw up on the hour, to be sure that it is the real one. For that minute nobody heeds any singing. <band>, about twenty in all, have not had two hours' sleep together in a week.
  - They have pulled its loose teeth for alarms, and sell cures, at a price that two people have paid. Their food comes from <wagons>, and will just last until the sale.
  - The Hill People sleep in <horses>, and are working off the price of one cup by hauling wood and water as far as <fire>. It will take them six years. The child has about a day.
without: [Armoury, Council fire, Pay wagon, Gallows, Surgeon's tent, Sutler's wagon, Gleaner, Camp dog, Buried embers, Ransom bond, Sack of candlesticks, Stake pit, Captured colours, Travelling silver, Officer's spyglass, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Sapling snare, Kite, Baggage mule]
bounds: The river is in spate. Swimming or rowing it needs <check force hard>. Whoever fails is swept past the camp, and takes <harm serious>. The palisade and the inner fences need <check climb>, and a slip brings the sentries.
layout:
  across: 130
  rooms:
    gate: [48, 88]
    lookout: [15, 84]
    horses: [26, 73, 14, 10]
    pool: [88, 76]
    fire: [53, 60]
    tents: [66, 44, 17, 14]
    packing: [72, 65]
    wagons: [34, 59]
    drill: [22, 49]
    standard: [54, 37]
    cage: [27, 31]
    Command tent: [48, 15, 13, 10]
  ground:
    - {kind: built, over: [66, 44, 17, 14]}
  lines:
    - {kind: river, through: [[0, 97], [6, 84], [8, 56], [12, 28], [28, 9], [54, 4], [78, 11], [90, 34], [92, 62], [92, 84], [99, 97]], width: 5}
    - {kind: palisade, through: [[7, 88], [91, 88]]}
    - {kind: fence, through: [[12, 40], [89, 40]]}
    - {kind: fence, round: [Command tent]}
    - {kind: path, through: [gate, [58, 82], [76, 81], pool]}
    - {kind: road, through: [[47, 99], gate]}
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: A **price list** is nailed to the gate.
        details: ["**Price list:** Holy water, <price 100> a cup. Bring the patient."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: lookout
    name: Lookout
    common: false
    adjoins: [Horse lines]
    suits: []
    looks:
      - glance: The watch platform has been furnished with a **mattress**, which is snoring.
        details: ["**Mattress:** This is the quietest spot in camp, and turns here are bought and sold. Nobody would be seen climbing the palisade beside it."]
        props: {perch: the platform, post: the poles}
        marks: [lookout]
  - id: horses
    name: Horse lines
    dead_end: false
    adjoins: [Gate]
    purpose: everyday
    suits: []
    looks:
      - glance: A **goat** is tied among the horses. A flushed child lies in the goat cart, under a shelter of hay.
        details: ["**Goat:** They brought it to pull the Jaw home in silence. It follows anybody with salt, and stops to eat everything else."]
        props: {post: the horse rail, cover: the hay}
        marks: [pen, bedding]
  - id: pool
    name: Watering place
    entrance: false
    dead_end: false
    ways:
      - {to: packing, kind: path, text: bucket path}
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A pewter **cup** is kept on the landing, among the water buckets. A punt is tied up, until the river drops.
        details: ["**Cup:** Paying patients fill it here, and carry it up to <lair> for the dipping. Two friends may go too, to hold them up."]
        props: {water: the river, cover: the washing}
        marks: [jetty]
  - id: fire
    name: Cookfire
    adjoins: [Gate]
    suits: [eat]
    looks:
      - glance: A table is being got ready for the buyer's breakfast, with five places and a silver **salt cellar**.
        details: ["**Salt cellar:** From the shrine (<worth modest>). It holds all the salt in camp."]
        props: {container: the cauldron, hearth: the fire pit, surface: the logs}
        marks: [fire, trestle]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: Every tent has **blankets** thrown over it. A burst sack of wool lies in the mud.
        details: ["**Blankets:** They keep out every sound but the singing. Wool has been tried, both round the Jaw and in the ears."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: packing
    name: Forge
    dead_end: false
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: A padded **case** has been built here for the buyer.
        details: ["**Case:** It has wheels, to take the Jaw away in silence. A small person would fit under the padding, and be wheeled in for the sale."]
        props: {container: the padded case, surface: the anvil}
        marks: [smithy]
  - id: wagons
    name: Supply wagons
    adjoins: [Cookfire]
    dead_end: false
    suits: [store]
    looks:
      - glance: One wagon holds beans, and another the shrine's candlesticks, some pageant masks, and a **plaster Jaw**.
        details: ["**Plaster Jaw:** For wet processions. It is to be sold to a second buyer. It would fool <villain> until the next hour."]
        props: {container: the wagons, cover: the wagons, shelving: the wagon beds}
        marks: [wagon, crates]
  - id: drill
    name: Practice ground
    door: {kind: path, text: trampled path}
    dead_end: false
    ways:
      - {to: cage, kind: trail, secret: true, text: loose paling, note: "The burglar came this way, and will sell the secret. It is too narrow for a cart."}
    adjoins: [Supply wagons]
    suits: []
    looks:
      - glance: A straw **dummy** has a hymn book pinned to it, and has been beaten flat.
        details: ["**Dummy:** The burglar nearly got away in the dark, by saying \"It's me\". Now <band> are drilled to club whoever is singing, and not to look at the face."]
        props: {cover: the dummy, post: the dummy}
        marks: [post]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: The shrine's altar cloth trails from the pole. A **tooth** sits on a drum, like a bell on a counter.
        details: ["**Tooth:** The sentries' alarm. Knocked off with a pebble, it would take them three rounds to find."]
        props: {post: the pole, surface: the drum, cover: the drum, perch: the turf altar}
        marks: [banner]
  - id: cage
    name: Stockade
    dead_end: false
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: A cage of green poles is shut with **rope**, since the prisoner picks locks.
        details: ["**Rope:** Wet, and knotted out of reach. Any blade does it in a round."]
        props: {container: the cage, post: the stake}
        marks: [cage]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: A great tent holds a bed, a bucket and an hourglass. A **stand** is ringed by threads, hung with spoons.
      details: ["**Stand:** The Jaw rests here, with its spare teeth. Reaching it without a jingle needs <check sneak hard>."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion]
works:
  - from: Standard
    to: Command tent
    by: stay
    cause: "**Stay:** It runs from the flagstaff to the tent pole of <there>. The sentries haul meals along it in a basket, to save opening the gate."
    effect: "**Basket:** It goes along the stay to <there>, with the dirty plates. The stay takes the weight. Nobody likes washing up, so it hangs at the far end for an hour."
  - from: Horse lines
    to: Cookfire
    by: ""
    cause: "**The tune:** It is their lullaby. Sung here, it fetches everyone from <there>, for ten minutes. They tried it once, and were beaten."
    effect: "**Clubs:** Stacked ready. Singing from <there> would leave this place empty."
band:
  view: Beggars. They say that it is their granny.
  seen: "**<villain>** is watching the sand run, red-eyed."
  talk: Sees paying patients and the buyer's people. Dozes for the last ten minutes of each hour, and denies it.
  fights: Snatches up the Jaw to call for help, and remembers the drill too late.
  alarm: A tooth is picked up. Those in <tents> come in two minutes, and whoever holds it does well to have put it down.
  orders:
  posts:
    watch:
      doing: propping each other up, and humming against their will
      text: They know every face among the Hill People. They pass customers and the buyer's agent, and take away any pole, sack or string.
    sleep:
      doing: lying rigid, waiting for the next verse
      text: For the promise of one quiet night they would overlook a good deal, though not the loss of their shares.
    eat:
      doing: trying to think of something that is not beans
      text: They sell customers a plateful, and gossip. None of them has ever seen the buyer's agent.
    store:
      who: [Bandit bruiser, Hired bugbear, Orc champion]
      doing: guarding the plaster, and counting beans
      text: Has been slipping broth to the sick child. Would look the other way for anybody who paid for the child's cure.
  wandering: [yawning and walking into guy ropes, whistling the tune and stopping with an oath, laying planks for the buyer's wheels]
lock:
  door: gate in a new fence
  text: It is for letting in customers, and fetching out the bucket.
  force: Picking it needs <check tinker>. Masks and the word Harvest get it opened.
  to: [lair]
  at: [standard]
  found: round the neck of a sentry
goal:
  text: Brown bone in a hinged gold cage. Under the gold is an older inscription, which gives it to the hill people for ever.
people:
  - {id: porter, name: Tuppence, role: "one of <band>, who takes the money", where: gate, seen: "**<porter>** has a stool and a cash box.", text: "Lets in whoever looks ill or rich."}
  - id: thief
    where: cage
    text: Got as far as picking it up, trusting to a bag of wool. Has since timed everything in camp by the singing. Given back the picks, will get the Jaw off its stand in silence, for a third of the fee.
  - id: pilgrim
    where: horses
    seen: "**<pilgrim>**, pitted by old fever, is wetting the child's lips."
    text: Has lost four of a family to what the Jaw cures. Will lend the goat and cart, and help until the child is cured and the Jaw is out of the camp. After that it is a race, and the party are told so.
clues:
  - tells: truth
    glance: The stool is a carved **block** of black oak.
    text: "**Block:** The Hill People brought it as proof. It has a jaw-shaped hollow, and is older than <town>."
  - tells: deadline
    at: [fire]
    glance: A **letter** on thick paper is pinned up for the cooks.
    text: "**Letter:** The buyer's. <villain> was too tired to tear off the top half."
    handout: My agent will call on the morning agreed, with four servants, all masked. You have not met. The word is Harvest. The agent will wish to be left alone with the piece, and does not eat beans.
  - tells: person
    at: [wagons]
    text: "**Picks:** Good ones (<edge> with locks), taken off the burglar in <thief-room>."
    glance: A roll of **picks** has been tossed in.
  - tells: bargain
    at: [packing]
    glance: A clay **cast** of the Jaw lies on the anvil.
    text: "**Cast:** Taken to fit the case. It shows a crack at the chin. Told of that, <pilgrim> recalls a hill saint who was shared between two valleys. Each half cured one in two."
rule:
  text: The Jaw and its loose teeth sing while a person holds or carries them, and bring the nearest of <band> at a run. Thrown, wheeled, hung from a line or carried by an animal, they are silent.
  taught:
    glance: A **chip of tooth** lies on a saucer, to impress customers.
    details: ["**Chip of tooth:** Picked up, it hums, too softly to be heard far. Tossed, it stops until it is caught."]
  tested:
    at: [packing]
    details: ["**Purse:** Bait for burglars. It holds <worth trifle>, and a back tooth, which bellows. <1d4+1> of <band> come with clubs."]
  usable: "**Teeth:** One flicked down <villain>'s collar (<check sneak>) brings the sentries, who club the singer for three rounds."
factions:
  - name: The Hill People
    creature:
      special: They grew up with the Jaw's song, and can sing it from elsewhere to draw off a pursuit.
      doing: ["<count> **hill pilgrims** are splitting firewood, and measuring the camp by eye."]
      wandering: 1d3+1 **hill pilgrims**, bent under firewood. They are not met at the top of the camp.
    wants: the child cured, and the Jaw back where it was born
scenes:
  - at: [Gaming tent]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Gaming tent]
    glance: Somebody has a private hoard of **poppy syrup** here.
    details: ["**Poppy syrup:** Six spoonfuls. Any of <band> would leave a post for ten minutes to get one, and then sleep through anything."]
  - at: [Latrines]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
  - at: [Gaming tent]
    glance: A **curl** of gold, knocked off the Jaw's cage, has been staked and lost here.
    details: ["**Curl:** It has taken the print of the words TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
  - at: [Latrines]
    glance: A **hymn sheet** has been put to use here.
    details: ["**Hymn sheet:** It has the tune. Anybody who learns it can be taken for the Jaw, in the dark."]
countdown:
  - {when: After four hours, text: "<pilgrim> begs for one cup on credit. The answer comes back from <lair> in the basket, and is no."}
  - {when: After eight hours, text: "The Hill People rush <standard> with their goat, which stops to eat the altar cloth. Two of them join <thief> in <thief-room>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four masked servants."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels. The child dies as it goes by."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee, and seven of the nine die, unless the Hill People go round by the fever ward. They would, if the party swore to get them out again."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
brings_band: true
