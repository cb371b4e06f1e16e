occupants: [cultists, kobolds, goblins]
was: It is an hour's walk from <town> to <site-name>. <band> have lived in the outer chambers for years, keeping sheep, and letting the caving club through at a penny a head. There has always been a warm draught.
wrong: <digger> spent twelve years of rest days digging after that draught, traced it to a crack in thin air, and prised at it with a jack. Four days ago it opened, on another world, and the club went through for a picnic. Something huge noticed them, and has been calling ever since.
now: Whoever sleeps in the cave wakes up wanting the gap wider, and thinks it their own idea. So <villain> has <band> heaving at the jack. Wool over the ears keeps the call out. Three of the club are still on the other side.
hook: <digger> took four friends to <place>, to see a hole in the air. The dog came home, and so did the club's treasurer, who says that the rest are dead. <spouse> doubts it, and offers <worth rich> for the digger, and for the jack that holds the hole open.
failure: The gap splits to forty feet, and can never be shut. The thing that was calling stamps its way out of the hill, and it is the smallest of its family.
way_in: One rest day at a time, somebody has built a good path here, with a handrail. Timber has been dragged up it.
throughout: Warm, gritty and unlit. The wind comes and goes, and under it is a note almost too deep to hear.
zones:
  The twilight: The fold and the club's rooms, now staked out by the Claimants.
  The dark: Where <band> kept house, until four days ago.
  The deep: Twelve years of digging, and the end of it.
routine:
  - There are about twenty of <band>. At noon and midnight most of them heave at the winch in <gallery>, which works the jack. In between they eat, sleep and fetch timber to pack under it.
  - The treasurer came out with a pocketful of rubies, and has been selling shares. Nobody goes to rescue the dead. A few shareholders, the Claimants, live in <camp> with wool in their ears. They supply bread and timber, and pan the dust that blows through. The wider the gap, the more dust.
bounds: The crack over the kitchen is a hand wide. The gap can be walked round, and from behind there is nothing to see.
without: [Trodden way, Bear den, Bone pit, Crawl, Squeeze, Boulder choke, Chasm, Streamway, Sump, Waterfall, Crystal cave, Great cavern, Underground lake, Mud wallow, Glow-worm vault, Blind pot, Cave bear, Line fisher, Blind pike, Cave cricket, False floor, Foul hollow, Rocking slab, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Bag of garnets, Petrified hat, Knotted line, Jar of glow-worms, Ochre beads]
goal:
  text: It stands in the gap on a stack of timber, and has turned to some unknown metal. Without its pin it folds, and the gap shuts in three rounds. The pin has been hammered over, and takes five rounds to knock out.
rooms:
  - name: Cave mouth
    size: [medium]
    suits: []
    drawn:
      - {mark: plants, count: 2, toward: outside}
      - {name: tally board, outline: panel, at: far}
    looks:
      - glance: The club's **tally board** hangs among ferns that are red with dust.
        details: ["**Tally board:** Five brass tags were hung up four days ago, and four are still here. The treasurer has chalked DECEASED over them."]
        props: {post: the tally board}
        marks: [plants]
  - id: fold
    name: Fold
    zone: The twilight
    adjoins: [Cave mouth]
    dead_end: false
    serves: [animals]
    size: [medium, large]
    door: {kind: open, text: gap with a hurdle}
    suits: []
    ways:
      - {to: sand, kind: crawl, text: "lambs' creep", note: "No beam or armour will go through it, so nobody watches it. Crossing the sleepers needs <check sneak>."}
    drawn:
      - {name: hurdles, outline: gate, toward: Cave mouth}
      - {mark: trough, at: far}
      - {mark: hay, count: 3, at: left}
      - {name: tethers, mark: posts, count: 3, at: middle}
    looks:
      - glance: Bald **ewes** are tethered here with the young of <band>, all pulling the same way. They have hay, and a trough.
        details: ["**Ewes:** The Claimants bought the wool off their backs, out of season, and locked it in <tackle>."]
        props: {container: the trough}
        marks: [trough, hay]
  - id: camp
    name: Cavers' camp
    adjoins: [Cave mouth]
    dead_end: false
    size: [medium, large]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {mark: cots, count: 4, at: left}
      - {name: beams, outline: long, at: right}
      - {mark: sacks}
    looks:
      - glance: The club changed its boots here. Its table is now an office, among cots, bread sacks and **beams**.
        details: ["**Beams:** The short ones are packing for the jack."]
        props: {surface: the table, cover: the beams}
        marks: [table, cots, sacks]
  - id: tackle
    name: Tackle store
    aka: [Root cave]
    zone: The twilight
    adjoins: [Cavers' camp]
    dead_end: true
    size: [small]
    suits: []
    drawn:
      - {name: fleeces, mark: heap, at: far}
      - {mark: rope, count: 2}
    looks:
      - glance: The club's coils of **rope** are half buried in **fleeces**.
        details:
          - "**Rope:** Enough for the tall rock. There is a stretcher, too."
          - "**Fleeces:** Bought from <band>, bedding and all, and worth <worth modest>. The Claimants do not want their labourers cured."
        props: {cover: the fleeces}
        marks: [rope]
  - id: forest
    name: Stone forest
    adjoins: [Cave mouth]
    size: [large]
    suits: [watch]
    door: {kind: open, text: broad passage}
    drawn:
      - {name: toll, mark: table, count: 1, toward: Cave mouth}
      - {name: banner, outline: panel, at: far}
      - {mark: stalagmites, count: 10, at: everywhere}
    looks:
      - glance: The toll is taken at a table among the stalagmites. The digger's **banner** is still up, saying I TOLD YOU SO.
        details: ["**Banner:** Shown at the gap, with a message on its back, it could be read from the tall rock."]
        props: {cover: the stalagmites, post: a stalagmite, surface: the table}
        marks: [stalagmites, table]
  - id: kitchen
    name: Smoke hole
    aka: [Blowhole]
    zone: The dark
    adjoins: [Stone forest]
    dead_end: false
    serves: [food]
    size: [medium]
    suits: [eat]
    ways:
      - {to: sand, kind: open, text: sooty passage}
    drawn:
      - {mark: cauldron, at: middle}
      - {mark: benches, count: 4, at: everywhere}
    looks:
      - glance: A crack in the roof made this the kitchen. The **cauldron** is cold, and benches have been knocked over.
        details: ["**Cauldron:** Mutton stew, four days old. Each gust now comes down the crack, and puts out any fire."]
        props: {container: the cauldron}
        marks: [cauldron, benches]
  - id: sand
    name: Sand chamber
    zone: The dark
    adjoins: [Stone forest]
    size: [medium, large]
    suits: [sleep]
    dead_end: false
    door: {kind: open, text: gap in the rock}
    drawn:
      - {mark: cots, count: 20, at: walls}
    looks:
      - glance: The beds have been stripped of their fleeces. Long **scuffs** show that the sleepers go on hauling.
        details: ["**Scuffs:** A sleeper whose ears are stopped with wool lies still in ten minutes, and wakes cured, and furious. Those who are awake just pull it out."]
        props: {shelving: the ledges, surface: the sand}
        marks: [cots]
  - id: pools
    name: Rimstone pools
    adjoins: [Stone forest]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: pool, count: 3, at: across}
      - {name: claim pegs, mark: posts, count: 3, at: far}
    looks:
      - glance: The drinking water has been pegged out in claims, and is thick with red **silt**.
        details: ["**Silt:** An hour's panning yields ruby grit (<worth trifle>). A bucketful settles clear, and the three on the rock will need it."]
        props: {water: the pools}
        marks: [pool]
  - id: dig
    name: Long dig
    facts: [long, narrow]
    purpose: passage
    zone: The deep
    adjoins: [Stone forest]
    serves: [travel]
    size: [medium]
    door: {kind: open, text: dug passage}
    suits: []
    drawn:
      - {name: walls, outline: long, count: 3, at: left, size: [1.2, 0.25]}
    looks:
      - glance: This rift was choked with stones. The digger stacked them along it in neat **walls**, each with its year.
        details: ["**Walls:** Year seven is badly built. A shove brings it down, and holds up pursuers, or beams, for half an hour."]
        props: {cover: the walls of spoil}
        marks: [rubble]
  - id: den
    zone: The deep
    adjoins: [Long dig]
    size: [small, medium]
    door: {kind: door, text: shed door marked PRIVATE}
    suits: [captives]
    drawn:
      - {mark: workbench, at: far}
      - {name: jacks, outline: panel, at: left}
      - {mark: armchairs, count: 1}
    looks:
      - glance: Twelve years have furnished this nook with a deck chair, a dog's bowl and a **workbench**.
        details: ["**Workbench:** Spare parts for the jack are filed here. The digger thinks a wider gap madness, but dares not let it shut on the three."]
        props: {surface: the workbench, small-things: the spanners}
        marks: [workbench, chairs]
  - id: gallery
    name: Dry gallery
    adjoins: [Long dig]
    size: [large]
    suits: []
    door: {kind: open, text: dug passage}
    drawn:
      - {mark: winch, at: middle, size: 1.5}
      - {name: tools, toward: lair, trap: true}
    looks:
      - glance: The digger broke into this chamber in year eleven, and bolted down a **winch** for the boulders. The floor is scoured red.
        details: ["**Winch:** It has been given handles for sixteen, and a belt at each. Strangers who take one are asked no questions."]
        props: {post: the winch, cover: the winch}
        marks: [winch]
lair:
  name: Digger's End
  zone: The deep
  adjoins: [Dry gallery]
  dead_end: true
  size: [large]
  door: {kind: open, text: scoured opening}
  drawn:
    - {name: gap, outline: hatched, at: middle, size: [1.6, 0.8]}
    - {name: jack, outline: small, upon: gap, size: 0.4}
    - {name: timber, outline: long, at: left}
    - {mark: cots, count: 1, at: far}
  looks:
    - glance: A **gap** stands in the air, in mid floor, with **red country** beyond it, where things like hills are grazing. The smallest is calling.
      details:
        - "**Gap:** As wide as a barn door. Forty paces in, three people wave from a tall rock. Fetching them takes a rope and an hour, a step at a time."
        - "**Red country:** The big ones are blind, and hunt by tread. Each hour, one comes 4 times in 6, or 1 in 6 while they doze. Whoever then moves must make <save dodge> or take <harm serious>."
water: [wall, pools, wall]
layout:
  rooms:
    Cave mouth: [48, 55, 5, 3]
    fold: [40, 53, 6, 5]
    camp: [55, 54, 6, 5]
    tackle: [62, 55, 2, 3]
    forest: [47, 46, 7, 7]
    sand: [38, 44, 7, 6]
    kitchen: [43, 39, 6, 4]
    pools: [56, 44, 5, 7]
    dig: [51, 36, 2, 8]
    den: [54, 38, 4, 3]
    gallery: [48, 29, 7, 5]
    Digger's End: [56, 28, 7, 7]
works:
  - from: Cavers' camp
    to: Digger's End
    by: ""
    cause: "**Long beams:** They are to prop the gap in <there> without the jack. Sawn half through, they would not."
    effect: "**Chalk marks:** They show where the long beams from <there> will stand."
  - from: Dry gallery
    to: Digger's End
    by: winch rope
    joins: [winch, jack]
    cause: "**Winch rope:** It works the jack's lever in <there>, but only to open it."
    effect: "**Winch rope:** Moved from the lever to the pin, it would tear that out at one turn of the winch in <there>."
band:
  offers: a way in, for those who will carry timber
  next_move: They give up sleep, and heave until it splits.
  view: Kind people, who saw at once what a good idea it was.
  seen: "**<villain>** is measuring the gap with knotted cords."
  talk: "Sleeps by the jack, and gives a new reason each day for widening the gap. Cannot spare a hand for a rescue, but lets rescuers through, since they will want it kept open."
  fights: "Keeps between foes and the pin, and tries to push them through."
  alarm: "They beat on a stalagmite. Those in <sleep> are hard to wake, and come in five minutes, with mallets."
  orders:
  posts:
    watch:
      doing: searching a load of timber for saws
      text: They still take the penny, and have <worth modest> in the jar. They pass anyone who carries timber, and hold those who speak of shutting things.
    sleep:
      doing: asleep in a line, hauling on nothing
      text: Their hands are in ribbons. Once cured, they will stop the ears of the rest, but not fight them.
    eat:
      who: [Cult vessel, Winged kobold, Goblin bonewife]
      doing: gnawing dry bread, with both hands bandaged
      text: Too blistered to heave, and ashamed of it. Was the cook until four days ago, and goes quiet if asked who is feeding the young.
  wandering: [dragging timber towards the gap, looking for more to prop things with, sleepwalking with a rope's end]
lock:
  door: chained club door
  key: Treasurer's key
  text: The chain is newer than the door.
  force: The staple gives to <check force>, in the hearing of all the Claimants.
  to: [tackle]
  at: [camp]
  found: on the treasurer's watch chain
people:
  - id: digger
    where: den
    seen: "**<digger>** is chained here by the ankle, in a knitted hat with ear flaps."
    text: Sleeps in the hat, against the draught, and so has heard no call. Stayed to mind the jack while the others picnicked, and was seized next morning. Will not leave, or help to shut it, until the three are fetched.
  - id: claimant
    where: camp
    text: Ran first, when the hills got up, and lets no shareholder into <dig>, for their safety. Thinks that the gap can be stopped at a convenient size. Would lose every share if the three came home and talked.
  - id: shepherd
    name: Old Pardon
    role: shepherd to <band>
    where: fold
    seen: "**<shepherd>**, who is stone deaf, is feeding everybody."
    text: Is the only one of <band> who woke up the same as usual, and cannot think why. Tried hiding the winch handles, and was thrown out here. Would gladly creep into <sand> with anything that might help, and would not be challenged.
factions:
  - name: The Claimants
    creature:
      special: They fight only for their shares. Shown that the three are alive, half of them want their money back, and will lend a rope.
      doing: ["<count> **claimants**, with wool in their ears, are weighing grit."]
      wandering: 1d3+1 **claimants** with pans, roped together, and shouting because of the wool. They stop short of <dig>.
    next_move: They send in long beams, so that the gap will stand without the jack.
    view: They work for bread, and think that it was their idea.
rule:
  text: The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. In most rooms the gust only puts out bare flames. In <gallery> and <lair> it drags those who are not roped or holding on twenty feet towards the gap, failing <save brace>.
  taught:
    glance: A paper **windmill** is stuck in a crack.
    details: ["**Windmill:** It turns lazily, stops dead, and then whirs the other way. Whoever carries it is never surprised by a gust."]
  tested:
    at: [gallery]
    glance: Lost **tools** have jammed in a crevice by the way on, points outward.
    details: ["**Tools:** <band> cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged onto them takes <harm serious>."]
  usable: "**Gust:** <villain> takes hold of the jack in the calm. Hurt or shoved in that round, <villain> is sucked through, and needs ten minutes to get back."
clues:
  - tells: person
    glance: The digger's **dog** has run ahead of the party.
    text: "**Dog:** It is not in mourning. It leads the way to <den>, backwards, and lies flat a round before each gust."
  - tells: truth
    at: [gallery]
    glance: A **paper dart** has caught on one of them.
    text: "**Paper dart:** A sandwich paper, floated out of the gap between gusts. <band> have read it, and call it one more reason."
    handout: Dart 19. Three of us alive on the tall rock. One of the hills has knocked down the way we came up, so bring rope. Lemonade ends tomorrow. They doze while the second sun is up. Please do not shut it.
  - tells: weakness
    at: [den]
    glance: Eleven failed **jacks** hang on the wall.
    text: "**Jacks:** Each has sheared at the same pin, from the left. One who has studied them can knock out the twelfth's in a round."
  - tells: danger
    at: [camp]
    glance: A **ruby** is on show, by a saucer of burnt paper.
    text: "**Ruby:** Worth <worth modest>. The treasurer collects paper darts from <gallery>, and burns them. One corner still says \"three of us\"."
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer has been buying timber, and wool.", truth: true}
  - {text: "A pedlar slept in the mouth of <place>, and has been widening things ever since.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises beyond the gap in <lair>. For six hours the big ones doze. The smallest calls in its sleep."}
  - {when: After six hours, text: "The treasurer has <band> set the long beams in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "<band> give up sleep, and stay at the winch in <gallery>. On the rock, the waving stops."}
  - {when: After a day, text: "The gap in <lair> splits, and the smallest puts its head through."}
endings:
  - "**Shut it now.** <town> is safe, and <band> come to themselves. Three people on a rock see it close."
  - "**Go in for them first.** Somebody must stay within reach of the pin, ready to pull it regardless. The three will have much to say about the treasurer."
  - "**Prop it narrow.** <town> grows rich on grit, and keeps a guard on it. One night a guard's wool falls out."
scenes:
  - at: [Swallow hole]
    glance: The club's **kite** has been put away here.
    details: ["**Kite:** Its string would serve to haul a rope up the tall rock."]
  - at: [Bat roost]
    glance: The **bats** all hang at a slant, pulling towards the gap.
    details: ["**Bats:** They sleep here too. Put to flight, they stream off to <lair>, and blind everyone there for a round."]
  - at: [Grotto]
    glance: Three **coats** were left here, on the day of the picnic.
    details: ["**Coats:** One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
  - at: [Painted cave]
    glance: One of <band> has daubed a **likeness** here of the thing that calls.
    details: ["**Likeness:** It has no eyes, and very many feet. It passes over whoever stands still."]
  - at: [Swallow hole, Grotto]
    glance: The digger has chalked **readings** of the draught here, each with an arrow.
    details: ["**Readings:** They are twelve years old. The figures rise all the way to <lair>."]
brings_band: true
traps: []
