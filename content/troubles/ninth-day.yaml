name: The ninth day
about: A caver is alive at the foot of a cut rope, and the partner who cut it is wrecking the rescue.
themes: [caverns]
site: cave

creatures:
  - name: Blind otter
    plural: Blind otters
    number: 1d3+1
    at: [pool]
    level: 1
    role: minion
    size: small
    attack: bite
    moves: [swim]
    look: The Listeners' fishing dogs, white and whiskery.
    wants: [a fish for themselves]
    special: Given a fish, one dives with it, hands it in, and is back before a count of twenty.
    doing:
      - <count> **blind otters** are squabbling in the shallows.
      - <count> **blind otters** lie with their chins on the rock, and twitch at each knock.
    wandering: 1d3+1 **blind otters**, with a fish, on an errand.
titles: [Nine Days Under, The Rescue, Still Knocking]
tags: [deep, wet]
names: {partner: Edmund Garth}
was: These caves were the playground of two famous explorers, <caver> and <partner>, who shared one rope for twenty years.
wrong: They dived a pool, told nobody, and found beyond it a shaft into the greatest chamber in the world. Only one could be first. Nine days ago <caver> went down. <partner> cut the rope, came home in tears, and said that a roof had fallen, somewhere else.
now: By bad luck the chamber runs under the very spot that he named, and the rescuers' dig will break into it. So <partner>, <villain>, has crept back to slow it until the weather breaks. He wants the knocking to stop.
hook: <caver> has been lost underground for nine days, and is still knocking. The rescuers, dogged by accidents, need one day more, and rain is due in twelve hours. The family has its doubts of the partner who came home, and offers <worth 300> for a rescue, or failing that for <goal>.
failure: The stream rises, and pours down the shaft. The chamber is named after the survivor, who gives lectures.
villain:
  name: The Second on the Rope
  unique: true
  look: <partner>, grey with clay and sleeplessness, and the best climber alive.
  wants:
    - the knocking to stop
  doing:
    - "**The Second on the Rope** is fraying his end of the rope with a stone, to look like wear."
    - "**The Second on the Rope** is rehearsing a funeral speech, with both ears covered."
  special: He fights from the walls and cuts ropes. Hailed with the pair's old climbing call, he answers before he can think, and loses a round.
  level: 5
  role: leader
  armour: light
  attack: ice axe
  moves: [climb]
goal:
  name: The explorers' rope
  text: "Sliced clean, which is proof. It hangs from the waist of <caver>, who is alive."
throughout: Cold, wet and dark. A slow knocking comes through the rock. The pair's old spikes are fixed at the awkward places.
way_in: Carts and blankets stand about a hole in the moor. Cloud is building.
zones:
  The twilight: {name: The rescue base, about: "Where the pair used to bring visitors."}
  The dark: {name: The playground, about: "The pair's old haunts, as far as anyone else has been."}
  The deep: {name: The new series, about: "Beyond the pool. The blind Listeners have always lived here, and were discovered last spring."}
routine:
  - About twenty rescuers dig in <blind> in two shifts, and sleep in <base>. They think that <partner> is at home, ill with grief.
  - He has camped in <bivouac> for four days. At night he swims out, hooded and plastered in clay like everyone else, and spoils their gear. Otherwise he sits in <lair>. He cannot bring himself to finish what he began, and wants the rain to do it.
  - The Listeners keep <caver> alive through <window>, and hide when they hear his boots. They went to the rescuers, and did the lost explorer's screams, perfectly. Now they are stoned on sight, and blamed for the ropes.
without: [Blind pike, Rocking slab, Great cavern, Underground lake, Painted cave, Crystal cave, Waterfall, Rimstone pools, Grotto, Bone pit, Cave bear, Line fisher, Ivory horse, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Knotted line, Bear den, Root cave, Glow-worm vault, Boulder choke, Pot of moonmilk, Jar of glow-worms, Cave cricket, False floor, Foul hollow, Mud slide]
rooms:
  - name: Pot head
    aka: [Cave mouth, Swallow hole]
    entrance: true
    drawn:
      - {name: tally board, outline: panel, at: left}
      - {name: sketch map, at: right}
    size: [small]
    looks:
      - glance: The family has left a lamp and a dry coat under a **tally board**.
        details: ["**Tally board:** Everyone hangs up a tag to go in. <caver>'s has been there for nine days. <partner> could not break the habit, and has hung his behind the board."]
        props: {post: the tally board}
        marks: [rubble]
  - id: slope
    name: Nursery slope
    aka: [Trodden way]
    zone: The twilight
    adjoins: [Pot head]
    door: {kind: open, text: stony slope, slope: down}
    drawn:
      - {name: handline, outline: line, toward: junction}
    looks:
      - glance: The pair taught beginners here. Their **handline** now guides the soup down.
        details: ["**Handline:** Somebody has recoiled the end, left-handed. Only <partner> does that."]
        props: {surface: the ledge}
        marks: [rope]
  - id: base
    name: Rescue camp
    aka: [Cavers' camp]
    zone: The twilight
    adjoins: [Nursery slope]
    door: {kind: open, text: dry gap}
    drawn:
      - {mark: stove, at: far}
      - {mark: rope, count: 3, at: near-left}
      - {mark: couch, name: stretcher, at: middle}
      - {mark: cots, name: bedrolls, count: 10, at: walls}
    size: [large]
    looks:
      - glance: Visitors used to picnic here. Now there are bedrolls, a stove, a stretcher and coils of **rope**. A **dog** is tied up.
        details:
          - "**Rope:** Half of it has been soaked in acid, which does not show. The dog sneezes at those coils."
          - "**Dog:** <caver>'s. Loosed, it goes and howls at <pool>, which upsets everyone. It wags at one hooded digger, whom each shift takes for one of the other."
        props: {hearth: the stove, surface: the stretcher}
        marks: [rope, stove, cots]
  - id: junction
    name: Arrow hall
    aka: [Stone forest]
    zone: The dark
    size: [large]
    adjoins: [Nursery slope]
    door: {kind: open, text: stony slope, slope: down}
    drawn:
      - {mark: heap, name: spoil, count: 3, at: far-left}
      - {name: arrows, toward: blind}
      - {mark: stalagmites, count: 8, at: everywhere}
    looks:
      - glance: Spoil is heaped among the stalagmites. Chalk **arrows** point the way to the dig.
        details: ["**Arrows:** <partner> drew them, on the first day. A lamp held low shows older ones, rubbed out, which lead to <pool>."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites, rubble]
  - id: blind
    name: Wrong shaft
    aka: [Chasm, Blind pot]
    size: [medium, large]
    zone: The dark
    adjoins: [Arrow hall]
    dead_end: true
    purpose: everyday
    door: {kind: open, text: barrow run}
    drawn:
      - {mark: pit, name: dig, at: middle, size: 1.6}
      - {mark: winch, name: tackle, beside: dig, at: far}
      - {name: ladder, beside: dig, at: left, trap: true}
    looks:
      - glance: A **hauling tackle** is rigged over a pit. The knocking is very clear.
        details: ["**Hauling tackle:** On a sound rope, it halves the time of any haul. The rubble below does lie over <caver>'s chamber, but it is ancient. A quarryman has pointed out the stalagmites on it, and been told to dig."]
        props: {post: the tackle}
        marks: [pit, winch]
  - id: pool
    name: Dead pool
    aka: [Sump]
    zone: The dark
    adjoins: [Arrow hall]
    size: [medium]
    door: {kind: open, text: muddy steps}
    drawn:
      - {mark: water}
      - {name: ledge, outline: ledge, at: near}
      - {name: two dots, toward: dam}
    facts: [flooded, narrow]
    looks:
      - glance: Black **water** fills the cave, and the roof comes down to meet it. Stones lie ready on a ledge, for throwing at whatever comes out.
        details: ["**Water:** The rescuers believe the map, and think that the Listeners have gills. The dive is really a few strokes, under a spot that has two dots of paint. Elsewhere, a diver meets rock. A stretcher can be drawn through on a rope."]
        props: {water: the black water}
        marks: [water]
  - id: dam
    name: Stream dam
    aka: [Streamway]
    size: [medium, large]
    zone: The deep
    adjoins: [Dead pool]
    door: {kind: crawl, text: dive under a sill}
    drawn:
      - {name: fish traps, outline: small, count: 2, beside: stream, size: 0.5}
    looks:
      - glance: A stream, set with fish traps, runs into the pool. A low **bank of clay** keeps it out of its old bed.
        details: ["**Bank of clay:** The pair built it, to dry their shaft. An hour's repair gains three hours when the rain comes."]
        props: {water: the stream, cover: the bank}
        marks: [stream]
  - id: home
    name: Listeners' shelf
    size: [medium, large]
    zone: The deep
    adjoins: [Stream dam]
    door: {kind: crawl, text: low crawl}
    ways:
      - {to: window, kind: crawl, text: rubbish crawl, note: "It misses the waterfall, but is too tight for packs or a stretcher. The Listeners guard it against anyone in boots."}
    drawn:
      - {mark: rope, name: ropes, count: 3, at: middle}
      - {mark: nest, name: skins, count: 8, at: walls}
    looks:
      - glance: Otter skins show where the Listeners sleep. Stolen **ropes** lie in a heap.
        details: ["**Ropes:** The Listeners smell the acid on them, steal them to save the rescuers, and leave cave pearls in payment. A bowl holds more (<worth modest>)."]
        props: {small-things: the fish hooks}
        marks: [rope]
  - id: rift
    name: Long rift
    aka: [Dry gallery]
    size: [medium, large]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Stream dam]
    door: {kind: open, text: old stream bed}
    drawn:
      - {name: dry waterfall, outline: ledge, at: near, size: [3, 3.5], trap: true}
      - {name: knife, beside: dry waterfall, at: far}
    looks:
      - glance: The floor drops twenty feet, at a dry waterfall. A **knife** has lodged in a crack at its foot.
        details: ["**Knife:** <partner>'s, thrown away, with hemp on its edge."]
        props: {perch: the ledge}
        marks: [rope]
  - id: window
    name: Fishing hole
    size: [small]
    zone: The deep
    adjoins: [Long rift]
    door: {kind: crawl, text: crack at floor level}
    drawn:
      - {name: slot, at: left}
    looks:
      - glance: A **slot** no wider than an arm slants away into the rock. Fish scales lie round it.
        details: ["**Slot:** The Listeners' rubbish chute, until it complained. It comes out over <caver>'s ledge, below <lair>. Whispers, food and small gear will go through."]
        props: {small-things: the fish scales}
  - id: bivouac
    name: Old bivouac
    aka: [Sand chamber]
    zone: The deep
    adjoins: [Stream dam]
    dead_end: true
    size: [small]
    drawn:
      - {mark: cots, name: blankets, count: 2, at: far}
      - {name: paint, at: left}
    looks:
      - glance: Two blankets lie on the sand, and one is damp. By it are an acid bottle and a **tin of paint**.
        details: ["**Tin of paint:** The pair's own colour. It would make one dot into two. The brush rests on their gold medal (<worth modest>), on which he is named second."]
        props: {surface: a flat rock}
lair:
  name: Last pitch
  tags: [deep]
  adjoins: [Long rift]
  dead_end: true
  door: {kind: open, text: old stream bed}
  size: [medium, large]
  drawn:
    - {name: shaft, mark: pit, at: middle, size: 2}
    - {mark: rocks, count: 1, at: far-left}
  looks:
    - glance: A **shaft** drops from the floor, and the knocking comes up it.
      details: ["**Shaft:** Sixty feet to a ledge, above a chamber that runs under half the moor. Hauling someone up takes twenty minutes, and a sound rope."]
      props: {cover: a boss of rock}
      marks: [pit]
layout:
  rooms:
    Pot head: [42, 60, 5, 3]
    slope: [43, 52, 3, 5]
    base: [34, 51, 7, 6]
    junction: [41, 42, 8, 7]
    blind: [34, 41, 5, 5]
    pool: [51, 41, 7, 4]
    dam: [51, 33, 7, 7]
    bivouac: [60, 37, 3, 3]
    home: [47, 28, 7, 4]
    rift: [41, 35, 8, 3]
    window: [41, 31, 3, 3]
    Last pitch: [33, 29, 6, 7]
  captions:
    - {text: great chamber below, at: [36, 38]}
water:
  - {through: [wall, dam, pool, wall]}
  - {through: [dam, rift, lair], dry: true, sluice: {dam: clay bank}, joins: shaft}
lines:
  - {through: [window, lair], name: chute, joins: [slot, shaft]}
bounds: The moor has no other hole, and the stream comes and goes by slits. Twenty more diggers would not speed the work in <blind>, which has room for three at the bottom.
works:
  - {from: Stream dam, to: Last pitch, by: "", cause: "**Old bed:** If the bank goes, the stream runs down it to <there>.", effect: "**Stream bed:** If the bank fails in <there>, the water pours down the shaft. Climbers have <hindrance>, and nobody lasts two hours on the ledge."}
lock:
  door: driftwood door
  key: Spare key
  text: The pair locked up their stores against the Listeners. <partner> has the other key.
  force: It needs <check force>, and he hears.
  to: [bivouac]
  at: [base]
  found: on the dog's collar
traps:
  - name: Loosened ladder
    at: [Wrong shaft]
    tell: A spare iron **ladder** hangs from a spike that is marked with one dot.
    trigger: Climbing it. He changed the spike last night.
    effect: It comes away, for <harm slight>, and blocks the dig for an hour.
    bypass: Go down on the tackle, as the diggers do.
people:
  - {id: caver, role: the lost explorer, where: lair, seen: "**<caver>** lies on a ledge far below with a broken leg, too hoarse to shout, and knocks with a stone.", text: "Has already forgiven <partner>, who could not bear it if he knew. Will maintain that the rope frayed, unless a rescuer has died."}
  - {id: chief, role: who leads the Rescue Party, where: base, seen: "**<chief>** is splinting a rescuer's wrist.", text: "Was left three pellets of sodden paper by the Listeners, and takes them for an insult. Will not spare a digger, or hear a word against <partner>, without the knife, the rope or a note that can be read."}
  - {id: ear, name: Far Ear, role: who leads the Listeners, where: window, seen: "**Far Ear**, blind and pale, is paying out a line with a fish on it.", text: "Heard the cut, and can repeat it all, in both voices, without knowing a word. It ends, \"Slack, Edmund. What are you doing?\""}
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
        - <count> **rescuers** are eating soup with their eyes shut.
      wandering: 1d3+1 **rescuers**, with buckets of spoil. Beyond the pool, there is only their hammering.
    wants: rope that they can trust
    offers: to rig any drop
    views:
      The Listeners: Ghouls. They steal our rope, and do voices.
    signs:
      - A stretcher has been left on end.
      - A rope has been checked and tagged at every yard.
      - Soup is keeping warm in a hay box.
    leader: chief
    next_move: They go down <blind> again, on a spoiled rope.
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
        - <count> **listeners** are nursing their bruises, and tapping in threes.
        - <count> **listeners** are acting something out, with a string and a flint.
      wandering: 1d4+1 **listeners**, carrying fish for somebody.
    wants: someone to understand what they heard
    offers: to act out the crime
    views:
      The Rescue Party: Kind, loud, and good shots.
    signs:
      - Two clay figures hang on a string, one with a flint in its hand.
      - A fish has been tied to a very long line.
      - An ear-shaped patch of wall is rubbed clean.
    leader: ear
    next_move: They try the voices again, on the party.
rule:
  text: The pair marked whatever was safe with two dots of paint. The rescuers know only that paint is good. <partner> has been setting loose spikes, and gives those one dot, so as to know them.
  taught:
    at: [Nursery slope, entrance]
    glance: One **spike** has two dots of paint, and another has one.
    details: ["**Spike:** The first would hold a horse. The second comes out in the hand."]
  tested:
    at: [rift]
    glance: Two **fixed ropes** hang down the fall, a new one and a shabby one.
    details: ["**Fixed ropes:** The new one's spike has one dot, and pulls out half way (<harm serious>). The shabby one's has two."]
  usable: "**Dots:** He has set loose spikes round the walls here too, and climbs by the marks without thinking. A second dot added to one drops him, for <harm serious>."
scenes:
  - at: [Bat roost]
    glance: A tweed **cap** lies just inside.
    details: ["**Cap:** <partner>'s, and wet through. He ducks in here when a rescuer wakes."]
  - at: [Blowhole]
    glance: Fresh **pipe ash** lies by a draughty crack.
    details: ["**Pipe ash:** <partner>'s. The draught brings every word from <base>, and he listens nightly. He could be fed a lie."]
  - at: [Squeeze]
    glance: Two sets of **initials** are scratched at the tightest place.
    details: ["**Initials:** Under them: \"Stuck six hours. E.G. came back for me.\" Reminded of this, he might do it again."]
  - at: [Mud wallow]
    glance: The mud has kept some nine-day-old **bootprints**.
    details: ["**Bootprints:** He said that he ran for help. These turn aside, sit down for a long time, and walk on. They would shake <chief>."]
  - at: [Crawl]
    glance: A spare **stretcher** has been jammed here, and abandoned.
    details: ["**Stretcher:** Wedged on purpose. Freeing it takes ten minutes, and gives something to haul <caver> in."]
signs:
  faint: [Knocking comes through the rock in threes., An arrow has been rubbed out and redrawn., Rope fibres lie on <surface>.]
  plain: [A frayed end of line is tied to <post>., One set of bootprints goes to and fro many times., The drips are coming faster.]
  strong: [The knocking misses a beat., Plugs of clay have been shaped to fit ears., A pebble falls from high on the wall.]
clues:
  - tells: where
    at: [entrance]
    glance: A **sketch map** is pinned up, signed by <partner>.
    text: "**Sketch map:** It puts the accident in <blind>. Against <pool> it says, Two hundred feet under water, certain death. That is in fresher ink."
  - tells: weakness
    at: [window]
    glance: A **survey page** smells of fish.
    text: "**Survey page:** The fourth that has come up on the line. The Listeners swam the others out, and the water pulped them."
    handout: Day 9. Leg bad. Somebody sends fish. Dive the pool at the two dots. If you meet <partner>, be careful, and be kind. Shout "Who's for home?" He has never once failed to shout back.
  - tells: truth
    at: [bivouac]
    glance: An **inscription** has been tried out on the wall.
    text: "**Inscription:** Each try is struck through, and the last is still wet."
    handout: This chamber was discovered by <caver> and <partner>. By <partner>, with <caver>. By <partner>, assisted. By <partner>, in memory of
  - tells: deadline
    at: [dam]
    glance: A **spade** stands by, wet with clay.
    text: "**Spade:** He thins the bank a little each day, and the Listeners pat some back. It will not stand a flood."
rumours:
  - {text: The survivor came up soaked to the hair and with an empty knife sheath., truth: true}
  - {text: Two rescuers' ropes have broken already., truth: true}
  - {text: The survivor's curtains have been drawn for four days., truth: true}
  - {text: One of the cave people was heard to scream in the lost explorer's voice., truth: true}
  - {text: The knocking is a spirit that lures people to fall., truth: false}
  - {text: The pool goes nowhere that a person could follow., truth: false}
countdown:
  - {when: After two hours, text: "A rope breaks in <blind>, and a rescuer is carried dead into <base>."}
  - {when: After six hours, text: "He follows the smell of fish to <window>, and stops it up with clay. The knocking slows."}
  - {when: After nine hours, text: "The sky blackens. The rescuers are called out, and take their gear from <base>."}
  - {when: After twelve hours, text: "Rain. The bank goes in <dam>, and the ledge has two hours."}
endings:
  - "**Bring out both, and the rope.** He goes to trial, and <caver> never speaks to the party again."
  - "**Let him do the rescue.** Nobody is faster. It means handing him the rope, and the truth is never told."
  - "**Bring up the rope alone.** It will come through the slot, on a fishing line. The family pays, and asks whether there was still knocking."
