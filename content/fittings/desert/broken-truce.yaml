occupants: [soldiers]
was: <site-name> lies a day's walk from <town>. Its near edge has garnets in the gravel and one good pool, and <band> were posted there in the war, and stayed to raise families. Most are away with the herds. Its own salt is bitter, and will not keep meat.
wrong: Since that war, forty years ago, <band> and the people of <town> have kept apart, and know each other only from notes. They trade garnets for sweet salt, by leaving the loads overnight on a stone at the desert's edge. This year the salt was poisoned and the garnets were glass. Each side blames the other.
way_in: The road is pegged out for the militia's water carts.
throughout: Glare by day and frost by night. Tracks last until the next wind. Off the trails the sand is soft, and travel takes four times as long.
zones:
  The fringe: The town's side by treaty, as far as the dry river.
  The sands: Where <band> draw water, and sleep in what shade there is.
  The deep waste: {name: The old battlefield, about: "Where the war was fought, and everyone has been advised not to go."}
routine:
  - The Gleaner nests in <lair>, and flies out to give advice. To <leader> it is a lame old nurse. It begs each person to keep its visits secret, so no grown person has compared notes. It holds both sides back until there are enough to be worth eating.
  - The Militia's scouts camp at <stone>, and drink at <entrance>. <band> watch them from <river>, and sharpen things.
  - The well will water two hundred for one day. After that the militia must take <oasis> or die, so there can be no stand-off.
without: [Old fort, Stranded ship, Step pyramid, Water shafts, Vulture, Stray camel, Deed to a well, Dry quicksand, Bad seep, Buried viper, Wheel trap, Giant scorpion, Bag of frankincense, Green glass scarab, Turquoise bridle, Ostrich-egg flasks, Sand veil, Brass astrolabe, Drinking reed]
rooms:
  - name: Last well
    suits: []
    looks:
      - glance: A **well** stands by the road, with a new lid and a taster's cup.
        details: ["**Well:** The scouts have been advised that <band> will poison it. It is sweet."]
        props: {water: the trough, post: the well post, cover: the well head}
        marks: [well, trough]
  - id: stone
    name: Trading stone
    zone: The fringe
    adjoins: [Last well]
    tags: [outdoor, plain]
    dead_end: false
    purpose: passage
    looks:
      - glance: A flat **stone** has two hollows in it, one white with salt. In the other lies a split **bag** of red glass.
        details:
          - "**Stone:** Whoever sits on it and calls for <leader> must be heard, once. The scouts have been advised not to."
          - "**Bag:** It is sewn with black sinew, and <band> have always used palm fibre."
        props: {surface: the stone}
        marks: [altar, tent]
  - id: river
    name: Dry river
    adjoins: [Trading stone]
    suits: [watch]
    looks:
      - glance: The border post is a dry riverbed, pitted by garnet diggers. A **sieve** has been flung down on the bank.
        details: ["**Sieve:** Only chips and flawed stones are left by it. The best really were sent, as <captain> could see."]
        props: {cover: the banks, post: a thorn tree, perch: the bank top}
        marks: [dry-bed, holes]
  - id: oasis
    name: Oasis
    adjoins: [Dry river]
    suits: []
    looks:
      - glance: Palms shade a pool. All the **salt meat** has been thrown out beside it.
        details: ["**Salt meat:** It was cured with last year's salt, and is sound. Eating some in front of any of <band> makes them doubt."]
        props: {water: the pool, post: the palms, surface: the drying racks, hearth: the cooking pit}
        marks: [oasis]
  - id: garnets
    name: Garnet store
    zone: The sands
    adjoins: [Oasis]
    dead_end: true
    tags: [outdoor]
    suits: [store]
    looks:
      - glance: A **crate** of new knives stands by a hut, labelled From A Friend, For The War.
        details: ["**Crate:** The scouts have had one too, in the same writing. The blades are barbed."]
        props: {container: the crate, shelving: the sorting trays, cover: the hut}
        marks: [hut, crates]
  - id: arch
    name: Rock arch
    adjoins: [Dry river]
    suits: [sleep]
    looks:
      - glance: A red arch gives deep shade. A child's **drawing** is chalked low on one leg.
        details: ["**Drawing:** The two youngest of <band> quarrelled over who the nice visitor was, and then saw this: a plucked crow, in a shawl. Nobody believes them."]
        props: {perch: the arch, hearth: the old hearths, cover: the leg of the arch, shelving: the wind holes}
        marks: [arch, bedding]
  - id: canyon
    name: Slot canyon
    adjoins: [Rock arch]
    suits: [captives]
    looks:
      - glance: The salt store is a cool **cleft** in the rock, and is empty this year.
        details: ["**Cleft:** It can be climbed by back and feet, though not by one as stout as the trader."]
        props: {perch: a ledge, container: the salt bin, post: a hitching ring}
        marks: [chasm]
  - name: Stone forest
    adjoins: [Oasis]
    purpose: living
    suits: []
    looks:
      - glance: Stone logs make a council ring. **Pebbles** lie in two heaps.
        details: ["**Pebbles:** War won by one vote. Any of <band>, asked alone, admits to being advised by a lame old friend."]
        props: {surface: the stone logs, cover: the stone logs, container: a hollow trunk, shelving: the stone logs}
        marks: [rocks]
  - id: pan
    name: Salt pan
    adjoins: [Oasis]
    suits: []
    looks:
      - glance: The five who were poisoned lie on the bitter crust, under **shrouds**.
        details: ["**Shrouds:** Something has been at them, with a beak. <leader> has been advised not to look, and would be shaken."]
        props: {cover: the salt ridge}
        marks: [flats, bedding]
  - id: colossus
    name: Colossus
    adjoins: [Salt pan]
    suits: []
    looks:
      - glance: A stone head is sunk to the chin, among the rusted **arms** of the last war.
        details: ["**Arms:** Both sides' bones are cracked for the marrow, by one beak."]
        props: {container: the stone mouth, cover: the head}
        marks: [stone-head, bones]
  - id: pillar
    name: Hermit's pillar
    adjoins: [Colossus]
    suits: []
    looks:
      - glance: The top of a lone pillar is padded with rags. A **bib** hangs there, above some dead crows.
        details: ["**Bib:** The Gleaner's, for the battle. It can see to the well from here."]
        props: {perch: the pillar, post: the pillar}
        marks: [pillar]
lair:
  name: Buried city
  adjoins: [Colossus]
  looks:
    - glance: Among broken columns lies a **nest**, woven from both sides' battle flags.
      details: ["**Nest:** The true loads are under it, for a crow throws nothing away, and nine eggs are in it. The Gleaner drops every disguise to protect them. Clean salt, thrown in its face, unmasks it for a round."]
      props: {cover: the columns, perch: the column tops}
      marks: [ruin, nest, pillar]
works:
  - from: Colossus
    to: Trading stone
    cause: "**Stone lips:** A priest's seat behind them makes any voice enormous. It carries to <there>, and to all of <band>. Asked whom they see of an evening, both sides would answer at once."
    effect: "**Far voice:** Words spoken in <there> are heard here. That is how the last war was ended."
  - from: Hermit's pillar
    to: Buried city
    cause: "**Crows:** A caw brings the Gleaner from <there> for ten minutes. It will not share."
    effect: "**Jealousy:** The Gleaner would leave the nest for a caw from <there>."
lock:
  door: gate in a palm-log fence
  key: Salt store key
  to: [canyon]
  at: [arch]
  found: kept by one who lost no kin
people:
  - {id: trader, where: canyon}
clues:
  - tells: weakness
    at: [garnets]
    glance: A **page** of an old general's memoirs has been used to wrap chips.
    text: "**Page:** It came round last year's salt, from a doubter in <town>, and nobody has read it."
  - {tells: person, at: [river]}
  - tells: where
    at: [pan]
    glance: A thread of whiter **salt** runs across the grey.
    text: "**Salt:** It is sweet, and leaked from the true load as something flew it towards <lair>. Three handfuls can be scraped up."
  - tells: truth
    glance: The poisoned **sack** was thrown back, and the scouts have hung it here.
    text: "**Sack:** Its seal is a copy, and it is sewn with black sinew, like the bag of glass at <stone>."
rule:
  tested: {at: [colossus], details: ["**Friend:** Each sees a different one. It guards the nest: rags over steel spikes (<harm serious> to whoever lifts it). If two call out different names, they see it as it is."]}
  taught: {glance: "A **flower** grows by the trough. It is your favourite colour."}
scenes:
  - at: [Thorn scrub]
    glance: A little **jar** has been dropped by a cut cactus.
    details: ["**Jar:** The poison was milky sap, which no townsman would know of. Black down is stuck to the stopper."]
  - at: [Great dune]
    glance: Sharpened **stakes** are stacked here, ready for tomorrow.
    details: ["**Stakes:** A sketch from a well-wisher shows where to set them. It would trap both sides together."]
  - at: [Glass field]
    glance: One patch of the glass is red, and has been **pecked** into chips.
    details: ["**Pecked:** The false garnets came from here. The marks are a beak's, and a big one."]
  - at: [Marker cairn]
    glance: Two **letters** from <town> are stuck in the stones, both insulting.
    details: ["**Letters:** Read aloud by two people, they differ, and turn back into an offer to talk, and an apology."]
  - at: [Caravan halt, Dead caravan]
    glance: Two sets of **footprints** stand close together here. One is lame.
    details: ["**Footprints:** The other is <captain>'s. Each onlooker sees a familiar shoe, until two compare and see three toes."]
band:
  at: [garnets]
  seen: "**<leader>** is going through the tally again, looking for the mistake."
  talk: Hears anyone who tastes their own salt first. Quotes an old nurse, and is shy of saying so.
  alarm: They blow a horn, and those at <arch> come, thinking that the war has begun.
countdown: [{when: After three hours, text: "The Gleaner visits <stone>, and warns that the party have been bought."}, {when: After eight hours, text: "The scouts rush <river> to reach the trader, and are driven back. One dies on each side."}, {when: After sixteen hours, text: "The mourners break into <canyon>, and make the trader eat the salt."}, {when: After a day, text: "The whole militia, two hundred strong, reaches <entrance>. <band> call in their herders."}]
villain:
  doing: ["**The Gleaner**, looking like an old friend, is writing two ultimatums."]
