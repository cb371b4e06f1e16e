occupants: [rat-folk, goblins, witches]
was: <site-name> stands on the river, two miles above <town>. A century ago its miller dug the wheel pit one spit too deep, and was not seen again. <band> have kept the wheel turning ever since, but not for flour.
wrong: The spade opened a gap in the world, and things come out of it that are worse than <band>, whose forerunners swore on the old millstone to hold it and harm nobody of <town>, for a basket a year. The oath still binds. By custom the basket is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
way_in: The cart track is grown over, but for a path one basket wide.
throughout: Oak and brick, much patched from the inside. The building trembles with the wheel, and there is a bell on a wire in every room.
zones:
  The meal floor: Where the town's bearer used to be welcomed.
  The lofts: Where the oath is kept, and the watch sleeps.
  The waterworks: Where the bargain is earned.
routine:
  - The wheel beats back most of what comes out at <gap>, and a net takes the rest. When its bells ring, <band> come from all over. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched in <stone>, and is even fed, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <stable>, where their leader made a careless promise.
without: [Miller's bedroom, Eel trap, Tailrace, Cellar, Great eel, Mill rat, Mill hob, Slack belt, Hung sack, Rat gin, Little salt quern, Water charter, Sack of seed wheat, Bolt of silk, Barn owl, Sack trap, Toll box, Silver measure]
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: Three dusty **cups** stand on a barrel, one set out each year for the town's bearer.
        details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
        props: {surface: the barrel}
  - id: stable
    name: Stable
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: The stalls have been made up as beds. A **medical bag** hangs on a post.
        details: ["**Medical bag:** Nobody has ever dressed the wounds of <band>. For a promise of that, they would wait another day."]
        props: {post: the post, cover: the stalls}
        marks: [stalls]
  - name: Toll office
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: The **strongbox** for the yearly silver stands open by the desk, swept clean with a feather.
        details: ["**Strongbox:** It holds three reminders, sent to <town> and returned by <clerk>, marked Paid. They would convince <elder>."]
        props: {surface: the desk, container: the strongbox}
        marks: [desk, chest]
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: Old sacks are being unpicked, and knotted into a spare **net**.
        details: ["**Net:** The town's silver used to buy cord. Thrown, this holds anything for two rounds, and then comes apart."]
        props: {cover: the sacks}
        marks: [sacks]
  - id: stone
    name: Millstone room
    adjoins: [Bagging room]
    dead_end: false
    size: [medium, large]
    suits: []
    looks:
      - glance: The oath stone is a black **millstone**, still turning slowly. Baskets have worn a hollow in the floor before it.
        details: ["**Millstone:** It hums when a promise is made. Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."]
        props: {cover: the millstone}
        marks: [millstone]
  - name: Sack loft
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: Stained **stretchers** serve as cots, each with a bell hung over it.
        details: ["**Stretchers:** Nobody here has had a whole night for years. Whoever offers to stand one watch at the net is a friend."]
        props: {surface: the stretchers}
        marks: [cots]
  - id: hoist
    name: Hoist loft
    adjoins: [Millstone room]
    dead_end: true
    suits: []
    looks:
      - glance: The sack **hoist** juts out over the drop. It is the nearest that the mill comes to the sky.
        details: ["**Hoist:** It lowers one person outside the wall, where the stone hears nothing new."]
        props: {post: the hoist}
        marks: [winch]
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: Long **spears** stand soaking in a tub, to get something black off them.
        details: ["**Spears:** Barbed for worse things, which will not face one. <band> take whoever carries one for a volunteer."]
        props: {water: the tub}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: The gate is wound right up, and its **winch** has been tied with a dozen knots.
        details: ["**Winch:** A notice says NEVER."]
        props: {post: the winch, cover: the gate}
        marks: [winch]
  - id: gap
    name: Wheel pit
    adjoins: [Race walk]
    heart: false
    size: [medium, large]
    suits: []
    looks:
      - glance: The wheel thrashes across a **slit** of starless night. A much-mended **net** is staked over what the paddles miss, and hung with bells.
        details:
          - "**Slit:** Nothing that goes in comes back. Raw meat or a bright light, held close, brings another worse thing in three rounds."
          - "**Net:** It holds a worse thing until <band> come with spears, if the bells ring."
        props: {post: a stake of the net}
  - name: Grain loft
    adjoins: [Millstone room]
    dead_end: true
    suits: [store]
    looks:
      - glance: Broken **paddles** are stacked among the sacks, with bites out of them.
        details: ["**Paddles:** There is wood for one more. Shown them, the Patients lose heart for a fight."]
        props: {cover: the sacks}
        marks: [sacks]
lair:
  name: Gear room
  adjoins: [Race walk]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: Beyond the turning gears, a century of **baskets** stand on shelves, in order, with three spaces at the end.
      details: ["**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."]
      props: {cover: the gears}
      marks: [machinery, shelves]
works:
  - from: Wheel pit
    to: Gear room
    cause: "**Bell wire:** A tug on the net rings in <there>. <villain> goes at once, and leaves the charter. The rest of <band> follow in a minute."
    effect: "**Bell:** It is wired to the net in <there>. <villain> has never once failed to go."
  - from: Sluice room
    to: Wheel pit
    cause: "**Sluice:** Cut loose, the gate stops the wheel in <there>, and a worse thing comes out each minute. <villain> must listen to that threat."
    effect: "**Wheel:** It turns while the gate in <there> is up. A thing that is shoved into it takes <harm serious>."
band:
  seen: "**<villain>** is counting the baskets again, with one ear on the bell."
  talk: "Hears anyone who comes from <town> with a basket, or who has stood a watch at the net."
  alarm: "They pull the nearest bell wire. In two minutes those in <sleep> come with spears, expecting something much worse."
  orders:
    watch: "to know whether the baskets have come"
    sleep: "some rest, before the bells ring again"
lock: {at: [walk], found: on a nail by the spears}
people:
  - {id: doctor, where: stable, at: }
clues:
  - {tells: truth, at: [Sack loft]}
  - tells: danger
    at: [gap]
    glance: Clawed **scratches** a yard long score the wall.
    text: "**Scratches:** One got loose last night, and it took all of <band> to kill it. With them gone, one a night would reach <town>."
rule:
  taught: {glance: "A black **doorstep** is carved with the words SAY, I WILL WIPE MY FEET.", details: ["**Doorstep:** A chip of the oath stone, put here to teach visitors. The legs of whoever says it will not go on until the feet are wiped. Someone has added, MIND WHAT ELSE YOU SAY."]}
  tested:
    at: [hoist]
    glance: A thin **pedlar** stands at the very edge, on tiptoe.
    details: ["**Pedlar:** Promised a sweetheart the moon, downstairs, and no step now leads nearer to it. Lives on scraps. Asks, Will you get me home? Whoever says I will must carry the pedlar to the sweetheart, in <town>, or be let off."]
scenes:
  - at: [Kitchen]
    glance: A **ration list** has been cut three times, once for each year.
    details: ["**Ration list:** The silver bought their supplies. A week's food, handed over, turns any fight with <band> into a talk."]
  - at: [Drying kiln]
    glance: A row of small **cairns** has been raised here, each with a bell on it.
    details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
  - at: [Workshop]
    glance: A **claw** has been taken out of the gears, and hung up.
    details: ["**Claw:** Its smell sends any beast running, and brings <band> with spears."]
  - at: [Bolting room]
    glance: A spare **basket** has been woven here, and never sent.
    details: ["**Basket:** <band> thought that the town might have lost its own. They let whoever carries one go as far as <stone>."]
  - at: [Pigeon loft]
    glance: One **pigeon** has a message tied on ready.
    details: ["**Pigeon:** It is to warn <town> if the net fails. Let go, it has everyone out of their homes in an hour."]
countdown:
  - {when: After three hours, text: "The Patients rush <bagging> without the doctor. They strike first, and two are caught."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The rotten net bursts in <gap>. Another worse thing swims out down the race, and sets off for <town>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
brings_band: true
