name: The ninth degree
about: An amateur magus left his body, something else moved in, and it has relations.
themes: [manor]
site: manor
tone: wry

creatures:
  - name: Poor relation
    plural: Poor relations
    at: [Lodge dining room]
    number: 1
    level: 2
    attack: flailing sleeves
    look: One of the Tenant's family, getting in some practice with a suit of clothes.
    wants: ["any body at all, even a small one"]
    special: "It tickles strangers' noses with its cuff: make <save endure> or sneeze. A touch of iron drops it in a heap for ten minutes."
    doing:
      - A **poor relation**, in an empty dinner jacket, is rehearsing with a fork.
      - A **poor relation**, in an empty overcoat, is trying to sit down.
    wandering: A **poor relation**, in empty plus fours, upside down.
  - name: Strayed soul
    plural: Strayed souls
    at: [Conservatory, Library, Servants' hall]
    number: 1
    level: 1
    attack: cold nip
    look: Some small animal, out for a minute at the end of a silver thread.
    wants: ["a mouth"]
    special: It takes any empty body ahead of the relations, and eats the nearest document.
    doing:
      - A rabbit's **strayed soul** is trying to eat the wallpaper, and going through it.
      - A mouse's **strayed soul** is washing, a foot above the floor.
    wandering: The **strayed soul** of a mouse, which has been at the pepper.
titles: [The Ninth Degree, A Vacancy in the Lodge, The Magus of Much Hadley]
tags: [occult, books]
was: Sir Lucian Crewe lent his house at weekends to the Order of the Silver Stair, who dressed up, chanted and had a good dinner. It has ruined him.
wrong: A month ago he really did leave his body, and went a long way off. Something from the cold outside moved in, and snipped his cord. The brethren, seeing him walk on the ceiling, conclude that he has reached the ninth degree.
now: Wearing Sir Lucian, <villain> wants eight more bodies for its relations, and has offered to raise the eight senior members. The meeting begins in five hours.
hook: Sir Lucian Crewe's secretary, <wife>, has been getting notes in the steam on the bathroom mirror, signed by Sir Lucian. They promise <worth 300> to whoever can get hold of <goal>. She would go to the police, but the Home Secretary is a member.
failure: Nine prominent men motor back to town, blinking one eye at a time. Two are in the Cabinet.
villain:
  name: The Tenant
  unique: true
  level: 6
  role: caster
  attack: wrong-way blow
  moves: [climb]
  look: A stout baronet with a clothes peg on his nose, operated by something used to more limbs.
  wants: [vacant possession of eight more gentlemen]
  special: Its stare works like a sneeze on those who fail <save resist>. It cannot sneeze until the peg is knocked off. Wounds are Sir Lucian's to keep.
  doing:
    - "**The Tenant** is eating a candle, with a knife and fork."
    - "**The Tenant** is bending Sir Lucian's knees the other way, to see if it is better."
goal:
  name: The silver cord
  value: <worth 60>
  text: Sir Lucian's. The Tenant keeps the cut end on a fishing reel in the star, so that he shall not blow away. Tie it to his body while that is empty, and he comes down it like a lift.
without: [Ballroom, Chapel, Servants' passage, Wine cellar, Boiler room, Family vault, Guest bedroom, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Stiflingly warm, for the Tenant dreads catching cold. It has had the carpets taken up, the vases emptied and the dust washed off everything.
way_in: Several large motors are drawn up on the gravel, behind a bailiff's van. Every flower bed has been mown.
bounds: Every window is puttied shut against draughts. The Tenant feels a broken pane at once, and sends the brethren to stop it up. The attics have no windows.
zones:
  The state rooms: Where the Order arrives and dines, among what the bailiffs have left.
  Behind the scenes: The servants have given notice, and the bailiffs have moved in.
  The family's rooms: Sir Lucian's own floor, now shared among the Tenant, the Order and the secretary.
  The far end: {name: The temple, about: The Order's own rooms.}
routine:
  - <villain> sleeps in <practice>, and is now getting <lair> ready. A cord can be cut only when it is stretched thin, so the eight must go a long way off, of their own accord. The first relations have come, and drift about the house.
  - The Order have motored down for the day with hampers, and are dressing in <robing>. They take every oddity for a marvel, and guard the Master's nose as a sacred duty.
  - The Creditors' Men have lived in <kitchen> for a week. They cannot serve their writ, because the Tenant truthfully says that it is not Sir Lucian.
  - The secretary has left her lodgings for <bath>, which she holds with a tin of talcum powder.
rooms:
  - name: Hall of the Neophytes
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {name: snuff, mark: table, count: 1, at: left}
      - {name: sphinx, mark: statue, at: far-left}
      - {mark: chairs, count: 1, at: near-left}
    looks:
      - glance: A **dentist** in a robe sits by a plaster sphinx, at a table marked PLEASE LEAVE SNUFF HERE.
        details: ["**Dentist:** The junior member. He turns out pockets for snuff, pepper and flowers, and takes them to <pantry>. He admits candidates, and people who have come about the furniture."]
        props: {surface: the hall table, cover: the sphinx}
        marks: [statue, table]
  - id: gunroom
    name: Distrained parlour
    aka: [Drawing room]
    size: [medium]
    zone: The state rooms
    adjoins: [Hall of the Neophytes]
    door: {text: ticketed door}
    dead_end: true
    depth: near
    drawn:
      - {mark: piano, at: far-right}
      - {mark: sofa, at: left}
      - {mark: hearth, at: far}
    looks:
      - glance: The bailiffs have ticketed a sofa, a piano and a **goat**. It wears an expression of horror, and is trying to kneel.
        details: ["**Goat:** It holds the Order's chaplain, who stamps once for yes. The Tenant swapped their cords, for practice."]
        props: {cover: the sofa, surface: the piano}
        marks: [piano, sofa]
  - id: dining
    name: Lodge dining room
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Inner hall]
    size: [medium, large]
    door: {kind: double-door, text: pair of tall doors}
    drawn:
      - {mark: long-table, at: middle, size: 3.4}
      - {mark: hearth, at: far}
      - {name: hamper, mark: crates, count: 1, at: near-right}
    looks:
      - glance: The long table is laid for after the meeting, with no cruets. Nine **plates** have a candle on them, as the main course.
        details: ["**Plates:** The Order's own silver (<worth rich>). The juniors are having sweetbreads, from a hamper."]
        props: {surface: the long table}
        marks: [long-table, chairs]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Hall of the Neophytes]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: aprons, outline: panel, toward: kitchen}
      - {name: lavatory, outline: booth, at: near-left}
    looks:
      - glance: The servants' **aprons** hang where they were left. Prints of good shoes go up the wall.
        details: ["**Aprons:** The Order are desperate for staff, and let a wearer go anywhere but the attics."]
        props: {post: the pegs}
        marks: [rug]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium, large]
    ways:
      - {to: dining, text: serving door}
      - {to: outside, text: back door, note: "The bailiffs open it for <price 2>, and search nobody."}
    drawn:
      - {mark: stove, at: far-right}
      - {mark: table, at: middle}
      - {mark: cots, count: 4, at: left}
      - {mark: sink, at: near-right}
    looks:
      - glance: The stove is roaring, and the bailiffs have put up cots. Along the table is a **row** of things that the Tenant has tasted, in alphabetical order.
        details:
          - "**Row:** It runs from blacking to mustard, and there it stops."
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: pantry
    name: Butler's pantry
    zone: Behind the scenes
    adjoins: [Kitchen]
    door: {text: door sealed with sticking plaster}
    dead_end: true
    size: [small]
    tags: [windowless]
    drawn:
      - {name: pepper, mark: sacks, at: far}
      - {mark: shelves, count: 2, at: sides}
    looks:
      - glance: The shelves are crammed with **pepper**, snuff boxes and feather dusters.
        details: ["**Pepper:** The grocer's whole stock, bought so that nobody else should have it. A handful makes any open nose sneeze. The snuff boxes are members' (<worth modest>)."]
        props: {shelving: the shelves}
        marks: [shelves, sacks]
  - id: gallery
    name: Gallery of the Degrees
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {text: main stairs}
    drawn:
      - {name: cold air, outline: dotted, at: across, trap: true}
    looks:
      - glance: Past masters hang here in their **regalia**, looking foolish.
        details: ["**Regalia:** Each picture shows the sign of a degree. All involve standing on one leg, and brethren are bound to return them."]
        props: {post: the picture rail}
        marks: [rug]
  - id: robing
    name: Robing room
    size: [medium, large]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of the Degrees]
    door: {text: door with a star}
    dead_end: true
    depth: middle
    drawn:
      - {name: stove, outline: round, size: 0.7, at: far}
      - {name: robes, mark: wardrobe, at: right}
      - {mark: benches, count: 2, at: left}
      - {mark: mirror, at: far-right}
    looks:
      - glance: Spare **robes** hang in a wardrobe. A stove has been stoked until it ticks.
        details:
          - "**Robes:** Hooded. A wearer is taken for a junior, and given a candle to hold."
        props: {post: the robe pegs, cover: the robes}
        marks: [wardrobe, stove]
  - id: bath
    name: Bathroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of the Degrees]
    door: {text: steamed glass door}
    dead_end: true
    depth: middle
    size: [small]
    drawn:
      - {mark: tub, at: far}
      - {name: geyser, mark: tanks, count: 1, at: left}
      - {name: mirror, mark: sink, at: right}
    looks:
      - glance: There are pillows in the bath. The geyser is kept roaring, and the **mirror** runs with corrections.
        details: ["**Mirror:** Sir Lucian writes in the steam, at six words a minute. He can look into any room and report, and is cold and cross afterwards."]
        props: {container: the bath, hearth: the geyser}
        marks: [tub, sink]
  - id: practice
    name: Sir Lucian's bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of the Degrees]
    size: [medium, large]
    ways:
      - {to: Inner sanctum, kind: trapdoor, text: ceiling trap, note: "The Tenant walks up to it. Others need <check climb>, and the chaplain bleats at them."}
    drawn:
      - {mark: great-bed, at: right}
      - {mark: hearth, at: far}
      - {name: charts, outline: panel, at: left}
      - {name: letter, mark: desk, at: near-right}
      - {mark: wardrobe, at: far-right}
    looks:
      - glance: The bedclothes are nailed to the ceiling. Some anatomical **charts** have been much consulted. A stout **chaplain** is tethered to the four-poster, eating the hangings.
        details:
          - "**Charts:** The nose is ringed in red, and marked DESIGN FAULT."
          - "**Chaplain:** There is a goat in him. The brethren think that he has got very far."
        props: {post: the bedposts}
        marks: [great-bed]
  - name: Antechamber
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Gallery of the Degrees]
    door: {text: silver-painted door}
    size: [small, medium]
    depth: deep
    tags: [windowless]
    drawn:
      - {name: trunk, mark: chest, at: middle}
      - {mark: crates, at: near-right}
    looks:
      - glance: The box room has been painted silver. A **judge** in a nightshirt sits on a trunk, with a wavy sword and a clothes brush.
        details: ["**Judge:** One of the eight. He brushes all comers, and shouts for the brethren unless they know the dish of the day, from <dining>. He can be drawn into any point of law."]
        props: {cover: the trunk}
        marks: [chest]
lair:
  name: Inner sanctum
  floor: [attic, ground]
  adjoins: [Antechamber]
  door: {kind: curtain, text: wet spangled curtain}
  size: [large]
  tags: [windowless]
  drawn:
    - {name: star, mark: circle, at: middle, size: 2}
    - {mark: chairs, count: 8, at: ring, beside: star}
    - {name: grating, mark: hatch, at: far-left, size: 0.7}
  looks:
    - glance: Eight **deckchairs** are set round a painted star, with nail scissors on a cushion. The air is full of **shimmers**, like heat over a road.
      details:
        - "**Deckchairs:** Each has a luggage label, such as Mother, or The Twins."
        - "**Shimmers:** The relations. They enter any empty body but Sir Lucian's, in a round. A wave of iron scatters one for ten minutes."
      props: {cover: the deckchairs}
      marks: [circle, chairs]
      hiding: [under the point of the star]
layout:
  rooms:
    Hall of the Neophytes: [12, 16, 4, 5]
    Distrained parlour: [16, 16, 6, 5]
    Inner hall: [12, 11, 4, 5]
    Lodge dining room: [16, 11, 6, 5]
    Kitchen: [12, 6, 7, 5]
    Butler's pantry: [19, 6, 3, 5]
    Gallery of the Degrees: [12, 11, 4, 7]
    Robing room: [16, 11, 6, 5]
    Sir Lucian's bedroom: [16, 16, 6, 5]
    Bathroom: [12, 18, 4, 3]
    Antechamber: [12, 13, 4, 6]
    Inner sanctum: [16, 13, 6, 6]
  doors: {Gallery of the Degrees: [12, 11], Antechamber: [12, 17], Robing room: [16, 12], Sir Lucian's bedroom: [16, 17], Kitchen: [15, 10], Lodge dining room: [16, 13], Inner sanctum: [16, 15], Inner hall: [14, 15], Bathroom: [14, 18]}
works:
  - {from: Robing room, to: Inner sanctum, by: hot-air pipe, joins: [stove, grating], cause: "**Stove:** Its hot-air pipe warms <there>, and once carried incense. The brethren let nobody put anything on it.", effect: "**Grating:** Pepper on the stove in <there> sets every open nose here sneezing, for five minutes."}
  - {from: Distrained parlour, to: Sir Lucian's bedroom, by: "", cause: "**Cords:** If the goat is led up to <there>, and both are made to sneeze, anybody can swap them back.", effect: "**Put right:** Changed back with the goat from <there>, the chaplain frightens off four of the eight."}
lock:
  door: door sealed with sticking plaster
  key: Pantry key
  text: Brass. The Order calls it the Key of the Forbidden Dusts.
  force: It needs <check force>, and whoever bursts in sneezes.
  to: [pantry]
  at: [entrance]
  found: round the dentist's neck
traps:
  - name: Dusty banner
    at: [Billiard room, Library]
    tell: A rolled **banner** on a high shelf has escaped the washing.
    trigger: Pulling it down.
    effect: Failing <save endure>, one sneezes, and the empty body falls for <harm slight>.
    bypass: Damp it.
people:
  - {id: wife, name: Miss Orde, role: Sir Lucian's secretary, where: bath, seen: "**<wife>** is taking down the mirror in shorthand, in a mackintosh.", text: "The bailiffs post her letters, and bring her tea. Wears the plug chain, which is iron. Has talc for one sneeze. Has noticed that the Tenant says thank you, which Sir Lucian never did."}
  - {id: lucian, name: Sir Lucian Crewe, role: "the owner, at present a cold patch", where: bath, seen: "**Sir Lucian** is the draught by the towel rail.", text: "Deducts a tenth of the fee for each wound to his person."}
  - {id: warden, name: Frater Lux, role: "Warden of the Order, and Home Secretary", where: robing, seen: "**Frater Lux** is trying on a mitre.", text: "Has waited eleven years for the ninth degree. Was shown the mirror, and thinks it a test of faith. Is proud that the Master measured him, and called him “roomy, some damp, would suit Mother”. Told that a reporter has called, hides with his brethren for ten minutes."}
  - {id: bailiff, name: Mr Gudgeon, role: foreman of the Creditors' Men, where: kitchen, seen: "**Mr Gudgeon** is looking something up in a greasy handbook.", text: "Would make his writ out to “the occupier”, if brought the letter from <practice> as proof. Served in <lair>, it works like a sneeze, peg or no peg."}
factions:
  - name: The Order of the Silver Stair
    creature:
      name: Robed gentleman
      plural: Robed gentlemen
      number: 1d4+1
      level: 2
      attack: brass sword
      look: Stockbrokers and statesmen, with sock suspenders showing.
      special: Addressed loudly by his real name, any of them bolts.
      doing:
        - <count> **robed gentlemen** are trying to blink one eye at a time.
        - <count> **robed gentlemen** are practising lying down.
      wandering: 1d4+1 **robed gentlemen**, with wet dusters.
    leader: warden
    wants: promotion to the ninth degree
    offers: "membership, at <price 20>, with a robe"
    next_move: They search everybody for pepper.
    views: {The Creditors' Men: "Tradesmen, with no feeling for the infinite."}
    signs:
      - A pentagram has been drawn with the help of a soup plate.
      - A censer has been filled with water.
      - A pair of spats waits beside a pair of sandals.
  - name: The Creditors' Men
    creature:
      name: Broker's man
      plural: Broker's men
      number: 1d2+1
      level: 2
      attack: iron crowbar
      look: Wide men in bowlers, who have been in possession of worse houses than this.
      special: They wear horseshoes, since one sneezed and came back to find himself eating soap.
      doing:
        - <count> **broker's men** are making toast, in their shirtsleeves.
        - <count> **broker's men** are playing cards, with a finger under each nose.
      wandering: 1d2+1 **broker's men**, with a sideboard.
    leader: bailiff
    wants: payment from whoever is in Sir Lucian at present
    offers: strong arms, and a writ of eviction
    next_move: They regretfully carry off the geyser from <bath>, which leaves Sir Lucian nothing to write in.
    views: {The Order of the Silver Stair: "Nightshirts, but good watches."}
    signs:
      - A court seal has been stuck over an occult one.
      - An inventory on the wall includes One goat.
      - Tea has been brewed here in a ritual vessel.
rule:
  text: Souls are loose in this house. A sneeze puts anybody out of their body, to drift through walls until their silver cord draws them back, in a minute. Meanwhile anything may borrow it, unless iron is hung round its neck. The Tenant has no cord, and climbs back in two rounds.
  taught:
    at: [entrance]
    glance: A **cat** and a canary have found a spilt pinch. The cat is trying to sing.
    details: ["**Cat:** They have just sneezed together. The canary is stalking something. In a minute they will change back."]
  tested:
    at: [gallery]
    glance: Halfway along, the **air** wobbles, and is as cold as a key down the neck.
    details: ["**Air:** The Tenant's nephews, who chill everybody without a robe or an apron. Make <save endure> or sneeze. They queue up for a go in the body, and run it into walls (<harm serious>)."]
  usable: "**Changing places:** When it is sneezed out, anybody else who is out can take Sir Lucian's body, tie on the cord, and step aside. That leaves their own empty."
scenes:
  - at: [Library]
    glance: Sir Lucian's **manual** of astral travel lies open at the ninth degree.
    details: ["**Manual:** He stopped at the foot of the page. Overleaf it says, “But first hang a horseshoe round the neck.”"]
  - at: [Conservatory]
    glance: One **lily** has opened since the rest were beheaded.
    details: ["**Lily:** Its pollen is good for one sneeze. The Tenant will not follow anybody in here."]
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
    details: ["**Post:** It has promised the cottagers new roofs, and thanked everybody. Its cheques come back, being signed in a spiral."]
signs:
  faint: [A vase has been emptied of flowers in a hurry., <small-things> have each been tasted., Everyone feels about an inch to the left of themselves.]
  plain: [Prints of good shoes go up the wall., “Good morning. What weather. I have two legs” is copied out on <surface>., A waistcoat has been put on something with five arms and has burst.]
  strong: [Something unseen is trying the party's ears like door handles., A fruity voice in <lair> is practising a laugh backwards., The party's shadows arrive a moment late.]
clues:
  - tells: deadline
    at: [entrance]
    glance: A typed **agenda** has been put out for members.
    text: "**Agenda:** The meeting is in <lair>, five hours after the party's arrival."
    handout: 1. Apologies for absence. 2. Brethren will lie down and go out. 3. Brethren will go a good way off. 4. Any other bodies. Members are reminded not to wear iron.
  - tells: truth
    at: [dining]
    glance: The **place cards** have been altered.
    text: "**Place cards:** Eight distinguished names are crossed out, and each has a small spiral instead."
  - tells: weakness
    at: [kitchen]
    glance: A baronet-sized **dent** marks the floor.
    text: "**Dent:** The mustard made the Tenant sneeze. Sir Lucian got back in, but with no cord to hold him was soon shoved out. The Tenant has worn a peg ever since."
  - tells: bargain
    at: [practice]
    glance: A **letter** has been begun, with both hands.
    text: "**Letter:** To the relations who have not set out yet."
    handout: Dear All, it is WARM here and things stay the same shape. Come before the dark gets the rest of you. I am getting gentlemen as I am told they are best, but truly anything with legs would do.
rumours:
  - {text: "Sir Lucian has been seen through a window, on the ceiling, reading the paper.", truth: true}
  - {text: "The Order has found how to make gold, and keeps it in the cistern.", truth: false}
  - {text: There is not an ounce of pepper to be had in the village., truth: true}
  - {text: "Sir Lucian has been much nicer lately.", truth: true}
  - {text: Shooting him with silver will do the baronet no harm., truth: false}
  - {text: There is a cold patch in the house that answers to Lucian., truth: true}
countdown:
  - {when: After two hours, text: "The Home Secretary's detective takes a chair in <entrance>, and lets nobody in without a robe."}
  - {when: After three hours, text: "The bailiffs load the goat from <gunroom> into their van, for market."}
  - {when: After five hours, text: "The eight lie down in <lair>. One cord is cut every twenty minutes, in order of seniority."}
  - {when: After eight hours, text: "With nine souls on it, the reel slips. The mirror in <bath> says “I feel rather”, and runs."}
endings:
  - "**Reel him in.** Sir Lucian is back, and queries the fee. The Tenant and its family are loose in the house, waiting for somebody to catch a cold."
  - "**Rehouse them.** A herd of goats will do, at the party's expense. They must never be eaten, and within a year one is on the parish council."
  - "**Send the eight home, and let it stay.** It lives on candles, pays off the debts, and makes a far better landlord. Sir Lucian haunts the party's shaving mirrors."
