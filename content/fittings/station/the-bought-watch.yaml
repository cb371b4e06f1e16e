occupants: [townsfolk]
brings_band: true
was: <site-name> is a fuelling stop, a day out from <town>. <band>, about thirty in all, work its pumps, as their grandparents did, and have always been a little behind with the air bill.
wrong: A month ago a stranger bought up every air bill, and came with a dozen hired guards to collect. Since then seven people who made trouble have vanished, from a place with one way out, and their names have been cut from the register.
now: The stranger is <villain>, who has sold the seven as labour. They are still here, drugged, in crates, and leave in twelve hours. No debtor may board a ship, and <law> has been paid not to answer.
hook: <missing> has stopped writing home from <place>, and <law> can find no record of such a person. <clerk> kept the register there until last month, and remembers writing the name. A life's savings of <worth rich> are offered for the missing one, and for the pages that prove it.
way_in: The mail boat drops the party, and will be back tomorrow. The only other ship due is a freight carrier.
throughout: Strip lights, fan noise, and a new meter on every air vent. The clock strikes from a speaker in every room.
zones:
  The docks: Where the living is earned.
  The town: Where everybody knows everybody, and seven fewer than they did.
  The core: The machinery, which the Factor holds as security.
routine:
  - <band> work two shifts, eat in <bar>, and queue each evening to pay at <office>. They can guess where the seven are. Last week they pooled some dropped tokens and bought a patrol, to go and look. Somebody informed, the Factor bought it back, and the three ringleaders went to tea. Now nobody trusts anybody, or dares pick up a token.
  - The Factor keeps the keys of the air, lives bolted into <lair>, and will pay for only one hour at a time. So at every strike the guards stop dead, until the sergeant has been round with the bag. That takes five minutes, in which the whole town sits down.
without: [Transit lounge, Bonded warehouse, Fuel depot, Walkway, Capsule hotel, Clinic, Gravity plant, Power room, Reclamation, Administrator's office, Bailiff drone, Window mould, Sun pipe, Dead air, Thief dye, Eager bulkhead, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Courier trolley, Rigger's gas pistol, Leak balloons]
bounds: "The dock has the only lock. Tanks and armour wall in <lair>, and its hatch opens only for the sergeant, the broth, a crate, a complaint or the siren. Cutting in takes two hours, and brings every guard."
layout:
  rooms:
    Storm shelter: [45, 30, 6, 5]
    spine: [47, 35, 2, 10]
    control: [49, 35, 4, 4]
    air: [43, 35, 4, 4]
    home: [41, 39, 6, 6]
    office: [49, 39, 5, 6]
    concourse: [44, 45, 9, 6]
    bar: [39, 45, 5, 6]
    seized: [46, 51, 4, 4]
    customs: [53, 47, 4, 3]
    dock: [57, 44, 6, 7]
    yard: [57, 51, 5, 4]
  tanks: [[53, 40, 10, 7], [43, 27, 10, 8]]
  captions:
    - {text: fuel, at: [58, 42]}
    - {text: water shield, at: [48, 28]}
rooms:
  - id: dock
    name: Docking bay
    suits: []
    drawn:
      - {name: chalked space, outline: dotted, size: [2.6, 2], at: middle}
      - {name: pumps, mark: machinery, count: 2, at: right}
      - {mark: rope, beside: pumps}
      - {name: complaints, outline: small, size: 0.4, at: far-left}
    looks:
      - glance: Hoses are coiled by the fuel pumps. A **space** has been swept, and chalked into oblongs.
        details: ["**Space:** Reserved for the Factor's freight. There are seven oblongs, and an eighth in pencil."]
        props: {cover: the pumps}
        marks: [machinery]
  - id: yard
    name: Repair yard
    adjoins: [Docking bay]
    dead_end: true
    size: [medium]
    suits: [store]
    keeper: ""
    drawn:
      - {name: forgery, mark: workbench, at: far, trap: true}
      - {name: crate, outline: long, size: [1.3, 0.5], at: middle}
      - {mark: machinery, at: left}
    looks:
      - glance: Ships' parts are mended at this workbench. A long **crate** is being made, to work off a debt.
        details: ["**Crate:** It has air holes, and goes to <lair> when called for. The lid's screws have been cut short, so that it opens from inside."]
        props: {surface: the workbench, container: the crate}
        marks: [workbench, crates]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    drawn:
      - {name: turnstile, outline: gate, toward: concourse}
      - {mark: desk, at: left}
      - {mark: benches, count: 1, at: right}
    looks:
      - glance: Ships' crews sign in at a desk, among benches, and pass a **turnstile**.
        details: ["**Turnstile:** It counts everybody out to the docks and back, and cannot be bribed. It has balanced every night. So the seven never left."]
        props: {surface: the desk, post: the turnstile}
        marks: [desk, benches]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    drawn:
      - {name: clock, outline: round, size: 0.6, at: middle}
      - {name: beans, mark: planters, count: 6, at: two-rows}
    looks:
      - glance: Planters of **beans** stand under the town **clock**.
        details:
          - "**Beans:** Seven rows have gone to seed. Nobody will say whose."
          - "**Clock:** It is on a tall pole (<check climb>)."
        marks: [planters]
  - id: office
    name: Security post
    zone: The town
    depth:
    adjoins: [Concourse]
    size: [medium]
    suits: []
    keeper: ""
    drawn:
      - {name: payments, outline: counter, size: [2.4, 0.5], at: near-left}
      - {mark: bunks, count: 10, at: sides}
    looks:
      - glance: The station's marshal was the first to vanish. The guards have moved in bunks, and take the day's **payments** at the counter.
        details: ["**Payments:** <worth modest>, in small change. The scale of charges includes Sighing."]
        props: {surface: the counter, cover: the counter}
        marks: [counter, bunks]
  - id: seized
    name: Pawnshop
    size: [small]
    zone: The town
    depth:
    adjoins: [Concourse]
    suits: []
    keeper: ""
    drawn:
      - {name: suits, mark: lockers, at: middle}
      - {mark: shelves, count: 3, at: walls}
    looks:
      - glance: Seized goods fill the shelves. Seven **pressure suits** hang apart, with the name tapes cut off.
        details: ["**Pressure suits:** Nobody ever left a station without one. Handed a neighbour's in public, any of <band> will join a rescue. The siren key from <control> is on a shelf, with everybody's wedding rings (<worth modest>)."]
        props: {shelving: the shelves, cover: the counter}
        marks: [counter, shelves]
  - id: bar
    name: Noodle bar
    size: [medium]
    adjoins: [Concourse]
    dead_end: false
    suits: [eat]
    keeper: ""
    ways:
      - {to: home, kind: curtain, text: back curtain}
    drawn:
      - {name: broth, outline: counter, size: [2.4, 0.5], at: far}
      - {mark: stove, at: far-left}
      - {mark: round-tables, count: 4, at: rows}
    looks:
      - glance: The town eats at these tables, by turns. A can of **broth** stands on the counter, with a funnel, and some **tea things** back from the Factor's.
        details:
          - "**Broth:** Seven helpings go to <lair> daily, and the cook makes it as good as possible. The guards pass whoever carries it."
          - "**Tea things:** The visitor's cup has a rosebud on it, and its dregs numb the tongue."
        props: {surface: the counter, small-things: the bowls}
        marks: [counter, round-tables]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [large]
    suits: [sleep]
    ways:
      - {to: air, kind: crawl, text: air main, note: "It avoids the toll bar. Its meter comes off with <check tinker>, and the next patrol will notice."}
    drawn:
      - {name: painted bunk, mark: bunks, count: 1, at: far-left}
      - {mark: bunks, count: 15, at: walls}
      - {mark: table, at: middle}
    looks:
      - glance: Curtained bunks are slept in by shifts. One **bunk** has been painted to look like part of the wall.
        details: ["**Bunk:** It was <missing>'s, and the cat will sleep nowhere else. It would hide two people from any search, since officially it is not there."]
        props: {shelving: the bunks, surface: the table}
        marks: [bunks, table]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    facts: [long]
    suits: []
    drawn:
      - {name: toll bar, outline: barrier, at: near}
      - {name: grating, mark: hatch, size: 0.7, at: middle}
      - {mark: pipes, at: left}
    looks:
      - glance: The guards have set up a **toll bar** under the pipes, with a bell and an honesty box.
        details: ["**Toll bar:** Lifting it rings the bell, and brings a patrol from <office>, unless the clock has just struck. Goods for the Factor go free."]
        props: {post: the toll bar}
        marks: [pipes]
  - id: control
    name: Control room
    aka: [Traffic control]
    heart: false
    adjoins: [Service spine]
    size: [medium]
    suits: []
    drawn:
      - {mark: seats, at: far}
      - {name: radio, mark: console, at: left}
      - {name: siren, at: right}
    looks:
      - glance: Ships are talked in from these consoles. The **radio** now takes coins.
        details: ["**Radio:** Calls for help get no answer. Told of sickness aboard, the Factor's carrier would stand off for a day."]
        props: {surface: the consoles}
        marks: [console, seats]
  - id: air
    name: Air plant
    adjoins: [Service spine]
    dead_end: false
    suits: []
    tags: [windowless]
    drawn:
      - {name: meters, mark: machinery, count: 2, at: far}
      - {mark: tanks, count: 1, at: right}
    looks:
      - glance: The **master meters** tick on the machinery, one for each room, each with a padlocked tap.
        details: ["**Master meters:** <lair> is billed for three, and breathes for ten. The Factor once shut off <home> until the children fainted, to show that it could be done."]
        props: {cover: the machinery}
        marks: [machinery]
lair:
  name: Storm shelter
  tags: [windowless]
  size: [large]
  adjoins: [Service spine]
  door: {text: bolted hatch}
  drawn:
    - {name: crates, outline: long, count: 7, size: [0.5, 1.1], at: far}
    - {name: tea table, mark: round-tables, count: 1, at: middle}
    - {mark: bed, at: near-left}
    - {name: wash, outline: booth, at: near-right}
  looks:
    - glance: The town's refuge from flares now has a bed, a **tea table**, and some long **crates** labelled as clock parts. Two **hired guards** are looking at the ceiling.
      details:
        - "**Tea table:** Callers are let in two at a time, and the hatch is bolted. Whoever drinks must make <save endure>, or wake in a crate."
        - "**Crates:** They hold the seven, who will need carrying for an hour."
        - "**Hired guards:** The Factor pays these two on the stroke, to hear nothing."
      props: {cover: the crates, surface: the tea table}
      marks: [crates, table, bed]
works:
  - from: Control room
    to: Storm shelter
    by: ""
    cause: "**Flare siren:** The Factor has seized its key. It would send everybody aboard running to <there>."
    effect: "**Hatch motor:** If the siren in <there> sounds, it stays open until the whole town has crammed in, guards and all."
  - from: Concourse
    to: Security post
    by: ""
    cause: "**Minute hand:** Pushed on to strike, it stops every guard, and starts a pay round from <there>."
    effect: "**Pay round:** The sergeant sets out whenever the clock in <there> strikes, right or wrong, since it means being paid sooner."
lock:
  door: shop door under seal
  force: The seal comes off in ten noisy minutes, or a guard does it for a token.
goal:
  text: The Factor sits on it. It is the pages cut from the station's book, with each buyer's address added. It also shows who among <band> informed, and for how little.
people:
  - {id: clerk, role: who kept the register}
  - id: neighbour
    where: home
    at:
    text: Gave away last week's plan, to have a debt struck out, and was told that nobody would be hurt. Shown the cat's dish, breaks down, and offers to make a complaint, and so get the hatch of <lair> opened.
  - {id: missing, text: "Has learnt to spit out the drugged broth, but dares not call out again. Has heard that the Factor's dispenser jams on a forged token."}
  - id: sergeant
    seen: "**<sergeant>**, in a very good uniform, has a bag chained to one wrist."
    text: The bag holds one hour's tokens, and is refilled at the Factor's hatch. Each is punched when paid, and so spent. Has been told that the seven ran from their debts, and finds that convenient. Shown any two things that prove otherwise, will be an hour late with the next round.
factions:
  - name: The Hired Guard
    creature:
      doing: ["<count> **hired guards** are polishing their tokens, which a bank will cash when the job is done."]
      wandering: 1d3+1 **hired guards**, reading meters, and asking who has been asking.
rule:
  text: The guards are bought by the hour. Each group obeys whoever last handed it a new brass token, until the clock strikes. Only the Factor mints tokens, and the guards take no other bribe.
  taught:
    details: ["**Child:** Found three tokens in a drain, and is spending the first. No grown-up dares be seen with the other two. They can be had for anything sweet."]
  tested:
    at: [yard]
    glance: A **token** lies in the filings, a little too yellow.
    details: ["**Token:** Made from a button, as <check notice> shows. Guards bite it, and then beat the giver (<harm serious>)."]
  usable: "**Tokens:** The two guards turn for a token like any others. The Factor needs a round to buy them back, and cannot if the dispenser is jammed or spilled."
clues:
  - {tells: danger, text: "**Complaints box:** It has the Factor's lock on it. Whoever signs a complaint is soon asked to tea in <lair>, to talk it over. The pen has been tied up out of reach, by some well-wisher."}
  - {tells: person, glance: "The change is kept in a cat's **dish**.", text: "**Dish:** Painted underneath is, <missing>'s cat. If I am out, try <neighbour>."}
  - {tells: deadline, at: [yard], glance: "A **label** lies ready for the crate.", text: "**Label:** It is the carrier's, printed by the hundred.", handout: "Clock parts, for collection at midnight. Keep this side up. Water once a day. Allow for one in seven spoiled."}
  - {tells: weakness, at: [spine], glance: "Something glints under a **grating**.", text: "**Grating:** The sergeant's bag split here. Two tokens lie out of the guards' reach, but not a thin arm's."}
scenes:
  - at: [goods]
    glance: The guards have been here valuing things, and have left the Factor's **seal** behind.
    details: ["**Seal:** It is good for three impressions. No guard will open, move or look under anything that bears one."]
  - at: [Schoolroom]
    glance: The children have drawn **everyone** aboard, in a long frieze.
    details: ["**Everyone:** The seven are in it, with their names, and the children will not rub them out. It would do as evidence."]
  - at: [Chapel]
    glance: Seven **night lights** have been hidden here, with no names.
    details: ["**Night lights:** <leader> comes alone to light them, and caught at it will promise six pairs of hands for carrying."]
  - at: [Park]
    glance: Somebody's **apron** still hangs here, by a half-weeded patch.
    details: ["**Apron:** One of the seven wore it. The pocket holds a twist of barley sugar, and a rough copy of a complaint."]
  - at: [travel]
    glance: Seven **chalk strokes** have been made here, low down.
    details: ["**Chalk strokes:** <band> renew them nightly. Add a ring, and one of them comes after the next strike, to ask what is needed."]
rumours:
  - {text: "Everyone who vanished had made trouble.", truth: true}
  - {text: "The station is using as much air as it ever did.", truth: true}
  - {text: "One person's debt has been suddenly forgiven.", truth: true}
  - {text: "The guards once dropped a prisoner in mid arrest, as the hour struck.", truth: true}
  - {text: "<missing> stowed away on the mail boat, with a lover.", truth: false}
  - {text: "Something lives in the ducts, and eats people.", truth: false}
countdown:
  - {when: After two hours, text: "Guards are posted in <entrance>, and charge the party for the air. Those who cannot pay are now debtors."}
  - {when: After six hours, text: "<neighbour> can bear it no longer, signs a complaint, and is asked to tea. The eighth crate is fetched from <yard>."}
  - {when: After ten hours, text: "The sleepers in <lair> are dosed for the journey. The eldest will not wake without a doctor."}
  - {when: "After twelve hours, at midnight", text: "The crates go out by <entrance>. The Factor stays, and starts a new list."}
band:
  at: dock
  next_move: They leave boiled sweets where the party will find them.
  seen: "**<leader>** is calling the shift's roll, and coughing at certain places in it."
  talk: Says loudly that nobody is missing. Just after the clock strikes, promises six pairs of hands, once the guards are seen to be bought.
  fights: Will not strike while the Factor has the keys of <air>.
  alarm: If the party use force, everybody looks at the floor. Somebody reaches <office> in a minute, and four guards come.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: stamping passes, and not meeting anybody's eye
      text: They say, without moving their lips, to sign nothing and drink nothing.
    sleep:
      doing: lying very still, to save air
      text: Each wonders which of the others informed, and will name a different one.
    eat:
      doing: eating in silence, with gaps between them
      text: Nobody will sit on certain stools. Asked why, they all praise the noodles, and one nudges the can towards the party.
    store:
      who: [Old hand]
      doing: drilling more air holes than were ordered
      text: Made the first seven crates, and was told that they were for geese. Made the token too, and dares not try it.
  wandering: ["going on shift, in shallow breaths", "reading a meter, and trying not to gasp", "carrying a bedstead to be seized"]
endings:
  - "**Open the crates, and publish the register.** The Factor is finished. <band> learn who sold whom, and are never easy together again."
  - "**Let the crates go, and follow.** It leads to forty sold from other places. One of the seven dies on the way."
  - "**Take over the payroll.** The guards open the crates, and are sick. The tokens last a week, and then the guards look for another buyer."
