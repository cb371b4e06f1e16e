occupants: [goblins, kobolds, orcs]
was: <site-name> lies an hour's walk from <town>. A century ago its <sovereign> had a door to the next world cut beside the coffin, and the masons did the job too well. The priests were eaten in the first week.
wrong: Worse things than <band> come through that door. When nobody else would, <band> agreed to hold it, and never to strike first at anyone of <town>, for a basket a year. By custom that is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it. Those who came to complain were sent to see the clerk.
now: <villain> has taken the town's charter, to make somebody come. Unless the arrears are paid, the bargain lapses tomorrow. The silver is gone. It built the infirmary in <town>.
failure: <villain> burns the charter, hangs the clerk, and collects the arrears in people, at one to a basket. Then <band> march away, and leave the door open.
way_in: The bearer's path has three years of grass on it, and the fresh marks of crutches.
throughout: Square-cut rock, without daylight. The hangings have been unpicked, to make net. Those who live here are careful to say "I might".
zones:
  The mourners' rooms: Behind the lines, where visitors and the young are allowed.
  The household: Where the <sovereign> was laid among guards and servants, and <band> hold the line.
  The sealed rooms: State rooms for the next life, long since unsealed.
routine:
  - About forty of <band> are left. The silver bought their food and cord, so most now spend the day outside, after rabbits and nettles. Most nights the bells ring in <gap>. Then all but the sentries run to <ante> for spears, say "I will stand till it is dead", and cannot run away.
  - <clerk> came yesterday, confessed, and said, "I will pay you." The clerk's legs at once set off for <feast>, where some Patients from the infirmary had come to plead. Everyone takes this to mean that they are the payment, so the clerk has asked to be tied up in <stone>. <villain> will not touch them until the bargain lapses. It protects only townsfolk, and not hired strangers.
without: [Consort's tomb, Jar room, Painted hall, Chariot room, Sand chamber, False tomb, Libation well, Boat hall, Grave asp, Scythe, Dart mourners, Tilting slab, Red dust, Clay guardian, Death mask, Lapis collar, Tomb beetle, Hired mourner, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Robber's rod, Ferryman's fare, Heart scarab]
rooms:
  - name: Tomb porch
    suits: []
    size: [small, medium]
    looks:
      - glance: Two stone **jackals** have been turned round to face inwards.
        details: ["**Jackals:** They howl if a worse thing gets past. They have never had to, so <town> has stopped believing in worse things."]
        props: {cover: the stone jackals}
        marks: [statue]
    drawn:
      - {mark: statue, name: jackals, count: 2, toward: outside}
      - {name: doormat, outline: small, toward: outside}
      - {name: picture, outline: panel, at: far-left}
  - id: feast
    name: Feast hall
    adjoins: [Tomb porch]
    suits: []
    dead_end: true
    size: [large]
    looks:
      - glance: The town's bearer was always dined here. Three dusty **cups** stand on the long table, by a doctor's bag and a fat **casebook**.
        details:
          - "**Cups:** One was set out each year, and nobody came. Whoever brings one to the sentries, and apologises, is taken to <villain> as a guest."
          - "**Casebook:** Brought as a plea. It names the ninety people whom the infirmary has saved."
        props: {surface: the long table}
        marks: [long-table]
    drawn:
      - {mark: long-table, at: middle}
      - {name: casebook, upon: long-table}
      - {mark: chairs, count: 1, at: far}
  - id: walk
    name: Processional way
    size: [medium, large]
    adjoins: [Tomb porch]
    suits: []
    common: false
    looks:
      - glance: Stone mourners line the walls, hung with drying **nettles**.
        details: ["**Nettles:** For cord, a third as strong as hemp. Any rope that the party carry would buy a hearing."]
        props: {cover: the stone mourners}
        marks: [statue]
    drawn:
      - {name: scuffs, outline: trail, toward: stone}
      - {mark: statue, count: 6, at: sides}
  - id: stone
    name: Offering chapel
    adjoins: [Processional way]
    suits: []
    zone: The mourners' rooms
    dead_end: false
    shape: apse
    size: [medium, large]
    looks:
      - glance: Braziers light a black **altar**, which has a hollow worn in it by baskets.
        details: ["**Altar:** The oath stone, where mourners were held to what they promised the dead. Asked if somebody has kept their word, it hums for yes. It hums for <band>, which the Patients put down to bees."]
        props: {surface: the altar, hearth: the braziers}
        marks: [altar, braziers]
    drawn:
      - {mark: altar, name: oath stone, at: far}
      - {mark: braziers, count: 2, at: sides}
  - id: cell
    name: Priest's cell
    suits: []
    adjoins: [Tomb porch]
    dead_end: false
    size: [medium]
    looks:
      - glance: The young of <band> sleep here, handy for the way out. Each of the **cots** has a packed bundle on it.
        details: ["**Cots:** By day their owners are out picking nettles. They are not let in to bed until they can say \"Perhaps\"."]
        props: {surface: the cots}
        marks: [cots]
    ways:
      - {to: stone, kind: curtain, text: priest's curtain}
    drawn:
      - {mark: cots, count: 6, at: walls}
  - id: ropes
    name: Embalming room
    adjoins: [Processional way]
    size: [small, medium]
    suits: []
    looks:
      - glance: Stalks soak in a tub, which a spout keeps full. A **net** lies half made on the slab.
        details: ["**Net:** For <gap>. It needs another month of nettles, or two hundred feet of rope, and would then hold for a year. Thrown as it is, it holds anything for two rounds."]
        props: {surface: the slab, container: the tub}
        marks: [slab, tub]
    drawn:
      - {mark: slab, at: middle}
      - {name: net, upon: slab}
      - {mark: tub, at: far}
  - id: guards
    name: Guard chamber
    size: [medium]
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: Two **clay soldiers** are all that is left of a regiment. A windlass is kept well greased.
        details: ["**Clay soldiers:** The rest were thrown at worse things, on nights when the net failed."]
        props: {cover: the clay soldiers, post: the windlass}
        marks: [statue, winch]
    drawn:
      - {mark: statue, name: clay soldiers, count: 2, toward: walk}
      - {mark: winch, name: windlass, at: far-left}
  - id: dorm
    name: Catacomb
    adjoins: [Antechamber]
    dead_end: true
    suits: [sleep]
    common: false
    size: [large]
    looks:
      - glance: The palace servants have been unwrapped for cord, and their **niches** taken for beds.
        details: ["**Niches:** The lowest hold the wounded, who are going bad. <band> are too proud to ask the doctor. Treated, they would beg <villain> for another week."]
        props: {shelving: the niches, perch: the top niches}
        marks: [niches]
    drawn:
      - {mark: niches, at: walls}
      - {mark: bell, name: alarm bell, at: right, size: 0.7}
  - id: ante
    name: Antechamber
    zone: The household
    size: [medium, large]
    adjoins: [Guard chamber]
    suits: [eat]
    looks:
      - glance: Barbed **spears** stand in racks, black to the middle. Gnawed **rubble** has been swept back from a cooking fire.
        details:
          - "**Spears:** <band> take whoever carries one for a volunteer, and expect to hear the words at the next bell."
          - "**Rubble:** The door in <gap> has been walled up four times. Worse things pick a wall apart in a night. Only net baffles them, because of the elbows."
        props: {shelving: the racks, post: the racks}
        marks: [racks, rubble]
    drawn:
      - {name: slab overhead, outline: hatched, toward: guards, size: [1.6, 0.6]}
      - {mark: racks, count: 2, toward: gap}
      - {mark: rubble, at: far-left}
      - {mark: fire, at: middle}
      - {mark: table, at: near-left}
  - id: larder
    name: Treasury
    adjoins: [Antechamber]
    size: [small, medium]
    suits: [store]
    dead_end: false
    door: {kind: door, text: cedar door}
    looks:
      - glance: The royal **chests** stand open, swept clean with a feather.
        details: ["**Chests:** When the silver stopped, the grave gold went on hemp, from a trader who charged triple. One earring is left (<worth modest>), for the young to run with."]
        props: {container: the largest chest, cover: the chests, surface: the chests}
        marks: [chest]
    ways:
      - {to: lair, secret: true, text: pivoting slab, note: "Scrapes on the floor betray it. It grinds, but not so as to be heard over the bells."}
    drawn:
      - {mark: chest, count: 3, at: walls}
  - id: gap
    name: Burial chamber
    adjoins: [Antechamber]
    suits: []
    zone: The household
    heart: false
    size: [medium, large]
    door: {kind: door, text: spiked gate, slope: down}
    looks:
      - glance: The sarcophagus is empty. A carved **false door** stands open on starless night. A much-mended net is staked across the room before it, hung with bells.
        details:
          - "**False door:** Nothing that goes in comes back. Light draws worse things, so no watch is kept in here. A <lamp> held close brings another in three rounds."
          - "**Sarcophagus:** The <sovereign> left by the door, and forgot a gold crown (<worth rich>). It lies on the sill, behind the net, where nobody cares to reach."
        props: {post: a stake of the net, cover: the sarcophagus}
        marks: [tomb, bones]
    drawn:
      - {name: false door, outline: long, at: far, size: [1, 0.3]}
      - {name: net, outline: barrier, at: far}
      - {mark: tomb, at: middle}
creatures:
  - name: Worse thing
    at: [gap]
    wandering:
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It backs away from three who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the mesh, and is trying not to ring the bells."]
lair:
  name: Throne room
  adjoins: [Antechamber]
  size: [large]
  dead_end: false
  looks:
    - glance: The <sovereign> meant to hold court here. There is a throne, and a camp bed. A century of **baskets** is stacked in order, with three spaces at the end.
      details: ["**Baskets:** All are empty but the oldest, which holds a stony loaf, a doll and a list of names. <band> suppose that it was a bad year."]
      props: {cover: the throne}
      marks: [throne]
  drawn:
    - {mark: dais, at: far}
    - {mark: throne, name: charter, upon: dais}
    - {name: baskets, outline: long, at: left, size: [3, 0.6]}
    - {mark: bed, at: near-right}
layout:
  rooms:
    Tomb porch: [48, 52, 5, 3]
    feast: [42, 51, 5, 5]
    cell: [54, 52, 4, 3]
    walk: [49, 44, 3, 7]
    stone: [53, 45, 5, 5]
    ropes: [44, 46, 4, 3]
    guards: [48, 40, 5, 3]
    ante: [48, 33, 5, 6]
    dorm: [44, 28, 3, 8]
    gap: [49, 25, 3, 5]
    Throne room: [54, 31, 6, 5]
    larder: [54, 37, 3, 2]
works:
  - from: Burial chamber
    to: Catacomb
    by: bell wire
    joins: [net, alarm bell]
    cause: "**Bell wire:** It runs from the net to <there>. A tug brings everyone but the sentries, <villain> too, in one minute."
    effect: "**Alarm bell:** The net in <there> rings it. Rung by hand, it draws <villain> from the charter for ten minutes."
  - from: Guard chamber
    to: Antechamber
    by: chain
    joins: [windlass, slab overhead]
    cause: "**Windlass:** It drops the slab in <there>, on friend and foe. The sentries will do it if the line breaks, to give the young a start."
    effect: "**Slab:** Let down from <there>, it shuts in all who are here or further in. It would delay a worse thing for a night."
band:
  wants: three baskets, the thief, and to be thanked just once
  next_move: They measure the Patients for baskets.
  seen: "**<villain>** is knotting cords for the net, and counting the spaces."
  talk: Cannot read, and has never broken a bargain. Trusts nobody from <town> near the charter, but would have it read out by one who has stood at the net, or dressed the wounded.
  fights: Keeps between the party and the charter, and breaks off at once if the bells ring.
  alarm: They shout "Only people!" Those in <dorm> come in two minutes, to herd the party to <lair>.
  orders:
  posts:
    watch:
      doing: sitting with their backs to the way in
      text: They ask, "Will you hand over your weapons?", and pass whoever says "I will". The Patients would sooner keep their cudgels.
    sleep:
      doing: asleep, with their feet already on the floor
      text: They wake for a bell, and for nothing else short of a shout.
    eat:
      who: [Goblin bonewife, Winged kobold, Orc champion]
      doing: dividing six rabbits by forty
      text: Does the cooking. Would sooner have hands than silver, and backs any payment that brings them.
  wandering: [twisting cord on the move, limping in with a rabbit, 'carrying soup to the clerk, and promising nothing']
lock:
  text: Whoever wears it must stay by the gate.
  force: Forcing it needs <check force>, and leaves only the net.
  at: [ante]
  found: round the cook's neck
countdown:
  - {when: After three hours, text: "The Patients try to carry the clerk home from <stone>, and cudgel one of <band>. Having struck first, they are no longer protected."}
  - {when: After eight hours, text: "The thing in <gap> rings a bell at last. Killing it costs three of <band>, and half of the net."}
  - {when: After sixteen hours, text: "Another bursts the net. The sentries drop the slab in <ante>, and the young are sent running."}
  - {when: After a day, text: "It is killed, at great cost, and the slab is raised. The bargain lapses, and the charter is burnt in <lair>."}
people:
  - id: clerk
    seen: "**<clerk>** is strapped to the altar, clutching an empty basket, with legs going like a dreaming dog's."
    text: "Could not go on carrying all that silver past the sick, in the winter of the fever. Says, \"If it must be me or the beds, keep the beds.\" Begs not to be untied. If freed, walks past every Patient, and reaches for the casebook. With that in the basket, turns for <lair>."
  - id: doctor
    where: feast
    at: [feast]
    seen: "**<doctor>** is handing out cudgels from a chair, and telling people not to overdo it."
    text: Always knew where the money came from. Told the clerk, "I will wait here", and the clerk thinks it safest so. Gives up the casebook only if convinced that the danger is real.
factions:
  - name: The Patients
    creature:
      number: 1d3+2
      special: They think that the bells are a show. Each should have died already, and none will run.
      doing: ["<count> **patients** are comparing scars."]
      wandering: 1d3+1 **patients** fetching water, at the pace of the slowest. They keep outside the sentries.
    next_move: They make a stretcher, to carry off the clerk.
clues:
  - tells: bargain
    glance: A **picture** of the first basket is carved on the wall.
    text: "**Picture:** There is no silver in it, only bread, a toy and a scroll. In the background, people in town clothes are helping with a net."
  - tells: person
    at: [walk]
    glance: Two long **scuffs** run along the floor.
    text: "**Scuffs:** The clerk's heels, dragged back to <stone>. The legs were stopped before anyone saw what they were after."
    handout:
  - tells: truth
    at: [dorm]
    glance: Little **clappers** hang in rows.
    text: "**Clappers:** One for each who fell at the net. There are twelve old ones, and thirty from the last three years. Any Patient would be ashamed to see them."
  - tells: danger
    at: [gap]
    glance: Broken **strands** litter the floor.
    text: "**Strands:** Old hemp, patched with bandage, patched with nettle. One can be snapped by hand. The net will not last another day."
rule:
  text: The oath stone hears all that is said in the tomb. Whoever says "I will" there loses command of their legs, which go only towards keeping the promise, until it is kept or the other party lets them off. The legs know the way. Those who swore the bargain are long dead, so it rests on honour.
  taught:
    glance: A **doormat** of black stone says, SAY, I WILL WIPE MY FEET.
    details: ["**Doormat:** Put here to teach visitors. The legs of whoever says it will not go on until the feet are wiped. Someone has added, MIND WHAT ELSE YOU SAY."]
  tested:
    at: [walk]
    details: ["**Pedlar:** Came here courting three days ago, and promised a sweetheart the moon. No step leads nearer to it. The sweetheart has gone home to wait. Asks, \"Will you fetch my love, to let me off?\" Whoever says \"I will\" is marched to <town>. Saw the charter carried by, with writing on its back."]
  usable: "**Threats:** <villain> is careful with words, but tired. Taunted with <check talk hard>, says \"I will kill you\", and must then follow the taunter anywhere."
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "Shepherds hear bells from the tomb at night, and then fighting.", truth: true}
  - {text: "Couples used to go to the tomb to make their vows, and were sorry.", truth: true}
  - {text: "<clerk> left home with an empty basket, and the doctor went after.", truth: true}
  - {text: "<band> have had every basket, and simply want more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
endings:
  - "**Pay in silver.** The infirmary is pledged for it, and closes. The clerk is handed over, and the peace lasts another century."
  - "**Fill the basket with something dear.** The casebook clears the debt. Each of the ninety must serve a year at the net, and only a few of them have been asked."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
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
  text: It stands on the throne. The bargain is on the back, which faced the town hall's wall for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. Anyone named in the basket owes a year at the net.
