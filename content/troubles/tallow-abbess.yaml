name: The tallow abbess
about: A nun made of wax keeps a two-hundred-year vigil, and has run out of fat.
themes: [dungeon]
site: temple

titles: [The Long Vigil, A Pound of Wax, Mother Tallow's Candles]
tags: [holy, tomb]
names: {founder: Blessed Ebba, emblem: flame}
was: Nuns took over this old temple, an hour from the town. Their founder, <founder>, died promising to be back by morning, and they vowed to keep a candle burning by the body until then. Near dawn the abbess shut the window, to allow a little longer.
wrong: That was two hundred years ago. When the wax and the money ran out, she began on the dead. Then she had herself and the sisters dipped and lit. The holy burn slowly, but only a dozen are left, and their flames have grown too dim to count.
now: <villain> has started sending to the town for fat. A citizen lasts a week. She cannot bear to let the morning prove the founder a liar, and would be glad to have it taken out of her hands.
hook: "Five stout citizens have vanished in five weeks. A button from one was found in a cake of floor wax at the shop of <chandler>, who hangs in two days. The chandler swears that it came from the convent, in payment for wick, and offers <worth 300> for <goal> in which the nuns record every candle."
failure: The chandler hangs. Stout citizens now bar their doors, so the sisters start on the children.
villain:
  name: Mother Tallow
  unique: true
  look: A tall cone of drippings with a kind old face near the top, and a flame above that.
  wants:
    - a little longer
  doing: ["**Mother Tallow** is trimming her own wick with a pair of silver scissors.", "**Mother Tallow** is knotting a tape measure, at the length of her nose."]
  special: Anyone she hits makes <save brace> or is stuck fast in wax. Cold water halves her speed. If a cock crows here (no imitation will do), or day falls on the bier, she smiles and goes out.
  level: 6
  role: leader
  attack: scalding embrace
  moves: [slow]
goal:
  name: The vigil book
  text: It hangs at her waist, and lists every candle by name and weight. The last two are not yet ticked. The guests are too full of poppy to make witnesses, so only this will clear the chandler.
throughout: Cut from the rock, dark, warm, and caked with grey, spent wax. It smells of mutton and incense.
way_in: Handcart tracks lead through an orchard, where the grass is full of daisies. The hen house is empty.
bounds: The only window is the shutter of <window>, on the hilltop, and wax holds it from within. Breaking in there takes two hours with picks, and brings the ghouls. The oven's flue is a foot wide.
zones:
  The outer courts: {name: The outer rooms, about: "Where callers are received, and the carters lodge."}
  The priests' house: {name: The enclosure, about: "Where the nuns once lived, and their guests are kept."}
  The holy places: Where the vigil is kept.
routine:
  - The sisters wear tin hoods over their flames, and go out only after dark, veiled. By their rule it is still the first night. They bake, sweep back the spent wax, and sing the evening hymn in <choir> every three hours. They long to stop, but are vowed to obey, and to relight each other.
  - Once a week they leave a pie on a stout man's doorstep, and come back when he has nodded off. He is kept in <parlour> until he makes the weight, and then goes to <lair>.
  - The ghouls from <crypt> pull the cart, and do the lifting. They are paid in what is left afterwards, and think it very little. By the abbess's order, they have eaten every cockerel for miles.
without: [Vestry, Temple monkey, Sacred python, Offering stalls, Miracle room, Oracle, Sacred pool, Altar of sacrifice, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Stone doorkeeper, Golden <emblem>, The god's own portion, Sanctuary lamp, Augur's crook, Lamp moth, Flask of chrism, Block of incense, Blank pardon, Jewelled prayer beads, Libation bowl, Beast pens, Bell chamber, Penitents' cell, Washing pool]
rooms:
  - id: porch
    name: Pilgrims' porch
    aka: [Great gate]
    entrance: true
    door: {kind: door, text: door hung with black felt}
    size: [small, medium]
    looks:
      - glance: Ledges for a thousand candles have been scraped bare. A padded handcart stands under a new **notice**.
        details: ["**Notice:** ALL ARE WELCOME, THE STOUT ESPECIALLY. NO POULTRY. A dish asks for candle ends, and whoever gives one has <edge> in talk with the sisters."]
        props: {container: the handcart, shelving: the ledges}
        marks: [cart]
    drawn:
      - {mark: cart, name: handcart, at: far-right}
      - {mark: shelves, name: ledges, at: near-right}
  - id: hall
    name: Refectory
    aka: [Forecourt]
    zone: The outer courts
    adjoins: [Pilgrims' porch]
    door: {kind: arch, text: broad carved arch}
    size: [large]
    purpose: hub
    looks:
      - glance: The nuns no longer eat, so callers are received at their long table. The **chairs** are of three widths.
        details: ["**Chairs:** Whoever fills the widest is brought a pie. The constable, who is thin, had tea with a short veiled lady, and went home satisfied."]
        props: {surface: the table}
        marks: [table, chairs]
    drawn:
      - {mark: long-table, at: middle, size: 2.4}
  - id: pies
    name: Pie kitchen
    aka: [Temple kitchen]
    zone: The outer courts
    adjoins: [Refectory]
    door: {text: floury swing door}
    size: [small, medium]
    dead_end: false
    looks:
      - glance: The oven is worked with very long tongs. **Pies** are cooling on the table, each with a name from the town in pastry.
        details: ["**Pies:** Apple, chestnut and poppy, with no fat wasted on the crust. An eater makes <save endure> or sleeps an hour, and is carted to <parlour>. The smallest pies are new."]
        props: {hearth: the oven, small-things: the pies}
        marks: [stove, table]
    drawn:
      - {mark: stove, name: oven, at: far}
      - {mark: table, count: 1, name: pies, at: middle}
      - {mark: sacks, at: far-right}
    ways:
      - {to: parlour, text: serving door}
  - id: parlour
    name: Fattening parlour
    aka: [Pilgrims' hostel]
    zone: The priests' house
    adjoins: [Cloister]
    door: {text: extra wide door}
    size: [small, medium]
    dead_end: false
    looks:
      - glance: The old infirmary has a bed, deep armchairs and a laden table. A **weighing chair** has a red line on its dial.
        details: ["**Weighing chair:** Whoever passes the line is carried straight to <lair>, with hymns, and is not searched. Stones in the pockets would do it."]
        props: {surface: the table, cover: the armchairs}
        marks: [armchairs, table]
    drawn:
      - {mark: table, count: 1, at: middle}
      - {mark: armchairs, count: 2, beside: table}
      - {mark: throne, name: weighing chair, at: far, size: 0.8}
      - {mark: bed, at: left}
  - id: choir
    name: Choir
    aka: [Nave, Processional way]
    size: [medium, large]
    facts: []
    zone: The holy places
    adjoins: [Cloister]
    door: {kind: double-door, text: pair of bronze doors}
    purpose: hub
    looks:
      - glance: Half of the **pews** hold only rings of soot, each with a name.
        details: ["**Pews:** Sisters who have burned right down. Every three hours all the rest come here and sing for twenty minutes. They will stand still for as long as somebody reads out the names."]
        props: {surface: the pews}
        marks: [pews]
    drawn:
      - {mark: pews, count: 8, at: rows, size: [2.9, 0.45]}
  - id: crypt
    name: Sisters' crypt
    zone: The outer courts
    adjoins: [Pilgrims' porch]
    door: {kind: stairs, text: clawed steps, slope: down}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: The niches are empty, but for sleeping straw. The ghouls' table is spread with old **habits**.
        details: ["**Habits:** Left when the dead were rendered. In one, with a candle and a tin hood, a short person passes for a sister, and so does a tall one who kneels."]
        props: {shelving: the niches, surface: the table}
        marks: [niches, table]
    drawn:
      - {mark: table, count: 1, name: habits, at: middle}
      - {mark: niches, at: walls}
  - id: dorm
    name: Dormitory
    aka: [Priests' cells]
    zone: The priests' house
    adjoins: [Cloister]
    door: {text: plain cedar door}
    size: [large]
    dead_end: false
    looks:
      - glance: Two dozen beds have been kept turned down for two hundred years. Under one is a jar of **daisies**, all shut.
        details: ["**Daisies:** Sister Snuff picks one each time that she goes out, to see whether it is morning yet."]
        props: {surface: the beds, shelving: the alcoves}
        marks: [bed]
    drawn:
      - {mark: cots, count: 24, at: rows}
    ways:
      - {to: choir, text: night door, note: "Its hinges have not moved for two centuries, and shriek unless greased."}
  - id: passage
    name: Cloister
    aka: [Hall of veils, Warm passage]
    size: [large]
    facts: []
    zone: The priests' house
    adjoins: [Refectory]
    door: {text: grilled enclosure door}
    purpose: hub
    looks:
      - glance: A pillared walk runs round the well. The sisters come here to have their faces pressed back into shape. **Buckets** stand by a workbench, with spare tin hoods.
        details: ["**Buckets:** Full of cold water, for setting the work. The sisters know what one would do to the abbess, and have never been told to hide them."]
        props: {small-things: the buckets, water: the buckets, surface: the workbench}
        marks: [workbench]
    drawn:
      - {mark: well, at: middle}
      - {mark: pillars, count: 6, at: two-rows}
      - {mark: workbench, at: near-right}
      - {mark: urns, name: buckets, beside: workbench}
      - {name: wax overhead, outline: dotted, toward: choir, size: [3, 1.2], trap: true}
  - id: store
    name: Candle store
    aka: [Treasury]
    zone: The priests' house
    adjoins: [Cloister]
    door: {text: cool slate door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: The shelves have nothing on them but five hats. Three **boxes** have been tied with black ribbon. The sweepings are tipped in here.
        details: ["**Boxes:** The rings and purses of the first three (<worth modest>), put by for their widows. To spend them on mutton fat would be stealing."]
        props: {shelving: the shelves, container: the boxes}
        marks: [shelves]
    drawn:
      - {mark: shelves, name: boxes, at: far}
      - {mark: heap, name: wax, at: middle, size: 0.9}
  - id: window
    name: Dawn window
    zone: The holy places
    adjoins: [Choir]
    size: [small, medium]
    door: {text: rag-stuffed door}
    dead_end: true
    looks:
      - glance: A tarnished mirror leans under a **shutter** in the roof, which is caked with spent wax. There is a ladder.
        details: ["**Shutter:** Scraping it free takes an hour. A bare flame lures the wax off in ten minutes."]
        props: {cover: the mirror}
        marks: [mirror]
    drawn:
      - {mark: mirror, at: middle}
      - {name: shutter, outline: overhead, upon: mirror, size: 1.4}
  - id: cell
    name: Abbess's cell
    aka: [High priest's room]
    zone: The priests' house
    adjoins: [Cloister]
    door: {text: narrow oak door}
    size: [tiny, small]
    dead_end: true
    looks:
      - glance: No sister may come in here. A pair of gold **spectacles** lies in the dust, on a bed whose blanket has been torn up for rags.
        details: ["**Spectacles:** Worth <worth modest>. She took them off on the first night, so as not to see the founder. Given them, she looks, and at the guests too, and will then bargain."]
        props: {surface: the bed}
        marks: [bed]
    drawn:
      - {mark: bed, at: far}
lair:
  name: Vigil chamber
  aka: [Inner sanctum]
  adjoins: [Choir]
  door: {kind: double-door, text: pair of blackened doors}
  dead_end: true
  size: [medium, large]
  tags: [holy, tomb]
  shape: round
  looks:
    - glance: What is left of a very thick candle burns by a **bier**, in boots. A **dipping vat** stands under a hook. Spent wax has been swept back, and is returning.
      details: ["**Bier:** Under the pall are bones, holding a poison phial with no stopper. The founder never meant to come back.", "**Dipping vat:** Spent wax, over covered coals, to make each guest a jacket. It deals <harm slight> a round."]
      props: {container: the vat, surface: the bier}
      marks: [slab, vat]
  drawn:
    - {mark: slab, name: bier, at: middle}
    - {name: candle, outline: round, beside: bier, at: left, size: 0.4}
    - {mark: vat, name: dipping vat, at: far, size: 0.9}
layout:
  rooms:
    porch: [48, 52, 5, 3]
    crypt: [41, 51, 5, 4]
    hall: [48, 45, 5, 6]
    pies: [54, 45, 4, 3]
    passage: [47, 37, 7, 7]
    parlour: [55, 40, 5, 4]
    store: [55, 37, 3, 2]
    cell: [44, 42, 2, 2]
    dorm: [39, 33, 6, 7]
    choir: [46, 30, 9, 6]
    window: [54, 25, 3, 3]
    Vigil chamber: [48, 24, 5, 5]
works:
  - {from: Dawn window, to: Vigil chamber, by: light slot, joins: [shutter, bier], cause: "**Mirror:** The temple's builders set it to throw daylight through a slot into <there>. It needs a rub.", effect: "**Light slot:** With the shutter open in <there>, any daylight falls on the bier."}
  - {from: Fattening parlour, to: Pie kitchen, by: "", cause: "**Handbell:** Marked MORE. It is heard in <there>.", effect: "**Guest's bell:** At a ring from <there>, the others go with pies, and leave Sister Snuff alone for ten minutes."}
lock:
  door: rag-stuffed door
  key: Wax-clogged key
  text: She was told to keep it until morning.
  force: It takes <check force hard>, and the draught makes every sister flicker, and come to see.
  to: [window]
  at: [sister]
  found: on <sister>'s girdle
traps: []
people:
  - {id: chandler, role: "the chandler, in the town gaol", where: elsewhere}
  - {id: miller, name: Simkin Grist, role: the fourth to vanish, where: lair, seen: "**<miller>**, the miller, hangs from the hook, dipped to the knees.", text: Thinks that he is at a spa. Cannot walk until chipped out.}
  - {id: alderman, name: Barnaby Stoat, role: the fifth to vanish, where: parlour, seen: "**<alderman>**, an alderman, is eating steadily, with glazed eyes.", text: "Drugged, and two pounds under the line. Calls for the sisters if taken from the table."}
  - {id: sister, name: Sister Snuff, role: eldest of the Little Sisters, where: pies, seen: "**Sister Snuff**, burned down to three feet, is crimping pastry.", text: "May not ask the hour. Guests have told her that it is morning, but they would say anything. Shown an open daisy, she weeps, and leads the way to <window>."}
  - {id: president, name: Old Sexton, role: eldest of the Hungry, where: crypt, seen: "**Old Sexton**, a starving ghoul, is picking a feather from his teeth.", text: "Swallowed the last cockerel whole, and can let one true crow out of it. That would end his wages, so his fee is the miller, raw, or a cartload of beef."}
creatures:
  - name: Wax heap
    at: [Candle store]
    level: 3
    role: brute
    moves: [slow, climb]
    attack: smothering fold
    look: Grey and spent, with parts of several faces.
    wants: [a wick]
    special: It lies quiet in the dark. It makes for any bare flame, and engulfs the bearer.
    doing: [A **wax heap** is slumped in the middle.]
    wandering: A **wax heap**, being led away by a sister with her hood off.
  - name: Wick moth
    plural: Wick moths
    at: [Scroll room]
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: flutter
    look: Furry, singed and as broad as a hand.
    wants: [flame]
    special: They smother one flame a round, a sister's included. The abbess drops everything to keep a bagful off the vigil candle.
    doing: [<count> **wick moths** are eating a wimple.]
    wandering: 2d4 **wick moths**, making for the party's light.
factions:
  - name: The Little Sisters
    creature:
      name: Little sister
      plural: Little sisters
      number: 1d2+1
      level: 2
      being: undead
      attack: hot wax
      look: Nuns who were dipped long ago, each burned down to a different height.
      special: They fight only to keep a guest or the flame. Snuffed, one stands helpless until relit, and is grateful for the rest.
      doing:
        - <count> **little sisters** are peeling apples, well back from the heat.
      wandering: 1d2+1 **little sisters**, with brooms and a tape measure.
    wants: to be blown out at last
    offers: the way to the abbess, if they need not lie to her
    views:
      The Hungry: Rough, but good with the cart. We pray for them.
    signs:
      - A kneeling shape is printed on the floor in wax.
      - A row of snuffers hangs here, each chained out of reach.
      - The ceiling is dotted with soot at the pace of a slow walk.
    leader: sister
    next_move: They bake for smaller customers.
  - name: The Hungry
    creature:
      name: Starving ghoul
      plural: Starving ghouls
      number: 1d3+1
      level: 2
      being: undead
      attack: black nails
      look: Long, grey and well spoken, with their belts round twice.
      special: A scratch numbs one limb for ten minutes, failing <save endure>. Any meat at all stops them to talk.
      doing:
        - <count> **starving ghouls** are passing round a shin bone, to smell.
        - <count> **starving ghouls** are reminiscing about a plague.
      wandering: 1d3+1 **starving ghouls**, following the stoutest of the party, at a respectful distance.
    wants: an end to this waste of good bodies
    offers: porters, and a member who can crow
    views:
      The Little Sisters: They overcook everything.
    signs:
      - A bone has been gnawed as thin as a reed.
      - A flagstone has been clawed up, with nothing under it.
      - Somebody has spat out a mouthful of wax.
    leader: president
    next_move: They try to take the alderman as an advance.
rule:
  text: Spent wax will not burn twice. Here it is alive, and creeps towards the biggest bare flame in the room. It ignores one that is covered.
  taught:
    at: [entrance]
    glance: A grey **puddle of wax** lifts a finger towards any light.
    details: ["**Puddle of wax:** It follows a bare flame at a snail's pace, and lies down when the flame is covered."]
  tested:
    at: [passage]
    glance: "**Curtains of wax** hang overhead, stirring."
    details: ["**Curtains of wax:** They drop on a bare flame, whose bearer must make <save dodge> or take <harm serious> and be stuck. A candle slid ahead draws them off."]
  usable: "**A bigger flame:** She is half spent wax by now, and is drawn to the vigil candle. A larger fire draws her after it, whatever she intends, even into the vat."
scenes:
  - at: [Side chapel]
    glance: A **weathercock** has been shut in here, and gagged.
    details: ["**Weathercock:** The abbess takes no chances. Its creak is so like the start of a crow that she loses a round in listening."]
  - at: [Side chapel]
    glance: A **handbell** is labelled NOT UNTIL MORNING.
    details: ["**Handbell:** If it is rung, every sister kneels for ten minutes, hoping. The abbess says that it is a mistake."]
  - at: [Side chapel, Scroll room]
    glance: A **hen coop** has been nailed shut.
    details: ["**Hen coop:** The convent's own cockerel went first, lest he crow too soon. Its feathers make any sister step back."]
  - at: [Scroll room]
    glance: The founder's **last letter** is marked OPEN IN THE MORNING.
    details: ["**Last letter:** \"I am tired, and am not coming back. Go to bed.\" No sister will listen to it before then."]
  - at: [Scroll room]
    glance: A butcher's **bill** for mutton fat is marked NO MORE CREDIT.
    details: ["**Bill:** It is six weeks old. She did try, and would take fat gladly from whoever paid for it."]
signs:
  faint: [There is a smell of mutton and incense., <small-things> are greasy to the touch., A pie crust has been dropped here.]
  plain: [Wicks hang drying from <post>., A skin of fat has set on <water>., A very large belt has been neatly rolled up.]
  strong: [Warm wax runs off <surface>., A candle end here has hair in it., Someone is singing the same evening hymn again.]
clues:
  - tells: bargain
    at: [entrance]
    glance: The cart's **shafts** have been gnawed.
    text: "**Shafts:** Whoever pulls it has long nails, and is very hungry. A scorched thigh bone has been flung down here in a temper."
  - tells: deadline
    at: [pies]
    glance: A **shopping list** is stuck on a spike.
    text: "**Shopping list:** In very large writing."
    handout: Wick, 40 yds (pay in old wax). The last of the butcher will do for twelve hours. Then the miller. Alderman to follow. Be gentle, they are doing a holy thing. Let no bird near.
  - tells: weakness
    at: [choir]
    glance: The order's **vow** is carved on the wall.
    text: "**Vow:** WE SHALL NOT SLEEP, NOR ASK THE HOUR, UNTIL COCK CROW OR DAY REACH THE BIER. THEN WE MAY REST. The last four words are worn with kissing."
  - tells: truth
    at: [cell]
    glance: A glass **stopper** is on the pillow.
    text: "**Stopper:** It smells of almonds, and fits the phial in <lair>. She has known from the start."
rumours:
  - {text: Everyone who vanished had found a pie on the doorstep., truth: true}
  - {text: "There is not a cockerel left in town, and everybody is late.", truth: true}
  - {text: At least one of the missing is still alive., truth: true}
  - {text: The nuns' carters are very thin and very well spoken., truth: true}
  - {text: The nuns cannot see a person who is holding a candle., truth: false}
  - {text: The founder lies on a mattress of gold., truth: false}
countdown:
  - {when: After four hours, text: "The ghouls raid <parlour>, and are beaten off. Two sisters guard it from now on, even during hymns."}
  - {when: After twelve hours, text: "The miller is finished in <lair>, and lit."}
  - {when: After a day, text: "The alderman passes the red line in <parlour>, and takes the miller's hook."}
  - {when: After two days, text: "The chandler hangs. That night the small pies leave <pies>."}
endings:
  - "**Bring the morning.** She goes out happy, and the sisters with her. Two centuries of wax come down off the roofs, and there are ten minutes to carry out two heavy men."
  - "**Steal the book.** The chandler is freed, and the town gives up pies. The vigil goes on, and the ghouls are sent with sacks."
  - "**Supply her.** She takes mutton fat gladly, a barrel a week for ever. Three widows want to know why she is not punished."
