occupants: [townsfolk]
was: <site-name> is the poorest quarter of <town>, inside a wall of its own. It lives on rags, washing and the old ice house. It is high summer everywhere else.
hook: Small footprints of frost come out of <place> each night, and each night get nearer to the good streets. <host>, wrapped in rugs, offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone.
wrong: A beggar, turned away from a feast, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid brought it home and refused to pass it on.
now: A year of keeping it has made her into <villain>. She had herself locked in the ice house, and her neighbours have done well out of selling ice. A fortnight ago her will began to fail, and the cold got out.
failure: The maid gives in, walks out into <town>, and leaves a little parcel of the cold at every home. Children open them first.
way_in: Butchers have stacked their meat against the outside of the quarter's wall, where it keeps beautifully.
throughout: Tall lath houses, bearded with icicles. Breath smokes. Buttons pass for small change, and <band> never say "for you", even to a child.
zones:
  The high street: Slush, ice sellers, and well-dressed visitors with baskets.
  The trades: Hard frost. Whoever can keeps near a fire.
  The back courts: Deep ice. Nearly everyone has moved out.
routine:
  - By day <band> hawk ice round <town>, and thaw. At dusk they come home, having nowhere else. Those from the back courts eat at <temple> and sleep in <baths>.
  - The maid no longer eats. She keeps to <lair> until midnight. Then she climbs out on a stair of frost, walks a little further into <town> than last time, and makes herself turn back.
  - Those who once passed on the cup are cold again, and no fire helps. All but <host> have taken rooms at <tavern>, and roam the streets, for here a present carries off the chill for an hour, if anybody will take one. They are called the Givers.
without: [Rent book, Bolt of silk, Set of skeleton keys, Tannery, Playhouse, Gaming house, Printer's shop, Guildhall, Watch house, Carriers' yard, Warehouse, Dropped purse, Cellar flap, Hawker, Cutpurse, Street pig, Marked crown, Alderman's chain, Signed pardon, Link-boy's lantern, Folding ladder, Garrotte line, Loose scaffold, Gutter rat, Neighbour, Stray dog]
goal:
  text: Bought, stolen or dropped, it is back in her apron within the hour. Whoever says yes to it as a gift takes the whole curse, and all others thaw. It does no harm on any day when its keeper shares their own supper with a stranger. That is no use to the maid now, for food freezes in her hands.
bounds: The wall and the roofs are glazed with ice, and need <check climb hard>. The houses stand back to back, and the empty ones are frozen shut.
layout:
  across: 200
  rooms:
    Gate: [53, 85, 11, 5]
    market: [48, 62, 21, 18]
    tavern: [69, 65, 11, 12]
    fountain: [50, 48, 9, 9]
    row: [18, 63, 30, 5]
    pawn: [18, 57, 7, 6]
    temple: [27, 68, 16, 9]
    baths: [27, 53, 13, 10]
    alley: [25, 39, 28, 2]
    corner: [28, 30, 12, 9]
    yard: [58, 33, 16, 12]
    Ice house: [61, 20, 10, 8]
  lines:
    - {kind: wall, through: [[32, 87], [13, 76], [12, 50], [21, 27], [50, 13], [78, 13], [86, 42], [86, 76], [74, 87], [32, 87]]}
    - {kind: wall, through: [[58, 31], [58, 17], [74, 17], [74, 31], [58, 31]], width: 1}
    - {kind: lane, through: [row, [44, 52], alley]}
    - {kind: lane, through: [yard, [65, 54], market], name: Barrow lane}
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: Dripping barrows of ice go out under the gate tower and its **portcullis**.
        details: ["**Portcullis:** It was dropped one night, to keep the maid in. She went over the top, apologising."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: The rag stalls have all gone over to ice. Small bare **footprints** are frozen into the slush.
        details: ["**Footprints:** They go out at a run and come back dragging. Followed inward, they lead to <lair>."]
        props: {surface: the stalls}
        marks: [market]
  - id: tavern
    name: Tavern
    adjoins: [Market square]
    dead_end: true
    suits: []
    looks:
      - glance: Hampers fill the taproom, round a roaring hearth. A **vote** is chalked on the slate.
        details: ["**Vote:** It was the maid's fault, by eleven to none. The Givers' friends think that they are at the seaside. A threat to tell makes them stop leaving presents."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: fountain
    name: Fountain
    adjoins: [Market square]
    suits: []
    door: {kind: street, text: slushy street}
    looks:
      - glance: A stone duke pours an icicle. A mason is chiselling off the **inscription**.
        details: ["**Inscription:** It said FOR YOU, MY PEOPLE, and chilled all who broke off a piece. The mason advises turning everything over before picking it up."]
        props: {perch: the duke's plinth}
        marks: [square, fountain]
  - id: row
    name: Shop row
    adjoins: [Market square]
    suits: []
    looks:
      - glance: The old-clothes shops have sold every coat. The stationer's has been emptied of paper and **string**.
        details: ["**String:** The maid buys both on her midnight walk, and leaves buttons. Last time she asked through the shutter to have her hands tied. The stationer dared not. She would still hold them out."]
        props: {post: a sign post}
        marks: [street]
  - id: pawn
    name: Pawnshop
    adjoins: [Shop row]
    dead_end: true
    suits: []
    looks:
      - glance: The **broker** sits by a shelf marked with rings of frost.
        details: ["**Broker:** Bought the cup thirty days running, to help her, and each time it was gone within the hour. A sledgehammer shattered on it. Concludes that somebody must take it as a present, and has a family. Holds the ice money (<worth modest>)."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: baths
    name: Bathhouse
    adjoins: [Shop row]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: Bedding fills the wash troughs. The **furnace** is being fed with doors, and keeps one great copper hot.
        details: ["**Furnace:** An hour beside it ends the chill from a present. Hot water is a button a pail. Any water freezes on touching the maid, so a pailful would hold her for three rounds."]
        props: {surface: the troughs, hearth: the furnace}
        marks: [hall]
  - id: temple
    name: Temple
    adjoins: [Shop row]
    dead_end: true
    suits: [eat]
    looks:
      - glance: Soup steams on the **dole table**. There is a bowl of buttons at each end.
        details: ["**Dole table:** To be on the safe side, the poor borrow a button from one bowl, and pay it into the other."]
        props: {surface: the dole table}
        marks: [church]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: "**Washing** hangs over the glazed cobbles, as stiff as slates."
        details: ["**Washing:** A shout brings down a sheet, edge first. Make <save dodge>, or take <harm slight>."]
        props: {post: the drainpipe}
        marks: [alley]
  - id: corner
    name: Tenement
    zone: The back courts
    depth:
    size:
    adjoins: [Alley]
    suits: []
    looks:
      - glance: Beds were let here by the night, and the maid slept under the stairs. Only the **landlady** has stayed, to guard the banisters from burning.
        details: ["**Landlady:** Turned the girl out after two months, when the lodgers began to freeze, and is sorry. Remembers just three warm nights. On each, the silly child had shared her supper with some tramp."]
        props: {surface: an upturned box}
        marks: [house]
  - id: yard
    name: Ice yard
    zone: The back courts
    adjoins: [Alley]
    suits: []
    ways:
      - {to: market, kind: lane, text: barrow lane, note: "It has drifted up to the eaves. Getting over needs <check climb>, and a fall deals <harm slight>."}
    door: {kind: lane, text: lane strewn with sawdust}
    looks:
      - glance: Saws, sawdust and stacked **pails** lie under the snow. Ice can be had anywhere now, and the yard is deserted.
        details: ["**Pails:** She froze two hundred a day, for a wage of ten buttons. The wage has not been sent since the cold got out."]
        props: {cover: the stacked pails}
        marks: [yard, barrels]
lair:
  name: Ice house
  zone: The back courts
  adjoins: [Ice yard]
  dead_end: true
  looks:
    - glance: Hundreds of tiny **parcels** stand on the blocks of ice, each labelled For You.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {cover: the blocks of ice}
      marks: [barn]
works:
  - from: Bathhouse
    to: Shop row
    by: ""
    cause: "**Sluice:** It empties the copper into <there>. Everyone here would then have a cold night."
    effect: "**Gutter:** Hot water from <there> fogs the street for ten minutes. The maid passes at midnight, and would grope by without seeing anybody."
  - from: Ice yard
    to: Ice house
    by: pail line
    cause: "**Pail line:** It runs on pulleys over the wall to <there>, so that nobody need go near her. It would carry a message, a doll or one small person."
    effect: "**Pail line:** It comes from <there>. When it creaks she goes to unhook the pail, from habit, and has her back turned for two rounds."
lock:
  door: iron gate in a high wall
  key: Ice house key
  text: It is lent to those who promise not to hurt her.
  force: Her stair of frost goes over the wall, but is like glass, and needs <check climb hard>.
  to: [lair]
  at: [baths]
  found: on a nail by the furnace
people:
  - id: beggar
    where: temple
    at:
    seen: "**<beggar>**, very old, sits apart with a bowl held upside down."
    text: "Meant it to shame one rich host. Dares not own up to these people, and is too ashamed to eat their soup. Coaxed to eat by an outsider, tells the cure: the cup's keeper must share their own supper with a stranger, daily. Would take the cup, but is too frail to live through the first chill."
  - id: cook
    where: tavern
    at:
    text: Called it a birthday present. Presses food on the party. Has heard of a cure, and will not stake a life on a beggar's word. With a witness that it works, and the peg doll to look at, would take the cup back.
clues:
  - tells: truth
    glance: A string of faded **gift labels** hangs in the lookouts' lodge.
    text: "**Gift labels:** They came off the cup, and are kept to show whom to overcharge. They run from <host> to a cousin, and so down to <cook>. The last says, The girl who does the pots."
  - tells: person
    at: [tavern]
    glance: A beggar's **crutch** has been put with the firewood.
    text: "**Crutch:** Its owner came yesterday with some tale of a cure, was thrown out by the Givers, and crawled off to <temple>."
  - tells: danger
    at: [yard]
    glance: A **warning** has come down the line, in big, unpractised letters.
    text: "**Warning:** The maid sent it this morning, for whoever might come."
  - tells: weakness
    text: "**Peg doll:** The maid left it behind, lest it catch cold. It wears a scrap of a cook's apron. <cook> made it for her, in kinder days."
rule:
  text: Since the cold got out, whatever is offered in <place> with the words "for you", spoken or written, carries it. The taker suffers <harm slight>, and has <hindrance> until they pass a gift on in the same way. Anything paid for or lent is safe.
  taught:
    glance: A **bun** sits on a card that says For You.
    details: ["**Bun:** The lookouts keep it for the rent collector. A mouse has had some, and is white with frost."]
  tested:
    at: [market]
    glance: A fur **coat** hangs on an empty stall, and everybody is walking round it.
    details: ["**Coat:** A Giver left it, with For You stitched inside the collar. So fine a gift deals its taker <harm serious>. Pay any Giver a button for it, and it is only a coat (<worth modest>)."]
  usable: "**Gifts:** The maid has had no present since the cup. She cannot refuse one marked For You, and the extra cold cracks her (<harm serious>). Lent her peg doll, she sits quiet for ten minutes."
scenes:
  - at: [Apothecary]
    glance: The Givers have left a pair of **mittens** here, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Paupers' ground]
    glance: A **tally** is scratched by one swept grave.
    details: ["**Tally:** The maid shows it to her mother. It is headed DAYS I DID NOT. Praised for it, she can hold back for an hour."]
  - at: [Burnt house]
    glance: The maid taught herself her letters on this wall, by copying **names**.
    details: ["**Names:** That of <cook> has been written most often, and most carefully. Shown this, <cook> stops leaving presents."]
  - at: [Water stairs]
    glance: A row of scoured **pots** stands here, furred with frost.
    details: ["**Pots:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [Pigeon loft]
    glance: The pigeons are huddled round a **hot-water bottle**.
    details: ["**Hot-water bottle:** A Giver's. Its keeper has unpicked the For You, and hires it out. It ends the chill from a present."]
brings_band: true
traps: []
band:
  at: [baths]
  wants: the cold back in the ice house, and the trade kept
  offers: a place by the furnace, for a button
  next_move: They begin to burn the floors.
  view: They did this to one of ours, but their rent buys the soup.
  seen: "**<leader>** is deciding whose door goes next."
  talk: Thought of selling the ice, and has not been to see the girl since spring. Told of a cure, asks what the quarter would live on, and cannot meet anybody's eye.
  fights: Stands in the way of whoever means to kill the maid.
  alarm: Those in <baths> come in ten minutes, in blankets.
  posts:
    watch:
      who: [Lookout]
      doing: stamping their feet, and counting the barrows out
      text: They sell each stranger three buttons, and say to pay for everything. They dare not turn away gentry.
    sleep:
      doing: thawing out after sawing ice, under one rug
      text: They knew the maid as a child, and every one has new boots because of her. They send questioners to her landlady, in <corner>.
    eat:
      who: [Old hand]
      doing: ladling soup, and saying "That will be a button"
      text: Would like five minutes with whoever laid the curse, and says so to the whole queue.
  wandering: [dragging a door to the furnace, pushing a barrow of ice, turning over a dropped glove with a stick]
factions:
  - name: The Givers
    next_move: They leave presents wherever the party stop to rest.
    view: Grasping people. They will not take a thing.
    creature:
      special: They fight only to keep the story from the good streets.
      doing: ["<count> **givers**, blue-lipped, are each declining the same scarf."]
rumours:
  - {text: "Last year a dozen households took a chill, one after another, starting with the best.", truth: true}
  - {text: "Ice has never been so cheap, and <place> has never been so well shod.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar has been asking the way to <place>.", truth: true}
  - {text: "The maid was a witch, and began it.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
countdown:
  - {when: After two hours, text: "The Givers set out from <tavern> with a hamper, labelled for the party."}
  - {when: After six hours, text: "The frost cracks the furnace in <baths>. It no longer ends a chill."}
  - {when: After twelve hours, text: "<beggar> dies in <temple>, unless coaxed to eat."}
  - {when: At the next midnight after that, text: "The Recipient leaves <lair> with a sack of parcels, and does not turn back."}
endings:
  - "**Accept the cup.** The maid thaws, and the ice trade with her. One of the party must share supper with a stranger, every day for life."
  - "**Get it taken back.** <cook> can be shamed into it, and <host> tricked or threatened. A beggar dines very well each night, and the party have an enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
