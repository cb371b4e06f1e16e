occupants: [townsfolk]
was: <site-name> was built over a spring, half a mile above <town>, which drinks from it still. <band> have always taken in the sick, and were once good at nursing. Their abbot died of the sweat the day before the healer came.
way_in: The carter stops at the bottom of the hill. Somebody comes down to ask if he has any jam.
throughout: Bare stone, cold, and smelling of vinegar. Lids are getting scarce. A cough is heard two rooms away, and everyone stops to listen.
zones:
  The outer court: Where jars are hunted, and nobody is nursed.
  The enclosure: Where <band> give thanks, and wake up grey.
  The undercroft: Where the cures are done, and kept.
without: [Guest hall, Chapter house, Bell tower, Abbot's lodging, Ossuary, Penitent's cell, Anchorhold, Founder's tomb, Gargoyle, Late brother, Poor box, Humility beam, Hollow grave, Night bell, Abbey bee, Book of hours, Silver chalice, Blank indulgences, Deed to a vineyard, Night slippers, Hand bell, Vow ring, Church mouse]
rooms:
  - name: Porter's lodge
    suits: [watch]
    looks:
      - glance: A **list** of things to be handed in hangs over the bench.
        details: ["**List:** Jars, flasks, bottles and nurses. A caller who gives up a bottle is a benefactor, and may go anywhere."]
        props: {surface: the bench}
        marks: [benches]
  - name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    looks:
      - glance: A hill of tipped-out jam stands by the dole table. A thin **cat** is licking it.
        details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet, and follows whoever has fish."]
        props: {surface: the dole table}
        marks: [table, heap]
  - id: kitchen
    name: Kitchen
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: There is a hearth, a table of wet bottles, and a great **cauldron**.
        details: ["**Cauldron:** Two can carry it hot, and it draws all mist within twenty feet. At the boil, it kills it."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, cauldron, table]
  - id: infirmary
    name: Infirmary
    adjoins: [Almonry court]
    suits: [store]
    looks:
      - glance: The beds are all empty, and the **blankets** folded. The Healer has made them needless.
        details: ["**Blankets:** There are enough for twenty. With water and patience, they are all the nursing that is wanted."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: A **board** of names and dates hangs on a pillar.
        details: ["**Board:** Twenty names, and two hundred cures. The gaps shrink from six days to one."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    looks:
      - glance: One of the straw beds is damp and **grey**, and has been hastily covered.
        details: ["**Grey:** Its owner has an empty jar hidden away, and would give it for a promise that nursing works."]
        props: {surface: the beds, cover: the beds}
        marks: [bunks]
  - id: pesthouse
    name: Cell
    adjoins: [Cloister]
    zone: The enclosure
    suits: []
  - id: church
    name: Church
    adjoins: [Cloister]
    size: [large]
    suits: []
    looks:
      - glance: Twenty unused **shrouds** hang over the stalls.
        details: ["**Shrouds:** Thank-offerings. They would do as blankets."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: queue
    name: Pilgrims' aisle
    adjoins: [Church]
    zone: The undercroft
    suits: []
  - id: outfall
    name: Holy well
    adjoins: [Pilgrims' aisle]
    zone: The undercroft
    size: [medium]
    suits: []
    looks:
      - glance: The spring fills a **pool**, and leaves by a lead pipe. Empty crates stand ready on the brink.
        details: ["**Pool:** The pipe goes to the fountains of <town>. The jars are to be opened here under water, so that no mist gets out. The Healer thinks that it will drown."]
        props: {water: the pool, cover: the crates}
        marks: [pool, crates]
  - name: Refectory
    adjoins: [Cloister, Kitchen]
    suits: []
    looks:
      - glance: A **notice** over the long table blames the sickness on the cheese.
        details: ["**Notice:** Earlier ones blame the wind and the cat. Whoever adds one blaming the jars gets a hearing."]
        props: {surface: the long table}
        marks: [long-table]
lair:
  name: Reliquary
  adjoins: [Pilgrims' aisle]
  size: [medium, large]
  looks:
    - glance: The relics have been put on the floor. **Jars** fill their shelves, round one candle, each with a name and something grey turning inside.
      details: ["**Jars:** Two hundred, with the same twenty names. Any missed blow breaks one, and puts out the candle 1 time in 3. It gutters out each night, when the Healer dozes."]
      props: {shelving: the shelves}
      marks: [shelves]
works:
  - from: Cloister
    to: Holy well
    cause: "**Stopcock:** Closed, it drains <there>, and delays the rinsing half a day."
    effect: "**Feed pipe:** It comes from a stopcock in <there>. Dry, the basin would take a fire, and a cauldron of twenty jars."
  - from: Dormitory
    to: Reliquary
    cause: "**Floor grating:** Its flue comes from <there>, so that sleepers might breathe the holiness. All the cases sleep here. Blocked, it stops new cases."
    effect: "**Flue:** It winds up to <there>. Once the candle is out, its draught sucks the leaking mist away to the sleepers. The Healer has not noticed."
people:
  - {id: convert, where: kitchen, at: [kitchen], text: "Has been cured nine times, and the foundling twelve. Suspects the truth, and will fight any who say it. Shown the nurse's plan, gives way."}
clues:
  - {tells: person, at: [kitchen]}
  - {tells: bargain, at: [church]}
  - tells: truth
    text: "**Case:** In it is <nurse>'s plan of the beds, with every case marked. All began in <sleep>, nearest the grating first. It would convince <convert>, in <convert-room>."
rule:
  tested: {at: [queue], details: ["**Mist:** The crate was dropped this morning, while making room for more. It climbs anyone who brings no flame. Failing <save endure>, they catch the sweat (<hindrance>, and death in three days unless nursed)."]}
scenes:
  - at: [Scriptorium]
    glance: The Healer came here once for paper, and has left some **sums** on the blotter.
    details: ["**Sums:** They show the jars running out tomorrow, and are dated two weeks ago. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [Brewhouse]
    glance: The Cured have been trying to make **jars** here, out of anything.
    details: ["**Jars:** All leak. A cake of good sealing wax is left, which would make six full ones safe to carry."]
  - at: [Herb garden]
    glance: <nurse> dropped a **bag** here, while being thrown out.
    details: ["**Bag:** It holds ten candles, and a note: It never takes those who carry a flame."]
  - at: [Brewhouse]
    glance: A corner of sacking hides a crate of **bottles**.
    details: ["**Bottles:** A dozen, empty. <band> would give any one favour for them, and they would put off the rinsing by a day."]
  - at: [Herb garden]
    glance: A bed of **feverfew** has run to seed here, unwanted.
    details: ["**Feverfew:** Brewed, it shortens the sweat by a day."]
brings_band: true
wrong: The grey sweat came a month ago, and so did a healer who can draw it out of the sick and into jars. Twenty have been cured, over and over. The sweat breeds in the jars, leaks, and creeps up a flue to the same twenty beds.
hook: <nurse> went to help at <site-name>, saw that the cured soon fall ill again, and was thrown out for saying so. The nurse offers <worth rich> for the case book that the healer will let nobody read. Among <band> the healer is thought a saint.
lock:
  text: <convert> does not want anybody to see how well the patient looks.
  at: [kitchen]
band:
  at: infirmary
  seen: "**<leader>**, the infirmarian, is making a bed that nobody needs."
  talk: Misses being of use. Shown one patient who got well by nursing, will take in all twenty.
  alarm: The Cured come from <kitchen> in two minutes, and run to stand round the Healer.
