name: The tallow abbess
about: A nun made of wax keeps a two-hundred-year vigil, and has run out of fat.
themes: [dungeon]
site: temple

titles: [The Long Vigil, A Pound of Wax, Mother Tallow's Candles]
tags: [holy, tomb]
names: {founder: <person>, emblem: flame}
was: An order of nuns took over this old temple, and kept one flame burning over the body of <founder>, who had promised to be back by morning.
wrong: That was two hundred years ago. When the great store of wax ran out, the last abbess began on the dead, then on the sisters, and then on herself.
now: <villain> needs fat to keep the vigil, and has started sending up to the town for it. She wants only to last until dawn.
hook: "Five stout citizens have vanished in five weeks. <chandler>, the chandler, hangs for it in two days, and offers the shop and <worth 300> for <goal> of the old convent, whose nuns buy a great deal of wick."
failure: The chandler hangs. Stout citizens now bar their doors, so the sisters start on the children.
villain:
  name: Mother Tallow
  unique: true
  look: A tall cone of drippings with a kind old face near the top, and a flame above that.
  wants:
    - to keep the flame alight until morning
  doing: ["**Mother Tallow** is trimming her own wick with a pair of silver scissors.", "**Mother Tallow** is knotting a tape measure at the sizes of people she knows."]
  special: Anyone she hits makes <save brace> or is stuck fast in wax. Cold water halves her speed. If she hears a cock crow (no human imitation will do), she believes that it is morning, smiles and goes out.
  level: 6
  role: leader
  attack: scalding embrace
  moves: [slow]
goal:
  name: The vigil book
  text: "It hangs at her waist. It records every candle burned, by name and weight, in the abbess's hand. The last two names are not yet ticked: those two can be saved."
throughout: Dark, warm and very clean. Everything that would burn as a candle has been scraped up, and only grey, spent wax is left. It smells of mutton and incense.
way_in: Handcart tracks lead from the town, through a wood where no bird sings.
zones:
  The outer courts: {name: The guest house, about: "Where guests are received, and kept."}
  The priests' house: {name: The enclosure, about: "Where the nuns once lived, and were buried."}
  The holy places: Where the vigil is kept.
routine:
  - Once a week the sisters go to town with pies and a handcart. They go only in the dark, and no morning has reached the bier, so by their rule it is still the first night. A guest spends a week or two in <parlour>, and then goes to <lair>.
  - The abbess has not left the bier since the vigil's first hour. The sisters find it long, but are vowed not to ask the hour.
  - The ghouls came for <crypt> and found it bare. They stay for the smell, and creep about while the sisters are singing.
without: [Vestry, Temple monkey, Sacred python, Offering stalls,  Miracle room, Oracle, Sacred pool, Altar of sacrifice, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Stone doorkeeper, Golden <emblem>, The god's own portion, Sanctuary lamp, Augur's crook, Lamp moth, Flask of chrism, Block of incense, Blank pardon, Jewelled prayer beads, Libation bowl, Beast pens, Bell chamber, Penitents' cell, Washing pool]
rooms:
  - id: porch
    name: Pilgrims' porch
    aka: [Great gate]
    entrance: true
    door: {kind: arch, text: porch arch}
    size: [small, medium]
    looks:
      - glance: Ledges for a thousand candles have been scraped to the bare stone. A new **notice** hangs on a pillar.
        details:
          - "**Notice:** ALL ARE WELCOME, THE STOUT ESPECIALLY. A dish below it asks for candle ends, and whoever gives one has <edge> in talk with the sisters."
        props: {post: the pillar, shelving: the ledges}
        marks: [pillars]
  - id: hall
    name: Guest hall
    aka: [Forecourt]
    zone: The outer courts
    adjoins: [Pilgrims' porch]
    door: {kind: arch, text: broad carved arch}
    size: [medium]
    purpose: hub
    looks:
      - glance: A padded **handcart** stands by the wall, with five hats on the pegs above it.
        details: ["**Handcart:** It bears two stout sleepers, and does not squeak. The hats would be known in town, but prove nothing against the nuns."]
        props: {container: the handcart, post: the pegs}
        marks: [cart]
  - id: pies
    name: Pie kitchen
    aka: [Temple kitchen]
    zone: The outer courts
    adjoins: [Guest hall]
    door: {text: floury swing door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Trays of **pies** are cooling, each with a name from the town in pastry.
        details: ["**Pies:** Apple and poppy, with no fat wasted on the crust. An eater makes <save endure> or sleeps an hour, and is carried gently to <parlour>. The smallest pies are new."]
        props: {hearth: the oven, small-things: the pies}
        marks: [stove, table]
  - id: parlour
    name: Fattening parlour
    aka: [Pilgrims' hostel]
    zone: The outer courts
    adjoins: [Guest hall, Pie kitchen]
    door: {text: extra wide door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Deep armchairs face a laden table. A **weighing chair** stands by, with a red line on its dial.
        details: ["**Weighing chair:** Whoever passes the line is taken straight to <lair>, with hymns. Stones in the pockets would do it."]
        props: {surface: the table, cover: the armchairs}
        marks: [armchairs, table]
  - id: choir
    name: Choir
    aka: [Nave, Processional way]
    size: [large]
    zone: The priests' house
    adjoins: [Guest hall]
    door: {kind: double-door, text: pair of bronze doors}
    purpose: hub
    looks:
      - glance: Most of the **stalls** hold only a ring of grey wax, and a name.
        details: ["**Stalls:** Sisters who have burned right down. Those who are left will stand still for as long as someone reads out the names."]
        props: {surface: the stalls, post: the pillars}
        marks: [pews, pillars]
  - id: crypt
    name: Sisters' crypt
    zone: The priests' house
    adjoins: [Choir]
    door: {text: clawed iron gate}
    dead_end: true
    looks:
      - glance: Empty niches line the walls. The ghouls' table is piled with **habits**.
        details: ["**Habits:** Left when their wearers were rendered. In one, with a lit candle, a thin person passes for a sister."]
        props: {shelving: the niches, surface: the table}
        marks: [niches, table]
  - id: passage
    name: Warm passage
    aka: [Hall of veils]
    size: [medium]
    zone: The holy places
    adjoins: [Choir]
    door: {kind: arch, text: sooty gilded arch}
    purpose: passage
    looks:
      - glance: "**Fire buckets** hang on hooks, by the abbess's order."
        details: ["**Fire buckets:** Four, full of cold water. The sisters have always kept them filled, and know what it would do to her."]
        props: {small-things: the buckets, water: the buckets}
  - name: Candle store
    aka: [Treasury]
    zone: The holy places
    adjoins: [Warm passage]
    door: {text: cool slate door}
    size: [tiny, small, medium]
    dead_end: true
    looks:
      - glance: The racks are almost empty. Three **boxes** are labelled with names from the town.
        details: ["**Boxes:** The rings and purses of the first three, <worth modest> in all, put by for their widows with a note of thanks."]
        props: {shelving: the racks, container: the boxes}
        marks: [shelves]
  - id: window
    name: Dawn window
    zone: The holy places
    adjoins: [Warm passage]
    size: [small]
    door: {text: rag-stuffed door}
    dead_end: true
    looks:
      - glance: Steps climb to a **shutter** in the roof, caked in spent wax. A tarnished mirror stands below.
        details: ["**Shutter:** Shut on the first night, so morning never came. Scraping takes an hour; a lamp lures the wax off in ten minutes."]
        props: {cover: the mirror}
        marks: [steps]
  - name: Dormitory
    aka: [Priests' cells]
    zone: The priests' house
    adjoins: [Choir]
    door: {text: plain cedar door}
    dead_end: true
    looks:
      - glance: The beds have not been slept in. A **tally** covers the walls.
        details: ["**Tally:** Seventy thousand evening hymns, and then \"I think it must be morning.\" Any sister who has this quoted to her stands aside."]
        props: {surface: the beds, shelving: the alcoves}
        marks: [bunks]
  - name: Abbess's cell
    aka: [High priest's room]
    zone: The holy places
    adjoins: [Warm passage]
    door: {text: narrow oak door}
    size: [tiny, small]
    dead_end: true
    looks:
      - glance: A pair of **spectacles** lies on a narrow bed, under two centuries of dust.
        details: ["**Spectacles:** She took them off to weep, on the first night. She has worked by touch and at nose length since. Given them, she looks at the founder, and will then listen to anything."]
        props: {surface: the bed}
        marks: [bed]
lair:
  name: Vigil chamber
  aka: [Inner sanctum]
  adjoins: [Warm passage]
  door: {kind: double-door, text: pair of silver doors}
  dead_end: true
  size: [medium, large]
  tags: [holy, tomb]
  looks:
    - glance: One candle hangs over a **bier** in the middle. A **dipping vat** stands by the wall. Spent wax has been swept into a corner, and is creeping back.
      details: ["**Bier:** Under the pall are bones, holding an empty poison phial. The founder never meant to come back, and nobody has presumed to look.", "**Dipping vat:** Warm, and deep enough to drown in (<harm slight> a round)."]
      props: {container: the vat, surface: the bier}
      marks: [slab, vat]
works:
  - {from: Dawn window, to: Vigil chamber, cause: "**Mirror:** Polished, it throws any daylight through a peephole high in the wall, to <there>.", effect: "**Peephole:** Daylight sent from <there> falls on the bier. The abbess takes it as she would a cock crow, and the sisters go out with her."}
lock:
  door: rag-stuffed door
  key: Wax-clogged key
  text: She was told to keep it until morning.
  force: It takes <check force hard>, and the draught makes every sister flicker and look round.
  to: [window]
  at: [sister]
  found: on <sister>'s girdle
traps:
  - name: Ghoul's pitfall
    at: [Dormitory, Scroll room]
    tell: One **flagstone** has claw marks round its edge.
    trigger: The weight of a well-fed person. The sisters are too light.
    effect: Failing <save dodge>, the walker drops into a pit for <harm slight>. The ghouls arrive in ten minutes, hoping.
    bypass: Step round it.
people:
  - {id: chandler, role: "the chandler, in the town gaol", where: elsewhere}
  - {id: miller, name: Simkin Grist, role: the fourth to vanish, where: lair, seen: "**<miller>**, the miller, hangs from a hook, dipped to the knees.", text: Cannot walk until chipped out. Knows that she flinches at any word for poultry.}
  - {id: alderman, name: Barnaby Stoat, role: the fifth to vanish, where: parlour, seen: "**<alderman>**, an alderman, is eating steadily, with glazed eyes.", text: "Drugged, and two pounds under the line. Calls for the sisters if taken from the table."}
  - {id: sister, name: Sister Snuff, role: eldest of the Little Sisters, where: pies, seen: "**Sister Snuff**, burned down to three feet, is crimping pastry.", text: "May not ask the hour, but may be told it. Told that it is long past morning, she weeps, and leads the way to <window>."}
  - {id: president, name: Old Sexton, role: eldest of the Hungry, where: crypt, seen: "**Old Sexton**, a starving ghoul, is splitting an old bone again.", text: "Once ate a cockerel whole, and has one true crow left in him. He dare not face her without an escort. His fee is the miller."}
creatures:
  - name: Wax heap
    at: [Candle store]
    level: 3
    role: brute
    moves: [slow, climb]
    attack: smothering fold
    look: Grey and spent, with parts of several faces.
    wants: [a wick]
    special: It engulfs whoever holds the brightest flame. Given a lit candle of its own, it settles round it and sighs.
    doing: [A **wax heap** is feeling its way along the wall.]
    wandering: A **wax heap**, following the last flame that passed.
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
      special: Snuffed, one stands helpless until relit, and is grateful for the rest.
      doing:
        - <count> **little sisters** are slapping away the spent wax that climbs their hems.
        - <count> **little sisters** are singing the evening hymn, with their flames bowed.
      wandering: 1d2+1 **little sisters**, with a tray of pies and a tape measure.
    wants: to be blown out at last
    offers: the way to the abbess, if they need not lie to her
    views:
      The Hungry: They would eat us if we were not mostly wax.
    signs:
      - A kneeling shape is printed on the floor in wax.
      - A row of snuffers hangs here, each chained out of reach.
      - The ceiling is dotted with soot at the pace of a slow walk.
    leader: sister
    next_move: They take the small pies up to town.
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
    offers: safe conduct, and a member who can crow
    views:
      The Little Sisters: They burn what should have come to us.
    signs:
      - A bone has been gnawed as thin as a reed.
      - A flagstone has been clawed up, with nothing under it.
      - Somebody has spat out a mouthful of wax.
    leader: president
    next_move: They raid <parlour> before the alderman is wasted.
rule:
  text: Spent wax will not burn twice. Here it is alive, and creeps towards the nearest flame.
  taught:
    at: [entrance]
    glance: A grey **puddle of wax** has put out a finger towards the party's light.
    details: ["**Puddle of wax:** It follows any flame at a snail's pace, and lies down when the flame is covered."]
  tested:
    at: [Warm passage, choir]
    glance: "**Curtains of wax** hang low overhead, stirring."
    details: ["**Curtains of wax:** They drop on a bare flame, whose bearer must make <save dodge> or take <harm serious> and be stuck. The sisters pass under tin hoods. A lamp slid ahead draws them off."]
  usable: "**A bigger flame:** She is half spent wax by now, and flows towards any fire larger than her own, whatever she intends, even into the vat."
scenes:
  - at: [parlour]
    glance: A very large **bathrobe** hangs ready.
    details: ["**Bathrobe:** For guests, before dipping. The sisters take its wearer for the next, and lead them straight to <lair>."]
  - at: [crypt]
    glance: A **weathercock** has been shut in here, and gagged.
    details: ["**Weathercock:** The abbess takes no chances. Its creak is so like the start of a crow that she loses a round in listening."]
  - at: [Dormitory]
    glance: A **handbell** is labelled NOT UNTIL MORNING.
    details: ["**Handbell:** If it is rung, every sister kneels for ten minutes, hoping. The abbess says that it is a mistake."]
  - at: [choir]
    glance: A **hen coop** in the aisle has been nailed shut.
    details: ["**Hen coop:** The cockerel went first, lest he crow early and end the vigil too soon."]
  - at: [Scroll room]
    glance: The founder's **last letter** is marked OPEN IN THE MORNING.
    details: ["**Last letter:** \"I am tired, and am not coming back. Go to bed.\" The abbess believes it only if a sister reads it out."]
signs:
  faint: [There is a smell of mutton and incense., <small-things> are greasy to the touch., A pie crust has been dropped here.]
  plain: [Wicks hang drying from <post>., A skin of fat has set on <water>., A very large belt has been neatly rolled up.]
  strong: [Warm wax runs off <surface>., A candle end here has hair in it., Someone is singing the same evening hymn again.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **message** has been scratched low down with a fingernail.
    text: "**Message:** The ghouls left it for any rescuers. They can put an end to her, and will talk in <crypt> to anyone who brings meat."
  - tells: deadline
    at: [pies]
    glance: A **shopping list** is stuck on a spike.
    text: "**Shopping list:** In the abbess's hand, with the ink still wet."
    handout: Wick, 40 yds. The last of the butcher will do for twelve hours. Then finish miller. Alderman to follow. Be gentle, they are doing a holy thing. Let no bird near.
  - tells: weakness
    at: [choir]
    glance: A **page of a rule book** is pinned up, worn with kissing.
    text: "**Page of a rule book:** The order's rule."
    handout: The sisters shall keep the flame by whatever means, and shall not sleep, nor ask the hour, until the cock crows or day falls on the bier. Then they may rest.
  - tells: truth
    at: [Candle store, Warm passage, parlour]
    glance: A stout **candle** lies ready, with a waistcoat button set in its side.
    text: "**Candle:** What is left of the missing butcher, and the last in stock. Shown in town without <goal>, it would only hang the chandler sooner."
rumours:
  - {text: Everyone who vanished had been given a free pie by a nun., truth: true}
  - {text: No bird has been allowed within a mile of the old convent for two centuries., truth: true}
  - {text: At least one of the missing is still alive., truth: true}
  - {text: The ghouls under the old convent are starving., truth: true}
  - {text: The nuns cannot see anyone who is holding a candle., truth: false}
  - {text: The founder lies on a mattress of gold., truth: false}
countdown:
  - {when: After three hours, text: "The ghouls raid <parlour>, and are beaten off. Two sisters guard it from now on."}
  - {when: After twelve hours, text: "The miller is finished in <lair>, and lit."}
  - {when: After a day, text: "The alderman passes the red line in <parlour>, and takes the miller's hook."}
  - {when: After two days, text: "The chandler hangs. The small pies leave <pies>."}
endings:
  - "**Bring the morning.** She goes out happy, and the place starts to melt. There are ten minutes to carry out two heavy men."
  - "**Steal the book.** The chandler is freed. The vigil goes on, and so do the vanishings."
  - "**Supply her.** She takes mutton fat gladly, a cartload a week for ever. Three widows want to know why she is not punished."
