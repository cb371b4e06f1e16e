was: <site-name> begins two miles from <town>, and is where somebody would go who wished never to meet anyone. It has frozen out of season, and the marsh folk have followed the eels elsewhere.
way_in: The road from <town> runs through green fields, then white ones. There are small bare footprints on it, which come a long way and turn round.
throughout: Freezing fog, and reeds that tinkle. The ice bears a cat, and under it the mud still takes a walker to the waist, so keep to the marked ways.
zones:
  The margins: Nipped with frost. The maid began here, and the Givers have got no further.
  The mire: Where <band> have drawn back to, round what warmth there is.
  The black water: Frozen hard. She moved here to spare the herons.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she sets out for <town>, gets a little further, and turns back. <band> stand off the path as she passes, and pick up nothing with a label.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <village>. They cannot face her. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Reed beds, Eel weir, Quaking bog, Leech pool, Moonshine still, Giant frog, Giant leech, Alligator, Sucking mud, Bad air, Set hooks, Tax collector's satchel, Pot of bog myrtle grease]
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: A punt is frozen in beside the jetty. A **button** lies in the ferryman's bowl.
        details: ["**Button:** The maid's fare. She would not be taken over for nothing."]
        props: {post: the jetty, container: the punt}
        marks: [jetty, canoe]
  - id: village
    name: Stilt village
    dead_end: true
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: Smoke leaks from one of the huts on piles. The **minutes** of a meeting are pinned to its door.
        details: ["**Minutes:** All have signed that it was the maid's fault. A threat to read this out in <town> makes the Givers do as they are told."]
        props: {perch: the platform, hearth: the clay hearth, post: the piles}
        marks: [stilts, huts]
  - id: corner
    name: Maid's corner
    zone: The margins
    tags: [outdoor, marsh]
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: Somebody small kept house in a fowler's hut, before going further in to spare the world. There is a neat row of **buttons**.
        details: ["**Buttons:** The maid's last eleven. She paid one for each thing that she took. One would pay her for anything that she holds out, except the cup."]
        props: {surface: an upturned box, small-things: the buttons}
        marks: [hut, reeds]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: Bare **footprints** of ice run both ways along a log causeway, night upon night.
        details: ["**Footprints:** They go out at a run and come back dragging. Followed inward, they lead to <lair>."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, reeds]
  - id: hummock
    name: Hummock
    adjoins: [Causeway]
    suits: [eat]
    looks:
      - glance: A **pot** hangs from a thorn tree on a dry hummock. It has been scoured bright, and is furred with frost.
        details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
        props: {post: the thorn tree, hearth: the fireplace}
        marks: [mound, fire]
  - id: gas
    name: Gas pools
    dead_end: true
    adjoins: [Hummock]
    suits: [sleep]
    looks:
      - glance: A blue **flame** burns on a pipe driven into the mud, and keeps a patch of it soft.
        details: ["**Flame:** <band> crowd round it. A kettle boiled here stays liquid as far as <lair>, where a splash freezes the maid in place for three rounds."]
        props: {hearth: the flame, post: the pipe, cover: the mud bank}
        marks: [pool, fire]
  - id: heronry
    name: Heronry
    adjoins: [Hummock]
    suits: []
    looks:
      - glance: Frost has killed every alder but one. Under it is a saucer of **crumbs**, in a ring of green grass.
        details: ["**Crumbs:** The maid once fed a strange bird here daily, and the patch has stayed warm. Sitting in it ends a chill."]
        props: {perch: the nests, post: the alders}
        marks: [nest, dead-tree]
  - id: cypress
    name: Great cypress
    adjoins: [Hummock]
    suits: [store]
    looks:
      - glance: A **tally** is scratched in the bark of a vast cypress, from which the lights of <town> can be seen.
        details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, she can hold back for an hour."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Great cypress]
    suits: []
    looks:
      - glance: A hut on one stilt is full of **string** and wrapping paper, all stuffed in through the window.
        details: ["**String:** She locked it away from herself, with a note: If I come for this, tie my hands. She would hold them out to be tied."]
        props: {shelving: the racks, post: the stilt}
        marks: [stilts]
  - id: mere
    name: Mere
    adjoins: [Great cypress]
    suits: []
    looks:
      - glance: The mere is black **ice**, with an alligator in it. Near the bank is a cup-shaped hole.
        details: ["**Ice:** She tried drowning the cup, and it was back in her apron within the hour. Here the ice bears anyone, and running needs <save dodge>."]
        props: {post: a stake}
        marks: [pool]
lair:
  name: Sunken church
  dead_end: true
  adjoins: [Mere]
  looks:
    - glance: A belfry leans out of the ice. Hundreds of tiny **parcels** stand round it in frosted rows, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {perch: the belfry, cover: the belfry}
      marks: [sunken-spire]
works:
  - from: Punt landing
    to: Sunken church
    cause: "**Gong:** It is for the ferry, and sounds like a dinner gong. Beaten, it brings the maid from <there>, to clear the plates."
    effect: "**Habit:** At the gong of <there>, she leaves the parcels and hurries there. She was seven years in a kitchen."
  - from: Gas pools
    to: Mere
    cause: "**Cap:** With the pipe stopped for ten minutes, the gas comes up at <there> and breaks the ice. <band> will fight for their flame."
    effect: "**Bubbles:** They are trapped under the ice. If the pipe at <there> is capped, it breaks up, and holds the maid back for an hour, until it freezes again."
lock:
  door: gate in a fence of piles
  key: Herbalist's key
  text: The maid left it where she would be ashamed to go back for it.
  force: The piles are glazed. Going over needs <check climb hard>.
  to: [hut]
  at: [corner]
  found: under the sack that was her bed
people:
  - {id: cook, where: village}
  - {id: beggar, where: heronry}
clues:
  - {tells: danger, at: [mere]}
rule:
  usable: '**Gifts:** Nobody ever gave the maid anything but the curse. She cannot refuse a present that is "for you", and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes.'
  tested: {at: [causeway]}
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The fire in <village> goes out, and will not light. The Givers begin to follow the party, pleading."}
  - {when: After twelve hours, text: "<beggar> dies at <heronry>, unless sold a meal."}
  - {when: After a day, text: "The Recipient leaves <lair> with a sack of parcels."}
scenes:
  - at: [Wind pump]
    glance: The maid tried to destroy the cup here. A **hammer** lies in frozen splinters.
    details: ["**Hammer:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Bog idol]
    glance: A **ring of frost** shows where the maid set the cup down here, as an offering.
    details: ["**Ring of frost:** It cannot be left, only accepted, by someone who can say yes."]
  - at: [Peat cuttings]
    glance: The Givers come here for fuel, and have left a pair of **mittens**, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Stranded barge]
    glance: The maid taught herself her letters here, by scratching **names** in the frost.
    details: ["**Names:** Every household in <town> is there. That of <cook>, who gave her the cup, is rubbed out. Shown this, <cook> stops leaving presents."]
  - at: [Drowned wood]
    glance: A **hot-water bottle** has been hung up here, where a cold stranger would see it.
    details: ["**Hot-water bottle:** For You is stitched on the underside. With that unpicked, or a coin left, it is safe."]
