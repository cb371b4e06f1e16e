name: The graveyard shift
about: Forty dead silver miners are working off what they owe the company store, and the living are next.
themes: [frontier]
site: mine

creatures:
  - name: Company checker
    plural: Company checkers
    number: 1d2+1
    at: [Weighing floor, Ore store, Powder store]
    level: 2
    role: soldier
    attack: pick handle
    look: Big men with small notebooks, who owe more than anybody.
    wants: [something to fine]
    special: They fine before they hit, <price 1> a head. Cash on the spot ends the matter, and goes towards their own accounts.
    doing: ["<count> **company checkers** are measuring a candle end.", "<count> **company checkers** are fining each other for standing about."]
    wandering: 1d2+1 **company checkers**, licking their pencils.
titles: [The Graveyard Shift, Owed to the Company Store, No Quitting Time]
tags: [dead, money, ore]
was: The Perseverance was the only mine in the territory that never had a strike, or a man who left owing.
wrong: Forty died in the spring cave-in, all in debt to the store. The superintendent read their contracts again and found nothing about death.
now: The dead work three shifts for no pay, and <villain> wants the living crew on the same terms. It is Friday. The charges are laid, and go off when the shift ends in eight hours.
hook: <widow> has seen a loved one go by the mine's mouth with a shovel, six weeks after the funeral. The bereaved have pooled <worth 300> for whoever brings them <goal>.
failure: The roof comes down on the day shift. Head office is so pleased that it sends the method to its other eleven mines.
villain:
  name: Superintendent Gault
  unique: true
  level: 5
  role: leader
  attack: pocket pistol
  look: A dry, exact man with ink on his lips, who has not blinked since the spring.
  wants: [a workforce with no expenses]
  special: Once a round he bills someone for trespass, who makes <save resist> or owes him <price 1>. A dead miner steps in front of the first shot each round. He cannot refuse cash, and must stop to write a receipt.
  doing:
    - "**Superintendent Gault** is charging a corpse for its own candles."
    - "**Superintendent Gault** is timing something with a stopwatch, and frowning at the party's pace."
goal:
  name: The store ledger
  text: Chained to Gault's desk, with every debt in town. Burnt, it lets the dead lie down. Read out to them first, with the arithmetic put right, it sends them to see the superintendent.
throughout: A working mine, lit by candle ends. Carts rumble, picks ring, and even the props have prices chalked on them. The further in, the less coughing.
way_in: Widows with dinner pails stand along the path. They are let in only to pay.
zones:
  The pithead: {name: The Company's end, about: "Cut just inside the hill, to save on lumber. Here it weighs, sells and charges."}
  The workings: Where the sixty living work.
  The deep: Where the dead work, and Gault lodges.
routine:
  - The living go home at night, and come back because the Company owns their houses. They know that something is coming, but not what. The dead never leave, and think that they owe the money.
  - Gault sleeps in <lair>, where he pays no rent, and sends his orders by the clerk. The dead ignore strangers who do not touch the ore or the ledger.
without: [Fan house, Foul drift, Knocker, Surveyor's compass, Flooded level, Great stope, Last heading, Old men's workings, Crystal pocket, Rock borer, Pit pony, Sawn prop, Last pay bag, Share certificates, Presentation shovel, Dead man's token, Hanging slab, Ore chute, Dowsing fork, Smoke helmet, Sounding hammer, Covered winze, Pit rat, Lump of pure <ore>, Misfire, Lamp room, Gallery, Turntable, Main shaft]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    entrance: true
    door: {kind: open, text: timbered adit}
    looks:
      - glance: Carts of ore roll out, pushed by men who stop short of the daylight. A **time board** hangs under the timber arch.
        details: ["**Time board:** Sixty names are marked IN with chalk, and forty with paint. Visitors are asked to sign, and the small print opens an account."]
        props: {post: the timber arch, cover: an ore cart}
        marks: [rails]
  - id: commissary
    name: Company store
    aka: [Assay office]
    zone: The pithead
    adjoins: [Weighing floor, Adit]
    door: {text: shop door with a bell}
    size: [medium]
    looks:
      - glance: Beans and boots are stacked behind a counter, with no prices on them. Bundles of **coffin boards** lean by the **till**.
        details: ["**Coffin boards:** Sixty sets, one for each of the living crew, by name. They were charged to the men's accounts yesterday.", "**Till:** It holds <worth modest> in company scrip. That would clear <boss> and four more, who could then disobey."]
        props: {surface: the counter, container: a flour bin, shelving: the shelves of beans}
        marks: [counter, shelves]
  - id: stope
    name: Friday stope
    aka: [Silver vein]
    zone: The workings
    adjoins: [Haulage way]
    dead_end: true
    size: [large]
    facts: [huge]
    door: {kind: open, text: timbered crosscut}
    looks:
      - glance: Living men are drilling along the face, and looking over their shoulders. Nine pillars hold up the roof, each in a neat new **casing**.
        details: ["**Casing:** Each hides a keg of powder. The dead did it by night, and the crew have been ordered not to look. A wire leads off towards <lair>."]
        props: {post: a pillar, small-things: the tools}
        marks: [pillars]
  - id: cavein
    name: Spring cave-in
    zone: The deep
    adjoins: [Night drift]
    dead_end: true
    door: {kind: open, text: rubble-strewn tunnel}
    looks:
      - glance: The dead are loading rich ore from the rubble that killed them. A broken **prop** sticks out.
        details: ["**Prop:** Rotten right through. Tacked to it is a request for a new one, refused in Gault's writing. Any court would say that he owes for forty lives."]
        props: {cover: the rubble, post: the broken prop}
        marks: [rubble]
  - id: boiler
    name: Boiler room
    zone: The pithead
    adjoins: [Weighing floor, Adit]
    dead_end: true
    door: {text: sheet-iron door}
    looks:
      - glance: Dinner **pails** are keeping warm round a muttering boiler.
        details: ["**Pails:** The widows still send dinners in. The dead cannot eat, but take whoever carries a pail for family, and let them by."]
        props: {hearth: the firebox, small-things: the pails}
        marks: [machinery, stove]
  - name: Weighing floor
    aka: [Winding room]
    zone: The pithead
    adjoins: [Adit]
    looks:
      - glance: Each cart stops on a **weighbridge**, under a chart of output that climbs from the week of the funeral.
        details: ["**Weighbridge:** A brick under the platform makes every load a tenth light. Shown it, living or dead will listen to the party."]
        props: {surface: the weighbridge, cover: a cart}
        marks: [rails, desk]
  - id: haulage
    name: Haulage way
    size: [large]
    facts: [long]
    purpose: hub
    door: {kind: open, text: timbered tunnel}
    zone: The workings
    adjoins: [Weighing floor, Adit]
    looks:
      - glance: A **white line** is painted along the track. The living push their carts from one side of it, and the dead from the other.
        details: ["**White line:** Talking across it costs a dollar. Families pass notes in the carts, and an empty one would hide two."]
        props: {container: an empty cart, post: the timbers}
        marks: [rails]
  - id: drift
    name: Night drift
    aka: [Roof fall]
    facts: [long]
    purpose: passage
    door: {kind: open, text: bare rock tunnel}
    zone: The deep
    adjoins: [Haulage way]
    looks:
      - glance: No timber is spent here, since only the dead work it. **Cracks** cross the roof.
        details: ["**Cracks:** A gunshot brings down a ton (<harm serious>, or <save dodge>). The dead dig out whoever is under it, from habit. The clerk goes by on tiptoe."]
        props: {cover: the fallen rock}
        marks: [rails, rubble]
  - name: Ore store
    zone: The pithead
    adjoins: [Weighing floor, Adit]
    looks:
      - glance: Sacks of silver ore are stacked to the roof, under a checker's chalked **tally**.
        details: ["**Tally:** The dead have dug enough to pay their debts nine times over. They tip their carts outside the door, and have never been let in to see it."]
        props: {cover: the sacks}
        marks: [sacks]
  - name: Lying-down place
    aka: [Refuge]
    zone: The deep
    adjoins: [Night drift]
    door: {kind: open, text: low crosscut}
    size: [medium]
    looks:
      - glance: The dead have cut tiers of **niches** in the rock, in odd moments, for when they are let off.
        details: ["**Niches:** Each has a name, and a keepsake from home. Shown his own, a dead man stands still for a minute."]
        props: {shelving: the niches}
        marks: [niches]
  - name: Bookkeeper's corner
    aka: [Pump room]
    zone: The workings
    adjoins: [Haulage way]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: A pump is worked by one of the Forty, with a **placard** round his neck.
        details: ["**Placard:** QUERIED HIS ACCOUNT. He kept books once, and could correct the ledger in ten minutes. He owes <price 15>, and cannot leave the pump until that is paid."]
        props: {post: the pump handle}
        marks: [machinery]
lair:
  name: Pay room
  adjoins: [Night drift]
  size: [medium]
  door: {text: office door}
  tags: [money]
  looks:
    - glance: A counter with a brass **wicket** screens a camp bed. An **exploder** stands on the desk.
      details:
        - "**Wicket:** The dead queue here each Saturday to be told what they owe. Two stand by as Gault's guard, and take any voice from behind it for his."
        - "**Exploder:** Wired to the kegs in <stope>. This room is well timbered. Gault will not press it early, as the men are paid to the end of the shift."
      props: {surface: the desk, cover: the counter}
      marks: [desk, counter, bed]
works:
  - {from: Night drift, to: Pay room, cause: "**Wire:** Stapled along the wall, from <stope> to <there>. The living have been ordered to believe that it is for a telephone.", effect: "**Test bell:** Gault tries the wire hourly. If it is cut in <there>, he goes to splice it himself, to save labour, and leaves the door open for ten minutes."}
  - {from: Boiler room, to: Weighing floor, cause: "**Red valve:** Shut since the spring. Opened, with ten minutes' stoking, it sends steam to <there>.", effect: "**Whistle:** It needs steam from <there>. Blown, it is heard all through the mine, and is quitting time: every dead miner stands idle for ten minutes, and the living may walk out."}
lock:
  door: iron-barred office door
  key: Clerk's key
  text: For taking in Gault's meals and the day's figures. Gault has the only other, and charges for wear.
  force: A crowbar takes ten minutes. Gault opens it himself to anyone who calls out that they have come to pay.
  to: [lair]
  at: [clerk]
  found: on <clerk>'s apron string
traps:
  - name: Free lunch
    at: [Crib room, Changing room]
    tell: A **sandwich** sits on a plate, with a very small card.
    trigger: Taking a bite.
    effect: The eater owes the store <price 5>, and a checker comes with an order.
    bypass: Read the card, or leave the money.
people:
  - {id: widow, role: "who speaks for the bereaved, in town", where: elsewhere}
  - {id: clerk, role: the store clerk, where: commissary, seen: "**<clerk>**, the clerk, is offering credit.", text: "Knows that the Forty were paid up a month ago, having had orders to add every charge twice. Will say so, and give up the key, once out of debt (<price 30>)."}
  - {id: boss, role: boss of the Day Shift, where: stope, seen: "**<boss>**, the shift boss, is sounding the roof and not liking it.", text: "Has a brother among the Forty. Will not believe in the powder until shown, and then wants to fire it under Gault."}
  - {id: foreman, name: Captain Trewin, role: late foreman of the Forty, where: cavein, seen: "**Captain Trewin**, who is four inches thick, is doing a sum on a shovel.", text: "The loved one whom <widow> saw, on his turn with the carts. Thinks the debt honest, and will stop any thief of the ledger until shown otherwise."}
factions:
  - name: The Day Shift
    creature: Miner
    leader: boss
    wants: to stay alive past Friday
    offers: powder, and the way to anywhere
    next_move: They draw lots for who is to ask about the new coffins.
    views: {The Forty: "Our own brothers, and scabbing."}
    signs:
      - A strike notice has been pasted up in five languages.
      - A pasty has been left out, with a name on it.
      - A length of wire has been quietly pulled up, and neatly put back by someone else.
  - name: The Forty
    creature: Dead miner
    leader: foreman
    wants: the account closed
    offers: to dig through any wall
    next_move: Under orders, they stack stone by the way out of <stope>.
    views: {The Day Shift: Tell them to get out while they still owe a little.}
    signs:
      - Candle grease has dripped here in forty little heaps.
      - A shovel has been worn down to the handle.
      - A sum has been scratched on a plank, and tried again, and again.
rule:
  text: In the mine whoever believes that they owe a debt must obey the creditor, alive or dead, until it is paid or shown to be false. Disobeying deals <harm slight> a round.
  taught:
    at: [entrance]
    glance: A **box of candles** is marked TAKE ONE, PAY LATER, and PLEASE SWEEP UP.
    details: ["**Box of candles:** Whoever takes one finds a broom in hand, and sweeps until a coin goes in the slot. The same works between friends, with a borrowed match."]
  tested:
    at: [haulage]
    glance: A **toll bar** hangs across the way, marked AIR, ONE DOLLAR. Beyond it is a placard, turned to the wall.
    details: ["**Toll bar:** Its slot is soldered up, so whoever passes is in debt. The placard swings round: NEW DEBTORS WILL TEST THE ROOF WITH A PICK (<harm serious>). Leaving a dollar on top avoids this. So does not breathing."]
  usable: "**No change:** Gault banks every cent. Paid with a coin too large, he is in the payer's debt, and must obey until he has borrowed the difference from a corpse (two rounds)."
scenes:
  - at: [Changing room]
    glance: A **bill** has been pinned to each dead man's things.
    details: ["**Bill:** For storage of effects. Their spare clothes, with a shuffle, make a fair disguise."]
  - at: [Crib room]
    glance: Three living men are eating fast, beside a **hat** full of coins.
    details: ["**Hat:** They are clubbing together to clear one man, who could then disobey. They are <price 6> short."]
  - at: [Powder store]
    glance: The storeman's **book** is open at last night.
    details: ["**Book:** Nine kegs, signed out by a dead man for <stope>. It would convince <boss>."]
  - at: [Miners' shrine]
    glance: A **slot** has been fitted to the altar.
    details: ["**Slot:** Prayers are a nickel. The box holds enough small change to pay off several small fines, and one gold twenty."]
  - at: [Pony stable]
    glance: A **bill of sale** is pinned up, and a heap of sacks is breathing.
    details: ["**Bill of sale:** For the ponies, the dead being cheaper. The men have hidden one, which will pull down a wall for an apple."]
  - at: [Pick smithy]
    glance: The smith has been laid off, and has left **Gault's order** on the anvil.
    details: ["**Gault's order:** Sixty more picks, to be made heavier, as the users will not tire."]
signs:
  faint: [A price has been chalked on <post>., "Picks are going somewhere, in perfect time, with no talk.", A funeral flower has been trodden flat.]
  plain: [A flattened hat hangs on <post>. Its owner has been fined for the damage., <small-things> have all been numbered in ink., A file of dragging feet has worn a groove in <ground>.]
  strong: [There is a smell of ink and six weeks., "A gold tooth lies on <surface>, with a docket: Fell Out, Credited.", "A dry voice carries through the rock, reading out figures."]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **pay slip** is stuck on a nail, with a grey thumbprint on it.
    text: "**Pay slip:** Left for his family to see. Queries are to be brought in person to <lair>."
    handout: TREWIN, deceased. Earned, <price 24>. Less candles, <price 3>. Less coffin (barely used), <price 11>. Less time lost through death, <price 12>. Now owing, <price 41>. The Superintendent will always stop to receive a payment. No change given.
  - tells: deadline
    at: [commissary]
    glance: A **letter** waits under the counter for the evening mail.
    text: "**Letter:** Gault's, to head office. He saved on sealing wax."
    handout: Gentlemen, the forty have given every satisfaction. I propose to convert the remaining sixty at the end of Friday's shift, at a cost of nine kegs. The whistle must on no account have steam, as they still remember what it means.
  - tells: where
    at: [drift]
    glance: A dead man's **finger** is scratching at the ground by itself.
    text: "**Finger:** It writes BOOK IS IN, and then a fair sketch of <lair>. It was written off in the accident, and owes nobody."
  - tells: bargain
    at: [Lying-down place, Miners' shrine, cavein]
    glance: A **receipt** is pinned to a body that lies quite still, and smiling.
    text: "**Receipt:** For <price 9>, paid this morning by a sweetheart. Any of the dead can be bought out so at <commissary>, and will do one favour first. Gault doubles the other accounts after each sale, to make up the loss."
rumours:
  - {text: The mine has doubled its output and halved its order of beans., truth: true}
  - {text: "The dead are happy in their work, and have said so in a signed statement.", truth: false}
  - {text: The quitting whistle has not blown since the cave-in., truth: true}
  - {text: "Nine kegs of powder went down, and no new tunnel is planned.", truth: true}
  - {text: There is a safe full of their back pay., truth: false}
  - {text: The superintendent once stopped a runaway horse to give it a receipt., truth: true}
countdown:
  - {when: After two hours, text: "The clerk opens an account for each of the party at <commissary>, and enters <price 1> for wear to the floor."}
  - {when: After five hours, text: "Gault orders all the living crew into <stope>, to hear good news."}
  - {when: After seven hours, text: "The Forty gather at <cavein>, march out, and wall the crew in, weeping dust. The wall takes twenty minutes to breach."}
  - {when: After eight hours, text: "Gault presses the handle in <lair>. The sixty are back at work by morning."}
endings:
  - "**Burn the ledger.** The dead drop where they stand, with no goodbyes. Gault has broken no law, and is promoted."
  - "**Read it out, corrected.** The Forty go to collect from Gault, and are at it still. The mine shuts, and sixty families take to the road."
  - "**Pay the dead a wage.** They stay on, and send it home. The widows are well off, and can never marry again."
