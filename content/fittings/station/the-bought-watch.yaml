occupants: [townsfolk]
brings_band: true
was: <site-name> is a fuelling stop, a day out from <town>. <band> have lived in it for three generations, and have always been a little behind with the air bill.
wrong: A stranger has bought up every air bill, and hired guards to collect them. Seven people who complained have vanished, from a place with one way out, and their names have been cut from the register.
way_in: The mail boat drops the party, and will be back tomorrow. The only other ship due is a freight carrier.
throughout: Strip lights, fan noise, and a meter on every air vent. People stop talking as the party come in.
zones:
  The docks: The one way in or out.
  The town: Where everybody knows everybody, and seven fewer than they did.
  The core: The machinery, which the Factor holds as security.
routine:
  - <band> work as usual, and queue each evening to pay at <office>. Some were let off a debt for informing, and nobody knows who, so the missing are the one thing that they never talk of.
  - The Factor took <lair> for arrears, because its walls let out no sound, and lives there with the crates. Callers with a complaint are shown in.
  - The guards sleep at <office>, and will cash their tokens when the contract ends. They suspect about the crates, and are paid not to know.
without: [Transit lounge, Bonded warehouse, Fuel depot, Walkway, Capsule hotel, Clinic, Gravity plant, Reclamation, Administrator's office, Bailiff drone, Window mould, Sun pipe, Dead air, Thief dye, Eager bulkhead, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Courier trolley, Rigger's gas pistol, Leak balloons]
rooms:
  - id: dock
    name: Docking bay
    suits: [store]
    looks:
      - glance: A **space** has been swept among the crates, and chalked into seven oblongs.
        details: ["**Space:** Reserved for the Factor's freight. There is room for an eighth, lightly pencilled."]
        props: {cover: the crates, post: a bollard, container: an empty crate}
        marks: [crates]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    looks:
      - glance: Benches lead up to a desk and a **turnstile**.
        details: ["**Turnstile:** It counts, and cannot be bribed. It makes the station seven people fuller than the register does."]
        props: {surface: the desk, post: the turnstile}
        marks: [desk, benches]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    looks:
      - glance: A **declaration** that nobody is missing is posted among the benches and planters. Everybody has signed.
        details: ["**Declaration:** <neighbour>'s pen went through the paper. Seven lines at the end have been left blank, from habit."]
        props: {surface: a bench, post: the lamp post}
        marks: [benches, planters]
  - id: office
    name: Security post
    zone: The town
    adjoins: [Concourse]
    size: [medium]
    suits: []
    keeper: ""
    looks:
      - glance: The guards have put bunks in the cell. A **ledger** is chained to the counter, under a **gong** and a microphone.
        details:
          - "**Ledger:** Everybody's debts. Seven pages have been cut out. The totals still include them."
          - "**Gong:** It strikes the guards' hours, on every loudspeaker. Beaten early, it puts them all out of work until paid again."
        props: {surface: the counter, cover: the counter}
        marks: [counter, bunks]
  - id: seized
    name: Pawnshop
    size: [small]
    zone: The town
    adjoins: [Concourse]
    suits: []
    keeper: ""
    looks:
      - glance: The guards keep what they seize on the shelves here. Seven **pressure suits** hang apart, with the name tapes cut off.
        details: ["**Pressure suits:** Nobody ever left a station without one. Handed a neighbour's, any of <band> will join a rescue."]
        props: {shelving: the shelves, cover: the counter}
        marks: [counter, shelves]
  - id: bar
    name: Noodle bar
    size: [small, medium]
    adjoins: [Concourse]
    dead_end: true
    suits: []
    looks:
      - glance: A can of **broth** stands on the counter by the stove, labelled for the Factor, with a funnel.
        details: ["**Broth:** Seven helpings go to <lair> daily, and nobody asks why. The guards pass whoever carries it."]
        props: {surface: the counter, hearth: the stove, small-things: the bowls}
        marks: [counter, stove]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [large]
    suits: [sleep]
    looks:
      - glance: Curtained bunks, slept in by shifts, surround a shared table. One **bunk** has been painted to look like a cupboard.
        details: ["**Bunk:** It was <missing>'s. Under the pillow is a card: Come to tea in <lair>, and we shall settle your complaint."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks, table]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    suits: []
    looks:
      - glance: The guards have set up a **toll bar** under the pipes, and left an honesty box.
        details: ["**Toll bar:** Lifting it rings a bell in <office>. A notice says that persons carrying goods for the Factor go free."]
        props: {post: the toll bar}
        marks: [pipes]
  - id: control
    name: Control room
    aka: [Traffic control]
    heart: false
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: One blip creeps across the **plotting globe**, among empty consoles.
        details: ["**Plotting globe:** The Factor's carrier. Told by radio of sickness aboard, it would stand off for a day. <law> will not come without proof."]
        props: {surface: the consoles}
        marks: [console, globe]
  - id: air
    name: Air plant
    adjoins: [Service spine]
    dead_end: true
    suits: []
    looks:
      - glance: The **master meters** tick on the side of the blower, one for each room.
        details: ["**Master meters:** <lair> is billed for three, and breathes for ten. The figures would shake <sergeant>."]
        props: {cover: the blower}
        marks: [machinery]
  - id: power
    name: Power room
    heart: false
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: Somebody has been using the **lathe** by the reactor, and has swept up badly.
        details: ["**Lathe:** The shavings are brass, from buttons. Ten minutes makes a bad token."]
        props: {surface: the lathe bench, cover: the reactor}
        marks: [reactor, workbench]
lair:
  name: Storm shelter
  size: [large]
  adjoins: [Service spine]
  looks:
    - glance: Two **hired guards** stand between a tea table and some long **crates**, which are labelled as clock parts.
      details: ["**Hired guards:** This hour's orders are to hear nothing, and to keep callers from the crates.", "**Crates:** Seven, some stacked. Six hold sleepers, who will need carrying for an hour. The Factor sits on the register, as a hold over buyers and informers."]
      props: {cover: the crates, surface: the tea table}
      marks: [crates, table]
works:
  - from: Control room
    to: Storm shelter
    cause: "**Flare siren:** At its sound everyone aboard runs to <there>, guards and all, as drilled from birth. They would be shut in with the crates for an hour."
    effect: "**Hatch motor:** Once the flare siren in <there> sounds, nothing will close the hatch until the whole town has crammed in."
  - from: Power room
    to: Storm shelter
    cause: "**Deck breaker:** It takes the weight off <there> for five minutes. One person could then tow all the crates."
    effect: "**Deck plates:** They are fed from <there>. With no weight, the Factor's tokens drift out of the dispenser, for anybody to catch."
lock:
  door: shop door under seal
  force: The seal comes off in ten noisy minutes, or a guard does it for a token.
people:
  - {id: neighbour, where: home, at: }
  - {id: missing, text: "Has learnt to spit out the drugged broth, but dares not call out again. Knows that the Factor's dispenser jams on a forged token."}
  - {id: sergeant, text: "Hands out the tokens each hour, with the Factor's orders, from a bag that is filled daily. Suspects, but acts only on paper. Shown the waybill, will stand the guards down for an hour."}
rule:
  tested: {at: [power]}
clues:
  - {tells: danger, at: [entrance]}
  - {tells: deadline, at: [control], glance: A **waybill** has just come out of the printer., text: "**Waybill:** The carrier has sent it back, confirmed. It is signed by the Factor."}
  - {tells: weakness, at: [concourse]}
scenes:
  - at: [Repair yard]
    glance: An eighth **crate** is being made here, to work off a debt.
    details: ["**Crate:** Two metres long, with air holes, to go to <lair> when called for. Its maker has left the lid's screws short, on purpose."]
  - at: [Schoolroom]
    glance: The children have drawn **everyone** aboard, in a long frieze.
    details: ["**Everyone:** The seven are in it, with their names, and the children will not rub them out. It would do as evidence."]
  - at: [Chapel]
    glance: Seven **night lights** have been hidden here, with no names.
    details: ["**Night lights:** <leader> comes alone to light them, and caught at it will promise six pairs of hands for carrying."]
  - at: [Park]
    glance: Somebody's **apron** still hangs here, by a half-weeded patch.
    details: ["**Apron:** One of the seven wore it. The pocket holds a twist of barley sugar, and a rough copy of a complaint."]
  - at: [goods]
    glance: The guards have been here valuing things, and have left the Factor's **seal** behind.
    details: ["**Seal:** It is good for three impressions. No guard will open, move or look under anything that bears one."]
rumours:
  - {text: "Everyone who vanished had made a complaint.", truth: true}
  - {text: "The station is using as much air as ever.", truth: true}
  - {text: "Some people's debts have been suddenly forgiven.", truth: true}
  - {text: "The guards once dropped a prisoner in mid arrest, as the hour struck.", truth: true}
  - {text: "<missing> stowed away on the mail boat, with a lover.", truth: false}
  - {text: "Something lives in the ducts, and eats people.", truth: false}
band:
  at: dock
  talk: Says loudly that nobody is missing. Taken aside, promises six pairs of hands, once the guards are seen to stop.
  alarm: If the party use force, everybody goes indoors. An informer reaches <office> in two minutes, and the guards come in two more.
