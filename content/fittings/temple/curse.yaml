occupants: [demons]
brings_band: true
was: <site-name> is cut into a hill, an hour from <town>. Its priests called up <band> by mistake, and fled. The newcomers made themselves bodies out of the crypt, and found that bodies go off.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. It went from hand to hand, always to someone poorer, until a kitchen maid fled with it to <place> and refused to pass it on.
now: A year of it has made her into <villain>, and the temple into an ice house, in which <band> keep beautifully. They tell her nightly that she has done enough. If she gives in, she has cold for all <town>, and they will have their pick of the frozen.
way_in: The pilgrims' road climbs to a porch in the hill. Icicles hang from it in all weathers.
throughout: Colder with every step inward. The frost gives a dim blue light, and there is a faint smell of a butcher's.
bounds: The temple is cut in solid rock, and has no windows. The kitchen's flue is too narrow for a child.
zones:
  The outer courts: Merely chilly. The demons take short turns here, for fear of spoiling.
  The priests' house: {name: The nave and offices, about: "Cold as a larder, which is how the demons like it."}
  The holy places: Frozen hard. Demons come only on errands, since those who linger crack.
routine:
  - The maid needs no food now. Each night she sets out for <town>, cheered on by the demons, and turns back. They spend the day lying in the cold, and mending each other. Neither cup nor gift can pass the curse to them, since they have no warmth to spoil.
  - All who once passed it on are cold again. Some of these Givers came three days ago, and lodge in <hostel>, but cannot face her. Each present that a stranger takes warms them for an hour. The demons are charming to them, and have taken their measurements.
without: [Washing pool, Beast pens, Side chapel, Processional way, Vestry, Priests' cells, Scroll room, Bell chamber, Altar of sacrifice, Miracle room, Treasury, Sacred pool, High priest's room, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Humbling blade, Sleeping censer, Holy ground, Offering bowl, Golden <emblem>, Libation bowl, Block of incense, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, Augur's crook, The god's own portion]
rooms:
  - name: Pilgrims' porch
    zone: The outer courts
    size: [small]
    suits: []
    looks:
      - glance: Pilgrims left their shoes among these pillars. A **notice** says, PLEASE KEEP THE COLD IN.
        details:
          - '**Notice:** A fingernail has come off in the paint.'
        marks: [pillars]
    dead_end: false
    drawn:
      - {mark: pillars, count: 4, at: two-rows}
      - {name: bun, at: left}
      - {name: notice, outline: panel, at: right}
  - id: court
    name: Forecourt
    zone: The outer courts
    adjoins: [Pilgrims' porch]
    size: [large]
    suits: [watch]
    shape: octagon
    looks:
      - glance: The sacred **braziers** are full of icicles, and the god's statue has lost its nose.
        details:
          - '**Braziers:** The charcoal has been thrown out. No demon will come within ten feet of a fire.'
        marks: [braziers, statue]
    dead_end: false
    drawn:
      - {mark: statue, at: middle}
      - {mark: braziers, count: 4, at: ring, beside: statue}
      - {name: staff, beside: statue, at: far}
  - id: hostel
    name: Pilgrims' hostel
    zone: The outer courts
    adjoins: [Forecourt]
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: The **cots** are heaped with coats and wrapping paper.
        details:
          - "**Cots:** Under each is chalked its sleeper's height, and a demon's name."
        marks: [cots]
    drawn:
      - {mark: cots, count: 8, at: walls}
      - {name: privy, outline: booth}
    ways:
      - {to: kitchen, text: serving door, note: "It has frozen shut, and gives to <check force>."}
  - id: stalls
    name: Offering stalls
    zone: The outer courts
    adjoins: [Forecourt]
    size: [medium]
    suits: []
    looks:
      - glance: The stalls sold wax arms and legs, for the sick to offer up. The demons have had all but the **left feet**.
        details:
          - '**Left feet:** Under them is the till (<worth modest>), which is no use to a demon.'
        marks: [stalls]
    drawn:
      - {outline: counter, at: far}
      - {outline: counter, count: 2, at: sides}
      - {name: coat, at: middle, trap: true}
  - id: nave
    name: Nave
    zone: The priests' house
    adjoins: [Forecourt]
    size: [large]
    suits: [sleep]
    looks:
      - glance: The **pews** are lined with straw and broken ice, like a fishmonger's slab.
        details:
          - '**Pews:** The best places are those nearest to the maid.'
        marks: [pews]
    dead_end: false
    ways:
      - {to: nowhere, text: fallen passage, note: "It led to the priests' cells."}
    drawn:
      - {mark: pews, count: 12, at: rows, size: [1.2, 0.35]}
      - {name: vents, mark: hatch, at: near-right, size: 0.6}
  - id: crypt
    name: Crypt
    zone: The priests' house
    adjoins: [Nave]
    size: [medium]
    suits: [store]
    door: {kind: stairs, text: worn steps, slope: down}
    looks:
      - glance: The niches are empty. Spare **limbs** lie on a slab, with gold thread unpicked from the shrouds.
        details:
          - '**Limbs:** The last of the stock, and none a pair. The thread is <worth modest>.'
        marks: [niches, slab]
    drawn:
      - {mark: slab, name: limbs, at: middle}
      - {mark: niches, at: walls}
    dead_end: false
  - id: kitchen
    name: Temple kitchen
    zone: The priests' house
    adjoins: [Nave]
    size: [medium]
    suits: []
    looks:
      - glance: Pilgrims were fed at this table. The **hearth** is cold, and the demons have thrown out its firewood.
        details:
          - '**Hearth:** They did not think of the table, which would burn for an hour.'
        marks: [hearth, table]
    dead_end: false
    drawn:
      - {mark: hearth, at: near-right}
      - {mark: table, at: middle}
      - {mark: shelves, at: far}
  - id: cell
    name: Penitents' cell
    zone: The priests' house
    adjoins: [Crypt]
    size: [small]
    suits: []
    looks:
      - glance: There is one cot, and the walls are scratched with **apologies**.
        details:
          - '**Apologies:** The newest says, I only meant it for the one.'
        marks: [cots]
    drawn:
      - {mark: cots, count: 1, at: far}
  - id: corner
    name: Maid's corner
    zone: The priests' house
    adjoins: [Temple kitchen]
    size: [small]
    suits: []
    dead_end: false
    door: {text: scullery door}
    looks:
      - glance: The maid made for this scullery out of habit, and slept on sacks until she moved further in. There is a neat row of **buttons**.
        details:
          - '**Buttons:** Her savings. She counts them as money.'
        marks: [sacks]
    drawn:
      - {name: ice, outline: hatched, trap: true}
      - {mark: sacks, at: far-right}
      - {mark: sink, at: right}
    ways:
      - {to: veils, kind: open, text: lamp-trimmers' passage, note: Only small bare feet have used it.}
  - id: veils
    name: Hall of veils
    zone: The holy places
    adjoins: [Nave]
    size: [large]
    suits: []
    facts: []
    looks:
      - glance: The **veils** hang from wall to wall, frozen stiff.
        details:
          - '**Veils:** Getting by in silence needs <check sneak>. They ring when brushed, and the maid calls out, Go away, please.'
        marks: [pillars]
    dead_end: false
    drawn:
      - {name: veils, outline: barrier, at: middle}
  - id: oracle
    name: Oracle
    zone: The holy places
    adjoins: [Hall of veils]
    size: [small]
    suits: []
    door: {text: door marked PRIVATE}
    looks:
      - glance: A stool stands by a brass funnel in the wall. The demons take turns here at being the god, from a **script**.
        details:
          - '**Script:** It says, You have suffered enough, child. Think of yourself for once.'
        marks: [chairs]
    drawn:
      - {name: funnel, outline: small, at: left}
      - {mark: chairs, count: 1, beside: funnel}
lair:
  name: Inner sanctum
  adjoins: [Hall of veils]
  size: [large]
  shape: round
  looks:
    - glance: Hundreds of tiny **parcels** cover the floor round a tall idol, each labelled with a name from <town>.
      details:
        - '**Parcels:** Made and never sent. The demons lend her the string. The maid spends a round on saving any that are threatened.'
      marks: [statue]
  drawn:
    - {name: parcels, outline: dotted}
    - {mark: statue, name: idol, at: middle, size: 1.2}
layout:
  rooms:
    Pilgrims' porch: [48, 52, 5, 3]
    court: [48, 46, 5, 5]
    stalls: [43, 47, 4, 3]
    hostel: [54, 46, 5, 5]
    nave: [48, 37, 5, 8]
    crypt: [41, 37, 5, 4]
    cell: [38, 38, 2, 2]
    kitchen: [54, 41, 5, 4]
    corner: [54, 37, 3, 3]
    veils: [48, 33, 8, 3]
    oracle: [54, 28, 2, 3]
    Inner sanctum: [48, 27, 5, 5]
works:
  - {from: Oracle, to: Inner sanctum, by: tube, joins: [funnel, idol], cause: "**Funnel:** It speaks from the idol in <there>. The maid believes it, and kind words would hold her back for another day.", effect: "**Idol:** It murmurs advice, through a tube from <there>."}
  - {from: Temple kitchen, to: Nave, by: flue, joins: [hearth, vents], cause: "**Flue:** It warms the floor of <there>. Ten minutes' fire drives every demon there down into <crypt>, until it goes out.", effect: "**Floor vents:** They bring heat from <there>, when its fire is lit."}
lock:
  door: iron door with a grille
  key: Penitents' key
  text: It is slightly sticky.
  force: The hinges are brittle with cold, and give to <check force>.
  to: [cell]
  at: [crypt]
  found: on a spare finger
band:
  wants: the maid kept cold, and fresh bodies from <town>
  offers: to take away one pain for good, from each who goes home
  next_move: They tell the maid, in the god's voice, that the party have come to kill her.
  view: A little worn, but they will do for spares.
  talk: Is greedy for sensations, and will answer a question for a taste of pepper or a tickle.
  fights: Tries not to mark a body that may be useful, and backs away from fire.
  alarm: Old scars ache. In three minutes those in <nave> have cracked the ice off their joints, and come.
  orders:
  posts:
    watch: {doing: looking callers over like tailors, text: "They welcome anybody, but take away any tinder, torches and hot food that they see. They say that there is no beggar here."}
    sleep: {doing: lying in the ice to keep, text: "They need three rounds to get up."}
    store: {doing: sewing on an ear, text: "They would trade the key for a warm hand to hold, for one minute. They do give it back."}
  wandering: [carrying string to the maid, looking for a dropped thumb, in disgrace for being warm]
people:
  - {id: cook, where: hostel, at: }
  - id: beggar
    where: cell
    at:
    text: Came to tell the maid how to live with the curse, and told the demons first. They dare not strike one who can curse like that, and are leaving it to hunger. Will take no gift. If sold a meal, tells that the cup is harmless to a keeper who feeds a stranger daily.
clues:
  - {tells: person, at: [court], glance: "A beggar's **staff** has been pushed behind the statue.", text: "**Staff:** Two heel marks lead from it through the frost, across <nave>, and down towards <cell>, where the maid never goes."}
  - {tells: danger, at: [veils]}
rule:
  tested:
    at: [stalls]
    glance: A pedlar stands stiff with frost, with one arm in a fur **coat**.
    details: ["**Coat:** The Givers left it, labelled For You. So fine a gift deals its taker <harm serious>. Leave a coin for it, and the pedlar thaws, and it is only a coat (<worth modest>)."]
  usable: "**Paying:** A coin or a button makes safe anything that she holds out, except the cup. Lent her peg doll, she sits quiet for ten minutes."
traps:
  - name: Black ice
    at: [corner]
    tell: The whole floor has a **gloss**.
    trigger: Walking onto the ice, where the maid used to cry.
    effect: Make <save dodge>, or fall for <harm slight> and be frozen to it by the hands.
    bypass: Throw down a cloak or grit. Warm water frees the stuck.
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "Ice spreads to <hostel>. Resting there deals <harm slight>."}
  - {when: After twelve hours, text: "<beggar> dies in <cell>, unless sold a meal."}
  - {when: After a day, text: "The maid leaves <lair> with a sack of parcels. <band> follow, with their sewing things."}
endings:
  - "**Accept the cup, or teach the maid to keep it.** She thaws, and so do the demons, who last a week. Its keeper must feed a stranger every day for life."
  - "**Get <host> to accept it.** It takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** She was fifteen. The frost draws back into the cup, and the demons look for another child to take it."
scenes:
  - at: [meeting]
    glance: "The Givers have left a pair of **mittens**, with a card."
    details: ["**Mittens:** For You, it says. Paid for, they let the wearer hold the maid's hand."]
  - at: [rest]
    glance: "A demon has left its **skin** here to air."
    details: ["**Skin:** Its owner would answer three questions to have it back."]
  - at: [food]
    glance: "Every **pot** has been scoured, and is furred with frost."
    details: ["**Pot:** Handed a dirty one, the maid washes it, for two rounds."]
  - at: [work]
    glance: "A **hammer** lies in frozen splinters."
    details: ["**Hammer:** The maid tried it on the cup, which was not marked."]
  - at: [records]
    glance: "A **list** of the people of <town> gives their heights."
    details: ["**List:** The demons have ticked the ones that they like."]
