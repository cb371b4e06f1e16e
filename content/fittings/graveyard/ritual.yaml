occupants: [cultists, witches]
was: <site-name> lies a mile outside <town>. So many have gone out of the world here that the way is worn smooth, and something might come up it in the other direction. <band> have paid the sexton to take a fortnight off.
way_in: A card on the railings says PRIVATE FUNCTION.
throughout: Dry grass, yew and leaning stone. The black ribbons on the wreaths have all been changed for red. Between the paths it is all railed plots and bramble, which cannot be crossed quietly.
zones:
  The new ground: Where some mourners have not gone home.
  The avenues: Where the victim is lodged, and <band> dye the thread.
  The old ground: Where the Guest is expected.
routine:
  - <villain> stays by the thread at <lair>. Some of <band> dye more at <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped. The Guest would take one now, but grants a demand only at the hour.
  - The Shears came last night to visit their dead, and hide at <plot>, creeping out to cut snares. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Watch house, Plague pit, Ruined chapel, Outcasts' corner, Family plot, Body snatcher, Church grim, Grave gun, Mantrap, Mourning brooch, Silver coffin plate, Jar of pennies, Bronze bust, Deed to a vault, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument, Corpse candle]
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: "The **latch** of the roofed gate has been tied back with ribbon."
        details: ["**Latch:** A new body cannot work one. Let down, it would keep the Guest in for a night."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: chapel
    name: Chapel
    adjoins: [Lychgate]
    suits: []
    looks:
      - glance: A wheeled **bier** stands in the porch, with a cushion on it.
        details: ["**Bier:** The victim is to ride it to <lair>, under a sheet, pushed by four in hoods. Nobody will look under the sheet until the knot is ready."]
        props: {surface: the bier, cover: the porch}
        marks: [church]
  - id: bower
    dead_end: true
    zone: The avenues
    name: Sexton's cottage
    adjoins: [Weeping angel]
    looks:
      - glance: The cottage has been scrubbed, and given clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the curtain, surface: the bed, post: the bedpost}
        marks: [house, garden]
  - id: mason
    name: Mason's yard
    adjoins: [Chapel]
    suits: [store]
    looks:
      - glance: A finished **headstone** has been put aside, marked Cancelled.
        details: ["**Headstone:** It is <twin>'s. None has been ordered for <victim>, whose body will still be in use. Told that, the victim wavers."]
        props: {post: the hoist, cover: the blank headstones, container: a stone trough, shelving: the stacked slabs}
        marks: [yard, statue]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: [watch]
    looks:
      - glance: A stone angel has smooth stumps for **hands**.
        details: ["**Hands:** <band> tried an offcut on each. A third is still knotted round its neck, and does nothing, for the angel weeps, and keeps it wet."]
        props: {post: the angel, perch: the plinth, cover: the plinth, surface: the plinth}
        marks: [statue]
  - id: vats
    name: Well
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: The well's trough is full of dye. Wet red **skeins** and a row of red **hoods** hang on the railings.
        details:
          - "**Skeins:** Wet thread is harmless. It dries in an hour, or a minute by a flame."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {water: the well, post: the windlass, small-things: the dye pots}
        marks: [well, trough]
  - id: vault
    name: Mausoleum
    common: false
    adjoins: [Well]
    suits: [sleep]
    looks:
      - glance: The rite is rehearsed in a family vault. A **plan** is chalked on a coffin lid.
        details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and those who bring the victim."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: plot
    name: Graves of the worn
    zone: The new ground
    adjoins: [Lychgate]
    dead_end: true
    tags: [outdoor]
    suits: []
    looks:
      - glance: A thick hedge hides a row of **headstones**, all of one year.
        details: ["**Headstones:** Those whom the Guest wore out last time, before it got bored. That of <cutter>'s son says, He Went Willingly. Made to read it aloud, <cutter> spares the victim."]
        props: {cover: the hedge}
        marks: [graves, garden]
  - id: yew
    name: Great yew
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: A coil of wreath **wire** hangs on a great yew, ready to hand.
        details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree]
  - id: sunken
    name: Sunken graves
    common: false
    adjoins: [Great yew]
    suits: []
    looks:
      - glance: The path goes through a dry hollow, between tilted **slabs**.
        details: ["**Slabs:** They all lean towards <lair>, further each hour. Their tops would do as stepping stones, with <check climb>."]
        props: {cover: the slabs}
        marks: [graves, pit]
  - name: Children's corner
    zone: The new ground
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: "Two **names** are carved on a bench among small graves, in a child's letters."
        details: ["**Names:** The twins played here. Under them is, We Go Together Or Not At All. Reminded of it, the victim agrees to hear what the twin wants."]
        props: {surface: the bench}
        marks: [graves, bench]
lair:
  name: First grave
  adjoins: [Sunken graves]
  looks:
    - glance: Red **thread** comes out of the empty air over the oldest mound, taut. The capstone is laid as a table, for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {cover: the stones, surface: the capstone}
      marks: [barrow, stones]
works:
  - from: Well
    to: Sunken graves
    by: drain
    cause: "**Trough plug:** Pulled, it drains into <there>, and soaks every snare. It also ruins the dye."
    effect: "**Drain mouth:** Stained pink. It comes from the trough at <there>, and would wet the whole hollow."
  - from: Weeping angel
    to: First grave
    cause: "**Handbell:** The sentries ring it as the bier goes by. At the sound, <villain> unwinds the thread's end at <there>, and everyone else kneels with their eyes shut."
    effect: "**Signal:** At the handbell of <there>, all kneel and shut their eyes."
band:
  seen: "**<villain>** is feeling the thread, as an angler does a line."
  talk: "Takes strangers for volunteers, and hears out any who seem willing."
  alarm: "Those in <vault> come in two minutes, and drive the party towards the nooses."
  orders: {watch: "the Shears kept from the victim", sleep: "rest, after six days of calling"}
lock: {door: red-painted gate in a high wall, to: [bower], at: [vats]}
people:
  - {id: cutter, where: plot}
clues:
  - {tells: person, glance: "A **letter** waits on the coffin rest, for the post.", text: "**Letter:** <victim> left it for the twin, on the way to <victim-room>."}
  - {tells: deadline, at: [mason]}
  - tells: danger
    at: [vault]
    text: "**Torn page:** From the rite's book. Once the thread was cut, and the stranded Guest took all who came near, for forty years, until a child knotted the ends. <cutter> needs to see this."
  - {tells: weakness, at: [vats], glance: "A pot of **grease** stands ready.", text: "**Grease:** <villain> is rubbed with it hourly, for fear of knots. An hour after it is spoiled, <villain> cannot slip one."}
rule:
  taught:
    glance: A hank of red **offcuts** has blown against the gatepost, which has round bites out of it.
    details: ["**Offcuts:** Knot one round a pebble, and after a breath it is gone. It works as well on a lock. There are six lengths."]
  tested: {at: [sunken]}
scenes:
  - at: [Open grave]
    glance: The cuff of a **glove** lies on the spoil. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Hearse house]
    glance: <villain> lodged here, and drafted the **demand**. The pad has kept the dents.
    details: ["**Demand:** It asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Charnel house]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Soldiers' plot]
    glance: <band> kept animals here, to try on the Guest. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Hen, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Charnel house]
    glance: "A basket holds the victim's **last meal**, keeping cool."
    details: ["**Last meal:** It has enough poppy in it to fell two people."]
brings_band: true
