name: Monastery
about: A cloister, a church and a day ruled by bells, built over the bones of a founder.
aka: [abbey, priory, convent, nunnery, friary, cloister, charterhouse, religious house, hermitage, seminary]
around: [cathedral]
themes: [dungeon, city, manor, frontier]
traits: [indoors, settled]
occupants: [townsfolk, cultists, undead, ghosts, bandits, demons]

form: house
motif: monastery
square: 5 ft
building: true
floors:
  - {id: ground, name: Ground floor, entry: true}
  - {id: crypt, name: Undercroft}
words: {place: the monastery, ground: the flagstones, way: passage, outside: the world, folk: brethren}
names: [Saint Orrin's, Coldwell Priory, Mount Patience, Thornholy Abbey, the House of the Ninth Hour, Saint Ebba's]
was:
  - <site-name> was founded by twelve people who wished to be poor and left alone. It became famous for it, and rich.
  - The same prayer was begun at <site-name> four centuries ago, to be kept up in shifts until the end of the world.
deserted: The last of the brethren have gone to a sister house.
throughout: "Bare stone and whitewash, cold in every season, and smelling of wax. It was built for silence: a cough is heard two rooms away."
qualifiers: [Old, Lesser, Novices', Prior's, Winter, Pilgrims']

zones:
  - name: The outer court
    about: Where the house meets the world, and does its cooking, nursing and trade.
    share: 3
    floor: ground
    places:
      - name: Porter's lodge
        aka: [gatehouse, gate, lodge]
        serves: [travel]
        door: {text: door with a wicket}
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        keeper: "**<person>**, the porter, is slicing the dole. Admits anyone who asks three times, and holds their weapons against a wooden tag."
        size: [medium]
        looks:
          - glance: A revolving **hatch** is set in the wall, above a bench. An iron **ring** hangs from a pillar.
            details:
              - "**Hatch:** For gifts and foundlings. A small adult fits, and arrives unseen."
              - "**Ring:** A fugitive holding it is safe from <law> for forty days. It unscrews, which the law did not foresee."
            props: {surface: the bench, post: the pillar}
            marks: [benches, pillars]
            hiding: [under the hatch]
          - tone: wry
            glance: A box of **cards** stands on the counter, for the use of the silent.
            details:
              - "**Cards:** YES, NO, TRY THE VILLAGE and, worn nearly through, IT IS A MYSTERY. Showing one excuses a stranger from all conversation."
            props: {small-things: the cards, surface: the counter, cover: the counter}
            marks: [counter]
            hiding: [under the cards]
      - name: Almonry court
        aka: [outer court, courtyard, almonry]
        adjoins: [Porter's lodge]
        serves: [travel, meeting]
        door: {kind: arch, text: broad stone arch}
        must: true
        purpose: hub
        size: [medium, large]
        tags: [outdoor, paved]
        suits: [watch]
        looks:
          - glance: A **dole table** stands under a lean-to, beside a heap of grey **blankets**.
            details:
              - "**Dole table:** Whoever waits at it is owed a loaf and a hearing, by the founder's rule."
              - "**Blankets:** For the poor. A wearer is seldom looked at twice."
            props: {surface: the dole table, cover: the heap of blankets}
            marks: [table]
            hiding: [under the blankets]
          - glance: A **tithe cart** stands on the cobbles, by a stone cross.
            details:
              - "**Tithe cart:** Every tenth turnip in the parish, and the worst. Two can hide under them. Tipped out, they fell any runner who fails <save dodge>."
            props: {container: the tithe cart, post: the stone cross, cover: the tithe cart}
            marks: [cart]
            hiding: [under the turnips]
      - name: Guest hall
        aka: [guest house, hospice, almonry]
        adjoins: [Almonry court, Porter's lodge]
        serves: [rest, meeting]
        door: {text: door carved with shells}
        suits: [sleep, eat]
        keeper: "**<person>**, a pilgrim, is binding a blister. Has come every year for twenty, and can say exactly what is different this time."
        looks:
          - glance: "**Pilgrim badges** are nailed above the bunks. A **foot bath** stands by the hearth."
            details:
              - "**Pilgrim badges:** Lead, from thirty shrines. A hatful gets the wearer fed on any road."
              - "**Foot bath:** Ten minutes' soak in its herbs heals <healing slight>, once."
            props: {small-things: the pilgrim badges, shelving: the bunks, hearth: the hearth}
            marks: [bunks, hearth, tub]
            hiding: [in a straw pallet]
          - glance: Abandoned **crutches** are stacked behind a long table.
            details:
              - "**Crutches:** Left by the cured. All bear the same carpenter's mark, and no wear. Lashed together, they make a fair ladder."
            props: {surface: the long table}
            marks: [long-table]
            hiding: [in a hollow crutch]
      - name: Kitchen
        aka: [bakehouse]
        adjoins: [Almonry court]
        serves: [food, work]
        door: {text: door with a hatch}
        suits: [eat]
        keeper: "**<person>**, the kitchener, is gutting carp. Feeds anyone who scrubs a pot, and knows who has been missing meals."
        size: [medium]
        tags: [paved]
        looks:
          - glance: A **bread oven** faces a **fish tank** of slate.
            details:
              - "**Bread oven:** It stays warm for two days, and two can lie in it."
              - "**Fish tank:** The oldest carp wears a ring through its fin (<worth modest>), and comes to a bell."
            props: {hearth: the bread oven, container: the bread oven, water: the fish tank}
            marks: [stove, tanks]
            hiding: [in the lentils]
          - tone: wry
            glance: A **list of fish** is nailed over the table, by the hearth.
            details:
              - "**List of fish:** For fast days. It has grown to include goose, beaver and any pig that has been in the river. A ham hangs behind it, labelled TROUT."
            props: {surface: the table, hearth: the hearth}
            marks: [table, hearth]
            hiding: [in the salt cod]
      - name: Infirmary
        aka: [sickroom, dispensary]
        adjoins: [Herb garden, Almonry court]
        serves: [rest]
        dead_end: true
        door: {text: felt-edged door}
        suits: [sleep, captives]
        keeper: "**<person>**, the infirmarer, is rolling pills. Treats anyone (<healing slight>), but insists on hearing how the wound was got."
        size: [medium, large]
        looks:
          - glance: Beds face a painted **Last Judgement**. **Jars** fill the shelves.
            details:
              - "**Last Judgement:** The damned are portraits of the painter's colleagues. Hell is a plan of the enclosure, and a good one."
              - "**Jars:** Poppy for three sleeps, and leeches that draw out one poison."
            props: {surface: the beds, cover: the beds, small-things: the jars, shelving: the shelves}
            marks: [bed, shelves]
            hiding: [under a mattress]
          - glance: A cross of **ashes** is laid on sackcloth, beside a bed and a wooden clapper.
            details:
              - "**Ashes:** The dying were laid on them, and the clapper called the house. It is heard in every room, and whoever is nearest comes."
            props: {surface: the bed}
            marks: [bed]
            hiding: [under the sackcloth]
      - name: Herb garden
        aka: [garden, physic garden, apiary]
        adjoins: [Kitchen, Almonry court]
        serves: [growing, animals]
        door: {text: green garden door}
        size: [medium]
        tags: [outdoor]
        keeper: "**<person>**, the beekeeper, is telling the bees the week's news, aloud, leaving nothing out."
        looks:
          - glance: Straw **beehives** sit in a niched wall. One **plot** of herbs is fenced with iron.
            details:
              - "**Beehives:** A thrown hive clears a room for ten minutes."
              - "**Plot:** Monkshood. A blade rubbed with it deals <harm serious> once. There are three roots."
            props: {cover: the niched wall}
            hiding: [under a hive]
          - glance: An open **grave** lies among the herbs, beside a sundial.
            details:
              - "**Grave:** One was always kept ready, and each of the brethren dug a spadeful daily. It is now nineteen feet deep."
            props: {container: the grave, post: the sundial}
            hiding: [at the bottom of the grave]
      - name: Brewhouse
        aka: [brewery, distillery]
        adjoins: [Kitchen, Almonry court]
        serves: [work, goods]
        door: {text: wide barrel door}
        suits: [store]
        keeper: "**<person>**, the cellarer, is tapping casks. Runs all the worldly business of the house, and will lend <worth modest> on a sworn promise."
        size: [medium]
        tags: [paved]
        looks:
          - glance: "**Casks** surround a copper still. Numbered **herb bags** hang overhead."
            details:
              - "**Casks:** The house cordial. One glass gives <edge> against fear; two, <hindrance> at everything."
              - "**Herb bags:** The secret recipe, in order. A copy is worth <worth rich> to any distiller."
            props: {cover: the casks, container: the casks, hearth: the copper still, small-things: the herb bags}
            marks: [barrels]
            hiding: [in bag nineteen]
          - glance: A **vat** of ale stands under a plank walk, its rim carved with a psalm.
            details:
              - "**Vat:** The psalm times the boil. Sung at the proper pace it measures exactly ten minutes, even in the dark."
            props: {container: the vat, perch: the plank walk}
            marks: [tub]
            hiding: [under the vat]
  - name: The enclosure
    about: Where the brethren pray, work and sleep, and visitors are not meant to go.
    share: 4
    floor: ground
    places:
      - name: Cloister
        aka: [cloisters, garth, cloister walk]
        adjoins: [Almonry court, Porter's lodge]
        serves: [travel, meeting]
        door: {text: door marked SILENCE}
        must: true
        purpose: hub
        size: [large, vast]
        suits: [watch]
        tags: [outdoor]
        looks:
          - glance: Carved **pillars** surround a square of grass and a **fountain**.
            details:
              - "**Pillars:** Each shows a sin. Curiosity's nose is rubbed bright, and pressing it opens a niche with a habit and sandals."
              - "**Fountain:** Talk within a yard of it cannot be overheard. The paving there is worn hollow."
            props: {cover: the pillars, post: the pillars, water: the fountain}
            marks: [pillars]
            hiding: [behind the carving of Avarice]
          - glance: A **maze** is inlaid in the paving, between the pillars and a stone bench.
            details:
              - "**Maze:** Done on the knees, it takes half an hour and lifts one curse until the next dawn."
            props: {cover: the pillars, post: the pillars, surface: the stone bench}
            marks: [benches, pillars]
            hiding: [under the centre stone]
      - name: Church
        aka: [chapel, abbey church, choir, nave]
        adjoins: [Cloister]
        serves: [worship, meeting]
        door: {kind: double-door, text: pair of carved doors}
        purpose: hub
        must: true
        size: [vast]
        keeper: "**<person>**, the precentor, is singing alone. Must not stop until relieved, is six hours overdue, and signs for someone to take the tune."
        tags: [paved]
        looks:
          - glance: Carved **stalls** face each other before the altar. A huge **censer** hangs from a chain.
            details:
              - "**Stalls:** The seats tip up with a crack like a shot, unless lowered by hand."
              - "**Censer:** Swung, it sweeps the aisle for <harm serious> and fills it with smoke."
            props: {cover: the stalls, surface: the altar, post: the chain}
            marks: [pews, altar]
            hiding: [under a stall seat]
          - glance: A **choir book** a yard high lies on a lectern, below the pulpit.
            details:
              - "**Choir book:** The night office is marked. Sung aloud, it makes the dead stop for a round to listen."
            props: {post: the lectern, perch: the pulpit}
            marks: [lectern]
            hiding: [in the book's binding]
      - name: Refectory
        aka: [dining hall, frater]
        dead_end: true
        adjoins: [Cloister]
        serves: [food, meeting]
        door: {kind: arch, text: round-headed arch}
        must: true
        size: [large]
        suits: [eat]
        keeper: "**<person>**, the week's reader, is finding the place. Knows the hand signs in which the whole house gossips, and teaches them in an hour."
        tags: [paved]
        looks:
          - glance: Wooden **bowls** line a long table, under a **pulpit**.
            details:
              - "**Bowls:** Each has a name on the bottom. The abbot's looks like the rest, and is painted silver (<worth modest>)."
              - "**Pulpit:** It has a sounding board. A whisper there seems to come from just behind each listener."
            props: {small-things: the bowls, surface: the long table, perch: the pulpit}
            marks: [long-table]
            hiding: [under the pulpit cushion]
          - tone: wry
            glance: A **skull** presides over the long table, as a reminder.
            details:
              - "**Skull:** It is also where the mustard is kept, and enough of it to blind one person for a round."
            props: {surface: the long table}
            marks: [long-table, bones]
            hiding: [in the skull]
      - name: Scriptorium
        aka: [copying room, library, writing room]
        adjoins: [Cloister]
        serves: [records, work]
        dead_end: true
        door: {text: ink-stained door}
        suits: [store]
        facts: [flammable]
        keeper: "**<person>**, a copyist, is warming both hands. Can imitate any writing, and will for a pair of fingerless gloves."
        size: [medium]
        looks:
          - glance: Sloped **desks** stand in rows. **Paint pots** and gold leaf fill the shelves.
            details:
              - "**Desks:** The margins of the work in hand complain of the cold, the ink and the abbot. Each lid hides a sharp penknife."
              - "**Paint pots:** The blue is worth <worth modest>. The yellow is arsenic."
            props: {surface: the desks, cover: the desks, small-things: the paint pots, shelving: the shelves}
            facts: [huge]
            marks: [desk, shelves]
            hiding: [under a desk lid]
          - glance: A scraped **parchment** is pinned on a desk, among quills.
            details:
              - "**Parchment:** Held to a flame, the older writing shows: the builders' plan, with any secret door marked."
            props: {surface: the desk, small-things: the quills}
            marks: [desk]
            hiding: [in an ink horn]
      - name: Chapter house
        aka: [chapter room, council room]
        adjoins: [Cloister]
        serves: [meeting, records]
        dead_end: true
        door: {kind: arch, text: pillared arch}
        purpose: refined
        suits: [eat, captives]
        size: [medium]
        tags: [paved]
        looks:
          - glance: A stone bench rings one **pillar**. The **Book of Faults** lies on a lectern.
            details:
              - "**Pillar:** Tradition forbids punishing anything confessed with a hand on it."
              - "**Book of Faults:** Mostly lateness and crumbs. One brother confessed monthly to \"the loose flagstone\". His brandy is still under it."
            props: {surface: the stone bench, post: the pillar, cover: the pillar}
            marks: [benches, lectern, pillars]
            hiding: [under the abbot's cushion]
          - glance: White and black **beans** lie by an urn on the table, inside a ring of stone seats.
            details:
              - "**Beans:** For voting, and as hard as shot. Spilt, they fell any runner who fails <save dodge>."
            props: {small-things: the beans, surface: the table}
            marks: [table]
            hiding: [in the urn]
      - name: Dormitory
        aka: [dorter]
        adjoins: [Cloister]
        serves: [rest]
        dead_end: true
        door: {text: felted door}
        must: true
        size: [large]
        purpose: living
        suits: [sleep]
        looks:
          - glance: Straw beds line the walls, each with a pair of **night shoes**. A **water clock** drips at the far end.
            details:
              - "**Night shoes:** Soled with fur, for going to prayers in the dark. They give <edge> to creeping about."
              - "**Water clock:** When its bowl sinks, a gong sends every sleeper to the church. A pebble sinks it early."
            props: {surface: the beds, container: the water clock}
            marks: [bunks]
            hiding: [in the straw of the last bed]
          - glance: Spare **habits** hang between the beds. One **sleeper** lies very still.
            details:
              - "**Habits:** Six, with deep hoods. Nobody speaks to a wearer whose hood is up."
              - "**Sleeper:** A bolster and a turnip. Its owner has left a rope ladder under the blanket."
            props: {surface: the beds, cover: the habits}
            marks: [bunks]
            hiding: [inside the bolster]
      - name: Cell
        aka: [monk's cell]
        adjoins: [Cloister]
        serves: [rest]
        dead_end: true
        door: {text: low latchless door}
        common: true
        size: [small]
        suits: [sleep, captives]
        keeper: "**<person>**, a novice, is packing, not for the first time, and will trade a habit and the timetable for any ordinary coat."
        looks:
          - glance: A **coffin** serves as the bed. A **hair shirt** hangs on a nail.
            details:
              - "**Coffin:** Made to measure on the day of entry. Borne by four with bowed heads, it goes anywhere unchallenged."
              - "**Hair shirt:** Its wearer cannot fall asleep, by nature or by magic."
            props: {surface: the coffin, container: the coffin}
            marks: [bed]
            hiding: [under the coffin's pillow]
          - tone: wry
            glance: A bare plank bed stands beneath a knotted **scourge**.
            details:
              - "**Scourge:** The cords are red wool. The plank turns over, and is upholstered on the other side."
            props: {surface: the plank bed}
            marks: [bed]
            hiding: [in the upholstery]
      - name: Bell tower
        aka: [belfry, ringing chamber]
        adjoins: [Church, Cloister]
        serves: [view, work]
        dead_end: true
        door: {text: narrow tower door}
        size: [small]
        suits: [watch]
        looks:
          - glance: Three **ropes** hang past a ladder. A **timetable** is painted on the frame.
            details:
              - "**Ropes:** Dinner, prayers and fire. With the last, a careless ringer is hauled twenty feet up."
              - "**Timetable:** Eight services a day, of half an hour each. Whoever keeps the rule is in church for them, and nowhere else."
            props: {perch: the ladder, post: the frame}
            hiding: [in a rope's woollen grip]
          - glance: A cracked **great bell** rests on baulks.
            details:
              - "**Great bell:** Three can hide beneath it. Struck, it deafens them for an hour, and makes anything unholy within earshot cry out."
            props: {container: the great bell, cover: the great bell, surface: the baulks}
            marks: [bell]
            hiding: [tied to the clapper]
      - name: Abbot's lodging
        aka: [abbot's room, prior's lodging]
        adjoins: [Cloister]
        serves: [rest, records]
        dead_end: true
        door: {text: door with a knocker}
        suits: [sleep, store]
        purpose: refined
        keeper: "**<person>**, the head of the house, is drafting a resignation. Gives the run of the house to anyone willing to take the blame afterwards."
        size: [medium]
        looks:
          - glance: A desk faces the fireplace. A **crozier** leans by a sealed **letter**.
            details:
              - "**Crozier:** Silver over iron (<worth rich>), and good for hooking ankles."
              - "**Letter:** From each abbot to the next: \"The roof is worse than they have told you.\" It encloses <worth trifle>."
            props: {surface: the desk, cover: the desk, hearth: the fireplace}
            marks: [desk, hearth]
            hiding: [in the mitre box]
          - glance: A **cope chest** stands at the foot of a curtained bed.
            details:
              - "**Cope chest:** Cloth of gold, worth <worth rich>, and stiff enough to stand up by itself as a decoy."
            props: {container: the cope chest, surface: the curtained bed}
            marks: [great-bed, chest]
            hiding: [among the vestments]
  - name: The undercroft
    about: The founder's own low vaults, kept for whatever is holy, dead or in disgrace.
    share: 3
    floor: crypt
    places:
      - name: Pilgrims' aisle
        aka: [ambulatory, crypt, crypt passage]
        adjoins: [Church, Cloister]
        serves: [travel]
        door: {kind: arch, text: knee-worn arch}
        must: true
        purpose: passage
        suits: [watch]
        size: [medium]
        tags: [corridor]
        looks:
          - glance: A **handrail** runs between squat pillars, past a rack of penny **tapers**.
            details:
              - "**Handrail:** For blind pilgrims. It can be followed at a run in the dark."
              - "**Tapers:** Each burns for ten minutes, the time allowed for a visit."
            props: {post: the handrail, cover: the pillars, small-things: the tapers}
            marks: [pillars]
            hiding: [behind the taper rack]
          - glance: A wheeled **bier** stands by a pillar, under a black pall.
            details:
              - "**Bier:** It runs silently. The pall reaches the floor, and hides two who walk bent beneath it."
            props: {surface: the bier, cover: the bier, post: the pillar}
            marks: [pillars, table]
            hiding: [under the pall]
      - name: Ossuary
        aka: [bone house, charnel]
        adjoins: [Pilgrims' aisle]
        serves: [burial]
        door: {kind: arch, text: bone-framed arch}
        suits: [store, sleep]
        common: true
        looks:
          - glance: "**Skulls** fill the niches, each with a name on the brow. A **stack** of thigh bones reaches the vault."
            details:
              - "**Skulls:** Still under obedience. Asked in the abbot's name, one answers a question about its own century."
              - "**Stack:** Pull the lowest and it buries the floor, halving all speed."
            props: {small-things: the skulls, shelving: the niches, cover: the stack}
            marks: [niches, bones]
            hiding: [in a nameless skull]
          - glance: Dried **brethren** sit along a stone bench in their habits.
            details:
              - "**Brethren:** There is one gap. A hooded person who sits still in it is overlooked by the living and the dead."
            props: {surface: the stone bench}
            marks: [benches]
            hiding: [in a dead sleeve]
      - name: Penitent's cell
        adjoins: [Ossuary, Pilgrims' aisle]
        dead_end: true
        door: {text: door with a slot}
        gaol: true
        aka: [prison, punishment cell]
        size: [small]
        suits: [captives]
        facts: [dark]
        looks:
          - glance: A penitent's **post** stands in a floor of dried peas.
            details:
              - "**Post:** Its chain has no lock, only a hook. The peas crunch under any step, and send a runner flying who fails <save dodge>."
            props: {post: the post, small-things: the dried peas}
            hiding: [under the peas]
          - glance: A **heresy** is scratched all over the wall above a plank.
            details:
              - "**Heresy:** Forty years' work, and unanswerable. Quoted to anyone devout, it stops them for a round."
            props: {surface: the plank}
            hiding: [behind a loose stone]
      - name: Anchorhold
        aka: [anchorite's cell, hermit's cell]
        adjoins: [Pilgrims' aisle]
        serves: [worship]
        dead_end: true
        door: {kind: arch, text: low plain arch}
        size: [small]
        keeper: "**<person>**, the anchorite, is only a voice behind a slot. Hears everything through the drains, and trades it for descriptions of the sky."
        looks:
          - glance: A **wall** of newer stone has one slot in it, with a sill. **Petitions** are stuffed round the edge.
            details:
              - "**Wall:** Built round a living volunteer. The mortar has been replaced, from inside, with bread, and the stones lift out."
              - "**Petitions:** Half the district's small sins, signed. Each was sent with a coin: <worth trifle> in all."
            props: {cover: the wall, surface: the sill, small-things: the petitions}
            hiding: [just inside the slot]
          - glance: Wax **limbs** hang round a slot in the wall, above a kneeler. A hermit's cell lies behind.
            details:
              - "**Limbs:** Left in thanks for cures. Melted onto the matching wound, one heals <healing slight>; the rest are wax."
            props: {small-things: the limbs}
            hiding: [in a wax foot]
      - name: Holy well
        aka: [spring, sacred spring]
        adjoins: [Pilgrims' aisle]
        serves: [water, worship]
        door: {kind: arch, text: mossy arch}
        suits: [watch]
        size: [medium]
        looks:
          - glance: Steps descend to a **pool**, below a statue hung with **rags**.
            details:
              - "**Pool:** A flask of it burns the unholy (<harm serious>) until the next sunrise."
              - "**Rags:** Each holds an illness that somebody left behind. Untying one is catching."
            props: {water: the pool, post: the statue, cover: the statue, small-things: the rags}
            marks: [statue, pool]
            hiding: [under the lowest step]
          - glance: "**Coins** glint in a stone basin, where a spring wells up."
            details:
              - "**Coins:** They total <worth modest>, and each is bent for a vow. The taker dreams of the vows until one is kept."
            props: {small-things: the coins, water: the stone basin}
            hiding: [beneath the coins]
      - name: Reliquary
        aka: [relic chamber, treasury, sacristy]
        adjoins: [Founder's tomb, Pilgrims' aisle]
        serves: [worship, goods]
        dead_end: true
        door: {text: gilded iron door}
        heart: true
        purpose: refined
        suits: [store]
        size: [medium]
        looks:
          - glance: A silver **arm** stands on an altar, among lesser **caskets**.
            details:
              - "**Arm:** Worth <worth rich>. A wire in the plinth bends its finger at whichever pilgrim has given least."
              - "**Caskets:** Their labels add up to three heads of the same saint. The gems are real (<worth rich>), and known to every jeweller."
            props: {surface: the altar, cover: the altar, small-things: the caskets}
            marks: [altar]
            hiding: [behind the altar]
          - glance: A **phial** of dried blood hangs in an iron cage.
            details:
              - "**Phial:** It turns liquid a minute before anyone nearby is killed. There is usually time to act."
            props: {cover: the iron cage}
            marks: [cage]
            hiding: [under the cage]
      - name: Founder's tomb
        aka: [crypt, founder's shrine]
        adjoins: [Pilgrims' aisle]
        serves: [burial, worship]
        door: {text: bronze lattice door}
        must: true
        heart: true
        looks:
          - glance: A **tomb** stands among squat pillars, with holes in its sides. A red **lamp** hangs over it.
            details:
              - "**Tomb:** The sick crawl in to lie near the body. A person inside can be reached only by the ankles."
              - "**Lamp:** Lit from the founder's own candle. Nothing blows it out, though it can be smothered."
            props: {surface: the tomb, cover: the tomb, post: the pillars}
            marks: [pillars, tomb]
            hiding: [inside the tomb's holes]
          - glance: The **founder** lies undecayed in a glass coffin, among candles.
            details:
              - "**Founder:** The face is wax. The real one, beneath, is just as fresh, and was covered because of its expression. Seeing it forces <morale>."
            props: {surface: the glass coffin, small-things: the candles}
            hiding: [under the founder's hands]

works:
  - from: Bell tower
    to: Refectory
    cause: "**Dinner rope:** Rung at any hour, it sounds in <there>, and the hungry go to see."
    effect: "**Small bell:** It answers a rope in <there>, and means dinner. Anyone here stops to listen for a round."
  - from: Church
    to: Founder's tomb
    cause: "**Brass grating:** A flue runs from it to <there>, so that the founder may hear the singing. It carries talk both ways."
    effect: "**Flue:** It comes from <there>. Anything said into it there is heard here, as if from the founder."
  - from: Cloister
    to: Holy well
    cause: "**Stopcock:** Under a slab. Closed, it stops the miraculous spring in <there>, which drains in ten minutes."
    effect: "**Lead pipe:** The miraculous spring is fed from <there>. Drained, it shows a lost ring (<worth modest>)."

doors:
  - {kind: arch, text: round-headed arch, weight: 3}
  - {kind: door, text: plain oak door, weight: 3}
secret_doors:
  - The flagstones are worn in a path that runs straight into the panelling.
  - One painted saint points at the wall rather than at heaven.
blocked:
  - doorway bricked up and painted with a cross
  - passage under a fallen vault
ways_in:
  - Nine hundred steps climb to the gate, with a prayer cut in each.
  - The path to this door was worn by the poor, who came for bread at noon.
  - A pear tree leans on the wall, worn smooth by novices coming home late.
locks:
  - door: iron-studded door
    key: Prior's key
    text: It hangs on a string of prayer beads.
    force: Two bars spread with <check force hard>.
    to: [Scriptorium, Abbot's lodging, Penitent's cell]
    at: [Chapter house, Cell, sleep]
    found: at the prior's place
  - door: oak door with three seals
    key: Sacristan's key
    text: The wards form a word, HUSH.
    force: Picking it needs <check tinker>, and the broken seals will be noticed.
    to: [Reliquary, Bell tower]
    at: [Abbot's lodging, Church, store]
    found: on a nail, behind a holy picture
traps:
  - name: Night bell
    at: [Cloister, Kitchen, Brewhouse, Herb garden, Bell tower]
    tell: A black **thread** crosses at knee height.
    trigger: Walking through it.
    effect: A bell rings, meant for catching novices. Something comes in two minutes.
    bypass: Step over.
    corridor: true
  - name: Humility beam
    at: [Chapter house, Pilgrims' aisle, Refectory, Penitent's cell]
    tell: The word **BOW** is cut in the floor, by order of an early abbot.
    trigger: Walking on upright.
    effect: A padded beam swings at head height, for <harm slight>.
    bypass: Bow.
    corridor: true
  - name: Hollow grave
    at: [Ossuary, Cloister, Chapter house, Founder's tomb]
    tell: "One **grave slab** has a name and no dates, and rocks: it was laid ready, and never mortared."
    trigger: A person's weight.
    effect: It tips them eight feet down for <harm slight>, and closes.
    bypass: Walk round it.
  - name: Poor box
    at: [Holy well, Reliquary, Guest hall, Anchorhold, Church]
    tell: An open **alms box** has a spring lid, and a shred of sleeve in its hinge.
    trigger: Taking out before putting in.
    effect: Failing <save dodge>, the hand is caught for <harm slight>.
    bypass: Give a coin first.
vermin:
  - name: Church mouse
    at: [Church, Refectory, Scriptorium, Cell, Kitchen]
    level: 0
    role: bystander
    size: tiny
    moves: [climb]
    unique: true
    attack: nip
    look: Thin, with a bald patch like a tonsure.
    wants: [candle ends]
    special: Raised on holy bread, it will not enter a room with anything unholy in it.
    doing: [A **church mouse** is sitting up with its paws together.]
  - name: Gargoyle
    at: [Bell tower, Church, Scriptorium]
    level: 4
    role: brute
    alignment: chaotic
    size: medium
    moves: [fly]
    unique: true
    attack: stone claws
    look: Mossy, with a lead pipe in its throat.
    wants: [its gutter cleared]
    special: It gargles, and so cannot surprise anyone. It will not touch a person at prayer.
    doing: ["A **gargoyle** has come in out of the wet, and is dripping."]
  - name: Abbey bee
    at: [Herb garden, Brewhouse, Infirmary, Almonry court]
    plural: Abbey bees
    number: 2d6
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: sting
    look: Thumb-sized, and smelling of incense.
    wants: [quiet]
    special: They attack whoever last raised a voice.
    doing: ["<count> **abbey bees** are building comb in an old lamp, on one low note."]
  - name: Late brother
    at: [Ossuary, Pilgrims' aisle, Penitent's cell]
    level: 2
    role: soldier
    being: undead
    size: medium
    moves: [slow]
    unique: true
    attack: cold hand
    look: A habit with nobody in it, hurrying.
    wants: [to be in time for one service]
    special: Its touch strikes dumb for an hour. Told that it is excused, it folds up.
    doing: [A **late brother** is feeling along the wall for a door long since moved.]
loot:
  - name: Book of hours
    at: [Scriptorium, Abbot's lodging]
    value: rich
    text: Jewelled. The snails in the margins are winning.
  - name: Silver chalice
    at: [Reliquary, Abbot's lodging, Infirmary]
    value: modest
    text: Any honest dealer will send for <law> on seeing it.
  - name: Blank indulgences
    at: [Scriptorium, Guest hall, Chapter house]
    value: modest
    text: A dozen, sealed, with the sin left to be filled in.
  - name: Amber beads
    at: [Reliquary, Cell, Anchorhold]
    value: modest
    text: One holds a very small feather, said to be an angel's.
  - name: Deed to a vineyard
    at: [Abbot's lodging, Chapter house, Brewhouse]
    value: rich
    text: Given for prayers that have not been said. The heirs suspect it.
  - name: Night slippers
    at: [Cell, Infirmary, Bell tower]
    kind: tool
    text: Felt, and soundless on stone.
  - name: Hand bell
    at: [Infirmary, Church, Penitent's cell]
    kind: tool
    text: Rung at a possessed person, it makes the passenger give its name.
  - name: Vow ring
    at: [Ossuary, Penitent's cell, Anchorhold]
    kind: cursed
    value: modest
    text: Its wearer cannot speak between dusk and dawn, until released by an abbot.
