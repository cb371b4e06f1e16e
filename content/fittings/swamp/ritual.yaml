occupants: [cultists, witches]
was: <site-name> lies below <town>, and things have been given to it since before there was one. <band> came for its old idol, where the Guest has been called before. The marsh folk took to their boats.
way_in: The road gets softer for a mile, and ends at a jetty. The water that runs out under it is pink.
throughout: Flat and foggy, and the frogs have stopped. Off the marked ways the mud takes a walker to the waist. Thread is harmless while wet, so <band> keep theirs on planks and poles.
zones:
  The margins: Where the victim was met, and the Shears hide.
  The mire: Where <band> live, and make the thread.
  The black water: Where the Guest has always been received.
routine:
  - <villain> stays by the thread at <lair>. Only the spindle's thread will hold the Guest, and only a finished rite earns the demand. <band> dye more at <vats> and dry it over <gas>, for snares against the Shears.
  - The Shears came last night, and hide in <reeds>, scouting from a floating blind. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Wind pump, Quaking bog, Leech pool, Moonshine still, Tax collector's satchel, Drainage company's seal, Bronze shield, Bad air, Pot of bog myrtle grease, Sucking mud, Set hooks, Rolling log, Alligator, Giant leech, Giant frog, Marsh light, Bog oak casket, Bundle of egret plumes, Vaulting pole, Eelskin bag]
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A stove-in punt lies by a sagging jetty, with a **bailer** in it.
        details: ["**Bailer:** Scratched on it by some marsh child is a rhyme: Red and dry, say goodbye. Red and wet, not yet."]
        props: {post: the jetty, water: the channel, container: the punt}
        marks: [jetty, canoe]
  - id: reeds
    name: Reed beds
    dead_end: true
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: A fowler's **blind** squats in reeds that close overhead. Every lashing on it has been snipped and replaced with a peg.
        details: ["**Blind:** It floats, and hides four. Pushed slowly, it has not yet been noticed."]
        props: {cover: the blind, water: the channel}
        marks: [reeds, canoe]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: A strip of **carpet** has been laid on the log causeway, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, reeds]
  - id: hummock
    name: Hummock
    adjoins: [Causeway]
    suits: []
    looks:
      - glance: The victim's **last meal** is simmering on a hummock, the only ground that will take a cooking fire.
        details: ["**Last meal:** It reeks of poppy, and would fell two people."]
        props: {post: the thorn tree, hearth: the fire}
        marks: [mound, fire]
  - id: vats
    name: Dye tubs
    zone: The mire
    tags: [outdoor, marsh]
    dead_end: false
    adjoins: [Hummock]
    suits: []
    door: {kind: path, text: plank walk}
    looks:
      - glance: Wet red **skeins** and red **hoods** hang over three tubs.
        details: ["**Skeins:** Harmless until dry: an hour, or a minute by a flame.", "**Hoods:** Nobody may ask who is under one. Six are spare."]
        props: {container: the tubs}
        marks: [trough]
  - id: gas
    name: Gas pools
    dead_end: true
    adjoins: [Dye tubs]
    suits: []
    looks:
      - glance: Red thread dries on **canes** round a blue flame, which burns on a pipe in the mud.
        details: ["**Canes:** Forty feet is dry, and good for snares."]
        props: {hearth: the flame, post: the canes}
        marks: [pool, fire]
  - id: barge
    name: Stranded barge
    adjoins: [Causeway]
    suits: [sleep]
    door: {kind: path, text: plank walk}
    looks:
      - glance: <band> have given up the cabin of a rotten barge to one **bed**, made with new sheets for the Guest.
        details: ["**Bed:** It is the victim's length. Told of it, the victim understands that the body is to go on being used, and wavers."]
        props: {perch: the deck, cover: the hull, container: the hold}
        marks: [hulk]
  - id: cypress
    name: Great cypress
    adjoins: [Hummock]
    suits: []
    door: {kind: path, text: plank walk}
    looks:
      - glance: A vast cypress is the last dry footing before the idol. <band> keep a coil of **wire** on it, for fear of the Shears.
        details: ["**Wire:** It rejoins a cut thread for ten minutes."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: bower
    name: Herbalist's hut
    adjoins: [Dye tubs]
    suits: [captives]
    zone: The mire
    door: {kind: path, text: plank walk}
    dead_end: true
    looks:
      - glance: A stilt hut has been hung with clean sheets, against the gnats. Every **comfort** has been provided, and none touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the sheets, surface: the couch, post: the stilt}
        marks: [stilts, garden]
  - id: church
    name: Sunken church
    heart: false
    dead_end: true
    adjoins: [Great cypress]
    suits: [store]
    looks:
      - glance: "**Coffins** are tethered round a drowned belfry, one for each body that the Guest wore out on past visits."
        details: ["**Coffins:** The newest is labelled for the son of <cutter>, and says, He Came Willingly. Shown it, <cutter> spares the victim."]
        props: {perch: the belfry, container: the coffins, water: the water}
        marks: [sunken-spire]
  - name: Peat cuttings
    suits: []
    adjoins: [Punt landing]
    looks:
      - glance: Black shavings lie among the peat stacks, round a spoiled **spindle**.
        details: ["**Spindle:** A first attempt, from a bog bone. It passes for the real one at three paces, so a swap would go unnoticed until the tying."]
        props: {cover: the peat stacks}
        marks: [heap]
lair:
  name: Bog idol
  adjoins: [Great cypress]
  looks:
    - glance: Red **thread** comes taut out of the air, between the hands of a black oak idol. A place is laid for one on a log **platform**.
      details: ["**Thread:** Its slack end is on the spindle. Cut, it strands the Guest, which gropes for someone each round (<harm serious>) until the ends are knotted.", "**Platform:** Three people on one corner wet the slack, and delay the rite an hour."]
      props: {surface: the platform, post: the idol, water: the bog}
      marks: [idol]
works:
  - from: Sunken church
    to: Bog idol
    cause: "**Bell:** Tolled, it makes <villain> kneel at <there>, eyes shut, for a minute."
    effect: "**Bell:** At a stroke from <there>, <villain> kneels for a minute. It works once."
  - from: Gas pools
    to: Dye tubs
    cause: "**Pipe:** Capped, it blows up the mud at <there>, and the dyers run."
    effect: "**Hiss:** If the pipe at <there> is capped, the tubs go over."
band:
  seen: "**<villain>** has one finger on the thread, like an angler."
  talk: Hears anyone in a hood, or who offers to take the victim's place.
  alarm: One starts to hum, which carries in fog. Those at <barge> come to block the way.
lock:
  door: red gate in a fence of piles
  force: Going over needs <check climb>, while the victim begs them to stop.
  to: [bower]
  at: [vats]
people:
  - {id: cutter, where: reeds}
clues:
  - tells: deadline
    at: [causeway]
    text: "**Order of service:** Washing in six hours, tying in nine. Hoods from <vats>."
  - tells: danger
    at: [barge]
    text: "**Torn page:** <villain> tore it from the book, and a doubter saved it. Once the thread was cut, and the Guest took four hundred people before a child knotted the ends. <cutter> needs to see this."
  - tells: weakness
    at: [church]
    glance: A pot of **grease** is keeping cool in the water.
    text: "**Grease:** <villain> will be rubbed with it for the rite. Without it, or with grit in it, <villain> cannot slip a knot."
rule:
  tested: {at: [cypress], glance: "Dry red **nooses** lie all over the way, as fine as hair.", details: ["**Nooses:** <band> sweep a path, and strew it again. Without a broom, crossing needs <check notice>, or one takes a piece of the foot (<harm serious>)."]}
  taught: {glance: "A bowl of **apples** stands by some red offcuts.", details: ["**Apples:** The victim asked for a demonstration. Knot a thread round one, and it is gone. It works as well on a lock. Six lengths are left."]}
scenes:
  - at: [Eel weir]
    glance: Red **ends** from the dyeing have washed down, and caught in the wattles.
    details: ["**Ends:** Three lengths. They are harmless now, and will dry in a pocket in an hour."]
  - at: [Stilt village]
    glance: <villain> drafted the **demand** here, and left the pad.
    details: ["**Demand:** Its dents ask for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Heronry]
    glance: <band> first tried the thread here, on living things. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Frog, taken. Heron, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Drowned wood]
    glance: The cuff of a **glove** hangs here. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Mere]
    glance: A **star chart** has been weighted down here, where there is some sky.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
brings_band: true
