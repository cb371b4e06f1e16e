occupants: [undead]
brings_band: true
was: <site-name> lies six miles from <town>. Sixty years ago the lamps burned blue, as they do in firedamp, and nobody heeded them. The shift that was killed has been at work ever since, and old miners join it when they die. The dead mean it never to happen again.
wrong: A week ago <captain> led eight others in, to survey the mine and find its last pay chest. The dead touched their caps. Then one of the nine, <traitor>, saw that they take luminous blue paint for burning gas, and beat it out with shovels. The traitor daubed the others' packs, and walked out with the pay.
now: Under <villain>, the dead have put out every blue mark that they can see in the mine, and four nights ago started on the posts outside. The expedition marked its whole route from <town>.
hook: Nine went to survey <place>, where the dead had never hurt anyone. One has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
failure: The dead reach the first post, in the school yard, where the children have been playing with the leftover paint. They save as many as they can.
way_in: A moorland track leads to the adit. The twenty marker posts nearest to <town> have glowing blue tips. The rest are holes. The town supposes that the dead are short of timber.
throughout: Pitch dark, wet and very well propped. The gas blew away long ago, and flames burn yellow.
zones:
  The pithead: Where the dead clock on and go down, and the Porters wait.
  The workings: Where the dead keep the mine safe, and rest between shifts.
  The deep: Where the blast was, and the expedition ended.
routine:
  - There are about thirty of the dead. By day most are down the shaft, mending props and testing the air. They are civil to anyone with no blue showing. Each night a gang goes out and brings back ten more posts. They believe that the expedition died of burns, in spite of all that they could do.
  - The rules say that the seat of a fire is watched for a month, and nothing moved. So <villain> stands over the packs in <lair>. <traitor> came back this morning for the journal, with Porters to serve as a fresh outbreak and draw the foreman off.
without: [Assay office, Fan house, Pony stable, Powder store, Ore chute, Flooded level, Foul drift, Crystal pocket, Last heading, Sawn prop, Covered winze, Misfire, Hanging slab, Knocker, Pit rat, Pit pony, Rock borer, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer, Dead man's token]
bounds: The shaft goes only down, to worked-out levels. Everybody comes and goes by <entrance>.
rooms:
  - name: Adit
    size: [medium]
    suits: []
    facts: [long]
    drawn:
      - {name: notice, outline: panel, at: left}
      - {name: pot, at: right}
      - {mark: posts, count: 4, at: corners}
    looks:
      - glance: "Rusty rails run in under sound timber. A **notice** has been kept freshly tarred."
        details:
          - "**Notice:** IF IT BURNS BLUE, BEAT IT OUT."
        marks: [rails, posts]
  - name: Lamp room
    adjoins: [Adit]
    size: [large]
    suits: [watch]
    door: {kind: open, text: timbered tunnel}
    drawn:
      - {name: counter, outline: counter, at: right, size: 2}
      - {mark: shelves, count: 2, at: corners}
    looks:
      - glance: "Lamps stand unlit on shelves, and brass **tallies** hang over the counter."
        details:
          - "**Tallies:** One is hung up for each person below. Of the expedition's nine, one was taken down, seven are tied with black, and one is not."
        marks: [counter, shelves]
  - id: camp
    name: Changing room
    zone: The pithead
    adjoins: [Main shaft]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: lockers, count: 3, at: far}
      - {mark: benches, count: 4, at: sides}
    looks:
      - glance: "New packs lie on the benches, among the miners' lockers. A **wage bag** is kept well in view."
        details:
          - "**Wage bag:** It holds <worth modest>, in coins sixty years old. The Porters are to be paid from it afterwards."
        marks: [benches, lockers]
  - name: Winding room
    zone: The pithead
    adjoins: [Main shaft]
    size: [small]
    suits: []
    dead_end: true
    drawn:
      - {mark: winch, at: far}
    looks:
      - glance: "The winch is greased, and two **stretchers** stand ready."
        details:
          - "**Stretchers:** The dead make way for anybody carrying one, and do not look under the blanket."
        marks: [winch]
  - name: Main shaft
    zone: The pithead
    adjoins: [Lamp room]
    size: [large]
    suits: []
    ways:
      - {to: fall, kind: crawl, text: old airway, note: "The dead have condemned it. Each person makes <check sneak>, or brings down stones for <harm slight>."}
    drawn:
      - {name: cage, mark: pit, at: far-left, size: 2}
    looks:
      - glance: "A **cage** hangs in the shaft, and long ladders go down."
        details:
          - "**Cage:** Any of the dead who saw blue go down in it would follow by the ladders, and be gone an hour."
        marks: [pit, cage]
  - id: gallery
    name: Gallery
    adjoins: [Main shaft]
    suits: []
    facts: [long]
    size: [large]
    door: {kind: open, text: timbered incline, slope: down}
    drawn:
      - {name: tarpaulin, outline: hatched, at: right, size: 0.9, trap: true}
      - {mark: posts, count: 8, at: sides}
    looks:
      - glance: "Rails run between rows of props. The expedition's arrows have been beaten into **dents**."
        details:
          - "**Dents:** They lead to <lair>. A trail of dropped kit goes the same way, with the strides getting longer."
        marks: [rails, posts]
  - name: Crib room
    adjoins: [Gallery]
    size: [medium, large]
    suits: [sleep]
    dead_end: false
    ways: [{to: pump, text: plank door}]
    drawn:
      - {name: gong, at: far}
      - {mark: benches, count: 8, at: rows}
    looks:
      - glance: "Rusty **dinner tins** are set out along the benches."
        details:
          - "**Dinner tins:** Each has its owner's name punched in the lid. One who is called by name stops for a round, even at a fire."
        marks: [benches]
  - name: Miners' shrine
    adjoins: [Gallery]
    size: [medium]
    suits: []
    drawn:
      - {mark: altar, at: far}
      - {name: cairns, mark: rocks, count: 7, at: sides}
    looks:
      - glance: "There is a rough altar, and new **cairns** have been built with care."
        details:
          - "**Cairns:** Seven of the expedition, with broken bones and no burns. Their watches and rings (<worth modest>) are laid out for the families."
        marks: [altar, rocks]
  - id: pump
    name: Pump room
    adjoins: [Gallery]
    size: [medium]
    suits: [store]
    dead_end: false
    door: {kind: arch, text: brick arch}
    drawn:
      - {name: sump, mark: pool, at: middle, size: 2}
      - {name: pump, mark: machinery, beside: sump}
      - {name: marker posts, outline: long, at: far}
    looks:
      - glance: "A hand pump stands over a muddy **sump**."
        details:
          - "**Sump:** The dead drown the posts in it. The silt hides the paint, and would hide it on a person until it dried."
        marks: [machinery, pool]
  - id: fall
    name: Roof fall
    adjoins: [Gallery]
    size: [medium, large]
    suits: []
    door: {kind: open, text: newly propped tunnel}
    drawn:
      - {name: message, toward: depot}
      - {mark: rubble, count: 5, at: everywhere}
      - {mark: posts, count: 4, at: two-rows}
    looks:
      - glance: "The blast brought down the roof here. New props hold a way through the **rubble**."
        details:
          - "**Rubble:** Something has been dragged over it, towards <depot>."
        marks: [rubble, posts]
  - id: depot
    name: Refuge
    zone: The deep
    adjoins: [Roof fall]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: crates, at: far}
      - {mark: cots, count: 1, at: left}
      - {name: bucket, mark: urns, count: 1, at: right}
    looks:
      - glance: "The expedition kept its **crates** in this gas-proof room. Empty tins stand in rows, and a bucket catches a drip."
        details:
          - "**Crates:** Down to a day's food, and two flasks of <drink>. The dead never open a shut refuge until somebody knocks from within."
        marks: [crates]
lair:
  name: Great stope
  adjoins: [Roof fall]
  dead_end: true
  size: [large]
  drawn:
    - {name: packs, mark: heap, at: middle}
    - {name: rope, outline: ring, upon: packs, size: 2.2}
    - {mark: pillars, count: 4, at: corners}
  looks:
    - glance: The rock pillars are black from the old blast. Eight flattened **packs** lie in a heap, roped off.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. A tin of blue has come through, dented but shut."]
      marks: [pillars, heap]
layout:
  rooms:
    Adit: [48, 55, 3, 5]
    Lamp room: [47, 48, 5, 5]
    camp: [40, 43, 5, 4]
    Main shaft: [46, 39, 7, 7]
    Winding room: [42, 39, 3, 2]
    gallery: [56, 41, 9, 3]
    Crib room: [55, 46, 5, 5]
    pump: [62, 46, 5, 5]
    Miners' shrine: [55, 35, 5, 4]
    fall: [61, 31, 5, 5]
    depot: [68, 32, 3, 3]
    Great stope: [59, 22, 9, 7]
rails:
  - [outside, Adit, Lamp room, Main shaft, gallery, fall]
works:
  - from: Winding room
    to: Main shaft
    by: winding rope
    joins: [winch, pit]
    cause: "**Winch:** It lowers the cage in <there>. With the brake off, the cage falls, for <harm serious> to anyone in it."
    effect: "**Rope:** The cage is worked from <there>."
  - from: Crib room
    to: Great stope
    by: ""
    cause: "**Gong:** It means dinner. All the dead come and sit by their tins for ten minutes, except the foreman in <there>."
    effect: "**Help:** If the foreman shouts, <1d3+1> of the dead come in a minute, unless the gong has gone in <there>."
lock:
  door: iron fire door
  key: Fire door key
  text: The dead have shut off the seat of the fire, as the rules require.
  force: It gives to <check force>, and <villain> takes the names of those responsible.
  to: [lair]
  at: [pump]
  found: in a bucket of sand
people:
  - id: captain
    text: The last alive of the eight. Threw off the pack, crawled here, and dares not make a sound. Gave the order to go on when the rest voted to turn back, and the journal says so. Will testify against the traitor, if the party promise to tear out that page.
  - id: traitor
    where: camp
    at:
band:
  wants: every blue flame put out, and nobody hurt
  offers: the run of the mine, to those who are not alight
  next_move: They follow the fire ten posts further.
  view: Visitors. They have been checked, and none is alight so far.
  seen: "**<villain>**, foreman of the dead, is watching the packs for any sign of smoke."
  talk: Is sorry not to have been quicker. Lets nothing be moved. Will not be told that the blue is paint, but would believe it on seeing somebody hold a bare hand in it for a minute.
  fights: Goes for blue first, and then for whoever has disturbed the packs, crying, Hold still.
  alarm: A shovel is beaten on a rail. In five minutes those in <sleep> come at a trot, looking for the fire.
  posts:
    watch:
      doing: handing out tallies, and turning each caller round
      text: They look for blue on the way in and out, but do not open packs. They suppose that the last tally is somebody working late.
    sleep:
      doing: lying on the benches, with moor mud on their feet
      text: Tonight's gang. They are proud of how far they have beaten the fire back, and worried that it is heading for the school.
    store:
      doing: holding a post under water
      text: They have been expecting an inspector for sixty years, and would give one the key.
  wandering: [sounding the roof with shovels, carrying a new prop, testing the air with a dead canary]
factions:
  - name: The Porters
    view: We were told that they are harmless, and they seem very kind.
rule:
  text: The dead take the expedition's glowing blue paint for fire. They beat any that they can see, the freshest first, whoever is wearing it. Other blues do nothing. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    at: [entrance]
    glance: The expedition has painted **arrows** here, in white and red, and left a pot.
    details: ["**Arrows:** A third has been beaten off the rock, all but a blue speck in a crack. The pot is tightly lidded, and holds three daubs of blue."]
  tested:
    at: [gallery]
    glance: A lumpy **tarpaulin** lies by the wall, stencilled SPARES.
    details: ["**Tarpaulin:** It hides bladders of blue, which have perished. The dead leave other people's kit alone. Whoever lifts it must make <save dodge> or be splashed, and <1d3+1> of the dead come to help."]
  usable: "**Blue:** <villain> will leave the packs for any fresh blue. Splashed with it, <villain> lies down and rolls, and any of the dead in sight bring their shovels."
clues:
  - {tells: danger, at: [entrance]}
  - {tells: weakness, at: [camp]}
  - {tells: person, at: [fall], handout: "It is the blue that they want. Look at each other's backs. I have thrown my pack, with the journal in it, and my leg is broken. Making for the refuge."}
  - {tells: deadline, at: [pump], glance: "Battered **marker posts** are stacked to drip.", text: "**Marker posts:** They are from the route to <town>, numbered 60 down to 21. At ten a night, the dead will reach number 1 tomorrow night."}
rumours:
  - {text: "<traitor> came home without a scratch, and pays in very old coin.", truth: true}
  - {text: "The expedition set a blue post at every turning, starting at the school.", truth: true}
  - {text: "The dead are seen nearer to <town> each night, with shovels.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "The mine is still full of gas.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter to knock at <lair>, with the blue showing. The dead notice too soon, in <gallery>."}
  - {when: After six hours, text: "<traitor> thinks about the tallies, goes to <depot>, and draws a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts. <villain> stays in <lair>."}
  - {when: Tomorrow night, text: "The dead pass <entrance>, and follow the last posts to <town>."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. Somebody had better pull up the posts."
  - "**Prove that it is paint.** The dead stop, and understand what they did to seven people. They lay down their shovels, and within the year the mine falls in."
  - "**Mark the traitor.** It is quick, and kindly meant. Nobody else knew where the pay was banked, and the families get nothing."
scenes:
  - at: [Turntable]
    glance: "One of the expedition dropped a **signal rocket** here."
    details: ["**Signal rocket:** It is still good. It bursts blue, and draws all of the dead who see it."]
  - at: [Old men's workings]
    glance: "Somebody has pegged out three painted **rags**."
    details: ["**Rags:** The white and the red are whole, and the third is threads. So it was no accident."]
  - at: [<ore> vein]
    glance: "The expedition held a **vote** here, with pebbles in a hat."
    details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
  - at: [Ore store]
    glance: "The expedition shared out the old pay here, by nine **labels**."
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them."]
  - at: [Pick smithy]
    glance: "Bent **shovels** wait to be straightened."
    details: ["**Shovels:** They are flecked with hair. The dead take anyone who carries one for a volunteer."]
