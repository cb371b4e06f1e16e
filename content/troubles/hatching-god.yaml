name: The hatching god
about: A poultry farmer is hatching a god, and means to be its mother.
themes: [dungeon]
site: temple
tone: wry

titles: [The Egg in the Cellar, Keep It Warm, A God by Thursday]
tags: [holy, magic, beast]
names: {emblem: snowflake}
was: Monks cut this place round an egg that they found in the rock. It holds a god, who will take after whoever raises it. For six centuries they kept it packed in ice, while they looked for somebody good enough.
wrong: The last monk died, and the ice merchant would not take orders from a skeleton. After one warm summer, a poultry farmer heard it tapping.
now: <villain> has had it in a nest for six weeks, and some twenty neighbours steal fuel to keep it warm. She wants to be the first thing that it sees, for then it will think that she is its mother.
hook: Nearly every blanket, stove and load of coal in the valley has been stolen, in the hardest winter for years. The constable followed the tracks to the old monastery, and has not come back. <baker>, the baker, heard the thieves talk of hatching something, and offers <worth 300> to whoever carries <goal> out into the snow.
failure: In a day it hatches. It is the size of a hen, then of a barn, and it does whatever she tells it. She has a list.
villain:
  name: Goodwife Broody
  unique: true
  look: A broad, beaming woman in nine quilts, scarlet with heat.
  wants:
    - to be the first face that it sees
  doing:
    - "**Goodwife Broody** is clucking softly and testing the air with her elbow."
    - "**Goodwife Broody** is knitting something with a great many sleeves."
  special: Her warming pan scatters live coals. The quilts are her armour, and come off a layer at a time. She offers visitors a nice lie down, and will drop anything to stop a draught.
  level: 6
  role: leader
  armour: heavy
  attack: warming pan
  moves: [slow]
goal:
  name: The egg
  text: Barrel-sized, golden and hot. After an hour in snow it sleeps, for as long as it is kept cold. If it hatches, it loves and obeys whoever it sees first.
  value: <worth 800>
throughout: Cut from the rock, and lit by stolen lamps. The walls sweat, and the air smells of coal smoke and hens. Every carved face has a bag over it.
way_in: A track of coal dust climbs through the snow. Smoke is rising from the top of the hill.
bounds: The stovepipes leave by air holes a hand wide. A shaft on the hilltop drops fifty feet into <ice>. It is glazed with frost, and needs a rope and <check climb>.
zones:
  The outer courts: {name: The delivery end, about: "Where ice and applicants came in, and the coal now does."}
  The priests' house: {name: The monastery, about: "Where the monks lived and prayed, and the stokers now do."}
  The holy places: {name: The cold rooms, about: "Built to chill the egg, and now mostly kept like an oven."}
routine:
  - The stokers raid by night, and barrow fuel from <coal> to <lair> on the hour. Each has a daily nap beside the egg, is woken by <villain>, and adores her. Those who came to fetch them home are now stokers too. They go hooded, in case it hatches early.
  - She dozes for ten minutes after each stoking. Every six hours she wheels the egg, well wrapped, to <candling>, for five minutes in the dark.
  - Heat loosens the joints of the dead monks, so they keep to <ice>, but for short dashes. No stoker will open its door, because of the draught.
without: [Temple monkey, Sacred python, Lamp moth, Offering stalls, Miracle room, Oracle, Sacred pool, Altar of sacrifice, Humbling blade, Holy ground, Sleeping censer, Golden <emblem>, The god's own portion, Sanctuary lamp, Stone doorkeeper, Flask of chrism, Offering bowl, Blank pardon, Augur's crook, Treasury, Block of incense, Jewelled prayer beads, Libation bowl, Washing pool, Beast pens, Penitents' cell, Bell chamber, Priests' cells]
rooms:
  - name: Ice dock
    aka: [Pilgrims' porch, Great gate]
    entrance: true
    door: {kind: double-door, text: pair of cart doors}
    size: [small, medium, large]
    looks:
      - glance: Stolen **sledges** are drawn up where the ice carts used to unload.
        details: ["**Sledges:** One would take the egg and two riders down to the village in five minutes, faster than any pursuit."]
        props: {surface: the sledges, post: the hitching rail}
        marks: [cart]
    drawn:
      - {name: sledges, outline: long, count: 2, at: left, size: [1, 0.5]}
      - {name: hen's egg, at: far-right}
  - id: coal
    name: Coal heap
    aka: [Forecourt]
    zone: The outer courts
    adjoins: [Ice dock]
    door: {kind: curtain, text: nailed-up quilt}
    size: [medium, large]
    purpose: hub
    looks:
      - glance: The valley's coal lies in a heap where the ice was sawn, beside three **barrows**.
        details: ["**Barrows:** Whoever pushes one, hooded, is taken for a stoker. The barefaced are taken to <lair>, for a nap."]
        props: {perch: the heap, container: the barrows}
        marks: [cart, heap]
    drawn:
      - {mark: heap, name: coal, at: far-left, size: 2.5}
      - {mark: cart, name: barrows, count: 3, at: near}
  - id: roost
    name: Stokers' roost
    aka: [Pilgrims' hostel]
    zone: The priests' house
    adjoins: [Warming kitchen]
    door: {text: plank door}
    size: [large]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: The monks' **bunks** have no blankets, since all go to the nest. Spare hoods hang over a washstand.
        details: ["**Bunks:** <1d4+1> stokers are resting. One has overslept, missed a nap by the egg, and is wondering who has been feeding the children. The others are about to notice."]
        props: {shelving: the bunks, small-things: the hoods}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 20, at: rows}
      - {mark: sink, at: left}
      - {name: privy, outline: booth}
    ways:
      - {to: coal, text: night-shift door}
  - id: run
    name: Chapel
    aka: [Nave, Processional way, Barrow run]
    size: [medium, large]
    facts: []
    zone: The priests' house
    adjoins: [Coal heap]
    door: {kind: double-door, text: pair of bronze doors}
    purpose: hub
    looks:
      - glance: A few **pews** have escaped burning, and been dragged round to face the walls.
        details: ["**Pews:** Ice came through in procession, as coal does now. The stokers practise for the hatching, at which nobody is to look round."]
        props: {surface: the pews, post: the pillars}
        marks: [pillars, pews]
    drawn:
      - {mark: pews, count: 4, at: sides}
      - {mark: pillars, count: 4, at: two-rows}
      - {mark: bell, at: far-right, size: 0.8}
  - id: kitchen
    name: Warming kitchen
    aka: [Temple kitchen]
    zone: The priests' house
    adjoins: [Chapel]
    door: {text: swing door}
    size: [small, medium]
    dead_end: false
    looks:
      - glance: Porridge is cooking on a hearth that the monks left cold. There is a table, and a great many **eggs**, which nobody may eat.
        details: ["**Eggs:** Offerings from her hens. The stokers are sick of porridge, and would leave any job for the smell of bacon."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, table]
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, at: middle}
      - {mark: shelves, name: eggs, at: left}
  - id: interview
    name: Interview room
    aka: [Scroll room]
    zone: The outer courts
    adjoins: [Coal heap]
    door: {text: felted door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Shelves of **applications** to raise the god stand behind a desk. They are going for spills.
        details: ["**Applications:** Kings and saints, all refused. Hers, the newest, is marked, Asked what it could do for her. A king's sweetener (<worth modest>) is still pinned to his."]
        props: {surface: the desk, shelving: the shelves}
        marks: [desk, shelves]
    drawn:
      - {mark: shelves, at: far}
      - {mark: desk, at: middle}
  - id: vestry
    name: Vestry
    zone: The priests' house
    adjoins: [Chapel]
    door: {text: painted cedar door}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The monks' fur vestments have gone to the nest. Their **mittens** still hang at the back of the wardrobe.
        details: ["**Mittens:** For handling the egg, which otherwise deals <harm slight> a minute. The bursar's pair holds the ice money (<worth modest>). A living person could take it to the merchant, and order next summer's."]
        props: {shelving: the wardrobe}
        marks: [wardrobe]
    drawn:
      - {mark: wardrobe, name: mittens, at: far}
      - {mark: benches, count: 1, at: left}
  - id: hot
    name: Airing room
    aka: [Hall of veils, Hot passage]
    zone: The holy places
    adjoins: [Chapel]
    door: {kind: curtain, text: triple blanket}
    size: [medium, large]
    facts: []
    purpose: hub
    looks:
      - glance: Blankets are drying where the ice was stacked. The baker's **oven** stands on rollers, waiting for a stovepipe.
        details: ["**Oven:** Big enough for two to hide in. In three hours it is hauled to <lair>, with whoever is inside, and lit."]
        props: {container: the oven, cover: the oven}
        marks: [stove]
    drawn:
      - {mark: stove, name: oven, at: near-right, size: 1}
      - {mark: nest, name: clutch, at: far-right, trap: true}
      - {name: blankets, outline: long, at: near-left, size: [1.5, 0.2]}
  - id: ice
    name: Ice house
    zone: The holy places
    adjoins: [Airing room]
    size: [medium, large]
    door: {text: frosted cork door}
    dead_end: true
    looks:
      - glance: Snow has blown down a shaft, and filled a great bin. The **last block** has been put on a cushion. A skeleton's arm hangs from a lever.
        details: ["**Last block:** It saw them through the summer. Laid against the egg, it puts off the hatching by six hours."]
        props: {container: the bin, small-things: the ice tongs}
        marks: [heap]
    drawn:
      - {name: snow bin, outline: block, at: right, size: [2.2, 1.8]}
      - {outline: overhead, upon: snow bin, size: 1}
      - {name: last block, outline: small, at: left}
      - {name: lever, beside: snow bin}
  - id: candling
    name: Candling room
    zone: The holy places
    adjoins: [Airing room]
    size: [small, medium]
    door: {text: blackout door}
    dead_end: true
    looks:
      - glance: A shuttered lamp and an egg-shaped **stand** face a whitewashed wall. There is a cot in the corner.
        details: ["**Stand:** While the egg is on it, she has eyes only for the shadow, and no stoker is let in."]
        props: {cover: the stand}
        marks: [bed]
    drawn:
      - {name: stand, outline: round, at: middle, size: 0.6}
      - {name: lamp, beside: stand, at: near}
      - {mark: cots, count: 1, at: far-right}
  - id: nursery
    name: Nursery
    aka: [High priest's room]
    zone: The holy places
    adjoins: [Airing room]
    door: {text: door painted with ducks}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The abbot's bed has been put on rockers. A **list** is pinned to it.
        details: ["**List:** Things for Baby to Do Away With. Foxes come first, then the judges of the poultry show. Number nine is the stokers. Any who have had their nap would think this very wise."]
        props: {container: the bed, small-things: the rattles}
        marks: [bed]
    drawn:
      - {mark: bed, at: far}
      - {mark: chest, at: left}
lair:
  name: Brooding room
  aka: [Inner sanctum]
  adjoins: [Airing room]
  door: {text: quilted door}
  dead_end: true
  size: [medium, large]
  tags: [holy, beast]
  shape: round
  looks:
    - glance: The heat is like a wall. Six stolen **stoves** line the walls, round a **nest** of blankets. A shaving mirror lies among balls of wool.
      details:
        - "**Nest:** Two stokers are napping on its rim, and she will not have them woken by anyone else."
        - "**Stoves:** Those in metal armour make <save endure> every ten minutes or faint."
      props: {container: the nest}
      marks: [nest, stove]
  drawn:
    - {mark: nest, name: egg, at: middle, size: 1.5}
    - {mark: stove, count: 6, at: walls, size: 0.8}
layout:
  rooms:
    Ice dock: [48, 54, 5, 3]
    coal: [47, 48, 7, 5]
    interview: [43, 49, 3, 3]
    roost: [55, 47, 6, 6]
    run: [48, 40, 5, 7]
    kitchen: [54, 42, 5, 4]
    vestry: [44, 42, 3, 3]
    hot: [45, 36, 8, 3]
    nursery: [41, 36, 3, 3]
    candling: [54, 36, 3, 3]
    ice: [42, 30, 5, 5]
    Brooding room: [48, 30, 5, 5]
works:
  - {from: Ice house, to: Brooding room, by: chute, joins: [snow bin, egg], cause: "**Lever:** It empties the bin down a chute into <there>. It has rusted, and needs <check force>. Brother Sleet tried.", effect: "**Ice chute:** She has hung a quilt over it. Worked from <there>, it sends a drift over the nest. She shovels for five rounds, in thick steam."}
  - {from: Chapel, to: "Stokers' roost", by: "", cause: "**Bell:** It is to be rung for the hatching. Every stoker faces the wall for five minutes, even in <there>. That works twice.", effect: "**Bell:** When it rings in <there>, those in the bunks roll over to face the wall."}
lock:
  door: door painted with ducks
  key: Nursery key
  text: She is trusted to dust in there, because she cannot read.
  force: A shoulder and <check force> will do it. The bang brings four stokers.
  to: [nursery]
  at: [girl]
  found: on a ribbon round <girl>'s neck
traps: []
people:
  - {id: baker, role: "the baker, whose oven was taken", where: elsewhere}
  - {id: deacon, role: "the constable, now head stoker", where: coal, seen: "**<deacon>**, in a hood with a felt comb, is ticking off scuttles.", text: "Has only pretended to nap for a week, and is in love with nobody. Cannot arrest twenty people alone, and has come to think that a god should be raised by the law. Will help the party, if shown the list in <nursery>, and then try to be first."}
  - {id: abbot, name: Abbot Rime, role: head of the Cold Brothers, where: ice, seen: "**Abbot Rime**, a skeleton, is sifting snow through his hat.", text: "Does not think himself good enough either. Asks each visitor what they would do if it broke something, and is tired enough to pass one. Has heard somebody singing to it, and would like to meet her."}
  - {id: girl, name: Tansy Webb, role: "the goose girl, who traces the egg", where: candling, seen: "**<girl>**, a goose girl, has pushed back her hood, and is humming.", text: "Came for twopence a day, and was not thought worth a nap. It taps back when she sings. She wants nothing from it, and has not thought that this might matter."}
creatures:
  - name: Prize cockerel
    at: [kitchen]
    unique: true
    level: 3
    role: skirmisher
    attack: spurs
    look: Hers, waist high, and second at the show three years running.
    wants: [to be her favourite again]
    special: He was turned out for waking people. He hates the egg, and would help to roll it out of doors.
    doing: [An enormous **prize cockerel** is sulking in a rosette.]
    wandering: The **prize cockerel**, kicking a huge bootee along.
  - name: Cockatrice pullet
    plural: Cockatrice pullets
    at: [Side chapel]
    number: 1d3+1
    level: 1
    role: skirmisher
    size: small
    attack: numbing peck
    look: Scaly and half fledged, from her first trial hatching.
    wants: [their mother]
    special: A pecked limb is stone for ten minutes, failing <save endure>. The first face that they saw was embossed on a coal scuttle, and they follow whoever carries one.
    doing: [<count> **cockatrice pullets** are cheeping round a dropped coal.]
    wandering: 1d3+1 **cockatrice pullets**, in love with a worried stoker's scuttle.
  - name: Broody hen
    plural: Broody hens
    at: [Side chapel]
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: peck
    look: Fluffed up, and devout.
    wants: [a turn on the egg]
    special: Put down, one walks towards the egg. Picked up, it shrieks.
    doing: [<count> **broody hens** are sitting on lumps of coal.]
    wandering: 2d4 **broody hens**, in procession.
factions:
  - name: The Clutch
    creature:
      name: Stoker
      plural: Stokers
      number: 1d4+1
      level: 1
      role: minion
      attack: coal shovel
      look: Neighbours from the valley, in hoods with felt combs, wringing wet.
      special: They break off anything to shut out a draught. Killing one makes a widow in the village.
      doing:
        - <count> **stokers** are shovelling, and agreeing how well she looks.
        - <count> **stokers** are practising a cluck, reverently.
      wandering: 1d4+1 **stokers**, with a barrow and a scuttle.
    wants: Mother to be pleased
    offers: a hood, a shovel and a nap
    views:
      The Cold Brothers: Cold-hearted old bones.
    signs:
      - A scuttle of coal has been left here, with a feather stuck in it.
      - Every crack in the wall is stuffed with wool.
      - A sweat-soaked hood hangs up to dry.
    leader: deacon
    next_move: They go out for the valley's thatch.
  - name: The Cold Brothers
    creature:
      name: Cold brother
      plural: Cold brothers
      number: 1d4+1
      level: 1
      being: undead
      attack: ice tongs
      look: Skeleton monks, who stayed on because nobody came to relieve them.
      special: Their touch numbs a hand for a round. After two minutes in the warm they come apart.
      doing:
        - <count> **cold brothers** are fanning the air with their hymn books.
      wandering: 1d4+1 **cold brothers**, carrying one snowball, quickly.
    wants: the egg cold again, and help from somebody who will not thaw
    offers: their last block, and an interview
    views:
      The Clutch: They mean well. So did we.
    signs:
      - A pair of ice tongs has been laid out like a holy sign.
      - Damp sawdust has been swept into a tidy heap.
      - A monk's cowl hangs here, dripping.
    leader: abbot
    next_move: "They push the last block towards <lair>."
rule:
  text: Anything that hatches in these rooms loves the first face that it sees, even a picture. So, for a day, does whoever wakes within ten feet of the golden egg.
  taught:
    at: [entrance]
    glance: A **hen's egg**, left as an offering, is rocking in the warm draught.
    details: ["**Hen's egg:** The chick adores whoever it sees first, copies their walk, and will not be left."]
  tested:
    at: [hot]
    glance: A **clutch of cockatrice eggs** is cracking, before a portrait of a broad woman.
    details: ["**Clutch of cockatrice eggs:** Her watchdogs. They will love the portrait, and peck all others who are barefaced (<harm serious>). There is one round in which to show them another face."]
  usable: "**Mirror:** She dozes by the egg with it propped on her knees, and has woken to her own face for six weeks, which explains a good deal. Taking its place needs <check sneak>. She then dotes for a day, and would give up even the egg."
scenes:
  - at: [kitchen]
    glance: A pot of **black tea** is labelled MOTHER'S.
    details: ["**Black tea:** A mug goes in with each barrow. Watered, it turns her next doze into an hour's snoring, with no need to tiptoe."]
  - at: [ice]
    glance: A sack of **sawdust** stands by.
    details: ["**Sawdust:** Packed in this, the block lasts an hour in the warm, and not ten minutes."]
  - at: [Side chapel]
    glance: A stoker has chalked an **apology** on the wall, fifty times.
    details: ["**Apology:** He left a door open. He notes that she ran to shut it herself, turning her back on the egg."]
  - at: [Side chapel]
    glance: The stokers' **everyday coats** have been thrown in here.
    details: ["**Everyday coats:** Each has a name in the collar, and the village would know them all."]
  - at: [Side chapel]
    glance: A **turnip** with a carved face sits among chicks.
    details: ["**Turnip:** Her first experiment. The chicks follow wherever it is rolled, loudly."]
signs:
  faint: [Meltwater runs down <post>., A feather drifts by., Something is tapping a long way off.]
  plain: [Cosies have been knitted for <small-things>., Candles have fainted in their holders., A crocus has come up between the stones.]
  strong: [Butter left on <surface> has run away., Everyone feels an urge to sit on something., A cheep shakes dust from the roof.]
clues:
  - tells: deadline
    at: [entrance]
    glance: A **stoking rota** is pinned to the wall.
    text: "**Stoking rota:** It ends at this time tomorrow."
    handout: Coal on the hour. Candling every six. NO STOKER is excused a nap. When it hatches, EVERYBODY FACES THE WALL except me. Anyone who lets in a draught goes in the stove.
  - tells: bargain
    at: [coal]
    glance: A bloodstained **pin** is stuck in the head stoker's cuff.
    text: "**Pin:** For keeping awake at nap time. The same person's hood has been unpicked, to come off at one tug."
  - tells: truth
    at: [candling]
    glance: "**Tracings** of a curled shape overlap on the whitewash."
    text: "**Tracings:** It used to have wings and a calm face. This month it has been growing <villain>'s chin, except on days when the girl sang."
  - tells: weakness
    at: [roost]
    glance: There is a **pale patch** on the wall.
    text: "**Pale patch:** The shaving mirror hung here, until she took it to wake up to. Nobody has shaved since."
rumours:
  - {text: Smoke comes out of the monks' hill., truth: true}
  - {text: "The monks used to buy forty tons of ice a year, and never served a cold drink.", truth: true}
  - {text: Every hen in the valley faces the same way., truth: true}
  - {text: "People go up to fetch their kin home, and send back for more coal.", truth: true}
  - {text: The treasure is a solid gold cheese., truth: false}
  - {text: "Whatever is in there is terrified of fire, so take plenty.", truth: false}
countdown:
  - {when: After three hours, text: "The baker's oven is lit in <lair>. The tapping doubles."}
  - {when: After eight hours, text: "The monks charge out of <ice> with the block, and are swept up."}
  - {when: After sixteen hours, text: "The shell stars, and taps out the goose girl's tune. <girl> is tied up in <candling>, with a bag over her head."}
  - {when: After a day, text: "The bell rings in <run>, and everyone faces the wall."}
endings:
  - "**Put it in the snow.** It cheeps once, and is quiet. The valley gets its stoves back, and an ice bill for ever."
  - "**Let the goose girl be first.** The world gets a mild god that likes geese. She gets no say, and the baker does not pay."
  - "**Be first.** One of the party has a god at heel, doubling monthly and picking up all their habits."
