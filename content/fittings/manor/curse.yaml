occupants: [townsfolk]
was: <site-name> stands four miles from <town>, and was famous for its dinners. Its family ran out a year ago, in the middle of one. <band> stay on in their coats, because they are owed their wages.
wrong: A beggar, turned away from a feast here, cursed the host's silver cup with a chill that could only be given away. It went round <town> as a present, always to someone poorer, until it reached a kitchen maid. She would not pass it down, and walked here to give it back. The host saw her coming up the drive.
hook: Small footprints of frost come down the road from <site-name>, each night a little nearer. Its owner, <host>, offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone.
way_in: The drive is green at the gate and white at the door. Icicles hang from the attic windows.
throughout: Frost on the panelling, thicker on every floor. Everything that a maid could reach has been dusted, and nothing has been taken without a button left for it.
zones:
  The state rooms: Where the last dinner is still on the table.
  Behind the scenes: Where the maid first settled, knowing her place.
  The family's rooms: Packed in five minutes.
  The far end: Where she has gone, to be as far from people as the house allows.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she comes down, washes up, sets out for <town>, and turns back. <band> shut themselves in <hall> until she has gone by. They pick up nothing with a label.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <cook-room>. They dare not go upstairs. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Ballroom, Conservatory, Servants' passage, Butler's pantry, Wine cellar, Boiler room, Family vault, Laundry, Nursery, Bathroom, Locked ward, Séance room, Old mastiff, Dry rot, Jackdaw, Mourning ring, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: A **visitors' book** lies open on the hall table.
        details: ["**Visitors' book:** The last entry is a cross, and has been repeated daily. She is still waiting to be told that the master is at home."]
        props: {surface: the hall table, cover: the hall table}
        marks: [table]
  - name: Dining room
    adjoins: [Entrance hall]
    suits: [store]
    looks:
      - glance: The last **dinner** stands frozen on the long table, with the chairs flung back.
        details: ["**Dinner:** Not a gift. The larder is bare at last, and <band> have started on it, a course at a time."]
        props: {surface: the long table, small-things: the forks}
        marks: [long-table, chairs]
  - id: drawing
    name: Drawing room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: There are sofas, a fireplace, and a **piano**, which is being burnt a leg at a time.
        details: ["**Piano:** It makes the only warm spot in the house. An hour here ends a chill, if the sitter can refuse everything that is offered."]
        props: {hearth: the fireplace, surface: the sofas}
        marks: [sofa, hearth, piano]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: A burst pipe has glazed the **stairs**. Small bare footprints go up and down the very edge.
        details: ["**Stairs:** She keeps off the carpet. Those who do the same are safe; the rest make <save dodge>, or slide to the bottom."]
        props: {post: the newel}
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: Every **pot** over the range has been scoured thin. A beggar's bundle lies under the table.
        details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
  - id: corner
    name: Scullery
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [small]
    tags: [paved]
    suits: []
    looks:
      - glance: With the whole house to choose from, the maid slept here, on a sack by the sink. There is a neat row of **buttons**.
        details: ["**Buttons:** Her last eleven. One would pay her for anything that she holds out, except the cup."]
        props: {surface: the draining board, small-things: the buttons}
        marks: [sink, sacks]
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: The windows look towards <town>. A **tally** is scratched in the rime, below a row of portraits.
        details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, she can hold back for an hour."]
        props: {cover: the curtains}
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: Drawers hang open round the four-poster. A **warming pan** has been left in it.
        details: ["**Warming pan:** With coals from <drawing>, it lets its holder touch the maid, or the cup, unharmed for ten minutes."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed]
  - id: study
    name: Study
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: The one room that has not been dusted. A **letter** lies on the desk, under a blotter.
        details: ["**Letter:** <host>'s draft, to the cousin who had the cup next: Give it to somebody who does not matter. Sooner than have this printed, <host> would take the cup back."]
        props: {surface: the desk}
        marks: [desk, shelves]
  - id: boxes
    name: Box room
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: The trunks have been robbed of their paper and **string**, and buttons left in payment.
        details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands. She will hold them out for it."]
        props: {container: the trunks, cover: the trunks}
        marks: [crates, chest]
  - name: Servants' hall
    id: hall
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: Mattresses surround the table. One **chair** has been kept free.
        details: ["**Chair:** For the maid. Nobody has dared to ask her in. Asked, she would sit an hour, and listen."]
        props: {surface: the table, cover: the mattresses}
        marks: [table, chairs]
lair:
  name: Maids' bedroom
  adjoins: [Box room]
  size: [medium]
  looks:
    - glance: Hundreds of tiny **parcels** lie frosted on two iron beds, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {surface: the beds}
      marks: [bed]
works:
  - from: Drawing room
    to: Maids' bedroom
    cause: "**Bell pull:** It rings in <there>. The maid comes down at once to ask what is wanted, cup and all. The Givers beg the party not to touch it."
    effect: "**Bell:** It is rung from <there>. She has never in her life ignored one, and will leave even a fight."
  - from: Box room
    to: Long gallery
    cause: "**Cistern tap:** Well lagged, and still working. Its overflow floods <there>. A wet floor freezes round the maid's feet, and holds her three rounds."
    effect: "**Overflow:** A tap in <there> would flood this floor."
lock:
  door: padded door
  key: Watch-chain key
  text: Small and gold. It is being held against the wages.
  force: The frost has split the frame, and it gives to <check force>.
  to: [study]
  at: [hall]
  found: on a nail
people:
  - {id: beggar, where: kitchen, at: [kitchen], text: 'Meant it to shame one rich host, and cannot undo it. Came to advise the maid, but hides under the table when she comes. Is starving, and dares take no gift. If sold a meal, tells that the cup is harmless to a keeper who feeds a stranger daily.'}
  - {id: cook, where: drawing, at: [drawing]}
clues:
  - {tells: danger, at: [boxes]}
  - tells: person
    at: [drawing]
    glance: A **bill** lies on a sofa.
    text: "**Bill:** <beggar> has sent it in from <beggar-room>: To one apology, a penny. The Givers have not paid."
  - tells: weakness
    text: "**Peg doll:** The maid's only guest, left behind lest it catch cold. There is no frost on the plate from which she fed it. <cook> sold it to her for a button, in kinder days."
rule:
  tested: {at: [stairs]}
  usable: "**Gifts:** Nobody ever gave the maid anything but the curse. She cannot refuse a present marked For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
brings_band: true
traps: []
band:
  at: hall
  seen: "**<leader>** is adding another week to a bill for wages."
  talk: Tells the maid's nightly round to those who promise not to hurt her.
  alarm: A gong brings the rest from <hall> in two minutes, with pokers. They will not go upstairs.
  wants: their wages, and the girl thawed
  offers: her nightly round, and a door to hide behind
  next_move: They put the Givers' baskets out on the drive.
  orders: {watch: no more presents brought in, sleep: to get warm}
