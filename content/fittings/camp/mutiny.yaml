occupants: [soldiers, bandits, orcs]
was: <site-name> is an old army's palisade, half a day from <town>. <band>, about forty in all, are wintering in it, unpaid and far from home, on what they can take from the farms.
wrong: After a bungled raid, <villain> had one of them hanged as an example, chosen by a lot that was secretly rigged to spare three favourites. Four days ago exactly half of the rest tore their armbands, and followed <rebel>.
now: <villain> has seized the mutineers' oath, a round robin of thumbprints, and finds three more prints than there are torn armbands. The rebel means to win, and then to heal the split by sacking <town>.
hook: There is mutiny among <band> in <place>, and both sides have asked <town> for help. <mayor> offers <worth rich> for seeing that the winner is no danger, and for the mutineers' oath, as a hold over them. The last envoy, <envoy>, has not returned.
failure: Blood is shed, and one side wins outright. The wagons burn in the fight, and the survivors fall on <town>.
way_in: Two recruiters meet the party on the road, walk in on either side, and part without a word.
throughout: Frozen mud, smoke and stiff canvas. Off the paths the ruts are skinned with ice, slow to cross and noisy. A tent stops no sound.
zones:
  The pickets: Hurdles split the camp, and leave the gate, gallows and latrines as common ground. The mutineers' side has the water and the horses.
  The lines: The loyal half's. They have the food and the tents.
  The top of the camp: Where <villain> sits, and sleeps less each night.
routine:
  - Each dawn all meet at <lots>, to be counted for who shall be chief, and each dawn it is a tie. Then they trade buckets for bowls, and go back. No blood has been drawn. One side has the horses and the other the flour, so neither can march.
  - The mutineers, called the Torn, sleep in <camp>. They signed in the dark, one at a time, so not even <rebel> knows who the missing three are. <villain> is going through the loyal thumbs, and has left the favourites until last.
  - Both sides let strangers come and go, since a few more heads would win <wagons> or <spring>.
without: [Sutler's wagon, Armoury, Pay wagon, Council fire, Lookout, Gleaner, Kite, Camp dog, Stake pit, Sapling snare, Captured colours, Travelling silver, Officer's spyglass, Sack of candlesticks, Ransom bond, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Buried embers, Baggage mule]
bounds: The palisade is twelve feet high, and glazed with ice (<check climb hard>). The hurdles are waist high, and watched from both sides. Whoever climbs them is taken to have joined the side that they land on.
layout:
  across: 130
  rooms:
    gate: [42, 88]
    spring: [16, 74]
    camp: [9, 38, 20, 15]
    latrines: [40, 26]
    lots: [42, 62]
    fire: [62, 56]
    tents: [49, 20, 19, 22]
    wagons: [62, 73, 13, 9]
    forge: [84, 66]
    standard: [78, 42]
    cage: [89, 50]
    Command tent: [75, 18, 14, 12]
  ground:
    - {kind: built, over: [49, 20, 19, 22]}
  lines:
    - {kind: palisade, through: [[12, 88], [4, 80], [4, 22], [16, 11], [88, 11], [96, 19], [96, 80], [88, 88], [12, 88]]}
    - {kind: fence, through: [[44, 11], [44, 30], [42, 50]], name: The hurdles}
    - {kind: fence, through: [[28, 88], [31, 58], [42, 50], [52, 56], [55, 88]]}
    - {kind: fence, round: [wagons]}
    - {kind: road, through: [[41, 99], gate]}
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: Each leaf of the gate has a **password** chalked on it.
        details: ["**Password:** Loyalty on one, and Liberty on the other. Neither side will let the other shut it. The leaf that the party come in by is noticed."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: spring
    name: Watering place
    entrance: false
    dead_end: false
    adjoins: [Gate]
    suits: []
    looks:
      - glance: The ice on the spring has been broken. A row of **buckets** stands ready, each with a loyal name on it.
        details: ["**Buckets:** One for a bowl of stew. <rebel> was urged to stop them, and thirst the others out, and would not hear of it."]
        props: {water: the spring, cover: the washing}
        marks: [pool]
  - id: camp
    name: Horse lines
    adjoins: [Gallows]
    dead_end: false
    ways:
      - {to: spring, kind: path, text: bucket path}
    purpose: everyday
    suits: []
    looks:
      - glance: Thin horses share their lines with bedding, a small fire and a **barricade** of saddles.
        details: ["**Barricade:** It would cost an attacker three rounds. A hole has been left, for friends on the other side to pass in tobacco."]
        props: {cover: the barricade, post: the horse rail}
        marks: [pen, fire, barricade]
  - id: latrines
    name: Latrines
    adjoins: [Horse lines]
    dead_end: false
    ways:
      - {to: tents, kind: path, text: gap in the hurdles, note: "Neither side would post a sentry here, but the sitters tell everyone who went by."}
    suits: []
    looks:
      - glance: One **plank** still serves both sides, and the news is exchanged along it.
        details: ["**Plank:** Ten minutes here gives a rumour. Sitters are counted, so each side sends somebody whenever the other does."]
        props: {cover: the screen, perch: the plank}
        marks: [pit]
  - id: lots
    name: Gallows
    adjoins: [Gate]
    purpose: passage
    suits: [watch]
    looks:
      - glance: The **gallows** is hung with straw wreaths from both sides.
        details: ["**Gallows:** The loser of the lot died here. Either leader will come to it for a parley."]
        props: {post: the gallows, perch: the gallows}
        marks: [gallows]
  - id: fire
    name: Cookfire
    adjoins: [Gallows]
    suits: [eat]
    looks:
      - glance: The cauldron still cooks for forty. The last of the **butter** has three dents in it.
        details: ["**Butter:** Three people came for it, one by one, on the night that the oath was seized. Each had picked up a hot pot, with one thumb only."]
        props: {container: the cauldron, hearth: the fire pit, surface: the logs}
        marks: [fire]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: Half of the tents are empty. One **bedroll** has been left made, with boots beside it.
        details: ["**Bedroll:** The dead one's, with a life's savings in the boots (<worth modest>). Both sides would hang a thief, together."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: wagons
    name: Supply wagons
    adjoins: [Cookfire]
    dead_end: true
    suits: []
    looks:
      - glance: The wagons hold three weeks' flour, and the envoy's **baggage**.
        details: ["**Baggage:** In it are the seal of <town>, and two silver cups (<worth modest>), each engraved To Our True Friend. The flour would take everyone home, without any raid."]
        props: {container: the wagons, cover: the wagons, shelving: the wagon beds}
        marks: [wagon, crates]
  - id: forge
    name: Forge
    dead_end: true
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: The forge has been cold since the smith joined the Torn. A **file** lies on the anvil.
        details: ["**File:** It is clogged with black grit. The smith would recall being sent to bed early by <villain>, on the night before the lots."]
        props: {hearth: the forge, surface: the anvil}
        marks: [smithy]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: Half a banner hangs over the muster drum. An old **goat** is tethered to the pole, very fat.
        details: ["**Goat:** The mascot. It counts as a stranger, chews through its rope to attend any quarrel, and sides with whoever fed it last."]
        props: {post: the pole, surface: the drum, cover: the drum, perch: the turf altar}
        marks: [banner]
  - id: cage
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: A cage of green poles has been hung with **blankets**.
        details: ["**Blankets:** Half came from each side, just in case. Prisoners are not counted."]
        props: {container: the cage, post: the stake}
        marks: [cage]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: Three **attendants** stand round the map table in mittens, not looking at each other. A **bag of lots** hangs on the tent pole.
      details:
        - "**Attendants:** The favourites, with the statistics of mutineers. They were told which pebble to leave in the bag, and signed out of shame. Each has burnt a thumb, to spoil its print."
        - "**Bag of lots:** Kept for next time. The one black pebble has a tiny notch."
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion]
works:
  - from: Standard
    to: Gallows
    by: ""
    cause: "**Muster drum:** It brings everyone to <there>, for a count on who is chief. The bag of lots is left behind."
    effect: "**Trodden ground:** Both sides fall in here at the drum of <there>, whoever beats it."
  - from: Horse lines
    to: Gallows
    by: ""
    cause: "**Picket rope:** If it is cut, the horses make for the wreaths at <there>."
    effect: "**Wreaths:** Horses loosed from <there> would eat them. The sentries and the Torn would spend half an hour catching them, together."
band:
  offers: <worth modest> each, to be counted with them
  next_move: They try to borrow the party, and take the spring.
  view: Traitors. We miss them.
  seen: "**<villain>** is comparing two smudges by a candle, and glancing up at each sound."
  talk: Truly has no wish to touch <town>. Would hand over the oath and ride away by night, sooner than have the notch shown round.
  fights: Cries "Count!" if it would be won, and otherwise makes for the bag of lots, to scatter it.
  alarm: The loyal come from <tents> in two minutes, and the Torn in three, to see that it is fair.
  orders:
  posts:
    watch:
      doing: minding the border for the loyal, and stamping their feet
      text: They pass strangers who seem open to offers.
    sleep:
      doing: lying awake, with sooty thumbs
      text: They stayed loyal because the lot was fair, and could have been anybody. One remembers how long the favourites felt about in the bag.
    eat:
      who: [Old sergeant, Bandit bruiser, Orc champion]
      doing: ladling out two rows of bowls, exactly level
      text: Knows who came for the butter, and has told nobody. Would name them to a person who has <rebel>'s word that they will not hang.
    captives:
      doing: sitting on the bar of the cage, and being promised things
      text: They allow visitors, and have so far been offered a farm each.
  wandering: [carrying buckets one way and bowls the other, counting heads again to be sure, bringing a titbit for the goat]
lock:
  door: chained gate in a fence
  force: The chain breaks with <check force>. Both sides come at the noise, each thinking that it is the other.
  to: [wagons]
  at: [fire]
  found: on the handle of the ladle
traps: []
goal:
  text: <villain> is never without it. Its prints are in a circle, so that nobody is first. It would hang every one of the Torn, who would give much to see it burnt.
people:
  - id: envoy
    where: cage
    text: Promised the town's support to both sides, and was overheard. With the seal from <wagons>, can write a safe conduct past the militia of <town>.
  - id: rebel
    name: Brannock
    text: Had to pull the rope on a friend. Is brave, fair and loved, and will burn <town> without a thought. Would gladly march home instead, if anything else would unite both sides, as the notched lot would. Will pardon nobody without first being told what for.
clues:
  - tells: bargain
    glance: Packed **bundles** are stuffed in the gatehouse thatch.
    text: "**Bundles:** Six from each side, whose owners would leave in pairs, but the militia hang stragglers. <envoy>, in <envoy-room>, could see to that."
  - tells: danger
    at: [spring]
    glance: Clay **fire pots** have been shaped on the bank.
    text: "**Fire pots:** The Torn have named each after a street of <town>."
  - tells: weakness
    at: [camp]
    glance: A **note** is stuck on a saddle.
    text: "**Note:** It came with the tobacco. <rebel> has left no stone."
    handout: We three signed and we meant it. But we knew something about the lots, and if we come over you will hear of it. Leave a white stone on the gallows if all is forgiven.
  - tells: truth
    at: [forge]
    glance: Broken **pebbles** lie in the ash.
    text: "**Pebbles:** Black, and each split across a half-made notch."
rule:
  text: By the oldest law of <band>, anyone may cry "Count!" All who hear stop fighting and take sides, and the smaller side gives ground. In a tie, both do. Strangers count, except for choosing a chief. There is one count to a fight.
  taught:
    glance: A **line** is scraped in the frost, with words beside it.
    details: ["**Line:** The words are FIREWOOD, 4 TO 3, NO BLOOD. The four took the wood, and the three carried it for them."]
  tested:
    at: [lots]
    glance: Two more **figures** sit very still.
    details: ["**Figures:** Dummies, to swell a hasty count. The sentries cry \"Count!\" at any trouble. Whoever loses and fights on is set upon by both sides (<harm serious>)."]
  usable: "**Count:** It binds <villain> too. The attendants change sides for whoever brings <rebel>'s pardon, and that settles who is chief."
factions:
  - name: The Torn
    creature:
      doing: ["<count> **mutineers** in torn armbands are arguing over who goes for water, and the rest are voting on it."]
    next_move: They try to borrow the party, and take <wagons>.
scenes:
  - at: [Practice ground]
    glance: Both sides have posted **offers** to strangers here, one over the other.
    details: ["**Offers:** <villain> bids <worth modest> a head, and <rebel> a share of something unnamed."]
  - at: [Practice ground]
    glance: Spent **missiles** litter the ground, from the first day.
    details: ["**Missiles:** All went high. Whoever first draws blood will have both sides against them."]
  - at: [Gaming tent]
    glance: Friends from the two sides meet here by night, and have left a **score sheet**.
    details: ["**Score sheet:** It names two loyal sentries. Either would fail to hear one count, sooner than have it shown."]
  - at: [Gaming tent]
    glance: A costly **wreath** has been hidden here, by somebody who dared not lay it.
    details: ["**Wreath:** It is clumsily tied, as if without a thumb."]
  - at: [Surgeon's tent]
    glance: One cot has been fitted with **handles**.
    details: ["**Handles:** So that the sick can be carried to the count. Neither side can afford an illness."]
signs:
  strong:
    - A notice says that lots will be drawn again as soon as the mutiny is over.
    - Sooty thumbprints cover <surface>, each with a name.
    - A notice offers double rations for three names.
rumours:
  - {text: "<band> now sleep at two ends of their camp.", truth: true}
  - {text: "<villain>'s favourites have been off their food since the hanging.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "<villain> has always thought <town> too big to attack.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
countdown:
  - {when: After two hours, text: "Some of the Torn set out for <wagons>, meet the sentries at <lots>, and lose the count by one goat."}
  - {when: After six hours, text: "<villain> has the mittens taken off in <lair>, says nothing, and knows that the tie cannot last."}
  - {when: After nine hours, text: "The loyal are given the last of the brandy at <fire>, and a pan each."}
  - {when: After twelve hours, text: "The loyal storm <camp> in the dark, banging pans, so that no count is heard."}
endings:
  - "**Back <villain>.** <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. If the notch has been shown, all march home together. If not, <town> has a day to get ready."
  - "**Get the weary away.** Those who stay are too few to threaten <town>. The next district gets the deserters, and learns who signed for them."
brings_band: true
