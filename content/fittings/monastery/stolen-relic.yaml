occupants: [bandits]
was: <site-name> stands on a spur, two miles above <town>. It lived by showing relics, until the brethren were found to have three heads of one saint, and were sent away. <band> moved in for the habits.
now: <villain> means to sell the Jaw tomorrow, as a lost treasure of this house, to a foreign buyer who would not touch stolen goods. The Hill People have come too. <town> stole it from them, eighty years ago.
way_in: The pilgrims' road has been weeded, and a new sign says ANCIENT SHRINE.
throughout: Bare stone, hastily whitewashed. It was built for chanting, and a note sung anywhere is heard everywhere.
zones:
  The outer court: Where pilgrims are put up, for the look of the thing.
  The enclosure: Where <band> live, and practise being brethren.
  The undercroft: Where the Jaw is to be discovered.
routine:
  - <band> carried the Jaw home singing, and are sick of it. They have built it a case on wheels in <packing>. Since a burglar was caught, <villain> stays locked in <lair> with it.
  - The Hill People are let stay in <pilgrim-room>, because a shrine should have pilgrims, and they pretend to be saving up for a dose of the water. They have one toy cart and one chance, and are waiting for a diversion.
without: [Kitchen, Infirmary, Chapter house, Cell, Bell tower, Abbot's lodging, Anchorhold, Founder's tomb, Night bell, Gargoyle, Late brother, Poor box, Humility beam, Hollow grave, Deed to a vineyard, Book of hours, Silver chalice, Amber beads, Night slippers, Hand bell, Vow ring]
rooms:
  - name: Porter's lodge
    suits: [watch]
    looks:
      - glance: A revolving **hatch** is set in the wall, above a bench.
        details: ["**Hatch:** For gifts and foundlings. It would pass the Jaw out of the house in silence, to whoever was waiting."]
        props: {surface: the bench}
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    looks:
      - glance: "**Planks** have been laid over the cobbles, past the dole table, for the buyer's wheels."
        details: ["**Planks:** Anything on wheels can cross at a run. Pulling them up would delay the buyer for an hour."]
        props: {surface: the dole table}
        marks: [table]
  - id: guests
    name: Guest hall
    adjoins: [Almonry court]
    dead_end: true
    suits: []
    looks:
      - glance: Knotted **cords** hang from the bunks. A goat in a pack saddle is eating one.
        details: ["**Cords:** A knot for each death from fever since the Jaw left the hills. Asked about them, <pilgrim> will consider sharing it."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: packing
    name: Brewhouse
    adjoins: [Almonry court]
    zone: The outer court
    suits: []
    looks:
      - glance: Among dry vats, a padded **case** on wheels stands in shavings, with a jaw-shaped hollow in it.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, if it is slid and not lifted on any steps. A small person would fit under the padding."]
        marks: [vat, cart]
        props: {cover: the vats, container: the case}
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    looks:
      - glance: Pillars surround a square of grass and a **well**.
        details: ["**Well:** The Hill People draw the water, as a penance, and have greased the windlass."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars, well]
  - id: church
    name: Church
    adjoins: [Cloister]
    suits: [store]
    size: [large]
    looks:
      - glance: The **trappings** of the stolen shrine are being pushed out of sight, behind the stalls and the altar.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    looks:
      - glance: Spare **habits** hang between the beds. Every chink has been stuffed with rags.
        details: ["**Habits:** For tomorrow. Today a hooded wearer is taken for one of <band>, rehearsing, and is told to walk slower."]
        props: {surface: the beds, cover: the habits}
        marks: [bunks]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    suits: []
    looks:
      - glance: A wheeled **bier** stands among squat pillars.
        details: ["**Bier:** It runs silently, but not up stairs. Whoever lifts it there bears the weight."]
        props: {surface: the bier, cover: the pillars}
        marks: [pillars]
  - id: spring
    name: Holy well
    adjoins: [Pilgrims' aisle]
    dead_end: true
    suits: []
    looks:
      - glance: A wooden bowl floats on the **pool**.
        details: ["**Pool:** The Jaw was dipped here, and kept quiet while it floated in the bowl."]
        props: {water: the pool}
        marks: [pool]
  - id: cell
    name: Penitent's cell
    adjoins: [Pilgrims' aisle]
    suits: [captives]
    facts: []
    looks:
      - glance: The floor is strewn with dried **peas**, round a post.
        details: ["**Peas:** The prisoner has been collecting them. Spilt behind a thief, they fell any pursuer who fails <save dodge>."]
        props: {post: the post, small-things: the dried peas}
        marks: [posts]
  - name: Scriptorium
    adjoins: [Cloister]
    suits: []
    looks:
      - glance: A **chronicle** is drying on one of the desks. In it the house has always had the Jaw.
        details: ["**Chronicle:** The ink comes off on a thumb. Shown that, the buyer's agent would walk away."]
        props: {surface: the desks}
        marks: [desks]
lair:
  name: Reliquary
  adjoins: [Pilgrims' aisle]
  size: [large]
  looks:
    - glance: A **stand** on the altar has been carefully cobwebbed. It is ringed by six loose teeth on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {surface: the altar}
      marks: [altar]
works:
  - from: Cloister
    to: Holy well
    cause: "**Bucket:** It goes down to a culvert from <there>, and takes one person. The ratchet bears the weight, so the Jaw would come up in silence."
    effect: "**Bucket:** It hangs at the end of a short culvert, is wound up to <there>, and saves the stairs. Somebody must be at the top, and might keep what comes up."
  - from: Church
    to: Reliquary
    cause: "**Brass grating:** A flue runs to <there>. The Jaw's tune, sung into it, seems to come from whoever is in that room, and <band> run there with clubs."
    effect: "**Flue:** It comes from <there>, so that the relics might hear the singing. Singing sent down it seems to be <villain>'s."
lock: {door: gilded iron door}
people:
  - {id: thief, where: cell, seen: "**<thief>** is tied to the post, in very soft shoes."}
  - {id: pilgrim, where: guests, at: [guests]}
clues:
  - {tells: truth, text: "**Rubbing:** It was taken from an empty shrine in the hills, a century older than <town>. The hollow is the shape of the Jaw."}
  - {tells: deadline, at: [sleep]}
  - {tells: person, at: [church]}
rule:
  tested: {at: [aisle]}
scenes:
  - at: [Refectory]
    glance: Things for the buyer's **supper** have been put by here, with a card.
    details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names."]
  - at: [Herb garden]
    glance: A spare **goat** of the Hill People's has strayed here, in a pack saddle.
    details: ["**Goat:** It can carry the Jaw in silence, and follows anyone with salt. It stops to eat everything else."]
  - at: [Ossuary]
    glance: Dozens of **jawbones** have been sorted out here, by size.
    details: ["**Jawbones:** <villain> hopes to sell it more than once. One is a very good match, but for the singing."]
  - at: [Refectory, Herb garden]
    glance: <band> have been drilling here, on a **dummy** with a whistle in its mouth.
    details: ["**Dummy:** Every blow has landed from behind. They club whatever sings, and do not look at the face."]
  - at: [Ossuary]
    glance: A **tooth** has rolled in here among the bones, and is wanted back.
    details: ["**Tooth:** It is the Jaw's, and sings for whoever picks it up. In a sling it is silent."]
brings_band: true
wrong: Six days ago they stole the Midwife's Jaw from <town>. Water in which it is dipped cures fever, if drunk within the hour. It sings whenever it is carried.
band:
  seen: "**<villain>** is trying on an abbot's hat, and practising a blessing."
  talk: Plays the abbot to any stranger, in case it is the buyer, and cannot stop first.
  alarm: The sleepers come from <sleep> in two minutes, hitching up their habits, and make for the singing or else the gate.
  view: Beggars, but a shrine should have some.
  orders: {watch: "to know whether the party are the buyer's people, come early", sleep: to get that tune out of their heads}
