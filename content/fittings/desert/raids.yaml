occupants: [dragon]
was: <site-name> begins where the last ditches of <town> give out. <band> have always had the oasis at its edge, and for years the farms lost no more than a goat to them.
way_in: The trail of the last raid runs from a wrecked farm into the sand, strewn with bedding.
throughout: Glare by day and frost by night. A whistle carries for miles. Off the trails the sand is soft, and travel takes four times as long. Nothing here whistles any more, not even the wind.
zones:
  The fringe: Stony ground, where the Wardens lie hidden.
  The sands: Where <band> drink and sleep, and have stopped up everything that the wind could play.
  The deep waste: {name: The ruins, about: "Where <villain> has crawled, for shade and quiet."}
routine:
  - <band> are too frightened of <villain> to stop and think, and never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <canyon>, on dates and pool water, until they are sure.
  - The Wardens crept into <fort> last night, on hearing of the reward for the shaft. If found, they whistle <band> somewhere else. They know that <villain> has it, dare not go so near, and hope that the party will bring it out.
without: [Step pyramid, Hermit's pillar, Stranded ship, Deed to a well, Dry quicksand, Bad seep, Buried viper, Wheel trap, Giant scorpion, Stray camel, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
rooms:
  - name: Last well
    suits: []
    looks:
      - glance: The **pulley** of a well has been torn off and stamped on.
        details: ["**Pulley:** It squeaked. Water must be hauled by hand, which takes ten minutes."]
        props: {water: the trough, post: the well post, cover: the well head}
        marks: [well, trough]
  - id: fort
    name: Old fort
    adjoins: [Last well]
    suits: []
    looks:
      - glance: A mud-brick toll fort hides its yard from the road. Fresh **horse dung** leads in.
        details: ["**Horse dung:** The Wardens' mounts are inside, saddled. Loosed, they leave the Wardens no way home, and ready to bargain."]
        props: {perch: the parapet, cover: the mud bricks}
        marks: [gatehouse]
  - id: river
    name: Dry river
    adjoins: [Last well]
    suits: []
    looks:
      - glance: The trail drops between the steep **banks** of a dry river.
        details: ["**Banks:** At a whistle, <band> charge along the bed, and miss anyone under the overhang."]
        props: {cover: the banks, perch: the bank top}
        marks: [dry-bed]
  - id: oasis
    name: Oasis
    adjoins: [Dry river]
    suits: [watch]
    looks:
      - glance: Palms stand round a pool, with no birds in them. One bank has a bloody **smear**.
        details: ["**Smear:** <villain> used to bathe the wound here. A wet cloth, held out, gets its bearer within reach of the barb unharmed, once."]
        props: {water: the pool, post: the palms, perch: the palms, cover: the reeds, surface: the bank}
        marks: [oasis]
  - id: heap
    zone: The sands
    adjoins: [Oasis]
    tags: [outdoor]
    suits: [store]
    looks:
      - glance: The spoils of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and squeaking gates.
        details: ["**Heap:** Everything in it can whistle, and has been stuffed with sand. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids, container: a wash copper, surface: a gate}
        marks: [heap]
  - id: arch
    name: Rock arch
    adjoins: [Oasis]
    suits: [sleep]
    looks:
      - glance: The shade of a red arch is marked with bloody **footprints**.
        details: ["**Footprints:** <band> come home lame from the raids. One that is doctored will lead its healer to <villain>, unchallenged."]
        props: {perch: the arch, cover: the leg of the arch, shelving: the wind holes, surface: the ledges}
        marks: [arch]
  - id: canyon
    name: Slot canyon
    adjoins: [Rock arch]
    suits: [captives]
    dead_end: true
    looks:
      - glance: Caravans kept their water in this cleft. Date stones have been laid out in a **pattern**.
        details: ["**Pattern:** It is a game, and the child is winning."]
        props: {perch: a ledge, container: the rock tank}
        marks: [chasm]
  - id: forest
    name: Stone forest
    adjoins: [Rock arch]
    dead_end: true
    suits: []
    looks:
      - glance: Among trees turned to stone, a hollow **trunk** has been plugged with a feather bed.
        details: ["**Trunk:** Unplugged, it sounds the Wardens' very note at the next gust."]
        props: {container: the hollow trunk, cover: the stone logs}
        marks: [rocks]
  - id: dune
    name: Great dune
    adjoins: [Oasis]
    suits: []
    looks:
      - glance: A stone **hide** crowns a dune, overlooking the pool.
        details: ["**Hide:** The hunter shot from here, and cannot have missed the heart by accident."]
        props: {perch: the crest, cover: the crest}
        marks: [dune]
  - id: colossus
    name: Colossus
    adjoins: [Great dune]
    suits: []
    looks:
      - glance: A stone head is sunk to the chin. One **cheek** is smeared with old blood.
        details: ["**Cheek:** <villain> leant here, and cannot turn to the left."]
        props: {container: the stone mouth, cover: the head}
        marks: [stone-head]
  - name: Salt pan
    suits: []
    adjoins: [Dry river]
    dead_end: true
    looks:
      - glance: One of <band> lies dead on the white crust, with **wounds** from pitchforks.
        details: ["**Wounds:** All were got from farmers. None was made by a Warden, whatever <town> is paying for."]
        props: {surface: the crust}
        marks: [flats, bones]
lair:
  name: Buried city
  adjoins: [Colossus]
  looks:
    - glance: Flies hang over the shade of a broken wall. Bloody **wads** of stolen bedding lie among the columns.
      details: ["**Wads:** They match a stain on the left side of <villain>, where the barb is. Drawing it takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {cover: the columns, perch: the column tops}
      marks: [ruin, pillar]
works:
  - from: Stone forest
    to: Rock arch
    cause: "**Its note:** It keeps the sleepers from <there> fighting a stone tree for half an hour."
    effect: "**Wind:** A note from <there> would leave the child's gate unwatched."
  - from: Colossus
    to: Old fort
    cause: "**Stone lips:** A whistle behind them echoes from <there>. <band> follow their ears, and find the Wardens at last."
    effect: "**Echo:** Sounds made at <there> seem to come from these walls."
band:
  seen: "**<villain>** lies on one side in the shade, panting, and flinches at each breath of wind."
  talk: Lets near only the child, a healer, or the bearer of a wet cloth.
  alarm: They cry out, and those at <arch> come limping. A whistle turns them all aside.
lock:
  door: bronze gate in the cistern's fence
  key: Caravan master's key
  text: The gate locks itself, and <band> pushed it shut on the child. <hunter> found the key in the fort, and has told nobody.
  force: Digging under takes an hour, or half that with the child's help.
  to: [canyon]
  at: [fort]
  found: beside the hunter's saddle
people:
  - id: child
    where: canyon
    text: Saw a Warden whistling behind the house, and is not believed. Was first shown to <villain>, glimpsed the barb and said sorry, and would be let near again.
  - id: hunter
    where: fort
    text: Claims to be seeking the child's body. Will guide the party as far as <river>, and whistle up an ambush if they mean to kill or cure <villain>.
clues:
  - {tells: truth, at: [river]}
  - tells: weakness
    at: [fort]
    glance: A **barb** pins the duty list to the gate.
    text: "**Barb:** The spare. Its hooks fold with a twist to the left, so its twin in <villain> can be drawn without force."
rule:
  tested: {at: [heap], glance: "One stolen gate has fallen across the way, with a stiff **hinge**.", details: ["**Hinge:** It squeals the Wardens' very note, so <band> dare not touch it again. Pushing it brings <1d4+1> of them at a run."]}
  taught: {glance: "A cracked **whistle** has been trodden into the sand.", details: ["**Whistle:** A Warden dropped it, running. It gives a thread of sound, and far off something groans. Wax would mend it."]}
scenes:
  - at: [Glass field]
    glance: A Warden's **boot** is stuck in a crack here, pointing home.
    details: ["**Boot:** It has a whistle in it, and its owner's name. <law> would like both."]
  - at: [Thorn scrub]
    glance: A **songbird** from one of the raids has got loose here, and is keeping very quiet.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Marker cairn]
    glance: A green **bundle** has been pushed among the stones.
    details: ["**Bundle:** The Wardens' spare kit: two coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [Water shafts]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [Dead caravan, Caravan halt]
    glance: A Warden has dropped a **straw** here.
    details: ["**Straw:** It is the short one. Its drawer must fetch the shaft if the party fail, and would sooner testify."]
brings_band: true
hook: Nine households have been attacked by <band>, and in the last raid <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for a broken shaft which, a drunken Warden said, could hang them all.
