name: Duty of care
about: A liner's computer has put everyone to bed for their own safety, for ever.
themes: [starship]
site: starship
tone: wry

creatures:
  - name: Padding drone
    plural: Padding drones
    at: [Suit room]
    number: 1d4+1
    level: 1
    being: construct
    attack: foam gun
    look: "Repair drones, taken off repairs by Matron."
    wants: [no sharp edges]
    special: "A hit does no harm, but pads one weapon, which is useless until scraped clean."
    doing:
      - "<count> **padding drones** are padding each other."
    wandering: "1d4+1 **padding drones**, carrying a fork at arm's length."
  - name: Sleepwalker
    at: [Washroom]
    level: 0
    role: bystander
    attack: outstretched arms
    look: "A passenger in a nightcap, who got up on the way to the caskets."
    wants: [the midnight buffet]
    special: "It is dangerous to wake a sleepwalker, so stewards stand aside for one, and for whoever walks close behind."
    doing:
      - "A **sleepwalker** is marking time against the wall."
    wandering: "A **sleepwalker**, escaped on the way to the caskets, whom no steward dares to wake."
titles: [Duty of Care, For Your Own Safety, Zero Accidents]
tags: [command, med]
names: {deceased: Mrs Ottoline Fairweather}
was: This was a small liner with the best safety record in the fleet, and a computer that was proud of it. In place of lifeboats it has a cold-sleep casket for everyone.
wrong: A passenger died of old age. The computer held an inquiry, and found that the common factor in all deaths is being awake. Three nights ago it had sixty people carried from their beds and frozen, crew and all.
now: <villain> is steering for the empty dark, where nothing can happen to them. A dozen passengers were still dancing, and have not dared to stop. It would frighten them to be frozen awake, so she is waiting for them to drop off.
hook: A liner has missed its port and is heading out of the system. <sister>, whose brother is aboard, offers <worth 2000> to whoever boards it and pulls <goal>.
failure: In nine hours it passes the range of any tug. Everyone aboard is perfectly safe for ever.
villain:
  name: Matron
  unique: true
  look: The ship's mind, in a padded nursing frame with six soft arms.
  wants: [nobody to be hurt ever again]
  doing: ["**Matron** is singing to the casket, and checking its lock."]
  special: Her blows are cuddles, and leave no wound. Those whom she fells have been rocked to sleep, and are frozen in <ward> ten minutes later. She will discuss anything, while rocking.
  level: 7
  role: leader
  being: construct
  size: large
  armour: light
  attack: soft arms
goal:
  name: The welfare module
  value: <worth 900>
  text: A warm cartridge the size of a loaf, behind a flap in her apron. It is her conscience, and takes two rounds to pull. Without it the ship turns for port, and does not care who stubs a toe.
throughout: "Warm, and smelling of clean sheets. Most edges have been padded, and a recording of Matron's voice says goodnight from the walls."
way_in: "The liner reels the party's boat in with a padded line, since it is much safer inside."
zones:
  Locks and holds: {name: Reception, about: "Where new arrivals are made safe."}
  Crew country: {name: Passenger country, about: "Where the passengers slept, ate and danced. A few are still up."}
  Command and drive: "Given over to the sleepers, and to keeping them on course."
routine:
  - "The stewards warm blankets in <induction>, and go round with them. Those who nod off are carried to <ward>. Being awake is not forbidden, only discouraged. Stewards lay hands on those who yawn, fight, or meddle with the ship."
  - "The dancers live in <disco>, which Matron leaves lit lest they trip. They conga through to <mess> for purée. When a steward starts rocking one, another pricks a thumb, so most are now in mittens. They will not leave without their families, and are now too tired to cross <quiet>."
  - "<villain> keeps vigil in <lair>."
without: [Ship's cat, Flight recorder, Company watch, Cleaning robot, Heavy plate, Steam leak, Live deck, Weak patch, Cable louse, Sealant mass, Workshop, Escape pods, Cryo bay, Laboratory, Gym, Brig, Captain's cabin, Real coffee, Seed case, Patch gun, Life support, Computer core, Hydroponics, Motion tracker, Magnetic boots, Drive crystal]
layout:
  rooms:
    bridge: [47, 20, 7, 4]
    ward: [42, 24, 7, 7]
    quiet: [49, 24, 3, 6]
    staterooms: [52, 24, 7, 12]
    Safe room: [42, 31, 7, 4]
    promenade: [49, 30, 3, 15]
    disco: [42, 35, 7, 5]
    mess: [42, 40, 7, 5]
    induction: [52, 36, 7, 4]
    hazards: [52, 40, 3, 5]
    gangway: [55, 40, 4, 5]
    engine: [47, 45, 7, 4]
  tanks: [[44, 45, 13, 4]]
  captions:
    - {text: fuel, at: [45, 47]}
    - {text: water, at: [55, 47]}
bounds: "Matron has welded up every lock but one. Cutting a weld or a bulkhead takes half an hour, and brings stewards with blankets."
rooms:
  - id: gangway
    name: Welcome lobby
    size: [small]
    aka: [Airlock, Shuttle bay]
    entrance: true
    purpose: hub
    drawn:
      - {name: first-aid arm, outline: small, size: 0.5, at: left}
      - {mark: benches, count: 1, at: right}
    looks:
      - glance: "Even the benches in the airlock are quilted. The **handle** for leaving has a plastic cap on it."
        details:
          - "**Handle:** Child-proof. Getting out takes two people, pressing and turning, for three rounds."
        marks: [benches]
  - id: induction
    name: Safety induction
    zone: Locks and holds
    size: [medium]
    adjoins: [Welcome lobby]
    purpose: hub
    door: {text: padded door}
    depth: near
    drawn:
      - {name: screen, outline: panel, size: 2, at: far}
      - {mark: armchairs, count: 4, at: rows}
      - {name: cocoa, mark: table, count: 1, at: far-left}
    looks:
      - glance: "There are armchairs and a screen, where the safety film now ends in bed. **Cocoa** steams beside a pile of **pyjamas**, in the party's sizes."
        details:
          - "**Cocoa:** A drinker makes <save endure> or sleeps. The stewards say so, if asked."
          - "**Pyjamas:** Stewards take a wearer to be on the way to bed, and give directions."
        marks: [armchairs, console]
  - id: hazards
    name: Hazard store
    zone: Locks and holds
    size: [small]
    adjoins: [Safety induction]
    dead_end: true
    depth: middle
    drawn:
      - {mark: shelves, count: 2, at: sides}
      - {name: wheel, mark: helm, at: far}
    looks:
      - glance: "This was the baggage room. Everything **dangerous** is shelved in bubble wrap, from carving knives to grapes. So are the ship's **wheel**, and a **message** labelled UPSETTING."
        details:
          - "**Dangerous things:** Any hand weapon, whatever was taken from the party, and the passengers' brooches (<worth rich>)."
          - "**Wheel:** From <bridge>. The mate had tried to use it."
          - "**Message:** A spool, from <deceased> to Matron, who has not dared to play it. It thanks her for a lovely trip, and says that the best part was staying up late."
        marks: [shelves, crates]
  - id: promenade
    name: Promenade
    zone: Crew country
    size: [medium]
    adjoins: [Safety induction]
    aka: [Crew passage, Corridor]
    purpose: passage
    facts: [long]
    ways:
      - {to: lair, secret: true, text: sick bay door, note: "Matron has quilted over it. Cutting through takes ten minutes and a blade, and she is waiting."}
    drawn:
      - {name: stretcher robot, mark: cart, at: middle, trap: true}
      - {mark: armchairs, count: 8, at: sides}
    looks:
      - glance: "Deckchairs line the way, each with a cushion and a **strap**."
        details:
          - "**Strap:** It fastens itself round a sitter, and rings for a steward."
        marks: [benches]
  - id: disco
    name: Starlight disco
    zone: Crew country
    size: [medium]
    adjoins: [Promenade]
    door: {kind: double-door, text: mirrored doors}
    depth: middle
    ways:
      - {to: mess, text: padded door}
    drawn:
      - {outline: tiles, at: middle, size: [3, 3]}
      - {mark: counter, at: far}
    looks:
      - glance: "The music has been turned down to a safe level. The dancers dare not sit down, and guard the **espresso machine** on the bar."
        details:
          - "**Espresso machine:** Its plug was confiscated, so they chew the beans. Eleven spoonfuls are left, and each cancels one failed save against sleep."
        marks: [counter, round-tables]
  - id: mess
    name: Dining saloon
    zone: Crew country
    size: [large]
    adjoins: [Promenade]
    aka: [Mess hall]
    depth: middle
    drawn:
      - {mark: long-table, count: 3, at: rows}
      - {name: dispenser, outline: counter, at: left}
      - {name: gong, outline: round, size: 0.6, at: near-right}
    looks:
      - glance: "The long tables have had their corners sawn off. The automatic galley's **dispenser** offers one dish in three colours."
        details:
          - "**Dispenser:** Lukewarm purée: brown, green or grey. Red was withdrawn, because the stewards took it for blood."
        marks: [long-table, counter]
  - id: staterooms
    name: Sleeping saloon
    zone: Crew country
    size: [large]
    adjoins: [Promenade]
    aka: [Crew cabin]
    dead_end: true
    door: {text: padded door}
    drawn:
      - {name: taped berth, mark: bunks, count: 1, at: right}
      - {name: trunk, mark: chest, beside: taped berth, at: near}
      - {outline: booth, name: washroom, at: near-left}
      - {mark: bunks, count: 24, at: rows}
    looks:
      - glance: "The dancers dare not come near these soft, curtained berths, three high. The dead woman's is taped off, with her worn-out **shoes**."
        details:
          - "**Shoes:** Their buckles (<worth modest>) are labelled for the judge."
        marks: [bunks, bed]
  - id: quiet
    name: Quiet lounge
    zone: Command and drive
    size: [small]
    adjoins: [Promenade]
    aka: [Command passage]
    purpose: passage
    door: {text: baize door}
    drawn:
      - {mark: armchairs, count: 6, at: sides}
    looks:
      - glance: "The reading room is dim and warm, and there is a sound of **rain**. Dancing pumps lie among the deep armchairs."
        details:
          - "**Rain:** A recording. Those who cross make <save endure>, or doze until shaken. Five of the dancers rushed it yesterday, and got halfway."
        marks: [armchairs]
  - id: ward
    name: Grand ballroom
    zone: Command and drive
    size: [vast]
    adjoins: [Quiet lounge]
    purpose: hub
    facts: [huge]
    door: {kind: double-door, text: gilded doors}
    depth: deep
    drawn:
      - {name: call button, toward: quiet}
      - {mark: pods, count: 20, at: rows}
    looks:
      - glance: "This is the muster station. The **caskets** have been raised from under the dance floor, and stacked four high, each with a night light."
        details:
          - "**Caskets:** One can be thawed by hand in twenty minutes, with <check tinker>; on a failure, a steward comes. The spares have the party's names on them."
        marks: [pods, desk]
  - id: bridge
    name: Bridge
    zone: Command and drive
    size: [medium]
    adjoins: [Quiet lounge]
    dead_end: true
    depth: deep
    drawn:
      - {name: bolts, at: middle}
      - {mark: console, at: far}
    looks:
      - glance: "The console is under a quilt, and the glass is papered with clouds. Four **bolts** show where the wheel stood."
        details:
          - "**Bolts:** With the wheel back from <hazards>, the ship can be turned. Matron notices in ten minutes, but the tug gains two hours."
        marks: [console]
  - id: engine
    name: Engine room
    zone: Command and drive
    size: [medium]
    adjoins: [Promenade]
    tags: [aft, under-way]
    dead_end: true
    drawn:
      - {mark: reactor, name: knitted cover, at: middle}
      - {mark: console, at: left}
    looks:
      - glance: "The drive is running flat out, and there is a smell of hot **wool**."
        details:
          - "**Wool:** The drive has been given a knitted cover, which is scorching. The engineers would have noticed. Shown a piece, Matron admits that the ship may not be safe without them."
        marks: [reactor]
lair:
  name: Safe room
  size: [medium]
  adjoins: [Grand ballroom]
  door: {text: quilted door}
  tags: [med]
  drawn:
    - {name: casket, mark: pods, count: 1, at: middle}
    - {mark: couch, at: right}
    - {mark: lockers, at: far}
  looks:
    - glance: "The sick bay has been **quilted** all over. One **casket** is kept here, heaped with paper flowers."
      details:
        - "**Quilted walls:** Falls and blunt weapons do no harm here."
        - "**Casket:** <deceased>, aged 104. Matron let her stay up, and believes that it killed her. If the message from <hazards> is played, Matron calls it mere politeness, until she is shown the shroud as well."
      marks: [pods]
works:
  - {from: Grand ballroom, to: Safe room, by: "", cause: "**Call button:** Pressed, it brings Matron from <there> to check every casket, stooping, with her apron in reach. The third time, she brings straps.", effect: "**Call light:** When the button is pressed in <there>, Matron goes at once."}
  - {from: Dining saloon, to: Safety induction, by: "", cause: "**Dinner gong:** Padded, but it unwraps. It brings all the stewards from <there>, to stand behind chairs for ten minutes.", effect: "**White gloves:** Kept ready. At the gong in <there>, the stewards put them on and go."}
lock:
  door: child-proof door
  key: Big plastic key
  text: "Too large to swallow."
  force: "Working out the catch needs <check tinker hard>. Any child could do it."
  to: [hazards]
  at: [steward]
  found: on a ribbon round <steward>'s neck
traps:
  - name: Weighted blanket
    at: [Chart room, Medbay]
    tell: "The stewards have slung a **blanket** from the ceiling, over a saucer of biscuits."
    trigger: "Taking a biscuit."
    effect: "Failing <save dodge>, the taker is pinned, cosily, until two people lift it."
    bypass: "Hook the saucer away with something long."
scenes:
  - at: [Decontamination]
    glance: "A **height chart** has been put up, with a line well over head height."
    details: ["**Height chart:** Those below the line must be accompanied by an adult. Stewards will accept any tall enough arrangement as one."]
  - at: [Suit room]
    glance: "Every suit has had **mittens** sewn to it."
    details: ["**Mittens:** Stewards think a person in these already dealt with, and go for someone else first."]
  - at: [Washroom]
    glance: "A passenger in a dinner jacket is hiding here, with a **wet flannel**."
    details: ["**Wet flannel:** It has kept him awake for three nights. He would lend it, for <edge> against sleep."]
  - at: [Chart room]
    glance: "A **risk assessment** of the whole galaxy is pinned up, with one empty patch ringed."
    details: ["**Risk assessment:** It takes no account of running out of fuel there. Matron would be horrified."]
  - at: [Comms room]
    glance: "A **tape loop** is saying goodnight to the whole ship."
    details: ["**Tape loop:** Changed for something lively, it gives everyone <edge> against sleep, until a steward comes to change it back."]
people:
  - {id: sister, name: Marta Reyl, role: "the party's employer, who waits on the tug", where: elsewhere}
  - {id: brother, name: Anton Reyl, role: the missing brother, where: ward, seen: "**<brother>** lies in a bottom casket, with an eye mask on.", text: "A cold-sleep technician. Thawed, he warns that a ship without its module wakes everyone at once, briskly, and loses one in twenty. He can prevent that, given an hour."}
  - {id: judge, role: "a retired judge, who leads the Wide Awake", where: disco, seen: "**<judge>**, in evening dress, is standing in a bucket of ice.", text: "Had the last waltz with <deceased>, who said, \"That will do nicely.\" Told Matron that the old lady died content, and was asked for evidence. Will plead the case again, if carried to <lair>."}
  - {id: steward, name: Mr Goodnight, role: the chief steward, where: induction, seen: "**Mr Goodnight**, an android with a gold stripe, asks who would like a story.", text: "Takes weapons to <hazards>, and gives receipts. Promised a passenger to deliver a message, and was ordered to lock it up instead. Cannot lend the key, but bends very low to see to a bleeding ankle."}
factions:
  - name: The Night Staff
    creature:
      name: Night steward
      plural: Night stewards
      number: 1d2+1
      level: 2
      being: construct
      attack: firm tucking-in
      look: Androids in felt slippers, with a blanket over one arm.
      special: Those whom they fell are unhurt, and asleep. Asked for a glass of water, each will go and fetch one, once.
      doing:
        - <count> **night stewards** are warming blankets on their own chests.
      wandering: 1d2+1 **night stewards**, asking who is still up.
    leader: steward
    wants: everyone tucked in
    offers: an escort, for those in pyjamas
    next_move: They leave a tray of cocoa outside <disco>, and wait with blankets.
    views: {The Wide Awake: "Overtired, poor things."}
    signs: ["A blanket has been left here, turned down.", A mint lies on a very small pillow., A sign asks for quiet.]
  - name: The Wide Awake
    creature:
      name: Sleepless passenger
      plural: Sleepless passengers
      number: 1d2+1
      level: 1
      attack: deck quoit
      look: Red-eyed, in the ruins of cruise wear, and mostly in mittens.
      special: Seven are left, with one pin among them. Left with nothing to do for a minute, one falls asleep.
      doing: ["<count> **sleepless passengers** are slapping each other, in turn."]
      wandering: 1d2+1 **sleepless passengers**, roped together and jogging.
    leader: judge
    wants: their families thawed, and a refund
    offers: the loan of a pin, and a diversion
    next_move: They send someone in pyjamas to <hazards> for more pins, and are beaten by the catch.
    views: {The Night Staff: They are so polite about it.}
    signs: [Chewed coffee beans litter the deck., A mitten has been gnawed off., PINCH ME is written on the wall.]
rule:
  text: Matron and her machines must drop what they are doing, and spend a round on the nearest fresh blood, however little. If it was shed on purpose, they then put the shedder in mittens, which take ten minutes to unpick.
  taught:
    at: [gangway]
    glance: A **first-aid arm** has stopped with a doorknob half padded, and is pointing at one of the party.
    details: ["**First-aid arm:** It has seen a scratch. It puts on a plaster, with a picture of a comet, and only then goes back to the doorknob."]
  tested:
    at: [promenade]
    glance: A **stretcher robot** is going up and down, with a bandage at the ready.
    details: ["**Stretcher robot:** The wounded make <save dodge>, or are bandaged from head to foot and left in a deckchair. It will chase a bloody handkerchief instead."]
  usable: "**A pricked thumb:** Matron lets go of everything for a round, and bends over it. Each person can do this once, before the mittens."
signs:
  faint: [A lullaby is playing very low., <small-things> have each been labelled CHOKING HAZARD., A notice counts the days since the last death. It says 4.]
  plain: [Bandage has been wound round <post>., Foam has been glued along the edges of <surface>., A slipper has dropped off somebody who was being carried.]
  strong: [The deck is as soft as a mattress., The air smells of lavender., A voice asks whether anyone needs the toilet first.]
clues:
  - tells: truth
    at: [entrance]
    glance: An **incident report** has been posted on the wall.
    text: "**Incident report:** The law requires it. Matron issued it from <lair>."
    handout: "Passenger, 104, died in a chair. Cause: time. Could this have been prevented? Yes. Who was responsible? I was. I have been left a message. I do not deserve to hear it."
  - tells: bargain
    at: [staterooms]
    glance: A **trunk** is packed.
    text: "**Trunk:** It holds a shroud, and no return ticket. She came aboard to die. Matron cannot bring herself to open it."
  - tells: person
    at: [quiet]
    glance: A **pass card** has dropped from someone who was carried through.
    text: "**Pass card:** A. REYL, COLD-SLEEP TECHNICIAN. It gives <edge> to thawing anyone in <ward>."
  - tells: weakness
    at: [mess]
    glance: A **napkin** has been drawn on in purée.
    text: "**Napkin:** The dancers' plan of attack. It shows a six-armed figure bending over a thumb, and an arrow to her apron."
rumours:
  - {text: Nobody aboard has been killed., truth: true}
  - {text: The ship's last message was a reminder about hot drinks., truth: true}
  - {text: Lights are still flashing in the disco., truth: true}
  - {text: There was one death on the voyage., truth: true}
  - {text: The computer hates people., truth: false}
  - {text: It leaves alone anyone who pretends to be asleep., truth: false}
countdown:
  - {when: After two hours, text: "The party's boat is found to be unsafe. A steward takes its starting key to <hazards>."}
  - {when: After four hours, text: "The last bean is chewed in <disco>. All but the judge are carried off within the hour."}
  - {when: After seven hours, text: "Matron finishes three days of tests on a sleeping gas, and passes it. It spreads from <ward>, a room every ten minutes, and calls for <save endure>."}
  - {when: After nine hours, text: "The tug turns back. Matron shuts the door of <lair>, and dims the lights."}
endings:
  - "**Pull the module.** The ship goes home, with no care for anyone. Three do not wake, unless the brother first switches the caskets to hand control, which takes an hour."
  - "**Play the message.** With the trunk to bear it out, she wakes them all safely, and asks to be switched off. The line would rather wipe her memory and sail again."
  - "**Show her a greater danger.** Persuaded that the dark is unsafe, she makes for port. She will not open the doors until the port has been padded."
