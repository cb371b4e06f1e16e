occupants: [townsfolk]
was: <site-name> takes in the ill, the odd and the inconvenient, a mile outside <town>. The fees are mostly in arrears, and the doctors left when their pay stopped.
wrong: A stranger has bought the hospital for its debts, and hired guards to collect them. Seven patients who complained have vanished, and their names have been cut from the register. Anyone who remembers them is noted as worse.
now: The stranger is <villain>, who has sold the seven as labour. They are in the basement, drugged, in crates, and leave in twelve hours. Nobody else can be discharged while a penny is owing.
hook: <missing> was a patient at <site-name> until three days ago, and <law> can find no record of such a person. <clerk>, who was its registrar, offers a life's savings of <worth rich> for the missing one, and for the true register.
way_in: It is visiting day. A notice on the gate asks callers not to encourage the patients' imaginary friends.
throughout: Green tiles, gaslight and carbolic. Everything has a price chalked on it, down to the stairs. A cry carries two rooms, and nobody thinks it odd.
zones:
  The front: Where visitors are told that they must be mistaken.
  The wards: Where seven beds have been made, and not slept in.
  The treatment rooms: Where those who complain are sent down for a talk.
routine:
  - <band> run the wards themselves, and queue each evening at <office> to hear what they owe. Some were let off for informing, and nobody knows who, so the missing are the one thing that they never talk of.
  - The Factor lives in <lair> with the crates, because it is soundproof, and is deaf in one ear. Callers with a complaint are shown down.
  - The guards sleep at <office>, and patrol the grounds in shifts. They take care not to ask about the crates. Their tokens are changed for cash on pay day.
without: [Director's office, Records room, Padded cell, Specimen room, Operating theatre, Old ward, Night nurse, Leech, Ward cat, Calming gas, One-way door, Numbered bracelet, Fee box, Drop net, Waxed floor, Gold watch, Case of instruments, Patient's painting, Suppressed will, Stethoscope, Certificate of sanity]
rooms:
  - name: Admissions
    suits: []
    looks:
      - glance: The **register** lies on the counter, beside a razor.
        details: ["**Register:** Seven pages have been cut out. The blotter still has the names, backwards, which would frighten <law> into changing sides."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: seized
    name: Property room
    adjoins: [Admissions]
    zone: The front
    suits: []
    looks:
      - glance: Numbered trunks rise to the ceiling. Seven **bundles** lie apart from the rest, with the labels cut off.
        details: ["**Bundles:** All that the missing owned, down to their shoes and their savings (<worth modest>). Handed a neighbour's shoes, any of <band> will join a rescue."]
        props: {cover: the trunks, container: the trunks}
        marks: [chest, sacks]
  - id: dispensary
    name: Dispensary
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: The shelves have been sold bare, but for a brown **jar** and a blue **bottle**.
        details:
          - "**Jar:** What goes into the Factor's tea. Refilled with cold tea, it would leave the next guest wide awake in a crate."
          - "**Bottle:** Smelling salts. They get a sleeper walking in one minute."
        props: {shelving: the shelves}
        marks: [shelves]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: [watch]
    looks:
      - glance: A **declaration** that nobody is missing is pinned over the piano, with many signatures.
        details: ["**Declaration:** Each patient had to write out who was a delusion. All wrote the same seven names. <neighbour>'s pen went through the paper."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: office
    name: Nurses' station
    adjoins: [Day room]
    zone: The wards
    size: [medium]
    suits: []
    looks:
      - glance: The guards have moved bunks in behind the nurses' desk. A **ledger** is chained under a **gong**.
        details:
          - "**Ledger:** Everybody's debts. Seven accounts are closed, each marked Cured in the Factor's writing."
          - "**Gong:** It strikes the guards' hours, and is heard in every room. Beaten early, it puts them all out of work until paid again."
        props: {surface: the desk, cover: the desk}
        marks: [desk, bunks]
  - id: ward
    name: Ward
    adjoins: [Day room]
    suits: [sleep]
    looks:
      - glance: The iron beds have been spaced out to hide the gaps. One bed has a spare **pillow**, which nobody will use.
        details: ["**Pillow:** It was <missing>'s. Inside is a card: Come to tea in <lair>, and we shall settle your complaint."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: dining
    name: Dining hall
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A can of **gruel** stands at the end of the long table, with a funnel.
        details: ["**Gruel:** Seven helpings go down to <lair> daily, and nobody asks why. The guards pass whoever carries it."]
        props: {surface: the long table, small-things: the bowls}
        marks: [long-table]
  - id: shop
    name: Workroom
    adjoins: [Day room]
    zone: The wards
    size: [medium]
    serves: [work]
    suits: [store]
    looks:
      - glance: Basket weaving has given way to carpentry. An eighth **crate** stands on the workbench.
        details: ["**Crate:** Six feet long, with air holes, to go down to <lair> when called for. Its maker has left the nails short, on purpose."]
        props: {surface: the workbench, container: the crate, shelving: the tool rack}
        marks: [workbench, crates]
    door: {text: door hung with raffia}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A trolley waits under a **board** of appointments.
        details: ["**Board:** The guards take whoever is chalked on it to <lair>, and ask nothing. They cannot tell one patient from another."]
        props: {surface: the trolley}
        marks: [cots]
  - id: boiler
    name: Boiler room
    adjoins: [Trolley corridor]
    suits: []
    looks:
      - glance: Half-burnt **case notes** spill from the boiler's furnace.
        details: ["**Case notes:** The seven's. Each was found sane years ago, and had no visitors. The Factor has ticked that."]
        props: {hearth: the furnace, post: the pipes}
        marks: [stove, pipes]
  - name: Sun room
    adjoins: [Day room]
    suits: []
    looks:
      - glance: The wicker chairs face the drive. A **tally** is pencilled under one of them.
        details: ["**Tally:** All who have come and gone. None of the seven has left. A carrier has been to measure the front door."]
        props: {cover: the wicker chairs}
        marks: [chairs]
lair:
  name: Treatment room
  adjoins: [Trolley corridor]
  size: [large]
  looks:
    - glance: Tea is laid on a couch, behind a screen. Beyond it, two **hired guards** stand with their backs to seven **crates**, which are labelled as clock parts.
      details:
        - "**Hired guards:** This hour's orders are to hear nothing, and to keep callers from the crates."
        - "**Crates:** Six hold sleepers, who will need carrying for an hour. The true register goes to the buyer as a receipt, in the straw of the seventh."
      props: {surface: the couch, cover: the crates}
      marks: [crates, couch]
works:
  - from: Ward
    to: Treatment room
    cause: "**Heating pipe:** It ticks STILL HERE, in the patients' code, from <there>. They say that it is the heating."
    effect: "**Floor pipe:** It runs under the crates. <missing> taps on it to <there>, through an air hole."
  - from: Boiler room
    to: Treatment room
    cause: "**Red valve:** Opened, it makes <there> unbearably hot in ten minutes. The Factor comes out to save the stock, and sends one guard for water."
    effect: "**Heating:** It is fed from <there>. The Factor frets about spoilage."
lock: {door: wire mesh door, force: "The mesh comes off in ten noisy minutes, or a guard does it for a token."}
people:
  - {id: clerk, role: the dismissed registrar}
  - {id: neighbour, where: ward, at: [ward]}
  - id: sergeant
    text: Hands out the tokens each hour, with the Factor's orders. Has taken great care not to know what is in the crates. Shown the waybill, cannot go on not knowing, and stands the guards down for an hour.
clues:
  - {tells: deadline, at: [boiler], glance: A **waybill** is caught in some packing straw., text: "**Waybill:** It was thrown out with the straw, to be burnt."}
  - {tells: weakness, at: [corridor], text: "**Pay bag:** <sergeant> dropped it this morning. A patient made off with three tokens, and a search finds two more. Its label says, Return empty to the Factor, in <lair>."}
rule:
  taught:
    glance: An **old lady** in a nightgown is being carried about by a hired guard, and steering by the ears.
    details: ["**Old lady:** Found three brass tokens, and is spending the first. Will swap the other two for anything sweet."]
  tested: {at: [shop]}
scenes:
  - at: [Visitors' room]
    glance: The Factor's **seal** has been left here, after a valuation.
    details: ["**Seal:** There is wax for three impressions. No guard will open, move or look under anything that bears one."]
  - at: [Laundry]
    glance: Seven **nightshirts** have been sent to have the names unpicked.
    details: ["**Nightshirts:** The needle holes can still be read. A wearer is taken by the guards for nobody, and not seen."]
  - at: [Mortuary]
    glance: Seven **candle ends** have been hidden here, with no names.
    details: ["**Candle ends:** <leader> comes alone to light them, and caught at it will promise six pairs of hands for carrying."]
  - at: [Bath room]
    glance: The Factor's **tea things** have been sent here to be rinsed.
    details: ["**Tea things:** The visitor's cup is the one with the rosebud. Its dregs would put one person to sleep."]
  - at: [Laundry]
    glance: A guard's **uniform** has been sent here to be pressed.
    details: ["**Uniform:** There is a token in the hatband, overlooked."]
brings_band: true
band:
  at: shop
  seen: "**<leader>** is planing a lid, as slowly as possible."
  talk: "Says loudly that nobody is missing, and writes on a shaving: Six of us will carry."
  alarm: <band> only cough, from room to room. The guards come from <office> in two minutes, if paid.
