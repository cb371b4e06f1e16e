occupants: [undead]
brings_band: true
was: <site-name> is an old trader, moored off <town>. Her crew have died one by one, of the usual things, and each has turned out for the next watch.
wrong: Forty years ago her owner borrowed on the ship, from a lender who called at night. The interest was paid in things that would not be missed, such as a spaniel, a singing voice and each sailor's last rest. Now the owner has died ashore, quite soundly, and the payments have stopped.
now: The lender, <villain>, has come aboard to take an inventory. In eight hours it forecloses on ship and contents. That includes <band>, who had hoped to be paid off at last, and any visitors.
hook: <debtor> has inherited a ship with a dead crew, which will be repossessed in eight hours, and offers <worth rich> for the mortgage deed and a loophole in it. The party are advised not to let anyone stick a label on them.
failure: The ship is put into a bottle and carried away. The party spend ninety years on a shelf, as Lot 212, assorted. <band> keep the decks very clean.
way_in: A boatman rows the party out, and keeps one oar's length off. A bony hand lets down the ladder, and somebody tries to whistle them aboard without lips.
throughout: Old, and beautifully kept. Nearly everything has a white lot ticket on it. There is a smell of tar and lilies.
bounds: The gun ports are bolted inside. <lair> has only one way in, and cutting down into it takes half an hour, which the Receiver adds to the bill. The shore is a ten-minute swim, but whatever has a lot ticket is soon back aboard.
zones:
  On deck: Where the watch is kept, and the preview is held.
  Between decks: Where <band> cook, pump and lie down, and do not sleep.
  The holds: Where the Receiver does its sums.
routine:
  - <band> are about thirty. They scrub, pump and turn in, watch and watch, as they always have. They have tried drowning, burial and going ashore, and are always back for the next watch. They rushed the Receiver once, and those in front are now in <orlop>. Being for sale, they cannot bargain, and need somebody who has no ticket yet.
  - The Receiver is adding up in <lair>. It sees callers by appointment, and harms nobody who does not interfere. The Trade, who have come for the sale, camp in <saleroom>. Each holds a bidder's paddle, and so is not contents.
without: [Wheelhouse, Wardroom, Magazine, Cable tier, Brig, Water store, Bilge, Running noose, Boarding tacks, Swinging block, Spring gun, Ship rat, Parrot, Robber crab, Great shipworm, Sea clock, Ambergris, Carved whale's tooth, Burial earrings, Night glass, Cork jacket, Grapnel, Wind knots]
rooms:
  - name: Main deck
    suits: [watch]
    drawn:
      - {name: thin planks, outline: dotted, size: 2.4, at: middle}
      - {mark: capstan, upon: thin planks}
      - {mark: helm, toward: great}
      - {name: bell, mark: bell, size: 0.6, toward: saleroom, at: left}
      - {name: bucket, outline: round, size: 0.35, toward: outside, at: left}
    looks:
      - glance: The **planks** round the capstan are worn hollow.
        details: ["**Planks:** Scrubbed as thin as biscuit. A hard stamp makes a spyhole into <guns>."]
        props: {post: the mast, cover: the capstan}
        marks: [capstan]
  - id: saleroom
    name: Forecastle
    zone: On deck
    depth:
    adjoins: [Main deck]
    size: [medium]
    suits: []
    ways:
      - {to: berth, kind: ladder, text: fore ladder, note: "The Trade go down it to look the crew over, and the crew take whoever uses it for a dealer."}
    drawn:
      - {mark: chest, count: 6, at: near}
      - {name: portrait, outline: panel, at: left}
      - {name: paddle, at: right}
      - {mark: cots, count: 4, at: far}
    looks:
      - glance: The crew's sea chests are set out for the preview, in front of the dealers' camp beds. One bidder's **paddle** is left.
        details: ["**Paddle:** Its holder, if living, is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."]
        props: {container: a sea chest}
        marks: [chest]
  - id: great
    name: Great cabin
    adjoins: [Main deck]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {name: log, upon: table}
      - {mark: bed, at: left}
      - {mark: chest, at: right}
    looks:
      - glance: The **log** lies on the table, by a gold inkwell (<worth modest>).
        details: ["**Log:** Each death is entered, and under it, Returned To Duty. The captain's own is in the same handwriting."]
        props: {surface: the table}
        marks: [table, chairs]
  - id: galley
    name: Galley
    size: [small, medium]
    suits: [eat]
    zone: Between decks
    adjoins: [Gun deck]
    drawn:
      - {mark: stove, at: far}
      - {name: tray, mark: table, count: 1, at: left}
    looks:
      - glance: The stove is lit, though the crew drew their last rations long ago. A **tray** holds tea and a boiled egg.
        details: ["**Tray:** One goes to <nook> three times a day, and comes back empty. It is in standing orders, and nobody can think why."]
        props: {hearth: the stove}
        marks: [stove, table]
  - id: berth
    name: Berth deck
    adjoins: [Gun deck]
    size: [medium, large]
    suits: [sleep]
    drawn:
      - {mark: hammocks, count: 20, at: rows}
    looks:
      - glance: Each of the **hammocks** has a cannon ball at its foot, and a needle and twine.
        details: ["**Hammocks:** Ready for burial at sea. Their owners have kept them so for years, in case."]
        props: {shelving: the hammocks}
        marks: [hammocks]
  - id: guns
    name: Gun deck
    adjoins: [Main deck]
    size: [large]
    suits: []
    door: {kind: stairs, text: companionway}
    drawn:
      - {mark: cannon, count: 8, at: sides}
      - {name: cow, upon: cannon}
      - {name: python, mark: rope, size: 0.8, toward: orlop, trap: true}
    looks:
      - glance: One of the **cannon** has a red label that says Cow.
        details: ["**Cannon:** The crew had trained it on the Receiver. It gives a little black milk. With the label off, it is loaded (<harm deadly>)."]
        props: {cover: the cannon}
        marks: [cannon]
  - id: nook
    name: Cabin
    common: false
    zone: Between decks
    depth:
    adjoins: [Gun deck]
    size: [small, medium]
    door: {text: door with a tray outside}
    suits: []
    drawn:
      - {name: armchair, mark: armchairs, count: 1, at: middle}
      - {name: knitting, mark: heap, beside: armchair}
      - {mark: table, count: 1, size: 0.6, at: far}
    looks:
      - glance: Thirty-one years of **knitting** lie by a snug armchair.
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."]
        props: {cover: the knitting}
        marks: [armchairs]
  - id: purser
    name: Purser's store
    adjoins: [Gun deck]
    suits: []
    ways:
      - {to: spirit, kind: trapdoor, text: rum scuttle, note: "It squeals unless greased, and the spaniel barks at a squeal."}
    drawn:
      - {name: receipts, outline: counter, at: left}
      - {mark: shelves, at: far}
    looks:
      - glance: Forty years of **receipts** are spiked on the counter.
        details: ["**Receipts:** Most are for Rest, Eternal, One Sailor's. One, thirty-one years old, is for Memory Of One Aunt. Small print says that interest is returnable, as change, if the debt is overpaid."]
        props: {surface: the counter}
        marks: [counter, shelves]
  - id: pumps
    name: Pump well
    adjoins: [Gun deck]
    size: [small, medium]
    suits: [store]
    drawn:
      - {name: pumps, mark: winch, at: far}
      - {name: hose, mark: rope, size: 0.5, at: left}
    looks:
      - glance: The pump handles are worn to the shape of finger bones. A **hose** is coiled by them.
        details: ["**Hose:** It reaches anywhere on this deck or the next, and any red label that is wetted floats off."]
        props: {post: the pump}
        marks: [winch, rope]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    size: [medium]
    suits: []
    door: {kind: stairs, text: steep steps}
    drawn:
      - {name: skeletons, mark: bones, count: 6, at: left}
      - {mark: crates, count: 4, at: right}
      - {name: ball, toward: spirit}
    looks:
      - glance: Six **skeletons** with cutlasses lie among the crates, each labelled Ballast.
        details: ["**Skeletons:** They would follow whoever peeled them. But it is the nearest to rest that they have had, and nobody has had the heart."]
        props: {cover: the crates}
        marks: [crates, bones]
  - id: spirit
    name: Spirit room
    adjoins: [Orlop]
    suits: []
    dead_end: false
    drawn:
      - {mark: barrels, count: 5, at: far}
      - {name: basket, mark: nest, size: 0.6, at: near-left}
    looks:
      - glance: The casks are full of **rum**. A dog's **basket** has been put up on a stool, in the dry.
        details: ["**Rum:** The crew's ration (<worth modest>), undrunk.", "**Basket:** The spaniel is let out to nap here alone, for ten minutes in each hour. It will follow any bone."]
        props: {cover: the casks}
        marks: [barrels]
lair:
  name: Main hold
  adjoins: [Orlop]
  dead_end: true
  size: [large]
  drawn:
    - {name: high desk, mark: desk, at: middle}
    - {name: jars, mark: crates, count: 14, size: 0.8, at: sides}
  looks:
    - glance: The **interest** has been brought along for checking, in crates of jars, by a high desk.
      details: ["**Interest:** Thirty jars are dark and very quiet, and each has a sailor's name. They open only for their lawful owner, and do not break."]
      props: {surface: the desk, cover: the crates}
      marks: [desk, crates]
works:
  - from: Main deck
    to: Berth deck
    by: ""
    cause: "**Ship's bell:** Rung hard, it brings all hands from <there>, to obey one seamanlike order from anybody."
    effect: "**Bell:** When it rings on <there>, all turn out."
  - from: Pump well
    to: Main hold
    by: ""
    cause: "**Pumps:** If they stop for an hour, <there> is ankle deep. The Receiver carries the spaniel to its basket in <spirit>, and leaves the deed for ten minutes."
    effect: "**Leak:** It is kept down from <there>."
lock:
  door: hatch labelled Private
  force: Peeling off the label needs <check tinker> or a wetting, while it says, Do you mind?
traps: []
people:
  - {id: debtor, role: "the heir, who is staying ashore"}
  - id: aunt
    name: Aunt Tabitha
    role: the late owner's aunt, and the only living resident
    seen: "**<aunt>** sits in the armchair, alive, and ticketed as Sundries."
    text: Was paid away as a memory, and slips everyone's mind in ten minutes, unless written down. Was given this cabin for life, and sleeps in the chair. Is thus a sitting tenant, but the proof is in <saleroom>.
  - id: dealer
    text: Means to buy the crew cheaply, for a treadmill. Has pocketed six blank red labels, and wants <price 25> each.
band:
  at: great
  wants: to be paid off, and lie down
  offers: thirty pairs of hands, for anything but another rush
  next_move: They ask the party, one at a time, to remember them to the Receiver.
  view: They look at our teeth.
  seen: "**<leader>**, the dead captain, is writing up the day, with a lot ticket on one ear."
  talk: Will help whoever promises to get the crew's rest back. Will hinder any plan that merely saves the ship, since that means another forty years.
  fights: Fights only for the crew, and orders the fallen back to duty.
  alarm: One jaw clacks, and the rest take it up. In five minutes those in <berth> come, to put the offender over the side.
  orders:
  posts:
    watch:
      doing: scrubbing on, in sailors' slops
      text: They knuckle their foreheads, and point callers to <great>.
    sleep:
      doing: lying with their hands crossed, wide awake
      text: They ask what sleep is like now. Whoever describes it well is told about the spaniel's basket in <spirit>.
    eat:
      who: [Ghoul]
      doing: timing another egg, with distaste
      text: They also send down best steak for the Receiver's spaniel, cut up small. They have never seen anything so doted on.
    store:
      doing: pumping, with a noise like castanets
      text: They stop only for a written order from <leader>, or if relieved.
  wandering: [coiling a rope that was already coiled, trying to yawn, carrying a shipmate's arm back to its owner]
factions:
  - name: The Trade
    view: Sound, for their age. Some have been restored.
rule:
  text: A thing that bears one of the Receiver's red labels is what the label says, as far as it can manage, until the label comes off. Each takes two words at most, and sticks once. White tickets only mark a lot.
  tested:
    at: [guns]
    glance: By the steps down, a coil of **rope** has a red label, half tucked under.
    details: ["**Rope:** It says Python. A dealer did it, to keep rivals from the holds. It squeezes whoever steps near (<harm serious>, or <save dodge>)."]
clues:
  - tells: deadline
    handout: All that desirable vessel, with tackle, crew, atmosphere and callers. Sitting tenants excepted. Persons aboard at the fall of the hammer go with the lot.
  - {tells: weakness, at: [orlop], glance: "A chewed **ball** has rolled here.", text: "**Ball:** Its ticket, in the Receiver's writing, says, Goes with spaniel, which is Beyond Price."}
  - {tells: bargain, at: [great], glance: "A **solicitor's opinion** lies open.", text: "**Solicitor's opinion:** The captain saved up for it. Under clause 91, anything that the Receiver values highly enough will settle the debt, even if just stolen from the Receiver. But a lot cannot make the offer."}
scenes:
  - at: [Sail room]
    glance: One **sail** has been cut up for shrouds.
    details: ["**Sail:** Each shroud has been used, and darned. In one, a person passes for crew, and is ignored by the Trade."]
  - at: [Chart room]
    glance: One spot on the **chart** has been rubbed pale by fingers.
    details: ["**Chart:** Deep water, a day out. It is where the crew would like to be put."]
  - at: [Sick bay]
    glance: The surgeon's kit has been replaced by wire and **glue**.
    details: ["**Glue:** It would make one used red label stick a second time."]
  - at: [Carpenter's shop]
    glance: A **broom** labelled Cabin Boy is going round and round.
    details: ["**Broom:** It has swept up a blank red label, and gives it up if spoken to sharply."]
  - at: [Manger]
    glance: A hen sits in the straw, on the Receiver's chewed **pen**.
    details: ["**Pen:** The spaniel hid it. A price written with it passes for the Receiver's own, for ten minutes."]
rumours:
  - {text: "That ship has not taken on a hand in forty years, or paid one off.", truth: true}
  - {text: "They still buy tea. There was one more in that family, if I could think who.", truth: true}
  - {text: "The lender has been seen throwing a stick.", truth: true}
  - {text: "A boatman who went aboard was labelled Ladder, and was climbed all day.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The crew drag the living down to join them.", truth: false}
countdown:
  - {when: After two hours, text: "The ladder at <entrance> is labelled Decorative."}
  - {when: After four hours, text: "The sea chests in <saleroom> are crated, with a dealer who had mislaid a paddle."}
  - {when: After six hours, text: "The Receiver, going by its list, asks <aunt> to stand up for a moment, in <aunt-room>. Unless prevented, that ends the tenancy."}
  - {when: After eight hours, text: "The hammer falls in <lair>."}
endings:
  - "**Produce the sitting tenant.** Nothing can be taken while <aunt> stays seated. The heir is delighted, and has a cargo ready. <band> go back to the pumps."
  - "**Pay with the spaniel, and ask for change.** The jars come back. <band> sail her to deep water, and lie down. With nobody pumping she follows them, so fetch the aunt off. The heir disputes the fee."
  - "**Take over the loan.** The Receiver will trade the thirty jars for fresh interest. It is only a small thing, and each player chooses what."
layout:
  rooms:
    Forecastle: [10, 10, 7, 8]
    Main deck: [10, 18, 7, 12]
    Great cabin: [10, 30, 7, 4]
    Berth deck: [10, 10, 7, 9]
    Galley: [10, 19, 3, 3]
    Pump well: [14, 19, 3, 3]
    Gun deck: [10, 22, 7, 8]
    Cabin: [10, 30, 4, 4]
    Purser's store: [14, 30, 3, 4]
    Main hold: [10, 14, 7, 11]
    Orlop: [10, 25, 7, 5]
    Spirit room: [10, 30, 7, 2]
  corridors: {Gun deck: [[13, 19, 1, 3]]}
  doors: {Gun deck: [13, 25], Orlop: [12, 27], Galley: [12, 20], Pump well: [14, 20]}
