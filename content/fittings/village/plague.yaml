occupants: [townsfolk, cultists]
was: <site-name> stands three miles up the river from <town>, and used to send it pickles. Everyone with a cart has fled. <band> remain, because the cure is here.
now: <villain> knows, and cannot face stopping. Even a pickling village will run out of jars tonight, and tomorrow the full ones are to be rinsed in the river, which <town> drinks.
way_in: The carrier sets the party down at a rope across the road, and takes the fare in a bowl of vinegar.
throughout: Thatch, mud and vinegar. Most chimneys are cold. Crossing the back gardens is slow and sets off the hens, and a shout carries to the neighbouring places.
zones:
  The outskirts: The river side, where comers are searched for jars, and the rinsing is being got ready.
  Round the green: Where <band> live, sicken, and are cured by noon.
  Church end: Given over to the Healer.
routine:
  - Whoever wakes grey waits in <queue> to be called, is cured in <lair>, and is up and about by noon. So nobody has died of it, and nobody tries nursing. They blame the well, and drink cider.
  - The keenest of the Cured gather in <pickle>, and go from house to house for jars. The rest of <band> let them take what they like. The Healer stays by the full ones, patching lids.
without: [Mill, Duck pond, Old stones, Bailiff's house, Tithe barn, Bakehouse, Cottage, Scarecrow, Last sheaf, Stocking of coins, Harvest cup, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Mantrap, Old cesspit, Harrow, Crow scarer]
rooms:
  - name: Crossroads
    suits: [watch]
    looks:
      - glance: A plague flag hangs from the fingerpost, over a **stone** with a hollow full of vinegar.
        details: ["**Stone:** Neighbours leave food here, and take their pay out of the vinegar. A note left with it is in <town> by evening."]
        props: {post: the fingerpost, surface: the stone, cover: the hedge, perch: the churn stand}
        marks: [signpost, stone]
  - id: outfall
    name: Washing place
    zone: The outskirts
    adjoins: [Crossroads]
    tags: [outdoor, river]
    looks:
      - glance: A new **trough** stands on the river bank, with a spout over the water.
        details: ["**Trough:** The jars are to be opened in it under water, so that no mist gets out. Smashing it costs the rinsers half a day."]
        props: {container: the trough, water: the river}
        marks: [trough, crates]
  - id: pesthouse
    size: [tiny, small]
    dead_end: true
    zone: The outskirts
    name: Pest house
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: "A shuttered hut holds a cot, beside a row of scratched **days**."
        details: ["**Days:** Twenty-four. The first three are shaky, and the fourth says, Better. Can I come out?"]
        props: {surface: the cot}
        marks: [hut]
  - name: Green
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: A **board** of names and ticks is nailed to the maypole, as a thank-offering.
        details: ["**Board:** Twenty names, and two hundred dated cures. The gaps shrink from six days to one."]
        props: {post: the maypole, surface: the bench}
        marks: [green, maypole]
  - id: pickle
    name: Pickle house
    zone: Round the green
    adjoins: [Green]
    dead_end: true
    suits: []
    looks:
      - glance: A year's onions have been tipped out in the yard. The last few jars stand on the shelves, and the great **copper** is cold.
        details: ["**Copper:** It would boil fifty jars at a time, and takes an hour to heat."]
        props: {container: the copper, shelving: the shelves}
        marks: [barn, barrels]
  - name: Alehouse
    adjoins: [Green]
    suits: []
    looks:
      - glance: Twenty **shrouds** hang from the beam, unused, and trimmed with ribbons.
        details: ["**Shrouds:** Each has a name, and a vow to die for the Healer. Whoever holds one may call on its owner to listen."]
        props: {hearth: the hearth, surface: the tables, cover: the settles}
        marks: [inn]
  - id: smithy
    name: Smithy
    adjoins: [Green]
    suits: [store, eat]
    looks:
      - glance: The forge is kept in, for cooking. **Fire pots** hang by it on chains.
        details: ["**Fire pots:** Four, each hot for two hours. Nobody who works here has fallen ill, and nobody has wondered why."]
        props: {hearth: the forge, surface: the anvil, shelving: the tool racks, container: the coal bin}
        marks: [smithy]
  - id: well
    name: Well
    adjoins: [Green]
    suits: []
    looks:
      - glance: The well has been boarded over, under a **notice** blaming it.
        details: ["**Notice:** The water is clean, and nobody can be nursed without plenty. Drinking a cup in public would set <band> looking for another cause."]
        props: {post: the windlass, cover: the wellhead}
        marks: [well]
  - name: Crowded cottage
    zone: Round the green
    dead_end: true
    adjoins: [Well]
    suits: [sleep]
    looks:
      - glance: Beds crowd the hearth. One is damp and **grey**, and has been hastily covered.
        details: ["**Grey:** Its owner has the last empty jam pot hidden in the thatch, and would give it for proof that nursing works."]
        props: {hearth: the hearth, container: the box bed, cover: the beds, surface: the table, shelving: the loft}
        marks: [house, garden]
  - id: queue
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: "**Pews** have been carried out among the headstones, beside a spike of tickets."
        details: ["**Pews:** Patients wait on them. A ticket and an empty jar get anybody to the Healer unquestioned."]
        props: {surface: the pews, small-things: the tickets, cover: the headstones}
        marks: [graves, bench]
  - name: Herb garden
    adjoins: [Churchyard]
    suits: []
    looks:
      - glance: "<nurse> lodged in the hut here, and left a heap of **blankets** among the feverfew."
        details: ["**Blankets:** Enough to nurse twenty. A note says, Warmth, water and three days. It never takes those who carry a flame."]
        props: {container: the hut, cover: the herb beds}
        marks: [hut, garden]
lair:
  name: Church
  adjoins: [Churchyard]
  looks:
    - glance: Two hundred **jars** are stacked in the cold nave, well back from a brazier, each with a name, and something grey turning inside.
      details: ["**Jars:** The same twenty names come round and round. Any missed blow breaks one, and 1 time in 3 upsets the brazier."]
      props: {surface: the altar, cover: the jars}
      marks: [church]
works:
  - from: Church
    to: Pickle house
    cause: "**Bell rope:** One pull brings the Cured from <there>, to guard the Healer. It can be tied up out of reach in a round."
    effect: "**Open shutter:** It is kept so for the bell of <there>. Any bell would send the Cured running, and leave this place empty."
  - from: Pest house
    to: Churchyard
    cause: "**Drover's horn:** It hangs outside. Let out to blow it, the patient is heard in <there>, and the Healer comes out to ask whose lungs those are."
    effect: "**Rule of silence:** Posted so that the Healer would hear the horn of <there>, which nobody dying could blow."
lock: {door: door with a plague cross and a hatch, force: "It gives to <check force>. None of <band> will follow anybody in.", to: [pesthouse], at: [pickle]}
people:
  - {id: convert, where: pickle}
clues:
  - {tells: truth, glance: "A nurse's **case** lies deep in the ditch, where it was flung."}
  - {tells: person, at: [smithy]}
  - {tells: bargain, at: [Alehouse]}
rule:
  tested:
    at: [queue]
    glance: Grey **mist** lies ankle deep on the path, well away from the pews, round a dropped crate.
scenes:
  - at: [Ford]
    glance: The **river** is clear, and quick.
    details: ["**River:** A stick thrown in reaches <town> in an hour. So would a warning, in a bottle, if there were one."]
  - at: [Farm]
    glance: A thin **cat** sits in the yard, with the grey just fading from its nose.
    details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet."]
  - at: [Orchard]
    glance: A broken hive has been robbed for its **wax**.
    details: ["**Wax:** One cake is left, which would make six full jars safe to carry."]
  - at: [Schoolhouse]
    glance: The Healer came here for paper, and has left some **sums** on the blotter.
    details: ["**Sums:** They show the jars running out tomorrow, and are dated two weeks ago. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [Farm]
    glance: "The **churns** have all been taken, and brought back."
    details: ["**Churns:** Their lids would not seal. Each still has a thread of mist in it, which a kettle of boiling water kills."]
brings_band: true
band:
  at: [smithy]
  seen: "**<leader>** is chalking up who has been cured this week, and how often."
  talk: "Will hear a word against the Healer only in private, and only with proof."
  alarm: "A pan is beaten, and the Cured come running from <pickle>."
