name: The debt wyrm
about: A dragon is foreclosing on a town, a street at a time.
themes: [dungeon]
site: vault
tone: wry

titles: [Compound Interest, The Bank Below, The Auditor of Deeps]
tags: [store, lore, grand]
names: {founder: first mayor}
was: The town's founders built a bank down here, and borrowed its capital from a dragon at three per cent a quarter.
wrong: The dragon worked out the interest in advance, and went to sleep. The last clerk died, and the town bricked up the street door and forgot. After three hundred years, the loan has fallen due.
now: <villain> is foreclosing by the book, a street at a time. She wants repayment of a sum with nineteen figures, or else the town.
hook: "Bailiffs come up by night and take things: the pump, the church roof, the mayor's husband. <mayor>, the mayor, offers <worth 600> from what is left for <goal>."
failure: In three days, at the month's end, the townspeople are tagged, valued and carried below to be stored.
villain:
  name: Old Usury
  unique: true
  look: A small, dry dragon in spectacles, with ink on her tongue.
  wants:
    - payment in full
  doing: ["**Old Usury** is flicking the beads of a very long abacus.", "**Old Usury** is valuing a set of false teeth, one at a time."]
  special: "Her breath turns metal to receipts: make <save dodge> or lose one weapon or suit of armour. Shown a mistake in her arithmetic, she must stop and check everything, which takes eleven years."
  level: 8
  role: brute
  size: large
  armour: light
  attack: bite
goal:
  name: The town's bond
  text: One sheet of gold foil, under her paperweight. Whoever holds it owns the debt, and may forgive it or collect. Her own breath would turn it into a receipt, marked PAID.
  value: <worth 200>
throughout: Marble, mahogany and dust, lit by green-shaded lamps. Handcarts have scuffed the floors, and nearly everything has a lot number. Voices drop by themselves.
way_in: Behind the town hall, a cart ramp that everybody took for a coal hole has been swept.
zones:
  The wards: {name: Front of house, about: "The old public rooms, given over to the bailiffs whom she has hired."}
  The gauntlet: {name: The stores, about: "Back offices and cellars, cleared to hold a town."}
  The strongrooms: The books, and the creditor.
routine:
  - The bailiffs go up at dusk, take things to pieces and cart them to <warehouse>. By day they value it. They only price visitors, unless those try to carry something out.
  - The Ratepayers hide in <lost>, and live on seized jam. None will go home without their furniture.
  - The dragon stays at her sums in <lair>. She could take the town tonight, but has given notice for the month's end.
without: [Guardroom, Armoury, Chasm bridge, Falling block, Fire spout, Birdlime, Drop cage, Sweeper, Mimic, Skeleton key, Miser's ring, Folding pole, Gold ingot, Key to the vault's other key, Coin beetle, Warden's lantern, Well room, Chequered hall, Mirror room, Trap works, False treasury, Honest step, Bag of uncut rubies, Iron warden, Deed box]
rooms:
  - name: Goods entrance
    aka: [Gatehouse, Porter's lodge]
    entrance: true
    door: {kind: double-door, text: pair of cart doors}
    size: [small, medium, large]
    looks:
      - glance: "**Handcarts** stand under a brass plate that says ESTABLISHED, and nothing more."
        details: ["**Handcarts:** Whatever is lying on one, with a ticket, is wheeled to <warehouse> within the hour, and no questions are asked."]
        props: {container: the handcarts, surface: the handcarts}
        marks: [cart]
  - id: hall
    name: Counting hall
    aka: [Search hall]
    zone: The wards
    adjoins: [Goods entrance]
    door: {kind: double-door, text: pair of mahogany doors}
    size: [medium]
    purpose: hub
    looks:
      - glance: Cart tracks pass a marble counter, with an **appointment book** and a pen on a chain.
        details: ["**Appointment book:** Each appointment with the dragon lasts ten minutes. The next vacancy is in nine years, but the entries are in pencil. Whoever has one is given a CLIENT ticket, and let through."]
        props: {surface: the counter, post: the pillars}
        marks: [counter, pillars]
  - id: passage
    name: Goods passage
    aka: [Gallery]
    size: [medium]
    zone: The gauntlet
    adjoins: [Counting hall]
    door: {kind: double-door, text: pair of iron gates}
    purpose: passage
    looks:
      - glance: The town's **front doors** are stacked along the wall, in order.
        details: ["**Front doors:** Knock on one, and its owner, if among the Ratepayers, comes hurrying to answer it."]
        props: {cover: the stacked doors, small-things: the knockers}
        marks: [crates]
  - id: warehouse
    name: Warehouse
    aka: [Hall of statues]
    zone: The gauntlet
    adjoins: [Goods passage]
    door: {kind: arch, text: wide cart arch}
    size: [large, vast]
    purpose: hub
    looks:
      - glance: Rows of shelves rise out of sight, holding the first street in numbered pieces. The **town pump** leans on crates of slates from the church roof.
        details: ["**Town pump:** Ticketed IN WORKING ORDER, so it is. A hard stroke knocks down whoever is within 10 ft, and makes ink run."]
        props: {shelving: the racks, perch: the stacked slates}
        marks: [shelves, crates]
  - id: lost
    name: Lost property
    zone: The gauntlet
    adjoins: [Warehouse, Goods passage]
    door: {text: door marked PENDING}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: A parlour has been put together behind some crates, out of **rescued furniture**.
        details: ["**Rescued furniture:** Ticketed PENDING, so no bailiff may look at it, or at anyone sitting on it. A safe place to sleep."]
        props: {cover: the crates, container: a wardrobe}
        marks: [crates, sofa]
  - id: waiting
    name: Waiting room
    aka: [Great lock]
    zone: The strongrooms
    adjoins: [Warehouse]
    door: {text: round steel door}
    size: [medium]
    purpose: passage
    looks:
      - glance: "Low chairs stand along the wall, by a **cloakroom** cupboard and a notice: CLIENTS MAY WISH TO LEAVE METAL HERE."
        details: ["**Cloakroom:** The advice is honest. Whatever is left is safe, and there are three stout umbrellas to borrow."]
        props: {shelving: the cupboard, surface: the chairs}
        marks: [chairs, wardrobe]
  - id: archive
    name: Archive
    aka: [Counting room]
    zone: The strongrooms
    adjoins: [Waiting room]
    door: {text: brass grille}
    dead_end: true
    size: [small, medium, large]
    looks:
      - glance: The dragon's workings fill shelves of **daybooks**, one for each year of the loan. One book is much thumbed.
        details: ["**Daybooks:** The thumbed one is 112. Clerk after clerk found her mistake as she slept, initialled it and put it back. Corrected, it brings the debt down to eighteen figures."]
        props: {shelving: the bookcases, perch: the ladder}
        marks: [shelves]
  - name: Reserve
    aka: [Treasury]
    zone: The strongrooms
    adjoins: [Bank parlour, Waiting room]
    size: [medium, large]
    door: {text: thick steel door}
    dead_end: true
    looks:
      - glance: A dragon-shaped hollow is worn in a heap of **receipts**.
        details: ["**Receipts:** Her hoard was gold, until she snored on it for three centuries. She would give a month's grace to keep that quiet. <worth rich> has survived, at the edges."]
        props: {small-things: the receipts, cover: the heap}
        marks: [heap]
  - name: Livestock
    aka: [Kennels]
    zone: The gauntlet
    adjoins: [Warehouse, Goods passage]
    door: {text: barred half door}
    dead_end: true
    size: [medium, large]
    looks:
      - glance: The town's **dogs** are filed in pens, by size.
        details: ["**Dogs:** Thirty, ticketed QUIET. With the tickets off they make for home, through any number of bailiffs."]
        props: {cover: the pens}
        marks: [stalls, hay]
  - name: Label room
    aka: [Cells]
    zone: The gauntlet
    adjoins: [Goods passage, Warehouse]
    door: {text: inky door}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Nine hundred **labels** are stacked by empty shelves, each with the name of somebody in town.
        details: ["**Labels:** Each gives a value. Shown their own, the Ratepayers will at last fight for each other."]
        props: {shelving: the shelves, small-things: the labels}
        marks: [shelves, table]
  - name: Boardroom
    aka: [Trophy room]
    zone: The gauntlet
    adjoins: [Goods passage, Warehouse]
    door: {text: glazed door}
    dead_end: true
    size: [medium, large]
    looks:
      - glance: The town's **spectacles** are being sorted on a long table, under portraits of the founders.
        details: ["**Spectacles:** One pair is very like the dragon's, but for the lenses. With those on she can read nothing, and signs what she is given."]
        props: {surface: the table}
        marks: [long-table]
lair:
  name: Bank parlour
  aka: [Founder's hall]
  size: [medium, large]
  adjoins: [Waiting room]
  door: {kind: double-door, text: pair of baize doors}
  dead_end: true
  tags: [store, grand]
  looks:
    - glance: A desk stands in the middle of a carpet. A **great ledger** lies open on it, beside a **tray of tickets**.
      details: ["**Great ledger:** Her fair copy of the interest. Knowing the year to look at, a reader finds the slip in one round; otherwise it takes a day.", "**Tray of tickets:** Blank and genuine. Whatever is written on one holds until it is untied."]
      props: {surface: the desk, small-things: the tickets}
      marks: [desk, rug]
works:
  - {from: Warehouse, to: Bank parlour, cause: "**Message tube:** A slip marked URGENT QUERY brings the dragon here from <there> for ten minutes.", effect: "**Message tube:** An urgent query from <there> fetches her away for ten minutes. She takes the bond, and leaves the ledger."}
lock:
  door: brass grille
  key: Archive key
  text: On waking she made a fair copy, and had the old books locked up as closed.
  force: Picking it needs <check tinker hard>. Any scrap of paper marked OPEN does it for a minute.
  to: [archive]
  at: [bailiff]
  found: on <bailiff>'s watch chain
people:
  - {id: mayor, name: Hester Pellow, role: the mayor, where: elsewhere}
  - {id: husband, name: Osbert Pellow, role: the mayor's husband, where: warehouse, seen: "**<husband>**, the mayor's husband, sits on a shelf, ticketed, facing the wall.", text: "Has been valued below the pump, and wants it looked into. Has overheard that the dragon is nearly blind without her spectacles, and that she had <archive> locked without checking a line."}
  - {id: bailiff, name: Mr Distraint, role: head bailiff, where: hall, seen: "**Mr Distraint**, a goblin in a bowler hat, is pricing the party by eye.", text: "Has realised that after the town there will be no more commission. For <price 20> he lends an eraser, and loses anything in his keeping."}
  - {id: chair, role: chair of the Ratepayers, where: lost, seen: "**<chair>** is taking minutes in a saucepan helmet.", text: "Wants the bond, ostensibly to forgive it. Has drawn up a list of neighbours who would go on paying."}
creatures:
  - name: Distrained bull
    at: [Livestock]
    unique: true
    level: 4
    role: brute
    size: large
    attack: horns
    look: The parish bull, ticketed OCCASIONAL TABLE by a bailiff who went by the legs.
    wants: [to get at the ticket]
    special: He cannot move while he wears it. Without it he charges whoever has a bowler hat, and then everybody else.
    doing: [A **distrained bull** stands rigid with fury under a vase.]
    wandering: The **distrained bull**, being carried by six bailiffs, with the ticket working loose.
  - name: Urgent goose
    plural: Urgent geese
    at: [Livestock]
    number: 1d4+1
    level: 1
    role: skirmisher
    size: small
    moves: [fast]
    attack: beak
    look: Seized from the green, and ticketed URGENT.
    wants: [to be dealt with at once]
    special: Every bailiff makes way for them. Whoever takes a ticket goes to the head of any queue, but cannot stand still.
    doing: [<count> **urgent geese** are running in circles.]
    wandering: 1d4+1 **urgent geese**, with bailiffs flattening themselves against the walls.
factions:
  - name: The Bailiffs
    creature:
      name: Goblin bailiff
      plural: Goblin bailiffs
      number: 1d4+2
      level: 1
      size: small
      role: minion
      attack: ticket punch
      look: Knee high, in bowler hats, with string round their necks.
      special: A hit tickets something that the victim carries, and two of them make off with it. They always leave a receipt.
      doing:
        - <count> **goblin bailiffs** are valuing a doorstep.
        - <count> **goblin bailiffs** are arguing over whether a cat is a fixture.
      wandering: 1d4+2 **goblin bailiffs**, carrying somebody's front door, with the knocker still going.
    wants: ten per cent of everything carried
    offers: to lose the party's paperwork
    views:
      The Ratepayers: Amateurs. They take things with no form at all.
    signs:
      - Everything here has a lot number chalked on it, including the floor.
      - A ball of ticket string has rolled into a corner.
      - A handcart track swerves by, overloaded on one side.
    leader: bailiff
    next_move: They ticket the party's baggage.
  - name: The Ratepayers
    creature:
      name: Ratepayer
      plural: Ratepayers
      number: 1d4+1
      level: 2
      attack: poker
      look: Householders in saucepan helmets, who came down after their things.
      special: They fight like tigers for their own furniture, and not at all for each other's.
      doing:
        - <count> **ratepayers** are drafting a stiff letter.
        - <count> **ratepayers** are identifying spoons.
      wandering: 1d4+1 **ratepayers**, tiptoeing along under a sofa.
    wants: their own furniture back
    offers: a hiding place, and spare RETURNS tickets
    views:
      The Bailiffs: They took my bed with me in it.
    signs:
      - A kitchen chair has been abandoned halfway to freedom.
      - A heap of torn-off tickets has been pushed into a crack.
      - A poker and a saucepan lid lie ready, as sword and shield.
    leader: chair
    next_move: They storm <warehouse> for a sideboard.
rule:
  text: In the bank, whatever wears a ticket behaves as the ticket says. A forged one lasts a minute. None will stick to the dragon, or to her papers.
  taught:
    at: [entrance]
    glance: A **brick** has been left on a cushion, ticketed FRAGILE by mistake.
    details: ["**Brick:** It rings like glass, and would shatter. The ticket comes off, and works as well on a lock. The back is blank."]
  tested:
    at: [Goods passage, warehouse]
    glance: A **ticket machine** with a long jointed arm stands in the middle.
    details: ["**Ticket machine:** It pins SCRAP on all who pass unticketed, and they start to come apart (<harm serious>) until it is torn off. It leaves the ticketed alone: bailiffs wear STAFF, and the Ratepayers RETURNS."]
  usable: "**Collateral:** She will not damage anything ticketed as the bank's, people included. She does try to shelve it."
scenes:
  - at: [Livestock]
    glance: The town's **fire engine** serves as a trough.
    details: ["**Fire engine:** Two can work it. A threat to hose the ledger in <lair> gets her whole attention."]
  - at: [archive]
    glance: A **guarantee** hangs in a frame.
    details: ["**Guarantee:** An ancestor of <chair> stood surety for the whole loan. The family would do anything to keep that quiet."]
  - at: [passage]
    glance: The barber's **chair** has been stored here, ticketed VACANT.
    details: ["**Chair:** Nobody notices whoever is sitting in it. It has castors."]
  - at: [waiting]
    glance: A ticket on a **tap** says NOT IN USE.
    details: ["**Tap:** It will not run. The ticket unties, and stops whatever it is tied to, be it a machine or a bailiff."]
  - at: [lost]
    glance: The mayor's **reward poster** lies here, valued by a bailiff.
    details: ["**Reward poster:** A margin note says that the money is to be seized in two days. The party should ask for it early."]
signs:
  faint: [<small-things> have been counted and the total chalked up., A receipt blows by., A roof slate lies here.]
  plain: [A street sign leans against <post>., Someone's front step has been left on <surface>., The cobwebs have been valued.]
  strong: [Beads click like slow hail., A sword-shaped heap of receipts lies here., The air smells of hot ink.]
clues:
  - tells: person
    at: [entrance]
    glance: A **bailiff's docket** has been dropped here.
    text: "**Bailiff's docket:** It fell off a handcart, and directs all goods to <warehouse>."
    handout: "Taken this night: one pump, one roof, one husband (worn). Husband is observant and should be shelved facing the wall."
  - tells: bargain
    at: [hall]
    glance: A **shed scale** has been used as a paperweight.
    text: "**Shed scale:** It holds down the bank's terms, which she has initialled. She never attacks during an appointment, whatever is said."
  - tells: danger
    at: [Waiting room, lost]
    glance: A **wooden club** lies in a knight-shaped drift of paper.
    text: "**Wooden club:** Unharmed. The paper was armour, until she breathed on it. The town's last champion went home in a sack."
  - tells: weakness
    at: [archive]
    glance: A **clerk** has dried out in a corner, one finger marking a place in a notebook.
    text: "**Clerk:** The last, who never dared to wake her, and has been filed."
    handout: Year 112, line 9. She has carried a one that is not there. Everything after it is wrong. She would sooner die than let an error stand. Somebody else can tell her.
rumours:
  - {text: The bailiffs always leave a receipt., truth: true}
  - {text: The founders' statue shows them shaking hands with something that has been chiselled off., truth: true}
  - {text: A clerk once found something wrong with the books., truth: true}
  - {text: "The mayor's husband is alive, and on a shelf.", truth: true}
  - {text: "The debt passes to anyone who says \"I accept\" down there, so never agree to anything.", truth: false}
  - {text: "There is no dragon, and it is all a swindle by goblins.", truth: false}
countdown:
  - {when: After four hours, text: "The inn where the party is staying starts to arrive in <warehouse>, in pieces."}
  - {when: After a day, text: "The bailiffs process <lost>. It is no longer pending."}
  - {when: After two days, text: "<mayor> is carried through <hall>, with the reward."}
  - {when: After three days, text: "Nine hundred tickets go up from <lair>."}
endings:
  - "**Show her the mistake.** The town has eleven years. Everything already seized is held as evidence."
  - "**Take the bond.** The party owns a town, until they forgive it. <chair> makes them an offer. She opens an account in their names."
  - "**Kill her.** The bank fails, and so does the town's money, which turns out to be drawn on it."
