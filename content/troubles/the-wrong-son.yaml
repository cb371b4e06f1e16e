name: The wrong son
about: A mother called for her missing son at a séance, and twelve unclaimed soldiers came home in his place.
themes: [manor]
site: manor

creatures:
  - name: Straggler
    plural: Stragglers
    at: [Dining room]
    number: 1
    level: 3
    attack: entrenching tool
    look: Half a man's worth of clay, left over from one of the Committee's experiments.
    wants: ["to be taken for somebody"]
    special: It becomes the first person whom it hears named, and fights anyone who says otherwise. Told to wait for orders, it waits.
    doing:
      - A **straggler** is holding a photograph up beside its head.
      - A **straggler** is wiping its feet, and getting shorter.
    wandering: A **straggler**, trying doors, and saying “Mum?”
  - name: Trench rat
    plural: Trench rats
    at: [Communication trench]
    number: 2d3
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: As big as terriers, and up from France by the crack.
    wants: ["anyone who lies still"]
    special: They bolt a round before the clay moves.
    doing:
      - <count> **trench rats** are opening a tin, with the ease of practice.
      - <count> **trench rats** sit in a row, waiting for the next attack.
    wandering: 2d3 **trench rats**, one dragging a puttee.
titles: ["Missing, Believed Home", The Boy Who Came Back, No Known Grave]
tags: [war, occult, family]
was: The house was kept ready for Lieutenant Hugh Carbery, posted missing at Loos, by a mother who aired his pyjamas every night for nine years.
wrong: Last winter she called for him at a séance, and the table split. Hugh had been buried by name, and slept on. Twelve nameless men in the same hole answered for him, and came up together in the clay.
now: <villain> lives here as Hugh. Tomorrow is Hugh's thirtieth birthday, when he inherits, and the deed will be signed at breakfast, in ten hours. Once one of the missing has been accepted in writing, all the rest may come uncalled.
hook: The Carberys' old friend <sister> has met a chaplain who says that he posted <goal> to the house in 1915. If so, the man at dinner is not Hugh. The Colonel said so, and was shown the door. He offers <worth 200> for the disc, and has had the solicitor engage the party to sit up with a deed, and witness it.
failure: The deed is signed at breakfast. By Sunday every bereaved house in the county has heard a knock.
villain:
  name: The Lieutenant
  unique: true
  level: 6
  role: leader
  armour: light
  attack: trench club
  look: A charming young officer whose eyes, hands and voice do not match each other.
  wants: ["a home for every man who has not got one"]
  special: Each wound lets out another man's arm, which strikes once (<blow slight>). If a roll is called, he must stand to attention for three rounds.
  doing:
    - "**The Lieutenant** is practising a signature, with each hand in turn."
    - "**The Lieutenant** is learning a photograph album by heart, dripping clay on it."
goal:
  name: Hugh's identity disc
  value: <worth 2>
  text: Sewn into the cushion with an H on it, unknown to him. Put in his hand while he is at attention, held or willing, it tells him that the name is taken, and parts him into twelve tired men.
without: [Drawing room, Ballroom, Servants' passage, Butler's pantry, Boiler room, Family vault, Guest bedroom, Study, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: The lamps are low, and the windows are blacked out with blankets. Grey clay has been trodden everywhere, so the household call each other “you”, and “my dear”.
way_in: A banner over the drive says WELCOME HOME, and has been out since winter.
bounds: The party are expected, and may come and go. The cellars have no window, and no way in but the stairs from <kitchen>.
zones:
  The state rooms: Dinner is over, and the deed lies ready.
  Behind the scenes: Left to the Platoon and the Committee. Only Cook still comes in, by day.
  The family's rooms: Kept just as Hugh left them.
  The far end: {name: The line, about: "The cellars, where the clay has seeped down from the séance and settled."}
routine:
  - <villain> rides round the farms by day, and comes in to dinner. No bed feels safe, so he spends the night in <lair>. Awake, he remembers no name but Hugh's. Asleep, he writes letters home. Lady Carbery keeps those from the post, and sits up in <bedroom>.
  - The Old Platoon were the estate's gardeners and grooms, missing since the same morning. They are looking for Mr Hugh, and are billeted in <billet>. They know that this is not their officer, but cannot touch the uniform while he might still be in it somewhere.
  - The Committee of a psychical society held the séance, and have watched <sitting> in shifts ever since. Lady Carbery lets them, because they say that shutting the crack might kill him.
rooms:
  - name: Welcoming hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {mark: table, count: 1, at: near-left}
      - {name: greatcoat, at: near-right}
      - {name: basket, mark: nest, at: far-right, size: 0.7}
    looks:
      - glance: A muddy **greatcoat** hangs under faded bunting. The visitors' book on the table has been tied shut.
        details: ["**Greatcoat:** The one that he came in. It has the buttons of nine regiments, one German. The Platoon salute whoever wears it."]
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
    drawn:
      - {name: deed, mark: desk, at: left}
      - {mark: hearth, at: far}
      - {name: postbag, mark: sacks, count: 1, beside: hearth}
      - {mark: shelves, at: right}
    looks:
      - glance: The **deed** is weighted open on the desk. The **postbag** hangs by the fireplace, scorched at one corner.
        details:
          - "**Deed:** It gives everything to “the person known to me as my son”. If the party will not witness it, the Committee will."
          - "**Postbag:** It holds letters to twelve homes, signed Evan, Alf, Dougal, Karl, Sid and so on. Lady Carbery cannot bear to open them, or quite to burn them."
        props: {surface: the desk, post: the postbag's nail}
        marks: [desk, hearth]
  - id: mess
    name: Dining room
    zone: The state rooms
    adjoins: [Welcoming hall]
    size: [medium, large]
    door: {kind: double-door, text: pair of tall doors}
    drawn:
      - {mark: long-table, at: middle}
      - {mark: hearth, at: far}
    looks:
      - glance: On the long table, one cutlet has been cut into twelve exact **shares**.
        details: ["**Shares:** The men in the Lieutenant agree on nothing else. Offered one cigarette, he loses a round in dividing it. Hugh's silver case is here, for a birthday present (<worth modest>)."]
        props: {surface: the long table}
        marks: [long-table, chairs]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Welcoming hall]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: roll of honour, outline: panel, at: left, size: 1.2}
      - {name: lavatory, outline: booth, at: far-right}
    looks:
      - glance: A **roll of honour** has been covered with a tablecloth.
        details: ["**Roll of honour:** The estate's missing, in gold. A maid who was fond of them all read it aloud, and that night the Platoon came. The top line is blank."]
        props: {post: the roll of honour}
        marks: [rug]
  - id: sitting
    name: Calling room
    aka: [Séance room]
    size: [medium, large]
    zone: Behind the scenes
    floor: [ground]
    adjoins: [Inner hall]
    door: {text: felt-edged door}
    purpose: living
    dead_end: true
    depth: middle
    drawn:
      - {name: table, outline: round, at: middle, size: 1.7}
      - {mark: chairs, count: 6, at: ring, beside: table}
    looks:
      - glance: The séance **table** has a crack in it, which oozes clay and sounds of guns.
        details: ["**Table:** There is only carpet beneath, but the crack goes down to a shell hole in France. The Committee have wedged it wide, and call names down it from the casualty lists. Without the wedges and the wire, it closes in an hour. That harms nobody who is already here."]
        props: {surface: the split table, cover: the chairs}
        marks: [table, chairs]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium]
    ways:
      - {to: mess, text: baize door}
    drawn:
      - {mark: stove, at: far-right}
      - {name: mugs, mark: table, at: middle}
      - {mark: sink, at: near-left}
    looks:
      - glance: Cook has banked the stove and gone home. She has left twelve **mugs** on the table.
        details: ["**Mugs:** He takes his tea twelve ways, and she has given up asking."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: billet
    name: Laundry
    size: [medium]
    zone: Behind the scenes
    floor: [ground]
    adjoins: [Kitchen]
    door: {kind: curtain, text: gas blanket}
    ways:
      - {to: outside, text: back door}
    depth: middle
    drawn:
      - {name: copper, mark: cauldron, at: near-right}
      - {mark: tub, count: 2, at: right}
      - {name: stretcher, mark: cots, count: 1, at: left}
    looks:
      - glance: The Platoon keep damp here, among the tubs and the copper. A **stretcher** is made up with clean sheets.
        details: ["**Stretcher:** For Mr Hugh, when they find him. They have passed the hat round for his mother (<worth trifle>, in francs), but do not like to go upstairs."]
        props: {surface: the stretcher, shelving: the linen shelves}
        marks: [tub, cauldron]
  - id: landing
    name: Bedroom landing
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    drawn:
      - {name: bathroom, outline: booth, at: far, size: [4, 2.2]}
      - {mark: tub, upon: bathroom}
      - {name: photographs, outline: panel, at: left, size: 2}
    looks:
      - glance: "**Photographs** of Hugh climb the wall, from cradle to khaki. Each has a clay thumbprint."
        details: ["**Photographs:** The Lieutenant has them by heart. The newest shows a disc on a string. Lady Carbery has turned that one round."]
        props: {post: the picture rail}
        marks: [rug]
  - id: bedroom
    name: Boyhood bedroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom landing]
    door: {text: door with a blank nameplate}
    dead_end: true
    depth: middle
    size: [medium]
    drawn:
      - {mark: hearth, at: far}
      - {mark: bed, at: far-left}
      - {name: soldiers, mark: rug, at: middle}
      - {mark: armchairs, count: 1, at: far-right}
    looks:
      - glance: "**Pyjamas** are warming at the hearth, by a narrow bed. Lead **soldiers** lie in a row on the rug, each under a scrap of handkerchief."
        details:
          - "**Pyjamas:** She has never offered them to the Lieutenant. He will not strike whoever has them on."
          - "**Soldiers:** Twelve, and one apart with a paper cross. He laid them out without knowing why."
        props: {hearth: the fender, cover: the bed}
        marks: [bed, hearth, rug]
  - id: boudoir
    name: Widow's bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Bedroom landing]
    door: {text: mahogany door}
    dead_end: true
    size: [medium, large]
    drawn:
      - {name: parcel, mark: great-bed, at: left}
      - {mark: hearth, at: far}
      - {mark: wardrobe, at: right}
    looks:
      - glance: A **parcel** from France lies on the four-poster. Its string has been tied and untied for years.
        details: ["**Parcel:** Hugh's revolver (<blow serious>), and his whistle, with a hole through it. She sewed the disc into a cushion, worked with an H, which the Lieutenant has since taken for a sandbag."]
        props: {surface: the bed}
        marks: [great-bed, wardrobe]
  - id: trench
    name: Communication trench
    aka: [Wine cellar]
    zone: The far end
    floor: [cellar, ground]
    adjoins: [Kitchen]
    door: {text: slatted door}
    dead_end: false
    size: [medium]
    facts: [long]
    drawn:
      - {name: clay bank, outline: dotted, at: middle, size: [3, 2], trap: true}
      - {name: duckboards, mark: bridge, at: along, size: [7, 0.6]}
    looks:
      - glance: This was the wine cellar. Its bins have been broken up for **duckboards**.
        details: ["**Duckboards:** One can be carried on, to stand on in <lair>."]
        props: {cover: the duckboards}
        marks: [barrels]
lair:
  name: Dugout
  floor: [cellar, ground]
  adjoins: [Communication trench]
  dead_end: true
  door: {kind: curtain, text: sacking curtain}
  size: [medium]
  drawn:
    - {outline: dotted}
    - {name: cushions, mark: sacks, count: 6, at: left}
    - {name: telephone, mark: crates, count: 1, at: middle}
  looks:
    - glance: The inner cellar has been sandbagged with embroidered cushions. Its **floor** sucks at the boots. A field **telephone** buzzes on a crate.
      details:
        - "**Floor:** Wet clay. Half speed for the living."
        - "**Telephone:** Others are on the line, thousands, asking whether there is room. He has promised them an answer by breakfast."
      props: {cover: the cushions}
      marks: [sacks, crates]
      hiding: [inside a cushion]
layout:
  rooms:
    Welcoming hall: [15, 17, 4, 4]
    Estate office: [10, 17, 5, 4]
    Dining room: [19, 17, 5, 4]
    Inner hall: [15, 12, 4, 5]
    Kitchen: [19, 12, 5, 5]
    Laundry: [19, 8, 5, 4]
    Calling room: [10, 12, 5, 5]
    Bedroom landing: [15, 12, 4, 9]
    Boyhood bedroom: [10, 17, 5, 4]
    Widow's bedroom: [19, 17, 5, 4]
    Communication trench: [15, 12, 9, 3]
    Dugout: [10, 12, 5, 5]
  doors: {Bedroom landing: [16, 12], Communication trench: [23, 13], Kitchen: [19, 15], Dugout: [14, 13], Widow's bedroom: [19, 17], Boyhood bedroom: [14, 17], Laundry: [21, 11], Calling room: [14, 15]}
works:
  - {from: Calling room, to: Dugout, by: signal wire, joins: [table, telephone], cause: "**Signal wire:** It runs from the crack, through the floor, to <there>. Whoever cuts it lives through one man's last minute, and takes <harm slight>.", effect: "**Reinforcements:** He regains <healing slight> a round from the telephone wire, until it is cut in <there>."}
  - {from: Kitchen, to: Dugout, by: "", cause: "**Tray:** His tea is due in <there>, and nobody cares to take it.", effect: "**Tea:** Whoever brings it from <there> is heard out, for as long as it is hot."}
lock:
  door: mahogany door
  key: Lady Carbery's key
  text: She gives it up if asked, gently, what came from France.
  force: It needs <check force>, and she will not speak to the party again.
  to: [boudoir]
  at: [mother]
  found: on a ribbon at her neck
traps:
  - name: Jam-tin bomb
    at: [Boot room]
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
  - {id: mother, name: Lady Carbery, role: Hugh's mother, where: bedroom, seen: "**Lady Carbery** is letting out one sleeve of a jacket.", text: "Has known since the first night. Says that he is somebody's boy, and was cold. Knows nothing of the others who would follow. Will refuse to sign if she is told of them, and is read one of the letters in <office>."}
  - {id: solicitor, name: Mr Tulk, role: the family solicitor, where: office, seen: "**<solicitor>** is sharpening a pencil down to nothing.", text: "Shook his hand, and counted the fingers. But a mother's word is good in law. Will not open other people's post, and studies the ceiling if the party do."}
  - {id: sergeant, name: Sergeant Budd, role: leader of the Old Platoon, where: billet, seen: "**Sergeant Budd**, once the head gardener, is rolling bandages that turn to clay.", text: "Asked her ladyship for news, and was told that there was none. Shown the whistle or the letter from <boudoir>, he takes off his cap, and comes to call the roll."}
  - {id: chair, name: Professor Vesey, role: chair of the Society's Committee, where: sitting, seen: "**<chair>** is lowering a plumb line into the crack, and has run out of line.", text: "Lied about the danger of shutting it. It takes a loving voice to bring anybody up whole, so he gets stragglers. Calls a son of his own every night, who was always away at school."}
factions:
  - name: The Old Platoon
    creature:
      name: Clay private
      plural: Clay privates
      number: 1d4+1
      level: 2
      being: undead
      moves: [slow]
      attack: bayonet
      look: Gardeners and grooms who joined up together, and are grey to the eyes.
      special: They have their own names, and want no others. An officer's voice stands them down.
      doing:
        - <count> **clay privates** are brewing tea over a candle, very quietly.
        - <count> **clay privates** are wiping their boots, ashamed of the mess.
      wandering: 1d4+1 **clay privates**, on patrol, keeping off the carpets.
    leader: sergeant
    wants: their own officer back, or news of his grave
    offers: covering fire, once
    next_move: They raid <office> for the deed, and the solicitor begins a fresh copy.
    views: {The Society's Committee: "Ghouls, who keep asking a man how it felt."}
    signs:
      - Signs in pencil name this place Piccadilly and warn of snipers.
      - A row of mess tins has been set out to catch drips.
      - Barbed wire has been made out of picture cord.
  - name: The Society's Committee
    creature:
      name: Investigator
      plural: Investigators
      number: 1d2+1
      level: 1
      attack: tripod
      look: Dons in galoshes, who wear numbers and answer to those.
      special: Their flash powder blinds for a round. If cornered, they ask the party's names, loudly.
      doing:
        - <count> **investigators** are weighing a bucket of clay, which has an ear.
        - <count> **investigators** have reached the letter M.
      wandering: 1d2+1 **investigators**, measuring footprints.
    leader: chair
    wants: the crack kept open
    offers: flash powder, and their notes
    next_move: They fetch a crowbar, to widen the crack in <sitting>.
    views: {The Old Platoon: "Splendid evidence, if they would only keep still."}
    signs:
      - A thermometer hangs from a numbered tack.
      - Flour has been sifted over the floor to take footprints.
      - A card reads Experiment in progress, please do not scream.
rule:
  text: Loose grey clay answers to any name that is spoken over it, and does its best to look the part. A smear only twitches, a lump lasts a minute, and a barrowload can stay. Listen for the players using names.
  taught:
    at: [entrance]
    glance: An old dog's **basket** has BOSUN on it, and a lump of clay inside.
    details: ["**Basket:** Read the name aloud, and the lump comes over on five legs, wagging. Lady Carbery does it most evenings."]
  tested:
    at: [trench]
    glance: A **bank** of clay has slumped over the boards, halfway along. It whispers, “Who goes there?”
    details: ["**Bank:** Given a name, it rises in that shape and tries to bury the original: <save brace>, or take <harm serious>. “Friend” is safe, as the household knows."]
  usable: "**Their own names:** Each name from the postbag in <office> calls one man out of him, for <harm trifling>, one a round. The man sits down and lights a cigarette."
scenes:
  - at: [Library]
    glance: The bound **casualty lists** have been read to rags.
    details: ["**Casualty lists:** The Lieutenant has been looking for himself. Two entries are thumbed black, Tom and Patrick, and these work like the names in the postbag."]
  - at: [Conservatory]
    glance: Twelve seed trays have been mounded into neat little **graves**.
    details: ["**Graves:** The Lieutenant waters them daily. Their labels are blank. Promised real ones, he will parley."]
  - at: [Billiard room]
    glance: The Committee's **camera** stands on its tripod, with a plate beside it.
    details: ["**Camera:** The plate shows twelve faces, none of them Hugh's. The solicitor could make it last two hours."]
  - at: [Chapel]
    glance: A **candle** has been kept alight for nine years. Twelve new ones stand round it.
    details: ["**Candle:** Lady Carbery lit them all. Asked why twelve, she hands over her key."]
  - at: [Servants' hall]
    glance: The Platoon have pinned up their **nominal roll**.
    details: ["**Nominal roll:** It has the proper form of words. Read from it, anybody can call the Lieutenant to attention."]
  - at: [Boot room]
    glance: A stone **jar** is marked S.R.D.
    details: ["**Jar:** Army rum: four tots, each healing <healing slight>. The Platoon would follow it anywhere."]
signs:
  faint: [<small-things> tremble at gunfire too far off to hear., There is a smell of wet wool and chloride of lime., A photograph of Hugh has been thumbed faceless.]
  plain: [Bootprints cross <ground>. The left is two sizes larger than the right., "“Hugh Carbery” is written on <surface>, in twelve hands.", Grey clay has been half mopped up here.]
  strong: [Poppies have come up between the boards., One voice is singing in four parts in <lair>., A flare sinks slowly through the ceiling and goes out.]
clues:
  - tells: person
    at: [entrance]
    glance: A **tailor's note** has come with a parcel of suits.
    text: "**Tailor's note:** Lady Carbery has marked it “Pay, and say nothing”, and gone up to <bedroom>."
    handout: Madam, we regret the delay. On Monday the young gentleman's left arm was thirty-one inches and on Friday thirty-four. He dozed off during the fitting, and asked us in a Welsh voice to write to his wife.
  - tells: weakness
    at: [office]
    glance: Two deep **bootprints** have dried here, heels together.
    text: "**Bootprints:** The Lieutenant's. The solicitor read over the list of tenants today, and he stood rigid, saying “Sir” to each."
  - tells: truth
    at: [boudoir]
    glance: A **chaplain's letter** has been torn across and kept.
    text: "**Chaplain's letter:** She would not believe it, and his report was lost, so Hugh stayed missing."
    handout: Dear Lady Carbery, I buried your son myself and enclose his disc. There were twelve others in the same hole whom we could not name. I think of them often. I hope somebody does.
  - tells: danger
    at: [trench]
    glance: A **map** of the county is stuck with pins.
    text: "**Map:** One for every house with an empty bed. It is what he does on his rides."
rumours:
  - {text: "Young Hugh was left-handed, and now he is sometimes.", truth: true}
  - {text: "He is a deserter from Leeds, and a firm word will shift him.", truth: false}
  - {text: "He has been writing letters, all to different homes.", truth: true}
  - {text: "He gave the school prizes, and went rigid when the register was read.", truth: true}
  - {text: The real Hugh is alive and locked up in the house., truth: false}
  - {text: "Her ladyship knows, and does not care.", truth: true}
countdown:
  - {when: After two hours, text: "Lady Carbery puts the postbag in <office> on the fire, and this time leaves it. Five names can still be read."}
  - {when: After five hours, text: "The Professor calls too many names at once in <sitting>. Something with three heads starts to climb out, politely."}
  - {when: After six hours, text: "The Lieutenant leaves <lair> for ten minutes, to take Lady Carbery a shawl in <bedroom>."}
  - {when: After eight hours, text: "Stand-to. Shellfire is heard in <entrance>, and feet marking time, a great way down."}
  - {when: After ten hours, text: "Lady Carbery signs in <office>, and he signs twelve times."}
endings:
  - "**Give him the disc.** Twelve men remember their names, see them written in a book, and lie down. Lady Carbery has lost her son twice, and does not see the spring."
  - "**Shut the crack, and let her keep him.** No more come. He is good to her, and twelve other families go on not knowing."
  - "**Take him round.** Each man is left at his own door. It takes the party a month, one door is in Bavaria, and three are not opened."
