occupants: [townsfolk]
was: <site-name> stands four miles from <town>. It is famous for its cordial, its foundlings, and never having had an accident. <band> all joined in the good years.
wrong: Seven years ago four paupers took over the ruin, called themselves an order, and sold cordial from a stall. Three of them grew rich. Their luck was a loan, paid out in lucky coins that are now in every pocket and alms box. The fourth partner was the deposit.
hook: <founder>, abbot of <site-name>, is staying at an inn under another name. The abbot offers <worth rich> for a note of debt now in the hands of a visitor to the house, and insists on paying half in advance, in its lucky coin.
way_in: The road runs along a cliff, with no rail. Foundlings are playing blind man's buff on it.
throughout: New stone, badly laid, and none of it has fallen. Candles stand among the curtains. Small paper tickets flutter on everything.
zones:
  The outer court: Where the money is made, and the foundlings are reared.
  The enclosure: Decked for the seventh anniversary.
  The undercroft: Where the house keeps what it would rather not think about.
without: [Infirmary, Chapter house, Cell, Bell tower, Abbot's lodging, Penitent's cell, Anchorhold, Reliquary, Founder's tomb, Gargoyle, Late brother, Poor box, Humility beam, Hollow grave, Night bell, Book of hours, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring]
rooms:
  - name: Porter's lodge
    suits: [watch]
    looks:
      - glance: A revolving **hatch** for foundlings is set in the wall, above a bench.
        details: ["**Hatch:** Forty have come through it, and none has been dropped hard enough to matter."]
        props: {surface: the bench}
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    looks:
      - glance: A runaway **barrel** has stood here for years, tilted, in mid bounce.
        details: ["**Barrel:** People duck round it. Pull its ticket, and it finishes the journey, for <harm serious> to whoever is in line."]
        props: {cover: the barrel}
        marks: [barrels]
  - id: brewhouse
    name: Brewhouse
    adjoins: [Almonry court]
    suits: [store]
    looks:
      - glance: A copper **still** glows dull red among the casks, with its valve tied down.
        details: ["**Still:** Its ticket says, Fire, deferred. Draw the coals and untie the valve, and the ticket fades: an accident can be forestalled."]
        props: {cover: the casks, container: the casks}
        marks: [barrels, vat]
  - id: guests
    name: Guest hall
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: A card table stands among the youngest foundlings' **cots**, each hung all over with tickets.
        details: ["**Cots:** Croup, a fall, a fever. Offered any plan that clears them, <gambler> gives up looking for a deposit."]
        props: {surface: the card table}
        marks: [cots, table]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: Over the pillars and the grass hangs a **thunderbolt**, thin as a wire, with a ticket on it.
        details: ["**Thunderbolt:** It sinks a little each hour, and will do for a clock. <band> dry their washing by it."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: feast
    name: Refectory
    adjoins: [Cloister]
    zone: The enclosure
    suits: []
    size: [large]
  - name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    looks:
      - glance: Under one of the beds is a crock of old **money**.
        details: ["**Money:** Ordinary coin, from before the luck (<worth trifle>). It falls fairly, and is nearly the last in the house that does."]
        props: {surface: the beds, cover: the beds}
        marks: [bunks]
  - id: church
    name: Church
    adjoins: [Cloister]
    size: [large]
    suits: []
    looks:
      - glance: Among the stalls, an **alms box** is chained before the altar.
        details: ["**Alms box:** <gambler> empties every pocket into it nightly, and the coins are back by morning."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    suits: []
    looks:
      - glance: The vault rests on squat pillars, and one **pillar** does not reach it.
        details: ["**Pillar:** Its ticket lists everyone who will be at the feast, for the vault will fall while they are all in church, giving thanks. Wedging it takes an hour, and saves them."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: stall
    name: Old stall
    adjoins: [Pilgrims' aisle]
    zone: The undercroft
    suits: []
    looks:
      - glance: The **counter** from which the partners first sold cordial is kept here, as a relic. It has four pegs, and three aprons.
        details: ["**Counter:** The four straws that they drew are still in the drawer. The three long ones are nicked with a thumbnail: the draw was fixed."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - name: Scriptorium
    adjoins: [Cloister]
    suits: []
    looks:
      - glance: The partners' first **account book** has fallen open on a desk, by luck.
        details: ["**Account book:** Four shares become three overnight. <founder> wrote, Deposit, one. Void if forgiven, see back of note. It has been cried on."]
        props: {surface: the desks}
        marks: [desks]
lair:
  name: Ossuary
  adjoins: [Pilgrims' aisle]
  size: [medium, large]
  looks:
    - glance: The niches have been dusted, and labelled with living names. Slates, pots and knives that should have fallen hang overhead, all with **tickets** on.
      details: ["**Tickets:** Each names one of <band>, and a date. Pulling one brings that accident down at once on the spot below (<harm serious>), and that person is spared it."]
      props: {shelving: the niches}
      marks: [niches]
works:
  - from: Refectory
    to: Old stall
    cause: "**Reader's pulpit:** A tube runs from it to <there>, for those in disgrace. A confession made here is heard there, and would get a hearing face to face."
    effect: "**Tube:** It brings every word from <there>, and takes none back."
  - from: Church
    to: Ossuary
    cause: "**Bell rope:** It rings for burials, in <there>. The Creditor is bound to attend, and comes up for ten minutes."
    effect: "**Passing bell:** Rung from <there>, it fetches the Creditor away, hat in hand."
people:
  - {id: founder, role: "the abbot, and the only signer still in reach"}
  - id: gambler
    where: guests
    at: [guests]
    role: who rears the foundlings, and leads the Winners
    text: Has been to see the Creditor, and has forty children to think of. Means to renew the note, with one of the party as the deposit, and has not been told that it can be forgiven.
clues:
  - {tells: weakness, at: [sleep], text: "**Foreign penny:** Taken from a visiting cheat, it has tails on both sides. The Creditor, who always calls heads, has never seen it."}
rule:
  tested: {at: [aisle], details: ["**Sack of bricks:** It falls on the first to pass who holds no lucky coin and no ticket (<harm serious>). Letting it down gently takes ten minutes."]}
countdown:
  - {when: After three hours, text: "Small accidents fall due. Everything breakable in <feast> breaks."}
  - {when: After six hours, text: "The Winners try to get one of the party into a sack, and off to <lair>."}
  - {when: After nine hours, text: "The still bursts in <brewhouse>, unless it has been seen to. Nobody remembers where the buckets are."}
  - {when: After twelve hours, text: "The Creditor reads out the note in <feast>, and everything comes down."}
scenes:
  - at: [Kitchen]
    glance: The feast's **pie** has been waiting here for a week, and has a ticket in it.
    details: ["**Pie:** It says, Sixty bellyaches, deferred. An eater with no lucky coin gets one at once (<harm slight>)."]
  - at: [Herb garden]
    glance: Nothing here has sickened in seven years, and a row of **prize cards** says so.
    details: ["**Prize cards:** On the back of one the Creditor has played heads or tails against itself, and called heads ninety times."]
  - at: [Holy well]
    glance: A **list of the dead** is cut in the wall here, and stops seven years ago.
    details: ["**List of the dead:** The Creditor has pencilled in the rest, under today's date. The party's names come last, with a query."]
  - at: [Kitchen, Herb garden]
    glance: The **knives** here are kept edge upward, and underfoot.
    details: ["**Knives:** Each is ticketed for a finger. Whoever is seen putting them safe is asked why, and can start a panic."]
  - at: [Holy well]
    glance: The water is full of wishing **coins**, all heads up.
    details: ["**Coins:** One at the bottom shows tails. It is ordinary, and falls fairly."]
brings_band: true
routine: ["<band> take it for a miracle that dropped things do not land. The tickets began to show only this week, and are thought a game to do with the feast.", "The Creditor has settled in <lair> to do the accounts, and receives anyone. Until the hour it may call in only a few accidents, as interest, or in its own defence.", "The Winners sit up in <gambler-room>, and have locked <fourth> away, to keep the story from the feast. To renew, they must carry a new deposit to <lair> alive, and it had better be a stranger."]
band:
  at: brewhouse
  seen: "**<leader>**, the prior, is tasting cordial by the light of the still."
  talk: Will not believe in a loan until shown a ticket come true, and then clears the house in an hour.
  alarm: Nobody has ever needed one. The rest stroll from <sleep> in five minutes, to see what the noise is.
