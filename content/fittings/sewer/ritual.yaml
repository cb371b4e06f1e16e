occupants: [cultists, witches]
was: <site-name> drains the dyers' quarter of <town>. In storms it overflows into a cistern, which lies exactly under the market cross. Last month <band> put in the lowest tender for repairing it. They sent the flushers home, shut off the overflow, and dried the cistern.
wrong: For six days they have been calling something out of an old book, which names it the Guest. It is most of the way here, feeling along a red thread. It will take whoever is tied to the end, come back wearing the body, and grant anything that lies overhead. The book advises a willing victim, clean and awake.
failure: The Guest takes the victim, and wears the body until it gives out. <villain> demands <town>, and is given it.
way_in: The manhole is in Dyers' Alley, behind a board that says WE APOLOGISE FOR THE INCONVENIENCE.
throughout: Old brick and stone, swept and lamplit. Nobody here cares to wear a lace. It is all hooks and buttons.
zones:
  Under the streets: The wet side of the sluice, which passes for honest works.
  The mains: The sluice, and the dry quarters behind it. Hired hands are kept out.
  The old drains: Pumped out, aired, and made ready for company.
brings_band: true
routine:
  - <villain> stays by the thread in <lair>. The rest of <band> take turns to dye, guard and sleep, and come out to <hut> to eat and drink. Nothing wet, and no stranger's blade, may go beyond <sluice>. Their chief labour is snaring rats, one of which could gnaw through the thread.
  - The gate leaks, so they have hired a gang for <pump>. These are the Shears, whose kin the Guest has worn in other towns. They tried the law first. Now they pump, and are polite, and wait for the victim to be brought out and washed.
without: [Main sewer, Junction, Settling tank, Gas pocket, Siphon, Great weir, Great cistern, Screen chamber, White crocodile, Sewer hog, Missing grate, Tanners' pipe, Roof gas, Rat-catcher's gin, Sewer rat, Creeping grease, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse, Gauze lantern, Flusher's hook]
creatures: []
rooms:
  - name: Manhole shaft
    size: [medium]
    suits: []
    drawn:
      - {mark: rug, name: doormat, toward: outside, size: [0.8, 0.5]}
      - {name: snares, at: far-right}
    looks:
      - glance: Iron rungs come down to a landing, and a new **doormat**.
        details: ["**Doormat:** It says WELCOME, and faces inwards."]
        props: {post: the rungs}
        marks: [rug]
  - id: hut
    name: Flushers' hut
    adjoins: [Manhole shaft]
    size: [medium]
    suits: [eat]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {mark: tub, name: bath, at: right}
    looks:
      - glance: This is now the works office and canteen. A special **supper** is simmering on the stove, and a **cash box** stands on the table.
        details:
          - "**Supper:** The victim's last. Some soft heart has added enough poppy to fell two people. If the victim eats it, the rite must wait three hours."
          - "**Cash box:** The pump gang's wages (<worth modest>)."
        props: {hearth: the stove, surface: the table}
        marks: [stove, table, tub]
  - id: drain
    name: Branch drain
    adjoins: [Manhole shaft]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: pipes, name: house pipes, at: left}
    looks:
      - glance: House pipes drip into a brimming channel. The **brickwork** has been beautifully repointed.
        details: ["**Brickwork:** The Shears reported a human sacrifice, and an inspector came as far as this. He has recommended <band> for the new bridge."]
        props: {post: the house pipes, water: the channel}
        marks: [channel, pipes]
  - id: pump
    name: Pump house
    zone: Under the streets
    adjoins: [Branch drain]
    dead_end: false
    size: [medium]
    suits: []
    drawn:
      - {mark: wheel, name: treadwheel, at: middle}
    looks:
      - glance: A **treadwheel** drives a small pump, which sucks up what leaks past the sluice gate. The gang's blankets are hung over a crack in the wall.
        details: ["**Treadwheel:** It needs one walker, day and night. The gang are short-handed, and anyone may be taken on, and so walk the wet side freely."]
        props: {cover: the treadwheel}
        marks: [wheel, pipes]
  - id: cellar
    name: Broken cellar
    adjoins: [Pump house]
    size: [small, medium]
    suits: []
    door: {kind: crawl, text: crack behind blankets}
    dead_end: false
    ways:
      - {to: camp, kind: crawl, secret: true, text: hole, note: "The scavengers robbed the draper this way, and stopped it with loose bricks. A flame shows the draught."}
    drawn:
      - {mark: shelves, name: oilcloth, at: far}
      - {mark: cots, count: 3, at: right}
    looks:
      - glance: This is a bankrupt draper's cellar, bricked off from the shop. A whetstone lies on the shelves, among bolts of **oilcloth**.
        details: ["**Oilcloth:** Thread slides off it. The Shears sleep here by turns, and have made gaiters of it, which are proof against nooses. Two pairs are spare."]
        props: {shelving: the shelves}
        marks: [shelves, rubble]
  - id: vats
    name: Dyers' drain
    zone: Under the streets
    adjoins: [Branch drain]
    dead_end: true
    size: [medium]
    suits: [store]
    drawn:
      - {mark: vat, count: 3, at: far}
      - {name: hoods, outline: panel, at: left}
    door: {kind: arch, text: red-stained arch}
    looks:
      - glance: Waste from the dye works is caught in three tubs. Wet **skeins** and a row of red **hoods** hang over them.
        details:
          - "**Skeins:** For snares. Each has a strand of the rite's thread spun into it. A length dries in a minute, by a flame."
          - "**Hoods:** For the last chant, when nobody may ask who is under one. There are six to spare."
        props: {container: an empty tub}
        marks: [tub]
  - id: sluice
    name: Sluice room
    tags: [dry]
    dead_end: false
    adjoins: [Branch drain]
    size: [medium]
    suits: [watch]
    drawn:
      - {mark: winch, name: gate wheel, at: far-right}
      - {name: leak, toward: culvert}
      - {mark: table, count: 1, at: left}
      - {name: clogs, upon: table}
    looks:
      - glance: The drain runs past a shut gate, which keeps it out of the overflow. A table is laid with towels, surrendered knives and big wooden **clogs**.
        details: ["**Clogs:** Worn to cross <culvert>, since no noose can draw tight on them. They can be heard a room away."]
        props: {post: the gate, surface: the table}
        marks: [machinery, channel, table]
  - id: camp
    name: Scavengers' camp
    size: [medium, large]
    suits: [sleep]
    adjoins: [Old culvert]
    zone: The mains
    dead_end: false
    drawn:
      - {mark: bed, name: Guest's bed, at: far-right}
      - {mark: hammocks, count: 8, at: rows}
    looks:
      - glance: The scavengers were paid to go. Their hammocks remain, and one real **bed** has been made up with new sheets for the Guest.
        details: ["**Bed:** The nightshirt on it is the victim's own. Shown it, the victim understands that the body is to go on being used, and wavers."]
        props: {cover: the bed}
        marks: [hammocks, bed]
  - id: culvert
    name: Old culvert
    tags: [dry]
    size: [medium, large]
    adjoins: [Sluice room]
    suits: []
    drawn:
      - {name: nooses, outline: dotted, trap: true}
      - {mark: braziers, count: 4, at: sides}
      - {name: carpet, outline: long, at: far-right, size: 1}
    looks:
      - glance: The channel is empty, and its old stones are being aired with **braziers**. A roll of carpet stands ready.
        details: ["**Braziers:** A pailful on one makes enough steam to wet every noose for ten minutes."]
        props: {cover: the roll of carpet}
        marks: [braziers, channel]
  - id: bower
    name: Drain shrine
    adjoins: [Old culvert]
    size: [small, medium]
    suits: [captives]
    drawn:
      - {mark: statue, at: far}
      - {mark: sofa, name: couch, at: left}
    looks:
      - glance: The flushers' saint, a stone child tying a knot, has been turned to the wall. By a couch, every dry **comfort** has been provided.
        details: ["**Comfort:** Grapes, for thirst, and a long novel with the marker at page one."]
        props: {surface: the couch, post: the leg of the couch}
        marks: [statue, sofa]
  - id: pit
    name: Plague pit
    adjoins: [Old culvert]
    size: [medium]
    suits: []
    walls: cave
    drawn:
      - {name: skeleton, at: middle}
      - {mark: bones, count: 7, at: everywhere}
      - {mark: rubble, at: near-left}
    looks:
      - glance: A wall has cracked in drying, and let out four hundred people's **bones**.
        details: ["**Bones:** It was no plague. Fist-sized pieces are missing, as smoothly as at the wrist of <cutter>."]
        props: {cover: the bank of bones}
        marks: [bones, rubble]
lair:
  name: Dry cistern
  adjoins: [Old culvert]
  dead_end: true
  size: [large]
  shape: round
  door: {kind: arch, text: stepped arch, slope: down}
  drawn:
    - {mark: table, count: 1, at: middle}
    - {name: spindle, upon: table}
    - {mark: hatch, name: soakaway, at: near}
    - {mark: pillars, count: 6, at: ring}
  looks:
    - glance: Past the soakaway, among the columns, stands a table, laid for one in silver (<worth modest>). Red **thread** comes down to it out of the empty air, twitching.
      details: ["**Thread:** There is twenty feet of slack on the spindle. Wetting it puts the rite back an hour, while it dries. Cut it, and the Guest is stranded here: each round it takes a piece of someone at random (<harm serious>), until the ends are knotted."]
      props: {surface: the table, cover: the columns, post: a column}
      marks: [pillars, table]
bounds: Every manhole beyond the sluice has been mortared shut, as part of the works. Breaking one open takes an hour, and a constable asks to see the permit. The drain's ends are barred, and the cistern's soakaway is packed with gravel.
layout:
  rooms:
    Manhole shaft: [39, 52, 5, 3]
    hut: [45, 52, 5, 4]
    drain: [40, 44, 3, 7]
    vats: [35, 45, 4, 5]
    pump: [44, 45, 4, 5]
    cellar: [49, 48, 3, 3]
    sluice: [39, 38, 5, 5]
    camp: [49, 43, 5, 4]
    culvert: [45, 39, 11, 3]
    bower: [47, 35, 3, 3]
    pit: [57, 39, 3, 3]
    Dry cistern: [51, 29, 7, 7]
  captions:
    - {text: market cross overhead, at: [54, 27]}
water:
  - [wall, sluice, drain, Manhole shaft, wall]
  - {through: [sluice, culvert, lair], dry: true, sluice: {sluice: shut gate}, joins: soakaway}
  - [vats, drain]
works:
  - from: Pump house
    to: Sluice room
    by: pump pipe
    joins: [treadwheel, leak]
    cause: "**Stopping work:** In twenty minutes the leak in <there> starts down the dry channel. That would only delay the rite, so the Shears are saving it for a diversion."
    effect: "**Leak:** If the pump in <there> stops, it starts down the dry channel in twenty minutes. The sentries then run there, and take over the treadwheel."
  - from: Sluice room
    to: Old culvert
    by: ""
    cause: "**Gate wheel:** Two people can raise the gate in a minute, and flood <there>. The cistern is too big to fill in time."
    effect: "**Flood:** With the gate up in <there>, this runs knee deep. The nooses are washed away, and the braziers go out."
lock:
  door: red-painted door
  key: Key to the victim
  text: The victim asked for the lock, in case of second thoughts.
  to: [bower]
  at: [sluice]
  found: under the towels
band:
  wants: the rite finished, and <town> shared out
  offers: the victim, for another who is as willing
  next_move: They order the bath, and air the hoods.
  view: The best hands we ever hired. They never stop to laugh.
  seen: "**<villain>**, shining with grease, is straightening the fork."
  talk: Hears anyone who offers to take the victim's place, and asks if it looks like rain.
  fights: Keeps between any blade and the thread, even to take the blow, and casts a dry noose (<harm serious>, unless slipped within the round).
  alarm: A clog is beaten on the gate. Those in <sleep> are up in a minute, and run to stand round the thread.
  orders:
  posts:
    watch:
      doing: towelling the gate, and listening for rain
      text: They say that the works are unsafe. Anyone in a red hood, or come to bid the victim goodbye, is dried, disarmed and led through. Such callers get five minutes, at the keyhole.
    sleep:
      doing: asleep, hoarse from six days of calling
      text: <villain> has privately promised them the High Street. On learning who else has, they would stay in bed.
    eat:
      doing: drinking all the tea that they can hold, in overalls
      text: They whip off anything odd when the door opens, and offer callers a complaints form.
    store:
      doing: wringing out skeins, red to the elbows
      text: They tell strangers that it is for marking cracks. <villain> has privately promised them the High Street, and they cannot help hinting.
  wandering: [looking for damp, "going round the snares, hunting rats", staring up through a grating at the clouds]
people:
  - id: victim
    text: Will fight off any rescuer who cannot promise that the twin stays well. Has been told that it will not hurt, and that it will be the end. Would like to be asked about the twin.
  - id: cutter
    where: pump
    role: who lost a son and a hand to the last such rite, and leads the Shears
    seen: "**<cutter>**, grey and one-handed, is calling the step."
    text: Plays the foreman until the party name the victim. Means to cut the thread, or else the victim's throat. Would take a warning from <band> for a lie, but would give up the thread on seeing <pit>.
factions:
  - name: The Shears
    creature:
      look: Labourers with soft hands, and mourning bands under their sleeves.
      special: Each walks stiffly, with shears down one trouser leg. They never flee, but will stop to hear the name of one of their dead.
      doing: ["<count> **shearers** in new overalls are taking turns at the work, saying names under their breath."]
      wandering: 1d3+1 **shearers** with buckets, counting doors. Wet side only.
    next_move: They volunteer to carry the bath water.
    view: They pay on time. So did the ones who took our children.
rule:
  text: Whatever has the rite's red thread knotted round it belongs to the Guest, and vanishes a round later. A snare or an offcut takes only a fist's worth. Wet thread takes nothing.
  taught:
    glance: Two small rats have just run into red **snares**.
    details: ["**Snares:** After a breath, the dry rat is gone. The other has been swimming, and walks off wearing its noose."]
  tested:
    at: [culvert]
    glance: Red **nooses** lie all over the floor, as fine as hair.
    details: ["**Nooses:** For rats. Crossing in boots needs <check notice>. One that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
clues:
  - tells: person
    glance: A **letter** waits for the post, marked Not Until Tomorrow.
    text: "**Letter:** It is from <victim>, in <victim-room>, to the twin."
  - tells: deadline
    at: [hut]
    glance: A tin **bath** has been set out, with scented soap.
    text: "**Bath:** It is ordered hot in six hours, for a visitor who cannot be washed further in, and whose hair takes three hours to dry. A pair of shears has been wedged under it."
  - tells: danger
    at: [pit]
    glance: One small **skeleton** is whole.
    text: "**Skeleton:** A child, holding an ancient red thread, cut and knotted again. Under all the rest lies somebody with shears."
  - tells: weakness
    at: [camp]
    glance: A pot of goose **grease** stands by an hourglass.
    text: "**Grease:** <villain> is rubbed with it every hour, lest the thread catch the wrong person. An hour after it is stolen, or spoiled with grit, <villain> cannot slip a knot."
scenes:
  - at: [Tool store]
    glance: A coil of **wire** lies here, labelled In Case Of Rats.
    details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
  - at: [Outfall]
    glance: A **boat** has been hidden here, with a mourning band on the tiller.
    details: ["**Boat:** The Shears' way home. It has food for two, since they do not expect to need more."]
  - at: [Buried street]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Stink pipe]
    glance: A **weather glass** has been hung under the flue, where a little sky shows.
    details: ["**Weather glass:** Set to Storm, it sends whoever next reads it running to double the pump gang, from the sentries."]
  - at: [Fat choke]
    glance: A spoon has made neat **scoops** in the grease.
    details: ["**Scoops:** The lower ranks get no goose grease, and use this. Whoever does the same slips a knot 4 times in 6."]
rumours:
  - {text: "<victim> went down the manhole in Dyers' Alley alone, and wiped both feet.", truth: true}
  - {text: "The drains have never been so well looked after.", truth: true}
  - {text: "Some strangers in mourning made a scene at the town hall, and have not been seen since.", truth: true}
  - {text: "The old plague lasted one afternoon, and a child is said to have stopped it.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
countdown:
  - {when: After three hours, text: "It begins to rain. The sleepers in <sleep> are turned out to bail for an hour."}
  - {when: After six hours, text: "The victim is brought to <hut>, for a bath and supper. The Shears strike, upset the supper, and are driven into the street unless helped."}
  - {when: After eight hours, text: "All of <band> who can be spared from the pump put on red hoods, and bring the victim to <lair>."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
