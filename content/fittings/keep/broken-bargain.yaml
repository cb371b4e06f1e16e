occupants: [vampires]
was: <site-name> stands on the moor, three hours from <town>. It was built round a gap in the world, out of which come worse things than vampires. Living garrisons lasted about a year.
wrong: Long ago vampires swore to hold it, for a basket a year, and never to ask for the blood of <town>, even through a servant, or take it unoffered. By custom the basket holds silver, which buys them cattle. Three years ago the town clerk, <clerk>, began keeping the silver, and burning their reminders.
now: The vampires are starving. <villain> has taken the town's charter as a pledge, and wants the arrears by this time tomorrow, when the oath lapses. The silver is gone. It built the infirmary in <town>.
failure: <villain> burns the charter, and the vampires go down to <town> to feed. Nobody is left at the gap.
way_in: The road crosses empty cattle pasture. The gate is open, and the arrow slits are stuffed with sacking.
throughout: Cold stone, dark indoors at noon. There is not a rat or a pigeon left.
zones:
  The outer ward: {name: The yard, about: "Left to the living, and once to the cattle."}
  The inner ward: {name: The ring, about: "Built round the gap, so that whatever gets out has a long way to go."}
  The lord's floor: Where the eldest waits to be paid.
routine:
  - The few vampires left mostly lie in <sleep>, to save their strength, and rise when the bells ring at <gap>. Their living thralls keep house, and have given all the blood that they can. The oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk>, who came two days ago to confess, sits untouched in <stone>. The Patients followed from the infirmary, to bring the clerk home. They are camped in <doctor-room>, where their leader made a careless promise.
without: [Jackdaw, Old mastiff, Granary rat, Dead sapper, Stumble step, Tipping floor, Set crossbow, Lime pot, Tourney helm, Constable's seal, Half a ransom, Gilt spurs, Loving cup, Folding ladder, Listening drum, Traitor's purse, Council chamber, Cells]
rooms:
  - name: Gatehouse
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: cups, upon: benches}
      - {mark: slab, name: slab, at: middle, size: [1.2, 0.7]}
      - {name: carving, outline: panel, at: right}
      - {mark: winch, at: near-right}
    looks:
      - glance: "A bench has been set out for the bearer of the basket, with three dusty **cups**."
        details:
          - "**Cups:** One was poured each year. Whoever drinks one and apologises for <town> is taken to <lair> as a guest."
        marks: [benches]
  - id: yard
    name: Courtyard
    adjoins: [Gatehouse]
    suits: []
    drawn:
      - {name: barricade, outline: breach, at: middle}
      - {mark: cart, count: 1, beside: barricade, at: near}
      - {mark: trough, count: 2, at: near}
    looks:
      - glance: "Stone troughs stand dry. A **barricade** crosses the yard, with its stakes pointing at the hall."
        details:
          - "**Barricade:** A last line, should the gap be lost. A cart closes the way through, and holds for ten rounds."
        marks: [trough, cart]
  - id: stable
    name: Stables
    adjoins: [Courtyard]
    dead_end: true
    suits: []
    drawn:
      - {mark: stalls, count: 5, at: far}
      - {mark: hay, count: 6, at: everywhere}
      - {name: bag, at: middle}
    looks:
      - glance: "The stalls have held no cattle for a year. Blankets are spread in the hay, round a doctor's **bag**."
        details:
          - "**Bag:** Lancets and bowls. The infirmary bleeds its patients weekly, for their health, and pours it on the roses."
        marks: [stalls, hay]
  - name: Smithy
    adjoins: [Courtyard]
    suits: []
    drawn:
      - {mark: hearth, name: forge, at: right}
      - {mark: anvil, at: middle}
      - {name: spears, beside: anvil}
      - {mark: cots, count: 8, at: walls}
    looks:
      - glance: "The thralls' cots are here, for warmth. Barbed **spears** lean on the anvil, waiting for new shafts."
        details:
          - "**Spears:** Two are sound, and give <edge> against a worse thing."
        marks: [anvil]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    suits: []
    drawn:
      - {mark: long-table, at: middle, size: [4, 1.6]}
      - {name: net, upon: long-table}
      - {mark: hearth, at: right}
      - {name: urns, beside: hearth}
      - {name: stone mask, outline: flue, at: near-right}
    looks:
      - glance: "A spare **net** is being knotted on the long table, out of black cloaks."
        details:
          - "**Net:** The silver used to buy cord too. Thrown, this holds anything for two rounds."
        marks: [long-table]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    suits: [eat]
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, at: middle}
      - {name: jug, upon: table}
      - {mark: shelves}
    looks:
      - glance: "A pot of nettles simmers on the hearth. A **jug** stands on the table, with a thimble for a measure."
        details:
          - "**Jug:** The whole garrison's ration. Filling it costs one person <harm serious>, and makes every vampire here a friend for the day."
        marks: [hearth, table]
  - id: stone
    name: Chapel
    adjoins: [Great hall]
    zone: The inner ward
    size: [medium]
    suits: []
    dead_end: false
    ways:
      - {to: well, barred: true, text: sally door, note: "It is bolted on the side of <stone>, and avoids the sleepers."}
      - {to: lair, text: lord's stairs, note: "Every tread creaks, and <villain> is waiting at the top."}
    drawn:
      - {mark: altar, name: oath stone, at: far}
      - {mark: pews, count: 6, at: rows}
    looks:
      - glance: "The holy things were taken out, as a courtesy. The altar is a black **stone**, worn hollow by baskets."
        details:
          - "**Stone:** The oath stone. Whoever lays a hand on it can ask if another has kept their word, and it hums for yes. It hums for the vampires."
        marks: [altar, pews]
  - name: Corn store
    aka: [Granary]
    adjoins: [Great hall]
    suits: [sleep]
    dead_end: false
    drawn:
      - {mark: bell, at: right, size: 0.9}
      - {name: key, beside: bell}
      - {name: corn bins, outline: block, count: 6, at: left, size: [0.8, 1.4]}
      - {mark: urns, name: jar, count: 1, toward: hall}
    looks:
      - glance: "The corn bins are filled with earth, and each has a name. A **jar** of small beads stands handy."
        details:
          - "**Jar:** Spilt, it keeps vampires counting for three rounds. The thralls carry it past the sleepers, for safety."
        marks: [crates]
  - id: well
    name: Well room
    adjoins: [Corn store]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: well, at: middle}
      - {mark: trough, at: left}
    looks:
      - glance: "Claw marks score the walls, and the rim of the **well**."
        details:
          - "**Well:** The vampires wash here after a fight. A gold ring (<worth modest>) has slipped off a wasted finger, and shines at the bottom."
        marks: [well]
  - id: gap
    name: Gap chamber
    adjoins: [Well room]
    zone: The inner ward
    suits: []
    tags: [windowless]
    drawn:
      - {mark: chasm, name: slit, at: middle, size: [2, 0.5]}
      - {outline: ring, upon: slit, size: 3}
      - {name: tally, outline: panel, at: far}
      - {mark: bones, count: 3, at: corners}
    looks:
      - glance: "A **slit** of starless night splits the floor. A much-mended **net** is staked over it, hung with bells, among old bones."
        details:
          - "**Slit:** Nothing that goes in comes back, bricks included. The worse things have no blood, as every vampire has checked."
          - "**Net:** It holds one for some hours, if nobody meddles."
        marks: [bones]
  - name: Antechamber
    adjoins: [Great hall]
    suits: []
    drawn:
      - {mark: statue, name: armour, toward: lair}
      - {mark: benches, count: 1, at: walls}
    looks:
      - glance: "Pale patches show where the tapestries were sold. A suit of gilt **armour** is left, on a stand."
        details:
          - "**Armour:** <villain>'s own (<worth rich>), and clawed all over. It has grown too heavy to wear."
        marks: [statue]
lair:
  name: Solar
  adjoins: [Antechamber]
  dead_end: false
  drawn:
    - {mark: great-bed, at: far}
    - {mark: barrels, name: baskets, count: 6, at: right}
    - {name: charter, outline: panel, at: left}
    - {name: lord's ear, outline: flue, at: far-right}
  looks:
    - glance: Old **baskets** are stacked in order by a curtained bed, with three spaces at the end.
      details: ["**Baskets:** The oldest holds a stained bowl and a list of names. The clerk's basket, with a list of willing givers, would clear all three years."]
      marks: [great-bed]
works:
  - from: Gap chamber
    to: Corn store
    by: bell rod
    joins: [slit, bell]
    cause: "**Bell rod:** A hard pull on the net rings in <there>. Those there come in a minute, and <villain> in two."
    effect: "**Bell:** A rod through the wall joins it to the net in <there>. Rung by hand, it sends every vampire running to the gap."
  - from: Solar
    to: Great hall
    by: ""
    cause: "**Lord's ear:** A flue brings every word from <there>, and carries a shout back."
    effect: "**Stone mask:** Its mouth is a flue to <there>. <villain> hears all that is said here, and may answer."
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
goal:
  text: It has been hung face to the wall, as a hint. The bargain is on the back. It asks for a basket of what the town holds dear, freely given, and does not say silver.
lock:
  text: The first to rise snatches it up.
  at: [sleep]
  found: on a nail by the bell
people:
  - id: clerk
    text: Spent every coin on the infirmary, and means to be eaten for it. Will not let the doctor off, for fear of being rescued. Can list ninety people whose lives were saved.
  - id: doctor
    where: stable
    at: [stable]
    text: Told the clerk, "I will wait here", and so must. Thinks that the vampires want money, and has never seen one. Will send the Patients to fight, unless shown the clerk's letter or a better way.
band:
  seen: "**<leader>**, eldest of the vampires, is taking in a waistcoat, and not looking at anybody's throat."
  talk: Knows what else the basket might hold, and is forbidden to ask. Keeps remarking on the back of the charter.
  fights: Holds one foe with a look, and drinks from another. Breaks off at the bells.
  alarm: A squeak is passed along. In two minutes those in <sleep> come, hoping that it is strangers.
  wants: three baskets, and a square meal
  view: They were mended with our silver, and look so well on it.
  orders:
  posts:
    watch:
      who: [Vampire's thrall]
      doing: watching the road for a basket
      text: They ask where the party were born, and advise them to lie about it indoors.
    eat:
      who: [Vampire's thrall]
      doing: arguing weakly about whose turn it is
      text: The drovers give no credit, and now keep their herds well away.
    sleep:
      who: [Fledgling vampire]
      doing: lying in the bins, as thin as rakes
      text: They ask strangers to stand further off, please, and to cover any cuts.
  wandering: [setting a rat trap without hope, carrying cord for the net, leaning on the wall for a moment]
rule:
  taught:
    details: ["**Slab:** A chip of the oath stone. The legs of whoever says it will not go on until the feet are wiped. Someone has added, MIND WHAT ELSE YOU SAY."]
  tested:
    at: [well]
    glance: A grey-faced **water carrier** is holding a full bucket.
    details: ["**Water carrier:** A thrall, who asks, \"Will you hold this here until I come back?\" Whoever says \"I will\" is left for two hours, unless friends fetch the thrall from a nap in <kitchen>."]
clues:
  - tells: bargain
    glance: A worn **carving** shows the first basket.
    text: "**Carving:** There is no silver in it. The townsfolk stand in line, each with a sleeve rolled. The charter in <lair> has the terms."
  - tells: person
  - tells: truth
    at: [hall]
    glance: A row of **urns** stands on the mantel.
    text: "**Urns:** The dust of those who fell at <gap>. Three date from the first century, and seven from the hungry years. The Patients would be ashamed to see them."
  - tells: danger
    glance: A **tally** covers one wall.
    text: "**Tally:** A stroke for each worse thing killed. With the vampires gone, each would walk on to <town>."
scenes:
  - {at: [Kennels], glance: Empty **collars** hang in a row., details: ["**Collars:** The hounds were kept until last. Asked about them, any vampire looks away for a round."]}
  - {at: [Muniment room], glance: Old **receipts** hang on a spike., details: ["**Receipts:** The last three were never collected. They would shake <elder>."]}
  - {at: [Watchtower], glance: A **beacon** has been laid ready., details: ["**Beacon:** Lit, it has <town> out of its beds and running in an hour."]}
  - {at: [Barracks, Guardroom], glance: The thralls' **bundles** are packed., details: ["**Bundles:** They mean to be gone an hour before the oath lapses."]}
  - {at: [Armoury], glance: The **racks** hold only pawn tickets., details: ["**Racks:** The last crossbow went for one old cow."]}
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "Bells are heard from <place> at night, and then fighting.", truth: true}
  - {text: "Nobody born in <town> has ever been bitten.", truth: true}
  - {text: "The drovers used to do well out of <place>, and have stopped going.", truth: true}
  - {text: "<band> have had every basket, and simply want more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients try to carry the clerk from <stone>, and cudgel a vampire. Having struck first, two are drunk nearly dry."}
  - {when: After eight hours, text: "The thing in <gap> rings the bells at last. Killing it costs two vampires."}
  - {when: After sixteen hours, text: "Another bursts the net. The thralls close the barricade in <yard>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
endings:
  - "**Pay in silver.** The infirmary is sold and the clerk hanged. The cattle come back, and so does the fever."
  - "**Fill the basket with names.** Ninety people send up a cup a week. The vampires grow strong, and some begin to have favourites."
  - "**Take the charter by force.** <town> owes nothing, and must now hold the gap itself. It looks to the party."
bounds: The walls are sheer, and the slits a hand wide. With a rope, ten minutes leads over the roofs into <yard>. Climbers are taken for strangers, and so for food.
layout:
  rooms:
    Gatehouse: [17, 31, 5, 4]
    Courtyard: [16, 24, 7, 7]
    Stables: [11, 24, 5, 7]
    Smithy: [23, 24, 4, 7]
    Great hall: [15, 19, 12, 5]
    Kitchen: [11, 19, 4, 5]
    Corn store: [11, 10, 6, 9]
    Well room: [17, 10, 5, 4]
    Gap chamber: [17, 14, 5, 5]
    Chapel: [22, 10, 5, 9]
    Antechamber: [16, 18, 4, 6]
    Solar: [20, 18, 7, 6]
  doors: {Stables: [15, 29], Smithy: [23, 29], Antechamber: [17, 23], Great hall: [19, 23]}
  captions:
    - {text: empty pasture, at: [12, 36]}
    - {text: road to the town, at: [19, 38]}
