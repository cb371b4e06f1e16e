occupants: [pirates]
was: <site-name> skimmed fuel from a giant planet, five days from <town>, and was closing down. The families had gone, and a crew of twenty stayed on to pack.
wrong: A week ago <mate> took money to let some containers in unopened, and <band> were hiding in them, to rob the last tanker. They won, but a shot wrecked the engine that holds the station up. The tanker saw, and left. The station is now so low that only a ship with a heat shield can come or go.
now: In six hours it burns up. <villain> is making one of the crew call for help, and means to seize the first ship that will hold all of <band>. A shielded liner with nine hundred aboard has answered. By law she may turn back only if the call is cancelled with the code in the autopilot.
hook: <place> is falling, and calling for help. Its owner, <owner>, is leaving the crew to a passing liner, but offers <worth rich> for the autopilot. The party's shielded boat can be there five hours before the liner. It has four spare seats.
way_in: The berth is being kept for the liner, so the party moor in the station's wake, and come in on a line.
throughout: Red emergency light, and walls warm to the touch. Much has been unbolted and thrown overboard. The distress call murmurs from every speaker.
zones:
  The docks: Where it began, and where the liner will be met.
  The town: Shut up for good, and dressed to look lived in.
  The core: Where the call and the last thrusters are kept going.
routine:
  - There are two dozen of <band>. They sleep by turns in <home>, and rehearse their ambush in <customs>. Their articles say that all go or none, so the party's boat is too small, and they watch each other in case. Strangers may walk about, as more faces to show the liner. <villain> stays by the autopilot, eking out the steam.
  - Ten of the crew are left, besides <caller>, and call themselves the Last Watch. They live in <refuge>, and patch leaks, and will be the friendly faces at the lock. They want the call kept up, since it is their only hope too.
without: [Transit lounge, Fuel depot, Walkway, Capsule hotel, Security post, Pawnshop, Gravity plant, Park, Clinic, Administrator's office, Bailiff drone, Courier trolley, Window mould, Sun pipe, Dead air, Thief dye, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Eager bulkhead, Rigger's gas pistol, Leak balloons]
bounds: "There is no other lock, and no way round <customs>. Away from the wake, anyone on the hull takes <harm slight> a minute from the heat, and a burn throws them off."
layout:
  rooms:
    Power room: [51, 34, 6, 6]
    control: [47, 36, 4, 4]
    water: [55, 40, 4, 4]
    engine: [38, 38, 5, 4]
    spine: [43, 40, 12, 2]
    concourse: [43, 42, 7, 8]
    home: [37, 45, 6, 5]
    bar: [50, 47, 5, 4]
    refuge: [50, 42, 5, 5]
    customs: [43, 50, 7, 5]
    Docking bay: [42, 55, 8, 6]
    cargo: [50, 55, 5, 5]
  tanks: [[57, 34, 3, 6], [55, 44, 4, 3], [37, 55, 5, 5]]
  doors: {spine: [45, 41], Power room: [53, 39]}
  captions:
    - {text: thrusters, at: [58, 37]}
    - {text: air plant, at: [57, 45]}
    - {text: skimming tanks, at: [39, 57]}
rooms:
  - name: Docking bay
    suits: []
    drawn:
      - {name: empty clamps, outline: long, count: 2, size: [0.4, 2.4], at: across}
      - {mark: winch, at: far-left}
      - {name: mug, toward: customs}
    looks:
      - glance: Bunting hangs over the winch and the empty **clamps**.
        details: ["**Clamps:** They held the station's tug, which had no heat shield. Three of <band> stole it on the third day, and everybody watched it burn."]
        props: {cover: the winch}
        marks: [winch]
  - id: cargo
    name: Bonded warehouse
    zone: The docks
    depth:
    size: [medium]
    adjoins: [Docking bay]
    dead_end: true
    suits: [store]
    tags: [windowless]
    drawn:
      - {mark: crates, count: 8, at: walls}
    looks:
      - glance: Freight **crates** marked FRAGILE have been cut open from the inside. They now hold the plunder.
        details: ["**Crates:** Mostly spoons and watches (<worth modest>). The Last Watch blame their dead stationmaster for letting the crates in, but the lead seals bore the mate's punch."]
        props: {container: a crate, cover: the crates}
        marks: [crates]
  - id: customs
    name: Customs hall
    entrance: false
    size: [large]
    adjoins: [Docking bay]
    suits: [watch]
    tags: [windowless]
    keeper: ""
    drawn:
      - {name: banners, outline: barrier, at: left}
      - {outline: barrier, at: right}
      - {mark: desk, at: middle}
    looks:
      - glance: Sheets painted with WELCOME hang on each side of the desk, as **banners**.
        details: ["**Banners:** They cover the shot holes, and leave room behind for all of <band>, who will wait here until the liner has opened her doors."]
        props: {surface: the desk, cover: the banners, post: the railings}
        marks: [desk, benches]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    drawn:
      - {name: dummies, mark: benches, count: 6, at: two-rows}
      - {name: camera, at: far}
    looks:
      - glance: Shop **dummies** in children's clothes are strapped to benches, under a camera.
        details: ["**Dummies:** The liner is shown them hourly, so that she will hurry. One with its head off, or any other warning, would make her arm her four guards."]
        props: {surface: a bench}
        marks: [benches]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [medium]
    suits: [sleep]
    drawn:
      - {name: bags, outline: round, count: 5, size: 0.8, at: along}
      - {mark: bunks, count: 10, at: sides}
      - {name: wash, outline: booth, at: far}
    looks:
      - glance: Fat orange **bags** have been blown up, and wedged among the bunks.
        details: ["**Bags:** The station's five fireproof rescue bags, which need a boat to tow them. <band> dice for them, since a sleeper in one never feels a burn."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: bar
    name: Noodle bar
    adjoins: [Concourse]
    size: [small, medium]
    suits: [eat]
    keeper: ""
    drawn:
      - {mark: stove, name: stockpot, at: far}
      - {mark: counter, at: left}
      - {mark: round-tables, count: 1, at: right}
    looks:
      - glance: Both sides draw their rations at this counter. The **stockpot** has its lid wired down.
        details: ["**Stockpot:** It has been boiling for forty years, and both sides voted not to throw it overboard. It holds today's dinner, and there is no more."]
        props: {surface: the counter}
        marks: [counter, stove]
  - id: refuge
    name: Damage post
    zone: The town
    depth:
    size: [medium]
    adjoins: [Concourse]
    door: {kind: door, text: red hatch}
    suits: []
    dead_end: false
    ways:
      - {to: water, kind: crawl, text: inspection hatch, note: "The crew draw their water by it, to avoid the strongbox."}
    drawn:
      - {mark: console, name: leak switch, at: right}
      - {mark: hammocks, count: 10, at: rows}
    looks:
      - glance: Hammocks are slung among tins of patching paste. The **status board** is mostly red.
        details: ["**Status board:** It shows which rooms have anyone in them, and the time to the next burn."]
        props: {surface: the status board}
        marks: [console, hammocks]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    facts: [long]
    suits: []
    drawn:
      - {name: strongbox, outline: block, size: [0.9, 0.7], at: near-right, trap: true}
      - {name: safety line, outline: line, at: across}
    looks:
      - glance: The crew have rigged a **safety line** from end to end.
        details: ["**Safety line:** Whoever is clipped to it keeps their feet in a burn. Unhooked at one end, it drops all who trust it."]
        props: {post: the pipes}
        marks: [pipes]
  - id: control
    name: Control room
    aka: [Traffic control]
    heart: false
    adjoins: [Service spine]
    size: [medium]
    suits: [captives]
    drawn:
      - {mark: console, at: far}
      - {mark: chairs, count: 1, name: caller, at: middle}
      - {mark: console, at: right}
    looks:
      - glance: The call goes out from here. The liner's **passenger list** shows on a console, sent ahead as a courtesy.
        details: ["**Passenger list:** It includes a school party, who have made cards for the children. Any of the Last Watch who reads that will not fight."]
        props: {surface: the consoles, post: a bolted chair}
        marks: [console, seats]
  - id: water
    name: Water plant
    aka: [Reclamation]
    zone: The core
    adjoins: [Service spine]
    suits: []
    tags: [windowless]
    ways:
      - {to: lair, kind: crawl, text: steam trunk, note: "It is unwatched, since anyone in it during a burn is scalded (<harm serious>)."}
    drawn:
      - {mark: tanks, count: 3, at: far}
      - {mark: pipes, at: right}
    looks:
      - glance: The thrusters run on steam, from the last of these **tanks**. Hours are chalked down its side.
        details: ["**Tanks:** The fish tank has gone in, and the beer. The party's boat could spare enough water for one more hour."]
        props: {cover: the tanks}
        marks: [tanks, pipes]
  - id: engine
    name: Engine room
    zone: The core
    adjoins: [Service spine]
    dead_end: true
    size: [medium]
    door: {kind: door, text: scorched fire door}
    suits: []
    tags: [windowless]
    drawn:
      - {mark: machinery, count: 2, at: middle}
      - {name: boots, mark: gallery, at: far}
    looks:
      - glance: The crew made their last stand behind this **machinery**, which has a hole right through it. Nine pairs of **boots** are tied to the rail.
        details:
          - "**Machinery:** Both sides tried for three days to mend it."
          - "**Boots:** Their owners died here, and went overboard to save weight. The strongbox's number is inked in the stationmaster's."
        props: {cover: the machinery}
        marks: [machinery]
lair:
  name: Power room
  adjoins: [Service spine]
  tags: [windowless]
  dead_end: false
  drawn:
    - {mark: reactor, at: far}
    - {outline: ring, size: 2.4, at: middle}
    - {name: autopilot, outline: small, upon: ring}
    - {mark: pipes, at: left}
  looks:
    - glance: The reactor now does nothing but boil water. Torn-out **cables** have been spliced beside it, in one great tangle.
      details: ["**Cables:** The autopilot is at the centre, still connected. They make good handholds, and <villain> cuts whichever one a foe is holding."]
      props: {cover: the reactor}
      marks: [reactor, machinery]
works:
  - from: Control room
    to: Power room
    by: ""
    cause: "**Speaker switches:** The caller could turn off the one in <there>, for one burn, and would if asked."
    effect: "**Speaker:** It brings the call and the chimes from <there>. Its silence would go unnoticed for a minute."
  - from: Damage post
    to: Customs hall
    by: ""
    cause: "**Leak switch:** It seals <there> while it is held down. The mate means to stay and hold it, once <band> are in hiding, so that the crew at the lock can cross alone."
    effect: "**Leak shutters:** They hang over both doors, and are dropped from <there>. <band> guessed as much, and have put bolts in the runners, which take ten quiet minutes to get out."
band:
  wants: a ship that is not falling
  offers: a share and a berth, to whoever will join in taking her
  seen: "**<villain>** is tapping a water gauge, which does not rise."
  next_move: They gather in <customs>, and hide.
  view: They have a plan, bless them. It keeps them working.
  talk: Ordered the shot that wrecked the engine, and will be voted out as soon as there is leisure. Would privately trade the autopilot for one seat in the party's boat.
  fights: Strikes just after a burn, at whoever has fallen.
  alarm: It is given out as "school is out", since the liner is listening. Those in <home> come in two minutes, from handhold to handhold.
  orders:
  posts:
    watch:
      doing: practising keeping still, with their feet showing
      text: They ask how many the party's boat holds, and lose interest. Then they ask whether the feet show.
    sleep:
      doing: snoring, the lucky ones inside the bags
      text: They would not give up their beds for gold. Zipped in, one is a minute finding the toggle.
    store:
      who: [Pirate quartermaster]
      doing: sharing it out again, as the numbers fall
      text: Keeps the seals, to keep the mate obedient. Would turn the rest against <villain>, given proof of a plan to slip off without them.
    eat:
      doing: nursing splints, and waiting for dinner
      text: They were caught by a burn that had no chimes, and are claiming for it under the articles.
    captives:
      who: [Pirate gunner]
      doing: following the script with one finger
      text: Reads lips, and strikes at any word of warning. Thinks that the pauses are for breath.
  wandering: ["taking a door to be thrown overboard", "counting heads, in case anybody has slipped off", "walking crabwise, with one hand on the rail"]
lock:
  key: Mate's pass
  text: <band> let the mate keep it, to carry in water.
  to: [control]
traps: []
goal:
  text: As heavy as a child. The thrusters will keep time for an hour without it. Taken to <control>, it can cancel the call. It also records that the owner skimped on guards.
people:
  - id: caller
    where: control
    seen: "**<caller>** is strapped to a seat, reading hoarsely into a microphone."
    text: Has slept in snatches for a week, since the recorder went overboard. Would sooner burn than be bait, and knows how to use the autopilot's code.
  - id: mate
    text: Thought that the containers held whisky. Trusts to the leak switch. Shown the bolts in <customs>, would risk the bags instead, and let the call stop.
factions:
  - name: The Last Watch
    creature:
      doing: ["<count> **survivors** are clipped to a line, sharing one bulb of water."]
      wandering: 1d3+1 **survivors** with a tin of paste, feeling for draughts.
    next_move: They ask, in a friendly way, who has the key of the party's boat.
rule:
  taught:
    at: [entrance]
  tested:
    at: [spine]
    glance: A great **strongbox** on castors has worn a long bright scrape in the deck.
    details: ["**Strongbox:** <band> can neither open it nor bear to throw it out, and it has broken its lashings again. At each burn it runs the length of the passage, and rebounds (<harm serious>, or <save dodge>). It holds the crew's wages (<worth rich>)."]
  usable: "**Burn:** <villain> trusts to the chimes. A burn without them means <harm serious> against the reactor, and a round stunned."
clues:
  - {tells: truth, glance: "A **lamp** on the speaker blinks with the voice.", text: "**Lamp:** The pauses are long and short, and spell KEEP AWAY. The liner has not noticed. The voice is in <control>."}
  - {tells: bargain, at: [home], glance: "**Pictures** are printed on each bag.", text: "**Pictures:** They show three people to a bag, towed in a shielded boat's wake. The small print says that a bag leaks one time in six."}
  - {tells: danger, at: [refuge], glance: "Four names on the **duty list** have been ringed.", text: "**Duty list:** They are the youngest, and each has drawn a heavy wrench from stores. The party's boat has been seen.", handout: }
  - {tells: weakness, at: [bar], glance: "A new **article** is painted over the counter.", text: "**Article:** NOBODY TOUCHES THE RED KEY. It is on the autopilot, and fires a burn with no chimes. Held down, it lets out all the steam, and the station falls in twenty minutes."}
scenes:
  - at: [Repair yard]
    glance: A **heat shield** lies here, half made out of oven doors.
    details: ["**Heat shield:** It was for the tug. It would keep one rescue bag from leaking."]
  - at: [Schoolroom]
    glance: The **dressing-up box** has been emptied, for the dummies.
    details: ["**Dressing-up box:** A pirate costume is left, and would pass in this light."]
  - at: [meeting]
    glance: The crew held out here for a time, behind a bolted **bench**.
    details: ["**Bench:** A <shooter> with three shots is wedged under it. Whoever lies behind it is safe from the burns."]
  - at: [Chapel]
    glance: Small **bags** stand packed here, for the crew who are left.
    details: ["**Bags:** There are ten. The mate has not packed one."]
  - at: [goods]
    glance: Everything heavy has been lashed in one **stack**, to be thrown overboard.
    details: ["**Stack:** Cut the lashing before a burn, and it crosses the room for <harm serious>."]
countdown:
  - {when: After one hour, text: "The four youngest of the Last Watch leave <refuge>, and go for whoever has the key of the party's boat."}
  - {when: After three hours, text: "The solar wings tear off, and the walls of <concourse> begin to smoke. Burns now come every ten minutes."}
  - {when: After five hours, text: "The liner docks at <entrance>. All of <band> hide in <customs>, the captain too. Its shutters drop six inches, and stick."}
  - {when: After six hours, text: "The station breaks up, <lair> last."}
rumours:
  - {text: "The call is live. It has been the same voice for a week.", truth: true}
  - {text: "The families left <site-name> a month ago.", truth: true}
  - {text: "<mate> has lately paid off a large debt in <town>.", truth: true}
  - {text: "A liner's captain who ignores a call goes to prison.", truth: true}
  - {text: "It is a simple engine failure.", truth: false}
  - {text: "There are children aboard. They are in the pictures.", truth: false}
endings:
  - "**Cancel the call.** Nine hundred are safe. The spare seats and the bags hold nineteen. There are eleven crew, and two dozen of <band>, who will want a vote."
  - "**Free the shutters.** The crew cross, and <band> burn behind them. So does whoever holds the switch, and the caller too, unless fetched out first."
  - "**Let out the steam.** <band> burn, with all who cannot reach the boat in twenty minutes. The insurers call it sabotage."
brings_band: true
