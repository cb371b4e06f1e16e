occupants: [kobolds, goblins, orcs]
was: <site-name> was dug for a <founder> who trusted nobody, under a heath half a day from <town>. Its wardens waited a lifetime to be relieved, and went home. They left the traps wound up.
wrong: A fortnight ago <captain> led eight others in, marking every safe step with luminous blue paint. <band> took little notice. Then one of the nine, <traitor>, found that the paint maddens <band>, daubed it on the others' packs as the last lock opened, and walked out with the gold. That was a week ago.
now: Under <villain>, <band> have destroyed every blue mark in sight, so that only gouges show the safe way. Four nights ago they started on the posts outside. The expedition marked its whole route from <town>.
way_in: Numbered posts cross the heath, tipped with blue. After the twentieth there are only holes, which lead to a gate in a hillside.
throughout: Dry, dark and close-jointed. Rods and chains tick inside the walls. Wherever a blue mark was, there is now a gouge.
zones:
  The wards: Where the expedition camped, and the Porters do now.
  The gauntlet: The traps, among which <band> have learnt to live.
  The strongrooms: Opened at last, and emptied by one person.
routine:
  - Each night some of <band> go out by <entrance>, pull up ten more posts, and bring them home. By day they are slow, and trouble the unmarked only if they come too close. <villain> never leaves the torn packs in <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters in <camp>. Somebody must draw <villain> off it first, and the party would do. The traitor supposes all eight dead.
without: [Guardroom, Armoury, Storeroom, Chasm bridge, Mirror room, Cells, Counting room, Cursed store, Founder's hall, Warded chamber, Sweeper, Iron warden, Mimic, Falling block, Honest step, Pawned crown, Gold ingot, Birdlime, Fire spout, Drop cage, Coin beetle, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Miser's ring]
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    looks:
      - glance: The expedition's **battering ram** lies on its carriage.
        details: ["**Battering ram:** Unslung, the carriage would take somebody who cannot walk. One person can pull it."]
        props: {cover: the ram's carriage}
        marks: [cart]
  - id: hall
    name: Search hall
    adjoins: [Gatehouse]
    suits: []
    looks:
      - glance: "An iron **weighing plate** stamps a tape on a table."
        details: ["**Weighing plate:** Nine went in. One came out, sixty pounds heavier. The tape would hang <traitor>."]
        props: {surface: the searcher's table}
        marks: [table]
    size: [small, medium]
  - id: camp
    name: Barracks
    adjoins: [Search hall]
    suits: []
    size: [medium]
    looks:
      - glance: The expedition slept in the wardens' **bunks**. Most are made up, with letters home on the pillows.
        details: ["**Bunks:** One was stripped and packed the night before. So <traitor> knew. The Porters do not like to ask."]
        props: {shelving: the bunks, post: the bunk posts}
        marks: [bunks, stove]
  - name: Gallery
    adjoins: [Search hall]
    suits: [watch]
    common: false
    looks:
      - glance: Stone **busts** of old wardens line the wall. One that had been given a blue nose is in pieces.
        details: ["**Busts:** Each repeats the last thing said to it. One says, in the voice of <traitor>, Nothing personal."]
        props: {cover: the plinths, post: the plinths}
        marks: [statue]
  - id: statues
    name: Hall of statues
    adjoins: [Gallery]
    suits: [sleep]
    looks:
      - glance: Stone **knights** stand between alcoves, swords raised. One of the expedition lies among them, in two parts.
        details: ["**Knights:** They strike at whatever runs (<harm serious>). <band> always walk here, unless they see blue."]
        props: {cover: the plinths, post: the stone knights, surface: the plinths, shelving: the alcoves}
        marks: [statue]
    size: [large]
  - name: Kennels
    adjoins: [Hall of statues]
    suits: [store]
    looks:
      - glance: Three painted **rags** have been tied to the bars of the old pens, as bait.
        details: ["**Rags:** The white and the red are whole, and the blue is threads. Somebody tested it first."]
        props: {container: the pens, post: the pen bars, cover: the pens, shelving: the pens}
        marks: [cage, hay]
  - id: tiles
    name: Chequered hall
    size: [large]
    adjoins: [Hall of statues]
    suits: []
    looks:
      - glance: The floor is chequered with black and white **tiles**. Some have been gouged, and the rest are littered with darts.
        details: ["**Tiles:** The gouged ones were marked safe, and still are. Any other shoots a dart, for <harm slight>. In a fight, keeping to them gives <hindrance>."]
        props: {small-things: the spent darts}
  - id: works
    name: Trap works
    adjoins: [Chequered hall]
    suits: []
    looks:
      - glance: "Counterweights hang over a workbench, and an **oil can**."
        details: ["**Oil can:** A squirt stills one stone knight for an hour."]
        props: {surface: the workbench}
        marks: [machinery, workbench]
  - id: depot
    name: False treasury
    adjoins: [Chequered hall]
    suits: []
    zone: The gauntlet
    size: [small, medium]
    looks:
      - glance: A **heap of coins** glitters behind bars. It is a hollow shell of gilt pennies, and the expedition's **crates** are behind it.
        details:
          - "**Heap of coins:** It lifts off in one piece, and would hide two people, or tempt a traitor."
          - "**Crates:** Spare paint, tightly lidded, a day's food and water, and two flasks of <drink>."
        props: {cover: the heap of coins, container: the crates}
        marks: [cage, crates]
  - id: ante
    name: Great lock
    adjoins: [Chequered hall]
    suits: []
    looks:
      - glance: "The great lock's brass **wheels** are worked by footplates."
        details: ["**Wheels:** It took eight people, standing still with their backs to the room, to hold the plates down. The ninth had nothing to do."]
        props: {cover: the tumblers}
        marks: [machinery]
    size: [medium, large]
  - name: Mess hall
    adjoins: [Search hall]
    suits: []
    size: [medium]
    looks:
      - glance: "The expedition held a **vote** at the long table, with pebbles in a hat."
        details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
        marks: [long-table]
        props: {surface: the long table}
lair:
  name: Treasury
  adjoins: [Great lock]
  size: [large]
  looks:
    - glance: Eight torn **packs** are heaped among open, empty chests. There are bones in some of the straps.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."]
      props: {container: the iron chests, surface: the iron chests}
      marks: [chest, sacks]
works:
  - from: Trap works
    to: Chequered hall
    cause: "**Master pin:** Drawn, it stills the floor in <there>. Put back, it starts it again, whoever is crossing."
    effect: "**Ticking:** The floor is driven from <there>, and is harmless while the pin there is out. <band> forget the safe tiles when they are chasing blue."
  - from: Search hall
    to: Treasury
    cause: "**Deposit tube:** A spring shoots small things to <there>. A blue rag would busy <villain> for ten minutes."
    effect: "**Deposit tube:** It comes from <there>. Anything blue that drops from it takes <villain> to the far side of the room from the packs."
band:
  seen: "**<villain>** is turning over the packs again, in search of a last speck of blue."
  talk: Hears nothing while any blue is in sight. Otherwise asks only where there is more.
  alarm: At the sight of blue, all in <statues> come in a minute. For anything else, they do not stir.
  orders: {store: nothing blue left in the vault}
lock:
  door: padlocked service door
  key: Expedition's padlock key
  text: The traitor set the floor going again behind the others, and locked up.
  force: The hasp gives to <check force>, with a shriek.
  to: [works]
  at: [camp]
  found: on the new watch chain of <traitor>
people:
  - {id: traitor, where: camp, at: [camp]}
clues:
  - {tells: person, at: [ante]}
  - {tells: deadline, at: [Kennels]}
rule:
  tested: {at: [ante]}
scenes:
  - at: [Trophy room]
    glance: The expedition's first dead was laid here, under a **coat**.
    details: ["**Coat:** A note pinned to it says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
  - at: [Well room]
    glance: One of the expedition lies dead here, still holding a **scrubbing brush**.
    details: ["**Scrubbing brush:** She had found the paint on her sleeve, and came here to wash. Water only spread it."]
  - at: [Trophy room]
    glance: One of the expedition lies dead here, reaching for a **signal rocket**.
    details: ["**Signal rocket:** It bursts in the same blue as the paint, and draws all of <band> who see it."]
  - at: [Well room]
    glance: Someone sat here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [Trophy room, Well room]
    glance: A **paintbrush** has been pushed into a crack, wrapped in oilskin.
    details: ['**Paintbrush:** Still wet enough for one blue mark. Its handle is cut with the initials of <traitor>.']
