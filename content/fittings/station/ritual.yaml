occupants: [cultists]
was: <site-name> is the last station out from <town>, two days off, with nothing beyond it. Ships stopped calling, and its residents left on the last one. <band> bought it for the view, and because no law reaches so far.
wrong: Every few years they call something in from between the stars, which they name the Guest. It wants a body to wear, and pays with one cure for the giver and one demand for the callers. After six days of calling it is most of the way here, feeling along a red thread.
now: In nine hours it arrives, and <villain> ties the thread to <victim>. The victim came freely, as the price of curing a dying twin, <twin>. The Guest has done that in advance.
hook: <twin> woke cured of a mortal illness, beside a bag of money and a note of farewell from <victim>, which speaks of a rite and a spindle. The money, <worth rich>, goes to those who fetch the spindle and <victim> home from <place>.
failure: The Guest takes the victim, and comes back wearing the body. <villain> demands <town>, and is given it.
way_in: The landing lights are on, and a voice asks how many for supper. Something very long and thin catches the sun, leading straight out into the dark.
throughout: The loudspeakers repeat, Come in, come in. Every few minutes the whole station gives a small tug, like a float. There is not a bootlace or an apron string aboard.
zones:
  The docks: Where company is received.
  The town: Where <band> keep house, and mop the decks wet, for fear of loose ends.
  The core: Where the thread comes in. It is kept very dry.
routine:
  - About thirty of <band> take turns to chant in <lair>, dye thread in <vats>, cook and sleep. They live on the money from an earlier demand. They use offcuts for everything from potato peelings to toothache. They are proud, hospitable, and a little short of fingers. Visitors who give up their blades are welcome, but nobody enters <spine> without a red hood.
  - As always, they have invited the families of those whom the Guest has worn. This time some have come. They call themselves the Shears, and are lodged in <bond>, to watch on a screen. They cannot get at the thread, so they mean to strike when the victim is brought out to wash.
without: [Bonded warehouse, Fuel depot, Walkway, Capsule hotel, Security post, Pawnshop, Gravity plant, Storm shelter, Reclamation, Administrator's office, Bailiff drone, Window mould, Sun pipe, Dead air, Thief dye, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Courier trolley, Eager bulkhead, Rigger's gas pistol, Leak balloons]
creatures: []
bounds: "The dock has the only lock. The Shears have no suits. Anybody who has can reach the thread from outside, but cutting it there is no safer. The ports do not open."
layout:
  rooms:
    Control room: [46, 24, 8, 5]
    spine: [49, 29, 2, 12]
    air: [44, 29, 5, 5]
    power: [51, 29, 4, 4]
    bower: [51, 33, 4, 3]
    concourse: [46, 41, 8, 6]
    vats: [42, 34, 4, 9]
    bar: [41, 43, 5, 4]
    home: [54, 40, 6, 7]
    customs: [48, 47, 4, 5]
    bond: [52, 47, 5, 5]
    Docking bay: [45, 52, 8, 6]
  tanks: [[46, 34, 3, 7], [53, 52, 4, 6]]
  doors: {bower: [51, 33], air: [48, 30], Docking bay: [48, 57]}
  captions:
    - {text: water, at: [47, 37]}
    - {text: fuel, at: [55, 55]}
rooms:
  - name: Docking bay
    suits: []
    drawn:
      - {mark: shuttle, at: middle, size: 3}
    looks:
      - glance: A hired **shuttle** stands in the clamps, with its hatch open.
        details: ["**Shuttle:** The victim's, with fuel for the way back. Asked why, the victim has no answer."]
        props: {cover: the shuttle, post: the clamps}
        marks: [shuttle]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    drawn:
      - {name: scanner, outline: gate, toward: concourse}
      - {name: knives, mark: desk, at: left}
      - {name: apples, outline: round, size: 0.4, beside: knives}
    looks:
      - glance: The old **scanner** still works. On the desk is a box of knives and long shears, each with a cloakroom ticket.
        details: ["**Scanner:** It shrieks at any metal edge, and does not notice glass. One pair of shears is silver (<worth modest>), and engraved with a boy's name."]
        props: {surface: the desk, post: the scanner}
        marks: [desk, benches]
  - id: bond
    name: Transit lounge
    adjoins: [Customs hall]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {name: screen, outline: panel, at: left}
      - {mark: benches, count: 6, at: rows}
      - {name: wreath, at: right}
    looks:
      - glance: The benches have been made up as beds, each with a chocolate. A **wreath** hangs over the clock, which has lost its glass.
        details: ["**Wreath:** It hides the glass, in slivers with rag handles. <band> think it a sweet gesture, and have not liked to move it."]
        props: {cover: the benches}
        marks: [benches]
  - id: concourse
    name: Concourse
    tags: [bare]
    adjoins: [Customs hall]
    suits: []
    drawn:
      - {name: carpet, mark: rug, size: [1.4, 5.4], at: middle}
      - {name: arrivals board, outline: panel, at: far}
      - {mark: benches, count: 4, at: two-rows}
    looks:
      - glance: A gold **carpet** has been laid down the middle, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does."]
        marks: [rug]
  - id: vats
    name: Laundry
    zone: The town
    depth:
    suits: [store]
    adjoins: [Concourse]
    size: [medium]
    dead_end: false
    ways:
      - {to: air, kind: crawl, text: dryer duct, note: "It avoids the nooses, but the dyers are in sight of it. It dries any thread carried through."}
    drawn:
      - {name: dye, mark: vat, count: 3, at: far}
      - {name: bath, mark: tub, at: left}
      - {name: racks, outline: long, count: 2, size: [2, 0.3], at: near-right}
    looks:
      - glance: Wet red **skeins** and **hoods** drip from racks. Among the dye tubs, one has been scrubbed out for a bath.
        details:
          - "**Skeins:** Common wool, dyed with a clipping from the real thread. One would dry in a minute by a flame."
          - "**Hoods:** Counted out to each shift of chanters. Nobody may ask who is under one."
        props: {container: an empty tub, post: the drying rack, small-things: the dye pots}
        marks: [tub, racks]
  - id: bar
    name: Noodle bar
    adjoins: [Concourse]
    dead_end: true
    suits: [eat]
    keeper: ""
    drawn:
      - {mark: stove, at: far}
      - {name: last meal, outline: counter, size: [2, 0.5], at: right}
      - {mark: round-tables, count: 2, at: left}
    looks:
      - glance: A feast is keeping warm on the stove. The victim's **last meal** waits apart, on the counter.
        details: ["**Last meal:** It has enough sedative in it to fell two people. The label says, In Case It Does Hurt."]
        props: {surface: the counter, hearth: the stove, small-things: the bowls}
        marks: [counter, stove]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [medium]
    suits: [sleep]
    drawn:
      - {name: Guest's bed, mark: great-bed, at: far}
      - {mark: bunks, count: 16, at: sides}
      - {name: portraits, outline: panel, toward: concourse}
    looks:
      - glance: Among the bunks, one good **bed** has been made up for the Guest. Four **portraits** look on.
        details:
          - "**Bed:** The victim's own shoes wait under it, polished. Shown them, the victim wavers."
          - "**Portraits:** Those who were worn. None lasted a year. Each gold frame (<worth modest> the set) names the cure that its sitter chose. The latest is <cutter>'s son, and says, A Parent's Heart."
        props: {shelving: the bunks}
        marks: [bunks, bed]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    facts: [long]
    suits: []
    drawn:
      - {name: nooses, outline: dotted, at: near, size: [2, 5], trap: true}
      - {mark: pipes, at: left}
    looks:
      - glance: A **broom** hangs on the pipes, by a notice that says HOODS ONLY.
        details: ["**Broom:** It has lost most of its bristles. The notice is enforced by any of <band> who come along."]
        props: {post: the pipes}
        marks: [pipes]
  - id: bower
    name: Clinic
    size: [small, medium]
    zone: The core
    depth:
    adjoins: [Service spine]
    keeper: ""
    drawn:
      - {mark: bed, at: far}
      - {mark: couch, at: right}
      - {mark: lockers, at: left}
    looks:
      - glance: The best bed in the clinic has been given every **comfort**, and none has been touched.
        details: ["**Comfort:** Grapes, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the bed}
        marks: [bed, lockers]
  - id: air
    name: Air plant
    adjoins: [Service spine]
    dead_end: false
    suits: []
    tags: [windowless]
    drawn:
      - {name: dryers, mark: machinery, count: 2, at: far}
      - {mark: tanks, count: 1, at: middle}
      - {name: valve, outline: round, size: 0.4, at: right}
    looks:
      - glance: The **dryers** are at full, and have filled a tank with water.
        details: ["**Dryers:** They serve only the core. A few buckets of water would make <spine> safe for an hour."]
        props: {water: the tank, cover: the dryers, shelving: the filter racks}
        marks: [machinery, tanks]
  - id: power
    name: Power room
    heart: false
    adjoins: [Service spine]
    suits: []
    tags: [windowless]
    drawn:
      - {mark: reactor, at: middle}
      - {mark: console, at: far}
    looks:
      - glance: The reactor drives the thrusters against each tug, and its **gauge** is in the red.
        details: ["**Gauge:** The pull grows as the Guest comes nearer."]
        props: {cover: the reactor, post: the rail}
        marks: [reactor, console]
lair:
  name: Control room
  tags: [windows]
  aka: [Traffic control]
  adjoins: [Service spine]
  size: [medium, large]
  drawn:
    - {name: spindle, mark: table, count: 1, at: middle}
    - {name: thread, outline: long, size: [0.1, 2], at: far}
    - {mark: console, at: left}
    - {mark: console, at: right}
  looks:
    - glance: Red **thread** comes in from the stars, through unbroken glass. A table among the consoles is laid for one. Hooded **chanters** kneel on the deck.
      details:
        - "**Thread:** It has been spliced once. Its last few yards lie slack. Cut it, and the Guest gropes for someone aboard each round (<harm serious>), until the ends are spliced."
        - "**Chanters:** Six of <band>, with their eyes shut. They stop for nothing but a blow."
      props: {cover: the consoles, surface: the table}
      marks: [console, table]
works:
  - from: Air plant
    to: Control room
    by: ""
    cause: "**Sprinkler valve:** Chained. Freed, with <check force>, it rains in <there>, and the Guest must wait an hour for its thread to dry."
    effect: "**Sprinklers:** Fed from <there>. <villain> has an umbrella ready, and can keep the thread dry only by doing nothing else."
  - from: Noodle bar
    to: Laundry
    by: ""
    cause: "**Service bell:** It fetches the dyers from <there>, for twenty minutes."
    effect: "**Bell:** When it is rung from <there>, the dyers go to eat, and leave everything unwatched."
band:
  wants: the rite finished, and the demand granted
  offers: supper, and the victim, for another who is as willing
  view: They have handed in their shears, and we think that they are coming round.
  seen: "**<villain>** is watching the stars go out, one by one, around the far end of the thread."
  talk: Has asked before for money, and for peace of mind, and found them disappointing. Will gladly discuss anything until it is time.
  fights: Throws loops of dry thread, which must be shaken off within the round.
  alarm: The loudspeakers change to "Not yet, not yet". Those in <home> come in two minutes, with nooses on poles.
  orders:
  posts:
    watch:
      doing: handing out slippers, and taking coats
      text: They take blades and bootlaces too, and explain that cutting the thread would kill everybody. They say it brightly, and are never believed.
    sleep:
      doing: asleep in mittens, and too hoarse to snore
      text: They are the next shift of chanters, and shoo visitors out. Their red hoods are under their pillows.
    store:
      doing: stirring with long paddles, red to the elbows
      text: They will take out a splinter or a wart for anybody, and mostly stop there.
    eat:
      who: [Cult novice]
      doing: tying up the peelings, which vanish
      text: Each was asked to volunteer, and found a reason. None can face taking the tray to <bower>. They would lend a hood to whoever did.
  wandering: ["mopping, and peering at the mop", "picking over the deck, on all fours", "going to chant, and gargling"]
lock: {to: [bower], at: [vats], found: on a hook by the bath}
goal:
  text: Black bone, on the laid plate, with the end of the thread wound loosely on it. Ten minutes' winding backwards sends the Guest home, and undoes the twin's cure.
people:
  - id: victim
    text: Asked to be locked in, in case of second thoughts. Fights any rescuer who cannot promise that the twin stays well. On arriving, saw the thread snap, and three people plucked to pieces before it was spliced. The Shears would believe that, from the victim.
  - id: cutter
    role: who lost a son to the last rite, and leads the Shears
    where: bond
    at:
    seen: "**<cutter>**, in grey, is thanking somebody for the towels, through closed teeth."
    text: Means to cut the thread, or else the victim's throat. Thinks the warning against cutting a lie. Was dying when the son disappeared, and got well that week, and still believes that he was stolen. Would spare the victim on seeing the portraits in <home>.
factions:
  - name: The Shears
    creature:
      attack: sliver of glass
      doing: ["<count> **shearers** in mourning are searching each other for threads."]
      wandering: 1d3+1 **shearers**, admiring the station, and pacing out distances.
    next_move: They ask the party to steal them some hoods.
    view: They send us a card every year.
rule:
  text: Whatever has dry red thread knotted round it goes to the Guest a round later. The real thread takes a whole person, and a dyed length only a fist's worth. Wet thread takes nothing.
  taught:
    at: [customs]
    glance: A bowl of **apples** stands by six lengths of red wool.
    details: ["**Apples:** One is tied up for each visitor, as a warning, and after a breath it is gone. It would work as well on a lock. Palming a length needs <check sneak>."]
  tested:
    at: [spine]
    glance: Red **nooses**, as fine as hair, cover the deck at the town end.
    details: ["**Nooses:** Laid against a rush. <band> sweep a path, and strew it again behind them. Others need <check notice>. One that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
  usable: "**Knot:** The Guest takes anybody who is tied on, at any time, but grants the demand only on arriving. Tying the thread to <villain> needs <check force> or a trick. While greased, <villain> slips the knot 4 times in 6."
clues:
  - {tells: person, glance: "A **letter**, begun three times, lies on the pilot's seat.", text: "**Letter:** <victim>, who is now in <bower>, wrote it to the twin on the way here."}
  - {tells: deadline, at: [concourse], glance: "The **arrivals board** is lit.", text: "**Arrivals board:** BATH, six hours, <vats>. GUEST, nine hours, on time."}
  - {tells: danger, at: [power], glance: "Fist-sized **bites** are missing from the rail and the roof.", text: "**Bites:** The Guest took them, groping about, on the day that the thread snapped. The sight would put <cutter> off cutting it."}
  - {tells: weakness, at: [bar], glance: "A pot of **lard** has the prophet's name on it.", text: "**Lard:** Some is fetched every hour, to rub on <villain>, against knots. It wears off an hour after the pot is stolen, or spoiled with grit."}
rumours:
  - {text: "<victim> hired a shuttle to <place>, and went alone.", truth: true}
  - {text: "Somebody has bought all the white wool in <town>.", truth: true}
  - {text: "The families from the other times have left home, with their shears.", truth: true}
  - {text: "The thing that they call is blind, and takes what it is handed.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
scenes:
  - at: [Schoolroom]
    glance: <band> rehearsed here, and have left a **plan** of the rite on the board.
    details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [Chapel]
    glance: Three empty **hoods** have been laid here, full of holes.
    details: ["**Hoods:** Their owners were nearest when the thread snapped. With some darning, they would pass."]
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
  - {when: After three hours, text: "One of the Shears tries <spine>, and is carried back to <bond> with half a foot, and many apologies."}
  - {when: After six hours, text: "The victim is led to <vats>, to be washed. The Shears strike in <concourse>, and are beaten off and shut in their lounge, unless helped."}
  - {when: After eight hours, text: "All of <band> leave their posts, and gather in and about <lair>, with the victim."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds. The Guest comes back in that shape, and follows whoever tied the knot, until it wears out."
  - "**Cut the thread and run.** The cure holds. Whoever has not reached a boat is picked to pieces, and the Guest's reach grows a yard a day."
brings_band: true
