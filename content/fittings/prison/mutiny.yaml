occupants: [soldiers, bandits, orcs]
was: <site-name> was cut into a quarry face, two hours from <town>, and shut when a newer gaol was built. Most of its locks went for scrap, which makes it a poor fortress.
wrong: After a bungled raid, <villain> had one of <band> put to death in the yard as an example, chosen by lot. Four days ago half of the rest put on torn armbands, followed <rebel>, and took the keepers' side.
way_in: Two flags hang over the gate, one of them torn, on poles of exactly the same height.
throughout: Cold, dim and limewashed, with slogans chalked over the convicts' tallies. A slammed gate is heard from end to end, and makes both sides jump.
zones:
  The keepers' side: Held by the Torn, who have no stores.
  The wards: Held by the loyal, who have the stores.
  The hole: Where <villain> has moved, to be as far from everyone as possible.
routine:
  - The mutineers, called the Torn, are as many as the loyal, but most go foraging by day and leave a guard in <camp>. The loyal keep behind <passage>. Neither side guards the gate, in hope that the other will desert.
  - Each morning, under truce, both sides meet in <hall> and call a count, and it is always fourteen all. That is why both want strangers, and why sentries would sooner recruit than kill.
without: [Property store, Governor's office, Prison kitchen, Watch tower, Infirmary, Question room, Oubliette, Drowning cell, Gallows, Great cage, Prison hound, Empty irons, Man trap, Runner's wire, Easy way out, Dye pot, Post rat, Old lifer, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Blank pardon, Bread head, Hangman's fee]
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
        details: ["**Register:** With this, <villain> could name every mark on the round robin. A clerk kept it, who is now with the Torn."]
        props: {surface: the high desk, cover: the high desk}
        marks: [desk]
    size: [medium]
  - id: camp
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: "Bedding is crammed round a cold stove, under a torn flag. The **table** is bare."
        details: ["**Table:** The Torn have not eaten today, and would tell a good deal for a loaf."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - id: forge
    name: Fetter room
    adjoins: [Receiving hall]
    suits: []
    looks:
      - glance: "The Torn have been making **fire pots** at the forge."
        details: ["**Fire pots:** Each is labelled with a street of <town>. Thrown, one deals <harm serious>. Six are finished."]
        props: {hearth: the forge, surface: the anvil}
        marks: [anvil, hearth]
  - id: passage
    name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "A turnkey's cage marks the front line. Spent **missiles** are stuck in the roof."
        details: ["**Missiles:** All went high. Neither side has yet drawn blood, and a stranger who does will have both against them."]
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
    size: [large]
  - id: cells
    name: Cell block
    size: [medium, large]
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: "The Torn took their bedding from these cells. One **bunk** has been left made."
        details: ["**Bunk:** The dead one's. In it is a half-written letter to <rebel>, wondering why the favourites all look so calm."]
        props: {container: the cells, shelving: the plank beds, post: the bars}
        marks: [cage, bunks]
  - id: mill
    name: Treadmill
    size: [medium]
    adjoins: [Exercise yard]
    suits: [store]
    looks:
      - glance: The **stores** under the treadmill have been counted, and counted again.
        details: ["**Stores:** <villain> is saving them for a siege. Whoever shares them out has three more at the next count."]
        props: {container: the treadmill stalls, cover: the sacks, shelving: the treadmill stalls, surface: the treadmill steps}
        marks: [machinery, sacks]
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A turnkey's stool stands by a shelf of felt **overshoes**.
        details: ["**Overshoes:** <villain> goes round in a pair at night, listening. The loyal fall silent and obedient at the sight of them on anybody."]
        props: {shelving: the shelf, surface: the stool}
        marks: [chairs, shelves]
  - id: dark
    name: Dark cell
    adjoins: [Cell block]
    suits: [captives]
    size: [small]
    looks:
      - glance: Somebody has been scratching a **treaty** on the wall, over a stone bed.
        details: ["**Treaty:** Both leaders would accept its first clause, a decent burial for the dead one. That would take everyone outside for an hour."]
        props: {surface: the stone bed, post: the ring bolt}
        marks: [bed]
    door: {text: door wedged shut from outside}
    zone: The wards
  - name: Laundry
    adjoins: [Barred passage]
    suits: []
    size: [small]
    looks:
      - glance: "The loyal still take in the Torn's washing. The **shirts** on the line rustle."
        details: ["**Shirts:** Their pockets hold notes between friends. One put here reaches anyone but <villain> in an hour. A spare armband is drying."]
        marks: [tub]
        props: {container: the copper}
lair:
  name: State cell
  size: [medium, large]
  adjoins: [Last walk]
  looks:
    - glance: "Three **attendants** stand stiffly round a four-poster. A **bag of lots** hangs from the bedpost, ready for next time."
      details:
        - "**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them."
        - "**Bag of lots:** White pebbles and one black. The black is notched, and <villain>'s favourites were told. It is the proof that <rebel> needs."
      props: {container: the four-poster, post: the bedposts}
      marks: [great-bed, rug]
works:
  - from: Turnkeys' lodge
    to: Cell block
    cause: "**Gang lever:** It bars every way out of <there> at once. <rebel> will not have it pulled on sleeping friends."
    effect: "**Locking bar:** Thrown from <there>, it shuts in all who are resting here. They then miss any count, or alarm."
  - from: Dark cell
    to: State cell
    cause: "**Water pipe:** The old knocking code is scratched beside it. The attendants in <there> know it, and can be told when to be ready."
    effect: "**Water pipe:** It carries knocks from <there>. <villain> takes them for bad plumbing."
band:
  seen: "**<villain>** is turning the round robin round and round, looking for where it starts."
  next_move: They are ordered to retake <hall>.
  talk: Hears anyone who may be counted on the right side, and has the attendants taste any gift.
  alarm: A cry of Torn! Those in <cells> come in two minutes, slowly, hoping that it will be over.
  orders: {store: not to be the one who is blamed for the count of biscuits}
lock:
  door: chained plank door
  to: [mill]
  at: [cells]
  found: on a nail, over the cook's bunk
traps: []
people:
  - {id: envoy, where: dark}
clues:
  - {tells: danger, at: [passage], glance: "A **map** of <town> has been thrown over the line, round a stone."}
  - {tells: truth, at: [cells]}
rule:
  tested: {at: [walk], glance: 'Two **figures** in armbands sit against the wall, under a sign that says PRISONERS.', details: ["**Figures:** Dummies, captured when the Torn tried to swell a count. They are tied to a bell, which <check tinker> silences. In a fight they would still pass for two."]}
scenes:
  - at: [Chapel]
    glance: The one who drew the black lot lies here, under a heap of small **gifts**.
    details: ["**Gifts:** The costliest (<worth trifle>) has an unsigned label. It says, I was told what to feel for."]
  - at: [Chapel]
    glance: Friends from the two sides meet here after the count, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [Chapel, Common ward]
    glance: The **mascot** of <band>, an old goat, is tethered here, fat from being bribed.
    details: ["**Mascot:** By custom it is counted. It sides with whoever fed it last."]
  - at: [Chapel, Common ward]
    glance: A **chessboard** is set out here, with notes of the moves.
    details: ['**Chessboard:** Two friends are playing across the line. Either will do an errand for whoever carries the next move.']
  - at: [Chapel, Common ward]
    glance: A heap of **armbands** has been cut ready, and not yet torn.
    details: ['**Armbands:** For those who are expected to come over. A wearer passes among the Torn until spoken to.']
countdown:
  - {when: After two hours, text: "The Torn's foragers come home empty-handed, and <camp> is full."}
  - {when: After six hours, text: "The Torn rush <passage> for the stores, and are shoved back."}
  - {when: After twelve hours, text: "<villain> retakes <hall>, reads the register, and hangs three attendants."}
  - {when: After a day, text: "The loyal go over in disgust. <rebel> leads both sides out by <entrance>, with the fire pots."}
