occupants: [ghosts, undead, vampires]
was: <site-name>, on the edge of <town>, was a private cemetery, run by one family. They sold each plot once and mowed it for ever, and were a long time seeing the flaw. <band> are old customers, who have got up to complain.
hook: <debtor> has just inherited a graveyard, which will be repossessed in eight hours with everybody's grandparents in it, and offers <worth rich> for the mortgage deed and a loophole. The party are strongly advised not to let anyone stick a label on them.
way_in: A board on the railings says FOR SALE, WITH OCCUPANTS.
throughout: Wet grass, yew and leaning stone, with a white lot ticket on every grave. Off the paths they are packed too close for running.
zones:
  The new ground: Where the family lived, and the preview is being held.
  The avenues: The better lots.
  The old ground: Antiquities, where the Receiver has set up its office.
routine:
  - The Receiver has been round once with its tickets, and is adding up in <lair>. It sees callers by appointment, and harms nobody who does not interfere. At the hour the Trade bid for the pick, and the rest is folded up. Empty brown coats do the lifting.
  - The Trade have camped in <saleroom> since the preview opened. Each holds a bidder's paddle, and so is not contents.
  - <band> are contents, and the coats fetch them back if they leave. Only the living count as tenants. The baker still leaves a loaf at <nook>, and cannot think why.
without: [Watch house, Plague pit, Outcasts' corner, Sunken graves, First grave, Body snatcher, Church grim, Grave gun, Mantrap, Deed to a vault, Mourning brooch, Silver coffin plate, Jar of pennies, Bronze bust, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument, Corpse candle]
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: The roofed gate bears a **ticket**, Lot 1.
        details: ["**Ticket:** It says, One threshold, much used, mostly in one direction."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: nook
    name: Sexton's cottage
    adjoins: [Lychgate]
    door: {kind: path, text: path that nobody notices unless they are seeking the cottage}
    suits: []
    looks:
      - glance: Thirty-one years of **knitting** fill the cottage.
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."]
        props: {cover: the knitting}
        marks: [house, garden]
  - id: saleroom
    name: Chapel
    adjoins: [Lychgate]
    purpose: hub
    suits: []
    looks:
      - glance: Urns and cherubs are set out along the pews, for the preview. One bidder's **paddle** is left on the hymn board.
        details: ["**Paddle:** Its holder is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the pews, cover: the urns}
        marks: [church]
  - name: Hearse house
    adjoins: [Chapel]
    suits: [store]
    looks:
      - glance: "Porters' brown **coats** hang round the hearse, waiting for orders."
        details: ["**Coats:** They never fight. One can be put on, and its wearer is taken for staff, and may wheel any one lot anywhere."]
        props: {container: the hearse, cover: the hearse, shelving: the harness racks}
        marks: [barn, wagon]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: [watch]
    looks:
      - glance: A stone angel is grinning. A **receipt** is tucked in its hand.
        details: ["**Receipt:** For its grief, in the twentieth year. The jar is in <lair>, and whoever opens it weeps for a minute, even the Receiver."]
        props: {post: the angel, perch: the plinth, cover: the plinth, surface: the plinth}
        marks: [statue]
  - id: family
    name: Owners' plot
    zone: The avenues
    adjoins: [Weeping angel]
    dead_end: true
    tags: [outdoor]
    suits: []
    looks:
      - glance: The family's own headstones stand in a row. One **plot** is empty, and its stone has faded blank.
        details: ["**Plot:** Kept for somebody who has not died. A rubbing brings up the name of <aunt>. Spoken, it makes the path to <nook> plain to everyone."]
        props: {cover: the headstones, post: the railings}
        marks: [graves]
  - id: vault
    name: Mausoleum
    common: false
    adjoins: [Weeping angel]
    suits: [sleep]
    looks:
      - glance: The coffins have been ticketed as a set. A dealer has given one a red **label**, Light Sleeper, to keep rivals off.
        details: ["**Label:** At any stranger's footstep, the coffin shouts, Who's there? It can be peeled off by somebody in socks."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: well
    name: Well
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: "**Watering cans** hang round a well, beside a heap of red pulp."
        details: ["**Watering cans:** A good splash floats off any red label."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - id: bones
    name: Charnel house
    adjoins: [Well]
    suits: []
    looks:
      - glance: The spaniel is walked here, and has started a **hoard** under the bone racks.
        details: ["**Hoard:** Two bishops' shins, and the Receiver's chewed pen. Any price written with it passes for the Receiver's own, for ten minutes."]
        props: {shelving: the racks, small-things: the bones}
        marks: [hut, bones]
  - id: yew
    name: Great yew
    adjoins: [Soldiers' plot]
    suits: []
    looks:
      - glance: The **hush** under a great yew has a lot ticket on it.
        details: ["**Hush:** The ticket says, Value disputed, but my figure is final, even against myself. The Receiver can be held to that."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree]
  - name: Soldiers' plot
    adjoins: [Well]
    suits: []
    looks:
      - glance: "The **glory** has been scraped off an obelisk, into a ticketed jar."
        details: ["**Glory:** Opened, the jar sounds like a regiment, for a minute. The Trade run, and leave their paddles and keys behind."]
        props: {post: the obelisk}
        marks: [obelisk, graves]
lair:
  name: Ruined chapel
  adjoins: [Great yew]
  dead_end: true
  looks:
    - glance: A high desk stands under an ivied arch. The **interest** is stacked on the altar, in numbered jars.
      details: ["**Interest:** Forty years of it, including a sense of direction, a head of hair and somebody's nerve. Whoever opens a jar has what is in it."]
      props: {surface: the altar, cover: the fallen pillars}
      marks: [ruin]
works:
  - from: Charnel house
    to: Ruined chapel
    cause: "**Bone stack:** Pull its prop, and the clatter brings the spaniel from <there>, under the gate. The Receiver follows in five minutes, calling."
    effect: "**Dog's lead:** Chewed through. The spaniel keeps one ear cocked towards <there>."
  - from: Chapel
    to: Ruined chapel
    cause: "**Passing bell:** It announces a new burial, and so a new lot. The Receiver, in <there>, must add up again, and the sale is an hour later. It works once."
    effect: "**Running total:** In pencil, in case the bell of <there> should add to the contents."
lock: {door: gate labelled Private, to: [lair], at: [saleroom]}
people:
  - id: aunt
    text: The memory of this relation was paid as interest in the ninth year. Was given the cottage for life before the loan, and has kept to one chair there ever since. Is therefore a sitting tenant, but the proof is on the back of a portrait in <saleroom>.
clues:
  - {tells: weakness, at: [bones]}
  - {tells: bargain, at: [Hearse house], glance: "A **solicitor's opinion** lies in the hearse, having come too late for the last owner."}
rule:
  taught:
    glance: A **watering can** has been labelled Clock, in error. Two blank red labels lie by it.
    details: ["**Watering can:** It ticks, and is roughly right. Peel off the label and it is a can, and seems relieved."]
  tested:
    at: [yew]
    glance: A stone **lion** lies across the path. Its red label says Lion, with the word before it rubbed out.
    details: ["**Lion:** A dealer rubbed out Stone, to put off rivals, and everyone now edges round it. Stepped over, it springs (<harm serious>, or <save dodge>). Writing the word back takes a round."]
scenes:
  - at: [Mason's yard]
    glance: The Receiver's **paste pot** has been left on a slab.
    details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
  - at: [Open grave]
    glance: The **depth** of the grave was paid as interest, and there is a receipt.
    details: ["**Depth:** It looks the same, but can be walked across. A pursuer will go round."]
  - at: [Family plot]
    glance: A **broom** labelled Gardener is going round and round here.
    details: ["**Broom:** It has swept up a blank red label, among the leaves, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [Children's corner]
    glance: Each small grave has a **ticket**, with no price on it.
    details: ["**Ticket:** It says, Cannot Be Valued. Asked about these, the Receiver is ashamed, and grants one more hour."]
  - at: [Open grave]
    glance: "A **spade** is ticketed as A Spade."
    details: ["**Spade:** The Receiver is proud of this one, and gives five minutes to anybody who admires it."]
brings_band: true
band:
  at: [vault]
  seen: "**<leader>** is ticketed as Lot 90, Some Wear, and is taking it badly."
  talk: "Hears anyone who has no paddle, and wants to know what a sitting tenant is."
  alarm: "Those in <vault> come in two minutes. They will not touch a paddle holder, or the Receiver."
  orders: {watch: "to be sure that the party have not come to bid", sleep: "not to wake up with a label on"}
