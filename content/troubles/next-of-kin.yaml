name: Next of kin
about: A medbay keeps printing copies of a captain who is not dead, and one of them means to be the last.
themes: [starship]
site: starship
tone: wry

creatures:
  - name: Stores porter
    at: [Workshop]
    level: 4
    being: construct
    armour: heavy
    attack: grab
    look: "The printer's fetching arm, on tracks, and built to outlast a mutiny."
    wants: [protein]
    special: "It takes no orders. Until the hopper is empty, it only weighs people."
    doing:
      - "The **stores porter** is pinching a cushion, thoughtfully."
    wandering: "The printer's **stores porter**, pinching passers-by and noting the result."
  - name: Misprint
    at: [Laboratory]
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
was: This was a small navy ship, whose medbay prints a stand-in if the captain dies. The stand-in has only to buckle the captain's wristband on a successor. Until one does, another is printed every four hours.
wrong: A week ago Captain <captain> was knocked out cold, and the band slipped off the pulse. The first copy took it, and did not feel that anybody else was ready for command. Nor has any since.
now: <villain>, the ninth, has the band and the guns, and wants to be the only one. It means to let the printer run out, shoot the rest, and go home. It has not found the original.
hook: Forty distress calls have come from one ship, all from the captain, each denouncing the others. The fleet offers <worth 1600> for <goal>.
failure: The printer runs out of stores and starts on the crew. Nine takes the ship home to one very surprised family.
villain:
  name: Captain Nine
  unique: true
  look: A fine, commanding figure with the ears on upside down.
  wants: [to be the real one]
  doing: ["**Captain Nine** is practising a signature.", "**Captain Nine** is studying a family photograph, like someone before an exam."]
  special: Each round it also orders a machine to attack, such as the surgical lamp (<harm slight>). It loses a round if asked about anything before the age of ten, which was not copied.
  level: 6
  role: leader
  armour: light
  attack: service pistol
goal:
  name: The captain's wristband
  value: <worth 400>
  text: Nine wears it, but it does nothing for a copy. On the wrist of anybody who was born, it stops the printer, and the ship obeys that person alone.
throughout: "Bright, polished and over-inspected. Somewhere an order is always being given, and cancelled in the same voice."
way_in: "Three voices clear the party to dock, and two forbid it. They are all the same voice. The party's boat has one spare seat."
zones:
  Locks and holds: "The way in, and the stores and services, where the ratings keep out of sight."
  Crew country: {name: Officers' country, about: "Taken over by the junior captains, who all want the same cabin."}
  Command and drive: "Both ends of the ship, which Nine claims."
routine:
  - "<villain> lives in <lair>, numbers each new copy, and sends it out to wait. Most days it tries a few in <court>, in the hope that one remembers more of home."
  - "About twenty juniors eat at <wardroom> and sleep in <cabin>. They would overpower Nine if they could agree who was to lead."
  - "The eight ratings live in <stock>, and keep the hopper fed so that it does not feed itself. There were ten, until they tried spanners against Nine's pistol. The printer is armoured against mutineers, and the ship has no boat."
without: [Patch gun, Ship's cat, Real coffee, Magnetic boots, Decontamination, Washroom, Cable louse, Flight recorder, Cleaning robot, Crew cabin, Medbay, Cryo bay, Hydroponics, Gym, Sealant mass, Weak patch, Heavy plate, Seed case, Company watch, Steam leak, Live deck, Drive crystal, Motion tracker, Computer core]
layout:
  rooms:
    bridge: [47, 19, 6, 4]
    lobby: [48, 23, 4, 6]
    Print room: [52, 23, 5, 6]
    arms: [43, 23, 5, 2]
    court: [43, 25, 5, 4]
    passage: [49, 29, 2, 11]
    stock: [51, 29, 7, 5]
    wardroom: [42, 29, 7, 5]
    cabin: [44, 34, 5, 6]
    laundry: [51, 34, 5, 3]
    side: [51, 37, 5, 3]
    engine: [47, 40, 6, 4]
  tanks: [[44, 40, 12, 4]]
  doors: {court: [47, 26], Print room: [52, 25]}
  captions:
    - {text: fuel, at: [45, 42]}
    - {text: air plant, at: [54, 42]}
lines:
  - {through: [stock, lair], name: feed pipe, joins: [hopper, glass tank]}
bounds: "There is one lock. The feed pipe is as armoured as the printer. Cutting through a bulkhead takes half an hour, and draws a crowd of captains to supervise."
rooms:
  - id: side
    name: Ceremonial lock
    size: [medium]
    aka: [Airlock, Shuttle bay]
    entrance: true
    purpose: hub
    drawn:
      - {mark: rug, at: middle, size: [0.9, 2]}
      - {name: fan, outline: round, size: 0.6, at: near-left}
    looks:
      - glance: "The airlock has a red carpet, and a **piping machine** on a stand."
        details:
          - "**Piping machine:** Silver (<worth modest>), and pocket-sized. It whistles for any captain who comes near, and has grown hoarse."
        marks: [rug]
  - id: passage
    name: Saluting gallery
    zone: Crew country
    size: [medium]
    adjoins: [Ceremonial lock]
    aka: [Crew passage, Corridor]
    purpose: passage
    facts: [long]
    drawn:
      - {name: portraits, outline: panel, size: 2, at: far}
      - {mark: benches, count: 2, at: corners}
    looks:
      - glance: "Every copy has stood on a bench to hang a picture of itself. The highest **portrait** has a gold frame."
        details:
          - "**Portrait:** Nine's. Nearly half of the rest have black ribbons."
        marks: [benches]
  - id: wardroom
    name: Captains' table
    zone: Crew country
    size: [large]
    adjoins: [Saluting gallery]
    aka: [Mess hall]
    depth: near
    ways:
      - {to: cabin, text: private door}
    drawn:
      - {mark: round-tables, count: 6, at: rows}
      - {mark: stove, at: far}
      - {name: rota and cap, outline: panel, at: right}
    looks:
      - glance: "The mess tables have been sawn round, so that every place is the head. A **rota** hangs by the only **cap**. Dinner is one biscuit."
        details:
          - "**Rota:** Each junior is in command for twenty minutes. A plan to rush Nine takes half an hour to explain."
          - "**Cap:** The real one, with a dent. Any copy would trade a day's loyalty for it."
        marks: [round-tables]
  - id: cabin
    name: Captain's cabin
    zone: Crew country
    size: [medium]
    adjoins: [Saluting gallery]
    dead_end: true
    drawn:
      - {mark: bed, at: far}
      - {mark: desk, name: album, at: left}
      - {outline: booth, name: washroom, at: far-left}
    looks:
      - glance: "The juniors sleep here in shifts, in places chalked round one bed and one **family album**."
        details:
          - "**Family album:** Thumbed to rags. There is a child with a dog, and no caption."
        marks: [bed, desk]
  - id: stock
    name: Protein store
    zone: Locks and holds
    size: [large]
    adjoins: [Saluting gallery]
    aka: [Ration store]
    door: {text: insulated door}
    depth: middle
    ways:
      - {to: lair, kind: crawl, text: porter's hatch, note: "Armoured. It opens only for the porter, on the hour. Whoever follows makes <save dodge>, or is caught in it for <harm serious>."}
      - {to: laundry, text: ratings' door}
    drawn:
      - {name: hopper, mark: vat, size: 1.4, at: left}
      - {mark: sacks, beside: hopper}
      - {mark: hammocks, count: 8, at: walls}
    looks:
      - glance: "The ratings have always slung their hammocks among the stores, and have never had so much room. The printer's **hopper** is sucking up the last sacks."
        details:
          - "**Hopper:** Six hours' stock is left. Anything that once lived adds to it, and shows in the next captain. The ratings jammed it once. Its armoured porter cleared the jam, and went on to the cat. The porter will not fetch an officer, alive or dead."
        marks: [sacks, machinery, hammocks]
  - id: laundry
    name: Laundry
    zone: Locks and holds
    size: [small]
    adjoins: [Saluting gallery]
    aka: [Washroom]
    door: {text: plain service door}
    depth: middle
    drawn:
      - {name: trolley, mark: cart, at: far}
      - {mark: tub, at: left}
      - {mark: heap, count: 2, at: corners}
    looks:
      - glance: "Dress shirts are heaped to the ceiling. A drip tube runs into a **trolley** of sheets."
        details:
          - "**Trolley:** Nine has searched here twice, but could not bring itself to touch the washing. No captain can. It may be wheeled past any of them."
        marks: [sink, cart]
  - id: engine
    name: Engine room
    zone: Command and drive
    size: [medium]
    adjoins: [Saluting gallery]
    dead_end: true
    drawn:
      - {mark: reactor, at: middle}
      - {name: sock, mark: console, at: left}
    looks:
      - glance: "The drive is idle. Its microphone has been stuffed with a **sock**."
        details:
          - "**Sock:** The ratings have done the same for the air and the lights. Without it, the drive obeys the next passing captain, and all aboard make <save brace> or fall."
        marks: [reactor]
  - id: lobby
    name: Waiting room
    zone: Command and drive
    size: [small]
    adjoins: [Saluting gallery]
    aka: [Command passage]
    purpose: passage
    drawn:
      - {name: bone saw, outline: round, size: 0.5, at: middle, trap: true}
      - {outline: ring, upon: bone saw, size: 3.8}
      - {name: tickets, toward: passage}
      - {mark: chairs, count: 4, at: corners}
    looks:
      - glance: "Hard chairs face a **ticket machine** and a sign: THE CAPTAIN WILL SEE THE CAPTAIN NOW."
        details:
          - "**Ticket machine:** Nine likes a queue, and will not shoot a ticket holder before their turn. That gives ten minutes."
        marks: [chairs]
  - id: court
    name: Courtroom
    zone: Command and drive
    size: [medium]
    adjoins: [Waiting room]
    door: {text: veneered door}
    depth: deep
    dead_end: true
    drawn:
      - {name: dead captains, outline: long, size: [2.5, 0.9], at: left}
      - {mark: slab, at: right}
    looks:
      - glance: "This was the mortuary, and is kept freezing. The slab serves for the bench. **Dead captains** are stacked behind a flag, with numbers on their brows."
        details:
          - "**Dead captains:** Nine counts them daily. Each would feed the hopper for four hours. The quartermaster would give a lot for one."
        marks: [table, chairs]
  - id: arms
    name: Arms locker
    zone: Command and drive
    size: [small]
    adjoins: [Waiting room]
    aka: [Brig]
    dead_end: true
    gaol: false
    drawn:
      - {name: pistols, mark: lockers, at: right}
      - {name: drugs, mark: shelves, at: far}
    looks:
      - glance: "Every **pistol** but Nine's is racked here, with the medbay's **drugs**."
        details:
          - "**Pistol:** There are twelve (<blow serious>), signed out by the captain to the captain."
          - "**Drugs:** Nine fears poison. They are worth <worth rich>, and one ampoule would wake the original."
        marks: [racks]
  - id: bridge
    name: Bridge
    zone: Command and drive
    size: [medium]
    adjoins: [Waiting room]
    dead_end: true
    drawn:
      - {mark: seats, at: far}
      - {name: call button, mark: console, at: left}
    looks:
      - glance: "The best seat has lost both arms in a struggle. The stars swing to and fro beyond the **helm**."
        details:
          - "**Helm:** It obeys everyone, and has pointed the ship at forty places."
        marks: [console, seats]
lair:
  name: Print room
  size: [medium]
  adjoins: [Waiting room]
  aka: [Medbay]
  door: {text: white sliding door}
  tags: [med]
  drawn:
    - {name: glass tank, mark: tanks, count: 1, size: 1.4, at: far-right}
    - {name: sickbed, mark: couch, at: left}
    - {name: lamp, outline: round, size: 0.4, beside: sickbed}
    - {mark: cots, count: 1, at: far}
  looks:
    - glance: "In the medbay, an armoured **glass tank** is knitting the feet on to a captain. A **sickbed** is full of bullet holes."
      details:
        - "**Glass tank:** It next opens two hours after the party docks. The new captain sides with the first person to be kind."
        - "**Sickbed:** Nine's first act, on getting a gun. The nurse had left only pillows."
      marks: [tanks, couch]
works:
  - {from: Bridge, to: Print room, by: "", cause: "**Call button:** It says CAPTAIN TO THE BRIDGE, in <there> and everywhere else. Every copy comes, and they jam in the doorway for ten minutes.", effect: "**Loudspeaker:** At a call from <there>, Nine goes too, hating it, and is helpless in the crush."}
  - {from: Captain's cabin, to: Laundry, by: "", cause: "**Valet bell:** It rings in <there>. The juniors ring it all day, for shirts.", effect: "**Valet bell:** When it is rung from <there>, the nurse must run with shirts, lest someone come looking."}
lock:
  door: padlocked door
  key: Padlock key
  text: "The spare. A padlock cannot be given orders."
  force: "Sawing takes ten minutes, and Nine hears on 3 in 6."
  to: [arms]
  at: [court]
  found: in the pocket of the late Captain Eight, where no junior can bear to look
traps:
  - name: Obedient hatch
    at: [Escape pods, Comms room, Life support]
    tell: "A heavy overhead **hatch** is trembling, having been told to shut on intruders."
    trigger: "Passing under it."
    effect: "Failing <save dodge>, the passer takes <harm serious>."
    bypass: "Tell it to stand easy, in the captain's voice."
scenes:
  - at: [Suit room]
    glance: "Every suit's **name tape** has been changed to CAPTAIN."
    details: ["**Name tape:** With the visor down, a wearer passes for one, and is avoided by ratings."]
  - at: [Workshop]
    glance: "The ratings have painted a **weighing chart** here, with all their names on it."
    details: ["**Weighing chart:** The heaviest goes in the hopper first. The quartermaster is at the top, and has given up lunch."]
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
  - {id: captain, role: the original captain, where: laundry, seen: "**<captain>**, the original, is snoring under the sheets.", text: "Has now mended enough to wake, given an ampoule from <arms>, and is a good deal less pleasant than the later copies. Mutters \"Down, Admiral\", which was the name of the first dog."}
  - {id: nurse, role: the nurse, where: laundry, seen: "**<nurse>**, a nurse, is folding the same towel.", text: "Fastened the band loosely, and is sorry. Wheeled the patient out under Nine's nose, as washing. Trusts anyone who offers to help with the ironing."}
  - {id: junior, name: Captain Thirty-One, role: spokesman of the Junior Captains, where: wardroom, seen: "**Captain Thirty-One**, who has two left hands, is learning to knit.", text: "Was printed largely from cocoa, and knows quite well that it is a copy. Will come along and countermand Nine, for a name of its own and a promise that the fleet will not pulp them."}
  - {id: rating, role: "the quartermaster, who leads the Other Ranks", where: stock, seen: "**<rating>**, the quartermaster, is feeding in the ship's boots.", text: "Is the heaviest aboard, and will be first. Will not take the seat in the party's boat, since somebody else would then be first. Knows what is in <laundry>, and tells whoever says please."}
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
      doing: [<count> **junior captains** are telling the same anecdote in a round.]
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
      number: 1d2+1
      level: 1
      role: minion
      attack: spanner
      look: Deckhands, each with one arm in a sling from saluting.
      special: They say "Aye aye" to any order, and wait for it to be cancelled.
      doing:
        - <count> **ratings** are weighing themselves, and looking thoughtful.
      wandering: 1d2+1 **ratings**, with a sack, collecting anything made of leather.
    leader: rating
    wants: no captains at all
    offers: to have seen nothing
    next_move: They invite three junior captains to inspect the hopper in <stock>, closely.
    views: {The Junior Captains: One was plenty.}
    signs: [A tally of salutes owed has been crossed out., AYE AYE AYE AYE is scrawled here., A string has been stretched at the height of a cap.]
rule:
  text: The ship's machines obey the last order that they heard in the captain's voice. A recording will do, and so will a good imitation (<check talk>). The printer, with its hopper and porter, takes no orders.
  taught:
    at: [side]
    glance: A **fan** starts and stops. Two **dictaphones** are taped up beside it.
    details: ["**Fan:** It obeys each in turn. Two captains disagreed about the draught.", "**Dictaphones:** One says \"Carry on\", and the other \"Belay that\". Each has battery for three more plays after it is taken down."]
  tested:
    at: [lobby]
    glance: Nine has bolted down the medbay's **bone saw** here, and told it to repel boarders. Its arm reaches from wall to wall.
    details: ["**Bone saw:** Anyone but a captain who crosses makes <save dodge>, or takes <harm serious>. It takes a new order quite literally, until Nine next passes."]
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
    handout: I am the captain. Disregard the captain. Anyone who finds a captain who will not wake is to tell me at once and then leave the room.
  - tells: person
    at: [passage]
    glance: Between orders, there is a faint **snore**.
    text: "**Snore:** It comes from <laundry>. No captain has yet stopped talking for long enough to hear it."
  - tells: weakness
    at: [court]
    glance: A **transcript** lies open.
    text: "**Transcript:** Each was asked the name of their first dog, and shot for not knowing. The last page is in a shakier hand: \"The family will ask. What WAS it?\""
  - tells: deadline
    at: [stock]
    glance: Everybody here wears a sticky **label**.
    text: "**Label:** The porter puts them on."
    handout: Reserve protein. For use in six hours. Keep fresh. May attempt to move.
rumours:
  - {text: The captain had a knock on the head a week ago., truth: true}
  - {text: The later copies are nicer., truth: true}
  - {text: The ship is getting through a great deal of protein., truth: true}
  - {text: A nurse knows more than anyone has been told., truth: true}
  - {text: The real one can be known by a scar., truth: false}
  - {text: The copies melt in water., truth: false}
countdown:
  - {when: After two hours, text: "Five junior captains are called to <court>. Five shots are heard."}
  - {when: After four hours, text: "Nine runs out of clean shirts, and goes to <laundry> to complain. Speechless with rage, it hears the snoring."}
  - {when: After six hours, text: "The hopper in <stock> is empty. The porter takes the quartermaster, and another rating every four hours."}
  - {when: After eight hours, text: "Nine tries the last junior in <court>, and sends word home to keep dinner warm. There are only the ratings to use up."}
endings:
  - "**Wake the original.** With the band back on, the run stops. The captain's first order is to recycle the copies, who are standing there."
  - "**Wear the band.** The ship has a new captain. The fleet will want it back, and if the band ever slips, the printer has the wearer's measurements."
  - "**Give Nine the dog's name.** Sure now of passing at home, it can afford to retire, and buckles the band on the quartermaster. The family like it better. Somebody must keep the original asleep."
