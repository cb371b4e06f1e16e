occupants: [dragon]
was: <site-name> is the strongroom of <town>, cut into a hill an hour away. The town's papers are still kept there, with a dragon for a watchman. Passing merchants use it too, but of the townsfolk only the clerk comes.
wrong: Long ago the masons cut one room too many, and opened a gap in the world. A dragon swore on an oath stone to keep in the worse things that come out, and to harm nobody of <town>, for a basket a year. By custom that is full of silver. Three years ago the clerk, <clerk>, began keeping the silver.
now: <villain> will not breathe fire for nothing, and keeps the oath by sending its servants to the gap with spears. Three unpaid years end the oath, and the third runs out tomorrow. The silver is gone. It built the infirmary.
hook: The dragon at <place> has seized the town's charter, without which anybody may claim <town>. <elder> offers <worth rich> for it, and says that the dues have always been paid.
way_in: A cart road ends at a gate in the hill. The knocker is warm.
throughout: Dry, warm and lit by lamps. The corners are worn smooth by scales.
bounds: The walls are living rock, and the air shafts and chimneys are a hand wide. The dragon would smell a pick long before it broke through.
zones:
  The wards: Where the guards lived, and the servants now do.
  The gauntlet: Depositors come this far. The traps were taken out, since they tickled.
  The strongrooms: The dragon's own, and the one room too many.
routine:
  - About twenty servants, whom the dragon collected in other parts, dust the hoard and run to the bells. The merchants' fees feed them. Their bills to <town> went no further than the clerk.
  - <clerk> came two days ago to confess, and waits at <stone>. The Patients came from the infirmary to plead, and are lodged as customers. Until tomorrow the oath protects them all, but not hired strangers.
without: [Guardroom, Storeroom, Hall of statues, Chequered hall, Chasm bridge, Mirror room, Kennels, Cells, Trap works, Trophy room, False treasury, Cursed store, Great lock, Founder's hall, Warded chamber, Mimic, Iron warden, Coin beetle, Sweeper, Falling block, Fire spout, Drop cage, Honest step, Birdlime, Pawned crown, Gold ingot, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Warden's lantern, Folding pole, Miser's ring]
rooms:
  - name: Gatehouse
    zone: The wards
    size: [small]
    suits: []
    drawn:
      - {name: board, outline: panel, at: far-left}
      - {name: slab, outline: small, at: near-left}
      - {name: picture, outline: panel, at: right}
    looks:
      - glance: The gate stands open for business. A **board** gives the rates for deposits.
        details:
          - '**Board:** Under them is chalked, NO WITHDRAWALS UNTIL THE DRAGON IS PAID.'
        marks: []
    dead_end: false
  - id: search
    name: Search hall
    zone: The wards
    adjoins: [Gatehouse]
    size: [medium]
    suits: [watch]
    drawn:
      - {mark: lockers, count: 1, at: far-right, size: 2}
      - {name: counter, outline: counter, beside: lockers, at: near, size: [2, 0.4]}
    looks:
      - glance: Callers leave their metal in **lockers**, behind a long counter.
        details:
          - '**Lockers:** It is for their own good. The dragon is short-sighted, and finds people by their buckles.'
        marks: [counter, lockers]
    dead_end: false
  - id: lodge
    name: Waiting room
    zone: The wards
    adjoins: [Search hall]
    size: [small]
    suits: []
    aka: [Porter's lodge]
    entrance: false
    door: {text: plank door}
    drawn:
      - {mark: stove, at: far}
      - {mark: benches, count: 4, at: sides}
      - {name: crutches, toward: search}
    looks:
      - glance: Customers wait here, on benches round a stove. **Crutches** lean by the door.
        details:
          - '**Crutches:** Each is stamped, Gift of a Friend.'
        marks: [benches, stove]
  - id: mess
    name: Mess hall
    zone: The wards
    adjoins: [Search hall]
    size: [medium]
    suits: [eat]
    drawn:
      - {mark: hearth, at: far}
      - {mark: long-table, count: 1, at: middle, size: 2.5}
      - {name: roll, outline: panel, at: near}
    looks:
      - glance: The table by the hearth is laid for more than come. The **cook pot** has no lid.
        details:
          - '**Cook pot:** The lid went to the gap, as a shield.'
        marks: [long-table, hearth]
    dead_end: false
  - id: barracks
    name: Barracks
    zone: The wards
    adjoins: [Mess hall]
    size: [medium]
    suits: [sleep]
    dead_end: false
    ways:
      - {to: gallery, text: runners' door, note: "It was cut to save time when the bell rings, and opens among the sleepers."}
    drawn:
      - {name: privy, outline: booth, size: [1, 0.8]}
      - {mark: bell, toward: gallery, size: 0.5}
      - {mark: bunks, count: 9, at: walls}
    looks:
      - glance: The **bunks** rise in threes, and are numbered to match the collars.
        details:
          - '**Bunks:** Seven are stripped.'
        marks: [bunks]
  - id: well
    name: Well room
    zone: The wards
    adjoins: [Mess hall]
    size: [small]
    suits: []
    drawn:
      - {mark: well, at: left}
      - {mark: tub, at: right}
    looks:
      - glance: Blankets soak in a **tub** by the well.
        details:
          - '**Tub:** A wet blanket halves the harm of one fiery breath.'
        marks: [well, tub]
  - id: gallery
    name: Gallery
    zone: The gauntlet
    adjoins: [Search hall]
    size: [large]
    suits: []
    drawn:
      - {mark: pillars, count: 10, at: sides}
      - {name: pedlar, toward: stone}
    looks:
      - glance: A **path** has been worn between the pillars, by running feet.
        details:
          - '**Path:** It swerves by <armoury>, and ends at the gate of <gap>.'
        marks: [pillars]
    dead_end: false
  - id: stone
    name: Oath stone
    zone: The gauntlet
    adjoins: [Gallery]
    size: [small]
    suits: []
    shape: round
    door: {kind: arch, text: stone arch}
    drawn:
      - {mark: rocks, name: stone, count: 1, at: middle, size: 0.9}
    looks:
      - glance: Depositors swear to their goods on this black **stone**. Baskets have worn a hollow in it.
        details:
          - '**Stone:** Whoever lays a hand on it can ask if another has kept their word. It hums for yes.'
        marks: [altar]
  - id: armoury
    name: Armoury
    zone: The gauntlet
    adjoins: [Gallery]
    size: [small]
    suits: [store]
    drawn:
      - {mark: racks, count: 2, at: far}
      - {name: key, toward: gallery}
    looks:
      - glance: The racks are nearly bare. The last **spears** are kitchen knives, tied to mops.
        details:
          - '**Spears:** Whoever takes one is counted a volunteer, and is let by anywhere but <lair>.'
        marks: [racks]
  - id: counting
    name: Counting room
    zone: The strongrooms
    adjoins: [Gallery]
    size: [medium]
    suits: []
    drawn:
      - {mark: desk, at: left}
      - {mark: shelves, count: 3, at: walls}
    looks:
      - glance: Deed boxes fill the shelves. The dragon's **inventory** lies open on a desk.
        details:
          - '**Inventory:** Its people are listed first, above the crowns. Seven are struck out, and the page is scorched where the dragon sighed.'
        marks: [desk, shelves]
    dead_end: false
  - id: gap
    name: Last strongroom
    zone: The strongrooms
    adjoins: [Gallery]
    size: [large]
    suits: []
    walls: cave
    drawn:
      - {mark: chasm, name: slit, at: middle, size: [1.6, 0.4]}
      - {name: net, outline: ring, upon: slit, size: 2.6}
    looks:
      - glance: The masons left this room rough. A **slit** of starless night stands in the air. A mended **net** is staked over it, hung with bells. Old soot surrounds a **fire hole**.
        details:
          - '**Slit:** Nothing that goes in comes back.'
          - '**Net:** It holds a worse thing for some hours. At the bells <band> come running.'
          - '**Fire hole:** A foot wide. Through it the dragon used to scour this room from <lair>, without getting up. It carries voices.'
        marks: [bones, posts]
lair:
  name: Treasury
  adjoins: [Counting room]
  size: [large]
  drawn:
    - {mark: heap, name: silver, at: middle, size: 3.2}
    - {mark: barrels, name: baskets, count: 8, at: far}
    - {name: charter, upon: baskets}
  looks:
    - glance: The dragon's bed is a heap of **silver**. Old **baskets** are stacked in order, with room for three more.
      details:
        - '**Silver:** A sackful is <worth rich>, and can be smelt for ten miles.'
        - "**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."
      marks: [heap, chest]
layout:
  rooms:
    Gatehouse: [40, 52, 3, 3]
    search: [39, 47, 5, 4]
    lodge: [45, 49, 3, 3]
    mess: [33, 47, 5, 4]
    barracks: [33, 41, 5, 4]
    well: [34, 52, 3, 2]
    gallery: [40, 42, 12, 3]
    stone: [43, 37, 3, 3]
    armoury: [49, 46, 3, 2]
    counting: [48, 37, 4, 3]
    gap: [54, 41, 5, 5]
    Treasury: [53, 33, 7, 7]
works:
  - {from: Last strongroom, to: Barracks, by: "", cause: "**Bell wire:** A tug rings in <there>, and empties it.", effect: "**Bell:** It is rung from <there>. All here turn out, for ten minutes."}
  - {from: Counting room, to: Treasury, by: speaking tube, cause: "**Speaking tube:** New deposits are announced to <there>. The dragon comes to gloat over any that sounds fine enough.", effect: "**Speaking tube:** News of a fine deposit in <there> draws the dragon off for five minutes."}
lines:
  - {through: [gap, gallery, barracks], name: bell wire, joins: [net, bell]}
  - {through: [lair, gap], name: fire hole}
lock: {at: [armoury], found: on a loop of net cord}
band:
  next_move: They send <town> another bill.
  view: They were mended with our silver, so the dragon thinks that they are its.
  seen: "**<villain>** is lying with one eye on the charter, pointedly not breathing fire."
  talk: Wants to be paid, and still more to be envied. Would prize ninety people who owe it their lives above any silver, if that were put to it.
  fights: Will not use fire near the charter, the baskets or its servants, and so bites.
  alarm: The servants wail it to one another. In three minutes those from <barracks> come, with mops.
  orders:
  posts:
    watch: {doing: writing out tickets for swords, text: "They ask if the party have brought the baskets. Those who hand over their metal may go in."}
    sleep: {doing: dozing between bells, text: "Several have claw wounds, bound with sacking. For a doctor's care they would tell the dragon anything."}
    eat: {doing: eating with one ear on the bells, text: "Nobody from <town> has ever thanked them. Whoever does is told how to flatter the dragon."}
  wandering: [carrying cord for the net, limping back from the gap, listening for the bells]
people:
  - {id: doctor, where: lodge, at: }
clues:
  - {tells: truth, at: [mess], text: "**Roll of the fallen:** Seven servants have died at <gap>, all since the dragon stopped work. The Patients would be ashamed to see it."}
  - {tells: danger, glance: "A clawed **track** leads from a new patch in the net.", text: "**Track:** One got through last night, and killed the seventh servant before it was speared. Unguarded, the gap would let out one a night."}
rule:
  tested: {at: [gallery], glance: "A very thin **pedlar** stands here, staring upwards.", details: ["**Pedlar:** Came with a sweetheart to deposit a ring, and promised the moon. No step leads nearer to it. Lives on scraps, and asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar out, or pay <worth modest> to be let off."]}
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "No smoke has come from <place> for three years.", truth: true}
  - {text: "The dragon cannot see much, but it can smell a penny.", truth: true}
  - {text: "<clerk> left home with an empty basket, and some patients from the infirmary followed.", truth: true}
  - {text: "The dragon has had every basket, and simply wants more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients raid <counting> without the doctor, for something to trade. Two are caught, and will be collared tomorrow."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The net bursts at <gap>. Three servants die stopping what comes out."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
scenes:
  - at: [meeting]
    glance: "Three dusty **cups** were set out for the town's bearer, one each year."
    details: ["**Cups:** Whoever drinks one and apologises is taken to <villain> as a guest."]
  - at: [rest]
    glance: "Stained **litters** are laid out for those hurt at the net."
    details: ["**Litters:** For a promise of the doctor's care, their owners would plead with the dragon."]
  - at: [food]
    glance: "A **cheese** has been toasted on one side."
    details: ["**Cheese:** The dragon will still do that much for its servants."]
  - at: [work]
    glance: "A spare **net** is being knotted out of belts."
    details: ["**Net:** Thrown, it holds anything for two rounds."]
  - at: [records]
    glance: "Three **reminders** hang on a spike."
    details: ["**Reminders:** Each came back marked Paid, by <clerk>."]
