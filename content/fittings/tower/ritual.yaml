occupants: [cultists, wizards, witches, demons]
was: <site-name> stands on a moor, half a day from <town>. Its last master called something here twenty years ago, and the apprentices were used up in entertaining it. The master went last. The Guest went home when there was nobody left to wear. <band> came for the book, which was still on its lectern.
way_in: A carrier's track ends at the door. The puddles in it are red with dye.
throughout: The stone is faintly warm, and every handrail is stained red. The thread hums through the walls, and covers any noise less than a shout.
zones:
  The callers' floor: Where deliveries are taken in, and not checked.
  The household: Where the book is read, and the thread dyed.
  The collections: Where the victim has the best bedroom.
  The workrooms: Where the way up is guarded.
  The summit: Where a place is laid for the Guest.
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped.
  - The Shears had themselves delivered last night, in crates marked DYE. They hide in <crates>, which nobody enters until the dye runs low, and creep out to cut snares. They are too few to rush the rite.
without: [Menagerie, Warded cell, Lightning room, Roost, Falling upwards, Shrinking mat, Spillage, Stub of door chalk, Unicorn's horn, Phial of dragon's tears, Star sapphire, Borrowed shadow, Stray spell, Old familiar, Homunculus, Reading rune, Fire tile]
rooms:
  - name: Vestibule
    suits: []
    looks:
      - glance: A **brass head** sits on a pedestal, with a strip of new carpet laid up to it.
        details: ["**Brass head:** It asks each caller's business. Those who say Delivery or Volunteer are not announced."]
        props: {post: the pedestal}
  - id: crates
    name: Storeroom
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: Long **crates** marked DYE stand open. They have air holes.
        details: ["**Crates:** Put one out in <entrance>, shut, and <band> carry it up to <vats>, grumbling at the weight."]
        props: {container: the crates, cover: the crates}
        marks: [crates]
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    dead_end: true
    suits: []
    looks:
      - glance: The victim's **last meal** stands ready on the table, by the hearth.
        details: ["**Last meal:** It holds enough poppy to fell two."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: library
    name: Library
    adjoins: [Vestibule]
    suits: []
    looks:
      - glance: The old **book** is chained to a lectern, among sagging shelves. One page is a stub.
        details: ["**Book:** Its flyleaf lists those whom the Guest has worn. Among them is the son of <cutter>, who Came Willingly. Shown that, <cutter> spares the victim."]
        props: {surface: the lectern, shelving: the shelves}
        marks: [shelves, lectern]
  - id: vats
    name: Bath house
    adjoins: [Library]
    size: [medium]
    suits: []
    looks:
      - glance: Wet red **skeins** and a row of red **hoods** hang on a rack, over the master's bath tub.
        details:
          - "**Skeins:** Wet thread is harmless. It dries in an hour, or a minute by a flame."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {container: the tub, post: the rack}
        marks: [tub, racks]
  - id: bunks
    name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: Old **names** are carved on the bunks, each with a date under it.
        details: ["**Names:** The apprentices who were worn last time. None lasted a month. Told of it, the victim wavers."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: jars
    name: Specimen room
    adjoins: [Library]
    suits: []
    looks:
      - glance: The shelves hold rows of empty **jars**, and a tally.
        details: ["**Jars:** <band> tried the Guest with the whole collection. The tally says, Newt, taken. Eye, taken. Toad, taken. Still hungry. It must be somebody."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: bower
    name: Bedchamber
    adjoins: [Specimen room]
    suits: [captives]
    size: [medium]
    looks:
      - glance: The master's bed has clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the bed, post: the bedpost}
        marks: [bed]
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    suits: [watch]
    looks:
      - glance: A coil of **wire** lies on the workbench, labelled In Case Of Cuts.
        details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {surface: the workbench, cover: the workbench}
        marks: [workbench]
  - id: study
    name: Study
    adjoins: [Laboratory]
    suits: [store]
    looks:
      - glance: <villain> drafted the **demand** at this desk, and the pad has kept the dents.
        details: ["**Demand:** Shaded over, it asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
        props: {surface: the desk}
        marks: [desk]
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    suits: []
    looks:
      - glance: The hour of the rite was worked out on a **star chart**, on the table by the telescope.
        details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
        props: {surface: the table, cover: the telescope}
        marks: [telescope, table]
lair:
  name: Summoning room
  adjoins: [Observatory]
  size: [medium, large]
  looks:
    - glance: Red **thread** comes out of the empty air, taut, above a silver circle. A table is laid for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted. The spindle cannot leave the room uncut."]
      marks: [circle, table]
works:
  - from: Kitchen
    to: Bedchamber
    cause: "**Supper hatch:** Whatever is shut in this cupboard is at once in <there>. It takes one person, folded."
    effect: "**Supper hatch:** Meals arrive in it from <there>, with a ping, and dishes go back. The victim has not tried getting in."
  - from: Laboratory
    to: Summoning room
    cause: "**Red chain:** Marked IN CASE OF FIRE. It empties the roof tank into <there>, once. Wet thread takes nothing for an hour."
    effect: "**Sprinkler:** A brass rose in the ceiling, worked from <there>. <villain> has not looked up."
band:
  seen: "**<villain>**, shining with grease, is reeling in thread an inch at a time."
  talk: "Hears any volunteer at once, and anyone else between turns of the spindle."
  alarm: "They pluck the nearest thread, and the hum changes. In two minutes those in <sleep> come, with nooses."
  orders:
    watch: "no stranger's blade taken near the thread"
    sleep: "some rest, after six days of calling"
people:
  - {id: cutter, where: crates, at: }
clues:
  - {tells: deadline, at: [vats]}
  - {tells: danger, at: [bunks]}
  - {tells: weakness, at: [study]}
rule:
  tested: {at: [top]}
scenes:
  - at: [Dining room]
    glance: <band> rehearsed here, and have left a **plan** of the rite.
    details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [Workshop]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Herb room]
    glance: The cuff of a **glove** lies here. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Waiting room]
    glance: A **form** for volunteers lies out, with one signature.
    details: ["**Form:** Whoever signs it is searched for blades, and taken straight to <villain> as a spare."]
  - at: [Scrying room]
    glance: One glass has been left showing a **sickbed**, empty and stripped.
    details: ["**Sickbed:** The twin's. It was to reassure the victim. Watched for a minute, it shows the twin come in and weep, which the victim has not seen."]
countdown:
  - {when: After three hours, text: "One of the Shears creeps out of <crates>, and is caught. <band> now have a spare."}
  - {when: After six hours, text: "The victim is washed in <bower>. The Shears rush it while it is open, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> leave <lab> and gather in <lair>, with the victim, or else the captured Shearer, drugged."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
brings_band: true
