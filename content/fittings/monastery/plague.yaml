occupants: [townsfolk]
was: <site-name> was built over a holy spring, half a mile above <town>, which drinks from it still. Nearly thirty brethren live there, vowed never to leave. Their cure for everything was fasting.
wrong: The grey sweat came a month ago, and killed the abbot and three more. Then came a healer who can draw it out of the sick and into jars. Twenty have been cured, over and over. They give thanks each night with their jars in their laps, and the sweat breeds, creeps past the wax, and takes them again.
now: <villain> knows, and cannot face saying so. The jars run out tonight, and tomorrow they are to be rinsed in the spring, for use again. <band> are sure that holy water will drown anything.
hook: <nurse> went to help at <site-name>, asked why the cured keep falling ill, and was put out of the gate. The nurse offers <worth rich> for the case book that the healer will let nobody read.
failure: The jars are rinsed. The house is well for a week, and one in three in <town> is dead by the month's end.
way_in: The carter leaves the week's food at the foot of the hill. Somebody calls down to ask if there is any jam.
throughout: Bare stone, smelling of vinegar. Every candlestick is empty, since the wax was wanted for lids. A cough is heard two rooms away, and everyone stops to listen.
bounds: The windows are narrow, and barred. The wall of <court> takes <check climb>, and whoever is seen on it is taken for a jar thief. The spring leaves by a low culvert, with a grille in it.
zones:
  The outer court: Where those who have stayed well do all the work.
  The enclosure: Where the brethren pray and sleep, and the Cured wake up grey.
  The undercroft: Where the cures are done, and kept.
routine:
  - The Cured keep vigil in <queue> from dusk to midnight, and then sleep. Whoever wakes grey goes back down, is cured in <lair>, and is up by noon. By day a few try to make jars in <refectory>, and the rest roam the house, hunting for more. The other brethren cook and wash, and are outvoted two to one.
  - Three weeks ago the cook boiled a few full jars, to use again, and the owner of one dropped dead. Since then the Cured have dreaded fire, and let no flame go downstairs, but for the Healer's one candle. So the vigil is kept blind. The Healer once asked them to give up the vigil, and it was put down to modesty.
without: [Guest hall, Chapter house, Bell tower, Abbot's lodging, Ossuary, Penitent's cell, Anchorhold, Founder's tomb, Gargoyle, Late brother, Poor box, Humility beam, Hollow grave, Night bell, Abbey bee, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring, Church mouse]
goal:
  text: In the Healer's coat. It tells of another town, where the jars leaked too. The Healer boiled them all, which ended the plague, and killed one in five of those whose names were on them.
rooms:
  - name: Porter's lodge
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {mark: braziers, count: 1, at: right}
      - {name: jar, beside: braziers}
    looks:
      - glance: A brazier warms the porters' bench. A **list** of things to be handed in hangs by the door.
        details: ["**List:** Jars, flasks, bottles and nurses. A caller who gives up a bottle is a benefactor, and is shown round."]
        props: {surface: the bench}
        marks: [benches, braziers]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    size: [large]
    suits: []
    drawn:
      - {mark: table, name: dole table, count: 1, at: near-left}
      - {mark: heap, name: jam, beside: dole table}
      - {mark: tub, count: 2, at: near-right}
    looks:
      - glance: A heap of jam and pickles has been tipped out by the dole table. A thin **cat** is licking it.
        details: ["**Cat:** It went grey, and nobody would spare it a jar. It lay by a warm chimney, drank from a gutter, and got better. It spits at mist, even in the dark."]
        props: {surface: the dole table, cover: the heap}
        marks: [table, heap]
  - id: kitchen
    name: Kitchen
    adjoins: [Almonry court]
    suits: [eat]
    drawn:
      - {mark: hearth, at: far}
      - {mark: cauldron, name: cauldron, at: far-left}
      - {mark: table, count: 1, at: middle}
      - {mark: shelves, at: left}
    looks:
      - glance: Soup is on the hearth. The great **cauldron** has been taken off, and draped in black.
        details: ["**Cauldron:** The jars were boiled in it. Two can carry it hot, and it would take twenty at a time."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, cauldron, table]
  - id: infirmary
    name: Infirmary
    adjoins: [Almonry court]
    suits: []
    ways:
      - {to: Dormitory, text: sickroom door}
    dead_end: false
    drawn:
      - {name: blankets, mark: sacks, at: far-right}
      - {mark: cots, count: 10, at: sides}
    looks:
      - glance: The cots are empty, and the **blankets** are still tied up as the nurse brought them.
        details: ["**Blankets:** Enough for twenty. The four who died here had none, and no water, for the good of their souls."]
        props: {surface: the cots, cover: the cots}
        marks: [cots]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [5.6, 6.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
      - {name: board, outline: panel, toward: church}
    looks:
      - glance: Sheets are drying among the pillars. A **board** gives thanks for each cure, by name and date.
        details: ["**Board:** The gaps shrink from six days to one. The Cured say that they are being tested harder."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: refectory
    name: Refectory
    adjoins: [Cloister]
    ways: [{to: Kitchen, text: serving door}]
    size: [large]
    suits: []
    dead_end: false
    drawn:
      - {mark: long-table, at: along, size: 6}
      - {mark: lectern, at: far-right}
    looks:
      - glance: Meals are squeezed onto one end of the long table. The rest is covered with failed **jars**.
        details: ["**Jars:** Of wood, horn and unfired clay. Only glass or glaze will do. The abbot's silver flagon (<worth modest>) has been thrown out as useless."]
        props: {surface: the long table}
        marks: [long-table]
  - id: dormitory
    name: Dormitory
    adjoins: [Cloister]
    size: [large]
    suits: [sleep]
    ways:
      - {to: Church, text: night door}
    dead_end: false
    drawn:
      - {name: privy, outline: booth, at: far-left}
      - {mark: cots, count: 24, at: rows}
    looks:
      - glance: Most of the straw beds are stained grey. One clean one has a **lump** in it.
        details: ["**Lump:** An empty jar, in case. The Cured would trade any favour for it."]
        props: {surface: the beds, cover: the beds}
        marks: [bunks]
  - id: pesthouse
    name: Cell
    adjoins: [Cloister]
    zone: The enclosure
    size: [small]
    suits: []
    tags: [windowless]
    drawn:
      - {mark: cots, count: 1, at: far}
      - {name: days, outline: panel, at: left}
    looks:
      - glance: This was for retreats. There is a cot, a slop pail, and a row of scratched **days**.
        details: ["**Days:** Twenty-four. Only the first three are shaky."]
        props: {surface: the cot}
        marks: [bed]
  - id: church
    name: Church
    adjoins: [Cloister]
    size: [large]
    suits: []
    ways:
      - {to: outside, text: graveyard door, note: 'Forcing it takes <check force>, and is heard in <refectory>.'}
    drawn:
      - {mark: altar, at: right}
      - {name: relics, beside: altar}
      - {mark: pews, count: 12, at: two-rows, size: 1.8}
      - {name: bell rope, mark: rope, at: near-left}
    looks:
      - glance: Services are sung by daylight, or from memory. The altar and stalls are piled with **relics**, turned out to make room below.
        details: ["**Relics:** The saint's blood has been poured into a saucer, for the sake of the phial. Its gold stand (<worth modest>) is promised to whoever brings a dozen bottles."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: queue
    name: Pilgrims' aisle
    adjoins: [Church]
    zone: The undercroft
    size: [medium, large]
    facts: [long, dark]
    suits: []
    drawn:
      - {name: mist, outline: dotted, at: middle, size: [3, 4], trap: true}
      - {name: rope, outline: line, toward: lair}
      - {mark: pillars, count: 8, at: two-rows}
      - {mark: benches, count: 8, at: sides}
    looks:
      - glance: It is pitch dark. A rope leads among the pillars, past **benches** that serve for both vigil and queue.
        details: ["**Benches:** Whoever sits here and coughs is called in to the Healer, alone."]
        props: {surface: the benches, cover: the pillars}
        marks: [benches, pillars]
  - id: outfall
    name: Holy well
    adjoins: [Pilgrims' aisle]
    zone: The undercroft
    size: [medium]
    suits: []
    ways:
      - {to: Cloister, kind: shaft, text: bucket shaft, note: 'The rope bears one person, but the shaft drips, and puts out any flame.'}
    dead_end: false
    drawn:
      - {mark: pool, at: middle}
      - {mark: crates, at: near-left}
    looks:
      - glance: The house draws its water from this **pool**. Brushes and crates have been put ready.
        details: ["**Pool:** It feeds the fountains of <town>, which has not been told."]
        props: {water: the pool, cover: the crates}
        marks: [pool, crates]
lair:
  name: Reliquary
  adjoins: [Pilgrims' aisle]
  dead_end: true
  size: [medium, large]
  shape: apse
  drawn:
    - {name: jars, mark: shelves, count: 4, at: sides}
    - {mark: cots, count: 1, at: far}
    - {mark: table, name: candle, count: 1, at: middle, size: 0.8}
  looks:
    - glance: "**Jars** fill the relics' shelves, each with a name, and something grey turning inside. There is a camp bed, and one **candle** with a halo."
      details:
        - "**Jars:** Two hundred, with the same names over and over. Any missed blow breaks one."
        - "**Candle:** The halo is mist. Patients are told that it is tired eyes. The Healer has three more, and has lied to keep them."
      props: {shelving: the shelves}
      marks: [shelves, bed]
layout:
  rooms:
    Porter's lodge: [18, 29, 5, 3]
    Almonry court: [15, 24, 11, 5]
    Kitchen: [10, 24, 5, 5]
    Infirmary: [26, 21, 4, 8]
    Cloister: [15, 15, 8, 9]
    Refectory: [10, 15, 5, 9]
    Dormitory: [23, 15, 7, 6]
    Cell: [23, 21, 3, 3]
    Church: [10, 10, 17, 5]
    Pilgrims' aisle: [10, 11, 15, 3]
    Holy well: [17, 14, 5, 5]
    Reliquary: [25, 10, 5, 5]
  doors: {Pilgrims' aisle: [10, 12], Holy well: [19, 14], Reliquary: [25, 12]}
  captions:
    - {text: to the town, at: [14, 17], floor: crypt}
    - {text: spring, at: [24, 17], floor: crypt}
water:
  - {through: [outfall, wall], sluice: {outfall: sluice}}
works:
  - from: Holy well
    to: Pilgrims' aisle
    by: ""
    cause: "**Sluice:** It was shut on feast days, to wash pilgrims' feet in <there>. Jammed shut, it keeps everything from the town for half a day."
    effect: "**Floor:** With the sluice shut in <there>, the floor is ankle deep in an hour. That stops the vigil, though not the mist."
  - from: Church
    to: Refectory
    by: ""
    cause: "**Bell rope:** At any hour, it brings the Cured here from <there>, to give thanks."
    effect: "**Bell:** If it is rung in <there>, all go for half an hour, leaving everything on the table."
lock:
  text: It reeks of vinegar. <convert> lets nobody else take the risk.
  at: [refectory]
  found: in a saucer at <convert>'s place
people:
  - id: first
    seen: "**<first>** is doing knee bends, in silence, and looks remarkably well."
    text: Thought it vain to be cured, and was put here to die. <convert> took pity, and brought water and a blanket. Got up on the fourth day, cannot catch it again, and was put under a vow of silence. Will mime.
  - id: convert
    where: refectory
    at: [refectory]
    role: the sub-prior, who leads the Cured
    seen: "**<convert>**, glowing with health, is cutting up dinner for a very small foundling."
    text: Has been cured nine times, and the foundling twelve. Knows that nursing can work, but doubts that the child would survive it. Hides the proof, lest the Healer give up and leave. Would give way if <nurse> came to sit with the child.
clues:
  - tells: truth
    glance: The nurse's **cloak** is still on its peg.
    text: "**Cloak:** The nurse kept asking one porter why he was cured just once, and has stayed well. He cannot think. Gate duty keeps him from the vigil."
  - tells: person
    at: [kitchen]
    text: "**Tray:** For <first>, who is said to have been dying in <first-room> for three weeks, out of obstinacy. Only <convert> takes it in. The plate comes back licked."
  - tells: deadline
    at: [cloister]
    handout: No jars after tonight. Tomorrow all who are fit will carry the full ones to the spring and rinse them, COLD. It will be very much diluted. I am sure that it will be diluted.
  - tells: bargain
    at: [church]
    glance: A rag **doll** has the place of honour.
    text: "**Doll:** The Cured took it from the Healer's bag, as a relic. It was the Healer's daughter's, who died when some jars were boiled in another town. Handed it, the Healer will listen."
rule:
  text: Out of its jar, the sweat is a grey mist that crawls towards the warmest thing within twenty feet. It prefers a flame or a hot pot to a person, and circles that until it cools. Boiling kills it, but rinsing only puts it in the drinking water.
  taught:
    glance: One porter keeps his own sealed **jar** here, as a souvenir.
    details: ["**Jar:** Looked at very closely, a grey hair creeps from the lid. It leans towards an offered hand, then prefers the brazier. The porters say that it is steam."]
  tested:
    at: [queue]
    glance: Any light shows grey **mist** on the floor.
    details: ["**Mist:** The Healer dropped a jar here an hour ago. It climbs whoever brings no flame. Failing <save endure>, they catch the sweat (<hindrance>, and death in three days unless nursed)."]
rumours:
  - {text: "The cure is real, and takes a minute.", truth: true}
  - {text: "The cured are usually back within days.", truth: true}
  - {text: "Those who work by a fire hardly ever catch it.", truth: true}
  - {text: "There is not a jar or a candle left to be bought in <town>.", truth: true}
  - {text: "Nobody has ever recovered without the Healer.", truth: false}
  - {text: "The holy spring makes anything clean.", truth: false}
countdown:
  - {when: After three hours, text: "The Cured search <dormitory>, and then the party, for anything with a lid."}
  - {when: At dusk, text: "The vigil begins in <queue>, among the spilt mist. Any light is put out by force."}
  - {when: At dawn, text: "All twenty wake grey in <dormitory>, the foundling worst. There are no jars."}
  - {when: An hour later, text: "Those who can stand carry the jars from <lair> to <outfall>."}
endings:
  - "**Boil the jars.** The plague ends. Four of the twenty drop dead, and the rest saw who lit the fire."
  - "**Nurse them through it.** It takes a week, and all but two live. They are then free of their jars, which can be boiled safely. The foundling lives only if <nurse> is there."
  - "**Bury the jars, far off.** It takes a cart, and twenty people's consent. Nobody dies this year, but the sweat goes on breeding, and somebody will dig."
scenes:
  - at: [Scriptorium]
    glance: The Healer came here once for paper, and has left some **sums** on the blotter.
    details: ["**Sums:** They show the jars running out tomorrow, and are dated two weeks ago. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [Brewhouse]
    glance: The Cured have tried keeping the sweat in **casks**.
    details: ["**Casks:** It went straight through the wood. One still has a wisp in it, which a kettle of boiling water kills."]
  - at: [Herb garden]
    glance: The **hives** have been broken up for their wax.
    details: ["**Hives:** One comb is left, which would make a candle."]
  - at: [Brewhouse]
    glance: A corner of sacking hides a crate of **bottles**.
    details: ["**Bottles:** A dozen, of the cellarer's best. Emptied, they would put off the rinsing by a day."]
  - at: [Herb garden]
    glance: A bed of **feverfew** has run to seed here, unwanted.
    details: ["**Feverfew:** Brewed, it shortens the sweat by a day."]
brings_band: true
band:
  at: infirmary
  seen: "**<leader>**, the infirmarian, is making a bed that nobody needs."
  talk: Did everything by the book, and lost four out of four, so dares not doubt the Healer. Shown one patient who got well by nursing, will take in all twenty.
  fights: Fights only to keep a sick person in bed.
  alarm: They ring a hand bell. In two minutes the Cured leave <refectory>, to hold the stairs in <church>.
  wants: no more graves
  next_move: They scrub the crates for tomorrow.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: warming their hands, in perfect health
      text: They warn callers once, and let them in. They advise hiding any lamp from the Cured.
    eat:
      who: [Old hand]
      doing: cooking for thirty, and not being spoken to
      text: Boiled five people's jars, and heard one owner fall. The other four felt nothing, but nobody will listen.
    sleep:
      who: [Youngster]
      doing: asleep, after washing sheets since dawn
      text: Novices, who keep no vigil.
  wandering: [carrying grey sheets at arm's length, going round feeling foreheads, scraping old wax off the floor]
factions:
  - name: The Cured
    creature:
      look: Brethren, glowing with health, each with a paper label round the neck.
      attack: candlestick
      special: They go for any flame first, and back away from a threat to boil their jars.
      doing: ["<count> **cured ones**, each with a label round the neck, are whittling lids and feeling each other's foreheads."]
      wandering: 1d4+1 **cured ones**, sniffing for lamp oil.
    wants: the jars rinsed, and kept cool until then
    next_move: They take every flask and light that the party have.
