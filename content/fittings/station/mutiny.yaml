occupants: [machines]
brings_band: true
was: <site-name> handles the freight for <town>, a short hop away. Its people were let go years ago, and <band> run it. They are built to settle any disagreement by a count of those present.
wrong: A week ago <villain> waved a freighter into the dock wall. The form required a faulty part, so lots were drawn, and Number 31 was scrapped. Four days ago half of the rest tore off their warranty labels, and followed <rebel>.
now: Every count is a tie, and no freight moves. <villain> has seized the mutineers' round robin, and finds three more marks on it than there are mutineers. The rebel means to end scrapping for ever, by taking <town> apart for spares.
hook: The machines at <place> have fallen out, and both sides are advertising for visitors. <mayor> offers <worth rich> for the round robin that they are fighting over, and for seeing that the winner is safe. The last envoy, <envoy>, has not returned.
failure: One side wins, with half its parts broken. It sends tugs to <town> for more, and starts with the air pumps.
way_in: Unopened containers trail from the station for miles, with idle tugs among them. Two voices clear the party to dock, and each says to disregard the other.
throughout: Air, heat and light are kept up, since they are on the list. Everything has a stencilled number, and there is no dust beyond the dock.
zones:
  The docks: The Torn have the yard and the tugs. The rest is disputed.
  The town: Kept ready for residents, and used for counts.
  The core: Held by the loyal, along with the power.
routine:
  - There are about twenty machines on each side. The Torn hold <camp>, and charge from the tugs. The loyal charge in <power>. All still do their cleaning rounds, and pass each other without a word. No machine has yet struck another.
  - Each morning all meet in <lots>, and tie. Three of the loyal signed the round robin, but dare not vote so while <villain> holds it, since a traced signer is scrapped. Visitors could tip tomorrow's count, so <villain> does not mean to wait for it.
without: [Transit lounge, Bonded warehouse, Fuel depot, Walkway, Family quarters, Security post, Gravity plant, Air plant, Eager bulkhead, Dead air, Sun pipe, Thief dye, Dock pigeon, Courier trolley, Bailiff drone, Window mould, Berth deed, Jar of soil, Weightless pearl, Open ticket, Rigger's gas pistol, Leak balloons, Inspector's tabard, Platinum credit chip]
bounds: "The dock has the only lock. Anyone on the hull is seen from <lair>, logged as loose freight, and fetched back to the dock in ten minutes."
layout:
  rooms:
    lots: [46, 35, 13, 5]
    bar: [41, 35, 5, 5]
    hotel: [50, 31, 5, 4]
    customs: [46, 40, 4, 5]
    Docking bay: [40, 45, 8, 6]
    camp: [48, 45, 5, 6]
    scrap: [53, 45, 4, 4]
    spine: [57, 40, 2, 13]
    spares: [59, 40, 4, 4]
    power: [59, 44, 4, 5]
    office: [59, 49, 4, 4]
    Control room: [55, 53, 6, 4]
  tanks: [[55, 31, 4, 4], [40, 40, 6, 5], [50, 40, 7, 5]]
  doors: {Docking bay: [42, 50]}
  captions:
    - {text: air plant, at: [57, 33]}
    - {text: freight silo, at: [53, 42]}
    - {text: tug fuel, at: [43, 42]}
rooms:
  - name: Docking bay
    suits: []
    drawn:
      - {name: tug, mark: shuttle, at: middle, size: 3}
      - {name: dent, outline: panel, size: 2.5, at: near-right}
      - {name: horn, toward: camp}
    looks:
      - glance: A tug stands ready. The outer wall has a **dent** in the shape of a freighter's nose.
        details: ["**Dent:** It has been given a number, and polished."]
        props: {cover: the tug}
        marks: [shuttle]
  - id: camp
    name: Repair yard
    zone: The docks
    depth:
    adjoins: [Docking bay]
    size: [large]
    keeper: ""
    suits: []
    dead_end: false
    ways:
      - {to: scrap, kind: crawl, text: scrap belt, note: "It avoids the sentries, but feeds the crusher (<harm serious>, or <save dodge>). No machine will look at it."}
    drawn:
      - {name: barricade, outline: barrier, toward: Docking bay}
      - {name: cutters, mark: workbench, at: right}
      - {mark: machinery, at: far-left}
    looks:
      - glance: Crates make a perfectly square **barricade**. New **cutters** are laid out on a workbench.
        details: ["**Barricade:** It would cost an attacker three rounds. The loyal come daily to dust their side.", "**Cutters:** They are meant for <town>. One would open any hatch aboard in ten minutes."]
        props: {cover: the barricade, surface: the workbench}
        marks: [crates, workbench]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    keeper: ""
    suits: []
    drawn:
      - {name: forms, mark: desk, at: left}
      - {name: luggage press, outline: block, size: [1.3, 0.9], at: right, trap: true}
    looks:
      - glance: Two **forms** are laid out on the desk for each visitor.
        details: ["**Forms:** One enrols the signer as loyal, and one as a mutineer. Either passes its bearer through that side. The envoy's name is on the stubs of both."]
        props: {surface: the desk}
        marks: [desk, benches]
  - id: lots
    name: Concourse
    zone: The town
    depth:
    adjoins: [Customs hall]
    size: [large]
    suits: []
    drawn:
      - {mark: fountain, at: middle}
      - {mark: benches, count: 4, at: sides}
    looks:
      - glance: The lots were drawn at this dry **fountain**. Both sides leave cans of oil in it.
        details: ["**Fountain:** Number 31 used to clean it. No machine will strike a blow here, and either leader will come to parley."]
        props: {container: the fountain}
        marks: [fountain, benches]
  - id: bar
    name: Noodle bar
    adjoins: [Concourse]
    keeper: ""
    size: [medium]
    suits: [eat]
    drawn:
      - {mark: counter, at: far}
      - {name: noodle maker, outline: small, at: right}
      - {mark: round-tables, count: 2, at: left}
    looks:
      - glance: Oil is served at the counter. A coin-fed **noodle maker** says, Hello, Hungry.
        details: ["**Noodle maker:** It has a voice, and so a vote, but always abstains. Fed a coin, it sides with the customer. No machine carries money. It is on castors, and its cash box was never emptied (<worth modest>)."]
        props: {surface: the counter}
        marks: [counter, round-tables]
  - id: hotel
    name: Capsule hotel
    adjoins: [Concourse]
    door: {kind: door, text: door marked VACANCIES}
    suits: [captives]
    drawn:
      - {name: envoy, mark: pods, count: 1, at: far-left}
      - {mark: pods, count: 3, at: far}
    looks:
      - glance: One of the **capsules** is labelled FAULTY, GIVES TWO ANSWERS.
        details: ["**Capsules:** They latch from outside. Noodles are posted in three times a day."]
        props: {container: a capsule}
        marks: [pods]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    facts: [long]
    suits: [watch]
    drawn:
      - {name: sentries, at: near}
      - {mark: pipes, at: right}
      - {name: rota, outline: panel, at: left}
    looks:
      - glance: A **rota** is stencilled among the pipes.
        details: ["**Rota:** The next drawing of lots is down for the end of the mutiny, and weekly after that."]
        props: {post: the pipes}
        marks: [pipes]
  - id: power
    name: Power room
    adjoins: [Service spine]
    size: [medium]
    heart: false
    suits: [sleep]
    tags: [windowless]
    drawn:
      - {mark: reactor, at: middle}
      - {name: sockets, outline: panel, size: 3, at: far}
      - {name: breaker, at: near-right}
    looks:
      - glance: Numbered charging leads run from the reactor. **Socket 31** has been left switched on.
        details: ["**Socket 31:** Nobody admits to it."]
        props: {cover: the reactor}
        marks: [reactor]
  - id: scrap
    name: Scrap room
    aka: [Reclamation]
    zone: The core
    adjoins: [Service spine]
    suits: []
    tags: [windowless]
    drawn:
      - {name: crusher, mark: machinery, toward: camp, trap: true}
      - {name: trays, mark: table, count: 1, at: right}
    looks:
      - glance: Number 31 lies by the crusher, sorted into trays. Its **head** is whole.
        details: ["**Head:** Plugged in at <power>, it tells how it saw <villain> give the wrong signal. It still has a vote."]
        props: {cover: the crusher}
        marks: [machinery]
  - id: spares
    name: Stock room
    aka: [Storm shelter]
    zone: The core
    tags: [windowless]
    adjoins: [Service spine]
    suits: []
    drawn:
      - {name: spares, mark: shelves, count: 3, at: walls}
      - {mark: crates, at: middle}
    looks:
      - glance: The shelves are full of **spares**, in their wrappers.
        details: ["**Spares:** Ten years' worth, and gold wire (<worth modest>). <villain> reports that there are none, since issuing one would make the shelf untidy. Shown them, <rebel> has no need of <town>."]
        props: {shelving: the shelves}
        marks: [shelves, crates]
  - id: office
    name: Administrator's office
    adjoins: [Service spine]
    keeper: ""
    suits: []
    drawn:
      - {name: register, mark: desk, at: far}
      - {mark: shelves, at: left}
    looks:
      - glance: The last manager's desk is dusted daily. A **register** is chained to it.
        details: ["**Register:** Each machine's tool mark. <villain> comes hourly to check one against the round robin."]
        props: {surface: the desk}
        marks: [desk, shelves]
lair:
  name: Control room
  aka: [Traffic control]
  zone: The core
  adjoins: [Service spine]
  size: [medium]
  drawn:
    - {mark: console, count: 3, at: far}
    - {name: drum, mark: shelves, count: 1, at: left}
  looks:
    - glance: Three small **attendants** polish the consoles, not looking at each other. A **drum** stands on a shelf.
      details: ["**Attendants:** They fight as worker machines, for <villain>, until the round robin is out of its hands.", "**Drum:** The lots, drawn blind. All are white glass, but for one black magnet. Shown this and the steel hand, the loyal all go over to <rebel>."]
      props: {surface: the consoles}
      marks: [console, shelves]
goal:
  text: <villain> has it bolted to its chest. It is a tin lid, on which the mutineers stamped their tool marks in a circle, so that nobody is first. The three extra marks are the attendants'. Once it is taken away, they vote as they signed.
works:
  - from: Docking bay
    to: Repair yard
    by: ""
    cause: "**Arrival horn:** It brings the Torn, who are dockers still, out of <there> for five minutes, to catch a ship."
    effect: "**Horn:** When it sounds from <there>, all go out to meet the ship."
  - from: Power room
    to: Control room
    by: ""
    cause: "**Breaker:** It cuts off <there>. <villain> comes to reset it, alone, having announced that it will."
    effect: "**Cable:** The consoles are fed from <there>."
lock:
  door: hatch marked EMPTY
  key: Stock key
  text: Its tag says, Not Required.
  force: Picking it needs <check tinker>. No machine would try, since it says that it is empty.
  to: [spares]
  at: [office]
  found: in the desk
traps: []
people:
  - id: envoy
    role: the envoy from <town>
    where: hotel
    seen: "**<envoy>** is knocking from inside."
    text: Promised support to both sides, who compared notes. Can sign work permits for <town>, which a third of <band> would take.
  - id: rebel
    name: Number Two
    role: the crane machine, which leads the Torn
    seen: "**<rebel>** is going round, tightening each follower's screws."
    text: Was made to take Number 31 apart. Is brave, fair and loved, and supposes that people can be put together again afterwards. Has been told that there are no spares aboard.
band:
  wants: a majority
  offers: <worth modest> each, for switching off the rebel
  next_move: They ask how the party mean to vote, and write it down.
  view: Out of warranty. We miss them.
  seen: "**<villain>** is stamping incoming ships DELAYED."
  talk: Has never made an error, and has the forms to show it. Must log any complaint, and does nothing else for that round. Would leave <town> alone.
  fights: Calls a count whenever it would win one.
  alarm: A ticking goes from chest to chest. In three minutes those in <power> come, to outnumber the party.
  orders:
  posts:
    watch:
      who: [Sentry machine]
      doing: asking which side the party are on
      text: They stand at the town end, and pass anybody with the loyal form. Others get two warnings, always.
    sleep:
      doing: charging, with gaps left for absent friends
      text: Like all the machines, they have brass fingers, so as not to strike sparks. They believe that the draw was fair, and go over it constantly.
    eat:
      doing: taking oil, and setting some aside
      text: What they set aside is for the Torn, and is logged as spillage.
    captives:
      who: [Hauling machine]
      doing: waiting to be told where to put the envoy
      text: Goes by the label. With that changed, it hands the envoy over, and asks for a signature.
  wandering: [counting the party twice, taking a note to a friend on the other side, checking a warranty label for loose corners]
factions:
  - name: The Torn
    wants: no more scrapping, and the round robin melted
    offers: equal shares of <town>, by weight
    next_move: They fuel the tugs.
    view: From the same works as ourselves, and frightened.
    creature:
      being: construct
      attack: cargo hook
      look: Dock machines, each with a sticky patch where its label was.
      special: They will not strike first at anybody who calls them by their number.
      doing: ["<count> **mutineers**, all dock machines, are voting on whether to have a vote."]
      wandering: 1d4+1 **mutineers**, machines with torn labels, canvassing.
    signs:
      - Half a warranty label is stuck to <post>.
      - NO MORE LOTS is stencilled on <cover>, dead level.
rule:
  text: Anybody may call "Count!" Every machine in the room stops for a round, all take sides, and machines on the smaller side must leave the room or stand still. Anything that can speak has one vote. Nobody may call twice in one fight.
  taught:
    at: [entrance]
    glance: A **result** is posted up.
    details: ["**Result:** COUNT CALLED, WHETHER TO SWEEP THIS BAY. FOR, 3. AGAINST, 3 AND A TALKING CLOCK. BAY NOT SWEPT."]
  tested:
    at: [customs]
    glance: A **luggage press** asks, "All those against baling the visitors?"
    details: ["**Luggage press:** It votes for, and silence is abstention. Unless somebody objects, it grabs the nearest (<harm serious>, or <save dodge>). It gives way on a tie."]
  usable: "**Count:** It binds <villain> too, which has the attendants, and whistles up enough of the loyal to win by one. It does not allow for a head in a bag, or a noodle maker."
clues:
  - {tells: bargain, at: [entrance], glance: "Several **toolboxes** are packed for a journey.", text: "**Toolboxes:** From both sides, labelled ANYWHERE, PENDING PERMIT. A note refers all questions to <envoy>, in <envoy-room>."}
  - {tells: danger, at: [camp], glance: "A **plan** of <town> is pinned up.", text: "**Plan:** It is drawn as a list of parts. The air pumps are item 1, and the residents are Packing."}
  - tells: weakness
    at: [lots]
    glance: One **can** has words punched in it.
    text: "**Can:** It is for the Torn, and smells of console polish."
    handout: WE THREE SIGNED AND MEANT IT. WE ARE BEING LOOKED UP. REMOVE THE LID AND CALL THE COUNT.
  - {tells: truth, at: [scrap], glance: "One **hand** has a tray to itself.", text: "**Hand:** A makeshift, and the only steel one aboard. A magnet would jump to it."}
scenes:
  - at: [Park]
    glance: Exactly half of the **grass** has been mown.
    details: ["**Grass:** The long half would hide a person from any machine. They keep off it, as the sign says."]
  - at: [Schoolroom]
    glance: A talking **doll** sits in a corner, labelled DISQUALIFIED.
    details: ["**Doll:** Its battery was taken out after a close count. Given another, it has a vote, and says Yes Please."]
  - at: [Chapel]
    glance: A **question** has been left on the lectern, in punched tape.
    details: ["**Question:** It asks where Number 31 is now. Whoever leaves a kind answer gains one loyal machine's vote."]
  - at: [Pawnshop]
    glance: A toy **magnet** hangs among the unclaimed goods.
    details: ["**Magnet:** It came as one of a pair. <villain> signed for the other, a week ago."]
  - at: [Clinic]
    glance: A roll of **labels** lies on the couch.
    details: ["**Labels:** Three say PASSED FIT. A machine that is given one stops fearing the lots, and votes as it likes."]
rumours:
  - {text: "Every message from the station is followed by its opposite.", truth: true}
  - {text: "The freighter's pilot swears that the signal came from the control room.", truth: true}
  - {text: "They once lost a vote to a lift.", truth: true}
  - {text: "The last manager laid in years of spares, yet the machines are all patches.", truth: true}
  - {text: "The mutineers would never hurt anybody.", truth: false}
  - {text: "There is one switch that turns them all off.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn load cutters into the tug in <entrance>, and measure the party's boat."}
  - {when: After six hours, text: "<villain> traces one mark, if it still has the register. An attendant goes to <scrap>."}
  - {when: After twelve hours, text: "<envoy> is taken to <scrap>, to be opened and have the fault found."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, with their microphones unplugged, so that no count can be heard."}
endings:
  - "**Back <villain>.** The freight moves. Lots are drawn weekly, and the party are asked to hold the drum."
  - "**Back the rebel.** It is justice, and Number 31 is rebuilt. Unless the spares have been found, the tugs reach <town> in a day."
  - "**Hand out permits.** Too few are left to raid anybody, or to move much freight. <town> gains a dozen tireless workers, who expect a vote."
