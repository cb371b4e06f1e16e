name: The ninth degree
about: An amateur magus left his body, something else moved in, and it has relations.
themes: [manor]
site: manor
tone: wry

creatures:
  - name: Poor relation
    plural: Poor relations
    at: [Lodge dining room, Laundry]
    number: 1
    level: 2
    attack: flailing sleeves
    look: One of the Tenant's lesser cousins, making do with a suit of clothes.
    wants: ["any body at all, even a small one"]
    special: "It tickles noses with its cuff: make <save endure> or sneeze. A touch of iron drops it in a heap for ten minutes."
    doing:
      - A **poor relation** is walking a pair of pyjamas up and down, on the arms.
      - A **poor relation**, in an overcoat, is trying to sit down.
    wandering: A **poor relation**, in plus fours, upside down.
  - name: Strayed soul
    plural: Strayed souls
    at: [Conservatory, Library, Servants' hall]
    number: 1
    level: 1
    attack: cold nip
    look: What the Tenant turned out of some farm animal, for practice.
    wants: ["a mouth"]
    special: It takes any empty body ahead of the relations, eats the nearest document, and leaves.
    doing:
      - A goat's **strayed soul** is trying to eat the wallpaper, and going through it.
      - A pig's **strayed soul** is rooting, a foot above the floor.
    wandering: A **strayed soul**, smelling of the farmyard, coming out of the wall.
titles: [The Ninth Degree, A Vacancy in the Lodge, The Magus of Much Hadley]
tags: [occult, books]
was: Sir Lucian Crewe lent his house at weekends to the Order of the Silver Stair, who dressed up, chanted and had a good dinner.
wrong: At midsummer he really did leave his body. While he was out, something else moved in.
now: Wearing Sir Lucian, <villain> wants eight more bodies for its relations, and has called a full meeting of the Order. It begins in five hours.
hook: Sir Lucian Crewe's secretary, <wife>, has been getting notes in the steam on the bathroom mirror, signed by Sir Lucian. They promise <worth 300> to whoever can get hold of <goal>.
failure: Nine prominent men catch the Monday train to town, blinking one eye at a time. Two are in the Cabinet.
villain:
  name: The Tenant
  unique: true
  level: 6
  role: caster
  attack: wrong-way blow
  moves: [climb]
  look: A stout baronet, operated from within by something used to more limbs.
  wants: [vacant possession of eight more gentlemen]
  special: Its stare puts a person who fails <save resist> out of their body for two rounds. A sneeze throws it out of Sir Lucian's for one. Wounds are Sir Lucian's to keep.
  doing:
    - "**The Tenant** is eating a candle, with a knife and fork."
    - "**The Tenant** is bending Sir Lucian's knees the other way, to see if it is better."
goal:
  name: The silver cord
  value: <worth 60>
  text: Wound on a fishing reel, in the middle of the star. Tie the loose end to Sir Lucian's body and he comes down it like a lift, and the lodger is shot out.
without: [Ballroom, Chapel, Servants' passage, Wine cellar, Boiler room, Family vault, Guest bedroom, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Stiflingly warm, for the Tenant feels the cold. It smells of incense and furniture polish. The vases have been emptied, and there are shoe prints on the ceilings.
way_in: Several large motors are drawn up on the gravel, behind a bailiff's van.
zones:
  The state rooms: Where the Order dines and dresses, round the bailiffs.
  Behind the scenes: The servants have given notice.
  The family's rooms: Sir Lucian's private rooms, under new management.
  The far end: The Order's temple.
routine:
  - <villain> rehearses in <lair>, and crosses the ceilings to <practice> to study. It must wait for the meeting, since a cord can be cut only when its owner has gone a long way off, of his own accord.
  - The Order robe in <robing>, and put its habits down to enlightenment. Only the eight seniors are to be raised, and the rest will hold candles. The Creditors' Men sit in <gunroom>, and cannot serve their writ, because it truthfully says that it is not Sir Lucian.
  - Sir Lucian keeps to the steam in <bath>. Without the cord he cannot stay in any body for more than a minute.
rooms:
  - name: Hall of the Neophytes
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: A plaster sphinx holds a bowl marked PLEASE LEAVE SNUFF HERE. The **bowl** has been scoured.
        details: ["**Bowl:** One pinch is left, under the rim."]
        props: {surface: the hall table, cover: the sphinx}
        marks: [statue, table]
  - id: robing
    name: Robing room
    size: [medium, large]
    zone: The state rooms
    adjoins: [Hall of the Neophytes]
    door: {text: door with a star}
    dead_end: true
    depth: near
    looks:
      - glance: Spare **robes** hang by a stove. A **weighing machine** has been put by the door, with a tape and a pad.
        details:
          - "**Robes:** Hooded, and they pass anywhere. A wearer is taken for a junior member, and given a candle."
          - "**Weighing machine:** The pad describes each member as a house agent would. The Home Secretary is “roomy, some damp, would suit Mother”."
        props: {post: the robe pegs, cover: the robes}
        marks: [racks, stove]
  - id: gunroom
    name: Distrained parlour
    aka: [Drawing room]
    size: [medium, large]
    zone: The state rooms
    adjoins: [Hall of the Neophytes]
    door: {text: ticketed door}
    dead_end: true
    depth: near
    looks:
      - glance: The furniture has been piled up and ticketed. A **goat** is tethered to it, wearing an expression of horror and a clerical collar.
        details: ["**Goat:** It holds the chaplain, who volunteered for a rehearsal, and is said to be on retreat. He stamps once for yes. If he sneezed beside his body, in <practice>, he could get back in."]
        props: {cover: the piled furniture, surface: an upturned sideboard}
        marks: [crates, sofa]
  - id: bath
    name: Bathroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of the Degrees]
    door: {text: steamed glass door}
    dead_end: true
    depth: middle
    size: [small]
    looks:
      - glance: The geyser is kept roaring, and the **mirror** is running with corrections.
        details: ["**Mirror:** Sir Lucian writes in the steam, at six words a minute. He can go and look into any one room and report, and is cold and cross afterwards."]
        props: {water: the bath, hearth: the geyser}
        marks: [tub, sink]
  - id: practice
    name: Practice room
    size: [small, medium]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of the Degrees]
    door: {text: baize-lined door}
    dead_end: true
    depth: deep
    looks:
      - glance: Anatomical **charts** are pinned up, some upside down. A stout clerical **body** lies on a sofa, ringed with fire irons, with nobody in.
        details:
          - "**Charts:** The nose is ringed in red, and marked DESIGN FAULT."
          - "**Body:** The chaplain's, being saved for an aunt. Move an iron, and any loose spirit may borrow it, Sir Lucian included. It has hay fever."
        props: {cover: the sofa, surface: the chart table}
        marks: [sofa, table]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Hall of the Neophytes]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: The servants' **aprons** hang in a row, each with a resignation in the pocket.
        details: ["**Aprons:** The housemaid's also holds a feather duster, which makes anybody sneeze on a hit."]
        props: {post: the pegs}
        marks: [racks]
  - id: gallery
    name: Gallery of the Degrees
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: Nine silver lines are painted across the floor. On the last lie a cushion and a pair of **nail scissors**.
        details: ["**Nail scissors:** Sir Lucian left his body here, and the Tenant snipped him off. A bright thread on them points to the cord, in <lair>."]
        props: {post: the picture rail}
        marks: [rug]
  - name: Lodge dining room
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Hall of the Neophytes]
    door: {kind: double-door, text: pair of tall doors}
    looks:
      - glance: The table is laid for after the meeting, with a **menu**. Nine of the plates have a candle on them, as the main course.
        details: ["**Menu:** The Warden picks the password from it. Tonight he has ringed Sweetbreads. The Order's silver is worth <worth rich>."]
        props: {surface: the dining table}
        marks: [long-table, chairs]
  - name: Antechamber
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Gallery of the Degrees]
    door: {text: silver-painted door}
    depth: deep
    looks:
      - glance: A **judge** in a nightshirt sits on guard, with a wavy sword and a muffler.
        details: ["**Judge:** One of the eight. He asks for the password, and beats a gong if it is not Sweetbreads. He can be drawn into any point of law."]
        props: {cover: the gong}
        marks: [chairs]
  - name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall, Lodge dining room]
    size: [medium]
    looks:
      - glance: The range is roaring. Along the table is a **row** of things that the Tenant has tasted, in alphabetical order.
        details:
          - "**Row:** It runs from blacking to mustard, where there is a dent in the ceiling. The tin is half full, and works as pepper."
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
  - name: Sir Lucian's bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of the Degrees]
    size: [medium, large]
    looks:
      - glance: The four-poster has been stripped, and the **bedclothes** nailed to the ceiling.
        details:
          - "**Bedclothes:** The Tenant's nest. It has been sitting on Sir Lucian's sovereigns (<worth modest>), and comes to see to them if one is heard to drop."
        props: {post: the bedposts}
        marks: [great-bed]
lair:
  name: Inner sanctum
  floor: [attic, ground]
  adjoins: [Antechamber, Gallery of the Degrees]
  door: {kind: curtain, text: spangled curtain}
  size: [large]
  looks:
    - glance: Eight **deckchairs** are set round a painted star. Above each hangs a **shimmer**, like heat over a road.
      details:
        - "**Deckchairs:** A sitter makes <save resist> or drifts out of their body."
        - "**Shimmer:** The relations, waiting. They enter any empty body in a round. A wave of an iron poker scatters one for ten minutes."
      props: {cover: the deckchairs}
      marks: [circle, chairs]
      hiding: [under the point of the star]
works:
  - {from: Robing room, to: Inner sanctum, cause: "**Incense stove:** Its flue warms <there>. Whatever is put on it arrives there in five minutes.", effect: "**Grating:** Fumes come along the flue from the stove in <there>. Pepper or snuff sets everybody sneezing, every other round for a minute."}
lock:
  door: baize-lined door
  key: Valet's key
  text: He washed and turned the chaplain daily, until he gave notice. The Tenant has the other key.
  force: It needs <check force>. Somebody sneezed out can drift through.
  to: [practice]
  at: [hall]
  found: in the valet's apron
traps:
  - name: Dusty banner
    at: [Billiard room, Library]
    tell: A lodge **banner** hangs low, grey with dust. The Tenant keeps well away from it.
    trigger: Brushing against it.
    effect: Failing <save endure>, one sneezes, and the empty body falls for <harm slight>.
    bypass: Crawl under, or damp it.
people:
  - {id: wife, name: Miss Orde, role: Sir Lucian's secretary, where: bath, seen: "**<wife>** is taking down the mirror in shorthand, in a mackintosh.", text: "Hired the party, and hurried back to keep the geyser lit. Has a poker, and has noticed that the Tenant says thank you, which Sir Lucian never did."}
  - {id: lucian, name: Sir Lucian Crewe, role: "the owner, at present a cold patch", where: bath, seen: "**Sir Lucian** is the draught by the towel rail.", text: "Will disperse in eight hours. Deducts a tenth of the fee for each wound to his person."}
  - {id: warden, name: Frater Lux, role: "Warden of the Order, and Home Secretary", where: robing, seen: "**Frater Lux** is trying on a mitre, and dictating a memorandum.", text: "Has waited eleven years for the ninth degree, and will hear nothing against it. Would leave at once if he thought that a reporter was in the house."}
  - {id: bailiff, name: Mr Gudgeon, role: foreman of the Creditors' Men, where: gunroom, seen: "**Mr Gudgeon** is looking something up in a greasy handbook.", text: "Could make his writ out to “the occupier”. If the party swear that there is one, who pays no rent, he will come and serve it, and it works like a sneeze."}
factions:
  - name: The Order of the Silver Stair
    creature: Gentleman occultist
    leader: warden
    wants: promotion to the ninth degree
    offers: "robes, and tonight's password"
    next_move: They search everybody for snuff.
    views: {The Creditors' Men: "Tradesmen, with no feeling for the infinite."}
    signs:
      - A pentagram has been drawn with the help of a soup plate.
      - The air is thick with expensive incense.
      - A pair of spats waits beside a pair of sandals.
  - name: The Creditors' Men
    creature: Bailiff
    leader: bailiff
    wants: payment from whoever is in Sir Lucian at present
    offers: strong arms, and a writ of eviction
    next_move: They carry off the geyser from <bath>, which leaves Sir Lucian nothing to write in.
    views: {The Order of the Silver Stair: "Nightshirts, but good watches."}
    signs:
      - A court seal has been stuck over an occult one.
      - An inventory on the wall includes One goat.
      - Tea has been brewed here in a ritual vessel.
rule:
  text: Souls are loose in this house. A sneeze puts anybody out of their body, to drift through walls for up to a minute. An empty body goes to the first who gets in, until it sneezes again.
  taught:
    at: [entrance]
    glance: A **cat** and a **canary** are sitting by a dusty feather boa. The cat is trying to sing.
    details: ["**Cat:** It sneezed at the same moment as the bird. The boa would change them back, and works on people.", "**Canary:** Stalking something."]
  tested:
    at: [hall]
    glance: The floor has been heaped with forbidden **lilies**, as a parting shot. The air wobbles over the pollen.
    details: ["**Lilies:** Those who pass with bare faces make <save endure> or sneeze. A small relation gets in first, and runs the body into walls (<harm slight> a round) until it is made to sneeze again. The brethren pull their hoods down, and the Tenant goes by the ceiling, in a scarf."]
  usable: "**Changing places:** When it is sneezed out, anybody else who is out can take Sir Lucian's body, and hold it still for the cord. That leaves their own empty."
scenes:
  - at: [Library]
    glance: Sir Lucian's **manual** of astral travel lies open at the ninth degree.
    details: ["**Manual:** He stopped at the foot of the page. Overleaf it says, “First bolt the body”, and that iron scatters squatters."]
  - at: [Conservatory]
    glance: Yellow **pollen** lies thick on everything, and there is not one shoe print overhead.
    details: ["**Pollen:** A paper bagful can be gathered in ten minutes. The Tenant will not follow anybody in here."]
  - at: [Billiard room]
    glance: Eight **hats** have been laid out, each with a label in spiral writing.
    details: ["**Hats:** Mother, Uncle, the Twins. A member who reads the label on his own makes <morale>, and sends for his motor."]
  - at: [Servants' hall]
    glance: The servants have left a **letter** to a newspaper, unposted.
    details: ["**Letter:** It is addressed to the Daily Mail. Seen in anybody's hand, it convinces Frater Lux that the press is here."]
  - at: [Laundry]
    glance: A **pig** is sitting up in a corner, trying to fold its trotters.
    details: ["**Pig:** One of the relations, on trial, and perfectly happy. It will tell the Tenant so, if carried to <lair>."]
  - at: [Study]
    glance: The Tenant has been answering Sir Lucian's **post**.
    details: ["**Post:** It has mended the cottagers' roofs, and thanked everybody. A cheque for the bailiffs lacks only a signature that is the right way up."]
signs:
  faint: [A vase has been emptied of flowers in a hurry., <small-things> have each been tasted., Everyone feels about an inch to the left of themselves.]
  plain: [Prints of good shoes go up the wall., “Good morning. What weather. I have two legs” is copied out on <surface>., A waistcoat has been put on something with five arms and has burst.]
  strong: [Something unseen is trying the party's ears like door handles., A fruity voice in <lair> is practising a laugh backwards., The party's shadows arrive a moment late.]
clues:
  - tells: deadline
    at: [entrance]
    glance: A typed **agenda** has been put out for members.
    text: "**Agenda:** The meeting is in <lair>, five hours after the party's arrival."
    handout: 1. Apologies for absence. 2. Brethren will lie down and go out. 3. Brethren will go a good way off. 4. Any other bodies. Members are reminded that snuff, pepper and cut flowers are now forbidden.
  - tells: truth
    at: [hall]
    glance: A **valet's notebook** hangs on a string.
    text: "**Valet's notebook:** Left for his successor, whose duties will include dusting the chaplain in <practice>."
    handout: Master has asked me what the elbows are for. Tuesday he sneezed, and dropped like a coat, and something like a bedspring stood over him until it could get back in. Have given notice.
  - tells: weakness
    at: [Kitchen, Lodge dining room]
    glance: A sack of **pepper pots** has been left by the door.
    text: "**Pepper pots:** The Tenant dare not touch them, so the cook was told to bury them. Three are full. She has written on the sack, “Try the stove in <robing>. The flue goes to his temple.”"
  - tells: bargain
    at: [practice]
    glance: A **letter home** has been written in a spiral, with both hands.
    text: "**Letter home:** The Tenant's. It would settle for less than gentlemen."
    handout: Dear All, it is WARM here and things stay the same shape. Come before the dark gets the rest of you. I am getting gentlemen as I am told they are best but truly anything with legs would do. The goat was very nice.
rumours:
  - {text: "Sir Lucian has been seen on the roof, on all fours, reading the paper.", truth: true}
  - {text: "The Order has found how to make gold, and keeps it in the cistern.", truth: false}
  - {text: The grocer has been told to send no more pepper., truth: true}
  - {text: "Eight of the gentlemen have been asked for their measurements.", truth: true}
  - {text: Shooting him with silver will do the baronet no harm., truth: false}
  - {text: There is a cold patch in the house that answers to Lucian., truth: true}
countdown:
  - {when: After two hours, text: "The Home Secretary's detective takes a chair in <entrance>, and lets nobody in without a robe."}
  - {when: After three hours, text: "An aunt of the Tenant's is let into the body in <practice>, and goes about the house on its back."}
  - {when: After five hours, text: "The eight lie down in <lair>. One is taken every twenty minutes, in order of seniority."}
  - {when: After eight hours, text: "The mirror in <bath> says “I feel rather”, and runs."}
endings:
  - "**Reel him in.** Sir Lucian is back, and queries the fee. The Tenant and its family are loose in the house, waiting for somebody to catch a cold."
  - "**Rehouse them.** A herd of goats will do, at the party's expense. They must never be eaten, and within a year one is on the parish council."
  - "**Send the eight home, and let it stay.** It makes a far better landlord, and pays the bills. Sir Lucian haunts the party's shaving mirrors."
