occupants: [smugglers]
was: <site-name> lies half a day below <town>, and is where its fever comes from. <band> keep their goods here, because the marsh folk have died or left, and nobody healthy will follow.
way_in: The road gets softer for a mile, and ends at a jetty. Somewhere out in the fog a cracked voice sings two bars, and is put down.
throughout: Foggy, and whining with gnats. A song carries over the whole swamp. Off the marked ways the mud takes a walker to the waist.
zones:
  The margins: Where callers are received, and the Hill People wait.
  The mire: Where <band> live, and have never felt so well.
  The black water: Where the Jaw is kept, with water all round it.
routine:
  - <band> carried the Jaw home singing, and are sick of the tune. They have built it a case in <packing>, which will roll or float. Since a burglar was caught, <villain> stays with it in <lair>.
  - The Hill People are let stay in <village>, because they pretend to be saving up for a sip from the Jaw. They have one cart and one chance, and are waiting for a diversion.
without: [Leech pool, Gas pools, Bog idol, Tax collector's satchel, Bronze shield, Bundle of egret plumes, Drainage company's seal, Marsh light, Sucking mud, Set hooks, Bad air, Rolling log, Giant leech, Giant frog, Bog oak casket, Vaulting pole, Pot of bog myrtle grease, Eelskin bag]
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A **punt** is tied to a sagging jetty, under a board that says BUYER THIS WAY.
        details: ["**Punt:** The Jaw would be silent in it, and it can be dragged over wet mud."]
        props: {post: the jetty, water: the channel, container: the punt}
        marks: [jetty, canoe]
  - id: village
    name: Stilt village
    dead_end: true
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: Knotted **cords** hang from the eaves of the marsh folk's empty huts.
        details: ["**Cords:** The Hill People's, with a knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."]
        props: {perch: the platform, post: the piles}
        marks: [stilts, huts]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    door: {kind: path, text: plank walk}
    looks:
      - glance: New **planks** have been laid along a log causeway, for the buyer's wheels.
        details: ["**Planks:** Anything on wheels can cross at a run. Tipping them into the mud would delay the buyer for two hours."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, reeds]
  - id: weir
    name: Eel weir
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: A wattle weir bars the creek to boats, and steers it into **baskets** as long as a man.
        details: ["**Baskets:** One floats, if both ends are stopped, and would carry the Jaw in silence."]
        props: {water: the current, container: a basket}
        marks: [weir]
  - id: hummock
    name: Hummock
    adjoins: [Causeway]
    suits: []
    door: {kind: path, text: plank walk}
    looks:
      - glance: A **dummy** is tied to a thorn tree by a cold fire, with a tin whistle in its mouth.
        details: ["**Dummy:** Every blow has landed from behind. <band> are taught to club whatever sings, and not to look at the face."]
        props: {post: the thorn tree, hearth: the fire}
        marks: [mound, fire]
  - id: packing
    name: Stranded barge
    adjoins: [Hummock]
    suits: [store]
    door: {kind: path, text: plank walk}
    looks:
      - glance: Half of a barge's deck has been sawn up to make a padded **case** on wheels.
        details: ["**Case:** Built for the buyer, and caulked. It moves the Jaw in silence, rolled or afloat. A small person would fit under the padding."]
        props: {container: the padded case, cover: the hull, small-things: the nails}
        marks: [hulk, crates]
  - id: wood
    name: Drowned wood
    dead_end: false
    adjoins: [Hummock]
    suits: [sleep]
    looks:
      - glance: Sleeping platforms are slung among grey trunks. The **moss** has all been picked.
        details: ["**Moss:** It is in the sleepers' ears. Those who rest here hear the Jaw and the alarm, and nothing less."]
        props: {perch: the platforms, post: the trunks, cover: the trunks}
        marks: [dead-tree, pool]
  - id: cypress
    name: Great cypress
    adjoins: [Drowned wood]
    suits: [captives]
    zone: The mire
    door: {kind: path, text: plank walk}
    looks:
      - glance: An iron **ring** is stapled to a huge cypress, in a cloud of gnats.
        details: ["**Ring:** The burglar's chain is pinned just out of the burglar's reach. Anyone else can draw the pin."]
        props: {post: the iron ring, cover: the trunk, perch: the fork}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Mere]
    suits: []
    looks:
      - glance: <band> sort their takings in a dead herbalist's hut. The **trappings** of the relic's shrine are on top.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {shelving: the racks, post: the stilts}
        marks: [stilts, garden]
  - id: mere
    name: Mere
    adjoins: [Hummock]
    suits: []
    door: {kind: path, text: plank walk}
    looks:
      - glance: A **coracle** lies at the edge of black water. There are alligators' eyes further out.
        details: ["**Coracle:** It holds one. Paddled and dragged to <lair>, it comes in behind the gate, if the alligators are given something else to eat."]
        props: {container: the coracle, water: the mere}
        marks: [pool, canoe]
  - name: Reed beds
    suits: []
    adjoins: [Stilt village]
    looks:
      - glance: A sooty **line and basket** are hidden in reeds that close overhead.
        details: ["**Line and basket:** The Hill People's. Sixty feet, with pulleys. Made fast at both ends, it lets nobody bear the weight."]
        props: {cover: the reeds}
        marks: [reeds]
lair:
  name: Sunken church
  dead_end: true
  adjoins: [Mere]
  looks:
    - glance: A belfry stands out of the water. On its floor is a **stand**, ringed by six loose teeth on threads. Empty **coffins** are moored to the sill.
      details:
        - "**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."
        - "**Coffins:** Watertight, and a short throw from the stand."
      props: {perch: the belfry, container: the coffins, water: the water}
      marks: [sunken-spire]
works:
  - from: Sunken church
    to: Mere
    by: tow rope
    cause: "**Tow rope:** Hooked to a coffin, it lets a friend at <there> winch it over water and mud, in ten silent minutes."
    effect: "**Winch:** <band> haul their goods with it. It drags a coffin here from <there>, under the fence."
  - from: Great cypress
    to: Drowned wood
    cause: "**Hollow:** A voice in the trunk booms out over the swamp. Sing the Jaw's tune into it, and all at <there> come here."
    effect: "**Orders:** Those here must run to any singing. From <there>, any voice sounds like the Jaw's."
band:
  seen: "**<villain>** is watching the Jaw, and humming without knowing it."
  orders: {sleep: to stop dreaming that tune}
  talk: Hears anyone who says Harvest, or shows money.
  alarm: They beat a pan, and those at <wood> come with clubs.
  offers: one sip, for one patient, at <price 100>
lock:
  door: gate in a new fence of piles
  force: Picking it needs <check tinker>. <villain> comes to open it for the word Harvest.
  to: [lair]
  at: [wood]
  found: round a sleeper's neck
  text: It is for whoever shows the buyer in.
people:
  - id: thief
    where: cypress
    seen: "**<thief>** is chained here, in very soft shoes, and much bitten."
  - {id: pilgrim, where: village}
clues:
  - tells: deadline
    at: [causeway]
    text: "**Letter:** From the buyer, so that the sentries know whom to expect."
  - tells: person
    at: [packing]
    glance: A roll of **picks** lies among the tools.
    text: "**Picks:** Taken from the burglar in <thief-room>. They give <edge> with locks."
  - tells: truth
    glance: A **rubbing** has been pinned to the jetty, by the Hill People.
rule:
  tested: {at: [mere]}
scenes:
  - at: [Wind pump]
    glance: The burglar left a **sketch** here, drawn from the top of the sails.
    details: ["**Sketch:** It shows the gate of <lair>, and a way by water, marked TEETH."]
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
brings_band: true
wrong: Six days ago <band> stole the Midwife's Jaw from <town>. Water sipped from it cures fever, but will not keep a minute. The Jaw sings whenever it is carried.
