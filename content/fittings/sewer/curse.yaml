occupants: [rat-folk, fish-folk]
was: <site-name> drains the best streets of <town>, and was always the warmest place in it, since it takes the water of the public baths. <band> have raised their young there for generations. The flushers gave up last month, when the ice came.
wrong: A beggar, turned away from a feast, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, each time to someone poorer, until a kitchen maid refused to pass it on. She climbed down a manhole with it, and stayed there.
now: A year of keeping it has made the maid into <villain>. The cold has begun to leak out, all who once passed it on are shivering again, and her will is nearly gone.
hook: The drains of <town> are freezing, and small handprints of frost climb one manhole, a rung higher each night. <host> offers <worth rich> to have a cursed silver cup found down there and made harmless, and asks that its history be left alone.
failure: The maid gives in, climbs to the street, and leaves a little parcel at every home. Children open them first.
way_in: The manhole is in the mews behind the house of <host>. Its lid is white, and has been wrapped in sacking.
throughout: Dark brick and stone, too cold to smell. Sound carries a long way, and somebody's teeth are always chattering.
zones:
  Under the streets: Slush and brown icicles. The maid lived at this end until the cold began to leak.
  The mains: Kept just above freezing, by bath water and hard work.
  The old drains: White with frost. The maid went here to be further from everyone.
routine:
  - The maid no longer eats or sleeps. Each midnight she sets out from <lair> for the street, and turns back, while everyone hides. A dozen of <band> stay on, since their young would not survive a move. At dawn they flush <culvert> with bath water, or it would freeze shut, and back the ice up into their camp. Then they chip ice, and hunt mice.
  - The mice are for the Givers, who once had the cup, and now rent <hut>. Only down here can they give their chill away. A crumb given to a fresh mouse warms a Giver for a night, and a present to a person would do for a month. They pay in coal, and leave presents about. <band> put down a penny for each, and have never eaten so well.
without: [Main sewer, Settling tank, Gas pocket, Siphon, Great cistern, Great weir, Screen chamber, White crocodile, Creeping grease, Missing grate, Tanners' pipe, Roof gas, Rat-catcher's gin, Sewer rat, Sewer hog, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse, Gauze lantern, Flusher's hook]
brings_band: true
villain:
  wants: ["to give the cup away, and to be stopped"]
  doing: ["**The Last Recipient** is wrapping small things in rag, and unwrapping them again."]
  special: She holds out things that the party badly need. Failing <save resist>, the one addressed takes the gift without paying.
goal:
  text: Bought, stolen or dropped, it is back with its keeper within the hour. Whoever accepts it as a gift takes the whole curse, and all others thaw. It is harmless on any day when its keeper has a stranger to table. The maid no longer can, since her touch freezes food.
rooms:
  - name: Manhole shaft
    size: [small]
    suits: []
    shape: round
    drawn:
      - {name: bun, at: far}
    looks:
      - glance: Iron **rungs** come down beside the channel.
        details: ["**Rungs:** All but the top one have two small handprints of ice. A bare-handed climber takes <harm slight>."]
        props: {post: the rungs}
  - id: drain
    name: Branch drain
    adjoins: [Manhole shaft]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: pipes, name: house pipes, at: left}
      - {name: coat, at: far-right, trap: true}
    looks:
      - glance: House **pipes** empty into the channel.
        details: ["**Pipes:** Those of the houses that had the cup are plugged with ice."]
        props: {post: the house pipes}
        marks: [channel, pipes]
  - id: hut
    name: Flushers' hut
    adjoins: [Branch drain]
    size: [large]
    suits: []
    drawn:
      - {mark: stove, at: left}
      - {mark: table, at: middle}
      - {mark: cots, count: 6, at: walls}
    looks:
      - glance: Six cots stand round a red-hot stove that warms nobody. On the table are some **minutes**, and a hatbox of used mice.
        details: ["**Minutes:** Resolved, that it was the maid's fault, and that somebody should take the cup back. Nobody volunteered. A threat to publish this makes them obey."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table, cots]
  - id: corner
    zone: Under the streets
    adjoins: [Branch drain]
    size: [small]
    suits: []
    door: {kind: open, text: dry pipe mouth}
    dead_end: false
    ways:
      - {to: shrine, kind: crawl, text: iced pipe, note: "The maid's old way to her prayers. Chipping through takes half an hour, and the noise carries to <lair>."}
    drawn:
      - {mark: sacks, count: 1, at: left}
      - {mark: crates, count: 1, at: right}
    looks:
      - glance: Somebody small kept house in this disused drain, with a sack, a crate for a table, and a row of **buttons**.
        details: ["**Buttons:** The maid cut them from her dress, to buy scraps with. One will pay for whatever she holds out."]
        props: {surface: the crate, small-things: the buttons}
        marks: [sacks, crates]
  - id: cellar
    name: Broken cellar
    adjoins: [Branch drain]
    size: [medium]
    suits: []
    drawn:
      - {name: dumb waiter, outline: flue, at: far}
      - {mark: shelves, count: 2, at: sides}
      - {name: coal, mark: heap, size: 0.7}
    looks:
      - glance: Frost has split the wall of the host's cellar. A **dumb waiter** hangs between bare racks and the last of the coal.
        details:
          - "**Dumb waiter:** <host> answers a knock on it, in four coats, and has never refused a parcel. The cup's keeper could send it up as from an admirer."
        props: {shelving: the wine racks}
        marks: [shelves, rubble]
  - id: junction
    name: Junction
    size: [medium, large]
    adjoins: [Branch drain]
    suits: [watch]
    drawn:
      - {mark: braziers, count: 1, name: brazier, at: far-right}
      - {name: prices, outline: panel, at: near-left}
    looks:
      - glance: The drains meet in slush. A **brazier** is kept burning, and **prices** have been chalked up.
        details:
          - "**Brazier:** At midnight the maid gives it a wide berth, so as not to put it out."
          - "**Prices:** A warm, a penny. Directions, a penny. Kind word, a penny. <band> now charge even each other, to be safe."
        props: {hearth: the brazier, cover: the brazier}
        marks: [channel, braziers]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    dead_end: false
    ways:
      - {to: sluice, kind: curtain, text: warm flap}
    drawn:
      - {mark: pipes, name: hot pipes, at: far, size: 3}
      - {mark: tub, name: tub, at: middle}
      - {mark: hammocks, count: 10, at: sides}
    looks:
      - glance: Hammocks crowd the baths' hot pipes. The year's young are bedded in a **tub**, among hams, cakes and a pair of **mittens**.
        details:
          - "**Tub:** Each infant is lent its supper."
          - "**Mittens:** A present, bought for a penny and on sale for ten. Their wearer can hold the maid's hand unharmed."
        props: {post: the hot pipe, container: the tub}
        marks: [hammocks, pipes, tub]
  - id: sluice
    name: Sluice room
    adjoins: [Junction]
    size: [medium]
    suits: [store]
    dead_end: false
    drawn:
      - {mark: pool, name: pen, at: far, size: [4.4, 2.2]}
      - {mark: winch, name: wheel, at: near-left}
      - {mark: cage, name: mice, size: 0.6}
      - {mark: sacks}
    looks:
      - glance: A gate pens back the bath water, which steams. Mouse **cages** and coal sacks are kept here.
        details: ["**Cages:** A mouse will take a chill off any of the party, for a crumb. The tolls (<worth modest>) are under the straw."]
        props: {post: the gate, cover: the coal sacks}
        marks: [machinery, channel, cage, sacks]
  - id: culvert
    name: Old culvert
    adjoins: [Junction]
    size: [medium, large]
    suits: []
    drawn:
      - {outline: dotted}
      - {mark: rubble, name: bricks, toward: lair}
      - {mark: bell, name: bell, at: near-right, size: 0.6}
    looks:
      - glance: This is a road of ice, with one open channel. Small bare **footprints** come and go, past a scatter of new **bricks**.
        details:
          - "**Footprints:** They go out at a run, and come back dragging. Other runners make <save dodge> or fall."
          - "**Bricks:** <band> walled the maid in, and she held the lamp for them. The frost burst it in a night."
        props: {perch: a ledge}
        marks: [channel, rubble]
  - id: flue
    name: Stink pipe
    zone: The old drains
    adjoins: [Old culvert]
    size: [small]
    suits: []
    shape: round
    drawn:
      - {mark: braziers, count: 1, at: middle}
      - {name: flue, outline: overhead, upon: braziers}
      - {mark: sacks, count: 1}
    looks:
      - glance: A **brazier** burns under a flue, to draw the foul air up to the street.
        details: ["**Brazier:** Nobody else will sleep so near the maid, so the beggar tends it, in place of the toll. Meals are extra."]
        props: {hearth: the brazier}
        marks: [braziers]
  - id: shrine
    name: Drain shrine
    adjoins: [Old culvert]
    size: [small]
    suits: []
    dead_end: false
    drawn:
      - {outline: round, name: basin, at: middle, size: 0.7}
      - {mark: statue, beside: basin}
    looks:
      - glance: The flushers' little goddess watches over a basin of ice. A **tally** is scratched on her skirts.
        details: ["**Tally:** The maid has prayed here daily since she came. It is headed DAYS I DID NOT. One stroke has a ring round it, and the words, Man came to tea. WARM."]
        props: {container: the basin}
        marks: [statue, fountain]
lair:
  name: Frozen weir
  adjoins: [Old culvert]
  dead_end: true
  size: [large]
  door: {kind: arch, text: arch hung with icicles, slope: up}
  drawn:
    - {outline: dotted}
    - {mark: steps, at: far, size: [4, 1.4]}
    - {name: parcels, outline: small, count: 9, at: everywhere, size: 0.25}
    - {name: vent, outline: panel, at: right}
  looks:
    - glance: "A storm drain, now plugged with ice, has frozen on its way down these steps. Hundreds of tiny **parcels** have been set out, each labelled with a name from <town>."
      details: ["**Parcels:** Made and never sent. Until her will goes, she gives the cup only to one who can show her how it may be kept without harm."]
      props: {perch: the top step}
      marks: [steps]
bounds: The other manholes are frozen shut, and take an hour to chip open. The outlet is barred, and the inlets are too narrow. <host> lets nobody through the house, and keeps its cellar stair locked.
layout:
  rooms:
    Manhole shaft: [40, 52, 3, 3]
    drain: [44, 52, 9, 3]
    cellar: [44, 57, 3, 3]
    hut: [48, 56, 5, 5]
    corner: [45, 47, 2, 3]
    junction: [54, 51, 5, 5]
    sluice: [60, 51, 5, 5]
    Scavengers' camp: [55, 57, 6, 5]
    culvert: [55, 41, 3, 9]
    shrine: [51, 46, 3, 3]
    flue: [59, 46, 3, 3]
    Frozen weir: [61, 40, 5, 5]
  captions:
    - {text: host's house overhead, at: [44, 61]}
    - {text: public baths overhead, at: [65, 49]}
    - {text: outlet, at: [56, 38]}
water:
  - [wall, Manhole shaft, drain, junction, culvert, wall]
  - {through: [wall, sluice, junction], sluice: {sluice: gate}}
works:
  - from: Sluice room
    to: Old culvert
    by: bell wire
    joins: [wheel, bell]
    cause: "**Gate wheel:** Turning it jerks a bell wire in <there>, and a hot wave follows down the channel in two minutes. The pen takes six hours to fill."
    effect: "**Bell:** It warns of a wave from <there>. The clapper is tied, since the maid comes to any bell. Untied, it would fetch her in time for the wave, which would freeze round her for ten minutes."
  - from: Stink pipe
    to: Frozen weir
    by: flue
    joins: [flue, vent]
    cause: "**Flue:** A branch of it airs <there>, and carries voices. The beggar has not dared to speak."
    effect: "**Vent:** It joins the flue in <there>. The maid will talk through it, as she cannot hand anything to a voice."
lock:
  door: new iron grating
  key: Cellar key
  text: The host had the crack barred. The butler, a Giver, kept the key, and steals coal.
  force: The brittle bars give to <check force>.
  to: [cellar]
  at: [hut]
  found: in the coal scuttle
people:
  - id: cook
    where: hut
    text: Called it a birthday present. Says she always came when rung for. Shown her peg doll, would go with them to face her.
  - id: beggar
    where: flue
    text: Meant it to shame one rich host, and cannot undo it. Is starving, and dares take no gift. If sold a meal, even for a button, owns up, and tells that the cup spares a keeper who feeds a stranger daily.
rule:
  text: Down here, whatever is given with the words "for you", spoken or written, carries the cold. The taker suffers <harm slight>, or more from a costly gift, and has <hindrance> until they pass a gift on in the same way. Anything paid for or lent is safe.
  taught:
    glance: A **bun** sits on a card that says For You, between two mice. One is white with frost.
    details: ["**Bun:** The frosted mouse has accepted it, and shivers. The other steals its crumbs, and is quite warm."]
  tested:
    at: [drain]
    glance: A fur **coat** hangs on a bracket, unlabelled.
    details: ["**Coat:** For You is stitched inside the lining. So fine a gift deals <harm serious>. If a coin is left first, it is only a coat (<worth modest>)."]
  usable: "**Gifts:** Nobody has held one out to her since the cup. She cannot refuse any that comes with the words. It deals <harm slight>, and fills her hands for a round. Lent her peg doll, she sits quiet for ten minutes."
clues:
  - tells: truth
    glance: A string of faded **gift labels** is frozen into a crack.
    text: "**Gift labels:** Torn off the cup, they run from <host> to a cousin, and so down to <cook>. The last says, For you, the girl who does the pots."
  - tells: person
    at: [hut]
    glance: A **crutch** is waiting its turn in the stove.
    text: "**Crutch:** It was shaken at the feast. Its owner saw the Givers, and fled towards <beggar-room>."
  - tells: danger
    at: [culvert]
    glance: A **warning** is scratched in big, unpractised letters.
    text: "**Warning:** It is last night's."
    handout: If I hold something out do not take it. Pay me for it, even a button. I can turn back once more I think.
  - tells: weakness
    at: [corner]
    glance: A **peg doll** sits by two plates.
    text: "**Peg doll:** <cook> made it, and the maid left it lest it catch cold. One plate has never taken the frost. Beside it lies the cap of a flusher, who once shared her crust."
scenes:
  - at: [Tool store]
    glance: All the **string** has been taken from here, and a button left in payment.
    details: ["**String:** She has hidden one ball from herself. Shown it, she holds out her wrists to be tied."]
  - at: [Pump house]
    glance: The maid tried to crush the cup here. A **crank** lies in frozen splinters.
    details: ["**Crank:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Buried street]
    glance: The maid taught herself her letters here, and practised **names** for her labels.
    details: ["**Names:** That of <cook>, who gave her the cup, is rubbed out. Shown this, <cook> stops leaving presents."]
  - at: [Fat choke]
    glance: A lost **saucepan** has been scoured bright here, and is furred with frost.
    details: ["**Saucepan:** The maid cannot pass a dirty one. Lent one to wash, she does that first, for two rounds."]
  - at: [Plague pit]
    glance: A **ring of frost** shows where the maid left the cup with the dead.
    details: ["**Ring of frost:** It was back in her apron within the hour. It can only be accepted, by someone who can say yes."]
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents for the party, and bake the labels into the cakes."}
  - {when: At midnight, text: "The maid walks from <lair> to <entrance>, lifts the lid an inch, and goes back."}
  - {when: At dawn, text: "<beggar> dies in <beggar-room>, unless sold a meal. The fire goes out, and the air thickens."}
  - {when: The next midnight, text: "The maid leaves <lair> with a sack of parcels, and does not turn back."}
rumours:
  - {text: "Last year a dozen households took a chill, one after another, and the best first.", truth: true}
  - {text: "Several respectable people have gone to the seaside, and have their groceries left at a manhole.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar was turned away by <host> again the other day, and then asked the way to <place>.", truth: true}
  - {text: "The maid was a witch, and began it.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
band:
  at: [sluice]
  wants: the cold gone before the coal is
  offers: mice, directions and the use of the sluice, all at a price
  next_move: They put up the price of mice.
  view: Good tenants. Never let one hand you anything.
  seen: "**<leader>** sits against the warm gate, counting pennies."
  talk: Hears anyone who pays for the time. Sent three to kill the maid, and each came back frostbitten, holding just what they had always wanted.
  fights: Throws coins, shouting For You, so that whoever catches or pockets one is chilled.
  alarm: A cry of Presents! Those in <sleep> come in two minutes, and kick away anything that is held out.
  orders:
  posts:
    watch:
      doing: raking ice out of the flow
      text: They let by anyone who pays a penny, and attack whoever holds out anything else.
    sleep:
      doing: asleep after the night's raking, with their hands in their armpits
      text: They wake at once if anyone nears the tub. One, whose child took a Giver's sweet, would guide the party anywhere, for spite.
    store:
      who: [Rat-folk taster, Half-turned]
      doing: going over the day's presents for hidden labels
      text: Will search anything, for a penny.
  wandering: [setting mousetraps, "carrying a pail of hot water, at a run", haggling with an unattended cake]
factions:
  - name: The Givers
    creature:
      special: They offer presents first, and fight only to keep their names quiet.
      doing: ["<count> **givers**, blue-lipped, are holding out the same scarf to one another."]
      wandering: 1d4+1 **givers**, out for mice, with something for the party.
    wants: a stranger to accept the cup, and go far away
    view: Profiteers. It was one lump a mouse last week.
    next_move: They hide their labels better.
traps: []
