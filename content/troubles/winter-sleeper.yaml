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
    at: [Streamway, Sledge road]
    level: 1
    role: minion
    size: small
    attack: barked shin
    look: Best blue ice, with the labels still on, that has slid all the way back from the city.
    wants: [to rejoin the glacier]
    special: They slide towards <lair> as best they can, and can be ridden. A pinch of salt turns one aside.
    doing:
      - <count> **runaway blocks** are nudging their way inward.
      - <count> **runaway blocks** have tried a short cut, and are butting the wall.
      - <count> **runaway blocks** have frozen together, and are pulling different ways.
    wandering: 1d3+1 **runaway blocks**, from behind, at speed.
  - name: Lemming
    plural: Lemmings
    number: 2d4
    at: [Sledge road]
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
was: When the great ice went north, one piece of it crawled in here to wait.
wrong: Ice cutters, supplying the city's sherbet shops, dug down to it and took off a toe. For a month a boy kept it dozing with a lullaby. Last week he stopped.
now: <villain> is awake, and breathing frost over the valley. It wants the mountains back.
hook: It is midsummer, and the millpond has frozen. <carter>, who carts the ice, has collected <worth 450> from the farmers for whoever ends it. The cutters say that the thing has a heart: <goal>.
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
throughout: Freezing, and colder further in. Rime covers the rock, and gives off enough blue light to walk by. The cutters' things lie where they dropped them.
way_in: A cart road, white with frost between green hedges, ends under a sign for BEST BLUE ICE.
zones:
  The twilight: {name: The ice company, about: "Its premises, where the cutters who got out are camped."}
  The dark: {name: The sledge run, about: "A frozen stream, up which the blocks were hauled."}
  The deep: {name: The workings, about: "The lake, the old salt and the cutting face, from which everyone ran."}
routine:
  - <villain> is too big for the passages. It lies in <lair>, and is splitting the hill with frost to get out.
  - The cutters sit in <hut>, and will not go home five short. Each time that they have gone back for the others, the Old Hunters have speared their shadows.
  - The Old Hunters are paintings, woken by the light of the ice. They keep away from the cutters' stove, where the walls run wet.
without: [Chasm, Squeeze, Cave bear, Blind pike, Mud slide, Jar of glow-worms, Root cave, Mud wallow, Rimstone pools, Sump, Waterfall, Crystal cave, Glow-worm vault, Great cavern, Blowhole, Grotto, Cave cricket, Line fisher, Foul hollow, Pot of moonmilk, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Crawl, Boulder choke, Rocking slab, False floor, Sand chamber, Blind pot, Bat roost, Knotted line, Ivory horse, Underground lake]
rooms:
  - name: Loading bay
    aka: [Cave mouth, Swallow hole]
    size: [medium, large]
    entrance: true
    looks:
      - glance: A cart is frozen to the ground, beside a rack of **spiked overshoes**.
        details: ["**Spiked overshoes:** Four pairs. Their wearers never slip, and cannot go quietly."]
        props: {cover: the cart, shelving: the rack}
        marks: [cart, racks]
  - name: Sledge road
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    zone: The twilight
    adjoins: [Loading bay]
    looks:
      - glance: An empty **sledge** stands on the sawdust.
        details: ["**Sledge:** It carries two people, or three sacks, and one person can pull it."]
        props: {surface: the sledge}
        marks: [cart]
  - id: hut
    name: Cutters' mess
    aka: [Cavers' camp]
    size: [medium, large]
    zone: The twilight
    adjoins: [Sledge road, Loading bay]
    looks:
      - glance: Benches are drawn up to a **stove**, by a barrel of kippers. Five mugs and a boy's cup hang unused.
        details: ["**Stove:** Ten minutes here undoes any chill. The cutters lend picks and sacks, and have one salt cellar between them."]
        props: {hearth: the stove}
        marks: [stove, benches, barrels]
  - id: icestore
    name: Ice store
    size: [medium, large]
    zone: The twilight
    adjoins: [Sledge road, Loading bay]
    dead_end: true
    door: {text: straw-padded door}
    looks:
      - glance: Blocks stand in sawdust, addressed to the best shops. One **blue block** has a claw, and is butting the wall.
        details: ["**Blue block:** The toe, returned by a customer. A load for two, or one sledge. It slides by itself towards <lair>, and put back it buys a hearing."]
        props: {cover: the blocks}
        marks: [crates]
  - id: stream
    name: Streamway
    aka: [Stone forest]
    size: [large]
    facts: [long]
    zone: The dark
    adjoins: [Sledge road]
    purpose: hub
    door: {kind: open, text: icy ramp}
    looks:
      - glance: The stream has frozen in mid leap, and makes a **slide** between boulders, by a winch.
        details: ["**Slide:** The cutters winched their sledges along it. Walkers without spikes make <save dodge> or go the length of it. A loose sledge deals <harm serious> to whatever it meets."]
        props: {cover: the boulders}
        marks: [stream, winch]
  - id: lick
    name: Salt lick
    size: [small, medium]
    zone: The deep
    adjoins: [Frozen lake]
    dead_end: true
    looks:
      - glance: The frost stops short of a **pink seam**, worn smooth by ancient tongues, above a pool of brine.
        details: ["**Pink seam:** Rock salt. A sackful takes half an hour with a pick. Nothing freezes here, so it is safe to sleep."]
        props: {cover: a salt boulder}
        marks: [crystals, pool]
  - id: shaft
    name: Wind shaft
    size: [small, medium]
    zone: The deep
    adjoins: [Cutting face]
    dead_end: true
    looks:
      - glance: A fluted chimney has been shut with **boards**. A notice says KEEP THE COLD IN.
        details: ["**Boards:** Put up in spring, and iced over since. Prising them off needs a forty-foot climb (<check climb hard>)."]
        props: {perch: an icy ledge}
        marks: [stalagmites]
  - id: lake
    name: Frozen lake
    aka: [Dry gallery]
    size: [large, vast]
    zone: The deep
    adjoins: [Streamway]
    door: {kind: open, text: frozen shingle}
    looks:
      - glance: Black **ice** stretches from wall to wall, rutted by sledges.
        details: ["**Ice:** It lies over deep water, and bears anything. A whole sack of salt rots a ten-foot hole in a minute, which looks like the rest and drowns whatever gives chase."]
        props: {cover: a ridge of ice}
        marks: [crystals]
  - id: face
    name: Cutting face
    size: [large]
    zone: The deep
    purpose: passage
    adjoins: [Frozen lake]
    door: {kind: arch, text: sawn ice arch}
    looks:
      - glance: Five **cutters** stand in a wave of clear ice, running. The hindmost is holding a sherbet. A **hare** is frozen in with them.
        details:
          - "**Cutters:** Alive. Salt or a slow fire frees one in twenty minutes, and a pick frees most of one."
          - "**Hare:** Of a kind long extinct. It thaws in five minutes, and bolts."
        props: {cover: the wave of ice, small-things: the dropped wedges}
        marks: [crystals]
  - name: Painted cave
    size: [small, medium]
    zone: The deep
    adjoins: [Frozen lake, Cutting face]
    dead_end: true
    looks:
      - glance: The hunters have walked out of their **painting**, and left the rest.
        details: ["**Painting:** A blue bear is shown asleep, under a chimney with wavy lines going down it. Ivory offerings lie below, worth <worth rich>. The hunters leave their post to chase whoever takes them."]
        props: {surface: the offering ledge}
        marks: [altar]
  - name: Sledge yard
    zone: The dark
    adjoins: [Streamway]
    size: [medium, large]
    dead_end: true
    looks:
      - glance: Two **fire baskets** and a **speaking trumpet** lie by an overturned sledge.
        details:
          - "**Fire baskets:** For loosening blocks, with charcoal for an hour each. They give just the slow heat that thaws a body alive."
          - "**Speaking trumpet:** The boy's spare. With it, even a poor \"whoo\" fills <lair>."
        props: {cover: the sledge}
        marks: [cart]
lair:
  name: Blue hall
  tags: [cold]
  adjoins: [Cutting face]
  size: [large, vast]
  door: {kind: open, text: tunnel in the ice}
  looks:
    - glance: The walls are **clear ice**, with **ancient animals** standing in them.
      details:
        - "**Clear ice:** Those without spikes make <save dodge> or fall when they miss a blow."
        - "**Ancient animals:** A fire thaws one in ten minutes. The woolly rhinoceros comes out alive, and charges the biggest thing that it sees."
      marks: [crystals]
works:
  - {from: Wind shaft, to: Blue hall, cause: "**Howl:** With the boards off, the wind sings through the rock to <there>.", effect: "**Flutes in the roof:** If <there> is opened they howl, and it sleeps until the wind drops, or until it is cut."}
  - {from: Salt lick, to: Frozen lake, cause: "**Brine:** Bailed over the lip for ten minutes, it runs out across <there>.", effect: "**Sledge ruts:** Brine bailed from <there> runs along them, and makes a path that the frost will not cross. In two hours the path is open water."}
lock:
  door: straw-padded door
  key: Store key
  text: <boss> locked the store when the stock began trying to leave.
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
  - {id: perrin, name: Perrin, role: the boy who made the noises, where: lick, seen: "**Perrin**, thirteen, is whispering \"whoo\" and wincing.", text: "Stood in for the wind until his voice broke, mid-shift. Hides here in shame, on a box of kippers, and is thought to have run home. Can teach the tune in ten minutes."}
  - {id: boss, name: Josiah Sawle, role: who leads the Cutters, where: hut, seen: "**<boss>** is counting mittens, and getting an odd number.", text: "Boarded up the shaft. Lends anything for the thawing of the five, and privately hopes to keep the snowflake in a pond."}
  - {id: elder, name: Tall Antlers, role: eldest of the Old Hunters, where: face, seen: "**Tall Antlers**, a painted man, is showing the others how big a mammoth was.", text: Has had nothing to chase for ten thousand years. Changes sides if one of the old beasts is thawed for him.}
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
    wants: their frozen mates thawed
    offers: picks, sacks and kippers
    views:
      The Old Hunters: They are cheering it on!
    signs:
      - A block of ice stands on a sledge, addressed to a duchess.
      - Sawdust has been spread for footing.
      - A mitten is frozen to the wall.
    leader: boss
    next_move: They rush <face> with a bonfire, and scald one of the five.
  - name: The Old Hunters
    creature:
      name: Ochre hunter
      plural: Ochre hunters
      number: 1d4+1
      level: 2
      moves: [climb]
      attack: painted spear
      look: Red stick figures who run along the walls, wherever there is light.
      special: They stab shadows, and the owner bleeds. A wet rag deals them <harm serious>, and a drawn deer leads them off.
      doing:
        - <count> **ochre hunters** are dancing along the wall, for more snow.
        - <count> **ochre hunters** are sharpening their spears, in hope.
      wandering: 1d4+1 **ochre hunters**, stalking the party's shadows.
    wants: the ice back, and the herds with it
    offers: safe passage to anyone in furs
    views:
      The Cutters: They cut up a god for puddings.
    signs:
      - A fresh red mammoth has appeared on the wall.
      - Painted figures are shown waxing their snowshoes.
      - A red sun has been crossed out.
    leader: elder
    next_move: They go to <lair>, and paint a cross where the hill is thinnest.
rule:
  text: The frost breathes. It spreads for three rounds and draws back for three, and never crosses salt.
  taught:
    at: [Sledge road, entrance]
    glance: "**Frost feathers** grow across the rock and shrink again, round a dropped kipper."
    details: ["**Frost feathers:** Three rounds out, three rounds back. They nip a finger. They will not touch the kipper, which is salted."]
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
  - at: [Sledge road]
    glance: A **price list** is nailed up for visiting confectioners.
    details: ["**Price list:** White, a penny. Blue, a shilling. With claw, by arrangement: apply at <icestore>."]
  - at: [lake]
    glance: A pail of **sherbet** has been dropped on the shore.
    details: ["**Sherbet:** Three helpings. Whoever eats one feels no cold for an hour, and misses the mammoths."]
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
    text: "**Docket:** From <boss>, a month old."
    handout: Best blue, six blocks. The men say that it flinched. It used to settle when the wind howled in the shaft, before we boarded it, so young Perrin is to stand by going "whoo" while we cut.
  - tells: where
    at: [stream]
    glance: An empty **sack** lies in a ring of bare, wet stone. Words are chalked on it.
    text: "**Sack:** It held salt from <lick>. The last cutter out stood on it while the frost went by, and wrote a warning."
    handout: It went round the salt. It went over everything else, and over Gam. There is a white star in its chest. Bring more sacks.
  - tells: bargain
    at: [face]
    glance: A huge **pawprint** has a square corner missing.
    text: "**Pawprint:** One paw reached this far, until the glacier woke and drew it in. The corner is its toe, which is in <icestore>."
  - tells: deadline
    at: [hut]
    glance: "**Chalk marks** climb beside a split in the rock, which is packed with ice."
    text: "**Chalk marks:** It runs right through the hill, and the cutters measure it daily. At this rate the hill will open in three days."
rumours:
  - {text: The city's sherbet has been refusing to melt., truth: true}
  - {text: Something with tusks was seen in the ice., truth: true}
  - {text: The cutters kept a boy just to make noises., truth: true}
  - {text: The old cave paintings have been seen to move., truth: true}
  - {text: Fire is the only thing that it fears., truth: false}
  - {text: "It is a witch, and can be paid off.", truth: false}
countdown:
  - {when: After two hours, text: "Ice glazes <entrance>. Leaving needs an axe."}
  - {when: After a day, text: "It grows into <face>. The five can no longer be reached."}
  - {when: After two days, text: "Snow plugs <shaft>, and no wind will blow there."}
  - {when: After three days, text: "The hill splits. It collects its toe from <icestore>, and goes out."}
endings:
  - "**Take the snowflake.** The glacier melts, floods the low fields, and lets out a mammoth. Somebody must keep buying salt for ever."
  - "**Sing it to sleep.** Summer resumes. The ice trade is finished, and on still nights someone must come and go \"whoo\"."
  - "**Give back the toe.** It settles for one mountain. The shepherds who own it are not consulted."
