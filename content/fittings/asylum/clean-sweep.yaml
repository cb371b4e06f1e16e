was: <site-name> stands in its own grounds, a mile downwind of <town>. It went bankrupt two years ago. The staff left, and so did every patient who had somewhere to go.
wrong: The owner of a new drug against pain rented the basement from <band>, to try it on paupers where no cry would be thought odd. A health inspector found out, and was killed. <medic> was made to certify the death as plague.
way_in: The cordon lines the hospital's own railings, which were made to keep people in. The lawn has been mown for a clear shot.
throughout: Green tiles, and a stink of spirit. Fuse is pegged along the skirting. No window opens more than a hand.
zones:
  The front: The Burners' end, hung with yellow flags.
  The wards: Where <band> are waiting to be told that it is a mistake.
  The treatment rooms: Let to the Proprietor, with use of the equipment.
without: [Records room, Dispensary, Nurses' station, Padded cell, Treatment room, Boiler room, Night nurse, Leech, Calming gas, One-way door, Drop net, Fee box, Numbered bracelet]
rooms:
  - name: Admissions
    suits: []
    looks:
      - glance: A **bill** on the counter offers Bed, Board and Wages, for Light Lying Down.
        details: ["**Bill:** Fourteen have signed. It is dated long before any plague."]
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
        details: ["**Trunk:** The Proprietor's, to be carried out with the Burners' gear. It holds travelling clothes, and a passport in a new name. One person would fit."]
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
      - glance: The iron beds have been dragged as far apart as they will go. Wet **blankets** hang between them.
        details: ["**Blankets:** Against infection. One will get its wearer through one burning room unhurt. There are four."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - name: Dining hall
    adjoins: [Day room]
    suits: [eat, store]
    looks:
      - glance: The paupers' **gruel** stands at the far end of the long table, beside a measuring spoon.
        details: ["**Gruel:** It is dosed. One bowl ends all pain for a day, and the referee keeps the eater's wounds secret."]
        props: {surface: the long table, small-things: the bowls}
        marks: [long-table]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: Bloody **footprints** stroll past a trolley and through some broken phials, without changing step.
        details: ["**Footprints:** A pauper's, from <ward>. The trolley would take three who cannot walk."]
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
        details: ["**Tubs:** With the door shut and the hose running, ten people could sit out the fire here. They would be thought dead, and find the cordon gone."]
        props: {water: the tubs, container: the tubs}
        marks: [tub]
lair:
  name: Operating theatre
  adjoins: [Trolley corridor]
  looks:
    - glance: Benches rise round three **cots** and a leaking drum of spirit. A **chart** hangs from the lamp.
      details:
        - "**Cots:** Each holds a pauper, strapped down and quite comfortable. A fire here would reach them in two rounds."
        - "**Chart:** Places to pinch, each ticked Felt Nothing. The last subject is the Proprietor."
      props: {perch: the benches}
      marks: [cots, benches]
works:
  - from: Bath room
    to: Visitors' room
    cause: "**Fire main:** Nobody has tried it for years. Turned on, it drenches <there>, and drying the fuses puts the fire back an hour."
    effect: "**Ceiling rose:** Put in to calm visitors, and fed from <there>. The Burners have stacked their fuse right under it."
  - from: Director's office
    to: Operating theatre
    cause: "**Speaking tube:** The director followed operations by it. It brings every word from <there>, where the Proprietor likes to explain things. <foreman> could be fetched to listen."
    effect: "**Brass mouthpiece:** It is behind the benches, and the Proprietor has not noticed it. All that is said here is heard in <there>."
traps:
  - name: Spilt spirit
    at: [director]
    tell: A stinging **puddle** has spread from one of the Burners' drums.
    trigger: Bringing a flame near it, or striking a spark.
    effect: It flashes, for <harm serious>, and two Burners come to see who has started early.
    bypass: Put out all flames, or smother it with a blanket.
clues:
  - {tells: truth, at: [mortuary]}
  - {tells: danger, at: [director]}
rule:
  taught: {at: [entrance]}
  tested: {at: [corridor]}
scenes:
  - at: [Property room]
    glance: The inspector's **overnight bag** has been pushed in here, among the patients' things.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [Sun room]
    glance: Someone has been making **signals** to the cordon from here, and has written down the replies.
    details: ["**Signals:** They are all NO. A message would bring <lawyer> to the gate, to win one hour's delay."]
  - at: [Specimen room]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Laundry]
    glance: An **oilskin** has been left to soak here, in a bucket of mustard.
    details: ["**Oilskin:** One of <band> is making a Burner's suit. It would pass at ten yards, by night, but makes the count thirteen."]
  - at: [Specimen room, Laundry]
    glance: A rack of **phials** has been put here to be rinsed.
    details: ["**Phials:** One is still full, and numbs for an hour. Shown it working, <foreman> starts to ask questions."]
