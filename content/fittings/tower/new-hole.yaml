occupants: [cultists, goblins, wizards]
was: <site-name> stands on a down, four miles from <town>. Sixty years ago its magician opened a way to somewhere else. It snapped shut, and left a hairline crack in the air, and a pair of boots.
wrong: <digger> rented the empty tower, and spent twelve years of rest days prising at the crack with jacks. Four days ago it opened, on a red country strewn with rubies. Three of the club went in with the picnic, and were cut off by something huge. That night it began to call, and <band>, who were camping on the down, woke up wanting to help it.
now: <villain> has them forcing the gap wider. The club's treasurer, <claimant>, has given out that the three are dead, and made the other members shareholders. They call themselves the Claimants.
hook: <digger> took a club of friends to <place>, to see a hole in the air, and has not come home. The dog has. <spouse> was turned away at the door, and offers <worth rich> to have <digger> back, and the jack that holds the hole open taken out.
way_in: Red sand lies in a fan before the door. A new board says PRIVATE WORKINGS.
throughout: A warm, gritty draught comes down the stairs, and now and then goes back up. The call is felt in the back teeth. It takes hold of those who sleep nearby with open ears.
zones:
  The callers' floor: Where the Claimants keep house.
  The household: Where <band> are fed, and drop between shifts.
  The collections: The magician's, left sixty years and now raided for timber.
  The workrooms: Where the jacks were made.
  The summit: Where the wind comes from.
routine:
  - <band> are about a dozen. Every few hours they all heave on the jack in <lair>, and its ratchet keeps what they gain. Left alone, they would forget to eat. They keep <digger> in <cage>, in case the jack needs mending, and this suits the Claimants.
  - The Claimants have wool in their ears, and have never had such cheap labour. They send up soup and timber, and sweep up the ruby grit that blows through. The wider the gap, the more there is, and they suppose that they can stop the work when they like. <band> let by anyone who is carrying something useful.
without: [Herb room, Scrying room, Warded cell, Lightning room, Falling upwards, Reading rune, Shrinking mat, Fire tile, Old familiar, Homunculus, Star sapphire, Unicorn's horn, Stub of door chalk, Phial of dragon's tears, Borrowed shadow, Stray spell, Spillage, Silver astrolabe, Working notebook, Obedient rope]
goal:
  text: The work of twelve years, wedged in the gap with blocks of timber. Pull its pin and the gap shuts in three rounds, on whatever is in it.
rooms:
  - name: Vestibule
    size: [medium]
    suits: []
    looks:
      - glance: A **brass head** has a muffler tied over its ears. New **beams** are stacked here.
        details:
          - "**Brass head:** It counts callers in and out, and has been three short for four days."
          - "**Beams:** Whoever shoulders one is let upstairs. Sawn half through, they would not keep the gap from shutting."
        props: {cover: the beams}
    drawn:
      - {mark: statue, name: brass head, toward: outside, at: right, size: 0.6}
      - {name: beams, outline: long, size: [2.6, 0.7], at: middle}
      - {name: windmill, toward: library}
      - {mark: rope, beside: beams}
  - id: camp
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: The clients' benches have been made up as beds. A table holds scales, and a brass **spyglass**.
        details: ["**Spyglass:** It came off the telescope in <top>. The treasurer looked through the gap with it once, and has said ever since that it is broken."]
        props: {surface: the table}
        marks: [benches, table]
    drawn:
      - {mark: table, count: 1, at: middle}
      - {name: spyglass, upon: table}
      - {mark: benches, count: 6, at: walls}
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: A grocer with one share is watering the soup in the cauldron, from the **well**.
        details: ["**Well:** Empty lemonade bottles stand by it. Anybody found in the red country will need a drink before they can be moved."]
        props: {container: the cauldron, water: the well}
        marks: [cauldron, hearth, well]
    ways:
      - {to: "Apprentice's room", kind: ladder, barred: true, text: back ladder, note: "The Claimants keep its trapdoor bolted from below. The grocer would look away, for another share or <price 5>."}
    drawn:
      - {mark: hearth, at: far}
      - {mark: cauldron, beside: hearth, at: near, size: 0.7}
      - {mark: well, at: right, size: 0.8}
      - {name: gong, toward: Vestibule}
  - id: wool
    name: Storeroom
    adjoins: [Kitchen]
    size: [small]
    suits: []
    looks:
      - glance: The Claimants have hidden the tower's **bedding** in here, behind some small sacks.
        details: ["**Bedding:** It is stuffed with wool. One of <band> got some in an ear, and started asking about wages. The sacks hold ruby grit (<worth modest>)."]
        props: {cover: the sacks}
        marks: [sacks]
    drawn:
      - {mark: heap, name: bedding, at: far}
      - {mark: sacks, count: 3, beside: bedding, at: near}
  - id: library
    name: Library
    adjoins: [Vestibule]
    size: [medium, large]
    suits: [watch]
    looks:
      - glance: The reading table is stacked with soup bowls. A **banner** from the club's opening day says I TOLD YOU SO.
        details: ["**Banner:** It is twenty feet long. Waved in the gap, it could be seen a mile off, and would tell the three that help is coming."]
        props: {shelving: the shelves, cover: the shelves}
        marks: [shelves]
    drawn:
      - {mark: table, at: middle}
      - {mark: shelves, count: 4, at: walls}
      - {name: banner, at: near-right}
  - name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: The bunks are stripped bare, and their **frames** are working loose.
        details: ["**Frames:** The sleepers haul on them."]
        props: {shelving: the bunks}
        marks: [bunks]
    dead_end: false
    ways:
      - {to: jars, kind: shaft, text: hole in the boards, note: "The boards were taken for wedges. Climbing through by a bunk wakes the sleepers, failing <check sneak>."}
    drawn:
      - {mark: bunks, count: 6, at: walls}
  - id: jars
    name: Specimen room
    adjoins: [Library]
    size: [medium]
    suits: []
    looks:
      - glance: The shelves are being broken up for wedges. One big **jar** has been left alone.
        details: ["**Jar:** It holds a paring from a toenail, coiled up, four feet long. The magician's gap sheared it off in shutting. Any Claimant who sees it uncoiled wants to sell."]
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: urns, name: jar, count: 1, size: 0.8, at: middle}
      - {mark: shelves, count: 4, at: walls}
  - id: cage
    name: Menagerie
    adjoins: [Specimen room]
    size: [medium]
    suits: [captives]
    looks:
      - glance: The small cages are empty. Three **coats** have been thrown in here, out of sight.
        details: ["**Coats:** The lost three took them off, for the heat. One holds a child's drawing. Shown it, the Claimants ask who exactly saw them die."]
        props: {container: the cage}
        marks: [cage]
    drawn:
      - {mark: heap, name: coats, at: middle}
      - {mark: cage, count: 4, size: 0.7, at: walls}
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    size: [medium, large]
    suits: [store]
    looks:
      - glance: The jacks were forged at the magician's furnace. Worn-out **ropes** are heaped on the workbench.
        details: ["**Ropes:** Knotted together they make sixty feet, which will hold one person, or pull one pin."]
        props: {surface: the workbench, hearth: the furnace}
        marks: [workbench, stove]
    drawn:
      - {mark: stove, name: furnace, at: left}
      - {mark: workbench, at: middle, size: 2}
      - {mark: rope, count: 2, beside: workbench}
  - id: den
    name: Study
    adjoins: [Laboratory]
    size: [small, medium]
    suits: []
    looks:
      - glance: The magician's desk has a vice on it, and the bed has dog hairs. Failed **jacks** stand in a row.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {surface: the desk, small-things: the spanners}
        marks: [desk, chairs]
    drawn:
      - {mark: desk, at: far}
      - {mark: bed, at: left}
      - {name: jacks, outline: long, size: [2.2, 0.4], at: near-right}
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    size: [medium, large]
    suits: []
    looks:
      - glance: The floor is scoured red. The **telescope** is bolted down, and has a lifeline tied to it.
        details: ["**Telescope:** It is a sound handhold. The bracket for its spyglass is empty."]
        props: {post: the telescope}
        marks: [telescope]
    drawn:
      - {name: tools, outline: dotted, size: 1.7, toward: lair, trap: true}
      - {mark: telescope, at: far}
      - {name: shutter, outline: overhead, upon: telescope, size: 1.6}
lair:
  name: Summoning room
  adjoins: [Observatory]
  dead_end: true
  door: {kind: arch, text: doorway with torn hinges}
  size: [large]
  looks:
    - glance: A **gap** stands in the air on a silver circle, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** It is as wide as a door. The spyglass from <camp> shows three people on a tall rock, a mile in, waving a shirt."
        - "**Red country:** The big ones are blind hills on many feet, and hunt by tread. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      marks: [circle]
  drawn:
    - {mark: circle, at: middle, size: 2.4}
    - {name: gap and jack, outline: wall, size: 1, upon: circle}
works:
  - from: Observatory
    to: Summoning room
    by: ""
    cause: "**Roof shutter:** <band> keep it tied closed. Open, it lets the gap in <there> take a full breath, and saves against the gust have <hindrance>."
    effect: "**Draught:** The gust is far worse when the roof is open in <there>."
  - from: Kitchen
    to: Library
    by: ""
    cause: "**Dinner gong:** It tells <band> that soup is on its way up to <there>. They swallow whatever comes, without looking."
    effect: "**Dinner:** The gong in <there> brings all but <villain> here, for ten minutes."
band:
  view: They bring soup. We have not wondered why.
  seen: "**<villain>** is leaning into the hot wind, with one hand on the jack, listening."
  talk: "Hears those who come to help heave. Sleeps roped beside the gap, and would need an hour of stopped ears to be free. Would then pull the pin at once, whoever was inside."
  fights: "Will not go more than a step from the jack, and tries to throw foes through."
  alarm: "They shout, The jack! Those in <sleep> take five minutes to wake, and then run straight to <lair>."
  posts:
    watch:
      doing: facing the stairs, with their heads on one side
      text: They let by anyone with timber, rope or grease, and search them for hammers. They throw out whoever speaks of shutting anything.
    sleep:
      doing: asleep, with raw hands
      text: Ten minutes with stopped ears frees one, who is furious. Awake, they will not allow it.
    store:
      who: [Cult vessel, Hired bugbear, Animated armour]
      doing: splicing a new rope
      text: Does the work of four, and is the anchor at each heave. Without that weight, the gap would gain nothing.
  wandering: [gathering bits of string for the rope, stock still and listening, straining at a door that is already open]
lock:
  door: padlocked gate
  key: Menagerie key
  text: It is gritty with red sand.
  force: The prisoner can explain how to lever it, which takes ten minutes and any jack.
  to: [cage]
  at: [library]
  found: with the sentries
people:
  - {id: digger, where: cage, seen: "**<digger>** sits on them, in a knitted hat with ear flaps.", text: "Was saved from the call by the hat. Saw a big one walk over the friends, gave them up, and was caught going for the pin. Told that they live, will go in for them, and asks only that the party guard the jack for two hours."}
  - {id: claimant, where: camp, at: , text: "Dared the three to fetch a ruby each, and has not slept well since. Knows that they are alive, but a rescue would mean an inquiry, and no company. Offers the party shares to go home, and says that <digger> is overwrought, and resting."}
clues:
  - {tells: person, glance: "A dog's **lead** hangs on a hook.", text: "**Lead:** The dog left without it. The brass head has seen a dinner go up each day, marked for <cage>."}
  - {tells: truth, at: [top], glance: "A **straw hat** is caught on the telescope.", text: "**Straw hat:** It bowled across the red sand this morning, and out of the gap. There is a note in the band.", handout: "Three of us alive, on the tall rock. Two cannot walk, and I will not leave them. One bottle left. The big ones sleep when the second sun is up, about six hours in twelve. Please do not shut it."}
  - {tells: weakness, at: [den], glance: "One has a long **cord** on it.", text: "**Cord:** It is tied to the pin, which drops out at one sharp tug. <digger> learnt to do that from a distance. All the jacks are made alike."}
  - {tells: danger, at: [camp], glance: "A **share certificate** is on show, under a red pebble.", text: "**Share certificate:** It promises a permanent way through, propped with oak. The pebble is a ruby (<worth modest>), which rolled through on the first day."}
rule:
  text: The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. Lower down the gust is a mere draught. On the top floor it drags those who are not roped or holding on twenty feet, failing <save brace>.
  tested:
    at: [top]
    glance: Dropped **tools** have lodged in the boards before the doorway, points upward.
    details: ["**Tools:** <band> cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged onto them takes <harm serious>."]
  usable: "**Gust:** Hurt or shoved in the round of calm, <villain> misses the handhold, is sucked through, and needs ten minutes to get back."
scenes:
  - at: [Dining room]
    glance: Twelve years of **logbooks** have been left here for posterity, in a biscuit tin.
    details: ["**Logbooks:** Year nine says, Forgot hat. Had a nap by the crack, and woke up pulling."]
  - at: [Bath house]
    glance: The Claimants wash their sweepings here, and have left red **silt**.
    details: ["**Silt:** Ten minutes' panning yields ruby grit (<worth trifle>)."]
  - at: [Workshop]
    glance: <digger> cast a **spare pin** here, and left it in its mould.
    details: ["**Spare pin:** It is lead, by mistake. Slipped in behind the real one as that is drawn, it shears after two hours, with nobody near."]
  - at: [Roost]
    glance: <digger> has mounted a **wind gauge** here, made of spoons.
    details: ["**Wind gauge:** It comes away whole, and pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [Bedchamber]
    glance: One of <band> has scratched a **likeness** here of the thing that calls.
    details: ["**Likeness:** It has no eyes, and very many feet. It passes over whoever stands still."]
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer has been quietly buying timber, and a great many turnips.", truth: true}
  - {text: "A pedlar dozed off under the tower, and woke up pulling at a tree.", truth: true}
  - {text: "Three of the club have gone to the seaside, without packing.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap in <lair>. For six hours the big ones beyond it sleep."}
  - {when: After six hours, text: "The Claimants set beams in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The gap in <lair> reaches the rafters. The Claimants say that that is enough, thank you, and are put in <cage>."}
  - {when: After a day, text: "The gap splits, and takes the roof off <lair>. The first big one puts its head through."}
factions:
  - name: The Claimants
    creature:
      doing: ["<count> **claimants** are weighing dust."]
      special: Upstairs they go roped together, against the wind. Trip one, and they all fall.
      wandering: 1d3+1 **claimants**, with dustpans and a beam.
    view: Wonderful workers. It would be cruel to wake them.
brings_band: true
traps: []
bounds: The windows are slits. Climbing to the roof shutter of <top> takes <check climb hard>, and it must be cut open, which makes the gusts worse.
layout:
  rooms:
    Vestibule: [10, 14, 9, 5]
    Kitchen: [10, 10, 5, 4]
    Storeroom: [15, 10, 4, 4]
    Waiting room: [19, 13, 6, 3]
    Library: [10, 14, 9, 5]
    Apprentice's room: [10, 10, 9, 4]
    Specimen room: [10, 10, 9, 6]
    Menagerie: [10, 16, 9, 3]
    Laboratory: [13, 10, 6, 9]
    Study: [10, 10, 3, 9]
    Observatory: [15, 10, 4, 9]
    Summoning room: [10, 10, 5, 9]
  doors: {Library: [11, 16], Specimen room: [18, 14], Laboratory: [18, 14], Observatory: [16, 11], Summoning room: [14, 14]}
