was: <site-name> was cut for one <sovereign>, into a hill that <town> has since grown over. Its priests are long gone. Its pillars were carted off for building stone, and timber props put in their place.
wrong: The poorest street of <town> stands on the tomb, and the crew that kept it propped was dismissed to save money. Then a bounty was set on <band>, and hunters came at them down every well and cellar.
way_in: Steps go down behind the last house of the street, where all the doors have been planed to fit.
throughout: Square-cut rock, without daylight. Timbers creak on the stumps of pillars, and carts can be heard overhead.
zones:
  The mourners' rooms: The crew's end, which the Bounty Men have taken.
  The household: The servants' graves, where <band> are at bay.
  The sealed rooms: Under the middle of the street, where the weight has gone.
routine:
  - With their six holes buried, the Bounty Men have come in by <entrance>, and pick off strays from <yard>. <band> will not go in after them, having heard how its roof sounds.
  - <villain> stays by the king prop in <lair>, as the one threat that <town> might heed. <shorer> was on the way to mend it yesterday, was taken for a hunter, and is shut in <bones>.
without: [Embalming room, Consort's tomb, Painted hall, False tomb, Treasury, Libation well, Boat hall, Throne room, Scythe, Dart mourners, Tilting slab, Red dust, Clay guardian, Hired mourner, Death mask, Lapis collar]
goal:
  text: The shorer dropped it in running, and <villain> has put it behind the king prop. It shows that the three red props here can be dropped safely, and where new timber would save the street. <alderman>, who is well insured, means to burn it.
rooms:
  - name: Tomb porch
    suits: []
    size: [small, medium]
    looks:
      - glance: Two stone jackals have been made to carry a beam. The crew's hard **hats** hang from it.
        details: ["**Hats:** Four. Each turns one falling stone. The hunters wear the same kind, as <band> have noticed."]
        props: {cover: the stone jackals, post: the beam}
        marks: [statue]
  - id: yard
    name: Masons' shop
    adjoins: [Tomb porch]
    suits: []
    looks:
      - glance: Sound **timber** is stacked to a sagging roof, among spare coffins.
        details: ["**Timber:** Never put up, since it takes two people to carry a prop. Setting one takes ten minutes. A room that is propped so is spared its fall."]
        props: {cover: the timber, container: the nearest spare coffin}
        marks: [racks, tomb]
  - name: Processional way
    adjoins: [Tomb porch]
    suits: []
    common: false
    looks:
      - glance: Stone **mourners** line the walls, chalked with ticks and crosses.
        details: ["**Mourners:** The shorer's marks. A pursuer who is led past a cross brings down stones, for <harm slight>."]
        props: {cover: the stone mourners}
        marks: [statue]
  - id: chapel
    name: Offering chapel
    adjoins: [Processional way]
    suits: []
    looks:
      - glance: A **lunch tin** hangs over the offering table, on a string that comes down the old incense flue.
        details: ["**Lunch tin:** The shorer's mother sends it daily. It holds a pie. She would rouse the street for a note put in it, given a reason that they would believe."]
        props: {surface: the offering table}
        marks: [altar, braziers]
  - id: fall
    name: Feast hall
    adjoins: [Processional way]
    suits: []
    zone: The mourners' rooms
    door: {kind: arch, text: cracked arch}
    looks:
      - glance: The sixth fall has dropped somebody's cellar on the long table, pickles and all. A hunter's **boots** stick out of the rubble.
        details: ["**Boots:** Their owner takes twenty minutes to dig out. He has <worth modest>, and a note from <alderman> that doubles the bounty for each prop broken."]
        props: {surface: the long table, cover: the rubble}
        marks: [rubble, long-table]
  - id: guards
    name: Guard chamber
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: Ranks of **clay soldiers** stand about, stuck full of hunters' bolts.
        details: ["**Clay soldiers:** In poor light the Bounty Men shoot at any that moves. One slid forward draws a whole volley."]
        props: {cover: the clay soldiers, post: the standard-bearer}
        marks: [statue]
  - name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    looks:
      - glance: The lowest **niches** have been cleared of old bodies, to make room for new.
        details: ["**Niches:** They hold those of <band> who fell in the six hunts, each short of an ear or the like. Whoever brings the hunter's trophies back here is let through to <villain>."]
        props: {shelving: the niches, perch: the top niches, small-things: the wrappings}
        marks: [niches]
  - id: bones
    name: Ossuary
    adjoins: [Guard chamber]
    suits: []
    size: [small, medium]
    looks:
      - glance: "**Skulls** are stacked like brickwork to the roof, which is resting on them."
        details: ["**Skulls:** One bursts about every hour. They make a fair clock, and there are not many good ones left."]
        props: {small-things: the skulls, cover: the stack of skulls}
        marks: [bones]
  - id: chariot
    name: Chariot room
    adjoins: [Guard chamber]
    suits: [store]
    looks:
      - glance: The crew's **screw jack** lies in a gilded chariot, with a label saying To Be Sold.
        details: ["**Screw jack:** It needs two to carry, or one with the chariot. Set beside the king prop, it bears the load for a week."]
        props: {container: the chariot, cover: the chariot, post: the chariot pole, surface: the chariot}
        marks: [cart]
  - id: ante
    name: Antechamber
    adjoins: [Guard chamber]
    suits: []
    looks:
      - glance: Two black statues stand knee deep in rubble. A **plumb line** hangs between them, well off its mark.
        details: ["**Plumb line:** It jumps a round before anything falls, and can be carried."]
        props: {post: the statues}
        marks: [statue, rubble]
  - id: sand
    name: Sand chamber
    adjoins: [Antechamber]
    suits: []
    zone: The sealed rooms
    looks:
      - glance: A stone **hopper** hangs from the roof, stopped with a clay plug.
        details: ["**Hopper:** Forty tons of sand, meant for burying robbers. The crew have chalked on it, LAST RESORT."]
        props: {cover: the hopper}
        marks: [machinery]
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  looks:
    - glance: Beside a sarcophagus the huge **king prop**, bowed and splitting, holds open a fissure in the roof. Three red props stand well clear.
      details: ["**King prop:** If the fissure closes, the street falls, though this room would stand. The prop will last a day, or five great blows, and <villain> strikes one in each round that a fight is going badly."]
      props: {cover: the sarcophagus, post: the king prop}
      marks: [tomb, pillars]
works:
  - from: Sand chamber
    to: Burial chamber
    cause: "**Plug:** Broken, it sends the sand to <there>, and packs the king prop beyond the reach of any blow. The plan is buried too, unless fetched first."
    effect: "**Spouts:** Sand from <there> would fill this room waist deep in a minute. Nobody could then strike the king prop, or mend it."
  - from: Offering chapel
    to: Ossuary
    cause: "**Offering drain:** It runs to <there>, and carries a voice or a key. Somebody at the far end is asking for pie."
    effect: "**Drain:** Wine for the poor dead came down it from <there>. It carries a voice, or anything as small as a key."
band:
  seen: "**<villain>** is leaning on the king prop, and listening to the street."
  offers: to leave the props alone, while nothing attacks them
lock:
  door: crew's iron gate
  text: The gate locks when slammed, as the shorer found.
  key: Iron gate's key
  to: [bones]
  at: [guards]
  found: by the tool bag, where it was dropped
people:
  - id: shorer
    where: bones
    seen: "**<shorer>**, grey with dust, is listening for the next fall."
    text: Ran in here from <band>, and slammed the gate. Stayed on unpaid, having a mother in the street above. Given a mallet and wedges, can make the king prop last a month, with ten minutes' work.
clues:
  - tells: person
    at: [guards]
    text: "**Tool bag:** It holds a mallet and six wedges, stamped <shorer>. Running footprints lead from it to <bones>."
  - tells: deadline
    text: "**Gauge:** The shorer tied a label to it yesterday."
  - {tells: danger, at: [chapel]}
rule:
  taught: {at: [entrance]}
  tested: {at: [Processional way]}
traps:
  - name: Hunters' deadfall
    at: [fall]
    tell: A **flask** stands under a coffin lid, which is tilted up on a stick.
    trigger: Taking the flask, which the Bounty Men left as bait.
    effect: The stone lid drops for <harm serious>, and pins its catch. They look in hourly, with a sack.
    bypass: Leave it, as <band> do, or hook the flask out. It holds <drink>.
scenes:
  - at: [Priest's cell]
    glance: The foreman used this as an office. A **surveyor's report** is pinned up, stamped Not To Be Circulated.
    details: ["**Surveyor's report:** It foretold all this, and <alderman> initialled it the week before insuring the street. It would end the bounty."]
  - at: [Jar room]
    glance: A **cat** with a ribbon has come down through a crack, and cannot get back.
    details: ["**Cat:** It follows whoever feeds it, and bolts a round before anything falls."]
  - at: [Jar room]
    glance: Soapy **suds** drip in here, from a broken drain in the street.
    details: ["**Suds:** A flaskful, poured out, sends any runner headlong."]
  - at: [Priest's cell]
    glance: The crew's **maul** leans here, as long as a person.
    details: ["**Maul:** It knocks out a red prop's wedge from well clear, or breaks a door in three blows."]
  - at: [Jar room, Priest's cell]
    glance: A **rope ladder** hangs from a hole in the roof, now plugged with rubble.
    details: ["**Rope ladder:** The first hunt came this way. Thirty feet of it can be cut down."]
