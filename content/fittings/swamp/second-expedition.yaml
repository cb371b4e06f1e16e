occupants: [undead]
brings_band: true
titles: [Nine Went In, A Light to Go Home By, The Blue Trail]
was: Travellers have always drowned in <site-name>. The marsh folk used to walk those that they found to the churchyard, behind a blue lantern. A century ago their wind pump broke, the churchyard flooded, and they left. The drowned have been waiting in the mud since.
wrong: Three weeks ago <captain> led eight others here, to dig for old gold. They marked their route with a luminous blue paint that never dries, and the dead took it for the lantern. Only <traitor> saw how they clung to it. Ten days ago the traitor daubed the others' packs, and walked out with the finds.
now: The dead dragged at those packs, and seven of the wearers drowned. When the packs were rubbed bare, four nights ago, they started on the route posts. They think that they are being led home.
failure: The dead reach the first post, in the school yard. They go on to the houses, and embrace whoever opens the door.
way_in: Twenty blue-tipped posts lead out over the levels from <town>. After that there are only holes, and wet footprints.
throughout: Flat, foggy and brown. The frogs fall silent wherever the dead are.
bounds: Off the paths the mud takes a walker to the waist, and something below takes a hopeful hold of one ankle. Wading from one place to the next takes an hour, and <check force>. A punt can go only where the channel does.
zones:
  The margins: Where the marsh folk lived, and the Porters wait.
  The mire: Where the expedition camped and dug, and the dead lie up by day.
  The black water: Where the drowned used to be buried, and the oldest still waits.
routine:
  - Some forty of the dead are up, and most spend the day under water at <wood>. Each night they shuffle out along the route, pull up ten more posts, and carry them back to <mound> to stroke. They mean no harm, and do not know their own weight. Two men from <town> tried to take the posts down, got paint on their hands, and were embraced.
  - <traitor> came back this morning to burn the journal, and waits with the Porters at <landing>. Somebody must draw <villain> off it first, and the party would do.
without: [Moonshine still, Bog idol, Herbalist's hut, Sucking mud, Set hooks, Bad air, Rolling log, Alligator, Giant leech, Giant frog, Marsh light, Bog oak casket, Bundle of egret plumes, Drainage company's seal, Bronze shield, Vaulting pole, Pot of bog myrtle grease, Eelskin bag, Tax collector's satchel]
layout:
  across: 1000
  rooms:
    Causeway: [54, 86]
    landing: [30, 80]
    reeds: [56, 70]
    village: [81, 64]
    bog: [44, 55]
    wood: [29, 37]
    depot: [14, 18]
    mound: [52, 41]
    dig: [52, 26]
    pump: [72, 40]
    church: [85, 24]
    Mere: [50, 12]
  ground:
    - {kind: dead-wood, over: [16, 24, 26, 26]}
    - {kind: lake, over: [[17, 40], [25, 39], [32, 42], [31, 48], [20, 49]]}
    - {kind: lake, over: [[32, 0], [72, 0], [70, 9], [60, 10], [50, 8], [38, 10]]}
    - {kind: lake, over: [76, 16, 18, 15]}
    - {kind: plain, round: [mound]}
  lines:
    - {kind: river, through: [[5, 0], [7, 18], [7, 40], [9, 58], [13, 72], [25, 83], [39, 87], Causeway, [76, 86], [99, 82]], width: 5}
    - {kind: path, through: [[58, 99], Causeway]}
    - {kind: ferry, through: [landing, [21, 79], [13, 72], [9, 58], [7, 40], [8, 26], depot]}
    - {kind: path, through: [Causeway, [44, 79], landing]}
    - {kind: stream, through: [[76, 42], [88, 46], [99, 45]]}
    - {kind: railings, round: [church]}
goal:
  text: In the bottom pack of the heap. It lists the finds, and the sixty posts back to <town>. The last entry says that <traitor> has gone off in the night with the gold, and for some reason painted everybody's pack first.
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
    ways: [{to: depot, kind: ferry, text: punt channel, note: "The expedition's stores went this way. <traitor> will lend a punt."}]
    looks:
      - glance: "Three hired **punts** are tied to an old jetty."
        details:
          - "**Punts:** The best is loaded for one, and pointed towards home."
        marks: [jetty]
  - id: dig
    name: Trench
    aka: [Peat cuttings]
    size: [medium]
    suits: []
    adjoins: [Expedition's camp]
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
    ways: [{to: pump, kind: boardwalk, text: funeral walk, note: "It is rotten, and the first across needs <save dodge>, or goes through (<harm slight>)."}]
    looks:
      - glance: "The marsh folk's huts stand empty. In the sexton's hangs a **lantern**."
        details:
          - "**Lantern:** Its blue glass is broken, but a daub of the paint would do."
        marks: [huts]
  - id: pump
    name: Wind pump
    size: [small, medium]
    suits: []
    adjoins: [Trench]
    dead_end: false
    door: {kind: path, text: drain bank}
    zone: The mire
    looks:
      - glance: "The marsh folk's wind pump has new **sails**, which are lashed."
        details:
          - "**Sails:** The expedition mended the pump, to dry their trench. Untied, the sails turn at once."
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
        marks: [flats]
  - id: wood
    name: Drowned wood
    adjoins: [Quaking bog]
    size: [large]
    suits: [sleep]
    dead_end: false
    door: {kind: trail, text: otter run}
    looks:
      - glance: "Dead alders stand round a pool of brown **water**."
        details:
          - "**Water:** Faces look up through it. Those who lie here rise only for blue, or the alarm."
        marks: [dead-tree]
  - id: depot
    name: Stranded barge
    zone: The mire
    adjoins: [Drowned wood]
    size: [small, medium]
    suits: []
    dead_end: false
    door: {kind: trail, text: old bank}
    looks:
      - glance: "The expedition kept its **crates** in a peat barge, stranded beside the channel."
        details:
          - "**Crates:** Down to a day's food and water, and two flasks of <drink>. The lids would make a stretcher."
        marks: [hulk, crates]
  - id: mound
    name: Expedition's camp
    aka: [Hummock]
    tags: [outdoor, marsh]
    adjoins: [Quaking bog]
    size: [medium]
    suits: [store]
    dead_end: false
    door: {kind: path, text: brushwood path}
    looks:
      - glance: "The expedition's **tents** sag on a dry hummock."
        details:
          - "**Tents:** Breakfast was left half eaten. The finds chest is empty, but for one dropped brooch (<worth modest>)."
        marks: [tent]
  - id: church
    name: Sunken church
    heart: false
    zone: The black water
    adjoins: [Wind pump]
    size: [large]
    suits: []
    dead_end: true
    door: {kind: boardwalk, text: duckboards}
    looks:
      - glance: "A church stands to its sills in a flooded yard, among the tops of **headstones**."
        details:
          - "**Headstones:** Were the ground dry, the dead could be led here, and would bury themselves."
        marks: [sunken-spire]
lair:
  name: Mere
  zone: The black water
  adjoins: [Trench]
  size: [large]
  door: {kind: trail, text: trail of drag marks}
  looks:
    - glance: "On the shore of a black mere, eight **packs** lie in a heap, with their backs rubbed away by stroking."
      details:
        - "**Packs:** Out of sight under one flap is a blue handprint, with no little finger."
      marks: [heap]
works:
  - {from: Wind pump, to: Sunken church, by: drain, cause: "**Sluice:** Raised, it lets the pump draw on the churchyard at <there>, which would be dry in four hours.", effect: "**Drain:** It leads to a shut sluice at <there>."}
  - {from: Sunken church, to: Mere, by: "", cause: "**Bell:** While it tolls, <villain> kneels at <there>, and lets go of the packs.", effect: "**Bell:** <villain> has always wanted a funeral, and kneels for as long as the bell tolls at <there>."}
lock:
  door: lych-gate
  key: Sexton's key
  text: The marsh folk locked their churchyard when they left.
  force: The rusty lock gives to <check force>. The dead will not climb railings.
  to: [church]
  at: [village]
  found: on a nail by the lantern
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
  tested:
    at: [bog]
    glance: A **satchel** lies face down on the path, stencilled PAINTER.
    details: ["**Satchel:** <traitor> threw it away, and the bladders in it have perished. Whoever lifts it must make <save dodge> or be splashed blue, and <1d3+1> of the dead come."]
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. Splash it on <villain>, and the other dead pile on for a round."
clues:
  - {tells: danger, at: [entrance], glance: "The expedition's **roll** is nailed up.", text: "**Roll:** Nine names, each with a red handprint. That of <traitor>, who is down as Painter, lacks its little finger."}
  - {tells: weakness, at: [landing]}
  - {tells: person, at: [wood], glance: "A **message** is scratched on a trunk.", text: "**Message:** <captain> was dragged this far, slipped the straps, and crawled off to <captain-room>."}
  - {tells: deadline, at: [mound], glance: "Forty **marker posts** are stacked here, with their blue tips worn bare."}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter towards <lair>, with the blue showing."}
  - {when: After six hours, text: "<traitor> punts up to <depot> to take the stores, finds <captain> alive, and draws a knife."}
  - {when: Tonight, text: "Those in <wood> go out for ten more posts. <villain> stays with the packs."}
  - {when: Tomorrow night, text: "All of the dead pass <entrance>, and follow the last posts to <town>."}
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
