occupants: [bandits, smugglers, rat-folk, cultists]
was: <site-name> is a walled quarter of <town> with an old right of sanctuary, so that no warrant runs inside its gate. That is why <band> live there, and they rule the rest. The right costs a yearly rent, which falls due this week, and they have not got it.
wrong: So six days ago they stole the Midwife's Jaw from the fever hospital. Water in which it is dipped cures fever, if drunk on the spot. It sang all the way home. The council will pay no ransom, and would like the sanctuary to lapse.
now: <villain> sits up with the Jaw, and a buyer from abroad comes tomorrow. The Hill People have come too. <town> stole it from them, eighty years ago.
hook: Nine lie in the fever ward of <town>, too ill to be moved, and the relic that would cure them has been carried off to <place>, where <law> may not follow. <sexton> offers <worth rich> for the Midwife's Jaw, and advises stealth, though it sings when carried.
way_in: Two constables stand with their toes on a brass line under the arch, and look wistfully in. None of <band> will follow a thief across it.
throughout: Tall lath houses and cobbled streets, down which a song carries a long way. The residents are short of sleep, and see nothing.
zones:
  The high street: Where anyone may come, and ask the price of a cure.
  The trades: Where debtors and bigamists keep shop, and dread losing the sanctuary.
  The back courts: Where <band> live, and keep the Jaw. Strangers are asked their business.
routine:
  - About thirty of <band> take turns at the gate, and sleep in <beds>. Since a burglar was caught, <villain> lives in <lair>, and picks up the Jaw on every hour to be sure that it is the real one. For that minute nobody heeds any singing. At noon the Jaw is taken to <fountain>, under guard, in case anyone can pay.
  - The Hill People offered all that they had for it, and were laughed at. They have stayed on as street sweepers, and sleep in <yard>. They have found a way to get it out of <place>, but none to get it away from <villain>.
without: [Rent book, Bolt of silk, Gutter rat, Tannery, Playhouse, Gaming house, Printer's shop, Burnt house, Guildhall, Paupers' ground, Street pig, Dropped purse, Hawker, Neighbour, Cutpurse, Stray dog, Alderman's chain, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown, Cellar flap, Garrotte line, Loose scaffold]
bounds: The wall is forty feet high, and has one gate. It, the roofs and the yard wall of <lair> each need <check climb>. A climber who carries the Jaw, or holds a rope with it on, makes it sing.
layout:
  across: 200
  rooms:
    Gate: [42, 85, 11, 5]
    market: [37, 65, 21, 16]
    yard: [17, 66, 15, 13]
    cell: [58, 75, 5, 5]
    fountain: [42, 50, 11, 10]
    packing: [58, 38, 5, 31]
    pawn: [63, 42, 8, 7]
    temple: [40, 36, 18, 9]
    alley: [20, 29, 47, 2]
    beds: [67, 24, 12, 12]
    wool: [19, 17, 16, 12]
    Counting house: [39, 15, 9, 7]
  lines:
    - {kind: wall, through: [[13, 87], [13, 9], [66, 9], [84, 22], [84, 62], [70, 87], [13, 87]]}
    - {kind: wall, through: [[36, 24], [36, 12], [51, 12], [51, 24], [36, 24]], width: 1}
    - {kind: line, through: [[47, 57], [47, 93]], name: Gutter}
    - {kind: lane, through: [yard, [24, 48], alley], name: Wool lane}
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: A **queue** waits to leave, under the portcullis of a squat tower. A carter is trying to pick up a goat.
        details: ["**Queue:** Every load that goes out must first be lifted, piece by piece, to hear if it sings. Only the buyer and the saint's pig are excused."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: The stalls, on both sides of an open gutter, sell things with the initials filed off. A vast **pig** in an embroidered coat is eating a basket.
        details: ["**Pig:** It is the saint's, and no resident may touch it, on pain of losing the sanctuary. It strolls out by the gate each dusk, and follows turnips. The sentries kneel to look under it, but dare not lift the coat."]
        props: {surface: the stalls}
        marks: [market]
  - id: yard
    name: Carriers' yard
    adjoins: [Market square]
    dead_end: false
    suits: []
    ways:
      - {to: alley, kind: lane, text: wool lane, note: "<band> have strung it with saucepans. Getting through quietly needs <check sneak>, or ten minutes to take them down."}
    looks:
      - glance: Blankets and brooms lie under the wagons. Knotted **cords** hang from a shaft, with a little basket.
        details: ["**Cords:** A knot for each death from fever since the Jaw left the hills. Asked about them, <pilgrim> will consider sharing it."]
        props: {cover: the wagons, post: the shaft}
        marks: [yard, wagon]
  - id: cell
    name: Lock-up
    zone: The high street
    adjoins: [Market square]
    dead_end: true
    suits: [captives]
    looks:
      - glance: Those who break the quarter's peace are kept in this **cell**, and put out to the constables on Saturdays.
        details: ["**Cell:** It is barred outside, in full view of the market. The fine is <price 20>, paid at <pawn>, and <band> are too poor to refuse it."]
        props: {container: the cell}
        marks: [tower]
  - id: fountain
    name: Fountain
    adjoins: [Market square]
    suits: []
    door: {kind: street, text: puddled street}
    looks:
      - glance: A few shivering people wait for noon by the basin, under a stone saint and a **price**.
        details: ["**Price:** It is <price 100> a cup. <villain> does the dipping, with most of <band> standing round, and for half an hour <lair> is empty."]
        props: {water: the basin}
        marks: [square, fountain]
  - id: packing
    name: Shop row
    zone: The trades
    depth:
    size:
    adjoins: [Market square]
    suits: []
    looks:
      - glance: Planks have been laid over the cobbles. A padded **case** on wheels stands outside the joiner's, with a jaw-shaped hollow in it.
        details: ["**Case:** Made for the buyer, who dislikes attention. It goes to <lair> tonight. A small person would fit under the padding, and the joiner, who has not been paid, would look away."]
        props: {container: the padded case, surface: the bench}
        marks: [street]
  - id: pawn
    name: Pawnshop
    adjoins: [Shop row]
    dead_end: true
    suits: [store]
    looks:
      - glance: <band> keep their loot and their larder here. The **trappings** of the relic's shrine are on the shelves already, ticketed.
        details: ["**Trappings:** The hospital's candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> until the next hour struck."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: temple
    name: Temple
    adjoins: [Shop row]
    dead_end: false
    suits: []
    ways:
      - {to: fountain, kind: lane, text: "saint's walk"}
    looks:
      - glance: The sanctuary's **rent chest** stands open under the clock tower, beside the pig's turnips.
        details: ["**Rent chest:** It holds <worth rich>, from a collection, and ten times that is due. The priest hates the theft, but without it every neighbour goes to gaol. Given another hope, would strike the hour to order."]
        props: {container: the rent chest}
        marks: [church]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: "**Mattresses** have been hung over all the windows."
        details: ["**Mattresses:** The neighbours have been woken hourly for days. Promised quiet, they drop the lot on a pursuit."]
        props: {post: the drainpipe}
        marks: [alley]
  - id: beds
    name: Tenement
    adjoins: [Alley]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: Five floors of beds share one stewpot. A straw **dummy** hangs in the stairwell, with a tin whistle in its mouth.
        details: ["**Dummy:** For drill. They are taught to club whatever sings, and not to look at the face."]
        props: {surface: the beds, cover: the beds}
        marks: [house]
  - id: wool
    name: Warehouse
    heart: false
    adjoins: [Alley]
    dead_end: true
    suits: []
    looks:
      - glance: A bankrupt's wool has been left to the moths. The **bales** would hide six.
        details: ["**Bales:** The burglar lay up here, and hollowed one for the Jaw. It would have sung straight through."]
        props: {cover: the bales}
        marks: [barn]
lair:
  name: Counting house
  zone: The back courts
  adjoins: [Alley]
  dead_end: true
  looks:
    - glance: The wool merchant's lofty old office has a bed in it, a skylight, and a **stand**, round which a few loose teeth hang on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Sliding the Jaw off onto a cart, or into a hanging basket, needs <check sneak hard>."]
      props: {surface: the stand}
      marks: [house]
works:
  - from: Warehouse
    to: Counting house
    by: cable
    cause: "**Cable:** It slopes up over the yard wall to the skylight of <there>, and once carried orders. It lacks a basket."
    effect: "**Skylight:** It has been barred since the burglary, but would pass a small basket. That would roll down the cable to <there>, with the Jaw silent inside."
  - from: Fountain
    to: Gate
    by: ""
    cause: "**Stopcock:** The sweepers open it at dawn, to flush the market's filth out by <there>. The flood would float a bowl."
    effect: "**Gutter:** It runs out under the arch. When it is flushed from <there>, the sentries stand well back, and leave the sweepers to rake it."
band:
  wants: the sanctuary's rent, and a night's sleep
  offers: one cup, at <price 100>, or the Jaw for the whole of the rent
  next_move: They lay more planks, for the buyer's wheels.
  view: Beggars, but the streets have never been so clean.
  seen: "**<villain>** sits facing the Jaw, red-eyed, and itching to pick it up."
  talk: Sees the buyer's people, and anyone with another way to raise the rent. Will not lend it to the ward, since it would not come back.
  fights: Opens a fight by tossing a tooth to the strongest foe, who generally catches it.
  alarm: The portcullis drops. Those in <beds> run towards the singing, and club whoever is doing it.
  posts:
    watch:
      doing: listening to a laundress lift her baskets, one by one
      text: Anyone may come in. They ask whether the party are patients, fugitives or the buyer's people, come early.
    sleep:
      doing: lying awake, and humming the tune against their will
      text: Each is wanted outside for something, and will fight for the sanctuary, but not for the Jaw. They would sell a turn of duty for a quiet bed.
    store:
      who: [Bandit bruiser, Smugglers' porter, Wererat, Cult novice]
      doing: cutting bread and cheese for a tray
      text: The tray goes to <lair> three times a day, with the key. A stranger may carry it, unarmed and watched.
  wandering: [carrying planks, picking up people's parcels and listening to them, yawning on the way to the gate]
lock:
  door: new yard gate
  key: Yard key
  text: It is greasy from the tray, and would not be missed between meals. <villain> has the other.
  found: on a hook behind the counter
  at: [pawn]
people:
  - {id: thief, where: cell, text: "Went up the cable from <wool>, fished through the skylight, and learnt that holding the line counts as bearing it. Given back the picks, will open <lair> and get the Jaw off its stand in silence, for a third of the fee."}
  - {id: pilgrim, where: yard, at: , text: "Has lost four of a family to what the Jaw cures. Means to float it out down the gutter from <fountain>, and needs somebody to steal it first. Will lend the cart and the basket, and help as far as the gate. After that it is a race, and the party are told so."}
clues:
  - tells: truth
    glance: A sweeper is raking the gutter, with **heather** in one buttonhole.
    text: "**Heather:** The badge of the Hill People. The sweeper's grandmother saw the Jaw taken from its shrine by soldiers, and there is more to be heard at <yard>."
  - tells: deadline
    at: [beds]
    glance: A **letter** on thick paper is going round.
  - tells: person
    at: [pawn]
    glance: A roll of **picks** is for sale.
    text: "**Picks:** Good ones (<edge> with locks), at <price 10>. Their owner is in <cell>."
  - tells: bargain
    at: [packing]
    glance: The **joiner** is adding more wool at the chin.
    text: "**Joiner:** Measured the Jaw, and found it cracked. Thrown over the wall, it would be crumbs, which cure nobody. It would snap cleanly in half, and the Hill People say that a half cures one in two."
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight. Wheeled, floated or carried by an animal, they are silent. <band> run towards any song that they were not expecting.
  taught:
    glance: A **chip of tooth** is kept in a saucer.
    details: ["**Chip of tooth:** It shows new sentries the tune. Picked up, it hums. Pushed along with a stick, it is silent."]
  tested:
    at: [alley]
    details: ["**Purse:** Bait. It holds <worth trifle> and a back tooth, which bellows, and empties <beds>."]
  usable: "**Teeth:** One slipped into any pocket (<check sneak>) draws all of <band> onto its bearer for three rounds."
scenes:
  - at: [Tavern]
    glance: The buyer's **supper** has been ordered here.
    details: ["**Supper:** For five, all masked. The landlord has been told not to stare, and has laid in five spare masks to be polite."]
  - at: [Apothecary]
    glance: A card says NO MORE WAX. One box of **earplugs** has been kept back.
    details: ["**Earplugs:** Six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Pigeon loft]
    glance: One **pigeon** has a thread round its leg.
    details: ["**Pigeon:** The Hill People tried it with a tooth. It flew in silence, but the Jaw would need forty."]
  - at: [Bathhouse]
    glance: A wooden **bowl** is floating here, with a brick in it.
    details: ["**Bowl:** The sweepers have been finding out how much it will carry, and how deep the water must be."]
  - at: [Water stairs]
    glance: The thieves' **litter** has been thrown down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
brings_band: true
factions:
  - name: The Hill People
    offers: a cart, a basket and a false alarm
    creature:
      doing: ["<count> **hill pilgrims** are binding brooms, and practising a tune without sound."]
      wandering: 1d3+1 **hill pilgrims**, sweeping the gutter with great care.
rumours:
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "<town> says that it came from a midwife of its own, but she was buried with a complete head.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "Wrap it in wool, and it cannot be heard.", truth: false}
countdown:
  - {when: "At noon, two hours in", text: "The Jaw is carried singing to <fountain>. For half an hour nobody heeds any other song."}
  - {when: At midnight, text: "The case is wheeled to <lair>. The Hill People try to slip in behind it, and two of them join <thief> in <cell>."}
  - {when: "Tomorrow, at eight", text: "The buyer's agent reaches <entrance>, with four masked servants."}
  - {when: At ten, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover, and the sanctuary lapses. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee. The Hill People cure the nine on their way, if the party have dealt fairly with them. Next year's sick must be carried four days."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
