occupants: [cultists]
was: The survey of <site-name> found a black slab, some ruins and half of a skeleton, made nothing of them, and went home. Its base is an hour's drive from <town>, and people go out to it for picnics.
wrong: <digger>, a pump fitter, felt a draught coming out of thin air beside the slab, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on another world, and something huge there began to call. <band> farm nearby, and have always preached that a voice would call them home. They came that afternoon, with ropes.
now: Whoever hears the call for twelve hours together longs to widen the gap, until ten minutes pass without it. Under <villain>, about twenty take turns at hauling, and the jack's ratchet keeps each inch. In a day the gap will split.
hook: <digger> took a club of four friends out to the old survey's slab, to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have the digger back, and the jack that holds the hole open taken out.
failure: The gap splits wide open, and no longer needs the jack. The thing that was calling comes through, and it is the smallest of its family.
way_in: The road from <town> ends at the old landing field, where the club's van is parked behind a patrol car.
throughout: A small orange sun, a warm wind that is not this planet's, and a deep, coaxing note that never stops. Off the paths the ground is loose cinder, and travel takes four times as long.
zones:
  The foothold: The old base, where the Claimants are founding a city.
  The wilds: The picnic grounds, where <band> eat and sleep.
  The unmapped: {name: The dig, about: "Where the survey worked, and the digger after it."}
routine:
  - <band> heave at <lair>, sleep at <carcass>, and boil their own seed corn at <kitchen>. They keep <digger> to make spares for the jack, with covered ears, for the call makes hands shake. Two constables came on the second day, stayed the night, and are now hauling too.
  - The club's treasurer got away, and came back with shareholders, the Claimants. They live at <base>, with wool in their ears, and are delighted to have the work done for nothing. They supply beams, for levers and props, so <band> let them by. The Claimants do not believe that it will split.
without: [Trial plots, Crystal field, Acid lake, Crash site, Egg field, Impact crater, Stalled crawler, Survey drone, Forgotten sentry, Naming rights, Case of live specimens, Seed vault flask, Strider, Battery tick, Echo hound, Snap mat, Thin crust, Dart pods, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
bounds: Away from the paths, the belt of stalks takes an hour to push through. It sheds fluff as it shakes, so the sentries are waiting. The gap can be entered only from the front.
layout:
  across: 450
  rooms:
    Landing field: [24, 88]
    base: [44, 82]
    mast: [62, 91]
    rig: [70, 75]
    forest: [42, 63]
    carcass: [50, 43]
    kitchen: [73, 47]
    cages: [27, 41]
    ruins: [54, 26]
    grove: [80, 22]
    den: [28, 20]
    Black slab: [54, 10]
  ground:
    - {kind: plain}
    - {kind: wood, over: [[0, 52], [40, 52], [70, 56], [99, 54], [99, 70], [66, 68], [36, 72], [0, 74]]}
    - {kind: rocks, over: [0, 0, 24, 30]}
  lines:
    - {kind: road, through: [[20, 99], Landing field]}
rooms:
  - name: Landing field
    suits: []
    looks:
      - glance: The survey's old lander has been polished by sliding children. The club's **banner** hangs from it, and says I TOLD YOU SO.
        details: ["**Banner:** A bedsheet, blank on the back. <digger> brought it every year, in case. Held up at the gap, it could be read from far inside."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander, wagon, banner]
  - id: base
    name: Habitat
    adjoins: [Landing field]
    suits: []
    door: {kind: path, text: old walkway}
    looks:
      - glance: The Claimants live in one dome, on tinned food. They have pulled down the rest for **beams**.
        details: ["**Beams:** Whoever shoulders one is let by as a helper. Any that are secretly sawn half through will be useless as props."]
        props: {cover: the dome, surface: the stack}
        marks: [dome, heap]
  - id: mast
    name: Relay mast
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: A constable's **cap** hangs by the emergency radio, under the mast.
        details: ["**Cap:** <claimant> puts it on each noon, to get the voice right, and tells <town> that all is in hand. Contradicted, <law> will look into it next week."]
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: rig
    name: Borehole
    aka: [Drill rig]
    adjoins: [Habitat]
    door: {kind: path, text: path worn by buckets}
    suits: []
    dead_end: false
    ways: [{to: kitchen, kind: trail, text: "water carriers' trail", note: "It is unwatched, for it comes out among scalding pools. Those who do not follow a carrier must make <save dodge> or take <harm slight>."}]
    looks:
      - glance: The survey's bore still gives sweet water. A clockwork **thumper**, for sounding rock, stands under the derrick.
        details: ["**Thumper:** Two can carry it. Set going beyond the gap, it draws every big one for half an hour, until trodden on."]
        props: {perch: the derrick, post: the derrick}
        marks: [derrick]
  - id: forest
    name: Spore forest
    common: false
    adjoins: [Habitat]
    suits: [watch]
    door: {kind: path, text: picnickers' path}
    looks:
      - glance: The tall stalks shed grey **fluff**, and a heap of it is smouldering.
        details: ["**Fluff:** As good as wool. One of <band> woke with it in both ears, and got halfway home, so now they burn it."]
        props: {post: a stalk, cover: the stalks, perch: a broad cap}
        marks: [fungi, fire]
  - id: carcass
    name: Half skeleton
    aka: [Great carcass]
    adjoins: [Spore forest]
    suits: [sleep]
    door: {kind: path, text: picnickers' path}
    looks:
      - glance: Huge red **bones**, tagged NOT NATIVE, give the best shade in the district. Blankets are spread under them.
        details: ["**Bones:** Only the front half, sliced clean. The gap shut on it, ages ago, and it crawled this far. It has an ear in each foot."]
        props: {perch: the ribs, post: a rib, cover: the skull}
        marks: [bones, bedding]
  - id: kitchen
    name: Hot springs
    aka: [Geyser field]
    adjoins: [Half skeleton]
    door: {kind: path, text: duckboard path}
    suits: [eat]
    dead_end: false
    looks:
      - glance: Picnickers boil eggs in these springs. Sacks of seed corn are stacked by a **barrow**.
        details: ["**Barrow:** The farm's savings (<worth modest>) lie in it, forgotten. It would carry an injured person."]
        props: {water: a warm pool, cover: the cones, surface: a warm slab}
        marks: [pool, geyser]
  - id: cages
    name: Tool cage
    aka: [Specimen cages]
    adjoins: [Half skeleton]
    suits: [captives]
    door: {kind: path, text: trodden path}
    looks:
      - glance: The survey's tool cage stands in a fenced yard. It holds a vice, a bucket, and three **coats** for a bed.
        details: ["**Coats:** The missing friends', with their door keys in the pockets. The Claimants were told that the three had sold up and left the planet."]
        props: {container: the cage, post: the fence}
        marks: [cage]
  - id: ruins
    name: Alien ruins
    heart: false
    adjoins: [Half skeleton]
    suits: []
    door: {kind: path, text: line of marker flags}
    looks:
      - glance: Broken pylons line the way to the gap. The gusts have scoured a **frieze** clean, as clear as a safety card.
        details: ["**Frieze:** It shows a crack, people pulling, a beast stuck halfway, a great many mourners, and a slab being put up. The slab is a warning sign."]
        props: {cover: the pylons, post: a pylon}
        marks: [stones]
  - id: grove
    name: Floater grove
    zone: The unmapped
    adjoins: [Alien ruins]
    door: {kind: trail, text: trail of dragged ropes}
    dead_end: true
    suits: []
    looks:
      - glance: Native **gasbags** sway on their vines. Most have been cut down, to make hauling ropes.
        details: ["**Gasbags:** A young one would take the weight of a stretcher."]
        props: {post: a tether}
        marks: [gasbags]
  - id: den
    name: Digger's tent
    aka: [Forward camp]
    zone: The unmapped
    depth:
    size:
    adjoins: [Alien ruins]
    door: {kind: path, text: path edged with bottles}
    suits: []
    dead_end: false
    ways: [{to: Black slab, kind: trail, text: "digger's back way", note: "It comes in from the side, where the haulers never look."}]
    looks:
      - glance: Twelve years of rest days have furnished the survey's tent with a deck chair, a dog's bowl, a tin **trunk** and a rack of failed **jacks**.
        details:
          - "**Trunk:** Under the mothballs are knitted hats, one a year from <spouse>, with thick ear flaps against the draught. They keep out the call."
          - "**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."
        props: {shelving: the rack, small-things: the spanners}
        marks: [tent]
lair:
  name: Black slab
  aka: [Monolith]
  adjoins: [Alien ruins]
  dead_end: false
  door: {kind: path, text: wind-scoured avenue}
  looks:
    - glance: A **gap** stands in the air beside a black slab, with **red country** beyond it. Ropes are hooked to its edges, and six **haulers** lie back on them.
      details:
        - "**Gap:** As wide as a door. Ten minutes' walk in is a tall rock, where a telescope shows three people."
        - "**Haulers:** Some of <band>. They let go to fight only if the jack is touched."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while the second sun is up. Whoever then moves must make <save dodge> or take <harm serious>."
      props: {cover: the slab}
      marks: [slit, monolith]
works:
  - from: Hot springs
    to: Half skeleton
    by: ""
    cause: "**The Screamer:** A geyser, which <band> have choked with stones. Cleared, in five minutes, it drowns the call here and at <there> for a quarter of an hour."
    effect: "**Notice:** It warns picnickers of the noise from <there>. If that starts again, half of the sleepers come to their senses before the rest can choke it."
  - from: Floater grove
    to: Black slab
    by: ""
    cause: "**Old gasbag:** The largest, tied down with three knots. Led to <there>, it corks the gap and stops the call, and takes twenty minutes to hack out."
    effect: "**Shreds of skin:** A stray gasbag from <there> corked the gap yesterday. It was small, and was hacked out before anybody came to their senses."
band:
  wants: the gap wide enough for the thing that calls
  offers: a way in, for those who carry beams, and a bed for the night
  next_move: They press the party to stay until morning.
  view: They bring beams. They will take the wool out when they are ready.
  seen: "**<villain>** is working the ratchet, head on one side, calling the time."
  talk: Has never been so happy, and wants it for everybody. After ten minutes without the call, looks at what is out there, and offers to pull the pin.
  fights: Keeps one hand on the jack, and tries to tear off hats.
  alarm: The hauling song changes. Those at <carcass> come, to lock intruders in <cages>, bareheaded, until morning.
  orders:
  posts:
    watch:
      doing: raking fluff, and looking in each other's ears
      text: They have cut ear holes in all their headgear, and ask what callers have brought for the work. The empty-handed are sent back to <base>, for a beam.
    sleep:
      doing: asleep with raw hands, and pulling at their blankets
      text: Nothing but a shaking wakes them, or a break in the call. One still wears a constable's trousers, and a loaded sidearm.
    eat:
      who: [Cult novice]
      doing: boiling next year's crop in a pillowcase
      text: They are too weak to haul, and ashamed of it. They gladly let anyone else take the pail to <cages>.
  wandering: ["dragging a new rope, and humming one note", "going for water, and looking back all the way", "coming off the ropes, with arms still out in front"]
lock:
  door: gate in the yard fence
  key: Yard key
  text: It is sticky with porridge.
  force: The wire takes ten minutes to cut, and twangs.
  to: [cages]
  at: [kitchen]
  found: tied to the prisoner's dinner pail
goal:
  text: Wedged in the gap, which has turned it to some unknown metal. Knock out its pin and the gap shuts in three rounds, on whatever is in it.
people:
  - id: digger
    where: cages
    seen: "**<digger>**, in a knitted hat, is filing a spare ratchet, and has not the heart to file anything else."
    text: Saw three friends run from <band> the wrong way, through the gap, with the picnic, and gives them up for dead. Told that they live, will go in for them, and asks only that the party guard the jack for an hour.
  - id: claimant
    where: base
    at:
    text: Has sold shares in the other side. Has seen the three who are stranded there, and told nobody, since they would have the prior claim.
factions:
  - name: The Claimants
    creature:
      doing: ["<count> **claimants**, roped together for practice, are pegging out a high street."]
      special: They have put in their savings, and will fight for them. They have to be shouted at, because of the wool.
      wandering: 1d3+1 **claimants**, roped together, carrying a beam towards <lair>.
    next_move: They wedge beams in the gap, so that it will stay open without the jack.
rule:
  text: The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. At <lair>, and at <ruins>, where the pylons funnel it, the gust drags those who are not roped or holding on ten paces towards it, failing <save brace>. Elsewhere it is a mere draught.
  taught:
    glance: A paper **windmill** has been stuck in a coil of rope.
    details: ["**Windmill:** It turns lazily, stops dead, and spins the other way. The club put it here to time the gusts. The rope is sound."]
  tested:
    at: [ruins]
    glance: Picnic **cutlery** has been blown into a drift, points outward.
    details: ["**Cutlery:** <band> cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged takes <harm serious>."]
  usable: "**Gust:** <villain> takes a fresh grip in the calm. Hurt or shoved in that round, <villain> is sucked through, and needs ten minutes to get back."
clues:
  - {tells: person, glance: "A constable's **notebook** lies on the patrol car's seat.", text: "**Notebook:** It ends, Fitter is held at <cages>. Crowd orderly, and rather moving. Will sleep on it."}
  - {tells: truth, at: [ruins], glance: "A **paper plate** has caught on a ledge.", text: "**Paper plate:** The wind bowled it out of the gap.", handout: "Plate 31. Three alive, on the tall rock, napkins in ears. One leg broken, need rope. Lemonade for one more day. The big ones sleep while the second sun is up. Please do not shut it."}
  - {tells: weakness, at: [den], glance: "A long **cord** is tied to the newest jack.", text: "**Cord:** It pulls out the pin from twenty paces. Its hook would fit the jack at <lair>."}
  - {tells: danger, at: [base], glance: "A red **pebble** is on show, by a telescope.", text: "**Pebble:** A ruby (<worth modest>), which rolled out of the gap. <claimant> took the telescope to the gap once, and will not lend it."}
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer came back alone, and has bought up all the cotton wool.", truth: true}
  - {text: "Two constables went out there, and have been sounding rather odd on the radio.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap at <lair>. For six hours all the big ones sleep, but for the one that calls."}
  - {when: After six hours, text: "The Claimants wedge props in the gap at <lair>. These take ten minutes to clear before it can shut."}
  - {when: After twelve hours, text: "The gap at <lair> is as wide as a cart. Any of the party whose ears have been bare all this time want to help."}
  - {when: After a day, text: "The gap at <lair> splits, and the caller puts its head through."}
scenes:
  - at: [Supply drop]
    glance: The club's second **hamper** was put here to keep.
    details: ["**Hamper:** A stale cake, and six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
  - at: [water]
    glance: Whatever is wet here has a skin of red **silt**.
    details: ["**Silt:** Ten minutes' panning yields ruby grit (<worth trifle>). The Claimants could be drawn off here for hours."]
  - at: [Hive mounds]
    glance: The mounds' builders have stopped every hole with grey **fluff**.
    details: ["**Fluff:** It keeps out the call. They have evidently had to do this before."]
  - at: [Rift]
    glance: The Claimants have tried out a **hand line** here, on new pegs.
    details: ["**Hand line:** It comes away. Pegged down, it holds four people against any gust."]
  - at: [travel]
    glance: The digger has chalked **readings** of the draught here, each with a date and an arrow.
    details: ["**Readings:** They are twelve years old. The figures rise all the way to <lair>."]
endings:
  - "**Shut it now.** <town> is safe, and <band> have eaten their seed corn. Three people on a rock see it close."
  - "**Go in for them first.** With one to carry, it is an hour there and back, and somebody must stay by the pin, ready to pull it regardless."
  - "**Stop the hauling, and prop it.** <town> grows rich on pebbles, and keeps a guard on the gap, in hats. One hot night, the guards take them off."
brings_band: true
traps: []
