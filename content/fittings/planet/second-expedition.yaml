occupants: [aliens]
was: <site-name> has one settlement, <town>. Four hours' walk from it is the base that the first survey gave up, and beyond that are ruins. <band> were wrecked beside them long ago, in a hospital ship, and still watch for other survivors. They are thought harmless.
wrong: Three weeks ago <captain> led eight others out to dig in the ruins, marking the road with luminous blue paint. It happens to shine like the escape pods of <band>, who cut those open to let out the patient. One of the nine, <traitor>, worked that out. Ten days ago the traitor daubed it inside the others' pack flaps, and drove off with the finds before they unpacked for supper.
now: <band> have lost every patient so far, and are trying harder. Four nights ago they found the sixty blue posts that lead to <town>, and began to rescue those.
failure: <band> reach the end of the trail. It is in the school yard, where the children were given the leftover paint. <traitor> has moved away by then.
hook: Nine went to dig in the ruins of <site-name>, and one came back, to talk of a rockfall and spend freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
way_in: The party set out at dawn, and follow blue-tipped posts from <town>, as far as number 20. After that they follow the holes.
throughout: A small orange sun, and a steady wind. Nothing here is blue by nature, not even the sky. Off the trails the ground is loose cinder, and travel takes four times as long.
zones:
  The foothold: The old survey's base, where the expedition left its crawlers.
  The wilds: {name: The ruins, about: "The path through the forest, and the ground where the expedition camped and dug."}
  The unmapped: {name: The wreck, about: "Where <band> came down, and have kept their hospital open."}
routine:
  - About thirty of <band> are left. They fill their breathing jars at <lake>, and sleep by day in <carcass>. Each night they go out by <entrance> with their ten stretchers, and bring back ten posts. They are kind to anybody who shows no blue, but let nobody near a patient.
  - <traitor> heard of the reward, and came back yesterday with hired Porters, to burn the journal. They camp at <base>. But the journal is inside a patient, and <villain> sits up with it. A painted rock was no distraction, so the traitor needs a casualty that runs.
without: [Drill rig, Crystal field, Floater grove, Egg field, Rift, Impact crater, Geyser field, Survey drone, Forgotten sentry, Naming rights, Case of live specimens, Seed vault flask, Three-handled tool, Strider, Battery tick, Echo hound, Snap mat, Thin crust, Dart pods, Singing stone, Taste tester, Jump harness, Foil storm tent]
bounds: Off the trail, the belt of stalks takes an hour to push through, and the sentries at <forest> come to see who is trapped. Swimming the lake deals <harm serious> a round.
layout:
  across: 550
  rooms:
    Landing field: [56, 90]
    base: [35, 86]
    mast: [16, 80]
    crawler: [60, 74]
    forest: [54, 58]
    camp: [66, 40]
    depot: [87, 43]
    slab: [84, 21]
    dig: [60, 21]
    lake: [36, 43]
    carcass: [26, 25]
    Hospital ship: [38, 10]
  ground:
    - {kind: plain}
    - {kind: wood, over: [[0, 54], [30, 53], [70, 52], [99, 55], [99, 72], [76, 69], [40, 70], [0, 71]]}
    - {kind: lake, over: [[0, 33], [14, 33], [26, 37], [31, 43], [26, 49], [12, 51], [0, 50]], name: Acid lake}
  lines:
    - {kind: road, through: [[58, 99], Landing field, crawler]}
rooms:
  - name: Landing field
    suits: []
    looks:
      - glance: The old survey's **lander** stands on fused ground. The expedition used it as a notice board.
        details: ["**Lander:** It will never fly, but its hatch still bolts. <band> would take an hour to cut anybody out of it."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: base
    name: Habitat
    adjoins: [Landing field]
    suits: []
    door: {kind: path, text: old walkway}
    looks:
      - glance: The expedition's **town clothes** hang in the survey's dome, above the Porters' bedrolls.
        details: ["**Town clothes:** Eight sets, with the pockets turned out. The ninth is gone, though <traitor> claims to have fled in a panic."]
        props: {cover: the domes, surface: a bench}
        marks: [dome]
  - id: mast
    name: Relay mast
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: A drift of **nutshells** lies by the radio, under the mast.
        details: ["**Nutshells:** <traitor> sat here until the calls from the camp stopped, and then pulled out the fuse. It is among the shells."]
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: crawler
    name: Stalled crawler
    adjoins: [Landing field]
    dead_end: false
    suits: []
    looks:
      - glance: One of the expedition's two **crawlers** stands here, where the road ends at the forest. Its bonnet is up.
        details: ["**Crawlers:** The traitor took the other, and cut this one's fuel line. Mended, with <check tinker>, it reaches <town> in an hour."]
        props: {container: the cab, cover: the crawler, surface: its deck}
        marks: [wagon]
  - id: forest
    name: Spore forest
    common: false
    adjoins: [Stalled crawler]
    suits: [watch]
    door: {kind: path, text: "barrow track"}
    looks:
      - glance: A first-aid post stands where the path threads the towering stalks. A **rock** lies there on a stretcher.
        details: ["**Rock:** Yesterday's decoy, chipped open, bandaged, and waiting for a bed. A nutshell is stuck in the paint."]
        props: {post: a stalk, cover: the stalks}
        marks: [fungi]
  - id: carcass
    name: Ward
    aka: [Great carcass]
    zone: The unmapped
    adjoins: [Lake shore]
    door: {kind: path, text: stretcher path}
    suits: [sleep]
    dead_end: false
    ways: [{to: Hospital ship, kind: path, text: staff path, note: "<band> turn back anyone who is neither carrying nor carried."}]
    looks:
      - glance: A long tent of **foil** has been put up beside the wreck, and filled with beds.
        details: ["**Foil:** From the ship. <band> can spare one sheet (<worth modest>), for somebody who looks cold. It hides blue perfectly."]
        props: {post: a pole, cover: the beds}
        marks: [tent, bedding]
  - id: lake
    name: Lake shore
    aka: [Acid lake]
    zone: The unmapped
    adjoins: [Spore forest]
    door: {kind: path, text: stretcher path}
    suits: [store]
    dead_end: false
    ways: [{to: camp, kind: trail, text: line of running bootprints}]
    looks:
      - glance: Jars stand filling with green mist, beside a fizzing lake. A woman's boots lie three paces short of the **shallows**.
        details: ["**Shallows:** She had the right idea. A dip takes off the blue in one round, for <harm slight>. A jar will carry enough for one."]
        props: {water: the shallows}
        marks: [barrels]
  - id: camp
    name: Forward camp
    zone: The wilds
    adjoins: [Spore forest]
    suits: []
    door: {kind: path, text: "barrow track"}
    looks:
      - glance: Supper is still laid outside the expedition's tent. There is one **grave**, and a **helmet** with pebbles in it.
        details:
          - "**Grave:** A fortnight old. Its board says, They passed six of us to get at him. Why? His trousers hang on it, with a neat round piece cut from the seat, the size of a paint lid."
          - "**Helmet:** A vote, taken after the funeral. Six black pebbles were for going home, and two white for staying."
        props: {surface: the table, container: the tent}
        marks: [tent, cairn]
  - id: depot
    name: Store cage
    aka: [Specimen cages]
    zone: The wilds
    depth:
    size:
    adjoins: [Forward camp]
    door: {kind: path, text: barrow track}
    suits: []
    looks:
      - glance: The expedition kept its **stores** in a fenced cage, safe from wildlife. Empty tins stand in a row.
        details: ["**Stores:** Down to a day's food and water. There are also two flasks of <drink>. The cage door would make a stretcher."]
        props: {cover: the crates, container: the cage}
        marks: [cage]
  - id: slab
    name: Spoil heap
    aka: [Monolith]
    zone: The wilds
    heart: false
    adjoins: [Dig]
    suits: []
    door: {kind: trail, text: trail of nutshells}
    looks:
      - glance: Three painted **rags** were pegged out behind the spoil, out of sight of the camp.
        details: ["**Rags:** The white and the red are whole. Of the third only the corners are left, neatly cut. So somebody tested it."]
        props: {cover: the spoil, post: a peg}
        marks: [heap]
  - id: dig
    name: Dig
    aka: [Alien ruins]
    zone: The wilds
    heart: false
    adjoins: [Forward camp]
    suits: []
    door: {kind: path, text: "barrow track"}
    dead_end: false
    looks:
      - glance: A **trench** runs among broken pylons. Six of the expedition have been **stacked** in it, opened and folded.
        details:
          - "**Trench:** The finds trays are bare. One three-handled cup (<worth modest>) was dropped, and matches those now on sale in <town>."
          - "**Stacked:** <band> thought that the trench was for used casings. There is one fewer than the packs at <lair>. <traitor> has not dared to come and count."
        props: {cover: the pylons}
        marks: [stones, pit]
lair:
  name: Hospital ship
  aka: [Crash site]
  zone: The unmapped
  adjoins: [Dig]
  dead_end: false
  door: {kind: path, text: trail of three-toed prints}
  looks:
    - glance: The wreck lies open to the sky, beside a row of burst **pods**. Seven **packs** lie under its one good lamp, stitched up, bandaged, and on drips.
      details:
        - "**Pods:** Each is the size of a person, with a dead lamp. <band> reached them too late, and have not forgiven themselves."
        - "**Packs:** Under the bandages, inside each flap, is a blue handprint with no little finger."
      props: {cover: the wreck}
      marks: [crash, eggs]
works:
  - from: Relay mast
    to: Store cage
    by: ""
    cause: "**Radio:** With the fuse back, it picks up a whisper from <there>, asking if anybody is left."
    effect: "**Handset:** It reaches only the radio at <there>, which has not answered."
  - from: Lake shore
    to: Ward
    by: ""
    cause: "**Corks:** Pull them, and all at <there> must come and fill fresh jars, for half an hour."
    effect: "**Jar rack:** Almost empty. The next jars come from <there>."
band:
  seen: "**<villain>** is taking the pulse of a pack."
  wants: to save just one
  offers: treatment, to anybody who seems to need it
  view: All perfectly well, alas. One keeps asking about visiting hours.
  talk: Asks why people keep their young inside luggage. Will not believe that paint means nothing, unless shown it mixed from the start. Would release a pack to its next of kin, meaning whoever can list what is in it.
  fights: Means no harm, and numbs before cutting. Leaves the packs only for blue that is running away.
  alarm: A cry of Blue brings those at <carcass> at a run, with cutting tools, to help.
  orders:
  posts:
    watch:
      doing: watching the path, with their cutters laid out
      text: They walk all round each comer, and ask whether anybody is trapped inside. No is the right answer.
    sleep:
      doing: asleep beside their patients, worn out
      text: Gently woken, they tell all that they saw. One casing gave out blue to the others, with its hand, and then ran away.
    store:
      who: [Alien mimic]
      doing: corking jars, in a borrowed face
      text: Used to visit the expedition's camp, and repeats what it heard, in the voices. One is <traitor>'s, saying, Let me do up that flap for you.
  wandering: ["carrying jars of mist, under a parasol", "turning over stones, in search of survivors", "dragging an empty stretcher, hopefully"]
lock:
  door: gate in a wire fence
  key: Depot key
  text: There were two. The expedition's leader had the other.
  force: Climbing the wire deals <harm slight>. A soft call, by name, gets the other key thrown over.
  to: [depot]
  at: [traitor]
  found: on <traitor>'s belt
people:
  - id: captain
    text: Threw away a pack, broke a leg in running, and crawled here. Dares not shout, for fear of being helped. Hushed up the first death, and overruled the vote to go home, as the journal shows. Will testify, and say what is in that pack, if the party promise to tear out that page.
  - id: traitor
    where: base
    at:
    seen: "**<traitor>**, in new boots and thick gloves, is cracking nuts."
    text: Claims to have come to bury the others. One finger of the gloves is stuffed. Gives the party a parcel of medicines for <villain>, to be opened only at <lair>, and follows far behind. It bursts, and is full of blue.
factions:
  - name: The Porters
    creature:
      special: Each has a blue patch inside the flap of the pack. Shown it, and told why, they change sides.
      wandering: 1d3+1 **porters**, sent to see how the party are getting on.
    next_move: If the party will not go, they are sent to <lair>, and told to have their lunch there.
    view: We were told that they are harmless, and so far they have been very nice.
rule:
  text: <band> rush at any of the expedition's blue paint that they can see, the freshest first. They cut open whatever shows it, and whoever holds on to that, and bandage what still shines. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    glance: "**Arrows** are painted on it in white and red, above a lidded pot."
    details: ["**Arrows:** A third has been cut out of the metal, with great care. The pot holds three daubs of blue."]
  tested:
    at: [camp]
    glance: A lumpy **groundsheet** is stencilled ROUTE PAINT.
    details: ["**Groundsheet:** The bladders under it have swollen in the sun. Whoever lifts it or treads on it must make <save dodge> or be splashed blue, and <1d3+1> of <band> come."]
  usable: "**Blue:** Splash it on <villain>, and any of <band> in sight hold their leader down, and begin."
clues:
  - {tells: danger, text: "**Group portrait:** Nine people, named. <traitor> carries the paint, in a hand that lacks its little finger.", glance: "A **group portrait** is taped to the hatch."}
  - {tells: weakness, glance: "A **flask** stands by a worn-out nailbrush.", text: "**Flask:** <traitor> scrubs one hand with <drink> every hour, though it has been clean for days. Enough is left to clean one person."}
  - {tells: person, at: [camp], glance: "A **furrow** leads off through the cinders.", text: "**Furrow:** Somebody crawled to <depot>, dragging a leg. Whoever it was showed no blue, and so was of no medical interest.", handout: }
  - {tells: deadline, at: [carcass], glance: "Forty marker **posts** lie tucked up in bed.", text: "**Posts:** Their tips are bandaged, and they are numbered 60 down to 21. <band> can count, and have made up twenty more beds."}
rumours:
  - {text: "<traitor> came home without a scratch, and has worn gloves ever since.", truth: true}
  - {text: "The expedition set a blue post at every turning, starting at the school.", truth: true}
  - {text: "Lights are seen nearer to <town> each night, always on the same road.", truth: true}
  - {text: "<traitor> hired porters on the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
scenes:
  - at: [Trial plots]
    glance: One of the expedition came foraging here, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Supply drop]
    glance: The expedition laid out its first finds here, by nine **labels**.
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
  - at: [water]
    glance: A **scrubbing brush** has been dropped here.
    details: ["**Scrubbing brush:** Somebody found paint on a collar, and tried to wash it off. Water only spread it."]
  - at: [Hive mounds]
    glance: One of the expedition hid here, and has scratched some last **words** in the clay.
    details: ["**Words:** They say, Threw my pack and they all went after it. Have just seen the bit on my boot."]
  - at: [travel]
    glance: A **bandage** has been dropped here, still in its wrapper.
    details: ["**Bandage:** It belongs to <band>, sticks to itself, and would hide any one patch of blue."]
countdown:
  - {when: After two hours, text: "If the party have not gone near <lair>, <traitor> sends the Porters there, with their lunch in their packs."}
  - {when: After six hours, text: "<traitor> goes to <depot> for more <drink>, finds <captain> alive, and draws a <blade>."}
  - {when: Tonight, text: "Those at <carcass> go out for posts 20 to 11. <villain> stays at <lair>."}
  - {when: Tomorrow night, text: "They pass <entrance> again, for the last ten. If the posts have been pulled up, they follow the holes."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. The school still needs scrubbing, with all the <drink> in <town>."
  - "**Teach <villain> what paint is.** The rescues stop. So does the one hope that kept <band> alive, unless somebody finds them real patients."
  - "**Mark the traitor.** It is quick. Nobody else knew where the money was banked, and the families get nothing."
brings_band: true
traps: []
goal:
  text: Sewn back into the leader's pack. It lists the finds, and who carried the paint. The last entry wonders why <traitor> has been so kindly checking everybody's straps.
