occupants: [townsfolk]
was: <site-name> stands five miles from <town>. Its rule obliges it to accept whatever is brought to the gate. A year ago its abbot saw what was being brought, and left on a pilgrimage. <band> stayed, and until there is a new abbot can accept nothing, and turn nobody away.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until it reached a kitchen maid. She carried it here, could not bring herself to offer it, and asked to be walled up.
way_in: Nine hundred steps climb to the gate. Small footprints of ice go down them, and come back.
throughout: Bare stone, furred with frost, and colder towards the church. Everything that a maid could reach has been scrubbed.
zones:
  The outer court: Where things were given and received.
  The enclosure: Where the maid tried to live by the rule.
  The undercroft: Where she went when that was not enough.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she creeps out through a gap in her wall, sets out for <town>, and turns back. <band> ring a bell first, and everyone hides until she has gone by.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <cook-room>. They dare not go down to her. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Infirmary, Chapter house, Bell tower, Ossuary, Penitent's cell, Reliquary, Founder's tomb, Gargoyle, Late brother, Poor box, Humility beam, Hollow grave, Night bell, Abbey bee, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Hand bell, Vow ring]
rooms:
  - name: Porter's lodge
    suits: [watch]
    looks:
      - glance: The revolving **hatch** for gifts has been nailed shut, above a bench.
        details: ["**Hatch:** The maid did it. Whatever goes through it is accepted by the house, and so by whoever is abbot."]
        props: {surface: the bench}
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    looks:
      - glance: Frost whitens the cobbles, except round the **dole table**.
        details: ["**Dole table:** A stranger was fed at it daily for four centuries, and the cold cannot settle on it. Ten minutes here ends a chill, for anyone who will sit with a beggar. The Givers will not."]
        props: {surface: the dole table}
        marks: [table]
  - id: guests
    name: Guest hall
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: Hampers are stacked on the bunks. The **minutes** of a meeting are drying at the hearth.
        details: ["**Minutes:** The Givers have all signed that it was the maid's fault. They would do much to keep that from <town>."]
        props: {shelving: the bunks, hearth: the hearth}
        marks: [bunks, hearth]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: A **tally** is scratched in the rime on the pillars, and goes nearly all the way round.
        details: ["**Tally:** It is headed DAYS I DID NOT. Praised for it, the maid can hold back for an hour."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: corner
    name: Cell
    adjoins: [Cloister]
    zone: The enclosure
    size: [small]
    suits: []
    looks:
      - glance: The maid lodged here at first, and slept on a sack so as not to spoil the bed. There is a neat row of **buttons**.
        details: ["**Buttons:** She paid one for each thing that she took. One would pay her for anything that she holds out, except the cup."]
        props: {surface: the bed, small-things: the buttons}
        marks: [bed]
  - name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    looks:
      - glance: The beds are heaped with every **vestment** in the house.
        details: ["**Vestment:** A cope, if borrowed, lets its wearer hold the maid's hand unharmed."]
        props: {surface: the beds, cover: the beds}
        marks: [bunks]
  - id: abbot
    name: Abbot's lodging
    adjoins: [Cloister]
    suits: []
    looks:
      - glance: A **crozier** lies across the desk, on a letter of resignation.
        details: ["**Crozier:** The letter makes abbot whoever picks it up. The dole table is then that person's own table, and the house's rents will keep it laid."]
        props: {surface: the desk}
        marks: [desk]
  - id: church
    name: Church
    adjoins: [Cloister]
    size: [large]
    suits: []
    looks:
      - glance: A **ring of frost** marks the altar, beyond the stalls.
        details: ["**Ring of frost:** She left the cup here once. It was back in her apron by morning."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    suits: []
    looks:
      - glance: The rack of penny tapers has been robbed of its **string**, and a button left. Ice hangs from the pillars.
        details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - name: Holy well
    adjoins: [Pilgrims' aisle]
    suits: []
    looks:
      - glance: The **pool** has a cup-shaped hole in its ice. A trickle runs down one side.
        details: ["**Pool:** She tried drowning the cup. Water freezes at her touch, so a bucketful would hold her for three rounds."]
        props: {water: the pool}
        marks: [pool]
  - name: Refectory
    id: refectory
    adjoins: [Cloister]
    suits: [store]
    looks:
      - glance: Every **pot** on the long table has been scoured thin.
        details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
        props: {surface: the long table, shelving: the cupboards}
        marks: [long-table]
lair:
  name: Anchorhold
  adjoins: [Pilgrims' aisle]
  size: [medium]
  door: {kind: crawl, text: gap in a loose stone wall}
  looks:
    - glance: Hundreds of tiny **parcels** stand in frosted rows round a plank bed, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {surface: the plank bed}
      marks: [bed]
works:
  - from: Church
    to: Anchorhold
    cause: "**Squint:** Through it the maid, in <there>, can be talked to safely."
    effect: "**Squint:** She answers voices from <there>, and is then most herself."
  - from: Guest hall
    to: Anchorhold
    cause: "**Bell pull:** It rings in <there>. The maid comes up at once, to ask what is wanted."
    effect: "**Bell:** It is rung from <there>. She has never in her life ignored one, and will leave even a fight."
lock:
  door: door with a knocker
  key: Abbot's key
  text: It was dropped by somebody running, and nobody wants it.
  force: The frost has split the frame, and it gives to <check force>.
  to: [abbot]
  at: [refectory]
  found: on the abbot's empty chair
people:
  - {id: beggar, where: court, at: [court], text: 'Meant it to shame one rich host, and cannot undo it. Came to advise the maid, but hides when she passes. Is starving, and dares take no gift, even the dole. If sold a meal, tells that the cup is harmless to a keeper who feeds a stranger daily.'}
  - {id: cook, where: guests, at: [guests]}
clues:
  - {tells: danger, at: [aisle]}
  - tells: person
    glance: A **bill** is stuck in a hamper.
    text: "**Bill:** <beggar> has sent it in from <beggar-room>: To one apology, a penny. The Givers have not paid."
  - tells: weakness
    text: "**Peg doll:** The maid's only guest, left behind lest it catch cold. There is no frost on the plate from which she fed it. <cook> sold it to her for a button, in kinder days."
rule:
  tested: {at: [cloister]}
  usable: "**Gifts:** The maid has had only one present in her life. She cannot refuse a present marked For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
endings:
  - "**Accept the cup.** The maid thaws. One of the party must feed a stranger every day for life, and will find it easiest as abbot."
  - "**Get <host> to accept it.** It takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
scenes:
  - at: [Kitchen]
    glance: Every **pot** here has been scoured, and is furred with frost.
    details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [Scriptorium]
    glance: The maid taught herself her letters here, by copying **names** for her labels.
    details: ["**Names:** Every household in <town> is there. That of <cook> is rubbed out. Shown this, <cook> stops leaving presents."]
  - at: [Herb garden]
    glance: Frost has nipped everything here, except round a saucer of **crumbs**.
    details: ["**Crumbs:** The maid once fed a bird here, and the patch has stayed warm. Sitting in it ends a chill."]
  - at: [Brewhouse]
    glance: The maid tried to destroy the cup here. A **mallet** lies in frozen splinters.
    details: ["**Mallet:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Kitchen]
    glance: A **loaf** has been left here, with a price chalked on it.
    details: ["**Loaf:** It costs one button, and so is safe. <beggar> would buy it."]
brings_band: true
traps: []
band:
  at: refectory
  seen: "**<leader>**, the almoner, is chipping at the soup."
  talk: Explains the rule to anyone, and hints that the abbacy is vacant.
  alarm: The rest come from <sleep> in three minutes, and stand in the way, praying.
  wants: an abbot, and the girl thawed
  offers: the key of <abbot>, to anyone at all
  next_move: They ring the bell, and hide.
  orders: {watch: to warn callers to take nothing, sleep: to get warm}
