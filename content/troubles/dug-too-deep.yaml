name: Dug too deep
about: Digging has opened something far older, and it is listening.
aka: [dug into, dug too deep, dug up, delved too deep, something older, something ancient, broke into something, unearthed, ancient evil, breach]
open: true
needs: [band, hands, speaking]
likes: [living, underground]
avoids: [peaceful]
shuns: [huge]
themes: [dungeon, caverns, city, manor, frontier]

titles: [What Lay Under <site-name>, The Listener at <site-name>, Below <site-name>]
wrong: Last month <band> went digging after a hollow sound, and broke through a wall that had been built from the other side.
now: <villain>, which had lain quiet behind it, is awake. It is blind, it cannot bear the ring of metal, and its touch turns things to stone. So far it has come out only to silence a noise.
hook: The bells of <town> have started humming by themselves. <scholar> went to <place> six days ago, after an ancient stopper that is said to quiet them. <patron> offers <worth rich> to have the scholar back and the stopper used.
failure: It learns the note of every bell in <town>, and follows them there. When they are next rung, nobody moves again.
routine:
  - <band> have wrapped some of their metal in rags, wince at the rest, and keep away from <breach>. They will not leave while two of their own stand there as stone, and none of them dares to mend the wall.
  - The Hushed were only brushed by it. They keep to <prophet-room>, and <band> let them come and go, hoping that it will wear off.
  - The Listener stays in <lair>, learning the bells. Loud ringing elsewhere in <place> fetches it 1 time in 6, ten minutes later.
villain:
  name: The Listener
  unique: true
  level: 7
  role: brute
  size: large
  armour: heavy
  moves: [slow]
  attack: stone hand
  look: The ancient thing behind the wall. It is long, grey and stooping, with a head that is all one ear.
  wants: [the quiet that it was promised]
  special: It finds only those who ring, clink or shout. Whoever it touches must make <save stiffen> or lose the use of a limb to stone, until it sleeps.
  doing:
    - "**The Listener** lies with its head against the wall, stroking the stone with one finger."
    - "**The Listener** is going from one stone figure to the next, making sure of them."
goal:
  name: The stopper
  value: rich
  text: A plug of black wax and gold as big as a loaf, held out by a stone builder who was a moment too slow. Pushed into the Listener's ear, it brings sleep, and all that was stone recovers.
rooms:
  - id: breach
    name: Breach
    aka: [broken wall]
    depth: deep
    purpose: passage
    door: {kind: open, text: newly dug tunnel}
    looks:
      - glance: Fresh digging has bared a **wall** of six-sided blocks, with a hole knocked in it. Two **stone diggers** crouch there, picks raised.
        details:
          - "**Wall:** Packed with a yard of ancient felt, enough to muffle the whole party. The loose blocks would go back in an hour."
          - "**Stone diggers:** They were two of <band>. They are warm, and their eyes move."
        props: {cover: the spoil heap}
        marks: [rubble, statue]
        hiding: [in the felt]
  - id: nest
    name: Muffled den
    depth: middle
    dead_end: true
    size: [small, medium]
    door: {kind: curtain, text: hanging of old felt}
    looks:
      - glance: Ancient **felt** has been carried here from the digging, and pegged over every surface.
        details: ["**Felt:** No sound gets in or out, even of a fight. The Listener could not find anybody here."]
        props: {cover: a roll of felt}
        marks: [rug]
        hiding: [behind the felt]
lair:
  name: Hall of the ear
  adjoins: [Breach]
  dead_end: true
  door: {kind: open, text: hole in six-sided blocks}
  size: [medium, large, vast]
  looks:
    - glance: No pick made this. The walls curl inward like a shell, lined with **stone figures** of a people nobody remembers, most with a finger to their lips.
      details: ["**Stone figures:** The builders, who walled themselves in with it to stop its ear, and failed. Their felt kept it quiet instead. They give cover."]
      marks: [statue]
traps:
  - name: Stained plate
    at: [breach]
    tell: An iron **plate**, laid for the diggers' barrows, is mottled with grey.
    trigger: Stepping on it in boots. It rocks, and rings.
    effect: The Listener trod here. Make <save stiffen>, or take <harm serious> and leave a stone boot behind.
    bypass: Go barefoot, or wedge it with cloth.
people:
  - id: scholar
    role: a scholar of bells, held by <band>
    where: captives
    seen: "**<scholar>** is a prisoner here, gagged, with both feet wrapped in rags."
    text: "Was seized for making a noise, is fed through a straw, and has not been allowed to explain that the stopper would bring the diggers back. Lends a tuning fork to any rescuer: struck and thrown, it keeps the Listener busy for three rounds."
  - id: patron
    role: who keeps the bells of <town>, and is paying
    where: elsewhere
  - id: prophet
    name: Hush
    role: once one of <band>, now half stone, who leads the Hushed
    where: nest
    seen: "**Hush**, grey and rigid down one side, is laying out strips of rag."
    text: Has felt no pain or hunger since being touched, and wants that for everyone. Talks in a whisper, and will escort anyone who gives up their metal.
band:
  wants: the diggers back, and the hole shut by somebody else
  offers: the prisoner, and a free road to <breach>
  next_move: They tie bells to the prisoner and send them down first.
  view: They were ours, and we want them back before they set.
  orders:
    watch: nothing let past that could ring or clink
    eat: to get through one meal without dropping a spoon
    sleep: not to be woken by the humming again
factions:
  - name: The Hushed
    leader: prophet
    creature:
      name: Hushed one
      plural: Hushed ones
      number: 1d3+1
      level: 2
      role: soldier
      armour: heavy
      moves: [slow]
      attack: stone fist
      look: One of <band> once, and now stone in patches, bound in rags.
      special: They go for whoever is loudest, and try to gag before they kill.
      doing:
        - <count> **hushed ones**, stone in patches, are binding rags round everything that could ring.
        - <count> **hushed ones**, stone in patches, stand with their heads on one side.
      wandering: 1d3+1 **hushed ones**, collecting buckles in a padded sack.
    wants: everybody else turned to stone, and then their own turn
    offers: felt shoes, and safe conduct to <lair>
    next_move: They widen the hole, and then fetch the Listener to the snorers in <sleep>.
    view: They are so loud. They will thank us.
    signs:
      - Rags have been tied round <small-things>, each one separately.
      - A finger has broken off someone here. It is stone.
rule:
  text: The Listener has left grey stains on things that it only brushed. When stained metal rings, the stain spreads as stone, through the metal and into whoever is touching it. Clean metal is safe.
  taught:
    at: [entrance]
    glance: A **spoon** hangs on a string, stained grey for half its length.
    details: ["**Spoon:** <band> hung it up as a lesson. Flick it, and as it rings the grey creeps a little further. It is turning to stone. Muffled, it stops."]
  tested:
    at: [way, travel, work]
    glance: Dozens of **chains** have been hung across the way, a hand apart, all stained grey.
    details: ["**Chains:** <band> hung them as a fence, and the Listener felt its way through. All who live here now take ten minutes over them, with rags. Any faster needs <check sneak>. Whoever sets them ringing takes <harm serious>, and one metal thing that they carry turns to stone."]
  usable: "**Ringing:** It must go to anything that rings, and spends a round turning that to stone with its ear bent low enough for the stopper. A thrown <blade> will do."
scenes:
  - at: [sleep]
    glance: Two **sleeping places** have been kept empty here, for the diggers.
    details: ["**Sleeping places:** Each has a keepsake. Shown its own, a stone digger answers with the eyes, up for yes and down for no."]
  - at: [travel]
    glance: A **path of sacking** has been laid along here, and is worn through in the middle.
    details: ["**Path of sacking:** <band> put it down to deaden their feet. It gives the party <edge> to sneak, too."]
  - at: [beside breach, way]
    glance: A **barrow** of spoil was left standing here. It is now stone, wheel and all.
    details: ["**Barrow:** It squeaked, and the Listener came for it. Its driver stood quite still, an arm's length off, and was not found."]
  - at: [meeting]
    glance: <band> now hold their councils here in **chalk**.
    details: ["**Chalk:** The last ran, LEAVE. NOT WITHOUT THEM. THEN YOU SHUT IT. NO YOU. Below, twice underlined, is GET SOMEBODY ELSE."]
  - at: [rest]
    glance: Someone lay here for days after being touched, and has left a **blanket**, stone down one side.
    details: ["**Blanket:** It was Hush's. A stitched label says Clatter. Called by that old name, Hush stops and listens."]
  - at: [food]
    glance: The **pots** have been put out of use here, bedded in straw.
    details: ["**Pots:** Six, of clean iron, stacked by <band>. Each one thrown would distract the Listener for a round."]
  - at: [goods]
    glance: All the loose metal here has been sorted into two **heaps**, bright and grey.
    details: ["**Heaps:** The grey one is stained. A grey nail, held in cloth and rung against a lock, turns it to brittle stone."]
  - at: [work]
    glance: The diggers' spare **picks** have been laid by here, on a blanket.
    details: ["**Picks:** They have been bound in leather, and work without ringing. They halve the time to close the wall."]
  - at: [records]
    glance: <band> planned their digging here, on a **chart** of knocks and echoes.
    details: ["**Chart:** It shows the way to <breach>, and beyond it a hollow shaped like an ear, marked TREASURE."]
  - at: [worship, burial]
    glance: One six-sided **block** from the digging has been set down here, among offerings of wool.
    details: ["**Block:** Its carving shows a giant bending its ear to a bell, while a small figure creeps up behind."]
  - at: [water]
    glance: Fine **ripples** stand on every drop of water here.
    details: ["**Ripples:** They point to the Listener, and go flat when it stops to listen. A cupful, carried, does the same."]
  - at: [view]
    glance: An **ear trumpet** has been wedged here by a lookout, with its mouth to the ground.
    details: ["**Ear trumpet:** It brings the sound of something huge, humming bell notes. The humming stops whenever it leaves <lair>."]
  - at: [animals, growing]
    glance: A stray **goat** stands here, turned to stone in mid mouthful.
    details: ["**Goat:** It wore a bell. Its kid, which did not, is alive, and bolts a minute before the Listener comes near."]
signs:
  faint:
    - <small-things> tremble now and then, all together.
    - A faint hum comes and goes, like a bell after the stroke.
    - Ripples spread on <water>, in time with a hum too low to hear.
  plain:
    - A long grey handprint marks <post>, and is as cold as a tomb.
    - A moth lies on <surface>, perfect, and made of stone.
    - A hand bell lies here, crushed flat and turned to stone.
  strong:
    - Four grooves of grey stone run along <cover>, where something felt its way.
    - The party's buckles and blades hum softly, until they are wrapped.
    - A stone rat stands in mid stride, beside the can that it knocked over.
clues:
  - tells: person
    at: [entrance]
    glance: A **notebook** lies open, trodden on.
    text: "**Notebook:** <scholar> was seized while writing in it. One of <band> has added, Put in <scholar-room>, for NOISE."
    handout: The hum is an answer. Something here is trying our bells, one by one, and will soon have them all. Wear nothing that clinks. Somebody has heard my fork. I shall put it up my sleeve.
  - tells: weakness
    at: [beside scholar, records, store]
    glance: A **rubbing** of an old carving has been pinned up.
    text: "**Rubbing:** The builders' plan, taken from the scholar and hung upside down. Small figures push a plug into a great ear, and in the next panel statues get up and dance."
  - tells: bargain
    at: [eat, food, worship]
    glance: Two **bowls** have been set out and filled, under a drawing of two diggers.
    text: "**Bowls:** <leader> has them filled daily, for the two lost at <breach>. Any offer to bring them back will be heard."
  - tells: danger
    at: [prophet]
    glance: A padded **sack** lies here, full of buckles.
    text: "**Sack:** The Hushed collect whatever might ring. They mean to empty it in <sleep>, to fetch the Listener there. Emptied out in <lair>, the sack would keep the Listener busy for a minute."
rumours:
  - {text: "<scholar> is alive, and <band> are too frightened to ask a ransom.", truth: true}
  - {text: "A pedlar found a grey pan near <place>, and dropped it, and it turned to stone.", truth: true}
  - {text: "Some of <band> have stopped speaking, and no longer eat.", truth: true}
  - {text: "The oldest local lullaby is about stopping a giant's ear.", truth: true}
  - {text: "Cold iron, beaten loudly, drives the thing off.", truth: false}
  - {text: "It is only <band>, with a gong.", truth: false}
countdown:
  - {when: After two hours, text: "The Hushed widen the hole in <breach>. It now takes three times as long to close."}
  - {when: After six hours, text: "<scholar> is taken from <scholar-room> and left in <breach>, hung with bells."}
  - {when: After twelve hours, text: "The Hushed empty their sack in <sleep>, unless they have lost it, and the Listener comes and goes. Everyone there is stone, and the rest of <band> barricade <entrance>."}
  - {when: After a day, text: "The Listener learns the last bell, leaves <lair>, and starts for <town>."}
endings:
  - "**Stop its ear.** It sleeps, and all who were stone recover. That includes the builders, twenty people with no language, whom someone must feed."
  - "**Wall it in.** The humming stops for a generation. The diggers stay stone, and <leader> does not forgive it."
  - "**Kill it.** Its last cry cracks every bell in <town>, and whatever is stone stays so. The reward goes on new bells."
