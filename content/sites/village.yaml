name: Village
about: Cottages round a green, with a church, an alehouse and long memories.
aka: [hamlet, farming village, small town, market town, settlement, parish, thorp, homestead, farmstead, village green, country village, township]
around: [windmill, smithy, farm, barn]
themes: [dungeon, manor]
traits: [outdoors, settled]
occupants: [townsfolk, bandits, cultists, undead, wolves, fey]

map: streets
motif: village
words: {place: the village, ground: the ground, way: lane, outside: the fields, folk: villagers}
names: [Nether Wend, Saint Osyth's Cross, Little Harrow, Thrupp, Marl End, Cold Ashby]
was:
  - <site-name> has paid the same rent, in barley and geese, for six hundred years.
  - Forty households and five surnames made <site-name>, at the place where the carts had to stop for the night.
deserted: Its people have locked their doors and gone to relations.
throughout: Thatch, mud and woodsmoke. Thorn hedges and back gardens fill the gaps between the lanes, and crossing them is slow and sets off the hens. A shout carries to the neighbouring places.
qualifiers: [Old, Top, Bottom, Widow's, Glebe, Far]

zones:
  - name: The outskirts
    about: Where the roads come in, and the village grows and grinds its living.
    share: 3
    places:
      - name: Crossroads
        aka: [signpost, road end, milestone, lane end]
        adjoins: [Ford]
        serves: [travel]
        entrance: true
        tags: [outdoor, edge]
        purpose: passage
        suits: [watch]
        looks:
          - glance: A **fingerpost** leans over the meeting of the lanes. Milk churns wait on a **stand** by the hedge.
            details:
              - "**Fingerpost:** It turns in its socket. It was always pointed the wrong way when a tax collector was due."
              - "**Stand:** The carrier calls at dawn, and takes any letter or person left here with a coin, without questions."
            props: {post: the fingerpost, surface: the churn stand, cover: the hedge}
            marks: [signpost]
            hiding: [in an empty churn]
          - tone: wry
            glance: Where the lanes cross, a **boundary stone** stands under an oak, with a groove behind it.
            details:
              - "**Boundary stone:** Two parishes have shoved it to and fro for a century, over the oak. It slides at a touch, and would block a lane."
            props: {post: the boundary stone, perch: the oak}
            marks: [signpost, great-tree]
            hiding: [under the stone]
      - name: Ford
        aka: [bridge, crossing, washing place, stepping stones]
        adjoins: [Crossroads]
        serves: [travel, water]
        entrance: true
        tags: [outdoor, river]
        purpose: passage
        suits: [watch]
        looks:
          - glance: The lane goes through the river beside **stepping stones**. A notched **post** stands among the willows.
            details:
              - "**Stepping stones:** The fifth rocks. Villagers skip it without thinking; strangers must make <save dodge> or go in, loudly."
              - "**Post:** Above the red notch, the water takes a cart. A rope coiled on it reaches the far bank."
            props: {water: the river, post: the notched post, cover: the willows}
            marks: [ford]
            hiding: [under the fifth stone]
          - glance: Wicker **eel traps** are staked in the shallows below the crossing.
            details:
              - "**Eel traps:** They catch all that the village drops in the river: just now, a boot, two eels and a ring (<worth trifle>)."
            props: {water: the shallows, post: the stakes}
            marks: [ford, reeds]
            hiding: [in the last trap]
      - name: Farm
        aka: [farmyard, farmhouse, steading]
        adjoins: [Crossroads, Ford]
        serves: [animals, food]
        door: {kind: lane, text: farm track}
        tags: [edge]
        suits: [eat, sleep]
        keeper: "**<person>**, a farmer, is looking over a gate. Has noticed every track across the land this month, and tells in return for an hour's lifting."
        looks:
          - glance: A **haystack** stands over the yard, near a cart and a smooth, dry **crust** with grass on it.
            details:
              - "**Haystack:** Hollowed out by courting couples. It hides four, with a view of the lane."
              - "**Crust:** The slurry pit. It bears a hen. A person goes in to the chest, and needs two rounds and a friend to get out."
            props: {perch: the haystack, container: the cart, cover: the haystack}
            marks: [farm, field]
            hiding: [under the hen house]
          - tone: wry
            glance: A **bull pen** of whole tree trunks stands by the farmyard trough, with three warning signs.
            details:
              - "**Bull pen:** The bull died years ago. The farm's savings (<worth modest>) are in the manger, and have never been touched."
            props: {container: the bull pen, water: the trough, post: the rails}
            marks: [farm, pen]
            hiding: [behind a warning sign]
      - name: Orchard
        aka: [apple orchard, bee garden, cider orchard]
        adjoins: [Farm, Crossroads, Ford]
        serves: [growing]
        dead_end: true
        door: {kind: path, text: grass track}
        tags: [outdoor, edge]
        suits: [sleep]
        looks:
          - glance: Straw **hives** stand in rows under the apple trees. The **oldest tree** has toast tied in its branches.
            details:
              - "**Hives:** Thrown, one clears any place for ten minutes. Plugged with grass, it can be carried for an hour first."
              - "**Oldest tree:** Its share of the winter toast. Under its roots is its share of the cider: nine jugs, each healing <healing slight> and giving <hindrance> for an hour."
            props: {perch: the apple trees, post: the oldest tree}
            marks: [orchard]
            hiding: [under a hive]
          - glance: A **cider press** stands among the trees, with a ladder against it.
            details:
              - "**Cider press:** Its screw cracks any strongbox in ten minutes, and whatever is brittle inside."
            props: {perch: the trees, surface: the cider press, post: the press screw}
            marks: [orchard, barrels]
            hiding: [in a hollow trunk]
      - name: Mill
        aka: [watermill, water mill, corn mill]
        adjoins: [Ford, Crossroads]
        serves: [work, goods]
        door: {kind: lane, text: mill lane}
        tags: [river]
        suits: [store, captives]
        keeper: "**<person>**, the miller, is dressing a stone. Is disliked by all, and so owes nobody silence: answers any question about a neighbour, with pleasure."
        looks:
          - glance: The **wheel** hangs in its race below a loft of sacks. **Flour** lies thick on every beam.
            details:
              - "**Wheel:** Turning, it lifts a rider to the loft window. Missing the step off deals <harm serious>."
              - "**Flour:** Beat a few sacks, throw in a light, and all inside take <harm deadly>."
            props: {water: the mill race, perch: the loft, cover: the sacks}
            marks: [mill]
            hiding: [in the hopper]
            facts: [flammable]
          - tone: wry
            glance: The miller's **toll dish** hangs on a chain, between the millstones and the meal bin.
            details:
              - "**Toll dish:** It holds a sixteenth, by law, and a tenth, by a false bottom. The miller's savings are in the gap (<worth trifle>)."
            props: {container: the meal bin, post: the chain}
            marks: [mill]
            hiding: [under the bed stone]
            facts: [flammable]
      - name: Pound
        adjoins: [Farm, Crossroads, Ford]
        serves: [animals]
        dead_end: true
        door: {kind: lane, text: drove lane}
        gaol: true
        aka: [pinfold, sheepfold, lock-up, pen]
        tags: [outdoor]
        size: [tiny, small, medium]
        suits: [captives]
        looks:
          - glance: A high round **wall** was built to hold strayed beasts. Split **tally sticks** hang by the gate.
            details:
              - "**Wall:** Seven feet, with one gate. Six people could hold it against thirty."
              - "**Tally sticks:** Half a stick for each stray. A villager has the other half, and owes a favour to whoever brings this."
            props: {container: the pound, perch: the wall, small-things: the tally sticks, post: the gatepost}
            marks: [pen]
            hiding: [behind a coping stone]
          - glance: "**Hurdles** are stacked in a walled pen, beside a sheep dip."
            details:
              - "**Hurdles:** Twenty, and light. In five minutes they make a lane that turns any crowd or herd where it is wanted."
            props: {water: the sheep dip, cover: the hurdles}
            marks: [pen]
            hiding: [under the stack]

  - name: Round the green
    about: Where people live, trade and keep an eye on each other.
    share: 4
    places:
      - name: Green
        aka: [village green, common, square, market]
        adjoins: [Ford, Crossroads]
        serves: [meeting, travel]
        suits: [watch, eat]
        must: true
        tags: [outdoor, centre]
        purpose: hub
        keeper: "**<person>**, the oldest inhabitant, is occupying the bench. Has seen all this before, as a child, and recalls one true thing about it for each drink."
        looks:
          - glance: A **maypole** stands on the cropped grass, across from the **stocks**.
            details:
              - "**Maypole:** Sixty feet, with strong ribbons. Two people running opposite ways can bind a third to it in two rounds."
              - "**Stocks:** By custom, a person who sits in them unasked must be heard out by any villager, and not touched until finished."
            props: {post: the maypole, surface: the bench}
            marks: [green, maypole, gallows]
            hiding: [under the stocks]
          - tone: wry
            glance: A **bonfire** is stacked ready on the grass, with a straw man on top.
            details:
              - "**Bonfire:** Soaked in tar, for the feast. It catches in a round, and is seen from the whole village. One person can hide in the straw man."
            props: {cover: the bonfire, post: the stake}
            marks: [green]
            hiding: [inside the straw man]
            facts: [flammable]
      - name: Alehouse
        aka: [inn, tavern, pub, public house]
        adjoins: [Green]
        serves: [food, meeting, rest]
        must: true
        purpose: living
        suits: [eat, sleep]
        keeper: "**<person>**, the brewer, is skimming a tub. Has beds for four, and knows who was not in their usual seat on any night this year."
        looks:
          - glance: High-backed **settles** box in the hearth. Named **mugs** hang from the beam above the barrels.
            details:
              - "**Settles:** Whatever is whispered in the left one is heard plainly in the right. Strangers were always given the left."
              - "**Mugs:** One for each villager, turned to the wall at death. Drinking from one by invitation makes a person local, and owed help."
            props: {hearth: the hearth, cover: the settles, small-things: the mugs, surface: the tables}
            marks: [inn]
            hiding: [in the bread oven]
          - tone: wry
            glance: A **marrow** lies in a glass case, over the fireplace, tables and ale barrels.
            details:
              - "**Marrow:** Champion eleven years running, and plaster. The prize money is inside (<worth trifle>)."
            props: {hearth: the fireplace, surface: the tables}
            marks: [inn, barrels]
            hiding: [inside the marrow]
      - name: Smithy
        aka: [forge, blacksmith, farrier]
        adjoins: [Crossroads, Duck pond, Green]
        serves: [work]
        must: true
        suits: [store, eat]
        keeper: "**<person>**, the smith, is mending a harrow. Will put an edge or a cold iron tip on anything overnight, for someone who works the bellows."
        looks:
          - glance: "**Scythes** stand in a rack by the forge. An **ox frame** of oak beams takes up the yard."
            details:
              - "**Scythes:** Twelve have had their blades set straight, as spears (<blow slight>). They date from the last rise in the rent."
              - "**Ox frame:** With its straps and winch it holds anything up to a ton, off its feet."
            props: {hearth: the forge, post: the ox frame, surface: the anvil}
            marks: [smithy]
            hiding: [in the slack tub]
          - glance: A keg of old **horseshoe nails** stands by the anvil and forge.
            details:
              - "**Horseshoe nails:** Twisted in pairs, they always land point up. The keg closes one lane to bare feet, paws and hooves."
            props: {hearth: the forge, surface: the anvil, small-things: the nails}
            marks: [smithy]
            hiding: [under the anvil]
      - name: Well
        aka: [village well, pump, spring]
        adjoins: [Green]
        serves: [water, travel]
        purpose: passage
        must: true
        tags: [outdoor]
        size: [tiny, small, medium]
        suits: [watch]
        looks:
          - glance: A thatched **well** has a windlass and a worn kerb. Bent **pins** glitter on the stones.
            details:
              - "**Well:** Forty feet. Iron rungs go down to a dry recess, dug to hide the village's daughters from an army. It holds six."
              - "**Pins:** Each fixes a rag with a wish on it. Nearly all are about rain, half for and half against."
            props: {water: the well, post: the windlass, small-things: the pins}
            marks: [well]
            hiding: [in the recess]
          - glance: A **yoke** and two buckets lean against the wellhead.
            details:
              - "**Yoke:** A person carrying it is taken for a villager, from behind, and has a reason to be anywhere."
            props: {water: the well, post: the wellhead}
            marks: [well]
            hiding: [in the thatch]
      - name: Cottage
        aka: [house, hovel, croft, hut]
        adjoins: [Well, Duck pond, Green]
        serves: [rest]
        dead_end: true
        common: true
        purpose: living
        suits: [sleep]
        keeper: "**<person>**, a cottager, is shelling beans. Has watched the lane all week, and tells who went by in return for help with the beans."
        looks:
          - glance: A **box bed** faces the hearth, under a loft hung with onions. A **bottle** is mortared into the chimney.
            details:
              - "**Box bed:** Its back panel slides, and lets out behind the woodpile. It was built by poachers."
              - "**Bottle:** Nails, hair and worse. Broken, it deals <harm serious> to the nearest uncanny thing."
            props: {container: the box bed, hearth: the hearth, perch: the loft}
            marks: [house, garden]
            hiding: [in the thatch]
          - glance: A **loom** takes up most of the room, beside a low hearth.
            details:
              - "**Loom:** The cloth is a shroud, in the family's own pattern. Each house has one; any scrap of homespun can be traced by it."
            props: {hearth: the hearth, post: the loom, cover: the loom}
            marks: [house]
            hiding: [under the hearthstone]
      - name: Bakehouse
        aka: [bakery, oven, village shop, shop]
        adjoins: [Well, Green]
        serves: [food, work]
        suits: [eat, store]
        keeper: "**<person>**, the baker, is scraping the trough. Is up all night, and sees who else is. Tells for a load of firewood."
        looks:
          - glance: The common **oven** bulges from one wall. **Bread stamps** hang over the kneading trough, one for each house.
            details:
              - "**Oven:** Cold, it holds three people behind an iron door. The peel is ten feet long."
              - "**Bread stamps:** Every villager knows them all, and trusts a message that comes in a stamped loaf."
            props: {hearth: the oven, container: the kneading trough, small-things: the bread stamps}
            marks: [shop]
            hiding: [in the ash hole]
          - tone: wry
            glance: Ceremonial **loaves** are ranged on a shelf by the oven, one from each harvest.
            details:
              - "**Loaves:** The older ones deal <blow slight>. The year of the famine is mostly sawdust, and floats a person."
            props: {hearth: the oven, small-things: the loaves}
            marks: [shop]
            hiding: [baked into a loaf]
      - name: Duck pond
        aka: [pond, millpond, pool]
        adjoins: [Green, Well]
        serves: [water, animals]
        purpose: passage
        tags: [outdoor]
        looks:
          - glance: A **ducking stool** reaches out over green water. The **reeds** are flattened in one place.
            details:
              - "**Ducking stool:** A twenty-foot beam on a pivot. Two people jumping on the short end throw a third clean over the pond."
              - "**Reeds:** A cord leads from them to four kegs of untaxed brandy on the bottom (<worth modest>)."
            props: {water: the pond, post: the ducking stool, cover: the reeds}
            marks: [pool, reeds]
            hiding: [in the duck house]
          - glance: A **cart** stands axle deep in the pond, to swell its wheels.
            details:
              - "**Cart:** It marks the only hard bottom. Anywhere else, a wader sticks fast until pulled out with <check force>."
            props: {water: the pond, container: the cart}
            marks: [pool, wagon]
            hiding: [under the cart's seat]
      - name: Schoolhouse
        aka: [school, dame school, village hall]
        adjoins: [Duck pond, Well, Green]
        serves: [records, meeting]
        dead_end: true
        suits: [sleep, captives]
        keeper: "**<person>**, the teacher, is ruling lines. Writes and reads all the village's letters, and will break one confidence to protect a child."
        looks:
          - glance: "**Slates** lie along the benches, by a stove. A **cupboard** is labelled CONFISCATED."
            details:
              - "**Slates:** The lesson was My Way Home. Between them they show every lane, and any secret way."
              - "**Cupboard:** Three catapults, a bag of marbles, and a dead adder that looks very well."
            props: {surface: the benches, hearth: the stove, small-things: the slates, container: the cupboard}
            marks: [house]
            hiding: [in the dunce's cap]
          - glance: "**Mummers' costumes** hang over the children's benches: a dragon, a doctor, a horse's skull."
            details:
              - "**Mummers' costumes:** No villager may refuse their wearers entry, or ask who they are. Out of season it is thought odd, but the rule holds."
            props: {surface: the benches, cover: the costumes}
            marks: [house]
            hiding: [in the horse's skull]

  - name: Church end
    about: The oldest part, where the village brings its prayers, its rent and its dead.
    share: 3
    places:
      - name: Church
        aka: [chapel, parish church, temple, shrine]
        adjoins: [Churchyard]
        serves: [worship]
        dead_end: true
        door: {kind: path, text: flagged walk}
        must: true
        heart: true
        purpose: refined
        suits: [sleep, captives]
        keeper: "**<person>**, the priest, is moving a bucket under a leak. Will bless anything, and lend the tower key, for a promise towards the roof."
        looks:
          - glance: A squat **tower** stands over the pews and altar. A **painting** of the Judgement covers one wall.
            details:
              - "**Tower:** Built as a refuge. Its ladder pulls up, and there are forty head-sized stones at the top (<harm serious>)."
              - "**Painting:** The damned are all local, and still recognisable by family. The saved have real gold haloes, worth <worth trifle> scraped."
            props: {perch: the tower, surface: the altar, cover: the pews}
            marks: [church]
            hiding: [behind the altar]
          - tone: wry
            glance: The parish **relic** lies on the altar, in front of the pews.
            details:
              - "**Relic:** The saint's third thighbone. It is a cow's, but has been believed in so hard that it deals <blow serious> to the dead."
            props: {surface: the altar, cover: the pews}
            marks: [church]
            hiding: [under the font]
      - name: Churchyard
        aka: [graveyard, cemetery, burial ground]
        adjoins: [Green, Well]
        serves: [burial, travel]
        purpose: passage
        must: true
        door: {kind: lane, text: church lane}
        tags: [outdoor]
        suits: [watch]
        keeper: "**<person>**, the sexton, is squaring off a grave. Digs them before they are needed, is seldom wrong, and will say whose this is."
        looks:
          - glance: A hollow **yew** spreads over the headstones. One **table tomb** has no moss along its lid.
            details:
              - "**Yew:** Six can stand inside. A dozen bow staves were put there to season, and are ready."
              - "**Table tomb:** The lid pivots. The sexton hides the parish plate here from soldiers and bishops (<worth modest>)."
            props: {perch: the yew, container: the table tomb, cover: the headstones}
            marks: [graves, great-tree]
            hiding: [inside the yew]
          - glance: A row of small **headstones** stands by the wall, all of one winter.
            details:
              - "**Headstones:** Each household lost a child that year. No villager breaks a promise made here."
            props: {cover: the headstones, perch: the wall}
            marks: [graves]
            hiding: [under a jar of flowers]
      - name: Tithe barn
        aka: [barn, granary, great barn]
        adjoins: [Churchyard, Green]
        serves: [goods]
        door: {kind: lane, text: wagon track}
        heart: true
        size: [medium, large, vast]
        suits: [store, captives, sleep]
        looks:
          - glance: "**Sheaves** are stacked to the tie beams on both sides of a threshing floor. **Flails** hang on a post."
            details:
              - "**Sheaves:** The whole village's winter. Nobody local will bring a flame within fifty feet, or forgive one who does."
              - "**Flails:** They deal <blow slight>, and reach round a shield. A beginner who misses hits a friend."
            props: {perch: the tie beams, cover: the sheaves, post: the post}
            marks: [barn]
            hiding: [deep in the sheaves]
            facts: [flammable]
          - glance: A harvest **wagon** stands under the beams, with a life-size corn doll on its seat.
            details:
              - "**Wagon:** One chock holds it, and it rolls for <harm serious>. In poor light the doll passes for a driver."
            props: {container: the wagon, perch: the beams}
            marks: [barn, wagon]
            hiding: [inside the corn doll]
            facts: [flammable]
      - name: Bailiff's house
        aka: [manor house, reeve's house, big house, headman's house]
        adjoins: [Tithe barn, Churchyard]
        serves: [records, goods]
        dead_end: true
        door: {kind: lane, text: gravel drive}
        purpose: refined
        suits: [store, eat]
        keeper: "**<person>**, the bailiff, is adding up arrears. Pays <worth modest> for any trouble to be ended before the landlord hears of it."
        looks:
          - glance: The only slate roof in the village covers a long table and the **rent chest**. **Mantraps** hang along the wall.
            details:
              - "**Rent chest:** Bolted down, and opened with <check tinker>. It holds <worth modest>, and two rent rolls: the one shown to the tenants, and the lower one sent to the landlord."
              - "**Mantraps:** Four, oiled (<harm serious>), for poachers. There are six hooks."
            props: {surface: the long table, container: the rent chest, small-things: the mantraps}
            marks: [hall]
            hiding: [behind the chimney breast]
          - glance: Seized **goods** are piled round the table, each with a label.
            details:
              - "**Goods:** Kettles, a cradle, a fiddle, all taken for rent. Each one given back wins a villager who will hide the party, or lie for them."
            props: {surface: the table, cover: the pile of goods, small-things: the labels}
            marks: [hall, yard]
            hiding: [in the cradle]
      - name: Herb garden
        aka: [healer's hut, wise woman's cottage, herbalist]
        adjoins: [Old stones, Churchyard]
        serves: [growing]
        dead_end: true
        door: {kind: path, text: nettled path}
        tags: [edge]
        suits: [eat]
        keeper: "**<person>**, the healer, is stringing roots. Delivered everyone here, and knows whose they really are. Heals <healing slight> for a day's weeding."
        looks:
          - glance: A hut sits among **beds** of herbs, by a pot on a tripod. The **back hedge** has a gap worn in it.
            details:
              - "**Beds:** The white stakes mark salves (three, healing <healing slight>). The red mark a sleeping draught. One stake has been moved; <check know> tells which."
              - "**Back hedge:** Worn by callers who did not want to be seen. Two can lie in it and watch the hut."
            props: {hearth: the tripod, cover: the hedge, post: the stakes}
            marks: [hut, garden]
            hiding: [under the rhubarb]
          - glance: Bunches of **wolfsbane** dry on a hut, by herb beds and a water butt.
            details:
              - "**Wolfsbane:** Rubbed on a blade, it adds <harm slight> to three blows. Rubbed on with a bare hand, it does the same to the owner."
            props: {water: the water butt, small-things: the bunches}
            marks: [hut, garden]
            hiding: [in the eaves]
      - name: Old stones
        aka: [standing stones, stone circle, barrow, mound]
        adjoins: [Tithe barn, Churchyard]
        serves: [view, worship]
        door: {kind: path, text: field path}
        suits: [watch]
        tags: [outdoor, hill]
        looks:
          - glance: Seven grey **stones** stand in unploughed grass. A **saucer** has been left on the fallen one.
            details:
              - "**Stones:** One has a hole through it. An oath sworn with hands joined there binds any villager, more than one sworn in church."
              - "**Saucer:** Milk, for luck. Whoever wants a private word with a neighbour leaves a token under it, and comes back at dusk."
            props: {post: the stones, surface: the fallen stone, cover: the stones}
            marks: [stones]
            hiding: [under the fallen stone]
          - glance: An iron **beacon** stands on a green mound, ringed by old grey stones.
            details:
              - "**Beacon:** Lit, it brings thirty people with pitchforks from the next village by morning. They come as far as the first hedge, and shout."
            props: {perch: the mound, post: the beacon pole}
            marks: [barrow]
            hiding: [in a rabbit hole]

works:
  - from: Mill
    to: Ford
    cause: "**Sluice:** Raised, it empties the mill race by a drain that comes out at <there>, five minutes later."
    effect: "**High-water mark:** When the sluice at <there> is raised, the river runs chest deep for an hour. Waders must make <save brace> or be swept off."
  - from: Church
    to: Green
    cause: "**Bell:** Rung as an alarm, it calls every villager who is free to come to <there>, in ten minutes."
    effect: "**Muster stone:** When the alarm is rung at <there>, every villager who is free to come gathers here."
  - from: Alehouse
    to: Churchyard
    cause: "**Cellar:** Behind the casks, smugglers have shored up an old drain. It is ten minutes' crawl to <there>."
    effect: "**Loose slab:** It covers a crawl to the cellar of <there>, and smells of beer."

doors:
  - {kind: lane, text: muddy lane, weight: 4}
  - {kind: lane, text: hedged lane, weight: 2}
  - {kind: path, text: footpath, weight: 2}
  - {kind: path, text: path behind the gardens}
  - {kind: road, text: cart road, weight: 2}
  - {kind: gate, text: five-barred gate}
  - {kind: bridge, text: plank bridge}
  - {kind: ford, text: cattle crossing}
secret_doors:
  - Wool is caught on both sides of a gap in the hedge. A child's tunnel runs along inside it.
  - A dry ditch is roofed with brambles, and its floor is trodden hard.
  - Three back gardens have a loose paling each, all in line. Someone has been courting.
blocked: [lane under a fallen elm, track sunk in a slough, path stopped with a thorn hedge over a quarrel]
ways_in:
  - The church tower shows over the barley an hour before the rest.
  - A drove road comes down between hedges, wide enough for a flock and deep in its leavings.
  - The coffin path comes in over the fields, with a stone to rest on at each stile.
locks:
  - door: oak gate in a high wall
    key: Hayward's key
    text: Tied to a cow's horn, so as not to be lost in grass.
    force: Lifting it off its hinges needs <check force>, and is heard all over the village.
    to: [Pound]
    at: [Alehouse, Farm, store]
    found: left by the hayward against an unpaid score
  - door: spiked gate in a yard wall
    key: Churchwarden's key
    text: Black, and as long as a hand. The parish has a right to see the accounts.
    force: Climbing over needs <check climb>, in full view of the other side.
    to: [Bailiff's house]
    at: [Schoolhouse, Cottage, sleep]
    found: in the parish box, which is kept here for vestry meetings
traps:
  - name: Mantrap
    at: [Orchard, Bailiff's house, Tithe barn, Old stones]
    corridor: true
    tell: The bailiff's mark is cut on a peg, by some **leaves** that have been laid by hand.
    trigger: A foot among them.
    effect: Iron jaws deal <harm serious>, and hold until opened with <check force>.
    bypass: Probe with a stick.
  - name: Old cesspit
    at: [Cottage, Alehouse, Schoolhouse, Bakehouse]
    corridor: true
    tell: A round patch of **nettles** grows very well, through rotten boards.
    trigger: A person's weight.
    effect: Failing <save dodge>, they drop ten feet (<harm slight>), and can be smelt coming all day.
    bypass: Go round.
  - name: Harrow
    at: [Farm, Smithy, Tithe barn]
    tell: A row of **iron points** shows through some scattered straw.
    trigger: Running, or backing away.
    effect: The upturned harrow deals <harm serious>.
    bypass: Walk, or turn it over.
  - name: Crow scarer
    at: [Orchard, Herb garden, Mill, Farm]
    tell: A **string** runs at ankle height to a bundle of pans, against pilferers.
    trigger: Tripping it.
    effect: The clatter is heard all over the village, and a log swings down for <harm slight>.
    bypass: Hold the pans, and cut it.
vermin:
  - name: Goose
    at: [Duck pond, Green, Ford, Farm, Well]
    plural: Geese
    number: 2d4
    level: 0
    role: minion
    size: small
    attack: beak
    look: White, upright and outraged.
    wants: [right of way]
    special: Nobody sneaks past them. They follow a trail of barley anywhere, and guard wherever it ends.
    doing:
      - <count> **geese** are advancing in line.
      - <count> **geese** have something cornered in a bucket.
    wandering: 2d4 **geese**, necks out.
  - name: Loose sow
    at: [Orchard, Pound, Churchyard, Cottage, Herb garden]
    level: 2
    role: brute
    attack: bite
    like: Boar
    look: Thirty stone, trailing a rope and part of a fence.
    wants: [whatever is buried]
    special: She digs up anything hidden in the ground, given ten minutes, and must then be parted from it.
    doing:
      - A **loose sow** is scratching herself on something that will not stand it long.
      - A **loose sow** is digging.
    wandering: A **loose sow**, at a trot.
  - name: Sheepdog
    at: [Farm, Pound, Crossroads, Old stones]
    unique: true
    level: 1
    role: skirmisher
    size: small
    attack: nip
    look: Black and white, with one pale eye.
    wants: [everyone in one place]
    special: It herds stragglers back to the party. Given a thing to smell, it finds the owner.
    doing:
      - A **sheepdog** lies flat, staring at whoever is last.
    wandering: A **sheepdog**, circling.
  - name: Scarecrow
    at: [Farm, Orchard, Herb garden]
    level: 3
    role: soldier
    being: construct
    moves: [slow]
    attack: rusty sickle
    look: An old coat on a cross of ash, with a turnip head. The parish bought it from a witch, to save a boy's wages.
    wants: [thieves]
    special: It moves only when unwatched, and only against those carrying what they took here. Fire ends it.
    doing:
      - A **scarecrow** stands guard, with a real sickle.
      - A **scarecrow** faces the way the party came.
    wandering: A **scarecrow**, nearer than it was.
loot:
  - {name: Stocking of coins, at: [Cottage, Farm, Bakehouse, Mill], value: modest, text: "Five reigns' worth, saved towards a cow."}
  - {name: Harvest cup, at: [Church, Bailiff's house, Alehouse], value: rich, text: "Silver, with two handles. It belongs to everyone here, and everyone would know it."}
  - {name: Bridal lace, at: [Cottage, Church, Schoolhouse], value: modest, text: "Every bride has worn it and added an inch. No wedding can be held without it."}
  - {name: Ploughed-up torc, at: [Farm, Smithy], value: rich, text: "Black with age, and gold underneath. Its finder took it for a bucket handle."}
  - {name: Poacher's coat, at: [Alehouse, Cottage, Bailiff's house], kind: tool, text: "Its pockets hide anything up to the size of a goose."}
  - {name: Shepherd's crook, at: [Pound, Farm, Smithy, Old stones], kind: tool, text: "It takes a runner by the ankle at eight feet, unless they make <save dodge>."}
  - {name: Holed stone, at: [Herb garden, Old stones, Well], kind: tool, text: "On a red thread. Seen through it, anything in a borrowed shape has its own."}
  - {name: Last sheaf, at: [Tithe barn, Farm, Mill], kind: cursed, value: trifle, text: "Plaited into a little man. Its carrier is followed by crows, and always hungry, until it is ploughed in."}
