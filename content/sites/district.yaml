name: City quarter
about: A few crowded streets, from the gate and market to the courts where the watch does not go.
aka: [district, city district, city, city streets, slum, slum quarter, poor quarter, city quarter, merchant quarter, foreign quarter, rookery, neighbourhood, old town, thieves' quarter, docklands, waterfront, back streets, borough, town]
around: [guildhall, warehouse, docks, harbour, alley]
themes: [city, dungeon]
traits: [outdoors, settled]
occupants: [townsfolk, bandits, smugglers, cultists, rat-folk, vampires]

map: streets
motif: district
words: {place: the quarter, ground: the ground, way: street, outside: the rest of the city, folk: residents}
names: [Tallowgate, Cinder Ward, Saint Orrin's Without, the Shambles, Eelmarket, Pennyfields]
was:
  - <site-name> grew up outside the city wall to avoid the taxes, and had to pay for a wall of its own. Then the city grew round it.
  - Four thousand people were last counted in <site-name>, in houses built for nine hundred.
deserted: Those who could leave have gone to cousins in other wards. The rest keep their shutters closed, and pay what is asked.
throughout: Tall lath houses crowd inside the quarter's own wall, smelling of smoke and drains. People live behind nearly every shutter, and a shout opens a dozen. A shop that looks empty has its owner in the back, waiting to see who it is.
qualifiers: [Old, Little, Upper, Nether, Crooked, Widow's]

zones:
  - name: The high street
    about: Where carts and strangers come in, and the quarter buys its dinner.
    share: 3
    places:
      - name: Gate
        aka: [district gate, city gate, gatehouse, toll gate]
        serves: [travel]
        entrance: true
        must: true
        tags: [outdoor, edge]
        purpose: passage
        suits: [watch]
        keeper: "**<person>**, the toll-keeper, is biting a coin. Remembers every cart this week, and what it claimed to be carrying, for <price 1>."
        looks:
          - tone: wry
            glance: A squat tower straddles the road, with a **portcullis** in its teeth and a painted **table of tolls**.
            details:
              - "**Portcullis:** One pin drops it. Raising it takes six people and half an hour."
              - "**Table of tolls:** A penny a leg, and wooden legs go free. A basket of them stands under it, for hire."
            props: {perch: the tower, post: the portcullis, cover: the toll booth}
            marks: [gatehouse]
            hiding: [in the portcullis slot]
          - glance: A **curfew chain** lies slack between two bollards, under the gate tower.
            details:
              - "**Curfew chain:** A windlass lifts it to knee height in one round. Riders and runners must make <save dodge> or fall."
            props: {perch: the gate tower, post: the bollards}
            marks: [gatehouse]
            hiding: [inside a hollow bollard]
      - name: Water stairs
        aka: [quay, wharf, dock, landing, ferry]
        serves: [travel, water]
        adjoins: [Market square, Gate]
        door: {kind: lane, text: fish porters' lane}
        entrance: true
        tags: [outdoor, river]
        suits: [watch, store]
        keeper: "**<person>**, who works the ferry, is bailing. Knows where anything dropped in the river comes up, and on which day."
        looks:
          - glance: Green steps climb out of the river. A **bell** hangs from a post, above a **skiff** chained by the nose.
            details:
              - "**Bell:** One ring brings a ferry in ten minutes. Three bring a boat with no lamp, which costs <price 10> and asks nothing."
              - "**Skiff:** It seats five. Its oars are muffled with rags, and its padlock is only for show."
            props: {water: the river, post: the bell post, container: the skiff}
            marks: [jetty, boat]
            hiding: [under the lowest dry step]
          - glance: A treadwheel **crane** leans over the river steps, with a net of casks aloft.
            details:
              - "**Crane:** It swings a load to the nearest roof. Kick out the pawl, and the casks deal <harm deadly> below."
            props: {water: the river, perch: the crane, post: the crane}
            marks: [jetty, barrels]
            hiding: [inside the treadwheel]
      - name: Market square
        aka: [market, marketplace, square, bazaar]
        serves: [meeting, food]
        adjoins: [Gate, Water stairs]
        door: {kind: street, text: broad paved street}
        must: true
        tags: [outdoor, centre]
        purpose: hub
        suits: [eat]
        keeper: "**<person>**, an eel-seller, is skinning the stock. Can have any piece of news all over the quarter in an hour, true or not, for <price 2>."
        looks:
          - glance: Striped **awnings** sag over the stalls. The **market cross** is hung with false weights, nailed up as a warning.
            details:
              - "**Awnings:** They break a fall from any roof. All are guyed to one ring, and come down together."
              - "**Market cross:** A bargain struck while touching it is enforced by every trader in the city. Even thieves keep these."
            props: {surface: the stalls, post: the market cross, cover: the stalls, small-things: the false weights}
            marks: [market]
            hiding: [under the cross's top step]
          - tone: wry
            glance: Fish slabs surround a **pillory** with a cushion on it.
            details:
              - "**Pillory:** The baker was in it so often that he had it altered. It opens from inside, and nobody looks twice at a person in it."
            props: {surface: the fish slabs, post: the pillory}
            marks: [market, gallows]
            hiding: [under the cushion]
      - name: Tavern
        aka: [inn, alehouse, pub, taproom]
        serves: [food, rest, meeting]
        adjoins: [Market square, Gate]
        door: {kind: lane, text: draymen's lane}
        must: true
        purpose: living
        suits: [eat, sleep]
        keeper: "**<person>**, who keeps the house, is watering the second barrel. Lets a back room by the hour, and will say who had it last if the slate is paid."
        looks:
          - glance: Low beams hang over wet tables and a wide hearth. The **slate** covers one wall, beside a stuffed **pike**.
            details:
              - "**Slate:** Everybody's debts, and so everybody's address. Any resident will be a guide for the night, to have a line wiped off."
              - "**Pike:** Regulars leave messages in its mouth. Further down is a knife, for the replies."
            props: {surface: the tables, hearth: the hearth, small-things: the tankards}
            marks: [inn]
            hiding: [up the chimney]
          - tone: wry
            glance: A **cauldron** is bricked into the taproom hearth, with a long fork chained to it.
            details:
              - "**Cauldron:** Not emptied since the siege. A penny a stab (d4): 1-2, turnip; 3, mutton; 4, a medal from the siege (<worth trifle>)."
            props: {hearth: the hearth, surface: the benches}
            marks: [inn, barrels]
            hiding: [behind the barrels]
      - name: Watch house
        serves: [records]
        adjoins: [Gate, Market square]
        dead_end: true
        gaol: true
        aka: [guardhouse, gaol, jail, lock-up, watch post]
        suits: [captives, watch]
        keeper: "**<person>**, the watch sergeant, is writing up tomorrow's patrol as uneventful. Lends two constables for anything that can be done in daylight."
        looks:
          - tone: wry
            glance: A charge desk faces the cell and a rack of **rattles**. The wall is a patchwork of **wanted bills**.
            details:
              - "**Rattles:** One is heard three streets away, and sounds just like the watch arriving. The watch knows better than to come."
              - "**Wanted bills:** All have the same face, since the artist can only do one. It is rather like one of the party."
            props: {surface: the charge desk, container: the cell, small-things: the rattles}
            marks: [tower]
            hiding: [in the lost property box]
          - glance: A **begging shoe** hangs on a string from the grating of the cell.
            details:
              - "**Begging shoe:** Prisoners let it down for alms. A friend has sewn a file into the sole."
            props: {container: the cell, post: the grating}
            marks: [tower]
            hiding: [in the toe of the shoe]
      - name: Fountain
        aka: [conduit, pump, well, fountain square]
        serves: [water, meeting]
        purpose: hub
        adjoins: [Market square, Gate]
        door: {kind: lane, text: puddled lane}
        tags: [outdoor]
        suits: [watch]
        looks:
          - glance: A bronze **duke** pours water into a basin. A long line of **jugs** holds places in a queue.
            details:
              - "**Duke:** A stopcock under his cloak lets in the whole main, and the street is ankle deep in five minutes."
              - "**Jugs:** Each is marked with its house. Carried home full, one opens that door to a stranger."
            props: {water: the basin, perch: the duke's plinth, small-things: the jugs}
            marks: [fountain, statue]
            hiding: [in the duke's boot]
          - glance: Unsigned **verses** are pasted all over a stone lion, which spouts into a trough.
            details:
              - "**Verses:** Accusations, mostly true. Anything pasted here is known all over the quarter in an hour."
            props: {water: the trough, post: the stone lion}
            marks: [fountain]
            hiding: [in the lion's mouth]
      - name: Carriers' yard
        aka: [stable, coach yard, wagon yard]
        serves: [goods, animals]
        adjoins: [Gate, Market square]
        dead_end: true
        door: {kind: lane, text: straw-littered cartway}
        tags: [outdoor]
        suits: [store, sleep]
        looks:
          - glance: "**Wagons** stand with their shafts in the air. **Parcels** are heaped under a tarpaulin, next to a trough."
            details:
              - "**Wagons:** One has a false floor, with room for two and the smell of many."
              - "**Parcels:** Never claimed. Each holds (d4): 1, a ham; 2, law books; 3, forty feet of chain; 4, a priest's robes."
            props: {container: the wagons, cover: the wagons, water: the trough, small-things: the parcels}
            marks: [yard, wagon]
            hiding: [under a wagon seat]
          - glance: A loaded **dray** stands chocked on a ramp.
            details:
              - "**Dray:** Salt herring, two tons. Unchocked, it goes through the first gate or wall that it meets."
            props: {cover: the dray, perch: the load, post: the wheels}
            marks: [yard, wagon, barrels]
            hiding: [in the one dry barrel]

  - name: The trades
    about: Shops and public buildings, with their owners living over them.
    share: 4
    places:
      - name: Shop row
        aka: [shopping street, street of shops, parade]
        serves: [travel, work]
        adjoins: [Market square, Fountain, Gate]
        door: {kind: street, text: cobbled street}
        must: true
        tags: [outdoor]
        purpose: passage
        suits: [watch]
        keeper: "**<person>**, a cobbler, is working in the doorway for the light. Knows everyone who passes by their heels, and which of them is new."
        looks:
          - glance: Iron **signs** hang low over the shop fronts, a boot, a key and a tooth among them.
            details:
              - "**Signs:** A climber can cross the street by them. Each hangs by one pin, and deals <harm serious> if it is drawn."
            props: {perch: the sign brackets, post: a sign post, surface: the shop steps}
            marks: [street]
            hiding: [inside the iron boot]
          - glance: The shops' **shutters** let down on chains, to make counters. A **cudgel** hangs by each door.
            details:
              - "**Shutters:** One tug slams a row of them, with any thief's fingers inside."
              - "**Cudgel:** A cry of “Clubs” brings 1d6 apprentices, on the side of whoever cried first."
            props: {surface: the counters, post: the shutter chains, cover: the counters}
            marks: [street]
            hiding: [under a counter]
      - name: Pawnshop
        aka: [pawnbroker, moneylender, fence, shop]
        serves: [goods]
        adjoins: [Shop row, Market square]
        dead_end: true
        door: {kind: lane, text: discreet side lane}
        suits: [store]
        keeper: "**<person>**, the pawnbroker, is unpicking initials. Buys anything at a third of its worth, and for a tenth says who sold it."
        looks:
          - glance: Ticketed **bundles** fill the shelves behind a barred **counter**.
            details:
              - "**Bundles:** Any trade's clothes and tools. On 1 in 6 their owner is met, and wants them back."
              - "**Counter:** A pedal drops a grille behind the customer. Another lifts it, and both are on the broker's side."
            props: {shelving: the shelves, surface: the counter, small-things: the bundles}
            marks: [shop]
            hiding: [in an unredeemed boot]
          - tone: wry
            glance: One shelf holds nothing but pawned **swords**, each of them somebody's birthright.
            details:
              - "**Swords:** Eleven would prove the true heir to the throne. They are ticketed at <price 3> each, or two for <price 5>, and cut perfectly well."
            props: {shelving: the shelves, small-things: the swords, surface: the counter}
            marks: [shop]
            hiding: [down a scabbard]
      - name: Apothecary
        aka: [chemist, herbalist, physician, alchemist]
        serves: [work]
        adjoins: [Shop row, Market square]
        dead_end: true
        purpose: refined
        suits: [store]
        keeper: "**<person>**, the apothecary, is rolling pills. Names any poison by smell, and will say who bought it if promised that it stays out of court."
        looks:
          - glance: A **crocodile** hangs over the counter and ranks of little **drawers**.
            details:
              - "**Crocodile:** The poisons are kept inside it: two doses of sleep, and one that deals <harm deadly>."
              - "**Drawers:** Labelled in code. With <check know>, they yield three salves, each healing <healing slight>."
            props: {surface: the counter, small-things: the jars}
            marks: [shop]
            hiding: [behind the lowest drawer]
          - glance: A jar of **leeches** stands on the counter, beside a still.
            details:
              - "**Leeches:** They climb the glass when something bloodless is within <range near>. The jar has a handle."
            props: {surface: the counter}
            marks: [shop]
            hiding: [under the leech jar]
      - name: Bathhouse
        aka: [baths, public baths, stews]
        serves: [water, rest]
        adjoins: [Fountain, Shop row, Market square]
        dead_end: true
        door: {kind: lane, text: lane along a drain}
        purpose: living
        suits: [sleep, eat]
        keeper: "**<person>**, the bath attendant, is folding towels. Has seen every scar, brand and tattoo in the quarter, and will put a name to any."
        looks:
          - glance: Steps go down into a green **pool**. Clothes lie in rows of **pigeonholes**.
            details:
              - "**Pool:** Enemies meet here to talk, since a bather cannot hide a weapon. There is a knife under the third step."
              - "**Pigeonholes:** Bathers' things, on trust: a full set each for a judge, a nun and a sewerman."
            props: {water: the pool}
            marks: [hall, pool]
            hiding: [behind a loose tile]
          - glance: Marble slabs and tubs surround a furnace heaped with **hot stones**.
            details:
              - "**Hot stones:** One bucket of water blinds the whole room for three rounds."
            props: {surface: the marble slabs, hearth: the furnace}
            marks: [hall]
            hiding: [under the duckboards]
      - name: Temple
        aka: [church, chapel, shrine, parish church]
        serves: [worship, meeting]
        adjoins: [Shop row, Market square]
        door: {kind: lane, text: flagged walk}
        purpose: refined
        suits: [sleep, captives]
        keeper: "**<person>**, the sexton, is scraping up candle wax. Keeps the burial roll, and knows which of this year's coffins were too light."
        looks:
          - tone: wry
            glance: The god's **great toe** is all of the statue that the parish could afford. A **sanctuary chain** lies coiled by the altar.
            details:
              - "**Great toe:** Kissed hollow. The fund for the next toe is inside (<worth modest>), and rattles."
              - "**Sanctuary chain:** By law, nobody holding it can be arrested. It is forty feet long, and the far end is not fixed to anything."
            props: {surface: the altar, cover: the great toe}
            marks: [church]
            hiding: [under the toenail]
          - glance: Three labelled **bell ropes** hang behind the altar, below a ringers' loft.
            details:
              - "**Bell ropes:** Fire brings the residents out with buckets. Curfew sends them in. Invasion has never been tried, and brings down the bell (<harm serious>)."
            props: {surface: the altar, perch: the ringers' loft, post: the bell ropes}
            marks: [church, graves]
            hiding: [inside the smallest bell]
      - name: Printer's shop
        aka: [printer, print shop, bookseller, press]
        serves: [work, records]
        adjoins: [Temple, Shop row]
        dead_end: true
        suits: [store]
        keeper: "**<person>**, the printer, is setting a confession for next week's hanging. Prints anything for <price 5>, and keeps one copy of everything."
        looks:
          - tone: wry
            glance: Sheets hang like washing above a **press**. A **forme** is locked up ready, beside the type cases.
            details:
              - "**Press:** Ten minutes' work makes fifty of anything: warrants, invitations, apologies."
              - "**Forme:** The Last Words of a Stranger, with a gap for the name. They are so good that reciting them wins a crowd, and a delay."
            props: {surface: the press, cover: the hanging sheets}
            marks: [shop]
            hiding: [under the letter Q]
            facts: [flammable]
          - glance: "**Spoiled sheets** are baled beside the press."
            details:
              - "**Spoiled sheets:** Among them are six gate passes, perfect but for one letter. They work after dusk."
            props: {cover: the bales, surface: the press}
            marks: [shop]
            hiding: [inside a bale]
            facts: [flammable]
      - name: Playhouse
        aka: [theatre, bear pit, music hall]
        serves: [meeting]
        adjoins: [Shop row, Market square]
        door: {kind: lane, text: lane of old playbills}
        size: [medium, large, vast]
        suits: [sleep, eat]
        keeper: "**<person>**, the leading actor, is learning three parts. Will impersonate anyone, after hearing them speak once, for <price 10> and no real swords."
        looks:
          - glance: Galleries ring a pit deep in nutshells. A canvas **dragon** hangs above the stage, over a **trapdoor**.
            details:
              - "**Dragon:** Three people can work it. It breathes real fire once (<harm serious>), and fools anyone at thirty feet."
              - "**Trapdoor:** A stamp on the chalk mark drops whoever is standing opposite, ten feet onto a mattress."
            props: {perch: the galleries, surface: the stage}
            marks: [hall]
            hiding: [in the dragon's jaw]
          - glance: A wooden **thunder run** slopes down behind the stage, past a costume hamper.
            details:
              - "**Thunder run:** A cannonball in a trough. It drowns any noise for three rounds, and the end can be aimed (<harm serious>)."
            props: {surface: the stage, container: the costume hamper}
            marks: [hall]
            hiding: [under a paper crown]
      - name: Tannery
        aka: [tanyard, dye works, dyer's yard]
        serves: [work]
        adjoins: [Water stairs, Shop row]
        door: {kind: lane, text: reeking lane}
        tags: [outdoor, river]
        suits: [captives]
        looks:
          - glance: Narrow planks run between the **pits**. Stiff **hides** hang on frames all round.
            details:
              - "**Pits:** Chest deep. The white one is lime (<harm slight> a round). After any of the others, no dog will follow a trail."
              - "**Hides:** Each stops arrows for two people, walking crabwise."
            props: {cover: the hides, post: the frames}
            marks: [yard, pit]
            hiding: [sunk in the bark pit]
          - glance: "**Vats** of blue dye stand under dripping poles of leather."
            details:
              - "**Vats:** The colour takes a month to leave skin. A bucketful marks a thief, or something invisible, for the whole city to see."
            props: {container: the empty vat, post: the poles}
            marks: [yard, barrels]
            hiding: [under a vat]
      - name: Guildhall
        aka: [guild hall, courthouse, counting house, town hall]
        serves: [meeting, records]
        adjoins: [Shop row, Market square]
        dead_end: true
        door: {kind: lane, text: well-swept lane}
        heart: true
        size: [medium, large, vast]
        purpose: refined
        suits: [eat, store]
        keeper: "**<person>**, the guild clerk, is sealing indentures. Can say who owns any building in the quarter, and who really does."
        looks:
          - tone: wry
            glance: The guild's **masterpieces** line the shelves of a gilded hall. Its **charter** hangs over the high table.
            details:
              - "**Masterpieces:** Each is perfect and useless: a seamless boot, a lock with no outside. The best is worth <worth modest>, and known to every fence."
              - "**Charter:** By clause nine, any tradesman owes dinner to a stranger who can name the founder. The name is on the spoons."
            props: {shelving: the shelves, surface: the high table, small-things: the masterpieces}
            marks: [hall, banner]
            hiding: [behind the charter]
          - glance: The guild's **chest** stands on the high table, with three locks.
            details:
              - "**Chest:** The keys went to three rivals, so it has not been opened for years. Only the clerk knows that the bottom is loose, and <worth modest> is left."
            props: {surface: the high table}
            marks: [hall]
            hiding: [under the master's chair]

  - name: The back courts
    about: Cheap beds, and whatever business prefers not to be overlooked.
    share: 3
    places:
      - name: Alley
        aka: [back alley, lane, close, dead end]
        must: true
        serves: [travel]
        adjoins: [Shop row, Tannery, Market square]
        door: {kind: lane, text: lane hung with washing}
        common: true
        tags: [outdoor]
        purpose: passage
        suits: [watch]
        looks:
          - glance: The houses lean together until their gutters touch. **Washing** hangs overhead, above a rain butt and a **ladder**.
            details:
              - "**Washing:** Clothes for six. One cut drops the wet sheets on whoever is below, blinding them for a round."
              - "**Ladder:** Left for pursuers, with the top rungs sawn (<harm slight>). Locals use the drainpipe."
            props: {water: the rain butt, post: the drainpipe}
            marks: [alley]
            hiding: [behind the drainpipe]
          - glance: One timber **shore** holds two house fronts apart across the alley, over a heap of crates.
            details:
              - "**Shore:** Three axe blows bring down both gables, dealing <harm deadly>. The axeman has a round to run."
            props: {post: the timber shore, cover: the crates}
            marks: [alley, crates]
            hiding: [at the top of the shore]
      - name: Tenement
        aka: [lodging house, doss house, house, lodgings]
        serves: [rest]
        adjoins: [Alley, Shop row]
        suits: [sleep, eat]
        common: true
        purpose: living
        keeper: "**<person>**, who takes in washing, is minding nine children. They go everywhere unnoticed, and will follow anyone for a day for a pie each."
        looks:
          - glance: "**Chalk lines** divide the floor among five families' beds. A **stove** stands where they meet."
            details:
              - "**Chalk lines:** By custom, no resident sees or hears across one. A person who knocks on the air first is a guest, and will not be given up."
              - "**Stove:** Its flue serves the whole house. A voice in it seems to come from everywhere."
            props: {hearth: the stove, surface: the beds}
            marks: [house]
            hiding: [under the hearthstone]
          - tone: wry
            glance: "**Ropes** are stretched from wall to wall, for sleeping over. A bench costs extra."
            details:
              - "**Ropes:** All are tied to one cleat. Casting it off is how lodgers are woken, and floors anyone leaning on them."
            props: {post: the cleat, surface: the bench}
            marks: [house]
            hiding: [in the landlord's mattress]
      - name: Burnt house
        aka: [ruin, burnt-out house, empty lot]
        serves: [view]
        adjoins: [Tenement, Alley]
        door: {kind: lane, text: sooty lane}
        tags: [outdoor]
        suits: [sleep, captives]
        looks:
          - glance: Black ribs stand open to the sky. The **chimney** is whole, with a lead **fire mark** on it.
            details:
              - "**Chimney:** It can be climbed from inside, and overlooks all the neighbouring places."
              - "**Fire mark:** The insurer's badge. Whoever wears it passes for an assessor, and is shown round any house."
            props: {hearth: the old hearth, perch: the chimney, post: the charred posts}
            marks: [ruin]
            hiding: [in the bread oven]
          - glance: A **staircase** climbs out of the charred rubble to nothing.
            details:
              - "**Staircase:** It bears one person at a time, and ends a jump from the rooftops. With two, it falls (<harm serious>)."
            props: {cover: the rubble}
            marks: [ruin]
            hiding: [under the bottom stair]
      - name: Pigeon loft
        aka: [dovecote, rooftops, roof garden, tower]
        serves: [view, animals]
        adjoins: [Tenement, Alley]
        dead_end: true
        suits: [watch]
        looks:
          - glance: Wicker pigeon **cages** are stacked on a high platform, each labelled with a street. A **plank walk** runs round the edge.
            details:
              - "**Cages:** A bird takes a message there in a minute. All loosed at once, they hide the platform for two rounds."
              - "**Plank walk:** Burglars built it. One plank in ten is hinged, for strangers; they are the clean ones."
            props: {perch: the platform}
            marks: [tower]
            hiding: [under a sitting bird]
          - glance: A **spyglass** is lashed to the rail, among the pigeons' nesting boxes.
            details:
              - "**Spyglass:** Notches in the rail aim it at six windows. Each notch has the hour when that house is empty."
            props: {post: the rail, perch: the roof}
            marks: [tower]
            hiding: [in a nesting box]
      - name: Paupers' ground
        aka: [graveyard, burial ground, churchyard, cemetery]
        serves: [burial]
        adjoins: [Temple, Alley]
        dead_end: true
        door: {kind: lane, text: coffin-wide lane}
        tags: [outdoor]
        suits: [captives]
        looks:
          - glance: The ground has risen to the neighbours' windowsills. The **parish coffin** rests on trestles by an open **pit**.
            details:
              - "**Parish coffin:** It has a hinged bottom, and has been to nine hundred funerals. No guard has ever looked in it."
              - "**Pit:** Twelve feet deep, under thin boards. Body snatchers have left a ladder in it."
            props: {container: the parish coffin, cover: the spoil heap}
            marks: [graves, pit]
            hiding: [under the trestles]
          - glance: Among unmarked mounds, an **iron cage** is bolted over the one good grave.
            details:
              - "**Iron cage:** It keeps out body snatchers, and so makes a good safe. A fence has <worth modest> under the turf, and the key in the urn."
            props: {container: the iron cage, post: the bars}
            marks: [graves, cage]
            hiding: [behind the headstone]
      - name: Gaming house
        aka: [gambling den, casino, thieves' den, den]
        serves: [meeting]
        adjoins: [Alley, Shop row]
        dead_end: true
        door: {kind: lane, text: unlit lane}
        heart: true
        purpose: refined
        suits: [eat, store]
        looks:
          - glance: Green tables stand under a tilted **mirror**. The **cashier's cage** hangs from a chain.
            details:
              - "**Mirror:** From the chair in the corner it shows every hand, and anyone creeping up."
              - "**Cashier's cage:** A winch behind the bar hauls it to the rafters in a round. It is locked, and holds the bank (<worth rich>)."
            props: {surface: the green tables, container: the cashier's cage, small-things: the dice}
            marks: [inn]
            hiding: [under the baize]
          - tone: wry
            glance: The **odds** are chalked above a sanded ring and its benches.
            details:
              - "**Odds:** The favourite always loses. The reason is under the sand in one corner: a loaded glove (<blow serious>)."
            props: {surface: the benches, post: the ring posts}
            marks: [inn]
            hiding: [under the sand]
      - name: Warehouse
        aka: [storehouse, bonded store, granary]
        serves: [goods]
        adjoins: [Alley, Shop row]
        dead_end: true
        door: {kind: lane, text: rutted cartway}
        heart: true
        size: [medium, large, vast]
        suits: [store, captives]
        looks:
          - glance: "**Bales** rise to a loft in narrow lanes. A **hoist** runs the length of the roof beam."
            details:
              - "**Bales:** The stack is hollow. Inside is a furnished room, known to no landlord, with untaxed pepper worth <worth rich>."
              - "**Hoist:** Its hook carries one rider from end to end in a round, at head height."
            props: {perch: the loft, cover: the bales, post: the hoist chain}
            marks: [barn, crates]
            hiding: [inside a bale]
            facts: [flammable]
          - glance: Casks stand in racks, under the customs' **seals**.
            details:
              - "**Seals:** Unbroken; the brandy left by a gimlet hole. The die for making more hangs behind the rack, and passes any load through any customs post."
            props: {shelving: the racks, container: the empty cask, cover: the casks}
            marks: [barn, barrels]
            hiding: [in a dry cask]

works:
  - from: Watch house
    to: Gate
    cause: "**Alarm wire:** A pull drops a bar across the way at <there>."
    effect: "**Drop bar:** A wire from <there> lets it fall across the way. The wire can be reached, and cut."
  - from: Tavern
    to: Warehouse
    cause: "**Cellar run:** Behind the barrels, a trolley on a rope takes one person, lying flat, to <there>."
    effect: "**Floor hatch:** Under it is a trolley on a rope, which carries one person to the cellar of <there>."
  - from: Fountain
    to: Bathhouse
    cause: "**Valve:** Under an iron lid. Turned, it sends a cold flood through <there>, and drives everyone out in five minutes."
    effect: "**Inlet pipe:** A valve at <there> can flood this place waist deep."
  - from: Pigeon loft
    to: Market square
    cause: "**Signal flag:** Run up, it tells <there> that the watch is coming. Any resident there is gone in a minute."
    effect: "**Lookout's flag:** It flies at <there>, in sight of here. When it goes up, any resident packs and runs."

doors:
  - {kind: street, text: cobbled street, weight: 4}
  - {kind: street, text: street of low shop signs, weight: 2}
  - {kind: street, text: rutted cart street, weight: 2}
  - {kind: lane, text: lane hung with washing, weight: 2}
  - {kind: lane, text: guttered lane, weight: 2}
  - {kind: lane, text: lane under leaning gables, weight: 2}
  - {kind: path, text: shoulder-wide passage, weight: 2}
  - {kind: steps, text: worn steps}
  - {kind: gate, text: iron wicket}
  - {kind: bridge, text: humped bridge}
  - {kind: ford, text: stepping stones}
secret_doors:
  - One front door has no curtains beside it and a very worn step. There is no house behind it, only an alley.
  - Wet footprints lead into an empty cobbler's and do not come out. Its back wall is a curtain.
  - A chalk cat marks a drainpipe with footholds, and planks cross the roofs from there.
blocked: [street under a fallen house front, lane boarded up since the plague, alley built over by a neighbour]
ways_in:
  - The good paving stops at the gate. So do the sedan chairs.
  - Market gardeners bring their loads in at dawn, and nobody counts the people walking behind them.
  - The houses of the next ward turn their backs, and have bricked up the windows on this side.
locks:
  - door: iron gate between high walls
    key: Lamplighter's key
    text: Brass, and black with soot. The owners pay to have the lamp inside lit.
    force: Going over the spikes needs <check climb>, in view of forty windows.
    to: [Warehouse, Carriers' yard]
    at: [Watch house, Tavern, store]
    found: on the hook where it is left between rounds
  - door: studded wicket in an archway
    key: Beadle's key
    text: It is for parish ground, and hangs from a staff which is awkward to hide.
    force: A file takes twenty minutes, and is heard three streets away.
    to: [Paupers' ground, Burnt house]
    at: [Temple, Guildhall, Watch house, sleep]
    found: behind the door, with the beadle's hat
traps:
  - name: Cellar flap
    at: [Alley, Gaming house, Warehouse]
    corridor: true
    tell: A wooden **flap** underfoot has freshly oiled hinges.
    trigger: A person's weight.
    effect: Failing <save dodge>, they drop ten feet among the coals (<harm slight>), and it bolts above them. The footpads who oiled it call hourly.
    bypass: Step over it, as the residents do.
  - name: Garrotte line
    at: [Alley, Burnt house, Tenement]
    corridor: true
    tell: A **washing line** hangs at neck height, with one sock on it, and glints.
    trigger: Running, or riding.
    effect: It is wire, strung to stop bailiffs, and deals <harm serious>.
    bypass: Walk, and duck.
  - name: Loose scaffold
    at: [Burnt house, Temple, Guildhall, Tenement]
    tell: A **hod of bricks** has been left over the doorway by unpaid builders, on poles tied with rag.
    trigger: Brushing a pole.
    effect: Failing <save dodge>, those beneath take <harm serious>.
    bypass: Give it a yard, or push it over first.
  - name: Dropped purse
    at: [Market square, Shop row, Fountain, Playhouse]
    tell: A fat **purse** lies in plain view, in a ring of faded red splashes.
    trigger: Lifting it pulls a thread.
    effect: The watch's pot of red dye falls, marking the taker as a thief for a week.
    bypass: Cut the thread. The purse holds washers.
vermin:
  - name: Hawker
    plural: Hawkers
    at: [Market square, Shop row, Gate, Water stairs, Playhouse, Printer's shop]
    number: 1d2+1
    level: 0
    role: bystander
    attack: tray
    like: Commoner
    look: Hoarse people with trays, who go out whatever is happening.
    wants: [to sell out and go home]
    special: They call at every door daily. For the price of a pie, they carry a message to any of them.
    doing:
      - <count> **hawkers** are trying to outshout each other.
      - <count> **hawkers** are swapping what they could not sell, for supper.
    wandering: 1d2+1 **hawkers**, crying hot peas.
  - name: Neighbour
    plural: Neighbours
    at: [Fountain, Tenement, Alley, Bathhouse, Temple, Apothecary, Tavern, Watch house]
    number: 1d3+1
    level: 0
    role: bystander
    attack: basket
    like: Commoner
    look: Residents on an errand, in each other's company for safety.
    wants: [to know whose friends the party are]
    special: Helped with their loads, they say who is to be found in any one place, and what to call them.
    doing:
      - <count> **neighbours** have put down their baskets, to go over the news.
      - <count> **neighbours** are working out who has the shared frying pan.
    wandering: 1d3+1 **neighbours**, moving a bed.
  - name: Stray dog
    at: [Tannery, Paupers' ground, Burnt house, Alley, Carriers' yard]
    plural: Stray dogs
    number: 1d4+1
    level: 1
    role: skirmisher
    size: small
    attack: bite
    look: Yellow, ribby and well organised.
    wants: ["food, regularly"]
    special: Fed once, they follow. Fed twice, they bark at anyone else who is following.
    doing:
      - <count> **stray dogs** are sharing out a stolen ham.
      - <count> **stray dogs** lie across the way, one eye open.
    wandering: 1d4+1 **stray dogs**, on their rounds.
  - name: Street pig
    at: [Market square, Fountain, Alley, Carriers' yard]
    level: 2
    role: brute
    attack: tusks
    like: Boar
    look: Vast and grey, with a saint's bell at its neck.
    wants: [whatever is in the packs]
    special: It belongs to a saint, and harming it is sacrilege. Any crowd parts for it.
    doing:
      - A **street pig** is eating a basket.
      - A **street pig** lies asleep where it is most in the way.
    wandering: A **street pig**, bell clanking.
  - name: Cutpurse
    at: [Market square, Playhouse, Gaming house, Tavern]
    plural: Cutpurses
    number: 1d3
    level: 1
    role: skirmisher
    attack: thumb knife
    look: Young, neat and apologetic.
    wants: [one good purse]
    special: One stumbles, and another takes. Caught, they trade a short cut for their freedom.
    doing:
      - <count> **cutpurses** are practising on a coat sewn with bells.
      - <count> **cutpurses** are sorting handkerchiefs.
    wandering: 1d3 **cutpurses**, offering directions.
  - name: Gutter rat
    at: [Warehouse, Water stairs, Tannery, Tenement, Pigeon loft]
    plural: Gutter rats
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: Wet, brown and unafraid.
    wants: [scraps]
    special: The parish pays a penny a tail. Many have been docked already, and let go to breed.
    doing:
      - <count> **gutter rats** are crossing overhead on a line.
      - <count> **gutter rats** have a loaf surrounded.
    wandering: 2d4 **gutter rats**, moving house.
loot:
  - {name: Alderman's chain, used: locked in a drawer as security for a loan, at: [Guildhall, Pawnshop, Gaming house], value: rich, text: "Gold, apart from the links that each holder has quietly replaced."}
  - {name: Rent book, used: kept under lock and key, at: [Guildhall, Pawnshop, Gaming house], value: modest, text: "It lists who sleeps in every room of the quarter. The tenants would pay to see it burn."}
  - {name: Bolt of silk, at: [Warehouse, Carriers' yard, Pawnshop], value: modest, text: "No customs seal. It goes through the gate best when worn."}
  - {name: Signed pardon, used: filed among spoiled papers, at: [Watch house, Printer's shop, Guildhall], value: rich, text: "The name is smudged, and could be anybody's, once."}
  - {name: Link-boy's lantern, used: left on a hook until nightfall, at: [Watch house, Tavern, Playhouse, Tenement], kind: tool, text: "Nobody questions its bearer at night, or whoever is being lit home."}
  - {name: Folding ladder, at: [Pigeon loft, Burnt house, Paupers' ground], kind: tool, text: "Twelve feet, and shuts up to pass for a walking staff."}
  - {name: Set of skeleton keys, used: tucked behind a loose brick, at: [Watch house, Pawnshop, Pigeon loft], kind: tool, text: "They open a common lock in a minute. Being found with them is a hanging matter."}
  - {name: Marked crown, used: lying where nobody will pick it up, at: [Gaming house, Tavern, Bathhouse], kind: cursed, value: trifle, text: "The thieves give this coin to those they mean to rob. However it is spent, it comes back in the change."}
