occupants: [bandits, goblins]
was: The road to <town> runs along the edge of <site-name>, which has always had outlaws in it. Its foresters stopped coming in, and still draw their pay.
wrong: <band> have robbed that road for years, and are tired. Ten days ago <chief>, the law in <town>, took eight citizens to arrest <villain>. One of the eight, <hero>, had been paid, and led the rest into a net.
now: The traitor told <town> that the posse was swept away at the ford, and that <band> dived in after them. In fourteen hours it votes on a plan to pardon such people, and make <villain> the law. The captives' families have been told, privately, how to vote if they want them found.
way_in: It is two hours from <town>. Many town shoes, heavily laden, have come as far as the stile.
throughout: Green dusk, woodsmoke, and somebody practising a march.
zones:
  The eaves: Tidied up for voters, and lent to the Committee.
  The greenwood: Where <band> live, and keep their guests.
  The old wood: Where <villain> has always hidden, behind the plunder, and is packing.
routine:
  - About twenty of <band> are keeping off the road until the vote. They live on the Committee's hampers, drill at <gallows> in the morning, and wash at <pool>. Strangers have no vote, and are still fair game.
  - The hostages in <chapel> are called guests, and have no boots. Each writes home daily, and the families dare not tell. <villain> means to let them go once the pardon is sealed.
  - The traitor's Committee lodge openly in <committee>, to discuss terms. They carry the letters, and have read that the guests know who sold them. The pardon does not cover the Committee, who mean to bury the guests and blame <band>.
without: [Coppice, Bee tree, Bramble brake, Toadstool ring, Wild boar, Brown bear, Giant tick, Hung bough, Golden sickle, Basket of truffles, Mantrap, Foot snare, Wasps' nest, White hart, King's hunting horn, Marten pelts, Poacher's coat, Climbing irons, Marking hammer, Deer call]
goal:
  text: <villain> wears it, for practice. Folded behind it, as insurance, is the traitor's note of when the posse would come. Nobody can be sworn in without the badge, so its loss would put off the vote for a month.
bounds: The stream can be waded anywhere, but thorn stands on both banks, and everywhere off the trails. It makes any journey four times as long, and whoever forces it is heard by the nearest of <band>.
layout:
  across: 550
  rooms:
    Forest edge: [66, 88]
    committee: [40, 85]
    sawpit: [17, 80]
    ford: [54, 67]
    clearing: [51, 49]
    seat: [83, 70]
    beds: [72, 41]
    gallows: [24, 51]
    chapel: [45, 29]
    crag: [16, 32]
    pool: [70, 16]
    Great oak: [26, 11]
  ground:
    - {kind: wood}
    - {kind: plain, over: [[56, 99], [68, 87], [86, 74], [99, 62], [99, 99]]}
    - {kind: plain, over: [[38, 30], [54, 30], [66, 38], [60, 52], [42, 52]]}
    - {kind: field, over: [[76, 99], [84, 90], [99, 80], [99, 99]]}
  lines:
    - {kind: river, through: [[99, 48], [76, 59], ford, [30, 68], [0, 65]], width: 2}
    - {kind: road, through: [[58, 99], Forest edge, [87, 77], [99, 66]], name: The high road}
    - {kind: path, through: [Forest edge, ford, clearing, gallows]}
    - {kind: fence, round: [chapel]}
  names: {The old wood: [50, 4]}
rooms:
  - name: Forest edge
    suits: []
    ways:
      - {to: outside, kind: road, text: high road, barred: false}
    looks:
      - glance: A stile leads off the road, into the trees. A **skull** on a post has been covered with a bonnet.
        details: ["**Skull:** It wears the old tariff for travellers, with SUSPENDED across it."]
        props: {post: the post, cover: the ditch}
        marks: [signpost]
  - id: committee
    name: Hunting lodge
    dead_end: false
    adjoins: [Forest edge]
    suits: []
    ways:
      - {to: ford, kind: trail, text: hamper carriers' path}
    looks:
      - glance: The foresters' lodge has been aired, and its porch is stacked with hampers. Tall town **hats** hang on the antlers.
        details: ["**Hats:** In <town> they are the mark of a voter. The Committee leave theirs here, to put <band> at ease. One has <worth modest> in the lining, for buying votes."]
        props: {perch: the porch, cover: the hampers}
        marks: [house, stores]
  - id: sawpit
    name: Woodcutters' camp
    entrance: false
    dead_end: false
    adjoins: [Hunting lodge]
    suits: []
    door: {kind: path, text: sledge track}
    ways:
      - {to: gallows, kind: ford, secret: true, text: timber drag, note: "It is grown over and forgotten, and fords the stream out of sight of the sentries."}
    looks:
      - glance: No wood has been cut here for years, but the **sawpit** is newly lengthened. The hut holds sacks, labelled Whitewash.
        details: ["**Sawpit:** It would now take eight. The sacks are quicklime. The Committee explain their blisters by truffles."]
        props: {container: the sawpit, cover: the hut}
        marks: [hut, pit]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    door: {kind: path, text: swept path}
    looks:
      - glance: Stepping stones cross a **stream**, where the hampers change hands. A net is drying in an alder.
        details: ["**Stream:** The posse is said to have been swept away by it. It is knee deep. They were netted here, while the traitor hung back to tie a bootlace."]
        props: {water: the stream, post: the alder, perch: the alder, cover: the bank}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Ford]
    suits: [eat]
    door: {kind: path, text: swept path}
    looks:
      - glance: A stump is laid with forks, for practice, by the cooking fire. The posse's **mule** is eyeing a tray of eight dinners.
        details: ["**Mule:** It would carry the lame baker, and knows the way home."]
        props: {surface: the stump, hearth: the fire, cover: the hampers}
        marks: [clearing, fire]
  - id: seat
    name: High seat
    zone: The eaves
    adjoins: [Ford]
    suits: []
    dead_end: true
    door: {kind: trail, text: lookout's trail}
    looks:
      - glance: A **platform** in an oak overlooks the road. With nobody to rob, its lookout has gone to be measured for a uniform, and left the horn.
        details: ["**Platform:** Scratched on it is, One blast, a victim. Three, voters."]
        props: {perch: the platform, post: the oak}
        marks: [tree-seat]
  - id: chapel
    name: Ruined chapel
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: A wagon sheet roofs a ruined chapel, with a bell in the gable. It has been furnished with straw, a water butt and a **bucket**.
        details: ["**Bucket:** Emptied daily, with compliments."]
        props: {cover: the fallen stones}
        marks: [ruin]
  - id: beds
    name: Fallen giant
    door: {kind: trail, text: sunken way}
    adjoins: [Clearing]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: <band> sleep under leaky sheets, slung from a fallen oak. The Committee have sent one feather **bed**, as a sample.
        details: ["**Bed:** Each gets twenty minutes."]
        props: {container: the hollow trunk, cover: the roots, perch: the trunk}
        marks: [log, tent, bedding]
  - id: gallows
    name: Hanging tree
    purpose: passage
    adjoins: [Clearing]
    suits: []
    door: {kind: path, text: marching route}
    looks:
      - glance: Bunting hangs from the dead oak where foresters hanged outlaws. The swearing-in is rehearsed here, with a straw **mayor**.
        details: ["**Mayor:** Its hat is real, and was the baker's. Propped up somewhere else, in a poor light, it passes for a voter."]
        props: {post: the dead oak, perch: the bough}
        marks: [hanging-tree]
  - id: crag
    name: Crag
    door: {kind: path, text: stony path}
    adjoins: [Hanging tree]
    suits: [store]
    dead_end: false
    looks:
      - glance: Plunder was kept dry under this overhang, and has mostly gone in bribes. The posse's **boots** and weapons are here, labelled.
        details: ["**Boots:** Eight pairs. One boot is stuffed with the last of the stolen spoons (<worth modest>)."]
        props: {cover: the fallen blocks, perch: the crag, shelving: the ledges}
        marks: [cave, crates]
  - id: pool
    name: Black pool
    door: {kind: trail, text: dripping path}
    adjoins: [Fallen giant]
    suits: []
    dead_end: false
    ways:
      - {to: Great oak, kind: trail, text: private path, note: "A string of tins is tied across it, for the bather's modesty."}
    looks:
      - glance: "**Soap** lies by a pool with a new ring round it."
        details: ["**Soap:** <villain> will bathe alone in eleven hours, and take off the badge to do it."]
        props: {water: the pool, post: the willow}
        marks: [pool]
lair:
  name: Great oak
  adjoins: [Crag]
  looks:
    - glance: A vast hollow oak has a hammock in it. **Wanted notices** are nailed round it, in order of price.
      details: ["**Wanted notices:** The whole career of <villain>, who is learning a speech about being tired of running, and seems to mean it."]
      props: {container: the hollow trunk, perch: the low limbs, post: the oak}
      marks: [great-tree]
works:
  - from: High seat
    to: Clearing
    by: ""
    cause: "**Horn:** At three blasts, all but the sentries and <villain> line up in <there>, unarmed, for half an hour."
    effect: "**Parade line:** <band> stand on it, unarmed, at three blasts from <there>."
  - from: Ruined chapel
    to: Great oak
    by: ""
    cause: "**Bell:** Guests may ring with complaints. <villain> comes from <there> to the gate, alone and unarmed."
    effect: "**Complaints:** When the bell rings at <there>, <villain> sighs and goes. It is usually the baker."
band:
  seen: "**<villain>** is trying the badge on the left, and then on the right."
  talk: Receives anyone who claims a vote, and asks for it. Would break with the Committee on seeing the pit at <sawpit>.
  fights: Uses the flat of the blade, and tries hard to leave no marks.
  alarm: They whistle, and those at <beds> come, stopping to ask who is watching.
  orders:
  posts:
    watch:
      doing: practising "Good day" on each other, beside a pile of empty sacks
      text: They ask anyone in a town hat to name the baker. The hatless are robbed. If there are both kinds, they try to get a sack over the voter first, by accident.
    eat:
      who: [Bandit bruiser, Goblin bonewife]
      doing: folding napkins, and dreading the baker's remarks
      text: Would let anybody in a Committee rosette take the dinners to <chapel>, with the key.
    sleep:
      doing: dozing in a queue, after the night watch
      text: Most would change sides for a bed and a pardon, if <mayor> were said to offer them.
    store:
      who: [Bandit sharpshooter, Hired bugbear]
      doing: cutting deputies' stars out of old tins
      text: Their best star is a copy of the badge, which says PEACHES on the back. The boots are given up only to a good story.
  wandering: [marching badly out of step, carrying a hamper and a cake of soap, arresting a tree for practice]
lock:
  door: iron gate in a flint wall
  key: Churchyard key
  text: Its label says GUESTS, over an older word.
  force: Going over needs <check climb>, in view of the cook.
  to: [chapel]
  at: [clearing]
  found: on the dinner tray
people:
  - id: chief
    where: chapel
    seen: "**<chief>** has two holes in the coat where a badge was. Seven barefoot citizens are writing home."
    text: Got over the wall once, and was politely stood in front of until dark. To get home they need their boots, from <crag>, and a way to move the lame baker. Every one of them is a voter, and would do as a witness.
  - id: hero
    seen: "**<hero>** has one arm in a sling, and is carrying a bag with it."
    text: Weeps for the lost, and begs the party not to upset the talks. Failing that, sends them on with no hats. Cannot afford to have the posse come back.
factions:
  - name: The Committee
    creature:
      special: Shopkeepers, who have lost most by the robberies. They shoot only from behind, and surrender to whoever knows their names.
      doing: ["<count> **committee men** in rosettes are reading other people's letters, with blistered hands."]
      wandering: 1d3+1 **committee men**, bareheaded, come for the day's letters.
    next_move: They offer to show the party where the truffles are.
clues:
  - tells: truth
    at: [entrance]
    glance: A **bandage** has been stuffed under the stile.
    text: "**Bandage:** Torn from a town shirt, and stained with blackberries. It was the traitor's first try at a wound."
  - tells: person
    glance: A **letter** has been held back, and crumpled.
    text: "**Letter:** It is dated yesterday, and signed by Dorcas Crumb, the baker, who is supposed to be lost."
    handout: Dear all, vote as you are told and I shall be home soon. The chapel leaks and the bread is a disgrace. Remember me to our brave survivor, and say that we all look forward to discussing that bootlace.
  - tells: danger
    at: [clearing]
    glance: A white **sack** has come with the hampers, by mistake.
    text: "**Sack:** Quicklime, which the cook took for flour. The Committee say that they are whitewashing the hut at <sawpit>."
  - tells: bargain
    at: [pool]
    glance: A **bundle** is hidden in a willow.
    text: "**Bundle:** A false beard and a boat fare. <villain> would take exile over the rope, and give up the traitor for it."
rule:
  text: The pardon will cover all that is past, but no new violence that a voter can swear to. So <band> will not strike first while they think that one is watching. They may still bar the way. The Committee, who are in the plot, do not count.
  taught:
    glance: A **placard** shows an eye under a tall hat, and a fist crossed out.
    details: ["**Placard:** NOT IN FRONT OF VOTERS. The Committee put it up, facing into the forest."]
  tested: {at: [gallows], glance: "A sign points strangers behind a canvas **screen**.", details: ["**Screen:** It is so that no voter sees. A weighted net drops on whoever goes behind it (<save dodge>, or take <harm serious>)."]}
  usable: "**Witness:** With a voter in sight, <villain> must smile and take the first blow, or the handcuffs. If <villain> is goaded into striking first, the pardons are void, and <band> scatter."
rumours:
  - {text: "<hero>'s sling has changed arms.", truth: true}
  - {text: "None of the lost citizens' families has gone into mourning.", truth: true}
  - {text: "Nobody has been robbed on the road for ten days.", truth: true}
  - {text: "<villain> keeps better order than <chief> ever did.", truth: true}
  - {text: "The stream in the forest is a torrent, and never gives up its dead.", truth: false}
  - {text: "<chief> took a bribe and ran.", truth: false}
countdown:
  - {when: After two hours, text: "<hero> goes to <lair>, and warns that the mayor has hired strangers."}
  - {when: After six hours, text: "The last letters are collected from <chapel>. The Committee offer to look after the key."}
  - {when: After twelve hours, text: "<villain> leaves <lair> for <town>, freshly washed, with <hero> and all of <band>."}
  - {when: After fourteen hours, text: "As the vote is taken, the Committee tell the guests that they are free, and walk them to <sawpit>."}
scenes:
  - at: [Charcoal clamp]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [Wayside shrine]
    glance: An **arrow** is scratched here, low down.
    details: ["**Arrow:** It showed the traitor where to lead the posse. <chief> would recall that <hero>, who had never been here, stooped to look for it."]
  - at: [Beaver dam]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three, from anyone but the owners."]
  - at: [Last blaze]
    glance: A **drill manual** hangs on a string here.
    details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
  - at: [Stone circle]
    glance: Blank **warrants** have been filled in here, and left under a pebble to dry.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
