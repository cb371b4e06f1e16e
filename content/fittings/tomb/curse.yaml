occupants: [bandits, goblins]
was: <site-name> was cut for one <sovereign>, an hour's walk from <town>. Its last priest died long ago, but shepherds went on leaving cakes there, for luck.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. It went from hand to hand, always to someone poorer, until a kitchen maid brought it here to give to the dead <sovereign>, who could not say yes. She stayed, sooner than pass it on.
now: A year of keeping it has made the maid into <villain>. Hospitality slows the curse, and she held it in by feeding a mouse. Ten days ago <band>, who hide here, killed the mouse by mistake. The cold has leaked out ever since, and her will is nearly gone.
brings_band: true
way_in: The path to the tomb is green on both sides, and white with frost down the middle.
throughout: Square-cut rock, without daylight. The painted walls are furred with frost, which grows thicker further in.
zones:
  The mourners' rooms: Where the living came to visit, and the Givers have taken lodgings.
  The household: The graves of guards, servants and horses, where <band> live.
  The sealed rooms: The coldest part, as far from <town> as she could get.
routine:
  - The maid needs no food now. Each midnight she sets out from <lair> for <town>, gets a little further, and is back by dawn. The others keep out of her way.
  - About twenty of <band> came in the spring, when she was only a quiet neighbour who kept their meat fresh. They are hunted everywhere else. They poach by day, and cook on the hill at dusk. One penny goes round with the stew, to be on the safe side.
  - All who once had the cup feel it again, and cannot get rid of the chill. A few of these Givers came three days ago, since each present that a stranger takes here warms them for an hour. They hope for adventurers. <band> robbed them once, and now charge them rent.
without: [Masons' shop, Ossuary, Jar room, Sand chamber, False tomb, Libation well, Boat hall, Throne room, Grave asp, Tomb beetle, Hired mourner, Heart scarab, Red dust, Scythe, Dart mourners, Tilting slab, Clay guardian, Death mask, Lapis collar, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Robber's rod, Ferryman's fare]
villain:
  doing: ["**The Last Recipient** sits on her own hands, rocking."]
rooms:
  - name: Tomb porch
    suits: []
    size: [small, medium]
    looks:
      - glance: Two stone jackals guard the way in, with icicles on their chins.
        details: ["**Jackals:** Until the frost began, shepherds left cakes between their paws."]
        props: {cover: the stone jackals, post: the jackals' forelegs}
        marks: [statue]
    drawn:
      - {mark: statue, name: jackals, count: 2, toward: outside}
      - {name: bun, beside: statue}
  - name: Processional way
    size: [medium, large]
    adjoins: [Tomb porch]
    suits: []
    common: false
    looks:
      - glance: Small **footprints** of ice come and go between two stone mourners.
        details: ["**Footprints:** They go out at a run and come back dragging. Followed inward, they lead to <lair>."]
        props: {cover: the stone mourners}
        marks: [statue]
    drawn:
      - {name: footprints, outline: trail, toward: guards}
      - {mark: statue, count: 2, toward: guards}
  - id: feast
    name: Feast hall
    adjoins: [Processional way]
    door: {kind: door, text: door stuffed with scarves}
    suits: []
    dead_end: true
    size: [large]
    looks:
      - glance: The funeral table is heaped with **presents**. Feather beds have been brought in, and a small fire burns in the hearth.
        details: ["**Presents:** Scarves and pies, labelled For You. Offers to pay are met with horror. A caddy holds their rent (<worth modest>)."]
        props: {surface: the long table, hearth: the hearth}
        marks: [long-table, hearth, cots]
    drawn:
      - {mark: hearth, at: left}
      - {mark: long-table, at: middle}
      - {mark: bed, count: 4, at: right}
  - id: chapel
    name: Offering chapel
    adjoins: [Processional way]
    suits: []
    size: [medium, large]
    looks:
      - glance: The <sovereign>'s statue has a drip on its nose. Rings of frost mark the **offering table**.
        details: ["**Offering table:** The maid left the cup here forty nights running, and then broke a hammer on it."]
        props: {surface: the offering table, cover: the statue}
        marks: [altar, statue]
    drawn:
      - {mark: statue, at: left}
      - {mark: altar, name: offering table, beside: statue}
      - {name: warm wall, outline: panel, at: right}
      - {name: tinker, at: near-right, trap: true}
  - id: corner
    name: Priest's cell
    adjoins: [Offering chapel]
    suits: []
    size: [small]
    looks:
      - glance: The maid kept house here, on shepherds' cakes, until she stopped being hungry. A neat row of **buttons** lies by the stone cot.
        details: ["**Buttons:** Her last eleven. She left one for every cake. One would pay her for anything that she holds out, except the cup."]
        props: {surface: the stone cot, small-things: the buttons}
        marks: [bed]
    drawn:
      - {mark: cots, count: 1, at: far}
      - {mark: table, count: 1, at: left}
  - id: embalming
    name: Embalming room
    adjoins: [Processional way]
    size: [small, medium]
    suits: []
    dead_end: false
    looks:
      - glance: A **spout** still trickles here. Pails and empty **reels** lie round the embalmers' slab.
        details:
          - "**Spout:** Everyone's drinking water. Thrown over the maid, a pailful freezes, and holds her for three rounds."
          - "**Reels:** The bandage went to wrap her parcels."
        props: {surface: the slab, container: the salt tub}
        marks: [slab, tub]
    drawn:
      - {mark: slab, at: middle}
      - {mark: trough, name: spout, at: far}
  - id: guards
    name: Guard chamber
    size: [medium]
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: Two **clay soldiers** are white with rime. A lane of ice crosses the floor.
        details: ["**Clay soldiers:** The maid goes by with her eyes down, and offers nothing to whoever stands still behind one. Shot once by a sentry, she brought the arrow back."]
        props: {cover: the clay soldiers, post: the clay soldiers}
        marks: [statue]
    drawn:
      - {mark: statue, name: clay soldiers, count: 2, toward: ante}
      - {name: ice, outline: trail, toward: ante}
  - id: niches
    name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    dead_end: false
    size: [large]
    looks:
      - glance: The palace servants lie in **niches**, and have been moved up to make room for mutton. A **rat trap** has been sprung.
        details:
          - "**Niches:** One holds a pot girl, with her pot. The maid scoured it, for she could never pass a dirty one. Handed any, she washes it first, for two rounds."
          - "**Rat trap:** It caught a mouse, which was very fat and tame, and had a thread of apron tied on in a bow."
        props: {shelving: the niches, perch: the top niches, small-things: the servants' tools}
        marks: [niches]
    ways:
      - {to: embalming, kind: open, text: bier passage, note: "It is sheet ice, and unwatched. Failing <check sneak>, one slides into the sleepers."}
    drawn:
      - {mark: niches, at: walls}
      - {name: rat trap, at: far}
      - {mark: heap, name: horse cloths, at: middle}
  - id: chariot
    name: Chariot room
    door: {kind: double-door, text: pair of painted doors}
    adjoins: [Guard chamber]
    suits: [store]
    size: [medium, large]
    looks:
      - glance: A gilded chariot was buried here, with its horses. <band> keep a **strongbox** here, and thaw by turns on the dry floor round a **saucer**.
        details:
          - "**Saucer:** The mouse lived under the chariot, and the maid brought its crumbs here. The patch has been shrinking for ten days. <beggar>, in <chapel>, could say why."
          - "**Strongbox:** All their savings (<worth modest>). It needs no lock, being labelled For You. They only ever borrow from it."
        props: {container: the chariot, cover: the chariot, surface: the chariot, post: the chariot pole}
        marks: [cart, bones, chest]
    drawn:
      - {mark: cart, name: chariot, at: far, size: 1}
      - {mark: bones, count: 2, beside: chariot}
      - {name: saucer, outline: ring, at: left}
      - {mark: chest, name: strongbox, at: near-right}
  - id: ante
    name: Antechamber
    size: [medium]
    adjoins: [Guard chamber]
    suits: []
    door: {kind: stairs, text: icy steps, slope: down}
    looks:
      - glance: Two black statues have split with the cold. The **wreckage** of the royal furniture is tangled with burst chain.
        details: ["**Wreckage:** She asked <band> to shut her in, and they tried three times. Frost splits anything in the end. Ten minutes' work would hold her for three hours."]
        props: {cover: the wreckage, post: the statues}
        marks: [statue, heap]
    drawn:
      - {mark: statue, count: 2, toward: gifts}
      - {mark: heap, name: wreckage, toward: lair}
      - {outline: spot, toward: lair}
  - id: gifts
    name: Treasury
    adjoins: [Antechamber]
    size: [small]
    suits: []
    looks:
      - glance: The court's **farewell gifts** stand on shelves, each inscribed For You.
        details: ["**Farewell gifts:** A fan, a comb and an ivory horse, each worth <worth modest>. Each carries a chill, unless a coin is left for it."]
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, at: walls}
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  shape: octagon
  looks:
    - glance: Hundreds of tiny **parcels** stand in frosted rings round a granite sarcophagus, each labelled with a name from <town>.
      details: ["**Parcels:** Pebbles, wrapped to keep her hands busy, and never sent. She spends a round on straightening any that are kicked."]
      props: {surface: the sarcophagus lid, cover: the sarcophagus}
      marks: [tomb]
  drawn:
    - {mark: tomb, at: middle}
    - {name: parcels, outline: small, count: 14, at: ring, beside: tomb, size: 0.3}
layout:
  rooms:
    Tomb porch: [48, 53, 5, 3]
    Processional way: [49, 43, 3, 9]
    feast: [53, 48, 6, 4]
    chapel: [53, 43, 5, 4]
    corner: [59, 43, 3, 2]
    embalming: [44, 44, 4, 4]
    guards: [48, 37, 5, 4]
    niches: [40, 38, 7, 3]
    chariot: [54, 37, 5, 4]
    ante: [48, 29, 5, 5]
    gifts: [54, 30, 2, 3]
    Burial chamber: [41, 29, 5, 5]
works:
  - from: Antechamber
    to: Burial chamber
    by: speaking tube
    joins: [spot, tomb]
    cause: "**Speaking tube:** The priest read the <sovereign> the news through it. The maid in <there> can be talked to safely."
    effect: "**Speaking tube:** While somebody in <there> talks to her kindly, and by name, she offers nothing unless struck."
  - from: Feast hall
    to: Offering chapel
    by: ""
    cause: "**Hearth:** It warms the wall of <there>. The Givers would be vexed to know that it did somebody good."
    effect: "**Warm wall:** The hearth of <there> is behind it, and is all that keeps the beggar alive."
lock:
  door: stone door carved with a sleeping face
  key: Pair of eye coins
  text: Heavy silver, and made to be laid on the carved eyes.
  force: Filing ordinary coins to fit needs <check tinker hard>.
  to: [gifts]
  at: [corner]
  found: under the cot, where the last priest kept them
people:
  - id: beggar
    where: chapel
    at: [chapel]
    text: Meant to shame one host, and cannot undo it. Is now too starved to talk, and dares take no gift. Lent a button and sold a meal, tells the cure. The cup is harmless to a keeper who feeds a stranger daily at their own table. Came too late for the maid, since all that she serves now freezes.
  - id: cook
    where: feast
    at: [feast]
    text: Called it a birthday present. Has twice got as far as <guards>. Would take the cup back, if brought the peg doll and shown that it can be lived with.
factions:
  - name: The Givers
    creature:
      number: 1d3+1
      special: Their families think that they are taking the waters. They fight only to keep their names quiet.
      doing: ["<count> **givers**, respectable and blue-lipped, are holding out the same scarf to one another."]
      wandering: 1d3+1 **givers** from the fireside, smiling, with something for the party.
    view: Dreadful people, and one cannot give them anything.
clues:
  - tells: truth
    glance: A string of faded **gift labels** hangs from one stone ear.
    text: "**Gift labels:** The maid tore them off the cup as she came. There are fourteen, each naming the next owner. The first is on the crested card of <host>. The last says, For you, the girl who does the pots."
  - tells: person
    at: [feast]
    glance: A **broom** has shreds of sacking in it.
    text: "**Broom:** The Givers used it on an old beggar, who would keep shouting about a cure. More shreds lead to <chapel>."
  - {tells: danger, at: [ante]}
  - tells: weakness
    text: "**Peg doll:** Left behind lest it catch cold. Its dress is cut from the same stuff as the oldest shawl of <cook>, who made it for her in kinder days."
rule:
  text: Near the cup, whoever takes a thing that is offered or labelled "for you" takes a chill with it. That deals <harm slight>, or more for a fine gift, and gives <hindrance> until it is passed to a warm person in the same way. Anything lent, or paid for at the time, is safe.
  taught:
    details: ["**Bun:** The Givers left it, for even a mouse warms them for a minute. The frosted one eats from the card, and shivers. The other eats crumbs that have rolled off it, and is quite warm."]
  tested:
    at: [chapel]
    glance: A tinker stands stiff with frost, with one arm in a fur **coat**. It has a label.
    details: ["**Coat:** The tinker came for the reward this morning. So fine a gift deals <harm serious>. It is only half on, so a coin would still buy it, and thaw the wearer."]
  usable: "**Gifts:** She cannot refuse a present labelled For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The fire in <feast> freezes. Resting there deals <harm slight>."}
  - {when: After twelve hours, text: "<beggar> dies in <chapel>, unless sold a meal and a blanket."}
  - {when: After a day, text: "The Recipient leaves <lair> with a sack of parcels, and does not turn back."}
endings:
  - "**Accept the cup.** The maid thaws. Whoever said yes must keep a home, and feed a stranger in it every day for life."
  - "**Get <host> to accept it.** The maid must be brought to the house, and it takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
scenes:
  - at: [Painted hall]
    glance: The maid has practised **names** on these walls, for her labels.
    details: ["**Names:** Every household in <town> is there. That of <cook> is rubbed out. Shown this, <cook> stops leaving presents."]
  - at: [Consort's tomb]
    glance: A **tally** has been scratched in the rime.
    details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, the maid can hold back for an hour."]
  - at: [Consort's tomb]
    glance: A mason's **hammer** lies here in frozen splinters.
    details: ["**Hammer:** The maid tried it on the cup, which was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [Painted hall]
    glance: The Givers got this far once, and dropped a pair of **mittens**, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Painted hall, Consort's tomb]
    glance: A **block of ice** lies here, with a cup-shaped hole in it.
    details: ["**Block of ice:** She tried drowning the cup. Water freezes at her touch, so a bucketful would hold her for three rounds."]
band:
  at: [Chariot room]
  wants: their quiet neighbour back
  offers: a way through, to those who bring no parcels
  next_move: They look for somebody warm, to give a sock to.
  view: Good tenants. Touch nothing that they leave lying about.
  seen: "**<leader>** has the warmest spot, and is watching everyone's hands."
  talk: Once stole the cup to spare her, and had it for an hour. Will not accept it, cure or no cure, since a table means an address.
  fights: Attacks whoever holds anything out.
  alarm: Those in <sleep> come in two minutes, stiff with cold, and drive anyone with a parcel back to <entrance>.
  orders:
  posts:
    watch:
      doing: stamping their feet, with their hands in their armpits
      text: They turn out all packs, and pass those who have no parcels and mean her no harm. They caught one chill by robbing the Givers, and take turns with it, by means of a sock. The party look warm.
    sleep:
      doing: asleep in one heap, under the royal horse cloths
      text: They know that her name is Nan. She has not said good morning since the day of the mouse. They will not help to kill her.
  wandering: [selling each other a drink of water, bringing in a sheep, 'salting the ice, and repeating "No, thank you" for practice']
traps: []
