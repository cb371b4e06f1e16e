occupants: [rat-folk, fish-folk]
was: <site-name> drains every street of <town>, and was always the warmest place in it. The flushers gave up last month, when the ice came.
wrong: A beggar, turned away from a feast, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid refused to pass it on. She climbed down a manhole with it, where she thought that nobody would come.
hook: The drains of <town> are freezing, and small handprints of frost climb one manhole, a rung higher each night. <host> offers <worth rich> to have a cursed silver cup found down there and made harmless, and asks that its history be left alone.
failure: The maid gives in, climbs to the street, and leaves a little parcel at every home. Children open them first.
way_in: The manhole is in the mews behind the house of <host>. Its lid is white, and takes the skin off bare fingers.
throughout: Dark brick, hung with brown icicles. Nothing smells. Near the street there is slush underfoot, and further in, ice.
zones:
  Under the streets: Chilly. The maid lived here first, and the Givers do now.
  The mains: Where the last warm water is, and all who live here have crowded round it.
  The old drains: Solid ice.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each midnight she sets out for the street, gets a little further, and turns back. <band> were here first, for the warmth. They face the wall as she passes, and pick up nothing with a label.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <hut>. They cannot face her, and shut the door at midnight. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Main sewer, Settling tank, Gas pocket, Siphon, Great cistern, Screen chamber, White crocodile, Creeping grease, Missing grate, Tanners' pipe, Roof gas, Rat-catcher's gin, Sewer rat, Sewer hog, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse]
rooms:
  - name: Manhole shaft
    size: [small]
    suits: []
    looks:
      - glance: Iron **rungs** come down to a landing, most with two small handprints of ice.
        details: ["**Rungs:** They need gloves. A bare-handed climber takes <harm slight>."]
        props: {post: the rungs}
  - id: hut
    name: Flushers' hut
    adjoins: [Manhole shaft]
    size: [medium]
    suits: []
    looks:
      - glance: The stove is red hot, and warms nobody. The **minutes** of a meeting lie on the table.
        details: ["**Minutes:** All have signed that it was the maid's fault. A threat to publish this makes them obey."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: drain
    name: Branch drain
    adjoins: [Manhole shaft]
    size: [medium, large]
    suits: []
    looks:
      - glance: "House **pipes** line the drain. Some are plugged with ice."
        details: ["**Pipes:** Those houses had the cup. The thickest plug is that of <host>, who is colder than anybody knows."]
        props: {post: the house pipes}
        marks: [channel, pipes]
  - id: corner
    zone: Under the streets
    adjoins: [Branch drain]
    size: [small]
    suits: []
    door: {kind: open, text: dry pipe mouth}
  - id: cellar
    name: Broken cellar
    adjoins: [Branch drain]
    size: [medium]
    suits: []
    looks:
      - glance: Frost has split the wall of the host's wine cellar. A **bell pull** hangs among the racks.
        details: ["**Bell pull:** The servants have left, so <host> answers it at the dumb waiter, in four coats. Whoever has accepted the cup can send it up as from an admirer, and be rid of it."]
        props: {shelving: the wine racks}
        marks: [shelves, rubble]
  - id: junction
    name: Junction
    size: [medium]
    adjoins: [Branch drain]
    suits: [watch]
    looks:
      - glance: "The drain runs with slush. A **brazier** has a price chalked on it."
        details: ["**Brazier:** A penny a warm. <band> now charge each other for everything, to be safe."]
        props: {hearth: the brazier, cover: the brazier}
        marks: [channel, braziers]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Hammocks hang along a warm pipe. A pair of **mittens** has been pushed into a corner with a stick.
        details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
        props: {post: the warm pipe}
        marks: [hammocks, pipes]
  - id: sluice
    name: Sluice room
    adjoins: [Junction]
    size: [medium]
    suits: [store]
    looks:
      - glance: "A **wheel** pens back the outflow of the public baths, which still steams."
        details: ["**Wheel:** It takes two people. A minute in the warm water lifts a chill for an hour."]
        props: {post: the wheel, perch: the platform}
        marks: [machinery, channel]
  - id: flue
    name: Stink pipe
    zone: The old drains
    adjoins: [Old culvert]
    size: [small]
    suits: []
    looks:
      - glance: A fire basket hangs under a flue, beside a **saucer** of crumbs.
        details: ["**Saucer:** The maid used to feed a sparrow that came down here. The frost has never taken on it."]
        props: {hearth: the fire basket}
        marks: [braziers]
  - id: culvert
    name: Old culvert
    adjoins: [Junction]
    size: [medium, large]
    suits: []
    looks:
      - glance: The channel is a road of ice. Small bare **footprints** come and go on it, night upon night.
        details: ["**Footprints:** They go out at a run and come back dragging. Others who run here make <save dodge> or fall."]
        props: {perch: a ledge}
        marks: [channel]
  - id: shrine
    name: Drain shrine
    adjoins: [Old culvert]
    size: [small]
    suits: []
    looks:
      - glance: A little goddess stands over an altar. A **tally** is scratched in the rime behind her.
        details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, the maid can hold back for an hour."]
        props: {surface: the altar}
        marks: [statue, altar]
lair:
  name: Frozen weir
  adjoins: [Old culvert]
  dead_end: true
  size: [large]
  door: {kind: arch, text: arch hung with icicles}
  looks:
    - glance: "A storm weir, off the main flow, is now a staircase of ice. Hundreds of tiny **parcels** stand on its steps, each labelled with a name from <town>."
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {perch: the top step}
      marks: [steps]
works:
  - from: Sluice room
    to: Frozen weir
    cause: "**Bath water:** Let go, it takes a buried pipe to <there>, in two minutes. <band> lose their only warmth."
    effect: "**Pipe mouth:** Hot water from <there> would sweep the parcels away, which gains a day. It freezes round the maid, and holds her for three rounds."
  - from: Stink pipe
    to: Frozen weir
    cause: "**Flue:** A branch of it carries voices to and from <there>. The beggar has been clearing a dry throat at it for two days."
    effect: "**Vent:** It joins <there>. The maid will talk through it, since she cannot hand anything to a voice."
lock:
  door: new iron grating
  key: Cellar key
  text: "<host> had the breach barred, and does not know that the Givers have a key, for the coal."
  force: The frost has made the bars brittle, and they give to <check force>.
  to: [cellar]
  at: [hut]
  found: in the coal scuttle
people:
  - {id: cook, where: hut}
  - {id: beggar, where: flue}
rule:
  tested: {at: [culvert]}
  usable: "**Gifts:** Nobody has given the maid anything since the curse. She cannot refuse a present marked For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
clues:
  - {tells: danger, at: [culvert]}
scenes:
  - at: [Tool store]
    glance: All the **string** has been taken from here, and a button left in payment.
    details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
  - at: [Pump house]
    glance: The maid tried to crush the cup here. A **crank** lies in frozen splinters.
    details: ["**Crank:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Buried street]
    glance: The maid taught herself her letters here, and practised **names** for her labels.
    details: ["**Names:** That of <cook>, who gave her the cup, is rubbed out. Shown this, <cook> stops leaving presents."]
  - at: [Fat choke]
    glance: A lost **saucepan** has been scoured bright here, and is furred with frost.
    details: ["**Saucepan:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [Plague pit]
    glance: A **ring of frost** shows where the maid left the cup with the dead.
    details: ["**Ring of frost:** It was back in her apron by morning. It can only be accepted, by someone who can say yes."]
band:
  at: [sluice]
  talk: Hears anyone who pays a penny for the time, and attacks whoever holds anything out.
  alarm: A cry of Presents! Those in <sleep> come in two minutes, with their hands behind them, and kick.
  orders: {store: the warm water kept where it is}
traps: []
