occupants: [fish-folk, smugglers]
was: <site-name> is a square tower, on a rock two miles off <town>. Its keepers always felt, on the night watch, that somebody was standing behind them. They wrote to a learned Society about it, and fled in their boat when it grew worse. <band> had always lived quietly in the sea caves of the reef.
wrong: A month ago <professor> came to measure that uneasiness, and built an apparatus to make faint things stronger. It is wired to the great lens, and works through brass horns, set out all down the tower. Its hum booms in the caves as in a drum, and has driven <band> up onto the rock.
failure: At ten the effect needs no horns, and the lens throws it over <town>. Every small dislike there becomes a murder, and every slight cough a death.
way_in: The boatman says that the light has never been brighter, so nobody ashore has complained. He lies off until he is waved for.
throughout: Wet granite, wires and a steady hum. Beside a horn the sea is silent, and the dust falls like gravel.
bounds: The windows are slits, and the sea caves do not join the tower. With <check climb hard>, the wall can be climbed to <gallery>, but the lantern's glass is lined with the same mesh as its gate. To tear down a horn takes ten minutes of gentle pulling.
zones:
  The base: Where <band> are laying siege.
  The stores: No one's ground, on account of a moth.
  The living rooms: The keepers' quarters, which the inquiry now visits only to eat.
  The working rooms: Where the Listeners sit with their dead.
  The light: Where the lens is nearly ready to throw something else.
routine:
  - The Listeners live in <camp>, and take turns at winding the clockwork, which charges cells. Each rise of the dial takes a rack of them. Two racks are nearly ready.
  - The Residue needs the apparatus, and so stays in <lair>. It cannot help smothering whoever it finds. The Listeners go in singing at the tops of their voices, which the horns make silent, and it never finds them.
  - <band> stormed <watchroom> twice, and were tapped down the stairs by scholars. They have since been starving them out. The professor has half a biscuit. Served beside the horn in <kitchen>, it should last a year.
without: [Salvage room, Coal store, Signal room, Weight shaft, Drowned pilot, Drowned man's ring, Lump of ambergris, Signal gun, Oiled tread, Ship's chronometer, Storm lantern, Box of light dues, Black-backed gull, Wreck crab, Keeper's cat, Storm shutter, Cod line, Lifesaving medal, Carved whale tooth, Smoked goggles]
villain:
  special: It hears only what the horns make loud, so it finds those who creep, whisper or hold their breath. It loses a quarter of its strength for each mark that the dial is turned down, which takes a round and a very light touch (<check tinker>).
  doing: ["**The Residue** stoops over the dial, passing its fingers through it."]
rooms:
  - name: Landing
    suits: []
    drawn:
      - {name: derrick, mark: winch, toward: outside, at: right}
      - {mark: crates, count: 1, at: far-right}
      - {name: horn, outline: round, size: 0.4, at: left}
      - {outline: ring, upon: horn, size: 4}
    looks:
      - glance: A derrick stands over weedy steps. The inquiry's last **crate** of supplies has been broken open.
        details: ["**Crate:** <band> have had the food, and left a pair of child's shoes. <professor> will give a hearing to whoever brings them."]
        props: {post: the derrick, cover: the crate}
        marks: [winch]
  - name: Boathouse
    entrance: false
    adjoins: [Landing]
    size: [medium, large]
    suits: [sleep]
    ways: [{to: outside, kind: double-door, text: slipway doors}]
    drawn:
      - {name: bundles, mark: sacks, at: middle}
      - {name: bedding, mark: hay, count: 6, at: sides}
    looks:
      - glance: Wet **bundles** from the caves are heaped where the keepers' boat was.
        details: ["**Bundles:** Bedding, and pearls (<worth modest>) that would be given for one quiet night."]
        props: {cover: the bundles}
        marks: [sacks]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, size: 2, at: right}
      - {name: sea boots, beside: benches}
    looks:
      - glance: A torn-down horn lies under a bench, with a row of **sea boots** that have tin lids nailed to the soles.
        details: ["**Sea boots:** The keepers made them, in their last week. Nobody could creep in them, even by mistake."]
        props: {surface: the bench}
        marks: [racks]
  - id: cistern
    name: Cistern
    adjoins: [Stair foot]
    facts: []
    suits: []
    drawn:
      - {name: tank, mark: tanks, count: 1, at: left, size: 3}
      - {name: drip, beside: tank, at: right, trap: true}
      - {name: horn, outline: round, size: 0.4, at: middle}
      - {outline: ring, upon: horn, size: 4}
    looks:
      - glance: A **drip** from the rainwater tank's pipe falls beside a brass **horn**, and has bored a deep hole. Gulls' eggs lie all round, unbroken.
        details: ["**Drip:** It cuts through anything held under it, including a hand (<harm serious>).", "**Horn:** <band> keep this one and the one outside to practise on."]
        props: {water: the tank}
        marks: [tanks]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    drawn:
      - {name: horn, outline: round, size: 0.4, toward: kitchen, trap: true}
      - {outline: ring, upon: horn, size: 4}
      - {name: jars, mark: shelves, at: near}
      - {mark: tanks, count: 8, at: sides, size: 1.8}
    looks:
      - glance: Copper tanks line the walls. Empty **jars** stand along a shelf.
        details: ["**Jars:** The keepers collected the moths that came to the light. Each has a lid, with air holes."]
        props: {cover: the tanks, shelving: the shelf}
        marks: [tanks]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {mark: stove, at: left}
      - {name: horn, outline: round, size: 0.4, beside: table}
      - {outline: ring, upon: horn, size: 4}
      - {outline: flue, size: 0.4, at: near-left}
    looks:
      - glance: The stove is cold. A brass **horn** points at a crumb on the table, among many **cups**.
        details:
          - "**Horn:** Beside it the crumb is a banquet, and heals <healing slight>."
          - "**Cups:** Half are for the dead, and have their names on."
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {name: scholar, mark: bunks, count: 1, at: far}
      - {name: horn, outline: round, size: 0.4, beside: scholar, trap: true}
      - {outline: ring, upon: horn, size: 4}
      - {mark: bunks, count: 2, beside: scholar}
    looks:
      - glance: A **scholar** lies in one of the bunks, by a brass **horn**, having felt slightly drowsy last week.
        details: ["**Horn:** Those who come close make <save resist>, or sleep too.", "**Scholar:** Hooked clear, wakes, and will introduce the party to <professor>."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {name: log, mark: desk, at: middle}
      - {name: horn, outline: round, size: 0.4, beside: log}
      - {outline: ring, upon: horn, size: 4}
      - {name: blood, outline: dotted, size: [2, 0.8], toward: hide}
    looks:
      - glance: Dropped clubs lie round the desk. A brass **horn** points at the log.
        details: ["**Horn:** Under it, only the rubbings-out can be read. They are <professor>'s, and say, She does not ask to stay. I have not asked her."]
        props: {surface: the desk}
        marks: [desk]
  - id: camp
    name: Clockwork room
    adjoins: [Watch room]
    dead_end: true
    size: [medium, large]
    suits: []
    drawn:
      - {name: clockwork, mark: machinery, at: near-right}
      - {name: horn, outline: round, size: 0.4, at: middle}
      - {outline: ring, upon: horn, size: 4}
      - {name: cells, mark: lockers, count: 2, beside: horn}
      - {outline: flue, size: 0.4, at: far-left}
      - {mark: cots, count: 5, at: far}
    looks:
      - glance: There are camp beds, and a brass **horn**. The clockwork that turned the lens is wired to racks of glass **cells**.
        details: ["**Cells:** Smashing a rack costs the Listeners a week, and splashes acid (<harm slight>). Beside the horn, it must be done gently.", "**Horn:** The girl keeps within its reach, where nobody dares whisper."]
        props: {surface: a camp bed, cover: the clockwork}
        marks: [cots, machinery]
  - id: hide
    name: Fog signal
    adjoins: [Watch room]
    size: [small, medium]
    suits: []
    drawn:
      - {name: foghorn, mark: machinery, at: far}
      - {mark: cots, count: 1, at: left}
    looks:
      - glance: The foghorn's machinery is still. The walls are padded with **felt**. The inquiry's wires have been cut here.
        details: ["**Felt:** Three sheets come away. Each will stop one brass horn, though the apparatus has dozens."]
        props: {cover: the bellows}
        marks: [machinery]
  - id: gallery
    name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    drawn:
      - {name: horn, outline: round, size: 0.4, toward: lair, at: left}
      - {outline: ring, upon: horn, size: 4}
    looks:
      - glance: A railed walk runs along one side of the lantern. A brass **horn** points at the shore, and brings in voices.
        details: ["**Horn:** The voices are people in <town>, slightly annoyed with each other. It sounds like a massacre. The Listeners hurry past with their ears stopped. One who is made to attend will change sides."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Gallery]
  drawn:
    - {name: lens, mark: lamp, at: middle}
    - {name: apparatus, mark: machinery, at: far}
    - {name: dial, beside: apparatus}
  looks:
    - glance: An **apparatus** of horns hums, with its dial at eight. All the light in the great lens comes from one glow-worm.
      details: ["**Apparatus:** Its horns cover the whole room. The resonator is behind six screws, a round each. Hard blows do nothing to it, and a tap with a weapon would smash it, resonator and all."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Clockwork room
    to: Lantern room
    by: drive shaft
    cause: "**Drive shaft:** Put back in gear, it turns the lens in <there>. The Listeners keep a hand on the lever."
    effect: "**Wires:** If the lens is turned from <there>, it winds them up. In a minute every horn that is fixed in another room is dead."
  - from: Kitchen
    to: Clockwork room
    by: speaking tube
    joins: [flue]
    cause: "**Speaking tube:** It called the winder down from <there> to dinner."
    effect: "**Speaking tube:** A whisper from <there> booms out of it. A Listener will obey one that gives the name of their dead."
lock:
  force: The professor put it up when the mechanic tried to turn the dial down. Hard blows do nothing here. Tapping it apart takes ten minutes, and the Residue hears every tap.
clues:
  - {tells: danger, glance: "A **list of precautions** has been pinned up, in the faintest pencil.", handout: "Do not tiptoe. Do not whisper. Report all scratches. If you feel a slight dislike for a colleague, leave at once. It cannot find you while you are making a row."}
  - {tells: person, at: [watchroom], glance: "A **sheet of paper** lies in a great deal of blood.", text: "**Sheet of paper:** It was to have been <assistant>'s resignation, and its edge did this. The trail leads to <hide>."}
  - {tells: weakness, at: [gallery], glance: "**Heights** are pencilled on the lantern's frame, as for a growing child.", text: "**Heights:** The Residue's. At six on the dial it was as tall as a man, and at four it was a draught round the ankles."}
  - {tells: bargain, at: [hide], glance: "A child's **drawing** is pinned up.", text: "**Drawing:** A girl asleep under a tree, and a horn, crossed out. The professor's daughter drew it, and a Listener hid it here. Shown it, <professor> at last asks her. She says, I am tired."}
rule:
  taught:
    glance: A **feather** lies in a dent under a brass **horn**, next to an iron weight.
  tested:
    at: [oil]
    glance: A **moth** is circling a brass **horn** by the upward stair, above a flattened hat.
    details: ["**Moth:** It killed the hat's owner. It settles on those who creep or stand still (<harm serious>), so <band> go by flapping. Let out of a jar in <lair>, it would settle on the Residue."]
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>, and tells it exactly where the blower is."
scenes:
  - at: [Larder]
    glance: The inquiry's **spares** are stacked here, in straw.
    details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
  - at: [Keeper's room]
    glance: A shaving **mirror** has been screwed to every wall.
    details: ["**Mirror:** The keeper's, for seeing behind him. In one, the Residue is plain, and blows aimed by it have <edge>."]
  - at: [Workshop]
    glance: The mechanic has left a half-made **tool** here.
    details: ["**Tool:** It is a feather on a handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
  - at: [Dead house]
    glance: A crowd of dim **figures** stands dripping round a brass horn.
    details: ["**Figures:** The drowned, who want to stay forgotten. They answer one question about the tower, if the horn is then stopped."]
  - at: [Sick bay]
    glance: A **cobweb** hangs beside a brass horn.
    details: ["**Cobweb:** It is as strong as chain while it is near any horn, and would tie the professor up."]
brings_band: true
band:
  wants: the humming stopped, and their caves back
  offers: a noisy diversion, to those who go up to end it
  next_move: They choose the gentlest among them, for a third attempt.
  view: One of them touched my cousin on the arm, and broke it.
  at: cistern
  seen: "**<leader>** is trying to tap an egg, and getting angrier."
  talk: "Knows perfectly well how the horns work, but has not slept for a week, and can no longer do anything gently. Will listen to anybody who can crack an egg here."
  fights: "Hits as hard as possible, and so is harmless beside a horn."
  alarm: "They get well away from any horn, and bellow. In three minutes those in <sleep> come."
  orders:
  posts:
    watch:
      doing: nursing splinted arms, and watching the stairs
      text: They search all who go up, and take every crumb. Tearing down the horns did nothing for the hum, which comes from the top.
    sleep:
      doing: lying awake, with weed in their ears
      text: They are too tired to run.
  wandering: [sent to see whether anyone is hungry yet, pacing about for want of sleep, practising a light touch on the wall]
factions:
  - name: The Listeners
    view: Poor things. We would explain, if they would only stop hitting us.
    next_move: They ask the party to take a turn at winding.
    creature:
      special: Each wears a small horn, with its own cell, and fights with the lightest of taps. If it is stopped, that one's dead companion fades, and they run after it.
      wandering: 1d3+1 **listeners** going to dinner, with twice as many shadows. Met above the stores.
people:
  - {id: professor, text: "The girl is a daughter, long dead, who was only a voice until the dial reached seven. At ten she will be warm. The professor has promised her that, and will not think about the town."}
  - {id: assistant, text: "Is dying of a paper cut, got beside a horn. Needs a surgeon, but will not leave while the apparatus runs. The Listeners say that death is no great matter now. Lends a gold screwdriver (<worth modest>) that draws all six screws in a round."}
countdown:
  - {when: After three hours, text: "The Listeners carry a rack of cells from <camp> to <lair>, singing, and leave the gate open behind them for ten minutes."}
  - {when: After six hours, text: "The new cells have warmed, and the dial in <lair> goes to nine. Each horn now reaches twenty feet."}
  - {when: After ten hours, text: "<assistant> dies in <assistant-room>, and is seen soon afterwards beside a horn, still objecting."}
  - {when: After eighteen hours, text: "<professor> takes the second rack to <lair>, and turns the dial to ten."}
layout:
  tower: square
  rooms:
    Landing: [11, 18, 6, 4]
    Boathouse: [17, 19, 6, 3]
    Stair foot: [10, 14, 8, 4]
    Cistern: [10, 10, 8, 4]
    Oil store: [10, 10, 8, 8]
    Kitchen: [13, 10, 5, 8]
    Bunk room: [10, 10, 3, 8]
    Watch room: [10, 10, 8, 3]
    Clockwork room: [13, 13, 5, 5]
    Fog signal: [10, 13, 3, 5]
    Gallery: [10, 10, 8, 1]
    Lantern room: [11, 11, 6, 6]
  doors: {Oil store: [10, 14], Kitchen: [17, 13], Watch room: [17, 10], Gallery: [10, 10]}
  captions:
    - {text: lead roof, at: [11, 17], floor: top}
    - {text: sea caves below, at: [9, 23]}
    - {text: 'dotted rings: reach of horns', at: [14, 8]}
