occupants: [bandits, smugglers]
hook: <parent> sent a ransom for <heir> to <place>, and got back a lock of hair and an insult. She had secretly nicked every coin, and seen the box weighed at sixty pounds. There is <worth rich> for the heir alive, and as much again for the box, to learn what went wrong.
was: <site-name> is a coaching inn, alone on a moor, half a day from <town>. <band> bought out its landlord two years ago, and hold travellers there for ransom. One rich young heir, sent this way by the family's steward, insisted on a room.
wrong: That was a month ago. The heir comes of age soon, and the books will then be audited. Last week, to get the heir killed, the steward changed the ransom of <price 3000> for washers, and wrapped them, by mistake, in some secret accounts.
now: The steward has since missed those pages, and sent the Bearers back to see that neither the pages nor the heir are seen again. <villain>, feeling cheated, means to send the heir home a finger at a time.
failure: The heir dies, the steward goes on managing everything, and <band> take two more travellers to make up the loss.
way_in: The shutters are nailed, and the sign is turned to FULL.
bounds: Shutters take ten minutes or <check force>, and the noise brings the watch. The heir's windows are barred as well. The yard wall needs <check climb>, and the lapdog tells everybody.
throughout: Peat smoke and stale beer. Every sheet and napkin of the house has been dyed brown. Somewhere a bell is always ringing for hot water.
zones:
  The public rooms: {name: The ground floor, about: "Where callers are looked over, and envoys are lodged."}
  The bedrooms: Where the heir has the best of everything.
  The cellars: Where <villain> has gone to get away from the bell.
routine:
  - <band>, about twenty, have borrowed against their shares, and cannot afford to kill the heir or to give up. They have become, without meaning to, the staff. They take turns at the road, the bunks and the housework. Water goes from <yard> to <kitchen>, and upstairs hot. Meals go up three times a day, and often come back.
  - The Bearers returned yesterday, saying that a second ransom is on its way. That is the only hope of money, so they are fed, and lodged in <lodging>. They may walk the ground floor under a cloth, but are kept from the heir and the box. Outnumbered, they need somebody else to start a fight.
without: [Fighting pit, Hidden cellar, Ice house, Pantry, Club room, Linen room, Landlord's room, Poacher's gun, Drayman's drop, Bilker's board, Cellar hob, Cellar rat, Yard goose, Week's takings, Thick-bottomed glass, Spit dog, Low beam, Silver punch bowl, Mail bag, Pledged ring, Traveller's samples, Stirrup cup, Landlord's peacemaker]
creatures:
  - name: Hostage's keeper
    at: [heir]
    level: 2
    role: soldier
    attack: soup ladle
    look: One of <band>, who drew the short straw.
    wants: [to be relieved]
    special: Searches trays for anything white, since the heir once held up a pillowcase for eleven hours. It would put off the chisel, for as long as the arm lasted.
    doing: ["The **hostage's keeper** is being told how to fold a napkin."]
goal:
  text: <villain> uses it as a footstool. It is full of the unsigned pages of initials and figures in which the washers were wrapped. They are the steward's private accounts. Laid beside the household books by <parent>, they show years of theft.
rooms:
  - name: Porch
    suits: []
    drawn:
      - {mark: benches, count: 1, name: book, at: left}
      - {name: cloth, outline: spot, at: far-right}
    looks:
      - glance: A **doorkeeper** minds the road through a knot hole, from a settle, with the **guest book**.
        details:
          - "**Doorkeeper:** Has callers sign, hands them the cloth, and sends them to <taproom>. At night, dozes."
          - "**Guest book:** The Bearers have signed twice, once with the ransom and once yesterday. None has the same name both times. In this trade, the doorkeeper thinks that only manners."
        props: {cover: the settle, post: the coat pegs}
        marks: [benches]
  - id: taproom
    name: Taproom
    entrance: false
    adjoins: [Porch]
    size: [large]
    suits: [watch]
    drawn:
      - {mark: counter, at: far}
      - {mark: hearth, at: left}
      - {mark: round-tables, count: 3}
      - {name: bell, outline: spot, beside: counter}
    looks:
      - glance: The tables serve everyone by turns, the Bearers last. The **slate** has run out of room, and goes on along the counter and over the hearth.
        details: ["**Slate:** The heir's keep, at the prices that the heir is used to, and now <price 400>. It is the only thing here that the heir is ashamed of."]
        props: {surface: the counter, hearth: the hearth}
        marks: [counter, hearth, table]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom, Inn yard]
    suits: []
    ways:
      - {to: yard, text: scullery door}
    drawn:
      - {mark: hearth, at: far}
      - {outline: small, at: far-left}
      - {mark: table, count: 1, at: middle}
      - {mark: shelves, name: cake, count: 1, at: left}
    looks:
      - glance: The gang's porridge has been pushed to the back of the hearth, to make room for kettles. The **cook** is at the table, cutting off crusts.
        details: ["**Cook:** Used to be the torturer. Would let a stranger take the heir's dinner up, unarmed and with both hands on the tray. Never a Bearer, since the cake."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: cart gate}
    drawn:
      - {mark: trough, at: near-right}
      - {name: pump, outline: round, size: 0.5, beside: trough}
      - {name: kennel, outline: small, at: far}
      - {name: gravestone, mark: slab, at: far-right, size: 1.2}
      - {name: privy, outline: booth, at: far-left}
    tags: [outdoor, cart-door, paved]
    looks:
      - glance: Water cans queue at the pump. The heir's **lapdog** has a kennel, with a cushion in it. The **cart gate** is chained.
        details:
          - "**Lapdog:** It knows all of the family's servants, and growls at the Bearers. Seeing that, even the heir would wonder."
          - "**Cart gate:** The Bearers have filed one link nearly through, ready to leave in a hurry."
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: lodging
    name: Stables
    zone: The public rooms
    depth:
    size: [medium, large]
    adjoins: [Inn yard]
    suits: []
    drawn:
      - {mark: stalls, count: 3, at: far}
      - {mark: cots, count: 8, at: walls}
      - {mark: hay, name: hay, at: middle}
    looks:
      - glance: Cots have been put among the stalls, for **envoys**. The hay has been heaped up, and smells of oil.
        details: ["**Envoys:** In here the truce holds without a cloth, so that they can sleep. The party will be lodged here too."]
        props: {cover: the stalls}
        marks: [stalls, cots, hay]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: table, count: 1, name: shoes, size: [1.2, 0.5], toward: cell}
      - {name: rota, outline: panel, at: far}
    looks:
      - glance: The heir's **shoes** wait on a table, among returned dinners. A **rota** is chalked up, much altered.
        details:
          - "**Shoes:** Whoever picks up a brush is asked no questions until they are done."
          - "**Rota:** Anyone on it would pay <price 5> to be rid of a turn."
        props: {surface: the table, cover: the table}
        marks: [table]
  - id: cell
    name: Best bedroom
    adjoins: [Bedroom passage]
    suits: [captives]
    drawn:
      - {outline: small, at: far-right}
      - {mark: hearth, at: right}
      - {mark: great-bed, at: far}
      - {mark: armchairs, count: 1, at: left}
    looks:
      - glance: The windows are barred, but there is a four-poster and a good fire. A **list of complaints** is pinned to the curtains.
        details: ["**List of complaints:** It begins with the linen, and ends, The steward recommended this house, and shall hear of it."]
        props: {surface: the bed, hearth: the fireplace}
        marks: [great-bed, hearth]
  - name: Dormitory
    adjoins: [Bedroom passage]
    suits: [sleep]
    ways:
      - {to: shed, kind: ladder, text: loft ladder, note: "It avoids the watch, but passing the sleepers needs <check sneak>."}
    drawn:
      - {mark: bunks, count: 7, at: walls}
    looks:
      - glance: The bunks are stuck with **notes of hand**.
        details: ["**Notes of hand:** Everyone's share is owed, mostly to the grocer."]
        props: {shelving: the bunks, cover: the bunks}
        marks: [bunks]
  - name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, name: luggage, at: far}
      - {mark: chest, count: 2, at: sides}
    looks:
      - glance: The heir's **luggage** has a bed to itself, and is labelled To Be Returned.
        details: ["**Luggage:** Forty white handkerchiefs, kept from the heir, and too good to dye. A dressing case (<worth modest>). A second suit, in which one of the party could draw off the Bearers, in poor light."]
        props: {surface: the bed}
        marks: [bed, chest]
  - id: cellar
    name: Beer cellar
    adjoins: [Taproom]
    suits: [store]
    drawn:
      - {mark: barrels, count: 8, at: walls}
      - {mark: sacks, name: stores, at: far-left}
      - {mark: table, count: 1, name: chisel, at: middle}
    looks:
      - glance: The barrels are empty, and the **stores** are down to oats and half a ham. A **chisel** is soaking in spirits.
        details:
          - "**Stores:** In two days there will be nothing that the heir will eat, which is why <villain> cannot wait."
          - "**Chisel:** For the finger. If it is missing, <band> gladly put that off for three hours."
        props: {cover: the barrels, container: an empty barrel}
        marks: [barrels]
  - id: shed
    name: Coach shed
    adjoins: [Inn yard]
    suits: []
    drawn:
      - {mark: cart, name: carriage, at: middle, size: 2.4}
      - {mark: heap, name: peat, at: far-left}
      - {mark: urns, name: oil, at: near-left}
    looks:
      - glance: The heir's carriage is up on blocks, among the peat and the **lamp oil**. Its horses have been sold, to pay for the heir's wine.
        details: ["**Lamp oil:** Two jars have been emptied since yesterday, and drips lead to <lodging>."]
        props: {cover: the carriage}
        marks: [cart]
lair:
  name: Brewhouse
  adjoins: [Beer cellar]
  dead_end: true
  drawn:
    - {mark: vat, at: far-left}
    - {mark: armchairs, count: 1, at: far}
    - {mark: chest, name: box, beside: armchairs}
    - {mark: cots, count: 1, at: far-right}
    - {name: washers, outline: dotted, trap: true}
  looks:
    - glance: An armchair and a cot have been carried down. Linen steeps in a vat of sour stout. Iron **washers** lie everywhere, where they were flung.
      details: ["**Washers:** Whoever runs here must make <save dodge easy> or fall."]
      props: {container: the vat, cover: the vat}
      marks: [vat, armchairs]
layout:
  rooms:
    Porch: [11, 21, 4, 3]
    Taproom: [10, 15, 8, 6]
    Kitchen: [10, 10, 8, 5]
    Inn yard: [18, 14, 7, 7]
    Stables: [25, 13, 5, 8]
    Coach shed: [18, 10, 7, 4]
    Bedroom passage: [16, 10, 2, 11]
    Best bedroom: [10, 10, 6, 6]
    Guest room: [10, 16, 6, 5]
    Dormitory: [18, 10, 7, 4]
    Beer cellar: [12, 15, 6, 6]
    Brewhouse: [12, 10, 6, 5]
  doors: {Bedroom passage: [17, 20], Beer cellar: [12, 15], Inn yard: [18, 17], Kitchen: [16, 14], Best bedroom: [15, 14], Brewhouse: [16, 14], Dormitory: [18, 11]}
works:
  - from: Kitchen
    to: Best bedroom
    by: tray hoist
    joins: [small, small]
    cause: "**Tray hoist:** It takes peat up to <there>, and would hold one folded person. It is bolted at the top. The Bearers have been measuring it."
    effect: "**Tray hoist:** It goes to <there>, and is bolted on this side. The heir would not dream of getting in without a good reason."
  - from: Best bedroom
    to: Taproom
    by: ""
    cause: "**Bell pull:** Three pulls fetch whoever is on watch in <there>."
    effect: "**Bell:** It is rung from <there>. Three rings mean a tantrum, and take the watch upstairs for ten minutes."
band:
  next_move: They send the family a finger, to hurry it.
  view: Footmen. They looked as sick as we did when the lid came up.
  seen: "**<villain>** is trying to enjoy the quiet."
  talk: Made nothing of the wrappings, but keeps them because the Bearers want them. Would settle for the slate and the thief, given the toll ticket or a nicked coin, and somebody to explain it.
  fights: Has hardly slept for a month, and opens with a handful of washers.
  alarm: The sleepers come from <sleep> in two minutes. The first of them sit on the heir.
  orders:
  posts:
    watch:
      who: [Bandit bruiser, Smugglers' porter]
      doing: polishing a teapot, with an eye on the stairs
      text: Lets trays go up, and sends new callers down to <villain> after an hour's wait. Remembers that the Bearers asked twice for the box back, and never how the heir was.
    sleep:
      doing: asleep, with dishpan hands and wool in their ears
      text: They ignore the heir's screams, and for <price 20> each would ignore an alarm.
    store:
      who: [Bandit sharpshooter, Bought officer]
      doing: practising on a carrot, and looking ill
      text: Callers must leave their weapons here. Help comes to any fight that they start in <lair>, but to none that <villain> starts against a cloth.
  wandering: [carrying cans of hot water, just in from the moor with the heir's grouse, learning the heir's order for dinner by heart]
factions:
  - name: The Bearers
    creature:
      look: Hired knives, in household coats that do not fit.
      special: They get the rest of their pay "when the family is in mourning". One would talk, for more, and a start across the moor.
      doing: ["<count> **bearers** in household coats are sharing a drink, and getting the family's name wrong."]
      wandering: 1d3+1 **bearers** under a white cloth, counting heads. Ground floor only.
lock:
  door: panelled door with a new lock
  text: It goes with whoever takes the meals. The Bearers would pay <price 50> for it, in nicked coin.
  to: [cell]
  at: [taproom]
  found: on a hook behind the counter
people:
  - id: heir
    where: cell
    seen: "**<heir>** sits up in a brown nightshirt, with one lock of hair cut short."
    text: Would know the writing on the wrappings, but has not been shown one. Trusts the steward, and will run to anyone in the family's coats. Doubts after one piece of evidence, and believes after two.
  - id: courier
    seen: "**<courier>** is folding a white cloth with great care."
    text: Urges a rescue by force, and offers to look after the heir. Has packed black armbands. If denounced, calls the party the impostors, and has the coats to prove it. Alone knows who hired them.
clues:
  - {tells: bargain, glance: "A **twist of paper** has been trodden into the mat, with a washer in it.", text: "**Twist of paper:** Flung after the Bearers. It is all initials and figures, in a neat hand that the heir would know."}
  - {tells: danger, at: [lodging], glance: "A spare **coat** hangs very heavily.", text: "**Coat:** The first half of their pay is sewn into it (<worth rich>). Every coin has a nick.", handout: ""}
  - {tells: person, at: [kitchen], glance: "A walnut **cake** has been put out of reach.", text: "**Cake:** The Bearers brought it for the heir, to whom nuts are death. The cook wonders how the family could forget."}
  - {tells: where, at: [shed], glance: "The ransom's **carrying poles** have been left here.", text: "**Carrying poles:** A toll ticket from the town gate is tied to one, for a load of forty-eight pounds. It was sixty when <parent> saw it, so the box in <lair> was robbed before it left <town>."}
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. Nobody would bring ransoms otherwise, so <band> keep this law to the letter, and kill those who break it. They may still bar the way, and taking anything counts as a blow.
  taught:
    glance: A **white cloth** hangs on a stick.
    details: ["**White cloth:** The stick has a notch for each caller who has gone home safe."]
  tested:
    at: [yard]
    glance: One of the paving stones is a **gravestone**.
    details: ["**Gravestone:** The brother of <villain>, who swung at an envoy and missed. <band> killed him for it, and show callers that there is room for more."]
  usable: "**Truce:** <villain> must hear out anyone under a white cloth. If taunts (<check talk hard>) make <villain> strike that person, <band> disown their leader on the spot. They remember the brother, in <yard>."
scenes:
  - at: [Snug]
    glance: <band> write their demands here, and keep the **replies** on a spike.
    details: ["**Replies:** One, from <parent>, promises every penny. Another, from <steward>, asks for one more night, to count it alone."]
  - at: [Wash house]
    glance: One **pillowcase** has slipped behind the copper, and missed being dyed.
    details: ["**Pillowcase:** It is white, and counts as a flag of truce."]
  - at: [Bathroom]
    glance: A brown towel and scented **soap** have been set out here, for the hostage.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [Wine cellar]
    glance: Six **bottles** have been put by here, for the day of the ransom.
    details: ["**Bottles:** The heir has had the rest. For one, any of <band> will take the heir a note."]
  - at: [Wash house]
    glance: A Bearer's **coat** has been hung here to dry.
    details: ["**Coat:** The crest is only tacked on. Shown that, even the heir would wonder."]
countdown:
  - {when: After two hours, text: "The Bearers offer to carry up the heir's dinner, and are turned back in <taproom>."}
  - {when: After five hours, text: "<villain> sends the chisel up to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers fire the hay in <lodging>, and <band> run to the pump. <courier> runs for the box, and the rest for the key and the stairs."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, and the Bearers are away over the moor."}
brings_band: true
