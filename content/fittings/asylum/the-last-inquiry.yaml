occupants: [cultists]
was: <site-name> stands two miles from <town>. For sixty years its patients said that there was something in the old ward. When the doctors began to say so too, it closed. <band> spent all that they had on it, hoping that the thing had something to tell them.
wrong: A month ago they let half of it to <professor>, who came to measure this slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, set up wherever the feeling had been reported. Beside them the inquiry's faintest memories came back, and could be talked to.
now: The uneasiness has grown into <villain>. It can touch nothing but people, and cannot leave the old ward until the dial goes from eight to ten. The inquiry, now the Listeners, mean to turn it, because at ten their dead will be warm.
way_in: A card on the gate says QUIET PLEASE. It has been crossed out.
bounds: The windows are barred, and the basement has none. Bending a bar needs <check force hard>. The glass of <sun> is beside a horn, and breaks only to a tap.
throughout: Green tiles, and a hum in the back teeth. Wires run along the skirting. The map shows each fixed horn.
zones:
  The front: Kept by <band>, who speak in shouts.
  The wards: Let to the Listeners, but for the kitchen.
  The treatment rooms: Where the wires gather, and the feeling began.
routine:
  - The Listeners, about eight, sit with their dead in <camp>, and charge the cells that the last two marks will need. The horns make their grief faint, and their faint hope a certainty. They go down to <lair> only to change the cells, singing and stamping.
  - The cultists, about fifteen, sleep in <sleep>, well away from the horns, which shrink their faith and swell their doubts. But they are penniless, and the horn in <kitchen> feeds them all on one loaf a week. So they want the dial down, and not off. They have tried a sermon on the professor, and a sledgehammer on the apparatus. They cannot do anything by halves, and nothing else works.
without: [Director's office, Dispensary, Laundry, Boiler room, Specimen room, Operating theatre, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
villain:
  special: It hears as the horns do, so it finds creepers at once, and cannot find those who charge about shouting. It loses a quarter of its strength for each mark that the dial goes down.
  doing: ["**The Residue** stoops over the dial, passing its fingers through it."]
rooms:
  - name: Admissions
    size: [medium]
    suits: [watch]
    drawn:
      - {name: painted line, outline: ring, size: 4, at: right}
      - {outline: counter, upon: painted line, size: [1.6, 0.55]}
      - {name: horn, outline: round, size: 0.35, upon: counter}
    looks:
      - glance: The inquiry's first **horn** is still set up on the counter.
        details: ["**Horn:** <band> have painted a line ten feet from it, as they have round the others."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: files
    name: Records room
    adjoins: [Admissions]
    dead_end: true
    suits: []
    drawn:
      - {mark: shelves, at: walls}
      - {mark: heap, name: case notes, at: middle}
    looks:
      - glance: Sixty years of **case notes** have been pulled from the shelves, and read as scripture.
        details: ["**Case notes:** They all say the same. There is somebody behind me. The last is the director's own."]
        props: {shelving: the shelves, small-things: the case notes}
        marks: [shelves]
  - name: Visitors' room
    adjoins: [Admissions]
    dead_end: true
    suits: [sleep]
    drawn:
      - {mark: table, name: plate, count: 1, at: middle}
      - {mark: cots, count: 8, at: sides}
    looks:
      - glance: Cots have been dragged in round the visitors' table, and are slept in by turns. A **plate** holds the last of the cult's goods.
        details: ["**Plate:** Wedding rings (<worth modest>). They are offered to whoever gets the dial to four, where the horns would still stretch a loaf."]
        props: {surface: the table}
        marks: [cots, table]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: []
    drawn:
      - {mark: hatch, name: grating, at: far-left, size: 0.8}
      - {mark: piano, at: far}
      - {name: drum, outline: round, size: 0.6, beside: piano}
      - {mark: chairs, count: 8, at: ring}
    looks:
      - glance: The patients' band has left its **instruments** round the piano.
        details: ["**Instruments:** The Listeners borrow them for going downstairs. The big drum, beaten hard, hides four who march in step from the Residue."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: kitchen
    name: Kitchen
    adjoins: [Day room]
    size: [medium]
    suits: [eat]
    ways:
      - {to: Admissions, text: service door}
      - {to: outside, text: back door}
    drawn:
      - {outline: ring, size: 4, at: far}
      - {mark: table, count: 1, upon: ring}
      - {name: horn, outline: round, size: 0.35, upon: table}
      - {mark: stove, name: range, at: left, size: 1.4}
    looks:
      - glance: The range is cold. On the table, a brass horn points at a **crumb**.
        details: ["**Crumb:** Eaten here, it is a banquet, and heals <healing slight>. A whole slice is hardly noticed."]
        props: {surface: the table}
        marks: [stove, table]
  - id: camp
    name: Ward
    adjoins: [Day room]
    zone: The wards
    size: [large]
    suits: []
    ways:
      - {to: station, text: night nurse's door}
    drawn:
      - {outline: dotted}
      - {mark: cots, count: 10, at: sides}
      - {mark: winch, name: crank, at: middle}
      - {mark: shelves, name: cells, count: 2, beside: crank}
      - {name: horns, outline: round, size: 0.35, count: 4, at: two-rows}
    looks:
      - glance: Brass horns stand among the iron beds, and cover the whole room. A crank is wired to racks of glass **cells**.
        details: ["**Cells:** Flicked, a rack shatters, and costs the Listeners a week. A cultist came at them with a crowbar, and was patted on the head, and is in <baths>."]
        props: {surface: the beds, cover: the beds}
        marks: [cots, machinery]
  - id: sun
    name: Sun room
    adjoins: [Ward]
    dead_end: true
    suits: []
    drawn:
      - {outline: ring, size: 4, at: middle}
      - {name: horn, outline: round, size: 0.35, upon: ring}
      - {mark: armchairs, count: 3, at: ring, beside: horn}
    looks:
      - glance: A brass horn faces the wicker chairs, which hold the girl's **toys**.
        details: ["**Toys:** The best that money can buy (<worth modest>). None has been unwrapped."]
        props: {cover: the wicker chairs}
        marks: [chairs]
  - id: station
    name: Nurses' station
    adjoins: [Day room]
    suits: []
    drawn:
      - {outline: ring, size: 4, at: middle}
      - {mark: desk, upon: ring}
      - {name: horn, outline: round, size: 0.35, upon: desk}
    looks:
      - glance: The mechanic worked at the nurses' desk, with a brass horn on it. **Spares** litter the floor.
        details: ["**Spares:** One small horn, such as the Listeners wear, has ten minutes left in its cell. There is also a jar, labelled For The Moth."]
        props: {surface: the desk, cover: the desk}
        marks: [desk]
  - id: hide
    name: Padded cell
    adjoins: [Nurses' station]
    zone: The wards
    size: [small]
    suits: []
    drawn:
      - {mark: hay, name: padding, at: far}
    looks:
      - glance: No wire comes in here. Some **padding** has been pulled down for a bed.
        details: ["**Padding:** There are three loose pieces. One will stop any horn but the great ones in <lair>."]
        props: {surface: the padded floor}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [4, 2], trap: true}
      - {name: horn, outline: round, size: 0.35, upon: dotted}
      - {outline: long, size: [1.1, 0.45], name: trolleys, count: 2, toward: lair}
    looks:
      - glance: The **trolleys** are stained with acid, and each has a wheel bent on purpose.
        details: ["**Trolleys:** They shriek, and so are safe to take cells into <lair>. Oiled, one would get its pusher noticed."]
        props: {surface: a trolley}
        marks: [cots]
  - id: baths
    name: Bath room
    adjoins: [Trolley corridor]
    suits: []
    drawn:
      - {outline: ring, size: 4, at: middle}
      - {name: horn, outline: round, size: 0.35, upon: ring}
      - {mark: tub, count: 3, at: ring, beside: horn}
    looks:
      - glance: A brass horn hangs over the **tubs**, which were slightly chilly, and are now solid ice.
        details: ["**Tubs:** The dead are kept in them, since neither side wants an inquest. One is a cultist with a dented head. Two are scholars, who found each other a little irritating."]
        props: {container: the tubs}
        marks: [tub]
lair:
  name: Old ward
  adjoins: [Trolley corridor]
  facts: []
  drawn:
    - {outline: dotted}
    - {mark: machinery, name: apparatus, at: far, size: 1.8}
    - {name: great horns, outline: round, size: 0.7, count: 4, at: corners}
  looks:
    - glance: The quiet cases were kept here, but their beds are gone. An **apparatus** hums among four great horns, unmarked by a dropped sledgehammer. Its dial stands at eight.
      details: ["**Apparatus:** Its horns cover the whole ward, so only a light touch does anything, and the Residue notices each. Turning down one mark takes a round and <check tinker>. The resonator is behind six screws, a round each. A tap would smash it."]
      props: {post: the apparatus}
      marks: [machinery]
layout:
  rooms:
    Admissions: [20, 21, 8, 5]
    Visitors' room: [14, 21, 6, 5]
    files: [28, 21, 5, 5]
    day: [14, 15, 13, 6]
    kitchen: [27, 15, 6, 6]
    camp: [14, 9, 11, 6]
    sun: [9, 9, 5, 6]
    station: [25, 9, 5, 6]
    hide: [30, 12, 3, 3]
    corridor: [18, 17, 9, 2]
    baths: [22, 12, 5, 5]
    Old ward: [11, 15, 7, 6]
  doors: {corridor: [26, 17], baths: [25, 16], day: [21, 21], kitchen: [27, 19], files: [28, 21]}
  captions:
    - {text: "dots: a horn's reach", at: [10, 22]}
works:
  - from: Nurses' station
    to: Kitchen
    by: ""
    cause: "**Plug:** It feeds the horn in <there>. The professor pulls it for a day whenever <band> give trouble."
    effect: "**Wire:** If it is unplugged in <there>, the crumb is a crumb, and <band> blame the Listeners."
  - from: Day room
    to: Old ward
    by: air duct
    cause: "**Floor grating:** It airs <there>. A whisper into it arrives like thunder, and turns the Residue's back for a round."
    effect: "**Air duct:** The Residue goes over to any whisper that comes down it from <there>."
lock:
  force: The professor fitted it after the sledgehammer. Cutting the mesh takes ten minutes, and stings (<harm slight>).
people:
  - id: professor
    text: The girl is a daughter, thirty years dead and nearly forgotten. The professor wears a horn, so strong arguments do nothing. One small doubt about her, dropped in passing, would be overwhelming.
  - id: assistant
    text: Is dying of a paper cut, which no stitch will close. It will be a paper cut again if the dial goes below five. Argued with the professor passionately, and now sees the mistake. Lends a tool that draws all six screws in a round.
clues:
  - tells: danger
    text: "**List of precautions:** The mechanic wrote it, for tradesmen."
    handout: Near a horn, do not tiptoe. Do not whisper. Do not pat anyone. If you feel a slight dislike for a colleague, step away at once. Downstairs, make all the row you can.
  - tells: person
    at: [station]
    glance: A blank **sheet of paper** lies in a great deal of blood.
    text: "**Sheet of paper:** <assistant> took it to write a resignation, and its edge did this. The blood leads to <hide>."
  - tells: weakness
    at: [corridor]
    glance: Chalk **heights** climb the wall, as if for a growing child.
    text: "**Heights:** The Residue's, each with a number from the dial. At six it was as tall as a man. Four is on the floor, and says Draught."
  - tells: bargain
    at: [sun]
    glance: A child's **drawings** cover the glass.
    text: "**Drawings:** All are of a bed, with somebody asleep in it. She is very tired. The professor only admires them."
rule:
  text: Within ten feet of a brass horn, faint things are strong and strong things faint, feelings included. A whisper booms and a shout dies at the lips. A tap does a weapon's full damage, and a hard blow does none.
  taught:
    glance: A **feather** lies in a dent, next to an iron weight.
    details: ["**Feather:** Let fall by the horn, it lands with a crash. The weight, hurled down, makes no sound."]
  tested:
    at: [corridor]
    glance: A **moth** is circling a brass **horn**, above a flattened hat.
    details: ["**Moth:** It alights like an anvil on those who creep or linger (<harm serious>), and misses those who hurry. Carried to <lair> in a jar, it would do the same to the Residue."]
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>, and shows it where the breather is."
scenes:
  - at: [Treatment room]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [Mortuary]
    glance: Dim **figures** in nightshirts stand round a brass horn.
    details: ["**Figures:** Old patients, who would like it noted that they were right. They answer one question, if the horn is then stopped."]
  - at: [Treatment room]
    glance: A **drip** falls beside a brass horn, and has bored a deep hole.
    details: ["**Drip:** It cuts through anything held under it in a minute, including a chain or a hand (<harm serious>)."]
  - at: [Property room]
    glance: The **hoods** of five cultists have been handed in here.
    details: ["**Hoods:** Their owners lingered over dinner, had a doubt, and went home. A wearer passes for one of <band>, if loud."]
  - at: [Property room, Mortuary]
    glance: A **thistledown** lies by a brass horn, in a small crater.
    details: ["**Thistledown:** Blown at someone near any horn, it hits like a slung stone (<harm slight>)."]
brings_band: true
band:
  at: files
  wants: the dial turned down, and their dinner left alone
  offers: four loud singers, and their wedding rings
  next_move: They hold a louder service outside <camp>.
  view: Bad tenants. They keep company with things that are not there.
  seen: "**<leader>** is searching the notes for anything that the thing ever said."
  talk: Lingered by a horn once, and for a minute knew that there is no Voice. Has hardly dared to eat since. Helps those who promise to leave the resonator, and has the door barred against those who take it.
  fights: Strikes with full force, like all of <band>, and so to no effect near a horn.
  alarm: The rest come stamping from <sleep> in a minute.
  orders:
  posts:
    watch:
      doing: keeping well back from the horn, and bellowing a welcome
      text: They ask whether the party have come to turn it down, or off.
    sleep:
      doing: resting their throats
      text: They will sing the party past the Residue, but one always loses the words, and hums.
    eat:
      who: [Cult novice]
      doing: queueing to dash in, swallow and dash out
      text: Any who are kept talking by the horn lose their faith, and will do anything for the fare home.
  wandering: [stamping in step and roaring a hymn, repainting a line with a very long brush, being led by the noise of the rest]
factions:
  - name: The Listeners
    creature:
      doing: ["<count> **listeners** are turning the crank with one finger, and talking to people who are barely there."]
    view: Noisy, but they do as they are told when hungry.
rumours:
  - {text: "The uneasiness was hardly worth mentioning, before the inquiry came.", truth: true}
  - {text: "Nearly every member of the inquiry had lost someone, long ago.", truth: true}
  - {text: "A carrier who called at <place> was deafened by a pocket watch.", truth: true}
  - {text: "The last order for supplies included a child's shoes.", truth: true}
  - {text: "Go very quietly and it will not notice.", truth: false}
  - {text: "One good blow will smash the apparatus.", truth: false}
countdown:
  - {when: After three hours, text: "The Listeners wheel a rack of cells into <lair>, singing, and leave its gate open for ten minutes."}
  - {when: After six hours, text: "The new cells have warmed, and a Listener turns the dial in <lair> to nine, and does not come back. Each horn now reaches thirty feet."}
  - {when: After ten hours, text: "<assistant> dies in <assistant-room>."}
  - {when: After eighteen hours, text: "<professor> takes the last rack to <lair>, and turns the dial to ten."}
endings:
  - "**Pull the resonator.** The Residue is gone, and so is the girl, in the middle of a word. <band> go begging. The Society pays, and orders a bigger one."
  - "**Turn it down to four.** The dead remain as voices, and the Residue as a draught. <band> guard the dial from the bereaved for ever, and eat."
  - "**Let the professor turn it off.** It takes a night of farewells, which <assistant> may not last. The professor then smashes the resonator, and the fee with it."
