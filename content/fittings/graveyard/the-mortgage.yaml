occupants: [ghosts, undead, vampires]
was: <site-name>, on the edge of <town>, is a private cemetery, run by one family. They sold each plot once and mowed it for ever, and were a long time seeing the flaw. <band> are old customers, who have got up to complain.
now: The lender, <villain>, has spent three nights checking the inventory. In eight hours it forecloses on the graveyard and contents, which includes visitors. Dealers may bid for what they fancy, and it will take away the rest.
hook: <debtor> has just inherited a graveyard, which will be repossessed in eight hours with everybody's grandparents in it, and offers <worth rich> for the mortgage deed and a loophole. The party are strongly advised not to let anyone stick a red label on them.
way_in: It is after dark, since the lender keeps late hours. A board on the railings says FOR SALE, WITH OCCUPANTS. Half of <town> has come to protest, from the other side of the road.
throughout: Beautifully mown grass and leaning stone. Nearly everything has a white lot ticket, and a lot that goes out by gate or railings finds itself coming in. Many things lack something small, and have a receipt instead.
zones:
  The new ground: The working end, where the preview is being held.
  The avenues: The better lots, who are organising.
  The old ground: Antiquities, where the Receiver has its office.
routine:
  - The Receiver is adding up in <lair>. It sees callers by appointment, never lies, and harms nobody who does not interfere. Every two hours it walks the spaniel by <soldiers> to <well> and back, locking its gate. Its porters are empty brown coats, from <hearse>.
  - The Trade came for the preview in <saleroom>. They hold bidders' paddles, so they are not lots, and come and go as they like.
  - <band> have sent a deputation, tried sitting down, and chased the dog. They have now fallen back on a picket. Someone lives in <nook>, but all except the Receiver forget it in ten minutes, unless they write down the name.
without: [Watch house, Plague pit, Outcasts' corner, Sunken graves, First grave, Body snatcher, Church grim, Carrion crow, Grave gun, Mantrap, Deed to a vault, Mourning brooch, Silver coffin plate, Jar of pennies, Bronze bust, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument, Corpse candle]
goal:
  text: It lies on the high desk. It is warm, and longer each time that it is unrolled. Clause 90 bars foreclosure while there is a sitting tenant. Clause 91 says that the debt may be settled by anything that the Receiver itself has valued at the sum or more.
villain:
  doing: ["**The Receiver** is adding up a column, and scratching the spaniel with one foot."]
bounds: Anybody may walk on the grass. Whoever climbs in over the railings is met by a porter, and ticketed. The low fence round <lair> is labelled High Wall, on the inside, and takes <check climb>, in full view of the desk.
layout:
  across: 200
  rooms:
    Lychgate: [50, 89]
    nook: [76, 78]
    saleroom: [49, 74]
    hearse: [27, 77]
    angel: [48, 60]
    family: [75, 58, 14, 8]
    vault: [68, 45]
    well: [26, 50]
    soldiers: [46, 44]
    yew: [48, 28]
    bones: [27, 22]
    Ruined chapel: [64, 18]
  ground:
    - {kind: plain, round: [Ruined chapel]}
  lines:
    - {kind: railings, through: [[7, 89], [7, 5], [94, 5], [94, 89], [7, 89]]}
    - {kind: fence, round: [Ruined chapel]}
    - {kind: road, through: [[0, 96], [99, 96]], name: Town road}
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: An empty brown **coat** stands under the roofed gate, with a roll of white tickets.
        details: ["**Coat:** It tickets all who enter, and they cannot get the tickets off. It will exchange one for a bidder's paddle, against a deposit of something small, such as the knack of whistling. <band> have offered, and have nothing that it wants."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: nook
    name: Sexton's cottage
    adjoins: [Lychgate]
    door: {kind: path, text: cinder path}
    suits: []
    dead_end: false
    looks:
      - glance: Thirty-one years of **knitting** fill a cottage that everyone believes to be empty. The garden is well dug.
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."]
        props: {cover: the knitting}
        marks: [house, garden]
  - id: saleroom
    name: Chapel
    adjoins: [Lychgate]
    purpose: hub
    suits: []
    looks:
      - glance: The family's things are set out along the pews, among urns and cherubs. A **candlestick** has a red label, Pewter.
        details: ["**Candlestick:** It is silver (<worth modest>), and doing its best not to be. The Trade stuck that on, and would pay as much to have it kept quiet."]
        props: {surface: the pews, cover: the urns}
        marks: [church]
  - id: hearse
    name: Hearse house
    adjoins: [Chapel]
    suits: []
    dead_end: false
    ways:
      - {to: Lychgate, kind: lane, text: hearse drive}
    looks:
      - glance: "Brown **coats** are knocking crates together. One hangs on a peg, off duty."
        details: ["**Coats:** They never fight. Whoever wears the idle one is taken for staff, even by the Receiver, and may carry any lot anywhere within the railings."]
        props: {container: the hearse, cover: the hearse, shelving: the harness racks}
        marks: [barn, wagon, crates]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: [watch]
    looks:
      - glance: A stone angel is grinning. A **receipt** is tucked in its hand.
        details: ["**Receipt:** For its grief, in the twentieth year. The jar is in <lair>, and whoever gets it in the face weeps for a minute, even the Receiver."]
        props: {post: the angel, perch: the plinth, cover: the plinth, surface: the plinth}
        marks: [statue]
  - id: family
    name: Owners' plot
    zone: The avenues
    adjoins: [Weeping angel]
    dead_end: false
    tags: [outdoor]
    suits: []
    ways:
      - {to: nook, kind: path, text: slipper-worn path}
    looks:
      - glance: The family lie in a row, and are not getting up. One **plot** is empty, and has fresh leeks in it.
        details: ["**Plot:** Kept for <aunt>, of whom nobody has heard. Slipper prints lead to <nook>."]
        props: {cover: the headstones, post: the railings}
        marks: [graves, garden]
  - id: vault
    name: Mausoleum
    common: false
    adjoins: [Weeping angel]
    suits: [sleep]
    dead_end: false
    door: {kind: path, text: gravel path}
    ways:
      - {to: yew, kind: path, text: mossy walk}
    looks:
      - glance: The best vault is now the committee room. A **fighting fund** has been collected in an urn.
        details: ["**Fighting fund:** The pennies from everybody's eyes (<worth modest>). It was offered against the debt, and the Receiver was polite about it. It goes to whoever stops the sale."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: soldiers
    name: Soldiers' plot
    adjoins: [Weeping angel]
    suits: []
    door: {kind: lane, text: carriage walk}
    looks:
      - glance: Three of <band> stand round an obelisk with their arms out, each labelled **Birdbath**.
        details: ["**Birdbath:** The deputation. Their friends dare not peel them, since the Receiver passes so often. Freed, they tell what is in the deed, which they were shown."]
        props: {post: the obelisk}
        marks: [obelisk, graves]
  - id: well
    name: Well
    adjoins: [Weeping angel]
    suits: []
    dead_end: false
    door: {kind: path, text: gravel path}
    ways:
      - {to: soldiers, kind: path, text: path marked with paws}
    looks:
      - glance: "A silver **bowl** stands among the mourners' watering cans, marked DOG."
        details: ["**Bowl:** The Receiver draws the water itself, which takes both hands and a minute, with its back turned. The bowl (<worth modest>) is its own."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - id: yew
    name: Great yew
    adjoins: [Soldiers' plot]
    suits: []
    door: {kind: lane, text: carriage walk}
    looks:
      - glance: A bench under a great yew, outside the Receiver's gate, is the waiting room. The **hush** has a lot ticket on it.
        details: ["**Hush:** The ticket says, Like all my valuations this is final, and binds me too. The Receiver can be held to that."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree, bench]
  - id: bones
    name: Charnel house
    zone: The old ground
    adjoins: [Great yew]
    suits: []
    looks:
      - glance: The spaniel has been among the bone racks, and has started a **hoard**.
        details: ["**Hoard:** Two bishops' shins, and two blank red labels, slightly chewed. <band> will not come here, on principle."]
        props: {shelving: the racks, small-things: the bones}
        marks: [hut, heap]
lair:
  name: Ruined chapel
  adjoins: [Great yew]
  dead_end: true
  looks:
    - glance: A high desk stands under an ivied arch. The **interest** is stacked on the altar, in numbered jars.
      details: ["**Interest:** Forty years of it, including a sense of direction, a head of hair and somebody's nerve. Opening the ninth makes everyone remember <aunt>. The Receiver chose that payment with care."]
      props: {surface: the altar, cover: the fallen pillars}
      marks: [ruin]
works:
  - from: Charnel house
    to: Ruined chapel
    by: ""
    cause: "**Bone stack:** Pull its prop, and the clatter brings the spaniel from <there>, under the gate. The Receiver finishes its column, and follows in five minutes."
    effect: "**Spaniel:** It keeps one ear cocked towards <there>. It hides from <band>, and likes anybody else who has a ball."
  - from: Chapel
    to: Hearse house
    by: ""
    cause: "**Passing bell:** It used to fetch the bearers from <there>, and now fetches the porters."
    effect: "**Bell:** At the sound from <there>, every coat on duty drops its work and goes, for ten minutes."
lock:
  door: gate labelled Private
  force: The label is well stuck down. Picking it off needs <check tinker>, while the gate says, Do you mind?
  to: [lair]
  at: [saleroom]
people:
  - id: aunt
    seen: "**<aunt>** is in an armchair, ticketed as Sundries, and counting stitches."
    text: The memory of this relation was paid as interest. Has since lived on the garden, and does the mowing. Has the cottage for life, but the proof was taken to <saleroom>. Has been knitting since before the notice went up. The Receiver reads "sitting tenant" strictly, so <aunt> must not get up, and has not been told.
  - id: dealer
    at: [saleroom]
    text: Has read the deed, and is keeping quiet about both loopholes. Picked a porter's pocket of blank red labels, and has six left. Wants <price 25> each, or one of the party's teeth to show to a client.
factions:
  - name: The Trade
    view: Good honest pieces, with some restoration.
    creature:
      special: Raising a paddle for any reason, such as to parry, is a bid. A weapon that they have sneered at gives <hindrance> for a round.
rule:
  text: When a thing does not match the inventory, the Receiver corrects the thing. Whatever bears one of its red labels is what the label says, as far as it can manage, until somebody else peels it off. Each takes two words at most, and sticks once.
  taught:
    glance: A **watering can** has a red label, Clock.
    details: ["**Watering can:** The real clock was pawned years ago. This ticks, and is roughly right. Peeled, it is a can, and seems relieved."]
  tested:
    at: [yew]
    glance: A stone **lamb** has a red label, Guard Dog.
    details: ["**Lamb:** It goes for anybody who nears the Receiver's gate or fence with no appointment (<harm serious>, or <save dodge>), bleating. It takes one person to hold it, and another to peel."]
  usable: "**Labels:** The Receiver is bound by its own stationery. Sticking one on it needs <check sneak> or a hit. Labelled Harmless, Umbrella or Spaniel, it is so until a porter comes to peel it, in five minutes."
clues:
  - tells: deadline
    text: "**Notice of sale:** Posted at dusk today, and signed by the Receiver."
    handout: All that desirable property, with fixtures, fittings, atmosphere and callers. Subject to there being no sitting tenant. Persons wishing to leave should have done so.
  - tells: person
    glance: A **family portrait** has one sitter on whom the eye will not rest.
    text: "**Family portrait:** That is <aunt>. Tucked in the back is a lease of <aunt-room> for life, older than the loan. The Trade are after the frame, and let nobody near."
  - tells: weakness
    at: [well]
    glance: A chewed **ball** has rolled into the grass.
    text: "**Ball:** Its ticket, in the Receiver's writing, says, Goes with spaniel, which is Beyond Price."
  - tells: bargain
    at: [family]
    glance: A dry cough comes from the grave of their **solicitor**.
    text: "**Solicitor:** Advises, for <price 5>, that anything which the Receiver has valued highly enough will settle the debt, even if it has just been stolen from the Receiver. <band> had this advice, and frightened the dog."
scenes:
  - at: [Mason's yard]
    glance: The Receiver's **paste pot** has been left on a slab.
    details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
  - at: [Open grave]
    glance: The **depth** of the grave was paid as interest, and there is a receipt.
    details: ["**Depth:** It looks the same, but can be walked across. A pursuer will go round."]
  - at: [Family plot]
    glance: The inventory lists a gardener, so a **broom** has been labelled as one.
    details: ["**Broom:** It has swept up a blank red label, among the leaves, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [Children's corner]
    glance: Each small grave has a **ticket**, with no price on it.
    details: ["**Ticket:** It says, Not Valued. Asked about these, the Receiver is ashamed, and grants one more hour."]
  - at: [Open grave]
    glance: "A **spade** is ticketed as A Spade."
    details: ["**Spade:** The Receiver is proud of this one, and gives five minutes to anybody who admires it."]
brings_band: true
band:
  at: [vault]
  next_move: They draft a stiffer letter, and look for three more to take it.
  seen: "**<leader>** is ticketed as Lot 90, Some Wear, and is taking it badly."
  talk: "Hears anyone who has no paddle. Keeps finding a note in a pocket that says COTTAGE!, and cannot think why."
  fights: "Fights only bidders, and stops at the sight of a red label."
  alarm: "Those in <vault> come in two minutes, once it has been seconded."
  posts:
    watch:
      who: [Fledgling vampire]
      doing: picketing, with placards that say REST IN PEACE MEANS WHAT IT SAYS
      text: They jostle anybody with a paddle, and send fellow lots to <vault>.
    sleep:
      who: [Fledgling vampire]
      doing: sitting down, very firmly
      text: They read about sitting tenants. Having no lease, they were ruled to be fixtures.
  wandering: [coming in again after another try at the railings, hiding from a porter, being followed by a dealer with a tape measure]
rumours:
  - {text: "The last owner could not whistle, taste pears or remember June.", truth: true}
  - {text: "Somebody still mows that grass. It is on the tip of my tongue.", truth: true}
  - {text: "The lender has been seen throwing a ball.", truth: true}
  - {text: "A carter who argued with it in the road was labelled Ladder, and was leaned on things all day.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The estate can easily cover the party's fee.", truth: false}
countdown:
  - {when: After two hours, text: "The Receiver, walking the spaniel to <well>, hears the picket. They are labelled Topiary."}
  - {when: After four hours, text: "The lots in <saleroom> are crated, including the portrait, and a dealer who had mislaid a paddle."}
  - {when: After six hours, text: "A porter comes to <aunt-room>, to look under the chair. <aunt> obliges unless prevented, and is no longer a sitting tenant."}
  - {when: After eight hours, text: "The hammer falls in <lair>."}
endings:
  - "**Produce the sitting tenant.** Given the portrait, and <aunt> still in the chair, the Receiver must wait until that life ends. The heir must provide the meals, and takes them out of the party's fee."
  - "**Pay with the spaniel.** The debt is settled. The Receiver never forgives the fright, and begins looking into the party's affairs."
  - "**Take over the loan.** The terms are very reasonable. The first payment is only a small thing, and each player chooses what."
