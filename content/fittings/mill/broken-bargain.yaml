occupants: [rat-folk, goblins]
was: <site-name> stands astride its race, two miles above <town>. A century ago its miller dug the wheel pit one spit too deep, and was not seen again. <band> have kept the wheel turning ever since, but not for flour.
wrong: The spade opened a gap in the world, and worse things than <band> come out of it. On coming of age, <band> swear on the millstone to hold it, and to harm nobody of <town> who has not struck first. Their price is a basket a year, by custom full of silver, and three unpaid years end the oath. For the last three the town clerk, <clerk>, who should have carried it, has kept it.
now: Messages went no further than the clerk. Last week <villain> went in person, was called a liar, and took the town's charter off the wall. The price is the arrears and the thief, by tomorrow, when the oath lapses. The silver is gone. It built the infirmary in <town>.
failure: <villain> burns the charter, and collects the arrears in people, at one to a basket. Then <band> go to look for an easier life, and the wheel stops.
way_in: The cart track is grown over. The carrier who sold cord and oats here stopped calling when the money did.
throughout: Oak and brick, much patched, and trembling with the wheel. All who live here say "we might" and "perhaps".
zones:
  The meal floor: Where the town's bearer used to be welcomed.
  The lofts: Where the oath is taken, and those off shift sleep.
  The waterworks: Where the bargain is earned.
routine:
  - The beat of the wheel keeps the gap narrow. About once a night something squeezes out in <gap>, and a net holds it for the spears. <band> are some thirty, in three shifts. With no silver they live on eels and weed, and make net out of sacks. None of them can read.
  - <clerk> came two days ago to confess, and is being fed in <stone> until it is lawful to do anything else. The Patients, from the infirmary, followed with cudgels. They have not told the council, which would sell the infirmary. They will not promise to keep the peace, so the sentries turn them back, and they wait in <stable>.
without: [Miller's bedroom, Eel trap, Tailrace, Cellar, Great eel, Mill rat, Mill hob, Slack belt, Hung sack, Rat gin, Little salt quern, Water charter, Sack of seed wheat, Bolt of silk, Barn owl, Sack trap, Toll box, Silver measure, Sack hook, Bag of fine flour]
goal:
  text: It stands among the baskets, in its frame, which hides the bargain on its back. That asks for a basket of what the town holds dear, and does not say silver. Once it is read out, the stone holds <villain> to it.
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It backs away from three or more who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the net, and is trying not to ring the bells."]
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: A clean **cup** stands on a barrel. The cart has lost its boards, to mend the wheel.
        details: ["**Cup:** It is filled each day for the town's bearer, lately with water. Whoever drinks it is asked for the baskets."]
        props: {surface: the barrel}
        marks: [cart, barrels]
    drawn:
      - {mark: cart, size: 1.8, at: left}
      - {mark: barrels, name: cup, count: 1, at: far-right}
      - {name: doorstep, outline: hatched, size: [2, 0.7], toward: outside}
      - {name: picture, outline: panel, at: near-right}
  - id: stable
    name: Stable
    adjoins: [Loading bay]
    size: [medium, large]
    suits: []
    looks:
      - glance: The stalls have been scrubbed, and made up as a ward. A **medical bag** lies on the hay.
        details: ["**Medical bag:** Its instruments are worth <worth modest>. The doctor has been quietly stitching any of <band> who call, and does not like what made those wounds."]
        props: {cover: the stalls}
        marks: [stalls, hay]
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: hay, at: right}
      - {name: medical bag, beside: hay}
      - {mark: cots, count: 2, at: left}
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    door: {kind: open, text: wide doorway}
    suits: [watch]
    looks:
      - glance: The main shaft turns, but the spouts are dry. The last oat sacks are being unpicked, and knotted into a spare **net**.
        details: ["**Net:** Thrown, it holds anything for two rounds, and then comes apart. Proper cord held for hours."]
        props: {cover: the sacks}
        marks: [sacks]
    drawn:
      - {name: shaft, outline: round, size: 0.6, at: left}
      - {name: spare net, outline: hatched, size: [2, 1.5], at: right}
      - {mark: sacks, at: near-right}
  - id: kitchen
    name: Kitchen
    dead_end: false
    adjoins: [Bagging room]
    suits: [eat]
    looks:
      - glance: The wheel thumps under the floor. A **pot** simmers on the stove, by two bare tables.
        details: ["**Pot:** Weed, and one eel. The clerk gets that, since starving is harm."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
    drawn:
      - {mark: stove, at: left}
      - {name: pot, upon: stove}
      - {mark: table, count: 2, at: middle}
    ways:
      - {to: walk, kind: ladder, text: shift ladder}
      - {to: Sack loft, kind: ladder, text: loft ladder, note: "It avoids the sentries, but stepping over the sleepers needs <check sneak>."}
  - id: stone
    name: Millstone room
    adjoins: [Bagging room]
    dead_end: false
    size: [medium, large]
    suits: []
    looks:
      - glance: A black **millstone** lies out of gear, polished by generations of hands.
        details: ["**Millstone:** The oath stone, ever since the gap opened. It hums when a promise is made, and again when one is kept, so each year's basket was shown to it."]
        props: {cover: the millstone}
        marks: [millstone]
    drawn:
      - {mark: millstone, name: oath stone, size: 2, at: right}
      - {mark: sacks, name: tags, count: 1, at: middle}
  - name: Sack loft
    dead_end: false
    adjoins: [Millstone room]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: This loft was emptied to make net, so ten stained **stretchers** serve as cots.
        details: ["**Stretchers:** Each shift gets into those that the last has left. The young sleep underneath."]
        props: {surface: the stretchers}
        marks: [cots]
    drawn:
      - {mark: cots, name: stretchers, count: 10, at: walls}
      - {mark: posts, name: notches, at: middle}
  - id: hoist
    name: Hoist loft
    dead_end: false
    adjoins: [Millstone room]
    suits: []
    looks:
      - glance: The sack **hoist** looks out over the road, and the rest of the sky.
        details: ["**Hoist:** It lowers one person to the road, unseen by the sentries, or brings one in who has promised nothing. The pedlar would work it for anyone who hailed."]
        props: {post: the hoist}
        marks: [winch]
    drawn:
      - {mark: winch, name: hoist, at: far}
      - {mark: nest, name: pedlar, at: right}
  - id: pigeons
    name: Pigeon loft
    adjoins: [Hoist loft]
    size: [small, medium]
    suits: []
    looks:
      - glance: Two **pigeons** are left, among a hundred nest holes.
        details: ["**Pigeons:** The town's, and so not to be eaten. The rest flew to the clerk's window, with drawings of an empty basket. Now that the clerk is away, one would reach <elder>."]
        props: {shelving: the nest holes}
    drawn:
      - {mark: niches, name: nest holes, count: 9, at: walls}
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: [store]
    looks:
      - glance: A footbridge crosses the race. Long **spears** are soaking in a tub, to get something black off them.
        details: ["**Spears:** Barbed for worse things, against which they have <edge>."]
        props: {water: the tub}
        marks: [tub]
    drawn:
      - {mark: bridge, at: along, size: [2.6, 0.9]}
      - {mark: tub, name: spears}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: The sluice is wound right up, and its **winch** is tied with the last good cord in the mill.
        details: ["**Winch:** It has not been let down in a century. Repairs are done with the wheel going."]
        props: {post: the winch}
        marks: [winch]
    drawn:
      - {mark: winch, at: middle}
  - id: gap
    name: Wheel pit
    adjoins: [Race walk]
    heart: false
    size: [medium, large]
    suits: []
    looks:
      - glance: A **slit** of starless night crosses the floor, and flinches at each beat of the wheel. A much-mended **net** is staked over it, hung with bells.
        details:
          - "**Slit:** Rocks and rubbish by the cartload have been tipped in, and it is no fuller. Raw meat, held close, brings another worse thing in three rounds."
          - "**Net:** Whoever helps at one killing is owed a hearing by all of <band>."
        props: {post: a stake of the net}
    drawn:
      - {mark: chasm, name: slit, at: along, size: [2.4, 0.7]}
      - {name: net, outline: ring, upon: slit, size: [3.4, 2.6]}
      - {name: scratches, outline: panel, at: right}
lair:
  name: Gear room
  door: {text: greasy door}
  adjoins: [Race walk]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: The gears are bound with twine, and nursed day and night. A century of empty **baskets** fills the shelves, with three spaces at the end.
      details: ["**Baskets:** The oldest still holds a doll and a string of name tags. <band> have always supposed that the town was poor that year."]
      props: {cover: the gears}
      marks: [machinery, shelves]
  drawn:
    - {mark: machinery, name: gears, size: 2.2, at: right}
    - {mark: shelves, name: baskets, count: 3, at: left}
    - {name: charter, beside: baskets}
    - {mark: bell, name: bell, size: 0.6, at: far}
bounds: The windows are small and high. Squeezing in takes <check climb>, and whoever is then seen is marched to the sentries, to promise. The race is too fast to climb out of, and takes a swimmer through the wheel (<harm serious>) into <gap>.
layout:
  rooms:
    Loading bay: [25, 19, 6, 4]
    Stable: [31, 18, 5, 5]
    Bagging room: [25, 12, 6, 7]
    Kitchen: [19, 12, 6, 7]
    Millstone room: [25, 12, 6, 7]
    Sack loft: [19, 12, 6, 7]
    Hoist loft: [25, 19, 6, 4]
    Pigeon loft: [31, 18, 5, 5]
    Sluice room: [20, 9, 5, 3]
    Race walk: [18, 12, 12, 2]
    Wheel pit: [19, 14, 6, 5]
    Gear room: [25, 14, 6, 5]
  wheel: [23, 14, 2, 5]
  doors: {Race walk: [29, 12], Millstone room: [27, 12], Wheel pit: [19, 14], Gear room: [28, 14], Kitchen: [24, 13], Sack loft: [24, 13], Sluice room: [21, 11]}
works:
  - from: Wheel pit
    to: Gear room
    by: bell wire
    joins: [net, bell]
    cause: "**Bell wire:** A tug on the net rings in <there>. <villain> comes at once, without the charter, and the rest of <band> in a minute."
    effect: "**Bell:** It is wired to the net in <there>. <villain> is sworn to answer it, even in the middle of a fight."
  - from: Sluice room
    to: Wheel pit
    by: ""
    cause: "**Sluice:** Cut loose, it stops the wheel in <there>. <villain> must listen to that threat."
    effect: "**Wheel:** Whatever is shoved into it takes <harm serious>. If it is stopped from <there>, the slit gapes, and a worse thing comes out each minute."
band:
  seen: "**<villain>** is greasing a cog with the last of the dripping."
  talk: "Does not want blood, but cord, oats and more hands. Could not face the widows with less than the thief, unless the stone says so."
  fights: "Fights as at the net, with a long spear and a helper on each side."
  alarm: "They rattle the spouts. In a minute those in <sleep> come with spears, and are relieved that it is only people."
  next_move: They pack, for the first time in a century.
  orders:
  posts:
    watch:
      doing: tying knots, and asking if the baskets have come
      text: They pass whoever says, "I will strike no first blow here." Only <villain> can let them off. It says nothing about stealing.
    eat:
      doing: licking bowls
      text: Food turns any fight into a talk.
    sleep:
      doing: asleep, each with a hand on a spear
      text: They sleep in their boots, and are up at any bell.
    store:
      who: [Goblin bonewife, Rat-folk taster]
      doing: listening for the bells, with a bandaged head
      text: Keeps strangers out of <sluice>, but would be proud to show them <gap>. Nobody from <town> has ever asked.
  wandering: [carrying a bitten paddle, limping off shift, hunting for anything that could be unravelled, bringing in a bucket of weed]
lock:
  text: It is snatched up when the bells ring.
  force: It was built to be attacked from within. Forcing it needs <check force>, and leaves only the net.
  at: [walk]
  found: on a nail by the spears
people:
  - id: clerk
    seen: "**<clerk>** is sitting on an empty basket, with a bowl."
    text: Was carrying the silver past the sick, in the winter of the fever. Has said, "I will not leave the mill until it is paid." Will not let the doctor off, for fear of a battle, and sends word, "If it must be me or the beds, keep the beds."
  - id: doctor
    where: stable
    at:
    text: Always knew where the money came from. Caught up with the clerk at the door, and was tricked into saying, "I will wait in the stable." Would stop the Patients fighting, given the clerk's message and some other way to pay.
factions:
  - name: The Patients
    next_move: They work out how many of them it would take to carry the clerk.
    creature:
      doing: ["<count> **patients** are comparing scars."]
      wandering: 1d2+1 **patients** who have squeezed in by a window, and need to sit down.
clues:
  - {tells: bargain, text: "**Picture:** It shows no silver, only a toy, and people with their sleeves rolled up. The basket itself is in <lair>."}
  - {tells: person, at: [stone], glance: "Wooden **tags** spill from a bag.", text: "**Tags:** From the infirmary's beds, one for each of the ninety who walked out cured. <clerk> brought them to explain, and has nothing dearer. <band> think that they are kindling.", handout: }
  - {tells: truth, at: [Sack loft], glance: "A beam is cut with **notches**.", text: "**Notches:** One for each who fell at the net. Nine are old, and seven have been added since the cord ran out. The Patients would be ashamed to see them."}
  - {tells: danger, at: [gap], glance: "Fresh **scratches** score the brick.", text: "**Scratches:** One burst the net last night, and it took a whole shift to kill it. It was making for the race, and <town>."}
rule:
  text: The oath stone hears all that is said in the mill. Whoever says "I will" there can do nothing against the promise, until it is kept, or they are let off by whoever it was made to.
  taught: {glance: "A **doorstep** is carved with the words SAY, I WILL WIPE MY FEET.", details: ["**Doorstep:** The legs of whoever says it will not go on until the feet are wiped. Underneath is carved, MIND WHAT ELSE YOU SAY."]}
  tested:
    at: [hoist]
    glance: A thin **pedlar** has made a home here.
    details: ["**Pedlar:** Climbed the hoist last month to court a sweetheart, and promised, \"I will not come down without the moon.\" The sweetheart flounced off to <town>. Lives on scraps, and asks, \"Will you keep me company?\" Whoever says \"I will\" is stuck too, until let off. Would give the ring (<worth modest>) to have the sweetheart fetched."]
  usable: "**Threats:** <villain> has not said the two words since taking the oath. Taunted with <check talk hard>, says \"I will get you\", and can be led anywhere in the mill."
scenes:
  - at: [Toll office]
    glance: The **strongbox** for the yearly silver stands open, swept clean with a feather.
    details: ["**Strongbox:** It holds the carrier's last bill, for cord. It has been unpaid for three years, which would make <elder> wonder."]
  - at: [Drying kiln]
    glance: A row of small **cairns** has been raised here, each with a bell on it.
    details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
  - at: [Workshop]
    glance: A **claw** has been taken out of the gears, and hung up.
    details: ["**Claw:** Its smell sends any beast running, and brings <band> with spears."]
  - at: [Bolting room]
    glance: A spare **basket** has been woven here, and never sent.
    details: ["**Basket:** <band> thought that the town might have lost its own. They cheer whoever is seen carrying one."]
  - at: [Grain loft]
    glance: Broken **paddles** are stacked here, with bites out of them.
    details: ["**Paddles:** There is wood for one more. Shown them, the Patients lose heart for a fight."]
countdown:
  - {when: After three hours, text: "The Patients rush <bagging> without the doctor. They have struck first, so two are speared, and the rest fall back."}
  - {when: After eight hours, text: "<clerk> goes down to <lair>, and asks to be thrown into the gap, in full settlement. <villain> is not yet free to agree."}
  - {when: After sixteen hours, text: "The net bursts in <gap>. A worse thing swims out down the race, and sets off for <town>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
endings:
  - "**Pay in full.** The infirmary is sold and the clerk handed over. The peace lasts another century."
  - "**Fill the basket with the ninety tags.** The stone hums. The ninety come by turns to stand at the net, and bring cord and oats."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
brings_band: true
