was: <site-name> was cut into the rock a mile from <town>, and closed years ago, after an outbreak of gaol fever. It has one gate and no windows, and nobody is surprised to hear that the fever is back.
wrong: The owner of a new drug against pain took the old infirmary, to try it on paupers where nobody would look. <band> let them be. A health inspector did look, and was killed. <medic> was made to certify the death as plague.
way_in: A cordon of crossbows surrounds the gate, behind a line of yellow flags. The permit is read from the end of a pole.
throughout: Cold, dim and limewashed. Fuse is pegged along every wall, and the air stings with spirit. A slammed gate is heard from end to end.
zones:
  The keepers' side: Where the Burners are getting ready.
  The wards: Where <band> live, well away from the paupers.
  The hole: Where the trial goes on, and nobody screams.
routine:
  - A cordon shoots whoever comes out without a yellow suit. The Burners keep a few in <depot>, while the rest go round laying fuse. They leave the unmarked to the fire. They take the Proprietor for a brave doctor, who is staying to the end.
  - <band> shun <ward>, and are carrying on as usual, because they cannot believe in the fire. The Proprietor seldom unlocks <lair>, and has <medic> bring the meals.
without: [Property store, Governor's office, Fetter room, Prison kitchen, Watch tower, Dark cell, Drowning cell, Gallows, State cell, Great cage, Prison hound, Empty irons, Old lifer, Man trap, Runner's wire, Easy way out, Dye pot]
rooms:
  - name: Prison gate
    suits: []
    size: [medium]
    looks:
      - glance: Two sets of **bars** make a pen, in which the Burners are counted in and out.
        details: ["**Bars:** One gate shuts as the other opens. The count is of suits. Nobody looks inside them, or inside luggage with a white ring."]
        props: {post: the bars}
        marks: [cage]
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    looks:
      - glance: A **trunk** waits by the high desk, ringed in white, and labelled Doctor's Effects, For The Family.
        details: ["**Trunk:** It is to go out with the Burners. It holds the Proprietor's travelling clothes, and a passport in a new name. One person would fit."]
        props: {surface: the high desk, container: the trunk}
        marks: [desk, chest]
  - id: depot
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: The turnkeys' table has been shoved aside, to make room for **drums** of spirit and reels of fuse.
        details: ["**Drums:** One can be rolled by one person, and sets a room alight for ten minutes. The Burners dare not use their lances in here."]
        props: {cover: the drums, surface: the table}
        marks: [barrels, table]
  - name: Barred passage
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: Iron gates stand open all the way along. The main **fuse** runs through them.
        details: ["**Fuse:** Cut here, it spares everything further in for ten minutes. A Burner checks it every hour."]
        props: {post: the iron gates, cover: the iron gates}
        marks: [cage]
  - id: yard
    name: Exercise yard
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: Bloody **footprints** stroll round a whipping post and through some broken phials, without changing step.
        details: ["**Footprints:** A pauper's, taking the air. They lead to <ward>. One whole phial is left, which numbs for an hour."]
        props: {post: the whipping post}
        marks: [circle]
  - name: Cell block
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
  - id: mill
    name: Treadmill
    adjoins: [Exercise yard]
    suits: [store]
    looks:
      - glance: A **treadmill** runs the length of the wall, with a pump rod at one end.
        details: ["**Treadmill:** It needs four. The paupers would walk it until their feet wore through, and must be told when to stop."]
        props: {container: the treadmill stalls, shelving: the treadmill stalls, surface: the treadmill steps}
        marks: [machinery]
  - id: ward
    name: Infirmary
    adjoins: [Exercise yard]
    suits: []
    zone: The wards
    size: [medium]
    looks:
      - glance: Numbered **cots** stand in rows. Most have been stripped.
        details: ["**Cots:** Of fourteen paupers, seven died of hurts that they never noticed, and three are in <lair>. The four here can walk, and would walk through fire if told that it was the way."]
        props: {surface: a cot}
        marks: [cots]
  - id: walk
    name: Last walk
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A **chart** hangs over a turnkey's stool. It lists places to pinch, each ticked Felt Nothing.
        details: ["**Chart:** The last subject is the Proprietor, who can feel nothing on the back."]
        props: {surface: the stool}
        marks: [chairs]
  - id: pit
    name: Oubliette
    adjoins: [Last walk]
    suits: []
    looks:
      - glance: A windlass stands over a **shaft**, with seven numbered tickets tied to its handle.
        details: ["**Shaft:** Twenty feet deep. The dead paupers are at the bottom, with scalds and small cuts, and not one sore. No fire would reach down there."]
        props: {post: the windlass, container: the shaft}
        marks: [pit, winch]
lair:
  name: Question room
  adjoins: [Last walk]
  size: [medium]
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
    effect: "**Stretcher hatch:** Prisoners went back to <there> by it, afterwards. The Proprietor uses it to send for fresh subjects, and does not look up when one arrives."
traps:
  - name: Spilt spirit
    at: [hall]
    tell: A stinging **puddle** has spread from one of the Burners' drums.
    trigger: Bringing a flame near it, or striking a spark.
    effect: It flashes, for <harm serious>, and two Burners come to see who has started early.
    bypass: Put out all flames, or smother it with a blanket.
clues:
  - {tells: truth, at: [pit], glance: "The **inspector's body** lies on the brink, left out for burning."}
  - {tells: danger, at: [hall]}
rule:
  taught: {at: [entrance]}
  tested: {at: [walk]}
scenes:
  - at: [Common ward]
    glance: A **recruiting bill** has blown in here. It offers Bed, Board and Wages, for Light Lying Down.
    details: ["**Recruiting bill:** Fourteen have signed, and all got the same advance. It is dated long before any plague."]
  - at: [Chapel]
    glance: The inspector's **overnight bag** has been kicked out of sight here.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [Laundry]
    glance: A **saucepan** of yellow wax has set hard here, beside a paintbrush.
    details: ["**Saucepan:** The inspector's sores were made in it. There is enough for one more case, from whom everyone would run."]
  - at: [Chapel, Common ward]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Laundry]
    glance: The paupers' **blankets** have been left to soak.
    details: ["**Blankets:** One will get its wearer through one burning room unhurt. There are four."]
