occupants: [ghosts]
was: <site-name> was cut into a hill, six miles from <town>. In the great frost, thirty years ago, its keepers marched the prisoners out for good, and locked the gate. They left <band>, who had died before their time was up, and are still serving it. They also miscounted.
wrong: Five prisoners and the cook's boy were left behind, and moved into the one cell with a stove. On the twelfth night they had food for five. They sent one out for fuel, voted in a hat to bar the door, and sat through the knocking. Help came that morning. They said that there had only been five, and the governor was glad to agree.
now: Each year that night comes back, from ten until four. The one who was shut out, <villain>, has always knocked at an empty room. Tonight there are living people to put in the seats, and it means to learn whether anybody would have done otherwise.
hook: <witness>, the last of five people who were once rescued from <place>, writes to offer <worth rich> for a certain hat. It was burnt thirty years ago, but will be there tonight from ten until four, and will last if it is carried out.
way_in: A good carriage and a hired one stand at the gate, with frost on the side that faces it. It is a mild night, and ten o'clock.
throughout: Dim, limewashed and bitterly cold. Nearly everything that would burn has been burnt.
bounds: The gate is the only way in or out. The six tried the grating over <yard>, which is thirty feet up and would take an hour to file. The inner gates were left open.
zones:
  The keepers' side: Where the six waited for help, and the living wait now.
  The wards: Where <band> do their time, and try not to listen.
  The hole: Furthest from the frost. Where the six kept warm, and then the five.
routine:
  - <band> walk in <yard> by day, and are in <cells> by ten, all but the trusties. To be out after that costs ten years' remission, so they lay and listened to the knocking, and have done every year since.
  - The Sixth, who cannot see them, spends the night in <lair>, getting it right, and goes out to knock. It dares not look in the hat. Its twin has brought the heirs of the five, as Understudies, and is rehearsing them in <wings> until they are fit to be judged. The cold is getting into their parts. They take their seats at three.
without: [Turnkeys' lodge, Fetter room, Chapel, Watch tower, Infirmary, Dark cell, Question room, Drowning cell, Gallows, Great cage, Prison hound, Empty irons, Old lifer, Man trap, Runner's wire, Easy way out, Dye pot, Forger's dies, Post rat, Bone ship, Turnkeys' takings, Highwayman's map, Blank pardon, Watch-spring saw, Bread head, Hangman's fee, Good conduct medal]
rooms:
  - name: Prison gate
    suits: []
    size: [small]
    looks:
      - glance: "The rescuers cut the lock out of the **gate**. Its inner face is scarred all over, and broken spoons litter the floor."
        details: ["**Gate:** The six worked at it for a week, and got half an inch."]
        props: {post: the gate}
        marks: []
    drawn:
      - {name: candle, toward: outside}
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    size: [medium]
    looks:
      - glance: "The **register** is cut on slates, behind a stone desk. One line has been scraped."
        details: ["**Register:** A low lamp still shows the name, Kit, which nobody has said for thirty years. Called by it, the Sixth can name nobody for a minute."]
        props: {surface: the stone desk, cover: the stone desk}
        marks: [desk]
    drawn:
      - {mark: desk, at: middle}
      - {mark: shelves, name: register, at: far-left}
  - id: wings
    name: Property store
    adjoins: [Receiving hall]
    dead_end: true
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: "The iron shelves were emptied by the keepers. A trunk of old **clothes** stands open, by a picnic hamper."
        details: ["**Clothes:** The five's, bought up by the twin. The Sixth takes a wearer for the owner, and asks a question before it strikes."]
        props: {shelving: the shelves, container: the trunk}
        marks: [shelves, chest]
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {mark: chest, name: clothes, at: middle}
      - {mark: crates, name: hamper, count: 1, beside: clothes}
  - id: office
    name: Governor's office
    adjoins: [Receiving hall]
    dead_end: true
    suits: []
    size: [small, medium]
    looks:
      - glance: A full **coal scuttle** stands by the hearth. The inquiry left its **exhibits** on the desk.
        details:
          - "**Coal scuttle:** The six never got in. Brought to <lair>, it is the errand done, and wins a hearing."
          - "**Exhibits:** Five survivors' bowls, and one with Spare written on it."
        props: {surface: the desk, cover: the desk}
        marks: [desk, hearth]
    drawn:
      - {mark: hearth, at: far}
      - {name: scuttle, outline: small, beside: hearth, size: 0.4}
      - {mark: desk, name: exhibits, at: middle}
  - id: kitchen
    name: Prison kitchen
    adjoins: [Receiving hall]
    suits: []
    size: [medium]
    looks:
      - glance: The cook's boy slept through the march, in the tin flour bin. **Letters** are chalked all over the cold copper, in a neat hand and a floury one.
        details: ["**Letters:** The Sixth was teaching him, to pass the time. He doubles every N: TINN, PANN, THINN."]
        props: {container: the flour bin}
        marks: [cauldron, chest]
    ways:
      - {to: cells, kind: open, text: gruel passage, note: "It avoids the trusties and the snow, but a burst pipe has plugged its kitchen end with ice. Chipping through takes an hour."}
    drawn:
      - {name: ice, outline: hatched, toward: cells, size: [1.4, 0.6]}
      - {mark: cauldron, name: copper, at: left}
      - {mark: chest, name: flour bin, at: far}
  - id: passage
    name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "The **unlock bell** hangs over an iron bench, furred with frost."
        details: ["**Unlock bell:** A trusty rings it at seven, and not a minute before."]
        props: {surface: the bench}
        marks: [benches, bell]
    drawn:
      - {mark: benches, count: 1, at: right}
      - {mark: bell, name: unlock bell, beside: benches, size: 0.6}
  - id: yard
    name: Exercise yard
    size: [large]
    adjoins: [Barred passage]
    suits: []
    shape: octagon
    looks:
      - glance: "The yard has an iron whipping **post**."
        details: ["**Post:** Standing on it, and each other, the six nearly reached the grating."]
        props: {post: the whipping post}
        marks: [posts]
    drawn:
      - {name: snow, outline: dotted, trap: true}
      - {mark: posts, name: post, at: middle}
      - {name: grating, outline: overhead, upon: post, size: 1.6}
      - {name: mitten, at: far}
  - id: errand
    name: Treadmill
    door: {text: wide iron door}
    adjoins: [Exercise yard]
    dead_end: true
    suits: []
    zone: The wards
    size: [medium]
    looks:
      - glance: "A **scarf** is caught in the empty oakum bin, by the iron treadmill."
        details: ["**Scarf:** The Sixth was sent here for something to burn, and will not harm whoever offers it back."]
        props: {container: the oakum bin}
        marks: [wheel, chest]
    drawn:
      - {mark: wheel, name: treadmill, at: far, size: 2}
      - {mark: chest, name: oakum bin, at: near-left}
  - id: cells
    name: Cell block
    size: [large]
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: "The cells stand unlocked, and their iron bunks are bare. Thirty **pebbles** are lined up on one threshold."
        details: ["**Pebbles:** One for each year that <band> have meant to get up."]
        props: {container: the cells, shelving: the iron bunks, post: the bars}
        marks: [cells, bunks]
    drawn:
      - {mark: cells, count: 10, at: sides}
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Cell block]
    suits: []
    looks:
      - glance: An iron **chair** is frosted, except where somebody sat.
        details: ["**Chair:** The Sixth rested here from knocking, and did not get up. Whoever sits hears <witness> saying, Nobody move."]
        props: {surface: the chair}
        marks: [chairs]
    drawn:
      - {mark: chairs, name: chair, count: 1, toward: lair}
  - id: pit
    name: Oubliette
    adjoins: [Last walk]
    suits: [store]
    size: [small]
    looks:
      - glance: An iron windlass with no rope stands over the **shaft** that the six used for a privy.
        details: ["**Shaft:** Twenty feet deep. The five hid the body in it, when they heard the sledges. Carrying the bones into <lair> counts as letting it in, and only the bearers pay the year."]
        props: {post: the windlass, container: the shaft}
        marks: [pit, winch]
    drawn:
      - {mark: pit, name: shaft, at: middle}
      - {mark: winch, beside: shaft}
lair:
  name: State cell
  size: [medium]
  adjoins: [Last walk]
  dead_end: true
  door: {text: dented iron door}
  looks:
    - glance: "A stove is dying in the cell that <witness> once rented. Five iron **stools** and a hat stand on chalk marks. A bed rail serves as a **bar** for the door."
      details:
        - "**Stools:** When all are filled, the sitters must vote, In or Out, on somebody who is left standing. Out shuts that one in <walk>, in a cold that kills by four."
        - "**Bar:** If they vote In, or will not vote, the Sixth goes out, the bar drops, and it knocks. Lifting the bar ends the night for good, and costs all present a year of life."
      props: {hearth: the stove}
      marks: [chairs, stove]
  drawn:
    - {name: bar, outline: panel, toward: walk}
    - {mark: stove, at: far}
    - {name: hat, outline: round, at: middle, size: 0.3}
    - {mark: chairs, count: 5, at: ring, beside: hat}
    - {mark: bed, at: far-left}
    - {name: water pipe, outline: panel, at: right}
layout:
  rooms:
    Prison gate: [50, 54, 3, 3]
    hall: [49, 49, 5, 4]
    wings: [55, 51, 4, 4]
    office: [55, 47, 4, 3]
    kitchen: [44, 47, 4, 4]
    passage: [51, 45, 2, 3]
    yard: [49, 39, 5, 5]
    errand: [55, 39, 4, 4]
    cells: [40, 40, 8, 3]
    walk: [37, 36, 2, 7]
    pit: [33, 39, 3, 3]
    State cell: [40, 35, 4, 4]
works:
  - from: Barred passage
    to: Cell block
    by: ""
    cause: "**Ringing early:** It lets those in <there> get up."
    effect: "**Morning:** At the bell in <there>, <band> may lawfully follow the party. With them standing by, the Sixth can make nobody vanish."
  - from: Cell block
    to: State cell
    by: ""
    cause: "**Water pipe:** The knocking code is scratched by it. Through the wall, in <there>, the Sixth answers a living knock with yes or no."
    effect: "**Water pipe:** The Sixth cannot leave a knock from <there> unanswered, and spends its round on the reply."
lock:
  door: scarred iron door
  key: Governor's key
  text: The twin bought it from the governor's widow, and is afraid of what it may show.
  force: Its lock needs <check tinker hard>, and real picks.
  to: [office]
  at: [wings]
  found: weighing down the script
traps: []
villain:
  wants: [to know whether it was all of them]
  doing: ["**The Sixth** is moving a stool an inch to the left, and standing back."]
goal:
  text: The ballots are still in it. Four say Out, one of them in a banker's beautiful hand. The fifth says INN. The Sixth follows whoever takes the hat, as far as the gate.
people:
  - id: witness
    role: once a fraudulent banker, and the last of the five
    where: hall
    at: [hall]
    seen: "**<witness>**, eighty and in furs, could not wait at home, and has got this far."
    text: Counted the votes, and truly remembers writing the one In. Is dying, and wants that ballot to show a grandchild. Would add a gold watch (<worth modest>) for an arm to lean on. Faced with two signs of the truth, remembers, and will go and lift the bar.
  - id: sibling
    text: Heard of the vote this year, from the cook's boy, who died halfway through the telling. Means one of the heirs to be shut out in turn. Would relent on proof that anyone voted In.
factions:
  - name: The Understudies
    view: We were not told that there would be an audience.
    creature:
      number: 1d2+3
      look: Grown children of the five, in their parents' old clothes.
      doing: ["<count> **understudies** in old-fashioned clothes are dividing a pie into five."]
      wandering: Two of the **understudies**, pacing out their moves, and counting the party.
clues:
  - tells: person
    glance: An **invitation** has been dropped.
    text: "**Invitation:** It promises the heirs of the five a legacy, for taking part in a small play. <sibling> has brought it (<worth modest>), to <sibling-room>."
  - tells: truth
    at: [errand]
    glance: A tarry kid **glove** lies inside.
    text: "**Glove:** It has the initials of <witness>, who took the last oakum the day before, and then suggested looking here."
    handout: ""
  - tells: weakness
    at: [kitchen]
    glance: The **chalk** lies beside them.
    text: "**Chalk:** The Sixth believes any mark made with it. Draw a new outline in <lair>, and it will move a stool there itself, and be open to harm without knowing why."
  - tells: bargain
    at: [walk]
    glance: A **question** is scratched on the dented door.
    text: "**Question:** WAS IT ALL OF YOU. Told that it was not, the Sixth stops, and can be talked to."
rule:
  text: The things of that night have come back, and some have chalk outlines. While all of those in a room are on their marks, nothing of that night there can be harmed or used up. Move one, and all are ordinary, until it creeps back ten minutes later.
  taught:
    glance: A **candle** burns in a chalk ring, beside an outlined spoon.
    details: ["**Candle:** The six's signal to the road. It cannot be blown out, and the coachmen have been lighting their pipes at it. Move the spoon, and it gutters like any other."]
  tested:
    at: [yard]
    glance: "**Snow** hangs in the air from wall to wall, under a grating. A mitten lies in a chalk outline."
    details: ["**Snow:** Each flake is fixed, and sharp. Pushing through deals <harm serious>. Knock the mitten off its mark from a doorway, and the snow falls. The twin carries walnuts for this."]
  usable: "**Out of place:** The Sixth cannot be hurt while the stools and hat are on their marks. It spends a round putting back each one."
scenes:
  - at: [Common ward]
    glance: Six **cups** stand on chalk marks here, from before things got bad.
    details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
  - at: [Laundry]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the outside of the door before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Common ward]
    glance: Food **tins** stand on chalk marks, in five stacks, with one tin behind a bag.
    details: ["**Tins:** <witness> hid that one before the count, and initialled it. Shown it, the Sixth goes for the witness first."]
  - at: [Laundry]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. Taken, it burns ten minutes, and shows whoever has been made unseen."]
  - at: [Common ward, Laundry]
    glance: Six **spoons** lie here in chalk outlines, one a little apart.
    details: ['**Spoons:** Put the sixth with the others, and the Sixth comes to look, and stands a minute without speaking.']
brings_band: true
band:
  at: [cells]
  wants: the knocking answered, by somebody else
  offers: what they heard, and their company if it can be made lawful
  next_move: They turn their faces to the wall.
  view: Visitors, and well out of hours.
  seen: "**<leader>**, the senior prisoner, waits exactly at the door of a cell."
  talk: Has four years left to serve, of two hundred. Heard a banker's voice that night, along the pipe, calling for a vote.
  fights: Never leaves the cell before the bell, but can take over a foe who looks in, for a round.
  alarm: They report it to a governor who is not there, and then throw things.
  posts:
    watch:
      doing: on duty as trusties, with their fingers in their ears
      text: They pass visitors who give a prisoner's name, and let nobody near the bell rope.
    sleep:
      doing: lying rigidly in their cells
      text: Each heard the door shut, and thought that one of the others would go.
    store:
      who: [Ghost child]
      doing: sitting on the edge, and singing down it
      text: Was born here, and is under no sentence, but could not lift the bar. Saw the cook's boy try, and be sat on.
  wandering: [doing the trusties' round, "on duty, and banging about to drown a noise", looking for somebody to tell]
rumours:
  - {text: "Five were rescued from <place> thirty years ago, with food to spare.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children have been called away this week.", truth: true}
  - {text: "On one night of the year, a candle shows at the gate.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
countdown:
  - {when: After one hour, text: "The Understudies leave a supper for the party at <entrance>, with one share too few."}
  - {when: After three hours, text: "<witness> leaves <witness-room>, walking like someone of fifty, and takes the old stool in <lair>."}
  - {when: After five hours, text: "The Understudies fill the other stools in <lair>. Not liking to vote on each other, they send for one of the party."}
  - {when: After six hours, text: "The knocking stops in <walk>. The cold goes out of the prison for another year."}
