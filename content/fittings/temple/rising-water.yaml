occupants: [lizardfolk, fish-folk]
was: <site-name> was cut round a holy spring, in the gorge below <town>. The spring dried up a lifetime ago, and the priests left, having prayed for its return.
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down a hole in the ground. Four days ago the priests' prayer was answered. The water is black and caustic from whatever it has passed through. So far it wells from a few cracks, and sinks again.
way_in: The pilgrims' road goes down the gorge, and then down steps. A sled has been dragged along it, dropping clay.
throughout: Cut from the living rock, and lit only by what is carried in. The air smells of river mud and vinegar, and the old pipes knock under the floors.
zones:
  The outer courts: Where pilgrims bathed, and the Ditchers are stopping the drain.
  The priests' house: The body of the temple, where <band> are packing.
  The holy places: The spring itself.
routine:
  - <band> have learnt the rings, and stand clear at each gurgle. They have given up <den> for <loft>, and go out by night to look at <town>. <villain> will not leave while the plug in <lair> can be made to hold.
  - The Ditchers want all the river kept down here, and off their fields. They followed the crank here, and camp in <drain>, where they can turn a surge on anyone who attacks.
without: [Offering stalls, Pilgrims' hostel, Beast pens, Processional way, Altar of sacrifice, Inner sanctum, Oracle, Treasury, High priest's room, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Libation bowl, Golden <emblem>, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion]
rooms:
  - name: Pilgrims' porch
    suits: []
    size: [small, medium]
    looks:
      - glance: "A stone footbath stands under a carved **promise**."
        details: ["**Promise:** THE WATERS SHALL RETURN, AND FILL MY HOUSE."]
        props: {cover: the footbath}
        marks: [tub]
  - id: court
    name: Forecourt
    adjoins: [Pilgrims' porch]
    suits: []
    looks:
      - glance: "The pilgrims' stone **benches** have footprints on top."
        details: ["**Benches:** Whoever stands on one is just clear of a surge."]
        props: {surface: the stone benches}
        marks: [benches]
  - id: drain
    name: Washing pool
    adjoins: [Forecourt]
    suits: []
    zone: The outer courts
    door: {kind: arch, text: clay-smeared arch}
    looks:
      - glance: "A black ring surrounds the pilgrims' pool. Waxed hammocks hang over it, beside a **tub** of candle ends."
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub}
        marks: [pool, hammocks, tub]
    size: [medium]
  - id: wax
    name: Side chapel
    adjoins: [Forecourt]
    suits: []
    common: false
    looks:
      - glance: "**Wax limbs** hang in hundreds round a small altar, left by those whom the spring cured."
        details: ["**Wax limbs:** Enough to coat the party and all of <band>, who take them for carved bone. Whoever brings them some is heard out."]
        props: {surface: the altar, small-things: the wax limbs}
        marks: [altar]
  - id: nave
    name: Nave
    size: [large]
    adjoins: [Forecourt]
    suits: [watch]
    looks:
      - glance: A high **pulpit** stands among the pillars. Its stair is worn bright.
        details: ["**Pulpit:** At each gurgle, all of <band> here crowd onto it, and for a minute will not come down for anything."]
        props: {perch: the pulpit, post: the pillars, cover: the pillars}
        marks: [pillars, lectern]
  - id: den
    name: Priests' cells
    adjoins: [Nave]
    suits: []
    zone: The priests' house
    door: {kind: door, text: half-eaten door}
    looks:
      - glance: "The first surge came here, among sleepers. The **bedding** is eaten to lace, inside a black ring."
        details: ["**Bedding:** Coins worth <worth modest> are left in it. Sifting takes over an hour, so the greedy meet a surge."]
        props: {surface: the stone beds, small-things: the rags of bedding}
        marks: [bunks, bones]
  - id: loft
    name: Bell chamber
    size: [small, medium]
    adjoins: [Nave]
    suits: [sleep]
    looks:
      - glance: A bronze **bell** hangs in a tall timber frame, well clear of the floor.
        details: ["**Bell:** It is to be struck when the plug fails. At the sound <band> leave for <town>, ready or not."]
        props: {perch: the timber frame, shelving: the timber frame, post: the timber frame}
        marks: [bell]
  - id: cell
    name: Penitents' cell
    adjoins: [Nave]
    suits: [captives]
    looks:
      - glance: A low cage stands on gravel, beside a dry **crack**.
        details: ["**Crack:** It breathes vinegar. By the surveyor's figures it opens in sixteen hours."]
        props: {container: the cage, surface: the top of the cage, post: the cage bars}
        marks: [cage]
  - name: Vestry
    adjoins: [Nave]
    suits: [store]
    looks:
      - glance: Whatever <band> mean to take with them is heaped on the robe press. On top is a **door knocker**.
        details: ["**Door knocker:** A scout brought it back from the house that <villain> has chosen. It is the house of <engineer>."]
        props: {container: the robe press, shelving: the press shelves, surface: the robe press}
        marks: [wardrobe]
  - id: veils
    name: Hall of veils
    size: [medium]
    adjoins: [Nave]
    suits: []
    looks:
      - glance: "Stiff yellow **veils** hang past a lamp stand, quite unharmed."
        details: ["**Veils:** The priests waxed them against the spray. One wraps a person, and lasts one surge."]
        props: {cover: the veils, post: the lamp stand}
        marks: [braziers]
  - name: Miracle room
    adjoins: [Hall of veils]
    suits: []
    looks:
      - glance: Lead **pipes** crowd round a boiler and a stool.
        details: ["**Pipes:** The priests made the spring bubble from here, for the gentry. An ear to one hears each surge coming, five minutes ahead."]
        props: {post: the pipes, cover: the boiler}
        marks: [machinery]
lair:
  name: Holy spring
  adjoins: [Hall of veils]
  size: [large]
  looks:
    - glance: "An empty pit is stained black to the brim. The **crack** at the bottom has been stuffed with stones and rubbish."
      details: ["**Crack:** The worst of them. The weir crank has been jammed across it, to hold the rest down. Pulling it out takes two rounds, and brings on a surge at once."]
      marks: [pit]
  zone: The holy places
works:
  - from: Miracle room
    to: Holy spring
    cause: "**Bellows:** Worked, they make a gurgle in <there> that nobody could tell from the real one."
    effect: "**Bubble pipe:** It gurgles when the bellows in <there> are worked. <villain> is fooled twice, and then ignores a real one."
  - from: Washing pool
    to: Nave
    cause: "**Sluice key:** Turned, it sends this room's next surge across the floor of <there>. The Ditchers keep that as a threat."
    effect: "**Floor vents:** Opened from <there>, they let the next surge cover this whole floor, ring or no ring."
band:
  seen: "**<villain>** is stamping the plug down, on burnt feet."
  talk: Hears anyone who brings wax as a gift, and nobody with clay on their boots.
  alarm: They shout, Water! Those in <loft> are up at once, and come in a minute, angry that it is only strangers.
  orders: {watch: to keep out anyone with the Ditchers' clay on them, store: everything packed by tomorrow}
lock:
  door: votive grille
  key: Sacristan's key
  text: Bronze, and cleaner than it has ever been.
  force: "Bending the bars needs <check force hard>. The Ditchers have tried, and dare not pass the watch to look for a key."
  to: [wax]
  at: [den]
  found: lying in plain view, where the water ate the plaster that hid it
people:
  - {id: diver, where: cell, text: "Came to prove that the river was to blame, and brought the crank so that nobody could hide it meanwhile. Cannot make <band> believe what it is for. Can call each surge to the second, but cannot walk until the burns are dressed with wax."}
clues:
  - tells: person
    at: [drain]
    glance: "A **note** has been put under the Ditchers' kettle."
    text: "**Note:** Their scout saw <diver> dragged to <cell>, and the crank to <lair>. The Ditchers are in no hurry."
traps:
  - name: Eaten floor
    at: [den]
    tell: A **patch** of floor is pitted like a sponge, and fizzes faintly.
    trigger: Putting weight on it.
    effect: A leg goes through into black water, for <harm slight> a round until it is pulled out.
    bypass: Keep to the wall, as the tracks do, or be waxed.
rule:
  tested: {at: [court]}
scenes:
  - at: [Temple kitchen]
    glance: Spoiled **food** lies in a black ring, and fizzes.
    details: ["**Food:** Only a cheese is untouched, in its wax. The rind would coat two hands, and <band> would trade for the rest."]
  - at: [Scroll room]
    glance: The surveyor's **level book** lies here, wrapped in oilcloth.
    details: ["**Level book:** It shows a hollow beyond <town> that would hold the whole river. The channel would take every farmer a week."]
  - at: [Temple kitchen]
    glance: A black **thread** is uncoiling in the last jar of drinking water.
    details: ["**Thread:** It stings already, and <band> are going thirsty. A full waterskin buys a truce from any of them."]
  - at: [Scroll room]
    glance: The priests' **plan** of the pipes has been left unrolled.
    details: ["**Plan:** The cracks follow the pipes. Whoever has studied it can pick safe ground in any room."]
  - at: [Scroll room, Temple kitchen]
    glance: A column of **beetles** is leaving here, carrying its eggs.
    details: ["**Beetles:** They go round every crack, open or not, and make for <entrance>. They can be followed in the dark, by the rustle."]
