occupants: [townsfolk]
was: <site-name> stands in its own grounds, a mile downwind of <town>. It went bankrupt two years ago, and the staff left. <band> had nowhere to go, and have run it since.
wrong: The owner of a new drug against pain rented the basement from <band>, to try it on paupers. Seven died. A health inspector found out, and was killed. <medic> was made to certify all eight deaths as plague.
way_in: The cordon lines the hospital's own railings, which were made to keep people in. The lawn has been mown for a clear shot.
throughout: Green tiles, and a stink of spirit. Fuse is pegged along the skirting. No window opens more than a hand.
zones:
  The front: Hung with the Burners' yellow flags.
  The wards: Where <band> are waiting to be told that it is a mistake.
  The treatment rooms: Let to the Proprietor, with use of the equipment.
without: [Records room, Dispensary, Nurses' station, Padded cell, Treatment room, Boiler room, Night nurse, Leech, Calming gas, One-way door, Drop net, Fee box, Numbered bracelet, Waxed floor, Gold watch, Case of instruments, Patient's painting, Suppressed will, Certificate of sanity]
rooms:
  - name: Admissions
    suits: []
    looks:
      - glance: A **bill** on the counter offers Bed, Board and Wages, for Light Lying Down.
        details: ["**Bill:** Fourteen have signed. It is dated before any plague."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: depot
    name: Visitors' room
    adjoins: [Admissions]
    zone: The front
    suits: []
    looks:
      - glance: The visitors' table has been shoved aside, to make room for **drums** of spirit and reels of fuse.
        details: ["**Drums:** One can be rolled by one person, and sets a room alight for ten minutes. The Burners dare not use their lances in here."]
        props: {cover: the drums}
        marks: [barrels, table]
  - id: director
    name: Director's office
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: A **trunk** stands by the desk, ringed in white chalk, and labelled Doctor's Effects, For The Family.
        details: ["**Trunk:** The Proprietor's. The ring will get it carried out with the Burners' gear. It holds a passport in a new name. One person would fit."]
        props: {surface: the desk, container: the trunk}
        marks: [desk, chest]
  - name: Day room
    adjoins: [Admissions]
    suits: [watch]
    looks:
      - glance: A patient's **painting** hangs over the piano. It shows the hospital on fire, and is thirty years old.
        details: ["**Painting:** It was thought a symptom. It shows one room standing untouched, which is <baths>."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - name: Ward
    adjoins: [Day room]
    suits: [sleep]
    looks:
      - glance: Wet **blankets** hang between the iron beds.
        details: ["**Blankets:** Against infection. One will get its wearer through one burning room unhurt. There are four."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - name: Dining hall
    adjoins: [Day room]
    suits: [store]
    looks:
      - glance: The **bowls** on the long table are set a yard apart. One can of gruel is marked Basement.
        details: ["**Bowls:** <band> cook for the paupers too. Whoever carries the can is let into <lair>."]
        props: {surface: the long table, small-things: the bowls}
        marks: [long-table]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: Bloody **footprints** stroll past a trolley, through broken phials.
        details: ["**Footprints:** A pauper's. The trolley would carry three."]
        props: {surface: the trolley}
        marks: [cots]
  - id: ward
    name: Old ward
    adjoins: [Trolley corridor]
    zone: The treatment rooms
    facts: []
    heart: false
    suits: []
  - id: mortuary
    name: Mortuary
    adjoins: [Trolley corridor]
    suits: []
    looks:
      - glance: Seven numbered **drawers** face a slab, where a saucepan of yellow wax has set hard.
        details: ["**Drawers:** Paupers, dead of scalds and small cuts. None has a sore. Shown them, <band> stop believing in the plague."]
        props: {surface: the slab, shelving: the drawers}
        marks: [slab]
  - id: baths
    name: Bath room
    adjoins: [Trolley corridor]
    suits: []
    looks:
      - glance: Lidded **tubs** stand brim full, on tiles that nothing could set alight.
        details: ["**Tubs:** With the door shut, ten people could sit out the fire here, and be thought dead."]
        props: {water: the tubs, container: the tubs}
        marks: [tub]
  - name: Sun room
    id: sun
    adjoins: [Day room]
    suits: []
    looks:
      - glance: Among the wicker chairs, someone has been making **signals** to the cordon, and noting the replies.
        details: ["**Signals:** They are all NO. A message from the party would bring <lawyer> to the gate, to win one hour's delay."]
        props: {cover: the wicker chairs}
        marks: [chairs]
lair:
  name: Operating theatre
  adjoins: [Trolley corridor]
  looks:
    - glance: Three **cots** stand under the great lamp, by a leaking drum of spirit.
      details: ["**Cots:** Each holds a pauper, strapped down and quite comfortable. A fire here would reach them in two rounds."]
      props: {surface: the cots}
      marks: [cots, barrels]
works:
  - from: Bath room
    to: Visitors' room
    cause: "**Fire main:** It feeds a sprinkler in <there>. Wet fuse puts the fire back an hour."
    effect: "**Sprinkler:** It is turned on from <there>. The fuse is stacked right under it."
  - from: Director's office
    to: Operating theatre
    cause: "**Speaking tube:** It brings every word from <there>, where the Proprietor likes to explain things. <foreman> could be fetched to listen."
    effect: "**Brass mouthpiece:** Unnoticed, it carries all that is said here to <there>."
traps: []
clues:
  - {tells: truth, at: [mortuary], text: "**Inspector's body:** The Burners will not open a plague bag. The sores are wax, and there is a needle mark behind the ear. One sore, peeled off, would shake <foreman>."}
  - {tells: danger, at: [director]}
rule:
  taught: {at: [entrance]}
  tested: {at: [corridor], details: ["**Screen:** The Proprietor's stencil. Push through without <check notice>, and wear a yellow cross: the next Burners fire unasked (<harm serious>)."], glance: A chalky **screen** of sacking hangs across the way.}
scenes:
  - at: [Property room]
    glance: The inspector's **overnight bag** has been pushed in here, among the patients' things.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [Specimen room]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Laundry]
    glance: An **oilskin** has been left to soak here, in a bucket of mustard.
    details: ["**Oilskin:** One of <band> is making a Burner's suit. It would pass at ten yards, by night, but makes the count thirteen."]
  - at: [Specimen room, Laundry]
    glance: A rack of **phials** has been put here to be rinsed.
    details: ["**Phials:** One is still full, and numbs for an hour. Shown it working, <foreman> starts to ask questions."]
  - at: [Property room]
    glance: The paupers' **boots** have been put here, in fourteen pairs.
    details: ["**Boots:** Seven pairs are marked Not Needed. Shown them, the paupers agree to leave."]
brings_band: true
hook: <lawyer> does not believe in a plague whose eight dead nobody may see, and offers <worth rich> for the inspector's report. There is a permit, good for one visit. It says nothing about coming out.
people:
  - id: medic
    text: Signed with a needle at the neck. One word upstairs, and the three in <lair> die. Will tell <foreman> the truth, if the party undertake to bring all seven out.
band:
  at: Dining hall
  seen: "**<leader>** is taking everybody's temperature, and cannot find a fever."
  talk: Signed the lease, and is ashamed. Saw the inspector go downstairs in perfect health.
  alarm: The rest come from <sleep> in a minute, with cloths over their faces, and keep ten feet off.
routine: ["A cordon shoots whoever comes out without a yellow suit. The Burners keep a few at <depot>, while the rest lay fuse. They leave the unmarked to the fire, and take the Proprietor for a brave doctor, who is staying to the end.", "<band> took the rent and asked nothing. They believe in the plague, and leave the paupers' meals at the stair head for <medic>. They let the Burners by, and still hope that the fire will be called off."]
