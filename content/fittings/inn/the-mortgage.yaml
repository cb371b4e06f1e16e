occupants: [townsfolk, ghosts]
was: <site-name> stands three hours from <town>, on a road that the traffic left forty years ago. It has stayed open ever since, and nobody could see how. <band> came for one night, long ago, and have never been given a bill.
wrong: Its owners had borrowed on it, from a guest who came at night. They paid the interest in small things, such as a spaniel, a singing voice and the head on the beer. Now the last landlord has died, and there is nobody left to sign.
way_in: The inn sign has a lot number on it. So has its creak.
throughout: Low beams and leaning floors, with a white ticket on everything. The fires give no cheer, and the beer is perfectly flat.
zones:
  The public rooms: Where the preview is being held.
  The bedrooms: Counted already, and left alone.
  The cellars: Where the interest has been laid down.
routine:
  - The Receiver has been round once with its tickets, and is adding up in <lair>. It sees callers by appointment, and harms nobody who does not interfere. It can take nothing more before the hour.
  - The Trade have camped in <saleroom> since the preview opened. Each holds a bidder's paddle, and so is not contents. The Receiver folds up the house, with whatever they do not buy.
  - <band> are in the inventory, and no paddle can help them. If they leave, the road brings them back. They still push meals through a hatch in the kitchen, and cannot think why.
without: [Fighting pit, Hidden cellar, Ice house, Club room, Best bedroom, Coach shed, Linen room, Poacher's gun, Drayman's drop, Bilker's board, Spit dog, Week's takings, Silver punch bowl, Mail bag, Cellar hob, Low beam, Pledged ring, Traveller's samples, Landlord's peacemaker, Stirrup cup]
rooms:
  - name: Porch
    suits: [watch]
    looks:
      - glance: A settle faces a blank **doormat**, with a receipt pinned to it.
        details: ["**Doormat:** Its welcome was paid in the twelfth year. The receipt says that it is now in <lair>."]
        props: {cover: the settle, post: the coat pegs}
        marks: [benches]
  - id: saleroom
    name: Taproom
    zone: The public rooms
    depth:
    entrance: false
    adjoins: [Porch]
    suits: []
    looks:
      - glance: The smaller lots are set out along the counter, before rows of chairs. One bidder's **paddle** hangs among the tankards.
        details: ["**Paddle:** Its holder is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the counter}
        marks: [counter, chairs]
  - id: nook
    name: Snug
    zone: The public rooms
    depth:
    size: [small, medium]
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: Thirty-one years of **knitting** fill a shuttered room, round an armchair and a cold grate.
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."]
        props: {cover: the knitting}
        marks: [armchairs, hearth]
    door: {text: door that slips the mind}
  - name: Kitchen
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: The **taste** has gone from everything on the table, except a dish marked DOG.
        details: ["**Taste:** It was last year's interest. The dish holds best steak, and the Receiver brings the spaniel to it every two hours."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - name: Inn yard
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: A heap of red pulp lies under the **pump**.
        details: ["**Pump:** The wetness of its water has not been collected yet. A good splash floats off any red label."]
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: The carter's brown **coat** lies over a table.
        details: ["**Coat:** Its wearer is taken for staff, even by the Receiver, and may carry any one lot anywhere in the house."]
        props: {surface: the table}
        marks: [table]
  - name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The **bolster** on the bed has a red label that says Light Sleeper.
        details: ["**Bolster:** It snores, and at any footstep sits up and shouts, Who's there? It can be carried off, and set on watch."]
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - name: Dormitory
    adjoins: [Bedroom passage]
    suits: [sleep]
    looks:
      - glance: Bunks line the walls. On one lies a **carter**, very straight, labelled Ladder.
        details: ["**Carter:** Came to deliver, and argued. Is a sound ladder, if carried, and if peeled is a strong friend."]
        props: {shelving: the bunks, cover: the bunks}
        marks: [bunks]
  - id: office
    name: Landlord's room
    adjoins: [Bedroom passage]
    suits: [store]
    looks:
      - glance: Forty years of **receipts** have been put in order, between the bed and the desk.
        details: ["**Receipts:** The ninth is for Memory of one relation, seated, in <nook>. Readers forget it in ten minutes."]
        props: {surface: the desk}
        marks: [desk, bed]
  - id: cellar
    name: Beer cellar
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: The spaniel has been digging behind the barrels, and has left a **hoard**.
        details: ["**Hoard:** Two bones, a blank red label and the Receiver's chewed pen. A price written with that passes for the Receiver's own, for ten minutes."]
        props: {cover: the barrels}
        marks: [barrels]
  - name: Brewhouse
    adjoins: [Beer cellar]
    suits: []
    looks:
      - glance: The **hubbub** of past market days has been scraped out of the vat, into a ticketed jar.
        details: ["**Hubbub:** Opened, it sounds like forty people for a minute. That would cover the barking of a stolen spaniel."]
        props: {cover: the vat}
        marks: [vat]
lair:
  name: Wine cellar
  adjoins: [Beer cellar]
  size: [large]
  looks:
    - glance: The **interest** lies in the racks, bottled and dated, round a high desk.
      details: ["**Interest:** Forty years of it, including a sense of direction, a Saturday night and somebody's nerve. Whoever draws a cork has what is inside."]
      props: {shelving: the racks, surface: the high desk}
      marks: [shelves, desk]
works:
  - from: Kitchen
    to: Snug
    cause: "**Serving hatch:** Full plates slide into the wall, and come back clean. A shout after them is answered from <there>, with a request for more gravy."
    effect: "**Serving hatch:** Meals come by it from <there>. A warning could too, when the Receiver is on its way."
  - from: Taproom
    to: Wine cellar
    cause: "**Closing bell:** By the licence, no business may be done for ten minutes after it. It is heard in <there>, and works once."
    effect: "**Licence:** The Receiver is a stickler. When the bell rings in <there>, it puts down its hammer and labels for ten minutes, whatever is happening."
people:
  - {id: aunt, text: "The memory of this relation was paid as interest in the ninth year. Was given that armchair for life, before the loan, and has not got up since. Is therefore a sitting tenant, but the proof is on a portrait in <saleroom>.", seen: "**<aunt>** sits in the armchair, counting stitches."}
clues:
  - {tells: weakness, at: [cellar]}
  - {tells: bargain, at: [office]}
rule:
  tested: {at: [passage]}
scenes:
  - at: [Stables]
    glance: A **sawhorse** has been labelled Horse, for short, and is eating hay.
    details: ["**Sawhorse:** It can be ridden, and kicks (<harm slight>)."]
  - at: [Wash house]
    glance: A **broom** labelled Housemaid is going round and round here.
    details: ["**Broom:** It has swept up a blank red label, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [Pantry]
    glance: The stores have been counted into lots, and the Receiver's **paste pot** left on top.
    details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
  - at: [Bathroom]
    glance: The **view** was paid as interest, and stands here in a roll, waiting to be collected.
    details: ["**View:** Unrolled against any wall, it passes for a way out into the open air, until someone runs at it."]
  - at: [Stables]
    glance: The spaniel's old **basket** is still in the corner here.
    details: ["**Basket:** The dog remembers it, and would stay in it quietly for an hour."]
brings_band: true
band:
  at: office
  seen: "**<leader>** is Lot 140, and is reading the ninth receipt for the first time, again."
  talk: Knows the spaniel's mealtimes, and will trade them for the name of whoever eats the spare dinner.
  alarm: The rest come from <sleep> in three minutes, trailing tickets. They dare not touch the Receiver.
  orders: {watch: to be sure that the party have not come to bid, sleep: not to wake up in a crate}
