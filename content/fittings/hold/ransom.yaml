occupants: [dragon]
brings_band: true
was: The dwarves left <site-name>, two hours from <town>, when the iron gave out. A dragon moved in for the shelving. It collects things, and people, and now and then sells one back.
wrong: Nine days ago it took <heir>, who is about to come of age and have the books looked at. The family's steward changed the ransom for washers, and rolled them in waste paper, like coin. Some pages of private accounts got in with it.
now: <villain> means to keep the heir for good, and has ordered a collar. The steward has missed those pages, and cannot afford to have the heir home. The Bearers have been sent back to kill the heir and burn the box.
hook: <parent> sent <price 3000> in new gold to ransom <heir> from the dragon, and got back a scorched insult. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
failure: The heir is found smothered, and the dragon is blamed. The books are never opened, and the dragon takes two more to make up the loss.
way_in: A paved road climbs to the gate. Every milestone has a ticket on it.
throughout: Square, level and warm, with lamps at knee height. Everything has a numbered ticket, even the doors.
bounds: The chimneys come out on a crag, an hour's climb above the gate, and are barred at the top.
zones:
  The gates: Where callers are weighed, and lodged.
  The halls: Where the lesser collection is kept, and dusts itself.
  The deeps: Where the dragon keeps its best things.
routine:
  - Some twenty collared servants grow mushrooms, dust the hoard and wait on the heir. Any who run are smelt out and fetched back. The dragon has eaten this month, and stays in to gloat. It cannot see small writing, and has let nobody touch the box since being laughed at.
  - The Bearers came back two days ago, saying that more money is being raised. They are lodged in <lodging>, and may go no further than <hall>, on pain of burning. They have noticed where the chimneys go.
without: [Gate road, Narrow bridge, Cartway, Hall of grudges, Wheel room, Deep gate, Prentice cell, Tall man's blade, Light-foot slab, Steam jet, Lodestone, War goat, Brass porter, Rust eater, Ember newt, Thane's beard clasp, Bar of star iron, Master's square, Clockwork beetle, Siege loaf, Self-driving piton, Forge gloves, Stone ear trumpet, Heart of the seam]
creatures:
  - name: Hostage's keeper
    at: [heir]
    level: 2
    role: soldier
    attack: feather duster
    look: A servant, shut in with the heir for a shift.
    wants: [to be relieved]
    special: Gladly hands over to anybody with a ticket and a duster.
    doing: ["The **hostage's keeper** is trying to dust the heir."]
goal:
  text: <villain> keeps a claw on it. It is full of the washers' wrappings, all initials and figures. Read aloud, they show years of theft by the steward.
rooms:
  - name: Great gate
    size: [large]
    suits: []
    looks:
      - glance: "Two stone **kings** have been ticketed as A Pair."
        details:
          - "**Kings:** The ticket adds, Too Big To Shelve."
        marks: [statue]
    drawn:
      - {mark: statue, name: kings, count: 2, toward: outside}
      - {mark: posts, name: bedsheets, count: 3, at: left}
      - {name: paper, at: right}
  - id: guard
    name: Guardroom
    zone: The gates
    adjoins: [Great gate]
    size: [medium]
    suits: [watch]
    door: {kind: arch, text: wide cart arch}
    looks:
      - glance: "The dwarves' customs **scales** stand by a rack of scorched helmets."
        details:
          - "**Scales:** All that comes in is weighed, and noted. The ransom box was ten pounds too light for gold when it arrived."
        marks: [table, racks]
    drawn:
      - {name: scales, outline: block, at: right, size: 1.2}
      - {mark: shelves, name: helmets, at: near-left}
      - {name: plan, outline: panel, at: far-right}
      - {mark: cots, count: 1, at: far-left}
  - id: lodging
    name: Trade hall
    zone: The gates
    adjoins: [Guardroom]
    size: [medium, large]
    dead_end: true
    suits: []
    door: {text: close-fitting door}
    looks:
      - glance: "Envoys sleep on cots among the counters. Their **stove** is cold, and its pipe has been taken down."
        details:
          - "**Stove:** Somebody thin has been up the flue. The party are lodged here too, which the Bearers find most inconvenient."
        marks: [cots, stove, counter]
    drawn:
      - {mark: stove, at: right}
      - {mark: cots, count: 10, at: walls}
      - {outline: counter, name: counters, count: 2, at: middle, size: 1.5}
  - id: hall
    name: Pillared hall
    zone: The halls
    adjoins: [Guardroom]
    size: [large]
    suits: []
    looks:
      - glance: "Shelves of odd boots, spoons and weathercocks climb the walls. **Slops** wait among the pillars, in ticketed pails."
        details:
          - "**Slops:** Nothing may leave until the dragon has signed for it. It signs for these each evening, without sniffing."
        marks: [pillars]
    drawn:
      - {mark: pillars, count: 6, at: two-rows}
      - {mark: shelves, count: 10, at: walls}
      - {name: purse, at: middle, trap: true}
      - {mark: barrels, name: slops, count: 4, at: near-right}
  - id: kitchen
    name: Feast hall
    zone: The halls
    adjoins: [Pillared hall]
    size: [large]
    suits: [eat]
    looks:
      - glance: "The servants eat at a very low table. A **cake** sits over the hearth, untouched."
        details:
          - "**Cake:** A present from the Bearers. The heir sent it back for having nuts in it, which would be fatal, as any real servant knows."
        marks: [long-table, hearth]
    drawn:
      - {mark: hearth, at: far-right}
      - {mark: long-table, count: 1, size: 3, at: middle}
      - {mark: well, at: far-left}
  - id: farm
    name: Mushroom farm
    zone: The halls
    adjoins: [Feast hall]
    size: [medium]
    dead_end: true
    suits: []
    looks:
      - glance: "Bitter **mushrooms** grow in rows."
        details:
          - "**Mushrooms:** The servants live on them. The dragon spits out whoever has had a plateful."
        marks: [fungi]
    drawn:
      - {mark: fungi, count: 9, at: rows}
  - id: clan
    name: Clan house
    zone: The halls
    adjoins: [Feast hall]
    size: [medium, large]
    suits: [sleep]
    ways:
      - {to: forge, text: "servants' door", note: "Whoever uses it without a ticket is wailed at."}
    looks:
      - glance: "Short **bunks** are numbered in order of value."
        details:
          - "**Bunks:** The best has been cleared for the heir, which is resented."
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 21, at: walls}
  - id: cell
    name: Gem cutter's
    zone: The halls
    adjoins: [Feast hall]
    size: [small]
    dead_end: true
    suits: [captives]
    looks:
      - glance: "A bed has been put in the gem cutter's strongroom, under a **list of complaints**."
        details:
          - "**List of complaints:** It ends, The steward chose my road, and alone knew it, and will be mortified."
        marks: [bed, workbench]
    drawn:
      - {mark: bed, at: left}
      - {mark: workbench, at: right}
      - {name: vent, outline: flue, at: far, size: 0.4}
  - id: walk
    name: Kings' walk
    zone: The deeps
    adjoins: [Pillared hall]
    size: [medium, large]
    facts: [long]
    suits: []
    looks:
      - glance: "Among the stone kings stands an empty **plinth**."
        details:
          - "**Plinth:** Its ticket says Heir, One, Slightly Spoiled."
        marks: [statue]
    drawn:
      - {mark: statue, count: 8, at: sides}
      - {name: plinth, outline: small, at: middle}
  - id: forge
    name: Great forge
    zone: The deeps
    adjoins: [Kings' walk]
    size: [large]
    suits: [store]
    looks:
      - glance: "A gold **collar** is cooling on the anvil."
        details:
          - "**Collar:** The heir's (<worth modest>). Nothing collared has ever been sold back. If it went missing, another would take six hours."
        marks: [anvil, hearth]
    drawn:
      - {mark: hearth, at: right}
      - {name: bellows, outline: small, beside: hearth, at: near}
      - {mark: anvil, name: collar, at: middle}
      - {mark: workbench, at: left}
  - id: treasury
    name: Treasury
    zone: The deeps
    adjoins: [Kings' walk]
    size: [small]
    dead_end: true
    suits: []
    looks:
      - glance: "The shelves hold six old **ransom boxes**, in order of size."
        details:
          - "**Ransom boxes:** Each has a receipt for one hostage, returned whole. The dragon lay on the money, and now wears it. Some has rolled under the shelves (<worth modest>)."
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 3, at: walls}
lair:
  name: Throne hall
  adjoins: [Kings' walk]
  size: [large]
  dead_end: true
  looks:
    - glance: "Brass and copper are heaped round a small throne. Iron **washers** lie where they were flung."
      details:
        - "**Washers:** Those who run on them must make <save dodge easy> or fall."
      marks: [throne, heap]
  drawn:
    - {mark: heap, name: hoard, at: middle, size: 3.4}
    - {mark: throne, upon: hoard}
    - {mark: chest, name: ransom box, beside: hoard, at: right}
    - {name: washers, outline: dotted, at: near}
    - {mark: pillars, count: 4, at: corners}
layout:
  rooms:
    Great gate: [47, 50, 5, 3]
    guard: [47, 45, 5, 4]
    lodging: [40, 45, 6, 4]
    hall: [46, 37, 7, 7]
    kitchen: [38, 35, 7, 5]
    farm: [33, 36, 4, 4]
    clan: [35, 29, 6, 5]
    cell: [41, 41, 4, 3]
    walk: [48, 29, 3, 7]
    forge: [42, 29, 5, 4]
    treasury: [52, 31, 3, 2]
    Throne hall: [45, 21, 9, 7]
works:
  - from: Trade hall
    to: Gem cutter's
    by: flue
    joins: [stove, vent]
    cause: "**Flue:** It shares a chimney with <there>. The Bearers have nearly stopped it with bedding, above the join. Then this stove's fumes would all go there."
    effect: "**Vent:** Too small to climb. It shares a chimney with <there>, and lately drops soot and feathers."
  - from: Great forge
    to: Throne hall
    by: hot air duct
    cause: "**Bellows:** They also warm the floor of <there>. Ten minutes' pumping puts the dragon to sleep for an hour."
    effect: "**Warm floor:** It is heated from <there>, and makes the dragon yawn."
lock:
  door: strongroom door
  force: It gives to <check force>, and the heir screams, expecting the collar.
  to: [cell]
  at: [kitchen]
people:
  - {id: heir, where: cell, seen: "**<heir>** is held here, ill pleased, with a ticket on one wrist.", text: "Was shown the washers, and thought that the wrappings looked like the steward's writing. Trusts anyone in the family's coats, until given two reasons not to."}
  - {id: courier, text: "Urges patience, and has sooty cuffs. Would name the steward for a start across the hills."}
band:
  wants: the ransom that was agreed, and an apology
  offers: the heir, for the money or for the thief
  next_move: They rivet the heir's collar.
  view: Footmen. The dragon says that they smell expensive.
  seen: "**<villain>**, the dragon, is holding a washer very close to one eye."
  talk: Vain, and thinks that <parent> is laughing at it. Given one of the Bearers' coins to taste, asks who pays footmen in new gold, and lets the wrappings be read.
  fights: Hunts by the smell of metal. Will not breathe on anyone who wears a ticket.
  alarm: The servants wail it to one another. In three minutes those in <sleep> are searching, and counting things as they go.
  orders:
  posts:
    watch: {who: [Kept knight], doing: cleaning soot off the scales, text: "Takes callers to <villain> after an hour's wait. Cannot think why the Bearers want so much charcoal."}
    eat: {doing: ironing a napkin, text: "They have distrusted the Bearers since the cake, but furniture is not asked for its opinion."}
    sleep: {doing: asleep with their feet sticking out, text: "Any would lend a ticket, for a promise to take a letter home."}
    store: {who: [Dragon wyrmling], doing: keeping a rivet hot, text: "Wants a first treasure of its own. Given a present, must lie on it for a minute."}
  wandering: [checking tickets, carrying the heir's hot water, looking for Item 212]
factions:
  - name: The Bearers
    wants: the heir dead, the box burnt, and the dragon blamed
    next_move: They finish stopping the chimney, and light their stove.
    creature:
      special: Hired knives, who have had half their pay. They are helpful until they are alone with the heir.
      wandering: 1d3+1 **bearers** under a white cloth, looking up at the vents. They go no further in than <hall>.
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. Nobody would bring ransoms otherwise, so the dragon burns those who break this law. Its servants may still bar the way, and taking anything counts as a blow.
  taught:
    glance: White **bedsheets** hang on poles, for callers.
    details: ["**Bedsheets:** A notice explains the truce, and adds, THE DRAGON CANNOT SEE HANDKERCHIEFS."]
  tested:
    at: [hall]
    glance: A **purse** lies by a person's outline, pale in a scorch.
    details: ["**Purse:** An envoy's, who struck under truce. It holds <worth trifle>, and is ticketed. Taking it breaks the truce, and the dragon smells it on the thief."]
  usable: "**Truce:** <villain> must hear out anyone under a sheet. If taunts (<check talk hard>) make it strike them, it owes a forfeit: any one thing that it holds."
signs:
  faint:
    - A ticket has come off something.
    - A duster has been dropped here.
    - Warm air goes by, and comes back.
  plain:
    - An iron washer has been stamped flat here.
    - A rota for waiting on the heir is chalked here.
    - One of the heir's shoes has been ticketed.
  strong:
    - The word CHEATS has been clawed in the floor.
    - A washer has been melted to the wall.
    - A gold rivet has rolled here.
clues:
  - {tells: bargain, text: "**Twist of paper:** Flung after the Bearers. It is a scrap of accounts. Its two columns are headed Spent, and Said To Be Spent."}
  - tells: danger
    at: [lodging]
    glance: A spare **coat** clinks on its peg.
    text: "**Coat:** Sewn into it are black armbands, and <worth modest> in new gold."
    handout:
  - {tells: person, at: [kitchen], text: "**Plate of food:** For <cell>. The cooks would let a stranger take it, though not a Bearer."}
  - {tells: where, at: [guard], glance: A **plan** of the hold is cut in the wall., text: "**Plan:** It shows the chimneys. A sooty finger has traced one from <lodging> to <cell>."}
rumours:
  - {text: "The ransom was counted before witnesses, and left overnight with <steward>.", truth: true}
  - {text: "The dragon has never harmed a caller who kept its truce.", truth: true}
  - {text: "The servants who carried the box were all taken on that week. One was a sweep.", truth: true}
  - {text: "The dragon cannot tell a cow from a cart at twenty paces.", truth: true}
  - {text: "<heir> has been eaten.", truth: false}
  - {text: "The dragon has the money, and is simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers ask in <guard> for more blankets."}
  - {when: After five hours, text: "The heir is collared in <cell>. From now on, no ransom will do."}
  - {when: After eight hours, text: "The Bearers heap their stove in <lodging> with charcoal, seal its door, and go out for some air."}
  - {when: After nine hours, text: "The heir and the keeper lie dead in <cell>. <courier> asks for the box, to carry the effects."}
endings:
  - "**Steal the heir.** The reward is paid. The steward tries again at home, and the dragon comes for its property."
  - "**Expose the steward.** <villain> frees the heir, and fetches the gold itself. The steward looks well on the plinth."
  - "**Hand over the Bearers.** The dragon takes them in exchange, as a set. The steward hires more."
scenes:
  - at: [Postern]
    glance: "A **notice** says NOTHING LEAVES."
    details: ["**Notice:** A dozen tickets lie under it, from servants who were fetched back."]
  - at: [Goat stable]
    glance: "The heir's **lapdog** has been filed here, under Goats."
    details: ["**Lapdog:** It adores the real household, and growls at the Bearers."]
  - at: [Armoury]
    glance: "Dragon-slayers' **lances** are racked by length."
    details: ["**Lances:** Each ticket says what went wrong. Most say Jingled."]
  - at: [Brewery]
    glance: "The heir's **bath** is warming here."
    details: ["**Bath:** Whoever carries a can of hot water is taken to be on an errand."]
  - at: [Ancestors' hall]
    glance: "A box of blank **tickets** lies here."
    details: ["**Tickets:** The dragon will not scorch whoever wears one, nor let them leave."]
