occupants: [goblins, orcs]
was: <site-name> was dug for a <founder> who trusted nobody, across a bog from <town>. Its wardens waited a lifetime to be relieved, and went home. <band> took over their quarters, but never got at the gold. They hunt the hills by night, and used to keep well away from the bog.
brings_band: true
wrong: Three weeks ago <captain> led eight others there, marking a path over the bog with posts tipped in glowing blue. They promised <band> a share, and were let in. Then they learnt what the blue does. A week ago, when the gold was safely in a sack, <traitor> clapped the others on their packs with a painted hand, called in <band> for their share, and walked off with the sack.
now: <villain> has been chipping blue off the walls of <lair> ever since, and has ordered <band> to kill everyone in the town that makes it. They knew no way over the bog, until four nights ago they found the posts.
hook: Nine went to open <place>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
way_in: Numbered posts lead from <town> into the bog, tipped with blue. After the twentieth there are only holes. From the far side, it is a mile's climb to the gate.
throughout: Dry and close-jointed. Past the gate there is no light but cooking fires, and any blue.
bounds: The flues are a hand wide, and the well is fed through gravel. The expedition tried digging, and made a yard in two days.
zones:
  The wards: Where the wardens lived, and <band> do now.
  The gauntlet: The traps and their works, through which the expedition marked a way in white.
  The strongrooms: Opened at last, and emptied.
routine:
  - <band> number about twenty, and each now carries a bag, to put over a friend's head. At dusk most go down to the bog, and fall on one post after another. They get through ten a night, and bring the wood home to <mess>. By day they stay in, and shun the light of <entrance>.
  - The journal would hang <traitor>, who came back this morning with hired Porters, and must be gone by dusk. They are resting in <camp>. The sentries would seize anyone from the expedition, so it will take a riot to get by, and that is what the Porters are for.
without: [Guardroom, Armoury, Storeroom, Hall of statues, Chasm bridge, Mirror room, Cells, Counting room, Cursed store, Founder's hall, Warded chamber, Sweeper, Iron warden, Mimic, Falling block, Honest step, Pawned crown, Gold ingot, Birdlime, Fire spout, Drop cage, Coin beetle, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Miser's ring, Folding pole, Warden's lantern]
goal:
  text: In the bottom pack. It tells how the first of them died, how <captain> overruled the vote, and how <traitor> swore to having sunk all the blue in the bog.
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    drawn:
      - {mark: cart, name: handcart, at: left}
      - {name: rags, outline: panel, at: near-right}
      - {name: handprints, outline: panel, at: far}
    looks:
      - glance: Daylight falls through the broken gate, on the expedition's **handcart**.
        details: ["**Handcart:** It would take somebody who cannot walk. One person can pull it."]
        props: {cover: the handcart}
        marks: [cart]
  - id: camp
    name: Porter's lodge
    entrance: false
    adjoins: [Gatehouse]
    dead_end: true
    suits: []
    size: [medium]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, count: 1, at: middle}
      - {mark: cots, count: 9, at: walls}
    looks:
      - glance: The expedition lived here, round the porter's stove. Its cots are still made up. A **hat** on the table has pebbles in it.
        details: ["**Hat:** A vote. Six black for going home, and two white. They went on."]
        props: {surface: the table, hearth: the stove}
        marks: [cots, stove, table]
  - id: hall
    name: Search hall
    adjoins: [Gatehouse]
    suits: [watch]
    size: [medium]
    drawn:
      - {mark: table, count: 1, at: middle}
      - {name: coat, upon: table}
    looks:
      - glance: The searcher's table is back in use. A **coat** is nailed to it, with one sleeve torn to threads.
        details: ["**Coat:** The first of the nine to die had paint on one cuff. <band> were sorry afterwards, and keep it to show callers what they are looking for."]
        props: {surface: the searcher's table}
        marks: [table]
  - id: mess
    name: Mess hall
    adjoins: [Search hall]
    dead_end: false
    suits: [eat]
    size: [medium]
    drawn:
      - {mark: hearth, at: left}
      - {mark: long-table, count: 2, at: middle}
      - {mark: barrels, name: cask, count: 1, at: near-right}
      - {mark: heap, name: posts, beside: hearth, size: 0.7}
    looks:
      - glance: A pot hangs in the hearth. The long tables are bare, but for a sealed **cask** of <drink>.
        details: ["**Cask:** The expedition's rent, saved for when <villain> comes out."]
        marks: [long-table, hearth, barrels]
        props: {surface: the long tables}
  - id: barracks
    name: Barracks
    adjoins: [Mess hall]
    suits: [sleep]
    size: [large]
    drawn:
      - {mark: stove, at: middle}
      - {name: boots, beside: stove}
      - {name: privy, outline: booth, size: [1.2, 0.9]}
      - {mark: bunks, count: 20, at: walls}
    dead_end: false
    ways:
      - {to: gallery, text: turn-out door, note: "It let the wardens in behind a thief. It squeals, and wakes the sleepers unless oiled."}
    looks:
      - glance: The wardens' bunks are caked with bog. Seven pairs of good **boots** are drying at the stove.
        details: ["**Boots:** One pair from each body that <band> have found. Nine came, and only one went home."]
        props: {shelving: the bunks}
        marks: [bunks, stove]
  - id: well
    name: Well room
    adjoins: [Mess hall]
    suits: []
    size: [small]
    drawn:
      - {mark: well, at: left}
      - {mark: tub, at: right}
    looks:
      - glance: A tub stands by the well, hacked to pieces, with a **scrubbing brush** in the wreck.
        details: ["**Scrubbing brush:** <band> tried washing the blue off one of their own, blindfold. Water only spread it. Then they looked. They would pay <worth modest> to learn what works."]
        props: {water: the well}
        marks: [well]
  - id: gallery
    name: Gallery
    adjoins: [Search hall]
    suits: []
    common: false
    size: [large]
    drawn:
      - {mark: statue, name: busts, count: 8, at: sides, size: 0.5}
      - {name: arrows, outline: trail, toward: tiles}
    looks:
      - glance: Stone **busts** of old wardens line the walls. White arrows have been painted on the floor.
        details: ["**Busts:** Several have eyes of blue glass, which <band> have never minded. One had its nose touched with the expedition's blue, for luck, and now has no head."]
        props: {cover: the busts, post: the busts}
        marks: [statue]
  - id: tiles
    name: Chequered hall
    door: {kind: arch, text: chequered arch}
    size: [large]
    adjoins: [Gallery]
    suits: []
    drawn:
      - {name: dart tiles, outline: tiles, trap: true}
      - {name: smear, toward: depot}
    looks:
      - glance: The floor is chequered with red and black tiles, some dabbed with white paint. It is littered with darts.
        details: ["**Tiles:** The dabbed ones are safe, and took the expedition ten days to find. Any other shoots a dart, for <harm slight>. <band> keep to them, unless they see blue."]
        props: {small-things: the spent darts}
  - id: works
    name: Trap works
    adjoins: [Chequered hall]
    suits: []
    size: [small]
    drawn:
      - {mark: workbench, at: far}
      - {name: weights, upon: workbench}
      - {mark: machinery, name: master pin, toward: tiles}
    looks:
      - glance: Greasy **counterweights** hang over a workbench.
        details: ["**Counterweights:** One is a gold bar (<worth modest>), blacked over."]
        props: {surface: the workbench}
        marks: [machinery, workbench]
  - id: depot
    name: False treasury
    adjoins: [Chequered hall]
    suits: []
    zone: The gauntlet
    depth:
    size: [medium]
    drawn:
      - {mark: heap, name: coins, at: middle}
      - {mark: crates, count: 3, at: far}
    looks:
      - glance: A **heap of coins** glitters, to send thieves home happy. The expedition kept its **crates** here, handy for the work.
        details:
          - "**Heap of coins:** A hollow shell of gilt pennies. Under it are six lidded pots of blue, which never went into the bog."
          - "**Crates:** Down to a day's food and water, and two flasks of <drink>."
        props: {cover: the heap of coins, container: the crates}
        marks: [heap, crates]
  - id: ante
    name: Great lock
    adjoins: [Chequered hall]
    suits: []
    size: [large]
    drawn:
      - {name: tarpaulin, outline: hatched, toward: lair, size: [1.2, 0.6], trap: true}
      - {mark: wheel, at: middle, size: 0.9}
      - {name: footplates, outline: small, count: 8, at: ring, beside: wheel, size: 0.35}
    shape: round
    looks:
      - glance: The great lock's brass wheel is worked by **footplates**. Its bolts are drawn.
        details: ["**Footplates:** It took eight people, standing on them together, to draw the bolts. Until then, <traitor> had needed everybody."]
        props: {cover: the wheel}
        marks: [machinery]
lair:
  name: Treasury
  adjoins: [Great lock]
  dead_end: true
  size: [large]
  drawn:
    - {mark: sacks, name: packs, at: middle, size: 1.6}
    - {mark: chest, count: 8, at: walls}
  looks:
    - glance: The dark is full of blue **specks**, like stars. Seven **packs** are heaped among empty chests, some with their owners still in the straps.
      details:
        - "**Specks:** A pot, thrown by the traitor in parting. The rest of <band> have been bagged and dragged out, but nobody dares bag <villain>."
        - "**Packs:** A hole has been torn in each, in the shape of a hand with no little finger."
      props: {container: the iron chests, surface: the iron chests}
      marks: [chest]
layout:
  rooms:
    Gatehouse: [42, 52, 5, 3]
    camp: [48, 52, 5, 4]
    hall: [42, 47, 5, 4]
    mess: [41, 42, 5, 4]
    barracks: [47, 40, 6, 5]
    well: [42, 39, 3, 2]
    gallery: [48, 47, 7, 3]
    tiles: [56, 46, 5, 5]
    works: [57, 52, 3, 3]
    depot: [62, 47, 4, 3]
    ante: [56, 39, 5, 5]
    Treasury: [55, 33, 7, 5]
works:
  - from: Mess hall
    to: Treasury
    by: ""
    cause: "**Mops:** With these and the cask, <there> could be cleaned in an hour."
    effect: "**Walls:** The cask in <there> would scrub them dark."
  - from: Trap works
    to: Chequered hall
    by: ""
    cause: "**Master pin:** Drawn, it stills the floor in <there>. Put back, it starts it again, whoever is crossing."
    effect: "**Ticking:** The floor is driven from <there>."
band:
  wants: whoever is making the blue
  offers: the packs and a safe passage, for getting <villain> out
  next_move: They follow the posts ten further.
  view: We can smell them in the lodge. They can wait until dark.
  seen: "**<villain>**, thin and red-eyed, is chipping at the wall with a spoon."
  talk: Answers without looking round, and attacks whoever touches the packs, which are evidence. Once the room is dark, would call off the march in exchange for the hand that fits them.
  fights: Has hardly slept for a week, and breaks off every third round to stab a speck.
  alarm: They beat on the table. Those in <sleep> come in two minutes, in pairs, one of each in a bag.
  orders:
  posts:
    watch:
      doing: taking turns to look, while a friend holds a bag ready
      text: They have callers turn round slowly, and open nothing. They let by only those who offer to deal with the blue.
    eat:
      doing: skinning hares, and ladling out one large bowl
      text: Whoever takes the bowl to <lair> must go in with a bag on. They would gladly give the job to somebody who can look.
    sleep:
      doing: asleep, muddy to the neck
      text: They wake screaming if anything glows. Two have drowned on the march, and most would be glad of an order to stop.
  wandering: [leading a friend in a bag, looking sidelong into corners, carrying firewood with numbers on it]
lock:
  door: padlocked service door
  key: Wardens' padlock key
  text: It turned up in the treasury, when it was no more use.
  force: The hasp gives to <check force>, with a shriek.
  to: [works]
  at: [camp]
  found: on the new watch chain of <traitor>
people:
  - id: traitor
    where: camp
    at: [camp]
    text: Claims to have come back for the others, and supposes them all dead. One finger of the gloves is stuffed. Sees the party off with a clap on the back, which leaves a blue thumbprint.
  - id: captain
    text: Threw off a pack and ran, and fell among the darts. Cannot walk, and dares not shout. Will testify, if the party tear out the page about the vote.
factions:
  - name: The Porters
    view: We were told that they are harmless, if one keeps quiet.
    next_move: One is sent on ahead, with the flap undone.
    creature:
      doing: ["<count> **porters** are working out what they will send home."]
      wandering: 1d3+1 **porters**, sent to offer the sentries their help, and not told why.
clues:
  - tells: danger
    glance: Nine white **handprints** are on the wall, each with a name.
    text: "**Handprints:** Made on the first day. That of <traitor>, who carried the paint, has no little finger."
  - tells: weakness
    text: "**Flask:** <traitor> scrubs those gloves with <drink> from it, and never drinks any. Enough is left to clean one person."
  - tells: person
    at: [tiles]
    glance: A **smear** of old blood ends at the gilded door.
    text: "**Smear:** Somebody crawled to <depot>. <band> leave that door shut, for fear that the body is blue."
    handout:
  - tells: deadline
    at: [mess]
    glance: Marker **posts** are stacked for firewood, with their tips gnawed off.
    text: "**Posts:** They are numbered from 60 down to 21. <band> are nearly over the bog, and will reach number 1 tomorrow night. Pulling up the rest delays them a week. Replanting them to lead elsewhere takes four hours, and a pot from <depot>."
rule:
  text: The expedition's blue glows, and to eyes made for the dark it is like a scream. Any of <band> who sees it attacks it, the freshest first, and can think of little else until it is gone or covered. Other blues do nothing. Scrubbing with <drink> takes it off a person in ten minutes, but <band> do not know that.
  taught:
    glance: Three **rags** have been pegged up in a row.
    details: ["**Rags:** The expedition's test, after its first death. The white and the red are whole. The third is threads, and its peg is bitten through."]
  tested:
    at: [ante]
    glance: A **tarpaulin** is spread before the treasury door, and weighted with stones.
    details: ["**Tarpaulin:** <band> threw it over a spilt pot, and it has kept the paint wet. They jump it. Whoever treads on it must make <save dodge> or be splashed blue."]
  usable: "**Blue:** <villain> must go after any that is fresher than the specks, and will leave the room to do it."
rumours:
  - {text: "<traitor> came home without a scratch, and with a very heavy sack.", truth: true}
  - {text: "The expedition set sixty posts, starting at the school.", truth: true}
  - {text: "<band> are taking the posts, nearer to <town> each night. They burn the wood.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter into <hall> with the blue showing, and slips by in the uproar, to hide in <works>."}
  - {when: After six hours, text: "<traitor> goes to <depot> for enough paint to draw off <villain>, finds <captain> alive, and draws a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts, and deal with any Porters on the way."}
  - {when: Tomorrow night, text: "They take every weapon from <sleep>, and follow the last posts into <town>."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. <town> has a day to bar its doors."
  - "**Move the posts.** <town> is safe. But <band> will not stop until they find somebody, and only an almshouse and a tinkers' camp are near enough."
  - "**Hand over the traitor.** It is quick, and the march is called off. Nobody else knew where the gold was banked, and the families get nothing."
scenes:
  - at: [Trophy room]
    glance: The expedition's first dead was laid here, under a **blanket**.
    details: ["**Blanket:** A note pinned to it says, They passed six of us to get at him. Why?"]
  - at: [Kennels]
    glance: One of <band> has been shut in a pen here, in a **sack**.
    details: ["**Sack:** Its wearer was splashed, and is kept covered for safety. Cleaned, it would vouch for the party anywhere."]
  - at: [Trophy room, Kennels]
    glance: The expedition's **signal rocket** has been left here.
    details: ["**Signal rocket:** It bursts in the same blue as the paint, and draws all of <band> who see it."]
  - at: [Kennels, Trophy room]
    glance: Nine **labels** have been laid out here, with a space by each.
    details: ["**Labels:** The shares, as agreed. With them the families could claim against the traitor's banker, if they knew which."]
  - at: [travel]
    glance: A **paintbrush** has been pushed into a crack, wrapped in oilskin.
    details: ["**Paintbrush:** Still wet enough for one blue mark. Its handle is cut with the initials of <traitor>."]
