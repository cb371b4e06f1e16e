occupants: [goblins, kobolds, rat-folk]
titles: [The Weight on <site-name>, One Way In, A Finger's Breadth a Day]
was: <site-name> was cut for one <sovereign>, into a hill that <town> has since grown over. Its pillars were carted off for building stone, and timber props put in their place. For years <band> lived quietly at the back, and held the lamp for the crew that kept it up.
wrong: The poorest street of <town> stands on the tomb. Its landlord, <alderman>, dismissed the crew two years ago to save money, and the props began to rot. The insurance covers malice, but not neglect. So the landlord set a bounty on <band>, to goad them into doing damage, and has the hunters let in by wells and cellars, each beside a prop that matters.
now: After each hunt <villain> has had a prop broken, to bury the hole that the hunters came by. Four have gone in a month, and the weight of the street has shifted onto one.
brings_band: true
hook: Twenty homes have begun to sink by a finger's breadth a day. <alderman> offers <worth rich> for the plan of the props, which went in yesterday with <shorer>, the last of the crew.
failure: The king prop goes, and twenty homes with it. Most of <band> are under them. <alderman> is paid in full.
way_in: Steps go down behind the last house of the street, where all the doors have been planed to fit.
throughout: Square-cut rock, without daylight. Timbers creak, grit patters, and carts can be heard overhead.
bounds: The hunters' four holes are all buried. Digging one out takes half a day, and strains the king prop as much as a great blow. The incense flue is a foot wide.
zones:
  The mourners' rooms: The crew's end, where the Bounty Men have moved in.
  The household: The servants' graves and stores, where <band> are at bay.
  The sealed rooms: Under the middle of the street, where the weight has gone.
routine:
  - About thirty of <band> are left. The bounty would follow them anywhere, and the young cannot run. They used to glean the market by night. Now they eat what falls in with the cellars, and drink in <well>. <villain> stays by the king prop, as the one threat that <town> might heed. The envoy who went to say so was shot for the bounty.
  - With their last hole buried, the Bounty Men came in by <entrance> last night. They do not like the look of the red prop in <walk>, so they are in <yard>, building a roof to carry. They let the party by, to see where the rocks land.
  - The tenants have been told that it is only settling, and have paid to the month's end.
without: [Embalming room, Consort's tomb, Painted hall, False tomb, Treasury, Sand chamber, Boat hall, Throne room, Scythe, Dart mourners, Tilting slab, Red dust, Clay guardian, Hired mourner, Death mask, Lapis collar, Tomb beetle, Grave asp, Alabaster lamp, Jar of burial resin, Advance obituary, Mouth opener, Robber's rod, Ferryman's fare, Heart scarab]
goal:
  text: <villain> took it from the shorer, and sits on it. It shows where new timber would save the street. It also marks the four broken props as Never To Be Touched, and <alderman> has initialled it, which is why it is wanted.
rooms:
  - name: Tomb porch
    suits: []
    size: [small, medium]
    looks:
      - glance: The crew's hard **hats** hang on a stone jackal.
        details: ["**Hats:** Each halves the harm of one fall. <band> take a stranger who wears one for the new crew."]
        props: {cover: the stone jackal}
        marks: [statue]
    drawn:
      - {mark: statue, name: jackal, at: far-left}
      - {name: model, outline: small, at: far-right}
      - {mark: posts, count: 2, toward: outside}
  - id: yard
    name: Masons' shop
    adjoins: [Tomb porch]
    suits: []
    size: [medium, large]
    door: {kind: open, text: wide rough doorway}
    looks:
      - glance: The crew's last **timber** is stacked under a sagging roof. Bedrolls lie in the masons' spare coffins.
        details: ["**Timber:** Never put up, since a prop takes two tall people to set. That is ten minutes' work, and spares a room its fall."]
        props: {cover: the timber, container: the nearest spare coffin}
        marks: [tomb]
    drawn:
      - {name: timber, outline: long, at: far, size: [3, 0.8]}
      - {mark: tomb, count: 5, at: left}
      - {mark: workbench, at: right}
  - id: chapel
    name: Offering chapel
    adjoins: [Tomb porch]
    size: [small, medium]
    dead_end: true
    suits: []
    shape: apse
    looks:
      - glance: A **lunch tin** hangs down the incense flue. The crew ate off the altar.
        details: ["**Lunch tin:** The shorer's mother lowers it from her yard. The hunters had the pie, so she will think that all is well. Sent proof against the landlord, she could empty the street in an hour."]
        props: {surface: the altar}
        marks: [altar]
    drawn:
      - {mark: altar, at: far}
      - {name: flue, outline: overhead, at: near-left, size: 0.6}
  - id: walk
    name: Processional way
    size: [medium, large]
    adjoins: [Tomb porch]
    suits: []
    common: false
    looks:
      - glance: Stone **mourners** line the walls, some with their heads knocked off.
        details: ["**Mourners:** Old falls did that. Whoever stands by a whole one is safe from the next."]
        props: {cover: the stone mourners}
        marks: [statue, posts]
    ways:
      - {to: nowhere, text: hunters' hole}
    drawn:
      - {mark: posts, name: red prop, at: middle, trap: true}
      - {mark: statue, count: 6, at: sides}
  - id: fall
    name: Feast hall
    adjoins: [Processional way]
    suits: []
    zone: The mourners' rooms
    door: {kind: arch, text: cracked arch}
    dead_end: false
    size: [medium, large]
    looks:
      - glance: Two days ago a fall dropped somebody's cellar in here, pickles, mangle and all. A hunter's **boots** stick out of the rubble, and so does a reed.
        details: ["**Boots:** Their owner is alive, and takes twenty minutes to dig out. The hunters left him for dead. One of <band> pours water down the reed twice a day, as he would tell anybody."]
        props: {surface: the long table, cover: the rubble}
        marks: [rubble, long-table]
    ways:
      - {to: chariot, kind: crawl, text: pickle run, note: "The hunters have not seen it. Anyone tall needs <check sneak>, or is half buried (<harm slight>) and heard."}
    drawn:
      - {mark: rubble, name: fallen cellar, count: 4, at: far}
      - {name: boots, upon: rubble}
      - {mark: long-table, at: right}
  - id: guards
    name: Guard chamber
    adjoins: [Processional way]
    door: {kind: arch, text: timbered arch}
    suits: [watch]
    size: [medium, large]
    looks:
      - glance: Two **clay soldiers** are stuck full of hunters' bolts.
        details: ["**Clay soldiers:** The sentries use them to draw fire. An earlier hunt took their ears, and was paid for them."]
        props: {cover: the clay soldiers, post: the clay soldiers}
        marks: [statue]
    drawn:
      - {mark: statue, name: clay soldiers, count: 2, toward: walk}
      - {name: sentries, at: middle}
  - id: niches
    name: Catacomb
    adjoins: [Guard chamber]
    suits: [sleep]
    common: false
    dead_end: true
    size: [large]
    looks:
      - glance: The young and old have been put in the furthest **niches**. The crew's **screw jack** holds up the roof over them.
        details:
          - "**Niches:** The lowest hold the dead of four hunts, each short of an ear. Whoever brings back the hunters' sack is taken to <villain>."
          - "**Screw jack:** It would bear the king prop's load for a week. It can be spared only if timber from <yard> is put here first."
        props: {shelving: the niches, perch: the top niches}
        marks: [niches]
    drawn:
      - {mark: niches, at: walls}
      - {name: screw jack, outline: round, size: 0.6, at: middle}
  - id: bones
    name: Ossuary
    adjoins: [Guard chamber]
    suits: []
    size: [small, medium]
    looks:
      - glance: The crew used this as a lock-up. **Skulls** are stacked like brickwork to the roof, which is resting on them.
        details: ["**Skulls:** One bursts a minute before any fall."]
        props: {small-things: the skulls, cover: the stack of skulls}
        marks: [bones]
    drawn:
      - {mark: bones, name: skulls, count: 4, at: walls}
  - id: chariot
    name: Chariot room
    size: [medium]
    door: {kind: double-door, text: pair of painted doors}
    adjoins: [Guard chamber]
    suits: [store]
    dead_end: false
    looks:
      - glance: A stripped **chariot** holds the larder, which is all pickles.
        details: ["**Chariot:** It rolls, and would carry four props. Under the jars is a christening mug (<worth modest>) that came down with them. <band> mean to give it back."]
        props: {container: the chariot, cover: the chariot, post: the chariot pole, surface: the chariot}
        marks: [cart]
    ways:
      - {to: well, kind: crawl, text: water carriers' run}
    drawn:
      - {mark: cart, name: chariot, at: middle}
      - {mark: urns, at: far}
  - id: ante
    name: Antechamber
    size: [medium]
    adjoins: [Guard chamber]
    suits: []
    looks:
      - glance: Rotten **props** stand in the wet, furred with mould.
        details: ["**Props:** A finger sinks into any of them. Nobody's malice did that, as an insurer would see at once."]
        props: {post: the props}
        marks: [posts]
    ways:
      - {to: nowhere, text: hunters' hole}
    drawn:
      - {mark: posts, count: 4, at: two-rows}
      - {name: tool bag, at: middle}
  - id: well
    name: Libation well
    adjoins: [Antechamber]
    suits: []
    size: [small, medium]
    dead_end: false
    looks:
      - glance: The street's well was sunk through here, and is now choked with **rubble**. Water runs from it into a basin.
        details: ["**Rubble:** The first hunt came this way, in the bucket."]
        props: {cover: the rubble, water: the basin}
        marks: [well, rubble]
    drawn:
      - {mark: well, name: choked well, at: far}
      - {mark: rubble, beside: well}
      - {mark: trough, name: basin, at: left}
lair:
  name: Burial chamber
  adjoins: [Antechamber]
  size: [large]
  looks:
    - glance: The huge **king prop** is bowed and splitting. Three slim red props stand about, one of them thick with dust. The sarcophagus has not been opened.
      details: ["**King prop:** If it goes, the street follows in ten minutes. It will bear five great blows."]
      props: {cover: the sarcophagus, post: the king prop}
      marks: [tomb, posts]
  drawn:
    - {mark: water, at: middle, size: [1.2, 1.2]}
    - {name: king prop, outline: round, upon: water, size: 0.5}
    - {mark: tomb, beside: water, at: far}
    - {mark: posts, name: dusty prop, beside: tomb}
    - {mark: posts, name: red props, count: 2, at: two-rows, trap: true}
layout:
  rooms:
    Tomb porch: [48, 52, 5, 3]
    yard: [41, 51, 6, 5]
    chapel: [54, 52, 4, 3]
    walk: [49, 43, 3, 8]
    fall: [53, 43, 5, 4]
    guards: [48, 37, 5, 5]
    niches: [40, 40, 7, 3]
    bones: [44, 36, 3, 3]
    chariot: [54, 37, 4, 3]
    ante: [48, 32, 5, 4]
    well: [54, 31, 4, 4]
    Burial chamber: [48, 25, 5, 6]
works:
  - from: Guard chamber
    to: Processional way
    by: cord
    joins: [sentries, red prop]
    cause: "**Cord:** It pulls the wedge of the red prop in <there>."
    effect: "**Cord:** The sentries in <there> pull it at the sight of a hunter or a drawn weapon."
  - from: Libation well
    to: Burial chamber
    by: drain
    joins: [basin, king prop]
    cause: "**Overflow:** It took wine to <there>. Its bung has washed out, and it now takes water. Plugging it gains the king prop a day."
    effect: "**Puddle:** It comes from <there>, and is softening the prop's footing."
band:
  wants: the bounty ended, and their dead made whole
  offers: the plan and the shorer, once the hunters are gone
  next_move: They choose a fifth prop.
  view: We would bury their last way in too, if it were not our last way out.
  seen: "**<villain>** sits on its lid with a maul, listening to the street."
  talk: Believes that the prop is good for a year, and that the shorer says otherwise to spoil the threat. Shown the hunter's keys, lets the plan be read out, and sees whose work this has been.
  fights: Pulls the cords first. If cornered, strikes the king prop once a round, meaning only to frighten.
  alarm: They knock on a prop, gently. Those in <niches> who can fight come in a minute.
  orders:
  posts:
    watch:
      doing: lying flat, and taking turns to hold a cord
      text: They pass strangers in the crew's hats, or carrying timber, as far as <niches>, and send to ask about the rest.
    sleep:
      doing: picking grit out of a baby's blanket
      text: They liked the street, and know everyone in it by their footsteps. They would defy <villain> if they believed that it was really going to fall.
  wandering: ["hauling pickles, well behind the sentries", carrying water on tiptoe, listening to each prop in turn]
lock:
  door: crew's iron gate
  text: The shorer's own, and <band> apologised for taking it.
  key: Lock-up key
  to: [bones]
  at: [guards]
  found: on the sentries' nail
people:
  - {id: alderman, role: "who owns the street, and set the bounty"}
  - id: shorer
    where: bones
    seen: "**<shorer>**, grey with dust, is listening for the next fall."
    text: Stayed on unpaid, having a mother in the street. Tried to mend the king prop yesterday, and was shut in here by old friends, since a mended prop is no threat. Could make it last a month, in ten minutes, with the tool bag.
  - id: hunter
    seen: "**<hunter>** is counting ears into a sack, beside the takings (<worth modest>)."
    text: Is told which hole to use each time, by the rent collector, and has not wondered why. Would leave for double the takings, or on being convinced about this roof.
factions:
  - name: The Bounty Men
    creature:
      look: Black hats, soft shoes and stained sacks.
      doing: ["<count> **bounty men** in black hats are nailing coffin lids together."]
      wandering: 1d3+1 **bounty men**, looking upwards as they walk. Beyond the sentries, they are only heard hammering.
    offers: a third of the bounty, for cutting the cord
    next_move: They finish their roof, and rush <guards>.
clues:
  - tells: truth
    text: "**Bounty notice:** The shorer has added the dates of four hunts, and of four falls. Each fall came just after a hunt. The notice accuses <band> of breaking props, and was printed before they had broken one."
  - tells: person
    at: [fall]
    glance: A ring of **keys** lies by the boots.
    text: "**Keys:** To three cellars and a well lid, each with a rent office tag. Only <alderman> could have lent them."
  - tells: deadline
    at: [ante]
    glance: A **tool bag** lies under a gauge of two sliding sticks.
    text: "**Tool bag:** It holds a mallet and wedges. The shorer was writing this label yesterday, when seized."
  - tells: danger
    at: [bones]
    glance: Finger bones have been stood up under a **slate**.
    text: "**Slate:** The shorer's model of the roof. It shows anyone that the next fall will be in <yard>."
rule:
  text: Props that carry only loose rock are painted red, and the street does not need them. Knock out the wedge of one, and grit trickles for a round on the side to which it pointed. Then everything on that side takes <harm serious>.
  taught: {at: [entrance]}
  tested:
    at: [walk]
    glance: A red **prop** has a cord on its wedge.
    details: ["**Prop:** The wedge points at the way in. Turning it round takes a minute and <check tinker>. The fall can be climbed over."]
  usable: "**Wedges:** The clean red props have cords, and point at the way in. The dusty one points at the sarcophagus, as the shorer knows."
rumours:
  - {text: "The crew's wages came to less than the bounty has.", truth: true}
  - {text: "<shorer> still went down every day, unpaid.", truth: true}
  - {text: "The falls always come just after a hunt.", truth: true}
  - {text: "<alderman> has insured the street, and means to burn that plan.", truth: true}
  - {text: "<band> are digging their way up to attack.", truth: false}
  - {text: "Nothing gives any warning of a fall.", truth: false}
countdown:
  - {when: After two hours, text: "The Bounty Men rush <guards> under their roof, kill two, and are driven back. The red prop in <walk> is spent."}
  - {when: After four hours, text: "In answer <band> break a fifth prop, and half of <yard> falls in."}
  - {when: After twelve hours, text: "A house drops into <chariot>, with a family inside."}
  - {when: After a day, text: "The king prop gives way in <lair>, and the street comes down."}
endings:
  - "**Kill <villain>.** The king prop can be wedged in peace. The hunters finish off the rest, young and old, and next year <alderman> finds somebody else to blame."
  - "**Show the insurers the plan and the keys.** The bounty ends, if the prop has been made to last so long. The ruined landlord can pay no reward, and <band> become the crew."
  - "**Clear the street.** No tenant dies. Twenty families are homeless, and <alderman> collects."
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
    details: ["**Rope ladder:** The second hunt came this way. Thirty feet of it can be cut down."]
