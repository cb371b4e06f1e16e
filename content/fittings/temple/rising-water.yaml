occupants: [lizardfolk, fish-folk]
brings_band: true
was: <site-name> was cut round a healing spring, in a deep hollow whose only road leads out through <town>. The spring sank a lifetime ago, and the priests left, having prayed for its return. <band> have lived here since, on the eels and sweet water at the foot of its shaft.
wrong: Last spring <engineer> built a weir, and sent the river that flooded the fields of <town> down a hole in the hill. The caves took all summer to fill. Ten days ago the priests' prayer was answered. The water is black and caustic from whatever it has passed through.
now: <villain> has lost three of <band> to it, and has shut the shaft's bronze lid, which will not hold beyond tomorrow. Some thirty of them must then leave. The hills are dry stone, and the nearest clean water is in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago a surveyor, <diver>, went into <place> to find out why, carrying the only crank for the river weir. A new one would take a week to cast. <engineer> offers <worth rich> for the crank.
failure: The hollow becomes a black lake, and <band> take the upper half of <town>, house by house.
way_in: The pilgrims' road ends in a hundred steps down. A sled has been dragged along it, dropping yellow clay, which sticks to boots.
throughout: Cut from the living rock. Daylight reaches the outer courts by slits, and the rest is dark. The air smells of river mud and vinegar.
bounds: The porch is the only way in or out. The light slits are a hand wide, and the cracks are narrower.
zones:
  The outer courts: Where pilgrims washed and waited, and the Ditchers venture by day.
  The priests' house: {name: The nave and priests' house, about: "Where <band> have lived, and are packing."}
  The holy places: Where pilgrims were dipped, and the water is being held down.
routine:
  - <band> heap stones on the lid, live on dried eels from <vestry>, and climb something at each gurgle. They sleep by turns in <loft>. By night they fill their pails in <entrance>, and go to look at <town>.
  - The Ditchers are farmers. If <band> die here, nobody need turn the river back. So they come in shifts, and store clay in <drain>, to wall up the porch at the last moment. They bolt themselves in at dusk. <villain> wants no war with <town>, and lets them be.
without: [Offering stalls, Pilgrims' hostel, Beast pens, Processional way, Priests' cells, Altar of sacrifice, Inner sanctum, Oracle, Treasury, High priest's room, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Libation bowl, Golden <emblem>, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion, Block of incense, Augur's crook]
goal:
  text: A yard of bronze. At the weir, two hours' walk away, it stops the surges by sending the river back over the fields, where the first good crop in ten years is standing.
rooms:
  - name: Pilgrims' porch
    suits: []
    size: [medium]
    looks:
      - glance: A stone **footbath** stands under a carved **promise**.
        details:
          - "**Promise:** THE WATERS SHALL RETURN, AND FILL MY HOUSE."
          - "**Footbath:** Fed by a drip from the cliff. It is the last clean water here, and gives a few pails a day."
        props: {cover: the footbath}
        marks: [tub]
    drawn:
      - {mark: tub, name: footbath, at: far-right}
      - {name: stain, outline: ring, at: left, size: 1, trap: true}
  - id: court
    name: Forecourt
    adjoins: [Pilgrims' porch]
    suits: []
    size: [large]
    looks:
      - glance: The stone **benches** where pilgrims waited have footprints on top.
        details: ["**Benches:** Whoever stands on one is just clear of a surge. Yesterday a Ditcher and one of <band> had to share, and neither has mentioned it."]
        props: {surface: the stone benches}
        marks: [benches]
    drawn:
      - {name: stain, outline: ring, at: middle, size: 3.4, trap: true}
      - {mark: bones, upon: stain}
      - {mark: benches, count: 2, beside: bones}
  - id: drain
    name: Washing pool
    adjoins: [Pilgrims' porch]
    suits: []
    zone: The outer courts
    size: [large]
    door: {kind: door, text: clay-smeared door}
    dead_end: true
    looks:
      - glance: The pilgrims' pool is long dry, and heaped with yellow clay. There is a **tub** of candle ends.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub}
        marks: [heap, tub]
    drawn:
      - {name: dry pool, outline: block, at: middle, size: [2.4, 2.4]}
      - {mark: heap, upon: dry pool, size: 1.6}
      - {mark: tub, name: wax, at: far-right}
      - {name: shutter, outline: long, at: left}
  - id: wax
    name: Side chapel
    adjoins: [Forecourt]
    suits: []
    common: false
    size: [medium]
    looks:
      - glance: "**Wax limbs** hang in hundreds round an altar, left by the cured. The dust has lain for a lifetime."
        details: ["**Wax limbs:** The priests locked them up, to sell again. There is enough to coat all of <band>, who have never seen inside. The Ditchers would burn them."]
        props: {surface: the altar, small-things: the wax limbs}
        marks: [altar]
    drawn:
      - {mark: altar, at: far}
      - {mark: shelves, name: wax limbs, count: 2, at: sides}
  - id: nave
    name: Nave
    size: [large]
    adjoins: [Forecourt]
    suits: [watch]
    shape: octagon
    door: {kind: arch, text: tall arch}
    looks:
      - glance: The floor is sunk by a step, and all stained black. The **pulpit** is broad and high. A purse lies in the open.
        details: ["**Pulpit:** From the gurgle until the surge is over, nobody will come down from it for anything. The waxed can walk straight past."]
        props: {perch: the pulpit, cover: the pulpit}
        marks: [lectern]
    drawn:
      - {name: stain, outline: hatched, trap: true}
      - {name: pulpit, outline: round, at: far-right, size: 1.3}
  - id: den
    name: Priests' dormitory
    adjoins: [Vestry]
    suits: []
    zone: The priests' house
    size: [large]
    dead_end: false
    door: {kind: door, text: plain cedar door}
    looks:
      - glance: The first surge came here, among sleepers, and <band> have not been in since. The floor and the stone bunks are stained black, and their **bedding** is eaten to lace.
        details: ["**Bedding:** River pearls (<worth modest>) are left in it. Sifting takes over an hour, so the greedy meet a surge. Returned to the kin in <loft>, they win friends."]
        props: {surface: the stone bunks, small-things: the rags of bedding}
        marks: [bunks]
    drawn:
      - {name: stain, outline: hatched, trap: true}
      - {mark: bunks, count: 14, at: walls}
    ways:
      - {to: court, text: half-eaten door}
  - id: loft
    name: Bell chamber
    size: [medium]
    adjoins: [Nave]
    suits: [sleep]
    door: {kind: stairs, text: belfry steps, slope: up}
    looks:
      - glance: The great bell that called pilgrims to be dipped hangs in a tall frame, with its **clapper** at head height. A dozen of the young are tied to the beams, for safety.
        details: ["**Clapper:** A yard of bronze, which would do the crank's job in <lair>. <villain> will not risk the change for a stranger's tale about a weir."]
        props: {perch: the frame, shelving: the frame, post: the frame}
        marks: [bell]
    drawn:
      - {mark: bell, at: middle}
      - {name: frame, mark: posts, count: 4, at: ring, beside: bell}
  - id: vestry
    name: Vestry
    adjoins: [Nave]
    dead_end: false
    size: [medium]
    suits: [store]
    looks:
      - glance: The priests' robes have been torn up for bandages. **Baggage** is heaped ready, with a **door knocker** on top.
        details:
          - "**Baggage:** Two days' eels, a doll, and the priests' silver ladle (<worth modest>), put by for the first month's rent."
          - "**Door knocker:** From the house that <villain> has chosen, for its fishpond. It is the house of <engineer>."
        props: {container: the wardrobe, surface: the baggage}
        marks: [wardrobe, sacks]
    drawn:
      - {mark: sacks, name: baggage, at: left}
      - {mark: wardrobe, at: near-right}
      - {mark: barrels, name: eels, at: middle}
    ways:
      - {to: veils, text: robing door}
  - id: cell
    name: Penitents' cell
    adjoins: [Vestry]
    size: [small]
    suits: [captives]
    looks:
      - glance: A low cage was for pilgrims who asked for their money back. The floor has a dry **crack**.
        details: ["**Crack:** The surveyor can hear water in it. It has no stain, so <band> think that they have given their prisoner the safest room."]
        props: {container: the cage, surface: the top of the cage, post: the cage bars}
        marks: [cage]
    drawn:
      - {mark: cage, at: far}
      - {name: crack, at: near-left}
  - id: veils
    name: Hall of veils
    facts: []
    size: [large]
    adjoins: [Nave]
    suits: []
    door: {kind: arch, text: gilded arch}
    looks:
      - glance: Pilgrims undressed here between the pillars, behind stiff yellow **veils**. Most have been torn down. Stones wait in a heap, for the lid.
        details: ["**Veils:** Waxed against the spray, and so used to caulk the lid. Two are left. Wrapped in one, a person is safe for one surge."]
        props: {cover: the veils, post: the pillars}
        marks: [pillars, rubble]
    drawn:
      - {mark: pillars, count: 4, at: corners}
      - {mark: rubble, name: stones, at: right}
      - {name: veils, outline: barrier, at: left, size: 1.5}
  - name: Miracle room
    adjoins: [Hall of veils]
    suits: []
    size: [small]
    dead_end: true
    looks:
      - glance: Lead **pipes** run past a stool and a pair of bellows.
        details: ["**Pipes:** They knock five minutes before each surge. <band> listen from <veils>, and have never liked to see who it is."]
        props: {post: the pipes}
        marks: [pipes, chairs]
    drawn:
      - {name: bellows, outline: small, at: right}
      - {mark: chairs, count: 1, beside: bellows}
      - {mark: pipes, at: far}
lair:
  name: Holy spring
  adjoins: [Hall of veils]
  dead_end: true
  size: [large]
  shape: round
  door: {kind: arch, text: dripping arch}
  looks:
    - glance: A ledge runs round the dipping pit, which is stained black. At the bottom is a bronze **lid**, weighted with stones.
      details: ["**Lid:** Its bolt snapped, and the crank has been pushed through the staples. Between surges it slides out. Unless the clapper from <loft> takes its place, the next surge throws off the lid, and the last step of the countdown follows."]
      marks: [pit]
  zone: The holy places
  drawn:
    - {name: pit, outline: round, at: middle, size: 3, trap: true}
    - {name: lid, outline: round, upon: pit, size: 0.9}
layout:
  rooms:
    Pilgrims' porch: [48, 53, 5, 3]
    drain: [54, 52, 5, 5]
    court: [48, 47, 5, 5]
    wax: [54, 47, 4, 3]
    nave: [47, 39, 7, 7]
    loft: [56, 40, 4, 5]
    vestry: [42, 40, 4, 5]
    cell: [39, 41, 2, 2]
    den: [41, 47, 6, 5]
    veils: [44, 35, 9, 3]
    Miracle room: [45, 30, 2, 3]
    Holy spring: [48, 29, 5, 5]
works:
  - from: Miracle room
    to: Holy spring
    by: pipe
    joins: [bellows, lid]
    cause: "**Bellows:** They made the failing spring bubble for the gentry, and still raise a fine gurgle in <there>."
    effect: "**Bubble pipe:** Worked from <there>, it fools <villain> twice. After that a real gurgle is ignored."
  - from: Nave
    to: Bell chamber
    by: ""
    cause: "**Conch:** The watch are to blow it when the lid fails, to warn <there>."
    effect: "**Conch:** At a blast from <there>, these gather everyone but <villain>, and set off for <town>, ready or not."
band:
  offers: the prisoner and the crank, to those who can hold the lid without it, and leave a hostage
  next_move: They pack for the march.
  view: They charged <nave> once, with spades. We threw them back, as too small.
  seen: "**<villain>** is stamping rags in round the lid, on burnt feet."
  talk: Will not unbolt the spring on a stranger's word. Hears whoever brings wax, and nobody with clay on their boots.
  fights: Tries to throw foes into the pit, and breaks off to tread down any leak.
  alarm: They shout, Water! Those in <loft> are up at once, and come in a minute, angry that it is only strangers.
  orders:
  posts:
    watch:
      doing: sitting in the pulpit with eel lines, fishing for Ditchers
      text: The purse (<worth trifle>) has a hook in it. Hitch the line to something heavy, and they play it for ten minutes. They attack those with clay on them, and take others to <vestry>, to be understood.
    sleep:
      doing: asleep along the lowest beam, with their feet tucked up
      text: They have given their water to the young, and would do much for a full skin. No Ditcher has seen this room, and half would go home if they did.
    store:
      who: [Half-turned, Skin-keeper]
      doing: counting out eels, and practising how to say good morning
      text: Can interpret, and will soften what both sides say. Went to ask <town> for room, met with stones, and reported that it was thinking it over.
  wandering: [dragging a stone to the lid, sniffing the floor for new cracks, hobbling by on bandaged feet]
lock:
  door: honey-scented bronze door
  key: Sacristan's key
  text: Bronze, and cleaner than it has ever been.
  force: Picking it needs <check tinker hard>.
  to: [wax]
  at: [den]
  found: in the wall, where the water has eaten the plaster that hid it
people:
  - {id: diver, where: cell, text: "Came to prove that the river was to blame, and brought the crank so that the farmers could not hide it. Has explained the weir, but had farm clay on both boots. Must be carried."}
  - {id: farmer, text: "Buried two children in the wet years. Will help the party to the crank, and then try to throw it down a crack."}
factions:
  - name: The Ditchers
    creature:
      special: They try to hold a foe down until the next surge, and will not come near a flame.
      doing: ["<count> **ditchers** are rubbing wax into each other's coats."]
      wandering: 1d3+1 **ditchers** with a sled of clay, in the outer courts by day.
    next_move: They foul the footbath in <entrance>.
clues:
  - tells: deadline
    glance: "**Figures** are chalked on the wall."
    text: "**Figures:** The surveyor's working, dated three days ago."
    handout: Fills and spills like a siphon, on the hour. Tastes of our river. In four days it will come up, and not go down again.
  - tells: danger
    glance: A plank **shutter** lies ready.
    text: "**Shutter:** Cut to fit the inner arch of <entrance>, with the clay rammed behind it. Nobody within has seen it. Without it the Ditchers have no wall."
  - tells: person
    at: [court]
    glance: A pair of **boots** has been hung up, as a warning.
    text: "**Boots:** The surveyor's, who stood in a surge to measure it. The soles are eaten through, but somebody has cut the laces with care, to get the feet out alive."
  - tells: bargain
    glance: "**Drag marks** lead out, three sets side by side."
traps: []
rule:
  text: On each hour, after a minute's gurgling, black water surges from certain cracks for three rounds. It spreads as far as the black stain round each, and sinks back. It burns flesh for <harm slight> a round, and in time eats wood, cloth and plaster. Wax keeps it off.
  taught:
    details: ["**Sausages:** The Ditchers' test. The bare one is eaten to a shred, and the waxed one is perfect."]
  tested:
    at: [court]
    glance: A very clean **skeleton** lies in a wide black ring.
    details: ["**Skeleton:** An invalid heard that the spring was back, and lay down to wait for it. A gold chain (<worth modest>) has slid into the crack, which is still full. Reaching in deals <harm serious>, or none to the waxed."]
  usable: "**Surge:** Enough gets past the lid to fill the pit waist deep. At a gurgle <villain> breaks off anything, and spends a round getting clear."
rumours:
  - {text: "Nobody asked where the river would go.", truth: true}
  - {text: "The farmers have bought up every candle in <town>.", truth: true}
  - {text: "You can set a clock by the noise from <place>.", truth: true}
  - {text: "There is waste land beyond <town>, with a good pond, if anything could be led through to it.", truth: true}
  - {text: "The water is harmless, and good for the skin.", truth: false}
  - {text: "<band> want the crank to flood the fields with.", truth: false}
countdown:
  - {when: After three hours, text: "The Ditchers foul the footbath in <entrance>, and <band> have nothing left to drink."}
  - {when: After eight hours, text: "A new crack opens in <vestry>, and spoils the eels."}
  - {when: After sixteen hours, text: "Every stain doubles in width, and the crack in <cell> begins to surge. <diver> will last two surges."}
  - {when: After a day, text: "The lid bursts in <lair>, and the water stays. <band> break through the Ditchers' wall, with the young on their shoulders, and make for <town>."}
endings:
  - "**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Let them drown.** <town> eats. The party must hold the Ditchers' wall for an hour against people who only want to get out."
  - "**Lead them to the waste land.** The way lies through <town>, past every shut door, and the party answer for whatever happens on it."
scenes:
  - at: [Temple kitchen]
    glance: Spoiled **food** lies in a black ring, and fizzes.
    details: ["**Food:** Only a cheese is untouched, in its wax. The rind would coat two hands, and <band> would trade for the rest."]
  - at: [Scroll room]
    glance: The surveyor's **level book** lies here, wrapped in oilcloth.
    details: ["**Level book:** It shows a hollow beyond <town> that would hold the whole river. The channel would take every farmer a week."]
  - at: [Temple kitchen]
    glance: A black **thread** is uncoiling in a jar of drinking water.
    details: ["**Thread:** It stings already, and <band> are going thirsty. A full waterskin buys a truce from any of them."]
  - at: [Scroll room]
    glance: The priests' **plan** of the pipes has been left unrolled.
    details: ["**Plan:** The cracks follow the pipes. Whoever has studied it can pick safe ground in any room."]
  - at: [Scroll room, Temple kitchen]
    glance: A column of **beetles** is leaving here, carrying its eggs.
    details: ["**Beetles:** They go round every crack, open or not, and make for <entrance>. They can be followed in the dark, by the rustle."]
