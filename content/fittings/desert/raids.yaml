was: <site-name> begins where the last ditches of <town> give out. The caravans go round it now, and nobody had reason to cross the dry river. For years the farms lost no more than a goat to what lay beyond.
way_in: The trail of the last raid runs from a wrecked farm into the sand, strewn with bedding.
throughout: Glare by day and frost by night. Tracks last until the next wind. Off the trails the sand is soft, and travel takes four times as long. Nothing here whistles any more, not even the wind.
zones:
  The fringe: Stony ground, where the Wardens lie hidden.
  The sands: Where <band> drink and sleep, and have stopped up everything that the wind could play.
  The deep waste: Where <villain> has crawled, to be as far from <town> as possible.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <canyon>, on dates and pool water, until they are sure.
  - The Wardens crept into <fort> last night, on hearing of the reward for the shaft. If found, they whistle <band> somewhere else. They know that <villain> has it, dare not go so near, and hope that the party will bring it out.
without: [Step pyramid, Hermit's pillar, Glass field, Stranded ship, Deed to a well]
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
        details: ["**Horse dung:** The Wardens' mounts are inside, saddled. Without them, no Warden dares to whistle."]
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
    suits: [eat, watch]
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
    looks:
      - glance: A cool cleft ends at a rock tank. Date stones have been laid out in a **pattern**.
        details: ["**Pattern:** It is a game, and the child is winning. There is also a fair picture of someone in a green coat."]
        props: {perch: a ledge, container: the rock tank}
        marks: [chasm]
  - id: forest
    name: Stone forest
    adjoins: [Oasis]
    dead_end: true
    suits: []
    looks:
      - glance: Among trees turned to stone, a hollow **trunk** has been plugged with a feather bed.
        details: ["**Trunk:** Unplugged, it sounds the Wardens' very note at the next gust, in ten minutes."]
        props: {container: the hollow trunk, cover: the stone logs}
        marks: [rocks]
  - id: dune
    name: Great dune
    adjoins: [Oasis]
    suits: []
    looks:
      - glance: A hide has been scooped in the crest of a dune. A **wrapper** is caught in it.
        details: ["**Wrapper:** The hunter shot from here. It is a charm seller's, for two barbs and a dozen whistles, and says, Not For Killing."]
        props: {perch: the crest, cover: the crest}
        marks: [dune]
  - id: colossus
    name: Colossus
    adjoins: [Great dune]
    suits: []
    looks:
      - glance: A stone head is sunk to the chin, beside a stained **hollow** in the sand.
        details: ["**Hollow:** <villain> lay here in the first weeks. It shows a sleeper who cannot turn to the left, and can be crept up on from that side."]
        props: {container: the stone mouth, cover: the head}
        marks: [stone-head]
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
    cause: "**Its note:** It brings all of <band> from <there>, to spend half an hour fighting a stone tree."
    effect: "**Wind:** Whoever is here would rush to a note from <there>, and leave the child's gate unwatched."
  - from: Colossus
    to: Old fort
    cause: "**Stone lips:** A whistle blown behind them is thrown to <there>, and seems to sound inside it. <band> go there, and find the Wardens at last."
    effect: "**Echo:** Sounds made in <there> seem to come from within these walls. The Wardens put it down to ghosts."
band:
  seen: "**<villain>** lies on one side in the shade, panting, and flinches at each breath of wind."
lock:
  door: bronze gate in a sheer ravine
  key: Caravan master's key
  text: The old caravan gate locks itself. <band> pushed it shut on the child, and drop food over.
  force: Digging under takes an hour, or half that with the child's help.
  to: [canyon]
  at: [fort]
  found: on a nail in the toll office
people:
  - {id: child, where: canyon}
  - {id: hunter, where: fort}
clues:
  - {tells: truth, at: [river]}
rule:
  tested: {at: [river]}
scenes:
  - at: [Thorn scrub]
    glance: A **songbird** from one of the raids has got loose here, and is keeping very quiet.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Marker cairn]
    glance: A green **bundle** has been pushed among the stones.
    details: ["**Bundle:** The Wardens' spare kit: two coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [Salt pan]
    glance: Three of <band> have been dragged here dead, with **wounds** from pitchforks.
    details: ["**Wounds:** None was made by a Warden's <shooter>, whatever <town> is paying for."]
  - at: [Water shafts]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [Dead caravan, Caravan halt]
    glance: A Warden has dropped a **straw** here.
    details: ["**Straw:** It is the short one. Its drawer must fetch the shaft if the party fail, and would sooner testify."]
