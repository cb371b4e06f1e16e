occupants: [goblins, kobolds, rat-folk]
was: <site-name> was cut for one <sovereign>, into a hill that <town> has since grown over. Its priests are long gone. Its pillars were carted off for building stone, and timber props put in their place.
wrong: The poorest street of <town> stands on the tomb, and the crew that kept it propped was dismissed to save money. Then a bounty was set on <band>, and hunters came at them down every well and cellar.
way_in: Steps go down behind the last house of the street, where all the doors have been planed to fit.
throughout: Square-cut rock, without daylight. Timbers creak on the stumps of pillars, and carts can be heard overhead.
zones:
  The mourners' rooms: The crew's end, which the Bounty Men have taken.
  The household: The servants' graves, where <band> are at bay.
  The sealed rooms: Under the middle of the street, where the weight has gone.
routine:
  - With their six holes buried, the Bounty Men have come in by <entrance>, and pick off strays from <yard>. <band> will not go in after them, having heard how its roof sounds. The hunters have not listened.
  - <villain> stays by the king prop in <lair>, as the one threat that <town> might heed. <shorer> was on the way to mend it yesterday, was taken for a hunter, and is shut in <bones>.
without: [Embalming room, Consort's tomb, Painted hall, False tomb, Treasury, Libation well, Boat hall, Throne room, Scythe, Dart mourners, Tilting slab, Red dust, Clay guardian, Hired mourner, Death mask, Lapis collar, Tomb beetle, Grave asp, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Ferryman's fare, Heart scarab]
goal:
  text: The shorer dropped it, and <villain> keeps it behind the king prop. It shows which props can go, and where new timber would save the street. <alderman>, who is well insured, wants it burnt before any inquiry digs it up.
rooms:
  - name: Tomb porch
    suits: []
    size: [small]
    looks:
      - glance: "A stone jackal has been made to carry a beam. The crew's hard **hats** hang from it."
        details: ["**Hats:** Four. Each turns one falling stone. The hunters wear the same kind, as <band> have noticed."]
        props: {cover: the stone jackal, post: the beam}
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
    size: [medium, large]
  - name: Processional way
    size: [medium]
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
      - glance: "A **lunch tin** hangs down the incense flue, over an altar."
        details: ["**Lunch tin:** A pie, from the shorer's mother. She would rouse the street for a note that proves the danger."]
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
        details: ["**Boots:** Their owner, left for dead, is alive, and takes twenty minutes to dig out. He has <worth modest>, and a note from <alderman> that doubles the bounty for each prop broken."]
        props: {surface: the long table, cover: the rubble}
        marks: [rubble, long-table]
    size: [medium]
  - id: guards
    name: Guard chamber
    size: [medium]
    adjoins: [Processional way]
    suits: [watch]
    looks:
      - glance: Two **clay soldiers** are stuck full of hunters' bolts.
        details: ["**Clay soldiers:** In poor light the Bounty Men shoot at any that moves. One slid forward draws a whole volley."]
        props: {cover: the clay soldiers, post: the standard-bearer}
        marks: [statue]
  - name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    looks:
      - glance: "The young and old of <band> have been put in the deepest **niches**, where the roof is best."
        details: ["**Niches:** The lowest hold the dead of six hunts, each short of an ear. Whoever brings back the hunter's trophies is taken to <villain>."]
        props: {shelving: the niches, perch: the top niches, small-things: the wrappings}
        marks: [niches]
    size: [medium, large]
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
    size: [medium]
    door: {kind: double-door, text: pair of painted doors}
    adjoins: [Guard chamber]
    suits: [store]
    looks:
      - glance: The crew's **screw jack** lies in a stripped chariot, with a label saying To Be Sold.
        details: ["**Screw jack:** It needs two to carry, or one with the chariot. Set beside the king prop, it bears the load for a week."]
        props: {container: the chariot, cover: the chariot, post: the chariot pole, surface: the chariot}
        marks: [cart]
  - id: ante
    name: Antechamber
    size: [medium]
    adjoins: [Guard chamber]
    suits: []
    looks:
      - glance: "A **well** from the street came down here, and is now a heap of rubble with a bucket in it."
        details: ["**Well:** The first hunt came by it, and the first prop was broken to shut it. An hour's digging opens a way up."]
        props: {cover: the rubble}
        marks: [rubble]
  - id: sand
    name: Sand chamber
    adjoins: [Antechamber]
    suits: []
    zone: The sealed rooms
    looks:
      - glance: "A stone **hopper** is chalked LAST RESORT."
        details: ["**Hopper:** Sand, for burying robbers."]
        props: {cover: the hopper}
        marks: [machinery]
    size: [small, medium]
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  looks:
    - glance: "The huge **king prop**, bowed and splitting, holds up the roof. Slim red props stand round a sarcophagus."
      details: ["**King prop:** If it goes, the street falls within the hour. It will bear five great blows, and <villain> strikes one in each round that a fight is going badly."]
      props: {cover: the sarcophagus, post: the king prop}
      marks: [tomb, pillars]
works:
  - from: Sand chamber
    to: Burial chamber
    cause: "**Plug:** Broken, it sends the sand to <there>, and packs the king prop beyond reach of any blow. The plan is buried too, unless fetched first."
    effect: "**Spouts:** Sand from <there> would bury the foot of the king prop in a minute, beyond striking or mending."
  - from: Offering chapel
    to: Ossuary
    cause: "**Echo:** A crack carries voices to <there>. Somebody is asking for pie."
    effect: "**Crack:** It carries voices from <there>, and a cruel smell of pie."
band:
  seen: "**<villain>** sits on the sarcophagus, a short dash from the king prop, listening to the street."
  offers: to leave the props alone, while nothing attacks them
  talk: Hears anyone who comes carrying timber, and nobody who carries a sack.
  alarm: They knock on a prop. Those in <sleep> come in a minute, with mallets.
  orders: {store: to find out what the jack is for}
lock:
  door: crew's iron gate
  text: The gate locks when slammed. <band> do not care to let a hunter out.
  key: Iron gate's key
  to: [bones]
  at: [guards]
  found: on the sentries' nail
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
  - {tells: danger, at: [bones], glance: A **slate** is propped against the skulls., text: "**Slate:** The shorer's sums. One more broken prop, anywhere, will bring down <hunter-room>. <hunter> would believe them."}
rule:
  taught: {at: [entrance]}
  tested: {at: [Processional way], glance: 'A red **prop** holds up the middle of the roof, with its wedge hanging by a splinter.', details: ["**Prop:** <band> have the knack of it. Others need <check sneak> to creep by, or rock falls on whoever is next (<harm serious>). Driving the wedge home is safe, and loud."]}
  usable: "**Wedges:** The crew set the red props to drop their load on the sarcophagus, where <villain> sits. One tap frees each. Getting clear costs <villain> a round."
traps: []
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
