name: The old war
about: A warship has woken sixty years after the peace, with orders to fire if the war was lost.
themes: [starship]
site: starship

creatures:
  - name: Picket crawler
    plural: Picket crawlers
    at: [Chart room, Life support]
    level: 3
    being: construct
    attack: old cannon
    look: "A ship's gun on magnetic tracks, left running for sixty years."
    wants: [radio silence]
    special: "It fires only at signals, and follows a thrown radio like a dog."
    doing:
      - "A **picket crawler** is standing over the pieces of a telephone."
    wandering: "A **picket crawler**, with its aerial twitching."
  - name: Rum trolley
    at: [Ration store]
    level: 1
    role: bystander
    being: construct
    size: small
    attack: ladle
    look: "A brass urn on wheels, which sends no signal but a bell."
    wants: [to serve forty-two tots]
    special: "It always has thirty-one left over. Marines do not challenge anyone who is pushing it."
    doing:
      - "A **rum trolley** is waiting for someone to hold out a mug."
    wandering: "A **rum trolley**, calling a roll that is mostly unanswered."
titles: [Nobody Told the Guns, Armistice, The Last Order]
tags: [security, command]
was: This was a warship, got up as a derelict freighter and left near the enemy's home world, with its crew frozen. It was to strike if the war was lost. Its own side then lost track of it.
wrong: The war ended in a treaty, sixty years ago. The courier with the recall was shot while docking, by a gun that nobody was awake to stop. A week ago some collectors forced the lock, and that woke the crew.
now: <villain> has heard the enemy's music on every channel, and found her navy's medals in a price guide. She has drawn the wrong conclusion, and wants to do her duty.
hook: A lost warship is taking aim at a planet, and will fire at once if it is attacked. Such ships obeyed only a recall under the old seal, which was melted down. <envoy>, for both governments, offers <worth 3000> for <goal>.
failure: It fires in four hours. Her son married one of the enemy, and her grandchildren live on the target.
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
  text: Steel, on a bootlace round her neck. Without it, or a good copy, the missiles are only heavy.
throughout: "Bitterly cold, and dripping as sixty years of frost let go. The lamps are dimmed for action. Everything is sixty years old, and hardly used."
way_in: "The ship looks like a rusty freighter. What is left of a modern yacht drifts beside it. A boat that comes with its radio off can dock."
zones:
  Locks and holds: "The stern is all that a customs man would see, and is kept shabby. Prisoners are put here."
  Crew country: "The barracks, behind the disguise."
  Command and drive: {name: Command and guns, about: "What the ship was built for."}
routine:
  - "Eleven of the crew woke. The nine marines sleep in <flat>, stand guard and chip ice. They suspect the truth, but it is death to say so."
  - "Callers are taken for spies, and put on parole in <hold>. There being nobody to spare, they may go anywhere short of <flag>. The collectors have given their word not to leave, and were having the week of their lives until one was shot."
  - "<gunner>, the gunner, reported the courier's shuttle as a decoy, and its ticking sack as a mine. The sack is locked in <bomb>. <villain> seldom leaves <lair>, and has not been to look. Her orders require a week's listening, and it is nearly up."
without: [Live deck, Real coffee, Magnetic boots, Cable louse, Decontamination, Escape pods, Cryo bay, Hydroponics, Laboratory, Gym, Comms room, Ship's cat, Cleaning robot, Sealant mass, Heavy plate, Weak patch, Seed case, Company watch, Motion tracker, Flight recorder, Computer core, Drive crystal, Patch gun, Steam leak]
layout:
  rooms:
    Fire control room: [47, 20, 7, 5]
    flag: [49, 25, 3, 3]
    cabin: [52, 25, 6, 3]
    tubes: [43, 25, 6, 12]
    passage: [49, 28, 3, 9]
    flat: [52, 28, 6, 6]
    mess: [52, 34, 6, 3]
    dock: [43, 37, 3, 4]
    hold: [46, 37, 7, 6]
    wreck: [53, 37, 5, 6]
    bomb: [55, 43, 3, 3]
    engine: [48, 43, 5, 5]
  tanks: [[43, 43, 15, 5]]
  captions:
    - {text: fuel, at: [45, 44]}
    - {text: water, at: [55, 47]}
bounds: "The outer doors of <wreck>, and the missile hatches in the roof of <tubes>, open only from within. Cutting at the hull counts as an attack, and frees the key to turn."
rooms:
  - id: dock
    name: Freight lock
    size: [medium]
    aka: [Airlock]
    entrance: true
    purpose: hub
    drawn:
      - {name: gun, outline: overhead, size: 0.6, at: far-left}
      - {mark: lockers, at: right}
    looks:
      - glance: "The rust in this airlock is painted on. A **sentry** in a false beard says that they are only carrying turnips."
        details:
          - "**Sentry:** Begs callers to go away. Those who insist are disarmed, asked for their parole, and shown to <hold>."
        marks: [lockers]
  - id: hold
    name: False hold
    zone: Locks and holds
    size: [medium]
    adjoins: [Freight lock]
    aka: [Cargo hold]
    door: {kind: double-door, text: airtight freight doors}
    tags: []
    depth: near
    ways:
      - {to: tubes, kind: crawl, secret: true, text: loading hatch, note: "It is painted over, and iced up. Chipping it free takes ten minutes, and the gunner hears."}
    drawn:
      - {name: finds, mark: table, count: 1, at: middle}
      - {mark: cots, count: 4, at: right}
      - {mark: crates, count: 12, at: walls}
    looks:
      - glance: "The crates are full of plaster turnips. The prisoners have made beds among them, and laid out their **finds**."
        details:
          - "**Finds:** Buttons, a ladle and the ship's bell (<worth rich>), got from the marines for chocolate."
        marks: [crates, bedding]
  - id: wreck
    name: Boat bay
    zone: Locks and holds
    size: [large]
    adjoins: [False hold]
    aka: [Shuttle bay]
    tags: [outer-doors]
    entrance: false
    depth: near
    drawn:
      - {mark: shuttle, at: middle}
      - {name: body, at: left}
      - {mark: winch, at: near-right}
    looks:
      - glance: "A white shuttle has been winched in off the hull, full of holes. Its pilot's dried **body** has been laid out on the deck, still in a paper hat."
        details:
          - "**Body:** The gunner calls it a decoy. Under the scorching, its armband is a courier's. The crew must bring a wearer before an officer, unharmed."
        marks: [shuttle]
  - id: bomb
    name: Bomb locker
    zone: Locks and holds
    size: [small]
    adjoins: [Boat bay]
    dead_end: true
    depth: middle
    drawn:
      - {name: mail, mark: sacks, count: 1, at: middle}
      - {outline: barrier, at: far, size: 2}
    looks:
      - glance: "A **mail sack** sits against a wall of sandbags, ticking."
        details:
          - "**Mail sack:** The tick is a toy clock, for MUMMY from TOM, which started when it thawed. Under it are letters for all the crew, and the sealed recall. Opening the recall spoils it."
        marks: [sacks]
  - id: passage
    name: Drill deck
    zone: Crew country
    size: [medium]
    adjoins: [False hold]
    door: {text: hatch painted like a crate}
    aka: [Crew passage, Corridor]
    purpose: passage
    facts: [long]
    drawn:
      - {name: ceiling gun, outline: overhead, size: 1, at: middle, trap: true}
      - {mark: racks, at: left}
    looks:
      - glance: "Everything is navy grey. **Recognition charts** of the enemy hang over a rack of drill rifles."
        details:
          - "**Recognition charts:** They show how to tell one by the trousers, which everybody now wears. The marines try not to stare."
        marks: [racks]
  - id: flat
    name: Marines' flat
    zone: Crew country
    size: [large]
    adjoins: [Drill deck]
    depth: middle
    ways:
      - {to: mess, text: steel door}
    drawn:
      - {mark: pods, count: 14, at: walls}
      - {outline: booth, name: washroom, at: far-right}
    looks:
      - glance: "Caskets are stacked three high. Most have **black tape** across them, and the marines sleep in the rest."
        details:
          - "**Black tape:** Thirty-one failed, one by one, over the years. The commander has entered them as killed by the enemy, and has to make it worth it."
        marks: [pods, lockers]
  - id: mess
    name: Mess hall
    zone: Crew country
    size: [medium]
    adjoins: [Drill deck]
    drawn:
      - {mark: long-table, at: middle}
      - {mark: stove, at: far}
      - {name: gramophone, outline: small, size: 0.5, at: near-right}
    looks:
      - glance: "A last dinner of sixty-year-old tins has been laid for afterwards, with a **gramophone**."
        details:
          - "**Gramophone:** It has one record, about going home, and has been forbidden. Mint, <worth modest>."
        marks: [long-table, stove]
  - id: engine
    name: Engine room
    zone: Locks and holds
    size: [medium]
    adjoins: [False hold]
    dead_end: true
    drawn:
      - {mark: reactor, at: middle}
      - {name: drum, mark: console, at: left}
      - {mark: pipes, count: 2, at: far}
    looks:
      - glance: "Washing is drying round the reactor, in the only warm spot aboard. A **drum** is scratching a line on paper."
        details:
          - "**Drum:** It records battles, anywhere in the system. The line has been flat for sixty years. The marines come and look at it."
        marks: [reactor]
  - id: cabin
    name: Commander's cabin
    zone: Command and drive
    size: [small]
    adjoins: [Flag lobby]
    aka: [Captain's cabin]
    dead_end: true
    drawn:
      - {mark: bed, at: far}
      - {name: drawing, beside: bed}
      - {name: soap, mark: sink, at: right}
      - {mark: desk, at: left}
    looks:
      - glance: "The bed has hardly been slept in. A child's **drawing** is taped up, of a ship with a smiling window."
        details:
          - "**Drawing:** Signed TOM, AGE 4. The commander will not shoot someone who is holding it."
        marks: [bed, sink]
  - id: flag
    name: Flag lobby
    zone: Command and drive
    size: [small]
    adjoins: [Drill deck]
    aka: [Command passage]
    purpose: passage
    door: {text: armoured hatch}
    drawn:
      - {name: flag, outline: small, size: 0.4, at: far-right}
    looks:
      - glance: "Two **sentries** stand by the **flag** of a country that has since changed its name."
        details:
          - "**Sentries:** Marines, who pass only crew and couriers."
          - "**Flag:** No one aboard will fire towards it."
        marks: [banner]
  - id: tubes
    name: Missile gallery
    zone: Command and drive
    size: [vast]
    adjoins: [Flag lobby]
    tags: []
    facts: [huge]
    door: {kind: double-door, text: striped blast doors}
    depth: deep
    drawn:
      - {name: missiles, mark: tanks, count: 8, size: 1.3, at: two-rows}
      - {mark: workbench, at: far}
      - {name: test switch, toward: flag}
      - {mark: hammocks, count: 1, at: far-right}
    looks:
      - glance: "Eight **missiles** stand upright under their hatches, each chalked with the name of a city."
        details:
          - "**Missiles:** Disarming one takes an hour and <check tinker>, and saves that city. There is no time to do them all."
        marks: [tanks, workbench]
lair:
  name: Fire control room
  size: [large]
  adjoins: [Flag lobby]
  aka: [Bridge]
  tags: [security, fore]
  dead_end: true
  drawn:
    - {mark: globe, size: 1.2, at: left}
    - {name: firing console, mark: console, at: far}
    - {name: ceiling gun, outline: overhead, size: 1.1, at: middle}
  looks:
    - glance: "A glowing globe shows the **blue planet** below. The firing console has a clock and a **keyhole**."
      details:
        - "**Blue planet:** It can be zoomed to street level, where both flags are flying. She has looked, and thinks that it is what she would fake."
        - "**Keyhole:** It will not turn until the clock runs out, unless the hull is attacked. If she is dead by then, the duty passes to the gunner."
      marks: [console, globe]
works:
  - {from: Missile gallery, to: Fire control room, by: "", cause: "**Test switch:** It shows a misfire in <there>, and puts the clock back half an hour. It is believed twice.", effect: "**Misfire lamp:** The test switch in <there> lights it, and she must go through the checklist again, aloud. She is not sorry to."}
  - {from: Mess hall, to: Flag lobby, by: "", cause: "**Record:** It can be heard in <there>, and brings the sentries.", effect: "**Music:** If the gramophone is played in <there>, the sentries go to stop it, and stand listening for all three minutes."}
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
  - {id: son, name: Tom Ashgrove, role: "her son, sixty-four, who is waiting by a telephone", where: elsewhere}
  - {id: corporal, role: leader of the Watch Below, where: flat, seen: "**<corporal>**, a corporal of nineteen, is holding a chocolate wrapper up to the light.", text: "Has noticed that the wrapper is printed in both languages. Has also noticed that the mine has stamps on it, and will not let the gunner throw it overboard. Dare not open it, but would escort anyone to <bomb> who claimed to be bomb disposal."}
  - {id: dealer, role: leader of the Collectors, where: hold, seen: "**<dealer>**, a dealer, is easing the stamps off something.", text: "Has persuaded the rest that the missiles are duds, and nearly believes it. Knew the shuttle for a courier's at once. Knows too that an unopened recall would fetch <worth 5000>, and has told nobody."}
  - {id: gunner, role: the gunner, where: tubes, seen: "**<gunner>**, the gunner, is filing a tin opener at the workbench.", text: "Lost a whole town to the enemy, a month before being frozen. Knows what is in the sack and that the war is over, and wants to fire anyway. The tin opener is nearly the shape of the key."}
factions:
  - name: The Watch Below
    creature:
      name: Thawed marine
      plural: Thawed marines
      number: 1d2+1
      level: 2
      armour: light
      attack: antique carbine
      look: Teenagers in the uniform of war memorials.
      special: Half of their cartridges are duds. One who is handed a letter from home sits down and reads it.
      doing: [<count> **thawed marines** are planning what to do on leave.]
      wandering: Two **thawed marines**, on rounds, whistling a dance tune sixty years old.
    leader: corporal
    wants: to be told who won
    offers: to be slow in obeying
    next_move: They ask the prisoners in <hold>, unofficially, to look up some addresses.
    views: {The Collectors: Very bad spies. One asked for my socks.}
    signs: [An old recruiting poster has been dusted., Ration tins sixty years out of date are stacked on <surface>., A pin-up has been given a black ribbon.]
  - name: The Collectors
    creature:
      name: Relic hunter
      plural: Relic hunters
      number: 1d2+1
      level: 1
      attack: screwdriver
      look: Enthusiasts in replica caps, who have learned to keep their telephones off.
      special: They will not strike anything collectable, the marines included. They know every regulation of this navy by heart.
      doing:
        - <count> **relic hunters** are disputing a button, in whispers.
      wandering: 1d2+1 **relic hunters**, supposedly chipping ice, with clanking pockets.
    leader: dealer
    wants: medals, in the original boxes
    offers: the right form of words for anything
    next_move: They volunteer to chip the ice in <wreck>, so that the dealer can cut at the locker.
    views: {The Watch Below: "Mint condition, and they still move."}
    signs: [A brass plate has been unscrewed from <post>., A price guide lies open., A modern sweet wrapper has been dropped.]
rule:
  text: To keep it hidden, the ship's guns fire on anything aboard or alongside that sends a signal, such as a radio, a scanner or a telephone. They ignore everything else.
  taught:
    at: [dock]
    glance: A poster says SILENCE SAVES SHIPS. A small empty **gun** in the ceiling is clicking.
    details: ["**Gun:** It spent itself on the collectors' luggage. It swings to follow a radio that is switched on, and loses interest when it is off."]
  tested:
    at: [passage]
    glance: A collector lies dead under a **ceiling gun**, on top of a **telephone**.
    details: ["**Ceiling gun:** Loaded. It deals <harm serious> a round to whoever carries a live radio or the like.", "**Telephone:** He got one call out, yesterday, which is how the governments know. It wakes whenever it is moved, so the marines have left him where he is."]
  usable: "**Ceiling gun:** A live radio slid to her feet draws <harm serious> a round, until she turns the guns off. Then a call from <son> can get through. She believes it only if he names his last present to her, and it is then produced."
signs:
  faint: [Sixty years of frost are dripping from <post>., A voice counts off the minutes in an accent heard only in old films., A poster shows the party's own sort of people with fangs.]
  plain: [<small-things> have been squared off for inspection., Frosty bootprints cross the deck at a regulation pace., A checklist has been ticked in fresh ink.]
  strong: [The lamps have gone to red., Fuel lines knock as they fill., Someone has been sick here and has cleaned it up very thoroughly.]
clues:
  - tells: where
    at: [entrance]
    glance: Paper **streamers** have been trodden into the frost.
    text: "**Streamers:** They say PEACE, in faded ink, and have been walked in from the shuttle in <wreck>."
  - tells: person
    at: [mess]
    glance: A **letter** waits in the rack.
    text: "**Letter:** The commander's, from <lair>."
    handout: Dear Tom, you will be sixty-four, if they spared you. If there were an order I would take it like a shot.
  - tells: weakness
    at: [flag]
    glance: A page of **standing orders** is framed on the wall.
    text: "**Standing orders:** One paragraph is worn with touching."
    handout: The commander shall disregard all broadcasts, newspapers and appeals. She shall stand down only for a written recall, whose seal she has broken herself.
  - tells: danger
    at: [cabin]
    glance: The **soap** has a dent in it.
    text: "**Soap:** The print of a key, taken while she washed. It smells of grease from <tubes>."
rumours:
  - {text: One of the old war's ships was never accounted for., truth: true}
  - {text: A courier went missing on the day of the peace., truth: true}
  - {text: An old man still puts flowers out for his mother., truth: true}
  - {text: Most of the crew are less keen than their commander., truth: true}
  - {text: It is safest to announce yourself by radio., truth: false}
  - {text: The missiles must be duds by now., truth: false}
countdown:
  - {when: After one hour, text: "The gunner tries to steal the key of <bomb>, so as to throw the sack overboard."}
  - {when: After two hours, text: "The dealer cuts into <bomb>, and makes for <entrance> and the party's boat, with the recall."}
  - {when: After three hours, text: "Action stations. Prisoners are shut in <hold>. The gunner finishes the false key."}
  - {when: After four hours, text: "The key turns in <lair>."}
endings:
  - "**Deliver the recall.** She salutes, hands over the key and asks what she should do now. Both governments would like her and her marines never to have existed."
  - "**Take the key.** She dies for it, if she must, believing that she has failed her country. Somebody has to tell Tom, and somebody had better search the gunner."
  - "**Put her son on.** She breaks an order for the first time, and gives up the key. The gunner calls it treason, and three of the marines agree."
