was: <site-name> is the lowest ground for twenty miles, and <town> stands on the nearest hill. The marsh folk left on the day that the eels came up cooked.
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down a hole in the ground. Four days ago it began to boil up through the peat of <place>, black and caustic from whatever it has passed through. So far it reaches only a few spots, and sinks again.
way_in: The road runs down from <town> through tall barley, and then through frogs, all going the other way.
throughout: Flat, foggy and, for once, silent. The pools and the creek are still brown, and only sting. Off the marked ways the mud takes a walker to the waist, and hides the cracks.
zones:
  The margins: Where the Ditchers are shutting the swamp in.
  The mire: Where <band> have been driven from one dry spot to the next.
  The black water: Where it first came up, and <villain> is trying to hold it down.
routine:
  - <band> have learnt the rings, and stand clear at each gurgle. They have left <den> for <barge>, and go out by night to look at <town>. <villain> will not leave while the plug at <lair> can be made to hold.
  - The Ditchers want all the river kept down here, and off their fields. They camp at <drain>, inside its ring, which <band> are too frightened to enter.
without: [Eel weir, Leech pool, Hummock, Moonshine still, Mere, Giant frog, Giant leech, Alligator, Set hooks, Eelskin bag, Tax collector's satchel, Marsh light, Bundle of egret plumes]
traps:
  - name: Eaten planks
    at: [Peat cuttings, Stilt village, Drowned wood, Quaking bog]
    tell: A stretch of **footway** is pitted like a sponge, and fizzes faintly.
    trigger: Putting weight on it.
    effect: A leg goes through into black water, for <harm slight> a round until it is pulled out.
    bypass: Step over it, as the tracks do, or be waxed.
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: Two **punts** are tied to a sagging jetty. One has no bottom left.
        details: ["**Punts:** The sound one is waxed. It can be dragged, and is a safe place to stand in any surge."]
        props: {post: the jetty, water: the channel, container: the punt}
        marks: [jetty, canoe]
  - id: drain
    name: Wind pump
    dead_end: true
    adjoins: [Punt landing]
    suits: []
    looks:
      - glance: A wind pump stands chained over its drain, inside a wide black ring. Waxed hammocks hang from it, above a **tub** of candle ends.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub, post: the pump}
        marks: [windmill, tent]
  - id: causeway
    name: Causeway
    entrance: false
    adjoins: [Punt landing]
    suits: [watch]
    looks:
      - glance: A log causeway runs between the surveyor's **pegs**, each tied with a rag.
        details: ["**Pegs:** Red rags mark cracks that have yet to open. Whoever studies them can pick safe ground anywhere in the swamp."]
        props: {post: the marker poles, cover: the reeds}
        marks: [causeway, reeds]
  - id: gas
    name: Gas pools
    purpose: passage
    adjoins: [Causeway]
    suits: []
    looks:
      - glance: Black **bubbles** as big as heads rise through the mud, and burst smelling of vinegar.
        details: ["**Bubbles:** They come faster ten minutes before a surge. A flame within ten feet deals <harm serious> to all, and sets the waxed alight."]
        props: {post: the canes}
        marks: [pool]
  - id: den
    name: Scalded hummock
    aka: [Hummock]
    zone: The mire
    tags: [outdoor]
    door: {kind: path, text: black-stained path}
    adjoins: [Gas pools]
    suits: []
  - id: barge
    name: Stranded barge
    dead_end: false
    adjoins: [Gas pools]
    suits: [sleep]
    looks:
      - glance: Everything that could be saved has been hauled aboard a tarred barge. **Groans** come from under the deck.
        details: ["**Groans:** One of <band>, with burnt feet. Dressed with wax, it will lead the party safely to <villain>."]
        props: {perch: the deck, cover: the hull, container: the hold}
        marks: [hulk]
  - id: heronry
    name: Heronry
    adjoins: [Stranded barge]
    suits: [store]
    looks:
      - glance: The herons have gone. Their nests hold whatever <band> mean to take, including a **door knocker**.
        details: ["**Door knocker:** A scout brought it back, from the house of <engineer>. It has been promised to several of them."]
        props: {perch: the nests, post: the alders, cover: the alders}
        marks: [nest, dead-tree]
  - id: cypress
    name: Great cypress
    adjoins: [Gas pools]
    suits: [eat]
    looks:
      - glance: A vast cypress stands among its own knees. **Rainwater** fills a fork, twenty feet up.
        details: ["**Rainwater:** The last that is fit to drink, and nearly gone. A full waterskin buys a truce from any of <band>."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Great cypress]
    suits: [captives]
    looks:
      - glance: A hut stands on one thick **stilt**, at the edge of a black ring.
        details: ["**Stilt:** It has been eaten to the width of a leg. The hut bears two people, and a third brings it down."]
        props: {post: the stilt, shelving: the racks}
        marks: [stilts]
  - id: church
    name: Sunken church
    heart: false
    dead_end: true
    adjoins: [Great cypress]
    suits: []
    looks:
      - glance: A belfry leans out of the water. A box of altar **candles** has floated up inside it.
        details: ["**Candles:** Nine, each enough to coat one limb."]
        props: {perch: the belfry, water: the water}
        marks: [sunken-spire]
lair:
  name: Bog idol
  adjoins: [Great cypress]
  looks:
    - glance: A black oak idol has been stood in a wide **crack** like a cork, and packed round with stones. This ring is the widest of all.
      details: ["**Crack:** The weir crank was the right shape, and wedges the idol. Pulling it out takes two rounds, and brings on a surge at once."]
      props: {post: the idol, cover: the stones}
      marks: [idol, heap]
works:
  - from: Wind pump
    to: Bog idol
    cause: "**Sails:** Unchained, with the drain dug out, they draw off enough to skip the next surge at <there>. It all goes on the barley."
    effect: "**Suck:** With the pump turning at <there>, this crack misses a surge, and the crank can be drawn safely. <villain> would notice, and listen."
  - from: Sunken church
    to: Stranded barge
    cause: "**Bell:** It hums before each surge. Struck, it sends all of <band> who hear it scrambling to <there> for ten minutes."
    effect: "**Refuge:** At the bell of <there>, <band> crowd aboard, too frightened to fight."
band:
  seen: "**<villain>** is packing in more stones, and stopping to listen."
lock:
  door: gate in a fence of piles
  key: Herbalist's key
  text: It is tied to a cork, which is half eaten away.
  force: The piles are half eaten, and give to <check force easy>.
  to: [hut]
  at: [cypress]
  found: hung above the reach of the water
people:
  - {id: diver, where: hut}
clues:
  - tells: danger
    text: "**Spade:** Branded with <farmer>'s name. The Ditchers have stopped the drain, which leads to their fields. Dug out, in ten minutes, it puts off every later event by three hours."
  - {tells: person, at: [causeway]}
rule:
  tested:
    at: [gas]
    details: ["**Chain:** A looter's, worth <worth modest>, and snagged in a crack. <band> go round by the reeds. Pulling it free lets out a spout of water (<harm serious>, or none to the waxed)."]
scenes:
  - at: [Peat cuttings]
    glance: The Ditchers were chased from here, and left a **sled** of clay beside a half-stopped crack.
    details: ["**Sled:** Ten minutes' work would shut any one small crack for good. The next surge elsewhere lasts twice as long."]
  - at: [Stilt village]
    glance: The surveyor lodged here, and left a **level book** wrapped in oilcloth.
    details: ["**Level book:** It shows a hollow beyond <town> that would hold the whole river. The channel would take every farmer a week."]
  - at: [Reed beds]
    glance: A column of **beetles** is leaving here, carrying its eggs.
    details: ["**Beetles:** They go round every crack, open or not, and make for <entrance>. They can be followed in the dark, by the rustle."]
  - at: [Drowned wood]
    glance: A black ring spans the way. Sawn **logs** have been stood in a line across it.
    details: ["**Logs:** They stand just above a surge. The middle one can be tipped over behind the last to cross."]
  - at: [Quaking bog]
    glance: A dropped **basket** fizzes in a black ring.
    details: ["**Basket:** Only a cheese is untouched, in its wax. The rind would coat two hands, and <band> would trade for the rest."]
