occupants: [bandits, wolves]
was: <site-name> lies two miles from <town>, and is so poor that it sends its girls there as servants. Frost took its harvest in high summer, and most of its houses stand empty. <band> huddle at the farm, living on its turnips, and are too cold to move on.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid ran home with it and refused to pass it on.
way_in: The hedges are in leaf until the last furlong, and then they are white.
throughout: Hard frost on thatch and ruts, deepening towards the church. Everything crunches, so that crossing the back gardens is heard by the neighbours.
zones:
  The outskirts: Where the maid was born. The frost is lightest here, and <band> keep to it.
  Round the green: Where the Givers wait, and the frost is hard.
  Church end: Where the maid has shut herself up, and others go softly.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she sets out for <town>, gets a little further, and turns back. <band> hide when she passes, and let alone both the Givers and the beggar, for fear of catching something.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <inn>. They cannot face her. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Mill, Pound, Orchard, Bailiff's house, Old stones, Well, Old cesspit, Goose, Scarecrow, Harvest cup, Stocking of coins, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Last sheaf, Mantrap, Harrow, Crow scarer, Loose sow, Sheepdog]
rooms:
  - name: Crossroads
    suits: []
    looks:
      - glance: Small **footprints** of ice run past the fingerpost, out and back.
        details: ["**Footprints:** They go out at a run, and come back dragging. Followed inward, they lead to <lair>."]
        props: {post: the fingerpost, surface: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: corner
    name: Maid's cottage
    zone: The outskirts
    adjoins: [Crossroads]
    looks:
      - glance: Icicles hang inside the thatch. A neat row of **buttons** lies on the table.
        details: ["**Buttons:** The maid's last. One would pay her for anything that she holds out, except the cup."]
        props: {surface: the table, small-things: the buttons}
        marks: [hut]
  - name: Farm
    adjoins: [Crossroads]
    suits: [sleep]
    looks:
      - glance: "The **midden** steams in the yard, beside a haystack."
        details: ["**Midden:** Ten minutes in it ends a chill, at a price in dignity."]
        props: {perch: the haystack, container: the cart, cover: the haystack, surface: the cart, shelving: the hay racks}
        marks: [farm, heap]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: [watch]
    looks:
      - glance: A **bonfire** stands unlit by the maypole, under a tarpaulin.
        details: ["**Bonfire:** Built for a feast that was never held. The maid dusts it, so nobody dares take a stick."]
        props: {post: the maypole, cover: the bonfire, perch: the bench, surface: the bench}
        marks: [green, maypole, heap]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: []
    looks:
      - glance: The furniture is going into the hearth. The **minutes** of a meeting lie on the last table.
        details: ["**Minutes:** All have signed that it was the maid's fault. A threat to publish this makes them obey."]
        props: {hearth: the hearth, surface: the table}
        marks: [inn]
  - id: oven
    name: Bakehouse
    adjoins: [Green]
    purpose: living
    suits: [eat]
    looks:
      - glance: "The common oven is cold. A frozen **loaf** lies on its sill, with a price on it."
        details: ["**Loaf:** One button, which the beggar has not got. The baker left it so, not daring to give it away. It could be bought, and sold on."]
        props: {hearth: the oven, container: the kneading trough, surface: the trough lid}
        marks: [shop]
  - name: Smithy
    adjoins: [Green]
    suits: [store]
    looks:
      - glance: A **hammer** lies in frozen splinters round the anvil.
        details: ["**Hammer:** The maid tried it on the cup, which was not marked. Any weapon that strikes the cup goes the same way."]
        props: {surface: the anvil, shelving: the tool racks, container: the empty trough, cover: the forge}
        marks: [smithy]
  - name: Duck pond
    adjoins: [Green]
    suits: []
    looks:
      - glance: The pond is frozen to the bottom, round a cup-shaped **hole**.
        details: ["**Hole:** She tried drowning it. Water freezes at her touch, so a bucketful would hold her for three rounds."]
        props: {cover: the reeds}
        marks: [pool]
  - name: Schoolhouse
    adjoins: [Duck pond]
    suits: []
    looks:
      - glance: The slates are covered with **names**, in letters that get steadily better.
        details: ["**Names:** She taught herself, to write her labels. Every household in <town> is there but <cook>'s, which is rubbed out. Shown this, <cook> stops leaving presents."]
        props: {surface: the benches, small-things: the slates}
        marks: [house]
  - id: yard
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: One grave is green, round a saucer of **crumbs**.
        details: ["**Crumbs:** The grave is her mother's. The maid feeds a stray bird here, and has not seen why it is warm. It ends a chill."]
        props: {cover: the headstones, perch: the yew}
        marks: [graves, great-tree]
  - id: barn
    name: Tithe barn
    adjoins: [Churchyard]
    heart: false
    dead_end: true
    suits: []
    looks:
      - glance: Last year's straw stands black to the beams. A **burrow** has been made in the sheaves.
        details: ["**Burrow:** A chink at the back shows the church door. The beggar has walked as far as that nine times."]
        props: {cover: the sheaves, perch: the tie beams}
        marks: [barn]
lair:
  name: Church
  adjoins: [Churchyard]
  looks:
    - glance: Hundreds of tiny **parcels** fill the frosted pews, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {surface: the altar, cover: the pews}
      marks: [church]
works:
  - from: Green
    to: Church
    cause: "**Lighting it:** The maid sees it from <there>, and comes to stand at the edge, as she did every year. Her cold does no harm while it burns, which is an hour."
    effect: "**Scraped pane:** She keeps it clear, to look at <there>. She has always loved the bonfire."
  - from: Church
    to: Alehouse
    cause: "**Bell rope:** She rings before her nightly walk, to warn everyone. At the sound, those in <there> get under the table for an hour."
    effect: "**Blankets:** Kept under the table, for when the bell of <there> rings. The Givers leave their baskets unwatched."
lock:
  door: chained garden gate
  key: Cottage key
  text: The maid locked up, and brought this back to her mother.
  force: The brittle chain snaps with <check force easy>.
  to: [corner]
  at: [yard]
  found: under the saucer
people:
  - {id: beggar, where: barn}
  - {id: cook, where: inn}
clues:
  - {tells: danger, at: [yard]}
  - tells: person
    text: "**Mark:** To the poor it means, I am sorry, and may be found in <beggar-room>. The Givers cannot read it."
rule:
  tested: {at: [yard]}
  usable: "**Gifts:** Nobody has given the maid anything since the curse. She cannot refuse a present marked For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
scenes:
  - at: [Ford]
    glance: The Givers have left a pair of **mittens** on the bank, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Cottage]
    glance: Every **pot** here has been scoured, and is furred with frost.
    details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [Cottage]
    glance: All the **string** has been taken from here, and a button left in payment.
    details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
  - at: [Herb garden]
    glance: A **tally** has been scratched in the rime on the hut.
    details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, she can hold back for an hour."]
  - at: [Cottage]
    glance: A **hot-water bottle** has been left where a tired stranger would lie down.
    details: ["**Hot-water bottle:** For You is stitched on the underside. With a coin left, it is safe, and ends a chill."]
brings_band: true
now: A year of keeping it has made the maid into <villain>. The cold has filled the village and is creeping down the road, and her will is nearly gone.
band:
  at: [Farm]
  seen: "**<leader>** has the warmest place on the midden, and is not getting up."
  talk: "Backs away from anything like a gift."
  alarm: "Those in <sleep> come in three minutes, stiff with cold. None will enter <lair>."
  orders: {watch: "warning of the maid, in time to hide", sleep: "to get warm"}
