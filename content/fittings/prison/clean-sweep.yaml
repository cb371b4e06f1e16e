occupants: [bandits, rat-folk, cultists]
was: <site-name> was cut into the rock a mile from <town>, and closed years ago, after an outbreak of gaol fever. It has one gate and no windows, and nobody is surprised to hear that the fever is back.
wrong: The owner of a new drug against pain took the old infirmary, to try it on paupers where nobody would look. <band>, who lived here already, took rent and asked nothing. A health inspector did look, and was killed. <medic> was made to certify the death as plague.
way_in: A cordon of crossbows surrounds the gate, behind a line of yellow flags. The permit is read from the end of a pole.
throughout: Cold, dim and limewashed. Fuse is pegged along every wall, and the air stings with spirit. A slammed gate is heard from end to end.
zones:
  The keepers' side: Where the Burners are getting ready.
  The wards: Where <band> live, and hold their breath.
  The hole: Where the trial goes on, and nobody screams.
routine:
  - A cordon shoots whoever comes out without a yellow suit. The Burners keep a few in <depot>, while the rest go round laying fuse. They leave the unmarked to the fire. They take the Proprietor for a brave doctor, who is staying to the end.
  - <band> have tried the cordon once, and the Burners' lances once. They shun <ward>. The Proprietor seldom unlocks <lair>, and has <medic> bring the meals.
without: [Property store, Governor's office, Fetter room, Prison kitchen, Watch tower, Dark cell, Drowning cell, Gallows, State cell, Great cage, Prison hound, Empty irons, Old lifer, Man trap, Runner's wire, Easy way out, Dye pot, Post rat, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Blank pardon, Bread head, Hangman's fee]
rooms:
  - name: Prison gate
    suits: []
    size: [medium]
    looks:
      - glance: "The Burners are counted in and out at a turnkey's **cage**."
        details: ["**Cage:** The count is of suits. Nobody looks inside them, or inside luggage with a white ring."]
        props: {post: the bars}
        marks: [cage]
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    looks:
      - glance: A **trunk** waits here, ringed in white, and labelled Doctor's Effects, For The Family.
        details: ["**Trunk:** It is to go out unopened. It holds the Proprietor's travelling clothes, and a passport in a new name. One person would fit."]
        props: {surface: the trunk, container: the trunk}
        marks: [chest]
    size: [medium]
  - id: depot
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: "**Drums** of spirit and reels of fuse crowd the turnkeys' table."
        details: ["**Drums:** One can be rolled by one person, and sets a room alight for ten minutes. The Burners dare not use their lances in here."]
        props: {cover: the drums, surface: the table}
        marks: [barrels, table]
  - name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "The main **fuse** runs past a turnkey's cage."
        details: ["**Fuse:** Cut here, it spares everything further in for ten minutes. <band> have tried, and a Burner mends it hourly."]
        props: {post: the iron gates, cover: the iron gates}
        marks: [cage]
  - id: yard
    name: Exercise yard
    size: [large]
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: "Bloody **footprints** stroll through broken glass, without changing step."
        details: ["**Footprints:** A pauper's. They lead to <ward>."]
        props: {post: the whipping post}
        marks: [circle]
  - name: Cell block
    size: [large]
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: "The cells have been made homely, and every door has a **white ring** on it."
        details: ["**White ring:** In whitewash, which the Burners have ruled does not count. <band> would do much for real chalk."]
        marks: [cage, bunks]
        props: {shelving: the bunks, surface: the bunks}
  - id: mill
    name: Treadmill
    size: [medium]
    adjoins: [Exercise yard]
    suits: [store]
    looks:
      - glance: A **treadmill** drives a rusty pump rod.
        details: ["**Treadmill:** It needs four. The paupers would walk it until their feet wore through."]
        props: {container: the treadmill stalls, shelving: the treadmill stalls, surface: the treadmill steps}
        marks: [machinery]
  - id: ward
    name: Infirmary
    size: [medium, large]
    adjoins: [Last walk]
    suits: []
    zone: The hole
    looks:
      - glance: Numbered **cots** stand in rows. Most have been stripped.
        details: ["**Cots:** Of fourteen paupers, seven died of hurts that they never noticed, and three are in <lair>. The four here can walk, and would walk through fire if told that it was the way."]
        props: {surface: a cot}
        marks: [cots]
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A **chart** hangs over a turnkey's stool. It lists places to pinch, each ticked Felt Nothing.
        details: ["**Chart:** The last subject is the Proprietor, who would not feel a hand in a pocket."]
        props: {surface: the stool}
        marks: [chairs]
  - id: pit
    name: Oubliette
    adjoins: [Last walk]
    suits: []
    looks:
      - glance: A windlass stands over a **shaft**, with seven numbered tickets tied to its handle.
        details: ["**Shaft:** Twenty feet deep. Seven paupers lie under sacking at the bottom, without one sore. No fire would reach down there."]
        props: {post: the windlass, container: the shaft}
        marks: [pit, winch]
    size: [small, medium]
  - name: Laundry
    adjoins: [Exercise yard]
    suits: []
    size: [small, medium]
    looks:
      - glance: "**Blankets** have been put to soak in the coppers, one for each pauper."
        details: ["**Blankets:** The medic's whole plan. A wet one brings its wearer through three rounds of fire, or one lance."]
        marks: [tub]
        props: {container: the nearest copper}
lair:
  name: Question room
  adjoins: [Last walk]
  size: [large]
  looks:
    - glance: The rack has been scrubbed, and made into a desk. Three **cots** stand by a leaking drum of spirit.
      details: ["**Cots:** Each holds a pauper, strapped down and quite comfortable. A fire here would reach them in two rounds."]
      props: {surface: the rack, cover: the drum}
      marks: [cots, desk, barrels]
works:
  - from: Treadmill
    to: Exercise yard
    cause: "**Pump rod:** Twenty minutes' treading floods <there> ankle deep, and drowns its fuse."
    effect: "**Sluice pipe:** Fed from <there>, it floods this floor. Whoever lies in the water would outlast the fire, and still have the cordon to face."
  - from: Infirmary
    to: Question room
    cause: "**Stretcher hatch:** A box on a rope runs along a flue to <there>. It takes one person, folded, and a friend to haul."
    effect: "**Stretcher hatch:** Prisoners went back to <there> by it, afterwards. The Proprietor gets fresh subjects by it, and does not look up."
traps: []
clues:
  - {tells: truth, at: [pit], glance: "The **inspector's body** lies on the brink, left out for burning."}
  - {tells: danger, at: [ward], text: "**Health cards:** The Proprietor examined the Burners, and took down only their measurements. One, just the Proprietor's size, is to call at <lair> at the fifth hour."}
rule:
  taught: {at: [entrance]}
  tested: {at: [walk], glance: "A **screen** of sacking hangs in the inner doorway, with something stiff behind it."}
scenes:
  - at: [Common ward]
    glance: A **recruiting bill** has blown in here. It offers Bed, Board and Wages, for Light Lying Down.
    details: ["**Recruiting bill:** Fourteen have signed, and all got the same advance. It is dated long before any plague."]
  - at: [Chapel]
    glance: The inspector's **overnight bag** has been kicked out of sight here.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [Chapel, Common ward]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Common ward, Chapel]
    glance: A yellow **suit** hangs here, with a split seam.
    details: ["**Suit:** Ten minutes' sewing would fool the cordon. Its count would then be one too many."]
  - at: [Common ward, Chapel]
    glance: A Burner's **canary** sings in a cage with a white ring.
    details: ['**Canary:** It was brought to die of the bad air, and is thriving. That has been worrying <foreman>.']
band:
  at: [mill]
  talk: Hears anyone, from ten feet off, who does not cough. Saw the inspector walk in perfectly well, and will swear to it.
  alarm: They rattle the bars. Those in <sleep> come in two minutes with cloths over their faces, and push with poles.
  orders: {sleep: to hear that it has been called off, store: to know what can be carried through a cordon}
goal:
  text: Shown to <foreman>, it stops the fire. It is on the back of the only copy of the formula, which is too long to learn, so the Proprietor keeps it in a pocket. A dose ends pain for a day.
