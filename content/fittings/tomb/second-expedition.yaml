occupants: [undead, ghosts, goblins]
was: <site-name> was cut for one <sovereign>, half a day's walk over the moor from <town>. Its priests died out, and the only way in now is a robbers' hole.
wrong: A fortnight ago <captain> led eight others in, to number everything and crate the best. <band> took little notice. Then one of the nine, <traitor>, found that their luminous blue marking paint maddens <band>, daubed it on the others' packs, and walked out with the finds. That was a week ago.
way_in: Numbered posts cross the moor, tipped with blue. After the twentieth there are only holes, which lead to a spoil heap.
throughout: Dry, square-cut rock, without daylight. Everything has been given a number in paint, and wherever that was blue there is now a gouge.
zones:
  The mourners' rooms: Where the expedition camped, and the Porters do now.
  The household: Where it was at work when <band> turned on it.
  The sealed rooms: Where the last of them ran, and the packs were dragged.
routine:
  - Each night some of <band> go out by <entrance>, pull up ten more posts, and bring them home. By day they are slow, and trouble the unmarked only if they come too close. Only fresher blue will draw <villain> from the torn packs in <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters in <camp>. Somebody must draw <villain> off it first, and the party would do. Supposing all eight dead, the traitor has not looked in <depot>.
without: [Priest's cell, Ossuary, Consort's tomb, Jar room, Treasury, Libation well, Boat hall, Throne room, Hired mourner, Scythe, Dart mourners, Death mask, Lapis collar, Tilting slab, Red dust, Tomb beetle, Clay guardian, Grave asp, Alabaster lamp, Advance obituary, Mouth opener, Ferryman's fare, Heart scarab]
rooms:
  - name: Robbers' breach
    suits: []
    size: [small, medium]
    looks:
      - glance: New props hold up a broken wall, above a heap of spoil.
        details: ["**Spoil:** One set of boots goes out over it, deep under a load. The same walker has come back, in better boots."]
        props: {post: the props, cover: the heap of spoil}
        marks: [rubble]
  - id: camp
    name: Masons' shop
    adjoins: [Robbers' breach]
    suits: []
    looks:
      - glance: The expedition slept here, among spare coffins. Its **bedrolls** lie eight in a stack, and one apart.
        details: ["**Bedrolls:** The odd one is labelled <traitor>, who keeps standing in front of it. Folded inside is a stiff blue rag, which would set the Porters asking questions."]
        props: {container: the nearest spare coffin, cover: the coffins}
        marks: [tomb, cots]
    size: [medium, large]
  - name: Processional way
    size: [medium, large]
    adjoins: [Robbers' breach]
    suits: []
    common: false
    looks:
      - glance: Every stone mourner here has a **gouge** in its chest.
        details: ["**Gouge:** It is the shape of an arrow, and points back to <entrance>. The row can be followed by touch, in the dark."]
        props: {cover: the stone mourners}
        marks: [statue]
  - name: Offering chapel
    adjoins: [Processional way]
    suits: []
    looks:
      - glance: "A hat full of **pebbles** has been left on the offering table."
        details: ["**Pebbles:** A vote, taken after the first death. Seven are black, for going home, and one white. A note by <captain> says, Carried, we go on."]
        props: {surface: the offering table}
        marks: [altar, braziers]
    size: [small, medium]
  - id: lab
    name: Embalming room
    adjoins: [Offering chapel]
    suits: []
    looks:
      - glance: "Three painted **rags** are pegged out behind a slab."
        details: ["**Rags:** The white and the red are whole, and the blue is threads. Somebody tested it first."]
        props: {surface: the slab, container: the salt tub}
        marks: [table, tub]
  - name: Guard chamber
    size: [medium]
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: "The **clay soldiers** have been numbered. One, having been done in blue, has lost its head."
        details: ["**Clay soldiers:** One freshly daubed keeps all of <band> here busy for three rounds."]
        props: {cover: the clay soldiers, post: the standard-bearer}
        marks: [statue]
  - name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    looks:
      - glance: Wrapped servants lie in **niches**. One of them is wearing boots.
        details: ["**Niches:** The draughtsman hid here, and was reached. His sketchbook says, Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
        props: {shelving: the niches, perch: the top niches, small-things: the wrappings}
        marks: [niches]
  - id: hall
    name: Painted hall
    size: [large]
    adjoins: [Guard chamber]
    suits: [store]
    looks:
      - glance: The <sovereign> sails between the pillars on a painted **sea**, which nothing has scratched.
        details: ["**Sea:** Ordinary blue. Ten minutes' scraping gives enough to fake a mark. That would not stir <band>, but <traitor> would confess to anything to have it off."]
        props: {post: the pillars, cover: the pillars, surface: the painters' trestle, container: the painters' chest, shelving: the painters' trestle}
        marks: [pillars]
  - id: depot
    name: False tomb
    adjoins: [Painted hall]
    suits: []
    zone: The household
    looks:
      - glance: A sarcophagus was carved already smashed, to send robbers home. The expedition's **crates** are hidden behind it.
        details: ["**Crates:** Spare paint, tightly lidded, a day's food and water, and two flasks of <drink>. The lids would make a stretcher."]
        props: {cover: the sarcophagus, small-things: the ration tins}
        marks: [tomb, crates]
  - id: sand
    name: Sand chamber
    adjoins: [Painted hall]
    suits: []
    looks:
      - glance: "A stone **hopper** is labelled DO NOT TOUCH."
        details: ["**Hopper:** Its sand holds up a slab."]
        props: {cover: the hopper}
        marks: [machinery]
  - id: ante
    name: Antechamber
    adjoins: [Painted hall]
    suits: []
    looks:
      - glance: "A slab of granite hangs in the roof, ready to seal the way on. **Drag marks** pass beneath it."
        details: ["**Drag marks:** Of packs, and of people. All lead to <lair>."]
        props: {post: the door post}
        marks: [statue]
    size: [small]
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  looks:
    - glance: "Eight torn **packs** are heaped against a rifled sarcophagus, and five of their owners with them."
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."]
      props: {surface: the sarcophagus lid, cover: the sarcophagus}
      marks: [tomb, sacks]
works:
  - from: Sand chamber
    to: Antechamber
    cause: "**Plug:** Broken, it lowers the slab in <there> in one minute. That shuts in whoever is beyond it, and the journal, unless fetched first."
    effect: "**Slab:** It sinks when the sand runs in <there>. Its spells keep anything in <lair>, alive or dead."
  - from: Embalming room
    to: False tomb
    cause: "**Bell cord:** The expedition ran it through a robbers' borehole to <there>, to call for crates. Tugged, it tugs back."
    effect: "**Bell cord:** It runs to <there>. <captain> dares only answer it."
band:
  seen: "**<villain>** is turning over the packs again, in search of a last speck of blue."
  talk: Hears nothing while any blue is in sight. Otherwise asks only where there is more.
  alarm: At the sight of blue, all in <sleep> come in a minute. For anything else, they do not stir.
  orders: {store: nothing blue left in the tomb}
lock:
  door: padlocked grating
  key: Expedition's padlock key
  text: Its tag says, Not To Be Lent.
  force: The hasp gives to <check force>, with a shriek.
  to: [sand]
  at: [depot]
  found: on the watch chain of <captain>
people:
  - {id: traitor, where: camp, at: [camp]}
clues:
  - {tells: person, at: [hall]}
  - {tells: deadline, at: [Processional way]}
rule:
  tested: {at: [Processional way]}
scenes:
  - at: [Feast hall]
    glance: The finds were laid out here, by nine **labels**.
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
  - at: [Chariot room]
    glance: One of the expedition lies dead here, reaching for a **signal rocket**.
    details: ["**Signal rocket:** It bursts in the same blue as the paint, and draws all of <band> who see it."]
  - at: [Feast hall]
    glance: Someone sat here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [Chariot room]
    glance: The expedition's first dead lies here, under a **coat**.
    details: ["**Coat:** A note pinned to it says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
  - at: [Feast hall, Chariot room]
    glance: A red **satchel** has been put down here, and never picked up.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
