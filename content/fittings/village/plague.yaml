occupants: [townsfolk]
was: <site-name> stands three miles up the river from <town>, and lived by sending it pickled onions. Two months ago the grey sweat came. The first six to catch it were nailed into their houses, and all died, the potter among them.
wrong: Then came a healer who can draw the sweat out of the sick, and into a glazed pickle jar. But it breeds in the jars, and leaks, and patients catch it again on their way out. The same twenty have been cured over and over.
now: <villain> knows it, and cannot bear to stop. The last empty jars will be used today. Tomorrow the full ones are to be rinsed, and the slops tipped in the river, which <town> drinks.
failure: The jars are rinsed, and the cures go on. One in three in <town> is dead by the month's end.
hook: <nurse> went to help at <place>, saw that the cured soon fall ill again, and was thrown out for saying so. <town> thinks the healer a saint, and will not act without proof. The nurse offers <worth rich> for the healer's case book.
way_in: The carrier sets the party down well short, and takes the fare in a bowl of vinegar.
throughout: Thatch, mud and a great smell of onions. Most of the cottages are shut up. A shout carries to the neighbouring places.
zones:
  The outskirts: The road in, and the riverside, where the Cured keep together.
  Round the green: Where the rest of <band> live, and nobody stirs without a fire pot.
  Church end: Given over to the Healer. No flame is allowed, lest it melt the wax on a jar.
routine:
  - Those with no sick kin have left. About thirty of <band> stay for the sake of the twenty, and keep well by carrying fire pots. They live on onions and the carrier's bread. They blame the well, and have never seen the churchyard by a flame.
  - Whoever wakes grey leaves their fire pot on <green>, waits in <queue>, is cured in <lair>, and is up by noon. Since the first six, nobody will risk being nursed instead.
  - Between bouts the Cured take turns at work in <pickle>. The Healer stays by the full jars, patching lids, and has warned everyone that to boil or burn one may kill the person named on it.
without: [Mill, Duck pond, Old stones, Bailiff's house, Tithe barn, Bakehouse, Smithy, Cottage, Pound, Goose, Loose sow, Sheepdog, Scarecrow, Last sheaf, Stocking of coins, Harvest cup, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Mantrap, Old cesspit, Harrow, Crow scarer]
bounds: Whoever crosses the fields by day is seen from the houses, and the river is too deep and quick to wade. The churchyard wall is an easy climb, but the mist lies all round the church, which has one door and boarded windows.
layout:
  rooms:
    Crossroads: [32, 82]
    pickle: [54, 72, 10, 7]
    outfall: [70, 83]
    pesthouse: [84, 79, 4, 4]
    green: [22, 43, 21, 17]
    inn: [43, 51, 7, 9]
    pottery: [13, 68]
    well: [55, 43]
    cottage: [63, 41, 5, 4]
    garden: [58, 24]
    queue: [32, 31]
    Church: [24, 14, 16, 8]
  ground:
    - {kind: built, over: [[4, 42], [48, 42], [50, 32], [70, 32], [70, 66], [46, 80], [20, 80], [4, 66]]}
    - {kind: wood, over: [79, 0, 21, 100]}
    - {kind: plain, over: [[78, 60], [86, 64], [95, 74], [94, 88], [86, 95], [77, 97]]}
    - {kind: plain, over: [58, 76, 18, 16]}
    - {kind: plain, over: [10, 2, 44, 40]}
    - {kind: graves, over: [[18, 8], [32, 8], [47, 8], [47, 24], [47, 39], [32, 39], [18, 39], [18, 24]]}
  lines:
    - {kind: river, through: [[80, 0], [76, 30], [77, 62], [75, 84], [78, 99]], width: 4}
    - {kind: river, through: [[77, 56], [86, 63], [95, 74], [94, 88], [86, 95], [78, 98]], width: 3}
    - {kind: road, through: [[33, 99], Crossroads, green]}
    - {kind: fence, round: [pesthouse]}
    - {kind: road, through: [Crossroads, [16, 85], [0, 84]]}
    - {kind: wall, through: [[18, 39], [18, 8], [47, 8], [47, 39], [18, 39]], width: 1}
rooms:
  - name: Crossroads
    suits: []
    looks:
      - glance: A plague flag hangs from the fingerpost. Bread has been left on a **stone** with a hollow full of vinegar.
        details: ["**Stone:** The carrier calls daily, and takes pay out of the vinegar, but no letters or goods."]
        props: {post: the fingerpost, surface: the stone, cover: the hedge, perch: the churn stand}
        marks: [signpost, stone]
  - id: pickle
    name: Pickle house
    zone: The outskirts
    tags: [river]
    adjoins: [Crossroads]
    suits: []
    ways: [{to: well, kind: lane, text: back lane}]
    looks:
      - glance: The year's onions have been tipped out in the yard. Five empty **jars** are left on the shelves, and the great copper is cold.
        details: ["**Jars:** Each is worth a life to <band>, who would give any favour for one. Casks, churns and bottles have all been tried, and leak at once."]
        props: {container: the copper, shelving: the shelves}
        marks: [barn, barrels]
  - id: outfall
    name: Washing place
    zone: The outskirts
    adjoins: [Pickle house]
    dead_end: false
    tags: [outdoor]
    suits: []
    looks:
      - glance: New jars used to be scalded in a long **trough** on the bank. The bridge to the old pest house, on its island, is oddly well trodden.
        details: ["**Trough:** Opened in the air, a jar goes for the opener, so they are to be opened here under water, and the plug pulled. Smashing it puts off the rinsing for half a day."]
        props: {container: the trough, water: the trough}
        marks: [trough]
  - id: pesthouse
    name: Pest house
    size: [tiny, small]
    dead_end: true
    zone: The outskirts
    adjoins: [Washing place]
    suits: []
    looks:
      - glance: A shunned hut holds a cot, a water butt and a row of scratched **days**.
        details: ["**Days:** Fourteen. The first three are shaky, and the fourth says, Better. Can I come out?"]
        props: {surface: the cot}
        marks: [hut]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: [watch]
    looks:
      - glance: Patients' fire pots wait on a bench. A **board** of names and ticks is nailed to the maypole, as a thank-offering.
        details: ["**Board:** Twenty names, and nearly two hundred dated cures. The gaps shrink from six days to two. It is thought to show how much the Healer is needed."]
        props: {post: the maypole, surface: the bench}
        marks: [green, maypole]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: [eat]
    looks:
      - glance: Everyone eats here now, round the one big hearth. Twenty unused shrouds hang from the beam, trimmed with ribbons, over a **tankard** of coins.
        details: ["**Tankard:** Collected for a statue of the Healer (<worth modest>), who has asked them not to."]
        props: {hearth: the hearth, surface: the tables, cover: the settles}
        marks: [inn]
  - id: pottery
    name: Pottery
    zone: Round the green
    adjoins: [Green]
    dead_end: true
    suits: []
    door: {kind: lane, text: cinder lane}
    looks:
      - glance: The kiln is kept in, to fill the fire pots and heat bricks for beds. A heap of lopsided **jars** has been thrown out.
        details: ["**Jars:** Three weeks of trying. The secret of the glaze died with the potter, and none will hold."]
        props: {hearth: the kiln, surface: the wheel, shelving: the drying racks, container: the charcoal bin}
        marks: [kiln, heap]
  - id: well
    name: Well
    adjoins: [Green]
    suits: []
    looks:
      - glance: The well has been boarded over, and the cracks sealed with **pitch**. Everyone drinks cider.
        details: ["**Pitch:** That was three weeks ago, and the sweat has got worse. A flame held here shows no mist at all. The water is clean."]
        props: {post: the windlass, cover: the wellhead}
        marks: [well]
  - id: cottage
    name: Crowded cottage
    zone: Round the green
    dead_end: true
    adjoins: [Well]
    suits: [sleep]
    looks:
      - glance: Three families have moved their beds round one hearth. A **curtain** has been drawn across the box bed.
        details: ["**Curtain:** Behind it a grandmother has woken grey, and is hiding it, to leave a jar for a child. She would let herself be nursed, with water from <well> and blankets from <garden>."]
        props: {hearth: the hearth, container: the box bed, cover: the beds, surface: the table, shelving: the loft}
        marks: [house]
  - id: garden
    name: Herb garden
    zone: Round the green
    adjoins: [Well]
    suits: []
    dead_end: false
    ways: [{to: queue, kind: path, text: side path, note: "Its gate was nailed up after <nurse> used it. Prising it open takes ten minutes, or one loud kick."}]
    looks:
      - glance: <nurse> lodged in the hut here. A thin **cat** lies on a bale of blankets, with the grey fading from its nose.
        details: ["**Cat:** Nobody would spare it a jar, and it got better. That is put down to its being a cat. It spits at mist from twenty feet."]
        props: {container: the hut, cover: the herb beds}
        marks: [garden, hut]
  - id: queue
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: Pews have been carried out for the patients, among seven new graves. The newest **grave** is sprouting.
        details: ["**Grave:** It is marked <first>, Who Refused The Cure. The Cured did the burying, and it holds a sack of onions."]
        props: {surface: the pews, cover: the headstones}
        marks: [graves, bench]
lair:
  name: Church
  adjoins: [Churchyard]
  looks:
    - glance: Some two hundred **jars** are stacked in the cold nave, each with a name, and their lids tick. There is no lamp.
      details: ["**Jars:** Any missed blow breaks one. That of <first> is silent, since a jar dies when its owner sweats the sickness out. The Healer takes it for a sign of death."]
      props: {surface: the altar, cover: the jars}
      marks: [church]
works:
  - from: Pickle house
    to: Washing place
    by: ""
    cause: "**Copper:** It takes an hour to heat, and would boil fifty jars at a time. The Cured have hidden its firewood at <there>."
    effect: "**Firewood:** Under the trough, where the Cured hid it. It would keep the copper in <there> boiling all day."
  - from: Church
    to: Green
    by: ""
    cause: "**Bell rope:** One pull calls for the next patient. Three bring the sentries from <there>."
    effect: "**Three strokes:** At that signal from <there>, the sentries drop their fire pots and run to it."
lock:
  door: bridge gate with a plague cross
  key: Pest house key
  text: It reeks of vinegar.
  force: It gives to <check force>, and the Cured come from <pickle>.
  to: [pesthouse]
  at: [pickle]
  found: under a napkin
villain:
  wants: [never to have to say that nothing can be done]
  special: Cures the sweat with a touch and an empty jar, and throws full ones (<save endure>, or catch it). Would stop for good, if brought to listen to <first>.
goal:
  text: In the Healer's coat. It lists every cracked lid, and every relapse. In another town the jars were boiled, which ended the plague and killed one in five of those named.
people:
  - id: first
    role: who refused a second cure, and is thought dead
    seen: "**<first>** looks remarkably well."
    text: Was left water and a blanket on <nurse>'s last day, sweated for three days, and got up. Cannot catch it again, and will carry jars for the party. Has shouted, and been taken for a ghost. Wants to know who has been given the cottage.
  - id: convert
    where: pickle
    seen: "**<convert>**, glowing with health, is combing the hair of a very thin foundling."
    text: Has been cured nine times, and the foundling twelve. Gave out that <first> was dead, since the Healer would otherwise stop, and the child might not last three days. Gives way to somebody who will nurse the child in person.
clues:
  - tells: truth
    glance: A nurse's **case** lies in the ditch, where it was flung.
    text: "**Case:** It holds ten candles and a silver watch (<worth modest>), which <nurse> would like back. One candle has been lit, and is caked with grey ash. Its label says, Churchyard, one minute."
  - tells: person
    at: [pickle]
    glance: A **tray** has come back, with a pair of tongs to carry it by.
    text: "**Tray:** Said to be for a pig. The pig has used a knife and fork."
  - tells: deadline
    at: [outfall]
    text: "**Notice:** It is in the Healer's shaking hand."
  - tells: bargain
    at: [inn]
    text: "**Doll:** It fell from the Healer's bag, and was a daughter's, who died with nothing done for her. Handed it, the Healer will listen for a minute."
rule:
  text: Out of its jar, the sweat is a mist that can be seen only close to a flame. It crawls to the warmest thing within twenty feet, and so passes by a person to reach a fire or a hot pot, where it shrivels. A case gives <hindrance>, and kills in three days unless nursed.
  taught:
    glance: Clay **fire pots** are kept alight for visitors.
    details: ["**Fire pots:** Each lasts two hours. One shows up a grey hair of mist, shed by some passing patient. It leans towards an offered hand, then prefers the pot, and is gone with a hiss."]
  tested:
    at: [queue]
    glance: The **air** looks perfectly clear.
    details: ["**Air:** By a flame it is thick as fleece, and pouring from the church. Whoever crosses with nothing hot must make <save endure>, or wake grey in a day or two. Any of <band> who is shown this goes to fetch <leader>."]
  usable: "**Warming pan:** Sent in hourly for the Healer's feet, it is what has kept the mist off. Without it, each broken jar goes for the Healer, who is feverish (<harm serious>)."
brings_band: true
band:
  at: [inn]
  wants: nobody else to die
  offers: anything, for a glazed jar
  next_move: They rehearse tomorrow's chain of hands, with buckets.
  view: They were dying, and look at them now.
  seen: "**<leader>** is drawing up a list of who is to carry what tomorrow."
  talk: Nailed up the first six, and threw out <nurse> sooner than hear that they needed only water. Is sick about the river. Would stop the rinsing on seeing both the mist in <queue> and a survivor.
  fights: Swings a fire pot on its chain, and only to keep people from the Healer.
  alarm: A pan is beaten. In three minutes those in <cottage> come, having stopped to light their pots.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: tending the pots, and taking names for the queue
      text: They keep the church lane, and pass only those who look ill. They search for tinder, but would miss a hot brick.
    sleep:
      who: [Lookout]
      doing: asleep, after a night of feeding fires
      text: Each has somebody among the Cured. They will fight whoever speaks of boiling.
    eat:
      who: [Old hand]
      doing: peeling onions
      text: Remembers the sweat from childhood, when people were put to bed and mostly got up. Has said so, and been told to get on with the onions.
  wandering: [carrying onion soup and fire pots, going round to see who has woken grey, searching lofts for one more jar]
factions:
  - name: The Cured
    creature:
      attack: pickle fork
      doing: ["<count> **cured ones**, each with a label round the neck, are softening wax and feeling each other's foreheads."]
      wandering: 1d4+1 **cured ones**, carrying one of their number to the Healer, and singing.
    wants: the jars rinsed, and the cures to go on
    next_move: They follow the party about, to keep them from <pesthouse>.
    view: They mean well, but they have never had it.
scenes:
  - at: [Ford]
    glance: The **river** is clear, and quick.
    details: ["**River:** A stick thrown in reaches <town> in an hour. So would a warning, in a bottle."]
  - at: [Farm]
    glance: The **churns** have all been taken, and brought back.
    details: ["**Churns:** They would not hold the sweat. Each still has a thread of it inside, which a kettle of boiling water kills."]
  - at: [Orchard]
    glance: A broken hive has been robbed for its **wax**.
    details: ["**Wax:** One cake is left, which would make six full jars safe to carry for a day."]
  - at: [Schoolhouse]
    glance: The Healer lodged here at first, and has left some **sums** on the blotter.
    details: ["**Sums:** They show the jars running out today, and are two weeks old. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [Farm, Orchard]
    glance: A stack of **prunings** is drying under sacking.
    details: ["**Prunings:** They would boil the copper in <pickle> twice."]
signs:
  strong:
    - The shards of a jar have been swept behind <cover>.
    - Scraps of sealing wax lie about, grey and rotted through.
    - Any flame here has a grey wisp round it, too thin to harm.
rumours:
  - {text: "The cure is real, and takes a minute.", truth: true}
  - {text: "The cured are usually back within days.", truth: true}
  - {text: "Those who work by a fire hardly ever catch it.", truth: true}
  - {text: "<town> smashed every pickle jar that it had, in the first fright.", truth: true}
  - {text: "Nobody has ever recovered without the Healer.", truth: false}
  - {text: "It comes out of the village well.", truth: false}
countdown:
  - {when: After three hours, text: "Five more of the Cured turn grey, and are laid in <queue>. They get the last five jars."}
  - {when: After eight hours, text: "The Cured ransack <cottage> for a jar, and find the grandmother."}
  - {when: After sixteen hours, text: "The foundling sickens in <pickle>. <convert> goes from door to door, rousing everyone for the rinsing."}
  - {when: After eighteen hours, text: "The jars are passed from <lair> to <outfall>, and emptied."}
endings:
  - "**Boil or burn the jars.** The plague ends. Four of the twenty drop dead, and their families saw who lit the fire."
  - "**Let it run its course.** The twenty catch it once more, and are put to bed. With a week of the party's nursing all but two live, and the jars fall silent."
  - "**Shut up the church.** The last few cases are nursed, and there are no more. The other jars go on breeding, and somebody must keep fires round them for ever."
