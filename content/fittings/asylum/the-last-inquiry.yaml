occupants: [cultists]
was: <site-name> stands behind its railings, two miles from <town>. For sixty years its patients said that there was something in the old ward. Last year the doctors began to say so too, and left. <band> moved in, hoping that it had something to tell them.
wrong: A month ago <professor> came to measure this slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, wired along the old listening tubes.
way_in: A card on the gate says QUIET PLEASE. It has been crossed out.
throughout: Green tiles, carbolic, and a hum in the back teeth. Wires run along the skirting. Everyone who lives here stamps.
zones:
  The front: Where the first, harmless trials were made.
  The wards: Where the inquiry lives with its dead, and <band> try to sleep.
  The treatment rooms: Where the wires gather, and the feeling began.
without: [Dispensary, Property room, Laundry, Boiler room, Specimen room, Operating theatre, Night nurse, Leech, Calming gas, One-way door, Numbered bracelet, Drop net, Ward cat, Waxed floor, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Certificate of sanity]
rooms:
  - name: Admissions
    suits: [watch]
    looks:
      - glance: The last **admission form** lies on the counter, beside a weighing chair.
        details: ["**Admission form:** The director's own. Under Symptoms is written, Somebody behind me."]
        props: {surface: the counter, cover: the counter}
        marks: [counter, chairs]
  - id: files
    name: Records room
    adjoins: [Admissions]
    suits: [store]
    looks:
      - glance: Sixty years of **case notes** have been pulled from the shelves, and sorted into one heap.
        details: ["**Case notes:** It never troubled the ones who screamed. The quiet ones were called improved, and moved nearer to it."]
        props: {shelving: the shelves, small-things: the case notes}
        marks: [shelves]
  - id: director
    name: Director's office
    adjoins: [Records room]
    suits: []
    looks:
      - glance: A brass horn points at the inquiry's **log**, on the desk. Only the rubbings-out can be read.
        details: ["**Log:** They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
        props: {surface: the desk}
        marks: [desk]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: Heavy chairs face a **piano**. The patients' band has left a **drum** on top of it.
        details:
          - "**Piano:** Played badly and hard, it hides everyone here from the Residue, should it ever get out."
          - "**Drum:** It can be carried, and does the same for four people marching in step."
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - name: Dining hall
    adjoins: [Day room]
    suits: []
    looks:
      - glance: At the end of the long table, a brass horn points at a single **crumb**.
        details: ["**Crumb:** Eaten here, it is a banquet, and heals <healing slight>. A label warns against the trace of mould on the loaf."]
        props: {surface: the long table, small-things: the bowls}
        marks: [long-table]
  - id: camp
    name: Ward
    adjoins: [Day room]
    zone: The wards
    suits: []
    looks:
      - glance: A brass horn stands among the iron beds. A hand crank is wired to two racks of glass **cells**.
        details: ["**Cells:** Each rack is good for one more mark on the dial. Smashing one costs the Listeners a week, and splashes acid (<harm slight>)."]
        props: {surface: the beds, cover: the beds}
        marks: [cots, machinery]
  - id: station
    name: Nurses' station
    adjoins: [Day room]
    suits: []
    looks:
      - glance: The wires come together at a **switchboard**, on the nurses' desk.
        details: ["**Switchboard:** Pulling a labelled plug stops the horn in any one room except <lair>. A Listener comes in five minutes to put it back."]
        props: {surface: the desk, cover: the desk}
        marks: [desk]
  - id: hide
    name: Padded cell
    adjoins: [Nurses' station]
    zone: The wards
    size: [small]
    suits: []
    looks:
      - glance: The wire that ran here has been cut. Some of the **padding** has been pulled off the walls, for bedding.
        details: ["**Padding:** There are three loose pieces. One of them, stuffed into a horn, stops it."]
        props: {surface: the padded floor}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A **trolley** is parked by the wall, with one wheel bent on purpose.
        details: ["**Trolley:** It shrieks. The Listeners wheel their cells the last stretch on it. Oiled, it would let the Residue notice them."]
        props: {surface: the trolley}
        marks: [cots]
  - name: Treatment room
    adjoins: [Trolley corridor]
    suits: []
    looks:
      - glance: A tap drips beside a brass horn and a strapped couch. The **drip** has bored a deep hole.
        details: ["**Drip:** It cuts through anything held under it in a minute. A horn with its own cell, good for ten minutes, has been left on the couch."]
        props: {surface: the couch}
        marks: [couch, sink]
  - name: Sun room
    adjoins: [Day room]
    suits: [sleep]
    looks:
      - glance: Mattresses have been dragged in among the wicker chairs, as far as possible from any horn. The door is stuffed with **rags**.
        details: ["**Rags:** They keep out the hum. A night's rest can be had here."]
        props: {cover: the wicker chairs, surface: the mattresses}
        marks: [chairs]
lair:
  name: Old ward
  adjoins: [Trolley corridor]
  facts: []
  looks:
    - glance: This is where the quiet cases were kept. In the middle a huge **apparatus** hums on a tripod. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, a round each. Its horns cover the whole ward, so hard blows do nothing to it. A gentle tap would smash it, resonator and all."]
      props: {post: the tripod}
works:
  - from: Nurses' station
    to: Old ward
    cause: "**Listening tube:** It comes out in <there>, beside a horn. A whisper into it arrives like thunder, and turns the Residue's back for a round."
    effect: "**Pierced plate:** The tube from <there> ends here. The Residue goes over to any whisper from it."
  - from: Padded cell
    to: Ward
    cause: "**Water pipe:** The patients' tapping code is scratched beside it. It is heard in <there>, hugely, if tapped very lightly."
    effect: "**Water pipe:** It booms with <assistant>'s tapping, from <there>. The Listeners take it for the dead, and would obey a message."
clues:
  - {tells: person, at: [station]}
  - {tells: bargain, at: [director], glance: A child's **drawing** sticks out from under the blotter.}
rule:
  tested: {at: [corridor]}
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>. It goes by the effort made, and not by the horns, so one who charges about, shouting, is invisible to it."
scenes:
  - at: [Visitors' room]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [Mortuary]
    glance: Dim **figures** in nightshirts stand round a brass horn.
    details: ["**Figures:** Old patients, who would like it noted that they were right. They answer one question, if the horn is then stopped."]
  - at: [Bath room]
    glance: A damp **flannel** lies by a brass horn, ringed with ice.
    details: ["**Flannel:** Slightly cold, and so dangerous (<harm slight>). Laid on a brow near any horn, it freezes that person for a round."]
  - at: [Visitors' room]
    glance: A brass horn points out of the window, and brings in far-off **voices**.
    details: ["**Voices:** They are from <town>, where people are slightly annoyed with each other. A Listener who attends begins to doubt."]
  - at: [Mortuary]
    glance: A **jar** with air holes has been left here, labelled For The Moth.
    details: ["**Jar:** Its owner never came back for it. The lid fits."]
brings_band: true
routine: ["The nine Listeners live in <camp>, and crank their cells. They go in to the apparatus singing, since the Residue wears whoever it notices, and cannot notice a row.", "<band> let them in, and are sorry: the hum drowns what they came to hear. They dare not start a fight where a tap can kill.", "The Residue cannot leave <lair> until the dial is at ten."]
band:
  at: files
  seen: "**<leader>** is searching the notes for anything that it ever said."
  talk: Knows now that it has nothing to say. Will lend four loud singers to those who go to stop it.
  alarm: The rest come stamping from <sleep> in two minutes. They will not fight near a horn.
  next_move: They pull the plugs in <station>, and the Listeners put them back.
