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
  - About sixty of <band> live at <village>. They wash garnets at <fall>, and swim out to fish from <grove>. This week most are in the woods, cutting stakes. The Militia's scouts were put ashore two days ago, and have camped on the sand.
without: [Castaway's hut, Reef, Diggings, Lava field, Monitor lizard, Robber crab, Parrot, Bar of ship's silver, Feather cloak, Captain's sextant, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Lump of ambergris, Black pearls, Diver's goggles, Wind cord, Shark-tooth club]
bounds: Surf bars all the coast to boats, but for the beach. Off the trails it is thorn. Cutting from one place to the next takes an hour, and brings a wandering encounter. The cliff and the ravine need <check climb hard> (a fall is <harm deadly>).
layout:
  across: 1400
  rooms:
    Landing beach: [64, 89]
    stone: [44, 85]
    wreck: [20, 88]
    spring: [50, 74]
    village: [52, 57]
    stockade: [28, 63]
    fall: [32, 41]
    grove: [82, 59]
    bridge: [63, 43]
    heads: [70, 30]
    shrine: [50, 27]
    Volcano: [42, 12]
  ground:
    - {kind: island, over: [[21, 87], [20, 78], [10, 70], [7, 52], [9, 36], [13, 18], [26, 6], [48, 3], [68, 10], [84, 22], [90, 38], [88, 48], [89, 55], [87, 63], [80, 69], [76, 78], [79, 88], [66, 93], [52, 92], [40, 91], [28, 92]]}
    - {kind: wood, over: [2, 42, 94, 34]}
    - {kind: hill, over: [4, 2, 92, 38]}
    - {kind: mountain, over: [22, 6, 38, 15]}
    - {kind: sand, over: [[14, 80], [40, 77], [60, 78], [86, 79], [86, 97], [14, 97]]}
  lines:
    - {kind: cliff, through: [[8, 41], [20, 40], fall], width: 3}
    - {kind: ravine, through: [[38, 42], [50, 42], bridge, [78, 45], [90, 48]]}
    - {kind: stream, through: [[27, 24], [30, 32], fall, [38, 42], [50, 42], bridge, [78, 45], [93, 49]]}
    - {kind: fence, round: [stockade]}
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: The trader's **boat** is still tied to the mooring post, full of rain.
        details: ["**Boat:** In its locker is the seal with which the salt was closed. It shows a gull with a fish."]
        props: {post: the mooring post, container: the boat}
        marks: [canoe, post]
  - id: wreck
    name: Shipwreck
    dead_end: true
    suits: []
    adjoins: [Trading stone]
    looks:
      - glance: The town's flagship from the last war lies on the rocks. The trader waits out the night in her, so as to meet nobody, and a **hammock** is slung.
        details: ["**Hammock:** The trader's purse is still in it (<worth modest>). The deck beside it is scored by three-toed feet."]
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
    name: Boundary post
    aka: [Spring]
    adjoins: [Trading stone]
    suits: [watch]
    zone: The jungle
    door: {kind: path, text: salt carriers' path}
    looks:
      - glance: A post stands where the sand ends, and the town must stop. Sharpened **stakes** are stacked behind it.
        details: ["**Stakes:** For tomorrow. Set out as advised, they would stop either side from running."]
        props: {post: the post, cover: the stakes}
        marks: [totem, barricade]
  - id: village
    name: Village
    aka: [Old village]
    adjoins: [Boundary post]
    suits: [sleep]
    door: {kind: path, text: salt carriers' path}
    looks:
      - glance: Some of the huts are shut up, in mourning. Two **children** have been made to sit apart, in disgrace.
        details: ["**Children:** They spied on their mother's night visitor, quarrelled over who it was, and peeped again. They say that it is a big bald crow. They are being punished for telling."]
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: stockade
    name: Prison hut
    aka: [Stockade]
    adjoins: [Village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: A hut stands apart, inside a high fence. Mourners have thrown in five **wreaths**.
        details: ["**Wreaths:** A bowl of the poisoned salt came with them, and a spoon."]
        props: {cover: the hut, post: the gatepost}
        marks: [hut]
  - id: fall
    name: Garnet fall
    aka: [Waterfall]
    adjoins: [Village]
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
    name: Salting place
    aka: [Palm grove]
    adjoins: [Village]
    suits: []
    dead_end: true
    door: {kind: path, text: salters' path}
    looks:
      - glance: The season's **catch** is rotting in the troughs, on a ledge above the surf.
        details: ["**Catch:** The five who died were the salters, who lick their fingers. Without clean salt for the next shoal, <band> will starve in the storm season, whoever wins."]
        props: {cover: the troughs}
        marks: [trough]
  - id: bridge
    name: Rope bridge
    suits: []
    adjoins: [Village]
    door: {kind: path, text: coral-chip path}
    looks:
      - glance: A **bridge** of plaited vine crosses the ravine. An axe is kept by the far post.
        details: ["**Bridge:** The last war was won by falling back over it, and cutting it. This time <leader> has been advised to stand on the beach."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Council ground
    aka: [Stone heads]
    adjoins: [Rope bridge]
    suits: []
    looks:
      - glance: The **pebbles** from a council of war lie in two heaps, before the stone heads of old chiefs.
        details: ["**Pebbles:** On the first day nearly all were for peace. They slept on it, and now nearly all are for war."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: shrine
    name: Biers
    aka: [Canoe shrine]
    heart: false
    dead_end: false
    purpose: passage
    adjoins: [Council ground]
    suits: []
    looks:
      - glance: The five who were poisoned lie on biers at the foot of the mountain, under **shrouds**.
        details: ["**Shrouds:** A beak has tried one, and spat it out. <leader> has been advised not to look, and would be shaken."]
        props: {surface: the biers}
        marks: [trestle]
lair:
  name: Volcano
  adjoins: [Biers]
  door: {kind: climb, text: cinder slope}
  looks:
    - glance: A **nest** woven from old battle flags sits in the warm ash of the crater's rim.
      details: ["**Nest:** It holds nine eggs. The true loads prop it up, for a crow throws nothing away. The Gleaner will promise anything for an egg."]
      props: {container: the nest, perch: the rim}
      marks: [volcano, nest]
works:
  - from: Village
    to: Trading stone
    by: ""
    cause: "**Slit drum:** Prices are haggled with it, in a code that is cut on its side. <leader> has been advised not to be the first to signal to <there>."
    effect: "**Gong:** For haggling with the drum at <there>, in a painted code. The captain has been advised not to signal first. The code would stretch to, Is yours lame too?"
  - from: Biers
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
    text: Found the glass next morning, and broke the peace by walking up to ask, just as the salters were dying. Heard wings that night, and stayed in bed because a dead grandmother, who limped, said to. Keeps thinking of the words in <wreck>, and will tell a stranger.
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
    glance: A lost **friend** of yours is lying hurt on the way up.
    details: ["**Friend:** A bundle of feathers and spikes (<harm serious> to whoever embraces it), to stop people going higher. Behind it are the bones of one of <band>, who had doubts and came alone."]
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
