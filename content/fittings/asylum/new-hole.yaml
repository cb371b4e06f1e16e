occupants: [cultists]
was: <site-name> stands alone on a heath, three miles from <town>. Its basement ward has long been shut. The patients there complained of a draught, and of something calling, and were treated for both.
wrong: <digger>, the stoker, believed them, and spent twelve years of rest days prising at the draught with a jack. Four days ago it opened, on another world. Three of the patients' rambling club went through with a picnic, and were chased up a rock. The director, who dreads the newspapers, moved the other patients to the seaside, and gave out that it was the drains.
now: Something huge is calling through the gap. <band>, who tramp the roads preaching that a Voice will come, heard it in passing, and are forcing the gap wider. The bursar, left in charge, has found rubies in the dust, and sold shares to a few close-mouthed shopkeepers.
hook: <site-name> has been emptied, for its drains, but <digger>, the stoker, has not come home. The dog has, and is red. <spouse> has told the police about the hole in the air, and been laughed at, and now offers <worth rich> to have the stoker back, and the jack that holds the hole open taken out.
way_in: The front door opens and shuts a little, by itself. Cart tracks lead up to it.
bounds: The windows are barred, and the basement has none. Bending a bar needs <check force hard>, and the new draught howls at the next gust, which brings the watch.
throughout: Green tiles, warm grit and a smell of flint. No fire will draw. The call is very deep, and more felt than heard.
zones:
  The front: Where goods come in, and the bursar does business.
  The wards: Where <band> live between heaves, and keep the stoker.
  The treatment rooms: Where the wind goes, and the red dust settles.
routine:
  - There are about fifteen cultists. Twice a day they all heave at the jack in <lair>, which is as much as their backs will stand, and its ratchet keeps each inch. Only <digger> can mend the jack, and so is kept in <cell>.
  - The bursar's shareholders, the Claimants, drive out from <town> each morning. They bring the cult's food and rope, and in return may sweep up the dust, and wash it in <baths>. They want the gap a little wider, and suppose that it will stop there.
without: [Director's office, Dispensary, Treatment room, Specimen room, Operating theatre, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
goal:
  text: The gap has turned it to some unknown metal. Its pin is wired in, and takes three rounds to free. Knocked out, it lets the gap shut in three more, on whatever is in it.
rooms:
  - name: Admissions
    size: [medium]
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: left, size: [2.2, 0.55]}
      - {name: timber, outline: long, count: 3, at: near-right, size: [1.8, 0.25]}
      - {mark: sacks, beside: counter}
    looks:
      - glance: Groceries cover the counter. A load of **timber** has been brought in.
        details: ["**Timber:** The Claimants', for propping the gap. Whoever shoulders a beam is taken for a shareholder."]
        props: {surface: the counter, cover: the counter}
        marks: [counter, crates]
  - id: office
    name: Visitors' room
    adjoins: [Admissions]
    dead_end: true
    suits: []
    drawn:
      - {mark: table, name: scales, at: middle}
      - {mark: hearth, at: far}
      - {mark: chest, at: left}
    looks:
      - glance: This is now a share office. **Scales** stand on the visitors' table.
        details: ["**Scales:** They hold three days' rubies (<worth modest>), none bigger than a lentil. Those like eggs lie further in."]
        props: {surface: the table, cover: the table}
        marks: [table, chairs]
  - id: records
    name: Records room
    adjoins: [Admissions]
    dead_end: true
    suits: []
    drawn:
      - {mark: shelves, at: walls}
      - {mark: heap, name: case notes, at: middle}
    looks:
      - glance: Forty years of **case notes** have been pulled off the shelves, and marked by the bursar wherever they mention jewels.
        details: ["**Case notes:** The basement patients' delusions, all accurate. An hour's reading finds a gully that runs to the tall rock, and halves the chance of meeting a big one."]
        props: {shelving: the shelves, small-things: the case notes}
        marks: [shelves]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: []
    drawn:
      - {mark: piano, at: far}
      - {name: banner, outline: panel, at: far, size: 3}
      - {mark: chairs, count: 8, at: ring}
    looks:
      - glance: Worn-out rope has been dumped on the chairs and the piano. The rambling club's **banner** says WE TOLD YOU SO.
        details: ["**Banner:** Sewn for the opening day. It is blank on the back, and big enough to signal to the ramblers with."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - name: Ward
    adjoins: [Day room]
    size: [large]
    suits: [sleep]
    ways:
      - {to: station, text: night nurse's door}
    drawn:
      - {mark: cots, count: 16, at: sides}
      - {name: privy, outline: booth}
    looks:
      - glance: The rails of the iron **beds** have all been bent the same way.
        details: ["**Beds:** <band> haul even in their sleep. Whoever lies down and pulls is taken for a convert."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: kitchen
    name: Kitchen
    adjoins: [Day room]
    size: [medium]
    suits: [eat]
    ways:
      - {to: den, kind: stairs, text: stoker's stair, note: "It is thick with soot, and whoever uses it leaves black tracks."}
      - {to: outside, text: back door}
    drawn:
      - {mark: stove, name: range, at: far, size: 1.6}
      - {mark: long-table, at: middle}
      - {mark: sink, at: left}
    looks:
      - glance: The gusts have sucked the soot out of the range, and over the table. The dinner **handbell** hangs on its hook.
        details: ["**Handbell:** The three ramblers have come in for it every day for twenty years. Rung at the gap, it starts them home, on hands and knees if need be."]
        props: {surface: the table}
        marks: [stove, table]
  - id: station
    name: Nurses' station
    adjoins: [Day room]
    suits: [store]
    drawn:
      - {mark: desk, at: middle}
      - {mark: lockers, count: 1, at: right}
    looks:
      - glance: Canvas **restraints** are heaped on the desk.
        details: ["**Restraints:** <band> wear them to heave. Clipped to anything fixed, one holds against a gust, and leaves both hands free."]
        props: {surface: the desk, cover: the desk}
        marks: [desk]
  - id: cell
    name: Padded cell
    adjoins: [Nurses' station]
    size: [small]
    suits: [captives]
    drawn:
      - {mark: cots, count: 1, at: far}
    looks:
      - glance: The **padding** keeps out the call, and the quiet is like a cold drink.
        details: ["**Padding:** Strapped under the feet, it makes a tread that the big ones cannot feel."]
        props: {surface: the padded floor}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {outline: dotted}
      - {mark: rubble, name: glass, toward: lair, trap: true}
      - {outline: long, size: [1.1, 0.45], count: 2, at: near}
    looks:
      - glance: The **trolleys** are lashed to the pipes.
        details: ["**Trolleys:** One would bring back both of the lame ramblers, in half the time."]
        props: {surface: a trolley}
        marks: [cots]
  - id: den
    name: Boiler room
    adjoins: [Trolley corridor]
    zone: The treatment rooms
    door: {text: sooty iron door}
    size: [medium]
    suits: []
    drawn:
      - {mark: tanks, name: boiler, count: 1, at: left, size: 1.6}
      - {mark: workbench, name: jacks, at: far}
      - {mark: heap, at: right}
    looks:
      - glance: The boiler is cold, and a dog's bowl lies by the coal. Twelve years of failed **jacks** cover a workbench.
        details: ["**Jacks:** Each is stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {surface: the workbench, cover: the boiler}
        marks: [stove, workbench]
  - id: baths
    name: Bath room
    adjoins: [Trolley corridor]
    suits: []
    drawn:
      - {mark: tub, count: 4, at: sides}
    looks:
      - glance: The **tubs** are thick with red silt, and hung with sieves.
        details: ["**Tubs:** Ten minutes' panning yields ruby grit (<worth trifle>), and the Claimants call it theft."]
        props: {water: the tubs, container: the tubs}
        marks: [tub]
lair:
  name: Old ward
  adjoins: [Trolley corridor]
  facts: []
  door: {kind: arch, text: doorway with torn hinges}
  drawn:
    - {outline: dotted}
    - {name: gap, outline: block, at: middle, size: [2.4, 0.9]}
    - {mark: winch, name: jack, upon: gap, size: 0.8}
    - {name: ropes, outline: line, beside: jack}
    - {mark: cots, count: 10, at: sides}
  looks:
    - glance: Hauling ropes trail among bolted-down beds. A **gap** stands in the air, as wide as two doors, with **red country** beyond it.
      details:
        - "**Gap:** When the dust clears, a tall rock shows a quarter of a mile in, with something white waving on it. <band> envy whoever it is."
        - "**Red country:** The big ones are blind hills on many feet. One comes 4 times in 6 on each crossing, or 1 in 6 while they sleep. Whoever then takes a step must make <save dodge> or take <harm serious>."
      props: {post: a bed rail}
      marks: [cots, circle]
layout:
  rooms:
    Admissions: [19, 18, 6, 5]
    records: [15, 18, 4, 5]
    office: [25, 18, 5, 5]
    day: [15, 11, 10, 7]
    kitchen: [25, 11, 5, 7]
    station: [11, 11, 4, 4]
    cell: [8, 11, 3, 4]
    Ward: [8, 15, 7, 11]
    corridor: [17, 11, 9, 2]
    baths: [17, 7, 5, 4]
    den: [20, 13, 6, 5]
    Old ward: [26, 9, 8, 6]
  doors: {corridor: [17, 11], Old ward: [26, 11], Ward: [14, 15], den: [22, 13], baths: [20, 10]}
works:
  - from: Old ward
    to: Nurses' station
    by: bell wire
    cause: "**Bell pull:** It rings in <there>, to have the stoker brought."
    effect: "**Bell:** Rung from <there>, it means that the jack has stuck. The gaoler unlocks the cell, and walks the stoker down."
  - from: Boiler room
    to: Old ward
    by: air duct
    cause: "**Air duct:** It warmed <there>, and would take a crawler. With its shutter open, the next gust delivers one like a cork."
    effect: "**Air duct:** It comes from <there>, and is not watched."
lock:
  door: padded door
  key: Square key
  text: Plain steel, on a lanyard.
  force: Filing a spoon to fit takes ten minutes.
  to: [cell]
  at: [station]
  found: round the gaoler's neck
traps: []
people:
  - id: digger
    where: cell
    role: the stoker, who opened the gap
    seen: "**<digger>** sits here, with ruined fingernails."
    text: Could have had the pin out on the first day, but would not shut the three in. Knows that two more heaves will tear the gap, and has told the bursar. Once free, goes in for them, if the party will hold the jack.
  - id: claimant
    where: office
    at: [office]
    role: the bursar, who leads the Claimants
    text: Has sold the gap twice over, and cannot afford to believe the stoker. Tells the shareholders that the ramblers are dead, and that the waving is a bird. They are decent people, and would down tools if they knew better.
band:
  seen: "**<villain>** is leaning on the jack, and answering the call aloud."
  talk: Takes the call for the Voice, at last. Hears out anyone who claims to know what it means. In fact it means Dinner.
  fights: Keeps between the party and the pin, and shrieks for the sleepers in <sleep>, who take two minutes.
  alarm: Those in <sleep> wake in two minutes, and run past any fight, to stand round the jack.
  next_move: They begin to ask the party to stay the night.
  view: Grocers, sent to feed us. They will hear it too, in time.
  orders:
  posts:
    watch:
      doing: taking in a delivery, with stiff backs
      text: They pass shareholders and pilgrims, but take away hammers and wire cutters, since <spouse> came with some, and had to be put out.
    sleep:
      doing: asleep, and pulling
      text: One has a grocer's apron under the robe. That is a shareholder who got religion, and whom the Claimants would like back.
    eat:
      who: [Cult novice]
      doing: sawing up cold ham, with blistered hands
      text: They give food and water to whoever says that it is for a hauler.
    store:
      who: [Cult vessel]
      doing: minding the prisoner, and swaying
      text: Hears the call best of all, and at each gust is lost in it for a round.
  wandering: [dragging a new rope, crawling after a dropped loaf, sleepwalking and hauling on nothing]
factions:
  - name: The Claimants
    creature:
      doing: ["<count> **claimants**, roped together, are watching each other weigh a pebble."]
      wandering: 1d3+1 **claimants**, roped together, with brooms and sieves.
rule:
  text: The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. Upstairs the gust is a strong draught. Where it has scoured the floor red, it drags those who are not roped or holding on twenty feet, failing <save brace>.
  taught:
    glance: A toy **windmill** is stuck in the inkwell.
    details: ["**Windmill:** It turns lazily, stops dead, and then spins the other way. All here glance at it before going downstairs."]
  tested:
    at: [corridor]
    glance: The floor is scoured red. Broken **glass** has drifted against the far doorway.
    details: ["**Glass:** Residents cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged through it takes <harm serious>."]
  usable: "**Gust:** The floor is scoured red. <villain> will not be tied, and takes hold in the calm. Hurt or shoved in that round, the prophet is sucked through, and needs ten minutes to get back."
clues:
  - tells: person
    glance: A **dog's lead** lies chewed through.
    text: "**Dog's lead:** It has <digger>'s name on it. The dog's red paw marks go to <station> and back, many times."
  - tells: truth
    at: [corridor]
    glance: A **kite** is jammed among the ceiling pipes.
    text: "**Kite:** It blew out of the gap this morning. The bursar says that it is rubbish. Reaching it means letting go of everything else."
    handout: Having a lovely time on the tall rock. Two of us cannot walk. Lemonade for one more day. The big ones sleep while the second sun is up. Please do not shut it.
  - tells: weakness
    at: [den]
    glance: A wooden **model** of the last jack has a string tied to it.
    text: "**Model:** A sideways tug drops its pin. With the wire off, a cord would do the same to the real one, from a safe distance."
  - tells: danger
    at: [baths]
    glance: A **bucket** has been put aside, as flat as a plate.
    text: "**Bucket:** Two shareholders went in for bigger stones. The one who stood still brought back this. The other ran, and was trodden on."
scenes:
  - at: [Laundry]
    glance: Three outdoor **coats** hang here, ironed and labelled for the club's outing.
    details: ["**Coats:** It was too hot for them. One holds a list, Things To See. Shown it, the Claimants ask the bursar some hard questions."]
  - at: [Sun room]
    glance: The club has left a **wind gauge** here, made of spoons.
    details: ["**Wind gauge:** It pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [Mortuary]
    glance: The stoker's dog fetched a red **bone** out of the gap, and left it here.
    details: ["**Bone:** It is a paring from a toenail, four feet long. <band> kneel to whoever holds it up, once."]
  - at: [Laundry]
    glance: Sheets have been knotted into a **rope** here.
    details: ["**Rope:** Eighty feet, too weak to heave on. It would reach from the jack's pin to safety."]
  - at: [Property room]
    glance: The club's second **hamper** was left here.
    details: ["**Hamper:** A stale cake, and lemonade enough to get three people on their feet."]
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The hospital counted three patients short, and has kept it quiet.", truth: true}
  - {text: "The bursar has been buying timber, and paying in red grit.", truth: true}
  - {text: "Carters on the heath have heard something like a very large cow.", truth: true}
  - {text: "It is only the drains.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap in <lair>. For six hours the big ones sleep."}
  - {when: After six hours, text: "The Claimants prop the gap in <lair>. Their beams take ten minutes to clear before it can shut."}
  - {when: After twelve hours, text: "All of <band> heave in <lair>. Cracks spread through the air, and the gusts come every five minutes."}
  - {when: After a day, text: "They heave again. The gap tears through the ceiling of <lair>, and the first big one puts its head out."}
endings:
  - "**Shut it now.** <town> is safe. Three people on a rock see it close."
  - "**Go in for them first.** It is an hour's work, with two to carry, and somebody must stay by the pin, ready to pull it regardless. The three ask when they can go again."
  - "**Prop it narrow.** <town> grows rich on pebbles, and keeps a guard on it. The calling goes on, and one night a guard drops off."
