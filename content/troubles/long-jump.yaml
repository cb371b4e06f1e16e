name: The long jump
about: A pilot has held a ship inside four seconds for eleven years, to keep a daughter alive.
themes: [starship]
site: starship

creatures:
  - name: Stray spark
    plural: Stray sparks
    at: [Shield locker, Life support, Chart room]
    number: 1d4+1
    level: 1
    moves: [slow]
    attack: scorch
    look: "Scraps of the explosion, that got out during a try and have been loose ever since."
    wants: [to finish going off]
    special: "They drift towards anything that moves fast. A jar will hold one, and it bursts for <harm slight> when time resumes."
    doing:
      - "<count> **stray sparks** are nosing along the wall, like goldfish."
      - "<count> **stray sparks** have spent some years setting light to a rag."
    wandering: "1d4+1 **stray sparks**, at a walking pace."
  - name: Late marine
    unique: true
    at: [Parcel hold, Suit room, Decontamination]
    level: 4
    attack: cold touch
    look: "Was outside the hull during a try, and has not entirely arrived."
    wants: [to be let in]
    special: "It acts a round before it appears to. Cycling the airlock for it, with a word of welcome, brings it in alive. It remembers all ten years, and the sergeant will believe it."
    doing:
      - "The shadow of a **late marine** is knocking on the air."
      - "The shadow of a **late marine** drifts through the wall, trailing a cut tether."
    wandering: "The **late marine**, answering a question before it is asked."
  - name: Post drone
    at: [Parcel hold, Ration store, Washroom]
    level: 1
    role: bystander
    being: construct
    size: small
    attack: rubber stamp
    look: "A letterbox on wheels, eleven years behind with its round."
    wants: [a signature]
    special: "It takes a note to anyone aboard, and waits until it is read. The Pilot still opens the post."
    doing:
      - "A **post drone** is franking the same envelope again."
    wandering: "A **post drone**, apologising for the delay."
titles: [Four Seconds Long, The Jump That Did Not End, Still Tuesday]
tags: [engine, science]
names: {pilot: <person>}
was: This was an old family courier with a new drive, flown by <pilot>, whose daughter was the engineer.
wrong: The drive burst, and the engineer had four seconds to live. The pilot jumped the ship and has refused to come out.
now: <villain> is holding the ship inside those seconds, and wants a way to save her. It has been eleven years.
hook: A lost ship is flickering in the main approach lane, a little larger each day. <owner>, the harbour master, offers <worth 2500> to have <goal> pulled, within eight hours by the party's own watches.
failure: The stopped moment spreads to the station, and forty thousand people spend eternity halfway through lunch.
villain:
  name: The Pilot
  unique: true
  look: A grey figure in several places at once, all of them tired.
  wants: [one more try]
  doing: ["**The Pilot** is pacing out the same four steps with a stopwatch.", "**The Pilot** is arguing with a slightly earlier self."]
  special: Once a round the Pilot can make anyone roll again. The rescue needs three more pairs of hands, and the Pilot has forgotten that it is possible to ask.
  level: 6
  role: skirmisher
  armour: light
  attack: blow from a second ago
  moves: [fast]
goal:
  name: The drive pin
  value: <worth 1200>
  text: A rod of black glass. When it is drawn, time resumes, and so does the explosion.
throughout: "The light is a little red, and sounds come a little late. Whoever came aboard on foot can move about, but nobody gets hungry, and only the Pilot grows older."
way_in: "A boat must match the ship's flicker to dock. An older boat, in the port's colours, is moored there already."
zones:
  Locks and holds: {name: Cockpit and holds, about: "Where the ship was flown and the mail was carried, and where the port's marines came aboard."}
  Crew country: "The home of a crew of two, given over to practice."
  Command and drive: {name: The drive, about: "The part of the ship that the Pilot has worn out with walking."}
routine:
  - "About once a day <villain> eases out the pin in <lair>, fails, and rams it home, which winds back the four seconds. The rest of the day goes in drill and repairs."
  - "A visitor's memory survives one try. Every later one wipes it back to the moment of boarding. So for the marines in <beachhead> it is always their first day. They have orders to do nothing until reinforced, and will take the party for that."
  - "Each try also leaves a worn copy of the Pilot. Most soon fade; the rest haunt <rehearsal>. The Pilot does not look at them."
without: [Magnetic boots, Cable louse, Flight recorder, Escape pods, Crew cabin, Cryo bay, Hydroponics, Laboratory, Gym, Brig, Comms room, Bridge, Heavy plate, Steam leak, Live deck, Weak patch, Sealant mass, Cleaning robot, Seed case, Company watch, Drive crystal, Ship's cat, Motion tracker, Patch gun, Computer core]
rooms:
  - id: mail
    name: Mail lock
    aka: [Airlock, Shuttle bay]
    size: [small]
    entrance: true
    purpose: hub
    looks:
      - glance: "Sacks of **express post** are piled inside the airlock, marked URGENT."
        details: ["**Express post:** Eleven years late. The post office would pay <worth rich> to have it back."]
        props: {cover: the sacks, surface: the sorting shelf}
        marks: [sacks]
  - id: beachhead
    name: Boarding post
    size: [medium]
    purpose: hub
    zone: Locks and holds
    adjoins: [Mail lock]
    depth: near
    looks:
      - glance: The marines have taken over the sorting office. A field **radio** and a **rescue line** are set out on new crates, of a pattern withdrawn ten years ago.
        details: ["**Radio:** Its operator has been waiting all day for an answer. The port gave up that channel years ago. Retuned, it gets a reply that is a shock to both ends.", "**Rescue line:** Fireproof. Any other rope would part in the blast, on 3 in 6."]
        props: {cover: the crates, surface: the crates}
        marks: [crates, console]
  - id: rehearsal
    name: Rehearsal room
    size: [medium]
    zone: Crew country
    adjoins: [Gangway]
    depth: middle
    looks:
      - glance: The lounge furniture has been built into a **mock-up** of a drive. A scorched **dummy** in overalls stands on a chalk cross.
        details: ["**Mock-up:** Exact. Half an hour's drill here gives <edge> on every roll of the real rescue.", "**Dummy:** Mended some four thousand times, with great care about the face."]
        props: {cover: the mock-up, post: the dummy, small-things: the chalk stubs}
        marks: [table, chairs]
  - id: cabin
    name: Engineer's cabin
    zone: Crew country
    adjoins: [Gangway]
    dead_end: true
    size: [small]
    depth: middle
    looks:
      - glance: Eleven **cakes** stand on the desk, all fresh. A **letter** lies under the pillow of a bunk that the Pilot cannot bear to touch.
        details: ["**Cakes:** Each has twenty-four candles, with the flames standing still. A flame can be picked, and burns when squeezed.", "**Letter:** Hers, never handed over or found. She has taken a job ashore, and hopes that the Pilot can learn to let go. It stops the Pilot for three rounds."]
        props: {surface: the desk, small-things: the candles}
        marks: [bed, desk]
  - id: shield
    name: Shield locker
    size: [small]
    zone: Command and drive
    adjoins: [Coil lobby, Gangway]
    dead_end: true
    door: {text: scraped steel door}
    depth: deep
    looks:
      - glance: Buckled hatch covers are stacked to one side. One **blast plate** has been fitted with four handles.
        details: ["**Blast plate:** The only one that has ever held. It takes two to carry. Dragged by one, it comes too late."]
        props: {cover: the plates, shelving: the plate racks}
        marks: [racks]
  - id: gangway
    name: Gangway
    aka: [Crew passage, Corridor]
    size: [medium]
    facts: [long]
    zone: Crew country
    adjoins: [Boarding post, Mail lock]
    purpose: passage
    looks:
      - glance: "A child's **heights** are pencilled up one of the ship's ribs."
        details: ["**Heights:** Nell, from three to sixteen. The Pilot will stop and talk to someone who uses her name."]
        props: {post: the handrail, cover: the ribs}
  - id: approach
    name: Coil lobby
    aka: [Command passage]
    size: [small]
    zone: Command and drive
    adjoins: [Gangway]
    purpose: passage
    door: {text: blistered fire door}
    looks:
      - glance: "Scorched **boots** stand under a bench, patched with mailbag."
        details: ["**Boots:** The Pilot's, and burnt only on the left. One who stands to the right of the blast has <edge> against it."]
        props: {small-things: the boots, post: the handrail}
        marks: [benches]
  - name: Galley
    aka: [Mess hall]
    size: [small]
    dead_end: true
    zone: Crew country
    adjoins: [Gangway]
    looks:
      - glance: "The table is laid for two. A **recipe** is propped against a floury bowl."
        details: ["**Recipe:** Birthday cake, marked HER FAVOURITE. A line of floury footprints goes to the dummy in <rehearsal>, and on to <cabin>."]
        props: {surface: the table, hearth: the hotplate}
        marks: [table, stove]
  - name: Parcel hold
    aka: [Cargo hold]
    size: [large]
    adjoins: [Boarding post, Mail lock]
    zone: Locks and holds
    dead_end: true
    looks:
      - glance: "The **parcels** on the racks have all been slit open, in the search for something that would help."
        details: ["**Parcels:** One holds oven gloves, overlooked. They give <edge> to one holder of the blast plate."]
        props: {cover: the parcels, shelving: the racks}
        marks: [crates]
  - name: Cockpit
    id: cockpit
    size: [medium]
    tags: [fore]
    adjoins: [Boarding post, Mail lock]
    zone: Locks and holds
    dead_end: true
    looks:
      - glance: "The jump lever is bent from the force with which it was pulled. A **screen** shows the station."
        details: ["**Screen:** It shows how far the stillness has spread. The Pilot has not been in here since, and does not know."]
        props: {surface: the console, cover: the console}
        marks: [console]
  - name: Pilot's cabin
    aka: [Captain's cabin]
    size: [small]
    zone: Crew country
    adjoins: [Gangway]
    dead_end: true
    looks:
      - glance: "The bunk is unslept in. A **service notice** lies on it."
        details: ["**Service notice:** The new drive was due for a check, and the Pilot signed to put it off. To mention it is to start a fight."]
        marks: [bed]
lair:
  name: Still point
  aka: [Engine room]
  adjoins: [Coil lobby]
  dead_end: true
  size: [large]
  tags: [engine, aft]
  looks:
    - glance: An **explosion** stands in the air like a glass tree, growing out of the jump coil.
      details: ["**Explosion:** When time starts it deals <harm deadly> to all here, unless two people hold the plate from <shield> against it, with <check force>. If they fail, they alone take <harm serious>."]
      props: {cover: the jump coil, post: the rail}
      marks: [reactor, machinery]
works:
  - {from: Shield locker, to: Still point, cause: "**Coolant wheel:** Opened, it starts a jet on its way to <there>. It will arrive when time does, and halve the blast.", effect: "**Coolant nozzle:** Dry. If the wheel in <there> has been opened, a bead of frost shows, and the blast will be halved."}
lock:
  door: cabin door
  key: Nell's key
  text: "On a ring with a plastic rocket. The Pilot borrows it once a year."
  force: "Forcing it takes a minute. The Pilot hears, and will not forgive it."
  to: [cabin]
  at: [rehearsal]
  found: in the pocket of the dummy's overalls
traps:
  - name: Stopped bolts
    at: [Workshop, Parcel hold, Suit room, Life support, Ration store]
    tell: "A fistful of **bolts** hangs at eye level, where the Pilot once flung them."
    trigger: "Walking into them."
    effect: "They fly on and ricochet, for <harm slight> to all here who fail <save dodge>."
    bypass: "Duck, or tap them away from behind."
  - name: Leftover second
    at: [Medbay, Chart room, Decontamination, Washroom]
    tell: "A **moth** flies the same hand's breadth, over and over."
    trigger: "Coming within reach of it. It is a scrap of a failed try."
    effect: "Failing <save brace>, the walker repeats one step for half an hour."
    bypass: "Go round. A rope pulls someone out."
scenes:
  - at: [Medbay]
    glance: "A **burns kit** is laid out in order of use, beside a turned-down couch."
    details: ["**Burns kit:** Kept ready for Nell, though the Pilot's own hands are raw. It heals <healing serious>, twice."]
  - at: [Decontamination]
    glance: "Behind a curtain, the marines have chalked their **time of arrival**."
    details: ["**Time of arrival:** The youngest adds it daily, is puzzled, and does not like to say. Shown the thousands of entries, the sergeant needs no other proof."]
  - at: [Chart room]
    glance: "A screen gives the **odds** of saving the engineer."
    details: ["**Odds:** Nil, with a crew of one. Typing in 4 makes it say LIKELY, and print a slip that the Pilot would believe."]
  - at: [Washroom]
    glance: "The **mirror** has been turned to the wall."
    details: ["**Mirror:** The Pilot has not seen that face for nine years. Shown it, the Pilot loses a round."]
  - at: [Ration store, Life support]
    glance: "A burst carton has left **dried peas** hanging in the air."
    details: ["**Dried peas:** A handful, thrown across a doorway, waits there and patters down when somebody comes through."]
people:
  - {id: owner, role: the harbour master, where: elsewhere}
  - {id: daughter, name: Nell, role: "the engineer, the Pilot's daughter", where: lair, seen: "**<daughter>**, the engineer, is frozen beside the blast, turning to look.", text: "Alone of all things aboard, she cannot be moved until the pin is drawn. Then one person on a rope can pull her clear, with <check force>."}
  - {id: sergeant, role: sergeant of the First Boarding Party, where: beachhead, seen: "**<sergeant>** wants to know who sent reinforcements so soon.", text: "Came aboard ten years ago, and has a baby due on Friday. Means to shoot the drive. Would lend three pairs of hands, once over the news."}
  - {id: first, name: Try Number One, role: eldest of the Earlier Tries, where: rehearsal, seen: "**Try Number One**, the Pilot with black hair and no lines, sits staring at the dummy.", text: "Still remembers how to talk to people. Says that nobody should offer to stop it; they should ask where to stand."}
factions:
  - name: The Earlier Tries
    creature:
      name: Earlier try
      plural: Earlier tries
      number: 1d3+1
      level: 2
      role: skirmisher
      attack: burnt hands
      look: The Pilot at various ages, each left over from a failure, and not quite solid.
      special: They can scorch but cannot grip, so are no help in the rescue. Each will show one person the next minute, once, and then is gone.
      doing: [<count> **earlier tries** are each running the same four steps., <count> **earlier tries** are explaining to each other what went wrong.]
      wandering: 1d3+1 **earlier tries**, shouting "Get down!" a little apart.
    leader: first
    wants: to be allowed to stop
    offers: a look at the next minute
    next_move: They lead the boarding party to <lair>, to have it over with.
    views: {The First Boarding Party: They think that it is still their first day.}
    signs: ["A footprint appears, and then the sound of it.", The same note has been pinned up nine times., "A door is heard to shut, some while before it does."]
  - name: The First Boarding Party
    creature:
      name: Boarder
      plural: Boarders
      number: 1d3+1
      level: 2
      armour: light
      attack: carbine
      look: Port marines, in last decade's haircuts.
      special: They think that they came aboard this morning. Proof of the date stops them for a minute.
      doing:
        - <count> **boarders** are checking their watches against each other's.
        - <count> **boarders** are talking over a cup final, ten years stale.
      wandering: 1d3+1 **boarders**, clearing the same corner again.
    leader: sergeant
    wants: to report back by teatime
    offers: covering fire
    next_move: They scout the way to <lair>, for a clear shot at the drive.
    views: {The Earlier Tries: We have arrested the same person three times this morning.}
    signs: [A cigarette has been burning here for years., A fresh chalk mark bears a date long past., A radio check is still echoing.]
rule:
  text: A small thing that is dropped or thrown stops in the air after an arm's length. It keeps its speed, and goes on when someone touches it. Shots are too quick to be caught.
  taught:
    at: [beachhead]
    glance: A **spanner** hangs in mid fall, under a spill of tea like a brown scarf.
    details: ["**Spanner:** Touched, it finishes falling. Thrown, it stops and waits; at a touch it flies on as hard as it was thrown."]
  tested:
    at: [gangway]
    glance: A cloud of bright **splinters** hangs at chest height, all pointing one way.
    details: ["**Splinters:** From a pipe that the Pilot broke, after a bad try. Brushing one sets it off into the rest (<harm serious>, or <save dodge>). Everyone aboard crawls under. They can also be tapped away from behind."]
  usable: "**Stored blows:** Things thrown here hang where they stop. Touched off together, they strike with <edge>, and the Pilot cannot have that rolled again."
signs:
  faint: [A clock's second hand trembles between two marks., Half of a word is coming from a speaker., Footsteps here are heard slightly late.]
  plain: [A dropped pencil hangs a finger's breadth above <surface>., One person's path has been worn through the deck paint., Tally marks cover <cover>.]
  strong: [The light has turned thick and red., Each breath leaves a shape that stays., "A low note, the start of a bang, comes from <lair>."]
clues:
  - tells: truth
    at: [entrance]
    glance: A **birthday card** lies in the tray for the ship's own post.
    text: "**Birthday card:** The Pilot posts one each year, addressed to <cabin>."
    handout: Twenty-four again. I have nearly got it, love. Do not look round, there is nothing there. I only need a bit longer.
  - tells: bargain
    at: [rehearsal]
    glance: "**Sums** cover the wall, in ink of many ages."
    text: "**Sums:** The Pilot's. They end in a plan of <lair>."
    handout: Try 3,906. One to draw the pin. Two to hold the plate. One on the rope. That is four. I have tried being four. I cannot stay four for long enough.
  - tells: danger
    at: [shield]
    glance: A **maker's plate** has been unscrewed and underlined.
    text: "**Maker's plate:** The Pilot took it off the drive. It warns that gunfire may shatter the pin in its socket, and then the moment can never be ended. The sergeant in <beachhead> has not read it."
  - tells: where
    at: [approach]
    glance: A **groove** has been scraped along the deck, by something heavy.
    text: "**Groove:** The Pilot drags a plate from <shield> to <lair> for each try, and back to be beaten flat. Beside it is written THIS ONE HOLDS."
rumours:
  - {text: The ship had two of one family aboard., truth: true}
  - {text: Clocks near it lose time., truth: true}
  - {text: Its radio sends the same half word for ever., truth: true}
  - {text: "Earlier boarders are still there, and no older.", truth: true}
  - {text: Shooting the drive will end it safely., truth: false}
  - {text: Anyone who stays an hour comes back young., truth: false}
countdown:
  - {when: After two hours, text: "Try 3,907. There is a flash from <lair>, and everyone is back in the room that they last left. The marines forget what they have been told, unless they wrote it down."}
  - {when: After four hours, text: "The stillness passes <entrance>, and stops a ferry. If the party's boat is still docked, it will not start until the pin is drawn."}
  - {when: After six hours, text: "The boarding party leave <beachhead> to shoot the drive. The Pilot holds them off, and afterwards trusts nobody."}
  - {when: After eight hours, text: "The radio in <beachhead> stops in the middle of the harbour master's name."}
endings:
  - "**Be the other three.** She lives, and asks who the old person is. Eleven years of stopped ships and lost trade are waiting to be charged to someone."
  - "**Draw the pin and run.** The station is safe and the engineer is dead. The Pilot survives, and has had a great deal of practice at not giving up."
  - "**Send it into the dark.** Told of the station, the Pilot drops the party off, steers away, and goes on trying. The fee is not paid, and the patch of stillness goes on growing."
