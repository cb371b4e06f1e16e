occupants: [cultists, witches]
was: <site-name> lies a mile outside <town>. So many have gone out of the world here that the way is worn smooth, and something might come up it. <band> have hired the ground for a fortnight, cottage and all. They are all one family, and <villain> has promised to demand back their dead.
now: At midnight, in nine hours, <villain> ties the thread to <victim>, and is granted one demand. The victim came freely, as the price of curing a dying twin, <twin>. The twin has been cured in advance.
hook: <twin> woke cured of a mortal illness, beside a bag of money and a note of farewell from <victim>. The magistrate can find no crime in it. So the money, <worth rich>, is offered to those who go to the graveyard, seize the spindle that the note speaks of, and fetch <victim> home.
failure: The Guest takes the victim, and comes back through wearing the body. <villain> demands <town>, and is given it. The dead stay where they are.
way_in: A card on the railings says PRIVATE FUNCTION. KEEP TO THE PATHS.
throughout: Dry grass and leaning stone. Only the new ground is mown.
zones:
  The new ground: Where a very long funeral is going on.
  The avenues: Where <band> live, and the victim is lodged.
  The old ground: Where the Guest is expected.
routine:
  - About twenty of <band> take turns to chant at <yew>, dye and cook at <vats>, and sleep in <vault>. They have come to dread knots, and go without laces or belts. None will be the victim, since they have read the book. On the third day an accident killed four, which they have hushed up.
  - The Shears come from a town where it was done before. The magistrate would not listen, so this morning they came as a funeral, which cannot lawfully be turned away. They are spinning it out at <plot> until dark. <band> have guessed, but a brawl would bring back the magistrate.
without: [Watch house, Plague pit, Ruined chapel, Outcasts' corner, Body snatcher, Church grim, Carrion crow, Grave gun, Mantrap, Mourning brooch, Silver coffin plate, Jar of pennies, Bronze bust, Deed to a vault, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument, Corpse candle]
brings_band: true
creatures: []
bounds: The railings and the inner wall are ten feet high (<check climb>), and a climber needs <check sneak> to escape the ushers at <chapel>. The old ground is shoulder-high bramble. Cutting through takes ten loud minutes for each ten yards.
layout:
  across: 200
  rooms:
    Lychgate: [50, 91]
    plot: [72, 80]
    chapel: [50, 72]
    mason: [14, 72, 12, 8]
    angel: [50, 54]
    bower: [75, 50, 8, 7]
    vats: [34, 52]
    vault: [19, 58]
    family: [16, 32, 14, 9]
    yew: [52, 37]
    sunken: [54, 22]
    First grave: [67, 21]
  ground:
    - {kind: bramble, over: [[4, 5], [50, 5], [96, 5], [96, 22], [96, 40], [60, 41], [34, 41], [32, 30], [4, 30]]}
    - {kind: graves, over: [[47, 14], [62, 11], [78, 12], [79, 30], [62, 31], [47, 27]]}
    - {kind: plain, over: [71, 46, 16, 15]}
  lines:
    - {kind: railings, through: [[4, 91], [4, 5], [96, 5], [96, 91], [4, 91]]}
    - {kind: wall, through: [[4, 66], [96, 66]], width: 1}
    - {kind: wall, through: [[71, 61], [71, 46], [87, 46], [87, 61], [71, 61]], width: 1}
    - {kind: trail, through: [family, [36, 23], sunken]}
    - {kind: snares, round: [First grave]}
    - {kind: road, through: [[0, 97], [99, 97]], name: Town road}
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: A **parcel** has been left on the coffin rest, under the roofed gate.
        details: ["**Parcel:** From the twin. The victim has refused it, for fear of weakening. It holds a wooden horse that they shared, and the fear is well founded."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: plot
    name: Open grave
    common: false
    adjoins: [Lychgate]
    dead_end: true
    suits: []
    looks:
      - glance: A **coffin** has been waiting beside its grave for five hours.
        details: ["**Coffin:** It holds their sandwiches and their savings (<worth modest>), which are for whoever gets them to the thread."]
        props: {container: the grave, cover: the spoil heap}
        marks: [pit, heap]
  - id: chapel
    name: Chapel
    adjoins: [Lychgate]
    suits: [watch]
    looks:
      - glance: A wheeled **bier** stands in the porch, by the one gap in the inner wall.
        details: ["**Bier:** The victim is to ride it to <lair>, under a sheet, pushed by four in hoods. Nobody will lift the sheet until the knot is ready."]
        props: {surface: the bier, cover: the porch}
        marks: [church]
  - id: mason
    name: Mason's yard
    adjoins: [Lychgate]
    suits: []
    ways:
      - {to: vault, kind: path, secret: true, text: old door in the wall, note: "Ivy hides it, and it has rusted shut. Opening it takes ten minutes, and <check sneak> not to wake the sleepers."}
    looks:
      - glance: The mason is away. A **headstone** is marked Cancelled, and a new **statue** is roped up in sacking.
        details:
          - "**Headstone:** It is <twin>'s. None has been ordered for <victim>, whose body will still be in use."
          - "**Statue:** It is <villain>, in a crown. It was ordered privately last winter, for the town square."
        props: {post: the hoist, cover: the blank headstones}
        marks: [yard, statue, stones]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: A stone angel has been bitten all over, in smooth round **scoops**.
        details: ["**Scoops:** Each batch of thread is tried here. A round passes between knot and bite, which is time to shed a sleeve or a boot, and the thread with it."]
        props: {post: the angel, perch: the plinth, cover: the plinth, surface: the plinth}
        marks: [statue]
  - id: bower
    dead_end: true
    zone: The avenues
    name: Sexton's cottage
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: The cottage, in its walled garden, has been scrubbed and given clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one."]
        props: {cover: the curtain, surface: the bed, post: the bedpost}
        marks: [house, garden]
  - id: vats
    name: Well
    adjoins: [Weeping angel]
    suits: [store]
    looks:
      - glance: A soup pot and a dye pot share one fire. Wet **skeins** and **hoods** hang round the well.
        details:
          - "**Skeins:** For snares. They dry in an hour, or a minute by a flame."
          - "**Hoods:** Four have been spare since the accident. At the rite, nobody may ask who is under one."
        props: {water: the well, post: the windlass, small-things: the dye pots}
        marks: [well, fire]
  - id: vault
    name: Mausoleum
    common: false
    adjoins: [Well]
    suits: [sleep]
    looks:
      - glance: A family vault has a round hole where its lock was. Its shelves are full of **bedding**.
        details: ["**Bedding:** One sleeper lost a leg when the thread broke, with no blood or scar. Is willing to be shown at <plot>, as a warning."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: family
    name: Family plot
    common: false
    adjoins: [Well]
    suits: []
    ways:
      - {to: sunken, kind: trail, secret: true, text: fox run, note: "It is a crawl under the brambles, out of the choir's sight. Anybody not in armour takes <harm slight>."}
    looks:
      - glance: Spades stand ready among the graves. Clean **clothes** lie folded on one after another.
        details: ["**Clothes:** <band> have brought them for their dead, with a wedding ring (<worth modest>) to be put back on. Nothing has been laid out for <villain>'s mother, which they think unselfish."]
        props: {cover: the headstones, post: the railings}
        marks: [graves]
  - id: yew
    name: Great yew
    adjoins: [Weeping angel]
    suits: [eat]
    looks:
      - glance: The choir has kept back to this great yew since the accident. The **book** lies open on a music stand.
        details: ["**Book:** Its pictures show the Guest wearing whoever was tied on, and being sent home by winding the spindle backwards. The victim has not seen it."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree]
  - id: sunken
    name: Sunken graves
    common: false
    adjoins: [Great yew]
    suits: []
    door: {kind: path, text: path cut through brambles}
    looks:
      - glance: The **slabs** here all lean one way, like grass in a current.
        details: ["**Slabs:** They point to <lair>. One, laid flat with <check force>, would bridge the snares."]
        props: {cover: the slabs}
        marks: [graves]
lair:
  name: First grave
  adjoins: [Sunken graves]
  door: {kind: path, text: trodden path}
  dead_end: true
  looks:
    - glance: Red **thread** comes out of the empty air over the oldest mound. It has been mended once. A slab is laid as a table, for one.
      details: ["**Thread:** It runs to the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {cover: the stones, surface: the slab}
      marks: [mound]
works:
  - from: Chapel
    to: Open grave
    by: ""
    cause: "**Passing bell:** Ringing it closes the funeral at <there>. The ushers would rather not."
    effect: "**Last hymn:** If the bell of <there> ends their excuse, they charge the ushers."
  - from: Great yew
    to: First grave
    by: ""
    cause: "**Handbell:** It is to be rung as the bier goes by, to warn <there>. The onlookers then kneel and shut their eyes, so as not to see the Guest arrive."
    effect: "**Handbell:** When it rings at <there>, <villain> makes a loop in the thread's end, and has eyes for nothing else."
band:
  wants: the rite finished, and the demand made
  offers: the victim, in exchange for one of the party
  next_move: They send the funeral a tray of tea, and count the cups.
  seen: "**<villain>**, shining with grease, is feeling the thread as an angler does a line."
  talk: "Takes strangers for volunteers. Is abandoned by <band>, if they are shown the statue in <mason> and reminded of the bare grave in <family>."
  fights: "Throws nooses of dry thread, which take a piece (<harm serious>) of whoever fails <save dodge>."
  alarm: "Those in <vault> come at a shuffle, holding up their clothes."
  posts:
    watch:
      doing: acting as ushers, and watching the funeral
      text: They let by unarmed strangers, who might do as spare victims, but none of the mourners.
    store:
      doing: wringing out thread, red to the elbows
      text: They take the victim's meals in. They will talk for hours about who is coming back, and what will be said.
    sleep:
      doing: asleep, with their feet tucked well in
      text: They have chanted themselves hoarse, and cannot shout for help.
    eat:
      doing: chanting "Come in, come in", and watching for crows
      text: They follow any stranger who goes further, and put themselves between a blade and the thread.
  wandering: [carrying a snare at arm's length, sniffing at the dye, chasing off a crow]
lock:
  door: red-painted gate
  text: Its label is in the victim's writing, and says, Do Not Let Me Out Even If I Ask.
  force: It gives to <check force> or an offcut, and the garden wall to <check climb>, while the victim begs them to stop.
  to: [bower]
  at: [vats]
  found: on the soup tray
people:
  - id: victim
    text: Asked to be locked in, in case of second thoughts. Will fight off any rescuer who cannot promise that the twin stays well. Knows that the Guest must have somebody, and has not been told that it wears them.
  - id: cutter
    where: plot
    at: [plot]
    seen: "**<cutter>**, grey and one-handed, is giving a eulogy for the third time."
    text: Watched the Guest wear that son for a year, until he wore out and it left. Means to cut the thread, or else the victim's throat. Does not believe the ushers, who say that a cut is worse, but would believe the maimed one in <vault>.
factions:
  - name: The Shears
    next_move: They begin another hymn, and send one of their number to look for a way round.
    view: Others called it before them, and were promised things too.
    creature:
      number: 1d3+3
      doing: ["<count> **shearers** in mourning are looking at the sun over their hymn books."]
      wandering: A **shearer**, creeping from stone to stone, who claims to be looking for the privy.
rule:
  text: Whatever has the rite's red thread knotted round it belongs to the Guest, and vanishes a round later. The long thread takes a whole person. An offcut, or any thread dyed in the same pot and dried, takes only a fist's worth, and goes with it.
  taught:
    at: [chapel]
    glance: There is a bowl of **apples**.
    details: ["**Apples:** The ushers knot an offcut round one for each caller, as a warning. It works as well on a lock. They have six lengths left."]
  tested:
    at: [sunken]
    glance: Fine red **snares** are pegged in the grass.
    details: ["**Snares:** Set this morning, all round <lair>. <band> know the safe line, and will lift them for the bier. Others need <check notice>, or lose a piece of a foot (<harm serious>)."]
  usable: "**Knot:** The Guest takes whoever is tied on, at any time, but grants a demand only at midnight. Tying on <villain> needs <check force> or a trick. While greased, <villain> slips the knot 4 times in 6."
clues:
  - tells: person
    glance: A magistrate's **notice** is nailed up.
    text: "**Notice:** The magistrate came with the twin on the second day, saw <victim-room>, and was given tea."
    handout: I have seen Corin Vale, who is of age, is comfortable, and declines to come home. Thread is not an offence. The ground has been properly hired, funerals excepted.
  - tells: deadline
    at: [bower]
    glance: A **candle** is marked off in hours.
    text: "**Candle:** It is meant to last until the bier comes, an hour before midnight. The victim keeps blowing it out, and lighting it again."
  - tells: danger
    at: [sunken]
    glance: A row of **boots** stands on a tomb.
    text: "**Boots:** On the third day a crow snapped the thread, and the Guest felt about. Four of <band> were gone, piece by piece, before the ends were knotted, and this is what was left. A fifth is in <vault>."
  - tells: weakness
    at: [yew]
    glance: A pot of **grease** stands ready.
    text: "**Grease:** <villain> handles the thread all day, and takes a fresh coat each hour, so that no loop can hold. Grit in the pot would spoil the next."
scenes:
  - at: [Children's corner]
    glance: "Two **names** are carved on a bench, in a child's letters."
    details: ["**Names:** The twins played here. Under them is, We Go Together Or Not At All. Reminded of it, the victim listens."]
  - at: [Hearse house]
    glance: <villain> lodged here, and drafted the **demand**. The pad has kept the dents.
    details: ["**Demand:** It is four words long, and none of them is Dead."]
  - at: [Charnel house]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Soldiers' plot]
    glance: <band> kept a goat here, to offer the Guest. Its **tether** hangs empty.
    details: ["**Tether:** The Guest took the goat, and kept coming. It must be somebody."]
  - at: [travel]
    glance: A **broom** has been left against a stone.
    details: ["**Broom:** Its bristles are nibbled. It sweeps a safe way through any snares, at a slow walk."]
rumours:
  - {text: "<victim> set out for the graveyard alone, in broad view.", truth: true}
  - {text: "Somebody has bought all the red dye in <town>.", truth: true}
  - {text: "Some strangers bought a coffin yesterday, and did not care what size.", truth: true}
  - {text: "The thing that they call is blind, and takes what it is handed.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
countdown:
  - {when: After three hours, text: "One of the Shears cuts through the brambles, is caught in the snares, and is put to sleep with poppy in <vault>. <band> now have a spare."}
  - {when: After six hours, text: "It is dark. The Shears rush <chapel>, making for the victim, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> form up, and the bier leaves <chapel> to fetch the victim, or else the spare."}
  - {when: After nine hours, text: "The knot is tied at <lair>, and the Guest sits down."}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds. The Guest stays for a year, in that shape, and follows whoever tied the knot."
  - "**Cut the thread and run.** The victim lives and the cure holds. Nobody can enter the graveyard again, and the Guest's reach grows a yard a day."
