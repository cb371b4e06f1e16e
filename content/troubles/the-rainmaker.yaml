name: The rainmaker
about: A town cheated its rainmaker, who has chained up the storm and sells it by the cup.
themes: [frontier]
site: boomtown

creatures:
  - name: Ball lightning
    at: [Sheriff's office]
    level: 3
    role: skirmisher
    size: small
    moves: [fly]
    attack: crackling touch
    look: A blue ball as big as a pumpkin, which got out under the barn door.
    wants: [something iron to rub against]
    special: It follows the most metal, like a cat. A wet rope trailed on the ground drains it away.
    doing: [Some **ball lightning** is nosing along a row of nails., Some **ball lightning** has curled up round a lost horseshoe.]
    wandering: "**Ball lightning**, bowling along after a horseshoe nail."
titles: [The Rainmaker's Bill, Forty Days Dry, A Cloud in Irons]
tags: [wet, strange]
was: A farm town of about a hundred. After three dry years it collected a thousand silver dollars, and sent for a rainmaker. She roped a thunderhead and brought it in.
wrong: When it had rained for an hour, the council said that it would have rained anyway, and gave her ten dollars. She took the storm indoors. Nobody told her that in that hour it had calved.
now: The storm has been chained in a barn for forty days, and is frantic. <villain> sells its drip by the cup, on credit, and will soon own every lot in town. The chain has about twelve hours left in it.
hook: <farmer> has one cow left, and it rattles. The homesteaders offer <worth 200> out of the next harvest for <goal>.
failure: The storm breaks its chain. A year's rain comes down in ten minutes, and the town is found in the next county.
villain:
  name: Miss Merriweather
  unique: true
  level: 6
  role: caster
  attack: lightning or hail
  look: A small woman in oilskins, with her hair standing straight up.
  wants: ["her thousand dollars, or else the town"]
  special: She flicks her weather from the storm with its halter. Powder will not fire near her, for the damp. A public apology from any councillor takes all the fight out of her.
  doing:
    - "**Miss Merriweather** is wringing a corner of the cloud into a measuring glass."
    - "**Miss Merriweather** is asking the storm what on earth is the matter."
goal:
  name: The storm's halter
  value: <worth 100>
  text: Braided from kite string. The storm wears it, and she dozes with the end round her wrist. With it one can unhook the chain, lead the storm out, and let it down gently over a week. Without its calf in sight, it bolts.
throughout: Cracked earth, shrunken boards and a hard blue sky. Thunder mutters all day. The town has buried its stoves and tools, and goes about in rope belts and wooden buttons.
way_in: The road crosses three dry creeks, each with a new bridge.
zones:
  The edge of town: The low end, where the farm people have left their dead fields to be near water.
  Main street: Where the council goes on denying that there is a drought.
  The far end: Above the bluff, where the rainmaker keeps the storm and sells its water.
routine:
  - The wells are dry, but whoever leaves loses their claim, so nobody has left. Each morning the town walks up to <queue> with its gourds, and signs for a day's water. It lives on beans, and does not wash. The council signs for a keg, and has so far pledged the school, the street and the graveyard.
  - Miss Merriweather sits up with the storm in <lair>, locked in, and speaks to nobody but her tap boy. The deputies rushed her with guns, and were struck; then with clubs, and were hailed on. Plenty of people have said that they are sorry, but she wants it from the council, who would then owe her the money. The cacti have walked in after the smell.
without: [Corral, Owner's mansion, Hanging tree, Telegraph office, Hanged man's boots, The first nugget, Railroad pass, Deed to a corner lot, Presentation revolver, Sleeve derringer, Coyote, Bear trap, Set gun, Bank, Powder house, Drunk, Sweating dynamite, Poke of gold dust, Field glasses, Barber's, Stray goat, Prospect hole, Dust devil, Rattlesnake, Buzzard]
bounds: The back lots can be crossed freely. Off the road and the ladders, the bluff is thirty feet of crumbling clay (<check climb>). Anywhere on top of it, the lightning finds metal as it does on <road>.
layout:
  rooms:
    Stage depot: [32, 80]
    camp: [17, 51]
    tank: [12, 33]
    street: [32, 47, 28, 8]
    council: [34, 39, 12, 8]
    saloon: [49, 39, 11, 8]
    smithy: [53, 55, 7, 6]
    grocery: [38, 55, 8, 6]
    road: [64, 48, 28, 5]
    queue: [78, 37]
    wagon: [83, 66]
    Cloud barn: [77, 17, 16, 10]
  ground:
    - {kind: built, over: [28, 27, 30, 47]}
    - {kind: sand, over: [6, 40, 22, 24]}
    - {kind: field, over: [40, 78, 34, 20]}
  lines:
    - {kind: cliff, through: [[26, 0], [44, 14], [60, 28], [68, 46], [70, 60], [80, 76], [99, 86]], width: 5, name: The bluff}
    - {kind: line, through: [[17, 40], [22, 41], [26, 45], [28, 51], [27, 57], [23, 62], [17, 64], [11, 63], [7, 59], [5, 52], [7, 45], [11, 41], [17, 40]]}
    - {kind: climb, through: [smithy, [64, 65], [73, 66], wagon]}
    - {kind: fence, round: [Cloud barn]}
    - {kind: path, through: [Stage depot, [22, 73], [19, 62], camp]}
    - {kind: road, through: [[28, 99], Stage depot]}
  names: {Stock pond: [10, 67]}
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: The stage now stops a mile out, on account of its iron tyres. The agent is checking guns and spurs into a **pit**, with wooden tongs.
        details: ["**Pit:** Buried metal is safe. Visitors get a ticket and a hickory club. Nobody has come back for one purse (<worth modest>)."]
        props: {container: the pit, surface: the platform}
        marks: [shop, holes]
  - id: camp
    name: Homesteaders' camp
    aka: [Tent camp, Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Farm families are camped in the **bed** of the old stock pond, out of the wind.
        details: ["**Bed:** The lowest ground in town, and the first that a flood will fill. Moving the camp takes an hour, and the word of <farmer>."]
        props: {container: a tent, cover: the tents}
        facts: [outdoors]
        marks: [tent, wagon]
  - id: tank
    name: Water tower
    zone: The edge of town
    adjoins: [Homesteaders' camp]
    door: {kind: path, text: path of small footprints}
    looks:
      - glance: The town's wooden **tank** has been dry for a year, but has quilts tied over it. Somebody is always practising the fiddle here.
        details: ["**Tank:** The fiddle covers the bleating. Inside is a cloud the size of a calf, which the camp milks for two buckets a night. It follows a wet finger. Its mother's lightning spares whoever leads it."]
        props: {perch: the tank, post: the stilts}
        facts: [outdoors]
        marks: [water-tower, cactus]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Stage depot]
    ways:
      - {to: camp, kind: lane, text: downhill lane}
    looks:
      - glance: The **platform** from the rain celebration is still up.
        details: ["**Platform:** <mayor> speaks from it whenever a dozen people gather. The rainmaker has every word from her tap boy."]
        props: {perch: the platform, post: a hitching rail}
        facts: [outdoors]
        marks: [street, trestle]
  - id: council
    name: Council room
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The chairs stand in glass jam dishes, well back from a **fern**, which is doing nicely on a stand draped with a shawl.
        details: ["**Fern:** The stand is a crate, with 990 silver dollars in it. No councillor trusts another to bury it. It is the biggest heap of metal this side of the bluff."]
        props: {surface: the council table, cover: the chairs}
        marks: [hall]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Whiskey is free, and the chaser is a paper dollar. A **deputy** is buying.
        details: ["**Deputy:** Has orders to keep the treasurer's glass full, and is not paid enough to give chase out of doors."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: smithy
    name: Blacksmith's
    zone: Main street
    adjoins: [Main street]
    dead_end: false
    looks:
      - glance: The anvil has been buried, and the **smith** is learning to whittle.
        details: ["**Smith:** Made the storm's chain, for one night's use. Sent up word that it would not last, which the rainmaker took for a council trick. Could dig up a spare link, good for a week, if somebody would carry it."]
        props: {hearth: the cold forge}
        marks: [smithy]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The storekeeper is dusting a hundred cane umbrellas, and some **rubber sheets**.
        details: ["**Rubber sheets:** All ordered on the day of the rain. One costs <price 2>, and hides a pistol, a chain link or a hatful of coin from the lightning, until it is unwrapped."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: road
    name: Thunder road
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: The hay road is fused into long glass **roots**, where the storm was dragged up it, backwards.
        details: ["**Roots:** They all point back towards <tank>. A length makes a knife (<blow slight>) with no metal in it."]
        props: {small-things: the glass splinters}
        facts: [outdoors]
        marks: [street]
  - id: queue
    name: Water queue
    zone: The far end
    adjoins: [Thunder road]
    dead_end: true
    door: {kind: path, text: well-trodden path}
    looks:
      - glance: People with gourds shuffle up to a row of barrels, where a **tap boy** chalks their debts on a slate.
        details: ["**Tap boy:** Paid in water. Says that Miss Merriweather has not been to bed for a week, and cries when the thunder will cover it. Nobody from <camp> has drawn a full ration for a month."]
        props: {small-things: the gourds, cover: the barrels}
        facts: [outdoors]
        marks: [barrels]
  - id: wagon
    name: Rainmaker's wagon
    zone: The far end
    adjoins: [Thunder road]
    door: {kind: path, text: dusty path}
    dead_end: false
    ways:
      - {to: smithy, kind: climb, text: ladder path, note: "The smith's short cut to the hay meadows. The rungs have shrunk, and take <check climb>."}
    looks:
      - glance: Drums hang from a painted wagon, pegged together without a nail. A **scrapbook** lies on the unused bed.
        details: ["**Scrapbook:** Nineteen towns saved, and nineteen cuttings that thank Providence. A clean page is headed with this town's name, and the paste is ready."]
        props: {container: the wagon, small-things: the drums}
        facts: [outdoors]
        marks: [wagon]
lair:
  name: Cloud barn
  adjoins: [Thunder road]
  dead_end: true
  looks:
    - glance: A **thunderhead** is crammed into a hay barn, on a **chain**. It drips into a wooden pan.
      details:
        - "**Thunderhead:** Galled, swollen and bawling. It strains always towards the low end of town, which she puts down to its opinion of the council. It spares whoever has scratched it under the chin."
        - "**Chain:** It takes most of the lightning. One link, up inside the cloud, is as thin as a wedding ring, and can be found by feel."
      props: {post: the chain, water: the drip pan}
      marks: [barn]
works:
  - {from: Water queue, to: Cloud barn, by: pipe, cause: "**Wooden pipe:** It fills the barrels from <there>. She listens at the other end, and an apology made here counts.", effect: "**Pipe:** It takes the drip to <there>. If it is stopped up, she lets go of the halter for two rounds to clear it."}
  - {from: Rainmaker's wagon, to: Thunder road, by: "", cause: "**Great kite:** She catches storms with it. Flying it takes two people and <check tinker>, and draws the lightning off <there>.", effect: "**Overhead:** While the kite is up at <there>, the lightning plays with that, and metal can be carried by."}
lock:
  door: gate in a hay-yard fence
  key: Wooden key
  text: He takes in her meals, and would lend it for a chance of cheering her up.
  force: Climbing is easy, and creaks. She meets climbers with hail (<harm slight>).
  to: [lair]
  at: [queue]
  found: round the tap boy's neck
traps:
  - name: Charged pump
    at: [Livery stable, Hotel]
    tell: An iron **pump handle** glows faintly blue, and has a rag tied on as a warning.
    trigger: Trying it for water.
    effect: It deals <harm slight>, and throws the pumper ten feet.
    bypass: Touch it with a wet rope first. The well is dry anyway.
people:
  - {id: farmer, role: who speaks for the homesteaders, where: camp, seen: "**<farmer>** is fanning a cow.", text: "Is hiding the storm's calf, and knows what a mother does for a lost one. But it gives the only water that is not owed for. Would give it up on hearing of the chain from the smith, or once the party have the halter."}
  - {id: mayor, role: the mayor, where: council, seen: "**<mayor>** is wearing rubber boots.", text: "Says that the money melted. Would sooner drown than apologise, but will read aloud anything that is handed up on a platform."}
  - {id: treasurer, role: "the treasurer, once struck", where: saloon, seen: "**<treasurer>**, who has no eyebrows, is smoking slightly.", text: "A councillor, and truly sorry. Has set out three times to say so, but drops flat and speechless at any loud clap. Would have to be carried, with stopped ears. Too frightened of the mayor to mention the fern."}
  - {id: saguaro, name: Old Ninearms, role: eldest of the Thirsty, where: tank, seen: "**Old Ninearms**, a saguaro, is catching the drips.", text: "Answers by pointing. Lets the milkers by, and nobody else, unless promised a soaking. Does not see that a flood would be bad for anyone."}
factions:
  - name: The Town Council
    creature:
      name: Council deputy
      plural: Council deputies
      number: 1d3+1
      level: 1
      attack: hickory club
      look: Well-watered men with wooden stars, and their trousers tied up with string.
      special: They let nobody near the fern. They dive for cover at a thunderclap, or a good imitation of one.
      doing:
        - <count> **council deputies** are beating out a smouldering rafter.
        - <count> **council deputies** are patching the roof again.
      wandering: 1d3+1 **council deputies**, telling people that it is not dry.
    leader: mayor
    wants: the storm seized, free of charge
    offers: a warrant, and ten dollars
    next_move: They ask why the homesteaders look so well.
    views: {The Thirsty: "They are loitering, but nobody will lay hands on them."}
    signs:
      - A notice on <post> says that there is no drought.
      - An empty bucket has been sealed, by order.
      - A wet ring on <surface> shows where somebody had a private glass.
  - name: The Thirsty
    creature:
      name: Thirsty cactus
      plural: Thirsty cacti
      number: 1d3+1
      level: 3
      role: soldier
      attack: embrace
      moves: [slow]
      look: Wrinkled saguaros, with their hands up.
      special: Striking one bare-handed deals <harm slight>. They root for an hour wherever a canteen is emptied.
      doing:
        - <count> **thirsty cacti** are standing very close to a damp spot.
        - <count> **thirsty cacti** are pretending to have always grown here.
      wandering: 1d3+1 **thirsty cacti**, following somebody with a full gourd.
    leader: saguaro
    wants: one good soaking
    offers: to stand in the way of anything
    next_move: They close in round <tank>, a yard at a time.
    views: {The Town Council: "Mostly water, when you get them open."}
    signs:
      - Spines are stuck in <post> at shoulder height.
      - A canteen has been squeezed flat.
      - Root marks circle a damp spot.
rule:
  text: Lightning leaks from the barn and roams the town. It goes for whoever has the most metal on or, if nobody has any, for the biggest heap nearby. Hair stands on end one round before.
  taught:
    at: [entrance]
    glance: A **spark** the size of a mouse is sniffing at boot nails.
    details: ["**Spark:** It nips whoever has the most metal on. When the load is handed to someone else, it changes legs."]
  tested:
    at: [road]
    glance: A deputy's **gun belt** lies in a star of melted sand, with a gold watch. The air hums.
    details: ["**Gun belt:** Left from the first rush. This near the barn, whoever carries metal is struck for <harm serious>. A minute passes between bolts, which is time to run with the watch (<worth modest>)."]
  usable: "**Her bolts:** They obey the rule. If the party bring no metal, each hits the chain, and takes an hour off it. After two she hears it crack, and is ready to listen."
scenes:
  - at: [Sheriff's office]
    glance: A deputy is reading the label on a case of **dynamite**.
    details: ["**Dynamite:** The council's six sticks, to loosen the rain. One would part the chain in <lair> at once."]
  - at: [Livery stable]
    glance: The hostler is moistening the horses' lips with a **feather**.
    details: ["**Feather:** He saw the storm brought in, and thought that it looked heavy behind. It handles like any cow, he says."]
  - at: [Assay office]
    glance: The assayer is recording **mortgages**, all to one name.
    details: ["**Mortgages:** Miss Merriweather has never asked where any of the lots are. The assayer doubts that it is land that she is after."]
  - at: [Church]
    glance: The congregation is thanking Providence for the **hour of rain**.
    details: ["**Hour of rain:** Miss Merriweather hears this hymn daily, and puts up the price. One verse with her name in it would halve it."]
  - at: [Hotel]
    glance: A **reporter** from the capital is waiting for something to happen.
    details: ["**Reporter:** Will print any account that is brought with a drink. A cutting that names Miss Merriweather is worth as much to her as an apology."]
  - at: [Boot hill]
    glance: A board offers **standing room**, on the strength of the smith's opinion.
    details: ["**Standing room:** <price 1> a head. A flood would spare this ground, and it would hold the whole town."]
  - at: [Undertaker's]
    glance: The town clerk has moved here, into a **boat** made of coffin lids.
    details: ["**Boat:** It holds six. Places go to anyone who has first warned the homesteaders."]
signs:
  faint: [<small-things> give a small shock when touched., A frog has dried flat in mid hop., Thunder mutters under a clear sky.]
  plain: [A weathercock has been taken down and buried., Blue fire plays about <post>., There is a maddening smell of wet earth.]
  strong: [A mushroom has come up., Hailstones have rolled in behind <cover>., "A patch of fog lies here, with a chain mark across it."]
clues:
  - tells: truth
    at: [entrance]
    glance: A page of the council's **minutes** is pegged up, as the law requires, face to the wall.
    text: "**Minutes:** Taken in <council>."
    handout: Moved, that it was clouding up anyhow. Carried. Moved, that the lady be given ten dollars. Carried. The Treasurer, who was holding the rest, was then struck by lightning. Moved, that it be considered melted. Adjourned.
  - tells: bargain
    at: [queue]
    glance: The rainmaker's **bill** is tied up where everyone must see it.
    text: "**Bill:** The last line is in pencil, and half rubbed out."
    handout: To one storm, caught, broken and delivered, <price 1000>. Received, <price 10> and some remarks. I would have taken five hundred and a thank you. I would about take the thank you now.
  - tells: person
    at: [camp]
    glance: The **children** have clean faces.
    text: "**Children:** No other child in town has been washed for weeks. Their hair is damp, and the smallest has a pet that it must not talk about, at <tank>."
  - tells: where
    at: [street]
    glance: One **roof** is black with strikes.
    text: "**Roof:** That of <council>, where there is officially no metal. Those who remark on it get their gourds broken."
rumours:
  - {text: "There is thunder at the far end of town, on clear days.", truth: true}
  - {text: She caused the drought in the first place., truth: false}
  - {text: The council has the money still., truth: true}
  - {text: Her lightning never hits anyone who has no metal on., truth: true}
  - {text: A stick of dynamite in a cloud brings a nice gentle rain., truth: false}
  - {text: Two clouds were seen on the day of the rain., truth: true}
countdown:
  - {when: After three hours, text: "The price doubles at <queue>, and there is a fight with gourds."}
  - {when: After six hours, text: "Deputies lure off the cacti with their keg, net the calf at <tank>, and take it to <council> to be wrung out."}
  - {when: After nine hours, text: "The mother hears it being wrung. Lightning takes the roof off <lair>, and even the buried metal begins to sing."}
  - {when: After twelve hours, text: "The link parts in <lair>. The flood comes down the street, and stands ten feet deep in <camp>."}
endings:
  - "**Get her the money or the apology, and return the calf.** It rains for a week, and she wipes the slate. The council is tarred, and the party are asked to stay and govern."
  - "**Steal the halter, and fetch the calf.** The fields are saved. She keeps her mortgages, and tells every other rainmaker, so this rain is the last."
  - "**Turn the storm and its calf loose on the range.** The desert flowers for forty miles. The town gets a light shower, and moves."
