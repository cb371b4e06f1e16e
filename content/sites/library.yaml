name: Library
about: Reading rooms in front, miles of shelves behind, and a few books that are kept locked up.
aka: [archive, great library, athenaeum, record office, hall of records, book repository, reading room, college library]
themes: [city, dungeon, manor]
traits: [indoors]
occupants: [wizards, cultists, ghosts, rat-folk, spiders]

form: house
square: 5 ft
building: true
floors:
  - {id: ground, name: Ground floor, entry: true}
  - {id: cellar, name: Basement}
words: {place: the library, ground: the floor, way: aisle, outside: the street, folk: librarians}
names: [the Orrin Bequest, the Athenaeum, Quill Court, the Harbottle Library, the Long Shelf, Founder's Library]
was:
  - <site-name> is owed a copy of every book written, and has never thrown one away.
  - <site-name> was left to the public by a collector, on terms meant to keep the public out.
deserted: Its librarians put up a notice, Closed For Stocktaking, and ran.
throughout: Dim and dry, and smelling of leather. Shelves line even the passages. Cork floors swallow footsteps, but a spoken word is heard in the next room.
qualifiers: [Old, New, Lesser, Fellows', Inner, Founder's]

zones:
  - name: The public rooms
    about: Where readers signed in, asked for a book, and waited.
    share: 3
    floor: ground
    places:
      - name: Issue desk
        aka: [entrance hall, front desk]
        adjoins: [Cloakroom]
        serves: [travel, records]
        door: {text: glazed swing door}
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        size: [medium]
        looks:
          - glance: A **register** lies on a high counter, beside a **date stamp**.
            details:
              - "**Register:** It shows who has called for what. A plan of the public rooms is pasted inside the cover."
              - "**Date stamp:** A book stamped with it counts as borrowed, and sets off no ink or curse."
            props: {surface: the counter, cover: the counter}
            marks: [counter]
            hiding: [under the counter]
          - tone: wry
            glance: A table of **fines** hangs over the counter.
            details:
              - "**Fines:** One book is three centuries late. The library technically owns the navy. The fines actually paid are in the drawer (<worth trifle>)."
            props: {surface: the counter, cover: the counter}
            marks: [table, counter]
            hiding: [in the fines box]
      - name: Cloakroom
        aka: [porter's lodge]
        adjoins: [Issue desk]
        serves: [goods]
        door: {text: door with a counter}
        entrance: true
        suits: [store]
        size: [small, medium]
        looks:
          - glance: Confiscated **lamps** fill the shelves over the coat pegs, below an **oath**.
            details:
              - "**Lamps:** Taken from readers at the door. Six hold oil."
              - "**Oath:** Readers swore to kindle no flame. Whoever reads it aloud cannot light one, or be burned, until they leave."
            props: {small-things: the lamps, shelving: the shelves}
            marks: [shelves]
            hiding: [in a lost hat]
          - glance: A scholar's **gown** hangs on a stand, among rows of empty pegs.
            details:
              - "**Gown:** Taken off a thief. Its sleeves hide book-sized pockets, and a razor."
            props: {post: the stand}
            hiding: [in the sleeve]
      - name: Reading room
        aka: [reading hall]
        adjoins: [Issue desk, Catalogue room]
        serves: [meeting, records]
        door: {kind: double-door, text: pair of baize doors}
        must: true
        purpose: hub
        size: [vast]
        suits: [eat]
        looks:
          - glance: "**Desks** radiate from a **pulpit**."
            details:
              - "**Desks:** One has a life's notes on it, which answer any one question about the district."
              - "**Pulpit:** Every whisper in the room arrives here."
            props: {surface: the desks, cover: the desks, perch: the pulpit}
            marks: [desk]
            hiding: [under a desk]
          - glance: Folios are fastened by **chains** to a long table.
            details:
              - "**Chains:** A folio can be swung on its six-foot chain (<blow slight>). Drawing one rod frees the lot."
            props: {surface: the long table}
            marks: [long-table]
            hiding: [in a spine]
      - name: Catalogue room
        aka: [catalogue, index room]
        adjoins: [Issue desk, Reading room]
        serves: [records]
        door: {kind: arch, text: arch of bookcases}
        must: true
        suits: [store]
        size: [medium]
        looks:
          - glance: Little **drawers** line the walls. **Cards** are spilt on a table.
            details:
              - "**Drawers:** Ten minutes finds the room in which any book or paper belongs."
              - "**Cards:** They index the readers. Ten minutes finds one embarrassing fact about anyone who has used the library."
            props: {small-things: the cards, surface: the table}
            marks: [table]
            hiding: [behind a drawer]
          - glance: A **book wheel** holds twelve volumes of the index.
            details:
              - "**Book wheel:** Spun hard, it throws them, for <harm slight> to all in front."
            props: {cover: the book wheel}
            hiding: [in the hub]
      - name: Map room
        aka: [chart room]
        adjoins: [Reading room, Catalogue room]
        serves: [records, view]
        door: {text: wide oak door}
        suits: [eat]
        size: [medium]
        looks:
          - glance: A **globe** stands among **plan chests**.
            details:
              - "**Globe:** It opens, holds one person, and rolls."
              - "**Plan chests:** The builder's drawing shows every room. Any secret door has been rubbed out, and shows all the better."
            props: {container: the globe, cover: the globe, surface: the plan chests}
            marks: [chest, globe]
            hiding: [inside the globe]
          - glance: A **chart** covers the table, weighted with stones.
            details:
              - "**Chart:** It shows an island scraped from all later editions. A captain would pay <worth rich>."
            props: {surface: the table, small-things: the stones}
            marks: [table]
            hiding: [under the chart]
      - name: Carrel
        aka: [study, alcove]
        adjoins: [Reading room]
        serves: [rest]
        dead_end: true
        door: {text: narrow sliding door}
        common: true
        size: [small]
        suits: [sleep, captives]
        looks:
          - glance: A **wall of books** encloses a desk and a **blanket**.
            details:
              - "**Wall of books:** One push buries the sitter for two rounds."
              - "**Blanket:** A student lived here for years, and left three days' biscuits rolled in it."
            props: {cover: the wall of books, surface: the desk}
            marks: [desk]
            hiding: [in the blanket]
          - glance: Two hands quarrel in the **margins** of a book on the desk.
            details:
              - "**Margins:** Over thirty years the insults turn to love letters. The last has a ring tucked in beside it (<worth trifle>)."
            props: {surface: the desk}
            marks: [desk]
            hiding: [in the book]
      - name: Lecture room
        aka: [lecture hall]
        adjoins: [Issue desk, Reading room]
        serves: [meeting]
        dead_end: true
        door: {text: door with a porthole}
        suits: [eat, captives]
        size: [large]
        looks:
          - glance: Benches rise before a **blackboard** and a **pointer**.
            details:
              - "**Blackboard:** A lecture on the library's own shelf marks. Ten minutes' study halves the time of any search here."
              - "**Pointer:** Ten feet, tipped with brass, for waking the back row."
            props: {perch: the benches, cover: the benches}
            marks: [benches]
            hiding: [under the lectern]
          - tone: wry
            glance: A **bust** of a professor stands on a plinth, facing rows of benches.
            details:
              - "**Bust:** Asked anything, it replies for an hour. Listeners must make <save resist> or sleep."
            props: {post: the plinth}
            hiding: [under the bust]
  - name: Behind the desk
    about: "Staff only: where books were shelved, mended and fetched from."
    share: 3
    floor: ground
    places:
      - name: Stacks
        aka: [bookshelves, shelves]
        adjoins: [Reading room, Issue desk]
        serves: [records, travel]
        door: {text: door marked STAFF}
        purpose: hub
        suits: [watch]
        must: true
        common: true
        facts: [flammable]
        size: [large, vast]
        tags: [windowless]
        looks:
          - glance: Tall **bookcases** lean together over a wheeled **ladder**.
            details:
              - "**Bookcases:** They topple in sequence, for <harm serious>."
              - "**Ladder:** One kick carries a rider the length of the room."
            props: {shelving: the bookcases, cover: the bookcases, perch: the ladder}
            marks: [shelves]
            hiding: [behind the sermons]
          - glance: A **thread** runs along the shelves.
            details:
              - "**Thread:** A nervous fetcher's way home. It leads back to the issue desk, and two hundred feet are left on the ball."
            props: {shelving: the shelves}
            marks: [shelves]
            hiding: [in a false book]
      - name: Bindery
        aka: [binding room]
        adjoins: [Goods room, Stacks]
        serves: [work]
        door: {text: leather-covered door}
        suits: [store]
        size: [medium]
        looks:
          - glance: A **press** stands by a workbench and a **glue pot**.
            details:
              - "**Press:** It flattens a lock, or holds an arm."
              - "**Glue pot:** Warm, it fixes a door or a boot in one minute."
            props: {cover: the press, surface: the workbench}
            marks: [workbench]
            hiding: [under the offcuts]
          - glance: Old book **boards** soak apart in a trough, among needles and leather.
            details:
              - "**Boards:** They were stiffened with a lost play. An hour recovers one act, worth <worth modest>."
            props: {water: the trough}
            hiding: [in the trough]
      - name: Copying room
        aka: [scriptorium]
        adjoins: [Stacks]
        serves: [work, records]
        door: {text: ink-stained door}
        suits: [sleep]
        size: [medium]
        looks:
          - glance: On rows of desks, every **page** has the same half sentence.
            details:
              - "**Page:** One read aloud, and twenty wrote. The pens have the habit, and take down whatever is said here."
            props: {surface: the desks}
            facts: [huge]
            marks: [desk]
            hiding: [in an inkwell]
          - glance: Jointed **pens** are linked across a desk.
            details:
              - "**Pens:** They write six copies at once, or trace any signature."
            props: {surface: the desk}
            marks: [desk]
            hiding: [in the sand box]
      - name: Librarian's office
        aka: [office]
        adjoins: [Stacks, Issue desk]
        serves: [records, rest]
        dead_end: true
        door: {text: frosted glass door}
        purpose: refined
        suits: [sleep, watch]
        size: [medium]
        looks:
          - glance: A **list** lies on the desk, by the only **stove** allowed.
            details:
              - "**List:** Accidents to readers, and their causes. Five minutes' study gives <edge> against the next trap."
              - "**Stove:** The flue is loose. Turned, it fills the room with smoke in a minute."
            props: {surface: the desk, hearth: the stove}
            marks: [desk, stove]
            hiding: [in the tea tin]
          - glance: Thick **spectacles** lie on the librarian's desk.
            details:
              - "**Spectacles:** They show whatever has been erased."
            props: {surface: the desk}
            marks: [desk]
            hiding: [in their case]
      - name: Tea room
        aka: [common room, staff room]
        adjoins: [Copying room, Stacks]
        serves: [food, rest]
        dead_end: true
        door: {text: door marked PERIODICALS}
        suits: [eat]
        size: [small]
        looks:
          - glance: A **kettle ring** stands in a tray of sand on the tea table, below a **rota**.
            details:
              - "**Kettle ring:** The kettle whistles five minutes after it is put on, and is heard three rooms away."
              - "**Rota:** Whose turn it was to buy biscuits. The fund is in the teapot (<worth trifle>)."
            props: {surface: the tea table}
            hiding: [in the biscuit tin]
          - glance: A row of **saucers** lies under the tea table.
            details:
              - "**Saucers:** For the cats. Rattling one brings them, unless something worse is near."
            props: {surface: the table}
            marks: [table]
            hiding: [under a saucer]
      - name: Goods room
        aka: [accessions, post room]
        adjoins: [Stacks]
        serves: [goods]
        door: {text: trolley-scarred door}
        suits: [store, sleep]
        size: [medium]
        tags: [cart-door, paved]
        looks:
          - glance: Unopened **crates** surround a **trolley**.
            details:
              - "**Crates:** A dead wizard's bequest. One is warm, and holds a book that serves as a stove."
              - "**Trolley:** Loaded and shoved, it deals <harm slight> to all in one aisle."
            props: {container: the crates, cover: the crates, surface: the trolley}
            marks: [crates]
            hiding: [in the straw]
          - glance: A **parcel** of returns drips on the table, among crates and string.
            details:
              - "**Parcel:** Sent back from a shipwreck, by the borrower, with an apology and <worth trifle>."
            props: {surface: the table}
            marks: [table]
            hiding: [in the wrapping]
      - name: Pump room
        aka: [fire station, tank room]
        adjoins: [Goods room, Stacks]
        serves: [water]
        dead_end: true
        door: {text: red iron door}
        suits: [watch]
        size: [small]
        tags: [paved]
        looks:
          - glance: "**Sand buckets** hang round a **tank**."
            details:
              - "**Sand buckets:** One smothers a fire, or shows an unseen walker's steps."
              - "**Tank:** Its hose reaches two rooms. Any scholar will surrender rather than see it used."
            props: {small-things: the sand buckets, water: the tank}
            marks: [tanks]
            hiding: [in a bucket]
          - glance: A felt **suit** hangs by the fire pump and its tank.
            details:
              - "**Suit:** Soaked, it gives a minute's safe walking in fire."
            props: {water: the tank}
            marks: [tanks]
            hiding: [in its boot]
  - name: The closed shelves
    about: Windowless vaults for what is too old, too dear or too dangerous to lend.
    share: 3
    floor: cellar
    places:
      - name: Gated aisle
        aka: [vault passage, closed stacks, turnstile]
        adjoins: [Stacks]
        serves: [travel]
        door: {text: iron fire door}
        must: true
        purpose: passage
        size: [medium]
        suits: [watch]
        tags: [corridor]
        looks:
          - glance: A **turnstile** stands beside an attendant's desk, under a rack of white **gloves**.
            details:
              - "**Turnstile:** Its dials count in and out. The difference is how many have stayed inside."
              - "**Gloves:** Proof against any poisoned page."
            props: {surface: the attendant's desk, post: the turnstile, small-things: the gloves}
            marks: [desk]
            hiding: [inside a glove]
          - glance: An iron **fire curtain** hangs in grooves between the shelves, held by a **cord**.
            details:
              - "**Fire curtain:** Dropped, it cuts the room in two. Raising it needs <check force hard>."
              - "**Cord:** Waxed, so that any flame parts it."
            props: {shelving: the shelves, post: the iron grooves}
            marks: [shelves]
            hiding: [behind the counterweight]
      - name: Archive
        aka: [records, muniments]
        adjoins: [Gated aisle]
        serves: [records]
        door: {text: tin-sheathed door}
        suits: [store, sleep]
        common: true
        facts: [flammable]
        size: [large]
        looks:
          - glance: "**Deed boxes** fill **rolling shelves**."
            details:
              - "**Deed boxes:** An hour finds a flaw in anyone's title to anything."
              - "**Rolling shelves:** A wheel closes the aisle. Those in it make <save dodge> or take <harm serious>."
            props: {small-things: the deed boxes, shelving: the rolling shelves}
            marks: [shelves, crates]
            hiding: [in a deed box]
          - glance: Parish **registers** sag on the shelves.
            details:
              - "**Registers:** Everyone born in the district is here. Ten minutes finds any local person's parents, age and real name."
            props: {shelving: the shelves}
            marks: [shelves]
            hiding: [behind the baptisms]
      - name: Tablet room
        aka: [clay tablets]
        adjoins: [Archive, Gated aisle]
        serves: [records, goods]
        dead_end: true
        door: {kind: arch, text: low brick arch}
        suits: [store]
        size: [medium]
        looks:
          - glance: Clay **tablets** lie on racks, by a bilingual **slab**.
            details:
              - "**Tablets:** Mostly barley. One is a complaint about copper, for which a museum would give <worth modest>."
              - "**Slab:** A rubbing of it translates any old inscription here."
            props: {small-things: the tablets, shelving: the racks, cover: the slab}
            marks: [racks]
            hiding: [under the slab]
          - glance: A sealed **jar** stands as high as a man, among clay tablets.
            details:
              - "**Jar:** Its scrolls (<worth rich>) crumble a minute after opening. There is time to read one."
            props: {cover: the jar}
            hiding: [under the lid]
      - name: Damp store
        aka: [pulping room, discards]
        adjoins: [Archive, Gated aisle]
        serves: [growing, goods]
        dead_end: true
        door: {text: swollen door}
        suits: [captives]
        facts: [dark]
        size: [medium]
        looks:
          - glance: Swollen **books** sprout **mushrooms** round a puddle.
            details:
              - "**Books:** They are wedged so tightly that they hold up the vault."
              - "**Mushrooms:** Eating one gives an hour's mastery of the subject that it grew on."
            props: {cover: the books}
            hiding: [in the pulp]
          - glance: Condemned **pamphlets** rot in a vat, under a dripping wall.
            details:
              - "**Pamphlets:** Pulp, and waist deep. It hides a person, or smothers any fire."
            props: {container: the vat}
            marks: [tub]
            hiding: [under the vat]
      - name: Censor's room
        aka: [censor's office]
        adjoins: [Gated aisle]
        serves: [work, records]
        dead_end: true
        door: {text: unmarked door}
        suits: [captives]
        size: [small, medium]
        looks:
          - glance: Cut-out **passages** fill a **bin** by a desk.
            details:
              - "**Passages:** Read aloud, a handful stops any respectable person for a round."
              - "**Bin:** Bound, its contents would fetch <worth rich>, and two years in gaol."
            props: {small-things: the passages, surface: the desk}
            marks: [desk]
            hiding: [under the blotter]
          - glance: A **chair** with straps faces a lectern.
            details:
              - "**Chair:** The censor's, for testing doubtful books. A pedal shuts the book and blindfolds the reader."
            props: {post: the lectern}
            marks: [chairs, lectern]
            hiding: [under the seat]
      - name: Forbidden shelves
        aka: [restricted section, locked cases]
        adjoins: [Archive, Gated aisle]
        serves: [records]
        dead_end: true
        door: {text: lead-lined door}
        heart: true
        looks:
          - glance: Muzzled **books** sit in a **cage**.
            details:
              - "**Books:** Unstrapped, one reads itself aloud. Hearers make <save resist> or obey its first sentence."
              - "**Cage:** No spell passes the bars."
            props: {container: the cage}
            marks: [cage]
            hiding: [behind the cage]
          - glance: One **volume** lies under an anvil on a table, between locked shelves.
            details:
              - "**Volume:** It answers a written question, yes or no, and takes a memory for each."
            props: {surface: the table}
            marks: [table, anvil]
            hiding: [under the anvil]
      - name: Rare book room
        aka: [treasury, founder's room]
        adjoins: [Gated aisle]
        serves: [records, burial]
        dead_end: true
        door: {text: gilt lattice door}
        heart: true
        purpose: refined
        looks:
          - glance: A jewelled **book** lies in a **glass case**.
            details:
              - "**Book:** A forgery. The real one (<worth princely>) is under one leg of the case, to keep it level."
              - "**Glass case:** Breaking it rings bells in every room."
            props: {surface: the glass case, cover: the glass case}
            hiding: [under the case]
          - glance: The **founder** stands on the shelves, in nine volumes.
            details:
              - "**Founder:** Bound in his own skin, as he wished. Asked where anyone is, he falls open at a picture of the room."
            props: {shelving: the shelves}
            marks: [shelves]
            hiding: [in volume nine]

works:
  - from: Issue desk
    to: Stacks
    cause: "**Book railway:** Its basket runs to <there>, with one small rider."
    effect: "**Wire basket:** It comes from <there>, and returns at a tug."
  - from: Pump room
    to: Forbidden shelves
    cause: "**Red wheel:** For the day that a bad book gets loose. It soaks everything in <there> in one minute."
    effect: "**Wide pipe:** A wheel in <there> drenches this room, putting out flames and spoiling all that is written."
  - from: Librarian's office
    to: Reading room
    cause: "**Silence bell:** Rung, it stops all sound in <there> for a minute."
    effect: "**Felt bell:** When it is pulled from <there>, nobody here can speak or cast a spell for a minute."

doors:
  - {kind: door, text: green baize door, weight: 4}
  - {kind: arch, text: arch of bookcases}
  - {kind: door, text: brass lattice door}
secret_doors:
  - One run of books has titles that are all puns. They are a door.
  - The dust stops in a curve before this bookcase.
blocked:
  - aisle under a landslide of journals
  - doorway shelved over
ways_in:
  - Readers are admitted on the word of two other readers.
  - The steps are worn hollow on the way in, and hardly at all on the way out.
locks:
  - door: brass grille
    key: Librarian's key
    text: It is being used as a bookmark.
    force: Picking it needs <check tinker>.
    to: [Rare book room, Map room, Censor's room]
    at: [Librarian's office, Tea room, sleep]
    found: in a novel on the desk
  - door: letter-locked iron door
    key: Catalogue slip
    text: It bears the five-letter word.
    force: Guessing needs <check know hard>.
    to: [Forbidden shelves, Tablet room]
    at: [Catalogue room, Librarian's office, store]
    found: filed under K, for Key
traps:
  - name: Book slide
    at: [Stacks, Goods room, Map room, Archive, Damp store]
    tell: A **pile** of unshelved atlases leans overhead.
    trigger: A raised voice.
    effect: Failing <save dodge>, those beneath take <harm serious>.
    bypass: Whisper.
    corridor: true
  - name: Green page
    at: [Bindery, Censor's room, Forbidden shelves, Copying room]
    tell: An open **book** has dead flies on it.
    trigger: Turning a leaf barehanded.
    effect: The green ink is arsenic. Failing <save endure>, the reader takes <harm serious>.
    bypass: Gloves.
  - name: Thief's ink
    at: [Issue desk, Cloakroom, Gated aisle, Catalogue room]
    tell: A purple **stain** marks the floor, under a nozzle and a notice about theft.
    trigger: Carrying an unstamped book across.
    effect: The thief is dyed for a month.
    bypass: Slide the book over.
    corridor: true
  - name: Book curse
    at: [Rare book room, Reading room, Carrel, Archive]
    tell: A **verse** on a bookplate mentions eyes.
    trigger: Taking the book away.
    effect: The taker cannot read until it is returned.
    bypass: Sign for it.
vermin:
  - name: Silverfish
    at: [Damp store, Map room, Bindery, Pump room, Archive]
    level: 1
    role: skirmisher
    size: small
    moves: [fast]
    unique: true
    attack: rasp
    look: Long as an arm.
    wants: [paper]
    special: It eats maps first.
    doing: [A **silverfish** is grazing on a dropped dictionary.]
  - name: Bookworm
    at: [Stacks, Archive, Carrel, Tablet room]
    level: 3
    role: brute
    size: medium
    moves: [burrow]
    unique: true
    attack: bite
    look: Pale, and faintly printed.
    wants: [something new]
    special: It knows all that it has eaten, and trades a fact for a diary.
    doing: ["A **bookworm** has dragged a historian here, and is halfway through him."]
  - name: Library cat
    at: [Tea room, Librarian's office, Reading room, Lecture room]
    plural: Library cats
    number: 1d4
    level: 0
    role: minion
    size: tiny
    moves: [climb]
    attack: claws
    look: Dusty.
    wants: [quiet]
    special: They sit on whatever is most wanted.
    doing: [<count> **library cats** are asleep on one book.]
  - name: Loose page
    at: [Bindery, Copying room, Goods room, Catalogue room]
    plural: Loose pages
    number: 2d6
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: paper cut
    look: Flocking like starlings.
    wants: [a binding]
    special: They settle in any open cover.
    doing: [<count> **loose pages** are sorting themselves in the air.]
loot:
  - name: First edition
    at: [Rare book room, Censor's room, Librarian's office]
    value: rich
    text: With the misprint for which the printer was hanged.
  - name: Pocket atlas
    at: [Map room, Carrel, Goods room]
    value: modest
    text: A smuggler has corrected it.
  - name: Silver inkstand
    at: [Librarian's office, Copying room, Lecture room]
    value: modest
    text: A siege engine in miniature. It works.
  - name: Poet's last notebook
    at: [Archive, Rare book room, Goods room]
    value: rich
    text: Laundry lists, over which two colleges will fight.
  - name: Gold book clasps
    at: [Bindery, Forbidden shelves]
    value: modest
    text: Off something that should have stayed shut.
  - name: Cold lamp
    at: [Stacks, Gated aisle, Pump room, Tablet room]
    kind: tool
    text: A jar of glow-worms, enough to read by.
  - name: Faithful bookmark
    at: [Catalogue room, Reading room, Tea room]
    kind: tool
    text: It finds the page wanted in any book, once a day.
  - name: Unfinished novel
    at: [Carrel, Damp store, Forbidden shelves]
    kind: cursed
    value: modest
    text: Its reader cannot sleep until they have written an ending.
