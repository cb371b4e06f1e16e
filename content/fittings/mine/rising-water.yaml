occupants: [kobolds, goblins]
was: <site-name> slopes down into the hill across the valley from <town>. It closed when the <ore> gave out. <band> have lived there since, on mushrooms and rabbits, for they cannot bear daylight.
wrong: Last spring <engineer> built a weir high up the valley, and sent the river's overflow, which had always drowned the fields, down a hole in the hill. It has filled the mine's lowest levels, and the old waste there has turned it black and caustic. Four days ago it began to come up through the floors, in gulps.
now: <villain> has lost three of <band> to it, and has barred a lid over the worst hole with the weir's bronze crank. By tomorrow that will not be enough. Then they will all move to the nearest cellars, which are in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago <diver>, the surveyor who minds the weir, went to ask why, and has not come back. Nor has the only crank that fits the weir, for which <engineer> offers <worth rich>.
way_in: The path climbs from the best wheat that the valley ever grew. Sled tracks run up it from the farms.
throughout: Dark, and smelling of vinegar. Water can be heard working under the floor.
zones:
  The pithead: Lent to the farmers, who have come to help.
  The workings: At the foot of the slope, where <band> have crowded in.
  The deep: A little lower, where they lived until four days ago.
routine:
  - Two dozen of <band> sleep in <stable>, eat in <crib>, and carry stones to weight the lid. By night a few go to look at houses. The surveyor is a hostage in <cell>, and writes daily to <town> for a bronze bar to take the crank's place.
  - The Ditchers are a dozen farmers, who have offered to clear <drain>. They bring food and water, and kindly take the letters. In truth they have stopped the drain, which lets out on their wheat. The mine will take a week to fill, and by then the harvest will be in. They mean to bank up the adit too, with <band> inside.
without: [Main shaft, Winding room, Ore store, Changing room, Fan house, Gallery, Ore chute, Flooded level, Foul drift, Old men's workings, Great stope, Last heading, <ore> vein, Pick smithy, Sawn prop, Pit pony, Rock borer, Covered winze, Knocker, Pit rat, Misfire, Hanging slab, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer, Dead man's token]
bounds: The drain comes out at the foot of the hill, by a culvert too small to crawl up. The cracks are no wider than a finger.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    drawn:
      - {name: clay, mark: heap, at: near-right}
      - {name: pail, at: far-left}
      - {mark: posts, count: 4, at: sides}
    looks:
      - glance: Rails run in under a timber arch, beside a great **heap** of yellow clay.
        details: ["**Heap:** The Ditchers say that it came out of the drain, and that they are carting it away. Their sled tracks are deeper coming in."]
        props: {post: the timber arch}
        marks: [rails, heap]
  - id: drain
    name: Old drain
    size: [medium, large]
    zone: The pithead
    adjoins: [Adit]
    suits: []
    dead_end: false
    door: {kind: stairs, text: long flight of steps, slope: down}
    drawn:
      - {name: painted ring, outline: ring, toward: Adit, size: 1.6}
      - {name: sheet, outline: barrier, at: right, size: 2}
    looks:
      - glance: The steps end below all the workings, at a very neat black **ring**. A gutter crosses the floor, and goes behind a sheet.
        details: ["**Ring:** The Ditchers say that it surges without warning, so <band> keep out. It is painted on, with tar."]
        props: {post: a pit prop}
  - id: lamps
    name: Lamp room
    door: {text: plank door}
    dead_end: true
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: cauldron, at: middle}
      - {mark: shelves, count: 2, at: walls}
    looks:
      - glance: The shelves have been stripped of candles, which are melting in a **cauldron**.
        details: ["**Cauldron:** Wax for six people, at ten minutes each. It lasts a day, and burns fiercely. <band> are told that the work on the drain needs every drop."]
        props: {shelving: the shelves}
        marks: [shelves, cauldron]
  - id: turn
    name: Turntable
    adjoins: [Adit]
    size: [large]
    suits: [watch]
    door: {kind: open, text: timbered tunnel, slope: down}
    drawn:
      - {mark: cart, upon: rails}
      - {name: black ring, outline: ring, at: near-left, size: 1.4, trap: true}
    looks:
      - glance: The rails reach a turntable. A **cart** has been loaded for the move. A black ring stains the floor.
        details: ["**Cart:** On top is the door knocker of <engineer>. A scout went to ask politely, had to swing on it to knock, and was shot at."]
        props: {cover: the cart, container: the cart, perch: the cart}
        marks: [turntable, cart]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    size: [large]
    suits: [sleep]
    dead_end: true
    drawn:
      - {mark: stalls, count: 8, at: sides}
    looks:
      - glance: The floor is sound, but all the bedding has been dragged up into the **mangers** over the stalls.
        details: ["**Mangers:** The burnt lie in them. One has had both feet soothed with a cheese rind. Whoever brings wax for the rest is taken to <villain> as a friend."]
        props: {shelving: the mangers, container: the end stall}
        marks: [stalls]
  - id: pump
    name: Pump room
    zone: The deep
    adjoins: [Dip]
    size: [medium, large]
    suits: []
    dead_end: false
    ways:
      - {to: drain, kind: crawl, text: sloping gutter, note: "It is dry, but <band> fear a surge in it, and have not tried it."}
    drawn:
      - {name: black ring, outline: ring, at: left, size: 2, trap: true}
      - {name: pump, mark: machinery, upon: black ring, size: 1}
    door: {kind: arch, text: brick arch}
    looks:
      - glance: The floors of the deep all slope to a gutter here. A seized **pump** stands in a black ring.
        details: ["**Pump:** It is so tarnished that <band> take it for iron, but the surges have not marked it."]
        props: {post: the pump rod}
        marks: [machinery]
  - id: crib
    name: Crib room
    adjoins: [Turntable]
    size: [medium]
    suits: [store]
    dead_end: false
    drawn:
      - {mark: long-table, at: middle}
      - {mark: barrels, count: 1, at: far-left}
    looks:
      - glance: The miners' table is laid with cheese. A **barrel** has been hung with garlands.
        details: ["**Barrel:** The farmers fill it daily, since the spring turned black. A jugful, thrown over a fresh burn, halves the harm."]
        props: {surface: the table, shelving: the rock seats}
        marks: [table, barrels]
  - id: dip
    name: Dip
    size: [medium, large]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Turntable]
    serves: [travel]
    suits: []
    door: {kind: open, text: black-stained road, slope: down}
    drawn:
      - {name: black ring, outline: ring, at: far, size: 1.8, trap: true}
      - {mark: posts, count: 6, at: sides}
    looks:
      - glance: The haulage road sinks between **props** with their feet eaten away. The mushrooms that grew along it have gone to slime.
        details: ["**Props:** One kick brings down a yard of roof, a round later (<harm serious>). The stone carriers go by in single file."]
        props: {post: the props}
        marks: [posts]
  - id: den
    zone: The deep
    adjoins: [Dip]
    size: [medium]
    suits: []
    dead_end: true
    drawn:
      - {name: black ring, outline: ring, at: middle, size: 3, trap: true}
      - {name: bedding, mark: heap, upon: black ring}
    looks:
      - glance: The first surge came to this worked-out chamber, among sleepers. Their **bedding** is eaten to lace, inside a wide black ring.
        details: ["**Bedding:** The knives in it have gone, but not the gold (<worth modest>). It was three families' savings, and nobody has had the heart to sift it out."]
        props: {small-things: the rags of bedding}
        marks: [heap]
  - id: cell
    name: Refuge
    zone: The workings
    adjoins: [Crib room]
    size: [small, medium]
    suits: [captives]
    drawn:
      - {mark: bunks, count: 2, at: far}
      - {name: crack, at: middle}
    looks:
      - glance: The miners' shelter has bunks, and a new **crack**, which is still dry.
        details: ["**Crack:** <band> chose the room for it, so that the letters should sound urgent."]
        props: {shelving: the bunks, post: the bunks}
        marks: [bunks]
  - id: plans
    name: Manager's office
    aka: [Assay office]
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {name: model, mark: desk, at: far}
      - {mark: shelves, at: left}
    looks:
      - glance: A plaster **model** of the valley stands on the desk, much thumbed with clay.
        details: ["**Model:** The Ditchers have scratched a channel on it, from the weir to a dry quarry, and crossed it out. It would end the trouble, but take forty diggers a week, and they are twelve."]
        props: {surface: the desk}
        marks: [desk]
lair:
  name: Capped shaft
  size: [large]
  zone: The deep
  adjoins: [Dip]
  dead_end: true
  door: {kind: open, text: timbered crosscut}
  shape: round
  drawn:
    - {name: black ring, outline: ring, at: middle, size: 4, trap: true}
    - {name: lid, outline: round, upon: black ring, size: 1.2}
    - {name: stones, mark: rubble, at: far}
  looks:
    - glance: A stone **lid** covers the shaft to the drowned levels, in a wide black ring. Iron bars have been thrown aside, eaten to points.
      details: ["**Lid:** The weir crank bars it, and the surges only squirt round the edge. Drawing the crank takes two rounds. With no bar, the next surge floods the deep. Waxed iron would hold for three hours."]
      props: {cover: the stones}
layout:
  rooms:
    Adit: [48, 53, 3, 8]
    lamps: [43, 58, 4, 3]
    plans: [44, 54, 3, 3]
    drain: [56, 57, 7, 4]
    turn: [47, 44, 5, 5]
    stable: [38, 44, 7, 5]
    crib: [47, 38, 5, 4]
    cell: [43, 38, 3, 3]
    dip: [55, 45, 9, 3]
    den: [56, 39, 5, 4]
    pump: [57, 50, 5, 4]
    Capped shaft: [66, 43, 7, 7]
water:
  - {through: [pump, drain, wall], dry: true, joins: [pump, sheet]}
rails:
  - {through: [outside, Adit, turn, dip], turntable: turn}
goal:
  text: A yard of bronze, with a five-sided socket. At the weir, an hour's walk away, it sends the overflow back onto the fields, drowning the first good crop in ten years. The surges then stop.
works:
  - from: Pump room
    to: Capped shaft
    by: ""
    cause: "**Rod:** A yard of bronze, which would bar the lid in <there>. Unbolting it takes an hour, inside the ring."
    effect: "**Staples:** They are bronze, and would take the pump rod from <there>."
  - from: Old drain
    to: Dip
    by: ""
    cause: "**Culvert:** Digging it out takes ten minutes, and no flood can then rise above <there>. The water burns <farmer>'s field first, and after a week the rest."
    effect: "**Floor:** Any flood here would run off by the gutter, if <there> were clear."
band:
  offers: the prisoner and the crank, for anything else that will hold the lid
  next_move: They finish packing, and choose their houses.
  view: Good neighbours. That drain must be nearly clear by now.
  orders:
  seen: "**<villain>**, raw with burns, is lashing the lid down with cord, as well."
  fights: Stands over the crank, and tries to keep foes in the ring until the hour.
  talk: Knows what the crank is for, but will not drown the deep on a promise. Thinks that <town> has ignored three letters. Would turn on the Ditchers if shown those, or the drain.
  alarm: They beat on the rails. Those in <stable> come in one minute, unless the floor is gurgling.
  posts:
    watch:
      doing: arguing over who gets the bakery
      text: They ask whether the party have brought the bar. Those who give trouble are asked to wait in the ring.
    sleep:
      doing: dozing on the partitions, with their feet drawn up
      text: They have not slept a whole hour in four days, and believe whatever is said kindly.
  wandering: [carrying stones for the lid, chalking round a new crack, trying on a hat for living in town]
lock:
  door: clay-sealed door
  key: Refuge key
  text: It is tied to a bowl, for whoever feeds the prisoner.
  force: Its hinges are rotten with the fumes, and give to <check force>.
  to: [cell]
  at: [stable]
  found: hanging on a stall
traps: []
people:
  - id: diver
    where: cell
    seen: "**<diver>** is kept here, with bandaged feet and a pencil."
    text: Took the crank along so that the farmers could not hide it, and is now ashamed, since they are so good about the letters. Was lamed in <dip>, and cannot walk.
  - id: farmer
    text: Buried two children in the wet years, and has not slept since thinking of the bank. Will help the party to the crank, and then throw it down a crack. Would give up one field, if shown a way to save the rest.
factions:
  - name: The Ditchers
    wants: the crank lost, and <band> shut in with the water
    offers: to wax the party, and to carry the crank home for them
    next_move: They start a bank across <entrance>, and call it a doorstep.
    creature:
      special: They are hearty, and meet nobody's eye. Found out, they run to bank up the adit.
      doing: ["<count> **ditchers** are rubbing wax into each other's coats."]
      wandering: 1d4+1 **ditchers**, going round to say that the drain is nearly done.
rule:
  text: On each hour, after a minute's gurgling, black water surges from certain cracks for three rounds. It reaches no further than the black ring round each. It burns flesh for <harm slight> a round, and in time eats wood, cloth and iron. It does nothing to wax, bronze or gold.
  taught:
    glance: Two **sausages** hang in a waxed pail of black water.
    details: ["**Sausages:** The Ditchers' test. The bare one is eaten to a shred, and the waxed one is perfect."]
  tested:
    at: [dip]
    glance: Something **gold** shines in a black ring.
    details: ["**Gold:** The surveyor's watch chain (<worth modest>), which cost its owner two burnt feet. It is snagged in a crack. Pulling it free lets out a spurt, for <harm serious> to anyone unwaxed."]
  usable: "**Surge:** At a gurgle, <villain> drops everything and spends a round getting clear of the ring. Gargling into a pot sounds just like it."
clues:
  - tells: deadline
    glance: A **sum** is chalked on the arch.
    text: "**Sum:** <diver> worked it out three days ago."
    handout: Surges on the hour, and each a little stronger. In four days the rings will join, and the water will not go down again. Is there not a drain?
  - tells: danger
    at: [drain]
    glance: A **spade** sticks out from under the sheet.
    text: "**Spade:** It stands in fresh clay, which fills the culvert to the top."
  - tells: person
    at: [lamps]
    glance: Its fire was lit with **spills** of paper.
    text: "**Spills:** The unburnt ends of three letters to <engineer>, each less polite. <diver> is in <cell>, the crank is in <lair>, and any yard of bronze would free both."
  - tells: bargain
    at: [den]
rumours:
  - {text: "Nobody asked where the river would go.", truth: true}
  - {text: "The farmers have bought up every candle in <town>.", truth: true}
  - {text: "You can set a clock by the noise from <place>.", truth: true}
  - {text: "There is a dry quarry near the weir that would swallow any flood.", truth: true}
  - {text: "The water is harmless, and good for the skin.", truth: false}
  - {text: "<band> poisoned the water themselves.", truth: false}
countdown:
  - {when: After three hours, text: "The Ditchers raise a clay bank across <entrance>, knee high, and are thanked."}
  - {when: After eight hours, text: "A new crack opens in <crib>, and eats the barrel."}
  - {when: After sixteen hours, text: "Every ring doubles in width, and the crack in <cell> begins to surge. The Ditchers go outside, and build the bank to the roof."}
  - {when: After a day, text: "The rings join, and the water stays. <villain> leaves <lair>, and digs through the bank with those who are left. They go to <town> in no mood to knock."}
endings:
  - "**Turn the water back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Let them drown.** <town> eats. The party must hold the bank for an hour, against neighbours who only want to get out."
  - "**Open the drain, and dig to the quarry.** One field is lost. It is a week's work for the farmers and <band>, who by then know what the clay was for."
scenes:
  - at: [Miners' shrine]
    glance: The water has been at the **offerings**, and left only what was waxed.
    details: ["**Offerings:** Nine fat candles, each enough to coat one limb."]
  - at: [Powder store]
    glance: The Ditchers have hidden a **sled** of clay here.
    details: ["**Sled:** Ten minutes' work would shut any small crack for good. The next surge elsewhere lasts twice as long."]
  - at: [Crystal pocket]
    glance: A column of **beetles** is leaving here, carrying its eggs.
    details: ["**Beetles:** They go round every crack, and make for <entrance>. They can be followed in the dark, by the rustle."]
  - at: [Roof fall]
    glance: <band> have worn a bare **patch** on top of the rubble.
    details: ["**Patch:** The safest spot that they know. On the hour, several come at a run, too frightened to fight."]
  - at: [travel]
    glance: The surveyor's **pegs** run along here, each tied with a rag.
    details: ["**Pegs:** They mark cracks that have yet to open. Whoever has seen them can pick safe ground in any room."]
brings_band: true
