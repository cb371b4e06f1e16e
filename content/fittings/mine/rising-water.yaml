occupants: [kobolds, goblins]
was: <site-name> slopes down into the hill across the valley from <town>. It closed when the <ore> gave out, and had always been dry. <band> have lived there since, on mushrooms and rabbits, and kept to themselves.
wrong: Last spring <engineer> built a weir high up the valley, and sent the river that flooded the fields down an old air shaft. The hill swallows nearly all of it. The rest has filled the lower levels, and turned black and caustic on the waste. Four days ago it began to come up through this one, in gulps.
now: <villain> has lost three of <band> to it, and has plugged the worst hole with the crank of the weir, which the water will not eat. By tomorrow that will not be enough. Then they will all move to the nearest roofs, which are in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago a surveyor, <diver>, went to ask why, carrying the only crank for the weir, to keep it from the farmers. There has been no word since. A new one would take a week to cast, and <engineer> offers <worth rich> for the old.
way_in: The path climbs from the best wheat that the valley ever grew. Sled tracks run up it from a pit of yellow clay.
throughout: Dark, and smelling of vinegar. Water can be heard working under the floor.
zones:
  The pithead: Lent to the farmers, who have come to help.
  The workings: Where <band> have crowded in.
  The deep: Where they lived until four days ago.
routine:
  - About thirty of <band> sleep in <stable>, eat in <crib>, and carry stones to the plug. Their slops go in the black rings. By night a few go to look at houses. The surveyor is kept in <cell>, as a hostage, and writes daily to <town> for a second bronze bar.
  - The Ditchers are a dozen farmers. They came on the first day, bought every candle, and offered to clear <drain>. They bring fresh water each morning, and kindly take the letters. In truth they are stopping the drain. With the adit banked too, the water would rise until it spilled from the far side of the hill, on somebody else. They need only keep <band> hopeful for one more day.
without: [Main shaft, Winding room, Ore store, Changing room, Fan house, Gallery, Ore chute, Flooded level, Foul drift, Old men's workings, Great stope, Last heading, <ore> vein, Pick smithy, Sawn prop, Pit pony, Rock borer, Covered winze, Knocker, Pit rat, Misfire, Hanging slab, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer, Dead man's token]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    looks:
      - glance: Rails run in under a timber arch, beside a great **heap** of yellow clay.
        details: ["**Heap:** The Ditchers say that they dug it out of the drain. There is no yellow clay in the mine, and their sled tracks are deeper coming in."]
        props: {post: the timber arch}
        marks: [rails, heap]
  - id: drain
    name: Old drain
    size: [medium]
    zone: The pithead
    adjoins: [Adit]
    suits: []
    looks:
      - glance: A black ring takes in the whole floor, up to the doorway. Waxed **hammocks** hang over it, and a sheet hides the culvert.
        details: ["**Hammocks:** The Ditchers sleep here because nobody unwaxed will come in to look at the work."]
        props: {perch: the hammocks}
        marks: [hammocks]
  - id: lamps
    name: Lamp room
    dead_end: false
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    looks:
      - glance: The racks have been stripped of candles, which are melting in a **cauldron**. A farm child stirs it.
        details: ["**Cauldron:** Wax for six people, at ten minutes each. It lasts a day, and burns fiercely. <band> sold it for cheese, and are told that none can be spared. The child screams if it is touched."]
        props: {shelving: the racks}
        marks: [shelves, cauldron]
  - id: turn
    name: Turntable
    adjoins: [Adit]
    size: [large]
    suits: [watch]
    looks:
      - glance: The tracks meet at a turntable, where a **cart** has been loaded for the move. A black ring lies across the way in.
        details: ["**Cart:** On top is the door knocker of <engineer>. A scout went to ask politely, had to swing on it to knock, and was shot at."]
        props: {cover: the cart, container: the cart, perch: the cart}
        marks: [turntable, cart]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    suits: [sleep]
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
    looks:
      - glance: A treadwheel drives a pump that the mine never needed. Its black **rod** has a green stain.
        details: ["**Rod:** Bronze, under the paint, though nobody has noticed. It could replace the crank, ruining the pump."]
        props: {container: the treadwheel, post: the pump rod}
        marks: [wheel, machinery]
  - id: crib
    name: Crib room
    adjoins: [Turntable]
    size: [medium]
    suits: [store]
    looks:
      - glance: The miners' table is laid with cheese. The spring has turned black, so the farmers' **barrel** has the place of honour.
        details: ["**Barrel:** One is brought each day, and never two, so there is none to travel on. A full waterskin buys any small favour."]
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
    suits: []
    door: {kind: open, text: black-stained slope}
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
    looks:
      - glance: The first surge came to this worked-out chamber, among sleepers. Their **bedding** is eaten to lace, inside a wide black ring.
        details: ["**Bedding:** The knives in it have gone, but not the gold, <worth modest> in all. It was three families' savings. Sifting it out takes over an hour."]
        props: {small-things: the rags of bedding}
        marks: [heap]
  - id: cell
    name: Refuge
    zone: The workings
    adjoins: [Turntable]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: Bunks stand round a new **crack**, which is still dry.
        details: ["**Crack:** <band> chose the room for it, so that the letters should sound urgent. The top bunk would be clear of its first two surges."]
        props: {shelving: the bunks, post: the bunks}
        marks: [bunks]
  - id: plans
    name: Assay office
    adjoins: [Lamp room]
    size: [small, medium]
    suits: []
    looks:
      - glance: The Ditchers dry their socks on a plaster **model** of the valley, on the manager's desk.
        details: ["**Model:** Water poured on it finds a dry quarry, one ridge from the weir. A channel would take every farmer a week, and end the trouble. Nobody has looked under the socks."]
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
    - glance: A **plug** of stones is heaped over the shaft to the lower levels, in a black ring. Stumps of iron rail lie round it, eaten to points.
      details: ["**Plug:** The weir crank pins its capstone down. Pulling it out takes two rounds. With no other bar, the next surge fills the deep, and stays. A waxed rail would hold for three hours."]
      props: {cover: the plug}
      marks: [heap]
goal:
  text: A yard of bronze, with a five-sided socket. At the weir, an hour's walk away, it sends the river back over the fields, and the first good crop in ten years. The surges then stop.
works:
  - from: Pump room
    to: Capped winze
    by: suction pipe
    cause: "**Treadwheel:** It pumps from <there> to the drain. When tried, it lost its leathers. The spares need waxing."
    effect: "**Suction pipe:** While two work the pump in <there>, with the drain dug out, the water gets no higher, and the crank can be spared."
  - from: Refuge
    to: Turntable
    by: rescue pipe
    cause: "**Rescue pipe:** For trapped miners to knock on, to <there>. The surveyor raps it five minutes before each surge, and would rap early for a friend."
    effect: "**Rescue pipe:** At a rap from <there>, the sentries climb on the cart, and stay for six minutes."
band:
  offers: the prisoner and the crank, for anything else that will hold the plug
  next_move: They finish packing, and choose their houses.
  view: Good neighbours. That drain must be nearly clear by now.
  orders:
  seen: "**<villain>**, raw with burns, is treading the plug down again."
  fights: Stands over the crank, and shoves foes into the ring.
  talk: Knows what the crank is for, but will not drown the deep on a promise. Thinks that <town> has ignored three letters. Would turn on the Ditchers if shown those, or the drain.
  alarm: They beat on the rails. Those in <stable> come in one minute, unless the floor is gurgling.
  posts:
    watch:
      doing: sitting behind the ring, and arguing over who gets the bakery
      text: They ask whether the party have brought the bar. Those who give trouble are kept talking, in the ring, until the hour.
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
    seen: "**<diver>** is kept here, with bandaged feet, a watch and a pencil."
    text: Was lamed in <dip>, and never saw the drain or the pump. Cannot walk until dressed with wax. Is hurt that nobody has answered, and trusts the farmers, having been rude to them and forgiven.
  - id: farmer
    text: Buried two children in the wet years, and has not slept since thinking of the bank. Will help the party to the crank, and then throw it down a crack. Would give up one field, if shown a way to save the rest.
factions:
  - name: The Ditchers
    wants: the crank lost, and the water kept in the hill, with whoever is there
    offers: to wax the party, and to carry the crank home for them
    next_move: They start a bank across <entrance>, and call it a doorstep.
    creature:
      special: They are hearty, and meet nobody's eye. Found out, they wrestle foes into a ring.
      doing: ["<count> **ditchers** are rubbing wax into each other's coats."]
      wandering: 1d4+1 **ditchers**, going round to say that the drain is nearly done.
rule:
  text: On each hour, after a minute's gurgling, black water surges from certain cracks for three rounds. It reaches no further than the black ring round each. It burns flesh for <harm slight> a round, and in time eats wood, cloth and iron. It does nothing to wax, bronze or gold.
  taught:
    details: ["**Sausages:** The surveyor's test, with the only candle to be had. The bare one is eaten to a shred, and the waxed one is perfect."]
  tested:
    at: [dip]
    glance: A gold **chain** shines in the middle of a black ring.
    details: ["**Chain:** The surveyor dropped it (<worth modest>), and was burnt going back for it. It is snagged in a crack. Pulling it free lets out a spout (<harm slight>, and lamed), except on the waxed."]
  usable: "**Surge:** At a gurgle, <villain> drops everything and spends a round getting clear of the ring. Gargling into a pot sounds just like it."
clues:
  - tells: deadline
    glance: A **sum** is chalked on the arch.
    text: "**Sum:** <diver> worked it on the way in. The fifth day is tomorrow."
    handout: Surges on the hour, and each a little stronger. On the fifth day the rings will join, and the water will not go down again. Is there not a drain?
  - tells: danger
    at: [drain]
    glance: A **spade** sticks out from under the sheet.
    text: "**Spade:** It stands in a plug of yellow clay. The culvert comes out on <farmer>'s own field. Dug out, in ten minutes, it ruins that, and puts off each rise of the water by three hours."
  - tells: person
    at: [lamps]
    glance: Three paper **funnels** lie on a rack.
    text: "**Funnels:** Unrolled, they are letters to <engineer>, each less polite. <diver> is in <cell>, the crank is in <lair>, and any yard of bronze would free both."
  - tells: bargain
    at: [den]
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
