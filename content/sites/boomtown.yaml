name: Boomtown
about: One street of false fronts, put up in a summer by people who meant to be rich by winter.
aka: [boom town, ghost town, frontier town, mining town, cow town, cattle town, western town, wild west town, gold rush town, railroad town, railhead, saloon, one-horse town]
themes: [frontier]
traits: [outdoors, settled]
occupants: [townsfolk, bandits, undead, ghosts, soldiers, cultists]

map: streets
motif: boomtown
words: {place: the town, ground: the ground, way: street, outside: the open range, folk: townspeople}
names: [Perdition Flat, Second Chance, Dry Fork, Providence, Little Paris, Bitter Wells]
was:
  - <site-name> went from one tent to two thousand people in a summer, on the strength of one rock.
  - The lots in <site-name> were sold back east, from a picture with a river in it.
deserted: Word came of a richer strike, and most of its people were gone in a week.
throughout: Raw planks and canvas, with dust in everything. A board wall hides a person but stops no bullet. A shot is heard all over town. Anyone can cut across the back lots, in plain view and setting off the dogs.
qualifiers: [Old, New, Company, Widow's, Dutchman's, Cheap]

zones:
  - name: The edge of town
    about: Where people, animals and freight arrive, and wait to be wanted.
    share: 3
    places:
      - name: Stage depot
        aka: [stagecoach, stage stop, depot, express office]
        serves: [travel, goods]
        entrance: true
        tags: [edge]
        suits: [watch, store]
        keeper: "**<person>**, the express agent, is weighing a parcel. Knows who has come in this month under what name, and who bought a ticket and never used it."
        looks:
          - glance: A red **stagecoach** stands with its traces empty. A green **strongbox** sits on the loading platform.
            details:
              - "**Stagecoach:** Its panels are lined with boiler plate. Four can push it along as a moving fort."
              - "**Strongbox:** Full of horseshoes, for robbers. The payroll travels in the crate of hymn books beside it (<worth modest>)."
            props: {container: the stagecoach, perch: the coach roof, surface: the platform}
            marks: [shop, wagon]
            hiding: [under the driver's seat]
          - tone: wry
            glance: A **timetable** is chalked above the bench and mail sacks.
            details:
              - "**Timetable:** Arrivals daily. Under Departures somebody has drawn a small horse, laughing. The stage leaves at dawn, and waits ten minutes for <price 20>."
            props: {surface: the bench, cover: the mail sacks}
            marks: [shop, signpost]
            hiding: [in the dead letters]
      - name: Freight yard
        aka: [wagon yard, loading yard]
        adjoins: [Stage depot]
        serves: [travel, goods]
        door: {kind: street, text: wagon road}
        tags: [outdoor]
        purpose: hub
        suits: [watch, store]
        keeper: "**<person>**, a teamster, is greasing an axle. Hauls for every house in town, and knows who has lately ordered something odd."
        looks:
          - glance: Everything bound for town is unloaded here. A **water wagon** stands chocked among the crates.
            details: ["**Water wagon:** Unchocked and shoved, it goes through a plank wall. Its load will put out one building."]
            props: {cover: the crates, perch: the water wagon, post: a wagon wheel}
            marks: [yard, wagon, crates]
            hiding: [in an unclaimed crate]
          - glance: Wheel ruts cross a **wagon scale**, between stacks of lumber.
            details: ["**Wagon scale:** Its beam clanks at anything heavier than a dog. A wedge under the platform keeps it quiet."]
            props: {cover: the lumber, surface: the scale platform, post: the scale beam}
            marks: [yard, crates]
            hiding: [under the scale platform]
      - name: Livery stable
        aka: [stable, stables, barn, livery]
        adjoins: [Freight yard, Stage depot]
        serves: [animals, rest]
        door: {kind: lane, text: straw-littered lane}
        must: true
        suits: [sleep, captives]
        keeper: "**<person>**, the hostler, is picking out a hoof. Can tell from the mud where any horse has been, and will, for a bottle."
        looks:
          - glance: "**Saddles** sit along a rail, facing the stalls. A **hay hook** hangs from the loft on a pulley."
            details:
              - "**Saddles:** Left in pawn for feed bills. One has a carbine (<blow serious>) under its flap."
              - "**Hay hook:** Tied to a bale, it takes one person up to the loft, or down from it, in an instant."
            props: {perch: the hayloft, container: the end stall, post: the saddle rail}
            marks: [barn, pen]
            hiding: [in a saddlebag]
            facts: [flammable]
          - tone: wry
            glance: Straw and harness fill a long barn. The **end stall**, under the hayloft, is plated with iron for a kicker.
            details:
              - "**End stall:** It stops bullets, and bolts from outside."
            props: {container: the end stall, perch: the hayloft}
            marks: [barn]
            hiding: [under the manger]
            facts: [flammable]
      - name: Corral
        aka: [stockyard, cattle pen, horse pen]
        adjoins: [Livery stable, Freight yard, Stage depot]
        serves: [animals]
        dead_end: true
        door: {kind: path, text: trampled path}
        keeper: "**<person>**, a wrangler, is mending a rope. Hires out horses at <price 2>, each with one fault that is mentioned afterwards."
        tags: [outdoor, edge]
        suits: [captives]
        looks:
          - glance: Split rails enclose a snubbing post and a loading **chute**. **Brands** are burnt all over the gate.
            details:
              - "**Chute:** One body wide, with a drop gate at each end. Both work from a rope on top."
              - "**Brands:** Somebody has been practising. They show, step by step, how any local brand can be turned into a wagon wheel."
            props: {post: the snubbing post, perch: the top rail, container: the chute}
            marks: [pen]
            hiding: [under the salt lick]
          - glance: A **windpump** creaks over a stock tank, inside a ring of split rails.
            details:
              - "**Windpump:** Its platform overlooks the whole town. When the wind shifts, the tail sweeps it: make <save dodge> or fall (<harm serious>)."
            props: {water: the stock tank, perch: the windpump, post: the pump legs}
            marks: [pen, windmill]
            hiding: [in the gearbox]
      - name: Blacksmith's
        aka: [smithy, forge, blacksmith, gunsmith]
        adjoins: [Livery stable, Freight yard, Stage depot]
        serves: [work]
        dead_end: true
        door: {kind: path, text: cinder path}
        suits: [eat, store]
        keeper: "**<person>**, the smith, is drawing out a bar. Will cast bullets from anything, and charges double for silver, without asking why."
        looks:
          - glance: "**Horseshoes** hang in rows over the forge, each set chalked with a name. An iron **stove door** lies on the anvil."
            details:
              - "**Horseshoes:** Each set has its own filed notch. With these, any track near town can be given an owner."
              - "**Stove door:** Fitted with shoulder straps. Worn under a coat, it stops one bullet."
            props: {hearth: the forge, surface: the anvil, small-things: the horseshoes}
            marks: [smithy]
            hiding: [in the quenching tub]
          - glance: Two **anvils** stand by the forge.
            details:
              - "**Anvils:** On holidays, powder between them throws the top one a hundred feet up, with a bang heard for miles (<harm deadly> where it lands)."
            props: {hearth: the forge, post: the anvils}
            marks: [smithy]
            hiding: [under the bellows]
      - name: Tent camp
        aka: [tents, wagon camp, shanties, miners' camp]
        adjoins: [Freight yard, Stage depot]
        serves: [rest, food]
        door: {kind: path, text: path between privies}
        keeper: "**<person>**, a laundress, is panning the wash water. Earns more than any miner, and knows whose shirts come in bloody."
        common: true
        tags: [outdoor, edge]
        purpose: living
        suits: [sleep, eat]
        looks:
          - glance: "**Tents** crowd round a cook fire, their ropes crossing. A **wagon** has a stovepipe and a name board."
            details:
              - "**Tents:** A runner must make <save dodge> or trip, and bring one down. Canvas hides, but stops nothing."
              - "**Wagon:** It holds what a family could not sell: a plough, a cradle, and under the cradle a good rifle (<blow serious>)."
            props: {hearth: the cook fire, container: the wagon, cover: the tents}
            marks: [tent, wagon, fire]
            hiding: [under a groundsheet]
          - tone: wry
            glance: A hut built of **bottles** stands among the tents, by a fire pit.
            details:
              - "**Bottles:** One man's work, in both senses. From inside, anyone coming shows as a large green shape, two rounds early."
            props: {hearth: the fire pit, container: the bottle hut}
            marks: [tent, hut]
            hiding: [in the one corked bottle]

  - name: Main street
    about: Where the money changes hands, behind the false fronts.
    share: 5
    places:
      - name: Saloon
        aka: [bar, tavern, dance hall, gambling hall]
        adjoins: [Main street]
        serves: [meeting, food]
        must: true
        purpose: hub
        suits: [eat]
        keeper: "**<person>**, the bartender, is wiping one glass. Holds everybody's messages and second-best guns, and parts with either on a good description."
        looks:
          - glance: A mahogany **bar** runs under a balcony and a vast gilt **mirror**.
            details:
              - "**Bar:** Backed with sandbags. A sawn-off shotgun (<blow serious>) is fixed beneath it, aimed at the spot where strangers stand."
              - "**Mirror:** It cost more than the church. No local will fire at someone standing in front of it."
            props: {surface: the bar, cover: the bar, perch: the balcony, small-things: the glasses}
            marks: [inn]
            hiding: [behind the mirror]
          - tone: wry
            glance: A **poker game** lies under a screwed-down glass cover, between the bar and the piano.
            details:
              - "**Poker game:** All five hands hold the ace of spades. It was agreed to leave the pot (<worth modest>) until somebody could explain."
            props: {surface: the card table, cover: the piano, small-things: the poker chips}
            marks: [inn]
            hiding: [inside the piano]
      - name: Sheriff's office
        adjoins: [Main street, Bank]
        serves: [records, view]
        dead_end: true
        gaol: true
        aka: [jail, gaol, marshal's office, jailhouse]
        must: true
        suits: [captives, watch]
        keeper: "**<person>**, the deputy, is oiling a gun that has never been fired. Will swear in anybody who offers to go first."
        looks:
          - glance: A spur-marked desk faces a strap-iron **cell** and a wall of **wanted posters**.
            details:
              - "**Cell:** It came by rail, and is very strong. It is not fixed to the floor, and four prisoners can walk it away."
              - "**Wanted posters:** All out of date. With a pencil and a steady hand, one can be made to resemble anybody."
            props: {container: the cell, surface: the desk, post: the bars}
            marks: [shop, cage]
            hiding: [behind a poster]
          - glance: A desk and a stove face one barred cell. A cigar box of **tin stars** holds down the warrants.
            details:
              - "**Tin stars:** Five, three of them holed. A wearer has <edge> in giving orders here, and is shot at first."
            props: {container: the cell, surface: the desk, small-things: the tin stars}
            marks: [shop]
            hiding: [in the stove]
      - name: General store
        aka: [store, mercantile, trading post, dry goods]
        adjoins: [Main street, Freight yard]
        serves: [goods, food]
        must: true
        suits: [store, eat]
        keeper: "**<person>**, the storekeeper, is marking up shovels. Gives credit to anyone who seems likely to live, and says frankly who does not."
        looks:
          - glance: Picks, calico and canned peaches climb the shelves. A **keg** stands by the stove, and the **credit book** is a foot thick.
            details:
              - "**Keg:** The loafers' seat. It is blasting powder, and deals <harm deadly> to the whole store."
              - "**Credit book:** Everybody owes. Any of the townspeople will do one favour in return for their page."
            props: {shelving: the shelves, hearth: the stove, surface: the counter, small-things: the cans}
            marks: [shop, barrels]
            hiding: [in the cracker barrel]
            facts: [flammable]
          - tone: wry
            glance: Forty **diving helmets** sit among the flour and shovels, behind the counter.
            details:
              - "**Diving helmets:** The order said \"divining rods\". They are <price 1> each, and turn a bullet, once, with a noise the wearer never forgets."
            props: {shelving: the shelves, surface: the counter, small-things: the helmets}
            marks: [shop]
            hiding: [in the fortieth helmet]
      - name: Hotel
        aka: [boarding house, rooming house, lodging house]
        adjoins: [Main street, Saloon]
        serves: [rest, food]
        dead_end: true
        suits: [sleep, eat]
        purpose: living
        keeper: "**<person>**, the desk clerk, is turning the sheets over. Lets rooms by the half bed, and for <price 2> tells callers the wrong number."
        looks:
          - glance: A **register** lies on the desk, under a balcony. The bedrooms are divided by **canvas**, papered to look like wall.
            details:
              - "**Register:** Nine guests were called Smith. The pass key marks the page, and opens most cheap locks in town."
              - "**Canvas:** Every whisper carries through it, and a knife makes a door anywhere."
            props: {surface: the desk, perch: the balcony, container: the linen cupboard}
            marks: [hall]
            hiding: [in a pigeonhole]
          - tone: wry
            glance: A **potted palm** has died in the lobby, between the key rack and a round plush sofa.
            details:
              - "**Potted palm:** Years of guests have emptied the house whiskey into it. It goes up like a torch, and can be thrown (<harm serious>)."
            props: {cover: the sofa, surface: the sofa}
            marks: [hall]
            hiding: [in the palm's pot]
      - name: Bank
        aka: [savings bank, vault, safe]
        adjoins: [Main street]
        serves: [records, goods]
        heart: true
        purpose: refined
        suits: [store, captives]
        keeper: "**<person>**, the teller, is counting the same notes again, in view of the street. Knows that they are all there is, and badly wants to tell someone."
        looks:
          - glance: A brass **cage** guards a green **safe** as tall as a man.
            details:
              - "**Cage:** The counter under it has a gun slot, at belt height. The teller's side is full cover."
              - "**Safe:** Opening it needs <check tinker hard>. It holds <worth modest>, and a bundle of mortgages. Shut, it has an hour's air."
            props: {container: the safe, surface: the counter, cover: the counter}
            marks: [shop]
            hiding: [behind the safe]
          - tone: wry
            glance: A **sign** on the counter asks robbers to form a line. The safe is ajar.
            details:
              - "**Sign:** It also gives the hours. The real money (<worth rich>) is rolled inside its frame, which no robber has yet thought worth taking."
            props: {container: the safe, surface: the counter}
            marks: [shop]
            hiding: [under the spittoon]
      - name: Assay office
        aka: [assayer, land office, claims office]
        adjoins: [Main street, Bank, General store]
        serves: [work, records]
        dead_end: true
        suits: [store]
        keeper: "**<person>**, the assayer, is grinding a sample. Has not seen good ore since spring, and has been paid to be slow in saying so."
        looks:
          - glance: Fine **scales** stand by a little furnace. The **claim map** is so overlaid that it is an inch thick.
            details:
              - "**Scales:** The carpet under them is unusually deep. Burnt and panned, it yields <worth modest>."
              - "**Claim map:** The bottom sheet shows that the town itself was never filed on. It can be, here, for <price 5>."
            props: {hearth: the furnace, surface: the bench, small-things: the ore samples}
            marks: [shop]
            hiding: [in a crucible]
          - glance: Bags of rock wait their turn on the shelves. A **shotgun** hangs behind them.
            details:
              - "**Shotgun:** Loaded with gold dust, for salting claims. One barrel makes any rock worth a fortune, until the buyer digs."
            props: {shelving: the shelves, small-things: the samples}
            marks: [shop]
            hiding: [in a sample bag]
      - name: Telegraph office
        aka: [telegraph, post office, newspaper office]
        adjoins: [Main street, General store]
        serves: [records]
        dead_end: true
        size: [tiny, small, medium]
        suits: [watch]
        keeper: "**<person>**, the operator, is copying a message. Is sworn to secrecy, but taps everything out with a spoon at meals, without knowing."
        looks:
          - glance: A brass **key** is screwed to the table, under shelves of **battery jars**.
            details:
              - "**Key:** The code is pasted beside it. The county seat answers in ten minutes. It will look up any name, and send advice."
              - "**Battery jars:** Twelve, of acid. Thrown, each deals <harm slight>. With fewer than six the line is dead."
            props: {surface: the table, shelving: the shelves, small-things: the battery jars}
            marks: [shop]
            hiding: [under the key]
          - glance: The wire comes in through a window to the key table, where **telegrams** are stuck on a spike.
            details:
              - "**Telegrams:** Old news, on top of a pad of blank forms. Anything written on one is believed for an hour."
            props: {surface: the key table, small-things: the telegrams}
            marks: [shop]
            hiding: [in the message pad]
      - name: Barber's
        aka: [barber, doctor, surgery, dentist, bathhouse]
        adjoins: [Main street, Saloon, General store]
        serves: [water, work]
        dead_end: true
        suits: [captives]
        keeper: "**<person>**, the barber, who is also the doctor, is stropping. Digs out a bullet for <price 3>, healing <healing slight>, and can name the gun."
        looks:
          - tone: wry
            glance: A **chair** with straps faces a rack of mugs. A tin **bath** stands under a scale of charges.
            details:
              - "**Chair:** Under a hot towel, anybody is nobody. Two wanted men once sat out a posse here, and the marshal in between them."
              - "**Bath:** First water a dollar, fifth water a dime. The fifth is the bargain: panned, it yields <worth trifle>."
            props: {container: the tin bath, small-things: the mugs, post: the chair}
            marks: [shop]
            hiding: [in a shaving mug]
          - glance: A brown **bottle** stands among razors and forceps, by the barber's leather couch.
            details:
              - "**Bottle:** Ether. It puts three people to sleep, one at a time, or near a flame deals <harm serious> to everyone."
            props: {surface: the couch, small-things: the instruments}
            marks: [shop]
            hiding: [inside the couch]
      - name: Main street
        aka: [street, boardwalk, high street, square]
        adjoins: [Freight yard, Stage depot]
        serves: [travel, meeting]
        must: true
        door: {kind: street, text: rutted street}
        keeper: "**<person>**, a loafer, is whittling on the boardwalk. Has watched every door in the street since breakfast, and takes tobacco."
        tags: [outdoor, centre]
        purpose: passage
        suits: [watch]
        looks:
          - glance: "**False fronts** face each other across the ruts, above hitching rails and a **horse trough**."
            details:
              - "**False fronts:** The top storeys are one plank thick, with a ledge behind for a rifleman. Kick out two props, and one falls flat (<harm serious>)."
              - "**Horse trough:** The only thing in the street that stops a bullet. It is cover for two, for three rounds, while it drains."
            props: {water: the horse trough, perch: the false fronts, post: the hitching rails}
            marks: [street, well]
            hiding: [under the boardwalk]
          - glance: A **clock** stands on an iron post, between the boardwalk and the wide, rutted street.
            details:
              - "**Clock:** Duels begin on its first stroke. A wire under the boardwalk makes it strike early, giving <edge> to the one who knows."
            props: {post: the clock post, cover: the boardwalk}
            marks: [street, signpost]
            hiding: [inside the clock]

  - name: The far end
    about: What the town would sooner not live beside, and those who would sooner not live beside the town.
    share: 3
    places:
      - name: Mine road
        aka: [ore road, end of the street]
        adjoins: [Main street]
        serves: [travel, view]
        door: {kind: street, text: rutted street}
        must: true
        tags: [outdoor]
        purpose: passage
        suits: [watch]
        keeper: "**<person>**, a miner, is sifting the ruts for spilt ore. Is here at all hours, and remembers who went by in a hurry."
        looks:
          - glance: The boardwalk gives out, and the ruts go on. An **ore wagon** leans on a jack, short of a wheel.
            details: ["**Ore wagon:** Kick out the jack, and its load shuts the road to horses for an hour."]
            props: {cover: the ore wagon, container: the ore wagon, post: the wagon tongue}
            marks: [street, wagon, rocks]
            hiding: [under the load]
          - glance: The road runs between spoil heaps, past a post nailed all over with **claim notices**.
            details: ["**Claim notices:** Each gives a hole and an owner. The oldest marks a dry pit where six could lie hidden."]
            props: {cover: the spoil heaps, perch: a spoil heap, post: the notice post}
            marks: [street, signpost, rocks]
            hiding: [in a can under the post]
      - name: Church
        aka: [chapel, meeting house, mission, schoolhouse]
        adjoins: [Mine road, Main street]
        serves: [worship, meeting]
        door: {kind: path, text: swept path}
        heart: true
        purpose: refined
        suits: [sleep, captives]
        keeper: "**<person>**, the preacher, is planing a pew. Used to rob trains, and will advise on any plan, in order to show how wicked it is."
        looks:
          - glance: Plank pews face a **pulpit** with a rifle slot. The **bell** sits in the aisle, never having been hoisted.
            details:
              - "**Pulpit:** Four inches of oak. The lower shelf holds twenty cartridges and the communion wine."
              - "**Bell:** One person fits under it, safe from anything but a hammer. Struck, it is heard all over town."
            props: {perch: the pulpit, surface: the pews, container: the bell}
            marks: [church]
            hiding: [under the pulpit step]
          - glance: "**Gun belts** hang on pegs behind the last pew, as far as can be from the cross."
            details:
              - "**Gun belts:** Given up by converts. Three are loaded (<blow serious>). No townsman will go past the pegs armed, even in pursuit."
            props: {post: the pegs, surface: the pews, small-things: the gun belts}
            marks: [church]
            hiding: [in the poor box]
      - name: Undertaker's
        aka: [undertaker, funeral parlour, coffin maker]
        adjoins: [Church, Mine road]
        serves: [burial, work]
        suits: [store, sleep]
        keeper: "**<person>**, the undertaker, is measuring the party by eye. Pays <price 2> for notice of any fight, and knows what killed everyone."
        looks:
          - tone: wry
            glance: "**Coffins** stand on end, in three grades. An **outlaw** is displayed in one, varnished, at a nickel a look."
            details:
              - "**Coffins:** Plain, Lined and Secure. The last has bolts on the outside and will hold anything."
              - "**Outlaw:** He has earned more this way. Propped in a window, he draws the first volley, and the reward is still good in two territories (<worth modest>)."
            props: {container: the coffins, cover: the coffins}
            marks: [shop, wagon]
            hiding: [in the outlaw's boot]
          - glance: A glass-sided **hearse** stands beside the trestles.
            details:
              - "**Hearse:** Everyone uncovers and stands aside for it, even in a gunfight. The ice tray underneath holds two people, lying down."
            props: {container: the hearse, surface: the trestles}
            marks: [shop, wagon]
            hiding: [among the plumes]
      - name: Hanging tree
        aka: [gallows, gibbet, scaffold]
        adjoins: [Mine road, Church]
        serves: [meeting, view]
        tags: [outdoor]
        suits: [captives, watch]
        looks:
          - glance: A lone **cottonwood** has one limb worn smooth. A child's **swing** hangs from the other.
            details:
              - "**Cottonwood:** The smooth limb was once sawn half through, by somebody with a friend on trial. It breaks under the next weight."
              - "**Swing:** At the top of the arc one sees over every fence in town, and is seen."
            props: {post: the cottonwood}
            marks: [great-tree, gallows]
            hiding: [in a knothole]
          - glance: A new **scaffold** stands under a dead tree.
            details:
              - "**Scaffold:** Boarded in below, where a harness and a change of clothes are hidden. With them, a person can be hanged and walk away."
            props: {perch: the scaffold, post: the dead tree, container: the space under the scaffold}
            marks: [gallows, dead-tree]
            hiding: [under the trap]
      - name: Boot hill
        aka: [cemetery, graveyard, burying ground]
        adjoins: [Church, Undertaker's, Hanging tree, Mine road]
        serves: [burial, view]
        dead_end: true
        door: {kind: path, text: pallbearers' path}
        keeper: "**<person>**, the gravedigger, is sharpening a spade. Knows which coffins were heavier than they should have been, and which lighter."
        tags: [outdoor, hill]
        suits: [watch]
        looks:
          - tone: wry
            glance: Wooden **markers** lean in the wind. Three **graves** have been dug ahead, for Saturday.
            details:
              - "**Markers:** They rhyme, and are frank. \"Here lies Lem, who hid in vain. / Boards stop neither lead nor rain.\" It is true of any plank wall in town."
              - "**Graves:** Ready-made rifle pits, with a ladder in one."
            props: {container: the open graves, cover: the spoil heaps, post: the markers}
            marks: [graves]
            hiding: [behind a marker]
          - glance: The gravedigger's **dugout** pokes its stovepipe up among the markers.
            details:
              - "**Dugout:** There was no cheaper lot. It hides four, and has a shovel and a week's beans."
            props: {post: the markers, container: the dugout}
            marks: [graves]
            hiding: [down the stovepipe]
      - name: Railway halt
        aka: [station, train station, railroad station, platform]
        serves: [goods, view]
        keeper: "**<person>**, the station agent, is trimming a red lamp. Will hold a train five minutes for a good story."
        adjoins: [Mine road]
        dead_end: true
        door: {kind: lane, text: cinder lane}
        tags: [outdoor, edge]
        suits: [watch, store]
        looks:
          - glance: A plank platform runs beside a spur of the line, under a **signal**. A **handcar** waits on the siding.
            details:
              - "**Signal:** Set at danger, it stops the next train for ten minutes. Trains pass at noon and midnight."
              - "**Handcar:** It carries four, and outruns a horse for a mile. Then the horse catches up."
            props: {post: the signal post, surface: the platform}
            marks: [station]
            hiding: [under the platform]
          - glance: A **water tank** stands on legs over the platform, its spout chained up.
            details:
              - "**Water tank:** Pull the chain, and those under the spout must make <save brace> or be flattened, with their powder soaked."
            props: {water: the water tank, post: the tank legs}
            marks: [station, water-tower]
            hiding: [in a jar in the tank]
      - name: Powder house
        aka: [magazine, dynamite store, powder store]
        adjoins: [Mine road]
        serves: [goods]
        dead_end: true
        door: {kind: path, text: red-flagged path}
        tags: [edge]
        size: [tiny, small, medium]
        suits: [store]
        looks:
          - glance: "**Cases** of dynamite are stacked inside thick stone walls. **Felt slippers** wait on a shelf."
            details:
              - "**Cases:** The old ones sweat, and go off if dropped. Six sticks are sound, each dealing <harm deadly> within ten feet."
              - "**Felt slippers:** Nailed boots strike a spark here on 1 in 6, with one round to stamp it out."
            props: {cover: the cases, small-things: the slippers}
            marks: [hut, crates]
            hiding: [in a case marked DAMP]
            facts: [flammable]
          - glance: A **plunger** sits on the powder kegs with a reel of wire, inside thick stone walls.
            details:
              - "**Plunger:** It fires a charge from two hundred feet. Connected to nothing, it still forces <morale> on anyone who sees a hand on it."
            props: {surface: the kegs, cover: the kegs}
            marks: [hut, barrels]
            hiding: [inside the reel]
            facts: [flammable]
      - name: Owner's mansion
        aka: [mansion, big house, mayor's house]
        adjoins: [Mine road, Church]
        serves: [rest, view]
        dead_end: true
        door: {kind: lane, text: gravel drive}
        heart: true
        tags: [hill]
        purpose: refined
        suits: [sleep, eat]
        looks:
          - glance: A turreted house stands behind the only **lawn** in the territory. A **telescope** is mounted on the veranda.
            details:
              - "**Lawn:** It drinks what would keep ten families. Open the tap, and in five minutes it is a bog that stops a horse."
              - "**Telescope:** It reads a face anywhere in town. The owner bought it to see who was late."
            props: {perch: the turret, post: the veranda posts, surface: the veranda}
            marks: [hall, garden]
            hiding: [under the sundial]
          - tone: wry
            glance: A **piano** fills the parlour of a turreted house, still in its crate.
            details:
              - "**Piano:** Never played. The owner had it strung with silver, to show that he could (<worth rich>)."
            props: {cover: the piano crate, surface: the piano crate}
            marks: [hall]
            hiding: [under the piano's lid]

works:
  - from: Saloon
    to: Bank
    cause: "**Cellar:** Behind the kegs is an old mine drift. An hour's digging at its end comes up in <there>."
    effect: "**Hollow floor:** It booms underfoot. An old mine drift from <there> ends just below."
  - from: Sheriff's office
    to: Livery stable
    cause: "**Posse wire:** It runs along poles to <there>, and drops the bar of every stall."
    effect: "**Stall bars:** All drop together when a wire is pulled in <there>, and whatever is stabled runs into the street."
  - from: Powder house
    to: Main street
    cause: "**Buried wire:** Touched to a battery, it fires a forgotten charge under <there> (<harm deadly> within ten feet)."
    effect: "**Red stake:** It marks a charge laid for a well, and never fired. Its wire runs to <there>."

doors:
  - {kind: street, text: rutted street, weight: 4}
  - {kind: lane, text: side street, weight: 3}
  - {kind: lane, text: alley of empty cans}
  - {kind: boardwalk, text: plank boardwalk, weight: 2}
  - {kind: trail, text: mule trail, weight: 2}
  - {kind: path, text: dusty path, weight: 2}
  - {kind: path, text: back alley, weight: 2}
  - {kind: gate, text: wire gate}
  - {kind: bridge, text: trestle bridge}
  - {kind: ford, text: gravel crossing}
secret_doors:
  - Two boards of the boardwalk have no nails. There is a crawlway beneath, paved with dropped dimes.
  - One privy has a well-trodden path behind it as well as in front. Its back wall is hinged.
  - Brush piled in a dry wash has been cut, not blown. It hides a way deep enough for a led horse.
blocked: [street fallen into old diggings, alley choked with tumbleweed and wire, road under an overturned ore wagon]
ways_in:
  - The road is lined with what people threw out to get here, in order of weight.
  - A board gives the population. It has been corrected so often that it is now a slate.
  - The last mile is staked out in lots, with street signs and no streets.
locks:
  - door: gate in a ten-foot fence
    key: Powder key
    text: Brass, so as to strike no spark. The town voted for the fence after last Fourth of July.
    force: Sawing the hasp takes ten minutes, and is heard for a hundred yards.
    to: [Powder house]
    at: [Sheriff's office, General store, store]
    found: on a nail behind the desk
  - door: gate in spiked railings
    key: Owner's spare key
    text: On a ring the size of a dinner plate.
    force: A horse and a rope pull it down, with a crash heard all over town.
    to: [Owner's mansion]
    at: [Bank, Assay office, General store, store]
    found: in an envelope under the counter
traps:
  - name: Set gun
    at: [General store, Assay office, Bank, Owner's mansion, Freight yard]
    corridor: true
    tell: A **thread** runs at knee height, where only a thief would walk.
    trigger: Breaking it.
    effect: A shotgun in a barrel deals <harm serious>.
    bypass: Step over, and take the gun.
  - name: Prospect hole
    at: [Mine road, Tent camp, Boot hill, Hanging tree]
    corridor: true
    tell: Sand trickles away between some **planks** underfoot.
    trigger: A person's full weight.
    effect: Failing <save dodge>, they fall twenty feet, for <harm serious>.
    bypass: Go round, or lay a door across.
  - name: Sweating dynamite
    at: [Powder house, Mine road, Assay office, Railway halt]
    tell: A miner's forgotten **box** has oily beads all over it.
    trigger: A kick, or a stray shot.
    effect: It deals <harm deadly> within ten feet.
    bypass: Carrying it off needs <check tinker>, and a slow walk.
  - name: Bear trap
    at: [Corral, Boot hill, Hanging tree]
    tell: A **chain** runs from a stake into a tidy heap of straw, baited for coyotes.
    trigger: A foot in the straw.
    effect: It deals <harm serious>, and holds until opened with <check force>.
    bypass: Poke it with a stick.
vermin:
  - name: Rattlesnake
    at: [Tent camp, Livery stable, Powder house, Boot hill, Mine road]
    level: 1
    role: skirmisher
    size: tiny
    attack: bite
    look: As thick as a wrist, and the colour of the street.
    wants: ["shade, and to be left in it"]
    special: It always gives one round's warning. The bitten must make <save endure> or have <hindrance> for a day.
    doing:
      - A **rattlesnake** is pouring itself into a crack.
      - A **rattlesnake** lies coiled just where a hand would go.
    wandering: A **rattlesnake**, heard and not yet seen.
  - name: Coyote
    needs: [outdoor]
    at: [Corral, Boot hill, Tent camp, Freight yard]
    plural: Coyotes
    number: 1d4+1
    level: 1
    role: skirmisher
    size: small
    attack: bite
    look: Thin, grey and interested.
    wants: [anything left unattended]
    special: One limps in front while the rest get at the packs.
    doing:
      - <count> **coyotes** are working the lid off a can.
      - <count> **coyotes** sit just beyond a stone's throw.
    wandering: 1d4+1 **coyotes**, one of them limping.
  - name: Buzzard
    needs: [outdoor]
    at: [Hanging tree, Boot hill, Undertaker's, Main street, Corral]
    plural: Buzzards
    number: 1d3+1
    level: 1
    role: bystander
    moves: [fly]
    attack: beak
    like: Vulture
    look: Bald, patient and well fed.
    wants: [someone to lose]
    special: They gather ten minutes before a killing, and are never wrong about the place.
    doing:
      - <count> **buzzards** are shuffling along to make room for more.
      - <count> **buzzards** are watching one of the party.
    wandering: 1d3+1 **buzzards**, going on ahead.
  - name: Dust devil
    needs: [outdoor]
    at: [Main street, Mine road, Freight yard, Railway halt, Telegraph office]
    level: 3
    role: skirmisher
    moves: [fast]
    attack: flying grit
    look: A man-high whirl of sand, with a hat in it.
    wants: [paper]
    special: It snatches maps, money and warrants. A bucket of water drops it, and all that it holds.
    doing:
      - A **dust devil** is turning the pages of a newspaper.
      - A **dust devil** is trying each corner in turn.
    wandering: A **dust devil**, moving against the wind.
  - name: Stray goat
    at: [General store, Telegraph office, Bank, Assay office, Church]
    level: 1
    role: skirmisher
    size: small
    attack: butt
    look: Nobody's, and goes in wherever it likes.
    wants: [documents]
    special: It eats any paper that is put down, the most important first. It can be aimed.
    doing:
      - A **stray goat** has a corner of something official in its mouth.
      - A **stray goat** has got up on the highest thing here, and is looking for more.
    wandering: A **stray goat**, following the party's map.
  - name: Drunk
    at: [Saloon, Hotel, Sheriff's office, Livery stable, Undertaker's]
    level: 1
    role: bystander
    attack: wild pistol
    look: A cowhand in one boot, who has slept through everything.
    wants: [to know what day it is]
    special: Woken suddenly, he fires at the sky. Woken with coffee, he gives one rumour, which he thinks that he dreamt.
    doing:
      - A **drunk** is snoring in a corner, with a cocked pistol on his chest.
      - A **drunk** is asleep on his feet, holding the reins of no horse.
    wandering: A **drunk**, asking after a boot.
loot:
  - {name: Poke of gold dust, at: [Assay office, Bank, General store, Barber's], value: modest, text: "A third of it is brass filings, which is the going rate."}
  - {name: Deed to a corner lot, at: [Bank, Assay office, Hotel], value: modest, text: "Genuine. So are the other two."}
  - {name: The first nugget, at: [Owner's mansion, Bank, Assay office], value: rich, text: "The rock that started the town. It has a jeweller's mark on the underside."}
  - {name: Presentation revolver, at: [Sheriff's office, Undertaker's, Blacksmith's], value: modest, text: "Pearl-handled (<blow serious>), and engraved to a marshal whose friends are still looking for it."}
  - {name: Railroad pass, at: [Telegraph office, Hotel, Owner's mansion], kind: tool, text: "Good for the bearer and party, and stops any train at any place."}
  - {name: Field glasses, at: [Sheriff's office, General store, Livery stable, Tent camp], kind: tool, text: "Army issue. They read a face at half a mile, and flash in the sun."}
  - {name: Sleeve derringer, at: [Hotel, Undertaker's, Sheriff's office], kind: tool, text: "One shot (<blow slight>), on a spring. Worn, it gets past any search."}
  - {name: Hanged man's boots, at: [Undertaker's, Hanging tree, Boot hill], kind: cursed, value: trifle, text: "A perfect fit. They balk at any trapdoor, and will not climb steps with a crowd watching."}
