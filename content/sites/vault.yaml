name: Vault
about: A dungeon of guardrooms, tricks and strongrooms, dug to keep something in and everyone else out.
aka: [dungeon, treasure vault, strongroom, treasury, labyrinth, maze, underground complex, undercroft, deathtrap, megadungeon]
themes: [dungeon]
traits: [underground, indoors]
occupants: [goblins, kobolds, undead, bandits, wizards, dragon, orcs, cultists]
choices:
  founder: [wizard, king, queen, miser, warlord, guildmaster]

form: dug
walls: built
words: {place: the vault, ground: the floor, way: passage, outside: the surface, folk: wardens}
names: [Nine Locks, Miser's Deep, the Last Deposit, Holdfast, Old Surety, Thieves' Sorrow]
was:
  - One <founder>, who trusted nobody, had <site-name> dug by three gangs, none of which met the others.
  - <site-name> was dug by order of the old <founder>, for things too precious to use and too dangerous to sell. Its wardens were paid a century in advance.
deserted: Its wardens waited a long time to be relieved, and then went home.
throughout: Dry, dark and close-jointed, with iron wherever wood would have done. Rods and chains tick inside the walls. The wardens had to live here, so each of their traps has a way past.
qualifiers: [Outer, Inner, Second, Old, False, Lower]

zones:
  - name: The wards
    about: Where the wardens lived, and searched whoever came and went.
    share: 3
    places:
      - name: Gatehouse
        aka: [gate, entrance, entrance hall]
        serves: [travel]
        entrance: true
        door: {kind: double-door, text: outer gate}
        size: [medium, large, vast]
        purpose: hub
        suits: [watch]
        looks:
          - glance: A **battering ram** lies on its carriage, under a roof pierced with **murder holes**.
            details:
              - "**Battering ram:** The last robbers left it. Four people can carry it, and it opens any wooden door in one very loud swing."
              - "**Murder holes:** Old jackdaws' nests choke them. A poke brings down twigs, droppings and <2d6> stolen spoons."
            props: {cover: the ram's carriage}
            marks: [cart]
            hiding: [inside the ram's iron cap]
          - glance: Two **stone sentries** lean on their spears, beside the gate and its porter's counter.
            details: ["**Stone sentries:** The spears are real, and slide free. Take both, and the statues topple together with a crash."]
            props: {cover: the porter's counter, surface: the porter's counter, post: the stone sentries}
            marks: [statue, counter]
            hiding: [under a sentry's helmet]
      - name: Porter's lodge
        aka: [lodge, entry, porch]
        serves: [travel]
        entrance: true
        size: [tiny, small, medium]
        suits: [watch, sleep]
        looks:
          - tone: wry
            glance: A **visitors' book** is chained to a desk, beneath a **handbell** and a rack of pigeonholes.
            details:
              - "**Visitors' book:** Two columns, In and Out. The second has been used for shopping lists. Any iron warden will escort those who have signed back here, on request."
              - "**Handbell:** Stuffed with a sock. Rung properly, it brings the nearest inhabitant to see who has called."
            props: {surface: the desk}
            marks: [desk, shelves]
            hiding: [at the back of a pigeonhole]
          - glance: A hooded **cloak** is slumped on a stool, behind a counter.
            details: ["**Cloak:** Stuffed with straw, to look like a sentry. It is a warden's, and any iron warden lets it pass until it speaks."]
            props: {cover: the counter, surface: the counter}
            marks: [counter, chairs]
            hiding: [in the straw]
      - name: Search hall
        aka: [inspection hall, checkpoint, outer ward]
        adjoins: [Gatehouse, Porter's lodge]
        serves: [travel, meeting]
        door: {text: iron wicket}
        must: true
        purpose: hub
        suits: [watch]
        looks:
          - glance: The way leads over an iron **weighing plate**, beside a searcher's table.
            details: ["**Weighing plate:** Everybody was weighed, in and out. It clangs under more than a person and a pack, unless it is wedged."]
            props: {surface: the searcher's table, cover: the searcher's table}
            marks: [table]
            hiding: [under the plate]
          - glance: Leather **hoods** hang on a rail, beside a searcher's counter.
            details: ["**Hoods:** Visitors were led in blind. One has been pricked with pinholes, and its wearer can pass for a helpless prisoner."]
            props: {surface: the counter, post: the rail, small-things: the hoods}
            marks: [counter]
            hiding: [inside a hood]
      - name: Guardroom
        aka: [guard post, guard room, watch post]
        adjoins: [Search hall, Gatehouse, Porter's lodge]
        serves: [meeting, view]
        door: {text: door with a spyhole}
        must: true
        size: [tiny, small, medium]
        suits: [watch, eat]
        looks:
          - tone: wry
            glance: A **dice game** lies on a table by a brazier. The **orders of the watch** are nailed above it.
            details:
              - "**Dice game:** The dice always make seven. The sergeant's winnings are still in the table leg (<worth modest>)."
              - "**Orders of the watch:** \"Challenge all comers. The password is Turnip. Stop writing down the password.\" Any iron warden still honours it."
            props: {surface: the table, hearth: the brazier, small-things: the dice}
            marks: [table, braziers]
            hiding: [under the table]
          - glance: A heavy **crossbow** is clamped to a trestle, behind a wooden screen.
            details: ["**Crossbow:** Spanned and loaded (<blow serious>). It swivels to cover the whole room, and takes ten minutes to unbolt."]
            props: {cover: the wooden screen, surface: the trestle}
            marks: [table, racks]
            hiding: [in the bolt box]
      - name: Barracks
        aka: [dormitory, bunkroom, wardens' quarters]
        adjoins: [Mess hall, Guardroom, Search hall]
        serves: [rest]
        door: {text: plank door}
        dead_end: true
        size: [medium, large, vast]
        purpose: living
        suits: [sleep]
        looks:
          - glance: "**Bunks** rise in threes round a stove. **Tally marks** cover the wall."
            details:
              - "**Bunks:** None of the wardens' coats has pockets. There are enough to dress the party."
              - "**Tally marks:** Days spent waiting to be relieved. They stop at eleven thousand, beside a loose stone and somebody's back pay (<worth trifle>)."
            props: {shelving: the bunks, hearth: the stove, post: the bunk posts}
            marks: [bunks, stove]
            hiding: [inside a straw mattress]
          - glance: "**Hammocks** sag between the pillars, above a row of kit boxes."
            details: ["**Hammocks:** They share one rope. A single cut tips out the whole row."]
            props: {perch: the hammocks, post: the pillars}
            marks: [hammocks, pillars, chest]
            hiding: [in a darned sock]
      - name: Mess hall
        aka: [kitchen, refectory, canteen, dining hall]
        adjoins: [Guardroom, Search hall]
        serves: [food, meeting]
        door: {text: greasy swing door}
        size: [small, medium, large]
        purpose: living
        suits: [eat]
        looks:
          - glance: Long **tables** run up to a hearth, where a **dinner bell** hangs.
            details:
              - "**Tables:** Tipped over, they stop arrows. Bored wardens carved the way to the adjoining rooms on one, as a board game."
              - "**Dinner bell:** In ten minutes it brings the nearest inhabitants, expecting food."
            props: {surface: the long tables, hearth: the hearth, cover: the long tables}
            marks: [long-table, hearth]
            hiding: [stuck under a table]
          - glance: Benches and a kneading trough stand by an **oven** big enough to lie down in.
            details: ["**Oven:** It has a bolt on the inside, and a pillow. One person can sleep there safely, if nobody bakes."]
            props: {hearth: the oven, container: the kneading trough}
            marks: [stove, tub]
            hiding: [in the salt box]
      - name: Armoury
        aka: [armory, arsenal, weapons room]
        adjoins: [Guardroom, Search hall]
        serves: [goods]
        door: {text: studded iron door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [store]
        looks:
          - glance: "**Spears** stand in racks, rusted together like thatch. A **grindstone** sits in a drift of filings."
            details:
              - "**Spears:** A whole rack comes away as one piece: a portable fence, with points on."
              - "**Grindstone:** Ten minutes' noisy work gives one blade <edge> for its next fight."
            props: {shelving: the spear racks, post: the grindstone, small-things: the spearheads}
            marks: [racks]
            hiding: [in the grindstone's trough]
          - glance: Painted outlines show where each weapon should hang in the racks. A **man-catcher** is left.
            details: ["**Man-catcher:** A sprung collar on a ten-foot pole. Its victim must make <save brace> or be held by the neck."]
            props: {shelving: the weapon racks}
            marks: [racks]
            hiding: [behind the racks]
      - name: Storeroom
        aka: [store, stores, cellar, storage]
        adjoins: [Mess hall, Search hall]
        serves: [goods, food]
        door: {text: wide plank door}
        dead_end: true
        common: true
        suits: [store, captives]
        looks:
          - tone: wry
            glance: "**Crates** are stacked to the roof, all stencilled URGENT. One **barrel** stands apart in a ring of salt."
            details:
              - "**Crates:** Left-hand gauntlets, four hundred of them. A pull on the bottom crate brings down the stack (<harm slight>, and a barricade)."
              - "**Barrel:** Pickled herring. The salt is against slugs, but nobody has dared go near it for a century, so the quartermaster's purse is still behind it (<worth modest>)."
            props: {cover: the crates, perch: the top of the crates, container: the open crate}
            marks: [crates, barrels]
            hiding: [among the gauntlets]
          - glance: "**Sacks** hang from the beams over deep shelves, out of reach of teeth."
            details: ["**Sacks:** Flour. A slashed one blinds the room for a round, and explodes near a flame (<harm serious>)."]
            props: {shelving: the shelves, perch: the beams}
            marks: [sacks, shelves]
            hiding: [in the lentils]
      - name: Well room
        aka: [well, wellhouse, cistern]
        adjoins: [Mess hall, Search hall]
        serves: [water]
        door: {kind: arch, text: damp arch}
        dead_end: true
        size: [tiny, small, medium]
        suits: [eat]
        looks:
          - glance: A **well** stands under a windlass. Its **rope** is taut.
            details:
              - "**Well:** Sweet water, forty feet down. A ledge just above it hides two."
              - "**Rope:** On the end is a thief's bag, hung there for the way out: dry clothes, a false beard and <worth modest>."
            props: {post: the windlass, cover: the well kerb, water: the well}
            marks: [well]
            hiding: [behind a loose kerbstone]
          - glance: The **lid** of the well has been weighted with an anvil.
            details: ["**Lid:** The wardens feared that thieves would come up it. The water is sweet, and the anvil, dropped, deals <harm deadly>."]
            props: {surface: the well lid, post: the anvil}
            marks: [well, anvil]
            hiding: [under the anvil]
  - name: The gauntlet
    about: Rooms built to stop thieves, and the workrooms that kept them going.
    share: 4
    places:
      - name: Gallery
        aka: [corridor, passage, long gallery, hall]
        adjoins: [Search hall, Hall of statues]
        serves: [travel]
        door: {text: iron-bound oak door}
        must: true
        suits: [watch]
        common: true
        purpose: passage
        facts: [long]
        looks:
          - glance: Stone **busts** line the wall on plinths, above a long red **carpet**.
            details:
              - "**Busts:** Past wardens. Each says one word as it is passed, which makes \"You have been seen and counted.\" Turned to the wall, they are silent."
              - "**Carpet:** Not fixed down. Two people hauling on one end will floor everyone on it."
            props: {cover: the plinths}
            marks: [statue, rug]
            hiding: [in the hollow neck of a bust]
          - glance: A **tapestry** of a hunt hangs from a long rail.
            details: ["**Tapestry:** The quarry is a line of small figures with a lantern. The stitched hounds creep closer as an enemy does, and reach them as it enters."]
            props: {cover: the tapestry, post: the rail}
            marks: [rug]
            hiding: [in the tapestry's hem]
      - name: Hall of statues
        aka: [statue hall, pillared hall, great hall]
        adjoins: [Gallery, Chequered hall, Chasm bridge]
        serves: [travel, meeting]
        door: {kind: arch, text: tall stone arch}
        must: true
        size: [medium, large, vast]
        purpose: hub
        suits: [sleep, eat, watch]
        looks:
          - glance: Ranks of **pillars** are carved as labourers, with the roof on their backs. One **idler** has put his share down.
            details:
              - "**Pillars:** They see all who pass, and will say who has, for a swig of beer."
              - "**Idler:** He sits rubbing his stone neck, and will do one great feat of lifting for whoever props his bit of roof."
            props: {post: the pillars, cover: the pillars}
            marks: [pillars, statue]
            hiding: [under a labourer's cap]
          - glance: Stone **knights** stand on plinths, swords raised. One plinth is vacant.
            details: ["**Knights:** They strike at whatever runs between them (<harm serious>). They ignore walkers, and anyone standing on a plinth."]
            props: {cover: the plinths, post: the stone knights}
            marks: [statue]
            hiding: [behind a stone shield]
      - name: Chequered hall
        aka: [tiled room, puzzle room, chessboard]
        adjoins: [Gallery, Hall of statues]
        serves: [travel]
        door: {kind: arch, text: black and white arch}
        purpose: hub
        size: [medium, large, vast]
        looks:
          - glance: "The floor is laid in lettered **tiles**, below a railed step. A **question** is carved overhead: WHOSE IS IT?"
            details:
              - "**Tiles:** A wrong one shoots a dart, for <harm slight>. Darts lie thickest round those that spell YOURS."
              - "**Question:** The safe tiles spell MINE, over and over, and are a little worn."
            props: {perch: the railed step, post: the rail, small-things: the spent darts}
            marks: [steps]
            hiding: [under a cracked tile]
          - glance: Waist-high **chessmen** stand about a chequered floor.
            details: ["**Chessmen:** Each strikes whoever stops on a square that it could take (<harm slight>). The wardens crossed by the rook's file, where the floor is worn."]
            props: {cover: the chessmen, post: the black king}
            marks: [statue]
            hiding: [inside a rook]
      - name: Chasm bridge
        aka: [bridge, chasm, pit room]
        adjoins: [Gallery, Hall of statues]
        serves: [travel, view]
        door: {kind: arch, text: windy arch}
        size: [medium, large, vast]
        purpose: passage
        suits: [watch]
        looks:
          - glance: A thin stone **span** leaps a gulf, between two posts. Warm **wind** rises from below.
            details:
              - "**Span:** Two feet wide. A fighter hurt on it must make <save dodge> or go over (<harm deadly>)."
              - "**Wind:** It will lower a person in a spread cloak gently to the bottom, among <worth modest> in dropped things, and lift them again if they leave their armour."
            props: {post: the bridge posts}
            marks: [chasm]
            hiding: [in a bag hung under the span]
          - glance: A fine railed **bridge** crosses a pit. Beside it, sand lies scattered on the air.
            details: ["**Bridge:** An illusion. The real one is unseen, under the sand, and the drop deals <harm serious>."]
            props: {post: the iron ring at the brink}
            marks: [chasm]
            hiding: [on a ledge under the lip]
      - name: Mirror room
        aka: [hall of mirrors, mirror maze]
        adjoins: [Hall of statues, Gallery]
        serves: [view]
        door: {text: silvered door}
        size: [small, medium, large]
        purpose: refined
        looks:
          - glance: Tall **mirrors** stand on pivots, to send thieves astray. One is hung with a **black cloth**.
            details:
              - "**Mirrors:** Turned with care, they carry a light, or a line of sight, round any corner in the room. The first shot here always hits glass."
              - "**Black cloth:** That mirror holds whoever meets their own eye, failing <save resist>, until it is covered again."
            props: {cover: the mirrors, post: the mirror frames}
            marks: [statue]
            hiding: [behind a mirror's backing]
          - glance: One great **mirror** fills the wall, behind a table with a purse on it.
            details: ["**Mirror:** New wardens were left alone with the purse, which holds lead. The glass is clear from behind, where a closet hides two."]
            props: {surface: the table, cover: the table}
            marks: [table]
            hiding: [behind the mirror's frame]
      - name: Kennels
        aka: [kennel, pens, menagerie, monster pen]
        adjoins: [Gallery, Search hall]
        serves: [animals]
        door: {text: clawed half door}
        dead_end: true
        size: [small, medium, large]
        suits: [captives, sleep]
        looks:
          - tone: wry
            glance: Straw-filled **pens** line the wall, each with a name and a bowl. The **last bowl** is a horse trough.
            details:
              - "**Pens:** Biter, Duchess, Mr Grim and Pudding. Any hound down here answers to one of these."
              - "**Last bowl:** Marked BABY. The blanket beside it smells so strongly of something large that beasts avoid its wearer."
            props: {container: the pens, small-things: the bowls, post: the pen bars}
            marks: [cage, hay]
            hiding: [under the straw]
          - glance: "**Chains** radiate from a post, across a floor scored by claws."
            details: ["**Chains:** The scratches show exactly how far a chained thing can go. A catch on the post lets out ten feet more."]
            props: {post: the chain post, small-things: the gnawed bones}
            marks: [bones]
            hiding: [under the post's cap]
      - name: Cells
        adjoins: [Kennels, Gallery]
        serves: [rest]
        door: {text: barred door}
        dead_end: true
        gaol: true
        aka: [cell, lock-up, oubliette]
        size: [tiny, small, medium]
        suits: [captives]
        looks:
          - glance: Iron **cages** for thieves stand along the wall. In one, somebody has drawn a **plan** in chalk.
            details:
              - "**Cages:** They lock when slammed. The bolts can be reached from inside, with a spoon and six hours."
              - "**Plan:** It is headed NEXT TIME, and gives <edge> against any one of the vault's own traps."
            props: {container: the cages, post: the cage bars}
            marks: [cage]
            hiding: [under the slop bucket]
          - glance: "**Manacles** hang in pairs above a stone bench."
            details: ["**Manacles:** One pair has been filed through, and stuck together with bread. They would fool any gaoler."]
            props: {surface: the stone bench, post: the manacle rings}
            marks: [benches]
            hiding: [behind a loose ring]
      - name: Trap works
        aka: [winding room, machine room, mechanism, workshop]
        adjoins: [Chequered hall, Hall of statues, Gallery]
        serves: [work]
        door: {text: oily service door}
        dead_end: true
        size: [tiny, small, medium, large]
        suits: [store]
        looks:
          - glance: "**Counterweights** hang over a workbench, among ropes that run off through the walls. Spare **blades** are racked in grease."
            details:
              - "**Counterweights:** One for each trap, labelled with its room. Those that hang low have been sprung."
              - "**Blades:** Six feet, curved, and with no handles. Wedged across a dark passage, one deals <harm serious>."
            props: {surface: the workbench, post: the ropes}
            marks: [machinery, workbench]
            hiding: [in the grease tub]
          - glance: Working **models** of traps stand on a bench, beside a great windlass.
            details: ["**Models:** Mouse-sized, and tested. Ten minutes' play gives <edge> against the next real one."]
            props: {surface: the bench, small-things: the models, post: the windlass}
            marks: [workbench, winch]
            hiding: [inside a model pit]
      - name: Trophy room
        aka: [museum, collection, hall of thieves]
        adjoins: [Hall of statues, Gallery]
        serves: [records, goods]
        door: {text: glazed door}
        dead_end: true
        size: [small, medium, large]
        purpose: refined
        suits: [eat, store]
        looks:
          - tone: wry
            glance: Glass cases display the **gear** of failed intruders, with a **card** beside each exhibit.
            details:
              - "**Gear:** Rope, spikes, and a ten-foot pole in two five-foot pieces. Each case has a bell on its lid."
              - "**Card:** It gives the cause of death. \"Did not look up\" appears four times, and \"Agreed to split up\" fills a cabinet."
            props: {surface: the long case, small-things: the exhibits}
            marks: [shelves]
            hiding: [under the felt of a case]
          - glance: Thieves' **hands** are mounted like trophies, above a table.
            details: ["**Hands:** The oldest still twitches near a lock. Held to one, it picks it, and crumbles."]
            props: {surface: the table, small-things: the dried hands}
            marks: [table]
            hiding: [in a closed fist]
      - name: False treasury
        aka: [decoy vault, false vault]
        adjoins: [Mirror room, Hall of statues, Gallery]
        serves: [goods]
        door: {text: gilded door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [sleep, captives]
        looks:
          - tone: wry
            glance: A **heap of coins** glitters behind bars, among open **chests**.
            details:
              - "**Heap of coins:** Gilt pennies glued over rubble, for showing to creditors. It lifts off in one piece, and fools anyone at ten paces."
              - "**Chests:** Each holds a card: CONGRATULATIONS. THIS IS ALL THERE IS. PLEASE TELL OTHERS."
            props: {container: the chests, post: the bars, cover: the heap of coins}
            marks: [cage, chest]
            hiding: [in the rubble under the coins]
          - glance: Gold **bars** are stacked on a pallet, inside an open cage.
            details: ["**Bars:** Gilded lead. Lifting one lets the pallet rise, and the cage slams."]
            props: {container: the cage, surface: the pallet}
            marks: [cage]
            hiding: [under the pallet]
  - name: The strongrooms
    about: Where the deposits were counted and shut away.
    share: 3
    places:
      - name: Counting room
        aka: [office, tally room, clerk's office]
        adjoins: [Great lock, Founder's hall]
        serves: [records]
        door: {text: baize door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [store, sleep]
        looks:
          - glance: A high desk stands under pigeonholes of **dockets**. A **seal** dangles from a chain.
            details:
              - "**Dockets:** Requests for repairs. Ten minutes' reading gives <edge> against the next trap."
              - "**Seal:** It stamps WITHDRAWN. An iron warden lets pass anything that bears it."
            props: {surface: the high desk, small-things: the dockets}
            marks: [desk, shelves]
            hiding: [under the desk lid]
          - glance: Brass **scales** stand on a chequered table.
            details: ["**Scales:** The pan that holds stolen goods always sinks. They are worth <worth modest>, and no merchant will have them in the house."]
            props: {surface: the chequered table, small-things: the brass weights}
            marks: [table]
            hiding: [in the table's false drawer]
      - name: Cursed store
        aka: [black room, reliquary, sealed store]
        adjoins: [Warded chamber, Counting room, Great lock]
        serves: [goods]
        door: {text: lead-lined door}
        dead_end: true
        suits: [captives]
        size: [tiny, small, medium]
        purpose: refined
        looks:
          - glance: Lead **boxes** sit far apart on shelves, each with a label. A pair of long **tongs** hangs by them.
            details:
              - "**Boxes:** Three are full. A ring that cannot be taken off; a candle that draws the dead while it burns; a coin that always comes back, with its last taker's blood on it."
              - "**Tongs:** Nothing held in them counts as owned, so no curse takes."
            props: {shelving: the shelves, small-things: the lead boxes}
            marks: [shelves]
            hiding: [in a box labelled EMPTY]
          - glance: A **sword** is chained to an anvil, inside a ring of salt.
            details: ["**Sword:** It has killed six owners. It wounds anything (<blow serious>), and on the worst of misses strikes its wielder."]
            props: {surface: the anvil, post: the anvil}
            marks: [anvil, circle]
            hiding: [under the anvil]
      - name: Great lock
        aka: [vault door, lock room, antechamber]
        adjoins: [Chasm bridge, Chequered hall, Hall of statues]
        serves: [travel]
        door: {kind: arch, text: steel-lined arch}
        must: true
        size: [small, medium, large]
        purpose: passage
        suits: [watch]
        looks:
          - glance: The room is the inside of a lock. Brass **tumblers** as tall as people stand in a row, beside a **key** on a wheeled carriage.
            details:
              - "**Tumblers:** They sink when stood on. All five down together open a safe in the wall, holding <worth rich>."
              - "**Key:** Nine feet long, and a decoy that fits nothing. It would make a good ram."
            props: {cover: the tumblers, perch: the tumblers, surface: the key carriage}
            marks: [machinery]
            hiding: [under the third tumbler]
          - glance: A round steel **door**, all one lock, lies off its hinges, among broken drills.
            details: ["**Door:** Six tons. Somebody spent a year on its lock before trying the hinge pins. One diamond drill is still good (<worth modest>)."]
            props: {surface: the fallen door, cover: the fallen door, small-things: the broken drills}
            marks: [rubble]
            hiding: [inside the lock]
      - name: Treasury
        aka: [treasure room, strongroom, inner vault, hoard]
        adjoins: [Great lock, Founder's hall]
        serves: [goods]
        door: {text: thick steel door}
        dead_end: true
        must: true
        heart: true
        purpose: refined
        looks:
          - glance: Iron **chests** are bolted in rows between squat pillars. A drift of **copper** has burst from its sacks.
            details:
              - "**Chests:** Airtight and self-locking. Most hold notes of hand from dead kings. One has a false bottom, over <worth rich>."
              - "**Copper:** Knee deep, and worth <worth modest> to someone with six mules. It slides: running on it needs <save dodge>."
            props: {container: the iron chests, post: the pillars, small-things: the copper coins, surface: the iron chests}
            marks: [chest, pillars]
            hiding: [in the lining of a lid]
          - glance: "**Strongboxes** hang from the roof on chains, above a stone counter."
            details: ["**Strongboxes:** Each lowers by its own crank, or drops for <harm serious>. The one that does not swing holds <worth rich>."]
            props: {surface: the stone counter, post: the cranks}
            marks: [chest, counter]
            hiding: [on top of a strongbox]
      - name: Founder's hall
        aka: [throne room, audience chamber, master's chamber]
        adjoins: [Great lock]
        serves: [meeting]
        door: {kind: double-door, text: pair of bronze doors}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: The **throne** of the <founder> stands on seven steps, facing the wall. A **brass line** crosses the floor behind it.
            details:
              - "**Throne:** It swivels. The wall is set with lenses, each showing one room of the vault, tiny and upside down."
              - "**Brass line:** Visitors stood here, on a trapdoor worked from the throne. It drops ten feet (<harm slight>)."
            props: {cover: the throne, surface: the steps}
            marks: [throne, dais]
            hiding: [under the throne's cushion]
          - glance: A bronze **statue** of the <founder> sits at a long table, both arms round a casket.
            details: ["**Statue:** It lets go only to grab something more valuable. The casket holds <worth rich>."]
            props: {surface: the long table, cover: the statue, post: the statue}
            marks: [statue, long-table]
            hiding: [under the statue's foot]
      - name: Warded chamber
        aka: [magic circle, summoning room, binding room]
        adjoins: [Founder's hall, Great lock]
        serves: [goods]
        door: {text: door cut with wards}
        dead_end: true
        heart: true
        size: [small, medium, large]
        purpose: refined
        looks:
          - glance: Five **candles** stand round a pedestal for perishable treasures, their flames perfectly still. A **crossbow bolt** hangs in the air between them.
            details:
              - "**Candles:** Time is stopped inside the ring. Whatever goes in stays, until a candle is put out."
              - "**Crossbow bolt:** Still travelling, towards the spot where a curious person would stand (<harm serious>)."
            props: {post: the candlesticks}
            marks: [circle]
            hiding: [under a candlestick]
          - glance: A **brass circle** is let into the floor, round a plinth for deposits that might walk off.
            details: ["**Brass circle:** One inch is missing. Mended with any brass, it stops anything unearthly from crossing, for a minute."]
            props: {surface: the plinth, cover: the plinth}
            marks: [circle]
            hiding: [in the gap in the circle]

works:
  - from: Guardroom
    to: Hall of statues
    cause: "**Portcullis lever:** It drops a grille across the middle of <there>. Winding it up takes ten minutes."
    effect: "**Slot in the roof:** A grille falls from it when a lever is pulled in <there>, halving the room. Those beneath take <harm serious>."
  - from: Trap works
    to: Chequered hall
    cause: "**Master pin:** Drawn, it stills the floor in <there>. Put back, it starts it again, whoever is crossing."
    effect: "**Ticking:** The floor is driven from <there>, and is harmless while the pin there is out."
  - from: Well room
    to: Treasury
    cause: "**Flood cock:** The wardens' last resort. By a long pipe, it fills the sunken floor of <there> knee deep in ten minutes. That drains in an hour."
    effect: "**Lion spouts:** A cock in <there> floods this room knee deep. A wooden floor panel then floats up, off <worth modest>."
  - from: Counting room
    to: Guardroom
    cause: "**Alarm pull:** It rings a bell in <there>, and brings whoever is there, at a run."
    effect: "**Bell on a spring:** Labelled THIEVES, and rung from <there>. Its wire could be cut."

doors:
  - {kind: door, text: iron-bound oak door, weight: 4}
  - {kind: arch, text: stone arch, weight: 3}
  - {kind: door, text: studded iron door, weight: 2}
  - {kind: open, text: doorway under rusted spikes, weight: 1}
secret_doors:
  - One coat hook is bright with handling. It pulls down.
  - A quarter circle is scraped on the floor, in front of a blank wall.
  - The mortar here is painted on, and one brick has a keyhole's worth of draught.
blocked:
  - passage sealed by a dropped block
  - portcullis rusted into its slot
  - passage filled with rubble and lead
ways_in:
  - A paved road runs straight into a hillside. The outer door has been robbed of its locks.
  - Only the cellar steps are left of the great house. They go down much too far.
  - A stone face in the cliff says GO AWAY in six languages. The path goes in under its chin.
locks:
  - door: iron door with three keyholes
    key: Warden's triple key
    text: It unfolds like a bird's foot.
    force: Three people must pick at once, one of them making <check tinker hard>.
    to: [Cursed store, Armoury, Trap works]
    at: [Guardroom, Barracks, Counting room, sleep]
    found: on the sergeant's old belt, behind a loose stone
  - door: steel door with a brass face
    key: Brass tongue
    text: It mutters in the pocket. Put in the mouth, it gives the password.
    force: Talking the face round needs <check talk hard>.
    to: [Treasury, Cursed store]
    at: [Counting room, Trap works, Guardroom, store]
    found: in the chief clerk's pen case
traps:
  - name: Falling block
    at: [Great lock, Hall of statues, Treasury, Gallery]
    corridor: true
    tell: A crazed **square** of floor has a very flat helmet on it.
    trigger: Treading on the square.
    effect: Failing <save dodge>, the walker takes <harm deadly>. The block winds up again over ten minutes.
    bypass: Go round, or spring it with a pole.
  - name: Fire spout
    at: [Gallery, Great lock, Founder's hall, Cursed store]
    corridor: true
    tell: A brass **lion** juts from the wall, opposite a long scorch.
    trigger: Stepping in front of it.
    effect: Burning oil deals <harm serious>, halved by <save dodge>. It has three shots left.
    bypass: Plug the mouth, or tap it for three flasks of oil.
  - name: Drop cage
    at: [Trophy room, Mirror room, Armoury, Storeroom]
    tell: Four rusty **sockets** mark out a square round a fat purse.
    trigger: Lifting the purse, which holds washers.
    effect: A cage falls on the square. It takes three to lift.
    bypass: Stand something tall and strong there first.
  - name: Honest step
    at: [Search hall, Counting room, Founder's hall, Warded chamber]
    corridor: true
    tell: A brass **plate** in the floor reads STATE YOUR BUSINESS.
    trigger: Crossing in silence, or after a lie.
    effect: Failing <save dodge>, the walker takes <harm serious> from a stone fist.
    bypass: Any true answer will do, even robbery.
  - name: Birdlime
    at: [False treasury, Mirror room, Trap works, Gallery]
    corridor: true
    tell: A single **boot** stands upright on a glossy stretch of floor.
    trigger: Treading on the gloss.
    effect: Stuck fast. Pulling free takes ten minutes, or the footwear.
    bypass: Lay down a cloak, or sand. Spirits dissolve it.
vermin:
  - name: Mimic
    at: [False treasury, Treasury, Storeroom, Trophy room, Kennels]
    level: 4
    role: brute
    moves: [slow]
    attack: lid
    like: Mimic
    look: A handsome chest, with the keyhole slightly off centre.
    wants: [to be opened]
    special: Whatever touches it sticks. It is a century out of practice, and breathes. Fed, it tells which chests are real.
    doing:
      - A **mimic** stands where the light is best, being a chest.
      - A **mimic** is picking a buckle out of its hinge.
    wandering: A **mimic**, in the middle of a passage that was empty before.
  - name: Iron warden
    at: [Search hall, Guardroom, Armoury, Cells, Great lock, Gallery]
    level: 4
    role: soldier
    being: construct
    armour: heavy
    moves: [slow]
    attack: halberd
    like: Animated Armor
    look: An empty suit of armour, with a key turning in its back.
    wants: [to see a receipt]
    special: It arrests, and kills only those who run. With the key pulled out it stops in three rounds.
    doing:
      - An **iron warden** is trying a lock that it tried an hour ago.
      - An **iron warden** stands in two dents of its own making.
    wandering: An **iron warden**, on its round, to the minute.
  - name: Coin beetle
    at: [Counting room, False treasury, Treasury, Barracks]
    plural: Coin beetles
    number: 2d6
    level: 0
    role: minion
    size: tiny
    armour: light
    attack: nip
    look: Round, flat and golden, with a fair likeness of a king on the back.
    wants: [to be put in a purse]
    special: They lie still until pocketed, then eat a tenth of the real coins each hour.
    doing:
      - <count> **coin beetles** lie scattered, all heads up.
      - <count> **coin beetles** are climbing into a stack.
    wandering: 2d6 **coin beetles**, rolling on edge.
  - name: Sweeper
    at: [Gallery, Mess hall, Well room, Kennels, Hall of statues]
    room: small
    level: 4
    role: brute
    size: large
    moves: [slow, swim]
    attack: numbing touch
    like: Gelatinous Cube
    look: A wall of clear jelly, with a set of keys hanging in it.
    wants: [dust, crumbs, intruders]
    special: It is why the floors are clean. The touched must make <save endure> or go limp for a minute. It will not cross salt.
    doing:
      - A skull hangs in mid air, inside a **sweeper**.
      - A **sweeper** is squeezing slowly into a corner.
    wandering: A **sweeper**, seen as a wet shine ahead.
loot:
  - name: Pawned crown
    at: [Treasury, Cursed store, Warded chamber]
    value: rich
    text: The ticket is still on it. The one now worn in the capital must be a copy, and its wearer would rather nobody knew.
  - name: Gold ingot
    at: [Counting room, Treasury, Trap works]
    value: rich
    used: in use as a doorstop
    text: Stamped with the mark of the <founder>, whose heirs have a lawyer watching the goldsmiths.
  - name: Bag of uncut rubies
    at: [Treasury, Counting room, Warded chamber]
    value: modest
    text: Nine are real. The tenth is an egg, and is warm.
  - name: Deed box
    at: [Counting room, Treasury, Founder's hall]
    value: modest
    text: It holds the title to a good mill, a long way off.
  - name: Key to the vault's other key
    at: [Guardroom, Porter's lodge, Counting room]
    value: trifle
    tone: wry
    text: So labelled. It opens a small box, which it is usually kept in.
  - name: Skeleton key
    at: [Trophy room, Cells, Cursed store]
    kind: tool
    text: A real finger bone. It opens any three locks, losing a joint each time.
  - name: Warden's lantern
    at: [Guardroom, Barracks, Armoury]
    kind: tool
    text: By its light, anything moved in the last day shows a pale outline where it stood.
  - name: Folding pole
    at: [Trophy room, Trap works, Kennels, Storeroom]
    kind: tool
    text: Ten feet, shutting to one, and marked by teeth at the nine.
  - name: Miser's ring
    at: [Cursed store, Founder's hall, Warded chamber]
    kind: cursed
    value: modest
    text: Its wearer must make <save resist> to pay for anything, or to share. It comes off when they are robbed.
