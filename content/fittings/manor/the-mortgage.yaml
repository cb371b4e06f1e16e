occupants: [townsfolk, ghosts]
was: <site-name> lies in its park, three miles from <town>. Nine generations each sold a farm to keep it up, and the tenth ran out of farms. When the family left, <band>, who had always waited on them, stayed on.
way_in: A pantechnicon waits on the drive. It is no bigger than a hatbox, and the carter says that it will all go in.
throughout: Everything has a white lot ticket, down to the draughts. Here and there a colour or an echo is missing, and a receipt has been left.
zones:
  The state rooms: Open for the preview.
  Behind the scenes: Where the dog is fed.
  The family's rooms: Where the family sat, and forgot things.
  The far end: {name: By appointment, about: 'Where the loan was signed, and is being added up.'}
routine:
  - The Receiver has been round once with its tickets, and is adding up in <lair>. It comes down every two hours to feed the spaniel in <kitchen>. It harms nobody who does not interfere, and can take nothing more before the hour.
  - The Trade have camped in <saleroom> since the preview opened. Each holds a bidder's paddle, and so is not contents. The Receiver keeps the house, and whatever they do not buy.
  - <band> have no lease, and so are contents, and are fetched back on leaving. No paddle helps those who are already in the inventory. They send a tray up from <kitchen> every day, as they always have, and cannot think why.
without: [Drawing room, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Laundry, Bathroom, Box room, Maids' bedroom, Locked ward, Séance room, Old mastiff, Dry rot, Family pearls, Mourning ring, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Gold repeater, Snuffbox, Swordstick, Ear trumpet]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: A stuffed **bear** holds out a tray of tickets, by the hall table.
        details: ["**Bear:** The Receiver always knows the whereabouts of a caller who takes a ticket."]
        props: {surface: the hall table, cover: the stuffed bear}
        marks: [table, statue]
  - id: saleroom
    name: Ballroom
    adjoins: [Entrance hall]
    zone: The state rooms
    size: [large]
    suits: []
  - name: Dining room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The long table is laid with Lots 60 to 94. One **chair** does not match.
        details: ["**Chair:** A stand-in. The real one was carried up to <nook>, long ago, with somebody in it. The Receiver will trace it in six hours."]
        props: {surface: the long table, small-things: the forks}
        marks: [long-table, chairs]
  - id: library
    name: Library
    adjoins: [Ballroom, Entrance hall]
    suits: [store]
    looks:
      - glance: The books have gone from the shelves, which now hold forty years of **receipts**.
        details: ["**Receipts:** The ninth is for Memory of one relation, seated, in <nook>. Readers forget it in ten minutes."]
        props: {shelving: the shelves, surface: the reading table}
        marks: [shelves, table]
  - id: garden
    name: Conservatory
    adjoins: [Dining room]
    suits: []
    looks:
      - glance: The spaniel is walked here, among palms and a lily **tank**. It has been **digging**.
        details:
          - "**Tank:** A good splash floats off any red label."
          - "**Digging:** Two bones, and the Receiver's chewed pen. A price written with it passes for the Receiver's own, for ten minutes."
        props: {water: the tank, cover: the palms}
        marks: [plants, pool]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The carter's **trolley** waits at the stair foot, with a brown coat over the handle.
        details: ["**Trolley:** Whoever wears the coat is taken for staff, even by the Receiver, and may wheel any one lot anywhere."]
        props: {post: the newel post}
        marks: [cart]
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: The taste has gone from everything on the table, except a **dish** marked DOG.
        details: ["**Dish:** Best steak. While the spaniel eats, which takes ten minutes, the Receiver stands over it, and the deed lies unwatched behind a locked door."]
        props: {surface: the table, hearth: the range}
        marks: [table, stove]
  - name: Butler's pantry
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: The silver has been counted into lots on the shelves, and the Receiver's **paste pot** left on top.
        details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: Pale oblongs show where the portraits hung. The **view** from the windows stands here in a roll, having been paid as interest.
        details: ["**View:** Unrolled against any wall, it passes for a way out to the park, until someone runs at it."]
        props: {cover: the curtains}
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: [sleep]
    looks:
      - glance: The last owner's **letters** have been sent on from the lodgings, and tipped on the four-poster.
        details: ["**Letters:** Bills, and one blank red label, sent as a final reminder."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed]
  - id: nook
    name: Forgotten room
    adjoins: [Long gallery]
    zone: The family's rooms
    size: [small, medium]
    suits: []
    looks:
      - glance: Thirty-one years of **knitting** fill a small, warm sitting room, round one dining chair.
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."]
        props: {cover: the knitting}
        marks: [chairs]
    door: {text: door that slips the mind}
lair:
  name: Study
  adjoins: [Long gallery]
  size: [medium, large]
  looks:
    - glance: The **interest** fills the shelves in numbered jars, round the high desk at which the loan was signed.
      details: ["**Interest:** Forty years of it, including a sense of direction, a head of hair and somebody's nerve. Whoever opens a jar has what is in it."]
      props: {surface: the high desk, shelving: the shelves}
      marks: [desk, shelves]
works:
  - from: Kitchen
    to: Forgotten room
    cause: "**Tray hoist:** Dinners go up into the wall, and come back eaten. It takes one person, folded, to <there>."
    effect: "**Tray hoist:** It winds down through the walls to <there>, and takes one person, or one spaniel."
  - from: Study
    to: Entrance hall
    cause: "**Bell wire:** It jangles when a caller rings in <there>. The Receiver cannot leave a bell unanswered, and is gone five minutes."
    effect: "**Door bell:** It rings in <there>. The Receiver comes down to answer it, twice. The third time it brings a label."
clues:
  - {tells: weakness, at: [gallery]}
  - {tells: bargain, at: [bedroom]}
rule:
  tested: {at: [stairs]}
brings_band: true
people:
  - id: aunt
    seen: "**<aunt>** sits in the chair, counting stitches."
band:
  at: library
  seen: "**<leader>** is Lot 140, and is reading the ninth receipt for the first time, again."
  talk: Knows the spaniel's mealtimes, and will trade them for the name of whoever gets the tray.
  alarm: The rest come from <sleep> in three minutes, trailing tickets. They dare not touch the Receiver.
  orders: {watch: to be sure that the party have not come to bid, sleep: not to wake up in a crate}
