occupants: [undead, ghosts]
was: <site-name> was cut for one <sovereign>, an hour from <town>, over a foggy moor. Its priests put a dab of shining blue on whatever was to be broken and sent after the corpse. Seeing to that was left to <band>.
wrong: Last month <captain> led eight others in. They found the blue, and used it for arrows, and for posts to light the way home. A week ago they opened the sarcophagus, and that night <band> woke. <traitor>, on watch, saw what the blue was for, put it under the flaps of the others' packs, and walked out with the finds. The others went to work, and opened their packs.
now: Under <villain>, <band> have dealt with every mark in sight, and four nights ago they started on the posts. They bear no malice. They think that it is a very large funeral.
brings_band: true
failure: <band> reach the first post, in the school yard. The expedition gave the school a pot of blue, and the children have been painting their faces. <traitor> has moved away by then.
way_in: Numbered posts cross the moor, tipped with blue. After the twentieth there are only holes, which lead to a spoil heap.
throughout: Square-cut rock, without daylight, and newly dusted. The expedition has chalked a number on everything.
zones:
  The mourners' rooms: Where the expedition camped, and the Porters do now.
  The household: The servants' part, where the diggers were at work on the last morning.
  The sealed rooms: The <sovereign>'s end, which was never sealed after all.
routine:
  - About twenty of <band> are up. By day they dust, and at noon they serve a clay dinner in <chapel>. At dusk ten bearers leave <niches> at a funeral pace, and by dawn each is back with a post. They walk round the unmarked as if they were furniture. <villain> waits in <lair> to receive the offerings, and kills whoever meddles with those.
  - <traitor> heard of the reward, and came back this morning with hired Porters, to burn the journal first. It is at the bottom of the offerings, so somebody must be marked, and run, to draw <villain> off. The traitor supposes all eight dead, and is in <camp>, choosing a runner.
without: [Priest's cell, Ossuary, Consort's tomb, Jar room, Treasury, Libation well, Boat hall, Throne room, Hired mourner, Scythe, Dart mourners, Death mask, Lapis collar, Tilting slab, Red dust, Tomb beetle, Clay guardian, Grave asp, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Robber's rod, Ferryman's fare, Heart scarab]
goal:
  text: It is in the bottom pack, and takes ten minutes to dig out. It lists the finds, and records a vote. The last entry says how kind it was of <traitor> to strap up everybody's pack.
rooms:
  - name: Robbers' breach
    suits: []
    size: [small, medium]
    walls: cave
    looks:
      - glance: The expedition dug in from the side. New props hold up its tunnel, by a heap of **spoil**.
        details: ["**Spoil:** A barrow's rut goes out over it, a week old and very deep. Whoever pushed it was walking, not running."]
        props: {post: the props, cover: the heap of spoil}
        marks: [rubble]
    drawn:
      - {mark: posts, count: 2, toward: walk}
      - {mark: heap, name: spoil, at: near-left}
      - {name: pot, at: right}
  - id: camp
    name: Masons' shop
    suits: []
    size: [medium, large]
    adjoins: [Processional way]
    looks:
      - glance: The expedition slept here, and left a stove and a water butt. All but one of its **cots** still have blankets.
        details: ["**Cots:** The bare one was that of <traitor>, who tells of fleeing with no time to snatch a thing."]
        props: {container: the water butt, hearth: the stove}
        marks: [cots, stove, barrels]
    drawn:
      - {mark: cots, count: 9, at: walls}
      - {mark: stove, at: middle}
      - {mark: barrels, name: water butt, count: 1, at: near-right}
  - id: walk
    name: Processional way
    size: [medium, large]
    adjoins: [Robbers' breach]
    suits: []
    common: false
    door: {kind: open, text: broken wall}
    looks:
      - glance: Each of the stone mourners has a **gouge** in its chest.
        details: ["**Gouge:** It is the shape of an arrow, and points the way out. The row can be followed by touch."]
        props: {cover: the stone mourners}
        marks: [statue]
    ways:
      - {to: nowhere, text: "front door, walled up"}
    drawn:
      - {name: tarpaulin, mark: heap, at: middle, trap: true}
      - {mark: statue, count: 6, at: sides}
      - {name: markers, outline: long, at: far, size: [1.2, 0.4]}
  - id: chapel
    name: Offering chapel
    adjoins: [Processional way]
    suits: []
    dead_end: false
    size: [medium, large]
    looks:
      - glance: Clay loaves are laid on the offering table, round a hat full of **pebbles**.
        details: ["**Pebbles:** The vote on opening the sarcophagus. Seven are black, for no, and two white. The hat is that of <captain>, who declared it carried."]
        props: {surface: the offering table}
        marks: [altar]
    drawn:
      - {mark: altar, name: offering table, at: middle}
      - {mark: bell, name: gong, at: left, size: 0.7}
  - id: lab
    name: Embalming room
    adjoins: [Processional way]
    suits: []
    size: [small, medium]
    looks:
      - glance: The priests' paint shelves are bare. Three **rags** have been pegged out on the slab.
        details: ["**Rags:** The white and the red are whole, and the third is threads. Somebody sat and watched this, and left nutshells."]
        props: {surface: the slab, shelving: the shelves}
        marks: [slab, shelves]
    drawn:
      - {mark: slab, at: middle}
      - {name: rags, upon: slab}
      - {mark: shelves, count: 3, at: walls}
  - id: guards
    name: Guard chamber
    adjoins: [Processional way]
    suits: [watch]
    size: [medium, large]
    looks:
      - glance: The **clay soldiers** have been numbered. One, having been done in blue, is only a pair of feet.
        details: ["**Clay soldiers:** One freshly daubed keeps all who see it busy for three rounds."]
        props: {cover: the clay soldiers, post: the clay soldiers}
        marks: [statue]
    drawn:
      - {mark: statue, name: clay soldiers, count: 7, at: walls}
      - {name: feet, at: far-left}
  - id: niches
    name: Catacomb
    suits: [sleep]
    common: false
    dead_end: false
    adjoins: [Painted hall]
    size: [large]
    looks:
      - glance: The servants' **niches** are strewn with heather from the moor. A pair of hobnailed boots sticks out of one.
        details: ["**Niches:** The draughtsman threw away his pack, and hid here. He had a smear on his collar, so only that end was taken. His wedding ring (<worth modest>) belongs with the families."]
        props: {shelving: the niches, perch: the top niches}
        marks: [niches]
    ways:
      - {to: chapel, kind: open, text: serving passage, note: "By it a runner could go round and round, in full view of the bearers."}
    drawn:
      - {mark: niches, at: walls}
      - {name: boots, at: far}
  - id: hall
    name: Painted hall
    size: [large]
    adjoins: [Guard chamber]
    suits: [store]
    looks:
      - glance: The **funeral** is painted along a wall, under a blue **sky** that nothing has scratched.
        details:
          - "**Funeral:** A priest touches a vase, a horse and a cook with a brush. In the next picture they are in pieces. The expedition's label says, Blessing The Household."
          - "**Sky:** Ordinary blue. Dabbed on the back of <traitor>, who could not check, it would get a confession."
        marks: []
    drawn:
      - {name: funeral, outline: panel, at: right, size: 3}
      - {name: chisel marks, outline: trail, toward: depot}
  - id: depot
    name: False tomb
    adjoins: [Painted hall]
    suits: []
    zone: The household
    size: [small, medium]
    looks:
      - glance: A sarcophagus was carved already smashed, to send robbers home. The diggers kept their **crates** here, handy for the work.
        details: ["**Crates:** They hold biscuit, two flasks of <drink>, and sealed pots of blue. Two crate lids would make a stretcher."]
        props: {cover: the sarcophagus, small-things: the ration tins}
        marks: [tomb, crates]
    drawn:
      - {mark: tomb, at: middle}
      - {mark: crates, count: 3, at: far}
  - id: sand
    name: Sand chamber
    suits: []
    size: [small]
    adjoins: [Antechamber]
    zone: The sealed rooms
    looks:
      - glance: A stone **hopper** is chalked UNSAFE.
        details: ["**Hopper:** <captain> worked out what it does, and locked it up, sooner than lose the dig."]
        props: {cover: the hopper}
        marks: [machinery]
    drawn:
      - {name: hopper, outline: round, at: middle, size: 1}
  - id: ante
    name: Antechamber
    adjoins: [Painted hall]
    suits: []
    size: [small, medium]
    looks:
      - glance: A great drop-stone hangs over the inner doorway. A **block** is deeply stained.
        details: ["**Block:** Offerings that arrive whole are broken on it."]
        props: {surface: the block}
        marks: [altar]
    drawn:
      - {name: drop-stone, outline: hatched, toward: lair, size: [1.4, 0.7]}
      - {name: block, outline: block, at: left, size: 1}
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  shape: cross
  door: {kind: arch, text: grooved granite doorway}
  looks:
    - glance: Torn **packs** lie in a heap, with most of their owners, and a great many blue splinters. The sarcophagus has been rifled.
      details: ["**Packs:** Under each flap is a blue handprint, with no little finger."]
      props: {surface: the sarcophagus lid, cover: the sarcophagus}
      marks: [tomb, heap]
  drawn:
    - {mark: heap, name: packs, at: middle, size: 2}
    - {mark: tomb, at: far}
    - {mark: bones, count: 3, at: ring, beside: heap}
layout:
  rooms:
    Robbers' breach: [46, 52, 5, 3]
    camp: [52, 51, 6, 5]
    walk: [46, 47, 9, 3]
    chapel: [47, 41, 4, 5]
    lab: [52, 43, 3, 3]
    guards: [40, 46, 5, 5]
    hall: [40, 38, 5, 7]
    niches: [46, 37, 8, 3]
    depot: [35, 40, 4, 3]
    ante: [40, 33, 5, 3]
    sand: [46, 33, 3, 3]
    Burial chamber: [39, 25, 7, 7]
works:
  - from: Sand chamber
    to: Antechamber
    by: ""
    cause: "**Plug:** Breaking it is a job for the living, and the priests forgot. It lowers the drop-stone in <there> in one minute. The journal is lost, unless fetched first."
    effect: "**Drop-stone:** It sinks when the sand runs in <there>, and seals <lair>. The funeral is then over, and <band> lie down."
  - from: Offering chapel
    to: Guard chamber
    by: ""
    cause: "**Dinner gong:** Silver (<worth modest>). Whenever it is struck, those in <there> come and wait at table for ten minutes."
    effect: "**Trays:** They are carried off at the sound of the gong in <there>."
band:
  wants: everything that is marked brought in, and the funeral finished
  offers: to overlook the unmarked
  next_move: They fetch ten more posts.
  view: Not marked, so far as we can see.
  seen: "**<villain>** is arranging the offerings by size."
  talk: Was the <sovereign>'s steward, and is tired. Cannot take anybody's word that a mark was a mistake. Would trade the journal for the owner of the handprints, who has been marking things without orders.
  fights: Attacks only the marked, and those who touch the heap or strike first.
  alarm: They raise it only for blue, or a blow. All in <niches> come in a minute, with a sheet to carry the pieces.
  orders:
  posts:
    watch:
      doing: standing by with trays, like footmen
      text: They turn each comer round once, to look for the mark, and then brush them down. They do not look inside packs, or under cloaks.
    sleep:
      doing: lying down until dusk
      text: Some of the bearers, who have further to go each night. If they are destroyed, others go. They would dearly like to be told that the funeral is over, but would need to hear the drop-stone fall.
  wandering: [dusting round the chalk numbers, carrying a clay goose to table, "walking round behind each of the party, just to see"]
lock:
  door: padlocked grating
  key: Expedition's padlock key
  text: Its tag says, Not To Be Lent.
  force: The hasp gives to <check force>, with a shriek.
  to: [sand]
  at: [depot]
  found: on the watch chain of <captain>
people:
  - id: captain
    seen: "**<captain>** lies in the wreck of the sarcophagus, very flat, with a broken leg."
    text: Cannot walk, and dares not roll over, for blue has soaked through between the shoulders, out of reach. <band> take this for a lying in state, and bring water and a biscuit daily. Will testify, if the party promise to tear the vote out of the journal.
  - id: traitor
    where: camp
    at: [camp]
    seen: "**<traitor>**, in new boots and thick gloves, is cracking nuts."
    text: Claims to have come back for the others. One finger of the gloves is stuffed. Has a flat tin of blue in one pocket, and sees the party off with a clap on a back, under the cloak.
factions:
  - name: The Porters
    creature:
      special: Each has a blue patch under the pack's flap. Shown it, and told why, they change sides.
      wandering: 1d3+1 **porters**, sent to look round, and told to keep their packs shut for now.
    next_move: One is sent to <lair>, and told to unpack there.
clues:
  - tells: danger
    glance: A **sketch** of the expedition is nailed to a prop.
    text: "**Sketch:** Nine people, named, on the first day. The hand that <traitor> is waving lacks its little finger."
  - tells: weakness
    text: "**Flask:** <traitor> scrubs those gloves with <drink> from it, and says that it is for the chilblains. Enough is left to clean one person."
  - tells: person
    at: [hall]
    glance: A line of **chisel marks** crosses the floor.
    text: "**Chisel marks:** A long smear has been removed. Heel prints beside it show that somebody slid along on their back, into <depot>."
    handout:
  - tells: deadline
    at: [walk]
    glance: The expedition's **markers** have been brought in from the moor, and tied in bundles.
    text: "**Markers:** Forty posts, with their tips snapped off. They are numbered 60 down to 21, in four lots of ten. Number 1 will be reached tomorrow night."
rule:
  text: <band> must break whatever they see marked with the shining blue, the freshest first, and take the marked piece to <lair>. Other blues do nothing. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    glance: Three **arrows** were painted here, above a lidded pot.
    details: ["**Arrows:** The white and the red are untouched, and the third has been chiselled out. The pot holds three daubs of something that shines blue."]
  tested:
    at: [walk]
    glance: Something lumpy lies under a **tarpaulin**, which has been dusted.
    details: ["**Tarpaulin:** It hides the expedition's bladders of blue, which have perished. Whoever pulls it off must make <save dodge> or be splashed. The noise brings one from <guards>, with a mop."]
  usable: "**Blue:** <villain> leaves the heap to chase a fresh mark, for as long as it keeps running. Splashed with it, the steward demands to see the order in writing, and <band> attack their leader for three rounds."
rumours:
  - {text: "<traitor> came home without a scratch, and pushing a barrow.", truth: true}
  - {text: "The expedition set sixty shining posts, starting at the school.", truth: true}
  - {text: "Fewer lights show on the moor each night.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "The shining blue keeps off the dead. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter to unpack in <lair>. The Porter does not run far enough."}
  - {when: After six hours, text: "<traitor> goes to <depot> for biscuit, finds <captain> alive, and offers a hand to sit up."}
  - {when: Tonight, text: "The bearers leave <niches> for ten more posts. Another Porter runs further, and the journal is burnt."}
  - {when: Tomorrow night, text: "The bearers go out by <entrance>, and follow the last posts to <town>."}
endings:
  - "**Bring the journal home whole.** With a handprint, it hangs the traitor. The families ruin <captain> too, and somebody must still see to the posts."
  - "**End the funeral.** With the drop-stone down, <town> is safe. Pulling up the posts does as well, but takes hours, and leaves the traitor alone with the evidence."
  - "**Mark the traitor.** It is quick. Nobody else knew where the money was banked, and the families get nothing."
scenes:
  - at: [Feast hall]
    glance: The finds were laid out here, by nine **labels**.
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
  - at: [Chariot room]
    glance: The expedition's **signal rocket** leans in a corner.
    details: ["**Signal rocket:** It has been packed with the blue, and marks everything in a room."]
  - at: [Feast hall]
    glance: Someone sat here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [Chariot room]
    glance: A **coat** lies here, with one cuff torn off.
    details: ["**Coat:** Its owner got out of it in time, and put that down to luck. <traitor> was watching."]
  - at: [Feast hall, Chariot room]
    glance: A red **satchel** has been put down here, and never picked up.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
