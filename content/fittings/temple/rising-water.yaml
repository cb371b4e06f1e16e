occupants: [lizardfolk, fish-folk]
brings_band: true
was: <site-name> was cut round a healing spring, in a deep hollow whose only road leads out through <town>. The spring sank a lifetime ago, and the priests left, having prayed for its return. <band> have lived here since, fishing for eels down its shaft.
wrong: Last spring <engineer> built a weir, and sent the river that flooded the fields of <town> down a hole in the hill. The caves took all summer to fill. Four days ago the priests' prayer was answered. The water is black and caustic from whatever it has passed through.
now: <villain> has lost three of <band> to it, and has plugged the shaft, but the plug will not last beyond tomorrow. About thirty of them will then need clean water, and the nearest wells are in <town>.
hook: <band> have been seen looking over the houses of <town>. Three days ago a surveyor, <diver>, went into <place> to find out why, carrying the only crank for the river weir. A new one would take a week to cast. <engineer> offers <worth rich> for the crank.
failure: The hollow becomes a black lake, and <band> take the upper half of <town>, house by house.
way_in: The pilgrims' road ends in a hundred steps down. A sled has been dragged along it, dropping yellow clay, which sticks to boots.
throughout: Cut from the living rock. Daylight reaches the outer courts by slits, and the rest is dark. The air smells of river mud and vinegar.
zones:
  The outer courts: Where pilgrims washed and waited. The Ditchers have them by day.
  The priests' house: Where <band> live, and are packing.
  The holy places: Where pilgrims were dipped, and the water is being held down.
routine:
  - <band> carry stones to the plug, live on dried eels from <vestry>, and climb something at each gurgle. They sleep by turns in <loft>, and use the cracks as privies, which is all that can be said for them. By night they fill their pails in <entrance>, and go to look at <town>.
  - The Ditchers are farmers, who followed the crank here to see that it is never used. By day they sled in clay, to seal the place. At dusk they wade back into <drain>, where nobody unwaxed can follow. They are too few to storm <nave>, and need only wait.
without: [Offering stalls, Pilgrims' hostel, Beast pens, Processional way, Altar of sacrifice, Inner sanctum, Oracle, Treasury, High priest's room, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Libation bowl, Golden <emblem>, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion, Block of incense, Augur's crook]
goal:
  text: A yard of bronze. At the weir, an hour's walk away, it stops the surges by sending the river back over the fields, where the first good crop in ten years is standing.
rooms:
  - name: Pilgrims' porch
    suits: []
    size: [medium]
    looks:
      - glance: A stone **footbath** stands under a carved **promise**.
        details:
          - "**Promise:** THE WATERS SHALL RETURN, AND FILL MY HOUSE."
          - "**Footbath:** Fed by a drip from the cliff. It is the last clean water, and both sides drink it. Washing clay off in it fouls it for a day."
        props: {cover: the footbath}
        marks: [tub]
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
  - id: drain
    name: Washing pool
    adjoins: [Pilgrims' porch]
    suits: []
    zone: The outer courts
    size: [medium]
    door: {kind: arch, text: arch with a clay sill}
    looks:
      - glance: The pilgrims' pool has overflowed, and black water lies ankle deep from wall to wall. Waxed hammocks hang over it, beside a stone **tub** of candle ends.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely, so the Ditchers eat their bread cold."]
        props: {container: the tub}
        marks: [pool, hammocks, tub]
  - id: wax
    name: Side chapel
    adjoins: [Forecourt]
    suits: []
    common: false
    size: [medium]
    looks:
      - glance: "**Wax limbs** hang in hundreds round an altar, left by the cured. The grille kept pilgrims from selling them back to the priests."
        details: ["**Wax limbs:** Enough to coat all of <band>, who have hooked out the few within reach. The Ditchers would burn the rest, if they dared strike a light."]
        props: {surface: the altar, small-things: the wax limbs}
        marks: [altar]
  - id: nave
    name: Nave
    size: [large]
    adjoins: [Forecourt]
    suits: [watch]
    looks:
      - glance: A broad **pulpit** stands among the pillars, in a wide black ring. The seats have gone to the plug. A purse lies in the open.
        details: ["**Pulpit:** From the gurgle until the surge is over, nobody will come down from it for anything. The waxed can walk straight past."]
        props: {perch: the pulpit, post: the pillars, cover: the pillars}
        marks: [pillars, lectern]
  - id: den
    name: Priests' cells
    adjoins: [Nave]
    suits: []
    zone: The priests' house
    size: [medium]
    door: {kind: door, text: half-eaten door}
    looks:
      - glance: The first surge came here, among sleepers, and <band> have not been in since. **Bedding** lies between the stone bunks, eaten to lace, in a black ring.
        details: ["**Bedding:** River pearls (<worth modest>) are left in it. Sifting takes over an hour, so the greedy meet a surge. Taken to the kin in <loft>, they make friends."]
        props: {surface: the stone bunks, small-things: the rags of bedding}
        marks: [bunks]
  - id: loft
    name: Bell chamber
    size: [medium]
    adjoins: [Nave]
    suits: [sleep]
    looks:
      - glance: The great bell that called pilgrims to be dipped hangs in a tall frame, with its **clapper** at head height. A dozen of the young are tied to the beams, for safety.
        details: ["**Clapper:** A yard of bronze, which would do the crank's job in <lair>. <villain> has thought of that, but whoever changes them must stand in the pit through a surge."]
        props: {perch: the frame, shelving: the frame, post: the frame}
        marks: [bell]
  - id: vestry
    name: Vestry
    adjoins: [Nave]
    dead_end: false
    size: [medium]
    suits: [store]
    looks:
      - glance: The priests' robes have been torn up for bandages. **Baggage** is heaped by the wardrobe, with a **door knocker** on top.
        details:
          - "**Baggage:** Two days' eels, a doll, and the priests' silver ladle (<worth modest>), put by for the first month's rent."
          - "**Door knocker:** From the house that <villain> has chosen, for its fishpond. It is the house of <engineer>."
        props: {container: the wardrobe, surface: the baggage}
        marks: [wardrobe, sacks]
  - id: cell
    name: Penitents' cell
    adjoins: [Vestry]
    size: [small]
    suits: [captives]
    looks:
      - glance: A low cage, for pilgrims who asked for their money back, stands beside a dry **crack**.
        details: ["**Crack:** By the surveyor's figures it will open in sixteen hours. It has no ring, so <band> think that they have given their prisoner the safest room."]
        props: {container: the cage, surface: the top of the cage, post: the cage bars}
        marks: [cage]
  - id: veils
    name: Hall of veils
    facts: []
    size: [medium]
    adjoins: [Nave]
    suits: []
    looks:
      - glance: Pilgrims undressed here between the pillars, behind stiff yellow **veils**. Most have been torn down. Rubble waits in a heap, for the plug.
        details: ["**Veils:** Waxed against the spray, and so used to pack the plug. Two are left, for the next leak. One wraps a person, and lasts one round of a surge."]
        props: {cover: the veils, post: the pillars}
        marks: [pillars, rubble]
  - name: Miracle room
    adjoins: [Hall of veils]
    suits: []
    size: [small]
    looks:
      - glance: Lead **pipes** run past a stool and a pair of bellows.
        details: ["**Pipes:** They knock five minutes before each surge. <band> listen at the door, and have never liked to see who it is."]
        props: {post: the pipes}
        marks: [pipes, chairs]
lair:
  name: Holy spring
  adjoins: [Hall of veils]
  dead_end: true
  size: [large]
  looks:
    - glance: The dipping pit is stained black. The **shaft** at the bottom has been stuffed with seats, stones and veils.
      details: ["**Shaft:** The crank is jammed across it to hold the rest down, since wood is eaten in a day. Pulling it out brings on a surge at once. Unless the clapper from <loft> is wedged in before that ends, the plug bursts, and the last step of the countdown follows."]
      marks: [pit]
  zone: The holy places
works:
  - from: Miracle room
    to: Holy spring
    by: bubble pipe
    cause: "**Bellows:** They made the failing spring bubble for the gentry, and still raise a fine gurgle in <there>."
    effect: "**Bubble pipe:** Worked from <there>, it fools <villain> twice. After that a real gurgle is ignored."
  - from: Nave
    to: Bell chamber
    by: bell rope
    cause: "**Bell rope:** Looped up in the pulpit, to be pulled when the plug fails. It runs to <there>."
    effect: "**Bell:** Rung from <there>, it sends all but <villain> off to <town>, ready or not."
band:
  offers: the prisoner and the crank, to those who can hold the plug without it, and leave a hostage
  next_move: They pack for the march.
  view: They charged <nave> once, with spades. We threw them back, as too small.
  seen: "**<villain>** is stamping the plug down, on burnt feet."
  talk: Does not want a war, and will not unstop the spring on a stranger's word. Hears whoever brings wax, and nobody with clay on their boots.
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
  wandering: [dragging a stone to the plug, sniffing the floor for new cracks, hobbling by on bandaged feet]
lock:
  door: votive grille
  key: Sacristan's key
  text: Bronze, and cleaner than it has ever been.
  force: Bending the bars needs <check force hard> and an iron lever. <band> have broken three poles on them.
  to: [wax]
  at: [den]
  found: in plain view, where the water has since eaten the plaster that hid it
people:
  - {id: diver, where: cell, text: "Came to prove that the river was to blame, and brought the crank so that the farmers could not hide it. Has explained the weir, but had farm clay on both boots. Cannot walk until the burns are dressed with wax."}
  - {id: farmer, text: "Buried two children in the wet years. Will help the party to the crank, and then try to throw it down a crack."}
factions:
  - name: The Ditchers
    creature:
      special: They try to wrestle a foe into the water, and will not come near a flame.
      doing: ["<count> **ditchers** are coughing, and rubbing wax into each other's coats."]
      wandering: 1d3+1 **ditchers** with a sled of clay, in the outer courts by day.
    next_move: They bank up <entrance>, to hold the water there.
clues:
  - tells: deadline
    glance: "**Figures** are chalked on the wall."
    text: "**Figures:** The surveyor's working. The fifth day is tomorrow."
    handout: Fills and spills like a siphon, on the hour. Tastes of our river. On the fifth day the rings will join, and it will not go down again.
  - tells: danger
    text: "**Spade:** It stops the temple's main drain, which comes out above <farmer>'s barley. Dug out, in ten minutes, it puts off every later event by three hours, and leaves this camp dry and open to attack."
  - tells: person
    at: [court]
    glance: A pair of **boots** has been hung up, as a warning.
    text: "**Boots:** The surveyor's, yellow with clay. The soles are eaten through, but somebody has cut the laces with care, to get the feet out alive."
  - tells: bargain
    glance: "**Drag marks** lead out, three sets side by side."
traps: []
rule:
  text: On each hour, after a minute's gurgling, black water surges from certain cracks for three rounds. It fills the black ring round each, and drains away if it can. It burns flesh for <harm slight> a round, and in time eats wood, cloth and soft stone. Wax keeps it off.
  taught:
    details: ["**Sausages:** The surveyor's test. The bare one is eaten to a shred, and the waxed one is perfect."]
  tested:
    at: [court]
    details: ["**Chain:** An invalid heard that the spring was back, and lay down to wait for it. The chain (<worth modest>) is left for the widow, being snagged in the crack. Pulling it lets out a spout (<harm serious>, or none to the waxed)."]
  usable: "**Surge:** It fills the pit waist deep. At a gurgle <villain> breaks off anything, and spends a round getting clear."
rumours:
  - {text: "Nobody asked where the river would go.", truth: true}
  - {text: "The farmers have bought up every candle in <town>.", truth: true}
  - {text: "You can set a clock by the noise from <place>.", truth: true}
  - {text: "There is waste land beyond <town>, with a good pond, if anything could be led through to it.", truth: true}
  - {text: "The water is harmless, and good for the skin.", truth: false}
  - {text: "<band> want the crank to flood the fields with.", truth: false}
countdown:
  - {when: After three hours, text: "The Ditchers bank up <entrance>, and stop its gutters. From the next surge it lies ankle deep in black water, and <band> cannot reach the footbath."}
  - {when: After eight hours, text: "A new crack opens in <vestry>, and spoils the eels."}
  - {when: After sixteen hours, text: "Every ring doubles in width, and the crack in <cell> begins to surge. <diver> will last two surges."}
  - {when: After a day, text: "The plug bursts in <lair>, and the water stays. <band> wade out with the young on their shoulders, and make for <town>."}
endings:
  - "**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Let them drown.** <town> eats. The party must hold <entrance> for an hour against people who only want to get out."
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
