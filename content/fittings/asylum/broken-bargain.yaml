occupants: [undead]
was: <site-name> was the pauper asylum of <town>, two miles off. It buried its inmates under numbers. Sixty years ago a gap in the world opened in its basement, and the living fled. The numbered dead got up out of their graves, and have held the gap ever since. About thirty are left.
wrong: They swore on the foundation stone to keep back what comes through, and harm nobody of <town>, for a basket a year. By custom it is full of silver. With that they bought wire to mend themselves, and headstones with names on. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
now: The dead are falling apart. <villain> has had the town's charter taken as a pledge, and wants the arrears and the thief by tomorrow, when the third year is up and the oath lapses. The silver is gone. It built the infirmary in <town>.
hook: The dead of <place> have walked into <town> and carried off its charter, without which anybody may claim it. <elder> offers <worth rich> for its return, and says that their dues have always been paid.
failure: <villain> burns the charter, and collects the arrears in bones, from people who are using them. Then the dead lie down, and the gap is left open.
way_in: The grounds are full of open graves. Most have good headstones. The last dozen have iron pegs, with numbers.
bounds: The windows are barred, and the basement has none. Bending a bar needs <check force hard>, and brings the dead, who think that something is getting out. The graves in the grounds are empty.
throughout: Cracked tiles, swept daily, and a smell of earth.
zones:
  The front: Where the town is received, once a year.
  The wards: Where the dead spend their hours off duty.
  The treatment rooms: Where they fight, are mended, and keep their accounts.
routine:
  - The dead keep hospital hours, knowing no others. They lie by turns in <ward>, answer the bells in <gap>, and carry their broken to <mending>. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk>, who came to confess, sits untouched in <stone> while <villain> waits. The Patients, living people from the infirmary, followed with cudgels, and have been let no further than <visitors>.
without: [Laundry, Nurses' station, Padded cell, Bath room, Treatment room, Boiler room, Specimen room, Waxed floor, Calming gas, Drop net, One-way door, Cockroach swarm, Ward cat, Night nurse, Leech, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity, Numbered bracelet]
goal:
  text: It stands on the baskets, in a sealed frame. The bargain is on the back. It asks for a basket of what the town holds dear, and does not say silver. <villain>, who needs wire, does not mention this, but is bound by it.
rooms:
  - name: Admissions
    size: [medium]
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: left, size: [2.2, 0.55]}
      - {name: notice, outline: panel, at: right}
    looks:
      - glance: Three dusty **cups** stand on the counter.
        details: ["**Cups:** Set out for the bearer, one for each missed year. Whoever lifts one, and apologises for <town>, is a guest."]
        props: {surface: the counter}
        marks: [counter]
  - id: visitors
    name: Visitors' room
    adjoins: [Admissions]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: benches, count: 6, at: walls}
      - {mark: table, count: 1, at: middle}
      - {name: bag, outline: small, size: 0.35, upon: table}
    looks:
      - glance: Bedding is spread on the benches. A surgeon's **bag** stands on the table.
        details: ["**Bag:** It has a drill and silver wire (<worth modest>). For a day of the doctor's bonesetting, the dead would wait a day more."]
        props: {surface: the benches}
        marks: [benches]
  - id: files
    name: Records room
    adjoins: [Admissions]
    dead_end: true
    suits: []
    drawn:
      - {mark: desks, name: register, count: 1, at: middle}
      - {mark: shelves, at: walls}
    looks:
      - glance: The **register** lies open among the shelves, with a number beside each name.
        details: ["**Register:** The dead have forgotten their names, and think it wrong to look one up before its stone is paid for. A dozen are still numbers. One that is simply told its name will do the teller one service."]
        props: {shelving: the shelves}
        marks: [shelves, desk]
  - id: day
    name: Day room
    adjoins: [Admissions]
    size: [large]
    suits: []
    drawn:
      - {mark: piano, at: middle}
      - {mark: pillars, count: 4, at: two-rows}
    looks:
      - glance: The chairs have been made into spears. Only the **piano** is left.
        details: ["**Piano:** Any of the dead who hear a waltz must dance it, as they did on Fridays."]
        props: {cover: the piano}
        marks: [piano]
  - id: stone
    name: Chapel
    zone: The wards
    depth:
    size: [medium]
    adjoins: [Day room]
    suits: []
    door: {kind: arch, text: pointed arch}
    drawn:
      - {mark: altar, name: stone, at: far}
      - {mark: pews, count: 8, at: rows}
    looks:
      - glance: The pews face a black foundation **stone**, with a hollow worn in it by baskets.
        details: ["**Stone:** Whoever lays a hand on it can ask if another has kept their word, and it hums for yes. It hums for the dead."]
        props: {surface: the stone}
        marks: [altar, benches]
  - id: ward
    name: Ward
    adjoins: [Day room]
    size: [large]
    suits: [sleep]
    ways:
      - {to: guard, kind: stairs, text: attendants' stair, note: "The dead use it at the bells. Creeping between the beds needs <check sneak>."}
    drawn:
      - {mark: cots, count: 18, at: sides}
    looks:
      - glance: The iron beds have numbers. A dish holds **coins**, for the sleepers' eyes.
        details: ["**Coins:** One pair is left (<worth trifle>), and they take turns. The rest went on wire."]
        props: {surface: the beds}
        marks: [cots]
  - id: laundry
    name: Kitchen and laundry
    adjoins: [Day room]
    suits: []
    zone: The wards
    size: [medium]
    door: {text: steam-warped door}
    ways:
      - {to: outside, text: back door}
    drawn:
      - {mark: tub, count: 3, at: left}
      - {mark: stove, name: range, at: far, size: 1.6}
      - {mark: table, name: net, count: 1, at: middle}
    looks:
      - glance: The range has been cold for sixty years. A spare **net** lies on the table, knotted out of strait waistcoats from the tubs.
        details: ["**Net:** Thrown, it holds anything for two rounds. The silver used to buy cord."]
        props: {container: the tubs}
        marks: [tub]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    facts: [long]
    suits: []
    drawn:
      - {outline: long, size: [1.1, 0.45], name: trolleys, count: 3, at: sides}
    looks:
      - glance: The trolleys bristle with **stakes**.
        details: ["**Stakes:** Two people can wheel them into a barrier in a round. It holds for ten."]
        props: {cover: the trolleys}
        marks: [cots]
  - id: mending
    name: Mortuary
    adjoins: [Trolley corridor]
    suits: [store]
    ways:
      - {to: Operating theatre, text: porters' door}
    drawn:
      - {mark: slab, at: middle}
      - {mark: bones, upon: slab}
      - {mark: shelves, count: 2, at: right}
    looks:
      - glance: Spare **bones** are sorted on the slab, beside an empty reel.
        details: ["**Bones:** Those too broken to mend have given them up. They are tied on with bootlaces now."]
        props: {surface: the slab}
        marks: [slab, bones]
  - id: guard
    name: Guard room
    zone: The treatment rooms
    size: [small, medium]
    adjoins: [Trolley corridor]
    suits: []
    drawn:
      - {mark: racks, name: spears, count: 1, at: right}
      - {mark: benches, count: 2, at: left}
    looks:
      - glance: The attendants once sat on these benches. Barbed **spears** fill the rack.
        details: ["**Spears:** They give <edge> against worse things. The dead take whoever carries one for a volunteer."]
        props: {surface: the benches}
        marks: [benches, racks]
  - id: gap
    name: Old ward
    zone: The treatment rooms
    depth:
    adjoins: [Guard room]
    suits: []
    drawn:
      - {name: slit, outline: long, at: middle, size: [1.2, 0.15]}
      - {name: net, outline: ring, upon: slit, size: 3.4}
      - {mark: bones, count: 4, at: corners}
      - {outline: trail, beside: slit}
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It backs away from three or more who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the net, and is trying not to ring the bells."]
lair:
  name: Operating theatre
  adjoins: [Trolley corridor]
  size: [large]
  dead_end: false
  drawn:
    - {mark: slab, at: middle}
    - {mark: urns, name: baskets, count: 10, at: far}
    - {mark: benches, count: 8, at: ring, beside: slab}
    - {name: charter, at: far}
  looks:
    - glance: Old **baskets** are ranged in order behind the students' benches, with three spaces at the end.
      details: ["**Baskets:** The oldest held no silver, only a loaf and a list of the town's children. It was read out, and accepted. The clerk's basket and list would clear all three years."]
      props: {surface: the benches}
      marks: [benches, slab]
layout:
  rooms:
    Admissions: [20, 21, 5, 4]
    files: [16, 21, 4, 4]
    visitors: [25, 21, 4, 4]
    day: [19, 14, 7, 7]
    stone: [20, 7, 5, 7]
    ward: [8, 15, 11, 6]
    laundry: [26, 15, 7, 6]
    corridor: [16, 19, 12, 2]
    guard: [11, 17, 5, 4]
    gap: [9, 11, 7, 6]
    mending: [26, 14, 4, 5]
    Operating theatre: [19, 12, 7, 7]
  doors: {corridor: [19, 20], Operating theatre: [23, 18]}
  captions:
    - {text: open graves, at: [12, 24]}
    - {text: numbered pegs, at: [31, 24]}
    - {text: open graves, at: [13, 11]}
works:
  - from: Old ward
    to: Ward
    by: bell wire
    joins: [net]
    cause: "**Bell wire:** It runs from the net to <there>. A tug brings everybody down."
    effect: "**Bell:** When it is rung from <there>, the dead all go, for twenty minutes."
  - from: Day room
    to: Operating theatre
    by: ""
    cause: "**Floor:** It is thin, and <there> is underneath."
    effect: "**Waltz:** One played in <there> is heard here, and <villain> dances too."
lock:
  at: [guard]
traps: []
people:
  - id: clerk
    text: Spent every coin on the infirmary. Said "I will confess" at the stone, so can walk only towards <villain>, and has sat still for two days. Will lend the basket, and list the ninety people whose lives were saved.
  - id: doctor
    where: visitors
    at:
band:
  seen: "**<villain>** is tying its jaw on again. Its nightshirt is marked No. 1."
  wants: three baskets, the thief, and the rest of their names
  talk: Said that it would take its own name last, and is still a number. Thinks that the town has forgotten them twice. Hears out anybody who has looked it up in <files>.
  fights: Raises the fallen in sight a round later, unless their bones are scattered. Breaks off for the bells.
  alarm: One jaw clacks, and the rest take it up. Those in <sleep> come in five minutes.
  next_move: They leave the head of a worse thing on the steps of the town hall.
  view: They have had our silver, and very nice stitching.
  orders:
  posts:
    watch:
      doing: minding the gate, in numbered nightshirts
      text: They open the iron gate to whoever brings a basket, or an apology. The Patients have brought neither.
    sleep:
      doing: lying to attention, as if for the doctor's round
      text: Those with headstones say their own names over and over. The others listen.
    store:
      doing: sharing out one good leg
      text: The leg goes to whoever is next on watch. They think that the net will last until tonight.
  wandering: [carrying a neighbour's arm, dragging a coil of knotted sheets, carrying a worse thing's head in a pillowcase]
factions:
  - name: The Patients
    creature:
      look: Living people of all ages, with well-stitched scars.
      wandering: 1d2+1 **patients**, who slipped through the gate when the bells rang, and are lost.
rule:
  text: The foundation stone hears all that is said in <place>. Whoever says "I will" there can walk only towards keeping the promise, until it is kept or they are let off by whoever it was made to.
  taught:
    glance: A **notice** reads SAY, I WILL WIPE MY FEET.
    details: ["**Notice:** An early bearer put it up, as a lesson. The legs of whoever says it will not go on until the feet are wiped."]
  tested:
    at: [corridor]
    glance: A **skull** has rolled under a trolley.
    details: ["**Skull:** It asks, \"Will you take me back to my post?\" Whoever says \"I will\" can walk only towards <gap>, and what is in the net."]
clues:
  - tells: bargain
    glance: A **picture** is scratched in the plaster.
    text: "**Picture:** It shows the first basket, with a loaf and a paper in it. The back of the charter, in <lair>, would say what is really owed."
  - tells: person
    text: "**Letter:** <clerk> cannot walk back to <doctor-room> with it, and is ashamed to call out."
  - tells: truth
    at: [mending]
    glance: Seven grave **pegs** lie in a wreath.
    text: "**Pegs:** Of those who came apart for good in <gap>, in the unpaid years. None had a name yet. The Patients would be ashamed to see them."
  - tells: danger
    glance: A clawed **track** leads from a new patch in the net to the gate.
    text: "**Track:** Last night one got that far before the dead killed it. With them gone, one a night would reach <town>."
scenes:
  - {at: [Director's office], glance: The mason's **bills** are on a spike., details: ["**Bills:** Paid to the day, until three years ago. They would convince <elder>."]}
  - {at: [Dispensary], glance: The **plaster** has been used up., details: ["**Plaster:** A sack of it would buy any of the dead."]}
  - {at: [Property room], glance: The patients' own **clothes** are still in parcels., details: ["**Clothes:** The dead have never been told that they may have them back."]}
  - {at: [Dining hall], glance: Empty **bowls** are laid at noon., details: ["**Bowls:** Real soup would hold the dead for ten minutes, while it falls through."]}
  - {at: [Sun room], glance: A warning **beacon** stands unlit., details: ["**Beacon:** Lit, it has <town> out of its homes in an hour."]}
signs:
  plain: [A finger lies on <surface> with a bootlace round it., The six-eyed skull of a worse thing hangs on <post>., Somebody has scratched three empty baskets on <cover>.]
  faint: [A little bell hangs on <post>., A number has been scratched on <surface>., A twist of rusty wire lies here.]
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "Bells are heard from <place> at night, and then fighting.", truth: true}
  - {text: "The mason has lost a very quiet customer.", truth: true}
  - {text: "<clerk> left home with an empty basket, and half of the infirmary followed.", truth: true}
  - {text: "The dead have had every basket, and only sit on it.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients rush the gate without the doctor, to take a hostage from <mending>. They strike first, and two are caught."}
  - {when: After eight hours, text: "<clerk> leaves <clerk-room> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The rotten net bursts in <gap>. A worse thing gets past the dead, and sets off for <town>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
endings:
  - "**Pay in full.** The infirmary is sold and the clerk handed over. The dead get their wire, and their stones."
  - "**Fill the basket with something dear.** <villain> must accept the ninety names. Those people owe a day a month, to mend the dead and call them by theirs."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
