occupants: [townsfolk]
was: <site-name> stands four miles from <town>. It is famous for its cordial, and for never having had an accident, so foundlings are brought to it from three counties. Its twenty brethren all joined in the good years, and take it for a miracle.
wrong: Seven years ago four paupers took over the ruin, called themselves an order, and sold cordial from a stall. Then they borrowed some luck, and drew straws for who should be the deposit. The fourth partner lost. The luck came as coins, which brethren and children wear round their necks.
now: <villain> came three days ago to settle up, and brought the deposit. Tickets appeared everywhere. The abbot could not face the fourth partner, and left that night. In twelve hours, at the anniversary feast, the loan falls due.
hook: <founder>, abbot of <site-name>, is hiding at an inn in <town> under another name. The abbot offers <worth rich> for a note of debt now in the hands of a visitor to the house, and pays half in advance, in its lucky coin.
failure: Seven years of accidents arrive in one minute, wherever their owners have run to. Few in the house survive it, and the party's own tickets fall due with the rest.
way_in: The road runs along a cliff, with no rail. Foundlings are playing blind man's buff on it.
throughout: The house was rebuilt badly. Much has fallen, and nothing has landed. Small paper tickets flutter everywhere, each with a name and a mishap.
bounds: The windows open, and the walls are low. But fallen slates hang all along the eaves, and whoever climbs must make <save dodge> or brush off a ticket (<harm slight>). The undercroft has no windows.
zones:
  The outer court: Where the money is made, and the foundlings are reared.
  The enclosure: Decked for the seventh anniversary.
  The undercroft: Little used, since nobody dies.
routine:
  - <band> distil in the morning, pray at noon and eat at dusk, and never look where they are going. They think that the tickets list what heaven has spared them, and that the visitor in <lair> is an auditor.
  - The nursery staff, called the Winners for their whist, asked the visitor, told the prior, and were given a penance for want of faith. <fourth> could void the debt by forgiving the abbot, whom they cannot find. So they keep <fourth> locked in <stall>, with the visitor's leave, and are looking for a new deposit. It must be somebody with no ticket, and every neighbour and carter has one.
without: [Infirmary, Chapter house, Cell, Bell tower, Scriptorium, Penitent's cell, Anchorhold, Reliquary, Founder's tomb, Gargoyle, Late brother, Church mouse, Abbey bee, Poor box, Humility beam, Hollow grave, Night bell, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring]
villain:
  special: Its own coin is no use against it. It answers any question about the loan, and takes back coin that has not been used.
  doing: ["**The Creditor** is copying names from the cradle roll."]
goal:
  text: In the Creditor's breast pocket, and anybody may read it. Stealing or burning it cancels nothing, whatever the abbot hopes. It may be renewed by pledging a new person, willing or not. It is void if the fourth partner freely forgives a signer, face to face.
rooms:
  - name: Porter's lodge
    suits: [watch]
    drawn:
      - {name: hatch, outline: small, toward: outside, at: left}
      - {mark: benches, count: 1, at: right}
      - {name: teapot, beside: benches}
    looks:
      - glance: There is a bench, and a revolving **hatch** for foundlings.
        details: ["**Hatch:** It has no cushion, and is spun briskly."]
        props: {surface: the bench}
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    size: [large]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: cart gates, note: Opening them is heard all over the court.}
    drawn:
      - {mark: well, at: middle}
      - {mark: cart, at: near-right}
      - {name: barrel, mark: barrels, count: 1, toward: brewhouse, trap: true}
    looks:
      - glance: Carts are loaded here, and children play round an unfenced well. A runaway **barrel** has hung for years in mid bounce.
        details: ["**Barrel:** People duck under it. Pull its ticket, and it finishes the journey, for <harm serious> to whoever is in line."]
        props: {cover: the barrel}
        marks: [well, cart]
  - id: brewhouse
    name: Brewhouse
    adjoins: [Almonry court]
    suits: [store]
    ways:
      - {to: Pilgrims' aisle, kind: trapdoor, text: cask hatch, note: 'A full cask stands on it, and takes two people to shift.'}
    drawn:
      - {name: still, mark: tanks, count: 1, at: right, size: 1.6}
      - {mark: vat, at: far}
      - {mark: barrels, count: 6, at: left}
    looks:
      - glance: A copper **still** glows red among the **casks**, with its valve tied down to save time.
        details:
          - "**Still:** Its ticket says, Explosion. Cooled and drained, which takes two hours, it would only go pop."
          - "**Casks:** The anniversary cordial (<worth modest>), which burns like lamp oil."
        props: {cover: the casks, container: the casks}
        marks: [barrels]
  - id: guests
    name: Nursery
    aka: [Guest hall]
    adjoins: [Almonry court]
    zone: The outer court
    dead_end: true
    door: {text: door with a new bolt}
    size: [large]
    suits: []
    drawn:
      - {mark: bed, count: 4, at: right}
      - {mark: pipes, at: near-left}
      - {mark: cots, count: 20, at: rows, size: 0.7}
    looks:
      - glance: This was the guest hall. Every corner has just been padded. The babies in the **cots** rustle with tickets.
        details: ["**Cots:** A fall, a scald, a swallowed button. The staff pulled one small ticket, to see, and sat up two nights with the result. They have stitched down all the rest."]
        props: {surface: the cots}
        marks: [cots]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [5.6, 5.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
      - {name: thunderbolt, outline: overhead, at: middle, size: 1}
    looks:
      - glance: Over the pillars and the grass hangs a **thunderbolt**, thin as a wire, with a ticket on it.
        details: ["**Thunderbolt:** It was meant for the prior, four summers ago. <band> read by it, and dry their washing."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: feast
    name: Refectory
    adjoins: [Cloister]
    zone: The enclosure
    suits: [eat]
    size: [large]
    drawn:
      - {mark: hearth, at: right}
      - {mark: long-table, at: middle, size: 4.4}
    looks:
      - glance: The long table is half laid for the feast, and the hearth is crowded with pies. Three silver **cups** mark the founders' places.
        details: ["**Cups:** Worth <worth modest>. The whole house sits down here for the feast, so whatever is said then is said in public."]
        props: {surface: the long table, hearth: the hearth}
        marks: [long-table, hearth]
  - id: dormitory
    name: Dormitory
    adjoins: [Cloister]
    size: [large]
    suits: [sleep]
    ways:
      - {to: Church, text: night door}
    dead_end: false
    drawn:
      - {name: privy, outline: booth, at: far-left}
      - {mark: cots, count: 20, at: rows}
    looks:
      - glance: Reading **candles** stand in the straw of the beds.
        details: ["**Candles:** Each is ticketed for a fire."]
        props: {surface: the beds, cover: the beds}
        marks: [bunks]
  - id: abbot
    name: Abbot's lodging
    adjoins: [Cloister]
    suits: []
    drawn:
      - {mark: hearth, at: far}
      - {mark: bed, at: far-left}
      - {mark: desk, at: right}
      - {mark: chest, toward: cloister}
    looks:
      - glance: The bed has been left unmade. The **desk** is bolted down, and alone in the house the fire has a guard.
        details: ["**Desk:** It has no tickets. The abbot has been careful for seven years."]
        props: {surface: the desk}
        marks: [desk, bed, hearth]
  - id: church
    name: Church
    adjoins: [Cloister]
    size: [large]
    suits: []
    drawn:
      - {mark: altar, at: right}
      - {name: grating, mark: hatch, at: far, size: 0.6}
      - {mark: pews, count: 8, at: two-rows, size: 1.6}
    looks:
      - glance: There are stalls, an altar, and a splendid **ceiling**, most of which is on its way down.
        details: ["**Ceiling:** The loose stones hang like a flock of birds, and are what pilgrims come to see. Their tickets are out of reach."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    facts: [long]
    suits: []
    drawn:
      - {name: bricks, outline: dotted, at: middle, size: [7, 3], trap: true}
      - {mark: pillars, count: 8, at: sides}
    looks:
      - glance: These pillars lead pilgrims to the first stall. A **sign** says CLOSED FOR PAINTING.
        details: ["**Sign:** In nursery chalk. There is no smell of paint, and somebody has spilt bread and milk."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: stall
    name: Old stall
    adjoins: [Pilgrims' aisle]
    zone: The undercroft
    suits: []
    drawn:
      - {name: counter, outline: counter, at: left}
      - {name: grating, outline: overhead, at: far, size: 0.7}
      - {mark: cots, count: 1, at: right}
    looks:
      - glance: The **counter** from which the partners first sold cordial is kept here, as a relic. It has four pegs, and three aprons.
        details: ["**Counter:** Each apron has a long straw in its pocket, marked with a thumbnail. The draw was fixed, as the prisoner has now found out."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
lair:
  name: Ossuary
  adjoins: [Pilgrims' aisle]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: desk, at: far}
    - {name: chisels, outline: overhead, at: middle, size: 3, trap: true}
    - {mark: niches, at: walls}
  looks:
    - glance: The visitor asked for somewhere quiet, and has been lent a desk. The empty niches are now labelled with living names. The builders' dropped **chisels** hang overhead.
      details: ["**Chisels:** The Creditor pulls their tickets to defend itself, and so may anybody (<harm serious>)."]
      props: {shelving: the niches, surface: the desk}
      marks: [niches, desk]
layout:
  rooms:
    Porter's lodge: [23, 23, 4, 5]
    Almonry court: [23, 15, 7, 8]
    Brewhouse: [23, 10, 7, 5]
    Nursery: [30, 10, 5, 11]
    Cloister: [15, 15, 8, 8]
    Refectory: [10, 23, 8, 5]
    Abbot's lodging: [18, 23, 5, 5]
    Dormitory: [10, 15, 5, 8]
    Church: [10, 10, 13, 5]
    Pilgrims' aisle: [11, 13, 13, 3]
    Old stall: [14, 10, 5, 3]
    Ossuary: [16, 16, 7, 5]
  doors: {Pilgrims' aisle: [11, 13], Old stall: [16, 12], Ossuary: [19, 16]}
  captions:
    - {text: cliff road, at: [27, 30]}
works:
  - from: Church
    to: Old stall
    by: ""
    cause: "**Grating:** It airs <there>. The Winners have nailed a carpet over it."
    effect: "**Grating:** Muffled from above, in <there>. Uncovered, it would let the whole choir hear the prisoner, or the prisoner hear a confession."
  - from: Brewhouse
    to: Nursery
    by: steam pipe
    joins: [still, pipes]
    cause: "**Steam cock:** It warms <there>. The Winners keep turning it off, and the brewers on."
    effect: "**Steam pipe:** If the still in <there> bursts while this is on, so does the pipe. When it knocks, the Winners all go there to argue."
lock:
  door: padlocked wicket
  key: Caretaker's key
  text: It has a teething ring on it.
  at: [guests]
  found: in <gambler>'s apron
people:
  - {id: founder, role: "the abbot, and the only signer still in reach"}
  - id: fourth
    seen: "**<fourth>**, in a fourth apron, has a pawn label tied to one wrist."
    text: Has spent seven years awake on the Creditor's shelf. Would forgive for the children's sake, but it must be meant. Could mean it, given a public confession from <founder>, and some sign of having been missed.
  - id: gambler
    where: guests
    at: [guests]
    role: who rears the foundlings, and leads the Winners
    seen: "**<gambler>** is rocking two babies, and looking the party over for tickets."
    text: Offered to be the deposit, but has too many tickets. Has twenty children to think of, and drugged cordial for guests. Told where the abbot is, will hold off until the feast.
clues:
  - tells: danger
    text: "**Statement of account:** It is from the visitor in <lair>. The ink is wet."
    handout: With compliments. Half of your fee was paid in our coin. You are not obliged to draw on its luck. Any that you do will be ticketed, and settled tonight with the rest.
  - tells: truth
    glance: An old **tin mug** holds the mustard.
    text: "**Tin mug:** One of a set of four, and scratched with the name of <fourth>. The cook remembers that somebody in an old apron burst into tears at it, three days ago, and was led away by the nursery staff."
  - tells: bargain
    at: [abbot]
    glance: A **chest** has been dragged halfway to the door.
    text: "**Chest:** Seven bags, one for each year, all marked with <fourth>'s initials. They hold a share of the takings (<worth rich>), changed into ordinary coin, and never touched."
  - tells: weakness
    at: [dormitory]
    glance: One pillow has nine **puddings** under it.
    text: "**Puddings:** Everyone here calls heads. One novice has a foreign penny with two tails, and would part with it sooner than be exposed."
rule:
  text: Lucky coin always falls heads, and puts off its holder's accidents. A holder may turn any failed roll into a success, and gains a ticket. Whatever was put off happens when its ticket is pulled, or the note falls due.
  taught:
    glance: A dropped **teapot** hangs in the air, in mid pour.
    details: ["**Teapot:** Its ticket says, One scalded foot. Pull it, and the pot smashes, and a porter hops."]
  tested:
    at: [aisle]
    glance: Dropped **bricks** hang overhead, with their tickets dangling at face height.
    details: ["**Bricks:** Left by the builders. Those who do not stoop must make <save dodge>, or brush one off (<harm serious>)."]
  usable: "**Wager:** It will toss for the debt, against the life of somebody with no ticket, and keeps <fourth> either way. It always calls heads, and never asks to see the coin."
rumours:
  - {text: "Nobody at <place> has died in seven years.", truth: true}
  - {text: "Two of the founders sailed abroad last month, in a hurry.", truth: true}
  - {text: "There used to be a fourth name on the partners' stall.", truth: true}
  - {text: "The visitor has been asking how everyone spells their name.", truth: true}
  - {text: "The fourth partner sold out, and lives by the sea.", truth: false}
  - {text: "Only those who signed have anything to fear.", truth: false}
countdown:
  - {when: After three hours, text: "A toddler in <court> unpicks one of its own tickets, and breaks an arm. Nobody knows how to set it."}
  - {when: After six hours, text: "The Winners try to get one of the party who has no ticket into a sack, and off to <lair>."}
  - {when: After nine hours, text: "It is now too late to fetch <founder> on foot. The Winners start carrying the cots out through <entrance>, for what good it will do."}
  - {when: After twelve hours, text: "The Creditor reads out the note in <feast>, and everything comes down."}
endings:
  - "**Get it forgiven.** <founder> confesses and is ruined. The tickets fade and the luck ends, among people who have forgotten how to be careful."
  - "**Toss for it.** Win, and nobody owes anything, but <fourth> goes back on the shelf for good. Lose, and the one who tossed goes too, and the debt stands."
  - "**Renew.** <fourth> goes free, and somebody goes on the shelf, awake, for seven years. By then there will be more children."
scenes:
  - at: [Kitchen]
    glance: A **ham** has been lying in the sun here since spring.
    details: ["**Ham:** Its ticket says, Forty bellyaches. An eater with no lucky coin gets one at once (<harm slight>)."]
  - at: [Herb garden]
    glance: The cordial's **herbs** are grown here, mixed up with the hemlock.
    details: ["**Herbs:** Nobody has ever picked the wrong one. A gap shows where the Winners took poppies."]
  - at: [Holy well]
    glance: A **list of the dead** is cut in the wall here, and stops before the order came.
    details: ["**List of the dead:** The Creditor has pencilled in the rest, under today's date. The party's names come last, with a query."]
  - at: [Kitchen, Herb garden]
    glance: The **knives** here are kept edge upward, and underfoot.
    details: ["**Knives:** Each is ticketed for a finger. Whoever is seen putting them safe is taken for a Winner."]
  - at: [Holy well]
    glance: The water is full of lucky **coins**, all heads up.
    details: ["**Coins:** The Winners threw theirs away. Their tickets stayed."]
brings_band: true
band:
  at: brewhouse
  seen: "**<leader>**, the prior, is tasting cordial by the light of the still."
  talk: Says that any ticket which comes true was pulled, and serves the meddler right. Took <fourth> for a mad beggar. Shown both the mug and the chest, believes everything, and lends a cart and every hand.
  fights: Has never had a fight, and walks straight at drawn swords.
  alarm: Nobody has ever needed one. Those in <dormitory> stroll up in five minutes, to see what the noise is.
  wants: the abbot back in time for the feast
  next_move: They hang more bunting, standing on each other.
  view: Overtired. They have taken to testing the bath water.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: trimming their nails with a hatchet
      text: They give every caller a lucky coin, and ask if the abbot has been seen.
    eat:
      who: [Old hand]
      doing: laying the table, by throwing
      text: The cook. Has not used an oven cloth since joining, and is ticketed to the elbows.
    sleep:
      who: [Youngster]
      doing: tossing for tonight's pudding
      text: Novices, who have never had so much as a splinter.
  wandering: [running with scissors, carrying a tower of hot dishes without looking, eating unknown mushrooms]
factions:
  - name: The Winners
    creature:
      look: The nursery staff, sleek with seven years of health, and newly terrified.
      special: They have thrown away their coins, so as to owe no more, and have forgotten how to dodge.
      doing: ["<count> **winners** are cutting up food very small, and practising with a sack."]
      wandering: 1d3+1 **winners**, walking very carefully, and asking if the party have used their coins yet.
    offers: a bed, and a glass of something
    view: They will be smiling when it lands.
