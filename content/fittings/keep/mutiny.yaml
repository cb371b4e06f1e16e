occupants: [soldiers, orcs, bandits]
was: <site-name> guards a pass five miles above <town>. Its garrison left in the autumn, and <band> moved in for the sake of its full granary. Now ice has shut the pass, and the town's archers hold the river bridge, a mile below.
wrong: After a bungled raid, <villain> had one of <band> killed as an example, chosen by lot, and promised more. Four days ago half of the rest put on torn armbands, and followed <rebel>.
now: The halves are exactly equal. <villain> has seized the mutineers' oath, which has three more thumbprints on it than there are armbands. The rebel has promised every follower a warm house in <town>.
hook: Shouts across the bridge tell of a mutiny among <band> in <place>, and of a sworn round robin that mentions <town>. <mayor> offers <worth rich> for that paper, and for seeing that the winner is no danger. An envoy, <envoy>, went up and has not returned.
failure: The mutineers win, and find no food. All who are left rush the bridge by night, and sack <town>.
way_in: The road climbs through a hard frost to the gate, where two flags are flying. One is half of the other.
throughout: Bitter cold, and little daylight. Quarrels carry a long way, and stop when anybody comes.
zones:
  The outer ward: {name: The yard, about: "Where the mutineers, called the Torn, have the gate and the firewood."}
  The inner ward: {name: The hall range, about: Where the loyal have the food and the well.}
  The lord's floor: Where <villain> trusts three people, wrongly.
routine:
  - There are twenty a side, and by day nearly half are out after hares. Once a day they all meet in <lots> and call a count, and it is a tie. At meals they swap logs for porridge. So the Torn are warm and hungry, and the loyal are fed and freezing.
  - Nobody can be spared to hunt or desert, unless paired with one from the other side. The sick are carried to the count. Both sides will court the party, and let them go about to make up their minds. With their help either could win the keep, room by room, until the losers had their backs to a wall.
without: [Winch room, Kennels, Well room, Council chamber, Muniment room, Dead sapper, Tipping floor, Lime pot, Set crossbow, Half a ransom, Traitor's purse, Stumble step, Granary rat, Loving cup, Tourney helm, Old mastiff, Jackdaw, Listening drum, Constable's seal, Gilt spurs, Folding ladder]
goal:
  text: "<villain> is never without it. It reads, No more lots, and the rest of the winter in <town>. The thumbprints go round in a ring, so that nobody is first. The three extra are the attendants'."
rooms:
  - name: Gatehouse
    suits: []
    drawn:
      - {mark: benches, count: 1, at: left}
      - {mark: braziers, count: 1, beside: benches}
      - {mark: winch, at: near-right, size: 0.8}
      - {name: score, outline: panel, at: right}
      - {mark: sacks, name: bundles, count: 2, at: far-left}
    looks:
      - glance: The portcullis is raised. Two of the Torn share a brazier and the toll bench, and keep a **slate**.
        details: ["**Slate:** It lists who has gone out after hares, always in pairs, one from each side. The sentries greet the party as recruits, and point them to <camp>."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches, braziers]
  - id: lots
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large, vast]
    suits: []
    drawn:
      - {mark: posts, name: stake, at: middle}
      - {mark: bell, name: dinner bell, at: far-left, size: 1}
      - {name: scarecrows, count: 2, toward: camp}
      - {name: privy, outline: booth, at: near-left}
    looks:
      - glance: The frost of the drill yard is trodden into two camps. A **stake** has wreaths on it from both.
        details: ["**Stake:** The loser of the lot died here. Either leader will come to it for a parley. Everyone remembers how long the chief's three attendants spent feeling about in the bag."]
        props: {post: the stake}
        marks: [posts]
  - id: camp
    name: Barracks
    adjoins: [Courtyard]
    size: [large]
    suits: []
    ways:
      - {to: smithy, text: plank door}
    drawn:
      - {mark: stove, at: far}
      - {mark: bunks, count: 11, at: walls}
    looks:
      - glance: The stove is red hot, and ice is melting on it. One of the double **bunks** has been left made.
        details: ["**Bunks:** The made one was the loser's. The Torn have pooled their savings in it (<worth modest>), to buy the party's voices."]
        props: {shelving: the bunks, hearth: the stove}
        marks: [bunks, stove]
  - id: smithy
    name: Smithy
    adjoins: [Courtyard]
    size: [medium]
    suits: []
    drawn:
      - {mark: hearth, name: forge, at: far}
      - {mark: anvil, at: middle}
      - {mark: workbench, name: tools}
      - {mark: urns, name: fire pots, count: 6, at: left}
    looks:
      - glance: Pitch is warming on the forge. The **tools** hang in order of size by the anvil, with one gap.
        details: ["**Tools:** The finest file is missing. Chalk in the gap says that <villain> borrowed it, on the night before the lots."]
        props: {surface: the anvil, hearth: the forge}
        marks: [anvil, hearth]
  - id: stables
    name: Stables
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: heap, name: firewood, at: left, size: 1.2}
      - {name: goat, at: middle}
    looks:
      - glance: The horses have been eaten, and firewood is heaped by the stalls. A **goat** stands by a saucer of **lamp black**.
        details:
          - "**Goat:** The mascot. Both sides bribed it, until it was ruled to have abstained."
          - "**Lamp black:** The oath was left here overnight, so that nobody would know who signed. <villain> was up first."
        props: {cover: the stalls}
        marks: [stalls]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    size: [large]
    suits: [watch]
    drawn:
      - {mark: long-table, at: middle, size: [4, 1.6]}
      - {mark: hearth, at: right}
      - {name: vent, outline: overhead, size: 0.8, at: far-right}
    looks:
      - glance: The loyal eat at the **long table**. The last of the panelling smokes in the hearth.
        details: ["**Long table:** It is covered in black thumbprints. <villain> is trying the loyal against the oath, over and over, and finds no match. They resent it. The attendants have been excused, so far."]
        props: {surface: the long table, hearth: the hearth, cover: the long table}
        marks: [long-table, hearth]
  - id: chapel
    name: Chapel
    adjoins: [Great hall]
    dead_end: true
    size: [medium, large]
    suits: [sleep]
    drawn:
      - {mark: altar, at: right}
      - {name: cup, upon: altar}
      - {mark: hay, count: 8, at: everywhere}
    looks:
      - glance: The pews have gone for fuel, and straw covers the floor. A silver **cup** stands on the altar.
        details: ["**Cup:** Worth <worth modest>. The loyal mean it for the mother of the one who lost, and would hunt a thief."]
        props: {surface: the altar}
        marks: [altar, hay]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    size: [medium]
    suits: []
    ways:
      - {to: lots, barred: true, text: porridge door, note: The cook unbars it only for the swaps.}
      - {to: ante, text: dinner stairs, note: "They avoid the sentries, but the cook bawls at strangers, unless sent by the cook's twin."}
    drawn:
      - {mark: hearth, at: far}
      - {mark: cauldron, beside: hearth}
      - {mark: well, at: far-left}
      - {name: bell pull, at: near-left}
      - {mark: table, count: 1, at: middle}
    looks:
      - glance: The **cook** is thinning the porridge with water from the well. The cauldron on the hearth has a line painted down the inside.
        details: ["**Cook:** Loyal, but has a twin among the Torn, and gives fair halves. Is never let into <granary>, where <villain> picks each day's sack. Yesterday's was gritty."]
        props: {hearth: the hearth, container: the cauldron, water: the well}
        marks: [hearth, cauldron, well]
  - id: granary
    name: Granary
    adjoins: [Kitchen]
    size: [medium]
    suits: []
    drawn:
      - {mark: sacks, count: 18, at: rows}
    looks:
      - glance: "There are rows of fat **sacks**, and no mice."
        details: ["**Sacks:** Three are oats. The old garrison sold the rest, and left sand. <villain> found out a week ago, and the lots were to save food. Told of it, both sides will want <town>, or a way past."]
        props: {cover: the sacks, container: the sacks}
        marks: [sacks]
  - id: cells
    name: Lock-up
    aka: [Cells]
    adjoins: [Great hall]
    suits: [captives]
    size: [small]
    facts: []
    tags: [windowless]
    drawn:
      - {mark: bed, at: far}
      - {name: chain, beside: bed}
    looks:
      - glance: A **chain** is bolted to a plank bed.
        details: ["**Chain:** It needs a file."]
        props: {surface: the plank bed}
        marks: [bed]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    size: [medium]
    suits: []
    drawn:
      - {mark: benches, count: 3, at: walls}
      - {name: key, toward: lair}
    looks:
      - glance: The petitioners' benches serve the chief's attendants for beds. Their **dinners** have frozen in the bowls.
        details: ["**Dinners:** They have hardly eaten since the thumbing began. A message in the next bowl would reach them unseen."]
        props: {surface: the benches}
        marks: [benches]
lair:
  name: Solar
  adjoins: [Antechamber]
  dead_end: true
  drawn:
    - {mark: great-bed, at: far}
    - {mark: hatch, name: vent, at: far-left, size: 0.8}
    - {mark: table, count: 1, at: middle}
    - {name: bag, upon: table}
  looks:
    - glance: The lord's bed is heaped with coats. Three **attendants** stand about with their hands behind them, not looking at the **bag of lots** on the table.
      details:
        - "**Attendants:** They fight as mutineers do. They were told how to draw safely, and signed the oath out of shame. They dare not change sides, because <villain> would tell."
        - "**Bag of lots:** Kept for the next drawing. The pebbles are white, and one black, which has a notch filed in it."
      props: {surface: the table, cover: the bed}
      marks: [great-bed, table]
works:
  - from: Kitchen
    to: Courtyard
    by: bell rod
    joins: [bell pull, dinner bell]
    cause: "**Bell pull:** It rings the dinner bell in <there>. All but <villain> and the attendants go, with bowls, and wait ten minutes. It will fool them once."
    effect: "**Dinner bell:** It is rung from <there>, and brings both sides out to swap."
  - from: Solar
    to: Great hall
    by: ""
    cause: "**Warming vent:** It lets heat up from <there>, and is shut, to keep in the talk. Slid open, it lets the loyal hear whatever is admitted here."
    effect: "**Warming vent:** It leads to <there>. The loyal praise their chief near it, in loud, flat voices."
band:
  wants: the mutiny put down
  offers: <worth modest> each, to be counted as loyal
  next_move: They send to the party, with a hot dinner.
  view: Traitors, and very likely right. But the rebel would get us all shot at <town>.
  seen: "**<villain>** is turning the round robin round and round, looking for where it begins."
  talk: "Hears any possible recruit. Means to hang three traitors, as soon as the party make up the number. Would give up the oath and the command for a month's flour from <town>, but is too proud to ask."
  fights: "Calls a count whenever it can be won, and otherwise goes for whoever has the bag."
  alarm: "Somebody cries Count. In two minutes the loyal have come from <sleep>, and the Torn are at the door, to see that it is done fairly."
  posts:
    watch:
      doing: stamping their feet, and listening for anyone crossing the yard
      text: They keep out the Torn, and ask which side the party will be counted on. The undecided are sent up to be talked to. They search anyone who comes down.
    sleep:
      doing: lying in one heap, for warmth
      text: They dread the next drawing, and stay because they swore to. Shown that the last was rigged, all of the loyal would tear their sleeves.
  wandering: [carrying a sick friend about in case of a count, looking for anything that will burn, hurrying after the party with a better offer]
lock:
  door: chained door
  key: Padlock key
  text: <villain> chained up the stores a week ago, and gave no reason.
  force: The chain can be broken with <check force>. The cook will look the other way, but the noise brings the sentries.
  to: [granary]
  at: [ante]
  found: on a nail, where the attendants can watch it
traps: []
people:
  - id: envoy
    where: cells
    seen: "**<envoy>** is on the end of it, wrapped in the sash of <town>."
    text: Promised to be counted on both sides, and was overheard. Can sign a safe conduct over the bridge, or an order for flour.
  - id: rebel
    where: camp
    seen: "**<rebel>** is giving away a bowl of porridge."
    text: Drew white, and had to kill the friend who drew black. Is brave, fair and loved, and will turn <town> out into the cold without a thought. Suspects that the lots were rigged. With proof, could win both sides without promising houses, and would settle for a safe conduct.
clues:
  - {tells: bargain, glance: "Packed **bundles** wait here, tied in pairs.", text: "**Bundles:** A dozen would leave, six from each side, if they could pass the bridge alive. They hoped for something from <envoy>, who was dragged off to <cells>."}
  - {tells: danger, at: [smithy], glance: "Clay **fire pots** are set out to dry.", text: "**Fire pots:** Six are ready, to burn a way over the bridge and into <town>. Thrown, one deals <harm serious>."}
  - {tells: weakness, at: [camp], glance: "A greasy **note** is drying on a string.", text: "**Note:** It came over in the porridge. <rebel> sent back, Forgiven what? There has been no answer.", handout: "Three more would cross the yard, if all that was done before the mutiny were forgiven. All of it. Swear first."}
  - {tells: truth, at: [ante], glance: "A small **file** sticks out of a blanket.", text: "**File:** It is from <smithy>, and its teeth are clogged with black stone. Somebody has since been using it on skin."}
rule:
  text: By the oldest law of <band>, anyone may cry "Count!" All in earshot stop fighting and take sides, and the smaller side must leave the room. On a tie, nobody may strike or advance. Strangers may be counted, and prisoners may not. Those with nowhere left to go may fight.
  taught:
    at: [entrance]
    glance: A **score** is chalked on the wall.
    details: ["**Score:** COUNT CALLED, 4 TO 3, NO BLOOD. THE THREE WITHDREW. That is how the Torn took the gate, before the rest were awake."]
  tested:
    at: [lots]
    glance: Two **scarecrows** wear armbands.
    details: ["**Scarecrows:** They nearly won the second count. Since then, everyone who is counted must cough. A stranger who is caught cheating is chained up in <cells>."]
  usable: "**Count:** With the door and the vent shut, only those here are counted. The attendants cross over if they have the rebel's pardon, or if the secret is out anyway. <villain> has nowhere left to go."
scenes:
  - at: [Guardroom]
    glance: The Torn have shovelled in a **heap** of ice.
    details: ["**Heap:** The Torn cache their hares in it. One would buy ten minutes from any of the loyal."]
  - at: [Garderobe]
    glance: Somebody has been scrubbing here, and left black **smears**.
    details: ["**Smears:** Three thumbs made them. No mutineer has ever been let up so far."]
  - at: [Watchtower]
    glance: Friends from the two sides used to share this watch, and have left their **dice**.
    details: ["**Dice:** The score shows that one of the loyal owes a year's pay, and would miss one count to have it rubbed out."]
  - at: [Armoury]
    glance: A heap of **kit** has been split exactly in two, even the pairs of boots.
    details: ["**Kit:** It includes a dozen armbands, not yet torn. At a distance, people are judged by these alone."]
  - at: [Postern]
    glance: A **notice** says NO DESERTING, and both leaders have thumbed it.
    details: ["**Notice:** The only thing that they have agreed on. Told of anyone leaving by here, both come, unattended."]
signs:
  strong:
    - A notice says that lots will be drawn again as soon as the mutiny is over.
    - Somebody has tried a black thumb here several times, and then scrubbed at it.
    - A notice offers double porridge to the first who names a secret mutineer.
rumours:
  - {text: "Last week <band> tried for a cart of oats, and lost it in the river.", truth: true}
  - {text: "They go hunting in pairs, not speaking.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "<villain> has always thought <town> too big to attack.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "There is grain up there for three winters.", truth: false}
countdown:
  - {when: After two hours, text: "Both sides come to <lots> to swap, and bid against each other for the party."}
  - {when: After six hours, text: "For form's sake, <villain> tries an attendant's thumb in <lair>. It matches, and the chief kills its owner before doing the sum. The death is hushed up."}
  - {when: After twelve hours, text: "<envoy> is offered the dead one's place, or a rope. The envoy leaves <cells> as a loyalist, and makes it a tie."}
  - {when: After eighteen hours, text: "At the daily count, the envoy bolts. The Torn win by one, and drive the loyal back to <lair>, where a dozen die and the rest change sides."}
endings:
  - "**Back <villain>.** <town> is left alone. Unless it sends flour, the lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. <town> has a day to get ready, unless the party have proved that the lots were rigged, and brought a safe conduct."
  - "**Get the weary away.** Too few are left to threaten <town>. The next district gets the deserters, and learns who signed for them."
factions:
  - name: The Torn
    creature:
      doing: ["<count> **mutineers** in torn armbands are voting on whether to boil a belt."]
      wandering: 1d4+1 **mutineers** with logs, looking for someone to talk round. In the yard only.
    wants: <villain> made to draw a lot, and the stores opened
    offers: their savings, and a house each in <town>
    next_move: They put up the price of logs.
brings_band: true
bounds: The crag and the walls are sheeted with ice, and the slits are a hand wide. Climbing needs <check climb hard>, or a fall for <harm deadly>, and leads only over the roofs into <lots>.
layout:
  defence: crag
  rooms:
    Gatehouse: [17, 28, 3, 6]
    Courtyard: [12, 20, 10, 8]
    Barracks: [22, 20, 4, 8]
    Smithy: [20, 28, 6, 4]
    Stables: [12, 28, 5, 4]
    Great hall: [17, 14, 9, 6]
    Kitchen: [12, 14, 5, 6]
    Granary: [12, 10, 5, 4]
    Lock-up: [17, 10, 3, 4]
    Chapel: [20, 10, 6, 4]
    Antechamber: [15, 14, 6, 6]
    Solar: [21, 14, 5, 6]
  doors: {Antechamber: [20, 19], Great hall: [18, 19], Kitchen: [16, 16]}
  captions:
    - {text: road down to the river, at: [18, 39]}
