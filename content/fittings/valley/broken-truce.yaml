occupants: [giants, soldiers]
was: <site-name> runs up from the fields of <town> to the snow. A war was fought in it forty years ago, and the peace gave the dale to the town, and the gorge and the tops to <band>. They settled there, to keep sheep and dig garnets.
wrong: Each autumn they trade the garnets for salt, by leaving the loads overnight on a stone, so as not to meet. Without it they cannot put by meat for the winter. Two weeks ago the salt was poisoned and the garnets were glass. Each side blames the other.
now: <villain> changed both loads. It feeds on the dead of battles, and has eggs to hatch. It looks like whoever you trust most, living or dead, and it is advising both sides.
hook: The militia marches up <place> tomorrow, to free its trader. <priest>, who doubts that either side cheated, offers <worth rich> to those who can first find the true loads, the real garnets and the clean salt.
failure: The militia is drowned, and its kin come up and burn the huts. Something walks among the dead, growing fat, and feeds its chicks.
way_in: The drove road comes up from <town>, against a stream of farmers going down with their beds on carts.
throughout: Steep, wet and windy, with snow coming.
zones:
  The dale: The town's side, nearly emptied for the battle.
  The gorge: The frontier cliff, and the river's way through it, where <band> dig, and mean to make their stand.
  The tops: Where <band> live, and the dead of the last war lie.
routine:
  - <band> are some two dozen, and cannot beat two hundred. So they have dammed <tarn>, and will open the sluice when the sentries' horn says that the militia is in <narrows>. From <halt>, the Militia are mending the road for the march.
  - The Gleaner sits on its eggs at <lair>, and flies down at dusk. It visits the two leaders and the sluice keeper, each alone. All three see somebody whom they have lost, and keep it to themselves for fear of being thought mad.
without: [Watchtower, Terraces, Hot spring, Pass, Glacier, Great eagle, Mountain cat, Wild goat, Gilded fleece, Wolf pit, Drover's money belt, Loose ledge, Stone crib, Black ice, Marmot, Rock crystal, Silver bell, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord]
bounds: The frontier is a cliff, which no army can climb. A few people can, with a rope, an hour and <check climb hard>. Above it, rock and bog make any journey off the trails four times as long. The river is ankle deep, until the sluice is opened.
layout:
  across: 900
  rooms:
    Peace bridge: [58, 89]
    halt: [32, 86]
    farm: [84, 77]
    stone: [34, 68]
    narrows: [60, 56]
    cliff: [33, 53]
    adit: [50, 41]
    huts: [34, 31]
    tower: [14, 30]
    tarn: [59, 23]
    barrow: [84, 32]
    Eyrie: [86, 11]
  ground:
    - {kind: hill, over: [6, 8, 88, 46]}
    - {kind: plain, over: [20, 22, 44, 32]}
    - {kind: plain, over: [10, 64, 89, 36]}
    - {kind: mountain, over: [72, 0, 27, 20]}
    - {kind: marsh, over: [66, 39, 24, 12]}
    - {kind: pines, over: [12, 78, 14, 18]}
    - {kind: field, over: [63, 69, 15, 12], name: Water meadow}
    - {kind: lake, over: [[47, 13], [55, 7], [66, 9], [68, 17], [60, 22], [51, 20]]}
  lines:
    - {kind: cliff, through: [[0, 56], [18, 57], [33, 58], [46, 58], narrows, [78, 57], [99, 55]]}
    - {kind: dry-bed, through: [[59, 26], [61, 35], [61, 45], narrows, [60, 68], [58, 78], Peace bridge, [58, 99]], width: 3}
    - {kind: river, through: [[59, 19], tarn, [61, 35], [61, 45], narrows, [60, 68], [58, 78], Peace bridge, [58, 99]], width: 1}
    - {kind: road, through: [[99, 94], Peace bridge, halt, stone, narrows]}
    - {kind: fence, round: [tower]}
rooms:
  - name: Peace bridge
    aka: [Toll bridge]
    zone: The dale
    entrance: true
    suits: []
    looks:
      - glance: An old bridge crosses the **river**, by a memorial with two columns of names.
        details: ["**River:** It has been very low for a week, in spite of the rain. <captain> has been advised that this is lucky, since the militia can march up its bed."]
        props: {perch: the bridge, water: the river, post: the memorial}
        marks: [bridge, obelisk]
  - id: halt
    name: Scouts' camp
    aka: [Drovers' halt]
    entrance: false
    adjoins: [Peace bridge]
    dead_end: false
    suits: []
    looks:
      - glance: Tents stand among the pines, where the trader's mule used to be watered. A **bag** of red glass lies split on the trough.
        details: ["**Bag:** The town's grievance. It is sewn with black sinew. One bead has part of a cow's face on it."]
        props: {post: the pines, water: the trough}
        marks: [tent, trough, pines]
  - id: farm
    name: Meadow farm
    aka: [Hill farm]
    dead_end: false
    adjoins: [Peace bridge]
    suits: []
    ways:
      - {to: narrows, kind: trail, text: cattle track, note: "It drops into the river's bed, under the ledge. At night the sentries pretend not to see who is in it, and seize only those who go on."}
    looks:
      - glance: This farm's best **window** is boarded up. The water meadow has been pegged out in **rows**.
        details:
          - "**Window:** Red glass, with cows. It was stolen a month ago."
          - "**Rows:** Two hundred places, and a trestle at the head with a bib on it. Floods leave what they carry on this meadow."
        props: {cover: the hayrick, post: the pegs}
        marks: [farm]
  - id: stone
    name: Trading stone
    zone: The dale
    tags: [outdoor]
    adjoins: [Scouts' camp]
    suits: []
    dead_end: false
    purpose: passage
    ways:
      - {to: cliff, kind: climb, secret: true, text: crack in the cliff, note: "It misses the sentries, and needs <check climb>. It is too tight for armour or a pack."}
    door: {kind: road, text: newly mended road}
    looks:
      - glance: Two straw **envoys** face each other across a flat stone under the cliff, both shot to pieces.
        details: ["**Envoys:** Before last week's parley, each leader was advised to send a dummy, and to shoot first. Each now has proof of a trap."]
        props: {surface: the stone}
        marks: [altar]
  - id: narrows
    name: Narrows
    adjoins: [Trading stone]
    suits: [watch]
    door: {kind: road, text: half-mended road}
    looks:
      - glance: A **ledge** runs above the river's bed, one mule wide.
        details: ["**Ledge:** It could be held against anyone, so the militia will take the bed. Old driftwood is lodged twenty feet up."]
        props: {perch: the ledge, water: the torrent, cover: the rocks}
        marks: [gorge]
  - id: cliff
    name: Echo cliff
    dead_end: false
    purpose: passage
    adjoins: [Garnet mine]
    suits: []
    door: {kind: path, text: hagglers' path}
    looks:
      - glance: Each year's price was haggled from a worn **seat**, in a curved rock at the brink.
        details: ["**Seat:** Since the parley it has been used only for insults."]
        props: {cover: the boulder, surface: the worn seat}
        marks: [rocks]
  - id: adit
    name: Garnet mine
    aka: [Old adit]
    adjoins: [Narrows]
    dead_end: false
    suits: [store]
    door: {kind: path, text: miners' track}
    looks:
      - glance: A **sorting tray** lies by the mine's mouth.
        details: ["**Sorting tray:** Only chips are left (<worth trifle>)."]
        props: {cover: the spoil heap, surface: the sorting tray}
        marks: [mine]
  - id: huts
    name: Turf huts
    aka: [Summer huts]
    adjoins: [Garnet mine]
    suits: [sleep]
    dead_end: false
    door: {kind: path, text: miners' track}
    ways:
      - {to: tarn, kind: trail, text: turf carriers' path}
      - {to: cliff, kind: trail, text: sheep track}
    looks:
      - glance: "**Mutton** is turning green over a smoky fire, between the huts and a crowded sheep pen."
        details: ["**Mutton:** Smoke alone has not kept it, and there is no hay to keep the rest alive. A pound of clean salt would buy a silver cup (<worth modest>)."]
        props: {hearth: the hearth, cover: the huts, perch: the turf roofs}
        marks: [huts, pen]
  - id: tower
    name: Salt house
    tags: [outdoor]
    adjoins: [Turf huts]
    suits: [captives]
    zone: The tops
    dead_end: true
    looks:
      - glance: The salt house stands empty, in a high-walled yard. Five **wreaths** have been thrown over.
        details: ["**Wreaths:** A sixth is promised."]
        props: {perch: the wall, cover: the empty tubs}
        marks: [barn]
  - id: tarn
    name: Tarn
    adjoins: [Garnet mine]
    suits: []
    door: {kind: path, text: riverside path}
    looks:
      - glance: A black tarn is brimming at a new turf dam. Five **shrouds** lie in old snow, until they are avenged.
        details: ["**Shrouds:** Something has been at them with a beak, and tucked them in again. The keeper has been advised to remember them as they were."]
        props: {water: the tarn, cover: the rocks, perch: the dam}
        marks: [dam]
  - id: barrow
    name: War barrow
    aka: [Chieftain's barrow]
    heart: false
    dead_end: false
    purpose: passage
    adjoins: [Tarn]
    suits: []
    door: {kind: trail, text: overgrown path beyond the dam}
    looks:
      - glance: The dead of the war were put in an old **mound**, which nobody visits. A shepherd lies near it, two days dead.
        details: ["**Mound:** Every bone was picked long ago. The shepherd saw something flying here, and is being looked for lower down, on advice. The crook has a garnet in it (<worth modest>), which any of <band> would know."]
        props: {cover: the mound}
        marks: [barrow]
lair:
  name: Eyrie
  adjoins: [War barrow]
  dead_end: true
  looks:
    - glance: A **nest** woven from old battle flags is hidden high on a crag.
      details: ["**Nest:** It holds the eggs, and is weighted against the wind with the true loads. Lift both, and it blows away in three rounds. The Gleaner drops every disguise to save it. Clean salt, thrown in its face, unmasks it for a round."]
      props: {container: the nest, perch: the crag}
      marks: [peak, nest]
works:
  - from: Echo cliff
    to: Trading stone
    by: ""
    cause: "**Echo:** Words shouted here are heard at <there>, and the answer comes back. The two leaders could compare advisers, without meeting."
    effect: "**Echo:** Whatever is shouted at <there> is heard here."
  - from: Tarn
    to: Narrows
    by: ""
    cause: "**Sluice:** Opened early, it floods <there> before the militia comes, and spoils the trap for a week."
    effect: "**Flood:** Two minutes after the sluice at <there> is opened, all in the bed take <harm deadly>."
lock:
  door: gate in a yard wall
  to: [tower]
  at: [huts]
  found: kept by one who lost no kin
goal:
  text: An oilskin sack of clean salt and a bag of real garnets, each under its sender's unbroken seal. Side by side, they prove that both kept faith.
villain:
  look: A shape-changer that feeds on battles. It looks like whoever you trust most, but lame. Under that it is bald and stooping, like a plucked crow.
  moves: [fly]
  doing: ["**The Gleaner**, looking like an old friend, is sitting on it, and hemming a napkin."]
people:
  - id: trader
    where: tower
    seen: "**<trader>** sits among them."
    text: Came up to complain. Heard wings over the stone that night, but a dead grandmother, who limped, said to go back to bed.
  - id: captain
    where: halt
    text: Is advised by a lame old drill sergeant, six years dead, who says that the farmers are cracked. Would go up under a flag, if told of another lame visitor, and why the river is low.
  - id: farmers
    name: The Cobbolds
    role: an old couple who will not leave
    where: farm
    seen: "**The Cobbolds** are contradicting each other."
    text: They dispute everything, so saw through the visitor who pegged the meadow. They agree that it was a bird. He says a crow, and she says a rook. It flew off towards <lair>. They have told the scouts, both at the same time.
  - id: keeper
    role: who keeps the sluice
    where: tarn
    seen: "**<keeper>** is greasing the lever."
    text: Lost a twin to the salt, who now comes every dusk, a little lame, and asks for revenge. Would be undone by a look under the shroud.
clues:
  - tells: truth
    glance: An empty **sack** has been hung here, marked POISON.
    text: "**Sack:** <band> threw it back. Its seal is a copy, and it is sewn with black sinew, like the bag at <halt>. The scouts say that <band> forged both. But <band> sew with wool."
  - tells: weakness
    at: [huts]
    glance: A **page** is stuck on a meat hook.
    text: "**Page:** From a general's memoirs. <priest> sent it up with the trader. <leader> will not discuss it."
  - tells: person
    at: [narrows]
    text: "**Tally stick:** Thirty-nine fair trades are notched on it. <trader> was waving it when dragged from here to <trader-room>."
  - tells: where
    at: [cliff]
    glance: Sheep are straining to lick a dry **cleft**.
    text: "**Cleft:** The Gleaner rested here with the loads, on its way to <lair>. Three handfuls of clean salt have leaked out among black feathers."
rule:
  tested: {at: [barrow], details: ["**Friend:** Each sees a different one. It is the Gleaner's scarecrow, and killed the shepherd: rags over steel spikes (<harm serious> to whoever lifts it). If two call out different names, they see it as it is."]}
  taught:
    glance: A **flower** lies on the memorial. It is your favourite colour.
    details: ["**Flower:** The Gleaner leaves one now and then, with thanks. Tell each player a different colour, privately. As soon as two compare, it is a long black feather."]
  usable: "**Comparing:** Once all present have seen the Gleaner as it is, it has <hindrance>. So it asks to speak to each of the party alone."
scenes:
  - at: [Water mill]
    glance: The miller has left **biscuit** for two hundred here.
    details: ["**Biscuit:** By the slate, a lame customer ordered it before the salt was ever sent."]
  - at: [Waterfall]
    glance: A little **jar** has been rinsed out here, and dropped.
    details: ["**Jar:** It held the poison, and enough is left to kill a rat. Black down is stuck to the stopper."]
  - at: [Scree]
    glance: Two sets of **footprints** stand close together here. One is lame.
    details: ["**Footprints:** Each onlooker sees a familiar shoe, until two compare and see three toes."]
  - at: [Pine wood]
    glance: Dead **crows** lie here in a row, each with its neck wrung.
    details: ["**Crows:** The Gleaner will not share. A caw near <lair>, even mimicked, brings it out to kill the bird."]
  - at: [Sheepfold, Lime kiln]
    glance: Two **letters** from <town> never got further than this. Both are insulting.
    details: ["**Letters:** Read aloud by two people, they differ, and turn back into an offer to talk, and an apology."]
band:
  at: [huts]
  wants: justice for five who were poisoned, and salt before the snow
  seen: "**<leader>** is counting mouths, and then sheep."
  talk: Hears anyone who brings salt. Is ashamed of the sluice, which was a lame old nurse's idea.
  fights: Fights to capture, since nobody who has seen the tarn may go down before the battle.
  alarm: They shout, and hold the ledge until those at <huts> come.
  orders:
  posts:
    watch:
      doing: holding the ledge, and keeping well up on it
      text: They turn back townsfolk. Strangers may go up if they carry any salt, and eat a pinch of it, but may not come down until tomorrow night.
    sleep:
      doing: lying awake, full of bad mutton
      text: Most would take salt in place of justice, if somebody else said it first.
    store:
      who: [Hill giant, Old sergeant]
      doing: digging for nothing, from habit
      text: Sealed up forty-one garnets, and can describe each. Would swear to them before anyone.
  wandering: [carrying turf for the dam, calling for a lost shepherd, bringing sheep down from the snow]
factions:
  - name: The Militia
    offers: to send a rider, and halt the army for a day, given a good reason
    next_move: They go up the river's bed by night, to try it.
    creature:
      doing: ["<count> **militia scouts** are telling each other what <band> do to prisoners."]
      wandering: 1d4+1 **militia scouts**, filling ruts. In the dale only.
rumours:
  - {text: "The garnets had never once been short before.", truth: true}
  - {text: "The old couple at the last farm have agreed about something.", truth: true}
  - {text: "Five of <band> died of the salt.", truth: true}
  - {text: "In the last war, both armies were ready to go home until their generals took advice.", truth: true}
  - {text: "<trader> poisoned it, and kept the garnets.", truth: false}
  - {text: "<band> have been arming for years.", truth: false}
countdown:
  - {when: At dusk, text: "The Gleaner visits <halt> and <huts>, and warns that the party have been bought."}
  - {when: At midnight, text: "The scouts creep up the bed of <narrows>, and are let go back to report it safe."}
  - {when: At dawn, text: "The mourners break into <tower>, and tie the trader to a post in <narrows>, as bait."}
  - {when: At noon tomorrow, text: "The militia, two hundred strong, passes <entrance>. As it enters the gorge, the sluice is opened."}
