name: The old war
about: A warship has woken sixty years after the peace, with orders to fire if the war was lost.
themes: [starship]
site: starship

creatures:
  - name: Picket crawler
    plural: Picket crawlers
    at: [Engine room, Mess hall, Chart room, Life support]
    level: 3
    being: construct
    attack: old cannon
    look: "A ship's gun on magnetic tracks, left running for sixty years."
    wants: [radio silence]
    special: "It fires only at signals, and follows a thrown radio like a dog. It can be carried off by anyone quiet."
    doing:
      - "A **picket crawler** clanks across the ceiling, listening."
      - "A **picket crawler** is standing over the pieces of a telephone."
    wandering: "A **picket crawler**, with its aerial twitching."
  - name: Rum trolley
    at: [Mess hall, Ration store]
    level: 1
    role: bystander
    being: construct
    size: small
    attack: ladle
    look: "A brass urn on wheels, which sends no signal but a bell."
    wants: [to serve forty-two tots]
    special: "It always has thirty-one left over. Marines put down their carbines when it comes, and do not challenge anyone who is pushing it."
    doing:
      - "A **rum trolley** is waiting for someone to hold out a mug."
    wandering: "A **rum trolley**, calling a roll that is mostly unanswered."
titles: [Nobody Told the Guns, Armistice, The Last Order]
tags: [security, command]
was: This was a warship, got up as a freighter and sent to lie silent beside the enemy's home world, to strike if the war was lost.
wrong: The war ended in a treaty, sixty years ago. The courier with the news was shot while docking, by a gun that nobody was awake to stop.
now: <villain> has been thawed by a very long timer, heard the enemy's music on every channel, and drawn the wrong conclusion. She wants to do her duty.
hook: A wreck has warmed its reactor and started to take aim. <envoy>, for both governments, offers <worth 3000> for <goal>, and no publicity.
failure: It fires in four hours. Her own grandchildren live there.
villain:
  name: Commander Ashgrove
  unique: true
  look: Thirty years old and born ninety years ago, with frost in her hair.
  wants: [a lawful order]
  doing: ["**Commander Ashgrove** is polishing her boots for the end of the world.", "**Commander Ashgrove** is listening to a pop song as if it were a casualty list."]
  special: She shoots twice a round and takes all talk for a trick. She obeys the recall at once if its seal is unbroken when she is handed it.
  level: 7
  role: leader
  armour: light
  attack: sidearm
goal:
  name: The firing key
  value: <worth 600>
  text: Steel, on a bootlace. Without it, or a good copy, the missiles are only heavy.
throughout: "Bitterly cold, and dripping as sixty years of frost let go. The lamps are dimmed for action. Everything is sixty years old, and hardly used."
way_in: "The ship looks like a rusty freighter. A boat that comes with its radio off can dock unnoticed."
zones:
  Locks and holds: "Kept shabby for customs men. The collectors are at work here."
  Crew country: "The barracks behind the disguise. The marines have been awake for a week."
  Command and drive: "What the ship was built for."
routine:
  - "The nine marines sleep in <flat>, and walk their rounds. They carried the courier's sack to <bomb> unopened, and reported a mine. They take care not to see the collectors, whom they have no wish to shoot."
  - "The collectors came two days ago, and camp in <wreck>. They take what they can between rounds."
  - "<villain> seldom leaves the clock in <lair>. Her orders require a week's listening before she fires, and it is nearly up."
without: [Real coffee, Magnetic boots, Cable louse, Decontamination, Escape pods, Cryo bay, Hydroponics, Laboratory, Gym, Comms room, Ship's cat, Cleaning robot, Sealant mass, Heavy plate, Weak patch, Seed case, Company watch, Motion tracker, Flight recorder, Computer core, Drive crystal, Patch gun, Steam leak]
rooms:
  - id: dock
    name: Freight lock
    aka: [Airlock]
    size: [medium]
    entrance: true
    purpose: hub
    looks:
      - glance: "The rust in this airlock is painted on. A **speaking tube** is labelled ENQUIRIES."
        details: ["**Speaking tube:** It reaches <lair>, and sends no signal. She answers with her name, rank and number."]
        props: {post: the clip rail, surface: the bench}
        marks: [lockers]
  - id: wreck
    name: Boat bay
    aka: [Shuttle bay]
    size: [large]
    adjoins: [Freight lock]
    tags: [outer-doors]
    entrance: false
    zone: Locks and holds
    depth: near
    looks:
      - glance: The courier's white boat lies where it was winched aboard, full of holes, with sleeping bags round it. A **skeleton** sits inside it, in a paper hat.
        details: ["**Skeleton:** The marines have cut a sack from its shoulder. Its armband still marks the wearer as a courier, whom the crew must bring before an officer unharmed."]
        props: {container: the boat, cover: the boat}
        marks: [shuttle]
  - id: flat
    name: Marines' flat
    size: [large]
    dead_end: true
    zone: Crew country
    adjoins: [Drill deck]
    depth: middle
    looks:
      - glance: Kit is laid out for inspection below the caskets in which the crew slept, racked to the ceiling. Thirty-one have **black tape** across them.
        details: ["**Black tape:** They failed, one by one, over the years. The commander has entered them as killed by the enemy. The marines know better."]
        props: {shelving: the caskets, small-things: the mess tins, container: the open casket}
        marks: [pods, lockers]
  - id: bomb
    name: Bomb locker
    zone: Locks and holds
    adjoins: [Freight lock, Drill deck]
    dead_end: true
    size: [small]
    depth: middle
    looks:
      - glance: A **mail sack** sits alone inside a ring of sandbags. It is ticking.
        details: ["**Mail sack:** The tick is a toy clock, sent by a boy of four, and wound by the reactor's shaking. Under it are letters for all the crew, and the sealed recall. Opening the recall spoils it."]
        props: {cover: the sandbags}
        marks: [sacks]
  - id: tubes
    name: Missile gallery
    size: [vast]
    tags: [outer-doors]
    zone: Command and drive
    adjoins: [Flag lobby]
    facts: [huge]
    door: {kind: double-door, text: striped blast doors}
    depth: deep
    looks:
      - glance: **Missiles** lie in their cradles, each chalked with the name of a city.
        details: ["**Missiles:** Disarming one takes half an hour and <check tinker>. There is one set of tools, and not nearly time for all. The populations are written underneath."]
        props: {cover: the missiles, post: the cradles, perch: the loading rail}
        marks: [tanks]
  - id: passage
    name: Drill deck
    aka: [Crew passage, Corridor]
    size: [medium]
    zone: Crew country
    adjoins: [Freight lock]
    purpose: passage
    looks:
      - glance: "Everything is navy grey. **Recognition charts** of the enemy hang over a rack of drill rifles."
        details: ["**Recognition charts:** They show how to tell one by the accent and the trousers. Marines hold fire for a round against anyone in old-fashioned dress."]
        props: {post: the handrail, cover: the ribs}
        marks: [racks]
  - id: flag
    name: Flag lobby
    aka: [Command passage]
    size: [small]
    zone: Command and drive
    adjoins: [Drill deck]
    purpose: passage
    door: {text: armoured hatch}
    looks:
      - glance: "Benches face the **flag** of a country that has since changed its name."
        details: ["**Flag:** No marine will fire towards it, nor will the commander."]
        props: {post: the flagstaff}
        marks: [benches]
  - name: Mess hall
    id: mess
    size: [medium]
    zone: Crew country
    adjoins: [Drill deck]
    looks:
      - glance: "A last dinner has been laid for afterwards, with a **gramophone**."
        details: ["**Gramophone:** It has one record, of a song about going home. Marines come to it from their posts, and stand about."]
        props: {surface: the tables, small-things: the plates}
        marks: [long-table]
  - name: Engine room
    id: engine
    adjoins: [Freight lock, Drill deck]
    zone: Command and drive
    dead_end: true
    looks:
      - glance: "The reactor is shaking itself awake. Its **log** has been kept by a machine."
        details: ["**Log:** In sixty years it has not recorded one shot fired, anywhere in the system, but the ship's own. The corporal would believe it."]
        props: {cover: the drive, perch: the catwalk}
        marks: [reactor]
  - name: Suit room
    zone: Locks and holds
    adjoins: [Freight lock, Drill deck]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: "Canvas pressure suits hang in the lockers. Each has had its **radio** pulled out, and dropped in a bucket."
        details: ["**Radio:** There are a dozen, and half still work. Switched on and thrown, one draws any of the ship's guns."]
        marks: [lockers]
  - name: Commander's cabin
    aka: [Captain's cabin]
    size: [small]
    zone: Crew country
    adjoins: [Drill deck, Flag lobby]
    dead_end: true
    looks:
      - glance: "The bed has not been used since the thaw. A child's **drawing** is taped up, of a ship with a smiling window."
        details: ["**Drawing:** Signed TOM. The commander will not shoot someone who is holding it."]
        marks: [bed]
lair:
  name: Fire control room
  aka: [Bridge]
  size: [large]
  tags: [security, fore]
  adjoins: [Flag lobby, Missile gallery]
  dead_end: true
  looks:
    - glance: A **blue planet** turns on the plotting table, beside a **keyhole** with a clock over it.
      details: ["**Blue planet:** It can be zoomed to street level, where both flags are flying. She has not let herself look.", "**Keyhole:** It will not turn until the clock runs out. If she is dead by then, the duty passes to the gunner."]
      props: {surface: the plotting table, cover: the plotting table}
      marks: [console, table, globe]
works:
  - {from: Missile gallery, to: Fire control room, cause: "**Test switch:** It shows a misfire in <there>, and puts the clock back half an hour. It is believed twice.", effect: "**Misfire lamp:** The test switch in <there> lights it, and she must go through the checklist again, aloud, with her back to the door."}
lock:
  door: blast door
  key: Bomb locker key
  text: "It has a red label: WALK, DO NOT RUN."
  force: "Cutting takes two hours, or twenty minutes with <check tinker hard>."
  to: [bomb]
  at: [corporal]
  found: on <corporal>'s lanyard
traps:
  - name: Grenade on a string
    at: [Suit room, Ration store, Brig, Life support]
    tell: "The marines have stretched a **bootlace** at shin height, against boarders."
    trigger: "Catching it."
    effect: "An old grenade rolls out. On 3 in 6 it goes off, for <harm serious> to all here."
    bypass: "Step over. The frost on it shows plainly."
scenes:
  - at: [Crew cabin]
    glance: "The gunner has put up one **postcard**, of a town with a bandstand."
    details: ["**Postcard:** The town was rebuilt, with the enemy's money. Shown a picture of it as it is now, the gunner loses a round."]
  - at: [Medbay]
    glance: "Thirty-one **death certificates** are stacked here, unsigned."
    details: ["**Death certificates:** The machine put \"casket failure\", and the commander has changed each to \"enemy action\". Shown one, she holds her fire for a round."]
  - at: [Chart room]
    glance: "A week of **intercepts** has been typed out and analysed."
    details: ["**Intercepts:** Cookery programmes, taken for code. One is a wedding notice for an Ashgrove, which she has ringed and marked TRICK?"]
  - at: [Washroom]
    glance: "The marines have scratched a **vote** here, behind a pipe."
    details: ["**Vote:** Six say that the war is over, and three that it is not. None will be the first to say so."]
  - at: [Life support]
    glance: "The marines have parked a **chair** here, in the only warm spot, under a rota."
    details: ["**Chair:** Each gets ten minutes in it, alone, with boots off. One who is met here will talk freely."]
people:
  - {id: envoy, role: envoy of both governments, where: elsewhere}
  - {id: son, name: Tom Ashgrove, role: "her son, sixty-four, who can be raised by radio", where: elsewhere}
  - {id: corporal, role: leader of the Watch Below, where: flat, seen: "**<corporal>**, a corporal of nineteen, is holding a modern sweet wrapper up to the light.", text: "Has noticed that the wrapper is printed in both languages. Will not disobey, but would escort anyone to <bomb> who claimed to be bomb disposal."}
  - {id: dealer, role: leader of the Collectors, where: wreck, seen: "**<dealer>**, a dealer, is easing the stamps off something.", text: "Came for the ship's bell. Has worked out what was in the sack, knows that an unopened recall would fetch <worth 5000>, and will try to get it first."}
  - {id: gunner, role: the gunner, where: tubes, seen: "**<gunner>**, the gunner, is going over the chalk.", text: "Lost a whole town to the enemy, last month as it seems. Believes in the treaty, and wants to fire anyway. Has filed a tin opener nearly to the shape of the key."}
factions:
  - name: The Watch Below
    creature:
      name: Thawed marine
      plural: Thawed marines
      number: 1d3+1
      level: 2
      armour: light
      attack: antique carbine
      look: Teenagers in the uniform of war memorials.
      special: Their cartridges are sixty years old, and half are duds. One who is handed a letter from home sits down and reads it.
      doing: [<count> **thawed marines** are rubbing the feeling into each other's hands., <count> **thawed marines** are planning what to do on leave.]
      wandering: 1d3+1 **thawed marines**, on rounds, whistling a dance tune sixty years old.
    leader: corporal
    wants: to be told who won
    offers: to be slow in obeying
    next_move: They warn the collectors in <wreck> to be gone within the hour.
    views: {The Collectors: "Looters, in the enemy's trousers."}
    signs: [An old recruiting poster has been dusted., Ration tins sixty years out of date are stacked on <surface>., A pin-up has been given a black ribbon.]
  - name: The Collectors
    creature:
      name: Relic hunter
      plural: Relic hunters
      number: 1d4+1
      level: 2
      attack: cutting torch
      look: Enthusiasts in replica caps, who have learned to keep their telephones off.
      special: They will not shoot towards anything collectable, the marines included.
      doing:
        - <count> **relic hunters** are bagging a genuine wartime sock.
        - <count> **relic hunters** are disputing a button, in whispers.
      wandering: 1d4+1 **relic hunters**, with a ship's clock, stopping at every small noise.
    leader: dealer
    wants: medals, in the original boxes
    offers: a history book
    next_move: They go on cutting into <bomb>, between rounds.
    views: {The Watch Below: "Mint condition, and they still move."}
    signs: [A brass plate has been unscrewed from <post>., A price guide lies open., A modern sweet wrapper has been dropped.]
rule:
  text: The ship's guns fire on anything that sends a signal, such as a radio, a scanner or a telephone. They ignore everything else.
  taught:
    at: [dock]
    glance: A **hand radio** lies in pieces, under a poster that says SILENCE SAVES SHIPS. A small empty **gun** in the ceiling is clicking.
    details: ["**Hand radio:** New, and shot eleven times.", "**Gun:** It swings to follow any of the party's devices that is switched on, and loses interest when it is off."]
  tested:
    at: [flag]
    glance: A collector who crept this far lies dead under a **ceiling gun**, on top of his **telephone**.
    details: ["**Ceiling gun:** Loaded. It deals <harm serious> a round to whoever carries a live device. The crew carry none.", "**Telephone:** Worth <worth modest>. His mother rings it every five minutes, and the silenced gun fires into him again. Whoever picks it up had better switch it off."]
  usable: "**Ceiling gun:** A live radio slid to her feet draws <harm serious> a round, until she turns the gun off. Then a call from <son> can get through."
signs:
  faint: [Sixty years of frost are dripping from <post>., A voice counts off the minutes in an accent heard only in old films., A poster shows the party's own sort of people with fangs.]
  plain: [<small-things> have been squared off for inspection., Frosty bootprints cross the deck at a regulation pace., A checklist has been ticked in fresh ink.]
  strong: [The lamps have gone to red., Fuel lines knock as they fill., Someone has been sick here and has cleaned it up very thoroughly.]
clues:
  - tells: where
    at: [entrance]
    glance: A **docket** has been trodden into the frost.
    text: "**Docket:** It fell off the courier's sack, as it was carried by. A marine in a hurry stamped the back SUSPECT DEVICE, for <bomb>, and never turned it over."
    handout: "One sack, most urgent. Contents: recall order under seal, and personal mail. Courier to approach with lights on, broadcasting songs, so that there is no mistake."
  - tells: person
    at: [Mess hall, passage]
    glance: A **letter** has been left in the rack for outgoing post.
    text: "**Letter:** The commander wrote it last night in <lair>. The party have Tom's number, from the envoy."
    handout: Dear Tom, you will be sixty-four, if they spared you. I have hoped all week for a reason not to. If there were an order I would take it like a shot.
  - tells: weakness
    at: [flag]
    glance: A page of **standing orders** is framed on the wall.
    text: "**Standing orders:** One paragraph is worn with touching."
    handout: The commander shall disregard all broadcasts, newspapers and appeals. She shall stand down only for a written recall, whose seal she has broken herself.
  - tells: danger
    at: [Engine room, Washroom, flat]
    glance: Steel **filings** have been swept into a corner, with a lump of soap.
    text: "**Filings:** The soap has the print of a key in it. The gunner took it while the commander washed, and has left greasy footmarks to <tubes>."
rumours:
  - {text: One of the old war's ships was never accounted for., truth: true}
  - {text: A courier went missing on the day of the peace., truth: true}
  - {text: An old man at the port still puts flowers out for his mother., truth: true}
  - {text: Most of the crew are less keen than their commander., truth: true}
  - {text: It is safest to announce yourself by radio., truth: false}
  - {text: The missiles must be duds by now., truth: false}
countdown:
  - {when: After one hour, text: "The commander hears of the collectors, and has <wreck> cleared. The collectors scatter, and some try to ring for help. The dealer hides, and goes on cutting."}
  - {when: After two hours, text: "The dealer cuts into <bomb>, and makes for <entrance> with the recall."}
  - {when: After three hours, text: "The gunner finishes the false key. The missiles leave <tubes> for the launchers, and can no longer be disarmed."}
  - {when: After four hours, text: "The key turns in <lair>."}
endings:
  - "**Deliver the recall.** She salutes, hands over the key and asks what she should do now. Both governments would like her and her marines never to have existed."
  - "**Take the key.** She dies for it, if she must, believing that she has failed her country. Somebody has to tell Tom, and somebody had better search the gunner."
  - "**Put her son on.** She breaks an order for the first time, and gives up the key. The gunner calls it treason, and three of the marines agree."
