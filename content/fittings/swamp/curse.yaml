occupants: [lizardfolk, witches]
was: <site-name> begins two miles from <town>, whose poor cut peat beside the road along its edge. <band> live further in, on eels. Last year they let a runaway stay.
now: For ten months the maid lived quietly. Then, for fear of passing the cup on, she hid from all company. Since then the cold has leaked out, frozen the swamp and made her into <villain>. Her will is nearly gone.
way_in: The road from <town> runs through green fields, then white ones. There are small bare footprints on it, which come a long way and turn round.
throughout: Freezing fog, and reeds that tinkle. Every pool is ice.
zones:
  The margins: Where the maid first lived, and the Givers have camped.
  The mire: Where <band> have drawn back, round what warmth there is.
  The black water: Frozen hard. She came here so as to meet nobody.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each midnight she sets out for <town>, gets a little further, and turns back.
  - There are a dozen of <band>, too fond of her and too numb to leave. They chop eels out of <weir>, take turns to be warm at <gas>, and lend each other everything, even breakfast.
  - All who once passed the cup on now wake cold each morning. Some of these Givers have come to <village> to see it got rid of, and dare not face her. They leave presents about, to shed the day's chill. <band> collect them with tongs.
without: [Reed beds, Quaking bog, Leech pool, Moonshine still, Giant frog, Giant leech, Alligator, Sucking mud, Bad air, Set hooks, Tax collector's satchel, Pot of bog myrtle grease, Rolling log, Marsh light, Bog oak casket, Bundle of egret plumes, Drainage company's seal, Bronze shield, Vaulting pole, Eelskin bag]
brings_band: true
traps: []
bounds: The mud is frozen hard, but the reeds cut like glass. Going from one place to the next off the paths takes half an hour, and deals <harm slight>. Through the thicket it is an hour, and <harm serious>.
layout:
  across: 700
  rooms:
    Punt landing: [50, 84]
    village: [29, 82]
    peat: [12, 73]
    corner: [76, 82]
    causeway: [54, 66]
    hummock: [60, 51]
    gas: [38, 48]
    weir: [14, 46]
    hut: [27, 33]
    mere: [60, 35]
    cypress: [85, 36]
    Sunken church: [56, 11]
  ground:
    - {kind: thorn, over: [[0, 55], [22, 57], [40, 59], [64, 60], [99, 57], [99, 71], [66, 73], [40, 72], [22, 66], [0, 65]], name: The thicket}
    - {kind: lake, over: [[30, 0], [26, 10], [32, 20], [44, 28], [60, 31], [76, 28], [90, 22], [96, 10], [92, 0]], name: The frozen mere}
    - {kind: lake, over: [[30, 92], [40, 87], [50, 87], [52, 99], [28, 99]]}
    - {kind: plain, round: [corner]}
  lines:
    - {kind: road, through: [[62, 99], Punt landing]}
    - {kind: road, through: [Punt landing, corner]}
    - {kind: road, through: [corner, [99, 80]]}
    - {kind: fence, round: [hut]}
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: The peat cutters' **punt** is frozen in beside a jetty.
        details: ["**Punt:** There is a button in it. The maid slept here once, and paid."]
        props: {post: the jetty, container: the punt}
        marks: [jetty]
  - id: village
    name: Cutters' huts
    aka: [Stilt village]
    adjoins: [Punt landing]
    suits: []
    door: {kind: boardwalk, text: plank walk}
    dead_end: false
    looks:
      - glance: The peat cutters have gone home. Smoke leaks from one of their huts, and its **door** has three new bolts.
        details: ["**Door:** It is shut at midnight, when the maid walks. The Givers have voted that it was all her fault."]
        props: {perch: the platform, hearth: the clay hearth, post: the piles}
        marks: [stilts]
  - id: corner
    name: Maid's hut
    dead_end: false
    ways: [{to: outside, kind: road, text: market road, barred: false}]
    zone: The margins
    tags: [outdoor, marsh]
    adjoins: [Punt landing]
    suits: []
    door: {kind: road, text: market road}
    looks:
      - glance: The maid kept house in this roadside hut for ten months. A box is laid for two, in a patch of green **grass**.
        details: ["**Grass:** She shared her supper with some passing stranger every day, and while she did there was no frost. She thought it luck."]
        props: {surface: an upturned box}
        marks: [hut]
  - id: peat
    name: Peat cuttings
    adjoins: [Cutters' huts]
    suits: []
    dead_end: false
    ways: [{to: weir, kind: trail, text: gap in the thicket, note: "The Givers broke it, to dodge the sentries. It tinkles loudly, and deals <harm slight> to anybody not well wrapped."}]
    looks:
      - glance: The Givers fetch their fuel from these stacks. One has been hollowed out, and a frozen **pie** left in front of it.
        details: ["**Pie:** It says FOR YOU, in pastry."]
        props: {cover: the peat stacks}
        marks: [heap, pit]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: Bare **footprints** of ice run both ways along a log causeway, through a willow thicket cased in ice.
        details: ["**Footprints:** Night upon night, they go out dragging, and come back at a run. The sentries turn their backs as she passes, to spare her feelings."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway]
  - id: hummock
    name: Empty village
    aka: [Hummock]
    tags: [outdoor, marsh]
    adjoins: [Causeway]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: <band> lived here, until the cold drove them to the flame. Their **pots** are still here, scoured bright.
        details: ["**Pots:** She cannot pass a dirty one, and stops two rounds for each. <band> leave out all that they have, on her nightly way, to give her time to think."]
        props: {cover: the huts, hearth: the fireplace}
        marks: [huts]
  - id: gas
    name: Marsh flame
    aka: [Gas pools]
    dead_end: false
    adjoins: [Empty village]
    suits: [sleep]
    door: {kind: path, text: newly trodden path}
    looks:
      - glance: Marsh gas burns on a pipe in the mud, with a blue **flame**, inside a wall of reed mats.
        details: ["**Flame:** It used to smoke eels. Now nobody here would last two nights without it."]
        props: {hearth: the flame, post: the pipe, cover: the mats}
        marks: [fire]
  - id: weir
    name: Eel pond
    aka: [Eel weir]
    tags: [outdoor, marsh]
    zone: The mire
    adjoins: [Marsh flame]
    suits: []
    door: {kind: path, text: frozen path}
    dead_end: false
    looks:
      - glance: Eels are being quarried from a frozen pond. There are few left. A string of **buttons** hangs on a stake.
        details: ["**Buttons:** The maid paid for her eels with them. <band> lend them to whoever goes to see her."]
        props: {post: the stake, small-things: the buttons}
        marks: [pool]
  - id: cypress
    name: Great cypress
    adjoins: [Fog gong]
    dead_end: true
    suits: []
    door: {kind: trail, text: shore path}
    looks:
      - glance: The maid climbs this tree, above the fog, to look at the lights of <town>. A **tally** is scratched in the bark, by a shattered hammer.
        details: ["**Tally:** It is headed DAYS I DID NOT. Praised for it, she can hold back for an hour. The hammer was tried on the cup."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Eel store
    aka: [Herbalist's hut]
    zone: The mire
    adjoins: [Marsh flame]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: The smoked eels are all eaten. <band> lock the Givers' **presents** in here, where nobody can take one by mistake.
        details: ["**Presents:** Cakes, mittens and a clock (<worth modest>). Each has the words on it somewhere, and is safe once they are found and removed."]
        props: {shelving: the racks, post: the stilt}
        marks: [stilts]
  - id: mere
    name: Fog gong
    aka: [Mere]
    adjoins: [Empty village]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: The mere is all **ice**, with a pike set in it. An eel-fishers' plank walk runs out from a gong on a post.
        details: ["**Ice:** It bears anyone, but running on it needs <save brace>."]
        props: {post: the gong post}
        marks: [post]
lair:
  name: Sunken church
  dead_end: true
  adjoins: [Fog gong]
  door: {kind: boardwalk, text: icy planks}
  looks:
    - glance: A belfry leans out of the ice. Hundreds of tiny **parcels** stand round it in frosted rows, each meant for somebody in <town>.
      details: ["**Parcels:** Pebbles and feathers, none of them sent yet. She spends a round on saving any that are threatened."]
      props: {perch: the belfry, cover: the belfry}
      marks: [sunken-spire]
villain:
  special: She holds out things that the party badly need. Failing <save resist>, the one addressed takes the gift, and its cold. She sells them gratefully, for as little as a button. Food freezes in her hand, so it is too late for her to feed anyone.
works:
  - from: Fog gong
    to: Sunken church
    by: ""
    cause: "**Gong:** It called the fishers home, and sounds like dinner. She comes from <there> to clear the plates."
    effect: "**Habit:** At the gong of <there>, she leaves the parcels and goes."
  - from: Marsh flame
    to: Causeway
    by: ""
    cause: "**Mats:** If they fall, the flame gutters. The sentries are called from <there>, and spend half an hour putting them back."
    effect: "**Draught:** The sentries leave if the mats fall at <there>."
lock:
  door: gate in an otter fence
  key: Store key
  text: It is lent, to whoever has a reason.
  force: The fence is glazed with ice. Going over needs <check climb>.
  to: [hut]
  at: [gas]
  found: on a nail, with a pair of tongs
people:
  - id: cook
    where: village
    text: Called it a birthday present. Presses food on the party, knowing what that does. Shown the peg doll from <corner>, would go with them to face her.
  - id: beggar
    where: peat
    seen: "**<beggar>**, very old, sits inside with a bowl held upside down."
    text: Meant to shame one rich host, and cannot lift the curse. Is starving, penniless and afraid of gifts. Would pay for a meal with a secret, that the cup is harmless to a keeper who feeds a stranger daily.
band:
  at: [gas]
  seen: "**<leader>** sits furthest from the flame, in a borrowed blanket."
  talk: Gave the maid shelter, and will not have her hurt. Would take the cup, if told how to keep it, but knows that no stranger would sit at that table.
  fights: Is stiff with cold, and fights only for the flame or the maid.
  alarm: They shout, Presents! Those at <gas> come, with their hands behind their backs.
  next_move: They burn their boats, to keep warm.
  orders:
  posts:
    watch:
      doing: stamping their feet, and turning over a basket with tongs
      text: They let no Giver by, and search others for labels. Directions cost a pebble, to be safe.
    sleep:
      doing: huddled by the flame, and changing places by turns
      text: Too numb to move quickly. They would do anything for a loan of peat from <peat>.
  wandering: [taking dirty pots to be left out, keeping well clear of a cake, dragging home a frozen eel]
factions:
  - name: The Givers
    creature:
      doing: ["<count> **givers**, blue-lipped, are passing one scarf round, and taking turns to be warm."]
      wandering: 1d4+1 **givers**, scratched from dodging the sentries, with something for the party.
clues:
  - tells: truth
    glance: A bunch of **gift labels** hangs from a nail, cased in ice.
    text: "**Gift labels:** The maid tore them off the cup. There are fourteen, from <host> down to <cook>. The last says, For you, the girl who does the pots. The Givers have been chipping at their own names with a spoon."
  - tells: person
    glance: A **crutch** lies on the woodpile.
    text: "**Crutch:** An old beggar came with something to say, and was chased off to <peat> unheard."
  - tells: danger
    at: [mere]
    glance: A **warning** is scratched on the ice, in big, unpractised letters.
    handout: If I hold something out do not take it. Pay me for it, even a button. I cannot last much longer I think.
  - tells: weakness
    glance: A **peg doll** has been tucked up in a sack.
    text: "**Peg doll:** Left behind, lest it catch cold. It wears a scrap of the shawl of <cook>, who made it in kinder days."
rule:
  text: Whatever is given here with the words "for you", spoken or written on it, carries the cold. The taker is chilled, and has <hindrance> until they pass a gift on in the same way. Whatever is lent or sold is safe.
  usable: "**Gifts:** She cannot refuse a present that is \"for you\", and spends a round unwrapping each. Lent her peg doll, she sits quiet for ten minutes."
  tested: {at: [hut], glance: "A fur **coat** hangs apart, with no label.", details: ["**Coat:** The words are stitched inside a pocket. They chill whoever takes it. Unpicked, it is only a coat (<worth modest>)."]}
  taught:
    glance: Two **buns** have been left out, with a mouse at each. One mouse is white with frost.
    details: ["**Buns:** One says FOR YOU, in currants. The birds have had the currants off the other, and its mouse is quite warm."]
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "No peat fire will warm the Givers. They set out from <village> with their sticks, to drive <band> from <gas>."}
  - {when: After twelve hours, text: "<beggar> dies at <peat>, unless sold a meal."}
  - {when: Tomorrow night, text: "The maid leaves <lair> with a sack of parcels, and does not stop for the pots."}
scenes:
  - at: [Stranded barge]
    glance: A frozen eel has been taken from a basket here, and a **button** left.
    details: ["**Button:** The maid's last meal, months ago. She would be glad to know that it was enough."]
  - at: [Wind pump]
    glance: The maid tried to destroy the cup here. A **hammer** lies in frozen splinters.
    details: ["**Hammer:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Bog idol]
    glance: A **ring of frost** shows where the maid set the cup down here, as an offering.
    details: ["**Ring of frost:** It cannot be left, only accepted, by someone who can say yes."]
  - at: [Heronry]
    glance: The Givers have left a pair of **mittens**, with a card.
    details: ["**Mittens:** For You, says the card. Without it, they let the wearer hold the maid's hand unharmed."]
  - at: [Drowned wood]
    glance: A **hot-water bottle** has been hung up here, where a cold stranger would see it.
    details: ["**Hot-water bottle:** For You is stitched on the underside. With that unpicked, it is safe."]
