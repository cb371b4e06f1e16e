was: <site-name> lies three hours from <town>, and things have been given to it since before there was one. The marsh folk saw what was being dyed, and took to their boats.
way_in: The road gets softer for a mile, and ends at a jetty. The water that runs out under it is pink.
throughout: Flat and foggy, and the frogs keep time with a far-off chant. Off the marked ways the mud takes a walker to the waist. Thread is harmless while wet, so <band> keep theirs on planks and poles.
zones:
  The margins: Where the victim was met, and the Shears hide.
  The mire: Where <band> live, and make the thread.
  The black water: Where the Guest has always been received.
routine:
  - <villain> stays by the thread at <lair>. Some of <band> dye more at <vats>, from bog iron, and dry it over <gas>. A willing victim is best, since a knot can be slipped.
  - The Shears came last night, and hide in <reeds>, creeping out to cut snares. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
without: [Eel weir, Wind pump, Quaking bog, Leech pool, Moonshine still, Tax collector's satchel, Drainage company's seal, Bronze shield, Bad air, Pot of bog myrtle grease]
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A punt is tied to a sagging jetty, with a **bailer** in it.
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
    suits: [eat]
    looks:
      - glance: The victim's **last meal** waits in a basket, by a fire on a dry hummock.
        details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
        props: {post: the thorn tree, hearth: the fire}
        marks: [mound, fire]
  - id: vats
    name: Dye tubs
    zone: The mire
    tags: [outdoor, marsh]
    dead_end: false
    adjoins: [Hummock]
    suits: []
  - id: gas
    name: Gas pools
    dead_end: true
    adjoins: [Dye tubs]
    suits: []
    looks:
      - glance: Red thread dries on **canes** round a blue flame, which burns on a pipe in the mud.
        details: ["**Canes:** Forty feet is dry, and good for snares. Brushing through them needs <save dodge>, or a tangle takes a fistful (<harm slight>)."]
        props: {hearth: the flame, post: the canes}
        marks: [pool, fire]
  - id: barge
    name: Stranded barge
    adjoins: [Hummock]
    suits: [sleep]
    looks:
      - glance: <band> have given up the cabin of a rotten barge to one **bed**, made with new sheets for the Guest.
        details: ["**Bed:** It is the victim's length. Told of it, the victim understands that the body is to go on being used, and wavers."]
        props: {perch: the deck, cover: the hull, container: the hold}
        marks: [hulk]
  - id: cypress
    name: Great cypress
    adjoins: [Hummock]
    suits: [store]
    looks:
      - glance: A coil of **wire** hangs on a vast cypress, labelled In Case Of Cuts.
        details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: bower
    name: Herbalist's hut
    adjoins: [Great cypress]
    suits: [captives]
    looks:
      - glance: A hut on a stilt has been hung with clean sheets, against the gnats. Every **comfort** has been provided, and none touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the sheets, surface: the couch, post: the stilt}
        marks: [stilts, garden]
  - id: church
    name: Sunken church
    heart: false
    dead_end: true
    adjoins: [Great cypress]
    suits: []
    looks:
      - glance: "**Coffins** are tethered round a drowned belfry, one for each body that the Guest has worn out."
        details: ["**Coffins:** The newest is labelled for the son of <cutter>, and says, He Came Willingly. Shown it, <cutter> spares the victim."]
        props: {perch: the belfry, container: the coffins, water: the water}
        marks: [sunken-spire]
lair:
  name: Bog idol
  adjoins: [Great cypress]
  looks:
    - glance: Red **thread** comes taut out of the air, between the hands of a black oak idol. A place is laid for one on the log **platform**.
      details:
        - "**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."
        - "**Platform:** Three people on one corner dip it, and wet the slack. The rite must then wait an hour."
      props: {surface: the platform, post: the idol, water: the bog}
      marks: [idol]
works:
  - from: Sunken church
    to: Bog idol
    cause: "**Bell:** It is to be tolled when the hour comes. Tolled early, it makes everyone at <there> kneel with their eyes shut for a minute."
    effect: "**Bell:** At a stroke from <there>, all here kneel with their eyes shut for a minute, even <villain>. It works once."
  - from: Gas pools
    to: Dye tubs
    cause: "**Pipe:** Capped for a minute, it blows up the mud at <there>. The dyers run, and leave the hoods and the key."
    effect: "**Hiss:** Gas seeps up between the tubs. If the pipe at <there> is capped, they go over."
band:
  seen: "**<villain>** has one finger on the thread, like an angler."
lock:
  door: red gate in a fence of piles
  force: Going over needs <check climb>, while the victim begs them to stop.
  to: [bower]
  at: [vats]
people:
  - {id: cutter, where: reeds}
clues:
  - {tells: deadline, at: [hummock]}
  - {tells: danger, at: [barge]}
  - {tells: weakness, at: [church]}
rule:
  tested:
    at: [cypress]
    glance: Red **nooses** lie all over the dry roots, as fine as hair.
scenes:
  - at: [Peat cuttings]
    glance: The spindle was carved here, from what the peat gave up. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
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
