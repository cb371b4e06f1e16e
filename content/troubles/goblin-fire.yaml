name: The goblin fire
about: A goblin has discovered fire, in a coal seam, and wants it bigger.
themes: [caverns]
site: cave
tone: wry

creatures:
  - name: Royal fireman
    plural: Royal firemen
    number: 1d3+1
    at: [Hall of cookery, Bad forge, Wood road]
    level: 2
    role: soldier
    size: small
    attack: hot poker
    look: Big goblins in scuttles, whose job is to start fires.
    wants: [to confiscate anything wet]
    special: They sniff all comers for water. Splashed, they must go and be dried before they can fight.
    doing:
      - <count> **royal firemen** are questioning a damp sock.
      - <count> **royal firemen** are inspecting the floor for puddles.
      - <count> **royal firemen** are drying a comrade, too fast.
    wandering: 1d3+1 **royal firemen**, hurrying to a report of a puddle.
  - name: Singed goat
    plural: Singed goats
    number: 1d3+1
    at: [Root cave, Bone pit, Bear den]
    level: 1
    role: minion
    size: small
    attack: butt
    look: Stolen as firewood, and filed under NOT YET.
    wants: [to go home]
    special: They follow anyone who does not smell of smoke, and lie flat a round before any fire leaps out.
    doing:
      - <count> **singed goats** are eating the labels that say FIREWOOD.
      - <count> **singed goats** are chewing stolen bunting.
      - <count> **singed goats** have backed into a corner, and dare any goblin to try again.
    wandering: 1d3+1 **singed goats**, trailing smoke, with a stoker a long way behind.
titles: [The Goblin Who Kept Fire, Smoke from the Hill, King Cinder]
tags: [mine, hot, camp]
was: Goblins have always lived here, cold and harmless, because none could keep a fire alight.
wrong: One of them broke into an old coal mine, found a thin seam smouldering behind an iron door, and took off the door.
now: <villain> has a fire that never goes out, an army that adores him and a first, bad forge. He wants it bigger.
hook: The pastures are smoking and the well is hot. <agent>, the landlord's agent, offers <worth 350> to have <goal> found and shut. It is said to control the draught in the old mine.
failure: In two days he lights the main seam, which burns for three hundred years. The goblins are the first to die.
villain:
  name: King Cinder
  unique: true
  look: A goblin with no eyebrows, in a crown of live coals on a wet turf.
  wants:
    - a bigger fire
  doing:
    - "**King Cinder** is explaining fire to a lump of coal, sternly."
    - "**King Cinder** is knighting a follower with a hot poker."
  special: He flings coals at two targets a round. If his crown goes out he is nobody, and all goblins obey whoever next strikes a light.
  level: 5
  role: leader
  attack: poker
goal:
  name: The great damper
  text: "An iron trapdoor, now the royal gong, and a load for two. Struck, it brings twenty sleepy goblins in a minute. Back on its hinges, it damps the fire to a smoulder in a day."
  value: <worth 80>
throughout: A wind blows inward along the main way, to feed the fire, whose smoke goes up through cracks in the hill. It gets warmer further in. Most things have been scorched, to see.
way_in: A path leads up through steaming pasture, past holes where the gateposts used to be.
zones:
  The twilight: {name: The wood yard, about: "Where fuel is brought in, and tested."}
  The dark: {name: The warren, about: "The goblins' own caves, which are drying out."}
  The deep: {name: The old mine, about: "Where the cave meets the coal, and the court sits."}
routine:
  - Most of the tribe is out stealing wood, or asleep. The rest show the fire to visitors, proudly, and turn nasty only over water or the gong.
  - <villain> stays in <lair> until the great day, for fear of drips. He would have lit <seam> by now, but his subjects keep burning the kindling on the way there.
  - The newts lived in the burning coal until goblins began poking it. They are not hot enough to light the main seam, and wait there politely.
without: [False floor, Crawl, Squeeze, Chasm, Blowhole, Crystal cave, Glow-worm vault, Great cavern, Streamway, Sump, Waterfall, Underground lake, Painted cave, Grotto, Cavers' camp, Cave bear, Line fisher, Blind pike, Mud slide, Jar of glow-worms, Ivory horse, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Cave cricket, Rocking slab, Foul hollow, Knotted line, Boulder choke, Blind pot, Rimstone pools, Pot of moonmilk]
rooms:
  - name: Windy mouth
    aka: [Cave mouth, Swallow hole]
    size: [small, medium]
    entrance: true
    looks:
      - glance: "Leaves blow into the cave, past a queue of stolen **timber**: fence rails, a pew, and a wooden leg."
        details: ["**Timber:** Whoever carries a piece inward is taken for a pilgrim. The leg's owner would give <worth modest>."]
        props: {cover: the timber}
        marks: [benches]
  - name: Wood road
    aka: [Trodden way]
    facts: [long, narrow]
    size: [medium]
    purpose: passage
    zone: The twilight
    adjoins: [Windy mouth]
    looks:
      - glance: A stolen **barn door** leans on the wall, having proved too big to go further.
        details: ["**Barn door:** Four people can lift it. It would just about stop the way inward."]
        props: {cover: the barn door}
        marks: [rubble]
  - id: academy
    name: Royal academy
    size: [medium, large]
    zone: The twilight
    adjoins: [Wood road, Windy mouth]
    dead_end: true
    looks:
      - glance: Sooty objects are laid out by a testing fire, in **rows** marked BURNS and NOT YET.
        details: ["**Rows:** Under NOT YET are a rock, a puddle and a miner's leather suit, which is proof against the heat of <lair>. Any new thing to try earns an audience."]
        props: {small-things: the charred objects, hearth: the testing fire}
        marks: [fire]
  - id: hall
    name: Hall of cookery
    aka: [Stone forest]
    zone: The dark
    adjoins: [Wood road]
    looks:
      - glance: A **dinner** is impaled on every stalagmite, over a small fire.
        details: ["**Dinner:** Black right through. Nobody has thought of taking it off sooner, and whoever shows them has a dozen followers for the day."]
        props: {post: the stalagmites, hearth: the cooking fires}
        marks: [stalagmites, fire]
  - id: forge
    name: Bad forge
    size: [medium, large]
    zone: The dark
    adjoins: [Hall of cookery]
    dead_end: true
    looks:
      - glance: A wooden anvil smoulders beside a rack of drooping swords. Two stout **iron pins** are in use as tongs.
        details: ["**Iron pins:** The hinge pins of <goal>. Without them the fire blows it off, unless somebody sits on it."]
        props: {hearth: the forge, shelving: the rack}
        marks: [anvil, racks]
  - name: Warm beds
    aka: [Sand chamber]
    size: [large]
    zone: The dark
    adjoins: [Hall of cookery]
    looks:
      - glance: Scores of **goblins** are asleep on hot sand, uncurled for the first time.
        details: ["**Goblins:** Nothing wakes them but the gong, or cold. They would move anywhere that was promised to be as warm."]
        props: {cover: the heap of sleepers}
        marks: [hay]
  - id: airway
    name: Old airway
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Hall of cookery]
    door: {kind: open, text: hacked breach}
    size: [large]
    looks:
      - glance: This is miners' work. Half of the roof **timbers** have gone for firewood.
        details: ["**Timbers:** Knocking out one more drops stones on pursuers, for <harm serious>, and leaves the way open."]
        props: {post: the timbers}
        marks: [rubble, fire]
  - id: damp
    name: Dowager's sump
    size: [medium]
    zone: The deep
    adjoins: [Old airway]
    door: {kind: open, text: dripping gap}
    looks:
      - glance: The mine's sump is the last properly damp place in the hill. Its **pool** is held back by a wall of mud.
        details: ["**Pool:** Illegal, but nobody dares tell the king's mother. A bucket is sunk in it, against the day."]
        props: {water: the pool, cover: the mud wall}
        marks: [pool]
  - id: gaol
    name: Wet gaol
    zone: The deep
    adjoins: [Dowager's sump]
    dead_end: true
    size: [tiny, small]
    door: {text: miners' store door}
    looks:
      - glance: The miners' **fire pump** stands in chains, awaiting trial.
        details: ["**Fire pump:** Brass, worth <worth modest>, and caught in possession of water. It holds two squirts, and can hit a hat at thirty feet."]
        props: {post: the pump}
        marks: [machinery]
  - id: seam
    name: Main seam
    size: [medium, large]
    zone: The deep
    adjoins: [Old airway]
    dead_end: true
    looks:
      - glance: A wall of coal glitters. A **woodpile** is being built against it, with bunting.
        details: ["**Woodpile:** For the Grand Opening. It is still too small to light so hard a coal. Scattering it gains six hours, and burning it early gains two days."]
        props: {perch: a ledge of coal, small-things: the sticks}
        facts: [flammable]
        marks: [rubble]
  - name: Royal hattery
    aka: [Mud wallow]
    zone: The dark
    adjoins: [Hall of cookery]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Squares of wet **turf** are kept in a mud hole, by special licence.
        details: ["**Turf:** For under the crown, which needs a fresh one hourly. Whoever brings it may touch the king's head."]
        props: {water: the mud hole}
        marks: [pool]
lair:
  name: Royal hearth
  tags: [hot, mine]
  adjoins: [Old airway]
  size: [medium, large, vast]
  door: {kind: arch, text: sooty brick arch}
  looks:
    - glance: The wind howls down through an **empty iron frame** in the floor, into a pit of **burning coal**. A throne faces it.
      details:
        - "**Burning coal:** It deals <harm slight> a round to anyone at the brink. The throne is as near as the king can bear."
        - "**Empty iron frame:** The hinges are sound, but their pins are in <forge>. Fitting the door takes two people three rounds."
      marks: [pit, throne]
works:
  - {from: Dowager's sump, to: Royal hearth, cause: "**Mud wall:** Broken, it sends the pool along the miners' old pipe, to <there>.", effect: "**Rusty pipe:** It ends over the throne. The pool from <there> would not quench the coal. It would put out the crown, and scald everyone here for <harm serious>."}
  - {from: Wood road, to: Old airway, cause: "**Wind:** With the way stopped, it drops in <there> for an hour, until the fire finds other cracks.", effect: "**Calm:** While <there> is stopped up, the embers here are dark and harmless. Opened suddenly, it makes them flare."}
lock:
  door: miners' store door
  key: Chain of office
  text: A key on a string. The king has had a pump arrested, and only the professor can work the lock.
  force: It needs <check force>. It also burns.
  to: [gaol]
  at: [sage]
  found: round <sage>'s neck
traps:
  - name: Stored fire
    at: [Bad forge, Bat roost]
    tell: A lidded **crock** in the way is marked SPARE FIRE, and ticks.
    trigger: Lifting or kicking the lid.
    effect: It gulps air and spouts, for <harm serious> on failing <save dodge>.
    bypass: Slide the lid off slowly, or carry it away shut and throw it.
people:
  - {id: agent, role: the landlord's agent, where: elsewhere}
  - {id: sage, name: Professor Ow, role: chief of the Stokers, where: academy, seen: "**Professor Ow**, a goblin in bandages, is checking that fire is still hot.", text: "Has begun to suspect that goblins belong under BURNS. Would defect for the secret of the tinderbox."}
  - {id: mum, name: Old Clammy, role: the king's mother, where: damp, seen: "**Old Clammy** is eating a raw fish, pointedly.", text: "May go anywhere, and is never searched for buckets. Admits that no baby has died of cold since the fire came."}
  - {id: newt, name: The Glow, role: mother of the Brood, where: seam, seen: "**The Glow**, a newt as long as a bench, lies sooted over and cool, waiting.", text: "Speaks in crackles. Needs only one steady furnace to lay in, and would take a lime kiln if carried there."}
factions:
  - name: The Stokers
    creature:
      name: Goblin stoker
      plural: Goblin stokers
      number: 2d4
      level: 1
      size: small
      role: minion
      attack: lit stick
      look: Black, blistered and warm for the first time.
      special: They cannot resist trying to light anything new that they are handed, which takes a round.
      doing:
        - <count> **goblin stokers** are blowing on a stone, hopefully.
        - <count> **goblin stokers** are comparing burns, for rank.
      wandering: 2d4 **goblin stokers**, with a gatepost, chanting "Hot, hot, hot".
    wants: more things to burn
    offers: royal favour, for anything wooden
    views:
      The Brood: Our holy animals. They bite.
    signs:
      - Something that was not food has been cooked here.
      - Small black handprints cover the wall.
      - A stone has been put in a nest of kindling, in hope.
    leader: sage
    next_move: They go down to the village for its doors.
  - name: The Brood
    creature:
      name: Coal newt
      plural: Coal newts
      number: 1d4+1
      level: 0
      size: tiny
      attack: hot nip
      look: Black newts, who bank their fires under soot until they are angry.
      special: Roused, they glow, and scorch through rope and packs. One kept in a pot and fed is a stove for life.
      doing:
        - <count> **coal newts** lie in a cold heap, like spilt coal.
        - <count> **coal newts** are tasting the rock, wistfully.
      wandering: 1d4+1 **coal newts**, in love with the party's lantern.
    wants: the main seam lit, to breed in
    offers: to fetch anything out of a fire
    views:
      The Stokers: They feed us. We shall be sorry when they catch.
    signs:
      - A line of tiny scorch marks crosses the floor.
      - A glassy egg sits cooling in a crack.
      - A glowing tail tip has been shed here.
    leader: newt
    next_move: They guard the woodpile in <seam>, and bite anyone who takes a stick.
rule:
  text: The fire breathes through the caves. Block its wind and it sinks, but it leaps out when the air comes back.
  taught:
    at: [Wood road, entrance]
    glance: A **flap of hide** hangs by a whistling crack, with embers behind it.
    details: ["**Flap of hide:** Held over the crack, it dims them. Let go, and they spit a yard. Eased off slowly, they do not."]
  tested:
    at: [airway]
    glance: The path and the wind both go through a **narrow gap** in fallen rock, with embers just beyond.
    details: ["**Narrow gap:** Goblins are too small to block it, but a person does. Stepping out briskly brings a sheet of flame (<harm serious>). Edging out is safe."]
  usable: "**Holding its breath:** Two people with a wet cloak can cover the frame for a round. Whipped away, it lets out a flame that sweeps the throne for <harm serious>."
scenes:
  - at: [Bat roost]
    glance: A **fuse** of plaited grass has been laid to the droppings.
    details: ["**Fuse:** Next week's experiment. Lit, it makes a bang that brings every stoker here, for ten minutes, to admire it."]
  - at: [Bear den]
    glance: Three **old goblins** sit here in the cold, on principle.
    details: ["**Old goblins:** They will carry anything for <mum>, and know that the gong used to be a door."]
  - at: [Bone pit]
    glance: Small **graves** are scratched in a row. The last is unused.
    details: ["**Graves:** Last winter's babies. Any plan that means being cold again will be fought, unless the goblins are offered another fire."]
  - at: [Root cave]
    glance: A **notice** says DANGER, DRIPS.
    details: ["**Notice:** Loyal goblins will not pass it, even in pursuit. It can be taken down and put up elsewhere."]
  - at: [Royal hattery]
    glance: A **tinderbox**, dropped by the agent's last man, is in use as a turf press.
    details: ["**Tinderbox:** The goblins tried to light it, and gave up. It works."]
  - at: [airway]
    glance: A **plan** of the mine is painted on the wall.
    details: ["**Plan:** It shows that the coal in <seam> runs on under every goblin's bed. It would convince <sage>."]
signs:
  faint: [Ash has drifted in a corner., There is a smell of burnt soup., An eyebrow lies on <surface>.]
  plain: [<small-things> have been toasted., Steam stands on <water>., Somebody has tried to light <post>.]
  strong: [Boot soles smoke., Tar runs from the roof., A distant crowd says "Ooh" and then "Ow".]
clues:
  - tells: truth
    at: [entrance]
    glance: An **enamel sign** lies face up.
    text: "**Enamel sign:** Torn from <goal>, and thrown out because it would not burn."
    handout: SEAM ALIGHT. THIS DOOR TO BE KEPT SHUT, WITH BOTH PINS IN. If found open, shut it and go home. If it cannot be shut, go to somebody else's home, a long way off.
  - tells: weakness
    at: [hall]
    glance: "**Laws** have been daubed on the wall in soot."
    text: "**Laws:** Proclaimed in <lair>."
    handout: 1. Fire is the king's. 2. The king is who has fire on his head. 3. No spitting near the king. 4. No buckets. 5. Nobody is to think about 2 and 4 together.
  - tells: person
    at: [forge]
    glance: A **heap of buckets** has been stamped flat.
    text: "**Heap of buckets:** Confiscated. The tally is one short. Beside it is written ASK KING'S MUM, and then NO YOU ASK. She lives in <damp>."
  - tells: deadline
    at: [damp, airway]
    glance: An **invitation** lies here, burnt round the edges, and in the middle.
    text: "**Invitation:** To the lighting of the Big Black Wall, in <seam>, two sleeps from now. Children at the front."
rumours:
  - {text: Goblins have been seen with cooked food., truth: true}
  - {text: The old mine had a door that was never to be opened., truth: true}
  - {text: Their king will not go near a drip., truth: true}
  - {text: Some of the goblins miss the dark., truth: true}
  - {text: A good flood would put it out safely., truth: false}
  - {text: There is a dragon., truth: false}
countdown:
  - {when: After four hours, text: "The village's doors arrive in <academy>, and are found to burn."}
  - {when: After twelve hours, text: "The hinge pins in <forge> are made into swords, which take an hour to straighten."}
  - {when: After a day, text: "The pool in <damp> is tried while <mum> is out, found guilty, and filled in."}
  - {when: After two days, text: "Everyone gathers in <seam>. There is a short speech."}
endings:
  - "**Hang the door.** The fire sinks. A hundred goblins who now know what warm is turn up in the village."
  - "**Douse him and strike a light.** One of the party is king, and can order the door hung. The subjects follow them everywhere."
  - "**Teach them the tinderbox.** They give up the big fire for small ones. In ten years they have good swords."
