occupants: [kobolds, goblins]
was: <site-name> slopes down into the hill across the valley from <town>. It closed when the <ore> gave out, and had always been dry. <band> have lived there since, and kept to themselves.
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down an old air shaft. It has filled the abandoned levels, and turned black and caustic on the waste. Four days ago it began to well up through the floor of this one. So far it sinks again.
way_in: The path climbs from the best wheat that the valley ever grew. Sled tracks lead to the adit, and the air there smells of vinegar.
throughout: Pitch dark and timbered. The woodwork is eaten to lace in places, and water can be heard working under the floor.
zones:
  The pithead: Where the farmers have got a foothold.
  The workings: Still dry, and where <band> have crowded in.
  The deep: Where they lived until four days ago.
routine:
  - <band> have learnt the rings, and stand clear at each gurgle. They no longer sleep in <den>, and slip past the farmers by night to look at <town>. <villain> will not leave while the plug in <lair> can be made to hold.
  - The Ditchers want all the river kept in the hill, and off their fields. They camp in <drain>, inside its ring, which <band> are too frightened to enter.
without: [Main shaft, Winding room, Ore store, Changing room, Fan house, Gallery, Ore chute, Flooded level, Foul drift, Old men's workings, Great stope, Last heading, <ore> vein, Pick smithy, Sawn prop, Pit pony, Rock borer, Covered winze, Knocker, Pit rat, Misfire, Hanging slab, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer, Dead man's token]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    looks:
      - glance: Rails run in under a timber arch, beside a **heap of clay**.
        details: ["**Heap of clay:** The Ditchers' bank, not yet built. Shovelling it down the hill takes half an hour."]
        props: {post: the timber arch}
        marks: [rails, heap]
  - id: drain
    name: Old drain
    size: [medium]
    zone: The pithead
    adjoins: [Adit]
    suits: []
  - id: lamps
    name: Lamp room
    dead_end: false
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    looks:
      - glance: The Ditchers have stripped the racks of candles. They missed a tin **trunk**, behind them.
        details: ["**Trunk:** A shaft sinker's waxed suit, with a hood. Its wearer can stand in a surge."]
        props: {shelving: the racks}
        marks: [shelves, chest]
  - id: turn
    name: Turntable
    adjoins: [Adit]
    size: [large]
    suits: [watch]
    looks:
      - glance: The tracks meet at a turntable, where a **cart** has been loaded for the move.
        details: ["**Cart:** Its iron sides ride clear of any surge. On top of the load is the door knocker of <engineer>, brought back by a scout."]
        props: {cover: the cart, container: the cart, perch: the cart}
        marks: [turntable, cart]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    suits: [sleep]
    looks:
      - glance: All the bedding has been dragged up into the **mangers**.
        details: ["**Mangers:** One of <band> lies hidden in the last, with burnt feet. Dressed with wax, it will lead the party safely to <villain>."]
        props: {shelving: the mangers, container: the end stall}
        marks: [stalls]
  - id: pump
    name: Pump room
    adjoins: [Turntable]
    size: [medium, large]
    suits: [store]
    looks:
      - glance: A **treadwheel** drives a pump that the mine never needed. It still has the maker's ribbon on.
        details: ["**Treadwheel:** It empties outside, onto the wheat. The water eats the leathers in ten minutes, unless they are waxed."]
        props: {container: the treadwheel, post: the pump rod}
        marks: [wheel, machinery]
  - id: crib
    name: Crib room
    adjoins: [Turntable]
    size: [medium]
    suits: []
    looks:
      - glance: The miners' table stands by a **butt** of drinking water, with a black thread uncoiling in it.
        details: ["**Butt:** It stings already, and <band> are going thirsty. A full waterskin buys a truce from any of them."]
        props: {surface: the table, shelving: the rock seats}
        marks: [table, barrels]
  - id: dip
    name: Dip
    size: [medium]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Turntable]
    serves: [travel]
    door: {kind: open, text: black-stained slope}
    looks:
      - glance: The floor sinks to a hollow, between **props** with their feet eaten away.
        details: ["**Props:** One kick brings down a yard of roof, a round later (<harm serious>)."]
        props: {post: the props}
        marks: [posts]
  - id: den
    zone: The deep
    adjoins: [Dip]
    suits: []
  - id: cell
    name: Refuge
    zone: The workings
    adjoins: [Turntable]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: Bunks stand round a new **crack**, which is still dry.
        details: ["**Crack:** It gurgles with the rest. The top bunk would be clear of its first two surges."]
        props: {shelving: the bunks, post: the bunks}
        marks: [bunks]
  - id: plans
    name: Assay office
    adjoins: [Lamp room]
    suits: []
    looks:
      - glance: The surveyor has left one **sheet** out on the desk.
        details: ["**Sheet:** A pencil line runs to an old quarry that would hold the whole river. The channel would take every farmer a week, with the pump going all the while."]
        props: {surface: the desk}
        marks: [desk]
lair:
  name: Capped winze
  size: [medium]
  zone: The deep
  adjoins: [Dip]
  dead_end: true
  door: {kind: open, text: timbered crosscut}
  looks:
    - glance: A **plug** of rails, stones and rubbish is heaped over the way to the lower levels, in a black ring.
      details: ["**Plug:** The weir crank was the right shape, and has been rammed in with the rest. Pulling it out takes two rounds, and brings on a surge at once."]
      props: {cover: the plug}
      marks: [heap]
works:
  - from: Pump room
    to: Capped winze
    cause: "**Suction pipe:** It draws from under <there>. While two walk the wheel, there is no surge there, and the countdown stands still."
    effect: "**Suction pipe:** While the pump in <there> is worked, nothing surges here. <villain> would notice, and let the crank go."
  - from: Old drain
    to: Refuge
    cause: "**Air pipe:** It carries voices from <there>. The Ditchers have heard the surveyor calling for two days, and have hung a hat on it."
    effect: "**Air pipe:** It runs to <there>, and has let the surveyor hear all that the Ditchers mean to do."
band:
  seen: "**<villain>**, raw with burns, is treading the plug down again."
  talk: Hears anybody who brings clean water or dresses a burn, and asks first where the wax came from.
  alarm: They beat on the rails. Those in <stable> come in one minute, unless the floor is gurgling.
lock:
  door: clay-sealed door
  key: Refuge key
  text: It is tied to a bowl, for whoever feeds the prisoner.
  force: Its foot is rotten, and gives to <check force>.
  to: [cell]
  at: [stable]
  found: hanging on a stall
traps: []
people:
  - {id: diver, where: cell}
rule:
  tested: {at: [dip]}
clues:
  - {tells: person, at: [dip], glance: A waxed **bottle** has come up out of a crack.,  text: "**Bottle:** <diver> posted it down another. A note inside says, Held in <cell>, and that the crank went to <lair>."}
scenes:
  - at: [Miners' shrine]
    glance: The water has been at the **offerings**, and left only what was waxed.
    details: ["**Offerings:** Nine fat candles, each enough to coat one limb."]
  - at: [Powder store]
    glance: The Ditchers were chased from here, and left a **sled** of clay.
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
