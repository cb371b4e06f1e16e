occupants: [townsfolk]
was: <site-name> was a pauper asylum, until its director put up curtains and began charging the rich for the simple life. <band> bring their own silver, and had never carried a tray. The director is abroad, lecturing.
wrong: Nine days ago three of the staff woke with purple spots, and the rest have been following. A specialist happened to be passing, and shut the place for forty days. The chief part of the treatment is to avoid soap, and the patients are doing the nursing.
way_in: A yellow flag flies over the lawn, which has been mown by somebody who had only read about it.
throughout: Green tiles, vinegar and burnt toast. Bells ring all day, and titled people run to answer them. Nobody has washed for nine days.
zones:
  The front: Where callers are examined, and relieved of their metal.
  The wards: Where the staff lie in bed, and the patients wait on them.
  The treatment rooms: Where the baths are forbidden, and the valuables are being fumigated.
routine:
  - <band> keep the quarantine themselves, and push meals to <ward> with poles. They have seen no spot closer than ten feet. The work has done their nerves no end of good.
  - The Specialist adds a case now and then, at night, with a stencil, and but for surgery hour lives in <lair> with the takings, locked in on account of the fumes. They are too heavy to run with, and nobody would search a coffin.
  - The Invalids know that the spots are dye, but not that the Specialist is about to leave, and end their holiday. They stretch their legs when no patient is looking.
without: [Property room, Nurses' station, Treatment room, Specimen room, Operating theatre, Old ward, Night nurse, Leech, Calming gas, One-way door, Drop net, Fee box, Numbered bracelet, Gold watch, Case of instruments, Cockroach swarm, Waxed floor, Patient's painting, Suppressed will, Stethoscope]
rooms:
  - name: Admissions
    suits: [watch]
    looks:
      - glance: A rack of ten-foot **poles** stands by the counter, each with a padded end.
        details: ["**Poles:** For steering cases. Whoever carries one, and shouts Mind Your Backs, is let through anywhere but out."]
        props: {surface: the counter, cover: the counter}
        marks: [counter, racks]
  - id: director
    name: Director's office
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: The Specialist consults here for an hour after breakfast, between the couch and the desk, under a **diploma**.
        details: ["**Diploma:** Under a pasted slip, it is for swimming. The receipts behind it say who gave what, and would get everything home."]
        props: {surface: the desk}
        marks: [desk, couch]
  - name: Dispensary
    adjoins: [Admissions]
    suits: [store]
    looks:
      - glance: The bottles on the shelves have all been refilled with cold tea. A sack under the counter is marked **Infected Dressings**.
        details: ["**Infected Dressings:** Nobody has dared to look. It is boiled beetroot. Wrung out, it would spot three people."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shelves, counter]
  - name: Day room
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: Chairs face a **diagram** of the human body, which is propped on the piano.
        details: ["**Diagram:** It is a butcher's, of a pig. <band> gather here at any shout of Lecture, so it is the spot for a demonstration."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: dining
    name: Dining hall
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A loaded **tray** waits on the long table, to go to the sick. The healthy get what is left, and have no spoons.
        details: ["**Tray:** Chicken, custard and <drink>. Whoever delivers it to <ward> is welcome, and finds the dying at leapfrog."]
        props: {surface: the long table, small-things: the bowls}
        marks: [long-table]
  - id: ward
    name: Sun room
    adjoins: [Day room]
    zone: The wards
    size: [medium, large]
    suits: []
    door: {text: door hung with a vinegar-soaked sheet}
  - name: Ward
    adjoins: [Day room]
    suits: [sleep]
    looks:
      - glance: The best beds have gone to the sick, and left the cots. One **pillow** has been turned over.
        details: ["**Pillow:** The underside is spotted, where the stencil slipped in the dark. Told of it, the Specialist comes alone to remove the evidence, and could be waited for."]
        props: {surface: the cots}
        marks: [cots]
  - id: cell
    name: Padded cell
    adjoins: [Day room]
    suits: [captives]
    looks:
      - glance: A **tray** has been pushed in here with a pole. It holds a pen, and a form for a will.
        details: ["**Tray:** The will leaves everything to medical research, care of the Specialist."]
        props: {surface: the padded floor}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A line of **teaspoons** has been shed along the tiles, past a trolley.
        details: ["**Teaspoons:** The Specialist's gown has a hole in it. They lead to <lair>."]
        props: {surface: the trolley}
        marks: [cots]
  - id: baths
    name: Bath room
    adjoins: [Trolley corridor]
    suits: []
    looks:
      - glance: The tubs are roped off, under a **hose**.
        details: ["**Hose:** It would clean a face at twenty feet."]
        props: {water: the tubs, container: the tubs}
        marks: [tub]
  - name: Kitchen
    id: kitchen
    adjoins: [Dining hall]
    zone: The wards
    size: [medium]
    serves: [food]
    suits: []
    looks:
      - glance: A retired **judge** is burning toast at the range, beside a table of ruined custards.
        details: ["**Judge:** Has never felt better, and begs not to be told if it is a fraud. If told, will sign any warrant, sadly."]
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
    door: {text: scorched swing door}
lair:
  name: Mortuary
  adjoins: [Trolley corridor]
  size: [medium, large]
  looks:
    - glance: A **coffin** with eight handles has the place of honour, and the slab is laid for supper. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons (<worth rich>). It has air holes, and a bolt on the inside. A bag of long nails has been put well away from it."]
      props: {surface: the slab}
      marks: [slab, tomb]
works:
  - from: Sun room
    to: Mortuary
    cause: "**Black bell push:** It rings in <there>, to report a death. The Specialist, who has had none, comes up in a fright and forgets to lock the door."
    effect: "**Bell:** It is rung from <there>, when somebody has died. The Specialist dreads it."
  - from: Padded cell
    to: Director's office
    cause: "**Pierced plate:** A listening tube runs to <there>. <washer> hears the Specialist at that end, between patients, practising a death rattle."
    effect: "**Listening tube:** It carries talk to and from <there>, where somebody is sobbing about a bath."
people:
  - {id: washer, where: cell, text: 'Crept down to bathe in the dark, never saw the towel, and believes that the spots have gone inward. Will not come out, and is hiding a cake of soap. Shown the towel, will wash anybody, in front of everybody.'}
  - {id: invalid, role: "the head laundress and first case, who leads the Invalids"}
factions:
  - name: The Invalids
    creature:
      look: Nurses, cooks and porters, spotted, and fully rested for the first time in their lives.
      special: They are terribly strong, but must collapse if a patient is watching.
clues:
  - {tells: person, at: [baths], text: "**Towel:** It has a whole purple face on it. Told that the spots had gone inward, <band> hung it up with tongs, and put the rest of the patient in <washer-room>."}
  - {tells: deadline, at: [director]}
  - {tells: bargain, at: [dining], text: "**Plum jam:** The Invalids send for it daily, to touch up their spots. Faced with the brush, they name their terms for recovering: one day off a week, and chairs.", glance: 'A pot of **plum jam** has come back on another tray, with a paintbrush in it.'}
rule:
  tested: {at: [corridor]}
  text: Nobody who believes in the plague will come within ten feet of a spotted person, or believe a word that one says. At a cry of "Case!" the nearest of <band> fetch long poles, and prod that person off to bed.
scenes:
  - at: [Visitors' room]
    glance: A **subscription list** has been opened here, for a memorial to the Specialist.
    details: ["**Subscription list:** The Specialist started it, and asks to be buried a long way off, near good transport."]
  - at: [Records room]
    glance: The **staff book** has been left open here, with a purple thumbprint.
    details: ["**Staff book:** Everyone who knows any medicine has been ticked off, in order of how much."]
  - at: [Laundry]
    glance: The soap was called in here and destroyed, and its **wrappers** counted.
    details: ["**Wrappers:** One cake, issued to <washer>, is still at large. Waving even a wrapper makes <band> back away."]
  - at: [Boiler room]
    glance: The retired judge who now does the stoking has left a **note**.
    details: ["**Note:** Have never felt better. If the Specialist is a fraud, I beg that nobody will tell me."]
  - at: [Visitors' room, Records room]
    glance: The halyard of the yellow **flag** comes in at the window.
    details: ["**Flag:** <doctor> is watching it. Hauled down, it ends the ban on visiting doctors, and brings a real one in half an hour."]
brings_band: true
lock:
  text: The Invalids picked it out of the gown, and are saving it for day forty.
band:
  at: Dispensary
  seen: "**<leader>**, who owns three counties, is rolling bandages badly."
  talk: Will hear nothing against the Specialist, but cannot resist a demonstration.
  alarm: At a cry of Case, the rest come from <sleep> in two minutes, with poles, and bar the front door.
