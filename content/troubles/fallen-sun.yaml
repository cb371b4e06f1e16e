name: The fallen sun
about: A blind king has stolen the valley's holy fire to warm his people, and its smoke is killing them.
themes: [caverns]
site: cave

creatures:
  - name: Palefolk hunter
    plural: Palefolk hunters
    at: [Knot hall, Fuel road, Bone pit]
    number: 1d4+1
    level: 2
    role: skirmisher
    attack: bone harpoon
    look: Slight, blind and courteous people who click their tongues to see.
    wants: [anything that will burn]
    special: Ringing metal dazzles them for a round. They take those who bring fuel to the king, as guests.
    doing:
      - <count> **palefolk hunters** are tying up a load of peat, and coughing.
      - <count> **palefolk hunters** are feeling a stolen gate, to find where it burns.
      - <count> **palefolk hunters** are scraping up anything dry.
    wandering: 1d4+1 **palefolk hunters**, dragging peat towards the fire.
titles: [The Sun Thieves, A Piece of Noon, The Blind King's Dawn]
tags: [camp, holy, hot]
was: The palefolk have lived here since the ice, keeping a story that they once had something called day.
wrong: Miners plugged their hot spring, and the children began to die of cold. A fortnight ago their king went up by night and stole the valley's holy fire.
now: <villain> has <goal>, and cannot see the smoke that is slowly poisoning his people. He wants them warm.
hook: No hearth in the valley will light since the shrine was robbed. <keeper>, its keeper, offers <worth 400> for the return of <goal> before the snow.
failure: In three days the snow comes. The valley freezes, and the palefolk fall asleep round the fire and do not wake.
villain:
  name: King Sallow
  unique: true
  look: A gaunt, blind man with both hands burnt to claws.
  wants:
    - warmth for his people
  doing: ["**King Sallow** is holding a coughing child closer to the heat.", "**King Sallow** stands with his face lifted, trying to feel what light is."]
  special: He parries by ear, and cannot be surprised. A din leaves him as open to a blow as any old man. He yields at once if the spring runs again.
  level: 6
  role: leader
  armour: heavy
  attack: obsidian staff
goal:
  name: The valley's ember
  text: A coal in a bronze pot, alight for nine hundred years. Nothing else would make wet peat burn. While it is away, no fire will catch in the valley, except under the same roof as it.
  value: <worth 300>
throughout: Dark, and cold enough to see one's breath. The palefolk find their way by cords along the walls. The smell of peat smoke thickens further in.
way_in: A track of bare footprints and spilt peat leads up from the shrine, over white grass.
zones:
  The twilight: {name: The porch, about: "The edge of the palefolk's world, where they bring in fuel and carry out their dead."}
  The dark: {name: The halls, about: "Their records and gardens, into which the mine has broken."}
  The deep: {name: The homes, about: "Which the spring used to warm."}
routine:
  - The palefolk cut wet peat outside by night, having no other fuel to last a winter, and sleep round the fire in <lair>. They take smoke for the smell of day. Their bone tools only splinter on the plug.
  - The mothers carry their children to <cairns> each morning, and cannot think why they cough less there.
  - The miners come and go by their own shaft, which opens in <level>. They drove the plug while the palefolk hid from the hammering, and have said nothing in the valley.
without: [False floor, Crawl, Squeeze, Chasm, Blowhole, Crystal cave, Great cavern, Grotto, Streamway, Sump, Waterfall, Underground lake, Painted cave, Cavers' camp, Cave bear, Line fisher, Blind pike, Mud slide, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Ivory horse, Rocking slab, Foul hollow, Knotted line, Boulder choke, Blind pot, Mud wallow, Root cave, Cave cricket, Pot of moonmilk, Jar of glow-worms]
rooms:
  - name: Cooks' porch
    aka: [Cave mouth, Swallow hole]
    size: [medium, large]
    entrance: true
    looks:
      - glance: The valley's stewpots crowd round one small **hearth**, just under the rock.
        details: ["**Hearth:** Tinder catches here, under the same hill as the ember. A flame carried outside dies. The cooks come at noon, in a body, and run at the first click."]
        props: {hearth: the hearth, small-things: the stewpots}
        marks: [fire]
  - name: Fuel road
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    zone: The twilight
    adjoins: [Cooks' porch]
    looks:
      - glance: Wet **peat** is stacked by the path, with some green hedge.
        details: ["**Peat:** Nobody has told them to dry it. Dry wood would halve the smoke, and gain the children a day."]
        props: {cover: the peat stack}
        marks: [sacks]
  - id: cairns
    name: Children's cairns
    size: [small, medium]
    zone: The twilight
    adjoins: [Fuel road, Cooks' porch]
    dead_end: true
    looks:
      - glance: Small **cairns** stand here, each with a fur hood on it.
        details: ["**Cairns:** The oldest are from before the fire came. The newer hoods are caked with soot at the mouth. A mother who is made to feel the difference understands."]
        props: {cover: the cairns}
        marks: [rubble]
  - id: knots
    name: Knot hall
    aka: [Stone forest]
    zone: The dark
    adjoins: [Fuel road]
    looks:
      - glance: The palefolk's history hangs between the stalagmites, in **knotted cords**. The oldest have been cut down for fuel.
        details: ["**Knotted cords:** One is new, and ends in an open loop. Whoever puts a wrist through it claims a hearing from the king."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: level
    name: Company level
    size: [medium, large]
    zone: The dark
    purpose: everyday
    adjoins: [Knot hall]
    door: {kind: open, text: timbered breach}
    looks:
      - glance: The miners have broken in here, across the garden path. Timbers, scalded white, stand round a **ladder shaft**.
        details: ["**Ladder shaft:** It goes down to the mine, where twelve men are at work. The spring used to seep there. Unplugged without warning, it will come all at once, and drown them."]
        props: {post: the timbers}
        marks: [pit]
  - id: tools
    name: Company store
    zone: The dark
    adjoins: [Company level]
    dead_end: true
    size: [tiny, small]
    door: {text: plank door}
    looks:
      - glance: An **iron screw** hangs over a pay box.
        details: ["**Iron screw:** It draws the plug in three rounds. The box holds <worth 100>, for keeping people quiet."]
        props: {shelving: the tool rack}
        marks: [sacks, chest]
  - id: gardens
    name: Cold gardens
    aka: [Rimstone pools]
    size: [medium, large]
    zone: The dark
    adjoins: [Company level, Knot hall]
    dead_end: true
    looks:
      - glance: Black, frosted mushrooms stand round **fish ponds** skinned with ice.
        details: ["**Fish ponds:** A few fry still move. If the warmth is back in two days there will be food next year."]
        props: {water: the ponds}
        marks: [fungi, pool]
  - id: channel
    name: Cold channel
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Knot hall]
    door: {kind: curtain, text: hide curtain}
    tags: [dry]
    size: [large]
    looks:
      - glance: A dry **gutter**, crusted yellow, runs beside the path.
        details: ["**Gutter:** It brought warm water from <lair>, under the rock. Someone who crawls along it is missed by the hunters' clicking."]
        props: {container: the gutter}
        marks: [channel, fire]
  - id: flue
    name: Wind hole
    size: [medium]
    zone: The deep
    adjoins: [Cold channel]
    dead_end: true
    looks:
      - glance: A natural chimney has been stuffed with a great **wad of furs**.
        details: ["**Wad of furs:** Every family gave its blanket to keep the heat in. Pulling it out takes <check climb>, and is a crime."]
        props: {perch: a high ledge}
        marks: [stalagmites]
  - name: Empty homes
    aka: [Sand chamber]
    size: [large]
    zone: The deep
    adjoins: [Cold channel]
    dead_end: false
    looks:
      - glance: Frost lies in the family sleeping hollows. One has a **rattle** in it.
        details: ["**Rattle:** It was the king's grandson's. At its sound he lowers his staff for a round."]
        props: {container: the sleeping hollows}
        marks: [niches]
  - name: Truants' nook
    aka: [Glow-worm vault]
    size: [small]
    zone: The deep
    adjoins: [Empty homes, Cold channel]
    dead_end: true
    looks:
      - glance: One family creeps here to sleep, against orders, and has left a **nest of moss**.
        details: ["**Nest of moss:** It is clean of soot. Their child has stopped coughing, as <mother> could be brought to notice."]
        props: {container: the nest}
        marks: [hay]
lair:
  name: Winter hall
  tags: [camp, hot]
  adjoins: [Cold channel]
  size: [large, vast]
  door: {kind: curtain, text: sooty hide curtain}
  looks:
    - glance: Most of the palefolk huddle round a peat fire, by a **dry basin**. Their children's nets are slung high for warmth, in the **smoke**.
      details:
        - "**Smoke:** It hangs down to shoulder height. Anyone upright makes <save endure> every ten minutes or takes <harm slight>."
        - "**Dry basin:** The old hot spring. The miners' plug is in its throat, and twenty minutes with iron tools would draw it."
      marks: [fire, well]
works:
  - {from: Wind hole, to: Winter hall, cause: "**Sooty crack:** It joins <there>. With the furs out, it clears the smoke in ten minutes.", effect: "**Roof crack:** If <there> is opened, the smoke goes, with a roar that deafens the king for a minute. The hall is then chilly, but fit to live in."}
  - {from: Cold gardens, to: Company level, cause: "**Pond wall:** Breached, it drains into <there>, and the fry are lost.", effect: "**Drip:** If the ponds are let go in <there>, it becomes a gush down the shaft, harmless but alarming. The mine is cleared in ten minutes, and nobody is blamed."}
lock:
  door: plank door
  key: Store key
  text: The store has been locked since the palefolk began feeling about for tools.
  force: It needs <check force>, and the miners come to the noise.
  to: [tools]
  at: [overman]
  found: round <overman>'s neck
traps:
  - name: Black ice
    at: [Cold gardens, Bone pit]
    tell: The guide **cord** has snapped, over a seep that has frozen.
    trigger: Walking on without it.
    effect: Failing <save dodge>, a fall for <harm slight>, with a clatter that brings hunters.
    bypass: Scatter grit, or crawl.
people:
  - {id: keeper, role: who keeps the valley's shrine, where: elsewhere}
  - {id: mother, name: Six Knots, role: who speaks for the Cold Mothers, where: cairns, seen: "**Six Knots**, blind, is straightening a small hood.", text: "The king's daughter. Once she understands smoke she will tell him, and he will believe nobody else."}
  - {id: overman, role: overman of the Deep Level Company, where: level, seen: "**<overman>** is chalking up the week's output.", text: "Drove the plug, and has seen the cairns. Would clear the level if it could be made to look like an accident."}
  - {id: novice, role: "a novice of the shrine, who followed the thief", where: gardens, seen: "**<novice>**, in a singed habit, is breaking ice for strangers.", text: "Speaks of smoke, and is thought to be after the ember. Knows that it can be split, once. Each half would do all that it does now, but neither would be holy."}
factions:
  - name: The Cold Mothers
    creature:
      name: Cold mother
      plural: Cold mothers
      number: 1d3+1
      level: 1
      attack: bone needle
      look: Blind, pale women, each with a bundle that coughs.
      special: They find people by warmth, and put out a hand to every flame. They fight only if a child is touched.
      doing:
        - <count> **cold mothers** are rubbing a child's feet, in turns.
        - <count> **cold mothers** are unpicking their own clothes, to make a small one thicker.
      wandering: 1d3+1 **cold mothers**, gathering anything that might burn.
    wants: the coughing explained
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
      look: Valley men with old scalds, and cold hearths at home.
      special: They drop any quarrel to dig out someone who is trapped. None will meet the eye when children are mentioned.
      doing:
        - <count> **company miners** are drawing lots for who is to look at the plug.
        - <count> **company miners** are warming their hands at one candle, and not talking.
      wandering: 1d4+1 **company miners**, pretending to be out for a walk.
    wants: the plug left where it is
    offers: <worth 100>, and no questions
    views:
      The Cold Mothers: There is nobody down here, officially.
    signs:
      - A nailed boot has trodden on a bare footprint.
      - A claim stake has been driven through a sleeping mat.
      - A candle end is stuck on a carved ancestor.
    leader: overman
    next_move: They go to <lair>, beating trays, to cement the plug in.
rule:
  text: Every bare flame here leans towards the ember. Within <range near> of a bigger fire, it leaps across to join it.
  taught:
    at: [Fuel road, entrance]
    glance: A shrine **candle** burns with its flame lying flat.
    details: ["**Candle:** <novice> lights one daily, for whoever may come. It points at <lair>. Bring a torch near, and the flame hops across to join it."]
  tested:
    at: [channel]
    glance: A **bonfire** of old moss bedding warms the peat carriers. More moss is strewn across the way.
    details: ["**Bonfire:** Uncovered flames fly to it, lighting the moss on the way: <harm serious> to all on it. A shut lantern is safe, and the palefolk carry no light."]
  usable: "**Flying flame:** A lantern opened near the ember shoots its flame straight there, without a sound. If the king is between, he cannot parry it, and takes <harm serious>."
scenes:
  - at: [Bat roost]
    glance: Many of the bats are **newcomers**, grey with soot.
    details: ["**Newcomers:** They lived in <flue> until it was stopped up. At dusk they still fly there, and can be followed."]
  - at: [Bear den]
    glance: A **handbell** lies among dropped cudgels.
    details: ["**Handbell:** The shrine sent six men, who fled from a clicking in the dark. It makes a fine din."]
  - at: [Fuel road]
    glance: Some **dry faggots** are hidden on a high ledge.
    details: ["**Dry faggots:** <novice> brought four, which burn without smoke. Whoever carries one is a guest."]
  - at: [Bone pit]
    glance: Two **burnt handprints** mark the rock, side by side.
    details: ["**Burnt handprints:** The king hid here with the pot. He cannot grip well now, and a blow to his staff disarms him."]
  - at: [Company store]
    glance: A **survey peg** has a paper tied to it.
    details: ["**Survey peg:** \"Inhabited: about forty.\" This is struck out, and initialled by <overman>. The valley would be ashamed to see it."]
  - at: [Empty homes]
    glance: A clay **cast** lies among splinters.
    details: ["**Cast:** It is the head of the plug. The splinters were bone copies of the tool that fits it, which is in <tools>."]
signs:
  faint: [Frost furs <surface>., There is a far smell of burning peat., An old seep has dried to a yellow crust.]
  plain: [Soot lies on <small-things>., A sooty handprint marks <post>., A child's cough carries from somewhere.]
  strong: [Dead bats lie under a streak of soot., Everyone has a headache., A sleeper has been sick here and crawled back towards the heat.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **bundle of fish** lies frozen in a corner, with a knotted cord and a label.
    text: "**Bundle of fish:** The king's payment, which the cooks dare not go near. <novice> has put the knots into writing."
    handout: We have borrowed your day. We are sorry. Our water went cold. When it is warm again you shall have your day back.
  - tells: truth
    at: [level]
    glance: A **miners' notice** is nailed to a prop.
    text: "**Miners' notice:** Signed by <overman>."
    handout: Hot water traced to a basin in the natural caves, and stopped with an iron bung, by order. It will not be missed. Output is up a fifth.
  - tells: danger
    at: [flue, channel]
    glance: Three **dead crickets** lie on a high ledge. Those on the floor are lively.
    text: "**Dead crickets:** The bad air hangs high. In <lair>, those who crawl can breathe."
  - tells: weakness
    at: [knots, Empty homes]
    glance: A miner's **tin tray** has been buried in moss, with both its spoons.
    text: "**Tin tray:** A miner beat it in fright, and the king fell down. The palefolk have wrapped it so that it cannot happen again."
rumours:
  - {text: "The thief left bare footprints and never lit a lamp.", truth: true}
  - {text: The mine has been much drier lately., truth: true}
  - {text: The snow used to melt on one side of the hill., truth: true}
  - {text: Children have been heard coughing under the hill., truth: true}
  - {text: They mean to burn the valley., truth: false}
  - {text: "They are helpless in the dark, like anyone.", truth: false}
countdown:
  - {when: After six hours, text: "Another cairn is begun in <cairns>."}
  - {when: After a day, text: "The miners cement the plug in <lair>. Drawing it takes three times as long."}
  - {when: After two days, text: "The ponds in <gardens> freeze solid."}
  - {when: After three days, text: "Snow closes <entrance>. Nobody in <lair> gets up."}
endings:
  - "**Draw the plug.** The king gives back the ember. The mine floods, and sixty families in the valley have fire and no wages."
  - "**Split the ember.** Everyone is warm, if the chimney is opened. Nine hundred years of holiness end, and the keeper pays nothing."
  - "**Take it.** The valley pays in full. By spring there are no palefolk."
