occupants: [smugglers]
was: <site-name> lies half a day below <town>, and is where its fever comes from. <band> land their goods here from the sea, and send them inland in coffins, because nobody will look inside.
wrong: Six days ago <band>, who were tired of being ill, stole the Midwife's Jaw from <town>. Water sipped from it cures fever, but will not keep a minute. The Jaw sings whenever it is carried.
now: <band> are cured for good, and sick of the tune. So <villain> has found a buyer, who comes tomorrow. The labourers who are laying planks for the visit are Hill People. <town> stole the Jaw from them, eighty years ago.
way_in: The road gets softer for a mile, and ends at a loading stage. Somewhere out in the fog a cracked voice sings two bars, and is put down.
throughout: Foggy, and whining with gnats. A song carries over the whole swamp.
zones:
  The margins: Where callers are stopped, and the labourers lodge.
  The mire: Where <band> live, and have never felt so well.
  The black water: The mere, which is open to the sea. Cargoes are landed here.
routine:
  - There are about twenty of <band>, besides those away with their ship, which unloads at the belfry. By night they winch the goods ashore at <mere> and pack them at <packing>. By day they sleep in <wood>. Since a burglar was caught, <villain> has moved into <lair> with the Jaw, and has meals sent. If <town> came in force, the Jaw would be sunk.
  - The Hill People followed the song, and asked for work. They have all had the fever, and come cheap. They lodge in <village>, are counted in and out at <causeway>, and are laying the planks very smoothly, for a cart of their own.
without: [Leech pool, Gas pools, Bog idol, Tax collector's satchel, Bronze shield, Bundle of egret plumes, Drainage company's seal, Marsh light, Sucking mud, Set hooks, Bad air, Rolling log, Alligator, Giant leech, Giant frog, Bog oak casket, Vaulting pole, Pot of bog myrtle grease, Eelskin bag]
brings_band: true
layout:
  across: 600
  rooms:
    Road's end: [54, 87]
    village: [32, 88]
    reeds: [17, 77]
    causeway: [52, 68]
    weir: [27, 61]
    hummock: [54, 51]
    packing: [31, 37]
    wood: [77, 54]
    cypress: [90, 43]
    mere: [54, 33]
    hut: [75, 35]
    Sunken church: [48, 11]
  ground:
    - {kind: dead-wood, over: [68, 44, 31, 19]}
    - {kind: lake, over: [[0, 0], [99, 0], [99, 20], [86, 26], [70, 28], [55, 31], [40, 32], [26, 35], [12, 30], [0, 22]]}
  lines:
    - {kind: river, through: [[0, 64], [14, 65], [27, 64], [40, 67], causeway, [74, 70], [99, 67]], width: 4}
    - {kind: road, through: [[62, 99], Road's end]}
    - {kind: boardwalk, through: [mere, Sunken church]}
    - {kind: ford, through: [reeds, weir]}
    - {kind: railings, through: [[45, 15], [53, 15]]}
  names: {The mere: [22, 16]}
bounds: Off the marked ways the mud takes a walker to the waist. Wading from one place to the next takes an hour, and brings a wandering encounter. Swimming the creek or the mere needs <save endure>, against fever. The belfry's only openings are its gate and its loading sill, where <villain> would see a swimmer.
rooms:
  - name: Road's end
    aka: [Punt landing]
    entrance: true
    suits: []
    looks:
      - glance: A yellow **flag** hangs over a loading stage, where coffins are stacked for collection.
        details: ["**Flag:** It means fever, and keeps off <law>. The coffins gurgle. One holds brandy (<worth modest>), which a carter will call for."]
        props: {post: the flagpole, container: a coffin}
        marks: [banner, crates]
  - id: village
    name: Stilt village
    dead_end: false
    adjoins: [Road's end]
    door: {kind: path, text: muddy path}
    suits: []
    looks:
      - glance: The marsh folk died or left, and the labourers have their huts. Knotted **cords** hang from the eaves.
        details: ["**Cords:** A knot for each death from fever in the hills, for eighty years. Asked about them kindly, <pilgrim> will talk of sharing."]
        props: {perch: the platform, post: the piles}
        marks: [huts]
  - id: reeds
    name: Reed beds
    suits: []
    adjoins: [Stilt village]
    dead_end: false
    ways: [{to: weir, kind: ford, secret: true, text: sunken logs, note: "They lie neck deep in the creek, out of sight of the sentries. Wading needs <save endure>, against fever. The goat will not try it."}]
    looks:
      - glance: The labourers cut their bedding here. A muzzled **goat** is hidden in the reeds, harnessed to a toy cart.
        details: ["**Goat:** It follows anyone with salt, and on planks can outrun a man. It cannot be got past the sentries while they are looking."]
        props: {cover: the reeds}
        marks: [reeds]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Road's end]
    suits: [watch]
    door: {kind: boardwalk, text: new planks}
    looks:
      - glance: New **planks** have been laid along the log causeway over the creek, for the buyer's wheels.
        details: ["**Planks:** They run as far as <mere>, and the last are still loose. Anything on wheels can go at a run."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway]
  - id: weir
    name: Eel traps
    aka: [Eel weir]
    tags: [outdoor, marsh]
    zone: The mire
    adjoins: [Cookhouse]
    suits: []
    dead_end: false
    door: {kind: path, text: old flood bank}
    looks:
      - glance: Eel **baskets** as long as a man are staked along the creek bank.
        details: ["**Baskets:** One floats, if both ends are stopped."]
        props: {water: the creek, container: a basket}
        marks: [weir]
  - id: hummock
    name: Cookhouse
    aka: [Hummock]
    tags: [outdoor, marsh]
    adjoins: [Causeway]
    suits: [eat]
    door: {kind: boardwalk, text: new planks}
    looks:
      - glance: Eels stew in an open shed. A **dummy** is tied to a post, with a tin whistle in its mouth.
        details: ["**Dummy:** Faces cannot be seen in fog, so <band> are drilled to club whatever sings."]
        props: {post: the post, hearth: the fire}
        marks: [hut, fire]
  - id: packing
    name: Stranded barge
    adjoins: [Cookhouse]
    suits: [store]
    door: {kind: path, text: bearers' path}
    dead_end: false
    ways: [{to: mere, kind: path, text: coffin slide}]
    looks:
      - glance: Coffins are made and filled in this old barge. Among them is a padded **case** on wheels.
        details: ["**Case:** Built for the buyer, and kept chained. It moves the Jaw in silence. A small person would fit under the padding."]
        props: {container: the padded case, cover: the hull, small-things: the nails}
        marks: [hulk, crates]
  - id: wood
    name: Drowned wood
    dead_end: false
    adjoins: [Cookhouse]
    suits: [sleep]
    door: {kind: path, text: brushwood path}
    looks:
      - glance: Sleeping platforms are slung among grey trunks, above the gnats. The **moss** has all been picked.
        details: ["**Moss:** It is in the sleepers' ears. They hear the Jaw, its teeth and the pan, and nothing less."]
        props: {perch: the platforms, post: the trunks, cover: the trunks}
        marks: [dead-tree, tree-seat]
  - id: cypress
    name: Great cypress
    adjoins: [Drowned wood]
    dead_end: true
    suits: []
    zone: The mire
    door: {kind: trail, text: line of tussocks}
    looks:
      - glance: Informers are chained to an iron **ring** in this cypress, until the gnats have done their work.
        details: ["**Ring:** The chain is pinned out of its wearer's reach. Anyone else can draw the pin."]
        props: {post: the iron ring, cover: the trunk, perch: the fork}
        marks: [great-tree]
  - id: hut
    name: Chief's hut
    aka: [Herbalist's hut]
    adjoins: [Wharf]
    door: {kind: path, text: shore path}
    suits: []
    looks:
      - glance: <villain> lived here until the burglary, among shelves of useless fever cures. The **trappings** of the relic's shrine are on the bed.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, which went in processions when it rained. It would fool <villain> from ten feet."]
        props: {shelving: the racks, post: the stilts}
        marks: [stilts]
  - id: mere
    name: Wharf
    aka: [Mere]
    adjoins: [Cookhouse]
    suits: []
    door: {kind: boardwalk, text: new planks}
    looks:
      - glance: Nobody works here by day. **Coffins** are moored by a winch, for floating goods ashore. A catwalk runs out to a belfry.
        details: ["**Coffins:** Watertight. Each would hold one person, lying very still."]
        props: {container: the coffins, water: the mere}
        marks: [stores]
lair:
  name: Sunken church
  dead_end: true
  adjoins: [Wharf]
  looks:
    - glance: A drowned belfry is stacked with kegs and bales. In the midst is a **stand**, ringed by loose teeth on threads.
      details: ["**Stand:** The Jaw rests here, a short throw from the loading sill. Each tooth has a fish hook on it, to catch in a thief's clothes. Getting through needs <check sneak hard>, or a pole."]
      props: {perch: the belfry, cover: the kegs, water: the water}
      marks: [sunken-spire]
works:
  - from: Wharf
    to: Sunken church
    by: tow rope
    cause: "**Winch:** It draws a coffin to <there> or back, in ten minutes. It shrieks unless greased."
    effect: "**Tow rope:** Coffins come to the sill from <there>, and are not opened until dusk."
  - from: Eel traps
    to: Causeway
    by: ""
    cause: "**Stakes:** If they are pulled, the baskets drift down to <there>."
    effect: "**Supper:** If baskets drift down from <there>, the sentries spend ten minutes chasing them along the bank."
band:
  seen: "**<villain>** is watching the Jaw, and humming without knowing it."
  talk: Hears anyone who says Harvest, or shows money. Has offered <town> sips at <price 100> each, which it cannot pay.
  fights: Flicks a hooked tooth onto a foe with a spoon, and plays for time until the clubs arrive.
  alarm: They beat a pan, and those at <wood> come with clubs.
  offers: one sip, for one patient, at <price 100>
  view: Good workers. They even knew the tune.
  orders:
  posts:
    watch:
      doing: sitting on a coffin, and slapping gnats with new energy
      text: They pass the buyer's people, who have a word, and customers with the price of a sip. No animal or cart may go in.
    eat:
      doing: eating third helpings, and fining each other for humming
      text: They toss for who must take the chief's dinner so near the tune. A customer who has paid for a sip is walked in with it.
    sleep:
      doing: asleep, with clubs tied to their wrists
      text: They wake angry, and club first.
    store:
      who: [Smugglers' porter]
      doing: planing a lid, and keeping one foot on the case
      text: Carried the Jaw all the way from <town>, and would help nearly anyone who promised to take it away tonight.
  wandering: [humming and swearing by turns, bearing a coffin that clinks, counting the labourers again]
lock:
  door: iron gate
  key: Store key
  force: Picking it needs <check tinker>. <villain> comes to open it for the word Harvest.
  to: [lair]
  at: [hummock]
  found: tied to a dinner pail
  text: It goes in with the chief's meals.
people:
  - id: thief
    where: cypress
    seen: "**<thief>** is chained here, in very soft shoes, and much bitten."
    text: Got as far as picking it up, being sure that wool would muffle it. Is starting a fever. For a sip, and the picks from <packing>, will get the Jaw off its stand in silence.
  - id: pilgrim
    where: village
    seen: "**<pilgrim>**, pitted by old fever, is planing a plank that is already smooth."
    text: Has lost four of a family to what the Jaw cures. Cannot get past the gate of <lair>. Will lend the cart in <reeds> to those who can, and help as far as the road. After that it is a race, and the party are told so.
factions:
  - name: The Hill People
    creature:
      name: Hill labourer
      plural: Hill labourers
      special: They have known the Jaw's song from the cradle, and can sing it well enough to draw off a pursuit.
      doing: ["<count> **hill labourers** are resting between loads, and practising a tune without sound."]
      wandering: 1d3+1 **hill labourers**, carrying a plank, and pacing out distances.
clues:
  - tells: truth
    glance: A little clay **jaw** has been set on a post, with a garland.
    text: "**Jaw:** The labourers', who say that it keeps off gnats. It is worn with a century's handling, and has the relic's own crooked chin."
  - tells: deadline
    at: [hut]
    glance: A **letter** on thick paper has slipped under the pillow.
    text: "**Letter:** From the buyer, whose day is tomorrow."
    handout: My agent will call on the day agreed, with four servants, all masked. You have not met. The word is Harvest.
  - tells: person
    at: [packing]
    glance: A roll of **picks** lies among the tools.
    text: "**Picks:** Taken from the burglar at <cypress>. They give <edge> with locks."
  - tells: bargain
    at: [packing]
    glance: A tiny **splint** has been carved, and laid ready.
    text: "**Splint:** The Jaw is cracked at the chin, and a tap would part it. Loose teeth cure nobody, but <pilgrim> knows that a half would cure one in two."
rule:
  taught:
    glance: A **chip of tooth** is lodged between two boards, where the thieves dropped it.
  tested:
    at: [mere]
    details: ["**Purse:** Bait for burglars. It holds <worth modest>, and a back tooth sewn into the lining, which bellows. <1d4+1> of <band> come for whoever has it."]
countdown:
  - {when: After four hours, text: "<villain> sends word round, and then lifts the Jaw in <lair> to dust it. For ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The last plank is laid. The Hill People sing the sentries off <causeway> and bring their goat in, but fail at the gate. Two are chained at <cypress>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four masked servants."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
scenes:
  - at: [Wind pump]
    glance: The burglar left a **sketch** here, drawn from the top of the sails.
    details: ["**Sketch:** It shows the gate of <lair>, and a way by water, marked COFFINS."]
  - at: [Peat cuttings]
    glance: A spare **goat** of the Hill People's has strayed here, in a little pack saddle.
    details: ["**Goat:** It can carry the Jaw in silence, and follows anyone with salt. It stops to eat everything else."]
  - at: [Quaking bog]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
  - at: [Moonshine still]
    glance: Things for the buyer's **supper** have been put by here, with a card.
    details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names."]
  - at: [Heronry]
    glance: A bird has dropped a **curl** of gold from the Jaw's cage.
    details: ["**Curl:** It bears a print from the bone: TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
