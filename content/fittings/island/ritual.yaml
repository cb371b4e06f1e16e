occupants: [cultists]
was: <site-name> smokes on the skyline of <town>, and is under nobody's law. Its first people used to call something out of the crater, and are gone. Strangers tried again twenty years ago. Now <band> have sold their homes and come, having been promised the pick of the houses in <town>.
wrong: For six days <band> have been calling something out of an old book, which names it the Guest. It is most of the way here, feeling along a red thread, and it will take the person who is tied to the end.
way_in: A fisherman from <town> lands the party, and will wait ten hours. The smoke of the mountain is as straight as a thread.
throughout: Hot, still and dry, with a chant coming down from the heights.
zones:
  The shore: Where the boats were burnt, and the Shears have landed.
  The jungle: Where <band> live, and the victim waits.
  The heights: Where the thread is dyed, and the Guest is expected.
routine:
  - About thirty of <band> sleep at <village>, and go up by turns to chant at <heads> or dye at <vats>. <villain> burnt their boats on the first night, as a sign of faith, and now stays by the thread. The food ran out yesterday. None will be the victim, since each has chosen a house.
  - The Shears rowed over last night, rushed <spring> at dawn, and were beaten. They have fallen back to <creek>, to try again at dusk. <band> will not leave their posts so near the end.
without: [Reef, Bird cliffs, Stockade, Diggings, Monitor lizard, Robber crab, Bar of ship's silver, Captain's sextant, Spring spear, Black pearls, Pig pit, Poison tree, Soft sand, Wild pig, Parrot, Lump of ambergris, Diver's goggles, Wind cord, Feather cloak, Shark-tooth club]
creatures: []
bounds: Surf bars all the coast but the beach and the creek. Off the trails it is thorn, or loose cinder. Forcing a way from one place to the next takes an hour, and brings a wandering encounter. The cliff needs <check climb hard> (a fall is <harm deadly>).
layout:
  across: 1200
  rooms:
    Landing beach: [52, 89]
    creek: [21, 79]
    spring: [52, 75]
    village: [64, 62]
    bower: [82, 72]
    grove: [40, 61]
    bridge: [44, 48]
    heads: [48, 37]
    shrine: [82, 55]
    lava: [36, 24]
    vats: [62, 25]
    Volcano: [48, 11]
  ground:
    - {kind: island, over: [[8, 74], [8, 56], [11, 38], [15, 20], [30, 7], [50, 3], [72, 7], [86, 20], [89, 40], [92, 56], [95, 76], [84, 86], [68, 90], [54, 93], [38, 92], [24, 91], [20, 87], [23, 81], [19, 80], [14, 86], [9, 83]]}
    - {kind: wood, over: [2, 50, 96, 34]}
    - {kind: hill, over: [6, 2, 88, 42]}
    - {kind: mountain, over: [28, 4, 44, 14]}
    - {kind: sand, over: [[32, 86], [50, 82], [72, 85], [74, 97], [32, 97]]}
  lines:
    - {kind: cliff, through: [[10, 44], [26, 47], bridge, [62, 47], [76, 44], [89, 42]], width: 4}
    - {kind: fence, round: [bower]}
    - {kind: snares, round: [lava]}
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: The **keels** of burnt boats lie among empty dye kegs. The sand is pink.
        details: ["**Keels:** There are three. Any of <band> will say that they came in four boats."]
        props: {cover: the kegs}
        marks: [barrels, heap]
  - id: creek
    name: Mangroves
    adjoins: [Landing beach]
    suits: []
    dead_end: false
    door: {kind: path, text: muddy shore path}
    ways: [{to: grove, kind: trail, secret: true, text: crawl through the thorn, note: "<villain> cut it, to reach the skiff unseen. It misses the sentries, but is too low for armour."}]
    looks:
      - glance: The Shears' boat is chained among arched roots. Further in, a heap of cut **branches** has begun to wither.
        details: ["**Branches:** They hide a skiff, which the Shears have not found. It has a cushion, a hamper with <villain>'s name on it, and what is left of the price of everybody's homes (<worth rich>)."]
        props: {container: the skiff, post: the roots, water: the creek}
        marks: [mangroves]
  - id: spring
    name: Spring
    adjoins: [Landing beach]
    suits: [watch]
    door: {kind: path, text: pink-stained path}
    looks:
      - glance: The island's only cold water runs into a rock basin. Full **gourds** hang ready, labelled For Accidents.
        details: ["**Gourds:** One, thrown in time, saves whoever is noosed. Callers may not take one."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: village
    name: Old village
    adjoins: [Spring]
    suits: [sleep]
    looks:
      - glance: New thatch covers old stone huts, which are full of smooth round **bites**. The best has a **bed** made up for the Guest.
        details:
          - "**Bites:** They are centuries old, and all on the side that faces the mountain."
          - "**Bed:** The victim was measured for it, and has not asked why."
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: bower
    name: Victim's hut
    aka: [Castaway's hut]
    adjoins: [Old village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: A driftwood hut has been hung with clean sheets. Every **comfort** has been provided, and none touched.
        details: ["**Comfort:** The last of the grapes, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the sheets, surface: the couch}
        marks: [hut]
  - id: grove
    name: Kitchen
    aka: [Palm grove]
    adjoins: [Spring]
    suits: []
    ways: [{to: village, kind: path, text: swept path}]
    door: {kind: path, text: overgrown path}
    looks:
      - glance: A fire smoulders under stripped palms. Nothing is left but the victim's **last meal**.
        details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
        props: {post: the palms, hearth: the fire}
        marks: [grove, fire]
  - id: bridge
    name: Cliff stair
    aka: [Rope bridge]
    adjoins: [Kitchen]
    suits: []
    door: {kind: path, text: coral-chip path}
    looks:
      - glance: An old stair climbs through a cleft in the cliff. A **carpet** has been laid on it, for the Guest to walk down.
        details: ["**Carpet:** <band> edge by along the rock, and dare not tread on it even to fight."]
        props: {perch: the stair}
        marks: [gorge]
  - id: heads
    name: Stone heads
    adjoins: [Cliff stair]
    suits: [eat]
    door: {kind: steps, text: old stair}
    looks:
      - glance: Those who call the Guest carve a **stone head** of their victim, for this terrace. A block has been roughed out for another.
        details: ["**Stone head:** The newest is the son of <cutter>, and is marked, He Came Willingly. The block has the victim's ears."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: shrine
    name: Canoe shrine
    heart: false
    zone: The jungle
    adjoins: [Old village]
    suits: []
    dead_end: true
    door: {kind: trail, text: overgrown path}
    looks:
      - glance: The first people's funeral canoe holds one **skeleton**.
        details: ["**Skeleton:** The last of them, who climbed in unaided."]
        props: {container: the canoe, post: the trestles}
        marks: [canoe]
  - id: lava
    name: Lava field
    adjoins: [Stone heads]
    suits: []
    door: {kind: steps, text: old stair}
    looks:
      - glance: The stair gives out, and the way climbs over hot black crust. **Glass** glitters in the cracks.
        details: ["**Glass:** Each flake is a razor. <band> take away callers' blades, and cannot take away the mountain."]
        props: {cover: the boulders}
        marks: [rocks]
  - id: vats
    name: Hot springs
    adjoins: [Lava field]
    suits: [store]
    dead_end: false
    door: {kind: trail, text: line of cairns}
    ways: [{to: heads, kind: trail, text: dyers' path}, {to: lair, kind: climb, text: cinder slope, note: "It misses the snares. The dyers let nobody climb it but the one who carries the grease."}]
    looks:
      - glance: The hot pools are red with dye. Wet red **skeins** and **hoods** hang in the steam.
        details: ["**Skeins:** For nooses. They are safe while they hang here.", "**Hoods:** Six spares, for the rite. Nobody may ask who is under one."]
        props: {water: the pools, post: the drying rack}
        marks: [geyser, pool]
lair:
  name: Volcano
  adjoins: [Lava field]
  door: {kind: steps, text: processional stair}
  looks:
    - glance: Red **thread** comes taut out of the crater's smoke, to a slab where a place is laid for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut, it strands the Guest, which gropes for someone each round (<harm serious>) until the ends are knotted. Water dries here in a minute."]
      props: {surface: the slab, perch: the rim}
      marks: [volcano, altar]
works:
  - from: Hot springs
    to: Lava field
    by: ""
    cause: "**Vent:** It has been capped with a slab, to heat the dye. Uncapped, it rolls steam over <there>."
    effect: "**Steam:** The vent at <there> would wet every noose, and hide everything for ten minutes."
  - from: Old village
    to: Spring
    by: ""
    cause: "**Slit drum:** Three beats will start the procession, and call in those at <there>."
    effect: "**Procession:** At three beats from <there>, the sentries leave to join it, and are twenty minutes finding out their mistake."
band:
  wants: the rite finished, and the demand granted
  next_move: They hold a last discussion of who is to have the house with the balcony.
  seen: "**<villain>**, shining with grease, has one finger on the thread, like an angler."
  talk: Hears anyone who offers to take the victim's place. Means to have <town> alone, and leave the rest here. Would be thrown in the crater, if <band> learned of the skiff.
  fights: Throws nooses of dry thread, which take a piece (<harm serious>) of whoever fails <save dodge>.
  alarm: They cry, Shears! Those at <village> come to block the path.
  posts:
    watch:
      doing: holding red nooses on long poles
      text: They let by callers who give up their blades, and might do as spare victims. A noose takes a piece (<harm serious>) of any other.
    sleep:
      doing: lying hungry over a street plan, and arguing about gardens
      text: They gave <villain> all that they had, and were told that it went on dye. The hamper from <creek> would turn them.
    eat:
      doing: chanting "Come in, come in", very hoarsely
      text: They dare not stop, and only point at strangers.
    store:
      doing: wringing out thread, and keeping themselves wet
      text: They are short-handed, and take on anybody with red arms.
  wandering: [carrying water up, searching for anything to eat, trailing a wisp of red and not yet aware of it]
lock:
  door: red gate
  text: Its label is in the victim's writing, and says, Do Not Let Me Out Even If I Ask.
  to: [bower]
  at: [village]
  found: weighting a corner of the street plan
people:
  - id: victim
    text: Asked to be locked in, in case of second thoughts. Will fight off any rescuer who cannot promise that the twin stays well. Has been told that it will not hurt, and not that the body goes on being used.
  - id: cutter
    where: creek
    at: [creek]
    text: Means to cut the thread, or else the victim's throat. Believes that the son was stolen, and would spare the victim on learning otherwise. Would spare the thread, if shown the paddle from <shrine>.
factions:
  - name: The Shears
    view: Others called it before them. It came home in one of our sons, and killed thirty before he wore out.
    creature:
      doing: ["<count> **shearers** in wet mourning are binding up a foot, and saying over a list of names."]
      wandering: 1d3+1 **shearers**, scouting, and torn by the thorn.
clues:
  - tells: person
    glance: A **letter** has been left under a pair of shoes, for any passing boat.
    text: "**Letter:** <victim> wrote it to the twin, before being taken to <victim-room>."
  - tells: deadline
    at: [bower]
    glance: A **shadow stick** has been set up by the door.
    text: "**Shadow stick:** The victim is to be washed at sunset, in six hours, and tied three hours later, and keeps checking."
  - tells: danger
    at: [shrine]
    glance: One **paddle** is carved all over, clumsily.
    text: "**Paddle:** It shows a thread, a knife, and a hand that reaches further in each picture, down to the huts. Last comes one child, tying a knot."
  - tells: weakness
    at: [vats]
    glance: A pot of **grease** is keeping soft.
    text: "**Grease:** It is about to go up, to be rubbed on <villain>, against knots. With grit in it, it is useless."
rule:
  text: Whatever has the rite's red thread knotted round it belongs to the Guest, and vanishes a round later. The long thread takes a whole person. Other lengths from the same dye take a fist's worth, and go with it. None takes anything while it is wet.
  tested:
    at: [lava]
    glance: Red **nooses** lie all over the crust, as fine as hair.
    details: ["**Nooses:** Snares for the Shears. <band> know the safe way. Anybody else needs <check notice>, or loses a piece of a foot (<harm serious>)."]
  taught:
    at: [spring]
    glance: Old **coconuts** lie about, each with its top neatly gone.
    details: ["**Coconuts:** The sentries open them with a knot of thread. It works as well on a lock. They have six short lengths."]
  usable: "**Knot:** The Guest takes whoever is tied on, at any time, but grants a demand only at the hour. Tying on <villain> needs <check force> or a trick. While greased, <villain> slips the knot 4 times in 6."
countdown:
  - {when: After three hours, text: "One of the Shears creeps out of <creek>, and is caught. <band> now have a spare."}
  - {when: After six hours, text: "The victim is brought to <spring> to be washed. The Shears rush it, and are beaten off unless helped."}
  - {when: After eight hours, text: "The drum sounds. <band> leave their posts and climb to <lair>, with the victim, or else the spare, drugged."}
  - {when: After nine hours, text: "The knot is tied at <lair>, and the Guest sits down."}
rumours:
  - {text: "<victim> hired a boat to the island, one way, in broad view.", truth: true}
  - {text: "Somebody has bought all the red dye in <town>.", truth: true}
  - {text: "The families from the last time have left home, with their shears.", truth: true}
  - {text: "Some people in hoods were going round <town>, measuring for curtains.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds. The Guest stays, in that shape, and follows whoever tied the knot."
  - "**Cut the thread and run.** The victim lives and the cure holds. There are not boats enough for <band>. The Guest's reach grows a yard a day, and <town> is three miles off."
scenes:
  - at: [Shipwreck]
    glance: The Guest's last callers left their **log** in this ship.
    details: ["**Log:** It ends, Our chief got the demand, and we were not in it. That would shake <band>."]
  - at: [Cove]
    glance: <band> have been trying to fish here, with **red line**.
    details: ["**Red line:** It did well until it dried. One of them has lost a thumb, and a good deal of faith."]
  - at: [Waterfall]
    glance: The fall has shrunk to a trickle. A row of **gourds** is filling.
    details: ["**Gourds:** Nobody counts these. One would make a noose safe, or hold up the rite for a minute."]
  - at: [Turtle beach]
    glance: <band> kept a goat here, to offer the Guest. Its **tether** hangs empty.
    details: ["**Tether:** The Guest took the goat, and kept coming. It must be somebody."]
  - at: [Signal hill]
    glance: A **star chart** has been weighted down here, where the hour of the rite was worked out.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
brings_band: true
