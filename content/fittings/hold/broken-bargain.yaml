occupants: [dwarves, kobolds, orcs]
was: <site-name> was cut into the mountain over <town> by kings who built its gates to face the wrong danger. Their last shaft opened a gap in the world, and what came out of it killed them. <band> moved in, and have held it for a century.
wrong: Each of them swears on the hold's oath stone to keep the gap, and harm nobody of <town>, until three yearly baskets should be owing. By custom a basket is full of silver, which buys their food and chain. The town has long forgotten what it pays for. Its clerk, <clerk>, has kept the last two baskets, and the reminders, and entered all as paid.
now: The third is due tomorrow. <villain> walked down last week, took the town's charter from the clerk's office as a pledge, and wants the arrears and the thief. The silver is gone. It built the infirmary in <town>.
failure: <villain> burns the charter, hangs the clerk, and marches <band> away. That night nobody answers the bells, and the worse things find the road to <town>.
way_in: A road without one loose stone climbs half a day from <town>. All the spikes of the gate have been taken indoors.
throughout: Unlit and bare. Whatever could be sold or forged has gone. People here say "I might" and "I dare say".
bounds: The air shafts were long ago barred against the worse things. Whatever goes in or out must pass the hurdles in <hall>.
zones:
  The gates: Where the town's basket used to be welcomed.
  The halls: Where <band> live between alarms, and bury their dead.
  The deeps: The front line. Every defence faces inwards.
routine:
  - Two dozen of <band> are left. They sleep, mend and stand guard by turns, and eat once a day. Most nights the bells ring at <gap>. Then the oath marches all but the sentries there, to spear whatever has come through into the net. They call these the worse things.
  - "<clerk> came two days ago to confess, and got as far as <stone>. Until tomorrow <band> cannot lay a finger on anyone of <town>, so they send in soup. The Patients, all cured at the infirmary, came along to see the clerk safe home. They will not swear what the sentries ask, so they are camped in <trade>."
without: [Gate road, Guardroom, Narrow bridge, Cartway, Brewery, Gem cutter's, Wheel room, Great forge, Treasury, Prentice cell, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf, Master's square, War goat, Ember newt, Clockwork beetle, Self-driving piton, Stone ear trumpet, Forge gloves]
goal:
  text: It stands on the baskets, in its frame. The bargain is on the back, which the frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. One true basket clears all arrears.
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    door: {kind: open, text: open gate}
    looks:
      - glance: Stone **kings** watch the gateway, with empty eye sockets.
        details: ["**Kings:** Each socket holds a pedlar's pawn ticket."]
        props: {perch: a king's knee}
        marks: [statue]
    drawn:
      - {mark: statue, name: kings, count: 2, toward: outside}
      - {name: doormat, outline: long, toward: trade, size: [1, 0.5]}
      - {name: carving, outline: panel, at: right}
  - name: Goat stable
    adjoins: [Great gate]
    dead_end: true
    size: [small, medium]
    suits: []
    looks:
      - glance: The goats have been eaten. Their stalls hold the wood for a **beacon**, which nobody has burnt, through two cold winters.
        details: ["**Beacon:** It is to warn <town> if the net fails. Nobody there remembers that. Lit outside, it brings <elder> up in half a day, to complain."]
        marks: [stalls]
    drawn:
      - {mark: stalls, count: 3, at: far}
      - {mark: heap, name: beacon wood, at: left}
  - id: trade
    name: Trade hall
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    looks:
      - glance: The Patients have set up cots where the builders sold iron. The stone **counter** has been scrubbed, and laid with a surgeon's instruments (<worth modest>).
        details: ["**Counter:** <band> creep to it while the Patients sleep, with wounds that they say are nothing. The doctor is beginning to wonder what makes them."]
        props: {surface: the counter}
        marks: [counter]
    drawn:
      - {name: counter, outline: counter, at: left, size: 2.5}
      - {mark: cots, count: 8, at: right}
      - {name: stone mouth, outline: panel, at: far-right, size: 0.6}
  - id: hall
    name: Pillared hall
    door: {kind: open, text: doorless gateway}
    adjoins: [Trade hall]
    size: [large]
    suits: [watch]
    looks:
      - glance: "Spiked **hurdles** fence off the way out of the old market, from wall to wall."
        details: ["**Hurdles:** The last line, which is why the sentries never leave. They unhook one to pass callers. Breaking through takes ten rounds."]
        props: {cover: the hurdles, post: a pillar}
        marks: [pillars]
    drawn:
      - {name: hurdles, outline: barrier, at: near}
      - {mark: pillars, count: 6, at: two-rows}
  - id: stone
    zone: The halls
    adjoins: [Pillared hall]
    size: [small, medium]
    door: {text: black slate door}
    suits: []
    looks:
      - glance: The builders sealed their contracts at this black **stone**. A hollow has been worn in its top by baskets.
        details: ["**Stone:** It hums when a basket that keeps the bargain is set on it. For twenty years it has hummed more faintly, as <town> grew rich."]
        props: {surface: the stone}
        marks: [altar]
    drawn:
      - {outline: round, name: stone, at: middle, size: 1.2}
      - {name: pipe, outline: panel, at: right, size: 0.6}
  - id: feast
    name: Feast hall
    door: {kind: curtain, text: goatskin curtain}
    adjoins: [Pillared hall]
    size: [large]
    suits: [eat]
    looks:
      - glance: There is a well, a hearth and one granite table. The rest of the floor is given over to mushrooms. The **ladle** has been cut down twice.
        details: ["**Ladle:** The clerk is served with the old one, being a guest. A week's food, handed over, turns any fight with <band> into a talk."]
        props: {surface: the table, hearth: the hearth}
        marks: [long-table, hearth, well, fungi]
    drawn:
      - {mark: hearth, at: left}
      - {mark: well, at: near-left}
      - {mark: long-table, count: 1, at: middle}
      - {mark: fungi, count: 10, at: far}
  - id: house
    name: Clan house
    adjoins: [Feast hall]
    size: [medium, large]
    suits: [sleep]
    ways:
      - {to: walk, text: sally door, note: "When the bells ring, whoever stands in it is trampled (<harm slight>)."}
    looks:
      - glance: Many of the box beds are stripped. The wounded in the others wear very neat **stitches**.
        details: ["**Stitches:** The doctor's, and a secret from <villain>."]
        props: {shelving: the box beds}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 26, at: walls}
  - id: walk
    name: Kings' walk
    door: {kind: arch, text: scarred arch}
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Stone kings line the way, clawed faceless. Their hands hold long **spears**, ready to be snatched.
        details: ["**Spears:** Barbed for worse things, against which they give <edge>."]
        props: {cover: a stone king, post: a stone king}
        marks: [statue]
    drawn:
      - {mark: statue, count: 8, at: sides}
      - {name: volunteer, toward: gap}
  - id: tombs
    name: Ancestors' hall
    zone: The halls
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: []
    looks:
      - glance: Among the builders' tombs stand **cairns**, for those who fell at the net.
        details: ["**Cairns:** They were rare until the chain ran out. Most are new."]
        props: {surface: the tombs}
        marks: [tomb, rocks]
    drawn:
      - {mark: tomb, count: 4, at: sides}
      - {mark: rocks, name: oldest cairn, at: far}
      - {mark: rocks, count: 12, at: everywhere}
  - id: loft
    name: Net loft
    zone: The deeps
    adjoins: [Kings' walk]
    dead_end: true
    serves: [work]
    suits: [store]
    size: [medium]
    door: {kind: arch, text: sooty arch}
    looks:
      - glance: The forge and anvil are idle, for want of iron. A spare **net** of belts and old clothes is pegged out with long **claws**.
        details:
          - "**Net:** One of chain lasted a year. This may last a week. Thrown, it holds anything for two rounds."
          - "**Claws:** A collector would pay <worth modest>. <band> have never imagined that anyone could want one."
        props: {surface: the anvil, post: the anvil}
        marks: [anvil, hearth, rope]
    drawn:
      - {name: spare net, outline: hatched, at: middle, size: 1.8}
      - {mark: hearth, name: forge, at: far}
      - {mark: anvil, beside: forge}
  - id: gap
    name: Deep gate
    adjoins: [Kings' walk]
    size: [medium, large]
    suits: []
    looks:
      - glance: A **slit** of starless night stands in the air, behind a patched **net** hung with bells. The rubble of several walls lies about.
        details:
          - "**Slit:** Walled up, it opens again in front of the wall. Nothing that goes in comes back."
          - "**Net:** The bells bring all but the sentries, <villain> too."
        props: {post: a stake of the net}
        marks: [rubble]
    drawn:
      - {name: net, outline: gate, at: middle}
      - {outline: wall, name: slit, at: far, size: 1.2}
      - {mark: rubble, at: far-left}
      - {mark: rubble, at: far-right}
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It is the first to have understood the bells. It backs away from three who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the net, and is holding a clapper still."]
lair:
  name: Throne hall
  door: {kind: double-door, text: pair of stone doors}
  size: [large]
  adjoins: [Kings' walk]
  dead_end: true
  looks:
    - glance: The throne has had its gems picked out, and a cot stands near it. The empty **baskets** of a century are stacked in order.
      details: ["**Baskets:** The first is missing. <villain> knows what it held, and keeps quiet, since dolls do not buy chain."]
      props: {cover: the throne}
      marks: [throne, dais]
  drawn:
    - {mark: dais, at: far}
    - {mark: throne, upon: dais}
    - {mark: barrels, name: baskets, count: 14, at: right}
    - {mark: cots, count: 1, at: far-left}
layout:
  rooms:
    Great gate: [47, 51, 5, 3]
    Goat stable: [43, 51, 3, 3]
    trade: [47, 46, 9, 4]
    hall: [46, 38, 7, 7]
    stone: [54, 41, 3, 3]
    feast: [39, 38, 6, 5]
    house: [41, 33, 6, 4]
    walk: [48, 28, 3, 9]
    tombs: [54, 35, 6, 5]
    loft: [43, 28, 4, 4]
    gap: [47, 21, 5, 5]
    Throne hall: [52, 28, 6, 5]
lines:
  - {through: [gap, walk, lair], name: bell cord, joins: [net, throne]}
works:
  - from: Kings' walk
    to: Throne hall
    by: ""
    cause: "**Bell cord:** It runs overhead from the net to <there>, and a spear would reach it. <band> do not forgive a false alarm."
    effect: "**Cord:** It comes from the net, by way of <there>, and <villain> holds it even in sleep. At a tug the oath marches <villain> to the net, too fast to pick up the charter."
  - from: Oath stone
    to: Trade hall
    by: speaking pipe
    joins: [pipe, stone mouth]
    cause: "**Speaking pipe:** It runs to <there>. The clerk could let the doctor off through it, but wants no rescue, and has stuffed it with a sock."
    effect: "**Stone mouth:** A pipe runs from it to <there>. The doctor shouts down it every hour."
band:
  wants: three baskets, and the thief
  next_move: They begin to pack, and are ashamed of it.
  view: They were mended with our silver, and look very well on it.
  seen: "**<villain>** is counting the baskets again."
  talk: "Hears anyone who carries a basket, or has stood at the net. Is too proud to explain what the silver is for."
  fights: "Has fought nothing but worse things for years, and aims a yard too high for the first two rounds."
  alarm: "They shout. In two minutes those in <sleep> come, and are relieved that it is only people."
  orders:
  posts:
    watch:
      doing: leaning on their spears, with their backs to the way in
      text: Callers who do not bring the town's basket must say, I will take nothing and nobody out of here. They are let off on leaving, after a search.
    sleep:
      doing: asleep with their boots on, twitching
      text: They jump at any bell. For a doctor's round, they would beg <villain> for another week.
    eat:
      who: [Dwarf reckoner, Winged kobold, Orc champion]
      doing: watering the soup
      text: Lets slip, if fed, that the first basket held no silver. It was left with the first keeper, in <tombs>.
    store:
      doing: knotting, and holding up their trousers
      text: They ask for the party's rope, and in return will show them what it is for.
  wandering: [carrying soup with great care, "limping, and pretending not to", looking for something else to pawn]
lock:
  door: spiked iron door
  key: Key to the gap
  text: The menders keep it, being first to every alarm.
  force: It was built against the other side, and gives to <check force>. That leaves only the net.
  to: [gap]
  at: [loft]
  found: on the horn of the anvil
people:
  - id: clerk
    seen: "**<clerk>** sits on an empty basket, working up the courage to go on."
    text: Was carrying all that silver past the sick, in the fever winter, and thought that one would not be missed. Has never been further in than this. Wants nobody to fight. If it must be the clerk or the beds, keep the beds.
  - id: doctor
    where: trade
    text: Always knew where the money came from, and thought it a bribe to idle robbers. Told the clerk, "I will wait here", and cannot leave until let off. Would call off the Patients on hearing of the cairns.
factions:
  - name: The Patients
    creature:
      wandering: 1d4+2 **patients**, taking a short walk, as prescribed, at the pace of the slowest. Gates only.
    wants: the clerk home, and the bargain ended
    next_move: They rush the sentries, who cannot strike them.
rule:
  text: The oath stone hears all that is said in <place>. Whoever says "I will" there is held to it by their own arms and legs. That lasts until it is kept, or they are let off by whoever it was made to.
  taught:
    glance: A stone **doormat** lies squarely in the way, carved, SAY, I WILL WIPE MY FEET.
    details: ["**Doormat:** The legs of whoever says it will not go on until the feet are wiped. Someone has added, MIND WHAT ELSE YOU SAY."]
  tested:
    at: [walk]
    glance: A weary **volunteer** is walking on the spot, straining at a tether towards the spiked door.
    details: ["**Volunteer:** Told a dying friend last night, I will go through the gap and end this. Now cannot be let off. Asks, Will you come with me? Whoever says I will marches too, and is let off only with <check talk>."]
  usable: "**Threats:** Taunted with <check talk hard>, <villain> forgets a lifetime's care, and tells a stranger, \"I will kill you\". The taunter can then lead <villain> anywhere, until the cord is tugged."
clues:
  - tells: bargain
    glance: A worn **carving** shows the first basket arriving.
    text: "**Carving:** It is carried by a child, with one hand. The charter is shown beside it, written on both sides."
  - tells: person
    at: [stone]
    glance: A long string of wooden **tags** is being told like beads.
    text: "**Tags:** From the infirmary's beds. Each names someone who walked out alive, and there are ninety. The clerk would part with anything sooner. They would fit in the basket."
    handout:
  - tells: truth
    at: [tombs]
    glance: The oldest cairn has a **basket** on it.
    text: "**Basket:** It holds crumbs, a doll, and the names of ten townsfolk, who each came for a year to help."
  - tells: danger
    at: [gap]
    glance: The rock is covered with **notches**.
    text: "**Notches:** One for each thing killed, most nights for a century. With <band> gone, they would all reach <town>."
scenes:
  - at: [Postern]
    glance: A **bundle** of leaving presents lies here, never used.
    details: ["**Bundle:** Any of <band> may ask to be let off after ten years at the net, and none has. The Patients would be ashamed to hear it."]
  - at: [Hall of grudges]
    glance: The **receipts** of the bargain hang on a spike, with two reminders on top.
    details: ["**Receipts:** Each reminder came back marked In Hand, by <clerk>. They would interest <elder>."]
  - at: [Mushroom farm]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
  - at: [Armoury]
    glance: A **strongbox** has been left open here, swept clean with a feather.
    details: ["**Strongbox:** Its tally shows where the silver went: chain, bells and spearheads. Shown it, the Patients lose heart for a fight."]
  - at: [travel]
    glance: The old **procession route** is marked here, with a painted basket.
    details: ["**Procession route:** By custom, <band> ask nothing of whoever carries one. The Patients have not noticed."]
brings_band: true
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "Shepherds hear bells from <place> at night, and then fighting. They suppose that it is drink.", truth: true}
  - {text: "Couples used to travel to <place> to make their vows, and were sorry.", truth: true}
  - {text: "<clerk> left home with an empty basket, and half of the infirmary followed.", truth: true}
  - {text: "<band> have had every basket, and simply want more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients rush <hall>. The sentries cannot strike back, and one is crushed under the hurdles."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, and goes to wait for tomorrow beside <villain>."}
  - {when: After sixteen hours, text: "The worse thing unpicks the net at <gap>, without a sound, and starts on the door."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
endings:
  - "**Pay in silver.** The infirmary is sold and the clerk handed over. The stone barely hums, but there is chain again."
  - "**Fill the basket with something dear.** The stone roars at the ninety names. <villain> must accept, and may call on each of those people for a year's help."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
