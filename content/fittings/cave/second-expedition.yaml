occupants: [spiders]
was: Six miles of empty moor lie between <town> and <site-name>. The old people threw coin into a pool at the cave's far end, for luck. <band> have since lived there on glow-worms, and never touched anything larger.
wrong: Three weeks ago <captain> led eight others in, to dredge the pool. Their blue marking paint is made of glow-worms, a thousand to the pot, and <band> went mad for it. <traitor>, who carried it, saw a way to keep all the finds. Nine days ago the traitor put a blue hand under the flap of every other pack, and left just before lunch.
now: Under <villain>, <band> will eat nothing else. They have licked the cave clean, and four nights ago started on the posts that mark the route from <town>. The families keep the nearer ones freshly painted, to guide the lost ones home.
failure: <band> reach the first post, in a frenzy. It is in the school yard, where the children keep a vigil, and have paint all over them.
way_in: Sixty blue-tipped posts led here from <town>. For the last four miles there are only the holes.
throughout: Cold, dripping and unlit. Uncovered blue paint shines right across a chamber.
zones:
  The twilight: Where the expedition camped, and the Porters have just arrived.
  The dark: Where <band> live, and used to graze.
  The deep: Where the expedition dredged, and opened its packs.
routine:
  - There are about thirty of <band>. Each night most go out by <entrance>, and drag home ten posts for <villain>, who no longer leaves <lair>. The rest get the splinters. By day they lie in <dormitory>, starved and shaking. They let the unmarked walk among them, unless struck.
  - <traitor> told <town> that the rest were cut off by a roof fall, and came back this morning, on hearing of the reward. <villain> is sitting on the journal. A painted rabbit lasts four seconds, so drawing the spider off will take something bigger, that keeps running. That is what the Porters in <camp> are for, though they think that it is to carry.
bounds: Where the stream goes under the rock, the gap is a hand high. The chasm is too wide to jump, and climbing round it takes <check climb hard>.
without: [Trodden way, Bear den, Crawl, Squeeze, Underground lake, Boulder choke, Rimstone pools, Blowhole, Sand chamber, Sump, Waterfall, Crystal cave, Painted cave, Great cavern, Mud wallow, Dry gallery, Cave bear, Line fisher, Rocking slab, Cave cricket, Blind pike, False floor, Foul hollow, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Bag of garnets, Petrified hat, Knotted line, Jar of glow-worms, Ochre beads]
goal:
  text: In the captain's pack, under <villain>. It lists the finds, and a vote that was ignored. The last entry says how kind it is of <traitor> to offer to do everybody's packing tomorrow.
rooms:
  - name: Cave mouth
    size: [medium, large]
    suits: []
    drawn:
      - {name: stones, mark: rocks, count: 8, at: left, size: 0.25}
      - {mark: plants, count: 2, toward: outside}
      - {name: handprints, outline: panel, at: far}
    looks:
      - glance: Eight **stones** have been set down among the ferns.
        details: ["**Stones:** Cavers leave one going in, and throw it away coming out. Shepherds who came to dig for the eight saw what lives here, and ran."]
        props: {small-things: the stones}
        marks: [plants]
  - id: camp
    name: Cavers' camp
    adjoins: [Cave mouth]
    size: [medium, large]
    suits: []
    dead_end: false
    drawn:
      - {mark: tent, at: far, size: 2}
      - {mark: fire, at: middle}
      - {name: bedrolls, mark: heap, beside: tent}
    looks:
      - glance: The expedition's tent still stands, by a new fire. Eight mouldy **bedrolls** have been thrown out of it.
        details: ["**Bedrolls:** The ninth went home with its owner, who had packed it before the roof is said to have fallen."]
        props: {hearth: the fire, cover: the tent}
        marks: [tent, fire]
  - id: grotto
    name: Finds store
    aka: [Grotto]
    zone: The twilight
    adjoins: [Cavers' camp]
    dead_end: true
    size: [small]
    suits: []
    drawn:
      - {name: trays, mark: table, count: 1, at: far}
      - {mark: cauldron}
    looks:
      - glance: Nine **trays** lie empty on a table, each with a name. A bronze **cauldron** is too heavy for one to carry.
        details:
          - "**Trays:** The coins have left green rings, by which each family's share could be counted."
          - "**Cauldron:** From the pool, and worth <worth rich>. It would cover a marked person."
        props: {surface: the table, container: the cauldron}
        marks: [table, cauldron]
  - name: Root cave
    adjoins: [Cave mouth]
    size: [small]
    suits: []
    drawn:
      - {mark: privy, at: left}
      - {name: rabbits, at: far}
    looks:
      - glance: The expedition's privy is screened by roots. Hidden deep among them, three dead **rabbits** are tethered.
        details: ["**Rabbits:** A private experiment. The two unpainted ones starved, and the third is in shreds. <captain> could swear that <traitor> tied the knots."]
        props: {post: the roots}
        marks: [plants, privy]
  - id: forest
    name: Stone forest
    adjoins: [Cave mouth]
    size: [large]
    suits: [watch]
    door: {kind: open, text: stooping passage}
    drawn:
      - {mark: stalagmites, count: 12, at: everywhere}
      - {name: arrows, toward: chasm}
    looks:
      - glance: "**Arrows** have been gnawed into the stalagmites."
        details: ["**Arrows:** They were painted three times, and eaten three times. They still point to <lair>, and can be read by touch."]
        props: {cover: the stalagmites, post: a stalagmite, perch: a broad stump}
        marks: [stalagmites]
  - id: dormitory
    name: Dry bank
    zone: The dark
    adjoins: [Stone forest]
    dead_end: false
    size: [medium, large]
    suits: [sleep]
    door: {kind: open, text: silk-lined gap}
    drawn:
      - {name: nooks, mark: webs, count: 8, at: walls}
      - {name: rags, at: middle}
    looks:
      - glance: Sleeping nooks are lined with grey silk, and with **rags** that have been sucked white.
        details: ["**Rags:** The expedition's clothes. Among them are a gold watch (<worth modest>) with a name in it, and a wedding ring. The families would know both."]
        props: {shelving: the nooks, surface: the sand}
        marks: [webs]
  - id: midden
    name: Husk pit
    aka: [Bone pit]
    zone: The dark
    adjoins: [Dry bank]
    dead_end: false
    size: [medium]
    suits: []
    door: {kind: open, text: silk-lined gap}
    ways:
      - {to: lair, kind: crawl, text: "spiders' crawl", note: "The posts are dragged to and fro by it. It opens high in the wall of <lair>, and is sticky. Each climber needs <check force>, or hangs there for ten minutes, twanging."}
    drawn:
      - {name: husks, mark: heap, at: middle, size: 2}
      - {name: marker posts, upon: husks}
    looks:
      - glance: <band> drop their leavings here, on a soft heap of glow-worm **husks**.
        details: ["**Husks:** Centuries deep, with not one bone among them, and none that is fresh."]
        props: {cover: the heap}
        marks: [heap]
  - id: stars
    name: Glow-worm vault
    zone: The dark
    adjoins: [Stone forest]
    size: [large]
    suits: []
    dead_end: false
    door: {kind: open, text: glimmering gap}
    ways:
      - {to: dormitory, kind: open, text: "grazers' run"}
    drawn:
      - {mark: webs, count: 7, at: everywhere}
    looks:
      - glance: This was the pasture of <band>. Ungrazed, the **glow-worms** have spread over the whole roof, and let down sticky webs.
        details: ["**Glow-worms:** They are now so many that paint does not show here. If no blue were seen for three nights, <band> would come back to them."]
        props: {surface: the sandbank}
        marks: [webs]
  - id: chasm
    name: Chasm
    zone: The deep
    adjoins: [Stone forest]
    size: [medium, large]
    suits: []
    door: {kind: open, text: gap in the rock}
    drawn:
      - {outline: pit, at: across}
      - {name: bridge, outline: plank, upon: pit}
      - {name: drag mark, at: far-right}
    looks:
      - glance: A chasm cuts the floor in two, under the expedition's plank **bridge**.
        details: ["**Bridge:** Two sets of scrapes show that it was hauled in, and put out again today. Two of the eight lie at the bottom, having tried to jump. The fall deals <harm deadly>."]
        props: {post: the bridge}
        marks: [chasm, bridge]
  - id: stream
    name: Streamway
    zone: The deep
    adjoins: [Chasm]
    size: [large]
    suits: []
    door: {kind: open, text: wet slope, slope: down}
    drawn:
      - {name: tarpaulin, outline: block, at: far, size: [1.4, 1], trap: true}
      - {name: body, mark: bones, beside: stream}
    looks:
      - glance: The finds were washed in this stream. One of the expedition lies by the sieves, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She had got the paint on her sleeve. Water only spread it."]
        props: {water: the stream}
        marks: [stream, bones]
  - id: depot
    zone: The deep
    adjoins: [Streamway]
    door: {kind: open, text: dry cleft}
    suits: []
    size: [small]
    drawn:
      - {mark: crates, at: far}
      - {name: hat, at: left}
    looks:
      - glance: The dredgers kept their **crates** here, out of the wet. A mug stands under a drip, by a **hat** full of pebbles.
        details:
          - "**Crates:** A day's food is left, and two flasks of <drink>."
          - "**Hat:** The vote, when the arrows were eaten. Seven black for going home, and two white."
        props: {cover: the crates, small-things: the ration tins}
        marks: [crates]
lair:
  name: Wishing cave
  size: [large]
  door: {kind: open, text: shingle slope, slope: down}
  adjoins: [Streamway]
  dead_end: false
  drawn:
    - {mark: pool, at: far, size: 4}
    - {mark: tub, beside: pool}
    - {name: packs, mark: heap, at: near-left, size: 1.5}
    - {mark: bones, count: 3, beside: packs}
  looks:
    - glance: The dredgers' **tub** stands by a pool. Eight **packs** have been dragged into a heap, among bones and dinner plates.
      details:
        - "**Packs:** Each flap has been licked through from inside, in the shape of a hand with no little finger."
        - "**Tub:** The last day's dredgings are still in it (<worth modest>)."
      props: {water: the pool}
      marks: [pool, tub, bones]
water: {through: [wall, stream, lair, wall], under: lair}
layout:
  rooms:
    Cave mouth: [51, 56, 5, 4]
    camp: [58, 53, 6, 6]
    grotto: [60, 49, 3, 2]
    Root cave: [46, 57, 3, 2]
    forest: [47, 45, 8, 8]
    dormitory: [39, 42, 6, 5]
    stars: [37, 49, 7, 6]
    midden: [40, 36, 4, 4]
    chasm: [51, 36, 5, 7]
    stream: [50, 27, 10, 5]
    depot: [56, 23, 3, 2]
    Wishing cave: [39, 24, 9, 9]
works:
  - from: Streamway
    to: Wishing cave
    by: ""
    cause: "**Current:** It comes out in <there>, and would carry spilt paint that far."
    effect: "**Pool:** If blue comes down from <there>, <villain> leaves the heap for a minute, to lap at it."
  - from: Glow-worm vault
    to: Dry bank
    by: ""
    cause: "**Webs:** Wound on a stick, they bring down enough worms to feed the young in <there>."
    effect: "**Crying:** It keeps the elders half awake. If the young are fed from <there>, nobody here answers an alarm."
band:
  wants: more blue
  offers: no interest in the unmarked
  next_move: They fetch ten more posts.
  seen: "**<villain>** squats on the heap, sucking a splinter."
  talk: "Heeds nothing but blue. Holds the heap for the taste that is left in it, and fights whoever touches that."
  fights: "Pins one foe, and turns them over, looking for paint."
  alarm: "It is raised only by blue, or a blow. Those in <sleep> are weak, and come in five minutes."
  orders:
  posts:
    watch:
      doing: licking at the rock, where there is nothing left
      text: They come very close, and feel each comer all over, gently. They have not learnt to undo a buckle.
    sleep:
      who: [Spiderling]
      doing: huddled among their sleeping elders, and crying for food
      text: Too young to care for paint, or to find their own food. They ride on whoever feeds them, thickly enough to hide a blue mark.
  wandering: [dragging a bare splinter about, feeling along the wall for arrows, following the party's light in hope]
lock:
  door: iron cavers' gate
  key: Finds key
  text: The expedition hung the gate to guard its finds, and the key was the captain's.
  force: Chiselling out the hinges takes half an hour, and echoes everywhere.
  to: [grotto]
  at: [camp]
  found: on a bootlace round the neck of <traitor>
people:
  - id: traitor
    where: camp
    text: Weeps for the lost, and will show where the roof fell, some other time. One finger of the gloves is stuffed. Offers the party good new packs, and advises them to have lunch by the pool.
  - id: captain
    text: Threw off the pack, fell, and hid here to scrub with <drink>. Later crawled to <chasm>, and found the bridge gone. Heard the traitor's voice today, and kept quiet. Will testify, if the party tear from the journal the page about the vote.
  - id: runner
    role: a Porter, who was sent ahead
    where: stars
    seen: "**<runner>**, a Porter, is standing very still, with no pack."
    text: Was told to open the pack at the pool, and got hungry sooner. Ran in here with blue on both hands, and the pursuers lost interest. Has guessed the rest, and dares not leave until scrubbed. Would then tell the other Porters.
factions:
  - name: The Porters
    creature:
      special: Each has a blue hand under the pack's flap, and orders not to unbuckle it yet. Shown it, and what it does, they change sides.
      doing: ["<count> **porters** are working out what they will send home."]
      wandering: 1d3+1 **porters**, tightly buckled, and whispering for <runner>.
    next_move: Another of them is sent to have lunch at the pool.
rule:
  text: <band> go after any of the expedition's blue paint that they can see, and tear at whatever it is on. Other blues do nothing. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    glance: Three **stripes** were painted on the rock, to try the colours.
    details: ["**Stripes:** White, red, and a groove. A lidded pot has rolled into the ferns, with three daubs of blue in it."]
  tested:
    at: [stream]
    glance: A lumpy **tarpaulin** is stencilled SPARE BLUE.
    details: ["**Tarpaulin:** It is pegged over bladders of paint, which have perished. Whoever lifts it or treads on it must make <save dodge> or be splashed, and <1d3+1> of <band> come."]
  usable: "**Blue:** <villain> goes after any that is shown, and brings it back to the heap if it keeps still. Splash it on <villain>, and <band> attack their leader."
clues:
  - tells: danger
    glance: Nine red **handprints** are signed with names.
    text: "**Handprints:** The expedition made them on its first day. That of <traitor> has no little finger."
  - tells: weakness
    text: "**Flask:** <traitor> scrubs those gloves with <drink> from it, and never drinks any. Enough is left to clean one person."
  - tells: person
    at: [chasm]
    glance: There is a faint **drag mark** in the clay of the far side.
    text: "**Drag mark:** Two hands and one knee made it, days after the other tracks. It comes to the brink, and goes back to <captain-room>."
    handout:
  - tells: deadline
    at: [midden]
    glance: Forty **marker posts** lie on top, with their tips chewed off.
    text: "**Marker posts:** They are numbered 60 down to 21. At ten a night, <band> will reach number 1 tomorrow night."
rumours:
  - {text: "<traitor> came home without a scratch, and has been paying in very old coin.", truth: true}
  - {text: "The expedition set blue posts all across the moor, starting at the school.", truth: true}
  - {text: "Somebody is stealing the posts, from the far end.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue paint is lucky there. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends another Porter to <lair>, who does not run far enough."}
  - {when: After six hours, text: "<traitor> follows the drag mark from <chasm> to <depot>, with a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts."}
  - {when: Tomorrow night, text: "Those in <sleep> follow the last ten posts, and see the school yard."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too."
  - "**Pull up the posts.** <town> is safe, and <band> go back to grazing. The families will not allow it, unless they are shown that nobody else is coming home."
  - "**Mark the traitor.** It is quick. Nobody else knows where the rest of the coin is buried, and the families get nothing."
scenes:
  - at: [Bat roost]
    glance: One of the expedition dropped a **signal rocket** here.
    details: ["**Signal rocket:** It is still good. It splashes paint where it bursts, and <band> go there."]
  - at: [Blind pot]
    glance: A blue-stained **glove** has been pushed under a stone.
    details: ["**Glove:** Its little finger is stuffed with wool. Shown it, the Porters start asking questions."]
  - at: [Swallow hole]
    glance: One of the expedition put down a red **satchel** here.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Bat roost, Blind pot]
    glance: A surveyor's **board** lies here, with a half-drawn map.
    details: ["**Board:** It shows <depot>, marked FOOD, and <dormitory>, marked HARMLESS."]
  - at: [Swallow hole, Blind pot]
    glance: Someone sat here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
brings_band: true
