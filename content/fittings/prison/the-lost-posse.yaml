occupants: [bandits]
was: <site-name> was the county gaol, cut into a hill two hours from <town>, until the council shut it to save money. Some of its old customers missed it. <band> have lived here for years, on what goes along the road.
wrong: Ten days ago <chief>, the law in <town>, took eight citizens to arrest <villain>. One of them, <hero>, had made a deal, and politely held the gate for the rest, then went home with a sling and a tale of a massacre. The town has lost its nerve.
now: The traitor's Committee propose to buy peace, by pardoning <band> and making <villain> the law. The captives are hostages for the votes of seven large families. <villain> means to send them home afterwards. The Committee, who would hang if the captives talked, do not.
hook: A posse went to <place>, and one came back. It is evening, and in fourteen hours <town> votes on making <villain> the law. <mayor> offers <worth rich>, from the school fund, for the lost posse and its leader's badge before then.
failure: <villain> is the law, and <band> are deputies. Eight people die of a pie, and the party are wanted for it.
way_in: The words over the gate, FOR YOUR OWN GOOD, have been freshly gilded. A grocer's wagon stands outside.
throughout: Cold, lamplit and newly whitewashed, with bunting on the bars.
bounds: The gaol is cut into solid rock. The grating over <yard> opens on the hilltop, but takes an hour to file, and the drop of forty feet is in full view.
zones:
  The keepers' side: Where callers are dealt with, and the Committee are staying the night.
  The wards: Where <band> live with their doors open, and the posse with theirs shut.
  The hole: Where <villain> is getting ready for public life.
routine:
  - About twenty of <band> sleep and cook in <ward>, and drill in <yard>. They have given up robbing voters, and live on the Committee's hampers. Strangers have no vote, and are still fair game. The hostages in <cells> are called guests. Their families get letters, and dare not tell.
  - The Committee drove up quietly today, to check the last letters. When <villain> rides to be sworn in, they have kindly offered to stay behind, give the guests breakfast, and see them home.
without: [Governor's office, Fetter room, Treadmill, Chapel, Infirmary, Watch tower, Dark cell, Question room, Oubliette, Drowning cell, State cell, Great cage, Prison hound, Empty irons, Man trap, Runner's wire, Easy way out, Dye pot, Blank pardon, Old lifer, Post rat, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Bread head, Hangman's fee, Good conduct medal, Watch-spring saw]
rooms:
  - id: gate
    name: Prison gate
    suits: []
    size: [medium]
    looks:
      - glance: "A **portcullis** hangs over each end of the gateway, trimmed with ribbon."
        details: ["**Portcullis:** One turn of the crank in <hall> dropped both, and shut in the posse. It is not manned now, in case voters call."]
        props: {post: the portcullis}
        marks: []
    drawn:
      - {name: portcullis, outline: gate, toward: outside}
      - {outline: gate, name: portcullis, toward: hall}
      - {name: coat, at: left}
  - id: hall
    name: Receiving hall
    size: [medium]
    adjoins: [Prison gate]
    suits: []
    door: {kind: arch, text: inner gateway}
    looks:
      - glance: "The high desk, by the gate crank, has been got ready for honest business. Its **blotter** has been used once."
        details: ["**Blotter:** In a mirror it shows a warrant, dated tomorrow, for <hero>. Shown it, the Committee would gladly help the party to reach <villain>."]
        props: {surface: the high desk, cover: the high desk}
        marks: [desk]
    drawn:
      - {mark: winch, name: crank, toward: gate}
      - {mark: desk, at: far-right}
      - {name: screen, outline: barrier, at: left, size: 2}
      - {name: net, at: left, trap: true}
  - id: committee
    name: Visiting room
    adjoins: [Receiving hall]
    suits: []
    entrance: false
    zone: The keepers' side
    size: [medium]
    door: {text: oak door}
    looks:
      - glance: Camp beds have been put up, and the visitors' counter pushed aside. There is a pile of **sacks**.
        details: ["**Sacks:** Quicklime, for the whitewashing, which is finished. Under it are eight sheets, each sewn up the side. <band> were told that these are sleeping bags."]
        props: {surface: the counter, cover: the sacks}
        marks: [counter, cots, sacks]
    drawn:
      - {mark: sacks, name: quicklime, at: near-left}
      - {name: counter, outline: counter, at: right, size: 3}
      - {mark: cots, count: 4, at: far}
  - id: passage
    name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "A row of flour **bags** hangs over the turnkeys' bench."
        details: ["**Bags:** For putting over a witness's head, which is not a blow. It takes two of <band>, and <save dodge> avoids it."]
        props: {surface: the bench}
        marks: [benches]
    drawn:
      - {mark: benches, name: bags, count: 1, at: right}
  - id: ward
    name: Common ward
    size: [large]
    adjoins: [Barred passage]
    suits: [sleep]
    looks:
      - glance: <band> have gone back to their old double bunks, round the hearth. Deputies' **stars** are being cut from the hampers' tins.
        details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. An oath sworn on it would be void."]
        props: {shelving: the bunks, hearth: the hearth}
        marks: [bunks, hearth]
    ways:
      - {to: yard, text: unhinged gate, kind: arch}
    drawn:
      - {mark: hearth, at: far}
      - {mark: bunks, count: 10, at: walls}
      - {mark: table, name: stars, at: middle}
  - id: yard
    name: Exercise yard
    size: [large]
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: "**Footmarks** for marching are painted round the well. Light comes from a high grating. The posse's **mule** is tied to a post."
        details:
          - "**Footmarks:** Given a drill order in a parade voice, any of <band> obey once, before thinking."
          - "**Mule:** It would carry the lame baker, and knows the way home."
        props: {post: the whipping post}
        marks: [well, posts]
    drawn:
      - {mark: well, at: middle}
      - {name: footmarks, outline: ring, upon: well, size: 4}
      - {name: grating, outline: overhead, upon: well, size: 1.8}
      - {mark: posts, name: mule, at: far-right}
  - id: lodge
    name: Turnkeys' lodge
    adjoins: [Exercise yard]
    suits: [store]
    dead_end: false
    zone: The wards
    size: [small, medium]
    looks:
      - glance: Eight **dinners** are keeping warm on the turnkeys' stove, with napkins.
        details: ["**Dinners:** For <cells>. Nobody likes taking them, because of the baker's remarks. A volunteer may push them under the bars."]
        props: {hearth: the stove}
        marks: [stove]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {name: gang lever, at: left}
  - id: property
    name: Property store
    adjoins: [Turnkeys' lodge]
    dead_end: true
    suits: []
    zone: The wards
    size: [small]
    looks:
      - glance: The posse's weapons and **town hats** are on the shelves, properly ticketed, with their purses (<worth modest>).
        details: ["**Town hats:** Locked up because anyone in one passes for a citizen, until asked a question. The weapons were spoiled beforehand, by the store that supplied them."]
        props: {shelving: the shelves, surface: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {name: pie, upon: shelves}
  - id: cells
    name: Cell block
    size: [large]
    adjoins: [Exercise yard]
    suits: [captives]
    common: false
    gaol: false
    facts: [long]
    dead_end: true
    looks:
      - glance: "A sign says GUEST ROOMS. Thick **curtains** hang outside the locked cells, just out of reach."
        details: ["**Curtains:** On the second day the baker got out, and walked as far as <gate>, staring at people. Hence these, and the leg irons, which have lamed him."]
        props: {post: the bars}
        marks: [cells]
    drawn:
      - {mark: cells, count: 8, at: sides}
      - {mark: chairs, name: law book, count: 1, at: middle}
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A tub stands ready by the chaplain's chair, on which is a new **sash**.
        details: ["**Sash:** Gold lace (<worth modest>). <villain> would bargain for it unsoiled, and leaves the badge on it while bathing."]
        props: {surface: the chair}
        marks: [tub, chairs]
    drawn:
      - {mark: tub, at: left}
      - {mark: chairs, name: sash, count: 1, beside: tub}
  - id: gallery
    name: Witness room
    adjoins: [Last walk]
    zone: The hole
    suits: []
    size: [small]
    door: {text: chaplain's door}
    looks:
      - glance: Twelve citizens had to see each hanging, from these benches. A straw **mayor** sits there now.
        details: ["**Mayor:** An audience for speeches. <villain> is used to its outline, and would not notice a change until it spoke."]
        props: {surface: the benches}
        marks: [benches]
    ways:
      - {to: lair, kind: open, text: slatted opening, note: One kick would clear it.}
      - {to: committee, text: witnesses' passage, note: "It has no sentry, as the Committee are camped at its end. They shout for one, unless won over."}
    drawn:
      - {name: slats, outline: hatched, toward: lair, size: [1.4, 0.25]}
      - {mark: benches, count: 2, at: right}
      - {name: straw mayor, upon: benches}
lair:
  name: Gallows
  size: [large]
  adjoins: [Last walk]
  door: {kind: double-door, text: black double door}
  dead_end: false
  looks:
    - glance: The chief has had a bed brought in, and the **scaffold** draped for speeches. Old **wanted notices** are displayed in order of price.
      details:
        - "**Scaffold:** <villain> speaks from the trap, to show that it has no terrors. The lever still works (<harm slight>, and two rounds to climb out)."
        - "**Wanted notices:** A whole career. The speech is about being tired of running, and seems to be meant."
      props: {perch: the scaffold, post: the gallows post}
      marks: [dais, bed]
  drawn:
    - {name: scaffold, outline: ledge, at: middle, size: [2.6, 2.6]}
    - {mark: hatch, name: trap, upon: scaffold, size: 0.8}
    - {name: lever, beside: trap}
    - {mark: bed, at: far-left}
    - {name: notices, outline: panel, at: far}
layout:
  rooms:
    gate: [48, 52, 3, 4]
    hall: [47, 47, 5, 4]
    committee: [53, 47, 5, 4]
    passage: [48, 42, 2, 4]
    ward: [41, 42, 6, 4]
    yard: [45, 35, 6, 6]
    lodge: [49, 31, 4, 3]
    property: [50, 28, 3, 2]
    cells: [45, 27, 3, 7]
    walk: [52, 35, 2, 7]
    gallery: [55, 40, 5, 3]
    Gallows: [55, 33, 6, 6]
works:
  - from: Turnkeys' lodge
    to: Cell block
    by: ""
    cause: "**Gang lever:** It opens or locks every cell in <there> at once, with a crash that raises the alarm."
    effect: "**Locking bar:** The cells have no keyholes. It holds them all, and is thrown from <there>, next door."
  - from: Witness room
    to: Gallows
    by: ""
    cause: "**Slats:** They look on <there>. A citizen here is a witness there."
    effect: "**Slats:** Those in <there> show only as outlines. A town voice from behind them is enough."
goal:
  text: <villain> is wearing it, to get used to the weight. Nobody can be sworn in without it, so its loss would put off the vote for a month.
band:
  seen: "**<villain>** is up on the scaffold, trying six ways of saying, My friends."
  talk: Shakes every voter's hand. Has promised the guests their lives, and would break with the Committee on two signs of what is planned.
  fights: Fights dirtily and well, but guards the face, for tomorrow.
  alarm: A cry of Callers! Those in <sleep> come in two minutes, buttoning up, and look round for voters before they strike.
  posts:
    watch:
      doing: practising saying Move Along
      text: They ask callers what the baker's wife is called, which every citizen knows (Dorcas). Those who answer are bowed through to <villain>. The rest are robbed.
    sleep:
      doing: going through a furniture catalogue
      text: Each has initialled a bed. The mayor's word for a bed and a pardon would bring most of them over.
    store:
      who: [Bandit bruiser]
      doing: trying on the head turnkey's cap
      text: Did nine years here, and means to run it better. Has grown fond of the guests. Was forbidden by <hero> even to taste their breakfast.
  wandering: [walking in step, carrying lamp oil and bunting, learning the words of an arrest]
lock:
  door: numbered iron door
  key: Property key
  text: The Committee borrowed it, to put away the breakfast.
  force: Filing through takes an hour, or ten minutes for those who do not mind being heard.
  to: [property]
  at: [committee]
  found: on the counter
people:
  - id: chief
    where: cells
    seen: "**<chief>** is behind one, with two holes in the coat where a badge was. Seven citizens share the rest."
    text: Has bent a nail to fit the irons, and is saving it until the cells open. Saw who held the gate, as they all did. None will leave without the baker.
  - id: hero
    text: Says that it has all saved lives. Owns the store, whose wagons used to be robbed weekly. Will give out that the guests met some strangers on the way home, and is delighted to see the party.
factions:
  - name: The Committee
    next_move: They direct the party to the visitors' entrance, in <hall>.
    creature:
      doing: ["<count> **committee men** in rosettes are reading other people's letters."]
      wandering: 1d3+1 **committee men**, asking idly whether there is a disused shaft.
clues:
  - tells: truth
    text: "**Coat:** It has the name of <hero> in the collar. It was a first try at looking wounded, and there is no blood."
  - tells: person
    text: "**Letter:** From the baker, in <chief-room>. The Committee did not care for the last line."
    handout: Dear all, vote as you are told and I shall be home soon. We are eight, and well treated. Remember me to the grocer, who is so good at holding a gate for people.
  - tells: danger
    at: [property]
    glance: A great **pie** is marked Guests' Breakfast, From The Committee.
    text: "**Pie:** One corner has been nibbled. Three rats lie dead behind the shelf."
  - tells: bargain
    at: [cells]
    glance: A stool and a **law book** have been left by the bars.
    text: "**Law book:** <villain> comes for lessons, and is good. They have got as far as exile in place of the rope, for one who gives up an accomplice."
rule:
  text: The pardon covers everything up to the day of the posse, and no blow struck since. So <band> will not strike first while they think that a citizen of <town> can see. They may still hold, bar and blindfold. The Committee, who see nothing, do not count.
  taught:
    details: ["**Placard:** NOT IN FRONT OF VOTERS. It hangs on the inside, as a reminder to those going out."]
  tested:
    at: [hall]
    glance: A **sign** says VISITORS WITHOUT A VOTE, and points behind a canvas screen.
    details: ["**Sign:** A weighted net drops on whoever obeys it (<harm serious>, or <save dodge>), and the sentries come from <passage>. The screen is so that nobody sees."]
  usable: "**Witness:** Before a citizen, <villain> must smile and take the first blow, or the irons. If goaded into striking first, the chief has lost everyone's pardon, and <band> scatter."
scenes:
  - at: [Prison kitchen]
    glance: A **place setting** has been chalked on the table, for practice.
    details: ["**Place setting:** Whoever can explain the second fork has the attention of <band> for ten minutes."]
  - at: [Laundry]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three."]
  - at: [Prison kitchen]
    glance: A Committee **hamper** stands open.
    details: ["**Hamper:** Ham, pickles and a cake iced With Thanks From A Friend. Whoever carries it is taken for one of the Committee, and shown to <lair>."]
  - at: [Laundry]
    glance: The guests' **shirts** have been ironed, for going home in.
    details: ["**Shirts:** Each has a coin in the pocket, from <villain>, for the inconvenience."]
  - at: [Laundry, Prison kitchen]
    glance: A **signal rattle** hangs here, with a card.
    details: ["**Signal rattle:** The card says, Three turns, voters coming. At three, <band> hide their weapons and line up."]
countdown:
  - {when: After two hours, text: "The last letters are collected from <chief-room>, and a rider takes them to <town>."}
  - {when: After eleven hours, text: "<villain> bathes in <walk>, alone, for a quarter of an hour."}
  - {when: After twelve hours, text: "<villain> leaves by <entrance> for <town>, with the badge and nearly all of <band>."}
  - {when: After fourteen hours, text: "As the vote is taken, the Committee serve breakfast in <chief-room>."}
