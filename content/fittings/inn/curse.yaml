occupants: [ghosts]
brings_band: true
was: <site-name> stands on the old road, three miles from <town>. Its last landlord died without an heir. The staff stayed on, and died, and stayed on, and <band> have kept the beds aired for sixty years with hardly a guest.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. It went from hand to hand as a present, always to someone poorer, until a kitchen maid refused to pass it on. She ran to the one house where she could hurt nobody, for the dead feel no cold and cannot be given anything.
now: A year of keeping it has made her into <villain>. Her will is nearly gone. <band> have guessed the cure, which is to feed a stranger daily at one's own table. She is too far gone to do it, and food freezes in her hands. What they need is a living landlord.
hook: Small footprints of frost come from <place>, which is haunted, and each night get nearer to <town>. <host>, wrapped in rugs, offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone.
way_in: Grass grows in the road, but the step has been scrubbed. The door opens before anybody knocks.
bounds: The windows are sealed with ice, and breaking one needs <check force>. A ghost comes with a dustpan, and puts it on the bill. The gates of <yard> stand open, and nothing stops a guest from leaving.
throughout: Everything is polished, sixty years out of date, and very cold.
zones:
  The public rooms: {name: The ground floor, about: Where there is custom at last.}
  The bedrooms: Where the beds are made daily, and nobody sleeps.
  The cellars: Where the maid asked to be put. The walls are furred with frost.
routine:
  - <band> cannot leave the premises. They can dust and polish, slowly, but cannot kindle a flame or go to market. They would never detain a guest, or turn one out.
  - The maid no longer eats. At midnight she leaves by <yard>, to avoid the guests, walks towards <town>, and makes herself turn back.
  - Lately all who once passed on the cup have turned cold again. Some of these Givers came three days ago, with hampers, and sit up in <snug>. Each present that is taken warms them for an hour. They dare not face her, and hope that a stranger will take the cup.
without: [Club room, Bathroom, Wine cellar, Brewhouse, Fighting pit, Hidden cellar, Low beam, Bilker's board, Drayman's drop, Poacher's gun, Yard goose, Spit dog, Cellar rat, Cellar hob, Week's takings, Silver punch bowl, Mail bag, Pledged ring, Traveller's samples, Landlord's peacemaker, Thick-bottomed glass, Stirrup cup]
goal:
  text: Bought, stolen or dropped, it is back in her apron within the hour. Whoever says yes to it as a gift takes the whole curse, and all others thaw. It does no harm on a day when its keeper feeds a stranger at their own table.
rooms:
  - name: Porch
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, name: book, at: left}
      - {name: horn, outline: spot, at: far-right}
    looks:
      - glance: A **guest book** lies open on the settle.
        details: ["**Guest book:** After years of blank pages come the maid's cross, a tinker's thumb, and the Givers, all called Smith."]
        props: {surface: the settle}
        marks: [benches]
  - id: taproom
    name: Taproom
    adjoins: [Porch]
    suits: []
    drawn:
      - {mark: counter, at: far}
      - {mark: hearth, at: left}
      - {mark: round-tables, count: 3}
      - {mark: chairs, count: 1, name: coat, at: far-right, trap: true}
    looks:
      - glance: The tables are laid, and so is the unlit hearth. A **licence** hangs over the counter, with the name left blank.
        details: ["**Licence:** The last landlord willed the house to whoever would sign it and live here. Every table would then be the signer's own."]
        props: {surface: the tables, hearth: the hearth, cover: the counter}
        marks: [counter, hearth, table]
  - id: snug
    name: Snug
    adjoins: [Taproom]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: hearth, at: far}
      - {mark: benches, count: 2, at: sides}
      - {mark: crates, name: hampers, at: far-left}
      - {mark: rug, at: middle}
    looks:
      - glance: Settles are drawn up to the only fire in the house, among rugs and **hampers**.
        details: ["**Hampers:** The only food, too. Each pie has a card saying For You. The Givers would rather give, but a pie is safe if a coin is left for it."]
        props: {hearth: the fire, container: the hampers}
        marks: [hearth, benches]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom]
    suits: [eat]
    drawn:
      - {mark: stove, at: right}
      - {mark: table, count: 1, name: wages, at: middle}
      - {mark: sink, at: far-right}
      - {mark: shelves, count: 1, at: near-right}
    looks:
      - glance: The pots shine, over a cold stove. The maid's **wages** are stacked on the table.
        details: ["**Wages:** Buttons, from the sewing box, for doing the pots. One button pays her for anything that she holds out, except the cup."]
        props: {surface: the table, hearth: the stove}
        marks: [stove, table]
  - id: yard
    name: Inn yard
    adjoins: [Kitchen]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: yard gates, barred: false, note: The frost has split their bar.}
    drawn:
      - {mark: well, at: far}
      - {name: footprints, outline: trail, toward: outside}
      - {name: privy, outline: booth, at: far-left}
    tags: [outdoor, cart-door, paved]
    looks:
      - glance: The well is frozen. Small bare **footprints** of ice lead from the kitchen to the gates.
        details: ["**Footprints:** They go out at a run, and come back dragging."]
        props: {water: the well}
        marks: [well]
  - id: stables
    name: Stables
    adjoins: [Inn yard]
    suits: []
    drawn:
      - {mark: stalls, count: 3, at: far}
      - {mark: hay, name: bracken, at: near-left}
      - {name: signboard, outline: small, at: near-right}
    looks:
      - glance: The stalls are empty, but for **bracken**. A **signboard** has been repainted.
        details:
          - "**Bracken:** The dead ostler heaps it over the beggar, a frond at a time."
          - "**Signboard:** Carried to the new road, it would bring a stranger most days."
        props: {cover: the stalls}
        marks: [stalls]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: table, count: 1, name: candles, size: [1.2, 0.5]}
    looks:
      - glance: A warming pan drifts from door to door, past a table of unlit **candles**.
        details: ["**Candles:** Light one for the chambermaid, and she carries it ahead all night, in tears."]
        props: {surface: the table}
        marks: [table]
  - id: corner
    name: Guest room
    zone: The bedrooms
    depth:
    size: [small, medium]
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, count: 3, at: far}
      - {mark: bed, name: doll, at: left}
      - {mark: sink, name: calendar, at: right}
    looks:
      - glance: The maid was shown these four beds, and slept on the floor, until her frost split the ceiling. A **calendar** is scratched by the washstand.
        details: ["**Calendar:** One day is ringed, and marked WARM. In her first week she shared her last loaf with a tinker, with her own box for a table. The staff noticed too."]
        props: {surface: the bed}
        marks: [bed]
  - id: attic
    name: Servants' room
    adjoins: [Bedroom passage]
    suits: [sleep]
    aka: [Dormitory]
    zone: The bedrooms
    door: {text: door marked STAFF}
    ways:
      - {to: kitchen, text: back stairs}
    drawn:
      - {mark: cots, count: 10, at: walls}
      - {mark: chest, name: jar, at: middle}
    looks:
      - glance: The servants' cots are made up tight. A **jar** of tips stands on the chest.
        details: ["**Jar:** From when they were alive (<worth modest>). It is to stock the larder, when there is a landlord."]
        props: {container: the chest}
        marks: [cots, chest]
  - id: office
    name: Landlord's room
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, at: far-left}
      - {mark: desk, name: slippers, at: right}
    looks:
      - glance: The bed is turned down, and **slippers** of every size are set out by the desk.
        details: ["**Slippers:** The staff are ready for anybody. Whoever puts on a pair is obeyed before any guest, until it is clear that they will not sign."]
        props: {surface: the desk}
        marks: [bed, desk]
  - id: cellar
    name: Beer cellar
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {name: ice, outline: hatched, trap: true}
      - {mark: barrels, count: 8, at: sides}
      - {name: warning, outline: panel, toward: lair}
    looks:
      - glance: The barrels have burst, and brown **ice** lies from wall to wall.
        details: ["**Ice:** Whoever hurries must make <save dodge>, or fall for <harm slight>. Ashes from <snug> would make it safe."]
        props: {cover: the barrels}
        marks: [barrels]
lair:
  name: Ice house
  adjoins: [Beer cellar]
  dead_end: true
  size: [medium]
  drawn:
    - {mark: shelves, name: parcels, count: 4, at: walls}
    - {mark: heap, at: far}
  looks:
    - glance: Hundreds of tiny **parcels** stand on the shelves, each labelled For You. The bed is a heap of frozen straw.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {shelving: the shelves}
      marks: [shelves]
layout:
  rooms:
    Porch: [13, 21, 4, 3]
    Taproom: [12, 15, 7, 6]
    Snug: [8, 15, 4, 6]
    Kitchen: [19, 15, 5, 6]
    Inn yard: [24, 15, 6, 6]
    Stables: [24, 11, 6, 4]
    Bedroom passage: [8, 15, 11, 2]
    Guest room: [8, 17, 7, 4]
    Landlord's room: [15, 17, 4, 4]
    Servants' room: [19, 15, 5, 6]
    Beer cellar: [15, 15, 9, 4]
    Ice house: [15, 10, 5, 5]
  doors: {Bedroom passage: [12, 15], Beer cellar: [23, 15], Ice house: [16, 14], Snug: [11, 19], Kitchen: [19, 18], Inn yard: [24, 17], Servants' room: [19, 16]}
works:
  - from: Kitchen
    to: Ice house
    by: bell wire
    cause: "**Bell:** It rings in <there>, for ice. The maid comes up at once, from habit, and washes any dirty pot before anything else."
    effect: "**Bell:** When it is rung from <there>, she unlocks the door and goes, leaving it open."
  - from: Porch
    to: Servants' room
    by: ""
    cause: "**Coach horn:** One blast brings everybody down from <there>, to stand in a row and be hopeful."
    effect: "**Livery:** Laid out ready. A horn at <there> empties this room for ten minutes."
lock:
  door: thick, frosted door
  key: Ice house key
  text: It is lent to those who promise not to hurt her. She locks herself in with the other.
  force: The lock must be thawed, and then needs <check tinker>.
  to: [lair]
  at: [taproom]
  found: on a hook behind the counter
traps: []
people:
  - id: beggar
    where: stables
    at:
    text: Meant it to shame one rich host, and cannot undo it. Came to say sorry, and lacks the courage. Is starving, and dares take nothing from the Givers. Sold a meal, even for a button, swears that the ghosts have the cure right. Is too near death to keep an inn.
  - id: cook
    role: a cook, who gave it to the maid, and leads the Givers
    where: snug
    at:
    text: Called it a birthday present. Always wanted a house to run, but will not stake a life on the word of a dead waiter. With the beggar's oath, and the peg doll to look at, would sign the licence and take the cup.
band:
  at: taproom
  wants: a living landlord, and the girl warm
  offers: the inn, with staff who need no wages
  next_move: They show the likeliest of the party round the premises.
  view: Guests are always right. These are making it difficult.
  seen: "**<leader>**, the head waiter, stands with a napkin over one arm, and a pen at the ready."
  talk: Tells the cure at once. Has asked each of the Givers. Admits, if pressed, that the road is little used, and that one day without a stranger is a very cold one.
  fights: Fights only to protect the maid. Takes over one foe for a round, failing <save resist>, and sits them down. Hurt only by iron, salt and magic.
  alarm: The rest come down from <sleep> in a minute, through the ceiling.
  orders:
  posts:
    watch:
      doing: waiting to take coats
      text: They beg callers to pay for everything, and to pick up nothing with a card. They may not speak ill of other guests.
    eat:
      doing: stirring empty pans
      text: They taught the maid to write. Given food and a light, they can serve dinner in ten minutes.
    sleep:
      doing: lying just above their cots
      text: They look in on the maid every hour. Last night she tried to give one a parcel, and it fell through.
  wandering: [carrying one spoon with great ceremony, dusting the frost, following the party's muddy footprints]
factions:
  - name: The Givers
    view: The service is excellent, if one does not look at it.
rule:
  taught:
    at: [entrance]
    glance: A **bun** sits on a card that says For You.
    details: ["**Bun:** The Givers left it. A mouse has had some, and is white with frost."]
  tested:
    at: [taproom]
    glance: A fur **coat** hangs over a chair.
    details: ["**Coat:** A Giver left it, with For You inside the collar. So fine a gift deals its taker <harm serious>. Paid for, it is only a coat (<worth modest>)."]
  usable: "**Gifts:** The maid has had no present since the cup. She cannot refuse one marked For You, and the extra cold cracks her (<harm serious>). Lent her peg doll, she sits quiet for ten minutes."
clues:
  - tells: truth
    glance: A string of **gift labels** hangs on a peg.
    text: "**Gift labels:** They came off the cup, and run from <host> down to <cook>. The last says, The girl who does the pots."
  - tells: person
    at: [snug]
    glance: A beggar's **crutch** is with the firewood.
    text: "**Crutch:** The Givers knew its owner, and would not hear a word. They admit that something crawled off to <stables>."
  - tells: danger
    at: [cellar]
  - tells: weakness
    glance: A **peg doll** is tucked up in one bed.
    text: "**Peg doll:** Left behind, lest it catch cold. <cook> made it for her, in kinder days."
scenes:
  - {at: [Pantry], glance: The **crocks** are empty and freshly labelled., details: ["**Crocks:** A shopping list has been kept up for sixty years."]}
  - {at: [Wash house], glance: The **sheets** hang as stiff as boards., details: ["**Sheets:** One makes a sledge, or a shield for one blow."]}
  - {at: [Best bedroom], glance: A **posy** lies on the pillow., details: ["**Posy:** From the staff, and quite safe. It is on the bill."]}
  - {at: [Linen room], glance: The **blankets** are counted daily., details: ["**Blankets:** Wrapped in one, a person can hold the maid unharmed for a round."]}
  - {at: [Coach shed], glance: The last **coach** is waxed weekly., details: ["**Coach:** It lacks only horses."]}
rumours:
  - {text: "Last year the best families all took a chill, one after another.", truth: true}
  - {text: "A tinker who stopped at <place> had his boots cleaned, with him in them, by nobody.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar has been asking the way to <place>.", truth: true}
  - {text: "The ghosts stole the girl, and the cold is theirs.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The fire in <snug> freezes. The Givers begin to talk of killing the maid."}
  - {when: After twelve hours, text: "Unless sold a meal, <beggar> dies in <stables>, and is offered a job."}
  - {when: At the next midnight after that, text: "The Recipient leaves <lair> with a sack of parcels, and does not turn back."}
endings:
  - "**Sign, and accept the cup.** The maid thaws. One of the party has an inn, and must find a stranger to dine in it every day for life."
  - "**Get <cook> to do it.** The food becomes famous, and the first plate each day is free. The maid does not do the pots."
  - "**Kill the Recipient.** The cup waits for its next owner. She was fifteen, and joins the staff, who never open the door again."
