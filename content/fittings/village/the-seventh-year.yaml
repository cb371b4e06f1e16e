occupants: [townsfolk]
was: <site-name>, an hour from <town>, was a wet place where the barley failed. It has now had seven perfect harvests, and its cider is sent for by kings.
wrong: Seven years ago four partners set up a cider stall here, and three of them grew rich. Their luck was a loan, raised at the crossroads and paid out in lucky coins that are now in every local pocket. The fourth partner was the deposit.
way_in: It rains on the party as far as the parish boundary.
throughout: New thatch, fat hens and bunting. Ladders stand on one leg, and the gardens between the lanes are slow to cross. A shout carries to the neighbouring places.
zones:
  The outskirts: Where the luck was borrowed, and the money is made.
  Round the green: Where tonight's feast is being laid.
  Church end: Little used, since nobody has died or needed anything.
routine:
  - <band> have not looked where they were going in seven years, and are used to dropped things not landing. The tickets began to show only this week, and everyone has agreed that it would be bad manners to read them.
  - The Creditor has hired <lair> to do the accounts, and receives anyone. Until the hour it may call in only a few accidents, as interest, and use them in its own defence.
  - The Winners sit up in <inn>, and have locked <fourth> in <stall>, to keep the story from the feast. To renew, they must carry a new deposit to <lair> alive, and it had better be a stranger.
without: [Pound, Old stones, Herb garden, Bailiff's house, Mantrap, Old cesspit, Harrow, Crow scarer, Scarecrow, Last sheaf, Stocking of coins, Harvest cup, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone]
rooms:
  - name: Crossroads
    suits: [watch]
    looks:
      - glance: Nothing grows round the **fingerpost**, which has one arm more than there are roads.
        details: ["**Fingerpost:** The spare arm points down. The note was signed against it, and four pairs of footprints are still there. Three walk away."]
        props: {post: the fingerpost, surface: the churn stand, perch: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: stall
    dead_end: true
    zone: The outskirts
    name: Cider house
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: "The partners' first **stall** is preserved among the vats, behind thick walls. It has four pegs, and three aprons."
        details: ["**Stall:** The four straws that they drew are still in the drawer. The three long ones are nicked with a thumbnail: the draw was fixed."]
        props: {surface: the stall, cover: the vats}
        marks: [barn, barrels]
  - id: mill
    name: Mill
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: A lit **candle** stands in an open sack of flour, and has done for five years.
        details: ["**Candle:** Its ticket says, One mill. Snuff it, and the ticket fades: an accident can be forestalled."]
        props: {cover: the sacks, container: the meal bin, shelving: the loft, perch: the loft}
        marks: [mill]
  - id: feast
    name: Green
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: Trestles are laid on the grass, below a top table with three **chairs**. The crockery is stacked anyhow, and stays up.
        details: ["**Chairs:** For the partners. All of <band> sit down here in eleven hours, and whatever is said from the top table is said in public."]
        props: {surface: the top table, small-things: the place cards, post: the maypole}
        marks: [green, maypole, trestle]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: []
    looks:
      - glance: The best parlour is shuttered. A **pail** by the hearth is full of coins, all heads up.
        details: ["**Pail:** <gambler> drowns them daily, and they are back in pocket by morning. Only the Creditor can take them off one's account."]
        props: {hearth: the hearth, surface: the tables, cover: the settles}
        marks: [inn]
  - id: oven
    name: Bakehouse
    adjoins: [Green]
    suits: [eat]
    looks:
      - glance: The feast's **pie** has stood by the oven for a week, and has a ticket in it.
        details: ["**Pie:** It says, Forty bellyaches, deferred. An eater with no lucky coin gets one at once (<harm slight>)."]
        props: {hearth: the oven, surface: the kneading trough}
        marks: [shop]
  - id: smithy
    name: Smithy
    adjoins: [Green]
    suits: [store]
    looks:
      - glance: The forge is cold, for no horse has cast a shoe in years. A crock of old **money** props the door.
        details: ["**Money:** Ordinary coin, from before the luck (<worth trifle>). It falls fairly, and is the last in the village that does."]
        props: {surface: the anvil, post: the doorpost, shelving: the tool racks, container: the coal bin}
        marks: [smithy]
  - name: Well
    adjoins: [Green]
    suits: []
    looks:
      - glance: The well's wall has been taken for a rockery. Small **tickets** hang in the shaft like bats.
        details: ["**Tickets:** One for each time that a child did not fall in. Rebuilding the wall takes two hours, and clears them."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - name: Winner's cottage
    zone: Round the green
    dead_end: true
    adjoins: [Well]
    suits: [sleep]
    looks:
      - glance: An outgrown **cradle** stands by the hearth, hung all over with tickets.
        details: ["**Cradle:** Croup, a fall, a fever. This is <gambler>'s house. Offered any plan that clears them, <gambler> gives up looking for a deposit."]
        props: {hearth: the hearth, container: the box bed, cover: the box bed, surface: the table}
        marks: [house, garden]
  - id: yard
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: The newest headstone is seven years old. The rest of the grass has been marked out with **string**.
        details: ["**String:** The Creditor says that it is for a sack race. Each peg has a name on its buried end. The party's are in pencil."]
        props: {cover: the headstones, perch: the yew}
        marks: [graves, great-tree]
  - name: Church
    heart: false
    adjoins: [Churchyard]
    suits: []
    looks:
      - glance: A thunderbolt hangs over the tower, thin as a wire. The **register** lies open on the altar.
        details: ["**Register:** <fourth> is entered as Gone To The Seaside, by <founder>. The page has been cried on."]
        props: {perch: the tower, surface: the altar, cover: the pews}
        marks: [church]
lair:
  name: Tithe barn
  adjoins: [Churchyard]
  looks:
    - glance: Much that should have fallen has been gathered in, like a harvest. Slates, scythes and millstones hang under the beams, all with **tickets** on.
      details: ["**Tickets:** Each names one of <band>, and a date. Pulling one brings that accident down at once on the spot below (<harm serious>), and that person is spared it."]
      props: {perch: the tie beams, post: a post}
      marks: [barn]
works:
  - from: Church
    to: Tithe barn
    cause: "**Weathercock:** The bolt is aimed at it, and it wears a ticket. Carried to <there>, it takes the bolt along. Pull the ticket, and all within a pace take <harm deadly>."
    effect: "**Gap in the stock:** It is labelled Thunderbolt, Too Large, See <there>."
  - from: Church
    to: Green
    cause: "**Bell:** It brings all of <band> to <there> in ten minutes. A confession need not wait for the feast."
    effect: "**Order of the day:** All are to come and sit down at the bell of <there>."
lock: {door: padlocked cart door, key: Cider house key, to: [stall], at: [inn]}
people:
  - {id: gambler, where: inn}
clues:
  - tells: weakness
    at: [smithy]
    glance: A **foreign penny** lies under the anvil.
    text: "**Foreign penny:** Taken from a visiting cheat, it has tails on both sides. The Creditor always calls heads."
rule:
  tested:
    at: [yard]
    glance: A **coping stone** has slid off the gable of a tomb, and hangs by its moss. Nobody even glances up.
    details: ["**Coping stone:** Every visitor so far has taken a lucky coin. It falls on the first to pass without one (<harm serious>). The rest each gain a ticket. Lifting it down takes ten minutes."]
scenes:
  - at: [Ford]
    glance: A runaway **barrel** has stood on the bank for years, tilted, in mid bounce.
    details: ["**Barrel:** People duck round it. Pull its ticket, and it finishes the journey, for <harm serious> to whoever is in line."]
  - at: [Farm]
    glance: Seven years of **prize cards** cover the byre door.
    details: ["**Prize cards:** Each has a ticket behind it, for a murrain. Driving the herd out of the parish saves it."]
  - at: [Duck pond]
    glance: The village's **fire buckets** have been planted with marigolds.
    details: ["**Fire buckets:** Twenty, and sound. They will be wanted at <mill>."]
  - at: [Schoolhouse]
    glance: A **sum** has been left on the board.
    details: ["**Sum:** A coin is tossed a hundred times. The answer is, A hundred heads. No child here has been told to be careful, and all would like to try it."]
  - at: [Cottage]
    glance: The **knives** here are kept edge upward.
    details: ["**Knives:** Each is ticketed for a finger. Put them safe, and the tickets fade."]
countdown:
  - {when: After three hours, text: "Small accidents fall due. Everything breakable in <oven> breaks."}
  - {when: After six hours, text: "The Winners try to get one of the party into a sack, and off to <lair>."}
  - {when: After nine hours, text: "Unless its candle is out, <mill> blows up, five years late."}
  - {when: After twelve hours, text: "The Creditor reads out the note at <feast>, and everything comes down."}
brings_band: true
band:
  at: [feast]
  seen: "**<leader>** is moving place cards about, and not reading the tickets."
  talk: "Laughs off any warning until shown a ticket coming due, and then will ring the bell."
  alarm: "Helpers stroll over from <feast> in five minutes, sure that it will turn out well."
