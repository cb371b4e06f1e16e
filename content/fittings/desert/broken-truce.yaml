occupants: [soldiers]
was: <site-name> begins a day's walk from <town>, and has one good pool at its edge. <band> held that against the town in the war, were never relieved, and raised families there. They live on dates and goats, and dig garnets to get salt.
wrong: The peace, forty years ago, lets neither side go further than a boundary stone. Once a year they leave their loads on it overnight, and never meet. Ten days ago the salt was poisoned and the garnets were glass. Each side blames the other.
now: <villain> changed both loads. It breeds once in forty years, and its chicks must have a battlefield. It is advising both sides, in the likeness of their own dead.
hook: The militia reaches <place> tomorrow. <priest>, who doubts that either side cheated, offers <worth rich> to those who can first find the true loads, the real garnets and the clean salt. It must be strangers, whom the treaty does not bind.
way_in: The road is pegged out for the militia's carts. It is about noon.
throughout: Glare by day and frost by night. Off the trails the sand is soft, travel takes four times as long, and by day a walker is in plain view.
zones:
  The fringe: The town's side, the border, and the trench that faces it.
  The sands: The fort and the pool behind it, where <band> have made a village of their posting.
  The deep waste: {name: The old battlefield, about: "The temple ruins where the war ended, which the treaty closes to both sides."}
routine:
  - <band> live in <fort>, and garden at <oasis>. Most are out with the herds, at far wells, and have been sent for. The Militia's few scouts have orders to get water ready.
  - By day the Gleaner shades its eggs in <lair>. At night it limps round to people who are alone. It says that it cannot come again if it is spoken of. So each keeps the secret, gladly.
without: [Stranded ship, Step pyramid, Water shafts, Salt pan, Vulture, Jackal, Stray camel, Deed to a well, Dry quicksand, Bad seep, Buried viper, Wheel trap, Giant scorpion, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
bounds: The dry river has sheer banks, except where a way crosses. Climbing them takes <check climb>, and by day the sentries see it and blow their horn. The fence round <canyon> is easily climbed, but is overlooked from <fort>.
layout:
  across: 1200
  rooms:
    Last well: [36, 89]
    halt: [18, 85]
    stone: [40, 73]
    river: [34, 57]
    garnets: [14, 47]
    fort: [33, 39]
    canyon: [15, 31]
    oasis: [33, 22]
    graves: [53, 27]
    colossus: [82, 34]
    pillar: [72, 51]
    Fallen temple: [86, 10]
  ground:
    - {kind: plain}
    - {kind: dune, over: [64, 0, 36, 54]}
    - {kind: dune, over: [0, 0, 70, 8]}
    - {kind: field, over: [14, 12, 16, 8]}
  lines:
    - {kind: dry-bed, through: [[0, 58], [18, 58], river, [66, 61], [99, 60]], width: 5}
    - {kind: line, through: [[0, 73], [40, 73], [99, 75]], name: The border}
    - {kind: road, through: [[38, 99], Last well, stone, river, fort, oasis]}
    - {kind: path, through: [river, [25, 52], garnets]}
    - {kind: trail, through: [stone, [56, 66], [66, 57], pillar]}
  names: {The old battlefield: [72, 20]}
rooms:
  - name: Last well
    suits: []
    looks:
      - glance: Rows of **barrels** stand by the old caravan well, whose bucket comes up half mud.
        details: ["**Barrels:** It has taken a week to draw one day's water for two hundred. When that is gone the militia must take <oasis> or die, so it cannot stop to talk. With the barrels emptied it would turn back for a week, and blame <band>."]
        props: {water: the trough, post: the well post, cover: the well head}
        marks: [well, barrels, trough]
  - id: halt
    name: Caravan halt
    entrance: false
    adjoins: [Last well]
    dead_end: true
    suits: []
    door: {kind: path, text: barrel run}
    looks:
      - glance: The scouts have pitched their tents by the salt carriers' corral. A **bundle** is labelled From A Friend.
        details: ["**Bundle:** It came in the night, full of blades, scoured bright by sand. They are forty years old, and from both armies."]
        props: {cover: the thorn corral}
        marks: [tent, pen]
  - id: stone
    name: Trading stone
    zone: The fringe
    adjoins: [Last well]
    tags: [outdoor, plain]
    dead_end: false
    purpose: passage
    suits: []
    ways: [{to: pillar, kind: trail, text: goat track, note: "The treaty forbids it to both sides. By day it takes <check sneak> to cross the riverbed without the sentries seeing."}]
    looks:
      - glance: A flat stone has two hollows in it, and a gong on a post. The poisoned **sack** has been flung back here, and so has the bag of red glass.
        details: ["**Sack:** Sack and bag are sewn with the same black sinew. Each side has seen that, and says that the other made both. But the town sews with flax, and <band> with palm fibre."]
        props: {surface: the stone, post: the gong post}
        marks: [stone]
  - id: river
    name: Dry river
    adjoins: [Trading stone]
    suits: [watch]
    looks:
      - glance: The road is barricaded where it crosses a dry riverbed. The garnet pits beside it are being joined into a **trench**.
        details: ["**Trench:** Sited on advice, so that nobody in it could run away."]
        props: {cover: the banks, post: a thorn tree, perch: the bank top}
        marks: [barricade, holes, dead-tree]
  - id: garnets
    name: Sorting hut
    zone: The sands
    tags: [outdoor]
    suits: [store]
    adjoins: [Dry river]
    dead_end: false
    door: {kind: path, text: barrow path}
    ways: [{to: fort, kind: path, text: diggers' path}]
    looks:
      - glance: Gravel is picked over in **trays**, by a hut.
        details: ["**Trays:** Only chips are left."]
        props: {surface: the trestle, shelving: the sorting trays, cover: the hut}
        marks: [hut, trestle]
  - id: oasis
    name: Oasis
    adjoins: [Old fort]
    suits: []
    looks:
      - glance: Date palms shade a pool, bean rows and a goat pen. Two children are scrubbing a **drawing** off the bread oven.
        details:
          - "**Drawing:** A plucked crow, in a shawl. They quarrelled over who the nice visitor was, and then saw this. Every grown-up whom they told went red, and sent them to bed. They know that it goes home past <graves>."
          - "**Goat pen:** No meat can be cured, for last year's salt is gone. A handful buys any favour short of treason."
        props: {water: the pool, post: the palms, hearth: the bread oven}
        marks: [oasis, pen]
  - id: fort
    name: Old fort
    zone: The sands
    adjoins: [Dry river]
    dead_end: false
    suits: [sleep]
    door: {kind: road, text: old caravan road}
    looks:
      - glance: A mud-brick fort bars the road to the pool. It has washing along its parapet, and a cradle in every guardroom. A **bundle** is labelled From A Friend.
        details: ["**Bundle:** Old blades, like those at <halt>. One has the name of a man who was left on the battlefield."]
        props: {perch: the parapet, cover: the mud bricks}
        marks: [gatehouse]
  - id: canyon
    name: Salt store
    aka: [Slot canyon]
    adjoins: [Old fort]
    dead_end: true
    suits: [captives]
    door: {kind: path, text: swept path}
    looks:
      - glance: The mud **storehouse** is fenced against goats.
        details: ["**Storehouse:** The bins are swept bare."]
        props: {perch: the roof, container: the salt bin, post: a hitching ring}
        marks: [kiln]
  - id: graves
    name: Burial ground
    zone: The sands
    dead_end: false
    tags: [outdoor, plain]
    suits: []
    adjoins: [Oasis]
    door: {kind: path, text: swept path}
    looks:
      - glance: Forty years of graves stand in ranks. Five are new, and their **stones** have been disturbed.
        details: ["**Stones:** Something has been at the poisoned, with a beak. A jackal would not have put the stones back."]
        props: {cover: the graves}
        marks: [graves]
  - id: colossus
    name: Colossus
    adjoins: [Burial ground]
    suits: []
    door: {kind: trail, text: drifted track}
    looks:
      - glance: A stone head is sunk to the chin, where the last war ended. The **bones** of both armies lie round it, with not a blade among them.
        details: ["**Bones:** They were cracked for the marrow, by one big beak and several small ones. An officer still wears a gold gorget (<worth modest>), which <leader> would know for a grandfather's."]
        props: {container: the stone mouth, cover: the head}
        marks: [stone-head, bones]
  - id: pillar
    name: Lone pillar
    aka: [Hermit's pillar]
    adjoins: [Colossus]
    suits: []
    dead_end: false
    door: {kind: trail, text: faint track}
    looks:
      - glance: The top of a lone pillar has been padded with rags. A **bib** hangs there, above some dead crows.
        details: ["**Bib:** This is the Gleaner's seat for the battle. It has a fine view of the trench."]
        props: {perch: the pillar, post: the pillar}
        marks: [pillar]
lair:
  name: Fallen temple
  aka: [Buried city]
  adjoins: [Colossus]
  dead_end: true
  door: {kind: trail, text: scoured paving}
  looks:
    - glance: Among broken columns lies a **nest**, woven from both sides' battle flags.
      details: ["**Nest:** Nine eggs lie on the sack of salt, which keeps them warm at night. The garnets are for the chicks' gizzards. The Gleaner will promise anything to one who holds an egg."]
      props: {cover: the columns, perch: the column tops}
      marks: [ruin, nest, pillar]
works:
  - from: Trading stone
    to: Dry river
    by: ""
    cause: "**Gong:** It tells those at <there> that a load of salt is waiting."
    effect: "**Hope:** At the gong from <there>, the sentries cannot help going to look. They stand about there for twenty minutes."
  - from: Lone pillar
    to: Fallen temple
    by: ""
    cause: "**Crows:** The Gleaner will not share. A caw from here brings it from <there> for half an hour."
    effect: "**Jealousy:** The Gleaner leaves the eggs to kill any crow that calls from <there>."
lock:
  door: palm-log gate
  key: Store key
  text: <leader> had the trader locked up, to keep off the mourners.
  to: [canyon]
  at: [fort]
  found: on the commander's belt
people:
  - id: trader
    where: canyon
    seen: "**<trader>** sits there."
    text: Came over to complain. Put the salt out a night early, on the advice of a dead grandmother, who limped. She has stopped calling, so the trader will tell.
  - id: captain
    where: halt
    text: Is advised at nightfall by a lame old drill sergeant, six years dead. Wrote twice to <leader>, gave the sergeant the letters to deliver, and has had no answer. Would let a witness hide in the tent, and compare, if told of another lame visitor.
  - id: mourner
    role: who cooked with the salt
    where: graves
    seen: "**<mourner>** sits by them all day, with a spoon."
    text: Served the stew that killed five, and has kept a spoonful of the poison for the trader. If asked kindly, admits that this was the idea of a dead sister, who limps.
clues:
  - tells: truth
    at: [entrance]
    glance: Lame **footprints** have dried in the spilt mud.
    text: "**Footprints:** They have three toes. They come from over the border, visit <halt>, and go back. <captain> has been advised that it is an ostrich."
  - tells: weakness
    at: [halt]
    glance: A **page** lies on a camp bed, soft with folding.
    text: "**Page:** From a general's memoirs, sent by <priest>. <captain> has read it nine times, and cannot bear it to be true."
  - tells: person
    at: [river]
    glance: A **donkey** is tied to a thorn tree, as a prisoner of war.
    text: "**Donkey:** <trader> came on it. Loosed, it goes to <trader-room>, and brays."
  - tells: where
    at: [colossus]
    glance: A stray goat is licking a **groove** in the gravel.
    text: "**Groove:** A sack was dragged towards <lair>, leaking clean salt. Three handfuls can be scraped up."
rule:
  taught:
    glance: A **flower** lies on the trough. It is your favourite colour.
    details: ["**Flower:** Tell each player a different colour, privately. As soon as two compare, it is a long black feather, moulted last night."]
  tested: {at: [colossus], details: ["**Friend:** Each sees a different one. It is the Gleaner's scarecrow: rags over steel spikes (<harm serious> to whoever lifts it). If two call out different names, they see it as it is."]}
  usable: "**Comparing:** Once all present have seen the Gleaner as it is, it has <hindrance>. So it asks to speak to each of the party alone."
scenes:
  - at: [Thorn scrub]
    glance: A little **jar** has been dropped by a cut cactus.
    details: ["**Jar:** The poison was milky sap, which no townsman would know of. Black down is stuck to the stopper."]
  - at: [Great dune]
    glance: Sharpened **stakes** are stacked here, ready for tomorrow.
    details: ["**Stakes:** A well-wisher has marked where to set them. They would trap both sides together."]
  - at: [Glass field]
    glance: One patch of the glass is red, and has been **pecked** into chips.
    details: ["**Pecked:** The false garnets came from here. The marks are a beak's, and a big one."]
  - at: [Marker cairn, Dead caravan]
    glance: Two **letters** have been stuffed out of sight here, unopened.
    details: ["**Letters:** They are from <captain> to <leader>: an offer to talk, and an apology."]
  - at: [Stone forest, Rock arch]
    glance: The **pebbles** from a council of war lie in two heaps.
    details: ["**Pebbles:** War won by one vote. Three voters had been talked round, each by a different lame old friend."]
band:
  at: [fort]
  wants: justice for five who were poisoned, and salt
  offers: a hearing, to those who are not from <town>
  seen: "**<leader>** is writing out the order of battle, and hating it."
  talk: Is visited at midnight by a dead nurse, who limps. Would break the treaty and go to the battlefield, given one good sign that something lives there.
  fights: Fights to take prisoners, and keeps between the party and the cradles.
  alarm: They blow a horn, and those at <fort> come, thinking that the war has begun.
  orders:
  posts:
    watch:
      doing: deepening it, and sieving the spoil from habit
      text: They take strangers to <fort>. Each has had one dear, lame friend call in the night, and blushes if asked.
    sleep:
      doing: dozing in their parents' uniforms
      text: None has seen a battle. Each has been told privately that the rest are eager.
    store:
      who: [Old sergeant]
      doing: looking for the mistake
      text: Sealed up forty-one garnets, and can describe each. Offers a life's savings (<worth modest>) to be proved honest.
  wandering: [carrying water to the trench, pacing out ranges, driving goats in from the sands]
factions:
  - name: The Militia
    offers: to send a rider, and halt the army for half a day, given a good reason
    creature:
      doing: ["<count> **militia scouts** are resting from the bucket, each with a private smile."]
      wandering: 1d4+1 **militia scouts**, spying out the ground, against orders.
rumours:
  - {text: "The garnets had never once been short before.", truth: true}
  - {text: "Both armies were ready to go home, last time, until their generals took advice.", truth: true}
  - {text: "Five of <band> died of the salt.", truth: true}
  - {text: "No crow has been heard near the old battlefield this year.", truth: true}
  - {text: "<trader> poisoned it, and kept the garnets.", truth: false}
  - {text: "<band> have been arming for years.", truth: false}
countdown:
  - {when: At nightfall, text: "The Gleaner visits <halt>, warns that the party have been bought, and suggests a use for the gong."}
  - {when: At midnight, text: "The scouts beat the gong, and slip round the sentries to fetch the trader from <canyon>. They are caught at it, and one dies on each side."}
  - {when: At dawn, text: "The mourners break into <canyon>, and make the trader eat the salt."}
  - {when: At noon tomorrow, text: "The whole militia, two hundred strong, reaches <entrance>. The herders come in to meet them."}
goal:
  text: A sack of clean salt, worn through at one corner, and a bag of real garnets. Each has its sender's unbroken seal. Side by side, they prove that both kept faith.
villain:
  look: A shape-changer that feeds on battles. It looks like whoever you used to go to for advice, but lame. Under that it is bald and stooping, like a plucked crow.
  doing: ["**The Gleaner**, looking like an old friend, is holding a shawl over it for shade."]
