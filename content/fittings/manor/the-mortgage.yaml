occupants: [townsfolk]
was: <site-name> lies in its park, three miles from <town>. Nine generations each sold a farm to keep it up, and the tenth ran out of farms.
now: The lender, <villain>, has spent a week on the inventory, and forecloses in eight hours. It will auction the contents, and fold up what is left with the house. The contents include <band>, and any visitors.
hook: <debtor> has just inherited <site-name>, which will be repossessed in eight hours, and offers <worth rich> for the mortgage deed and a loophole in it. The heir would come too, but has been advised not to cross the step.
way_in: A pantechnicon waits on the drive. It is no bigger than a hatbox, and the carter says that it will all go in.
throughout: Nearly everything has a white lot ticket, down to the draughts. Here and there a colour or an echo is missing, and a receipt has been left.
bounds: Whoever comes in by a window is contents too. Those of <lair> are labelled Wall, on the inside, and cannot be opened or broken.
zones:
  The state rooms: Open for the preview, all but one.
  Behind the scenes: Where the meals go on as usual.
  The family's rooms: Stripped, and left to the servants.
  The far end: {name: By appointment, about: "Where the loan was signed, and is being added up."}
routine:
  - Whoever enters without a bidder's paddle is contents, and grows a ticket. Contents that leave, by door or window, find themselves coming in. The Trade had their paddles by post, and are picnicking in <saleroom> until the sale.
  - The Receiver adds up in <lair>, and harms nobody who does not interfere. Every two hours it brings the spaniel down, for a titbit in <kitchen> and a run in <garden>.
  - The dozen <folk> stayed on unpaid, living on what they could grow, and are listed as fixtures. They have read the deed, which spares a house with a sitting tenant, and only wish that there were one. They carry a tray somewhere three times a day, and cannot think why.
without: [Drawing room, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Bathroom, Box room, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Family pearls, Mourning ring, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: Catalogues are stacked on the hall table. A footman stands with his arms out, under a red label that says **Hatstand**.
        details: ["**Hatstand:** He tried to stick Paid on the Receiver from in front. He has been peeled twice, and labelled again, and now asks to be left."]
        props: {surface: the hall table}
        marks: [table]
    drawn:
      - {mark: table, count: 1, at: near-left}
      - {mark: statue, name: hatstand, at: near-right}
      - {mark: barrels, count: 1, name: bucket, at: far-left}
  - id: saleroom
    name: Ballroom
    adjoins: [Entrance hall]
    zone: The state rooms
    size: [large]
    suits: []
    dead_end: false
    looks:
      - glance: The small lots are set out on trestles, and there are gilt chairs for the bidders. A spare **paddle** sticks out of a hamper.
        details: ["**Paddle:** The Trade want <price 50> for it. A visitor who holds it may leave, and cannot be labelled. It does nothing for a fixture. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the trestles}
        marks: [table, chairs]
    drawn:
      - {mark: table, count: 3, name: lots, at: far}
      - {mark: chairs, count: 12, at: rows}
      - {mark: chest, name: hamper, at: near-right}
  - id: dining
    name: Dining room
    suits: []
    adjoins: [Ballroom]
    door: {kind: double-door, text: folding doors}
    ways:
      - {to: stairs, kind: double-door, text: pair of tall doors}
      - {to: kitchen, text: serving door}
    looks:
      - glance: Nobody has dined at the long table for years, yet a **path** is worn across the carpet. The **centrepiece** is Lot 60.
        details:
          - "**Path:** It has gravy on it, and leads from <kitchen> to <nook>."
          - "**Centrepiece:** Silver elephants (<worth rich>). The Trade have chalked Plated on it."
        props: {surface: the long table, small-things: the forks}
        marks: [long-table, chairs]
    drawn:
      - {mark: long-table, at: middle, size: 4}
      - {outline: dotted, name: path, at: far, size: [7, 0.8]}
  - id: nook
    name: Forgotten room
    adjoins: [Dining room]
    zone: The state rooms
    size: [small, medium]
    suits: []
    door: {text: door that slips the mind}
    looks:
      - glance: Forty years of **knitting** fill a warm sitting room. Nothing has a ticket. The **armchair** has a lidded pot under it, which explains a good deal.
        details:
          - "**Knitting:** One scarf, as strong as rope. Nobody can go out for wool, and the last ball will run out in six hours. Unpicking any is out of the question."
          - "**Armchair:** It takes two to carry, loaded, and tips on stairs without <check force>. <band> cannot manage it, since they forget what they are carrying."
        props: {cover: the knitting}
        marks: [armchairs, hearth]
    drawn:
      - {mark: hearth, at: far}
      - {mark: armchairs, count: 1, name: armchair, at: middle}
      - {mark: heap, name: knitting, count: 3, at: corners}
  - id: library
    name: Library
    adjoins: [Entrance hall]
    dead_end: true
    suits: []
    looks:
      - glance: The books went long ago, and the shelves hold **receipts**. A heap of rejected offerings covers the table.
        details: ["**Receipts:** The ninth year's is for Memory of one relation, seated. The lender chose that one itself."]
        props: {shelving: the shelves, surface: the reading table}
        marks: [shelves, table]
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {mark: table, count: 1, at: middle}
  - id: garden
    name: Conservatory
    adjoins: [Dining room]
    suits: []
    looks:
      - glance: Turnips grow among the palms, and have been dug up by a dog. The roof drips into a **tank**.
        details: ["**Tank:** A splash floats off any red label. The Receiver dreads the damp, and waits in <dining> while the spaniel has its five minutes."]
        props: {water: the tank, cover: the palms}
        marks: [plants, pool]
    drawn:
      - {mark: pool, name: tank, at: far, size: 1.5}
      - {mark: planters, name: turnips, count: 4, at: sides}
      - {mark: plants, at: middle}
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: A porter's **trolley** stands here, with a brown coat over the handle.
        details: ["**Trolley:** It climbs stairs. The Receiver takes any stranger in the coat for staff, until they speak. It knows <band> by their lot numbers."]
        props: {post: the newel post}
        marks: [barrow]
    drawn:
      - {mark: rug, name: tiger, at: middle, trap: true, size: [2.8, 2]}
      - {mark: cart, name: trolley, at: near-right, size: 1}
      - {mark: bell, name: gong, at: far-right, size: 0.7}
  - id: kitchen
    name: Kitchen
    suits: [eat]
    adjoins: [Staircase hall]
    ways:
      - {to: outside, text: back door}
    looks:
      - glance: A **turnip** labelled Mutton is roasting at the range. On the table are a tray laid for one, and a **dish** marked DOG.
        details:
          - "**Turnip:** The cook stole three labels, and has one left. It would be traded for any food but turnip."
          - "**Dish:** Best steak, which the Receiver has weighed."
        props: {surface: the table, hearth: the range}
        marks: [table, stove]
    drawn:
      - {mark: stove, name: range, at: far}
      - {mark: table, at: middle}
      - {mark: sink, at: right}
  - id: pantry
    name: Butler's pantry
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: The **spoons** have been counted into lots on the shelves. A pot of flour **paste** is hidden behind them.
        details:
          - "**Spoons:** The butler has kept back a dozen (<worth modest>), against the wages."
          - "**Paste:** Enough to make one used label stick again. It took <band> all week to get right."
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, name: spoons, at: far}
      - {mark: shelves, at: left}
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: Pale oblongs show where the portraits hung. The windows are blank, and the **view** lies here in a roll, with a lot number.
        details: ["**View:** Unrolled against any wall, it passes for a way out to the park. The spaniel would run at it."]
        props: {cover: the curtains}
    drawn:
      - {outline: long, name: rolled view, at: right, size: [2.5, 0.4]}
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: [sleep]
    looks:
      - glance: The servants' own beds are in crates, so they take turns in the four-poster, under a knitted **counterpane**.
        details: ["**Counterpane:** It came back on the tray one Christmas. Unravelled, it is a month's wool, and the last in the house."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: crates, at: right}
lair:
  name: Study
  adjoins: [Long gallery]
  size: [medium, large]
  looks:
    - glance: The **interest** fills the shelves in numbered jars. There is a high desk, and a basket for the **spaniel**.
      details:
        - "**Interest:** Whoever opens a jar has what is in it, such as a head of hair or somebody's nerve. Jar 9 gives the household back its memory of <aunt>."
        - "**Spaniel:** It has not aged, and goes to anyone with its ball. A ticket under its collar says Beyond Price."
      props: {surface: the high desk, shelving: the shelves}
      marks: [desk, shelves]
  drawn:
    - {mark: desk, at: middle}
    - {mark: nest, name: basket, beside: desk, size: 0.7}
    - {mark: shelves, name: jars, count: 4, at: walls}
layout:
  rooms:
    Entrance hall: [10, 21, 5, 5]
    Library: [6, 21, 4, 5]
    Ballroom: [15, 21, 9, 5]
    Staircase hall: [10, 16, 5, 5]
    Dining room: [15, 16, 9, 5]
    Conservatory: [24, 16, 5, 5]
    Forgotten room: [17, 11, 7, 5]
    Kitchen: [10, 11, 7, 5]
    Butler's pantry: [7, 11, 3, 4]
    Long gallery: [10, 16, 3, 10]
    Master bedroom: [13, 16, 7, 5]
    Study: [13, 21, 7, 5]
  doors: {Long gallery: [10, 18], Kitchen: [13, 15], Forgotten room: [22, 15]}
works:
  - from: Forgotten room
    to: Kitchen
    by: bell wire
    cause: "**Bell pull:** It brings a tray from <there>, and a servant who is astonished to meet the old thing."
    effect: "**Bell:** Its name plate is blank. When it rings, somebody's feet take the tray to <there>, and can be followed."
  - from: Staircase hall
    to: Study
    by: ""
    cause: "**Gong:** It announces the dog's dinner. The spaniel bolts down from <there>, whatever the time, and the Receiver after it."
    effect: "**Lead:** At the gong in <there>, the Receiver snatches it up and is gone for ten minutes. Only the first time does it forget to lock up."
goal:
  text: It is warm, and labels slide off it. Clause 90 spares the house if a sitting tenant is produced at this desk before the sale. Clause 91 lets the debt be settled with anything that the Receiver itself has valued at the sum or more, whoever owns it.
lock:
  text: It was issued to the Trade, and may be had for a good tip about a lot.
  force: Peeling off the label needs <check tinker>, while it says, Do you mind?
  at: [saleroom]
people:
  - id: aunt
    role: the sitting tenant
    seen: "**<aunt>** is counting stitches."
    text: Was given this chair before the loan, to keep while sitting in it, and has not got up since. Cannot be labelled, but ends the tenancy by standing. Strangers can keep this person in mind. The household forget on looking away, and take any note for somebody else's.
  - {id: dealer, text: "Has pocketed six blank red labels, and wants <price 25> each. Will tell the Receiver of any plan that might stop the sale."}
factions:
  - {name: The Trade, view: "Some nice old pieces, but they want feeding."}
clues:
  - tells: deadline
    text: "**Notice of sale:** It fixes the sale for eight hours from now."
  - tells: person
    glance: A **family portrait** is among the lots.
    text: "**Family portrait:** It shows seven people, and <band> count six. The seventh is knitting."
  - tells: weakness
    at: [garden]
    glance: A chewed **ball** is half buried here.
    text: "**Ball:** Its ticket says, Goes with spaniel, and values it above the silver elephants. The dog itself must be worth more to the Receiver than the house."
  - tells: bargain
    at: [library]
    glance: A lump of **coal** has been labelled Diamond.
    text: "**Coal:** Under clause 91, anything that the Receiver values highly enough settles the debt. <band> have offered it all that they could think of. This is doing its best to glitter, and was valued at a penny."
rule:
  text: The Receiver is never wrong. When a thing differs from its inventory, it sticks a red label on the thing, which is then what the label says, as far as it can manage, until somebody else peels it off. A label takes two words at most, from any pen, and sticks once.
  taught:
    glance: A **bucket** has been labelled Clock.
    details: ["**Bucket:** It ticks, and is roughly right. Peel off the label and it is a bucket, and seems relieved."]
  tested:
    at: [stairs]
    glance: Before the stairs, a sheepskin **rug** is breathing. Its label says Tiger, with a second word rubbed out.
    details: ["**Rug:** A dealer rubbed out Skin, to put off rivals, and everyone now edges round it. Nobody with a load can. Trodden on, it springs, flatly (<harm serious>, or <save dodge>)."]
  usable: "**Labels:** The Receiver is bound by its own stationery. Sticking one on its back needs <check sneak>. It is then Paid, Harmless or Spaniel for a minute, until the dog pulls it off."
scenes:
  - {at: [Laundry, Boot room], glance: A **broom** labelled Housemaid is going round and round here., details: ["**Broom:** It has swept up a blank red label, and defends its heap (<harm slight>) unless given a better mess."]}
  - {at: [Guest bedroom], glance: A **bolster** has a red label that says Light Sleeper., details: ["**Bolster:** At any footstep it sits up and shouts, Who's there? It can be carried off, and set on watch."]}
  - {at: [Billiard room], glance: "The **hubbub** of past evenings has been scraped together here, in a ticketed jar.", details: ["**Hubbub:** Opened, the jar sounds like forty people, for a minute."]}
  - {at: [Chapel], glance: "The **hush** here has a lot ticket on it, with a note.", details: ["**Hush:** The note says, Value disputed, but my figure is final, even against myself."]}
  - {at: [Nursery], glance: The **length** of this room was paid as interest., details: ["**Length:** It looks the same, but one step crosses it. Whoever runs in hits the far side (<harm slight>)."]}
brings_band: true
band:
  at: library
  seen: "**<leader>** is Lot 140, and is reading the ninth receipt for the first time, again."
  talk: Knows the deed by heart, and the spaniel's mealtimes. Has found the loophole eleven times this week, and lost it on the way upstairs.
  fights: Goes for the label hand, and apologises.
  alarm: They ring a handbell, and those in <kitchen> come in a minute. They dare not touch the Receiver.
  wants: not to be sold with the fittings
  offers: the run of the house, and turnip
  next_move: They try leaving by the chimney, and come in at the front door, sooty.
  view: They looked at our teeth.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: calling out to the party not to cross the step
      text: They are generally too late, and then offer to take coats.
    eat:
      doing: making a turnip sandwich that none of them ordered
      text: Told who it is for, they weep with relief, and a minute later ask again.
    sleep:
      doing: lying awake, crosswise
      text: They will give up the counterpane for a reason, and need it repeated.
  wandering: [carrying an empty tray with a puzzled look, comparing estimates with the furniture, picking at a lot ticket]
rumours:
  - {text: "The last owner could not whistle, taste pears or remember June.", truth: true}
  - {text: "A servant has come down for wool every week for years, and never knows why.", truth: true}
  - {text: "The lender has been seen throwing a stick.", truth: true}
  - {text: "The footman has been seen through a window, holding the same hats for days.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The estate can easily cover the party's fee.", truth: false}
countdown:
  - {when: After two hours, text: "On its way to <kitchen>, the Receiver stops the party, and values them aloud."}
  - {when: After four hours, text: "A dealer who had put down a paddle is crated in <saleroom>."}
  - {when: After six hours, text: "The wool runs out in <aunt-room>, and <aunt> gets up to look for more. That ends the tenancy."}
  - {when: After eight hours, text: "The Receiver comes down to <saleroom>, and the hammer falls."}
