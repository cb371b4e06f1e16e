occupants: [wolves, spiders]
was: <site-name> has grown over an old king's pay chest. It is two hours from <town>, over a moor, and has long been left to <band>, who keep to themselves.
way_in: The expedition's numbered posts lead out from <town>. After the twentieth there are only holes, which lead to the trees.
throughout: Green dusk at noon, and black at night, when the least speck of the blue shines like a lamp. Off the trails, thorn makes any journey four times as long.
zones:
  The eaves: Where the expedition camped, and the Porters wait.
  The greenwood: Where it ran, and where <band> lie up by day.
  The old wood: Where it dug, and was caught.
routine:
  - Each dusk some of <band> go out by <entrance> and worry the posts to splinters, which is ten a night. By day they are tired, and trouble the unmarked only if they come too close. <villain> broods over the torn packs in <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters in <camp>, wearing nothing blue. Somebody must draw <villain> off it first, and the party would do.
without: [Hanging tree, Wayside shrine, Hunting lodge, Bee tree, Golden sickle, Marking hammer, Mantrap, White hart, King's hunting horn, Basket of truffles, Hung bough, Foot snare, Wasps' nest, Brown bear, Giant tick, Marten pelts, Poacher's coat, Climbing irons, Deer call]
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: The line of post holes ends at an old boundary bank, by a **stile**.
        details: ["**Stile:** Nine names were cut in it, going in, and a map. It marks <depot> FOOD, and <brake> THEY LIE UP HERE."]
        props: {post: the stile, cover: the boundary bank}
        marks: [post, holes]
  - id: camp
    name: Base camp
    aka: [Woodcutters' camp]
    entrance: false
    door: {kind: path, text: trodden path}
    zone: The eaves
    dead_end: true
    tags: [outdoor]
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: Mildewed tents surround a new fire. Eight old **bedrolls** lie together, and a ninth apart.
        details: ["**Bedrolls:** The odd one has a stiff blue rag in its foot, forgotten by <traitor>. Shown it, the Porters start asking questions."]
        props: {hearth: the fire, cover: the tents}
        marks: [tent, fire]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    looks:
      - glance: One of the expedition lies by the stepping stones, holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She stopped to wash her sleeve. Water only spread it."]
        props: {water: the stream, cover: the bank}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Ford]
    suits: []
    looks:
      - glance: Bracken has been trampled flat round a broad stump. The expedition left a **hat** on it, full of pebbles.
        details: ["**Hat:** A vote, taken after the first death. Six black for going home, and two white. A note by <captain> says, Carried, we go on."]
        props: {surface: the stump, cover: the bracken}
        marks: [clearing, heap]
  - id: seat
    name: High seat
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: "**Nutshells** lie thick under a hunters' platform in an oak. Three rags are pegged out in view of it."
        details: ["**Nutshells:** <traitor> sat here to see which rag <band> would take, and still eats the same nuts. The white and the red are whole. The third is threads."]
        props: {perch: the platform, post: the oak}
        marks: [tree-seat]
  - id: brake
    name: Bramble brake
    adjoins: [Ford]
    suits: [sleep]
    looks:
      - glance: Low **runs** pierce a wall of brambles, littered with splinters of marker post.
        details: ["**Runs:** <band> are worn out by the night's march. Getting by them has <edge>, for those with no blue on."]
        props: {cover: the brambles, container: the largest run}
        marks: [thicket]
  - id: chapel
    name: Ruined chapel
    adjoins: [Clearing]
    suits: []
    dead_end: true
    looks:
      - glance: In a roofless chapel, the first of the expedition to die lies under a **coat**.
        details: ["**Coat:** A note pinned to it says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
        props: {cover: the fallen stones, surface: the altar step}
        marks: [ruin, graves]
  - id: blaze
    name: Last blaze
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: A beech has been gouged white where a blue arrow was. Under it a dead man grips a **signal rocket**.
        details: ["**Signal rocket:** It is packed with the same pigment, and draws all of <band> who see it fall."]
        props: {post: the beech, cover: the beech}
        marks: [blazed-tree]
  - id: depot
    name: Crag
    adjoins: [Last blaze]
    suits: []
    zone: The old wood
    looks:
      - glance: The expedition's **crates** fill a cleft at the foot of a crag. Empty ration tins stand in rows, under a drip.
        details: ["**Crates:** Down to a day's food, two flasks of <drink> and a sealed tin of blue. The lids would make a stretcher."]
        props: {cover: the crates, small-things: the ration tins}
        marks: [rocks, cave]
  - id: dig
    name: Great oak
    heart: false
    adjoins: [Last blaze]
    suits: []
    looks:
      - glance: A trench has been dug between the roots of a vast oak. Nine **labels** lie beside an empty chest.
        details: ["**Labels:** Each lists a share. With them, the families could claim the coin."]
        props: {container: the trench, perch: the low limbs, post: the oak}
        marks: [great-tree, pit]
  - name: Fallen giant
    suits: [store]
    adjoins: [Bramble brake]
    looks:
      - glance: Chewed **stakes** have been dragged into a hollow trunk.
        details: ["**Stakes:** One still has a blue tip, face down. Thrown, it draws off <band> for three rounds."]
        props: {container: the hollow trunk, cover: the roots}
        marks: [log]
lair:
  name: Stone circle
  adjoins: [Great oak]
  looks:
    - glance: Eight **packs** are heaped in a ring of mossy stones, each with a hole torn in its back. There are bones in some of the straps.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and a sealed pot of blue."]
      props: {cover: the stones, post: the stones}
      marks: [stones, heap]
works:
  - from: Great oak
    to: Stone circle
    cause: "**Crown:** The oak is hollow, and climbed from within. Anything blue hung at the top is seen from <there>, and brings <villain> to claw at the trunk for half an hour."
    effect: "**View:** The crown of <there> shows over the trees. <villain> would leave the packs for anything blue hung in it."
  - from: Ruined chapel
    to: Crag
    cause: "**Bell:** The expedition's call to muster. Ring it, and somebody beats a tin at <there>."
    effect: "**Muster:** <captain> would answer the bell of <there> by beating a tin."
band:
  seen: "**<villain>** is turning over the packs, one by one, in case any blue was missed."
  talk: Ignores the unmarked until they touch a pack.
  alarm: They cry out, and those at <brake> come to look for blue.
lock:
  door: gate in the expedition's thorn fence
  key: Depot key
  text: The spare. <captain> had the other, and locked the gate from inside.
  force: Going over needs <check climb>. <band> could, and have seen nothing blue there.
  to: [depot]
  at: [camp]
  found: on the pole of the paint carrier's tent
people:
  - {id: traitor, where: camp}
clues:
  - {tells: person, at: [dig]}
  - tells: deadline
    at: [ford]
    glance: Numbered **posts** have been dropped in the stream.
    text: "**Posts:** From the route to <town>. The newest is 21. At ten a night, <band> will reach number 1 tomorrow night."
  - tells: danger
    glance: A **group portrait** has blown into the ditch.
    text: "**Group portrait:** <traitor> holds the paint pot, in a hand with no little finger."
rule:
  tested: {at: [blaze]}
scenes:
  - at: [Coppice]
    glance: The expedition cut its posts here, and left a bundle of bare **stakes**.
    details: ["**Stakes:** Twelve. Tipped with blue, they would lay a false trail for a mile."]
  - at: [Black pool]
    glance: One of the expedition came foraging here, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Charcoal clamp]
    glance: One of the expedition hid in a cold clamp, and has left black **handprints**.
    details: ["**Handprints:** Soot hid the paint for a night. It hides any mark, until it gets wet."]
  - at: [Beaver dam]
    glance: A tin of blue was dropped here, and **mud** has closed over all but its handle.
    details: ["**Mud:** <band> have not noticed. A coat of it hides any mark, until it dries and flakes in an hour."]
  - at: [Toadstool ring]
    glance: "**Bluebells** grow here, quite untrampled."
    details: ["**Bluebells:** So it is the paint that <band> hate, and not the colour."]
brings_band: true
wrong: A month ago <captain> led eight others to <place>, to dig for the coin. Their blue marking paint shines, and its light stings the eyes of <band> to madness. One of the nine, <traitor>, found this out as the dig ended, daubed the others' packs, and walked out with the finds.
hook: Nine went to dig in <site-name>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
