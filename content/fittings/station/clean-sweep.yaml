occupants: [smugglers]
brings_band: true
was: <site-name> is a run-down halt in sight of <town>. <band> hold the lease, and let rooms to anybody who would rather not be asked questions.
wrong: One tenant took the clinic, to try a new drug against pain on paupers. Three days ago a health inspector found out, and was killed. <medic> was made to certify the death as plague. Yesterday the other tenants were taken off to quarantine, and the clinic's people were left, as cases. <band> hid, because names were being taken, and now count as cases too.
now: In six hours the station will be filled with oxygen and burnt out. <villain> is using the time to finish the trial, and means to be thought dead, and leave in the suit of one of the twelve Burners.
hook: <lawyer> does not believe in the plague, and offers <worth rich> for the inspector's report. There is a permit to go aboard. Coming off again depends on being right.
way_in: A gunboat reads the party's permit, and sends them across on a line, past the wreck of the last boat that tried to leave. Then it cuts the line.
throughout: The lights have been left on, and every extinguisher has been taken off its hook. It smells of disinfectant and lamp spirit.
zones:
  The docks: Where the Burners work from, and are pleaded with.
  The town: Emptied in an hour, but for those who hid.
  The core: The machinery, and the clinic where the plague is said to have begun.
routine:
  - The gunboat shoots whatever leaves, except the Burners' shuttle, on which twelve whole suits are counted. The Burners rest in <depot> by turns, and go round their fuses. They have heard every plea before. They take the Proprietor for a brave doctor, who is staying to the end.
  - So do <band>, who believe in the plague, and hope only that they have not caught it. There are about fifteen. They have tried bribes, their boat, and stealing a suit. Now they take turns to beg in <customs>, and eat their best stock in <bar>. They have locked up <ward>, with the medic and the paupers in it, and dread <spine>.
without: [Transit lounge, Fuel depot, Repair yard, Walkway, Schoolroom, Security post, Gravity plant, Power room, Storm shelter, Administrator's office, Bailiff drone, Window mould, Sun pipe, Dead air, Thief dye, Eager bulkhead, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Courier trolley, Rigger's gas pistol, Leak balloons]
bounds: "The gunboat shoots at anything that moves on the hull, with one warning. The ports do not open, and breaking one seals that room's doors."
layout:
  rooms:
    Clinic: [43, 35, 6, 5]
    vats: [42, 40, 4, 7]
    spine: [46, 40, 10, 2]
    air: [52, 36, 4, 4]
    concourse: [52, 42, 6, 9]
    bar: [44, 47, 8, 4]
    ward: [58, 42, 7, 4]
    home: [58, 46, 7, 5]
    customs: [53, 51, 4, 5]
    control: [57, 51, 4, 5]
    dock: [51, 56, 8, 6]
    depot: [45, 56, 6, 5]
  tanks: [[56, 36, 4, 6], [46, 42, 6, 5]]
  doors: {dock: [55, 61], spine: [53, 41], air: [53, 39]}
  captions:
    - {text: water, at: [49, 44]}
    - {text: power plant, at: [58, 38]}
rooms:
  - id: dock
    name: Docking bay
    suits: []
    drawn:
      - {mark: shuttle, at: middle, size: 3}
      - {name: toolbox, mark: chest, toward: customs}
    looks:
      - glance: The Burners' yellow **shuttle** stands in the clamps, sealed and dripping.
        details: ["**Shuttle:** Its pilot stays inside, and opens only to a whole suit. The gunboat is listening."]
        props: {cover: the shuttle, post: the clamps}
        marks: [shuttle]
  - id: depot
    name: Bonded warehouse
    zone: The docks
    depth:
    adjoins: [Docking bay]
    size: [medium]
    suits: []
    drawn:
      - {name: drums, mark: barrels, count: 6, at: far}
      - {mark: crates, at: near-left}
      - {mark: cots, count: 4, at: right}
    looks:
      - glance: The crates have been shoved aside, to make room for cots, reels of fuse and **drums** of spirit.
        details: ["**Drums:** One person can roll one, and it sets a room alight for ten minutes. The Burners dare not use their lances in here."]
        props: {cover: the drums}
        marks: [barrels, crates]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    drawn:
      - {mark: desk, at: right}
      - {name: luggage, mark: heap, at: left}
      - {mark: benches, count: 1, at: near-left}
    looks:
      - glance: The tenants' **luggage** is heaped among the benches, where they were made to leave it. The deck is scorched.
        details: ["**Luggage:** The inspector's bag has been thrown on top, and nobody will touch it. It holds a badge. The Burners obey its wearer once, from habit, in anything but the fire."]
        props: {surface: the desk, cover: the luggage, post: the railings}
        marks: [desk, benches]
  - id: control
    name: Harbour office
    aka: [Traffic control]
    zone: The docks
    heart: false
    adjoins: [Customs hall]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: console, name: radio, at: far}
      - {name: clamp lever, at: right}
      - {mark: desk, at: left}
    looks:
      - glance: A pad by the radio **console** lists rising sums of money, and the gunboat's replies, all NO.
        details: ["**Console:** It also reaches <lawyer>, who can win one hour from a judge, for any hard fact."]
        props: {surface: the consoles}
        marks: [console, seats]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    drawn:
      - {mark: fountain, at: middle}
      - {mark: benches, count: 4, at: two-rows}
      - {name: pills, outline: round, size: 0.4, at: near-right}
    looks:
      - glance: Fuse has been pegged out past a dry **fountain**. A **bowl** of pills is labelled, Take Two, Ten Minutes Before.
        details:
          - "**Fountain:** <band> meant to sit out the fire in it, so the Burners drained it."
          - "**Bowl:** The Burners' kindness. Two bring deep sleep in ten minutes, even to the numb."
        props: {container: the fountain, surface: a bench}
        marks: [fountain, benches]
  - id: bar
    name: Noodle bar
    adjoins: [Concourse]
    size: [medium]
    suits: [eat]
    keeper: ""
    dead_end: false
    ways:
      - {to: vats, kind: crawl, text: swill hatch, note: "<band> have taped it shut. Whoever comes back through it is treated as a case."}
    drawn:
      - {mark: counter, at: far}
      - {mark: stove, at: far-left}
      - {mark: round-tables, count: 3, at: along}
    looks:
      - glance: Ten years' best contraband is open on the tables. A **hat** full of money stands on the counter.
        details: ["**Hat:** The last bribe (<worth rich>), returned with tongs. It goes to whoever gets the fire stopped."]
        props: {surface: the counter}
        marks: [counter, round-tables]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [medium]
    suits: [sleep]
    drawn:
      - {name: false panel, outline: booth, at: far}
      - {mark: bunks, count: 10, at: sides}
    looks:
      - glance: The bunks have been sprinkled with vinegar. A false **panel** stands open.
        details: ["**Panel:** It hides a contraband safe, which might bring three people through the fire. Lots have been drawn, and the losers want another go."]
        props: {shelving: the bunks, surface: the table}
        marks: [bunks, table]
  - id: ward
    name: Capsule hotel
    zone: The town
    depth:
    adjoins: [Concourse]
    size: [medium]
    suits: []
    drawn:
      - {mark: pods, count: 14, at: sides}
    looks:
      - glance: The paupers were lodged in these rows of **capsules**, which have numbers and charts. Food is pushed in with a pole.
        details: ["**Capsules:** Of fourteen paupers, seven died of hurts that they never noticed, and three are in <lair>. The four here would walk through fire, if told that it was the way."]
        props: {container: a capsule}
        marks: [pods]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    facts: [long]
    suits: []
    drawn:
      - {name: gowns, outline: panel, toward: lair, trap: true}
      - {mark: pipes, at: right}
    looks:
      - glance: Bloody **footprints** stroll under the pipes and through some broken phials, without changing step.
        details: ["**Footprints:** A pauper's, going to <lair>. One whole phial is left, which numbs for a day."]
        props: {post: the pipes}
        marks: [pipes]
  - id: air
    name: Air plant
    adjoins: [Service spine]
    dead_end: true
    suits: []
    tags: [windowless]
    drawn:
      - {name: oxygen, mark: tanks, count: 3, at: far}
      - {name: igniter, outline: small, at: middle}
      - {mark: machinery, at: right}
    looks:
      - glance: The fuses meet here, by the **oxygen tanks**.
        details: ["**Oxygen tanks:** Wired to open. Jammed, they leave a fire that takes one room a minute."]
        props: {cover: the tanks, shelving: the filter racks}
        marks: [tanks, machinery]
  - id: vats
    name: Waste plant
    aka: [Reclamation]
    zone: The core
    adjoins: [Service spine]
    suits: []
    tags: [windowless]
    dead_end: false
    ways:
      - {to: lair, kind: crawl, text: waste hatch, note: "The bundles were pushed through it. The Proprietor never watches it."}
    drawn:
      - {name: digester, mark: vat, size: 1.6, at: middle}
      - {name: bundles, mark: sacks, count: 7, at: far}
      - {mark: machinery, beside: digester}
    looks:
      - glance: Seven numbered **bundles** lie along the wall, since the digester tank has jammed. Each has a yellow cross, but it stinks of gas here, and no Burner will fire.
        details: ["**Bundles:** Paupers, dead of scalds and small cuts, and given out as plague. None has a sore."]
        props: {cover: the tank}
        marks: [machinery, tanks]
lair:
  name: Clinic
  zone: The core
  adjoins: [Service spine]
  size: [medium]
  keeper: ""
  dead_end: false
  drawn:
    - {name: paupers, mark: cots, count: 3, at: far}
    - {mark: bed, at: left}
    - {mark: lockers, at: right}
    - {name: saucepan, mark: table, count: 1, at: middle}
  looks:
    - glance: "Three **cots** face the doctor's bed and lockers. A **saucepan** has a cloth over it."
      details:
        - "**Cots:** Each has a pauper strapped to it, quite comfortable. A lance fired here would set the sheets alight in two rounds."
        - "**Saucepan:** Wax, left over from the inspector. It would make up one more case, from whom <band> would run."
      marks: [cots, lockers]
works:
  - from: Harbour office
    to: Docking bay
    by: ""
    cause: "**Clamp lever:** It locks the shuttle in <there>, and the Burners put the fire back an hour to cut it free. <band> did it once, and the gunboat holed a sun wing. Next time it will be this room."
    effect: "**Clamps:** Worked from <there>, and already once cut and mended."
  - from: Waste plant
    to: Clinic
    by: ""
    cause: "**Gas cock:** Opened, it makes <there> stink too, for ten minutes."
    effect: "**Drain:** While it lets in gas from <there>, no Burner will fire here."
traps: []
lock:
  door: taped-up hatch
  key: Hotel pass key
  text: It is kept in a glass of gin, for safety.
  force: Picking it needs <check tinker>. Whoever is seen to go in is not let near <band> again.
  to: [ward]
  at: [bar]
  found: behind the counter
goal:
  text: Shown to <foreman>, it stops the fire. The inspector seized the drug's formula, forty pages long, and wrote in its margins. There is no other copy, so the Proprietor keeps it next to the skin. A dose ends pain for a day, and a month of doses ends all feeling for good.
villain:
  doing:
    - "**The Proprietor** is taking a pulse, watch in hand."
people:
  - id: medic
    text: Signed with a needle at the neck, and has since shouted the truth through the door. But delirium is one of the symptoms. Knows that the inspector is in <vats>, and where the report is. Will not leave without all seven paupers.
  - id: foreman
    text: Lost a whole home town to a real plague, because somebody was kind. Opens no bag, and believes no case. Will put the fire off for two hours if handed a wax sore, and stop it only for the report.
  - id: torn
    role: who was the thirteenth Burner
    where: bar
    seen: "**<torn>** is drinking alone, in a torn yellow suit."
    text: <band> tried to steal the suit, and learnt that it unfastens only from inside. Now a case, and thinks that quite right. Remembers that the doctor's medical was all tape measure.
factions:
  - name: The Burners
    creature:
      doing: ["<count> **burners** in yellow suits are inspecting each other's seams."]
      wandering: 1d3+1 **burners**, checking that no fuse has been cut.
    next_move: They soak the rooms behind the party.
    view: Cases. They always look well, just before.
rule:
  text: The Burners go by chalk marks. They never turn a lance on what bears a white ring, and burn at once whatever bears a yellow cross, unless it would blow them up. A cross overrules a ring. Neither matters to the last fire.
  taught:
    at: [entrance]
    glance: A **toolbox** with a white ring on it sits unharmed beside a patch of ash.
    details: ["**Toolbox:** The ash was a mattress with a yellow cross. In the box are two sticks of chalk, white and yellow, good for three marks each."]
  tested:
    at: [spine]
    glance: White **gowns** hang under a notice, VISITORS MUST WEAR THESE.
    details: ["**Gowns:** The Proprietor hung them, on hearing of the permit. Each has a yellow cross in the folds of its back, found with <check notice>. The next Burners to see a wearer fire without warning (<harm serious>)."]
  usable: "**Marks:** The Proprietor's buzzer brings two Burners in three rounds. Being numb, the Proprietor would not feel a yellow cross being chalked on from behind."
clues:
  - {tells: person, text: "**Certificate:** The symptoms, with large capitals, are Fever, Ooze, Rash, Cough, Earache and Delirium. They spell FORCED. It is signed by <medic>, of <ward>."}
  - {tells: deadline, at: [air], glance: "A clockwork **igniter** ticks.", text: "**Igniter:** It trips when the six hours are up. Burners check it every half hour, and carry a spare."}
  - {tells: truth, at: [vats], glance: "The **inspector** lies with them, in a clear bag.", text: "**Inspector:** There is a needle mark behind the ear. The sores are wax, and peel off. Shown one, <band> stop believing in the plague."}
  - {tells: danger, at: [spine], glance: "**Heights** are pencilled on the wall, from a medical that the doctor gave the Burners.", text: "**Heights:** Each has a Burner's number. Number 7 is ticked, and is just the doctor's size."}
scenes:
  - at: [rest]
    glance: The paupers' **gruel** stands here, beside a measuring spoon.
    details: ["**Gruel:** It is dosed. One bowl ends all pain for a day, and the referee keeps the eater's wounds secret."]
  - at: [Park]
    glance: A tame **rabbit** sits here, with a number on its ear.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Chapel]
    glance: <band> have left their **wills** here, in a fireproof box.
    details: ["**Wills:** They give real names, and say where everything is buried. Their writers would like them back, if they live."]
  - at: [Pawnshop]
    glance: <medic> has pawned a **chart** here, to keep it safe. It lists places to pinch.
    details: ["**Chart:** Each is ticked Felt Nothing. The last subject is the Proprietor."]
  - at: [goods]
    glance: "A **recruiting bill** is posted here: Bed, Board and Wages, for Light Lying Down."
    details: ["**Recruiting bill:** Fourteen have signed. It is dated long before any plague."]
band:
  at: control
  next_move: They offer the gunboat a bribe, again.
  view: They cannot be bought. It is unnatural.
  seen: "**<leader>** is crossing out a figure, and writing a larger one."
  talk: Hears anybody who is not coughing. Took triple rent for the clinic, and never asked why. Once shown that there is no plague, lends six people to go and ask.
  fights: Keeps a chair's length from any foe, for fear of germs.
  alarm: Those in <home> come in two minutes with cloths over their faces, and herd the party towards <ward> with poles.
  orders:
  posts:
    watch:
      doing: standing in a neat queue, and trying to look well
      text: All wear white rings, done in toothpaste. They beg each passing Burner for a second opinion, and warn the party away from <spine>.
    sleep:
      doing: lying down, and taking each other's temperatures
      text: Fright has given them most of the symptoms.
    eat:
      who: [Smugglers' porter]
      doing: working through the caviare, with a ladle
      text: Carried a box for the doctor once, a month ago, and has been waiting ever since to feel ill.
  wandering: ["looking for a cold spot, with a wet finger", "drawing white rings on everything", "spitting on a fuse, casually"]
rumours:
  - {text: "Nobody ashore has been let see a body.", truth: true}
  - {text: "Beggars were being offered a bed and wages at <place>.", truth: true}
  - {text: "A lodger there was seen to stir boiling soup with one finger.", truth: true}
  - {text: "The Burners are counted in and out, and hosed down, but never asked to unmask.", truth: true}
  - {text: "One breath of the air is death.", truth: false}
  - {text: "Everyone aboard is dead already.", truth: false}
countdown:
  - {when: After one hour, text: "The Burners post two lances in <entrance>. The party's permit is burnt, with tongs."}
  - {when: After three hours, text: "They soak <concourse> with spirit. One spark will now set it alight, and even they hold their fire there."}
  - {when: After five hours, text: "The Proprietor tells Number 7 of a worrying spot, has the suit unfastened in <lair>, and comes out wearing it."}
  - {when: After six hours, text: "Twelve suits leave by <entrance>, and the igniter trips."}
endings:
  - "**Hand over the report.** The fire is stopped. The formula becomes a public record, and armies read it."
  - "**Blot out the formula first.** The ink runs, and spoils the report for a court. It stops the fire, but the Proprietor walks free."
  - "**Leave in the Burners' suits.** Each owner must be talked or tricked out. There are twelve, to go round the party, the medic and seven paupers. Everybody else burns."
