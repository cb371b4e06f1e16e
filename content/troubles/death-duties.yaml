name: Death duties
about: An old house has been sold for export, and is walling up the workmen until they agree to live in it.
themes: [manor]
site: manor

creatures:
  - name: Ticketed armchair
    plural: Ticketed armchairs
    at: [Breached parlour]
    number: 1d2+1
    level: 2
    attack: claw foot
    look: The house's furniture, labelled for Ohio, and keeping together in a frightened herd.
    wants: ["to be sat in"]
    special: They butt whoever carries a tool. One whose ticket is torn off follows like a dog, and can be ridden.
    doing:
      - <count> **ticketed armchairs** are keeping the patient company.
      - <count> **ticketed armchairs** are rubbing their labels against the wall.
    wandering: 1d2+1 **ticketed armchairs**, on tiptoe.
  - name: Hall runner
    at: [Gallery of Fulkes]
    plural: Hall runners
    number: 1
    level: 2
    attack: coil
    look: A long red carpet, which the house uses as a tongue.
    wants: ["to know who has been breaking things"]
    special: It licks each comer for splinters, and rolls up the guilty. Being brushed puts it to sleep.
    doing:
      - A **hall runner** is licking a scratch on the skirting.
      - A **hall runner** lies panting, with its end curled up.
    wandering: A **hall runner**, tasting its way along.
titles: [Death Duties, Everything Must Go, The House That Would Not Be Sold]
tags: [art, family, machines]
was: Twenty generations of Fulkes were born in this small house, and it has come to feel for them. It has always obeyed whoever kept its hearth.
wrong: Sir Giles died with no known heir. To pay the tax, the house was sold to an American, to be taken down and shipped to Ohio. The first stone was drawn on Monday, and bled.
now: The house has grown itself a person, of lath and horsehair. Yesterday <villain> took five workmen, to be its new family, and has plastered them into a wall until they agree. The plaster sets in nine hours.
hook: <buyer>, agent for the house's American buyer, will pay <worth 180> for five missing workmen, and <worth 100> more for <goal>, without which the sale cannot be completed. The door will not open for him, or for the constable, who kicked it.
failure: The house closes its doors and windows, as a wound closes. Next spring there is a small new wing, with five faces in the frieze.
villain:
  name: The Old Place
  unique: true
  level: 8
  role: brute
  size: large
  armour: heavy
  attack: beam
  moves: [slow]
  look: A stooping figure of panelling and plaster, with a lit window for each eye.
  wants: [to be lived in]
  special: It walks through the house's walls, and regains <healing slight> a round while touching one. It cannot leave, and knows a Fulke only by the nose. It stops to listen to talk of where the furniture would go.
  doing:
    - "**The Old Place** is smoothing wet plaster over a pair of boots."
    - "**The Old Place** is offering a spoonful of water, with a sound of stairs."
goal:
  name: The hearthstone deed
  value: <worth 100>
  text: A slate in the hearth, scratched in 1290. Whoever freely lights a fire on it, and promises to live here, is obeyed by the house. Only their order, or its death, loosens the slate.
without: [Ballroom, Drawing room, Family vault, Servants' passage, Butler's pantry, Boiler room, Laundry, Guest bedroom, Bathroom, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Dim, and as warm as an armpit. The timber and plaster stir, and put out shoots.
way_in: Empty crates line the drive, addressed to Ohio. One holds a bloody stone. Rolls of roofing lead lie in the roses.
bounds: The windows bite whoever tries them, for <harm slight>, and a hole in a wall or roof closes on the tool. <lair> has no window. The party may come and go by the front door.
zones:
  The state rooms: Where the workmen began, and where the house is sorest.
  Behind the scenes: Where the men were taken, and where the gang are sheltering.
  The family's rooms: {name: The bedrooms and roof, about: Where the house remembers its old family and is getting ready for the new.}
  The far end: {name: The old end, about: "The first Fulke's hut, and the chapel that his sons built against it."}
routine:
  - <villain> nurses the five in <lair>, with water and raw egg, and asks them hourly to stay. Four have said yes, but from fright, and the house can feel the difference. The foreman says no.
  - The Salvage Gang stripped the roof last night, threw down the lead, and came in for the fireplaces. The house does not want thieves in the family, but will not let them out without its lead, and their driver has bolted. They live in <kitchen>.
  - The Late Fulkes were woken by Monday's scream, and have been sold with the fittings. They cannot promise to live anywhere, so they hope that a workman will, and hold <chapel> against rescuers.
rooms:
  - name: Numbered hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {name: doormat, mark: rug, at: near, size: [1.3, 0.7]}
      - {name: daybook, mark: table, count: 1, at: far-left}
      - {name: picture, outline: panel, at: far-right}
    looks:
      - glance: Every stone has a painted number. A **doormat** has been pushed forward, hopefully. The front door's **bolts** are bent like hooks.
        details:
          - "**Doormat:** The house opens to a knock, from anybody who has done it no harm. Wiping one's feet counts as a kindness."
          - "**Bolts:** The rust in the cracks is forty years old. The door was ordered to stay shut, and nearly tore itself off trying to open."
        props: {surface: the hall table}
        marks: [table, rug]
  - id: wound
    name: Breached parlour
    size: [medium]
    zone: The state rooms
    adjoins: [Numbered hall]
    door: {text: swollen door}
    dead_end: true
    depth: near
    drawn:
      - {mark: hearth, at: far}
      - {name: wound, outline: panel, at: left, size: 1.2}
      - {mark: sofa, at: middle}
      - {mark: armchairs, count: 2, at: right}
    looks:
      - glance: A **wound** in the wall has swollen almost shut. The sofa has been stripped to make a dressing.
        details:
          - "**Wound:** The stone on the drive came from here, as a sample, and is a load for two. If it is put back, the house frees one workman in thanks, though not the foreman."
        props: {cover: the sofa}
        marks: [sofa, hearth]
  - id: store
    name: Dining room
    size: [medium]
    zone: The state rooms
    adjoins: [Numbered hall]
    door: {kind: open, text: propped doorway}
    depth: near
    drawn:
      - {mark: long-table, at: middle}
      - {mark: hearth, at: far}
      - {name: plate, mark: crates, count: 1, at: far-right}
      - {name: jacks, outline: small, at: near-right}
      - {name: wet box, outline: small, at: near-left}
    looks:
      - glance: The workmen kept their gear here, and ate at the long table. Steel **jacks** lie by a **crate**.
        details:
          - "**Jacks:** Nothing that is propped with one can close. The men propped the doors, and were taken through the walls."
          - "**Crate:** The family plate (<worth modest>), which is the buyer's now."
        props: {surface: the long table, cover: the crate}
        marks: [long-table, crates]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Numbered hall]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: hinge, toward: chapel, trap: true}
      - {name: toolbags, mark: sacks, at: near-left}
    looks:
      - glance: The workmen's **toolbags** lie where they were dropped. Heel marks lead from them into solid wall.
        details: ["**Toolbags:** Putty, nails and candle ends, enough for six small repairs. The foreman's holds a photograph of five children, all with one remarkable nose."]
        props: {cover: the toolbags}
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium, large]
    ways:
      - {to: store, text: propped serving door}
      - {to: gallery, text: back stairs, note: "They creak for strangers, and the gang hear."}
      - {to: outside, text: back door, note: "The house draws its bolt for anybody who asks nicely, except the gang."}
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {mark: sink, at: near-left}
      - {name: larder, outline: booth, at: far-left}
    looks:
      - glance: The house has set **loaves** on the table for its new family. The **stove** has its oven ajar, and nobody sits near it.
        details:
          - "**Loaves:** Plaster. There are real eggs in the crock. A cooked meal for the five gets its bearer safely to <lair>."
          - "**Stove:** Three sticks of dynamite are drying in it, and need six hours. One fired indoors deals the Old Place <harm deadly>, and the house clenches, killing a workman."
        props: {hearth: the stove, surface: the table}
        marks: [stove, table, sink]
  - id: gallery
    name: Gallery of Fulkes
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    drawn:
      - {name: Ann's portrait, outline: panel, toward: ann}
      - {name: sampler, outline: panel, toward: lying}
    looks:
      - glance: Twenty generations hang here, with one nose between them. The last **portrait** has been nailed up with its face to the wall.
        details: ["**Portrait:** Ann Fulke, at nineteen, in 1880. Drawing the nails is a repair. In <lair>, the foreman would know her at once, and could not hide it."]
        props: {post: the picture rail}
        marks: [rug]
  - id: lying
    name: Birth room
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: black oak door}
    dead_end: true
    depth: middle
    size: [large]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: hearth, at: right}
      - {mark: wardrobe, at: left}
    looks:
      - glance: Sir Giles, like his fathers, began and ended in this **four-poster**, which has turned itself down. Five nightshirts are airing at the hearth.
        details:
          - "**Four-poster:** An hour's sleep heals <healing serious>. The sleeper wakes with the Fulke nose, and passes for family in <chapel>."
        props: {cover: the bed hangings, hearth: the hearth}
        marks: [great-bed, hearth, wardrobe]
  - id: ann
    name: Shut bedroom
    aka: [Nursery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: white door}
    dead_end: true
    depth: deep
    size: [medium]
    drawn:
      - {mark: bed, at: far}
      - {mark: hearth, at: left}
      - {name: toys, outline: dotted, at: right, size: [2.4, 0.7]}
      - {mark: wardrobe, at: far-left}
    looks:
      - glance: The house has kept Ann's bed aired, and her **pearls** lie on it. Wooden **toys** have grown out of the skirting, and dropped off ripe.
        details:
          - "**Toys:** The house knew that she was with child, and has grown a present every year: a rattle, a top, and lately pipes."
          - "**Pearls:** Worth <worth rich>, and now her son's."
        props: {surface: the bed, small-things: the toys}
        marks: [bed, wardrobe]
  - id: bud
    name: Unfinished room
    size: [small, medium]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: soft new door}
    dead_end: true
    depth: middle
    drawn:
      - {mark: cots, count: 5, at: sides}
      - {mark: shelves, at: far}
    looks:
      - glance: The linen room is being made into a bedroom, and is still soft. **Cots** are coming up through the floor like teeth.
        details: ["**Cots:** For the workmen's children. The house is anxious to please, and will grow any one thing that is wished for here, in oak."]
        props: {surface: a budding cot}
        marks: [cots]
  - id: roof
    name: Roof space
    aka: [Box room]
    zone: The family's rooms
    floor: [attic, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: low plank door}
    size: [medium, large]
    dead_end: true
    depth: deep
    drawn:
      - {name: king post, mark: posts, at: middle}
      - {mark: chest, count: 3, at: far}
    tags: [windowless]
    looks:
      - glance: Rain drips through rafters that have closed behind the gang, like ribs. A **king post** takes the whole strain, with a saw gripped in it.
        details:
          - "**King post:** Nobby began on it in a temper, and thought again. Ten minutes' more sawing brings the roof down an hour later, and kills the house with whoever is in its walls."
        props: {perch: the tie beam, post: the king post}
        marks: [posts]
  - id: chapel
    name: Chapel
    zone: The far end
    floor: [ground]
    adjoins: [Inner hall]
    door: {text: pointed oak door}
    dead_end: false
    size: [large]
    drawn:
      - {mark: altar, at: far}
      - {name: Sir Giles, mark: tomb, at: far-left}
      - {mark: tomb, count: 5, at: left}
      - {mark: pews, count: 4, at: rows}
    looks:
      - glance: The best coffins have been dug from under the flags, and labelled for Ohio. **Sir Giles** is holding his lid down.
        details: ["**Sir Giles:** His family are not speaking to him. He opens to news of a grandchild, or <check force>."]
        props: {surface: the altar, cover: the pews}
        marks: [tomb, pews, altar]
lair:
  name: Oldest room
  zone: The far end
  floor: [ground]
  adjoins: [Chapel]
  dead_end: true
  door: {text: wattle door}
  size: [medium]
  tags: [windowless, earth]
  drawn:
    - {name: hearthstone, mark: slab, at: middle, size: [1, 0.8]}
    - {name: workmen, outline: long, count: 5, at: far, size: [0.6, 0.35]}
  looks:
    - glance: The first Fulke built this, round a hearth that is now cold. The wattle **walls** go in and out. Five **shapes** bulge under fresh plaster, with their faces left clear.
      details:
        - "**Walls:** Propped with a jack from <store>, they stop breathing, and the Old Place cannot heal."
        - "**Shapes:** Each can be dug out in two rounds, but is taken again on the way out, unless the Old Place is persuaded or in pieces."
      props: {hearth: the first hearth}
      marks: [hearth]
      hiding: [under the ashes]
layout:
  rooms:
    Numbered hall: [18, 17, 4, 5]
    Breached parlour: [14, 17, 4, 5]
    Dining room: [22, 17, 5, 5]
    Inner hall: [14, 14, 8, 3]
    Kitchen: [22, 12, 5, 5]
    Chapel: [7, 13, 7, 5]
    Oldest room: [7, 9, 4, 4]
    Gallery of Fulkes: [14, 14, 13, 3]
    Birth room: [14, 17, 5, 5]
    Unfinished room: [19, 17, 4, 5]
    Shut bedroom: [23, 17, 4, 5]
    Roof space: [14, 15, 13, 5]
  doors: {Chapel: [13, 15], Oldest room: [9, 12], Gallery of Fulkes: [18, 14], Roof space: [14, 15], Kitchen: [22, 16], Inner hall: [19, 16], Birth room: [17, 17]}
works:
  - {from: Breached parlour, to: Oldest room, by: "", cause: "**Raw edge:** A touch with a tool fetches the Old Place from <there>, through the wall, in a minute.", effect: "**Sore place:** If the wound in <there> is touched with a tool, the Old Place is away for five minutes."}
  - {from: Roof space, to: Kitchen, by: "", cause: "**Rafters:** They open for the lead, which takes an hour to bring up and lay. The house then lets the gang out of <there>.", effect: "**Lead:** Once it is laid again over <there>, the gang may go, and leave the dynamite."}
lock:
  door: white door
  key: Sir Giles's key
  text: The house still obeys his order to keep Ann's room locked.
  force: A crowbar does it in a minute, and the house breaks one of the user's fingers.
  to: [Shut bedroom]
  at: [chapel]
  found: in his fist
traps:
  - name: Wet plaster
    at: [Library, Study]
    tell: A **patch** of wall has been hollowed to the shape of a person.
    trigger: Admiring the room.
    effect: Failing <save dodge>, one is hugged, for <harm slight> a round until pulled out.
    bypass: Say that you are only visiting.
people:
  - {id: buyer, name: Mr Lyle Prentiss, role: "the buyer's agent, at the inn", where: elsewhere}
  - {id: foreman, name: Alf Dunnock, role: foreman of the missing five, where: lair, seen: "**Alf Dunnock**, whose nose was flattened by a hod, is keeping his mouth shut.", text: "Ann's son, and hides it. Has five children in two rooms, but asked for this job: she died saying that the house shut her out in the snow. Told of the bolts and the toys, he forgives it. If it is shown who he is, it keeps him, and frees the rest."}
  - {id: ganger, name: Nobby Skeat, role: boss of the Salvage Gang, where: kitchen, seen: "**<ganger>** sits with both feet off the floor.", text: "Tried a window, and lost a thumb. Will blast a way out, unless somebody fetches in the lead."}
  - {id: dame, name: Dame Alys Fulke, role: eldest of the Late Fulkes, where: chapel, seen: "**Dame Alys Fulke**, in the rags of a wimple, is inspecting noses.", text: "Lets only family and meals go on. Says that Giles barred the door to his one child, Ann, for marrying a bricklayer, and burnt her letters unread. An heir would void the sale, but no workman has the nose. Stands aside for any sign that one is a Fulke."}
factions:
  - name: The Salvage Gang
    creature:
      name: Lead stripper
      plural: Lead strippers
      number: 1d2+1
      level: 2
      attack: crowbar
      look: Men who follow the wreckers about with a lorry, and are now covered in small bruises.
      special: The house trips one of them each round.
      doing:
        - <count> **lead strippers** are apologising to a skirting board, through their teeth.
        - <count> **lead strippers** are boiling eggs, and flinching.
      wandering: 1d2+1 **lead strippers**, trying each window with a stick.
    leader: ganger
    wants: "to get out"
    offers: "crowbars, rope and strong backs"
    next_move: They hold one of the party hostage, until the rest fetch in the lead.
    views: {The Late Fulkes: They keep telling us to wipe our feet.}
    signs:
      - A sash has been propped with a stick, and has bitten it through.
      - A crowbar is stuck in the wall, gripped fast.
      - Eggshells have been dropped here, and swept into a reproachful heap.
  - name: The Late Fulkes
    creature:
      name: Late Fulke
      plural: Late Fulkes
      number: 1d4+1
      level: 2
      being: undead
      moves: [slow]
      attack: dress sword
      look: Bones in the best clothes of six centuries, each with a luggage label.
      special: They reassemble in ten minutes. Asking which is the senior starts a quarrel that lasts as long.
      doing:
        - <count> **late Fulkes** are looking for Ohio in a very old atlas.
        - <count> **late Fulkes** are sorting out whose hand is whose.
      wandering: 1d4+1 **late Fulkes**, picking the tickets off the furniture.
    leader: dame
    wants: not to go to Ohio
    offers: "the way to the hearth, for news of an heir"
    next_move: They lie down across <entrance>, in order of death.
    views: {The Salvage Gang: "We should hang them, but it would strain a beam."}
    signs:
      - A coat of arms has been traced in the dust.
      - A surveyor's peg has been snapped and laid in a cross.
      - Grave clothes hang here to air.
rule:
  text: The house feels everything, and gives as it gets. Mend or clean something, and it does a small favour. Break something, and it hurts you back.
  taught:
    at: [entrance]
    glance: A **picture** hangs crooked, and the wall is twitching under it.
    details: ["**Picture:** Put it straight, and the draught stops. Scratch the wall, and a splinter finds the hand that did it."]
  tested:
    at: [hall]
    glance: The chapel door is squealing on a dry **hinge**, and slamming to and fro.
    details: ["**Hinge:** The gang wrenched it. Those who go through to <chapel> make <save dodge> or take <harm slight>. Eased with a candle end, it stops, and the floor will creak a warning of the gang."]
  usable: "**Repairs:** Laths stick out of its back. It cannot strike whoever is mending them, and after three rounds sits down to listen."
scenes:
  - at: [Library]
    glance: A **volume** keeps easing itself off the shelf.
    details: ["**Volume:** The Fulke pedigree. The last name, Ann, has been struck out so hard that the pen went through."]
  - at: [Billiard room]
    glance: A **cue** stands up to its butt in the wall.
    details: ["**Cue:** One of the gang was sounding for a way out. Drawn gently, it counts as a repair."]
  - at: [Study]
    glance: A raw **socket** weeps where the gang tore out a carved panel.
    details: ["**Socket:** Packed with clean cloth, it eases, and a drawer slides open on the tax demand."]
  - at: [Conservatory]
    glance: The **panes** are chattering.
    details: ["**Panes:** The house has been cold since it lost its lead. It is grateful for any fire that is lit here."]
  - at: [Servants' hall]
    glance: Five new **pegs** have budded from the wall.
    details: ["**Pegs:** Each has a workman's cap on it, brushed. A sixth is starting, for whichever of the party has been kindest."]
  - at: [Wine cellar]
    glance: A **boot** sticks out of the floor, and swears.
    details: ["**Boot:** One of the gang, who tried tunnelling. Pulled out, he will go and wet the dynamite."]
signs:
  faint: [The walls are at blood heat., <small-things> shift a little to be nearer the party., A door ahead opens helpfully. One behind shuts.]
  plain: [Slippers have grown out of <ground> in the right size., A nail hole in <surface> has healed over., A workman's pipe is sinking into the plaster.]
  strong: [A pulse beats in the wall. It is strongest towards <lair>., Wet horsehair is sprouting from the walls., Somebody inside the wall asks what time it is.]
clues:
  - tells: weakness
    at: [entrance]
    glance: The foreman's **daybook** lies on the hall table.
    text: "**Daybook:** Its plan marks <lair> “breathes”."
    handout: Monday, drew sample. Men upset. Tuesday, big fellow came out of the panelling. Hit him with a sledge, and he put one hand on the wall and was good as new. Wednesday, Mr P. has doubled the pay. I would do this one for nothing.
  - tells: bargain
    at: [gallery]
    glance: A child's **sampler** hangs here.
    text: "**Sampler:** It shows the hearth in <lair>."
    handout: Who lights the fire upon my stone, I am his and he my own. What he bids me I must do, though it break my beams in two. Ann Fulke, aged nine.
  - tells: person
    at: [store]
    glance: A **dinner tin** is scratched DUNNOCK.
    text: "**Dinner tin:** The foreman's. Its spoon has the same crest as the plate, and an A, but has been worn half away by forty years of use."
  - tells: danger
    at: [store]
    glance: A wet **box** is marked DANGER.
    text: "**Box:** It held the workmen's dynamite, and the house burst a pipe over it. The gang have taken the sticks to <kitchen>."
rumours:
  - {text: "There is a Fulke heir in the village, and it is the landlord's pig-man.", truth: false}
  - {text: "Sir Giles had a daughter. On the night she left, the house was heard groaning a mile away.", truth: true}
  - {text: "A lorry came away from the house last night, empty and very fast.", truth: true}
  - {text: One stick of dynamite would settle it with nobody hurt., truth: false}
  - {text: No Fulke ever had to shut a door behind him., truth: true}
  - {text: The house was always kind to people who wiped their feet., truth: true}
countdown:
  - {when: After two hours, text: "The house grows hopeful. There are slippers in <entrance> for each of the party."}
  - {when: After four hours, text: "The plaster in <lair> has stiffened. Digging a man out now takes ten minutes."}
  - {when: After six hours, text: "The gang blast their way out of <kitchen>. A workman dies, and the house does no more favours."}
  - {when: After nine hours, text: "The plaster sets in <lair>, and the windows begin to skin over."}
endings:
  - "**Light the fire.** The house lets the men go, and will even go to Ohio. Whoever lit it must sleep there nine nights in ten, for life, wherever it stands."
  - "**Give the foreman the match.** Seven Dunnocks move in, and the house purrs. The sale is void, the pearls quiet the tax man for a year, and the agent pays for the men alone."
  - "**Bring the roof down.** The stones are shipped, quite dead. The agent pays in full, if the men were got out first. Twenty generations go to Ohio, and know who did it."
