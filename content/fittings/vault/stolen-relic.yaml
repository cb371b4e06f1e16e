occupants: [bandits, smugglers]
was: <site-name> was dug for a <founder> who trusted nobody, half a day from <town>. The gold is long spent, and the wardens gone. <band> have lived in it for years, and keep two of the old traps wound, to guard whatever they are waiting to sell.
brings_band: true
wrong: A fortnight ago they stole the Midwife's Jaw from <town>. Water in which it is dipped cures fever, if drunk within a day. They sell that by the dose, but the customers are infectious, and the Jaw sings whenever it is lifted. They want it gone.
now: <villain> sleeps beside it, and a buyer comes tomorrow. The Hill People have come too. <town> stole it from them, eighty years ago, which is why <sexton> has not gone to the law.
hook: There are nine paupers in the fever ward of <town>, and the relic that would cure them has been carried off to <place>. <sexton> has <worth rich>, which would buy two doses, and offers it for the Midwife's Jaw instead. Stealth is advised, though it sings when carried.
way_in: A paved road runs into a hillside. A goat has been eating the sign, which says CURES, ENQUIRE WITHIN.
throughout: Dry, lamplit and close-jointed, with a smell of vinegar. Sound carries a long way.
bounds: There is one gate, and the rest is hill. The flues are a hand wide. So is the drain in <lair>, which soaks away into the rock. The well is fed through gravel.
zones:
  The wards: Where <band> live, and customers are served.
  The gauntlet: No customers, no animals, and no wheels but the buyer's.
  The strongrooms: One deposit.
routine:
  - <band> number about twenty. Twice a day a bucket goes from <well> to <lair>, and <villain> dips the Jaw by hand, since customers will not pay unless they hear it. For those ten minutes nobody heeds any singing. At other times they club whoever is nearest to it. They know how it can be moved quietly, and guard against that.
  - The Hill People came four days ago, as beggars, and are working off the price of a dose. They draw the water, empty the slops, sell their goat's milk, and sleep in <lodge>. They are not allowed into the gauntlet. They mean to try tonight, when the floor in <tiles> is stopped for a rehearsal.
without: [Guardroom, Gallery, Armoury, Storeroom, Chasm bridge, Kennels, False treasury, Counting room, Cursed store, Founder's hall, Warded chamber, Birdlime, Sweeper, Iron warden, Mimic, Falling block, Honest step, Pawned crown, Gold ingot, Fire spout, Drop cage, Coin beetle, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Miser's ring, Folding pole, Warden's lantern]
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    drawn:
      - {name: counter, outline: counter, at: far-left, size: 1.5}
      - {mark: benches, count: 2, at: near}
    looks:
      - glance: Customers wait on benches, well back from the porter's counter and its **tariff**.
        details: ["**Tariff:** Listening, a penny. One dose, <price 100>. No singing, humming or whistling. The next dipping is in four hours."]
        props: {cover: the porter's counter, surface: the porter's counter}
        marks: [counter, benches]
  - id: lodge
    name: Porter's lodge
    entrance: false
    adjoins: [Gatehouse]
    dead_end: true
    suits: []
    size: [medium]
    drawn:
      - {mark: stove, at: far}
      - {name: goat, beside: stove}
      - {mark: cots, name: straw beds, count: 6, at: sides}
    looks:
      - glance: A **goat** is tethered to the porter's stove. The straw beds are hung with knotted **cords**.
        details:
          - "**Goat:** It can carry the Jaw in silence, and follows anyone with salt."
          - "**Cords:** A knot for each death from fever since the hills lost the Jaw. Asked about them, <pilgrim> will consider sharing it."
        props: {hearth: the stove}
        marks: [stove, hay]
  - id: hall
    name: Search hall
    size: [medium]
    adjoins: [Gatehouse]
    suits: [watch]
    drawn:
      - {mark: table, count: 1, at: middle}
    looks:
      - glance: The searcher's table is heaped with **things** that have been taken from customers.
        details: ["**Things:** A ferret, a wheeled toy horse, a fishing rod, and a great deal of wool. Everybody has had an idea."]
        props: {surface: the searcher's table}
        marks: [table]
  - id: well
    name: Well room
    adjoins: [Search hall]
    suits: []
    size: [small]
    drawn:
      - {mark: well, at: middle}
      - {mark: cage, name: cage, at: far, size: 0.6}
    looks:
      - glance: Doses are bottled beside the well, and kept in a padlocked **cage**.
        details: ["**Cage:** One bottle is left from this morning. <villain> makes three at a dipping, and tips the rest down the drain in <lair>, to keep up the price. It would have cured thirty."]
        props: {post: the windlass, water: the well}
        marks: [well, cage]
  - id: mess
    name: Mess hall
    adjoins: [Search hall]
    dead_end: false
    suits: [eat]
    size: [medium]
    drawn:
      - {mark: hearth, at: far}
      - {mark: long-table, count: 1, at: left}
      - {mark: table, count: 1, at: far-right}
    looks:
      - glance: Vinegar is boiling on the hearth, against the fever. The best **napkins** are out, and are black and very large.
        details: ["**Napkins:** With eyeholes, they would make masks."]
        marks: [long-table, hearth]
        props: {surface: the long tables}
  - id: barracks
    name: Barracks
    adjoins: [Mess hall]
    suits: [sleep]
    size: [large]
    dead_end: false
    drawn:
      - {name: curtained bunk, mark: bed, at: far-left}
      - {name: privy, outline: booth, size: [1, 0.8]}
      - {mark: bunks, count: 17, at: walls}
    looks:
      - glance: Every chink round the wardens' bunks has been stuffed with rag. One bunk is **curtained** off.
        details: ["**Curtained bunk:** Its owner has caught the fever, and <villain> will not give credit. For a dose, the patient would tell the buyer's word, which is Harvest."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: statues
    name: Hall of statues
    adjoins: [Search hall]
    suits: []
    size: [large]
    drawn:
      - {mark: statue, name: knights, count: 10, at: two-rows, size: 0.7, trap: true}
      - {name: purse, at: middle}
    looks:
      - glance: Stone **knights** stand on plinths, with oiled shoulders.
        details: ["**Knights:** They step down and strike at whatever runs in this hall (<harm serious>). So a thief must stroll, and so must the pursuit."]
        props: {cover: the plinths, post: the stone knights}
        marks: [statue]
  - id: cell
    name: Cells
    adjoins: [Hall of statues]
    suits: [captives]
    size: [small]
    drawn:
      - {mark: cells, count: 2, at: far}
    looks:
      - glance: The wardens kept thieves in these **cells**, and the custom has been revived.
        details: ["**Cells:** Each is bolted, out of the prisoner's reach. Nobody will stay on guard, because the prisoner hums."]
        props: {container: the cells, post: the bars}
        marks: [cells]
  - id: tiles
    name: Chequered hall
    size: [large]
    adjoins: [Hall of statues]
    suits: []
    drawn:
      - {name: dart tiles, outline: tiles, trap: true}
    looks:
      - glance: Darts litter the black and white tiles. Some black ones are wet.
        details: ["**Tiles:** White ones shoot (<harm slight>). People can keep to the black, but wheels and goats cannot."]
        props: {small-things: the spent darts}
  - id: packing
    name: Trap works
    door: {kind: double-door, text: pair of workshop doors}
    adjoins: [Chequered hall]
    suits: [store]
    zone: The gauntlet
    depth:
    size: [medium]
    dead_end: false
    ways:
      - {to: barracks, barred: true, text: winders' door, note: "The wardens' way to the machinery. It is bolted on the side of <packing>, and opened to whoever calls out Breakfast."}
    drawn:
      - {mark: workbench, at: far}
      - {mark: cart, name: case, at: middle, size: 0.7}
      - {mark: machinery, name: master pin, toward: tiles}
    looks:
      - glance: The traps are wound here each morning. A padded **case** on wheels stands among the shavings from the workbench.
        details: ["**Case:** Built for the buyer, with a jaw-shaped hollow. A small person would fit under the padding."]
        props: {container: the padded case, surface: the workbench}
        marks: [workbench, machinery]
  - id: ante
    name: Great lock
    adjoins: [Chequered hall]
    suits: []
    size: [small]
    drawn:
      - {mark: wheel, count: 2, toward: lair, size: 0.8}
      - {mark: crates, name: trappings, count: 2, at: right}
      - {name: splint, at: left}
    looks:
      - glance: The great lock has rusted open, leaving only an inner door. The shrine's **trappings** are stacked among its wheels, to be sold next.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {cover: the wheels}
        marks: [machinery]
lair:
  name: Treasury
  adjoins: [Great lock]
  dead_end: true
  size: [large]
  shape: round
  drawn:
    - {name: stand, outline: round, at: middle, size: 0.5}
    - {name: threads, outline: ring, upon: stand, size: 2}
    - {mark: cots, count: 1, at: far}
    - {mark: hatch, name: drain, beside: threads, size: 0.4}
    - {mark: chest, count: 5, at: walls}
  looks:
    - glance: A cot and a **stand** have been set up among empty chests. Loose teeth hang round the stand on hooked threads.
      details: ["**Stand:** The Jaw rests here. A tooth that snags on a thief's coat sings. Getting through needs <check sneak hard>. A customer's ring (<worth modest>), taken on account, is under the cot."]
      props: {container: the iron chests, surface: the iron chests}
      marks: [chest, cots]
layout:
  rooms:
    Gatehouse: [48, 52, 5, 3]
    lodge: [54, 52, 4, 3]
    hall: [49, 47, 3, 4]
    well: [53, 48, 3, 2]
    mess: [43, 47, 5, 4]
    barracks: [41, 41, 6, 5]
    statues: [49, 37, 3, 9]
    cell: [53, 40, 3, 3]
    tiles: [48, 31, 5, 5]
    packing: [43, 32, 4, 3]
    ante: [55, 32, 3, 3]
    Treasury: [60, 31, 5, 5]
works:
  - from: Search hall
    to: Treasury
    by: ""
    cause: "**Bucket:** It is searched on its way back from <there>, but not on its way in."
    effect: "**Dipping:** When the bucket is brought through from <there>, the door stands open for ten minutes."
  - from: Trap works
    to: Chequered hall
    by: ""
    cause: "**Master pin:** Drawn, it stills the floor in <there>. Put back, it starts it again, whoever is crossing."
    effect: "**Ticking:** The floor is harmless while the pin in <there> is out."
band:
  view: Beggars, but they do not mind the fever, and somebody has to carry the slops.
  next_move: They rehearse the handing over.
  seen: "**<villain>** is rehearsing a price, and trying not to hum."
  talk: Hears anyone who looks able to outbid the buyer. Has read the inscription, and thinks that it adds interest.
  fights: Snatches up the Jaw, so that it calls for help and nobody dares hit hard, and then remembers the orders.
  alarm: A sentry picks up a tooth, which bellows, and drops it quickly. Those in <sleep> come in a minute.
  orders:
  posts:
    watch:
      doing: making a customer turn out a hat
      text: They let customers go to <well>, and no further. Those going out are made to jump.
    eat:
      doing: polishing spoons, and stopping each other from humming
      text: They would agree to almost anything that got the tune out of their heads.
    sleep:
      doing: asleep, with wax in their ears
      text: They hear the Jaw and its teeth, and nothing less. They are angry about the curtained bunk.
    store:
      who: [Bandit bruiser, Smugglers' porter]
      doing: oiling a very small axle
      text: Keeps the traps, and draws the pin for nobody but <villain>. Would love to be asked how the case runs, and might demonstrate.
  wandering: [carrying a bucket with great care, humming and being hit for it, sprinkling vinegar]
lock:
  door: steel inner door
  text: A new lock went on after the burglar. <villain> has the other key, and this goes with the bucket.
  key: Bucket key
  at: [hall]
  found: kept by the sentries
people:
  - id: thief
    where: cell
    text: Got as far as picking up the Jaw, and had trusted in wool. Would now swap it for the plaster one in <ante>, and stroll out during a dipping. Will help, for the picks and a third of the fee.
  - id: pilgrim
    where: lodge
    at: [lodge]
    text: Has lost four of a family to what the Jaw cures. Means to get the cart past the sentries in a slop pail. Will lend it, and help as far as the gate. After that it is a race, and the party are told so.
factions:
  - name: The Hill People
    next_move: They make their own attempt, whether or not the party are ready.
    creature:
      doing: ["<count> **hill pilgrims** are practising a tune, without sound."]
      wandering: 1d3+1 **hill pilgrims**, with slop pails, counting paces. In the wards only.
clues:
  - tells: truth
    glance: A barefoot **child** from the hills is sweeping, and mouthing words.
    text: "**Child:** They are the words of the Jaw's song, which <town> takes for the speech of angels. It is a hill lullaby."
  - tells: deadline
    at: [mess]
    glance: One **table** is laid for five.
    text: "**Table:** For the buyer's agent and four servants, tomorrow. They will come masked, and give a word. Nobody here has met them."
    handout:
  - tells: person
    at: [packing]
    glance: A roll of **picks** is being used for the fine work.
    text: "**Picks:** Good ones (<edge> with locks), taken from the burglar in <cell>."
  - tells: bargain
    at: [ante]
    glance: A silver **splint** lies on a cushion.
    text: "**Splint:** It fell off in the theft. The Jaw is cracked at the chin, and would snap. Teeth cure nobody, but <pilgrim> was taught that half would cure one in two."
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, even in a bag or on a pole, and bring the nearest of <band>. Thrown, rolled, floated or carried by an animal, they are silent.
  taught:
    glance: A **chip of tooth** lies in a saucer.
    details: ["**Chip of tooth:** This is what the penny is for. Picked up, it hums, too faintly to fetch anyone. Tossed, it stops until it is caught."]
  tested:
    at: [statues]
    glance: A fat **purse** lies here.
    details: ["**Purse:** Bait. It holds pennies, and a back tooth, which bellows. <1d4+1> of <band> come for whoever has it."]
countdown:
  - {when: After four hours, text: "The Jaw is dipped in <lair>. The door stands open for the bucket, and for ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The floor is stopped for the rehearsal. The Hill People sing in <entrance> to draw the sentries, and two get as far as <ante> with the cart. They join <thief> in <cell>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four servants, all masked."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee. One last bucket saves the nine, but the next to fall sick must be carried four days."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
scenes:
  - at: [Trophy room]
    glance: A **curl** of gold, knocked off the Jaw's cage, is on show here.
    details: ["**Curl:** It lay against the bone, and has taken the print of the words FOR EVER. <sexton> would pay to have it lost."]
  - at: [Mirror room]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Trophy room]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Mirror room, Trophy room]
    glance: <band> have been drilling here, on a **dummy** with a tin whistle in its mouth.
    details: ["**Dummy:** Every blow has landed from behind. They are taught to club whatever sings, and not to look at the face."]
  - at: [travel]
    glance: A **tooth** has been tied to a thread here.
    details: ["**Tooth:** Whoever trips the thread bears its weight for a moment, and it sings one note. Cut loose, it can be thrown."]
