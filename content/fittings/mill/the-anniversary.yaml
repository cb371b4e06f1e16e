occupants: [bandits, smugglers]
was: <site-name> stands alone on the river, nine miles from <town>, and grinds on every day of the year but one. On that night it knocks, and the miller's family go to an aunt. <band>, who have had a lean year on the river road, heard that it stands empty, with the year's takings in it, and did not ask why.
wrong: Thirty years ago, when frost had shut the mill and its bins were bare, six travellers came from a stranded coach. Only the stokehole, under the drying kiln, could be kept warm. Their food was weighed, and said to be enough for five. They sent one up to the lofts for fuel, kept the tinderbox, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
hook: <witness>, the last of five people who were once rescued from the mill, has been invited back tonight. A beautifully written note offers <worth rich> to follow, and fetch a certain hat up from its stokehole before four in the morning.
way_in: The party arrive at ten at night. That winter closes in behind each comer, and until dawn it is death to go out.
throughout: Oak and brick, white with this week's flour and that night's frost. The river is frozen. Chalk marks are everywhere.
zones:
  The meal floor: Where the six swore to share alike, and tonight's guests are being waited on.
  The lofts: Where the Sixth was sent.
  The waterworks: Where the five went to be warm.
routine:
  - The Sixth chalked its marks at dusk, and is now fussing over <lair>. It can go in there, but has never been let in. On each hour its old footsteps climb to <errand>, come down with a load, and knock. This year it wants an answer, since the last of the five is dying. At four, when the knocking stopped, somebody will be outside the hatch.
  - The Sixth's twin has hired the mill for the night, and brought some children of the five, with talk of a legacy for those who act in a little play. These Understudies are rehearsing in <wings>.
  - They walked in on <band>, and took them for waiters who came with the hire. <band> have been handing round soup ever since, and slipping off by turns to try the door of <office>.
without: [Stable, Cellar, Pigeon loft, Gear room, Tailrace, Great eel, Mill rat, Mill hob, Slack belt, Hung sack, Rat gin, Little salt quern, Sack of seed wheat, Water charter, Bolt of silk, Barn owl, Sack trap, Toll box, Silver measure, Sack hook, Bag of fine flour]
villain:
  doing: ["**The Sixth** is moving a stool an inch to the left, and standing back."]
goal:
  text: The five ballots are still in it, and the Sixth cannot bring itself to look. Four say Out, one of them beautifully. The fifth, from a cook's boy, is floury, and says INN.
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: The guests' horses steam in the stalls, by the miller's cart. The travellers' **trunks** stand in chalk outlines. One has lost its label.
        details: ["**Trunks:** That one has the Sixth's name, Robin Ash, inside the lid. Called by it, the Sixth cannot name anyone for a minute."]
        props: {container: the trunks, cover: the trunks}
        marks: [cart, stalls, chest]
    drawn:
      - {mark: stalls, count: 3, at: left}
      - {mark: cart, size: 1.8, at: middle}
      - {mark: chest, name: trunks, count: 3, at: right}
      - {name: lamp, beside: cart}
      - {name: cloaks, outline: panel, toward: outside}
  - name: Drying kiln
    adjoins: [Bagging room]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Barley lies on the tiles, round a **damper**.
        details: ["**Damper:** The five shut it, to keep the heat. It opens a foot wide into <lair>, over the hat. The Sixth cuts fishing lines."]
        props: {cover: the barley}
        marks: [hatch]
    drawn:
      - {mark: hatch, name: damper, at: middle, size: 0.5}
      - {mark: heap, name: barley, count: 4, at: corners}
  - id: office
    name: Toll office
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: A new **cash box** stands on the desk, with no chalk round it.
        details: ["**Cash box:** The year's takings (<worth rich>). The miller leaves them here on purpose, on the one night when the door cannot be broken."]
        props: {surface: the desk}
        marks: [desk]
    drawn:
      - {mark: desk, at: far}
      - {name: cash box, upon: desk}
      - {name: scales, outline: small, at: near-left}
      - {mark: shelves, at: right}
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: Full sacks stand under the spouts, by the main shaft. On the hour **footsteps** go by, lightly one way and heavily the other.
        details: ["**Footsteps:** The Sixth's, going up to <errand>, and down to <lair>. They never hurry. It suspected nothing."]
        props: {cover: the sacks, post: the spouts}
        marks: [sacks]
    drawn:
      - {name: shaft, outline: round, size: 0.6, at: right}
      - {mark: sacks, at: far-right}
      - {mark: sacks, at: near-right}
      - {name: chalk, at: near}
  - id: wings
    name: Kitchen
    dead_end: false
    adjoins: [Bagging room]
    size: [medium, large]
    suits: []
    looks:
      - glance: The miller's stove is lit, but that night's cold swallows it. Six **cups** stand on their marks on the table. A chest holds **clothes** thirty years out of date.
        details:
          - "**Cups:** Whoever drinks hears the six swear to share alike, and <witness> offer to do the weighing."
          - "**Clothes:** Costumes for the play. The Sixth questions whoever wears a set, before it strikes."
        props: {surface: the table, hearth: the stove, container: the chest}
        marks: [table, stove, chest]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {name: cups, upon: table}
      - {mark: chest, name: clothes, at: right}
    ways:
      - {to: bedroom, kind: stairs, text: house stairs}
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: The millstones are furred with frost. A **saw** lies in a chalk outline.
        details: ["**Saw:** Whoever lifts it sees the bar being cut, well before the vote, with the Sixth kindly holding the end. Told this, the Understudies will not vote."]
        props: {surface: the millstones, cover: the millstones}
        marks: [millstone]
    drawn:
      - {mark: millstone, count: 2, at: far}
      - {name: saw, at: middle}
  - id: bedroom
    name: Miller's bedroom
    dead_end: false
    adjoins: [Millstone room]
    suits: []
    looks:
      - glance: The children's cots are empty. The miller's **bed** has been given to the guest of honour.
        details: ["**Bed:** Its occupant pretends to be deaf whenever the footsteps cross the next room."]
        props: {surface: the bed}
        marks: [bed]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: cots, count: 2, at: right}
      - {mark: wardrobe}
  - id: errand
    name: Grain loft
    dead_end: false
    adjoins: [Millstone room]
    size: [medium]
    facts: []
    suits: []
    looks:
      - glance: Among this year's sacks are that winter's oat husks, kept for fuel. A thin **scarf** lies on its mark.
        details: ["**Scarf:** The Sixth took it off, being warm from the work. Offered it by the twin, who knitted it, the Sixth would know that face at last, and listen."]
        props: {cover: the husks}
        marks: [sacks, heap]
    drawn:
      - {mark: heap, name: husks, size: 2, at: far, trap: true}
      - {name: scarf, beside: husks}
      - {mark: sacks, count: 6, at: left}
    ways:
      - {to: Loading bay, kind: ladder, text: sack ladder, note: "It avoids the waiters, but is glazed with ice. Failing <check climb>, take <harm slight>."}
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: Icicles hang along a brick passage, from the frozen race to an iron hatch. A full **sack** stands on its mark, and so do some small **gloves**.
        details:
          - "**Sack:** The husks. The five took it in afterwards, and burnt it."
          - "**Gloves:** The cook's boy pushed them under the hatch. The Sixth, in the dark, never found them. Told that they were meant for it, it loses a round."
        props: {cover: the icicles}
    drawn:
      - {mark: sacks, name: sack, count: 1, toward: lair}
      - {name: gloves, beside: sack, at: right}
  - id: pit
    name: Wheel pit
    adjoins: [Race walk]
    heart: false
    dead_end: true
    suits: []
    looks:
      - glance: Wheel and gears are icebound. A boathook lies on its mark. An **outline** is chalked on the frozen race.
        details: ["**Outline:** The five hid the body under the ice. The boathook would chip it out in ten minutes. Carrying it into <lair> lets the Sixth in, and costs nobody a year."]
        props: {cover: the wheel}
    drawn:
      - {mark: machinery, name: gears, size: 2, at: near}
      - {name: outline, outline: ring, size: [1.7, 0.7], at: far-left}
      - {name: boathook, at: far}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: The winch is furred with ice. A **crowbar** lies on its mark.
        details: ["**Crowbar:** It would free the winch in a minute."]
        props: {post: the winch, cover: the winch}
        marks: [winch]
    drawn:
      - {mark: winch, at: middle}
      - {name: crowbar, at: left}
lair:
  name: Stokehole
  adjoins: [Race walk]
  dead_end: true
  suits: []
  door: {kind: door, text: iron hatch}
  size: [small, medium]
  looks:
    - glance: A low brick vault holds a stove, five **stools** and a hat, each on its mark. A sawn beam is the **bar** for the way in.
      details:
        - "**Stools:** At four, or once all are taken, the Sixth leads out whoever came in last. The bar drops, the two of them knock, and the sitters must vote."
        - "**Bar:** Lifting it then lets both in, and ends the night. The Sixth takes a year of life from each person present, as its share."
      marks: [chairs, stove]
  drawn:
    - {mark: stove, at: far}
    - {name: hat, outline: round, size: 0.35, at: middle}
    - {mark: chairs, name: stools, count: 5, at: ring, beside: hat}
    - {name: bar, outline: long, size: [1.2, 0.2], toward: walk, at: left}
layout:
  rooms:
    Loading bay: [13, 18, 7, 5]
    Toll office: [20, 18, 4, 5]
    Drying kiln: [13, 13, 5, 5]
    Bagging room: [18, 12, 6, 6]
    Kitchen: [18, 8, 6, 4]
    Millstone room: [18, 12, 6, 6]
    Miller's bedroom: [18, 8, 6, 4]
    Grain loft: [18, 18, 6, 5]
    Sluice room: [21, 9, 5, 3]
    Race walk: [18, 12, 8, 2]
    Wheel pit: [20, 14, 6, 6]
    Stokehole: [13, 13, 5, 5]
  wheel: [24, 14, 2, 4]
  doors: {Millstone room: [18, 14], Race walk: [21, 12], Wheel pit: [20, 14], Drying kiln: [17, 16], Kitchen: [19, 11]}
  captions:
    - {text: frozen pond, at: [18, 4]}
bounds: Outside the walls, the cold deals <harm serious> a round to whoever goes round by a window, or along the frozen race. The shutters of <office> are as unbreakable as its door.
works:
  - from: Miller's bedroom
    to: Kitchen
    by: speaking tube
    cause: "**Speaking tube:** It goes down to <there>, for ordering breakfast. It has been left uncorked."
    effect: "**Speaking tube:** It brings down all that is said in <there>. A waiter, fetching soup, would catch any mention of a key."
  - from: Sluice room
    to: Stokehole
    by: ""
    cause: "**Sluice:** Opened, it lets in water from under the ice. The wheel in <pit> breaks free, and shakes the mill as far as <there>."
    effect: "**Shaking:** If the wheel is started from <there>, the stools walk off their marks as fast as they are put back, for a minute."
lock:
  door: old oak door
  key: Little iron key
  text: <witness> has not put it down in thirty years, and cannot think what it is for.
  force: It is a thing of that night, and bends every tool. Hooking the scales off their mark, with a wire under the door, takes <check tinker hard>.
  to: [office]
  at: [witness]
  found: on a ribbon, under a collar
traps: []
people:
  - id: witness
    where: bedroom
    at:
    seen: "**<witness>**, old and well dressed, is sitting up in an overcoat, and dreading the stairs."
    text: Remembers voting to let the Sixth stay, and wants the hat as proof, for a grandchild. Shown the scales in <office>, remembers the rest, and asks to be the one who lifts the bar.
  - id: sibling
    text: Had the story this year, at a deathbed. Went down at dusk, but the Sixth remembers a twin of twenty, and drove this grey stranger out. Means one of the heirs to freeze, but would relent on seeing the ballots.
factions:
  - name: The Understudies
    view: The service is dreadful, and somebody has had the spoons.
    creature:
      number: 1d2+1
      wandering: 1d2+1 **understudies**, counting the party and finding one too many.
clues:
  - {tells: person, glance: "The guests' **cloaks** hang on a hook.", text: "**Cloaks:** One holds a tin locket, of two children with one face. It belongs to the host, <sibling>, who is in <wings>."}
  - {tells: truth, at: [office], glance: "The old miller's **scales** are on their mark.", text: "**Scales:** The weights are still in the pan, and come to six shares. <witness> did the weighing alone, was frightened, locked the door, and said five.", handout: }
  - {tells: weakness, at: [bagging], text: "**Chalk:** The Sixth believes any mark made with this. Draw a new outline in <lair>, and it will move a stool off the true one, and be open to harm."}
  - {tells: bargain, at: [walk], text: "**Question:** WAS IT ALL OF YOU. The hat in <lair> holds the answer. Hearing that one said In, the Sixth can be talked to."}
rule:
  text: On this night of each year the things of that night are back, each on a chalk mark. While all in a room are on their marks, none can be harmed or used up. Move one, and they are all ordinary. Whatever is put down is back in ten minutes, unless it has been carried until dawn.
  taught:
    glance: A coach **lamp** burns in a chalk ring.
    details: ["**Lamp:** It cannot be blown out. Move a trunk, and it gutters like any other."]
  tested:
    at: [errand]
    glance: The **heap** overhangs, where somebody has been digging.
    details: ["**Heap:** It cannot crumble until the scarf is moved. Then it buries whoever fails <save dodge>, for <harm slight> a round."]
  usable: "**Out of place:** The Sixth cannot be hurt while the stools and hat are on their marks. It spends a round putting back each that is moved."
scenes:
  - at: [Hoist loft]
    glance: A **rag** on a stick lies in a chalk outline.
    details: ["**Rag:** The Sixth saw the rescuers' lights from here, and was knocking to say so. Told that, the Understudies give up their parts."]
  - at: [Sack loft]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
  - at: [Workshop]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Bolting room]
    glance: A **cupful** of sweepings stands in a chalk ring.
    details: ["**Cupful:** The Sixth gleaned it for all six, and never ate any. Set before the witness, it does as well as the scales."]
  - at: [Eel trap]
    glance: A **tally** of knocks is chalked on the wall, in thirty rows.
    details: ["**Tally:** Each year's is shorter. The Sixth is tired, and asked if it would like to stop, loses a round."]
countdown:
  - {when: After one hour, text: "The party's food is found in <wings>, divided into one share too few."}
  - {when: After three hours, text: "<witness> gets up, walks like someone thirty years younger, and takes a stool in <lair>."}
  - {when: After five hours, text: "The twin sends the Understudies down to <lair>. <band>, who have now heard the script, drive the party after them, to be the last in."}
  - {when: After six hours, text: "One of the party is out in <walk>, and the bar is down."}
brings_band: true
band:
  wants: the miller's takings, and to be gone at dawn
  offers: a third share, for a way into the office
  next_move: They begin picking the guests' pockets for a key.
  view: Amateur theatricals. They keep asking us for more candles.
  at: sluice
  seen: "**<leader>**, in an apron, has come for the crowbar for the fourth time."
  talk: "Has not yet worked out why the crowbar keeps coming back here, and would be a firm friend to whoever explains the chalk."
  fights: "Fights quietly, so as not to disturb the guests, with a tray for a shield."
  alarm: "One calls, Table six. In a minute those in <sleep> come, with cudgels under their napkins."
  orders:
  posts:
    watch:
      doing: wearing flour sacks as aprons, and holding a tureen
      text: They offer to take the party's coats and weapons, and go through both. One of them peeped into the stokehole, and has not stopped shaking.
    sleep:
      doing: lying in the barley, having faces too well known for waiting
      text: They have the guests' spoons (<worth trifle>).
  wandering: [carrying soup very badly, trying every nail for a key, asking everyone whether they can still be seen]
