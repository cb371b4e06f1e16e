occupants: [townsfolk]
was: <site-name> is the poorest quarter of <town>, inside a wall of its own, and where everything that is handed down ends up. It is high summer in the rest of the city. <band> have nowhere else to go, and most have gone to bed to keep warm.
hook: Small footprints of frost come out of <place> each night, and each night get nearer to the good streets. <host> offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone.
wrong: A beggar, turned away from a feast, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid brought it home to <place> and refused to pass it on.
failure: The maid gives in, walks out into <town>, and leaves a little parcel at every home. Children open them first.
way_in: Butchers have stacked their meat against the outside of the quarter's wall, where it keeps beautifully.
throughout: Tall lath houses, bearded with icicles. Breath smokes, and it is colder with every street. Nobody here says "for you", even to a child.
zones:
  The high street: Snow, and well-dressed visitors with baskets.
  The trades: Hard frost. Whoever is still up keeps near a furnace.
  The back courts: Deep ice, where the maid was born.
routine:
  - The maid needs no food now. She keeps to <lair>, where she can hurt nobody, except that each night she sets out for the good streets, gets a little further, and turns back.
  - All who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <tavern>. They cannot face her. They leave presents about, and each that a stranger takes warms them for an hour.
  - <band> who are still up huddle in <baths>, and take turns at the gate. They knew the maid as a child, and will not stop her. They pick up nothing with a label.
without: [Rent book, Bolt of silk, Set of skeleton keys, Tannery, Playhouse, Gaming house, Printer's shop, Guildhall, Watch house, Carriers' yard, Warehouse, Dropped purse, Cellar flap, Hawker, Cutpurse, Street pig, Marked crown, Alderman's chain, Signed pardon, Link-boy's lantern, Folding ladder, Garrotte line, Loose scaffold, Gutter rat, Neighbour]
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: A gate tower has its **portcullis** frozen up.
        details: ["**Portcullis:** A bucket of hot water would drop it, and keep the maid in for one more night."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: Snow lies on the stalls. Small bare **footprints** of ice cross and recross the square.
        details: ["**Footprints:** They go out at a run and come back dragging. Followed inward, they lead to <lair>."]
        props: {surface: the stalls, post: the market cross}
        marks: [market]
  - id: tavern
    name: Tavern
    adjoins: [Market square]
    dead_end: true
    suits: []
    looks:
      - glance: The **minutes** of a meeting lie by the hearth, among hampers.
        details: ["**Minutes:** All have signed that it was the maid's fault. A threat to publish this makes them obey."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: fountain
    name: Fountain
    adjoins: [Market square]
    suits: []
    looks:
      - glance: A bronze duke pours an icicle into a basin of solid **ice**, with a cup-shaped hole in it.
        details: ["**Ice:** She tried drowning the cup. Water freezes at her touch, so a bucketful would hold her for three rounds."]
        props: {perch: the duke's plinth}
        marks: [fountain, statue]
  - name: Shop row
    adjoins: [Market square]
    suits: []
    looks:
      - glance: The shops are shut. The stationer's has been emptied of paper and **string**, and a button left on the counter.
        details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
        props: {post: a sign post}
        marks: [street]
  - name: Pawnshop
    adjoins: [Shop row]
    suits: [store]
    looks:
      - glance: A spike on the counter holds thirty **tickets**, all alike.
        details: ["**Tickets:** One cup, silver, pledged thirty days running, and gone within the hour. On the last the broker has written, It has to be given, and somebody has to say yes."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: baths
    name: Bathhouse
    adjoins: [Shop row]
    suits: [sleep, eat]
    looks:
      - glance: The **furnace** is being fed with doors. It keeps one great copper hot.
        details: ["**Furnace:** An hour beside it ends a chill. Hot water is sold, never given."]
        props: {surface: the marble slabs, hearth: the furnace}
        marks: [hall]
  - id: temple
    name: Temple
    adjoins: [Shop row]
    dead_end: true
    suits: []
    looks:
      - glance: The **dole table** in the porch is heaped with frozen loaves, under the words FOR YOU, THE POOR.
        details: ["**Dole table:** So every loaf carries the cold. Nobody here dares deface a temple. A stranger with a chisel would earn six helpers."]
        props: {surface: the dole table}
        marks: [church]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: "**Washing** hangs overhead, as stiff as slates."
        details: ["**Washing:** A shout brings down a sheet, edge first. Make <save dodge>, or take <harm slight>."]
        props: {post: the drainpipe}
        marks: [alley]
  - id: corner
    name: Tenement
    zone: The back courts
    depth:
    size:
    adjoins: [Alley]
    suits: []
    looks:
      - glance: The maid came home to these stairs, and stayed until the other lodgers began to freeze. A row of **buttons** lies by a bed of sacks.
        details: ["**Buttons:** Her last eleven. One would pay her for anything that she holds out, except the cup."]
        props: {surface: an upturned box}
        marks: [house]
  - id: loft
    name: Pigeon loft
    adjoins: [Alley]
    suits: []
    looks:
      - glance: Frost furs a high platform, except round a saucer of **crumbs**, where the pigeons sit.
        details: ["**Crumbs:** The maid once fed a stray bird here daily, and the patch has stayed warm. Sitting in it ends a chill."]
        props: {perch: the platform}
        marks: [tower]
lair:
  name: Ice house
  zone: The back courts
  adjoins: [Alley]
  dead_end: true
  looks:
    - glance: Hundreds of tiny **parcels** stand on the blocks of ice, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {cover: the blocks of ice}
      marks: [barn]
works:
  - from: Bathhouse
    to: Ice house
    cause: "**Sluice:** It empties the whole copper down the drain, which runs under <there>. <band> would want a very good reason."
    effect: "**Drain:** It comes from <there>. Hot water in it fills the place with fog for ten minutes, and the maid cannot see to offer anything."
  - from: Tavern
    to: Tenement
    cause: "**Pot bell:** <cook> brought it from the old kitchen, and dares not ring it. The maid would hear it anywhere. She would get as far as <there>, to put on her cap, and wait there ten minutes."
    effect: "**Cap:** It hangs on a nail. She would come for it if the kitchen bell were rung at <there>, and leave her parcels unwatched."
lock:
  door: iron gate between high walls
  key: Ice house key
  text: The maid threw it away, so that nobody should wander in. She herself goes over the wall, on a stair of frost.
  force: The spikes are glazed, and going over them needs <check climb hard>.
  to: [lair]
  at: [fountain]
  found: frozen into the basin, a hand deep
people:
  - {id: beggar, where: temple, at: , text: "Meant it to shame one rich host, and is too ashamed to face the maid. Is starving, with not a button to pay with, and too proud to ask. Sold a meal on credit, tells that the cup is harmless to a keeper who feeds a stranger daily."}
  - {id: cook, where: tavern, at: }
clues:
  - {tells: danger, at: [fountain]}
rule:
  usable: "**Gifts:** Nobody has given the maid anything since the curse. She cannot refuse a present marked For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
  tested: {at: [market]}
scenes:
  - at: [Apothecary]
    glance: The Givers have left a pair of **mittens** here, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Paupers' ground]
    glance: A **tally** is scratched by one swept grave.
    details: ["**Tally:** The maid shows it to her mother. It is headed DAYS I DID NOT. Praised for it, she can hold back for an hour."]
  - at: [Burnt house]
    glance: The maid taught herself her letters on this wall, by copying **names**.
    details: ["**Names:** That of <cook> is rubbed out, and is to get no parcel. Shown this, <cook> stops leaving presents."]
  - at: [Water stairs]
    glance: A row of scoured **pots** stands here, furred with frost.
    details: ["**Pots:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [Apothecary, Burnt house]
    glance: A **hot-water bottle** has been left here.
    details: ["**Hot-water bottle:** For You is stitched underneath. With that unpicked, it ends a chill."]
brings_band: true
traps: []
band:
  at: [baths]
  seen: "**<leader>** is deciding whose door goes next."
  talk: "Helps anyone who promises not to hurt her."
  alarm: "Those in <baths> come in five minutes, in blankets."
  orders: {watch: "someone to go and talk to the girl", sleep: "to get warm"}
  view: "They did this to one of ours, but they pay for their firewood."
