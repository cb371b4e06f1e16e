occupants: [cultists, wizards, witches]
was: <site-name> stands on a sheep moor, two hours' walk from <town>. Twenty years ago its master called something here, which wore the apprentices' bodies until each gave out, and then the master's, and went home. <band> came for the book, which was still on its lectern.
wrong: For six days they have been calling the same thing, which the book names the Guest. It is most of the way here, feeling along a red thread. It will take whoever is tied to the end, but grants a demand only for one who is willing, at the appointed hour.
now: In nine hours <villain> ties the thread to <victim>. The victim came freely, and the Guest has paid in advance by curing a dying twin, <twin>. Last night the dead apprentices' families, called the Shears, broke in and took the ground floor.
way_in: The door has been forced. People in old mourning are dragging gorse up to it.
throughout: The stone is faintly warm, and the handrails are stained red. A low hum comes from above.
zones:
  The callers' floor: Held by the Shears, since last night.
  The household: Where <band> hold the stairs, sleep, and dye the thread.
  The collections: The master's own floor, now the victim's.
  The workrooms: Where <villain> prepared. Nothing wet may go higher.
  The summit: Where a place is laid for the Guest.
routine:
  - <band> are about a dozen, and need only last the day. They believe that the Guest will make them masters of <town>. They have lost the kitchen, and call it a fast. They watch in <library> and sleep by turns, and dye more thread for snares. <villain> will not leave <lair> until it is done.
  - The Shears are about a dozen, and most are out cutting gorse. They rushed the stairs at dawn, met the snares, and will not try again. They mean to burn the tower. <band> have shouted down that breaking the thread would kill everyone for miles, but they would say that. Neither side has a quarrel with the party yet.
without: [Menagerie, Warded cell, Lightning room, Roost, Falling upwards, Shrinking mat, Spillage, Stub of door chalk, Unicorn's horn, Phial of dragon's tears, Star sapphire, Borrowed shadow, Stray spell, Old familiar, Homunculus, Reading rune, Fire tile, Obedient rope, Working notebook, Silver astrolabe]
goal:
  text: Black bone, on the laid plate, with the end of the thread wound on it. Ten minutes' winding backwards sends the Guest home, frees the spindle, and undoes the twin's cure.
rooms:
  - name: Vestibule
    size: [medium]
    suits: []
    looks:
      - glance: Dry **gorse** is being heaped before the stairs. A brass head keeps asking what it is for.
        details: ["**Gorse:** There will be enough in seven hours. The Shears give the party until then to fetch the victim out."]
        props: {cover: the gorse}
        marks: [heap]
    drawn:
      - {mark: heap, name: gorse, count: 3, at: middle}
      - {mark: statue, name: brass head, toward: outside, size: 0.6}
      - {name: turnips, at: far}
  - id: camp
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: The Shears' **wounded** lie on the clients' benches.
        details: ["**Wounded:** Two, each short of part of a foot. A third wore loose boots, and stepped out of one in time. They offer their headstone money (<worth modest>) to whoever stops the rite."]
        props: {surface: the benches}
        marks: [benches]
    drawn:
      - {mark: benches, count: 4, at: walls}
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: The Shears have eaten everything but the victim's **last meal**, which is on the table.
        details: ["**Last meal:** A seed cake, with enough poppy to fell two. <band> have asked for it twice, politely."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
    ways:
      - {to: vats, kind: shaft, text: linen chute, note: "One at a time can squeeze up it, with <check climb>. Both sides trust the nooses in it, not knowing that they are wet."}
    drawn:
      - {name: pump, outline: round, size: 0.5, at: far}
      - {mark: hearth, at: right}
      - {mark: table, count: 1, at: middle}
  - id: library
    name: Library
    adjoins: [Vestibule]
    size: [large]
    suits: [watch]
    looks:
      - glance: The old **book** is chained to a lectern, by the far shelves.
        details: ["**Book:** <band> have read it down the stairs, and been jeered. It says that the thread was once cut, and the Guest could neither come nor go. It killed four hundred people before a child knotted the ends."]
        props: {surface: the lectern, shelving: the shelves}
        marks: [shelves, lectern]
    drawn:
      - {name: nooses, outline: dotted, at: across, size: 1.4, trap: true}
      - {mark: lectern, name: book, at: far-right}
      - {mark: shelves, count: 2, at: far}
      - {name: bell, at: far}
  - id: vats
    name: Bath house
    adjoins: [Library]
    size: [medium]
    suits: []
    looks:
      - glance: The master's tub holds the last of the water, and it is red. **Skeins** drip on a rack, by some red **hoods**.
        details:
          - "**Skeins:** They are harmless while wet, and dry in an hour."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {container: the tub, post: the rack}
        marks: [tub]
    dead_end: false
    drawn:
      - {mark: tub, at: far}
      - {name: skeins, outline: long, size: 1.2}
  - id: bunks
    name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: The dead apprentices' **names** are carved on the bunks.
        details: ["**Names:** The master noted how long the Guest wore each. None lasted a month. One was <cutter>'s son, who signed with a little ram."]
        props: {shelving: the bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 5, at: walls}
  - id: jars
    name: Specimen room
    adjoins: [Library]
    size: [medium]
    suits: []
    looks:
      - glance: The shelves hold rows of empty **jars**.
        details: ["**Jars:** Hoping to spare a life, <band> first offered the whole collection, newt by newt. It took them all, and went on pulling."]
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 6, at: walls}
  - id: bower
    name: Bedchamber
    adjoins: [Specimen room]
    suits: [captives]
    size: [medium]
    looks:
      - glance: The master's bed has clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a silver hairbrush (<worth modest>), and a long novel with the marker at page one."]
        props: {surface: the bed, post: the bedpost}
        marks: [bed]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: wardrobe, at: left}
      - {mark: armchairs, count: 1, at: right}
      - {name: bell pull, toward: jars}
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    size: [medium, large]
    suits: [store]
    looks:
      - glance: Flasks and water bottles have been handed in at the workbench. A coil of **wire** is labelled In Case Of Cuts.
        details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {surface: the workbench, cover: the workbench}
        marks: [workbench]
    drawn:
      - {mark: workbench, at: middle, size: 2}
      - {mark: braziers, name: grease, count: 1, beside: workbench}
      - {mark: shelves, count: 3, at: walls}
  - id: study
    name: Study
    adjoins: [Laboratory]
    size: [small]
    suits: []
    looks:
      - glance: <villain> slept here, and rehearsed the demand at the desk, alone but for a **starling**.
        details: ["**Starling:** It nests in the wall, and comes to crumbs. It says, The town, for us. The town, for me. For me. Any of <band> who heard that voice would be slow to help."]
        props: {surface: the desk}
        marks: [desk]
    drawn:
      - {mark: desk, at: far}
      - {mark: cots, count: 1, at: left}
      - {mark: shelves, count: 2, at: walls}
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    size: [medium, large]
    suits: []
    looks:
      - glance: The **telescope** points at <town>, through a shutter caulked against rain.
        details: ["**Telescope:** The hour was found by it. It now shows the twin's window. The victim is brought up to look whenever courage fails, and a friend may come too."]
        props: {cover: the telescope}
        marks: [telescope]
    drawn:
      - {mark: telescope, at: left}
      - {name: shutter, outline: overhead, upon: telescope, size: 1.6}
      - {name: candle, outline: round, size: 0.3, at: far}
lair:
  name: Summoning room
  adjoins: [Observatory]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: Red **thread** comes out of the empty air, above a silver circle. A table is laid for one.
      details: ["**Thread:** Its last twenty feet lie slack. Wetting it puts off the knot for ten minutes, while it is dried over a candle. Cut or burnt, it strands the Guest, which gropes for someone each round (<harm serious>), until the ends are knotted."]
      props: {surface: the table}
      marks: [circle, table]
  drawn:
    - {mark: circle, name: thread, at: middle, size: 2.4}
    - {mark: table, name: spindle, count: 1, at: far}
    - {mark: chairs, count: 1, beside: table}
works:
  - from: Kitchen
    to: Bath house
    by: pipe
    cause: "**Pump:** It fills the tub in <there>. The Shears have taken off the handle, to make the enemy thirsty, and <cutter> has it."
    effect: "**Spout:** It has no tap. Half an hour's pumping in <there> would overflow the tub, and wet the snares in <library>."
  - from: Bedchamber
    to: Library
    by: ""
    cause: "**Bell pull:** It rings in <there>. The victim has been told to ring for anything, and would ring if rescued."
    effect: "**Master's bell:** It is rung from <there>. Half of the sentries run up, for the victim must be kept happy."
band:
  view: They would break it halfway, and they will not be told.
  seen: "**<villain>**, shining with grease, is reeling in thread an inch at a time."
  talk: "Hears any volunteer at once. Is frightened of the fire, and would pay <worth modest> to have the Shears convinced."
  fights: "Throws small nooses at sword hands, and would take any blow that might fall near the thread."
  alarm: "They pluck a thread, and the hum changes. In two minutes those in <sleep> come, with nooses."
  posts:
    watch:
      doing: watching the stairs, with brooms ready and their laces undone
      text: They sweep a path for volunteers, and for anyone with word that the twin is well, which would steady the victim. Blades are left with them.
    sleep:
      doing: resting, hoarse and hungry
      text: They have each been promised a street of <town>. They try not to look at the names.
    store:
      who: [Cult vessel, Animated armour, Straw servant]
      doing: guarding the last flight of stairs, with a towel
      text: Only red hoods and volunteers get by, once they have been dried.
  wandering: [sniffing for smoke, keeping well clear of a loose thread, on the way to see that the victim is comfortable]
lock:
  at: [library]
  found: on a nail, for whoever answers the bell
people:
  - {id: victim, text: "Asked to be locked in, in case of second thoughts. Will fight any rescuer who cannot promise that the twin stays well. Thinks that it will be quick. Told how long the apprentices lasted, wavers."}
  - {id: cutter, where: camp, at: , seen: "**<cutter>**, a grey shepherd, is whetting a pair of shears.", text: "Offers the party the shears, for the thread or else for the victim's throat. Believes nothing that <band> say. Would believe the dead son, and then put out the torches."}
clues:
  - {tells: person, glance: "A **letter** has been left for the carrier.", text: "**Letter:** <victim> wrote it to the twin, before going up to <bower>. The Shears have read it, and it has not helped."}
  - {tells: deadline, at: [top], glance: "A tall **candle** is ringed with pins.", text: "**Candle:** One pin drops each hour. The eighth has a hood hung on it, for the gathering, and the ninth a loop of string."}
  - {tells: danger, at: [library], glance: "The book has pencil in one **margin**.", text: "**Margin:** The note is signed with a little ram. <band> will not have the book torn, and the Shears will not come up to look.", handout: "I have checked this, and it is true. Whatever it does to me, do not cut."}
  - {tells: weakness, at: [lab], glance: "A pot of **grease** is keeping warm.", text: "**Grease:** Some goes up every hour, to be rubbed on <villain>, so that no stray loop can grip. A handful of grit would spoil it."}
rule:
  text: In the tower, whatever has red thread knotted round it goes to the Guest, a round later. A loose length takes a fist's worth. The thread on the spindle takes a whole person. Wet thread takes nothing.
  taught:
    at: [entrance]
    glance: A row of **turnips** has been set out, by some lengths of red thread.
    details: ["**Turnips:** The Shears are finding out what they trod on. Knot a length round one, and after a breath it is gone. It would work on a lock. There are six lengths."]
  tested:
    at: [library]
    glance: Red **nooses**, as fine as hair, lie from wall to wall across the stairhead.
    details: ["**Nooses:** Without a broom, crossing needs <check notice>. One that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
  usable: "**Knot:** Tying the thread's end to <villain> needs <check force> or a trick. Unless the grease has been spoiled, it slips off 4 times in 6."
scenes:
  - at: [Dining room]
    glance: <band> rehearsed here, and have left a **plan** of the rite.
    details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [Workshop]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Herb room]
    glance: The cuff of a **glove** lies here. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove always slips a knot."]
  - at: [Storeroom]
    glance: The Shears have found the **lamp oil**, and are saving it for the gorse.
    details: ["**Lamp oil:** Without it, the fire is put off for an hour."]
  - at: [Scrying room]
    glance: One glass has been left showing a **sickbed**, empty and stripped.
    details: ["**Sickbed:** The twin's. It was to reassure the victim. Watched for a minute, it shows the twin come in and weep, which the victim has not seen."]
countdown:
  - {when: After three hours, text: "<cutter> tries a ladder at the window of <bower>, with a knife on a pole. The ladder is too short."}
  - {when: After seven hours, text: "The Shears light the gorse in <entrance>. The fire climbs a floor every half hour."}
  - {when: After eight hours, text: "<band> carry the victim up from <bower>, ahead of the flames, and gather in <lair>."}
  - {when: After nine hours, text: "The knot is tied in <lair>, with the door smoking. The Guest sits down, and the fire goes out."}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds. The Guest stays, in that shape, and follows the one who tied the knot until the body wears out."
  - "**Cut the thread and run.** The victim lives and the cure holds. Nobody can enter <place> again, and the Guest's reach grows by a field a day."
factions:
  - name: The Shears
    creature:
      doing: ["<count> **shearers** in mourning are tying up torches."]
      wandering: 1d3+1 **shearers** with gorse, snipping every cord that they pass. Upstairs they are only heard, shouting threats from below.
    offers: a noisy feint at the stairs
    next_move: They cut more gorse.
brings_band: true
traps: []
bounds: The windows are slits, and the chimney is a foot wide, inside the wall. Climbing to the shutter of <top> takes <check climb hard>, and breaking its bolt raises the alarm.
layout:
  rooms:
    Vestibule: [10, 10, 5, 9]
    Kitchen: [15, 10, 4, 4]
    Waiting room: [15, 14, 4, 5]
    Library: [10, 10, 5, 9]
    Bath house: [15, 10, 4, 4]
    Apprentice's room: [15, 14, 4, 5]
    Specimen room: [10, 10, 9, 5]
    Bedchamber: [10, 15, 9, 4]
    Laboratory: [10, 10, 6, 9]
    Study: [16, 10, 3, 9]
    Observatory: [10, 10, 4, 9]
    Summoning room: [14, 10, 5, 9]
  doors: {Library: [10, 14], Specimen room: [14, 10], Laboratory: [14, 10], Observatory: [12, 17]}
