was: <site-name> was built over a spring, half a mile above <town>, which drinks from it still. Its first order died out long ago, and it has had several tenants since.
way_in: The carter stops at the bottom of the hill. Somebody comes down to ask if he has any jam.
throughout: Bare stone, cold, and smelling of vinegar. Hardly anything with a lid is left. A cough is heard two rooms away, and everyone stops to listen.
zones:
  The outer court: Where jars are hunted, and nobody is nursed.
  The enclosure: Where <band> give thanks, and wake up grey.
  The undercroft: Where the cures are done, and kept.
without: [Guest hall, Chapter house, Bell tower, Abbot's lodging, Ossuary, Penitent's cell, Anchorhold, Founder's tomb, Gargoyle, Late brother, Poor box, Humility beam, Hollow grave, Night bell]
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
      - glance: A hill of tipped-out jam and pickles stands by the dole table. A thin **cat** is licking it.
        details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet, and follows whoever has fish."]
        props: {surface: the dole table}
        marks: [table, heap]
  - id: kitchen
    name: Kitchen
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: A great **cauldron** hangs over the hearth, beside a table of wet bottles.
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
      - glance: A thank-offering hangs on one of the pillars, a **board** of names and dates.
        details: ["**Board:** Twenty names, and two hundred cures. Anybody who reads the dates sees the gaps shrink from six days to one."]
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
      - glance: Twenty **shrouds** hang over the stalls, unused, and tied with ribbons.
        details: ["**Shrouds:** Each has a name, and a vow to die for the Healer. Whoever holds one may call on its owner to listen."]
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
        details: ["**Pool:** The pipe goes to the fountains of <town>. The jars are to be opened here under water, so that no mist gets out."]
        props: {water: the pool, cover: the crates}
        marks: [pool, crates]
lair:
  name: Reliquary
  adjoins: [Pilgrims' aisle]
  size: [medium, large]
  looks:
    - glance: The relics have been put on the floor. **Jars** fill their shelves, round one candle, each with a name and something grey turning inside.
      details: ["**Jars:** Two hundred, with the same twenty names. Any missed blow breaks one, and puts out the candle 1 time in 3."]
      props: {shelving: the shelves}
      marks: [shelves]
works:
  - from: Cloister
    to: Holy well
    cause: "**Stopcock:** Under a slab. Closed, it turns the spring away, and <there> drains in ten minutes. The Cured would need half a day to find out why."
    effect: "**Feed pipe:** It comes from a stopcock in <there>. Dry, the basin would take a fire, and a cauldron of twenty jars."
  - from: Dormitory
    to: Reliquary
    cause: "**Floor grating:** Its flue comes from <there>, so that sleepers might breathe the holiness. The nearest beds are the oftenest cured. Blocked, it gives a day with no new cases."
    effect: "**Flue:** It rises to <there>. At night a thread of mist goes up it, towards the warmth of the sleepers."
people:
  - {id: convert, where: kitchen, at: [kitchen]}
clues:
  - {tells: person, at: [kitchen]}
  - {tells: bargain, at: [church]}
rule:
  tested: {at: [queue]}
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
  - at: [Refectory]
    glance: A **notice** here blames the sickness on the cheese.
    details: ["**Notice:** It is pasted over others, blaming the wind, the cat and reading. Whoever adds one blaming the jars gets a hearing from the healthy."]
  - at: [Brewhouse, Refectory]
    glance: A corner of sacking hides a crate of **bottles**.
    details: ["**Bottles:** A dozen, empty. <band> would give any one favour for them, and they would put off the rinsing by a day."]
