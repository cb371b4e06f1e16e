occupants: [giants, soldiers]
was: <site-name> runs up from the fields of <town> to the snow. The war was fought in it, and the peace gave the farms to one side and the gorge and the tops to the other.
wrong: Since that war, forty years ago, <band> and the people of <town> have not met face to face. They trade garnets, washed from the hill, for salt, by leaving the loads overnight on a stone. This year the salt was poisoned and the garnets were glass. Each side blames the other.
way_in: The drove road comes up from <town>, against a stream of farmers going down with their beds on carts.
throughout: Steep, wet and windy. The grass is very green wherever the armies stood. Off the trails it is crag and bog, and any journey takes four times as long.
zones:
  The dale: The town's side, emptied for the battle.
  The gorge: The frontier, where <band> dig, and mean to make their stand.
  The tops: Where <band> live, and the dead of the last war lie.
routine:
  - The Gleaner lodges at <lair>, which everyone has been advised to avoid, and flies down to give advice. To <leader> it is a lame old nurse. It begs each person to keep its visits secret, and holds both sides back until there are enough to be worth eating.
  - The Militia's scouts sit at <stone>, where no blood has been shed in forty years. <band> watch them from <narrows>, and sharpen things.
without: [Terraces, Hot spring, Pass, Glacier, Great eagle, Mountain cat, Gilded fleece, Wolf pit, Drover's money belt, Loose ledge, Stone crib, Black ice, Marmot, Rock crystal, Silver bell, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord]
rooms:
  - name: Toll bridge
    suits: []
    looks:
      - glance: A humped bridge crosses the river, by a **memorial** with two columns of names.
        details: ["**Memorial:** It says that both armies were ready to go home, until each general took advice."]
        props: {perch: the bridge, water: the river, post: the memorial}
        marks: [bridge]
  - id: stone
    name: Trading stone
    aka: [Drovers' halt]
    entrance: false
    zone: The dale
    tags: [outdoor]
    adjoins: [Toll bridge]
    suits: []
    dead_end: false
    purpose: passage
    looks:
      - glance: Tents stand round a flat **stone** with two hollows, one white with salt. In the other lies a split **bag** of red glass.
        details: ["**Stone:** Whoever calls for <leader> from it must be fetched an answer. The scouts have been advised not to.", "**Bag:** It is sewn with black sinew, and <band> have always used thread."]
        props: {surface: the stone, cover: the tents}
        marks: [stone, tent]
  - id: farm
    name: Hill farm
    dead_end: false
    adjoins: [Toll bridge]
    suits: []
    looks:
      - glance: The farm is shuttered. Its hayfield has been pegged out in **rows**, each peg with a black feather.
        details: ["**Rows:** Two hundred places, and a little trestle at the head with a bib on it. Either side's leader, brought to see it, delays for six hours."]
        props: {cover: the hayrick, post: the pegs}
        marks: [farm, field]
  - id: narrows
    name: Narrows
    adjoins: [Trading stone]
    suits: [watch]
    looks:
      - glance: A **plank walk** is pinned to the cliff above the torrent.
        details: ["**Plank walk:** On a well-wisher's advice, its pins are ready to be drawn. That would drop an army, and leave no way down for salt."]
        props: {perch: the plank walk, water: the torrent, post: the iron pins, cover: the rocks}
        marks: [gorge]
  - id: adit
    name: Old adit
    adjoins: [Echo cliff]
    suits: [store]
    looks:
      - glance: A **sorting tray** has been flung down at the mouth of the garnet digging.
        details: ["**Sorting tray:** Only chips are left (<worth trifle>). The best really were sent, as <captain> could see."]
        props: {cover: the spoil heap, surface: the sorting tray}
        marks: [mine]
  - id: tower
    name: Watchtower
    adjoins: [Summer huts]
    suits: [captives]
    zone: The tops
    dead_end: true
    looks:
      - glance: Half a tower stands on a spur. Five **wreaths** have been thrown in at the prisoner.
        details: ["**Wreaths:** Each is for one of the poisoned, and has a date: tomorrow."]
        props: {perch: the tower, cover: the fallen stones}
        marks: [ruin]
  - id: cliff
    name: Echo cliff
    dead_end: false
    purpose: passage
    adjoins: [Narrows]
    suits: []
    looks:
      - glance: A curved cliff faces a worn stone, where **pebbles** from a council of war lie in two heaps.
        details: ["**Pebbles:** War won by one vote. Asked alone, three voters admit to being talked round, each by a different lame old friend."]
        props: {cover: the boulder, surface: the worn stone}
        marks: [cliff, stone]
  - id: tarn
    name: Tarn
    adjoins: [Echo cliff]
    suits: []
    looks:
      - glance: All the **salt meat** has been thrown out on the shore of a black tarn. Five **shrouds** lie in the snow nearby.
        details:
          - "**Salt meat:** Last year's, and sound. Eating some in front of <band> wins a hearing."
          - "**Shrouds:** Something has been at them, with a beak. <leader> has been advised not to look."
        props: {water: the tarn, cover: the rocks}
        marks: [pool]
  - id: huts
    name: Summer huts
    adjoins: [Echo cliff]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: A **drawing** of the nice visitor is hidden under the eaves of a turf hut.
        details: ["**Drawing:** The two youngest of <band> quarrelled over who it was, and then saw this: a plucked crow, in a shawl. Nobody believes them."]
        props: {hearth: the hearth, cover: the huts, perch: the turf roofs}
        marks: [huts]
  - id: barrow
    name: Chieftain's barrow
    heart: false
    dead_end: false
    purpose: passage
    adjoins: [Tarn]
    suits: []
    looks:
      - glance: The dead of the old war share one long **mound**, opened at the end like an egg. Dead crows lie on it.
        details: ["**Mound:** Every bone was picked and cracked, long ago."]
        props: {cover: the mound}
        marks: [mound, stone]
  - name: Lime kiln
    suits: []
    adjoins: [Hill farm]
    looks:
      - glance: Red **slag** has been raked out of a lime kiln.
        details: ["**Slag:** The false garnets were melted here, from a church window. The rake has been gripped by three toes."]
        props: {cover: the kiln}
        marks: [clamp]
lair:
  name: Eyrie
  adjoins: [Chieftain's barrow]
  looks:
    - glance: A **nest** woven from old battle flags juts from the crag, with a view of the whole dale.
      details: ["**Nest:** The true loads are under it, for a crow throws nothing away, and nine eggs are in it. The Gleaner drops every disguise to protect them. Clean salt, thrown in its face, unmasks it for a round."]
      props: {container: the nest, perch: the crag}
      marks: [nest, peak]
works:
  - from: Echo cliff
    to: Trading stone
    cause: "**Echo:** Words shouted from the worn stone are heard at <there>, and the answer comes back. <leader> and <captain> could compare advisers without meeting."
    effect: "**Echo:** Whatever is shouted at <there> is heard here. The scouts listened to the council of war, and have been advised not to answer."
  - from: Chieftain's barrow
    to: Eyrie
    cause: "**Dead crows:** They lie in a row, with their necks wrung. A caw from here, even mimicked, brings the Gleaner from <there> for ten minutes."
    effect: "**Jealousy:** The Gleaner will not share. It leaves the nest to kill any crow that it hears at <there>."
lock:
  to: [tower]
  at: [huts]
  found: kept by one who lost no kin
villain:
  doing: ["**The Gleaner**, looking like an old friend, is writing two ultimatums."]
people:
  - {id: trader, where: tower}
clues:
  - tells: weakness
    at: [adit]
    glance: A **page** of an old general's memoirs has been used to wrap chips.
    text: "**Page:** It came round some salt, years ago, and nobody has read it."
  - {tells: person, at: [narrows]}
  - tells: where
    at: [cliff]
    text: "**Clean salt:** It fell from the true load, as something flew that towards <lair>. Three handfuls can be scraped up."
    glance: A little **clean salt** is scattered on the rock.
  - tells: truth
    glance: The poisoned **sack** was thrown back, and the scouts have hung it here.
    text: "**Sack:** Its seal is a copy, and it is sewn with black sinew, like the bag of glass at <stone>."
rule:
  tested: {at: [barrow], details: ["**Friend:** Each sees a different one. It guards the nest: rags over steel spikes (<harm serious> to whoever lifts it). If two call out different names, they see it as it is."]}
  taught: {glance: "A **flower** lies on the memorial. It is your favourite colour."}
scenes:
  - at: [Water mill]
    glance: The miller has left **biscuit** for two hundred here, and a note.
    details: ["**Biscuit:** The note says that a lame customer ordered it, before the salt was ever sent."]
  - at: [Waterfall]
    glance: A little **jar** has been rinsed out here, and dropped.
    details: ["**Jar:** It held the poison, and enough is left to kill a rat. Black down is stuck to the stopper."]
  - at: [Scree]
    glance: Two sets of **footprints** stand close together here. One is lame.
    details: ["**Footprints:** The lame ones go off towards <lair>. Each onlooker sees a familiar shoe, until two compare and see three toes."]
  - at: [Pine wood]
    glance: A **crate** of new knives is labelled From A Friend, For The War.
    details: ["**Crate:** The scouts have had one too, in the same writing. Each blade is barbed, so that the wounded will not recover."]
  - at: [Sheepfold]
    glance: Two **letters** from <town> never got further than this. Both are insulting.
    details: ["**Letters:** Read aloud by two people, they differ, and turn back into an offer to talk, and an apology."]
band:
  at: [adit]
  seen: "**<leader>** is going through the tally again, looking for the mistake."
  talk: Hears anyone who tastes their own salt first. Quotes an old nurse, and is shy of saying so.
  alarm: They blow a horn, and stand by the pins until those at <huts> come.
countdown: [{when: After three hours, text: "The Gleaner visits <stone>, and warns that the party have been bought."}, {when: After eight hours, text: "The scouts rush <narrows> to reach the trader, and are driven back. One dies on each side."}, {when: After sixteen hours, text: "The mourners break into <tower>, and make the trader eat the salt."}, {when: After a day, text: "The whole militia, two hundred strong, reaches <entrance>. <band> call in their kin from the hills."}]
