occupants: [bandits, goblins]
was: Trippers from <town> used to walk three miles to <site-name>, a show cave with a tea room and a name for every rock. When the guide retired <band> took it on, for its ready-made cage. They have ransomed six people from it, with no complaints.
wrong: Nine days ago they took <heir>, who is about to come of age and have the books looked at. The family's steward changed the ransom for washers, and wrapped them in waste paper to stop them rattling. Some pages of private accounts got in with it.
hook: <parent> sent <price 3000> to ransom <heir> from <place>, all in coins fresh from the mint, and got back a lock of hair and an insult. Soldiers would only get the hostage killed. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
way_in: A faded board says SEE THE WONDERS, CHILDREN HALF PRICE. Under it is chalked, BRING THE MONEY.
throughout: Cold and dripping, with gravel paths and rope handrails. Candles burn everywhere, since a white cloth is no use unless it can be seen.
zones:
  The twilight: Where trippers paid, and callers are shown the rules.
  The dark: The tour, where <band> live, and wait on their guests.
  The deep: The grand finale, where <villain> broods.
routine:
  - There are about twenty of <band>. They have borrowed against their shares, and cannot afford to kill the heir or to give up. Some are always out poaching, for the heir's table. Meals go from <kitchen> to <cell> three times a day, and each evening the heir is walked to <pools> for a bath.
  - The Bearers came back three days ago, saying that a second ransom is being raised. That is the only hope of money, so they are lodged in <lodging>, under the sentries' eyes. They may stroll out for air, but go no further in without an escort. They have tried a cake, and a bribe, and are now trying the drain.
bounds: The Witch's Chimney is too narrow to climb, and always hot. The water comes and goes by cracks. Everybody uses the turnstile.
without: [Cavers' camp, Bear den, Crawl, Squeeze, Boulder choke, Streamway, Sump, Waterfall, Underground lake, Mud wallow, Dry gallery, Blind pot, Blowhole, Crystal cave, Root cave, Cave bear, Line fisher, Blind pike, Rocking slab, False floor, Cave cricket, Foul hollow, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Ochre beads, Bag of garnets, Petrified hat, Knotted line, Jar of glow-worms]
creatures:
  - name: Hostage's keeper
    at: [heir]
    level: 2
    role: soldier
    attack: soup ladle
    look: One of <band>, shut in with the heir for a shift.
    wants: [to be relieved]
    special: Has rubbed all the linen with orange clay, since the heir held up a napkin for a day and could not be put to bed.
    doing: ["The **hostage's keeper** is losing at cards, on purpose, for the quiet."]
goal:
  text: <villain> keeps it underfoot, because the Bearers have asked for it twice. It is full of the washers' wrappings, all initials and figures. Laid beside the household books by <parent>, they show years of theft by the steward.
rooms:
  - name: Cave mouth
    size: [medium]
    suits: []
    drawn:
      - {name: railing, outline: gate, toward: trod}
      - {name: turnstile, outline: round, upon: railing, size: 0.6}
      - {mark: plants, count: 2, toward: outside}
      - {name: tea towels, outline: panel, at: right}
    looks:
      - glance: Past the ferns, a rusty **turnstile** and railing bar the way on.
        details: ["**Turnstile:** It is never oiled. Its shriek tells the sentries in <forest> how many are coming."]
        props: {post: the turnstile}
        marks: [plants]
  - id: stall
    name: Souvenir stall
    zone: The twilight
    adjoins: [Cave mouth]
    dead_end: true
    size: [small]
    serves: [goods]
    suits: []
    door: {kind: open, text: gap in the rock}
    drawn:
      - {name: luggage, outline: counter, at: middle, size: 1.4}
      - {mark: shelves, at: far}
      - {name: plan, outline: panel, at: left}
    looks:
      - glance: The heir's **luggage** is stacked on the counter, labelled To Be Returned. The shelves hold china giants.
        details: ["**Luggage:** <band> have never lost a bag. It holds studs worth <worth modest>, and last year's suit, in which somebody could pass for the heir."]
        props: {surface: the counter, shelving: the shelves}
        marks: [counter, shelves]
  - id: trod
    name: Dropping Walk
    aka: [Trodden way]
    zone: The twilight
    facts: [long]
    adjoins: [Cave mouth]
    size: [medium, large]
    suits: []
    door: {kind: open, text: gravel path}
    drawn:
      - {name: hats, outline: panel, at: left, size: 1.5}
      - {name: body, beside: hats}
      - {mark: stalagmites, count: 3, at: right}
    looks:
      - glance: Trippers hung **hats** under the drips here, to be turned to stone.
        details: ["**Hats:** One would make a ridiculous but effective helmet. They count as belonging to <band>."]
        props: {small-things: the stone hats}
        marks: [stalagmites]
  - id: forest
    name: Stone forest
    adjoins: [Dropping Walk]
    size: [large]
    suits: [watch]
    door: {kind: open, text: gravel path}
    drawn:
      - {name: the Bishop, outline: round, at: middle, size: 0.8}
      - {mark: stalagmites, count: 10, at: everywhere}
    looks:
      - glance: The tour began and ended among these stalagmites, each of which has a **label**. The Bishop has NO FURTHER hung round his neck.
        details: ["**Label:** The sentries shout for help by these names. Swap a few, and the help loses a round in arguing."]
        props: {cover: the Bishop, post: a stalagmite, perch: a broad stump}
        marks: [stalagmites]
  - id: lodging
    name: Tea room
    zone: The dark
    adjoins: [Stone forest]
    size: [medium, large]
    door: {kind: curtain, text: bead curtain}
    suits: []
    drawn:
      - {mark: pool, at: far-left, size: 1.5}
      - {mark: round-tables, count: 5}
      - {mark: cots, count: 8, at: right}
    looks:
      - glance: Envoys sleep on cots among the little tables, and wash in a rock pool. The **teapots** are oddly heavy.
        details: ["**Teapots:** Each is full of wet gravel, dug out of the drain. The party will be lodged here too, which the Bearers find most inconvenient."]
        props: {surface: the tables}
        marks: [cots, round-tables, pool]
  - id: pools
    name: Mermaid's Bath
    aka: [Rimstone pools]
    adjoins: [Witch's Kitchen]
    zone: The dark
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: pool, at: middle, size: 2}
      - {name: screen, outline: barrier, at: near, size: 1.5}
    looks:
      - glance: A **screen** and some scented soap stand by a deep pool.
        details: ["**Screen:** The heir bathes behind it for half an hour, with much splashing and a kettle of hot water. The keeper has been told to face the other way, and hum."]
        props: {water: the pool, cover: the screen}
        marks: [pool]
  - id: kitchen
    name: Witch's Kitchen
    zone: The dark
    adjoins: [Stone forest]
    serves: [food]
    size: [medium, large]
    suits: [eat]
    door: {kind: open, text: gravel path}
    drawn:
      - {mark: cauldron, at: middle}
      - {name: chimney, outline: overhead, beside: cauldron, size: 0.5}
      - {mark: table, at: left}
      - {name: cake}
    looks:
      - glance: The Witch's Chimney really draws, so the cooking is done in her cauldron. A **cake** has been put on a high ledge.
        details: ["**Cake:** The Bearers brought it. The heir sent it back for having nuts in it, which would be fatal, as any real servant knows."]
        props: {container: the cauldron, surface: a flat rock}
        marks: [cauldron]
  - id: cell
    name: Fairy Bower
    aka: [Grotto]
    zone: The dark
    adjoins: [Witch's Kitchen]
    dead_end: true
    size: [small, medium]
    suits: [captives]
    drawn:
      - {mark: bed, at: far}
      - {mark: stalagmites, count: 4, at: walls}
    looks:
      - glance: The prettiest stalagmites were gated against souvenir hunters. A bed now stands among them, under a **list of complaints**.
        details: ["**List of complaints:** It ends, The steward chose my road, and was the only one who knew it, and will be mortified."]
        props: {surface: the bed, post: a stalagmite}
        marks: [bed, stalagmites]
  - id: sand
    name: Seaside
    aka: [Sand chamber]
    zone: The dark
    adjoins: [Witch's Kitchen]
    dead_end: false
    size: [medium, large]
    suits: [sleep]
    door: {kind: open, text: sandy passage}
    drawn:
      - {mark: hammocks, count: 16, at: walls}
      - {name: shirts, at: middle}
    looks:
      - glance: Hammocks hang over dry sand, where children used to dig. The heir's **shirts** are airing, all orange.
        details: ["**Shirts:** Whoever carries one is taken to be on an errand."]
        props: {surface: the sand}
        marks: [hammocks]
  - id: chasm
    name: Bottomless Pit
    aka: [Chasm]
    zone: The deep
    adjoins: [Stone forest]
    size: [large]
    suits: []
    door: {kind: open, text: gravel path}
    drawn:
      - {mark: chasm, at: middle, size: [6, 2]}
      - {name: footbridge, mark: bridge, upon: chasm}
      - {name: pails, mark: urns, at: near-right}
    looks:
      - glance: A **footbridge** crosses a chasm that cuts the floor in two. Slop pails stand about.
        details: ["**Footbridge:** Two pins hold it. The drop is twenty feet, painted black, and lately soft (<harm slight>). Under the slops lies <worth modest> in wishing pennies."]
        props: {post: the bridge rail}
        marks: [chasm, bridge]
  - id: vault
    name: Guide's cubby
    zone: The deep
    adjoins: [Bottomless Pit]
    dead_end: true
    size: [small]
    serves: [goods]
    suits: [store]
    door: {text: door painted like rock}
    walls: built
    drawn:
      - {mark: shelves, at: far}
      - {name: trumpet}
    looks:
      - glance: The shelves are bare, but for a day's **candles**, and a chisel soaking in spirits.
        details: ["**Candles:** The chandler has stopped their credit, and there can be no parley in the dark. That is why <villain> cannot wait."]
        props: {shelving: the shelves}
        marks: [shelves]
lair:
  name: Giant's Hall
  aka: [Great cavern]
  size: [large]
  adjoins: [Bottomless Pit]
  dead_end: false
  door: {kind: open, text: gravel path}
  ways:
    - {to: sand, kind: portcullis, barred: true, text: gate marked WAY OUT, note: "The tour went home by it. Its bolt is on the side of <lair>, and forcing it wakes the sleepers."}
  drawn:
    - {name: Throne, mark: throne, at: far, size: 1.4}
    - {mark: benches, count: 6, at: rows}
    - {name: washers, outline: dotted, beside: Throne, at: near, size: [3, 1]}
    - {mark: stalagmites, count: 5, at: walls}
  looks:
    - glance: Benches face the Giant's Throne, among stalagmites. Iron **washers** lie where they were flung.
      details: ["**Washers:** Those who run here must make <save dodge easy> or fall."]
      props: {cover: the Throne, perch: the Throne}
      marks: [throne, benches, stalagmites]
water: {through: [wall, pools, lodging, wall], under: lodging, name: drain}
layout:
  rooms:
    Cave mouth: [45, 60, 5, 4]
    stall: [41, 61, 3, 3]
    trod: [47, 52, 3, 7]
    forest: [47, 44, 8, 6]
    lodging: [57, 47, 7, 6]
    pools: [59, 41, 5, 5]
    kitchen: [52, 37, 5, 5]
    cell: [58, 34, 4, 4]
    sand: [52, 27, 6, 6]
    chasm: [45, 35, 5, 7]
    vault: [41, 35, 3, 2]
    Giant's Hall: [41, 26, 9, 7]
works:
  - from: Tea room
    to: Mermaid's Bath
    by: ""
    cause: "**Drain:** It joins this pool to that in <there>, behind the sentries, and brings soapsuds each evening. It is flooded, and nearly wide enough to swim. An hour's open digging would finish it."
    effect: "**Drain:** It runs under water to <there>. Gravel has been slipping into it, and something scrapes."
  - from: Guide's cubby
    to: Giant's Hall
    by: speaking pipe
    joins: [trumpet, Throne]
    cause: "**Trumpet:** The guide did the Giant's voice through it, in <there>. It is now used for giving bad news from a safe distance."
    effect: "**Giant's voice:** It makes every speaker in <there> sound alike. Told by it that the money has come, <villain> runs to <entrance>, and leaves the box."
band:
  offers: the heir, for the money
  next_move: They send the family a finger, to hurry it.
  view: Footmen. They looked as sick as we did when the lid came up.
  seen: "**<villain>** is sitting on the Throne, passing a washer from hand to hand."
  talk: "Thinks that <parent> is laughing at them. Shown a new coin and told where it came from, sees who has cheated them both, and will give credit."
  fights: "Opens with a fistful of washers, and keeps to the benches."
  alarm: "They shout the name of the nearest rock. In two minutes those in <sleep> are there, but for two who go and sit on the heir."
  orders:
  posts:
    watch:
      doing: trimming candles, and watching the envoys' curtain
      text: They lodge callers in <lodging> for an hour, and then walk them to <villain>. One took a bribe from the Bearers, and did nothing for it, and likes to show how the coin shines.
    sleep:
      doing: asleep, with dishpan hands
      text: They owe their shares to the grocer. For <price 20> each they would sleep through an alarm.
    eat:
      who: [Bandit sharpshooter, Goblin sneak]
      doing: plucking grouse that they will not taste
      text: They cook, and have distrusted the Bearers since the cake. <villain> will not hear of it.
    store:
      who: [Bandit bruiser, Hired bugbear]
      doing: practising on a carrot, and looking ill
      text: Drew the short straw for the finger. If the chisel went missing, would look for it for three hours.
  wandering: [replacing candle ends, bringing in the heir's grouse, carrying hot water and muttering]
lock:
  door: iron show gate
  text: It goes with whoever takes the meals.
  force: It gives to <check force>, and the heir screams, expecting the chisel.
  to: [cell]
  at: [kitchen]
people:
  - {id: heir, where: cell, seen: "**<heir>** is held here, well fed and ill pleased, with one lock of hair cut short.", text: "Was shown the wrappings, and said that figures are what one has a steward for. Made to look, knows the writing. Trusts anyone in the family's coats, until given two reasons not to."}
  - {id: courier, text: "Urges patience, and has wet cuffs. Alone knows who hired them, and would say so for a start across the hills."}
factions:
  - name: The Bearers
    creature:
      special: Hired knives, who have had half their pay. They are helpful until they are alone with the heir.
      doing: ["<count> **bearers** in household coats are seeing who can hold their breath the longest."]
      wandering: 1d3+1 **bearers** under a white cloth, walking gravel out in their pockets. They keep to the daylight side of <forest>.
    next_move: They finish the drain in time for the heir's bath.
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. Nobody would bring ransoms otherwise, so <band> kill those who break this law. They may still bar the way. Taking anything counts as a blow, and so does putting out a light.
  taught:
    glance: White **tea towels** hang on a hook, for callers.
    details: ["**Tea towels:** Each says A PRESENT FROM THE CAVES. A notice explains the truce, and asks for them back."]
  tested:
    at: [trod]
    glance: A **body** hangs among them, with a purse.
    details: ["**Body:** One of <band>, who struck an envoy two years ago, and is stone to the waist. The purse (<worth trifle>) tests callers' manners. Taking it is a blow, and rings a bell for the sentries."]
clues:
  - tells: bargain
    text: "**Twist of paper:** Flung after the Bearers. It is a scrap of accounts, in a neat hand. Its two columns are headed Spent, and Said To Be Spent."
  - tells: danger
    at: [lodging]
    glance: A spare **coat** clinks on its peg.
    text: "**Coat:** Sewn into it are black armbands, and <worth rich> in coins fresh from the mint."
    handout:
  - {tells: person, at: [kitchen], text: "**Plate of food:** For <heir-room>. The cooks are so sick of the errand that they would send for a stranger to take it, unarmed."}
  - tells: where
    at: [stall]
    glance: A painted **plan** of the tour hangs on the wall.
    text: "**Plan:** It shows the whole cave, and a stream from <pools> to <lodging>. A muddy finger has traced that."
rumours:
  - {text: "The ransom was counted out in front of witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "<band> have never harmed a caller who kept the truce of the white cloth.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "The chandler says that <band> are complaining about the hostage.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "<villain> has the money, and is simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers offer to carry the heir's dinner, and are turned back at <forest>."}
  - {when: After five hours, text: "<villain> sends the chisel to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The heir insists on a bath as usual. Two Bearers are waiting under the water in <pools>."}
  - {when: After nine hours, text: "The heir has been found drowned. In <lair>, <courier> asks for the body, and for the box to carry the effects, and is given both."}
endings:
  - "**Take the heir by force.** The reward is paid, but without the box nobody believes the rest, and the steward tries again at home."
  - "**Expose the steward.** <villain> frees the heir, and keeps one of the party as surety until the real ransom comes."
  - "**Hand over the Bearers.** <band> take the Bearers' pay on account, and put the chisel away for a week. The steward hires more."
scenes:
  - at: [Swallow hole]
    glance: A **notice** says WAY OUT, and has been crossed out.
    details: ["**Notice:** The heir added a complaint to it, on the way in, with the date and the steward's address."]
  - at: [Bat roost]
    glance: The heir's **lapdog** has got loose, and is living here on beetles.
    details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
  - at: [Bone pit]
    glance: A **chopping block** has been scrubbed here.
    details: ["**Chopping block:** To be fetched for the finger. If it is missing, <band> gladly put that off for an hour."]
  - at: [Painted cave]
    glance: <band> swear their truces here, on a bundle of old **white cloths**.
    details: ["**White cloths:** There are enough for the whole party. A promise got from any of <band> on this spot is kept."]
  - at: [Glow-worm vault]
    glance: Six former hostages have signed a **visitors' book** here.
    details: ["**Visitors' book:** All say that they were let go on the nail. Quoting it puts <villain> in a better temper."]
brings_band: true
