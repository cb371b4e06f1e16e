occupants: [dwarves, orcs, goblins, kobolds]
was: <site-name> was cut round a seam of garnets, a day's climb from <town>, and has everything but salt. Its first kings died out. <band> and <town> went to war for it forty years ago, and <band> kept it.
wrong: Neither side has cared to see the other since. They trade garnets for salt, by leaving the loads overnight on a stone inside the gate. This year the salt was poisoned and the garnets were glass. Each side blames the other.
way_in: The road is lined with forty-year-old graves. Somebody has been weeding the spaces between them.
throughout: Square, level and dimly lit. Whetstones are going, far off, and the air shafts smell faintly of old meat.
zones:
  The gates: Neutral ground, as far as the bridge.
  The halls: Where <band> mourn. Most are away at the seam, arming.
  The deeps: Where nobody goes but to bury, on good advice.
routine:
  - The Gleaner lodges in <lair>, which everyone has been advised to avoid, and folds to crow size to get about by the air shafts. To <leader> it is a lame old nurse. It begs each person to keep its visits secret. It holds both sides back until there are enough to be worth eating.
  - The Militia's scouts sit at <stone>, where no blood has been shed in forty years. By custom, <band> must let them come and go there, and keep to <bridge>.
without: [Gate road, Guardroom, Trade hall, Cartway, Armoury, Wheel room, Great forge, Treasury, Deep gate, Prentice cell, Throne hall, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone, War goat, Ember newt, Clockwork beetle, Self-driving piton, Stone ear trumpet, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf, Master's square]
rooms:
  - name: Great gate
    door: {kind: open, text: broken gateway}
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone kings watch the way in. The **gate** was broken in the war, and both sides swore to leave it so, for the trade.
        details: ["**Gate:** This week, new hinges have been laid ready behind it."]
        props: {perch: a king's knee}
        marks: [statue]
  - id: stone
    zone: The gates
    adjoins: [Great gate]
    door: {kind: arch, text: wide cart arch}
    suits: []
  - id: bridge
    name: Narrow bridge
    facts: [long]
    adjoins: [Great gate]
    size: [large]
    suits: [watch]
    looks:
      - glance: A **bridge** with no rail crosses a chasm. Pots of oil stand ready.
        details: ["**Bridge:** One person wide. Both sides have been advised that it is the very place for a charge."]
        props: {cover: the oil pots}
        marks: [chasm, bridge]
  - id: hall
    name: Pillared hall
    adjoins: [Narrow bridge]
    size: [large]
    suits: [store]
    looks:
      - glance: The **pebbles** from a council of war lie in two heaps among the pillars.
        details: ["**Pebbles:** War won by one vote. Asked alone, three voters admit to being talked round, each by a different lame old friend."]
        props: {post: a pillar, cover: a pillar}
        marks: [pillars]
  - id: feast
    name: Feast hall
    adjoins: [Pillared hall]
    size: [large]
    suits: [eat]
    looks:
      - glance: Five places at the granite tables are draped in black. All the **salt meat** has been thrown in a corner.
        details: ["**Salt meat:** It was cured with last year's salt, and is sound. Eating some in front of <band> wins a hearing."]
        props: {surface: the tables, hearth: the hearth}
        marks: [long-table, hearth]
  - id: house
    name: Clan house
    adjoins: [Feast hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Box beds are cut into the wall. A **drawing** is scratched low down, under an air shaft.
        details: ["**Drawing:** The two youngest quarrelled over who the nice visitor was, and then saw this: a plucked crow, in a shawl. Nobody believes them."]
        props: {shelving: the box beds}
        marks: [bunks]
  - id: cutter
    name: Gem cutter's
    adjoins: [Pillared hall]
    size: [small]
    suits: [captives]
    looks:
      - glance: A **sorting tray** has been flung down on the workbench.
        details: ["**Sorting tray:** Only chips and flawed stones are left (<worth trifle>). The best really were sent, as <captain> could see."]
        props: {surface: the workbench, post: the workbench}
        marks: [workbench]
  - id: walk
    name: Kings' walk
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Stone kings line the way. The dust is marked by lame **footprints**.
        details: ["**Footprints:** Each onlooker sees a familiar shoe, until two compare and see three toes."]
        props: {cover: a stone king}
        marks: [statue]
  - id: tombs
    name: Ancestors' hall
    adjoins: [Kings' walk]
    size: [medium]
    suits: []
    looks:
      - glance: The five who were poisoned lie among the builders' tombs, under **shrouds**.
        details: ["**Shrouds:** Something has been at them, with a beak. <leader> has been advised not to look, and would be shaken."]
        props: {cover: the tombs}
        marks: [tomb]
  - id: shafts
    name: Air gallery
    zone: The deeps
    adjoins: [Kings' walk]
    dead_end: true
    size: [small, medium]
    door: {text: small iron door}
    looks:
      - glance: The air shafts meet here, over some dead **crows**.
        details: ["**Crows:** A caw brings the jealous Gleaner for five minutes."]
        props: {small-things: the feathers}
        marks: [pipes]
  - name: Mushroom farm
    adjoins: [Feast hall]
    dead_end: true
    suits: []
    looks:
      - glance: "Fungi grow in rows. A patch of **death caps**, kept for the rats, has been picked clean by a beak."
        details: ["**Death caps:** The poison that was in the salt. It grows nowhere near <town>, as <leader> knows."]
        marks: [fungi]
lair:
  name: Hall of banners
  adjoins: [Kings' walk]
  dead_end: true
  size: [large]
  door: {kind: double-door, text: pair of doors marked UNSAFE}
  looks:
    - glance: Bare poles line the walls. The flags of the last war have been woven into a **nest**, in sight of the throne.
      details: ["**Nest:** The true loads are under it, for a crow throws nothing away, and nine eggs are in it. The Gleaner drops every disguise to protect them. Clean salt, thrown in its face, unmasks it for a round."]
      props: {cover: the throne}
      marks: [throne, nest]
works:
  - from: Hall of banners
    to: Pillared hall
    cause: "**King's horn:** It is behind the throne, and stopped with a rag. Unstopped, it booms all that is said here into <there>. The Gleaner likes to explain itself."
    effect: "**Bronze mouth:** It speaks for the horn in <there>, and has been silent for forty years. At a word from it, all of <band> would come to listen."
  - from: Air gallery
    to: Trading stone
    cause: "**Shutters:** A lever drops them all. The Gleaner must then walk to <there>, before witnesses."
    effect: "**Air shaft:** It opens over the stone, and has salt and black down on its lip. It comes from <there>."
lock: {to: [cutter], at: [bridge]}
people:
  - {id: trader, where: cutter, text: "Meant to watch the salt from the road until dusk, but a dead grandmother, who limped, said to go home. Has not dared to tell anyone that."}
rule:
  tested: {at: [walk]}
clues:
  - {tells: weakness, at: [feast]}
  - {tells: person, at: [hall]}
  - {tells: where, at: [walk]}
scenes:
  - at: [Postern]
    glance: A lame **track** goes out here, and comes back.
    details: ["**Track:** It points to <town>. The Gleaner has both sides to advise, and is away for an hour at dusk."]
  - at: [Brewery]
    glance: A **crate** of new knives is labelled From A Friend, For The War.
    details: ["**Crate:** The scouts have had one too, in the same writing. Each blade is barbed, so that the wounded will not recover."]
  - at: [Hall of grudges]
    glance: Two **letters** from <town> have been filed here, both insulting.
    details: ["**Letters:** Read aloud by two people, they differ, and turn back into an offer to talk, and an apology."]
  - at: [Goat stable]
    glance: A **perch** has been padded with rags here, with a bib laid ready.
    details: ["**Perch:** The Gleaner's seat for the battle. It comes here alone every few hours, to look forward to it."]
  - at: [travel]
    glance: Sharpened **stakes** are stacked here, ready for tomorrow.
    details: ["**Stakes:** A sketch from a well-wisher shows where to set them. A second look shows that it would trap both sides together."]
brings_band: true
band:
  at: hall
  seen: "**<leader>** is counting the pebbles again, and hoping for a different answer."
  talk: "Hears anyone who will eat salt from the hold's own table, and keeps quoting an old nurse."
  alarm: "They light the oil pots, and shout. In two minutes those in <sleep> come to hold the bridge, and will not cross it."
  orders:
    watch: "to know which side the party are on"
    sleep: "a last rest before the battle"
