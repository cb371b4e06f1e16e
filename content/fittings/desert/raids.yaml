occupants: [dragon]
was: <site-name> begins where the last farms of <town> give out. <villain> has long had a ruin at its edge, and <band> work the oasis. For years the dragon took only goats, and a shepherd now and then for the staff.
wrong: Three months ago <hunter> was paid to kill <villain>, and took care to leave only a charmed barb in the wound. A certain whistle makes the barb tug towards it, however far off. The hunter's Wardens now sell protection, and whistle behind the farms that will not buy.
now: Each whistle drags <villain> towards the farms, and in half an hour it reaches the oasis. The whistler does not stop until the farm is wrecked. So <band> run and wreck it, before their own home is burnt. They know who whistles, and nobody will believe them.
failure: The Wardens whistle <villain> into the middle of <town>. Thirty people die, and the rest pay for life.
hook: Nine households have been attacked by <band>, and in the last raid <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for a broken shaft which, a drunken Warden said, could hang them all.
way_in: The trail of the last raid runs from a wrecked farm into the sand, strewn with bedding.
throughout: Glare by day and frost by night. A whistle carries for miles. Off the trails the sand is soft, and travel takes four times as long.
zones:
  The fringe: The edge of the farms, which the Wardens are paid to guard.
  The sands: Where <band> garden, sleep and listen.
  The deep waste: {name: The ruins, about: "The ground of <villain>, who crawls back here when the noise stops."}
routine:
  - About thirty of <band> live on what is left of the gardens. They cannot run, for the sand is behind them and <town> hangs raiders. <villain> is too proud to admit that mere people could do this, and blames a kettle. So each raid brings back something shrill, to be punished at <heap>.
  - The Wardens live openly in <fort>, and shut the gate while raids go by. <band> tried to storm it once. The Wardens whistled until half the palms were gone. The Wardens want the shaft back, but <villain> has it, and is no use to them dead.
without: [Step pyramid, Hermit's pillar, Stranded ship, Deed to a well, Dry quicksand, Bad seep, Buried viper, Wheel trap, Giant scorpion, Stray camel, Jackal, Vulture, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
bounds: The dry river can be crossed anywhere. Those who then take to the open sand are seen from <dune> by day, and met by people with rakes, who only want to talk. The fence round <canyon> takes <check climb>, in view of <arch>.
layout:
  across: 1200
  rooms:
    Last well: [56, 89]
    fort: [48, 76]
    lines: [27, 77]
    river: [58, 63]
    dune: [68, 51]
    oasis: [50, 42]
    arch: [30, 47]
    canyon: [12, 38]
    shafts: [74, 20]
    heap: [46, 25]
    colossus: [22, 17]
    Ruined baths: [50, 8]
  ground:
    - {kind: plain}
    - {kind: dune, over: [0, 0, 36, 28]}
    - {kind: dune, over: [76, 34, 24, 26]}
    - {kind: rocks, over: [72, 0, 28, 24]}
    - {kind: dead-wood, over: [36, 29, 20, 8]}
    - {kind: field, over: [58, 36, 14, 7]}
    - {kind: field, over: [0, 90, 44, 10]}
    - {kind: field, over: [68, 86, 32, 14], name: The farms}
  lines:
    - {kind: dry-bed, through: [[0, 62], [26, 63], river, [80, 67], [99, 66]], width: 4}
    - {kind: road, through: [[56, 99], Last well, fort, river, dune, oasis]}
    - {kind: tunnel, through: [shafts, Ruined baths]}
rooms:
  - name: Last well
    suits: []
    looks:
      - glance: A **gibbet** has been put up by the caravan well, with a list of the Wardens' prices.
        details: ["**Gibbet:** One of <band> came in with empty hands, to explain. The Wardens caught this raider, and charged <town> for the rope. It is the only one that they have ever caught."]
        props: {water: the trough, post: the well post, cover: the well head}
        marks: [well, gallows]
  - id: fort
    name: Old fort
    adjoins: [Last well]
    dead_end: false
    suits: []
    door: {kind: road, text: old caravan road}
    looks:
      - glance: A mud-brick toll fort stands beside the road, with a green flag, and a new **gate**. Broken **ladders** lie in the ditch.
        details: ["**Ladders:** From the night of the storming. The Wardens tell it as a great victory, but nobody has a scratch.", "**Gate:** It guards the takings (<worth rich>)."]
        props: {perch: the parapet, cover: the mud bricks}
        marks: [gatehouse]
  - id: lines
    name: Camel lines
    aka: [Caravan halt]
    entrance: false
    adjoins: [Old fort]
    suits: []
    dead_end: false
    door: {kind: path, text: camel track}
    ways: [{to: arch, kind: trail, secret: true, text: gully, note: "The hunter's way, out of sight of <dune>. It comes out among the sleepers. The groom will show it, for a coin."}]
    looks:
      - glance: A groom minds the Wardens' racing **camels**, which kneel in a corral, ready saddled.
        details: ["**Camels:** One is always taken out just before a raid, and the groom is paid not to count. <band> dare not touch them, for fear of the whistle. On foot, a whistler could be caught."]
        props: {cover: the thorn corral, post: the hitching rail}
        marks: [pen]
  - id: river
    name: Dry river
    adjoins: [Old fort]
    suits: []
    looks:
      - glance: The road dips through a dry river. A row of **sacks** hangs on a thorn tree.
        details: ["**Sacks:** They have eyeholes. <band> put them on here, for some were born on those farms."]
        props: {cover: the banks, perch: the bank top, post: the thorn tree}
        marks: [dead-tree]
  - id: dune
    name: Lookout
    aka: [Great dune]
    adjoins: [Dry river]
    suits: [watch]
    looks:
      - glance: A palm-log platform by the road has a gong, and a rail set with **pegs**.
        details: ["**Pegs:** Each points to a farm and bears its name, for placing the whistle. Swapped, they send the next raid to the wrong place."]
        props: {perch: the platform, cover: the logs}
        marks: [lookout]
  - id: oasis
    name: Oasis
    adjoins: [Lookout]
    suits: [eat]
    looks:
      - glance: Half the palms round the pool are black stumps, and the huts are flat. A goat is stewing, and a **cloth** soaks in a pail.
        details: ["**Cloth:** Goat and cloth go to <villain> each evening. Their bearers are let within reach, and draw lots for it."]
        props: {water: the pool, post: the palms, perch: the palms, hearth: the cooking pit}
        marks: [oasis, fire, ruin]
  - id: arch
    name: Shelters
    aka: [Rock arch]
    adjoins: [Oasis]
    dead_end: false
    suits: [sleep]
    door: {kind: path, text: worn path}
    looks:
      - glance: Since their huts went, <band> have slept under awnings, clear of the dragon's path, on stolen **mattresses**.
        details: ["**Mattresses:** Each is labelled with its farm, to be given back."]
        props: {post: the poles, cover: the awnings}
        marks: [tent, bedding]
  - id: canyon
    name: Date store
    aka: [Slot canyon]
    adjoins: [Shelters]
    suits: [captives]
    door: {kind: path, text: worn path}
    dead_end: true
    looks:
      - glance: A bed is made up among the jars, in a cool mud storehouse. Date stones have been laid out in a **game**.
        details: ["**Game:** <band> come by turns to lose at it."]
        props: {perch: the roof, container: the date jars}
        marks: [kiln]
  - id: shafts
    name: Cistern
    aka: [Water shafts]
    adjoins: [Oasis]
    suits: []
    dead_end: false
    door: {kind: path, text: water carriers' path}
    ways: [{to: Ruined baths, kind: trail, text: old conduit, note: "It can be crawled once the sluice is up and the water has gone through, and ends in the bath."}]
    looks:
      - glance: A spring fills the baths' old **cistern**.
        details: ["**Cistern:** Cold. It waters the beans."]
        props: {cover: the rocks, water: the cistern}
        marks: [spring]
  - id: heap
    zone: The deep waste
    adjoins: [Oasis]
    tags: [outdoor]
    purpose: passage
    suits: [store]
    door: {kind: path, text: scorched furrow}
    looks:
      - glance: The culprits of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and squeaking gates, each with a ticket.
        details: ["**Heap:** Each was shown to <villain>, and sentenced. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids, container: a wash copper, surface: a gate}
        marks: [heap]
  - id: colossus
    name: Colossus
    adjoins: [Kettle heap]
    dead_end: true
    suits: []
    looks:
      - glance: A stone **head** is sunk to the chin where <villain> used to bask. A broken **chain** lies by three graves.
        details:
          - "**Head:** The hunter shot from behind it, too close to miss the heart by accident."
          - "**Chain:** <band> hitched it to the barb, and hauled. The hooks only spread."
        props: {container: the stone mouth, cover: the head}
        marks: [stone-head, graves]
lair:
  name: Ruined baths
  aka: [Buried city]
  adjoins: [Kettle heap]
  dead_end: false
  door: {kind: path, text: scorched furrow}
  looks:
    - glance: Freshly broken columns stand round a dry, sunken bath. It is lined with bloody **wads** of bedding.
      details: ["**Wads:** Old dressings. The barb is in the left side of <villain>. Drawing it takes a round within reach and <check force hard>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {cover: the columns, perch: the column tops}
      marks: [ruin, pillar]
works:
  - from: Cistern
    to: Ruined baths
    by: ""
    cause: "**Sluice:** It empties into the bath at <there>. The beans would die."
    effect: "**Spout:** Cold water from <there> would numb the wound for ten minutes, and let anybody near it."
  - from: Lookout
    to: Shelters
    by: ""
    cause: "**Gong:** It turns out <there> for a raid. They are gone an hour, wherever the pegs say."
    effect: "**Turning out:** At the gong from <there>, all run, and leave the key."
band:
  offers: the child and the shaft, to those who draw the barb
  view: We know. We have always known. Go and tell somebody.
  seen: "**<villain>** lies on one side, panting, and glares at a teapot."
  talk: Since the business with the chain, admits only to a slight stiffness. Would let it be looked at by an admirer, or by the child. Turns on anyone who mentions the Wardens.
  fights: Keeps to the ground, for the pain, and cannot turn to the left. Breathes in for a round, then out (<harm deadly>, failing <save dodge>).
  alarm: They shout, and those at <arch> come limping, and beg everyone to keep their voices down.
  orders:
  posts:
    watch:
      doing: facing the farms, with hands cupped to their ears
      text: They search callers for whistles, and then tell them everything. They ask for a surgeon.
    sleep:
      doing: asleep in their sandals
      text: They would gladly go home, given somebody to speak for them in <town>.
    eat:
      doing: picking over burnt beans
      text: Some would rather that <villain> died than got well, and will say so to one listener.
    store:
      who: [Kept knight]
      doing: checking the tickets
      text: Took the child, when <villain> tired of kettles and asked for a person. Listed the child as treasure, which is never damaged. Would trade for something better to blame, such as a real whistle.
  wandering: [carrying sand to the last fire, limping home with a pump handle, listening hard]
lock:
  door: gate in a thorn fence
  key: Date store key
  text: The gate is to keep Wardens out. <band> dare not send the child home, for <villain> counts the treasure.
  force: Digging under takes an hour, or half that with the child's help.
  to: [canyon]
  at: [arch]
  found: under a pillow, with the games board
people:
  - id: child
    where: canyon
    seen: "**<child>**, aged nine, is here, in a nightshirt and a ticket."
    text: Saw <hunter> whistling behind the house, and would be believed in <town>. Was shown to <villain>, said sorry for the noise, and would be let near again.
  - id: hunter
    where: fort
    seen: "**<hunter>**, in a new green coat, is crossing farms off a list."
    text: Says that the child is dead, and that <band> are liars. Offers the party a fee for the shaft, as a keepsake. If they look like killing or curing <villain>, rides to the nearest hiding place and whistles.
clues:
  - tells: person
    glance: A child's **slipper** has been set on the trough.
    text: "**Slipper:** <band> left it last night, as the only message that they dared. It has been neatly mended, and nobody mends for the dead. Its owner is in <child-room>."
  - tells: truth
    at: [heap]
    glance: A squeaking **shutter** has a paper nailed to it.
    text: "**Shutter:** The paper is the Wardens' last demand for their fee, by the ninth. The farm was wrecked on the tenth."
  - tells: deadline
    at: [lines]
    glance: A **pannier** has been packed for tomorrow.
    text: "**Pannier:** Throat lozenges, and the key of a loft by the market. The groom has heard that <town> has voted to stop paying."
    handout:
  - tells: weakness
    at: [fort]
    glance: The hunter's **quiver** is shown off to callers.
    text: "**Quiver:** It holds a spare barb, not yet charmed. Its hooks spread when pulled, and fold with a twist to the left."
rule:
  text: While a Warden's note sounds, the barb drags <villain> towards it, yard by yard and in a fury. Whatever is in the way is crushed or burnt. When the note stops, <villain> crawls home.
  tested: {at: [shafts], glance: "Its **windlass** is lashed fast.", details: ["**Windlass:** It raises the sluice, and unless greased it squeals so like a whistle that <1d4+1> of <band> come running with rakes."]}
  taught: {glance: "A cracked **whistle** has been trodden into the sand.", details: ["**Whistle:** A Warden dropped it. It gives a thread of sound, and far off something groans. Wax would mend it."]}
factions:
  - name: The Wardens
    next_move: They follow the party at a distance, to see who comes out with the shaft.
    creature:
      special: Their whistles hang inside their shirts. If hard pressed, they blow them, and go on until they are let alone.
      doing: ["<count> **wardens** in green coats are playing cards on the parapet."]
      wandering: 1d3+1 **wardens** on camels, keeping well back.
goal:
  text: It snapped off the barb, and <villain> keeps it tucked under a scale. Its silver band is engraved with the terms of the charm, and its owner's name. Shown to <law>, it convicts <hunter> and the Wardens.
scenes:
  - at: [Stone forest]
    glance: A hollow **trunk** has been plugged with a feather bed.
    details: ["**Trunk:** Unplugged, it sounds the Wardens' very note at the next gust."]
  - at: [Glass field]
    glance: A Warden's **boot** is stuck in a crack here, pointing home.
    details: ["**Boot:** Its owner drew the short straw, and went to steal the shaft."]
  - at: [Thorn scrub]
    glance: A **songbird** from one of the raids has got loose here, and is keeping very quiet.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled."]
  - at: [Marker cairn, Dead caravan]
    glance: A green **bundle** has been hidden here.
    details: ["**Bundle:** The Wardens' spare kit: two coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [Salt pan]
    glance: Two of <band> lie dead here, with an empty **waterskin**.
    details: ["**Waterskin:** They tried the long way out, and got back this far."]
brings_band: true
rumours:
  - {text: "Nobody who pays the Wardens has been touched.", truth: true}
  - {text: "A long, shrill note is heard before each attack. The Wardens say that it is the raiders' signal.", truth: true}
  - {text: "One of the raiders was heard to say sorry.", truth: true}
  - {text: "The raiders always take the kettle.", truth: true}
  - {text: "<hunter> killed <villain>, and the raids are revenge.", truth: false}
  - {text: "<child> is dead. A Warden saw it.", truth: false}
countdown:
  - {when: After two hours, text: "A Warden rides out to a tenth farm, and whistles. <band> run past <fort>, and are away for an hour. <villain> is dragged almost to <oasis>."}
  - {when: After six hours, text: "<villain> has a fit at <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> hears of the slipper, and creeps round to <canyon> with a <shooter>."}
  - {when: After a day, text: "The Wardens hide by the market, and whistle in turns. <villain> is dragged out of <lair>, and all the way to <town>."}
endings:
  - "**Draw the barb.** The raids stop. <villain> grows strong, visits the Wardens, and counts <band> again. None of them goes home."
  - "**Kill <villain>.** <band> are free, and will hang unless the shaft is shown. The hoard is somewhere under the sand, and nine households have a claim."
  - "**Show the shaft in <town>.** The Wardens hang. The barb is still in, and somebody will pick up a whistle."
