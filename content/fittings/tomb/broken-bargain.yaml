occupants: [goblins, kobolds, orcs]
was: <site-name> lies an hour's walk from <town>. Its <sovereign> had a door to the next world cut beside the coffin, and the masons did the job too well. The priests were eaten in the first week.
wrong: Worse things than <band> come through that door. So <band> were given the tomb, and swore on its offering stone to hold the gap and harm nobody of <town>, for a basket a year. By custom that is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
way_in: The bearer's path has three years of grass on it, and the fresh marks of crutches.
throughout: Dry, square-cut rock, without daylight. A bell wire runs along every roof, and every barricade faces inwards.
zones:
  The mourners' rooms: As far as the town's bearer has ever come.
  The household: The servants' graves, which <band> use as barracks.
  The sealed rooms: The front line.
routine:
  - When the bells ring hard in <gap>, <band> come from all over to drive back whatever is in the net. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched in <stone>, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <feast>, where their leader promised to wait, and the clerk will not let the doctor off.
without: [Consort's tomb, Jar room, Painted hall, Chariot room, Sand chamber, False tomb, Libation well, Boat hall, Grave asp, Scythe, Dart mourners, Tilting slab, Red dust, Clay guardian, Death mask, Lapis collar, Tomb beetle, Hired mourner, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Ferryman's fare, Heart scarab]
rooms:
  - name: Tomb porch
    suits: []
    size: [small, medium]
    looks:
      - glance: Two stone **jackals** have been turned round to face inwards.
        details: ["**Jackals:** They howl when a worse thing gets past, and can be heard in <town>."]
        props: {cover: the stone jackals}
        marks: [statue]
  - id: feast
    name: Feast hall
    size: [medium]
    adjoins: [Tomb porch]
    suits: []
    dead_end: true
    looks:
      - glance: Three dusty **cups** stand on a long table, set out for the town's bearer, one each year.
        details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
        props: {surface: the long table}
        marks: [long-table]
  - name: Processional way
    size: [medium, large]
    adjoins: [Tomb porch]
    suits: []
    common: false
    looks:
      - glance: Each of the stone mourners has been given a **basket** to hold.
        details: ["**Basket:** By custom, <band> strike nobody who carries one in both hands. They do expect to look inside."]
        props: {cover: the stone mourners}
        marks: [statue]
  - id: stone
    name: Offering chapel
    adjoins: [Processional way]
    suits: []
    zone: The mourners' rooms
    dead_end: false
    looks:
      - glance: The **oath stone** stands between braziers, a black altar with a hollow worn in it by baskets.
        details: ["**Oath stone:** Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."]
        props: {surface: the oath stone, hearth: the braziers}
        marks: [altar, braziers]
  - id: cell
    name: Priest's cell
    adjoins: [Offering chapel]
    suits: []
    size: [small]
    looks:
      - glance: "Three **reminders** hang over a cot."
        details: ["**Reminders:** Each came back marked Paid, by <clerk>. They would convince <elder>."]
        props: {surface: the cot}
        marks: [bed]
  - name: Embalming room
    adjoins: [Processional way]
    suits: []
    looks:
      - glance: A spare **net** is being knotted on the slab, out of grave bandages.
        details: ["**Net:** The town's silver used to buy cord. Thrown, this holds anything for two rounds, and then comes apart."]
        props: {surface: the slab, container: the salt tub}
        marks: [table, tub]
  - name: Guard chamber
    size: [medium]
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: "Two **clay soldiers** are all that is left of a regiment. Their inward sides are clawed to pieces."
        details: ["**Clay soldiers:** The last line. Toppled across the inner door, they hold anything for ten rounds."]
        props: {cover: the clay soldiers, post: the standard-bearer}
        marks: [statue]
  - id: dorm
    name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    looks:
      - glance: The lower **niches** have been cleared for those hurt at the net.
        details: ["**Niches:** Stained, and lined with sacking. For a promise of the doctor's help, <band> would wait another day."]
        props: {shelving: the niches, perch: the top niches, small-things: the bandages}
        marks: [niches]
  - id: ante
    name: Antechamber
    size: [medium]
    adjoins: [Guard chamber]
    suits: []
    looks:
      - glance: Long barbed **spears** stand in racks, black to the middle.
        details: ["**Spears:** A worse thing will not face one. <band> take whoever carries one for a volunteer, and expect to see them at the next bell."]
        props: {shelving: the racks, post: the racks}
        marks: [racks]
  - name: Treasury
    adjoins: [Antechamber]
    suits: [store]
    looks:
      - glance: The <sovereign>'s **chests** stand open, swept clean with a feather.
        details: ["**Chests:** A tally in one lid shows that the grave gold went on cord, when the silver stopped. Shown it, the Patients lose heart for a fight."]
        props: {container: the largest chest, cover: the chests, surface: the chests, shelving: the chests}
        marks: [chest]
  - id: gap
    name: Burial chamber
    adjoins: [Antechamber]
    suits: []
    zone: The sealed rooms
    heart: false
    looks:
      - glance: Beside a sarcophagus, a carved **false door** stands open on starless night. A much-mended **net** is staked over it, hung with bells.
        details:
          - "**False door:** Nothing that goes in comes back. Raw meat or a bright light brings another worse thing in three rounds."
          - "**Net:** Rotten, and good for one more night if nobody meddles."
        props: {post: a stake of the net, cover: the sarcophagus}
        marks: [tomb, bones]
lair:
  name: Throne room
  adjoins: [Antechamber]
  size: [large]
  looks:
    - glance: Old **baskets** are stacked in order up the steps of a throne, with three spaces at the end.
      details: ["**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."]
      props: {surface: the steps, cover: the throne}
      marks: [throne]
works:
  - from: Priest's cell
    to: Burial chamber
    cause: "**Bell wire:** It ends here, from <there>. A hard pull rings the net's bells, and empties every other room of <band> for ten minutes. They fall for it once."
    effect: "**Bell wire:** It runs to <there>, and can be pulled from that end. A false alarm makes the thing in the net thrash, and it gets loose 2 times in 6."
  - from: Offering chapel
    to: Throne room
    cause: "**Petition hole:** Words spoken into it are heard in <there>, and answered."
    effect: "**Petition hole:** It carries voices to and from <there>. <villain> has heard the clerk rehearsing, and is not unmoved."
band:
  seen: "**<villain>** is counting the baskets, with one ear on the bells."
  talk: Hears anyone who comes with a basket or an apology, and asks first who has the silver.
  alarm: Two tugs on the bell wire mean strangers. Those in <dorm> come in two minutes, to herd them to <lair>.
  orders: {store: something left to sell for cord}
lock: {at: [dorm]}
countdown:
  - {when: After three hours, text: "The Patients raid <store> without the doctor, and find little. They strike first, and two are caught."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The rotten net bursts in <gap>. Another worse thing breaks out, and sets off for <town>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
people:
  - {id: doctor, where: feast, at: [feast]}
clues:
  - {tells: truth, at: [dorm]}
  - {tells: danger, text: "**Track:** One got out last night, when the gate was opened to mend the net. It is lame, and still loose in the tomb."}
rule:
  tested: {at: [Processional way], details: ["**Pedlar:** Promised a sweetheart the moon, and no step leads nearer to it. Asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar outside. Knows that the charter has writing on its back."]}
scenes:
  - at: [Masons' shop]
    glance: "**Spearheads** are being ground here, out of coffin handles."
    details: ["**Spearheads:** Soft bronze, good for one thrust. For a gift of steel weapons, any of <band> will speak up for the giver."]
  - at: [Ossuary]
    glance: A row of small **cairns** has been raised here, each with a bell on it.
    details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
  - at: [Masons' shop]
    glance: A **beacon** has been built here on a sledge, ready to drag outside.
    details: ["**Beacon:** It is to warn <town> if the net fails. Lit, it has everyone out of their homes in an hour."]
  - at: [Ossuary]
    glance: A six-eyed **skull** has been filed with the rest.
    details: ["**Skull:** A worse thing's. Shown in <town>, it would settle whether <band> earn their money."]
  - at: [Masons' shop, Ossuary]
    glance: A worse thing was run down here, and has left a **claw** in the wall.
    details: ["**Claw:** As long as an arm. The smell of it sends any beast running, and brings <band> with spears."]
goal:
  text: It stands on the baskets, in a frame that nobody has opened for a lifetime. The bargain is on the back. It binds <villain> too, and asks for a basket of what the town holds dear. It does not say silver.
