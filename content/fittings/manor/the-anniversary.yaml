occupants: [townsfolk]
was: <site-name> stands alone on the moor road, twelve miles from <town>. It is let for the shooting now, but thirty years ago it was shut up for the winter, with its doors locked and its windows barred.
wrong: A blizzard wrecked a coach, and six travellers crawled in by the coal hatch, with food for five. They had the run of the rooms, but the hatch was their only way out. The cold drove them down to the furnace. On the fourth night they sent one out for coal, voted in a hat, barred the hatch, and sat through the knocking. Afterwards they said that there had only been five.
now: The knocking has come back on this night every year. Now the last of the five is dying, and the one who was shut out, <villain>, has brought the whole night back with it. It wants the vote taken once more, to learn whether anybody would have done otherwise.
hook: <witness>, the last of five people who were once rescued from <site-name>, has taken a room there, and asks the party to call at ten tonight. There is <worth rich> for fetching from the cellar, before four, a hat that keeps turning up in dreams.
way_in: It is a mild night until the party reach the step. Then that night's blizzard closes in behind them.
throughout: Today's house, with the things of that night standing about in it, each outlined in chalk. Knocking comes and goes in the pipes.
bounds: The windows are barred, as they were that night. The only ways into the cellars are the kitchen stairs and the coal chute, whose hatch is barred from within.
zones:
  The state rooms: Where the six made merry at first, and tonight's guests sit up.
  Behind the scenes: Where the food was counted, and <band> are getting supper.
  The family's rooms: As far from the knocking as one can get.
  The far end: {name: The shelter, about: The one place that the six could keep warm.}
routine:
  - Nobody can leave before four, the hour at which the Sixth died. Ten minutes in the blizzard deals <harm slight>, and every path leads back to the house.
  - The old things appeared at dusk, ready chalked. The Sixth waits in <lair>, and has not guessed what they mean. <band> are used to the date, and generally sleep through it in <gallery>, but tonight half are up, since there are guests.
  - The Sixth's twin has hired <wings>, and promised a legacy to any heir of the five who will act that night as a play. These Understudies are to go down at three, the hour of the first vote.
without: [Conservatory, Chapel, Servants' passage, Servants' hall, Family vault, Laundry, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Poacher's trap, Mourning ring, Rotten boards, Family pearls, Jackdaw, Bell wire, Hanging lamp, Case of duelling swords, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: Four thick **coats** drip on a stand by the hall table, as wet as they were thirty years ago.
        details: ["**Coats:** Nobody lent one for the errand. A wearer is safe from the blizzard, and whoever offers the Sixth one is never named by it. The best is sable (<worth modest>)."]
        props: {surface: the hall table, post: the coat stand, cover: the coats}
        marks: [table]
    drawn:
      - {mark: table, count: 1, name: candle, at: far}
      - {mark: posts, name: coats, beside: candle}
      - {mark: chairs, count: 2, at: near-right}
  - id: dining
    name: Dining room
    suits: []
    adjoins: [Staircase hall]
    looks:
      - glance: The long table is laid for supper, round six chalked **cups**. There are a great many dry wooden **chairs**.
        details:
          - "**Cups:** Whoever drinks hears the six swear to share alike."
          - "**Chairs:** They would have burnt for a week. <witness> would not hear of it, and said that the Sixth should go for coal."
        props: {surface: the long table}
        marks: [long-table, chairs]
    drawn:
      - {mark: long-table, at: middle, size: 3.4}
      - {mark: hearth, at: far}
      - {mark: chairs, count: 5, at: right}
  - id: wings
    name: Ballroom
    adjoins: [Entrance hall]
    zone: The state rooms
    size: [large]
    suits: []
    looks:
      - glance: Gilt chairs have been set out for a rehearsal, by a mirror and a trunk of **clothes** thirty years out of date.
        details: ["**Clothes:** The five's own, bought up by the twin. The Sixth takes a wearer for the owner, and asks a question before it strikes. One of the five was a cook's boy. His daughter has his jacket, and the fewest lines."]
        props: {container: the trunk, cover: the gilt chairs}
        marks: [chairs, chest, mirror]
    drawn:
      - {mark: chairs, count: 5, at: ring}
      - {mark: chest, name: clothes, at: far-right}
      - {mark: mirror, beside: clothes}
      - {mark: hearth, at: far}
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: A length of the banister is newer than the rest. A saw and a heap of **sawdust** lie in chalk outlines.
        details: ["**Sawdust:** The bar for the hatch was cut here. The sawyer wore expensive boots. The Sixth's thin shoe has trodden in the sawdust, so it was cut before the errand."]
        props: {post: the newel}
    drawn:
      - {mark: heap, name: sawdust, at: middle, size: 0.8}
  - id: kitchen
    name: Kitchen
    suits: [eat]
    adjoins: [Staircase hall]
    ways:
      - {to: dining, text: serving door}
    looks:
      - glance: The range has been let go out. Chalked **tins** stand on the scrubbed table, in five stacks.
        details: ["**Tins:** The rations, as <witness> counted them out, while there were still six to feed."]
        props: {surface: the scrubbed table, hearth: the range, small-things: the tins}
        marks: [table, stove]
    drawn:
      - {mark: fire, name: oil stove, at: middle, trap: true}
      - {outline: ring, upon: oil stove, size: 2}
      - {mark: table, count: 1, name: tins, at: far}
      - {mark: stove, at: right}
  - id: pantry
    name: Butler's pantry
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: A whole **ham** sits in a chalk outline on the shelves, among the household spoons.
        details: ["**Ham:** It would have fed a sixth. It came off the coach, labelled for <witness>, who locked it in and told nobody. Shown it, the Sixth forgets the party and goes to <dining>."]
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, name: ham, at: far}
      - {mark: shelves, at: left}
  - id: yard
    name: Coal yard
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [medium, large]
    tags: [outdoor]
    serves: [travel]
    door: {text: iron-plated back door}
    suits: []
    ways:
      - {to: outside, kind: double-door, text: yard gates, note: Snow has drifted to the top of them.}
    looks:
      - glance: Snow drives round a disused **well**. **Footprints** cross from the chute to the fuel store at a walk, and come back running.
        details:
          - "**Footprints:** They try every shutter. Later, four pairs drag something to the well."
          - "**Well:** Its water went bad that spring. Ten minutes with a rope brings up the bones. Seated in <lair>, they count as being let in, at no cost in years."
        props: {post: the well}
        marks: [well]
    drawn:
      - {mark: well, at: middle}
  - id: errand
    name: Fuel store
    adjoins: [Coal yard]
    zone: Behind the scenes
    tags: [outbuilding]
    size: [small]
    suits: []
    looks:
      - glance: This year's coal is in sacks. The old **bin** is ringed with chalk, and empty. A thin **scarf** is caught in its lid.
        details:
          - "**Bin:** A gold matchbox (<worth modest>) has been dropped in it, with the initials of <witness>, who had looked already, and knew that there was no coal."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
        marks: [chest, sacks]
    door: {text: frozen plank door}
    drawn:
      - {mark: chest, name: bin, at: far, size: 1.3}
      - {mark: sacks, at: left}
  - id: cellar
    name: Wine cellar
    adjoins: [Kitchen]
    suits: [store]
    looks:
      - glance: Chalked **earplugs** of candle wax lie among the wine racks.
        details: ["**Earplugs:** Four pairs. One of the five chose to listen."]
        props: {shelving: the wine racks, small-things: the bottles}
        marks: [shelves]
    drawn:
      - {mark: shelves, name: wine racks, count: 4, at: walls}
      - {mark: barrels, at: far}
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: [sleep]
    looks:
      - glance: Mattresses lie under the portraits. One **window** has a chink in its shutter, and a chalk ring round it.
        details: ["**Window:** The cook's boy watched for help here. Breath brings back what he wrote. I SED INN."]
        props: {cover: the curtains}
        marks: [bedding]
    drawn:
      - {mark: cots, count: 6, at: sides}
      - {name: chalked window, at: far}
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: The **four-poster** is ringed with chalk, and piled with the coach's blankets.
        details: ["**Four-poster:** <witness> took it on the first night, as of right, and all the blankets too."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed, desk]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: desk, name: writing case, at: left}
      - {mark: wardrobe, at: right}
lair:
  name: Boiler room
  adjoins: [Wine cellar]
  size: [medium, large]
  looks:
    - glance: The furnace burns low. There are five **seats** and a hat, each on its chalk mark. The coal hatch is held shut by a **bar**, cut from the banister.
      details:
        - "**Seats:** Whoever reaches for the hat is told to sit. Sitters must vote, In or Out, on the one who entered last. Out puts that one beyond the hatch, in that night, and out of all memory at four."
        - "**Bar:** Once anyone sits, the Sixth goes outside and knocks. A sitter who lifts the bar ends the night. It takes a year of life from each person present, as its share."
      props: {hearth: the furnace}
      marks: [stove, chairs]
  drawn:
    - {mark: stove, name: furnace, at: right}
    - {outline: small, name: hat, at: middle, size: 0.4}
    - {mark: chairs, count: 5, at: ring, beside: hat}
    - {mark: hatch, name: barred hatch, at: left, size: 1}
layout:
  rooms:
    Entrance hall: [14, 19, 5, 4]
    Ballroom: [7, 17, 7, 6]
    Staircase hall: [19, 19, 4, 4]
    Dining room: [23, 19, 7, 4]
    Kitchen: [21, 12, 6, 7]
    Butler's pantry: [27, 16, 3, 3]
    Coal yard: [14, 12, 7, 7]
    Fuel store: [11, 12, 3, 5]
    Wine cellar: [23, 17, 6, 4]
    Boiler room: [20, 12, 7, 5]
    Long gallery: [14, 19, 10, 4]
    Master bedroom: [24, 19, 6, 4]
  doors: {Long gallery: [20, 19], Wine cellar: [26, 18], Butler's pantry: [27, 16], Coal yard: [20, 17], Boiler room: [23, 16]}
works:
  - from: Coal yard
    to: Boiler room
    by: coal chute
    joins: [barred hatch]
    cause: "**Coal chute:** It ends at a barred hatch in <there>. A person can slide down and knock."
    effect: "**Chute:** While somebody else knocks from <there>, the Sixth stands listening, and puts nothing back."
  - from: Dining room
    to: Kitchen
    by: bell wire
    cause: "**Bell push:** All those in <there> answer it together, since none of them cares to be left behind."
    effect: "**Bell:** Rung from <there>, it empties this room for five minutes."
lock:
  door: chalked baize door
  key: Old pantry key
  text: It smells of ham. The servants' own key has not turned since dusk.
  force: It cannot be broken until something in the kitchen is off its mark, and then gives to <check force>.
  to: [pantry]
  at: [bedroom]
  found: in a chalk outline under the bolster
traps: []
villain:
  wants: [somebody to lift the bar for it]
  doing: ["**The Sixth** is counting the seats, over and over."]
goal:
  text: The five ballots are still in it. Four say Out, one of them in violet ink. The fifth is floury, and says Inn. The Sixth cannot bring itself to look, or let it leave the room unread.
people:
  - id: witness
    where: dining
    at: [dining]
    seen: "**<witness>**, old and ill, is trying not to listen to the pipes."
    text: Truly remembers voting In, and wants the hat to show to a grandchild. Explains away any one thing that is brought from that night. Shown a second, remembers, and asks to be carried down to lift the bar.
  - id: sibling
    text: Had the story this year from <witness>, who blamed the cook's boy. Means the boy's daughter to go in last, and be voted out. Would stop, given a sign that the boy voted In.
factions:
  - name: The Understudies
    creature:
      look: Heirs of the five, in their parents' old clothes.
      special: The parts have begun to take them over. Called by their own names, they are themselves for a minute, and very frightened.
    wants: the legacy, and somebody else to be the sixth
    view: They keep calling us by the wrong names.
clues:
  - tells: person
    glance: An **invitation** lies on the tray.
    text: "**Invitation:** From <sibling>, to a small play in <sibling-room>, with a legacy for each of the cast. This one is to a cook's boy's daughter, and adds, Wear thin shoes."
  - tells: truth
    at: [bedroom]
    glance: A **writing case** stands on the desk, in a chalk outline.
    text: "**Writing case:** It holds violet ink, such as <witness> still uses. The rest shared a pencil. One ballot was written up here, before the vote, and the blotter has it backwards."
    handout: tuO
  - {tells: weakness, at: [cellar], glance: "A stub of **chalk** has rolled here.", text: "**Chalk:** The Sixth's own, and it believes any mark made with it. Draw a new outline in <lair>, and it will move a seat there itself, and be open to harm."}
  - {tells: bargain, text: "**Question:** WAS IT ALL OF YOU. Hearing that one said In, the Sixth stops for a minute, and can be talked to."}
rule:
  text: The things that the six used have come back, each in a chalk outline. While all those in a room are on their marks, nothing can break, quench or use them up. They can still be lifted. Move one, and all in that room are ordinary until it is put back.
  taught:
    details: ["**Candle:** It cannot be blown out, and grows no shorter, so the lamps have been put away. Move the spoon and it gutters like any other."]
  tested:
    at: [kitchen]
    glance: An **oil stove** lies tipped over in a chalked pool of flame, with saucepans standing in it.
    details: ["**Oil stove:** The six upset it, and so had only the furnace. A touch deals <harm serious>. Move one tin, and it is an ordinary oil fire, which fills the room in five rounds unless the tin goes back."]
scenes:
  - at: [Drawing room, Billiard room]
    glance: A pack of **cards** lies dealt into six hands, each in a chalk outline.
    details: ["**Cards:** They played for who should fetch the coal. <witness> dealt, and the pack is marked."]
  - at: [Library, Study]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six bags. It would make the Understudies stop and ask their own questions."]
  - at: [Guest bedroom]
    glance: One traveller's **bag** stands here in a chalk outline, with its label cut off.
    details: ["**Bag:** Inside is a letter from <sibling>, with the Sixth's name. Called by that, it cannot name anyone."]
  - at: [Boot room]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. It burns ten minutes, and shows whoever has been made unseen."]
  - at: [Study, Library]
    glance: A **letter of thanks** for the use of the house lies here, in a chalk outline.
    details: ["**Letter of thanks:** It is in violet ink, from all five of us, and is dated the day before the vote."]
brings_band: true
band:
  at: kitchen
  seen: "**<leader>** is making the most of the free heat."
  talk: Has put up with the knocking for years, and will send nobody into <lair> tonight.
  fights: Swings a hot saucepan, but only to keep people off the tins.
  alarm: Those in <kitchen> come in a minute, holding hands. Shouts do not wake the rest.
  wants: a quiet night next year
  offers: a rope, a lamp and hot soup
  next_move: They lay breakfast, and find that they have laid one short.
  view: They paid for the room, and are not quite themselves.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: answering the door again, to nobody
      text: They show the party to <dining>, and ask them to mind the chalk.
    eat:
      doing: cooking supper on the floor
      text: They slap any hand that goes near a tin.
    store:
      who: [Old hand]
      doing: decanting port, and listening
      text: Opened the hatch to it, one year. It said, You did not vote, and went on knocking.
    sleep:
      doing: asleep with pillows tied over their ears
      text: On other nights they sleep by the range.
  wandering: [stepping over chalk marks with a tray, looking for somebody whose name has slipped the mind, taking round more blankets]
rumours:
  - {text: "Five were rescued from <place> thirty years ago, with food to spare.", truth: true}
  - {text: "None of those who were rescued would ever have a door knocker.", truth: true}
  - {text: "Several families have been promised a legacy this week.", truth: true}
  - {text: "One of the five, a cook's boy, never locked a door again.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
countdown:
  - {when: At eleven, text: "Supper is served to the party in <dining>, with one plate too few."}
  - {when: At one, text: "The Understudies stop answering to their own names, and come out of <wings> to invite the weakest of the party to be in the play."}
  - {when: At three, text: "The Understudies take the seats in <lair>, and vote on whoever came in last."}
  - {when: At four, text: "The knocking stops in <lair>. The blizzard lifts, and nobody is missed."}
failure: The night ends as it did before. Somebody is beyond the hatch, perhaps one of the party, and the rest remember that there were never so many of them.
