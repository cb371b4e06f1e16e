name: The debt wyrm
about: A dragon is foreclosing on a town, a street at a time.
themes: [dungeon]
site: vault
tone: wry

titles: [Compound Interest, The Bank Below, The Auditor of Deeps]
tags: [store, lore, grand]
names: {founder: first mayor}
was: The town's founders built a bank under the market place, and borrowed its capital from a dragon at three per cent a quarter.
wrong: The dragon worked out the interest in advance, and went to sleep on the premises. Each council left the matter to the next, and when the last clerk died they shut the doors. After three hundred years, the loan has fallen due.
now: <villain> has given a month's notice, and is foreclosing by the book, a street at a time. She wants a sum with nineteen figures, or else the town. When it stoned her bailiffs, she came up in person. Those who ran she fetched back, with costs.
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
  text: One sheet of gold foil, under her paperweight. Whoever holds it owns the debt, and may forgive it or collect. Her own breath would turn it into a receipt, marked PAID, so she keeps it behind her in a fight.
  value: <worth 200>
throughout: Marble, mahogany and dust, lit by green-shaded lamps. Voices drop by themselves.
way_in: Bronze doors stand open in the porch of the town hall. The steps inside have just been swept.
bounds: The bank lies twenty feet below the town's cellars, in a shell of granite. Digging in takes a week, and the town has three days.
zones:
  The wards: {name: Counter and deposits, about: "Open to the public again, for complaints. The safe deposit now holds several streets."}
  The gauntlet: {name: By appointment, about: "Where clients wait, and the clerks used to work."}
  The strongrooms: {name: The back offices, about: "The books, the reserve and the creditor."}
routine:
  - She has hired a tribe of goblins as bailiffs. They go up at dusk, take things to pieces, and lower them by the hoist to <bay>. By day some mind <hall>, some cart the goods to <warehouse>, and the rest sleep in <board>. They only price visitors, unless those pry without a ticket, or carry something out.
  - By the bank's terms, nothing may be shelved while its owner is sitting on it. So the Ratepayers sit in <lost>, and their families bring sandwiches.
  - The dragon is mostly at her sums in <lair>, and writes the tickets herself. She sees one caller a day, and eats one sheep, which she credits to the town.
without: [Guardroom, Barracks, Mess hall, Storeroom, Armoury, Chasm bridge, Falling block, Fire spout, Birdlime, Drop cage, Sweeper, Mimic, Skeleton key, Miser's ring, Folding pole, Gold ingot, Key to the vault's other key, Coin beetle, Warden's lantern, Chequered hall, Trap works, False treasury, Honest step, Bag of uncut rubies, Iron warden, Deed box, Pawned crown]
rooms:
  - name: Front lobby
    aka: [Gatehouse, Porter's lodge]
    entrance: true
    door: {kind: stairs, text: marble steps, slope: down}
    size: [medium]
    drawn:
      - {mark: wardrobe, name: wardrobe, at: middle}
      - {name: brick, at: left}
      - {name: docket, outline: panel, at: right}
    looks:
      - glance: A brass **plate** gives the hours of business. A **wardrobe** has been dropped, and has cracked the floor.
        details:
          - "**Plate:** COMPLAINTS AT THE COUNTER. GOODS BY THE HOIST IN THE YARD. Anybody lying still among the night's goods is lowered to <bay>."
          - "**Wardrobe:** Its owner stole a ticket that said LIGHT, and ran. Outside the bank the ticket stopped working, and both came back down the steps."
        props: {container: the wardrobe, surface: the bench}
        marks: [bench, wardrobe]
  - id: hall
    name: Counting hall
    aka: [Search hall]
    zone: The wards
    adjoins: [Front lobby]
    door: {kind: double-door, text: pair of mahogany doors}
    size: [large]
    purpose: hub
    drawn:
      - {name: counter, outline: counter, at: across, size: [7, 0.5]}
      - {name: tea bell, beside: counter, at: far}
    looks:
      - glance: A marble counter with one flap crosses the hall. On it are an **appointment book** and a pen on a chain.
        details: ["**Appointment book:** Full to the month's end, but in pencil. Whoever is down for today gets CLIENT tickets for the whole party, and is shown to <waiting>."]
        props: {surface: the counter, post: the pillars}
        marks: [counter, pillars]
  - id: lost
    name: Lost property office
    zone: The wards
    adjoins: [Counting hall]
    door: {text: door marked ENQUIRIES}
    size: [medium]
    dead_end: true
    drawn:
      - {mark: bed, at: far-left}
      - {mark: sofa, count: 2, at: sides}
      - {name: sideboard, outline: long, at: far, size: 1}
      - {mark: armchairs, count: 3, at: middle}
    looks:
      - glance: Sofas, chairs and a bed are crammed in with the bank's unclaimed umbrellas. All the **furniture** is being sat on.
        details: ["**Furniture:** Brought in with its owners aboard, and ticketed PENDING, as they are, which helps with the waiting. It is a safe place to sleep, sitting up."]
        props: {cover: the sofas}
        marks: [sofa, chairs, bed]
  - id: board
    name: Boardroom
    aka: [Trophy room]
    zone: The wards
    adjoins: [Counting hall]
    door: {text: door marked STAFF}
    dead_end: true
    size: [medium]
    drawn:
      - {mark: long-table, count: 1, at: middle, size: 2.6}
      - {mark: urns, name: tea urn, count: 1, at: far}
    looks:
      - glance: Six goblin bailiffs are asleep under the founders' long table, sticky with seized jam. Small goods are sorted on it, and today it is **spectacles**.
        details: ["**Spectacles:** One pair is very like the dragon's, but for the lenses. If it is swapped for hers she can read nothing, and would sign anything sooner than say so."]
        props: {surface: the table}
        marks: [long-table]
  - id: warehouse
    name: Warehouse
    aka: [Hall of statues]
    zone: The wards
    adjoins: [Counting hall]
    door: {text: iron gate marked DEPOSITS}
    size: [large]
    purpose: hub
    drawn:
      - {outline: round, name: town pump, at: far-right, size: 0.6}
      - {mark: shelves, count: 4, at: walls}
      - {mark: crates, count: 25, at: rows, trap: true}
    looks:
      - glance: Small goods fill the shelves. The **town pump** stands in a puddle.
        details:
          - "**Town pump:** Ticketed IN WORKING ORDER, so it is, and waters the whole bank. The ticket would mend anything, or anybody, while worn."
        props: {shelving: the racks}
        marks: [shelves, crates]
  - id: bay
    name: Loading bay
    aka: [Gallery]
    size: [medium]
    common: false
    zone: The wards
    adjoins: [Warehouse]
    door: {kind: arch, text: wide cart arch}
    ways:
      - {to: outside, kind: shaft, text: hoist shaft, note: "It rises to the town hall yard. Its hatch is bolted from below, except at night, when goods are coming down."}
    drawn:
      - {mark: cart, name: handcarts, count: 3, at: far}
    looks:
      - glance: The bullion hoist comes down here from the yard. **Handcarts** are loaded with last night's front doors.
        details: ["**Handcarts:** Whatever lies on one is ticketed SEIZED, and wheeled to <warehouse> within the hour, with no questions asked."]
        props: {cover: the handcarts, small-things: the knockers}
        marks: [winch, cart]
  - id: pens
    name: Livestock pens
    aka: [Kennels]
    zone: The wards
    adjoins: [Loading bay]
    door: {text: half door}
    dead_end: true
    size: [medium]
    drawn:
      - {name: bull, outline: block, at: far, size: [0.9, 0.5]}
      - {mark: stalls, count: 6, at: sides}
    looks:
      - glance: The stalls where farmers' pledges were kept hold sheep, hay and the town's **dogs**, filed by size.
        details: ["**Dogs:** All ticketed QUIET. With the tickets off they make for home, through any number of bailiffs."]
        props: {cover: the stalls}
        marks: [stalls, hay]
  - id: waiting
    name: Waiting room
    aka: [Great lock]
    zone: The gauntlet
    adjoins: [Counting hall]
    door: {text: door marked CLIENTS}
    size: [small]
    purpose: passage
    drawn:
      - {mark: wardrobe, name: cloakroom, at: right}
      - {mark: chairs, count: 3, at: left}
      - {name: club, at: middle}
    looks:
      - glance: "There are low chairs, a **cloakroom** cupboard and a notice: CLIENTS MAY WISH TO LEAVE METAL HERE."
        details: ["**Cloakroom:** The advice is honest, and whatever is left is safe."]
        props: {shelving: the cupboard, surface: the chairs}
        marks: [chairs, wardrobe]
  - id: labels
    name: Clerks' office
    aka: [Cells]
    zone: The gauntlet
    adjoins: [Waiting room]
    door: {text: door marked PRIVATE}
    size: [large]
    ways:
      - {to: warehouse, barred: true, text: staff door, note: "It has a handle only on the side of <labels>. The dragon comes this way to answer queries, and leaves it on the latch until she goes back."}
    drawn:
      - {mark: desks, count: 6, at: two-rows}
    looks:
      - glance: Nine hundred **tickets** are drying on the clerks' desks, each with the name of somebody in town.
        details: ["**Tickets:** Each says KEEPS INDEFINITELY, and gives a value. Shown their own, the Ratepayers in <lost> will at last stand up and fight."]
        props: {surface: the desks, small-things: the tickets}
        marks: [desks]
  - id: archive
    name: Archive
    aka: [Counting room]
    zone: The strongrooms
    adjoins: [Clerks' office]
    door: {text: brass grille}
    dead_end: true
    size: [small]
    drawn:
      - {mark: desk, name: clerk, at: far}
      - {mark: shelves, count: 4, at: sides}
    looks:
      - glance: The dragon's rough workings fill shelves of **daybooks**, one for each year of the loan. There is a gap after 111.
        details: ["**Daybooks:** The clerks had nothing to do but read them. She has never reopened one, having never been wrong."]
        props: {shelving: the bookcases}
        marks: [shelves, desk]
  - name: Reserve
    aka: [Treasury]
    zone: The strongrooms
    adjoins: [Clerks' office]
    size: [large]
    heart: false
    door: {text: round steel door ticketed DULL}
    dead_end: true
    shape: round
    drawn:
      - {mark: heap, name: receipts, at: middle, size: 3}
    looks:
      - glance: A dragon-shaped hollow is worn in a heap of **receipts**.
        details: ["**Receipts:** Her bed was gold, until three centuries of snoring turned it to paper. Only <worth rich> is left, which will not pay the bailiffs. She would give a month's grace to keep that from <bailiff>, who has never felt curious about the door."]
        props: {small-things: the receipts, cover: the heap}
        marks: [heap]
lair:
  name: Bank parlour
  aka: [Founder's hall]
  size: [large]
  adjoins: [Clerks' office]
  door: {kind: double-door, text: pair of baize doors}
  dead_end: true
  tags: [store, grand]
  drawn:
    - {name: desk, outline: block, at: middle, size: [1.6, 0.8]}
    - {mark: chairs, count: 2, beside: desk, at: near}
  looks:
    - glance: A **great ledger** lies open on the manager's desk, beside a **tray of tickets**. Even the nails in here are wood.
      details: ["**Great ledger:** Her fair copy. Knowing the year and line, a reader finds the slip in one round. Otherwise it takes a day.", "**Tray of tickets:** The only blanks. She counts them after every caller."]
      props: {surface: the desk, small-things: the tickets}
      marks: [desk, chairs]
layout:
  rooms:
    Front lobby: [48, 52, 5, 3]
    hall: [47, 44, 7, 7]
    lost: [42, 48, 4, 4]
    board: [41, 43, 5, 3]
    warehouse: [55, 40, 7, 7]
    bay: [63, 43, 4, 4]
    pens: [63, 48, 4, 5]
    waiting: [49, 40, 3, 3]
    labels: [49, 36, 8, 3]
    archive: [45, 36, 3, 3]
    Reserve: [50, 30, 5, 5]
    Bank parlour: [58, 34, 5, 5]
works:
  - {from: Warehouse, to: Bank parlour, by: message tube, cause: "**Message tube:** For queries. One about arithmetic fetches the dragon from <there>, for ten minutes.", effect: "**Message tube:** When a query from <there> fetches her away, she takes the bond, and leaves the ledger and her reading spectacles."}
  - {from: Counting hall, to: Boardroom, by: "", cause: "**Tea bell:** Behind the counter. All who wear STAFF go to <there> for ten minutes, and cannot help it.", effect: "**Tea urn:** At the bell in <there>, the bailiffs queue here. Some spare STAFF tickets hang over it."}
lock:
  door: brass grille
  key: Archive key
  text: On waking she had the old books locked up, as closed.
  force: Picking it needs <check tinker hard>. Ticketed FRAGILE, it goes at a tap.
  to: [archive]
  at: [bailiff]
  found: on <bailiff>'s watch chain
people:
  - {id: mayor, name: Hester Pellow, role: the mayor, where: elsewhere}
  - {id: husband, name: Osbert Pellow, role: the mayor's husband, where: warehouse, seen: "**<husband>** sits on a shelf, ticketed STAYS PUT, facing the wall.", text: "Was listed among the mayor's effects. Has been valued below the pump, and wants it looked into. Has heard the dragon recount a whole street over one farthing."}
  - {id: bailiff, name: Mr Distraint, role: head bailiff, where: hall, seen: "**Mr Distraint**, a goblin in a bowler hat, is pricing the party by eye.", text: "Has realised that after the town there will be no more work, and would welcome a delay. For <price 20> he rubs out today's caller, or loses a key."}
  - {id: chair, role: chair of the Ratepayers, where: lost, seen: "**<chair>** sits on a sideboard, taking minutes.", text: "Wants the bond, ostensibly to forgive it. Has already worked out which neighbours would go on paying."}
creatures:
  - name: Distrained bull
    at: [pens]
    unique: true
    level: 4
    role: brute
    size: large
    attack: horns
    look: The parish bull, ticketed OCCASIONAL TABLE from a description of the legs.
    wants: [to get at the ticket]
    special: He cannot move while he wears it. Without it he charges whoever has a bowler hat, and then everybody else.
    doing: [A **distrained bull** stands rigid with fury under a vase.]
    wandering: The **distrained bull**, being carried by six bailiffs, with the ticket working loose.
  - name: Urgent goose
    plural: Urgent geese
    at: [pens]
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
      look: Knee high, in bowler hats, each ticketed STAFF.
      special: A hit tickets something that the victim carries as SEIZED, and it goes along quietly. They always leave a receipt.
      doing:
        - <count> **goblin bailiffs** are valuing a doorstep.
        - <count> **goblin bailiffs** are arguing over whether a cat is a fixture.
      wandering: 1d4+2 **goblin bailiffs**, carrying a mangle that is ticketed LIGHT.
    wants: ten per cent, payable in gold at the month's end
    offers: to lose the party's paperwork
    views:
      The Ratepayers: They have to stand up some time.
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
      look: Householders in saucepan helmets, who would not let go.
      special: They fight like tigers for their own furniture, and not at all for each other's.
      doing:
        - <count> **ratepayers** are drafting a stiff letter.
        - <count> **ratepayers** are passing a chamber pot along, with dignity.
      wandering: 1d4+1 **ratepayers**, shuffling along to look for their spoons, each holding a chair in place.
    wants: their own furniture back
    offers: a seat, and the loan of a PENDING ticket
    views:
      The Bailiffs: They took my bed with me in it.
    signs:
      - Chair legs have scraped by here, a few inches at a time.
      - A sandwich paper has been folded and left for the authorities.
      - A poker and a saucepan lid lie ready, as sword and shield.
    leader: chair
    next_move: They send a deputation to <hall>, seated.
rule:
  text: Inside the bank, whatever wears one of its tickets behaves as the ticket says. They can be untied and moved, but not altered. None works on the dragon, or on her papers.
  taught:
    at: [entrance]
    glance: A **brick** has been set down with great care, ticketed FRAGILE.
    details: ["**Brick:** The ticket was meant for a vase. The brick rings like glass, and would shatter."]
  tested:
    at: [warehouse]
    glance: "**Crates** are stacked to the roof, ticketed ROOMY."
    details: ["**Crates:** Each holds a house, in pieces. Without its ticket, it bursts (<harm serious> to all near)."]
  usable: "**Collateral:** She will not damage anything ticketed SEIZED, people included. She does try to shelve it."
scenes:
  - at: [Well room]
    glance: The town's **fire engine** has been parked here.
    details: ["**Fire engine:** Two can work it. A threat to hose the ledger in <lair> gets her whole attention."]
  - at: [Cursed store, Warded chamber]
    glance: A **guarantee** hangs in a frame.
    details: ["**Guarantee:** An ancestor of <chair> stood surety for the first year's interest. The family would do anything to keep that quiet."]
  - at: [Mirror room]
    glance: The barber's **chair** has been stored here, ticketed VACANT.
    details: ["**Chair:** Nobody notices whoever is sitting in it. It has castors."]
  - at: [Well room, Mirror room]
    glance: A ticket on a **clock** says NOT IN USE.
    details: ["**Clock:** It will not go. The ticket stops whatever it is tied to, be it a machine or a bailiff."]
  - at: [Warded chamber, Cursed store]
    glance: The mayor's **reward poster** lies here, valued by a bailiff.
    details: ["**Reward poster:** A margin note says that the money is to be seized in two days. The party should ask for it early."]
signs:
  faint: [<small-things> have been counted and the total chalked up., A receipt blows by., A roof slate lies here.]
  plain: [A street sign leans against <post>., Someone's front step has been left on <surface>., The cobwebs have been valued.]
  strong: [Beads click like slow hail., A sword-shaped heap of receipts lies here., The air smells of hot ink.]
clues:
  - tells: person
    at: [entrance]
    glance: A **bailiff's docket** is pinned up for the public.
    text: "**Bailiff's docket:** It directs all goods to <warehouse>."
    handout: "Taken this night: one pump, one roof, one husband (worn). Husband is observant and should be shelved facing the wall."
  - tells: bargain
    at: [hall]
    glance: A **sandglass** stands ready for the day's caller.
    text: "**Sandglass:** The caller carries it in to the dragon. For its ten minutes she never strikes first, whatever is said. It can be laid on its side."
  - tells: danger
    at: [waiting]
    glance: A **wooden club** lies in a knight-shaped drift of paper.
    text: "**Wooden club:** Unharmed. The paper was armour. The town's champion went home wearing a sack."
  - tells: weakness
    at: [archive]
    glance: The last **clerk** has dried out at a desk, one finger marking a place.
    text: "**Clerk:** The book is 112. One note in its margin has been initialled by six generations, none of whom cared to wake her."
    handout: Line 9. She has carried a one that is not there. Everything after it is wrong. Somebody else can tell her.
rumours:
  - {text: The bailiffs always leave a receipt., truth: true}
  - {text: The founders' statue shows them shaking hands with something that has been chiselled off., truth: true}
  - {text: The old clerks' families still say a hundred and twelve to mean a thing best not mentioned., truth: true}
  - {text: "The mayor's husband is alive, and on a shelf.", truth: true}
  - {text: "The debt passes to anyone who says \"I accept\" down there, so never agree to anything.", truth: false}
  - {text: "There is no dragon, and it is all a swindle by goblins.", truth: false}
countdown:
  - {when: After four hours, text: "Dusk. The inn where the party is staying starts to arrive in <warehouse>, in pieces."}
  - {when: After a day, text: "The bailiffs shout Fire in <lost>, and shelve whatever is stood up from."}
  - {when: After two days, text: "The reward comes down the hoist to <bay>, with <mayor> sitting on it."}
  - {when: After three days, text: "Nine hundred tickets go up from <labels>."}
endings:
  - "**Show her the mistake.** The town has eleven years. Everything already seized is held as evidence."
  - "**Take the bond.** The party owns a town, until they forgive it. <chair> makes them an offer. The dragon opens an account in their names."
  - "**Kill her.** The bailiffs go unpaid, and keep what they can carry. Unless the bond is found and forgiven, it passes to her sister, who rounds up."
