name: The winter sleeper
about: Ice cutters have woken the last piece of the great ice, and it wants the mountains back.
themes: [caverns]
site: cave
tone: wry

creatures:
  - name: Cave lion
    unique: true
    at: [Bone pit, Bear den]
    level: 5
    role: skirmisher
    size: large
    moves: [fast]
    attack: claws
    look: Shaken out of the ice when the glacier woke, and still frosted along the back.
    wants: [its first meal in ten thousand years]
    special: It attacks only from behind. It will follow whoever gives it a kipper.
    doing: ["A **cave lion** is licking the ice from between its toes."]
    wandering: A **cave lion**, walking stiffly.
  - name: Runaway block
    plural: Runaway blocks
    number: 1d3+1
    at: [Streamway]
    level: 1
    role: minion
    size: small
    attack: barked shin
    look: Best blue ice, with the labels still on, that has slid all the way back from the city.
    wants: [to rejoin the glacier]
    special: They have slid back from the city, and the spilt salt has stopped them. Lifted past it, they make for <lair>, and can be ridden.
    doing:
      - <count> **runaway blocks** are nosing about for a way on.
      - <count> **runaway blocks** are edging up to the sacks, and backing off.
      - <count> **runaway blocks** have frozen together, and are pulling different ways.
    wandering: 1d3+1 **runaway blocks**, just back from the city, at speed.
  - name: Lemming
    plural: Lemmings
    number: 2d4
    at: [Bone pit]
    level: 0
    role: minion
    size: tiny
    attack: nip
    look: Shaken out of the ice, and still on their way somewhere.
    wants: [someone to follow]
    special: They run with the ebb of the frost, and are never caught. They follow whoever walks most confidently.
    doing:
      - <count> **lemmings** are rushing to and fro, in time with the frost.
      - <count> **lemmings** are queuing at the edge of a very small drop.
      - <count> **lemmings** are eating a mitten.
    wandering: 2d4 **lemmings**, all sure that one of the others knows the way.
titles: [The Ice Remembers, Old Winter's Den, No Spring This Year]
tags: [cold, ancient]
was: When the great ice went north, one piece of it crawled in here to wait, and the roof settled behind it. The wind in a shaft sang it to sleep. For forty years a company has cut ice in the outer caves, for the city's sherbet shops.
wrong: This spring the cutters reached the blue ice, and boarded up the shaft, which let in warm air. The ice began to flinch, so they had a boy go "whoo" while they worked. Last week they sawed off a toe, and the next morning his voice broke.
now: <villain> is awake, and breathing frost over the valley. In waking it shook out some things that had been frozen into it, including its worshippers. It wants the mountains back.
hook: "It is midsummer, and the millpond has frozen. <carter>, who carts the ice, has collected <worth 450> from the farmers for whoever ends it. The cutters say that the thing has a heart: <goal>."
failure: In three days it breaks out, and the harvest fails. By next year there is a glacier in the high street.
villain:
  name: The Last Glacier
  unique: true
  look: A blue, bear-shaped mass, as big as a barn, with a mammoth inside it.
  wants:
    - the world as it was
  doing:
    - "**The Last Glacier** is leaning on the roof, which groans."
    - "**The Last Glacier** is licking the square hole in its foot."
  special: Its breath freezes feet to the floor (<save brace> resists it). Salt deals it <harm serious> a sack. A lullaby of howling wind puts it to sleep in three rounds.
  level: 9
  role: brute
  size: huge
  attack: calving blow
  moves: [slow]
goal:
  name: The first snowflake
  text: "As wide as a plate, an arm's length inside its chest. Whatever it lies in becomes a glacier, so it must be carried in salt."
  value: <worth 500>
throughout: Freezing, and colder further in. The ice gives off enough blue light to walk by.
way_in: A cart road, white with frost between green hedges, ends under a sign for BEST BLUE ICE.
zones:
  The twilight: {name: The ice company, about: "Its premises, where the cutters who got out are camped."}
  The dark: {name: The sledge run, about: "Where the blocks were winched up from the lake."}
  The deep: {name: The workings, about: "The lake and the cutting face, from which everyone ran, and an old cave that the waking laid open."}
routine:
  - <villain> is too big for the passages. It lies in <lair>, and is splitting the hill with frost to get out.
  - Ten cutters live in <hut>, and will not go home six short. They have tried going "whoo" themselves, but are all basses, and no mother will lend another boy. They spent the village's salt on one rescue, and were driven back from <lake> with spears. More salt is five days off.
  - About ten Old Hunters are camped in <lick>, where the frost cannot come, and live on lemmings. They know what salt and wind can do, and mean it to have neither. They talk by signs and drawings.
without: [Chasm, Squeeze, Cave bear, Blind pike, Mud slide, Jar of glow-worms, Root cave, Mud wallow, Rimstone pools, Sump, Waterfall, Crystal cave, Glow-worm vault, Great cavern, Blowhole, Grotto, Cave cricket, Line fisher, Foul hollow, Pot of moonmilk, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Crawl, Boulder choke, Rocking slab, False floor, Sand chamber, Blind pot, Bat roost, Knotted line, Ivory horse, Underground lake]
rooms:
  - name: Loading bay
    aka: [Cave mouth, Swallow hole]
    size: [medium, large]
    entrance: true
    drawn:
      - {mark: cart, at: middle}
      - {mark: shelves, name: overshoes, count: 1, at: right}
    looks:
      - glance: A cart is frozen to the ground, beside a rack of **spiked overshoes**.
        details: ["**Spiked overshoes:** For visiting confectioners. There are four pairs. Their wearers never slip, and cannot go quietly."]
        props: {cover: the cart, shelving: the rack}
        marks: [cart, racks]
  - id: road
    name: Sledge road
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    zone: The twilight
    adjoins: [Loading bay]
    walls: built
    door: {kind: open, text: hewn passage}
    drawn:
      - {mark: cart, name: sledge, at: near-left}
      - {name: frost feathers, outline: dotted, at: far, size: 1.5}
    looks:
      - glance: An empty **sledge** stands on the sawdust.
        details: ["**Sledge:** One person can pull it, with two aboard or three sacks."]
        props: {surface: the sledge}
        marks: [cart]
  - id: hut
    name: Cutters' mess
    aka: [Cavers' camp]
    size: [medium, large]
    zone: The twilight
    adjoins: [Loading bay]
    walls: built
    door: {text: plank door}
    drawn:
      - {mark: stove, at: left}
      - {mark: benches, count: 2, beside: stove}
      - {name: chalk marks, at: right}
      - {mark: bunks, count: 16, at: walls}
      - {mark: barrels, name: kippers, count: 1, at: near-left}
    looks:
      - glance: Benches are drawn up to a **stove**, between bunks and a barrel of kippers. Five mugs and a boy's cup hang unused.
        details: ["**Stove:** Piped to the open air. Ten minutes here undoes any chill. The salt cellar is empty."]
        props: {hearth: the stove}
        marks: [stove, benches, barrels]
  - id: icestore
    name: Ice store
    size: [medium, large]
    zone: The twilight
    adjoins: [Sledge road]
    dead_end: true
    door: {text: straw-padded door}
    walls: built
    drawn:
      - {name: toe, outline: block, at: left, size: 0.6}
      - {mark: crates, count: 10, at: rows}
    looks:
      - glance: Crates of ice are addressed to the best shops. One **blue block** has a claw, and is butting the wall.
        details: ["**Blue block:** The toe, for which a confectioner has offered <worth rich>. A load for two, or one sledge. Let out, it slides towards <lair>, where it would buy a hearing."]
        props: {cover: the crates}
        marks: [crates]
  - id: stream
    name: Streamway
    aka: [Stone forest]
    size: [large]
    facts: [long]
    zone: The dark
    adjoins: [Sledge road]
    purpose: hub
    door: {kind: open, text: icy passage}
    drawn:
      - {name: slide, outline: dotted, at: middle, size: [3, 5]}
      - {mark: winch, at: near-right}
      - {mark: sacks, name: spilt salt, count: 3, at: far}
    looks:
      - glance: A long-frozen stream makes a **slide** from wall to wall, with a winch at its head.
        details: ["**Slide:** It runs inward, and down. Walkers without spikes make <save dodge> or go the length of it. A loose sledge deals <harm serious> to whatever it meets."]
        props: {cover: the winch}
        marks: [winch]
  - id: yard
    name: Sledge yard
    zone: The dark
    adjoins: [Streamway]
    size: [medium]
    dead_end: true
    walls: built
    door: {kind: open, text: hewn passage}
    drawn:
      - {mark: workbench, at: far}
      - {mark: cart, name: sledge, at: left}
      - {mark: braziers, name: fire baskets, count: 2, beside: sledge}
    looks:
      - glance: Saws were set and runners mended at this workbench. Some **fire baskets** have been packed on a sledge.
        details: ["**Fire baskets:** For loosening blocks, with charcoal for an hour each. They give just the slow heat that thaws a body alive. The cutters have had them ready all week."]
        props: {cover: the sledge, surface: the workbench}
        marks: [cart, workbench, braziers]
  - id: lake
    name: Frozen lake
    aka: [Dry gallery]
    size: [large, vast]
    facts: []
    zone: The deep
    adjoins: [Streamway]
    door: {kind: open, text: frozen shingle, slope: down}
    drawn:
      - {name: white tide, outline: dotted, trap: true}
      - {name: lookout, toward: lick}
    looks:
      - glance: The floor is black ice, scored by forty years of saws. The Old Hunters' **lookout** squats on a salted hide.
        details: ["**Lookout:** Whistles up the hunters from <lick>, in two rounds, at the sight of a saw, a sack or a ladder. Anyone else is only stared at."]
        props: {cover: a ridge of ice}
        marks: []
  - id: lick
    name: Salt lick
    size: [medium, large]
    zone: The deep
    adjoins: [Frozen lake]
    door: {kind: open, text: fresh split, slope: up}
    drawn:
      - {mark: crystals, name: pink seam, count: 4, at: far}
      - {mark: fire, at: middle}
      - {mark: nest, name: furs, count: 8, at: ring, beside: fire}
    looks:
      - glance: The frost stops short of a **pink seam**. Beds of fur surround a fire of broken sledges.
        details: ["**Pink seam:** Rock salt, which lay behind the ice until last week. A sackful takes half an hour with a pick. Guests may sleep here, and salt their soles, but take none away."]
        props: {cover: a salt boulder}
        marks: [crystals, fire]
  - id: shrine
    name: Painted cave
    size: [small, medium]
    zone: The deep
    heart: false
    adjoins: [Salt lick]
    door: {kind: open, text: low gap}
    ways:
      - {to: face, kind: crawl, text: new crack, note: "Perrin fled by it. Salt could be smuggled through, a sack at a time, without passing the lookout."}
    drawn:
      - {name: painting, outline: panel, at: far}
      - {name: ivory, at: right}
      - {mark: nest, count: 1, at: middle}
    looks:
      - glance: The hunters finished this **painting** last month, as they suppose. Ivory offerings lie on a ledge.
        details: ["**Painting:** A blue bear is asleep, under a chimney with wavy lines going down it. They have just crossed out the lines. The ivory is worth <worth rich>, and they would all chase whoever took it."]
        props: {surface: the offering ledge}
        marks: [altar]
  - id: face
    name: Cutting face
    size: [large]
    zone: The deep
    purpose: passage
    adjoins: [Frozen lake]
    door: {kind: arch, text: sawn ice arch}
    drawn:
      - {name: frozen cutters, outline: hatched, at: near-right, size: [1.8, 1.8]}
      - {name: pawprint, outline: round, toward: lair, size: 1}
      - {mark: chairs, name: trumpet, count: 1, beside: pawprint, at: left}
    looks:
      - glance: Five **cutters** stand in a wave of clear ice, running. The hindmost is holding a sherbet. A **speaking trumpet** lies by a stool.
        details:
          - "**Cutters:** Alive. Salt or a slow fire frees one in twenty minutes, and a pick frees most of one."
          - "**Speaking trumpet:** The boy's. With it, a high voice or a flute fills <lair>."
        props: {cover: the wave of ice, small-things: the dropped wedges}
        marks: [crystals]
  - id: shaft
    name: Wind shaft
    size: [small, medium]
    zone: The deep
    adjoins: [Cutting face]
    dead_end: true
    door: {kind: open, text: fluted gap}
    drawn:
      - {name: icicles, outline: dotted, trap: true}
      - {name: boards, outline: overhead, at: far, size: 1.2}
    looks:
      - glance: A fluted chimney has been shut with **boards**. A notice says KEEP THE COLD IN.
        details: ["**Boards:** Forty feet up (<check climb hard>), since the hunters burnt the ladder."]
        props: {perch: an icy ledge}
        marks: [stalagmites]
lair:
  name: Blue hall
  tags: [cold]
  adjoins: [Cutting face]
  dead_end: true
  size: [vast]
  door: {kind: open, text: tunnel in the ice}
  drawn:
    - {name: glacier, outline: round, at: middle, size: 4}
    - {mark: statue, name: frozen animals, count: 5, at: walls}
  looks:
    - glance: The hall is lined with **clear ice** that the glacier has shed, with **ancient animals** standing in it.
      details:
        - "**Clear ice:** Those without spikes make <save dodge> or fall when they miss a blow."
        - "**Ancient animals:** A slow fire thaws one in twenty minutes. The woolly rhinoceros charges the biggest thing that it sees."
      marks: [crystals]
layout:
  rooms:
    Loading bay: [49, 57, 6, 4]
    hut: [41, 56, 7, 5]
    road: [51, 50, 3, 6]
    icestore: [55, 50, 5, 4]
    stream: [51, 40, 3, 8]
    yard: [45, 46, 4, 4]
    lake: [49, 30, 8, 7]
    lick: [50, 21, 7, 6]
    shrine: [44, 23, 4, 4]
    face: [41, 29, 6, 6]
    shaft: [40, 37, 5, 5]
    Blue hall: [31, 27, 9, 9]
  captions:
    - {text: cart road, at: [55, 62]}
bounds: The top of <shaft> is a crack on the summit, too narrow for a cat, and too crooked for a pole to reach the boards.
works:
  - {from: Wind shaft, to: Blue hall, by: "", cause: "**Howl:** With the boards off, the wind is heard in <there>. Today it will rise at dusk.", effect: "**Hush:** While the wind howls in <there> it sleeps, unless it is cut."}
lock:
  door: straw-padded door
  key: Store key
  text: <boss> has told the men that the toe was sold, and that the bumping is the stock settling.
  force: The lock is brittle with cold, and needs <check force>. The cutters hear.
  to: [icestore]
  at: [boss]
  found: in <boss>'s mitten
traps:
  - name: Icicles
    at: [shaft]
    tell: A week's growth of **icicles** hangs overhead, as long as pikes.
    trigger: A shout, or a torch held high.
    effect: They fall, for <harm serious> on failing <save dodge>.
    bypass: Knock them down with a thrown stone.
people:
  - {id: carter, name: Hannah Tarn, role: who carts the ice, where: elsewhere}
  - {id: perrin, name: Perrin, role: the boy who made the noises, where: shrine, seen: "**Perrin**, thirteen, sits on the best furs, whispering \"whoo\" and wincing.", text: "Ran the wrong way. The hunters honour him as the one who woke it, and will not part with him. He is too ashamed to go home. Can teach the tune in ten minutes, to anyone who can reach the notes."}
  - {id: boss, name: Josiah Sawle, role: who leads the Cutters, where: hut, seen: "**<boss>** is counting mittens, and getting an odd number.", text: "Boarded up the shaft, and hired a boy sooner than own the mistake. Lends anything for the rescue but the toe, which is to pay the widows if it fails. Privately hopes to keep the snowflake in a pond."}
  - {id: elder, name: Tall Antlers, role: eldest of the Old Hunters, where: lick, seen: "**Tall Antlers** is looking at a lemming on a spit, and remembering mammoths.", text: "Believes that the herds are outside, waiting for the ice. Changes sides if taken out and shown a cow, and made to understand that this is all there is."}
factions:
  - name: The Cutters
    creature:
      name: Ice cutter
      plural: Ice cutters
      number: 1d4+1
      level: 2
      attack: ice saw
      look: Blue-nosed men in sacking, with spiked boots.
      special: They never slip, and drop any quarrel to dig out someone who is frozen in.
      doing:
        - <count> **ice cutters** are thawing their boots.
        - <count> **ice cutters** are drawing straws, and finding reasons to draw again.
      wandering: 1d4+1 **ice cutters**, with a sledge, counting each other.
    wants: their five mates thawed, and the boy found
    offers: picks, sacks and kippers
    views:
      The Old Hunters: They are cheering it on!
    signs:
      - A block of ice stands on a sledge, addressed to a duchess.
      - Sawdust has been spread for footing.
      - A mitten is frozen to the wall.
    leader: boss
    next_move: They make another rush for <face>.
  - name: The Old Hunters
    creature:
      name: Ochre hunter
      plural: Ochre hunters
      number: 1d4+1
      level: 2
      attack: flint spear
      look: Short, broad people in furs, ten thousand years old and still damp.
      special: They salt their soles, and the frost passes them by. They will leave any fight to chase a proper animal.
      doing:
        - <count> **ochre hunters** are dancing, for more snow.
        - <count> **ochre hunters** are sharpening their spears, in hope.
      wandering: 1d4+1 **ochre hunters**, stalking a lemming, with great seriousness.
    wants: the ice back, and the herds with it
    offers: supper and a bed, to anyone with no saw
    views:
      The Cutters: They cut up a god for puddings.
    signs:
      - A fresh red mammoth has appeared on the wall.
      - New snowshoes have been left to set.
      - A red sun has been crossed out.
    leader: elder
    next_move: They go to <lair>, and dance to encourage it.
rule:
  text: The frost breathes. It spreads for three rounds and draws back for three, and never crosses salt.
  taught:
    at: [road]
    glance: "**Frost feathers** grow across the rock and shrink again, round a dropped kipper."
    details: ["**Frost feathers:** Three rounds out, three rounds back. So far from the glacier they only nip. They will not touch the kipper, which is salted."]
  tested:
    at: [lake]
    glance: A **white tide** of frost sweeps to and fro over the floor. A pair of boots stands in it.
    details: ["**White tide:** Crossing takes two rounds. Anyone caught takes <harm serious> and is stuck. The ebb is safe, and so are salted soles."]
  usable: "**Its breath:** For three rounds in six it is breathing in, and can freeze nobody. Salt thrown then is sucked deep, and bares the snowflake."
scenes:
  - at: [Bear den]
    glance: The cutters have hung their spare **furs** here.
    details: ["**Furs:** Three coats, and they stink. The Old Hunters take their wearers for relations."]
  - at: [Bone pit]
    glance: The old bones have begun to grow **wool**.
    details: ["**Wool:** They think that their time is coming back. A mammoth's tuft, shown to <elder>, gets a hearing."]
  - at: [Bear den, Bone pit]
    glance: A **hare** of a kind long extinct has been shaken out of the ice here.
    details: ["**Hare:** It bolts at a touch. Any of the Old Hunters would drop everything to chase it."]
  - at: [Bone pit, Bear den]
    glance: A pail of **sherbet** has been hidden here.
    details: ["**Sherbet:** Three helpings, made with the blue. Whoever eats one feels no cold for an hour, and misses the mammoths."]
  - at: [entrance]
    glance: A customer's **complaint** is nailed up.
    details: ["**Complaint:** \"Your ice walked off the table. It lay quiet only when the wind howled in our chimney. Her Grace would like her shilling back.\""]
signs:
  faint: [Breath smokes., A butterfly is frozen to <surface>., <small-things> are furred with rime.]
  plain: [Icicles grow sideways from <post>., It is snowing slightly., The rock creaks.]
  strong: [Words fall out of the air and tinkle., Something groans like a ship., Lamp flames have a crust on them.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **docket** is frozen to the cart's seat.
    text: "**Docket:** In <boss>'s writing."
    handout: Best blue, six blocks. The men say that it flinches, since we stopped the draught. Add to wages, one boy, for going "whoo".
  - tells: where
    at: [stream]
    glance: Burst **sacks** lie at the foot, each in a ring of bare, wet stone.
    text: "**Sacks:** The village's salt, dropped when the rescue fled. A few handfuls can be scraped up, for the frost goes round every grain. A flint spear in one is crusted with pink salt, so there is more further in."
  - tells: bargain
    at: [face]
    glance: A huge **pawprint** has a square corner missing.
    text: "**Pawprint:** The glacier slept with one foreleg down the tunnel, and drew it in on waking. The toe left by sledge, for <icestore>."
  - tells: deadline
    at: [hut]
    glance: "**Chalk marks** climb beside a split in the wall, which is packed with ice."
    text: "**Chalk marks:** The cutters measure the split daily. At this rate the hill will open in three days."
rumours:
  - {text: The city's sherbet has been refusing to melt., truth: true}
  - {text: Something with tusks was seen in the ice., truth: true}
  - {text: The cutters kept a boy just to make noises., truth: true}
  - {text: There are people in there who have never heard of trousers., truth: true}
  - {text: Fire is the only thing that it fears., truth: false}
  - {text: "It is a witch, and can be paid off.", truth: false}
countdown:
  - {when: After six hours, text: "The cutters rush <lake> with torches. Two are speared, and one is frozen to the spot."}
  - {when: After a day, text: "The ice thickens round the five in <face>. Each now takes two hours to free."}
  - {when: After two days, text: "Snow plugs <shaft>, and no wind will blow there."}
  - {when: After three days, text: "The hill splits. It collects its toe from <icestore>, and goes out."}
endings:
  - "**Take the snowflake.** The glacier melts, floods the low fields, and lets out a mammoth. Somebody must keep buying salt for ever."
  - "**Sing it to sleep.** Summer resumes. The blue ice trade is finished, and on still nights someone must come and go \"whoo\"."
  - "**Give back the toe.** It settles for one mountain. The shepherds who own it are not consulted."
