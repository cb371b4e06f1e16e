occupants: [orcs, goblins]
was: <site-name> stands a mile above <town>. Its garrison left fifty years ago. <band> have kept sheep in it ever since, and seldom troubled the farms.
wrong: Three months ago <hunter> was paid to kill <villain>, shot from hiding, and left a charmed barb in the wound. The hunter's whistles make it twist and tug towards them, however far off they are blown.
now: <villain> sends <band> wherever it tugs, to make it stop. The hunter's Wardens sell protection to <town>, and whistle outside the homes of those who will not buy. They also call here weekly, with their green coats turned inside out, as a doctor and assistants.
way_in: A trampled path runs straight from the last raid to the gate, through hedges.
throughout: Cold stone, and a smell of sheep. Every chink has been stuffed with wool, and every hinge greased, so that nothing whistles.
zones:
  The outer ward: {name: The yard, about: "Where <band> stagger home, and the doctor is an honoured guest."}
  The inner ward: {name: The hall range, about: Where everybody goes on tiptoe.}
  The lord's floor: Where <villain> has crawled away to hurt.
routine:
  - <band> are about thirty, and by day most are out cutting fodder and wood. At a whistle, <villain> is helped to <tower> to point the way, and they run. The whistler is always gone. The doctor blames kettles, so they bring home whatever might have made the noise. The child was found whistling in bed, and is kept until they are sure.
  - The doctor sells them poppy syrup, at four sheep a bottle, and says that to touch the barb would be death. Having heard of the reward, the Wardens came early this week, to get the shaft first. <villain> will not give it up.
without: [Kennels, Armoury, Granary, Well room, Council chamber, Dead sapper, Tipping floor, Lime pot, Old mastiff, Half a ransom, Traitor's purse, Jackdaw, Stumble step, Granary rat, Loving cup, Tourney helm, Set crossbow, Listening drum, Constable's seal, Gilt spurs, Folding ladder]
goal:
  text: It snapped off the barb. <villain> bites on it through the fits, and has sworn to give it back to its owner, hard. It was a shooting prize, and has the winner's name on its silver band, but none of <band> can read. Shown to <law> with a whistle, it convicts <hunter>.
rooms:
  - name: Gatehouse
    size: [medium]
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: right}
      - {name: tube, upon: benches}
      - {name: slipper, at: far-right}
    looks:
      - glance: The **portcullis** is thick with lard, and the toll bench is padded with fleeces.
        details: ["**Portcullis:** It is kept raised, for getting out quickly."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches]
  - id: winch
    name: Winch room
    adjoins: [Gatehouse]
    size: [small]
    suits: []
    dead_end: false
    ways:
      - {to: heap, text: greased door}
    drawn:
      - {mark: winch, at: middle}
      - {name: pawl, beside: winch}
    looks:
      - glance: The gate's winch has been wrapped in **blankets**, for squeaking.
        details: ["**Blankets:** Two could hide under them."]
        props: {cover: the winch, post: the winch}
        marks: [winch]
  - id: heap
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large, vast]
    suits: []
    drawn:
      - {mark: heap, name: heap, at: middle, size: 3}
      - {name: shutter, outline: small, beside: heap}
      - {mark: well, at: far-right}
      - {mark: cauldron, name: kettle, at: far-left}
    looks:
      - glance: The spoils of nine raids lie in a trampled **heap** of kettles, flutes and squeaking gates.
        details: ["**Heap:** Nothing was taken for its value. One flute is silver (<worth modest>), and a farmer would like it back. Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [heap, well]
  - id: guard
    name: Guardroom
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: cots, count: 5, at: walls}
      - {mark: braziers, count: 1, at: middle}
      - {mark: chest, name: bag}
    looks:
      - glance: The warmest lodging has been given to the doctor, with cots, a brazier and the best **mutton**.
        details: ["**Mutton:** <band> have had none for a month."]
        props: {hearth: the brazier}
        marks: [cots, braziers]
  - id: stables
    name: Stables
    door: {kind: double-door, text: pair of cart doors}
    adjoins: [Courtyard]
    size: [medium, large]
    suits: []
    ways:
      - {to: outside, text: sheep door, note: "It is waist high. Forcing it needs <check force>, and sets the sheep bleating."}
    drawn:
      - {mark: stalls, count: 4, at: right}
      - {mark: cart, name: doctor's cart, at: left, size: 1.8}
    looks:
      - glance: The stalls hold the last eleven **sheep** of sixty. The doctor's cart waits for more.
        details: ["**Sheep:** Each has a notched ear, like those that the Wardens sell in <town>. <band> would give all that are left for a cure."]
        props: {cover: the stalls}
        marks: [stalls, cart]
  - id: barracks
    name: Barracks
    adjoins: [Courtyard]
    size: [large]
    suits: [sleep]
    ways:
      - {to: kitchen, kind: curtain, text: fleece curtain}
    drawn:
      - {mark: bunks, count: 15, at: walls}
      - {mark: table, at: middle}
    looks:
      - glance: Whole families share the garrison's double bunks, which are hung with **bandages**.
        details: ["**Bandages:** For raw feet and pitchfork wounds. Nobody has ever been hurt by a Warden, whatever <town> is paying for. Whoever dresses a wound properly is taken to <kitchen>, as a second opinion."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    tags: [windowless]
    adjoins: [Courtyard]
    size: [large]
    suits: []
    drawn:
      - {mark: long-table, at: middle, size: [6, 1.6]}
      - {mark: hearth, at: far}
    looks:
      - glance: <band> eat here at dusk, round the hearth, with their spoons wrapped in rag. The **long table** is clawed, and stained.
        details: ["**Long table:** On the first night, six held <villain> down on it, and their own healer pulled at the barb. It only spread. The healer was buried next day, and the doctor happened to call."]
        props: {surface: the long table, cover: the long table}
        marks: [long-table, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    size: [medium]
    suits: [store]
    ways:
      - {to: heap, text: yard door}
    drawn:
      - {mark: hearth, at: right}
      - {mark: table, at: middle}
      - {mark: barrels, name: biscuit barrel, count: 1}
      - {mark: sacks}
    looks:
      - glance: There is no kettle on the hearth. The table is covered in dry **biscuits**.
        details: ["**Biscuits:** Nobody can whistle with a mouthful. Every sentry carries some."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, table]
  - id: cells
    name: Lock-up
    aka: [Cells]
    adjoins: [Great hall]
    suits: [captives]
    size: [small]
    facts: []
    tags: [windowless]
    drawn:
      - {mark: bed, at: far}
      - {name: toys, beside: bed}
    looks:
      - glance: A plank bed is heaped with fleeces, and **toys**.
        details: ["**Toys:** The sentries carve them. None makes a noise."]
        props: {surface: the plank bed}
        marks: [bed]
  - id: ante
    name: Antechamber
    tags: [windowless]
    adjoins: [Great hall]
    size: [medium]
    suits: []
    drawn:
      - {mark: benches, count: 1, at: walls}
      - {name: bottles, upon: benches}
      - {mark: hay, count: 3, at: everywhere}
    looks:
      - glance: Straw deadens the floor. The petitioners' bench is lined with empty **bottles**.
        details: ["**Bottles:** One is still full. A spoonful dulls the pain, and the doctor allows no more. The whole would give ten minutes of numbness, but not sleep."]
        props: {surface: the bench}
        marks: [benches]
  - id: tower
    name: Watchtower
    adjoins: [Antechamber]
    tags: [turret, outdoor, bare]
    suits: []
    drawn:
      - {name: notches, at: far}
    looks:
      - glance: Nine **notches** have been hacked in the parapet.
        details: ["**Notches:** Each marks where <villain> pointed, and lines up with a wrecked roof. Every whole roof near them flies a green pennant. <band> take these for charms, and have been trying to make one."]
        props: {cover: the parapet}
lair:
  name: Solar
  adjoins: [Antechamber]
  dead_end: true
  drawn:
    - {mark: great-bed, at: far}
    - {mark: hearth, at: right}
    - {name: wads, beside: hearth}
  looks:
    - glance: The hangings of the great bed have been torn up for **wads**. Used ones smoulder in the hearth.
      details: ["**Wads:** They hide the barb, in the left side of <villain>. Drawing it takes a round within reach and <check force hard>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {cover: the bed}
      marks: [great-bed, hearth]
works:
  - from: Winch room
    to: Gatehouse
    by: ""
    cause: "**Pawl:** One blow drops the portcullis in <there>. It takes five minutes to raise, from here. That would shut out all who had run after a whistle, or shut the doctor's cart in."
    effect: "**Chain:** It runs to <there>, where the portcullis is worked."
  - from: Kitchen
    to: Lock-up
    by: pipe
    joins: [hearth, bed]
    cause: "**Pipe:** It takes warm air to <there>. A whisper goes along it."
    effect: "**Pipe:** It brings warm air from <there>, and carries a whisper."
band:
  view: The doctor is a marvel. There has never been a whistle while the whole practice was here.
  seen: "**<villain>** is bent over to the left, breathing in sips."
  talk: "Hears anyone who whispers, or comes with the child. Believes in the doctor, who brings the only relief, and would need two pieces of evidence to think otherwise."
  fights: "Cannot turn to the left, and has not slept for weeks, so must stop for a round in every five."
  alarm: "It is passed on by waving, so as not to upset <villain>. In three minutes those in <sleep> come, limping."
  posts:
    watch:
      doing: listening hard, with their boots already on
      text: They ask whether any of the party can whistle, and lock up those who can. Healers are let in, and so is anyone for whom the doctor will speak.
    sleep:
      doing: soaking their feet, or asleep with them in the bowl
      text: They have run nine times for nothing, and would have stopped long ago if they did not love their chief.
    store:
      who: [Orc champion, Hired bugbear, Goblin bonewife]
      doing: rolling out more biscuits
      text: Runs the keep. Has heard the child talk of a green coat, and has seen green inside the doctor's cuff. Dares not lose the syrup on a guess. Takes upstairs anyone who can say why pulling failed.
  wandering: [greasing hinges, hunting a draught with a feather, carrying water in muffled boots]
lock:
  door: door with a grating
  key: Cell key
  text: Its hollow end has been plugged with dough, in case anyone should blow across it.
  force: It gives to <check force>, with a crash that is heard in <kitchen>.
  to: [cells]
  at: [kitchen]
  found: in the biscuit barrel
people:
  - {id: child, where: cells, seen: "**<child>**, aged nine, is in a nightshirt, and chewing.", text: "Saw somebody in green whistling behind the house, and copied the note. Is given a biscuit at every offer to show how. Has not met the doctor, and would know the face. Was shown to <villain>, wiped the poor thing's face, and may come close again."}
  - {id: hunter, where: guard, at: , seen: "**<hunter>**, in plain glass spectacles, is watering the syrup.", text: "Whispers that they are in disguise to save the child. Will speak for the party, if they will steal the shaft for safe keeping. If they look like killing or curing <villain>, plants a whistle on one of them, and calls the sentries."}
clues:
  - {tells: person, glance: "A small **slipper** hangs on a nail.", text: "**Slipper:** The child kicked it off, on the way to <cells>. The sentries ask anxiously whether a child can live on biscuits."}
  - {tells: truth, at: [heap], glance: "A **shutter** has a paper nailed to it.", text: "**Shutter:** The paper is a polite reminder that the Wardens' fee falls due on the ninth. The raid came on the tenth."}
  - {tells: deadline, at: [stables], glance: "A wrapped **sausage** lies in the cart.", text: "**Sausage:** Each Warden is to learn what is on the wrapper, and the last is to eat it.", handout: "Tomorrow is market day. Everyone to the square, blow together, and get indoors. After that nobody will haggle."}
  - {tells: weakness, at: [guard], glance: "A black **bag** stands open.", text: "**Bag:** It holds a saw that has never been used, the week's takings from <town> (<worth modest>), and the spare barb. Its hooks spread when pulled, and fold with a twist to the left."}
rule:
  taught:
    at: [entrance]
    glance: A cracked tin **tube** has been put by.
    details: ["**Tube:** It fell from the doctor's cart, and the sentries take it for something surgical. It is a whistle. Blown, it only hisses, but upstairs something groans. Wax would mend it."]
  tested:
    at: [heap]
    glance: One **kettle** has been set apart, in chains.
    details: ["**Kettle:** The chief suspect. Boiled, it has nearly the right note, and brings four of <band> at a run."]
scenes:
  - at: [Garderobe]
    glance: A **mattress** has been stuffed down the privy.
    details: ["**Mattress:** The shaft moans in a wind. Unstopped, it keeps the nearest of <band> busy for ten minutes."]
  - at: [Smithy]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The doctor condemned them as unclean. Trued up, which takes ten minutes, they give <edge> in drawing the barb."]
  - at: [Chapel]
    glance: Three of <band> lie under stones here, killed in the raids, with **wool** heaped where their ears would be.
    details: ["**Wool:** So that they may rest. <band> will not fight in here, even at a whistle."]
  - at: [Muniment room]
    glance: A **songbird** from one of the raids has got in here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Postern]
    glance: A pair of good **boots** has been left ready, pointing outwards.
    details: ["**Boots:** <hunter> means to leave this way, and has not told the others."]
rumours:
  - {text: "Nobody who pays the Wardens has been touched.", truth: true}
  - {text: "A thin whistling is heard, some while before each attack.", truth: true}
  - {text: "The Wardens go on patrol once a week, and come back with sheep.", truth: true}
  - {text: "The raiders always take the kettle.", truth: true}
  - {text: "<hunter> killed <villain>, and the raids are revenge.", truth: false}
  - {text: "<child> is dead. A Warden saw it.", truth: false}
countdown:
  - {when: After two hours, text: "<hunter> takes the spoon to <lair>, asks again for the shaft, and is roared at."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills one of <band> who came to help."}
  - {when: After twelve hours, text: "The child is aired in <heap>, sees the doctor, and screams. The doctor prescribes a whole bottle, which would kill a child."}
  - {when: After a day, text: "The Wardens drive off to the market, and all blow at once. <villain> is carried from <lair> to <town>, with all of <band>."}
factions:
  - name: The Wardens
    creature:
      look: Good boots, coats with the seams outside, and not a scar between them.
      special: Their whistles hang inside their shirts. If unmasked, they blow one beside their enemies, and run.
      doing: ["<count> **wardens**, with their coats inside out, are rolling bandages badly."]
      wandering: 1d3+1 **wardens** with their coats inside out, taking pulses and asking after the party.
    offers: to pass the party off as colleagues
    next_move: They follow the party, one room behind.
    signs:
      - A green thread has caught on <post>.
      - A cork lies here, smelling of poppy.
brings_band: true
bounds: The slits are a hand wide. A rope and <check climb> lead up to <tower>, which is open to the sky. It is in plain view of the gate by day.
layout:
  rooms:
    Gatehouse: [18, 25, 3, 4]
    Winch room: [15, 25, 3, 4]
    Courtyard: [15, 15, 9, 10]
    Guardroom: [10, 21, 5, 4]
    Stables: [10, 15, 5, 6]
    Barracks: [10, 10, 11, 5]
    Kitchen: [21, 10, 6, 5]
    Lock-up: [27, 10, 3, 5]
    Great hall: [24, 15, 6, 10]
    Solar: [24, 15, 6, 6]
    Antechamber: [24, 21, 6, 4]
    Watchtower: [26, 25, 5, 5]
  doors: {Antechamber: [24, 24]}
  captions:
    - {text: path down to the town, at: [19, 32]}
    - {text: sheep pasture, at: [6, 20]}
