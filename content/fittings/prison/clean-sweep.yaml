occupants: [bandits, rat-folk, cultists]
was: <site-name> was cut into the rock a mile from <town>, and closed after an outbreak of gaol fever. <band>, who are welcome nowhere else, moved into its wards. Two months ago they let the far end to a doctor. They have lived on the rent, and asked nothing.
brings_band: true
wrong: The doctor owns a new drug against pain, and was trying it on paupers. Four days ago a health inspector found out, and was killed. <medic> was made to certify plague, with numbness for its sure sign. Then the drug went into the drinking water, so that every witness has caught it.
now: In six hours <place> will be burnt out, with everyone in it. The doctor, called <villain>, is using the time to finish the trial, and means to be thought dead, and leave in the suit of one of the twelve Burners.
hook: <lawyer> does not believe in a plague that starts with the inspector, and offers <worth rich> for the inspector's report. A clean report would lift the cordon. There is a permit, good for one visit. It says nothing about coming out.
way_in: A cordon of sixty crossbows faces the gate, behind a line of yellow flags. The permit is read from the end of a pole.
throughout: Cold and dim, with a smell of vinegar. The Burners have painted a band of tar along every wall.
bounds: The prison is cut into solid rock. Its only other opening is the grating over <yard>, where ten crossbows wait. Reaching it needs <check climb hard>, and its bars an hour's filing.
zones:
  The keepers' side: Where the Burners are getting ready.
  The wards: Where <band> live, and pinch themselves.
  The hole: Where the trial goes on, and nobody screams.
routine:
  - The cordon shoots whoever comes out without a yellow suit. The Burners came in at dawn, and go where they please, with fuel from <depot>. They have tried everyone with a pin, and got no flinch. They take <villain> for a brave doctor, who is staying to the end.
  - <band>, about twenty, rushed the cordon once and the Burners once. Now they believe that they are dying, and that <villain> is close to a cure, which would call off the fire. So they cook in <kitchen>, leave a pail of gruel in <walk>, and see that the doctor is not disturbed.
without: [Property store, Governor's office, Fetter room, Laundry, Watch tower, Dark cell, Drowning cell, Gallows, State cell, Great cage, Prison hound, Empty irons, Old lifer, Man trap, Runner's wire, Easy way out, Dye pot, Post rat, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Blank pardon, Bread head, Hangman's fee, Good conduct medal, Watch-spring saw]
rooms:
  - name: Prison gate
    suits: []
    size: [medium]
    looks:
      - glance: The Burners have set up a **trough** of vinegar. Crossbow bolts litter the floor.
        details: ["**Trough:** Suits are sluiced from it, and are counted but not opened. Luggage is held under for ten minutes. One of <band> tried leaving as luggage, and bubbled."]
        props: {water: the trough}
        marks: [trough]
    drawn:
      - {mark: trough, name: trough, toward: outside, size: 1.4}
      - {name: tool bag, at: left}
      - {name: certificate, outline: panel, at: right}
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    size: [medium]
    looks:
      - glance: A soldered tin **trunk** waits by the clerk's desk, ringed in white, and labelled Late Doctor's Effects.
        details: ["**Trunk:** It is addressed to a cousin. It holds <worth modest>, and new travelling clothes of the doctor's size, marked with the cousin's initials."]
        props: {surface: the desk, container: the trunk}
        marks: [chest, desk, posts]
    drawn:
      - {mark: desk, at: left}
      - {mark: chest, name: trunk, beside: desk}
      - {mark: posts, name: measuring post, at: far-right}
  - id: depot
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: "Barrels of **spirit** crowd the turnkeys' table. A **canary** sings over them, in a wicker box with a white ring."
        details:
          - "**Spirit:** One barrel sets a room alight for ten minutes. The Burners dare not use their lances in here."
          - "**Canary:** Brought to die of the bad air, and thriving. Like the Burners, it has drunk only from flasks."
        props: {cover: the barrels, surface: the table}
        marks: [barrels, table]
    ways:
      - {to: kitchen, kind: crawl, text: coal hole, note: "It is too tight for suits or armour, and wet with spilt spirit. For an hour, a crawler will catch fire at a spark."}
    drawn:
      - {mark: table, count: 1, at: middle}
      - {name: igniter, upon: table}
      - {mark: barrels, name: spirit, count: 8, at: far}
      - {name: canary, outline: small, at: right, size: 0.4}
  - id: passage
    name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "The turnkeys' **benches** are scorched."
        details: ["**Benches:** An ambush, to get suits. It failed."]
        props: {cover: the benches}
        marks: [benches]
    drawn:
      - {mark: benches, count: 3, at: sides}
  - id: yard
    name: Exercise yard
    size: [large]
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: "The yard is bare but for a **heap** of tarred brushwood. Daylight comes through a **grating**, sixty feet up."
        details:
          - "**Heap:** Alight, it will draw the fire through the wards."
          - "**Grating:** A climber still hangs there."
        props: {cover: the heap}
        marks: [heap]
    drawn:
      - {mark: heap, name: heap, at: middle, size: 2.2}
      - {name: grating, outline: overhead, upon: heap, size: 3.6}
  - id: cells
    name: Cell block
    size: [large]
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: "The cells sleep two, and have curtains at the bars. Every bunk has a **white ring** on it. A **stocking** hangs from a nail."
        details:
          - "**White ring:** In whitewash, which does not shine. Flour and lard have been tried too."
          - "**Stocking:** What is left of the rent (<worth modest>), for whoever brings real chalk. The Burners would not touch it."
        marks: [cells, bunks]
        props: {shelving: the bunks, surface: the bunks}
    drawn:
      - {mark: cells, count: 12, at: sides}
  - id: mill
    name: Treadmill
    size: [medium]
    adjoins: [Exercise yard]
    suits: [store]
    looks:
      - glance: The convicts' treadmill still pumps the well. A **mug** hangs under a leak in the pump.
        details: ["**Mug:** This comes straight from the well. The rest goes to the tank in <kitchen>."]
        props: {surface: the treadmill steps}
        marks: [wheel, well]
    ways:
      - {to: kitchen, text: plank door}
    drawn:
      - {mark: wheel, name: treadmill, at: far, size: 1.8}
      - {mark: well, name: pump, at: middle}
      - {mark: cots, count: 1, at: near-left}
  - id: kitchen
    name: Prison kitchen
    zone: The wards
    size: [medium]
    adjoins: [Exercise yard]
    suits: [eat]
    looks:
      - glance: The last of the oatmeal is soaking, cold, in the gruel copper. A lidded **tank** feeds the only tap.
        details: ["**Tank:** The cistern, which the doctor kindly inspected. A bag of powder is tied under the float, with a bandage. One cup numbs a person, or a canary, within a minute and for a day."]
        props: {container: the gruel copper}
        marks: [cauldron, tanks]
    drawn:
      - {mark: tanks, name: tank, count: 1, toward: mill}
      - {mark: cauldron, name: copper, at: far}
      - {mark: table, at: left}
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A pail of gruel waits on the turnkey's stool. Bloody **footprints** stroll to it through broken glass.
        details: ["**Footprints:** A pauper's, who fetches it to <ward>. <band> will come no further, and run from any pauper."]
        props: {surface: the stool}
        marks: [chairs]
    drawn:
      - {mark: chairs, name: stool, count: 1, toward: yard}
      - {name: coat, at: far-left, trap: true}
      - {name: footprints, outline: trail, toward: ward}
  - id: ward
    name: Infirmary
    size: [medium, large]
    adjoins: [Last walk]
    suits: []
    zone: The hole
    looks:
      - glance: Most of the fourteen **cots** are stripped. **Blankets** soak in a tub.
        details:
          - "**Cots:** Seven paupers died of hurts that they never noticed, and three are in <lair>. The four here would walk through fire, if told that it was the way."
          - "**Blankets:** The nurse's whole plan. A wet one stops one lance."
        props: {surface: a cot}
        marks: [cots, tub]
    drawn:
      - {name: tray, outline: small, at: near-left, size: [0.4, 0.8]}
      - {mark: cots, count: 14, at: walls}
      - {mark: tub, at: middle}
  - id: pit
    name: Oubliette
    adjoins: [Last walk]
    suits: []
    size: [small]
    shape: round
    looks:
      - glance: A windlass stands over the **shaft**, which takes the doctor's slops and failures.
        details: ["**Shaft:** Twenty feet deep. Seven paupers lie in it, without one sore."]
        props: {post: the windlass, container: the shaft}
        marks: [pit, winch]
    drawn:
      - {mark: pit, name: shaft, at: middle}
      - {mark: winch, beside: shaft}
lair:
  name: Question room
  adjoins: [Last walk]
  size: [large]
  looks:
    - glance: The rack has been scrubbed, and made into a desk. Three **cots** face the doctor's bed, and a barrel of spirit leaks beside them.
      details: ["**Cots:** Each holds a pauper, strapped down and quite comfortable. A fire here would reach them in two rounds."]
      props: {surface: the rack, cover: the barrel}
      marks: [cots, desk, barrels]
  drawn:
    - {name: rack, outline: long, at: middle, size: [1.2, 0.5]}
    - {mark: cots, count: 3, at: far}
    - {mark: barrels, name: spirit, count: 1, beside: cots}
    - {mark: bed, at: near-left}
    - {name: tray, outline: small, at: right, size: [0.4, 0.8]}
layout:
  rooms:
    Prison gate: [47, 52, 5, 3]
    hall: [47, 47, 5, 4]
    depot: [53, 46, 5, 4]
    passage: [48, 42, 2, 4]
    yard: [45, 34, 7, 7]
    cells: [36, 36, 8, 3]
    mill: [53, 34, 5, 4]
    kitchen: [53, 39, 5, 4]
    walk: [46, 27, 2, 6]
    ward: [49, 23, 5, 6]
    pit: [42, 29, 3, 3]
    Question room: [43, 22, 5, 4]
works:
  - from: Treadmill
    to: Exercise yard
    by: swilling pipe
    joins: [pump, heap]
    cause: "**Swilling cock:** It turns the pump on <there>. It was tried, and the Burners have chained it shut (<check force>)."
    effect: "**Spout:** Fed from <there>, it soaks the heap in ten minutes. Rebuilding puts the fire off an hour."
  - from: Infirmary
    to: Question room
    by: stretcher hatch
    joins: [tray, tray]
    cause: "**Stretcher hatch:** A tray slides through the wall to <there>, with gruel or one person. Somebody here must push."
    effect: "**Stretcher hatch:** Fresh subjects come by it from <there>. The doctor does not look up for a round."
traps: []
lock:
  door: padded door
  key: Landlord's key
  text: <band> kept a spare, and lend it to nobody who might upset the doctor.
  force: Picking it needs <check tinker>. It is opened to a yellow suit.
  to: [lair]
  at: [kitchen]
  found: hung among the ladles
villain:
  look: The doctor. Brisk and clean, with a white ring chalked on the coat.
  wants: [a clean copy of the formula]
  doing: ["**The Proprietor** is copying from one book into another, and stopping to take a pulse."]
goal:
  text: The inspector wrote it in the margins of the doctor's formula book, which must all be copied out before it can be burnt. Shown to <foreman>, it stops the fire and lifts the cordon.
people:
  - id: medic
    role: the doctor's hired nurse, who signed the certificate
    seen: "**<medic>**, on a long ankle chain, is bandaging a pauper."
    text: Signed with a needle at the neck. Told the Burners everything, but had been dosed first, failed the pin, and was put down as Raving. Knows that numbness is the drug, and not how <band> are getting it.
  - id: foreman
    text: Lost a home town to a real plague, because somebody was kind. Wears the chalk on a neck cord, and lent the doctor a stick of each colour. Will put the fire off two hours for a wax sore, or for seeing a case made with a cup of water. Only the report can stop it.
factions:
  - name: The Burners
    wants: nothing to leave, and to be home for supper
    view: Cases. It is best not to learn their names.
    next_move: They soak the rooms behind the party.
    creature:
      look: Numbered yellow suits, with one small smoked window.
      doing: ["<count> **burners** in numbered yellow suits are inspecting each other's seams."]
      wandering: 1d3+1 **burners**, with a tar bucket and brushes.
clues:
  - tells: person
    text: "**Certificate:** The symptoms, with large capitals, are Fever, Ooze, Raving, Cough, Earache and Deadness of the skin. They spell FORCED. It is signed by <medic>, of <medic-room>."
  - tells: deadline
    glance: A clockwork **igniter** ticks on the table.
    text: "**Igniter:** When the six hours are up, it lights the spirit, and the tar carries the fire from room to room. It can be put back once, by an hour, with <check tinker>. The Burners have a spare."
  - tells: truth
    at: [pit]
    glance: A scorched **body** has caught on a spike inside it.
    text: "**Body:** The inspector's, crossed and duly burnt. Its sores are wax. All but one have run."
  - tells: danger
    at: [hall]
    glance: The convicts' **measuring post** has thirteen fresh notches.
    text: "**Measuring post:** The doctor examined the Burners here, and took only their heights. Twelve notches are numbered. The last is the doctor's own, and matches Nine's. Number Nine has been asked to call at <lair>, about a worrying cough."
rule:
  text: The Burners go by marks in their own chalk, which shines through smoked glass. They will not harm or open what bears a white ring, and burn on sight whatever bears a yellow cross. A cross overrules a ring. Neither the cordon's bolts nor the fire can read.
  taught:
    at: [entrance]
    glance: A **tool bag** with a white ring has been spared, though all round it is ash.
    details: ["**Tool bag:** A Burner's, with enough white chalk in it for one ring. The ash was bedding with a yellow cross. <band> dare not come so near the crossbows again."]
  tested:
    at: [walk]
    glance: The doctor's spare **coat** hangs on a peg, with a white ring on its breast.
    details: ["**Coat:** Left for the inspector's friends to steal. It takes <check notice> to see the faint yellow cross on its back. The first Burner to get behind its wearer fires (<harm serious>)."]
  usable: "**Marks:** The doctor's whistle brings two Burners in five rounds, and the borrowed chalk lies on the rack. Being numb, the doctor would not feel a cross being drawn from behind."
scenes:
  - at: [Common ward]
    glance: A **recruiting bill** has blown in here. It offers Bed, Board and Wages, for Light Lying Down.
    details: ["**Recruiting bill:** Fourteen have signed, and all got the same advance. It is dated long before any plague."]
  - at: [Chapel]
    glance: The inspector's **overnight bag** has been kicked out of sight here.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [Chapel, Common ward]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is numb, fat and plainly not dying."]
  - at: [Common ward, Chapel]
    glance: A yellow **suit** hangs here, with a split seam.
    details: ["**Suit:** Ten minutes' sewing would fool the cordon. Its count would then be one too many."]
  - at: [Common ward, Chapel]
    glance: A **signal lamp** stands under an air hole here.
    details: ["**Signal lamp:** <band> have been asking the cordon things. The replies are chalked beside it, and are all NO."]
band:
  at: [kitchen]
  wants: the cure, before the fire
  offers: the key, and their numbers, to whoever shows them that they are well
  next_move: They shout down <walk>, to ask how it is coming along.
  view: They will have to apologise, when we are cured.
  seen: "**<leader>** is sticking a fork in one hand, to see if there is any change."
  talk: Saw the inspector walk in perfectly well, and would rather not think about it. Turns on the doctor only for two things that add up.
  fights: Feels no blows, and so never knows when to stop.
  alarm: Those in <sleep> come, with poles.
  posts:
    watch:
      doing: passing round a pin
      text: They admit the numb, and anyone bringing medicine. They flatten themselves for Burners.
    sleep:
      doing: lying in bed, and checking each other for cuts
      text: They all went numb on one morning, after breakfast, and nobody has had another symptom. They hope that it is a mild year.
    store:
      who: [Bandit bruiser, Cult vessel, Rat-folk taster]
      doing: treading, and trying not to limp
      text: Lives here, on biscuit and the mug. Has blisters that hurt, and bore the pin in silence, for fear of being hated. Would own up to somebody kind.
  wandering: [leaving bloody footprints without noticing, looking for somewhere that will not burn, carrying a friend who could walk]
rumours:
  - {text: "The cordon was shown the inspector's sores through a spyglass.", truth: true}
  - {text: "Beggars were being offered a bed and wages at <place>.", truth: true}
  - {text: "A month before any plague, a beggar there was seen to pick a coin out of a fire.", truth: true}
  - {text: "The Burners are counted in and out, but never unmasked.", truth: true}
  - {text: "One breath of the air is death.", truth: false}
  - {text: "Everyone inside is dead already.", truth: false}
countdown:
  - {when: After one hour, text: "The Burners come looking for the party with the pin, starting from <depot>. Whoever flinches is put down as an early case."}
  - {when: After three hours, text: "They soak <medic-room> with spirit. One spark will now set it alight."}
  - {when: After five hours, text: "The copy is finished. <villain> kills Number Nine in <lair>, puts on the suit, and leaves the report to burn with the body."}
  - {when: After six hours, text: "Twelve suits leave by <entrance>, and the igniter trips."}
endings:
  - "**Hand over the report.** The fire is stopped. The formula becomes a public record, and armies read it."
  - "**Blot out the formula first.** Enough is left to stop the fire, but too little for a court, and the doctor walks free."
  - "**Leave in the Burners' suits.** There are twelve, to go round the party, the nurse and seven paupers. The suits' owners stay and burn, with <band>."
