occupants: [wolves]
was: The shepherds of <town> kept a fold and a cheese store at <site-name>, in the crag above their farms, until <band> came, who took a sheep now and then and nothing worse.
wrong: Three months ago the shepherds paid <hunter> to kill <villain>. The shot only left a charmed barb in the wound, as it was meant to. The hunter's whistles make it twist and tug towards them, however far off. Other shrill noises merely sting.
now: <villain> can hardly stand, and sends <band> wherever the barb tugs, to fetch back whatever made the noise. The hunter's Wardens sell protection to <town>, and whistle behind the homes of those who will not buy.
hook: Nine households have been attacked by <band>, and three nights ago <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for the broken shaft of a hunter's shot, which may show why the raids began.
way_in: A trail of kettle lids and thatch leads up through the bracken. The sheep on either side have not been touched.
throughout: Cold, dark and rank. Wherever the wind could whistle, moss has been pushed into the crack.
zones:
  The twilight: What the shepherds left, and the Wardens use.
  The dark: Where <band> feed and lie up between raids.
  The deep: Where <villain> has crawled, for the cold water.
routine:
  - There are about fifteen of <band>, too footsore to hunt. They sleep by day, drink at <pools>, and eat what they find in <larder>. The child was caught whistling, proved not to be the cause, and has been put with the young in <pot>.
  - The Wardens look after their living. Every few nights one of them whistles the pack out, while the others bring in mutton. They take the child for dead. Last night they heard of the reward, and a few stayed behind in <roost>, where <band> cannot climb, to see that nobody gets the shaft.
bounds: The stream and the draught come and go by cracks no wider than an arm. The cave has only the one mouth.
without: [Cavers' camp, Bear den, Crawl, Squeeze, Boulder choke, Chasm, Streamway, Sump, Crystal cave, Painted cave, Great cavern, Underground lake, Mud wallow, Stone forest, Dry gallery, Cave bear, Line fisher, Rocking slab, Foul hollow, Cave cricket, Blind pike, False floor, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Bag of garnets, Petrified hat, Knotted line, Jar of glow-worms, Ochre beads]
goal:
  text: It snapped off the barb, and <villain> lies on it. The charm is cut on its silver band, and ends "Come to the whistle of <hunter>". That is proof enough for <law>.
rooms:
  - name: Cave mouth
    size: [medium, large]
    suits: []
    drawn:
      - {name: sheepfold, outline: ring, at: near-left, size: 2}
      - {mark: rubble, beside: sheepfold}
      - {name: whistle, at: near-right}
    looks:
      - glance: An old **sheepfold** has half fallen into rubble.
        details: ["**Sheepfold:** The hunter lay in it, and shot <villain> coming out, at five paces. Nobody could have missed the heart by accident."]
        props: {cover: the fold wall}
        marks: [rubble]
  - id: grotto
    name: Cheese store
    aka: [Grotto]
    adjoins: [Cave mouth]
    zone: The twilight
    size: [small]
    suits: []
    dead_end: true
    drawn:
      - {mark: shelves, count: 2, at: sides}
      - {name: strongbox, mark: chest, at: far}
    looks:
      - glance: A **strongbox** sits among forgotten cheeses, on stone shelves.
        details: ["**Strongbox:** The Wardens' takings (<worth rich>), with a pack of wolves to guard them. Each payment is still tied in its owner's handkerchief, which <town> would know."]
        props: {shelving: the stone shelves}
        marks: [shelves, chest]
  - id: roots
    name: Root cave
    adjoins: [Cave mouth]
    dead_end: false
    size: [small]
    suits: []
    drawn:
      - {mark: tub, name: garlic}
      - {name: roots, mark: plants, toward: roost}
    looks:
      - glance: "**Roots** hang down a high wall, over a tub of pounded **garlic**."
        details:
          - "**Roots:** They make a ladder to <roost>, and are muddy from boots."
          - "**Garlic:** It grows wild all over the crag. The Wardens rub it on, and <band> take them for weeds. There is enough for six."
        props: {post: the roots, container: the tub}
        marks: [plants, tub]
  - id: roost
    name: Bat roost
    dead_end: false
    adjoins: [Root cave]
    door: {kind: ladder, text: root climb, slope: up}
    size: [medium, large]
    suits: []
    ways:
      - {to: pools, kind: crawl, text: "bats' flyway", note: "It opens high over the pools, out of reach of <band>. The climb takes a rope or <check climb>. A light in it sets the bats squeaking, which fetches the sentries."}
    drawn:
      - {mark: hammocks, count: 4, at: walls}
      - {name: buttons, at: middle}
    looks:
      - glance: Hammocks have been slung beneath a roof furred with **bats**.
        details: ["**Bats:** A shout brings them down for three rounds, putting out flames. The Wardens whisper, eat cold food, and want to go home."]
        props: {cover: a bank of droppings}
        marks: [hammocks]
  - id: trod
    name: Trodden way
    adjoins: [Cave mouth]
    zone: The dark
    size: [medium, large]
    suits: []
    drawn:
      - {mark: rocks, count: 6, at: everywhere}
      - {name: pitchforks, beside: rocks}
      - {name: shutter, at: middle}
    door: {kind: open, text: broad passage}
    looks:
      - glance: The clay is ploughed with tracks, all at a run. Broken **pitchforks** lie among the boulders.
        details: ["**Pitchforks:** The farmers came last month, against the Wardens' advice, and fled when something whistled among them. Those who got behind a boulder were not noticed."]
        props: {cover: the boulders}
        marks: [rocks]
  - id: larder
    name: Bone pit
    adjoins: [Trodden way]
    zone: The dark
    dead_end: true
    size: [medium]
    suits: [eat]
    door: {kind: open, text: greasy slope, slope: down}
    drawn:
      - {mark: bones, count: 4, at: everywhere}
      - {name: mutton, at: middle}
    looks:
      - glance: "<band> have always eaten here. Old deer bones lie under fresh **mutton**."
        details: ["**Mutton:** It has been jointed with a knife, and smells of garlic. The Wardens leave it while the pack is out. The earmarks are of flocks whose owners would not pay."]
        props: {small-things: the bones}
        marks: [bones]
  - id: heap
    zone: The dark
    adjoins: [Trodden way]
    size: [large]
    suits: [watch]
    drawn:
      - {mark: heap, at: middle, size: 2}
      - {name: bagpipes, beside: heap, trap: true}
    door: {kind: open, text: gap in the rock}
    looks:
      - glance: The spoils of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and squeaking gates.
        details: ["**Heap:** Nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [heap]
  - id: blow
    name: Blowhole
    adjoins: [Kettle heap]
    size: [small]
    suits: []
    drawn:
      - {name: bolster, outline: panel, at: far}
    looks:
      - glance: A child's **bolster** has been rammed into a hole in the rock, and is breathing.
        details: ["**Bolster:** It came with <child>, who would not let go, and who will not go home without it."]
        marks: [rocks]
  - id: sand
    name: Sand chamber
    zone: The dark
    adjoins: [Kettle heap]
    dead_end: false
    size: [medium, large]
    suits: [sleep]
    door: {kind: open, text: sandy passage}
    drawn:
      - {name: hollows, outline: round, count: 12, at: everywhere, size: 0.6}
    looks:
      - glance: The dry sand here is scooped into **hollows**, and spotted with blood.
        details: ["**Hollows:** Several are empty. Small footprints cross between them four times, making for the way out, and each time end in a scuffle."]
        props: {container: the hollows, surface: the sand}
  - id: pot
    name: Nursery
    aka: [Blind pot]
    zone: The dark
    size: [small, medium]
    adjoins: [Sand chamber]
    door: {kind: open, text: stooping passage}
    dead_end: true
    suits: [captives]
    drawn:
      - {name: bracken, mark: nest, at: far}
      - {name: bread bin, outline: small, at: left}
    looks:
      - glance: The young of <band> lie in a warm pile on the bracken, near a dented **bread bin**.
        details: ["**Bread bin:** It was carried off for its squeak, with two loaves inside. The child has lived on them, and on a drip, and is down to the crust."]
        props: {container: the bread bin}
        marks: [hay]
  - id: pools
    name: Rimstone pools
    zone: The deep
    adjoins: [Kettle heap]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: pool, count: 3, at: across}
      - {mark: bones, toward: lair}
    dead_end: false
    door: {kind: open, text: flowstone ramp, slope: down}
    looks:
      - glance: A stream steps through icy pools, past new **bones**.
        details:
          - "**Bones:** Two who went too near <villain>. One of <band> pulled at the barb, and a Warden fished for the shaft."
        props: {water: the pools}
        marks: [pool, bones]
lair:
  name: Waterfall
  adjoins: [Rimstone pools]
  door: {kind: open, text: wet ledge, slope: down}
  dead_end: true
  size: [large]
  drawn:
    - {mark: pool, at: middle, size: 3}
    - {name: wads, beside: pool}
  looks:
    - glance: A waterfall drops from a spout and runs into a pool. Its noise covers any footstep. Bloody **wads** of moss lie about.
      details:
        - "**Wads:** The barb is in the left side of <villain>. Drawing it takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."
      props: {water: the pool, cover: the falling water}
      marks: [pool]
layout:
  rooms:
    Cave mouth: [48, 55, 6, 4]
    grotto: [56, 56, 3, 2]
    roots: [42, 54, 3, 3]
    roost: [38, 45, 6, 6]
    trod: [51, 45, 4, 8]
    larder: [58, 48, 4, 4]
    heap: [50, 36, 7, 7]
    blow: [45, 42, 3, 2]
    sand: [59, 34, 6, 6]
    pot: [61, 29, 3, 3]
    pools: [39, 33, 8, 7]
    Waterfall: [41, 22, 8, 8]
water: {through: [wall, pools, lair, wall], under: lair, fall: {lair: waterfall}}
works:
  - from: Blowhole
    to: Kettle heap
    by: ""
    cause: "**Draught:** Unstopped, the hole shrieks, and fetches the sentries from <there>."
    effect: "**Moss:** The sentries keep a pile ready. If the hole in <there> is unstopped, they spend ten minutes plugging it."
  - from: Rimstone pools
    to: Waterfall
    by: ""
    cause: "**Cracked rim:** The pools spill over it, and down a narrow spout into <there>. Three blows would empty them all at once."
    effect: "**Spate:** If the rim is broken in <there>, icy water sweeps the floor. It numbs the wound, and <villain> lies still for three rounds."
band:
  view: Hunters, who keep their distance. The noise always comes from an empty wood.
  seen: "**<villain>** lies in the spray, with the left side to the cold."
  talk: "Has a few hoarse words left, and heeds only a whisper, or the child. Knows who fired the shot, but not who whistles. Goes for anyone in green."
  fights: "Is worn out, and must stop for a round in every five. Cannot turn to the left."
  alarm: "One slips off to <sleep>, making no noise that might hurt <villain>. In three minutes those there come, limping."
  orders:
  posts:
    watch:
      doing: nudging each thing in turn, and listening for a groan
      text: They go for whoever whistles, squeaks or jingles. Quiet people they herd back towards the daylight, unless these bring something for the heap.
    sleep:
      doing: asleep, with their raw feet twitching
      text: One has a pitchfork tine in the thigh. If that is drawn, it takes its doctor by the sleeve to <villain>, past all the rest.
    eat:
      who: [Yearling wolf]
      doing: worrying at the leavings
      text: Half grown, and always last to eat. For anything better, they tag along, and the sentries take the party for friends of theirs.
    captives:
      who: [Dire wolf]
      doing: counting the young, and getting one too many
      text: Minds the nursery, and fetches back any who stray, by the collar. Gives up the child only when <villain> says so, but would come along to ask.
  wandering: [limping home with a kettle, stalking a cricket that chirped, carrying moss to a crack]
lock:
  door: padlocked shepherds' gate
  key: Wardens' key
  text: None of the Wardens will let another hold it. The padlock has been oiled.
  force: The staple gives to <check force>, with a screech that brings the sentries.
  to: [grotto]
  at: [roost]
  found: hung on a peg, where all can watch it
people:
  - {id: child, where: pot, text: "Saw a green coat whistling behind the house, and was copying the note when <band> broke in. Was shown to <villain>, and stroked the poor thing's ears, and would be let come close again. Has seen that the barb has a hinge."}
  - {id: hunter, where: roost, text: "Climbs down to say that the child is dead, and offers <worth modest> for the party's wasted journey. If they go on, follows, to whistle beside them and run."}
factions:
  - name: The Wardens
    creature:
      special: They keep their whistles corked, on green cords. They blow them near their enemies, and climb something.
      doing: ["<count> **wardens** in green coats are playing cards, very quietly."]
      wandering: 1d3+1 **wardens** in their socks, reeking of garlic, and trailing the party.
    offers: money, to go home
    next_move: They lead <band> to the market, and burn the shaft once <villain> is off it.
rule:
  text: When a Warden's whistle sounds, <villain> cries out, and those of <band> who can run rush to the spot. They attack whatever is there, hoping that it is the whistler.
  taught:
    glance: A cracked **whistle** lies in the mud.
    details: ["**Whistle:** It gives half a note. Far off something groans, and claws scrabble, and stop. Mended with wax, it would bring them. It hangs on a green cord, and tastes of garlic."]
  tested:
    at: [heap]
    glance: Some **bagpipes** have been dragged to one side.
    details: ["**Bagpipes:** In any fight here, somebody treads on them, and the sentries all turn on whoever did it."]
clues:
  - {tells: person, text: "**Slipper:** It has no blood on it. Threads of nightshirt lead on from it, at long intervals, to <pot>."}
  - {tells: truth, at: [trod], text: "**Shutter:** The paper is a polite reminder that the Wardens' fee falls due on the ninth. The raid came on the tenth."}
  - tells: deadline
    at: [roost]
    glance: A line of **buttons** is laid out on a blanket.
    text: "**Buttons:** The plan for tomorrow. Each is a Warden with a whistle, to draw <band> by stages to the market. <town> has been talking of not paying."
    handout:
  - {tells: weakness, at: [grotto], glance: "The hunter's **quiver** hangs on a nail.", text: "**Quiver:** It holds the spare barb, which buzzes at any high note. Its hooks spread when pulled, and fold with a twist to the left."}
scenes:
  - at: [Swallow hole]
    glance: A Warden's **rope** has been left ready here.
    details: ["**Rope:** <hunter> means to leave by it, and to pull it up before the others can."]
  - at: [Glow-worm vault, Swallow hole]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Glow-worm vault]
    glance: <villain> lay up here in the first weeks, and has left a stained **hollow**.
    details: ["**Hollow:** It shows a sleeper who cannot bear to turn to the left, and can be crept up on from that side."]
  - at: [Swallow hole]
    glance: A Warden has dropped a **straw** here.
    details: ["**Straw:** It is the short one. Its drawer must blow the first whistle tomorrow, and would sooner testify."]
  - at: [Glow-worm vault, Swallow hole]
    glance: Old **blood** has dried here in a line of drops.
    details: ["**Blood:** <villain> came home this way with the barb. The drops can be followed to <lair>."]
brings_band: true
rumours:
  - {text: "Until three months ago <band> seldom came near <town>.", truth: true}
  - {text: "A bird that nobody knows is heard before each attack.", truth: true}
  - {text: "Nobody who pays the Wardens has been touched.", truth: true}
  - {text: "The raiders always take the kettle.", truth: true}
  - {text: "<child> is dead. A Warden saw it.", truth: false}
  - {text: "<hunter> killed <villain>, and the raids are revenge.", truth: false}
countdown:
  - {when: After two hours, text: "The child tries again, and is carried back from <heap>, protesting."}
  - {when: After six hours, text: "It is dusk. A whistle on the moor draws <band> off for an hour, and the Wardens take mutton to <larder>."}
  - {when: After twelve hours, text: "<hunter> is told of fresh small footprints, and remembers a face at a window. The hunter has the pack whistled out, and takes a <shooter> to <pot>."}
  - {when: After a day, text: "The chain of whistles begins, and does not stop. Even <villain> crawls from <lair>, and follows <band> to the market."}
endings:
  - "**Draw the barb.** The raids stop. <villain> grows strong again, and nine households want to know why the party played the surgeon."
  - "**Kill <villain>.** The whistles fail, but <band> scatter, and have learnt how to get into houses."
  - "**Lead them to the Wardens.** The racket ends in five minutes. The barb is still in, and somebody will pick up a whistle."
