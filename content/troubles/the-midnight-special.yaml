name: The midnight special
about: A dying town has got its railroad at last, and the line comes up from below.
themes: [frontier]
site: boomtown

creatures:
  - name: Redcap
    plural: Redcaps
    number: 1d3+1
    at: [Freight yard, Hotel, Livery stable, Boot hill]
    level: 1
    role: skirmisher
    size: small
    attack: luggage hook
    look: The line's porters, knee high, with holes in their caps for the horns.
    wants: [a tip]
    special: They snatch any bag, and run it to the train. Tipped, they will carry it anywhere else, whatever is in it.
    doing: ["<count> **redcaps** are tying labels on whatever keeps still.", "<count> **redcaps** are holding out their hands."]
    wandering: 1d3+1 **redcaps**, under a trunk.
  - name: News butcher
    at: [Main street, Hotel, Depot avenue]
    level: 2
    role: bystander
    attack: hot tray
    look: The line's candy seller, with a tray round his neck and a tail through his belt.
    wants: [a sale]
    special: He sells tomorrow's paper for a dime. It tells the next step of the countdown.
    doing: [A **news butcher** is crying tomorrow's paper., A **news butcher** is selling peanuts that roast as he holds them.]
    wandering: A **news butcher**, with tomorrow's paper.
titles: [The Midnight Limited, End of Track, All Aboard for Perdition]
tags: [machines, money]
was: No through train ever stopped at the town, and the town was dying of it.
wrong: The mayor found another line that was willing to build. It comes up from below, and the contract promises it three hundred head.
now: It is six in the evening, and the last rail is laid. <villain> wants the spike driven at midnight, when the train is due. Everybody in town but the mayor has been sent a complimentary ticket.
hook: <agent>, the station agent, has read the small print and offers <worth 260> for <goal>, which is to be used at the ceremony.
failure: The train is on time. It is a beautiful train, and the band plays, and afterwards the wind blows the tickets about the empty street.
villain:
  name: The Conductor
  unique: true
  level: 7
  role: leader
  armour: light
  attack: ticket punch
  moves: [fast]
  look: Tall, courteous and smoking slightly, with a watch that has one number on it.
  wants: [three hundred fares]
  special: He deals a ticket to each person who comes in. One whose ticket he punches makes <save resist> or goes to stand in line. He must stop for a round to deal with each new complaint about luggage.
  doing:
    - "**The Conductor** is trying his punch on a blank ticket, which gives a little cry."
    - "**The Conductor** is sighting along a rail that glows at the far end."
goal:
  name: The last spike
  value: <worth 300>
  text: Black gold, and too hot to hold. Undriven at midnight, it voids the contract. Driven anywhere else, by anyone, it sends the train there instead.
throughout: Dusk, then red lanterns. Bunting hangs from the shops, half of them boarded up, the ground is warm through boot soles, and now and then a whistle sounds underfoot.
way_in: Beyond the roofs, a through train goes by without slowing. Somebody is tuning a tuba.
zones:
  The edge of town: Where the stage brings in freight, and the doubters gather.
  Main street: Dressed for the opening, and full of people who think it is an excursion.
  The far end: Where the new line comes up.
routine:
  - Most of the town expects a free outing, and is pressing its clothes. The few who know better hold tickets, so cannot leave, and meet in <baggage>.
  - The Conductor waits at <lair>. He can take nobody until the spike is driven, and the timetable will not let the ceremony be early. The Boosters fetch and carry for him, and report to <parlour>.
without: [Stray goat, Tent camp, Hanging tree, Assay office, Hanged man's boots, The first nugget, Railroad pass, Poke of gold dust, Dust devil, Coyote, Rattlesnake, Set gun, Bear trap, Prospect hole, Drunk, Buzzard, Bank, Barber's, Powder house, Deed to a corner lot, Presentation revolver, Sweating dynamite, General store, Sleeve derringer, Field glasses]
rooms:
  - id: halt
    name: Express office
    aka: [Stage depot, Railway halt]
    entrance: true
    looks:
      - glance: The station agent works from here, the old line never having built a station. A new red **sign** faces the road.
        details: ["**Sign:** TICKET HOLDERS WILL REMAIN IN TOWN. It is stamped. A stranger could turn it over, but few wish to go, and the redcaps soon turn it back."]
        props: {surface: the counter, post: the signpost}
        marks: [shop, signpost]
  - id: booking
    name: Booking office
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A new kiosk smells of struck matches. A **passenger list** hangs by the window, and a **rule book** on a chain.
        details: ["**Passenger list:** It has 299 names, which is everybody but the mayor. The line is one short, and any stranger will do.", "**Rule book:** Ten minutes' reading finds one petty rule, which the reader's player may make up. It binds the staff."]
        props: {surface: the sill, cover: the kiosk}
        marks: [hut, banner]
  - id: baggage
    name: Baggage shed
    zone: The edge of town
    adjoins: [Freight yard, Express office]
    dead_end: true
    looks:
      - glance: Trunks are piled to the roof, all labelled NOT WANTED ON VOYAGE. One is stuffed with **crowbars**.
        details: ["**Crowbars:** The Committee's. A rail takes six people ten minutes to lift, and grows back in an hour, so it must be done after eleven. A gap at <lair> makes the train late, which voids the contract."]
        props: {container: a trunk, perch: the pile of trunks}
        marks: [barn, crates]
  - id: parlour
    name: Mayor's parlour
    aka: [Owner's mansion]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A model of the town has a toy track that goes down through the table. The **contract** is under a glass cover, scorching it.
        details: ["**Contract:** It calls for three hundred head, and does not say of what. If it is voided, the line takes the signer as costs."]
        props: {surface: the table, small-things: the model houses}
        marks: [hall, garden]
  - id: junction
    name: Signal cabin
    zone: The far end
    adjoins: [Depot avenue]
    dead_end: true
    looks:
      - glance: Three iron **levers** stand at the top of a round iron tower, behind a window of red glass. Through it, the town is already empty.
        details: ["**Levers:** Marked DOWN, FURTHER DOWN and LOOP. They burn a bare hand (<harm slight>). The signalman's spare mittens have two fingers, and would also hold the spike."]
        props: {post: the levers, perch: the cabin steps}
        marks: [tower]
  - id: freight
    name: Freight yard
    zone: The edge of town
    adjoins: [Express office]
    looks:
      - glance: The line's leftover **ties** are stacked here, warm to the touch. Children are roasting potatoes on them.
        details: ["**Ties:** Railroad property. One carried off draws every redcap in earshot after it."]
        props: {cover: the ties, small-things: the potatoes}
        facts: [outdoors]
        marks: [yard, crates]
  - id: pens
    name: Sheep pens
    aka: [Corral]
    zone: The edge of town
    adjoins: [Freight yard, Express office]
    dead_end: true
    looks:
      - glance: Two old sisters are counting **sheep**, which they have brought in to ship by the new line.
        details: ["**Sheep:** Three hundred and four, and all that they own. They would sell for <worth 400>, or give them up if shown where the children are going."]
        props: {post: the fence, cover: the sheep}
        facts: [outdoors]
        marks: [pen]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Freight yard, Express office]
    looks:
      - glance: Families in their best clothes are comparing tickets under the bunting. The town **band** is rehearsing.
        details: ["**Band:** The ceremony cannot begin until it has played. For a round of drinks it plays every repeat, until the Conductor leaves the spike to go and stop it."]
        props: {post: a flagpole, cover: the bass drum}
        facts: [outdoors]
        marks: [street, banner]
  - id: road
    name: Depot avenue
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: The end of the street has been renamed, and spread with warm cinders. A redcap's **barrow** and cap stand at the side.
        details: ["**Barrow:** It holds two people under a tarpaulin, or the spike on its cushion without scorching."]
        props: {container: the barrow}
        facts: [outdoors]
        marks: [street, banner]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Drinks are on the railroad. One **drinker** is not having any.
        details: ["**Drinker:** He looked down the hole, and will tell the town if somebody holds his hand. At eleven, every redcap must then leave <lair> to drag people there."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: church
    name: Church
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The pews are empty, and the preacher is marking a **text** for the ceremony.
        details: ["**Text:** He is to say a few words before the spike, and could be got to go past midnight. The Conductor must first be parted from his stamp, or will post a notice against it."]
        props: {surface: the pews, perch: the pulpit}
        marks: [church]
lair:
  name: Terminus
  adjoins: [Depot avenue]
  door: {kind: street, text: red-carpeted street}
  looks:
    - glance: A new platform stands by a smoking pit, with its back to the old line. **Rails** climb the pit and stop at the lip. A maul lies ready on the **speakers' stand**.
      details:
        - "**Rails:** Singing already. The train draws up just below ground, and is boarded by steps. Anything on the rails then takes <harm deadly>."
        - "**Speakers' stand:** The spike is here, on a smouldering cushion that two redcaps are fanning. No member of staff may drive it, so the mayor will."
      props: {surface: the stand, post: the flagpole}
      facts: [outdoors]
      marks: [station, pit, banner]
works:
  - {from: Baggage shed, to: Terminus, cause: "**Lost luggage bell:** Rung by a ticket holder, it sounds at <there>.", effect: "**Luggage bell:** When it is rung in <there>, the Conductor goes to attend to it, and leaves the spike for five minutes. After twice, he takes it along."}
  - {from: Signal cabin, to: Terminus, by: buried rod, cause: "**Loop lever:** A buried rod sets the points under <there>. The Conductor checks them at half past eleven.", effect: "**Points:** They are down the pit. Set to LOOP from <there>, they send the train round and down again without stopping. The Conductor is obliged to board it."}
lock:
  door: red-hot gate marked STAFF
  key: Staff key
  text: The line sent one to the town's station agent, as a professional courtesy.
  force: Six buckets of water cool it enough to climb. The steam brings the redcaps.
  to: [junction]
  at: [agent]
  found: on <agent>'s watch chain
traps:
  - name: Steam vent
    at: [Freight yard, Boot hill]
    tell: A round **grating** has been let into the ground, with a cooked lizard on it.
    trigger: Standing on it, on 1 in 6, as the whistle sounds.
    effect: It deals <harm serious>.
    bypass: Cross just after a whistle.
people:
  - {id: agent, role: the station agent, where: halt, seen: "**<agent>** is going over a ticket with a reading glass.", text: "Thirty years waving at trains that did not stop. Knows the form for anything, but cannot bear to make a train late, and so is paying others to."}
  - {id: mayor, role: who signed the contract, where: parlour, seen: "**<mayor>**, the mayor, is rehearsing, with a packed bag under the table.", text: "Thought that it said three hundred a year. Knows about the costs, and will go through with it unless shown a way to live."}
  - {id: chairwoman, name: Mrs Ledyard, role: who chairs the Ladies' Committee, where: baggage, seen: "**Mrs Ledyard** is putting the wrong labels on things.", text: "Has had a card from her late husband, saying that he will meet the train. Would sooner be dragged."}
  - {id: signalman, name: Old Clinker, role: the line's signalman, where: junction, seen: "**Old Clinker**, who has hooves, is gazing at the sky.", text: "Has never seen stars, and would like the job to last. Calls over the fence after dark, and will open up and leave his post for whoever can name a few."}
factions:
  - name: The Boosters
    creature:
      name: Booster
      plural: Boosters
      number: 1d3+1
      level: 1
      attack: derringer
      look: Men in loud checks, who own all the land by the depot.
      special: They sell before they shoot. Any talk of a better site for a station sends them off at a run.
      doing:
        - <count> **boosters** are selling each other the same corner lot.
        - <count> **boosters** are practising a cheer, and ignoring the smell.
      wandering: 1d3+1 **boosters**, with a fistful of tickets, counting heads.
    leader: mayor
    wants: lots near the depot to go up
    offers: an invitation to the ceremony
    next_move: They press free tickets on strangers, to make up the number.
    views: {"The Ladies' Committee": "Against progress, and always were."}
    signs:
      - A sign says Future Site of Grand Hotel.
      - Red bunting has been tied to <post>, and is smouldering.
      - Corner lots have been pegged out, a yard square.
  - name: The Ladies' Committee
    creature:
      name: Committee lady
      plural: Committee ladies
      number: 1d4+1
      level: 1
      attack: hatpin
      look: Churchgoers in sunbonnets, with crowbars up their sleeves.
      special: No townsman will raise a hand to them. They can lose any piece of luggage in a minute.
      doing:
        - <count> **committee ladies** are boring air holes in a trunk.
        - <count> **committee ladies** are praying, and taking the measure of a rail.
      wandering: 1d4+1 **committee ladies**, pushing a pram that clanks.
    leader: chairwoman
    wants: the rails torn up
    offers: crowbars, and a mountain of luggage
    next_move: They hide the children in trunks.
    views: {The Boosters: "They would sell their mothers, and two of them have."}
    signs:
      - Tickets have been torn up here, and are knitting together again.
      - A length of rail has been tied in a bow.
      - A trunk stands ready, labelled to be lost.
rule:
  text: Every notice of the Nether Pacific Railroad comes true, for staff and public alike. It needs the line's stamp.
  taught:
    at: [entrance]
    glance: A stamped **notice** says NO SPITTING. An old-timer sits under it with bulging cheeks.
    details: ["**Notice:** He cannot, until it is turned over. The stamp has soaked faintly through to the blank back: enough for one new notice, which holds for a round."]
  tested:
    at: [road]
    glance: A stamped **placard** says PASSENGERS WILL WAIT HERE. The ground in front of it is beginning to smoke.
    details: ["**Placard:** A ticket holder who steps past is rooted, taking <harm slight> a round until pulled back. Anyone in a red cap, or carrying another's bag, counts as staff. The Boosters carry each other's."]
  usable: "**His stamp:** It hangs on his watch chain, and a complaint form needs it. Whatever else is written on the form he stamps too, unless he is given time to read."
scenes:
  - at: [Sheriff's office]
    glance: The sheriff has locked himself in the cell, with a **warrant**.
    details: ["**Warrant:** Blank. The line may not carry anyone who is locked up, and the cell holds three more."]
  - at: [Livery stable]
    glance: The hostler is keeping one **horse** saddled, for the mayor.
    details: ["**Horse:** Ordered for five past midnight. The Boosters have not been told, and would take it very badly."]
  - at: [Telegraph office]
    glance: The key is tapping by itself, and the operator is taking down the **train's progress**.
    details: ["**Train's progress:** It has passed Brimstone, on time. A stamped message sent back would hold it at a signal."]
  - at: [Hotel]
    glance: The line's **surveyor** has left without paying, and a form is in the grate.
    details: ["**Surveyor:** His claim for a lost valise, already stamped. Half of it is blank."]
  - at: [Undertaker's]
    glance: The undertaker is reading a **circular** from the line, and has gone grey.
    details: ["**Circular:** It regrets that after tonight his trade will not be needed. Read out, it turns any family against the trip."]
  - at: [Boot hill]
    glance: The late Mr Ledyard's **plot** has been seen to lately, and is warm.
    details: ["**Plot:** Ask down it, and he answers. He says that the line has taken livestock before."]
  - at: [Blacksmith's]
    glance: A **copy** of the spike has been made here for the Committee, and blacked.
    details: ["**Copy:** Heated, it would pass until the Conductor touched it. Driving it does nothing."]
signs:
  faint: [A whistle sounds from a long way down., There is a smell of coal smoke and bad eggs., A timetable on <post> has no column for returns.]
  plain: [Survey stakes have been driven from underneath., Hoofprints are burnt into <ground>., <small-things> are rattling in a steady rhythm.]
  strong: [Steam is rising from <ground>., Red light shows through every crack., All the shadows have formed a line.]
clues:
  - tells: weakness
    at: [entrance]
    glance: The agent's own **ticket** has its small print underlined.
    text: "**Ticket:** Boarding is at <lair>."
    handout: THE NETHER PACIFIC RAILROAD. Admit one, one way, all downhill. Not transferable or escapable. The Conductor is obliged by Rule 9 to attend at once to any passenger whose trunk has been mislaid.
  - tells: person
    at: [parlour]
    glance: A draft of the mayor's **speech** has been thrown away, with corrections.
    text: "**Speech:** It is to be given at <lair>."
    handout: Friends, they said no railroad would come here. (Pause.) Some ask where it goes. I say, is that the spirit that built the West? (Do not mention the three hundred.) (Drive spike. Nobody else will.) (Do not think about the costs.)
  - tells: bargain
    at: [Freight yard, baggage]
    glance: A scorched **waybill** is pasted on one of the line's crates.
    text: "**Waybill:** From the line's last opening, at a town that is still there. It reads: Received, three hundred head, woolly. Under protest."
  - tells: danger
    at: [road]
    glance: The track gang left a **plan** here, burnt into a scrap of hide.
    text: "**Plan:** It shows a loop underground, worked from <junction>. A note says that the spike must stay on its cushion: dropped on bare ground it drives itself, and the train will call there."
rumours:
  - {text: It goes to San Francisco., truth: false}
  - {text: "Even the baby got a ticket.", truth: true}
  - {text: The track gang worked at night and left hoofprints., truth: true}
  - {text: Eating your ticket gets you off., truth: false}
  - {text: The contract is void if the line is a minute late., truth: true}
  - {text: "The mayor has a bag packed, and no ticket.", truth: true}
countdown:
  - {when: At eight, text: "The party's names appear on the list at <booking>, and tickets in their pockets."}
  - {when: At ten, text: "The sign at <entrance> is changed to NO EXIT, for anybody. It is stamped."}
  - {when: At eleven, text: "The band strikes up. The placard comes down, all who hold tickets start for <lair>, and the trunks in <baggage> are collected, children and all."}
  - {when: At midnight, text: "The mayor swings the maul at <lair>, with eyes shut."}
endings:
  - "**Keep the spike undriven.** The contract is void, and the line takes the mayor. The town goes on dying in the ordinary way."
  - "**Drive it somewhere else.** The train calls there, and takes three hundred of whatever it finds. The flock in <pens> would do, and is all that its owners have."
  - "**Let it be driven, and send the train round the loop.** The Conductor goes down with an empty train. The line is open, though, and there is another due each year."
