occupants: [kobolds, goblins]
was: <site-name> was dug under a hill near <town> by a <founder> who trusted nobody. The family spent the treasure, sold their house, and moved into the wardens' quarters. <band> came for the warmth, and stayed on as servants, for nothing in writing.
brings_band: true
wrong: Forty years ago the family borrowed on the vault, from a lender who called at night. They paid the interest in small things, such as a spaniel, a singing voice and the memory of a summer. Now the last owner has died, and there is nothing small left.
now: The lender, <villain>, has come to take an inventory. In eight hours it forecloses on <place> and contents, which includes visitors. Dealers will have their pick, and it will keep the rest.
way_in: The great gate, which no burglar ever passed, has a red label on it that says Ajar.
throughout: Dry, close-jointed stone, lit for the viewing. Every lot has a white ticket, and some have a receipt where a part of them used to be.
bounds: There are no windows, and the chimney is a hand wide. <band> have tried a tunnel, and a ticket flings its wearer back from that too.
zones:
  The wards: Where the family lived, and <band> still keep house.
  The gauntlet: The old defences, made safe for the public with red labels.
  The strongrooms: Where the Receiver has set up its office.
routine:
  - The Receiver came three days ago, and is adding up in <lair>. Every two hours it walks the spaniel to <kennels>. It sees callers by appointment, and harms nobody who does not interfere. It can take nothing more before the sale.
  - <band> number about twenty. They have no lease, and so are contents. They have tried running, paying and a label bought from a dealer, and between attempts they get the meals. One tray goes to <nook>, though nobody can think why.
  - The Trade walked up from <town> this morning. They are registered bidders, and so come and go freely. They have stolen some blank red labels, and are improving their chances.
without: [Gallery, Armoury, Storeroom, Chequered hall, Chasm bridge, Cells, False treasury, Cursed store, Founder's hall, Warded chamber, Mimic, Sweeper, Iron warden, Coin beetle, Falling block, Fire spout, Drop cage, Honest step, Birdlime, Pawned crown, Gold ingot, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Miser's ring, Folding pole, Warden's lantern]
villain:
  doing: ["**The Receiver** has its eyes shut, and is enjoying somebody else's summer."]
goal:
  text: It lies on the high desk, and is warm. Clause 90 stops the sale if anybody claims for a sitting tenant, with proof. Clause 91 lets the debt be settled with anything that the Receiver has valued at the sum or more, no matter whose.
rooms:
  - name: Gatehouse
    suits: [watch]
    size: [medium]
    drawn:
      - {name: straw, outline: dotted, toward: outside, size: [2, 1.2]}
      - {name: counter, outline: counter, at: left, size: 1.6}
      - {mark: urns, name: bucket, count: 1, at: far-right}
      - {name: notice, outline: panel, at: right}
    looks:
      - glance: The porter's counter is stacked with catalogues. **Straw** has been spread thickly.
        details: ["**Straw:** For landing on. Whoever tries to leave with a ticket is flung back at the same speed."]
        props: {cover: the counter, surface: the counter}
        marks: [counter]
  - id: saleroom
    name: Search hall
    adjoins: [Gatehouse]
    suits: []
    zone: The wards
    depth:
    purpose: hub
    size: [large]
    drawn:
      - {mark: table, count: 2, at: right}
      - {name: teapot, upon: table}
      - {name: portrait, outline: panel, at: far-right}
      - {mark: chairs, count: 12, at: rows}
    looks:
      - glance: The searchers' tables hold the smaller lots, and chairs have been set out for the sale. A dull **teapot** is dripping.
        details: ["**Teapot:** Silver (<worth modest>), until a dealer gave it a red label that says Leaky Tin."]
        props: {surface: the tables, cover: a stack of pictures}
        marks: [table, chairs]
  - id: mess
    name: Mess hall
    adjoins: [Search hall]
    dead_end: false
    suits: [eat]
    size: [medium]
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, at: middle}
      - {name: tray, upon: table}
    looks:
      - glance: This was the family's kitchen. A steak is frying on the hearth, and a **tray** stands ready on the table.
        details: ["**Tray:** A picture of it is chalked on the wall, with an arrow to <nook>. Whoever takes it gets a surprise, and has forgotten by the washing up."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: nook
    name: Guardroom
    adjoins: [Mess hall]
    suits: []
    zone: The wards
    depth:
    size: [small]
    door: {text: door that everyone takes for a cupboard}
    drawn:
      - {mark: armchairs, count: 1, at: middle}
      - {mark: bed, at: far}
      - {mark: rope, name: knitting, beside: armchairs}
    looks:
      - glance: The guardroom was made over as a sitting room. Years of **knitting** surround a bed, and an armchair with every convenience.
        details: ["**Knitting:** One scarf, two hundred feet long. It would tie a person to a chair."]
        props: {cover: the knitting}
        marks: [armchairs]
  - id: barracks
    name: Barracks
    adjoins: [Mess hall]
    suits: [sleep]
    size: [large]
    dead_end: false
    ways:
      - {to: works, kind: crawl, text: servants' hole, note: "Dug by <band>, to avoid the knights while those were still dangerous. Anyone larger must leave armour behind."}
    drawn:
      - {mark: great-bed, at: far-left}
      - {name: screen, outline: barrier, beside: great-bed, size: 1.5}
      - {name: privy, outline: booth, size: [1, 0.8]}
      - {mark: bunks, count: 10, at: walls}
      - {name: label, at: middle}
    looks:
      - glance: A screen parts the last owner's four-poster from the servants' bunks. A used red **label** lies on the floor.
        details: ["**Label:** It says Tenant. Its wearer complained about the damp, until the Receiver peeled it off."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: well
    name: Well room
    adjoins: [Mess hall]
    suits: []
    size: [small]
    drawn:
      - {mark: well, at: left}
      - {mark: machinery, name: pump, at: right, size: 0.6}
    looks:
      - glance: The well has a pump, and a receipt for its **depth**.
        details: ["**Depth:** Paid as interest. It is now four inches, though it never runs dry. A good splash floats off any red label."]
        props: {water: the well}
        marks: [well]
  - id: statues
    name: Hall of statues
    size: [large]
    adjoins: [Search hall]
    suits: []
    drawn:
      - {name: spouts, outline: panel, at: left}
      - {name: pelt, mark: rug, toward: ante, size: 1, trap: true}
      - {mark: statue, name: knights, count: 8, at: sides, size: 0.6}
    looks:
      - glance: Stone **knights** hold their swords aloft, each with a red label that says Ornamental.
        details: ["**Knights:** With its label off, one strikes at whatever runs past it (<harm serious>). The Receiver would run only after the dog."]
        props: {cover: the stone knights, post: the stone knights}
        marks: [statue]
  - id: kennels
    name: Kennels
    adjoins: [Hall of statues]
    suits: []
    size: [medium]
    drawn:
      - {mark: cage, name: pens, count: 3, at: far}
      - {name: dish, upon: pens}
      - {name: ball, at: near-right}
    looks:
      - glance: One of the old hounds' pens has a velvet cushion, and a **dish**.
        details: ["**Dish:** This was the spaniel's home, and it will eat nowhere else. It has not aged. The Receiver is away from its desk for ten minutes at each meal."]
        props: {container: the pens}
        marks: [cage]
  - id: works
    name: Trap works
    adjoins: [Hall of statues]
    suits: []
    size: [medium]
    dead_end: false
    drawn:
      - {mark: workbench, at: far}
      - {mark: machinery, at: right}
    looks:
      - glance: The counterweights have been let down. A stolen bidder's **paddle** and a **paste pot** lie on the workbench.
        details:
          - "**Paddle:** Its holder cannot be labelled, but to the grief of <band> it does not shift a ticket. Raising it for any reason, such as to parry, is a bid."
          - "**Paste pot:** There is enough to make one used red label stick again."
        props: {surface: the workbench, post: the ropes}
        marks: [machinery, workbench]
  - id: ante
    name: Great lock
    adjoins: [Hall of statues]
    suits: []
    size: [small]
    drawn:
      - {mark: wheel, count: 2, toward: lair, size: 0.7}
      - {name: rolled door, outline: long, at: far, size: [1.2, 0.3]}
    looks:
      - glance: The great lock's wheels have nothing to turn. Its steel outer **door** has been rolled up, with a red label that says Doormat.
        details: ["**Door:** One person can carry it. When the label comes off it is six tons again, whoever is holding it (<harm deadly>)."]
        props: {cover: the wheels}
        marks: [machinery]
  - id: office
    name: Counting room
    adjoins: [Great lock]
    suits: []
    size: [small]
    drawn:
      - {mark: desk, at: far}
      - {name: scales, upon: desk}
      - {mark: shelves, count: 2, at: sides}
    looks:
      - glance: Lots are valued at the clerk's desk. A brown **coat** with a red label that says Staff is tidying the shelves.
        details: ["**Coat:** It does the Receiver's fetching and crating. Whoever gets inside it may carry any one thing anywhere in the vault, unquestioned. It is far too big for any of <band>."]
        props: {surface: the desk}
        marks: [desk, shelves]
lair:
  name: Treasury
  adjoins: [Great lock]
  dead_end: true
  size: [large]
  drawn:
    - {mark: desk, at: middle}
    - {name: deed, upon: desk}
    - {mark: shelves, name: jars, count: 3, at: far}
    - {mark: chest, count: 6, at: sides}
  looks:
    - glance: The **interest** is shelved here in numbered jars, round a high desk and the family's empty chests.
      details: ["**Interest:** Brought along to be added up. Whoever opens a jar has what is in it, such as a head of hair, or somebody's nerve. The ninth is the memory of <aunt>."]
      props: {surface: the high desk, container: the empty chests}
      marks: [desk, shelves, chest]
layout:
  rooms:
    Gatehouse: [48, 52, 5, 3]
    saleroom: [47, 46, 7, 5]
    mess: [41, 45, 5, 4]
    nook: [42, 50, 3, 3]
    barracks: [36, 40, 6, 4]
    well: [43, 42, 3, 2]
    statues: [47, 41, 10, 3]
    kennels: [52, 37, 4, 3]
    works: [47, 37, 4, 3]
    ante: [59, 41, 3, 3]
    office: [59, 45, 3, 3]
    Treasury: [58, 35, 5, 5]
works:
  - from: Mess hall
    to: Kennels
    by: ""
    cause: "**Steak:** It goes to <there>. A tough one would keep the Receiver waiting twice as long."
    effect: "**Dinner:** It comes from <there>, and anybody may bring it."
  - from: Well room
    to: Hall of statues
    by: pipe
    joins: [pump, spouts]
    cause: "**Pump:** A minute's work drenches <there>."
    effect: "**Spouts:** For washing down after burglars. Pumped from <there>, they soak off every red label in the room, and spoil the Receiver's spares for ten minutes."
lock:
  door: inner door labelled Private
people:
  - id: aunt
    seen: "**<aunt>** sits here knitting, and has no ticket."
    text: All memory of this relation was paid as interest. Callers forget in ten minutes, unless they write it on their hands. Was given the room for life, and has not got up since the Receiver came, and so is a sitting tenant. The Receiver knows, and may not use force or labels. It has tried a mouse.
  - id: dealer
    text: Sells blank red labels, of which there are six, at <price 25> each. Would give two for the paddle that a colleague has lost.
factions:
  - name: The Trade
    view: Lot 60. There is no call for them.
    creature:
      doing: ["<count> **dealers** are adding woodworm to something, with a drill."]
clues:
  - tells: deadline
    text: "**Notice of sale:** <band> have had it read to them. None of them can think of a tenant."
    handout: Tonight, all that desirable property, with fixtures, fittings, atmosphere and callers. Sitting tenants excepted. Persons wishing to leave should have done so.
  - tells: person
    glance: One sitter has faded from a **family portrait**.
    text: "**Family portrait:** It is <aunt>, who is given <nook> for life by a note on the back, older than the loan. Every dealer has read it, and forgotten."
  - tells: weakness
    at: [kennels]
    glance: A chewed **ball** lies in the straw.
    text: "**Ball:** Its ticket, in the Receiver's writing, says, Goes with spaniel, which is Beyond Price. The dog will follow it anywhere. <band> cannot read."
  - tells: bargain
    at: [office]
    glance: A **heap** of spoons and buttons sits in the scales.
    text: "**Heap:** The savings of <band>, offered in settlement. The Receiver must accept anything that it has valued highly enough, and never changes a figure. It made this fourpence."
rule:
  text: A thing that bears one of the Receiver's red labels is what the label says, as far as it can manage, until the label comes off. Each takes two words at most, and sticks once. White lot tickets are different. One appears on whoever comes in, bar the Trade. It will not come off, and stops them leaving until the sale is settled.
  taught:
    glance: A **bucket** has been labelled Clock.
    details: ["**Bucket:** The Receiver's, for the convenience of bidders. It ticks, and is roughly right. Peel off the label and it is a bucket, and seems relieved."]
  tested:
    at: [statues]
    glance: A moth-eaten **pelt** lies in wait. Its red label says Tiger, with a second word rubbed out.
    details: ["**Pelt:** A dealer rubbed out Skin, to put off rivals. Trodden on, it springs, flatly (<harm serious>, or <save dodge>). Unlabelled, it is worth <worth modest>."]
  usable: "**Labels:** The Receiver is bound by its own stationery. Sticking one on it needs <check sneak> or a hit. Labelled Harmless or Spaniel, it is so for the minute that it takes to get it off. No label alters the deed."
band:
  at: [works]
  view: They look at our teeth.
  next_move: They try leaving by <entrance> backwards.
  seen: "**<leader>** is crossing out another plan."
  talk: Has been ticketed as Fixtures, and hears anyone who does not mention it. Will lend the paddle, the paste and six helpers to whoever promises a lease.
  fights: Snatches up the paddle to parry, and has bought two wardrobes that way.
  alarm: Those in <sleep> come in two minutes, trailing tickets, to sit on whoever started it.
  orders:
  posts:
    watch:
      doing: taking turns to run at the gate
      text: They shout a warning about the tickets, usually just too late. Whoever has come to stop the sale is taken to <works>.
    eat:
      doing: cooking for the spaniel, and eating the peel
      text: The grocer still throws the order in at the gate. They can say exactly when the dog is next fed.
    sleep:
      doing: lying awake, under the bunks
      text: They have tried scissors, steam and teeth on their tickets.
  wandering: [dusting the lots out of habit, picking at a ticket, trying to look like something not worth buying]
countdown:
  - {when: After two hours, text: "The viewing closes. The gate of <entrance> is labelled Decorative, and the Trade sit down to their sandwiches."}
  - {when: After four hours, text: "The lots in <saleroom> are crated, including the dealer with no paddle, who has been labelled Hatstand."}
  - {when: After six hours, text: "The Receiver goes to <nook>, and sings the anthem, beautifully. <aunt> stands up, unless prevented. That ends the tenancy."}
  - {when: After eight hours, text: "The hammer falls in <saleroom>."}
scenes:
  - at: [Mirror room]
    glance: The **view** from the hilltop was paid as interest, and stands here in a roll.
    details: ["**View:** Unrolled against any wall, it passes for a way out into the open air, until someone runs at it."]
  - at: [Trophy room]
    glance: A dealer has labelled a burglar's **crowbar** Key, and hidden it here.
    details: ["**Crowbar:** It opens any one lock, and then the label tears."]
  - at: [Mirror room, Trophy room]
    glance: A **broom** labelled Housemaid is going round and round here.
    details: ["**Broom:** It has swept up a blank red label, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [Trophy room, Mirror room]
    glance: A **bolster** has a red label that says Light Sleeper.
    details: ["**Bolster:** It snores, and at any footstep sits up and shouts, Who's there? It can be carried off, and set on watch."]
  - at: [travel]
    glance: A **draught** has been ticketed here, as Lot 90.
    details: ["**Draught:** It can be folded up and pocketed. Let out, it blows all the Receiver's labels off its desk."]
rumours:
  - {text: "The last owner could not whistle, taste pears or remember June.", truth: true}
  - {text: "There was one more in that household. It is on the tip of my tongue.", truth: true}
  - {text: "The lender has been seen throwing a stick.", truth: true}
  - {text: "The lender once labelled a rude carter Ladder, and he was leaned on things all day.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The estate can easily cover the party's fee.", truth: false}
