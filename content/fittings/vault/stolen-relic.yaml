occupants: [bandits, cultists, wizards]
was: <site-name> was dug for a <founder> who trusted nobody, half a day from <town>. The gold is long spent, and the wardens gone. Burglars still speak of it with respect.
wrong: Ten days ago <band> stole the Midwife's Jaw from <town> to sell, and rewound the old traps to keep it meanwhile. Water in which it is dipped cures fever, and it sings whenever it is carried.
way_in: A paved road runs into a hillside. A goat has been eating the sign, which says CURES, ENQUIRE WITHIN.
throughout: Dry, dark and close-jointed. Rods and chains tick inside the walls, and the iron in them rings to any song.
zones:
  The wards: As far as customers may come. They ring for service.
  The gauntlet: Where <band> live, between the traps.
  The strongrooms: One deposit.
routine:
  - <band> carried the Jaw home singing, and are sick of the tune. They have built it a case on wheels in <packing>. Since a burglar was caught, <villain> stays in <lair> with it.
  - The Hill People are let stay in <lodge>, because they pretend to be saving up for a dose of the water. They have one cart and one chance, and are waiting for a diversion.
without: [Armoury, Storeroom, Chasm bridge, Mirror room, Kennels, False treasury, Counting room, Cursed store, Founder's hall, Warded chamber, Birdlime, Sweeper, Iron warden, Mimic, Falling block, Honest step, Pawned crown, Gold ingot, Fire spout, Drop cage, Coin beetle, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Miser's ring]
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    looks:
      - glance: "A **tariff** hangs over the porter's counter."
        details: ["**Tariff:** Listening, a penny. One dose, <price 100>. The Jaw itself, by appointment."]
        props: {cover: the porter's counter, surface: the porter's counter}
        marks: [counter]
  - id: hall
    name: Search hall
    size: [medium]
    adjoins: [Gatehouse]
    suits: []
    looks:
      - glance: "Customers must cross a **weighing plate** to pass the searcher's table."
        details: ["**Weighing plate:** It clangs if anybody goes out heavier than they came in. It takes no account of goats or carts, or of what is thrown across."]
        props: {surface: the searcher's table}
        marks: [table]
  - id: lodge
    name: Barracks
    adjoins: [Search hall]
    suits: []
    size: [medium]
    looks:
      - glance: A **goat** is tethered to the wardens' bunks, which are hung with knotted **cords**.
        details:
          - "**Goat:** It can carry the Jaw in silence, and follows anyone with salt."
          - "**Cords:** A knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."
        props: {shelving: the bunks, post: the bunk posts}
        marks: [bunks]
  - id: well
    name: Well room
    adjoins: [Search hall]
    suits: []
    looks:
      - glance: "Doses are sold beside the well, from a locked **cage**."
        details: ["**Cage:** Its one bottle would cure one of the nine. Doses keep a day. To make more, <villain> has a bucket carried to <lair>, by anyone handy."]
        props: {post: the windlass, cover: the well kerb, water: the well}
        marks: [well, cage]
  - id: gallery
    name: Gallery
    adjoins: [Search hall]
    suits: [watch]
    common: false
    looks:
      - glance: "A row of **busts** is muttering."
        details: ["**Busts:** Each repeats the last thing that it heard. Sing to one, and it sings back at the next passer, whom <band> will club."]
        props: {cover: the plinths, post: the plinths}
        marks: [statue]
    size: [medium]
  - id: statues
    name: Hall of statues
    adjoins: [Gallery]
    suits: [sleep]
    looks:
      - glance: Stone **knights** stand guard, swords raised, with rags stuffed in their helmets against the singing.
        details: ["**Knights:** They strike at whatever runs between them (<harm serious>). So a thief who is singing must stroll."]
        props: {cover: the plinths, post: the stone knights, surface: the plinths, shelving: the alcoves}
        marks: [statue]
    size: [large]
  - id: cell
    name: Cells
    adjoins: [Hall of statues]
    suits: [captives]
    size: [small, medium]
    looks:
      - glance: Iron cages stand along the wall. In one, a **plan** has been drawn in chalk, headed NEXT TIME.
        details: ["**Plan:** It has a line of dashes from <lair> to <well>, and a small drawing of a boat."]
        props: {container: the cages, post: the cage bars}
        marks: [cage]
  - id: packing
    name: Trap works
    door: {kind: double-door, text: pair of workshop doors}
    adjoins: [Hall of statues]
    suits: [store]
    zone: The gauntlet
    size: [medium]
    dead_end: true
    looks:
      - glance: A padded **case** on wheels stands by the workbench, with a jaw-shaped hollow in it.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, if it is slid and not lifted on any steps. A small person would fit under the padding."]
        props: {container: the padded case, surface: the workbench, cover: the workbench, shelving: the tool rack}
        marks: [cart, workbench]
  - id: tiles
    name: Chequered hall
    size: [large]
    adjoins: [Hall of statues]
    suits: []
    looks:
      - glance: "Darts litter the black and white **tiles**."
        details: ["**Tiles:** White ones shoot (<harm slight>). People can keep to the black, but wheels and goats cannot."]
        props: {small-things: the spent darts}
  - id: ante
    name: Great lock
    adjoins: [Chequered hall]
    suits: []
    looks:
      - glance: "The shrine's **trappings** have been dumped by the great lock, which <band> could not rewind."
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {cover: the tumblers}
        marks: [machinery]
    size: [medium]
  - name: Mess hall
    adjoins: [Search hall]
    suits: []
    size: [medium]
    looks:
      - glance: "The long table is laid for the buyer. The best **napkins** are black, and very large."
        details: ["**Napkins:** With eyeholes, they make masks. Anyone masked is taken for the buyer's people, until asked for the word."]
        marks: [long-table]
        props: {surface: the long table}
lair:
  name: Treasury
  adjoins: [Great lock]
  size: [large]
  looks:
    - glance: A **stand** has been set up among empty chests, ringed by six loose teeth on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {container: the iron chests, surface: the iron chests}
      marks: [chest]
works:
  - from: Well room
    to: Treasury
    cause: "**Flood cock:** The wardens' way of drowning burglars, just inside the well, where <band> have not looked. It floods <there> knee deep in ten minutes. Turned off, it drains back into this well, with anything that floats."
    effect: "**Drain:** As wide as a hat. After a flood from <there>, it would carry the Jaw to that well in a bowl, in silence."
  - from: Trap works
    to: Chequered hall
    cause: "**Master pin:** Drawn, it stills the floor in <there>. Put back, it starts it again, whoever is crossing."
    effect: "**Ticking:** The floor is harmless while the pin in <there> is out, as it will be for the buyer."
band:
  seen: "**<villain>** is rehearsing a price, and trying not to hum."
  talk: Hears anyone who looks able to outbid the buyer, and whispers, so as not to set it off.
  alarm: A sentry picks up a tooth, which bellows. Those in <statues> come in a minute, walking, and club whoever is nearest to the noise.
  orders: {store: the case finished by tomorrow}
lock:
  door: steel door with a new lock
  at: [gallery]
  found: "round the neck of a bust, where the watch can see it"
people:
  - {id: thief, where: cell}
  - {id: pilgrim, where: lodge, at: [lodge]}
clues:
  - {tells: deadline, at: [statues]}
  - {tells: person, at: [packing]}
  - {tells: truth, glance: "A **rubbing** has been pinned up, by way of a claim.", text: "**Rubbing:** The Hill People's, of an empty shrine. Its hollow is the shape of the Jaw, and a century older than <town>."}
rule:
  tested: {at: [hall]}
countdown:
  - {when: After four hours, text: "<villain> polishes the Jaw in <lair>. Its song is heard everywhere, and for ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The Hill People set out with their cart, and get as far as <tiles>. Two of them join <thief> in <cell>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four servants, all masked."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
scenes:
  - at: [Trophy room]
    glance: A **curl** of gold, knocked off the Jaw's cage, is on show here.
    details: ["**Curl:** It lay against the bone, and has taken the print of the words TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
  - at: [Guardroom]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Trophy room]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Guardroom, Trophy room]
    glance: <band> have been drilling here, on a **dummy** with a tin whistle in its mouth.
    details: ["**Dummy:** Every blow has landed from behind. They are taught to club whatever sings, and not to look at the face."]
  - at: [Trophy room, Guardroom]
    glance: A **tooth** has been tied to a thread across the floor.
    details: ['**Tooth:** Whoever trips the thread bears its weight for a moment, and it sings one note. Cut loose, it can be thrown.']
