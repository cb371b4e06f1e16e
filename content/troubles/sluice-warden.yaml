name: The sluice warden
about: The keeper of the waterworks has salted the wells, because of a bell.
themes: [dungeon]
site: sewer
tone: wry

titles: [The Drowned Pumphouse, Salt in the Wells, What the Warden Heard]
tags: [wet, work]
was: These works lifted sweet water to the town for three hundred years, tended by a warden who was never seen and never thanked.
wrong: Last autumn the town hung a new bell. Its note travels down the pipes, every quarter of an hour, into the warden's skull.
now: <villain> has let the sea into the wells, and will keep it there until the town is empty and quiet.
hook: The wells have been brine for a month, and the rain butts are nearly dry. <reeve>, the reeve, offers <worth 400> to whoever finds <goal> and shuts out the sea.
failure: In nine days the cattle are dead and the carts are loading. The last to leave rings the bell.
villain:
  name: The Sluice Warden
  unique: true
  look: Seven feet of oilskin and rust, with rags stuffed where its ears should be.
  wants:
    - silence
  doing:
    - "**The Sluice Warden** is winding another yard of flannel round its head."
    - "**The Sluice Warden** stands with one hand on a pipe, flinching in advance."
  special: "Each round it may burst a pipe: one target makes <save brace> or is knocked flat. Any bell rung in the room costs it its next action. It gives in if the reeve swears, in writing, to muffle the town's."
  level: 6
  role: leader
  armour: light
  attack: wrench
goal:
  name: The master valve
  text: "A bronze wheel and stem as heavy as a child, which the warden has hung on the wall. Fitted at <seagate> and turned left, it shuts out the sea."
  value: <worth 150>
throughout: Clean brick and lead pipe, dark and beautifully kept. Salt has begun to fur the joints, and the air tastes of the sea. Every quarter of an hour, all the metal hums.
way_in: Behind the market well, steps go down under the arms of the Water Company.
zones:
  Under the streets: Where the water is handed up to the town, and charged for.
  The mains: "Where spring water is gathered, and the sea used to be kept out."
  The old drains: {name: The warden's end, about: Where all the pipes meet.}
routine:
  - The warden makes an hour's round at midnight, and otherwise lies low in <lair>. It lets alone whoever is quiet.
  - Goblins have followed the brine in. They sleep at <pans>, go barefoot so as not to annoy it, and sell their salt in town on market day.
  - The clerks drowned in a flood long ago, and have stayed at their desks in <office>. They go out only to read meters, and will not shut the gate, which is another department.
without: [Sewer hog, Creeping grease, White crocodile, Sewer rat, Roof gas, Tanners' pipe, Rat-catcher's gin, Gold teeth, Pomander, Bundle of letters, Drowned purse, Gauze lantern, Silver spoons, Broken cellar, Settling tank, Fat choke, Stink pipe, Gas pocket, Drain shrine, Plague pit, Missing grate, Flusher's hook, Buried street, Siphon, Magistrate's seal, Coin clot, Screen chamber, Great cistern, Great weir]
rooms:
  - name: Company's door
    aka: [Manhole shaft, Outfall]
    entrance: true
    door: {kind: stairs, text: brick steps}
    size: [small, medium]
    looks:
      - glance: "A box of felt **overshoes** stands under a new sign: QUIET, PLEASE. PLEASE."
        details: ["**Overshoes:** The warden sewed them. It will hear out a wearer before it reaches for its wrench."]
        props: {container: the box, small-things: the overshoes}
        marks: [crates]
  - name: Pipe walk
    aka: [Branch drain]
    size: [medium]
    facts: [long]
    zone: Under the streets
    adjoins: [Company's door]
    door: {kind: arch, text: neat brick arch}
    purpose: passage
    looks:
      - glance: Lead pipes run overhead, each with a street's name and a **stopcock**.
        details: ["**Stopcock:** Shutting the one marked BELFRY LANE stops the jolts for an hour, until the pressure blows it open. It does nothing for the note, so the warden has given up on it."]
        props: {post: the pipes}
        marks: [channel]
  - id: wellfoot
    name: Well foot
    zone: Under the streets
    adjoins: [Pipe walk, Company's door]
    door: {kind: arch, text: salt-rimmed arch}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: The town's **bucket** dangles over a basin rimmed with salt. A **shelf** holds things dropped from above, each dried and labelled.
        details:
          - "**Bucket:** Takes a message up to <reeve>, and brings an answer in an hour. The reeve will swear to muffle the bell only if sent proof that it is the cause."
          - "**Shelf:** Rings and spoons (<worth modest>). The warden stopped returning them on the day that the bell was hung."
        props: {water: the basin, surface: the shelf}
        marks: [well, shelves]
  - id: office
    name: Rates office
    aka: [Flushers' hut]
    zone: Under the streets
    adjoins: [Pipe walk]
    door: {text: door above wet steps}
    dead_end: true
    size: [medium]
    facts: [flooded]
    looks:
      - glance: Six high desks stand in a foot of water, under a **model of the mains** in lead and glass.
        details: ["**Model of the mains:** Tap its little belfry, and a pea jumps in the little valve house, where every pipe ends. It would fit in the well bucket, and convince the reeve."]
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
    looks:
      - glance: Three hundred **pay packets** fill a shelf, one to a year, each marked WARDEN, UNCLAIMED.
        details: ["**Pay packets:** <worth 300> in all. If they are brought with a word of thanks, the warden grants a week of sweet water, on trust."]
        props: {shelving: the shelf, small-things: the pay packets}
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
    looks:
      - glance: Clear brine slides beside a walkway. A **punt** has been hauled out on the side.
        details: ["**Punt:** The warden's, for inspections. Its two cushions are padding enough against a bare pipe, and its pole is ten feet long."]
        props: {water: the conduit, container: the punt}
        marks: [channel, boat]
  - id: junction
    name: Junction
    zone: The mains
    adjoins: [Great conduit]
    door: {kind: arch, text: wide brick arch}
    size: [medium]
    purpose: hub
    looks:
      - glance: A **spout** pours from the dome into a channel full of seaweed and dead trout.
        details: ["**Spout:** The town's spring, sweet until it lands. The seaweed comes from <seagate>."]
        props: {water: the channel}
        marks: [channel]
  - id: pans
    name: Salt pans
    aka: [Scavengers' camp]
    zone: The mains
    adjoins: [Junction]
    door: {kind: curtain, text: steaming sack flap}
    size: [medium, large]
    dead_end: true
    looks:
      - glance: Brine simmers in four stolen **baths**, each on its own embers, between sacks of salt.
        details: ["**Baths:** Tipped, one deals <harm slight> to all nearby. Empty and struck, it is as good as a bell."]
        props: {container: the baths, cover: the sacks}
        marks: [tub, sacks]
  - id: gallery
    name: Lagged gallery
    aka: [Old culvert]
    size: [medium]
    facts: [long]
    zone: The old drains
    adjoins: [Junction, Great conduit]
    door: {kind: arch, text: worn stone arch}
    purpose: passage
    looks:
      - glance: The warden began wrapping the pipes here, and ran out of **quilts**.
        details: ["**Quilts:** Stolen from washing lines. Two come loose, and make padding for feet, or a peace offering."]
        props: {post: the pipes, small-things: the quilts}
        marks: [channel]
  - id: seagate
    name: Sea gate
    zone: The mains
    adjoins: [Junction]
    size: [medium]
    door: {kind: arch, text: barnacled arch}
    dead_end: true
    looks:
      - glance: Each tide comes up the channel from a culvert, whose gate has been wound into the roof. The winch has an empty **square socket**, bright with wear.
        details: ["**Square socket:** Takes <goal>. Shutting the gate is three rounds' work, and the wells are sweet in two days."]
        props: {water: the race}
        marks: [channel, winch]
  - name: Filter bed
    zone: The mains
    adjoins: [Junction, Great conduit]
    door: {kind: arch, text: sandy arch}
    size: [medium]
    dead_end: true
    looks:
      - glance: A floor of **sand** was raked every day for three centuries, until last autumn.
        details: ["**Sand:** Banked round the pipes in <lair>, a day's carrying would buy the warden one night's sleep. It wakes willing to talk, and needs nothing in writing."]
        props: {surface: the sand, post: the rake}
lair:
  name: Valve house
  adjoins: [Lagged gallery]
  door: {text: mattress-covered door}
  dead_end: true
  size: [medium]
  tags: [wet, work]
  looks:
    - glance: "**Pipes** line the walls and meet at a great pump, all lagged with stolen bedding. A **hammock** hangs among them."
      details:
        - "**Pipes:** Strip one and the town bell comes through like a hammer, within fifteen minutes."
        - "**Hammock:** Never slept in. It holds ninety letters of complaint, politely worded and never posted."
      props: {post: the pipes}
      marks: [machinery, pipes]
works:
  - {from: Sea gate, to: Salt pans, cause: "**Brine pipe:** The goblins laid it, to <there>. A boot will plug it.", effect: "**Feed pipe:** If it is plugged at <there>, everyone here goes to see why, leaving <worth rich> under the salt."}
lock:
  door: green safe door
  key: Secretary's key
  text: He gives it up on receipt of any form, in triplicate.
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
  - {id: plumber, role: "a plumber, sent down last week", where: wellfoot, seen: "**<plumber>**, a plumber, is nursing a bruised neck.", text: "Has dinner sent down in the bucket, and is charging by the hour. Whistled in <junction>, and was throttled by the warden. Will come along as a guide if the bag lost there is returned."}
  - {id: secretary, name: Mr Ullage, role: the drowned secretary of the Water Company, where: office, seen: "**Mr Ullage** is blotting a bill, and making it wetter.", text: "Gives a pass, which every clerk obeys, to anyone who serves a demand on the Salt Boilers. Has never paid the warden, who has never filled in the form."}
  - {id: boiler, name: Gran Pickle, role: head of the Salt Boilers, where: pans, seen: "**Gran Pickle**, a goblin white to the elbows, is weighing salt with her thumb on the scale.", text: "Pays the sexton to ring hard. Would let the gate shut for a pipe of her own to the sea."}
creatures:
  - name: Conger
    at: [Great conduit, Sea gate]
    unique: true
    level: 3
    role: brute
    size: large
    moves: [swim]
    attack: jaws
    look: Nine feet of grey eel, which came in with the sea.
    wants: [the last of the trout]
    special: It goes for ankles, in the water or out. The bell stuns it for a round, every time, and it never learns.
    doing: [A **conger** is pretending to be one more pipe.]
    wandering: A **conger**, slithering from one puddle to the next.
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
    special: When disturbed they drum on the nearest pipe. Three rounds of it brings the warden, in a rage.
    doing: [<count> **shore crabs** are unpicking a piece of lagging.]
    wandering: 2d4 **shore crabs**, going up towards the town.
factions:
  - name: The Water Company
    creature: Drowned clerk
    wants: three centuries of unpaid water rates
    offers: a stamped pass and a plan of the pipes
    views:
      The Salt Boilers: They are taking company brine without a licence.
    signs:
      - A meter has been screwed to the wall, and read today.
      - A final demand hangs from a nail, dripping.
      - Wet sleeve marks run along the wall at desk height.
    leader: secretary
    next_move: They seize <pans> for arrears.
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
      special: They throw salt in the eyes, and run. None will break a contract that has a thumbprint on it.
      doing:
        - <count> **salt boilers** are scraping each other into a sack.
        - <count> **salt boilers** are cutting the salt with chalk.
      wandering: 2d4 **salt boilers**, dragging a stolen bath.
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
    glance: A **tin mug** hangs on a thin pipe, half of which is wrapped in a sock.
    details: ["**Tin mug:** On the quarter hour it buzzes, then leaps off. Hung on the sock, it stays put."]
  tested:
    at: [Lagged gallery, conduit]
    glance: Slimy **bare mains** cross at knee, waist and head height.
    details: ["**Bare mains:** Clambering across takes five minutes. Whoever is on them at the quarter takes <harm serious>, unless on something padded. The warden starts just after a chime."]
  usable: "**The quarter:** If a pipe here is bare when the bell strikes, the warden takes <harm serious> and drops its wrench. Covering the pipe again earns a hearing."
scenes:
  - at: [junction]
    glance: A **cask** has been set on a ledge.
    details: ["**Cask:** Sweet water, which the warden saved from the sea, and labelled FOR THE INFANTS. Reminded of that, it lowers its wrench."]
  - at: [wellfoot]
    glance: A **handbell** has been beaten flat, and hung up as a warning.
    details: ["**Handbell:** It was the town crier's, and only fell down the well. Whoever rings any bell is the warden's first target afterwards."]
  - at: [Tool store]
    glance: The warden's **oil cans** stand in order of size.
    details: ["**Oil cans:** It comes for them at midnight, and leaves <lair> empty for an hour."]
  - at: [Sluice room]
    glance: A chalked **log** is kept on the wall.
    details: ["**Log:** Three centuries of \"All well\". Since autumn it says only \"Bell\", ninety-six times a day. A copy would convince <reeve>."]
  - at: [Pump house]
    glance: A **manual** is chained here, in the warden's own shorthand.
    details: ["**Manual:** Nobody else can read it. Any plumber who sees it says that the warden must on no account be killed."]
signs:
  faint: [A thread of salt has dried on <surface>., The air tastes of salt., "<small-things> buzz, every quarter of an hour."]
  plain: [Salt has crusted on <small-things>., A quilt has been roped round <post>., A live shrimp is exploring <water>.]
  strong: [A wrench has been bitten nearly through., Yards of used flannel lie on <surface>., Every dripping joint has been given a sponge to drip on.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **note** has been wired to a pipe bracket.
    text: "**Note:** The warden's last warning. The plumber does not read notices. <reeve> will call it a prank, without better proof."
    handout: To the Town. I have kept your water since before your grandmothers. I ask one thing. It is the B flat. Swear to muffle it and we need say no more.
  - tells: truth
    at: [pans]
    glance: A **sack of coppers** is labelled "Sexton".
    text: "**Sack of coppers:** From Gran Pickle, for ringing loudly. Any promise to muffle the bell will be broken unless she is stopped."
  - tells: weakness
    at: [junction]
    glance: A **plumber's bag** lies where the warden threw it.
    text: "**Plumber's bag:** Holds a dinner bell, and a page of <plumber>'s bill."
    handout: To being held up by the neck, 1 hr. To dropping dinner bell, whereupon it let go and screamed, no charge.
  - tells: where
    at: [seagate]
    glance: A neat **label** hangs on a string.
    text: "**Label:** \"Valve removed to <lair>. Apply quietly.\" The warden still does things properly."
rumours:
  - {text: Nothing has gone right with the water since the new bell was hung., truth: true}
  - {text: Someone has been stealing quilts from washing lines and dragging them underground., truth: true}
  - {text: The clerks of the water company are still at their work., truth: true}
  - {text: Rings lost down the well used to come back up in the bucket., truth: true}
  - {text: "The warden loves music, and can be calmed by loud singing.", truth: false}
  - {text: "The salt comes from a mermaid, weeping, who will marry her rescuer.", truth: false}
countdown:
  - {when: After six hours, text: "The Salt Boilers wedge <seagate>. Freeing it takes an hour."}
  - {when: After a day, text: "The clerks seize <pans>, and fine everyone who is wet."}
  - {when: After four days, text: "A spring tide drives the plumber out of <wellfoot>. The town takes in its bucket, and no more messages go up."}
  - {when: After nine days, text: "The town leaves. In <lair>, the warden gets into the hammock."}
endings:
  - "**Muffle the bell.** The warden shuts the gate itself. The town is late for everything, and takes half the reward for flannel."
  - "**Take the valve.** The wells sweeten, and someone must guard <seagate> for ever."
  - "**Kill the warden.** Nobody else understands the pump. It fails in a year."
