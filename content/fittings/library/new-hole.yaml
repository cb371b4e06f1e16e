occupants: [wizards]
was: <site-name> stands in its own gardens, at the edge of <town>. Readers always complained of the draught. Its librarians ran four days ago, all but one.
wrong: <digger>, an under-librarian, traced the draught to a spot in the basement, in thin air, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on another world. Something huge there, which had only whispered, began to call. <band> came to study it, stayed the night, and have been hauling ever since.
hook: <digger>, a librarian, took a reading club into <site-name> to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have the librarian back, and the jack that holds the hole open taken out.
way_in: The doors breathe on their hinges. Red sand and index cards have sifted out under them. Every window is barred, against borrowers.
throughout: Warm, gritty and smelling of flint. Every open book is slowly turning its own pages, and every ten minutes turns them back.
zones:
  The public rooms: Where the club met, and the shares are being sold.
  Behind the desk: Where the shelves are being turned into pit props.
  The closed shelves: Where nobody ever came, so that a person could work in peace.
without: [Catalogue room, Copying room, Goods room, Censor's room, Forbidden shelves, Bookworm, Library cat, Green page, Book curse, Thief's ink, Unfinished novel, Book slide, First edition, Pocket atlas, Silver inkstand, Poet's last notebook, Gold book clasps, Faithful bookmark]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: The **complaints book** flaps on the high counter.
        details: ["**Complaints book:** A century of draughts, which <digger> has plotted on a plan. The lines meet in <lair>."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: office
    name: Cloakroom
    adjoins: [Issue desk]
    entrance: false
    size: [small, medium]
    suits: []
    looks:
      - glance: The Claimants have opened a share office among the pegs. Three **coats** have not been collected.
        details: ["**Coats:** The missing friends'. One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
        props: {surface: the counter, post: the pegs}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    looks:
      - glance: Long **scuffs** run between the desks, where <band> go on hauling in their sleep.
        details: ["**Scuffs:** Any of them whose ears are stopped, even <villain>, is free of the call in ten minutes, and furious. The cushions are stuffed with wool."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: cell
    name: Carrel
    adjoins: [Reading room]
    suits: [captives]
    size: [small]
    looks:
      - glance: A long paper **tube** lies on the desk, taken for rubbish.
        details: ["**Tube:** A spyglass, made for looking through the crack. It would show whether the big ones are asleep."]
        props: {surface: the desk}
        marks: [desk]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    looks:
      - glance: Some of the bookcases have been emptied, and sawn into **beams**.
        details: ["**Beams:** Whoever shoulders one is let by as a helper."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - name: Librarian's office
    adjoins: [Stacks]
    suits: [store]
    looks:
      - glance: Twelve years of **reports** are spiked on the desk, all unread.
        details: ["**Reports:** The ninth says, Had a nap by the crack, and woke up pulling. Request wool."]
        props: {surface: the desk}
        marks: [desk]
    size: [small, medium]
  - name: Pump room
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: A fireman's felt **suit** hangs by the tank.
        details: ["**Suit:** The big ones hunt by tread, and cannot feel its thick soles."]
        props: {water: the tank}
        marks: [tanks]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: An iron **fire curtain** hangs in its grooves, held by a cord.
        details: ["**Fire curtain:** Dropped, it stops the gusts and the call from getting upstairs. Raising it needs <check force hard>."]
        props: {post: the iron grooves}
  - id: den
    name: Damp store
    adjoins: [Gated aisle]
    zone: The closed shelves
    facts: []
    suits: []
    looks:
      - glance: Behind the condemned books, twelve years of rest days have left a deck chair, a dog's bowl and a rack of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {shelving: the rack}
        marks: [racks, chairs]
  - name: Rare book room
    adjoins: [Gated aisle]
    heart: false
    size: [small, medium]
    suits: []
    looks:
      - glance: A traveller's **journal** lies in a glass case, catalogued as fiction.
        details: ["**Journal:** Its author crossed the red country, and maps a gully where the big ones cannot go. That halves the risk on the way to the rock. It is worth <worth modest>."]
        props: {surface: the glass case}
        marks: [table]
  - name: Tea room
    adjoins: [Stacks]
    suits: []
    size: [small]
    door: {text: door marked STAFF}
    looks:
      - glance: The club's second **hamper** waits on the table, gritty with red sand.
        details: ["**Hamper:** Six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
        props: {surface: the table}
        marks: [table]
lair:
  name: Archive
  adjoins: [Gated aisle]
  facts: []
  looks:
    - glance: A **gap** stands in the air between the rolling shelves, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** As wide as a barn door. A mile in, three specks on a tall rock are waving a shirt. <band> have told nobody."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      props: {shelving: the rolling shelves}
      marks: [shelves, circle]
works:
  - from: Issue desk
    to: Archive
    cause: "**Book railway:** Its basket runs to <there>, round every guard, with one small rider."
    effect: "**Wire basket:** It returns to <there> at a tug, and could draw a cord tied to the jack's pin."
  - from: Pump room
    to: Archive
    cause: "**Red wheel:** It soaks <there>, where nobody can then heave for an hour. The tank holds three soakings."
    effect: "**Wide pipe:** A wheel in <there> drenches this room, and stops the heaving."
lock:
  door: narrow sliding door
  key: Carrel key
  text: Its label says, Mender, Do Not Let Out.
  force: Picking it needs <check tinker>.
  to: [cell]
  at: [Librarian's office]
  found: marking the place in a novel
people:
  - {id: digger, where: cell, text: 'When <band> came, three friends ran the wrong way, through the gap, and are given up for dead. Told that they live, will go in for them, if the party guard the jack for two hours.'}
  - {id: claimant, where: office, at: [office]}
clues:
  - {tells: truth, at: [aisle], text: "**Paper dart:** One of hundreds thrown from the rock. A hot gust carried it all the way."}
  - tells: person
    glance: A dog's **lead** lies here, chewed through.
    text: "**Lead:** The dog was tied up here. Drag marks go from it towards <digger-room>."
rule:
  tested:
    at: [aisle]
    glance: The gusts funnel through here, and have scoured it red. The library's **pens** have lodged in a drift, nib outward.
    details: ["**Pens:** <band> cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged onto the nibs takes <harm serious>."]
  taught:
    details: ["**Windmill:** It turns lazily, stops dead, and then spins the other way. The Claimants time the gusts by it. The rope is fifty feet long."]
scenes:
  - at: [Lecture room]
    glance: The club heard the digger's lecture here. A **banner** says I TOLD YOU SO.
    details: ["**Banner:** It is twenty feet long, and blank on the back. It could be read from the rock beyond the gap."]
  - at: [Bindery]
    glance: The digger once cast a **spare pin** here, out of type metal.
    details: ["**Spare pin:** It is too soft. Swapped for the real one, it shears after two hours, with nobody near."]
  - at: [Map room]
    glance: The digger has mounted a **wind gauge** here, made of paper knives.
    details: ["**Wind gauge:** It comes away whole, and pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [Tablet room]
    glance: One clay **likeness** has been pulled out from the rest, and stroked smooth.
    details: ["**Likeness:** The thing that calls, four thousand years ago. It has no eyes, and passes over whoever stands still."]
  - at: [Map room]
    glance: A **sketch** of the red country has been filed here, under Elsewhere.
    details: ["**Sketch:** It was made through the crack, and shows the way to the tall rock."]
routine: ["<band> heave at the gap in <lair> twice a day, and the jack's ratchet keeps each inch. They keep <digger> locked up, in case it breaks. The call gets hold of all who spend a night in earshot without wool over their ears.", "The club's treasurer got out, and came back next day with shareholders, the Claimants. They are camped in <claimant-room> with wool in their ears. <band> let them by, as long as they are carrying timber."]
traps: []
band:
  seen: "**<villain>** is hauling on the jack's handle, and answering the call aloud."
  talk: Hears out anyone who claims to know what the call means.
  alarm: The sleepers come from <sleep> in one minute, and make for the stairs, to guard the jack.
