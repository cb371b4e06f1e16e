occupants: [bandits]
was: <site-name> stands alone in the hills above <town>, and has not shown a trace of <ore> for a year. The Company kept on twelve hands, unpaid, to make it look busy for the insurers.
wrong: From tonight it is to be insured as the richest mine in the district, and the Company has hired <band> to arrange an accident. A fallen mine cannot be inspected, and fallen hands cannot say what they painted.
now: <villain> lights the fuse in eight hours, when the policy comes into force. Getting out takes five minutes, and the fuse is supposed to burn for twenty. The Company has supplied one that burns in two.
hook: <driver> is to take the last transport away from <place> in eight hours, and is twelve passengers short. Their families offer <worth rich> for them. An insurer's clerk, whom nobody will listen to, offers as much for any proof of foul play.
way_in: The driver has been told to wait at the foot of the hill, for the horses' sake. The Company's own carriage is at the door, facing the road. It seats six.
throughout: Dry, and lit by a few shut lanterns. There is a smell of blasting powder, and nobody is smoking.
zones:
  The pithead: Where the Company is packing.
  The workings: Down the slope, where <band> lodge and the hands are kept.
  The deep: Where the hill is to be let down.
routine:
  - A dozen of <band> have spent three days laying kegs, and stay below so as not to be seen. They sleep in <stable>, and eat cold. They will all leave together, since none trusts the rest to collect the fee. They try not to think about the hands.
  - The hands were sent down for their back pay, and shut in <crib>. They are fed, so as to be found in good condition.
  - The six Adjusters live out of their luggage in <office>. They wind food and water down, and buckets up. One always has an eye on the adit. They let anybody go below, since trespassers improve the story. They let nobody leave.
without: [Main shaft, Lamp room, Ore store, Gallery, Pump room, Ore chute, Flooded level, Foul drift, Roof fall, Old men's workings, Crystal pocket, Last heading, <ore> vein, Pit pony, Dead man's token, Rock borer, Knocker, Sawn prop, Misfire, Last pay bag, Lump of pure <ore>, Share certificates, Pit rat, Covered winze, Hanging slab, Surveyor's compass, Presentation shovel, Dowsing fork, Smoke helmet, Sounding hammer]
bounds: No shaft was ever sunk. The only way out from below is up <incline>, and through <entrance>.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    drawn:
      - {mark: crates, count: 4, at: left}
      - {name: token board, outline: panel, at: right}
      - {mark: posts, count: 2, at: near}
    looks:
      - glance: Rails run in under a timber arch, past empty **crates** marked COSTLY EQUIPMENT.
        details: ["**Crates:** They were carried in full of bricks, while the insurers watched. One is big enough to hide in until the Adjusters have gone by."]
        props: {post: the timber arch}
        marks: [rails, crates]
  - id: office
    name: Company office
    aka: [Assay office]
    adjoins: [Adit]
    size: [medium]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {name: trunks, mark: chest, count: 4, at: walls}
    looks:
      - glance: All is packed in **trunks** but a table, where lunch is laid for six.
        details: ["**Trunks:** One holds spare grey coats, and black gloves. The strongbox for the second half of the fee is empty."]
        props: {surface: the table, cover: the trunks}
        marks: [desk, chest]
  - id: winding
    name: Winding room
    adjoins: [Adit]
    size: [large]
    suits: []
    drawn:
      - {mark: capstan, at: far-left}
      - {name: baulks, outline: long, at: right}
    looks:
      - glance: A capstan stands at the head of the slope. A **timetable** is chalked on the wall.
        details: ["**Timetable:** It has the Adjusters leaving half an hour before the fuse is lit. They would obey a neat alteration."]
        props: {cover: the capstan, post: the capstan}
        marks: [capstan]
  - id: dry
    name: Changing room
    adjoins: [Adit]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: cots, count: 12, at: sides}
    looks:
      - glance: The hands lodged here. Twelve **kit bags** wait among the stripped cots, labelled for the last transport.
        details: ["**Kit bags:** Each holds a present for home, such as a child's shoes, bought a size too large a year ago. Shown that, its owner will leave without being paid."]
        props: {surface: the benches, small-things: the labels}
        marks: [benches, sacks]
  - id: incline
    name: Incline
    facts: [long, narrow]
    purpose: passage
    zone: The workings
    serves: [travel]
    door: {kind: open, text: steep haulage tunnel, slope: down}
    adjoins: [Winding room]
    size: [medium, large]
    suits: []
    drawn:
      - {name: car, mark: cart, upon: rails, at: near}
      - {name: steps, outline: hatched, at: right, size: [8, 0.8]}
      - {name: keg, mark: barrels, count: 1, upon: steps, trap: true}
    looks:
      - glance: A riding **car** hangs on its rope, beside steep and greasy steps.
        details: ["**Car:** It holds six, and is no quicker than climbing."]
        props: {container: the car, cover: the car, post: the buffers}
        marks: [rails, cart]
  - id: turn
    name: Turntable
    adjoins: [Incline]
    size: [large]
    suits: [watch]
    door: {kind: open, text: foot of the incline, slope: down}
    drawn:
      - {name: padded cart, mark: cart, upon: rails}
      - {mark: benches, count: 2, at: near}
    looks:
      - glance: Everything is unloaded here, at the foot of the slope. There is a turntable, and a padded **cart** under a sheet.
        details: ["**Cart:** It carries two kegs, or three people lying flat. Everyone stands well back as it goes by, and nobody lifts the sheet."]
        props: {container: the cart, cover: the cart}
        marks: [turntable, cart]
  - id: crib
    name: Crib room
    adjoins: [Turntable]
    size: [medium, large]
    suits: [captives]
    drawn:
      - {mark: long-table, at: middle}
      - {name: line, outline: line, at: left}
    looks:
      - glance: A banner thanks the staff for a record year, over a long table. Socks hang on a black **line**.
        details:
          - "**Line:** Twenty feet of honest fuse, from the days when there was mining. It would do in place of the red one in <lair>."
        props: {surface: the table, post: the table leg}
        marks: [long-table]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    size: [large]
    suits: [sleep]
    drawn:
      - {mark: stalls, count: 6, at: sides}
      - {mark: trough, at: far}
      - {name: iron door, outline: block, at: middle, size: [0.8, 0.5]}
    looks:
      - glance: The ponies have been taken from their stalls, being worth something. The **trough** is full, and an **iron door** has been laid flat for playing cards on.
        details:
          - "**Iron door:** It belongs to <refuge>. Four can carry it, and hang it in ten minutes."
          - "**Trough:** Everyone's water. A bucketful would spoil the middle keg in <lair>, and leave no sign."
        props: {shelving: the mangers, container: the end stall, water: the trough}
        marks: [stalls, trough]
  - id: powder
    name: Powder store
    size: [small]
    zone: The workings
    adjoins: [Turntable]
    suits: [store]
    dead_end: false
    ways:
      - {to: Great stope, barred: true, text: keg run, note: "Its hatch is bolted on the side of <powder>."}
    drawn:
      - {mark: shelves, count: 2, at: walls}
      - {name: kegs, mark: barrels, count: 2, at: far}
    looks:
      - glance: The shelves now hold the food, this being proof against rats. Two **kegs** are marked FLOUR, and one has a question mark added.
        details: ["**Kegs:** That one is really flour. Brandished with a match, it clears a room."]
        props: {shelving: the shelves}
        marks: [shelves, barrels]
  - id: face
    name: Show face
    zone: The deep
    adjoins: [Turntable]
    serves: [travel]
    size: [medium, large]
    suits: []
    door: {kind: open, text: timbered crosscut}
    drawn:
      - {name: outcrop, outline: dotted, at: far, size: [4, 0.9]}
      - {name: rope, outline: gate, at: far}
    looks:
      - glance: A splendid **outcrop** of <ore> glitters behind posts and a rope for visitors.
        details: ["**Outcrop:** Paint, glue and bought chippings (<worth modest>). The insurers saw it from the rope, and one flake would make them hold up the claim. <band> have been picking at it, and are beginning to wonder about the Company."]
        props: {post: the visitors' rope}
        marks: [crystals, posts]
  - id: refuge
    name: Refuge
    adjoins: [Show face]
    size: [small]
    suits: []
    door: {kind: open, text: doorway with bare hinges}
    drawn:
      - {mark: bunks, count: 2, at: far}
    looks:
      - glance: Bunks stand under an **iron roof**. The best has been slept in, by <villain>.
        details: ["**Iron roof:** With the door on, those inside would live through the blast, and could be dug out. The Adjusters had it taken off, “for salvage”, and never sent for it. It is in <stable>."]
        props: {shelving: the bunks}
        marks: [bunks]
lair:
  name: Great stope
  adjoins: [Show face]
  dead_end: false
  size: [large]
  drawn:
    - {name: middle keg, mark: barrels, count: 1, at: middle}
    - {name: fuse pipe, mark: pipes, beside: middle keg, size: 1.5}
    - {mark: pillars, count: 6, at: two-rows}
    - {name: kegs, mark: barrels, count: 10, at: everywhere}
  looks:
    - glance: Pillars hold up the hill, and **kegs** stand ready to drop it. A **pipe** leads into the middle one, with a red tip showing.
      details:
        - "**Kegs:** The middle one fires the rest, and everything below the pithead falls in."
        - "**Pipe:** It holds twenty feet of fuse, which cannot be put out once lit. Unlit, it draws out in a minute."
      props: {cover: the kegs, post: the pillars}
      marks: [pillars, barrels]
layout:
  rooms:
    Adit: [48, 54, 3, 6]
    office: [52, 55, 4, 4]
    dry: [41, 55, 6, 5]
    winding: [46, 48, 7, 5]
    incline: [48, 38, 3, 8]
    turn: [47, 29, 5, 6]
    crib: [39, 33, 5, 5]
    stable: [38, 26, 7, 5]
    powder: [48, 22, 3, 3]
    face: [55, 30, 6, 5]
    refuge: [57, 37, 3, 2]
    Great stope: [54, 20, 9, 7]
rails:
  - {through: [outside, Adit, winding, incline, turn, face, lair], turntable: turn}
goal:
  text: The Company's order for the accident, dated and sealed. <villain> would not start without one. The agent gave way, on condition that it is kept on the person at all times.
works:
  - from: Winding room
    to: Incline
    by: rope
    joins: [capstan, car]
    cause: "**Capstan:** It takes two to wind the car up or down <there>."
    effect: "**Rope:** The car moves only when it is wound from <there>. The Adjusters will gladly lower it."
  - from: Winding room
    to: Turntable
    by: speaking tube
    cause: "**Speaking tube:** For calling the car, from <there>. The Adjusters cork it before they discuss anything. A pinhole would not be noticed."
    effect: "**Speaking tube:** The Company's orders come by it from <there>. The sentries obey any voice that sounds bored enough."
band:
  offers: a small share, to anybody who is good with powder
  orders:
  seen: "**<villain>** is pacing out the start of the walk home, and finding time to spare."
  fights: Uses a wooden tamping rod, for fear of sparks, and keeps one hand on the matches.
  talk: Timed three lengths of the Company's black fuse, and was told that red is the same, but waterproof. Takes any paper for a trick.
  alarm: They rap on the rails. Those in <stable> come in one minute, unshod, since nobody dares to strike a spark.
  posts:
    watch:
      doing: sucking empty pipes, beside a bucket of other people's matches
      text: They salute a grey coat, and put anybody else with the hands. They will not shoot, or draw steel, for fear of sparks.
    sleep:
      doing: lying in the straw, and playing for shares of the fee
      text: They have seen the Company's strongbox, but not the inside. Told that it is empty, they go to ask <villain>.
    store:
      who: [Bandit bruiser]
      doing: stirring cold porridge for two dozen
      text: Has grown fond of the hands, and lends the key to whoever will carry the pail.
  wandering: [timing the walk to the steps, rolling a keg very gently, carrying a covered bucket to the car]
lock:
  to: [crib]
  at: [powder]
  force: It gives to <check force>, in plain view of the sentries.
people:
  - id: ganger
    where: crib
    text: Has not been let near the fuse, and goes white on hearing its colour. Half of the hands think that all this is a bluff, to make them give up a year's pay. They will not stir without it.
  - id: agent
    text: Says that the hands are just finishing, and offers the party a ride down. Has entered the back pay as paid, and wears it in a belt (<worth rich>).
factions:
  - name: The Adjusters
    offers: a ride down, and a receipt for any valuables
    next_move: They load the carriage, and carry their timber to <entrance>.
    creature:
      special: They are charming to those going in, and shoot those going out. They break off anything to keep to their timetable.
      doing: ["<count> **adjusters** in grey coats are dirtying a bottle and a pipe, to be found in the ruins."]
      wandering: 1d3+1 **adjusters**, counting people and writing down the total.
rule:
  text: The Company's kegs are marked FLOUR, and each deals <harm deadly> within ten feet. Black fuse burns a foot a minute, and red ten times as fast. <band> have only ever lit black.
  taught:
    glance: "**Offcuts** of fuse, black and red, lie among the packing."
    details: ["**Offcuts:** From the Adjusters' trials, after <band> had gone below. Each is a foot long. The black takes a minute, and the red is gone in one breath. There are two of each."]
  tested:
    at: [incline]
    glance: A **keg** stands on the steps, with a cord across them.
    details: ["**Keg:** The Adjusters set it, in case anybody below should leave early. Tripping the cord lights a foot of red fuse, so there is one round to cut it or run. The car passes clear."]
  usable: "**Fuse:** Cornered, <villain> lights it and expects twenty minutes to bargain in. Shown first how red fuse burns, <villain> turns on the Company."
clues:
  - tells: person
    glance: A **token board** hangs by the arch.
    text: "**Token board:** Twelve hooks are empty, for twelve hands still below. It is chalked, BACK PAY in <crib>."
  - tells: truth
    text: "**Printer's proof:** It has next week's date, and a comma has been corrected."
  - tells: danger
    at: [winding]
    text: "**Baulks:** The Adjusters say that they are for a monument. They are cut to the width of <entrance>, and one is chalked OUTSIDE, THIS WAY UP."
  - tells: weakness
    at: [turn]
    glance: A **sum** is chalked on the wall.
    text: "**Sum:** TWENTY FEET, TWENTY MINUTES, OUT IN FIVE. Somebody has added WHY IS IT RED, and somebody else SHUT UP."
countdown:
  - {when: After two hours, text: "A crate of gin is sent down to <crib>, so that the hands will be found drunk."}
  - {when: After five hours, text: "Two of the hands bolt when the porridge is brought, and are clubbed in <turn>. They can no longer climb."}
  - {when: After seven hours and a half, text: "The Adjusters leave, and block <entrance> behind them, if they still have their timber. Clearing it takes twenty minutes."}
  - {when: After eight hours, text: "<villain> lights the fuse in <lair>, and starts to stroll."}
endings:
  - "**Get the twelve out, and let it blow.** <band> die in it. With no proof, the Company is paid, and the hands are blamed."
  - "**Warn <villain>.** Nothing explodes. <band> go to call on the Company, in <town>, and take the kegs."
  - "**Take the contract to the insurers.** The Company falls, and so do the pensions of everyone who ever worked for it."
scenes:
  - at: [Miners' shrine]
    glance: A bronze **plaque** has been delivered here early, and left under a sheet.
    details: ["**Plaque:** It mourns twelve hands by name, with today's date. Any hand who sees it stops waiting to be paid."]
  - at: [Pick smithy]
    glance: A **fuse knife** has been left on the bench, with an insurance tag.
    details: ["**Fuse knife:** It is bronze, and strikes no spark. <band> take whoever carries it for an expert."]
  - at: [Fan house]
    glance: An Adjuster has left a **sketch** here to dry, of the mine in ruins.
    details: ["**Sketch:** It is for the newspapers. Whoever counts the boots finds many more than twelve pairs, and <band> would know their own."]
  - at: [food, goods]
    glance: The Company's **bricks** are stacked here, under a tarpaulin.
    details: ["**Bricks:** They are insured as a pumping engine. One, with its label, would interest the insurers."]
  - at: [travel]
    glance: The hands' pet **linnet** has been left here in its cage, with an insurance tag.
    details: ["**Linnet:** It shrieks at the smell of burning fuse. The hands will trust whoever brings it."]
