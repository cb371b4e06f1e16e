occupants: [dwarves, kobolds, giants, orcs]
was: <site-name> was cut into the mountain over <town> by kings who built its gates to face the wrong danger. They are long dead. For a century <band> have held it, and done the town's fighting.
wrong: The builders' last shaft opened a gap in the world, and worse things than <band> come out of it. On the hold's oath stone, <band> swore to keep the gap and harm nobody of <town>, for a basket a year. By custom that is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
way_in: A road without one loose stone climbs half a day from <town>. The gate stands open, and all its spikes have been taken indoors.
throughout: Square, level and unlit. Every defence faces inwards, and everything that could be sold has gone from the walls.
zones:
  The gates: Where the town's basket used to be welcomed.
  The halls: Where <band> live between alarms.
  The deeps: The front line.
routine:
  - When the bells ring at <gap>, <band> come from all over to drive back whatever is in the net. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched at <stone>, and is even fed, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <trade>, where their leader made a careless promise.
without: [Gate road, Guardroom, Narrow bridge, Cartway, Brewery, Gem cutter's, Wheel room, Great forge, Treasury, Prentice cell, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf, Master's square, War goat, Ember newt, Clockwork beetle, Self-driving piton, Stone ear trumpet]
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone **kings** watch the gateway, with empty eye sockets.
        details: ["**Kings:** Each socket holds a pawn ticket. The oldest is three years old."]
        props: {perch: a king's knee}
        marks: [statue]
  - id: trade
    name: Trade hall
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    looks:
      - glance: Three dusty **cups** stand on a stone counter, set out for the town's bearer, one each year.
        details: ["**Cups:** Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
        props: {surface: the counter}
        marks: [counter]
  - id: hall
    name: Pillared hall
    adjoins: [Trade hall]
    size: [large]
    suits: [watch]
    looks:
      - glance: "Spiked **hurdles** stand among the pillars, ready to be turned against whatever comes up from the deeps."
        details: ["**Hurdles:** The last line. Two people can close a doorway with them in a round, and they hold anything for ten."]
        props: {cover: the hurdles, post: a pillar}
        marks: [pillars]
  - id: stone
    zone: The halls
    adjoins: [Pillared hall]
    size: [medium]
    door: {text: black slate door}
    suits: []
  - id: feast
    name: Feast hall
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Over the granite tables and the hearth hangs a **ration list**, cut three times.
        details: ["**Ration list:** The silver bought their supplies. A week's food, handed over, turns any fight with <band> into a talk."]
        props: {surface: the tables, hearth: the hearth}
        marks: [long-table, hearth]
  - id: house
    name: Clan house
    adjoins: [Feast hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Stained **litters** lie among the box beds, for those hurt at the net.
        details: ["**Litters:** The wounds were bound with sacking. For a promise of the doctor's care, <band> would wait another day."]
        props: {shelving: the box beds}
        marks: [bunks]
  - id: walk
    name: Kings' walk
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Stone kings line the way, clawed faceless. Their hands are used as a rack for long **spears**.
        details: ["**Spears:** Barbed for worse things, which will not face one. <band> take whoever carries one for a volunteer."]
        props: {cover: a stone king, post: a stone king}
        marks: [statue]
  - id: tombs
    name: Ancestors' hall
    adjoins: [Kings' walk]
    size: [medium]
    suits: []
    looks:
      - glance: The builders' tombs have been joined by newer **cairns**, each with a bell on it.
        details: ["**Cairns:** <band> will not fight in sight of them."]
        props: {surface: the tombs}
        marks: [tomb, rocks]
  - id: loft
    name: Net loft
    zone: The deeps
    adjoins: [Kings' walk]
    serves: [work]
    suits: [store]
    size: [medium]
    door: {kind: double-door, text: pair of iron doors}
    looks:
      - glance: In the builders' cold forge, a spare **net** is being knotted out of belts and old clothes.
        details: ["**Net:** The town's silver used to buy chain. Thrown, this holds anything for two rounds, and then comes apart."]
        props: {surface: the anvil, post: the anvil}
        marks: [anvil, rope]
  - id: gap
    name: Deep gate
    adjoins: [Kings' walk]
    size: [medium, large]
    suits: []
  - name: Goat stable
    adjoins: [Great gate]
    dead_end: true
    suits: []
    looks:
      - glance: "The goats have been sold, and the stalls hold a ready-laid **beacon**."
        details: ["**Beacon:** It is to warn <town> if the net fails. Lit outside, it brings the whole council up in half a day, ready to listen."]
        marks: [stalls, hay]
lair:
  name: Throne hall
  size: [large]
  adjoins: [Kings' walk]
  dead_end: true
  looks:
    - glance: The throne has had its gems picked out. Old **baskets** are stacked beside it in order, with three spaces at the end.
      details: ["**Baskets:** The oldest is labelled with all that it held: a loaf, a doll and a list of names. The clerk's basket and list would clear all three years."]
      props: {cover: the throne}
      marks: [throne, dais]
works:
  - from: Net loft
    to: Throne hall
    cause: "**Bell wire:** It passes through here, on its way from the net to <there>. A tug empties that hall for five minutes. <band> do not forgive a false alarm."
    effect: "**Bell:** Its wire comes by way of <there>. When it rings <villain> must go, being sworn to, and leaves the charter."
  - from: Oath stone
    to: Trade hall
    cause: "**Speaking pipe:** The builders took merchants' oaths by it, from <there>. The clerk could let the doctor off through it, and has stuffed it with a sock."
    effect: "**Bronze mouth:** A pipe runs from it to <there>. The doctor has been shouting down it for two days."
band:
  seen: "**<villain>** is counting the baskets again."
  talk: "Hears anyone who comes from <town> with a basket, or carrying one of the long spears."
  alarm: "They set the hurdles and ring a handbell. In two minutes those in <sleep> come, expecting something much worse."
  orders:
    watch: "to know whether the baskets have come"
    sleep: "some rest, before the bells ring again"
lock: {to: [gap], at: [walk], found: on a nail by the spears}
people:
  - {id: doctor, where: trade}
rule:
  tested:
    at: [walk]
    glance: A very thin **volunteer** paces towards the deeps, and is stopped by a tether.
    details: ["**Volunteer:** One of <band>, who told <villain>, I will go in there and end it. Refuses to be let off. Asks, Will you untie me? Whoever says I will, must."]
clues:
  - {tells: truth, at: [house]}
  - tells: danger
    at: [gap]
    glance: Clawed **scratches** a yard long score the wall.
    text: "**Scratches:** One got loose last night, and it took all of <band> to kill it. With them gone, one a night would reach <town>."
scenes:
  - at: [Postern]
    glance: A **bundle** of leaving presents lies here, never used.
    details: ["**Bundle:** Each of <band> may quit after ten years at the net, and none has. The Patients would be ashamed to hear it."]
  - at: [Hall of grudges]
    glance: The **receipts** of the bargain hang on a spike, with three reminders on top.
    details: ["**Receipts:** Each reminder came back marked Paid, by <clerk>. They would convince <elder>."]
  - at: [Mushroom farm]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
  - at: [Armoury]
    glance: A **strongbox** has been left open here, swept clean with a feather.
    details: ["**Strongbox:** Its tally shows where the silver went: chain, bells and spearheads. Shown it, the Patients lose heart for a fight."]
  - at: [travel]
    glance: The old **procession route** is marked here, with a painted basket.
    details: ["**Procession route:** By custom, <band> let whoever carries a basket go as far as <stone>."]
brings_band: true
countdown:
  - {when: After three hours, text: "The Patients rush <hall> without the doctor. They strike first, and two are caught."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The rotten net bursts at <gap>. A worse thing breaks the bars, and makes for <town>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
