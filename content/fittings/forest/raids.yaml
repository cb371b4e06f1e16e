occupants: [wolves]
was: <site-name> begins at the last farms of <town>. <band> have always had its depths, and the foresters its edge, and until this year each let the other be.
wrong: Three months ago the head forester, <hunter>, shot <villain> with a charmed silver barb, and on purpose did not kill. A certain whistle makes the barb twist.
now: <villain> cannot reach the wound, and howls at every whistle, so <band> rush to silence it. The foresters, who now call themselves Wardens, sell protection to <town>, and whistle by night outside the homes of those who will not buy.
hook: Nine households have been attacked by <band>, and three nights ago <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for a broken shaft which, a drunken Warden said, could hang them all.
brings_band: true
way_in: A lane runs out from <town>, past farms with their shutters off. At the last, somebody has tied down the weathercock.
throughout: Green dusk, and no birdsong, for whatever whistles is chased.
zones:
  The eaves: This side of the stream, where the Wardens live, and feed their living.
  The greenwood: Where <band> keep their young, and what they have brought home.
  The old wood: Where <villain> went to be alone with the wound.
routine:
  - There are about twenty of <band>. The whistler is always gone when they arrive, so they drag whatever might have made the noise back to <heap>. <child> was found whistling in bed, and is kept in <trunk> until they are sure. There has been no whistle since, which looks bad for the child.
  - <band> run after every squeak in the forest, and are too footsore to hunt. So each morning the Wardens leave a sheep at <seat>, and are taken for friends. They tell <town> that the child is dead, and are resting <band> for a great raid tomorrow.
without: [Charcoal clamp, Clearing, Bee tree, Ruined chapel, Toadstool ring, Crag, Beaver dam, White hart, Wild boar, Brown bear, Deer call, Hung bough, Golden sickle, Mantrap, Foot snare, Wasps' nest, Giant tick, King's hunting horn, Basket of truffles, Marten pelts, Poacher's coat, Climbing irons, Marking hammer]
goal:
  text: It snapped off the barb here, and lies under <villain>. Its silver band is cut with the charm, and the head forester's mark. Shown to <law>, it convicts <hunter>.
bounds: Off the trails, thorn makes any journey four times as long. The stream can be waded anywhere, but splashing through it brings a wandering encounter.
layout:
  across: 550
  rooms:
    Forest edge: [74, 89]
    lodge: [44, 84]
    takings: [24, 82]
    kennels: [37, 68]
    seat: [56, 63]
    ford: [78, 59]
    heap: [68, 41]
    brake: [84, 28]
    trunk: [68, 16]
    blaze: [40, 37]
    pool: [44, 13]
    Great oak: [18, 21]
  ground:
    - {kind: wood}
    - {kind: field, over: [0, 95, 100, 5]}
    - {kind: plain, over: [[14, 72], [30, 63], [42, 63], [52, 78], [52, 90], [14, 91]]}
    - {kind: bramble, over: [[76, 24], [82, 12], [99, 12], [99, 42], [78, 36]]}
  lines:
    - {kind: river, through: [[0, 50], [24, 53], [52, 51], ford, [99, 65]], width: 2}
    - {kind: fence, through: [[0, 94], [24, 94], [52, 93], Forest edge, [88, 92], [99, 93]], name: Boundary bank}
    - {kind: fence, round: [takings]}
    - {kind: path, through: [Forest edge, ford, heap]}
  names: {The old wood: [20, 6]}
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: A **board** is nailed up by the stile, over the old forest law.
        details: ["**Board:** It says FOREST CLOSED, PROTECTION BY THE MONTH, and lists who is paid up. None of the nine households is on it."]
        props: {post: the stile, cover: the boundary bank}
        marks: [signpost]
  - id: lodge
    name: Hunting lodge
    dead_end: false
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: The foresters' log lodge has a new roof, and not a scratch on it. Green **coats** air on the porch. The kettle has a cork in it.
        details: ["**Coats:** Two are spare. <band> let a wearer by as far as <heap>, hoping for mutton."]
        props: {perch: the porch, post: the porch post}
        marks: [house]
  - id: takings
    name: Game larder
    zone: The eaves
    dead_end: true
    tags: [outdoor]
    door: {kind: path, text: gravel path}
    adjoins: [Hunting lodge]
    suits: []
    looks:
      - glance: In sight of the porch, a bear-proof **larder** has no game in it, only bags on the hooks.
        details: ["**Larder:** Three months' takings (<worth rich>), bagged by household, and a dozen new whistles."]
        props: {container: the larder}
        marks: [barn]
  - id: kennels
    name: Kennels
    zone: The eaves
    dead_end: false
    tags: [outdoor]
    door: {kind: path, text: muddy track}
    adjoins: [Hunting lodge]
    suits: []
    ways:
      - {to: seat, kind: path, text: sheep track}
    looks:
      - glance: The runs are full of **sheep**, taken as fees, each with a notched ear. One old **hound** is left.
        details: ["**Sheep:** They go down by one a day.", "**Hound:** The rest were sold, for howling at their masters. This one follows anybody kind, and whines and points when a whistle is blown."]
        props: {cover: the hurdles}
        marks: [hut, pen]
  - id: seat
    name: High seat
    zone: The eaves
    adjoins: [Ford]
    suits: []
    dead_end: false
    door: {kind: trail, text: run strewn with wool}
    ways:
      - {to: blaze, kind: ford, secret: true, text: trail of snapped thorn, note: "<villain> fled this way when shot. The hound can find it. It fords the stream out of the sentries' hearing."}
    looks:
      - glance: A **platform** is lashed high in an oak, over a baiting post. An iron pail hangs there.
        details: ["**Platform:** The hunter shot from here, unseen, at ten yards, and cannot have missed the heart by accident."]
        props: {perch: the platform, post: the oak}
        marks: [tree-seat]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    door: {kind: path, text: churned path}
    looks:
      - glance: Stepping stones cross a brown stream. Both **banks** are churned to soup.
        details: ["**Banks:** Every raid goes this way. <band> charge over without looking, and miss whoever lies under one."]
        props: {water: the stream, cover: the bank}
        marks: [ford]
  - id: heap
    name: Kettle clearing
    zone: The greenwood
    aka: [Clearing]
    purpose: hub
    tags: [outdoor]
    door: {kind: trail, text: trail scored by dragging}
    adjoins: [Ford]
    suits: []
    looks:
      - glance: This is where <band> eat, and used to play. Sheep's bones surround one trampled **heap** of kettles, flutes and birdcages.
        details: ["**Heap:** Everything in it can whistle, and nothing was taken for its value. One flute is gilt (<worth modest>). Pulling it out brings the rest down."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [heap, bones]
  - id: brake
    name: Bramble brake
    door: {kind: trail, text: low run}
    adjoins: [Kettle clearing]
    suits: [sleep]
    looks:
      - glance: Generations of <band> have worn **hollows** under these brambles. There is blood in them, from raw feet.
        details: ["**Hollows:** Three are empty. Their owners died on farmers' pitchforks. No Warden has hurt one of <band> since the shot, whatever <town> is paying for."]
        props: {cover: the brambles, container: the largest hollow}
        marks: [thicket]
  - id: trunk
    name: Fallen giant
    dead_end: false
    door: {kind: trail, text: low run}
    adjoins: [Bramble brake]
    suits: [captives]
    looks:
      - glance: A hollow trunk is the nursery. The young of <band> are asleep in it, round a **bread bin**.
        details: ["**Bread bin:** Taken for its hinge. The child has lived on what was in it, and on blackberries."]
        props: {container: the hollow trunk, cover: the roots, perch: the trunk}
        marks: [log]
  - id: blaze
    name: Feeding stone
    aka: [Last blaze]
    adjoins: [Kettle clearing]
    suits: []
    door: {kind: trail, text: trail spotted with fat}
    looks:
      - glance: The best of the **mutton** lies on a flat stone, where the pack's tracks stop.
        details: ["**Mutton:** <band> dare carry it no nearer to <villain>, who snaps at them, and hardly eats."]
        props: {surface: the flat stone, cover: the flat stone}
        marks: [stone]
  - id: pool
    name: Black pool
    door: {kind: trail, text: watering trail}
    adjoins: [Fallen giant]
    suits: []
    dead_end: false
    ways:
      - {to: Great oak, kind: trail, text: mossy trail}
    looks:
      - glance: <band> soak their feet in this icy pool. **Moss** has been picked from its rim, among the prints of one slipper.
        details: ["**Moss:** The child gathers it, to numb the wound. Held out, it gets its bearer within reach unharmed, once."]
        props: {water: the pool, cover: the rocks}
        marks: [pool]
lair:
  name: Great oak
  adjoins: [Feeding stone]
  looks:
    - glance: The bark of a vast hollow oak has been rubbed away on one side. Bloody **wads** of moss lie among the roots.
      details: ["**Wads:** They come from behind the left shoulder of <villain>, where the barb is. Drawing it takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {container: the hollow trunk, post: the oak, perch: the low limbs}
      marks: [great-tree]
works:
  - from: High seat
    to: Ford
    by: ""
    cause: "**Pail:** The Wardens beat it when they leave a sheep. The sentries come from <there>, and wait twenty minutes in hope."
    effect: "**Feeding time:** The sentries leave when a pail is beaten at <there>."
  - from: Kettle clearing
    to: Bramble brake
    by: ""
    cause: "**Clatter:** If the heap falls, something in it squeals. The sleepers come from <there>, and savage it for ten minutes."
    effect: "**Light sleep:** Any squeal from <there> empties the hollows, and clears the way to <trunk>."
band:
  seen: "**<villain>** is lying against the oak, left side uppermost, and listening with dread."
  talk: Cannot change shape while the silver is in. Is past speech, and lets near only those who bring wet moss. Never saw who shot.
  fights: Cannot turn to the left, and is starving, so must stop for a round in every five.
  alarm: They cry out, and those at <brake> come limping. A whistle turns them all aside.
  view: They leave us sheep. They are the only friends that we have.
  offers: the child and a clear way out, to those who draw the barb
  orders:
  posts:
    watch:
      doing: standing in the stream to cool their feet, with their heads on one side
      text: They listen to each comer's breathing and buckles. The quiet may pass. Whatever squeaks is dragged to <heap>, with its owner if need be.
    sleep:
      doing: asleep in a heap, with their feet twitching
      text: Without a whistle to drive them, they chase nobody far. One whose cuts are dressed will lead its healer to <blaze>, unchallenged.
    captives:
      who: [Dire wolf]
      doing: watching the child's lips
      text: Lets the child go as far as <lair>, but not home. If a whistle sounds elsewhere while those lips are shut, is satisfied.
  wandering: [limping down to drink, stalking a creaky branch, dragging a leg of mutton]
lock:
  door: oak gate in a deer fence
  key: Wardens' key
  text: It is tied to a fox's brush.
  force: Going over needs <check climb hard>.
  to: [takings]
  at: [lodge]
  found: in the best of the green coats
people:
  - id: child
    where: trunk
    seen: "**<child>**, aged nine, sits in the trunk in a nightshirt, trying not to whistle."
    text: Was whistling to keep brave. Saw a green coat in the hedge that night, and supposes that it came to help. Brings <villain> moss from <pool>, and is not strong enough to draw the barb.
  - id: hunter
    where: lodge
    seen: "**<hunter>**, in a new green coat, is counting the week's fees."
    text: Says that the child is dead, and bids double for the shaft, as a keepsake. Sent a man for it last week, who has not come back. Has the party followed, and whistled at if they look like killing or curing <villain>.
factions:
  - name: The Wardens
    creature:
      special: Each wears a plain bone tube inside the shirt. They blow it only from cover, and then run.
      doing: ["<count> **wardens** in green coats are greasing their good boots."]
      wandering: 1d3+1 **wardens**, trailing the party, with mutton in their pockets.
clues:
  - tells: person
    text: "**Slipper:** The child's. There is no blood on it, or on the trail that goes on to <ford>."
  - tells: truth
    at: [heap]
    glance: A sheep's **head** lies apart.
    text: "**Head:** Its throat was cut with a knife, and its ear is notched like those in <kennels>."
  - tells: deadline
    glance: An **order** is being passed round, wrapped about a sausage.
    text: "**Order:** Each Warden is to learn it, and the last to eat it."
    handout: They have voted to stop paying. Tomorrow, one of us to every furlong, from the stile to the market. Blow, run, and let the next take it up.
  - tells: weakness
    at: [takings]
    glance: A silver **barb** lies in a box made for two.
    text: "**Barb:** The spare. Its hooks spread when pulled, and fold with a twist to the left."
rule:
  text: A Warden's whistle is too high for people to hear, though dogs and <band> can. When one is blown, <villain> howls, and the nearest of <band> run to the spot and attack whatever is there.
  taught: {glance: "A cracked bone **whistle** has been trodden into the mud.", details: ["**Whistle:** Blown, it only leaks, but far off something groans. Mended with wax, it would work like any Warden's."]}
  tested:
    at: [blaze]
    glance: A dead **Warden** has been covered with leaves.
    details: ["**Warden:** He went for the shaft, and crawled back this far. <band> are sorry. The bone tube round his neck is a whistle, and trying it brings <1d4+1> of them at a run."]
  usable: "**Whistle:** Blown here, it doubles <villain> up for a round, with the barb standing out. After that <villain> attacks only the one who blew."
countdown:
  - {when: After two hours, text: "The Wardens leave an extra sheep at <seat>, and two of them cross the stream after the party."}
  - {when: After six hours, text: "<villain> has a fit at <lair>, and kills one of <band> who has strayed too near."}
  - {when: After twelve hours, text: "<hunter> begins to wonder what the child saw, and sets out for <trunk> with a leg of mutton and a <blade>."}
  - {when: After a day, text: "The chain of whistles begins. All of <band> go over <ford>, and follow it to the market."}
scenes:
  - at: [Woodcutters' camp]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [Wayside shrine]
    glance: The nine raided households have each left a **petition** here.
    details: ["**Petition:** Each says that the dog howled, just before. The Wardens have been lighting their pipes with them."]
  - at: [Hanging tree]
    glance: Three of <band> have been dragged here dead, with **wounds** from pitchforks.
    details: ["**Wounds:** All were got in the raids. None was made by a Warden, whatever <town> is paying for."]
  - at: [Coppice]
    glance: The last **blackbird** in the forest is hiding here.
    details: ["**Blackbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Stone circle]
    glance: <band> used to gather here. Now the turf is torn into **furrows**.
    details: ["**Furrows:** One of them touched the wound, and <villain> did this. The rest will not interfere if a stranger tries."]
