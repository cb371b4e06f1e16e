occupants: [undead]
was: <site-name> begins five miles from <town>. Last year the wind bared a city at its very edge, and <band> with it.
hook: Nine went to dig in <site-name>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
wrong: A month ago <captain> led eight others to dig in the buried city. <band> took little notice. Then one of the nine, <traitor>, found that the shine of their blue marking paint stings <band> to madness, daubed it on the others' packs, and walked out with the finds and the camels.
now: Under <villain>, <band> have destroyed every blue mark in sight, and four nights ago started on the posts outside. Wind wipes out tracks, so the expedition marked its whole route from <town>.
way_in: The party follows twenty blue-tipped posts, and then forty holes.
throughout: Glare by day and frost by night, when the blue paint shines for half a mile. Off the trails the sand is soft, and travel takes four times as long.
zones:
  The fringe: Where the expedition watered, and where its one known survivor has come back to.
  The sands: Where the expedition camped, and scattered. Sand has covered most of the dead.
  The deep waste: {name: The dig, about: "Where <band> lie up by day."}
routine:
  - Each night some of <band> go out by <entrance>, and claw ten more posts out of the frozen ground before dawn. By day they are sluggish, and trouble the unmarked only if they come too close. <villain> never leaves the torn packs in <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters at <halt>. Somebody must draw <villain> off it first, and the party would do.
  - <captain> has lain a week in <depot>, on the last of the rations, shut in, and could not cross the sand on one leg.
without: [Old fort, Dead caravan, Water shafts, Step pyramid, Stray camel, Deed to a well, Dry quicksand, Bad seep, Buried viper, Wheel trap, Giant scorpion, Vulture, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
rooms:
  - name: Last well
    suits: []
    looks:
      - glance: A **well** and a trough stand by the road.
        details: ["**Well:** It is the last water on the way home. Its bucket has a blue thumbprint, on the inside."]
        props: {water: the trough, post: the well post, cover: the well head}
        marks: [well, trough]
  - id: halt
    name: Caravan halt
    entrance: false
    adjoins: [Last well]
    suits: []
    looks:
      - glance: A **camel** is tethered by an awning, saddled, and facing home.
        details: ["**Camel:** It carries nuts for <traitor>, and water for one. The Porters have not worked out what that means."]
        props: {post: the awning poles, cover: the awning}
        marks: [tent, pen]
  - id: oasis
    name: Oasis
    adjoins: [Last well]
    suits: []
    looks:
      - glance: Date palms shade a pool. A dead woman lies at the edge, holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She found the paint on her sleeve, and came to wash. Water only spread it."]
        props: {water: the pool, post: the palms, surface: the bank}
        marks: [oasis, bones]
  - name: Salt pan
    adjoins: [Oasis]
    suits: []
    looks:
      - glance: Three painted **rags** have been pegged out on the white crust.
        details: ["**Rags:** The white and the red are whole, and the blue is threads. So somebody tested it. Nutshells lie round, like those at <halt>."]
        props: {surface: the crust}
        marks: [flats]
  - id: arch
    name: Rock arch
    adjoins: [Oasis]
    suits: []
    looks:
      - glance: The expedition's **bedrolls** lie in the shade of a red arch, eight together and one apart.
        details: ["**Bedrolls:** The odd one has a stiff blue rag in its foot, forgotten by <traitor>. Shown it, the Porters ask questions."]
        props: {perch: the arch, cover: the leg of the arch}
        marks: [arch, bedding]
  - id: depot
    name: Slot canyon
    zone: The sands
    adjoins: [Rock arch]
    dead_end: true
    looks:
      - glance: The expedition's **crates** fill an old cistern cleft. Empty tins stand in rows.
        details: ["**Crates:** Down to a day's food and water, two flasks of <drink> and a sealed tin of blue. The lids would make a sledge."]
        props: {cover: the crates, small-things: the tins}
        marks: [chasm, crates]
    suits: []
  - id: dune
    name: Great dune
    adjoins: [Oasis]
    suits: []
    looks:
      - glance: The trail narrows to the crest of a **dune**.
        details: ["**Dune:** Whoever slides off makes it boom, and is heard everywhere."]
        props: {perch: the crest, cover: the crest}
        marks: [dune]
  - id: glass
    name: Glass field
    adjoins: [Salt pan]
    suits: []
    looks:
      - glance: Lightning has fused the sand to glass. A dead surveyor lies on it, holding a **signal rocket**.
        details: ["**Signal rocket:** It is packed with the same pigment."]
        props: {small-things: the shards}
        marks: [flats, bones]
  - id: colossus
    name: Colossus
    adjoins: [Great dune]
    suits: [watch]
    looks:
      - glance: A stone **head** is sunk to the chin where the city's road begins. Its eyes have been gouged out.
        details: ["**Head:** The expedition painted the eyes blue, for a joke. The sockets would each hide a person."]
        props: {perch: the head, cover: the head, container: the stone mouth, post: the stone beard}
        marks: [stone-head]
  - id: ship
    name: Stranded ship
    adjoins: [Colossus]
    dead_end: false
    suits: [sleep]
    looks:
      - glance: A **galley** lies where the old sea left it, and gives deep shade.
        details: ["**Galley:** <band> crawl under it at dawn. By day, passing them here has <edge>, for those with no blue on."]
        props: {container: the hull, perch: the deck, post: the oars, shelving: the benches, cover: the hull}
        marks: [hulk]
  - name: Finds tent
    zone: The deep waste
    adjoins: [Colossus]
    dead_end: true
    tags: [outdoor, dune]
    suits: [store]
    looks:
      - glance: A tent sags over a trestle, set with nine **labels**.
        details: ["**Labels:** Each lists a share of the finds, and all the shares are gone. With the lists, the families could claim them from the buyers."]
        props: {surface: the trestle, cover: the tent, container: a finds chest, shelving: the sorting trays}
        marks: [tent, trestle]
lair:
  name: Buried city
  adjoins: [Colossus]
  looks:
    - glance: Broken columns stand round the expedition's trench. Eight **packs** are heaped in it, each with a hole torn in its back.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and a sealed pot of blue."]
      props: {cover: the columns, perch: the column tops}
      marks: [ruin, pillar, heap]
works:
  - from: Glass field
    to: Buried city
    cause: "**Firing it:** <villain> leaves <there> for half an hour, to hunt the sparks."
    effect: "**Open sky:** A rocket from <there> would be seen here, and would draw <villain> off."
  - from: Great dune
    to: Slot canyon
    cause: "**Shaving mirror:** Left on a stake. Flash it, and a tin lid winks back from <there>: LEG BROKEN. WHO ARE YOU?"
    effect: "**Tin lid:** Polished for signalling to <there>, which shows through the cleft."
band:
  seen: "**<villain>** is turning over the packs again, hunting for a speck of blue."
  talk: Ignores the unmarked until they touch a pack.
  alarm: They cry out, and those at <ship> come to look for blue.
lock:
  door: gate in the expedition's fence
  key: Depot key
  text: The spare. <captain> has the other, and locked the gate from inside.
  force: Digging under takes an hour. <captain> will talk through the bars to anyone who first turns round to show a clean back.
  to: [depot]
  at: [arch]
  found: in the cook's bedroll
people:
  - {id: traitor, where: halt}
clues:
  - {tells: person, at: [arch], text: "**Message:** <captain> left it for any other survivor, and crawled off to <depot>."}
  - {tells: deadline, at: [colossus], text: "**Marker posts:** They are from the route to <town>, numbered 60 down to 21. At ten a night, <band> will reach number 1 tomorrow night."}
  - tells: danger
    glance: A **group portrait** has blown under the trough.
    text: "**Group portrait:** <traitor> holds the paint pot, in a hand with no little finger."
rule:
  tested: {at: [dune]}
scenes:
  - at: [Thorn scrub]
    glance: One of the expedition came for firewood, and hung up a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Marker cairn]
    glance: A line of **gouges** shows where the expedition's blue marks were.
    details: ["**Gouges:** Each is the shape of an arrow. They point towards <lair>."]
  - at: [Dry river]
    glance: The expedition stopped here, and held a **vote**, with pebbles in a hat.
    details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
  - at: [Hermit's pillar]
    glance: Someone sat and watched from here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [Stone forest]
    glance: One of the expedition was cornered here, and has scratched some last **words**.
    details: ["**Words:** They say, Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter towards <lair>, with the blue showing."}
  - {when: After six hours, text: "<traitor> goes to <depot> for more paint, finds <captain> alive, behind the gate, and sends for a <shooter>."}
  - {when: Tonight, text: "Those in <ship> go out for ten more posts. <villain> stays in <lair>."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
brings_band: true
endings: ["**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too.", "**Repaint the trail.** <town> is safe. <band> follow the new marks into the sands, and settle on the caravan road.", "**Mark the traitor.** It is quick. Nobody else knew where the finds were banked, and the families get nothing."]
