occupants: [kobolds, goblins, undead]
was: <site-name> was dug under a hill near <town> by a <founder> who trusted nobody. The family spent the treasure, lost the wardens, and camped in what was left. When <band> moved in too, they pretended not to notice.
wrong: Forty years ago the family borrowed on the vault, from a lender who called at night. They paid the interest in small things, such as a spaniel, a singing voice and the memory of a summer. Now the last owner has died, in lodgings, and there is nothing small left.
way_in: The great gate, which no burglar ever passed, has a red label on it that says Ajar.
throughout: Dry, close-jointed stone, lit for the viewing. Everything has a white lot ticket, and some things have a receipt where a part of them used to be.
zones:
  The wards: Where the family lived, and the sale is laid out.
  The gauntlet: The old defences, where <band> live, and have been counted.
  The strongrooms: Where the Receiver has set up its office.
routine:
  - The Receiver has been round once with its tickets, and is adding up in <lair>. It sees callers by appointment, and harms nobody who does not interfere. It can take nothing more before the hour.
  - The Trade have camped in <saleroom> since the preview opened. Each holds a bidder's paddle, and so is not contents. <band> have no lease, and so are, and their tickets drag them back from the gate.
without: [Barracks, Armoury, Storeroom, Chequered hall, Chasm bridge, Cells, False treasury, Cursed store, Founder's hall, Warded chamber, Mimic, Sweeper, Iron warden, Coin beetle, Falling block, Fire spout, Drop cage, Honest step, Birdlime, Pawned crown, Gold ingot, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Miser's ring]
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    looks:
      - glance: A porter's **trolley** waits by the counter, with a brown coat over the handle.
        details: ["**Trolley:** Whoever wears the coat is taken for staff, even by the Receiver, and may wheel any one lot anywhere inside."]
        props: {cover: the counter, surface: the counter}
        marks: [counter, cart]
  - id: hall
    name: Search hall
    adjoins: [Gatehouse]
    suits: []
    size: [medium]
    looks:
      - glance: "The family's beds are stacked for sale, beside the searchers' **weighing plate**."
        details: ["**Weighing plate:** It issues whoever crosses with a lot ticket, and an estimate. The estimates are low, and hurtful."]
        props: {surface: the beds}
        marks: [bed]
  - id: saleroom
    name: Mess hall
    adjoins: [Search hall]
    suits: []
    zone: The wards
    dead_end: true
    size: [medium, large]
    looks:
      - glance: The smaller lots are set out on the long tables. One bidder's **paddle** is left on its hook.
        details: ["**Paddle:** Its holder is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the long tables, cover: a stack of pictures}
        marks: [long-table, chairs]
  - id: nook
    name: Guardroom
    adjoins: [Search hall]
    suits: []
    zone: The wards
    size: [small]
    looks:
      - glance: "This was made over as a sitting room. Years of **knitting** surround one armchair."
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope."]
        props: {cover: the knitting}
        marks: [armchairs]
  - id: gallery
    name: Gallery
    adjoins: [Search hall]
    suits: [watch]
    common: false
    looks:
      - glance: Stone **busts** of the family line the wall. The later ones each lack something, such as a chin.
        details: ["**Busts:** Each has a receipt. One more, for the ninth year, says Memory of one relation, seated. Readers forget it in ten minutes."]
        props: {cover: the plinths, post: the plinths}
        marks: [statue]
  - name: Hall of statues
    size: [large]
    adjoins: [Gallery]
    suits: [sleep]
    looks:
      - glance: Stone **knights** hold their swords aloft, each with a red label that says Ornamental.
        details: ["**Knights:** With its label peeled off, one strikes at whatever runs past it (<harm serious>), the Receiver included."]
        props: {cover: the plinths, post: the stone knights, surface: the plinths, shelving: the alcoves}
        marks: [statue]
  - id: kennels
    name: Kennels
    adjoins: [Hall of statues]
    suits: []
    looks:
      - glance: "One pen has a velvet cushion, and a **dish** of best steak."
        details: ["**Dish:** The Receiver brings the spaniel to it every two hours, and is away from its desk for ten minutes."]
        props: {container: the pens}
        marks: [cage, hay]
  - id: works
    name: Trap works
    adjoins: [Hall of statues]
    suits: [store]
    size: [medium, large]
    looks:
      - glance: Counterweights hang idle over a workbench, and a **paste pot** stolen from the Receiver.
        details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
        props: {surface: the workbench, post: the ropes, cover: the counterweights, shelving: the tool rack}
        marks: [machinery, workbench]
  - id: ante
    name: Great lock
    adjoins: [Hall of statues]
    suits: []
    looks:
      - glance: "The great lock's steel **door** has been rolled up in a corner. Its red label says Doormat."
        details: ["**Door:** One person can carry it. When the label comes off it is six tons again, whoever is holding it (<harm deadly>)."]
        props: {surface: the fallen door}
        marks: [machinery]
    size: [medium]
  - id: office
    name: Counting room
    adjoins: [Great lock]
    suits: []
    looks:
      - glance: The Receiver has corrected the family's **ledger**, which lies on a desk.
        details: ["**Ledger:** A signed note says, My figure is final, even against myself."]
        props: {surface: the desk}
        marks: [desk, shelves]
  - name: Trophy room
    adjoins: [Hall of statues]
    suits: []
    size: [small, medium]
    looks:
      - glance: "The tools of failed burglars fill the shelves. One **crowbar** has a red label that says Key."
        details: ["**Crowbar:** It opens any one lock, and then the label tears. The Trade have not noticed it, and would bid."]
        marks: [shelves]
        props: {shelving: the shelves}
lair:
  name: Treasury
  adjoins: [Great lock]
  size: [large]
  looks:
    - glance: The **interest** is shelved here in numbered jars, round a high desk and the family's empty chests.
      details: ["**Interest:** Brought along to be added up. It includes a sense of direction, a head of hair and somebody's nerve. Whoever opens a jar has what is in it."]
      props: {surface: the high desk, container: the empty chests}
      marks: [desk, shelves, chest]
works:
  - from: Guardroom
    to: Treasury
    cause: "**Alarm bell:** Its wire comes from <there>. It has rung every hour of the inventory, and <aunt> has not got up for it. Tugged back, it brings the Receiver here, cross."
    effect: "**Bell pull:** It rings in <there>. The Receiver pulls it now and then, in hope that somebody there will stand up."
  - from: Trap works
    to: Treasury
    cause: "**Flood cock:** The wardens' last resort. It drenches <there> from the roof, for a minute."
    effect: "**Lion spouts:** Opened from <there>, they soak the room. The Receiver's red labels float off, and it has no dry ones for ten minutes."
people:
  - id: aunt
    text: "The memory was paid as interest, in the ninth year. Meals still come, by a standing order. Has never been seen to get up, and so is a sitting tenant, but the proof is on a portrait in <gallery>."
clues:
  - {tells: weakness, at: [Hall of statues]}
  - {tells: bargain, at: [office]}
  - {tells: person, at: [gallery], glance: "One sitter has faded from a **family portrait**."}
rule:
  tested: {at: [hall], glance: "A **rug** lies in wait. Its red label says Tiger, with the second word rubbed out."}
scenes:
  - at: [Mirror room]
    glance: The **view** from the hilltop was paid as interest, and stands here in a roll.
    details: ["**View:** Unrolled against any wall, it passes for a way out into the open air, until someone runs at it."]
  - at: [Well room]
    glance: The **depth** of the well was paid as interest, and there is a receipt.
    details: ["**Depth:** It is now four inches. A hundred years of wishes can be picked out by hand (<worth trifle>)."]
  - at: [Mirror room]
    glance: A **broom** labelled Housemaid is going round and round here.
    details: ["**Broom:** It has swept up a blank red label, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [Mirror room, Well room]
    glance: A **bolster** has a red label that says Light Sleeper.
    details: ["**Bolster:** It snores, and at any footstep sits up and shouts, Who's there? It can be carried off, and set on watch."]
  - at: [Mirror room, Well room]
    glance: A **draught** has been ticketed here, as Lot 90.
    details: ["**Draught:** It can be folded up and pocketed. Let out, it blows all the Receiver's labels off its desk."]
brings_band: true
band:
  at: [works]
  talk: Has been ticketed as Fixtures, and hears anyone who does not mention it. Will lend helpers to whoever promises them a lease.
  alarm: Those in <sleep> come in two minutes, trailing tickets, to throw out anyone who looks like a bidder.
  orders: {store: to hide what has not yet been counted}
