occupants: [spiders]
was: <site-name> has grown over an old king's pay chest, six miles of foggy moor from <town>. It has long been left to <band>, who snare deer and let people alone. Their one enemy was a giant blue wasp, which laid its eggs in their young.
wrong: Three weeks ago <captain> led eight others here to dig. They marked the moor with posts, tipped with a shining paint that is just the blue of the wasps. Only <traitor> saw what it did to <band>. Four days ago the traitor daubed it under the flaps of the others' packs, and slipped off with the coin before they opened them for lunch.
now: <villain> thinks that the wasps are back. <band> chased the last runner out to the moor, and saw the posts. They are following the line to find the nest, and it leads to <town>.
hook: Nine went to dig in <site-name>. One has come back, spending freely, and says that the rest are still at it. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
failure: <band> reach the first post, and fall on the nearest thing like a nest. It is the school. <traitor> has moved away by then.
brings_band: true
way_in: Sixty numbered posts led here from <town>. After the twentieth there are only splinters.
throughout: Green dusk at noon, and black at night, when a speck of the blue shines like a lamp.
zones:
  The eaves: Between the moor and the stream, where the chase ended.
  The greenwood: Where <band> hunt and sleep, and the expedition had its warning.
  The old wood: Where the expedition camped, dug, and opened its packs.
routine:
  - There are about thirty of <band>. Each dusk most go out by <entrance>, kill ten more posts, and are home by dawn. A gap in the line would not stop them, for they mean to go on until they find a nest. By day they lie in <brake>, and their snares go untended. <villain> stands guard over the packs in <lair>, because wasps sham dead.
  - <traitor> came back this morning to burn the journal, and is waiting for the forest to empty. The Porters in <camp> think that they were hired to carry. After dark they are to be the bait that draws <villain> off.
without: [Crag, Ruined chapel, Hanging tree, Wayside shrine, Hunting lodge, Bee tree, Fallen giant, Golden sickle, Marking hammer, Mantrap, White hart, Wild boar, King's hunting horn, Basket of truffles, Hung bough, Foot snare, Wasps' nest, Brown bear, Giant tick, Marten pelts, Poacher's coat, Climbing irons, Deer call]
goal:
  text: In the bottom pack. It lists the finds, and a vote that was ignored. The last entry says how kind it was of <traitor> to do up everybody's straps.
bounds: Off the trails, thorn makes any journey four times as long, and is strung with threads. Going through it brings a wandering encounter. The stream can be waded anywhere.
layout:
  across: 600
  rooms:
    Forest edge: [30, 85]
    camp: [54, 87]
    ford: [42, 69]
    clearing: [42, 49]
    chapel: [68, 66]
    seat: [68, 49]
    brake: [16, 47]
    bank: [13, 27]
    blaze: [58, 33]
    dig: [58, 15]
    depot: [79, 16]
    Stone circle: [32, 13]
  ground:
    - {kind: wood}
    - {kind: plain, over: [[0, 74], [16, 79], [30, 86], [40, 94], [48, 99], [0, 99]]}
    - {kind: marsh, over: [[0, 79], [12, 83], [30, 95], [34, 99], [0, 99]]}
    - {kind: bramble, over: [[2, 39], [18, 37], [28, 43], [27, 57], [4, 58]]}
    - {kind: sand, over: [4, 21, 18, 11]}
  lines:
    - {kind: river, through: [[0, 65], [20, 66], ford, [66, 71], [99, 77]], width: 2}
    - {kind: path, through: [[6, 99], Forest edge, ford, clearing, blaze, dig]}
    - {kind: snares, round: [clearing]}
    - {kind: palisade, round: [depot]}
  names: {The moor: [30, 97]}
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: The last **runner** lies where the trees meet the moor, at the stump of post 60.
        details: ["**Runner:** He had thrown away his pack, and never saw the smear on his collar, which has been bitten out. Nothing has been eaten."]
        props: {post: the stump, cover: the boulder}
        marks: [stone]
  - id: camp
    name: New camp
    aka: [Woodcutters' camp]
    entrance: false
    door: {kind: path, text: trodden path}
    zone: The eaves
    dead_end: true
    tags: [outdoor]
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: A new **tent** is pitched by a fire, well back from the path.
        details: ["**Tent:** The Porters have been told that the runner must have provoked <band>. One wonders why their employer, who left eight people digging, has brought them no food."]
        props: {hearth: the fire, cover: the tent}
        marks: [tent, fire]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    door: {kind: path, text: blazed path}
    looks:
      - glance: One of the expedition lies by the stepping stones, holding a fistful of wet **moss**.
        details: ["**Moss:** She had guessed, and stopped to scrub her sleeve. Water only spread it."]
        props: {water: the stream, cover: the bank}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Ford]
    suits: []
    door: {kind: path, text: blazed path}
    looks:
      - glance: Deer come here to a salt lick, and **snares** are strung all through the bracken. A dead hind has been left in one.
        details: ["**Snares:** The expedition tied white rags to them, and they are easily stepped over. After dark, or at a run, missing them needs <check notice>."]
        props: {post: the salt lick, cover: the bracken}
        marks: [clearing]
  - id: seat
    name: High seat
    adjoins: [Painter's grave]
    suits: []
    dead_end: false
    ways:
      - {to: blaze, kind: trail, text: stalkers' path}
    looks:
      - glance: "**Nutshells** lie thick under an old hunters' platform. Three painted rags are pegged out in view of it."
        details: ["**Nutshells:** Somebody sat here after the first death, to see which rag <band> would take. The white and the red are whole, and the third is threads."]
        props: {perch: the platform, post: the oak}
        marks: [tree-seat]
  - id: brake
    name: Bramble brake
    dead_end: false
    door: {kind: trail, text: low run}
    adjoins: [Clearing]
    suits: [sleep]
    looks:
      - glance: <band> live under these brambles, which are too dense for wings. Their **young** have been hidden in the middle.
        details: ["**Young:** Unfed for days. Whoever brings them the hind from <clearing> smells like family, and may touch the packs in <lair>."]
        props: {cover: the brambles, container: the largest run}
        marks: [thicket]
  - id: bank
    name: Wasp bank
    zone: The greenwood
    dead_end: false
    tags: [outdoor]
    door: {kind: trail, text: sandy trail}
    adjoins: [Bramble brake]
    suits: []
    ways:
      - {to: Stone circle, kind: trail, text: run hung with silk, note: "It cannot be passed without a tremor, and <villain> is waiting at its end."}
    looks:
      - glance: A sandy bank is full of **burrows** as wide as barrels, all torn open long ago. Fresh tracks visit each.
        details: ["**Burrows:** <band> tracked the wasps home, and then rested for forty years. A false trail that ended here, in something blue, would satisfy them. Out of sight in one is a wing (<worth modest>), still blue."]
        props: {container: the burrows, cover: the bank}
        marks: [holes, mound]
  - id: chapel
    name: Painter's grave
    zone: The greenwood
    tags: [outdoor]
    adjoins: [Ford]
    suits: []
    dead_end: false
    door: {kind: trail, text: streamside trail}
    looks:
      - glance: The expedition raised a cairn where its first dead fell, washing the paintbrushes. His **hat** is on top, with pebbles in it.
        details: ["**Hat:** A vote, six black for home and two white. A board says, They passed all of us to get at him."]
        props: {cover: the bank, water: the stream}
        marks: [cairn]
  - id: blaze
    name: Last blaze
    adjoins: [Clearing]
    suits: []
    door: {kind: path, text: blazed path}
    looks:
      - glance: The expedition cut an arrow in this beech, to point home. A dead man lies under it, gripping a **signal rocket**.
        details: ["**Signal rocket:** Meant for fog on the moor. It bursts in the same blue, and draws all of <band> to where it falls."]
        props: {post: the beech, cover: the beech}
        marks: [blazed-tree, heap]
  - id: depot
    name: Base camp
    door: {kind: path, text: barrow track}
    adjoins: [Great oak]
    tags: [outdoor]
    suits: []
    zone: The old wood
    dead_end: true
    looks:
      - glance: The diggers' tents are fenced against bears. Empty tins stand among the **crates**, to catch the rain.
        details: ["**Crates:** Down to a day's food, two flasks of lamp oil and a sealed pot of blue. The lids would make a stretcher."]
        props: {cover: the crates, small-things: the ration tins}
        marks: [tent, crates]
  - id: dig
    name: Great oak
    heart: false
    door: {kind: path, text: barrow track}
    adjoins: [Last blaze]
    suits: []
    looks:
      - glance: A **trench** has been dug between the roots of a vast oak. Lunch is half laid out, and three people lie round it.
        details: ["**Trench:** The chest is empty, but <worth modest> is still in the sieve. It is the families'."]
        props: {container: the trench, perch: the low limbs, post: the oak}
        marks: [great-tree, pit]
lair:
  name: Stone circle
  door: {kind: trail, text: trail of spilt kit}
  adjoins: [Great oak]
  dead_end: false
  looks:
    - glance: Old wasps' stings litter a ring of stones, where <band> have always finished them off. The expedition's **packs** are heaped here, most of them in shreds.
      details: ["**Packs:** One was dropped unopened. Beside the daub under its flap is the print of a wet hand, with no little finger."]
      props: {cover: the stones, post: the stones}
      marks: [stones, heap]
works:
  - from: Great oak
    to: Stone circle
    by: ""
    cause: "**Flag line:** It runs to the top of the oak, and guided foragers home. Anything blue that is run up it brings <villain> from <there> for half an hour."
    effect: "**View:** The flag line of <there> shows over the trees."
  - from: Clearing
    to: Bramble brake
    by: ""
    cause: "**Lines:** A struggle in a snare is felt in <there>. Several at once would fetch all the sleepers."
    effect: "**Lines:** They run to the snares in <there>. The sleepers no longer get up for only one."
band:
  wants: the nest at the end of the blue
  seen: "**<villain>** is turning over the packs, one by one, in case any is still alive."
  talk: Ignores the unmarked until they touch a pack. Is calmed by seeing somebody else stamp on something blue.
  fights: Leaps on a foe's back and pins the arms, as if they were wings.
  alarm: It is passed on by touch, and those at <brake> come to look for blue.
  orders:
  posts:
    watch:
      doing: waiting in the alders, and looking up
      text: They turn each comer round, quite gently, to see the back. They do not know about flaps.
    sleep:
      doing: lying where they dropped at dawn, stuck with splinters
      text: Worn out by the march. Only blue or a blow makes them fight.
  wandering: [worrying a splinter of post, searching the treetops for wings, turning over a jay's feather in doubt]
lock:
  door: gate in the expedition's fence
  key: Camp key
  text: The spare. <captain> had the other, and has locked the gate from inside.
  force: Going over needs <check climb>.
  to: [depot]
  at: [camp]
  found: in the traitor's coat, which hangs on a tent pole
people:
  - id: traitor
    where: camp
    seen: "**<traitor>**, in new boots and thick gloves, is cracking nuts."
    text: Supposes the others all dead, and means no Porter to come home. Lacks a little finger. Has a tin with one daub left, and sees the party off with a clap on the back that leaves a blue mark.
  - id: captain
    seen: "**<captain>** lies here with a splinted leg, and one shoulder scrubbed raw."
    text: Crawled here, cannot stand, and dares not shout. Overruled the vote at <chapel>, and the journal says so. Will testify against the traitor, if the party promise to tear out that page.
factions:
  - name: The Porters
    creature:
      special: Each has a blue patch under the pack's flap, and orders not to open it yet. Shown it, and told why, they change sides.
      doing: ["<count> **porters** are working out what they will send home."]
      wandering: 1d3+1 **porters**, gathering firewood on tiptoe, with their packs strapped shut.
    next_move: They are sent on ahead, and told when to open their packs.
clues:
  - tells: danger
    glance: Nine white **handprints** are signed on a boulder.
    text: "**Handprints:** Made for luck, on the first day. That of <traitor> has no little finger."
  - tells: weakness
    text: "**Flask:** <traitor> scrubs both hands with lamp oil from it, which lifts the blue. Enough is left to clean one person."
  - tells: person
    at: [dig]
    glance: A **message** is scratched inside the lid of the chest.
    text: "**Message:** <captain> hid in the trench, and left it for any other survivor."
    handout: It is the blue that they want. Look at each other's backs. They have my pack, with the journal in it, and my leg is broken. Making for camp.
  - tells: deadline
    at: [ford]
    glance: The tops of numbered **posts** have been drowned in the stream.
    text: "**Posts:** They lie in four batches, and the newest ends at 21. So <band> will reach number 1 tomorrow night."
rule:
  text: <band> attack any of the wasps' blue that they can see, and whoever wears it. They go first for blue that moves. Other people they let alone, unless struck or robbed. Ten minutes' scrubbing with lamp oil takes the paint off.
  taught:
    glance: The expedition tried its **paints** on a plank here.
    details: ["**Paints:** The white stripe and the red are whole. The third has been gouged out. A lidded pot under the plank holds three daubs of that blue."]
  tested:
    at: [blaze]
    glance: A lumpy **tarpaulin** lies on an upset barrow.
    details: ["**Tarpaulin:** It hides bladders of spare blue, which have split. Whoever pulls it off must make <save dodge> or be splashed, and <1d3+1> of <band> come."]
  usable: "**Blue:** <villain> must go after any that moves, even with a back to the party. Splash it on <villain>, and <band> attack their leader."
rumours:
  - {text: "<traitor> came home without a scratch, and has been paying in very old coin.", truth: true}
  - {text: "The expedition's line of posts starts in the school yard.", truth: true}
  - {text: "Shepherds hear something on the moor, a mile nearer each night.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was cried.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends one Porter to open a pack at <ford>, times the run, and tells the others that the Porter has deserted."}
  - {when: At dusk, text: "Those in <brake> go out to the posts, with the sentries. <traitor> then goes to <depot> for oil, finds <captain> alive, and draws a <blade>."}
  - {when: At midnight, text: "The Porters open their packs in <lair>, and run. <traitor> burns the journal."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. The posts must still be dealt with."
  - "**Repaint the trail.** <band> follow it until they find a nest to wreck. The old one at <bank> would do, and so would the traitor's farm."
  - "**Mark the traitor.** It is quick, and <band> take so large a wasp for the queen, and rest. Nobody else knew where the coin was hidden, and the families get nothing."
scenes:
  - at: [Coppice]
    glance: The expedition cut its posts here, and left a bundle of bare **stakes**.
    details: ["**Stakes:** Twelve. Tipped with blue, they would lay a false trail for a mile."]
  - at: [Black pool]
    glance: One of the expedition came foraging here, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of lamp oil."]
  - at: [Charcoal clamp]
    glance: One of the expedition hid in a cold clamp, and has left black **handprints**.
    details: ["**Handprints:** Soot hid the paint for a night. It hides any mark, until it gets wet."]
  - at: [Beaver dam]
    glance: A tin of blue was dropped here, and **mud** has closed over all but its handle.
    details: ["**Mud:** <band> have not noticed. A coat of it hides any mark, until it dries and flakes in an hour."]
  - at: [Toadstool ring]
    glance: "**Bluebells** grow here, quite untrampled."
    details: ["**Bluebells:** So it is only the wasps' own shining blue that <band> hate."]
