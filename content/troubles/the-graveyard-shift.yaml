name: The graveyard shift
about: Forty dead silver miners are working off what they owe the company store, and the living are next.
themes: [frontier]
site: mine

creatures:
  - name: Company checker
    plural: Company checkers
    number: 1d2+1
    at: [Weighing floor]
    level: 2
    role: soldier
    attack: pick handle
    look: Big men with small notebooks, who owe more than anybody.
    wants: [something to fine]
    special: They fine before they hit, <price 1> a head. Cash on the spot ends the matter.
    doing: ["<count> **company checkers** are measuring a candle end.", "<count> **company checkers** are fining each other for standing about."]
    wandering: 1d2+1 **company checkers**, licking their pencils.
titles: [The Graveyard Shift, Owed to the Company Store, No Quitting Time]
tags: [dead, money, ore]
was: The Perseverance was the only mine in the territory that never had a strike, or a man who left owing. Its people came from countries where a debt is sacred, and the Company store saw to it that they all had one.
wrong: Forty died in the spring cave-in, six weeks ago. The superintendent read their contracts aloud over the rubble, and pointed out that there was nothing in them about death. They dug themselves out.
now: The dead work three shifts for no pay, and <villain> wants the sixty living on the same terms. It is Friday. The charges are laid, and go off at six, in eight hours.
hook: <widow> has seen a loved one pushing a cart, just inside the mine, well after the funeral. The bereaved have pooled <worth 300>. That would buy out only seven, and they cannot choose, so it goes to whoever brings them <goal>.
failure: The roof comes down on the day shift. Head office is so pleased that it sends the method to its other eleven mines.
villain:
  name: Superintendent Gault
  unique: true
  level: 5
  role: leader
  attack: pocket pistol
  look: A dry, exact man with ink on his lips, who has not blinked since the spring.
  wants: [a workforce with no expenses]
  special: Once a round he bills someone for trespass, who makes <save resist> or feels that <price 1> is fair. A dead miner steps in front of the first shot each round. He cannot refuse cash, and must stop to write a receipt.
  doing:
    - "**Superintendent Gault** is charging a corpse for its own candles."
    - "**Superintendent Gault** is timing something with a stopwatch, and frowning at the party's pace."
goal:
  name: The store ledger
  text: Chained to the desk, and the Company's only proof of any debt. Burnt, it lets the dead lie down. Read out to them first, with the arithmetic put right, it makes them Gault's creditors.
throughout: Lit by candle ends. Everything that can be used has a price chalked on it. The further in, the less coughing.
way_in: Widows with dinner pails stand along the path. They go no further, being in debt too.
zones:
  The pithead: {name: The Company's end, about: "Cut just inside the hill, to save on lumber. Here it weighs, sells and charges."}
  The workings: Where the living work by day.
  The deep: Where the dead dig, and Gault lodges.
routine:
  - The living drill in <stope>, eat in <boiler> by turns, and go home at night. They come back because the Company owns their houses, and has their brothers. They do not know what is planned. Nobody will borrow so much as a match, or let another stand a drink.
  - The dead dig in <cavein>, and push their own carts out as far as the daylight. They laid the kegs by night, and are ordered not to tell. They ignore strangers who leave the ore and the ledger alone.
  - Gault moved into <lair> when the widows began calling at his house, and finds that the walk discourages queries. The clerk takes him two meals a day, and brings back orders. Gault takes great care to owe nobody anything.
without: [Fan house, Foul drift, Knocker, Surveyor's compass, Flooded level, Great stope, Last heading, Old men's workings, Crystal pocket, Rock borer, Pit pony, Sawn prop, Last pay bag, Share certificates, Presentation shovel, Dead man's token, Hanging slab, Ore chute, Dowsing fork, Smoke helmet, Sounding hammer, Covered winze, Pit rat, Lump of pure <ore>, Misfire, Lamp room, Gallery, Turntable, Main shaft]
bounds: The adit is the only way in, and anybody may walk down it. The boiler's stack is a foot wide, and hot.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    entrance: true
    door: {kind: open, text: timbered adit}
    drawn:
      - {mark: cart, upon: rails}
      - {name: time board, outline: panel, at: left}
      - {name: candles, outline: small, at: near-right}
    looks:
      - glance: Grey men push carts of waste along the rails, and stop short of the daylight. A **time board** hangs under the timber arch.
        details: ["**Time board:** The living are marked IN with chalk, and the dead with paint. A fresh pot stands ready."]
        props: {post: the timber arch, cover: an ore cart}
        marks: [rails, cart]
  - id: commissary
    name: Company store
    aka: [Assay office]
    zone: The pithead
    adjoins: [Weighing floor]
    dead_end: true
    door: {text: shop door with a bell}
    size: [medium]
    drawn:
      - {outline: counter, at: across, size: 2.5}
      - {mark: shelves, count: 2, at: far}
      - {name: coffin boards, outline: long, at: left}
    looks:
      - glance: The shelves behind the counter are nearly out of beans. A brass **steam whistle** is for sale, beside a stack of **coffin boards**.
        details:
          - "**Steam whistle:** The dead stopped work for it, so Gault had it taken down. He could not bear to throw it away. It is <price 25>, cash."
          - "**Coffin boards:** Sixty sets, in assorted lengths. The men were measured last week, for overalls. A coffin is a good start to a debt."
        props: {surface: the counter, container: a flour bin, shelving: the shelves}
        marks: [counter, shelves]
  - id: stope
    name: Friday stope
    aka: [Silver vein]
    zone: The workings
    adjoins: [Haulage way]
    dead_end: false
    size: [large]
    facts: [huge]
    door: {kind: open, text: timbered crosscut}
    drawn:
      - {mark: pillars, name: casings, count: 10, at: two-rows}
    ways:
      - {to: Lying-down place, kind: crawl, text: old escape way, note: "The dead brought the kegs this way. A notice forbids it to the living crew."}
    looks:
      - glance: Most of the day shift are strung out along the face, with steam drills. Pillars hold up the roof, each in a new plank **casing**.
        details: ["**Casing:** Each hides a keg of powder, and a wire. The men are ordered not to look, and are told that it is against damp. The dead left every lid loose, which was all that they could do."]
        props: {post: a pillar, small-things: the tools}
        marks: [pillars]
  - id: cavein
    name: Spring cave-in
    zone: The deep
    adjoins: [Night drift]
    dead_end: true
    size: [large]
    door: {kind: open, text: rubble-strewn tunnel}
    drawn:
      - {mark: rubble, count: 7, at: far}
      - {mark: cart, upon: rails}
      - {mark: posts, name: broken prop, beside: rubble}
    walls: cave
    looks:
      - glance: The dead are loading carts from the rubble that killed them. A broken **prop** sticks out.
        details: ["**Prop:** Rotten under its paint, and branded as condemned by another mine. The dead were charged for breaking it, and have not liked to look closely."]
        props: {cover: the rubble, post: the broken prop}
        marks: [rubble, cart]
  - id: boiler
    name: Boiler room
    zone: The pithead
    adjoins: [Weighing floor]
    dead_end: true
    size: [medium]
    door: {text: sheet-iron door}
    drawn:
      - {name: boiler, mark: tanks, at: far}
      - {mark: benches, count: 2, at: sides}
    looks:
      - glance: A boiler makes steam for the drills. Dinner **pails** keep warm on the benches.
        details: ["**Pails:** The widows still send them, and the living eat them. The dead take whoever carries one for family."]
        props: {hearth: the firebox, small-things: the pails}
        marks: [machinery, benches]
  - id: weighing
    name: Weighing floor
    aka: [Winding room]
    zone: The pithead
    adjoins: [Adit]
    size: [medium, large]
    drawn:
      - {mark: desk, at: far-left}
      - {name: whistle pipe, at: near-left}
    looks:
      - glance: There is a **weighbridge**, a desk, and a chart of output that climbs from the week of the funeral.
        details: ["**Weighbridge:** A brick under the platform makes every load a tenth light. The checkers also write down all that the dead bring as third-class ore."]
        props: {surface: the weighbridge, cover: a cart}
        marks: [rails, desk]
  - id: haulage
    name: Haulage way
    size: [large]
    facts: [long]
    purpose: hub
    door: {kind: open, text: timbered incline, slope: down}
    zone: The workings
    adjoins: [Weighing floor]
    drawn:
      - {name: notice, outline: panel, at: near-right, trap: true}
      - {mark: cart, upon: rails}
      - {mark: posts, count: 4, at: corners}
    looks:
      - glance: The living and the dead push their **carts** along the same rails.
        details: ["**Carts:** The two shifts are ordered not to speak, so brothers nod. An empty cart would hide two people, and nobody has been ordered to mention it."]
        props: {container: an empty cart, post: the timbers}
        marks: [rails, cart]
  - id: drift
    name: Night drift
    aka: [Roof fall]
    facts: [long]
    purpose: passage
    size: [medium, large]
    door: {kind: open, text: bare rock tunnel}
    zone: The deep
    adjoins: [Haulage way]
    drawn:
      - {name: last props, mark: posts, count: 2, at: sides}
      - {name: finger, at: near-left}
    looks:
      - glance: Most of the props have been drawn and sold, the dead not needing them. **Cracks** cross the roof.
        details: ["**Cracks:** A gunshot brings down stones on all who are not hugging a prop (<harm serious>, or <save dodge>). The dead dig them out, from habit."]
        props: {cover: the fallen rock}
        marks: [rails, posts]
  - id: ore
    name: Ore store
    zone: The pithead
    adjoins: [Weighing floor]
    size: [medium]
    drawn:
      - {mark: sacks, count: 6, at: sides}
    looks:
      - glance: "**Sacks** of silver ore wait for the railroad. Only the checkers are let in, to fill them."
        details: ["**Sacks:** Those from the cave-in are stencilled FIRST CLASS, and worth <worth modest> each. At that rate the dead were paid up in a week. A sack would show them so."]
        props: {cover: the sacks}
        marks: [sacks]
  - name: Lying-down place
    aka: [Refuge]
    zone: The deep
    adjoins: [Night drift]
    door: {kind: open, text: low crosscut}
    size: [medium]
    dead_end: false
    drawn:
      - {mark: niches, at: walls}
    looks:
      - glance: This was the refuge, which nobody reached. The dead have cut **niches** round it, a stroke at a time in passing, for when they are let off.
        details: ["**Niches:** Each has a name, and a keepsake that came in a dinner pail. Shown his own, a dead man stands still for a minute."]
        props: {shelving: the niches}
        marks: [niches]
  - id: pump
    name: Bookkeeper's corner
    aka: [Pump room]
    zone: The workings
    adjoins: [Haulage way]
    dead_end: true
    size: [small, medium]
    drawn:
      - {name: pump, mark: machinery, at: far}
    door: {kind: arch, text: brick arch}
    looks:
      - glance: The mine's pump is worked by a dead man, to save coal. He wears a **placard**.
        details: ["**Placard:** QUERIED HIS ACCOUNT. He kept books once, and believes in none of his debt but the <price 15> for the query. Paid off, he would correct the ledger before lying down."]
        props: {post: the pump handle}
        marks: [machinery]
lair:
  name: Pay room
  adjoins: [Night drift]
  dead_end: true
  size: [medium]
  door: {text: office door}
  tags: [money]
  drawn:
    - {name: wicket, outline: counter, at: across, size: 3.5}
    - {name: exploder, mark: desk, at: far}
    - {mark: cots, count: 1, at: far-left}
  looks:
    - glance: The old powder magazine now has a camp bed, and a counter with a brass **wicket**. There is an **exploder** on the desk.
      details:
        - "**Wicket:** Two of the dead stand by as guards, and take any voice from behind it for Gault's."
        - "**Exploder:** Wired to <stope>. Gault will not press it early, as the men are paid until six."
      props: {surface: the desk, cover: the counter}
      marks: [desk, counter, bed]
layout:
  rooms:
    Adit: [48, 55, 3, 5]
    weighing: [46, 47, 7, 7]
    commissary: [54, 51, 5, 4]
    boiler: [40, 49, 5, 4]
    ore: [54, 46, 4, 4]
    haulage: [48, 34, 3, 10]
    stope: [54, 37, 9, 7]
    pump: [42, 39, 4, 3]
    drift: [48, 27, 11, 3]
    cavein: [61, 24, 7, 8]
    Lying-down place: [53, 31, 6, 4]
    Pay room: [48, 19, 5, 5]
  captions:
    - {text: "widows' path", at: [52, 61]}
lines: {through: [stope, haulage, drift, lair], name: firing wire, joins: [pillars, exploder]}
rails:
  - {through: [outside, Adit, weighing, haulage, drift, cavein], weighbridge: weighing}
  - [weighing, ore]
  - [haulage, stope]
works:
  - from: Night drift
    to: Pay room
    by: ""
    cause: "**Wire:** It is stapled along the wall, from <stope> to <there>. The living are told that it is for a telephone."
    effect: "**Test bell:** It rings if the wire is cut in <there>. Gault goes to splice it himself, with his guards, and leaves the door open for ten minutes."
  - from: Boiler room
    to: Weighing floor
    by: steam pipe
    joins: [boiler, whistle pipe]
    cause: "**Red valve:** It sends steam to the whistle pipe in <there>. Employees are ordered not to touch it."
    effect: "**Whistle pipe:** It ends in a bare thread. With the whistle on, and steam from <there>, it is quitting time. For ten minutes nobody is under orders."
lock:
  door: iron-barred office door
  key: Clerk's key
  text: For taking in Gault's meals. He has the only other, and charges for wear.
  force: A crowbar takes ten minutes. Gault opens it himself at the sound of real coin.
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
  - id: clerk
    role: the store clerk
    where: commissary
    seen: "**<clerk>**, the clerk, is offering credit."
    text: Enters every charge twice. Is ordered to say nothing, and to sleep under the counter. Will talk, and give up the key, once out of debt (<price 30>).
  - id: boss
    role: boss of the Day Shift
    where: stope
    seen: "**<boss>**, the shift boss, is sounding the roof and not liking it."
    text: Knows that walking out in mid shift, against orders, would kill the men. They have saved <price 19> towards the whistle, and will not borrow the rest.
  - id: foreman
    name: Captain Trewin
    role: late foreman of the Forty
    where: cavein
    seen: "**Captain Trewin**, who is four inches thick, is doing a sum on a shovel, with a finger missing."
    text: The one whom <widow> saw. Has always paid his way, and will stop any thief of the ledger. Given two proofs of cheating (the prop, the brick, a sack, the clerk), asks to hear it read instead.
factions:
  - name: The Day Shift
    creature:
      name: Day-shift miner
      plural: Day-shift miners
      number: 1d6+1
      level: 1
      role: minion
      attack: pick
      look: Men from eleven countries, with one cough.
      special: They obey Gault to the letter, and no further. They pay on the spot for any kindness, if only with a button.
      doing: ["<count> **day-shift miners** have stopped for breath, and are carefully looking at nothing."]
      wandering: 1d6+1 **day-shift miners**, carrying drill steels, and settling up for a pinch of snuff.
    leader: boss
    wants: to get out of debt, and their brothers buried
    offers: tools, their savings, and the way to anywhere
    next_move: They draw lots for who is to ask about the new coffins.
    views: {The Forty: "Our own brothers, and scabbing."}
    signs:
      - A strike notice has been pasted up in five languages, and never signed.
      - A pasty has been left out, with a name on it.
      - A button has been left on <surface>, in payment for something.
  - name: The Forty
    creature:
      name: Dead miner
      plural: Dead miners
      number: 1d4+1
      level: 2
      role: soldier
      being: undead
      moves: [slow]
      attack: pick
      look: Flattened in places, with candles burning on their hats.
      special: They fight only when ordered, or robbed, and apologise. Each owes about <price 40>.
      doing: ["<count> **dead miners** are fitting a workmate back together."]
      wandering: 1d4+1 **dead miners**, pushing a cart as slowly as their orders allow.
    leader: foreman
    wants: the account honestly closed
    offers: to do anything that they have not been told not to
    next_move: Under orders, they set aside stone for a wall.
    views: {The Day Shift: We wish that we could tell them to stay home.}
    signs:
      - Candle grease has dripped here in a long row of little heaps.
      - A shovel has been worn down to the handle.
      - A sum has been scratched on a plank, and tried again, and again.
rule:
  text: In the mine whoever believes that they owe a debt must obey the creditor, alive or dead, until it is paid or shown to be false. Disobeying deals <harm slight> a round. Gault speaks for the Company, and so do its notices.
  taught:
    at: [entrance]
    glance: A **box of candles** is marked TAKE ONE, PAY LATER, and PLEASE SWEEP UP.
    details: ["**Box of candles:** Whoever takes one aches to pick up the broom, until a coin goes in the slot."]
  tested:
    at: [haulage]
    glance: A **notice** says AIR, ONE DOLLAR, and NEW DEBTORS WILL TEST THE ROOF.
    details: ["**Notice:** Those who read it make <save resist>, or feel that they owe it, and must poke the loose rock overhead (<harm serious>). A dollar in the tin avoids this. So does not breathing."]
  usable: "**No change:** Gault sends every cent to the bank. Paid with too large a coin, he is in the payer's debt, until he has borrowed the difference from a corpse (two rounds)."
scenes:
  - at: [Changing room]
    glance: A **bill** has been pinned to each dead man's things.
    details: ["**Bill:** For storage of effects. Their spare clothes, with a shuffle, make a fair disguise."]
  - at: [Crib room]
    glance: A **tariff** hangs over the empty benches.
    details: ["**Tariff:** Sitting is a nickel, which is why the men eat in <boiler>. No checker ever looks in here."]
  - at: [Powder store]
    glance: The storeman's **book** is open at last night.
    details: ["**Book:** Ten kegs, signed out by a dead man for <stope>. It would convince <boss>."]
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
    glance: A **pay slip** is stuck on a nail, for a dead man's family.
    text: "**Pay slip:** Payments are taken at <commissary>, and queries at <lair>."
    handout: TREWIN, deceased. Earned, <price 24>. Less candles, <price 3>. Less coffin (not used), <price 11>. Less time lost through death, <price 12>. Less candles, <price 3>. Brought forward, <price 36>. Now owing, <price 41>. The Superintendent will always stop to receive a payment.
  - tells: deadline
    at: [commissary]
    glance: An **order** waits for the mail.
    text: "**Order:** Gault's, to the wholesaler. The clerk has left it facing the customers."
    handout: From Saturday, please send no more beans, coffee, boots, bandages or cough mixture. Double the candles. I return herewith the privy seat, as we shall have no further use for it.
  - tells: danger
    at: [drift]
    glance: A dead man's **finger** is inching along the ground.
    text: "**Finger:** Trewin's. It was written off in the accident, and so takes no orders. Given a dusty spot, it draws a row of pillars, and rubs them out. It is making for <stope>."
  - tells: bargain
    at: [Lying-down place]
    glance: In one a body lies still and smiling, holding a **receipt**.
    text: "**Receipt:** A sweetheart sold her stove and paid him off. Any of the dead can be bought out so, and will do one favour first. Gault charged the rest for the loss of a colleague."
rumours:
  - {text: The mine has doubled its output and cut its order of beans., truth: true}
  - {text: "The dead are happy in their work.", truth: false}
  - {text: The quitting whistle has not blown since the week of the cave-in., truth: true}
  - {text: "Ten kegs of powder went down, and no new tunnel is planned.", truth: true}
  - {text: There is a safe full of their back pay., truth: false}
  - {text: The superintendent once stopped a runaway horse to give its rider a receipt., truth: true}
countdown:
  - {when: After two hours, text: "The clerk is sent from <commissary> to present each of the party with a bill of <price 1>, for wear to the floor."}
  - {when: After five hours, text: "Gault orders all the living crew into <stope>, to hear good news. The checkers are surprised to be sent too."}
  - {when: After seven hours, text: "The Forty march out of <cavein>, and wall up both ways out of <stope>, weeping dust. Either wall takes twenty minutes to breach."}
  - {when: After eight hours, text: "Gault presses the handle in <lair>, and goes to read the contracts. The sixty are back at work by morning."}
endings:
  - "**Burn the ledger.** The dead drop where they stand, with no goodbyes. Gault has broken no law, and is promoted."
  - "**Read it out, corrected.** The Forty go to collect from Gault, and are at it still. The mine shuts, and sixty families take to the road."
  - "**Pay the dead a wage.** They stay on, and send it home. The widows are well off, and can never marry again."
