occupants: [undead]
brings_band: true
titles: [The Weight on <site-name>, A Decent Burial, A Hand's Breadth a Day]
was: The dwarves of <site-name> died out, and lay quiet in their tombs. <town> grew up on the hill over them, took half of their pillars for building stone, and put in timber props instead. Last year it dismissed the crew that kept these up.
wrong: Dwarves are buried with gold in their teeth. This spring <alderman> set a bounty on their skulls, as vermin. The dead got up and guarded the way in, so the hunters came down the two air shafts, from the back yards of one street.
now: The dead want to be buried where nobody can dig them out. After each hunt <villain> has had props broken, to choke the shafts, and the weight of the street has shifted onto the king prop. That will fail tomorrow, and the dead will let it. They would hurry it, but hope first to get back twelve stolen heads.
hook: Twenty homes are sinking by a hand's breadth a day. <alderman> offers <worth rich> for the plan of the props, which went in with <shorer>, the last of the crew.
failure: The king prop goes, and twenty homes with it. The dead have a whole street on top of them, and sleep well.
way_in: A quarry track curls down from <town> to a gate in the foot of the hill.
throughout: Dark, square-cut and dusty. Timber creaks, and grit trickles from the roof.
bounds: Both air shafts are choked with rubble. Digging through one would take a week, and each hour of it brings down more (<harm serious>).
zones:
  The gates: Stripped by the quarrymen, and held by the hunters.
  The halls: Where the dwarves lived, and now stand guard.
  The deeps: Where the kings reigned, and were buried. There is one way in.
routine:
  - Some thirty of the dead are up. They are carrying the rest to <lair>, to be buried together. They know about the street, but have not found death so very bad.
  - The Bounty Men came in by the gate yesterday, beheaded the twelve who held it, and camp in <yard> with the skulls in a sack. The dead keep off, since <hunter> holds a hammer over it.
  - The street runs over <fall>, <tombs> and <lair>. Its people have nowhere else to go, and have been told that it is only settling.
goal:
  text: <villain> took it from the shorer, and keeps it under the throne. It shows that dropping the roof of <walk> would seal the tombs and harm no house, once the king prop is made good. <alderman>, who is well insured, means to burn it.
without: [Narrow bridge, Goat stable, Gem cutter's, Great forge, Deep gate, Wheel room, Prentice cell, Tall man's blade, Light-foot slab, Steam jet, Lodestone, War goat, Brass porter, Rust eater, Ember newt, Thane's beard clasp, Bar of star iron, Master's square, Clockwork beetle, Siege loaf, Self-driving piton, Forge gloves, Stone ear trumpet, Heart of the seam]
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    door: {kind: open, text: gateway}
    looks:
      - glance: "Two stone **kings** flank the gateway. The gate itself was sold for scrap."
        details:
          - "**Kings:** Their heads have been knocked off, by a hunter who hoped that these would count."
        marks: [statue]
    drawn:
      - {mark: statue, name: kings, count: 2, toward: outside}
      - {name: model, outline: small, at: right}
      - {name: notice, outline: panel, at: far-left}
  - id: yard
    name: Trade hall
    zone: The gates
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    door: {kind: arch, text: wide cart arch}
    ways:
      - {to: brew, kind: crawl, text: barrel run, note: "Half fallen in, and the dead think it closed. It is a squeeze, and no timber will go through."}
    looks:
      - glance: "The dwarves' counters are stacked with the old crew's **timber**. A lumpy **sack** is muttering."
        details:
          - "**Timber:** Two people can carry a length. With three, the shorer could make the king prop good."
          - "**Sack:** Twelve skulls, with gold teeth (<worth modest>). They grumble, and will gladly direct whoever carries them home."
        marks: [racks, counter]
    drawn:
      - {name: timber, outline: counter, at: left, size: 2.5}
      - {mark: sacks, name: sack, count: 1, at: middle}
      - {mark: cots, name: bedrolls, count: 6, at: right}
  - id: road
    name: Gate road
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    facts: [long]
    looks:
      - glance: "Cart ruts run between grey **props**."
        details:
          - "**Props:** The shorer has chalked a cross on the rotten ones. A kick brings down stones (<harm slight>)."
        marks: [posts]
    drawn:
      - {name: loose roof, outline: hatched, at: across}
      - {mark: posts, name: red prop, upon: loose roof, trap: true}
      - {mark: posts, count: 4, at: corners}
  - id: hall
    name: Pillared hall
    adjoins: [Gate road]
    size: [large]
    suits: [watch]
    looks:
      - glance: "Timber props stand where the middle **pillars** were."
        details:
          - "**Pillars:** They are now the front of the town hall."
        marks: [posts, rubble]
    drawn:
      - {mark: pillars, count: 4, at: corners}
      - {mark: posts, count: 6, at: two-rows}
  - id: feast
    name: Feast hall
    adjoins: [Pillared hall]
    size: [large]
    suits: [eat]
    looks:
      - glance: "Twelve **cushions** lie on the long table."
        details:
          - "**Cushions:** Each awaits a skull."
        marks: [long-table, hearth]
    drawn:
      - {mark: long-table, count: 1, at: middle, size: 3}
      - {mark: hearth, at: far}
      - {name: gong, outline: round, at: near-left, size: 0.5}
  - id: brew
    name: Brewery
    adjoins: [Feast hall]
    size: [small, medium]
    suits: []
    looks:
      - glance: "A copper **vat** stands among dry barrels. Its rim is dented by fallen rock."
        details:
          - "**Vat:** Tipped over, it shelters four people from any fall."
        marks: [vat, barrels]
    drawn:
      - {mark: vat, name: vat, at: middle}
      - {mark: barrels, count: 3, at: left}
  - id: fall
    name: Clan house
    zone: The halls
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: []
    door: {kind: door, text: carved house door}
    looks:
      - glance: "A cellar has come down the air shaft, mangle and all, among the stone beds. A pair of **boots** sticks out of the rubble."
        details:
          - "**Boots:** They kick. Their owner, a hunter caught by the last fall, takes twenty minutes to dig out, and pays <worth modest>."
        marks: [rubble, bed]
    drawn:
      - {name: air shaft, outline: overhead, at: middle, size: 1.6}
      - {mark: rubble, upon: air shaft}
      - {name: gauge, at: near-left}
      - {mark: bunks, count: 12, at: walls}
  - id: lodge
    name: Shorers' lodge
    zone: The halls
    adjoins: [Pillared hall]
    size: [small, medium]
    suits: []
    dead_end: true
    door: {text: plank door}
    looks:
      - glance: "The crew left a screw jack here. There are eight **pegs**, and one coat."
        details:
          - "**Pegs:** The coat is the shorer's. Its pocket holds a letter of dismissal."
        marks: [workbench, winch]
    drawn:
      - {mark: workbench, at: far}
      - {mark: winch, name: screw jack, at: right, size: 0.6}
      - {name: slate, outline: panel, at: left, size: 0.6}
  - id: walk
    name: Kings' walk
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: []
    facts: [long]
    looks:
      - glance: "Carved kings line the way. Wedges hold up the **roof** at its outer end."
        details:
          - "**Roof:** Only the common lies above. A long rope would pull it down for good."
        marks: [statue, posts]
    drawn:
      - {name: wedged roof, outline: hatched, at: near, size: [3, 2]}
      - {mark: statue, count: 8, at: sides}
      - {name: tool bag, toward: cell}
  - id: tombs
    name: Ancestors' hall
    dead_end: false
    adjoins: [Kings' walk]
    size: [large]
    suits: [sleep]
    looks:
      - glance: "Most of the **tombs** stand open, round the rubble of an air shaft."
        details:
          - "**Tombs:** The nearest were opened with crowbars, and the rest from inside."
        marks: [tomb, niches]
    drawn:
      - {name: air shaft, outline: overhead, at: middle, size: 1.4}
      - {mark: rubble, upon: air shaft}
      - {mark: slab, name: bier, at: far}
      - {mark: tomb, count: 12, at: sides}
  - id: cell
    name: Treasury
    adjoins: [Kings' walk]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: "The shelves were emptied long ago. A **tomb lid** has been brought in, for a bed."
        details:
          - "**Tomb lid:** Kindly meant. The dead have begun carving the prisoner's name on it."
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {mark: slab, name: tomb lid, at: middle}
lair:
  name: Throne hall
  zone: The deeps
  adjoins: [Ancestors' hall]
  dead_end: true
  size: [large]
  looks:
    - glance: "The dead are laid along the walls, before a throne. Three red props stand round the huge **king prop**, which is bowed and splitting."
      details:
        - "**King prop:** It will last a day, or five great blows. <villain> strikes one in each round that a fight goes badly. If it goes, the street comes down into this room."
      marks: [throne, posts, bones]
  drawn:
    - {mark: posts, name: king prop, at: middle, size: 1}
    - {mark: posts, name: red props, count: 3, at: ring, beside: king prop}
    - {mark: throne, at: far}
    - {mark: bones, count: 12, at: sides}
layout:
  rooms:
    Great gate: [40, 59, 5, 3]
    yard: [33, 58, 6, 4]
    road: [41, 52, 3, 6]
    hall: [39, 44, 7, 7]
    feast: [32, 45, 6, 5]
    brew: [34, 51, 4, 4]
    fall: [47, 43, 7, 4]
    lodge: [47, 48, 3, 3]
    walk: [43, 36, 3, 7]
    tombs: [47, 36, 7, 5]
    cell: [39, 36, 3, 3]
    Throne hall: [47, 28, 7, 7]
  captions:
    - {text: street above, at: [50, 33]}
    - {text: street above, at: [52, 38]}
    - {text: street above, at: [52, 44]}
works:
  - {from: "Shorers' lodge", to: Throne hall, by: "", cause: "**Screw jack:** It takes two to carry, and would hold the roof of <there> for a week.", effect: "**Footing:** Beside the king prop, for the jack from <there>. Setting that takes three rounds."}
  - {from: Feast hall, to: Pillared hall, by: "", cause: "**Dinner gong:** The sentries in <there> still come to it, and sit for ten minutes.", effect: "**Mug hooks:** The sentries take down their mugs, and go, at the gong in <there>."}
lock:
  door: riveted bronze door
  key: Treasury key
  text: It was buried with the treasurer.
  force: It can be levered with <check force>, which brings down stones for <harm slight>.
  to: [cell]
  at: [tombs]
  found: on the treasurer's tomb
traps: []
people:
  - id: shorer
    where: cell
    seen: "**<shorer>** is kept here, grey with dust, listening for the next fall."
    text: Stayed on unpaid, having a mother in the street. Was let potter until yesterday, but then set out to wedge the king prop. Has offered the dead a safer burial, and is not believed. Needs the tool bag, timber from <yard>, and half an hour.
  - id: hunter
    seen: "**<hunter>** sits by the sack, with a hammer."
    text: Will not leave with twelve skulls while there are hundreds. Would sell the sack and go for <worth rich>, or leave it and run if shown the shorer's slate.
band:
  wants: the twelve skulls back, and a burial that lasts
  offers: to try the shorer's plan, once the skulls are home
  next_move: They carry the last of their ancestors to <lair>.
  view: They have our heads in a bag.
  seen: "**<villain>**, a dwarf king in a rotted shroud, stands leaning on a maul."
  talk: Asks how the party would like to be sold by the head. Trusts nothing from <town>, but would listen to whoever brought back the sack.
  fights: Keeps within a swing of the king prop, and says so.
  alarm: They knock on the props. In five minutes those in <sleep> arrive, with picks.
  posts:
    watch: {doing: "standing guard, in what is left of their beards", text: "Since yesterday they stop anyone with timber or tools. Other callers are taken to <villain>, with honour if they bring the skulls."}
    eat: {doing: "sitting very still, without their heads", text: "The rest wandered off. These grab whatever touches them, and feel it over hopefully for a beard."}
    sleep: {doing: lifting an ancestor onto a bier, text: "They will not fight while carrying. Whoever takes a corner walks into <lair> unchallenged."}
  wandering: [carrying an ancestor, leading a headless cousin by the hand, tutting at the timberwork]
factions:
  - name: The Bounty Men
    wants: every skull in the hold
    next_move: They creep out after strays.
rule:
  taught: {at: [entrance]}
  usable: "**Wedges:** Those of the red props all point inwards, at <villain>. One tap of a mallet frees each. The fall is too light to harm the king prop, but dodging it costs <villain> that round's blow."
  tested:
    at: [road]
    glance: Halfway along, one **red prop** holds up a stretch of loose roof. Its wedge hangs by a splinter.
    details: ["**Red prop:** The hunters have loosened it, against pursuit. Passing needs <check sneak>, or the fall lands on whoever is next (<harm serious>). Driving the wedge home is safe, and loud."]
clues:
  - {tells: truth, at: [entrance], text: "**Bounty notice:** Signed <alderman>. The shorer has added the date of every hunt, and of every fall. Each fall came within hours of a hunt."}
  - {tells: person, at: [walk], text: "**Tool bag:** It holds a mallet and six wedges, stamped <shorer>. Heel marks lead to <shorer-room>."}
  - {tells: deadline, at: [fall], handout: "At this rate, two more days. Clear the street. They will not go for me, as the rent is paid to the month's end."}
  - {tells: danger, at: [lodge], text: "**Slate:** The shorer's figures show that the next fall will be in <hunter-room>."}
rumours:
  - {text: "The town hall has very fine pillars, and nobody remembers paying for them.", truth: true}
  - {text: "<shorer> still went down every day, unpaid.", truth: true}
  - {text: "The falls always come just after a hunt.", truth: true}
  - {text: "<alderman> owns the street, and has insured it.", truth: true}
  - {text: "The dead are digging their way up to attack.", truth: false}
  - {text: "A skull is quite dead, once it is off.", truth: false}
countdown:
  - {when: After two hours, text: "The Bounty Men sneak into <feast>, after beard rings, and are chased back."}
  - {when: After six hours, text: "Half the roof of <yard> falls in. The hunters who are left move to <entrance>, with the sack."}
  - {when: After twelve hours, text: "A house drops into <tombs>, with a family inside. The dead make room for them."}
  - {when: After a day, text: "The king prop gives way in <lair>, and the street comes down."}
endings:
  - "**Return the skulls, and follow the plan.** The street stands, and the dead are sealed in. <alderman> refuses to pay."
  - "**Destroy <villain>, and mend the prop.** The street stands. The hunters clear the tombs, and <town> has a drawer of gold teeth that whisper."
  - "**Clear the street.** Nobody dies. Twenty families are homeless, and <alderman> collects the insurance."
scenes:
  - {at: [Guardroom], glance: "The old crew's **hard hats** hang here.", details: ["**Hard hats:** Each turns one falling stone."]}
  - {at: [Hall of grudges], glance: "A new **grudge** has been cut.", details: ["**Grudge:** It names twelve heads, and leaves room."]}
  - {at: [Armoury], glance: "The **mauls** have been taken down.", details: ["**Mauls:** One is left. It frees a wedge from well clear."]}
  - {at: [Mushroom farm], glance: "Soapy **suds** drip from the roof.", details: ["**Suds:** From a broken drain in the street. They quicken before any fall."]}
  - {at: [Cartway], glance: "A **pillar** lies on rollers.", details: ["**Pillar:** The last to be taken. Stood up, it would be as good as three props."]}
