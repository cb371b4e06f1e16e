occupants: [machines, cultists]
was: The survey of <site-name> found a black slab, some ruins and half of a skeleton, made nothing of them, and went home. Its base stands empty, an hour's drive from <town>, where people go out to it for picnics.
wrong: <digger>, a pump fitter, felt a draught coming out of thin air beside the slab, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on another world. Something huge there began to call, and <band> of an outlying farm left everything and came to answer.
hook: <digger> took a club of friends out to the old survey's slab, to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have the digger back, and the jack that holds the hole open taken out.
way_in: The road from <town> ends at the old landing field. The club's bus is still there, with a ticket on it.
throughout: A small orange sun, and a warm wind that is not this planet's. Everything that grows has begun to lean one way. Off the trails the crust is thin, and probing it makes any journey four times as long.
zones:
  The foothold: The empty base, where the Claimants are founding a city.
  The wilds: Where <band> have settled, within sound of the call.
  The unmapped: {name: The dig, about: "Where the survey worked, and the digger after it."}
routine:
  - <band> gather at dawn and dusk to heave at the gap at <lair>, and the jack's ratchet keeps each inch. Between heaves they rest at <carcass>. They keep <digger> in <cages>, and bring food, in case the jack breaks. The call gets hold of anyone who spends a night in earshot, unless they have wool over their ears.
  - The club's treasurer got out, and came back yesterday with shareholders, the Claimants. They are camped at <claimant-room> with wool in their ears. <band> let them by, as long as they are carrying beams.
without: [Trial plots, Crystal field, Acid lake, Crash site, Egg field, Impact crater, Stalled crawler, Survey drone, Forgotten sentry, Naming rights, Case of live specimens, Seed vault flask, Strider, Battery tick, Echo hound, Snap mat, Thin crust, Dart pods, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
rooms:
  - name: Landing field
    suits: []
    looks:
      - glance: The club's **banner** hangs on the survey's old lander, and says I TOLD YOU SO.
        details: ["**Banner:** Twenty feet long, and blank on the back. <digger> brought it every year, in case. It could be read from a mile off."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: base
    name: Habitat
    adjoins: [Landing field]
    suits: []
    looks:
      - glance: One of the domes has been pulled down, and its **beams** stacked ready.
        details: ["**Beams:** Whoever shoulders one is let by as a helper. Sawn half through, they would not delay the gap's shutting."]
        props: {cover: the domes, surface: the stack}
        marks: [dome]
  - id: mast
    name: Relay mast
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: Under the mast, a pen is drawing a **trace** of the call.
        details: ["**Trace:** Nine voices. The caller's is much the highest."]
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: rig
    name: Drill rig
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: A clockwork **thumper** stands under the derrick, for sounding rock.
        details: ["**Thumper:** Two can carry it. Set going in the red country, it draws every big one for half an hour, until trodden on."]
        props: {perch: the derrick, post: the derrick}
        marks: [derrick]
  - id: forest
    name: Spore forest
    common: false
    adjoins: [Habitat]
    suits: [watch]
    looks:
      - glance: The tall stalks are shedding grey **fluff**, which blows along the trail.
        details: ["**Fluff:** As good as wool. Any of <band> whose hearing is stopped with it is free of the call in ten minutes, and furious."]
        props: {post: a stalk, cover: the stalks, perch: a broad cap}
        marks: [fungi]
  - id: cages
    name: Specimen cages
    adjoins: [Spore forest]
    suits: [captives]
    looks:
      - glance: The survey's cages stand in a fenced yard. Three **coats** have been thrown over one.
        details: ["**Coats:** The missing friends'. One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
        props: {container: the largest cage, post: the fence}
        marks: [cage, crates]
  - id: carcass
    name: Great carcass
    adjoins: [Spore forest]
    suits: [sleep]
    looks:
      - glance: Huge red **bones** stand in the survey's trench, tagged NOT NATIVE.
        details: ["**Bones:** So the gap has been open before, and this is only the front half. Its eye sockets are grown over. Its kind hunt by tread, and pass over whoever stands still."]
        props: {perch: the ribs, post: a rib, cover: the skull}
        marks: [bones]
  - id: grove
    name: Floater grove
    adjoins: [Spore forest]
    dead_end: true
    suits: []
    looks:
      - glance: Living **gasbags** nod on their tethers.
        details: ["**Gasbags:** A young one lifts two people, fits the gap, and has no tread."]
        props: {post: a tether}
        marks: [gasbags]
  - id: den
    name: Forward camp
    zone: The unmapped
    adjoins: [Spore forest]
    dead_end: false
    suits: []
    looks:
      - glance: Twelve years of rest days have furnished the survey's tent with a deck chair, a dog's bowl and a rack of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {shelving: the rack, small-things: the spanners}
        marks: [tent]
  - id: ruins
    name: Alien ruins
    heart: false
    adjoins: [Forward camp]
    suits: []
    looks:
      - glance: The gusts have scoured a **frieze** clean on the broken pylons, as clear as a safety card.
        details: ["**Frieze:** It shows a crack, a great many mourners, and a slab being put up beside the spot. The slab is a warning sign."]
        props: {cover: the pylons, post: a pylon}
        marks: [ruin, pillar]
  - name: Geyser field
    adjoins: [Great carcass]
    suits: [store]
    looks:
      - glance: The survey's **turbine** still spins over a geyser.
        details: ["**Turbine:** <band> depend on it for heat and power. Jammed, it brings all those at <carcass> here for an hour, leaving the key."]
        props: {water: a warm pool, cover: the cones, surface: a warm slab}
        marks: [geyser]
lair:
  name: Monolith
  adjoins: [Alien ruins]
  looks:
    - glance: A **gap** stands in the air beside a black slab, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** As wide as a door. A mile in, only a careful look finds three specks on a tall rock."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      props: {cover: the slab}
      marks: [monolith]
works:
  - from: Relay mast
    to: Monolith
    cause: "**Test tone:** It sounds at <there>, now or on a timer, and drowns the call for five minutes. <band> stand about, bewildered."
    effect: "**Survey speaker:** It is still wired to <there>. While it shrieks, <villain> cannot hear the call, and will listen to reason."
  - from: Floater grove
    to: Monolith
    cause: "**Old tether:** Cut, it frees a huge one, which drifts to <there> in half an hour, and corks the gap for an hour."
    effect: "**Shreds of skin:** A gasbag from <there> corked the gap yesterday, and stopped gusts and call for an hour."
band:
  seen: "**<villain>** is straining at the edge of the gap, head on one side, listening."
  talk: Hears nothing but the call. While that is drowned or stopped, listens to anybody, and is horrified.
  alarm: They all turn their heads at once. Those at <carcass> set out, to carry the party back to the road.
  orders: {watch: "beams brought, and whoever carries one let by uncounted", sleep: strength for the next heave}
lock:
  door: gate in the yard fence
  key: Yard key
  text: It is tied to a dinner pail.
  force: The wire takes ten minutes to cut, and twangs.
  to: [cages]
  at: [carcass]
  found: hung on a splinter of bone
people:
  - {id: digger, where: cages}
  - {id: claimant, where: base, at: }
rule:
  tested: {at: [ruins]}
clues:
  - {tells: truth, at: [forest], text: "**Paper dart:** It blew out of the gap yesterday, and has been bowling along the trail since. There is pencil on one wing."}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap at <lair>. For six hours the big ones beyond it sleep."}
  - {when: After six hours, text: "The Claimants set beams in the gap at <lair>. These take ten minutes to clear before it can shut."}
  - {when: After twelve hours, text: "The gusts come every five minutes. The ground is scoured red as far as <den>."}
  - {when: After a day, text: "The gap at <lair> splits, and the first big one puts its head through."}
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
    details: ["**Hand line:** It is forty feet long, and comes away. Pegged down, it holds four people against any gust."]
  - at: [travel]
    glance: The digger has chalked **readings** of the draught here, each with a date and an arrow.
    details: ["**Readings:** They are twelve years old. The figures rise all the way to <lair>."]
brings_band: true
traps: []
