name: Asylum
about: A hospital that is easier to enter than to leave, with lawns in front and treatments below.
aka: [hospital, sanatorium, sanitarium, madhouse, bedlam, infirmary, clinic, mental hospital, nursing home, rest home]
themes: [manor, city]
traits: [indoors]
occupants: [ghosts, cultists, vampires, undead, townsfolk]

form: house
square: 5 ft
building: true
floors:
  - {id: ground, name: Ground floor, entry: true}
  - {id: cellar, name: Basement}
words: {place: the hospital, ground: the floor, way: corridor, outside: the grounds, folk: patients}
names: [Saint Dymphna's, Fairlawns, Mount Quiet, Larkhill, the Retreat, Greyfriars Hospital]
was:
  - <site-name> took in the ill, the odd and the inconvenient, at the same weekly rate.
  - <site-name> was founded on kindness and fresh air. Its second director had theories.
deserted: It was closed by order, and its patients and staff were sent elsewhere.
throughout: Green tiles, gaslight and carbolic. Every corner is rounded, and no window opens more than a hand. A cry carries two rooms, and nobody thinks it odd.
qualifiers: [Men's, Women's, Private, Paupers', Old, Quiet]

zones:
  - name: The front
    about: The part that families see, with carpets, and the offices behind it.
    share: 3
    floor: ground
    places:
      - name: Admissions
        aka: [reception, entrance hall]
        serves: [travel, records]
        door: {text: glazed door}
        purpose: hub
        entrance: true
        must: true
        suits: [watch]
        keeper: "**<person>**, the porter, is ruling columns. Lets anyone in, and nobody out without a pink slip."
        size: [medium]
        looks:
          - glance: Blank **forms** lie on a counter, by a **weighing chair**.
            details:
              - "**Forms:** Two doctors' signatures will commit anyone. These have one already."
              - "**Weighing chair:** Its arms lock round the sitter, at the touch of a pedal behind."
            props: {small-things: the forms, surface: the counter, cover: the counter}
            marks: [chairs, counter]
            hiding: [under the counter]
          - tone: wry
            glance: A **list** of grounds for admission hangs over the reception desk and a bench.
            details:
              - "**List:** Novels, politics, and wishing to leave. Every member of the party qualifies twice."
            props: {surface: the bench}
            marks: [benches]
            hiding: [behind the list]
      - name: Visitors' room
        aka: [waiting room, parlour]
        adjoins: [Admissions]
        serves: [meeting]
        door: {text: polished door}
        suits: [eat]
        keeper: "**<person>**, a visitor, is waiting with a cake. Has come every week for a year, and can say what is different today."
        size: [medium]
        looks:
          - glance: A **table** too wide to reach across stands beside a **fern**.
            details:
              - "**Table:** Visitors passed things along a groove beneath. A hairpin and <worth trifle> are stuck halfway."
              - "**Fern:** It hides a nurse's stool, and would hide a listener."
            props: {surface: the table, cover: the table}
            marks: [table]
            hiding: [in the fern]
          - glance: Visitors' **parcels** fill the shelves, behind a row of hard chairs.
            details:
              - "**Parcels:** Never passed on. One cake holds a file."
            props: {small-things: the parcels, shelving: the shelves}
            marks: [shelves]
            hiding: [in the cake]
      - name: Director's office
        aka: [office, consulting room]
        adjoins: [Records room, Admissions]
        serves: [records]
        dead_end: true
        door: {text: mahogany door}
        purpose: refined
        suits: [sleep]
        keeper: "**<person>**, the director, is correcting proofs. Gives a tour to any person who praises the book."
        size: [medium]
        looks:
          - glance: A **couch** faces a desk with a **metronome**.
            details:
              - "**Couch:** A pad beneath holds pink slips, each good for one discharge."
              - "**Metronome:** A minute's watching needs <save resist>, or the next question is answered truly."
            props: {surface: the couch, cover: the desk}
            marks: [desk]
            hiding: [in the desk]
          - glance: A **diploma** hangs over the fireplace, behind the director's desk.
            details:
              - "**Diploma:** From a college that does not exist. The fees are in a hole behind it (<worth modest>)."
            props: {hearth: the fireplace}
            marks: [hearth]
            hiding: [behind the frame]
      - name: Records room
        aka: [archive, case notes]
        adjoins: [Admissions]
        serves: [records]
        door: {text: frosted glass door}
        suits: [store]
        facts: [flammable]
        size: [medium]
        looks:
          - glance: "**Case notes** fill the shelves, some tied in **red tape**."
            details:
              - "**Case notes:** Nine patients were treated for imagining the same things. Their notes give any trap or hidden door, accurately."
              - "**Red tape:** It marks those who were well, and whose families paid extra. A newspaper would give <worth modest> for the bundle."
            props: {small-things: the case notes, shelving: the shelves}
            marks: [shelves]
            hiding: [under Z]
          - glance: Patients' **letters** fill a hamper, among the filing cabinets.
            details:
              - "**Letters:** Forty years' worth, never posted. The stamps alone are worth <worth trifle>, and the heap hides one person."
            props: {container: the hamper}
            hiding: [in the hamper]
      - name: Dispensary
        aka: [pharmacy]
        adjoins: [Admissions, Day room]
        serves: [goods, work]
        dead_end: true
        door: {text: door with a hatch}
        suits: [store]
        keeper: "**<person>**, the dispenser, is watering the morphine. Gives a dose of anything for silence."
        size: [small, medium]
        tags: [paved]
        looks:
          - glance: "**Bottles** line the shelves over a **trolley**."
            details:
              - "**Bottles:** Chloroform for three, and two tonics that heal <healing slight>."
              - "**Trolley:** It holds a ward's sleeping draughts, enough to drug any pot or urn (<save endure>)."
            props: {small-things: the bottles, shelving: the shelves, surface: the trolley}
            marks: [shelves]
            hiding: [behind the poisons]
          - glance: A steel **syringe** lies ready on the counter, below rows of medicines.
            details:
              - "**Syringe:** Failing <save endure>, its target sleeps in two rounds."
            props: {surface: the counter}
            marks: [counter]
            hiding: [in the mortar]
      - name: Property room
        aka: [luggage room, cloakroom]
        adjoins: [Records room, Admissions]
        serves: [goods]
        dead_end: true
        door: {text: wire mesh door}
        suits: [store]
        size: [small, medium]
        looks:
          - glance: Numbered **trunks** rise beside a tray of **spectacles**.
            details:
              - "**Trunks:** Packed for a fortnight, decades ago. They hold clothes for any disguise."
              - "**Spectacles:** Taken from every patient. The thickest pair will light a fire, or read the smallest print."
            props: {container: the trunks, cover: the trunks, small-things: the spectacles}
            marks: [chest]
            hiding: [in a hatbox]
          - glance: "**Bootlaces** hang in hundreds from a rail, with belts and ties, all taken from patients."
            details:
              - "**Bootlaces:** Somebody has plaited forty feet of rope, and hung it back among them."
            props: {post: the rail}
            hiding: [in a boot]
  - name: The wards
    about: Where patients sleep, eat and pass the years.
    share: 4
    floor: ground
    places:
      - name: Ward
        aka: [dormitory, sick ward]
        adjoins: [Nurses' station, Day room]
        serves: [rest]
        door: {kind: double-door, text: pair of swing doors}
        must: true
        common: true
        suits: [sleep]
        keeper: "**<person>**, a patient of thirty years, is making a bed. Knows every round and key, and wants to be asked politely."
        size: [large, vast]
        looks:
          - glance: Iron **beds** stand in rows, each with a **chart**.
            details:
              - "**Beds:** They have straps, and castors. One shove sends a bed the length of the ward (<harm slight>)."
              - "**Chart:** Every one says NO CHANGE. A person in a bed, with a chart, is seldom looked at twice."
            props: {surface: the beds, cover: the beds}
            marks: [bed]
            hiding: [in a bed leg]
          - glance: "**Screens** surround one bed in a long row."
            details:
              - "**Screens:** They were put round the dead. They fold, roll, and hide three people walking."
            props: {cover: the screens, surface: the bed}
            marks: [bed]
            hiding: [under the mattress]
      - name: Day room
        aka: [common room, lounge]
        adjoins: [Nurses' station, Admissions]
        serves: [meeting]
        door: {text: self-closing iron gate}
        size: [large]
        suits: [eat, watch]
        must: true
        purpose: hub
        keeper: "**<person>**, a patient, is playing patience. Was a locksmith, and stays for the company."
        looks:
          - glance: A **piano** stands among heavy chairs and a **jigsaw**.
            details:
              - "**Piano:** One wire is missing. Played, it covers any other noise, and calms any patient."
              - "**Jigsaw:** A plan of the building is pencilled on its back. Making it up takes ten minutes."
            props: {cover: the piano, surface: the piano}
            marks: [chairs, piano]
            hiding: [in the piano]
          - glance: Patients' **paintings** hang over a table and a ring of armchairs.
            details:
              - "**Paintings:** Views of the hospital, since there was nothing else. Between them they show every room but the treatment rooms."
            props: {surface: the table}
            marks: [table]
            hiding: [behind a painting]
      - name: Nurses' station
        aka: [duty room]
        adjoins: [Day room, Admissions]
        serves: [view, records]
        door: {text: wired glass door}
        purpose: passage
        suits: [watch]
        keeper: "**<person>**, who is on duty, is counting spoons. Will help anyone who is truly helping a patient."
        size: [small, medium]
        looks:
          - glance: "**Mirrors** surround a desk, below a **whistle**."
            details:
              - "**Mirrors:** They show every approach, but not a person crawling."
              - "**Whistle:** It is heard on every ward, and whoever is nearest comes to see."
            props: {surface: the desk, cover: the desk}
            marks: [desk]
            hiding: [in the cocoa tin]
          - glance: White **coats** hang on a stand by the nurses' desk.
            details:
              - "**Coats:** A wearer who walks briskly has <edge> in giving orders to any patient."
            props: {post: the stand}
            hiding: [in a pocket]
      - name: Dining hall
        aka: [canteen, kitchen]
        adjoins: [Day room]
        serves: [food, meeting]
        door: {kind: arch, text: tiled arch}
        suits: [eat]
        keeper: "**<person>**, the cook, is thinning soup. Knows from the trays who is off their food, and since when."
        size: [large]
        looks:
          - glance: Tin **bowls** line a long table, by an **urn**.
            details:
              - "**Bowls:** Sixty, in stacks. One pull on the cloth brings them down, with a din heard all over the hospital."
              - "**Urn:** The tea is drugged. A cup gives <hindrance> for an hour, and freedom from fear."
            props: {small-things: the bowls, surface: the long table}
            marks: [long-table]
            hiding: [under the table]
          - glance: A **spoon board** hangs above the dining benches.
            details:
              - "**Spoon board:** One outline is bare. The missing spoon, filed into a lockpick, is stuck under a bench."
            props: {surface: the benches}
            marks: [benches]
            hiding: [behind the board]
      - name: Sun room
        aka: [veranda, conservatory]
        adjoins: [Ward, Day room]
        serves: [rest, view]
        door: {text: glass-panelled door}
        suits: [sleep]
        size: [medium]
        tags: [glass]
        looks:
          - glance: Wheeled **chairs** face the glass, under **blankets**.
            details:
              - "**Chairs:** Fast, silent and brakeless."
              - "**Blankets:** A person tucked in one is never looked at."
            props: {cover: the chairs, surface: the chairs}
            marks: [chairs]
            hiding: [under a cushion]
          - glance: A **birdcage** stands by the tall windows, with a grey parrot in it.
            details:
              - "**Birdcage:** The parrot does a doctor's voice, including \"Let this one out.\""
            props: {post: the birdcage stand}
            hiding: [under the seed]
      - name: Laundry
        aka: [wash house]
        adjoins: [Dining hall, Ward, Day room]
        serves: [water, work]
        door: {text: steam-warped door}
        suits: [store]
        keeper: "**<person>**, who does the washing, is folding. Will wheel one person out for <price 5>."
        size: [medium]
        tags: [paved]
        looks:
          - glance: "**Straitjackets** hang over a tub and a **hamper**."
            details:
              - "**Straitjackets:** One has its stitches cut, and bursts at a shrug."
              - "**Hamper:** It runs on wheels, and holds two people under the sheets."
            props: {water: the tub, container: the hamper}
            marks: [tub]
            hiding: [in the starch]
          - glance: A steam **mangle** fills the wall by the tubs.
            details:
              - "**Mangle:** Its valve fogs the room for five minutes."
            props: {water: the tubs}
            marks: [tub]
            hiding: [under the rollers]
      - name: Padded cell
        adjoins: [Nurses' station, Ward, Day room]
        dead_end: true
        door: {text: padded door}
        gaol: true
        aka: [cell, isolation room]
        common: true
        size: [small]
        suits: [captives]
        tags: [windowless]
        looks:
          - glance: "**Padding** covers the walls, and one **seam** is resewn."
            details:
              - "**Padding:** No sound gets through it, and no fall hurts."
              - "**Seam:** Behind it are a diary, and a blade made from a corset stay."
            props: {surface: the padded floor}
            hiding: [in the horsehair]
          - glance: "**Sums** cover the padded wall above a mattress."
            details:
              - "**Sums:** Years of footsteps, timed. They predict the next wandering encounter: roll it now."
            props: {surface: the mattress}
            hiding: [in the mattress]
  - name: The treatment rooms
    about: Where the cures are tried and the heavy work is done, out of visitors' hearing.
    share: 3
    floor: cellar
    places:
      - name: Trolley corridor
        aka: [service corridor, tunnel, treatment corridor]
        adjoins: [Day room, Nurses' station, Ward]
        serves: [travel]
        door: {kind: double-door, text: pair of rubber doors}
        must: true
        purpose: passage
        size: [medium]
        suits: [watch]
        tags: [corridor]
        looks:
          - glance: "**Trolleys** are parked along the tiles, under a **board** of appointments."
            details:
              - "**Trolleys:** Rubber-tyred and silent. Whoever pushes one with a body on it is taken for staff."
              - "**Board:** Whoever is chalked on it is fetched for treatment."
            props: {surface: a trolley, cover: the trolleys}
            marks: [cots]
            hiding: [under a trolley's mattress]
          - glance: A **bench** with ankle rings faces a red **lamp**.
            details:
              - "**Bench:** Patients waited here. One ring has been worked loose, and makes a knuckleduster."
              - "**Lamp:** Lit, it means that a treatment must not be interrupted, whatever is heard."
            props: {surface: the bench, post: the ankle rings}
            marks: [benches]
            hiding: [under the bench]
      - name: Bath room
        aka: [hydrotherapy, baths]
        adjoins: [Trolley corridor]
        serves: [water]
        dead_end: true
        door: {text: door with a sill}
        suits: [captives]
        size: [medium]
        looks:
          - glance: Lidded **tubs** face a **hose**.
            details:
              - "**Tubs:** Each lid locks round the bather's neck, from outside."
              - "**Hose:** It floors a person who fails <save brace>."
            props: {water: the tubs, container: the tubs}
            marks: [tub]
            hiding: [down the drain]
          - glance: A little **bridge** crosses a cold pool.
            details:
              - "**Bridge:** A lever opens it in the middle. The shock of the water gives a fresh chance against any charm."
            props: {perch: the bridge, water: the cold pool}
            marks: [pool]
            hiding: [under the bridge]
      - name: Treatment room
        aka: [therapy room]
        adjoins: [Trolley corridor]
        serves: [work]
        dead_end: true
        door: {text: soundproof door}
        suits: [captives]
        size: [medium]
        looks:
          - glance: A **chair** hangs from a spindle, by a **crank**.
            details:
              - "**Chair:** A minute's spinning leaves the sitter unable to stand or lie convincingly."
              - "**Crank:** At full speed the chair clears the room (<harm slight>)."
            props: {post: the chair}
            marks: [chairs]
            hiding: [under the seat]
          - glance: Wired **jars** stand beside a couch with straps.
            details:
              - "**Jars:** Two charges. Each deals <harm slight>, and wipes out the last ten minutes."
            props: {surface: the couch}
            hiding: [behind the jars]
      - name: Mortuary
        aka: [morgue]
        adjoins: [Operating theatre, Trolley corridor]
        serves: [burial]
        door: {text: zinc-covered door}
        suits: [store]
        size: [medium]
        looks:
          - glance: "**Drawers** face a **slab**."
            details:
              - "**Drawers:** One has a pillow, and opens from inside."
              - "**Slab:** It tilts, for washing down. A sheet and a toe label lie ready, and would make anyone a corpse."
            props: {container: the drawers, shelving: the drawers, surface: the slab}
            hiding: [in a drawer]
          - glance: A long **basket** on wheels stands by the slab, addressed to a medical school.
            details:
              - "**Basket:** Empty, and as long as a person. Nobody opens one who can help it."
            props: {container: the basket}
            hiding: [under the oilcloth]
      - name: Boiler room
        aka: [furnace room]
        adjoins: [Trolley corridor]
        serves: [work]
        dead_end: true
        door: {text: warm iron door}
        suits: [eat, sleep]
        keeper: "**<person>**, the stoker, was admitted as a patient and given a shovel. Can read the pipes."
        size: [medium]
        looks:
          - glance: "**Pipes** spread from a **boiler**."
            details:
              - "**Pipes:** A tap on them is heard in every room. The patients' code is scratched on the wall."
              - "**Boiler:** With the valve tied, it bursts in ten minutes (<harm deadly>)."
            props: {post: the pipes, hearth: the boiler, cover: the boiler}
            hiding: [in the coal]
          - glance: Half-burnt **files** spill from the boiler's furnace.
            details:
              - "**Files:** The failures of an old cure. Fed back in, they fill the treatment rooms with smoke in five minutes."
            props: {hearth: the furnace}
            hiding: [in the ash]
      - name: Specimen room
        aka: [laboratory, museum]
        adjoins: [Mortuary, Operating theatre, Trolley corridor]
        serves: [goods, records]
        dead_end: true
        door: {text: black-glazed door}
        suits: [store]
        size: [medium]
        looks:
          - glance: Brains in **jars** fill the shelves, by some **callipers**.
            details:
              - "**Jars:** Labelled by diagnosis, and all alike. The spirit in each burns for <harm slight>."
              - "**Callipers:** By the chart attached, they prove anyone a criminal, and doctors believe them."
            props: {small-things: the jars, shelving: the shelves}
            marks: [shelves]
            hiding: [behind a jar]
          - glance: Plaster **faces** cover a table, among specimen jars.
            details:
              - "**Faces:** Cast from patients. Worn in poor light, one passes for a sleeper, or a corpse."
            props: {small-things: the faces, surface: the table}
            marks: [table]
            hiding: [inside a face]
      - name: Operating theatre
        aka: [surgery, theatre]
        adjoins: [Trolley corridor]
        serves: [work, meeting]
        door: {kind: double-door, text: pair of white doors}
        heart: true
        size: [large]
        looks:
          - glance: Benches rise round a **table**, under a **lamp**.
            details:
              - "**Table:** Its straps all close with one lever."
              - "**Lamp:** Swung into a face, it blinds for a round."
            props: {perch: the benches, surface: the table}
            marks: [table, benches]
            hiding: [in the sawdust box]
          - glance: "**Ether** drips from a flask by the operating table."
            details:
              - "**Ether:** If the flask is smashed, all here must make <save endure> or sleep. Near flame it deals <harm serious>."
            props: {surface: the table}
            marks: [table]
            hiding: [under the tray]
      - name: Old ward
        aka: [back ward, incurables' ward]
        adjoins: [Trolley corridor]
        serves: [rest]
        dead_end: true
        door: {text: rusty studded door}
        suits: [captives, sleep]
        heart: true
        facts: [dark]
        size: [large]
        looks:
          - glance: "**Chains** hang along a wall, opposite a **gallery**."
            details:
              - "**Chains:** Struck off by the founder, with ceremony. They still lock, and one key fits all."
              - "**Gallery:** Visitors paid a penny to watch. The box still holds <worth modest>."
            props: {post: the chains, perch: the gallery}
            marks: [gallery]
            hiding: [in the straw]
          - glance: A **throne** of bedsteads stands in a disused ward, under a paper crown.
            details:
              - "**Throne:** The patients used to elect a monarch. Any of them obeys the crown's wearer once."
            props: {cover: the throne}
            hiding: [under the throne]

works:
  - from: Nurses' station
    to: Padded cell
    cause: "**Listening tube:** It brings every sound from <there>, and carries a voice back."
    effect: "**Pierced plate:** Out of reach, and the one way that sound gets out. It is listened to in <there>."
  - from: Boiler room
    to: Bath room
    cause: "**Red valve:** It makes the water in <there> scalding (<harm serious>)."
    effect: "**Knocking pipe:** It gives a round's warning of hot water from <there>."
  - from: Ward
    to: Mortuary
    cause: "**Black bell push:** It rings in <there>, to have a body fetched. Whoever is there comes to see."
    effect: "**Bell:** It is rung from <there> after a death. A stretcher party going that way is not questioned."

doors:
  - {kind: door, text: door with a spyhole, weight: 4}
  - {kind: double-door, text: pair of swing doors}
secret_doors:
  - Trolley tracks run under this tiled wall.
  - One cupboard is labelled in the director's own hand, and has no back.
blocked:
  - corridor barricaded with bedsteads
  - doorway tiled over
ways_in:
  - The drive curves so that arrivals do not see the wall until it is behind them.
  - The lawns are mown to the very wall, so that nobody can cross them unseen.
locks:
  - door: iron ward gate
    key: Matron's key
    text: Wrapped in lint, so as not to jingle.
    force: Picking it needs <check tinker>.
    to: [Dispensary, Property room, Old ward]
    at: [Nurses' station, Director's office, sleep]
    found: in the desk drawer
  - door: handleless steel door
    key: Square key
    text: Plain steel, on an orderly's lanyard.
    force: Filing a spoon to fit takes ten minutes.
    to: [Padded cell, Treatment room, Specimen room]
    at: [Laundry, Nurses' station, store]
    found: in an orderly's coat, sent for washing
traps:
  - name: Waxed floor
    at: [Admissions, Ward, Dining hall, Trolley corridor, Visitors' room]
    tell: The **floor** shines like water.
    trigger: Running.
    effect: Failing <save dodge>, the runner falls loudly, for <harm slight>.
    bypass: Go barefoot.
    corridor: true
  - name: Calming gas
    at: [Day room, Padded cell, Treatment room, Dining hall]
    tell: A brass **nozzle** points from the wall, over the words QUIET PLEASE.
    trigger: A shout.
    effect: Failing <save endure>, all nearby sleep for ten minutes.
    bypass: Plug it.
  - name: Drop net
    at: [Trolley corridor, Nurses' station, Laundry, Sun room]
    tell: A **bundle** of canvas hangs overhead, for runaways. Staff keep to a painted line.
    trigger: A sprung tile, beside the line.
    effect: Failing <save dodge>, the first in line is held.
    bypass: Keep to the painted line.
    corridor: true
  - name: One-way door
    at: [Dispensary, Records room, Property room, Old ward]
    tell: "**Scratches** surround the way in, where a sprung grille is folded back."
    trigger: Passing without pressing the staff's catch.
    effect: The grille snaps shut behind, and a bell rings. Picking it needs <check tinker>.
    bypass: Wedge it.
vermin:
  - name: Cockroach swarm
    at: [Dining hall, Boiler room, Laundry, Dispensary]
    level: 1
    role: minion
    size: small
    moves: [climb]
    unique: true
    attack: bites
    look: Glossy, and fed on tonic.
    wants: [warmth]
    special: It flees light through the nearest hidden way.
    doing: [A **cockroach swarm** is emptying a dropped bowl.]
  - name: Ward cat
    at: [Ward, Sun room, Day room, Mortuary, Director's office]
    level: 0
    role: bystander
    size: tiny
    unique: true
    attack: claws
    look: Fat and white.
    wants: [a still lap]
    special: It sits by whoever is nearest death.
    doing: [The **ward cat** is choosing.]
  - name: Night nurse
    at: [Old ward, Ward, Mortuary]
    level: 3
    role: soldier
    being: undead
    size: medium
    unique: true
    attack: cold needle
    look: A starched cap, and a lamp, and nothing between.
    wants: [everyone in bed]
    special: She ignores anyone lying down.
    doing: [The **night nurse** is tucking in a shadow.]
  - name: Leech
    at: [Bath room, Specimen room, Treatment room, Dispensary]
    level: 2
    role: brute
    size: small
    moves: [swim]
    unique: true
    attack: sucker
    look: Long as a forearm.
    wants: [bad blood]
    special: Its bite draws out poison too.
    doing: ["A **leech** is looping across the floor, away from its jar."]
loot:
  - name: Gold watch
    at: [Property room, Mortuary, Director's office]
    value: modest
    text: Ticketed, and stopped at the hour of admission.
  - name: Case of instruments
    at: [Operating theatre, Specimen room, Treatment room]
    value: modest
    text: Ivory handled. One has no known use.
  - name: Patient's painting
    at: [Director's office, Visitors' room, Sun room]
    value: rich
    text: A dealer has been selling the others as his own.
  - name: Suppressed will
    at: [Records room, Director's office, Padded cell]
    value: rich
    text: Perfectly sane, and leaves the family nothing.
  - name: Fee box
    at: [Director's office, Records room]
    value: modest
    text: Some envelopes are for patients years dead.
  - name: Stethoscope
    at: [Nurses' station, Dispensary, Treatment room]
    kind: tool
    text: It hears through a door.
  - name: Certificate of sanity
    at: [Director's office, Records room, Laundry]
    kind: tool
    text: Signed, with the name blank.
  - name: Numbered bracelet
    at: [Mortuary, Old ward, Bath room]
    kind: cursed
    value: trifle
    text: Nobody believes anything that its wearer says.
