occupants: [townsfolk]
was: <site-name> stands a mile downwind of <town>. It went bankrupt two years ago, and the staff left. About twenty patients had nowhere to go. They have run it since, and to buy food they let the rooms that they did not need.
wrong: Their tenant was trying a new drug against pain on paupers, seven of whom died. Last week a health inspector found out, and was killed. The tenant's assistant, <medic>, was made to certify all eight deaths as plague.
now: Soldiers ring the grounds, and shoot whoever comes out without a yellow suit. In six hours a dozen Burners will fire the place, with everyone in it. <villain> means to be thought dead, and to leave in one of their suits.
hook: <lawyer> does not believe in the plague at <site-name>, and offers <worth rich> for the dead health inspector's report. The place is to be burnt in six hours. There is a permit, good for one visit. It says nothing about coming out.
way_in: Soldiers line the railings, which were made to keep people in. The lawn has been mown for a clear shot.
bounds: The windows are barred. The soldiers watch the back door, and the glass of <sun>, as closely as the front. Crossing the grounds without a suit draws a volley each round (<harm serious>).
throughout: Green tiles, and fuse along the skirting. The walls are stone, so the place has to be lit from inside.
zones:
  The front: Given up to the Burners, and to the tenant's bedroom.
  The wards: Where <band> are waiting to be fetched.
  The treatment rooms: Let to the Proprietor, with use of the equipment.
routine:
  - The Burners came in this morning, and go from <depot> to each room in turn, laying fuse. They take the Proprietor for a brave doctor, who is staying to the end. They heed nobody else here, since all are mad or delirious on paper. The party's permit says that they are sane.
  - <band> believe in the plague, and have been told that wagons will take them to a fever hospital before the fire. So they have packed, and are being helpful. They still send meals to the basement, where <medic> minds the paupers in <ward>. The Proprietor is finishing the trial in <lair>, behind a locked door.
without: [Records room, Dispensary, Nurses' station, Padded cell, Treatment room, Boiler room, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
goal:
  text: The inspector wrote it in the margins of the Proprietor's trial book, and stamped every page. The formula and results are too long to copy, so the book stays under the Proprietor's arm. It accounts for the seven deaths, and shows that a month of doses ends all feeling, for good.
rooms:
  - name: Admissions
    size: [medium]
    suits: []
    drawn:
      - {name: counter, outline: counter, at: left, size: [2, 0.55]}
      - {mark: benches, count: 1, at: right}
    looks:
      - glance: The patients' best **hats** wait along the counter, each with a luggage label.
        details: ["**Hats:** The Burners handed out the labels. Under To, every one is blank."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: depot
    name: Visitors' room
    adjoins: [Admissions]
    zone: The front
    suits: []
    drawn:
      - {mark: table, name: fuse, count: 1, at: middle}
      - {mark: barrels, name: drums, count: 4, at: far}
      - {name: igniter, outline: small, size: 0.45, at: near-right}
    looks:
      - glance: The visitors' table is heaped with fuse, among **drums** of spirit.
        details: ["**Drums:** One will set a room alight, so no lance is used in here. They are to be rolled out and emptied last."]
        props: {cover: the drums}
        marks: [barrels, table]
  - id: director
    name: Director's office
    adjoins: [Admissions]
    size: [medium]
    suits: []
    dead_end: false
    ways:
      - {to: mortuary, kind: stairs, text: private stair, note: "The director used it for post-mortems. It is taped off, with skulls. Burners chalk a yellow cross on anyone seen to use it."}
    drawn:
      - {mark: desk, at: middle}
      - {mark: sofa, at: left}
      - {mark: hearth, at: far}
    looks:
      - glance: The director's couch has been made up as the Proprietor's bed. A bottle of **hair dye** stands on the desk.
        details: ["**Hair dye:** An odd thing to need, for one who is staying to die. A locked drawer holds the paupers' wages (<worth modest>), sewn into a belt."]
        props: {surface: the desk}
        marks: [desk, sofa]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: [watch]
    drawn:
      - {mark: piano, at: far}
      - {mark: long-table, at: middle, size: 3}
      - {mark: chest, name: suitcases, count: 4, at: far-right}
    looks:
      - glance: Suitcases are stacked beyond the dining table. The piano has been labelled too. A patient's **painting**, thirty years old, shows the hospital on fire.
        details: ["**Painting:** It was thought a symptom. The painter has not packed."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: beds
    name: Ward
    adjoins: [Day room]
    dead_end: true
    size: [large]
    suits: [sleep]
    door: {kind: double-door, text: pair of oak doors}
    drawn:
      - {name: privy, outline: booth, at: right}
      - {mark: cots, count: 20, at: sides}
    looks:
      - glance: The beds have lost their blankets. The doors have a new **bolt**, on the outside.
        details: ["**Bolt:** For draughts, the Burners said. There is no other way out. Its screws come out in a minute."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: kitchen
    name: Kitchen
    adjoins: [Day room]
    size: [medium]
    suits: []
    ways:
      - {to: outside, text: back door}
    drawn:
      - {mark: stove, name: range, at: far, size: 1.6}
      - {mark: table, count: 1, at: middle}
      - {mark: sink, at: right}
    looks:
      - glance: The range has been raked out and polished. Sandwiches for the journey cover the table, round the rent **tin**.
        details: ["**Tin:** What is left (<worth modest>) is meant as a tip for the wagon drivers."]
        props: {surface: the table}
        marks: [stove, table]
  - id: sun
    name: Sun room
    adjoins: [Day room]
    dead_end: true
    suits: []
    drawn:
      - {mark: armchairs, count: 4, at: far}
      - {mark: plants, count: 2, at: near}
    looks:
      - glance: There are wicker chairs, and a pair of **binoculars** for watching birds.
        details: ["**Binoculars:** They show no wagon for miles, and soldiers digging one long trench."]
        props: {cover: the wicker chairs}
        marks: [chairs]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {name: hoist, outline: small, size: 0.6, at: left}
      - {outline: long, size: [1.1, 0.45], count: 2, at: near}
      - {name: gowns, toward: day, trap: true}
    looks:
      - glance: Bloody **footprints** stroll between the trolleys, through broken phials.
        details: ["**Footprints:** A pauper's, taking exercise. The stride never changes."]
        props: {surface: a trolley}
        marks: [cots]
  - id: ward
    name: Old ward
    adjoins: [Trolley corridor]
    zone: The treatment rooms
    facts: []
    heart: false
    suits: []
    drawn:
      - {mark: cots, count: 14, at: sides}
    looks:
      - glance: The incurables were kept here. Every corner has been padded with rag, and seven of the fourteen **cots** are stripped.
        details: ["**Cots:** The dead died of hurts that they never noticed. The paupers here feel nothing, fear nothing, and would walk through fire if told that it was the way."]
        props: {surface: a cot}
        marks: [cots]
  - id: mortuary
    name: Mortuary
    adjoins: [Trolley corridor]
    suits: []
    drawn:
      - {mark: slab, at: middle}
      - {mark: lockers, name: drawers, count: 4, at: sides}
    looks:
      - glance: Numbered **drawers** face a slab. Each has been sealed with a skull.
        details: ["**Drawers:** No Burner will open one. They hold seven paupers, dead of scalds and small cuts, without a sore among them."]
        props: {surface: the slab, shelving: the drawers}
        marks: [slab]
  - id: baths
    name: Bath room
    adjoins: [Trolley corridor]
    suits: []
    drawn:
      - {mark: tub, count: 6, at: sides}
      - {name: air brick, outline: panel, at: far}
    looks:
      - glance: The **tubs** are brim full of water and blankets.
        details: ["**Tubs:** <leader> has been filling them since morning. The room is vaulted, and has its own air brick. Ten people could sit out the fire here. A chalked list, much rubbed out, still has fifteen names."]
        props: {water: the tubs, container: the tubs}
        marks: [tub]
lair:
  name: Operating theatre
  adjoins: [Trolley corridor]
  dead_end: true
  drawn:
    - {mark: table, count: 1, at: middle}
    - {mark: couch, name: paupers, count: 3, at: far}
    - {mark: barrels, name: drum, count: 1, at: near-left}
    - {name: spirit, outline: dotted, at: left}
    - {mark: sink, at: right}
  looks:
    - glance: A great white lamp shines on the table, and on three **paupers** strapped to cots. A drum of spirit, holed on purpose, is leaking towards them.
      details: ["**Paupers:** They are quite comfortable. A fire here would reach them in two rounds."]
      props: {surface: the table}
      marks: [table, barrels]
layout:
  rooms:
    Admissions: [19, 21, 5, 4]
    director: [14, 21, 5, 4]
    depot: [24, 21, 5, 4]
    day: [19, 15, 10, 6]
    kitchen: [14, 15, 5, 6]
    beds: [29, 18, 6, 12]
    sun: [22, 11, 5, 4]
    corridor: [14, 19, 11, 2]
    mortuary: [14, 21, 5, 4]
    baths: [14, 14, 5, 5]
    ward: [19, 11, 6, 8]
    Operating theatre: [25, 17, 6, 6]
  doors: {corridor: [20, 20], ward: [22, 18], beds: [29, 18]}
  captions:
    - {text: mown lawn, at: [16, 28]}
works:
  - from: Visitors' room
    to: Day room
    by: ""
    cause: "**Visiting bell:** It rings in <there>, and sends <band> to their beds. <foreman> is saving it for last."
    effect: "**Bell:** When it is rung from <there>, all of <band> go to <beds>, to be counted for the wagons."
  - from: Kitchen
    to: Trolley corridor
    by: food hoist
    joins: [hoist]
    cause: "**Food hoist:** It takes the basement's meals down to <there>, and would bear one person."
    effect: "**Food hoist:** It is wound from <there>. The frail could be let down in it to reach <baths>, unseen by the Burners."
lock:
  text: The assistant takes the meals in, and once stuck a fork in the Proprietor, who did not notice.
  force: Picking it needs <check tinker>. It is opened to a yellow suit.
traps: []
people:
  - id: medic
    role: the assistant, who signed the certificate
    seen: "**<medic>** is bandaging one of four ragged paupers, who had not noticed the cut."
    text: Signed with a needle at the neck. Tried to take it back, but had listed delirium as a symptom. Says where the report is, if the party swear to bring out the three in <lair>.
  - id: foreman
    text: Lost a whole home town to a real plague, because somebody was kind. Made up the wagons, to prevent a rush. Grants two more hours for a wax sore, which explains one death of eight. Stops only for the report.
band:
  at: sun
  wants: everyone out alive, and no fuss
  offers: sandwiches, and who went downstairs when
  next_move: They begin to ask why the wagons are late.
  view: Poor listeners, but they are doing their best for us.
  seen: "**<leader>**, wet to the elbows, is staring out at the soldiers."
  talk: Signed the lease, and is ashamed. Has had the truth from the assistant, and keeps it from the rest, who would run for the gate. Told the Burners, and was patted on the arm. Begs the party to choose who goes in <baths>.
  fights: Will not fight, but can make <band> do anything that is called a drill.
  alarm: <band> fetch the nearest Burners, in three minutes, and apologise for the trouble.
  orders:
  posts:
    watch:
      doing: sitting on their luggage, each with a white ring chalked on the chest
      text: They ask whether the party passed the wagons. Told the truth, they run for the lawn, unless given something better to do.
    sleep:
      doing: lying dressed on the beds, too frail to stand
      text: They keep taking each other's temperatures, and cannot find a fever.
  wandering: [helping to roll a drum, ringed in chalk and looking for string, saying goodbye to each room]
factions:
  - name: The Burners
    creature:
      special: They see only straight ahead. A torn suit makes its wearer a case, and they know it.
      doing: ["<count> **burners** in yellow suits are inspecting each other's seams."]
      wandering: 1d3+1 **burners**, paying out fuse, and not meeting anyone's eye.
    view: Do not learn their names.
rule:
  text: Half blind in their suits, the Burners go by chalk marks. They turn a fire lance at once on a yellow cross, and never on a white ring, unless it is crossed too. No mark stops the soldiers, or the great fire.
  taught:
    at: [entrance]
    glance: A **lunch tin** with a white ring on it sits unharmed beside a patch of ash.
    details: ["**Lunch tin:** A Burner's. The ash was a doormat with a yellow cross. Inside are two stubs of chalk, white and yellow, each good for three marks."]
  tested:
    at: [corridor]
    glance: White **gowns** hang under a notice, VISITORS MUST WEAR THESE.
    details: ["**Gowns:** The Proprietor's, for the nosy. Each has a yellow cross on the back, folded out of sight (<check notice>). The next Burners behind a wearer fire (<harm serious>)."]
  usable: "**Marks:** A shout from the doctor brings two Burners in three rounds. Being numb, the Proprietor would not feel a yellow cross being chalked on from behind."
clues:
  - tells: person
    text: "**Certificate:** The symptoms, with large capitals, are Fever, Ooze, Rash, Cough, Earache and Delirium. It is signed by <medic>, of <medic-room>. The capitals spell FORCED, which the authorities call a coincidence."
  - tells: deadline
    glance: A clockwork **igniter** is ticking.
    text: "**Igniter:** It lights every fuse when the six hours are up. Spoiling it, with <check tinker>, wins an hour while they rig another."
  - tells: truth
    at: [mortuary]
    glance: The **inspector's body** lies in a bag, covered in sores.
    text: "**Inspector's body:** The sores are wax, and peel off. The Burners will look at one only from a sane hand. There is a needle mark behind the ear."
  - tells: danger
    at: [director]
    glance: A **tape measure** marks the place in an appointment book.
    text: "**Tape measure:** The Proprietor kindly examined the Burners, and noted nothing but their sizes. The one who is the Proprietor's size is to call at <lair>, alone, an hour before the fire."
scenes:
  - at: [Property room]
    glance: The inspector's **overnight bag** has been pushed in here, among the patients' things.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [Specimen room]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Laundry]
    glance: An **oilskin** has been left to soak here, in a bucket of mustard.
    details: ["**Oilskin:** <leader> tried to make a Burner's suit. It would pass at ten yards, but makes the count thirteen."]
  - at: [Specimen room, Laundry]
    glance: A rack of **phials** has been put here to be rinsed.
    details: ["**Phials:** One is still full, and numbs for an hour. Shown it working, <foreman> starts to ask questions."]
  - at: [Property room]
    glance: The paupers' **boots** have been put here, in fourteen pairs.
    details: ["**Boots:** Seven pairs are marked Not Needed. The marks were made weeks before any plague."]
brings_band: true
rumours:
  - {text: "No body has been seen but the inspector's, and that from a distance.", truth: true}
  - {text: "Beggars were being offered bed and wages at <place>, for Light Lying Down.", truth: true}
  - {text: "The fever hospital has not been told to expect anyone.", truth: true}
  - {text: "The Burners are counted in and out, but never unmasked.", truth: true}
  - {text: "One breath of the air is death.", truth: false}
  - {text: "Everyone inside is dead already.", truth: false}
countdown:
  - {when: After one hour, text: "<band> offer sandwiches to the Burners in <day>, and sing them a song of thanks. One Burner has to sit down."}
  - {when: After three hours, text: "The Burners soak <medic-room> with spirit. One spark will now set it alight."}
  - {when: After five hours, text: "The Proprietor chloroforms a Burner in <lair>, and comes out in the suit, with the report inside it."}
  - {when: After six hours, text: "The bell is rung, and <beds> is bolted. Twelve suits leave by <entrance>, and the igniter trips."}
endings:
  - "**Show <foreman> the report.** The fire is stopped. The formula becomes a public record, and armies read it."
  - "**Tear out the formula first.** What is left stops the fire, but will not stand up in court. The Proprietor walks free."
  - "**Leave in the Burners' suits.** There are twelve, to go round the party, the assistant, the paupers and <band>. Ten more might live in <baths>. The rest burn."
