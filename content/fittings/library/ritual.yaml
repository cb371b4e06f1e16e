occupants: [cultists]
was: <site-name>, in the old quarter of <town>, keeps one book that may be read on the premises but never taken out. A week ago its librarians were sent an order to close for stocktaking, and went gladly.
wrong: The book is chained in the basement, so <band> forged the order, and have moved in. For six days they have been calling what it names the Guest. That is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: A card on the door says CLOSED FOR STOCKTAKING. The windows are barred, against borrowers, and the gutter runs red.
throughout: Dim and dry, and smelling of dye. The ribbon in every book has crept out, and points at the floor.
zones:
  The public rooms: Where <band> live, and the victim waits.
  Behind the desk: Where binder's thread is dyed, with a strand of the Guest's in the vat.
  The closed shelves: Where the book is chained, and the Guest is expected.
routine:
  - <villain> stays by the thread in <lair>. The Guest would take anybody now, but grants a demand only at the appointed hour. Some of <band> dye more thread in <vats>, for snares.
  - The Shears had themselves delivered last night, as a bequest, and hide in <cutter-room>. They creep about in stolen hoods, but are too few to fight their way to the thread.
without: [Librarian's office, Archive, Tablet room, Damp store, Rare book room, Bookworm, Library cat, Green page, Thief's ink, Book curse, Book slide, First edition, Pocket atlas, Poet's last notebook, Gold book clasps, Cold lamp, Faithful bookmark, Unfinished novel, Silver inkstand]
rooms:
  - name: Issue desk
    suits: [watch]
    looks:
      - glance: An old **register** has been got out on the high counter.
        details: ["**Register:** The book was once copied out, for a rite elsewhere. <cutter>'s son signed for it, and wrote under Purpose, To be of use. Shown that, <cutter> spares the victim."]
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
    size: [small]
    suits: []
    looks:
      - glance: There is a couch, and a desk. The victim has been allowed any **book** in the library.
        details: ["**Book:** A long novel, with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the couch, post: the leg of the desk}
        marks: [bed, desk]
  - id: catalogue
    name: Catalogue room
    adjoins: [Issue desk]
    suits: [store]
    looks:
      - glance: One of the little drawers has been pulled out on the table, at **Guest**.
        details: ["**Guest:** See also Clothing, persons used as. Shown the card, the victim wavers."]
        props: {surface: the table, shelving: the drawers}
        marks: [table, shelves]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    looks:
      - glance: A **carpet** has been laid among the bookcases, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does."]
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
      - glance: Big **crates** are marked SERMONS, DO NOT HURRY.
        details: ["**Crates:** They have air holes, but <band> have not cared to look. One holds binder's wire, which would rejoin a cut thread for ten minutes."]
        props: {container: the crates, cover: the crates}
        marks: [crates]
  - id: tea
    name: Tea room
    adjoins: [Stacks]
    suits: []
    size: [small, medium]
    looks:
      - glance: The victim's **last meal** waits on the tea table.
        details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
        props: {surface: the tea table}
        marks: [table]
    door: {text: door marked STAFF}
  - name: Pump room
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: A fire **bucket** stands by the tank, splashed pink.
        details: ["**Bucket:** Wet thread takes nothing, so one makes any snare safe."]
        props: {water: the tank}
        marks: [tanks]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    suits: []
    looks:
      - glance: A rack of white **gloves** hangs over the attendant's desk, beside a broom.
        details: ["**Gloves:** Too large. A knot tied over one takes only the glove."]
        props: {surface: the attendant's desk}
        marks: [desk]
  - name: Censor's room
    adjoins: [Gated aisle]
    suits: []
    looks:
      - glance: The censor cut one **diagram** from the book, and it is still on the spike on the desk.
        details: ["**Diagram:** It shows which way the spindle winds backwards, and that two people can do it in half the time."]
        props: {surface: the desk}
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
    cause: "**Red wheel:** It soaks <there>, once, and puts the knot back an hour."
    effect: "**Wide pipe:** A wheel in <there> drenches this room. Wet thread takes nothing."
  - from: Catalogue room
    to: Forbidden shelves
    cause: "**Request tube:** A slip dropped in arrives in <there>, where <villain> hopes for word from the Guest."
    effect: "**Hole in the cornice:** Slips drop from it, out of <there>. <villain> obeys the first."
people:
  - {id: cutter, where: goods, at: [goods], seen: "**<cutter>**, grey and hollow-eyed, is oiling a pair of shears, to keep them quiet."}
clues:
  - {tells: deadline, at: [reading]}
  - {tells: danger, at: [vats], text: "**Torn page:** <villain> tore it out, as bad for morale, and a dyer kept it. Once the thread was cut, and the Guest could neither come nor go. It took four hundred people before a child knotted the ends. <cutter> needs to see this."}
  - {tells: weakness, at: [aisle]}
  - tells: person
    glance: A **letter** lies in the out tray, unstamped.
    text: "**Letter:** <victim>, now in <victim-room>, gave it to <band> to post."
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
  - at: [Cloakroom]
    glance: A new **coat** hangs here, ticketed For The Guest.
    details: ["**Coat:** It is the victim's size. The pocket holds a list of calls to be paid, beginning with <twin>."]
  - at: [Cloakroom]
    glance: A **cloak** hangs here, with a fist-sized hole in the hem.
    details: ["**Cloak:** Its wearer trod in a snare, and stepped out of it. Loose clothes always slip a knot."]
brings_band: true
band:
  seen: "**<villain>** is reading aloud from the chained book, hoarsely, with one eye on the thread."
  talk: Means to demand <town>, and will promise a street of it to anyone useful.
  alarm: The sleepers come from <sleep> in one minute. They make for the victim's door.
  orders: {watch: no blade brought in, sleep: "some rest, after six days of calling"}
