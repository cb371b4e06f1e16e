occupants: [soldiers, orcs, bandits]
was: <site-name> guards a hill road five miles from <town>. It had long stood empty when <band> came to winter in it, and live off the road.
way_in: The road climbs to the gate, where two flags are flying. One is half of the other.
throughout: Cold stone, lit by arrow slits. Arguments carry two rooms, and stop when anybody comes.
zones:
  The outer ward: Where the mutineers have the gate, and both sides meet.
  The inner ward: Where the loyal have the food.
  The lord's floor: Where <villain> trusts three people, wrongly.
routine:
  - The mutineers, called the Torn, hold <camp>, where the gate chain ends. The loyal have chained up <granary>. Neither side goes out unless as many of the other go too.
  - Each morning both sides meet in <lots> and call a count, and each morning it is a tie, at twenty all. That is why both want strangers, and why sentries would sooner recruit than kill.
without: [Winch room, Kennels, Well room, Garderobe, Solar, Dead sapper, Tipping floor, Lime pot, Set crossbow, Half a ransom, Traitor's purse, Stumble step, Granary rat, Loving cup, Tourney helm, Old mastiff, Jackdaw, Listening drum, Constable's seal, Gilt spurs]
rooms:
  - name: Gatehouse
    suits: []
    looks:
      - glance: "A raised portcullis hangs over a toll bench, with an **offer** nailed to each end."
        details: ["**Offers:** One from each leader. Each passes its bearer through that side, once."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches]
  - id: camp
    name: Guardroom
    adjoins: [Gatehouse]
    size: [medium, large]
    suits: []
    looks:
      - glance: Bedding is crammed round the gate's winch. Crates stand ready for a **barricade**.
        details: ["**Barricade:** It would cost an attacker three rounds. Friends on the other side pass in notes through a hole."]
        props: {cover: the barricade, post: the winch}
        marks: [winch, crates]
  - id: lots
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large, vast]
    suits: []
    looks:
      - glance: A **stake** stands in the mud, with wreaths from both sides at its foot.
        details: ["**Stake:** The loser of the lot died here. Neither side will strike a blow within reach of it, and either leader will come to it for a parley, alone."]
        props: {post: the stake}
  - name: Smithy
    adjoins: [Courtyard]
    dead_end: true
    suits: []
    looks:
      - glance: Six clay **fire pots** stand between the anvil and the cold forge.
        details: ["**Fire pots:** The Torn make them here, and the loyal pretend not to know. Each is labelled with a street of <town>. Thrown, one deals <harm serious>."]
        props: {surface: the anvil, hearth: the forge}
        marks: [anvil, hearth]
  - id: barracks
    name: Barracks
    adjoins: [Courtyard]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: Half of the bunks have been stripped. One **bunk** has been left made, and nobody goes near it.
        details: ["**Bunk:** The dead one's. In it is a half-written letter, to <rebel>, wondering why the favourites all looked so calm."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    suits: [watch]
    looks:
      - glance: Two rows of **seats**, for the old hands, face each other across the long table, before the hearth.
        details: ["**Seats:** Each is named, and the rows are equal. Three on the loyal side have been edged towards the middle. They are the attendants'."]
        props: {surface: the long table, hearth: the hearth, cover: the seats}
        marks: [long-table, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    suits: [eat]
    looks:
      - glance: The **cauldron** on the hearth has a line painted down the inside.
        details: ["**Cauldron:** The loyal cook for both sides, on the quiet. Whoever carries the Torn's half across the yard is made welcome in <camp>."]
        props: {hearth: the hearth, container: the cauldron}
        marks: [hearth, cauldron]
  - id: granary
    name: Granary
    adjoins: [Kitchen]
    suits: [store]
    looks:
      - glance: "**Sacks** are stacked to the vault. They are what both sides think that they are fighting for."
        details: ["**Sacks:** Only the front row is grain, and the rest is sand. <villain> knows. Once the loyal do, they will all be for raiding <town>."]
        props: {cover: the sacks, container: the sacks}
        marks: [sacks]
  - id: cells
    name: Cells
    adjoins: [Great hall]
    suits: [captives]
    size: [small, medium]
    facts: []
    looks:
      - glance: "A chain is bolted to the plank bed, by a pin that needs a hammer. Two **speeches** are nailed to the wall."
        details: ["**Speeches:** The envoy's, one to each side. They differ by one name. Either leader would laugh at them, and be easier to talk to."]
        props: {surface: the plank bed}
        marks: [bed]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    suits: []
    looks:
      - glance: "Three **dinners** have gone cold on the petitioners' bench."
        details: ["**Dinners:** The attendants', who have stopped eating. A note hidden in the next would reach them unseen."]
        props: {surface: the bench}
        marks: [benches]
  - name: Muniment room
    adjoins: [Antechamber]
    suits: []
    looks:
      - glance: A corner of the **share list** sticks out from the shelves of mouldy charters, behind a table.
        details: ["**Share list:** It has each one's mark beside the name. Ten minutes with this and the round robin would expose every signer. The attendants blame the mice, and dare not burn the record of their pay."]
        props: {surface: the table, shelving: the shelves}
        marks: [shelves, table]
lair:
  name: Council chamber
  adjoins: [Antechamber]
  looks:
    - glance: Three **attendants** stand stiffly round the council table, not looking at each other, or at the **bag of lots**.
      details:
        - "**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them."
        - "**Bag of lots:** White pebbles and one black. The black is notched, and <villain>'s favourites were told. It is kept for the next drawing, and is the proof that <rebel> needs."
      props: {surface: the table}
      marks: [table, chairs]
works:
  - from: Guardroom
    to: Gatehouse
    cause: "**Winch:** It drops the portcullis in <there> in a round. Whoever is outside misses the next count."
    effect: "**Chain:** It runs to the winch in <there>. The portcullis falls for <harm deadly>, and takes five minutes to raise."
  - from: Council chamber
    to: Great hall
    cause: "**Lord's ear:** <villain> listens to <there> by this flue. With its felt flap torn off it works both ways, and the loyal hear whatever is admitted here."
    effect: "**Carved ear:** High on the wall, and hollow. Talk here is heard in <there>, as the loyal know. They praise their chief in loud, flat voices."
band:
  seen: "**<villain>** is turning the round robin round and round, looking for the first name."
  talk: "Hears anyone who offers to be counted on the loyal side, and asks them to read the marks."
  alarm: "They shout for a count. In two minutes the loyal from <sleep> come, while the Torn watch from <camp> to see who wins."
  orders:
    watch: "to know which side the party will be counted on"
    sleep: "never to draw lots again"
lock: {to: [granary], at: [kitchen], found: hidden in the salt box, text: "The cook may take from the front row only, and has sworn not to look behind it."}
traps: []
people:
  - {id: envoy, where: cells, seen: "**<envoy>** is on the end of the chain, wearing the sash of <town>."}
clues:
  - {tells: danger, at: [kitchen]}
  - {tells: truth, at: [barracks]}
  - {tells: bargain, glance: "Several **bundles** are stuffed under the toll bench, packed for a journey."}
rule:
  tested:
    at: [lots]
    glance: Two **dummies** in armbands sit by a line.
    details: ["**Dummies:** The Torn once tried to swell a count with them. Stood up in a poor light, they would still pass for two."]
scenes:
  - at: [Stables]
    glance: The **mascot** of <band>, an old goat, is tethered here, fat from being bribed.
    details: ["**Mascot:** By custom it is counted. It sides with whoever fed it last."]
  - at: [Chapel]
    glance: The one who drew the black lot is remembered here, by a heap of small **gifts**.
    details: ["**Gifts:** The costliest (<worth trifle>) has an unsigned label. It says, I was told what to feel for."]
  - at: [Watchtower]
    glance: Friends from the two sides meet here by night, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [Armoury]
    glance: A heap of **kit** has been split exactly in two, even the pairs of boots.
    details: ["**Kit:** It includes a dozen armbands, not yet torn. At a distance, people are judged by these alone."]
  - at: [Postern]
    glance: A **notice** says NO DESERTING, and both leaders have signed it.
    details: ["**Notice:** The only thing that they have agreed on. Told of anyone leaving by here, both come, unattended."]
countdown:
  - {when: After two hours, text: "The Torn's foragers send word that they have found nothing. <rebel> starts counting the fire pots aloud in <lots>."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant dies in <lair>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <cells>, and put to death as a spy."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
brings_band: true
