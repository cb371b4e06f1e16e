occupants: [dragon]
brings_band: true
was: <site-name> runs up from the farms of <town>, and belongs to a dragon, which runs it as a sheep farm. Trespassers are taken as tribute, and made shepherds, unless somebody buys them back.
wrong: Nine days ago <heir>, heir to half of <town>, came here to picnic. A ransom of <price 3000> was sent, but the family's steward had swapped it for washers. Working in the dark, the steward wrapped them in pages of some very private accounts.
now: <villain> will have the heir collared in nine hours, and never parts with what it has collared. The steward has missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
failure: The Bearers kill the heir, the steward manages everything, and the dragon visits <town> about the damage.
way_in: The drove road comes up from <town>, past a board that says, TRESPASSERS WILL BE KEPT.
throughout: Steep, green and full of nervous sheep. A shadow goes over now and then.
zones:
  The dale: Where the servants live, and callers are received.
  The gorge: Above the crags, where the dragon keeps its larder, its bath, and whatever it has found.
  The tops: The dragon's own.
routine:
  - About twenty servants raise the dragon's mutton, and eat what it leaves. It can smell their collars anywhere, so none runs. They carry three meals a day to <huts>. They may not touch the box, and the dragon is too short-sighted to read what is in it.
  - The Bearers carried the ransom, and were chased out. They came back yesterday under a white cloth, and are lodged at <lodging>. They may not pass <narrows>, and hope that the party will get them in, or take the blame.
without: [Terraces, Lime kiln, Waterfall, Scree, Watchtower, Pine wood, Old adit, Echo cliff, Pass, Glacier, Chieftain's barrow, Wild goat, Mountain cat, Great eagle, Marmot, Loose ledge, Wolf pit, Stone crib, Black ice, Gilded fleece, Rock crystal, Drover's money belt, Silver bell, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord]
bounds: Off the paths it is crag and bog, and four times as slow. Whoever carries metal there is smelt within five minutes, and flown by the dragon to <huts> as a trespasser.
layout:
  across: 700
  rooms:
    Toll bridge: [58, 90]
    farm: [42, 73]
    mill: [22, 75]
    kiln: [58, 68]
    lodging: [82, 69]
    narrows: [32, 57]
    tower: [52, 50]
    fold: [43, 36]
    spring: [82, 49]
    tarn: [33, 21]
    huts: [68, 26]
    Eyrie: [54, 8]
  ground:
    - {kind: hill, over: [6, 2, 90, 50]}
    - {kind: plain, over: [28, 20, 50, 34]}
    - {kind: plain, over: [8, 62, 86, 38]}
    - {kind: mountain, over: [0, 0, 46, 12]}
    - {kind: mountain, over: [62, 0, 37, 14]}
    - {kind: marsh, over: [4, 34, 16, 14]}
    - {kind: lake, over: [[12, 19], [19, 15], [28, 17], [30, 23], [24, 28], [14, 26]]}
  lines:
    - {kind: cliff, through: [[0, 55], [16, 56], narrows, [54, 59], [78, 58], [99, 58]]}
    - {kind: river, through: [[22, 26], [25, 42], narrows, [24, 65], [17, 74], [21, 85], [40, 90], Toll bridge, [78, 92], [99, 96]], width: 2}
    - {kind: road, through: [[56, 99], Toll bridge, farm, narrows]}
    - {kind: climb, through: [lodging, spring]}
    - {kind: wall, round: [huts], width: 1}
rooms:
  - name: Toll bridge
    zone: The dale
    suits: []
    looks:
      - glance: A bridge crosses the river. Its **toll board** gives the prices for buying people back.
        details:
          - '**Toll board:** A tinker is six ewes. Heirs are by arrangement. No sales after collaring.'
        marks: [bridge]
    dead_end: false
  - id: lodging
    name: Envoys' bothy
    zone: The dale
    adjoins: [Toll bridge]
    suits: []
    dead_end: false
    door: {kind: path, text: stony path}
    ways: [{to: spring, kind: climb, text: goat track up the crags, note: "It takes <check climb>, and counts as off the paths."}]
    looks:
      - glance: A **white line** is painted round this bothy, where those who come to haggle are lodged.
        details:
          - '**White line:** Within it the truce holds without a cloth, so the party may sleep here.'
        marks: [hut]
  - id: farm
    name: Hill farm
    zone: The dale
    adjoins: [Toll bridge]
    suits: [eat]
    looks:
      - glance: The farmhouse is roofed with slate, after several tries with thatch. A fire **gong** hangs in the yard.
        details:
          - "**Gong:** It is made from a dragon slayer's shield (<worth modest>), and will be missed."
        marks: [farm]
    dead_end: false
  - id: mill
    name: Water mill
    zone: The dale
    adjoins: [Hill farm]
    suits: [sleep]
    looks:
      - glance: The valley's wool is fulled here. The servants sleep on it, to be near the **race**.
        details:
          - '**Race:** Whoever lies in it is safe from fire, and cannot be smelt.'
        marks: [mill]
  - id: kiln
    name: Forge
    zone: The dale
    adjoins: [Hill farm]
    suits: []
    door: {kind: path, text: cinder path}
    looks:
      - glance: A new **collar** lies on the anvil, numbered and lined with velvet.
        details:
          - "**Collar:** It is the heir's, and silver (<worth modest>). Making another would take a day."
        marks: [smithy]
  - id: narrows
    name: Narrows
    zone: The gorge
    adjoins: [Hill farm]
    suits: [watch]
    door: {kind: road, text: drove road}
    looks:
      - glance: Road and river squeeze between crags, past a pair of wool **scales**.
        details:
          - "**Scales:** Callers are weighed going up and coming down. Any gain is the dragon's."
        marks: [gorge]
    dead_end: false
  - id: fold
    name: Sheepfold
    zone: The gorge
    adjoins: [Narrows]
    suits: []
    door: {kind: path, text: sheep walk}
    looks:
      - glance: The dragon's **supper** is penned by a shepherd's hut, with its bells taken off.
        details:
          - '**Supper:** Forty wethers, driven to <lair> a few at a time. Somebody without metal could crawl among them unnoticed.'
        marks: [hut, pen]
    dead_end: false
  - id: spring
    name: Hot spring
    zone: The gorge
    adjoins: [Sheepfold]
    suits: []
    dead_end: false
    door: {kind: path, text: claw-worn path}
    looks:
      - glance: The dragon bathes here. Long **brushes** lean on the rocks.
        details:
          - '**Brushes:** Coins that have come off its belly are stuck in them (<worth modest>). The dragon knows how many.'
        marks: [spring]
  - id: tarn
    name: Tarn
    zone: The tops
    adjoins: [Sheepfold]
    suits: []
    door: {kind: path, text: sheep walk}
    looks:
      - glance: The dragon admires itself in this tarn, from very close. A huge **lens** lies in the shallows.
        details:
          - '**Lens:** Its reading glass, flung away in a fit of vanity. Two can carry it. Told that it looks distinguished, the dragon would read anything.'
        marks: [pool]
    dead_end: false
  - id: huts
    name: Pound
    aka: [Summer huts]
    zone: The gorge
    adjoins: [Sheepfold]
    suits: [captives]
    looks:
      - glance: Trespassers are kept in these walled **huts** until they are bought back or collared.
        details:
          - '**Huts:** The best one has been given a carpet, after complaints.'
        marks: [huts]
  - id: tower
    name: Lost property store
    zone: The gorge
    adjoins: [Narrows]
    suits: [store]
    door: {kind: path, text: barrow track}
    looks:
      - glance: Trespassers' **belongings** are stored in this barn, each with a label.
        details:
          - '**Belongings:** Rods, easels and a picnic hamper. The heir would follow the hamper anywhere.'
        marks: [barn]
lair:
  name: Eyrie
  adjoins: [Tarn]
  door: {kind: path, text: scorched path}
  looks:
    - glance: The dragon's **hoard** fills a shelf of the mountain. Iron **washers** lie everywhere, where they were flung.
      details:
        - '**Hoard:** An armful is <worth rich>, and can be smelt for ten miles.'
        - '**Washers:** Anyone who runs here must make <save dodge easy> or fall.'
      marks: [cliff]
goal:
  text: <villain> keeps a claw on it, as a grievance. It is full of pages from the steward's private accounts, in which the washers were wrapped. They show years of theft. Shown to <parent>, they convict the steward.
works:
  - {from: Sheepfold, to: Tarn, by: "", cause: "**Fold gate:** Opened, it lets the flock bolt for <there>. The dragon comes down to count them, for ten minutes.", effect: "**Droppings:** Any sheep that get out of <there> run here, and the dragon comes to count them."}
  - {from: Hill farm, to: Narrows, by: "", cause: "**Buckets:** The gong means that the dragon has sneezed. It brings the sentries from <there>, to help.", effect: "**Fire drill:** The sentries run down with buckets at the gong from <there>, and are back in ten minutes."}
lock: {door: gate in a high wall, text: "The keeper has the other. The Bearers would pay <worth modest> for it.", at: [farm], to: [huts]}
band:
  next_move: They send the family a last demand.
  seen: "**<villain>** is sniffing a washer, over and over, in disbelief."
  talk: Minds the insult more than the money. Would take the steward instead, having no embezzler in its collection.
  fights: Uses no fire near its hoard, its sheep or the box. Drops foes in the tarn.
  alarm: The servants wail it up the valley. Those in <mill> come, and the dragon starts sniffing.
  orders:
  posts:
    watch: {doing: minding the scales, text: "They let a white cloth go up to see the dragon, unless a Bearer holds it."}
    eat: {doing: eating mutton again, text: "They dread having the heir for life, and will help with any plan for which they cannot be blamed."}
    sleep: {doing: resting after the night's lambing, text: "Each was a trespasser whom nobody bought back. They ask for news from home."}
  wandering: [driving a few sheep uphill, bringing back the heir's crusts, beating out a patch of heather]
factions:
  - {name: The Bearers, wants: "the heir dead, the box burnt, and the dragon blamed", creature: {wandering: "1d3+1 **bearers** under a white cloth, studying the crags. In the dale only."}}
people:
  - {id: heir, where: huts}
clues:
  - {tells: bargain, text: "**Twist of paper:** Part of the false ransom, dropped by the dragon as it chased the Bearers out. It is a scrap of accounts signed <steward>. Read aloud, it would make <villain> want to hear the rest."}
  - {tells: person, at: [farm]}
  - {tells: where, at: [tower]}
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. The dragon keeps this law to the letter, since it is good for trade. Its servants may still bar the way, and taking anything counts as a blow.
  tested: {at: [spring], glance: "A charred **body** sits by the water, with a white cloth round its sword hand.", details: ["**Body:** An envoy who struck under truce, with the dragon in its bath. The purse is left as a test of manners. Whoever takes it has broken the truce, and is smelt within five minutes."]}
  usable: "**Truce:** <villain> must hear out anyone under a white cloth. If taunts (<check talk hard>) make it strike that person, it owes them their pick of what it has, by its own law."
signs:
  faint: ["A scrap of the heir's fine coat has caught on <post>.", "An iron washer lies here, half melted.", "A tuft of singed wool blows by."]
  plain: ["A rota for waiting on the heir is scratched here, with many swaps.", "One of the heir's expensive shoes lies here.", "A numbered sheep stares at the sky."]
  strong: ["The word CHEATS has been burnt into the hillside.", "A shed scale lies here, still warm.", "The party's buckles grow hot for a moment."]
countdown:
  - {when: After two hours, text: "The Bearers ask at <narrows> to see the heir alone, and are turned back."}
  - {when: After five hours, text: "The Bearers change their knives for flints, and climb from <lodging> to <spring>."}
  - {when: After eight hours, text: "The Bearers fire the heather near <huts>, as a diversion."}
  - {when: After nine hours, text: "The collar is brought to <huts>. If the Bearers were not stopped, the heir is found dead."}
endings:
  - "**Steal the heir.** The reward is paid, but without the box the steward tries again at home. The dragon remembers the party's smell."
  - "**Expose the steward.** <villain> frees the heir, and keeps one of the party until the steward is delivered. The heir's collar is let out to fit."
  - "**Hand over the Bearers.** The dragon calls it a fair swap. They make poor shepherds, and have a long time to learn."
scenes:
  - at: [meeting]
    glance: "A **footman's button** lies here."
    details: ["**Footman's button:** It is painted wood."]
  - at: [rest]
    glance: "A shepherd has dug a **trench** to lie in."
    details: ["**Trench:** It is proof against one fiery breath."]
  - at: [food]
    glance: "A whole roast **sheep** lies here."
    details: ["**Sheep:** The dragon sneezed."]
  - at: [work]
    glance: "A **branding iron** bears the dragon's mark."
    details: ["**Branding iron:** Whatever carries it is never burnt."]
  - at: [records]
    glance: "A **tally** counts one servant's years here."
    details: ["**Tally:** The price was six ewes, and the family had five."]
