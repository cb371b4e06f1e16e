occupants: [dragon]
was: <site-name> is the strongroom of <town>, cut into a hill an hour away. The town's papers are still kept there, with a dragon for a watchman.
wrong: Long ago the masons cut one room too many, and opened a gap in the world. A dragon swore on an oath stone to keep in the worse things that come out, and to harm nobody of <town>, for a basket a year. By custom that is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
now: <villain> will not breathe fire for nothing, and keeps the oath by sending its servants to the gap with spears. Tomorrow the third year runs out, and the oath lapses. The silver is gone. It built the infirmary.
hook: The dragon at <place> has seized the town's charter, without which anybody may claim <town>. <elder> offers <worth rich> for it, and says that the dues have always been paid.
way_in: A cart road ends at a gate in the hill. The knocker is warm.
throughout: Dry, warm and lit by lamps. The corners are worn smooth by scales.
bounds: There are no windows, and the walls are living rock. The air shafts are a hand wide. The dragon would smell a pick long before it broke through.
zones:
  The wards: Where the guards lived, and the servants now do.
  The gauntlet: Its traps were taken out, since they tickled.
  The strongrooms: The dragon's own, and the one room too many.
routine:
  - About twenty servants, all people whom the dragon has collected, dust the hoard and run to the bells. The stone holds them to their word to stay. They draw their own water, and buy food from a carrier with what depositors pay. Their reminders went no further than the clerk.
  - <clerk> came two days ago to confess, and waits at <stone>. The Patients came from the infirmary to plead, and are lodged as customers. The oath protects townsfolk who do not strike first, but not hired strangers. So the dragon cannot touch the clerk until tomorrow.
without: [Guardroom, Storeroom, Hall of statues, Chequered hall, Chasm bridge, Mirror room, Kennels, Cells, Trap works, Trophy room, False treasury, Cursed store, Great lock, Founder's hall, Warded chamber, Mimic, Iron warden, Coin beetle, Sweeper, Falling block, Fire spout, Drop cage, Honest step, Birdlime, Pawned crown, Gold ingot, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Warden's lantern, Folding pole, Miser's ring]
rooms:
  - name: Gatehouse
    zone: The wards
    size: [medium]
    suits: []
    looks:
      - glance: The gate stands open for business. A **board** gives the rates for deposits.
        details:
          - '**Board:** Under them is chalked, NO WITHDRAWALS UNTIL THE DRAGON IS PAID.'
        marks: [gatehouse]
    dead_end: false
  - id: search
    name: Search hall
    zone: The wards
    adjoins: [Gatehouse]
    size: [large]
    suits: [watch]
    looks:
      - glance: Callers leave their metal in **lockers**, behind a long counter.
        details:
          - '**Lockers:** It is for their own good. The dragon is short-sighted, and finds people by their buckles.'
        marks: [counter, lockers]
    dead_end: false
  - id: lodge
    name: Porter's lodge
    zone: The wards
    adjoins: [Search hall]
    size: [small]
    suits: []
    looks:
      - glance: Customers wait here, on benches round a stove. **Crutches** stand in the umbrella stand.
        details:
          - '**Crutches:** Each is stamped, Gift of a Friend.'
        marks: [benches, stove]
  - id: mess
    name: Mess hall
    zone: The wards
    adjoins: [Search hall]
    size: [medium]
    suits: [eat]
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
    looks:
      - glance: The **bunks** are numbered, to match the collars.
        details:
          - '**Bunks:** Seven are stripped.'
        marks: [bunks]
  - id: well
    name: Well room
    zone: The wards
    adjoins: [Mess hall]
    size: [small]
    suits: []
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
    looks:
      - glance: Bare pillars line the way to the strongrooms. A **path** has been worn by running feet.
        details:
          - '**Path:** It leads to <gap>.'
        marks: [pillars]
    dead_end: false
  - id: stone
    name: Oath stone
    zone: The gauntlet
    adjoins: [Gallery]
    size: [small]
    suits: []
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
    looks:
      - glance: The racks are nearly bare. The last **spears** are kitchen knives, tied to mops.
        details:
          - '**Spears:** Whoever takes one is counted a volunteer, and may go anywhere but <lair>.'
        marks: [racks]
  - id: counting
    name: Counting room
    zone: The strongrooms
    adjoins: [Gallery]
    size: [medium]
    suits: []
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
    size: [medium]
    suits: []
    looks:
      - glance: A **slit** of starless night stands in the air. A mended **net** is staked over it, hung with bells. The soot here is old.
        details:
          - '**Slit:** Nothing that goes in comes back. Raw meat, held close, brings another worse thing in three rounds.'
          - '**Net:** It holds a worse thing for some hours. At the bells <band> come running.'
        marks: [bones, posts]
lair:
  name: Treasury
  adjoins: [Counting room]
  size: [large]
  looks:
    - glance: The dragon's bed is a heap of **silver**. Old **baskets** are stacked in order, with room for three more.
      details:
        - '**Silver:** A sackful is <worth rich>, and can be smelt for ten miles.'
        - "**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."
      marks: [heap, chest]
works:
  - {from: Last strongroom, to: Barracks, by: "", cause: "**Bell wire:** A tug rings in <there>, and empties it.", effect: "**Bell:** It is rung from <there>. All here turn out, for ten minutes."}
  - {from: Counting room, to: Treasury, by: "", cause: "**Speaking tube:** New deposits are announced to <there>. The dragon comes to gloat over any that sounds fine enough.", effect: "**Speaking tube:** News of a fine deposit in <there> draws the dragon off for five minutes."}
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
  tested: {at: [gallery], glance: "A very thin **pedlar** stands here, staring upwards.", details: ["**Pedlar:** Came to deposit a ring, and promised a sweetheart the moon. No step leads nearer to it. Lives on scraps, and asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar out, or pay <worth modest> to be let off."]}
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "No smoke has come from <place> for three years.", truth: true}
  - {text: "The dragon cannot see much, but it can smell a penny.", truth: true}
  - {text: "<clerk> left home with an empty basket, and half of the infirmary followed.", truth: true}
  - {text: "The dragon has had every basket, and simply wants more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients raid <armoury> without the doctor. They strike first, and two are collared."}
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
