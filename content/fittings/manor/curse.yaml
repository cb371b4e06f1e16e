was: <site-name> stands four miles from <town>, and was famous for its dinners. Its family left by the back door a year ago, in the middle of one, and gave it up to whoever could stand the cold.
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
  - The maid needs no food now. She keeps to <lair>, except that each night she comes down, washes up, sets out for <town>, and turns back. Everyone else has learnt to keep out of her way, and to pick up nothing with a label.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <cook-room>. They dare not go upstairs. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Ballroom, Conservatory, Servants' passage, Servants' hall, Butler's pantry, Wine cellar, Boiler room, Family vault, Laundry, Nursery, Bathroom, Locked ward, Séance room, Old mastiff, Dry rot, Jackdaw, Mourning ring]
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
    suits: [eat]
    looks:
      - glance: A **dinner** for twenty stands frozen on the long table, with the chairs flung back.
        details: ["**Dinner:** Perfectly preserved, and not a gift. Whoever takes the cup and the house could feed a stranger here for a year."]
        props: {surface: the long table, small-things: the forks}
        marks: [long-table, chairs]
  - id: drawing
    name: Drawing room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The sofas have been dragged up to the fireplace, where the **piano** is being burnt a leg at a time.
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
      - glance: With thirty rooms to choose from, the maid slept here, on a sack by the sink. There is a neat row of **buttons**.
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
    suits: [sleep]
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
        details: ["**Letter:** From <host> to the cousin who had the cup next: Give it to somebody who does not matter. Sooner than have this printed, <host> would take the cup back."]
        props: {surface: the desk}
        marks: [desk, shelves]
  - id: boxes
    name: Box room
    adjoins: [Long gallery]
    suits: [store]
    looks:
      - glance: The trunks have been robbed of their paper and **string**, and buttons left in payment.
        details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands. She will hold them out for it."]
        props: {container: the trunks, cover: the trunks}
        marks: [crates, chest]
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
    cause: "**Cistern tap:** It still runs, and leaks through into <there>. Water freezes at the maid's touch, so a wet floor holds her for three rounds."
    effect: "**Drip:** It comes from a tap in <there>. Opened fully, that wets the whole floor, which she crosses every night."
lock:
  door: padded door
  key: Watch-chain key
  text: Small and gold. The maid found it, and put it where it would be seen.
  force: The frost has split the frame, and it gives to <check force>.
  to: [study]
  at: [bedroom]
  found: on the pillow, on a folded waistcoat
people:
  - {id: beggar, where: kitchen, at: [kitchen]}
  - {id: cook, where: drawing, at: [drawing]}
clues:
  - {tells: danger, at: [boxes]}
rule:
  tested: {at: [stairs]}
  usable: "**Gifts:** Nobody ever gave the maid anything but the curse. She cannot refuse a present marked For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
