name: High noon forever
about: A gunman shot the clock to stop a bullet, and it has been noon for five weeks.
themes: [frontier]
site: boomtown
tone: wry

creatures:
  - name: Sunstruck mule
    at: [Backward road, Blacksmith's, Tent camp, Boot hill]
    level: 2
    role: brute
    attack: kick
    look: A mule in a lady's hat, which has been waiting five weeks for its evening feed.
    wants: [shade]
    special: It charges whoever has the widest hat, to stand under it. Shown a parasol, it follows anywhere.
    doing: [A **sunstruck mule** is trying to get under a bucket., A **sunstruck mule** is gazing at a hat.]
    wandering: A **sunstruck mule**, following a hat.
titles: [Ten Past Twelve, The Longest Noon, Quick and Dead]
tags: [law, drink]
was: The town had a marshal and a badman, who had put off meeting for years because each suspected he would lose.
wrong: They met at last, at noon on the third of June. The badman saw that he was beaten, and shot the clock instead.
now: It has been noon for five weeks, and the wells are down to hot mud. With the marshal's bullet hanging an inch from his shirt, <villain> wants somebody else to stand in front of it.
hook: <barber> speaks for a town that has not slept since June, and offers <worth 250> for <goal>, which was carried off after the shooting.
failure: The town dries to a brown stain. The noon spreads a mile a day, and reaches the capital by fall, or what would have been fall.
villain:
  name: Lonesome Dade
  unique: true
  level: 6
  role: sniper
  attack: six-gun
  look: A sunburnt man who walks backwards, with a bullet an inch from his heart. Alone of all that hangs in the air, it follows him, keeping its inch.
  wants: [a man of his own height and build]
  special: He always shoots first. He cannot take a step forward, and a shove from behind deals <harm deadly>. He lets nobody get behind him.
  doing:
    - "**Lonesome Dade** is measuring a scarecrow against himself."
    - "**Lonesome Dade** is leaning away from a bullet, and trying to eat."
goal:
  name: The minute hand
  value: trifle
  text: A yard of black iron, which Dade uses to scratch his back. Fitted at <clock>, it lets the time be one minute past, and everything that was on its way arrives.
throughout: White noon, and any metal in the sun too hot to hold. An hour out of doors without a hat deals <harm slight>. Birds, dust and spit hang where June left them. The back lots can be crossed, in full view of the gang.
way_in: The sun climbs as the party rides in, whatever the hour, and stops overhead.
zones:
  The edge of town: Where the townspeople have gone for water and ice.
  Main street: The scene of the duel, watched by the gang.
  The far end: As far as Dade could get, walking backwards.
routine:
  - The town lives on canned goods and strained mud, and takes turns in <icehouse>. The gang has the horses, and nobody could walk far in this sun. Nobody rushes Dade, who has not holstered his gun since June.
  - The gang lodges in <saloon>, and brings Dade clocks and likely men. He stays in <lair> with the hand, and dares not travel, since one jolt forward would kill him.
without: [Bear trap, Coyote, Corral, Barber's, Owner's mansion, Bank, Assay office, Hanging tree, Drunk, Sleeve derringer, Dust devil, Buzzard, Hanged man's boots, Railroad pass, The first nugget, Deed to a corner lot, Set gun, Presentation revolver, Powder house, Stray goat, Sweating dynamite, Prospect hole, Poke of gold dust, Field glasses]
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: The noon stage has been about to leave since June. Its passengers are living underneath, round a crate of **parasols**.
        details: ["**Parasols:** Ordered by the dance hall. The driver, whose team the gang took, gives one to each stranger who promises to look for his missing fare, <drummer>."]
        props: {container: the stagecoach, cover: the luggage}
        marks: [shop, wagon]
  - id: duel
    name: Duelling ground
    aka: [Main street]
    zone: Main street
    adjoins: [Water wagon, Stage depot]
    looks:
      - glance: Two pairs of **heel marks** face each other in the street, twenty paces apart. A puff of gunsmoke hangs there, with washing on it.
        details: ["**Heel marks:** Dade's lead away backwards. Seven shots from his friends hang round the marshal's head, and land when the time moves. Each takes a minute to turn aside with pliers, and the squeal brings the gang."]
        props: {post: a hitching rail, cover: a horse trough}
        facts: [outdoors]
        marks: [street]
  - id: icehouse
    name: Ice house
    zone: The edge of town
    adjoins: [Water wagon, Stage depot]
    dead_end: true
    door: {kind: path, text: sawdust path}
    looks:
      - glance: The townspeople take turns to sit by the last **block of ice**, with a blanket over the door for night.
        details: ["**Block of ice:** The size of a hatbox. The town's babies are laid round it. A chip under the hat keeps off sunstroke for an hour, and the mothers are counting."]
        props: {cover: the sawdust heap, shelving: the ice racks}
        marks: [hut, crates]
  - id: tailor
    name: Tailor's shop
    zone: Main street
    adjoins: [Duelling ground]
    looks:
      - glance: A rail holds six identical black **outfits**, beside a doorpost with one height cut in it.
        details: ["**Outfits:** Copies of Dade's, each a little wrong. The bullet would leave him for a person of his size in a true one. One of the party is the size."]
        props: {surface: the cutting table, post: the doorpost}
        marks: [shop]
  - id: clock
    name: Clock tower
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: A ladder climbs to a **dial** with one hand and a bullet hole. Behind it the works strain, and cannot tick.
        details: ["**Dial:** The bare spindle takes <goal>, and spits out any other. The climb is forty feet, in full sun and in view of every rifle in town."]
        props: {perch: the ladder, cover: the clockwork}
        marks: [tower]
  - id: wagon
    name: Water wagon
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Women queue at a **tank wagon**, where well mud is strained through a sheet.
        details: ["**Tank wagon:** A cup each. Two barrels go to <lair> for the blankets, and their carriers are never searched."]
        props: {cover: the tank wagon, post: a wagon wheel}
        facts: [outdoors]
        marks: [wagon, barrels]
  - id: saloon
    name: Saloon
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: The gang's bedrolls lie under the tables. Its **takings** are heaped on the bar.
        details: ["**Takings:** Watch chains without the watches, worth <worth modest>. The owners would know them."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: butcher
    name: Butcher's
    zone: Main street
    adjoins: [Duelling ground]
    dead_end: true
    purpose: everyday
    looks:
      - glance: Everything here has turned to jerky. The butcher is fanning one last **side of beef**.
        details: ["**Side of beef:** Five feet ten, and hard as a plank. Two can carry it. The butcher wants <price 20>, or a chip of ice."]
        props: {surface: the block, post: the meat rail}
        marks: [shop]
  - id: road
    name: Backward road
    aka: [Mine road]
    zone: The far end
    adjoins: [Duelling ground]
    looks:
      - glance: Dade's heel marks go up the road, past a row of **shaving mirrors** on stakes.
        details: ["**Shaving mirrors:** Set up so that he could see where he was going. One, flashed in his eyes, costs him the first shot."]
        props: {post: the stakes}
        facts: [outdoors]
        marks: [street, rocks]
  - id: grocery
    name: General store
    adjoins: [Duelling ground]
    dead_end: true
    looks:
      - glance: The storekeeper is rationing canned peaches, by the slice. A pair of **pliers** hangs behind the counter.
        details: ["**Pliers:** Lent, with a can of peaches, to anybody who will go and help the marshal at <duel>."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: coffins
    name: Undertaker's
    adjoins: [Backward road]
    dead_end: true
    looks:
      - glance: Two new **coffins** wait on trestles, with the bill tacked on.
        details: ["**Coffins:** For Dade and the marshal. <barber> paid for both, last week. Shown the bill, the marshal wonders whom he is dying for, and will listen to terms."]
        props: {container: a coffin, surface: the trestles}
        marks: [shop]
lair:
  name: Shady spot
  adjoins: [Backward road, Duelling ground]
  looks:
    - glance: Wet blankets hang steaming in a barn. Stopped **clocks** are heaped in the middle, beside a row of **dummies** in Dade's old shirts.
      details:
        - "**Clocks:** All that the gang could find, each with a rag in its works."
        - "**Dummies:** The bullet was not fooled by straw. The last two in the row are breathing: townsmen, who did not fool it either."
      props: {cover: the blankets, small-things: the clocks}
      marks: [barn, crates]
works:
  - {from: Clock tower, to: Shady spot, cause: "**Bell:** It had struck eleven of the twelve. The last stroke, given with a hammer, carries to <there>.", effect: "**Last stroke:** If the bell is struck at <there>, Dade fires at the sound, from habit. For one round he watches nobody, and can be got behind."}
lock:
  door: gate in a wire fence
  key: Tower key
  text: The gang fenced the tower, to keep clock menders off.
  force: Cutting the wire takes five minutes, and the twang brings the gang.
  to: [clock]
  at: [segundo]
  found: in <segundo>'s hatband
traps:
  - name: Hot rungs
    at: [Clock tower]
    tell: A scorched **glove** is stuck to the iron ladder, halfway up.
    trigger: Climbing with bare hands.
    effect: It deals <harm slight>, and the climber makes <save endure> or lets go.
    bypass: Wet rags, or a chip of ice.
  - name: Burning glass
    at: [Tent camp, Boot hill]
    tell: A thrown **bottle** has hung overhead since June, with a charred spot under it.
    trigger: Standing on the spot.
    effect: It deals <harm slight>, and fires any powder carried.
    bypass: Hang a hat on it.
people:
  - {id: barber, role: who speaks for the Sundown Committee, where: icehouse, seen: "**<barber>**, red-eyed, is reading the children a description of dusk.", text: "Wants the time moved at once, and has not mentioned what hangs round the marshal. Thinks one life a fair price."}
  - {id: marshal, name: Marshal Rudge, role: who fired the shot, where: duel, seen: "**Marshal Rudge** stands with one arm out, being fed with a spoon.", text: "If he lowers the arm or steps away, his bullet drops. Dade believes that it would fly, and lets nobody touch him. He means to stay for the town's sake, seven shots or no, unless shown the bill from <coffins>."}
  - {id: segundo, name: Curly Bascom, role: second in the Dade Gang, where: saloon, seen: "**<segundo>** is walking with bent knees, and has been eating hard.", text: "Exactly Dade's size, and terrified that Dade will notice. Will lead the party in as prisoners."}
  - {id: cutter, role: the tailor, where: tailor, seen: "**<cutter>**, the tailor, is sewing crookedly on purpose.", text: "Has spoiled six outfits to save six lives. Could make one that would fit a side of beef, and fool anything."}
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
      special: Their guns are too hot to hold for more than two rounds. Any of them will run from a tape measure.
      doing:
        - <count> **Dade men** are stuffing their shirts, to be the wrong size.
        - <count> **Dade men** are sharing the shade of one hat.
      wandering: 1d4+1 **Dade men**, looking strangers up and down.
    leader: segundo
    wants: a way to quit without telling him
    offers: to look the other way, and a hat with a wet sponge
    next_move: They go round with a tape measure, starting with strangers.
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
      special: They are quick to anger. A ticking watch, held to the ear, puts one to sleep in a round.
      doing:
        - <count> **sleepless citizens** are trying to remember what comes after afternoon.
        - <count> **sleepless citizens** are wishing each other good night, for the sound of it.
      wandering: 1d3+1 **sleepless citizens**, walking into things.
    leader: barber
    wants: one night's sleep
    offers: canned peaches, and the marshal's spare gun
    next_move: They vote on handing Dade whoever fits.
    views: {The Dade Gang: We would arrest them if it were any cooler.}
    signs:
      - A picture of the moon has been pinned up and much handled.
      - A pillow has been punched to rags.
      - A tally of noons has been given up.
rule:
  text: Whatever was in the air at the stroke of noon hangs there still. It moves on an inch for each tick of any timepiece within <range close>, with all its old force.
  taught:
    at: [entrance]
    glance: A **hat** hangs in the air, blown off in June. A child sits under it, hiding a broken watch.
    details: ["**Hat:** When the watch is shaken it ticks once, and the hat moves an inch. The child will sell the watch for a drink of anything cold."]
  tested:
    at: [road]
    glance: A charge of **buckshot** hangs across the way like gnats, fired at a can in June. An alarm clock lies under it, on a string.
    details: ["**Buckshot:** The gang's trap. Locals step over the string. Tripping it starts the clock: make <save dodge> or take <harm serious>. The clock can be muffled and kept."]
  usable: "**A tick:** Any timepiece set going near Dade drives the bullet on. He twists away, and is grazed for <harm slight> a round. He will shoot at it before he shoots at anyone."
scenes:
  - at: [Livery stable]
    glance: Two of the gang are fanning the town's last **horses**.
    details: ["**Horses:** Kept for Dade's getaway. One is saddled backwards, but he dared not mount. Turned loose, they draw the whole gang off for twenty minutes."]
  - at: [Sheriff's office]
    glance: The deputy is stirring **broth** for the marshal.
    details: ["**Broth:** He is to be fed at noon, so it never stops. Whoever carries it can stand by him without the gang looking twice."]
  - at: [Blacksmith's]
    glance: The smith sits among a dozen bent **clock hands**.
    details: ["**Clock hands:** Copies, which the clock spat out before the gang fenced it. One would fool Dade, if swapped for the real thing."]
  - at: [Hotel]
    glance: Guests lie about with their eyes open. A **sample case** is unclaimed.
    details: ["**Sample case:** <drummer>'s corsets. One changes a chest by three inches, into Dade's size or out of it."]
  - at: [Church]
    glance: A few families are holding **evensong**, on principle.
    details: ["**Evensong:** They have saved lamps and quilts for a night that may come, and would get the town indoors if asked."]
  - at: [Telegraph office]
    glance: The operator is sending the same **query** again.
    details: ["**Query:** What time have you got? The next town has begun to answer that its afternoons are running late."]
  - at: [Tent camp]
    glance: Miners are firing at the sun, by **rota**.
    details: ["**Rota:** A volley every few minutes. Any one shot goes unnoticed under it."]
  - at: [Boot hill]
    glance: The tailor's boy is shirking in the shade here, with a **water bucket**.
    details: ["**Water bucket:** He wets the blankets in <lair>, and has noticed that Dade never counts the dummies."]
signs:
  faint: [Nothing here has a shadow wider than itself., A fly hangs in the air with its wings out., <small-things> are too hot to pick up.]
  plain: [A clock key has been dropped and stamped on., A candle has run off the edge of <surface>., A thermometer has burst.]
  strong: [Paint is running down <post>., A pocket watch has been shot six times., The air is so thick with heat that footsteps arrive late.]
clues:
  - tells: danger
    at: [entrance]
    glance: A **tailor's card** is nailed up at eye level.
    text: "**Tailor's card:** The gang put it up for strangers. Applicants are measured at <tailor>."
    handout: WANTED, a man five feet ten, chest 38, for light standing work. One second only. <price 500>, payable after. Apply to L. Dade, from in front.
  - tells: weakness
    at: [duel]
    glance: The marshal's **daybook** has curled up in the heat.
    text: "**Daybook:** He keeps it up left-handed."
    handout: Noon. Fired once and I know it was good. Noon. His boys has took the hand off the clock. Noon. I cannot go after him and will not write why. If somebody would just give him a push.
  - tells: where
    at: [butcher]
    glance: A standing **order** is stuck on a meat hook.
    text: "**Order:** Jerky for one, to <lair>, cut small so that he need not lean over it. Whoever brings it is let in, from the front."
  - tells: truth
    at: [icehouse]
    glance: An **almanac** has been worked over in pencil.
    text: "**Almanac:** The Committee reckons that the town is owed thirty-five nights. They will come all together, with a killing frost, so everyone should be got under cover first."
rumours:
  - {text: If you shoot the sun it will go down. Several are trying., truth: false}
  - {text: "The marshal is still standing in the street, and has to be fed.", truth: true}
  - {text: Dade has not been seen to take a step forward since June., truth: true}
  - {text: "Dade is bulletproof now, and it is catching.", truth: false}
  - {text: Three men of middling height have gone missing., truth: true}
  - {text: "Dade is collecting clocks, and is scared of them all.", truth: true}
countdown:
  - {when: After what would be two hours, text: "The gang measures the party, and carries the figures to <tailor>."}
  - {when: After five, text: "The ice gives out in <icehouse>. The Committee starts looking at people's heights."}
  - {when: After eight, text: "The marshal's arm begins to shake at <duel>. Someone must hold it up from now on."}
  - {when: After twelve, text: "The tailor sews straight, at gunpoint. In <lair>, with lifts in his boots, <drummer> fools the bullet. Dade rides off with the hand, since it is hard to be hanged at dawn without one."}
endings:
  - "**Put back the hand.** Dade drops. So does the marshal, unless he has moved or all seven shots were turned. Five weeks of night fall at once, and freeze anyone out of doors."
  - "**Talk the marshal into lowering his arm.** The bullet drops, and Dade trades the hand for a head start. The marshal is never called anything but Missed."
  - "**Dress a side of beef.** In the tailor's best work it draws the bullet, and Dade will pay for it with the hand. Both men live, and have it all to do again next June."
