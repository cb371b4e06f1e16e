occupants: [goblins, kobolds, bandits]
was: <site-name> sent up <ore> for ninety years, from a hill that faces <town>. It closed when the miners would not go on with the last heading, where the rock rang hollow. <band> have had it since the winter, being unwelcome anywhere else.
wrong: They took the hollow sound for treasure, and drove the heading on. A fortnight ago they broke through a wall that had been built from the other side.
now: <villain>, which had lain quiet behind it, is awake. It is blind, it cannot bear the ring of metal, and its touch turns things to stone. The open mine is an ear trumpet, pointed at every bell in <town>. Loud ringing anywhere inside fetches it in ten minutes. Lesser noises matter only in its own hall.
way_in: A cart track climbs past a spring. Every bucket and kettle from inside has been thrown in the nettles.
throughout: Dry, and dark but for a few candles. Everyone whispers, and any iron that is touched is faintly humming.
zones:
  The pithead: Where <band> live, as far from the hole as they can get.
  The workings: Down the slope, where they go only on tiptoe.
  The deep: The last heading, and what it ran into.
routine:
  - About twenty of <band> live here in their socks, and sleep by turns. They burn tallow, eat from wood, and buy oats from a pedlar. They will not leave while two of their own stand in <breach> as stone, and somebody goes down daily to tell them the news.
  - The Hushed are those who went to chisel those two free, and were brushed by the Listener. They are nursed in <nest>, and led up to <dry> every evening, to be soaked. Their talk of how restful stone is passes for fever.
  - The scholar has explained about the stopper, and that somebody must walk up to the Listener with it. Nobody will. The scholar is now kept gagged in <office>, for being loud.
without: [Main shaft, Last heading, Crib room, Miners' shrine, Old men's workings, Gallery, Turntable, Pump room, Ore chute, Flooded level, Foul drift, Roof fall, Great stope, Rock borer, Pit pony, Sawn prop, Hanging slab, Misfire, Dead man's token, Pit rat, Covered winze, Crystal pocket, Knocker, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer]
bounds: The adit is the only way in. The smithy's flue and the fan's air shaft are no wider than a hat.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    drawn:
      - {name: privy, mark: privy, at: near-left}
      - {name: spoon, at: right}
      - {mark: posts, count: 4, at: sides}
    looks:
      - glance: Rails run in under a timber arch, and have been bedded in **turf**.
        details: ["**Turf:** It stops them from ringing. DO NOT DROP ANYTHING is cut in it, with a picture of a statue."]
        props: {post: the timber arch}
        marks: [rails]
  - id: lamps
    name: Lamp room
    size: [large]
    adjoins: [Adit]
    door: {kind: open, text: timbered tunnel}
    suits: [watch]
    drawn:
      - {outline: counter, name: counter, at: far-right, size: 1.5}
      - {mark: barrels, name: bran, count: 1, beside: counter}
      - {mark: shelves, at: near-right}
      - {name: glove, at: far-left}
    looks:
      - glance: Tallow candles fill the lamp racks. A **barrel** of bran stands by the counter.
        details: ["**Barrel:** Whatever clinks is buried in it, against a wooden token. At the bottom is the scholar's silver hand bell (<worth modest>)."]
        props: {surface: the counter, cover: the counter, shelving: the lamp racks, perch: the counter}
        marks: [counter, shelves, barrels]
  - id: dry
    name: Changing room
    dead_end: false
    adjoins: [Lamp room]
    size: [large]
    suits: [sleep]
    ways: [{to: smithy, text: low door for the bath water}]
    drawn:
      - {mark: tub, at: near-left}
      - {mark: lockers, count: 3, at: far}
      - {mark: benches, count: 10, at: rows}
    looks:
      - glance: The miners' **flannels** are spread on the benches, for bedding. The lockers and the tub are wooden, and no metal is allowed in.
        details: ["**Flannels:** Thick enough to silence armour. Six suits can be spared, and each takes ten minutes to tie on."]
        props: {shelving: the lockers, surface: the benches}
        marks: [benches, lockers, tub]
  - id: office
    name: Manager's office
    aka: [Assay office]
    size: [small, medium]
    adjoins: [Lamp room]
    suits: [captives]
    drawn:
      - {mark: desk, at: far}
      - {mark: cots, count: 1, at: left}
      - {name: block, outline: small, at: right}
    looks:
      - glance: The walls have been padded with turf. A bowl of **soup** stands on the desk.
        details: ["**Soup:** It is taken through a reed. The gag came off for one meal, and the scholar said thank you."]
        props: {surface: the desk, post: the leg of the desk}
        marks: [desk]
  - id: smithy
    name: Pick smithy
    adjoins: [Lamp room]
    size: [medium, large]
    suits: [store]
    dead_end: false
    drawn:
      - {mark: hearth, at: far}
      - {mark: anvil, at: middle}
      - {mark: workbench, name: mice, at: left}
      - {mark: sacks, at: near-left}
    looks:
      - glance: Porridge cooks in a crock on the hearth. The anvil is swaddled in sacks, and stone **mice** are set out on the workbench.
        details: ["**Mice:** Each was put in a stained pan, which was then flicked under a quilt. The pedlar takes them for carvings. The takings (<worth modest>) are sewn into the quilt, coin by coin."]
        props: {hearth: the hearth, surface: the workbench}
        marks: [hearth, anvil, workbench]
  - id: incline
    name: Incline
    facts: [long, narrow]
    purpose: passage
    zone: The workings
    serves: [travel]
    door: {kind: open, text: haulage tunnel, slope: down}
    adjoins: [Lamp room]
    size: [medium, large]
    suits: []
    drawn:
      - {name: chains, outline: dotted, at: across, trap: true}
      - {name: stone cart, mark: cart, upon: rails, at: near}
      - {name: pull, at: far-left}
    looks:
      - glance: Rails run down a long slope. A **cart** has been turned to stone.
        details: ["**Cart:** Its wheel rang on a joint, and the Listener came. The one who was pushing stood quite still, an arm's length off, and was not found."]
        props: {container: the cart, post: a pit prop}
        marks: [rails, cart]
  - id: turn
    name: <ore> vein
    adjoins: [Incline]
    purpose: hub
    dead_end: false
    size: [large]
    suits: []
    door: {kind: open, text: foot of the incline, slope: down}
    drawn:
      - {mark: posts, count: 8, at: two-rows}
      - {name: scrapes, outline: trail, toward: nest}
    looks:
      - glance: The last of the <ore> shows between **pit props**, whose boards are hanging loose.
        details: ["**Pit props:** Every nail has been drawn, by somebody with a very hard thumb. Scrapes in the floor lead to <nest>, where a watcher peeps round the felt. Hush comes out to greet whoever passes."]
        props: {post: the props, cover: the props}
        marks: [rails, posts]
  - id: powder
    name: Powder store
    size: [small]
    adjoins: [<ore> vein]
    suits: []
    drawn:
      - {mark: shelves, at: far}
      - {mark: barrels, name: keg, count: 1, at: left}
    looks:
      - glance: One **keg** is left on the shelves, with a rope sling still round it.
        details: ["**Keg:** It deals <harm deadly>. <band> carried it to <breach>, to bring down the roof, saw the diggers looking at it, and carried it back."]
        props: {shelving: the shelves, cover: the keg}
        marks: [shelves, barrels]
  - id: fan
    name: Fan chamber
    aka: [Pony stable]
    zone: The workings
    size: [medium]
    adjoins: [Incline]
    dead_end: false
    door: {text: leather-edged air door}
    suits: []
    ways:
      - {to: breach, kind: crawl, text: wooden air trunk, note: "It is too tight for armour, and cannot be used while the fan turns. The Hushed are too stiff for it."}
    drawn:
      - {name: fan, mark: wheel, at: middle, size: 1.5}
      - {name: blades, mark: heap, at: far-right}
    looks:
      - glance: The mine's fan stands under an air shaft, and has shed its wooden **blades**.
        details: ["**Blades:** Their nails went in the night, and then the string that replaced them. Tying them on takes half an hour."]
        props: {post: the crank, cover: the fan}
        marks: [wheel]
  - id: nest
    name: Refuge
    zone: The workings
    adjoins: [<ore> vein]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: bunks, count: 6, at: sides}
    looks:
      - glance: The miners' shelter is now a sickroom, with **felt** from the digging pegged over its walls. Nobody has touched the porridge.
        details: ["**Felt:** No sound gets in or out, even of a fight. A roll of it would hide one person from the Listener."]
        props: {shelving: the bunks, cover: a roll of felt}
        marks: [bunks]
  - id: breach
    zone: The deep
    adjoins: [<ore> vein]
    size: [large]
    suits: []
    walls: cave
    drawn:
      - {name: wall, outline: breach, toward: lair}
      - {name: diggers, mark: statue, count: 2, at: across}
    looks:
      - glance: The digging has holed a **wall** of six-sided blocks. Two **statues** wear shawls, and each is hugging a block.
        details:
          - "**Wall:** Lined with a yard of ancient felt. It could be closed in an hour, but needs every block, and so the statues' arms must be broken off."
          - "**Statues:** The diggers, warm, and joined to the floor. Their eyes move, up for yes. They have overheard Hush's plan, but can answer only what they are asked."
        props: {cover: the spoil heap}
        marks: [rubble, statue]
lair:
  zone: The deep
  adjoins: [Breach]
  dead_end: true
  size: [large]
  shape: round
  walls: built
  drawn:
    - {name: stopper, mark: statue, at: middle}
    - {name: builders, mark: statue, count: 8, at: sides}
  looks:
    - glance: No pick made this. The walls are ribbed like a shell, and look down on **stone figures** of a people nobody remembers. One holds out something black.
      details: ["**Stone figures:** The builders, who walled themselves in with it, and went to stop its ear. Somebody's buckle clinked. Their felt kept it quiet instead."]
      props: {cover: the stone figures}
      marks: [statue]
layout:
  rooms:
    Adit: [48, 52, 3, 6]
    lamps: [47, 46, 5, 5]
    office: [53, 47, 3, 3]
    smithy: [41, 49, 5, 4]
    dry: [39, 43, 7, 5]
    incline: [48, 36, 3, 7]
    fan: [54, 37, 5, 4]
    turn: [45, 29, 9, 5]
    powder: [38, 30, 3, 2]
    nest: [45, 23, 6, 4]
    breach: [56, 29, 5, 5]
    Hall of the ear: [62, 27, 9, 9]
rails:
  - [outside, Adit, lamps, incline, turn]
villain:
  special: It finds only those who ring, clink or shout. Whoever it touches must make <save stiffen> or lose a limb to stone. A third failure makes a statue.
goal:
  text: A plug of black wax and gold as big as a loaf. It lifts easily from the builder's hands. Pushed into the Listener's ear, it brings sleep, and all that was stone recovers.
works:
  - from: Fan chamber
    to: Breach
    by: ""
    cause: "**Crank:** It sends a draught to <there>. While it turned, the bells stopped humming."
    effect: "**Draught:** While the fan in <there> is turned, it drowns any clink or shout in <lair>, though not ringing."
  - from: Incline
    to: Lamp room
    by: signal wire
    joins: [pull, glove]
    cause: "**Signal wire:** The hauliers' line to <there>. One pull now means that the Listener is out."
    effect: "**Glove:** It hangs where the signal bell did. When it is waved from <there>, all of <band> stand stock still for ten minutes, unless they are hurt."
traps: []
lock:
  door: padded office door
  key: Manager's key
  text: It has been dipped in tallow, so as not to clink.
  force: It gives to <check force>, and the clock falls off the wall inside, ringing loudly.
  to: [office]
  at: [smithy]
  found: tied to the soup ladle
people:
  - id: scholar
    where: office
    text: Knows of the stopper from a lullaby. Has one volume, and cannot lower it. Lends a tuning fork, hidden in a sleeve, which keeps the Listener busy for three rounds.
  - id: prophet
    seen: "**Hush**, grey and rigid down one side, has rust on the lips."
    text: Has felt no pain or hunger since being touched, and means to share that with the family before going last. Gladly guides strangers. If told what the stopper is for, goes to melt it.
rule:
  text: The Listener has left grey stains on things that it only brushed. When stained metal rings, however softly, stone spreads through it, and into whatever is touching it. Clean metal does no such thing.
  taught:
    details: ["**Spoon:** A lesson for callers. Flick it with a stick, and the grey creeps a little further. Muffled, it stops."]
  tested:
    at: [incline]
    glance: Slack haulage **chains** lie about the floor, all stained grey.
    details: ["**Chains:** Nobody dares to lift them, and those who live here know where to tread. Strangers need ten minutes, or <check sneak>. Whoever kicks one takes <harm serious> from the stone, and fetches the Listener."]
  usable: "**Ringing:** It must go to anything that rings, and spends a round turning that to stone, with its ear bent within reach. A thrown <blade> will do."
clues:
  - tells: person
    glance: What is left of a **notebook** hangs on a nail, by a privy plank.
    text: "**Notebook:** <scholar>'s. The torn cover has been used to work out a soup rota for <office>."
    handout: The hum is an answer. Something here is trying our bells, one by one, and will soon have them all. The people here make faces at me, and flap. I shall try speaking up.
  - tells: weakness
    at: [office]
    glance: A six-sided **block** has been turned to the wall.
    text: "**Block:** Kept from the Hushed, so as not to raise their hopes. It is carved with the builders' plan: a small figure puts a plug in a great ear, and statues get up and dance."
  - tells: bargain
    at: [smithy]
    glance: Two **bowls** are filled, and left.
    text: "**Bowls:** They are for the diggers. <leader> gave the order to dig, and has set them out every day since."
  - tells: danger
    at: [dry]
    glance: One high **locker** is marked HUSH, TOWELS.
    text: "**Locker:** Behind the towels it is full of nails, all tooth-marked. After one more bath there will be enough to fetch the Listener here, when they are tipped on the stone floor."
scenes:
  - at: [Ore store]
    glance: <band> held their last council here, in **chalk**.
    details: ["**Chalk:** It runs, LEAVE. NOT WITHOUT THEM. THEN YOU DO IT. NO YOU. Below, twice underlined, is GET SOMEBODY ELSE."]
  - at: [Winding room]
    glance: The miners left a **petition** here, on their last day.
    details: ["**Petition:** It says, When we knock in the last heading, something asks us to stop. It never minded the wooden mallets."]
  - at: [Fan house]
    glance: Someone lay here after being touched, and left a **blanket**, stone down one side.
    details: ["**Blanket:** It was Hush's. A stitched label says Clatter. Called by that old name, Hush stops and listens."]
  - at: [water, work]
    glance: Fine **ripples** stand on a mug of water.
    details: ["**Ripples:** They point to the Listener, and go flat when it stops to listen. The mug can be carried."]
  - at: [travel]
    glance: A **path of sacking** has been laid between the rails.
    details: ["**Path of sacking:** <band> put it down to deaden their feet. It gives the party <edge> to sneak, too."]
brings_band: true
band:
  at: smithy
  wants: the diggers back, and the stopper put in by somebody else
  offers: the prisoner, flannels, and a free road to <breach>
  next_move: They decide that the scholar may do it, being so keen.
  view: Poor things. They do look forward to their bath.
  orders:
  seen: "**<leader>** has tied a cord to everything that could fall over, and is holding the ends."
  fights: Uses a blanket, and breaks off to catch any metal that is dropped.
  talk: Gives up the prisoner to whoever will try the stopper. Hears nothing against the Hushed without seeing the nails.
  alarm: Nobody shouts. One tiptoes to <dry>, and the sleepers come in two minutes, with blankets.
  posts:
    watch:
      doing: knitting covers for their weapons
      text: They make everyone jump up and down, the Hushed too. Whoever does not clink is shown in to <leader>.
    sleep:
      doing: asleep, with their jaws tied up against snoring
      text: Woken, they lie rigid until they are sure what did it.
  wandering: [carrying porridge in a wooden pail, binding rag round a rail joint, on the way to dust the diggers]
factions:
  - name: The Hushed
    creature:
      special: They cannot raise their voices, and gag before they strike. Each has a nail in one cheek, where it cannot clink.
      doing: ["<count> **hushed ones**, stone in patches, are lying very straight."]
      wandering: 1d3+1 **hushed ones**, running their thumbs along the timbers, with their mouths tight shut.
    offers: felt shoes, and a guide to <lair>
    next_move: They widen the hole, and ask for a late bath.
rumours:
  - {text: "<scholar> can be heard across three fields, and has not been for six days.", truth: true}
  - {text: "A pedlar is selling wonderful stone mice. They are warm, and their eyes follow you.", truth: true}
  - {text: "Some of <band> have stopped eating, and seem very happy.", truth: true}
  - {text: "The oldest local lullaby is about stopping a giant's ear.", truth: true}
  - {text: "Cold iron, beaten loudly, drives the thing off.", truth: false}
  - {text: "It is only <band>, with a gong.", truth: false}
countdown:
  - {when: After two hours, text: "The Hushed ease more blocks out of <breach>. The Listener now comes in five minutes."}
  - {when: After six hours, text: "<scholar> is ungagged, given the hand bell, and sent into <lair>, saying “Now then”. There is one more statue."}
  - {when: After twelve hours, text: "Hush tips out the nails in <dry>, if they are still there. The sleepers keep still, as they have practised, and Hush guides the Listener's hand to each of them."}
  - {when: After a day, text: "The Listener learns the last bell, leaves <lair>, and starts for <town>."}
endings:
  - "**Stop its ear.** It sleeps, and all who were stone recover. That includes the builders, whom someone must feed, and a mouse on every mantelpiece in <town>."
  - "**Wall it in.** The humming stops for a generation. The diggers stay stone, without their arms, and <leader> does not forgive it."
  - "**Kill it.** Its last cry cracks every bell in <town>, and whatever is stone stays so. The reward goes on new bells."
