name: High noon forever
about: A gunman shot the clock to stop a bullet, and it has been noon for five weeks.
themes: [frontier]
site: boomtown
tone: wry

creatures:
  - name: Sunstruck mule
    at: [Blacksmith's, Tent camp, Boot hill]
    level: 2
    role: brute
    attack: kick
    look: The last beast in town, in a lady's hat. Nobody has been able to catch it, and it will not leave before its evening feed.
    wants: [shade]
    special: It charges whoever has the widest hat, to stand under it. Shown a parasol, it follows anywhere in town.
    doing: [A **sunstruck mule** is trying to get under a bucket., A **sunstruck mule** is gazing at a hat.]
    wandering: A **sunstruck mule**, the last in town, which nobody has the strength to chase.
titles: [Ten Past Twelve, The Longest Noon, Quick and Dead]
tags: [law, drink]
was: A small town under a bluff, with one deep well and a clock that it could not afford. Its marshal had never missed. He and the local badman had put off meeting for years.
wrong: They met at noon on the third of June. The badman saw that he was beaten, shot the clock instead, and made off with its minute hand. It has been noon for the five weeks since, and the noon spreads a mile a day.
now: The marshal's bullet hangs an inch from the shirt of <villain>. It has his name on it, so follows when he backs away, and never gives ground. It would leave him for a good enough likeness, and he is looking for one.
hook: <barber> has wired from a town that has had no night since June. There is <worth 250> for whoever puts <goal> back on its clock.
failure: The well fails, and the town dries to a brown stain. The noon reaches the capital by autumn, or what would have been autumn.
villain:
  name: Lonesome Dade
  unique: true
  level: 6
  role: sniper
  attack: six-gun
  look: A sunburnt man who walks backwards, and has not dared to lie down since June.
  wants: [a man of his own height and build]
  special: His gun is still drawn, so he shoots first, and lets nobody get behind him. He cannot step forward, and a shove onto the bullet deals <harm deadly>.
  doing:
    - "**Lonesome Dade** is measuring a scarecrow against himself."
    - "**Lonesome Dade** is trying to get a spoon round a bullet."
goal:
  name: The minute hand
  value: trifle
  text: A yard of black iron, with which Dade scratches his back. He will not break the one thing that he has to bargain with. Fitted at <clock>, it makes the time one minute past, and everything that was on its way arrives.
throughout: White noon, and any metal in the sun too hot to hold. An hour outdoors without a hat deals <harm slight>. People duck under birds and flies that hang where June left them.
way_in: The sun has stood overhead for the last thirty-five miles. The party's mounts will go no further until they have had a night.
zones:
  The edge of town: Where the town drinks, and takes turns at being in the dark.
  Main street: The scene of the duel, and the shops that look out on it.
  The far end: Up through a gap in the bluff are the barn that Dade backed into, and the graveyard.
routine:
  - Those with horses left in the first week, and those who tried it on foot lie along the road. About sixty remain. They draw a cup each at <wagon>, eat out of cans, and sleep by turns in <icehouse>.
  - Dade cannot ride, since one jolt might kill him, so he keeps to <lair>. His dozen men would have quit, but only he knows where their loot is buried. They lodge in <saloon>, take turns on guard at <road>, seize timepieces, and carry off any man who looks about right. They let the town be otherwise, since it works the well.
without: [Bear trap, Coyote, Corral, Barber's, Owner's mansion, Bank, Assay office, Hanging tree, Drunk, Sleeve derringer, Dust devil, Buzzard, Hanged man's boots, Railroad pass, The first nugget, Deed to a corner lot, Set gun, Presentation revolver, Powder house, Stray goat, Sweating dynamite, Prospect hole, Poke of gold dust, Field glasses, Rattlesnake]
bounds: The back lots can be crossed freely, but there is no shade and no dark to hide in. The bluff is forty feet of rock too hot to hold. Climbing its face needs gloves and <check climb>, in view of the guard.
layout:
  rooms:
    Stage depot: [30, 91]
    wagon: [48, 82]
    icehouse: [64, 78, 12, 7]
    duel: [44, 41, 9, 33]
    saloon: [53, 54, 11, 9]
    butcher: [53, 41, 10, 5]
    grocery: [53, 68, 9, 6]
    tailor: [37, 68, 7, 5]
    clock: [33, 53, 5, 5]
    road: [46, 21, 5, 16]
    coffins: [37, 42, 7, 5]
    Shady spot: [56, 19, 13, 8]
  ground:
    - {kind: built, over: [20, 41, 58, 35]}
    - {kind: graves, over: [24, 12, 19, 14]}
  lines:
    - {kind: cliff, through: [[0, 38], [22, 33], [48, 32], [74, 32], [99, 39]], width: 5, name: The bluff}
    - {kind: fence, round: [clock]}
    - {kind: road, through: [[0, 93], Stage depot]}
    - {kind: climb, through: [butcher, [61, 34], Shady spot]}
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: The noon stage has been about to leave since June. Its passengers sit in the depot, on a crate of **parasols**.
        details: ["**Parasols:** Freight for a dance hall. The driver would not go before his time, and his team has since been eaten. He lends a parasol to each stranger who will look for his missing fare, <drummer>."]
        props: {container: the stagecoach, cover: the luggage}
        marks: [shop, wagon]
  - id: wagon
    name: Town well
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Women wind up hot mud, and strain it through a sheet into **barrels**.
        details: ["**Barrels:** Two a day are carried to <lair>, to wet the blankets. The carriers would gladly be spared the walk."]
        props: {cover: the barrels, post: the windlass}
        facts: [outdoors]
        marks: [well, barrels]
  - id: icehouse
    name: Ice house
    zone: The edge of town
    adjoins: [Town well]
    door: {kind: path, text: sawdust path}
    looks:
      - glance: Thick walls make it cool and dark. Sleepers lie on the empty racks, and babies round the last **block of ice**.
        details: ["**Block of ice:** The size of a hatbox. The party's reward is under it, where somebody is always looking."]
        props: {cover: the sawdust heap, shelving: the ice racks}
        marks: [barn]
  - id: duel
    name: Duelling ground
    aka: [Main street]
    zone: Main street
    adjoins: [Town well]
    looks:
      - glance: Washing hangs on a puff of gunsmoke. An awning has been tied to some flies, over a man who stands like a statue, hemmed in by **bullets**.
        details: ["**Bullets:** The gang's, fired at noon from all sides, and just touching him. They land when the time moves. After grease and fasting he is still two inches too stout to wriggle out, and the street is too stony to dig."]
        props: {post: a hitching rail, cover: a horse trough}
        facts: [outdoors]
        marks: [street, statue]
  - id: tailor
    name: Tailor's shop
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: Spoilt black **suits** fill a rail. A salesman's **sample case** lies on the cutting table.
        details:
          - "**Suits:** Copies of Dade's. One of the party is his size."
          - "**Sample case:** <drummer>'s corsets, the only ones in town that are big enough for a man. One takes off three inches."
        props: {surface: the cutting table, post: the clothes rail}
        marks: [shop]
  - id: clock
    name: Clock tower
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: An iron ladder climbs to a **dial** with one hand. The air is full of startled **pigeons**.
        details:
          - "**Dial:** It takes only <goal>. The smith's copies lie below, where it spat them."
          - "**Pigeons:** As firm as stairs, and cooler than the ladder, for a climber who is not ticking."
        props: {perch: the ladder, cover: the clockwork}
        marks: [tower]
  - id: saloon
    name: Saloon
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: Bedrolls lie under the tables. The town's **watches** are sunk in a keg of molasses on the bar.
        details: ["**Watches:** Worth <worth modest>, and their owners would know them. One can be got going with ten minutes and <check tinker>."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: butcher
    name: Butcher's
    zone: Main street
    adjoins: [Duelling ground]
    purpose: everyday
    dead_end: false
    ways:
      - {to: Shady spot, kind: climb, text: stair of crows, note: "Scared off the butcher's roof at noon, they hang in a line up the bluff. The guard never looks up. Climbing them takes <check climb>, and a ticking watch means a fall (<harm serious>)."}
    looks:
      - glance: The stock has dried to jerky, and is down to one whole **side of beef**.
        details: ["**Side of beef:** Five feet ten, and the town's last week of meat. The butcher gives it up only on the word of <barber>."]
        props: {surface: the block, post: the meat rail}
        marks: [shop]
  - id: grocery
    name: General store
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: The storekeeper is rationing canned **peaches**, by the slice.
        details: ["**Peaches:** For a whole can, any guard will look away for a minute."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: road
    name: Backward road
    aka: [Mine road]
    zone: The far end
    adjoins: [Duelling ground]
    looks:
      - glance: Heel marks go up the wagon road, past shaving mirrors on stakes. A Dade man stands **guard** under an umbrella.
        details: ["**Guard:** Takes callers' guns and watches. Passes water carriers and funerals, and marches in anyone of five feet ten."]
        props: {post: the stakes}
        facts: [outdoors]
        marks: [street, post]
  - id: coffins
    name: Undertaker's
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: The undertaker is screwing down two **deputies**.
        details: ["**Deputies:** They tried rushing Dade, from the front. Bearers are wanted, to take them up <road>."]
        props: {container: a coffin, surface: the trestles}
        marks: [shop]
lair:
  name: Shady spot
  adjoins: [Backward road]
  door: {kind: road, text: line of heel marks}
  looks:
    - glance: Wet **blankets** steam in the barn where the road ends, round some **dummies** in black suits.
      details:
        - "**Blankets:** They hide anyone who slips behind them, until the next wetting."
        - "**Dummies:** The bullet ignores straw, but once turned to look at a ham. Two are breathing: townsmen, who were not like enough."
      props: {cover: the blankets, surface: a barrel}
      marks: [barn, barrels]
works:
  - {from: Town well, to: Saloon, by: "", cause: "**Triangle:** Beaten when a barrel is ready. It empties <there>.", effect: "**Window:** From it the gang watch the marshal and the tower. At the triangle in <there> they all run to be first, and are gone ten minutes."}
  - {from: Clock tower, to: Backward road, by: "", cause: "**Bell:** It had struck eleven of the twelve. The last stroke, given with a boot, fetches the guard from <there>.", effect: "**Umbrella:** Dropped at a run if the bell sounds in <there>."}
lock:
  door: gate in a wire fence
  key: Tower key
  text: The gang fenced the tower, in case the smith should get lucky.
  force: Cutting the wire takes five minutes, and the twang brings the gang.
  to: [clock]
  at: [segundo]
  found: in <segundo>'s hatband
traps:
  - name: Burning glass
    at: [Tent camp, Boot hill]
    tell: A thrown **bottle** has hung overhead since June, with a charred spot under it.
    trigger: Standing on the spot.
    effect: It deals <harm slight>, and fires any powder carried.
    bypass: Hang a hat on it.
people:
  - {id: barber, role: who speaks for the Sundown Committee, where: icehouse, seen: "**<barber>** is reading the children a description of dusk.", text: "Has begged the marshal for five weeks, and now thinks his life a fair price. Does not mention that. Will not give up the town's last meat to spare Dade, unless the party refuse to do it any other way."}
  - {id: marshal, name: Marshal Rudge, role: who has never missed, where: duel, seen: "**Marshal Rudge** is refusing a spoonful of broth.", text: "Sleeps standing, and is seen to with a bucket. His bullet would drop if he said, I missed, so Dade keeps him alive. He will not say it, or be seen in a corset, since the town looks up to him. Shown the coffin plate from <coffins>, he would do one or the other."}
  - {id: segundo, name: Curly Bascom, role: second in the Dade Gang, where: saloon, seen: "**<segundo>** is walking with bent knees.", text: "Exactly Dade's size, and terrified that Dade will notice. Threatened with a tape measure, he leads the party to <lair> as prisoners, unsearched."}
  - {id: cutter, role: the tailor, where: tailor, seen: "**<cutter>** is sewing crookedly on purpose.", text: "Knows that a true suit would kill its wearer, and that Dade would then walk off with the hand. Could fit one to the beef from <butcher> in an hour, if somebody had the nerve to make him pay first."}
  - {id: drummer, name: Mr Purvis, role: the best likeness so far, where: lair, seen: "**<drummer>**, a corset salesman, is gagged and being padded.", text: "Half an inch short. The bullet has begun to glance at him."}
factions:
  - name: The Dade Gang
    creature:
      name: Dade man
      plural: Dade men
      number: 1d4+1
      level: 1
      attack: six-gun
      look: Sunburnt outlaws, all either stooping or standing on their toes.
      special: Outdoors, their guns are too hot to hold for more than two rounds.
      doing:
        - <count> **Dade men** are stuffing their shirts, to be the wrong size.
        - <count> **Dade men** are trying to guess a map.
      wandering: 1d4+1 **Dade men**, looking strangers up and down.
    leader: segundo
    wants: Dade kept alive until he says where he buried it
    offers: a hat with a wet sponge, for any likely man
    next_move: They go round with a knotted string, starting with strangers.
    views: {The Sundown Committee: They used to be fun to chase.}
    signs:
      - A height has been marked on <post>, with a gun belt hung under it.
      - Cards have been dealt here, and have curled up like leaves.
      - An egg has been fried on a shovel.
  - name: The Sundown Committee
    creature:
      name: Sleepless citizen
      plural: Sleepless citizens
      number: 1d3+1
      level: 2
      attack: shotgun
      look: Red-eyed shopkeepers in nightshirts and sun hats.
      special: They get two hours each, and fight anyone who lets the light in.
      doing:
        - <count> **sleepless citizens** are trying to remember what comes after afternoon.
        - <count> **sleepless citizens** are wishing each other good night, for the sound of it.
      wandering: 1d3+1 **sleepless citizens**, walking into things.
    leader: barber
    wants: one whole night's sleep
    offers: a turn in the dark, and a place among the water carriers
    next_move: They vote on handing Dade whoever fits.
    views: {The Dade Gang: We would arrest them if it were any cooler.}
    signs:
      - A picture of the moon has been pinned up and much handled.
      - A pillow has been punched to rags.
      - A tally of noons has been given up.
rule:
  text: Whatever was in the air at noon hangs there, and no force can shift it. It goes on its way, at its old speed, while a timepiece ticks within <range close>. Only the marshal's bullet follows its man.
  taught:
    at: [entrance]
    glance: A child sits in the shade of a **hat** that blew off in June.
    details: ["**Hat:** It slips a little when the child fidgets. The child is hiding a broken watch, which ticks only when shaken, and would swap it for a chip of ice."]
  tested:
    at: [road]
    glance: "**Buckshot** hangs over the road like gnats."
    details: ["**Buckshot:** Fired down at a rabbit at noon, from the bluff, and has got as far as hat height. Whoever passes under it with a watch going makes <save dodge> or takes <harm serious>."]
  usable: "**A tick:** A timepiece going within <range close> of Dade lets the bullet arrive, through any shield, for <harm deadly>. He shoots at one before he shoots at anybody."
scenes:
  - at: [Livery stable]
    glance: The stalls are empty, but for one **saddle**, which has been altered to face backwards.
    details: ["**Saddle:** Dade never dared to use it. Sand in its bags came from the place where he buried the loot."]
  - at: [Sheriff's office]
    glance: The marshal's sister is stirring **broth**.
    details: ["**Broth:** He is to be fed at noon, so it never stops. Whoever carries it can stand by him without the gang looking twice."]
  - at: [Blacksmith's]
    glance: The smith is hammering out another **clock hand**.
    details: ["**Clock hand:** It will not fool the clock. It would fool Dade, if swapped for the real thing."]
  - at: [Hotel]
    glance: Guests lie about with their eyes open, under wet **sheets**.
    details: ["**Sheets:** Two would screen the marshal from the street, while he changed."]
  - at: [Church]
    glance: A few families are holding **evensong**, on principle.
    details: ["**Evensong:** They have saved lamps for a night that may come, and would get the town indoors if asked."]
  - at: [Telegraph office]
    glance: The operator is sending the same **query** again.
    details: ["**Query:** What time have you got? The next town has begun to answer that its afternoons are running late."]
  - at: [Tent camp]
    glance: Miners are firing at the sun, by **rota**.
    details: ["**Rota:** A volley every few minutes. Any one shot goes unnoticed under it."]
  - at: [Boot hill]
    glance: A water carrier is shirking in the shade here, with a **bucket**.
    details: ["**Bucket:** He wets the blankets in <lair>, and has noticed that Dade never counts the dummies."]
signs:
  faint: [Nothing here has a shadow wider than itself., A fly hangs in the air with its wings out., <small-things> are too hot to pick up.]
  plain: [A clock key has been dropped and stamped on., A candle has run off the edge of <surface>., A thermometer has burst.]
  strong: [Paint is running down <post>., A pocket watch has been shot six times., The air is so thick with heat that footsteps arrive late.]
clues:
  - tells: danger
    at: [entrance]
    glance: A **card** is nailed up at eye level.
    text: "**Card:** Applicants are measured at <tailor>."
    handout: WANTED, a man five feet ten, chest 38, for light standing work. One second only. <price 500>, payable after. Apply to L. Dade, from in front.
  - tells: weakness
    at: [road]
    glance: One **mirror** has been shot.
    text: "**Mirror:** Set out so that Dade could see where he was going. The bullet swung towards his reflection, and then back. Shown a mirror, he watches it in hope, and loses the first shot."
  - tells: bargain
    at: [coffins]
    glance: A better **coffin** waits, with a brass plate.
    text: "**Coffin:** The plate says Rudge, He Meant Well. The undertaker admits that the Committee ordered it yesterday, and may be talked into lending the lid."
  - tells: truth
    at: [grocery]
    glance: Every **quilt** in stock has been put by.
    text: "**Quilt:** The storekeeper reckons that the town is owed thirty-five nights, and that they will come together, with a frost. Nobody will listen, or buy."
rumours:
  - {text: If you shoot the sun it will go down., truth: false}
  - {text: "The marshal is still standing in the street, and has to be fed.", truth: true}
  - {text: Dade has not been seen to take a step forward since June., truth: true}
  - {text: "Dade is bulletproof now, and it is catching.", truth: false}
  - {text: Three men of middling height have gone missing., truth: true}
  - {text: "The most feared man in the county is scared of watches.", truth: true}
countdown:
  - {when: After what would be two hours, text: "The gang come to measure the party, and carry the figures to <tailor>."}
  - {when: After five, text: "The bucket comes up dry at <wagon>. The Committee starts looking at people's heights."}
  - {when: After eight, text: "Curly Bascom notices the crooked seams at <tailor>, and stays to watch the next suit sewn."}
  - {when: After twelve, text: "In <lair>, in a true suit and thick socks, <drummer> draws the bullet. Dade walks off, forwards, and takes the hand, since it is hard to be hanged at dawn without one."}
endings:
  - "**Take the hand, and put it back.** Every bullet lands, which is the end of Dade, and of the marshal unless he has been got out. Five weeks of night fall at once, and freeze whoever is out of doors."
  - "**Get the marshal to say it.** His bullet drops, and Dade will trade the hand for a head start. The marshal, if he is got out, is never called anything but Missed."
  - "**Dress a side of beef.** Dade pays for it with the hand, and it takes the bullet. If the marshal is got out, both men have it all to do again next June."
