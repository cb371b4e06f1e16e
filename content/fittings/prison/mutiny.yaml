occupants: [soldiers, bandits, orcs]
was: <site-name> was cut into a quarry face, two hours from <town>, and shut when a newer gaol was built. <band> took it for its well and its one gate. For three years they have lived off the road, and left the town alone.
brings_band: true
wrong: After a bungled ambush, <villain> had one of them put to death by lot, having first taught three attendants to feel for the black pebble. An oath of mutiny was signed from bunk to bunk in the dark, and seized before the plotters could read it. Four days ago half of <band> rose anyway, under <rebel>.
now: The halves are even. The oath, a round robin, has three more marks than there are mutineers, and both sides want to know whose. They are the attendants', who lost their nerve. Either winner would hang them, so they see to it that nobody wins. The rebel means to unite everybody by sacking <town>.
hook: There is mutiny among <band> in <place>, and both sides are sending to <town> for hired help. <mayor> offers <worth rich> for seeing that the winner is no danger, and wants their round robin as proof that it is over. The last envoy, <envoy>, has not returned.
failure: One side wins. With nothing left in store, they all fall on <town>.
way_in: Two flags hang over the gate, one of them torn, on poles of exactly the same height.
throughout: Cold, dim and limewashed, with slogans chalked over the convicts' tallies.
bounds: There is no other gate. The grating over <lots> is forty feet up (<check climb hard>), takes an hour to file, and is in full view of both sides.
zones:
  The keepers' side: Held by the Torn, who have the way out and the firewood.
  The wards: The yard and the laundry are common ground. The loyal have the rest, and the oatmeal.
  The hole: Where <villain> has moved, trusting nobody but the attendants.
routine:
  - The mutineers, called the Torn from their armbands, sleep in <camp>, and the loyal in <cells>. Between them lies <lots>, where nobody will strike a blow. At dawn they hold a count there, for the yard and its well. It is a tie unless the party changes it, and they swap firewood for porridge.
  - One absentee could lose a count, so nobody goes out unless paired with an enemy, and the rest of each side are about the place, or out in pairs. They hunt and cut wood, and get on better than ever. Nobody has robbed the road since it began, and the oatmeal will last three more days. Both sides would sooner recruit a stranger than kill one.
without: [Property store, Governor's office, Treadmill, Watch tower, Infirmary, Question room, Oubliette, Drowning cell, Gallows, Great cage, Prison hound, Empty irons, Man trap, Runner's wire, Easy way out, Dye pot, Post rat, Old lifer, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Blank pardon, Bread head, Hangman's fee, Good conduct medal, Watch-spring saw]
rooms:
  - name: Prison gate
    suits: []
    size: [small]
    looks:
      - glance: Two **doorkeepers** share a bench and a blanket, with their ankles roped together. One has a torn armband.
        details: ["**Doorkeepers:** A pair. The loyal one bids <worth modest> a head for the party's voices. The other bids a share in the next raid, and will not say where. Either will vouch for them to that side."]
        props: {surface: the bench}
        marks: [benches]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: chalk line, outline: line, at: across}
      - {name: bundles, mark: sacks, count: 2, at: near-right}
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    size: [medium]
    looks:
      - glance: Firewood is stacked round the high desk, where the Torn's **clerk** is sitting on the **pay book**.
        details:
          - "**Clerk:** Has twice been offered money for the book, by a whisper in the dark."
          - "**Pay book:** It has each one's mark and name. The Torn have the book, and <villain> the oath, and neither will lend."
        props: {surface: the high desk, cover: the high desk}
        marks: [desk, heap]
    drawn:
      - {mark: desk, name: pay book, at: middle}
      - {mark: heap, name: firewood, count: 2, beside: desk}
  - id: camp
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [large]
    looks:
      - glance: "The turnkeys' twelve bunks are slept in by turns. A **noose** hangs over the stove, with two more being made."
        details: ["**Noose:** <villain> shouted the number of marks across the yard. By the oath, whoever signed and did not rise must hang."]
        props: {shelving: the bunks, hearth: the stove}
        marks: [bunks, stove]
    ways:
      - {to: lots, barred: true, text: turnkeys' wicket, note: "It is bolted on the side of <camp>, and somebody is always at its grille."}
    drawn:
      - {mark: stove, name: noose, at: far}
      - {mark: bunks, count: 12, at: walls}
      - {mark: table, at: middle}
  - id: forge
    name: Fetter room
    adjoins: [Receiving hall]
    dead_end: true
    suits: []
    size: [small]
    looks:
      - glance: "Fetters have been forged into grapnels. A **file** lies on the anvil."
        details: ["**File:** An attendant borrowed it before the lots, as the Torn recall, and returned it black with stone dust."]
        props: {hearth: the forge, surface: the anvil}
        marks: [anvil, hearth]
    drawn:
      - {mark: hearth, name: forge, at: far}
      - {mark: anvil, at: middle}
      - {mark: urns, name: fire pots, count: 6, at: left}
  - id: lots
    name: Exercise yard
    adjoins: [Receiving hall]
    suits: []
    zone: The wards
    size: [large]
    looks:
      - glance: Daylight falls through a high grating. The yard is bare but for the well, and a new **cairn** with two wreaths.
        details: ["**Cairn:** The loser of the lot. Neither side will strike a blow in sight of it, and either leader will come here to parley. It would shame even <villain> into emptying the bag, if both sides asked."]
        props: {water: the well}
        marks: [well]
    drawn:
      - {mark: well, at: middle}
      - {name: grating, outline: overhead, upon: well, size: 2.4}
      - {mark: rubble, name: cairn, at: far-left, size: 1.3}
      - {name: scores, outline: panel, at: left}
  - id: wash
    name: Laundry
    adjoins: [Exercise yard]
    suits: []
    size: [small, medium]
    looks:
      - glance: "Both sides share one tub. The **shirts** on the line have things in their pockets."
        details: ["**Shirts:** Tobacco, for friends. A token left here reaches anyone but <villain> in an hour. Three fine ones have been chewed at the cuffs, this week."]
        marks: [tub]
        props: {container: the tub}
    ways:
      - {to: kitchen, kind: crawl, text: bucket hatch, note: "A squeeze, without armour. The sentries leave it to the cook, who shouts unless given tobacco."}
    drawn:
      - {mark: tub, at: middle}
      - {name: shirts, outline: panel, at: right}
  - id: passage
    name: Barred passage
    size: [medium]
    adjoins: [Exercise yard]
    suits: [watch]
    common: false
    looks:
      - glance: "A bench stands by the turnkey's lever, with a view across the yard. **Arrows** are stuck in the roof."
        details: ["**Arrows:** The Torn charged once, and were fired on by friends. Neither side has yet drawn blood, and a stranger who kills will have both against them."]
        props: {surface: the bench}
        marks: [benches]
    drawn:
      - {mark: benches, count: 1, toward: lots}
      - {name: lever, toward: cells}
      - {name: figures, mark: chairs, count: 2, at: far-right}
  - id: cells
    name: Cell block
    size: [medium, large]
    adjoins: [Barred passage]
    dead_end: true
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: "Half of the cells' tiered bunks are stripped. One **bunk** has been left made, with a purse on it."
        details: ["**Bunk:** The dead one's. The purse (<worth modest>) came in the night, knotted in fine linen. Nobody will touch it."]
        props: {container: the cells, shelving: the plank beds, post: the bars}
        marks: [cells, bunks]
    drawn:
      - {mark: cells, count: 12, at: sides}
  - id: kitchen
    name: Prison kitchen
    zone: The wards
    size: [medium]
    adjoins: [Barred passage]
    suits: [store]
    looks:
      - glance: The gruel **copper** has a line painted down the inside. Three sacks are left.
        details: ["**Copper:** <villain> ordered the Torn starved, and they stopped the firewood. After a day of raw oats, the line was painted."]
        props: {container: the gruel copper, cover: the sacks}
        marks: [cauldron, sacks]
    drawn:
      - {mark: cauldron, name: copper, at: far}
      - {mark: sacks, count: 3, at: left}
      - {mark: table, count: 1, at: middle}
    ways:
      - {to: walk, text: dinner door, note: The attendants keep its hinges oiled.}
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: The attendants' three cots stand where the death watch sat. A **fishing rod** has been pushed under one.
        details: ["**Fishing rod:** For taking a paper from a sleeper. <villain> has stopped sleeping."]
        props: {surface: a cot}
        marks: [cots]
    drawn:
      - {mark: cots, count: 3, at: far}
  - id: dark
    name: Dark cell
    adjoins: [Last walk]
    suits: [captives]
    size: [small]
    zone: The hole
    looks:
      - glance: The punishment cell has a stone bed, a bucket and a **candle**.
        details: ["**Candle:** The Torn send half of it across the yard, so as not to be outdone."]
        props: {surface: the stone bed}
        marks: [bed]
    drawn:
      - {mark: bed, at: right}
      - {name: drain, at: left}
lair:
  name: State cell
  size: [medium, large]
  adjoins: [Last walk]
  dead_end: true
  looks:
    - glance: "The cell was furnished for a condemned duke. Three **attendants** in fine shirts stand round the four-poster, from which hangs the **bag of lots**."
      details:
        - "**Attendants:** They have the statistics of mutineers. They signed out of shame. They will do what keeps the tie, and anything for one who will burn the oath or take it away."
        - "**Bag of lots:** White pebbles and one black, which is notched. It is kept for the next drawing. Shown the notch, all of the loyal go over."
      props: {container: the four-poster, post: the bedposts}
      marks: [great-bed, rug]
  drawn:
    - {mark: great-bed, name: bag of lots, at: far}
    - {outline: round, name: basin, at: near-right, size: 0.5}
    - {mark: rug, at: middle}
    - {mark: armchairs, at: left}
layout:
  rooms:
    Prison gate: [47, 51, 3, 3]
    hall: [47, 46, 4, 4]
    forge: [43, 46, 3, 3]
    camp: [45, 40, 6, 5]
    lots: [52, 41, 7, 7]
    wash: [55, 49, 4, 3]
    passage: [60, 44, 6, 2]
    cells: [60, 35, 3, 8]
    kitchen: [60, 47, 6, 3]
    walk: [67, 41, 2, 8]
    dark: [70, 41, 2, 2]
    State cell: [67, 36, 5, 4]
works:
  - from: Barred passage
    to: Cell block
    by: ""
    cause: "**Lever:** It locks every cell in <there>, through the wall. A sentry stays by it."
    effect: "**Locking bar:** Thrown from <there>, it keeps the sleepers from any count or alarm."
  - from: Dark cell
    to: State cell
    by: waste pipe
    joins: [drain, basin]
    cause: "**Drain:** It carries whispers to and from the basin in <there>."
    effect: "**Basin:** The attendants whisper over it, when sent to rinse things. Its pipe is heard in <there>."
goal:
  text: <villain> never puts it down. It is signed with marks in a circle, so that nobody is first. It would take the pay book or its clerk to put names to them.
band:
  wants: the mutiny over, and the three traitors found
  offers: <worth modest> each, for the party's voices or the pay book
  seen: "**<villain>** is turning the round robin round and round, looking for where it starts."
  next_move: They are ordered to get the pay book from <hall>.
  talk: Trusts only the attendants, having saved their lives. Will hire anyone who can bring the pay book, and truly has no designs on <town>.
  fights: Has not slept for four nights, and loses a round to any noise from behind.
  alarm: They cry Count! The loyal come at once from <sleep>, and the Torn as far as they are let.
  posts:
    watch:
      doing: calling across the yard, to ask after somebody's cold
      text: They pass recruits, and the porridge. They would not pass a torn armband.
    sleep:
      doing: resting with their boots on, in case of a count
      text: They stay loyal because the lot was fair, and they all took the same chance. They recall that the attendants drew first, and were slow about it.
    store:
      who: [Old sergeant, Bandit bruiser, Orc champion]
      doing: levelling each ladleful with a knife
      text: Will rob a road, but not burn a street. Would bring half of both sides out on a safe conduct, if shown what is in <forge>.
  wandering: ["fetching water, under truce", looking for an enemy to go hunting with, counting heads from habit]
factions:
  - name: The Torn
    wants: <villain> made to draw a lot, and the three who failed them
    next_move: They try to talk one sentry round.
    creature:
      level: 1
      doing: ["<count> **mutineers** in torn armbands are voting on who sleeps next."]
      wandering: 1d4+1 **mutineers**, paired with as many of the loyal. Past the yard, only their arguing is heard.
lock:
  door: tarred door
  key: Dark cell key
  text: The sentries lend it to any recruit who will take in the porridge.
  force: Picking it needs <check tinker>.
  to: [dark]
  at: [passage]
  found: on a nail over the bench
traps: []
people:
  - id: envoy
    where: dark
    text: Swore to both sides, and so counts for neither. Has heard three voices in the pipe, settling whose turn it is to be ill. Can sign a safe conduct out of the district.
  - id: rebel
    name: Harl Evenhand
    text: Drew white, and had to kill the friend who drew black. Is brave, fair and loved, and will burn <town> without a thought. Would demand to see the bag, given two signs of cheating. If that unites both sides, there need be no raid.
clues:
  - tells: bargain
    glance: Several **bundles** have been pushed behind the gate, tied in twos.
    text: "**Bundles:** Many would desert in pairs, but there is a price on every head. <envoy>, in <envoy-room>, could sign them a safe conduct."
  - tells: danger
    at: [forge]
    glance: Six **fire pots** stand under a cloth.
    text: "**Fire pots:** Each is labelled with a street of <town>. Thrown, one deals <harm serious>."
  - tells: weakness
    at: [lots]
    glance: The dawn **scores** are chalked on the wall.
    text: "**Scores:** 21 all, 20 all, 19 all, 21 all. Whenever one of the Torn has been too ill to stand, so has an attendant."
    handout: ""
  - tells: truth
    at: [walk]
    glance: Two **pebbles** lie in a sock.
    text: "**Pebbles:** For practice, and now for blackmail. The black one has a notch, which a thumb soon learns."
rule:
  text: By the oldest law of <band>, anyone may cry "Count!", once a day. Blows stop for two minutes, and all who can get there take sides. The smaller side must give up that room until dawn. A tie changes nothing. Strangers count.
  taught:
    glance: A **line** is chalked across the floor.
    details: ["**Line:** The doorkeepers call a count, and look hopefully at the party. The loser goes outside without a word, as far as the rope allows."]
  tested:
    at: [passage]
    glance: Two **figures** in armbands sit under a sign that says PRISONERS.
    details: ["**Figures:** Dummies, with which the Torn tried to swell a count. All heads are now pinched. A false one forfeits the room."]
  usable: "**Count:** It binds <villain> too, who calls it if hurt. Those who are locked in, or stopped on the way, are not counted. A beaten chief must walk out, and the bag is left on the bedpost."
scenes:
  - at: [Chapel]
    glance: The dead one's friends have left a heap of small **gifts** here.
    details: ["**Gifts:** The costliest (<worth trifle>) are three silver shirt studs."]
  - at: [Chapel]
    glance: Pairs meet here after the count, and have left their **dice**.
    details: ["**Dice:** The score names two loyal sentries. Either would be late for one count, sooner than have it shown."]
  - at: [Chapel, Common ward]
    glance: The **mascot** of <band>, an old goat, is tethered here, fat from being bribed.
    details: ["**Mascot:** The law says nothing about goats. Both sides are feeding it, in case."]
  - at: [Chapel, Common ward]
    glance: A **chessboard** is set out here, with notes of the moves.
    details: ['**Chessboard:** Two friends are playing across the line. Either will do an errand for whoever carries the next move.']
  - at: [Chapel, Common ward]
    glance: A heap of **armbands** has been cut ready, and not yet torn.
    details: ['**Armbands:** For those who are expected to come over. A wearer passes among the Torn until spoken to.']
rumours:
  - {text: "<band> have been seen cutting wood in twos, tied at the ankle.", truth: true}
  - {text: "<villain>'s attendants took their time, feeling about in the bag.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "<villain> has always thought <town> too big to attack.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "They have been killing each other for days.", truth: false}
countdown:
  - {when: After two hours, text: "The hunting pairs come in by <entrance>, with one rabbit. It is cut in half, lengthways."}
  - {when: After six hours, text: "An attendant is caught trying to burn the pay book in <hall>, and runs home. The clerk starts thinking."}
  - {when: After twelve hours, text: "The clerk shouts three names across <lots>. <villain> hangs the attendants before they can speak."}
  - {when: After a day, text: "Three short, the loyal lose the count and the well, and give in. <rebel> leads both sides out by <entrance>, with the fire pots."}
endings:
  - "**Back <villain>.** <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. <town> has a day to get ready, unless the lots were shown to be rigged."
  - "**Get the weary away.** Those who stay are too few to threaten <town>. The next district gets the deserters, and learns who signed for them."
