occupants: [pirates, smugglers]
was: <site-name> lies two miles off <town>, which has no fleet. <band> have camped there since they put their ship on the rocks, living on credit from a grocer's boat. Then a rich young fool landed for a picnic, at the suggestion of the family's steward.
wrong: That was <heir>, nine days ago. The heir comes of age next month, when the books will be opened. To get the heir killed, the steward changed the <price 3000> ransom for washers, rolled in waste paper like coin. Some pages of the steward's secret accounts got in with the waste.
now: <villain> means to send the heir home a finger at a time. The steward has missed those pages, and has sent back the Bearers, who carried the ransom, to burn them and kill the heir.
hook: <parent> sent a ransom for <heir> to the island, all in coins fresh from the mint, and got back a lock of hair and an insult. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
way_in: The family's boatman lands the party under a white sail, and lies off until he is signalled.
throughout: Hot and wet. In the jungle, a high voice can usually be heard complaining.
zones:
  The shore: Where callers are landed, and envoys lodged.
  The jungle: Where <band> live, and wait on their hostage.
  The heights: Where <villain> watches for the money, out of earshot of the heir.
routine:
  - About twenty of <band> owe the grocer for everything, and cannot afford to kill the heir or to give up. They cook, wash and fetch all day, and take turns to be complained at in <cell>.
  - The Bearers rowed out again yesterday, saying that a second ransom is coming. That is the only hope of money, so they are fed, and lodged at <lodging>. They may walk the shore under a cloth, and are marched back whenever they are found inland. Being outnumbered, they need everybody to be looking the other way.
without: [Hot springs, Lava field, Volcano, Canoe shrine, Monitor lizard, Bar of ship's silver, Feather cloak, Lump of ambergris, Black pearls, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Captain's sextant, Diver's goggles, Wind cord, Shark-tooth club, Robber crab, Parrot]
creatures: []
goal:
  text: <villain> sits on it, and has kept the wrappings because the Bearers asked for them. They are unsigned pages of initials and figures, in green ink. They are the steward's private accounts. Laid beside the household books, they show years of theft.
bounds: Surf bars all the coast but the sand. Off the trails it is thorn. Cutting from one place to the next takes an hour, and brings a wandering encounter. The cliff and the ravine need <check climb hard> (a fall is <harm deadly>), and both hands.
layout:
  across: 900
  rooms:
    Landing beach: [52, 78]
    lodging: [31, 80]
    wreck: [82, 85]
    spring: [49, 64]
    village: [28, 50]
    cell: [27, 31]
    pit: [17, 64]
    grove: [47, 43]
    fall: [70, 47]
    bridge: [58, 28]
    heads: [78, 31]
    Signal hill: [77, 15]
  ground:
    - {kind: island, over: [[12, 88], [6, 72], [6, 50], [9, 28], [21, 14], [42, 10], [56, 5], [80, 4], [92, 14], [94, 34], [93, 52], [93, 72], [89, 88], [82, 87], [76, 81], [64, 81], [52, 83], [44, 88], [38, 90], [35, 85], [28, 84], [24, 88], [25, 94], [17, 94]]}
    - {kind: wood, over: [[2, 6], [55, 6], [57, 38], [68, 48], [97, 50], [97, 72], [2, 74]]}
    - {kind: hill, over: [[60, 2], [97, 2], [97, 44], [72, 43], [62, 32]]}
    - {kind: sand, over: [[2, 78], [28, 73], [52, 72], [97, 74], [97, 98], [2, 98]]}
  lines:
    - {kind: ravine, through: [[57, 4], [58, 13], [58, 21], bridge, [60, 36], [68, 41]]}
    - {kind: cliff, through: [fall, [82, 46], [94, 45]], width: 3}
    - {kind: stream, through: [[58, 15], [58, 21], bridge, [60, 36], [68, 41], fall, [69, 58], [71, 68], [68, 84]]}
    - {kind: path, through: [grove, [47, 31], bridge]}
    - {kind: trail, through: [wreck, [76, 70], [73, 58], fall]}
    - {kind: ford, through: [Landing beach, [68, 76], wreck]}
    - {kind: fence, round: [cell]}
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: The heir's little **yacht** is drawn up by a mooring post.
        details: ["**Yacht:** Her chart has the island ringed, in green ink. She would carry six, if her brown sail had not gone for the heir's sheets."]
        props: {container: the yacht, post: the mooring post}
        marks: [hulk, post]
  - id: lodging
    name: Cove
    entrance: false
    dead_end: true
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: A **line** of white shells runs round a tent, and the Bearers' gig.
        details: ["**Line:** Within it the truce holds without a cloth, so that envoys can sleep. The party will be lodged here too."]
        props: {cover: the tent, water: the cove}
        marks: [canoe, tent]
  - id: wreck
    name: Shipwreck
    adjoins: [Landing beach]
    suits: []
    dead_end: false
    ways: [{to: fall, kind: trail, text: scramble beside the stream, note: "It misses the sentries, but takes both hands, and <check climb easy> (a slip is <harm slight>). The only way on is past the cooks."}]
    door: {kind: ford, text: shore path over stepping stones}
    looks:
      - glance: The ship that the ransom is to mend lies on the rocks, lovingly propped. Her **tar barrels** have been moved.
        details: ["**Tar barrels:** They are under her driest timbers, and boot prints come from <lodging>. It was done this morning. If she burned, all of <band> would run to save her."]
        props: {post: the mast, cover: the hull}
        marks: [wreck, barrels]
  - id: spring
    name: Picket
    aka: [Spring]
    adjoins: [Landing beach]
    suits: [watch]
    door: {kind: path, text: sandy path}
    looks:
      - glance: A barricade closes the path inland. **Firewood** is stacked by it in bundles, for the heir's bath.
        details: ["**Firewood:** Any caller but a Bearer may go on, by carrying a bundle."]
        props: {cover: the barricade}
        marks: [barricade]
  - id: village
    name: Crew huts
    aka: [Old village]
    adjoins: [Picket]
    suits: [sleep]
    door: {kind: path, text: worn path}
    looks:
      - glance: The crew's huts have been stripped of thatch, to improve the heir's. A **chopping block** has been scrubbed, and a chisel put to soak.
        details: ["**Chopping block:** For the finger. If the chisel is missing, they gladly put it off for three hours."]
        props: {perch: the platforms, cover: the huts, surface: the block}
        marks: [huts]
  - id: cell
    name: Hostage's hut
    aka: [Castaway's hut]
    adjoins: [Crew huts]
    suits: [captives]
    dead_end: true
    looks:
      - glance: The best hut has been thatched three times over, because of a drip. A **lapdog** has the only chair.
        details: ["**Lapdog:** It adores the real household, and would growl at the Bearers. Its collar is worth <worth modest>, and nobody has dared."]
        props: {surface: the table, post: the doorpost}
        marks: [hut]
  - id: pit
    name: Ransom pit
    aka: [Diggings]
    zone: The jungle
    adjoins: [Crew huts]
    dead_end: true
    suits: []
    looks:
      - glance: A neat **pit** has been dug for the ransom. There is nothing in it but a jar of bills.
        details: ["**Pit:** The grocer's bills come to <price 400>, mostly for the heir's wine. The grocer will bring nothing more, which is why <villain> cannot wait."]
        props: {container: the pit}
        marks: [pit]
  - id: grove
    name: Kitchen
    aka: [Palm grove]
    adjoins: [Picket]
    suits: [eat]
    ways: [{to: village, kind: path, text: tray path, note: Rejected dishes line it.}]
    door: {kind: path, text: overgrown path}
    looks:
      - glance: The ship's stove stands under palms. A **cake** has been put on a stump, well away from the other food.
        details: ["**Cake:** Walnut, brought by the Bearers with the family's love. Nuts would kill the heir, who has said so at every meal. The cooks wonder how a family could forget."]
        props: {post: the palms, hearth: the stove}
        marks: [grove, fire]
  - id: fall
    name: Washing pool
    aka: [Waterfall]
    suits: []
    adjoins: [Kitchen]
    dead_end: false
    door: {kind: path, text: laundry path}
    looks:
      - glance: The heir's **laundry** is steeping in bark by a waterfall, to turn it brown.
        details: ["**Laundry:** The heir once held up a shirt for eleven hours. One handkerchief is still white, and would stop the chisel. There is a whole second suit, in which somebody could draw off the Bearers."]
        props: {water: the pool}
        marks: [waterfall]
  - id: bridge
    name: Rope bridge
    adjoins: [Kitchen]
    suits: [store]
    door: {kind: path, text: coral-chip path}
    looks:
      - glance: A **bridge** of plaited vine crosses a ravine.
        details: ["**Bridge:** It takes both hands, so a white cloth must go in the teeth. That is why <villain> lives beyond it."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Oath stones
    aka: [Stone heads]
    adjoins: [Rope bridge]
    suits: []
    looks:
      - glance: Callers wait among standing stones, where <band> swear to their law. A **skeleton** hangs there, with a rag round its sword hand.
        details: ["**Skeleton:** The last chief, who struck an envoy. Its earrings (<worth modest>) are left as a test of callers' manners."]
        props: {cover: the stones}
        marks: [stones]
lair:
  name: Signal hill
  adjoins: [Oath stones]
  door: {kind: trail, text: goat track}
  looks:
    - glance: A **signal mast** stands on the summit, over a sailcloth shelter. Iron **washers** lie about, where they were flung.
      details: ["**Signal mast:** The steward has a telescope on it. Run up the Bearers' black flag, and the steward announces the heir's death, before anybody could know of it.", "**Washers:** Runners must make <save dodge easy> or fall."]
      props: {post: the signal mast, cover: the cairn}
      marks: [banner, tent]
works:
  - from: Kitchen
    to: Picket
    by: ""
    cause: "**Frying pan:** It is beaten when the heir sends a meal back, to tell those at <there>."
    effect: "**Leftovers:** At the pan of <there>, all but one of the sentries run, and are gone for twenty minutes."
  - from: Crew huts
    to: Hostage's hut
    by: ""
    cause: "**Slit drum:** Two beats changes the shift at <there>."
    effect: "**Shift:** At two beats from <there>, the keepers hurry off without waiting to be relieved, and slam the hatch. The heir is alone for ten minutes."
band:
  next_move: They send the family a finger, to hurry it.
  view: Footmen. They asked twice for the box back, and never how the heir was.
  seen: "**<villain>** is watching the sea, and passing a washer from hand to hand."
  talk: Thinks that <parent> is laughing. Would settle for the grocer's bill, a shipwright and the thief, if somebody explained the new coins or the green ink.
  fights: Opens a fight with a handful of washers.
  alarm: They blow a shell, and those at <village> come, hoping that it is the ransom.
  posts:
    watch:
      doing: playing cards, and ready to link arms
      text: They ask whether the party have brought the money. They have been winning steadily from the Bearers.
    sleep:
      doing: asleep under dripping rafters, with blistered hands
      text: They no longer get up for any noise that the heir makes. For <price 20> each they would sleep through an alarm too.
    eat:
      doing: arguing about a sauce
      text: They would let a stranger take the heir's dinner, unarmed and with both hands on the tray.
    captives:
      doing: being shown how to fold a brown napkin
      text: They search every tray for anything white, and want to be relieved.
    store:
      who: [Pirate quartermaster, Smugglers' porter]
      doing: asking callers their business
      text: Sends callers up to <heads> to wait an hour, or no time at all for <price 5>.
  wandering: [carrying a dinner back uneaten, hunting for a softer kind of moss, taking a complaint up to the chief]
lock:
  door: ship's hatch in a bamboo fence
  text: It goes with whoever takes the meals.
  to: [cell]
  at: [grove]
  found: on the dinner tray
people:
  - id: heir
    where: cell
    seen: "**<heir>** is in a brown nightshirt, with one lock of hair cut short."
    text: Refuses to read anything for kidnappers, but knows who uses green ink. Trusts the steward, and will run to anybody in the family's coats. Doubts after one piece of evidence, and believes after two.
  - id: courier
    text: Urges a rescue by force, and offers to look after the heir. Alone knows who hired them, and would say, for a start in the gig.
factions:
  - name: The Bearers
    creature:
      wandering: 1d3+1 **bearers** under a white cloth, claiming to be lost. A guard is marching them back to their tent.
clues:
  - tells: bargain
    text: "**Twist of paper:** Dropped when the box was opened here. It is all initials and figures, in green ink. The rest went up to <lair>."
  - tells: danger
    at: [lodging]
    glance: Their **baggage** is already stowed.
    text: "**Baggage:** It has nothing for a rescued person to eat or wear. It has a black flag, and a black armband each."
    handout:
  - tells: person
    at: [grove]
    text: "**Plate of food:** The third try at the heir's dinner, waiting to go to <heir-room>."
  - tells: where
    at: [spring]
    glance: The **stakes** in the game are very bright.
    text: "**Stakes:** Mint-fresh coins (<worth modest>), from the real ransom. They were the wages of the Bearers, at <lodging>. The sentries think nothing of it."
rule:
  text: Whoever holds up a white cloth, in hand or teeth, may not be struck, and may not strike. Nobody would bring ransoms otherwise, so <band> keep this law to the letter, and kill those who break it. They may still bar the way, and taking anything counts as a blow.
  tested:
    at: [bridge]
    glance: A **crossbow** hangs ready.
    details: ["**Crossbow:** Callers who have been rude are asked a friendly question, half way over. Whoever answers drops the cloth, and may lawfully be shot (<harm serious>)."]
scenes:
  - at: [Reef]
    glance: The heir's **hat** is caught on the coral, with a message in its band.
    details: ["**Hat:** The message asks for rescue, and a better pillow. It names <heir-room>."]
  - at: [Turtle beach]
    glance: <band> had laid on a **celebration** here, for the day of the ransom.
    details: ["**Celebration:** Still set out. Six bottles of <drink> are left. For one, any of <band> will take the heir a note."]
  - at: [Mangroves]
    glance: A **button** with the family's crest has been wedged in a root, as a waymark.
    details: ["**Button:** The Bearers are learning the creek, so as to leave in the dark. Moving it would put them aground."]
  - at: [Stockade]
    glance: The family's **replies** are kept here on a spike, for the grocer to read out.
    details: ["**Replies:** One, from <parent>, promises every penny. Another, in green ink, asks for one more night, to count it."]
  - at: [Bird cliffs]
    glance: A **basket** has been left here, on a rope.
    details: ["**Basket:** The heir likes one gull's egg for breakfast. Whoever brings it up is owed a favour by all of <band>."]
rumours:
  - {text: "The ransom was counted out in front of witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "<band> have never harmed anyone who kept hold of a white cloth.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "The grocer has been asked for asparagus.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "<villain> has the money, and is simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers offer to carry firewood, and are turned back at <spring>."}
  - {when: After five hours, text: "<villain> sends the chisel to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers fire <wreck>, and hide. Nearly everyone runs down to save her, and the Bearers go inland."}
  - {when: After nine hours, text: "The heir lies dead in <cell>. The box burns at <lair>, under a black flag."}
brings_band: true
