name: Company air
about: On a migrant ship where air is metered, the purser is shutting off the decks in order of debt.
themes: [starship]
site: starship

creatures:
  - name: Meter drone
    plural: Meter drones
    at: [Cold canteen, Bridge]
    number: 1d3+1
    level: 1
    being: construct
    attack: padded clamp
    look: "Six-legged tills, each with a nozzle for sniffing breath."
    wants: [a reading]
    special: "They look at the account of whoever speaks aloud, and hold the overdrawn for the collectors. Hand talk does not register."
    doing:
      - "<count> **meter drones** are sniffing along the deck for unbilled air."
      - "<count> **meter drones** are presenting a bill to a leak."
    wandering: "1d3+1 **meter drones**, following a cough."
  - name: Stowaway
    at: [Cold canteen, Ration store, Washroom]
    level: 0
    role: bystander
    size: small
    attack: bite
    look: "About eleven, in a coat made of insulation."
    wants: [something with sugar in it]
    special: "A few children have thrown away their tags, so the ship cannot see them, and breathe in the ducts, behind the meters. One will carry one small thing to any room."
    doing:
      - "A **stowaway** hangs upside down from a vent, eating."
    wandering: "A **stowaway**, who has been in the party's ceiling for some time."
titles: [The Price of Air, Arrears, Breathe Less]
tags: [engine, crew]
was: This was a migrant ship, on which air was metered and charged against future wages.
wrong: An engine failed, the voyage ran a year over, and nearly everyone's credit ran out.
now: <villain> is shutting off the decks in order of debt, and wants the books to balance on arrival.
hook: "A message has come wrapped round a bolt: two hundred people are being repossessed. <organiser>, of the dockers' union, offers <worth 1200> for <goal>. The ship docks in nine hours."
failure: The ship arrives on budget, with eleven passengers.
villain:
  name: The Purser
  unique: true
  look: A thin man in a private bubble helmet, full of mountain air.
  wants: [a balanced account]
  doing: ["**The Purser** is counting somebody's breaths with a clicker.", "**The Purser** is ruling a line through a name, regretfully."]
  special: Each round he can also have a vent suck the breath out of one person (<save endure>, or <harm slight>). He stops to consider any sum that is disputed. He has never looked at his own account.
  level: 5
  role: leader
  armour: light
  attack: stun cane
goal:
  name: The master meter
  value: <worth 2000>
  text: A brass box that holds every debt aboard. Smashed, it lets the air run free. Sold, it lets someone else collect.
throughout: "Clean, dim and very quiet. The air is just thick enough to walk in, and the vents all have meters on them."
way_in: "The ship accepts any boat that docks, and opens an account for it."
zones:
  Locks and holds: "Where the migrants were signed on, and the cheapest fares were stowed."
  Crew country: {name: Passenger berths, about: "Each \"deck\" is only a dormitory, named for its fare."}
  Command and drive: "The Company's rooms. The ship flies itself, and the Purser is the only officer left."
routine:
  - "The passengers lie still in <steerage> and <upper>, and creep out in small parties for water and meal. They have not risen because, on a debtor's ration of air, a minute's effort floors them."
  - "The collectors are let off a day's debt for each day's work. They read the meters, and sleep at their post in <valves>."
  - "<villain> lives in <lair>. He closes one deck at a time, because the contract requires notice."
without: [Crew cabin, Decontamination, Cleaning robot, Drive crystal, Suit room, Cryo bay, Hydroponics, Laboratory, Life support, Ship's cat, Weak patch, Sealant mass, Flight recorder, Seed case, Company watch, Cable louse, Heavy plate, Steam leak, Live deck, Motion tracker, Patch gun, Magnetic boots, Gym, Brig, Comms room, Computer core]
rooms:
  - id: desk
    name: Enrolment desk
    aka: [Airlock, Shuttle bay]
    entrance: true
    purpose: hub
    size: [medium]
    depth: near
    looks:
      - glance: Just inside the airlock, a rack of **breath tags** stands on a desk, under a **tariff**.
        details: ["**Breath tags:** Each starts with <price 10> of credit. The vents puff only at a tag, so a person without one takes <harm slight> every ten minutes, but no machine can see them.", "**Tariff:** A conversation costs <price 1>, and a fight <price 5>. Laughter is by arrangement."]
        props: {surface: the desk, shelving: the rack, small-things: the tags}
        marks: [counter, racks]
  - id: steerage
    name: C Deck dormitory
    size: [large]
    zone: Crew country
    adjoins: [Promenade]
    dead_end: true
    facts: [huge]
    door: {text: metered airtight hatch}
    depth: middle
    looks:
      - glance: People lie perfectly still three to a bunk, talking with their hands. The children have the bunks nearest the **vent**.
        details: ["**Vent:** A paper windmill is taped to it, barely turning. One bottle of air let out here puts twenty people on their feet for ten minutes."]
        props: {shelving: the bunks, perch: the top tier}
        marks: [bunks]
  - id: closed
    name: D Deck dormitory
    zone: Locks and holds
    adjoins: [Enrolment desk, Promenade]
    dead_end: true
    size: [large]
    facts: [huge]
    door: {text: metered airtight hatch}
    depth: middle
    looks:
      - glance: The bunks are made, and their owners are in them, each with a **receipt**. The air is too thin for a flame.
        details: ["**Receipts:** ACCOUNT CLOSED. The tags of the dead still work at any open vent, and have no account to be overdrawn. Each minute of searching for a loose one calls for <save endure>, or deals <harm slight>."]
        props: {shelving: the bunks, small-things: the receipts}
        marks: [bunks]
  - id: valves
    name: Valve gallery
    size: [medium]
    zone: Command and drive
    adjoins: [Staff entrance]
    door: {text: heavy pressure door}
    depth: deep
    looks:
      - glance: Great **wheels** are lettered B, C and D. The last is chained shut. Behind them, every **tank gauge** reads full.
        details: ["**Wheels:** Closing one also bolts its dormitory. Forced open with <check force>, it gives its deck an hour, until the meter winds it back.", "**Tank gauges:** There was never any shortage. The collectors have been told that the needles are stuck."]
        props: {post: the wheels, cover: the tanks}
        marks: [tanks, machinery]
  - id: promenade
    name: Promenade
    aka: [Crew passage, Corridor]
    size: [medium]
    zone: Crew country
    adjoins: [Enrolment desk]
    purpose: passage
    looks:
      - glance: "The steel walls are painted with trees. Every bench has a coin-operated **mask**."
        details: ["**Mask:** A coin buys one deep breath, and <edge> on the next effort."]
        props: {surface: the benches, post: the handrail}
        marks: [benches]
  - id: upper
    name: B Deck dormitory
    size: [large]
    zone: Crew country
    adjoins: [Promenade]
    dead_end: true
    facts: [huge]
    door: {text: metered airtight hatch}
    looks:
      - glance: "People doze two to a bunk. The **top bunks** have curtains, and are called A Deck."
        details: ["**Top bunks:** Their eleven tenants are still in credit, and have private masks. The rest believe that only C Deck will be closed. Shown otherwise, they join Steerage."]
        props: {shelving: the bunks, perch: the top tier}
        marks: [bunks]
  - id: gate
    name: Staff entrance
    aka: [Command passage]
    size: [small]
    zone: Command and drive
    adjoins: [Promenade]
    purpose: passage
    door: {kind: arch, text: brass-trimmed arch}
    looks:
      - glance: "There is carpet here, and a **notice** in gold leaf."
        details: ["**Notice:** Account queries are heard in <lair>, in person. No collector may stop someone who is on the way to make one."]
        props: {post: the brass rail}
        marks: [rug]
  - name: Cold canteen
    aka: [Mess hall]
    size: [medium]
    zone: Crew country
    adjoins: [Promenade]
    looks:
      - glance: "Raw meal soaks in pans, since a flame would be billed for its air. A **chart** is drawn on a table."
        details: ["**Chart:** Ten minutes with it teaches the passengers' hand talk, which is free."]
        props: {surface: the tables, small-things: the pans}
        marks: [long-table]
  - name: Bridge
    id: bridge
    size: [medium]
    zone: Command and drive
    adjoins: [Staff entrance]
    dead_end: true
    looks:
      - glance: "The seats are under dust sheets. The **autopilot** counts down to port."
        details: ["**Autopilot:** With <check tinker hard> it can be made to dock two hours early, which would save the collectors."]
        props: {surface: the consoles, cover: the consoles}
        marks: [console, seats]
  - name: Engine room
    id: engine
    adjoins: [Enrolment desk, Promenade, Staff entrance]
    zone: Command and drive
    dead_end: true
    looks:
      - glance: "The ship is coasting in. A **requisition** is tied to the drive that failed."
        details: ["**Requisition:** For a part costing <price 4>. The Purser refused it, which made the ship a year late. It is a sum that he would stop to dispute."]
        props: {cover: the cold drive, perch: the catwalk}
        marks: [reactor]
  - name: Workshop
    zone: Locks and holds
    adjoins: [Enrolment desk, Promenade]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: "The collectors make **coin slots** at this bench, to fit to vents."
        details: ["**Coin slots:** The punched-out discs pass for coins in any machine aboard. There are a dozen."]
        marks: [workbench]
lair:
  name: Accounts office
  adjoins: [Staff entrance, Valve gallery]
  dead_end: true
  door: {text: frosted glass door}
  size: [medium]
  tags: [command]
  looks:
    - glance: "**Air bottles** are racked like wine round a **billing terminal**."
      details: ["**Air bottles:** Sea Breeze, Pine, After Rain. A broken neck makes one a rocket (<harm serious>).", "**Billing terminal:** Anyone may query an account, given a round and its number."]
      props: {shelving: the bottle racks, small-things: the bottles, surface: the terminal}
      marks: [shelves, console]
works:
  - {from: Valve gallery, to: Accounts office, cause: "**Silver tap:** Marked ALPINE. Shut, it cuts off the helmet of the Purser, in <there>, and he comes in five minutes to see why.", effect: "**Silver hose:** It fills his helmet from a tap in <there>. If that is shut he unplugs and goes to open it, leaving the meter here. The bottles are stock, and he would not dream of it."}
lock:
  door: bolted hatch
  key: Disconnection key
  text: "A square spanner, signed for in triplicate."
  force: "Sawing the bolt takes ten minutes, and is billed at <price 5> to the nearest tag."
  to: [closed]
  at: [collector]
  found: on <collector>'s belt
traps:
  - name: Unpaid compartment
    at: [Escape pods, Chart room]
    tell: "A red **meter** by the way in reads 0."
    trigger: "Staying a minute. The Purser has had the air here cut off, as a saving."
    effect: "Failing <save endure>, a visitor faints, and takes <harm slight> a minute until dragged out."
    bypass: "Put a coin in the meter."
scenes:
  - at: [Escape pods]
    glance: "A **price ticket** hangs from every handle."
    details: ["**Price ticket:** <price 400> a seat, air extra. Collectors have been pooling their savings here, and are nowhere near."]
  - at: [Washroom]
    glance: "A heap of **bolts** is hidden by the waste chute, each wrapped in paper."
    details: ["**Bolts:** <midwife> has sent one into space daily, for a month. The message says to ask for the midwife, in <steerage>."]
  - at: [Medbay]
    glance: "The **birth register** has had its last page cut out."
    details: ["**Birth register:** Six names have pressed through to the next. The Purser would pay <price 50> for them, and open six overdrawn accounts."]
  - at: [Ration store]
    glance: "Limp **balloons** are hidden here, tied at the neck."
    details: ["**Balloons:** Steerage's savings, for the rush on <valves>. Each of the nine keeps someone fighting for three more rounds."]
  - at: [Cold canteen]
    glance: "A collector's **armband** has been thrown down here, with a note: I WOULD RATHER OWE."
    details: ["**Armband:** It passes the credit gate in <gate>. Passengers will not speak to its wearer."]
  - at: [Captain's cabin]
    glance: "A **message** from <captain> waits in a tray."
    details: ["**Message:** It approves \"any economies\", and asks not to be told what they are. The union would pay <price 200> more for it."]
  - at: [Chart room]
    glance: "A **printout** lists the ship's accounts, by size of debt."
    details: ["**Printout:** The first line, much the largest, is an account called OFFICE. The Purser has started from the second."]
people:
  - {id: organiser, role: an organiser for the dockers' union, where: elsewhere}
  - {id: captain, role: "the captain, who flew ahead to save on the bill", where: elsewhere}
  - {id: midwife, role: "a midwife, who speaks for Steerage", where: steerage, seen: "**<midwife>**, a midwife, is signing to a woman in labour to breathe less.", text: "Sent the message. Is hiding six untagged babies, who live on their mothers' puffs, and will not risk a rising unless they are got to the party's boat first."}
  - {id: collector, role: head of Collections, where: valves, seen: "**<collector>**, the head collector, stands with one hand on wheel C.", text: "Closed D Deck, for a month off the family's debt. The family is on B. Would turn on learning that B is down to be closed too."}
  - {id: clerk, role: "the Purser's clerk, written off", where: closed, seen: "**<clerk>**, the Purser's clerk, is alive under a bunk, breathing from a bag of algae.", text: "Was shut in yesterday for doing a sum. Knows the number of the Purser's account, which is 1, and has a dead neighbour's tag to spare."}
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
      special: They make no sound at all, and can hold their breath for three minutes. After three rounds of fighting they must sit down.
      doing: [<count> **debtors** are having a furious argument with their fingers., <count> **debtors** are passing round a balloon.]
      wandering: 1d4+2 **debtors**, walking very slowly behind a collector, for the spill.
    leader: midwife
    wants: the valves open
    offers: dozens of quiet helpers
    next_move: They save a day's breath for one rush on <valves>.
    views: {Collections: "Our own cousins, for a lungful."}
    signs: [A hand sign for "friend" is drawn here., Algae is growing in a bottle behind <cover>., Sleeping places are chalked close round a vent.]
  - name: Collections
    creature:
      name: Collector
      plural: Collectors
      number: 1d3+1
      level: 2
      armour: light
      attack: stun baton
      look: Passengers in armbands, pinker than the rest, with spanners for the vents.
      special: Their air is docked for every round of a fight. After three, they would rather talk.
      doing:
        - <count> **collectors** are reading a meter, and rounding up.
        - <count> **collectors** are taking turns at a confiscated air bottle.
      wandering: 1d3+1 **collectors**, with a list of berths, not meeting anyone's eye.
    leader: collector
    wants: their own debts cleared
    offers: to lose a key
    next_move: They search <steerage> for whatever is breathing six more than it should.
    views: {Steerage: It is them or us. It is on the statement.}
    signs: [A vent has been fitted with a coin slot., A tag on <post> says DISCONNECTED., A mask has been cut from its hose.]
rule:
  text: The ship knows people only by the breath tags from <desk>. When one of its machines looks at an account and finds it overdrawn, it seizes whoever wears that tag.
  taught:
    at: [promenade]
    glance: A **collection arm** is solemnly repossessing a mop, which has a tag clipped to it.
    details: ["**Collection arm:** It reads out the debt, puts a bag over the mop's head and waits. It will go on to whatever the tag is clipped to next."]
  tested:
    at: [gate]
    glance: A **credit gate** looks over whoever comes in, with its padded arms folded.
    details: ["**Credit gate:** It ignores staff, whom it knows by their armbands. The overdrawn make <save brace>, or are held and bagged for <harm slight> a round. A tag can be thrown in first, and picked up beyond its reach."]
  usable: "**Account number 1:** If it is queried, or an overdrawn tag is clipped to him, arms come out of the walls and take his helmet. He does not resist a correct bill."
signs:
  faint: [Everyone has a slight headache., A poster says A SIGH IS MONEY., <small-things> have been listed as security for a loan.]
  plain: [A chalk outline shows where someone fainted and what it cost., A canary's cage hangs from <post> with a bill in it., Someone has scratched at the edges of a vent.]
  strong: [There is a whiff of pine and snow., A silver pipe hisses along the wall., A clicker can be heard keeping time with the party's breath.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **final demand** has been stuck where a visitor must see it.
    text: "**Final demand:** Payable at <lair>. The clerk has pencilled on it: \"Tanks are FULL. Go and look.\""
    handout: Our records show that you have continued to breathe. If you have stopped in the last three days, please ignore this notice.
  - tells: weakness
    at: [promenade]
    glance: The corner of a **clerk's cuff** sticks out of a broken mask.
    text: "**Clerk's cuff:** The clerk pushed it deep in, on being marched to <closed>."
    handout: He has been on Alpine Premium since launch, charged to the office. The office is him. He owes more than C Deck. Somebody only has to ask the machine.
  - tells: deadline
    at: [Bridge, Chart room, gate]
    glance: The corner of a **schedule** shows behind a wall panel.
    text: "**Schedule:** The Purser's. The collectors in <valves> have been shown only the first line."
    handout: C Deck, in three hours. B Deck, in six. Collections staff, in eight. Purser to dress for arrival.
  - tells: person
    at: [Cold canteen, Washroom, Medbay, promenade]
    glance: A very small **sock** has been dropped here.
    text: "**Sock:** Nobody on the passenger list is under two. It is knitted from a blanket out of <steerage>, where <midwife> is looking for it."
rumours:
  - {text: There is no shortage of air at all., truth: true}
  - {text: "Talking is charged extra, so they use signs.", truth: true}
  - {text: The purser's clerk was written off for doing a sum., truth: true}
  - {text: The collectors are in debt too., truth: true}
  - {text: Visitors get the first hour free., truth: false}
  - {text: "The captain will put it right, once told.", truth: false}
countdown:
  - {when: After one hour, text: "A berthing charge is added at <desk>. Every tag issued to the party is now overdrawn."}
  - {when: After three hours, text: "The windmill stops in <steerage>. Those inside have half an hour."}
  - {when: After six hours, text: "Wheel B is closed in <valves>, by machine, while the collectors hang on it."}
  - {when: After eight hours, text: "The collectors' tags are cancelled. In <lair>, the Purser rules a double line."}
endings:
  - "**Smash the meter.** The air comes on with a roar. It was also the only proof of what was done on D Deck, and the union has nothing to pay for."
  - "**Take it to the union.** Out of its socket, it lets the wheels be opened by hand. The case will take nine years, and until then the debts stand."
  - "**Pay the bill.** He takes <price 3000>, or the party's boat and signatures, and reopens every deck with real pleasure. He is promoted to a larger ship."
