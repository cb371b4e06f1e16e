occupants: [bandits, goblins, cultists]
was: <site-name> was dug towards an oracle's cave, an hour's walk from <town>. The god spoke as a warm draught, out of thin air. Its priests slept with wool over their ears, and never said why. When the pilgrims stopped coming, they bricked up the oracle and left.
wrong: <digger> did not believe in gods, but did believe in draughts, and spent twelve years of rest days prising at this one with a jack. Four days ago, before an invited club, it opened on another world. <band> were passing, and came in to see what the cheering was. The club fled. Three members ran the wrong way, with the picnic.
now: <band> stayed the night. Something huge is calling through the gap, and whoever sleeps in the temple with bare ears wakes wanting it wider, and can think of little else. Ten minutes under wool ends that, but they fight it. <villain> leads the heaving.
hook: <digger> took a club of friends to <place>, to see a hole in the air, and has not come home. The dog has. The club's treasurer says that nothing can be done, and is selling shares. <spouse> offers <worth rich> to have the digger back, and the jack that holds the hole open taken out.
way_in: The pilgrims' road ends at a gate in the cliff, with a fan of red sand before it. Every fence for a mile has lost its rails.
throughout: Cut from the living rock, and lit by red dust that glows faintly on everything. The air drifts outward, and every ten minutes snaps back.
bounds: The gate is the only opening in the cliff. The well ends in water, and the kitchen chimney is a foot wide.
zones:
  The outer courts: Where pilgrims queued, and shares are now sold.
  The priests' house: {name: The nave and priests' house, about: "Where <band> keep watch, are fed, and rest from heaving."}
  The holy places: Where the god was consulted, on a rope.
routine:
  - <band> number about twenty. At dawn and dusk all but the watch heave on levers in <lair>, and the jack's ratchet keeps each inch. Then <digger> is fetched from <cell> to oil it, and is allowed a hat, since somebody has to be able to think.
  - The treasurer got away, and came back with shareholders, the Claimants. The red sand is full of rubies, and a wider gap lets out more. So they bring <band> timber and porridge, sweep up after them, and go about in earmuffs. They could free the lot with a ball of wool, and have agreed not to bring it up.
without: [Beast pens, Side chapel, Processional way, Miracle room, Priests' cells, Altar of sacrifice, Inner sanctum, Treasury, Sacred pool, High priest's room, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Golden <emblem>, Libation bowl, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion, Block of incense, Augur's crook]
goal:
  text: Wedged in the gap, which has turned it to some unknown metal. Its pin has been bound with wire, on the treasurer's advice, which takes three rounds to undo. Knock out the pin and the gap shuts in three more, on whatever is in it.
rooms:
  - name: Great gate
    door: {kind: arch, text: open gateway}
    suits: []
    size: [medium]
    looks:
      - glance: Two stone **guardians** flank the way in, each with its hands over its ears.
        details: ["**Guardians:** Their plinths say, ASK, BUT DO NOT STAY THE NIGHT. The constable came, took their advice, and bought two shares."]
        props: {cover: the guardians, post: the guardians' ankles}
        marks: [statue]
    drawn:
      - {mark: statue, name: guardians, count: 2, toward: outside}
  - id: court
    name: Forecourt
    adjoins: [Great gate]
    suits: []
    size: [large]
    looks:
      - glance: The pilgrims' benches are in use for sawing **beams**. The digger's **banner** says I TOLD YOU SO.
        details:
          - "**Banner:** Waved in the gap, it is answered by a distant shirt."
          - "**Beams:** Props, for <lair>. Whoever shoulders one is taken for a helper. Sawn half through, they would not hold the gap."
        props: {surface: the stone benches}
        marks: [benches, banner]
    drawn:
      - {mark: benches, count: 4, at: sides}
      - {name: beams, outline: long, at: middle, size: [0.6, 1.8]}
      - {name: banner, outline: panel, at: far-left}
  - id: stalls
    name: Offering stalls
    adjoins: [Great gate]
    suits: []
    size: [medium]
    dead_end: true
    looks:
      - glance: The relic sellers' counters hold **sieves** and scales, beside the Claimants' camp beds. Woollen **nightcaps** are for sale.
        details:
          - "**Sieves:** The sweepings have yielded rubies (<worth rich>), kept in the treasurer's sock."
          - "**Nightcaps:** The priests' own, from <sleep>, at <price 10> each. One to a customer, and not to be put on the workers."
        props: {surface: the counters, cover: the counters}
        marks: [counter]
    drawn:
      - {name: sieves, outline: counter, at: far}
      - {name: nightcaps, outline: counter, at: right}
      - {mark: cots, count: 4, at: left}
  - id: nave
    name: Nave
    size: [large]
    adjoins: [Forecourt]
    door: {kind: arch, text: tall arch}
    suits: [watch]
    looks:
      - glance: A **censer** as big as a barrel hangs among the pillars, on a long chain, leaning with the draught.
        details: ["**Censer:** It timed the gusts for the priests. In each calm it hangs straight, and all of <band> here shut their eyes to listen. That is the round in which to slip by."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
    drawn:
      - {name: censer, outline: round, at: middle, size: 0.5}
      - {mark: pillars, count: 8, at: sides}
  - id: kitchen
    name: Temple kitchen
    adjoins: [Forecourt]
    suits: [eat]
    dead_end: false
    size: [medium]
    looks:
      - glance: The priests' kitchen has a well, a table, and a hearth with a **cauldron** of porridge.
        details: ["**Cauldron:** The Claimants fill it twice a day, since <band> forget to eat. Whoever carries in a bowl is let by."]
        props: {hearth: the hearth, container: the cauldron}
        marks: [hearth, cauldron, well]
    drawn:
      - {mark: hearth, at: far}
      - {mark: cauldron, beside: hearth}
      - {mark: well, at: near-right}
      - {mark: table, at: middle}
      - {name: gong, toward: court}
  - name: Priests' dormitory
    zone: The priests' house
    adjoins: [Temple kitchen]
    suits: [sleep]
    size: [large]
    dead_end: false
    door: {text: plain cedar door}
    looks:
      - glance: The stone bunks have rings for ankle chains, and a carved **motto**.
        details: ["**Motto:** CAP FIRST, THEN PRAYERS. <band> have thrown all their own wool through the gap, and feel each other's ears on waking."]
        props: {shelving: the ledges, surface: the stone bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 16, at: walls}
    ways:
      - {to: bell, kind: open, text: ringers' passage, note: "It avoids the watch, but passing the sleepers needs <check sneak>."}
      - {to: nave, text: night door}
  - id: cell
    name: Penitents' cell
    adjoins: [Priests' dormitory]
    suits: [captives]
    size: [small]
    door: {text: door bolted on the outside}
    looks:
      - glance: A cot, a bucket and an oil can stand under long **scratches**, all running one way.
        details: ["**Scratches:** Made by priests who had slept without their caps."]
        props: {surface: the cot}
        marks: [bed]
    drawn:
      - {mark: cots, count: 1, at: far}
  - id: scrolls
    name: Scroll room
    adjoins: [Nave]
    suits: [store]
    size: [small]
    looks:
      - glance: The shelves are being emptied for kindling. The **scrolls** that are left have two headings, Heard and Told.
        details: ["**Scrolls:** Under Told is sensible advice about goats and marriages. Under Heard, for six centuries, is the one word Wider. Whoever says it to <band> is greeted as a friend."]
        marks: [shelves]
    drawn:
      - {mark: shelves, at: walls}
      - {mark: desks, at: middle}
  - id: veils
    name: Hall of veils
    size: [medium]
    adjoins: [Nave]
    door: {kind: arch, text: gilded arch}
    suits: []
    looks:
      - glance: The veils have blown to rags. A **rope** with a gold anklet lies coiled, with one end fast to a ring.
        details: ["**Rope:** The high priest wore it to consult the god. It reaches the gap, and holds four people against any gust. The Claimants wear the anklet (<worth modest>) to sweep."]
        props: {post: the ring}
        marks: [rope]
    drawn:
      - {outline: dotted}
      - {name: rope, mark: rope, at: near-left}
      - {name: tools, mark: rubble, at: far-right, trap: true}
  - id: bell
    name: Bell chamber
    adjoins: [Hall of veils]
    zone: The holy places
    suits: []
    size: [small]
    dead_end: false
    looks:
      - glance: A great **bell** hangs in a frame, inscribed WHEN THE GOD IS INSISTENT.
        details: ["**Bell:** <band> have packed it with straw, which takes ten minutes to pull out."]
        props: {container: the bell, post: the frame}
        marks: [bell]
    drawn:
      - {mark: bell, at: middle}
  - id: den
    name: Vestry
    adjoins: [Hall of veils]
    suits: []
    zone: The holy places
    size: [small, medium]
    looks:
      - glance: This has been the digger's den for twelve years, and has a deck chair, a dog's bowl and a workbench of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {surface: the workbench, small-things: the spanners}
        marks: [workbench, chairs]
    drawn:
      - {mark: workbench, name: jacks, at: far}
      - {mark: armchairs, count: 1, at: near-left}
      - {name: burrs, outline: dotted, at: middle, size: 1, trap: true}
lair:
  name: Oracle
  adjoins: [Hall of veils]
  dead_end: true
  size: [large]
  door: {kind: open, text: hole in the priests' brickwork}
  walls: cave
  looks:
    - glance: A **gap** stands in the air, among broken levers, with **red country** beyond it. Far off, some hills are shifting their feet.
      details:
        - "**Gap:** As wide as a barn door. A mile in is a rock, with the three lost members on it. Two were lamed in the scramble, and the third will not leave them. Their lemonade ran out this morning."
        - "**Red country:** The hills are the big ones, blind, and hunting by tread. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      marks: [circle]
  drawn:
    - {outline: dotted}
    - {name: gap, outline: ring, at: middle, size: 1.8, trap: true}
    - {name: jack, mark: winch, upon: gap, size: 0.8}
layout:
  rooms:
    Great gate: [48, 55, 5, 3]
    stalls: [42, 54, 5, 4]
    court: [48, 49, 5, 5]
    nave: [48, 41, 5, 7]
    scrolls: [44, 43, 3, 3]
    kitchen: [54, 49, 5, 4]
    Priests' dormitory: [54, 42, 6, 6]
    cell: [61, 44, 2, 2]
    veils: [49, 35, 3, 5]
    bell: [53, 35, 3, 3]
    den: [45, 36, 3, 3]
    Oracle: [47, 28, 7, 6]
works:
  - from: Bell chamber
    to: Oracle
    by: sound holes
    cause: "**Great note:** It drowns the call in <there> for three rounds. Then all of <band> come."
    effect: "**Sound holes:** While the bell rings in <there>, <villain> cannot hear the call, and stands bewildered."
  - from: Temple kitchen
    to: Nave
    by: ""
    cause: "**Dinner gong:** The Claimants beat it to fetch the watch from <there>."
    effect: "**Dinner:** At the gong in <there>, the watch remember that they are starving, and are gone for ten minutes."
band:
  view: They bring timber and porridge. They must hear it too, in their way.
  seen: "**<villain>** is straining at the edge of the gap, and listening."
  talk: Will talk, in gasps, to whoever helps to heave. Under wool, would be appalled, and eager to shut it.
  fights: Swings a broken lever, and keeps between the party and the jack.
  alarm: They cry, "Save the jack!" Those in <sleep> wake in two minutes, and run to stand round the jack.
  orders:
  posts:
    watch:
      doing: whittling levers, with their heads on one side
      text: They let by whoever carries timber, porridge or a broom, but take away wool that is not being worn. They urge others, kindly, to have a lie down in <sleep>.
    sleep:
      doing: asleep, and hauling on nothing, with raw hands
      text: Getting a cap onto one without waking it needs <check sneak>. One who is freed is furious, first with the call and then with the Claimants.
    eat:
      who: [Bandit bruiser, Cult vessel, Hired bugbear]
      doing: nursing a strained back, in front of an untouched bowl
      text: No use for heaving, and so forgotten. Could be got under wool without a fight, and would then hold any door.
  wandering: [dragging a beam towards the gap, trying to widen a doorway, limping back from the heaving]
lock:
  door: padlocked door with a dog flap
  key: Digger's key
  text: Its tag says, Private, This Means The Treasurer.
  force: The hasp gives to <check force>. One of <band> put an arm through the flap, met the burrs, and nobody has tried since.
  to: [den]
  at: [cell]
  found: on a bootlace, round the digger's neck
people:
  - {id: digger, where: cell, text: "Will not hear of shutting it with three friends inside. Knows that the big ones sleep while the second sun is up, six hours in twelve. Freed, will go in after them with one helper, if the rest guard the jack for two hours."}
  - {id: claimant, where: stalls, at: [stalls], text: "Says that the three lost members are certainly dead. By the club's rules they would have equal shares. Calls the big ones hills, and has sold one."}
factions:
  - name: The Claimants
    creature:
      look: Shopkeepers in earmuffs and new outdoor clothes.
      special: Everything must be said to them twice. They would turn on the treasurer if they saw the three alive.
      doing: ["<count> **claimants** in earmuffs are weighing grit, and shouting."]
      wandering: 1d3+1 **claimants** with brooms, sweeping up sand.
    view: Wonderful workers. It would be cruel to unsettle them.
clues:
  - tells: person
    glance: A chewed **bandage** lies among paw prints.
    text: "**Bandage:** The dog pulled it off on its way home, yesterday. It is a picnic napkin, neatly knotted, and red with sand. There was a message on it, in jam, which the dog has eaten."
  - tells: truth
    at: [stalls]
    glance: A **spyglass** has been pushed under a pillow.
    text: "**Spyglass:** The treasurer has used it once, and lends it to nobody. From the gap, it shows a tablecloth hung on a rock."
    handout: THREE ALIVE. PLEASE DO NOT SHUT IT. (In jam.)
  - tells: weakness
    glance: A long **cord** trails from one jack.
    text: "**Cord:** The digger's way of testing jacks, since losing a thumb. With the wire off, it would pull the real pin from sixty feet."
  - tells: danger
    at: [cell]
    glance: A notched **stick** leans by the cot.
    text: "**Stick:** The digger's measure of a split above the gap. It doubles daily, and will reach the roof tomorrow."
traps:
  - name: Red burrs
    at: [den]
    tell: Red **burrs** lie where the dog shook them off, and all are facing the party.
    trigger: Coming within a yard of them.
    effect: They jump, and take root in bare skin. Make <save dodge>, or take <harm slight> each round until they are picked off.
    bypass: Wait for the gust, when they all cling to the ground.
rule:
  taught:
    glance: A paper **windmill** is stuck in one's elbow.
    details: ["**Windmill:** It turns lazily, stops dead, and then spins the other way. The club put it here to time the gusts."]
  tested:
    at: [veils]
    glance: The floor is scoured red. Dropped **tools** have been blown into a drift at the far end, points outward.
    details: ["**Tools:** Everyone here crosses just after a gust. For those who do not wait, one comes 2 times in 6, and whoever is dragged onto them takes <harm serious>."]
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red and limping, and will not face the wind.", truth: true}
  - {text: "The club's treasurer has been buying timber, oats and earmuffs.", truth: true}
  - {text: "A pedlar slept in the gate of <place>, and woke up pulling at it. His wife cured him with a scarf.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap in <lair>. For six hours the big ones beyond it sleep."}
  - {when: After six hours, text: "The Claimants set beams in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The gusts come every five minutes, and the floor of <nave> is scoured red."}
  - {when: After a day, text: "The gap in <lair> splits, and the first big one puts its head through."}
scenes:
  - at: [Pilgrims' hostel]
    glance: The club's forgotten **hamper** was put here to keep, and is gritty with red sand.
    details: ["**Hamper:** A stale cake, and six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
  - at: [Pilgrims' hostel]
    glance: The digger's dog has hidden a red **bone** here, fetched out of the gap.
    details: ["**Bone:** It is a paring from a toenail, four feet long. <band> cower from whoever holds it up, once."]
  - at: [Washing pool]
    glance: Red **silt** has settled in every hollow here.
    details: ["**Silt:** It slides towards the gap a round before each gust. Ten minutes' panning yields ruby grit (<worth trifle>)."]
  - at: [Pilgrims' hostel]
    glance: A **spare pin** for the jack is in use as a paperweight.
    details: ["**Spare pin:** It is soft lead, a mistake. Swapped for the real one, it shears after two hours, with nobody near."]
  - at: [Pilgrims' hostel, Washing pool]
    glance: A pair of **earmuffs** has been trodden on here.
    details: ["**Earmuffs:** A Claimant's. Their owner slept last night without them, and has begun to agree with <band>."]
