occupants: [smugglers, pirates]
was: Twelve years ago a reactor alarm sounded aboard <site-name>, and her crew left with the boat and the radio, telling the under-caretaker to mind things for five minutes. It was a faulty bulb. She has drifted ever since, and is now passing within a day of <town>.
wrong: She was given up for lost, and last week <band> boarded her to claim the salvage. In law she is nobody's prize while any of her crew remains on duty, and one does.
now: The court's surveyor calls in ten hours. <villain> needs <holdout>, the under-caretaker, to be gone by then. The caretaker would love to go, but to leave without being relieved is to forfeit twelve years' pay.
hook: <heir> will lose <site-name> to salvagers, unless she is shown to be still manned. There is <worth rich> for putting her duty book, signed up to date by her last caretaker, in the hands of the court's surveyor.
way_in: The hull is black and pitted, but for a neat circle round the airlock, as far as an arm can reach. The salvagers' tug and the lawyers' launch are tied up beside it.
throughout: The drive is off, and every second lamp has been unscrewed, to save it. The air smells of polish.
zones:
  Locks and holds: The prize itself, and the working end of the ship.
  Crew country: Where everybody lives, and only one of them tidies.
  Command and drive: {name: Command, about: "Not due for cleaning until next week, and so held by <villain>."}
routine:
  - <holdout> does one room a day, eats while sweeping, and sleeps locked in <cubby>, which counts as being on call. The crew's stores have lasted well. A dozen of <band> now live on them too, and think up ways to make the caretaker stop or leave.
  - They would gladly put the caretaker outside, but the court has sent lawyers to see fair play. These lodge in <chambers>, drop in everywhere, and report home hourly. Destroying the duty book would be a crime with witnesses, so <villain> has only mislaid it. Without the book, the caretaker is a stowaway with a mop.
without: [Command passage, Comms room, Decontamination, Suit room, Cryo bay, Laboratory, Gym, Brig, Chart room, Medbay, Computer core, Sealant mass, Cable louse, Cleaning robot, Ship's cat, Heavy plate, Live deck, Weak patch, Steam leak, Drive crystal, Seed case, Flight recorder, Company watch, Real coffee, Magnetic boots, Patch gun, Motion tracker]
bounds: "The outer doors of <hold> and <pods> have no airlock, and the air ducts are a hand wide. Cutting the hull takes an hour, and brings the clerks with an injunction."
layout:
  rooms:
    Bridge: [48, 18, 6, 6]
    air: [44, 20, 4, 4]
    chambers: [54, 20, 4, 4]
    passage: [44, 24, 14, 2]
    mess: [44, 26, 5, 6]
    cubby: [49, 26, 3, 2]
    bunks: [54, 26, 4, 6]
    corridor: [52, 26, 2, 13]
    hold: [44, 32, 8, 7]
    pods: [54, 32, 4, 4]
    Airlock: [54, 36, 4, 3]
    engine: [47, 39, 8, 5]
  tanks: [[49, 28, 3, 4], [44, 39, 14, 5]]
  doors: {hold: [51, 37], pods: [54, 34]}
  captions:
    - {text: batteries, at: [50, 30]}
    - {text: fuel, at: [45, 41]}
    - {text: water, at: [56, 41]}
rooms:
  - name: Airlock
    suits: [watch]
    size: [small, medium]
    drawn:
      - {name: doormat, outline: block, size: [0.7, 0.45], toward: outside}
      - {mark: lockers, at: left}
      - {name: caps, mark: crates, count: 1, at: right}
    looks:
      - glance: The suit lockers gleam. A **doormat** has been moved a good deal.
        details: ["**Doormat:** Beyond it, a person has left the ship in law. <band> keep inching it inwards, and the caretaker keeps putting it back."]
        props: {cover: the lockers, container: a suit locker, post: the grab rail}
        marks: [lockers]
  - id: corridor
    name: Corridor
    adjoins: [Airlock]
    suits: []
    drawn:
      - {name: armchair, mark: armchairs, count: 1, at: middle, trap: true}
      - {name: crate, mark: crates, count: 1, beside: armchair, at: far}
      - {name: wet floor, outline: small, size: 0.4, toward: passage}
    looks:
      - glance: A folding **sign** stands on the shining deck, and says WET FLOOR.
        details: ["**Sign:** <band> go round it wherever it is put. One who slipped might land on the staff."]
        props: {post: the handrail}
  - id: hold
    name: Cargo hold
    adjoins: [Corridor]
    size: [large]
    suits: [store]
    ways:
      - {to: mess, text: stores door, note: "The court's tape is across it. Staff may duck under, and <band> must go round."}
    drawn:
      - {name: containers, outline: block, count: 6, size: [2.4, 1.1], at: rows}
      - {name: hatbox, outline: round, size: 0.4, at: near-left}
    looks:
      - glance: The **containers** are marked DATED MATERIAL, VALUABLE, and have been sealed by the court.
        details: ["**Containers:** They hold calendars, twelve years old. The caretaker has said so, and <band> admire the bluff. Staff may break a seal, to dust inside."]
        props: {container: a container, cover: the containers, perch: the top container}
        marks: [crates]
  - id: pods
    name: Escape pods
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: pods, count: 1, name: staff room, at: far-left, trap: true}
      - {mark: pods, count: 1, at: far-right}
    looks:
      - glance: One of the **pods** has been given curtains, and a sign saying STAFF ROOM.
        details: ["**Pods:** That one launches when its kettle is switched on, and reaches <town> in a week. The caretaker cleans it from the hatch, with a long brush. An earlier one took one of <band>, who wanted tea."]
        props: {container: the pod}
        marks: [pods]
  - id: engine
    name: Engine room
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: reactor, at: middle}
      - {mark: console, name: bulb, at: right}
      - {mark: machinery, at: left}
    looks:
      - glance: The reactor idles, with **socks** drying on it. A duster hangs over a red bulb.
        details: ["**Socks:** The caretaker's. <band> are not quite sure that it was the bulb, and will not follow anyone in here."]
        props: {cover: the reactor, post: the catwalk rail}
        marks: [reactor, console]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: benches, count: 1, at: far-right}
      - {name: clean oblong, outline: panel, toward: lair}
    looks:
      - glance: There is a bench, a pen on a string, and a clean **oblong** on the wall.
        details: ["**Oblong:** The duty book hung here. The caretaker watched it go to <lair>, and will say so if asked by a colleague."]
        props: {surface: the bench}
        marks: [benches]
  - id: mess
    name: Mess hall
    adjoins: [Crew passage]
    suits: []
    drawn:
      - {mark: long-table, at: middle}
      - {outline: counter, name: cakes, size: [2.2, 0.5], at: right}
      - {mark: stove, at: far-right}
    looks:
      - glance: The long table has been worn pale at one place. Three stale **cakes** stand on the counter, each iced HAPPY RETIREMENT.
        details: ["**Cakes:** The caretaker has dated and covered them. Thrown, one makes a mess that anybody may then be seen cleaning."]
        props: {surface: the table, cover: the counter}
        marks: [long-table, counter]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    drawn:
      - {mark: bunks, count: 12, at: sides}
      - {name: wash, outline: booth, at: far}
    looks:
      - glance: The bunks were kept aired for the crew's return. A **monster costume**, made of hose and gloves, hangs on one.
        details: ["**Monster costume:** It failed to scare the caretaker, who has ironed it. <band> take whoever wears it for one of themselves, and offer advice."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: cubby
    zone: Crew country
    adjoins: [Crew passage]
    size: [small]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far-left}
      - {mark: shelves, count: 1, at: far-right}
    name: Cubbyhole
    looks:
      - glance: With the whole ship to choose from, the caretaker sleeps here, on a cot among the **mops**. A **suitcase** stands ready.
        details:
          - "**Mops:** With buckets, and a polish that makes a floor impossible to stand on. A jar holds all that the crew dropped as they ran (<worth modest>), ticketed."
          - "**Suitcase:** Packed twelve years ago, with a present for a child of six. Handed it, the caretaker weeps, and does no work for ten minutes. <band> would pay well for it."
        props: {container: the suitcase, shelving: the mop rack}
        marks: [bed]
  - id: chambers
    name: Captain's cabin
    zone: Crew country
    adjoins: [Crew passage]
    size: [medium]
    suits: []
    drawn:
      - {mark: bed, at: far}
      - {mark: desk, name: meter, at: left}
      - {name: deed boxes, mark: crates, beside: bed}
    looks:
      - glance: The clerks sleep on their **deed boxes**, the bed being in dispute. A wig is airing on the desk.
        details: ["**Deed boxes:** Ten minutes' search finds a blank Exhibit label. <band> dare not damage or throw out whatever it is tied to."]
        props: {surface: the desk, cover: the deed boxes}
        marks: [desk, crates, bed]
  - id: air
    name: Air plant
    aka: [Life support]
    zone: Crew country
    adjoins: [Crew passage]
    dead_end: true
    suits: []
    drawn:
      - {mark: tanks, count: 2, at: left}
      - {name: hopper, mark: vat, at: right}
      - {mark: planters, count: 1, at: far}
    looks:
      - glance: Tomatoes grow over the water tanks. The filters empty into a **hopper**.
        details: ["**Hopper:** A pocketful of its dust, scattered ahead, gives one something to be seen sweeping."]
        props: {container: the hopper, cover: the tanks}
        marks: [machinery, tanks]
lair:
  name: Bridge
  adjoins: [Crew passage]
  zone: Command and drive
  drawn:
    - {mark: seats, at: far}
    - {name: trolley, mark: cart, at: middle}
    - {name: bin, outline: round, size: 0.4, at: near-right}
    - {mark: console, count: 2, at: sides}
  looks:
    - glance: The consoles are spotless. A fourth **leaving party** waits on a trolley, with a cake and a presentation clock. The **bin** is empty.
      details:
        - "**Leaving party:** Whoever is handed the clock (<worth modest>) before a lawyer, and says thank you, has retired. That goes for <villain> too."
        - "**Bin:** Anything in it would bring the caretaker, rota or no. So <villain> eats every wrapper."
      props: {cover: the consoles}
      marks: [console, seats]
works:
  - from: Air plant
    to: Bridge
    by: ""
    cause: "**Fan switch:** Reversed, it blows the hopper into <there>, and the caretaker comes to clean it, rota or no."
    effect: "**Air vent:** Dust blown from <there> would blind everyone for three rounds."
  - from: Engine room
    to: Airlock
    by: ""
    cause: "**Bulb:** Tapped, it sounds the klaxon in <there>. Those on watch bolt for their tug, and are twenty minutes creeping back."
    effect: "**Klaxon:** It is set off from <there>. They keep glancing at it."
goal:
  text: It is under the cake, which takes both hands to lift. It was signed daily for twelve years, until <villain> took it three days ago. <holdout> must sign for those days. It also shows that more is owed in wages than the ship is worth.
band:
  seen: "**<villain>** is trying the captain's chair, and a false beard."
  talk: Is charming to anybody in a cap, and offers them a holiday. Would settle, if shown both what the cargo is and what the lawyers cost.
  fights: Drops something valuable, and strikes whoever stops work to pick it up.
  alarm: They shout "Staff!" Those in <bunks> come in two minutes with their hands behind their backs, and wait for somebody to stop working.
  next_move: They announce a public holiday, again.
  orders:
  posts:
    watch:
      doing: standing in front of a box, and whistling
      text: They say that the ship is closed. They shove out any stranger who has not got a cap on by the count of ten.
    sleep:
      doing: asleep, after a night of groaning down the ducts
      text: The caretaker has folded their clothes. Several have begun to wipe their feet, and would not join in any rough stuff.
    store:
      who: [Pirate quartermaster, Smugglers' porter]
      doing: tapping the containers, and working out shares
      text: Has borrowed heavily on the cargo, and on seeing a calendar would go straight to <villain>.
  wandering: [laying a trail of buns towards the airlock, carrying a deck chair and a brochure, rehearsing For He's a Jolly Good Fellow]
lock: {to: [cubby], at: [mess]}
traps: []
people:
  - id: holdout
    role: the under-caretaker, last of the crew
    where: mess
    at:
    text: Has put a note for the Management out with the rubbish every week. Hires any who bring caps, and lends them dusters. Will go home the instant that a stranger in a better cap says, "That will be all."
  - {id: counsel, text: "Acts for the court, for both sides, and for a third that has not been found yet. Knows where the book is, and is in no hurry. Charges <price 5> for each answer, including that one."}
rule:
  text: One bruise on a member of staff at work voids the claim, so <band> dare not hurt anyone in a ship's cap who is visibly working. They may shout, lie and bribe, and they pounce on any who stop. Strangers without caps are fair game.
  taught:
    glance: A box of **caps** is labelled Exhibit A.
    details: ["**Caps:** The crew's spares. <band> may not move an exhibit, and dare not be seen in one, since staff cannot claim salvage. A notice says NOBODY IS TO TOUCH ANYONE WORKING IN ONE OF THESE."]
  tested:
    at: [corridor]
    details: ["**Armchair:** Staff on a break are not working. It tips the sitter back into a padded crate, addressed to <town>, which takes ten minutes to kick open."]
clues:
  - {tells: person, text: "**Cleaning rota:** Today <holdout> is doing <holdout-room>. Assistants may be hired, if they bring their own caps."}
  - {tells: bargain, glance: "A **meter** is ticking, with its face to the wall.", text: "**Meter:** It shows the costs so far, which the winner pays. They passed the value of the hull on Tuesday."}
  - {tells: where, at: [passage], glance: A **complaint** has been pinned up., text: "**Complaint:** It is very neatly written."}
  - {tells: danger, at: [hold], text: "**Hatbox:** A manager's cap, with which <villain> hopes to dismiss the caretaker. The braid (<worth trifle>) is only glued, and needs six hours to dry. Carried gently, it would serve one of the party now."}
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
  - at: [Ration store]
    glance: A **letter** from the caretaker's sick mother has been left on the tins.
    details: ["**Letter:** The caretaker has corrected the spelling. It is in <villain>'s hand, which the clerks would call fraud."]
  - at: [goods]
    glance: A line of **buns** has been laid along here, as bait. The polish stops at the first one.
    details: ["**Buns:** Whoever eats one sleeps for an hour, and so is not working."]
rumours:
  - {text: "A line of neatly tied rubbish bags trails behind <site-name>, for millions of miles.", truth: true}
  - {text: "<band> have ordered a cake, four times.", truth: true}
  - {text: "One bruise on the staff, and a salvage claim is void.", truth: true}
  - {text: "The same lawyer has dined with both sides.", truth: true}
  - {text: "Her reactor may go up at any moment.", truth: false}
  - {text: "<heir> is good for the money.", truth: false}
countdown:
  - {when: After two hours, text: "<band> shout Fire in <mess>. By mistake there is one."}
  - {when: After six hours, text: "The manager's cap, if nobody has taken it, is brought to <lair>, and <villain> starts rehearsing."}
  - {when: After nine hours, text: "While the clerks are at dinner, <villain> goes to <holdout-room> in the cap and beard, and dismisses the caretaker."}
  - {when: After ten hours, text: "The surveyor docks at <entrance>, and asks if anybody is there."}
brings_band: true
