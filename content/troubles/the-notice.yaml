name: The notice
about: Dead servants with nobody left to wait on are keeping a family by force.
themes: [manor]
site: manor

creatures:
  - name: Dead valet
    plural: Dead valets
    at: [State bedroom]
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
    at: [Inner hall]
    plural: Dead boot boys
    number: 1
    level: 0
    being: undead
    size: small
    attack: blacking brush
    look: Eleven years old since the Crimea.
    wants: ["boots"]
    special: He has the boots off anyone who stands still. For a sweet he tells what is under the pad.
    doing:
      - A **dead boot boy** is breathing on a toecap, without result.
      - A **dead boot boy** is blacking a tramp's boot, round the holes.
    wandering: A **dead boot boy**, looking at the party's feet in horror.
titles: [Below Stairs, A Month's Notice, The Servant Problem]
tags: [servants, food]
was: The Aldermaines boasted that no servant had ever left them. None could. The wage book binds whoever signs it, and death was found to make no difference, except to the wages. The staff now number thirty.
wrong: The last Aldermaine died in June. A house with no family is shut up, and the housekeeper has had no other home since she was nine. So she told nobody, and took in the next man who called.
now: "It is now September. <villain> keeps a Family by force: passers-by, who are dressed, put to bed, and given eleven courses a night until they die of it."
hook: <niece> has had a postcard from a great-aunt in service here, who would be a hundred and four. It asks for someone to fetch <goal>. The constable went to enquire, and seems to have been asked to stay. There is <worth 80> in the Post Office for whoever does better.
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
    - "**Mrs Grice** is sewing a tramp more firmly into his dinner jacket."
    - "**Mrs Grice** is checking the linen against a list, and has a space for you."
goal:
  name: The wage book
  text: On the trolley's lower shelf. Write “Left with a good character” against a name, in red, and that servant is free. Her own is one of a dozen crosses, and takes ten minutes to find.
without: [Ballroom, Chapel, Servants' passage, Wine cellar, Boiler room, Family vault, Guest bedroom, Study, Nursery, Bathroom, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Spotless, warm and brightly lit. Everything smells of beeswax.
way_in: The gravel has been raked, and is raked again behind the party. A bicycle leans by the door, polished.
bounds: Mrs Grice has locked every window. Broken glass brings the footmen, and whoever is climbing has no hand free, and so is Family.
zones:
  The state rooms: Where callers are caught, and the Family is fed.
  Behind the scenes: Where the dead answer bells, cook eleven courses a night, and wash them up.
  The family's rooms: {name: Upstairs, about: "Where callers are made into Aldermaines, and put away afterwards. The maids' beds are above."}
  The far end: {name: The Family's end, about: Where they are kept between meals.}
routine:
  - Nobody who is in the wage book can write in it, leave the grounds without orders, or refuse a bell. Tradesmen know better than to put anything down.
  - The Upper Servants fit out callers in <dressing>. They put the Family to bed in <state>, carry them to <lair> for the day, and down to <dining> at night. The Family's gloves are sewn to their knees, so that they cannot pick anything up.
  - <villain> sits with the Family, and locks the jaw of any who gives an awkward order. The Lower Servants wash up in <scullery>, and smuggled the postcard out with the empties.
rooms:
  - name: Polished hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {name: hats, mark: table, count: 1, at: left}
      - {mark: pillars, count: 2, toward: bells}
      - {mark: benches, count: 1, at: near-right}
    looks:
      - glance: A row of **hats** hangs over the hall table, brushed like new. None belongs to a gentleman.
        details: ["**Hats:** One for each caller since June, including a constable's helmet. The newest, a cyclist's cap, is still warm."]
        props: {surface: the hall table}
        marks: [table]
  - id: dining
    name: Dining room
    zone: The state rooms
    adjoins: [Polished hall]
    size: [medium, large]
    drawn:
      - {mark: long-table, at: middle, size: 3.6}
      - {mark: hearth, at: far}
    looks:
      - glance: The long table is laid for tonight. The footmen do the spooning. The **chairs** have straps.
        details:
          - "**Chairs:** An early caller has scratched on one, “Ask for something out of season. Takes a footman an hour.” The silver (<worth rich>) counts as carrying."
        props: {surface: the long table}
        marks: [long-table, chairs]
  - id: bells
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Polished hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    depth: near
    size: [medium]
    drawn:
      - {name: pad, mark: table, count: 1, at: far}
      - {name: bell board, outline: panel, at: near-right}
    looks:
      - glance: Trays wait on a table, under the bell board. A **pad** is headed NEW STAFF SIGN HERE.
        details:
          - "**Pad:** Under it are carbon paper and a leaf of the wage book. A signer is bound until struck out. Nobody checks who has not signed."
        props: {surface: the table, small-things: the trays}
        marks: [table]
  - id: kitchen
    name: Great kitchen
    aka: [Kitchen]
    zone: Behind the scenes
    adjoins: [Inner hall]
    door: {text: green baize door}
    size: [large]
    floor: [ground]
    tags: [paved]
    ways:
      - {to: dining, text: serving door}
      - {to: outside, text: back door, note: "It is kept bolted, so that tradesmen must come to the front, like gentry."}
    drawn:
      - {outline: flue, at: far-right, size: 0.9}
      - {mark: stove, count: 2, at: left}
      - {mark: table, at: middle}
      - {name: larder, outline: booth, at: near-left}
    looks:
      - glance: A **cook**, burnt black down one side, is basting a swan at the stove. Dinner covers the table.
        details: ["**Cook:** Has lost her sense of taste, and of quantity. Thinks that the Family die of being underfed. A spoiled course must be made again, which puts dinner back an hour, up to three times."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: scullery
    name: Scullery
    size: [small, medium]
    zone: Behind the scenes
    adjoins: [Great kitchen]
    door: {text: scrubbed door}
    dead_end: true
    depth: near
    floor: [ground]
    drawn:
      - {mark: sink, at: right}
      - {name: plates, mark: shelves, count: 2, at: left}
    looks:
      - glance: Plates rise to the ceiling on the shelves. Two footprints are worn into the stone at the **sink**.
        details:
          - "**Sink:** The maids have scratched their real names behind it, since the Aldermaines called them all Mary. Called by her own, one will drop anything, anywhere."
        props: {water: the sink, shelving: the shelves}
        marks: [sink, shelves]
  - id: office
    name: Housekeeper's room
    aka: [Servants' hall]
    zone: Behind the scenes
    adjoins: [Inner hall]
    door: {text: brown-painted door}
    dead_end: true
    size: [small]
    drawn:
      - {name: ink, mark: desk, at: far}
      - {mark: bed, at: left}
      - {name: bonnet, at: right}
      - {mark: armchairs, count: 1, at: far-right}
    looks:
      - glance: Every drop of red **ink** in the house stands on her desk, with a can of key oil.
        details: ["**Ink:** Blood would do instead (<harm trifling> a name). The oil frees any knee or jaw that she has locked."]
        props: {surface: the desk}
        marks: [desk, armchairs]
  - id: corridor
    name: Bedroom corridor
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {text: main stairs}
    drawn:
      - {name: bath chair, mark: armchairs, count: 1, at: middle, trap: true}
    looks:
      - glance: Steaming **cans** have been put out, for people who died years ago.
        details: ["**Cans:** Hot water, changed hourly. One counts as carrying, and spilt, it makes a fine mess."]
        props: {small-things: the cans}
        marks: [rug]
  - id: dressing
    name: Dressing room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom corridor]
    door: {text: mirrored door}
    depth: middle
    size: [medium]
    ways:
      - {to: state, text: connecting door}
    drawn:
      - {mark: wardrobe, count: 2, at: left}
      - {name: stool, outline: round, size: 0.5, at: middle}
      - {name: basket, mark: chest, at: far}
      - {mark: mirror, at: far-right}
    looks:
      - glance: A wardrobe holds the Aldermaines' evening clothes, with needles ready threaded. Callers' **things** wait in a basket, for the poor.
        details:
          - "**Things:** Bundles, a truncheon, and a traveller's case of scissors."
        props: {container: the basket, cover: the wardrobe}
        marks: [wardrobe, chairs]
  - id: state
    name: State bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom corridor]
    door: {text: mahogany door}
    size: [medium, large]
    drawn:
      - {mark: great-bed, at: far}
      - {name: bell pull, beside: great-bed}
      - {mark: cots, count: 4, at: right}
    looks:
      - glance: The **last Aldermaine** is propped up in a four-poster, freshly shaved. Four cots with high sides have been brought in for his successors.
        details: ["**Last Aldermaine:** Dead since June, and shown to the bank's man from the doorway. The valets use his signet (<worth modest>) on the tradesmen's orders."]
        props: {surface: the breakfast tray}
        marks: [great-bed, cots]
  - id: linen
    name: Linen room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom corridor]
    door: {text: slatted door}
    dead_end: true
    depth: deep
    size: [small]
    tags: [windowless]
    drawn:
      - {name: parcels, mark: shelves, count: 4, at: sides}
    looks:
      - glance: Long **parcels** lie on the shelves, in lavender.
        details:
          - "**Parcels:** Four former Sir Henrys, washed, starched and put away. Each is stouter than his clothes. A fifth sheet is marked with today's date. Nobody opens a parcel that is being carried downstairs."
        props: {shelving: the slatted shelves}
        marks: [shelves]
  - id: dormitory
    name: Maids' attic
    aka: [Box room]
    zone: The family's rooms
    floor: [attic, ground]
    adjoins: [Bedroom corridor]
    door: {text: thin deal door}
    dead_end: true
    depth: deep
    size: [medium, large]
    drawn:
      - {name: smallest cot, mark: cots, count: 1, at: left, size: 0.7}
      - {mark: cots, count: 12, at: sides}
    looks:
      - glance: Rows of iron **cots** stand under the slates, all made. Nobody has lain down since dying.
        details: ["**Cots:** Each maid died in hers, and got up at five as usual. No footman may come up here."]
        props: {surface: the cots}
        marks: [cots]
lair:
  name: Drawing room
  zone: The far end
  floor: [upper, ground]
  adjoins: [Bedroom corridor]
  door: {text: gleaming white door}
  size: [large]
  drawn:
    - {outline: flue, at: far-left, size: 0.9}
    - {mark: hearth, at: far}
    - {name: trolley, mark: cart, beside: hearth}
    - {name: Family, mark: sofa, count: 2, at: middle}
    - {mark: piano, at: near-right}
  looks:
    - glance: A **Family** sits on the sofas, in evening dress. The bell pull has been cut off short. A tea **trolley** stands by the hearth.
      details:
        - "**Family:** A traveller, a tramp and the constable, who is the Dowager. A round with scissors frees each, or three with a knife."
        - "**Trolley:** Overturned, it keeps Mrs Grice busy for three rounds."
      props: {surface: the trolley, cover: the sofas}
      marks: [sofa, hearth]
      hiding: [on the trolley's lower shelf]
layout:
  rooms:
    Polished hall: [11, 17, 8, 4]
    Inner hall: [11, 14, 8, 3]
    Housekeeper's room: [11, 10, 4, 4]
    Dining room: [19, 15, 6, 6]
    Great kitchen: [19, 10, 6, 5]
    Scullery: [15, 10, 4, 4]
    Bedroom corridor: [11, 14, 9, 2]
    State bedroom: [11, 16, 5, 5]
    Linen room: [11, 10, 4, 4]
    Dressing room: [16, 16, 4, 5]
    Drawing room: [20, 14, 5, 7]
    Maids' attic: [13, 14, 10, 5]
  doors: {Bedroom corridor: [11, 15], Great kitchen: [19, 14], Housekeeper's room: [13, 13], Inner hall: [15, 16], Dressing room: [17, 16], State bedroom: [13, 16], Maids' attic: [17, 14], Drawing room: [20, 15], Linen room: [13, 13], Scullery: [18, 12]}
works:
  - {from: Great kitchen, to: Drawing room, by: service lift, joins: [flue, flue], cause: "**Service lift:** It takes tea up to <there>, and would hold a small person, or an open jar of treacle on its side.", effect: "**Service lift:** It comes from <there>. Mrs Grice turns her back to unload it."}
  - {from: State bedroom, to: Dressing room, by: "", cause: "**Bell pull:** Tied up out of the Family's reach. The staff in <there> must answer it.", effect: "**Bell:** When it is rung in <there>, all the staff here go and stand by the bed for five minutes."}
lock:
  door: brown-painted door
  key: Mrs Grice's little finger
  text: He found it on the stairs, and has not liked to mention it. It twitches.
  force: Picking it needs <check tinker hard>, and she feels it, like a hair in the mouth.
  to: [office]
  at: [butler]
  found: in Mr Ames's waistcoat pocket
traps:
  - name: Waxed floor
    at: [Library, Billiard room]
    tell: The **floor** has been waxed hourly, and reflects like a pond.
    trigger: Crossing faster than a footman would.
    effect: Failing <save dodge>, one falls for <harm slight>, and drops whatever was being carried.
    bypass: Walk slowly, or in stockings.
people:
  - {id: niece, name: Miss Hobday, role: "the last of Lizzie's family, at home", where: elsewhere}
  - {id: aunt, name: Lizzie Hobday, role: "the great-aunt, who speaks for the Lower Servants", where: scullery, seen: "**Lizzie Hobday** is washing up, with arms that end at the water.", text: "Tried burning the book, and her hands would not. Will not be struck out until the younger girls have been. Says that Mrs Grice was a skivvy too, and had the smallest cot in <dormitory>."}
  - {id: butler, name: Mr Ames, role: head of the Upper Servants, where: dressing, seen: "**Mr Ames**, a tailcoat with a beautiful voice, is measuring an arm.", text: "Knows that these people are not gentry, and it is killing him again. Would give up the key for a promise to be struck out first, and recommended to a duke."}
  - {id: cyclist, name: Arthur Binns, role: "the latest caller, a cyclist", where: dressing, seen: "**<cyclist>** stands on a stool, half sewn into somebody else's clothes.", text: "Asked for a glass of water, and was not let hold it. Handed a tray, he could walk out."}
  - {id: traveller, name: Mr Tapley, role: "a traveller in scissors, at present Sir Henry", where: lair, seen: "**Mr Tapley** is being kept awake with smelling salts.", text: "Will not survive another dinner. Ordered his own release, and was told that he was overtired. With his jaw oiled, he could give her an afternoon off. She takes it only if handed the bonnet."}
factions:
  - name: The Lower Servants
    creature:
      name: Dead skivvy
      plural: Dead skivvies
      number: 1d4+1
      level: 1
      being: undead
      attack: scalding pail
      look: Maids with raw hands, who turn to the wall when Family goes by.
      special: They put something into any empty hand, if no footman is looking.
      doing:
        - <count> **dead skivvies** are scraping last night's plates.
        - <count> **dead skivvies** are scouring a pan that has worn through.
      wandering: 1d4+1 **dead skivvies**, brushing away the party's footprints.
    leader: aunt
    wants: their names struck out of the book
    offers: a well-timed dropped tray
    next_move: They drop a tureen in <bells>, to fetch Mrs Grice down for five minutes.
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
      special: They carry the empty-handed off to be dressed. Undoing the top button collapses one into laundry.
      doing:
        - <count> **empty footmen** are handing pins.
        - <count> **empty footmen** stand matched for height, with nothing under their wigs.
      wandering: 1d3+1 **empty footmen**, with a sedan chair, looking at people's hands.
    leader: butler
    wants: standards maintained
    offers: every comfort
    next_move: They choose the best spoken of the party, and offer to take that tray.
    views: {The Lower Servants: Girls today will not be told.}
    signs:
      - A white glove lies where it found dust.
      - Everything here has been lined up with a ruler.
      - A card states that this part of the house is not for the use of maids.
rule:
  text: To the dead servants, a stranger who is carrying something for the house is staff, and is left to get on. Any other is Family, and is looked after. One's own bags and weapons do not count.
  taught:
    at: [entrance]
    glance: A **grocer's boy** is changing a full box for an empty one, very carefully. A clothes brush hovers near him.
    details: ["**Grocer's boy:** The brush darts at him whenever he lets go of both. He posted the card, and would not go further in for any money. He lends the party one of the house's jam jars each. The constable would not be seen with one."]
  tested:
    at: [corridor]
    glance: A pair of white **gloves** waits halfway along with a bath chair, offering to carry things.
    details: ["**Gloves:** All that is left of a nurse. They are most kind and pressing. Whoever hands over their load makes <save dodge>, or is scooped into the chair, tucked in hard (<harm slight>) and wheeled to <dressing>."]
  usable: "**A full tray:** She ignores its bearer until they touch the book or the Family."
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
    details: ["**The Times:** He has ringed a duke's advertisement for a butler."]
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
    glance: A scrap of **sugar paper** sticks out of his empties.
    text: "**Sugar paper:** Lizzie sends one out from <scullery> with every box."
    handout: Dear Anybody, I have been dead since the Jubilee and still get up at five. It is the book that does it. She can't abide a spill, it takes her right out of herself. Please excuse pencil.
  - tells: deadline
    at: [kitchen]
    glance: Tonight's **menu** is chalked up.
    text: "**Menu:** Dinner is six hours after the party's arrival. Tomorrow's is for one fewer, “unless anybody calls”."
  - tells: person
    at: [dormitory]
    glance: A **tally** is scratched on the smallest bedhead.
    text: "**Tally:** Annie Grice was counting the days to her first afternoon off, in 1809. It was put off, and the marks go on until the wood runs out."
  - tells: bargain
    at: [office]
    glance: A child's **bonnet** hangs here, undusted.
    text: "**Bonnet:** Marked Annie Grice. It holds a withered orange, saved for her mother."
rumours:
  - {text: "Strangers who call at the house are made very comfortable, and do not write home.", truth: true}
  - {text: "Sign on as staff and you can leave when you like.", truth: false}
  - {text: The same maid has shaken the same mat for eighty years., truth: true}
  - {text: The housekeeper once left a fire to burn while she saw to a dropped egg., truth: true}
  - {text: Old Sir Henry is still alive and giving the orders., truth: false}
  - {text: "The postman always takes two letters up, and brings one back.", truth: true}
countdown:
  - {when: After one hour, text: "The grocer's boy has gone. The front door of <entrance> is opened only to those who are taking something out."}
  - {when: After three hours, text: "<cyclist> is carried from <dressing> to <lair>, and stitched down."}
  - {when: After six hours, text: "Mrs Grice takes the Family and the book down to <dining>. Mr Tapley dies during the ninth course, and is helped to the tenth."}
  - {when: After nine hours, text: "Mr Tapley is put away in <linen>. Mrs Grice orders the footmen to the village, with the sedan chair."}
endings:
  - "**Strike out every name.** It takes half an hour, and the staff go one by one. With nobody holding it up, the house falls in on whatever has not been carried out."
  - "**Give her the afternoon.** She puts on the bonnet, and is nine years old by the gate. The captives go free. The other servants stay until they are struck out, and meanwhile turn hopefully to the party."
  - "**Find them a family.** The captives are let go for any household that will take thirty dead servants. It is superbly looked after, and is not seen out again."
