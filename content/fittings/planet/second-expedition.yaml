occupants: [aliens]
was: <site-name> has one settlement, <town>. Half a day's walk from it is the base that the first survey gave up, and beyond that are ruins which nobody human built. <band> were wrecked there long ago, and still listen for other survivors. They were thought harmless, and nobody has asked them anything.
wrong: Three weeks ago <captain> led eight others out to dig in the ruins. One of the nine, <traitor>, found that their blue marking paint shines like the distress signal of <band>, who tear open whatever shows it, to let out the victim. Until then it had been used only on the route in. <traitor> daubed it on the others' packs, and left with all that one could carry.
hook: Nine went to dig in the ruins of <site-name>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
way_in: The party follow blue-tipped posts from <town>, as far as number 20. After that they follow the holes.
throughout: A small orange sun, and a steady wind. Nothing native is blue, not even the sky. Off the trails the ground is untested, and probing it makes any journey four times as long.
zones:
  The foothold: The old survey's base, where the expedition set out in good order.
  The wilds: Where it was hunted.
  The unmapped: Where it dug, and was sold.
routine:
  - Each night some of <band> go out by <entrance>, skirting the domes, pull up ten more posts, and bring them home. By day they are tired, and trouble the unmarked only if they come too close. <villain> never leaves the torn packs in <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters at <traitor-room>. Somebody must draw <villain> off it first, and the party would do.
without: [Drill rig, Specimen cages, Crystal field, Floater grove, Egg field, Rift, Impact crater, Survey drone, Forgotten sentry, Naming rights, Case of live specimens, Seed vault flask, Three-handled tool, Strider, Battery tick, Echo hound, Snap mat, Thin crust, Dart pods, Singing stone, Taste tester, Jump harness, Foil storm tent]
rooms:
  - name: Landing field
    suits: [watch]
    looks:
      - glance: The old survey's **lander** stands on fused ground, with its flag faded white.
        details: ["**Lander:** It will never fly, but its hatch still bolts. Whoever is chased this far can sit out the night in it."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: base
    name: Habitat
    adjoins: [Landing field]
    suits: []
    looks:
      - glance: The expedition's **bedrolls** are still under the patched domes, eight in a stack and one apart.
        details: ["**Bedrolls:** The odd one is labelled <traitor>. A stiff blue rag has slipped into its lining. Shown it, the Porters start asking questions."]
        props: {cover: the domes, surface: a bench}
        marks: [dome]
  - id: mast
    name: Relay mast
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: A drift of **nutshells** lies under the mast.
        details: ["**Nutshells:** <traitor> listened here until the radios stopped, then pulled the fuse, and still chews the same nuts."]
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: crawler
    name: Stalled crawler
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: The expedition's **crawler** stands across the trail, with its doors wrenched off.
        details: ["**Crawler:** Its fuel line was cut, so that nobody could drive away. Mended, with <check tinker>, it would carry an injured person home."]
        props: {container: the cab, cover: the crawler, surface: its deck}
        marks: [wagon]
  - id: forest
    name: Spore forest
    common: false
    adjoins: [Stalled crawler]
    suits: []
    looks:
      - glance: Broad caps pass colours from one towering stalk to the next. One of the expedition lies beneath, reaching for a **flare**.
        details: ["**Flare:** A route marker, still good. It bursts in the same blue, and draws all who see it."]
        props: {post: a stalk, cover: the stalks}
        marks: [fungi]
  - id: lake
    name: Acid lake
    adjoins: [Spore forest]
    dead_end: false
    suits: []
    looks:
      - glance: A yellow lake fizzes. A woman lies three paces short of the **shallows**, with one sleeve torn off.
        details: ["**Shallows:** She had the right idea. A dip takes off the blue in one round, for <harm slight>. Glass will carry it."]
        props: {water: the shallows}
        marks: [pool]
  - id: carcass
    name: Great carcass
    adjoins: [Spore forest]
    suits: [sleep]
    looks:
      - glance: Ribs arch high overhead. The expedition's first dead lies between two, under a **coat**.
        details: ["**Coat:** A note pinned to it says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
        props: {perch: the ribs, post: a rib, cover: the skull}
        marks: [bones]
  - id: depot
    name: Crash site
    zone: The wilds
    adjoins: [Spore forest]
    suits: []
    looks:
      - glance: The expedition's reserve **stores** are in a wrecked flyer, fenced against wildlife. <band> pass so often that <traitor> has never dared to look in.
        details: ["**Stores:** Down to a day's food, one pot of blue, and two flasks of <drink>. A wing panel would make a stretcher."]
        props: {cover: the wreck, container: the cabin}
        marks: [crash]
  - id: camp
    name: Forward camp
    adjoins: [Spore forest]
    suits: [store]
    looks:
      - glance: A foil tent flaps by a table, on which a **vote** was held, with pebbles in a helmet.
        details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
        props: {surface: the table, container: the tent}
        marks: [tent]
  - id: slab
    name: Monolith
    heart: false
    adjoins: [Forward camp]
    suits: []
    looks:
      - glance: A black **slab** stands behind three pegged-out rags, white, red and shredded.
        details: ["**Slab:** <traitor> tested the colours here, and wrote the results on it, in a hand that the bank would know. Nothing rubs off."]
        props: {cover: the slab, post: a peg}
        marks: [monolith]
  - name: Geyser field
    adjoins: [Acid lake]
    suits: []
    looks:
      - glance: One of the expedition lies dead between the geysers, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** He found paint on his collar, and water only spread it. The steam hides blue, for as long as one stays in it."]
        props: {water: a warm pool, cover: the cones, surface: a warm slab}
        marks: [geyser]
lair:
  name: Alien ruins
  adjoins: [Forward camp]
  looks:
    - glance: Eight **packs** are heaped in a trench among broken pylons, each with a hole torn in its back. Three of their owners are still in the straps.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. <traitor> made it bare-handed."]
      props: {cover: the pylons}
      marks: [ruin, pillar]
works:
  - from: Relay mast
    to: Alien ruins
    cause: "**Beacon:** Daubed blue, it draws <villain> here from <there>, leaving the journal."
    effect: "**Far light:** The beacon of <there> winks white on the skyline. <villain> glances at it, and would go if it were blue."
  - from: Spore forest
    to: Great carcass
    cause: "**Caps:** They copy any colour, shine and all, and pass it on. The blue would reach <there> in a minute, and keep all who are there busy for an hour."
    effect: "**Stalks:** A few grow here, and repeat whatever colour is shown to those in <there>. Several have been torn down."
band:
  seen: "**<villain>** is turning over the packs, looking for one more speck of blue."
  wants: to rescue whoever is crying out, at the end of the blue marks
  talk: Is gentle while no blue shows, and asks why people keep their young inside luggage. Cannot be made to believe that paint means nothing.
  alarm: Blue or a scream brings those at <carcass> at a run, with cutting tools, to help.
  orders: {watch: to know whether anybody is trapped in those packs, sleep: "to save just one, tonight"}
lock:
  door: gate in a charged fence
  key: Depot key
  text: There were two. The expedition's leader had the other.
  force: Climbing the fence deals <harm slight>. A soft call, by name, gets the other key thrown over.
  to: [depot]
  at: [traitor]
  found: on <traitor>'s belt
people:
  - {id: traitor, where: base, at: }
rule:
  tested: {at: [camp]}
clues:
  - {tells: person, at: [forest], glance: "A **message** has been scratched low down, with a buckle."}
  - {tells: deadline, at: [slab]}
scenes:
  - at: [Trial plots]
    glance: One of the expedition came foraging here, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Supply drop]
    glance: The expedition laid out its first finds here, by nine **labels**.
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
  - at: [water]
    glance: One of the expedition lies dead here, still holding a **scrubbing brush**.
    details: ["**Scrubbing brush:** He had found the paint on his collar, and came here to wash. Water only spread it."]
  - at: [Hive mounds]
    glance: One of the expedition was cornered here, and has scratched some last **words** in the clay.
    details: ["**Words:** They say, Threw my pack and they all went after it. Wish I had seen the bit on my boot."]
  - at: [travel]
    glance: A line of **gouges** runs along here, where the expedition's blue marks were.
    details: ["**Gouges:** Each is the shape of an arrow. They point towards <lair>."]
brings_band: true
traps: []
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too."
  - "**Repaint the trail.** <town> is safe by evening. There is paint enough to lead <band> into <lake>, where they will all go in to the rescue, or to a prospectors' camp."
  - "**Mark the traitor.** It is quick. Nobody else knew where the finds were banked, and the families get nothing."
goal:
  text: In the bottom pack of the heap. It lists the finds, and the sixty posts back to <town>. The last entry wonders why <traitor> has been so kindly checking everybody's pack, with a wet hand.
