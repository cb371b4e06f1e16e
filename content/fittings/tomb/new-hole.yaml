occupants: [spiders]
was: <site-name> was robbed long ago, and is now an afternoon's outing from <town>. <band> have always had its catacomb, and kept out of the trippers' way.
wrong: <digger> felt a draught in the burial chamber, coming out of thin air, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on another world. Something huge there began to call, and every web in the tomb shook.
now: <villain> thinks that she has caught the biggest fly that ever was, and means to get it in. Her brood fix wet silk to the edges of the gap. It shrinks as it dries, and the jack's ratchet keeps each inch.
way_in: A footpath leads to a porch in the hillside. A wagonette stands there, with no horse.
throughout: Dark and dusty. Silk runs along the ceilings, and hums.
bounds: The tomb is cut in solid rock, and has no other way in. Knocking on the walls brings a spider, to see what is caught.
zones:
  The mourners' rooms: Where trippers used to picnic, and the digger kept house.
  The household: The servants' graves and stores, now webbed from end to end.
  The sealed rooms: Long since broken open, and gritty with red sand.
routine:
  - Some thirty spiders go round all day, from <well>, where they wet their silk, to <lair>, and back to rest in <catacomb>. They have stopped hunting, and live on the club's horse. <digger> is hung up for later.
  - The club's treasurer got out, and came back yesterday with shareholders, the Claimants. They camp in <feast>, where there is no web, and buy their way past with mutton. They want the gap kept open, for the rubies beyond it.
without: [Treasury, Offering chapel, Embalming room, Priest's cell, Masons' shop, Guard chamber, Consort's tomb, Chariot room, Sand chamber, False tomb, Boat hall, Throne room, Tomb beetle, Clay guardian, Grave asp, Hired mourner, Scythe, Dart mourners, Tilting slab, Red dust, Death mask, Lapis collar, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Robber's rod, Ferryman's fare, Heart scarab]
rooms:
  - name: Tomb porch
    zone: The mourners' rooms
    suits: []
    size: [small, medium]
    looks:
      - glance: Trippers have carved their **names** on the pillars.
        details:
          - '**Names:** That of <digger> has twelve dates, and then, AT LAST.'
        marks: [pillars]
    dead_end: false
    drawn:
      - {mark: pillars, count: 4, at: corners}
      - {name: windmill, at: middle}
  - id: way
    name: Processional way
    zone: The mourners' rooms
    adjoins: [Tomb porch]
    size: [medium]
    suits: [watch]
    looks:
      - glance: Stone mourners line the way, with **threads** strung between their ankles.
        details:
          - '**Threads:** Red dust shows them up. Stepping through needs <check sneak>, or no check during a gust, when they all shake.'
        marks: [statue]
    dead_end: false
    drawn:
      - {name: threads, outline: hatched, at: far, size: [3, 2]}
      - {mark: statue, count: 6, at: sides}
  - id: feast
    name: Feast hall
    zone: The mourners' rooms
    adjoins: [Processional way]
    door: {kind: door, text: stout oak door}
    suits: []
    size: [medium, large]
    looks:
      - glance: Picnic fires have smoked the webs out of this hall. There are camp beds, a stack of beams, and **mutton** on the table.
        details:
          - "**Mutton:** Six joints are left. One buys ten minutes' peace from any spiders."
        marks: [long-table, benches]
    drawn:
      - {mark: long-table, at: middle}
      - {mark: hearth, at: far}
      - {name: beams, outline: long, at: left, size: [2.5, 0.6]}
      - {mark: cots, count: 4, at: right}
  - id: den
    name: Digger's den
    zone: The mourners' rooms
    suits: []
    adjoins: [Tomb porch]
    size: [medium]
    dead_end: false
    door: {kind: curtain, text: sacking curtain}
    looks:
      - glance: The masons' old shop has a deck chair, a dog's bowl and a rack of failed **jacks**.
        details:
          - '**Jacks:** The best would hold the gap at crawling height for a minute, after the real one is gone.'
        marks: [workbench, chairs]
    ways:
      - {to: ossuary, kind: crawl, text: robbers' hole, note: "The spiders shun it, for it smells of dog."}
    drawn:
      - {name: burrs, outline: dotted, toward: ossuary, size: 1.2, trap: true}
      - {mark: shelves, name: jacks, at: right}
      - {mark: chairs, count: 1, at: middle}
      - {mark: workbench, at: far}
  - id: painted
    name: Painted hall
    zone: The household
    adjoins: [Processional way]
    size: [large]
    suits: [eat]
    looks:
      - glance: The dead feast in faded paint. Most of a **horse** hangs among the pillars.
        details:
          - '**Horse:** It will last twelve hours more. Its harness has silver mounts (<worth modest>).'
        marks: [pillars, bones]
    dead_end: false
    drawn:
      - {mark: pillars, count: 4, at: two-rows}
      - {mark: bones, name: horse, at: middle}
      - {mark: webs, count: 4, at: corners}
  - id: catacomb
    name: Catacomb
    zone: The household
    adjoins: [Painted hall]
    suits: [sleep]
    size: [medium, large]
    looks:
      - glance: The servants were buried in these **niches**. Each now has a lining of silk.
        details:
          - '**Niches:** Pinched shut, one holds its spider for three rounds.'
        marks: [niches, webs]
    dead_end: false
    ways:
      - {to: well, kind: open, text: silk-lined passage}
    drawn:
      - {mark: niches, at: walls}
      - {mark: webs, count: 2, at: along}
  - id: ossuary
    name: Ossuary
    zone: The household
    adjoins: [Catacomb]
    size: [small]
    suits: [captives]
    dead_end: false
    looks:
      - glance: The spiders hang their **food** here, among stacked bones.
        details:
          - '**Food:** Old bats, mostly. Cutting down anything larger takes three rounds, and is felt in <catacomb>.'
        marks: [bones, webs]
    drawn:
      - {mark: bones, count: 2, at: corners}
      - {mark: webs, at: left}
  - id: jars
    name: Jar room
    zone: The household
    adjoins: [Painted hall]
    size: [small]
    suits: []
    looks:
      - glance: The robbers did not trouble with these **jars** of stale oil.
        details:
          - '**Jars:** Silk does not stick to an oiled person. There is enough for six.'
        marks: [urns]
    drawn:
      - {mark: urns, count: 6, at: walls}
  - id: ante
    name: Antechamber
    zone: The sealed rooms
    adjoins: [Painted hall]
    suits: []
    size: [medium, large]
    looks:
      - glance: Cables of **silk** are made fast to the pillars, and creak.
        details:
          - '**Silk:** It chars, but will not burn. Whoever grabs a cable is safe from a gust, and stuck for three rounds.'
        marks: [pillars]
    dead_end: false
    drawn:
      - {name: tools, outline: hatched, toward: lair, size: [2, 0.8], trap: true}
      - {mark: pillars, count: 4, at: two-rows}
  - id: well
    name: Libation well
    zone: The sealed rooms
    adjoins: [Antechamber]
    size: [small]
    suits: [store]
    dead_end: false
    shape: round
    looks:
      - glance: Hanks of new **silk** hang in the well, to soak.
        details:
          - '**Silk:** A hank is fifty feet of rope, and shrinks to forty in an hour, with the pull of an ox.'
        marks: [well, webs]
    drawn:
      - {mark: well, at: middle}
  - id: cloakroom
    name: Cloakroom
    zone: The mourners' rooms
    adjoins: [Tomb porch]
    dead_end: true
    size: [small]
    suits: []
    looks:
      - glance: The club locked its **coats** in the priest's old cell, safe from trippers.
        details:
          - '**Coats:** Four are unclaimed. They hold a spyglass, and the money for tea (<worth modest>).'
        marks: [shelves]
    drawn:
      - {mark: shelves, name: coats, at: far}
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  shape: round
  door: {kind: arch, text: doorless granite arch}
  looks:
    - glance: A **gap** stands in the air before the robbed sarcophagus, laced to the walls with silk. Beyond it is **red country**. Far off, something very large is waiting.
      details:
        - '**Gap:** It is as wide as a cottage door. Half a mile in, over deep sand, three specks on a tall rock are waving a shirt. The silk alone could not hold it open.'
        - '**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>.'
      marks: [tomb, webs]
  drawn:
    - {name: silk, outline: line, at: across}
    - {name: gap, outline: long, upon: silk, size: [0.9, 0.4]}
    - {mark: tomb, beside: gap, at: far}
    - {mark: webs, count: 4, at: sides}
layout:
  rooms:
    Tomb porch: [48, 52, 5, 3]
    den: [54, 51, 5, 4]
    way: [49, 44, 3, 7]
    feast: [42, 47, 6, 4]
    painted: [48, 37, 5, 6]
    jars: [45, 39, 2, 2]
    catacomb: [55, 37, 3, 7]
    ossuary: [55, 45, 3, 3]
    ante: [48, 31, 5, 5]
    well: [55, 32, 3, 3]
    cloakroom: [45, 52, 2, 3]
    Burial chamber: [47, 23, 7, 7]
lines:
  - {through: [way, painted, catacomb], name: signal line, joins: [threads, webs]}
works:
  - {from: Antechamber, to: Burial chamber, by: "", cause: "**Lifeline:** The thickest cable is tied to <villain>, in <there>. If it is cut, she comes out to mend it, for ten minutes.", effect: "**Lifeline:** It is made fast in <there>. Cut it while she is through the gap, and she stays there."}
  - {from: Processional way, to: Catacomb, by: "", cause: "**Signal line:** Shaken as if by a fly, it brings the sleepers from <there>.", effect: "**Signal line:** When it is shaken in <there>, all here go to look."}
lock:
  door: rusty iron gate
  key: Cloakroom key
  text: It has the club's badge on it.
  force: It gives to <check force>, with a shriek that every web feels.
  to: [cloakroom]
  at: [den]
  found: in the tea caddy
band:
  wants: the great fly landed
  offers: to let alone whoever brings fresh meat
  next_move: They leave their other posts, and all spin together.
  view: They bring mutton, and can be eaten afterwards.
  seen: "**<villain>** is trembling with greed."
  talk: Has no speech. Lets alone whoever lays down meat, unless they touch the jack.
  fights: Keeps between the party and the jack, and breaks off for a round whenever the thing calls.
  alarm: Every thread shivers. In one minute those in <catacomb> come running along the ceiling.
  orders:
  posts:
    watch: {doing: feeling the threads, text: "They drop on whoever trips one, unless meat is laid down."}
    eat: {doing: taking turns at the horse, text: "They will not let go for anything short of fire."}
    sleep: {doing: resting from the spinning, text: "They are spun out, and have no silk to throw."}
    store: {doing: wetting silk, text: "They take no notice of anyone who is carrying a hank towards <lair>."}
  wandering: [dragging a wet hank of silk, creeping back empty, standing still to feel the call]
people:
  - {id: spouse, role: "who married the digger, and is used to waiting"}
  - id: digger
    where: ossuary
    seen: "**<digger>** hangs here, wrapped to the chin, sucking damp from the silk."
    text: When the spiders rushed in, three friends ran the wrong way, through the gap, with the picnic. Fears that they are dead. Told that they live, the digger will go in for them, and asks only that the party guard the jack for two hours.
  - {id: claimant, where: feast, at: }
factions:
  - name: The Claimants
    creature:
      doing: ["<count> **claimants**, roped together, are weighing a red pebble."]
    view: A nuisance, but they work for mutton.
clues:
  - {tells: person, glance: "A **dog's lead** lies here, chewed through.", text: "**Dog's lead:** It is gummed with silk from <ossuary>, where the dog tried to free its owner. Red paw prints lead back into <den>."}
  - {tells: truth, at: [painted], glance: "A **paper bag**, blown up and tied, is stuck in a web.", text: "**Paper bag:** It is dated yesterday. The gap breathed it out."}
  - {tells: weakness, text: "**Drawing:** One tap knocks out the pin. A cord tied to it would do the same from well back. A note adds, Wait for the calm, and hold on."}
rule:
  tested:
    at: [ante]
    glance: The gusts have scoured this room red, and swept dropped **tools** into a drift across the inner arch, points outward.
  usable: "**Gust:** The whole floor is scoured red. <villain> takes hold in the calm. Hurt or shoved in that round, she is sucked through, and needs ten minutes to climb back along her line."
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer got out, and has been buying timber and mutton.", truth: true}
  - {text: "The spiders never troubled anybody before.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap in <lair>. For six hours the big ones beyond it sleep."}
  - {when: After six hours, text: "The Claimants set beams in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The horse is finished. <digger> is carried to <painted>, and has an hour."}
  - {when: After a day, text: "The gap in <lair> splits, and the first big one puts its head through. <villain> bites it."}
endings:
  - "**Shut it now.** <town> is safe. Three people on a rock see it close."
  - "**Go in for them first.** Carrying two of them, it is two hours there and back, and somebody must stay by the pin, ready to pull it regardless."
  - "**Prop it narrow.** <town> grows rich on pebbles, and must sweep the cobwebs off it every morning for ever."
scenes:
  - at: [meeting]
    glance: "A club member's **hat** has been wrapped in silk."
    details: ["**Hat:** The spiders tried it, and did not care for it."]
  - at: [rest]
    glance: "A moulted **skin** lies here."
    details: ["**Skin:** Worn, it fools spiders at ten paces."]
  - at: [food]
    glance: "A wrapped **bat** has been left uneaten."
    details: ["**Bat:** The spiders are saving their appetites."]
  - at: [work]
    glance: "A snapped **cable** of silk has cracked the wall."
    details: ["**Cable:** It was tried on the gap without the jack."]
  - at: [records]
    glance: "The digger has pencilled a **note** on the wall."
    details: ["**Note:** It says, Not here, try further in."]
