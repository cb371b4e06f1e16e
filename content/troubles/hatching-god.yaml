name: The hatching god
about: A poultry farmer is hatching a god, and means to be its mother.
themes: [dungeon]
site: temple
tone: wry

titles: [The Egg in the Cellar, Keep It Warm, A God by Thursday]
tags: [holy, magic, beast]
names: {emblem: snowflake}
was: Monks built this place around something that they found in the rock, and for six centuries kept it packed in ice, to stop it hatching.
wrong: The order dwindled, the ice was not delivered, and a poultry farmer heard it tapping.
now: <villain> has gathered a congregation to keep it warm. She wants to be the first thing that it sees, for then it will think that she is its mother.
hook: Nearly every blanket, stove and load of coal in the valley has been stolen, in the hardest winter for years. <baker>, the baker, heard the thieves talk of hatching something, and offers <worth 300> to whoever carries <goal> out into the snow.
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
  special: Her warming pan scatters coals over 10 ft. The quilts are her armour, and come off a layer at a time. She will drop anything to stop a cold draught.
  level: 6
  role: leader
  armour: heavy
  attack: warming pan
  moves: [slow]
goal:
  name: The egg
  text: Barrel-sized, golden and hot. An hour in snow stops the hatching, and it sleeps for as long as it is kept cold. If it hatches, it loves and obeys whoever it sees first.
  value: <worth 800>
throughout: Six centuries of frost are melting. The walls run, and the air smells of coal smoke and hens.
way_in: A track of coal dust climbs through the snow.
zones:
  The outer courts: {name: The delivery end, about: "Where the ice came in, and the coal now does."}
  The priests' house: {name: The monastery, about: Where the monks prayed and did their paperwork.}
  The holy places: {name: The cold rooms, about: "Built to chill the egg, and now kept like an oven."}
routine:
  - The stokers raid by night, hooded, and barrow fuel from <coal> to <lair> on the hour. Their families think that they are at a cousin's.
  - The last monks are dead, but have stayed on. They keep mostly to <ice>, and are let alone, being too brittle to matter.
  - She stays by the egg. Every six hours she wheels it, well wrapped, to <candling> for five minutes.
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
  - id: coal
    name: Coal heap
    aka: [Forecourt]
    zone: The outer courts
    adjoins: [Ice dock]
    door: {kind: curtain, text: nailed-up quilt}
    size: [medium, large]
    purpose: hub
    looks:
      - glance: A heap of the valley's coal stands in the middle, beside three **barrows**.
        details: ["**Barrows:** Whoever pushes one, well covered in coal dust, is taken for a stoker. One would hold the egg."]
        props: {perch: the heap, container: the barrows}
        marks: [cart, heap]
  - name: Stokers' roost
    aka: [Pilgrims' hostel]
    zone: The outer courts
    adjoins: [Coal heap]
    door: {text: plank door}
    size: [small, medium]
    suits: [sleep]
    dead_end: true
    looks:
      - glance: Bare bunks line the wall, under a row of **everyday coats**.
        details: ["**Everyday coats:** Each has a name in the collar, and the village would know them all. The blankets went to the nest."]
        props: {shelving: the bunks, small-things: the coats}
        marks: [bunks]
  - id: run
    name: Barrow run
    aka: [Nave, Processional way]
    size: [large]
    facts: [long]
    zone: The priests' house
    adjoins: [Coal heap]
    door: {kind: double-door, text: pair of bronze doors}
    purpose: hub
    looks:
      - glance: Greasy **planks** are laid over the puddles, between the pews of the monks' chapel.
        details: ["**Planks:** The barrows come by on the hour, at a trot. Shifting one spills the lot, and stops the stoking for ten minutes."]
        props: {surface: the planks, post: the pillars}
        marks: [pillars, pews]
  - id: ice
    name: Ice house
    zone: The holy places
    adjoins: [Hot passage]
    size: [medium]
    door: {text: frosted cork door}
    dead_end: true
    looks:
      - glance: A pit built for forty tons holds **one block**, on a cushion. A lever by the wall is marked SNOW CHUTE.
        details: ["**One block:** The last, patched each winter with icicles. Laid against the egg it gains six hours. It melts in half an hour anywhere warm."]
        props: {container: the pit, small-things: the ice tongs}
        marks: [pit]
  - name: Interview room
    aka: [Scroll room]
    zone: The priests' house
    adjoins: [Barrow run]
    door: {text: felted door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Behind a desk, shelves hold six centuries of **applications** to raise the god.
        details: ["**Applications:** Kings and saints, all refused. Hers is on top, marked \"Asked what it could do for her.\" Read to the stokers, it calls for <morale>."]
        props: {surface: the desk, shelving: the pigeonholes}
        marks: [desk, shelves]
  - id: hot
    name: Hot passage
    aka: [Hall of veils]
    zone: The holy places
    adjoins: [Barrow run]
    door: {kind: curtain, text: triple blanket}
    size: [medium]
    purpose: passage
    looks:
      - glance: The baker's **oven** stands on rollers, waiting for enough hands to move it.
        details: ["**Oven:** Unlit, and big enough for two to hide in. It will be hauled to the nest in three hours, with whoever is inside."]
        props: {container: the oven, cover: the oven}
        marks: [stove]
  - id: nursery
    name: Nursery
    aka: [High priest's room]
    zone: The holy places
    adjoins: [Hot passage]
    door: {text: door painted with ducks}
    dead_end: true
    size: [small, medium, large]
    looks:
      - glance: An enormous cradle stands under a frieze of ducks. A **list** is pinned to the hood.
        details: ["**List:** Things for Baby to Do Away With. Foxes come first, then the judges of the poultry show. Number nine is the congregation."]
        props: {container: the cradle, small-things: the rattles}
        marks: [bed]
  - id: candling
    name: Candling room
    zone: The holy places
    adjoins: [Hot passage]
    size: [small, medium]
    door: {text: blackout door}
    dead_end: true
    looks:
      - glance: A lamp and an egg-shaped stand face a whitewashed wall, covered in **tracings** of a curled shape.
        details: ["**Tracings:** One a century, and lately one a day. It used to have wings and a calm face. This month it has been growing <villain>'s chin."]
        props: {cover: the stand}
        marks: [lamp]
  - name: Bursary
    zone: The priests' house
    adjoins: [Barrow run]
    door: {text: studded door}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: The ice merchant's final demands have buried a desk, and a box marked **ICE MONEY**.
        details: ["**Ice money:** <worth modest>, mislaid under the bills. It would pay him, and bring a cartload in six hours: enough to send the egg back to sleep, if the stoves are out."]
        props: {surface: the desk, small-things: the bills}
        marks: [desk, chest]
  - name: Vestry
    zone: The priests' house
    adjoins: [Barrow run]
    door: {text: painted cedar door}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The monks' vestments are all fur. Their **mittens** hang on a string.
        details: ["**Mittens:** For handling the egg, which otherwise deals <harm slight> each minute that it is carried."]
        props: {shelving: the press}
        marks: [wardrobe]
lair:
  name: Brooding room
  aka: [Inner sanctum]
  adjoins: [Hot passage]
  door: {text: quilted door}
  dead_end: true
  size: [medium, large]
  tags: [holy, beast]
  looks:
    - glance: The heat is like a wall. A **nest** of blankets stands in the middle, and six stolen **stoves** stand round it.
      details:
        - "**Nest:** Each blanket has a family's name sewn in. It would burn in moments."
        - "**Stoves:** Those in metal armour make <save endure> every ten minutes or faint. Their pipes all join one flue, which a shield would block."
      props: {container: the nest}
      marks: [nest, stove]
works:
  - {from: Ice house, to: Brooding room, cause: "**Snow chute:** The monks' winter standby. Its rusted lever needs <check force>, which none can manage now. It tips a drift from the hilltop down a shaft into <there>.", effect: "**Hatch overhead:** Worked by a chain from <there>, it dumps snow on the nest. She spends three rounds shovelling, with her back turned."}
lock:
  door: door painted with ducks
  key: Nursery key
  text: She is trusted to dust in there, because she cannot read.
  force: A shoulder and <check force> will do it. The bang brings four stokers, who stay to look.
  to: [nursery]
  at: [girl]
  found: on a ribbon round <girl>'s neck
traps:
  - name: Thawing roof
    at: [Vestry]
    tell: Old **icicles** as long as spears are dripping fast.
    trigger: A shout, or a flame held high.
    effect: Failing <save dodge>, those beneath take <harm serious>.
    bypass: Knock them down with a pole. An armful laid on the egg gains an hour.
people:
  - {id: baker, role: "the baker, whose oven was taken", where: elsewhere}
  - {id: deacon, role: head stoker of the Clutch, where: coal, seen: "**<deacon>**, in a hood with a felt comb, is ticking off scuttles.", text: "Has been promised the post of godparent. Changes sides on seeing the list in <nursery>."}
  - {id: abbot, name: Abbot Rime, role: head of the Cold Brothers, where: ice, seen: "**Abbot Rime**, a skeleton, is catching drips in his hat.", text: "Has interviewed six centuries of possible parents. Asks each visitor what they would do if it broke something, and is tired enough to pass one."}
  - {id: girl, name: Tansy Webb, role: "the goose girl, who traces the egg", where: candling, seen: "**<girl>**, a goose girl, is sharpening charcoal and humming.", text: "It taps back when she sings. She wants nothing from it, and has not thought that this might matter."}
creatures:
  - name: Prize cockerel
    at: [Temple kitchen, Stokers' roost]
    unique: true
    level: 3
    role: skirmisher
    attack: spurs
    look: Hers, and the size of a pony since he began roosting near the egg.
    wants: [to be her favourite again]
    special: He attacks anything red. He hates the egg, and would help to roll it out of doors.
    doing: [An enormous **prize cockerel** is sulking in a rosette.]
    wandering: The **prize cockerel**, kicking a bootee along.
  - name: Cockatrice pullet
    plural: Cockatrice pullets
    at: [Vestry]
    number: 1d3+1
    level: 1
    role: skirmisher
    size: small
    attack: numbing peck
    look: Scaly and half fledged, from her first trial hatching.
    wants: [their mother]
    special: A pecked limb is stone for ten minutes, failing <save endure>. The first face that they saw was embossed on a coal scuttle, and they follow whoever carries one.
    doing: [<count> **cockatrice pullets** are cheeping round a dropped coal.]
    wandering: 1d3+1 **cockatrice pullets**, in line behind a worried stoker.
  - name: Broody hen
    plural: Broody hens
    at: [Temple kitchen]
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
      number: 1d6+1
      level: 1
      role: minion
      attack: coal shovel
      look: Neighbours from the valley, in hoods with felt combs, wringing wet.
      special: They break off anything to shut out a draught. One who is called by name is ashamed, and goes home.
      doing:
        - <count> **stokers** are wringing out their hoods.
        - <count> **stokers** are practising a cluck, reverently.
      wandering: 1d6+1 **stokers**, with a stolen stove, still lit.
    wants: a place near the top when the god comes
    offers: a shift as stokers, with no questions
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
      special: Their touch numbs a hand for a round. They are too brittle to lift anything heavy, or they would have fetched snow.
      doing:
        - <count> **cold brothers** are fanning the air with their hymn books.
        - <count> **cold brothers** are going over an ice merchant's bill, long unpaid.
      wandering: 1d4+1 **cold brothers**, carrying one icicle, quickly.
    wants: ice, and somebody strong enough to carry it
    offers: their last block of ice, and an escort
    views:
      The Clutch: They mean well. So did we.
    signs:
      - A pair of ice tongs has been laid out like a holy sign.
      - Damp sawdust has been swept into a tidy heap.
      - A monk's cowl hangs here, dripping.
    leader: abbot
    next_move: "They push the last block to <lair>, and are stoked."
rule:
  text: Anything that hatches in these rooms loves the first face that it sees. So, for an hour, does whoever wakes beside the golden egg.
  taught:
    at: [entrance]
    glance: A **hen's egg**, left as an offering, is rocking in the warm draught.
    details: ["**Hen's egg:** The chick adores whoever it sees first, copies their walk, and will not be left. A face drawn on a sack does as well."]
  tested:
    at: [hot]
    glance: A **clutch of cockatrice eggs** is cracking, before a portrait of a broad woman.
    details: ["**Clutch of cockatrice eggs:** Her watchdogs, about to hatch. They will love the portrait, and deal <harm serious> to any stranger who goes near it. There is one round in which to show them another face."]
  usable: "**Waking:** She has not slept for days, and only tea keeps her up. Ten minutes' quiet, or a lullaby, sends her off. Woken, she dotes on the first face for an hour."
scenes:
  - at: [Stokers' roost]
    glance: Spare **hoods** have been rinsed and hung up.
    details: ["**Hoods:** Five, with felt combs. They hide the face, and she never counts her helpers."]
  - at: [run]
    glance: A **handbell** stands ready on a cushion.
    details: ["**Handbell:** For the hatching. At the sound, every stoker in earshot faces the wall for five minutes."]
  - at: [Temple kitchen]
    glance: A stoker has chalked an **apology** on the wall, fifty times.
    details: ["**Apology:** He left a door open. He notes that she ran to shut it herself, turning her back on the egg."]
  - at: [Vestry]
    glance: A sack of **sawdust** stands in a corner.
    details: ["**Sawdust:** Packed in this, the block from <ice> lasts two hours."]
  - at: [coal]
    glance: A pot of **black tea** stews here, labelled MOTHER'S.
    details: ["**Black tea:** A mug goes in with each barrow. Watered, it leaves <villain> snoring in an hour."]
signs:
  faint: [Meltwater runs down <post>., A feather drifts by., Something is tapping a long way off.]
  plain: [Cosies have been knitted for <small-things>., Candles have fainted in their holders., A crocus has come up between the stones.]
  strong: [Butter left on <surface> has run away., Everyone feels an urge to sit on something., A cheep shakes dust from the roof.]
clues:
  - tells: deadline
    at: [entrance]
    glance: A **stoking rota** is pinned to the wall.
    text: "**Stoking rota:** She posts it where every shift must pass. It ends at this time tomorrow."
    handout: Coal on the hour. Candling at six and twelve. When it hatches, EVERYBODY FACES THE WALL except me. Anyone who lets in a draught goes in the stove.
  - tells: bargain
    at: [Stokers' roost, coal]
    glance: A **knitted bootee** lies here, big enough for a calf.
    text: "**Knitted bootee:** A stoker has hidden a note in it. \"Mother keeps a list in <nursery>. <girl> has the key. Are we on it?\""
  - tells: truth
    at: [ice]
    glance: A **monk's slate** hangs on a nail.
    text: "**Monk's slate:** The abbot's standing orders."
    handout: Ice, Mondays and Fridays. If it taps, more ice. It is not wicked, it is only young, and will take after whoever raises it. We have never found anyone good enough.
  - tells: weakness
    at: [run]
    glance: A knitted **draught excluder** is coiled here.
    text: "**Draught excluder:** Labelled \"URGENT, for the hatch over Baby. And somebody break that lever in <ice>.\" No stoker will go in among the skeletons."
rumours:
  - {text: Smoke comes out of the monks' hill., truth: true}
  - {text: "The monks used to buy forty tons of ice a year, and never served a cold drink.", truth: true}
  - {text: Every hen in the valley faces the same way., truth: true}
  - {text: The thieves are people you know., truth: true}
  - {text: The treasure is a solid gold cheese., truth: false}
  - {text: "Whatever is in there is terrified of fire, so take plenty.", truth: false}
countdown:
  - {when: After three hours, text: "The baker's oven is lit in <lair>. The tapping doubles."}
  - {when: After eight hours, text: "The monks charge, and there is no more ice in <ice>."}
  - {when: After sixteen hours, text: "The shell stars. <girl> is tied up in <candling>, with a bag over her head."}
  - {when: After a day, text: "Everyone in <lair> faces the wall."}
endings:
  - "**Put it in the snow.** It cheeps once, and is quiet. The valley gets its stoves back, and an ice bill for ever."
  - "**Let the goose girl be first.** The world gets a mild god that likes geese. She gets no say, and the baker does not pay."
  - "**Be first.** One of the party has a god at heel, doubling monthly and picking up all their habits."
