name: The hanged man's appeal
about: An unpaid hangman has locked up the ward's Death, and is charging the dying rent.
themes: [city]
site: district
tone: wry

creatures:
  - name: Heir
    plural: Heirs
    at: [Apothecary, Guildhall]
    number: 1d3+1
    level: 0
    role: bystander
    attack: rolled will
    like: Commoner
    look: People from other wards, in mourning that they keep having to put off.
    wants: [time to get a will altered]
    special: Each has a relation in the lodgings, and a visitor's ticket to lend. They report any talk of keys to the Hangman.
    doing:
      - <count> **heirs** are comparing what a week's delay is costing them.
      - <count> **heirs** are buying grapes, and eating them.
    wandering: 1d3+1 **heirs**, wheeling an uncle.
titles: [The Man They Could Not Hang, Thrice Turned Off, A Stay of Execution]
tags: [dead, law]
was: "The ward has always lived off its gallows: the pies, the ballads, the seats, the rope."
wrong: Three weeks ago the rope broke twice, and the parish refused the hangman's fee. He hanged his man a third time, and locked up the Death that came to collect. No one has been able to die here since.
now: The dying are being carted in from all over the city, at a price, and <villain> has stopped wanting the fee and now wants the business. It is noon.
hook: <clerk> has a grandmother who was ready to die three weeks ago and is getting cross. The family offers <worth 200> to whoever finds <goal> and uses it.
failure: The other Deaths come in person, all together, to get their colleague. They take the rest of the ward while they are there.
villain:
  name: The Hangman
  unique: true
  level: 6
  role: brute
  attack: rope
  look: The public hangman, in a new fur collar, with a rope that moves by itself.
  wants: [rent from everyone who ought to be dead]
  special: He cannot die while Death is locked up, though bits come off. Whoever his rope hits makes <save brace> or is hoisted. Tendered his original fee, thirteen pence, he is bound by guild rule to stop work for ten minutes while he refuses it.
  doing:
    - "**The Hangman** is guessing weights, from habit."
    - "**The Hangman** is going through a rent book with a black pencil."
goal:
  name: The condemned cell key
  text: On a nail, where he can see it. It opens the cage, and lets out a small, tired person with a list. Three weeks' deaths then happen in a minute, so see to any wounds first.
throughout: Nothing has died here for three weeks, and the air is thick with flies. The living go about their business, with a few of the others among them, walking carefully. Nobody can make change.
way_in: A line of carts waits on the road, each with someone in it holding on.
zones:
  The high street: The gallows, and the people who lived off it.
  The trades: Those who need things to die are going bankrupt here.
  The back courts: The Hangman's own streets, where the new money is made.
routine:
  - The Church needs Death kept in, so it runs <lodgings> for the Hangman, and each night <prophet> takes the rent to <lair>. <villain> seldom stirs from the cage, and has his meals sent in.
  - His fee must be paid in the ward's own pence, and he has bought up nearly all of them. The parish is in no hurry, since it gets a toll on every cart.
  - The Resurrection Men wait in <parlour>. They would go in by coffin, but not one of them dares face the rope.
without: [Carriers' yard, Playhouse, Burnt house, Link-boy's lantern, Paupers' ground, Gutter rat, Hawker, Signed pardon, Rent book, Alderman's chain, Bolt of silk, Marked crown, Neighbour, Stray dog, Cutpurse, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Folding ladder, Set of skeleton keys, Pawnshop, Pigeon loft, Gaming house, Warehouse, Tannery, Watch house]
rooms:
  - name: Gate
    entrance: true
    looks:
      - glance: The toll-keeper is hurrying carts over a **white line** under the arch. Dead flies lie heaped along its outer edge.
        details: ["**White line:** The ward's boundary. Lodgers are given a rent card here, and sent on to <lodgings>."]
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: gallows
    name: Gallows corner
    aka: [Market square]
    depth: near
    tags: [outdoor]
    adjoins: [Gate]
    looks:
      - glance: Empty stands surround the **gallows**, which has been fitted with an awning and a **collecting box**.
        details:
          - "**Gallows:** A sentence is not complete until death, so its occupant cannot be taken down."
          - "**Collecting box:** Twelve pence and a button. It is bolted down, and Jack has the key in his cheek. He gives it up to anyone who swears to wait for his appeal."
        props: {perch: the crossbeam, post: the gallows, cover: the stands}
        marks: [gallows]
  - id: sickroom
    name: Grandmother's house
    depth: near
    zone: The high street
    adjoins: [Gallows corner, Gate]
    dead_end: true
    looks:
      - glance: The family have been gathered round the **deathbed** for three weeks, and have started a jigsaw. The **funeral ham** is trying to get off its dish.
        details:
          - "**Deathbed:** Two of the ward's pence lie ready for her eyes. She will lend them, against a receipt."
          - "**Funeral ham:** It has been sliced twice, and holds no grudge. Thrown, it draws off any dog or guard."
        props: {surface: the sideboard, cover: the bed}
        marks: [house]
  - name: Last Drop tavern
    aka: [Tavern]
    adjoins: [Gallows corner, Gate]
    looks:
      - glance: The regulars have given up meat, and are eating bread. A **dinner can** stands ready on the bar.
        details: ["**Dinner can:** The Hangman's. The potboy is frightened of the rope, and would let anybody take it to <lair> for him."]
        props: {surface: the bar, hearth: the hearth}
        marks: [inn]
  - name: Butchers' row
    aka: [Shop row]
    adjoins: [Gallows corner, Gate]
    looks:
      - glance: The butchers sit on their steps, while the **stock** mills about behind the shutters.
        details: ["**Stock:** Three weeks of it, jointed and restless. Let out, it stampedes wherever it is driven, and would flatten any crowd, or the gate of <lair>."]
        props: {post: the meat hooks, surface: the chopping blocks}
        marks: [street]
  - id: parlour
    name: Undertaker's yard
    zone: The trades
    tags: [outdoor]
    adjoins: [Butchers' row, Gallows corner]
    dead_end: true
    door: {kind: lane, text: coffin-wide lane}
    looks:
      - glance: Unsold **coffins** are stacked higher than the wall. The black horses have been let out for weddings.
        details: ["**Coffins:** The Hangman has ordered six, as cupboards, for delivery to <lair>. The Resurrection Men have added air holes, and bolts on the inside."]
        props: {container: a coffin, cover: the stacked coffins}
        marks: [yard, crates]
  - id: steeple
    name: Leapers' steeple
    aka: [Temple]
    adjoins: [Butchers' row, Gallows corner]
    looks:
      - glance: The paving under the steeple is badly dented. The sexton sits in the porch, with the **burial roll**.
        details: ["**Burial roll:** Names appear in it in pencil, as they fall overdue. <clerk> is the latest. The Hangman is not in it yet."]
        props: {perch: the steeple, cover: the porch}
        marks: [church]
  - name: Hemp alley
    aka: [Alley]
    adjoins: [Butchers' row, Gallows corner]
    looks:
      - glance: New **rope** hangs in hanks from the house fronts, unsold.
        details: ["**Rope:** The Hangman's own was spun here, and will stop to tangle with any hank thrown to it, for three rounds."]
        props: {post: the rope hooks, perch: the roofs}
        marks: [alley]
  - id: lodgings
    name: Overdue lodgings
    aka: [Tenement]
    depth: middle
    adjoins: [Hemp alley, Butchers' row]
    looks:
      - glance: The **dying** lie on shelves to the roof of a rope shed, each with a rent card. A **handcart** waits at the door.
        details:
          - "**Dying:** A hundred. Most are in pain, and kept here by their heirs or creditors. About twenty could be cured, given four hours and a surgeon."
          - "**Handcart:** Those in arrears are wheeled to <boundary> by their heirs, and tipped over the line."
        props: {shelving: the shelves, container: the handcart}
        marks: [barn, cart]
  - id: boundary
    name: Boundary stone
    dead_end: true
    depth: deep
    zone: The back courts
    tags: [outdoor, edge]
    adjoins: [Hemp alley, Butchers' row]
    door: {kind: lane, text: lane of barrow ruts}
    looks:
      - glance: By an old lawsuit, one scrap of ground here belongs to the next ward, and has a **white line** round it. Small grey **persons** stand inside, by the stone.
        details:
          - "**White line:** The overdue die on crossing it. That would include the Hangman, once he has had a mortal wound."
          - "**Persons:** The other wards' Deaths, picketing between calls. They will lend an hourglass that shows whether its holder is overdue."
        props: {post: the stone}
        marks: [stone]
  - name: Sergeant's lodge
    zone: The high street
    adjoins: [Gallows corner, Gate]
    dead_end: true
    looks:
      - glance: At the charge desk, the sergeant is taking a **statement** from a murder victim.
        details: ["**Statement:** The killer also boasted of the murder that Jack Thrice was hanged for. Run to the judges, it brings the appeal forward by five hours."]
        props: {surface: the charge desk, container: the cell}
        marks: [tower]
lair:
  name: Condemned hold
  adjoins: [Hemp alley, Overdue lodgings]
  dead_end: true
  looks:
    - glance: A stout **cage** stands in the middle, with a cloth over it. A **scythe** has been put out of reach, with a ticket on.
      details:
        - "**Cage:** The ward's Death, doing a crossword. It will tell anyone their date, or promise to be late for one person's."
        - "**Scythe:** Anyone but its owner may make one cut with it, through anything: a bar, a rope, a debt."
      props: {cover: the cage, post: the bars}
      marks: [tower]
      hiding: [under the cage's drip tray]
works:
  - {from: Gallows corner, to: Condemned hold, cause: "**Execution bell:** It is heard in <there>. The Hangman has never missed it, and comes at a run, hoping for a fourth try.", effect: "**Black hood:** It hangs ready. When the bell is rung at <there>, he snatches it up and is gone for a quarter of an hour, leaving the rope on guard."}
lock:
  door: gaol yard gate
  key: Rent collector's key
  text: The Hangman has the other, and opens up himself for deliveries.
  force: Climbing it needs <check climb>, and the rope is waiting at the top.
  to: [lair]
  at: [prophet]
  found: on a string round what is left of <prophet>'s neck
traps:
  - name: Welcome stone
    at: [Hemp alley]
    tell: A **paving slab** hangs overhead, with WELCOME painted underneath.
    trigger: A cord at shin height, tied there by the Church to make converts.
    effect: Failing <save dodge>, it deals <harm serious>.
    bypass: Step over the cord, as the neighbours do.
people:
  - {id: clerk, role: the grandchild who is paying, where: sickroom, seen: "**<clerk>** is looking for a piece of sky.", text: "Has been stabbed in a quarrel over the will, is overdue, has told nobody, and has not thought it through."}
  - {id: grandmother, name: Grandmother Orme, role: who was next on Death's list, where: sickroom, seen: "**Grandmother Orme** is sitting up, with her arms folded.", text: "Means to die in her own bed, and will not be tipped over a line. Laid out the Hangman's mother, and can make him take his hat off and mumble, if carried to him."}
  - {id: hanged, name: Jack Thrice, role: the man they could not hang, where: gallows, seen: "**Jack Thrice** revolves slowly, signing ballads.", text: "Is innocent, and his appeal is heard at ten tonight. If he wins he is in law unhanged, and off the list. Begs the party to dawdle."}
  - {id: snatcher, role: senior of the Resurrection Men, where: parlour, seen: "**<snatcher>** is oiling a spade, for something to do.", text: "Was a surgeon until struck off, and could mend the curable in <lodgings>. Wants the rest in exchange."}
  - {id: prophet, role: founder of the Church of the Long Afternoon, where: lodgings, seen: "**<prophet>** is preaching, with head on sideways.", text: "Jumped off <steeple> to prove the doctrine. Forty followers did likewise, and all know what the key would mean."}
factions:
  - name: The Resurrection Men
    creature:
      name: Resurrection man
      plural: Resurrection men
      number: 1d2+1
      level: 2
      attack: spade
      look: Body snatchers, three weeks out of work, and horribly clean.
      special: They pay <price 5> now for a body later. They can get anything of a person's size into any building.
      doing:
        - <count> **resurrection men** are taking advance orders.
        - <count> **resurrection men** are watching somebody cough, without hope.
      wandering: 1d2+1 **resurrection men**, with an empty barrow, following the most wounded of the party.
    leader: snatcher
    wants: normal trade resumed
    offers: "a way into anywhere, in a box"
    next_move: They start wheeling sleepers to <boundary>.
    views: {The Church of the Long Afternoon: They are sitting on our stock.}
    signs:
      - A spade has been left here with a cobweb on it.
      - An empty sack is labelled Reserved.
      - Someone has been measuring the people who sleep here.
  - name: The Church of the Long Afternoon
    creature:
      name: Long liver
      plural: Long livers
      number: 1d3+1
      level: 1
      attack: carving knife
      look: Believers, each with a mortal injury worn like a medal.
      special: They cannot be stopped by wounds, only tied up. None will go within ten feet of a white line.
      doing:
        - <count> **long livers** are comparing what should have killed them.
        - <count> **long livers** are putting one of their number back in order.
      wandering: 1d3+1 **long livers**, offering to do the party, quite painlessly.
    leader: prophet
    wants: the miracle to last
    offers: a crowd of followers who cannot be killed
    next_move: They try to give each of the party a mortal wound, and so a stake in things.
    views: {The Resurrection Men: "Vultures, and out of work, praise be."}
    signs:
      - DEATH IS CANCELLED is painted on the wall.
      - A coffin has been planted with beans.
      - Mourning bands lie in a heap, cut through.
rule:
  text: Nothing dies in the ward. Whoever should have is overdue, and carries on with <hindrance>. Unless healed to full first, they die on leaving, or when Death is let out.
  taught:
    at: [entrance]
    glance: A **roast goose** is walking about.
    details: ["**Roast goose:** In fair spirits. It will follow anybody with corn, but stops short of the white line."]
  tested:
    at: [steeple]
    glance: **Leapers** step off the steeple one by one, pick themselves up, and limp back to the stairs.
    details: ["**Leapers:** They are of the Church, and offer the party the view from the top, and then the quick way down. It deals <harm deadly>, which hardly hurts at present."]
  usable: "**His own account:** Once he has had a mortal wound, he dares not see the cage opened, and will agree to almost anything from whoever holds the key."
scenes:
  - at: [Apothecary]
    glance: The apothecary is down to one case of **poppy syrup**.
    details: ["**Poppy syrup:** For <price 20>, it would let everyone in <lodgings> sleep through a day's delay. The whole case would fell the Hangman."]
  - at: [Printer's shop]
    glance: The printer is running off more **rent cards**.
    details: ["**Rent cards:** With the Hangman's mark, which the printer can do, they show Paid. A sheaf of them would keep the handcart at <lodgings> idle."]
  - at: [Fountain]
    glance: Children are fishing in the **drain**, with a spoon on a stick.
    details: ["**Drain:** There is a wishing penny down it. Reaching it takes a long arm and half an hour, or a loose finger that can be trusted."]
  - at: [Bathhouse]
    glance: A **drowned man** is still in the water, out of embarrassment.
    details: ["**Drowned man:** He only needs emptying, to be off the list. He is the gaol's turnkey, and knows that the Hangman cannot ignore the bell at <gallows>."]
  - at: [Guildhall]
    glance: The clerk has the hangmen's **rule book** open, and is sighing.
    details: ["**Rule book:** A member who refuses his fee three times before witnesses is struck off, and his rope stops obeying him."]
  - at: [Water stairs]
    glance: A **ferryman** is turning away a passenger with an axe in his head.
    details: ["**Ferryman:** The boundary is ten strokes out, and he has lost three fares that way. He would row the Hangman for nothing."]
signs:
  faint: [A mayfly sits on <post>. It is three weeks old and bored., Last month's cut flowers are as fresh as paint., A swatted fly is getting up again.]
  plain: [A string of kippers is swimming slowly along <ground>., Somebody's finger is making its own way home., A rent card has been dropped. The name has “the late” crossed out.]
  strong: [Everything overdue keeps turning to face <lair>., A dry little cough comes from <lair>. It is very patient., A rope's end looks round the corner and withdraws.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **bill** is nailed up with a coffin nail.
    text: "**Bill:** The Hangman's, from three weeks ago. It is payable at <lair>, in the ward's pence."
    handout: To hanging one man, 13d. To hanging him again, 13d., waived. Third time of asking. If I am not paid, nobody in this ward is going anywhere. I am a guild man and must down tools while money is being offered.
  - tells: danger
    at: [Hemp alley]
    glance: A **scrap of black cloth** has writing on it, in a very old hand.
    text: "**Scrap of black cloth:** It left <lair> in the Hangman's empty dinner can, and was thrown out with the crusts."
    handout: I am being kept in a sort of hutch. I have 160 calls outstanding, not counting poultry. I am not angry. Whoever lets me out should first bind up their friends, as I shall be working quickly and may not check.
  - tells: person
    at: [parlour]
    glance: A **ballad sheet** has been used to wrap coffin nails.
    text: "**Ballad sheet:** Jack Thrice's Last Farewell, third edition. Verse nine says that the pence for his hanging were passed round for, and are in the box at <gallows> yet, one short."
  - tells: deadline
    at: [boundary]
    glance: A grey **handbill** is cold to the touch.
    text: "**Handbill:** The pickets are sending them over the line, folded into darts."
    handout: AN INJURY TO ONE IS AN INJURY TO ALL. Unless our colleague is released by midnight, members will cross the line and work through the ward alphabetically.
rumours:
  - {text: A man was hanged three times and is now selling his story., truth: true}
  - {text: "It is a miracle, and permanent, so you may take any risk you like.", truth: false}
  - {text: "The butchers are in despair, and so is the meat.", truth: true}
  - {text: It all began over thirteen pence., truth: true}
  - {text: The ward's Death has eloped with a milliner., truth: false}
  - {text: Whatever should have killed you will catch up when this ends., truth: true}
countdown:
  - {when: At three, text: "Rents are called at <lodgings>. Nine who cannot pay go in the handcart, and two of them were curable."}
  - {when: At six, text: "The Church holds a mass baptism at <steeple>, head first. There are thirty more overdue."}
  - {when: At ten, text: "The appeal is allowed, and Jack Thrice is cut down at <gallows>, with a stiff neck."}
  - {when: At midnight, text: "The pickets put down their placards, and cross the line at <boundary>."}
endings:
  - "**Open the cage now.** Grandmother Orme says “About time”. So goes everybody on the list, the curable and an innocent man among them."
  - "**Mend whom you can, and then open it.** Some twenty are saved. The rest suffer for hours longer, and the pickets take the party's names for the delay."
  - "**Settle with the Hangman.** Death is let out on day release, for those who ask. The ward grows rich, and the other Deaths will never again come for any of the party, however much they are wanted."
