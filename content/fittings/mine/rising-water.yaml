occupants: [kobolds, goblins]
was: <site-name> slopes down into the hill across the valley from <town>. It closed when the <ore> gave out. <band> have lived there since, on mushrooms and rabbits, for they cannot bear daylight.
wrong: Last spring <engineer> built a weir high up the valley, and sent the river that flooded the fields down a hole in the hill. The hill is now full to above the mine, and the water has turned black and caustic. Four days ago it began to force its way in through the floors, in gulps, and sink again.
now: <villain> has lost three of <band> to it, and has pinned a plug in the worst hole with the weir's bronze crank. By tomorrow that will not be enough. Then they will all move to the nearest cellars, which are in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago <diver>, the surveyor who minds the weir, went to ask why, and has not come back. Nor has the only crank that fits the weir, for which <engineer> offers <worth rich>.
way_in: The path climbs from the best wheat that the valley ever grew. Sled tracks run up it from the farms.
throughout: Dark, and smelling of vinegar. Water can be heard working under the floor.
zones:
  The pithead: Lent to the farmers, who have come to help.
  The workings: Where <band> have crowded in.
  The deep: Where they lived until four days ago.
routine:
  - Two dozen of <band> sleep in <stable>, eat in <crib>, and carry stones to the plug. By night a few go to look at houses. The surveyor is a hostage in <cell>, and writes daily to <town> for a bronze bar to take the crank's place.
  - The Ditchers are a dozen farmers, who come by turns. They have offered to clear <drain>, which would ease the pressure. They bring food and fresh water, and kindly take the letters. In truth they are stopping the drain, and mean to bank up the adit too, since both let out on the wheat. The hill need only hold for a week, until the harvest is in. <band> would never allow it, and so must be kept hopeful.
without: [Main shaft, Winding room, Ore store, Changing room, Fan house, Gallery, Ore chute, Flooded level, Foul drift, Old men's workings, Great stope, Last heading, <ore> vein, Pick smithy, Sawn prop, Pit pony, Rock borer, Covered winze, Knocker, Pit rat, Misfire, Hanging slab, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer, Dead man's token]
bounds: The drain lets out on the hillside below the adit, through a culvert too small to crawl up. The cracks are no wider than a hand.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    drawn:
      - {name: clay, mark: heap, at: near-left}
      - {name: sausages, at: left}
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
    door: {kind: open, text: clay-smeared ramp, slope: down}
    drawn:
      - {name: painted ring, outline: ring, toward: Adit, size: 1.8}
      - {name: culvert, mark: hatch, at: right}
      - {name: sheet, outline: barrier, beside: culvert, at: near, size: 1.5}
    looks:
      - glance: A **sheet** hides the mouth of the culvert. There is a wide black ring on the floor, very neat.
        details: ["**Sheet:** To stop splashes, the Ditchers say. They add that this ring surges without warning, so <band> keep out. It is painted on, with tar."]
        props: {post: a pit prop}
  - id: lamps
    name: Lamp room
    dead_end: true
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {mark: cauldron, at: middle}
      - {mark: shelves, count: 2, at: walls}
    looks:
      - glance: The shelves have been stripped of candles, which are melting in a **cauldron**.
        details: ["**Cauldron:** Wax for six people, at ten minutes each. It lasts a day, and burns fiercely. <band> sold the candles for cheese, before they knew their use, and are told that the work on the drain needs every drop."]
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
      - {name: black ring, outline: ring, at: left, size: 1.6, trap: true}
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
    dead_end: false
    ways: [{to: crib, kind: curtain, text: sacking curtain}]
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: hay, count: 2, at: near}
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
      - {to: drain, kind: crawl, text: pump's gutter, note: "It takes twenty minutes, and a surge fills it. <band> dare not try."}
    drawn:
      - {name: treadwheel, mark: winch, at: far, size: 1.3}
      - {name: pump, mark: machinery, at: middle}
    door: {kind: arch, text: brick arch}
    looks:
      - glance: A treadwheel stands idle. It drives a bronze **pump**.
        details: ["**Pump:** Its rod could replace the crank. <band> will not break up the pump, with the drain so nearly clear."]
        props: {container: the treadwheel, post: the pump rod}
        marks: [wheel, machinery]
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
      - {mark: posts, count: 8, at: sides}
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
      - {name: bedding, mark: hay, count: 3, upon: black ring}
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
      - {name: crack, mark: chasm, at: middle, size: 1}
    looks:
      - glance: The miners' shelter has bunks, and a new **crack**, which is still dry.
        details: ["**Crack:** <band> chose the room for it, so that the letters should sound urgent. The top bunk would be clear of its first two surges."]
        props: {shelving: the bunks, post: the bunks}
        marks: [bunks]
  - id: plans
    name: Assay office
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {name: model, mark: desk, at: far}
      - {mark: shelves, at: left}
    looks:
      - glance: A plaster **model** of the valley stands on the manager's desk, much thumbed with clay.
        details: ["**Model:** The Ditchers have scratched a channel on it, from the weir to a dry quarry, and crossed it out. It would end the trouble, but take forty diggers a week, and they are twelve."]
        props: {surface: the desk}
        marks: [desk]
lair:
  name: Capped winze
  size: [large]
  zone: The deep
  adjoins: [Dip]
  dead_end: true
  door: {kind: open, text: timbered crosscut}
  shape: round
  drawn:
    - {name: black ring, outline: ring, at: middle, size: 4, trap: true}
    - {name: plug, outline: round, upon: black ring, size: 1.4}
    - {mark: rubble, count: 2, at: far}
  looks:
    - glance: A black ring surrounds a **plug** of stones, which stops the way to the drowned levels. Iron bars have been thrown aside, eaten to points.
      details: ["**Plug:** The weir crank pins its capstone down. Pulling it out takes two rounds. With no other bar, the next surge fills the deep, and stays. Waxed iron would hold for three hours."]
      props: {cover: the plug}
layout:
  rooms:
    Adit: [48, 53, 3, 7]
    lamps: [43, 57, 4, 3]
    plans: [44, 53, 3, 3]
    drain: [54, 55, 5, 5]
    turn: [47, 45, 5, 5]
    stable: [41, 41, 5, 8]
    crib: [47, 39, 5, 4]
    cell: [53, 39, 3, 3]
    dip: [55, 46, 9, 3]
    den: [58, 50, 5, 4]
    pump: [66, 45, 4, 5]
    Capped winze: [59, 36, 7, 7]
  captions:
    - {text: outfall to the wheat, at: [57, 61]}
    - {text: drowned levels below, at: [62, 34]}
water:
  - {through: [pump, drain], dry: true, joins: [pump, culvert]}
rails:
  - {through: [outside, Adit, turn, dip], turntable: turn}
goal:
  text: A yard of bronze, with a five-sided socket. At the weir, an hour's walk away, it sends the river back over the fields, and the first good crop in ten years. The surges then stop.
works:
  - from: Pump room
    to: Capped winze
    by: suction pipe
    joins: [pump, plug]
    cause: "**Treadwheel:** It lifts water from <there> to the drain, and so is no use while that is stopped."
    effect: "**Suction pipe:** While two work the pump in <there>, with the drain dug out, the water gets no higher, and the crank can be spared."
  - from: Refuge
    to: Turntable
    by: rescue pipe
    cause: "**Rescue pipe:** For trapped miners to knock on, to <there>. The surveyor, who has the only watch, raps it just before each hour, and would rap early for a friend."
    effect: "**Rescue pipe:** At a rap from <there>, the sentries run off to warn everybody, and are gone for five minutes."
band:
  offers: the prisoner and the crank, for anything else that will hold the plug
  next_move: They finish packing, and choose their houses.
  view: Good neighbours. That drain must be nearly clear by now.
  orders:
  seen: "**<villain>**, raw with burns, is treading the plug down again."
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
  wandering: [carrying stones for the plug, chalking round a new crack, trying on a hat for living in town]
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
    text: Brought the crank along so that the farmers could not hide it, and is now ashamed, since they are so good about the letters. Is hurt that nobody has answered. Was lamed in <dip>, and cannot walk.
  - id: farmer
    text: Buried two children in the wet years, and has not slept since thinking of the bank. Will help the party to the crank, and then throw it down a crack. Would give up one field, if shown a way to save the rest.
factions:
  - name: The Ditchers
    wants: the crank lost, and the water kept in the hill, with whoever is there
    offers: to wax the party, and to carry the crank home for them
    next_move: They start a bank across <entrance>, and call it a doorstep.
    creature:
      special: They are hearty, and meet nobody's eye. Found out, they wrestle foes towards a real ring.
      doing: ["<count> **ditchers** are rubbing wax into each other's coats."]
      wandering: 1d4+1 **ditchers**, going round to say that the drain is nearly done.
rule:
  text: On each hour, after a minute's gurgling, black water surges from certain cracks for three rounds. It reaches no further than the black ring round each. It burns flesh for <harm slight> a round, and in time eats wood, cloth and iron. It does nothing to wax, bronze or gold.
  taught:
    details: ["**Sausages:** The Ditchers' test. The bare one is eaten to a shred, and the waxed one is perfect."]
  tested:
    at: [dip]
    glance: Something **gold** shines in a black ring.
    details: ["**Gold:** The surveyor's watch chain (<worth modest>), which cost its owner two burnt feet. It is snagged in a crack. Freeing it takes ten minutes, and 1 time in 6 the surge comes first (<harm slight> a round)."]
  usable: "**Surge:** At a gurgle, <villain> drops everything and spends a round getting clear of the ring. Gargling into a pot sounds just like it."
clues:
  - tells: deadline
    glance: A **sum** is chalked on the arch.
    text: "**Sum:** <diver> worked it out three days ago."
    handout: Surges on the hour, and each a little stronger. In four days the rings will join, and the water will not go down again. Is there not a drain?
  - tells: danger
    at: [drain]
    glance: A **spade** sticks out from under the sheet.
    text: "**Spade:** It stands in fresh clay, which fills the culvert. Digging that out takes ten minutes, ruins <farmer>'s own field, and puts off each rise of the water by three hours."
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
  - {text: "There is a dry quarry near the weir that would swallow a river.", truth: true}
  - {text: "The water is harmless, and good for the skin.", truth: false}
  - {text: "<band> poisoned the water themselves.", truth: false}
countdown:
  - {when: After three hours, text: "The Ditchers raise a clay bank across <entrance>, knee high, and are thanked."}
  - {when: After eight hours, text: "A new crack opens in <crib>, and eats the barrel."}
  - {when: After sixteen hours, text: "Every ring doubles in width, and the crack in <cell> begins to surge. The Ditchers go outside, and build the bank to the roof."}
  - {when: After a day, text: "The rings join, and the water stays. <villain> leaves <lair>, and digs through the bank with those who are left. They go to <town> in no mood to knock."}
endings:
  - "**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Let them drown.** <town> eats. The party must hold the bank for an hour, against neighbours who only want to get out."
  - "**Pump for a week, and dig to the quarry.** One field is lost. It takes every farmer and all of <band>, who by then know what the clay was for."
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
