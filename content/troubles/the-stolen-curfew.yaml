name: The stolen curfew
about: A burglar has stolen the clapper of the bell that brings the dawn, and one ward has had nine days of night.
themes: [city]
site: district

creatures:
  - name: Sleepless householder
    plural: Sleepless householders
    at: [Fountain, Bathhouse]
    number: 1d3+1
    level: 0
    role: bystander
    attack: warming pan
    like: Commoner
    look: People in nightshirts, carrying whatever they have left.
    wants: [to be told the time]
    special: They hit first, unless greeted by name or with a light. Each can suggest one thing that used to be done in the morning.
    doing:
      - <count> **sleepless householders** are sitting on their spoons.
      - <count> **sleepless householders** are holding hands, to be sure whose they are.
    wandering: 1d3+1 **sleepless householders**, roped together, going for bread.
  - name: Night watchman
    at: [Apothecary, Printer's shop]
    level: 1
    role: bystander
    attack: staff
    like: Guard
    look: Old, and robbed of his lantern, his rattle and his boots.
    wants: [to be relieved]
    special: He goes off duty at dawn. He will arrest anybody who is led up to him and stands still.
    doing:
      - A **night watchman** is asleep against the wall, on duty.
    wandering: A **night watchman**, crying that it is four o'clock.
titles: [The Night That Would Not Ring, "Who Stole the Morning?", Nine Days Dark]
tags: [crime, roof, holy]
was: In Matins Ward, the sun has always come up when the bell of Saint Orrin rang for it. Most people took this for a figure of speech.
wrong: Nine nights ago somebody stole the clapper. The rest of the city has had nine days since; the ward has had none.
now: Sixty burglars have moved in, and pay a tenth to <villain>, who means to keep the ward dark. Outside it is ten in the evening, and the tenth dawn is due at four.
hook: <baker> has been baking tomorrow's bread for nine days, and speaks for a ward where the sun has stopped rising. There is <worth 300> for whoever brings back <goal>.
failure: After the tenth night the sun gives up the address. Things that have been waiting a long time for such a place begin to arrive.
villain:
  name: Madam Midnight
  unique: true
  level: 6
  role: skirmisher
  armour: light
  attack: blackjack
  moves: [climb]
  look: A retired cat burglar in smoked spectacles, who has not felt so well in years.
  wants: [one district where it is always working hours]
  special: In darkness she always attacks from behind, and can put out one flame a round with a pea. Daylight blinds her, and at a cock crow she must make <morale>.
  doing:
    - "**Madam Midnight** is counting the night's takings by touch."
    - "**Madam Midnight** is sorting spoons, and sighing."
goal:
  name: The clapper of Saint Orrin
  value: <worth 150>
  text: Forty pounds of warm bronze, wrapped in felt, which she sits on. She dare not break it up, or trust it to a carrier, since one hard knock brings nine dawns at once. Hung in its own bell, it brings them one at a time.
throughout: It has been just before dawn for nine days. Starlight shows shapes and no more, and an unguarded lamp lasts five minutes before it is stolen. Without a light or a guide, every walk takes ten times as long.
way_in: The summer stars are just out over the city. A much older night stands up from the ward's wall like a cliff.
zones:
  The high street: Where the residents huddle, near the oven and the gate.
  The trades: Given over to the visitors, apart from the belfry and the foundlings.
  The back courts: The night is thickest here, and even burglars go in pairs.
routine:
  - An empty house is stripped in an hour, so the residents take turns to sit on their goods, and to go outside for some sun. They have sent their children to relations, and live on bread from <bakery>. The city's day watch says that it is the night watch's business.
  - The thieves meet at <exchange>, and mostly rob each other, so none has yet reached the gate with a profit. Their steward wheels the tenth, mostly spoons, to <lair>, with every lamp that they find.
  - The Lamplighters marched on <villain> on the second night, with forty torches. She put them out one by one. The residents soon used up their three mornings each, on finding things. Strangers still have theirs.
without: [Tannery, Burnt house, Pawnshop, Guildhall, Warehouse, Watch house, Playhouse, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The night stops at the ward's wall, which has one gate. The roofs are the thieves' high road (<check climb hard> in the dark), and each trip costs a small possession. The wall round <lair> is topped with glass (<harm slight>), and she hears it crunch.
layout:
  rooms:
    gate: [44, 86, 11, 5]
    market: [38, 64, 22, 16]
    bakery: [30, 65, 8, 7]
    tavern: [60, 72, 9, 10]
    depot: [64, 54, 15, 13]
    exchange: [40, 46, 34, 5]
    belfry: [55, 37, 14, 9]
    home: [74, 46, 8, 7]
    alley: [25, 30, 44, 3]
    pit: [24, 17, 13, 9]
    loft: [65, 18, 4, 4]
    Darkhouse: [43, 15, 14, 9]
  lines:
    - {kind: wall, through: [[30, 88], [18, 72], [16, 34], [20, 9], [70, 9], [86, 28], [87, 66], [74, 88], [30, 88]]}
    - {kind: wall, round: [Darkhouse], width: 1}
    - {kind: lane, through: [bakery, [32, 50], alley], name: Crumb lane}
    - {kind: lane, through: [exchange, [43, 40], alley]}
    - {kind: lane, through: [market, [62, 65], depot]}
    - {kind: lane, through: [depot, [68, 52], exchange]}
rooms:
  - id: gate
    name: Gate
    entrance: true
    looks:
      - glance: The last of the twilight stops halfway through the arch. The **toll-keeper** is sitting on the toll box.
        details: ["**Toll-keeper:** Advises keeping any light on a chain. The city sent a cart of lamps, and it got about ten yards. Sends the party to <bakery>, by the smell."]
        props: {perch: the gate tower, post: the lamp post}
        marks: [gatehouse]
  - id: market
    name: Morning market
    aka: [Market square]
    zone: The high street
    adjoins: [Gate]
    looks:
      - glance: The market may not open until the bell. Among the bare stalls, a **breakfast seller** is sitting on her stock.
        details: ["**Breakfast seller:** Has eggs, bacon and a frying pan, which she has kept by hitting people with it. Lends it all to whoever will sit here for an hour, so that she can sleep."]
        props: {surface: the stalls, cover: the stalls}
        marks: [market]
  - id: bakery
    name: Bakehouse
    zone: The high street
    adjoins: [Morning market]
    ways:
      - {to: alley, kind: lane, text: crumb lane, note: "The thieves think it beneath them. The baker's boy will show the way."}
    looks:
      - glance: The **oven** is too heavy to steal, and people come in by turns to look at it. **Loaves** are stacked to the rafters.
        details:
          - "**Oven:** A pot of its embers lights a yard or two, has no flame to put out, and is too hot to snatch."
          - "**Loaves:** Tomorrow's, so they cannot go stale, or be charged for. The party's fee is baked into one."
        props: {hearth: the oven, cover: the stacked loaves, small-things: the loaves}
        marks: [shop]
  - id: depot
    name: Oil yard
    aka: [Carriers' yard]
    zone: The high street
    tags: [outdoor]
    adjoins: [Morning market]
    door: {kind: lane, text: oil-stained lane}
    ways:
      - {to: exchange, kind: lane, text: lamplighters' cut}
    looks:
      - glance: The Lamplighters sit on the ward's last casks of oil. Spare **stilts** lean in rows.
        details: ["**Stilts:** A light carried on these is out of a thief's reach. Walking on them needs <check climb>, once."]
        props: {container: an oil cask, perch: the stilt rack}
        marks: [yard, lookout, barrels]
  - id: tavern
    name: Last orders tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Morning market]
    dead_end: true
    looks:
      - glance: The house is packed with **debtors**, whose bills fall due in the morning.
        details: ["**Debtors:** The only residents who are in no hurry. They warn Madam Midnight of any plan that they overhear, true or not."]
        props: {surface: the tables, cover: the bar}
        marks: [inn]
  - id: exchange
    name: Thieves' exchange
    aka: [Shop row]
    zone: The trades
    tags: [outdoor]
    adjoins: [Morning market]
    door: {kind: street, text: street of forced shutters}
    looks:
      - glance: Stolen goods are sold by feel, from the **counters** of the shops that they came from. Some have been round eleven times.
        details: ["**Counters:** Whatever the party lose turns up here in twenty minutes, at <price 5>, unless it gives light."]
        props: {surface: the counters, small-things: the stolen spoons}
        marks: [street]
  - id: belfry
    name: Belfry of Saint Orrin
    aka: [Temple]
    zone: The trades
    adjoins: [Thieves' exchange]
    dead_end: true
    looks:
      - glance: The **bell** hangs over a heap of pokers, mallets and borrowed clappers. From the **louvres**, a red glow shows on the horizon.
        details:
          - "**Bell:** Everything in the heap has been tried, and makes only a noise. Rehanging its own clapper takes ten minutes. Its rim says NINE TIMES WILL I WAIT."
          - "**Louvres:** Nine mornings are queued up, glaring. Let in together, they would set the thatch alight."
        props: {perch: the bell frame, post: the bell rope}
        marks: [church]
  - id: home
    name: Foundlings' home
    aka: [Tenement]
    zone: The trades
    adjoins: [Thieves' exchange]
    dead_end: true
    looks:
      - glance: No other parish will take these children, and even thieves leave them a night light. One **baby** has a sock over its head.
        details: ["**Baby:** The home's cockerel, which they would not sell. It has nine mornings' crowing saved up. They lend it to anyone who promises that it will be light soon."]
        props: {surface: the cots, cover: the cots}
        marks: [house]
  - id: alley
    name: Felt alley
    aka: [Alley]
    zone: The back courts
    adjoins: [Thieves' exchange]
    door: {kind: lane, text: lane of dropped spoons}
    looks:
      - glance: The cobbles have been carpeted with **felt**, in which there is one long rut.
        details: ["**Felt:** Madam Midnight likes a quiet street, and nobody on this makes a sound. The rut is the tithe barrow's, and can be followed by feel to <lair>."]
        props: {post: the drainpipe, water: the rain butt}
        marks: [alley]
  - id: pit
    name: Darkest court
    zone: The back courts
    tags: [outdoor]
    adjoins: [Felt alley]
    dead_end: true
    door: {kind: lane, text: frosted lane}
    looks:
      - glance: This is the lowest yard in the ward, and its people have fled the cold. Tall, thin **luggage** has been delivered in advance.
        details: ["**Luggage:** It came tonight. One case holds a black dinner service (<worth rich>), with a dish the length of a person. Shown a piece, any thief wants the sun back, and Madam Midnight will listen to terms."]
        props: {container: a tall trunk, cover: the luggage}
        marks: [square, crates]
  - id: loft
    name: Pigeon loft
    zone: The back courts
    adjoins: [Felt alley]
    dead_end: true
    door: {kind: lane, text: lane white with droppings}
    looks:
      - glance: The pigeons have been asleep for nine days. Their **fancier** is lying across the baskets.
        details: ["**Fancier:** Is stepped on at one each night, when Madam Midnight goes out for an hour's burgling. Dare not complain."]
        props: {perch: the roof, post: the rail}
        marks: [tower]
lair:
  name: Darkhouse
  zone: The back courts
  adjoins: [Felt alley]
  dead_end: true
  looks:
    - glance: This was a felt maker's, and the stock covers every window. Stolen **lamps** are heaped to the roof, and **hooded cages** rustle.
      details:
        - "**Lamps:** Drained and wickless, but all brass and glass. Any scrap of morning is thrown from one to another, and fills the room."
        - "**Hooded cages:** The ward's cockerels. She dare not wring their necks, in case one gets a word out. They all go off if unhooded in daylight, or if they hear another."
      props: {cover: the heap of lamps, perch: the rafters}
      marks: [barn]
      hiding: [in a felt-wrapped lamp]
works:
  - {from: Pigeon loft, to: Darkhouse, by: tightrope, cause: "**Tightrope:** Madam Midnight's own front door, to the skylight of <there>. Crossing needs <check climb hard>.", effect: "**Skylight:** A rope runs from it to <there>. It is her way of escape, unless cut. While she is out, two thieves sit on the clapper, each watching the other."}
  - {from: Oil yard, to: Thieves' exchange, by: "", cause: "**Beacon:** A brass reflector on a mast, kept for fogs. With all the remaining oil, it would light <there> for ten minutes.", effect: "**In the open:** If the beacon at <there> is lit, every thief in the street hides until it is out, dropping whatever they hold."}
lock:
  door: felt-covered gate
  key: Tithe key
  text: Wrapped in velvet. It has been stolen four times, and respectfully returned.
  force: Picking it needs <check tinker hard>. She chose the lock herself, and listens with professional interest.
  to: [lair]
  at: [steward]
  found: in <steward>'s hand
people:
  - {id: baker, role: "the baker, who speaks for the ward", where: bakery, seen: "**<baker>** is kneading, asleep.", text: "May not stop until morning, by guild rule. Has an order for a sack of crumbs a day, left at the gate of <lair>, and has heard clucking there."}
  - {id: sexton, role: the sexton, where: belfry, seen: "**<sexton>** is trying a leg of mutton.", text: "Has told everyone what the rim means, and Madam Midnight thinks it a trick. Would do anything to put matters right, except have it known how they went wrong."}
  - {id: warden, role: Warden of the Lamplighters, where: depot, seen: "**<warden>** is measuring out oil with a spoon.", text: "Led the march, and has a lump behind each ear. Noticed that no torch troubled Madam Midnight, but that she kept well clear of a man who was yawning and stretching. Has only just worked out why, and has no mornings left."}
  - {id: steward, role: steward of the Visiting Trade, where: exchange, seen: "**<steward>** is patting the place where a purse was.", text: "Is poorer than on arriving. Sent three members to look at some luggage in <pit>, and has sent nobody after them. Would let whoever brings them back push the tithe barrow."}
factions:
  - name: The Visiting Trade
    creature:
      name: Visiting thief
      plural: Visiting thieves
      number: 1d3+1
      level: 1
      attack: cosh
      look: Burglars from all over the country, with guidebooks.
      special: They see well in the dark. A hit may take any small item instead of blood, and the light goes first.
      doing:
        - <count> **visiting thieves** are picking each other's pockets, turn about.
        - <count> **visiting thieves** are trying to sell one candlestick to its last three owners.
      wandering: 1d3+1 **visiting thieves**, with a ladder, looking for anything not yet stolen.
    leader: steward
    wants: "to break even, and go home"
    offers: a guide who can see in the dark
    next_move: They steal whatever the party are using for a light.
    views: {The Worshipful Lamplighters: "Bad for business, and so tall."}
    signs:
      - A string has been run along the wall as a handrail.
      - Dropped spoons glint underfoot.
      - A lamp bracket has been stolen, and then the screws.
  - name: The Worshipful Lamplighters
    creature:
      name: Weary lamplighter
      plural: Weary lamplighters
      number: 1d2+1
      level: 0
      attack: lighting pole
      look: Quiet people on stilts, nine nights into one shift.
      special: They know every turning by heart, and can guide anyone anywhere in the ward.
      doing:
        - <count> **weary lamplighters** are asleep, leaning on each other.
        - <count> **weary lamplighters** are feeding a small flame in a jar.
      wandering: 1d2+1 **weary lamplighters**, looking for a lamp that has not been stolen.
    leader: warden
    wants: to go to bed
    offers: "stilts, a guide and one blaze of light"
    next_move: They start burning their spare stilts.
    views: {The Visiting Trade: "Nine days' overtime, and we would give it all to see them hanged."}
    signs:
      - A rushlight has burnt out in a jar, with a guard's stool beside it.
      - Round stilt marks dot the ground.
      - Someone has painted a sun on the wall, from memory.
rule:
  text: Morning is very near. Do what is only done in the morning, and mean it, and there is grey daylight for a few yards and one minute. It works three times for each person, with a different trick each time.
  taught:
    at: [market]
    glance: A **carter** from outside is shaving at a bucket, in a small patch of dawn.
    details: ["**Carter:** Is being paid by a resident, who is hunting for a key. The light fades as the razor is wiped. That was the carter's third morning, after porridge and complaining about the milk."]
  tested:
    at: [pit]
    glance: Old night has collected in a **drift**, from which three pairs of boots stick out.
    details: ["**Drift:** Flames go out in it. Waders make <save endure>, or take <harm serious> from cold and fall asleep. Any scrap of morning melts it, wakes the thieves, and clears the way to the luggage."]
  usable: "**Breakfast:** A rasher in a pan, or a cheerful “Good morning”, blinds her, and for that minute she is only an old woman with a blackjack."
scenes:
  - at: [Apothecary]
    glance: The apothecary is sitting on one jar of **flash powder**.
    details: ["**Flash powder:** Three pinches, each as bright as noon for an instant. A lady in smoked spectacles has twice tried to buy it, to throw away."]
  - at: [Fountain]
    glance: One **star** is reflected in the water, that is not in the sky.
    details: ["**Star:** The morning star, which got in early. Carried in a bucket, it gives a candle's light that cannot be put out."]
  - at: [Printer's shop]
    glance: The printer is sitting on nine unsold **morning papers**.
    details: ["**Morning papers:** Opening one with a snap, and tutting, would do for a morning. The last has a small notice: Wanted, any remaining cockerels, apply at <lair>."]
  - at: [Bathhouse]
    glance: Burglars on holiday have left their **blacks** on the pegs, and are snoring.
    details: ["**Blacks:** Four suits, with guidebooks. A wearer is taken for one of the Visiting Trade, and is only robbed socially."]
  - at: [Paupers' ground]
    glance: The gravedigger is sitting on a long **box**, with frost on it.
    details: ["**Box:** Delivered here by mistake, and meant for <pit>. It holds six napkins, each the size of a shroud."]
  - at: [Water stairs]
    glance: The river comes in from outside, and still has a little **sunset** in it.
    details: ["**Sunset:** A bottleful glows like a coal for an hour, and cannot be put out. The ferryman will swap a bottle for a loaf."]
  - at: [Gaming house]
    glance: Burglars are playing **cards** here, by touch, and all cheating.
    details: ["**Cards:** The pot is a tinderbox and six candles, which the management forbids. A stranger may sit in for <price 5>."]
signs:
  faint: [Nine nights' dew is dripping from <post>., A blackbird clears its throat and thinks better of it., <small-things> are furred with moths.]
  plain: [A sundial has been stolen and brought back., An owl lies here worn out., A line of daisies in a crack has turned to face <lair>.]
  strong: [A long dent runs towards <lair>. It glows pink like five in the morning., The dark here is thick enough to leave a mark on a sleeve., Something goes “cock-a” and is muffled.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **bill of rates** is pinned up, printed in raised letters.
    text: "**Bill of rates:** Tithes are payable at <lair>."
    handout: VISITING THIEVES. Welcome to the Long Night. One tenth to the management. No lanterns, no tinder, no poultry. Anyone imitating poultry will be dropped off something.
  - tells: bargain
    at: [exchange]
    glance: A lady's **reticule** is on offer.
    text: "**Reticule:** Somebody has robbed Madam Midnight. It holds six pairs of spectacles, each darker than the last, a picture of a land where winter is all night, and an empty tin marked FARE, <price 200>."
  - tells: person
    at: [belfry]
    glance: A large **spanner** has a ribbon on it.
    text: "**Spanner:** The clapper was unbolted, not forced. The sexton lent this to Madam Midnight, for one lie-in after thirty years, and it came back with thanks."
  - tells: danger
    at: [pit]
    glance: A black-edged **card** has been left, about nine feet up.
    text: "**Card:** It can be read by feel, as the writing is colder than the paper."
    handout: We understand that a night has fallen vacant. We shall take it from the tenth, with the livestock. We have sent our things ahead.
rumours:
  - {text: Someone went round buying up cockerels the day before., truth: true}
  - {text: The sexton has the clapper under the bed., truth: false}
  - {text: At noon you can stand at the gate with one arm in the sun., truth: true}
  - {text: The thief is an old woman whose eyes cannot bear the day., truth: true}
  - {text: "Any clapper will do, if an honest man rings it.", truth: false}
  - {text: Somebody very tall has been asking about lodgings., truth: true}
countdown:
  - {when: At midnight, text: "The steward wheels the tithe from <exchange> to <lair>, and unlocks the gate."}
  - {when: At one, text: "Madam Midnight goes out by <loft>, for an hour's burgling. If she has heard of the party, she burgles them."}
  - {when: At three, text: "Old night overflows from <pit>, and fills the streets. The oven goes out at <bakery>, and those round it begin to fall asleep."}
  - {when: At four, text: "The tenth dawn goes by. The owners of the luggage arrive at <pit>, stooping under the gutters."}
endings:
  - "**Strike it on the nearest pan.** Nine noons land together. Sixty burglars are caught on drainpipes, and a street of thatch burns."
  - "**Carry it to the belfry.** The days come singly, and the first grey gives the thieves time to pack. The ward is nine days behind the city for good."
  - "**Pay her passage north.** She rehangs it herself, takes the thieves with her, and sends a card each midwinter. The ward wanted a hanging, and stops the fare out of the reward, twice."
