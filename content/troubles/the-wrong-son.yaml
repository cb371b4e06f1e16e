name: The wrong son
about: A mother called for her missing son at a séance, and twelve unclaimed soldiers came home in his place.
themes: [manor]
site: manor

creatures:
  - name: Straggler
    plural: Stragglers
    at: [Mess, Billiard room, Chapel]
    number: 1
    level: 3
    attack: entrenching tool
    look: Half a man's worth of clay, who came up the crack unasked, and has no face yet.
    wants: ["to be taken for somebody"]
    special: It becomes the first person whom it hears named, and fights anyone who says otherwise. Told to wait for orders, it waits.
    doing:
      - A **straggler** is holding a photograph up beside its head.
      - A **straggler** is wiping its feet, and getting shorter.
    wandering: A **straggler**, trying doors, and saying “Mum?”
  - name: Trench rat
    plural: Trench rats
    at: [Communication trench, Wine cellar, Servants' hall]
    number: 2d3
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: As big as terriers, and up from France by the crack.
    wants: ["anyone who lies still"]
    special: They bolt a round before any shell, gas or bomb.
    doing:
      - <count> **trench rats** are opening a tin, with the ease of practice.
      - <count> **trench rats** sit in a row, waiting for the next attack.
    wandering: 2d3 **trench rats**, one dragging a puttee.
titles: ["Missing, Believed Home", The Boy Who Came Back, No Known Grave]
tags: [war, occult, family]
was: The house was kept ready for Lieutenant Hugh Carbery, posted missing at Loos, by a mother who aired his pyjamas every night for nine years.
wrong: Last winter she called for him at a séance, and something that had lain beside him in the mud answered to the name.
now: <villain> sits in Hugh's place, made of a dozen unclaimed men, and wants to be signed for as the heir. The solicitor has come, and breakfast is in ten hours.
hook: The Carberys' old friend <sister> offers <worth 200> for <goal>, having just met a chaplain who says that he posted it to the house in 1916. If it is there, the man at dinner is not Hugh.
failure: The deed is signed at breakfast. By Sunday every bereaved house in the county has heard a knock.
villain:
  name: The Lieutenant
  unique: true
  level: 6
  role: leader
  armour: light
  attack: trench club
  look: A charming young officer whose eyes, hands and voice do not match each other.
  wants: ["a name, and a mother to go with it"]
  special: Each wound lets out another man's arm, which strikes once (<blow slight>). Called to attention for a roll call, he must stand and answer, which takes three rounds.
  doing:
    - "**The Lieutenant** is practising a signature, with each hand in turn."
    - "**The Lieutenant** is learning a photograph album by heart, dripping clay on it."
goal:
  name: Hugh's identity disc
  value: <worth 2>
  text: In a tobacco tin, inside the cushion that he sits on. He keeps his fists shut against it. Put in his hand while he is at attention, held or willing, it parts him into twelve tired men.
without: [Drawing room, Ballroom, Servants' passage, Butler's pantry, Boiler room, Family vault, Guest bedroom, Study, Bathroom, Box room, Maids' bedroom, Locked ward, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: It is night. The lamps are turned low, and every window is blacked out with a blanket. Clay has been trodden into the carpets, and the glass buzzes with distant guns.
way_in: A banner over the drive says WELCOME HOME, and has been out since winter.
zones:
  The state rooms: Dinner is over, and has not been cleared.
  Behind the scenes: Where the estate's own dead have reported for duty.
  The family's rooms: Kept just as Hugh left it, until the clay came.
  The far end: The front line.
routine:
  - <villain> comes to dinner, and spends the night in <lair>, since no bed feels safe and he will not go far from the crack that he came by. Lady Carbery sits up in <bedroom>. The deed must wait for morning, and two witnesses from the village. Once one dead man is accepted in writing, the rest may come.
  - The Old Platoon, the estate's own dead, followed him through to look for Mr Hugh. They are billeted in <sergeant-room>, and salute the uniform, and hate it.
  - The Committee, who held the séance, lodge at the inn and watch <sitting> in shifts. The servants will no longer sleep in the house, and the solicitor does not mean to.
rooms:
  - name: Welcoming hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: A **greatcoat** hangs under faded bunting, dripping.
        details: ["**Greatcoat:** The Lieutenant's. It has the buttons of nine regiments, one German. The Platoon let its wearer pass."]
        props: {surface: the hall table}
        marks: [table]
  - id: office
    name: Estate office
    size: [small, medium]
    zone: The state rooms
    adjoins: [Welcoming hall]
    door: {text: glazed office door}
    dead_end: true
    depth: near
    looks:
      - glance: A **deed** is weighted open on the desk, by the fireplace. The **postbag** hangs on a nail, held back by Lady Carbery's order.
        details:
          - "**Deed:** It gives everything to “the person known to me as my son”. It needs her signature, and his."
          - "**Postbag:** Five letters to mothers and wives, which the Lieutenant wrote in his sleep. Nobody has dared to read them. They are signed Evan, Alf, Dougal, Karl and Sid."
        props: {surface: the desk, post: the postbag's nail}
        marks: [desk, hearth]
  - id: bedroom
    name: Boyhood bedroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Communication trench]
    door: {text: door with a nameplate}
    dead_end: true
    depth: middle
    size: [medium]
    looks:
      - glance: Cricket caps hang over a narrow **bed**, turned down. **Pyjamas** are warming on the fender.
        details:
          - "**Bed:** Not slept in since 1915. The Lieutenant tried lying under it, and has left twelve hollows in the rug."
          - "**Pyjamas:** He cannot bear to touch them, or to strike whoever has them on."
        props: {hearth: the fender, cover: the bed}
        marks: [bed, hearth]
  - id: post
    name: Aid post
    aka: [Laundry]
    size: [medium, large]
    zone: Behind the scenes
    adjoins: [Inner hall, Kitchen]
    door: {kind: curtain, text: gas blanket}
    dead_end: true
    depth: middle
    looks:
      - glance: Cupboard doors have been laid across trestles, among the laundry. A **stretcher** is kept made up, with an officer's cap on it.
        details: ["**Stretcher:** For Mr Hugh, when they find him. A living person who lies on it for ten minutes heals <healing serious>, and wakes deaf for an hour from the guns."]
        props: {surface: the trestles, shelving: the linen shelves}
        marks: [cots, shelves]
  - id: sitting
    name: Calling room
    aka: [Séance room]
    size: [medium, large]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Communication trench]
    door: {text: felt-edged door}
    purpose: hub
    dead_end: false
    depth: deep
    looks:
      - glance: Six chairs stand round the séance **table**, which has a crack down the middle. Cold air comes up through it.
        details: ["**Table:** The crack goes down to a shell hole in France. An arm's length down, where the Committee send only instruments and the Platoon dare not look, is Hugh's dead hand. It wears a signet ring that his mother would know."]
        props: {surface: the split table, cover: the chairs}
        marks: [table, chairs]
  - id: trench
    name: Communication trench
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: The family portraits have been taken down for duckboards. A **periscope** is made from two hand mirrors.
        details: ["**Periscope:** Whoever is seen through it appears as they are. The Lieutenant is a queue."]
        props: {cover: the duckboards}
        marks: [rubble]
  - id: boudoir
    name: Widow's bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Communication trench]
    door: {text: mahogany door}
    dead_end: true
    size: [medium, large]
    looks:
      - glance: A War Office **parcel** has been pulled from under Lady Carbery's bed. Its string has been tied and untied for years.
        details: ["**Parcel:** Hugh's kit: a revolver (<blow serious>), and his trench whistle. The disc's box is empty. The Lieutenant used the sugar tongs."]
        props: {surface: the bed}
        marks: [great-bed]
  - name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Welcoming hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: A **roll of honour** lists the estate's men in gold. The top line has been left blank.
        details: ["**Roll of honour:** Lady Carbery would never have Hugh put on. The Platoon parade here hourly, and will do one favour for whoever paints him in."]
        props: {post: the roll of honour}
        marks: [rug]
  - name: Mess
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Welcoming hall]
    door: {kind: double-door, text: pair of tall doors}
    looks:
      - glance: At the head of the long table, one cutlet has been cut into twelve exact **shares**.
        details: ["**Shares:** The men in the Lieutenant agree on nothing else. Offered one cigarette, he loses a round in dividing it. There is a silver boxful here (<worth modest>)."]
        props: {surface: the dining table}
        marks: [long-table, chairs]
  - name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall, Mess]
    size: [medium]
    looks:
      - glance: Cook has banked the range, and left a tray of twelve **mugs** on the table, with a note.
        details:
          - "**Mugs:** “He takes it different every time.” Whoever carries the tea to <lair> is heard out, for as long as it is hot."
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
  - id: nursery
    name: Nursery
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Communication trench]
    size: [small]
    looks:
      - glance: Hugh's lead **soldiers** have been laid in a row on the rug, each under a scrap of handkerchief.
        details:
          - "**Soldiers:** Twelve. The Lieutenant leaves his club outside when he visits them, and will talk here, in any of his voices, about home."
        props: {small-things: the soldiers}
        marks: [rug, chest]
lair:
  name: Dugout
  floor: [attic, ground]
  adjoins: [Calling room]
  door: {kind: curtain, text: sacking curtain}
  size: [medium]
  looks:
    - glance: The windows have been sandbagged with embroidered cushions, and the floor is deep in **Flanders clay**. A **field telephone** buzzes.
      details:
        - "**Flanders clay:** Half speed for the living. Tea trays and duckboards cure that."
        - "**Field telephone:** Others are on the line, thousands, asking whether there is room."
      props: {cover: the sandbags}
      marks: [rubble]
      hiding: [inside a cushion sandbag]
works:
  - {from: Calling room, to: Dugout, cause: "**Signal wire:** It comes up out of the crack, and runs to <there>. Cutting it deals the cutter <harm slight>, and one man's last minute.", effect: "**Reinforcements:** The Lieutenant heals <healing slight> a round, until the wire is cut in <there>."}
lock:
  door: mahogany door
  key: Lady Carbery's key
  text: She has let nobody in since 1916, but him. She gives it up if asked what came from France.
  force: It needs <check force>, and she will not speak to the party again.
  to: [boudoir]
  at: [mother]
  found: on a ribbon at Lady Carbery's neck
traps:
  - name: Jam-tin bomb
    at: [Wine cellar]
    tell: A **wire** crosses the floor to a tin of plum and apple. The Platoon set it each night, from habit.
    trigger: A foot on the wire.
    effect: Failing <save dodge>, those near take <harm serious>.
    bypass: Step over, or take the tin along.
  - name: Gas
    at: [Library, Conservatory]
    tell: A yellow **haze** lies knee deep, where the Lieutenant dozed off and dreamed.
    trigger: Sitting, stooping or falling.
    effect: Failing <save endure>, one takes <harm slight> and is blind for ten minutes.
    bypass: Stay upright, or wear a wet cloth.
people:
  - {id: sister, name: Colonel Ashe, role: "the family's old friend, at the village inn", where: elsewhere}
  - {id: mother, name: Lady Carbery, role: Hugh's mother, where: bedroom, seen: "**Lady Carbery** is letting out one sleeve of a jacket.", text: "Has known since the first night. Says that he is somebody's boy, and was cold. Will refuse to sign only if one of the letters in <office> is read aloud to her."}
  - {id: solicitor, name: Mr Tulk, role: the family solicitor, where: office, seen: "**<solicitor>**, the solicitor, is sharpening a pencil down to nothing.", text: "Shook his hand, and counted the fingers. Would welcome any lawful reason for delay, and can spin one out for two hours."}
  - {id: sergeant, name: Sergeant Budd, role: leader of the Old Platoon, where: post, seen: "**Sergeant Budd**, once the head gardener, is rolling bandages that turn to clay.", text: "Will not raise a hand to an officer's uniform. Shown the signet ring from <sitting>, he will come and call the roll himself."}
  - {id: chair, name: Professor Vesey, role: chair of the Society's Committee, where: sitting, seen: "**<chair>** is lowering a plumb line into the crack, and has run out of line.", text: "Held the séance, and left it open on purpose. Will stand between the party and the wire, but is no fighter."}
factions:
  - name: The Old Platoon
    creature: Mud soldier
    leader: sergeant
    wants: their own officer back, or news of his grave
    offers: covering fire, once
    next_move: They raid <office> for the deed, and take the solicitor prisoner.
    views: {The Society's Committee: "Ghouls, who keep asking a man how it felt."}
    signs:
      - Signs in pencil name this place Piccadilly and warn of snipers.
      - A row of mess tins has been set out to catch drips.
      - Barbed wire has been made out of picture cord.
  - name: The Society's Committee
    creature: Psychical researcher
    leader: chair
    wants: the Lieutenant kept intact for study
    offers: flash powder and a plan of the house
    next_move: They call down the crack for a second specimen.
    views: {The Old Platoon: "Splendid evidence, if they would only keep still."}
    signs:
      - A thermometer hangs from a numbered tack.
      - Flour has been sifted over the floor to take footprints.
      - A card reads Experiment in progress, please do not scream.
rule:
  text: The grey clay answers to any name that is called near it, and comes to the caller, doing its best to look the part.
  taught:
    at: [entrance]
    glance: A **dog's basket** has BOSUN on it, and a lump of clay inside.
    details: ["**Dog's basket:** Read the name aloud, and the lump comes over on five legs, wagging. Being small, it lasts a minute."]
  tested:
    at: [trench]
    glance: A **bank of clay** has slumped over the whole floor, and must be waded. It whispers, “Who goes there?”
    details: ["**Bank of clay:** Given a name, it rises in that shape and tries to bury the original: <save brace>, or take <harm serious>. “Friend” is safe, as the household knows."]
  usable: "**Their own names:** Each name from the postbag in <office> calls one man out of him, and deals <harm slight>. The man sits down and lights a cigarette."
scenes:
  - at: [Library]
    glance: The bound **casualty lists** have been read to rags.
    details: ["**Casualty lists:** The Lieutenant has been looking for himself. Two entries are thumbed black, Tom and Patrick, and these work like the names in the postbag."]
  - at: [Conservatory]
    glance: Twelve seed trays have been mounded into neat little **graves**.
    details: ["**Graves:** The Lieutenant waters them daily. Their labels are blank. Promised real ones, he will parley."]
  - at: [Billiard room]
    glance: The Committee's **camera** stands on its tripod, with a plate beside it.
    details: ["**Camera:** The plate shows twelve faces, none of them Hugh's. It would give the solicitor his reason for delay."]
  - at: [Chapel]
    glance: A **candle** has been kept alight for nine years. Twelve new ones stand round it.
    details: ["**Candle:** Lady Carbery lit them all. Asked why twelve, she gives up pretending."]
  - at: [Servants' hall]
    glance: The Platoon have pinned up their **nominal roll**.
    details: ["**Nominal roll:** It has the proper form of words. Read from it, anybody can call the Lieutenant to attention."]
  - at: [Wine cellar]
    glance: A stone **jar** has come up through the floor, marked S.R.D.
    details: ["**Jar:** Army rum: four tots, each healing <healing slight>. The Platoon would follow it anywhere."]
signs:
  faint: [<small-things> tremble at gunfire too far off to hear., There is a smell of wet wool and chloride of lime., A photograph of Hugh has been thumbed faceless.]
  plain: [Bootprints cross <ground>. The left is two sizes larger than the right., "“Hugh Carbery” is written on <surface>, in twelve hands.", Grey clay has been half mopped up here.]
  strong: [Poppies have come up between the boards., One voice is singing in four parts in <lair>., A flare sinks slowly through the ceiling and goes out.]
clues:
  - tells: person
    at: [entrance]
    glance: A **tailor's note** lies on the hall table, pinned to a scrap of khaki.
    text: "**Tailor's note:** Lady Carbery has marked it “Pay, and say nothing”. She can be found in <bedroom>."
    handout: Madam, we regret the delay. On Monday the young gentleman's left arm was thirty-one inches and on Friday thirty-four. He has also asked us, in a Welsh voice, to write to his wife.
  - tells: weakness
    at: [Mess, office]
    glance: A **dinner list** has been dropped by the door.
    text: "**Dinner list:** A maid has noted that the Lieutenant froze stiff when she read it out like a roll call, and said “Sir” to every name."
  - tells: truth
    at: [boudoir]
    glance: A **chaplain's letter** has been torn across and kept.
    text: "**Chaplain's letter:** She has had it since 1916, and told nobody. The chaplain's report was lost, so Hugh stayed missing. Across it is pencilled, in several hands, that the disc will be kept in <lair> until she signs."
    handout: Dear Lady Carbery, I buried your son myself and enclose his disc. There were twelve others in the same hole whom we could not name. I think of them often. I hope somebody does.
  - tells: danger
    at: [sitting]
    glance: A **billeting order** has been made out on the back of a menu.
    text: "**Billeting order:** The Lieutenant's, waiting to be sent down the crack. It begins a list of local houses with a spare bed. The men are to come up as soon as the deed is signed."
rumours:
  - {text: "Young Hugh was left-handed, and now he is sometimes.", truth: true}
  - {text: "He is a deserter from Leeds, and a firm word will shift him.", truth: false}
  - {text: "He has been writing letters, all to different homes.", truth: true}
  - {text: "He gave the school prizes, and went rigid when the register was read.", truth: true}
  - {text: The real Hugh is alive and locked up in the house., truth: false}
  - {text: "Her ladyship knows, and does not care.", truth: true}
countdown:
  - {when: After two hours, text: "Lady Carbery puts the postbag in <office> on the fire, unless somebody has taken it. Two names can still be read."}
  - {when: After five hours, text: "The Committee call for a nephew in <sitting>. Something with three heads starts to climb out, politely."}
  - {when: After six hours, text: "The Lieutenant leaves <lair> and the disc for ten minutes, to say goodnight to the soldiers in <nursery>."}
  - {when: After eight hours, text: "Stand-to. Shellfire crosses <entrance> until dawn, and deals <harm serious> to those who stand upright."}
  - {when: After ten hours, text: "Lady Carbery signs in <office>, and he signs twelve times."}
endings:
  - "**Give him the disc.** Twelve men remember their names, see them written in a book, and lie down. Lady Carbery has lost her son twice, and does not see the spring."
  - "**Cut the wire, and let her keep him.** No more come. He is good to her, and twelve other families go on not knowing."
  - "**Take him round.** Each man is left at his own door. It takes the party a month, one door is in Bavaria, and three are not opened."
