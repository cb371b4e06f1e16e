occupants: [cultists]
was: <site-name> is the last station out from <town>, with nothing beyond it. Ships stopped calling, and its residents left on the last one. <band> bought it for the view.
wrong: For six days <band> have been calling something in from between the stars, out of an old book that names it the Guest. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: The landing lights are on, and have all been painted red. Something very long and thin catches the sun, leading straight out into the dark.
throughout: The loudspeakers repeat, Come in, come in. Every few minutes the whole station gives a small tug, like a float.
zones:
  The docks: Where the victim walked in, and the Shears were delivered.
  The town: Empty shops, put to use for the rite.
  The core: Where the thread comes in, and the station is held steady.
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped. The Guest takes things at any time, but the cure was its only gift on account.
  - The Shears had themselves shipped in last night, as dye, and have been found out. They hold the door of <cutter-room>, but cannot get their blades past <customs>. <band> will not risk a brawl so near the end.
without: [Transit lounge, Fuel depot, Walkway, Capsule hotel, Security post, Pawnshop, Gravity plant, Storm shelter, Reclamation, Administrator's office, Bailiff drone, Window mould, Sun pipe, Dead air, Thief dye, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Courier trolley, Eager bulkhead, Rigger's gas pistol, Leak balloons]
rooms:
  - name: Docking bay
    suits: []
    looks:
      - glance: A hired **shuttle** stands in the clamps, with its hatch open.
        details: ["**Shuttle:** The victim's, with fuel for the way back, bought at the last moment. Asked why, the victim has no answer, and wavers."]
        props: {cover: the shuttle, post: the clamps}
        marks: [shuttle]
  - id: bond
    name: Bonded warehouse
    adjoins: [Docking bay]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: Big **drums** marked RED DYE stand among the racks, with air holes in them.
        details: ["**Drums:** The Shears came in these. Two real ones are still wanted in <vats>, and would be rolled there unopened."]
        props: {container: an empty drum, cover: the racks}
        marks: [barrels, racks]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    looks:
      - glance: A **scanner** stands by the desk, over a bin of knives and nail scissors.
        details: ["**Scanner:** It shrieks at any metal edge. Visitors who bin theirs may go on, as congregation. It does not notice glass."]
        props: {surface: the desk, post: the scanner}
        marks: [desk, benches]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    looks:
      - glance: A red **carpet** has been laid among the benches, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It rolls up."]
        props: {water: the fountain, surface: a bench, post: the lamp post}
        marks: [benches, rug]
  - {id: vats, name: Laundry, zone: The town, suits: [store], adjoins: [Concourse], size: [medium], dead_end: true}
  - id: bar
    name: Noodle bar
    adjoins: [Concourse]
    dead_end: true
    suits: []
    keeper: ""
    looks:
      - glance: The victim's **last meal** waits on the counter, by the stove.
        details: ["**Last meal:** It has enough sedative in it to fell two people. The label says, In Case It Does Hurt. Its bearer is lent the key."]
        props: {surface: the counter, hearth: the stove, small-things: the bowls}
        marks: [counter, stove]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [medium]
    suits: [sleep]
    looks:
      - glance: Beyond the bunks, the one good **bed** has been made up with new sheets, for the Guest.
        details: ["**Bed:** It is the victim's length. Told of it, the victim understands that the body is to go on being used."]
        props: {shelving: the bunks, surface: the table}
        marks: [bunks, bed]
  - {id: bower, name: Clinic, size: [small], zone: The town, adjoins: [Concourse], keeper: ""}
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    suits: []
    looks:
      - glance: A coil of **wire** hangs on the pipes, labelled In Case Of Cuts.
        details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {post: the pipes}
        marks: [pipes]
  - id: air
    name: Air plant
    adjoins: [Service spine]
    dead_end: true
    suits: []
    looks:
      - glance: The **dryers** are at full, and have filled a tank with water.
        details: ["**Dryers:** Wet thread takes nothing. A bucketful from the tank would make any snare safe."]
        props: {water: the tank, cover: the dryers, shelving: the filter racks}
        marks: [machinery, tanks]
  - id: power
    name: Power room
    heart: false
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: A **strain gauge** is tied to the labouring reactor.
        details: ["**Strain gauge:** Whatever is on the thread outweighs a moon."]
        props: {cover: the reactor, post: the rail}
        marks: [reactor, console]
lair:
  name: Control room
  aka: [Traffic control]
  adjoins: [Service spine]
  looks:
    - glance: Red **thread** comes in from the stars, taut, through an unbroken skylight. A place is laid for one, on a table among the consoles.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {cover: the consoles, surface: the table}
      marks: [console, table]
works:
  - from: Air plant
    to: Control room
    cause: "**Sprinkler test:** It rains in <there> for a minute. The thread takes nothing until it has dried, in an hour."
    effect: "**Sprinklers:** They are tested from <there>. <villain> has an umbrella ready, and can keep the thread dry only by doing nothing else."
  - from: Power room
    to: Control room
    cause: "**Thruster switch:** Off, it lets the station be reeled in. The Guest reaches <there> in ten minutes, ready or not."
    effect: "**Plotting screen:** It shows the Guest as an arrival, too big for any berth. If the thrusters stop, <villain> runs to <there>, and leaves the spindle."
band:
  seen: "**<villain>** is watching the stars go out, one by one, around the far end of the thread."
  talk: Welcomes the party as congregation, and will gladly discuss anything until it is time.
  alarm: The loudspeakers change to "Not yet, not yet". Those in <home> come in two minutes, with nooses on poles.
lock: {to: [bower], at: [vats]}
people:
  - {id: cutter, where: bond, at: }
rule:
  taught:
    details: ["**Apples:** <band> tested each batch here, until the Shears came. Knot a thread round one, and after a breath it is gone. It works as well on a lock. Six lengths were left in the rush."]
  tested: {at: [spine]}
clues:
  - {tells: deadline, at: [concourse]}
  - {tells: danger, at: [sleep]}
  - {tells: weakness, at: [vats]}
scenes:
  - at: [Schoolroom]
    glance: <band> rehearsed here, and have left a **plan** of the rite on the board.
    details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [Chapel]
    glance: A row of **name cards** honours those whom the Guest has worn.
    details: ["**Name cards:** The last is for the son of <cutter>, and says, He Came Willingly. Shown it, <cutter> spares the victim."]
  - at: [Park]
    glance: <band> first tried the thread here, on living things. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Turnip, taken. Hen, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Repair yard]
    glance: The spindle was turned here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [records]
    glance: <villain> drafted the **demand** here. The pad has kept the dents.
    details: ["**Demand:** It asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
countdown:
  - {when: After three hours, text: "One of the Shears tries to rush <customs>, and is caught. <band> now have a spare."}
  - {when: After six hours, text: "The victim is washed in <victim-room>. The Shears charge <customs>, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> leave <customs> and gather in <lair>, with the victim, or else the captured Shearer, drugged."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
brings_band: true
