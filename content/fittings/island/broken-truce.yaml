occupants: [lizardfolk]
was: <site-name> lies three miles off <town>, and is the home of <band>. Its stream washes down garnets, but it rains too often to dry salt there, and they live on salt fish half the year. Forty years ago the town came for the garnets, and lost.
wrong: The peace forbids the two peoples to meet. Once a year they trade garnets for salt, by leaving the loads overnight on a stone by the shore. Last week the salt was poisoned and the garnets were glass. Each side blames the other.
now: <villain> changed both loads, for real poison and real glass. It feeds on the dead of battles, and has nine eggs about to hatch. It is advising both sides, in the likeness of their own dead.
hook: The militia lands on the island tomorrow. <priest> has heard some odd confessions, and doubts that either side cheated. There is <worth rich> for those who first find the true loads. Being strangers, the party may talk to both sides.
way_in: A fisherman rows the party over. On the quay behind them, every boat in <town> is being fitted with benches.
throughout: Hot and wet. Rain falls every afternoon, and axes can be heard in the woods.
zones:
  The shore: As far as the town may come, and where it will land.
  The jungle: Where <band> live and work.
  The heights: Where councils are held, and the dead are laid.
routine:
  - The Gleaner sits on its eggs at <lair>, where custom forbids the living to go. By night it flies down, or over to <town>, and visits people one at a time. Both peoples believe that the dead give advice, and stop if you tell. So hardly anybody has compared notes.
  - About eighty of <band> would now be netting the stream, and salting the catch at <grove>. Instead most are in the woods, cutting stakes. Each side left a letter at <stone> overnight, and had no answer. Then, two days ago, the Militia's scouts were put ashore, and camped there.
without: [Castaway's hut, Reef, Diggings, Lava field, Monitor lizard, Robber crab, Parrot, Bar of ship's silver, Feather cloak, Captain's sextant, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Lump of ambergris, Black pearls, Diver's goggles, Wind cord, Shark-tooth club]
bounds: Surf bars all the coast but the beach. Off the trails it is thorn. Cutting from one place to the next takes an hour, and brings a wandering encounter. The cliff and the ravine need <check climb hard> (a fall is <harm deadly>).
layout:
  across: 1400
  rooms:
    Landing beach: [64, 89]
    stone: [42, 84]
    wreck: [19, 88]
    spring: [53, 71]
    village: [45, 56]
    stockade: [21, 61]
    fall: [32, 41]
    grove: [72, 58]
    bridge: [65, 43]
    heads: [72, 30]
    shrine: [52, 26]
    Volcano: [40, 12]
  ground:
    - {kind: island, over: [[21, 87], [20, 78], [8, 70], [6, 52], [9, 36], [13, 18], [26, 6], [48, 3], [68, 10], [84, 22], [90, 38], [88, 48], [91, 60], [82, 73], [77, 79], [80, 88], [66, 93], [52, 91], [40, 90], [28, 92]]}
    - {kind: wood, over: [2, 42, 94, 36]}
    - {kind: hill, over: [4, 2, 92, 38]}
    - {kind: mountain, over: [16, 8, 36, 15]}
    - {kind: sand, over: [[14, 80], [40, 78], [60, 81], [86, 79], [86, 97], [14, 97]]}
  lines:
    - {kind: cliff, through: [[8, 41], [20, 40], fall], width: 3}
    - {kind: ravine, through: [[38, 42], [50, 42], bridge, [78, 45], [90, 48]]}
    - {kind: stream, through: [[27, 24], [30, 32], fall, [38, 42], [50, 42], bridge, [78, 45], [93, 49]]}
    - {kind: palisade, round: [stockade]}
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: The trader's **boat** is still tied to the mooring post, full of rain.
        details: ["**Boat:** A seal hangs from the tiller, with which the salt was closed. It shows a gull with a fish."]
        props: {post: the mooring post, container: the boat}
        marks: [canoe, post]
  - id: wreck
    name: Shipwreck
    dead_end: true
    suits: []
    adjoins: [Trading stone]
    looks:
      - glance: The town's flagship from the last war lies on the rocks, in sight of the stone. Traders spend the night in her, and a **hammock** is slung.
        details: ["**Hammock:** It has been slept in, though the trader is paid to sit up and watch the salt. The trader's purse is still in it (<worth modest>)."]
        props: {post: the mast, cover: the hull}
        marks: [wreck]
  - id: stone
    name: Trading stone
    aka: [Cove]
    entrance: false
    zone: The shore
    tags: [outdoor, shore]
    door: {kind: path, text: shore path}
    adjoins: [Landing beach]
    suits: []
    dead_end: false
    purpose: passage
    looks:
      - glance: Tents stand by a flat stone with two hollows, one white with salt. In the other lies a split **bag** of red glass.
        details: ["**Bag:** It is sewn with black sinew. The scouts have never seen one of the usual bags, and think nothing of it."]
        props: {surface: the stone, cover: the tents}
        marks: [stone, tent]
  - id: spring
    name: Spring
    adjoins: [Trading stone]
    suits: [watch]
    looks:
      - glance: A post marks where the town must stop. Sharpened **stakes** are stacked by the spring.
        details: ["**Stakes:** For tomorrow. Set out as advised, they would stop either side from running."]
        props: {water: the basin, cover: the rocks}
        marks: [spring, post]
  - id: village
    name: Old village
    adjoins: [Spring]
    suits: [sleep]
    looks:
      - glance: Some of the huts are shut up, in mourning. Two **children** have been made to sit apart, in disgrace.
        details: ["**Children:** They spied on their mother's night visitor, quarrelled over who it was, and peeped again. They say that it is a big bald crow. They are being punished for telling."]
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: stockade
    name: Stockade
    adjoins: [Old village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: This stockade held prisoners in the last war, and has one hut still standing. Mourners have thrown five **wreaths** over the logs.
        details: ["**Wreaths:** A bowl of the poisoned salt came with them, and a spoon."]
        props: {cover: the logs, post: the flagpole}
        marks: [hut]
  - id: fall
    name: Waterfall
    adjoins: [Old village]
    suits: []
    dead_end: false
    door: {kind: path, text: washers' path}
    ways: [{to: shrine, kind: climb, text: wet rock face, note: "It needs <check climb> (a fall is <harm serious>). One set of claw marks goes up, and none comes down."}]
    looks:
      - glance: Garnets are washed under this fall. Next year's **bags** are ready, by a tray flung down in disgust.
        details: ["**Bags:** All are sewn with palm fibre. Only chips are left in the tray (<worth modest>), so a year's good stones have gone somewhere. Nobody here can make glass."]
        props: {water: the pool, surface: the sorting tray, cover: the boulders}
        marks: [waterfall]
  - id: grove
    name: Palm grove
    adjoins: [Spring]
    suits: []
    ways: [{to: village, kind: path, text: salters' path}]
    door: {kind: path, text: overgrown path}
    looks:
      - glance: The season's **catch** is rotting in the salting troughs, under the palms.
        details: ["**Catch:** The five who died were the salters, who lick their fingers. Without clean salt this week, <band> will starve in the storm season, whoever wins."]
        props: {post: the palms, cover: the troughs}
        marks: [grove, trough]
  - id: bridge
    name: Rope bridge
    suits: []
    adjoins: [Palm grove]
    door: {kind: path, text: coral-chip path}
    looks:
      - glance: A **bridge** of plaited vine crosses the ravine. Fishing nets hang idle from its posts, on long ropes.
        details: ["**Bridge:** The last war was won by falling back over it. This time <leader> has been advised to stand on the beach."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Stone heads
    adjoins: [Rope bridge]
    suits: []
    looks:
      - glance: The **pebbles** from a council of war lie in two heaps, before the stone heads of old chiefs.
        details: ["**Pebbles:** On the first day nearly all were for peace. They slept on it, and now nearly all are for war."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: shrine
    name: Canoe shrine
    heart: false
    dead_end: false
    purpose: passage
    adjoins: [Stone heads]
    suits: []
    looks:
      - glance: The five who were poisoned lie in a great funeral canoe, under **shrouds**.
        details: ["**Shrouds:** A beak has tried one, and spat it out. <leader> has been advised not to look, and would be shaken."]
        props: {container: the canoe, post: the trestles}
        marks: [canoe]
lair:
  name: Volcano
  adjoins: [Canoe shrine]
  door: {kind: climb, text: cinder slope}
  looks:
    - glance: A **nest** woven from old battle flags sits in the warm ash of the crater's rim.
      details: ["**Nest:** It holds nine eggs, and is lined with both sides' letters, which offer to talk. The true loads prop it up, for a crow throws nothing away. The Gleaner will promise anything for an egg."]
      props: {container: the nest, perch: the rim}
      marks: [volcano, nest]
works:
  - from: Old village
    to: Trading stone
    by: ""
    cause: "**Slit drum:** Prices are haggled with it, in a code that is cut on its side. <leader> has been advised not to be the first to signal to <there>."
    effect: "**Gong:** For haggling with the drum at <there>, in a painted code. The captain has been advised not to signal first. The code would stretch to, Is yours lame too?"
  - from: Canoe shrine
    to: Volcano
    by: ""
    cause: "**Conch:** It is blown when a body is brought. Once the bearers have had time to go, the Gleaner comes down from <there> to look."
    effect: "**Appetite:** The conch of <there> draws the Gleaner off its eggs for twenty minutes."
lock:
  to: [stockade]
  at: [spring]
  found: on a sentry's belt
goal:
  text: A great tarred sack of clean salt, worn through at one corner, and a bag of real garnets. Each has its sender's unbroken seal. Side by side, they prove that both kept faith.
villain:
  look: A shape-changer that feeds on battles. It looks like whoever you used to go to for advice, but lame. Under that it is bald and stooping, like a half-plucked crow.
  doing: ["**The Gleaner**, looking like an old friend, is turning its eggs."]
people:
  - id: trader
    where: stockade
    seen: "**<trader>** is sitting as far from the wreaths as possible."
    text: Found the glass next morning, and broke the peace by walking up to ask, just as the salters were dying. Slept that night because a dead grandmother, who limped, said to. Keeps thinking of the words in <wreck>, and will tell a stranger.
  - id: captain
    text: Is advised each night by a dead drill sergeant, who limps. Would ask for a parley, given two things that do not fit, such as the stitching and the seal.
factions:
  - name: The Militia
    creature:
      doing: ["<count> **militia scouts** are telling each other what <band> do to prisoners."]
      wandering: 1d4+1 **militia scouts**, spying out the ground, and jumping at everything.
clues:
  - tells: truth
    glance: The poisoned **sack** has been thrown back, and hangs from the post.
    text: "**Sack:** It is sewn with black sinew, and the gull on its seal has no fish. The scouts will not go near it."
  - tells: weakness
    at: [wreck]
    glance: The admiral's **last words** are cut in a beam.
    text: "**Last words:** They have always been put down to fever."
    handout: My old pilot talked me into this, though he is dead, and has gone lame. Today I pointed him out to the mate, who said, That is my mother. Then we both saw.
  - tells: person
    at: [spring]
    text: "**Tally stick:** Thirty-nine fair trades are notched on it. <trader> was holding it out, and was dragged off to <trader-room>."
  - tells: where
    at: [heads]
    glance: Wild goats are licking a dry **crack** under one chin.
    text: "**Crack:** It holds clean salt, spilt when something came down here to rest with a heavy sack. Lame, three-toed prints take a run towards <lair>, and stop."
rule:
  text: The Gleaner, and any feather of it, looks to each onlooker like someone or something that they have lost. When two people describe it aloud, and disagree, both see that thing as it is from then on.
  taught:
    glance: Something of **yours** lies in the sand, which you lost as a child.
    details: ["**Yours:** Ask each player privately what it is. Once two compare, it is a black feather. The Gleaner is moulting, and most people here have a keepsake that they show to nobody."]
  tested:
    at: [shrine]
    glance: A lost **friend** of yours is lying hurt on the ground.
    details: ["**Friend:** A bundle of feathers and spikes (<harm serious> to whoever embraces it), to stop people going higher. One of <band> had doubts and came alone, and has been picked clean."]
  usable: "**Comparing:** It has <hindrance> against those who see it as it is. If <leader> and <captain> are brought here, and each says who it is, there is no war."
scenes:
  - at: [Mangroves]
    glance: Shuttered **lanterns** have been hidden here, for tomorrow's landing.
    details: ["**Lanterns:** The scouts were advised where to put them, and <band> where to look."]
  - at: [Turtle beach]
    glance: Two sets of **footprints** stand close together here. One is lame.
    details: ["**Footprints:** The lame ones have three toes, and begin and end in open sand."]
  - at: [Bird cliffs]
    glance: The ledges are empty, but for dead **crows**.
    details: ["**Crows:** Their necks are wrung. The Gleaner will not share."]
  - at: [Signal hill]
    glance: A **perch** has been padded with rags here, facing the beach.
    details: ["**Perch:** The Gleaner's seat for the battle. It comes here alone at dusk, to look forward to it."]
  - at: [Hot springs]
    glance: A broken **church window** has been tipped here, with all the red picked out.
    details: ["**Church window:** The scouts know it. It went from <town> in the night, from forty feet up."]
band:
  at: [village]
  offers: a hearing, to those who are not from <town>
  seen: "**<leader>** is going over forty years of trades, looking for the mistake."
  talk: Is advised each night by a dead nurse, who limps, and is shy of saying so. Does not want this war, and cannot think how everyone came to.
  fights: Fights only if attacked, and then to take prisoners.
  alarm: They blow a shell, and those at <village> come, thinking that the war has begun.
  posts:
    watch:
      doing: watching the path, and yawning
      text: They take strangers to <village>, and attack any of the Militia. Each, asked alone, has lately heard from a dead relation.
    sleep:
      doing: getting their grandparents' weapons down from the thatch
      text: They are the kin of the poisoned, and want the trader. They have been promised tomorrow.
  wandering: [going home short of sleep, searching for one who went up the mountain, hauling stakes]
countdown:
  - {when: After three hours, text: "It is dusk. The Gleaner calls <captain> aside from <stone>, and says that the party have been bought."}
  - {when: After eight hours, text: "The scouts make a dash for the trader, and are stopped at <spring>. One dies on each side."}
  - {when: After sixteen hours, text: "The mourners break into <stockade>, and make the trader eat the salt."}
  - {when: After a day, text: "The whole militia, two hundred strong, lands at <entrance>."}
rumours:
  - {text: "The garnets had never once been short before.", truth: true}
  - {text: "People in <town> have been talking in their sleep, and to their mothers.", truth: true}
  - {text: "<trader> has run off with the garnets.", truth: false}
  - {text: "Two other districts had wars like this, nine years apart.", truth: true}
  - {text: "The red window of the church was stolen a month ago.", truth: true}
  - {text: "<band> have been arming for years.", truth: false}
