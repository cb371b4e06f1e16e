was: <site-name> was cut into a quarry face, two hours from <town>, and shut when a newer gaol was built. It makes a poor fortress, since every bolt is on the side towards the gate.
wrong: After a bungled raid, <villain> had one of <band> put to death in the yard as an example, chosen by lot. Four days ago half of the rest put on torn armbands, followed <rebel>, and took the keepers' side.
way_in: Two flags hang over the gate, one of them torn, on poles of exactly the same height.
throughout: Cold, dim and limewashed, with slogans chalked over the convicts' tallies. A slammed gate is heard from end to end, and makes both sides jump.
zones:
  The keepers' side: Held by the Torn, who have the gate and no stores.
  The wards: Held by the loyal, who have the stores, and must ask to use the gate.
  The hole: Where <villain> has moved, for the thickness of the doors.
routine:
  - The mutineers, called the Torn, are as many as the loyal, but most go foraging by day and leave a guard in <camp>. The loyal keep behind <passage>, and look the other way when a friend goes by.
  - Each morning both sides meet in <lots> and call a count, and each morning it is a tie. That is why both want strangers, and why sentries would sooner recruit than kill.
without: [Property store, Governor's office, Prison kitchen, Watch tower, Infirmary, Question room, Oubliette, Drowning cell, Gallows, Great cage, Prison hound, Empty irons, Man trap, Runner's wire, Easy way out, Dye pot]
rooms:
  - name: Prison gate
    suits: []
    size: [small, medium]
    looks:
      - glance: Both sides have posted **offers** to strangers on the turnkey's box, one over the other.
        details: ["**Offers:** <villain> bids <worth modest> a head, and <rebel> a share of something unnamed. Either paper passes its bearer through that side, once."]
        props: {cover: the turnkey's box}
        marks: [cage]
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    looks:
      - glance: The **register** lies on a high desk. <band> have used it as a pay list, with each one's mark beside the name.
        details: ["**Register:** Ten minutes with this and the round robin would name every signer. Neither leader has thought of it yet."]
        props: {surface: the high desk, cover: the high desk}
        marks: [desk]
  - id: camp
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: Bedding is crammed round a cold stove, behind a **barricade** of tables. A torn flag hangs over it.
        details: ["**Barricade:** It would cost an attacker three rounds. The Torn behind it have not eaten today, and would tell a good deal for a loaf."]
        props: {cover: the barricade, hearth: the stove}
        marks: [table, stove]
  - id: forge
    name: Fetter room
    adjoins: [Receiving hall]
    suits: []
    looks:
      - glance: The Torn have been making **fire pots** at the forge, and have hidden them badly behind the anvil.
        details: ["**Fire pots:** Each is labelled with a street of <town>. Thrown, one deals <harm serious>. Six are finished."]
        props: {hearth: the forge, surface: the anvil}
        marks: [anvil, hearth]
  - id: passage
    name: Barred passage
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: Iron gates stand open along the front line. Spent **missiles** are stuck in the roof.
        details: ["**Missiles:** All went high. Neither side has yet drawn blood, and whoever first does will have both against them."]
        props: {post: the iron gates, cover: the iron gates}
        marks: [cage]
  - id: lots
    name: Exercise yard
    adjoins: [Barred passage]
    suits: []
    zone: The wards
    looks:
      - glance: A whipping **post** stands in a trodden ring, with wreaths from both sides at its foot.
        details: ["**Post:** The loser of the lot died here. None of <band> will strike a blow in sight of it, and either leader will come to it for a parley, alone."]
        props: {post: the whipping post}
        marks: [circle]
  - id: cells
    name: Cell block
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: Open cells stand in a row, and every second one has been stripped. One **bunk** has been left made.
        details: ["**Bunk:** The dead one's. In it is a half-written letter to <rebel>, wondering why the favourites all look so calm."]
        props: {container: the cells, shelving: the plank beds, post: the bars}
        marks: [cage, bunks]
  - id: mill
    name: Treadmill
    adjoins: [Exercise yard]
    suits: [store]
    looks:
      - glance: All the **stores** have been carried in here, and stacked in the stalls of the treadmill.
        details: ["**Stores:** Whoever shares them out has three more on their side at the next count."]
        props: {container: the treadmill stalls, cover: the sacks, shelving: the treadmill stalls, surface: the treadmill steps}
        marks: [machinery, sacks]
  - id: walk
    name: Last walk
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A turnkey's stool stands by a shelf of felt **overshoes**.
        details: ["**Overshoes:** <villain> goes round in a pair at night, listening. The loyal fall silent and obedient at the sight of them on anybody."]
        props: {shelving: the shelf, surface: the stool}
        marks: [chairs, shelves]
  - id: dark
    name: Dark cell
    adjoins: [Last walk]
    suits: [captives]
    size: [small]
    looks:
      - glance: The walls are tarred, round a stone bed. Somebody has been drafting a **treaty** on them, in chalk.
        details: ["**Treaty:** Both leaders would accept its first clause, a decent burial for the dead one. That would take everyone outside for an hour."]
        props: {surface: the stone bed, post: the ring bolt}
        marks: [bed]
lair:
  name: State cell
  adjoins: [Last walk]
  size: [medium, large]
  looks:
    - glance: Three **attendants** stand stiffly round a four-poster, not looking at each other. A **bag of lots** hangs from the bedpost.
      details:
        - "**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them."
        - "**Bag of lots:** White pebbles and one black. The black is notched, and <villain>'s favourites were told. It is the proof that <rebel> needs."
      props: {container: the four-poster, post: the bedposts}
      marks: [great-bed, rug]
works:
  - from: Turnkeys' lodge
    to: Cell block
    cause: "**Gang lever:** It locks every cell in <there> at once. <rebel> will not have it pulled on sleeping friends."
    effect: "**Locking bar:** Thrown from <there>, it shuts in all who are resting here. They then miss any count, or alarm."
  - from: Dark cell
    to: State cell
    cause: "**Water pipe:** The old knocking code is scratched beside it. The attendants in <there> know it, and can be told when to be ready."
    effect: "**Water pipe:** It carries knocks from <there>. <villain> takes them for bad plumbing."
band:
  seen: "**<villain>** is turning the round robin round and round, looking for where it starts."
  next_move: They are ordered to retake <hall>.
lock:
  door: chained plank door
  to: [mill]
  at: [cells]
traps:
  - name: Comrade catcher
    at: [hall]
    tell: A torn **armband** lies in the open, on a spread of sacking.
    trigger: Picking it up.
    effect: The old riot net, padded so as not to hurt, closes on whoever fails <save dodge>. The Torn come at the noise, to argue with the catch.
    bypass: Lift it with a pole.
people:
  - {id: envoy, where: dark}
clues:
  - {tells: danger, at: [passage]}
  - {tells: truth, at: [cells]}
rule:
  tested: {at: [walk]}
scenes:
  - at: [Chapel]
    glance: The one who drew the black lot lies here, under a heap of small **gifts**.
    details: ["**Gifts:** The costliest (<worth trifle>) has an unsigned label. It says, I was told what to feel for."]
  - at: [Laundry]
    glance: A white **rag** on a stick shows that both sides may wash here.
    details: ["**Rag:** Whoever washes here unarmed is safe, and hears that the chief's attendants have stopped sleeping."]
  - at: [Laundry]
    glance: A heap of **kit** has been split exactly in two, even the pairs of boots.
    details: ["**Kit:** It includes a dozen armbands, not yet torn. At a distance, people are judged by these alone."]
  - at: [Chapel]
    glance: Friends from the two sides meet here after the count, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [Chapel, Laundry, Common ward]
    glance: The **mascot** of <band>, an old goat, is tethered here, fat from being bribed.
    details: ["**Mascot:** By custom it is counted. It sides with whoever fed it last."]
