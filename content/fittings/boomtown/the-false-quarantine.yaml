occupants: [townsfolk]
was: <site-name> is a gold camp, a day from <town> and from any other doctor. Its water comes by wagon, so that <band> never washed much to begin with.
now: <villain> has taken away the spoons and gold dust to be fumigated, and means to die of the spots in ten hours, and leave two hours later in a very heavy coffin.
way_in: The driver sets the party down at a yellow flag, and throws their bags after them. <doctor> is camped there, with field glasses, fuming.
throughout: Raw planks, nine days' dirt, and a smell of kippers. Riders with long poles turn back anyone who makes for the open range.
zones:
  The edge of town: Where strangers show their tongues, and the water wagon is hauled in on a rope.
  Main street: Where the well wait on the sick.
  The far end: Where nobody is working the mine, and the Specialist is not to be disturbed.
without: [Corral, Tent camp, Hanging tree, Railway halt, Powder house, Owner's mansion, Livery stable, Set gun, Bear trap, Sweating dynamite, Poke of gold dust, The first nugget, Railroad pass, Hanged man's boots, Field glasses, Presentation revolver, Deed to a corner lot, Sleeve derringer, Prospect hole, Stray goat, Rattlesnake, Dust devil]
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: The **stagecoach** has been painted black, and its seats taken out.
        details: ["**Stagecoach:** The Specialist had it made ready for the first death, with doubled springs. Nothing else is allowed to leave."]
        props: {perch: the coach, post: the hitching rail}
        marks: [shop, wagon]
  - id: yard
    name: Freight yard
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: The town's water wagon stands chocked among the crates, under a **notice** that says DANGER, WASHING.
        details: ["**Notice:** Drinking is allowed, through a straw. One full bucket, thrown, makes a face of spots run."]
        props: {cover: the crates}
        marks: [yard, wagon, crates]
  - id: street
    name: Main street
    adjoins: [Freight yard]
    suits: []
    looks:
      - glance: A platform stands between the false fronts, with a **diagram** of the human body on it.
        details: ["**Diagram:** It is a butcher's, of a pig. The whole town gathers at any shout of Lecture, so this is the spot for a demonstration."]
        props: {post: a hitching rail, surface: the platform}
        marks: [street]
  - id: ward
    name: Hotel
    zone: Main street
    depth:
    door: {kind: boardwalk, text: limed boardwalk}
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The feather beds have been given up to muckers and laundresses. A **handbell** stands among the empty dishes.
        details: ["**Handbell:** Ring it, and within ten minutes <band> push whatever is asked for through the door, unless it is soap or precious metal."]
        props: {cover: a bank of pillows, surface: a bed tray}
        marks: [hall]
  - name: Saloon
    adjoins: [Main street]
    suits: [eat]
    looks:
      - glance: The bar has become a diet kitchen. A loaded **tray** waits on it, lashed to a pole.
        details: ["**Tray:** Chicken, custard and <drink>. Whoever takes it right into <ward> finds the dying at leapfrog."]
        props: {surface: the bar, hearth: the stove}
        marks: [inn]
  - id: store
    name: General store
    adjoins: [Main street]
    suits: [store]
    looks:
      - glance: One shelf is bare but for **soap wrappers**, counted into tens.
        details: ["**Soap wrappers:** The soap was called in and burnt. One cake, sold to <washer>, is still at large."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop, barrels]
  - id: barber
    name: Barber's
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The town's only **bath** has been roped off, as the scene of a tragedy.
        details: ["**Bath:** Nobody dared empty it. The water is purple, and would spot three people."]
        props: {container: the bath}
        marks: [shop]
  - id: cell
    name: Sheriff's office
    adjoins: [Main street]
    suits: [captives]
    looks:
      - glance: The prisoners have been let out, to free the **cell** for a worse case.
        details: ["**Cell:** It is not locked, since nobody would go near enough to turn the key."]
        props: {container: the cell, surface: the desk}
        marks: [shop, cage]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: A line of **teaspoons** has been shed along the ruts, at long intervals.
        details: ["**Teaspoons:** The Specialist's gown has a hole in it. They lead to <lair>."]
        props: {cover: the rocks}
        marks: [street, rocks]
  - name: Hoist house
    zone: The far end
    adjoins: [Mine road]
    dead_end: true
    suits: []
    looks:
      - glance: The mine's hoist stands idle, with its boiler banked. A **shift board** hangs on the frame.
        details: ["**Shift board:** Sixteen hours, seven days. The names that did the real work are all in <ward>."]
        props: {post: the frame}
        marks: [derrick]
  - id: church
    name: Church
    heart: false
    adjoins: [Mine road]
    suits: [sleep]
    looks:
      - glance: The hotel's guests have been moved into the pews. A **subscription list** is open, for a memorial to the Specialist.
        details: ["**Subscription list:** The Specialist started it, and asks to be buried a long way off, near good transport."]
        props: {surface: the pews, cover: the pulpit}
        marks: [church]
lair:
  name: Undertaker's
  adjoins: [Mine road]
  dead_end: true
  looks:
    - glance: A **coffin** stands on trestles, which are bending. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons and dust (<worth rich>). It has air holes, and a bolt on the inside. There are plenty of nails about."]
      props: {container: the coffin}
      marks: [shop]
works:
  - from: Hoist house
    to: Hotel
    cause: "**Shift whistle:** There is steam for one blast. Everyone in <there> is out of bed and halfway up the street before they remember that they are dying."
    effect: "**Boots:** A pair stands ready under each bed, from habit. Their owners would be in them at once, if the whistle blew at <there>."
  - from: Freight yard
    to: Main street
    cause: "**Sprinkler bar:** For laying the dust. Pushed by four, with the bar open, the wagon would drench everybody in <there>, and leave a day's drinking water."
    effect: "**Dust:** The wagon from <there> watered it once, for the Governor, and the Governor too."
lock: {door: yard gate marked FUMES, force: "Going over needs <check climb>. Any of <band> who see it done take the party for cases."}
people:
  - {id: washer, where: cell}
clues:
  - {tells: person, at: [barber]}
  - {tells: deadline, at: [church], text: "**Cards:** Nobody has had the heart to look. They give the date and hour of the Specialist's funeral, which is today."}
  - {tells: bargain, at: [store]}
rule:
  text: Nobody who believes in the plague will come within ten feet of a spotted person, or believe one, since they are delirious. At a cry of "Case!" the nearest of <band> fetch long poles, and prod that person off to bed.
  tested: {at: [road], glance: "A **curtain** of wet sheets is strung from porch to porch, marked DISINFECTION."}
scenes:
  - at: [Blacksmith's]
    glance: Work has stopped here, but for a rush **order** from the Specialist.
    details: ["**Order:** Eight extra-strong coffin handles, ten feet long. The smith has begun to wonder how heavy a doctor can be."]
  - at: [Bank]
    glance: The safe has been emptied, and **receipts** for fumigation left in it.
    details: ["**Receipts:** They say who gave what, and would get everything home. The disease seems to spare copper."]
  - at: [Telegraph office]
    glance: One **envelope** has been left in the tongs, in case it is catching.
    details: ["**Envelope:** The medical college has never heard of the Specialist. Five towns have, and offer <worth modest> between them."]
  - at: [Assay office]
    glance: The Specialist's **diploma** has been lodged here for safety.
    details: ["**Diploma:** Under a pasted slip, it is for swimming."]
  - at: [Boot hill]
    glance: A heap of boiled **beetroot** has been hidden here, and the flies have found it.
    details: ["**Beetroot:** The Specialist's leavings, from making dye. It is wrapped in the Specialist's laundry list."]
brings_band: true
band:
  at: [Hoist house]
  seen: "**<leader>**, who manages the mine, is trying to grease the hoist, and has the wrong end of the can."
  talk: "Hears nothing against the Specialist, but would sign any terms to get the Invalids back to work."
  alarm: "Those in <church> come in three minutes, with poles, and prod the party to <ward>."
