name: The sluice warden
about: The keeper of the waterworks has salted the wells, because of a bell.
themes: [dungeon]
site: sewer
tone: wry

titles: [The Drowned Pumphouse, Salt in the Wells, What the Warden Heard]
tags: [wet, work]
was: These works have lifted spring water to the town for three hundred years, tended by a warden who is seldom seen and never thanked. It was made to hear a leak in any pipe, and cannot leave the works.
wrong: Last autumn the town hung a new bell in the water tower. Its note travels down the pipes, every quarter of an hour, into the warden's skull. The warden complained through the proper channels, and nothing was done.
now: A month ago <villain> let the sea into the wells, and will keep it there until the town is empty and quiet.
hook: The wells are brine, and the rain butts are nearly dry. A plumber has been down for a week, and reports that the sea gate cannot be shut without <goal>. <reeve>, the reeve, offers <worth 400> to whoever gets it and shuts out the sea.
failure: In nine days the cattle are dead and the carts are loading. The last to leave rings the bell.
villain:
  name: The Sluice Warden
  unique: true
  look: Seven feet of oilskin and rust, with rags stuffed where its ears should be.
  wants:
    - silence
  doing:
    - "**The Sluice Warden** is winding another yard of flannel round its head."
    - "**The Sluice Warden** stands watching the clock, and flinching in advance."
  special: "Each round it may burst a pipe, and hates to: one target makes <save brace> or is knocked flat. Any bell rung in the room costs it its next action. It gives in if the reeve swears, in writing, to muffle the town's."
  level: 6
  role: leader
  armour: light
  attack: wrench
goal:
  name: The master valve
  text: "A bronze wheel and stem as heavy as a child. It hangs on the wall, and goes with the warden on its round. Fitted at <seagate>, it shuts out the sea."
  value: <worth 150>
throughout: Clean brick and lead pipe, dark and beautifully kept. Salt has begun to fur the joints. Every quarter of an hour, all the metal hums.
way_in: Behind the market well, steps go down under the arms of the Water Company.
zones:
  Under the streets: Where the water is handed up to the town, and charged for.
  The mains: Where the spring rises, and the sea used to be kept out.
  The old drains: {name: The warden's end, about: Where all the pipes meet.}
routine:
  - The warden works the pump in <lair>, and at midnight makes an hour's round with an oil can. It lets alone whoever is quiet.
  - A dozen goblins followed the sea in, and boil it at <pans>, out of sight of the salt tax. They live on crabs, burn driftwood, and smuggle their sacks up the steps by night.
  - The clerks were drowned by a burst main long ago, and have stayed on in <office>. They read the meters, and say that the gate is another department. They long to close the goblins down, but dry salt shrivels them, and the goblins shed it wherever they go.
without: [Sewer hog, Creeping grease, White crocodile, Sewer rat, Roof gas, Tanners' pipe, Rat-catcher's gin, Gold teeth, Pomander, Bundle of letters, Drowned purse, Gauze lantern, Silver spoons, Broken cellar, Settling tank, Fat choke, Stink pipe, Gas pocket, Drain shrine, Plague pit, Missing grate, Flusher's hook, Buried street, Siphon, Magistrate's seal, Coin clot, Screen chamber, Great cistern, Great weir]
rooms:
  - name: Company's door
    aka: [Manhole shaft, Outfall]
    entrance: true
    door: {kind: stairs, text: brick steps}
    size: [small, medium]
    drawn:
      - {mark: crates, count: 1, name: overshoes, at: left}
      - {name: tin mug, at: right}
    looks:
      - glance: "Ratepayers once queued here. A box of felt **overshoes** stands under a new sign: QUIET, PLEASE. PLEASE."
        details: ["**Overshoes:** The warden sewed them. It will hear out a wearer before it reaches for its wrench."]
        props: {container: the box, small-things: the overshoes}
        marks: [crates]
  - name: Pipe walk
    aka: [Branch drain]
    facts: [long]
    zone: Under the streets
    adjoins: [Company's door]
    door: {kind: arch, text: neat brick arch}
    purpose: passage
    drawn:
      - {mark: pipes, name: street pipes, at: far, size: 3}
      - {mark: bridge, upon: stream}
    size: [large]
    looks:
      - glance: Lead pipes run beside the channel, each with a street's name and a meter. The **tower pipe** has been sawn through, and neatly capped.
        details: ["**Tower pipe:** The warden tried that first. The note went through the ground, and came down all the others."]
        props: {post: the pipes}
        marks: [channel, pipes]
  - id: wellfoot
    name: Well foot
    zone: Under the streets
    adjoins: [Pipe walk]
    door: {kind: arch, text: salt-rimmed arch}
    dead_end: true
    shape: round
    size: [medium]
    drawn:
      - {mark: well, at: middle}
      - {name: well shaft, outline: overhead, upon: well, size: 1.6}
      - {mark: shelves, at: far}
    looks:
      - glance: A **bucket** hangs over the well, on a rope from the market place. A **shelf** holds things dropped from above, each dried and labelled.
        details:
          - "**Bucket:** It takes a message to <reeve>, and brings an answer in an hour. The reeve will hear nothing against the bell without two proofs, such as the model and the letters in <office>, or the plumber's word."
          - "**Shelf:** Rings and spoons (<worth modest>). The warden stopped returning them last autumn. The crier's handbell has been beaten flat."
        props: {water: the basin, surface: the shelf}
        marks: [well, shelves]
  - id: office
    name: Rates office
    aka: [Flushers' hut]
    zone: Under the streets
    adjoins: [Pipe walk]
    dead_end: false
    size: [medium]
    facts: [flooded]
    door: {kind: stairs, text: wet steps, slope: down}
    drawn:
      - {mark: water}
      - {mark: desk, count: 4, at: rows}
      - {name: model, outline: small, at: right}
    looks:
      - glance: High desks stand in a foot of water, as the clerks prefer. They keep a **model** of the mains, and a towering **tray** marked PENDING.
        details:
          - "**Model:** For finding leaks, and kept up to date. Tap its little bell, and a pea jumps in the little valve house. It would fit in a bucket."
          - "**Tray:** Ninety polite letters from the warden to the town. None was in triplicate."
        props: {surface: the desks}
        marks: [desks, water]
  - id: safe
    name: Company strongroom
    purpose: refined
    zone: Under the streets
    adjoins: [Rates office]
    door: {text: green safe door}
    dead_end: true
    size: [tiny, small]
    drawn:
      - {mark: shelves, at: walls}
    looks:
      - glance: Three hundred **pay packets** fill the shelves, one to a year, each marked WARDEN, UNCLAIMED.
        details: ["**Pay packets:** <worth 300> in all. The warden has never been told that it is paid. Brought them with a word of thanks, it shuts the gate for a week, on trust."]
        props: {shelving: the shelves, small-things: the pay packets}
        marks: [shelves]
  - id: conduit
    name: Great conduit
    aka: [Main sewer]
    size: [large]
    facts: [long]
    zone: The mains
    adjoins: [Pipe walk]
    door: {kind: arch, text: wide brick arch}
    purpose: passage
    drawn:
      - {mark: pipes, name: bare pipe, at: right, size: 2.5}
      - {name: bag, at: left}
    looks:
      - glance: The channel that feeds the wells is chest deep in brine, between low walkways. A **plumber's bag** lies where it was dropped.
        details: ["**Plumber's bag:** The conger can reach it, and both walkways. It is full of brass taps, and rings like a bell when it falls."]
        props: {water: the conduit}
        marks: [channel]
  - id: junction
    name: Spring head
    aka: [Junction]
    zone: The mains
    adjoins: [Great conduit]
    door: {kind: arch, text: wide brick arch}
    size: [medium]
    purpose: hub
    shape: octagon
    drawn:
      - {mark: pool, name: spring, at: middle, size: 2}
      - {mark: barrels, count: 1, name: cask, at: far-left}
    looks:
      - glance: The town's spring wells up in a basin, among seaweed and dead trout. A **cask** stands on a ledge.
        details: ["**Cask:** The spring runs sweet for a few minutes at low tide. The warden fills this then, and leaves it on the steps at midnight, labelled FOR THE INFANTS. Reminded of that, it lowers its wrench."]
        props: {water: the channel}
        marks: [channel, barrels]
  - id: pans
    name: Salt pans
    aka: [Scavengers' camp]
    zone: The mains
    adjoins: [Spring head]
    door: {kind: curtain, text: steaming sack flap}
    size: [medium, large]
    dead_end: true
    drawn:
      - {mark: hearth, name: furnace, at: far}
      - {mark: tub, count: 4, name: baths, beside: furnace}
      - {mark: sacks, count: 12, at: walls}
    looks:
      - glance: Pipes were cast here, so there is a furnace and a flue. Hot brine steams in four stolen **baths**, among sacks of salt that serve as beds.
        details: ["**Baths:** Each leans on a bare pipe, so that the quarter knocks the salt loose. Empty and struck, one is as good as a bell. The takings (<worth rich>) are under the hottest."]
        props: {container: the baths, cover: the sacks}
        marks: [tub, sacks, stove]
  - id: gallery
    name: Lagged gallery
    aka: [Old culvert]
    zone: The old drains
    adjoins: [Spring head]
    door: {kind: arch, text: worn stone arch}
    purpose: passage
    size: [large]
    facts: [long]
    ways:
      - {to: Pipe walk, kind: crawl, text: pipe duct, note: "It is too tight for a sack or the valve. Squeezing along its bare pipes takes ten minutes. Whoever is inside at the quarter takes <harm serious>."}
    drawn:
      - {name: bare mains, outline: hatched, at: across, size: [3, 1.5], trap: true}
      - {name: quilts, toward: lair}
    looks:
      - glance: A channel feeds the pump, and the great pipes come back beside it. The warden began wrapping them, and ran out of **quilts**.
        details: ["**Quilts:** It began with the Company's dust sheets. The goblins now pay it rent, off the town's washing lines. Two come loose, and would do for padding."]
        props: {post: the pipes, small-things: the quilts}
        marks: [pipes]
  - id: seagate
    name: Sea gate
    zone: The mains
    adjoins: [Spring head]
    size: [medium]
    door: {kind: arch, text: barnacled arch}
    dead_end: true
    drawn:
      - {mark: winch, name: winch, at: near-left}
      - {mark: heap, name: driftwood, at: far-left}
      - {name: pipe mouth, toward: junction}
    looks:
      - glance: This gate let the spring's overflow out, and kept the tide from coming in. It has been wound right up. Three twisted spanners lie under the winch's empty **socket**.
        details: ["**Socket:** It has seven sides, as the plumber found. With <goal> in it, shutting the gate is three rounds' work, and the wells are sweet in two days."]
        props: {water: the race}
        marks: [channel, winch]
  - id: sand
    name: Sand store
    zone: The mains
    adjoins: [Great conduit]
    size: [medium]
    dead_end: true
    door: {kind: arch, text: sandy arch}
    drawn:
      - {mark: heap, name: sand, at: far, size: 1.8}
      - {name: pipe end, at: near-left}
    looks:
      - glance: A heap of dry **sand**, for bedding pipes, has a hollow in it seven feet long.
        details: ["**Sand:** The warden tried burying its head, and could not cover itself. Helped, it would sleep, and wake willing to talk."]
        props: {surface: the sand, post: the rake}
lair:
  name: Valve house
  adjoins: [Lagged gallery]
  door: {text: mattress-covered door}
  dead_end: true
  tags: [wet, work]
  size: [large]
  drawn:
    - {mark: machinery, name: pump, at: middle, size: 2}
    - {mark: hammocks, count: 1, at: far-right}
    - {name: master valve, at: far}
    - {mark: pipes, count: 4, at: sides}
  looks:
    - glance: "**Pipes** line the walls and meet at a great **pump**, all lagged with bedding. A hammock hangs among them, unslept in since autumn."
      details:
        - "**Pipes:** Stripping one takes a round."
        - "**Pump:** It is lifting brine to the upper streets, punctually. Nobody else knows how to work it."
      props: {post: the pipes}
      marks: [machinery, pipes, hammocks]
bounds: The market well can be climbed by its rope, to <wellfoot>. The sea comes in by a culvert, between bars that only a goblin could pass. Sawing one through takes an hour, and brings the warden.
layout:
  rooms:
    Company's door: [46, 52, 3, 3]
    Pipe walk: [46, 48, 9, 3]
    wellfoot: [40, 47, 5, 5]
    office: [50, 53, 5, 4]
    safe: [56, 54, 2, 2]
    conduit: [52, 40, 3, 7]
    sand: [56, 44, 4, 3]
    junction: [51, 34, 5, 5]
    seagate: [51, 29, 5, 4]
    pans: [57, 32, 5, 6]
    gallery: [42, 35, 8, 3]
    Valve house: [35, 34, 6, 5]
  tunnels:
    - {from: gallery, to: Pipe walk, via: [[48, 43]]}
  captions:
    - {text: from the sea, at: [53, 27]}
water:
  - {through: [wall, seagate, junction, conduit, Pipe walk, wellfoot], sluice: {seagate: gate}}
  - {through: [junction, gallery, lair], under: lair, joins: pump}
lines:
  - {through: [lair, gallery, Pipe walk], name: mains, joins: [pump, street pipes]}
works:
  - from: Sea gate
    to: Salt pans
    by: brine pipe
    joins: [pipe mouth, baths]
    cause: "**Brine pipe:** It takes the strongest brine to <there>. A boot will plug it."
    effect: "**Feed pipe:** If it is plugged at <there>, everyone here goes to see why, before the baths boil dry."
  - from: Sand store
    to: Great conduit
    by: ""
    cause: "**Pipe end:** The conger lies along this pipe, in <there>. A hard blow on it does as well as the bell. A second brings the warden."
    effect: "**Bare pipe:** It ends in <there>, where it can be struck in safety."
lock:
  door: green safe door
  key: Secretary's key
  text: He gives it up for a claim on the warden's behalf, in triplicate.
  force: Drilling takes half an hour, and the noise brings the warden, at a run.
  to: [safe]
  at: [secretary]
  found: on <secretary>'s watch chain
traps:
  - name: Salt-eaten joint
    at: [Pump house, Sluice room, Tool store]
    tell: A swollen **pipe joint** wears a beard of salt, and ticks.
    trigger: A knock, or brushing past it.
    effect: It bursts. Failing <save dodge>, the nearest takes <harm serious> and is knocked flat.
    bypass: Bind it with cloth. The warden notices, and is a little ashamed.
people:
  - {id: reeve, role: "the reeve, who chose the bell", where: elsewhere}
  - {id: sexton, role: "the sexton, whose family rings it in shifts", where: elsewhere}
  - {id: plumber, role: "a plumber, sent down last week", where: wellfoot, seen: "**<plumber>** is nursing a bruised neck, and a pie.", text: "Has guessed about the bell, but the reeve is paying, by the hour, and would not like it. Whistled in <conduit>, and was throttled. Will speak up, for the bag that was lost there."}
  - {id: secretary, name: Mr Ullage, role: the drowned secretary of the Water Company, where: office, seen: "**Mr Ullage** is blotting a bill, and making it wetter.", text: "Lends the model or the letters to anyone who serves a demand on the Salt Boilers. Knows that they bribe the sexton."}
  - {id: boiler, name: Gran Pickle, role: head of the Salt Boilers, where: pans, seen: "**Gran Pickle**, a goblin white to the elbows, is weighing salt with her thumb on the scale.", text: "Would let the gate shut, if the reeve licensed her to pipe brine from outside it. Otherwise she means to drop the valve in the sea."}
creatures:
  - name: Conger
    at: [conduit]
    unique: true
    level: 3
    role: brute
    size: large
    moves: [swim]
    attack: jaws
    look: Nine feet of grey eel, which came in with the sea.
    wants: [something to follow the trout]
    special: It lies along a bare pipe, so every quarter stuns it for two rounds. The goblins have lost two to it, and now run past as the bell strikes.
    doing: [A **conger** is pretending to be one more pipe.]
  - name: Shore crab
    plural: Shore crabs
    at: [seagate]
    number: 2d4
    level: 0
    role: minion
    size: small
    armour: light
    attack: claws
    look: As big as plates, and new to the district.
    wants: [dead trout]
    special: When disturbed they drum on the nearest pipe. Three rounds of it brings the warden, in a rage. The goblins catch them with a cushion.
    doing: [<count> **shore crabs** are picking over the driftwood.]
    wandering: 2d4 **shore crabs**, going up towards the town.
factions:
  - name: The Water Company
    creature:
      name: Drowned clerk
      plural: Drowned clerks
      number: 1d3+1
      level: 2
      role: soldier
      being: undead
      moves: [slow]
      like: Zombie
      attack: wet ledger
      look: Swollen and tidy, in paper cuffs.
      special: Handed any document, they must all initial it, which takes ten minutes. Thrown salt deals them <harm serious>.
      doing:
        - <count> **drowned clerks** are holding forms under a stamp on a bare pipe, and waiting for the quarter.
      wandering: 1d3+1 **drowned clerks**, reading meters, and stepping over any salt.
    wants: the goblins billed for every pint
    offers: the loan of its records
    views:
      The Salt Boilers: They are taking Company brine without a licence.
    signs:
      - A meter has been screwed to the wall, and read today.
      - A final demand hangs from a nail, dripping.
      - Wet sleeve marks run along the wall at desk height.
    leader: secretary
    next_move: They wait for the spring tide to wet the floor of <pans>.
  - name: The Salt Boilers
    creature:
      name: Salt boiler
      plural: Salt boilers
      number: 2d4
      level: 1
      size: small
      role: minion
      attack: hot ladle
      look: Goblins, crusted white, and lately rich.
      special: They whisper, even in a fight. None will break a contract that has a thumbprint on it.
      doing:
        - <count> **salt boilers** are scraping each other into a sack.
        - <count> **salt boilers** are cutting the salt with chalk.
      wandering: 1d4+1 **salt boilers**, carrying driftwood on tiptoe.
    wants: the brine kept flowing, since it has made them rich
    offers: a guide, and <worth 100> to go home
    views:
      The Water Company: Dead men cannot own water. We have taken advice.
    signs:
      - A helmet of brine is simmering over a candle.
      - Little sacks are stacked here, each marked BEST SALT.
      - Small white footprints crisscross the floor.
    leader: boiler
    next_move: They wedge <seagate> open.
rule:
  text: Every quarter hour the town bell comes down the pipes. They hum for one round, and then a bare one jolts whatever is touching it. Padding stops the jolt, and only dulls the note.
  taught:
    at: [entrance]
    glance: A **tin mug** is chained to a thin pipe, half of which is wrapped in a sock.
    details: ["**Tin mug:** On the quarter hour it buzzes, then leaps. Hung on the sock, it stays put."]
  tested:
    at: [gallery]
    glance: Slimy **bare mains** cross from wall to wall.
    details: ["**Bare mains:** Climbing over them takes five minutes. Whoever is doing so at the quarter takes <harm serious>, unless well padded. The warden crosses just after a chime."]
  usable: "**The quarter:** If a pipe here is bare when the bell strikes, the warden takes <harm serious> and drops its wrench. Covering the pipe again earns a hearing."
scenes:
  - at: [Tool store]
    glance: The warden's **oil cans** stand in order of size.
    details: ["**Oil cans:** It comes for one at midnight, and puts the valve down while it chooses."]
  - at: [Tool store]
    glance: A row of failed **helmets** hangs here, in cork, lead and suet.
    details: ["**Helmets:** The warden's. Whoever wears the suet one hears nothing at all, which it envies."]
  - at: [Sluice room]
    glance: A chalked **log** is kept on the wall.
    details: ["**Log:** Three centuries of \"All well\". Since autumn it says only \"Bell\", ninety-six times a day. <reeve> would count a copy as one proof."]
  - at: [Pump house]
    glance: A **manual** is chained here, in the warden's own shorthand.
    details: ["**Manual:** Nobody else can read it. Any plumber who sees it says that the warden must on no account be killed."]
  - at: [Pump house, Sluice room]
    glance: An **inspection punt** has been hung from the roof.
    details: ["**Inspection punt:** It takes three, and has cushions. The conger has bitten the end off its pole."]
signs:
  faint: [A thread of salt has dried on <surface>., The air tastes of salt., "<small-things> buzz, every quarter of an hour."]
  plain: [Salt has crusted on <small-things>., A quilt has been roped round <post>., A live shrimp is exploring <water>.]
  strong: [A wrench has been bitten nearly through., Yards of used flannel lie on <surface>., Every dripping joint has been given a sponge to drip on.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **notice** has been wired to a bracket.
    text: "**Notice:** The warden's last warning. <reeve> has read it, and will not be dictated to."
    handout: To the Town. I have kept your water since before your grandmothers. I ask one thing. It is the B flat. Swear to muffle it and we need say no more.
  - tells: truth
    at: [pans]
    glance: A **basket** is packed, and addressed to the sexton.
    text: "**Basket:** Beef, liniment, a purse and a new bell rope. <sexton> has been ringing much harder this month, and will forget any muffle while these keep coming."
  - tells: weakness
    at: [wellfoot]
    glance: A **slate** is covered in figures.
    text: "**Slate:** The plumber's bill, so far."
    handout: To being held up by the neck, 1 hr. To dropping bag, which rang, whereupon it let go and screamed, no charge.
  - tells: where
    at: [seagate]
    glance: A neat **label** hangs on a string.
    text: "**Label:** \"Valve removed to <lair>. Apply quietly.\" The warden still does things properly."
rumours:
  - {text: Nothing has gone right with the water since the new bell was hung., truth: true}
  - {text: Someone small has been stealing quilts from washing lines., truth: true}
  - {text: A cask of sweet water is found on the Company's steps every morning., truth: true}
  - {text: Rings lost down the well used to come back up in the bucket., truth: true}
  - {text: "The warden loves music, and can be calmed by loud singing.", truth: false}
  - {text: "The salt comes from a mermaid, weeping, who will marry her rescuer.", truth: false}
countdown:
  - {when: After six hours, text: "The Salt Boilers wedge <seagate>. Freeing it takes an hour."}
  - {when: After two days, text: "The reeve stops sending dinner to <wellfoot>. The plumber goes home."}
  - {when: After four days, text: "A spring tide wets the floors. The clerks seize <pans>, and fine everyone who is dry."}
  - {when: After nine days, text: "The town leaves. In <lair>, the warden gets into the hammock."}
endings:
  - "**Muffle the bell.** The warden shuts the gate itself. The town is late for everything, and takes half the reward for flannel."
  - "**Take the valve.** The wells sweeten, and someone must guard <seagate> for ever."
  - "**Kill the warden.** Nobody else understands the pump. It fails in a year."
