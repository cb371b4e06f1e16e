occupants: [smugglers]
brings_band: true
was: <site-name> is a run-down halt in sight of <town>, where <band> have the lease. Tenants who had papers and had never been near the sick were taken off this morning. <band> dared not give their names, and the gunboat has shot their boat.
now: In six hours the station will be filled with oxygen and burnt out, with everything in it. <villain> is using the time to finish the trial, and means to be thought dead, and leave in the suit of one of the twelve Burners.
way_in: A gunboat reads the party's permit, and waves their taxi in. The taxi does not wait.
throughout: Every extinguisher has been taken off its hook. The air is already a little rich, and a flame burns twice as tall.
zones:
  The docks: The Burners' foothold.
  The town: Emptied in an hour, with the lights left on and the oxygen running.
  The core: Where the trial goes on.
routine:
  - The gunboat shoots whatever leaves, except the Burners' shuttle, on which twelve suits are counted. The Burners keep a few in <depot>, while the rest lay fuse. They take the Proprietor for a brave doctor, who is staying to the end.
  - <band> took the rent and asked nothing. They believe in the plague, and shun <ward>. They let the Burners work, since the gunboat will open fire if one is touched. The Proprietor seldom unlocks <lair>, and has <medic> bring the meals. A white ring keeps off a lance, but not the fire.
without: [Transit lounge, Bonded warehouse, Repair yard, Walkway, Schoolroom, Security post, Gravity plant, Storm shelter, Administrator's office, Bailiff drone, Window mould, Sun pipe, Dead air, Thief dye, Eager bulkhead, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Courier trolley, Rigger's gas pistol, Leak balloons]
rooms:
  - id: dock
    name: Docking bay
    suits: []
    looks:
      - glance: The Burners' yellow **shuttle** stands in the clamps.
        details: ["**Shuttle:** It ferries the Burners, and answers to <foreman>'s thumb. What is ringed in white is loaded unopened."]
        props: {cover: the shuttle, post: the clamps}
        marks: [shuttle]
  - {id: depot, name: Fuel depot, zone: The docks, adjoins: [Docking bay], size: [medium], suits: []}
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    looks:
      - glance: The tenants' **luggage** is heaped on the benches, where they were made to leave it.
        details: ["**Luggage:** One trunk is labelled Doctor's Effects, and ringed in white. Under a false bottom is a passport in a new name. One person would fit."]
        props: {surface: the desk, cover: the luggage, post: the railings}
        marks: [desk, benches, chest]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    looks:
      - glance: The Burners' **fuse** has been pegged round the stalls and the fountain.
        details: ["**Fuse:** The one line from the igniter branches here. Led through the fountain, it fails, and costs them an hour to trace. Whoever lies in the water lives through the first ten minutes."]
        props: {water: the fountain, surface: the stalls, post: the lamp post}
        marks: [fountain, counter]
  - id: ward
    name: Capsule hotel
    zone: The town
    adjoins: [Concourse]
    suits: []
    looks:
      - glance: The sleeping **capsules** have been given charts. Most of the paupers had mats on the floor.
        details: ["**Capsules:** Of fourteen paupers, seven died of hurts that they never noticed, and three are in <lair>. The four here can walk, and would walk through fire if told that it was the way."]
        props: {container: a capsule}
        marks: [pods]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [large]
    suits: [sleep]
    looks:
      - glance: The inspector's **overnight bag** has been pushed under the bunks with a pole.
        details: ["**Overnight bag:** <band> think it infected. It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
        props: {shelving: the bunks, surface: the table}
        marks: [bunks, table]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    suits: []
    looks:
      - glance: Bloody **footprints** stroll under the pipes and through some broken phials, without changing step.
        details: ["**Footprints:** A pauper's, going to <lair>. One whole phial is left, which numbs for an hour."]
        props: {post: the pipes}
        marks: [pipes]
  - id: control
    name: Control room
    aka: [Traffic control]
    heart: false
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: A pad by the **radio** lists the gunboat's replies, all NO.
        details: ["**Radio:** It reaches <lawyer>, who can win an hour for any hard fact."]
        props: {surface: the consoles}
        marks: [console, seats]
  - id: air
    name: Air plant
    zone: The town
    adjoins: [Concourse]
    dead_end: true
    suits: [store]
    looks:
      - glance: The valves of the **oxygen tanks** have been wired open.
        details: ["**Oxygen tanks:** Shut, they leave a fire that spreads one room a minute, instead of all at once. A Burner checks them hourly, and <band> dare not be caught at it."]
        props: {cover: the tanks, shelving: the filter racks}
        marks: [tanks, machinery]
  - id: vats
    name: Reclamation
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: Seven numbered **bundles** lie on the conveyor, which has jammed short of the tank.
        details: ["**Bundles:** Paupers, dead of scalds and small cuts. None has a sore. Shown them, <band> stop believing in the plague."]
        props: {surface: the conveyor, cover: the tank}
        marks: [machinery, tanks]
  - id: power
    name: Power room
    heart: false
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: The **reactor** has a big white ring chalked on it.
        details: ["**Reactor:** The owners want it back. Its shielded cupboard will come through the fire, and has room and air for three."]
        props: {cover: the reactor}
        marks: [reactor]
lair:
  name: Clinic
  zone: The core
  adjoins: [Service spine]
  size: [medium]
  keeper: ""
works:
  - from: Control room
    to: Docking bay
    cause: "**Clamp lever:** It locks the shuttle in <there>, and comes off. Cutting the shuttle free would cost the Burners an hour."
    effect: "**Clamps:** They are worked from <there>. It has not occurred to <foreman> to guard it."
  - from: Power room
    to: Clinic
    cause: "**Clinic breaker:** It blacks out <there>, and the door lock fails open."
    effect: "**Lamps:** They and the door are fed from <there>. In the dark, the numb Proprietor cannot tell what either hand is holding."
traps: []
rule:
  tested: {at: [spine]}
clues:
  - {tells: truth, at: [vats]}
  - {tells: danger, at: [depot]}
scenes:
  - at: [Noodle bar]
    glance: The paupers' **gruel** stands here, beside a measuring spoon.
    details: ["**Gruel:** It is dosed. One bowl ends all pain for a day, and the referee keeps the eater's wounds secret."]
  - at: [Park]
    glance: A tame **rabbit** sits here, with a number on its ear.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
  - at: [Chapel]
    glance: A **saucepan** of yellow wax has set hard here, among stubs of candle.
    details: ["**Saucepan:** The inspector's sores were made in it. There is enough for one more case, from whom everyone would run."]
  - at: [Pawnshop]
    glance: <medic> has pawned a **chart** here, to keep it safe. It lists places to pinch.
    details: ["**Chart:** Each is ticked Felt Nothing. The last subject is the Proprietor."]
  - at: [goods]
    glance: "A **recruiting bill** is posted here: Bed, Board and Wages, for Light Lying Down."
    details: ["**Recruiting bill:** Fourteen have signed. It is dated long before any plague."]
band:
  at: home
  next_move: They offer the gunboat a bribe, again.
  view: Touch a yellow suit and the gunboat fires, so we let it work.
  talk: Hears anybody who is not coughing. Once shown that there is no plague, lends six pairs of hands, and the lease with the Proprietor's real name on it.
  alarm: Those in <home> come in two minutes with cloths over their faces, and herd the party towards <ward> with poles.
  orders:
    watch: "a place on the shuttle, at any price"
    sleep: to be woken if anybody thinks of a way off
