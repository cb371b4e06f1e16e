occupants: [undead]
was: <site-name> begins five miles from <town>. Last year the wind bared a city of tombs at its very edge. <band> walk there, and had never harmed anyone. Each tomb bore its owner's name, on a blue tile that shone in the dark.
hook: Nine went to dig in <site-name>, and one has been seen since, spending freely and blaming a sandstorm. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
wrong: <captain> led eight others there, and had the tiles ground up for paint, so that the carts could find the road by night. <band> want every speck back, and tear it off whatever it is on. One of the nine, <traitor>, saw this, daubed it under the flaps of the others' packs, and rode off with the finds before lunch. That was twelve days ago.
now: Under <villain>, <band> have gleaned the site, and four nights ago started on the road. It has sixty blue posts, and ends at the school, where the children were given what was left in the pot.
failure: <band> reach the school, and take the blue back from the walls, the desks and the children. <traitor> has moved away by then.
way_in: The party follows twenty blue-tipped posts, and then forty holes.
throughout: Glare by day and frost by night. Off the trails the sand is soft, travel takes four times as long, and a walker is soon seen and searched.
zones:
  The fringe: Where the expedition watered, and its one known survivor has come back to.
  The sands: Where the expedition lived and worked, under the cliff.
  The deep waste: {name: The city of tombs, about: "Where <band> are trying to put their names together again."}
routine:
  - Each night <band> go out by <entrance>, sift the sand round ten more posts, and carry those to <kiln>. By day they work or lie down. They let the living go anywhere, once searched for blue. <villain> stays at <lair>, unpicking the packs, and kills whoever touches one unasked.
  - <traitor> came back this morning to burn the journal, but has a hand stained blue for good, and cannot pass the search at <colossus>. The Porters can. Each has wet blue hidden under a pack's flap. One will be told to open it beside <villain>, while another takes the book.
without: [Old fort, Dead caravan, Water shafts, Oasis, Stranded ship, Stray camel, Jackal, Deed to a well, Dry quicksand, Bad seep, Buried viper, Wheel trap, Giant scorpion, Vulture, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
bounds: The tombs lie on a shelf, behind a cliff. Away from the road and the slide, climbing it takes <check climb hard>. <band> search anyone whom they see on the shelf and do not remember searching.
layout:
  across: 550
  rooms:
    Last well: [56, 88]
    halt: [78, 86]
    arch: [44, 68]
    depot: [20, 57]
    quern: [70, 56]
    pillar: [16, 83]
    colossus: [46, 47]
    street: [48, 29]
    kiln: [24, 15]
    graves: [20, 33]
    finds: [72, 38]
    Step pyramid: [52, 10]
  ground:
    - {kind: plain}
    - {kind: dune, over: [0, 0, 100, 42]}
    - {kind: graves, over: [[34, 14], [76, 12], [76, 28], [60, 36], [34, 38]]}
    - {kind: rocks, over: [14, 68, 24, 14]}
  lines:
    - {kind: cliff, through: [[0, 47], [24, 47], colossus, [72, 47], [99, 49]]}
    - {kind: road, through: [[58, 99], Last well, arch, colossus, street, Step pyramid]}
  names: {The city of tombs: [72, 20]}
rooms:
  - name: Last well
    suits: []
    looks:
      - glance: A scrubbing brush has been dropped by a roadside **well**.
        details: ["**Well:** One of the eight got this far, and tried to wash. Water only spread it. <band> have since scraped the trough as thin as a plate."]
        props: {water: the trough, post: the well post, cover: the well head}
        marks: [well, trough]
  - id: halt
    name: Porters' camp
    aka: [Caravan halt]
    entrance: false
    adjoins: [Last well]
    dead_end: true
    suits: []
    door: {kind: path, text: camel track}
    looks:
      - glance: A **camel** is tethered by an awning, saddled, and facing home.
        details: ["**Camel:** It carries a bag of nuts, and supper for one. The Porters have not liked to ask."]
        props: {post: the awning poles, cover: the awning}
        marks: [tent, pen]
  - id: arch
    name: Diggers' camp
    aka: [Rock arch]
    adjoins: [Last well]
    dead_end: false
    suits: []
    looks:
      - glance: The expedition camped by the road. Under a sagging awning, nine bedrolls lie round a **hat** full of pebbles.
        details: ["**Hat:** They voted on grinding up the tiles, and seven of the nine pebbles are black, for No. The hat is the captain's, and has been stamped on."]
        props: {post: the poles, cover: the awning}
        marks: [tent, bedding]
  - id: depot
    name: Store cave
    aka: [Slot canyon]
    zone: The sands
    adjoins: [Diggers' camp]
    dead_end: true
    suits: []
    door: {kind: path, text: barrow track}
    looks:
      - glance: The expedition kept its **crates** and water casks cool in a cave at the cliff's foot, fenced against jackals. Empty tins stand in rows, far in.
        details: ["**Crates:** Down to a day's water, two flasks of spirits, and the wage box (<worth modest>). The lids would make a sledge."]
        props: {cover: the crates, small-things: the tins}
        marks: [cave]
  - id: quern
    name: Grinding floor
    zone: The sands
    adjoins: [Diggers' camp]
    tags: [outdoor, plain]
    suits: []
    dead_end: false
    door: {kind: path, text: barrow track}
    ways: [{to: finds, kind: climb, text: tile slide, note: "Its hand rope is frayed, and parts under a climber 2 times in 6 (<harm serious>). <traitor> dare not try it."}]
    looks:
      - glance: Tiles were slid down the cliff, and made into paint here. The **quern** has been taken apart, and licked clean.
        details: ["**Quern:** Every name in the city went through it. <band> bow as they pass, as to a grave."]
        props: {surface: the trestle}
        marks: [stone, trestle]
  - id: pillar
    name: Goat lines
    aka: [Hermit's pillar]
    zone: The sands
    adjoins: [Diggers' camp]
    dead_end: true
    suits: []
    door: {kind: trail, text: goat track}
    looks:
      - glance: Three **goats** were tethered behind the rocks here, out of sight of the camp.
        details: ["**Goats:** Two, daubed white and red, have chewed free and hang about. The third is in pieces. Somebody watched from a boulder, eating nuts."]
        props: {perch: a boulder, post: a stake}
        marks: [pen, rocks]
  - id: colossus
    name: Colossus
    adjoins: [Diggers' camp]
    suits: [watch]
    looks:
      - glance: A stone **head** stands where the road climbs through the cliff to the tombs. Its eyes have been scraped out.
        details: ["**Head:** The expedition painted them blue, for a joke. Each socket would hide a person."]
        props: {perch: the head, cover: the head, container: the stone mouth}
        marks: [stone-head]
  - id: street
    name: Street of tombs
    aka: [Buried city]
    heart: false
    dead_end: false
    adjoins: [Colossus]
    suits: [sleep]
    looks:
      - glance: Little stone tombs line the way, each with an empty **socket**.
        details: ["**Socket:** Nobody now knows whose is whose. One with a gold comb (<worth modest>) has four claimants."]
        props: {cover: the tombs, perch: the roofs}
        marks: [tomb]
  - id: kiln
    name: Tile kiln
    zone: The deep waste
    adjoins: [Street of tombs]
    tags: [outdoor, dune]
    suits: [store]
    dead_end: false
    door: {kind: path, text: side street}
    ways: [{to: graves, kind: trail, text: ash path}]
    looks:
      - glance: The kiln that made the tiles is alight again. New **tiles** are cooling in a shut box, all blank.
        details: ["**Tiles:** The blue can be fired again, but none of <band> remembers what to write. For one right name, any of them would change sides."]
        props: {hearth: the kiln, cover: the kiln}
        marks: [kiln, heap]
  - id: graves
    name: Burial ground
    zone: The deep waste
    adjoins: [Street of tombs]
    tags: [outdoor, dune]
    suits: [eat]
    dead_end: false
    door: {kind: path, text: side street}
    looks:
      - glance: Seven new **graves** have been dug in the strangers' plot, beside a funeral drum.
        details: ["**Graves:** <band> meant no harm, and did it nicely. There are eight packs, so an eighth grave stands open."]
        props: {cover: the graves}
        marks: [graves]
  - id: finds
    name: Finds tent
    zone: The deep waste
    adjoins: [Street of tombs]
    tags: [outdoor, dune]
    suits: []
    dead_end: false
    door: {kind: path, text: side street}
    looks:
      - glance: A tent sags over a trestle, with nine **trays** on it, all empty.
        details: ["**Trays:** One for each share. The lunches were packed here, on the last morning. There are nutshells among the crumbs, and a gouge where <band> took a drip out of the wood."]
        props: {surface: the trestle, cover: the tent}
        marks: [tent, trestle]
lair:
  name: Step pyramid
  adjoins: [Street of tombs]
  dead_end: true
  looks:
    - glance: Eight **packs** are heaped on the steps of the greatest tomb, beside a bowl of blue threads.
      details: ["**Packs:** Seven are picked bare. The last still has a blue handprint inside its open flap, with no little finger. Shown to <law>, it is as good as a signature."]
      props: {perch: the steps, surface: the steps}
      marks: [step-pyramid, heap]
goal:
  text: In the last pack. It lists the finds, and every tile's name, tomb by tomb, copied into letters that <band> cannot read. Read aloud, it ends their search. The last entry wonders why <traitor> wanted three goats, and has offered to pack the lunches.
works:
  - from: Burial ground
    to: Street of tombs
    by: ""
    cause: "**Drum:** Everybody at <there> comes to a funeral, and stands for half an hour. They expect a body."
    effect: "**Manners:** The drum at <there> empties the streets."
  - from: Diggers' camp
    to: Store cave
    by: ""
    cause: "**Dinner horn:** Blow it, and somebody at <there> beats a tin in answer."
    effect: "**Horn:** On hearing it from <there>, <captain> thinks that a friend has lived, and will open the gate."
band:
  wants: their names back
  offers: safe passage, to those who are not blue and leave the packs alone
  view: Nothing on them, that we could see.
  seen: "**<villain>** is drawing out one thread at a time, and holding it up to the light."
  talk: Asks each caller, "Who was I?" If told what the journal holds, would lend it to one who promises to read from it, and leaves a friend as a pledge.
  fights: Goes for blue before anything, and then for whoever has a pack. Will not tread on the bowl.
  alarm: One jaw starts to clack, and those at <street> come to look for blue.
  orders:
  posts:
    watch:
      doing: waiting with a sieve
      text: They have each caller bare both hands and turn round. They think it indecent to lift any other cloth. Any blue is removed, with what it is on.
    sleep:
      doing: trying one tomb after another
      text: They follow anyone who seems to be reading.
    store:
      who: [Skeleton]
      doing: scraping a post over a covered jar
      text: The jar holds all the blue that they have got back. They would do anything to keep it from being spilt.
    eat:
      who: [Ghoul]
      doing: talking in the voice of the expedition's cook
      text: They had a little, before the funeral. The cook remembers that <traitor> had never packed the lunches before, and that the captain got away.
  wandering: [sifting the sand of the trail, carrying one blue grain, asking passers-by for a name]
lock:
  door: depot gate
  key: Depot key
  text: The spare. <captain> has the other, and locked the gate from inside.
  force: Digging under takes an hour. <captain> takes any scratching for <band>, and keeps silent.
  to: [depot]
  at: [arch]
  found: in the cook's bedroll
people:
  - id: traitor
    where: halt
    text: Claims to have come back for the bodies, and supposes all eight dead. One finger of the gloves is stuffed. Would rather spend strangers than Porters, who would be missed. Offers the party packs like theirs, with lunch under the flap, to be eaten on the pyramid.
  - id: captain
    seen: "**<captain>** lies here with a splinted leg, listening."
    text: Threw the pack away in time, fell down the cliff, and has hidden here since. Had the tiles ground against the vote, and the journal says so. Will testify, and tell what else the book is good for, if the party promise to tear out that page.
clues:
  - tells: danger
    glance: Nine **handprints** are on the well head, in white, each with a name.
    text: "**Handprints:** Travellers leave them for luck. That of <traitor> has no little finger."
  - tells: weakness
    text: "**Flask:** Spirits, enough to clean one person. <traitor> found out about them a day late, and still scrubs in private."
  - tells: person
    at: [arch]
    glance: Two tent **poles** have been sawn short.
    text: "**Poles:** For a splint. Somebody crawled from here to <depot>, and the furrow still shows."
    handout:
  - tells: deadline
    at: [kiln]
    glance: Scraped **marker posts** are stacked for fuel.
    text: "**Marker posts:** The newest is number 21. At ten a night, <band> will reach the school tomorrow night. Pulling up the rest would not stop them, for the pot dripped all the way."
rule:
  text: <band> go after any shining blue that they can see and have not yet got back, the freshest first. Other blues do nothing. Ten minutes' scrubbing with spirits takes it off, but after a day on the skin it is there for good.
  taught:
    glance: A sealed **pot** has rolled under the trough.
    details: ["**Pot:** Three daubs of blue. Lift the lid, and a skeleton far up the road stops sifting, and starts towards it. Shut it, and the skeleton goes back to work."]
  tested:
    at: [quern]
    details: ["**Tarpaulin:** <band> never lift a cloth, in case it is somebody's shroud. It hides bladders of paint, perished by the sun. Whoever lifts it or treads on it must make <save dodge> or be splashed, and <1d3+1> of <band> come."]
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. A thrown pot wins three rounds alone with the packs."
factions:
  - name: The Porters
    next_move: One of them is sent to <lair>, with orders about a flap.
    view: We were told that they are harmless, and so far they are.
    creature:
      doing: ["<count> **porters** are working out what they will send home."]
      wandering: 1d3+1 **porters**, sent to learn the way.
scenes:
  - at: [Great dune]
    glance: A **signal rocket** is stuck in the sand here.
    details: ["**Signal rocket:** It is packed with ground tile, and would draw all who saw it fall."]
  - at: [Thorn scrub]
    glance: One of the expedition came for firewood, and hung up a sky-blue **satchel**.
    details: ["**Satchel:** Untouched, for it is only dyed. It holds a <lamp> and a flask of spirits."]
  - at: [Marker cairn]
    glance: A line of **gouges** shows where the expedition's blue marks were.
    details: ["**Gouges:** Each is the shape of an arrow. They point towards <lair>."]
  - at: [Dry river, Salt pan]
    glance: The ground here has been **sieved**, and left in neat cones.
    details: ["**Sieved:** A pot dripped here once. <band> have set aside what else they found: <worth trifle>."]
  - at: [Stone forest, Glass field]
    glance: One of the expedition was cornered here, and has scratched some last **words**.
    details: ["**Words:** They say, Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
rumours:
  - {text: "<traitor> came home without a scratch, and has not been seen without gloves.", truth: true}
  - {text: "The schoolroom shines all night. The children are very proud.", truth: true}
  - {text: "The expedition's posts are going missing, from the far end.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "The shining paint keeps off the dead. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "A Porter is sent to <lair> alone, as a trial, opens the flap, and dies. The rest are told that it was sunstroke."}
  - {when: After six hours, text: "<traitor> hears that there are only seven graves, and takes a <shooter> to <depot>."}
  - {when: Tonight, text: "Those at <street> go out for ten more posts. <villain> stays at <lair>."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
brings_band: true
endings:
  - "**Read out the names.** It takes all night. <band> make new tiles, lie down, and leave the school alone. They would like the finds back next."
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. Unless it was read out first, <band> are close behind."
  - "**Pull off the traitor's glove.** It is quick. Nobody else knew where the finds were banked, and the families get nothing."
