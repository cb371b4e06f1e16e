occupants: [smugglers, pirates]
was: <site-name> stands on a reef nine miles off <town>. Thirty years ago the sea froze, and its keepers were taken off. The tower has knocked on one night of each year ever since, and was given up for a lightship. <band> keep their goods there, and know to spend that night ashore.
wrong: In that frost six travellers walked from an icebound ship to the empty tower. They burnt the furniture, and then moved up to the lamp, which held the last of the oil. The food ran short. They sent one down to look for more oil, voted in a hat to bar the hatch, and sat through the knocking. The one outside froze, pressed to the warm glass. Afterwards they said that there had only been five.
hook: <witness>, the last of five people who were once rescued from the lighthouse, has gone back there for tonight, but cannot manage the top stairs, and has left a note in violet ink. It offers <worth rich> to follow, and fetch down a certain hat before four in the morning.
way_in: <band> land the party just before ten at night, and have cut it too fine. Before they can shove off, ice closes round the rock until dawn, too thick for a boat and too thin for a foot. They run indoors.
throughout: Granite, furred with frost, and colder with every floor. Chalk marks are all over the tower.
bounds: The windows are slits, and the wall is glazed with ice. Whoever tries the frozen sea goes through in ten paces, and takes <harm serious> from the cold. Breaking a pane of <lair> takes <check force>.
zones:
  The base: Where the six came in, and <band> are keeping as low as they can.
  The stores: Where the Sixth was sent, on an errand planned beforehand.
  The living rooms: Where the six shared alike, and tonight's guests are lodged.
  The working rooms: Where they looked out for help, and the rations were counted.
  The light: Once the one warm place, and the wrong side of its glass.
routine:
  - The Sixth has chalked its way up the tower, and is now in <lair>. On each hour its old footsteps go down to <errand>, and run back. In other years it has knocked on an empty room until four. Tonight it has a cast.
  - Its twin has brought the dead travellers' children here, with talk of a legacy for those who act in a little play. These Understudies landed at noon with a hamper, and are rehearsing in <wings>.
  - <band> were paid too well to refuse the ferrying. They know that the night needs one victim, and mean everyone else to be nearer to it than they are.
without: [Coal store, Larder, Fog signal, Clockwork room, Weight shaft, Drowned pilot, Keeper's cat, Drowned man's ring, Lump of ambergris, Oiled tread, Signal gun, Box of light dues, Storm shutter, Storm lantern, Ship's chronometer, Black-backed gull, Wreck crab, Cod line, Lifesaving medal, Carved whale tooth, Smoked goggles]
villain:
  doing: ["**The Sixth** is moving a cushion an inch to the left, and standing back."]
goal:
  text: The five ballots are still in it, and the Sixth cannot bring itself to look. Four say Out, one of them in violet ink. The fifth, from the ship's cook's boy, is floury, and says INN.
rooms:
  - name: Landing
    suits: []
    drawn:
      - {name: footprints, outline: trail, count: 5, toward: Stair foot}
      - {name: derrick, mark: winch, at: near-left}
      - {name: candle, at: far-right}
    looks:
      - glance: A derrick stands over frosted steps. Five lines of old **footprints** have come back in the rime.
        details: ["**Footprints:** One line is deeper than the rest. The Sixth was carrying the cook's boy."]
        props: {post: the derrick}
        marks: [winch]
  - name: Boathouse
    entrance: false
    adjoins: [Landing]
    size: [medium, large]
    suits: [sleep]
    ways: [{to: outside, kind: double-door, text: slipway doors}, {to: stock, text: goods door}]
    drawn:
      - {mark: boat, at: middle, size: 3}
      - {name: sail, outline: dotted, size: [2.5, 1], beside: boat}
    tags: [outbuilding, windowless]
    looks:
      - glance: The **boat** has been dragged in.
        details: ["**Boat:** They mean to launch it the moment that the ice breaks."]
        props: {container: the boat, cover: the boat}
        marks: [boat]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    tags: [windowless]
    drawn:
      - {name: pegs, outline: panel, size: 1.5, toward: outside}
      - {name: cistern, outline: round, size: 3, at: middle}
      - {name: privy, outline: booth}
    looks:
      - glance: "A row of empty **pegs** has been ringed with chalk. The cistern is frozen solid."
        details: ["**Pegs:** The five had taken every coat up to the lamp. The Sixth came down and felt each peg. It cannot name whoever has offered it a coat."]
        props: {post: the pegs}
        marks: [racks]
  - id: errand
    name: Oil store
    adjoins: [Stair foot]
    dead_end: false
    size: [medium]
    suits: []
    drawn:
      - {name: scarf, mark: tanks, count: 1, at: left, size: 1.1}
      - {name: flame, outline: hatched, upon: scarf, size: 2, trap: true}
      - {mark: tanks, count: 4, at: walls, size: 1.1}
      - {name: mitten, at: middle}
    looks:
      - glance: Frost furs the empty **tanks**. A thin **scarf** is caught on one tap.
        details:
          - "**Tanks:** Each has a label saying Dry, in violet ink, dated the day before the errand."
          - "**Scarf:** The twin knitted it. Offered it by the twin, the Sixth would know that face at last, and listen."
        props: {container: the tanks, cover: the tanks}
        marks: [tanks]
  - id: stock
    name: Salvage room
    size: [medium]
    suits: []
    zone: The base
    adjoins: [Stair foot]
    dead_end: false
    drawn:
      - {name: kegs, mark: barrels, count: 6, at: far}
      - {mark: crates, at: left}
      - {mark: cots, count: 1, at: near-left}
    tags: [windowless]
    looks:
      - glance: All that <band> own is stacked here, **kegs** and bedding together. This shed is newer than that night, and has no chalk in it.
        details: ["**Kegs:** Brandy (<worth modest>), which is promised to whoever ends the knocking for good."]
        props: {container: the kegs, cover: the kegs}
        marks: [barrels, crates]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    suits: []
    drawn:
      - {name: mugs, mark: table, count: 1, at: middle, size: 1.6}
      - {mark: stove, at: left}
      - {name: oar, upon: stove}
      - {mark: sink, at: right}
    looks:
      - glance: Six **mugs** stand on their marks on a slate table. The blade of an **oar** lies half burnt in the cold stove.
        details:
          - "**Mugs:** Whoever lifts one hears the six swear to share alike."
          - "**Oar:** Sawn off. The stove went out on it, two days before the vote. The shaft was kept, though the chairs were burnt."
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - id: wings
    name: Bunk room
    adjoins: [Kitchen]
    size: [medium]
    suits: []
    drawn:
      - {mark: bunks, count: 6, at: walls}
      - {name: trunk, mark: chest, at: middle}
      - {name: hamper, outline: small, beside: trunk}
    door: {kind: open, text: doorway}
    looks:
      - glance: The iron bunks have lost their boards. A **hamper** stands by a trunk of **clothes**, thirty years out of date.
        details:
          - "**Hamper:** Cold fowl, and the legacy (<worth modest>), which is the twin's life savings."
          - "**Clothes:** The travellers' own, bought up by the twin. The Sixth questions whoever wears a set, before it strikes."
        props: {container: the trunk, shelving: the bunks}
        marks: [bunks, chest]
  - id: cabin
    name: Keeper's room
    suits: []
    zone: The working rooms
    adjoins: [Watch room]
    drawn:
      - {mark: bed, at: far}
      - {name: tins, beside: bed}
    looks:
      - glance: A **pen** lies on the keeper's iron bed.
        details: ["**Pen:** Its ink is violet. Its owner took charge of the rations."]
        props: {surface: the bed}
        marks: [bed]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {mark: telescope, at: left}
      - {name: chalk, at: middle}
    looks:
      - glance: A **telescope** stands on its mark, turned towards the shore. The desk has gone for firewood.
        details: ["**Telescope:** It shows lanterns, far out on the ice. Help came at six. The Sixth saw them from <gallery>, and tried to say so through the glass."]
        props: {post: the telescope}
        marks: [telescope]
  - id: shop
    name: Workshop
    dead_end: true
    suits: []
    zone: The stores
    adjoins: [Oil store]
    drawn:
      - {name: saw, mark: workbench, at: far}
    looks:
      - glance: A saw lies in a chalk outline on the iron workbench, with a knotted **string**.
        details: ["**String:** It is knotted to the width of the lantern's hatch. An oar was sawn to that length while the stove in <kitchen> still burned. Told that the bar was planned, the Understudies refuse to sit."]
        props: {surface: the workbench}
        marks: [workbench]
  - id: gallery
    name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    drawn:
      - {name: oil can, mark: urns, count: 1, at: left}
    looks:
      - glance: A railed walk runs round the lantern. Handprints go all round the glass. An iron **oil can** stands on its mark.
        details: ["**Oil can:** It might have broken the glass, and let the cold in on the boy. The Sixth put it down, and used its hands."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Gallery]
  door: {kind: door, text: glazed iron hatch}
  drawn:
    - {mark: lamp, at: middle, size: 1.2}
    - {name: cushions, outline: small, count: 5, size: 0.45, at: ring, beside: lamp}
    - {name: bar, outline: long, size: [0.9, 0.12], toward: gallery, at: left}
    - {name: hat, at: far}
  looks:
    - glance: Five **cushions** and a hat lie on their marks round the lamp. The shaft of an oar has been cut down for a **bar**.
      details:
        - "**Cushions:** Once all are taken, the Sixth leads one other person out, the bar drops, and ice seals the stair. Both knock. The living one takes <harm slight> each ten minutes."
        - "**Bar:** It lifts only if most of the sitters vote In. That ends the night for good, and takes a year of life from each person present, as they can all feel."
      marks: [lamp]
works:
  - from: Oil store
    to: Lantern room
    by: feed pipe
    joins: [lamp]
    cause: "**Feed pipe:** It carries voices from <there> and back. The Sixth heard the hat go round, and ran."
    effect: "**Feed pipe:** The Sixth can be spoken to in safety from <there>, and stops for a round to listen."
  - from: Watch room
    to: Bunk room
    by: bell wire
    cause: "**Bell pull:** It called the next keeper from <there>."
    effect: "**Bell:** Rung from <there>, it is taken for the Sixth. The Understudies bolt downstairs, and leave the twin alone."
lock:
  door: riveted door
  key: Little brass key
  text: <witness> has worn it for thirty years, and cannot think what it is for.
  force: It gives to <check force>, which was more than the Sixth had left.
  to: [cabin]
  at: [witness]
  found: on an old watch chain
traps: []
people:
  - id: witness
    where: kitchen
    at:
    seen: "**<witness>**, old and well dressed, was carried this far by the heirs, and is shivering."
    text: Remembers voting to let the Sixth stay, and wants the hat as proof, for a grandchild. Faced with any two things in violet ink, remembers the truth, and asks to be carried up to vote In.
  - id: sibling
    text: Had the story from the cook's boy, who was dying and did not say how he voted. Has been up once, was not recognised, and fled. Means one of the heirs to freeze, but would relent on seeing the ballots.
factions:
  - name: The Understudies
    view: Boatmen. They will not even carry a bag upstairs.
    creature:
      number: 1d2+4
      wandering: One **understudy**, who has slipped out of rehearsal, and is counting the party.
clues:
  - {tells: person, glance: "The fares are scratched on a **slate**.", text: "**Slate:** <sibling>, who is in <wings>, paid for the guests, and has booked one fewer home."}
  - {tells: truth, at: [cabin], glance: "Nine **tins** have been hidden here, and are not chalked.", text: "**Tins:** Numbered in violet, and never shared. They would have fed a sixth. Shown one, the Sixth goes for <witness>.", handout: }
  - {tells: weakness, at: [watchroom], text: "**Chalk:** The Sixth believes any mark made with this. Draw a new outline in <lair>, and it will move a cushion off the true one, and be open to harm."}
  - {tells: bargain, at: [gallery]}
rule:
  text: On this night of each year the things of that night are back, each on a chalk mark. They are easily moved, but while all in a room are on their marks, none can be harmed or used up. Move one, and they are all ordinary until it is back. It finds its own way home ten minutes after it is let go.
  taught:
    glance: A **candle** burns in the wind, in a chalk ring, beside an outlined spoon.
    details: ["**Candle:** It cannot be blown out, and grows no shorter. Move the spoon, and it gutters like any other."]
  tested:
    at: [errand]
    glance: A broken **lantern** burns on its mark, near an outlined mitten.
    details: ["**Lantern:** The Sixth dropped it, running. Nothing quenches the spilt flame, and reaching the scarf through it deals <harm serious>. With the mitten moved, it burns out at once."]
  usable: "**Out of place:** The Sixth cannot be hurt while the cushions and hat are on their marks. It spends a round putting back each that is moved."
scenes:
  - at: [Signal room]
    glance: The keepers' **log** lies open on its mark.
    details: ["**Log:** The rescuers wrote in it, Five saved, six mugs. Shown that, the Understudies stop and ask their own questions."]
  - at: [Sick bay]
    glance: A thin **blanket** is laid out in a chalk outline.
    details: ["**Blanket:** The Sixth's. Rolled inside are the cook's boy's gloves. Shown them, the Sixth wonders about him, and loses a round."]
  - at: [Cistern]
    glance: A **basin** of pink ice stands on its chalk mark.
    details: ["**Basin:** The five washed the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Dead house]
    glance: The travellers' **bags** stand in chalk outlines, five together and one apart.
    details: ["**Bags:** The odd one holds a letter from <sibling>, with the Sixth's name. Called by that, it cannot name anyone."]
  - at: [Sick bay]
    glance: A little **hollow** has been scraped here, and ringed with chalk.
    details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. It will not look here, so one person can hide."]
countdown:
  - {when: After one hour, text: "The party's food is found in <kitchen>, divided into one share too few."}
  - {when: After three hours, text: "<witness> gets up, climbs like someone thirty years younger, and takes a cushion in <lair>."}
  - {when: After five hours, text: "The Understudies go up to <lair> with the twin, and find that they are too many for the cushions. <band> pluck up courage and drive the party after them."}
  - {when: After six hours, text: "It is four, and the knocking stops in <gallery>. Whoever is outside the hatch is gone, and so is the hat."}
brings_band: true
band:
  wants: to see the dawn, and to have a tower that does not knock
  offers: brandy, and a passage home, to those who go up and end it
  next_move: They tell the party that it is much warmer upstairs.
  view: They were quite jolly at noon. Then they put the clothes on.
  at: stock
  seen: "**<leader>** is sharing out the fares, and keeps making one share too few."
  talk: "Will not leave the goods. Was caught here once before, so knows what the chalk marks do, and tells whoever is going up."
  fights: "Fights only to drive people up the stairs."
  alarm: "Nobody likes to shout tonight. One creeps to <sleep>, and those there come in five minutes, holding hands."
  orders:
  posts:
    watch:
      doing: stamping their feet, and not looking up
      text: They let anybody up, and try to stop them coming down. They are very sorry about it.
    sleep:
      doing: lying very still, under a sail
      text: They keep counting each other. Told that the number is wrong, they start again.
  wandering: [stealing blankets on tiptoe, asking everyone whether they can still be seen, listening for the hour]
layout:
  rooms:
    Landing: [11, 19, 7, 4]
    Boathouse: [18, 19, 5, 4]
    Stair foot: [10, 10, 9, 9]
    Salvage room: [19, 13, 4, 6]
    Oil store: [10, 10, 9, 6]
    Workshop: [10, 16, 9, 3]
    Kitchen: [10, 10, 9, 5]
    Bunk room: [10, 15, 9, 4]
    Watch room: [10, 10, 9, 6]
    Keeper's room: [10, 16, 9, 3]
    Gallery: [10, 10, 9, 2]
    Lantern room: [12, 12, 5, 5]
  doors: {Oil store: [14, 10], Bunk room: [14, 15]}
  captions:
    - {text: thin ice, at: [10, 24]}
