occupants: [bandits, soldiers, cultists]
was: <site-name> lies a day's walk from <town>, and was once far from any bell. So a forgotten people brought something here, and built a pyramid over it. Now caravans pass within sight of it, and <band> live by selling water, which comes down an old tunnel from the high ground near the pyramid.
wrong: Last month the flow dwindled, and <band> dug for more at the head of the tunnel. They broke through a wall that had been built from the other side.
now: <villain>, which that wall had kept in silence, is awake. It is blind, it cannot bear the ring of metal, and its touch turns things to stone. It has come out once, to silence the station, and the caravans now go round.
hook: The bells of <town> have started humming by themselves, and nobody dares ring them. <scholar> went to <place> a fortnight ago, after an ancient stopper that is said to quiet them. <patron> offers <worth rich> to have the scholar back and the stopper used.
failure: It learns the hum of every bell in <town>, and goes there to make it stop. It does not leave off at the bells.
way_in: The guide stuffs the camel's bell with wool, and will not come within sight of the well.
throughout: Glare by day and frost by night. Sand is silent underfoot, but metal is heard a long way off. Off the trails, travel takes four times as long.
zones:
  The fringe: The watering station, where <band> live on tiptoe.
  The sands: The way up to the digging, which the Hushed now look after.
  The deep waste: {name: The builders' ground, about: "Above the cliff, where the digging stopped."}
routine:
  - About thirty of <band> are left, living on dates and whispering. Two of their own are at <breach> as living stone, rooted to the rock. The rest will not leave them, nor mend the wall, which would shut away the cure.
  - Ten days ago a dozen volunteers went in with the scholar's advice, and failed. They came back stone in patches, and are the Hushed. They neither eat nor drink. They tend the diggers and carry off dangerous metal, and <band> think them saints.
  - The Listener stays in <lair>, learning the bells. Loud ringing elsewhere fetches it 1 time in 6, at a slow walk. Once all is quiet, it goes back to its lesson.
without: [Stranded ship, Step pyramid, Hermit's pillar, Buried city, Stray camel, Jackal, Deed to a well, Wheel trap, Dry quicksand, Bad seep, Buried viper, Giant scorpion, Vulture, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
traps: []
bounds: Except at <colossus>, the cliff takes <check climb hard>, and any metal that is carried clangs on it. The pyramid has no opening above ground, and a pick used on it fetches the Listener.
layout:
  across: 450
  rooms:
    Last well: [46, 76]
    halt: [26, 84]
    smithy: [14, 69]
    fort: [67, 72]
    ice: [87, 80]
    garden: [60, 90]
    shafts: [40, 57]
    nest: [20, 53]
    colossus: [60, 42]
    breach: [46, 23]
    dune: [62, 13]
    Pyramid of the ear: [22, 14]
  ground:
    - {kind: plain}
    - {kind: dune, over: [0, 0, 100, 34]}
  lines:
    - {kind: road, through: [[42, 99], Last well]}
    - {kind: road, through: [Last well, halt, [0, 90]]}
    - {kind: path, through: [Last well, [49, 65], shafts]}
    - {kind: cliff, through: [[0, 40], [30, 39], colossus, [99, 44]]}
    - {kind: tunnel, through: [breach, Pyramid of the ear]}
    - {kind: tunnel, through: [shafts, [38, 40], breach]}
    - {kind: tunnel, through: [[40, 58], [41, 67], [46, 76], [52, 85], [57, 89]], name: Water tunnel}
    - {kind: fence, through: [[53, 9], [54, 16], [60, 19]]}
    - {kind: path, through: [breach, [64, 24], dune]}
rooms:
  - name: Last well
    suits: [watch]
    looks:
      - glance: The windlass of a well has been bandaged like a broken arm. The **money box** by the trough is full of lard.
        details: ["**Money box:** The lard stops the coins from chinking. In it is the station's last <worth modest>."]
        props: {post: the windlass, cover: the well head, perch: the well head, water: the trough}
        marks: [well, trough]
  - id: halt
    name: Caravan halt
    entrance: false
    adjoins: [Last well]
    ways: [{to: outside, kind: road, text: caravan road}]
    dead_end: false
    suits: []
    looks:
      - glance: The last caravan's **camels** stand in the corral by an awning, all grey stone.
        details: ["**Camels:** They wore bells."]
        props: {post: the poles, cover: the awning, container: the water jars}
        marks: [pen, tent]
  - id: smithy
    name: Farrier's shed
    zone: The fringe
    adjoins: [Caravan halt]
    dead_end: true
    tags: [outdoor, plain]
    suits: [store]
    door: {kind: path, text: cinder path}
    looks:
      - glance: The forge is cold, and the **anvil** is stone. The station's loose metal lies here on straw, in two **heaps**.
        details:
          - "**Anvil:** Beside it are two huge knee prints, and the mark of an ear."
          - "**Heaps:** One is stained, and one clean. Six clean pots would be good for throwing."
        props: {surface: the anvil, cover: the forge}
        marks: [hut, heap]
  - id: fort
    name: Old fort
    adjoins: [Last well]
    dead_end: false
    suits: [sleep]
    door: {kind: path, text: path laid with sacking}
    ways: [{to: garden, kind: path, text: garden path}]
    looks:
      - glance: The mud-brick fort is carpeted with sacking. Its councils are held in **chalk**, on the wall.
        details: ["**Chalk:** The last ran, LEAVE. NOT WITHOUT THEM. THEN YOU GO IN. NO YOU. Below is ASK THE HUSHED, and in stiffer writing, LEAVE IT ALL TO US."]
        props: {perch: the parapet, cover: the mud bricks, post: the flagstaff}
        marks: [gatehouse]
  - id: ice
    name: Ice house
    zone: The fringe
    adjoins: [Old fort]
    dead_end: true
    tags: [outdoor, plain]
    suits: [captives]
    door: {kind: path, text: path laid with sacking}
    looks:
      - glance: A fenced **vault** kept ice for rich travellers. It now holds straw, a jug and a plate of date stones.
        details: ["**Vault:** Its walls are two yards thick. This is the one place at the station where <band> can shout, and they come by turns to do it at the prisoner."]
        props: {container: the ice pit, cover: the straw}
        marks: [kiln]
  - id: garden
    name: Oasis
    aka: [Date garden]
    zone: The fringe
    adjoins: [Last well]
    suits: [eat]
    door: {kind: path, text: bucket path}
    dead_end: false
    looks:
      - glance: Date palms shade a shrinking pool, where the tunnel comes out. **Ripples** stand on the water.
        details: ["**Ripples:** They come from the Listener's humming, and go flat when it stops to listen. A cupful, carried, does the same."]
        props: {water: the pool, post: the palms}
        marks: [oasis]
  - id: shafts
    name: Water shafts
    adjoins: [Last well]
    dead_end: false
    suits: []
    ways: [{to: breach, kind: trail, secret: true, text: crawl up the water tunnel, note: "It is too tight for armour or a pack, or for the stiff limbs of the Hushed. Whoever goes down a shaft finds it."}]
    looks:
      - glance: Three **shafts** go down to the tunnel, for cleaning. Their iron ladders have been tied up in rag.
        details: ["**Shafts:** The trickle is too shallow to splash. The Listener does not fit down one."]
        props: {cover: the spoil rings}
        marks: [holes]
  - id: nest
    name: Muffled tent
    zone: The sands
    adjoins: [Water shafts]
    door: {kind: trail, text: line of dragging footprints}
    tags: [outdoor]
    suits: []
    dead_end: true
    looks:
      - glance: The tunnel cleaners' shelter has been covered with ancient **felt** from the digging, six layers thick.
        details: ["**Felt:** No sound gets in or out, even of a fight. Hush's blanket is still marked Clatter. Called by that old name, Hush stops and listens."]
        props: {cover: a roll of felt}
        marks: [tent]
  - id: colossus
    name: Colossus
    zone: The sands
    adjoins: [Water shafts]
    suits: []
    door: {kind: path, text: old paved way}
    looks:
      - glance: The path climbs through a cleft in the cliff, under a stone **head** with its lips shut tight.
        details: ["**Head:** It was meant as a warning. <band> used it as a signpost."]
        props: {cover: the head, perch: the head}
        marks: [stone-head]
  - id: dune
    name: Great dune
    zone: The deep waste
    adjoins: [Breach]
    door: {kind: path, text: fence menders' path}
    suits: []
    dead_end: true
    looks:
      - glance: A steep dune leans over the pit, held back by a palm-leaf **fence**.
        details: ["**Fence:** The Hushed lead <band> up daily to patch it, for the diggers' sake."]
        props: {perch: the crest, cover: the crest}
        marks: [dune]
  - id: breach
    name: Breach
    zone: The deep waste
    adjoins: [Colossus]
    door: {kind: path, text: barrow run}
    tags: [outdoor, dune]
    suits: []
    looks:
      - glance: A pit at the tunnel's head has bared a **wall** of six-sided blocks, with a tall hole knocked in it. Two **stone diggers** crouch there, picks raised, under a parasol.
        details:
          - "**Wall:** It closed a buried passage to the pyramid, which has no other door. It is packed with felt enough to muffle the party. The blocks would go back in an hour."
          - "**Stone diggers:** They are warm, and their eyes move, up for yes and down for no. They have heard all that the Hushed mean to do. One of the Hushed stands by whenever <band> visit, and answers for them."
        props: {cover: the spoil heap}
        marks: [pit]
lair:
  name: Pyramid of the ear
  adjoins: [Breach]
  zone: The deep waste
  tags: [outdoor, dune]
  door: {kind: path, text: buried passage}
  looks:
    - glance: The pyramid is hollow, and curls inward like a shell. **Stone figures** line it, most with a finger to their lips. A ladder lies in pieces.
      details: ["**Stone figures:** The builders, who walled themselves in with it to stop its ear, and were a moment too slow. One holds a stone bell. Another has a gold collar (<worth modest>), and will want it back."]
      marks: [step-pyramid]
goal:
  text: A plug of black wax and gold as big as a loaf. It lies by the ladder, where Hush dropped it. Pushed into the Listener's ear, it brings sleep, and all that was stone recovers.
villain:
  look: Twelve feet tall, grey and thin, with a head that is all one ear.
  special: It finds only those who ring, clink, shout or touch it. Whoever it touches must make <save stiffen> or lose a limb to stone, until it sleeps. A whole person takes it three rounds.
  doing: ["**The Listener** stands with its head up in the roof, humming one bell after another."]
works:
  - from: Water shafts
    to: Last well
    by: ""
    cause: "**Stop stone:** Dropped into its slot, it dries <there> in half an hour. The sentries come up to see why."
    effect: "**Inflow:** The tunnel runs from <there> to <garden>. One could crawl either way, unseen."
  - from: Great dune
    to: Breach
    by: ""
    cause: "**Stakes:** Pull them up, and an hour's wind buries <there>, diggers and all."
    effect: "**Trickling sand:** Only the fence at <there> keeps this pit open. Buried, it would hold the Listener as well as the wall did."
lock:
  door: yard gate
  key: Ice house key
  text: Wooden, with pegs for teeth, so that <band> are not afraid to carry it.
  force: Breaking the gate brings the whole fort, on tiptoe. The fence can be unlaced in silence, in ten minutes.
  to: [ice]
  at: [garden]
  found: on the prisoner's dinner basket
people:
  - id: scholar
    where: ice
    seen: "**<scholar>** is drawing ears on the floor."
    text: Told the volunteers to go in silence, with a ladder, and was locked up when that failed. Has since seen that somebody must ring something, so that it stoops. Said so, and was gagged for a day. Has a tuning fork up one sleeve, which is worth three pots.
  - id: driver
    role: whose camels they are
    where: halt
    seen: "**<driver>** is brushing them."
    text: Stood still, and was not found. Saw it kneel to each bell. Would give a camel to have the rest back.
  - id: prophet
    text: Climbed the ladder, touched the ear, and has felt no pain or thirst since. Wants that for everyone, and means to go last, to see it done. Shows the way to anyone who first gives up all metal, knowing that they will fail.
clues:
  - tells: person
    glance: A **mule** is tied up here, in four felt slippers.
    text: "**Mule:** Its saddle has the name of <scholar>. The sentries say that its owner maimed a dozen of them, and is in <scholar-room>."
    handout:
  - tells: weakness
    at: [colossus]
    glance: A **frieze** runs round the head's collar, half cleared of sand.
    text: "**Frieze:** Small figures push a plug into a great ear, and statues get up and dance. The scholar dug no further. The rest shows a ladder, crossed out, and then a bell."
  - tells: bargain
    at: [fort]
    glance: Two **beds** are kept made.
    text: "**Beds:** The diggers'. One digger is the child of <leader>, who will hear any offer to bring them back."
  - tells: danger
    at: [nest]
    glance: A padded **sack** hangs inside, very full.
    text: "**Sack:** Every bell and buckle that the Hushed have taken away to bury. Stone fingers have nearly finished tying them on one long cord. Shaken out anywhere, they fetch the Listener without fail."
rule:
  text: The Listener has left grey stains on things that it only brushed. When stained metal rings, the stain spreads as stone, through the metal and into whoever is touching it. Clean metal only makes a noise.
  tested:
    at: [colossus]
    glance: Grey **shovels** stick out of the sand, from wall to wall.
    details: ["**Shovels:** The Hushed have sown the cleft with stained tools, so that nobody visits the diggers unescorted. Crossing takes ten minutes on hands and knees, or <check sneak>. Whoever kicks one takes <harm serious>, and leaves a stone boot behind."]
  usable: "**Ringing:** It must kneel to anything that rings, and spends a round turning that to stone, with its ear in reach. A thrown pot or <blade> will do."
scenes:
  - at: [Dry river]
    glance: Dry **pits** show where <band> first dug for water.
    details: ["**Pits:** One holds their spare picks, bound in leather. They halve the time to close the wall."]
  - at: [Thorn scrub]
    glance: A stray **goat** stands here, turned to stone in mid mouthful.
    details: ["**Goat:** It wore a bell. Its kid, which did not, is alive, and bolts a minute before the Listener comes near."]
  - at: [Glass field]
    glance: Somebody has been chipping **blades** here.
    details: ["**Blades:** Glass cracks, but does not ring. <band> shave with these."]
  - at: [Salt pan]
    glance: A **pit** has been dug here, for the station's bells.
    details: ["**Pit:** The Hushed said that they had filled it. It is empty."]
  - at: [Stone forest]
    glance: The stone here has a **grey handprint** on it, worn by centuries.
    details: ["**Grey handprint:** This was a wood when the Listener was brought by, and somebody had hung up wind chimes. If it sleeps, the trees come back."]
brings_band: true
band:
  at: [fort]
  wants: the diggers back, and the caravans
  offers: the prisoner, for the diggers
  next_move: They let the Hushed take the prisoner.
  view: They gave so much for us, and never complain.
  seen: "**<leader>** is rubbing out a word, very gently."
  talk: Heeds only whispers, and will not hear of ringing anything. Would believe the diggers, or the sack, against the Hushed.
  fights: Uses a padded club, and gives in to anyone who holds up two spoons.
  alarm: They wave a rag, and somebody tiptoes to wake those at <fort>.
  orders:
  posts:
    watch:
      doing: holding up a slate that says JUMP
      text: Whatever clinks must be wrapped in rag, or left at <smithy>. Those who argue aloud are sat on.
    sleep:
      doing: asleep with their jaws tied up, against snoring
      text: They wake at any clink, and lie quite still.
    eat:
      doing: eating dates off a leaf
      text: They miss hot food.
    store:
      who: [Bandit bruiser, Old sergeant, Cult vessel]
      doing: sorting it, one nail at a time
      text: Since it knelt here, nobody dares ring anything. The Hushed took a sackful of bells to bury, and have never shown anyone the hole.
  wandering: [walking in felt slippers with weapons wrapped in rag, carrying palm leaves for the fence, oiling something that once squeaked]
factions:
  - name: The Hushed
    offers: felt shoes, and an escort to <lair>
    next_move: They take the scholar off everyone's hands.
    creature:
      doing: ["<count> **hushed ones**, stone in patches, stand with their heads on one side."]
      wandering: 1d3+1 **hushed ones**, asking kindly for buckles.
rumours:
  - {text: "<scholar> is alive, and very unpopular.", truth: true}
  - {text: "A driver ran from <place> with a grey pan, and dropped it, and it turned to stone.", truth: true}
  - {text: "Some of <band> no longer eat or drink.", truth: true}
  - {text: "The oldest local lullaby is about stopping a giant's ear.", truth: true}
  - {text: "Cold iron, beaten loudly, drives the thing off.", truth: false}
  - {text: "It is only <band>, with a gong.", truth: false}
countdown:
  - {when: After two hours, text: "The Hushed carry off the loose blocks from <breach>. The wall now takes three times as long to close."}
  - {when: After six hours, text: "The Hushed offer to look after <scholar>, and take the prisoner to <nest>."}
  - {when: After twelve hours, text: "The Hushed string their bells round <fort>, unless they have lost them, and pull the cord. The Listener comes, and all who cry out are turned to stone."}
  - {when: After a day, text: "The Listener learns the last bell, leaves <lair>, and starts for <town>."}
