occupants: [orcs, giants]
was: <site-name> climbs to a pass, half a day above <town>, where a gap in the world opened long ago. Worse things than <band> come out of it. <band> swore to hold it, and to harm nobody of the town, for a basket a year. The town has come to think the gap a fable.
wrong: By custom the basket is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it and forging receipts, and built an infirmary. Last year the clerk bought time by pawning the town's charter.
now: The oath lapses tomorrow, when the third unpaid year runs out. <villain> wants the arrears by then, and already has the thief, who came up to confess.
hook: The charter is missing from <town>, and without it anybody may claim the place. A pawn ticket on its nail says that <band> have it. <elder> offers <worth rich> for its return, and has receipts to show that the dues have always been paid.
way_in: The drove road comes up from <town>, with a basket painted on each milestone.
throughout: Steep, wet and windy, and the river is too fast to wade. There are no sheep.
zones:
  The dale: Below the cliff and its wall, where <band> cannot go.
  The gorge: The cliff's edge, where the basket is received and the meal kept.
  The tops: Where the gap is, and <band> live within sound of it.
routine:
  - Each of <band> says, as soon as they can talk, "I will keep above the wall while the oath lasts". So they cannot go down to complain, and their reminders went to the clerk. Some fifteen are left. They fish, mend net, and run to <gap> whenever its bells ring, which is most nights.
  - The silver bought oatmeal and cord. They have eaten the sheep, and are unpicking their clothes. The Patients, from the infirmary, followed the clerk two days ago. They will not give the sentries their promise, nor the town the truth, and have got no further than <halt>.
without: [Water mill, Terraces, Lime kiln, Pass, Glacier, Eyrie, Wolf pit, Gilded fleece, Drover's money belt, Silver bell, Wild goat, Marmot, Red avalanche cord, Loose ledge, Stone crib, Black ice, Mountain cat, Great eagle, Rock crystal, Snow goggles, Iron-shod staff, Bag of gentian root]
bounds: The cliff runs right across the valley. Except at <narrows> and <fall>, it needs a rope, an hour and <check climb hard>. Above it, rock and bog make any journey off the trails four times as long.
layout:
  across: 700
  rooms:
    Old bridge: [56, 90]
    halt: [66, 75]
    rope: [31, 70]
    narrows: [68, 59]
    stone: [66, 44]
    adit: [42, 43]
    fall: [21, 57]
    tarn: [20, 27]
    spring: [74, 30]
    huts: [47, 28]
    gap: [43, 11]
    Chieftain's barrow: [72, 14]
  ground:
    - {kind: hill, over: [6, 12, 90, 42]}
    - {kind: plain, over: [24, 20, 54, 36]}
    - {kind: plain, over: [8, 65, 80, 35]}
    - {kind: mountain, over: [0, 0, 32, 15]}
    - {kind: mountain, over: [54, 0, 45, 9]}
    - {kind: field, over: [26, 76, 22, 9]}
    - {kind: lake, over: [[5, 22], [12, 19], [18, 22], [18, 30], [12, 33], [5, 30]]}
  lines:
    - {kind: cliff, through: [[0, 56], fall, [44, 59], narrows, [99, 57]]}
    - {kind: river, through: [[12, 31], [14, 42], [20, 50], fall, [20, 66], [17, 78], [26, 88], [42, 90], Old bridge, [76, 91], [99, 95]], width: 2}
    - {kind: road, through: [[54, 99], Old bridge, halt, narrows]}
    - {kind: climb, through: [rope, [27, 64], fall]}
    - {kind: palisade, round: [gap]}
rooms:
  - name: Old bridge
    aka: [Toll bridge]
    zone: The dale
    entrance: true
    suits: []
    looks:
      - glance: The river bends across the valley's mouth, and this is the one bridge. A **crowbar** is chained to it.
        details: ["**Crowbar:** Ten minutes' levering drops the bridge. An inscription says, IF THE BELLS STOP. The town takes this for a hymn."]
        props: {perch: the bridge, water: the river}
        marks: [bridge]
  - id: halt
    name: Picnic pines
    aka: [Drovers' halt]
    entrance: false
    dead_end: false
    adjoins: [Old bridge]
    suits: []
    looks:
      - glance: A sheet is slung between pines, where the basket's escort used to picnic. A **stretcher** lies broken.
        details: ["**Stretcher:** They tried carrying the doctor, whose legs kicked it to bits and walked back."]
        props: {post: the pines}
        marks: [tent, pines]
  - id: rope
    name: Ropewalk
    aka: [Hill farm]
    zone: The dale
    adjoins: [Picnic pines]
    dead_end: false
    door: {kind: lane, text: cart track}
    tags: [outdoor]
    suits: []
    ways:
      - {to: fall, kind: climb, text: line of rungs up the cliff, note: "They miss the sentries, but need <check climb>, and are beyond the Patients."}
    looks:
      - glance: A long shed stands under the cliff, by fields of hemp and oats. It is full of unsold **cord**.
        details: ["**Cord:** Enough for a whole new net, at <worth rich>. This is where the silver always went."]
        props: {cover: the coils, post: the winding wheel}
        marks: [barn]
  - id: narrows
    name: Narrows
    adjoins: [Picnic pines]
    suits: [watch]
    looks:
      - glance: The road climbs through a dry cleft in the cliff. A **wall** closes it, with a gate.
        details: ["**Wall:** Its loopholes face up the valley, and so do all the claw marks."]
        props: {perch: the wall, cover: the wall}
        marks: [gatehouse]
  - id: stone
    name: Oath stone
    zone: The gorge
    tags: [outdoor, hill]
    adjoins: [Narrows]
    suits: []
    dead_end: false
    door: {kind: path, text: bearers' path}
    looks:
      - glance: A black **stone** stands on a shelf of turf, with a hollow worn in its top by baskets.
        details: ["**Stone:** It hums when the due is paid, and <band> abide by that. The clerk has tried it with a purse, a house key and both shoes. They lie in the grass (<worth modest>)."]
        props: {surface: the stone}
        marks: [stone]
  - id: fall
    name: Waterfall
    adjoins: [Meal cave]
    suits: []
    dead_end: false
    door: {kind: path, text: sack carriers' path}
    looks:
      - glance: The river goes over the cliff, beside a wooden **crane**.
        details: ["**Crane:** The meal and cord came up by it. Its own rope has gone into the net."]
        props: {water: the river, perch: the crane}
        marks: [waterfall]
  - id: adit
    name: Meal cave
    aka: [Old adit]
    adjoins: [Oath stone]
    dead_end: false
    door: {kind: trail, text: sheep track}
    suits: [store]
    ways:
      - {to: huts, kind: trail, text: meal carriers' path}
    looks:
      - glance: The meal **bins** in this cave have been swept with a feather.
        details: ["**Bins:** Any gift of food buys a hearing."]
        props: {cover: the bins, container: the bins}
        marks: [cave, barrels]
  - id: tarn
    name: Tarn
    adjoins: [Turf huts]
    suits: []
    dead_end: true
    door: {kind: path, text: fishers' path}
    looks:
      - glance: Fishing **lines** are set all round a black tarn.
        details: ["**Lines:** Today's catch is three perch, one of them put by for the clerk."]
        props: {water: the tarn, cover: the rocks}
        marks: [pool]
  - id: spring
    name: Hot spring
    zone: The tops
    adjoins: [Turf huts]
    dead_end: true
    suits: []
    door: {kind: path, text: litter bearers' path}
    looks:
      - glance: The wounded lie on **litters** round a steaming basin.
        details: ["**Litters:** They are dipped daily, and that is all the medicine there is. For the doctor's care, <band> would hold the gap a month unsworn."]
        props: {water: the basin, cover: the rocks}
        marks: [spring, bedding]
  - id: huts
    name: Turf huts
    aka: [Summer huts]
    dead_end: false
    adjoins: [Oath stone]
    suits: [sleep]
    door: {kind: path, text: hard-trodden path}
    looks:
      - glance: A spare **net** hangs half made between the turf huts. Their roof ropes have gone into it, and a good deal of hair.
        details: ["**Net:** The young are knotting it, and reciting I might, I may, we shall see. Thrown, it holds anything for two rounds."]
        props: {cover: the huts, perch: the turf roofs, hearth: the hearth}
        marks: [huts, cairn]
  - id: gap
    name: Netted pass
    aka: [Pass]
    heart: false
    zone: The tops
    tags: [outdoor, mountain]
    adjoins: [Turf huts]
    suits: []
    looks:
      - glance: A **slit** of starless night stands in the pass. A much-mended net is staked over it, hung with bells.
        details: ["**Slit:** Nothing that goes in comes back. Heartbeats draw the worse things out, so no sentry is kept here. The net tangles them until help comes."]
        props: {post: a stake of the net}
        marks: [slit]
lair:
  name: Chieftain's barrow
  adjoins: [Turf huts]
  dead_end: true
  door: {kind: path, text: path lined with stones}
  looks:
    - glance: A stone seat tops the mound where the first who swore are buried. Old **baskets** are set round it in order, with three spaces.
      details: ["**Baskets:** The oldest still holds a stone-hard loaf, a doll and a bundle of name sticks. <band> suppose that the silver was on top. Those names were the town's volunteers, who came up to stand at the net."]
      props: {cover: the mound, perch: the seat}
      marks: [mound, stone]
goal:
  text: It leans on the seat, in its frame. The bargain is on the back, in writing too old for <band> or the clerk, though the doctor could read it. It asks for a basket of what the town holds dear, and does not say silver. The names of ninety patients, freely given, would settle all three years.
works:
  - from: Ropewalk
    to: Meal cave
    by: ""
    cause: "**Horn:** It told of a delivery. Blown now, it brings the storekeeper from <there> to the cliff's edge, full of hope."
    effect: "**Delivery:** At the horn from <there>, the storekeeper runs to the crane."
  - from: Netted pass
    to: Turf huts
    by: ""
    cause: "**Bells:** They are too heavy for the wind to stir. Shaken, they bring help from <there>, and <villain> too."
    effect: "**Alarm:** The bells at <there> empty the huts in a minute."
band:
  wants: three baskets, and to be thanked just once
  next_move: They pack, and decide who shall have which street.
  seen: "**<villain>** is counting the baskets again, and listening for the bells."
  talk: Hears anyone who has stood at the net. Would far rather be paid than free, but will not bury any more kin for nothing.
  fights: Throws a net first (<save dodge>, or lose a round), and breaks off at once if the bells ring.
  alarm: They bar the gate, and shout. Those at <huts> come, expecting something worse.
  orders:
  posts:
    watch:
      doing: watching the wrong way, by the town's reckoning
      text: Callers must bring a basket, or say, "I will come when the bells ring". They are that short of hands.
    sleep:
      doing: asleep with their spears, in what is left of their blankets
      text: They were up all night, and wake only to bells.
    store:
      who: [Orc champion, Hill giant]
      doing: counting oats
      text: Secretly takes half shares.
  wandering: [dragging something six-eyed back to the pass, gathering nettles for cord, carrying a litter]
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It backs away from three or more who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the net, and is trying not to ring the bells."]
    wandering: A **worse thing**, thin enough to have slipped the mesh. Above the cliff only.
lock:
  door: gate in a ring of stakes
  key: Gate key
  text: The gate keeps the young from playing at the net.
  force: Climbing over needs <check climb>.
  to: [gap]
  at: [huts]
  found: on a high nail
people:
  - id: doctor
    where: halt
    text: Knew where the money came from. Caught up with the clerk here, and was tricked into saying, "I will wait". Has the names of all ninety whom the infirmary saved, and leave to use them for the clerk's good.
  - id: clerk
    seen: "**<clerk>** sits barefoot on an empty basket."
    text: Has confessed, and is safe until the oath lapses. Hopes to be payment enough. Could let the doctor off with a word, face to face, but wants the infirmary to keep its doctor.
  - id: roper
    role: who sold <band> their cord and meal
    where: rope
    seen: "**<roper>** is oiling an idle wheel."
    text: Gave a year's credit, and is ruined. Went to <elder>, and was shown the receipts. Would hand over the cord to anyone who says, "I will see you paid".
clues:
  - tells: bargain
    glance: A **carving** on the parapet shows the first basket.
    text: "**Carving:** A child carries it easily, and a file of townsfolk walk behind it with spears. The town calls this the Picnic."
  - tells: person
    text: "**Letter:** It is to be taken down to <doctor-room> when all is over."
  - tells: truth
    at: [huts]
    glance: A row of small **cairns** has a spearhead on each.
    text: "**Cairns:** For those who fell at the net. There is one for the twenty years before the silver stopped, and eleven since. It would shame the Patients."
  - tells: danger
    text: "**Track:** One got out last night, and was not killed until it reached the wall. With <band> gone, one a night would reach <town>."
rule:
  text: The oath stone hears all that is said in <place>. Whoever says "I will" there is held to it by the legs, which go where the promise needs, and nowhere that would break it. Only the one to whom it was made can let them off.
  taught:
    glance: A black **slab** is carved with the words SAY, I WILL WIPE MY FEET.
    details: ["**Slab:** A lesson for visitors. The legs of whoever says it will not go on until the feet are wiped. Someone has added, MIND WHAT ELSE YOU SAY."]
  tested:
    at: [tarn]
    glance: A very wet **pedlar** is wringing out a coat.
    details: ["**Pedlar:** Told a sweetheart, \"I will fetch you the moon\", and has waded after its reflection for two nights. The sweetheart is one of the Patients, and could let the pedlar off. Asks each passer, \"Will you fetch somebody for me?\""]
  usable: "**Threats:** <villain> has had a lifetime's practice, but can be taunted with <check talk hard> into saying \"I will catch you\", and can then be led anywhere above the wall."
factions:
  - name: The Patients
    next_move: They try to rush the wall.
    creature:
      wandering: 1d4+2 **patients**, looking for a way round. In the dale only.
scenes:
  - at: [Sheepfold]
    glance: The last **fleeces** have been unpicked here, and spun into cord.
    details: ["**Fleeces:** The flock was eaten in the second unpaid year. One live ewe would buy a hearing."]
  - at: [Watchtower]
    glance: The fuel for a **beacon** has been stacked here, and taken away again.
    details: ["**Beacon:** It was lit last winter, to call for help. The town thought that it looked very pretty."]
  - at: [Echo cliff]
    glance: The rock is painted with the words **NO PROMISES**.
    details: ["**No promises:** The echo says each one back, and cannot be got to let anybody off."]
  - at: [Pine wood]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
  - at: [Scree]
    glance: Three dusty **cups** have been set out here for the town's bearer, one each year.
    details: ["**Cups:** Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "Bells are heard from <place> at night, and then fighting.", truth: true}
  - {text: "Couples used to travel to <place> to make their vows, and were sorry.", truth: true}
  - {text: "<clerk> left home with an empty basket, and half of the infirmary followed.", truth: true}
  - {text: "<band> have had every basket, and simply want more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients rush <narrows> without the doctor. They are picked up, and put outside again."}
  - {when: After eight hours, text: "The bells ring at <gap>, and everyone who has promised comes. Two of <band> are carried to <spring>."}
  - {when: After sixteen hours, text: "The rotten net bursts at <gap>. <band> drive back what comes, and patch it with the last of their blankets."}
  - {when: After a day, text: "The oath lapses. The charter is burnt at <lair>, and <band> walk down through the wall."}
endings:
  - "**Pay in full.** The infirmary is sold, and the clerk gaoled. The peace lasts another century."
  - "**Fill the basket with names.** Each of the ninety owes a month at the net. Once the town's own are up there, it finds the money for cord."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
