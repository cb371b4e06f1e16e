occupants: [orcs, giants, goblins]
was: <site-name> was cut a mile above <town>, to work iron, and left when the iron ran out. <band> have since lived there with their goats, and seldom troubled the farms.
wrong: Three months ago <town>, wanting the pasture, paid <hunter> to kill <villain>. The shot only left a charmed barb in the wound. The hunter's whistles make it twist, however far off, and the sufferer feels just where they are blown. Other shrill noises hurt only near at hand.
hook: Since <hunter> shot their leader, <band> have attacked nine households. In the last raid <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for the broken shaft, suspecting something odd about that shot.
way_in: A paved road climbs to the gate, strewn with thatch and kettle lids. A silver candlestick lies in the ditch, where it was thrown away.
throughout: Unlit, and cut high and wide for ore wagons. Every air shaft that could whistle has been stuffed with rags, so torches burn low and heads ache.
bounds: The air shafts and the stream run in slots too small for a child. Unstopping a shaft makes it moan, which brings a wandering encounter.
zones:
  The gates: Where iron was sold. Left open now, for air.
  The halls: Where the builders lived, and <band> drop between raids.
  The deeps: {name: The forge and court, about: "The old works, and the sickroom. Nobody speaks aloud here."}
routine:
  - <band> have had no time for their goats, and have lost them. By day half of them are out, gleaning turnips. At dusk they eat in <feast>, and one bowl goes to <villain> and another to <child>. They never catch the whistler, so they bring home whatever might have made the noise. The child was found whistling in bed, and is kept in <cell> until they are sure.
  - Hearing of the reward, the Wardens crept into <guard> last night, by a door that <band> have never found. They dare not go near <villain> for the shaft, and mean to take it from the party.
without: [Trade hall, Narrow bridge, Cartway, Gem cutter's, Treasury, Deep gate, Hall of grudges, Armoury, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone, War goat, Ember newt, Clockwork beetle, Self-driving piton, Stone ear trumpet, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf, Master's square, Forge gloves]
goal:
  text: It snapped off the barb, and lies among the old wads. Its silver band bears the charm that ties barb to whistle, signed, as such charms must be. Shown to <law>, it convicts <hunter> and the Wardens.
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    door: {kind: open, text: open gate}
    looks:
      - glance: Stone kings watch the gateway. There is a faint smell of **sausage**.
        details: ["**Sausage:** It comes from the disguised door of <guard>, where somebody says Psst."]
        props: {perch: a king's knee}
        marks: [statue]
    drawn:
      - {mark: statue, name: kings, count: 2, toward: outside}
      - {name: whistle, at: middle}
      - {name: slipper, at: far-left}
  - id: guard
    name: Guardroom
    door: {text: disguised stone door}
    adjoins: [Great gate]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: The builders hid their guards here, with stone bunks, and a **loophole** onto the gate.
        details: ["**Loophole:** The hunter shot from it, at a few paces. Nobody could have missed the heart by accident."]
        props: {shelving: the bunks}
        marks: [bunks]
    drawn:
      - {name: loophole, outline: panel, at: near-left, size: 0.6}
      - {mark: bunks, count: 5, at: far}
  - id: road
    name: Gate road
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    ways:
      - {to: forge, kind: double-door, text: ore gate, note: "It shrieks, so <band> keep it shut. Opening it fetches the sentries, unless ten minutes are spent working in grease from the wagon."}
    looks:
      - glance: Stone **bollards** have been chipped by things leaving in a hurry. An ore **wagon** has been left here.
        details:
          - "**Wagon:** Greased, and padded with fleeces. They tried taking <villain> out of range, and came back after thirty miles."
          - "**Bollards:** <band> charge through here at a whistle. Those who crouch behind one are not noticed."
        props: {cover: the bollards}
        marks: [posts, cart]
    drawn:
      - {mark: cart, name: wagon, at: near-left}
      - {mark: posts, name: bollards, count: 6, at: two-rows}
      - {name: shutter, at: far-left}
  - id: heap
    name: Pillared hall
    door: {kind: arch, text: wagon arch}
    adjoins: [Gate road]
    size: [large, vast]
    suits: [watch]
    looks:
      - glance: The spoils of nine raids lie among the pillars of the old market, in one trampled **heap** of kettles, flutes and squeaking gates.
        details: ["**Heap:** Nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, post: a pillar}
        marks: [pillars, heap]
    drawn:
      - {mark: heap, name: heap, at: middle, size: 2.4}
      - {mark: pillars, count: 6, at: two-rows}
      - {name: kettle, beside: heap}
  - name: Clan house
    door: {kind: arch, text: broken-out doorway}
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Heaps of bracken are slept on by turns, under a line of dirty **bandages**.
        details: ["**Bandages:** <band> come home with raw feet and pitchfork wounds, and their best healer is dead. One that is doctored remembers a green coat running from three different farms."]
        props: {cover: the bracken}
        marks: [hay]
    drawn:
      - {mark: heap, name: bracken, count: 6, at: sides, size: 1.4}
  - id: brewery
    name: Brewery
    door: {kind: arch, text: barrel arch}
    adjoins: [Feast hall]
    size: [medium]
    suits: [store]
    looks:
      - glance: The vat has been drunk dry, for the pain, and holds the last of the turnips. One cask is left, with a surgeon's **fee** on top.
        details: ["**Fee:** Everyone gave something (<worth modest>)."]
        props: {container: an empty vat, cover: the vats}
        marks: [vat, barrels]
    drawn:
      - {mark: vat, at: far}
      - {mark: barrels, name: cask, count: 1, at: left}
      - {mark: table, count: 1, at: right}
  - id: wheel
    name: Wheel room
    zone: The deeps
    adjoins: [Great forge]
    size: [medium, large]
    suits: []
    looks:
      - glance: The **wheel** that blew the forge has been wedged. Buckets stand by the stream.
        details: ["**Wheel:** Freed, it squeaks, and <band> come to kill it."]
        props: {water: the race}
        marks: [wheel, stream]
    drawn:
      - {mark: wheel, at: middle}
      - {mark: barrels, name: buckets, count: 3, at: left}
  - id: walk
    name: Kings' walk
    door: {kind: arch, text: gilded arch}
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Stone kings stand where petitioners queued. Full **bowls** lie by a chalked **plan** of the valley.
        details:
          - "**Bowls:** Each was carried in to <villain>, and carried out again."
          - "**Plan:** It marks each farm that <band> have been sent to. Anyone from <town> sees that none of them paid the Wardens."
        props: {cover: a stone king}
        marks: [statue]
    drawn:
      - {mark: statue, count: 8, at: sides}
      - {name: plan, outline: panel, at: far}
      - {name: bowls, toward: lair}
  - id: forge
    name: Great forge
    door: {kind: arch, text: sooty arch}
    heart: false
    adjoins: [Kings' walk]
    size: [medium, large]
    suits: []
    looks:
      - glance: The furnace has been cold for a century. Long **tongs** lie on the anvil. A new cairn has a bag of herbs on top.
        details: ["**Tongs:** The healer tried them on the barb, pulled straight, and is under the cairn. A scrap of hook is still in their jaws, with a hinge on it. Used with a twist, they give <edge>."]
        props: {surface: the anvil, cover: the furnace}
        marks: [anvil, hearth]
    drawn:
      - {mark: hearth, name: furnace, at: near-left}
      - {mark: anvil, name: tongs, at: middle}
      - {mark: rocks, name: cairn, at: far-right}
  - id: cell
    name: Prentice cell
    adjoins: [Great forge]
    size: [small]
    suits: [captives]
    looks:
      - glance: Prentices were locked in here to make their masterpieces, so the door is thick. A **tooth** lies on the workbench, by a lamp, a bowl and a bed of fleeces.
        details: ["**Tooth:** It came out on the way up, and the child now whistles on every S. So <band> dare not ask their one witness anything."]
        props: {surface: the workbench, post: the workbench}
        marks: [workbench]
    drawn:
      - {mark: workbench, at: far}
      - {mark: hay, name: fleeces, count: 1, at: left}
  - id: feast
    name: Feast hall
    door: {kind: arch, text: high arch}
    size: [large]
    adjoins: [Pillared hall]
    suits: []
    looks:
      - glance: One pot stands on the **hearth**, with its lid tied down. The spoons on the stone tables are wrapped in rag.
        details: ["**Hearth:** Its flue is unstopped for one hour, at dusk. Then all but the sentries eat here, in silence."]
        marks: [hearth, long-table]
    drawn:
      - {mark: hearth, at: left}
      - {mark: long-table, count: 2, at: middle}
lair:
  name: Throne hall
  door: {kind: curtain, text: hanging of fleeces}
  size: [large]
  adjoins: [Kings' walk]
  dead_end: true
  shape: octagon
  looks:
    - glance: The throne's hangings have been torn into **wads**, and are stiff with blood.
      details: ["**Wads:** The newest hides the barb, in the left side of <villain>. Drawing it takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {cover: the throne}
      marks: [throne, dais]
  drawn:
    - {mark: dais, at: far}
    - {mark: throne, upon: dais}
    - {mark: heap, name: wads, beside: dais}
    - {mark: pillars, count: 4, at: two-rows}
layout:
  rooms:
    Great gate: [47, 51, 5, 3]
    guard: [43, 50, 3, 4]
    road: [48, 43, 3, 7]
    heap: [44, 35, 7, 7]
    Clan house: [37, 33, 6, 5]
    brewery: [38, 45, 4, 3]
    wheel: [59, 43, 5, 5]
    walk: [52, 35, 3, 7]
    forge: [52, 43, 6, 5]
    cell: [55, 49, 3, 2]
    feast: [37, 39, 6, 5]
    Throne hall: [50, 27, 7, 7]
water:
  - {through: [wall, wheel, wall]}
works:
  - from: Brewery
    to: Throne hall
    by: ""
    cause: "**Cask:** One strong dose, saved for whoever will play the surgeon in <there>."
    effect: "**Mug:** Dry. Given the cask from <there>, <villain> feels nothing for ten minutes."
  - from: Wheel room
    to: Throne hall
    by: ""
    cause: "**Buckets:** One goes to <there> each morning, with a wet cloth."
    effect: "**Wet cloth:** Whoever brings a bucket from <there> is let come within reach, once."
band:
  seen: "**<villain>** is lying against the cold stone of the throne, and counting."
  talk: "Has pulled at the barb and fainted, and now heeds only a whisper, or the child. Blames all of <town>, and would need two pieces of evidence to blame the Wardens."
  fights: "Cannot turn to the left, and is starving, so must stop for a round in every five."
  alarm: "It is passed on in dumb show, so as not to hurt <villain>. In three minutes those in <sleep> come, limping."
  posts:
    watch:
      doing: trying each thing in turn, very softly, and listening for a groan
      text: They ask whether any of the party can whistle, and lock up those who can. A surgeon is taken to <sleep>, to prove it.
    sleep:
      doing: asleep, with their boots in a row
      text: They are too footsore to fight barefoot, so moving the boots buys three rounds.
    store:
      who: [Orc champion, Hired bugbear, Hill giant]
      doing: cutting the turnips into equal shares, and a small one
      text: Runs the hold, and could have had the throne for a push. Gives up the cask to whoever can say why the tongs in <forge> failed.
  wandering: [carrying turnips in muffled boots, hunting a draught with a feather, greasing hinges]
lock:
  door: small iron door
  key: Prentice key
  text: Somebody's masterpiece. Its hollow end has been plugged with wax, just in case.
  force: Picking it needs <check tinker hard>. A slip makes it squeal, which brings the sentries.
  to: [cell]
  at: [brewery]
  found: hung on the tap of the vat between meals
people:
  - {id: child, where: cell, text: "Saw <hunter> whistling behind the house, and copied it. Will tell this without using an S, and scream at a green coat. Was shown to <villain>, and wiped the poor thing's face, and would be let come close again."}
  - {id: hunter, where: guard, text: "Hails the party softly, and claims to be here for the child. Offers to keep the shaft safe. If they look like killing or curing <villain>, whistles beside them and runs."}
rule:
  taught:
    glance: A cracked **whistle** lies in a rut.
    details: ["**Whistle:** A Warden trod on it last night. It gives only a breath of the note, and far off something groans. Mended with wax, it would work."]
  tested:
    at: [heap]
    glance: One **kettle** has been set apart, under a stone.
    details: ["**Kettle:** It has nearly the Wardens' note. For one happy day they thought that they had the culprit. Boiled, it brings four of <band> at a run."]
clues:
  - {tells: truth, at: [road], text: "**Shutter:** The paper is a polite reminder that the Wardens' fee falls due on the ninth. The raid came on the tenth."}
  - {tells: person, glance: "A small **slipper** has rolled almost out of sight.", text: "**Slipper:** The child kicked it off. Any of <band> who is given it will take it to <child-room>, and can be followed."}
  - {tells: deadline, handout: "The council is talking of doing without us. Tomorrow, in the market, when it is full. All blow together, and run."}
  - {tells: weakness, at: [guard], glance: "The hunter's **quiver** hangs on a bunk.", text: "**Quiver:** It holds the spare barb, which buzzes at any high note. Its hooks spread when pulled, and fold with a twist to the left."}
scenes:
  - at: [Postern]
    glance: A Warden's running **shoes** have been left ready here.
    details: ["**Shoes:** <hunter> means to leave this way, and has not told the others."]
  - at: [Ancestors' hall]
    glance: Three of <band> have been laid here, dead of **wounds** from pitchforks.
    details: ["**Wounds:** None was made by a Warden's <shooter>, whatever <town> is paying for."]
  - at: [Mushroom farm]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Goat stable]
    glance: A green **bundle** has been hidden here.
    details: ["**Bundle:** Two spare coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [travel]
    glance: Old **blood** has dried here in a line of drops.
    details: ["**Blood:** <villain> came home this way with the barb. The drops can be followed to <lair>."]
brings_band: true
countdown:
  - {when: After two hours, text: "A Warden whistles from far down the road, to clear the party's way. Most of <band> rush out by <entrance>, and are twenty minutes coming back."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> overhears that the child is alive, and remembers a face at a window. The hunter has the halls whistled empty, and sets out for <cell>."}
  - {when: After a day, text: "The Wardens slip out, and whistle in the market. <villain> is carried from <lair> to <town>, with all of <band>."}
factions:
  - name: The Wardens
    creature:
      special: Their whistles hang on green cords inside their shirts. They blow them near their enemies, and run.
      doing: ["<count> **wardens** in green coats are whispering, and sharing one bucket."]
      wandering: 1d3+1 **wardens** in their socks, trailing the party.
