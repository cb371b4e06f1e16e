occupants: [spiders, bandits, cultists]
was: <site-name> was cut for one <sovereign>, an hour's walk from <town>. Its last priest died long ago, but it is still the one place where presents are left for somebody who cannot catch cold.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. It went from hand to hand, always to someone poorer, until a kitchen maid brought it here to give to the dead <sovereign>, who could not say yes. She stayed, sooner than pass it on.
way_in: The path to the tomb is green on both sides, and white with frost down the middle.
throughout: Square-cut rock, without daylight. The painted walls are furred with frost, which grows thicker further in.
zones:
  The mourners' rooms: Where the living brought gifts, and the Givers still do.
  The household: The servants' graves, where <band> keep out of her way.
  The sealed rooms: The coldest part, as far from <town> as she could get.
routine:
  - The maid needs no food now. Each midnight she sets out from <lair> for <town>, gets a little further, and turns back. <band> will not give up a dry home for her. They stand aside as she passes, and dare take nothing from anyone here, in case it is a gift.
  - Now that the cold leaks, all who once passed it on feel it again. Some of these Givers came three days ago, and huddle in <feast>. They cannot face her, and shut the door at midnight. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Masons' shop, Ossuary, Jar room, Sand chamber, False tomb, Libation well, Boat hall, Throne room, Grave asp, Tomb beetle, Hired mourner, Heart scarab, Red dust, Scythe, Dart mourners, Tilting slab, Clay guardian, Death mask, Lapis collar, Jar of burial resin, Advance obituary, Mouth opener, Robber's rod, Ferryman's fare]
rooms:
  - name: Tomb porch
    suits: []
    size: [small, medium]
    looks:
      - glance: Two stone **jackals** guard the way in, with icicles on their chins.
        details: ["**Jackals:** Each howls when grave goods are carried out. They are silent for what has been paid for, however little."]
        props: {cover: the stone jackals, post: the jackals' forelegs}
        marks: [statue]
  - name: Processional way
    size: [medium, large]
    adjoins: [Tomb porch]
    suits: []
    common: false
    looks:
      - glance: Small **footprints** of ice come and go between stone mourners.
        details: ["**Footprints:** They go out at a run and come back dragging. Followed inward, they lead to <lair>."]
        props: {cover: the stone mourners}
        marks: [statue]
  - id: feast
    name: Feast hall
    size: [medium]
    adjoins: [Processional way]
    suits: []
    dead_end: true
    looks:
      - glance: "A long table is heaped with **presents**, beside a hearth of burning coffin boards."
        details: ["**Presents:** Scarves and pies, labelled For You. The Givers are horrified if anyone offers to pay."]
        props: {surface: the long table, hearth: the hearth}
        marks: [long-table, hearth]
    door: {kind: door, text: door stuffed with scarves}
  - id: chapel
    name: Offering chapel
    adjoins: [Processional way]
    suits: []
    looks:
      - glance: An **offering table** stands before a statue of the <sovereign>. It is marked all over with rings of frost.
        details: ["**Offering table:** She left the cup here forty nights running. It cannot be left, only accepted, by someone who can say yes."]
        props: {surface: the offering table, cover: the statue}
        marks: [altar, statue]
  - id: corner
    name: Priest's cell
    adjoins: [Offering chapel]
    suits: []
    size: [small]
    looks:
      - glance: The maid kept house here, before going further in. A neat row of **buttons** lies by the stone cot.
        details: ["**Buttons:** Her last eleven. One would pay her for anything that she holds out, except the cup."]
        props: {surface: the stone cot, small-things: the buttons}
        marks: [bed]
  - id: embalming
    name: Embalming room
    adjoins: [Offering chapel]
    suits: []
    looks:
      - glance: "Empty reels surround a slab. One full **reel** of bandage is hidden behind the salt tub."
        details: ["**Reel:** The maid's note says, If I come for this, tie my hands. She will hold still for it, once."]
        props: {surface: the slab, container: the salt tub}
        marks: [table, tub]
  - id: guards
    name: Guard chamber
    size: [medium]
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: "Two **clay soldiers** flank a lane of ice."
        details: ["**Clay soldiers:** The maid goes by with her eyes down. Whoever stands still beside them is offered nothing."]
        props: {cover: the clay soldiers, post: the standard-bearer}
        marks: [statue]
  - name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    looks:
      - glance: "The palace servants lie in **niches**, white with rime."
        details: ["**Niches:** One holds a pot girl, with her pot. The maid scoured it, for she could never pass a dirty one. Handed any, she washes it first, for two rounds."]
        props: {shelving: the niches, perch: the top niches, small-things: the servants' tools}
        marks: [niches]
  - name: Chariot room
    size: [medium]
    door: {kind: double-door, text: pair of painted doors}
    adjoins: [Guard chamber]
    suits: [store]
    looks:
      - glance: A gilded chariot stands behind the bones of its horses. The frost has spared a **saucer** on its step.
        details: ["**Saucer:** The maid fed a stray mouse from it, and the spot has stayed warm. So <band> keep their best here."]
        props: {container: the chariot, cover: the chariot, surface: the chariot, post: the chariot pole}
        marks: [cart, bones]
  - id: ante
    name: Antechamber
    size: [medium]
    adjoins: [Guard chamber]
    suits: []
    looks:
      - glance: Two black statues stand by a heap of **furniture**, which has been piled up and pulled down many times.
        details: ["**Furniture:** Her barricade against herself. Ten minutes' work would make it hold her for three hours."]
        props: {cover: the furniture, post: the statues}
        marks: [statue, crates]
  - id: gifts
    name: Treasury
    adjoins: [Antechamber]
    suits: []
    looks:
      - glance: The court's **farewell gifts** fill the shelves, each inscribed For You, Majesty.
        details: ["**Farewell gifts:** A fan, a comb and an ivory horse, each worth <worth modest>. Taken unpaid for, they carry the cold. Given to the maid, each counts as two presents."]
        props: {shelving: the shelves}
        marks: [shelves, chest]
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  looks:
    - glance: Hundreds of tiny **parcels** stand in frosted rows round a granite sarcophagus, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. Their bandage wrappings burn well, and the Recipient spends a round on saving any that are threatened."]
      props: {surface: the sarcophagus lid, cover: the sarcophagus}
      marks: [tomb, dais]
works:
  - from: Priest's cell
    to: Burial chamber
    cause: "**Speaking tube:** In case the <sovereign> should want anything. Through it the maid in <there> can be talked to safely."
    effect: "**Speaking tube:** While a friendly voice comes from <there>, the Recipient offers nothing unless struck."
  - from: Offering chapel
    to: Antechamber
    cause: "**Offering drain:** A button or a note, washed down it, comes out in <there>."
    effect: "**Drain:** She reads whatever it brings from <there>."
lock:
  door: stone door carved with a sleeping face
  key: Pair of eye coins
  text: Heavy silver. Laid on the carved eyes, they open the door.
  force: Filing ordinary coins to fit needs <check tinker hard>.
  to: [gifts]
  at: [corner]
  found: "under the cot, where the maid hid them, so as not to give them away"
people:
  - {id: beggar, where: chapel, at: [chapel]}
  - {id: cook, where: feast, at: [feast]}
clues:
  - {tells: danger, at: [ante]}
rule:
  tested: {at: [Offering chapel]}
  usable: "**Gifts:** Nobody has given the maid anything since the curse. She cannot refuse a present labelled For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The fire in <feast> freezes. Resting there deals <harm slight>."}
  - {when: After twelve hours, text: "<beggar> dies in <chapel>, unless sold a meal."}
  - {when: After a day, text: "The Recipient pulls down the furniture in <ante>, and leaves with a sack of parcels."}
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
  talk: Stands aside for those who come empty-handed, and attacks whoever holds anything out.
  alarm: Those in <sleep> come in two minutes, stiff with cold, and drive anyone with a parcel back to <entrance>.
  offers: to stand aside for the empty-handed
  orders: {store: to keep the warm spot}
traps: []
