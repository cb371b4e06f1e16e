name: The ninth day
about: A caver is alive at the foot of a cut rope, and the partner who cut it is wrecking the rescue.
themes: [caverns]
site: cave

creatures:
  - name: Echo
    unique: true
    at: [Stream dam]
    level: 3
    role: caster
    moves: [fast]
    attack: shout
    look: A voice that has been going round the cave for days, seen as a shiver in the dust.
    wants: [some new words]
    special: It can say only what it has heard, and is too shy of crowds to do more than knock. A blanket traps it, and it can then be carried to a witness.
    doing: ["An **echo** is saying \"Slack, Edmund. What are you doing?\""]
    wandering: An **echo**, knocking in threes, in quite the wrong place.
  - name: Blind otter
    plural: Blind otters
    number: 1d3+1
    at: [Arrow hall]
    level: 1
    role: minion
    size: small
    attack: bite
    look: The Listeners' fishing dogs, white and whiskery.
    wants: [a fish for themselves]
    special: They bite any rope or hand that smells of acid. Given a fish, they take it dutifully to <window>, and can be followed.
    doing:
      - <count> **blind otters** are squabbling over a fish.
      - <count> **blind otters** are sneezing at a sour rag.
      - <count> **blind otters** lie with their chins on the rock, and twitch at each knock.
    wandering: 1d3+1 **blind otters**, with a fish, on an errand.
titles: [Nine Days Under, The Rescue, Still Knocking]
tags: [deep, wet]
names: {partner: Edmund Garth}
was: These caves were the playground of two famous explorers, <caver> and <partner>, who shared one rope for twenty years.
wrong: They found a shaft into the greatest chamber in the world, and only one could be first. Nine days ago <caver> went down it. <partner> cut the rope, and came home in tears.
now: <villain> has gone back down to make sure, and is wrecking the rescue. He wants the knocking to stop.
hook: <caver> has been lost underground for nine days. Something is still knocking, but the rescuers cannot find where. The family does not believe that the rope broke, and offers <worth 300> for a rescue, or at least for <goal>.
failure: Rain is due in twelve hours, and will pour down the shaft. The chamber is named after the survivor, who gives lectures.
villain:
  name: The Second on the Rope
  unique: true
  look: <partner>, grey with clay and sleeplessness, and the best climber alive.
  wants:
    - the knocking to stop
  doing:
    - "**The Second on the Rope** is fraying a line with a stone, to look like wear."
    - "**The Second on the Rope** is rehearsing a funeral speech, with both ears covered."
  special: He fights from the walls and cuts ropes. Hailed with the pair's old climbing call, he answers before he can think, and loses a round.
  level: 5
  role: leader
  armour: light
  attack: ice axe
  moves: [climb]
goal:
  name: The cut rope
  text: "Sliced clean, which is proof. It hangs from the waist of <caver>, who is alive."
throughout: Cold, wet and dark. A slow knocking comes through the rock, and is hard to place. The pair's old spikes and ropes are fixed at the awkward places.
way_in: Carts and blankets stand about a hole in the moor. Cloud is building in the west.
zones:
  The twilight: {name: The rescue base, about: "Where the pair used to bring visitors."}
  The dark: {name: The playground, about: "The pair's old haunts, where the search goes round in circles."}
  The deep: {name: The new series, about: "Their last season's discoveries, which they kept to themselves."}
routine:
  - The rescuers go out in shifts from <base>, by <partner>'s map, to the wrong places. They think that he is at home, ill with grief.
  - <villain> creeps out between shifts to spoil their gear, and locks himself into <lair> again. He cannot make himself look over the edge, and is leaving it to the rain.
  - The Listeners keep <caver> alive through <window>. They know no word of the rescuers' speech. They have tried tugging sleeves, and are too polite to do the voices unless somebody sits down to listen.
without: [Blind pike, Rocking slab, Great cavern, Underground lake, Painted cave, Crystal cave, Waterfall, Sump, Rimstone pools, Grotto, Bone pit, Cave bear, Line fisher, Ivory horse, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Knotted line, Bear den, Root cave, Glow-worm vault, Boulder choke, Pot of moonmilk, Jar of glow-worms, Cave cricket, False floor, Foul hollow, Mud slide]
rooms:
  - name: Pot head
    aka: [Cave mouth, Swallow hole]
    size: [small, medium]
    entrance: true
    looks:
      - glance: The family has left a lamp and a dry coat under a **tally board**.
        details: ["**Tally board:** Everyone hangs up a tag to go in. <caver>'s has been there for nine days. <partner>, who is said to be at home, has hung his behind the board, from habit."]
        props: {post: the tally board}
        marks: [rubble]
  - name: Nursery slope
    aka: [Trodden way]
    zone: The twilight
    adjoins: [Pot head]
    looks:
      - glance: The pair taught beginners here. There is a **ring of paint** on a ledge.
        details: ["**Ring of paint:** Their tin stood here for twenty years, and went on Sunday. The rescuers blame one another."]
        props: {surface: the ledge}
        marks: [rope]
  - id: base
    name: Rescue camp
    aka: [Cavers' camp]
    size: [medium, large]
    zone: The twilight
    adjoins: [Nursery slope]
    looks:
      - glance: Coils of **rope** lie by a stretcher and a stove. A dog is tied up, on <partner>'s advice.
        details: ["**Rope:** Half of it has been soaked in acid, and the dog will not step over those coils. It is <caver>'s dog. Loosed, it leads towards <rift>."]
        props: {hearth: the stove, surface: the stretcher}
        marks: [rope, stove]
  - id: junction
    name: Arrow hall
    aka: [Stone forest]
    zone: The dark
    adjoins: [Nursery slope]
    looks:
      - glance: Chalk **arrows** point every way among the stalagmites.
        details: ["**Arrows:** The fresh ones, which are <partner>'s, all lead to <blind>. A lamp held low shows the old ones, rubbed out, which lead to <rift>."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: bivouac
    name: Old bivouac
    size: [small, medium]
    zone: The dark
    adjoins: [Squeeze, Arrow hall]
    dead_end: true
    looks:
      - glance: Two sleeping places are worn in the clay, which the rescuers leave alone out of respect. Twenty years of **dates** are smoked on the roof.
        details: ["**Dates:** Each has two names, and <caver>'s is always first. Under the last, <partner>'s knife has been pushed into the clay, with hemp on its edge."]
        props: {surface: a flat rock}
        marks: [hay]
  - id: blind
    name: Wrong shaft
    aka: [Chasm, Blind pot]
    size: [medium, large]
    zone: The dark
    adjoins: [Arrow hall]
    dead_end: true
    purpose: everyday
    looks:
      - glance: A **hauling tackle** is rigged over a pit. A wreath leans against it.
        details: ["**Hauling tackle:** <partner> said that the rope broke here, and the roof fell after. Each shift digs at the rubble below. The tackle is sound, and halves the time of any haul."]
        props: {post: the tackle}
        marks: [pit, winch]
  - id: rift
    name: Long rift
    aka: [Dry gallery]
    size: [medium]
    facts: [long, narrow]
    purpose: passage
    zone: The deep
    adjoins: [Arrow hall]
    door: {kind: open, text: cleft chalked DEAD END}
    looks:
      - glance: Small bare **footprints** run along a ledge two inches wide.
        details: ["**Footprints:** The Listeners' way across. Others need <check climb hard>."]
        props: {perch: the ledge}
        marks: [chasm]
  - id: dam
    name: Stream dam
    aka: [Streamway]
    size: [medium, large]
    zone: The deep
    adjoins: [Long rift]
    looks:
      - glance: A stream runs by. A low **bank of clay** keeps it out of a crack in the wall.
        details: ["**Bank of clay:** The pair built it, to dry their shaft. An hour's repair gains three hours when the rain comes. One kick would breach it."]
        props: {water: the stream, cover: the bank}
        marks: [stream]
  - id: window
    name: Fishing hole
    size: [small]
    zone: The deep
    adjoins: [Long rift]
    dead_end: true
    looks:
      - glance: A **slot** no wider than an arm slants away into the rock. Fish scales lie round it.
        details: ["**Slot:** It comes out over <caver>'s ledge, in <lair>. Whispers, food and small gear will go through. Widening it would take a month."]
        props: {post: a stalagmite}
        marks: [stalagmites]
  - name: Hiding place
    aka: [Sand chamber]
    size: [small, medium]
    zone: The deep
    adjoins: [Stream dam, Long rift]
    looks:
      - glance: A blanket lies unslept in, by an acid bottle and a **tin of paint**.
        details: ["**Tin of paint:** <partner> keeps his things here. This is the pair's own colour, with its brush. It would make one dot into two."]
        props: {small-things: the drawn spikes}
        marks: [hay]
  - name: Whispering nook
    aka: [Blowhole]
    size: [tiny, small]
    zone: The twilight
    adjoins: [Nursery slope]
    dead_end: true
    looks:
      - glance: Fresh **pipe ash** lies behind a boulder, by a draughty crack.
        details: ["**Pipe ash:** <partner>'s. The draught brings every word from <base>, so he knows all that is planned there. He could be fed a lie."]
        props: {cover: the boulder}
        marks: [rubble]
lair:
  name: Last pitch
  tags: [deep]
  adjoins: [Long rift]
  size: [medium, large, vast]
  looks:
    - glance: A **shaft** drops from the floor, and the knocking comes up it.
      details: ["**Shaft:** Sixty feet to a ledge, above a chamber that no lamp can cross. Its spikes have been drawn. Hauling someone up takes twenty minutes."]
      props: {cover: a boss of rock}
      marks: [pit]
works:
  - {from: Stream dam, to: Last pitch, cause: "**Crack:** If the bank goes, the stream runs through it to <there>.", effect: "**Dry spout:** If the bank fails in <there>, a waterfall pours down the shaft. Climbers have <hindrance>, and nobody lasts two hours on the ledge."}
  - {from: Arrow hall, to: Rescue camp, cause: "**Signal wire:** Three tugs ring a bell in <there>, and bring a stretcher party.", effect: "**Bell:** It is rung by wire from <there>. After many false calls, the rescuers take half an hour to answer, unless they have been told to expect one."}
lock:
  door: explorers' gate
  key: Spare key
  text: The pair hung the gate to keep rivals from their find. <partner> has the other key, and has told nobody that there is a gate.
  force: Hammering out the hinges takes twenty minutes, and he is ready.
  to: [lair]
  at: [bivouac]
  found: in <caver>'s tea tin
traps:
  - name: Loosened ladder
    at: [Wrong shaft]
    tell: An iron **ladder** goes down to the dig, from a spike marked with one dot.
    trigger: Climbing it. He has only just loosened it.
    effect: It comes away, for <harm slight> and a clang that he hears.
    bypass: Go down on the tackle, or drive the spike home.
people:
  - {id: caver, role: the lost explorer, where: lair, seen: "**<caver>** lies on a ledge far below with a broken leg, too hoarse to shout, and knocks with a stone.", text: "Has already forgiven <partner>, who cannot bear it. Will say that the rope frayed, unless a rescuer has died."}
  - {id: chief, role: who leads the Rescue Party, where: base, seen: "**<chief>** is splinting a rescuer's wrist.", text: "Is following a map that <partner> kindly drew. Will hear nothing against him without the knife or the rope."}
  - {id: ear, name: Far Ear, role: who leads the Listeners, where: window, seen: "**Far Ear**, blind and pale, is paying out a line with a fish on it.", text: "Heard the cut, and can repeat all that was said, in both voices, without knowing a word."}
factions:
  - name: The Rescue Party
    creature:
      name: Rescuer
      plural: Rescuers
      number: 1d3+1
      level: 2
      moves: [climb]
      attack: piton hammer
      look: Neighbours and quarrymen, muddy to the eyes and asleep on their feet.
      special: They rig any drop in ten minutes, and turn on anyone who is seen with a knife near a rope.
      doing:
        - <count> **rescuers** are going over a rope, inch by inch.
        - <count> **rescuers** are arguing over where the knocking comes from.
      wandering: 1d3+1 **rescuers**, with an empty stretcher, going the wrong way.
    wants: rope that they can trust
    offers: to rig any drop
    views:
      The Listeners: They keep tugging at our sleeves. We have no time for it.
    signs:
      - A stretcher has been left on end.
      - A rope has been checked and tagged at every yard.
      - Soup is keeping warm in a hay box.
    leader: chief
    next_move: They go down <blind> again, on a sour rope.
  - name: The Listeners
    creature:
      name: Listener
      plural: Listeners
      number: 1d4+1
      level: 2
      attack: fish spear
      look: Slight, blind cave people, who click their tongues to see.
      special: They have no word in common with the party, and are perfect mimics. They hear anyone climbing within <range near>.
      doing:
        - <count> **listeners** have their ears to the rock, and are tapping in threes.
        - <count> **listeners** are acting something out, with a string and a flint.
      wandering: 1d4+1 **listeners**, carrying fish for somebody.
    wants: someone to understand what they heard
    offers: to act out the crime
    views:
      The Rescue Party: They are searching in quite the wrong place.
    signs:
      - Two clay figures hang on a string, one with a flint in its hand.
      - A fish has been tied to a very long line.
      - An ear-shaped patch of wall is rubbed clean.
    leader: ear
    next_move: They steal the rescuers' ropes to save them from using them.
rule:
  text: The pair marked every sound hold with two dots. <partner> has been setting loose ones for the rescuers, and marks those with one dot, so as to know them.
  taught:
    at: [Nursery slope, entrance]
    glance: Two **spikes** are set at knee height, one marked with two dots of paint and one with one.
    details: ["**Spikes:** The first would hold a horse. The second, where somebody has been practising, comes out in the hand. Its paint is fresh."]
  tested:
    at: [rift]
    glance: Two **fixed ropes** cross a deep drop, a new one and a shabby one.
    details: ["**Fixed ropes:** The new one's spike has one dot, and pulls out half way (<harm serious>). The shabby one's has two."]
  usable: "**Dots:** He has set loose holds here too, and climbs by the marks without thinking. A second dot added to one drops him, for <harm serious>."
scenes:
  - at: [Bat roost]
    glance: A tweed **cap** lies just inside.
    details: ["**Cap:** <partner>'s. He ducks in here to let the shifts go by. The dog would take his scent from it."]
  - at: [Nursery slope]
    glance: A **rescuer** with a broken ankle is waiting to be carried out.
    details: ["**Rescuer:** Her rope parted like wet bread. The night before, she saw someone coiling it left-handed, as <partner> does. She has been told that she dreamt it."]
  - at: [Squeeze]
    glance: Two sets of **initials** are scratched at the tightest place.
    details: ["**Initials:** Under them: \"Stuck six hours. E.G. came back for me.\" Reminded of this, he might do it again."]
  - at: [Mud wallow]
    glance: The mud has kept some nine-day-old **bootprints**.
    details: ["**Bootprints:** He said that he ran for help. These turn aside, sit down for a long time, and walk on. They would shake <chief>."]
  - at: [Crawl]
    glance: A **stretcher** has been jammed here, and abandoned.
    details: ["**Stretcher:** Wedged on purpose, with a spike that has one dot. Freeing it takes ten minutes, and gives something to haul <caver> in."]
signs:
  faint: [Knocking comes through the rock in threes., An arrow has been rubbed out and redrawn., Rope fibres lie on <surface>.]
  plain: [A frayed end of line is tied to <post>., One set of bootprints goes to and fro many times., The drips are coming faster.]
  strong: [The knocking misses a beat., Plugs of clay have been shaped to fit ears., A pebble falls from high on the wall.]
clues:
  - tells: where
    at: [entrance]
    glance: A **sketch map** is pinned up, signed by <partner>.
    text: "**Sketch map:** It puts the accident in <blind>. Held to a lamp, it shows one more chamber, scraped off with a knife: <lair>."
  - tells: weakness
    at: [window]
    glance: A **survey page** smells of fish.
    text: "**Survey page:** It came up on the Listeners' line. They take it for a wrapper."
    handout: Day 6. Leg bad. Somebody sends fish. If you meet <partner>, be careful, and be kind. Shout "Who's for home?" He has never once failed to shout back.
  - tells: truth
    at: [bivouac]
    glance: A **draft of a plaque** lies crumpled here.
    text: "**Draft of a plaque:** In <partner>'s writing, from the night before the accident."
    handout: This chamber was discovered by <caver> and <partner>. By <partner>, with <caver>. By <partner>, assisted. By <partner>, in memory of
  - tells: deadline
    at: [dam]
    glance: A **spade** has been hidden, wet with clay.
    text: "**Spade:** <partner> has been thinning the bank, so that the rain will do what he cannot bring himself to."
rumours:
  - {text: The survivor came up with an empty knife sheath., truth: true}
  - {text: Two rescuers' ropes have broken already., truth: true}
  - {text: The survivor has not been seen since Sunday., truth: true}
  - {text: The cave people are catching more fish than they eat., truth: true}
  - {text: The knocking is a spirit that lures people to fall., truth: false}
  - {text: The arrows down there can be trusted., truth: false}
countdown:
  - {when: After two hours, text: "A rope breaks, and a rescuer is carried dead into <base>."}
  - {when: After six hours, text: "He stops up <window> with clay. The knocking slows."}
  - {when: After nine hours, text: "The sky blackens. The rescuers are called out, and take their gear from <base>."}
  - {when: After twelve hours, text: "Rain. The bank goes in <dam>, and the ledge has two hours."}
endings:
  - "**Bring up both, and the rope.** He hangs. <caver> never speaks to the party again."
  - "**Let him do the rescue.** Nobody is faster. It means handing him the rope, and the truth is never told."
  - "**Bring up the rope alone.** It will come through the slot, on a fishing line. The family pays, and asks whether there was still knocking."
