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
    special: Each has a relation in the lodgings, and will take the party in as cousins. They report any talk of keys to the Church.
    doing:
      - <count> **heirs** are comparing what a week's delay is costing them.
      - <count> **heirs** are buying grapes, and eating them.
    wandering: 1d3+1 **heirs**, wheeling an uncle.
  - name: Duellist
    at: [Fountain]
    level: 2
    role: skirmisher
    attack: rapier
    look: A young gentleman with the other sword still in him.
    wants: [a surgeon]
    special: Came here to settle a quarrel safely, and now cannot go home. Will fight anybody for whoever gets him mended.
    doing:
      - A **duellist** is trying to sit down.
    wandering: A **duellist**, run through, going round corners with care.
titles: [The Man They Could Not Hang, Thrice Turned Off, A Stay of Execution]
tags: [dead, law]
was: "Each ward of the city has its own Death. This one also has the gaol, and has always lived off the gallows: the pies, the ballads, the seats, the rope."
wrong: Three weeks ago the rope broke twice, and the parish would not pay the hangman. He hanged his man a third time, and locked up the Death that came to collect. Nothing has been able to die here since.
now: The dying are being carted in from all over the city, at a price, and <villain> has stopped wanting the fee and now wants the business. It is noon.
hook: <clerk> sends word of a grandmother who was ready to die three weeks ago and is getting cross. The family offers <worth 200> to whoever finds <goal> and uses it.
failure: The other Deaths come in person, all together, to get their colleague. They take the rest of the ward while they are there.
villain:
  name: The Hangman
  unique: true
  level: 6
  role: brute
  attack: rope
  look: The public hangman, in a new fur collar, with a rope that moves by itself.
  wants: [rent from everyone who ought to be dead]
  special: A mortal wound only makes him overdue. Whoever his rope hits makes <save brace> or is hoisted. Tendered the parish's purse, he is bound by guild rule to stand still for ten minutes while he refuses it. The rope is not in the guild.
  doing:
    - "**The Hangman** is guessing weights, from habit."
    - "**The Hangman** is going through a rent book with a black pencil."
goal:
  name: The condemned cell key
  text: On a nail, where he can see it. He keeps it because he means to sell deaths too, when the price is right. It opens the cage, and lets out a small, tired person with a list. Three weeks' deaths then happen in a minute, so see to any wounds first.
throughout: Nothing has died here for three weeks, and the air is thick with flies. The living go about their business, with a few of the others among them, walking carefully.
way_in: A line of carts waits on the road, each with someone in it holding on.
zones:
  The high street: The gallows, and the people who lived off it.
  The trades: Those who need things to die are making other arrangements.
  The back courts: The gaol and the steeple, where the new money is made.
routine:
  - The dying pay a toll at <entrance>, and rent at <lodgings>. Those who fall behind are wheeled out again. The parish likes the toll, and the city does nothing because the Lord Mayor is on the second shelf.
  - A new Church has sprung up, of people who have tested the miracle and now depend on it. It collects the rent, and keeps surgeons away, since the cured stop paying. <villain> seldom leaves <lair>, and has his dinner sent in.
  - Residents dare not cross him, since he hangs them, and they have to live with it.
without: [Carriers' yard, Playhouse, Burnt house, Pawnshop, Pigeon loft, Gaming house, Warehouse, Tannery, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward's wall has one gate, and the white line runs right round it. The only way off the streets is over the roofs (<check climb>), in full view. The gaol yard's wall is climbed like its gate.
layout:
  rooms:
    gate: [50, 84, 11, 5]
    gallows: [40, 63, 26, 16]
    sickroom: [27, 72, 8, 7]
    tavern: [66, 68, 9, 11]
    lodge: [51, 57, 7, 6]
    row: [40, 44, 5, 19]
    parlour: [22, 47, 15, 9]
    alley: [38, 38, 36, 3]
    steeple: [36, 29, 13, 9]
    ground: [20, 27, 16, 14]
    lodgings: [53, 27, 22, 11]
    Condemned hold: [60, 14, 8, 8]
  lines:
    - {kind: wall, through: [[26, 86], [14, 74], [14, 18], [23, 9], [78, 9], [84, 16], [84, 74], [74, 86], [26, 86]]}
    - {kind: wall, through: [[53, 26], [53, 12], [75, 12], [75, 26], [53, 26]], width: 1}
    - {kind: line, through: [[24, 90], [10, 76], [10, 16], [21, 5], [80, 5], [88, 14], [88, 76], [76, 90], [24, 90]], name: White line}
    - {kind: street, through: [alley, [63, 52], gallows], name: Dead man's walk}
  names: {Gaol yard: [70, 23]}
rooms:
  - id: gate
    name: Gate
    entrance: true
    looks:
      - glance: The toll-keeper is hurrying carts over a **white line**. Dead flies lie heaped on the city's side of it, where some small grey **persons** are picketing.
        details:
          - "**White line:** The ward's boundary. The overdue die if they go out over it."
          - "**Persons:** The other wards' Deaths, between calls. They will say who is overdue."
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: gallows
    name: Gallows corner
    aka: [Market square]
    zone: The high street
    tags: [outdoor]
    adjoins: [Gate]
    looks:
      - glance: The **gallows** has been fitted with an awning. The pie sellers have never known a hanging run so long.
        details: ["**Gallows:** A sentence is not complete until death, so Jack may not be taken down. He refuses to be rescued, as it would spoil his appeal."]
        props: {perch: the crossbeam, post: the gallows, cover: the stands}
        marks: [square, gallows]
  - id: sickroom
    name: Orme house
    zone: The high street
    adjoins: [Gallows corner]
    dead_end: true
    door: {kind: lane, text: lane laid with straw}
    looks:
      - glance: The family have been gathered round the deathbed for three weeks, and have started a jigsaw. The **funeral ham** is trying to get off its dish.
        details: ["**Funeral ham:** Their own pig, killed too late. It has been sliced twice, and holds no grudge. The party's fee is under the dish, where nobody cares to reach."]
        props: {surface: the sideboard, cover: the bed}
        marks: [house]
  - id: tavern
    name: Last Drop tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Gallows corner]
    dead_end: true
    looks:
      - glance: Heirs have taken every bed, and the regulars have gone off oysters. A **dinner can** is being scraped out on the bar.
        details: ["**Dinner can:** The Hangman's, due again at two and at eight. The potboy is frightened of the rope, and would let anybody take it to <lair>."]
        props: {surface: the bar, hearth: the hearth}
        marks: [inn]
  - id: lodge
    name: Sergeant's lodge
    aka: [Watch house]
    zone: The high street
    adjoins: [Gallows corner]
    dead_end: true
    looks:
      - glance: The sergeant is failing to find a pen. A **murder victim** waits on the bench, with a knife in her back.
        details: ["**Murder victim:** Stabbed last week, by a man who boasted of the killing that Jack Thrice was hanged for. She cannot go out to the court, and the sergeant, who arrested Jack, will not write it down."]
        props: {surface: the charge desk, container: the cell}
        marks: [house]
  - id: row
    name: Butchers' row
    aka: [Shop row]
    zone: The trades
    adjoins: [Gallows corner]
    looks:
      - glance: The butchers now drive their beasts over the line to kill them. The first week's **stock** mills about behind the shutters, at a penny a look.
        details: ["**Stock:** Jointed and restless. Hired for <price 10>, it stampedes wherever it is driven, and would scatter the Church at <lodgings> for ten minutes."]
        props: {post: the meat hooks, surface: the chopping blocks}
        marks: [street]
  - id: parlour
    name: Undertaker's yard
    zone: The trades
    tags: [outdoor]
    adjoins: [Butchers' row]
    door: {kind: lane, text: yard gate}
    ways:
      - {to: ground, kind: lane, text: hearse lane, note: Grass has come up in it.}
    looks:
      - glance: Unsold **coffins** are stacked high. The black horses have been let out for weddings.
        details: ["**Coffins:** The Church has ordered six, as bunks, for <lodgings>. The Resurrection Men meant to go inside them, but have lost their nerve."]
        props: {container: a coffin, cover: the stacked coffins}
        marks: [yard, crates]
  - id: alley
    name: Hemp alley
    aka: [Alley]
    zone: The back courts
    adjoins: [Butchers' row]
    door: {kind: lane, text: lane of barrow ruts}
    ways:
      - {to: gallows, kind: street, text: dead man's walk, note: It is jammed with carts for the lodgings. Squeezing past takes ten minutes.}
    looks:
      - glance: New **rope** hangs in hanks from the house fronts, beside cards that offer half a bed.
        details: ["**Rope:** The Hangman's own was spun here, and will stop to tangle with any hank thrown to it, for three rounds."]
        props: {post: the rope hooks, perch: the roofs}
        marks: [alley]
  - id: steeple
    name: Leapers' steeple
    aka: [Temple]
    zone: The back courts
    adjoins: [Hemp alley]
    looks:
      - glance: The paving round the steeple is badly dented. In the porch, the parish **beadle** is counting tolls.
        details: ["**Beadle:** Withheld the fee, and has since taken <worth rich> for the roof. Gives up the purse if scolded by Grandmother Orme, or shown a picket's whetstone."]
        props: {perch: the steeple, cover: the porch}
        marks: [church]
  - id: ground
    name: Churchyard
    aka: [Paupers' ground]
    zone: The back courts
    adjoins: [Leapers' steeple]
    door: {kind: lane, text: vestry door}
    looks:
      - glance: Graves have been dug ready. The gaol's **turnkey** sits by one, with a very long neck.
        details: ["**Turnkey:** Was hanged for reaching for the key, and would like a surgeon before anyone uses it. Says that the rope hunts by sound, and loses anyone who keeps still."]
        props: {cover: the spoil heap, container: an open grave}
        marks: [graves]
  - id: lodgings
    name: Overdue lodgings
    aka: [Tenement]
    zone: The back courts
    adjoins: [Hemp alley]
    looks:
      - glance: This was the debtors' prison. The **dying** lie on shelves to the roof, and a **handcart** stands ready.
        details:
          - "**Dying:** Over a hundred. Most are in pain, and are kept here for their pensions. About twenty could be mended, given four hours and a surgeon. The Church lets in relations, deliveries and converts."
          - "**Handcart:** For those in arrears. The Church wheels it to <entrance>, and gives it a push."
        props: {shelving: the shelves, container: the handcart}
        marks: [hall]
lair:
  name: Condemned hold
  zone: The back courts
  adjoins: [Overdue lodgings]
  dead_end: true
  looks:
    - glance: A bed has been moved in, and an iron **cage** has a cloth over it. A **scythe** has been confiscated.
      details:
        - "**Cage:** Built so that nothing should cheat the gallows. It holds the ward's Death, doing a crossword. It will promise to be late for one person."
        - "**Scythe:** It allows each borrower one cut, through anything but the cage. The Hangman wasted his on a loaf."
      props: {cover: the cage, post: the bars}
      marks: [tower]
      hiding: [under the cage's drip tray]
works:
  - {from: Overdue lodgings, to: Condemned hold, by: "", cause: "**Bell pull:** It hangs by the gaol yard gate, and brings the Hangman out of <there>.", effect: "**Gate bell:** Rung from <there>, it takes him to the gate for three minutes, to count whatever has come. The rope stays."}
  - {from: Leapers' steeple, to: Overdue lodgings, by: "", cause: "**Passing bell:** It now announces a convert, and brings the Church from <there>.", effect: "**Conversions:** At the bell from <there>, the Church goes to watch. They wait twenty minutes for somebody to jump."}
lock:
  door: gaol yard gate
  key: Rent collector's key
  text: For taking in the rent at night. The Hangman has the other.
  force: Climbing it needs <check climb>, and the rope comes to any noise.
  to: [lair]
  at: [prophet]
  found: on a string round what is left of <prophet>'s neck
people:
  - {id: clerk, role: the grandchild who is paying, where: sickroom, seen: "**<clerk>** is looking for a piece of sky.", text: "Has been stabbed in a quarrel over the will, is overdue, has told nobody, and has not thought it through. The stain shows, and it could be mended."}
  - {id: grandmother, name: Grandmother Orme, role: who was next on Death's list, where: sickroom, seen: "**Grandmother Orme** is sitting up, with her arms folded.", text: "Means to die in her own bed, and will not be tipped over a line. Was the beadle's nurse, and is still obeyed. Her bed could be carried to <steeple>."}
  - {id: hanged, name: Jack Thrice, role: the man they could not hang, where: gallows, seen: "**Jack Thrice** revolves slowly, signing ballads.", text: "Is innocent, and his appeal is heard at ten tonight, after the judges' dinner. Once cut down, he only needs his neck seen to. Begs the party to dawdle."}
  - {id: snatcher, role: senior of the Resurrection Men, where: parlour, seen: "**<snatcher>** is oiling a spade, for something to do.", text: "Was a surgeon until struck off. Would mend the party, Jack and the curable, if guarded. Wants everybody else's body in exchange."}
  - {id: prophet, role: founder of the Church of the Long Afternoon, where: lodgings, seen: "**<prophet>** is preaching, with head on sideways.", text: "Jumped off <steeple> to prove the doctrine. Thirty followers did likewise, and most are out after rents. All are past mending, and know what the key would mean."}
factions:
  - name: The Resurrection Men
    creature:
      name: Resurrection man
      plural: Resurrection men
      number: 1d2+1
      level: 2
      attack: spade
      look: Body snatchers, three weeks out of work, and horribly clean.
      special: They pay <price 5> now for a body later. Whoever dies over the line belongs to the next ward's gang.
      doing:
        - <count> **resurrection men** are taking advance orders.
        - <count> **resurrection men** are listening to a distant cough, without hope.
      wandering: 1d2+1 **resurrection men**, with an empty barrow, following the most wounded of the party.
    leader: snatcher
    wants: normal trade resumed
    offers: "a surgeon, and a way into the lodgings in a box"
    next_move: They chalk their mark on everyone who is overdue.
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
      special: They cannot be stopped by wounds, only tied up. They keep well back from the white line.
      doing:
        - <count> **long livers** are comparing what should have killed them.
        - <count> **long livers** are putting one of their number back in order.
      wandering: 1d3+1 **long livers**, collecting rents, and offering to do the party, quite painlessly.
    leader: prophet
    wants: the miracle to last
    offers: the run of the lodgings to any convert
    next_move: They try to give each of the party a mortal wound, and so a stake in things.
    views: {The Resurrection Men: "Vultures, and out of work, praise be."}
    signs:
      - DEATH IS CANCELLED is painted on the wall.
      - A coffin has been planted with beans.
      - Mourning bands lie in a heap, cut through.
rule:
  text: Nothing dies in the ward. Whoever should have is overdue, and carries on with <hindrance>. Unless fully healed first, they die on leaving, or when Death is let out.
  taught:
    at: [gallows]
    glance: A **roast goose** is walking about.
    details: ["**Roast goose:** A pieman's advertisement, and in fair spirits. It saw what became of its sister at <entrance>."]
  tested:
    at: [steeple]
    glance: Two **greeters** of the Church, both rather flat, are offering people the view from the top.
    details: ["**Greeters:** Whoever goes up is pushed (<save dodge>, or <harm deadly>). The Church trusts anyone who has landed."]
  usable: "**His own account:** He has been careful not to get a scratch. Once he is overdue he dares not see the cage opened, and will agree to almost anything from whoever holds the key."
scenes:
  - at: [Apothecary]
    glance: The apothecary is down to one case of **poppy syrup**.
    details: ["**Poppy syrup:** For <price 20>, it would let everyone in <lodgings> sleep through the wait. The whole case, in his dinner, would fell the Hangman."]
  - at: [Printer's shop]
    glance: The printer is running off more **rent cards**.
    details: ["**Rent cards:** With the Hangman's mark, which the printer can do, they show Paid. A sheaf of them would keep the handcart at <lodgings> idle."]
  - at: [Fountain]
    glance: A **trout** is doing lengths of the basin, filleted.
    details: ["**Trout:** The ward's children are nursing it. They go in and out of <lodgings> with grapes, and would carry anything small."]
  - at: [Bathhouse]
    glance: A **drowned man** is still in the water, out of embarrassment.
    details: ["**Drowned man:** He only needs emptying, to be off the list. He is clerk to the judges, and could get Jack Thrice heard within the hour."]
  - at: [Guildhall]
    glance: The clerk has the hangmen's **rule book** open, and is sighing.
    details: ["**Rule book:** A member who refuses his fee three times before witnesses is struck off, and his rope stops obeying him."]
  - at: [Water stairs]
    glance: A **ferryman** is turning away a passenger with an axe in his head.
    details: ["**Ferryman:** The boundary is ten strokes out, and he has lost three fares that way. He would row the Hangman for nothing."]
signs:
  faint: [A mayfly sits on <post>. It is three weeks old and bored., Three-week-old cut flowers are as fresh as paint., A swatted fly is getting up again.]
  plain: [A string of sausages is making for the gate along <ground>., Somebody's finger is making its own way home., A rent card has been dropped. The name has “the late” crossed out.]
  strong: [Everything overdue keeps turning to face <lair>., A dry little cough comes from <lair>. It is very patient., A rope's end looks round the corner and withdraws.]
clues:
  - tells: deadline
    at: [entrance]
    glance: One holds out a cold **handbill**.
    text: "**Handbill:** They have threatened this twice before, and the ward has stopped reading. Today they have brought whetstones, and will lend one."
    handout: AN INJURY TO ONE IS AN INJURY TO ALL. Unless our colleague is released by midnight, members will cross the line and work through the ward alphabetically.
  - tells: danger
    at: [tavern]
    glance: A **scrap of black cloth** has come back with the crusts.
    text: "**Scrap of black cloth:** Torn from a robe, and chalked on. The potboy cannot read."
    handout: I am being kept in a sort of hutch. I have 160 calls outstanding, not counting poultry. I am not angry. Whoever lets me out should first bind up their friends, as I shall be working quickly and may not check.
  - tells: person
    at: [lodge]
    glance: The **knife** has a very unusual handle.
    text: "**Knife:** The twin of the one at Jack's trial. Shown it, the judges would free him in two hours. She will lend it, but the ward is doing too well out of <gallows> to run the errand."
  - tells: weakness
    at: [steeple]
    glance: A small sealed **purse** is being used as a paperweight.
    text: "**Purse:** The fee, thirteen pence. The parish tendered it on the second day, and the Hangman had to stand with his hat off for ten minutes, refusing. Then the tolls began, and it has not tried since."
rumours:
  - {text: A man was hanged three times and is now selling his story., truth: true}
  - {text: "It is a miracle, and permanent, so you may take any risk you like.", truth: false}
  - {text: "The butchers have had a bad month, and so has the meat.", truth: true}
  - {text: It all began over thirteen pence., truth: true}
  - {text: The ward's Death has eloped with a milliner., truth: false}
  - {text: One of the body snatchers used to be a very good surgeon., truth: true}
countdown:
  - {when: At three, text: "Rents are called at <lodgings>. Nine who cannot pay go in the handcart, and two of them were curable."}
  - {when: At six, text: "The Church holds a mass baptism at <steeple>, head first. There are twenty more overdue."}
  - {when: At ten, text: "The appeal is allowed, and Jack Thrice is cut down at <gallows>. His neck is ten minutes' work for a surgeon."}
  - {when: At midnight, text: "The pickets put down their placards, and cross the line at <entrance>."}
endings:
  - "**Open the cage now.** Grandmother Orme says “About time”. So goes everybody on the list, the curable and an innocent man among them."
  - "**Mend whom you can, and then open it.** Some twenty are saved. The rest suffer for hours longer, and the pickets take the party's names for the delay."
  - "**Settle with the Hangman.** Death is let out on day release, for those who ask. The ward grows rich. The other Deaths go home, but will never come for any of the party, however much they are wanted."
