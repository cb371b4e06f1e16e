occupants: [cultists, witches]
brings_band: true
was: A shepherd heard something feeling along the inside of the rock, three hours' walk from <town>. <site-name> was dug to meet it. Every few years its priests gave that thing a body to wear, and were granted a wish, with only one bad accident. Twelve years ago they fell out over a wish, and only their book survived it.
wrong: Two months ago <band> moved in, read that book aloud, and called what it names the Guest. It is most of the way here, feeling along a red thread. It likes a willing body, but will take any.
now: In nine hours <villain> ties the thread to <victim>, and is granted one demand. The victim came freely, as the price of curing a twin, <twin>. The Guest has taken the growth from the twin's neck on account, and will give it back if it is sent home hungry.
way_in: The pilgrims' road is overgrown. Every spider's web along the last mile has turned red.
throughout: Cut from the living rock, which sweats, and dimly lit by red lamps. <band> will wear no knot, and their clothes are pinned.
bounds: The porch is the only way into the rock. The stove's flue and the pool's drain would not pass a child.
zones:
  The outer courts: Where pilgrims were washed and lodged, and mourners are now.
  The priests' house: {name: The nave and priests' house, about: "Where <band> live, and wait."}
  The holy places: Made ready for a visitor.
routine:
  - <band> number about twenty. They dye thread in <vats>, feed the stove in <kitchen>, and take turns to sleep. Rubbish is tied up in small parcels, and left to the Guest. <villain> keeps a chair by the thread in <lair>, and is waited on from <vestry>.
  - The kin of earlier victims went to the magistrate, who said that volunteering is no crime. So they have offered themselves as the mourners for whom the book calls. They are lodged in <hostel>, and are to be led in for the last chant. Among themselves they are the Shears. They are too few to fight, and are searched in <nave>, so they mean to have their blades carried in for them.
without: [Beast pens, Processional way, Priests' cells, Scroll room, Bell chamber, Penitents' cell, Altar of sacrifice, Miracle room, Oracle, Treasury, Sacred pool, Lamp moth, Temple monkey, Sacred python, Stone doorkeeper, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Golden <emblem>, Libation bowl, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion, Block of incense, Augur's crook]
goal:
  text: Black bone, on the laid plate. Ten minutes' winding backwards sends the Guest home hungry. It leaves behind the twin's growth, back where it was, and two months' rubbish.
rooms:
  - name: Pilgrims' porch
    suits: []
    size: [medium]
    looks:
      - glance: Pilgrims left their **shoes** on these shelves. Some four hundred pairs were never collected.
        details: ["**Shoes:** Nearly all date from the day of the accident, a century ago. A newer pair belonged to the son of <cutter>, who has not been able to look."]
        props: {shelving: the shelves}
        marks: [shelves]
    drawn:
      - {mark: shelves, name: shoes, count: 2, at: left}
      - {mark: table, count: 1, name: apples, at: right}
  - id: court
    name: Forecourt
    adjoins: [Pilgrims' porch]
    suits: []
    size: [large]
    looks:
      - glance: A white **carpet** has been spread out, for the mourners to mend.
        details: ["**Carpet:** For the Guest to step onto. It goes to <lair> for the last chant, rolled and unsearched. One hem has been unpicked, to take shears."]
        props: {surface: the carpet}
        marks: [rug]
    drawn:
      - {mark: rug, name: carpet, at: middle, size: [1.6, 1.1]}
      - {mark: pillars, count: 4, at: corners}
  - id: hostel
    name: Pilgrims' hostel
    adjoins: [Forecourt]
    suits: []
    size: [large]
    looks:
      - glance: The mourners have taken the bunks, and set out small **portraits**.
        details: ["**Portraits:** Their dead, each in a silver frame (<worth modest> in all, which they would give for help). Every one went willingly. Whoever says so aloud has a fight."]
        props: {shelving: the bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 8, at: walls}
      - {mark: table, count: 1, name: portraits, at: middle}
  - id: vats
    name: Washing pool
    adjoins: [Forecourt]
    suits: []
    zone: The outer courts
    size: [medium]
    looks:
      - glance: The pilgrims' pool is full of red dye. Wet **skeins** hang on racks, and **buckets** stand by a fountain.
        details:
          - "**Skeins:** For snares. In this damp they stay harmless until they are taken somewhere warm."
          - "**Buckets:** The dyers fill them here, and carry them all over the temple. They go muffled against the fumes, and are known by their red arms."
        props: {water: the pool, post: the drying rack, small-things: the dye pots}
        marks: [pool, racks]
    drawn:
      - {mark: pool, name: dye, at: middle}
      - {name: skeins, outline: long, count: 2, at: sides}
      - {mark: fountain, at: far, size: 0.8}
  - id: nave
    name: Nave
    size: [large]
    adjoins: [Forecourt]
    suits: [watch]
    looks:
      - glance: The old **book** is chained to a lectern among the pillars. Knives and flasks lie on a table, with tickets.
        details: ["**Book:** Its pictures show the spindle wound back, and the last chant, at which all kneel with their eyes shut but <villain> and whoever brings the victim. The page on accidents has been torn out, to keep up spirits."]
        props: {post: the pillars, cover: the pillars, surface: the lectern}
        marks: [pillars, lectern, table]
    drawn:
      - {mark: pillars, count: 4, at: two-rows}
      - {mark: lectern, name: book, at: middle}
      - {name: candle, beside: book}
      - {mark: table, count: 1, name: knives, toward: court}
  - id: chapel
    name: Side chapel
    adjoins: [Nave]
    zone: The priests' house
    common: false
    suits: []
    size: [small]
    looks:
      - glance: A small **altar** is half buried in firewood.
        details: ["**Altar:** It says, THE THREAD WAS CUT, AND FOUR HUNDRED WERE TAKEN BEFORE SHE TIED IT."]
        props: {surface: the altar}
        marks: [altar, statue]
    drawn:
      - {mark: statue, at: far}
      - {mark: altar, at: middle}
      - {mark: heap, name: firewood, count: 2, beside: altar}
  - id: cells
    name: Priests' dormitory
    zone: The priests' house
    adjoins: [Temple kitchen]
    suits: [sleep]
    size: [large]
    door: {text: plain cedar door}
    dead_end: false
    looks:
      - glance: Each stone bunk has a wet **towel**.
        details: ["**Towel:** They sleep with one round the neck, since a quarrel on the third night."]
        marks: [bunks]
        props: {shelving: the ledges, surface: the stone bunks}
    drawn:
      - {mark: bunks, count: 12, at: walls}
      - {name: privy, outline: booth}
  - id: kitchen
    name: Temple kitchen
    adjoins: [Nave]
    dead_end: false
    suits: []
    size: [medium]
    looks:
      - glance: The stove is roaring. A **feast** is laid on the table, for afterwards. A small **tray** stands apart.
        details:
          - "**Feast:** The joints are skewered, for fear of string. <villain> did the ordering, and there is enough for two. The rest suppose that more is coming."
          - "**Tray:** The victim's last meal, with enough poppy to fell three people. The label says, In Case It Does Hurt."
        marks: [stove, table]
        props: {hearth: the stove, surface: the table}
    drawn:
      - {mark: stove, at: left}
      - {mark: table, count: 1, name: feast, at: middle}
      - {mark: shelves, at: right}
  - id: veils
    name: Hall of veils
    size: [medium]
    adjoins: [Nave]
    suits: []
    looks:
      - glance: Gauze **veils** hang between the pillars, where barefoot priests composed themselves. The floor is warm.
        details: ["**Veils:** One torn down and dragged ahead does as well as a broom."]
        props: {cover: the veils, post: the pillars}
        marks: [pillars]
    drawn:
      - {name: nooses, outline: dotted, trap: true}
      - {mark: pillars, count: 8, at: sides}
  - id: vestry
    name: Vestry
    adjoins: [Priests' dormitory]
    zone: The holy places
    suits: [store]
    size: [small, medium]
    dead_end: false
    looks:
      - glance: Red **hoods** hang in a wardrobe. Spare brooms lie on a table.
        details: ["**Hoods:** One each for the last chant, with four to spare. From then on nobody may ask who is under one."]
        props: {container: the wardrobe, surface: the table}
        marks: [wardrobe, table]
    drawn:
      - {mark: wardrobe, name: hoods, at: right}
      - {mark: table, count: 1, name: grease, at: left}
    door: {text: robing door}
    ways:
      - {to: Inner sanctum, text: serving door}
  - id: bower
    name: High priest's room
    adjoins: [Vestry]
    suits: [captives]
    zone: The holy places
    size: [medium]
    looks:
      - glance: <villain> has given up the curtained bed to the victim, but left a **trunk**. New **clothes** hang ready, labelled For Afterwards.
        details:
          - "**Trunk:** One mayor's chain (<worth rich>), and a present for each of <band>: a gilt collar, with a loose red noose in the lining. That, and the feast in <kitchen>, would set them thinking."
          - "**Clothes:** They are the victim's size. Made to think about that, the victim sees who will be going home to the twin, and wavers."
        props: {surface: the trunk, container: the curtained bed, post: the bedposts}
        marks: [great-bed, chest]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: chest, name: trunk, at: left}
      - {mark: wardrobe, at: right}
lair:
  name: Inner sanctum
  adjoins: [Hall of veils]
  dead_end: false
  size: [large]
  shape: round
  looks:
    - glance: Red **thread** comes twitching out of the mouth of a stone god, who holds a plate laid for one. Braziers keep the thread dry.
      details:
        - "**Thread:** Twenty feet of it have come through, and are wound on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."
      props: {cover: the god's knees}
      marks: [statue, braziers]
  drawn:
    - {mark: statue, name: god, at: far, size: 1.1}
    - {name: spindle, outline: round, beside: god, at: near, size: 0.4}
    - {mark: armchairs, count: 1, beside: spindle}
    - {mark: braziers, count: 2, beside: god}
layout:
  rooms:
    Pilgrims' porch: [48, 57, 5, 3]
    court: [48, 51, 5, 5]
    hostel: [42, 51, 5, 5]
    vats: [54, 52, 5, 4]
    nave: [46, 44, 9, 6]
    chapel: [56, 44, 3, 3]
    kitchen: [53, 39, 4, 4]
    cells: [54, 33, 7, 5]
    vestry: [54, 29, 4, 3]
    veils: [49, 35, 3, 8]
    bower: [59, 28, 4, 4]
    Inner sanctum: [48, 28, 5, 5]
works:
  - from: Temple kitchen
    to: Hall of veils
    by: flue
    joins: [stove]
    cause: "**Damper:** It sends the stove's heat under the floor of <there>. Somebody comes every hour with wood, and would notice if it were shut."
    effect: "**Warm floor:** Half an hour after the damper is shut in <there>, it sweats like the rest, and the nooses are harmless."
  - from: High priest's room
    to: Vestry
    by: ""
    cause: "**Handbell:** It fetches the attendant from <there>. The victim has not liked to be a trouble."
    effect: "**Victim's bell:** If it is rung from <there>, whoever is here goes with the key, and leaves the grease."
band:
  view: Very devout. It is a comfort that the families bear no grudge.
  seen: "**<villain>**, shining with grease, has one finger on the thread, like an angler."
  talk: Hears whoever offers to take the victim's place, and asks to see the wrist.
  fights: Throws nooses of offcut, each to be slipped within the round (<harm serious>), and takes any blow that might touch the thread.
  alarm: They cry, Company! Those in <cells> come in two minutes, with brooms, and go to stand round the thread in <lair>.
  orders:
  posts:
    watch:
      doing: going over the responses, most of which are Come in, come in
      text: They take visitors' blades and liquids. Mourners may come this far, and a volunteer is led to <lair>. They let dyers by unsearched.
    sleep:
      doing: asleep, with their hands tucked in
      text: Slipping past them needs <check sneak>. Each has been promised a street in <town>, and two the same one.
    store:
      who: [Cult vessel, Straw servant]
      doing: brushing hoods, and listening for the bell
      text: Must wait on the victim, and on <villain>, and would hand either job to a dyer.
  wandering: [carrying firewood with great care, "unpicking a knot from a mop", peering at everybody's bootlaces]
creatures:
  - name: Dyer
    plural: Dyers
    number: 1d2+1
    at: [vats]
    level: 1
    role: minion
    attack: dye paddle
    look: The least of <band>, red to the elbows.
    wants: [to be done before the last chant]
    special: Their paddles fling wet thread, which frightens people and does nothing.
    doing: ["<count> **dyers** are wringing out a skein between them."]
    wandering: 1d2+1 **dyers**, with buckets.
people:
  - id: cutter
    where: hostel
    at: [hostel]
    seen: "**<cutter>**, grey and one-handed, is sitting very straight on a mattress that clinks."
    text: Lost the hand in trying to untie him. Means to cut the thread in <lair>, and does not know that this strands the Guest. Would believe it on reading the altar in <chapel>, and counting the shoes. If brought the son's pair, would forbid any harm to the victim.
factions:
  - name: The Shears
    creature:
      doing: ["<count> **shearers** in mourning are saying over a list of names, to cover the sound of a whetstone."]
      wandering: 1d3+1 **shearers** with bowed heads, pacing out the outer courts.
    offers: to pass the party off as cousins, and a diversion
    next_move: They sew their shears into the carpet.
clues:
  - {tells: person, glance: "A **letter** sticks out of the newest pair.", text: "**Letter:** <victim> wrote it to the twin, and did not send it."}
  - {tells: deadline, at: [nave], glance: "A tall **candle** is stuck with pins.", text: "**Candle:** It burns an inch an hour. The pin at six inches is labelled Wash, and the pin at nine, Tie."}
  - {tells: danger, at: [chapel], glance: "Behind the wood is a **statue** of a child, tying a knot.", text: "**Statue:** She stands on a pair of shears. No mourner has seen this."}
  - {tells: weakness, at: [vestry], text: "**Grease:** <villain> is rubbed with it every hour, for fear of being tied on. If the pot goes missing, a knot will soon hold."}
rule:
  text: Whatever has red thread knotted round it here belongs to the Guest, and vanishes a round later. The great thread takes a whole body, and an offcut from the dyers a fist's worth. Wet thread takes nothing.
  taught:
    glance: A row of **apples** stands by a jar of wet offcuts.
    details: ["**Apples:** The dyers test each batch here. Dry an offcut at the lamp, knot it round one, and after a breath it is gone. It works as well on a lock. There are six lengths."]
  tested:
    at: [veils]
    details: ["**Nooses:** Laid against rescuers. <band> go round by <kitchen>, and will sweep here before the last chant. Without a broom, crossing needs <check notice>. One that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
  usable: "**Knot:** Tying <villain> to the thread needs <check force> or a trick, and fails until the grease is wiped or worn off."
lock:
  at: [vestry]
  found: on the attendant's hook
countdown:
  - {when: After three hours, text: "<band> rehearse in <nave>, all but <villain>, for twenty minutes. The Shears sew their blades into the carpet in <court>."}
  - {when: After six hours, text: "The victim is washed in <bower>. A mourner is caught in <kitchen> with a stone meant for the victim, and is disowned by the rest."}
  - {when: After eight hours, text: "Everyone gathers in <lair>, hooded, with the carpet and the victim. If the victim is gone, a mourner will do."}
  - {when: After nine hours, text: "The knot is tied in <lair>. Unless helped, <cutter> is a moment late with the shears, and the Guest sits down."}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds. The Guest wears that shape out in a month, and until then follows the one who tied the knot, waiting for a demand."
  - "**Cut the thread and run.** The victim lives. The Guest cannot go home, so the twin stays well. Its reach grows a yard a day, and nobody can enter <place> again."
scenes:
  - at: [Offering stalls]
    glance: The thread was first tried here. A **tally** is chalked on the wall.
    details: ["**Tally:** Turnip, taken. Egg, taken. Mouse, taken. Still hungry. It must be somebody."]
  - at: [Offering stalls]
    glance: A spoiled **spindle** has been left here, in black shavings.
    details: ["**Spindle:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Offering stalls]
    glance: A **star chart** has been weighted down here.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
  - at: [Offering stalls]
    glance: A **birdcage** stands here, with a red bow on the perch and no bird.
    details: ["**Birdcage:** An early trial. One feather is left, and points to <lair>."]
  - at: [Offering stalls]
    glance: Somebody has begun to **pack** here.
    details: ["**Pack:** It belongs to one of <band> who has had doubts, and would open a door for a promise of safety."]
