name: The rainmaker
about: A town cheated its rainmaker, who has chained up the storm and sells it by the cup.
themes: [frontier]
site: boomtown

creatures:
  - name: Ball lightning
    at: [Blacksmith's, Rainmaker's wagon, Sheriff's office]
    level: 3
    role: skirmisher
    size: small
    moves: [fly]
    attack: crackling touch
    look: A blue ball as big as a pumpkin, which got out under the barn door.
    wants: [something iron to rub against]
    special: It follows the most metal, like a cat. A wet rope trailed on the ground drains it away.
    doing: [Some **ball lightning** is nosing along a row of nails., Some **ball lightning** has curled up in a bucket.]
    wandering: "**Ball lightning**, bowling along against the wind."
titles: [The Rainmaker's Bill, Forty Days Dry, A Cloud in Irons]
tags: [wet, strange]
was: After three dry years, the town hired a rainmaker for <price 1000>. She roped a thunderhead and brought it in.
wrong: When it had rained for an hour, the council said it would have rained anyway, and offered her ten dollars.
now: The storm has been chained up in a barn for forty days, getting angrier. <villain> sells it by the cup, and wants the deed to every lot in town. The chain has about twelve hours left in it.
hook: <farmer> has one cow left, and it rattles. The homesteaders offer <worth 200> and a quarter section for <goal>.
failure: The storm breaks its chain. A year's rain comes down in ten minutes, and the town is found in the next county.
villain:
  name: Miss Merriweather
  unique: true
  level: 6
  role: caster
  attack: lightning
  look: A small woman in oilskins, with her hair standing straight up.
  wants: ["her thousand dollars, or else the town"]
  special: Powder will not fire within <range near> of her, for the damp. A public apology from any councillor takes all the fight out of her.
  doing:
    - "**Miss Merriweather** is wringing a scrap of cloud into a measuring glass."
    - "**Miss Merriweather** is oiling an umbrella with a copper spike."
goal:
  name: The storm's halter
  value: <worth 100>
  text: Braided from kite string. The storm wears it, and she seldom lets go of the end. Whoever holds it can unhook the chain, lead the thunderhead outdoors, and let it down gently, over about a week. It will not go without its calf.
throughout: Cracked earth, shrunken boards and a hard blue sky. Thunder mutters all day. Hair crackles, and townspeople carry as little metal as they decently can.
way_in: The road crosses three dry creeks, each with a new bridge.
zones:
  The edge of town: Where the thirsty wait, on two legs or none.
  Main street: Where the council goes on denying that there is a drought.
  The far end: Where the rainmaker has set up, and the thunder is loudest.
routine:
  - The town buys its water at <queue>, and dares not rush the rainmaker, since guns draw the lightning and will not fire near her. The council has its own keg, and can wait.
  - Miss Merriweather sits up with the storm in <lair>, locked in, and slips out to <wagon> only for crackers. The cacti have walked in from the desert, after the smell.
without: [Corral, Owner's mansion, Hanging tree, Telegraph office, Hanged man's boots, The first nugget, Railroad pass, Deed to a corner lot, Presentation revolver, Sleeve derringer, Coyote, Bear trap, Set gun, Bank, Powder house, Drunk, Sweating dynamite, Poke of gold dust, Field glasses, Stray goat, Prospect hole, Dust devil, Rattlesnake, Buzzard]
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: The agent is checking guns and spurs into a **crate**, with wooden tongs.
        details: ["**Crate:** Most visitors leave their metal here, and are lent a hickory club. It holds <worth modest> in other people's watches, each with a ticket."]
        props: {container: the crate, surface: the platform}
        marks: [shop, wagon]
  - id: queue
    name: Water queue
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: A line of people with cups and jugs leads to a **tap** with a slot in it.
        details: ["**Tap:** A dollar a cup, or a barrel for a deed. A third of the town's lots have gone down the slot."]
        props: {small-things: the cups, post: the standpipe}
        facts: [outdoors]
        marks: [spot, barrels]
  - id: council
    name: Council room
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Five chairs stand in glass jam dishes, and one is charred. A **fern** on the table is doing very well.
        details: ["**Fern:** Watered daily from a private keg. Under the pot is the rest of the thousand dollars, still in the wrapper marked RAIN."]
        props: {surface: the council table, cover: the chairs}
        marks: [hall]
  - id: tank
    name: Water tower
    zone: The edge of town
    adjoins: [Water queue, Stage depot]
    dead_end: true
    looks:
      - glance: The town's tank stands on stilts, with daylight between its staves. A **calf** of a cloud has got inside, and is bleating.
        details: ["**Calf:** Born in the hour of rain, and left behind. It bolts from a bucket, but follows a wet finger. Whoever leads it is never struck by its mother."]
        props: {perch: the tank, post: the stilts}
        facts: [outdoors]
        marks: [water-tower]
  - id: wagon
    name: Rainmaker's wagon
    zone: The far end
    adjoins: [Thunder road]
    dead_end: true
    looks:
      - glance: Kites and drums hang from a painted wagon. Inside is a **scrapbook**, and a bed that has not been slept in.
        details: ["**Scrapbook:** Nineteen towns saved, and nineteen cuttings that thank Providence. A clean page is headed with this town's name, and the paste is ready."]
        props: {container: the wagon, small-things: the kites}
        facts: [outdoors]
        marks: [wagon]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Water queue, Stage depot]
    looks:
      - glance: People go about in rope belts and wooden buttons. The **platform** from the rain celebration is still up, with scorched bunting.
        details: ["**Platform:** <mayor>, the mayor, speaks from it whenever a dozen people gather. The voice carries to <lair>."]
        props: {perch: the platform, post: a hitching rail}
        facts: [outdoors]
        marks: [street, banner]
  - id: road
    name: Thunder road
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: The sand is fused in long glass **roots**, where the storm was dragged along.
        details: ["**Roots:** A length makes a knife (<blow slight>) with no metal in it, or a handle that lightning will not cross."]
        props: {small-things: the glass splinters}
        facts: [outdoors]
        marks: [street, dead-tree, rocks]
  - id: camp
    name: Homesteaders' camp
    aka: [Tent camp]
    zone: The edge of town
    adjoins: [Water queue, Stage depot]
    dead_end: true
    looks:
      - glance: Families who have sold their deeds for water are camped in a **hollow**, where the last pond was.
        details: ["**Hollow:** The lowest ground in town, and the first that a flood will fill. Moving them takes an hour, and somebody whom they believe."]
        props: {container: a wagon, cover: the tents}
        facts: [outdoors]
        marks: [tent, wagon]
  - id: baths
    name: Dry bathhouse
    aka: [Barber's]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The barber is offering dry shaves, and sand baths. The **rubber sheets** from the tubs are for sale.
        details: ["**Rubber sheets:** <price 2>. Worn as a poncho, one halves the harm from lightning, and hides a pistol from it for a round."]
        props: {container: the tin bath, surface: the couch}
        marks: [shop]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The storekeeper is dusting two hundred unsold cane **umbrellas**.
        details: ["**Umbrellas:** Ordered on the day of the rain. Miss Merriweather would be moved to see a crowd carrying them, as a sign of faith."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Whiskey is a dime, and the chaser a dollar. The bartender guards a **quart jar**.
        details: ["**Quart jar:** Real rain, which falls again if thrown up: enough to cure <treasurer>. It goes to whoever proves where the thousand dollars went."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
lair:
  name: Cloud barn
  adjoins: [Thunder road]
  looks:
    - glance: A **thunderhead** is crammed in to the rafters, grumbling, on a **chain**. Lightning rods are stuck in the floor all round it.
      details:
        - "**Thunderhead:** Galled and frightened. Scratched under the anvil, it rains a little and will not strike that person."
        - "**Chain:** One link has been struck so often that it is as thin as a wedding ring. She has not noticed."
      props: {post: the chain, water: the drip pan}
      marks: [barn]
works:
  - {from: Water queue, to: Cloud barn, cause: "**Pipe:** It runs underground from <there>, and is a good speaking tube.", effect: "**Pipe:** It takes the drip to <there>, and brings back every word. An apology made there counts."}
  - {from: Rainmaker's wagon, to: Cloud barn, cause: "**Great kite:** Its wire is buried as far as <there>. Flying it takes two people and <check tinker>.", effect: "**Kite wire:** While the kite is up at <there>, the storm's charge leaks away, and she has only the umbrella (<blow slight>)."}
lock:
  door: gate hung with lightning rods
  key: Wooden key
  text: Her spare, whittled so as to be safe to carry.
  force: A climber with any metal on takes <harm serious>. One with none just tears their trousers, and is heard.
  to: [lair]
  at: [wagon]
  found: in the cracker tin
traps:
  - name: Charged pump
    at: [Livery stable, Hotel, Water tower]
    tell: An iron **pump handle** glows faintly blue, and has a rag tied on as a warning.
    trigger: Trying it for water.
    effect: It deals <harm slight>, and throws the pumper ten feet.
    bypass: Touch it with a thrown chain first. The well is dry anyway.
people:
  - {id: farmer, role: who speaks for the homesteaders, where: queue, seen: "**<farmer>** is holding a place in line, and a cow.", text: "Paid two dollars towards the fee, as did everyone, and has seen the bill. Would dearly like to know where the other <price 990> went."}
  - {id: mayor, role: the mayor, where: council, seen: "**<mayor>** is wearing wooden buttons and rubber boots.", text: "Would sooner drown than apologise, but will read aloud anything that is handed up on a platform."}
  - {id: treasurer, role: "the treasurer, once struck", where: street, seen: "**<treasurer>**, who has no eyebrows, is smoking slightly.", text: "Still a councillor, and truly sorry, but an apology must be said aloud. Has had no voice since the bolt. Being rained on would bring it back, and tap water does not count."}
  - {id: saguaro, name: Old Ninearms, role: eldest of the Thirsty, where: tank, seen: "**Old Ninearms**, a saguaro, is reaching slowly for the cloud.", text: "Answers by pointing. Wants the chain broken, and does not see that a flood would be bad for anyone."}
factions:
  - name: The Town Council
    creature:
      name: Council deputy
      plural: Council deputies
      number: 1d3+1
      level: 1
      attack: hickory club
      look: Well-watered men with wooden stars, and their trousers tied up with string.
      special: They dive for cover at any thunder, or a good imitation of it.
      doing:
        - <count> **council deputies** are picking the nails out of their boots.
        - <count> **council deputies** are each offering to be the one who stays behind.
      wandering: 1d3+1 **council deputies**, telling people that it is not dry.
    leader: mayor
    wants: the storm seized, free of charge
    offers: a warrant, and ten dollars
    next_move: They look for a volunteer to loosen the rain with dynamite.
    views: {The Thirsty: "They are only after our water, and they are prickly about it."}
    signs:
      - A notice on <post> says that there is no drought.
      - An empty bucket has been sealed, by order.
      - A wet ring on <surface> shows where somebody had a private glass.
  - name: The Thirsty
    creature: Walking cactus
    leader: saguaro
    wants: one good soaking
    offers: to stand in the way of anything
    next_move: They close in on <queue>, a yard at a time.
    views: {The Town Council: "Mostly water, when you get them open."}
    signs:
      - Spines are stuck in <post> at shoulder height.
      - A canteen has been squeezed flat.
      - Root marks circle a damp spot.
rule:
  text: Loose lightning roams the town, and always goes for whoever carries the most metal. Hair stands on end one round before.
  taught:
    at: [entrance]
    glance: A **spark** the size of a mouse is sniffing at boot nails.
    details: ["**Spark:** It nips whoever has the most metal on. When the load is handed to someone else, it changes legs."]
  tested:
    at: [road]
    glance: A deputy's **gun belt** lies in a star of melted sand, with a gold watch beside it. The air hums.
    details: ["**Gun belt:** A grown bolt lives overhead. It strikes whoever passes with the most metal (<harm serious>), and needs a minute to recover. Locals go by with none. The watch (<worth modest>) counts."]
  usable: "**Her own bolts:** The storm spares her, but what she throws obeys the rule. If the party bring no metal, it goes for the copper spike on her umbrella."
scenes:
  - at: [Sheriff's office]
    glance: A deputy is reading the label on a case of **dynamite**.
    details: ["**Dynamite:** The council's six sticks, to be thrown into <lair>. One would part the chain at once."]
  - at: [Livery stable]
    glance: The hostler is moistening the horses' lips with a **feather**.
    details: ["**Feather:** He saw the storm brought in, and says that it handles like any cow: get the calf in front, and it follows."]
  - at: [Blacksmith's]
    glance: The smith is working at arm's length, beside a spare **link**.
    details: ["**Link:** Left from making the storm's chain, which he says was never meant for forty days. Fitted in <lair>, it adds a week."]
  - at: [Assay office]
    glance: The assayer is recording **deeds**, all to one name.
    details: ["**Deeds:** Miss Merriweather has never asked where any of the lots are. The assayer doubts that it is land that she is after."]
  - at: [Church]
    glance: The congregation is thanking Providence for the **hour of rain**.
    details: ["**Hour of rain:** Miss Merriweather hears this hymn daily, and puts up the price. One verse with her name in it would halve it."]
  - at: [Hotel]
    glance: A **reporter** from the capital is waiting for something to happen.
    details: ["**Reporter:** Will print any account that is brought with a drink. A cutting that names Miss Merriweather is worth as much to her as an apology."]
  - at: [Boot hill]
    glance: A board offers **standing room**, on the strength of the town clerk's figures.
    details: ["**Standing room:** <price 1> a head. This is the only ground that a flood would spare, and it would hold the whole town."]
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
    glance: A page of the council's **minutes** is nailed up, as the law requires, face to the wall.
    text: "**Minutes:** Taken in <council>."
    handout: Moved, that it was clouding up anyhow. Carried. Moved, that the lady be given ten dollars, and the rest put under the fern. Carried. The Treasurer, who had on his watch and chain, was then struck by lightning. Adjourned.
  - tells: bargain
    at: [queue]
    glance: The rainmaker's **bill** has been tied up where everyone must see it.
    text: "**Bill:** The last line is in pencil, and half rubbed out."
    handout: To one storm, caught, broken and delivered, <price 1000>. Received, <price 10> and some remarks. I would have taken five hundred and a thank you. I would about take the thank you now.
  - tells: person
    at: [tank]
    glance: A trail of **drips**, each as small as a dime, leads away up the street.
    text: "**Drips:** Each night the calf goes to cry at the fence of <lair>, and the storm fights her chain. Miss Merriweather cannot hear it for the thunder, and does not know that there is a calf."
  - tells: deadline
    at: [council]
    glance: A **barometer** has been left behind, with its needle bent round the pin.
    text: "**Barometer:** The town clerk marked the fall each hour, and has just written on the glass: TWELVE MORE AND SHE BUSTS. GONE TO BUILD A BOAT."
rumours:
  - {text: "There is thunder at the far end of town, on clear days.", truth: true}
  - {text: She caused the drought in the first place., truth: false}
  - {text: The council had the money all along., truth: true}
  - {text: Her lightning never hits anyone who has no metal on., truth: true}
  - {text: A stick of dynamite in a cloud brings a nice gentle rain., truth: false}
  - {text: The cloud has had a calf., truth: true}
countdown:
  - {when: After three hours, text: "The price doubles at <queue>, and there is a fight with jugs."}
  - {when: After six hours, text: "Deputies net the calf at <tank>, and take it to <council> to be wrung out."}
  - {when: After nine hours, text: "The mother hears it being wrung. Lightning takes the roof off <lair>, and everything metal in town begins to sing."}
  - {when: After twelve hours, text: "The link parts in <lair>. Six feet of water reach <entrance> in a minute."}
endings:
  - "**Pay her, and say thank you.** It rains for a week. The council is tarred, and the party are asked to stay and govern."
  - "**Steal the halter, and fetch the calf.** The fields are saved. She keeps the deeds that she has, and tells every other rainmaker, so this rain is the last."
  - "**Turn the storm and her calf loose on the range.** The desert flowers for forty miles. The town gets a light shower, and moves."
