occupants: [pirates, smugglers]
was: <site-name> lies half a day's row from <town>. It has one sweet spring. <band> lie up here between ventures. Coming home from the last, they wrecked their ship.
wrong: <villain> had one of them killed for it, chosen by lot. A round robin was left in the wreck, for any to mark by night. Ten days ago half of the crew put on torn armbands, and followed <rebel>. The other half seized the oars and sails, and carried them uphill.
now: <villain> has seized the paper, and found three more marks than armbands. They are those of the chief's own three attendants, each of whom thinks that the other two are loyal. The rebel means to unite the crew by raiding <town> for a new ship.
hook: There is mutiny among <band> on the island, and both sides have hailed a fisherman, asking for hired help. <mayor> offers <worth rich> for the round robin, the oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
way_in: A fisherman lands the party, and stands well off. Two people on the beach begin waving, and then shoving each other.
throughout: Hot and dry, and never out of earshot of the surf, or of an argument.
zones:
  The shore: The mutineers' end. They have the boats and the fish.
  The jungle: The loyal end. They have the water.
  The heights: Where <villain> has the oars, and trusts nobody.
routine:
  - The mutineers, called the Torn, fish from <camp>. The loyal live at <village>, and hold <spring>. There are twenty of each. Every morning they meet at <lots>, call a count, tie, and swap fish for a day's water. The loyal hate the lots, but think the raid is suicide.
  - <villain> is sure that the three unknown signers are among the loyal, with knives, and so stays at <lair> with the attendants. Both sides want strangers, and would sooner recruit than kill.
without: [Reef, Mangroves, Lava field, Volcano, Feather cloak, Wind cord, Monitor lizard, Robber crab, Parrot, Lump of ambergris, Bar of ship's silver, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Black pearls, Captain's sextant, Diver's goggles, Shark-tooth club]
traps: []
goal:
  text: <villain> is never without it. It is the mutineers' oath, signed with made-up marks in a circle, so that nobody is first. Each attendant sweats at the sight of it. Held up with the three marks explained, it ends the chief's rule.
layout:
  across: 1000
  rooms:
    Landing beach: [52, 87]
    camp: [32, 81]
    wreck: [9, 82]
    lots: [76, 82]
    spring: [60, 68]
    village: [37, 66]
    hut: [40, 51]
    grove: [65, 52]
    bridge: [64, 37]
    heads: [63, 25]
    stores: [42, 19]
    Stockade: [80, 16]
  ground:
    - {kind: island, over: [[10, 80], [10, 64], [17, 49], [32, 41], [48, 41], [53, 37], [48, 33], [30, 30], [22, 20], [29, 7], [54, 4], [84, 5], [94, 16], [89, 29], [77, 33], [75, 37], [80, 42], [89, 54], [91, 72], [86, 86], [68, 90], [52, 91], [41, 92], [37, 85], [27, 84], [21, 90], [14, 88]]}
    - {kind: wood, over: [6, 40, 88, 35]}
    - {kind: hill, over: [18, 2, 78, 32]}
    - {kind: sand, over: [[4, 76], [30, 73], [52, 79], [74, 76], [96, 76], [96, 96], [4, 96]]}
  lines:
    - {kind: ravine, through: [[50, 37], bridge, [78, 37]]}
    - {kind: stream, through: [[47, 37], bridge, [81, 37]]}
    - {kind: cliff, through: [[52, 33], [42, 31], [31, 29], [23, 20], [30, 8], [42, 6], [54, 5], [70, 5], [83, 6], [93, 16], [88, 28], [76, 33]], width: 3}
    - {kind: fence, round: [hut]}
bounds: Off the trails it is thorn. Cutting from one place to the next takes an hour, and brings a wandering encounter. A boat can land only on the sand. The heights are sheer all round, and scaling them needs <check climb hard> (a fall is <harm deadly>).
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: Both sides have nailed **offers** to the mooring post, one over the other.
        details: ["**Offers:** <villain> bids <worth modest> each for standing with the loyal, and <rebel> a share of something unnamed."]
        props: {post: the mooring post}
        marks: [signpost]
  - id: camp
    name: Cove
    entrance: false
    dead_end: false
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: The Torn live in lean-tos round the cove, with fishing lines out. The ship's **boats** are drawn up, with neither oars nor sails.
        details: ["**Boats:** They would carry the whole crew. Ten minutes with an auger would put off the raid for a week, and unite both sides against the party."]
        props: {cover: the lean-tos, post: the tent poles, water: the cove}
        marks: [canoe, tent]
  - id: wreck
    name: Shipwreck
    suits: []
    dead_end: true
    adjoins: [Cove]
    looks:
      - glance: The ship lies where she struck. Half-made **oars** lean on her, whittled from her planks.
        details: ["**Oars:** The carpenter is loyal, so it is being done with knives. Enough will be ready in eighteen hours. The ship's bell (<worth modest>) is being saved for whoever wins."]
        props: {cover: the hull, post: the mast}
        marks: [wreck]
  - id: lots
    name: Watering beach
    aka: [Turtle beach]
    purpose: passage
    adjoins: [Landing beach]
    suits: []
    ways: [{to: grove, kind: trail, secret: true, text: pig run, note: "Scraps of red fern hang in its thorns. The attendants use it to reach the beach unseen. It is a crawl, and armour must be left behind."}]
    looks:
      - glance: Empty casks stand where the ship used to take on water. A **stake** has been set in the sand.
        details: ["**Stake:** The loser of the lot died here, and nobody will strike a blow in sight of it. Ten ties are notched on it. Three secret signers could have ended it by crossing over, so perhaps they never attend."]
        props: {post: the stake}
        marks: [post, barrels]
  - id: spring
    name: Spring
    adjoins: [Watering beach]
    suits: [watch]
    looks:
      - glance: Sweet water runs into a rock basin. A full **gourd** has been left behind a stone.
        details: ["**Gourd:** Over and above the ration, from a sentry to a brother. Whoever carries it to <camp> is trusted by both."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: village
    name: Crew huts
    aka: [Old village]
    adjoins: [Spring]
    suits: [sleep]
    door: {kind: path, text: bucket path}
    looks:
      - glance: The crew built these huts years ago, near the water, and half are now empty. One **hammock** has boots set under it.
        details: ["**Hammock:** The dead one's. The pay is still in the boots (<worth modest>), and nobody will touch it. The purse is addressed to a mother in <town>, in a street that <rebel> means to burn."]
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: hut
    name: Goat pen
    aka: [Castaway's hut]
    adjoins: [Palm grove]
    suits: [captives]
    dead_end: true
    looks:
      - glance: A shed in a high pen is now the lock-up. A **notice** hangs on the gate.
        details: ["**Notice:** NOT TO BE COUNTED, signed by both sides. The prisoner would break the tie, and nobody can tell which way."]
        props: {post: the gatepost, cover: the shed}
        marks: [hut]
  - id: grove
    name: Palm grove
    adjoins: [Spring]
    suits: []
    door: {kind: path, text: overgrown path}
    looks:
      - glance: An old **goat**, turned out of its pen, is tethered among the palms. It is fat from being bribed.
        details: ["**Goat:** It is on the ship's books, and so counts. It sides with whoever has food in hand, and neither side dares bring it."]
        props: {post: the palms}
        marks: [grove]
  - id: bridge
    name: Rope bridge
    adjoins: [Palm grove]
    suits: []
    door: {kind: path, text: coral-chip path}
    looks:
      - glance: A **bridge** of plaited vine sags over a chasm, where the sea has cut the island in two. Most of its cords have been cut.
        details: ["**Bridge:** By order of <villain>, so that no crowd can come up. It bears one at a time, and a second drops both into the surf (<harm serious>)."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Stone heads
    adjoins: [Rope bridge]
    suits: [store]
    door: {kind: path, text: old coral paving}
    looks:
      - glance: Old **stone heads** gaze from a terrace, among red ferns that grow only on the heights. Each head has had a loyal hat put on it.
        details: ["**Stone heads:** <villain> tried to have them counted."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: stores
    name: Cache
    aka: [Diggings]
    zone: The heights
    adjoins: [Stone heads]
    door: {kind: trail, text: trail of drag marks}
    suits: []
    looks:
      - glance: The **oars** and the last of the biscuit are stacked in the crew's empty treasure pit, under the sails.
        details: ["**Oars:** With them the Torn could raid tonight, or the weary could leave."]
        props: {container: the pit, cover: the stores}
        marks: [pit]
lair:
  name: Stockade
  zone: The heights
  adjoins: [Stone heads]
  door: {kind: path, text: cutlass-cut path}
  looks:
    - glance: Inside a log stockade, three **attendants** stand stiffly by a **bag of lots**, not looking at each other.
      details:
        - "**Attendants:** They fight as mutineers do. Each fetches the water one night in three, alone. They were told what to feel for in the bag, and have not slept well since."
        - "**Bag of lots:** White pebbles and one black, which is notched. It is kept for the next drawing, and is the proof that <rebel> needs."
      props: {cover: the logs, post: the flagpole}
      marks: [palisade, banner]
works:
  - from: Spring
    to: Watering beach
    by: bamboo pipe
    cause: "**Bamboo pipe:** It filled the ship's casks at <there>, and is plugged."
    effect: "**Dry pipe:** Unplugged at <there>, it would fill the casks in an hour. For that, <rebel> would put off the raid by a day."
  - from: Stone heads
    to: Stockade
    by: ""
    cause: "**Conch:** It tells <there> that the chief's fish and biscuit are ready. Nobody is trusted to bring them nearer."
    effect: "**Rations:** At the conch from <there>, one attendant goes down alone, and is in no hurry to come back."
band:
  offers: <worth modest> each, for standing with them in a count
  next_move: They are ordered to draw lots again, until three confess.
  view: Our own friends, and going to get us all hanged.
  seen: "**<villain>** is turning the round robin round and round, looking for the top."
  talk: Hears any stranger who might be counted. Has suspected everybody but the three who were saved from the lot, and owe their lives. Thinks <town> too big to attack.
  fights: Keeps behind the attendants, and calls the count only when sure of it.
  alarm: They shout how many are coming, and one more than that comes from <village>.
  posts:
    watch:
      doing: guarding the water, and counting everybody who comes
      text: They offer the party a drink, and the best huts. They bar the way only to those who have joined the Torn.
    sleep:
      doing: eating the mutineers' fish, in silence
      text: They would change sides if the raid were dropped. But then half of the Torn would change back.
    store:
      who: [Pirate quartermaster, Smugglers' porter]
      doing: weighing out biscuit
      text: Guards <stores>, except during the morning count. Held the bag at the drawing, and remembers which three took longest about it.
  wandering: [counting each other again, carrying biscuit down, looking under bushes for traitors]
lock:
  door: chained gate
  key: Padlock key
  text: It goes with the prisoner's dinner.
  to: [hut]
  at: [village]
  found: in the cooking pot
  force: The chain gives to <check force>, which is heard at <spring>.
people:
  - id: envoy
    where: hut
    text: Promised the town's support to both sides, and was overheard. Can sign a safe conduct. Three callers have whispered through the fence for one, on different nights, each with a water keg, and each begging that the other two not be told. Will say so, once let out.
  - id: rebel
    text: Had to kill the friend who drew the black lot. Is brave, fair and loved, and will burn <town> to unite the crew, unless proof that the lots were rigged does that first. Would never believe that a favourite had signed.
factions:
  - name: The Torn
    next_move: They ask the party to stand with them at <spring>, just for a moment.
    creature:
      doing: ["<count> **mutineers** in torn armbands are voting on who guts the fish."]
      wandering: 1d4+1 **mutineers**, very thirsty, who have cut through the thorn to look for a second spring.
clues:
  - tells: bargain
    glance: Several **bundles** have been pushed under the driftwood.
    text: "**Bundles:** Packed for a journey. Many on both sides would slip away, given oars and a safe conduct past <town>. <envoy>, in <envoy-room>, can sign one."
  - tells: danger
    at: [camp]
    glance: A row of **fire pots** is drying.
    text: "**Fire pots:** Each is chalked with a street of <town>. Thrown, one deals <harm serious>."
  - tells: weakness
    at: [lots]
    glance: It is hung with wreaths, three of them of **red fern**.
    text: "**Red fern:** Each is tied with a different knot, and came on a different night. The crew suppose that <villain> is sorry."
    handout:
  - tells: truth
    at: [village]
    glance: The attendants' old hut has two **pebbles** under its mat.
    text: "**Pebbles:** One smooth and one notched, both greasy from practice. They mean nothing until one has felt the black lot, at <lair>."
rule:
  text: By the oldest law of <band>, anyone may cry "Count!" Then all fighting stops for a round, all present take sides, and the smaller side must give ground. In a tie, nobody moves. Strangers count, and nobody may call twice in one fight. Both sides turn on whoever ignores it.
  taught:
    details: ["**Line:** The words are COUNT CALLED, 3 TO 3. COOK FETCHED, 4 TO 3. THE THREE WITHDREW."]
  tested:
    at: [spring]
    glance: Two more **figures** sit in the bushes.
    details: ["**Figures:** Dummies, to swell a count against strangers. The Torn know them by name. Shown up, they count for the other side."]
  usable: "**Count:** Called here, it binds <villain> too, who has nowhere to give ground to. Each attendant changes sides on learning that the others signed."
scenes:
  - at: [Hot springs]
    glance: A white **rag** marks where the sore of both sides may soak, in equal numbers.
    details: ["**Rag:** Whoever bathes here unarmed is safe, and hears that the chief's attendants have stopped eating."]
  - at: [Waterfall]
    glance: A white **rag** marks where both sides wash. The water is too sulphurous to drink.
    details: ["**Rag:** Whoever washes here unarmed is safe, and hears that the chief's attendants have stopped eating."]
  - at: [Signal hill]
    glance: The lookout's **spyglass** has been turned from the sea to the crew.
    details: ["**Spyglass:** <villain> counts heads with it at noon, alone, leaving the attendants together for ten minutes."]
  - at: [Bird cliffs]
    glance: Spent **missiles** lie about, after a skirmish over eggs.
    details: ["**Missiles:** All went high. Neither side has yet drawn blood, and whoever first does will have both sides against them."]
  - at: [Canoe shrine]
    glance: The one who drew the black lot is remembered here, by a heap of small **gifts**.
    details: ["**Gifts:** The costliest (<worth trifle>) was a present from <villain> to an attendant, as any of the crew can tell."]
signs:
  plain:
    - TRAITOR is chalked on <cover>, and under it, in the same hand, SORRY.
    - A tally of ten mornings' counts is scratched here. Every one is a tie.
    - Half a meal has been left here, labelled for a friend on the other side.
rumours:
  - {text: "<band> now eat at two separate fires.", truth: true}
  - {text: "The chief's favourites took their time, feeling about in the bag.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "One of them has a mother in <town>.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
countdown:
  - {when: After two hours, text: "The gourd is found at <spring>. <villain> has the Torn's water stopped."}
  - {when: After six hours, text: "One attendant confesses, at <lair>. The other two, terrified, carry out the sentence."}
  - {when: After twelve hours, text: "<envoy> is taken from <hut>, and put to death as a spy."}
  - {when: After eighteen hours, text: "The new oars are done. The loyal storm <camp> to burn them, and nobody calls the count."}
brings_band: true
