occupants: [lizardfolk, witches, undead]
was: <site-name> begins two miles from <town>, and is where somebody would go who wished never to meet anyone. <band> have had it since the fenmen left. They let a runaway stay, and now it has frozen out of season and they have nowhere else.
way_in: The road from <town> runs through green fields, then white ones. There are small bare footprints on it, which come a long way and turn round.
throughout: Freezing fog, and reeds that tinkle. The ice bears a cat, and under it the mud still takes a walker to the waist, so keep to the marked ways.
zones:
  The margins: Nipped with frost. The maid began here, and the Givers have camped.
  The mire: Where <band> have drawn back to, round what warmth there is.
  The black water: Frozen hard. She moved here to spare the herons.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she sets out for <town>, gets a little further, and turns back. She passes <hummock> at midnight, and offers each stranger one thing before she runs. <band> stand off the path, and pick up nothing with a label.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <village>. They cannot face her. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Reed beds, Quaking bog, Leech pool, Moonshine still, Giant frog, Giant leech, Alligator, Sucking mud, Bad air, Set hooks, Tax collector's satchel, Pot of bog myrtle grease, Rolling log, Marsh light, Bog oak casket, Bundle of egret plumes, Drainage company's seal, Bronze shield, Vaulting pole, Eelskin bag]
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A punt is frozen in beside the jetty. A **button** lies in it.
        details: ["**Button:** The maid slept here once, and paid."]
        props: {post: the jetty, container: the punt}
        marks: [jetty, canoe]
  - id: village
    name: Stilt village
    dead_end: true
    adjoins: [Punt landing]
    suits: []
    door: {kind: path, text: plank walk}
    looks:
      - glance: Smoke leaks from one of the huts on piles. The **minutes** of a meeting are pinned to its door.
        details: ["**Minutes:** All have signed that it was the maid's fault. They would do much to keep this from <town>."]
        props: {perch: the platform, hearth: the clay hearth, post: the piles}
        marks: [stilts, huts]
  - id: corner
    name: Maid's corner
    zone: The margins
    tags: [outdoor, marsh]
    adjoins: [Punt landing]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: Somebody small kept house in a fowler's hut, and left a row of **buttons**.
        details: ["**Buttons:** She paid one for each thing that she took. One would pay her for anything but the cup."]
        props: {surface: an upturned box, small-things: the buttons}
        marks: [hut, reeds]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: Bare **footprints** of ice run both ways along a log causeway, night upon night.
        details: ["**Footprints:** They go out at a run and come back dragging, to <lair>."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, reeds]
  - id: hummock
    name: Hummock
    adjoins: [Causeway]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: A **pot** hangs from a thorn tree on a dry hummock. It has been scoured bright, and is furred with frost.
        details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
        props: {post: the thorn tree, hearth: the fireplace}
        marks: [mound, fire]
  - id: gas
    name: Gas pools
    dead_end: false
    adjoins: [Causeway]
    suits: [sleep]
    door: {kind: path, text: frozen path}
    looks:
      - glance: A blue **flame** burns on a pipe driven into the mud, and keeps a patch of it soft.
        details: ["**Flame:** A kettle boiled here and thrown over the maid freezes her in place for three rounds."]
        props: {hearth: the flame, post: the pipe, cover: the mud bank}
        marks: [pool, fire]
  - id: heronry
    name: Heronry
    adjoins: [Hummock]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: Frost has killed every alder but one. Under it is a saucer of **crumbs**, in a ring of green grass.
        details: ["**Crumbs:** The maid once fed a strange bird here daily, and the patch has stayed warm. Sitting in it ends a chill."]
        props: {perch: the nests, post: the alders}
        marks: [nest, dead-tree]
  - id: cypress
    name: Great cypress
    adjoins: [Hummock]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: A **tally** is scratched in the bark of a vast cypress, from which the lights of <town> can be seen.
        details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, the maid can hold back for an hour."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Great cypress]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: A stilt hut is full of **string** and wrapping paper, all stuffed in through the window.
        details: ["**String:** The maid locked it away from herself, with a note: If I come for this, tie my hands. She would hold them out to be tied."]
        props: {shelving: the racks, post: the stilt}
        marks: [stilts]
  - id: mere
    name: Mere
    adjoins: [Great cypress]
    suits: []
    door: {kind: path, text: frozen path}
    looks:
      - glance: The mere is black **ice**, with an alligator in it. Near the bank is a cup-shaped hole.
        details: ["**Ice:** The maid tried drowning the cup, and it came back. This ice bears anyone."]
        props: {post: a stake}
        marks: [pool]
  - id: barge
    name: Stranded barge
    suits: [store]
    adjoins: [Gas pools]
    door: {kind: path, text: plank walk}
    looks:
      - glance: Peat is stacked on a barge, by a **ledger** of loans.
        details: ["**Ledger:** <band> now lend each other everything, even breakfast."]
        props: {cover: the hull, container: the hold, perch: the deck}
        marks: [hulk]
lair:
  name: Sunken church
  dead_end: true
  adjoins: [Mere]
  door: {kind: path, text: way over the ice}
  looks:
    - glance: A belfry leans out of the ice. Hundreds of tiny **parcels** stand round it in frosted rows, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {perch: the belfry, cover: the belfry}
      marks: [sunken-spire]
works:
  - from: Punt landing
    to: Sunken church
    cause: "**Gong:** It calls the ferry, and sounds like dinner. The maid comes from <there> within the hour, heeding nobody, to clear the plates."
    effect: "**Habit:** At the gong of <there>, she leaves the parcels and goes."
  - from: Gas pools
    to: Mere
    cause: "**Cap:** Stop the pipe, and the gas breaks the ice at <there>. <band> will fight for their flame."
    effect: "**Bubbles:** With the pipe at <there> capped, they break the ice, and hold the maid back for an hour."
lock:
  door: gate in a fence of piles
  key: Herbalist's key
  text: The maid threw it there.
  force: The piles are glazed. Going over needs <check climb hard>.
  to: [hut]
  at: [heronry]
  found: in a nest, out of her reach
people:
  - {id: cook, where: village}
  - id: beggar
    where: heronry
    text: Meant to shame one rich host. Is starving, and dares take no gift. If sold a meal, tells that the cup is harmless to a keeper who feeds a stranger daily.
clues:
  - {tells: danger, at: [mere]}
  - tells: truth
    text: "**Gift labels:** Torn off the cup. There are fourteen, from <host> down to <cook>. The last says, For you, the girl who does the pots."
  - tells: person
    text: "**Mark:** To the poor it means, I did this and am sorry. An arrow points to <beggar-room>."
  - tells: weakness
    text: "**Peg doll:** <cook> made it, in kinder days. There is no frost on the plate from which the maid fed it."
rule:
  usable: "**Gifts:** She cannot refuse a present that is \"for you\", and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
  tested: {at: [mere], glance: "A fur **coat** hangs on a stake, with a label.", details: ["**Coat:** The boldest Giver left it, For You. Its taker suffers <harm serious>. Paid for, it is only a coat (<worth modest>)."]}
  taught: {details: ["**Bun:** The frosted mouse eats from the card. The other steals its crumbs, and is quite warm."]}
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The fire in <village> goes out, and will not light. The Givers begin to follow the party, pleading."}
  - {when: After twelve hours, text: "<beggar> dies at <heronry>, unless sold a meal."}
  - {when: After a day, text: "The Recipient leaves <lair> with a sack of parcels."}
scenes:
  - at: [Eel weir]
    glance: A frozen eel has been taken from a basket here, and a **button** left.
    details: ["**Button:** The maid's last meal, months ago. She would be glad to know that it was enough."]
  - at: [Wind pump]
    glance: The maid tried to destroy the cup here. A **hammer** lies in frozen splinters.
    details: ["**Hammer:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Bog idol]
    glance: A **ring of frost** shows where the maid set the cup down here, as an offering.
    details: ["**Ring of frost:** It cannot be left, only accepted, by someone who can say yes."]
  - at: [Peat cuttings]
    glance: The Givers come here for fuel, and have left a pair of **mittens**, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Drowned wood]
    glance: A **hot-water bottle** has been hung up here, where a cold stranger would see it.
    details: ["**Hot-water bottle:** For You is stitched on the underside. With that unpicked, or a coin left, it is safe."]
brings_band: true
traps: []
band:
  at: [gas]
  seen: "**<leader>** sits nearest the flame, in borrowed blankets."
  talk: Let the maid in, and is sorry for her. Will sell the party anything, for a button.
  alarm: They shout, Presents! Those at <gas> come, hands behind their backs.
  orders: {watch: "every basket left outside", sleep: "to get warm"}
