occupants: [townsfolk]
was: <site-name> stands four miles from <town>, and was famous for its dinners. Two years ago a beggar, turned away from one, cursed the host's silver cup with a chill that could only be given away.
wrong: The cup went round <town> as a present, always to someone poorer, until it reached a kitchen maid. She would not pass it down, and walked here to give it back. The host saw her coming up the drive, left by the yard, and has hidden in a hotel ever since. She was asked to wait.
now: A year of waiting has made her <villain>. Left without wages, <band> took to selling ice. Last week those who once passed the cup on came to her with more presents, and now her will is nearly gone.
hook: For a week, small footprints of frost have come down the road from <site-name>, each night a little nearer. Its owner, <host>, who is staying in <town>, offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone.
way_in: It is summer at the gate and winter at the door. Icicles hang from the attic windows, and the drive is strewn with wet straw.
throughout: Cold pours down from the attics, and breath smokes. Nobody does anybody a favour. Passing the salt costs a button.
bounds: Every window is frozen shut, and breaking one brings <band> with a bill. The yard wall is an easy climb. The roof is sheet ice, and needs a ladder and <check climb hard>.
zones:
  The state rooms: Where the host dined, and lodgers now shiver.
  Behind the scenes: Where <band> keep warm, and load the ice.
  The family's rooms: Too cold to sleep in, and given over to the ice trade.
  The far end: Where she has gone, to be as far from people as the house allows.
routine:
  - About a dozen of <band> live in <kitchen>. All day they carry water up to <gallery>, under her bedroom, where it freezes overnight. The carriage takes it to <town> as lake ice, and brings back coal and bacon. They are fond of her, and doing very well.
  - The maid needs no food now, and spends her days in <lair>. At midnight she sets out for <town>, masters herself, and comes back. Everyone hides until she has.
  - The cup's old owners, the Givers, have never quite got warm. Each present that is taken from them here buys an hour's relief. They are now kept downstairs, as paying lodgers, since if put out they would tell <host> about the ice.
without: [Ballroom, Conservatory, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Nursery, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Mourning ring, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet]
rooms:
  - name: Entrance hall
    suits: []
    looks:
      - glance: A **visitors' book** lies open on the hall table, by a bowl of buttons.
        details: ["**Visitors' book:** The maid signs it nightly. She is still waiting to be told that <host> is at home. A card says that callers may borrow a button, and must pay for everything."]
        props: {surface: the hall table, cover: the hall table}
        marks: [table]
    drawn:
      - {mark: table, count: 1, at: middle}
      - {name: bun, upon: table}
      - {mark: posts, name: hat stand, at: near-left}
      - {mark: chairs, count: 2, at: right}
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: []
    ways:
      - {to: kitchen, text: serving door}
    looks:
      - glance: The long table is still laid for the dinner from which the host ran. On the sideboard, a **salver** holds a year of unopened letters.
        details: ["**Salver:** Silver (<worth modest>). As <band> know, <host> takes whatever is held out on it, saying Yes, yes, and never looks up."]
        props: {surface: the long table, small-things: the forks}
        marks: [long-table, chairs]
    drawn:
      - {mark: long-table, at: middle, size: 2.6}
      - {mark: hearth, at: far}
      - {outline: counter, name: salver, at: near-right, size: 1.5}
  - id: drawing
    name: Drawing room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The sofas have been made up as beds. A **piano** is going into the fireplace, a leg at a time.
        details: ["**Piano:** The lodgers are charged for it by the octave. For the loan of some coal, they would tell the cup's whole history."]
        props: {hearth: the fireplace, surface: the sofas}
        marks: [sofa, hearth, piano]
    drawn:
      - {mark: hearth, at: far}
      - {mark: piano, at: far-left}
      - {mark: sofa, count: 4, at: sides}
      - {mark: armchairs, count: 1, name: coat, at: middle, trap: true}
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: [watch]
    ways:
      - {to: yard, kind: double-door, text: garden doors, note: The ice goes out this way.}
    looks:
      - glance: There is a brazier, and a heap of confiscated **baskets**. Wet planks run down the stairs, and out across the floor.
        details: ["**Baskets:** Jam, socks and a canary, all labelled for the maid. They are handled with tongs."]
        props: {post: the newel}
        marks: [braziers, heap]
    drawn:
      - {outline: long, name: planks, toward: gallery, size: [0.7, 2.4]}
      - {mark: braziers, count: 1, at: middle}
      - {mark: heap, name: baskets, at: far-right}
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: [sleep]
    ways:
      - {to: gallery, kind: stairs, text: back stairs, note: "They are glazed with spilt water. Without cinders, sold by the kitchen to all but Givers, make <save dodge> or take <harm slight>."}
    looks:
      - glance: The range roars day and night. Six mattresses from the attics are slept on in shifts. One **chair** at the table is kept free.
        details: ["**Chair:** The maid's, until the soup began to freeze. If <band> asked her back to it, she would hold out for another week. They are ashamed to."]
        props: {hearth: the range, surface: the table}
        marks: [stove, table, bedding]
    drawn:
      - {mark: stove, name: range, at: far}
      - {mark: table, at: middle}
      - {mark: cots, count: 6, at: walls}
  - id: corner
    name: Scullery
    adjoins: [Kitchen]
    dead_end: true
    zone: Behind the scenes
    size: [small]
    tags: [paved]
    suits: []
    looks:
      - glance: The maid first slept here, on a sack. The sink has never thawed, and every **pot** is scoured thin.
        details: ["**Pot:** She cannot pass a dirty one. Handed one, she spends two rounds on it."]
        props: {surface: the draining board}
        marks: [sink, sacks]
    drawn:
      - {mark: sink, at: far}
      - {mark: sacks, count: 1, at: far-left}
      - {mark: crates, count: 1, name: peg doll, at: right}
      - {mark: shelves, at: left}
  - id: yard
    name: Carriage yard
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [medium, large]
    tags: [outdoor]
    door: {text: back door}
    suits: []
    ways:
      - {to: outside, kind: double-door, text: yard gates, note: They are chained between rounds.}
    looks:
      - glance: The pump is lagged with a ball gown. The family **carriage** has been stuffed with straw, and lettered PURE LAKE ICE.
        details: ["**Carriage:** Its horse is kept in the park, where it is summer. It could fetch <host> in two hours, there and back."]
        props: {post: the pump, cover: the carriage}
        marks: [cart, trough]
    drawn:
      - {mark: cart, name: carriage, at: far, size: 2.4}
      - {mark: trough, at: left}
      - {outline: round, name: pump, size: 0.6, beside: trough}
      - {outline: booth, name: privy, at: near-right}
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: Hip baths and jelly moulds stand full of **water**, under frosted portraits. Blocks of ice are stacked at the head of the main stairs.
        details: ["**Water:** A bucketful thrown over her sets solid, and holds her for three rounds."]
        props: {cover: the stack}
        marks: [tub]
    drawn:
      - {outline: block, name: ice stack, toward: stairs, size: 1}
      - {mark: tub, count: 5, at: walls}
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: Sides of bacon hang in the four-poster. Drawers stand open, as they were left. A **warming pan** leans on the wardrobe.
        details: ["**Warming pan:** Filled with coals in <kitchen>, it keeps her touch from harming its holder for ten minutes."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed, wardrobe]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: wardrobe, at: left}
      - {name: warming pan, beside: wardrobe}
  - id: study
    name: Study
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: The ice trade is run from the host's desk, in mittens. A **cash box** is too full to shut.
        details: ["**Cash box:** It holds <worth rich>, far more than the wages, with a share marked for the maid. No appeal has brought <host> home. The sight of a fistful of this would."]
        props: {surface: the desk}
        marks: [desk, shelves]
    drawn:
      - {mark: desk, at: far}
      - {mark: chest, name: cash box, beside: desk}
      - {mark: shelves, count: 2, at: sides}
  - id: boxes
    name: Box room
    adjoins: [Long gallery]
    size: [medium]
    suits: []
    looks:
      - glance: The trunks have been robbed of paper and string, and buttons left in payment. Burst **padlocks** lie about.
        details: ["**Padlocks:** She begged to be locked in at night, and <band> tried it. The frost burst each lock. Cord would hold her for one night, and she would put out her hands for it, but nobody dares come so close."]
        props: {container: the trunks, cover: the trunks}
        marks: [crates, chest]
    drawn:
      - {mark: chest, count: 4, at: walls}
      - {mark: crates, at: far}
      - {name: padlocks, toward: lair}
lair:
  name: Maids' bedroom
  adjoins: [Box room]
  size: [medium]
  looks:
    - glance: Hundreds of tiny **parcels** cover the beds, each labelled with a name from <town>. A **tally** is scratched in the rime.
      details:
        - "**Parcels:** She spends a round on saving any that are threatened."
        - "**Tally:** It is headed DAYS I DID NOT. Praised for it, she can hold back for an hour."
      props: {surface: the beds}
      marks: [bed]
  drawn:
    - {mark: cots, count: 4, at: corners}
    - {outline: panel, name: tally, at: far}
layout:
  rooms:
    Entrance hall: [15, 17, 5, 5]
    Drawing room: [10, 17, 5, 5]
    Dining room: [20, 17, 5, 5]
    Staircase hall: [10, 14, 9, 3]
    Kitchen: [19, 11, 6, 6]
    Scullery: [19, 8, 6, 3]
    Carriage yard: [10, 8, 9, 6]
    Long gallery: [10, 14, 15, 3]
    Master bedroom: [10, 17, 8, 5]
    Study: [18, 17, 7, 5]
    Box room: [17, 14, 6, 4]
    Maids' bedroom: [12, 14, 5, 4]
  doors: {Long gallery: [10, 15], Box room: [18, 14], Carriage yard: [19, 12], Kitchen: [19, 14], Master bedroom: [13, 17], Study: [21, 17]}
works:
  - from: Long gallery
    to: Maids' bedroom
    by: bell wire
    cause: "**Bell pull:** It woke the maids in <there>. She comes down in a minute, cup and all, to ask what is wanted."
    effect: "**Bell:** It is rung from <there>. She has never ignored one, and will leave even a fight."
  - from: Long gallery
    to: Staircase hall
    by: ""
    cause: "**Ice slide:** Blocks go down it to <there>, one at a time. Kicking out the wedge sends the whole stack."
    effect: "**Planks:** Ice is slid down them from <there>, after a shout. With no shout, all here take <harm serious>, failing <save dodge>."
lock:
  door: padded door
  key: Study key
  text: It is kept warm, or it sticks to the fingers.
  force: The cold has split the frame, and it gives to <check force>.
  to: [study]
  at: [kitchen]
  found: hanging over the range
goal:
  text: Bought, stolen or dropped, it is back in her apron within the hour. Whoever says yes to it as her gift takes the whole curse, and all others thaw. It never harms a new keeper who feeds a stranger daily at their own table. A kitchen maid has no table.
people:
  - id: beggar
    where: yard
    at: [yard]
    seen: "**<beggar>**, very old, is hiding in the straw, with an empty bowl."
    text: Stole a ride here this morning, to say sorry, and lost heart. Cannot undo it. Is starving, and dares take no gift. If sold a meal, recalls the words of the curse. May whoever has it be as cold as their table.
  - {id: cook, where: drawing, at: [drawing], text: "Called it a birthday present, and will not meet anybody's eye. Presses cake on the party. Shown the peg doll from <corner>, would go up and take the cup back, if told how to live with it."}
factions:
  - name: The Givers
    creature:
      special: They offer presents first, and fight only to keep their names quiet. None will take a thing from another.
      wandering: 1d4+1 **givers**, smiling, with something for the party. Ground floor only.
    view: Profiteers. We at least were sorry.
clues:
  - tells: truth
    glance: A string of faded **gift labels** hangs on the hat stand.
    text: "**Gift labels:** They came on the cup. There are fourteen, from <host> to a cousin, and so down to <cook>. The last says, For you, the girl who does the pots."
  - tells: person
    at: [drawing]
    glance: A **bill** lies in the fender.
    text: "**Bill:** It came in with the kindling, from <beggar-room>. It says, To one apology for a curse, a penny."
  - tells: danger
    at: [boxes]
    glance: A **warning** is written in the frost on a lid.
    text: "**Warning:** It is last night's."
  - tells: weakness
    glance: A **peg doll** sits at an upturned box, laid for dinner.
    text: "**Peg doll:** The maid's only guest, whom she fed on crumbs. That box is the one thing here with no frost on it. <cook> made the doll, in kinder days."
rule:
  text: Whatever is offered in the house, or by the maid, with the words "for you", spoken or written, carries the cold. The taker suffers <harm slight>, and has <hindrance> until they pass a gift on in the same way. Anything paid for, lent or stolen is safe.
  taught:
    details: ["**Bun:** The Givers are practising. The frosted mouse eats from the card. The other steals from the first, and is quite warm."]
  tested:
    at: [drawing]
    glance: A fur **coat** lies invitingly over a chair.
    details: ["**Coat:** For You is stitched inside the collar. So fine a gift deals <harm serious>. With a button left for it, it is only a coat (<worth modest>)."]
  usable: "**Gifts:** She cannot refuse a present marked For You. Each costs her a round to unwrap, but she will set out an hour sooner. Lent her peg doll, she sits quiet for ten minutes."
brings_band: true
traps: []
band:
  at: kitchen
  seen: "**<leader>** is selling somebody a cup of tea."
  talk: Has begged <host> to come home, but not since the ice began to pay. Knows nothing of a cure, and would give up the trade for one.
  fights: Throws the kettle, and then charges for it.
  alarm: A pan is beaten, and the sleepers come from <kitchen> in a minute, with ice tongs. Nobody goes up to the attics any more.
  wants: the girl thawed, though perhaps not before autumn
  offers: anything in the house, for a button
  next_move: They raise the lodgers' rent, and the price of salt.
  view: They said that they had come to apologise, and we showed them up.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: stamping their feet, and going through a lodger's pockets
      text: They let strangers up who swear to give her nothing, and pay a button. No Giver passes.
    sleep:
      who: [Youngster]
      doing: asleep in the host's overcoats
      text: They were her friends. One offered to take the cup for a day, and she would not hear of it.
  wandering: [carrying pails of water at a run, "strewing cinders on the ice, for a button", "dragging a block of ice, shaped like a bath"]
scenes:
  - {at: [Library], glance: "The maid taught herself her letters here, by copying **names**.", details: ["**Names:** Every household in <town> is there. That of <cook> is rubbed out, so as to spare it."]}
  - {at: [Chapel], glance: A **ring of frost** shows where she left the cup as an offering., details: ["**Ring of frost:** It was back in her apron within the hour. It must go to somebody who can say yes."]}
  - {at: [Billiard room], glance: A **hammer** lies here in splinters., details: ["**Hammer:** <band> tried it on the cup, which was not marked. Any weapon would go the same way."]}
  - {at: [Guest bedroom], glance: A **hot-water bottle** has been tucked in here., details: ["**Hot-water bottle:** A Giver bribed somebody to leave it. For You is stitched underneath. Paid for, it ends a chill."]}
  - {at: [Laundry, Boot room], glance: The ice carriers' **mittens** are drying here., details: ["**Mittens:** Three pairs, worn one over another, would let a person hold the maid's hand."]}
rumours:
  - {text: "The year before last the best families all took a chill, one after another.", truth: true}
  - {text: "Ice has never been so cheap, and some of it is shaped like a jelly.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar has been asking the way to <place>.", truth: true}
  - {text: "The maid was a witch, and began it.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
endings:
  - "**Accept the cup.** The maid thaws. One of the party, or <cook>, must keep a home, and feed a stranger in it every day for life."
  - "**Get <host> to accept it.** It takes the cash box for bait, and the salver. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which goes to whoever picks it up. She was fifteen, and the only one who did not pass it on."
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The fire goes out in <drawing>. The Givers rush <stairs>, with everything that they own wrapped up."}
  - {when: After ten hours, text: "<beggar> dies of cold in <beggar-room>, unless found and sold a meal."}
  - {when: "After twelve hours, at midnight", text: "The Recipient leaves <lair> with a sack of parcels, and does not turn back."}
