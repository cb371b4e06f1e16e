name: Failing props
about: The occupants are bringing the place down to leave one way in, and there are homes on top of it.
aka: [collapse, collapsing, cave-in, caving in, subsidence, sinkhole, sinking ground, crumbling, falling down, unstable, earthquake, tremor, undermining, buried alive, trapped miner]
open: true
needs: [band, underground]
likes: [hands]
avoids: [peaceful]
themes: [dungeon, caverns, city, manor, frontier]

titles: [The Weight on <site-name>, One Way In, A Hand's Breadth a Day]
wrong: The poorest street of <town> was built over <place>, and the crew that kept it propped was dismissed to save money. Then a bounty was set on <band>, and hunters came at them down every well and cellar.
now: After each hunt <villain> has a prop broken, to bury the hole that the hunters came by. Six have gone, and the weight of the street has shifted onto one.
hook: Sixty homes are sinking by a hand's breadth a day. <alderman> offers <worth rich> for the plan of the props, which went in with <shorer>, the last of the crew.
failure: The king prop goes, and sixty homes with it. <villain> has a quiet fastness, beside what was a street.
routine:
  - With their six holes buried, the Bounty Men have rushed in by <entrance>, and pick off strays from <yard>. <band> will not go in after them, having heard how its roof sounds.
  - <villain> stays by the king prop in <lair>, as the one threat that <town> might heed. The shorer has offered to mend it, and is not believed.
goal:
  name: The plan of the props
  value: modest
  text: <villain> took it from the shorer, and keeps it rolled behind the king prop. It shows that the three red props here can be dropped safely, and where new timber would save the street. <alderman>, who is well insured, means to burn it.
rooms:
  - id: yard
    name: Shorers' store
    depth: near
    size: [medium, large]
    dead_end: true
    door: {kind: door, text: plank door}
    looks:
      - glance: Sound **timber** is stacked to a sagging roof, under a row of empty coat pegs.
        details: ["**Timber:** Never put up, since it takes two people to carry a prop. Setting one takes ten minutes. A room that is propped so is spared its fall."]
        props: {cover: the timber, post: a coat peg}
        marks: [racks]
  - id: fall
    name: Sixth fall
    depth: middle
    size: [small, medium, large]
    dead_end: true
    door: {kind: open, text: cracked opening}
    looks:
      - glance: Somebody's cellar has come through the roof, with its mangle and its pickles. A bent **pipe** hangs out of the rubble, and a hunter's **boots** stick out below.
        details:
          - "**Pipe:** It carries a shout, as nothing else here will, to the kitchen of the shorer's mother. She could rouse the street, given a reason that they would believe."
          - "**Boots:** Their owner has a purse of bounty money (<worth modest>), and takes twenty minutes to dig out."
        props: {surface: the mangle, cover: the rubble}
        marks: [rubble]
lock:
  door: gate of pit props
  key: Crew's padlock key
  text: It was taken from the shorer's own belt.
  force: The gate can be levered off with <check force>, which brings down stones on the leverer for <harm slight>.
  to: [captives]
  at: [sleep, watch]
  found: tied to a splinter of prop
traps:
  - name: Hunters' deadfall
    at: [food, goods, animals, burial]
    tell: A **flask** stands under a slab, which is tilted up on a stick.
    trigger: Taking the flask, which the Bounty Men left as bait.
    effect: The slab drops for <harm serious>, and pins its catch. They look in hourly, with a sack.
    bypass: Leave it, as <band> do, or hook the flask out. It holds <drink>.
lair:
  looks:
    - glance: Three red props stand well clear of the huge **king prop**, which is bowed and splitting, and holds open a fissure in the wall.
      details: ["**King prop:** If the fissure closes, the street falls, though this room would stand. The prop will last a day, or five great blows, and <villain> strikes one in each round that a fight is going badly."]
people:
  - {id: alderman, role: "who dismissed the crew, and set the bounty", where: elsewhere}
  - id: shorer
    role: the last of the crew
    where: captives
    seen: "**<shorer>** is kept here, grey with dust, listening for the next fall."
    text: Stayed on unpaid, having a mother in the street above. Says that <band> broke nothing until the hunters came. Given a mallet and wedges, can make the king prop last a month, with ten minutes' work.
  - id: hunter
    role: who leads the Bounty Men
    where: yard
    seen: "**<hunter>** is sorting trophies into a sack."
    text: Has led six hunts, and is planning a seventh. Will call it off for <worth modest>, or if shown the shorer's warning that the next fall is here.
band:
  wants: one way in, and no more hunters
  offers: to leave the props alone, while nothing attacks them
  next_move: They break a prop behind the party.
  view: Butchers, who will stop coming when there is no way left to come by.
  orders:
    watch: to see that nobody is carrying a trophy sack
    eat: one meal with no grit in it
    sleep: to wake at the first creak, and get out
factions:
  - name: The Bounty Men
    leader: hunter
    creature:
      name: Bounty man
      plural: Bounty men
      number: 1d3+1
      level: 2
      role: sniper
      armour: light
      attack: <shooter>
      look: Hard hats, soft shoes and stained sacks.
      special: They shoot from well back, and give ground at the first trickle of grit.
      doing:
        - <count> **bounty men** are cutting one trophy into two.
        - <count> **bounty men** are padding their hats with rags.
      wandering: 1d3+1 **bounty men**, looking upwards as they walk.
    wants: the price on <villain>, and no peace before then
    offers: two guides, and a third of the bounty
    next_move: They attack <sleep>, and another prop is broken in answer.
    view: Money, walking about.
    signs:
      - A tally of kills is cut into <post>.
      - A stained sack has been left behind <cover>.
rule:
  text: A few props are painted red, and carry loose rock. Knock out the wedge of one, and grit trickles for a round on the side to which the wedge pointed. Then everything on that side takes <harm serious>.
  taught:
    at: [entrance, yard]
    glance: A **model** of sticks and pebbles stands here, made for teaching apprentices.
    details: ["**Model:** Flick the wedge from a red stick. Sand trickles on the side to which it pointed, and a moment later the pebbles drop there."]
  tested:
    at: [way, travel]
    glance: A red **prop** leans across the way, with its wedge hanging by a splinter.
    details: ["**Prop:** <band> have the knack of it. For others, squeezing by needs <check sneak>, or it goes, and the fall lands on whoever is next (<harm serious>). The rubble can be climbed over. Driving the wedge home is safe, and loud."]
  usable: "**Wedges:** The wedges of the three red props all point at where <villain> stands, and away from the king prop. One tap of a mallet frees each. Getting clear costs <villain> that round."
scenes:
  - at: [travel]
    glance: The shorer's **chalk marks** run along the wall, ticks and crosses.
    details: ["**Chalk marks:** The roof is sound over the ticks. A pursuer who is led under a cross, and stamps, takes <harm slight>."]
  - at: [travel]
    glance: A **rope ladder** hangs from a hole in the roof, now plugged with rubble.
    details: ["**Rope ladder:** The first hunt came this way. Thirty feet of it can be cut down."]
  - at: [meeting]
    glance: <band> have laid out **keepsakes** here, in six heaps.
    details: ["**Keepsakes:** One heap for each hunt, from those killed. Whoever adds the trophies from the hunter's sack is given a hearing."]
  - at: [rest]
    glance: The **bedding** here has been dragged out from under a crack, and abandoned.
    details: ["**Bedding:** A hunter left a hard hat in it. That turns the first falling stone, and marks its wearer as an enemy."]
  - at: [food]
    glance: A **lunch tin** hangs here, lowered on a string through a crack.
    details: ["**Lunch tin:** The shorer's mother sends it daily. It holds a pie, and a note put in it would reach her within the hour."]
  - at: [goods]
    glance: The crew's **screw jack** was left here, with a label saying To Be Sold.
    details: ["**Screw jack:** It takes two to carry. Set beside the king prop, it bears the load for a week."]
  - at: [work]
    glance: A **maul** as long as a person is being rehafted here.
    details: ["**Maul:** <villain>'s spare, for props. It knocks out a red prop's wedge from well clear, or breaks a door in three blows."]
  - at: [records]
    glance: A **surveyor's report** is pinned up here, stamped Not To Be Circulated.
    details: ["**Surveyor's report:** It foretold all this, and <alderman> initialled it the week before insuring the street. It would end the bounty."]
  - at: [worship, burial]
    glance: "**Splinters** of prop have been stood in rows here, each tied with a rag."
    details: ["**Splinters:** Markers for those of <band> who were hunted. Some are very small. Any bounty man but the leader would quit, on being shown them."]
  - at: [water]
    glance: Soapy **suds** run in here, from a broken drain in the street.
    details: ["**Suds:** The drip quickens a minute before any fall, anywhere. The stones under it are slick, and runners go headlong."]
  - at: [view]
    glance: A **plumb line** hangs here, well to one side of its mark.
    details: ["**Plumb line:** The shorer's. Carried along, it leans towards the king prop, in <lair>."]
  - at: [animals, growing]
    glance: A **cat** with a ribbon has come down through a crack, and cannot get back.
    details: ["**Cat:** It follows whoever feeds it, and bolts a round before anything falls."]
signs:
  faint:
    - Grit patters on <surface>.
    - A paper strip, pasted over a crack, has torn in two.
    - Something overhead creaks, and takes up the strain.
  plain:
    - A broken prop has been flung behind <cover>.
    - A chalk note by a crack gives its width on six days. It has doubled.
    - <small-things> are thick with fresh dust.
  strong:
    - A doorstep, still whitened, has come down through the roof.
    - Splinters as long as an arm lie here, burst from a prop.
    - The ground jumps, and grit comes down everywhere.
clues:
  - tells: truth
    at: [entrance]
    glance: A **bounty notice** has been pinned up, with dates pencilled on it.
    text: "**Bounty notice:** Signed <alderman>. The shorer has added the dates of six hunts, and of six falls. Each fall came within hours of a hunt."
  - tells: person
    at: [watch, way]
    glance: A **tool bag** lies where it was dropped in a struggle.
    text: "**Tool bag:** It holds a mallet and six wedges, stamped <shorer>. <band> have tied a tag on it, to say that the owner is in <shorer-room>."
  - tells: deadline
    at: [fall]
    glance: A **gauge** of two sliding sticks has been fixed over a crack.
    text: "**Gauge:** The shorer tied a label to it yesterday, before being caught."
    handout: At this rate, two more days. Clear the street. They will not go for me, as the rent is paid to the month's end. Somebody in a good coat must tell them.
  - tells: danger
    at: [beside yard, records, work]
    glance: A **slate** hangs by a crack, with a warning on it.
    text: "**Slate:** The shorer has worked out that one more broken prop, anywhere, will bring down <hunter-room>. <hunter>, who is camped there, would believe the figures."
rumours:
  - {text: "The crew's wages came to less than the bounty has.", truth: true}
  - {text: "<shorer> still went down every day, unpaid.", truth: true}
  - {text: "The falls always come just after a hunt.", truth: true}
  - {text: "<alderman> owns the street, and has insured it.", truth: true}
  - {text: "<band> are digging their way up to attack.", truth: false}
  - {text: "Nothing gives any warning of a fall.", truth: false}
countdown:
  - {when: After two hours, text: "The Bounty Men attack <sleep>, and kill two."}
  - {when: After four hours, text: "In answer <band> break a seventh prop, and half of <hunter-room> falls in."}
  - {when: After twelve hours, text: "A house in the street falls in, with a family inside. The shock wrecks <store>."}
  - {when: After a day, text: "The king prop gives way in <lair>, and the street comes down."}
endings:
  - "**Bury <villain> under the red props.** The breaking stops, and the king prop can be wedged in peace. The hunters finish off the rest, young and old."
  - "**End the bounty.** The breaking stops. <town> must live above <band>, and the hunters turn to robbery."
  - "**Clear the street.** Nobody dies. Sixty families are homeless, and <alderman> collects the insurance."
