occupants: [bandits, goblins]
was: <site-name> lies a day's walk from <town>, towards the hills. Its priests were caught faking their miracles, and left in a hurry.
wrong: Ten days ago <band> stole the Midwife's Jaw from <town>, and set it up here, where a buyer will pay more for a relic in use. Water in which it is dipped cures fever, and it sings whenever it is carried.
way_in: A new sign on the old pilgrims' road says, MIRACLES RESUMED.
throughout: Cut from the living rock, and lit by a few cheap candles. The floors are polished smooth, and any song is heard in every room.
zones:
  The outer courts: Open to pilgrims, for the look of the thing.
  The priests' house: Closed to them. <band> live here.
  The holy places: Dusted for the buyer.
routine:
  - <band> carried the Jaw home singing, and are sick of the tune. They have built it a case on wheels in <packing>. Since a burglar was caught, <villain> stays in <lair> with it. They have never tried the priests' machinery.
  - The Hill People are let stay in <pens>, because they pretend to be saving up for a dose of the water. They have one cart and one chance, and are waiting for a diversion.
without: [Pilgrims' hostel, Side chapel, Processional way, Bell chamber, Hall of veils, Oracle, Treasury, Sacred pool, High priest's room, Offering bowl, Lamp moth, Temple monkey, Sacred python, Stone doorkeeper, Humbling blade, Holy ground, Sleeping censer, Golden <emblem>, Libation bowl, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion]
rooms:
  - name: Great gate
    suits: []
    size: [medium]
    looks:
      - glance: A **gong** hangs between two stone guardians.
        details: ["**Gong:** One stroke for a pilgrim, who is ignored. Two for the buyer, which brings an escort to <lair>."]
        props: {cover: the guardians, post: the gong frame}
        marks: [statue, bell]
  - name: Forecourt
    adjoins: [Great gate]
    suits: []
    looks:
      - glance: "**Planks** have been laid over every bump, past the pilgrims' benches, for the buyer's wheels."
        details: ["**Planks:** Anything on wheels can cross here at a run. Pulling them up would delay the buyer for an hour."]
        props: {surface: the stone benches}
        marks: [benches]
    size: [medium]
  - id: pens
    name: Beast pens
    adjoins: [Forecourt]
    suits: []
    size: [medium]
    looks:
      - glance: A **goat** is tethered among marble stalls. Knotted **cords** hang from the rail.
        details:
          - "**Goat:** It can carry the Jaw in silence, and follows anyone with salt."
          - "**Cords:** A knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."
        props: {container: the stalls, post: the rail}
        marks: [stalls, hay]
  - id: packing
    name: Offering stalls
    adjoins: [Forecourt]
    suits: []
    zone: The outer courts
    size: [medium]
    dead_end: true
    looks:
      - glance: A padded **case** on wheels stands among the counters. One displays the priests' spare **relics**.
        details:
          - "**Case:** Built for the buyer. It moves the Jaw in silence, if it is slid and not lifted on any steps. A small person would fit under the padding."
          - "**Relics:** They include three jaws. One, with gilt paint, would fool <villain> from ten feet."
        props: {container: the padded case, surface: the counters, cover: the counters}
        marks: [cart, counter]
  - id: nave
    name: Nave
    adjoins: [Forecourt]
    suits: [watch]
    looks:
      - glance: A battered **dummy** stands among the pillars, with a tin whistle in its mouth.
        details: ["**Dummy:** Every blow has landed from behind. <band> are taught to club whatever sings, and not to look at the face."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
    size: [large]
  - name: Priests' cells
    adjoins: [Nave]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: "**Rags** have been stuffed into every chink round the stone beds, against the singing."
        details: ["**Rags:** Those who rest here hear the Jaw and the alarm, and nothing less."]
        props: {shelving: the ledges, surface: the stone beds}
        marks: [bunks]
  - id: cell
    name: Penitents' cell
    adjoins: [Priests' cells]
    suits: [captives]
    looks:
      - glance: A low **cage** stands on sharp gravel.
        details: ["**Cage:** The burglar could open it with a hairpin, and is waiting for a better moment."]
        props: {container: the cage, surface: the top of the cage, post: the cage bars}
        marks: [cage]
  - id: kitchen
    name: Temple kitchen
    adjoins: [Nave]
    suits: [store]
    dead_end: true
    looks:
      - glance: "**Supper** for the buyer is hanging by the hearth, with a card."
        details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names."]
        props: {hearth: the hearth, surface: the table, container: the cauldron, shelving: the kitchen shelves}
        marks: [hearth, table, cauldron]
  - id: altar
    name: Altar of sacrifice
    adjoins: [Nave]
    suits: []
    heart: false
    size: [medium]
    looks:
      - glance: A horned altar bears a basin for dipping, and a sealed **bottle** marked with a price.
        details: ["**Bottle:** One dose, which keeps a day, and would cure one of the nine. A wooden bowl in the basin shows how the Jaw is floated, in silence."]
        props: {surface: the altar, post: the altar's horns}
        marks: [altar, braziers]
  - name: Miracle room
    adjoins: [Altar of sacrifice]
    suits: []
    door: {text: door painted like the wall}
    looks:
      - glance: "Dusty **speaking pipes** crowd round a stool."
        details: ["**Speaking pipes:** A tune sung into one sends <band> running to any room. It works twice."]
        props: {post: the pipes}
        marks: [machinery, chairs]
  - name: Vestry
    adjoins: [Forecourt]
    zone: The outer courts
    suits: []
    size: [small]
    looks:
      - glance: "The robe press has been stripped of all but some festival **masks**."
        details: ["**Masks:** Five, of saints with fevers. Anyone masked is taken for the buyer's people, until asked for the word."]
        marks: [wardrobe]
        props: {container: the robe press}
lair:
  name: Inner sanctum
  adjoins: [Altar of sacrifice]
  size: [large]
  looks:
    - glance: The Jaw lies on the open **hand** of a seated stone god, ringed by six loose teeth on threads.
      details: ["**Hand:** A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {perch: the god's lap, cover: the god's knees}
      marks: [statue, dais]
works:
  - from: Miracle room
    to: Inner sanctum
    cause: "**Lever marked ACCEPT:** It tips the god's hand in <there>. Whatever lay there drops into a basket, which a cord winds here."
    effect: "**The god's wrist:** It has a seam. Tipped from <there>, the hand takes the Jaw up its sleeve in silence. <villain> gapes for three rounds, and then starts tapping walls."
  - from: Altar of sacrifice
    to: Temple kitchen
    cause: "**Trap in the altar:** A catch drops whatever lies on top into a hidden trolley, which trundles off to <there>. Nobody bears the weight."
    effect: "**Meat hatch:** Behind the cauldron. A trolley runs between here and the altar in <there>, under the floors. It takes a person, curled up."
band:
  seen: "**<villain>** is rehearsing a price, and trying not to hum."
  talk: Hears anyone who looks able to outbid the buyer, and is hoarse from shouting over it.
  alarm: A sentry picks up a tooth, which bellows. Those in <sleep> come in a minute, and club whoever is nearest to the noise.
  orders: {store: nothing eaten before the buyer comes}
lock:
  door: newly barred silver door
  at: [nave]
  found: "on the dummy's neck, where the watch can see it"
people:
  - {id: thief, where: cell, text: "Got as far as picking it up, and noticed a seam in the god's wrist. Given back the roll of picks, will get the Jaw down in silence, for a third of the fee."}
  - {id: pilgrim, where: pens, at: [pens]}
clues:
  - {tells: deadline, at: [Priests' cells]}
  - {tells: person, at: [kitchen]}
  - {tells: truth, glance: "A **rubbing** has been pinned up, by way of a claim.", text: "**Rubbing:** The Hill People's, of an empty shrine. Its hollow is the shape of the Jaw, and a century older than <town>."}
rule:
  tested: {at: [altar]}
scenes:
  - at: [Scroll room]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Washing pool]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Scroll room]
    glance: A plumber's **bill** marks somebody's place.
    details: ["**Bill:** For oiling the god's wrist, and clearing a ham from the altar trolley. Access by the painted door in <altar>."]
  - at: [Scroll room]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
  - at: [Scroll room, Washing pool]
    glance: A **crutch** has been hung up here, with a testimonial.
    details: ['**Crutch:** The Jaw cures only fever. <band> wrote the testimonial, and would pay to keep that from the buyer.']
