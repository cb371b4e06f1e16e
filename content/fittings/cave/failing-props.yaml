occupants: [giants]
brings_band: true
was: The poorest street of <town> stands over <site-name>, a cave whose pillars were quarried to build it. Timber props took their place. Last autumn a family of giants crawled in from the moor, since it was the only roof that they could sit up under.
wrong: The crew that kept the props was dismissed, to save money. Then the giants ate some sheep, and a bounty was set on them. Hunters came at them down every well and cellar.
now: After each hunt <villain>, the oldest giant, has had a prop broken to bury the hole. Six have gone, and the street now rests on the great king prop, and on the giant's shoulder. The giant is turning to stone with age, and tomorrow will crawl out to do it somewhere with a view.
hook: Twenty homes are sinking by a hand's breadth a day. <alderman> offers <worth rich> for the plan of the props, which went in with <shorer>, the last of the crew.
failure: <villain> leaves, and the king prop goes, and twenty homes with it. There is a new rock on the moor, with a fine view of the hole.
way_in: A cart track runs below <town>, to a cave. The mud is printed with enormous hands and knees.
throughout: Dark and gritty, with timber props, and hair caught on the roof. Cartwheels can be heard overhead.
zones:
  The twilight: The crew's end, where the hunters camp.
  The dark: Where the giants live, under the back yards.
  The deep: Under the street itself.
routine:
  - About ten giants are left, mostly runts, called ogres. They fetch sheep by night, and feed <villain> by hand. They think of the houses as a sort of wasps' nest. They caught the shorer with a mallet, and take that for a weapon.
  - With their holes buried, the Bounty Men crept in by <entrance> this morning, and are hiding in <yard>, which no giant can squeeze into. The street's tenants have been told by their landlord that all is well.
bounds: The six holes from the street are buried. Digging one out takes six hours, and is heard at once. The market well and the smoke crack would hardly pass a cat.
without: [Bear den, Root cave, Cavers' camp, Crawl, Squeeze, Streamway, Boulder choke, Mud wallow, Chasm, Blowhole, Blind pot, Sump, Waterfall, Crystal cave, Underground lake, False floor, Foul hollow, Rocking slab, Mud slide, Cave cricket, Cave bear, Line fisher, Blind pike, Jade axe, Ivory horse, Bag of garnets, Petrified hat, Edible nests, Knotted line, Jar of glow-worms, Pot of moonmilk, Ochre beads]
goal:
  text: <villain> took it from the shorer, and uses it as a shoulder pad. It shows where new timber would save the street, and that this room lies under the market well. <alderman>, who is well insured, means to burn it.
rooms:
  - name: Cave mouth
    size: [large]
    suits: []
    drawn:
      - {name: fleeces, mark: heap, at: far}
      - {name: model, outline: small, at: near-left}
      - {mark: rocks, count: 2, at: corners}
    looks:
      - glance: "**Fleeces** are heaped among the boulders, like nutshells."
        details:
          - "**Fleeces:** Whoever wears one smells of dinner, and not of hunter."
        marks: [rocks]
  - id: yard
    name: Shorers' store
    zone: The twilight
    adjoins: [Cave mouth]
    size: [medium]
    dead_end: true
    suits: []
    door: {kind: door, text: low timbered door}
    drawn:
      - {name: timber, outline: long, at: left}
      - {name: bedrolls, mark: cots, count: 4, at: right}
    looks:
      - glance: "Sound **timber** is racked under a sagging roof, among bedrolls."
        details:
          - "**Timber:** A prop takes two people to carry, or one ogre, and ten minutes to set."
        marks: [racks, bedding]
  - id: trod
    name: Trodden way
    zone: The twilight
    adjoins: [Cave mouth]
    size: [large]
    facts: [long]
    suits: []
    door: {kind: open, text: quarry road}
    walls: built
    drawn:
      - {name: red prop, mark: posts, at: left, trap: true}
      - {mark: posts, count: 4, at: corners}
    looks:
      - glance: "The quarry road is polished by **knees**."
        details:
          - "**Knees:** The roof is low. Grown giants crawl here, and cannot strike."
        marks: [posts]
  - id: forest
    name: Stone forest
    zone: The dark
    adjoins: [Trodden way]
    size: [large]
    suits: [watch]
    door: {kind: open, text: quarry road}
    ways:
      - {to: nowhere, text: "first hunt's hole"}
    drawn:
      - {name: stumps, outline: round, count: 7, at: everywhere, size: 0.7}
      - {mark: posts, count: 4, at: ring}
      - {name: tool bag, toward: kitchen}
    looks:
      - glance: "Sawn **stumps** show where the pillars stood."
        details:
          - "**Stumps:** Each has a house number painted on it, to say where it went."
        marks: [stalagmites, posts]
  - id: kitchen
    name: Porridge hall
    zone: The dark
    adjoins: [Stone forest]
    size: [large]
    suits: [eat]
    door: {kind: open, text: knee-worn passage}
    drawn:
      - {name: bell, mark: cauldron, at: middle, size: 1.2}
      - {mark: trough, toward: gallery}
      - {mark: posts, count: 4, at: corners}
    looks:
      - glance: "A church **bell** serves as a pot. The smoke goes up a crack."
        details:
          - "**Bell:** Mutton porridge. A trough of it goes to <lair> hourly, and two people could hide under the lid."
        marks: [bell]
  - id: sand
    name: Sand chamber
    zone: The dark
    adjoins: [Porridge hall]
    size: [large]
    dead_end: false
    suits: [sleep]
    door: {kind: open, text: sandy passage}
    ways:
      - {to: nowhere, text: "second hunt's hole"}
    drawn:
      - {name: hollows, outline: round, count: 9, at: walls, size: 1.2}
      - {name: "child's bed", mark: nest, toward: cage}
    looks:
      - glance: "Huge **hollows** are worn in the sand."
        details:
          - "**Hollows:** Three have been left empty since the hunts, and are smoothed daily. One is quite small."
        marks: [bedding]
  - id: cage
    name: Tool cage
    zone: The dark
    adjoins: [Sand chamber]
    size: [small]
    dead_end: true
    suits: [captives]
    drawn:
      - {mark: bed, at: far}
      - {name: glasses, mark: mirror, at: left}
    looks:
      - glance: "The crew's lock-up has been furnished as a **doll's house**."
        details:
          - "**Doll's house:** The furniture fell from the street. It includes a silver teapot (<worth modest>), and a pair of looking glasses."
        marks: [shelves, bed]
  - id: pools
    name: Rimstone pools
    zone: The dark
    adjoins: [Porridge hall]
    size: [medium]
    dead_end: true
    suits: []
    ways:
      - {to: nowhere, text: "third hunt's hole"}
    drawn:
      - {mark: pool, count: 2, at: far}
    looks:
      - glance: "Bloody **arrowheads** lie by the water."
        details:
          - "**Arrowheads:** Giants' fingers cannot get them all. Whoever pulls out the rest has a friend."
        marks: [pool]
  - id: fall
    name: Sixth fall
    zone: The deep
    adjoins: [Stone forest]
    size: [medium]
    dead_end: false
    suits: []
    door: {kind: open, text: cracked opening}
    ways:
      - {to: gallery, kind: crawl, text: gap over rubble, note: "The road ran on here, but no ogre fits now. Each who crawls it needs <check sneak>, or brings down stones for <harm slight>."}
    drawn:
      - {name: cellar, outline: overhead, at: middle, size: 1.5}
      - {mark: rubble, count: 4, at: everywhere}
      - {name: pipe, beside: cellar}
      - {name: boots, beside: rubble}
    looks:
      - glance: "A cellar has come through the roof, with its mangle. A **pipe** hangs from the rubble, and a hunter's **boots** stick out."
        details:
          - "**Pipe:** It carries a shout to the shorer's mother. She could rouse the street, given a reason that it would believe."
          - "**Boots:** Their owner has <worth modest>, and takes twenty minutes to dig out."
        marks: [rubble]
  - id: gallery
    name: Dry gallery
    zone: The deep
    adjoins: [Porridge hall]
    size: [large]
    facts: [long]
    suits: []
    door: {kind: open, text: knee-worn passage}
    drawn:
      - {name: cradle, mark: boat, at: left, size: 1.3}
      - {mark: posts, count: 6, at: sides}
      - {name: slate, outline: panel}
    looks:
      - glance: "A **cradle**, made from a boat, has been left among the props."
        details:
          - "**Cradle:** Given up when the roof began to creak. In it is an ox horn, through which <villain> can hear a small voice."
        marks: [posts]
  - id: grotto
    name: Grotto
    zone: The deep
    adjoins: [Dry gallery]
    size: [small]
    dead_end: true
    suits: []
    door: {kind: open, text: gap in the rock}
    drawn:
      - {name: pictures, outline: panel, at: far}
      - {mark: stalagmites}
    looks:
      - glance: "Scratched **pictures** cover the wall."
        details:
          - "**Pictures:** The family's ancestors. Each is a hill, with a face, looking at something nice."
        marks: [stalagmites]
lair:
  name: Great cavern
  adjoins: [Dry gallery]
  size: [large]
  dead_end: true
  door: {kind: open, text: knee-worn passage}
  ways:
    - {to: nowhere, text: "fourth hunt's hole"}
    - {to: nowhere, text: "fifth hunt's hole"}
  drawn:
    - {name: giant, outline: round, at: middle, size: 1.6}
    - {name: king prop, mark: posts, beside: giant, at: far, size: 0.8}
    - {name: well shaft, outline: overhead, beside: giant, at: near, size: 0.5}
    - {name: red props, mark: posts, count: 3, at: ring, beside: giant}
  looks:
    - glance: "Three red props stand round the giant, and the split **king prop** behind. A little daylight falls from a narrow **well shaft**, by the giant's face."
      details:
        - "**King prop:** Without the giant's shoulder it lasts an hour. A giant of stone would hold the street for ever."
        - "**Well shaft:** Fitted with two looking glasses, it would show the whole market."
      marks: [posts, rubble]
traps: []
layout:
  rooms:
    Cave mouth: [45, 53, 5, 5]
    yard: [39, 52, 5, 7]
    trod: [51, 54, 7, 3]
    forest: [59, 50, 7, 8]
    kitchen: [59, 40, 6, 7]
    sand: [57, 30, 8, 8]
    cage: [53, 30, 3, 2]
    pools: [66, 41, 4, 5]
    fall: [52, 46, 5, 5]
    gallery: [48, 40, 9, 3]
    grotto: [50, 35, 3, 3]
    Great cavern: [38, 34, 8, 9]
works:
  - from: Shorers' store
    to: Great cavern
    by: ""
    cause: "**Long props:** Six were cut for <there>, before the crew was dismissed."
    effect: "**Sockets:** Six long props from <there> would fit them, and take the load."
  - from: Porridge hall
    to: Sand chamber
    by: ""
    cause: "**Ladle:** Struck on the bell, it brings the sleepers from <there>, without their clubs."
    effect: "**Bowls:** Everyone runs with one to <there> when the bell rings."
lock:
  to: [cage]
  at: [sand]
  found: on a ribbon, in the child's bed
people:
  - {id: shorer, where: cage, seen: "**<shorer>** is kept here, in a bonnet, listening for the next fall.", text: "Stayed on unpaid, having a mother in the street. Was given to the giants' child. With a mallet and wedges, can make the king prop last a month by itself."}
band:
  wants: no more hunters, and a good view for the old one
  offers: to carry timber, once the bounty is ended
  view: Mice, with stings.
  seen: "**<villain>**, the old giant, kneels with one shoulder under the roof."
  talk: Deaf, and must be shouted at. Holds the roof only for the family's sake. Would stay for a view with something going on in it.
  fights: One-handed, without getting up. Badly hurt, lets go of the roof.
  alarm: A bellow of "Mice!" In five minutes those in <sleep> come stooping along, feeling behind things.
  orders:
  posts:
    watch: {doing: "hiding behind stumps, and sticking out", text: "They throw rocks at anyone with a bow or a sack. Others are sniffed, and asked if they are good with splinters."}
    eat: {who: [Hill giant], doing: "stirring, with a back full of arrowheads", text: "Would give up stealing sheep for wages in turnips, and can lift a prop in each hand."}
    sleep: {doing: asleep on their bundles, text: "They are packed for tomorrow, and have nowhere to go. They wake at any creak."}
  wandering: [rubbing a bumped head, stuffing a crack with fleece, looking for a lost doll's shoe]
factions:
  - name: The Bounty Men
    next_move: They attack <forest>, and another prop is broken in answer.
rule:
  taught: {at: [entrance]}
  tested:
    at: [trod]
    glance: A red **prop** leans, with its wedge hanging by a splinter.
    details: ["**Prop:** A passing elbow has jogged it. Hurrying past needs <check sneak>, or it goes (<harm serious>). Driving the wedge home is loud."]
  usable: "**Wedges:** Those of the red props all point at <villain>, who cannot dodge. One tap frees each. Wedge the king prop first."
clues:
  - {tells: truth}
  - {tells: person, at: [forest], text: "**Tool bag:** It holds a mallet and wedges, stamped <shorer>. A child's footprints, two feet long, lead off to <cage>."}
  - {tells: deadline}
  - {tells: danger, at: [gallery]}
rumours:
  - {text: "The crew's wages came to less than the bounty has.", truth: true}
  - {text: "Old giants turn to stone, and are particular about where.", truth: true}
  - {text: "The market well has gone dry, and sighs.", truth: true}
  - {text: "<alderman> owns the street, and has insured it.", truth: true}
  - {text: "The giants are digging their way up to attack.", truth: false}
  - {text: "The giants have eaten <shorer>.", truth: false}
countdown:
  - {when: After two hours, text: "The Bounty Men attack <forest>, and kill an ogre."}
  - {when: After four hours, text: "In answer the giants break a seventh prop, and half of <yard> falls in."}
  - {when: After twelve hours, text: "<villain> changes shoulders. A house drops into <gallery>."}
  - {when: After a day, text: "<villain> crawls out of <lair>. An hour later the street comes down."}
endings:
  - "**Kill <villain>.** Dead giants do not turn to stone. There is an hour to wedge the king prop, with the family coming."
  - "**Give the giant a view.** The street stands for ever. The family will insist on visiting, so the bounty must end."
  - "**Clear the street.** Nobody dies. Twenty families are homeless, and <alderman> collects the insurance."
scenes:
  - at: [Swallow hole]
    glance: "A **rope ladder** hangs here, in pieces."
    details: ["**Rope ladder:** A giant has been using it to floss."]
  - at: [Bat roost]
    glance: "A **cat** has come down from the street."
    details: ["**Cat:** It follows whoever feeds it, and bolts a round before anything falls."]
  - at: [Bone pit]
    glance: "Sheep **bones** are heaped here."
    details: ["**Bones:** There are no human ones. The whole loss comes to less than the bounty."]
  - at: [Painted cave]
    glance: "A huge **handprint** has been added to the wall."
    details: ["**Handprint:** The child's. Any giant softens if it is praised."]
  - at: [Glow-worm vault]
    glance: "The crew's **screw jack** lies here."
    details: ["**Screw jack:** It takes two to carry. Set by the king prop, it bears the load for a week."]
