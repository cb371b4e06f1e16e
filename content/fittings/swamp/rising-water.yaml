occupants: [lizardfolk, fish-folk]
was: <site-name> lies in a bowl below <town>, which stands on the nearest hill. <band> have lived in it for generations. Its creek is turning sour, and the nearest clean water is the town's mill pond.
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down a hole in the ground. This month it began to boil up through the peat of <place>, black and caustic from whatever it has passed through. So far it reaches only a few spots, and sinks again.
way_in: The road runs down from <town> through tall barley, and then through frogs, all going the other way.
throughout: Flat, windy and, for once, without a bird. The pools and the creek are still brown, and only sting. Off the marked ways the mud takes a walker to the waist, and hides the cracks.
zones:
  The margins: Where the Ditchers mean to bar the only firm road out.
  The mire: Where <band> have been driven from one dry spot to the next.
  The black water: Where it first came up, and <villain> is trying to hold it down.
routine:
  - <band> have learnt the rings, and stand clear at each gurgle. They have left <den> for <barge>, and go out by night to look at <town>. <villain> will not leave while the plug at <lair> keeps the worst crack to a spurt.
  - The Ditchers want all the river kept down here, and off their fields. They camp at <drain>, waxed against the surges, and too well armed to be shifted.
without: [Leech pool, Hummock, Moonshine still, Mere, Giant frog, Giant leech, Alligator, Set hooks, Eelskin bag, Tax collector's satchel, Marsh light, Bundle of egret plumes, Sucking mud, Bad air, Rolling log, Bog oak casket, Drainage company's seal, Bronze shield, Vaulting pole, Pot of bog myrtle grease]
traps: []
rooms:
  - name: Punt landing
    suits: []
    looks:
      - glance: Two **punts** are tied to a sagging jetty. One has no bottom left.
        details: ["**Punts:** The sound one is waxed. It is no quicker than walking, but can be dragged, and is a safe place to stand in any surge."]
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
    dead_end: false
    looks:
      - glance: The first surge came among sleepers on this mound. Their **nets** are eaten to lace, inside a black ring.
        details: ["**Nets:** Only the copper weights are left (<worth modest>). Sifting takes eighty minutes, so the greedy meet a surge."]
        props: {post: a thorn tree}
        marks: [mound]
  - id: barge
    name: Stranded barge
    dead_end: false
    adjoins: [Causeway]
    suits: [sleep]
    door: {kind: path, text: plank walk}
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
        details: ["**Door knocker:** A scout brought it back, from the house of <engineer>. Another brought weed from an empty lake beyond <town>, and could lead the way there."]
        props: {perch: the nests, post: the alders, cover: the alders}
        marks: [nest, dead-tree]
  - id: cypress
    name: Great cypress
    adjoins: [Scalded hummock]
    suits: []
    looks:
      - glance: A vast cypress stands among its own knees. **Rainwater** fills a fork, twenty feet up.
        details: ["**Rainwater:** The last that is fit to drink, and nearly gone. A full waterskin buys a truce from any of <band>."]
        props: {perch: the fork, post: the knees, cover: the trunk}
        marks: [great-tree]
  - id: hut
    name: Herbalist's hut
    adjoins: [Stranded barge]
    suits: [captives]
    zone: The mire
    dead_end: true
    looks:
      - glance: A hut stands on **stilts**. A black ring has opened under it since the prisoner was shut in.
        details: ["**Stilts:** Each surge eats a little. The hut bears two people, and a third brings it down."]
        props: {post: the stilt, shelving: the racks}
        marks: [stilts]
  - id: church
    name: Sunken church
    heart: false
    dead_end: true
    adjoins: [Great cypress]
    suits: []
    looks:
      - glance: A belfry leans out of the water. The surveyor's **candles** are stowed inside it.
        details: ["**Candles:** Nine, each enough to wax a limb."]
        props: {perch: the belfry, water: the water}
        marks: [sunken-spire]
  - name: Peat cuttings
    suits: []
    adjoins: [Punt landing]
    looks:
      - glance: A **sled** of clay stands among stacks of peat.
        details: ["**Sled:** The Ditchers dig here. Its load would shut the crack under <hut> for good."]
        props: {cover: the peat stacks}
        marks: [heap]
lair:
  name: Bog idol
  adjoins: [Great cypress]
  looks:
    - glance: A stone idol has been stood in a wide **crack** like a cork, and packed round with stones. This ring is the widest of all.
      details: ["**Crack:** The weir crank was the right shape, and wedges the idol. Pulling it out takes two rounds, and brings on a surge at once."]
      props: {post: the idol, cover: the stones}
      marks: [idol, heap]
works:
  - from: Wind pump
    to: Bog idol
    cause: "**Sails:** Unchained, with the drain clear, they lift the water onto one field, killing it, and put off every later event by three hours. <there> falls quiet."
    effect: "**Suck:** With the pump turning at <there>, the crank can be drawn safely."
  - from: Sunken church
    to: Bog idol
    cause: "**Bell:** It hums before each surge, and is heeded if struck. <villain> leaves <there> for ten minutes."
    effect: "**Warning:** At the bell of <there>, <villain> runs clear."
band:
  seen: "**<villain>** is packing in more stones, and stopping to listen."
  talk: Hears anyone who brings clean water, or has been burnt.
  alarm: They cry, Ditchers! Those at <barge> come along the planks.
lock:
  door: gate in a fence of piles
  key: Herbalist's key
  text: It is tied to a cork, which is half eaten away.
  force: The piles give to <check force>, loudly.
  to: [hut]
  at: [barge]
  found: on a nail in the hatch
people:
  - id: diver
    where: hut
    text: Brought the crank so that the farmers could not hide it, meaning to turn the river if it was to blame. It is, but <band> take any surveyor for a Ditcher. Cannot walk until the burns are dressed with wax.
clues:
  - tells: danger
    text: "**Spade:** The Ditchers have stopped the pump's drain, which feeds their fields. It can be dug out in ten minutes."
  - {tells: person, at: [causeway]}
rule:
  tested:
    at: [gas]
    details: ["**Chain:** A looter's, worth <worth modest>, and snagged in a crack. <band> hug the ring's edge. Pulling it free lets out a spout of water (<harm serious>, or none to the waxed)."]
scenes:
  - at: [Eel weir]
    glance: The baskets here are full of cooked eels, round a waxed **float**.
    details: ["**Float:** It bobs a minute before the gurgle, wherever it is put in water."]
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
brings_band: true
rumours: [{text: "Nobody asked where the river would go.", truth: true}, {text: "The farmers have bought up every candle in <town>.", truth: true}, {text: "You can set a clock by the noise from <place>.", truth: true}, {text: "There is an empty lake beyond <town>, if anything could be led through to it.", truth: true}, {text: "The water is good for the skin.", truth: false}, {text: "<band> cannot leave <place>.", truth: false}]
endings: ["**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year.", "**Shut them in.** <town> eats. The party must hold <entrance> for an hour against things that only want to get out.", "**Lead them to the lake.** The way lies through <town>, and the party answer for whatever happens on it."]
countdown: [{when: After three hours, text: "The Ditchers raise a clay bank across <entrance>. Surges now last six rounds."}, {when: After eight hours, text: "A new crack opens under <heronry>, and fells the trees."}, {when: After sixteen hours, text: "The stilts give way at <hut>, and drop it in the ring. <diver> will last two surges."}, {when: After a day, text: "The rings join, and the water stays. <villain> leaves <lair>, and leads <band> to <town>."}]
