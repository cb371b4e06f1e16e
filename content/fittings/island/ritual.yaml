occupants: [cultists]
was: <site-name> smokes on the skyline of <town>. Its first people used to call something out of the crater, until they had nobody left to give it. Strangers tried again twenty years ago, and now <band> have come, with their book.
way_in: A fisherman from <town> lands the party, and will wait ten hours. The smoke of the mountain is as straight as a thread.
throughout: Hot and still, with a chant coming down from the summit. It has not rained for six days. Off the trails it is thorn and sharp rock, and any journey takes four times as long.
zones:
  The shore: Where the victim landed, and the Shears hide.
  The jungle: Where <band> live, and the victim waits.
  The heights: Where the thread is made, and the Guest is expected.
routine:
  - <villain> stays by the thread at <lair>. Some of <band> dye more at <vats>, and the rest keep their posts. The victim will be walked up from <bower>, over <bridge>. A willing one is best, since a knot can be slipped.
  - The Shears rowed over last night, and hide in <creek>, watching for a chance. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Reef, Bird cliffs, Stockade, Diggings, Monitor lizard, Bar of ship's silver, Captain's sextant, Spring spear, Black pearls, Pig pit, Poison tree, Soft sand, Wild pig, Parrot, Lump of ambergris, Diver's goggles, Wind cord, Feather cloak, Shark-tooth club]
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: A longboat lies among empty **dye kegs**. The sand is pink.
        details: ["**Dye kegs:** Arms stained to the elbow pass for a dyer's."]
        props: {container: the longboat, cover: the longboat}
        marks: [canoe, heap]
  - id: creek
    name: Mangroves
    dead_end: true
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: A **boat** is hidden among arched roots. Its ropes have all been replaced with chain.
        details: ["**Boat:** It has provisions for the trip out, and none for the trip back."]
        props: {container: the boat, post: the roots, water: the creek}
        marks: [mangroves, canoe]
  - id: spring
    name: Spring
    adjoins: [Landing beach]
    suits: [watch]
    looks:
      - glance: Water runs into a rock basin, with pink splashes round it. **Gourds** hang ready, labelled For Accidents.
        details: ["**Gourds:** Wet thread takes nothing. One makes a snare safe, or holds up the rite for an hour."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: grove
    name: Palm grove
    adjoins: [Spring]
    suits: []
    looks:
      - glance: The victim's **last meal** waits in a basket, by a fire under the palms.
        details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
        props: {post: the palms, hearth: the fire}
        marks: [grove, fire]
  - id: village
    name: Old village
    adjoins: [Spring]
    suits: [sleep]
    looks:
      - glance: <band> have left the best of the huts empty, but for a **bed** made with new sheets for the Guest.
        details: ["**Bed:** It is the victim's length. Told of it, the victim understands that the body is to go on being used, and wavers."]
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: bower
    name: Castaway's hut
    adjoins: [Old village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: A driftwood hut has been hung with clean sheets. Every **comfort** has been provided, and none touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the sheets, surface: the couch}
        marks: [hut]
  - id: bridge
    name: Rope bridge
    adjoins: [Palm grove]
    suits: []
    looks:
      - glance: A **carpet** has been laid along a bridge of plaited vine, for the Guest to walk down on.
        details: ["**Carpet:** <band> edge by on the ropes, and dare not tread on it even to fight."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Stone heads
    adjoins: [Rope bridge]
    suits: [store]
    door: {kind: path, text: old stair}
    looks:
      - glance: Each **stone head** on this terrace is someone whom the Guest wore. A coil of **wire** hangs on one ear.
        details: ["**Stone head:** The newest is the son of <cutter>, and says, He Came Willingly. Shown it, <cutter> spares the victim.", "**Wire:** It rejoins a cut thread for ten minutes."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: vats
    name: Hot springs
    dead_end: true
    adjoins: [Lava field]
    suits: []
    looks:
      - glance: Wet red **skeins** and a row of red **hoods** hang over steaming pools of dye.
        details: ["**Skeins:** Harmless until dry: an hour, or a minute by a flame.", "**Hoods:** Nobody may ask who is under one. Six are spare."]
        props: {water: the pools, post: the drying rack}
        marks: [spring]
  - id: lava
    name: Lava field
    adjoins: [Stone heads]
    suits: []
    door: {kind: path, text: old stair}
    looks:
      - glance: The way runs between cairns, over hot black crust. **Glass** glitters in the cracks.
        details: ["**Glass:** Each flake is a razor. <band> search only for blades."]
        props: {cover: the cairns}
        marks: [rocks]
  - id: fall
    name: Waterfall
    suits: []
    adjoins: [Palm grove]
    looks:
      - glance: A towel and a cake of **soap** lie ready by a waterfall.
        details: ["**Soap:** The victim will be washed here in six hours, with two attendants. There is room to hide behind the fall."]
        props: {water: the pool}
        marks: [waterfall, pool]
lair:
  name: Volcano
  adjoins: [Lava field]
  door: {kind: path, text: processional stair}
  looks:
    - glance: Red **thread** comes taut out of the crater's smoke, to a **slab** on the rim, where a place is laid for one.
      details: ["**Thread:** Its slack end is on the spindle. Cut, it strands the Guest, which gropes for someone each round (<harm serious>) until the ends are knotted.", "**Slab:** Two people on its outer end tip it, spindle and all."]
      props: {surface: the slab, perch: the rim}
      marks: [volcano, altar]
works:
  - from: Hot springs
    to: Volcano
    cause: "**Sink hole:** Kicking out a plank drains the pools into the mountain. Steam fills <there>."
    effect: "**Steam:** Draining <there> blinds all here for ten minutes, and wets the thread for an hour."
  - from: Old village
    to: Rope bridge
    cause: "**Slit drum:** Three beats sends all but <villain> to line <there>, with their eyes shut."
    effect: "**Procession:** At three beats from <there>, <band> kneel here for half an hour."
band:
  seen: "**<villain>** has one finger on the thread, like an angler."
  talk: Hears anyone in a hood, or who offers to take the victim's place.
  alarm: They cry, Shears! Those at <village> come to block the path.
lock:
  door: red gate in a thorn hedge
  to: [bower]
  at: [village]
  found: on a sleeper's red cord
people:
  - {id: cutter, where: creek}
clues:
  - tells: deadline
    at: [spring]
    text: "**Order of service:** Washing in six hours, tying in nine. Hoods from <vats>."
  - tells: danger
    at: [village]
    text: "**Torn page:** <villain> tore it from the book. Once the thread was cut, and the Guest took four hundred people before a child knotted the ends. <cutter> needs to see this."
  - tells: weakness
    at: [vats]
    text: "**Grease:** <villain> will be rubbed with it for the rite. Without it, or with grit in it, <villain> cannot slip a knot."
rule:
  tested: {at: [lava]}
  taught: {glance: "A bowl of **apples** stands by some red offcuts.", details: ["**Apples:** The victim asked for a demonstration. Knot a thread round one, and it is gone. It works as well on a lock. Six lengths are left."]}
countdown:
  - {when: After three hours, text: "One of the Shears creeps out of <creek>, and is caught. <band> now have a spare."}
  - {when: After six hours, text: "The victim is taken to be washed at <fall>. The Shears rush <spring>, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> leave their posts and climb to <lair>, with the victim, or else the captured Shearer, drugged."}
  - {when: After nine hours, text: "The knot is tied at <lair>, and the Guest sits down."}
scenes:
  - at: [Shipwreck]
    glance: The Guest's last callers left their **log** in this ship.
    details: ["**Log:** It ends, Our chief got the demand, and we were not in it. That would shake <band>."]
  - at: [Cove]
    glance: <villain> drafted the **demand** here, and left the pad.
    details: ["**Demand:** Its dents ask for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Canoe shrine]
    glance: The spindle was carved here, from a chief. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Turtle beach]
    glance: <band> first tried the thread here, on living things. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Crab, taken. Gull, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Signal hill]
    glance: A **star chart** has been weighted down here, where the hour of the rite was worked out.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
brings_band: true
