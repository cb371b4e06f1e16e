occupants: [smugglers, pirates]
was: Twelve years ago a reactor alarm sounded aboard <site-name>, and her crew left in the boat. It was a faulty bulb. She has drifted ever since, and is now passing within a day of <town>.
wrong: She was given up for lost, and <band> have boarded her to claim the salvage. In law she is nobody's prize while any of her crew remains on duty, and one does.
hook: <heir> will lose <site-name> to salvagers, unless she is shown to be still manned. There is <worth rich> for putting her duty book, signed up to date by her last caretaker, in the hands of the court's surveyor.
way_in: The hull is black and pitted, but for a neat circle round the airlock, as far as an arm can reach. The salvors' tug and the lawyers' launch are tied up to a fin.
throughout: The drive is off, and every second lamp has been unscrewed, to save it. The air smells of polish.
zones:
  Locks and holds: The prize itself, and the ways off it.
  Crew country: The caretaker's round, which <band> are making untidy.
  Command and drive: {name: Command, about: "Not due for cleaning until next week, and so held by <villain>."}
routine:
  - <holdout> does one room a day, very lightly, lives on stores meant for twenty, and sleeps locked in <cubby>. <band> drop by to suggest shore leave.
  - The clerks in <chambers> have listed the duty book as evidence, so <villain> may mislay it but dare not burn it. A caretaker without the book only gets the case put off, and <heir> cannot afford another hearing.
without: [Command passage, Comms room, Decontamination, Suit room, Cryo bay, Laboratory, Gym, Brig, Chart room, Medbay, Ration store, Computer core, Sealant mass, Cable louse, Cleaning robot, Ship's cat, Heavy plate, Live deck, Weak patch, Steam leak, Drive crystal, Seed case, Flight recorder, Company watch, Real coffee, Magnetic boots, Patch gun, Motion tracker]
rooms:
  - name: Airlock
    suits: [watch]
    size: [small, medium]
    looks:
      - glance: A **doormat** lies below the suit lockers, exactly square to the hatch.
        details: ["**Doormat:** Beyond it, a person has left the ship in law. <band> keep inching it inwards, and the caretaker keeps putting it back."]
        props: {cover: the lockers, container: a suit locker, post: the grab rail}
        marks: [lockers]
  - name: Corridor
    adjoins: [Airlock]
    suits: []
    looks:
      - glance: A folding **sign** stands on the shining deck, and says WET FLOOR.
        details: ["**Sign:** <band> go round it wherever it is put, since to tread there is to obstruct the staff."]
        props: {post: the handrail}
  - name: Cargo hold
    adjoins: [Corridor]
    size: [large]
    suits: [store]
    looks:
      - glance: The **containers** have been dusted, and given lot numbers.
        details: ["**Containers:** <villain> may not open them before the award. The caretaker has looked, and knows that they hold calendars, twelve years old."]
        props: {container: a container, cover: the containers, perch: the top container}
        marks: [crates]
  - id: pods
    name: Escape pods
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: One **pod** has been given curtains, and a sign saying STAFF ROOM.
        details: ["**Pod:** It launches when its kettle is switched on, and reaches <town> in a week. <band> furnished it for the caretaker, who cleans it from outside, with a long brush."]
        props: {container: the pod}
        marks: [pods]
  - id: engine
    name: Engine room
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: The reactor idles. A duster hangs over one red **bulb**.
        details: ["**Bulb:** Tapped, it sounds the reactor alarm. The caretaker ignores it. <band> have never heard it, and would run for <entrance>, once."]
        props: {cover: the reactor, post: the catwalk rail}
        marks: [reactor, console]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: The **staff regulations** hang on a string, over a bench.
        details: ["**Staff regulations:** Rule 9: staff may go anywhere in order to empty a bin. There is one on <lair>."]
        props: {surface: the bench}
        marks: [benches]
  - id: mess
    name: Mess hall
    adjoins: [Crew passage]
    suits: []
    looks:
      - glance: Three stale **cakes** stand on the counter, each iced HAPPY RETIREMENT.
        details: ["**Cakes:** The caretaker has dated and covered them. Thrown, one makes a mess that anybody may then be seen cleaning."]
        props: {surface: the table, cover: the counter}
        marks: [long-table, counter]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    looks:
      - glance: A **monster costume**, made of hose and gloves, hangs on the end of the bunks.
        details: ["**Monster costume:** It failed to scare the caretaker, who has ironed it. <band> take whoever wears it for one of themselves on duty, and offer advice."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - {id: cubby, zone: Crew country, adjoins: [Crew passage], size: [small]}
  - id: chambers
    name: Captain's cabin
    zone: Crew country
    adjoins: [Crew passage]
    size: [medium]
    suits: []
    looks:
      - glance: The bunk is buried in **deed boxes**. The captain's desk has a client's chair on each side.
        details: ["**Deed boxes:** All on this case. Ten minutes' search finds a blank Exhibit label. <band> dare not damage or throw out whatever it is tied to."]
        props: {surface: the desk, cover: the deed boxes}
        marks: [desk, crates]
  - id: air
    name: Air plant
    aka: [Life support]
    zone: Crew country
    adjoins: [Crew passage]
    dead_end: true
    suits: []
    looks:
      - glance: Filter drums thump round, beside a **hopper** holding the week's dust.
        details: ["**Hopper:** A pocketful, scattered ahead, gives its owner something to be seen sweeping all the way."]
        props: {container: the hopper, cover: the drums}
        marks: [machinery, tanks]
lair:
  name: Bridge
  adjoins: [Crew passage]
  zone: Command and drive
  looks:
    - glance: A **leaving party** is packed on a trolley among the consoles, with a cake, a banner and a presentation clock.
      details: ["**Leaving party:** Three have been wheeled to the caretaker. Accepting the clock (<worth modest>) as a present, before witnesses, is retirement in law. By taking it, <villain> would retire from the case."]
      props: {cover: the consoles}
      marks: [console, seats]
works:
  - from: Air plant
    to: Bridge
    cause: "**Fan switch:** Reversed, it blows the hopper into <there>. The caretaker would have to go there at once, and nobody could lawfully be in the way."
    effect: "**Air vent:** If the fan in <there> is reversed, dust fills the room, and nobody can see for three rounds."
  - from: Engine room
    to: Bridge
    cause: "**Gravity fuse:** Pulled, it leaves <there> weightless. The caretaker does this to dust ceilings."
    effect: "**Deck plates:** Their fuse is in <there>. Without it, the cake floats off the book, and <villain> floats off the chair."
band:
  seen: "**<villain>** is trying the captain's chair, and practising a speech of thanks for long service."
  orders: {sleep: "a rest, after a night of groaning in the ducts"}
  talk: Is charming to anybody in a cap, and offers them a holiday. Has the rest thrown out.
  alarm: They pipe all hands, and shout "Staff!" Those in <bunks> come in two minutes with their hands behind their backs, and wait for somebody to stop working.
lock: {to: [cubby]}
traps: []
people:
  - {id: holdout, role: "the under-caretaker, last of the crew", where: mess, at: }
rule:
  tested: {at: [passage]}
clues:
  - {tells: where, at: [air]}
  - {tells: danger, at: [store], text: "**Hatbox:** A manager's cap, with which <villain> hopes to dismiss the caretaker. The braid is only glued, and needs six hours to dry. Carried gently, it would serve one of the party now."}
scenes:
  - at: [Workshop]
    glance: A **memorial** to the caretaker has been made here, rather hopefully. It has been polished.
    details: ["**Memorial:** <villain> swore to the date of death on it. The clerks would call that perjury, if shown."]
  - at: [Washroom]
    glance: The caretaker's **bucket** stands here, beside a second cap, which is drying.
    details: ["**Bucket:** Whoever carries it is visibly working, for as long as there is water in it."]
  - at: [Hydroponics]
    glance: A **cat** is asleep here, in a very small cap.
    details: ["**Cat:** It is on the books as mouser. While awake it is staff at work, and nobody dares swing at whoever holds it."]
  - at: [Shuttle bay]
    glance: <band> have parked their own craft here. A **letter** from the caretaker's sick mother is taped to it.
    details: ["**Letter:** The caretaker has corrected the spelling. It is signed in <villain>'s hand, which the clerks would call fraud."]
  - at: [goods]
    glance: A line of **buns** has been laid along here, as bait. The polish stops at the first one.
    details: ["**Buns:** Whoever eats one sleeps for an hour, and so is not working."]
rumours:
  - {text: "Every week, a neatly tied bag of rubbish comes out of <site-name>.", truth: true}
  - {text: "<band> have ordered a cake, four times.", truth: true}
  - {text: "One bruise on the staff, and a salvage claim is void.", truth: true}
  - {text: "The same lawyer has dined with both sides.", truth: true}
  - {text: "Her reactor may go up at any moment.", truth: false}
  - {text: "<heir> is good for the money.", truth: false}
countdown:
  - {when: After two hours, text: "<band> shout Fire in <mess>. By mistake there is one."}
  - {when: After six hours, text: "The manager's cap, if nobody has taken it, is brought to <lair>, and <villain> starts rehearsing."}
  - {when: After nine hours, text: "<villain> goes to <holdout-room> in the cap, to dismiss the caretaker."}
  - {when: After ten hours, text: "The surveyor docks at <entrance>, and asks if anybody is there."}
brings_band: true
