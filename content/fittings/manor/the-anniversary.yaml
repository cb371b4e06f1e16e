was: <site-name> stands alone on the moor road, twelve miles from <town>. Its family shut it up one autumn, long ago, and never came back to see who has it now.
wrong: Thirty years ago a blizzard drove six travellers into the empty house. They lived round the furnace in the cellar, with food for five. They sent one across the yard for fuel, voted in a hat, barred the doors and the coal hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: Two carriages stand on the drive. It is a mild night, but snow is falling on the stable yard.
throughout: Dust sheets, barred shutters and breath that smokes. The knocking travels along the heating flues, so it always seems to be in this room.
zones:
  The state rooms: Where the six made merry on the first night.
  Behind the scenes: Where they retreated as the cold came on.
  The family's rooms: Where they hunted for blankets, and watched the road.
  The far end: {name: The shelter, about: The one place that they could keep warm.}
routine:
  - Each year the Sixth walks its errand from <errand>, across <yard>, to the hatch of <lair>, and knocks. Whoever else lives here looks the other way, and it ignores them. This year it has come indoors for an answer, since the last of the five is dying. It has until four, when the knocking stopped.
  - The Understudies drove up today, and are rehearsing in <wings>. Their leader has not dared the cellar, and so has never looked in the hat.
without: [Conservatory, Chapel, Servants' passage, Servants' hall, Family vault, Laundry, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Séance room, Old mastiff, Dry rot, Poacher's trap, Mourning ring, Rotten boards, Family pearls]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: Five fur **coats** drip on a stand by the hall table, as wet as they were thirty years ago.
        details: ["**Coats:** Nobody thought to lend one for the errand. Whoever offers the Sixth one is never named by it."]
        props: {surface: the hall table, post: the coat stand, cover: the coats}
        marks: [table]
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The long table is laid for six, and the **cups** are still warm.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the long table}
        marks: [long-table, chairs]
  - id: wings
    name: Ballroom
    adjoins: [Entrance hall]
    zone: The state rooms
    size: [large]
    suits: []
    looks:
      - glance: Gilt chairs have been set out for a rehearsal, by a mirror and a trunk of **clothes** thirty years out of date.
        details: ["**Clothes:** Spares, bought up by the twin from the five's families. The Sixth takes a wearer for the owner, and asks a question before it strikes."]
        props: {container: the trunk, cover: the gilt chairs}
        marks: [chairs, chest, mirror]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The **banister** has been sawn off short, and sawdust lies on the bottom step.
        details: ["**Banister:** It made the bar for the hatch. The Sixth's outward footprints, on the way to the back door, cross the sawdust, so it was cut before the vote. Told that, the Understudies will not vote."]
        props: {post: the newel}
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: [eat]
    looks:
      - glance: "**Tins** stand in five stacks on the scrubbed table, by a cold range."
        details: ["**Tins:** The rations, as counted out before the errand. Dividing them into six, in the Sixth's sight, costs it a round of staring."]
        props: {surface: the scrubbed table, hearth: the range, small-things: the tins}
        marks: [table, stove]
  - id: pantry
    name: Butler's pantry
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: Behind the decanters on the shelves sits a whole **ham**, in a chalk outline.
        details: ["**Ham:** <witness> found it, locked it in, and told nobody. It would have fed a sixth. Shown it, the Sixth forgets the party and goes for the witness."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: yard
    name: Stable yard
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [medium, large]
    tags: [outdoor]
    serves: [travel]
    door: {text: back door with new bolts}
    suits: []
    looks:
      - glance: Snow falls here and nowhere else. **Footprints** go past the trough at a walk, and come back at a run.
        details: ["**Footprints:** They try the back door, and every shutter. Ten minutes out here deals <harm slight>, and the door likes to swing shut."]
        props: {post: the pump}
        marks: [trough]
  - id: errand
    name: Fuel store
    adjoins: [Stable yard]
    zone: Behind the scenes
    tags: [outbuilding]
    suits: []
  - id: cellar
    name: Wine cellar
    adjoins: [Kitchen]
    suits: [store]
    looks:
      - glance: One of the brick wine bins has been **walled up**, by people who had never laid a brick.
        details: ["**Walled up:** The five hid the body here before help came. Ten minutes' work frees the bones. Seated in <lair>, they count as being let in, at no cost in years."]
        props: {shelving: the wine bins, small-things: the bottles}
        marks: [shelves]
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: A chair faces the one unshuttered **window**, at the end of a row of portraits.
        details: ["**Window:** The cook's boy, one of the five, kept watch here. In the frost he has written, I SED IN. Breath brings it back."]
        props: {cover: the chair}
        marks: [chairs]
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: [sleep]
    looks:
      - glance: The **four-poster** has been stripped of its blankets and curtains.
        details: ["**Four-poster:** <witness> had it on the first night, as of right, and has always been afraid of what was left in it."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed]
lair:
  name: Boiler room
  adjoins: [Wine cellar]
  size: [medium, large]
  looks:
    - glance: Five **seats** are drawn round a hat, before the furnace. High in the wall, the coal **hatch** is barred with a length of banister.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one beyond the hatch, in that night's cold."
        - "**Hatch:** Once anyone sits, the Sixth goes outside and knocks. Lifting the bar then lets it in, and ends the night. It takes a year of life from each person present, as its share."
      props: {hearth: the furnace}
      marks: [stove, chairs]
works:
  - from: Stable yard
    to: Boiler room
    cause: "**Coal chute:** It runs a long way under the house, to a hatch that is barred in <there>. Knock, and the Sixth stands still for as long as it lasts. Nobody has ever knocked for it."
    effect: "**Chute:** It comes down from <there>. While somebody knocks at that end, the Sixth only listens, and puts nothing back."
  - from: Ballroom
    to: Wine cellar
    cause: "**Floor grating:** Its flue runs through <there>. Lines spoken over it carry to the Sixth, who supplies any that are forgotten."
    effect: "**Flue:** The rehearsal in <there> comes down it. A parent's voice, well done, would bring the Understudies here or send them home."
lock:
  door: baize-lined door
  key: Pantry key
  text: It has a chalk outline of its own, and a smell of ham.
  force: It gives to <check force>, and the knocking stops to listen.
  to: [pantry]
  at: [bedroom]
  found: under the bolster
traps:
  - name: That night's cold
    at: [yard]
    tell: A chalk line rings a patch of blue **frost**, with a dropped mitten outlined in the middle.
    trigger: Stepping over the line.
    effect: It is as cold as it was at four that morning, for <harm serious>.
    bypass: Go round, or knock the mitten off its mark.
people:
  - {id: witness, where: dining, at: [dining]}
clues:
  - {tells: truth, at: [bedroom]}
  - {tells: weakness, at: [stairs]}
rule:
  tested:
    at: [gallery]
    glance: An **oil stove** lies tipped across the way, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Oil stove:** It was upset on the second day, and the six fled to the cellar. Nothing quenches the fire, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]
scenes:
  - at: [Drawing room, Billiard room]
    glance: A pack of **cards** lies dealt into six hands, each in a chalk outline.
    details: ["**Cards:** They played for who should fetch the fuel. The dealer's place is marked <witness>, and the pack is marked too."]
  - at: [Library, Study]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six pairs of gloves. It would make the Understudies stop and ask their own questions."]
  - at: [Guest bedroom]
    glance: One traveller's **bag** stands here in a chalk outline, with its label cut off.
    details: ["**Bag:** Inside is a letter from <sibling>, with the Sixth's name. Called by that, it cannot name anyone."]
  - at: [Boot room]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. It burns ten minutes, and shows whoever has been made unseen."]
  - at: [Study, Library]
    glance: A **letter of thanks** lies here in chalk, for the use of the house.
    details: ["**Letter of thanks:** It is signed by five, and dated the day before the vote. Shown it, <sibling> will spare nobody."]
