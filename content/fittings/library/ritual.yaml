was: <site-name>, in the old quarter of <town>, keeps one book that may be read on the premises but never taken out. A week ago its librarians were sent a forged order to close for stocktaking, and went gladly.
wrong: The book is chained in the basement, so <band> have come to it. For six days they have been calling what it names the Guest. That is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: A card on the door says CLOSED FOR STOCKTAKING. The gutter beside the steps runs red.
throughout: Dim and dry, and smelling of dye. A spoken word is heard in the next room. The ribbon in every book has crept out, and points at the floor.
zones:
  The public rooms: Where <band> live, and the victim waits.
  Behind the desk: Where binder's thread is dyed for the rite.
  The closed shelves: Where the book is chained, and the Guest is expected.
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped.
  - The Shears had themselves delivered last night, as a bequest, and hide in <cutter-room>, creeping out to cut snares. They are too few to rush the stairs, and <band> will not risk a brawl so near the end.
without: [Librarian's office, Archive, Tablet room, Damp store, Rare book room, Bookworm, Library cat, Green page, Thief's ink, Book curse]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: The **register** lies open on the high counter.
        details: ["**Register:** The book has been called for once before, by people who copied it out. <cutter>'s son signed in with them, and wrote under Purpose, To be of use. Shown that, <cutter> spares the victim."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    looks:
      - glance: The desks have been pushed back for a rehearsal, and a **plan** chalked on the floor.
        details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: bower
    name: Carrel
    adjoins: [Reading room]
    zone: The public rooms
    suits: []
    looks:
      - glance: A couch has been squeezed in beside the desk. The victim has been allowed any **book** in the library.
        details: ["**Book:** A long novel, with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the couch, post: the leg of the desk}
        marks: [bed, desk]
  - id: catalogue
    name: Catalogue room
    adjoins: [Issue desk]
    suits: [store]
    looks:
      - glance: One of the little drawers has been pulled out on the table, at **Guest**.
        details: ["**Guest:** See also Clothing, persons used as. Shown the card, the victim understands that the body is to go on being used, and wavers."]
        props: {surface: the table, shelving: the drawers}
        marks: [table, shelves]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    looks:
      - glance: A strip of **carpet** has been laid between the bookcases, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks, rug]
  - id: vats
    name: Bindery
    adjoins: [Stacks]
    zone: Behind the desk
    size: [medium]
    suits: []
  - id: goods
    name: Goods room
    adjoins: [Stacks]
    tags: [paved]
    dead_end: true
    suits: []
    looks:
      - glance: Big **crates** stand open, marked SERMONS, DO NOT HURRY. They have air holes.
        details: ["**Crates:** Nobody has cared to look inside. One holds a coil of binder's wire, which would rejoin a cut thread in an instant, for ten minutes."]
        props: {container: the crates, cover: the crates}
        marks: [crates]
  - id: tea
    name: Tea room
    adjoins: [Stacks]
    suits: [eat]
    size: [small, medium]
    looks:
      - glance: The victim's **last meal** waits on the tea table.
        details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
        props: {surface: the tea table}
        marks: [table]
  - name: Pump room
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: There are **pink** splashes all round the tank.
        details: ["**Pink:** A dyer ran here with a tangled hand. Wet thread takes nothing, so a bucketful makes any snare safe."]
        props: {water: the tank}
        marks: [tanks]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: A rack of white **gloves** hangs over the attendant's desk, beside a broom.
        details: ["**Gloves:** One size, and too large. A knot tied over one takes only the glove."]
        props: {surface: the attendant's desk}
        marks: [desk]
lair:
  name: Forbidden shelves
  adjoins: [Gated aisle]
  size: [medium, large]
  looks:
    - glance: Red **thread** comes out of the empty air, taut, above a table laid for one. The book lies chained beside the plate.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {surface: the table, shelving: the shelves}
      marks: [table, shelves]
works:
  - from: Pump room
    to: Forbidden shelves
    cause: "**Red wheel:** For the day that a bad book gets loose. It soaks <there>, once, and puts the knot back an hour while the thread dries."
    effect: "**Wide pipe:** A wheel in <there> drenches this room. Wet thread takes nothing, and <band> must stop to dry it."
  - from: Catalogue room
    to: Forbidden shelves
    cause: "**Request tube:** A slip dropped in arrives in <there>, with a thump. <villain> has been hoping for a message from the Guest."
    effect: "**Request tube:** Slips drop out of it, from <there>. <villain> does not know what it is, and obeys the first one."
people:
  - {id: cutter, where: goods, at: [goods]}
clues:
  - {tells: deadline, at: [tea]}
  - {tells: danger, at: [reading]}
  - {tells: weakness, at: [aisle]}
rule:
  tested: {at: [aisle]}
scenes:
  - at: [Copying room]
    glance: <villain> drafted the **demand** here. The pad has kept the dents.
    details: ["**Demand:** Shaded over, it asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Map room]
    glance: A **star chart** has been weighted down here, where the hour of the rite was worked out.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
  - at: [Lecture room]
    glance: <band> first tried the thread here, on living things. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Turnip, taken. Hen, taken. Goat, taken. Still hungry. It must be somebody."]
  - at: [Censor's room]
    glance: The censor cut one **diagram** from the book, and it is still on the spike.
    details: ["**Diagram:** It shows which way the spindle winds backwards, and that two people can do it in half the time."]
  - at: [Cloakroom]
    glance: A new **coat** hangs here, ticketed For The Guest.
    details: ["**Coat:** It is the victim's size. The pocket holds a list of calls to be paid, beginning with <twin>."]
