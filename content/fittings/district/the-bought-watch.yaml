occupants: [townsfolk]
was: <site-name> is a walled quarter of <town>, with a river at its back, where everybody rents and everybody is behind. Loads are searched at the gate, but the customs seldom trouble the river.
wrong: This spring a stranger bought the warehouse and every debt in <place>, and hired its watchmen to collect them. Seven people complained, and in the last week all seven have vanished. The law looks only for those who are on the register, and their pages have been cut out.
now: The stranger is <villain>, who has sold the seven as labour. They are still here, drugged, in crates, and the barge comes in twelve hours.
hook: <missing> vanished from <place> three days ago, and the magistrates can find no record of such a person. <clerk>, who was its rate clerk until yesterday, offers a life's savings of <worth rich> for the missing one, and for the true register that proves who lived there.
way_in: Strangers go in free. If a resident runs, the debt falls on the family, so the road is very quiet.
throughout: Tall lath houses, smelling of smoke and drains. Here and there a name has been scraped from a door. The temple clock is heard everywhere.
zones:
  The high street: Where debts are paid, and the guards are.
  The trades: Where <band> work off what they owe.
  The back courts: Where the missing lived, down by the river.
routine:
  - <band> work all day, and queue at dusk to pay at <office>. The evicted sleep in <temple>. Most believe that the Factor has killed the seven. Three tradespeople each know one thing that says otherwise, but some neighbours are informers, so none has told another.
  - The Factor lives in <lair>, receives complaints over tea, and trusts nobody for longer than an hour. So the twenty guards come back to <office> that often, for pay and orders. They cash their bitten tokens at the year's end, for more than anyone here could offer, and forfeit the lot if caught taking coin.
without: [Pawnshop, Tannery, Playhouse, Gaming house, Printer's shop, Burnt house, Hawker, Set of skeleton keys, Carriers' yard, Fountain, Dropped purse, Garrotte line, Rent book, Signed pardon, Alderman's chain, Bolt of silk, Link-boy's lantern, Folding ladder, Marked crown, Cellar flap, Loose scaffold, Street pig, Gutter rat, Cutpurse, Neighbour, Stray dog]
goal:
  text: The pages cut from the records. They go with the crates, as the buyer's proof of the debts. The Factor has noted on each which neighbour informed, and for how much.
bounds: The wall and the roofs need <check climb>. Houses overhang the river, and a boat can land only at <stairs>. The street door of <lair> is opened to whoever brings gruel, a crate or a complaint. Forcing either of its doors needs <check force>, and brings a squad from <office> in two minutes.
layout:
  across: 200
  rooms:
    Gate: [53, 85, 11, 5]
    market: [48, 64, 21, 16]
    office: [69, 66, 10, 9]
    temple: [30, 68, 18, 9]
    row: [54, 43, 5, 21]
    seized: [59, 48, 13, 11]
    chemist: [47, 54, 7, 6]
    alley: [24, 35, 44, 2]
    home: [38, 37, 12, 9]
    ground: [19, 44, 14, 13]
    stairs: [41, 13, 11, 9]
    Warehouse: [52, 17, 18, 12]
  lines:
    - {kind: river, through: [[0, 9], [50, 10], [99, 9]], width: 12}
    - {kind: wall, through: [[14, 13], [14, 74], [27, 87], [74, 87], [84, 77], [84, 13]]}
    - {kind: lane, through: [ground, [25, 72], temple], name: Bier lane}
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: The city's **toll-keeper** is running a spike through a load of hay, under the gate tower.
        details: ["**Toll-keeper:** Has no powers past the arch. Will swear that none of the missing went out, alive or dead. Would fetch a magistrate for the register, or for a person out of a crate."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: People are selling their spoons from half-empty stalls. A **declaration** that nobody is missing has been posted up.
        details: ["**Declaration:** Every household has signed. The Factor's wording named nobody. The sergeant, being thorough, added all seven names, so that people should know whom they had never heard of."]
        props: {surface: the stalls}
        marks: [market]
  - id: office
    name: Watch house
    zone: The high street
    depth:
    adjoins: [Market square]
    dead_end: true
    suits: []
    looks:
      - glance: The cells have bunks in them, and the charge desk is a counter. A **pay bag** is chained to the sergeant's wrist.
        details: ["**Pay bag:** The Factor fills it each dawn. Slitting it needs <check sneak hard>, and yields three tokens."]
        props: {surface: the charge desk}
        marks: [hall]
  - id: temple
    name: Temple
    zone: The high street
    adjoins: [Market square]
    dead_end: false
    suits: [sleep]
    looks:
      - glance: Bedding is spread under the clock tower. Seven **candle ends** are hidden behind the altar.
        details: ["**Candle ends:** They are lit for the dead. Put them out, and <leader> comes over to ask why."]
        props: {surface: the altar, cover: the altar}
        marks: [church]
  - id: row
    name: Shop row
    adjoins: [Market square]
    suits: []
    looks:
      - glance: Most of the shops are sealed for debt. The joiner is planing a long **crate**.
        details: ["**Crate:** A spare for the Factor's clock parts, to be carried to <lair> when called for. Asked alone, the joiner wonders why clock parts need air holes, and has left the lid's nails short."]
        props: {surface: the trestles, post: a sign post}
        marks: [street]
  - id: seized
    name: Pound
    zone: The trades
    depth:
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: Seized furniture is stacked in this yard. Seven **bundles** lie under a tarpaulin, with the tickets cut off.
        details: ["**Bundles:** What the missing owned, down to their savings (<worth modest>). Only their boots and tools are gone, though the dead would hardly need them."]
        props: {cover: the furniture}
        marks: [yard, stores]
  - id: chemist
    name: Apothecary
    adjoins: [Shop row]
    dead_end: true
    suits: []
    looks:
      - glance: A jar of barley sugar is all that is left on show. The **apothecary** is dusting an empty shelf.
        details: ["**Apothecary:** Supplies the Factor with poppy. Asked alone, says that it is now enough to keep seven people asleep, and knocks a bottle of salts into the party's pocket. It would wake four."]
        props: {surface: the counter}
        marks: [shop]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: [eat]
    looks:
      - glance: A cookshop sells gruel from a window. One **can** has been set aside, with a funnel.
        details: ["**Can:** It goes daily to <lair>, for the Factor's geese, and whoever carries it is let in. Asked alone, the cook has never heard a goose."]
        props: {post: the drainpipe}
        marks: [alley]
  - id: home
    name: Tenement
    adjoins: [Alley]
    dead_end: true
    suits: []
    looks:
      - glance: The beds are crammed together, all round one bare **space** that nobody steps in.
        details: ["**Space:** <missing> slept here. The guards took the bed, and the other lodgers say that it has always been a passage."]
        props: {surface: the beds}
        marks: [house]
  - id: stairs
    name: Water stairs
    zone: The back courts
    entrance: false
    adjoins: [Alley]
    dead_end: false
    suits: []
    looks:
      - glance: Green steps go down to the river. The old **ferryman** is trimming a lantern, beside a skiff that is chained for debt.
        details: ["**Ferryman:** Has seen no boat call for a month. Is to show a white light for the Factor's barge. A red one means customs, and would send it off for a week. Would show it for whoever frees the skiff."]
        props: {post: the lantern post, container: the skiff}
        marks: [jetty]
  - id: ground
    name: Paupers' ground
    adjoins: [Alley]
    dead_end: false
    suits: []
    ways:
      - {to: temple, kind: lane, text: bier lane, note: "No guard comes this way, since nobody in it owes anything."}
    looks:
      - glance: An old woman is trying the earth between the graves with a **rod**.
        details: ["**Rod:** She says that she has lost a thimble. She is looking for her son, and has dragged the river too. Given hope, she fetches six nephews to carry crates."]
        props: {cover: the grave mounds}
        marks: [graves]
lair:
  name: Warehouse
  adjoins: [Alley]
  dead_end: false
  ways:
    - {to: stairs, kind: lane, barred: true, text: loading door, note: "It is bolted on the side of <lair>."}
  looks:
    - glance: Two **hired guards** stand with their backs to a row of **crates**, labelled as clock parts. A table is laid for tea.
      details: ["**Hired guards:** The Factor pays these two in person, to hear nothing and to keep callers from the crates.", "**Crates:** There are seven. Six hold sleepers, who will need carrying for an hour. The register is tied to one, in oilcloth."]
      props: {cover: the crates, surface: the tea table}
      marks: [barn]
works:
  - from: Temple
    to: Watch house
    by: ""
    cause: "**Clock:** Pushing on the hand (<check climb>) strikes the hour early, and sends the guards to <there>. It was tried once, and the ladder has been seized."
    effect: "**Pay window:** When the clock strikes at <there>, every guard but the Factor's two drops everything, and queues here for ten minutes."
  - from: Water stairs
    to: Warehouse
    by: ""
    cause: "**Landing bell:** It is to be rung when the barge is in, and gets the loading door of <there> unbolted."
    effect: "**Landing bell:** If it rings at <there>, the Factor sends both guards out to look for the barge, and is alone for two minutes."
lock: {door: sealed yard gate, force: "It gives in ten noisy minutes, or a guard breaks it down for a token."}
people:
  - {id: missing, role: one of the last to vanish, text: "Spat out today's dose, and is awake, but gagged. Has seen through an air hole that the dispenser spills if the Factor bends over."}
  - {id: clerk, role: who kept the register}
  - id: neighbour
    where: home
    at:
    text: Talked <missing> into signing a complaint, to have a debt struck out. Then went along as far as <lair>, and waited outside all night. Breaks down if asked whose cat it is.
  - id: sergeant
    role: the sergeant, who leads the Hired Guard
    text: Is paid to think that the seven ran from their debts, and works hard at it. Told two of the three things that the tradespeople know, forgets to hand out one hour's pay.
clues:
  - tells: danger
    text: "**Complaints box:** Nobody uses it now. Whoever signs a complaint is quietly asked to <lair>, to talk it over. Failing <save resist>, those who drink the tea wake in a crate."
  - tells: person
    at: [office]
    glance: The guards keep their dice in a cat's **dish**.
    text: "**Dish:** It was seized from <home>, with <missing>'s bed. The guards grumble that the cat now cries all night outside <lair>."
  - tells: deadline
    at: [stairs]
    glance: A **waybill** is stuck in the ferryman's hat.
    text: "**Waybill:** It is for the bargee, and the ferryman cannot read. High tide is twelve hours off when the party reach the gate."
    handout: Seven crates, clock parts, at the top of the tide. This way up. Do not stack. Water once a day. Allow for one in seven spoiled.
  - tells: weakness
    at: [temple]
    glance: The **poor box** rattles oddly.
    text: "**Poor box:** It holds two unbitten tokens, which rolled away when the Factor stooped for a penny. <leader> is saving them until somebody knows what to order."
rule:
  text: The guards are bought by the hour. Any guard or squad obeys whoever last handed over a new brass token, until the hour strikes. They bite it, so it cannot be used twice. Only the Factor mints tokens, and the guards take no other bribe.
  taught:
    details: ["**Child:** The sergeant's, who has filched two tokens at home. Has spent one, and would swap the other for barley sugar. No resident dares be seen asking."]
  tested:
    at: [market]
    glance: A button maker sits in the stocks, under a **token** that is a little too yellow.
    details: ["**Token:** Home-made, and bent. It would hold a squad for one round. Then they bite it, and beat the giver (<harm serious>)."]
  usable: "**Tokens:** The two guards here turn for a token like any others. The Factor needs a round to buy them back, and cannot if the dispenser is spilled."
scenes:
  - at: [Tavern]
    glance: The guards' **hats** have been left here, against their slate.
    details: ["**Hats:** In one, a stranger could join the queue and draw a token from <sergeant>, with <check talk>."]
  - at: [Guildhall]
    glance: Every list here has been gone over with a **razor**.
    details: ["**Razor:** The same seven names are cut from each. The blotter still has them all, backwards, which would bring in a magistrate by next week."]
  - at: [Pigeon loft]
    glance: One **basket** of birds is new, and has a barge's name on it.
    details: ["**Basket:** Orders sent by one are obeyed. The Factor signs with a plain F."]
  - at: [Bathhouse]
    glance: Seven **chalk strokes** have been made here, low down.
    details: ["**Chalk strokes:** Add a ring, and one of <band> comes in ten minutes to ask what is needed."]
  - at: [Tavern]
    glance: "Seven **mugs** have been turned to the wall."
    details: ["**Mugs:** Turn one back, and the landlord puts down a free drink, on top of an unbitten token."]
countdown:
  - {when: After two hours, text: "Guards set out from <office> to find the party, and charge them for the air."}
  - {when: After six hours, text: "<neighbour> can bear it no longer, leaves <home> and signs a complaint. The spare crate is called for."}
  - {when: After ten hours, text: "The sleepers in <lair> are dosed for the journey. The eldest will not wake without the apothecary."}
  - {when: After twelve hours, text: "The barge takes the crates from <stairs>. The Factor goes too, to be paid, and is back in a week."}
endings:
  - "**Open the crates, and publish the register.** The Factor is finished. <band> learn who sold whom, and are never easy together again."
  - "**Let the crates go, and follow.** It leads to forty sold from other places. One of the seven dies on the way."
  - "**Take over the payroll.** The guards open the crates, and are sick. At the year's end they bring their tokens to the party, to be cashed."
brings_band: true
factions:
  - name: The Hired Guard
    view: Nothing personal. We used to do this for nothing much.
    creature:
      doing: ["<count> **hired guards** are watching the clock, between orders."]
      wandering: 1d3+1 **hired guards**, carrying off somebody's bed.
band:
  at: [temple]
  wants: to bury their people, without being heard to say so
  seen: "**<leader>** is counting the bedrolls, silently."
  talk: Says loudly that nobody is missing, and then asks for help with a blanket. Went to the magistrates, was shown the register, and has had a guard's eye on the family since.
  fights: Will not be seen to lift a finger.
  alarm: Shutters close, and an informer fetches guards from <office>.
  posts:
    watch:
      doing: waiting for porters' work, well apart from each other
      text: Each says that nobody is missing. Each then, carrying a bag, mutters to sign nothing and not to trust the others.
    sleep:
      doing: lying on the flags, with their belongings tied to them
      text: One of them is an informer, and is the kindest. Whatever is said aloud here reaches the Factor in an hour.
    eat:
      doing: eating on their feet, and discussing the weather
      text: They stop chewing if a stranger speaks to the cook.
  wandering: [sifting the gutter for a dropped token, taking a last chair to market, going to pay with a very small purse]
