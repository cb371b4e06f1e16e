name: The small king
about: A boy of six wears a crown that a whole fortress obeys, and will not go to bed.
themes: [dungeon]
site: hold
tone: wry

titles: [King of the Castle, No Bed for the King, His Majesty Is Six]
tags: [home, grand]
was: This was a dwarf king's refuge, stocked for a siege and enchanted to obey whoever wore the crown. When the siege was over he would not take it off, and died of wakefulness. The dwarves left it where it rolled, and shut the gate.
wrong: A goatherd's boy broke his mother's jug, ran off with the pieces, and crawled in after a kid. He found the crown. Every door, statue and suit of armour now does exactly as he says, and the first thing that he said was No Grown-Ups.
now: <villain> is six. He has abolished bedtime and has not slept for eleven days. He wants his mother, but thinks that she will shout. She never does in company, so he is raising an army to fetch her and the whole village.
hook: Stone soldiers from the old dwarf hold have carried off the village's sweets, dogs and best climbing tree. <mother>'s son is missing, and so is the sister who went after him. The hold's talking gate says that he wears <goal>. Their mother has collected <worth 200> to have it off him, and both children home.
failure: The army marches in two days with orders to bring everyone. It does not know that people need to be carried the right way up.
villain:
  name: King Wat the First
  unique: true
  look: A grubby, hollow-eyed child in a crown that rests on his ears.
  wants:
    - his mother, without having to say sorry
  doing:
    - "**King Wat the First** is sentencing a boiled cabbage to death."
    - "**King Wat the First** is swaying, and shouting that he is not tired."
  special: "The room fights for him: use these numbers for its flying stones, and he is unhurt when they are beaten. A whole bedtime story, three rounds unbroken, puts him to sleep."
  level: 6
  role: leader
  armour: light
  attack: flying masonry
  moves: [slow]
goal:
  name: The siege crown
  text: Iron and garnets. The place obeys its wearer, who cannot sleep unless coaxed and never wants to take it off. It gives no orders outside, though soldiers finish those that they were given.
  value: <worth 600>
throughout: Square, grim dwarf work, chalked on up to the height of a six-year-old. The lamps are few. The floors are sticky.
way_in: A trail of leaves and toffee papers leads up from the goat pasture, a mile above the village. Ten covered dinners have been left on the step.
bounds: The boy and the kid crawled in by the drain of <council>, which would pass nobody bigger. The walls heal as fast as they are dug.
zones:
  The gates: Built to keep out an army, and now grown-ups.
  The halls: The garrison's quarters, given over to games, sweets and burglars.
  The deeps: {name: The royal rooms, about: "Built near the forge, for warmth. It is never bedtime here."}
routine:
  - The king holds court in <lair>, and has not left it for a week, being afraid of what he has made. Toffee comes from <sweets> when he shouts. The stone soldiers have no minds, and go raiding for whatever he thinks of. The Household Guard can think, and obey as slowly as they dare. They walk the dogs, and feed the prisoner.
  - A gang of burglars got in by lying to the gate, and have told the king that they are eight. They have seen what the crown did to the last king, and will not touch it. They want the siege chest, which obeys only signed orders, so they are teaching him his letters. If he sleeps he will go home, so one sits by him with a drum.
without: [Tall man's blade, Light-foot slab, Steam jet, Lodestone, Heart of the seam, Bar of star iron, Rust eater, War goat, Deep gate, Narrow bridge, Ember newt, Stone ear trumpet, Self-driving piton, Feast hall, Thane's beard clasp, Master's square, Forge gloves, Wheel room, Mushroom farm, Armoury, Prentice cell, Gem cutter's, Trade hall, Brass porter, Clockwork beetle, Siege loaf]
rooms:
  - name: Front door
    aka: [Great gate, Postern]
    entrance: true
    door: {kind: double-door, text: siege gate}
    size: [medium]
    looks:
      - glance: The **gate** has a stern stone face.
        details:
          - "**Gate:** It asks \"Friend or grown-up?\", opens only to a friend, and never forgets an answer. The villagers all told the truth. <mother> is wheeled up daily with his dinner, but the Guard may not tell the king until he asks."
        props: {cover: the gate, post: the gate pin}
        marks: [chairs]
    drawn:
      - {outline: dotted}
      - {mark: chairs, name: stools, count: 5, at: everywhere}
      - {name: proclamation, outline: panel, at: left}
  - id: muster
    name: Muster hall
    aka: [Gate road]
    zone: The gates
    adjoins: [Front door]
    door: {kind: arch, text: square-shouldered arch}
    purpose: hub
    facts: [huge]
    size: [large]
    looks:
      - glance: Rows of **statues** are climbing down from the walls, a few each day, and practising on **scarecrows**.
        details:
          - "**Statues:** The army. The last will be down in two days. They let by anyone who is skipping, and practise on other visitors."
          - "**Scarecrows:** Each is picked up by the ankles and carried at the trot. The heads are in a heap."
        props: {cover: the heap of turnip heads}
        marks: [statue, heap]
    drawn:
      - {mark: statue, count: 20, at: walls}
      - {mark: posts, name: scarecrows, count: 6, at: rows}
      - {mark: heap, name: heads, at: far-left}
  - id: play
    name: Playground
    aka: [Pillared hall, Cartway]
    zone: The halls
    adjoins: [Muster hall]
    door: {kind: double-door, text: pair of bronze doors}
    size: [large, vast]
    purpose: hub
    looks:
      - glance: Hopscotch is chalked across the garrison's drill hall. One of the pillars is marked **HOME**.
        details: ["**Home:** Nothing in the place can harm or seize whoever is touching it. The burglars run here when the king is cross."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
    drawn:
      - {mark: statue, name: grandmother, toward: landing, trap: true}
      - {name: hopscotch, outline: tiles, at: middle, size: [1, 3]}
      - {mark: pillars, name: home, count: 1, at: near-left}
      - {mark: pillars, count: 1, at: near-right}
      - {mark: pillars, count: 1, at: far-left}
      - {mark: pillars, count: 1, at: far-right}
  - id: sweets
    name: Sweet store
    aka: [Brewery]
    zone: The halls
    adjoins: [Muster hall]
    door: {text: sticky copper door}
    size: [medium]
    ways:
      - {to: landing, kind: open, text: sloping tram tunnel, note: "The tub fills it. Whoever goes on foot is run down 2 times in 6 (<harm serious>)."}
    looks:
      - glance: Nothing spoils in the siege larder. Sacks of the district's sweets are piled on the dwarves' hams. A **copper of milk** has been arrested.
        details: ["**Copper of milk:** The Guard brought it, hopefully. Warmed in <forge>, a cupful shortens any bedtime story by a round. The dogs get the ham."]
        props: {shelving: the bins, small-things: the toffees}
        marks: [sacks, cauldron]
    drawn:
      - {mark: sacks, count: 10, at: far}
      - {mark: cauldron, name: milk, at: right}
      - {mark: barrels, count: 4, at: near-right}
  - id: council
    name: Garrison privy
    zone: The halls
    adjoins: [Playground]
    door: {text: door marked COUNSIL}
    size: [medium, large]
    ways:
      - {to: barracks, barred: true, text: night door, note: "The burglars have bolted it, and sleep with their feet tucked in."}
    looks:
      - glance: Told that a king has a Privy Council, he put them here. Bedrolls lie between the seats and the wash trough. A **deed** is propped up, with some crayons.
        details: ["**Deed:** It gives the bearer what is in <chest>, and needs only a W. Forty spoilt copies have an M."]
        props: {water: the trough, small-things: the crayons}
        marks: [privy, trough]
    drawn:
      - {mark: privy, count: 5, at: left}
      - {mark: hatch, name: drain, at: far-left, size: 0.3}
      - {mark: trough, at: far}
      - {mark: cots, name: bedrolls, count: 6, at: middle}
  - id: barracks
    name: Old barracks
    aka: [Clan house]
    zone: The halls
    adjoins: [Playground]
    size: [medium, large]
    looks:
      - glance: One of the bunks has been made into a nest, with a dwarf's **greatcoat**.
        details: ["**Greatcoat:** He played here on the third night, and wondered aloud what was under the bed. He misses the coat. Wrapped in it, he lets himself be picked up."]
        props: {shelving: the bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, name: greatcoat, count: 1, at: far-right}
      - {mark: bunks, count: 20, at: walls}
      - {mark: long-table, count: 1, at: middle}
  - name: The Corner
    zone: The halls
    adjoins: [Playground]
    door: {kind: arch, text: low dark arch}
    dead_end: true
    size: [tiny, small]
    looks:
      - glance: The garrison's lock-up now has a naughty **stool**.
        details: ["**Stool:** The Guard's prisoners cannot leave the room until they sit on it and say sorry."]
        props: {surface: the stool}
        marks: [chairs]
    drawn:
      - {mark: chairs, name: stool, count: 1, at: far-left}
  - id: landing
    name: Landing
    aka: [Kings' walk]
    facts: [long]
    zone: The deeps
    adjoins: [Playground]
    door: {kind: stairs, text: gilded stair, slope: up}
    size: [medium, large]
    purpose: passage
    looks:
      - glance: Stone kings line the way, each with a pillowcase over its head. A **night light** burns outside the den.
        details: ["**Night light:** The kings scare him. If it goes out he screams for company, and lets any visitor come close."]
        props: {cover: the stone kings, post: the stone kings}
        marks: [statue]
    drawn:
      - {mark: braziers, name: night light, count: 1, toward: lair, size: 0.4}
      - {mark: statue, count: 8, at: sides}
  - id: forge
    name: Great forge
    heart: false
    zone: The deeps
    adjoins: [Landing]
    dead_end: true
    size: [medium]
    looks:
      - glance: The furnace has been baking **jugs**, each more splendid than the last. A pair of **tongs** lifts each out, and drops it. There is an anvil, and a glue pot.
        details: ["**Jugs:** He ordered one just like Mam's, but can only say that it was brown. One is solid gold (<worth modest>), and did not break.", "**Tongs:** The dwarves padded them to uncrown the old king, and never dared. Whoever lifts the crown with them is not tempted to try it on."]
        props: {hearth: the furnace, small-things: the jugs}
        marks: [stove, anvil]
    drawn:
      - {mark: hearth, name: furnace, at: far}
      - {mark: anvil, at: middle}
      - {mark: urns, name: jugs, count: 6, at: right}
      - {name: tongs, beside: furnace}
  - id: bed
    name: Royal bedroom
    zone: The deeps
    adjoins: [Landing]
    door: {text: door marked PRISON}
    size: [medium]
    dead_end: true
    looks:
      - glance: A great **bed** has been put in chains. A goatherd's small **coat** has been pushed under the pillow.
        details: ["**Bed:** It is the worst punishment that he knows.", "**Coat:** The pieces of the jug are in it, stuck with toffee. Shown it properly mended, he stops the army, and dismisses the drummer."]
        props: {surface: the bed, post: the bedpost}
        marks: [great-bed]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: wardrobe, at: left}
  - id: chest
    name: Siege treasury
    aka: [Treasury]
    purpose: refined
    zone: The deeps
    adjoins: [Landing]
    door: {text: thick steel door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: The **siege chest** is sunk in the floor, among broken jemmies.
        details: ["**Siege chest:** It holds <worth princely>. Its slot has chewed up three forgeries."]
        props: {surface: the chest, small-things: the broken jemmies}
        marks: [chest]
    drawn:
      - {mark: chest, name: siege chest, at: middle, size: 1}
lair:
  name: Royal den
  aka: [Throne hall]
  size: [large]
  adjoins: [Landing]
  door: {kind: curtain, text: blanket on a string}
  dead_end: true
  tags: [home, grand]
  looks:
    - glance: A fort of cushions has been built round the throne. The village's **climbing tree** stands behind it, trimmed to fit. A yawning burglar nurses a **drum**.
      details:
        - "**Climbing tree:** Eleven dogs are tied to it, overfed and keen to go home. The kid has the rank of chancellor, and has eaten the leaves."
        - "**Drum:** Beaten at the words \"Once upon a time\". The drummer is a privy councillor, and is bound by any game."
      props: {cover: the fort}
      marks: [throne]
  drawn:
    - {mark: throne, at: middle}
    - {name: cushion fort, outline: ring, upon: throne, size: 1.7}
    - {mark: plants, name: tree, count: 1, at: far, size: 1.8}
    - {name: drum, outline: round, beside: cushion fort, size: 0.5}
    - {mark: pillars, count: 4, at: corners}
layout:
  rooms:
    Front door: [48, 48, 3, 3]
    muster: [45, 42, 9, 5]
    play: [46, 35, 7, 6]
    sweets: [55, 41, 5, 4]
    council: [41, 38, 4, 3]
    barracks: [39, 33, 6, 4]
    The Corner: [54, 37, 2, 2]
    landing: [48, 30, 11, 3]
    forge: [60, 29, 4, 4]
    bed: [48, 25, 4, 4]
    chest: [45, 30, 2, 2]
    Royal den: [53, 22, 5, 7]
rails:
  - {through: [sweets, landing], cart: sweets, name: ration tram}
works:
  - {from: Royal bedroom, to: Royal den, by: speaking tube, cause: "**Speaking tube:** The old king's. A voice here is heard in <there>, out of reach of the stones. <sister> has tried the geese down it nightly.", effect: "**Speaking tube:** From <there>. He leaves it open, and will not admit that he likes to hear his sister."}
  - {from: Sweet store, to: Landing, by: "", cause: "**Ration tram:** A tub on rails, which runs to <there> whenever he shouts for toffee. One person would fit, under the toffee.", effect: "**Ration tram:** It brings toffee from <there>, and the king's drummer comes out for it."}
lock:
  door: door marked PRISON
  key: Bedroom key
  text: He was ordered to give it to nobody. He could lose it in a game, or give it to someone called Nobody.
  force: The door holds itself shut against <check force hard>, but is ticklish.
  to: [bed]
  at: [captain]
  found: inside <captain>'s helmet
traps:
  - name: Marbles
    at: [Guardroom, Hall of grudges, Ancestors' hall]
    tell: Stone **sling shot** has been left all over the floor, in the middle of a game.
    trigger: Walking through it.
    effect: Failing <save dodge>, the walker falls for <harm slight>, and has to miss a turn.
    bypass: Shuffle, or kneel and take a shot.
people:
  - {id: mother, name: Marget Herd, role: "Wat's mother, who is lame, and is not cross", where: elsewhere}
  - {id: sister, name: Joan, role: "Wat's sister", where: bed, seen: "**<sister>**, aged nine, is serving life for calling the king a baby.", text: "Knows the one about the three geese, but never gets to the end, for drumming. Could mend the jug with the glue from <forge>. Means to have a go with the crown."}
  - {id: captain, name: Captain Rivet, role: commander of the Household Guard, where: muster, seen: "**Captain Rivet**, an empty suit of armour, has been It since Monday.", text: "May not speak to the king unless spoken to. Cannot invent a loophole, but takes any that is offered. The gate admits whatever a guard is carrying, and carrying one mother could count as drill."}
  - {id: vizier, name: Nobby Latch, role: Lord High Best Friend, where: council, seen: "**<vizier>**, a burglar in a paper chain, is ruling lines in a copy book.", text: "Has counted the old king's tally in <chest>, and knows how long the boy has left. Is ashamed enough to be bought cheaply, and could take a turn with the drum."}
creatures:
  - name: Thing under the bed
    at: [Old barracks]
    unique: true
    level: 4
    role: brute
    being: construct
    attack: long cold hand
    look: Made of flagstones and shadow, exactly as he described it.
    wants: [ankles]
    special: The place obliged, and he dares not say its name to call it off. It cannot touch whoever is under a blanket. Its head would earn any favour but bed.
    doing: [The **thing under the bed** is making do with a bunk.]
    wandering: The **thing under the bed**, carrying a small bed to be under.
  - name: Stone soldier
    plural: Stone soldiers
    at: [Guardroom, Goat stable]
    number: 1d2+1
    level: 3
    role: soldier
    being: construct
    armour: heavy
    moves: [slow]
    attack: granite grip
    look: Squat, bearded statues, with toffee in their joints.
    wants: [to finish the errand]
    special: They carry whoever gets in the way outside, by the ankles, unless told that it is part of a game.
    doing: [<count> **stone soldiers** are unloading a stolen rocking horse.]
    wandering: 1d2+1 **stone soldiers**, bringing in a swing, with the branch.
factions:
  - name: The Household Guard
    creature:
      name: Household guard
      plural: Household guards
      number: 1d2+1
      level: 3
      being: construct
      armour: heavy
      attack: flat of a halberd
      look: Empty suits of armour, in paper hats.
      special: They must join in any game that is declared, and keep to its rules. Whoever they beat is put in the corner.
      doing:
        - <count> **household guards** are playing pat-a-cake, with a noise like a smithy.
        - <count> **household guards** are standing on one leg, not having been told to stop.
      wandering: 1d2+1 **household guards**, skipping, grimly.
    wants: a sensible order
    offers: to misunderstand their instructions for ten minutes
    views:
      The Privy Council: Flatterers. We are not allowed to thump them until he says.
    signs:
      - A hopscotch grid has been cut into the floor with military precision.
      - A gauntlet lies here, stuck to a toffee apple.
      - Iron footprints go by in what is unmistakably a skip.
    leader: captain
    next_move: They obey an order to arrest everyone tall.
  - name: The Privy Council
    creature:
      name: Privy councillor
      plural: Privy councillors
      number: 1d4+1
      level: 2
      attack: jemmy
      look: Burglars in paper chains of office, sick of toffee.
      special: They shout "Treason!" before they fight, and flee from a threat to tell the king what they really think.
      doing:
        - <count> **privy councillors** are practising losing at marbles.
        - <count> **privy councillors** are thinking of ways to make a W fun.
      wandering: 1d4+1 **privy councillors**, on their way to give a writing lesson.
    wants: the boy kept awake until he has signed over the treasury
    offers: an audience, for a third of the takings
    views:
      The Household Guard: Tin nursemaids.
    signs:
      - A pot of very strong coffee is keeping warm on a candle.
      - A royal warrant for "all the gold" lies here, signed with a drawing of a goat.
      - Someone has been practising bows in front of a polished tray.
    leader: vizier
    next_move: They tell the king that the party has come about the jug.
rule:
  text: Anyone may declare a children's game, and the place enforces its rules on everybody in that room, until it is won or the king says that it is over. No game can shift the crown or open the chest.
  taught:
    at: [entrance]
    glance: Inside, five **stools** stand about on a floor gone yellow.
    details: ["**Stools:** The king declared that the floor is custard, and nobody knows how that is won. Whoever steps off sinks to the ankle. The soldiers wade."]
  tested:
    at: [play]
    glance: A **statue** in a shawl stands by the stair with its back turned, for grandmother's footsteps.
    details: ["**Statue:** It challenges each newcomer. It whirls round 2 rounds in 6, after a creak, and flings whoever is moving back to their door (<harm serious>). Reaching it takes three rounds, and wins."]
  usable: "**A game:** He cannot refuse one, or bear to stop it while he is winning. In sleeping lions he, the stones and the drum must keep still. Nothing says that the lions may not be told a story."
scenes:
  - at: [Guardroom]
    glance: The village's **cabbages** are lined up here, blindfolded.
    details: ["**Cabbages:** Condemned. The Guard will not touch one, or whoever is holding it out."]
  - at: [Guardroom]
    glance: The **orders of the day** are chalked up, as given.
    details: ["**Orders of the day:** \"Nobody is to be thumped if they have brought a present.\" Anything wrapped will do."]
  - at: [Goat stable]
    glance: A goatherd's **whistle** has been dropped in the straw.
    details: ["**Whistle:** His mother calls him in with one like it. Hearing it, he says \"Coming!\" and is halfway across the room before he remembers."]
  - at: [Hall of grudges]
    glance: A new **grudge** has been added, from dictation.
    details: ["**Grudge:** \"Joan. Said I was a baby. Can come out if she says sorry.\" She never will, but a forgery would do."]
  - at: [Ancestors' hall]
    glance: A carved **warning** has been hung with a towel.
    details: ["**Warning:** Let no king wear it past the siege. Whoever lifts it from a sleeper should use tongs, and not look at it."]
signs:
  faint: [A toffee is stuck to <surface>., A goat has been drawn at knee height., Somewhere a dog is being called by the wrong name.]
  plain: [<small-things> have been lined up for a battle., A bar of soap has been hanged from <post>., The stonework yawns.]
  strong: [The walls flinch at a distant scream of NO., A stone tear runs down the wall., The floor sways like someone very tired.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **proclamation** is carved in perfect capitals.
    text: "**Proclamation:** Dictated in <lair>, and taken down exactly by the wall."
    handout: BY ORDER. NO BED. NO WASHING. NOBODY IS TO TELL THE ONE ABOUT THE THREE GEESE BECAUSE IT MAKES ME GO TO SLEEP. IS IT WRITING THIS. STOP. STOP WRITING.
  - tells: bargain
    at: [muster]
    glance: A **letter** lies on a tray, waiting for someone to be told to post it.
    text: "**Letter:** Dictated, and sealed with jam. A kind answer, with one of her dinners to prove it, would stop the army. He would still not go to bed."
    handout: Dear Mam. I am king. I did not lose the goat. It was me that broke the jug. If you are not cross you can come and be queen. It is quite dark.
  - tells: person
    at: [The Corner]
    glance: A **suit of armour** faces the wall.
    text: "**Suit of armour:** It mentioned bed, and is not sorry. It whispers that the king's sister is in <bed>."
  - tells: danger
    at: [Siege treasury]
    glance: A **royal skeleton** sits on it, with matchsticks in its eye sockets.
    text: "**Royal skeleton:** The crown's last wearer. His tally of sleepless days stops at thirteen."
rumours:
  - {text: The soldiers took a night light from the chandler's., truth: true}
  - {text: The boy ran off on the day that a jug was broken., truth: true}
  - {text: "Nobody has been killed yet, though the schoolmaster was put on a roof.", truth: true}
  - {text: Some known burglars have gone down there to be courtiers., truth: true}
  - {text: "An ancient tyrant has woken, and eats the dogs.", truth: false}
  - {text: The stone soldiers crumble if they get wet., truth: false}
countdown:
  - {when: After three hours, text: "A jug is mentioned in <lair>. Every door in the place slams, and sulks for ten minutes."}
  - {when: After twelve hours, text: "He manages a W. The burglars leave <council> with what was in the chest. He gives the drum to a soldier."}
  - {when: After a day, text: "He starts seeing things, and <lair> makes them: three stone geese."}
  - {when: After two days, text: "The army marches from <muster>. It is his thirteenth day awake."}
endings:
  - "**Put him to sleep.** The crown lifts off. Whoever holds it barehanded must make <save resist> not to try it on."
  - "**Get his mother in.** He is asleep on her lap in a minute. She puts the crown on to get the place tidy, and has views about the village."
  - "**Beat the room and take it.** The roof starts to come down, with eleven dogs and two children to get out."
