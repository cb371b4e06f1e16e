name: The fallen sun
about: A blind king has stolen the valley's holy fire to warm his people, and its smoke is killing them.
themes: [caverns]
site: cave

creatures:
  - name: Palefolk hunter
    plural: Palefolk hunters
    at: [Knot hall]
    number: 1d4+1
    level: 2
    role: skirmisher
    attack: bone harpoon
    look: Slight, blind and courteous people who click their tongues to see.
    wants: [anything that will burn]
    special: Ringing metal dazzles them for a round. They take those who bring fuel to the king, as guests, and lead others out by the hand.
    doing:
      - <count> **palefolk hunters** are listening for boots, and trying not to cough.
      - <count> **palefolk hunters** are on guard, and feeling a stolen gatepost to find where it keeps its fire.
    wandering: 1d4+1 **palefolk hunters**, dragging peat towards the fire.
titles: [The Sun Thieves, A Piece of Noon, The Blind King's Dawn]
tags: [camp, holy, hot]
was: These caves are bitterly cold, but for one hot spring. The blind palefolk have always lived round that, with no fire, keeping a story that they once had something called day.
wrong: The valley's mine dug in below, where the spring drains, and began to flood. Six weeks ago the miners came up and plugged the spring. The palefolk's children began to cough, and to die of cold. A fortnight ago their king went out by night, and stole the holy ember from the valley's shrine.
now: <villain> has built a great fire, and stopped up the draughts. The coughing is worse. Since it began with the cold, he orders more peat.
hook: No hearth in the valley will light since the shrine was robbed. Twenty men went after the thief, and came back without their eyebrows. <keeper>, the shrine's keeper, offers <worth 400> for the return of <goal> before the snow.
failure: In three days the snow comes, and stops the cave's last draught. The valley freezes, and the palefolk fall asleep round the fire and do not wake.
villain:
  name: King Sallow
  unique: true
  look: A gaunt, blind man with both hands burnt to claws.
  wants:
    - warmth for his people
  doing: ["**King Sallow** is holding a coughing child closer to the heat.", "**King Sallow** sits with his face lifted, trying to feel what light is."]
  special: He parries by ear, with a staff tied to his wrist. A din leaves him as open to a blow as any old man. He yields at once if the spring runs again.
  level: 6
  role: leader
  armour: heavy
  attack: obsidian staff
goal:
  name: The valley's ember
  text: A coal in a bronze pot, alight for nine hundred years, and now bedded in the peat. The peat is wet, and no common fire would keep it alight.
  value: <worth 300>
throughout: Cold enough to see one's breath. Soot lies thicker further in.
way_in: A track of bare footprints and spilt peat crosses the cooks' path, over white grass.
zones:
  The twilight: {name: The porch, about: "The edge of the palefolk's world, where fuel comes in and the dead go out."}
  The dark: {name: The commons, about: "Where the palefolk worked. The spring ran down through here, on its way to the mine."}
  The deep: {name: The homes, about: "The highest part, and once the warmest."}
routine:
  - About forty palefolk are left. They cut peat by night, chip fish from <gardens>, and sleep round the fire in <lair>. They take smoke for the smell of day. They speak the valley's tongue, as it was long ago, and have asked the miners for their water twice. The miners beat tin trays at them, a din that stuns people who see by ear.
  - The Company tells the valley that it knows nothing of any spring. Its mine is under the same hill, so fires burn there, and it lets sleeping room to those who can pay. It has never done so well. A few miners hold <level>, at the top of their ladders, and let no stranger by.
without: [False floor, Crawl, Squeeze, Chasm, Blowhole, Crystal cave, Great cavern, Grotto, Streamway, Sump, Waterfall, Underground lake, Painted cave, Cavers' camp, Cave bear, Line fisher, Blind pike, Mud slide, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Ivory horse, Rocking slab, Foul hollow, Knotted line, Boulder choke, Blind pot, Mud wallow, Root cave, Cave cricket, Pot of moonmilk, Jar of glow-worms]
rooms:
  - name: Cooks' porch
    aka: [Cave mouth, Swallow hole]
    size: [medium]
    entrance: true
    drawn:
      - {mark: fire, name: campfire, at: left}
      - {mark: urns, name: stewpots, count: 5, at: ring, beside: campfire}
      - {name: candle, at: far-right}
      - {name: fish, at: near-right}
    looks:
      - glance: The valley's stewpots crowd round a **campfire**, just under the rock.
        details: ["**Campfire:** The poor of the valley cook here at noon, in a body, and run at the first click. They burn dry wood, and would give a faggot to anybody going in."]
        props: {hearth: the campfire, small-things: the stewpots}
        marks: [fire]
  - id: road
    name: Fuel road
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    size: [medium, large]
    zone: The twilight
    adjoins: [Cooks' porch]
    door: {kind: open, text: gap in the rock}
    drawn:
      - {mark: heap, name: peat, count: 1, at: left, size: 1.5}
      - {name: cudgels, outline: long, at: near-right, size: [1.5, 0.4]}
    looks:
      - glance: Wet peat lies in a heap. Twenty **cudgels** have been laid out neatly, for their owners to collect.
        details: ["**Cudgels:** The valley's men got as far as <homes>, where their own torches set them alight. The palefolk put them out, and led them home."]
        props: {cover: the heap of peat}
        marks: [heap]
  - id: cairns
    name: Children's cairns
    size: [medium]
    zone: The twilight
    adjoins: [Fuel road]
    door: {kind: open, text: low gap}
    drawn:
      - {mark: rubble, name: cairns, count: 9, at: rows}
    looks:
      - glance: The palefolk bury their dead here, where the air is fresh. Each of the small **cairns** has a fur hood on it.
        details: ["**Cairns:** The oldest hoods are clean. Those laid since the fire came are black at the mouth, which only eyes can tell."]
        props: {cover: the cairns}
        marks: [rubble]
  - id: knots
    name: Knot hall
    aka: [Stone forest]
    zone: The dark
    size: [large]
    adjoins: [Fuel road]
    door: {kind: open, text: trodden slope, slope: up}
    drawn:
      - {name: cords, outline: line, at: across}
      - {mark: stalagmites, count: 9, at: everywhere}
      - {name: tin tray, at: far-left}
    looks:
      - glance: The palefolk's history hangs between the stalagmites, in **knotted cords**. The oldest have been cut down for fuel.
        details: ["**Knotted cords:** They hang from wall to wall, and no stranger can pass without shaking one. One tells of day, and says that it was kept under a hole."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: channel
    name: Cold channel
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The dark
    adjoins: [Knot hall]
    tags: [dry]
    size: [large]
    door: {kind: open, text: worn slope, slope: down}
    drawn:
      - {mark: rocks, name: washing stones, count: 4, beside: stream}
      - {name: bootprints, toward: gardens}
    looks:
      - glance: A dry **gutter**, crusted yellow, runs beside the washing stones.
        details: ["**Gutter:** It took warm water from <lair> down to <gardens>. Whoever lies in it is missed by any passing hunter's clicking."]
        props: {container: the gutter}
        marks: [rocks]
  - id: gardens
    name: Cold gardens
    aka: [Rimstone pools]
    size: [large]
    zone: The dark
    adjoins: [Cold channel]
    dead_end: false
    door: {kind: open, text: flowstone ramp, slope: down}
    drawn:
      - {mark: pool, name: fish ponds, count: 2, at: along}
      - {mark: fungi, count: 10, at: everywhere}
    looks:
      - glance: Black, frosted mushrooms stand round **fish ponds** skinned with ice.
        details: ["**Fish ponds:** A few fry still move. If the warmth is back in two days there will be food next year."]
        props: {water: the ponds}
        marks: [fungi, pool]
  - id: nook
    name: Compost cave
    aka: [Glow-worm vault]
    size: [small]
    zone: The dark
    adjoins: [Cold gardens]
    door: {kind: open, text: low gap}
    ways:
      - {to: cairns, kind: crawl, text: badger run, note: "It misses the hunters, but packs and armour must be left behind. The palefolk will not use it, for fear of treading on the dead."}
    drawn:
      - {mark: heap, name: blanket, at: left}
    looks:
      - glance: The gardens' heap is still faintly warm. A **blanket** is hidden in it.
        details: ["**Blanket:** One couple kept theirs back, and creep here to sleep. Their child has stopped coughing. They would tell <mother>, if promised a pardon."]
        props: {cover: the heap}
        marks: [heap]
  - id: level
    name: Company level
    size: [large]
    facts: [huge]
    zone: The dark
    purpose: everyday
    adjoins: [Cold gardens]
    door: {kind: open, text: timbered gap, slope: down}
    drawn:
      - {mark: pit, name: shaft to mine, at: middle}
      - {mark: posts, name: trays, count: 2, toward: gardens}
      - {mark: posts, count: 4, at: corners}
      - {mark: benches, count: 2, at: far}
    looks:
      - glance: The water used to leave by a **shaft** here, which now has ladders in it. Tin trays hang ready on the props.
        details: ["**Shaft:** It goes down to the mine, where a hundred people are lodging. If the plug is drawn, their level floods within the hour, and some will drown unless it has been cleared."]
        props: {post: the props}
        marks: [pit, posts]
  - id: tools
    name: Company store
    zone: The dark
    adjoins: [Company level]
    dead_end: true
    size: [small]
    door: {text: plank door}
    walls: built
    drawn:
      - {mark: chest, at: far}
      - {mark: sacks, name: cement, count: 3, at: left}
      - {name: spanner, at: right}
    looks:
      - glance: A great **spanner** lies among sacks of cement, by a **chest**.
        details:
          - "**Spanner:** It unscrews the plug in three rounds."
          - "**Chest:** The Company's hush money (<worth rich>), which no miner who has seen the cairns will touch. It would tide their families over."
        props: {container: the chest}
        marks: [sacks, chest]
  - id: homes
    name: Empty homes
    aka: [Sand chamber]
    size: [large]
    zone: The deep
    adjoins: [Cold channel]
    dead_end: false
    door: {kind: open, text: flowstone ramp, slope: up}
    drawn:
      - {mark: niches, count: 8, at: walls}
      - {name: scorch marks, outline: dotted, at: near, size: [3, 1.5], trap: true}
      - {name: rattle, beside: niches}
    looks:
      - glance: Frost lies in the sleeping niches, which the gutter used to warm. One has a **rattle** in it.
        details: ["**Rattle:** Cave pearls in a fish skull (<worth modest>). It was the king's grandson's, and at its sound he lowers his staff for a round."]
        props: {container: the niches}
        marks: [niches]
  - id: flue
    name: Wind hole
    size: [medium]
    zone: The deep
    adjoins: [Empty homes]
    dead_end: false
    door: {kind: open, text: flowstone ramp, slope: up}
    drawn:
      - {name: blankets, outline: overhead, at: left, size: 1}
      - {name: high ledge, outline: ledge, at: far, size: [2, 0.8]}
    looks:
      - glance: Fish used to be dried here, under a hole to the sky. That is now stuffed with a great **wad of blankets**.
        details: ["**Wad of blankets:** Each family was to give its own, to keep the heat in, and little smoke gets past. Pulling it out takes <check climb>, is heard at once, and is a great crime."]
        props: {perch: a high ledge}
        marks: [stalagmites]
lair:
  name: Winter hall
  tags: [camp, hot]
  adjoins: [Wind hole]
  dead_end: true
  size: [large, vast]
  door: {kind: open, text: sooty gap}
  drawn:
    - {mark: well, name: dry basin, at: near-left}
    - {mark: fire, name: ember, at: middle, size: 1.3}
    - {mark: hammocks, name: nets, count: 3, beside: ember}
    - {mark: heap, name: peat, count: 1, at: near-right}
    - {mark: nest, count: 7, at: far}
  looks:
    - glance: Most of the palefolk lie round a peat fire, by a **dry basin**. Their children's nets are slung high for warmth, in the **smoke**.
      details:
        - "**Smoke:** It is thickest under the roof, and is slowly killing the children. Lower down it makes people cough. Visitors who fight here make <save endure> or suffer <hindrance>."
        - "**Dry basin:** The spring, with an iron plug screwed into it, and broken bone tools all round. Without the spanner, it takes steel and four hours."
      marks: [fire, well]
layout:
  rooms:
    Cooks' porch: [37, 57, 5, 4]
    road: [38, 49, 3, 6]
    cairns: [43, 48, 5, 5]
    knots: [36, 40, 7, 6]
    channel: [46, 39, 11, 4]
    gardens: [55, 46, 7, 6]
    nook: [51, 49, 3, 3]
    level: [56, 55, 5, 5]
    tools: [52, 56, 3, 3]
    homes: [45, 30, 7, 6]
    flue: [46, 22, 5, 5]
    Winter hall: [53, 21, 9, 8]
water: {through: [lair, flue, homes, channel, gardens, level], dry: true, name: dry gutter, sluice: {gardens: pond sluice}, joins: pit}
bounds: The mine's gate, far down the hill, opens only to lodgers, at <worth 10> a night. Its ladders come up among the miners in <level>. The hole over <flue> is an hour's climb away, and too narrow for shoulders.
works:
  - {from: Wind hole, to: Winter hall, by: "", cause: "**Draught:** Smoke from <there> has no other way out.", effect: "**Still air:** If the blankets are pulled out in <there>, the smoke goes in ten minutes, with a roar that deafens the king for the first. The hall is then chilly, but fit to live in."}
  - {from: Cold gardens, to: Company level, by: "", cause: "**Pond sluice:** Drawn, it empties the ponds into <there>. The fry are lost, unless someone has a bucket.", effect: "**Drip:** If the ponds are let go in <there>, it becomes a gush down the shaft, harmless but alarming. The lodgers are out of the mine in twenty minutes."}
lock:
  door: plank door
  key: Store key
  text: The store has been locked since a hunter was found feeling along the tools.
  force: It needs <check force>, and the miners come to the noise.
  to: [tools]
  at: [overman]
  found: round <overman>'s neck
traps:
  - name: Black ice
    at: [Bone pit]
    tell: A guide **cord** has snapped, over a seep that has frozen.
    trigger: Walking on without it.
    effect: Failing <save dodge>, a fall for <harm slight>, with a clatter that brings hunters.
    bypass: Scatter grit, or crawl.
people:
  - {id: keeper, role: who keeps the valley's shrine, where: elsewhere}
  - {id: mother, name: Six Knots, role: who speaks for the Cold Mothers, where: cairns, seen: "**Six Knots**, blind, is straightening a small hood.", text: "The king's daughter. Brings the sick children here daily, since they breathe better, and thinks that the dead are helping. Given two proofs about smoke, she will tell the king, who will believe nobody else."}
  - {id: overman, role: overman of the Deep Level Company, where: level, seen: "**<overman>** is finding reasons not to mix cement.", text: "Put in the plug, and has since seen the cairns. Has sixty families' wages to think of. Would lose the key, if the mine were empty and it looked like an accident."}
  - {id: novice, role: "a novice of the shrine, who followed the thief", where: gardens, seen: "**<novice>**, in a singed habit, is breaking ice for strangers.", text: "Warned them about smoke, but had asked for the ember first, and so is not believed. Tried to open <flue>, and is now kept from the homes. Knows how to split the ember. Each half would work, but neither would be holy."}
factions:
  - name: The Cold Mothers
    creature:
      name: Cold mother
      plural: Cold mothers
      number: 1d3+1
      level: 1
      attack: bone needle
      look: Blind, pale women, each with a bundle that coughs.
      special: They put out a hand to every flame. They fight only if a child is touched.
      doing:
        - <count> **cold mothers** are rubbing a child's feet, in turns.
        - <count> **cold mothers** are unpicking their own clothes, to make a small one thicker.
      wandering: 1d3+1 **cold mothers**, each with a bundle that coughs.
    wants: the coughing stopped
    offers: a way to the king unchallenged
    views:
      The Deep Level Company: They took our warmth and call it drainage.
    signs:
      - A sooty rag has been wrung out here.
      - A cord has six new knots, tied very tight.
      - Moss has been stuffed into every draught.
    leader: mother
    next_move: They obey the king, and sling the sickest children right over the fire.
  - name: The Deep Level Company
    creature:
      name: Company miner
      plural: Company miners
      number: 1d4+1
      level: 2
      attack: pick
      look: Valley men with old scalds, and families asleep below.
      special: The din of their trays keeps the palefolk off. None will meet the eye when children are mentioned.
      doing:
        - <count> **company miners** are drawing lots for who is to carry the cement.
        - <count> **company miners** are warming their hands at one lantern, and not talking.
      wandering: 1d4+1 **company miners** with trays, on their way to inspect the plug.
    wants: the plug left where it is, and the ember under the hill
    offers: <worth 100>, to go home
    views:
      The Cold Mothers: There is nobody up here, officially.
    signs:
      - A nailed boot has trodden on a bare footprint.
      - A claim stake has been driven through a sleeping mat.
      - A candle end is stuck on a carved ancestor.
    leader: overman
    next_move: They go to <lair>, beating trays, to cement the plug in.
rule:
  text: All fire in this valley follows the ember. While that is under the hill, no flame will live anywhere else. Inside, every bare flame leans towards the ember, and from <homes> onward it streams out a spear's length. Shut lanterns are safe.
  taught:
    at: [entrance]
    glance: A **candle** burns with its flame aslant.
    details: ["**Candle:** It points towards <lair>. Carried into the open air, it dies."]
  tested:
    at: [homes]
    glance: Long **scorch marks** all point one way.
    details: ["**Scorch marks:** A torch or candle brought in here streams out towards <lair>. Whoever walks ahead of it makes <save dodge> or takes <harm serious>."]
  usable: "**Streaming flame:** A lantern opened here throws its flame towards the ember, without a sound. If the king is in the way, he cannot parry it, and takes <harm serious>."
scenes:
  - at: [Bat roost]
    glance: Many of the bats are **newcomers**, grey with soot.
    details: ["**Newcomers:** They lived in <flue> until it was stopped up. At dusk they still fly there, and can be followed."]
  - at: [Bear den]
    glance: A **handbell** lies where one of the valley's men dropped it.
    details: ["**Handbell:** The palefolk have packed it with clay. Cleaned, it makes a fine din."]
  - at: [Bear den, Bat roost]
    glance: Some **dry faggots** are hidden on a high ledge.
    details: ["**Dry faggots:** <novice> brought four, which burn with little smoke. Whoever carries one is a guest."]
  - at: [Bone pit]
    glance: Two **bloody handprints** mark the rock, side by side.
    details: ["**Bloody handprints:** The king rested here with the pot. He cannot grip now, and cutting the thong on his wrist disarms him."]
  - at: [Bone pit, Bear den]
    glance: A clay **cast** lies among splinters.
    details: ["**Cast:** It is the head of the plug. The splinters were bone copies of the tool that fits it, which is in <tools>."]
signs:
  faint: [Frost furs <surface>., There is a far smell of burning peat., An old seep has dried to a yellow crust.]
  plain: [Soot lies on <small-things>., A sooty handprint marks <post>., A child's cough carries from somewhere.]
  strong: [Dead bats lie under a streak of soot., Everyone has a headache., A sleeper has been sick here and crawled back towards the heat.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **bundle of fish** lies frozen, with a label.
    text: "**Bundle of fish:** The king's payment, left for the cooks, who dare not touch it. <novice> wrote the label for him."
    handout: We have borrowed your day. We are sorry. Our water went cold. When it is warm again you shall have your day back.
  - tells: truth
    at: [channel]
    glance: Nailed **bootprints** are frozen into the silt.
    text: "**Bootprints:** They go from <level> to <lair>, deep with a load, and come back light. They were made on the last day that it was wet."
  - tells: danger
    at: [flue]
    glance: "**Dead crickets** lie on a high ledge. Those on the floor are lively."
    text: "**Dead crickets:** Smoke creeps along the roof, and hangs high. A mother could feel both kinds, and draw the lesson."
  - tells: weakness
    at: [knots]
    glance: A miner's **tin tray** has been tied up in hide.
    text: "**Tin tray:** The king fell down when the miners beat it. The hunters muffle guests' shields and pans in the same way."
rumours:
  - {text: "The thief left bare footprints, and carried the pot in bare hands.", truth: true}
  - {text: The mine has been much drier lately., truth: true}
  - {text: The top of the hill has stopped steaming., truth: true}
  - {text: The cooks have heard children coughing., truth: true}
  - {text: They mean to burn the valley., truth: false}
  - {text: "They are helpless in the dark, like anyone.", truth: false}
countdown:
  - {when: After six hours, text: "Another cairn is begun in <cairns>."}
  - {when: After a day, text: "The miners cement the plug in <lair>. An hour's chipping is needed before the spanner will fit."}
  - {when: After two days, text: "The ponds in <gardens> freeze solid."}
  - {when: After three days, text: "Snow closes <entrance>. Nobody in <lair> gets up."}
endings:
  - "**Draw the plug.** The king gives back the ember. The mine floods, and sixty families in the valley have fire and no wages."
  - "**Split the ember.** Everyone is warm, if the smoke is let out, but the gardens die. Nine hundred years of holiness end, and the keeper pays nothing."
  - "**Take it.** The valley pays in full. By spring there are no palefolk."
