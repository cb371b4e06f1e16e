occupants: [goblins, wizards, witches]
was: <site-name> stands a mile outside <town>, and was a cottage until its magician ran four floors up out of the middle. A year ago the magician could no longer afford the candles, and moved out. <band> moved in, having noticed that the kitchen still served dinner.
wrong: The four floors were built on a loan, forty years ago, from a lender who came when summoned. The interest was paid in small things, such as a spaniel, a singing voice and all memory of an aunt. Now the magician has died, in lodgings, and the payments have stopped.
now: The lender, <villain>, has spent a week on the inventory. In eight hours it forecloses on <place> and contents, which includes visitors. The aunt is still here. Whoever leaves her forgets her in ten minutes, and has only what they wrote down.
way_in: An auctioneer's board stands by the path. The path is Lot 1.
throughout: Nearly everything has a white lot ticket on it, including the draughts. Much is missing, such as the creak of the stairs and the colour of the curtains.
zones:
  The callers' floor: The old cottage, now open for the preview.
  The household: Where <band> sleep, and lie in wait for bidders.
  The collections: Bought on credit, and mostly gone again.
  The workrooms: Where the magician tried to make the money.
  The summit: Where the loan will be called in.
routine:
  - The Receiver is adding up in <lair>. It keeps to the letter of the law, sees callers by appointment, and harms nobody who is polite and does not interfere. At the hour a ring of dealers, the Trade, may bid, and what they leave goes into storage. They have taken over <saleroom>. Whoever holds a bidder's paddle is not contents.
  - <band> are about a dozen, and have no lease. Their tickets will not come off, and drag them back from the doorstep. They eat in <kitchen>, and scheme between meals. They have found the aunt forty times, and been delighted each time. Only the Receiver can keep her in mind.
without: [Herb room, Scrying room, Warded cell, Lightning room, Roost, Falling upwards, Shrinking mat, Fire tile, Spillage, Stub of door chalk, Star sapphire, Old familiar, Unicorn's horn, Phial of dragon's tears, Borrowed shadow, Homunculus, Stray spell, Reading rune, Working notebook, Silver astrolabe, Obedient rope]
goal:
  text: It lies on the desk, and labels slide off it. It is warm, and longer each time that it is unrolled. Clause 90 forbids any sale over the head of a sitting tenant. Clause 91 says that the debt may be settled by anything that the Receiver itself has valued at the sum or more.
rooms:
  - name: Vestibule
    size: [medium]
    suits: []
    looks:
      - glance: A **brass head** has been taken down, and catalogued as a doorstop.
        details: ["**Brass head:** It is furious, and for a promise of a better description will say where any one lot is. It warns that the party will be ticketed in two hours, unless they hold paddles."]
    drawn:
      - {name: brass head, outline: round, size: 0.4, toward: outside, at: right}
      - {name: bucket, outline: round, size: 0.4, at: far}
      - {name: notice, outline: panel, at: near-left}
  - id: saleroom
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    size: [medium, large]
    suits: []
    looks:
      - glance: The smaller lots are set out on a long table, in what was the front parlour. One bidder's **paddle** is left on its hook.
        details: ["**Paddle:** It comes off for a deposit of <price 100>, which <band> have not got. Its holder cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the long table}
        marks: [long-table]
    drawn:
      - {mark: table, name: lots, count: 1, size: [1, 2.6], at: middle}
      - {name: portrait, outline: panel, at: far}
      - {mark: hearth, at: left}
      - {mark: chairs, count: 4, at: walls}
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    size: [medium]
    suits: [eat]
    looks:
      - glance: A **spoon** stirs the cauldron by itself, at the hearth. A tray for one is laid on the table.
        details: ["**Spoon:** The magician's one good spell (<worth modest>). It makes stew out of water, and was never told to stop."]
        props: {container: the cauldron, hearth: the hearth, surface: the table}
        marks: [hearth, cauldron, table]
    ways:
      - {to: outside, text: back door}
    drawn:
      - {mark: hearth, at: right}
      - {mark: cauldron, beside: hearth, at: left}
      - {mark: table, at: middle}
      - {name: hatch, outline: panel, toward: nook}
  - id: nook
    name: Forgotten room
    zone: The callers' floor
    adjoins: [Kitchen]
    size: [small]
    door: {kind: door, text: door with coats hung on it}
    suits: []
    looks:
      - glance: The cottage's back parlour holds a great deal of **knitting**, and an armchair, which is also a commode.
        details: ["**Knitting:** One scarf, unpicked and done again every year. It is as strong as rope, and would tie a person to a chair."]
        props: {cover: the knitting}
        marks: [armchairs]
    drawn:
      - {mark: armchairs, name: aunt, count: 1, at: middle}
      - {mark: heap, name: knitting, beside: armchairs}
      - {mark: hearth, at: far}
  - id: library
    name: Library
    adjoins: [Vestibule]
    size: [medium, large]
    suits: [watch]
    looks:
      - glance: The books were sold long ago. The shelves hold forty years of **receipts**.
        details: ["**Receipts:** They tell what is in each jar in <lair>. The ninth is for Memory of one aunt, seated."]
        props: {shelving: the shelves, cover: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 7, at: walls}
  - name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: A **bolster** in the bunks has a red label that says Light Sleeper.
        details: ["**Bolster:** A dealer's joke. At any footstep it shouts, Who's there?"]
        props: {shelving: the bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 6, at: far}
  - id: jars
    name: Specimen room
    adjoins: [Library]
    size: [medium]
    suits: []
    looks:
      - glance: The Receiver took the jars, to keep its interest in. The specimens lie on the shelves, and a dealer has labelled one **Rubbish**.
        details: ["**Rubbish:** It is, until peeled. Then it is a unicorn's horn (<worth modest>), which the dealer means to get for a penny."]
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 4, at: walls}
      - {name: Rubbish, upon: shelves}
  - id: kennel
    name: Menagerie
    adjoins: [Specimen room]
    door: {kind: arch, text: arch with empty hinges}
    size: [medium]
    suits: []
    looks:
      - glance: The cages are empty. A dog's old **basket** has been slept in again.
        details: ["**Basket:** The spaniel, which has not aged, still sleeps here. Somebody very tall has been tucking it in."]
        props: {container: the cages}
        marks: [cage]
    dead_end: false
    ways:
      - {to: study, kind: ladder, text: ladder, note: "Those in the know use it to avoid the rug. The ladder is a rude carter with a red label, and swears at each boot. Peeled, the carter goes home."}
    drawn:
      - {mark: cage, count: 3, at: far}
      - {mark: nest, name: basket, at: middle, size: 0.7}
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    size: [medium, large]
    suits: []
    looks:
      - glance: A **broom** labelled Housemaid is sweeping up failed gold, by the furnace.
        details: ["**Broom:** The Receiver set it to tidy for the sale. It has swept up a blank red label, and defends its heap (<harm slight>) unless given a better mess."]
        props: {surface: the workbench}
        marks: [workbench, stove]
    drawn:
      - {name: rug, outline: hatched, at: across, size: 1.4, trap: true}
      - {mark: stove, name: furnace}
      - {mark: workbench, at: near-right}
  - id: study
    name: Study
    adjoins: [Laboratory]
    size: [small, medium]
    suits: []
    looks:
      - glance: The magician's bed and desk are buried in final demands, and in spoiled **leases**.
        details: ["**Leases:** Six have been posted through the dog flap in <top>. The Receiver corrected the spelling, and sent them back."]
        props: {surface: the desk}
        marks: [desk]
    dead_end: false
    drawn:
      - {mark: bed, at: far-left}
      - {mark: desk, at: far}
      - {name: hatstand, outline: round, size: 0.35, beside: desk}
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    size: [medium, large]
    suits: []
    looks:
      - glance: The telescope points through its shutter at a grey blank. The **view** has been rolled up for the sale.
        details: ["**View:** Hung on a wall, it passes for the open air."]
        props: {cover: the telescope}
        marks: [telescope]
    drawn:
      - {mark: telescope, at: far}
      - {name: shutter, outline: overhead, upon: telescope, size: 1.6}
      - {name: view, outline: long, size: [1.4, 0.3]}
      - {name: dog flap, toward: lair}
lair:
  name: Summoning room
  adjoins: [Observatory]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: A high desk stands against the wall, behind a silver circle. The **interest** lines the room, in numbered jars.
      details: ["**Interest:** It includes a sense of direction, a head of hair and the magician's nerve. Whoever opens a jar has what is in it. With the ninth open, everyone remembers the aunt."]
      props: {surface: the desk}
      marks: [circle, desk]
  drawn:
    - {mark: desk, at: far}
    - {mark: circle, at: middle, size: 2}
    - {mark: urns, name: jars, count: 14, at: walls}
works:
  - from: Kitchen
    to: Forgotten room
    by: ""
    cause: "**Serving hatch:** The tray takes itself through to <there>, and comes back empty. <band> blame rats, whenever they have forgotten."
    effect: "**Serving hatch:** Meals come by it from <there>, and the dishes go back. She hears all that is said there, and enjoys it."
  - from: Observatory
    to: Summoning room
    by: ""
    cause: "**Dog flap:** A ball bounced here fetches the spaniel from <there>. The Receiver follows in two minutes, and leaves the door open."
    effect: "**Dog flap:** The spaniel keeps an ear on it, for anyone playing in <there>."
people:
  - {id: aunt, name: Aunt Lavender, role: the magician's aunt, seen: "**<aunt>** sits in it, ticketed as Sundries.", text: "Was given this room for life, before the loan, and has not stood up since. So she is a sitting tenant, but the proof is in <saleroom>, and she cannot get up to fetch it. The Receiver asks her daily to rise, and she pretends to be deaf. She is very patriotic."}
  - {id: dealer, text: "Has swept up six of the Receiver's blank red labels, and wants <price 25> each. They do not alter the law: one of <band> tried Tenant, and only began complaining of the damp."}
clues:
  - {tells: deadline, handout: "All that desirable property, with fixtures, fittings, atmosphere and callers. Subject to any sitting tenant, if claimed. Persons wishing to leave should do so early."}
  - {tells: person, glance: "A **family portrait** has a red label that says Dull.", text: "**Family portrait:** The Receiver must show every lot, but nobody can look at this one for long. Peeled, it shows <aunt>. Her lease of <nook>, for life, is pasted to the back."}
  - {tells: weakness, at: [kennel], glance: "A chewed **ball** has a lot ticket on it.", text: "**Ball:** The ticket, in the Receiver's writing, says, Goes with spaniel, which is Beyond Price. The dog will follow this ball anywhere."}
  - {tells: bargain, at: [study], glance: "A **hatstand** is labelled Solicitor.", text: "**Hatstand:** <band> clubbed together for the label. It advises that, under clause 91, anything that the Receiver values highly enough will settle the debt, even if just stolen from the Receiver. But what does it value? The advice costs one hat."}
rule:
  text: A thing that bears one of the Receiver's red labels is what the label says, as far as it can manage, until the label is peeled off. Each takes two words at most, and sticks once. White lot tickets just keep a lot on the premises, until the sale is held or called off.
  taught:
    at: [entrance]
    glance: A **bucket** has been labelled Clock.
    details: ["**Bucket:** The real clock went as interest, and the Receiver needed the time. It ticks, and is roughly right. Peeled, it is a bucket, and seems relieved."]
  tested:
    at: [lab]
    glance: A striped **rug** lies from wall to wall, and is labelled Tiger.
    details: ["**Rug:** A dealer did it, to keep rivals downstairs. Trodden on, it springs, flatly (<harm serious>, or <save dodge>). It can be jumped, and rolls over for stew."]
  usable: "**Labels:** The Receiver is bound by its own stationery, and keeps its back to the wall. Sticking one on it needs <check sneak hard> or a hit. Labelled Harmless or Spaniel, it is so for the minute that it takes to get the label off."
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
    details: ["**Sleep:** It is in jar 39, in <lair>. Opened under a nose, it would last for a year."]
  - at: [Workshop]
    glance: A **dummy** of a spaniel has been begun here, out of a muff.
    details: ["**Dummy:** The magician hoped to swap it for the real one. It would fool the Receiver for a minute."]
rumours:
  - {text: "The magician could not whistle, taste pears or remember June.", truth: true}
  - {text: "There was one more in that household. It is on the tip of my tongue.", truth: true}
  - {text: "The lender has been seen throwing a stick.", truth: true}
  - {text: "A carter who was rude there was labelled Ladder, and has not come home.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The estate can easily cover the party's fee.", truth: false}
countdown:
  - {when: After two hours, text: "The preview closes. The bucket strikes in <entrance>, and every caller without a paddle grows a white ticket."}
  - {when: After four hours, text: "The lots in <saleroom> are crated, including the portrait, and a dealer who had put down a paddle."}
  - {when: After six hours, text: "The Receiver comes to <nook>, and sings the national anthem, beautifully. <aunt> stands, unless prevented. That ends the tenancy."}
  - {when: After eight hours, text: "The hammer falls in <lair>."}
brings_band: true
traps: []
band:
  at: study
  view: They look at our teeth.
  next_move: They try the door again, in disguise.
  seen: "**<leader>** is forging a seventh lease, and has reached the second word."
  talk: "Hears anyone who knows some law, or can spell. Has AUNT written on one hand, and cannot think whose."
  fights: "Fights only to keep anyone from being crated."
  alarm: "They call, Bailiffs! In two minutes those in <sleep> come, with their tickets fluttering."
  posts:
    watch:
      doing: limping and coughing, to put off bidders
      text: They cannot keep out the Trade, but trip them on the stairs. Whoever has come to stop the sale is taken to <study>.
    eat:
      doing: eating stew, before it is given a lot number
      text: Asked what is behind the coats, they look, are delighted, and set off to tell their leader. They get talking on the way.
    sleep:
      doing: asleep, holding their tickets
      text: They have packed for storage.
  wandering: [being dragged back from a window by the ticket, hurrying with great news and slowing to a puzzled halt, trying to pass for furniture of no value]
factions:
  - name: The Trade
    creature:
      doing: ["<count> **dealers** with paddles are adding woodworm to something, with a drill."]
    view: A job lot. Some wear.
bounds: The windows are too narrow to enter. Climbing to the shutter of <top> takes <check climb hard>, since the ivy has been sold.
layout:
  tower: square
  rooms:
    Vestibule: [10, 14, 7, 3]
    Kitchen: [10, 10, 7, 4]
    Waiting room: [17, 12, 5, 5]
    Forgotten room: [6, 10, 4, 4]
    Library: [10, 13, 7, 4]
    Apprentice's room: [10, 10, 7, 3]
    Specimen room: [10, 10, 3, 7]
    Menagerie: [13, 10, 4, 7]
    Laboratory: [10, 10, 4, 7]
    Study: [14, 10, 3, 7]
    Observatory: [10, 10, 3, 7]
    Summoning room: [13, 10, 4, 7]
  doors: {Library: [10, 16], Specimen room: [10, 16], Laboratory: [10, 16], Observatory: [10, 10], Study: [14, 11]}
