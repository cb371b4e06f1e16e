name: The midnight special
about: A dying town has got its railroad at last, and the line comes up from below.
themes: [frontier]
site: boomtown

creatures:
  - name: Redcap
    plural: Redcaps
    number: 1d3+1
    at: [Hotel, Livery stable, Boot hill]
    level: 1
    role: skirmisher
    size: small
    attack: luggage hook
    look: The line's porters, knee high, with holes in their caps for the horns.
    wants: [a tip]
    special: They snatch any bag, and run it to the platform. Tipped, they will carry it anywhere else, whatever is in it.
    doing: ["<count> **redcaps** are tying labels on whatever keeps still.", "<count> **redcaps** are holding out their hands."]
    wandering: 1d3+1 **redcaps**, going the rounds of the notices with a paste pot.
  - name: News butcher
    at: [Hotel]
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
was: The railroad was laid past the town, and no train ever stopped. The town was dying of it.
wrong: The mayor found another line that was willing to build. It comes up from below, and the contract promises it three hundred head. Everyone from twenty miles round was sent a free ticket, and has come in for the outing.
now: It is six in the evening. <villain> wants the last spike driven at midnight, when the train is due. He has 299 passengers, and the mayor must find one more or make up the number.
hook: <agent>, the station agent, has read the small print, and offers <worth 260> for <goal>. The telegram ends, Whatever anybody hands you, do not take it.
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
  special: Whoever he hits makes <save dodge> or is holding a ticket. By Rule 9, he must stop for a round to deal with each new complaint about luggage.
  doing:
    - "**The Conductor** is trying his punch on a blank ticket, which gives a little cry."
    - "**The Conductor** is sighting along a rail that glows at the far end."
goal:
  name: The last spike
  value: <worth 300>
  text: Black gold, and too hot to hold. Undriven at midnight, it voids the contract. If it has been driven anywhere else, the train comes up there instead, and takes the nearest three hundred head, tickets or no.
throughout: Dusk, then red lanterns. Bunting hangs from shops that were boarded up until last week. The ground is warm, and now and then a whistle sounds underfoot.
way_in: The road crosses the old line, where a train goes by without slowing. Somebody is tuning a tuba.
zones:
  The edge of town: Where the ranchers have left their wagons and stock, and the doubters gather.
  Main street: Dressed for the opening, and full of people who think it is an excursion.
  The far end: The old diggings, fenced off, where the new line comes up.
routine:
  - The tickets came three days ago, and cannot be lost, burnt or given back. Most people are picnicking, and have been told that the staff are from back east. A few know better, and meet in <baggage>. Each thing that they have tried has been answered with a notice.
  - The Conductor can take nobody before midnight, and keeps to <lair>, by the spike. His twenty redcaps carry bags and patrol the notices, and have a missing one back up in ten minutes. A stranger could tear one down, so he has promised the Boosters a dollar to get a ticket into the next stranger's hand.
without: [Stray goat, Tent camp, Hanging tree, Assay office, Hanged man's boots, The first nugget, Railroad pass, Poke of gold dust, Dust devil, Coyote, Rattlesnake, Set gun, Bear trap, Prospect hole, Drunk, Buzzard, Bank, Barber's, Powder house, Deed to a corner lot, Presentation revolver, Sweating dynamite, General store, Sleeve derringer, Field glasses]
bounds: The back lots can be crossed freely. The new line has put an iron fence round its land. It is hot, so climbing deals <harm slight>, and the sizzle brings the redcaps. No train on the old line will stop, whatever is waved at it.
layout:
  rooms:
    halt: [30, 89]
    freight: [30, 77]
    baggage: [7, 73, 10, 7]
    pens: [60, 72, 16, 13]
    street: [26, 40, 9, 28]
    saloon: [35, 58, 11, 8]
    booking: [35, 43, 8, 6]
    parlour: [18, 42, 8, 7]
    church: [19, 56, 7, 11]
    road: [28, 17, 5, 20]
    junction: [43, 25, 3, 3]
    Terminus: [54, 16, 20, 6]
  ground:
    - {kind: built, over: [4, 39, 56, 31]}
  lines:
    - {kind: rails, through: [[0, 96], [99, 96]], name: The old line}
    - {kind: ravine, through: [[81, 14], [88, 14]], width: 5, name: The shaft}
    - {kind: rails, through: [[53, 14], [85, 14]]}
    - {kind: fence, through: [[20, 9], [20, 34], [94, 34], [94, 9], [20, 9]]}
    - {kind: fence, round: [junction]}
    - {kind: road, through: [[30, 99], halt]}
rooms:
  - id: halt
    name: Express office
    aka: [Stage depot, Railway halt]
    entrance: true
    looks:
      - glance: The station agent works from here, having never been given a station. A red **sign** says PASSENGERS WILL REMAIN IN TOWN, AND WILL NOT TOUCH THE NOTICES.
        details: ["**Sign:** Put up when the first family tried to go home. This notice has copies on every fence."]
        props: {surface: the counter, post: the signpost}
        marks: [shop, signpost]
  - id: freight
    name: Wagon camp
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Express office]
    looks:
      - glance: Ranch families are camped among their wagons. Children roast potatoes on the new line's spare **ties**.
        details: ["**Ties:** Taken up from its last branch, and still hot. Carrying one off draws every redcap in sight."]
        props: {cover: the ties, small-things: the potatoes}
        facts: [outdoors]
        marks: [wagon, tent, log]
  - id: baggage
    name: Baggage shed
    zone: The edge of town
    adjoins: [Wagon camp]
    looks:
      - glance: The old wool shed is piled with **trunks**. Over the door is a notice, PASSENGERS WILL KEEP OFF THE TRACK.
        details: ["**Trunks:** Those labelled NOT WANTED ON VOYAGE have air holes, and are meant for the children. One holds the missionary fund (<worth modest>), for any use that stops the train."]
        props: {container: a trunk, perch: the pile of trunks}
        marks: [barn, crates]
  - id: pens
    name: Sheep pens
    aka: [Corral]
    zone: The edge of town
    adjoins: [Wagon camp]
    dead_end: false
    ways:
      - {to: Terminus, kind: path, text: cart track, note: "One redcap minds the line's goods entrance. It turns back passengers and sheep, and anyone else who does not tip."}
    looks:
      - glance: Well away from the crowd, two old sisters are counting **sheep**, which they could not leave at home. A notice says NO LIVESTOCK ON THE PLATFORM.
        details: ["**Sheep:** Three hundred and four, and all that they own. They would sell for <worth 400>, or give them up once they believe where the train is taking the children."]
        props: {post: the fence, cover: the sheep}
        facts: [outdoors]
        marks: [pen]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Wagon camp]
    looks:
      - glance: Families in their best clothes listen to the band. A redcap sits by a **banner**, PASSENGERS WILL NOT ALARM OTHER PASSENGERS.
        details: ["**Banner:** Those who know can talk only of the weather to those who do not. While it is down, one witness whom the town trusts could turn it. Strangers are not believed."]
        props: {post: a flagpole, cover: the bass drum}
        facts: [outdoors]
        marks: [street, banner]
  - id: booking
    name: Booking office
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The failed bank smells of struck matches. A horned **clerk** sits behind the grille.
        details: ["**Clerk:** Slides a ticket across with the answer to any question. Gives out lost luggage forms, which have plenty of blank space, and must go to the Conductor to be stamped."]
        props: {surface: the counter, cover: the counter}
        marks: [shop]
  - id: parlour
    name: Mayor's parlour
    aka: [Owner's mansion]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A model of the town has a toy track that goes down through the table. A **redcap** is sitting on a packed bag.
        details: ["**Redcap:** Lent to the mayor as a valet, after an attempt to go fishing. It steps out for five minutes for a tip, and has had all the mayor's money."]
        props: {surface: the table, small-things: the model houses}
        marks: [house]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Drinks are on the railroad, each on a ticket for a coaster. The town's **well digger** is not having any.
        details: ["**Well digger:** Went down the hole on a rope, and came up white-haired. Everybody would believe him. He can only tell them that it looks like rain."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: church
    name: Church
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The preacher is cutting his **sermon**, under a notice, BLESSINGS WILL NOT EXCEED ONE MINUTE.
        details: ["**Sermon:** Due at five to midnight, before the spike, and no ceremony may be interrupted. Uncut, it runs two hours. <chairwoman> put him up to it."]
        props: {surface: the pews, perch: the pulpit}
        marks: [church]
  - id: road
    name: Depot avenue
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: The road to the old diggings has been renamed, and spread with warm cinders. Redcaps go by with iron **barrows**.
        details: ["**Barrows:** One holds two people in a trunk, or the spike without scorching. Luggage is never asked for its ticket."]
        props: {container: a barrow}
        facts: [outdoors]
        marks: [street, signpost]
  - id: junction
    name: Signal cabin
    zone: The far end
    adjoins: [Depot avenue]
    dead_end: true
    looks:
      - glance: Iron **levers** stand at the top of a tower. Seen through its red window, the town is already empty.
        details: ["**Levers:** Marked UP, DOWN and FURTHER DOWN. They burn a bare hand (<harm slight>). The signalman's spare mittens have two fingers, and would also hold the spike."]
        props: {post: the levers, perch: the cabin steps}
        marks: [tower]
lair:
  name: Terminus
  adjoins: [Depot avenue]
  door: {kind: lane, text: red-carpeted way}
  looks:
    - glance: New **rails** climb out of a smoking mine shaft, to a station with a fine platform. A maul lies on the **speakers' stand**.
      details:
        - "**Rails:** Singing already. The ladies lifted one, before the notices stopped them, and it grew back in an hour. A gap at midnight would make the train late, which voids the contract."
        - "**Speakers' stand:** The spike is here, on a smouldering cushion that two redcaps are fanning. The mayor is to drive it, since staff may not."
      props: {surface: the stand, post: the flagpole}
      facts: [outdoors]
      marks: [station, banner]
works:
  - {from: Baggage shed, to: Main street, by: "", cause: "**Porter bell:** Every redcap from here to <there> must answer it. The ladies are saving it for when it matters.", effect: "**Redcap:** It leaves the banner for five minutes, at the bell in <there>."}
  - {from: Signal cabin, to: Terminus, by: point rod, cause: "**Point rod:** It sets the loop on which engines turn, under <there>. The Conductor glances up at the signal at half past eleven, and not again.", effect: "**Loop:** Set to DOWN from <there>, it sends the train round and away without stopping. The Conductor is obliged to jump on."}
lock:
  door: red-hot gate marked STAFF ONLY
  key: Staff key
  text: Sent as a professional courtesy, but a passenger cannot get near enough to use it.
  force: Six buckets of water cool it enough to climb. The steam brings the redcaps.
  to: [junction]
  at: [agent]
  found: on <agent>'s watch chain
traps:
  - name: Steam vent
    at: [Boot hill]
    tell: A round **grating** has been let into the ground, with a cooked lizard on it.
    trigger: Standing on it, on 1 in 6, as the whistle sounds.
    effect: It deals <harm serious>.
    bypass: Cross just after a whistle.
people:
  - {id: agent, role: the station agent, where: halt, seen: "**<agent>** is going over a ticket with a reading glass.", text: "Thirty years waving at trains that did not stop. Was the first to take a ticket, and wept. Sent for the party because no notice forbids alarming strangers."}
  - {id: mayor, role: who signed the contract, where: parlour, seen: "**<mayor>** is rehearsing: Some ask where it goes. Is that the spirit that built the West?", text: "Thought that it said three hundred a year. Offers each stranger a ticket, with sugar tongs. Would drive the spike anywhere, if shown a way to live."}
  - {id: chairwoman, name: Mrs Ledyard, role: who chairs the Ladies' Committee, where: baggage, seen: "**Mrs Ledyard** is putting the wrong labels on things.", text: "Has had a card from her late husband, saying that he will meet the train, and knows very well where he went. Showed it to her friends before the banner went up."}
  - {id: signalman, name: Old Clinker, role: the line's signalman, where: junction, seen: "**Old Clinker**, who has hooves, is watching for stars.", text: "Had never seen a star until this week. Calls over the fence, and will leave his levers for whoever can name a few. Sneezes at wool, ever since the last opening, and is forbidden to say why."}
factions:
  - name: The Boosters
    creature:
      name: Booster
      plural: Boosters
      number: 1d3+1
      level: 1
      attack: derringer
      look: Men in loud checks, who own all the land by the depot.
      special: They hold tickets themselves, and believe in the line. They offer cigars, handbills and change, each with a ticket in it.
      doing:
        - <count> **boosters** are selling each other the same corner lot.
        - <count> **boosters** are practising a cheer, and ignoring the smell.
      wandering: 1d3+1 **boosters**, asking if the party dropped this.
    leader: mayor
    wants: one more passenger, and lots near the depot to go up
    offers: a free ride
    next_move: They press tickets on the party.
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
        - <count> **committee ladies** are boring holes in a trunk.
        - <count> **committee ladies** are praying, and reading the notices for loopholes.
      wandering: 1d4+1 **committee ladies**, telling everyone what a lovely evening it is, with tears in their eyes.
    leader: chairwoman
    wants: the train stopped, or the children left behind
    offers: crowbars, and a mountain of luggage
    next_move: They hide the children in trunks.
    views: {The Boosters: "They would sell their mothers, and two of them have."}
    signs:
      - Tickets have been torn up here, and are knitting together again.
      - A crowbar has been hidden in a bolster.
      - A trunk stands ready, labelled to be lost.
rule:
  text: While a notice with the stamp of the Nether Pacific Railroad is up anywhere in town, its staff and passengers must obey it to the letter. Whoever takes a ticket in the hand is a passenger.
  taught:
    at: [entrance]
    glance: An old-timer sits with bulging cheeks, under a **notice** that says NO SPITTING.
    details: ["**Notice:** He begs the party, in signs, to take it down. They can spit as they like."]
  tested:
    at: [road]
    glance: At the gap in the fence, a redcap with a tray stands by a **placard**, PASSENGERS WILL NOT PASS.
    details: ["**Placard:** No passenger can step past it. Strangers are offered a platform ticket, which counts, and the hot tray (<harm slight>) if they push by. One who carries somebody else's bag is taken for a porter."]
  usable: "**His stamp:** It hangs on his watch chain. He stamps any luggage form at once, and does not read it if somebody else is complaining. Pinned up, whatever is written on it is a notice."
scenes:
  - at: [Sheriff's office]
    glance: The sheriff has locked himself in the **cell**.
    details: ["**Cell:** The redcaps have tied a label on it, and are measuring it for a barrow."]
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
    details: ["**Circular:** It regrets that after tonight his trade will not be needed. He cannot show it to a passenger, but a stranger could."]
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
    glance: The agent's **ticket** has its small print underlined.
    text: "**Ticket:** Safe to read, but not to hold. Boarding is at <lair>."
    handout: THE NETHER PACIFIC RAILROAD. Admit one, one way, all downhill. Not transferable or escapable. The Conductor is obliged by Rule 9 to attend at once to any person whose trunk has been mislaid.
  - tells: person
    at: [parlour]
    glance: The **contract** is scorching its frame.
    text: "**Contract:** It calls for three hundred head, and does not say of what. If it is voided, the line takes the signer as costs. The mayor asked about cattle, and was told, Not on the platform."
  - tells: bargain
    at: [freight]
    glance: "**Tufts** are caught in the ties' splinters."
    text: "**Tufts:** Singed wool. The ties are stencilled for a town in Wyoming, which is still there, and has no sheep."
  - tells: danger
    at: [booking]
    glance: A **board** of name tags has one hook empty.
    text: "**Board:** There is a tag for each ticket taken. The clerk has the mayor's ready, and has begun on the party's."
rumours:
  - {text: It goes to San Francisco., truth: false}
  - {text: "Even the baby got a ticket.", truth: true}
  - {text: The track gang worked at night and left hoofprints., truth: true}
  - {text: Eating your ticket gets you off., truth: false}
  - {text: The contract is void if the train is a minute late., truth: true}
  - {text: "The mayor has a bag packed, and no ticket.", truth: true}
countdown:
  - {when: At eight, text: "The Boosters' fee goes up to ten dollars. They gather in <street>, and begin throwing things for the party to catch."}
  - {when: At ten, text: "A notice goes up in <baggage>, ALL LUGGAGE IS WANTED. The trunks are collected, children and all."}
  - {when: At eleven, text: "The placard in <road> is changed to PASSENGERS WILL PROCEED. The band leads them up."}
  - {when: At midnight, text: "The mayor swings the maul at <lair>, with eyes shut."}
endings:
  - "**Keep the spike undriven, or make the train late.** The contract is void, and the line takes the mayor. The town goes on dying in the ordinary way."
  - "**Drive it in the sheep pens, and stand well back.** The line accepts three hundred head, under protest. The sisters have four sheep left."
  - "**Let it be driven, and send the train round the loop.** The Conductor goes down with no fares. The line is open, though, and there is another train due next year."
