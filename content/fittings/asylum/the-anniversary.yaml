occupants: [ghosts]
was: <site-name> stands on a moor, ten miles from <town>. On one night of each year its patients heard knocking. They were kept in until they stopped saying so, and <band> are those who never stopped, and died there. It closed last spring, when its director retired.
wrong: Thirty years ago a great frost emptied it for the winter. Six of the staff stayed to lock up, and were snowed in. They lived round the boiler, and reckoned that the food would last five. They sent the youngest nurse into the yard for coal, voted in a hat to lock the doors and bar the coal hatch, and sat through the knocking. It stopped at four. Help came at six, and they said that there had only been five.
now: Tonight is the anniversary. <villain> has the run of the empty house at last, and is no warmer, never having been let in. It is setting the scene again, to learn whether anybody would have voted otherwise.
hook: <witness>, once the director of <site-name>, is dying, and offers <worth rich> to have a certain hat brought up from its basement before four in the morning. It is now ten. The director will be waiting in the old office, and cannot manage the stairs.
way_in: The director's carriage waits at the gate. It is a mild night, but the barred windows are frosted on the inside.
bounds: The windows are barred. The wall of <yard> is twice a person's height, and glazed with ice. Climbing it needs <check climb hard>.
throughout: Green tiles, dust, and breath that smokes. That night's knocking has come back with everything else, and travels along the pipes.
zones:
  The front: Where the five told their story, and one of them rose by it.
  The wards: Built round the yard that the knocking comes from.
  The treatment rooms: Where the last warmth was.
routine:
  - <band> keep hospital hours, and cannot leave until a doctor says that they were right. The Sixth has been all over the house with its chalk, and is now in <lair>, getting it exact.
  - The Sixth's twin has brought the children of the four dead voters here, with talk of a legacy, and sent their cab away. These Understudies must act their parents' parts to earn it, and are rehearsing in <wings>. They take <band> for part of the production. At three, the hour of the vote, the twin will lead them down. The director has heard them, and has put it down to the illness.
without: [Visitors' room, Property room, Nurses' station, Dining hall, Treatment room, Specimen room, Operating theatre, Old ward, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
goal:
  text: The five ballots are still in it. Four say Out, one of them on a prescription slip. The fifth is floury, and says INN. The Sixth cannot bring itself to look.
rooms:
  - name: Admissions
    size: [medium]
    suits: []
    drawn:
      - {name: counter, outline: counter, at: left, size: [2, 0.55]}
      - {name: duty board, outline: panel, at: far}
      - {name: coats, outline: panel, at: right}
    looks:
      - glance: The counter is thick with dust. That winter's **duty board** has six hooks and five tallies.
        details: ["**Duty board:** The sixth tally was dropped behind it, and gives the Sixth's name. The first time that it is called by that, it stops for a round."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: director
    name: Director's office
    adjoins: [Admissions]
    suits: []
    dead_end: false
    drawn:
      - {mark: desk, at: middle}
      - {mark: sofa, at: right}
      - {mark: hearth, at: left}
    looks:
      - glance: A silver **cup** stands on the desk. The couch has been made up as a bed.
        details: ["**Cup:** Given to <witness>, then the only doctor of the six, for bringing everyone through (<worth modest>). It says NOT ONE WAS LOST."]
        props: {surface: the desk}
        marks: [desk, sofa]
  - id: files
    name: Records room
    adjoins: [Admissions]
    dead_end: true
    suits: []
    drawn:
      - {mark: shelves, at: walls}
      - {mark: desks, count: 1, at: middle}
    looks:
      - glance: The living patients' **case notes** went with them. Those left on the shelves are all tied in the same tape.
        details: ["**Case notes:** Each says, Hears knocking, and is signed by <witness>. If the director wrote Correct on one, that ghost could go."]
        props: {shelving: the shelves, small-things: the case notes}
        marks: [shelves]
  - id: dispensary
    name: Dispensary
    adjoins: [Director's office]
    suits: []
    dead_end: false
    ways:
      - {to: wings, text: baize door}
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {name: tins, outline: small, size: 0.45, at: middle}
    looks:
      - glance: The shelves are bare, but for a stack of **tins** in a chalk outline.
        details: ["**Tins:** Beef, enough for a sixth share. The doctor hid them here before the food was counted."]
        props: {shelving: the shelves}
        marks: [shelves, counter]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: [watch]
    drawn:
      - {mark: piano, at: far-left}
      - {mark: armchairs, count: 6, at: near}
      - {mark: long-table, at: middle, size: 3}
    looks:
      - glance: The patients' chairs and table are under dust sheets. Six **mugs** steam on the piano, in chalk rings.
        details: ["**Mugs:** From the first day of the snow. Whoever bends over them hears six voices swear to share alike."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: wings
    name: Kitchen
    door: {text: door with a spyhole}
    adjoins: [Day room]
    zone: The wards
    size: [large]
    suits: []
    drawn:
      - {mark: long-table, at: middle, size: 3}
      - {mark: chest, name: uniforms, beside: long-table}
      - {mark: stove, name: range, at: far, size: 1.6}
      - {mark: sink, at: right}
    looks:
      - glance: The range is cold. A picnic has been laid on the staff's long table. A trunk holds spare **uniforms**.
        details: ["**Uniforms:** Copies of those that the five wore. The Sixth takes a wearer for the owner, and asks a question before it strikes. The legacy (<worth modest>) is underneath, and is the twin's savings."]
        props: {container: the trunk, surface: the long table}
        marks: [long-table, chest]
  - name: Ward
    adjoins: [Day room]
    size: [large]
    suits: [sleep]
    ways:
      - {to: yard, text: frosted yard door}
    drawn:
      - {mark: cots, count: 14, at: sides}
      - {name: privy, outline: booth, at: far}
    looks:
      - glance: The iron beds are stripped to the wires. Tonight's **date** is scratched over each.
        details: ["**Date:** Every year on it, the night staff were given wool for their ears."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: yard
    name: Yard
    adjoins: [Day room]
    zone: The wards
    size: [medium]
    tags: [outdoor]
    serves: [travel]
    door: {text: yard door with scratched paint}
    suits: []
    drawn:
      - {mark: benches, count: 1, at: middle}
      - {name: footprints, outline: ring, upon: benches, size: 3}
    looks:
      - glance: Snow falls here, and nowhere else. **Footprints** go round and round a bench.
        details: ["**Footprints:** They try each door and window of the house, and the icy wall. Ten minutes here deals <harm slight>."]
        props: {surface: a bench}
        marks: [benches]
  - id: errand
    name: Fuel store
    adjoins: [Yard]
    zone: The wards
    size: [small]
    suits: []
    tags: [outbuilding]
    door: {text: frozen plank door}
    drawn:
      - {name: coal bin, outline: block, at: far, size: [1.8, 0.9]}
    looks:
      - glance: Frost furs an empty **coal bin**. A thin **scarf** is caught in its lid.
        details:
          - "**Coal bin:** Its stock card says Empty, in the doctor's hand, and is dated the day before the errand."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {name: burning oil, outline: hatched, at: middle, size: [2, 2], trap: true}
      - {name: gloves, toward: day}
    looks:
      - glance: The trolleys have been sold. Two floury **gloves** and a broken lamp lie by the stairs, in chalk.
        details: ["**Gloves:** The cook ran with the lamp to unlock the yard door, and was dragged back from here. The Sixth chalked round them without understanding."]
        props: {surface: the tiles}
  - id: mortuary
    name: Mortuary
    adjoins: [Trolley corridor]
    dead_end: true
    suits: []
    drawn:
      - {mark: slab, at: middle}
      - {mark: lockers, name: drawers, count: 2, at: far}
    looks:
      - glance: One of the **drawers** that face the slab is labelled Specimen, Do Not Issue.
        details: ["**Drawers:** That one holds the Sixth's bones, in a nurse's apron. The label is in the director's hand, and was obeyed for thirty years. The family were told of an elopement."]
        props: {surface: the slab, shelving: the drawers}
        marks: [slab]
lair:
  name: Boiler room
  adjoins: [Trolley corridor]
  door: {text: sooty iron door}
  size: [medium, large]
  drawn:
    - {mark: tanks, name: boiler, count: 1, at: left, size: 1.8}
    - {name: hat, outline: round, size: 0.35, at: middle}
    - {mark: chairs, count: 5, at: ring, beside: hat}
    - {outline: long, name: barred hatch, at: far, size: [1.4, 0.3]}
  looks:
    - glance: The boiler glows, and gives no heat. Five **chairs** and a hat stand on chalk marks. A heavy **bar** is in its sockets.
      details:
        - "**Chairs:** When all are filled, the sitters must name a sixth, and vote In or Out. Out puts that one in <yard>, with every way back shut."
        - "**Bar:** It shuts the coal hatch. If a living hand touches it, the Sixth is outside, knocking. Lifting it lets the Sixth in, and ends the night. It takes a year of life from each person present, as its share."
      props: {hearth: the boiler}
      marks: [stove, chairs]
layout:
  rooms:
    Admissions: [19, 22, 5, 4]
    files: [13, 22, 6, 4]
    director: [24, 22, 4, 4]
    dispensary: [28, 22, 4, 4]
    day: [13, 17, 13, 5]
    wings: [26, 12, 6, 10]
    Ward: [13, 8, 6, 9]
    yard: [19, 8, 7, 9]
    errand: [26, 8, 3, 4]
    corridor: [17, 17, 10, 2]
    mortuary: [17, 13, 4, 4]
    Boiler room: [21, 11, 6, 6]
  doors: {corridor: [17, 17], Ward: [15, 16], Boiler room: [25, 16], mortuary: [19, 16]}
works:
  - from: Yard
    to: Boiler room
    by: coal chute
    joins: [barred hatch]
    cause: "**Coal chute:** It slopes down to a barred hatch in <there>. Knock, and the Sixth stands still. Nobody has ever knocked for it."
    effect: "**Coal chute:** While somebody knocks from <there>, the Sixth puts nothing back."
  - from: Kitchen
    to: Ward
    by: ""
    cause: "**Dinner gong:** It is heard in <there>, and brings all of <band> here, through whoever is in the way. No rehearsal would survive that."
    effect: "**Dinner gong:** When it is beaten in <there>, they go, and wait twenty minutes to be served."
lock:
  door: zinc-covered door
  key: Director's own key
  text: It was not handed in with the others.
  force: Picking it needs <check tinker>, and the knocking stops to listen.
  to: [mortuary]
  at: [director]
  found: on the director's watch chain
traps: []
people:
  - id: witness
    where: director
    at: [director]
    role: the last of the five, and once the director
    seen: "**<witness>** sits wrapped in a shawl, taking notes on the knocking."
    text: Truly remembers voting In, and wants the ballots to prove it before dying. Explains away any one piece of evidence. Faced with two, remembers, and asks to be carried down to lift the bar.
  - id: sibling
    role: the Sixth's twin, who leads the Understudies
    text: Heard it from the dying matron, who liked to think that all five voted Out. Means their children to shut out one of themselves, and dreads going down to meet that face. Would give it up for a body to bury, and proof of one friend.
brings_band: true
band:
  at: files
  wants: to be told that they were right
  offers: thirty years of overheard remarks
  next_move: They queue outside <director>, to see the doctor.
  view: Let them rehearse. At least they hear it.
  seen: "**<leader>** is reading one case over and over, and correcting it."
  talk: In life, got as far as the hatch one year, to answer it, and spent the next nine in a jacket. Will tell where the director always goes quiet, in <dispensary> and outside <mortuary>, if the party will ask for the signatures.
  fights: Gets inside whoever says that there is no knocking, for a round, failing <save resist>. Hurt only by iron, salt and magic.
  alarm: The rest drift in from <sleep> within a minute, and stand very close.
  orders:
  posts:
    watch:
      doing: sitting with their heads on one side
      text: They ask whether the party hear it too. They make way for a yes, and try to put a no to bed.
    sleep:
      doing: lying where the mattresses were, counting the knocks
      text: They know the number by heart, and can tell to the minute how long is left.
  wandering: [following a pipe with one ear to it, going round with a medicine tray, looking for a doctor to tell]
factions:
  - name: The Understudies
    creature:
      number: 4
      look: Grown children of those who voted, in their parents' old uniforms.
      doing: ["Four **understudies** in old uniforms are dividing a loaf into five."]
      wandering: An **understudy**, sent for a prop, counting the party and finding one too many.
    wants: the legacy, and somebody else to play the sixth
    view: Very well done. It must be mirrors.
rule:
  text: The things of that winter have come back, and the Sixth has chalked round them. While all those in a room are on their marks, none can be harmed or used up. Move one, and they are all ordinary until it slides back, in ten minutes.
  taught:
    details: ["**Candle:** It cannot be blown out, and grows no shorter. Move the spoon, and it gutters like any other."]
  tested:
    at: [corridor]
    glance: The lamp's **oil** has spread from wall to wall, in a sheet of motionless flame.
    details: ["**Oil:** Nothing quenches it. Passing deals <harm serious>, except to the director and those in uniform. Poke a glove off its mark, and it burns out."]
  usable: "**Out of place:** The Sixth cannot be hurt while the chairs and hat are on their marks. It cannot wait for them to slide back, and spends a round on each that is moved."
clues:
  - tells: person
    glance: Visitors' **coats** hang on the pegs, and one has knitting in its pocket.
    text: "**Coats:** That one is marked <sibling>, and holds the visitors' railway tickets. All are returns but one. Voices come from <sibling-room>."
  - tells: truth
    at: [dispensary]
    glance: A prescription **pad** lies in another.
    text: "**Pad:** The top slip is gone. Held to a light, the next is dented with one word, of three letters."
    handout:
  - tells: weakness
    at: [wings]
    glance: That winter's **tureen** has stopped steaming, in a smear of chalk.
    text: "**Tureen:** Its ring was wiped away in laying the table, so it has nowhere to slide back to. The same would work in <lair>."
  - tells: bargain
    text: "**Question:** WAS IT ALL OF YOU. Given a true answer, the Sixth will stop for a minute, and can be talked to."
scenes:
  - at: [Sun room]
    glance: A **lantern** stands on its chalk mark, by the glass.
    details: ["**Lantern:** The five lit it for the rescuers. Off its mark it burns ten minutes, and shows whoever has been made unseen."]
  - at: [Padded cell]
    glance: The **padding** is doubled here, and a good pillow has been left behind.
    details: ["**Padding:** <witness> slept here every anniversary, for the sake of research. It dulls the knocking enough for rest."]
  - at: [Laundry]
    glance: A thick **overcoat** hangs in a chalk outline.
    details: ["**Overcoat:** The Sixth's. The matron said that it would not be needed, for so short an errand."]
  - at: [Bath room]
    glance: A **saw** lies in a chalk outline, beside the offcut from a heavy bar.
    details: ["**Saw:** The bar was cut before the errand, and so before the vote. Told that, <sibling> will spare nobody."]
  - at: [Sun room, Laundry]
    glance: Six pairs of indoor **slippers** stand on chalk marks.
    details: ["**Slippers:** The rescuers counted them, and were told that the doctor had two pairs."]
rumours:
  - {text: "Five were rescued from <place> thirty years ago, with food to spare.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children have been called away this week.", truth: true}
  - {text: "A young nurse ran off that winter with a soldier.", truth: false}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
countdown:
  - {when: At eleven, text: "The party's food is found on the counter in <entrance>, divided into one share too few."}
  - {when: At one, text: "<witness> leaves <witness-room>, walking like someone thirty years younger, and takes a seat in <lair>."}
  - {when: At three, text: "The Understudies fill the other seats in <lair>, and name one of the party, present or not. The vote is Out, unless three sitters have been won over."}
  - {when: At four, text: "The knocking from <yard> stops."}
endings:
  - "**Let it in.** It eats, and is gone. Everyone present is a year older, and <witness> does not have a year."
  - "**Read out the ballots.** The Sixth is content with one friend, and takes only <witness>. Unless the notes were signed first, <band> stay for good."
  - "**Scatter the scene, and rub out the chalk.** The heirs go home. There were only ever five, and even the twin forgets."
