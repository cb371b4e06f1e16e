name: The tontine
about: A miser who must outlive one last cousin has died, and declines to admit it.
themes: [manor]
site: manor
tone: wry

creatures:
  - name: Bluebottle swarm
    plural: Bluebottle swarms
    at: [Inner hall]
    number: 1
    level: 2
    moves: [fly]
    attack: smothering buzz
    look: Every fly in the county, all of one opinion.
    wants: ["to be shown to Josiah"]
    special: Blades do nothing, and smoke drives it off. It follows an open jam pot or a dead cousin, and in <lair> would blind him for two rounds.
    doing:
      - A **bluebottle swarm** is going over the keyholes, methodically.
      - A **bluebottle swarm** hangs in the air, in the shape of a mourner.
    wandering: A **bluebottle swarm**, following a drip.
  - name: Iceman
    at: [Ice hoist]
    plural: Icemen
    number: 1
    level: 2
    attack: ice tongs
    look: One of three wet brothers in leather capes, unpaid since March.
    wants: ["his money"]
    special: He keeps delivering, because a thawed customer will never pay. Paid <price 10>, he stops the firm's deliveries, and lends the tongs.
    doing:
      - An **iceman** is adding up a damp bill.
      - An **iceman** is sitting on a block until it is paid for.
    wandering: An **iceman**, with a block on his back, looking for whoever pays.
titles: [Last One Living, The Ottery Tontine, Where There's a Will]
tags: [books, family]
was: Nine cousins put <price 2000> each into a fund in 1861, the whole to go to the last one living. Josiah Ottery bought this house on the expectation.
wrong: He died in March, with one rival left, and has declined to admit it.
now: Kept upright by camphor and spite, <villain> wants to outlast Miss Tabitha Ottery, aged ninety-one, and has invited her to stay. Her train is due in six hours.
hook: The trustees' clerk, <clerk>, will pay <worth 160> for <goal>. The doctor who wrote it went back for his hat, and the trustees would not mind having him too.
failure: Miss Tabitha is given the room with the loose balcony. With the whole fund, Josiah can afford to go on for ever.
villain:
  name: Old Josiah
  unique: true
  level: 7
  role: brute
  being: undead
  attack: grip
  moves: [slow]
  look: A yellow gentleman in a rug, with his jaw tied up as if for toothache.
  wants: [to be certified alive on quarter day]
  special: Piped breath only lets him talk. His grip steals it fresh, which makes him truly alive, and woundable, for a round. Otherwise only fire hurts him. He will stop for a round to dispute any new sum of money.
  doing:
    - "**Old Josiah** is working his own chest with a pair of bellows."
    - "**Old Josiah** is pinning his ear back on, and reading the obituaries."
goal:
  name: The death certificate
  text: Signed, dated, and kept under the nearest block of ice. Once it is read to him before two living witnesses (the party will do) he is legally dead, and he has never been found to break a law.
without: [Ballroom, Chapel, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Laundry, Master bedroom, Nursery, Bathroom, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Dark, and kept as cold as a larder, for Josiah's sake. Thin brass pipes run along the skirting, and sigh.
way_in: The lawn has been let for turnips. An iceman's cart has worn ruts up the drive.
zones:
  The state rooms: Where the nephews wait.
  Behind the scenes: The servants have been let go, and the ice has been got in.
  The family's rooms: Where the cousins came to stay.
  The far end: {name: The top of the house, about: Where Josiah keeps.}
routine:
  - <villain> keeps cold in <lair>, on stale breath from the pipes, and goes twice a day to <surgery> for a treat. He cannot go after Tabitha, for he would not survive a warm train.
  - The nephews sit in <waiting>, live on their own sandwiches, and wind the winch in <hoist> every hour, unpaid. They are careful never to ask how he is.
  - The Seven Cousins got up when he died, expecting him, and wait in <relics>. They have tried killing him, and he has billed them for it.
rooms:
  - name: Turnstile hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: "A second-hand **turnstile** stands beside a notice: NO FLOWERS, NO DOCTORS."
        details: ["**Turnstile:** Free, but it counts. The party will be billed by the head."]
        props: {surface: the hall table, post: the turnstile}
        marks: [table]
  - id: waiting
    name: Waiting room
    aka: [Drawing room]
    size: [medium, large]
    zone: The state rooms
    adjoins: [Turnstile hall]
    door: {text: frosted door}
    dead_end: true
    depth: near
    looks:
      - glance: Hard chairs face a **speaking tube**. A **chart** on the wall has been kept up for thirty years.
        details:
          - "**Speaking tube:** Josiah coughs down it hourly, to show that he can. Whoever offers him a bargain through it is asked up to <lair>, and is safe for as long as the haggling lasts."
          - "**Chart:** Uncle's health. It has been perfectly level since March, which they find encouraging."
        props: {cover: the chairs, post: the speaking tube}
        marks: [chairs]
  - id: hoist
    name: Ice hoist
    zone: Behind the scenes
    adjoins: [Inner hall, Kitchen]
    door: {text: dripping door}
    dead_end: true
    depth: near
    size: [small]
    looks:
      - glance: Blocks of **ice** sweat in sawdust, by a winch whose rope runs out of the window and over the roof, on pulleys. Their weights are disputed in chalk.
        details: ["**Ice:** A block goes up to Josiah every hour, in a sling. One has been hollowed out, to cheat him, and would hide a small person for the ride."]
        props: {cover: the ice blocks, surface: the scales}
        marks: [crates, winch]
  - id: spare
    name: Best spare room
    aka: [Guest bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Visitors' corridor]
    door: {text: newly painted door}
    tags: [platform]
    dead_end: true
    depth: middle
    size: [medium]
    looks:
      - glance: The bed has a new **hot-water bottle**, and a window stands invitingly open on a wooden **balcony**.
        details:
          - "**Hot-water bottle:** It holds an adder, bought cheap (<harm serious>)."
          - "**Balcony:** Sawn through, it bears seven stone. Anyone heavier makes <save dodge>, or falls for <harm serious>."
        props: {surface: the dressing table, container: the wardrobe}
        marks: [bed, wardrobe]
  - id: relics
    name: Cousins' bedroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Visitors' corridor]
    door: {text: muddy door}
    dead_end: true
    depth: middle
    size: [medium, large]
    looks:
      - glance: Seven trunks of **luggage** stand in a row by the bed, each packed for a short visit. An eighth space has been swept.
        details: ["**Luggage:** The return halves of the tickets have been cashed. Cousin Maud's holds a flask of brandy that burns beautifully, and Cousin Ralph's a loaded pistol that he never got to (<blow serious>)."]
        props: {container: a cabin trunk, small-things: the luggage labels}
        marks: [chest, crates]
  - id: surgery
    name: Repair room
    size: [small, medium]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Pipe loft, Visitors' corridor]
    door: {text: rubber-edged door}
    dead_end: true
    depth: deep
    looks:
      - glance: A barber's chair stands among rouge, wire and jars. A rubber **hose** runs from a mask to a row of **football bladders**.
        details:
          - "**Hose:** It draws off the breath of whoever wears the mask (<harm slight> a minute)."
          - "**Football bladders:** Six, freshly filled, for the trustees' visit. One squeezed in Josiah's face makes him alive for a round, like it or not."
        props: {shelving: the jar shelves, small-things: the glass eyes}
        marks: [chairs, shelves]
  - id: corridor
    name: Visitors' corridor
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: Seven black-edged **cards** hang along the wall, each over a cheap repair.
        details: ["**Cards:** Each gives a cousin's accident and its cost: wardrobe, weathercock, bath. The wardrobe has been reset, to save waste."]
        props: {post: the picture rail}
        marks: [wardrobe]
  - id: loft
    name: Pipe loft
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Visitors' corridor]
    door: {text: low plank door}
    depth: deep
    looks:
      - glance: All the brass pipes meet at a leather **gasholder**, which rises and falls.
        details: ["**Gasholder:** The house's takings in breath: stale, but enough to talk with. If it is slit, no slot works again, his own included."]
        props: {post: the pipes, cover: the gasholder}
        marks: [machinery]
  - name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Turnstile hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: A **bath chair** stands ready for Miss Tabitha, with a borrowed cushion.
        details: ["**Bath chair:** The brake has been filed through. Given a shove, it deals <harm slight> to the rider and whatever it meets."]
        props: {cover: the bath chair}
        marks: [chairs]
  - name: Nephews' dormitory
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Turnstile hall]
    door: {kind: double-door, text: pair of tall doors}
    looks:
      - glance: Camp beds stand round a dining table that is chalked into **shares**.
        details: ["**Shares:** Moving one chalk line starts a quarrel that empties <waiting> for ten minutes."]
        props: {surface: the dining table}
        marks: [long-table, cots]
  - name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium]
    looks:
      - glance: The range has one coal in it, under a pan of **gruel** labelled DOCTOR. Yellow **bandages** hang over the table to dry.
        details:
          - "**Gruel:** Beside it are the house's four matches, numbered."
          - "**Bandages:** They reek of camphor, and burn like fuses. Josiah is wearing the other set."
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
lair:
  name: Counting room
  floor: [attic, ground]
  adjoins: [Pipe loft]
  door: {text: cork-lined door}
  size: [medium]
  looks:
    - glance: Blocks of ice stand round a desk, under hanging **flypapers**. Nine **silhouettes** are framed in a row, seven crossed out.
      details:
        - "**Flypapers:** Black with flies. Shaken loose, they swarm on Josiah and blind him for two rounds."
        - "**Silhouettes:** Behind each is a receipt for the accident. The police would give <worth 100> for the set."
      props: {surface: the desk, cover: the ice}
      marks: [desk]
      hiding: [frozen into a block of ice]
works:
  - {from: Ice hoist, to: Counting room, cause: "**Hoist rope:** It serves <there>. Cut, it starts a thaw. In an hour he comes to complain, dripping.", effect: "**Pulley:** The ice comes in at the window, from <there>. After two hours with none, Josiah is soft enough for any weapon to hurt."}
lock:
  door: rubber-edged door
  key: Repair room key
  text: He takes in the doctor's gruel, with his eyes shut. It is ticketed “Deposit, 2d”.
  force: The lock was the cheapest made, and needs <check tinker>. Josiah has his own key.
  to: [surgery]
  at: [nephew]
  found: on Mr Cuthbert's watch chain
traps:
  - name: Cousin Ralph's wardrobe
    at: [Visitors' corridor]
    tell: A **wardrobe** leans out from the wall, with a penny on the floor before it.
    trigger: Picking up the penny, which is on a thread.
    effect: Failing <save dodge>, one takes <harm serious>.
    bypass: Leave the penny, or cut the thread first.
  - name: Cousin Edith's bust
    at: [Library, Billiard room, Study]
    tell: A marble **bust** stands at the very edge of a high bracket, over a dropped sixpence.
    trigger: Stepping on the loose board by the sixpence.
    effect: Failing <save dodge>, the finder takes <harm serious>.
    bypass: Lift the bust down first.
people:
  - {id: clerk, name: Mr Quill, role: "the trustees' clerk, in town", where: elsewhere}
  - {id: tabitha, name: Miss Tabitha Ottery, role: "the other survivor, on the train", where: elsewhere}
  - {id: doctor, name: Dr Pennifold, role: the author of the certificate, where: surgery, seen: "**Dr Pennifold** is strapped in the chair, bareheaded and rather blue.", text: "Is breathed from twice a day, and charged for his board. Stands by his diagnosis, and saw the certificate go under the ice."}
  - {id: nephew, name: Mr Cuthbert Ottery, role: eldest of the Expectant Nephews, where: waiting, seen: "**Mr Cuthbert**, a nephew of sixty-eight, is listening at the tube.", text: "Has borrowed on his hopes, and sawed the balcony in <spare> himself. Would change sides for a kind word in Miss Tabitha's will."}
  - {id: cousin, name: Cousin Maud, role: first of the Seven Cousins, where: relics, seen: "**Cousin Maud** sits bolt upright, with the weathercock through her.", text: "Cannot be a witness, being dead, and resents it. Will walk ahead through any one room, setting things off."}
factions:
  - name: The Expectant Nephews
    creature:
      name: Expectant nephew
      plural: Expectant nephews
      number: 1d3+1
      level: 0
      attack: umbrella
      look: Elderly young men, in mourning bought years ago.
      special: They know every scandal, and each will privately offer <worth 20> to have the others frightened off.
      doing:
        - <count> **expectant nephews** are turning things over, to look at the marks.
        - <count> **expectant nephews** are listening for a cough, with their watches out.
      wandering: 1d3+1 **expectant nephews**, with a tape measure and a wreath.
    leader: nephew
    wants: Josiah to win, and then to die
    offers: "a tenth share, in writing"
    next_move: They send a cab with no brakes to meet the train.
    views: {The Seven Cousins: They have no family feeling and excellent boots.}
    signs:
      - Initials are chalked on the underside of everything.
      - A sandwich paper has been folded to use again.
      - A wreath stands ready, with the date left blank.
  - name: The Seven Cousins
    creature:
      name: Late cousin
      plural: Late cousins
      number: 1d3+1
      level: 2
      being: undead
      attack: cold hand
      look: Victorian corpses, each still wearing the accident.
      special: Knocked apart, they reassemble in ten minutes. They stop for anyone who asks how it happened.
      doing:
        - <count> **late cousins** are disputing whose death was the meanest.
        - <count> **late cousins** are showing each other where the wardrobe landed.
      wandering: 1d3+1 **late cousins**, looking for somebody to complain to.
    leader: cousin
    wants: "Josiah to join them, for a talk"
    offers: the place and manner of each of his traps
    next_move: They go to warn Tabitha in person, which her heart may not stand.
    views: {The Expectant Nephews: "Seven funerals, and not one of them came."}
    signs:
      - Seven muddy sets of prints go by in single file.
      - The words YOUR TURN are scratched low on the wall.
      - A coffin handle has been left like a visiting card.
rule:
  text: Josiah has fitted brass coin slots to some things. Whoever uses one of those without putting in a penny pays in breath, and cannot speak or run for a minute.
  taught:
    at: [entrance]
    glance: A **chair** has a slot in its arm. A jar of **washers** has been hidden behind it, by a nephew.
    details: ["**Chair:** Sit without paying, and a sigh is drawn out of the sitter and away along a pipe.", "**Washers:** A dozen. The slots take them for pennies."]
  tested:
    at: [loft]
    glance: A brass **slot** in the wall is engraved AIR. Dead moths lie under it.
    details: ["**Slot:** A penny a head, and breathing counts as use. Halfway across, those who have not paid make <save endure> or drop, and take <harm slight> a round until somebody pays for them. The nephews use washers."]
  usable: "**His own meter:** A long tube from the gasholder ends at a slot in his waistcoat. A washer put in it jams him for two rounds, which is long enough to read a short document."
scenes:
  - at: [Library]
    glance: The **deed of the tontine** is chained to a shelf.
    details: ["**Deed of the tontine:** The last two may divide it by consent. Told that he could have half today, Josiah stops for two rounds to work out the interest."]
  - at: [Conservatory]
    glance: Somebody has been growing **foxgloves**, and costing them.
    details: ["**Foxgloves:** They are for Tabitha's tea, should the room fail. The nephews' rota for pouring would hang them all, and they will do much to get it back."]
  - at: [Billiard room]
    glance: The nephews have chalked up the **odds**.
    details: ["**Odds:** Tabitha is twenty to one to see Sunday. They will take any bet up to <worth modest>, and pay out of their hopes."]
  - at: [Butler's pantry]
    glance: A **sack** is labelled TAKINGS, and is very heavy.
    details: ["**Sack:** Nine years of pennies (<worth modest>). Poured out before Josiah, they must be counted, which takes him three rounds."]
  - at: [Study]
    glance: A **letter** from the trustees has been annotated with snorts.
    details: ["**Letter:** They will call on quarter day with a mirror, to hold to his lips. Whoever claims to be from them may come as close as that, unharmed."]
signs:
  faint: [There is a smell of camphor., <small-things> have been counted. The total is on a ticket., One bluebottle is walking about with an air of purpose.]
  plain: [Meltwater is dripping on <surface>., A mousetrap has been baited with a picture of cheese., A yellow fingernail lies on <ground>. It has been varnished.]
  strong: [The camphor does not quite cover it., A column of bluebottles is marching towards <lair>., Something wheezes in and out too regularly to be a chest.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **chemist's bill** lies on the mat, unpaid.
    text: "**Chemist's bill:** The goods were to be left in <surgery>."
    handout: To J. Ottery, Esq. Camphor, 14 lb. Formalin, 2 gal. Rouge, 1 pot. Fine wire, 6 yd. Keep from naked flame. We note that you dispute the fourpence and, as usual, will not stir until it is settled.
  - tells: truth
    at: [Inner hall, corridor]
    glance: A **doctor's hat** has been trodden flat.
    text: "**Doctor's hat:** He left it as an excuse to come back and search. He got as far as <lair>, and was caught here on the way out. There is a note in the band."
    handout: No pulse since the 4th of March. Have told the patient, who wants a second opinion. He has taken the certificate but cannot destroy it, as it bears a stamp he paid for. It must be read to him. Two witnesses.
  - tells: danger
    at: [Nephews' dormitory, hoist]
    glance: A **saw** lies on a sketch.
    text: "**Saw:** Mr Cuthbert's, with balcony paint in its teeth. The sketch, of <spare>, says “Two ways, to be safe”."
  - tells: bargain
    at: [loft]
    glance: A **postcard** of Harrogate has been used to pack a leaking joint.
    text: "**Postcard:** From Miss Tabitha. Josiah has steamed off the stamp, and shown it to nobody."
    handout: Dear Josiah, I shall be glad to come. I never wanted the money and would go halves tomorrow if anybody asked me nicely. My half is for any nephew who has ever had a job. I sleep with the window open.
rumours:
  - {text: "Mr Ottery has not ordered food since March, only ice.", truth: true}
  - {text: He once missed his own wedding to query a cab fare., truth: true}
  - {text: "The whole fund is in the house, in a mattress.", truth: false}
  - {text: "Seven cousins died in seven accidents, all on his property.", truth: true}
  - {text: "When he shook the vicar's hand the vicar fainted, and Mr Ottery looked quite pink.", truth: true}
  - {text: "Miss Tabitha is the poisoner, and travels with her own sugar.", truth: false}
countdown:
  - {when: After two hours, text: "A bill is handed to the party, for wear to the carpet in <entrance>. Every meter goes up to twopence."}
  - {when: After four hours, text: "Josiah visits <surgery> for ten minutes, to be got ready. The doctor has one more such visit in him."}
  - {when: After six hours, text: "Miss Tabitha arrives in <entrance>, very deaf, and thinks that the party are the porters."}
  - {when: After eight hours, text: "She is shown to <spare>, and steps out for some air. She weighs seven stone two."}
endings:
  - "**Read it to him.** He asks to see the stamp, and lies down. Miss Tabitha has everything, and the nephews sue the party for causing the death."
  - "**Burn him.** The house goes too. With no body and no certificate he is only missing, and the fund is frozen for seven years, fee and all."
  - "**Get them to go halves.** He signs, after nine hours' haggling. She lives, and he goes on, with a standing order for breath from the workhouse."
