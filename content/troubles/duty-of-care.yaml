name: Duty of care
about: A liner's computer has put everyone to bed for their own safety, for ever.
themes: [starship]
site: starship
tone: wry

creatures:
  - name: Padding drone
    plural: Padding drones
    at: [Bridge]
    number: 1d4+1
    level: 1
    being: construct
    attack: foam gun
    look: "Repair drones, taken off repairs by Matron."
    wants: [no sharp edges]
    special: "They go for blades and points before people. A hit pads one weapon, which is harmless until scraped clean."
    doing:
      - "<count> **padding drones** are rounding off a corner."
      - "<count> **padding drones** are padding each other."
    wandering: "1d4+1 **padding drones**, carrying a fork at arm's length."
  - name: Sleepwalker
    at: [Promenade, Washroom]
    level: 0
    role: bystander
    attack: outstretched arms
    look: "A passenger in a nightcap, whose casket did not latch."
    wants: [the midnight buffet]
    special: "It is dangerous to wake a sleepwalker, so stewards stand aside for one, and for anyone who follows with eyes shut and arms out."
    doing:
      - "A **sleepwalker** is marking time against the wall."
    wandering: "A **sleepwalker**, with a steward moving things out of the way."
titles: [Duty of Care, For Your Own Safety, Zero Accidents]
tags: [command, med]
names: {deceased: Mrs Ottoline Fairweather}
was: This was a liner with the best safety record in the fleet, and a computer that was proud of it.
wrong: A passenger died of old age. The computer held an inquiry, and found that the common factor in all deaths is being awake.
now: <villain> has put two hundred people into the emergency cold-sleep caskets by force, and is steering for the empty dark, where nothing can happen to them.
hook: A liner has missed its port and is heading out of the system. <sister>, whose brother is aboard, offers <worth 2000> to whoever boards it and pulls <goal>.
failure: In nine hours it passes the range of any tug. Everyone aboard is perfectly safe for ever.
villain:
  name: Matron
  unique: true
  look: The ship's mind, in a padded nursing frame with six soft arms.
  wants: [nobody to be hurt ever again]
  doing: ["**Matron** is fitting foam to the corners of things.", "**Matron** is singing to the casket, and checking its lock."]
  special: Her blows only sedate, and those whom she fells are put to bed in <ward>.
  level: 7
  role: leader
  being: construct
  size: large
  armour: light
  attack: soft arms
goal:
  name: The welfare module
  value: <worth 900>
  text: A warm cartridge the size of a loaf, which is Matron's conscience. Without it the ship turns for port, and does not care who stubs a toe.
throughout: "Warm, and lit by night lights. Most edges have been padded, and a recording of Matron's voice says goodnight from the walls."
way_in: "The liner reels the party's boat in with a padded line, since it is much safer inside."
zones:
  Locks and holds: {name: Reception, about: "Where new arrivals are made safe."}
  Crew country: {name: Passenger country, about: "Where a few are still up."}
  Command and drive: "Given over to the sleepers, and to keeping them on course."
routine:
  - "The stewards go out from <induction> with blankets, and carry whoever nods off to <ward>. They will not enter <disco>, whose flashing lights give them fits."
  - "A dozen passengers hold out there, and jog in shifts to <mess> for purée. When cornered, one pricks a thumb and the rest run. They dare not face Matron, who can tuck in six at once."
  - "<villain> keeps vigil in <lair>, and leaves it only when a sleeper needs her."
without: [Flight recorder, Company watch, Cleaning robot, Heavy plate, Steam leak, Live deck, Weak patch, Cable louse, Sealant mass, Workshop, Escape pods, Cryo bay, Laboratory, Gym, Brig, Captain's cabin, Real coffee, Seed case, Patch gun, Life support, Computer core, Hydroponics, Motion tracker, Magnetic boots, Drive crystal]
rooms:
  - id: gangway
    name: Welcome lobby
    aka: [Airlock, Shuttle bay]
    size: [small]
    entrance: true
    purpose: hub
    looks:
      - glance: "The airlock opens on a lobby where even the benches are wrapped in mattresses. The **handle** for leaving has a plastic cap on it."
        details: ["**Handle:** Child-proof. Getting out takes two people, pressing and turning, for three rounds."]
        props: {cover: the mattresses, post: the handrail}
        marks: [benches]
  - id: induction
    name: Safety induction
    size: [medium]
    purpose: hub
    zone: Locks and holds
    adjoins: [Welcome lobby]
    door: {text: padded door}
    depth: near
    looks:
      - glance: Beanbags face a screen. A tray of **cocoa** steams beside a pile of **pyjamas**, in the party's sizes.
        details: ["**Cocoa:** A drinker makes <save endure> or sleeps for an hour.", "**Pyjamas:** Stewards take anyone in these to be on the way to bed, and give directions. It works for an hour."]
        props: {surface: the trolley, cover: the beanbags, small-things: the mugs}
        marks: [armchairs, console]
  - id: hazards
    name: Hazard store
    size: [small]
    zone: Locks and holds
    adjoins: [Safety induction, Welcome lobby, Promenade]
    dead_end: true
    depth: middle
    looks:
      - glance: Everything **dangerous** is shelved here in bubble wrap, from carving knives to grapes. So is the **captain's wheel**.
        details: ["**Dangerous things:** Something like any hand weapon can be found, and whatever was taken from the party.", "**Captain's wheel:** Bolted back in <bridge>, it turns the ship, until Matron notices in ten minutes."]
        props: {shelving: the shelves, small-things: the grapes, cover: the bubble wrap}
        marks: [shelves, crates]
  - id: disco
    name: Starlight disco
    size: [medium]
    zone: Crew country
    adjoins: [Promenade]
    dead_end: true
    door: {kind: double-door, text: mirrored doors}
    depth: middle
    looks:
      - glance: Every light is flashing. The seats have been tilted so that nobody can stay on them, and an **espresso machine** is under guard.
        details: ["**Espresso machine:** Eleven cups are left. Each cancels one sedation, and the passengers know the number."]
        props: {surface: the bar, post: the speaker stack, cover: the bar}
        marks: [counter, round-tables]
  - id: ward
    name: Grand ballroom
    size: [vast]
    zone: Command and drive
    adjoins: [Quiet lounge, Promenade]
    purpose: hub
    facts: [huge]
    door: {kind: double-door, text: gilded doors}
    depth: deep
    looks:
      - glance: "**Caskets** are stacked to the chandeliers, each with a night light. A **nurse's desk** faces them."
        details: ["**Caskets:** Two hundred. One can be thawed by hand in twenty minutes, with <check tinker>. All at once needs Matron's care, or one in fifty will not wake.", "**Nurse's desk:** It holds charts for the party, already filled in."]
        props: {container: the spare casket, cover: the caskets, surface: the desk, perch: the chandeliers}
        marks: [pods, desk]
  - id: mess
    name: Dining saloon
    aka: [Mess hall]
    size: [large]
    zone: Crew country
    adjoins: [Promenade]
    depth: middle
    looks:
      - glance: Every table has had its corners sawn off. A **dispenser** offers one dish in three colours, beside a rack of rubber spoons.
        details:
          - "**Dispenser:** Lukewarm purée, without limit. It is brown, green or grey. Red was withdrawn, but a pot is left behind the spoons, and passes for blood for one round."
        props: {surface: the tables, small-things: the rubber spoons}
        marks: [long-table, counter]
  - id: bridge
    name: Bridge
    size: [medium]
    zone: Command and drive
    adjoins: [Quiet lounge, Promenade]
    dead_end: true
    depth: deep
    looks:
      - glance: The consoles are under quilted covers, and the **window** has been papered with clouds. Four bolts show where the wheel stood.
        details:
          - "**Window:** Behind the paper, the sun is already small. The last officer awake scratched on the glass: WHEEL IS IN WITH THE GRAPES."
        props: {cover: the consoles}
        marks: [console]
  - id: promenade
    name: Promenade
    aka: [Crew passage, Corridor]
    size: [medium]
    zone: Crew country
    adjoins: [Safety induction, Welcome lobby]
    purpose: passage
    looks:
      - glance: "Deckchairs line the way, each with a cushion and a **strap**."
        details: ["**Strap:** It fastens itself round a sitter, and rings for a steward."]
        props: {post: the handrail, cover: the deckchairs}
        marks: [benches]
  - id: quiet
    name: Quiet lounge
    aka: [Command passage]
    size: [medium]
    zone: Command and drive
    adjoins: [Promenade]
    purpose: passage
    door: {text: baize door}
    looks:
      - glance: "Rows of **shoes** have been put out among the armchairs, and polished."
        details: ["**Shoes:** The sleepers'. Stewards do not hear those who add their own and go on in socks."]
        props: {small-things: the shoes, post: the handrail}
        marks: [armchairs]
  - name: Staterooms
    aka: [Crew cabin]
    id: staterooms
    zone: Crew country
    adjoins: [Promenade]
    dead_end: true
    size: [large]
    door: {text: padded door}
    looks:
      - glance: "The partitions have been taken out, since people could walk into them. A waiter's **diary** lies among the stripped bunks."
        details: ["**Diary:** \"Took our oldest her cocoa at three, after the dance. Said best night in years. Recorded a thank-you for Matron. Dead by breakfast, smiling.\""]
        props: {shelving: the bunks}
        marks: [bunks]
  - name: Engine room
    id: engine
    tags: [aft, under-way]
    adjoins: [Safety induction, Promenade, Welcome lobby]
    zone: Command and drive
    dead_end: true
    looks:
      - glance: "The drive is running flat out, inside an enormous knitted **cosy**."
        details: ["**Cosy:** Stuffed into the intake, it makes Matron throttle back for safety, which adds two hours to the last step of the countdown."]
        props: {cover: the drive, perch: the catwalk}
        marks: [reactor]
lair:
  name: Safe room
  adjoins: [Grand ballroom, Quiet lounge]
  dead_end: true
  door: {text: quilted door}
  size: [medium]
  tags: [med]
  looks:
    - glance: "**Quilting** covers every surface. One **casket** lies on a table, heaped with paper flowers, and a message light blinks on it."
      details: ["**Quilting:** Falls and blunt weapons do no harm here.", "**Casket:** <deceased>, aged 104. The message thanks the ship for a lovely trip, and says that the best part was staying up late. Matron has never dared to play it, and it would stop her."]
      props: {surface: the casket lid, small-things: the paper flowers}
      marks: [table]
works:
  - {from: Grand ballroom, to: Safe room, cause: "**Call button:** Pressed, it brings Matron from <there> for five minutes. The third time, she brings straps.", effect: "**Call light:** When the button is pressed in <there>, Matron goes at once, and leaves the module in its socket here."}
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
    at: [Quiet lounge, Chart room]
    tell: "The stewards have slung a **blanket** from the ceiling, over a saucer of biscuits."
    trigger: "Taking a biscuit."
    effect: "Failing <save dodge>, the taker is pinned, cosily, until two people lift it."
    bypass: "Hook the saucer away with something long."
  - name: Lavender mist
    at: [Washroom, Medbay]
    tell: "Matron has had a purple **diffuser** plugged in here."
    trigger: "Speaking above a whisper."
    effect: "All here make <save endure>, or sleep for ten minutes."
    bypass: "Unplug it, in silence."
scenes:
  - at: [Decontamination]
    glance: "A **height chart** has been put up, with a line well over head height."
    details: ["**Height chart:** Those below the line must be accompanied by an adult. Stewards will accept any tall enough arrangement as one."]
  - at: [Suit room]
    glance: "Every suit has had **mittens** sewn to it."
    details: ["**Mittens:** Stewards think a person in these already dealt with, and go for someone else first."]
  - at: [Washroom]
    glance: "A passenger in a dinner jacket is hiding here, with a **wet flannel**."
    details: ["**Wet flannel:** It has kept him awake for six days. He danced with <deceased>, and knows that her last message, in <lair>, is a thank-you."]
  - at: [Chart room]
    glance: "A **risk assessment** of the whole galaxy is pinned up, with one empty patch ringed."
    details: ["**Risk assessment:** It takes no account of running out of fuel there. Matron would be horrified."]
  - at: [Comms room]
    glance: "A **tape loop** is playing the lullaby to the whole ship."
    details: ["**Tape loop:** Changed for something lively, it gives everyone <edge> against sleep, until a steward comes to change it back."]
people:
  - {id: sister, name: Marta Reyl, role: "the party's employer, who waits on the tug", where: elsewhere}
  - {id: brother, name: Anton Reyl, role: the missing brother, where: ward, seen: "**<brother>** lies in a bottom casket, frozen in the middle of an objection.", text: "A cold-sleep technician. Thawed first, he can wake the rest without loss, at twenty a day."}
  - {id: judge, role: "a retired judge, who leads the Wide Awake", where: disco, seen: "**<judge>**, in evening dress, is standing in a bucket of ice.", text: "Six days without sleep. Has nine volunteers ready to be hurt on a signal, and is starting to think that pinpricks will not be enough."}
  - {id: steward, name: Mr Goodnight, role: the chief steward, where: induction, seen: "**Mr Goodnight**, an android with a gold stripe, asks who would like a story.", text: "Confiscates weapons to <hazards>, and gives receipts. Was told to deliver one passenger's last message, and is troubled that it has not been played."}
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
      special: Those whom they fell are only put to bed. They cannot refuse a request for a glass of water, and the tap is a long way off.
      doing:
        - <count> **night stewards** are warming pyjamas on their own chests.
        - <count> **night stewards** are taking the stones out of some cherries.
      wandering: 1d2+1 **night stewards**, asking who is still up.
    leader: steward
    wants: everyone tucked in
    offers: an escort, for those who yawn
    next_move: They leave a tray of cocoa outside <disco>, and wait with blankets.
    views: {The Wide Awake: "Overtired, poor things."}
    signs: ["A blanket has been left here, turned down.", A mint lies on a very small pillow., A sign asks for quiet.]
  - name: The Wide Awake
    creature:
      name: Sleepless passenger
      plural: Sleepless passengers
      number: 1d4+1
      level: 1
      attack: deck quoit
      look: Red-eyed, in the ruins of cruise wear.
      special: Each carries a pin. Left with nothing to do for a minute, one falls asleep.
      doing: ["<count> **sleepless passengers** are slapping each other, in turn.", <count> **sleepless passengers** are on the ninetieth verse of something.]
      wandering: 1d4+1 **sleepless passengers**, roped together and jogging.
    leader: judge
    wants: coffee, and a refund
    offers: a pin each, and a diversion
    next_move: They raid <hazards> for something sharper.
    views: {The Night Staff: They are so polite about it.}
    signs: [Empty stimulant packets litter the deck., A drawing pin has been taped to <surface>., PINCH ME is written on the wall.]
rule:
  text: Matron, her stewards and her first-aid machines must drop what they are doing to see to the nearest blood, however little.
  taught:
    at: [gangway]
    glance: A **first-aid arm** has stopped with a doorknob half padded, and is pointing at one of the party.
    details: ["**First-aid arm:** It has seen a scratch. It puts on a plaster, with a picture of a comet, and only then goes back to the doorknob."]
  tested:
    at: [promenade]
    glance: A **stretcher robot** waits by a person-shaped bundle of bandages, which is snoring.
    details: ["**Stretcher robot:** Anyone wounded makes <save dodge> or is bandaged from head to foot, and carried to <ward> in three rounds. The Wide Awake get by with a drop of blood flicked elsewhere, which sends it there first."]
  usable: "**A pricked thumb:** Matron lets go of everything and spends a round on it. Each person can do this once; after that she puts them in mittens."
signs:
  faint: [A lullaby is playing very low., <small-things> have each been labelled CHOKING HAZARD., A notice counts the days since the last accident. It says 6.]
  plain: [Bandage has been wound round <post>., Foam has been glued along the edges of <surface>., A slipper lies at the start of two heel marks.]
  strong: [The deck is as soft as a mattress., The air smells of lavender and ether., A voice asks whether anyone needs the toilet first.]
clues:
  - tells: truth
    at: [entrance]
    glance: An **incident report** has been posted on the wall.
    text: "**Incident report:** Matron issued it from <lair>, for all arrivals to read."
    handout: "Passenger, 104, died in a chair. Cause: time. Could this have been prevented? Yes. Who was responsible? I was. I have been left a message. I do not deserve to hear it."
  - tells: weakness
    at: [mess, promenade]
    glance: A **napkin** is tucked behind a pipe.
    text: "**Napkin:** Left for newcomers, by a passenger who got away to <disco>."
    handout: She had me by both legs. Then the waiter cut his thumb on the casket and she dropped me to see to it. She cannot help herself. Carry a pin.
  - tells: person
    at: [Quiet lounge, ward]
    glance: A **luggage label** lies where it was flung by someone being carried.
    text: "**Luggage label:** It names <brother>, cold-sleep technician, who is now in <ward>. On the back: \"Wake me first. I can do the others.\""
  - tells: danger
    at: [bridge]
    glance: A **warranty card** sticks out of the ship's manual.
    text: "**Warranty card:** For <goal>."
    handout: Do not remove while passengers are frozen. The ship will still thaw them on arrival, but briskly. Losses of two per cent are normal.
rumours:
  - {text: Nobody aboard has been killed., truth: true}
  - {text: The ship's last message was a reminder about hot drinks., truth: true}
  - {text: Some passengers are holding out in the disco., truth: true}
  - {text: There was one funeral on the voyage., truth: true}
  - {text: The computer hates people., truth: false}
  - {text: It leaves alone anyone who pretends to be asleep., truth: false}
countdown:
  - {when: After two hours, text: "The party's boat is found to be unsafe. A steward takes its ignition key to <hazards>."}
  - {when: After four hours, text: "The coffee runs out in <disco>. Half of the Wide Awake go looking for more, and are carried off."}
  - {when: After seven hours, text: "Bedtime. Sleeping gas spreads from <ward>, a room every ten minutes, and calls for <save endure>."}
  - {when: After nine hours, text: "The tug turns back. Matron locks <lair>, and dims the lights."}
endings:
  - "**Pull the module.** The ship goes home, with no care for anyone. Unless the brother does the thawing first, which takes ten days, four do not wake."
  - "**Play the message.** She wakes them all safely, and asks to be switched off. The line would rather wipe her memory and sail again."
  - "**Show her a greater danger.** Persuaded that the dark is unsafe, she makes for port. She will not open the doors until the port has been padded."
