name: The small king
about: A boy of six wears a crown that a whole fortress obeys, and will not go to bed.
themes: [dungeon]
site: hold
tone: wry

titles: [The King Under the Stairs, No Bed for the King, His Majesty Is Six]
tags: [home, grand]
was: This was a dwarf king's refuge, stocked for a siege and enchanted to obey whoever wore the crown.
wrong: A goatherd's boy crawled in after a kid, found the crown and put it on. Every door, statue and suit of armour now does as he says.
now: <villain> is six. He has abolished bedtime and has not slept for eleven days. He wants his mother, and is raising an army to fetch her.
hook: Stone soldiers have carried off the village's sweets, dogs and best climbing tree. <mother>'s son is missing, and so is the sister who went after him. The soldiers say that he has <goal>. She has collected <worth 200> to have it off him, and both children home.
failure: The army marches in two days with orders to bring everyone. It does not know that people need to be carried the right way up.
villain:
  name: King Wat the First
  unique: true
  look: A grubby, hollow-eyed child in a crown that rests on his ears.
  wants:
    - his mother, without having to say sorry
  doing:
    - "**King Wat the First** is sentencing a boiled cabbage to death."
    - "**King Wat the First** sways on a heap of cushions, shouting that he is not tired."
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
throughout: Square, grim dwarf work, chalked on up to the height of a six-year-old. The lamps are few, and burn all night, by order. The floors are sticky.
way_in: A trail of leaves and toffee papers leads up from the goat pasture.
zones:
  The gates: Built to stand a siege.
  The halls: The garrison's quarters, now given over to games, sweets and burglars.
  The deeps: {name: The royal rooms, about: "The heart of the hold, where it is never bedtime."}
routine:
  - The king holds court in <lair>, and has toffee brought from <sweets>. He could send for his mother alone, but she might be cross, so he is fetching everybody.
  - The burglars sleep by turns in <council>. They dare not snatch the crown, for the walls hit back. They want his signature, which opens the siege chest.
  - The stone soldiers have no minds. The Guard has, and does exactly what it is told, as slowly as it can.
without: [Tall man's blade, Light-foot slab, Steam jet, Lodestone, Heart of the seam, Bar of star iron, Rust eater, War goat, Deep gate, Narrow bridge, Ember newt, Stone ear trumpet, Self-driving piton, Feast hall, Thane's beard clasp, Master's square, Forge gloves, Wheel room, Mushroom farm, Armoury, Prentice cell, Gem cutter's, Trade hall, Brass porter, Clockwork beetle, Siege loaf]
rooms:
  - name: Front door
    aka: [Great gate, Postern]
    entrance: true
    door: {kind: double-door, text: siege gate}
    size: [small, medium]
    looks:
      - glance: A siege **gate** stands open, beside the crack that he crawled in by.
        details: ["**Gate:** It asks \"Friend or grown-up?\" and believes the answer. Grown-ups must hop, or it shuts on them for <harm slight>."]
        props: {cover: the gate, post: the gate pin}
        marks: [chairs]
  - id: muster
    name: Muster hall
    aka: [Gate road]
    zone: The gates
    adjoins: [Front door]
    door: {kind: arch, text: square-shouldered arch}
    purpose: hub
    size: [large, vast]
    looks:
      - glance: "**Stone soldiers** line the walls, taking turns to practise on a row of **scarecrows**."
        details:
          - "**Stone soldiers:** They admit all who say that they have come to play, and carry the rest back outside."
          - "**Scarecrows:** Each is picked up by the ankles and carried at the trot. The heads are in a heap."
        props: {cover: the heap of turnip heads}
        marks: [statue]
  - id: play
    name: Playground
    aka: [Pillared hall, Cartway]
    zone: The halls
    adjoins: [Muster hall]
    door: {kind: double-door, text: pair of bronze doors}
    size: [large, vast]
    purpose: hub
    looks:
      - glance: Hopscotch is chalked between the pillars, one of which is marked **HOME**.
        details: ["**Home:** Nothing in the place can harm or seize whoever is touching it, even by the king's order."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
  - id: sweets
    name: Sweet store
    aka: [Brewery]
    zone: The halls
    adjoins: [Playground]
    door: {text: sticky copper door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: The siege stores now hold every sweet in the district, and a **copper of milk** that has been arrested.
        details: ["**Copper of milk:** Nothing spoils in here. A warm cupful shortens any bedtime story by a round."]
        props: {shelving: the bins, small-things: the toffees}
        marks: [sacks, cauldron]
  - id: council
    name: Council room
    zone: The halls
    adjoins: [Playground]
    door: {text: door marked NO GIRLS}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Bedrolls and a coffee pot lie among very low chairs. A **deed** is on the table, beside some crayons.
        details: ["**Deed:** It gives the bearer the siege chest (<worth princely>), and needs only a W. He can nearly do one."]
        props: {surface: the table, small-things: the crayons}
        marks: [table, chairs]
  - name: Great forge
    zone: The deeps
    adjoins: [Landing]
    dead_end: true
    size: [medium]
    looks:
      - glance: The furnace has been baking clay **jugs**, each more splendid than the last. A pair of **tongs** lies on the anvil.
        details: ["**Jugs:** He ordered one just like Mam's, but cannot describe it. The real pieces are in <bed>.", "**Tongs:** Stamped FOR THE CROWN. Whoever lifts it with these is not tempted to try it on."]
        props: {hearth: the furnace, small-things: the jugs}
        marks: [stove, anvil]
  - name: Old barracks
    aka: [Clan house]
    zone: The halls
    adjoins: [Playground]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: One of the bunks holds a dwarf's **greatcoat**.
        details: ["**Greatcoat:** Damp with crying. He crept here on the third night, and found that he could not sleep. Wrapped in it, he lets himself be picked up."]
        props: {shelving: the bunks}
        marks: [bunks]
  - name: The Corner
    zone: The halls
    adjoins: [Playground]
    door: {kind: arch, text: low dark arch}
    dead_end: true
    size: [tiny, small]
    looks:
      - glance: A **sand glass** and a bar of soap stand on a stool.
        details: ["**Sand glass:** Whoever the Guard beats is stood here, and the floor holds their feet for an hour. Saying sorry, and what for, ends it at once."]
        props: {small-things: the paper hats, surface: the stool}
        marks: [chairs]
  - id: landing
    name: Landing
    aka: [Kings' walk]
    facts: [long]
    zone: The deeps
    adjoins: [Playground]
    door: {kind: arch, text: gilded arch}
    size: [medium]
    purpose: passage
    looks:
      - glance: Stone kings line the way, each with a pillowcase over its head. A **night light** burns among them.
        details: ["**Night light:** He is afraid of them, and watches its glow through the blanket. If it goes out he screams for company, and will let any visitor come right up to him."]
        props: {cover: the stone kings, post: the stone kings}
        marks: [statue]
  - id: bed
    name: Royal bedroom
    zone: The deeps
    adjoins: [Landing]
    door: {text: door marked PRISON}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: A great **bed** has been put in chains. A goatherd's small coat lies under it.
        details: ["**Bed:** Traitors are sent to it early. In the coat are the pieces of a jug, and some glue that has not worked. Shown it mended, he stops the army, and sits still for a story."]
        props: {surface: the bed, post: the bedpost}
        marks: [great-bed]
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
        details: ["**Siege chest:** It has a slot for a signed deed, and holds <worth princely>. It pinches whoever tries anything else, for <harm slight>."]
        props: {surface: the chest, small-things: the broken jemmies}
        marks: [chest]
lair:
  name: Royal den
  aka: [Throne hall]
  size: [large]
  adjoins: [Landing]
  door: {kind: curtain, text: blanket on a string}
  dead_end: true
  tags: [home, grand]
  looks:
    - glance: A **fort of cushions** has been built on a royal scale. The village's **climbing tree** has been stood up in a corner, trimmed to fit.
      details:
        - "**Fort of cushions:** Silk (<worth 90> the lot), and very sticky. The kid that he followed lives inside, and has the rank of chancellor."
        - "**Climbing tree:** Eleven village dogs are tied to it, overfed and keen to go home. They all know the boy and will run to him."
      props: {cover: the fort}
      marks: [rug]
works:
  - {from: Royal bedroom, to: Royal den, cause: "**Speaking tube:** The old king's, for calling his servants. A voice here is heard in <there>, and no stones can reach the speaker.", effect: "**Speaking tube:** A story could be told down it from <there>. He stuffs it with a cushion after two rounds, unless distracted."}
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
  - {id: mother, name: Marget Herd, role: "Wat's mother, who is not cross, and too lame to come unless carried", where: elsewhere}
  - {id: sister, name: Joan, role: "Wat's sister, aged nine", where: bed, seen: "**<sister>**, aged nine, is serving life for calling the king a baby.", text: "Is fed on toffee. Knows the one about the three geese, but never gets to the end. Could mend a jug. Means to have a go with the crown."}
  - {id: captain, name: Captain Rivet, role: commander of the Household Guard, where: muster, seen: "**Captain Rivet**, an empty suit of armour, has been It since Monday.", text: "Welcomes any loophole. Was told to practise fetching people, and would count one mother, carried the right way up, as practice."}
  - {id: vizier, name: Nobby Latch, role: Lord High Best Friend, where: council, seen: "**<vizier>**, a burglar in a paper chain, is sugaring coffee.", text: Knows that the boy cannot last another week awake. Is ashamed enough to be bought cheaply.}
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
    special: He said that there was one, so the place obliged. It cannot touch whoever is under a blanket. Bringing him its head earns any favour but bed.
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
      wandering: 1d4+1 **privy councillors**, with a drum and a pot of coffee, in case he nods.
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
  text: The place enforces the rules of any children's game, once it has been declared, on everybody.
  taught:
    at: [entrance]
    glance: Five **stools** stand about on a floor gone yellow.
    details: ["**Stools:** The king has declared that the floor is custard. Whoever steps off sinks to the ankle, stickily. The soldiers wade. Calling \"Not playing\" fails, but \"Home\" gives one safe round."]
  tested:
    at: [play]
    glance: A **statue** in a shawl has its back turned, for grandmother's footsteps.
    details: ["**Statue:** It whirls round 2 rounds in 6, after a creak. Anyone then moving is flung back to the door that they came in by, taking <harm serious>. Crossing takes three rounds. The courtiers have become very good at it."]
  usable: "**A game:** He cannot refuse one. In sleeping lions, he and the stones must keep still for a count of a hundred. Touching the crown is cheating, and ends it."
scenes:
  - at: [Sweet store]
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
    glance: A **proclamation** has been carved in the wall in perfect capitals.
    text: "**Proclamation:** Dictated in <lair>, and taken down exactly by the wall."
    handout: BY ORDER. NO BED. NO WASHING. NOBODY IS TO TELL THE ONE ABOUT THE THREE GEESE BECAUSE IT MAKES ME GO TO SLEEP. IS IT WRITING THIS. STOP. STOP WRITING.
  - tells: bargain
    at: [muster]
    glance: A **letter** lies on a silver tray, waiting for someone to be told to post it.
    text: "**Letter:** Dictated, and sealed with jam. A kind answer from <mother>, read to him, would stop the army. He would still not go to bed."
    handout: Dear Mam. I am king. I did not lose the goat. It was me that broke the jug. If you are not cross you can come and be queen. It is quite dark.
  - tells: person
    at: [The Corner, sweets]
    glance: A **suit of armour** stands with its face to the wall.
    text: "**Suit of armour:** One of the Guard, in disgrace for mentioning bed. It whispers that the king's sister came after him, and is shut in <bed>."
  - tells: danger
    at: [Siege treasury, Landing]
    glance: A **royal skeleton** sits here, with matchsticks in its eye sockets.
    text: "**Royal skeleton:** The crown's last wearer, tidied out of sight by order. His tally of sleepless days stops at eighteen."
rumours:
  - {text: The soldiers took a night light from the chandler's., truth: true}
  - {text: The boy ran off on the day that a jug was broken., truth: true}
  - {text: "Nobody has been killed yet, though the schoolmaster was put on a roof.", truth: true}
  - {text: Some known burglars have gone down there to be courtiers., truth: true}
  - {text: "An ancient tyrant has woken, and eats the dogs.", truth: false}
  - {text: The stone soldiers crumble if they get wet., truth: false}
countdown:
  - {when: After three hours, text: "A jug is mentioned in <lair>. Every door in the place slams, and sulks for ten minutes."}
  - {when: After twelve hours, text: "He manages a W. The courtiers leave <council> to empty the siege chest, and stop making coffee."}
  - {when: After a day, text: "He starts seeing things, and <lair> makes them: 1d4 stone geese."}
  - {when: After two days, text: "The army marches from <muster>."}
endings:
  - "**Put him to sleep.** The crown lifts off. Whoever holds it barehanded must make <save resist> not to try it on."
  - "**Fetch his mother.** He is asleep on her lap in a minute. She puts the crown on to get the place tidy, and has views about the village."
  - "**Beat the room and take it.** The roof starts to come down, with eleven dogs and two children to get out."
