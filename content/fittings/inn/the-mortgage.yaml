occupants: [townsfolk]
hook: <debtor> has just inherited <place>, which will be repossessed in eight hours, and offers <worth rich> for the mortgage deed and a loophole in it. The party go in as the heir's agents, and are strongly advised not to let anyone stick anything on them.
was: <site-name> stands on a road that the traffic left forty years ago. It has stayed open ever since, and nobody could see how. <band> came for one night, long ago, and have never been given a bill.
wrong: The landlord had borrowed on it, from a guest who came at night, and paid each year's interest with some small thing, such as a spaniel, a singing voice or the head on the beer. Last week the landlord died, and the heir declines to part with anything.
now: The lender, <villain>, has taken an inventory. In eight hours it auctions what it can, and carries off the house with the rest. Whoever is indoors then, and not a bidder, is contents.
way_in: The inn sign has a lot number on it. So has its creak.
bounds: The windows open, and the yard wall is low. Until they are ticketed, the party may come and go by either. The cellars have no opening to the outside.
throughout: Worn, clean and cheerless, with a white lot ticket on nearly everything. The tickets do not come off.
zones:
  The public rooms: {name: The ground floor, about: On view until the sale.}
  The bedrooms: Where the lots sleep, and the bidders too.
  The cellars: Where the interest has been laid down.
routine:
  - <band>, about a dozen, have been ticketed. A lot that leaves finds itself walking in at <entrance>. They cook and make the beds, as they always have, and hope for the heir's agent, since nobody else may dispute the sale.
  - The Receiver adds up in <lair>, and brings its spaniel to <kitchen> every two hours. It never lies, and volunteers nothing. It tickets whatever it finds in the house. Its red labels are for making the house agree with the deed, and for people who interfere.
  - The Trade came for the preview, and are paying guests, the first for years. Each has a bidder's paddle, and is safe.
without: [Fighting pit, Hidden cellar, Ice house, Club room, Best bedroom, Coach shed, Linen room, Poacher's gun, Drayman's drop, Bilker's board, Spit dog, Week's takings, Silver punch bowl, Mail bag, Cellar hob, Cellar rat, Yard goose, Low beam, Pledged ring, Traveller's samples, Landlord's peacemaker, Stirrup cup, Thick-bottomed glass]
goal:
  text: It lies on the desk, and is longer each time that it is unrolled. The heir's agents may read it. Clause 90 stops the sale, if they can prove a sitting tenant. Clause 91 lets them settle with anything that the Receiver has valued at the sum or more, no matter whose it is.
rooms:
  - name: Porch
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {mark: rug, at: near, size: [1, 0.6]}
      - {name: bucket, outline: round, size: 0.4, at: far-right}
    looks:
      - glance: Packed bags are heaped on a settle. The **doormat** is blank.
        details: ["**Doormat:** Its welcome was paid in the twelfth year, and is now in <lair>."]
        props: {cover: the settle, post: the coat pegs}
        marks: [benches]
  - id: saleroom
    name: Taproom
    zone: The public rooms
    depth:
    size: [large]
    entrance: false
    adjoins: [Porch]
    suits: []
    drawn:
      - {mark: counter, at: far}
      - {mark: hearth, at: left}
      - {mark: chairs, count: 8, at: rows}
      - {name: portrait, outline: panel, at: near-left}
      - {name: bell, outline: spot, beside: counter}
    looks:
      - glance: Chairs are set out for the sale, and small lots cover the counter. Among them are a spare **paddle** and a sack of wool.
        details: ["**Paddle:** Its holder is a bidder, and cannot be ticketed, but it does nothing for one who has been. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the counter}
        marks: [counter, chairs]
  - id: nook
    name: Snug
    zone: The public rooms
    depth:
    size: [small, medium]
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: hearth, at: left}
      - {mark: armchairs, count: 1, at: far}
      - {mark: heap, name: knitting, beside: armchairs}
    looks:
      - glance: Forty years of **knitting** are heaped about an armchair. A kettle sits on the hearth. The last ball of wool is getting small.
        details: ["**Knitting:** One scarf, as strong as rope. It could be unravelled from the far end, or tie a person to a chair. Her store of wool has been made a lot, and taken to <saleroom>."]
        props: {cover: the knitting}
        marks: [armchairs, hearth]
    door: {text: door that slips the mind}
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom, Inn yard]
    suits: [eat]
    ways:
      - {to: yard, text: scullery door}
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, count: 1, name: dish, at: middle}
      - {mark: sink}
      - {name: bell, outline: spot, at: far-left}
    looks:
      - glance: Stew hangs over the hearth, and smells of nothing. A **dish** of best steak is on the table, marked DOG.
        details: ["**Dish:** The taste of the cooking was last year's interest, so the spaniel's meat is sent in. The Receiver spends ten minutes cutting it up small, while <lair> is locked and empty."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: cart gate, note: "Moving it needs <check force>."}
    tags: [outdoor, cart-door, paved]
    drawn:
      - {name: pump, outline: round, size: 0.5, at: middle}
      - {mark: trough, beside: pump}
      - {name: carter, outline: spot, beside: pump}
      - {name: privy, outline: booth, at: far-right}
    looks:
      - glance: The weeds are ticketed, and the cart gate has rusted shut. A **carter** leans on the pump, very straight, labelled Ladder.
        details: ["**Carter:** Came with the groceries, and argued with the Receiver, who was short of a ladder. Would only go and argue again, so <band> leave the label on. Is a sound ladder, or a strong friend."]
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: rug, name: tiger, at: middle, size: [1, 1.7], trap: true}
      - {mark: table, count: 1, size: [1, 0.5], toward: saleroom}
    looks:
      - glance: Bedtime **candles** stand on a table.
        details: ["**Candles:** One for each sleeper, and one over."]
        props: {surface: the table}
        marks: [table]
  - id: guest
    name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, name: bolster, at: far}
      - {mark: wardrobe, at: left}
    looks:
      - glance: The Trade take turns at one bed, to save money. Its **bolster** is labelled Light Sleeper.
        details: ["**Bolster:** At any footstep it sits up and shouts, Who's there? It guards the wardrobe, where they have hidden the best candlesticks (<worth modest>), to be bought with it as Wardrobe And Contents."]
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - name: Dormitory
    adjoins: [Bedroom passage]
    suits: [sleep]
    drawn:
      - {mark: bunks, count: 12, at: walls}
    looks:
      - glance: Each of the carriers' old **bunks** has grown curtains and a shelf.
        details: ["**Bunks:** Sold with occupant."]
        props: {shelving: the bunks, cover: the bunks}
        marks: [bunks]
  - id: office
    name: Landlord's room
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, at: left}
      - {mark: desk, name: receipts, at: far}
      - {mark: heap, name: treasures, at: right, size: 0.9}
    looks:
      - glance: The landlord's bed has been stripped. Forty **receipts** lie in order on the desk.
        details: ["**Receipts:** The ninth is for Memory of one relation, seated. Strangers can keep that in mind. Nobody who belongs to the house can, for longer than a breath."]
        props: {surface: the desk}
        marks: [desk, bed]
  - id: cellar
    name: Beer cellar
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: benches, count: 1, toward: lair}
      - {mark: barrels, count: 6, at: walls}
      - {name: coat, outline: spot, beside: barrels}
    looks:
      - glance: There is a bench for callers, among barrels of perfectly flat beer. A brown **coat** hangs on a tap.
        details: ["**Coat:** For a hired porter, who has not come. Its wearer is taken for staff, unless ticketed, and may carry anything anywhere in the house."]
        props: {cover: the barrels}
        marks: [barrels, benches]
  - id: packing
    name: Brewhouse
    adjoins: [Beer cellar]
    suits: []
    ways:
      - {to: kitchen, text: malt steps, note: "The Receiver brings the spaniel this way, to keep it from the dealers."}
    drawn:
      - {mark: vat, at: far}
      - {mark: crates, count: 5, at: walls}
      - {mark: heap, name: hoard, at: left}
    looks:
      - glance: The Receiver does its packing here. The vat is full of straw, and empty **crates** stand about. The spaniel has dug a **hoard** into the old malt.
        details:
          - "**Crates:** Some are the size of a person. A lot that comes in here is packed early, so <band> stay out."
          - "**Hoard:** Two bones, a blank red label, and a gold pen (<worth modest>), chewed. Any price written with that passes for the Receiver's own, until it checks its books."
        props: {cover: the vat}
        marks: [vat, crates]
lair:
  name: Wine cellar
  adjoins: [Beer cellar]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: desk, name: deed, at: far}
    - {mark: shelves, name: interest, count: 4, at: sides}
  looks:
    - glance: The **interest** lies in the racks, bottled and dated. A high desk has been brought in.
      details: ["**Interest:** It includes a sense of direction, a Saturday night and somebody's nerve. Whoever draws a cork has what is inside. The ninth bottle would make the whole house remember <aunt>."]
      props: {shelving: the racks, surface: the high desk}
      marks: [shelves, desk]
layout:
  rooms:
    Porch: [13, 21, 4, 3]
    Taproom: [11, 15, 8, 6]
    Snug: [11, 11, 4, 4]
    Kitchen: [15, 11, 7, 4]
    Inn yard: [19, 15, 7, 6]
    Bedroom passage: [11, 15, 8, 2]
    Guest room: [11, 17, 4, 4]
    Landlord's room: [15, 17, 4, 4]
    Dormitory: [11, 11, 11, 4]
    Beer cellar: [15, 15, 4, 6]
    Brewhouse: [15, 11, 7, 4]
    Wine cellar: [11, 15, 4, 6]
  doors: {Bedroom passage: [18, 16], Beer cellar: [18, 20], Snug: [12, 14], Kitchen: [16, 14], Inn yard: [19, 18], Dormitory: [12, 14], Guest room: [12, 17], Wine cellar: [14, 17]}
works:
  - from: Snug
    to: Kitchen
    by: ""
    cause: "**Bell pull:** It fetches somebody from <there>, who does the grate and the pot from habit, and forgets any message."
    effect: "**Bell:** When it rings, somebody takes a tray to <there>, and comes back unable to say where it went."
  - from: Taproom
    to: Wine cellar
    by: ""
    cause: "**Closing bell:** The owner or an agent may ring it, once a day. No business may then be done for ten minutes, even in <there>."
    effect: "**Licensing hours:** The Receiver is a stickler. When time is rung in <there>, it puts down its hammer and labels for ten minutes, whatever is happening."
people:
  - id: aunt
    name: Aunt Lavinia
    role: whom the whole house has forgotten
    seen: "**<aunt>** sits counting stitches, and has no ticket."
    text: Was given this chair before the loan, for as long as she cared to sit in it, and has not got up since. It reclines, and is a commode. Supposes that the family is busy. Knows that it was all written down, on the back of something.
  - id: dealer
    seen: "**<dealer>** is sucking air through the teeth."
    text: Has seen who is in <nook>, and is quietly waiting for the wool to run out. Has pocketed three blank red labels, and wants <price 25> each.
clues:
  - {tells: deadline, text: "**Notice of sale:** The Receiver is bound to post it, and has made one line very small."}
  - {tells: person, glance: "A **family portrait** is always being leaned on by some dealer.", text: "**Family portrait:** One sitter has faded almost away. A note on the back, older than the loan, makes <aunt> tenant of a chair in <aunt-room>."}
  - {tells: weakness, at: [packing], glance: "A wet **ball** lies on top.", text: "**Ball:** Its ticket says, Not for sale. Goes with spaniel, which is Beyond Price. The dog will follow this ball anywhere."}
  - {tells: bargain, at: [office], glance: "Everybody's **treasures** have been piled on the floor.", text: "**Treasures:** The landlord always said that the debt could be paid with anything that the lender valued highly enough. <band> have had all of theirs valued. The best is, Watch, fair, twopence."}
rule:
  text: A thing that bears one of the Receiver's red labels is what the label says, as far as it can manage, until somebody peels it off. Each takes two words at most, and sticks once. No label undoes a lot ticket.
  taught:
    glance: A **bucket** is labelled Clock.
    details: ["**Bucket:** The deed lists a clock, long since sold. It ticks, and is roughly right. Peeled, it is a bucket, and seems relieved."]
  tested:
    at: [passage]
    glance: A rag **rug** is labelled Tiger, with the second word rubbed out.
    details: ["**Rug:** A dealer rubbed out Skin, to lower the price. It is as wide as the passage, and everyone now jumps it. Touched, it springs, flatly (<harm serious>, or <save dodge>)."]
scenes:
  - at: [Stables]
    glance: The deed lists a horse, so a **sawhorse** has been labelled, and is eating hay.
    details: ["**Sawhorse:** It can be ridden, and kicks (<harm slight>)."]
  - at: [Wash house]
    glance: A **broom** labelled Housemaid is going round and round here.
    details: ["**Broom:** It has swept up a blank red label, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [Pantry]
    glance: The stores have been counted into lots, and the Receiver's **paste pot** left on top.
    details: ["**Paste pot:** There is enough to stick one person firmly to a chair."]
  - at: [Bathroom]
    glance: The **view** was paid as interest, and stands here in a roll, too big to bottle.
    details: ["**View:** Unrolled against any wall, it passes for a way out into the open air, until someone runs at it."]
  - at: [Stables]
    glance: The spaniel's old **basket** is still in the corner here.
    details: ["**Basket:** The dog remembers it, and would stay in it quietly for an hour."]
brings_band: true
lock:
  door: door marked BY APPOINTMENT
  key: Teaspoon labelled Key
  text: The Receiver issued it to the Trade, for queries. They lend it for a good tip about a lot.
  force: Knocking gets an appointment for tomorrow. Forcing it needs <check force>, and counts as interfering.
band:
  at: office
  offers: a bed, a tasteless meal, and the Receiver's timetable
  next_move: They try wading down the ditch, and walk in at <entrance> again, wet.
  view: They look at our teeth.
  seen: "**<leader>** is Lot 140, and is reading the ninth receipt for the first time, again."
  talk: Once stuck Paid on the Receiver, and had one lovely minute. Has tied a knot in a handkerchief about something important, and has a drawer full of them.
  fights: Will not fight, since damaged lots go cheap.
  alarm: The rest come from <sleep> in three minutes, trailing tickets. They dare not touch the Receiver.
  orders:
  posts:
    watch:
      doing: coming in from the road, with their hats on, for the fifth time today
      text: They ask whether the party have come to bid, and if so whether they could use anyone. They warn that the Receiver tickets callers on sight.
    sleep:
      doing: lying very still, and practising a cough
      text: They would sooner go unsold than to the Trade, and will help anyone who has a third idea.
    eat:
      who: [Old hand]
      doing: laying one tray more than there are people
      text: Cannot think who it is for, but it always comes back clean. Has heard the Receiver talk baby talk.
  wandering: [carrying a tray and wondering who it was for, trying to soak off a lot ticket, taking a last look round, hiding a favourite mug]
factions:
  - name: The Trade
    wants: the sale to go ahead, and go cheaply
    view: Mostly worm, but one or two would strip nicely.
    creature:
      doing: ["<count> **dealers** are adding woodworm to something, with a drill."]
rumours:
  - {text: "The landlord could not sing, taste pears or remember June.", truth: true}
  - {text: "There was one more in that household. It is on the tip of my tongue.", truth: true}
  - {text: "The lender has been seen throwing a ball.", truth: true}
  - {text: "A carter who called there was labelled Ladder, and is leaned on things all day.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The estate can easily cover the party's fee.", truth: false}
countdown:
  - {when: After two hours, text: "The Receiver comes up to <kitchen>, and tickets any caller whom it sees without a paddle."}
  - {when: After four hours, text: "The small lots in <saleroom> are crated, with the portrait, the wool and a dealer who had mislaid a paddle."}
  - {when: After six hours, text: "<aunt> runs out of wool, in <aunt-room>, and gets up to look for more. That ends the tenancy."}
  - {when: After eight hours, text: "The sale is held in <saleroom>, and takes four minutes."}
endings:
  - "**Prove the sitting tenant.** Nothing can be taken while <aunt> lives and stays seated, and the tickets drop off. The heir must provide the wool, and takes it out of the party's fee."
  - "**Pay with the spaniel.** The debt is settled. The Receiver never forgives the fright, and begins looking into the party's affairs."
  - "**Take over the loan.** The terms are very reasonable. The first payment is only a small thing, and each player chooses what."
