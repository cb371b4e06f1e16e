occupants: [bandits, smugglers]
was: <site-name> stands alone on the river, six hours' drive from <town>. The Company bought it to make a patent flour that would never spoil, and succeeded, since nothing will eat it. Its twelve hands live in, and have not been paid for a year.
wrong: The Company is insuring the mill for ten times its worth, provided that it is lost with the wheel turning and a full shift inside. Flour mills do blow up, and <band>, who are used to powder and to not being seen, have been hired to see that this one does.
now: <villain> lights the fuse in eight hours, when the policy comes into force. It is supposed to burn for twenty minutes. The Company has supplied one that burns in two.
hook: The families of twelve mill hands have sent <driver> to bring them home. The driver has been told that they are in a meeting, which will be over in eight hours. There is <worth rich> for fetching them, and an uneasy insurer will pay as much for a certain contract.
way_in: The families' wagon waits well down the road. A person in grey waves callers in, since somebody will have to be blamed.
throughout: Oak and brick, white with unsold flour. No flame is allowed, so the cellars are lit by gratings. The wheel is kept turning, and hides any talk from the next room.
zones:
  The meal floor: Where the flour came back, and the kegs came in.
  The lofts: Where the hands worked and slept, and <band> now wait.
  The waterworks: Where the hands wait to be paid, and the hoses meet.
routine:
  - <band> have spent three days laying kegs and tarred powder hoses. They allow no flame, and eat cold. Their fee is payable to whoever brings the contract, so they all mean to leave when <villain> does.
  - The hands were called down to <cellar> for their back pay, two days ago, and locked in. They are fed, so as to be found in good condition.
  - The Adjusters are the Company's people. They live in <office>, and go where they like. They showed <band> how the black fuse burns, and then kindly supplied red, as being waterproof. They kept the offcuts.
without: [Drying kiln, Hoist loft, Eel trap, Tailrace, Great eel, Mill rat, Mill hob, Hung sack, Rat gin, Little salt quern, Water charter, Bolt of silk, Sack of seed wheat, Barn owl, Sack trap, Slack belt, Toll box, Silver measure, Sack hook, Bag of fine flour]
goal:
  text: <villain> would not start without it, and carries it everywhere. It is the Company's sealed order for the accident, payable to the bearer afterwards. The Company expects it to burn.
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: The Company's **carriage** stands loaded, among empty crates.
        details: ["**Carriage:** It leaves half an hour early, and <band> may not touch it. Three people could lie flat under the luggage."]
        props: {container: the carriage, cover: the carriage}
        marks: [cart, crates]
    drawn:
      - {mark: cart, name: carriage, size: 2.4, at: middle}
      - {name: offcuts, beside: carriage}
      - {mark: crates, at: left}
      - {mark: crates, at: near-left}
      - {name: checks, outline: panel, toward: bagging}
  - id: office
    name: Toll office
    adjoins: [Loading bay]
    size: [medium]
    suits: []
    looks:
      - glance: All is packed in crates but the cots, the desk, and a box of **pipes** and gin bottles.
        details: ["**Pipes:** To be found in the ruins. One is being engraved for each caller, as soon as a name is given."]
        props: {surface: the desk, cover: the crates}
        marks: [desk, crates]
    drawn:
      - {mark: desk, at: far}
      - {name: pipes, outline: small, beside: desk}
      - {mark: crates, count: 4, at: right}
      - {mark: cots, count: 4, at: left}
  - id: stable
    name: Stable
    adjoins: [Loading bay]
    size: [medium, large]
    suits: []
    looks:
      - glance: Fast horses stand harnessed in the stalls. A flat **parcel** has been pushed under the hay.
        details: ["**Parcel:** A bronze plaque (<worth modest>), which the foundry delivered early. It mourns twelve hands by name, with today's date."]
        props: {cover: the stalls}
        marks: [stalls, hay]
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: hay, name: parcel, at: near-left}
      - {name: baulks, outline: long, size: 1.8, at: near-right}
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: "**Sacks** of patent flour stand under the spouts, each stamped RETURNED. Kegs are stacked by the main shaft."
        details: ["**Sacks:** Burst, one blinds the room for a minute."]
        props: {cover: the sacks, container: the sacks}
        marks: [sacks, barrels]
    drawn:
      - {name: shaft, outline: round, size: 0.6, at: far}
      - {mark: barrels, name: kegs, beside: shaft}
      - {mark: hatch, size: 0.5, at: near-right}
      - {mark: sacks, name: returns, count: 5, at: right}
      - {mark: sacks, at: far-right}
  - id: kitchen
    name: Kitchen
    dead_end: false
    adjoins: [Bagging room]
    suits: [eat]
    looks:
      - glance: The wheel thumps under the floor. The stove is out. A patent **loaf** lies on the table, with a broken knife.
        details: ["**Loaf:** Four years old, and as good as new. It stops one blow."]
        props: {surface: the table}
        marks: [table, stove]
    drawn:
      - {mark: stove, at: right}
      - {mark: long-table, at: middle}
      - {name: key, beside: stove}
    ways:
      - {to: Sack loft, kind: ladder, text: loft ladder}
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: [store]
    looks:
      - glance: The millstones are out of gear, for fear of sparks. Kegs are stacked with **cases** labelled as fine machinery.
        details: ["**Cases:** They hold bricks. One label and one brick would hold up the claim for years."]
        props: {cover: the cases, surface: the millstones}
        marks: [millstone, crates, barrels]
    drawn:
      - {mark: millstone, count: 2, at: left}
      - {mark: crates, name: cases, count: 4, at: right}
      - {mark: barrels, name: kegs, beside: cases}
      - {name: winch handle, at: middle}
  - name: Sack loft
    dead_end: false
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: The hands used to sleep here, on twelve beds of sacking. Their **bundles** are packed.
        details: ["**Bundles:** Each holds a present for home. Its owner will follow it."]
        props: {cover: the sacks}
        marks: [sacks]
    drawn:
      - {mark: cots, count: 12, at: walls}
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: Tarred hoses run along the passage, and upstairs. The fire **buckets** have been filled with lamp oil.
        details: ["**Buckets:** The Adjusters think of everything."]
        props: {small-things: the buckets}
    drawn:
      - {mark: urns, name: buckets, count: 3, toward: sluice}
      - {name: ribbon, toward: cellar}
  - id: cellar
    name: Cellar
    adjoins: [Race walk]
    suits: [captives]
    size: [medium, large]
    looks:
      - glance: There are benches, and a shuttered **pay window**. A hose runs to some kegs.
        details: ["**Pay window:** Behind the shutter is bare wall. The hands have kept their places in the queue for two days, and will move off in that order or not at all."]
        props: {surface: the benches, cover: the kegs}
        marks: [benches, barrels]
    drawn:
      - {mark: hatch, size: 0.5, at: far-left}
      - {name: pay window, outline: panel, at: right}
      - {mark: benches, count: 4, at: rows}
      - {mark: barrels, name: kegs, at: near-right}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: Spray soaks everything. The **winch** of the gate has no handle.
        details: ["**Winch:** The handle is in <stones>. It is so wet here that <villain> might allow a match."]
        props: {post: the winch}
        marks: [winch]
    drawn:
      - {mark: winch, at: middle}
  - id: pit
    name: Wheel pit
    dead_end: false
    adjoins: [Race walk]
    heart: false
    suits: []
    looks:
      - glance: The wheel turns in black **water**, which runs away to the river.
        details: ["**Water:** Going out under the wheel deals <harm deadly>."]
        props: {cover: the wheel, water: the race}
    drawn:
      - {mark: barrels, name: spare keg, count: 1, at: far}
    ways:
      - {to: lair, kind: crawl, text: axle hole, note: "It comes out among the gears, unwatched. While the wheel turns, make <save dodge> or take <harm serious>."}
lair:
  name: Gear room
  dead_end: false
  adjoins: [Race walk]
  size: [medium, large]
  looks:
    - glance: The gears are smothered in grease. Three **powder hoses** meet at one red fuse.
      details: ["**Powder hoses:** Each flashes to its kegs in an instant. Cutting one takes two rounds. The fuse is twenty feet long, in a coiled pipe, so that once lit it cannot be put out. Unlit, it draws out in a minute."]
      props: {cover: the gears}
      marks: [machinery, barrels]
  drawn:
    - {mark: machinery, name: gears, size: 2, at: left}
    - {mark: barrels, name: empty keg, count: 1, at: far}
    - {mark: rope, name: fuse, size: 0.9, at: middle}
bounds: The windows are newly barred, against thieves, and every outer door but the cart doors is bricked up. Sawing out a bar takes half an hour, and brings a wandering encounter. The race's gate is raised only a foot, and the wheel fills its way out.
lines:
  - {through: [lair, walk, cellar], name: cellar hose, joins: [fuse, kegs]}
layout:
  rooms:
    Loading bay: [8, 14, 6, 7]
    Stable: [8, 10, 6, 4]
    Toll office: [14, 17, 5, 4]
    Bagging room: [14, 10, 7, 7]
    Kitchen: [21, 10, 5, 7]
    Millstone room: [14, 10, 7, 7]
    Sack loft: [21, 10, 5, 7]
    Sluice room: [21, 7, 5, 3]
    Race walk: [13, 10, 13, 2]
    Cellar: [10, 12, 6, 5]
    Gear room: [16, 12, 5, 5]
    Wheel pit: [21, 12, 5, 5]
  doors: {Race walk: [16, 10], Millstone room: [18, 10], Bagging room: [14, 15], Cellar: [13, 12], Gear room: [18, 12], Kitchen: [20, 11], Sack loft: [20, 11]}
works:
  - from: Bagging room
    to: Cellar
    by: sack chute
    joins: [hatch]
    cause: "**Sack chute:** The hands' meals go down it to <there>. It would take a rope, a plaque or a thin person."
    effect: "**Chute:** It comes from <there>, and is too smooth to climb unaided."
  - from: Sluice room
    to: Wheel pit
    by: ""
    cause: "**Sluice:** Shut, it stops the wheel in <there>. The silence brings everyone in two minutes."
    effect: "**Wheel:** Stopped from <there>, it can be waded under, one person a round."
band:
  wants: the job done, and the fee
  seen: "**<villain>** is sitting on an empty keg, with a watch in one hand and an unstruck match in the other."
  talk: "Takes talk of fuses for a trick, short of seeing one burn. Even then would only change to black, unless the baulks or the printer's proof showed that the Company meant it."
  fights: "Fights with a cosh, since steel strikes sparks."
  alarm: "They rattle the spouts. In a minute those in <sleep> come, in their socks, walking very carefully."
  next_move: They check the hoses again, and pack.
  orders:
  posts:
    watch:
      doing: standing about in their socks, and chewing unlit pipes
      text: They take all matches and nailed boots, and say that the hands are in a meeting. They pass grey coats, and whoever is delivering a keg. They have taken care not to learn the hands' names.
    eat:
      doing: eating cold beans
      text: They are counting the days to a hot meal.
    sleep:
      doing: asleep, with rags round their buckles
      text: They bolt at the smell of smoke.
    store:
      who: [Bandit bruiser, Smugglers' porter]
      doing: minding a winch handle, a reel of black fuse and a pail of matches
      text: Laid the hoses, and then saw that the youngest hand is ten. Would look the other way, once.
  wandering: [rolling a keg an inch at a time, sniffing for smoke, greasing a hinge that might spark]
lock:
  text: It is taken down when the hands are brought water.
  to: [cellar]
  at: [kitchen]
  found: on a nail by the stove
people:
  - {id: driver, role: who waits with the families' wagon}
  - id: ganger
    where: cellar
    text: Worked in a quarry, and has told the guards that red fuse is quick. They said that a prisoner would say that. Half of the hands think that the kegs are more returns, and will not leave without their pay, or a sight of the plaque in <stable>.
  - {id: agent, text: "Chose the red fuse. Drew the hands' back pay from the bank, so that it can be claimed as burnt, and is wearing it in a belt (<worth rich>)."}
factions:
  - name: The Adjusters
    next_move: They ask the party to spell their names.
    creature:
      doing: ["<count> **adjusters** in grey coats are singeing a ledger at the edges, with acid."]
clues:
  - {tells: person, glance: "Twelve brass **checks** hang on a board, under IN.", text: "**Checks:** The hands' own. Chalked beside them is BACK PAY, and an arrow to <cellar>."}
  - {tells: truth, glance: "A **printer's proof** lies on the blotter.", text: "**Printer's proof:** The agent is correcting it for next week's news, and turns it over when one of <band> looks in."}
  - {tells: danger, at: [stable], text: "**Baulks:** The Adjusters say that they are for the monument. They are cut to fit the cart doors, and the spikes have been wrapped in felt."}
  - {tells: weakness, at: [walk], glance: "One hose has a **ribbon** on it.", text: "**Ribbon:** Tied by whoever laid it, hoping that somebody would ask. That hose alone feeds <cellar>. With it cut, the vault there might stand the blast."}
rule:
  usable: "**Fuse:** Cornered, <villain> lights it, and expects twenty minutes to bargain in."
  taught:
    glance: A bag of **offcuts** pokes out from under the luggage.
    details: ["**Offcuts:** Fuse of both colours, in lengths of a foot. Lit, the black takes a minute. The red is gone in a breath."]
  tested:
    at: [pit]
    glance: A spare **keg**, joined to no hose, has a foot of red fuse.
    details: ["**Keg:** It is labelled One Minute, and goes off in one round. It would smash the wheel and open a way out, without firing the rest."]
scenes:
  - at: [Workshop]
    glance: A **banner** thanks the staff for a record year, over twelve paper hats.
    details: ["**Banner:** The hands had a party here, before being sent for their pay. One left a sack knife, which cuts hoses twice as fast."]
  - at: [Miller's bedroom]
    glance: The Company's **survey** has slipped behind the bed.
    details: ["**Survey:** It says that the flour can never pay, and is dated before the insurance. <agent> would trade the back pay for it."]
  - at: [Pigeon loft]
    glance: An Adjuster has left a **sketch** here to dry, of the mill in ruins.
    details: ["**Sketch:** It is tasteful, but whoever counts the boots finds many more than twelve pairs. <band> would know their own."]
  - at: [Grain loft]
    glance: The hands' pet **linnet** has been left here in its cage, with an insurance tag.
    details: ["**Linnet:** It shrieks at the smell of burning fuse. The hands will trust whoever brings it."]
  - at: [Bolting room]
    glance: Two **kegs** stand here, both marked FLOUR. One has a question mark added.
    details: ["**Kegs:** That one is really flour. Brandished with a match, it clears a room."]
countdown:
  - {when: After two hours, text: "Six more kegs are rolled into <cellar>, and the hands are told to sit on them."}
  - {when: After five hours, text: "Two of the hands bolt when water is brought, make for their pay in <office>, and are clubbed. They will have to be carried."}
  - {when: After seven hours and a half, text: "The Adjusters drive out by <entrance>, and quietly spike the doors, if they still have their timber. Breaking out takes twenty minutes."}
  - {when: After eight hours, text: "<villain> lights the fuse in <lair>, and starts to stroll."}
endings:
  - "**Get the twelve out, and let it blow.** <band> die in it, and the hands are blamed. With no shift lost, the Company is not paid, and comes looking for them."
  - "**Convince <villain>.** Nothing explodes. <band> go to call on the Company, in <town>, and take the kegs."
  - "**Take the contract to the insurers.** The Company falls, and so do the pensions of everyone who ever worked for it."
brings_band: true
