occupants: [townsfolk]
was: <site-name> stands four hours from <town>, on a hill that three surveys found worthless. Every hole dug in it strikes silver, ready minted. It has never had a fire, a cave-in or a funeral.
wrong: Seven years ago four prospectors came here with one mule, and three of them grew rich. Their luck was a loan, paid out in the coins that are now in every local pocket. The fourth partner was the deposit.
way_in: The stage loses a wheel on the last bend, and does not notice until it has stopped.
throughout: Raw planks and bunting. Nothing is braced, nailed twice or put out at night, and it all stays up. Small paper tickets flutter on things.
zones:
  The edge of town: Where the founder is expected hourly.
  Main street: Where the feast is being laid.
  The far end: Where it began, and where nobody has ever had to be carried.
routine:
  - <band> have not looked where they were going in seven years. They know that they are lucky, and do not ask why. The tickets began to show this week, and it is thought bad manners to read them.
  - The Creditor has taken <lair> to do the accounts, and receives anyone. Until the hour it may call in only a few accidents, as interest, and use them in its own defence.
  - The Winners sit up in <saloon>, and have locked <fourth> in <stall>, to keep the story from the feast. To renew, they must carry a new deposit to <lair> alive, and it had better be a stranger.
without: [Corral, Tent camp, Barber's, Hanging tree, Railway halt, Church, Boot hill, Set gun, Prospect hole, Sweating dynamite, Bear trap, Buzzard, Coyote, Rattlesnake, The first nugget, Poke of gold dust, Railroad pass, Field glasses, Deed to a corner lot, Hanged man's boots, Presentation revolver, Sleeve derringer, Stray goat, Dust devil]
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: A three-wheeled **stagecoach** stands quite level, under an arch that says WELCOME FOUNDER.
        details: ["**Stagecoach:** It can fetch <founder> from <town> and be back in eight hours. Driven by someone with no lucky coin, it falls over."]
        props: {perch: the coach, post: the arch}
        marks: [shop, wagon]
  - id: yard
    name: Freight yard
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: A new **fire engine** stands among the crates, never unpacked.
        details: ["**Fire engine:** It takes an hour to assemble and fill. Four people can then put out one building."]
        props: {cover: the crates, post: the hoist}
        marks: [yard, wagon, crates]
  - id: feast
    name: Main street
    zone: Main street
    depth:
    size:
    adjoins: [Freight yard]
    suits: [eat]
    looks:
      - glance: Trestles run down the street between the false fronts. The top table has three **chairs**.
        details: ["**Chairs:** For the partners. The whole town sits down here in eleven hours, and whatever is said from the top table is said in public."]
        props: {surface: the trestles, post: a hitching rail}
        marks: [street, trestle]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: A roulette wheel gathers dust. A **bullet** hangs in the air in front of the bar, and is used as a hat peg.
        details: ["**Bullet:** Fired for joy at a christening, and ticketed to <gambler>'s baby. Whoever finds a way to spare the child has the Winners for friends."]
        props: {surface: the bar}
        marks: [inn]
  - id: store
    name: General store
    adjoins: [Main street]
    suits: [store]
    looks:
      - glance: Lamp oil is stacked against the stove. One **flame** stands on the top can, perfectly still, with a ticket on it.
        details: ["**Flame:** A fire, deferred for five years. It cannot be put out yet, but half an hour's carrying would leave it nothing to burn."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop, barrels]
  - id: assay
    name: Assay office
    adjoins: [Main street]
    suits: []
    looks:
      - glance: Cobwebs hang from the fine **scales**.
        details: ["**Scales:** A lucky coin weighs nothing. The dollar that is used as a test weight is an ordinary one, and falls fairly."]
        props: {surface: the counter}
        marks: [shop]
  - id: wire
    name: Telegraph office
    adjoins: [Main street]
    suits: []
    looks:
      - glance: A brass key is screwed to the table, beside a spike of **telegrams**.
        details: ["**Telegrams:** Two partners regret that they are at sea. <founder> wires hourly from <town>, IS ANYONE ASKING FOR ME."]
        props: {surface: the table}
        marks: [shop]
  - name: Hotel
    adjoins: [Main street]
    suits: [sleep]
    looks:
      - glance: Three storeys stand on four barrels. A **cradle** is rocking on the balcony rail.
        details: ["**Cradle:** Its passenger has eleven tickets. Shown them, <leader> will have the whole town out on the open range by the hour, which would save half."]
        props: {surface: the desk, cover: the desk}
        marks: [hall]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The ruts climb between knee-deep **holes**, each with a shovel in it.
        details: ["**Holes:** A minute's digging yields a handful of lucky coin. The Creditor calls out the new total."]
        props: {cover: the spoil}
        marks: [street, holes]
  - id: undertaker
    name: Undertaker's
    adjoins: [Mine road]
    dead_end: true
    suits: []
    looks:
      - glance: The yard has been let go to hens. New **coffins** are stacked in it, to the eaves.
        details: ["**Coffins:** The shop's first order, paid for by the Creditor. The list has every name in town, and the party's, but not <fourth>'s."]
        props: {container: the coffins}
        marks: [shop]
  - id: stall
    name: Discovery shack
    zone: The far end
    depth:
    adjoins: [Mine road]
    suits: []
    looks:
      - glance: The partners' first shack is kept as a monument. It has four pegs, three hats and a **tobacco tin**.
        details: ["**Tobacco tin:** It holds the four straws that they drew. The three long ones are nicked with a thumbnail: the draw was fixed."]
        props: {surface: the bunk}
        marks: [hut]
lair:
  name: Owner's mansion
  adjoins: [Mine road]
  looks:
    - glance: The founder's ballroom holds what should have fallen on the town. Anvils, beams and a piano hang overhead, all with **tickets** on.
      details: ["**Tickets:** Each names one of <band>, and a date. Pulling one brings that accident down at once on the spot below (<harm serious>), and that person is spared it. The Creditor allows three."]
      props: {surface: the desk}
      marks: [hall, garden]
works:
  - from: Telegraph office
    to: Stage depot
    cause: "**Key:** Told by wire that <fourth> will listen, <founder> hires a buggy, and is at <there> in four hours."
    effect: "**Depot bell:** It is rung for any arrival. A wire from <there> could bring <founder>, and the Winners would run here first, with their sack."
  - from: Owner's mansion
    to: Saloon
    cause: "**Stub book:** Tearing out the top stub calls in the bullet in <there> now, as one of the three."
    effect: "**Ticket:** Its stub is at <there>. Torn out while nobody stands at the bar, it would cost only the mirror."
lock:
  door: padlocked gate in a high stockade
  force: Going over needs <check climb hard>, and is beyond the prisoner.
  text: The Winners have given out that the shack is being repainted.
people:
  - {id: gambler, where: saloon, at: }
clues:
  - {tells: weakness, at: [store], glance: "A **foreign penny** has rolled under the counter.", text: "**Foreign penny:** A visiting cheat's, with tails on both sides. The Creditor always calls heads."}
rule:
  tested:
    at: [yard]
    glance: A **safe** hangs from a hoist over the way in, by one strand of rope.
    details: ["**Safe:** It falls on the first to pass under without lucky coin (<harm serious>). The rest each gain a ticket. Giving it a wide berth is thought very odd."]
scenes:
  - at: [Livery stable]
    glance: The partners' old **mule** is kept here in luxury, and refuses it.
    details: ["**Mule:** It was <fourth>'s. Let loose, it goes straight to <stall>, and kicks in the gate."]
  - at: [Blacksmith's]
    glance: A pair of new **irons** lies here, padded with velvet.
    details: ["**Irons:** Ordered by the Winners, in a stranger's size. The smith was ashamed, and left a rivet soft."]
  - at: [Sheriff's office]
    glance: The **charge book** has one entry, seven years old.
    details: ["**Charge book:** <fourth>, missing; partners not sure when last seen. It would get two deputies to come and ask the Winners."]
  - at: [Bank]
    glance: A new **slot** has been cut in the counter, marked RETURNS.
    details: ["**Slot:** Lucky coin dropped in is gone, and a receipt comes out. It clears anyone who has no ticket yet."]
  - at: [Powder house]
    glance: A lit **cigar** hangs an inch above the powder, with a ticket on it.
    details: ["**Cigar:** It cannot be moved, but the powder can. Otherwise it takes the far end of town."]
countdown:
  - {when: After three hours, text: "Small accidents fall due. Every plate in <feast> breaks."}
  - {when: After six hours, text: "The Winners try to get one of the party into a sack, and off to <lair>."}
  - {when: After nine hours, text: "The flame in <store> begins to move. By now it takes the engine in <yard> to stop it."}
  - {when: After twelve hours, text: "The Creditor reads out the note in <feast>, and everything comes down."}
rumours:
  - {text: "Nobody in <place> has lost a bet with an outsider in seven years.", truth: true}
  - {text: "Two of the rich partners sailed abroad last month, in a hurry.", truth: true}
  - {text: "There used to be a fourth name on the first claim.", truth: true}
  - {text: "The visitor has been asking how everyone spells their name.", truth: true}
  - {text: "The fourth partner sold out, and lives by the sea.", truth: false}
  - {text: "Only those who signed have anything to fear.", truth: false}
brings_band: true
band:
  at: [feast]
  seen: "**<leader>** is moving place cards about."
  talk: "Laughs off any warning until shown what a ticket says."
  alarm: "Helpers stroll over from <feast> in five minutes, sure that it will turn out well."
