occupants: [dragon]
was: A hole in the world opens at the bottom of <site-name>, an hour from <town>, and worse things than dragons come up it. For two centuries a dragon has lain on the hole. In <town> they have forgotten why. Its servants were collected from other parts.
wrong: The dragon swore to keep them from <town>, and to harm nobody there, for a basket a year. The silver grows into its belly as armour, and is clawed off from below. Three years ago <clerk>, the clerk who carried it, began keeping the basket. The dragon has used up its whole hoard instead, and is too vain to say so.
now: <villain> got up for one night, and took the charter of <town> as a pledge. It wants the arrears and the thief by tomorrow, when the oath lapses. The silver is gone. It built the infirmary in <town>.
hook: The dragon has carried off the charter, without which anybody may claim <town>. <elder> offers <worth rich> for its return, and says that the dues have always been paid.
failure: <villain> burns the charter, takes three people for the arrears, and flies off. The hole is left open.
way_in: A path climbs to a cave that breathes warm air. Snow has never lain here.
throughout: Warm, dry and sooty. The servants keep tallow lamps burning. Now and then something thumps, far down.
zones:
  The twilight: The way by which the basket came, and the goats still do.
  The dark: Where the servants live, and keep up appearances.
  The deep: Where the dragon lies on the hole.
routine:
  - A dozen servants live on milk and cheese, herd goats for the dragon, dress its wounds, and tell it how rich it looks. They dare not run, since it knows their smell. They handed its three reminders to the clerk.
  - The oath protects people of <town>, but not hired strangers. So <clerk> can sit at <stone> until tomorrow, putting off a surrender. The Patients came along from the infirmary to plead, and their leader is stuck in <camp> by a careless promise.
bounds: The roof hole and the chimney are too narrow to climb, and the water comes and goes by cracks. The dragon itself goes by the mouth.
without: [Bear den, Root cave, Cavers' camp, Crawl, Squeeze, Streamway, Grotto, Boulder choke, Mud wallow, Chasm, Blowhole, Dry gallery, Blind pot, Sump, Waterfall, Underground lake, False floor, Foul hollow, Rocking slab, Mud slide, Cave cricket, Cave bear, Line fisher, Blind pike, Jade axe, Ivory horse, Bag of garnets, Petrified hat, Edible nests, Knotted line, Jar of glow-worms, Pot of moonmilk, Ochre beads]
goal:
  text: It leans by the dragon's chin. The bargain is on the back, sealed under the frame for a lifetime. It asks for a basket of what <town> holds dear, and does not say silver. It binds <villain> too.
rooms:
  - name: Cave mouth
    size: [large]
    suits: []
    drawn:
      - {mark: rocks, count: 2, toward: outside}
      - {name: slab, mark: slab, at: middle}
      - {name: picture, outline: panel, at: far}
    looks:
      - glance: "The **boulders** here are scored by scales."
        details:
          - "**Boulders:** Something big went out and came back, a week ago. A scale caught on one has dried blood on it."
        marks: [rocks]
  - id: camp
    name: Bearers' shelter
    zone: The twilight
    adjoins: [Cave mouth]
    size: [medium]
    dead_end: true
    suits: []
    door: {kind: open, text: gap in the rock}
    drawn:
      - {mark: fire, at: middle}
      - {mark: benches, count: 4, at: walls}
    looks:
      - glance: "The basket once came with a procession, which rested on these benches. **Bandages** are boiling over a fire."
        details:
          - "**Bandages:** The doctor expects casualties, but has not been told that the dragon is one."
        marks: [benches, fire]
  - id: goats
    name: Goat pen
    zone: The twilight
    adjoins: [Cave mouth]
    size: [medium]
    dead_end: false
    suits: []
    door: {kind: open, text: gap in the rock}
    ways:
      - {to: sand, kind: door, text: "milkers' hatch", note: "It misses the weighing, but strangers set the goats bleating, which wakes the sleepers unless the goats are fed."}
    drawn:
      - {name: hurdles, outline: gate, toward: Cave mouth}
      - {mark: hay, count: 2, at: far}
      - {mark: trough}
    looks:
      - glance: "Thin **goats** pull at hay, behind hurdles."
        details:
          - "**Goats:** The dragon eats one a day, from a herd on the hill. They scream a round before a worse thing comes in sight."
        marks: [pen, hay]
  - id: trod
    name: Trodden way
    zone: The twilight
    adjoins: [Cave mouth]
    size: [large]
    facts: [long]
    suits: []
    door: {kind: open, text: scraped passage}
    drawn:
      - {name: baskets, outline: panel, at: left, size: 3}
      - {name: roof hole, outline: overhead, at: far-right, size: 0.4}
      - {name: pedlar, beside: roof hole}
    looks:
      - glance: "Rows of **baskets** are painted on the wall. A little sky shows through a hole in the roof."
        details:
          - "**Baskets:** One for each year paid. The last three are only outlines."
        marks: [stalagmites]
  - id: forest
    name: Stone forest
    zone: The dark
    adjoins: [Trodden way]
    size: [large]
    suits: [watch]
    door: {kind: open, text: scraped passage}
    drawn:
      - {name: weighing pans, outline: round, count: 2, at: middle, size: 0.7}
      - {mark: table, count: 1, beside: weighing pans}
      - {mark: stalagmites, count: 9, at: walls}
    looks:
      - glance: "Great **weighing pans** hang over a table, among stalagmites."
        details:
          - "**Weighing pans:** Visitors are weighed in and out, lest they steal from the hoard. Everyone keeps a straight face."
        marks: [stalagmites, table]
  - id: stone
    name: Oath stone
    zone: The dark
    adjoins: [Stone forest]
    size: [medium]
    dead_end: true
    suits: []
    door: {kind: open, text: footworn passage}
    drawn:
      - {name: stone, outline: round, size: 0.8, at: middle}
    looks:
      - glance: "A black **stone** has a hollow worn in its top by baskets."
        details:
          - "**Stone:** Whoever lays a hand on it can ask if another has kept their word, and it hums for yes. The dragon has."
        marks: [altar]
  - id: kitchen
    name: Ointment kitchen
    zone: The dark
    adjoins: [Stone forest]
    size: [medium]
    suits: [eat]
    door: {kind: open, text: greasy gap}
    drawn:
      - {mark: cauldron, at: far-left}
      - {name: chimney, outline: overhead, beside: cauldron, size: 0.5}
      - {mark: table, at: left}
      - {name: chart, outline: panel}
    looks:
      - glance: "Goat fat melts in a **cauldron**, under a natural chimney."
        details:
          - "**Cauldron:** Ointment, by the bucket (<healing slight>, once each)."
        marks: [cauldron, table]
  - id: sand
    name: Sand chamber
    zone: The dark
    adjoins: [Ointment kitchen]
    size: [large]
    dead_end: false
    suits: [sleep]
    door: {kind: open, text: stooping passage}
    drawn:
      - {name: blankets, mark: cots, count: 12, at: walls}
    looks:
      - glance: "Numbered **blankets** lie on the sand."
        details:
          - "**Blankets:** Soaked, each halves the harm of one breath."
        marks: [bedding]
  - id: pools
    name: Rimstone pools
    zone: The dark
    adjoins: [Ointment kitchen]
    size: [medium]
    dead_end: true
    suits: []
    drawn:
      - {mark: pool, count: 2, at: across}
    door: {kind: open, text: flowstone ramp}
    looks:
      - glance: "The servants drink from one pool. Red **rags** soak in the one below it."
        details:
          - "**Rags:** Whole sheets, stiff with dragon's blood. A worse thing will follow one anywhere."
        marks: [pool]
  - id: hoard
    name: Crystal cave
    zone: The deep
    adjoins: [Stone forest]
    size: [large]
    suits: []
    door: {kind: open, text: scraped passage}
    drawn:
      - {name: hoard, mark: heap, at: near-right, size: 2.2}
      - {mark: crystals, count: 7, at: walls}
    looks:
      - glance: "A great **hoard** is heaped here, glittering among crystals."
        details:
          - "**Hoard:** Pebbles, painted yellow. The dragon ordered it, for visitors. Whoever admires it is heard kindly, and whoever laughs is not heard at all."
        marks: [heap, crystals]
  - id: gap
    name: Last store
    zone: The deep
    adjoins: [Crystal cave]
    size: [small]
    dead_end: true
    suits: []
    drawn:
      - {mark: shelves, count: 2, at: sides}
      - {name: mug, at: far}
    looks:
      - glance: "The shelves are bare, but for a **christening mug**."
        details:
          - "**Christening mug:** Gold (<worth modest>). The dragon's first treasure, which it cannot bear to wear."
        marks: [shelves]
lair:
  name: Great cavern
  adjoins: [Crystal cave]
  size: [large]
  dead_end: true
  door: {kind: open, text: scorched slope, slope: down}
  drawn:
    - {name: dragon, outline: round, at: middle, size: 3}
    - {name: pit, outline: pit, upon: dragon, size: [1.2, 1.2]}
    - {name: charter, beside: dragon, at: near}
    - {name: baskets, mark: urns, count: 6, at: far}
    - {mark: bones, count: 5, at: everywhere}
  looks:
    - glance: "Old **baskets** are stacked among six-eyed skulls. The dragon's belly stops a **pit**, and jerks at each blow from below."
      details:
        - "**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted."
        - "**Pit:** Once it is uncovered, a worse thing climbs out every ten minutes. Nothing that falls in comes back."
      marks: [pit, bones]
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: No oath holds it. It backs away from three who stand shoulder to shoulder.
    doing: ["A **worse thing**, lame and scorched, is picking at the hinges."]
water: [wall, pools, wall]
layout:
  rooms:
    Cave mouth: [46, 55, 6, 4]
    camp: [40, 55, 4, 4]
    goats: [54, 54, 5, 5]
    trod: [47, 46, 4, 8]
    forest: [45, 37, 8, 8]
    stone: [39, 40, 3, 3]
    kitchen: [55, 37, 6, 6]
    sand: [55, 45, 7, 5]
    pools: [63, 36, 4, 6]
    hoard: [50, 28, 8, 7]
    gap: [55, 24, 3, 2]
    Great cavern: [38, 24, 9, 9]
works:
  - from: Bearers' shelter
    to: Great cavern
    by: ""
    cause: "**Needles:** The largest would do for the patient in <there>."
    effect: "**Wounds:** The doctor in <there> could stitch them in an hour."
  - from: Ointment kitchen
    to: Great cavern
    by: ""
    cause: "**Bucket:** One is due in <there>, and nobody wants to take it."
    effect: "**Ointment:** Whoever brings it from <there> is let within reach of the charter."
lock:
  door: iron treasury gate
  key: Treasury key
  text: Its label says DO NOT, and the rest is scorched.
  force: It gives to <check force>, and will not shut again.
  to: [gap]
  at: [sand]
  found: under the first blanket
people:
  - {id: clerk, text: "Has been here two days. Spent every coin on the infirmary, believing that the dragon had plenty. Can list the ninety people whose lives it saved."}
  - {id: doctor, where: camp, at: [camp], text: "Always knew where the money came from. Told the clerk, \"I will wait here\", and cannot leave until let off. Has never refused a patient."}
band:
  wants: three baskets, and the thief
  next_move: They take the dragon the last of the buttons.
  view: They were mended with its silver, and it is we who mop up.
  seen: "**<villain>**, the dragon, lies very flat, with its chin up, trying not to wince."
  talk: Short-sighted and vain. Denies being hurt or poor. Would accept stitches or iron plate, if they were called ornaments.
  fights: Breathes and bites without getting up, for as long as it can. Its belly is nearly bare.
  alarm: The servants wail it to one another. In three minutes those in <sleep> come, in wet blankets.
  orders:
  posts:
    watch: {who: [Kept knight], doing: polishing the weights, text: "Has seen what it lies on. Asks whether the baskets have come, and is forbidden to say why it matters."}
    eat: {doing: tearing sheets into strips, text: "They say that the ointment is for chilblains. They eat with their fingers, since the spoons went."}
    sleep: {doing: "asleep, with yellow paint on their hands", text: "They shut a worse thing in <gap> a week ago, and would love it dealt with."}
  wandering: [dragging a goat, carrying a bucket of ointment, hunting in cracks for coins to patch its parent]
factions:
  - name: The Patients
    next_move: They try to seize some of the hoard, to trade.
    view: It lies there all day, and calls it work.
rule:
  text: The oath stone hears all that is said in <place>. Whoever says "I will" there can walk only towards keeping the promise, until it is kept or they are let off by whoever it was made to.
  tested:
    at: [trod]
    glance: A very thin **pedlar** stands staring up at it.
    details: ["**Pedlar:** Sheltered here with a sweetheart, promised the moon, and is stuck, living on scraps. Asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar out at once, or pay <worth modest> to be let off."]
  usable: "**Threats:** Taunted with <check talk>, <villain> says \"I will eat you\", and leaves the charter to give chase. That uncovers the pit."
signs:
  faint:
    - A drip of yellow paint has dried here.
    - A goat bell lies here, slightly melted.
    - NEVER SAY I WILL is scratched here.
  plain:
    - A crack has been scraped out for lost coins.
    - THREE YEARS OWING is scrawled here.
    - An empty ointment bucket lies here.
  strong:
    - A clawed silver coin lies in a spot of blood.
    - A claw as long as an arm lies here.
    - The floor jumps, and something groans.
clues:
  - {tells: bargain}
  - {tells: person, text: "**Letter:** <clerk> has not had the nerve to take it to <camp>. It would make the Patients put down their cudgels."}
  - {tells: truth, at: [kitchen], glance: A **chart** of a dragon's belly is chalked up., text: "**Chart:** Coins are drawn on it, and nearly all are crossed out. The rest are marked Spoon, and Button."}
  - {tells: danger, at: [hoard], glance: There is a clawed **track** in the soot., text: "**Track:** It comes from <lair>, and ends at <gap>. Dozens came up on the night that the dragon was out, and it burnt all but this one."}
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "The dragon flew very badly, and dripped.", truth: true}
  - {text: "Couples used to make their vows in <place>, and were sorry.", truth: true}
  - {text: "The dragon's servants have bought a lot of yellow paint.", truth: true}
  - {text: "The dragon has the greatest hoard in the land.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients rush <hoard>, find pebbles, and are heard laughing. The dragon will talk to nobody for an hour."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The worse thing breaks out of <gap>, and sets off for <town>."}
  - {when: After a day, text: "The oath lapses. The charter is burnt in <lair>, and the dragon gets up."}
endings:
  - "**Pay in full.** The infirmary is sold and the clerk collared. The peace lasts another century."
  - "**Fill the basket with something dear.** <villain> must accept the ninety names. They owe a year's service, stitching and plating a dragon, which no other dragon can boast."
  - "**Slay the dragon.** <town> owes nothing, and has a hole to guard. It looks to the party."
scenes:
  - at: [Swallow hole]
    glance: "A **rope** has been let down here, and burnt through."
    details: ["**Rope:** A thief came this way for the hoard, and left weeping."]
  - at: [Bat roost]
    glance: "A **sieve** stands in the droppings."
    details: ["**Sieve:** The servants have been through it all for coins. They found two."]
  - at: [Bone pit]
    glance: "Six-eyed **skulls** lie among the goat bones."
    details: ["**Skulls:** One would convince the Patients that the dragon earns its pay."]
  - at: [Painted cave]
    glance: "A **portrait** shows the dragon in a waistcoat of silver."
    details: ["**Portrait:** Whoever says that it has not changed a bit is heard kindly."]
  - at: [Glow-worm vault]
    glance: "Small **cairns** stand here, each with a number."
    details: ["**Cairns:** For servants who stood too near the pit. The others will not fight here."]
