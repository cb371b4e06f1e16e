occupants: [townsfolk]
was: <site-name> stands alone on the moor road, twelve miles from <town>. Its family has lived abroad for forty years. <band> keep it aired, and always go away for this one night. This year they were paid to stay and serve.
wrong: Thirty years ago a blizzard drove six travellers into the empty house. They lived round the furnace in the cellar, with food for five. They sent one across the yard for fuel, voted in a hat, barred the doors and the coal hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: Two carriages stand on the drive. It is a mild night, but snow is falling on the yard.
throughout: Dust sheets, barred shutters and breath that smokes. That night's knocking has come back with everything else, and travels along the flues.
zones:
  The state rooms: Where the six made merry on the first night.
  Behind the scenes: Where they retreated as the cold came on.
  The family's rooms: Where they hunted for blankets, and watched the road.
  The far end: {name: The shelter, about: The one place that they could keep warm.}
routine:
  - Each year the Sixth walks its errand from <errand> to the coal chute in <yard>, and knocks. This year it has come indoors for an answer, since the last of the five is dying. It ignores <band>, and has until four.
  - The Understudies hired <wings> today, and are rehearsing. Their leader has not dared the cellar, and so has never looked in the hat.
without: [Conservatory, Chapel, Servants' passage, Servants' hall, Family vault, Laundry, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Séance room, Old mastiff, Dry rot, Poacher's trap, Mourning ring, Rotten boards, Family pearls, Jackdaw, Bell wire, Hanging lamp, Case of duelling swords, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: Five fur **coats** drip on a stand by the hall table, as wet as they were thirty years ago.
        details: ["**Coats:** Nobody lent one for the errand. Whoever offers the Sixth one is never named by it."]
        props: {surface: the hall table, post: the coat stand, cover: the coats}
        marks: [table]
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: [store]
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
        details: ["**Clothes:** The five's spares. The Sixth takes a wearer for the owner, and asks a question before it strikes."]
        props: {container: the trunk, cover: the gilt chairs}
        marks: [chairs, chest, mirror]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The **banister** has been sawn off short, and sawdust lies on the bottom step.
        details: ["**Banister:** It made the bar for the hatch. The Sixth's footprint is in the sawdust, so it was cut before the errand, and the vote was a form. Told that, the Understudies will not vote."]
        props: {post: the newel}
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: []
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
      - glance: Behind the decanters on the shelves sits a whole **ham**.
        details: ["**Ham:** <witness> locked it in, and told nobody. It would have fed a sixth. The Sixth does not know. Shown it, it forgets the party and goes for the witness."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: yard
    name: Coal yard
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [medium, large]
    tags: [outdoor]
    serves: [travel]
    door: {text: back door with new bolts}
    suits: []
    looks:
      - glance: Snow falls here and nowhere else. **Footprints** go out at a walk, and come back running.
        details: ["**Footprints:** They try every shutter. Ten minutes here deals <harm slight>."]
        props: {post: the pump}
        marks: [trough]
  - id: errand
    name: Fuel store
    adjoins: [Coal yard]
    zone: Behind the scenes
    tags: [outbuilding]
    suits: []
    looks:
      - glance: Frost furs an empty **wood bin**. A thin **scarf** is caught in its lid.
        details:
          - "**Wood bin:** <witness> had emptied it the day before the errand, and knew."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
        marks: [chest]
    door: {text: frozen plank door}
  - id: cellar
    name: Wine cellar
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: One of the brick wine bins has been **walled up**, by people who had never laid a brick.
        details: ["**Walled up:** The five came back to hide the body. Ten minutes frees the bones. Seated in <lair>, they count as being let in, at no cost in years."]
        props: {shelving: the wine bins, small-things: the bottles}
        marks: [shelves]
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: A chair faces the one unshuttered **window**, among portraits and the doors of shut-up bedrooms.
        details: ["**Window:** The cook's boy watched here for help, next morning. In the frost he wrote, I SED IN. Breath brings it back."]
        props: {cover: the chair}
        marks: [chairs]
  - id: bedroom
    name: Master bedroom
    adjoins: [Long gallery]
    suits: [sleep]
    looks:
      - glance: The **four-poster** has been stripped of its blankets and curtains.
        details: ["**Four-poster:** <witness> had it on the first night, as of right."]
        props: {surface: the four-poster, post: the bedposts}
        marks: [great-bed]
lair:
  name: Boiler room
  adjoins: [Wine cellar]
  size: [medium, large]
  looks:
    - glance: Five **seats** are drawn round a hat, before the furnace. The **hatch** at the foot of the coal chute is barred with a length of banister.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one beyond the hatch, in that night's cold."
        - "**Hatch:** Once anyone sits, the Sixth goes outside and knocks. Lifting the bar then lets it in, and ends the night. It takes a year of life from each person present, as its share."
      props: {hearth: the furnace}
      marks: [stove, chairs]
works:
  - from: Coal yard
    to: Boiler room
    cause: "**Coal chute:** It runs a long way under the house, to a barred hatch in <there>. Knock, and the Sixth stands still to listen. Nobody has ever knocked for it."
    effect: "**Coal chute:** While somebody knocks from <there>, the Sixth puts nothing back."
  - from: Ballroom
    to: Wine cellar
    cause: "**Floor grating:** Its flue carries voices from <there>."
    effect: "**Flue:** It opens in <there>, where the Understudies would obey a parent's voice."
lock:
  door: baize-lined door
  key: Pantry key
  text: It smells of ham.
  force: It gives to <check force>, and the knocking stops to listen.
  to: [pantry]
  at: [bedroom]
  found: under the bolster, where <witness> hid it
traps: []
people:
  - {id: witness, where: dining, at: [dining]}
clues:
  - {tells: truth, at: [bedroom], text: "**Diary:** <witness> burnt it thirty years ago, and it has come back. The Sixth dares not open it."}
  - {tells: weakness, at: [stairs]}
rule:
  tested:
    at: [gallery]
    glance: An **oil stove** lies tipped over, in a pool of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Oil stove:** The six upset it on the second day, and so had only the furnace. Nothing quenches it, and a touch deals <harm serious>. Kick the boot away, and it is thirty years cold."]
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
brings_band: true
band:
  at: dining
  seen: "**<leader>** keeps clearing the sixth place, and finding it laid again."
  talk: Let in <witness>, and then the Understudies, and has noticed who will not look at whom.
  alarm: The sleepers come down from <sleep> in three minutes. None will enter the cellar.
  orders: {watch: someone else to answer that knocking, sleep: to hear nothing until morning}
  view: They paid for the room, and are not quite themselves.
