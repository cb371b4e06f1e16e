occupants: [bandits, goblins]
was: <site-name> is an old army's palisade beside the high road, four hours from <town>. <band> have carried on the ransom trade here for years, living on credit between hostages. Every one so far has gone home whole.
wrong: Nine days ago they took <heir>, who is about to come of age and ask to see the books. To get the heir killed, the family's steward changed the ransom of <price 3000> for washers. In the dark, the steward wrapped them in the wrong pile of paper.
now: The credit runs out tomorrow, and <villain> means to hurry the family with a finger. The steward has since missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
way_in: A board on the high road says RANSOMS, with an arrow.
throughout: Smoke and wet canvas, none of it white. Off the paths the mud is knee deep, and wading it is slow and noisy. Nobody says the word "washers" aloud.
zones:
  The pickets: Where callers are received, and envoys lodged.
  The lines: Where <band> live, on credit.
  The top of the camp: An inner fence, with sentries at its one gap. Behind it the hostage is kept, and <villain> broods.
routine:
  - <band> are about twenty, and all that they eat comes from <sutler>, on the slate. The sutler is the one person here who can read accounts, and is also the one person who must not see inside the box. So everyone says that the ransom is still being counted.
  - Three meals a day go from <fire> to <cell>, and most come back. Each afternoon the heir is walked to <pool>, to bathe.
  - The Bearers came back yesterday, saying that there had been a mistake, and offering to take the box away and change it. <villain> wants the money first. They are lodged in <lodging>, and may wander under a cloth except at the top of the camp.
without: [Armoury, Council fire, Lookout, Supply wagons, Pay wagon, Gleaner, Camp dog, Ransom bond, Stake pit, Captured colours, Travelling silver, Officer's spyglass, Sack of candlesticks, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Sapling snare, Buried embers, Kite, Baggage mule]
creatures:
  - name: Hostage's keeper
    at: [heir]
    level: 2
    role: soldier
    attack: soup ladle
    look: One of <band>, shut in with the heir for a shift.
    wants: [to be relieved]
    special: Has orders to let the heir have nothing white, since a handkerchief would stop the chisel.
    doing: ["The **hostage's keeper** is losing at cards, on purpose, for the quiet."]
bounds: The palisade is twelve feet high, and slick with moss (<check climb>). The spring drains under it through a fixed grating. The inner fence is lower, but crossing it out of the sentries' sight needs <check sneak hard>.
layout:
  across: 120
  rooms:
    gate: [50, 87]
    lodging: [26, 72]
    sutler: [70, 80]
    gallows: [50, 68]
    horses: [64, 60, 15, 10]
    pool: [77, 48]
    fire: [46, 50]
    tents: [13, 42, 21, 16]
    forge: [62, 50]
    standard: [50, 33]
    cell: [28, 17, 9, 8]
    Command tent: [55, 12, 14, 11]
  ground:
    - {kind: built, over: [13, 42, 21, 16]}
  lines:
    - {kind: palisade, through: [[20, 87], [8, 74], [8, 20], [20, 7], [80, 7], [92, 20], [92, 74], [80, 87], [20, 87]]}
    - {kind: fence, through: [[8, 33], [92, 33]]}
    - {kind: fence, round: [cell]}
    - {kind: stream, through: [pool, [85, 56], [92, 60], [99, 62]]}
    - {kind: road, through: [[0, 95], [50, 97], [99, 94]], name: High road}
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: The gate has a **rack** for callers' bows and spears.
        details: ["**Rack:** The Bearers' crossbows are in it. They explained that the road is full of kidnappers."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: lodging
    name: Envoys' tent
    zone: The pickets
    adjoins: [Gallows]
    ways:
      - {to: tents, kind: trail, secret: true, text: strip of firm ground, note: "The Bearers use it to get round the cooks. It ends among guy ropes (<check sneak>)."}
    tags: [outdoor]
    suits: []
    looks:
      - glance: A **line** of pegs runs round a clean tent and its cots.
        details: ["**Line:** Within it the truce holds without a cloth, so that envoys can sleep. The party will be lodged here too."]
        props: {surface: the cots}
        marks: [tent]
  - id: sutler
    name: Sutler's wagon
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A wagon's counter is let down among barrels, under a very long **slate**.
        details: ["**Slate:** It comes to a third of the ransom. The only cash sale this month is to the Bearers, who bought all the lamp oil, and no lamp."]
        props: {container: the wagon, surface: the counter, cover: the barrels, shelving: the wagon's shelves}
        marks: [wagon, barrels]
  - id: gallows
    name: Gallows
    adjoins: [Gate]
    purpose: passage
    suits: []
    looks:
      - glance: The camp's one law is cut in the **gallows**.
        details: ["**Gallows:** It says, THE CLOTH IS KEPT."]
        props: {post: the gallows, perch: the gallows}
        marks: [gallows]
  - id: horses
    name: Horse lines
    dead_end: false
    adjoins: [Gallows]
    suits: []
    looks:
      - glance: The heir's carriage stands by the hay, labelled To Be Returned. A **lapdog** lives under it. The Bearers' horses are kept saddled.
        details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Its collar (<worth modest>) is untouched, since <band> give receipts."]
        props: {container: the carriage, cover: the hay, post: the horse rail}
        marks: [pen, wagon]
  - id: pool
    name: Watering place
    entrance: false
    adjoins: [Horse lines]
    dead_end: false
    ways:
      - {to: standard, kind: path, text: bath path, note: "It is laid with planks, for the heir's slippers, and they clatter."}
    suits: []
    looks:
      - glance: The camp's spring has been given a **screen**, a brown towel and scented soap.
        details: ["**Screen:** The heir bathes behind it in three hours, while the escort face away and envoys keep to their tent. The reeds have been lain in, by somebody with crested buttons."]
        props: {water: the spring, cover: the screen}
        marks: [pool, reeds]
  - id: fire
    name: Cookfire
    adjoins: [Gallows]
    suits: [eat]
    looks:
      - glance: A little saucepan stands beside the great cauldron. A box of **sugared almonds** is going round.
        details: ["**Sugared almonds:** The Bearers brought them, with love from home. Nuts would kill the heir, who mentions it at every meal. The cooks think it very careless."]
        props: {container: the cauldron, hearth: the fire pit, surface: the logs}
        marks: [fire]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: The tents stand close, and are stuffed with dry **straw**.
        details: ["**Straw:** The Bearers have been by twice, to admire it."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: forge
    name: Forge
    dead_end: true
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: Leg irons are made here, with padding. A **chisel** has been ground, beside a heap of sliced carrots and a washer sawn in half, in hope.
        details: ["**Chisel:** For the finger. Nobody has done one before. If it goes missing, <band> gladly spend three hours looking."]
        props: {surface: the anvil, hearth: the forge}
        marks: [smithy]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: The banner's pole is hung with **keepsakes** from former hostages.
        details: ["**Keepsakes:** One is a gold pencil (<worth modest>), With Thanks For A Lovely Rest. The sentries would hate to spoil the record."]
        props: {post: the pole, surface: the drum, cover: the drum, perch: the turf altar}
        marks: [banner]
  - id: cell
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: The hostage's hut has curtains, and the best bed in camp. A **list of complaints** is nailed to its door.
        details: ["**List of complaints:** It ends, The steward said that this road was perfectly safe, and shall hear of it."]
        props: {container: the hut, surface: the bed, post: the doorpost}
        marks: [hut]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: A great tent is laced tight shut, and has a bare patch where its bed was. Iron **washers** lie everywhere.
      details: ["**Washers:** They are clinked whenever the sutler comes asking. Whoever runs here must make <save dodge easy> or fall."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion]
works:
  - from: Stockade
    to: Cookfire
    by: ""
    cause: "**Handbell:** The heir insisted. It is heard at <there>, and somebody comes with the key, in no hurry."
    effect: "**Handbell:** It is heard from <there>, and rings so often that a real alarm would bring nobody any faster."
  - from: Tent lines
    to: Standard
    by: ""
    cause: "**Fire:** With oil, the straw would burn in a moment. Those at <there> would run to save their kit."
    effect: "**Buckets:** The sentries must also answer any fire in <there>, which takes ten minutes."
band:
  next_move: They tell the sutler that they lost count, and have had to start again.
  view: They are very anxious to have the box back.
  seen: "**<villain>** is scowling at a page of figures, and turning it the other way up."
  talk: Thinks that <parent> sent the washers, and is laughing at them all. Once the pages are explained, would let the heir go home for the real ransom, against a surety.
  fights: Opens with a handful of washers, and takes care to kill nobody who might be worth something.
  alarm: Those in <tents> come in two minutes, and make first for <cell>.
  orders:
  posts:
    watch:
      doing: standing shoulder to shoulder, with their hands behind them
      text: They take envoys to <villain> one at a time, and let the dinner by. The Bearers have asked four times to see the heir alone.
    sleep:
      doing: asleep, after a night of fetching the heir glasses of water
      text: Each has a scrap of white rag hidden away, to hold up when kicked awake.
    eat:
      doing: cutting off crusts, and eating them
      text: They are so sick of the errand that they would let a stranger take the tray, though never a Bearer, since the almonds.
  wandering: [going the long way round to avoid the sutler, taking back a dinner that was too warm, treading somebody's white shirt into the mud]
lock: {door: stockade gate with a food hatch, text: "It goes with the meals. The Bearers would pay <worth modest> for it.", to: [cell], at: [fire]}
goal:
  text: <villain> uses it as a footstool. It is full of the unsigned pages in which the washers were wrapped. They are the steward's private accounts, and laid beside the household books they show years of theft.
people:
  - {id: porter, name: Dockets, role: "one of <band>, who receives callers", where: gate, seen: "**<porter>** has a stool and a basket of laundry.", text: "Explains the cloth, and begs them not to mention money to the sutler."}
  - id: trader
    role: the sutler
    where: sutler
    seen: "**<trader>** is adding it up again."
    text: Used to supply the family, and knows the steward's writing. Shown any page, finds old bills entered at double. On learning about the washers, harnesses up and leaves with the food, unless somebody stands surety.
  - id: heir
    where: cell
    seen: "**<heir>**, with one lock of hair cut short, is sending back an egg."
    text: Has never read a bill, trusts the steward, and will run to anybody in the family's coats. Doubts on seeing the lapdog growl, and believes on being shown the sack as well.
  - id: courier
    text: Alone knows who hired them. Urges a rescue by force, and offers to look after the heir during it.
clues:
  - tells: bargain
    glance: A **twist of paper** lies in a rut.
    text: "**Twist of paper:** It came down on somebody's boot, with a washer still in it. It is all initials and figures, and the sutler could read it. If it is picked up, the porter goes pale and asks for it."
  - tells: danger
    at: [lodging]
    glance: A long **sack** is folded under one cot, with some jars.
    text: "**Sack:** Waxed, and just the heir's length. It is all that they have brought for the heir's journey home. The jars are lamp oil."
    handout:
  - tells: person
    at: [fire]
    text: "**Plate of food:** The heir's dinner, waiting to go to <heir-room>."
    glance: A **plate of food** stands ready.
  - tells: where
    at: [standard]
    glance: A crested **card** has been dropped in the mud.
    text: "**Card:** <courier> jotted on it, while waiting to be seen. It guesses the paces to <cell>, to <lair>, and back to the horses, running."
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. Nobody would bring ransoms otherwise, so <band> keep this law to the letter, and kill those who break it. They may still bar the way, and taking anything counts as a blow.
  taught:
    glance: Numbered **white cloths** hang on sticks.
    details: ["**White cloths:** One is lent to each caller. Each stick has a notch for everyone that it has seen safe home."]
  tested:
    at: [gallows]
    glance: A tarred **body** hangs from it, with a rag tied round the sword hand.
    details: ["**Body:** An envoy, who struck under truce. A caller who does the same is shot at by everyone in sight (<harm serious>)."]
factions:
  - name: The Bearers
    creature:
      doing: ["<count> **bearers** in household coats that do not fit are sharing a drink, and getting the family's name wrong."]
      look: Hired knives.
      wandering: 1d3+1 **bearers** under a white cloth, pacing out distances. They are not met at the top of the camp.
    offers: their help, in any rescue
scenes:
  - at: [Latrines]
    glance: Two **stakes** of the palisade here have fresh sawdust under them.
    details: ["**Stakes:** The Bearers have sawn them through, to leave by."]
  - at: [Gaming tent]
    glance: <band> had laid on a **celebration** here, for the day of the ransom.
    details: ["**Celebration:** Still set out, and unpaid for. Six bottles of <drink> are left. For one, any of <band> will take the heir a note."]
  - at: [Surgeon's tent]
    glance: A **bandage** has been rolled here, and dyed brown.
    details: ["**Bandage:** For the heir's hand. A white one would have made the next finger impossible."]
  - at: [Practice ground]
    glance: The heir's spare **suit** has been put on a straw figure.
    details: ["**Suit:** In it, and in poor light, one of the party could draw off the Bearers."]
  - at: [Gaming tent, Practice ground]
    glance: A **rota** for waiting on the heir hangs here, with many swaps.
    details: ["**Rota:** The next turn is on offer, with <worth trifle> thrown in, to anybody but a Bearer."]
countdown:
  - {when: After three hours, text: "Just before the heir's bath, the lapdog finds a Bearer in the reeds at <pool>, who claims to be looking for a button."}
  - {when: After five hours, text: "<villain> sends to <forge> for the chisel, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers drop their cloths, and fire the straw in <tents>. <courier> runs for the box, and the rest for the heir."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, having run to the food hatch to greet them. The Bearers are away on the high road."}
brings_band: true
