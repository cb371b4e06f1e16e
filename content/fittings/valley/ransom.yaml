occupants: [dragon]
brings_band: true
was: <site-name> runs up from the farms of <town>, and belongs to a dragon, which runs it as a sheep farm. Trespassers are taken as tribute, and made shepherds, unless somebody buys them back.
wrong: Nine days ago <heir>, heir to half of <town>, came here to picnic. A ransom of <price 3000> was sent, but the family's steward had swapped it for washers. Working in the dark, the steward wrapped them in pages of some very private accounts.
now: <villain> will have the heir collared in nine hours, and never parts with what it has collared. The steward has missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
failure: The heir dies, the steward manages everything, and the dragon visits <town> about the damage.
way_in: The drove road ends at a bridge, where a board says, TRESPASSERS WILL BE KEPT.
throughout: Steep, green and full of nervous sheep. A shadow goes over now and then.
zones:
  The dale: Where the servants live, and callers are received.
  The gorge: Above the crags, where the dragon keeps its larder, its bath and its lost property.
  The tops: The dragon's own, with its newest pieces.
routine:
  - About twenty servants raise the dragon's mutton, and eat what it leaves. It can smell their collars anywhere, so none runs. They carry three meals a day to <huts>. They may not touch the box, and the dragon is too short-sighted to read what is in it.
  - The Bearers carried the ransom, and were chased out. They came back yesterday under a white cloth, and are lodged at <lodging>. They may not pass <narrows>, and hope that the party will get them in, or take the blame.
without: [Terraces, Lime kiln, Waterfall, Scree, Watchtower, Pine wood, Old adit, Echo cliff, Pass, Glacier, Chieftain's barrow, Wild goat, Mountain cat, Great eagle, Marmot, Loose ledge, Wolf pit, Stone crib, Black ice, Gilded fleece, Rock crystal, Drover's money belt, Silver bell, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord]
bounds: Off the paths it is crag and bog, and four times as slow. Whoever carries metal there is smelt within five minutes, and flown by the dragon to <huts> as a trespasser.
layout:
  across: 1200
  rooms:
    Toll bridge: [46, 88]
    farm: [47, 70]
    mill: [25, 73]
    kiln: [66, 66]
    lodging: [80, 80]
    narrows: [40, 54]
    tower: [18, 44]
    fold: [56, 42]
    spring: [80, 42]
    tarn: [51, 26]
    huts: [78, 17]
    Eyrie: [38, 9]
  ground:
    - {kind: hill, over: [6, 2, 90, 50]}
    - {kind: plain, over: [30, 20, 40, 30]}
    - {kind: plain, over: [8, 58, 86, 42]}
    - {kind: mountain, over: [0, 0, 32, 20]}
    - {kind: mountain, over: [46, 0, 20, 14]}
    - {kind: marsh, over: [4, 24, 20, 12]}
    - {kind: lake, over: [[30, 24], [37, 21], [46, 22], [48, 28], [42, 33], [32, 31]]}
  lines:
    - {kind: cliff, through: [[0, 53], [20, 55], narrows, [66, 54], [99, 56]]}
    - {kind: river, through: [[37, 31], [35, 42], narrows, [28, 63], [20, 72], [24, 83], [34, 87], Toll bridge, [66, 94], [84, 99]], width: 2}
    - {kind: road, through: [[42, 99], Toll bridge, farm, narrows]}
    - {kind: climb, through: [lodging, [86, 62], spring]}
    - {kind: wall, round: [huts], width: 1}
rooms:
  - name: Toll bridge
    zone: The dale
    suits: []
    looks:
      - glance: A bridge crosses the river. Its **toll board** gives the prices for buying people back.
        details:
          - '**Toll board:** A shepherd is six ewes. Heirs are by arrangement.'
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
      - glance: The farmhouse is roofed with slate, after several tries with thatch. A dinner **gong** hangs in the yard.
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
      - glance: The dragon's **supper** is penned here, with its bells taken off.
        details:
          - '**Supper:** Forty wethers, driven to <lair> a few at a time. Somebody without metal could crawl among them unnoticed.'
        marks: [pen]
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
        marks: [reeds]
    dead_end: false
  - id: huts
    name: Summer huts
    zone: The tops
    adjoins: [Tarn]
    suits: [captives]
    looks:
      - glance: New pieces are kept in these walled **huts** until they are paid for.
        details:
          - '**Huts:** The best one has been given a carpet, after complaints.'
        marks: [huts]
  - id: tower
    name: Lookout
    zone: The gorge
    adjoins: [Narrows]
    suits: [store]
    door: {kind: path, text: stepping stones and path}
    looks:
      - glance: Trespassers' **belongings** are stored in this old tower, each with a label.
        details:
          - '**Belongings:** Rods, easels and a picnic hamper. The heir would follow the hamper anywhere.'
        marks: [tower]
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
  - {from: Hill farm, to: Narrows, by: "", cause: "**Dinner call:** The gong brings the sentries down from <there>.", effect: "**Dinner call:** The sentries leave at the gong from <there>, and are back in twenty minutes."}
lock: {door: gate with a food hatch, at: [farm], to: [huts]}
band:
  next_move: They send the family a last demand.
  seen: "**<villain>** is sniffing a washer, over and over, in disbelief."
  talk: Minds the insult more than the money. Would take the steward instead, having no embezzler in its collection.
  fights: Uses no fire near its hoard, its sheep or the box. Drops foes in the tarn.
  alarm: The servants wail it up the valley. In three minutes those in <mill> are up, and the dragon starts sniffing.
  orders:
  posts:
    watch: {doing: minding the scales, text: "They let a white cloth go up to see the dragon, unless a Bearer holds it."}
    eat: {doing: eating mutton again, text: "They dread having the heir for life, and will help with any plan for which they cannot be blamed."}
    sleep: {doing: resting after the night's lambing, text: "Each was a trespasser whom nobody bought back. They ask for news from home."}
  wandering: [driving a few sheep uphill, bringing back the heir's crusts, beating out a patch of heather]
factions:
  - {name: The Bearers, wants: "the heir dead, the box burnt, and the dragon blamed"}
people:
  - {id: heir, where: huts}
clues:
  - {tells: bargain, text: "**Twist of paper:** Part of the false ransom, dropped by the dragon as it chased the Bearers out. It is a scrap of accounts signed <steward>. Read aloud, it would make <villain> want to hear the rest."}
  - {tells: person, at: [farm]}
  - {tells: where, at: [tower]}
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. The dragon keeps this law to the letter, since it is good for trade. Its servants may still bar the way, and taking anything counts as a blow.
  tested: {at: [spring], glance: "A charred **body** sits by the water, with a white cloth round its sword hand.", details: ["**Body:** An envoy who struck under truce, with the dragon in its bath. Its purse is left as a test of callers' manners, on a cord that tips a rock onto the taker (<harm serious>)."]}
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
  - "**Expose the steward.** <villain> frees the heir, and keeps one of the party until the steward is delivered. The collar is let out."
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
