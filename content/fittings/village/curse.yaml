occupants: [bandits, townsfolk]
was: <site-name> lies two miles from <town>, and is so poor that it sent its girls there as servants. Last summer a frost came to stay, and most households left. Now it is summer again, and <band> are making the best money of their lives, by selling ice.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid ran home with it and refused to pass it on.
now: A year of keeping it has made the maid into <villain>. The cold comes from her, and her will is nearly gone. The beggar came last week with a remedy, and <band> locked the beggar up.
hook: Small footprints of frost come down the road from <place>, where <town> buys its ice, each night a little further. <host> offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone. The party arrive at noon.
way_in: The hedges are in leaf until the last furlong, and then they are white. An ice cart passes, dripping.
throughout: Hard frost, deepening towards the church. Most cottages stand empty. Those who stayed give nothing away, and buttons are the small change.
zones:
  The outskirts: As far from the church as can be, so the carters sleep here.
  Round the green: Where the ice is cut, and visitors are overcharged.
  Church end: Where the maid has shut herself up, and the ice keeps best.
routine:
  - About twenty of <band> flood <pond> each evening, cut it by day, and stack it in <barn>. Food comes back on the carts. They talked the maid out of going away to the moors, and want one more month of her.
  - She needs no food now. Each midnight she sets out from <lair> for <town>, and so far she has turned back.
  - Those who once passed the cup on have lately grown cold again. These Givers lodge in <inn>, since only here does making a present ease it, and only for an hour. None dares take the cup back, so they had <host> send for strangers who might.
without: [Mill, Orchard, Bailiff's house, Old stones, Old cesspit, Goose, Scarecrow, Harvest cup, Stocking of coins, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Last sheaf, Mantrap, Harrow, Crow scarer, Loose sow, Sheepdog]
bounds: Off the lanes the frost crunches, and whoever walks there is heard at the nearest place. The walls of the pound and the churchyard are glazed with ice (<check climb>), and the church windows are frozen shut.
layout:
  rooms:
    Crossroads: [38, 86]
    corner: [11, 86, 4, 4]
    farm: [62, 77, 11, 8]
    pound: [84, 79, 5, 5]
    green: [25, 48, 22, 18]
    inn: [17, 56, 8, 9]
    oven: [18, 45, 6, 5]
    smithy: [47, 61, 6, 5]
    pond: [63, 44, 7, 7]
    barn: [57, 13, 15, 8]
    yard: [36, 36]
    Church: [29, 14, 16, 8]
  ground:
    - {kind: plain}
    - {kind: field, over: [0, 91, 34, 9]}
    - {kind: field, over: [46, 90, 54, 10]}
    - {kind: lake, over: [69, 39, 19, 16]}
    - {kind: built, over: [[4, 52], [56, 52], [58, 72], [48, 84], [20, 82], [4, 72]]}
    - {kind: graves, over: [23, 9, 28, 30]}
    - {kind: dead-wood, over: [0, 0, 20, 38]}
    - {kind: dead-wood, over: [76, 0, 24, 30]}
  lines:
    - {kind: road, through: [[40, 99], Crossroads, green]}
    - {kind: wall, through: [[22, 40], [22, 8], [52, 8], [52, 40], [22, 40]], width: 1}
    - {kind: wall, round: [pound], width: 1}
rooms:
  - name: Crossroads
    suits: []
    looks:
      - glance: A board on the fingerpost says ICE SOLD, NOTHING GIVEN. Small bare **footprints** shine among the cart ruts.
        details: ["**Footprints:** They go out at a run, and come back dragging. Followed inward, they lead to <lair>."]
        props: {post: the fingerpost, surface: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: corner
    name: Maid's cottage
    zone: The outskirts
    adjoins: [Crossroads]
    suits: []
    door: {kind: path, text: frosted path}
    looks:
      - glance: Nobody has lived here since autumn. Icicles hang inside the thatch, and everything is furred with frost but the **table**.
        details: ["**Table:** On her first day home she fed a passing tinker at it, and that night she slept warm. She put it down to being home. No other stranger came in time."]
        props: {surface: the table}
        marks: [hut]
  - id: farm
    name: Farm
    adjoins: [Crossroads]
    suits: [sleep]
    ways: [{to: pond, kind: lane, text: ice road}]
    looks:
      - glance: The farmhouse has been given up for the byre, where beds are laid among the cart horses. The **midden** steams.
        details: ["**Midden:** Ten minutes in it ends a gift's chill, at a price in dignity. It did nothing for the Givers, who do not care to be reminded."]
        props: {perch: the haystack, container: the cart, cover: the haystack, surface: the cart, shelving: the hay racks}
        marks: [farm, heap]
  - id: pound
    name: Pound
    adjoins: [Farm]
    suits: []
    looks:
      - glance: The walled yard for stray beasts has one shelter, with a **tariff** chalked on it.
        details: ["**Tariff:** Soup, one button. Straw, one button. The prisoner's coat has one left."]
        props: {container: the pig shelter, post: the rails}
        marks: [hut]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: Sledge tracks cross the grass, past the maypole. The rafters of an empty cottage have been stacked for a **bonfire**.
        details: ["**Bonfire:** One is lit each dusk, to thaw the cutters. A place by it costs a button."]
        props: {post: the maypole, cover: the bonfire, perch: the bench, surface: the bench}
        marks: [green, maypole, heap]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: []
    looks:
      - glance: The lodgers sit almost in the hearth, and pay by the log. The tables are heaped with **presents** that nobody will have.
        details: ["**Presents:** Cakes, scarves and a set of spoons (<worth modest>), all labelled. The last taker was a pedlar, on Tuesday."]
        props: {hearth: the hearth, surface: the tables}
        marks: [inn]
  - id: oven
    name: Bakehouse
    adjoins: [Green]
    purpose: living
    suits: [eat]
    looks:
      - glance: The common oven is never let out. It melts the drinking water and cooks for everyone, and each **loaf** has a price on it.
        details: ["**Loaf:** One button, even between friends. The same dozen buttons have gone round all year."]
        props: {hearth: the oven, container: the kneading trough, surface: the trough lid}
        marks: [shop]
  - name: Smithy
    id: smithy
    adjoins: [Green]
    suits: []
    looks:
      - glance: Scythes are being made into ice saws here. The scrap bin holds a hammer and a chain, both in **splinters**.
        details: ["**Splinters:** The maid tried the hammer on the cup. <band> tried the chain on the church door, to stop her walks. Iron that she touches breaks like toffee."]
        props: {surface: the anvil, shelving: the tool racks, container: the scrap bin, cover: the forge}
        marks: [smithy]
  - id: pond
    name: Duck pond
    adjoins: [Green]
    suits: []
    door: {kind: lane, text: sledge track}
    looks:
      - glance: The pond is scored into squares, and a water cart stands by to top it up. One old **block** has been kept as a curiosity.
        details: ["**Block:** It has a cup-shaped hole, and the print of a small arm. She tried drowning the thing. Water freezes on her, and a bucketful would hold her for three rounds."]
        props: {cover: the reeds, container: the water cart}
        marks: [wagon]
  - id: yard
    name: Churchyard
    adjoins: [Green]
    suits: [watch]
    looks:
      - glance: The yew has split with the cold. One **headstone** has been scrubbed.
        details: ["**Headstone:** Her mother's."]
        props: {cover: the headstones, perch: the yew}
        marks: [graves, great-tree]
  - id: barn
    name: Tithe barn
    adjoins: [Duck pond]
    heart: false
    dead_end: false
    suits: [store]
    door: {kind: lane, text: sledge track}
    ways: [{to: lair, kind: path, text: vestry path, note: "It is out of the sentries' sight, but spare ice is stacked against the vestry door. Shifting it takes ten minutes, and <leader> may hear."}]
    looks:
      - glance: Ice is stacked to the beams, in the black straw of the lost harvest. One block has a **cash box** in it.
        details: ["**Cash box:** The summer's takings (<worth rich>), to be shared next month. Chipping it out takes ten noisy minutes."]
        props: {cover: the ice, perch: the tie beams}
        marks: [barn]
lair:
  name: Church
  adjoins: [Churchyard]
  dead_end: false
  looks:
    - glance: Hundreds of tiny **parcels**, wrapped in hymn sheets, fill the frosted pews. Each is for somebody in <town>.
      details: ["**Parcels:** She spends a round on saving any that are threatened. The one for <cook> has been unwrapped again, many times."]
      props: {surface: the altar, cover: the pews}
      marks: [church]
works:
  - from: Green
    to: Church
    by: ""
    cause: "**Lighting it:** The maid watches from <there>, and would come if anybody asked her. Beside it, she is herself for an hour."
    effect: "**Scraped pane:** She keeps it clear, to see the bonfire on <there>."
  - from: Bakehouse
    to: Churchyard
    by: ""
    cause: "**Hot bricks:** A barrow of them goes to <there> every half hour. Nobody likes wheeling it, and a stranger might be hired."
    effect: "**Bricks:** If none come from <there>, the sentries go to see why."
lock:
  door: oak gate in a high wall
  key: Pound key
  text: It is wrapped in rag, so as not to stick to the hand.
  force: The frozen hasp snaps with <check force>, which wakes those in <farm>.
  to: [pound]
  at: [barn]
  found: on a nail, among the ice tongs
traps: []
villain:
  attack: freezing hand
  special: She holds out things that the party badly need. Failing <save resist>, the one addressed takes the gift, and its cold. She has not yet held out the cup.
goal:
  text: Bought, stolen or dropped, it is back in her apron within the hour. Whoever says yes to it as a gift takes the whole curse, and all else thaws. It is harmless on any day when its keeper feeds a stranger at their own table.
people:
  - id: beggar
    where: pound
    seen: "**<beggar>**, very old, sits in a sack, and has stopped shivering."
    text: Meant to shame one rich host, and heard only lately where the cup had got to. Knows the remedy, which is to feed a stranger daily at one's own table, and made the mistake of telling <leader> first. It is too late for the maid, in whose hands food freezes, but would serve a new keeper. Tells whoever gets in.
  - id: cook
    where: inn
    text: Called it a birthday present. Tells the party that they need only ask the maid for the cup, nicely. Would take it back, if shown both the peg doll and a way to live with it.
clues:
  - tells: truth
    glance: A string of faded **gift labels** is nailed up as a warning.
    text: "**Gift labels:** They came off the cup. There are fourteen, from <host> to a cousin, and so down to <cook>. The last says, For you, the girl who does the pots."
  - tells: person
    at: [inn]
    glance: A begging **bowl** has been pushed under a settle.
    text: "**Bowl:** Its owner was marched off towards <farm>, shouting something about dinner. The Givers knew the face from the feast, and hid."
  - tells: danger
    at: [yard]
    glance: A **slate** has been left out, with big letters on it.
    text: "**Slate:** The maid's. The sentries say that she wrote much the same last week, and was fine."
    handout: If I hold something out do not take it. Pay me for it, even a button. Tonight I do not think I will turn round.
  - tells: weakness
    at: [corner]
    glance: A **peg doll** has been tucked up in bed.
    text: "**Peg doll:** Left behind, lest it catch cold. <cook> made it for her in kinder days, from the corner of a shawl."
rule:
  text: Any gift made here carries the cold. The taker suffers <harm slight>, or more from a fine gift, and has <hindrance> until well warmed. Anything paid for, lent or stolen is safe.
  taught:
    glance: A **bun** sits on a card that says For You, between two mice.
    details: ["**Bun:** The Givers have come down to this. One mouse eats from the card, and is white with frost. The other steals from the first, and is quite warm."]
  tested:
    at: [yard]
    glance: A fur **coat** hangs invitingly on a branch.
    details: ["**Coat:** The sentries' trap. For You is chalked on the lining, and its taker suffers <harm serious>. Leave a button, and it is only a coat (<worth modest>)."]
  usable: "**Gifts:** Nobody has given her anything for a year. She cannot refuse a present, and its cold hurts even her (<harm serious>). Lent her peg doll, she sits quiet for ten minutes."
brings_band: true
band:
  at: [barn]
  wants: one more month of ice
  offers: a day's wage each, to go home
  next_move: They send the maid word of how well she is doing.
  view: They pay triple, and we take nothing from them but money.
  seen: "**<leader>** is counting blocks, in mittens."
  talk: Says that the maid is bearing up, and there is no beggar. Would let her be freed if made to sit ten minutes with her, or promised the price of a month's ice.
  fights: Tosses a foe a snowball, saying "for you", and topples ice on whoever catches it.
  alarm: A saw is banged. In three minutes those in <farm> come, with ice hooks.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: standing on hot bricks, in all the clothes that they own
      text: They turn back callers at the gate, lest one accept the cup. They hide when the maid comes out.
    sleep:
      who: [Lookout]
      doing: asleep against the horses, after the dawn delivery
      text: They dislike hearing the cough from <pound>. They would not try very hard to stop a rescue.
    eat:
      who: [Youngster]
      doing: selling each other dinner
      text: They used to look in on the maid, and none has been since spring. Asked why, they look at their plates.
  wandering: [dragging ice on a sledge, spreading ashes on the lane, picking up presents with tongs for burning]
factions:
  - name: The Givers
    creature:
      special: They offer presents first, and fight only to keep their names quiet.
      wandering: 1d4+1 **givers**, smiling, with something for the party.
    view: Profiteers. They will not let anybody near the poor girl.
scenes:
  - at: [Ford]
    glance: The Givers have left a pair of **mittens** where the water cart is filled, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Cottage]
    glance: Every **pot** here has been scoured, and is furred with frost.
    details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [Schoolhouse]
    glance: The slates are covered with **names**, in letters that get steadily better.
    details: ["**Names:** She taught herself, to write her labels. Every household in <town> is there."]
  - at: [Herb garden]
    glance: A **tally** has been scratched in the rime on the hut.
    details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, she can hold back for an hour."]
  - at: [Well]
    glance: The well is frozen solid, with a **ball of string** deep in the ice.
    details: ["**Ball of string:** The maid threw it in, to stop herself tying parcels. She has used her hair since."]
rumours:
  - {text: "Last year the best families all took a chill, one after another.", truth: true}
  - {text: "The ice carters will not take a tip.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar asked the way to <place> last week, and has not come back.", truth: true}
  - {text: "The maid was a witch, and began it.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, to get the party into the habit of accepting."}
  - {when: After six hours, text: "<beggar> dies of cold in <pound>, unless let out."}
  - {when: After nine hours, text: "The bonfire is lit on <green>. For the first time, the maid does not look. She is packing."}
  - {when: After twelve hours, text: "The Recipient leaves <lair> with a sack of parcels, and does not turn back."}
endings:
  - "**Accept the cup.** The maid thaws, and so does the stock. The cup's new keeper must have a home, and feed a stranger in it every day for life."
  - "**Get <host> to accept it.** It takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
