occupants: [spiders]
titles: [Nine Went In, The Blue Trail, Overdue]
was: <site-name> was built six miles from <town>, so that only serious readers would come. None did, and the last librarian died forty years ago. <band> have had it since.
wrong: Three weeks ago <captain> led eight others there, to bring away the best books. <band> kept to the basement, and saw none of their blue marking paint. Then one of the nine, <traitor>, found that it maddens them, daubed the others' packs, let them go on down, and walked out with the finds.
hook: Nine went to salvage <site-name>, and one has been seen since, selling rare books. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
way_in: The path through the woods is marked by posts for two miles, and then by holes.
throughout: Dim, dry and forty years deep in dust. Shelves done were ticked in white, and shelves worth robbing in blue. Wherever there was blue there is now a hole.
zones:
  The public rooms: Where the expedition lived, and began tidily at A.
  Behind the desk: Where the finds were packed, and the paint was kept.
  The closed shelves: Where the best books were said to be, and the expedition was run down.
without: [Lecture room, Librarian's office, Goods room, Archive, Tablet room, Forbidden shelves, Bookworm, Library cat, Green page, Thief's ink, First edition, Poet's last notebook, Book slide, Book curse, Pocket atlas, Silver inkstand, Gold book clasps, Faithful bookmark, Unfinished novel]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: The expedition has signed the **register**, on the high counter.
        details: ["**Register:** Nine in. All nine are signed out, in one hand, for the benefit of searchers."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: camp
    name: Cloakroom
    adjoins: [Issue desk]
    entrance: false
    size: [medium]
    suits: []
    looks:
      - glance: The expedition's **bedrolls** are stacked under the pegs, eight together and one apart.
        details: ["**Bedrolls:** The odd one is <traitor>'s, who means to burn it on leaving. Folded inside is a rag, stiff with blue. Shown it, the Porters start asking questions."]
        props: {surface: the counter, post: the pegs}
        marks: [counter]
  - name: Catalogue room
    adjoins: [Issue desk]
    suits: []
    looks:
      - glance: The drawers have been gone through. A few dozen **cards** are dealt out on the table, in nine shares.
        details: ["**Cards:** The books that each was to have. With these, the families could claim them from the buyers."]
        props: {surface: the table, shelving: the drawers, small-things: the cards}
        marks: [table, shelves]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: []
    size: [large]
    looks:
      - glance: A hat stands on one of the desks, where the expedition took a **vote** on going downstairs.
        details: ["**Vote:** They had heard something moving down there. Seven blots are for going home. A note by <captain> says, Carried, we go on."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    looks:
      - glance: Tall **bookcases** lean together, gouged wherever a shelf was marked.
        details: ["**Bookcases:** They topple in sequence, for <harm serious>. A daub of blue on the last would put a crowd under them."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - name: Bindery
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: Three painted **rags** are nailed to the workbench, under a hole in the skirting.
        details: ["**Rags:** Bait. The white and the red are whole, and the third is threads. So somebody knew beforehand."]
        props: {surface: the workbench}
        marks: [workbench]
  - name: Copying room
    adjoins: [Stacks]
    suits: [sleep, store]
    looks:
      - glance: "**Splinters** of marker posts lie among the desks, from last night's outing."
        details: ["**Splinters:** <band> are worn out. Getting by them here has <edge>, for those with no blue on."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
    size: [medium]
  - id: pump
    name: Pump room
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: One of the expedition lies dead by the tank, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** The storekeeper found paint on her sleeve, dropped her pack, and came up to wash. Water only spread it."]
        props: {water: the tank}
        marks: [tanks, bones]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: An iron **gate** lies torn off its hinges, by the attendant's desk.
        details: ["**Gate:** It was chained from the stair side, behind the expedition. <band> broke it down afterwards. The padlock's key is on <traitor>'s watch chain."]
        props: {surface: the attendant's desk, post: the gate}
        marks: [desk]
  - id: depot
    name: Damp store
    adjoins: [Gated aisle]
    zone: The closed shelves
    facts: []
    suits: []
    looks:
      - glance: The expedition's **crates** have been dragged behind a wall of swollen books, under a steady drip. Empty tins stand in rows.
        details: ["**Crates:** They were brought down to be filled with books. What was in them is down to a day's food, and two flasks of <drink>. The lids would make a stretcher."]
        props: {cover: the crates}
        marks: [crates]
  - name: Carrel
    adjoins: [Reading room]
    size: [small]
    suits: []
    looks:
      - glance: Someone sat at this desk for hours, to judge by the **nutshells**.
        details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and scratched the price of each book on the desk."]
        props: {surface: the desk}
        marks: [desk]
lair:
  name: Rare book room
  adjoins: [Gated aisle]
  size: [medium, large]
  looks:
    - glance: Among broken glass cases, eight **packs** have been dragged into a heap, each with a hole torn in its back. There are bones in some of the straps.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."]
      props: {cover: the glass cases}
      marks: [heap, bones]
works:
  - from: Issue desk
    to: Rare book room
    cause: "**Book railway:** Its basket runs to <there>, and holds one small rider. Daubed blue, it would keep <villain> busy for a minute."
    effect: "**Wire basket:** It returns to <there> at a tug, and would carry the journal."
  - from: Pump room
    to: Copying room
    cause: "**Red wheel:** For fires. It sprays all of <there> from the tank, and with it whatever has been stirred into the tank."
    effect: "**Pierced pipe:** It is fed from <there>. A pot of blue in the water would mark every sleeper, and set them on each other."
lock:
  door: iron store door
  key: Storekeeper's key
  text: <captain> has the other, and opens to nobody who cannot say who sent them.
  force: Forcing it needs <check force>, and is heard in <lair>.
  to: [depot]
  at: [pump]
  found: on the dead woman's belt
people:
  - {id: traitor, where: camp, at: [camp]}
clues:
  - {tells: person, at: [aisle]}
  - {tells: deadline, at: [stacks]}
rule:
  tested: {at: [stacks]}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter towards <lair>, with the blue showing."}
  - {when: After six hours, text: "<traitor> creeps down, hears a cough from <depot>, breaks in, finds <captain> alive, and draws a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts. <villain> stays in <lair>."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
scenes:
  - at: [Map room]
    glance: The expedition wrote up its survey here, and left a half-drawn **plan**.
    details: ["**Plan:** It shows the way to <depot>, marked FOOD, and to <sleep>, marked THEY LIE UP HERE."]
  - at: [Tea room]
    glance: The expedition left a **signal rocket** here, in the umbrella stand.
    details: ["**Signal rocket:** It is still good. It bursts in the same blue, and draws all who see it."]
  - at: [Censor's room]
    glance: One of the expedition was cornered here, and has written some last **words** in a margin.
    details: ["**Words:** Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
  - at: [Tea room]
    glance: A red **satchel** has been put down here.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Map room]
    glance: A **keg** of <drink> was left here, for the homeward toast.
    details: ["**Keg:** It would scrub the blue from six people."]
brings_band: true
routine: ["Each night some of <band> go out by <entrance>, and pull up ten more posts before dawn stops them. By day they are tired, and trouble the unmarked only if they come too close. <villain> stays by the torn packs in <lair>, which still smell of it.", "<traitor> has heard that <captain> kept a journal, and came back this morning to burn it and every other trace, and waits with the Porters in <traitor-room>. <villain> lets nobody near the packs unless drawn off by blue, so <traitor> needs decoys. The party would do."]
band:
  seen: "**<villain>** is going over the torn packs again, for any blue that was missed."
  talk: Heeds nothing while there is blue in sight. With none, fights whoever comes near the packs, but does not pursue.
  alarm: The sleepers come from <sleep> in two minutes, and go first for whoever is marked.
endings: ["**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too.", "**Repaint the trail in a ring.** <town> is safe by evening. <band> go round it until they drop, and somebody must keep it painted.", "**Mark the traitor.** It is quick. Nobody else knew where the money was banked, and the families get nothing."]
