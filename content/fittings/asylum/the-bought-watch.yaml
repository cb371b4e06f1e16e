occupants: [townsfolk]
was: <site-name> takes in the ill, the odd and the inconvenient, four miles from <town>. About twenty are left, whose families have stopped paying. The doctors went when the money did.
wrong: A stranger bought the hospital for its debts, hired guards, and set the patients to work off their keep. Seven who made trouble have vanished, and their pages have been cut from the register. Anyone who remembers them is noted as worse.
now: The stranger is <villain>, who has sold the seven as labour. This morning they were drugged and crated in the basement, to get them past the customs. The carrier comes in twelve hours.
hook: <missing> was a patient at <site-name> until three days ago, and <law> can find no record of such a person. <clerk>, who was its registrar, offers a life's savings of <worth rich> for the missing one, and for the true register. Today is visiting day.
way_in: A notice on the gate asks callers not to encourage the patients' imaginary friends. Another offers a reward for runaways.
bounds: The windows are barred, and the basement has none. Bending a bar needs <check force hard>, and brings two guards, with the bill.
throughout: Green tiles, gaslight and wet washing. Everything has a price chalked on it, down to the stairs. A gong strikes the hours.
zones:
  The front: Where the guards live, and visitors are told that they must be mistaken.
  The wards: Where <band> work, and fall further behind.
  The treatment rooms: Where those who complain are sent down for a talk, and the water is heated.
routine:
  - <band> do the town's washing in <laundry> and its joinery in <shop>, and hear each evening what they owe. They know quite well where the seven are. But nobody believes a patient, runaways are brought back, and some among them are let off debts for informing. A visitor is not searched, and can swear to things in court.
  - The guards, about ten, were cheated by their last master, and give no credit. On the hour the sergeant goes round with their pay, which is fetched from <lair>. They pool the tokens, and cash them on Saturdays. They sleep by turns in <office>. One minds the stairs, and stops whoever has no errand or complaint. They take care not to look at what they carry.
without: [Director's office, Records room, Nurses' station, Padded cell, Specimen room, Operating theatre, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
goal:
  text: The seven cut pages. They go to the buyer, to prove the goods mad if they should complain. The Factor has costed each on the back, with the bribe to <law> and the name of the informer.
rooms:
  - name: Admissions
    size: [medium]
    suits: []
    drawn:
      - {name: counter, outline: counter, at: right, size: [2, 0.55]}
      - {mark: wardrobe, at: far}
    looks:
      - glance: Parcels of clean **washing** wait on the counter for their owners.
        details: ["**Washing:** The word HELP has been sewn into a collar, and unpicked, and charged for."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: seized
    name: Property room
    adjoins: [Admissions]
    zone: The front
    suits: []
    drawn:
      - {mark: chest, count: 6, at: sides}
      - {mark: sacks, name: bundles, count: 7, at: middle}
    looks:
      - glance: The patients' trunks are held here against their debts. Seven **bundles** lie apart, tagged for sale.
        details: ["**Bundles:** The missing ones' shoes, spectacles and rings (<worth modest>). Nobody leaves without those. Handed a friend's shoes, any of <band> will join a rescue."]
        props: {cover: the trunks, container: the trunks}
        marks: [chest, sacks]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: [watch]
    drawn:
      - {mark: armchairs, name: guard, count: 1, toward: corridor}
      - {mark: piano, name: blackboard, at: left}
      - {mark: chairs, count: 12, at: rows}
    looks:
      - glance: The chairs are let by the hour, and a guard has one, to mind the stairs. A **blackboard** on the piano is headed People Who Do Not Exist.
        details: ["**Blackboard:** It is the daily treatment. <missing>'s name is seventh."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: office
    name: Porters' lodge
    adjoins: [Day room]
    zone: The front
    door: {text: wired glass door}
    size: [medium]
    suits: []
    ways:
      - {to: Admissions, text: half door}
    drawn:
      - {mark: desk, at: middle}
      - {name: gong, outline: round, size: 0.5, beside: desk}
      - {mark: bunks, count: 6, at: far}
    looks:
      - glance: The guards have moved in, with bunks and the dinner **gong**. The sergeant has the desk.
        details: ["**Gong:** Struck early, it puts every guard out of work until paid again. The sergeant beats it, and sits close by between hours."]
        props: {surface: the desk, cover: the desk}
        marks: [desk, bunks]
  - id: ward
    name: Ward
    adjoins: [Day room]
    dead_end: true
    size: [large]
    suits: [sleep]
    drawn:
      - {mark: cots, count: 18, at: sides}
      - {name: privy, outline: booth, at: far}
      - {name: pipe, outline: flue, at: right, size: 0.35}
    looks:
      - glance: The iron beds have been spaced out to hide the gaps. A **pipe** is ticking.
        details: ["**Pipe:** It says STILL HERE, in the patients' code, from <lair>. They all say that it is the heating."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: kitchen
    name: Kitchen
    adjoins: [Day room]
    size: [medium]
    suits: []
    ways:
      - {to: laundry, text: scullery door}
    drawn:
      - {mark: stove, name: range, at: far, size: 1.6}
      - {mark: table, name: tea tray, count: 1, at: middle}
      - {mark: sink, at: right}
    looks:
      - glance: Gruel is priced by the spoon, at the range. A **tea tray** waits on the table.
        details: ["**Tea tray:** The Factor's, and an errand for whoever takes it down. The visitor's cup has a rosebud on it, and a film inside that numbs the tongue."]
        props: {surface: the table}
        marks: [stove, table]
  - id: shop
    name: Workroom
    adjoins: [Day room]
    zone: The wards
    size: [medium]
    serves: [work]
    suits: []
    door: {text: door hung with raffia}
    ways:
      - {to: laundry, text: plank door}
    drawn:
      - {mark: workbench, at: far, size: 2}
      - {name: crate, outline: block, size: [1.2, 0.5], at: middle}
      - {name: token, beside: workbench, trap: true}
    looks:
      - glance: Basket weaving has given way to joinery. An eighth **crate** stands by the workbench.
        details: ["**Crate:** Six feet long, with air holes, and due in <lair>. Like the others, it has been given very short nails."]
        props: {surface: the workbench, container: the crate, shelving: the tool rack}
        marks: [workbench, crates]
  - id: laundry
    name: Laundry
    adjoins: [Day room]
    size: [medium]
    suits: [store]
    ways:
      - {to: outside, text: goods door, note: The guards listen for its bar.}
    drawn:
      - {mark: tub, count: 4, at: far}
      - {mark: cauldron, at: right}
      - {name: uniforms, outline: line, at: across}
    looks:
      - glance: The town's sheets fill the tubs. The guards' **uniforms** hang drying.
        details: ["**Uniforms:** Tokens used to come out in the wash, until the pockets were sewn up. A wearer is handed pay at the hour, unless the sergeant looks up."]
        props: {water: the tubs, container: a hamper}
        marks: [tub]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {mark: hatch, name: drain, toward: day, size: 0.6}
      - {outline: long, size: [1.1, 0.45], count: 2, at: far}
    looks:
      - glance: Trolleys wait for the carrier, under a **board** of appointments.
        details: ["**Board:** The guards fetch whoever is chalked on it."]
        props: {surface: a trolley}
        marks: [cots]
  - id: old
    name: Old ward
    adjoins: [Trolley corridor]
    heart: false
    facts: []
    size: [medium]
    suits: []
    drawn:
      - {mark: cots, count: 7, at: sides}
      - {mark: hay, name: straw, at: middle}
    looks:
      - glance: The seven were kept in these cots until this morning. A funnel and a blue **bottle** stand among packing straw.
        details: ["**Bottle:** Smelling salts, in case of an overdose. It gets a sleeper up in a minute."]
        props: {surface: the cots}
        marks: [cots, hay]
  - id: boiler
    name: Boiler room
    adjoins: [Trolley corridor]
    suits: [eat]
    drawn:
      - {mark: tanks, name: boiler, count: 1, at: left, size: 1.6}
      - {mark: heap, name: coal, at: right}
      - {name: red valve, beside: boiler}
    looks:
      - glance: The boiler heats the washing water, and airs the sheets. A **tin** is half buried in the coal.
        details: ["**Tin:** The stoker's pay for informing (<worth trifle>), all unspent."]
        props: {hearth: the furnace, post: the pipes}
        marks: [pipes, heap]
lair:
  name: Treatment room
  adjoins: [Trolley corridor]
  door: {text: green baize door}
  size: [large]
  drawn:
    - {mark: pipes, at: far, size: [6, 0.3]}
    - {name: crates, outline: block, size: [0.5, 1.2], count: 7, at: far}
    - {mark: sofa, name: couch, at: left}
    - {mark: round-tables, name: tea, count: 1, at: middle}
    - {mark: desk, at: near-left}
  looks:
    - glance: The couch is the Factor's bed, for fifty minutes at a time. Two **hired guards** are not looking at seven **crates**, which are labelled as clock parts.
      details:
        - "**Hired guards:** This hour's orders are to hear nothing, and to keep callers from the crates."
        - "**Crates:** Six hold sleepers, who will need carrying. The register is packed in with <missing>."
      props: {surface: the couch, cover: the crates}
      marks: [crates, couch]
layout:
  rooms:
    Admissions: [19, 22, 5, 4]
    seized: [15, 22, 4, 4]
    office: [24, 22, 8, 4]
    day: [19, 15, 8, 7]
    ward: [8, 16, 11, 6]
    kitchen: [27, 15, 5, 7]
    shop: [19, 9, 5, 6]
    laundry: [24, 9, 8, 6]
    corridor: [19, 16, 8, 2]
    boiler: [19, 12, 7, 4]
    old: [19, 18, 6, 4]
    Treatment room: [12, 12, 7, 7]
  doors: {corridor: [26, 16], laundry: [24, 15], kitchen: [27, 20]}
works:
  - from: Laundry
    to: Boiler room
    by: linen hoist
    cause: "**Linen hoist:** It takes sheets down to air in <there>. A rider would miss the guard on the stairs, but not the stoker."
    effect: "**Linen hoist:** It is wound from <there>, by whoever dares."
  - from: Boiler room
    to: Treatment room
    by: steam pipe
    cause: "**Red valve:** It makes <there> unbearably hot in ten minutes. The Factor comes alone to see about it, for fear of spoiling the stock."
    effect: "**Steam pipe:** It is fed from <there>, and runs past the crates."
lock: {door: wire mesh door, force: "The mesh comes off in ten noisy minutes, or a guard does it for a token."}
people:
  - {id: clerk, role: the dismissed registrar}
  - id: missing
    text: Spat out the drug, and taps on the pipe through an air hole. Could lift the lid, but for the guards. Has noticed that the Factor drops any token that is handed over into the dispenser, without looking.
  - id: neighbour
    where: ward
    at: [ward]
    text: Told the Factor that <missing> had written to a newspaper, and expected only a fine. Has not slept since. Faced with the ledger and the pipe, would do anything, even go down to tea as bait.
  - id: sergeant
    text: Has taken great care not to know what is in the crates. Shown both the label and the shoes, cannot go on not knowing, and is an hour late with the pay.
brings_band: true
band:
  at: shop
  offers: short nails, and six pairs of hands for carrying
  next_move: They work more slowly on the eighth crate.
  seen: "**<leader>** is planing a lid, as slowly as possible."
  talk: Says loudly that nobody is missing, and writes the rest on shavings. Two patients once bought the guards in <lair>, but the Factor bought them back, and those two are in crates. The token dispenser must be stopped first.
  fights: Fights only once the guards have stopped, and then with a mallet.
  alarm: <band> only cough, from room to room. The guards come from <office> in a minute, if they have been paid.
  orders:
  posts:
    watch:
      doing: reciting seven names, and that they have never heard of them
      text: They say it very clearly, looking at the party, and then at the stairs.
    sleep:
      doing: sleeping off the night's ironing, at a penny an hour
      text: Each will talk if got alone, and names a different informer.
    store:
      doing: scrubbing, and feeling along every seam
      text: They gave their last three tokens to the old lady in <entrance> to mind, since she is never searched. They would rather not discuss it.
    eat:
      who: [Old hand]
      doing: stoking, and not looking up
      text: Saw all seven go by. Tells the Factor whatever the party say here, true or not, and is believed.
  wandering: [carrying a hamper and a bill for its use, putting up the chalked prices, laying seven places too many and clearing them again]
factions:
  - name: The Hired Guard
    creature:
      doing: ["<count> **hired guards** are polishing their boots, having been paid to."]
      wandering: 1d3+1 **hired guards**, hurrying back to be paid.
rule:
  text: The guards are bought by the hour. One brass token buys all those in a room, who obey its giver until the gong strikes, or somebody gives them another. Only the Factor mints tokens, and they take no other bribe.
  taught:
    glance: An **old lady** in a nightgown is being carried about by the door guard, and steering by the ears.
    details: ["**Old lady:** Is spending the first of three tokens on seeing the tops of the cupboards. She will swap the other two for anything sweet. A friend tried being carried to <town>, but the hour ran out, and the guard brought him back."]
  tested:
    at: [shop]
    glance: A **token** lies in the shavings, a little too yellow.
    details: ["**Token:** A filed button, as <check notice> shows. Guards would bite it, and beat the giver (<harm serious>). It would jam the Factor's dispenser."]
clues:
  - tells: danger
    text: "**Complaints box:** The pen is well chewed. Whoever signs a complaint is asked to tea in <lair>. Failing <save resist>, those who drink wake in a crate."
  - tells: person
    glance: A **ledger** lies open.
    text: "**Ledger:** Every debt grows, but one. <neighbour>'s was struck out three days ago."
  - tells: deadline
    at: [old]
    glance: A spare **label** has been spoiled by a blot.
    text: "**Label:** It is the carrier's, and is dated today."
    handout: Clock parts, for the night boat. Keep upright. Do not stack. Water once a day. Allow for one in seven spoiled.
  - tells: weakness
    at: [corridor]
    glance: Bits of string lie round a **drain**.
    text: "**Drain:** Two tokens glint in it, where the sergeant tripped. The guards have failed to fish them out (<check tinker>)."
scenes:
  - at: [Visitors' room]
    glance: The Factor's **seal** has been left here, after a valuation.
    details: ["**Seal:** There is wax for three impressions. No guard will open, move or look under anything that bears one."]
  - at: [Sun room]
    glance: A **tally** is pencilled here, low down.
    details: ["**Tally:** All who have come and gone. None of the seven has left. A carrier has been to measure the front door."]
  - at: [Mortuary]
    glance: Seven **candle ends** have been hidden here, with no names.
    details: ["**Candle ends:** The stoker lights them, and if caught at it will carry one lie to the Factor."]
  - at: [Dispensary]
    glance: Everything here has been sold, but a brown **jar**.
    details: ["**Jar:** What goes into the rosebud cup. Refilled with cold tea, it would leave the next guest wide awake in a crate."]
  - at: [Bath room]
    glance: Seven **nightshirts** have been left to soak here, with the names unpicked.
    details: ["**Nightshirts:** The needle holes can still be read. A wearer is taken by the guards for nobody, and not seen."]
rumours:
  - {text: "Everyone who vanished had made trouble for the new owner.", truth: true}
  - {text: "Nobody has seen any of the missing leave <place>.", truth: true}
  - {text: "The hospital's washing is very cheap, and comes back with odd stitching.", truth: true}
  - {text: "The guards once dropped a prisoner in mid arrest, as the hour struck.", truth: true}
  - {text: "<missing> ran off with a lover.", truth: false}
  - {text: "Something comes in the night, and eats people.", truth: false}
countdown:
  - {when: After two hours, text: "Visiting ends in <entrance>. The party may stay, and are charged for the air."}
  - {when: After six hours, text: "<neighbour> leaves <neighbour-room>, signs a complaint at last, and is asked to tea. The eighth crate is sent for."}
  - {when: After ten hours, text: "The sleepers in <lair> are dosed for the journey. The eldest will not wake without a doctor."}
  - {when: After twelve hours, text: "The crates go out through <laundry>, and the Factor sees them to the boat."}
