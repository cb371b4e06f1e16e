occupants: [soldiers]
was: The Company took over the old survey's base on <site-name>, five hours' flight from <town>, and drilled for fuel gas. The gas is there, in plenty, and is too foul to sell. The twelve hands who drilled for it would tell anybody so.
wrong: The Company has insured the field as a good one, and hired <band>, unpaid since the war, to arrange a blowout. They are using plain powder and fuse, which leave no wires for an insurer to find.
now: <villain> lights the fuse in eight hours, with the hands penned on the gas field. The gas will take everything as far as <entrance>. The fuse is supposed to burn for twenty minutes, which is time to drive clear. The Company has supplied one that burns in two.
hook: Twelve gas hands have stopped writing home. <driver> has flown the party out to fetch them, and has been warned off the field by people in grey. The families offer <worth rich> for the twelve, and the field's insurers as much for any paper that explains it.
way_in: The pilot waits with the shuttle at the survey's old strip, a mile down the road. Its radio will not reach <town>.
throughout: A small orange sun, and air that smells of bad eggs. Off the tracks the ground is a thin crust over hot mud, and probing it makes any journey four times as long.
zones:
  The foothold: The Company's base, with everything of value packed.
  The wilds: The forest, and the firm ground behind it, where <band> have moved in.
  The unmapped: {name: The gas field, about: "Thin ground, over a great deal of gas."}
routine:
  - The field's vents have been capped, and the gas needs eight more hours to build up. <band>, about fifteen in all, have spent three days carting kegs from <magazine> and lowering them down the bore. They eat and sleep at <carcass>, and send a pail to the hands twice a day. They will leave together in one crawler, and believe that <villain> will first unlock the hands, to follow in the other.
  - The Adjusters have the base to themselves, and are packing. They give <band> their orders very politely, and tell callers that the field is closed. Those who ask after the hands are directed to <cages>, and are not expected back.
without: [Acid lake, Floater grove, Egg field, Alien ruins, Impact crater, Crash site, Crystal field, Specimen cages, Forward camp, Monolith, Survey drone, Forgotten sentry, Naming rights, Case of live specimens, Seed vault flask, Strider, Battery tick, Echo hound, Snap mat, Thin crust, Dart pods, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
bounds: The stalks grow too close for a crawler, except on the road. Pushing through them on foot takes an hour, and anybody carrying another goes through the crust (<harm serious>). The yard's fence is tall and barbed, and deals <harm slight> to a climber.
layout:
  across: 800
  rooms:
    Landing field: [38, 89]
    depot: [18, 82]
    office: [56, 81]
    mast: [74, 87]
    forest: [54, 64]
    magazine: [80, 47]
    carcass: [40, 46]
    plots: [20, 48]
    crawler: [52, 30]
    cages: [72, 17]
    vents: [24, 19]
    Drill rig: [48, 12]
  ground:
    - {kind: plain}
    - {kind: wood, over: [0, 55, 100, 19]}
    - {kind: craters, over: [0, 0, 100, 34]}
  lines:
    - {kind: road, through: [[38, 99], Landing field]}
  names: {The gas field: [26, 5]}
rooms:
  - name: Landing field
    suits: []
    looks:
      - glance: The Company's **lander** stands fuelled, with its steps down.
        details: ["**Lander:** It seats six, and starts with the key on <agent>'s watch chain. Without that, the Adjusters would be very much against any explosion."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: depot
    name: Supply drop
    adjoins: [Landing field]
    suits: []
    dead_end: false
    ways: [{to: plots, kind: trail, text: line of planks, note: "The hands' short cut, which <band> think unsafe. It bears one at a time, and nobody can be carried over it."}]
    looks:
      - glance: "**Cases** are stacked where the freighter calls, labelled as fine machinery."
        details: ["**Cases:** They hold scrap, to be found in the ashes. The real pumps went last month. One diamond drill bit (<worth modest>) was packed by mistake."]
        props: {cover: the cases, container: a case, surface: a case}
        marks: [stores]
  - id: office
    name: Office
    aka: [Habitat]
    zone: The foothold
    depth:
    adjoins: [Landing field]
    dead_end: false
    door: {kind: road, text: crawler tracks}
    suits: []
    looks:
      - glance: The manager's dome has been stripped to a desk and some camp beds. A **strongbox** is labelled Guards' Fee, Second Half.
        details: ["**Strongbox:** It is shown to <band> daily, shut. It holds the Adjusters' sandwiches."]
        props: {surface: the desk, cover: the dome}
        marks: [dome]
  - id: mast
    name: Relay mast
    adjoins: [Office]
    suits: []
    looks:
      - glance: The field's **transmitter** hums under the mast, in a new steel cover. The radio **clerk** is sitting very still.
        details:
          - "**Transmitter:** Opening the cover needs <check tinker hard>, and a slip brings the Adjusters. Called, <law> will come in five hours. At the sight of them, <villain> lights the fuse early."
          - "**Clerk:** Dead since yesterday, and arranged with a bottle."
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: forest
    name: Checkpoint
    aka: [Spore forest]
    common: false
    door: {kind: road, text: crawler tracks}
    adjoins: [Office]
    suits: [watch]
    looks:
      - glance: The field's one road is cut through a belt of tall, fleshy **stalks**.
        details: ["**Stalks:** One falls to five minutes' chopping. <band> will not fire the well while their road out is blocked, and take an hour to clear it."]
        props: {post: a stalk, cover: the stalks, perch: a broad cap}
        marks: [barricade]
  - id: carcass
    name: Bunkhouse
    aka: [Great carcass]
    adjoins: [Checkpoint]
    door: {kind: road, text: crawler tracks}
    suits: [sleep]
    looks:
      - glance: The hands slept and ate in this long tin shed. Twelve **kit bags** stand packed by the stove.
        details: ["**Kit bags:** Each has presents in it, bought on credit. <band> have stolen nothing, and mean to hand them over at the end."]
        props: {hearth: the stove, cover: the bunks}
        marks: [barn]
  - id: plots
    name: Bean patch
    aka: [Trial plots]
    zone: The wilds
    adjoins: [Bunkhouse]
    suits: []
    dead_end: false
    looks:
      - glance: The hands grew beans here, round their rain tank, and tied them up with ends of red **cord**.
        details: ["**Cord:** Quick fuse, which <band> have never seen, and take for string. A foot of it burns in one breath."]
        props: {water: the tank, post: the bean poles}
        marks: [garden, water-tower]
  - id: magazine
    name: Magazine
    zone: The wilds
    adjoins: [Checkpoint]
    door: {kind: road, text: crawler tracks}
    tags: [outdoor]
    suits: [store]
    dead_end: false
    ways: [{to: crawler, kind: path, text: keg run, note: "It keeps the powder clear of the camp stove. A keg comes along it 2 times in 6, with two of <band>."}]
    looks:
      - glance: The blasting store is a small dome, set well apart. The last few **kegs** stand outside it, all marked FLOUR.
        details: ["**Kegs:** One really is flour, and has a question mark added. Brandished with a match, it clears any camp."]
        props: {cover: the dome, container: the dome}
        marks: [hut, barrels]
  - id: crawler
    name: Crawler park
    aka: [Stalled crawler]
    zone: The unmapped
    adjoins: [Bunkhouse]
    suits: []
    looks:
      - glance: The field's crawlers were serviced here, among oil drums. One has gone to the rig. The **spare** is under a tarpaulin, with Company seals on the cords.
        details:
          - "**Spare:** The one that is promised to the hands. Its engine went with the pumps, and it rides high on its springs. Those of <band> who see that will carry no more kegs until <villain> has explained it."
        props: {container: the cab, cover: the crawler}
        marks: [wagon]
  - id: cages
    name: Pipe yard
    zone: The unmapped
    adjoins: [Crawler park]
    dead_end: true
    door: {kind: road, text: crawler tracks}
    tags: [outdoor]
    suits: [captives]
    looks:
      - glance: Drill pipe was kept in this fenced yard. It now has a pay table, a latrine trench, and a **banner** thanking the staff.
        details: ["**Banner:** A blanket for two of the hands, who dug out on the first night and were scalded. They must be carried."]
        props: {surface: the pay table, post: the fence}
        marks: [trestle]
  - id: vents
    name: Gas vents
    aka: [Geyser field]
    zone: The unmapped
    adjoins: [Crawler park]
    suits: []
    dead_end: false
    door: {kind: path, text: duckboard path}
    looks:
      - glance: The field's natural **vents** have been capped with iron, and the ground bulges.
        details: ["**Vents:** The hands did it, on overtime, and were told that it was for a test."]
        props: {cover: the cones}
        marks: [chimneys]
lair:
  name: Drill rig
  zone: The unmapped
  adjoins: [Crawler park]
  door: {kind: road, text: crawler tracks}
  looks:
    - glance: An inch of black **fuse** sticks out of a pipe under the derrick. The getaway **crawler** has been greased and turned round.
      details:
        - "**Fuse:** Twenty feet long, and a present from <agent>, ready threaded. It is red under the polish. Once it has burnt into the pipe it cannot be put out. Unlit, it draws out in a minute."
        - "**Crawler:** It is clear of the blast in five minutes. <villain> has the starter key. The fee's first half (<worth modest>) is under the seat, in packets addressed to mothers."
      props: {perch: the derrick, cover: the kegs}
      marks: [derrick, wagon]
works:
  - from: Gas vents
    to: Drill rig
    by: ""
    cause: "**Caps:** The hands could open them in an hour. Others, not knowing the order, take <harm serious> a try. The kegs would then wreck only <there>."
    effect: "**Pressure gauge:** It falls if the caps at <there> are opened, and <villain> goes to see why."
  - from: Bunkhouse
    to: Checkpoint
    by: ""
    cause: "**Dinner gong:** It wakes the sleepers, and calls the sentries from <there>."
    effect: "**Mess tins:** Laid ready. At the gong from <there>, all but one of the sentries go for half an hour."
band:
  wants: the job done, and the fare home
  offers: a place in the spare crawler, for those who come quietly
  view: Very obliging. They even threaded the fuse.
  seen: "**<villain>** is rehearsing the walk to the cab, with a watch."
  talk: Has brought this company through a war, and will spend twelve strangers to get them home. Thinks that the ranks need never know, and cannot face them if they do.
  fights: Uses steel only, and shouts at anybody who draws a gun near the well.
  alarm: It is passed on by whistle. Those at <carcass> dress in five minutes, and come to put intruders in <cages>.
  orders:
  posts:
    watch:
      doing: minding a pole across the road, and collecting matches
      text: They take any caller who has been sent by the Adjusters to <cages>, to wait with the hands, and turn back the rest.
    sleep:
      doing: asleep in the hands' bunks, black with powder
      text: They think that this is a swindle, and that nobody will be hurt. They have been told that the hands are penned to keep them clear of the powder.
    store:
      who: [Old sergeant]
      doing: counting kegs, and sucking an empty pipe
      text: Has never known an employer so helpful, and does not like it. Will go and look at any one thing that the party suggest.
  wandering: ["taking the dinner pail round", "wheeling a keg, on tiptoe", "come from <magazine> to fill ruts, for a quick start"]
lock:
  door: yard gate marked PAY
  key: Company padlock key
  text: Its tag says, To be found on a body.
  force: The hasp gives to <check force>, with a clang that brings whoever is wandering.
  to: [cages]
  at: [carcass]
  found: on the hook for the dinner pail
goal:
  text: The Company's order for the accident. <villain> insisted on it, and carries it everywhere, so the Company expects it to burn. The second half of the fee is due only if called for in person.
people:
  - {id: driver, role: the pilot}
  - id: ganger
    where: cages
    seen: "**<ganger>** sits with the other hands, all in their best clothes."
    text: Knows powder from flour, and crated the spare crawler's engine last month. The guards call that a trick. Half of the hands will not leave without their year's pay. Signed out a coil of red fuse to <agent>, and wonders why.
  - id: agent
    seen: "**<agent>**, in grey suede shoes, is comparing two watches."
    text: Has black fingernails, and keeps them out of sight. Carries the hands' back pay in a belt (<worth rich>), and means to keep it.
factions:
  - name: The Adjusters
    creature:
      special: They break off anything, even a fight, to keep to their timetable.
      doing: ["<count> **adjusters** in grey coats are emptying bottles, to be found near the bodies."]
    offers: the spare seat in the Company's lander, which will leave early
    next_move: They add the party to the number of the dead.
rule:
  text: The Company's kegs are marked FLOUR, and deal <harm deadly> within ten feet. Black fuse burns a foot a minute, and red ten times as fast. <band> have only ever been shown black.
  taught:
    glance: A thin line of **ash** has been measured off in feet.
    details: ["**Ash:** <band> tried twenty feet of black fuse here, and have chalked the result, 20 MIN EXACTLY."]
  tested:
    at: [forest]
    glance: A **keg** stands by, with a foot of shiny black fuse.
    details: ["**Keg:** For clearing the road. Its fuse is the end that was trimmed off at <lair>. Whoever lights it, counting on a minute, has one round to cut it or run."]
  usable: "**Cornered:** <villain> lights the fuse, and expects twenty minutes to bargain in. Shown first both what is under the polish and how red fuse burns, <villain> turns on the Company."
clues:
  - {tells: person, glance: "Twelve brass **tallies** hang on a board, all under ON SITE.", text: "**Tallies:** A hand takes one on leaving. Chalked above them is, BACK PAY, all hands to <cages>."}
  - {tells: truth, at: [office], glance: "The bin is full of **polish tins**.", text: "**Polish tins:** Black, and scraped clean. Nobody here has black shoes. There are red threads in the rag.", handout: }
  - {tells: danger, at: [mast], glance: "A **carbon** shows above the clerk's sock.", text: "**Carbon:** Of a message that the clerk was given to code, for sending tomorrow.", handout: "Regret blowout, caused by drunken guards. Thirteen faithful servants lost. It is some comfort that the guards all perished too."}
  - {tells: weakness, at: [magazine], glance: "A **reel** hangs on the door.", text: "**Reel:** Honest black fuse, which does not come off on the fingers. Threaded at <lair>, in five minutes, it would give everyone twenty."}
rumours:
  - {text: "The Company has raised its insurance tenfold.", truth: true}
  - {text: "A great deal of flour has gone to the gas field, very carefully.", truth: true}
  - {text: "The Company's agent has booked a room in <town>, and ordered a black armband.", truth: true}
  - {text: "No gas from the field has ever been seen on sale.", truth: true}
  - {text: "The field is about to reopen, bigger than ever.", truth: false}
  - {text: "The hands were all paid off, and left last week.", truth: false}
scenes:
  - at: [goods]
    glance: The hands' **letters home** were collected here, and never sent.
    details: ["**Letters home:** Each says what the back pay is for. Reading one aloud gets its writer to leave without the money."]
  - at: [meeting]
    glance: Twelve **paper hats** are left from a party for a record year.
    details: ["**Paper hats:** They are folded from the gas analysis. <agent> would trade a prisoner for the set."]
  - at: [Hive mounds]
    glance: The mounds' builders are all **leaving**, in a column.
    details: ["**Leaving:** They began when the vents were capped. Their line shows firm ground, round the sentries."]
  - at: [Rift]
    glance: An Adjuster has left a **sketch** here, of the field in ruins. It is for the newspapers.
    details: ["**Sketch:** It is tasteful, but shows many more than twelve pairs of boots. <band> would know their own."]
  - at: [travel]
    glance: The Company's **handcart** has been left here, with a well-padded bed.
    details: ["**Handcart:** It takes two kegs, or two people lying flat. <band> give it a wide berth."]
countdown:
  - {when: After two hours, text: "The last keg goes down the bore at <lair>. From now on <band> have nothing to do but keep watch."}
  - {when: After five hours, text: "The hands are made to change into their overalls at <cages>, and their best clothes are taken away."}
  - {when: After seven hours and a half, text: "The Adjusters lift off from <entrance>, and leave the strongbox as a pledge. All of <band> gather at <lair>. <villain> walks to <cages> alone, and comes back saying that it is unlocked."}
  - {when: After eight hours, text: "<villain> lights the fuse at <lair>, and starts to stroll."}
endings:
  - "**Get the twelve out, and let it blow.** <band> die in it. The Company is paid, and the hands, being alive, are blamed."
  - "**Warn <villain>.** Nothing explodes. <band> set off for <town>, to call on the Company, and take a keg."
  - "**Take the contract to the insurers.** The Company falls, and so do the pensions of everyone who ever worked for it."
traps: []
