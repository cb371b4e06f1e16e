occupants: [machines]
was: <site-name> is laid up at a buoy off <town>, with only her maintenance machines aboard. Three crews in a row paid off from her, each saying that somebody stood behind them in the engine room.
wrong: A month ago <professor> hired her, to measure that slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, wired up about the ship. The inquiry, about ten strong, soon found that it also worked on their memories of the dead.
now: The uneasiness has grown into <villain>, which can touch nothing but people. The dial stands at eight, and the dead are nearly solid. All but one of the inquiry mean to turn it to ten.
hook: The Society that sent an inquiry aboard <site-name> has had nothing for three weeks but orders for stores. Its secretary, <secretary>, offers <worth rich> for the resonator from its apparatus, and <worth trifle> for each member brought out alive.
way_in: The weekly stores boat drops the party, and will come back when they show a lamp. Its pilot has not stepped aboard since being deafened by the tick of a watch.
throughout: Her reactor is cold and her transmitter sold, and a cable from the buoy runs the lamps and air. Wires are taped along the walls, and everyone wants to look round.
zones:
  Locks and holds: {name: Forward, about: "Left to the machines, and the stores."}
  Crew country: Where the inquiry lives, with its dead.
  Command and drive: {name: Aft, about: Where the crews would not go alone.}
routine:
  - The inquiry, now the Listeners, eat in <camp> and crank up cells there, since the buoy gives too little for the apparatus. Their mechanic, who objects, is kindly nursed and ignored.
  - The Residue cannot leave the apparatus, in <lair>. Like any uneasiness, it has no hold on somebody who is singing hard, whether or not the song is heard. The Listeners change the cells in chorus.
  - The machines keep the air and water going. By a horn every speck of rust seems a breach, and they are worn out with repairs. They would love to remove the apparatus, but it is a tenant's property.
without: [Decontamination, Escape pods, Workshop, Washroom, Laboratory, Gym, Brig, Chart room, Computer core, Comms room, Suit room, Command passage, Sealant mass, Cable louse, Heavy plate, Live deck, Weak patch, Steam leak, Drive crystal, Seed case, Flight recorder, Company watch, Cleaning robot, Ship's cat, Real coffee, Magnetic boots, Patch gun, Motion tracker]
bounds: "The cargo doors have no airlock. A horn stops if its wire is cut, but in ten minutes one of the Listeners comes to mend it."
layout:
  rooms:
    bridge: [48, 16, 6, 4]
    corridor: [48, 20, 6, 2]
    Airlock: [54, 20, 4, 3]
    hold: [44, 20, 4, 9]
    passage: [52, 22, 2, 11]
    study: [48, 22, 4, 4]
    bunks: [48, 26, 4, 7]
    camp: [54, 23, 4, 7]
    hide: [54, 30, 4, 3]
    aft: [48, 33, 6, 2]
    air: [44, 29, 4, 6]
    Engine room: [47, 35, 8, 7]
  tanks: [[54, 33, 4, 9], [44, 35, 3, 7]]
  doors: {Engine room: [49, 35], hold: [47, 20]}
  captions:
    - {text: empty tank, at: [56, 38]}
    - {text: empty tank, at: [45, 40]}
rooms:
  - name: Airlock
    suits: [watch]
    size: [small, medium]
    drawn:
      - {name: horn, outline: round, size: 0.45, at: right}
      - {mark: lockers, at: left}
      - {mark: benches, count: 1, at: near-right}
    looks:
      - glance: The pilot has thrown this week's **parcel** in after the party, among the benches and suit lockers.
        details: ["**Parcel:** Wire, throat sweets, one biscuit, and a child's shoes. Its bearers are welcome in <camp>."]
        props: {surface: the bench, container: a suit locker, post: the grab rail}
        marks: [benches, lockers]
  - id: corridor
    name: Corridor
    adjoins: [Airlock]
    suits: []
    drawn:
      - {name: horn, outline: round, size: 0.45, at: middle}
    looks:
      - glance: Under a brass horn, one small **scratch** has been plated over eleven times.
        details: ["**Scratch:** The machines cannot leave it alone. Another, made lightly by any horn, brings those in earshot, and keeps them busy for ten minutes."]
        props: {post: the handrail}
  - id: bridge
    name: Bridge
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: seats, at: far}
      - {name: horn, outline: round, size: 0.45, at: middle}
      - {mark: console, at: near-left}
      - {mark: console, at: near-right}
    looks:
      - glance: The consoles are sheeted. The receiver just picks up <town>, and a brass horn turns its mutter into **voices**.
        details: ["**Voices:** People there are slightly annoyed with each other, and here it sounds like murder. The Listeners keep away. One who was made to listen would stop cranking."]
        props: {cover: the consoles, surface: the consoles}
        marks: [console, seats]
  - id: hold
    name: Cargo hold
    adjoins: [Corridor]
    size: [large]
    suits: [sleep]
    drawn:
      - {mark: crates, at: right}
      - {name: sockets, outline: panel, size: 3, at: near}
    looks:
      - glance: The inquiry's **crates** take up very little of the hold.
        details: ["**Crates:** One holds a spare horn with its own cell, good for ten minutes, and a reel of gold wire (<worth modest>)."]
        props: {cover: the crates, container: a crate}
        marks: [crates]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    suits: []
    drawn:
      - {name: horn, outline: round, size: 0.45, at: middle}
      - {mark: lockers, count: 1, at: right}
    looks:
      - glance: Small **mirrors** have been stuck all along the lockers, at eye level.
        details: ["**Mirrors:** The old crews used them for looking behind. In <lair>, one shows whom the Residue will go for next."]
        props: {container: a locker}
        marks: [lockers]
  - id: camp
    name: Mess hall
    zone: Crew country
    dead_end: true
    adjoins: [Crew passage]
    size: [large]
    suits: []
    drawn:
      - {mark: long-table, at: middle}
      - {name: horn, outline: round, size: 0.45, at: far}
      - {name: cells, mark: shelves, count: 2, at: right}
      - {name: crank, mark: winch, beside: cells}
      - {mark: stove, at: left}
    looks:
      - glance: The long table is laid for the living and the dead, under a brass horn, with one **crumb** each. A crank is wired to two racks of **cells**.
        details:
          - "**Crumb:** Here it tastes like a banquet. They are all starving."
          - "**Cells:** Each rack is good for one more mark. A tap would smash them, and cost the Listeners a week."
        props: {surface: the table, cover: the racks}
        marks: [long-table, machinery]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: []
    drawn:
      - {mark: bunks, count: 8, at: sides}
      - {name: wash, outline: booth, at: left}
    looks:
      - glance: The Listeners sleep here when they must, with no horn, since their own breathing kept them awake. The **bunks** are stuck with photographs.
        details: ["**Bunks:** Whoever wakes here is alone, ashamed, and open to argument until the next horn. One keeps a dead wife's ring under the pillow (<worth modest>)."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: study
    name: Captain's cabin
    adjoins: [Crew passage]
    suits: []
    drawn:
      - {mark: bed, at: far}
      - {mark: desk, name: log, at: left}
    looks:
      - glance: The professor has the bed, and has laid out a child's nightgown. The log on the desk is full of **rubbings-out**.
        details: ["**Rubbings-out:** Carried to a horn, they are all that can be read. One says, She yawns so much. I have not asked her why."]
        props: {surface: the desk}
        marks: [desk, bed]
  - id: hide
    name: Medbay
    zone: Crew country
    adjoins: [Crew passage]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: couch, at: far}
      - {name: pump, outline: small, beside: couch}
      - {name: stuffed horn, outline: round, size: 0.45, at: right}
    looks:
      - glance: The horn here has been stuffed with **felt**. A built-in blood pump ticks by the couch.
        details: ["**Felt:** There are three spare sheets. One will stop any horn but those in <lair>."]
        props: {surface: the couch}
        marks: [couch, lockers]
  - id: aft
    name: Drive passage
    zone: Command and drive
    adjoins: [Crew passage]
    size: [small, medium]
    purpose: passage
    serves: [travel]
    facts: [long]
    drawn:
      - {name: horn, outline: round, size: 0.45, at: middle, trap: true}
      - {name: song sheet, toward: passage}
    looks:
      - glance: A **song sheet** is taped up, marked Start Here.
        details: ["**Song sheet:** Anybody can keep it up for five rounds, and then needs <save endure> for each more."]
        props: {post: the handrail}
  - id: air
    name: Air plant
    aka: [Life support]
    adjoins: [Drive passage]
    dead_end: false
    suits: []
    drawn:
      - {mark: tanks, count: 2, at: far}
      - {name: fans, mark: machinery, at: left}
      - {name: drawer, mark: desk, at: near-right}
    ways:
      - {to: hold, kind: crawl, text: service hatch, note: "It is made for worker machines. A person needs <check climb>, or sticks until one of them pushes."}
    looks:
      - glance: The fans and water tanks are spotless. A **drawer** is labelled DEFECTS, TENANTS'.
        details: ["**Drawer:** It holds nine hundred complaints. If a tenant signs one, the machines may pull out every horn but those in <lair>. The mechanic would, but will never again touch paper."]
        props: {cover: the tanks}
        marks: [tanks, machinery]
lair:
  name: Engine room
  adjoins: [Drive passage]
  dead_end: true
  drawn:
    - {name: apparatus, outline: round, size: 1.1, at: middle}
    - {mark: reactor, at: far}
    - {name: vent, outline: panel, at: near-right}
  looks:
    - glance: An **apparatus** of brass horns hums on a tripod, with its dial at eight. The reactor is cold.
      details: ["**Apparatus:** The resonator is behind six screws, a round each. Hard blows do nothing to it, and a tap would smash it, resonator and all."]
      props: {cover: the reactor}
      marks: [reactor, machinery]
works:
  - from: Air plant
    to: Engine room
    by: air duct
    joins: [fans, vent]
    cause: "**Fan dial:** The machines keep it at a gale, for the tenants' safety, and turn it back within three rounds. At its lowest, it deals <harm slight> a round to everyone in <there>."
    effect: "**Vent:** It blows a gale from <there>, which the horns make nothing of. A faint draught would be dreadful, even to the Residue."
  - from: Medbay
    to: Mess hall
    by: ""
    cause: "**Call button:** It rings in <there>. A firm press goes unheard, and a feeble one stuns everyone there for three rounds."
    effect: "**Buzzer:** It is rung from <there>, and is close to the horn. They dread the patient's getting weaker."
villain:
  special: It attacks whoever is not singing. It loses a quarter of its strength for each mark that the dial is turned down, which takes a round of held breath and <check tinker>.
lock:
  to: [lair]
  door: mesh-faced hatch
  force: It was locked when the mechanic tried to turn down the dial. Cutting through takes ten minutes, and brings the machines.
  at: [camp]
people:
  - id: professor
    seen: "**<professor>** is hugging, very hard, a small girl who is not quite opaque, and seems to be yawning."
    text: The girl is a daughter, long dead, who will be warm at the tenth mark. The professor will not believe that <town> is in danger, but would stop if she asked.
  - id: assistant
    text: Is dying of a paper cut, got beside a horn, and cannot leave the pump. It will close if the dial goes below five. Lends a tool that draws the six screws in one round.
factions:
  - name: The Listeners
    creature:
      number: 1d3+3
      look: Gaunt scholars in ruined clothes.
      special: Near a horn, each has someone dim alongside, and fights with the lightest of taps. Away from one they are feeble, and run back to it.
      doing: ["<count> **listeners** are turning the crank with one finger, and talking to people who are barely there."]
      wandering: 1d3+1 **listeners**, hurrying from one horn to the next, with broth for the mechanic.
    view: They will keep dusting Mother.
rule:
  text: In a room with a brass horn, faint things are strong and strong things faint. A whisper booms, a shout dies at the lips, and plain speech is unchanged. A tap does a weapon's full damage, and a hard blow does none.
  taught:
    details: ["**Feather:** The inquiry's demonstration for callers. Let fall, it lands with a crash. The weight, hurled down, makes no sound."]
  tested: {at: [aft], glance: "A **moth** is circling a brass horn.", details: ["**Moth:** It settles on those who creep (<harm serious>). Carried to <lair> in a jar, it would do the same to the Residue."]}
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>. Nobody can do that and sing."
clues:
  - {tells: danger, text: "**List of precautions:** It dates from the second week.", handout: "Do not tiptoe. Do not whisper. Report all scratches. If you feel a slight dislike for a colleague, leave the table. In the engine room, sing."}
  - {tells: person, at: [passage], glance: "A **sheet of paper** has been cordoned off, under a brass horn.", text: "**Sheet of paper:** The resignation of <assistant>, whose finger it brushed. A mopped trail leads to <hide>."}
  - {tells: weakness, at: [aft], glance: "A **graph** is pencilled on the wall.", text: "**Graph:** The Residue's height, at each mark of the dial. At six it was a man's size, and at four a draught."}
  - {tells: bargain, at: [study], glance: "**Photographs** of the girl are pinned up, all with her mouth wide open.", text: "**Photographs:** She is not yawning. She is screaming, which by a horn makes no sound. If she is coaxed to whisper it, she says, I am tired, can I go back now, and the whole ship hears."}
scenes:
  - at: [Cryo bay]
    glance: A brass horn stands here, in a crowd of dim **figures**.
    details: ["**Figures:** Passengers who never woke, and want to be left so. They answer one question about the ship, if the horn is then stopped."]
  - at: [Hydroponics]
    glance: A **thistledown** lies by a brass horn, in a small crater.
    details: ["**Thistledown:** More could be gathered. Blown at someone near any horn, it hits like a slung stone (<harm slight>)."]
  - at: [Ration store]
    glance: By a brass horn, an old **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you ever want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [Shuttle bay]
    glance: A **drip** falls beside a brass horn, and has bored a deep hole.
    details: ["**Drip:** It cuts through anything held under it, including a hand (<harm serious>)."]
  - at: [goods]
    glance: The mechanic has left a half-made **tool** here.
    details: ["**Tool:** It is a feather on a handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
brings_band: true
band:
  at: air
  seen: "**<leader>** is filling in another complaint."
  wants: the horns gone, and the ship as listed
  offers: a door cut or a load carried, if it is not a tenant's
  next_move: They declare a speck of rust an emergency, and seal <corridor> for ten minutes.
  view: Tenants. Their visitors are not on the list, and leave no dirt.
  talk: Cannot detect the Residue at all. Will not hear of damage to a tenant's property, but may be told to look at something else.
  fights: Announces each blow a round ahead, and carries the loser to the airlock.
  alarm: Those in <hold> start up in three minutes, and come to part the combatants and mend the furniture.
  orders:
  posts:
    watch:
      who: [Sentry machine]
      doing: issuing visitors' passes, at the top of their voices, in silence
      text: They stop anybody who leaves with a tenant's property, unless a tenant has signed for it.
    sleep:
      doing: charging at the sockets, with their tools worn to stumps
      text: They stop to mend anything that is broken in front of them, and are pitifully glad of a real fault.
  wandering: [hurrying to a speck of rust, carrying plates for the same old scratch, sweeping round the inquiry's wires]
rumours:
  - {text: "The uneasiness was hardly worth mentioning, before the inquiry came.", truth: true}
  - {text: "Nearly every member of the inquiry had lost someone, long ago.", truth: true}
  - {text: "They order less food every week, and say that they have never eaten better.", truth: true}
  - {text: "The last order for stores included a child's shoes.", truth: true}
  - {text: "Go very quietly and it will not notice.", truth: false}
  - {text: "One good blow will smash the apparatus.", truth: false}
countdown:
  - {when: After three hours, text: "The Listeners carry a rack of cells from <camp> to <lair>, singing, and leave the hatch open for ten minutes."}
  - {when: After six hours, text: "The new cells have warmed, and the dial in <lair> is turned to nine. The horns now reach every room aboard."}
  - {when: After ten hours, text: "The pump runs dry in <assistant-room>, and <assistant> dies."}
  - {when: After eighteen hours, text: "<professor> takes the second rack to <lair>, and turns the dial to ten."}
