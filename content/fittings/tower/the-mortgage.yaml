occupants: [goblins, wizards, undead, witches]
was: <site-name> stands a mile outside <town>, and was a cottage until its magician began adding floors. It has been shut up for a year, since the magician could no longer afford the candles. <band> moved in last week, without asking, and have been ticketed as contents.
wrong: Forty years ago the magician called up a lender, and borrowed three storeys. The interest was paid in small things, such as a spaniel, a singing voice and the memory of a summer. Now the magician has died, in lodgings, and there is nothing small left.
way_in: An auctioneer's board stands by the path. The path is Lot 1.
throughout: Everything has a white lot ticket on it, including the draughts. The magician's old spells have been listed, and are mostly switched off.
zones:
  The callers' floor: Where the cottage was, now open for the preview.
  The household: The oldest upstairs, with one room more than anybody remembers.
  The collections: Catalogued, and worse for it.
  The workrooms: Where the magician tried to make the money.
  The summit: Where the loan will be called in.
routine:
  - The Receiver has been round once with its tickets, and is adding up in <lair>. It sees callers by appointment, and harms nobody who does not interfere. At the hour, the Trade may bid, and what they leave goes into storage.
  - The Trade have camped in <saleroom> since the preview opened. Each holds a bidder's paddle, and so is not contents.
  - <band> have no lease, and their tickets drag them back whenever they leave. The spoon in <kitchen> still cooks three meals a day, and nobody can think for whom.
without: [Herb room, Scrying room, Warded cell, Lightning room, Roost, Falling upwards, Shrinking mat, Fire tile, Spillage, Stub of door chalk, Star sapphire, Old familiar, Unicorn's horn, Phial of dragon's tears, Borrowed shadow, Homunculus, Stray spell, Reading rune]
rooms:
  - name: Vestibule
    suits: []
    looks:
      - glance: A **brass head** sits on a pedestal, ticketed as Doorstop.
        details: ["**Brass head:** It is furious, and for a promise of a better label will say where any one lot is. It recalls letting in a relation, but not letting one out."]
        props: {post: the pedestal}
  - id: saleroom
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    size: [medium, large]
    suits: []
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    dead_end: true
    suits: []
    looks:
      - glance: "A **spoon** stirs the cauldron by itself, near the hearth. A tray for one stands ready."
        details: ["**Spoon:** It was never told to stop."]
        props: {container: the cauldron, hearth: the hearth}
        marks: [hearth, cauldron]
  - id: library
    name: Library
    adjoins: [Vestibule]
    suits: [watch]
    looks:
      - glance: The books were sold long ago. The shelves hold forty years of **receipts**.
        details: ["**Receipts:** The ninth is for Memory of one relation, seated, in <nook>. Readers forget it in ten minutes, unless they write it down."]
        props: {shelving: the shelves, cover: the shelves}
        marks: [shelves]
  - id: nook
    name: Forgotten room
    zone: The household
    adjoins: [Library]
    size: [small, medium]
    suits: []
  - name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: A **bolster** in one of the bunks has a red label that says Light Sleeper.
        details: ["**Bolster:** It snores, and at any footstep sits up and shouts, Who's there? It can be carried off, and set on watch."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: jars
    name: Specimen room
    adjoins: [Library]
    suits: []
    looks:
      - glance: A **paste pot** has been left among the jars on the shelves.
        details: ["**Paste pot:** The Receiver's. There is enough to make one used red label stick a second time."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: kennel
    name: Menagerie
    adjoins: [Specimen room]
    suits: []
    looks:
      - glance: The cages are empty. A dog's old **basket** stands in the corner, and has been slept in again.
        details: ["**Basket:** The spaniel's own. It has hidden the Receiver's pen here. Any price written with that passes for a valuation, for ten minutes."]
        props: {container: the cages}
        marks: [cage]
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    suits: []
    looks:
      - glance: A **broom** labelled Housemaid goes round and round a workbench, sweeping up failed gold.
        details: ["**Broom:** It has a blank red label in its heap, and defends that (<harm slight>) unless given a better mess."]
        props: {surface: the workbench}
        marks: [workbench]
  - id: study
    name: Study
    adjoins: [Laboratory]
    suits: [store]
    looks:
      - glance: The desk is buried in final **demands**.
        details: ["**Demands:** One says, My valuation is final, even against myself. The Receiver has signed it, and can be held to it."]
        props: {surface: the desk}
        marks: [desk]
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    suits: []
    looks:
      - glance: The telescope points at a grey blank. The **view** has been taken down for the sale, and stands in a roll.
        details: ["**View:** Unrolled against any wall, it passes for a way out into the open air, until someone runs at it."]
        props: {cover: the telescope}
        marks: [telescope]
lair:
  name: Summoning room
  adjoins: [Observatory]
  size: [medium, large]
  looks:
    - glance: A high desk faces the silver circle. The **interest** is stacked by it, in numbered jars.
      details: ["**Interest:** Forty years of it, including a sense of direction, a head of hair and the magician's nerve. Whoever opens a jar has what is in it."]
      marks: [circle, desk]
works:
  - from: Kitchen
    to: Forgotten room
    cause: "**Supper hatch:** The tray goes into this cupboard, and is at once in <there>. So would a person be, folded."
    effect: "**Supper hatch:** Meals arrive in it from <there>, within reach of the chair. It sends things back."
  - from: Menagerie
    to: Summoning room
    cause: "**Feeding bell:** It sounds in <there> too. The spaniel comes at once, and the Receiver two minutes later, leaving its door open."
    effect: "**Little bell:** When it is rung from <there>, the spaniel remembers whose dog it was, and bolts through its flap."
clues:
  - {tells: weakness, at: [top]}
  - {tells: bargain, at: [study], glance: "A **solicitor's opinion** lies here unopened, the magician having been afraid of the bill."}
rule:
  tested: {at: [kennel]}
scenes:
  - at: [Bath house]
    glance: The **wetness** of the water here is listed as a separate lot.
    details: ["**Wetness:** It has not been collected yet. A good splash floats off any red label, as a heap of pulp shows."]
  - at: [Storeroom]
    glance: A porter's **trolley** waits here, with a brown coat over the handle.
    details: ["**Trolley:** Whoever wears the coat is taken for staff, even by the Receiver, and may carry any one lot anywhere."]
  - at: [Dining room]
    glance: The **hubbub** of past dinners has been scraped together here, in a ticketed jar.
    details: ["**Hubbub:** Opened, the jar sounds like forty people, for a minute."]
  - at: [Bedchamber]
    glance: The magician's **sleep** was last year's interest, and the sheets are worn through with turning.
    details: ["**Sleep:** A receipt says that it is in jar 39, in <lair>. Opened under a nose, it would last for a year."]
  - at: [Workshop]
    glance: A **dummy** of a spaniel has been begun here, out of a muff.
    details: ["**Dummy:** The magician hoped to swap it for the real one. It would fool the Receiver for a minute."]
brings_band: true
band:
  at: study
  seen: "**<leader>** is forging a lease, and has reached the second word."
  talk: "Hears anyone who knows some law, or can spell."
  alarm: "They call, Bailiffs! In two minutes those in <sleep> come, with their tickets fluttering."
  orders:
    watch: "to be sure that the party have not come to bid for them"
    sleep: "not to wake up with a label on"
