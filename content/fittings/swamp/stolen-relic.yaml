occupants: [smugglers]
was: <site-name> lies half a day below <town>, and is where its fever comes from. <band> keep their goods here, and move them in coffins, because nobody will follow or look inside.
wrong: Six days ago <band>, who were tired of being ill, stole the Midwife's Jaw from <town>. Water sipped from it cures fever, but will not keep a minute. The Jaw sings whenever it is carried.
now: <band> are cured for good, and sick of the tune. So <villain> has found a buyer, who comes tomorrow. The labourers who are laying planks for the visit are Hill People. <town> stole the Jaw from them, eighty years ago.
way_in: The road gets softer for a mile, and ends at a jetty. Somewhere out in the fog a cracked voice sings two bars, and is put down.
throughout: Foggy, and whining with gnats. A song carries over the whole swamp. Off the marked ways the mud takes a walker to the waist.
zones:
  The margins: Where callers are stopped, and the labourers lodge.
  The mire: Where <band> live, and have never felt so well.
  The black water: Where the best goods are kept, with water all round them.
routine:
  - There are about twenty of <band>. They work by night, winching coffins over <mere> and repacking them at <packing>, and by day sleep in <wood>. Since a burglar was caught, <villain> has moved into <lair> with the Jaw, and has meals sent. If <town> came in force, the Jaw would be sunk.
  - The Hill People followed the song, and asked for work. They have all had the fever, and come cheap. They lodge in <village>, are counted in and out at <causeway>, and are laying the planks very smoothly, for a cart of their own.
without: [Leech pool, Gas pools, Bog idol, Tax collector's satchel, Bronze shield, Bundle of egret plumes, Drainage company's seal, Marsh light, Sucking mud, Set hooks, Bad air, Rolling log, Alligator, Giant leech, Giant frog, Bog oak casket, Vaulting pole, Pot of bog myrtle grease, Eelskin bag]
brings_band: true
layout:
  across: 1200
  rooms:
    Punt landing: [44, 88]
    village: [68, 85]
    reeds: [88, 74]
    causeway: [42, 68]
    hummock: [46, 50]
    weir: [22, 56]
    packing: [70, 56]
    wood: [22, 37]
    cypress: [13, 20]
    mere: [56, 33]
    hut: [82, 36]
    Sunken church: [58, 12]
  ground:
    - {kind: lake, over: [34, 2, 52, 29], name: The black water}
    - {kind: lake, over: [[0, 88], [36, 90], [52, 92], [66, 99], [0, 99]]}
    - {kind: dead-wood, over: [2, 10, 30, 36]}
    - {kind: plain, round: [hummock]}
  lines:
    - {kind: river, through: [[0, 66], [20, 70], causeway, [70, 68], [99, 63]], width: 7}
    - {kind: ferry, through: [[36, 99], Punt landing]}
    - {kind: ferry, through: [mere, Sunken church]}
    - {kind: palisade, round: [Sunken church]}
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A yellow **flag** hangs over a jetty, where coffins are stacked for collection.
        details: ["**Flag:** It means fever, and keeps off <law>. The coffins gurgle. One holds brandy (<worth modest>), which a carter will call for."]
        props: {post: the jetty, water: the channel, container: a coffin}
        marks: [jetty, crates]
  - id: village
    name: Stilt village
    dead_end: false
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: The marsh folk died or left, and the labourers have their huts. Knotted **cords** hang from the eaves.
        details: ["**Cords:** A knot for each death from fever in the hills, for eighty years. Asked about them kindly, <pilgrim> will talk of sharing."]
        props: {perch: the platform, post: the piles}
        marks: [stilts, huts]
  - id: reeds
    name: Reed beds
    suits: []
    dead_end: true
    adjoins: [Stilt village]
    looks:
      - glance: The labourers cut their bedding here. A muzzled **goat** is hidden in the reeds, harnessed to a toy cart.
        details: ["**Goat:** It follows anyone with salt, and on planks can outrun a man. It cannot be got past the sentries while they are looking."]
        props: {cover: the reeds}
        marks: [reeds]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    door: {kind: boardwalk, text: new planks}
    looks:
      - glance: New **planks** have been laid along a log causeway, for the buyer's wheels.
        details: ["**Planks:** They run as far as <mere>, and the last are still loose. Anything on wheels can go at a run."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, reeds]
  - id: weir
    name: Eel pond
    aka: [Eel weir]
    tags: [outdoor, marsh]
    zone: The mire
    dead_end: true
    adjoins: [Hummock]
    suits: []
    looks:
      - glance: <band> fatten eels in a pond, dammed with boards. Their **baskets** are as long as a man.
        details: ["**Baskets:** One floats, if both ends are stopped."]
        props: {water: the pond, container: a basket}
        marks: [pool]
  - id: hummock
    name: Hummock
    adjoins: [Causeway]
    suits: [eat]
    door: {kind: boardwalk, text: new planks}
    looks:
      - glance: Eels stew on the one dry hearth. A **dummy** is tied to a thorn tree, with a tin whistle in its mouth.
        details: ["**Dummy:** Faces cannot be seen in fog, so <band> are drilled to club whatever sings."]
        props: {post: the thorn tree, hearth: the fire}
        marks: [mound, fire]
  - id: packing
    name: Stranded barge
    adjoins: [Hummock]
    suits: [store]
    door: {kind: boardwalk, text: plank walk}
    looks:
      - glance: Coffins are made and filled in this old barge. Among them is a padded **case** on wheels.
        details: ["**Case:** Built for the buyer, and kept chained. It moves the Jaw in silence. A small person would fit under the padding."]
        props: {container: the padded case, cover: the hull, small-things: the nails}
        marks: [hulk, crates]
  - id: wood
    name: Drowned wood
    dead_end: false
    adjoins: [Hummock]
    suits: [sleep]
    looks:
      - glance: Sleeping platforms are slung among grey trunks, above the gnats. The **moss** has all been picked.
        details: ["**Moss:** It is in the sleepers' ears. They hear the Jaw, its teeth and the pan, and nothing less."]
        props: {perch: the platforms, post: the trunks, cover: the trunks}
        marks: [dead-tree, pool]
  - id: cypress
    name: Great cypress
    adjoins: [Drowned wood]
    dead_end: true
    suits: []
    zone: The mire
    door: {kind: boardwalk, text: plank walk}
    looks:
      - glance: Barges once tied up to the iron **ring** in this cypress. Now informers do, until the gnats have done their work.
        details: ["**Ring:** The chain is pinned out of its wearer's reach. Anyone else can draw the pin."]
        props: {post: the iron ring, cover: the trunk, perch: the fork}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Mere]
    door: {kind: boardwalk, text: plank walk}
    suits: []
    looks:
      - glance: <villain> lived here until the burglary, among a dead herbalist's useless cures. The **trappings** of the relic's shrine are on the bed.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, which went in processions when it rained. It would fool <villain> from ten feet."]
        props: {shelving: the racks, post: the stilts}
        marks: [stilts, garden]
  - id: mere
    name: Mere
    adjoins: [Hummock]
    suits: []
    door: {kind: boardwalk, text: new planks}
    looks:
      - glance: This is the wharf, and is little used by day. Empty **coffins** are moored in black water, by a winch.
        details: ["**Coffins:** Watertight. Each would hold one person, lying very still."]
        props: {container: the coffins, water: the mere}
        marks: [pool, jetty]
lair:
  name: Sunken church
  dead_end: true
  adjoins: [Mere]
  looks:
    - glance: A drowned belfry is stacked with kegs and bales. In the midst is a **stand**, ringed by loose teeth on threads.
      details: ["**Stand:** The Jaw rests here, a short throw from the loading sill. Each tooth has a fish hook on it, to catch in a thief's clothes. Getting through needs <check sneak hard>, or a pole."]
      props: {perch: the belfry, cover: the kegs, water: the water}
      marks: [sunken-spire]
works:
  - from: Mere
    to: Sunken church
    by: tow rope
    cause: "**Winch:** It draws a coffin to <there> or back, by a ditch under the fence, in ten minutes. It shrieks unless greased."
    effect: "**Tow rope:** Coffins come to the sill from <there>, and are not opened until dusk."
  - from: Eel pond
    to: Causeway
    by: ""
    cause: "**Stop boards:** Drawn, they empty the pond into the creek, and flood <there> for half an hour."
    effect: "**Flood:** If the boards are drawn at <there>, the planks float off, and the sentries climb poles."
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
      text: They pass the buyer's people, who have a word, and customers with the price of a sip. No animal, wheel or pole may go in.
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
  door: gate in a fence of piles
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
    text: Has lost four of a family to what the Jaw cures. Cannot get past the gate of <lair>. Will lend the cart in <reeds> to those who can, and help as far as the landing. After that it is a race, and the party are told so.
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
    glance: A **letter** on thick paper has slipped behind the bed.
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
