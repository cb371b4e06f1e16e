occupants: [cultists, witches]
was: <site-name> lies below <town>. There is a rite whose thread is only safe when wet, so those who try it come here. The last, twenty years ago, asked only for gold. The marsh folk know the signs, and have taken to their boats.
way_in: The road gets softer for a mile, and ends at a jetty. The water that runs out under it is pink.
throughout: Hot and still, after a dry month. The frogs have stopped.
zones:
  The margins: Where the victim was met, and the Shears lie hidden.
  The mire: Where <band> live, and make the thread.
  The black water: Where the Guest has always been received.
routine:
  - <villain> stays at <lair>, taking in the slack. <band>, about twenty, have each been promised a share of the demand. They dye thread at <vats>, dry it at <gas>, eat at <hummock> and sleep in <barge>. They use offcuts for snares and rubbish. Only a person satisfies the Guest, and it pays best for a willing one.
  - The Shears, a handful who lost kin to past rites, came last night and tried <causeway>. One lost a foot. They have drawn off to <reeds>, where it is too wet for snares, and are waiting for the victim's gate to be opened.
without: [Wind pump, Quaking bog, Leech pool, Moonshine still, Tax collector's satchel, Drainage company's seal, Bronze shield, Bad air, Pot of bog myrtle grease, Sucking mud, Set hooks, Rolling log, Alligator, Giant leech, Giant frog, Marsh light, Bog oak casket, Bundle of egret plumes, Vaulting pole, Eelskin bag]
brings_band: true
bounds: Off the marked ways the mud takes a walker to the waist. Wading from one place to the next takes an hour, and is loud enough to raise the alarm. The creek and the lake can be swum, without armour, but the sentries watch one and <villain> the other.
layout:
  across: 600
  rooms:
    Punt landing: [33, 84]
    reeds: [63, 84]
    causeway: [47, 69]
    hummock: [46, 54]
    vats: [69, 60]
    gas: [88, 53]
    bower: [74, 41]
    peat: [19, 62]
    barge: [23, 41]
    cypress: [51, 36]
    church: [24, 19]
    Bog idol: [53, 13]
  ground:
    - {kind: lake, over: [[6, 12], [16, 0], [68, 0], [76, 10], [68, 23], [52, 27], [36, 29], [24, 38], [12, 38], [5, 28]], name: The black water}
    - {kind: plain, round: [cypress]}
  lines:
    - {kind: river, through: [[99, 63], [84, 66], [68, 67], causeway, [36, 72], [28, 81], [16, 88], [0, 90]], width: 5}
    - {kind: road, through: [[40, 99], Punt landing]}
    - {kind: ford, through: [reeds, vats]}
    - {kind: ford, through: [church, Bog idol]}
    - {kind: fence, round: [bower]}
    - {kind: snares, round: [cypress]}
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A stove-in punt lies by a sagging jetty, with a **bailer** in it.
        details: ["**Bailer:** Some marsh child has scratched a rhyme on it: Red and dry, say goodbye. Red and wet, not yet."]
        props: {post: the jetty, water: the channel, container: the punt}
        marks: [jetty]
  - id: reeds
    name: Reed beds
    adjoins: [Punt landing]
    suits: []
    dead_end: false
    ways: [{to: vats, kind: ford, secret: true, text: old ford, note: "It is chest deep, and out of sight of the sentries. The Shears will show it to allies."}]
    looks:
      - glance: The Shears sleep in a fowler's floating blind, among reeds that close overhead. A line of snipped **stems** leads towards the creek.
        details: ["**Stems:** They mark an old ford, found this morning. It will surprise <band> only once."]
        props: {cover: the blind, water: the channel}
        marks: [reeds, canoe]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: A strip of **carpet** has been laid on the log causeway, for the Guest to walk out on. Half a boot lies near it.
        details: ["**Carpet:** <band> edge round it, and dare not tread on it even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway]
  - id: hummock
    name: Kitchen
    aka: [Hummock]
    tags: [outdoor, marsh]
    adjoins: [Causeway]
    suits: [eat]
    door: {kind: path, text: old flood bank}
    looks:
      - glance: There is a long table, and no rubbish heap at all. A **posset** is keeping warm by the fire.
        details: ["**Posset:** For the victim, in case of second thoughts. It reeks of poppy, and would fell two people."]
        props: {surface: the table, hearth: the fire}
        marks: [trestle, fire]
  - id: vats
    name: Dye tubs
    zone: The mire
    tags: [outdoor, marsh]
    dead_end: false
    adjoins: [Kitchen]
    suits: []
    door: {kind: boardwalk, text: red-spotted planks}
    looks:
      - glance: The marsh folk tarred their nets in these tubs, which drain into the creek. Wet red **skeins** and red **hoods** now hang over them.
        details: ["**Skeins:** Splashed every few minutes. Left alone they dry in an hour, or in a minute by a flame.", "**Hoods:** For the rite, at which nobody may ask who is under one. Six are spare."]
        props: {container: the tubs}
        marks: [trough]
  - id: gas
    name: Marsh flame
    aka: [Gas pools]
    dead_end: true
    door: {kind: boardwalk, text: red-spotted planks}
    adjoins: [Dye tubs]
    suits: []
    looks:
      - glance: Red nooses dry on **canes** round a roaring jet of marsh gas. Nobody stays here.
        details: ["**Canes:** Forty snares are ready. Taking them in a hurry needs <check tinker>, or costs a finger."]
        props: {hearth: the flame, post: the canes}
        marks: [geyser]
  - id: barge
    name: Stranded barge
    adjoins: [Kitchen]
    suits: [sleep]
    door: {kind: path, text: towpath}
    dead_end: false
    looks:
      - glance: <band> sleep in the hold of a rotten barge. They have given up its cabin to one **bed**, with new sheets, for the Guest.
        details: ["**Bed:** It is the victim's length, and the slippers are the victim's size. Told of this, the victim understands, and wavers. A gold cup (<worth modest>) waits by it."]
        props: {perch: the deck, cover: the hull, container: the hold}
        marks: [hulk]
  - id: cypress
    name: Great cypress
    adjoins: [Kitchen]
    suits: []
    door: {kind: path, text: old flood bank}
    looks:
      - glance: The way to the islet starts under this vast tree. The dust shows the marks of **brooms**.
        details: ["**Brooms:** <band> sweep a path through, and strew it again behind them."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: bower
    name: Victim's hut
    aka: [Herbalist's hut]
    adjoins: [Dye tubs]
    suits: []
    zone: The mire
    door: {kind: boardwalk, text: plank walk}
    dead_end: true
    looks:
      - glance: The one sound hut in the swamp has been hung with sheets, against the gnats. Every **comfort** has been provided, and none touched.
        details: ["**Comfort:** Grapes, a silver basin (<worth modest>), and a long novel with the marker at page one."]
        props: {cover: the sheets, surface: the couch, post: the stilt}
        marks: [stilts]
  - id: church
    name: Sunken church
    heart: false
    adjoins: [Stranded barge]
    suits: []
    dead_end: false
    door: {kind: boardwalk, text: funeral walk}
    ways: [{to: lair, kind: ford, text: drowned street, note: "It misses the snares, but is a loud wade, so <villain> is ready."}]
    looks:
      - glance: "**Coffins** are tethered round a drowned belfry, one for each body that the Guest has worn out."
        details: ["**Coffins:** The newest holds the son of <cutter>, and is marked, He Came Willingly. After seeing that, <cutter> cannot kill the victim."]
        props: {perch: the belfry, container: the coffins, water: the water}
        marks: [sunken-spire]
  - id: peat
    name: Bone pit
    aka: [Peat cuttings]
    suits: []
    zone: The mire
    adjoins: [Kitchen]
    looks:
      - glance: <band> dug the bone for the rite out of this peat, and carved it here. A spoiled **spindle** lies among black shavings.
        details: ["**Spindle:** A first attempt. It passes for the real one at three paces."]
        props: {cover: the peat stacks}
        marks: [pit, heap]
lair:
  name: Bog idol
  adjoins: [Great cypress]
  dead_end: false
  looks:
    - glance: Red **thread** comes taut out of the air, between the hands of a black oak idol, on an islet. A table is laid for one.
      details: ["**Thread:** Its slack end is on the spindle. Cut, it strands the Guest, which gropes for someone each round (<harm serious>) until the ends are joined. It is hot with the strain, and dries a minute after any wetting."]
      props: {surface: the table, post: the idol, water: the bog}
      marks: [idol]
works:
  - from: Sunken church
    to: Bog idol
    by: ""
    cause: "**Bell:** It is said to ring by itself when the Guest arrives. The first time that it is struck, <villain> kneels at <there> for five minutes, eyes shut."
    effect: "**Welcome:** The first time that the bell rings at <there>, <villain> kneels for five minutes."
  - from: Marsh flame
    to: Dye tubs
    by: ""
    cause: "**Flame:** If it goes out, the dyers come from <there>, and are twenty minutes relighting it."
    effect: "**Roar:** The dyers can hear <there>, and leave everything if it stops."
band:
  seen: "**<villain>** has one greasy finger on the thread, like an angler."
  talk: Hears anyone in a red hood, or who offers to take the victim's place.
  fights: Flicks ready-made red nooses at wrists, and will let no blade near the thread.
  next_move: They put on their red hoods, and gather for the last chant.
  alarm: One starts to wail. Those at <barge> come, with nooses on poles.
  orders:
  posts:
    watch:
      doing: keeping a jar of red nooses dry, and watching the reeds
      text: Well-wishers may come in, if they leave every blade. Others have a noose dropped over a weapon, and then over a hand.
    eat:
      who: [Cult novice]
      doing: tying thread round the peelings, a handful at a time
      text: Nobody likes to meet the victim's eye, so an unarmed stranger may take supper to <bower>, and ask at <vats> to be let in.
    sleep:
      doing: lying awake in the heat, too hoarse to talk
      text: They took turns at the calling. One has begun to wonder why <villain> always says "my" demand, and would look the other way once.
  wandering: [carrying a wet skein on a long pole, hunting for dropped ends of thread, fetching a broom]
lock:
  door: red gate in a wattle fence
  force: Going over needs <check climb>, while the victim begs them to stop.
  to: [bower]
  at: [vats]
  found: on a peg, in the dyers' charge
people:
  - id: cutter
    where: reeds
    text: Means to cut the thread, or else the victim's throat. <band> have shouted that a cut is dangerous, as they would. Would believe the carving at <church>.
  - id: victim
    text: Asked to be locked in. Will fight off any rescuer who cannot promise that the twin stays well. Expects only to die, and has been told that it will not hurt.
factions:
  - name: The Shears
    creature:
      doing: ["<count> **shearers** in mourning are wetting each other down, and tending a stump."]
      wandering: 1d3+1 **shearers**, scouting, and mud to the armpits.
clues:
  - tells: person
    text: "**Letter:** <victim> wrote it to the twin, and could not send it."
  - tells: deadline
    at: [hummock]
    glance: A tall **candle** is marked in hours.
    text: "**Candle:** It shows the time left. A knot is drawn at the bottom, and a cake of soap three hours above it."
  - tells: danger
    at: [church]
    glance: The **stonework** is riddled with holes the size of fists.
    text: "**Stonework:** There was a village here. A carving shows shears closing on a thread, then four hundred crosses, then a child holding two ends together."
  - tells: weakness
    at: [hummock]
    glance: A pot of eel **grease** is cooling.
    text: "**Grease:** <villain> is rubbed with it every few hours, against knots, and is due for more. With grit in it, it is useless."
rule:
  text: Whatever has the rite's red thread knotted round it belongs to the Guest, and vanishes a round later, unless the thread is wet. An offcut takes only a fist's worth. The thread on the spindle takes all.
  tested: {at: [cypress], glance: "Red **nooses** lie everywhere, as fine as hair.", details: ["**Nooses:** Unless swept or wetted, they need <check notice>, or one takes a piece of a foot (<harm serious>)."]}
  taught: {glance: "Red **ends** have washed down and caught on the piles.", details: ["**Ends:** One dried in a knot round a nail, and has left a neat round hole. Six more can be picked off. Dried, one would do the same to a lock."]}
countdown:
  - {when: After three hours, text: "A Shearer is caught scouting, and tied up in <barge>. <band> now have a spare."}
  - {when: After six hours, text: "<bower> is unlocked, for the victim to be washed. The Shears cross the ford, rush the open gate, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> leave <causeway> and gather at <lair>, with the victim, or else the spare, full of posset."}
  - {when: After nine hours, text: "The knot is tied at <lair>, and the Guest sits down."}
scenes:
  - at: [Eel weir]
    glance: Red **ends** from the dyeing have washed down, and caught in the wattles.
    details: ["**Ends:** Three lengths. They are harmless now, and will dry in a pocket in an hour."]
  - at: [Stilt village]
    glance: <villain> drafted the **demand** here, and left the pad.
    details: ["**Demand:** Its dents ask for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Heronry]
    glance: <band> first tried the thread here, on living things. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Frog, taken. Heron, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Drowned wood]
    glance: The cuff of a **glove** hangs here. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Mere]
    glance: A **star chart** has been weighted down here, where there is some sky.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
