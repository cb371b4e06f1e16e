name: The notice
about: Dead servants with nobody left to wait on are keeping a family by force.
themes: [manor]
site: manor

creatures:
  - name: Dead valet
    plural: Dead valets
    at: [State bedroom, Billiard room, Library]
    number: 1d2+1
    level: 2
    being: undead
    attack: razor
    look: Grey, soundless men, with a hot towel over one arm.
    wants: ["a gentleman to see to"]
    special: They hold down the empty-handed and shave them, whatever their sex. Sent for a different collar, one is gone ten minutes.
    doing:
      - <count> **dead valets** are stropping razors, in time.
      - <count> **dead valets** are ironing a bootlace.
    wandering: 1d2+1 **dead valets**, with a basin, looking for a chin.
  - name: Dead boot boy
    at: [Bell lobby]
    plural: Dead boot boys
    number: 1
    level: 0
    being: undead
    size: small
    attack: blacking brush
    look: Eleven years old since the Crimea.
    wants: ["boots"]
    special: He has the boots off anyone who stands still, and brings them back in an hour. For a sweet he will ring any bell and run.
    doing:
      - A **dead boot boy** is breathing on a toecap, without result.
      - A **dead boot boy** is blacking a tramp's boot, round the holes.
    wandering: A **dead boot boy**, looking at the party's feet in horror.
titles: [Below Stairs, A Month's Notice, The Servant Problem]
tags: [servants, food]
was: The Aldermaines kept thirty servants, and boasted that none had ever left.
wrong: None could. The housekeeper's wage book binds whoever signs it, and death was found to make no difference. The last Aldermaine died in June, leaving no one to wait on.
now: "The house is run by <villain>, who wants a family to serve and keeps one by force: passers-by, dressed, fed and put to bed until they die of it."
hook: <niece> has had a postcard from an aunt in service here, who would be a hundred and four. It asks for someone to fetch <goal>. There is <worth 80> in the Post Office for whoever does.
failure: The staff run out of callers, and begin going down to the village to do for people in their own homes.
villain:
  name: Mrs Grice
  unique: true
  level: 6
  role: leader
  armour: light
  attack: keys
  look: A column of black bombazine, with keys where her fingers were.
  wants: [a family that stays where it is put]
  special: Her touch locks a door, or a knee or a jaw unless its owner makes <save endure>. She must stop for a round to put right any mess made in front of her.
  doing:
    - "**Mrs Grice** is sewing a guest into his dinner jacket."
    - "**Mrs Grice** is checking the linen against a list, and has a space for you."
goal:
  name: The wage book
  text: It rides on the tea trolley's lower shelf. Write “Left with a good character” against a name, in red, and that servant is free. Hers is the first name, signed with a cross at the age of nine.
without: [Drawing room, Ballroom, Chapel, Servants' passage, Wine cellar, Boiler room, Family vault, Guest bedroom, Study, Nursery, Bathroom, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Spotless, warm and brightly lit. Every door has been oiled. Anything that a caller puts down is tidied away in ten minutes, unless it is watched.
way_in: The gravel has been raked, and is raked again behind the party. A bicycle leans by the door, polished.
zones:
  The state rooms: Kept ready for callers.
  Behind the scenes: Where the dead cook eleven courses a night, and wash them up.
  The family's rooms: Where callers are made into Aldermaines, and put away afterwards.
  The far end: {name: The top of the house, about: "The maids' quarters, and as far from the gate as a Family can be kept."}
routine:
  - <villain> turned the maids out of <lair>, and moved the Family in, after one got as far as the gate. She stays with them, and the meals are carried up.
  - The Upper Servants fit out callers in <dressing>. The Lower Servants wash up in <scullery>, and smuggled the postcard out with the empties.
  - Nobody who is in the wage book can write in it, leave the grounds without orders, or refuse a bell.
rooms:
  - name: Polished hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: Eleven **hats** hang in a row, brushed like new. None belongs to a gentleman.
        details: ["**Hats:** One for each caller since June. The newest, a cyclist's cap, is still warm."]
        props: {surface: the hall table}
        marks: [table]
  - id: bells
    name: Bell lobby
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Polished hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    depth: near
    size: [small, medium]
    looks:
      - glance: Labelled **bells** hang on springs over a table. A **receipt pad** lies ready, with a pen.
        details:
          - "**Bells:** Each calls one servant, who must come, and stand for a minute awaiting orders."
          - "**Receipt pad:** “Callers going further, please sign.” Carbon paper copies it to a leaf from the wage book, which binds the signer until struck off in red."
        props: {surface: the table, small-things: the bells}
        marks: [table]
  - id: scullery
    name: Scullery
    size: [small, medium]
    zone: Behind the scenes
    adjoins: [Great kitchen]
    door: {text: scrubbed door}
    dead_end: true
    depth: near
    looks:
      - glance: Last night's eleven **courses** are being scraped into a bin. The stone before the **sink** is worn into two footprints.
        details:
          - "**Courses:** A trayful, dropped, keeps Mrs Grice busy for two rounds."
          - "**Sink:** Behind it are the staff's letters of notice, never handed in. They list all thirty, who can then be found in the book and struck out in ten minutes."
        props: {water: the sink, container: the pig bin, shelving: the plate racks}
        marks: [sink, shelves]
  - id: dressing
    name: Dressing room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom corridor]
    door: {text: mirrored door}
    dead_end: true
    depth: middle
    size: [medium]
    looks:
      - glance: **Evening clothes** stand on forms, with needles ready threaded. Callers' **things** wait in a basket, for burning.
        details:
          - "**Evening clothes:** The wearer is brought anything but the book, and may not lift so much as a spoon."
          - "**Things:** Eleven pairs of boots, and a traveller's case of scissors."
        props: {container: the basket, cover: the dress forms}
        marks: [wardrobe, chairs]
  - id: linen
    name: Linen room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom corridor]
    door: {text: linen-room door}
    dead_end: true
    depth: deep
    size: [small]
    looks:
      - glance: Long **parcels** lie on slatted shelves, in lavender. A child's **apron** hangs behind the door.
        details:
          - "**Parcels:** Four former Sir Henrys, washed, starched and put away."
          - "**Apron:** Marked Annie Grice. In the pocket is a promise of one afternoon off, to see her mother, signed in 1809 and never taken."
        props: {shelving: the slatted shelves, post: the door hook}
        marks: [shelves]
  - id: corridor
    name: Bedroom corridor
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bell lobby]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: Cans of hot **water** stand steaming along the wall, for people who died years ago.
        details: ["**Water:** Changed every ten minutes. A can counts as carrying, and spilt, it makes a fine mess."]
        props: {small-things: the cans}
        marks: [rug]
  - id: dormitory
    name: Maids' attic
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Bedroom corridor]
    door: {text: thin deal door}
    depth: deep
    size: [medium]
    looks:
      - glance: Rows of iron **cots** have been crowded together, with a skeleton tucked into each.
        details: ["**Cots:** Each maid died in hers, and got up at five as usual. Their unspent wages, under the pillows, come to <worth rich>."]
        props: {surface: the cots}
        marks: [cots]
  - name: Housekeeper's room
    aka: [Servants' hall]
    zone: Behind the scenes
    adjoins: [Bell lobby, Great kitchen]
    door: {text: brown-painted door}
    dead_end: true
    size: [small]
    looks:
      - glance: A desk has a book-shaped clean patch, beside a bottle of red **ink** and a can of key oil.
        details: ["**Ink:** Nothing else will strike a name out, short of blood. The oil frees any knee or jaw that she has locked."]
        props: {surface: the desk}
        marks: [desk, armchairs]
  - name: State bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom corridor]
    door: {text: mahogany door}
    dead_end: true
    size: [medium, large]
    looks:
      - glance: The **last Aldermaine** is propped up in bed, freshly shaved. He has been dead since June.
        details: ["**Last Aldermaine:** They served him until he would no longer bend to sit at table. Whoever wears his signet (<worth modest>) has a real title, as far as Mr Ames is concerned."]
        props: {surface: the breakfast tray}
        marks: [great-bed]
  - name: Great kitchen
    aka: [Kitchen]
    zone: Behind the scenes
    adjoins: [Bell lobby]
    door: {text: green baize door}
    size: [large]
    looks:
      - glance: A **cook**, burnt black down one side, is basting a swan. Dinner covers the table.
        details: ["**Cook:** Only her bell would get her from the range. Any course that is spoiled must be made again, which puts dinner back an hour, up to three times."]
        props: {hearth: the range, surface: the tables}
        marks: [stove, table]
  - name: Dining room
    zone: The state rooms
    adjoins: [Polished hall]
    size: [medium, large]
    looks:
      - glance: The long table is laid, but every **chair** has straps.
        details:
          - "**Chair:** The Family dined here until one bolted. Scratched under the table is “Ask for something out of season. Takes a footman an hour.”"
        props: {surface: the long table}
        marks: [long-table, chairs]
lair:
  name: Best room
  floor: [attic, ground]
  adjoins: [Maids' attic]
  door: {text: gleaming white door}
  size: [medium]
  looks:
    - glance: A **family** of tramps and commercial travellers sits on two sofas, in evening dress, beside a **tea trolley**.
      details:
        - "**Family:** Three of the six are alive, and stitched to the cushions. A round with scissors frees each."
        - "**Tea trolley:** Overturned, it keeps Mrs Grice busy for three rounds."
      props: {surface: the trolley, cover: the sofa}
      marks: [sofa]
      hiding: [on the trolley's lower shelf]
works:
  - {from: Bell lobby, to: Best room, cause: "**Housekeeper's bell:** Its clapper is tied up with tape. Freed and rung, it fetches her from <there>, once, in a terrible temper.", effect: "**Bell wire:** When she is rung for from <there>, this room is left for five minutes with one footman."}
lock:
  door: linen-room door
  key: Mrs Grice's little finger
  text: It came off in a stiff lock, and Mr Ames has not liked to mention it. It twitches.
  force: Picking it needs <check tinker hard>, and she feels it, like a hair in the mouth.
  to: [linen]
  at: [butler]
  found: in Mr Ames's waistcoat pocket
traps:
  - name: Waxed floor
    at: [Library, Billiard room]
    tell: The **floor** has been waxed hourly, and reflects like a pond.
    trigger: Crossing faster than a footman would.
    effect: Failing <save dodge>, one falls for <harm slight>, and drops whatever was being carried.
    bypass: Walk slowly, or in stockings.
  - name: Turned-down bed
    at: [Maids' attic]
    tell: Some spare **sheets** are turned down, and reaching.
    trigger: Yawning, or passing with empty hands.
    effect: Failing <save dodge>, one is tucked in, for <harm slight> a round until cut out.
    bypass: Carry something.
people:
  - {id: niece, name: Miss Hobday, role: "the last of Lizzie's family, at home", where: elsewhere}
  - {id: aunt, name: Lizzie Hobday, role: "the aunt, who speaks for the Lower Servants", where: scullery, seen: "**Lizzie Hobday** is washing up, with arms that end at the water.", text: "Wrote the postcard. Will not be struck out until the younger girls have been, and knows that the book is in <lair>."}
  - {id: butler, name: Mr Ames, role: head of the Upper Servants, where: dressing, seen: "**Mr Ames**, a tailcoat with a beautiful voice, is running an eye over the party's sizes.", text: "Knows that these people are not gentry, and it is killing him again. Would desert for a place with a real title."}
  - {id: cyclist, name: Arthur Binns, role: "the latest caller, a cyclist", where: dressing, seen: "**<cyclist>** stands on a stool, half sewn into somebody else's clothes.", text: "Called to ask for a glass of water. Has signed nothing, and can run if given boots."}
  - {id: traveller, name: Mr Tapley, role: "a traveller in scissors, at present Sir Henry", where: lair, seen: "**Mr Tapley**, in the best seat, is being kept awake with smelling salts.", text: "Will not survive another dinner. As Sir Henry he could grant an afternoon off, if his jaw were oiled."}
factions:
  - name: The Lower Servants
    creature: Dead housemaid
    leader: aunt
    wants: their names struck out of the book
    offers: a well-timed dropped tray
    next_move: They spill something in <bells>, to keep the footmen busy for ten minutes.
    views: {The Upper Servants: Nothing in them but the uniform.}
    signs:
      - A tiny rude word has been written in the polish.
      - One corner has been left undusted, on purpose.
      - A hoard of sugar lumps is tucked against the wall.
  - name: The Upper Servants
    creature:
      name: Empty footman
      plural: Empty footmen
      number: 1d3+1
      level: 2
      being: undead
      attack: gloved fist
      look: Six feet of livery, worn away from inside.
      special: They carry the empty-handed off to be dressed. Undoing the top button collapses one into laundry, which can be worn.
      doing:
        - <count> **empty footmen** are brushing each other down.
        - <count> **empty footmen** stand matched for height, with nothing under their wigs.
      wandering: 1d3+1 **empty footmen**, with a sedan chair, looking at people's hands.
    leader: butler
    wants: standards maintained
    offers: safe conduct to anyone who behaves like gentry
    next_move: They choose the best spoken of the party, and run a bath.
    views: {The Lower Servants: Girls today will not be told.}
    signs:
      - A white glove lies where it found dust.
      - Everything here has been lined up with a ruler.
      - A card states that this part of the house is not for the use of maids.
rule:
  text: Whoever is carrying something is taken for staff, and is not noticed. Whoever has empty hands is Family, and is looked after. Weapons do not count.
  taught:
    at: [entrance]
    glance: A stack of **trays** stands by a **clothes brush**, which is hovering.
    details: ["**Trays:** Enough for everybody.", "**Clothes brush:** It does the shoulders of each empty-handed person, and loses interest when they pick up a tray."]
  tested:
    at: [corridor]
    glance: A **bath chair** waits, with its rug turned back. A pair of white **gloves** offers to take the party's things.
    details: ["**Gloves:** They relieve each comer of what is carried, unless told, as the staff tell them, that it is for Sir Henry.", "**Bath chair:** It scoops up the empty-handed, who make <save dodge> or are tucked in hard (<harm slight>) and wheeled to <dressing>."]
  usable: "**A full tray:** She does not see its bearer until it is put down or dropped. Her keys count as carrying: with them knocked off, she is Family to the footmen."
scenes:
  - at: [Library]
    glance: A **guide to the peerage** has been corrected in pins.
    details: ["**Guide to the peerage:** The flyleaf has the rules of the house. Only Sir Henry, whoever that is at present, may grant a servant leave."]
  - at: [Conservatory]
    glance: Grapes are being forced, by a **gardener** with moss in his ribs.
    details: ["**Gardener:** Outdoor staff, and despises the rest. He lends shears, which cut stitches as well as scissors do."]
  - at: [Billiard room]
    glance: A **painting** of the staff, dated 1809, has been dusted nearly white.
    details: ["**Painting:** The child at the end of the row is Annie Grice. Shown it, the housekeeper loses a round, trying to think who that is."]
  - at: [Butler's pantry]
    glance: Mr Ames has hidden a copy of **The Times** here.
    details: ["**The Times:** He has ringed a duchess's advertisement for a butler. For a written character he would call off the footmen."]
  - at: [Laundry]
    glance: Knocking comes from a **tub** with a weight on its lid.
    details: ["**Tub:** A maid, put in for breaking a cup. Let out, she will drop a tray in <lair> on a signal."]
signs:
  faint: [The party's footprints have already been wiped up., <small-things> have been arranged by height., There is a smell of beeswax and boiled cloth.]
  plain: [Somebody has polished <surface> almost through., A tramp's bundle has been washed and ironed., Slippers have been put out in each of the party's sizes.]
  strong: [Keys jingle in <lair> like knuckles cracking., A voice says “No more thank you” through shut teeth., A fly on the wall has been locked with its wings open.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **scrap of sugar paper** has been left sticking out from under the mat.
    text: "**Scrap of sugar paper:** Lizzie puts one out whenever she does the step. It smells of <scullery>."
    handout: Dear Anybody, I have been dead since the Jubilee and still get up at five. It is the book that does it. She can't abide a spill, it takes her right out of herself. Please excuse pencil.
  - tells: person
    at: [dressing]
    glance: A commercial traveller's **order book** has been neatly put away in a corner.
    text: "**Order book:** The last entry reads, “Their Sir Henry has died, and I am to be the next. For God's sake bring my scissors.” He is in <lair>."
  - tells: deadline
    at: [Housekeeper's room, bells]
    glance: A **list of duties** is tacked up, in a hand like a row of pins.
    text: "**List of duties:** Dinner is six hours after the party's arrival."
    handout: Wake the Family. Wash the Family. Dinner, eleven courses, plates to be cleared. Afterwards replace any of the Family that have gone off. We have always had a Family and I will not be the one to let it drop.
  - tells: bargain
    at: [dormitory]
    glance: A child's **calendar** has been scratched on the oldest bedhead, with one day ringed.
    text: "**Calendar:** The ring has been moved on for years. Under it is “MY AFTERNUN. A GRICE. PAPER IN APRON”. That hangs in <linen>."
rumours:
  - {text: "Callers at the house are made very comfortable, and never seen again.", truth: true}
  - {text: "Ask for a job and they will let you go anywhere, and leave when you like.", truth: false}
  - {text: The same maid has shaken the same mat for eighty years., truth: true}
  - {text: The housekeeper once left a fire to burn while she saw to a dropped egg., truth: true}
  - {text: Old Sir Henry is still alive and giving the orders., truth: false}
  - {text: "Never sign anything there, even for a parcel.", truth: true}
countdown:
  - {when: After one hour, text: "The outer door of <entrance> is locked, against draughts. Anything left there has been unpacked."}
  - {when: After three hours, text: "The dressing gong. <cyclist> is carried from <dressing> to <lair>, and stitched down."}
  - {when: After six hours, text: "Dinner is served in <lair>. Mr Tapley dies during the ninth course, and is helped to the tenth."}
  - {when: After nine hours, text: "Mr Tapley is put away in <linen>. Footmen set out for the village with a sedan chair."}
endings:
  - "**Strike out every name.** It takes half an hour, or ten minutes with their letters, and the staff go one by one. With nobody holding it up, the house falls in on whatever has not been carried out."
  - "**Give her the afternoon.** She puts on her hat, and is nine years old by the gate. The captives go free. The other servants stay until they are struck out, and Mr Ames gets to the book first."
  - "**Find them a family.** The captives are let go for any household that will take thirty dead servants. It is superbly looked after, and is not seen out again."
