titles: [Nine Went In, The Blue Trail, Overdue]
was: <site-name> was built six miles from <town>, so that only serious readers would come. None did, and the last librarian died forty years ago with the books still on the shelves.
wrong: Three weeks ago <captain> led eight others there, to list the books and bring away the best. <band> took little notice. Then one of the nine, <traitor>, found that their luminous blue marking paint maddens <band>, daubed it on the others' packs, and walked out with the finds.
hook: Nine went to salvage <site-name>, and one has been seen since, selling rare books. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
way_in: The path through the woods is marked by posts for two miles, and then by holes.
throughout: Dim, dry and forty years deep in dust. Shelves done were ticked in white, and shelves worth robbing in blue. Wherever there was blue there is now a hole.
zones:
  The public rooms: Where the expedition lived, and began tidily at A.
  Behind the desk: Where the finds were packed, and the paint was kept.
  The closed shelves: Where the best books were, and the eight were run down.
without: [Lecture room, Librarian's office, Goods room, Archive, Tablet room, Forbidden shelves, Bookworm, Library cat, Green page, Thief's ink, First edition, Poet's last notebook]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: The expedition has signed the **register**, on the high counter.
        details: ["**Register:** Nine in. Somebody has signed all nine out, in one hand, with a blue thumb."]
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
        details: ["**Bedrolls:** The odd one is labelled <traitor>. Folded inside is a stiff rag, blue on the inside. Shown it, the Porters start asking questions."]
        props: {surface: the counter, post: the pegs}
        marks: [counter]
  - name: Catalogue room
    adjoins: [Issue desk]
    suits: [store]
    looks:
      - glance: The drawers have been gone through. A few dozen **cards** are dealt out on the table, in nine shares.
        details: ["**Cards:** The books that each was to have. With these, the families could claim them from the buyers."]
        props: {surface: the table, shelving: the drawers, small-things: the cards}
        marks: [table, shelves]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [eat]
    size: [large]
    looks:
      - glance: A hat stands on one of the desks, where the expedition took a **vote** on going downstairs.
        details: ["**Vote:** Seven blots for going home, and two blanks. A note by <captain> says, Carried, we go on."]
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
      - glance: Three painted **rags** are clamped in the press, by the workbench.
        details: ["**Rags:** Bait. The white and the red are whole, and the third is threads. So it was no accident. A note of the times is in <traitor>'s writing."]
        props: {surface: the workbench}
        marks: [workbench]
  - name: Copying room
    adjoins: [Stacks]
    suits: [sleep]
    looks:
      - glance: "**Splinters** of marker posts lie among the desks, from last night's outing."
        details: ["**Splinters:** <band> are worn out. Getting by them here has <edge>, for those with no blue on."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: pump
    name: Pump room
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: One of the expedition lies dead by the tank, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She had found the paint on her sleeve, and came here to wash. Water only spread it."]
        props: {water: the tank}
        marks: [tanks, bones]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: A **turnstile** stands beside an attendant's desk.
        details: ["**Turnstile:** It was jammed behind the eight, with a peg that bears <traitor>'s initials. Climbing over takes a round, which they did not have."]
        props: {surface: the attendant's desk, post: the turnstile}
        marks: [desk]
  - id: depot
    name: Damp store
    adjoins: [Gated aisle]
    zone: The closed shelves
    facts: []
    suits: []
    looks:
      - glance: The expedition's **crates** have been dragged behind a wall of swollen books, under a steady drip. Empty tins stand in rows.
        details: ["**Crates:** Down to a day's food, and two flasks of <drink>. The lids would make a stretcher."]
        props: {cover: the crates}
        marks: [crates]
lair:
  name: Rare book room
  adjoins: [Gated aisle]
  size: [medium, large]
  looks:
    - glance: Among emptied glass cases, eight **packs** have been dragged into a heap, each with a hole torn in its back. There are bones in some of the straps.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."]
      props: {cover: the glass cases}
      marks: [heap, bones]
works:
  - from: Issue desk
    to: Rare book room
    cause: "**Book railway:** Its basket runs to <there> and back, and holds one small rider. Sent with a daub of blue, it would bring <villain> out after it."
    effect: "**Wire basket:** It returns to <there> at a tug. <traitor> sent the finds up in it, and never had to pass the bodies."
  - from: Pump room
    to: Copying room
    cause: "**Red wheel:** For fires. It sprays all of <there> from the tank, and with it whatever has been stirred into the tank."
    effect: "**Pierced pipe:** It is fed from <there>. A pot of blue in the water would mark every sleeper, and set them on each other."
lock:
  door: iron store door
  key: Storeman's key
  text: <captain> has the other, and opens to nobody who cannot say who sent them.
  force: Forcing it needs <check force>, and is heard in <lair>.
  to: [depot]
  at: [pump]
  found: on the dead woman's belt
people:
  - {id: traitor, where: camp, at: [camp]}
clues:
  - {tells: person, at: [aisle]}
  - {tells: deadline, at: [reading]}
rule:
  tested: {at: [stacks]}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter towards <lair>, with the blue showing."}
  - {when: After six hours, text: "<traitor> hears a cough from <depot>, breaks in, finds <captain> alive, and draws a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts. <villain> stays in <lair>."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
scenes:
  - at: [Map room]
    glance: The expedition wrote up its survey here, and left a half-drawn **plan**.
    details: ["**Plan:** It shows the way to <depot>, marked FOOD, and to <sleep>, marked THEY LIE UP HERE."]
  - at: [Carrel]
    glance: Someone sat here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [Tea room]
    glance: The expedition left a **signal rocket** here, in the umbrella stand.
    details: ["**Signal rocket:** It is still good. It bursts in the same blue, and draws all who see it."]
  - at: [Censor's room]
    glance: One of the expedition was cornered here, and has written some last **words** in a margin.
    details: ["**Words:** Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
  - at: [Carrel, Tea room]
    glance: A red **satchel** has been put down here.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
