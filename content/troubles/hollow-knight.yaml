name: The hollow knight
about: The realm's champion has risen in its hour of need, and is hiding.
themes: [dungeon]
site: tomb
tone: wry

titles: [The Hero's Second Death, Sir Aumery Is Not at Home, The Champion's Tomb]
tags: [tomb, guard, grand]
names: {squire: Wilkin, sovereign: champion}
was: The realm buried its greatest champion here, with the promise that he would rise in its hour of need.
wrong: He rose a month ago, when a warband took the road. He was a fraud whose squire did all the fighting, and he is terrified.
now: <villain> has locked himself in, and ordered guards and traps by post. He wants the hour of need to go away, and lashes out at anyone who comes to fetch him.
hook: A warband is six days from the border, and the levies will not march without <goal>. It must leave here within two. <marshal>, the marshal, offers <worth 500> for it, and double if its owner comes too.
failure: The levies go home. The warband burns three towns, and afterwards uses the tomb as a latrine.
villain:
  name: Sir Aumery the Undaunted
  unique: true
  look: A magnificent suit of gilded plate, rattling slightly.
  wants:
    - to be left out of it
  doing:
    - "**Sir Aumery the Undaunted** is piling furniture into a heap and trying to get behind it."
    - "**Sir Aumery the Undaunted** lies rigid with his hands folded, one eye open."
  special: He fights wildly, twice a round, with his eyes shut. Spoken to kindly in the name of his squire, <squire>, he weeps, and might be talked into being brave once.
  level: 7
  role: leader
  armour: heavy
  being: undead
  attack: flailing sword
goal:
  name: The unfallen banner
  text: He was buried in it, and has never dared to put it down. Nobody who can see it loses heart, except whoever is holding it.
  value: <worth 400>
throughout: Cold marble, carved with victories, and dark but for the guards' lanterns. New bolts have been screwed to the old stone, some of them to nothing. Now and then, something rattles.
way_in: A carrier's wheel tracks lead up the avenue of a great barrow.
zones:
  The mourners' rooms: Where pilgrims came to admire him.
  The household: Where his soldiers and belongings were laid.
  The sealed rooms: {name: The champion's end, about: "The barrow's depths, which the Watch avoids."}
routine:
  - The Watch lives on what the carrier leaves, and is forbidden to go out or hear news. Each midnight the sergeant goes as far as <parade>, rings the all clear, and hurries back.
  - Sir Aumery then creeps out, to do the flowers in <grave> and dig in <bolthole>. The banner goes too, round his shoulders. He dare not leave by the front, where somebody might cheer.
  - His old soldiers rose when he did. They stand ready in <parade>, and face the wall tactfully if he passes. They cannot leave the tomb without his order.
without: [Embalming room, Priest's cell, Consort's tomb, Jar room, False tomb, Boat hall, Scythe, Dart mourners, Red dust, Tilting slab, Tomb beetle, Grave asp, Heart scarab, Death mask, Ferryman's fare, Robber's rod, Mouth opener, Clay guardian, Hired mourner, Jar of burial resin, Advance obituary, Sand chamber, Lapis collar, Alabaster lamp, Libation well, Treasury, Offering chapel]
rooms:
  - name: Hero's porch
    aka: [Tomb porch, Robbers' breach]
    entrance: true
    size: [small, medium]
    looks:
      - glance: HE WILL COME WHEN CALLED is cut over a stone bench, stacked with **parcels**.
        details: ["**Parcels:** Padlocks and mousetraps, addressed to The Occupier. The Watch lets in whoever is carrying one, if they do not talk."]
        props: {surface: the bench, small-things: the parcels}
        marks: [benches, crates]
  - id: sentry
    name: Sentry post
    aka: [Processional way]
    zone: The mourners' rooms
    adjoins: [Hero's porch]
    door: {text: "new gate, on the latch"}
    size: [medium]
    purpose: passage
    looks:
      - glance: Halberds lean on some crates, by a new **speaking tube**.
        details: ["**Speaking tube:** It is stapled along the wall to <lair>. A quavering voice says that it is the housekeeper. It will chat for as long as nobody mentions war, and asks if they knew <squire>."]
        props: {cover: the crates, small-things: the padlocks}
        marks: [crates]
  - id: workshop
    name: Locksmith's bench
    aka: [Masons' shop]
    zone: The mourners' rooms
    adjoins: [Sentry post]
    door: {text: plank door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: A locksmith used the old masons' bench, until he saw his client. Half-built traps lie round a sheaf of **instructions**.
        details: ["**Instructions:** In a shaky hand, with drawings. Each ends \"but nothing too loud\". A reader has <edge> against every trap in the tomb."]
        props: {surface: the bench, small-things: the springs}
        marks: [workbench]
  - name: Watch's mess
    aka: [Feast hall]
    zone: The mourners' rooms
    adjoins: [Sentry post]
    door: {kind: curtain, text: hung blanket}
    size: [small, medium]
    suits: [sleep, eat]
    dead_end: true
    looks:
      - glance: Camp beds surround a brazier. The **pay** is stacked on a drum.
        details: ["**Pay:** Antique gold, <worth modest> in all. A hint that grave money is unlucky calls for <morale>."]
        props: {hearth: the brazier, surface: the drum}
        marks: [bed, braziers]
  - id: parade
    name: Companions' hall
    aka: [Catacomb, Guard chamber]
    zone: The household
    adjoins: [Sentry post]
    door: {kind: arch, text: arch of stone spears}
    purpose: hub
    size: [medium, large]
    looks:
      - glance: Empty biers stand round a litter with four handles and a **banner socket**.
        details: ["**Banner socket:** Four bearers could each hold a corner of the silk, and the dread would be bearable. He was too ashamed to ask."]
        props: {surface: the biers}
        marks: [slab]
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
      - glance: A mirror-bright **great sword** hangs above a short one, worn to a spike.
        details: ["**Great sword:** Never blooded (<worth rich>). The short one was <squire>'s, and Sir Aumery will not strike whoever carries it."]
        props: {shelving: the trophy racks, cover: a stuffed giant}
        marks: [racks]
  - name: Practice room
    aka: [Tilting yard]
    size: [medium]
    zone: The household
    adjoins: [Companions' hall]
    door: {kind: arch, text: chipped arch}
    dead_end: true
    looks:
      - glance: His war **saddle** is kept on a trestle.
        details: ["**Saddle:** It has straps under the fringe, for tying the rider on. They would hold him still, and he would be grateful."]
        props: {surface: the saddle}
        marks: [table]
  - name: Postroom
    zone: The mourners' rooms
    adjoins: [Sentry post]
    door: {text: door with a slot}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: Sacks of **letters** fill the pilgrims' cloakroom, under an order not to read them.
        details: ["**Letters:** Summonses from the marshal, and a month of the guards' own post. Handed out, they send half the Watch home."]
        props: {container: the sacks, small-things: the letters}
        marks: [sacks]
  - id: barricade
    name: Barricaded passage
    aka: [Antechamber]
    size: [medium]
    zone: The sealed rooms
    adjoins: [Companions' hall]
    door: {text: arch hung with open padlocks, kind: arch}
    purpose: passage
    looks:
      - glance: Gilt **furniture** from the grave is piled along the walls.
        details: ["**Furniture:** He means to build a barricade, but the scraping frightens him. A chair is worth <worth modest>."]
        props: {cover: the furniture}
        marks: [crates]
  - id: grave
    name: Squire's grave
    zone: The sealed rooms
    adjoins: [Barricaded passage]
    door: {kind: arch, text: low plain arch}
    dead_end: true
    size: [tiny, small]
    looks:
      - glance: A plain slab says <squire>, and nothing else. It is heaped with **flowers**.
        details: ["**Flowers:** Cut from shrouds, and changed nightly. He kneels here for ten minutes, with his sword on the floor."]
        props: {surface: the slab, small-things: the flowers}
        marks: [tomb]
  - id: bolthole
    name: Escape tunnel
    zone: The sealed rooms
    adjoins: [Barricaded passage]
    door: {text: cupboard door}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: A packed bag waits by a **hole** in the floor.
        details: ["**Hole:** His tunnel is aimed, by mistake, at the border. The bag holds a false beard, for wearing over a visor."]
        props: {cover: the spoil heap}
        marks: [pit, rubble]
lair:
  name: Champion's tomb
  aka: [Burial chamber, Throne room]
  adjoins: [Barricaded passage]
  door: {text: new iron door}
  dead_end: true
  size: [medium]
  tags: [tomb, grand]
  looks:
    - glance: "**Carvings** of famous victories surround a **marble tomb** with its lid askew."
      details:
        - "**Carvings:** In each, a small figure at the edge is doing the actual work. The sculptor knew."
        - "**Marble tomb:** Bolts have been fitted on the inside. He pays the Watch out of the grave gold in it, of which <worth rich> is left."
      marks: [dais, tomb]
works:
  - {from: Companions' hall, to: Champion's tomb, cause: "**Bell pull:** It is for the Watch, and any stranger who tries it is marched off. One ring tells <there> that all is clear. Two mean visitors.", effect: "**Bell:** After one ring from <there>, he unlocks his door, and creeps out to <grave>. After two, he cannot be surprised."}
lock:
  door: new iron door
  key: Locksmith's spare
  text: It came with the door. Sir Aumery has the other, and does not know that there were two.
  force: Sawing takes half an hour, during which he works himself into a frenzy.
  to: [lair]
  at: [workshop]
  found: still tied to its receipt
traps:
  - name: Saucepan alarm
    at: [barricade]
    tell: New **string** runs at shin height, up to a net in the roof.
    trigger: Catching it.
    effect: Failing <save dodge>, the walker takes <harm slight> from falling saucepans. There is a scream, and the Watch comes, as slowly as it can.
    bypass: Step over it.
people:
  - {id: marshal, role: the marshal of the levies, where: elsewhere}
  - {id: sergeant, role: sergeant of the Hired Watch, where: sentry, seen: "**<sergeant>** is biting a very old coin.", text: "Has family on the border, and was hired before word of the warband got about. Would ring the all clear for news of them."}
  - {id: ancient, name: Old Dickon, role: eldest of the Old Companions, where: parade, seen: "**Old Dickon**, a skeleton, is blacking his boots for the ninth time today.", text: "They all knew. Nobody else could hold that flag for a minute, and they thought it rude to mention the noises. Would tell him so, if asked."}
  - {id: drummer, role: "a recruit of fourteen, sent ahead for the banner", where: arms, seen: "**<drummer>**, fourteen, is hiding behind a shield.", text: "Got in by carrying a parcel. Is terrified, and going to the war anyway. Hearing that, Sir Aumery would be ashamed enough to listen."}
creatures:
  - name: Old charger
    at: [Chariot room, Practice room]
    unique: true
    level: 4
    role: brute
    size: large
    being: undead
    moves: [fast]
    attack: hooves
    look: The bones of a warhorse, in crimson trappings.
    wants: [a trumpet]
    special: At any loud noise it charges the source. It always did, which is how he came to be called Undaunted. It kneels for whoever has the short sword.
    doing: [The skeleton of an **old charger** paws the floor.]
    wandering: The **old charger**, looking for its rider, who is hiding from it.
  - name: Mail-order mastiff
    plural: Mail-order mastiffs
    at: [workshop]
    number: 1d2+1
    level: 2
    role: skirmisher
    attack: bite
    like: Mastiff
    look: Huge, with labels still tied to their collars.
    wants: [bones]
    special: They drop any fight to chase a bone. Sir Aumery ordered them before he thought about what he is made of, and hides at one bark.
    doing: [<count> **mail-order mastiffs** are burying part of an old soldier.]
    wandering: 1d2+1 **mail-order mastiffs**, with a shin, and a skeleton hopping after.
  - name: Carrier's boy
    at: [Chariot room]
    level: 0
    role: bystander
    attack: kick
    look: Small, under a large box marked FRAGILE.
    wants: [a signature]
    special: Everybody lets him by, and whoever helps with the box. He is paid extra not to mention the war.
    doing: [A **carrier's boy** is looking for The Occupier.]
    wandering: A **carrier's boy**, with a boxed bear trap to be signed for.
factions:
  - name: The Hired Watch
    creature: Guard
    wants: to go on being paid in antique gold
    offers: to look the other way, for a better offer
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
      number: 1d6+1
      level: 1
      being: undead
      attack: rusty sword
      look: Skeleton veterans, with every button polished.
      special: They never retreat, and stop to salute anything crimson.
      doing:
        - <count> **old companions** are dressing their line, by the right.
        - <count> **old companions** are telling each other about a battle that all of them were at.
      wandering: 1d6+1 **old companions**, marching behind one with a drum and no sticks.
    wants: to be led out to one more battle
    offers: to hold any one room against all comers
    views:
      The Hired Watch: Not a soldier among them.
    signs:
      - Rusty swords have been sharpened and stacked ready.
      - A line of bony heel marks shows where a parade was held.
      - A marching song is scratched on the wall, with the champion's name in every verse.
    leader: ancient
    next_move: "They parade outside <lair> with a drum, to cheer him up."
rule:
  text: While anyone touches the banner's silk, it takes the fear from all who see it, and gives it to the holder.
  taught:
    at: [entrance]
    glance: A **thread of crimson silk** caught on a nail here, on the one night that he came this far.
    details: ["**Thread of crimson silk:** Whoever picks it up gets the fears of all who are looking, and they feel splendid. Two holding it get half each."]
  tested:
    at: [Barricaded passage, parade]
    glance: A **crimson tassel** hangs over a new pit in the middle, tied to a very frightened mouse.
    details: ["**Crimson tassel:** Banner silk. There is room to walk round, but all who see it feel sure of the jump. They make <save resist> or try, and fall for <harm serious>. Freeing the mouse ends it."]
  usable: "**Taking a corner:** He wears the banner like a shawl. Whoever takes hold too must make <save resist> or freeze, but halves his terror. He stops, and opens his eyes."
scenes:
  - at: [grave]
    glance: "**Prayers** from the border villages lie under a stone."
    details: ["**Prayers:** The only post that he has read, blotted with rust. One is from the mother of <sergeant>."]
  - at: [Watch's mess]
    glance: "**Medals** are set out as draughtsmen."
    details: ["**Medals:** They came with the pay. On each the champion's name is scratched out, and <squire> put instead."]
  - at: [arms]
    glance: The embalmer's **report** has been pushed behind a trophy.
    details: ["**Report:** \"The knight, not a mark. The squire, sixty-one wounds, all in front.\" Shown it, <marshal> would settle for the banner, and let the man be."]
  - at: [Chariot room]
    glance: A **crimson saddlecloth** hangs over a wheel.
    details: ["**Crimson saddlecloth:** Plain wool. Raised on a pole, it would fool the levies for one day's march."]
  - at: [Ossuary]
    glance: Some of the bones have been **polished**, and laid out by rank.
    details: ["**Polished bones:** Companions too broken to rise. Those in <parade> will do any favour for whoever promises to carry them to the war."]
signs:
  faint: [A mousetrap has been set on <surface>., Something rattles far off like a drawer of spoons., A sign says BEWARE OF THE DOGS (SEVERAL).]
  plain: [<small-things> have been strung together as an alarm., A gilded spur is stuck in <post>., A peephole has been bored and then stopped up.]
  strong: [Furniture has been dragged this way., A dead man has somehow been sick., A voice is saying "Go away" very quietly.]
clues:
  - tells: where
    at: [entrance]
    glance: A **notice** in a shaky, aristocratic hand is pinned up.
    text: "**Notice:** The locksmith has pinned a bill under it: one door for <lair>, and a spare key, left at <workshop>."
    handout: The champion is not in. He has been called away to a different hour of need. There is no banner. Please do not go any further, there is a dragon or something.
  - tells: danger
    at: [Practice room, arms]
    glance: A **practice dummy** stands unmarked, in a ring of wrecked stonework.
    text: "**Practice dummy:** He has been trying to learn. He swings blind, at noises. Whatever keeps still and quiet right in front of him is never hit."
  - tells: bargain
    at: [grave]
    glance: A **plain tin box** lies here, still sealed.
    text: "**Plain tin box:** <squire> left it for him. He has never dared to open it, and would weep to hear it read."
    handout: My lord, I never minded. You held the flag, and I know what that cost, for it puts all the army's fear into the one who holds it. I could not have done it. Yours, <squire>.
  - tells: deadline
    at: [bolthole]
    glance: "**Worn-out spoons** are laid in a row."
    text: "**Worn-out spoons:** One for each night's digging. A sum beside them promises daylight in two days."
rumours:
  - {text: The champion was always sick before a battle., truth: true}
  - {text: Somebody in the tomb has been ordering locks by post., truth: true}
  - {text: The squire was buried with more wounds than the knight., truth: true}
  - {text: The guards down there have never seen who pays them., truth: true}
  - {text: "He will only respect those who charge at him, roaring.", truth: false}
  - {text: The banner makes its bearer fearless., truth: false}
countdown:
  - {when: After three hours, text: "The carrier brings another crate of mastiffs, and they are let out in <sentry>."}
  - {when: After twelve hours, text: "The Companions serenade <lair>. He bolts down his lid for six hours, and answers no bell."}
  - {when: After a day, text: "<drummer> waits in <grave> to ask him nicely, startles him, and is wounded."}
  - {when: After two days, text: "He leaves by <bolthole> with the banner, and is not seen again."}
endings:
  - "**Talk him out.** He holds the banner all day, screaming, and the border is saved. There is nothing left in the armour afterwards."
  - "**Take the banner.** Someone must hold the fear of four thousand men. The marshal looks at the party."
  - "**Share it.** Four bearers win the battle and have nightmares for life. He stays at home, and the songs give him the credit."
