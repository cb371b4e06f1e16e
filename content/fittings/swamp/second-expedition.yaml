occupants: [undead]
brings_band: true
titles: [Nine Went In, A Light to Go Home By, The Blue Trail]
was: Travellers have always drowned in <site-name>. The marsh folk used to walk those that they found to the churchyard, behind a blue lantern. A century ago the church flooded, and the marsh folk left. The drowned have been waiting in the mud since.
wrong: Three weeks ago <captain> led eight others here, to dig for old gold. They marked their route with a luminous blue paint that never dries, and the dead took it for the lantern. Only <traitor> saw how they clung to it. Ten days ago the traitor daubed the others' packs, and walked out with the finds.
now: The dead dragged at those packs, and seven of the wearers drowned. When the packs were rubbed bare, four nights ago, they started on the route posts. They think that they are being led home.
failure: The dead reach the first post, in the school yard. They go on to the houses, and embrace whoever opens the door.
way_in: Twenty blue-tipped posts lead out over the levels from <town>. After that there are only holes, and wet footprints.
throughout: Flat, foggy and brown. The frogs fall silent wherever the dead are.
bounds: Off the paths the mud takes a walker to the waist, and something below takes a hopeful hold of one ankle. Wading from one place to the next takes an hour, and <check force>. A punt can go only where the channel does.
zones:
  The margins: Where the marsh folk lived, and the Porters wait.
  The mire: Where the expedition camped and dug, and the dead lie up by day.
  The black water: Where the drowned used to be buried.
routine:
  - Some forty of the dead are up, and most spend the day under water at <wood>. Each night they shuffle out along the route, pull up ten more posts, and carry them back to <mound> to stroke. They mean no harm, and do not know their own weight. Two men from <town> tried to take the posts down, and got paint on their hands.
  - <traitor> came back this morning to burn the journal, and waits with the Porters at <landing>. Somebody must draw <villain> off it first, and the party would do.
without: [Moonshine still, Bog idol, Herbalist's hut, Sucking mud, Set hooks, Bad air, Rolling log, Alligator, Giant leech, Giant frog, Marsh light, Bog oak casket, Bundle of egret plumes, Drainage company's seal, Bronze shield, Vaulting pole, Pot of bog myrtle grease, Eelskin bag, Tax collector's satchel]
layout:
  across: 700
  rooms:
    Causeway: [52, 87]
    landing: [28, 81]
    reeds: [54, 71]
    village: [79, 66]
    bog: [48, 55]
    wood: [30, 42]
    depot: [15, 55]
    mound: [54, 39]
    dig: [38, 24]
    pump: [60, 18]
    church: [76, 40]
    Mere: [85, 23]
  ground:
    - {kind: dead-wood, over: [16, 28, 24, 22]}
    - {kind: lake, over: [[74, 0], [99, 0], [99, 24], [90, 21], [80, 20], [74, 12]]}
    - {kind: lake, over: [67, 33, 20, 14]}
    - {kind: plain, round: [mound]}
  lines:
    - {kind: river, through: [[6, 0], [9, 20], [7, 40], [9, 56], [12, 70], [24, 83], [38, 87], Causeway, [76, 86], [99, 82]], width: 5, name: The channel}
    - {kind: path, through: [[56, 99], Causeway]}
    - {kind: ferry, through: [landing, [20, 79], [12, 69], depot]}
    - {kind: stream, through: [[63, 16], [70, 13], [77, 12]]}
    - {kind: path, through: [Causeway, [42, 80], landing]}
    - {kind: palisade, round: [pump]}
goal:
  text: In the bottom pack of the heap. It lists the finds, and the sixty posts back to <town>. The last entry wonders why <traitor> has gone on ahead, and painted everybody's pack first.
rooms:
  - name: Causeway
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "A log road crosses the channel, past an empty **lantern post**."
        details:
          - "**Lantern post:** It is carved with a walker holding a light, and a file of people following with their eyes shut."
        marks: [causeway]
  - id: landing
    name: Punt landing
    adjoins: [Causeway]
    size: [medium]
    suits: []
    entrance: false
    door: {kind: path, text: towpath}
    dead_end: false
    ways: [{to: depot, kind: ferry, text: punt channel, note: "The expedition's stores went this way. <traitor> lends a punt gladly, and follows in another."}]
    looks:
      - glance: "Three hired **punts** are tied to an old jetty."
        details:
          - "**Punts:** The best is loaded for one, and pointed towards home."
        marks: [jetty]
  - id: dig
    name: Peat cuttings
    size: [medium]
    suits: []
    adjoins: [Hummock]
    zone: The mire
    dead_end: false
    looks:
      - glance: "The expedition's trench cuts through the peat. There are body-shaped **hollows** in its sides."
        details:
          - "**Hollows:** Their owners have got up. One left a gold neck ring (<worth modest>), which the diggers missed."
        marks: [pit]
  - id: reeds
    name: Reed beds
    adjoins: [Causeway]
    size: [large]
    suits: [watch]
    dead_end: false
    looks:
      - glance: "A broad **track** has been trampled through the reeds."
        details:
          - "**Track:** The dead go out by it and come back, every night."
        marks: [reeds]
  - id: village
    name: Stilt village
    adjoins: [Reed beds]
    size: [medium]
    suits: []
    dead_end: false
    ways: [{to: church, kind: boardwalk, text: funeral walk, note: "The lantern used to go this way. It is rotten, and the first across needs <save dodge>, or goes through (<harm slight>)."}]
    looks:
      - glance: "The marsh folk's huts stand empty. In the sexton's hangs a **lantern**."
        details:
          - "**Lantern:** Its blue glass is broken, but a daub of the paint would do."
        marks: [stilts, huts]
  - id: pump
    name: Wind pump
    size: [small, medium]
    suits: []
    adjoins: [Peat cuttings]
    zone: The mire
    looks:
      - glance: "The marsh folk's wind pump stands inside a fence. Its **sails** are new, and lashed."
        details:
          - "**Sails:** The expedition fitted them, to dry the trench. They need only untying."
        marks: [windmill]
  - id: bog
    name: Quaking bog
    adjoins: [Reed beds]
    size: [large]
    suits: []
    dead_end: false
    looks:
      - glance: "The moss heaves underfoot. Seven **hats** lie on it."
        details:
          - "**Hats:** The expedition's. Their owners are underneath, without their packs, and will be getting up in a week or so."
        marks: [pool]
  - id: wood
    name: Drowned wood
    adjoins: [Quaking bog]
    size: [large]
    suits: [sleep]
    dead_end: false
    door: {kind: trail, text: otter run}
    looks:
      - glance: "Dead alders stand in brown **water**."
        details:
          - "**Water:** Faces look up through it. Those who lie here rise only for blue, or the alarm."
        marks: [dead-tree, pool]
  - id: depot
    name: Stranded barge
    zone: The mire
    adjoins: [Drowned wood]
    size: [small, medium]
    suits: []
    dead_end: false
    door: {kind: trail, text: line of tussocks}
    looks:
      - glance: "The expedition kept its **crates** in a peat barge, stranded beside the channel."
        details:
          - "**Crates:** Down to a day's food and water, and two flasks of <drink>. The lids would make a stretcher."
        marks: [hulk, crates]
  - id: mound
    name: Hummock
    adjoins: [Quaking bog]
    size: [medium]
    suits: [store]
    dead_end: false
    door: {kind: path, text: brushwood path}
    looks:
      - glance: "The expedition's **tents** lie flat on the only dry ground."
        details:
          - "**Tents:** Eight of the nine beds were slept in. The finds chest is empty, but for one dropped brooch (<worth modest>)."
        marks: [mound, tent]
  - id: church
    name: Sunken church
    adjoins: [Hummock]
    size: [large]
    suits: []
    dead_end: false
    door: {kind: boardwalk, text: duckboards}
    looks:
      - glance: "A church stands to its sills in a flooded yard, among the tops of **headstones**."
        details:
          - "**Headstones:** Were the ground dry, the dead could be led here, and would bury themselves."
        marks: [sunken-spire]
lair:
  name: Mere
  zone: The black water
  adjoins: [Sunken church]
  size: [large]
  door: {kind: boardwalk, text: duckboards}
  looks:
    - glance: "On the shore of a black mere, eight **packs** lie in a heap, with their backs rubbed away by stroking."
      details:
        - "**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."
      marks: [heap, reeds]
works:
  - {from: Wind pump, to: Sunken church, by: drain, cause: "**Sluice:** Raised, it lets the pump draw on the churchyard at <there>, which would be dry in four hours.", effect: "**Drain:** It leads to a shut sluice at <there>."}
  - {from: Sunken church, to: Mere, by: "", cause: "**Bell:** Rung, it makes <villain> kneel for a minute, at <there>.", effect: "**Bell:** <villain> was put in the peat before there was a church, has envied its funerals ever since, and kneels for a minute at the bell of <there>."}
lock:
  door: gate in a fence of piles
  key: Pump key
  text: The expedition locked up their pump, and labelled the key.
  force: A pile can be worked loose with <check force>.
  to: [pump]
  at: [depot]
  found: on a nail over the crates
traps: []
people:
  - {id: traitor, where: landing, at: [landing]}
band:
  wants: to be led to a proper grave
  offers: no interest in the unmarked
  next_move: They follow the trail ten posts further.
  view: They have no light. They must be lost too.
  seen: "**<villain>**, who has waited longest, sits with both arms round the packs."
  talk: Asks, in a very old accent, whether it is much farther. Will give up the packs to anyone who brings the lantern, lit.
  fights: Takes hold, and walks into the water.
  alarm: One calls out "This way!" Those in <sleep> take five minutes to rise, and then come.
  posts:
    watch: {doing: "standing about, trailing duckweed", text: "They look at each comer's back for blue, and ask the way to the church. They would sooner be led than told."}
    sleep: {doing: wringing out what is left of their clothes, text: "They are tired after the night's walk. Each can tell where it was going when it drowned, and asks if it is late."}
    store: {doing: taking turns to stroke a post, text: "They saw one of the nine go round the packs by night with a light on one hand, and leave with a heavy bag."}
  wandering: [walking in file with nobody in front, carrying a post like a baby, asking the way]
rule:
  text: The dead go after any of the expedition's blue paint that they can see, the freshest first, and cling to it until it is rubbed away. Held high in a lantern, it is only followed. Other blues do nothing. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    at: [entrance]
    glance: White and red **arrows** are painted on the logs, by a paint pot.
    details: ["**Arrows:** A third, in blue, has been stroked away by wet fingers. The pot is tightly lidded, and holds three daubs of blue."]
  tested: {at: [bog]}
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. Splash it on <villain>, and the other dead pile on for a round."
clues:
  - {tells: danger, at: [entrance], glance: "The expedition's **roll** is nailed up.", text: "**Roll:** Nine names, each with a red handprint. That of <traitor>, who is down as Painter, lacks its little finger."}
  - {tells: weakness, at: [landing]}
  - {tells: person, at: [wood], glance: "A **message** is scratched on a trunk."}
  - {tells: deadline, at: [mound], glance: "Forty **marker posts** are stacked here, with their blue tips worn bare."}
rumours:
  - {text: "<traitor> came home without a scratch, and with nine people's finds.", truth: true}
  - {text: "The expedition set a blue post at every turning, starting at the school.", truth: true}
  - {text: "The marsh folk never carried a drowned man to church. They had him walk.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. The dead are still coming."
  - "**Drain the churchyard, and carry the lantern.** The dead lie down, with thanks. Seven more will need leading next week."
  - "**Mark the traitor.** It is slow, and affectionate. Nobody else knew where the finds were banked, and the families get nothing."
scenes:
  - {at: [Eel weir], glance: "A blue **rag** was caught in the weir.", details: ["**Rag:** The stakes round it have been hugged flat."]}
  - {at: [Heronry], glance: "A **survey flag** has been built into a nest.", details: ["**Survey flag:** From up there, the last posts can be seen glowing at dusk."]}
  - {at: [Leech pool], glance: "A **boot** stands in the mud.", details: ["**Boot:** Its lace was cut, for speed."]}
  - {at: [Gas pools], glance: "Pale **flames** flicker on the water.", details: ["**Flames:** The dead tried following these for years, and went in circles."]}
  - {at: [Great cypress], glance: "A **rope** hangs from a bough.", details: ["**Rope:** One of the expedition nearly got up it, but kept the pack on."]}
