name: Company air
about: On a migrant ship where air is metered, the purser is shutting off the decks in order of debt.
themes: [starship]
site: starship

creatures:
  - name: Meter drone
    plural: Meter drones
    at: [Workshop]
    number: 1d3+1
    level: 1
    being: construct
    attack: padded clamp
    look: "Six-legged tills, each with a nozzle for sniffing breath."
    wants: [a reading]
    special: "They read the tag of whoever speaks aloud. Hand talk does not register."
    doing:
      - "<count> **meter drones** are presenting a bill to a leak."
    wandering: "1d3+1 **meter drones**, following a cough."
  - name: Water carrier
    at: [Ration store]
    level: 0
    role: bystander
    size: small
    attack: bite
    look: "About eleven, with a bucket, and a balloon to breathe from."
    wants: [a turn at somebody's mask]
    special: "For ten breaths, will take a message to either dormitory."
    doing:
      - "A **water carrier** is resting, with bulging cheeks."
    wandering: "A **water carrier** of eleven, with a bucket and a shrinking balloon."
titles: [The Price of Air, Arrears, Breathe Less]
tags: [engine, crew]
was: This was a migrant ship with about a hundred aboard, whose air was metered and charged against future wages. Each life was insured for its debt.
wrong: An engine failed, the voyage ran a year over, and nearly everyone's credit ran out. The crew went ahead in the only boat. The policies lapse on landing, so the dead are now worth more than the living.
now: <villain> is shutting off the decks in order of debt, and wants the books to balance on arrival. D Deck went last night. Until the ship docks, it is all legal.
hook: "A message has come in a ship's mail rocket, wrapped round a bolt: a hundred people are being repossessed. <organiser>, of the dockers' union, offers <worth 1200> for <goal>. The ship docks in nine hours."
failure: The ship arrives on budget, with eleven passengers.
villain:
  name: The Purser
  unique: true
  look: A thin man in a private bubble helmet, full of mountain air.
  wants: [a balanced account]
  doing: ["**The Purser** is counting somebody's breaths with a clicker.", "**The Purser** is ruling a line through a name, regretfully."]
  special: Each round he also fines one tag <price 5>, for a reason that he must state. Arms in the walls seize anyone whom this overdraws. He stops for a round to answer any sum that is disputed. He knows just what he owes, and keeps his own tag in a tin.
  level: 5
  role: leader
  armour: light
  attack: stun cane
goal:
  name: The master meter
  value: <worth 1200>
  text: A brass box that holds every debt aboard, and works the valves. Out of its socket, it lets the air run free.
throughout: "Clean, dim and very quiet. B and C Decks have breathable air. Elsewhere, the unmasked make <save endure> each minute, or faint."
way_in: "The ship accepts any boat that docks, and opens an account for it. The party's suits hold an hour's air, and their boat has room for three more."
zones:
  Locks and holds: "Where the migrants were signed on, and the cheapest fares were stowed."
  Crew country: {name: Passenger berths, about: "Each \"deck\" is only a dormitory, named for its fare."}
  Command and drive: "The Company's rooms, at both ends. The ship flies itself, and the Purser is the only officer left."
routine:
  - "The overdrawn have lost their masks, so they lie in <steerage> and <upper>. With a balloon to breathe from, they dash to <canteen> for meal, and to <wash> with the buckets. They have been told that D Deck was put into cold sleep."
  - "Eight passengers serve as collectors, and sleep in <valves>. They are kept barely in credit, and have been promised that their families on B Deck will be spared."
  - "<villain> lives in <lair>. The insurers require three hours' notice for each deck, and he would sooner lose than be irregular."
without: [Real coffee, Crew cabin, Decontamination, Cleaning robot, Drive crystal, Suit room, Cryo bay, Hydroponics, Laboratory, Life support, Ship's cat, Weak patch, Sealant mass, Flight recorder, Seed case, Company watch, Cable louse, Heavy plate, Steam leak, Live deck, Motion tracker, Patch gun, Magnetic boots, Gym, Brig, Comms room, Computer core]
layout:
  rooms:
    bridge: [47, 19, 7, 4]
    Accounts office: [43, 23, 6, 4]
    valves: [49, 23, 9, 4]
    gate: [49, 27, 3, 4]
    promenade: [49, 31, 3, 10]
    upper: [43, 27, 6, 6]
    steerage: [52, 27, 6, 6]
    wash: [43, 33, 6, 3]
    canteen: [52, 33, 6, 5]
    closed: [43, 36, 6, 5]
    desk: [52, 38, 6, 3]
    engine: [47, 41, 7, 4]
  tanks: [[44, 41, 13, 4]]
  doors: {closed: [48, 38], upper: [48, 32], steerage: [52, 32]}
  captions:
    - {text: fuel, at: [45, 43]}
    - {text: water, at: [55, 43]}
bounds: "There is one lock. Cutting through a bulkhead takes half an hour, and is billed at <price 50>. A hole in the hull would kill everyone without a suit."
rooms:
  - id: desk
    name: Enrolment desk
    size: [medium]
    aka: [Airlock, Shuttle bay]
    entrance: true
    tags: []
    purpose: hub
    depth: near
    drawn:
      - {outline: counter, name: tag machine, at: right, size: 2}
      - {name: tariff, outline: panel, at: left}
    looks:
      - glance: "Inside the lock, a machine on the counter issues **breath tags**, under a **tariff**."
        details:
          - "**Breath tags:** Each newcomer gets one, with a mask and <price 10> of credit. Taps in most rooms fill a mask for an hour."
          - "**Tariff:** A fill costs <price 1>, and a fight <price 5>. Laughter is by arrangement. Accounts can be topped up here, in cash, of which the passengers have none left."
        marks: [counter]
  - id: closed
    name: D Deck dormitory
    zone: Locks and holds
    size: [large]
    adjoins: [Promenade]
    dead_end: true
    facts: [huge]
    door: {text: metered airtight hatch}
    depth: middle
    drawn:
      - {mark: bunks, count: 10, at: walls}
    looks:
      - glance: "This was a hold, until bunks paid better. Their owners lie three high, dead, each with a **receipt**."
        details:
          - "**Receipts:** PAID IN FULL. The insurers settled this morning, so the thirty tags here are good to the end of the voyage, and can be neither fined nor charged. They work for whoever carries them."
        marks: [bunks]
  - id: promenade
    name: Promenade
    zone: Crew country
    size: [medium]
    adjoins: [Enrolment desk]
    aka: [Crew passage, Corridor]
    purpose: passage
    facts: [long]
    drawn:
      - {name: collection arm, outline: round, size: 0.6, at: middle}
      - {mark: benches, count: 4, at: sides}
    looks:
      - glance: "The steel walls are painted with trees. Chalk **numbers** run along the deck between the benches."
        details:
          - "**Numbers:** The breaths that it takes to reach each door. Those for <gate> end in a row of crosses."
        marks: [benches]
  - id: steerage
    name: C Deck dormitory
    zone: Crew country
    size: [large]
    adjoins: [Promenade]
    facts: [huge]
    door: {text: metered airtight hatch}
    depth: middle
    ways:
      - {to: valves, kind: crawl, text: vent duct, note: "Its fan must be jammed, which stops C Deck's air, and the collectors hear. It shuts with valve C."}
    drawn:
      - {mark: bunks, count: 8, at: walls}
    looks:
      - glance: "People lie still in bunks four high, talking with their hands. The children are nearest the **vent**, where a notice of closure has been hung."
        details:
          - "**Vent:** Its paper windmill barely turns. They fill balloons at it, each good for a minute. With a mask or a bottle apiece, twenty here would fight."
        marks: [bunks]
  - id: upper
    name: B Deck dormitory
    zone: Crew country
    size: [large]
    adjoins: [Promenade]
    dead_end: true
    facts: [huge]
    door: {text: metered airtight hatch}
    drawn:
      - {mark: bunks, count: 11, at: walls}
    looks:
      - glance: "People doze with their luggage packed. The **top bunks** have curtains, and are called A Deck."
        details:
          - "**Top bunks:** Their eleven tenants are still in credit, and sleep with their tags in their mouths. One who complained was fined down to C Deck in an afternoon. Another offers silver spoons (<worth modest>) for a seat on the party's boat. Those in the lower bunks believe that the closing will stop at C, since their own sons and daughters are the collectors."
        marks: [bunks]
  - id: canteen
    name: Cold canteen
    zone: Crew country
    size: [medium]
    adjoins: [Promenade]
    aka: [Mess hall]
    drawn:
      - {mark: table, count: 4, at: rows}
      - {outline: counter, name: pans, at: right, size: 2.5}
      - {name: chart, outline: panel, at: left}
    looks:
      - glance: "The collectors set out pans of raw meal, to be snatched. A **chart** is drawn on the wall."
        details:
          - "**Chart:** Ten minutes with it teaches the passengers' hand talk, which is free."
        marks: [long-table]
  - id: wash
    name: Wash-house
    zone: Crew country
    size: [small]
    adjoins: [Promenade]
    aka: [Washroom]
    dead_end: true
    drawn:
      - {mark: sink, at: left}
      - {mark: privy, count: 3, at: far}
      - {mark: trough, at: right}
    looks:
      - glance: "Slop buckets are emptied here, and water drawn, at a run. A **pipe** over the sink is knocking."
        details:
          - "**Pipe:** The passengers think that it has air in it, and envy it."
        marks: [sink, privy]
  - id: engine
    name: Engine room
    zone: Command and drive
    size: [medium]
    adjoins: [Promenade]
    dead_end: true
    drawn:
      - {mark: reactor, name: drive, at: middle}
      - {name: four bolts, at: left}
    looks:
      - glance: "The ship is coasting in. Part of the drive is **string**."
        details:
          - "**String:** The spare cost <price 4>, and the Purser would not stock it. So the Company has charged the lost year to his account."
        marks: [reactor]
  - id: gate
    name: Staff entrance
    zone: Command and drive
    size: [small]
    adjoins: [Promenade]
    aka: [Command passage]
    purpose: passage
    door: {kind: arch, text: brass-trimmed arch}
    drawn:
      - {name: credit gate, outline: gate, at: middle, trap: true}
      - {name: notice, outline: panel, at: near-left}
    looks:
      - glance: "The customers' side of the barrier has a **notice** in gold leaf. The other side has carpet."
        details:
          - "**Notice:** Any customer in credit may query any account, by number, in <lair>. The collectors must let them by."
        marks: [benches]
  - id: bridge
    name: Bridge
    zone: Command and drive
    size: [medium]
    adjoins: [Valve gallery]
    dead_end: true
    drawn:
      - {mark: seats, at: far}
      - {mark: bunks, count: 2, at: near-left}
      - {name: boxes, mark: crates, at: near-right}
    looks:
      - glance: "The crew's seats and bunks are under dust sheets. The **autopilot** counts down to port."
        details:
          - "**Autopilot:** With <check tinker hard>, it docks two hours early."
        marks: [console, seats]
  - id: valves
    name: Valve gallery
    zone: Command and drive
    size: [medium]
    adjoins: [Staff entrance]
    door: {text: heavy pressure door}
    depth: deep
    drawn:
      - {name: valves, outline: round, size: 0.5, count: 3, at: middle}
      - {name: silver tap, outline: small, size: 0.4, toward: lair}
      - {mark: tanks, count: 3, size: 1.1, at: right}
      - {mark: cots, count: 8, at: walls}
    looks:
      - glance: "The collectors' cots stand by the air tanks. Every gauge reads full. The **valves** are lettered B, C and D."
        details:
          - "**Valves:** Shutting one also bolts its dormitory. Each person who hangs on one, with <check force>, holds it open for ten minutes against its motor. The collectors know that there is no shortage, and do not discuss it."
        marks: [tanks, machinery, bedding]
lair:
  name: Accounts office
  size: [medium]
  adjoins: [Valve gallery]
  dead_end: true
  door: {text: frosted glass door}
  tags: [command]
  drawn:
    - {name: master meter, outline: small, at: left}
    - {mark: desk, name: terminal, at: middle}
    - {name: air bottles, mark: shelves, at: right}
    - {mark: cots, count: 1, at: far}
  looks:
    - glance: "**Air bottles** are racked like wine, by a cot and a **billing terminal**."
      details:
        - "**Air bottles:** Sea Breeze, Pine, After Rain. Each lasts a day, and the lot is worth <worth rich>. A broken neck makes one a rocket (<harm serious>)."
        - "**Billing terminal:** A query takes two rounds, and the asker must be in credit throughout."
      marks: [shelves, console, bed]
works:
  - {from: Valve gallery, to: Accounts office, by: silver hose, joins: [silver tap, terminal], cause: "**Silver tap:** Marked ALPINE, and the only one with no meter. If it is shut, the Purser comes from <there> to open it. No collector dares.", effect: "**Silver hose:** It fills his helmet from <there>. If it stops he goes to see why, leaving the meter. The bottles are stock, and he would not dream of opening one."}
  - {from: Wash-house, to: D Deck dormitory, by: water pipe, joins: [sink], cause: "**Knocking:** It comes from <there>, in a code that any spacer knows: ALL DEAD BUT ME. It answers questions.", effect: "**Water pipe:** It carries knocks to and from <there>."}
lock:
  door: bolted hatch
  key: Disconnection key
  text: "A square spanner, signed for in triplicate."
  force: "Sawing the bolt takes ten minutes, and is billed at <price 5> to the nearest tag."
  to: [closed]
  at: [collector]
  found: on <collector>'s belt
traps:
  - name: Premium tap
    at: [Escape pods, Chart room]
    tell: "The air **tap** here is gilded, and has some very small print."
    trigger: "Filling a mask at it."
    effect: "It costs <price 20>, and smells of violets."
    bypass: "Read the print."
scenes:
  - at: [Escape pods]
    glance: "A **price ticket** hangs from every handle."
    details: ["**Price ticket:** <price 400> a seat, air extra. Collectors have been pooling their savings here, and are nowhere near."]
  - at: [Workshop]
    glance: "Forfeited **masks** fill a bin, with their hoses cut."
    details: ["**Masks:** Ten minutes with some tape mends five."]
  - at: [Medbay]
    glance: "The **birth register** has had its last page cut out."
    details: ["**Birth register:** Three names have pressed through to the next. The Purser would pay <price 50> for them."]
  - at: [Ration store]
    glance: "Limp **balloons** are hidden here, tied at the neck."
    details: ["**Balloons:** Steerage's savings. Each of the nine is good for a minute."]
  - at: [Captain's cabin]
    glance: "A **message** from <captain> waits in a tray."
    details: ["**Message:** It approves \"any economies\", and asks not to be told what they are. The union would pay <price 200> more for it."]
people:
  - {id: organiser, role: an organiser for the dockers' union, where: elsewhere}
  - {id: captain, role: "the captain, who flew ahead to save on the bill", where: elsewhere}
  - {id: midwife, role: "a midwife, who speaks for Steerage", where: steerage, seen: "**<midwife>**, a midwife, is signing to a woman in labour to breathe less.", text: "Has seen the bolts in <engine>, and has not told the rest. Led one rush on <gate>, and dragged back the fallen. Will lead another once three hidden babies are safe on the party's boat."}
  - {id: collector, role: head of Collections, where: valves, seen: "**<collector>**, the head collector, is not sleeping.", text: "Laid out the receipts on D Deck, and has told nobody. Was promised that B is safe. Turns if told of the boxes in <bridge>, and given a way to keep B breathing."}
  - {id: clerk, role: "the Purser's clerk, written off", where: closed, seen: "**<clerk>**, the Purser's clerk, is tapping with a spoon, and sipping from a stolen bottle of Sea Breeze.", text: "Added up the Purser's own account, number 1, and found that he owes more than all C Deck. Sent the rocket, and was fined down to D Deck before the query went through."}
factions:
  - name: Steerage
    creature:
      name: Debtor
      plural: Debtors
      number: 1d4+2
      level: 1
      role: minion
      attack: bunk slat
      look: Blue-lipped, and economical in every movement.
      special: They make no sound at all. Without a mask, they must sit down after three rounds of fighting.
      doing: [<count> **debtors** are having a furious argument with their fingers.]
      wandering: 1d4+2 **debtors**, passing round a balloon, and looking for a tap that leaks.
    leader: midwife
    wants: the valves open
    offers: dozens of quiet helpers
    next_move: They beg places for their children in <upper>, whose vent will not keep one more alive.
    views: {Collections: "Our own cousins, for a lungful."}
    signs: [A hand sign for "friend" is drawn here., A burst balloon has been carefully patched., A bucket has been dropped halfway.]
  - name: Collections
    creature:
      name: Collector
      plural: Collectors
      number: 1d3+1
      level: 2
      armour: light
      attack: stun baton
      look: Passengers in masks and armbands, pinker than the rest.
      special: The fee for one fight would ruin them. They would rather talk.
      doing:
        - <count> **collectors** are reading a meter, and rounding up.
      wandering: 1d3+1 **collectors**, with a list of berths, not meeting anyone's eye.
    leader: collector
    wants: B Deck spared
    offers: to lose a key
    next_move: They search <steerage>, whose meter shows three more breathers than it has berths.
    views: {Steerage: It is them or us. It is on the statement.}
    signs: [A vent has been fitted with a meter., A tag on <post> says DISCONNECTED., A mask has been cut from its hose.]
rule:
  text: The ship knows people only by their breath tags. Its taps and gates work for any tag in credit. When one of its machines looks at an account and finds it overdrawn, it seizes whoever has that tag, and takes their mask.
  taught:
    at: [promenade]
    glance: A **collection arm** is solemnly repossessing a mop, which has a tag clipped to it.
    details: ["**Collection arm:** It reads out the debt, and feels about for a mask. The water carriers give it the mop to keep it busy."]
  tested:
    at: [gate]
    glance: A **credit gate** looks over whoever comes in, with its padded arms folded.
    details: ["**Credit gate:** It passes one person for each tag in credit. Anyone else makes <save brace>, or is unmasked and thrown back into <promenade>."]
  usable: "**Account number 1:** If it is queried, or his tin is opened, the arms take his helmet. He does not resist a correct bill."
signs:
  faint: [Everyone has a slight headache., A poster says A SIGH IS MONEY., <small-things> have been listed as security for a loan.]
  plain: [A chalk outline shows where someone fainted and what it cost., A canary's cage hangs from <post> with a bill in it., Someone has scratched at the edges of a tap.]
  strong: [There is a whiff of pine and snow., A silver pipe hisses along the wall., A clicker can be heard keeping time with the party's breath.]
clues:
  - tells: danger
    at: [entrance]
    glance: A **final demand** is already printing.
    text: "**Final demand:** For berthing. It falls due in two hours, and is payable at <lair>."
    handout: Our records show that you have continued to breathe. If you have stopped in the last three days, please ignore this notice.
  - tells: weakness
    at: [canteen]
    glance: The Purser's **tray** waits to be collected.
    text: "**Tray:** Stamped ACCOUNT 1. A collector carries it up, for he has not risked <gate> since the engine failed."
  - tells: deadline
    at: [bridge]
    glance: Stationery **boxes** are stacked here.
    text: "**Boxes:** Receipts, ready made out: for C Deck, for B, and eight more. The boxes are sealed, and the collectors cannot afford to be curious."
  - tells: truth
    at: [engine]
    glance: Four **bolts** are labelled COLD-SLEEP PLANT.
    text: "**Bolts:** It was sold before launch. Nobody in <closed> is asleep."
rumours:
  - {text: There is no shortage of air at all., truth: true}
  - {text: "Talking wastes breath, so they use signs.", truth: true}
  - {text: The purser's clerk was written off for doing a sum., truth: true}
  - {text: The collectors are passengers too., truth: true}
  - {text: Debtors are only put into cold sleep., truth: false}
  - {text: "The captain will put it right, once told.", truth: false}
countdown:
  - {when: After two hours, text: "A berthing charge of <price 50> is added to every tag that the party had from <desk>."}
  - {when: After three hours, text: "The windmill stops in <steerage>, and the hatch bolts. Those inside have half an hour. Notice is served on B Deck, as a formality."}
  - {when: After six hours, text: "A Deck's tenants are asked to step outside. Valve B shuts in <valves>, while the collectors hang on it."}
  - {when: After eight hours, text: "The collectors' credit runs out. In <lair>, the Purser rules a double line."}
endings:
  - "**Smash the meter.** The air comes on with a roar, and every debt is gone. So is the evidence against the Company, and the union has nothing to pay for."
  - "**Take it to the union.** Everyone breathes. The case will take nine years, and until then the debts stand."
  - "**Pay the bill.** He takes <price 3000>, or the party's boat and signatures, and withdraws every notice with real pleasure. He is promoted to a larger ship."
