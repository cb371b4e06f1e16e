occupants: [goblins, kobolds]
was: <site-name> ran its last <ore> workings close under Pit Row, the poorest street of <town>. When the mining stopped, a crew was kept on to see to the props. <band> settled in the far end, lived on what the street threw away, and shared their tea with the crew.
wrong: <alderman> owns the street, and would rather have the insurance than the rents. Last year the crew was dismissed, and the mine stayed up. So a bounty was set on <band>, to make them desperate. The slope from the adit is easily held, so the hunters came down wells and through cellars.
failure: The king prop goes, and sixty homes with it. <band> sit it out in <stable>, and get the blame.
way_in: The adit opens at the foot of the bank on which Pit Row stands, in full view of the town. Every chimney up there leans towards the same spot.
throughout: Dark, and never quiet. Props tick, grit patters, and cartwheels can be heard overhead.
zones:
  The pithead: The crew's end, where the hunters have camped, and the slope that stops them.
  The workings: Under the first cellars, where <band> live.
  The deep: Under the heaviest houses.
routine:
  - Two dozen of <band> sleep in <stable>, draw water in <well>, and take turns at the pump. With the holes shut, they are down to the pickles in <fall>. They cannot bury the adit, which is their air, or walk their young out through a town that pays by the ear.
  - <villain> sent word that the king prop would go unless the hunts stopped. <alderman> doubled the bounty. The shorer came yesterday with a plan to save the street, and is shut in <cell>. The hunters have known every weak place, and who else could have told them?
  - With their six holes buried, the Bounty Men tried <incline> last night. Now they are in <yard>, making a shield. The tenants stay, since whoever sleeps out for one night loses the house.
without: [Main shaft, Winding room, Lamp room, Ore store, Changing room, Fan house, Gallery, Ore chute, Flooded level, Foul drift, Old men's workings, Last heading, Refuge, <ore> vein, Crib room, Sawn prop, Pit pony, Rock borer, Hanging slab, Dead man's token, Knocker, Pit rat, Covered winze, Misfire, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer]
bounds: The six holes from the street are buried. Digging one out takes six hours, is heard at once, and counts as a seventh hunt.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    drawn:
      - {name: truck, mark: cart, upon: rails}
      - {name: model, outline: small, at: near-right}
      - {mark: posts, count: 4, at: sides}
    looks:
      - glance: Rails run in under a timber arch, where a **timber truck** stands.
        details: ["**Timber truck:** With it, two people can push six props from <yard> all the way to <lair>, if the sentries move their cart."]
        props: {post: the timber arch, cover: the truck}
        marks: [rails, cart]
  - id: yard
    zone: The pithead
    adjoins: [Adit]
    suits: []
    size: [large]
    drawn:
      - {name: timber, outline: long, at: far}
      - {mark: cots, count: 6, at: sides}
    looks:
      - glance: Sound **timber** is stacked under a sagging roof, with bedrolls beside it.
        details: ["**Timber:** The crew's last delivery. The hunters are sawing it up for a shield, and will leave none by the time that they attack. Six lengths, set by the plan, would save the street."]
        props: {cover: the timber, post: a coat peg}
  - id: office
    name: Crew's office
    aka: [Assay office]
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: desk, at: far}
      - {mark: shelves, at: left}
    looks:
      - glance: The shorer's **day book** lies on the desk, kept up for a year without pay.
        details:
          - "**Day book:** A week before the first hunt it says, Sent <alderman> a list of six wells and cellars to be bricked up, in case a child falls in. Was thanked, for once."
        props: {surface: the desk}
        marks: [desk]
  - id: incline
    name: Incline
    facts: [long, narrow]
    zone: The pithead
    adjoins: [Adit]
    purpose: passage
    serves: [travel]
    size: [medium, large]
    suits: []
    door: {kind: open, text: timbered tunnel, slope: up}
    drawn:
      - {name: red prop, mark: posts, at: left}
      - {name: thread, outline: line, at: across, trap: true}
      - {name: hat, at: near-right}
      - {mark: posts, count: 4, at: corners}
    looks:
      - glance: The rails climb towards the street, between props. A **hat** has been flattened.
        details: ["**Hat:** A hunter's, from last night. It has a wheel mark across it, and bounty money in the lining (<worth modest>), which nobody has dared to fetch."]
        props: {post: the props}
        marks: [rails, posts]
  - id: turn
    name: Turntable
    size: [large]
    adjoins: [Incline]
    suits: [watch]
    door: {kind: open, text: head of the incline, slope: up}
    drawn:
      - {name: rock cart, mark: cart, upon: rails, at: near}
      - {mark: winch, at: near-left}
    looks:
      - glance: The slope levels out at a turntable. A cart stands ready, pocked by shots, and full of **rocks**.
        details: ["**Rocks:** Each has a face scratched on it, for one who was hunted. Some of the rocks are very small. A hunter who has this explained checks morale."]
        props: {cover: the cart, perch: the cart}
        marks: [turntable, cart]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    size: [large]
    dead_end: true
    suits: [sleep]
    walls: built
    drawn:
      - {mark: stalls, count: 8, at: sides}
    looks:
      - glance: Families are crowded into the stalls, under a **brick vault**.
        details: ["**Brick vault:** Ponies were dear, so this roof will stand whatever else falls. The shorer's portrait is chalked on it, and has been pelted with mud."]
        props: {shelving: the mangers, container: the end stall, post: the stall rings}
        marks: [stalls]
  - id: cell
    name: Powder store
    size: [small]
    adjoins: [Robbed pillars]
    zone: The deep
    suits: [captives]
    drawn:
      - {mark: shelves, at: far}
      - {mark: cots, count: 1, at: left}
    looks:
      - glance: The shelves are bare of powder, and one has been made up as a bed. A **mug** stands on it.
        details: ["**Mug:** The shorer's own, from better days. Somebody still fills it, and will not say who."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: pump
    name: Pump room
    zone: The deep
    adjoins: [Sixth fall]
    size: [medium]
    suits: [store]
    dead_end: false
    door: {kind: arch, text: brick arch}
    ways:
      - {to: Great stope, kind: crawl, text: muddy hose crawl, note: "<villain> does not watch it, but the pumpers shout if they see a stranger go in."}
    drawn:
      - {name: pump, mark: machinery, at: middle}
      - {name: soakaway, mark: hatch, at: far-left, size: 0.8}
    looks:
      - glance: A hand pump spits the street's soapy leakage down a **soakaway**.
        details: ["**Soakaway:** A sieve over it catches buttons and pennies. <band> used to post them back."]
        props: {post: the pump, cover: the pump}
        marks: [machinery]
  - id: pillars
    name: Robbed pillars
    ways:
      - {to: nowhere, text: "second hunt's hole"}
      - {to: nowhere, text: "third hunt's hole"}
    size: [large]
    zone: The deep
    adjoins: [Turntable]
    serves: [travel]
    suits: []
    door: {kind: open, text: tunnel with bowed props}
    drawn:
      - {mark: pillars, count: 8, at: two-rows}
      - {name: gauge, at: far-right}
    looks:
      - glance: "**Pillars** of rock were left to hold up the street, and have been pecked as thin as apple cores."
        details: ["**Pillars:** The mine's owners did it, for the last of the <ore>. An hour with a pick wins <worth modest> more, and takes six hours off the life of the king prop."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
  - id: fall
    zone: The workings
    adjoins: [Turntable]
    size: [medium]
    door: {kind: door, text: buckled plank door}
    suits: [eat]
    dead_end: false
    drawn:
      - {name: cellar, mark: rubble, at: middle, size: 2}
      - {mark: urns, name: pickles, beside: cellar}
      - {name: pipe, at: far-right}
      - {mark: table, at: near-right}
    looks:
      - glance: A cellar has come through the roof of the crew's mess room, with all its pickles. A **pipe** hangs over the rubble.
        details:
          - "**Pipe:** It leads to the sink of the shorer's mother. <band> called a warning up it, and got boiling water. For the shorer's voice she would turn out the street."
        props: {cover: the rubble}
        marks: [rubble]
  - id: well
    name: Street well
    size: [small, medium]
    zone: The workings
    adjoins: [Sixth fall]
    suits: []
    door: {kind: door, text: low plank door}
    drawn:
      - {mark: well, at: middle}
      - {name: jack, beside: well}
    looks:
      - glance: The first hunt came down the shaft of this well, which is now choked overhead. A **screw jack** holds the rubble up off the water.
        details: ["**Screw jack:** Set beside the king prop, it would bear the load for a week. Without it, <band> have nothing clean to drink."]
        props: {cover: the rubble}
        marks: [rubble, well]
lair:
  name: Great stope
  adjoins: [Robbed pillars]
  dead_end: false
  size: [large]
  ways:
    - {to: nowhere, text: "fourth hunt's hole"}
    - {to: nowhere, text: "fifth hunt's hole"}
  drawn:
    - {name: king prop, mark: posts, at: middle, size: 0.9}
    - {name: red props, mark: posts, count: 4, at: ring}
  looks:
    - glance: Here the <ore> was richest, and least rock was left. Four red props stand about the **king prop**, a whole oak, bowed and splitting.
      details: ["**King prop:** If it goes, so do this room and the street, after a minute of groaning. It will last a day, or five great blows."]
      marks: [posts]
layout:
  rooms:
    Adit: [48, 52, 3, 6]
    yard: [41, 52, 5, 5]
    office: [52, 54, 3, 3]
    incline: [48, 43, 3, 6]
    turn: [47, 35, 5, 5]
    stable: [38, 35, 7, 5]
    fall: [47, 28, 5, 5]
    well: [42, 29, 3, 3]
    pump: [48, 22, 4, 4]
    pillars: [54, 34, 9, 7]
    cell: [56, 44, 3, 2]
    Great stope: [55, 22, 7, 9]
  captions:
    - {text: Pit Row overhead, at: [45, 26]}
rails:
  - {through: [outside, Adit, incline, turn, pillars, lair], turntable: turn}
works:
  - from: Pump room
    to: Great stope
    by: hose
    joins: [pump, king prop]
    cause: "**Pump:** It keeps the footing dry in <there>. If it stops for ten minutes, <villain> comes to see why."
    effect: "**Footing:** Clay, drained by a hose to <there>. Somebody who meant to drop the street would not have kept it so dry."
  - from: Turntable
    to: Incline
    by: ""
    cause: "**Chock:** Kicked out, it sends the cart down <there>. Its rope stops it at the foot. Winching it back takes ten minutes, and all the sentries."
    effect: "**Rails:** When the cart comes from <there>, make <save dodge> or take <harm serious>. A length of timber across them stops it."
band:
  offers: the plan and the shorer, once the hunts have ended
  next_move: They break a seventh prop, if they are attacked again.
  orders:
  seen: "**<villain>** sits against the king prop, with a maul. Cords run from there to the others."
  fights: Pulls the cords first. Then strikes the king prop once in each round that goes badly, weeping.
  talk: Thinks that it will last for months, and will not have a traitor mend the only threat left. Would relent on learning who sold the list, and what the gauge means.
  alarm: A prop is drummed on. Those in <stable> come in one minute, all but two who stay with the young.
  posts:
    watch:
      doing: lying behind the cart, with their ears bound flat
      text: They hail whoever comes up the slope. Those with no sack are taken to <villain>, and those who bring timber are taken quickly.
    sleep:
      doing: sleeping in a ring round their young
      text: They sleep through any creak, and wake at a boot.
    store:
      doing: working the pump, with blistered hands
      text: Too busy to fight, and under orders not to say what the pumping is for.
  wandering: [carrying water with a lid on against the grit, listening at a prop, taking a jar of pickles to the sentries]
lock:
  door: copper-sheathed door
  key: Shorer's key
  text: It was taken from the shorer's own belt.
  force: It can be levered off with <check force>, which brings down stones for <harm slight>.
  to: [cell]
  at: [pump]
  found: hung on the pump, beside a teapot
goal:
  text: <villain> sits on it, and can make nothing of the figures. They show where six new props would save the street, for a week's wages. The insurers would never pay after seeing it, so <alderman> means to burn it.
traps: []
factions:
  - name: The Bounty Men
    next_move: They rush <turn> behind a timber shield.
    creature:
      special: One watches the adit. They let anybody go in, and search those who come out for ears. They give ground at the first trickle of grit.
      doing: ["<count> **bounty men** are sawing planks, with rags stuffed in their hats."]
      wandering: 1d3+1 **bounty men**, looking upwards as they walk. Beyond <incline> they are only heard, quarrelling.
people:
  - id: shorer
    where: cell
    text: Stayed on unpaid, having a mother in the street. Made a list of the weak places, for the landlord, and has begun to wonder about that, but is not believed. With the mallet and wedges, could make the king prop last a month.
  - id: hunter
    seen: "**<hunter>** is cutting one trophy into two."
    text: Bought the six ways in from <alderman>, one at a time, and tells anybody what they cost. Is in debt, and will leave for <worth rich>, or on being shown the warning.
rule:
  text: Props that are painted red carry only loose rock. Pull out the wedge of one, and grit trickles for a round on the side to which it pointed. Then everything on that side takes <harm serious>. A tap with a mallet turns a wedge round.
  taught:
    at: [entrance]
  tested:
    at: [incline]
    glance: One **prop** is red, and has a thread tied to its wedge.
    details: ["**Prop:** The wedge points downhill, and the thread is strung at the height of a hunter's chest. <band> and the cart go under it."]
  usable: "**Cords:** They run to the wedges of the red props, which point away from <villain>. Any one, turned round, would catch <villain> and spare the king prop."
clues:
  - tells: truth
    glance: Two rows of **dates** are marked on the arch.
    text: "**Dates:** The shorer's tally of six hunts, and six falls. Each fall came within hours of a hunt."
  - tells: person
    at: [stable]
    glance: Somebody has built a toy house of **wedges**.
    text: "**Wedges:** They are stamped <shorer>, and so is the mallet. The children say that their owner is in <cell>, for being bad."
  - tells: deadline
    at: [pillars]
    text: "**Gauge:** It has closed by half since the shorer tied a label to it yesterday. <band> cannot read."
    handout: At this rate, two more days. If I may not prop it, the street must be cleared. They will not go for me. They would for my mother.
  - tells: danger
    at: [yard]
    glance: The sawing has begun to uncover a **warning**.
    text: "**Warning:** The shorer chalked it behind the timber. ONE MORE FALL ANYWHERE, AND THIS ROOF GOES."
rumours:
  - {text: "The crew's wages came to less than the bounty has.", truth: true}
  - {text: "<shorer> still went down every day, unpaid.", truth: true}
  - {text: "The falls always come just after a hunt.", truth: true}
  - {text: "<alderman> owns the street, and has insured it.", truth: true}
  - {text: "<band> are digging their way up to attack.", truth: false}
  - {text: "<shorer> has been selling the ways in to the hunters.", truth: false}
countdown:
  - {when: After three hours, text: "The Bounty Men finish their shield, rush <turn>, kill two, and are driven back."}
  - {when: After four hours, text: "<band> break a seventh prop, to narrow <incline>. Half of <yard> falls in, on half of the hunters."}
  - {when: After twelve hours, text: "A house comes through into <fall>, with a family inside. They can be dug out in an hour, and <band> would help."}
  - {when: After a day, text: "The king prop gives way in <lair>, and the street comes down."}
endings:
  - "**Bury <villain> under the red props.** The breaking stops, and the king prop can be wedged in peace. The hunters finish off the rest, young and old."
  - "**Prop the street, and show the plan to the insurers.** The bounty ends, and there is no reward. <band> are taken on as the crew, and the hunters turn to robbery."
  - "**Clear the street.** Nobody in it dies. Sixty families are homeless, and <alderman> collects the insurance."
scenes:
  - at: [Miners' shrine]
    glance: Six **heaps** of stones have been scraped together here, one for each hunt.
    details: ["**Heaps:** Graves of <band>. Whoever brings the hunter's trophies here, to be buried, is trusted."]
  - at: [Pick smithy]
    glance: The crew left an **iron collar** here, half made.
    details: ["**Iron collar:** It was for the king prop. An hour's work finishes it, and then no blow can break that."]
  - at: [Crystal pocket]
    glance: A **cat** with a ribbon has come down through a crack.
    details: ["**Cat:** It follows whoever feeds it, and bolts a round before anything falls."]
  - at: [Roof fall]
    glance: A **lunch tin** has been lowered through a crack, on a string.
    details: ["**Lunch tin:** The shorer's mother sends it daily. It holds a pie, which the shorer would know anywhere."]
  - at: [travel, work]
    glance: A **plumb line** hangs here, well to one side of its mark.
    details: ["**Plumb line:** The shorer's. Carried along, it leans towards the king prop, in <lair>."]
brings_band: true
