occupants: [townsfolk]
was: <site-name> has three hundred people, four hours from <town>, on ground that three surveys found worthless. Every hole dug in it strikes silver, ready minted. It has never had a fire, a cave-in or a funeral. Accidents simply stop in mid air, and wait.
wrong: Seven years ago four prospectors came here with one mule, and three of them grew rich. Their luck was a loan, paid out in the coins that are now in every local pocket. The fourth partner was the deposit.
now: <villain> collects in twelve hours, when every accident that has been put off will happen. It has spent the week tying tickets on them, to say whose each is.
hook: <founder>, the town's founder and one of three rich partners, offers <worth rich> for a note of debt now in the hands of a visitor to <place>, hoping to burn it. Half is paid in advance, in the lucky local coin.
way_in: The stage loses a wheel on the last bend, and does not notice until it has stopped.
throughout: Raw planks and bunting. Nothing is braced, nailed twice or put out at night. Dropped things hang about at all heights, each with a small paper ticket.
zones:
  The edge of town: Where everything but money is brought in, and the founder is expected hourly.
  Main street: Where the anniversary feast is being laid.
  The far end: Where it began, and where people go to dig up the housekeeping.
routine:
  - <band> dig for ten minutes after breakfast, and send to <town> for all that they need. They put their luck down to the climate. They have read the tickets, and laughed, since no warning has ever come true here.
  - The Creditor has taken <lair> to do the accounts, and receives anyone. It has brought <fourth>, as a pledge must be produced on the day, and does not mind who holds it meanwhile.
  - A few, the Winners, went and asked what the tickets meant. They tried running, and their accidents came too. Now they sit up in <saloon>, and want a stranger to pledge for seven more years. They have locked <fourth> in <stall>, lest any stranger hear what that is like.
without: [Corral, Tent camp, Barber's, Hanging tree, Railway halt, Church, Boot hill, Set gun, Prospect hole, Sweating dynamite, Bear trap, Buzzard, Coyote, Rattlesnake, The first nugget, Poke of gold dust, Railroad pass, Field glasses, Deed to a corner lot, Hanged man's boots, Presentation revolver, Sleeve derringer, Stray goat, Dust devil, Drunk]
villain:
  special: Attacks on it by those who hold lucky coin hit a friend, and no ticket will put that off. It cannot refuse a wager on a tossed coin, and honours the result.
goal:
  text: In the Creditor's breast pocket, signed by three. Stealing or burning it cancels nothing. It may be renewed by pledging a new person. The back, which is shown only if asked for, says that it is void if the fourth partner freely forgives a signer, face to face.
bounds: The back lots and the open range can be crossed freely. The gulch is dry, and can be walked round.
layout:
  rooms:
    Stage depot: [74, 87]
    wire: [56, 85, 6, 5]
    yard: [73, 67]
    feast: [16, 62, 42, 11]
    saloon: [33, 73, 11, 9]
    store: [29, 53, 15, 9]
    bank: [50, 73, 6, 7]
    hotel: [17, 73, 11, 10]
    road: [22, 17, 5, 27]
    undertaker: [48, 56, 7, 6]
    stall: [34, 26, 5, 4]
    Owner's mansion: [64, 14, 15, 10]
  ground:
    - {kind: built, over: [3, 43, 94, 36]}
  lines:
    - {kind: fence, round: [stall]}
    - {kind: road, through: [[78, 99], Stage depot]}
    - {kind: lane, through: [yard, [74, 40], Owner's mansion]}
    - {kind: ravine, through: [[99, 40], [86, 36], [72, 37], [58, 34], [48, 39], [36, 41]], width: 4, name: The gulch}
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: The **stagecoach** is having its wheel put back, under a banner that says WELCOME FOUNDER.
        details: ["**Stagecoach:** It could be in <town> and back in eight hours. Without lucky coin aboard, it falls to bits."]
        props: {perch: the coach, post: the hitching rail}
        marks: [shop, wagon]
  - id: yard
    name: Freight yard
    adjoins: [Stage depot]
    ways:
      - {to: Owner's mansion, kind: lane, text: carriage drive, note: "The founder had it made, so as never to pass <stall>, and it avoids the Winners too. Its bridge over the gulch broke years ago, and has not yet fallen. Crossing the pieces needs <check climb>, or else a ticket."}
    suits: []
    looks:
      - glance: Crates of oysters and hats are stacked anyhow by the road. A **safe** hangs in the air, under a broken rope.
        details: ["**Safe:** It is ticketed to the freight agent, who finds it handy for shade."]
        props: {cover: the crates, post: the hoist}
        marks: [crates, water-tower]
  - id: wire
    name: Telegraph office
    zone: The edge of town
    adjoins: [Stage depot]
    dead_end: true
    suits: []
    looks:
      - glance: The **operator** is tapping out an order for more ice cream.
        details: ["**Operator:** Two partners regret that they are at sea. <founder> wires hourly, UNAVOIDABLY DETAINED. Told that <fourth> will listen, <founder> hires a buggy, and arrives in four hours."]
        props: {surface: the table}
        marks: [shop]
  - id: feast
    name: Main street
    zone: Main street
    depth:
    size:
    adjoins: [Freight yard]
    suits: [eat]
    looks:
      - glance: Trestles are being laid between the false fronts. The top table has three **chairs**.
        details: ["**Chairs:** For the partners. The whole town sits down when the founder comes, and will hear whatever is said from the top table."]
        props: {surface: the trestles, post: a hitching rail}
        marks: [street, trestle]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: The roulette wheel has been given up, since everybody won. A **bullet** hangs over the bar, and was used as a hat peg.
        details: ["**Bullet:** Fired for joy at a christening, and ticketed to <gambler>'s baby. When the child was driven out of town, it went after. They brought both back."]
        props: {surface: the bar}
        marks: [inn]
  - id: store
    name: General store
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: Lamp oil is stacked against the stove. A **flame** stands on the top can, perfectly still.
        details: ["**Flame:** The storekeeper reads by it. It is ticketed to the building, and cannot be put out yet. Half an hour's carrying would leave it no oil."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: bank
    name: Bank
    heart: false
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: Nobody needs to save, and the vault is used for hams. It has one **strongbox**, which the banker dusts.
        details: ["**Strongbox:** <founder> has paid into it every month, to the cent, a quarter of the town's ground rents (<worth princely>). It is in the name of <fourth>, whom the banker has never met."]
        props: {surface: the counter, container: the strongbox}
        marks: [shop]
  - id: hotel
    name: Hotel
    adjoins: [Main street]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: Three storeys stand on four barrels. A **cradle** is rocking on the balcony rail.
        details: ["**Cradle:** Its passenger is <leader>'s grandchild, and has eleven tickets. They are thought sweet."]
        props: {surface: the desk, cover: the desk}
        marks: [hall]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The ruts run between knee-deep **holes**, each with a family's shovel in it.
        details: ["**Holes:** A minute's digging yields a handful of lucky coin. Far off, the Creditor calls out the new total."]
        props: {cover: the spoil}
        marks: [street, holes]
  - id: undertaker
    name: Undertaker's
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: The undertaker has lived by keeping hens, and is now singing. New **coffins** are stacked to the eaves.
        details: ["**Coffins:** The shop's first order, from the Creditor, and taken to be for export. Some are very small. The newest would fit the party."]
        props: {container: the coffins}
        marks: [shop]
  - id: stall
    name: Discovery shack
    zone: The far end
    depth:
    adjoins: [Mine road]
    suits: []
    looks:
      - glance: The partners' first shack is kept just as it was, as a monument. It has four pegs, three hats and a **tobacco tin**.
        details: ["**Tobacco tin:** It holds the straws that they drew. The three long ones are nicked with a thumbnail. The prisoner has had all day to notice."]
        props: {surface: the bunk}
        marks: [hut]
lair:
  name: Owner's mansion
  adjoins: [Mine road]
  dead_end: false
  looks:
    - glance: The founder never could sleep here. The ballroom floor is covered with **stubs**, in rows, one for every ticket in town.
      details: ["**Stubs:** Whoever tears one up takes that accident at once, in its owner's place. Most deal <harm slight>, and the baby's bullet <harm serious>. There are thousands."]
      props: {surface: the desk}
      marks: [house]
works:
  - from: Stage depot
    to: Main street
    by: ""
    cause: "**Depot bell:** It is to be rung for the founder, and empties <there>."
    effect: "**Brass band:** At the bell from <there> it marches off with the whole street behind, and the Winners run ahead. They are gone for twenty minutes."
  - from: Freight yard
    to: General store
    by: ""
    cause: "**Fire engine:** Bought for parades. Filled at the water tower, in an hour, it could save <there>."
    effect: "**Fire buckets:** Planted with geraniums. The engine is in <there>."
lock:
  door: padlocked gate in a high fence
  force: Going over needs <check climb hard>, and is beyond the prisoner.
  found: in the Winners' sack, with the rope
  text: The Winners have given out that the shack is being repainted.
people:
  - id: gambler
    where: saloon
    at:
    seen: "**<gambler>**, with one arm in a sling, is watching the door."
    text: Has three children, has taken two of their accidents at <lair>, and is now too hurt to take the bullet. Offers one of the party a partnership, with one thing to sign. Has seen only the front of the note, and would try any better plan.
  - id: fourth
    text: Has spent seven years awake on the Creditor's shelf, beside the back of the note. Knows that forgiving a signer would void it, but does not feel like it, and has not told the Winners. Would hear <founder> out, on learning of both the mule and the strongbox, and forgive for a public confession.
clues:
  - tells: danger
  - tells: truth
    glance: An old **tin mug** has been put beside the partners' three silver ones (<worth modest>).
    text: "**Tin mug:** A stranger in old-fashioned clothes set it there this morning, and asked for a fourth chair. The Winners took the stranger to see <stall>."
  - tells: bargain
    at: [hotel]
    glance: An old **mule** looks out of the bridal suite.
    text: "**Mule:** It was <fourth>'s. <founder> pays for the room, and used to come at night and apologise to it."
  - tells: weakness
    at: [bank]
    glance: A **bad penny** is nailed to the counter.
    text: "**Bad penny:** A visiting cheat's, with tails on both sides. The banker would part with it for a laugh."
rule:
  text: Lucky coin always falls heads. Its holder may make any failed roll a success. A ticket is made out for it, and that failure happens after all when the note falls due, wherever they are.
  taught:
    glance: A **dish of coins** is put out for visitors.
    details: ["**Dish of coins:** Take one, and trip on the step, as everybody does. The fall does not arrive. A ticket does, with your name on it."]
  tested:
    at: [road]
    glance: Children are playing catch with a stick of **dynamite**.
    details: ["**Dynamite:** They throw it to the party, to be friendly. Failing <save dodge>, the catcher fumbles, and takes <harm serious>, or else a ticket."]
  usable: "**Wager:** The Creditor will stake the debt against one life, keeping <fourth> either way. It always calls heads, so lucky coin loses. Other money gives an even chance, which no Winner has the nerve for. The bad penny wins, if it is swapped back afterwards (<check sneak>)."
scenes:
  - at: [Livery stable]
    glance: A runaway **horse** stands here in mid gallop, and is fed where it is.
    details: ["**Horse:** It is ticketed to the schoolteacher. Hobbling it now would make that a bruise."]
  - at: [Blacksmith's]
    glance: A pair of new **irons** lies here, padded with velvet.
    details: ["**Irons:** Ordered by the Winners, in a stranger's size. The smith was ashamed, and left a rivet soft."]
  - at: [Sheriff's office]
    glance: The **charge book** has one entry, seven years old.
    details: ["**Charge book:** <fourth>, missing; partners not sure when last seen. It would get two deputies to come and ask the Winners."]
  - at: [Assay office]
    glance: Cobwebs hang from the fine **scales**.
    details: ["**Scales:** A lucky coin weighs nothing, which would sort it from the party's own money."]
  - at: [Powder house]
    glance: A lit **cigar** hangs an inch above the powder, with a ticket on it.
    details: ["**Cigar:** It cannot be moved, but the powder can. Otherwise it takes the far end of town."]
countdown:
  - {when: After three hours, text: "The Creditor calls in some interest. Every plate in <feast> breaks, and a few people stop laughing."}
  - {when: After six hours, text: "The Winners try to get one of the party into a sack, and off to <lair>."}
  - {when: After nine hours, text: "More interest. The flame in <store> begins to move."}
  - {when: After twelve hours, text: "The Creditor reads out the note in <feast>, and everything comes down."}
rumours:
  - {text: "Nobody in <place> has lost a bet with an outsider in seven years.", truth: true}
  - {text: "Two of the rich partners sailed abroad last month, in a hurry.", truth: true}
  - {text: "There used to be a fourth name on the first claim.", truth: true}
  - {text: "The visitor has been asking how everyone spells their name.", truth: true}
  - {text: "The fourth partner sold out, and lives by the sea.", truth: false}
  - {text: "Only those who signed have anything to fear.", truth: false}
brings_band: true
factions:
  - name: The Winners
    view: We told them. They asked us to say it again at the feast, as a turn.
    creature:
      doing: ["<count> **winners** are practising with a sack."]
band:
  at: [feast]
  next_move: They wire <founder> again, and hold the soup.
  seen: "**<leader>** is moving place cards about."
  talk: Worries only about the seating. On seeing a ticketed accident really land on somebody, would put the whole town to carrying oil and padding cradles, which would save half.
  fights: Has never been hit, and will not duck.
  alarm: Helpers stroll over from <feast> in ten minutes, sure that it will turn out well.
  posts:
    watch:
      doing: sitting on the very edge of the roof, looking out for the founder
      text: They press drinks and small change on the party, and are hurt by a refusal.
    sleep:
      doing: having a nap before the dancing, with their cigars lit
      text: They compare tickets like birthday cards. The one who has Drowning is much envied, there being no river.
    eat:
      doing: laying the tables by throwing the plates
      text: They have been tasting last month's oysters, and offer some (<harm slight>, or a ticket).
  wandering: [carrying open razors at a run, wheeling home the day's money, walking backwards with a ladder]
