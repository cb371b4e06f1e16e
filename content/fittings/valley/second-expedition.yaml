occupants: [orcs, bandits]
was: <site-name> lies six miles from <town>, across a foggy moor. The town has long left it to <band>. They keep one law. The witness of a killing marks the killer with a shining blue clay, in secret, and all the rest must strike. This summer their glacier gave up a jeweller's mule train, lost long ago on the pass.
wrong: <captain> brought eight others to dig, and marked the moor with posts, in a new shining paint. It proved to be the same blue, so they hid the rest. Their guide, the child of <villain>, caught <traitor> stealing, and was strangled. At dawn the killer helped the other eight on with their packs, with a painted hand, and slipped home with the finds.
now: That was twelve days ago. <band> killed the marked, as they must. Hunting for the eighth, they crossed their bridge for once, and found the posts. They take these to point to the killers' kin. The line ends in the school yard.
hook: Nine went to dig in <site-name>, and one has been seen since, spending freely and blaming an avalanche. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
failure: <band> reach the last post, and do what the law requires. <traitor> has moved away by then.
way_in: Two blue posts still stand, at the school and at the edge of <town>. Across the moor there are only holes. The town supposes that somebody wants firewood.
throughout: Steep and windy, and the river is too fast to wade. Against rock and snow, a speck of the blue shows for half a mile.
zones:
  The dale: Below the cliff. The posts came as far as the bridge, and townsfolk come no further.
  The gorge: The way up, and the sheltered shelf where <band> live, and lodge their guests.
  The tops: Where the expedition dug and died, and where the blue is kept.
routine:
  - <band> are about thirty, and live by their goats. Each night they fetch one more post, and burn it at <pines>. They can see where this leads, and are going as slowly as they dare. <villain> sits by the body at <lair>, with the packs, which nobody may touch until the last post is burnt. None of them can read, or knows that blue can be bought.
  - <traitor>, being unmarked, is held innocent, and came back yesterday as a guest. The Porters are supposed to be for the bodies, once the law is done. They are really for drawing <villain> off the journal, which would hang their employer.
without: [Hill farm, Water mill, Terraces, Eyrie, Wolf pit, Gilded fleece, Silver bell, Mountain cat, Marmot, Drover's money belt, Loose ledge, Stone crib, Black ice, Wild goat, Great eagle, Rock crystal, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord]
bounds: The cliff can be passed only at <narrows>, or with a rope, an hour and <check climb hard>. Above it, rock and bog make any journey off the trails four times as long, and there is little cover.
layout:
  across: 800
  rooms:
    Boundary bridge: [28, 87]
    halt: [54, 83]
    narrows: [48, 67]
    fall: [42, 50]
    pines: [67, 58]
    huts: [64, 43]
    camp: [80, 42]
    tarn: [37, 32]
    spring: [61, 25]
    depot: [79, 22]
    dig: [21, 12]
    High cairn: [46, 9]
  ground:
    - {kind: hill, over: [8, 4, 86, 36]}
    - {kind: plain, over: [40, 26, 52, 34]}
    - {kind: plain, over: [0, 76, 76, 24]}
    - {kind: marsh, over: [0, 76, 20, 24]}
    - {kind: mountain, over: [0, 0, 62, 8]}
    - {kind: pines, over: [64, 52, 28, 15]}
    - {kind: pines, over: [58, 78, 16, 14]}
    - {kind: lake, over: [[14, 30], [22, 27], [31, 30], [32, 36], [26, 40], [15, 38]]}
  lines:
    - {kind: cliff, through: [[0, 62], [26, 64], narrows, [76, 72], [99, 71]]}
    - {kind: stream, through: [[20, 14], [18, 22], [20, 30]]}
    - {kind: river, through: [[28, 38], [37, 43], fall, [43, 59], narrows, [40, 76], [30, 80], Boundary bridge, [28, 99]], width: 2}
    - {kind: path, through: [[0, 90], Boundary bridge, halt]}
    - {kind: fence, round: [depot]}
  names: {The moor: [10, 82]}
rooms:
  - name: Boundary bridge
    aka: [Toll bridge]
    zone: The dale
    entrance: true
    suits: []
    looks:
      - glance: The post holes end at an old bridge. The families have come this far, and left **wreaths**.
        details: ["**Wreaths:** Eight. <band> have stood them up out of the wet."]
        props: {perch: the bridge, water: the river}
        marks: [bridge]
  - id: halt
    name: Gorge foot
    aka: [Drovers' halt]
    entrance: false
    dead_end: false
    adjoins: [Boundary bridge]
    door: {kind: path, text: pony track}
    suits: []
    looks:
      - glance: Horses cannot manage the gorge, and are left here. A **pony** waits among the pines, saddled.
        details: ["**Pony:** It is the only one, and belongs to <traitor>. There is no cart or litter for any bodies."]
        props: {post: the pines}
        marks: [pines]
  - id: narrows
    name: Narrows
    adjoins: [Gorge foot]
    suits: [watch]
    door: {kind: path, text: stony path}
    looks:
      - glance: A plank walk is pinned to the cliff. A **mirror** hangs on a nail.
        details: ["**Mirror:** <band> look at their own backs in it, every morning. They have no judges, and none of them had killed another for nine years."]
        props: {perch: the plank walk, water: the torrent, cover: the boulders}
        marks: [gorge]
  - id: fall
    name: Waterfall
    adjoins: [Narrows]
    suits: []
    door: {kind: path, text: riverside path}
    looks:
      - glance: One of the expedition lies by the pool under the fall, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She ran here to wash her pack, and water only spread the paint. The marked must lie where they fall, and <band> go by with their eyes shut."]
        props: {water: the pool, perch: the ledge}
        marks: [waterfall]
  - id: pines
    name: Pine wood
    adjoins: [Narrows]
    dead_end: false
    suits: [store]
    ways:
      - {to: huts, kind: path, text: woodcutters' path, note: "It is newly worn, by those who would sooner not pass <fall>."}
    looks:
      - glance: The winter's firewood is stacked under the pines, round a bed of hot **ashes**.
        details: ["**Ashes:** Each post is cursed and burnt. It has been found to need a longer curse every night."]
        props: {post: the pines, cover: the wood stacks}
        marks: [pines, fire]
  - id: huts
    name: Turf huts
    aka: [Summer huts]
    zone: The gorge
    adjoins: [Waterfall]
    dead_end: false
    suits: [sleep]
    looks:
      - glance: Turf huts stand round a goat pen. The expedition's **presents** have been put outside the doors.
        details: ["**Presents:** Knives, a doll and a brass telescope (<worth modest>). <band> had liked the diggers, and cannot see why it took eight of them to kill one child."]
        props: {cover: the huts, perch: the turf roofs, hearth: the cooking fire}
        marks: [huts, pen]
  - id: camp
    name: Guest house
    zone: The gorge
    adjoins: [Turf huts]
    dead_end: true
    door: {kind: path, text: swept path}
    tags: [outdoor, hill]
    suits: []
    looks:
      - glance: The best hut stands a little apart. A **cheese** has been left on the step.
        details: ["**Cheese:** It is by way of apology for what the guest had to see."]
        props: {hearth: the hearth, cover: the hut}
        marks: [hut]
  - id: spring
    name: Hot spring
    zone: The tops
    adjoins: [Tarn]
    door: {kind: path, text: stony path}
    dead_end: false
    suits: []
    ways:
      - {to: High cairn, kind: path, text: bier path, note: "It is for mourners. Others who come by it are not listened to, unless the keeper is with them."}
      - {to: huts, kind: trail, text: goat track}
    looks:
      - glance: The keeper of the blue lives alone by a steaming basin, where the dead are washed. Two **bowls** stand on a rock.
        details: ["**Bowls:** Both were used at breakfast. A bandage is boiling in the basin."]
        props: {water: the basin, cover: the rocks}
        marks: [spring, hut]
  - id: depot
    name: Clay cave
    aka: [Old adit]
    zone: The tops
    adjoins: [Hot spring]
    dead_end: true
    suits: []
    looks:
      - glance: The blue **clay** is dug far inside this cave, which only the keeper may enter. A bed of heather has been made in it.
        details: ["**Clay:** Its face is hard, and furred with nine years' dust. It proves that the marks came from elsewhere, but the keeper cannot show it without showing the captain."]
        props: {cover: the rocks}
        marks: [cave]
  - id: tarn
    name: Tarn
    adjoins: [Waterfall]
    suits: []
    door: {kind: path, text: zigzag path}
    looks:
      - glance: Six of the expedition lie among their tents, by a tarn and a **hat** of pebbles.
        details: ["**Hat:** A vote, on the day before the murder. Seven were for going home at once."]
        props: {water: the tarn, cover: the tents}
        marks: [tent]
  - id: dig
    name: Glacier
    adjoins: [Tarn]
    suits: []
    dead_end: false
    door: {kind: path, text: diggers' path}
    looks:
      - glance: Mules stand in the ice, with tunnels chipped to their empty panniers. A child's **mitten** is frozen into one tunnel.
        details: ["**Mitten:** By it lie some dropped rings (<worth modest>), and a glove's finger, stuffed with wool. The tunnel would hold one killer, but hardly eight."]
        props: {container: a tunnel, cover: the ice blocks}
        marks: [glacier]
lair:
  name: High cairn
  aka: [Pass]
  dead_end: false
  adjoins: [Glacier]
  looks:
    - glance: A small body lies on a cairn, kept by the cold. Eight **packs** are laid at its feet, each duly slashed.
      details: ["**Packs:** Seven have a smear of blue. The eighth has a whole handprint, with no little finger. <villain> has not been able to look at the bruises, which match it."]
      props: {cover: the cairn, perch: the cairn}
      marks: [cairn]
goal:
  text: In the captain's pack. It lists the finds, and the price of the paint. The last entry says that <traitor> came in late, alone, with a torn glove, and has kindly offered to help with the packs in the morning.
works:
  - from: Turf huts
    to: Guest house
    by: ""
    cause: "**Supper gong:** No guest may refuse it. It empties <there> for an hour."
    effect: "**Manners:** At the gong from <there>, all go to supper, and leave their packs."
  - from: Hot spring
    to: Clay cave
    by: ""
    cause: "**Ladle:** Before going to <there>, the keeper bangs the pot three times. Something knocks back."
    effect: "**Signal:** Unless the pot is banged at <there>, the first to come in has a pick thrown at them (<harm slight>)."
band:
  wants: the law kept, and a reason to stop
  next_move: They fetch the next post, as slowly as they can.
  offers: bed and supper, to the unmarked
  view: Decent people, to come back for such friends.
  seen: "**<villain>** is brushing snow off the child's hair."
  talk: Sent the keeper away for saying that a mark can lie, since that would make seven murders. Would have to believe it, given the tin or the unused clay, and somebody to blame.
  fights: Fights only the marked, and those who touch a pack.
  alarm: They shout "Blue!", and those at <huts> come, hoping that it is not true.
  orders:
  posts:
    watch:
      doing: asking callers to turn round
      text: The unmarked are welcome, and are told the law, twice. Bags are not searched, for a guest's bag is sacred.
    sleep:
      doing: sleeping off the night's walk, with their backs to the wall
      text: They counted seven bodies, and hope that the eighth went down a crevasse.
    store:
      who: [Orc champion, Bandit bruiser]
      doing: making sure that the wood is damp
      text: Struck the first blow, and has not slept since. Would stand by the first to speak up.
  wandering: [milking a goat, finding a reason to be late tonight, carrying soup up to the cairn]
lock:
  door: gate in a spiked fence
  key: Keeper's key
  text: It is rubbed bright with worrying.
  force: Going over needs <check climb>, and is in full view of the keeper.
  to: [depot]
  at: [spring]
  found: round the keeper's neck
people:
  - id: traitor
    where: camp
    seen: "**<traitor>**, in new boots and new gloves, is eating well."
    text: Tells the party that it was <band> who went mad, and that the avalanche was a kindness to the families. Never bares the left hand. Lends the party packs like the Porters', for the climb.
  - id: captain
    seen: "**<captain>** lies on it, with a splinted leg."
    text: Dropped the pack, fell, and was hidden by the keeper. Came out of a fever only today. Knows who lacks a finger. Overruled the vote to leave, for one more day's digging, and the journal says so. Will testify, if the party promise to tear out that page.
  - id: keeper
    role: who gives out the blue, to witnesses on oath
    where: spring
    seen: "**<keeper>** is making more soup than one person needs."
    text: Has given out none for years, and was not believed. Washed the child, and counted the marks of nine fingers. Would trust strangers who ask about that.
clues:
  - tells: danger
    glance: A **group portrait** hangs on one wreath.
    text: "**Group portrait:** Nine people, named, and eight of them bare-handed. <traitor> carries the paint, in gloves, in high summer."
  - tells: weakness
    at: [camp]
    glance: A **flask** is kept within reach.
    text: "**Flask:** Spirits, enough to clean one person. Under the bed is a shut tin of blue, with a shop's label."
  - tells: person
    at: [tarn]
    glance: A tent **pole** has been sawn short.
    text: "**Pole:** For a splint. Drag marks lead towards <spring>, and somebody has tried to sweep them out."
    handout:
  - tells: deadline
    at: [pines]
    glance: The stump of a **post** has not burnt.
    text: "**Post:** It is number 3, so <band> will reach the school tomorrow night. They have seen where the last two stand, and pulling them up would not help."
rule:
  text: <band> must hunt down whoever is seen to bear the shining blue, the freshest first, and may not ask who put it there. Other blues mean nothing. Ten minutes' scrubbing with spirits takes it off, if nobody has seen.
  taught:
    glance: A **rock** has been hacked at.
    details: ["**Rock:** The painter wiped a brush on it. <band> found the mark, and did their duty by the rock."]
  tested:
    at: [dig]
    glance: A lumpy **tarpaulin** has been hidden under the chippings.
    details: ["**Tarpaulin:** It holds the spare paint, in bladders split by frost. Whoever pulls it out must make <save dodge> or be splashed, and <1d3+1> of <band> come, with sinking hearts."]
  usable: "**Blue:** <villain> must go after the freshest, even from here. Splash it on <villain>, and <band> must strike their leader, or admit that a mark can lie."
factions:
  - name: The Porters
    wants: to carry what they are told to, and be paid
    next_move: One is sent to <lair> with a present, and told to unpack it there.
    view: They have been very kind. We do not see what all the fuss was about.
    creature:
      special: Their employer strapped up their packs, and each has blue under the flap. Shown it, and told why, they change sides.
      doing: ["<count> **porters** are working out what they will send home."]
      wandering: 1d3+1 **porters**, sent to learn the way.
scenes:
  - at: [Sheepfold]
    glance: A **goat** is hidden here, with a blue splash on its tail.
    details: ["**Goat:** It sat on a post. Its owner knows quite well that it has killed nobody, and has begun to think."]
  - at: [Watchtower]
    glance: Someone sat and watched from here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [Echo cliff, Chieftain's barrow]
    glance: Four old **skeletons** lie here, each with a fleck of blue.
    details: ["**Skeletons:** These are all whom the law had needed, in sixty years."]
  - at: [Scree]
    glance: Blue **gentians** grow here, quite untrampled.
    details: ["**Gentians:** They do not shine, and so accuse nobody."]
  - at: [Lime kiln]
    glance: A pail of **whitewash** has been left here.
    details: ["**Whitewash:** It covers a blue mark in one round, until the next rain."]
rumours:
  - {text: "<traitor> came home without a scratch, and has been selling rings.", truth: true}
  - {text: "The expedition set a blue post every half mile, starting at the school.", truth: true}
  - {text: "<band> are seen nearer to <town> each night, walking very slowly.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "A Porter opens a flap at <lair>, and is run down. <villain> is back before <traitor> has found the right pack."}
  - {when: After six hours, text: "<traitor> notices the second bowl at <spring>, and puts something in the soup."}
  - {when: Tonight, text: "Those at <huts> go down for the last post but one. <villain> stays at <lair>."}
  - {when: Tomorrow night, text: "<villain> leads all of <band> over <entrance>, and down to the school."}
endings:
  - "**Prove the marks false.** <band> stop, and bury the seven. They have no law now, and ask the party what to do with the traitor."
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. There is a day to empty the school."
  - "**Mark the traitor.** It is quick, and for once true. The last post still stands, and nobody else knew where the finds were banked."
brings_band: true
