occupants: [vampires]
brings_band: true
was: <site-name> lies in its park, five miles from <town>. For sixty years it has been let to vampires, who pay their donors and cause no talk. Now the lease is running out, and they need money to buy it.
wrong: Nine days ago they carried off <heir>, heir to half of <town>, and sent home a bill for <price 3000>. The family's steward kept the gold and sent rolls of washers, wrapped by mistake in some secret accounts.
now: <villain> promised the heir back unbitten, but the house is hungry, and will wait only five hours more. The steward has missed those pages, and sent back the Bearers, who carried the box, to burn them and kill the heir.
failure: The heir is found with two holes in the neck. <town> burns the house, and the steward manages everything.
way_in: The drive is raked, the lawns are mown, and every shutter is closed.
throughout: Shuttered, candlelit and very clean. Pale patches show where mirrors hung.
bounds: The shutters are barred within. Forcing one takes <check force> and raises the alarm, and whoever climbs in is no guest. The upper ones need a ladder. The conservatory is bare glass, and only thralls go there by day.
zones:
  The state rooms: Where callers are received, as if all were well.
  Behind the scenes: The living work here, and the dead lie in.
  The family's rooms: Closed to the Bearers.
  The far end: {name: The eldest's room, about: Where the ransom is being counted again.}
routine:
  - Eight living thralls run the house, sleep by turns in <kitchen>, and are bled by rota. The younger vampires spend most of their time in <sleep>. <villain> has hardly left <lair> since the box came.
  - Any vampire must stop and count what is spilt before it, and add up any column of figures. The thralls sweep constantly, and allow no rice in the house.
  - The Bearers came yesterday, saying that the real gold is following, and are lodged in <lodging>. They are not allowed upstairs, and would like somebody else to start a fight.
without: [Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring, Locked ward, Séance room, Family vault, Maids' bedroom, Servants' hall]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: "A broom and dustpan stand ready by the hall table. A covered **tray** holds things taken from callers."
        details:
          - "**Tray:** Garlic, a shaving mirror and a silver holy medal (<worth modest>). A vampire that is shown any of them loses a round."
        marks: [table]
    drawn:
      - {mark: table, count: 1, name: tray, at: far-right}
      - {mark: lectern, name: visitors' book, at: near-left}
      - {mark: chairs, count: 2, at: near-right}
  - id: lodging
    name: Billiard room
    zone: The state rooms
    size: [medium, large]
    suits: []
    adjoins: [Staircase hall]
    looks:
      - glance: "Cots have been made up round the billiard table. Its **pockets** bulge."
        details:
          - "**Pockets:** Full of rice, smuggled in boots. A handful, thrown, keeps any vampire counting for three rounds. The thralls would turn the Bearers out for it."
        marks: [billiards, cots]
    drawn:
      - {mark: billiards, at: middle}
      - {mark: cots, count: 5, at: walls}
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: "The long table is laid with wine glasses and no plates. One **chair** has a cushion for the neck."
        details:
          - "**Chair:** The heir's, five hours from now. Whoever sits in it is offering, and one pint (<harm slight>) buys the heir another day."
        marks: [long-table, chairs]
    drawn:
      - {mark: long-table, at: middle}
      - {mark: bell, name: gong, at: near-left, size: 0.7}
      - {mark: hearth, at: right}
  - name: Library
    suits: []
    ways:
      - {to: lair, kind: stairs, secret: true, text: bookcase stair, note: "The books that hide it are only spines. Whoever comes this way is a thief, white cloth or no."}
    adjoins: [Entrance hall]
    looks:
      - glance: "The books on the shelves have had their page numbers inked out. The **lease** lies on a desk."
        details:
          - "**Lease:** It ends this month. The owner has pencilled a price, a third of the ransom. <villain> would settle for that, and the thief."
        marks: [shelves, desk]
    drawn:
      - {mark: shelves, count: 4, at: walls}
      - {mark: desk, name: lease, at: middle}
  - name: Conservatory
    adjoins: [Dining room]
    suits: []
    dead_end: false
    ways:
      - {to: outside, text: garden door}
    looks:
      - glance: "Beds of spinach grow here, for the thralls' blood. The heir's **lapdog** has been put out among them."
        details:
          - "**Lapdog:** It adores the family's real servants, and growls at the Bearers. Seeing that, even the heir would doubt them."
        marks: [plants]
    drawn:
      - {mark: planters, count: 4, at: sides}
      - {mark: plants, at: middle}
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: "A **rope** of red velvet is hooked to the banisters, with a card saying Private."
        details:
          - "**Rope:** It has a bell on it, and thralls come to turn back any Bearer. Other callers may go up to see the goods, or the eldest."
    drawn:
      - {outline: gate, name: rope, toward: gallery}
  - id: kitchen
    name: Kitchen
    suits: [eat]
    adjoins: [Staircase hall]
    ways:
      - {to: dining, text: serving door}
      - {to: outside, text: back door}
    looks:
      - glance: "Liver is frying on the stove, and bunks line one wall. A **rota** hangs over the table, with a lancet on a string."
        details:
          - "**Rota:** The paid donors stopped coming when the heir was taken, so each thrall is down twice. A volunteer (<harm slight>) earns a friend."
        marks: [stove, table]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {mark: sink, at: far-right}
      - {mark: bunks, count: 4, at: left}
  - name: Wine cellar
    adjoins: [Kitchen]
    suits: [sleep]
    dead_end: true
    looks:
      - glance: "The racks have been spread with earth, for beds. A few **bottles** are left."
        details:
          - "**Bottles:** Old claret (<worth modest>), kept for guests. One has been half drunk from habit, and brought up again."
        marks: [racks]
    drawn:
      - {mark: shelves, name: racks, count: 6, at: sides}
      - {mark: barrels, at: far}
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: "A dozen **portraits** hang here, in the fashions of four centuries. All have the same face."
        details:
          - "**Portraits:** <villain> has no use for mirrors. Honest praise of one gives <edge> in any talk."
    drawn:
      - {mark: posts, name: starveling, at: middle, trap: true}
      - {outline: ring, upon: starveling, size: 3}
  - id: guest
    name: Guest bedroom
    adjoins: [Long gallery]
    suits: [captives]
    looks:
      - glance: "The shutters are screwed down, and the bed is heaped with cushions. A **red ribbon** hangs on the wardrobe."
        details:
          - "**Red ribbon:** No lesser vampire will bite its wearer. The heir says that it clashes."
        marks: [bed, wardrobe]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: wardrobe, at: left}
      - {mark: armchairs, count: 1, at: right}
  - name: Bathroom
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: "The heir's **suit** is airing over the tub."
        details:
          - "**Suit:** The Bearers have never met the heir, and will go for whoever wears it."
        marks: [tub]
    drawn:
      - {mark: tub, at: far}
      - {mark: privy, at: left}
      - {mark: sink, at: right}
lair:
  name: Study
  adjoins: [Long gallery]
  size: [medium, large]
  dead_end: false
  looks:
    - glance: Iron **washers** stand in piles of ten on a desk. Crumpled pages have been ironed flat beside them. The coffin in the corner has not been slept in.
      details: ["**Washers:** Knock over a few piles, and <villain> must count for three rounds."]
      marks: [desk, armchairs]
  drawn:
    - {mark: desk, name: washers, at: middle}
    - {mark: chest, name: ransom box, beside: desk}
    - {mark: tomb, name: coffin, at: far-left}
    - {mark: hearth, at: far}
layout:
  rooms:
    Entrance hall: [15, 17, 5, 5]
    Library: [10, 17, 5, 5]
    Dining room: [20, 17, 5, 5]
    Conservatory: [25, 17, 5, 5]
    Staircase hall: [15, 12, 5, 5]
    Billiard room: [10, 12, 5, 5]
    Kitchen: [20, 12, 7, 5]
    Wine cellar: [20, 12, 7, 4]
    Long gallery: [16, 12, 3, 10]
    Study: [10, 17, 6, 5]
    Guest bedroom: [19, 17, 6, 5]
    Bathroom: [19, 12, 3, 5]
  doors: {Long gallery: [17, 12], Study: [15, 20], Guest bedroom: [19, 20], Bathroom: [19, 13], Billiard room: [14, 15], Kitchen: [20, 15], Wine cellar: [20, 12]}
works:
  - from: Guest bedroom
    to: Kitchen
    by: bell wire
    cause: "**Bell pull:** It brings the thralls from <there> in three minutes, with the key."
    effect: "**Bell:** The heir rings from <there> about twice an hour, and the thralls all go, to share the blame."
  - from: Dining room
    to: Wine cellar
    by: ""
    cause: "**Gong:** It brings the fledglings up from <there> in two minutes, expecting the heir."
    effect: "**Bibs:** They hang ready. At the gong in <there>, everyone here takes one and goes."
creatures:
  - name: Hostage's keeper
    at: [heir]
    level: 2
    role: soldier
    attack: soup ladle
    look: The strongest of the thralls, locked in with the heir for a shift.
    wants: [to be relieved]
    special: Gladly leaves anybody but a Bearer in charge, and falls asleep.
    doing: ["The **hostage's keeper** is being told how to fold a napkin."]
goal:
  text: Its wrappers are pages of unsigned accounts. <villain> has had to add them up, and knows that somebody has robbed somebody for years. The heir or <parent> would know the writing, and it convicts the steward.
lock:
  text: It goes up with the meals. The Bearers would pay <worth modest> for it.
  force: It gives to <check force>, and the heir rings to complain.
  at: [kitchen]
people:
  - id: heir
    where: guest
    seen: "**<heir>** is sitting up in bed, unbitten and bored."
    text: Trusts the steward completely, and will run to anyone in the family's coats, unless first shown the letter or the accounts. Knows the writing of both at once.
  - id: courier
    text: Claims to be here to rescue the heir, and asks to come along. Has brought no horse for anyone to be rescued on.
band:
  seen: "**<leader>** is adding up a column of figures for the ninth time, with loathing."
  talk: Is ashamed of the whole business, and more so of being cheated. Takes the wrappers for some stranger's waste paper, and keeps away from the heir, for fear of temptation.
  fights: Holds the strongest with a look, and bites whoever is nearest the box.
  wants: the price of the house, and no scandal
  offers: the heir, for the real ransom or for the thief
  next_move: They warm the glasses.
  view: They say that they never looked in the box. Their hearts were racing.
  orders:
  posts:
    watch:
      who: [Vampire's thrall]
      doing: waiting to take coats, scarfed to the chin
      text: They ask if the party have brought the money, and go through their pockets for garlic, mirrors and grain.
    eat:
      who: [Vampire's thrall]
      doing: cooking, and sitting down often
      text: They want the heir gone, by any means that cannot be blamed on them.
    sleep:
      who: [Fledgling vampire]
      doing: lying in the racks, with their eyes open
      text: They have been on half glasses for a week, and rise for anyone who is bleeding.
  wandering: [looking over the carpet for crumbs, fetching the heir another pillow, sniffing at a Bearer's footprints]
factions:
  - name: The Bearers
    wants: the heir dead, the pages burnt, and <band> blamed
    next_move: They ask to see the hostage, alone.
    creature:
      wandering: 1d3+1 **bearers** under a white cloth, looking into every corner. Ground floor only.
rule:
  text: Whoever holds up a white cloth is a guest, and may neither be harmed nor do harm. <band> keep this law to the letter. They may still bar the way, and a guest who strikes or steals is dinner.
  taught:
    glance: White **napkins** are laid out for callers, with a card.
    details: ["**Napkins:** The card says, Guests will kindly hold one up. Nobody has been bitten while doing so."]
  tested:
    at: [gallery]
    glance: A **starveling** like a plucked bat is leashed halfway along, beside a gold snuffbox.
    details: ["**Starveling:** Vampires who bite guests are left unfed, and this one did it twice. It lets the household and white cloths by. Whoever else passes, or takes the snuffbox (<worth modest>), is bitten (<harm serious>, or <save dodge>)."]
  usable: "**Truce:** <villain> must hear out a guest. If taunts (<check talk hard>) make <villain> strike one, the household turns on its eldest."
clues:
  - tells: bargain
    glance: A **visitors' book** lies open.
    text: "**Visitors' book:** The Bearers have signed twice, under different names. By their first visit is written, Washers. Box sent up to <lair>."
  - tells: danger
    glance: A carving **fork** has been rolled up in a letter.
    text: "**Fork:** Its two prongs are filed to the width of a bite. <courier> is keeping the unsigned letter until paid in full."
    handout: Half now. The rest when the family is in mourning. It should look like their work. Above all, burn the wrappers.
  - tells: person
    at: [kitchen]
    glance: A **plate of toast** has its crusts cut off.
    text: "**Plate of toast:** For <heir-room>. The thralls would let a stranger take it up, with the key, though not a Bearer."
  - tells: where
    at: [stairs]
    glance: A **sketch plan** has been swept into a dustpan.
    text: "**Sketch plan:** A Bearer made it from the lawn, and dropped it here. It rings the windows of <lair> and <heir-room>."
scenes:
  - {at: [Drawing room], glance: A **card table** has been left in mid game., details: ["**Card table:** The pips have been painted out, since the vampires never got beyond counting them."]}
  - {at: [Laundry], glance: White **napkins** are soaking in cold salt water., details: ["**Napkins:** A pink one does not count."]}
  - {at: [Box room], glance: The house's **mirrors** are stacked here., details: ["**Mirrors:** A vampire that is shown one loses a round, looking for itself."]}
  - {at: [Master bedroom], glance: A **sack of earth** has been packed for a move., details: ["**Sack of earth:** Without it <villain> cannot rest, and would trade the heir for it."]}
  - {at: [Chapel], glance: Everything holy here is under **dust sheets**., details: ["**Dust sheets:** Pull one off, and no vampire will come in."]}
rumours:
  - {text: "The ransom was counted before witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "The tenants are vampires, but have never harmed a caller who held up a napkin.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "A sower once spilt his barley in the lane, and a tenant was there until dawn.", truth: true}
  - {text: "<heir> is one of them already.", truth: false}
  - {text: "<villain> has the money, and is simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers try to steal the key from <kitchen>, and blame the party."}
  - {when: After five hours, text: "The heir is brought to <dining>, loses a pint, and is carried back to bed."}
  - {when: After eight hours, text: "The Bearers spill rice in <stairs>, cut down a thrall, and go up."}
  - {when: After nine hours, text: "The heir lies dead in <heir-room>, and <lair> is on fire."}
endings:
  - "**Take the heir by force.** The reward is paid, but without the pages the steward stays, and tries again at home."
  - "**Expose the steward.** <villain> frees the heir, against a promise of the gold. The vampires buy the house, and are neighbours for ever."
  - "**Hand over the Bearers.** <band> give the heir in exchange. The Bearers last for years."
