occupants: [bandits, goblins]
brings_band: true
was: <site-name> lies a day's walk from <town>, towards the hills. Its priests were caught faking their miracles, and left in a hurry, long ago. Only the one who worked the levers stayed, living on what travellers left at the altar.
wrong: Ten days ago <band> stole the Midwife's Jaw from <town>, and reopened the temple, since a buyer will pay more for a relic in use. Water poured over it cures fever, if drunk on the spot, and it sings whenever it is carried.
now: <villain> is locked in with the Jaw, and a buyer comes tomorrow. The Hill People have come too, and have taken jobs. <town> stole it from them, eighty years ago.
hook: There are nine in the fever ward of <town>, and the relic that would cure them has been carried off to <place>. The thieves ask <price 100> a dose, and will smash it if attacked. <sexton> offers all that could be raised, <worth rich>, for the Midwife's Jaw, and advises stealth, though it sings when carried.
way_in: A new sign on the old pilgrims' road says, MIRACLES RESUMED.
throughout: Cut from the living rock, and lit by a few cheap candles. The floors are level and polished smooth, and a song carries to every room.
bounds: The gate is the only way in or out. The well is a plain shaft, with no side passage, and the kitchen chimney is a foot wide.
zones:
  The outer courts: Open to pilgrims, of whom few can afford to come.
  The priests' house: {name: The nave and priests' house, about: "Where services are held, and <band> live behind the scenes."}
  The holy places: Dusted for the buyer.
routine:
  - <band> number about fifteen. They carried the Jaw home singing, and are sick of the tune. Its teeth fell out on the way, and make good alarms. At noon and dusk they rehearse a service in <nave>, with thunder, and a cure at the altar. Meals go in to <villain> on a tray, and a bucket comes out.
  - The Hill People pass for beggars, and are hired to be cured, with plain water. They also draw from the well, and wheel the swill from <kitchen> to <pens>, where they sleep. They are not allowed in <lair>. They, the burglar and the old lever-puller each know a part of how it could be done, and each has a price.
without: [Pilgrims' hostel, Side chapel, Processional way, Priests' cells, Bell chamber, Hall of veils, Oracle, Treasury, Sacred pool, High priest's room, Offering bowl, Lamp moth, Temple monkey, Sacred python, Stone doorkeeper, Humbling blade, Holy ground, Sleeping censer, Golden <emblem>, Libation bowl, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion, Block of incense, Augur's crook]
rooms:
  - name: Great gate
    suits: []
    size: [medium]
    looks:
      - glance: Two stone guardians have been freshly whitewashed. A **gong** has a card of instructions.
        details: ["**Gong:** One stroke for a pilgrim, who may walk in. Two for the buyer, which brings an escort, who ask for the word. The militia rang last week, were told about the mallet in <lair>, and went home."]
        props: {cover: the guardians, post: the gong frame}
        marks: [statue]
    drawn:
      - {mark: statue, name: guardians, count: 2, toward: outside}
      - {name: gong, outline: round, at: right, size: 0.6}
  - id: court
    name: Forecourt
    adjoins: [Great gate]
    suits: []
    size: [large]
    looks:
      - glance: There are benches for a great queue, and a **well**. Barrow tracks cross the floor.
        details: ["**Well:** The holy water comes from here. The Hill People draw it, and will talk business under the squeak of the windlass."]
        props: {surface: the stone benches}
        marks: [benches, well]
    drawn:
      - {mark: well, at: middle}
      - {mark: benches, count: 6, at: walls}
  - id: pens
    name: Beast pens
    adjoins: [Forecourt]
    suits: []
    size: [medium]
    looks:
      - glance: A **goat** shares the marble stalls with some beds of straw. Knotted **cords** hang from the rail.
        details:
          - "**Goat:** It lives on the swill. It can carry the Jaw in silence, and follows whoever has salt."
          - "**Cords:** A knot for each death from fever since the Jaw left the hills. Asked about them, <pilgrim> will ask in turn about the nine, and consider sharing."
        props: {container: the stalls, post: the rail}
        marks: [stalls, hay]
    drawn:
      - {mark: stalls, count: 3, at: left}
      - {mark: hay, count: 5, at: right}
      - {mark: trough, at: far}
  - id: packing
    name: Offering stalls
    adjoins: [Forecourt]
    suits: []
    zone: The outer courts
    size: [medium]
    dead_end: true
    looks:
      - glance: The counter is in use as a carpenter's bench, with the priests' **relics** swept to one end. A padded **case** stands on a trolley.
        details:
          - "**Case:** It goes in to <lair> with the buyer. A small person would fit under the padding."
          - "**Relics:** They include three jaws of the founder. One, in a gilded birdcage, would fool <villain> from ten feet."
        props: {container: the padded case, surface: the counter, cover: the counter}
        marks: [cart, counter]
    drawn:
      - {name: relics, outline: counter, at: far}
      - {mark: cart, name: case, at: middle}
  - id: nave
    name: Nave
    adjoins: [Forecourt]
    suits: [watch]
    size: [large]
    looks:
      - glance: A battered **dummy** sits among the pews, to swell the congregation. It has a tin whistle in its mouth.
        details: ["**Dummy:** Every blow has landed from behind. Since the burglar, <band> are drilled to club whatever sings, and not to look at the face. There are no hymns."]
        props: {cover: the pews}
        marks: [pews]
    drawn:
      - {mark: pews, count: 10, at: rows, size: [3, 0.45]}
      - {name: purse, upon: pews, trap: true}
  - id: vestry
    name: Vestry
    adjoins: [Nave]
    suits: []
    size: [small, medium]
    dead_end: false
    looks:
      - glance: The Hill People change here between cures. The wardrobe holds crutches, spots and **masks**.
        details: ["**Masks:** From the priests' pageant of the Five Fevers, and gilded (<worth modest>). With good cloaks, they would do for the buyer's people."]
        marks: [wardrobe]
        props: {container: the wardrobe}
    drawn:
      - {mark: wardrobe, name: masks, at: left}
      - {mark: benches, count: 1, at: middle}
    ways:
      - {to: altar, kind: curtain, text: stage curtain}
  - id: cells
    name: Priests' dormitory
    zone: The priests' house
    adjoins: [Nave]
    suits: [sleep]
    size: [medium]
    dead_end: false
    door: {text: plain cedar door}
    looks:
      - glance: "**Rags** have been stuffed into every chink round the stone bunks."
        details: ["**Rags:** They do not keep out the singing, but the sleepers hear nothing quieter."]
        props: {shelving: the ledges, surface: the stone bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 13, at: walls}
    ways:
      - {to: kitchen, text: supper door}
  - id: cell
    name: Penitents' cell
    adjoins: [Priests' dormitory]
    suits: [captives]
    size: [small]
    looks:
      - glance: The cage stands open. An iron **collar** has made it needless.
        details: ["**Collar:** It is locked on the burglar, with a tooth set in it, and is quiet only while it rests on the floor. The burglar has tried crawling, and got as far as the bunks."]
        props: {container: the cage, post: the cage bars}
        marks: [cage]
    drawn:
      - {mark: cage, at: far}
  - id: kitchen
    name: Temple kitchen
    adjoins: [Nave]
    suits: [store]
    size: [medium]
    dead_end: false
    looks:
      - glance: A ham hangs in the hearth, and the table is laid with hired **silver**. A **swill barrow** stinks.
        details:
          - "**Silver:** For the buyer's dinner (<worth modest>)."
          - "**Swill barrow:** It has four wheels, so nobody bears the weight. The Hill People take it out after each service, and the watch stand well back."
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, table, cart]
    drawn:
      - {mark: sacks, name: flour, at: left}
      - {mark: hearth, at: far}
      - {mark: table, at: middle}
      - {mark: cart, name: swill, at: right}
  - id: altar
    name: Altar of sacrifice
    adjoins: [Nave]
    suits: []
    heart: false
    size: [medium]
    looks:
      - glance: Braziers light a horned altar, with a **jug** on it.
        details: ["**Jug:** Well water, for rehearsals. Real customers drink in <lair>, kneeling, cash first."]
        props: {surface: the altar, post: the altar's horns}
        marks: [altar, braziers]
    drawn:
      - {mark: altar, at: middle}
      - {mark: braziers, count: 2, toward: lair}
  - id: levers
    name: Miracle room
    adjoins: [Vestry]
    suits: []
    size: [small]
    looks:
      - glance: A cot stands beside the machinery. The **levers** are labelled WEEP, BLEED, THUNDER and GENTRY.
        details: ["**Levers:** THUNDER drowns any singing for two rounds. A fifth has a coat hung on it, and <band> take it for a peg."]
        props: {post: the levers}
        marks: [machinery, bed]
    drawn:
      - {mark: machinery, name: levers, at: right}
      - {mark: cots, count: 1, at: left}
lair:
  name: Inner sanctum
  adjoins: [Altar of sacrifice]
  dead_end: true
  size: [large]
  looks:
    - glance: The Jaw lies on the low, open **hand** of a seated stone god, ringed by teeth on threads. A camp bed has a **mallet** on its pillow.
      details:
        - "**Hand:** A thief who brushes a thread takes the weight of its tooth, which sings. Reaching through needs <check sneak hard>."
        - "**Mallet:** A bluff. <villain> has borrowed too much to use it."
      props: {perch: the god's lap, cover: the god's knees}
      marks: [statue, bed]
  drawn:
    - {mark: statue, name: god, at: middle, size: 1.3}
    - {name: teeth, outline: ring, upon: god, size: 2.4, trap: true}
    - {mark: cots, count: 1, name: mallet, at: far-right}
layout:
  rooms:
    Great gate: [48, 54, 5, 3]
    court: [48, 48, 5, 5]
    pens: [54, 49, 6, 4]
    packing: [43, 48, 4, 4]
    nave: [46, 40, 9, 7]
    vestry: [44, 35, 3, 4]
    cells: [56, 40, 6, 5]
    cell: [63, 41, 2, 2]
    kitchen: [54, 35, 5, 4]
    altar: [48, 35, 5, 4]
    levers: [44, 30, 3, 3]
    Inner sanctum: [48, 29, 5, 5]
works:
  - from: Miracle room
    to: Inner sanctum
    by: chute
    joins: [levers, god]
    cause: "**Fifth lever:** It is marked ACCEPT. Offerings on the god's hand in <there> slide down the sleeve, into a basket on castors here. It has been stuck for a week."
    effect: "**The god's wrist:** It wobbled, so <villain> wedged it with a spoon, which a kneeling customer could reach. Unwedged, and tipped from <there>, it takes the Jaw in silence. <villain> gapes for a minute, and starts tapping walls."
  - from: Altar of sacrifice
    to: Temple kitchen
    by: trolley
    joins: [altar, flour]
    cause: "**Trap in the altar:** A catch drops offerings into a trolley, which runs to <there>. It is how the priests got their dinner, and <band> have not found it."
    effect: "**Meat hatch:** Behind the flour, and forgotten. The trolley from <there> stops here."
band:
  offers: one dose, for one patient, at <price 100>
  next_move: They count the teeth, and sweep for the buyer.
  view: Beggars. They get better very nicely, and work for swill.
  seen: "**<villain>** is rehearsing a price, and trying not to hum."
  talk: Admits the tray, a paying customer, and whoever looks able to outbid the buyer.
  fights: Runs for the mallet and makes threats. Failing that, flicks a tooth down a foe's neck.
  alarm: They shout, Thief! Those in <cells> come in a minute, and club whoever is singing, or else whoever is new.
  orders:
  posts:
    watch:
      doing: acting as ushers, with cudgels up their sleeves
      text: They ask whether the party are the buyer's people, come early. Pilgrims are walked to the altar and back, and whatever they wheel out is lifted, to hear if it sings.
    sleep:
      doing: asleep with cudgels in their hands, humming
      text: They have not been paid, and cannot get rid of the tune. Whoever teaches them a catchier one has friends.
    store:
      who: [Bandit bruiser, Hired bugbear]
      doing: icing a cake for the buyer, with a lock pick
      text: Would swap the burglar's picks for any proper tool, and would gladly let a helper take the tray to <villain>.
  wandering: [dusting for the buyer, "humming, and stopping in fright", going round to count the teeth]
lock:
  door: silver door with a new lock
  text: <villain> has the other. This one is for the tray and for customers.
  at: [nave]
  found: on the head usher's belt
people:
  - {id: thief, where: cell, seen: "**<thief>** lies flat on the floor, in very soft shoes.", text: "Got as far as picking it up, and saw a spoon wedged in the god's wrist. Given back the picks, can shed the collar and open any door, for a third of the fee."}
  - {id: pilgrim, where: pens, at: [pens], seen: "**<pilgrim>**, pitted by old fever, is greasing a spare wheel for the swill barrow.", text: "Has lost four of a family to what the Jaw cures. Can get it from <kitchen> to the open air, but not out of <lair>. After that it is a race, and the party are told so."}
  - id: verger
    role: who worked the miracles
    where: levers
    seen: "**<verger>**, very old, is oiling a tear duct."
    text: Makes thunder for <band>, in return for meals. Has waited a lifetime for a real miracle, and does not want it sold. Shows the fifth lever and the altar's catch to whoever promises that the Jaw will be brought back once a year.
factions:
  - name: The Hill People
    creature:
      doing: ["<count> **hill pilgrims** are painting spots on each other, over the real scars."]
      wandering: 1d3+1 **hill pilgrims**, carrying water, and remembering to limp.
    offers: a barrow, a goat and a false alarm
clues:
  - tells: truth
    glance: A little **saddle** is in use as a collecting dish.
    text: "**Saddle:** Taken from the Hill People when they came. It would fit a goat, and is far older than <town>. The hollow in the top is the shape of a jawbone."
  - {tells: deadline, at: [cells], glance: "A **letter** on thick paper is pinned to the door.", text: "**Letter:** From the buyer. All here are supposed to be learning the word."}
  - {tells: person, at: [kitchen], glance: "A **bowl** with a long straw stands ready.", text: "**Bowl:** Soup, for somebody in <cell> who cannot sit up."}
  - tells: bargain
    glance: A plaster **cast** lies in the shavings.
    text: "**Cast:** Taken to fit the case. It shows an old join at the Jaw's chin. <pilgrim> knows why: two villages once had half each, and each half cured one in two."
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, even in a bag or on a pole, and bring the nearest of <band> at a run. Thrown, wheeled, floated or carried by an animal, they are silent.
  tested:
    at: [nave]
    glance: A fat **purse** has been left on a pew.
    details: ["**Purse:** Bait, which everyone here knows better than to lift. It holds <worth trifle>, and a back tooth sewn into the lining, which bellows."]
  usable: "**Teeth:** One slipped onto <villain> (<check sneak>) brings <band> with the key, and three rounds of clubbing."
rumours:
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "The midwife of <town>, whose jaw it is said to be, lies buried with a complete head.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "Wrap it in wool, and it cannot be heard.", truth: false}
countdown:
  - {when: After four hours, text: "<villain> warns everyone, and picks up the Jaw in <lair> to polish it. For ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "Two of the Hill People try to take the goat into <lair>, as a patient. They are caged in <cell>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four masked servants."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** The Hill People will not wait, or risk it in <town>. There is no fee, and the sick must be carried four days to it. Two die on the way."
  - "**Break it in two.** Each half cures one in two, and sings flat. Both peoples call it sacrilege."
scenes:
  - at: [Scroll room]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Washing pool]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Scroll room]
    glance: A plumber's **bill** marks somebody's place.
    details: ["**Bill:** Fifty years old. For oiling the god's wrist, and clearing a ham from the trolley under the altar."]
  - at: [Scroll room]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
  - at: [Scroll room, Washing pool]
    glance: A **crutch** has been hung up here, with a testimonial.
    details: ['**Crutch:** The Jaw cures only fever. <band> wrote the testimonial, and would pay to keep that from the buyer.']
