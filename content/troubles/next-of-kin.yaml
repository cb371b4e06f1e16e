name: Next of kin
about: A medbay keeps printing copies of a captain who is not dead, and one of them means to be the last.
themes: [starship]
site: starship
tone: wry

creatures:
  - name: Sentry gun
    plural: Sentry guns
    at: [Courtroom, Comms room]
    level: 3
    being: construct
    attack: burst
    look: "A gun on three legs, with a customer service voice."
    wants: [one clear order]
    special: "Nine has told it to shoot the unauthorised. It counts down from five first, and changes sides at each order in the captain's voice."
    doing:
      - "A **sentry gun** is limping to a better corner."
      - "A **sentry gun** has been told to about turn, and is still doing so."
    wandering: "A **sentry gun**, apologising for any inconvenience."
  - name: Misprint
    at: [Saluting gallery, Laboratory, Workshop]
    level: 1
    role: bystander
    attack: kick
    look: "The lower half of a captain, from a day when the feed pipe blocked."
    wants: [to inspect something]
    special: "It has no voice, but junior captains stand aside for it, and for whoever marches close behind."
    doing:
      - "A **misprint** is standing to attention, as far as it goes."
    wandering: "A **misprint**, doing its rounds from the waist down."
titles: [Next of Kin, Forty Captains, The Chain of Command]
tags: [med, command]
was: This was a survey ship, whose medbay could print a stand-in if the captain died.
wrong: Captain <captain> was knocked out cold, and the wristband that reads the captain's pulse slipped. The machine printed another, checked the band, and printed another.
now: <villain>, the ninth, has taken the weapons and is killing the rest. It wants to be the only one, and has not found the original.
hook: Forty distress calls have come from one ship, all from the captain, each denouncing the others. The fleet offers <worth 1600> for <goal>.
failure: The printer runs out of stock and starts on the crew. The winner takes the ship home to one very surprised family.
villain:
  name: Captain Nine
  unique: true
  look: A fine, commanding figure with the ears on upside down.
  wants: [to be the real one]
  doing: ["**Captain Nine** is practising a signature.", "**Captain Nine** is studying a family photograph, like someone before an exam."]
  special: Each round it gives one order to the ship's machines, such as a door to slam (<harm slight>). It carries a stimulant, and loses a round if asked about anything before the age of ten, which was not copied.
  level: 6
  role: leader
  armour: light
  attack: service pistol
goal:
  name: The captain's wristband
  value: <worth 400>
  text: It slipped off the pulse, and has been telling the printer ever since that its wearer is dead. Put on a living wrist it stops the run, and the ship obeys that person alone. Nine has tried, but it knows a printed pulse.
throughout: "Bright, polished and over-inspected. The speakers give an order about once a minute, always in the same voice, and another cancels it."
way_in: "Three voices clear the party to dock, and two forbid it. They are all the same voice."
zones:
  Locks and holds: "The way in, and the stores and services. The ratings have moved in."
  Crew country: {name: Officers' country, about: "Taken over by the junior captains, who all want the same cabin."}
  Command and drive: "Both ends of the ship, which Nine claims."
routine:
  - "<villain> lives in <lair>, and turns each new copy loose. It tries one or two a day in <court>, and will shoot no captain without a hearing, except the original."
  - "The juniors dine at <wardroom>, and would overpower Nine if they could agree who was to lead. The ratings keep the hopper fed in <stock>, so that it does not feed itself."
  - "The printer and its hopper take no orders. They believe only the wristband."
without: [Real coffee, Magnetic boots, Decontamination, Washroom, Cable louse, Flight recorder, Cleaning robot, Crew cabin, Medbay, Cryo bay, Hydroponics, Gym, Sealant mass, Weak patch, Heavy plate, Seed case, Company watch, Steam leak, Live deck, Drive crystal, Motion tracker, Computer core]
rooms:
  - id: side
    name: Ceremonial lock
    aka: [Airlock, Shuttle bay]
    size: [medium]
    entrance: true
    purpose: hub
    looks:
      - glance: "A red carpet runs from the airlock, past a **piping machine** on a stand."
        details: ["**Piping machine:** It whistles for any captain who comes near, however quietly. It fits in a pocket."]
        props: {post: the stand}
        marks: [rug]
  - id: wardroom
    name: Captains' table
    aka: [Mess hall]
    size: [large]
    zone: Crew country
    adjoins: [Saluting gallery]
    depth: near
    looks:
      - glance: The mess table has been sawn round, so that every place is its head. A **rota** hangs by the only **cap**.
        details: ["**Rota:** Each copy is in command for twenty minutes. Whoever is on duty will sign anything, to have done something.", "**Cap:** The real one. Any copy would trade a day's loyalty for it."]
        props: {surface: the table, small-things: the place cards}
        marks: [round-tables]
  - id: stock
    name: Protein store
    aka: [Ration store]
    size: [medium]
    adjoins: [Ceremonial lock]
    dead_end: false
    zone: Locks and holds
    door: {text: insulated door}
    depth: middle
    looks:
      - glance: A **hopper** is sucking up the last sacks of meal. Its **collecting arm** has begun on the leather chairs.
        details: ["**Hopper:** Six hours' stock is left. Anything organic adds to it, and shows in the next captain.", "**Collecting arm:** It pinches passers-by, thoughtfully, and notes the result."]
        props: {container: the hopper, cover: the sacks, post: the arm}
        marks: [sacks, machinery]
  - id: laundry
    name: Laundry
    size: [small]
    zone: Locks and holds
    adjoins: [Protein store, Ceremonial lock, Saluting gallery]
    dead_end: true
    door: {text: plain service door}
    depth: middle
    looks:
      - glance: Forty dress shirts are waiting to be ironed. A drip tube runs into a **trolley** of sheets.
        details: ["**Trolley:** No copy will come near the washing, or can see this as anything but somebody else's job. It can be wheeled past any of them."]
        props: {container: the dryer, small-things: the shirts, cover: the hanging sheets}
        marks: [sink, cart]
  - id: court
    name: Courtroom
    size: [medium]
    zone: Command and drive
    adjoins: [Waiting room]
    door: {text: veneered door}
    depth: deep
    looks:
      - glance: This was the survey office. A **transcript** lies on the table. Eleven **dead captains** are stacked behind a flag, with numbers on their brows.
        details: ["**Transcript:** Each was asked the name of their first dog, and shot for not knowing. The last page is in a shakier hand: \"What WAS it?\"", "**Dead captains:** Nine keeps them as evidence, and counts them. Each would feed the hopper for an hour."]
        props: {surface: the table, cover: the flag}
        marks: [table, chairs]
  - id: passage
    name: Saluting gallery
    aka: [Crew passage, Corridor]
    size: [medium]
    zone: Crew country
    adjoins: [Ceremonial lock]
    purpose: passage
    looks:
      - glance: "The captain's **portrait** has been hung forty times, above a much-trodden bench."
        details: ["**Portrait:** Eleven have black ribbons. Nine's is highest. If it is moved, Nine comes out of <lair> within the half hour, and spends ten minutes putting it back."]
        props: {post: the handrail, small-things: the portraits}
        marks: [benches]
  - id: lobby
    name: Waiting room
    aka: [Command passage]
    size: [small]
    zone: Command and drive
    adjoins: [Saluting gallery]
    purpose: passage
    looks:
      - glance: "Hard chairs face a **ticket machine** and a sign: THE CAPTAIN WILL SEE THE CAPTAIN NOW."
        details: ["**Ticket machine:** Nine will not shoot a ticket holder before their turn. That gives ten minutes, and the machine has three left."]
        props: {surface: the chairs, cover: the chairs}
        marks: [chairs]
  - name: Arms locker
    aka: [Brig]
    id: arms
    size: [small]
    zone: Command and drive
    adjoins: [Waiting room, Saluting gallery]
    dead_end: true
    gaol: false
    looks:
      - glance: "Every **pistol** but Nine's has been collected here, and tagged."
        details: ["**Pistol:** There are twelve (<blow serious>), each signed out by the captain to the captain. Armed juniors would fight, mostly each other."]
        props: {shelving: the gun racks}
        marks: [racks]
  - name: Bridge
    id: bridge
    size: [medium]
    zone: Command and drive
    adjoins: [Waiting room]
    dead_end: true
    looks:
      - glance: "The chair has been pulled apart in a struggle. The **course** on the plotter is a scribble."
        details: ["**Course:** The helm has obeyed everyone, and gone nowhere for a week. It will hold one course if its microphone is then covered."]
        props: {surface: the consoles, cover: the consoles}
        marks: [console, seats]
  - name: Engine room
    id: engine
    adjoins: [Ceremonial lock, Protein store, Saluting gallery]
    zone: Command and drive
    dead_end: true
    looks:
      - glance: "A rating has crept in and stuffed the drive's microphone with a **sock**."
        details: ["**Sock:** Without it the drive hears \"full ahead\" and \"full astern\" by turns, and all aboard make <save brace> or fall."]
        props: {cover: the drive, perch: the catwalk}
        marks: [reactor]
  - name: Captain's cabin
    id: cabin
    zone: Crew country
    adjoins: [Saluting gallery]
    dead_end: true
    size: [medium]
    looks:
      - glance: "The juniors sleep here in shifts, in places chalked round one bed and one **family album**."
        details: ["**Family album:** Its first ten years have been thumbed to rags. There is a dog, with no caption. Any page would stop Nine for a round."]
        marks: [bed]
lair:
  name: Print room
  adjoins: [Courtroom, Waiting room]
  dead_end: true
  door: {text: white sliding door}
  size: [medium]
  tags: [med]
  looks:
    - glance: In the old medbay, a **glass tank** is knitting the feet on to a captain. An empty **sickbed** stands beside it, full of bullet holes.
      details: ["**Glass tank:** A new captain every few hours, and one is due in three rounds. It sides with the first person to be kind.", "**Sickbed:** Nine shot the pillows before looking. The nurse had left only the wristband."]
      props: {container: the glass tank, surface: the sickbed}
      marks: [tanks, couch]
works:
  - {from: Protein store, to: Print room, cause: "**Hopper chute:** Whatever goes in is pumped to the tank in <there>. With the blades jammed, which lasts a minute, a person arrives whole. There is no way back.", effect: "**Feed pipe:** It fills the tank from the hopper in <there>. Someone who climbs out of the tank is taken for a fresh copy until they wipe their face."}
lock:
  door: cage door
  key: Padlock key
  text: "Nine chose a padlock because it cannot be given orders."
  force: "Sawing takes ten minutes, and brings a sentry gun."
  to: [Arms locker]
  at: [court]
  found: hung on the judge's chair, to tempt the accused
traps:
  - name: Obedient hatch
    at: [Workshop, Escape pods, Comms room, Laboratory, Life support]
    tell: "A heavy overhead **hatch** is trembling, having been told both to open and to shut."
    trigger: "Passing it, as the next order comes over the speakers."
    effect: "Failing <save dodge>, the passer takes <harm serious>."
    bypass: "Tell it to stand easy, in the captain's voice."
scenes:
  - at: [Suit room]
    glance: "Every suit's **name tape** has been changed to CAPTAIN."
    details: ["**Name tape:** With the visor down, a wearer passes for one, and is saluted by machines and avoided by ratings."]
  - at: [Workshop]
    glance: "The ratings have painted a **weighing chart** here, with all their names on it."
    details: ["**Weighing chart:** The heaviest goes in the hopper first. The quartermaster is at the top, and has given up lunch."]
  - at: [Escape pods]
    glance: "Three captains set out to leave from here, and left a **seating plan**."
    details: ["**Seating plan:** It is in its ninth draft, as each must be the last to abandon ship. Nine would feel the same."]
  - at: [Laboratory]
    glance: "A **test sheet** compares copies with what was in the hopper that day."
    details: ["**Test sheet:** Chilli makes them bold, and cocoa biddable. A tin of each stands beside it."]
  - at: [Comms room]
    glance: "A **spool** holds all forty distress calls."
    details: ["**Spool:** Cut up, with ten minutes and a razor, it can be made to give any order in the captain's voice."]
  - at: [Chart room, Life support]
    glance: "A **low beam** has a dent in it, and a sign: MIND YOUR HEAD, CAPTAIN."
    details: ["**Low beam:** It began all this. No copy will duck for it either, and one that is chased here knocks itself out."]
people:
  - {id: captain, role: the original captain, where: laundry, seen: "**<captain>**, the original, is snoring under the sheets.", text: "Would wake in ten minutes, given the stimulant that Nine carries to stay on watch. Is a good deal less pleasant than the later copies. Mutters \"Down, Admiral\", which was the name of the first dog."}
  - {id: nurse, role: the nurse, where: laundry, seen: "**<nurse>**, a nurse, is folding the same towel.", text: "Fastened the wristband loosely, and left it behind in the flight. Nine has it, and would follow anyone back here. Trusts anyone who offers to help with the ironing."}
  - {id: junior, name: Captain Thirty-One, role: spokesman of the Junior Captains, where: wardroom, seen: "**Captain Thirty-One**, who has two left hands, is learning to knit.", text: "Knows quite well that it is a copy. Will come along and countermand Nine, for a name of its own and a promise that the fleet will not pulp them."}
  - {id: rating, role: "the quartermaster, who leads the Other Ranks", where: stock, seen: "**<rating>**, the quartermaster, is feeding the hopper with the ship's flags.", text: "Has worked out who goes in when the sacks are gone. Would rather it were the captains, all of them, the first included."}
factions:
  - name: The Junior Captains
    creature:
      name: Junior captain
      plural: Junior captains
      number: 1d4+1
      level: 1
      attack: rolled-up chart
      look: One face, getting vaguer with each printing.
      special: Each gives orders and none takes any. Faced with a decision, they are stuck for a round.
      doing: [<count> **junior captains** are returning each other's salutes., <count> **junior captains** are telling the same anecdote in a round.]
      wandering: 1d4+1 **junior captains**, each letting the others go first.
    leader: junior
    wants: a ship each, or failing that a hobby
    offers: to countermand one order
    next_move: They go to <court> in a body, to reason with Nine.
    views: {The Other Ranks: "Insubordinate, but we are fond of them."}
    signs: [A cap has been made out of a ration box., A captain's log has been kept on the back of another., One signature has been tried twenty times on <surface>.]
  - name: The Other Ranks
    creature:
      name: Rating
      plural: Ratings
      number: 1d6+1
      level: 1
      role: minion
      attack: spanner
      look: Deckhands, each with one arm in a sling from saluting.
      special: They ignore any order, and will do a great deal for a please.
      doing:
        - <count> **ratings** are weighing themselves, and looking thoughtful.
        - <count> **ratings** are sorting this morning's orders into pairs that cancel.
      wandering: 1d6+1 **ratings**, with a sack about the size of a captain.
    leader: rating
    wants: no captains at all
    offers: to jam the hopper's blades while the party go down it
    next_move: They invite three junior captains to inspect the hopper in <stock>.
    views: {The Junior Captains: One was plenty.}
    signs: [A tally of salutes owed has been crossed out., AYE AYE AYE AYE is scrawled here., A string has been stretched at the height of a cap.]
rule:
  text: Every machine aboard but the printer and its hopper obeys the last order that was addressed to it in the captain's voice. A recording will do, and so will a good imitation (<check talk>).
  taught:
    at: [side]
    glance: A **fan** starts and stops. Two **dictaphones** are taped up beside it.
    details: ["**Fan:** It obeys each in turn.", "**Dictaphones:** One says \"Carry on\", and the other \"Belay that\". Each has battery for three more plays after it is taken down."]
  tested:
    at: [lobby]
    glance: A **welding arm** has been told to repel boarders, and is sweeping the room with a blue flame.
    details: ["**Welding arm:** It deals <harm serious> to those who cross and fail <save dodge>. Captains say \"Belay that\" to pass, and Nine sets it going again. It takes any order literally."]
  usable: "**Countermand:** Any captain's voice cancels Nine's order, or turns the machine on Nine. It cannot bear to let someone else have the last word, and will shout instead of shooting."
signs:
  faint: [A speaker says "This is your captain" and is interrupted., Two standing orders are pinned up one over the other., <small-things> have been inspected and initialled several times.]
  plain: ["Wet footprints cross the deck, many sets, all the same size.", A spare ear lies on <surface>., A pocket mirror has been stamped on.]
  strong: [There is a smell of warm ham., The clack of a print head comes through the pipes., The number 9 has been scrubbed at until the paint came off.]
clues:
  - tells: danger
    at: [entrance]
    glance: A **notice** has been stapled over several others.
    text: "**Notice:** Nine's, issued from <lair>."
    handout: I am the captain. Disregard the captain. Anyone who finds a captain asleep is to tell me at once and then leave the room.
  - tells: person
    at: [passage]
    glance: A **nurse's watch**, wrapped in a note, lies at the bottom of a laundry bag, left out for collection.
    text: "**Nurse's watch:** An appeal, put where no captain would look. The bag is marked for <laundry>."
    handout: The band slipped off the pulse, that is all it ever was. I have put the patient in with the washing. Not one of them has ever done laundry.
  - tells: weakness
    at: [wardroom]
    glance: A **leaflet** is headed YOUR NEW CAPTAIN.
    text: "**Leaflet:** One comes with each copy. It says that childhood is left out to save time, and should not be brought up, as the copy may freeze."
  - tells: deadline
    at: [stock]
    glance: A **stock label** has been peeled off somebody's chest and stuck on the wall.
    text: "**Stock label:** The hopper's arm has been sticking them on people."
    handout: Reserve protein, 70 kg approx. For use in six hours. Keep fresh. May attempt to move.
rumours:
  - {text: The captain had a knock on the head a week ago., truth: true}
  - {text: The later copies are nicer., truth: true}
  - {text: The ship is getting through a great deal of protein., truth: true}
  - {text: A nurse knows more than anyone has been told., truth: true}
  - {text: The real one can be known by a scar., truth: false}
  - {text: The copies melt in water., truth: false}
countdown:
  - {when: After two hours, text: "Five junior captains are called to <court>. Five shots are heard."}
  - {when: After four hours, text: "Nine runs out of clean shirts, and asks the ship where they come from. It sends a sentry gun to look at <laundry>."}
  - {when: After six hours, text: "The hopper in <stock> is empty. The arm takes the quartermaster."}
  - {when: After eight hours, text: "Nine tries the last junior in <court>, sets a course for home, and sends word to keep dinner warm."}
endings:
  - "**Wake the original.** With the band back on, the run stops. The captain's first order is to recycle the copies, who are standing there."
  - "**Wear the band.** The ship has a new captain. The fleet will want it back, and if the band ever slips, the printer has the wearer's measurements."
  - "**Give Nine the dog's name.** Satisfied that it is real, it stops shooting and hands over the band. It goes home to the family, who like it better. Somebody must keep the original asleep."
