name: Death duties
about: An old house has been sold for export, and is walling up the workmen until they agree to live in it.
themes: [manor]
site: manor

creatures:
  - name: Ticketed armchair
    plural: Ticketed armchairs
    at: [Drawing room, Library, Billiard room, Study, Breached room]
    number: 1d2+1
    level: 2
    attack: claw foot
    look: The house's furniture, labelled for Ohio, and roaming in a frightened herd.
    wants: ["to be sat in"]
    special: They butt whoever carries a tool. One whose ticket is torn off follows like a dog, and can be ridden.
    doing:
      - <count> **ticketed armchairs** are huddled in a corner, with a footstool in the middle.
      - <count> **ticketed armchairs** are rubbing their labels against the wall.
    wandering: 1d2+1 **ticketed armchairs**, on tiptoe.
  - name: Hall runner
    at: [Gallery of Fulkes, Servants' hall, Billiard room]
    plural: Hall runners
    number: 1
    level: 2
    attack: coil
    look: Forty feet of red carpet, which the house uses as a tongue.
    wants: ["to bring back whatever has been taken"]
    special: It licks each comer for plaster dust, and rolls up anyone who has broken something. Being brushed puts it to sleep.
    doing:
      - A **hall runner** is licking a scratch on the skirting.
      - A **hall runner** lies panting, with its end curled up.
    wandering: A **hall runner**, tasting its way along.
titles: [Death Duties, Everything Must Go, The House That Would Not Be Sold]
tags: [art, family, machines]
was: Twenty generations of Fulkes were born in this house, and every one of them left something in the walls.
wrong: An American has bought it, to be taken down and shipped to Ohio. The first stone was drawn on Monday, and bled.
now: The house has grown itself a person. Made of lath and horsehair, <villain> wants new Fulkes to live in it, and is plastering the workmen into the walls until they agree. The plaster sets in nine hours.
hook: <buyer>, agent for the house's American buyer, will pay <worth 180> for five missing workmen, and <worth 100> more for <goal>, without which the sale cannot be completed.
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
  special: It steps into one wall and out of another, and heals <healing slight> a round while touching one. It stops to listen to anyone who talks of where they would put the furniture.
  doing:
    - "**The Old Place** is smoothing wet plaster over a pair of boots."
    - "**The Old Place** is holding a cradle, and rocking it with a sound of stairs."
goal:
  name: The hearthstone deed
  value: <worth 100>
  text: A slate in the hearth, scratched in 1290. Whoever lights a fire on it, and promises to live here, is obeyed by the house, even as to Ohio. Until then it is not let out of doors.
without: [Ballroom, Chapel, Servants' passage, Butler's pantry, Boiler room, Laundry, Master bedroom, Guest bedroom, Bathroom, Box room, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Unlit, and as warm as an armpit. The furniture has been ticketed for shipping. Doors open a moment before they are touched, or stick, according to how the last room was treated.
way_in: The drive is lined with empty crates, all addressed to Ohio.
zones:
  The state rooms: Where the wreckers began, and where the house is sorest.
  Behind the scenes: Where the house has been left to its own ideas.
  The family's rooms: Where the house is getting ready for its new family.
  The far end: Where it has put what it cannot bear to lose.
routine:
  - <villain> seldom leaves <lair>, where it drew the five through the walls. It is spooning rainwater into them, and asking each in turn to stay. It can keep a man, but only a willing one makes a Fulke.
  - The house lets nobody out with a piece of it, and the Salvage Gang would sooner blast a door than put down the lead. They camp in <store>, on the workmen's sandwiches.
  - The Late Fulkes were woken by Monday's scream, and sit up in <lying>. They cannot light the fire themselves, having no way to promise to live anywhere.
rooms:
  - name: Numbered hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: Every stone has a painted number. A **doormat** has been pushed forward, hopefully.
        details: ["**Doormat:** No door sticks for those who wipe their feet, until they break something."]
        props: {surface: the hall table}
        marks: [table, rug]
  - id: wound
    name: Breached room
    size: [small, medium, large]
    zone: The state rooms
    adjoins: [Numbered hall]
    door: {text: swollen door}
    dead_end: true
    depth: near
    looks:
      - glance: A **wound** in the wall has swollen almost shut, and been dressed with a tablecloth. One numbered **stone** lies in a crate of stained straw.
        details:
          - "**Wound:** Where the first stone was drawn. A cat could not get through."
          - "**Stone:** Number 1, and a load for two. The house unlocks any one door for whoever puts it back."
        props: {container: the crate, post: a scaffold pole}
        marks: [rubble, crates]
  - id: store
    name: Contractors' store
    aka: [Dining room]
    size: [medium, large]
    zone: The state rooms
    adjoins: [Numbered hall]
    door: {kind: open, text: propped doorway}
    dead_end: true
    depth: near
    looks:
      - glance: The workmen's hammers and steel **jacks** lie among crates. A **box** marked DANGER serves as a seat.
        details:
          - "**Jacks:** Nothing that is propped with one can close."
          - "**Box:** Six sticks of dynamite. Wherever one is fired the house clenches, killing one walled-up workman, and the Old Place takes <harm deadly>."
        props: {surface: the crates, cover: the crates}
        marks: [crates, workbench]
  - id: lying
    name: Birth room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: black oak door}
    dead_end: true
    depth: middle
    size: [medium]
    looks:
      - glance: All the Fulkes began in this **bed**. The **doorpost** is notched with their heights, and five new notches have been started.
        details:
          - "**Bed:** An hour's sleep heals <healing serious>. The sleeper wakes with the Fulke nose, and makes <save resist> to leave the house ever after."
          - "**Doorpost:** The last old notch is “Ann, 1871”. The plaster round it has been stroked smooth."
        props: {cover: the bed hangings, post: the doorpost}
        marks: [great-bed]
  - id: bud
    name: Unfinished room
    size: [small, medium]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: soft new door}
    dead_end: true
    depth: middle
    looks:
      - glance: This room is new, and still soft. Its **furniture** is coming up through the floor like teeth.
        details: ["**Furniture:** Copied from the party's talk of home, with mistakes. The house will grow any one thing that is wished for aloud, in oak."]
        props: {surface: a budding table, hearth: the soft fireplace}
        marks: [chairs, hearth]
  - id: roof
    name: Roof space
    zone: The far end
    floor: [attic, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: low plank door}
    purpose: passage
    depth: deep
    looks:
      - glance: The rafters spread and close like ribs. A **king post** takes the whole strain, and the gang's saw is gripped in it.
        details: ["**King post:** Their first try at a way out. Ten minutes' more sawing brings the roof down, an hour later, and kills the house with whoever is in its walls."]
        props: {perch: the tie beam, post: the king post}
        marks: [pillars]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Numbered hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: Five **toolbags** lie where they were dropped. Heel marks lead from each to a different wall.
        details: ["**Toolbags:** Trowels, nails, putty and candle ends: enough for six small repairs."]
        props: {cover: the toolbags}
        marks: [sacks]
  - id: gallery
    name: Gallery of Fulkes
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: Twenty generations hang in a row, with one nose between them. The last **frame** has been nailed up with its face to the wall.
        details: ["**Frame:** Ann Fulke, at nineteen. The house cannot draw the nails, and will bolt any one door for whoever does."]
        props: {post: the picture rail}
        marks: [rug]
  - name: Shut bedroom
    aka: [Nursery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of Fulkes]
    door: {text: white door}
    dead_end: true
    depth: deep
    size: [small]
    looks:
      - glance: The house has kept Ann's room aired. A **letter** and **pearls** lie on the bed, where her father flung them.
        details:
          - "**Letter:** Signed Ann Dunnock, it announces a boy, Alfred. Read it to the Old Place, and it frees all five and offers Alf the hearth."
          - "**Pearls:** Worth <worth rich>, and free to leave."
        props: {surface: the bed}
        marks: [bed]
  - name: Fulke vault
    aka: [Family vault]
    zone: Behind the scenes
    floor: [cellar, ground]
    adjoins: [Kitchen, Inner hall]
    door: {text: iron gate}
    dead_end: true
    looks:
      - glance: The coffins stand open, labelled for Ohio. **Sir Giles** is holding his lid down.
        details: ["**Sir Giles:** Ann's father. He opens to news of his grandson, or <check force>."]
        props: {shelving: the stone shelves}
        marks: [tomb, niches]
  - name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium]
    looks:
      - glance: The house has lit the range, and set five **loaves** on the table for its new family.
        details:
          - "**Loaves:** Plaster. There are real eggs in the crock, and whoever cooks a meal may carry it to <lair> unharmed, and feed the five."
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
lair:
  name: Oldest room
  floor: [attic, ground]
  adjoins: [Roof space]
  door: {text: wattle door}
  size: [medium]
  looks:
    - glance: The house has drawn its first hut up here, away from the wreckers. Wattle **walls** go in and out. Five **shapes** bulge under fresh plaster.
      details:
        - "**Walls:** Breathing. Wedging a beam or jack across the room winds the Old Place, and stops it mending."
        - "**Shapes:** The workmen, alive. Each can be chipped out in two rounds, and four will swing a hammer."
      props: {hearth: the first hearth}
      marks: [hearth]
      hiding: [under the ashes of the first fire]
works:
  - {from: Breached room, to: Oldest room, cause: "**Raw edge:** A blow here is felt in <there>, and brings the Old Place through the wall in a minute.", effect: "**Sore place:** When the wound in <there> is struck, the Old Place goes to it, and is away for five minutes."}
lock:
  door: white door
  key: Sir Giles's key
  text: He kept his daughter's room locked for forty years, and was buried with the key.
  force: A crowbar does it in a minute, and the house breaks one of the party's fingers.
  to: [Shut bedroom]
  at: [Fulke vault, dame]
  found: in Sir Giles's fist
traps:
  - name: Wet plaster
    at: [Unfinished room]
    tell: A **patch** of wall is wet, and has been hollowed to the shape of a person.
    trigger: Passing within arm's reach.
    effect: Failing <save dodge>, one is drawn in, and takes <harm slight> a round until pulled out.
    bypass: Keep to the middle, or say that you are only visiting.
people:
  - {id: buyer, name: Mr Lyle Prentiss, role: "the buyer's agent, at the inn", where: elsewhere}
  - {id: foreman, name: Alf Dunnock, role: foreman of the missing five, where: lair, seen: "The face of **Alf Dunnock** has been left clear, for his answer.", text: "Has five children in two rooms, and is tempted. His mother was an Ann, who never said where she came from."}
  - {id: ganger, name: Nobby Skeat, role: boss of the Salvage Gang, where: store, seen: "**<ganger>** is crimping a fuse, with both feet off the floor.", text: "Came for the lead, and has lost a thumb to a sash window. Means to blast a way out in six hours, whoever is in the walls."}
  - {id: dame, name: Dame Alys Fulke, role: eldest of the Late Fulkes, where: lying, seen: "**Dame Alys Fulke**, in the rags of a wimple, is turning down the bed.", text: "Says that Sir Giles turned out his only child, Ann, for marrying a bricklayer. A blood heir would void the sale. Adopts anybody, with a slap, which fools only the furniture."}
factions:
  - name: The Salvage Gang
    creature:
      name: Lead stripper
      plural: Lead strippers
      number: 1d2+1
      level: 2
      attack: crowbar
      look: Men who follow the wreckers about with a lorry, and are now covered in small bruises.
      special: They break whatever is in the way, and the house trips one of them each round.
      doing:
        - <count> **lead strippers** are apologising to a skirting board, through their teeth.
        - <count> **lead strippers** are drawing a plan of the way out, which keeps changing.
      wandering: 1d2+1 **lead strippers**, with a fireplace, trying every door.
    leader: ganger
    wants: "the lead, the fireplaces and a way out"
    offers: "jemmies, rope and a lorry"
    next_move: They go back to the saw in <roof>.
    views: {The Late Fulkes: They keep telling us to wipe our feet.}
    signs:
      - Numbers have been painted on the stones, and scabbed over.
      - A crowbar is stuck in the wall, gripped fast.
      - Something as heavy as lead has been dragged round in a circle.
  - name: The Late Fulkes
    creature: Ancestor
    leader: dame
    wants: not to go to Ohio
    offers: adoption into the family
    next_move: They lie down across <entrance>, in order of death.
    views: {The Salvage Gang: In our day they would have been hanged from the porch.}
    signs:
      - A coat of arms has been freshly scratched on the wall.
      - A surveyor's peg has been snapped and laid in a cross.
      - Grave clothes hang here to air.
rule:
  text: The house feels everything, and gives as it gets. Mend or clean something, and that room does a favour. Break something, and it breaks something back.
  taught:
    at: [entrance]
    glance: A **picture** hangs crooked, and the wall is twitching under it.
    details: ["**Picture:** Put it straight, and the draught stops and a chair nudges up. Scratch the paint, and a bootlace snaps."]
  tested:
    at: [hall]
    glance: A **sash** slides down from the ceiling in front of whoever tries to go on, squealing in a dry groove.
    details: ["**Sash:** Forced or broken, it drops on a limb: <save dodge>, or take <harm serious>. Rubbed with a candle end, it goes up by itself."]
  usable: "**Repairs:** Laths stick out of its back, where it cannot reach. It cannot strike whoever is mending them, and after three rounds of this it sits down."
scenes:
  - at: [Library]
    glance: A **volume** keeps easing itself off the shelf.
    details: ["**Volume:** The Fulke pedigree. The house has added five blank lines, for anybody to sign. No door sticks for a signer."]
  - at: [Billiard room]
    glance: A **cue** stands up to its butt in the wall.
    details: ["**Cue:** One of the gang was sounding for hollows. Drawn out gently, it drips, and points to <lair> like a dowser's rod."]
  - at: [Drawing room]
    glance: A raw **socket** weeps where the gang tore out a carved panel.
    details: ["**Socket:** Packed with clean cloth, it eases. The house then warns of the gang's coming, by creaking."]
  - at: [Conservatory]
    glance: The gang have stripped the **lead** from the glazing, and the panes are chattering.
    details: ["**Lead:** One roll is left, worth <worth modest>. Its bearer finds no way out. Put back, it earns a warning of the next trap."]
  - at: [Servants' hall]
    glance: Five new **pegs** have budded from the wall.
    details: ["**Pegs:** Each has a workman's cap on it. Dunnock's holds a photograph of five children, all with the Fulke nose."]
  - at: [Wine cellar]
    glance: A **boot** sticks out of the wall, and swears.
    details: ["**Boot:** One of the gang, who kicked a door. Chipped out in ten minutes, he will go and wet the dynamite."]
signs:
  faint: [The walls are at blood heat., <small-things> shift a little to be nearer the party., A door ahead opens helpfully. One behind shuts.]
  plain: [Slippers have grown out of <ground> in the right size., A nail hole in <surface> has healed over., A workman's pipe is sinking into the plaster.]
  strong: [A pulse beats in the wall. It is strongest towards <lair>., Wet horsehair is sprouting from the walls., Somebody inside the wall asks what time it is.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **foreman's daybook** lies on the hall table, where he kept it.
    text: "**Foreman's daybook:** By his measurements, <lair> was on the ground on Monday, and has been moving since."
    handout: Numbered the stones Monday. Tuesday they had changed their numbers. Wednesday a big fellow came out of the panelling. Hit him with a sledge and he put one hand on the wall and was good as new. Got a jack across the room and he did not like it. All five going in after dinner.
  - tells: bargain
    at: [gallery]
    glance: An old **sampler** has been pushed out through the plaster like a splinter.
    text: "**Sampler:** It shows the hearth in <lair>, with a slate in it."
    handout: Who lights the fire upon my stone, I am his and he my own. Keep me warm and keep me fed, I will keep you, live or dead. Ann Fulke, her work, aged nine.
  - tells: person
    at: [Kitchen, hall]
    glance: A **dinner tin** has been set on a little shelf, grown for the purpose.
    text: "**Dinner tin:** The foreman's. His spoon is worn silver, with the Fulke crest and an A. It was his mother's. Dame Alys, in <lying>, can guess the rest."
  - tells: danger
    at: [wound]
    glance: A length of **fuse** has been cut off and dropped.
    text: "**Fuse:** It is wrapped in a sketch of a charge to be fired in <store>. Somebody has asked “What about them in the wall?”, and been crossed out."
rumours:
  - {text: "There is a Fulke heir in the village, and it is the landlord's pig-man.", truth: false}
  - {text: "The scaffolding was found in the morning, neatly stacked, a mile away.", truth: true}
  - {text: You can hear the workmen if you put your ear to the wall., truth: true}
  - {text: One stick of dynamite in the cellar will settle it., truth: false}
  - {text: No Fulke ever had to shut a door behind him., truth: true}
  - {text: The house was always kind to people who wiped their feet., truth: true}
countdown:
  - {when: After two hours, text: "The outer door of <entrance> has shrunk to the size of a hatch, unless it is propped."}
  - {when: After four hours, text: "There is a bed for each of the party in <bud>, with a hollow in the wall above it."}
  - {when: After six hours, text: "The gang fire a stick in <store>. A workman dies, and the house does no more favours."}
  - {when: After nine hours, text: "The plaster sets in <lair>, and the windows begin to skin over."}
endings:
  - "**Light the fire.** The house lets the men go, and will even go to Ohio. Whoever lit it must sleep there nine nights in ten, for life, wherever it stands."
  - "**Give the foreman the match.** Seven Dunnocks move in, and the house purrs. The sale is void, and the agent pays for the men alone."
  - "**Bring the roof down.** The stones are shipped, quite dead. The agent pays in full, if the men were got out first and the slate is dug up afterwards. Twenty generations have nowhere to lie, and know who did it."
