occupants: [townsfolk]
was: <site-name>, an hour from <town>, was a wet place where the apples rotted. It has now had seven perfect harvests, and its cider is sent for by kings. Nobody has died, or so much as caught cold.
wrong: Seven years ago four partners set up a cider stall here, and three of them grew rich. Their luck was a loan, paid out in lucky coins that are now in every local pocket. The fourth partner was the deposit, and is said to have gone to the seaside.
now: The note falls due at midnight, in twelve hours, and <villain> has come to collect. Most of <band> take it for an auditor, and are getting ready for the anniversary feast.
hook: <founder>, the one rich partner who has not sailed abroad, is lying low in <town>, and offers <worth rich> for a note of debt now held by a visitor to <place>. Half is paid in advance, in the lucky local coin.
way_in: It rains on the party as far as the parish boundary.
throughout: New thatch, fat hens and bunting. Little tickets hang wherever something nearly went wrong. A shout carries to the neighbouring places.
zones:
  The outskirts: Across the river, where the luck was borrowed and the money is made.
  Round the green: Where tonight's feast is being laid.
  Church end: Little used, since nobody has needed anything.
routine:
  - <band> have not looked where they were going in seven years. The partners told them that the tickets were receipts, and every child learns not to pull one.
  - The Creditor has hired <lair> to do the accounts, and answers any question truly. Only a few parents, called the Winners, have asked. They learnt yesterday that the note is void if the fourth partner forgives a signer, or may be renewed with a fresh deposit.
  - <fourth>, whom the Creditor brought along, laughed at them, and has been shut in <stall> to keep the story from the feast. <founder> would not open the door to them. So they sit in <inn>, with a sack, and hope for a stranger.
without: [Pound, Old stones, Herb garden, Bailiff's house, Goose, Loose sow, Sheepdog, Mantrap, Old cesspit, Harrow, Crow scarer, Scarecrow, Last sheaf, Stocking of coins, Harvest cup, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone]
bounds: The gardens and orchards are hung with tickets. Whoever leaves the lanes must make <save dodge>, or pull one (<harm slight>). The river can be waded. The cider house wall is topped with broken bottles (<check climb>, or <harm serious>).
layout:
  rooms:
    Crossroads: [38, 88]
    mill: [58, 76, 8, 6]
    stall: [79, 83, 10, 7]
    feast: [29, 44, 22, 17]
    inn: [21, 51, 8, 9]
    oven: [60, 55, 6, 5]
    well: [63, 40]
    home: [77, 45, 6, 5]
    empty: [81, 27, 4, 4]
    yard: [35, 29]
    church: [27, 11, 15, 8]
    Tithe barn: [54, 9, 16, 8]
  ground:
    - {kind: built, over: [[6, 40], [50, 38], [56, 30], [76, 32], [90, 42], [88, 64], [50, 68], [6, 66]]}
    - {kind: wood, over: [0, 76, 28, 24], name: Orchards}
    - {kind: plain, over: [14, 2, 40, 38]}
    - {kind: graves, over: [[20, 8], [34, 8], [47, 8], [47, 24], [34, 24], [20, 24]]}
    - {kind: plain, over: [54, 76, 42, 20]}
    - {kind: wood, over: [78, 0, 22, 20]}
  lines:
    - {kind: river, through: [[0, 70], [20, 72], [40, 71], [56, 73], [66, 74], [80, 72], [99, 74]], width: 3}
    - {kind: fence, through: [[20, 37], [20, 8], [47, 8], [47, 37], [20, 37]]}
    - {kind: road, through: [[38, 99], Crossroads, feast, [16, 45], [0, 46]]}
    - {kind: road, through: [Crossroads, [20, 88], [0, 91]]}
    - {kind: path, through: [mill, [54, 78], [54, 68], oven]}
    - {kind: wall, round: [stall], width: 1}
rooms:
  - name: Crossroads
    suits: [watch]
    looks:
      - glance: Nothing grows round the **fingerpost**, which has a spare arm.
        details: ["**Fingerpost:** The spare arm points straight down. The note was signed here."]
        props: {post: the fingerpost, surface: the churn stand, perch: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: stall
    name: Cider house
    dead_end: true
    zone: The outskirts
    adjoins: [Mill]
    suits: []
    looks:
      - glance: The partners' first **stall** is preserved among the vats, behind thick walls. It has four pegs, and three aprons.
        details: ["**Stall:** The place is said to be shut for painting. A cask of the first year's cider is kept under it, for a king (<worth modest>), and the prisoner has started on it."]
        props: {surface: the stall, cover: the vats}
        marks: [barn]
  - id: mill
    name: Mill
    adjoins: [Crossroads]
    suits: []
    ways: [{to: oven, kind: path, text: flour path over a footbridge}]
    looks:
      - glance: The mill grinds both corn and apples, and has been left to mind itself. A **candle** stands in an open sack, with its flame quite still.
        details: ["**Candle:** Its ticket says, One mill, and is five years old. The miller finds it handy for reading by. Pulled, it deals <harm deadly>."]
        props: {cover: the sacks, container: the meal bin, shelving: the loft, perch: the loft}
        marks: [mill]
  - id: feast
    name: Green
    adjoins: [Crossroads]
    suits: []
    door: {kind: road, text: cart road over the bridge}
    looks:
      - glance: Trestles are laid round the maypole, and the top table has three **chairs**. The crockery is thrown to its places from the cart.
        details: ["**Chairs:** For the partners, who are hourly expected. Everyone sits down in eight hours, and what is said from here is said in public."]
        props: {surface: the top table, small-things: the place cards, post: the maypole}
        marks: [green, maypole, trestle]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: []
    looks:
      - glance: The best parlour is shuttered, and smells of liniment. A few pulled **tickets** lie on the table.
        details: ["**Tickets:** The Winners spent the night taking their children's mishaps on themselves. They have cleared nine, out of some thousands."]
        props: {hearth: the hearth, surface: the tables, cover: the settles}
        marks: [inn]
  - id: oven
    name: Bakehouse
    adjoins: [Green]
    suits: [eat]
    looks:
      - glance: The feast's **pie** has stood by the oven for a fortnight.
        details: ["**Pie:** Nobody here has ever been the worse for one. An eater must make <save endure>, or suffer <harm slight>."]
        props: {hearth: the oven, surface: the kneading trough}
        marks: [shop]
  - id: well
    name: Well
    adjoins: [Green]
    suits: []
    looks:
      - glance: The well has no lid, and its rim is worn smooth by hopscotch. **Tickets** hang in it like bats.
        details: ["**Tickets:** Each is a child who did not fall in. Climbing down without pulling one needs <check climb>."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - id: home
    name: Winner's cottage
    zone: Round the green
    dead_end: true
    adjoins: [Well]
    suits: [sleep]
    looks:
      - glance: Children are playing on the roof. An outgrown **cradle** stands by the hearth, hung all over with tickets.
        details: ["**Cradle:** Croup, a fall, a fever. This is <gambler>'s house. A stranger who pulls one (<harm serious>) has <gambler> for a friend, and hears about the sack."]
        props: {hearth: the hearth, container: the box bed, cover: the box bed, surface: the table}
        marks: [house]
  - id: empty
    name: Empty cottage
    zone: Round the green
    dead_end: true
    adjoins: [Well]
    suits: []
    looks:
      - glance: An old, poor cottage has an aired bed, a well-dug **garden**, and no tickets at all.
        details: ["**Garden:** This was <fourth>'s. Any neighbour can say that <founder> dug it every week until last month, and left the lucky coins at home to do it."]
        props: {surface: the table, container: the bed}
        marks: [hut, garden]
  - id: yard
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: The newest headstone is seven years old. The rest of the grass has been marked out with **string**.
        details: ["**String:** The Creditor did it, and is thought to be getting up a sack race. Each peg has a name on its buried end. The party's are in pencil."]
        props: {cover: the headstones, perch: the yew}
        marks: [graves, great-tree]
  - id: church
    name: Church
    heart: false
    adjoins: [Churchyard]
    suits: []
    looks:
      - glance: A **thunderbolt** hangs over the tower, thin as a wire. The pews are used for storing apples.
        details: ["**Thunderbolt:** Its ticket is on the weathercock, and names the whole choir."]
        props: {perch: the tower, surface: the altar, cover: the pews}
        marks: [church]
lair:
  name: Tithe barn
  adjoins: [Churchyard]
  dead_end: false
  ways: [{to: well, kind: lane, text: wagon track}]
  looks:
    - glance: Seven harvests have left their mishaps here. Scythes, cartwheels and a bull hang in mid air, trailing **tickets**.
      details: ["**Tickets:** Each deals <harm serious>. Pulled with a long hayfork while the Creditor stands nearest, it falls on the Creditor."]
      props: {perch: the tie beams, post: a post}
      marks: [barn]
works:
  - from: Mill
    to: Cider house
    by: ropeway
    cause: "**Ropeway:** It takes tubs of pulp over the wall to <there>, and is down to one strand. A rider must make <save dodge hard>, or fall (<harm serious>)."
    effect: "**Ropeway:** It comes from <there>, where its brake is. The prisoner has no luck, and has had a look at the rope."
  - from: Church
    to: Green
    by: ""
    cause: "**Bell:** It brings everyone to <there> in ten minutes. A confession need not wait for the feast."
    effect: "**Dinner bell:** All are to sit down when it rings from <there>."
lock:
  door: padlocked gate in a high wall
  key: Cider house key
  text: The Winners keep cutting cards for who is to take the prisoner's dinner, and all draw aces.
  to: [stall]
  at: [inn]
  found: on the mantelpiece
villain:
  special: Attacks on it by those who hold lucky coin go wrong, and hit a friend. It passes the time by tossing a coin, and always calls heads.
goal:
  text: In the Creditor's breast pocket, signed by three. Burning it cancels nothing, whatever <founder> hopes. It may be renewed by pledging a new person. It is void if the fourth partner freely forgives a signer, face to face.
people:
  - id: founder
    role: the only signer still in reach, who would come if sure that <fourth> will listen
  - id: fourth
    text: Drew the short straw, and has spent seven years awake on the Creditor's shelf. Is sure that all three fixed the draw, and that nobody has given it a thought since. Shown that both are untrue of <founder>, would forgive for a public confession.
  - id: gambler
    where: inn
    seen: "**<gambler>**, newly bandaged, is tossing a coin, and flinching each time that it comes up heads."
    text: Has three children, and offered to be the deposit, but debtors are no security. Lucky coin would save a stranger from the sack, so begins by offering silver spoons for any that the party have.
clues:
  - tells: danger
    text: "**Statement of account:** From the Creditor, in <lair>. The ink is wet."
    handout: With compliments. Half of your fee was paid in our coin. Each use will be put to your account, and all accounts close at midnight. Wagers are welcome, but not from customers in arrears.
  - tells: truth
    at: [church]
    glance: Three long **straws** are framed on the altar, each with a partner's name.
    text: "**Straws:** The village thinks that they drew for who should have a holiday. Two are nicked with a thumbnail, so as to be known by touch. <founder>'s is not."
  - tells: bargain
    at: [empty]
    glance: Seven **crocks** stand on the table.
    text: "**Crocks:** Each has a year on it, and holds what <founder> put by for <fourth>, in common money (<worth rich> in all). Nobody here is poor enough to steal."
  - tells: weakness
    at: [well]
    glance: Wishing coins shine at the bottom, all heads but one **penny**.
    text: "**Penny:** A visiting cheat's. It has two tails."
rule:
  text: Lucky coin always falls heads. Its holder may turn any failed roll into a success, and a ticket appears on the spot. When the note falls due, each mishap finds its owner, however far off. A ticket pulled before then brings it on the nearest person instead, luck or no luck.
  taught:
    glance: A **jug** hangs in the air, halfway off the churn stand.
    details: ["**Jug:** Knocked off on purpose, to amuse visitors. Its ticket says, One wet foot. Whoever pulls it is given a towel."]
  tested:
    at: [mill]
    glance: A spare **millstone** leans on a broom.
    details: ["**Millstone:** White with tickets, from all whom it has not fallen on. A passer must make <save dodge>, or be the first (<harm serious>)."]
  usable: "**Wager:** It will stake the whole debt against the life of somebody with no ticket, on one toss of that person's coin. It keeps <fourth> either way. A common coin gives an even chance, and the two-tailed penny is certain."
brings_band: true
band:
  at: [feast]
  next_move: They press lucky coins on any of the party who look careworn.
  seen: "**<leader>** is dealing out place cards at random, and they come out right."
  talk: Has not asked the visitor its business, for fear of being told. Would call everyone together for <fourth>, and would not let a guest be put in a sack.
  fights: Shuts both eyes and swings, which has always worked.
  alarm: Helpers stroll over from <home> in five minutes, sure that it will turn out well.
  orders:
  posts:
    watch:
      who: [Youngster]
      doing: juggling sickles, and looking out for the partners
      text: This morning they saw their parents helping someone in old-fashioned clothes towards <mill>.
    sleep:
      doing: minding the children, and knocking out their pipes on the thatch
      text: These neighbours wonder why <gambler> has begun saying "Be careful".
    eat:
      doing: taking out loaves bare-handed
      text: They bet strangers on anything, and win.
  wandering: [running with carving knives for the feast, walking backwards with a ladder, rolling the well's lid home for a table]
factions:
  - name: The Winners
    creature:
      look: Sleek people, with the first bruises of their lives.
      doing: ["<count> **winners**, with one broken arm and a case of mumps between them, are practising with a sack."]
scenes:
  - at: [Ford]
    glance: A runaway **barrel** has stood on the bank for years, tilted, in mid bounce.
    details: ["**Barrel:** People duck round it. Pull its ticket, and it finishes the journey, for <harm serious>."]
  - at: [Farm]
    glance: Seven years of **prize cards** cover the byre door.
    details: ["**Prize cards:** Each has a ticket behind it, for a kick, a goring or a murrain."]
  - at: [Duck pond]
    glance: The village's **fire buckets** have been planted with marigolds.
    details: ["**Fire buckets:** Twenty, and sound. They will be wanted at <mill>."]
  - at: [Schoolhouse]
    glance: A **sum** has been left on the board.
    details: ["**Sum:** A coin is tossed a hundred times. The answer is, A hundred heads. No child here has been told to be careful, and all would like to try it."]
  - at: [Smithy, Cottage]
    glance: The **tools** here are kept edge upward.
    details: ["**Tools:** Each is ticketed for a finger. The owner is proud of having the most."]
countdown:
  - {when: After three hours, text: "The Winners ask one of the party to a private drink in <inn>, and have the sack behind the door."}
  - {when: After eight hours, text: "The feast begins on <feast>. Nobody mentions the empty chairs."}
  - {when: After eleven hours, text: "If the sack is still empty, <gambler> goes back to <home>, and starts pulling tickets off the cradle."}
  - {when: After twelve hours, text: "The Creditor reads out the note on <feast>, and everything comes down."}
