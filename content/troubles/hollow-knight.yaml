name: The hollow knight
about: The realm's champion has risen in its hour of need, and is hiding.
themes: [dungeon]
site: tomb
tone: wry

titles: [The Hero's Second Death, Sir Aumery Is Not at Home, The Champion's Tomb]
tags: [tomb, guard, grand]
names: {squire: Wilkin, sovereign: champion}
was: The realm buried its greatest champion in this barrow, wrapped in his banner, with his squire and his old soldiers. It was promised that he would rise in its hour of need.
wrong: He rose a month ago, when a far-off warband took the road. He was sick with terror in every battle, while his squire did the fighting, and he knows himself for a fraud. Nobody ever told him what the banner does. He thinks that without it he would be even worse.
now: <villain> has locked himself in, and ordered guards and traps by post. He wants the hour of need to go away, and lashes out at anyone who comes to fetch him.
hook: A warband is six days from the border, and the levies will not march without <goal>. It must leave here within two. <marshal>, the marshal, dare not be seen to storm a hero's grave, and quietly offers <worth 500> for it, or double with its owner.
failure: The levies go home. The warband burns three towns, and afterwards uses the tomb as a latrine.
villain:
  name: Sir Aumery the Undaunted
  unique: true
  look: A magnificent suit of gilded plate, rattling slightly.
  wants:
    - to be left out of it
  doing:
    - "**Sir Aumery the Undaunted** is trying to get behind it."
    - "**Sir Aumery the Undaunted** lies rigid in it, with his hands folded."
  special: "He fights wildly, twice a round, and blindly. He would believe the truth after any two of these: his squire's letter, Old Dickon's word, and a minute of looking at the silk in somebody else's hands."
  level: 7
  role: leader
  armour: heavy
  being: undead
  attack: flailing sword
goal:
  name: The unfallen banner
  text: He wears it like a shawl, and has never dared to put it down. An army that can see it has never yet run.
  value: <worth 400>
throughout: Cold marble, carved with victories, and without daylight. New bolts have been screwed to the old stone, some of them to nothing. Now and then, something rattles.
way_in: A carrier's wheel tracks lead up the avenue of a great barrow.
bounds: The barrow is a great mound of earth. Digging in takes a day, and Sir Aumery hears every spadeful, and bolts down his lid.
zones:
  The mourners' rooms: Where pilgrims came to admire him, and the Watch now lives.
  The household: Where his soldiers and belongings were laid.
  The sealed rooms: {name: The champion's end, about: "Where he creeps about at night."}
routine:
  - On the first night he got as far as <entrance>, where a pilgrim cheered. He gave the pilgrim an order to post, and fled. Going back, he passed his old soldiers, and they all faced the wall. They did it to spare him, and he took it for scorn. He has not been through <parade> since.
  - The Watch, about a dozen, live on what the carrier brings each morning. They have been told that the champion has gone ahead to the border, and that they guard his housekeeper from thieves. The old soldiers loyally say the same. At midnight the sergeant goes as far as <parade>, collects the pay and orders that have been slid in there, and rings the all clear.
  - Sir Aumery then unlocks his door, does the flowers in <grave>, and digs in <bolthole> until dawn.
without: [Embalming room, Priest's cell, Consort's tomb, Jar room, False tomb, Boat hall, Scythe, Dart mourners, Red dust, Tilting slab, Tomb beetle, Grave asp, Heart scarab, Death mask, Ferryman's fare, Robber's rod, Mouth opener, Clay guardian, Hired mourner, Jar of burial resin, Advance obituary, Sand chamber, Lapis collar, Alabaster lamp, Libation well, Treasury, Offering chapel]
rooms:
  - name: Hero's porch
    aka: [Tomb porch, Robbers' breach]
    entrance: true
    size: [small, medium]
    looks:
      - glance: HE WILL COME WHEN CALLED is cut over a stone bench, stacked with **parcels**. A rag has been hung over most of the words.
        details: ["**Parcels:** Padlocks and mousetraps, addressed to The Occupier. The Watch lets in whoever is carrying one, if they do not talk."]
        props: {surface: the bench, small-things: the parcels}
        marks: [benches, crates]
    drawn:
      - {mark: benches, count: 1, at: left, size: 2}
      - {mark: crates, name: parcels, count: 2, upon: benches}
      - {name: notice, outline: panel, at: far-right}
  - id: sentry
    name: Sentry post
    aka: [Processional way]
    zone: The mourners' rooms
    adjoins: [Hero's porch]
    door: {text: "new gate, on the latch"}
    size: [medium]
    purpose: passage
    looks:
      - glance: The pilgrims' way is cluttered with crates. A **herald's hat** hangs on one, as a trophy.
        details: ["**Herald's hat:** The marshal has sent three heralds. The Watch thought the last one's costume very good."]
        props: {cover: the crates, small-things: the padlocks}
        marks: [crates]
    drawn:
      - {mark: crates, count: 6, at: sides}
  - id: workshop
    name: Locksmith's bench
    aka: [Masons' shop]
    zone: The mourners' rooms
    door: {text: plank door}
    size: [small, medium]
    adjoins: [Hero's porch]
    dead_end: false
    looks:
      - glance: A locksmith used the old masons' bench, until he saw his client. Half-built **traps** cover it, all cocked, so the Watch keeps out.
        details: ["**Traps:** Each is labelled \"but nothing too loud\". Reaching among them needs <check tinker>, or deals <harm slight>. A stick sets them all off, loudly."]
        props: {surface: the bench, small-things: the springs}
        marks: [workbench]
    ways:
      - {to: stall, kind: open, text: masons' passage, note: "It is too low for a horse, and littered with springs. Passing quietly needs <check sneak>."}
    drawn:
      - {mark: workbench, name: traps, at: middle, trap: true}
  - id: mess
    name: Watch's mess
    aka: [Feast hall]
    zone: The mourners' rooms
    adjoins: [Sentry post]
    door: {text: panelled door}
    dead_end: true
    size: [medium, large]
    looks:
      - glance: The pilgrims' rest room has cots, a fountain and a brazier. **Medals** are set out as draughtsmen.
        details: ["**Medals:** The pay, now that the coin has run out (<worth modest>). On each the champion's name is scratched through, and <squire> put instead. Nobody in the Watch knows who that is."]
        props: {hearth: the brazier}
        marks: [cots, braziers, fountain]
    drawn:
      - {mark: cots, count: 12, at: sides}
      - {mark: fountain, at: far}
      - {mark: braziers, count: 1, at: middle}
  - id: post
    name: Postroom
    zone: The mourners' rooms
    adjoins: [Sentry post]
    door: {text: latched door with a slot}
    dead_end: true
    size: [small]
    looks:
      - glance: The pilgrims' cloakroom is ankle deep in **letters**. The post comes through the slot, and nobody has fetched it since the dogs were shut in here.
        details: ["**Letters:** Summonses from the marshal, and some for the guards, a little chewed. No champion has come, and their families are packing. Handed out, these send the Watch home to fight."]
        props: {small-things: the letters}
        marks: [heap]
    drawn:
      - {mark: heap, name: letters, at: middle}
  - id: parade
    name: Companions' hall
    aka: [Catacomb, Guard chamber]
    zone: The household
    adjoins: [Sentry post]
    door: {kind: arch, text: arch of stone spears}
    purpose: hub
    facts: []
    size: [large]
    looks:
      - glance: The stone biers round the walls are empty. A **litter** with four handles and a banner socket has never been used.
        details: ["**Litter:** <squire> built it for the next battle, so that four could each hold a corner of the silk. Knight and squire died on one day, before he had liked to mention it."]
        props: {surface: the biers}
        marks: [slab]
    drawn:
      - {name: litter, outline: long, at: middle, size: [0.6, 1]}
      - {mark: slab, count: 8, at: walls}
      - {name: bell pull, toward: barricade}
  - id: arms
    name: Trophy room
    aka: [Painted hall]
    zone: The household
    adjoins: [Companions' hall]
    door: {text: shield-hung door}
    dead_end: true
    purpose: refined
    size: [small, medium]
    looks:
      - glance: A mirror-bright **great sword** hangs in a rack, above a short one that is worn to a spike. A bed has been made of captured flags.
        details: ["**Great sword:** Never blooded (<worth rich>). The short one was <squire>'s. Sir Aumery knows the sound of it being drawn, and stops to listen for a round."]
        props: {shelving: the trophy racks}
        marks: [racks, bed]
    drawn:
      - {mark: racks, name: swords, at: far}
      - {mark: bed, at: left}
  - id: stall
    name: Charger's stall
    aka: [Practice room, Tilting yard]
    size: [medium]
    zone: The household
    adjoins: [Companions' hall]
    door: {text: half door padded with sacks}
    dead_end: false
    looks:
      - glance: A **saddle** lies across a marble trough.
        details: ["**Saddle:** It has hidden straps, for tying the rider on."]
        props: {surface: the saddle}
        marks: [trough]
    drawn:
      - {mark: trough, name: saddle, at: far}
      - {mark: stalls, at: left}
  - id: barricade
    name: Inner passage
    aka: [Antechamber]
    size: [medium]
    zone: The sealed rooms
    adjoins: [Companions' hall]
    door: {text: arch hung with open padlocks, kind: arch}
    purpose: passage
    looks:
      - glance: Gilt furniture from the grave makes half of a **barricade**.
        details: ["**Barricade:** He means to finish it, but the scraping frightens him. If anyone calls out, a quavering voice from <lair> says that it is the housekeeper. It will chat for as long as nobody mentions war."]
        props: {cover: the furniture}
        marks: [heap, pit]
    drawn:
      - {mark: pit, at: middle, size: 1.1, trap: true}
      - {name: barricade, outline: barrier, at: near, size: 1.5}
      - {name: hatstand, at: far-right}
  - id: grave
    name: Squire's grave
    zone: The sealed rooms
    adjoins: [Inner passage]
    door: {kind: arch, text: low plain arch}
    dead_end: true
    size: [small]
    looks:
      - glance: A plain tomb says <squire>, and nothing else. It is heaped with **flowers**.
        details: ["**Flowers:** Folded from wrapping paper, and changed nightly. He kneels here for ten minutes, with his sword on the floor. Nobody promised that the squire would rise."]
        props: {surface: the tomb, small-things: the flowers}
        marks: [tomb]
    drawn:
      - {mark: tomb, at: middle}
  - id: bolthole
    name: Silver store
    zone: The sealed rooms
    adjoins: [Inner passage]
    door: {text: cupboard door}
    dead_end: true
    size: [small]
    looks:
      - glance: A bag waits by a **hole** in the earth.
        details: ["**Hole:** Aimed, by mistake, at the border. The bag holds a false beard."]
        props: {cover: the spoil heap}
        marks: [pit, rubble]
    ways:
      - {to: nowhere, text: unfinished tunnel}
    drawn:
      - {mark: shelves, at: far}
      - {mark: heap, name: spoil, at: right}
lair:
  name: Champion's tomb
  aka: [Burial chamber, Throne room]
  adjoins: [Inner passage]
  door: {text: new iron door}
  dead_end: true
  tags: [tomb, grand]
  shape: round
  size: [medium, large]
  looks:
    - glance: "**Carvings** of famous victories surround a **marble tomb** with its lid askew."
      details:
        - "**Carvings:** In each, a small figure at the edge is doing the actual work. Every face in the army is calm, but for one. The sculptor had been there."
        - "**Marble tomb:** Bolts have been fitted on the inside."
      marks: [dais, tomb]
  drawn:
    - {mark: tomb, at: middle, size: 1.5}
    - {mark: bell, at: near-left, size: 0.6}
layout:
  rooms:
    Hero's porch: [48, 52, 5, 3]
    workshop: [54, 51, 4, 4]
    sentry: [49, 45, 3, 6]
    mess: [42, 46, 6, 4]
    post: [53, 46, 2, 2]
    parade: [47, 39, 7, 5]
    stall: [55, 40, 4, 4]
    arms: [42, 40, 4, 3]
    barricade: [49, 31, 3, 7]
    grave: [45, 31, 3, 3]
    bolthole: [53, 31, 3, 3]
    Champion's tomb: [48, 25, 5, 5]
works:
  - from: Companions' hall
    to: Champion's tomb
    by: bell wire
    joins: [bell pull, bell]
    cause: "**Bell pull:** It was meant for the hour of need. Now one ring tells <there> that all is clear, and two mean visitors. The Companions let nobody play with it."
    effect: "**Bell:** After one ring from <there>, he creeps out to <grave>. After two, he bolts himself into the tomb for an hour."
  - from: Sentry post
    to: Postroom
    by: ""
    cause: "**Dogs:** The Watch can unlatch <there>, and tried it once. The dogs ran past the intruder, and came back with a shin."
    effect: "**Latch:** Lifted from <there>, it lets the dogs out. They go straight for the Companions, and are twenty minutes being caught."
lock:
  door: new iron door
  key: Locksmith's spare
  text: Sir Aumery does not know that there were two.
  force: Sawing takes half an hour, during which he works himself into a frenzy.
  to: [lair]
  at: [workshop]
  found: dropped among the traps
traps: []
people:
  - {id: marshal, role: the marshal of the levies, where: elsewhere}
  - {id: sergeant, role: sergeant of the Hired Watch, where: sentry, seen: "**<sergeant>** is biting a very old medal.", text: "Supposes that all tombs have skeletons walking about. Has a mother on the border, and is glad that the champion is there. Would ring the all clear for her letter, which says otherwise."}
  - {id: ancient, name: Old Dickon, role: eldest of the Old Companions, where: parade, seen: "**Old Dickon**, a skeleton, is blacking his boots for the ninth time today.", text: "Once held the flag for a minute, and has never got over it. Thinks Sir Aumery the bravest man who ever lived, and assumes that he knows. May not address an officer unless spoken to."}
  - {id: drummer, role: "a recruit of fourteen, who came without leave", where: arms, seen: "**<drummer>**, fourteen, is eating a guard's cheese.", text: "Got in yesterday with a parcel, and was adopted by the Companions. Is terrified, and going to the war anyway. Means to ask him nicely, and is getting up the nerve. One look would give Sir Aumery the whole of that fear."}
creatures:
  - name: Old charger
    at: [stall]
    unique: true
    level: 4
    role: brute
    size: large
    being: undead
    moves: [fast]
    attack: hooves
    look: His warhorse, buried with him.
    wants: [a trumpet]
    special: It charges any loud noise. It always did, which is how he came to be called Undaunted.
    doing: [The skeleton of an **old charger** paws the floor.]
  - name: Mail-order mastiff
    plural: Mail-order mastiffs
    at: [post]
    number: 1d2+1
    level: 2
    role: skirmisher
    attack: bite
    like: Mastiff
    look: Huge, with labels still tied to their collars.
    wants: [bones]
    special: They drop any fight to chase one. Sir Aumery ordered them before he thought about what he is made of.
    doing: [<count> **mail-order mastiffs** are chewing a summons.]
  - name: Carrier's boy
    at: [Chariot room]
    level: 0
    role: bystander
    attack: kick
    look: Small, under a large box marked FRAGILE.
    wants: [a signature]
    special: Everybody lets him by, and whoever helps with the box. He is paid extra not to gossip.
    doing: [A **carrier's boy** is looking for The Occupier.]
    wandering: A **carrier's boy**, with a boxed bear trap to be signed for. He is paid extra not to gossip.
factions:
  - name: The Hired Watch
    creature:
      name: Hired guard
      plural: Hired guards
      number: 1d3+2
      level: 1
      role: soldier
      armour: light
      attack: halberd
      look: Border folk, a long way from home.
      special: When there is trouble the youngest holds up a scrap of crimson found on the porch, and the rest are lions. Knock it from that hand, and they face <morale>.
      doing: [<count> **hired guards** are toasting cheese on the point of a halberd.]
      wandering: 1d3+1 **hired guards**, walking loudly so that nothing will be there when they arrive.
    wants: to go on being paid in antique gold
    offers: to sign for anything
    views:
      The Old Companions: They keep telling us to stand up straight.
    signs:
      - A new bolt has been fixed to something that does not open.
      - A pay packet lies empty, marked "From a Friend".
      - KEEP OUT has been painted here, with "please" added below.
    leader: sergeant
    next_move: They sign for more dogs.
  - name: The Old Companions
    creature:
      name: Old companion
      plural: Old companions
      number: 1d4+2
      level: 1
      being: undead
      attack: rusty sword
      look: Skeleton veterans, with every button polished.
      special: They let by those who speak well of him, and fight anyone who says "coward".
      doing:
        - <count> **old companions** are dressing their line, by the right.
        - <count> **old companions** are telling each other about a battle that all of them were at.
      wandering: 1d3+1 **old companions**, looking for a shin.
    wants: to be led out to one more battle
    offers: an escort, walking backwards
    views:
      The Hired Watch: Not a soldier among them.
    signs:
      - Rusty swords have been sharpened and stacked ready.
      - A line of bony heel marks shows where a parade was held.
      - A marching song is scratched on the wall, with the champion's name in every verse.
    leader: ancient
    next_move: They practise a song, to cheer him up.
rule:
  text: Whoever touches the banner's silk gets the fear of everyone who is looking at it, and they feel none. Several who hold it share the load. Any scrap of it does the same.
  taught:
    at: [entrance]
    glance: A **thread of crimson silk** is caught on a nail.
    details: ["**Thread of crimson silk:** Whoever picks it up gets the worries of all who are watching, and they feel splendid. Two holding it get half each."]
  tested:
    at: [barricade]
    glance: The lid is off the old pit for grave robbers. At its edge a very frightened mouse is tangled in a **crimson tassel**.
    details: ["**Crimson tassel:** It fell off the banner. There is room to walk round the pit, but all who see the tassel feel sure of the jump. They make <save resist> or try, and fall for <harm serious>. Sir Aumery feeds the mouse, and feels that it understands him."]
  usable: "**Taking a corner:** Each who looks at him makes him worse, and he only cowers if all turn their backs. Whoever takes hold of the silk must make <save resist> or freeze, but halves his terror, and he stops."
scenes:
  - at: [Chariot room]
    glance: A **crimson saddlecloth** hangs over a wheel.
    details: ["**Crimson saddlecloth:** Plain wool. Raised on a pole, it would fool the levies for one day's march."]
  - at: [Ossuary]
    glance: Some of the bones have been **polished**, and laid out by rank.
    details: ["**Polished bones:** Companions too broken to rise. Those in <parade> will do any favour for whoever promises to carry them to the war."]
  - at: [Ossuary]
    glance: The embalmer's **report** has been pushed behind a skull.
    details: ["**Report:** \"The squire, sixty-one wounds, all in front. The knight, not a mark. Heart.\""]
  - at: [Chariot room]
    glance: "**Prayers** from the border villages lie under a stone."
    details: ["**Prayers:** The Watch has not read them. One is from the mother of <sergeant>."]
  - at: [Chariot room, Ossuary]
    glance: A **practice dummy** stands unmarked, in a ring of wrecked stonework.
    details: ["**Practice dummy:** He tried, on the first night."]
signs:
  faint: [A mousetrap has been set on <surface>., Something rattles far off like a drawer of spoons., A sign says BEWARE OF THE DOGS (SEVERAL).]
  plain: [<small-things> have been strung together as an alarm., A gilded spur is stuck in <post>., A peephole has been bored and then stopped up.]
  strong: [Furniture has been dragged this way., A dead man has somehow been sick., A voice is saying "Go away" very quietly.]
clues:
  - tells: where
    at: [entrance]
    glance: A **notice** in a shaky, aristocratic hand is pinned up.
    text: "**Notice:** It hides the locksmith's bill, for a door to <lair>, and two keys. Sir Aumery wrote the notice himself."
    handout: The champion is not in. He has gone on ahead, and is sure to be there somewhere. There is no banner. Please do not go any further, there is a dragon or something.
  - tells: danger
    at: [barricade]
    glance: A hatstand stands unmarked, in a ring of **sword cuts**.
    text: "**Sword cuts:** It startled him. He swings blind, at noises. Whatever keeps still and quiet right in front of him is never hit."
  - tells: bargain
    at: [grave]
    glance: A **plain tin box** lies here, still sealed.
    text: "**Plain tin box:** <squire> left it for him, in case. He is sure that it is a reproach, and has never dared to open it."
    handout: My lord, I never minded the fighting, for I was never once afraid. You had all that, for four thousand of us, and never spoke of it. I could not have done it. Yours, <squire>.
  - tells: deadline
    at: [bolthole]
    glance: "**Worn-out spoons** are laid in a row."
    text: "**Worn-out spoons:** One for each night. Two more will do it."
rumours:
  - {text: The champion was always sick before a battle., truth: true}
  - {text: Somebody in the tomb has been ordering locks by post., truth: true}
  - {text: The squire was buried with more wounds than the knight., truth: true}
  - {text: The guards down there have never seen who pays them., truth: true}
  - {text: "He will only respect those who charge at him, roaring.", truth: false}
  - {text: The banner makes its bearer fearless., truth: false}
countdown:
  - {when: After three hours, text: "The carrier brings another crate of mastiffs, which get loose in <sentry>."}
  - {when: After twelve hours, text: "The Companions strike up their song in <parade>. He bolts down his lid for six hours, and answers no bell."}
  - {when: After a day, text: "<drummer> waits in <grave> to ask him nicely, startles him, and is wounded."}
  - {when: After two days, text: "He digs out of <bolthole> with the banner, and is not seen again."}
endings:
  - "**Tell him the truth.** He holds the banner all day, screaming, and proud of it. The border is saved. There is nothing left in the armour afterwards."
  - "**Take the banner.** Someone must hold the fear of four thousand men. The marshal looks at the party."
  - "**Share it.** With the litter, he and three others win the battle. The three have nightmares for life. He sleeps soundly at last."
