occupants: [vampires]
brings_band: true
was: <site-name> is a private rest home, five miles from <town>. Its doctors are <band>, and its treatment is bleeding. The rule is a cup a week from each patient, and no deaths. For forty years the town has found it best not to know.
wrong: Bleeding has gone out of fashion, and twenty patients have dwindled to eight. There are too many mouths. Last week <villain>, the director, had the staff draw lots, and the loser was chained in the sun room until nothing was left. Four days ago half of the rest put on torn armbands, and followed <rebel>.
now: The sides are even. <villain> has seized the round robin that the mutineers signed, and knows that it has three more marks than there are armbands. The rebel has a cure for the shortage, which is to feed on <town>.
hook: The staff of <place> have fallen out, and both sides have written to <town> for help, after dark. <mayor> admits what they are, and offers <worth rich> for the round robin that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
failure: One side wins outright, and drains the patients to heal its wounds. The next night it goes down to <town>.
way_in: The lawns are perfect, and the blinds are down. A board says VACANCIES, and has had a second coat.
bounds: The windows are barred, and bending a bar needs <check force hard>. The glass of <lots> breaks easily, and brings both sides. Tearing down a blind by day gives <hindrance> to any vampire in the room.
throughout: Drawn blinds, green tiles and a smell of beef tea.
zones:
  The front: Kept by the orderlies.
  The wards: Where the patients are, and the mutineers.
  The treatment rooms: Held by the loyal, with the grave earth.
routine:
  - The mutineers, called the Torn, hold <camp>. The loyal hold the basement. Neither will harm the patients, who are all that there is to eat. The orderlies, living thralls, keep the director's posts, but take a jug to each side and dare not vote.
  - Each midnight both sides meet in <lots> and call a count for the directorship, and each midnight it is a tie. That is why both want strangers, and would sooner canvass them than bite. Many prowl, even by day.
without: [Records room, Bath room, Treatment room, Operating theatre, Boiler room, Old ward, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
rooms:
  - name: Admissions
    size: [medium]
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: left, size: [2.2, 0.55]}
      - {mark: tomb, name: boxes, count: 2, at: near-right}
    looks:
      - glance: A stack of **brochures** is gathering dust on the counter.
        details: ["**Brochures:** A dozen more patients would end the quarrel. The orderlies have tried canvassing, and look too ill."]
        props: {surface: the counter}
        marks: [counter]
  - id: office
    name: Director's office
    adjoins: [Admissions]
    suits: []
    drawn:
      - {mark: desk, at: middle}
      - {mark: shelves, count: 3, at: far}
      - {mark: hearth, at: left}
    looks:
      - glance: A **nail file** lies on the desk, in a little black dust, below shelves of **case notes**.
        details:
          - "**Nail file:** Gold-handled (<worth modest>), and spoilt by cutting a notch in something hard."
          - "**Case notes:** Forty years, and not one death. With these, <envoy> could persuade <town> to send its invalids."
        props: {surface: the desk}
        marks: [desk]
  - id: kitchen
    name: Kitchen
    zone: The front
    adjoins: [Admissions]
    door: {text: baize door}
    size: [medium]
    suits: []
    ways:
      - {to: camp, text: serving door, note: It opens behind the barricade. The Torn let in whoever carries the jug.}
      - {to: outside, text: back door}
    drawn:
      - {mark: stove, at: far, size: 1.6}
      - {mark: bunks, count: 4, at: right}
      - {mark: table, count: 1, at: middle}
      - {mark: shelves, name: jar, count: 1, at: near}
    looks:
      - glance: Beef tea simmers on the range, by the bunks that the orderlies share. One **jar** on the dresser is soldered shut.
        details: ["**Jar:** Garlic. Opened, it keeps vampires from one doorway for ten minutes."]
        props: {shelving: the dresser}
        marks: [stove]
  - id: day
    name: Day room
    adjoins: [Admissions]
    size: [large]
    suits: []
    drawn:
      - {mark: piano, at: middle}
      - {mark: armchairs, count: 7, at: ring}
    looks:
      - glance: Pale **patients** doze in armchairs, round a piano. Each has presents from both sides.
        details: ["**Patients:** They know, and have never been so well looked after. They keep out of it, but three would come and be counted for anybody who asked how they feel. No doctor ever has."]
        props: {cover: the piano}
        marks: [armchairs, piano]
  - id: ward
    name: Ward
    adjoins: [Day room]
    size: [large]
    suits: [eat]
    ways:
      - {to: mortuary, kind: stairs, text: night stair, note: "It is the doctors' way to their rounds. Neither side will fight so near the patients."}
    drawn:
      - {mark: cots, count: 20, at: sides}
      - {name: privy, outline: booth, at: far}
      - {mark: table, count: 1, at: middle}
    looks:
      - glance: Twelve beds are stripped. Today's patient lies in another, with a glass of stout, and one arm over a **basin**.
        details: ["**Basin:** A cup of the party's own costs <harm slight>, and buys a hearing from any vampire."]
        props: {surface: the beds}
        marks: [cots]
  - id: camp
    name: Dining hall
    zone: The wards
    depth:
    size: [large]
    adjoins: [Day room]
    suits: []
    drawn:
      - {name: barricade, outline: barrier, toward: day}
      - {mark: planters, name: window boxes, count: 6, at: rows}
    looks:
      - glance: The long tables have been made into a **barricade**, with window boxes behind it for beds.
        details: ["**Barricade:** Crossing it costs an attacker three rounds. The Torn's own grave earth is still in <mortuary>, and they have not rested for four days. They would do much for a sack."]
        props: {cover: the barricade}
        marks: [long-table, crates]
  - id: lots
    name: Sun room
    zone: The wards
    depth:
    size: [medium]
    adjoins: [Day room]
    dead_end: true
    suits: []
    drawn:
      - {mark: armchairs, name: chair, count: 1, at: middle}
      - {mark: plants, at: corners}
    looks:
      - glance: The glass has no blinds. A cane **chair** is hung with chains and wreaths, and has ash in the weave.
        details: ["**Chair:** The weather was dull, and it took three days. None of <band> will strike a blow in sight of it, and after dark either leader will come here to parley, alone."]
        props: {surface: the chair}
        marks: [chairs]
  - id: corridor
    name: Trolley corridor
    adjoins: [Admissions]
    facts: [long]
    suits: []
    drawn:
      - {outline: long, size: [1.1, 0.45], name: trolleys, count: 3, at: sides}
    looks:
      - glance: The **trolleys** are loaded with empty bottles.
        details: ["**Trolleys:** A shove makes a din that brings everybody in the basement."]
        props: {surface: a trolley}
        marks: [cots]
  - id: mortuary
    name: Mortuary
    adjoins: [Trolley corridor]
    suits: [sleep]
    ways:
      - {to: Board room, text: inner door}
    drawn:
      - {mark: lockers, name: drawers, count: 6, at: walls}
    looks:
      - glance: No patient has ever needed it, so the staff sleep here, in **drawers** lined with earth.
        details: ["**Drawers:** They latch from outside. The dead one's has flowers in it, and a gold watch (<worth modest>) labelled for <rebel>."]
        props: {shelving: the drawers}
        marks: [lockers]
  - id: dispensary
    name: Dispensary
    zone: The wards
    adjoins: [Ward]
    suits: []
    drawn:
      - {mark: trough, name: bottles, at: middle}
      - {mark: shelves, at: walls}
    looks:
      - glance: Twelve **bottles** stand in a trough of ice, below shelves that were built for hundreds.
        details: ["**Bottles:** The whole reserve. Each buys one vampire's vote, in one count."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: cell
    name: Padded cell
    zone: The treatment rooms
    adjoins: [Trolley corridor]
    suits: [captives]
    door: {text: bolted padded door}
    drawn:
      - {mark: cots, count: 1, at: far}
      - {outline: small, at: left, size: 0.4}
    looks:
      - glance: There is a cot, and a large **dinner**.
        details: ["**Dinner:** Steak and spinach. The envoy has been admitted, and has worked out why the food is so good."]
        props: {surface: the cot}
        marks: [bed]
lair:
  name: Board room
  zone: The treatment rooms
  door: {kind: double-door, text: pair of black doors}
  adjoins: [Trolley corridor]
  size: [large]
  dead_end: false
  drawn:
    - {mark: long-table, name: bag of lots, at: middle}
    - {mark: tomb, name: coffin, at: far}
  looks:
    - glance: Three **attendants** in white coats sit round a **bag of lots** on the long table, not looking at each other. The director's coffin stands by the wall.
      details:
        - "**Attendants:** Junior doctors, who signed in secret. They fight for <villain> until a count turns them."
        - "**Bag of lots:** White pebbles and one black. The black is notched, and the director's friends were told. It is the proof that <rebel> needs."
      props: {surface: the table}
      marks: [long-table, tomb]
layout:
  rooms:
    Admissions: [20, 20, 8, 5]
    office: [28, 20, 4, 5]
    kitchen: [27, 13, 5, 7]
    camp: [20, 13, 7, 7]
    day: [13, 18, 7, 7]
    ward: [13, 6, 7, 12]
    lots: [8, 20, 5, 5]
    dispensary: [9, 14, 4, 4]
    corridor: [19, 20, 7, 2]
    mortuary: [19, 15, 6, 5]
    cell: [22, 22, 3, 3]
    Board room: [13, 18, 6, 6]
  doors: {corridor: [25, 20], camp: [20, 19], dispensary: [12, 17]}
works:
  - from: Ward
    to: Mortuary
    by: bell wire
    cause: "**Night bell:** It rings in <there>, and means that a patient is sinking. Every doctor there comes at a run."
    effect: "**Night bell:** Rung from <there>, it empties this room for ten minutes."
  - from: Day room
    to: Board room
    by: speaking tube
    cause: "**Speaking tube:** For asking for a doctor. Whatever is said into it is heard in <there>, by the attendants too."
    effect: "**Speaking tube:** It comes from <there>."
lock:
  door: chained steel door
  key: Dispensary key
  text: Neither side would trust the other with it.
  to: [dispensary]
  at: [ward]
  found: on the belt of the orderly who does the bleeding
traps: []
people:
  - id: envoy
    where: cell
    seen: "**<envoy>** sits here, in a nightshirt and the sash of <town>."
    text: Promised the town's support to both sides, and was overheard. Can sign a pass for long boxes to go through <town> unopened, and has the ear of its doctors.
  - id: rebel
    role: once the deputy director, who leads the Torn
    seen: "**<rebel>**, in a white coat and a torn armband, is giving away a share of the jug."
    text: Drew a white lot, and had to chain up a friend. Is brave, fair and loved, and thinks of <town> as a herd. Would give up the raid for proof that the lots were rigged, which would turn everybody against <villain>.
band:
  seen: "**<villain>**, the director, is going over a paper with a lens, and glancing up."
  wants: the mutiny put down, and fewer mouths
  offers: <worth modest> each, to be counted on the right side
  next_move: They cut the Torn's jug by half.
  view: Children. One night in <town>, and we shall all be dug up.
  talk: Has kept the town unbitten for forty years, and says so. Would give up the lots for a dozen more patients, or six fewer staff.
  fights: Holds one foe with a look, failing <save resist>. Must count anything that is spilt, such as pebbles.
  alarm: A squeak brings those in <sleep>, in two minutes.
  orders:
  posts:
    watch:
      doing: sorting two sets of orders
      text: These orderlies ask whether the party are patients or voters, and wave voters through.
    eat:
      doing: measuring one bleeding into two jugs
      text: Each has been promised a place on the staff, and has begun to wonder about the lots.
    sleep:
      who: [Fledgling vampire]
      doing: lying awake, with their stomachs rumbling
      text: They are loyal because they have family in <town>. None of them was told anything before the drawing.
  wandering: [carrying a covered jug, licking out a measuring glass, listening to the party's pulses]
factions:
  - name: The Torn
    creature:
      number: 1d3+1
      level: 3
      role: skirmisher
      armour:
      being: undead
      attack: fangs
      look: Young vampires in white coats and torn armbands, with hollow cheeks.
      wandering: 1d3 **mutineers**, asking how the party mean to vote.
    offers: the pick of the houses, after the raid on <town>
    next_move: They rush <dispensary>.
rule:
  text: No vampire can resist a count. When anyone cries "Count!", all fighting stops for a round, all present take sides, and by old law the smaller side must leave the room. The living count, and nobody may call twice in one fight.
  taught:
    glance: An old **score** is chalked on the wall.
    details: ["**Score:** COUNT CALLED, 4 TO 3, NO BLOOD. THE THREE WITHDREW."]
  tested:
    at: [camp]
    glance: Two **figures** in armbands sit very still.
    details: ["**Figures:** Teaching skeletons, to swell a count. They pass until somebody looks twice. Jogged, one falls with a crash, and the Torn attack whoever is nearest."]
  usable: "**Count:** It binds <villain> too, who first calls in enough of the loyal to win by one. The attendants change sides if the round robin is burnt, or if they are shown the notch."
clues:
  - tells: bargain
    glance: Long **boxes** are stacked for the carrier.
    text: "**Boxes:** From both sides. A third of the staff would go abroad, given a pass through <town>. <envoy>, in <envoy-room>, can sign one."
  - tells: danger
    at: [camp]
    glance: A **map** of <town> is pinned up.
    text: "**Map:** Every house with a Welcome mat is ringed. So is the school."
  - tells: weakness
    text: "**Note:** An attendant from <lair> left it at last midnight's count, and the Torn have not noticed."
  - tells: truth
    at: [mortuary]
    glance: Two **pebbles** lie in the drawer of one of the director's friends.
    text: "**Pebbles:** One is notched, for practice. <rebel> would want to see the real black lot, in <lair>."
scenes:
  - {at: [Visitors' room], glance: Both sides have left **offers** on the table., details: ["**Offers:** Either passes its bearer through that side, once."]}
  - {at: [Property room], glance: The patients' **mirrors** are stacked here., details: ["**Mirrors:** A vampire that is shown one loses a round."]}
  - {at: [Laundry], glance: The **bandages** have been sucked clean., details: ["**Bandages:** One makes an armband, which passes at a distance."]}
  - {at: [Nurses' station], glance: A **chart** of the patients' weights slopes down., details: ["**Chart:** At this rate the first will die in a month."]}
  - {at: [Specimen room], glance: The **leeches** have all been squeezed., details: ["**Leeches:** Both sides blame the other."]}
signs:
  plain: [TRAITOR is chalked on <cover>., Four midnights' counts are scratched here. Each is a tie., A rat lies here as flat as a glove.]
rumours:
  - {text: "No patient has ever died at <place>, or got a tan.", truth: true}
  - {text: "Something screamed there for three days last week, from dawn to dusk.", truth: true}
  - {text: "The doctors settle everything by counting heads.", truth: true}
  - {text: "The director has forbidden the staff to set foot in <town>.", truth: true}
  - {text: "The young doctors want only reform.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn break into <dispensary>, and half of the bottles are smashed."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant is staked in <lair>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <envoy-room>, and shared among the loyal."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
endings:
  - "**Back <villain>.** <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. <town> has until dusk to take in its mats, unless the lots were shown to be rigged."
  - "**Mend the sum.** A third of the staff go abroad in boxes, or the town's invalids come here. Either way, somebody learns who arranged it."
