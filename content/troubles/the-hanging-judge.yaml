name: The hanging judge
about: A dead judge is trying a whole town for a lynching, in alphabetical order.
themes: [frontier]
site: boomtown

creatures:
  - name: Stray rope
    plural: Stray ropes
    number: 1d3+1
    at: [Livery stable, Church]
    level: 1
    role: skirmisher
    size: small
    attack: noose
    look: Lariats and clotheslines, with one end raised.
    wants: [to hear a fib]
    special: They follow whoever talks most, and strike at any exaggeration. Tied in a bow, one lies still.
    doing: ["<count> **stray ropes** have stopped to listen.", "<count> **stray ropes** are practising a slip knot."]
    wandering: 1d3+1 **stray ropes**, keeping within earshot.
titles: [Court Is in Session, The Judge Rides Circuit, Twelve Good Men and Dead]
tags: [law, dead]
was: A mining town of about seventy grown people. Last spring its payroll vanished, and they turned out one afternoon to see the pay clerk, Eli Navarro, lynched for it.
wrong: Judge Thorne had hanged a hundred and six, and was thought a little soft. He died with the lynching unheard, and has come back for it. By his law all who were there must hang, unless it is proved whose hand did it. No defendant may give evidence, except to confess.
now: Since dusk <villain> has been trying the town in alphabetical order. It is midnight, and he has done the M's. At dawn, in six hours, the court rises for ever. All who have been tried then hang, and any not reached go free.
hook: The defence has fallen to <lawyer>, who is drunk, and a defendant. There is <worth 220>, from those already tried, for strangers who will get <goal> printed and put in evidence.
failure: The town is found guilty. The children are sent to aunts, and travellers remark on how the wind sets everything in the ore barn swinging together.
villain:
  name: Judge Thorne
  unique: true
  level: 7
  role: leader
  being: undead
  armour: light
  attack: gavel
  look: A long black coat with a skull in it, and a gavel made from a gallows peg.
  wants: [the docket cleared]
  special: Whoever he finds in contempt makes <save dodge> or is hoisted by the neck, for <harm slight> a round. He must rule on every objection, which takes his round, but each can be used only once.
  doing:
    - "**Judge Thorne** is sentencing a fly."
    - "**Judge Thorne** is testing a rope, and finding it lenient."
goal:
  name: The lynching photograph
  text: A glass negative, impounded in spring. The judge will not look at a thing in which black is white. He lends it for an hour to any grown person who is not a defendant, if a second such stays as hostage. Printed at <studio>, it shows the mayor alone at the rope, and a dozen people with knives out, trying to reach it.
throughout: Night, with a lamp in every other house. Loose ropes creep about. People speak slowly, and leave sentences unfinished.
way_in: Lariats lie all round the town with their heads up, like geese. They let strangers by.
zones:
  The edge of town: Where Navarro lived and died, and where those who run are brought back.
  Main street: Shops kept by the N's to the Z's, and the dark ones between.
  The far end: On top of the bluff, the mine's buildings and the best house.
routine:
  - The summons came a week ago, and since then the ropes have let no defendant out of town. Jurors fetch each in turn to <lair>, where a trial takes about ten minutes. The guilty wait for dawn in a noose, standing on ice, which their children haul from <icehouse>.
  - The whole town saw the mayor haul on the rope, but its word is no evidence, and he will not confess. The later letters gather in <saloon>, and hope to spin things out. Most would sooner not see the picture, since they were smiling.
without: [Hanging tree, Tent camp, Corral, Hanged man's boots, The first nugget, Railroad pass, Deed to a corner lot, Dust devil, Buzzard, Rattlesnake, Sweating dynamite, Bear trap, Set gun, Drunk, Coyote, Powder house, Field glasses, Presentation revolver, Prospect hole, Boot hill, Assay office, Stray goat, Poke of gold dust, Sleeve derringer]
bounds: The back lots can be crossed freely, and the lariats stop only defendants. Off the road and the chute, the bluff is forty feet of rock (<check climb>). No rope will hold still for it.
layout:
  rooms:
    Stage depot: [23, 85]
    pole: [23, 50]
    shack: [40, 83, 4, 4]
    street: [34, 54, 42, 8]
    office: [36, 48, 7, 6]
    studio: [62, 47, 8, 7]
    saloon: [46, 62, 12, 9]
    grocery: [65, 62, 9, 7]
    road: [42, 26, 46, 5]
    icehouse: [42, 16, 9, 6]
    house: [67, 13, 10, 7]
    Night court: [16, 20, 15, 12]
  ground:
    - {kind: plain, over: [8, 44, 26, 30]}
    - {kind: built, over: [32, 44, 58, 34]}
  lines:
    - {kind: cliff, through: [[0, 38], [22, 37], [55, 36], [82, 38], [99, 36]], width: 5, name: The bluff}
    - {kind: fence, round: [house]}
    - {kind: road, through: [[23, 99], Stage depot]}
    - {kind: road, through: [street, [84, 54], [85, 40], road]}
    - {kind: snares, name: Lariats, through: [[5, 44], [5, 86], [14, 95], [84, 95], [95, 84], [95, 13], [88, 6], [12, 6], [5, 13], [5, 44]]}
  names: {Hawser: [79, 33]}
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: Defendants sit on their trunks by the stage. Its **reins** have wound themselves round the wheels.
        details: ["**Reins:** They let go when only strangers and children are aboard. The children will not leave. The Youngs tried crawling out by night, and were dragged home by the ankles."]
        props: {container: the stagecoach, cover: the trunks}
        marks: [shop, wagon]
  - id: pole
    name: Lynching hoist
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    ways:
      - {to: Night court, kind: climb, text: ore chute, note: "It takes <check climb>, and comes up behind the bench. Navarro sees who goes in."}
    looks:
      - glance: The wagon hoist, at the foot of the ore chute, has been idle since spring. A **knot** hangs from it, with a hacked end, over some jam jars of flowers.
        details: ["**Knot:** The one rope in town that does not move. It is a sailor's, tied left-handed. The judge calls that suggestive."]
        props: {post: the hoist, perch: the crossarm}
        facts: [outdoors]
        marks: [gallows, heap]
  - id: shack
    name: Navarro's shack
    zone: The edge of town
    purpose: living
    adjoins: [Stage depot]
    door: {kind: path, text: path that nobody takes}
    looks:
      - glance: The **floor** is still torn up.
        details: ["**Floor:** The town found no payroll here."]
        props: {surface: the cot}
        marks: [house]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Lynching hoist]
    looks:
      - glance: Small **children** sit along the boardwalk in their nightshirts, minding smaller ones.
        details: ["**Children:** Too young to be charged, or heard in court. They watched from a roof, and will say who had knives out, and what for."]
        props: {post: a hitching rail, cover: the boardwalk}
        facts: [outdoors]
        marks: [street]
  - id: office
    name: Law office
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Every book on the shelves is hollow, and has held a bottle, except the **Territorial Code**.
        details: ["**Territorial Code:** Ten minutes with it gives three objections that have not been used. One is that no juror may sit on his own murder, which only that juror can raise."]
        props: {shelving: the bookshelves, surface: the desk}
        marks: [shop]
  - id: studio
    name: Photographer's
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The camera lies smashed before a painted balcony. A bed has been pushed against the **darkroom**.
        details: ["**Darkroom:** A print by magnesium light takes twenty minutes, and the photographer or <check tinker>. A door opened at the wrong moment spoils it, and the mayor knows that."]
        props: {cover: the painted balcony, container: the darkroom}
        marks: [shop]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Drinkers sit in alphabetical order, and move up when one is fetched. A **coffee pot** is on.
        details: ["**Coffee pot:** The mayor keeps it from <lawyer>, who needs two cups. The bartender, Quill, is due soon, and would like to see the picture after all."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The storekeeper, Wheeler, has burnt his rope, and is selling **collars** cut from stovepipe.
        details: ["**Collars:** <price 2>. One keeps off a noose for three rounds. He used to say all night, and still has the marks."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: road
    name: Court road
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: The mine road shines with meltwater. **Relatives** wait along it with dry socks.
        details: ["**Relatives:** Late letters, with a sister or a sweetheart among the early ones. They hold the reward, and will guard a door against the mayor's friends."]
        props: {post: a lamp post}
        facts: [outdoors]
        marks: [street]
  - id: icehouse
    name: Ice house
    zone: The far end
    adjoins: [Court road]
    door: {kind: path, text: wet sawdust path}
    dead_end: false
    ways:
      - {to: Night court, kind: path, text: sledge track}
    looks:
      - glance: The bigger children are sawing up the last **blocks**.
        details: ["**Blocks:** They will run out an hour before dawn, unless somebody can be spared to pack them in sawdust."]
        props: {shelving: the ice racks}
        marks: [barn, crates]
  - id: house
    name: Mayor's house
    aka: [Owner's mansion]
    zone: The far end
    adjoins: [Court road]
    dead_end: true
    looks:
      - glance: A cold supper is laid for one. A ship in a bottle stands on a **sea chest**.
        details: ["**Sea chest:** It holds the payroll (<worth rich>), which is the town's wages. That clears Navarro, and loses the mayor every friend. It proves theft, but not whose hand was on the rope."]
        props: {container: the sea chest, surface: the table}
        marks: [house]
lair:
  name: Night court
  adjoins: [Court road]
  door: {kind: road, text: wagon road}
  looks:
    - glance: A bench has been built of coffins, in the ore barn. **Nooses** hang in rows, near a **jury box** and a table of exhibits.
      details:
        - "**Nooses:** The A's to the M's are in them, on blocks of ice. A cut rope knots itself again. A hostage gets a block and a noose like the rest."
        - "**Jury box:** Four hanged men sway here, and fight only if the judge is struck. The other jurors take turns at fetching."
      props: {surface: the bench, cover: the jury box}
      marks: [barn, mine]
works:
  - {from: Lynching hoist, to: Main street, by: "", cause: "**Shift bell:** It called the town to the lynching, and carries to <there>.", effect: "**Shutters:** At the bell from <there>, every defendant runs indoors, and cannot face coming out for ten minutes."}
  - {from: Ice house, to: Night court, by: "", cause: "**Sledge:** It goes to <there> every hour, and is never searched.", effect: "**Ice:** Whoever brings it from <there> may go along the rows, and pass within reach of the exhibits."}
lock:
  door: gate in spiked railings
  key: Mayor's key
  text: He has let nobody in since spring, not even a cook.
  force: The spikes need <check climb>. The town has searched no house since it was wrong about Navarro's.
  to: [house]
  at: [mayor]
  found: pinned behind <mayor>'s sash
traps:
  - name: Mayor's set gun
    at: [Mayor's house]
    tell: A **wire** runs from the chest's lid into the wall.
    trigger: Lifting the lid.
    effect: A shotgun behind the wallpaper deals <harm serious>.
    bypass: Unhook it. The hook is set for a left hand.
people:
  - {id: lawyer, name: Lucius Tuttle, role: counsel for the defence, where: office, seen: "**<lawyer>** is lying under the desk, addressing it.", text: "Held the coats at the lynching. Brilliant for the one hour between the second coffee and the shakes. Defended the ninety-first man hanged, who was innocent, as the judge knows and has never admitted."}
  - {id: mayor, name: Mayor Zywicki, role: who until Tuesday was Mayor Abernathy, where: saloon, seen: "**Mayor Zywicki** is pouring drinks, left-handed, under an anchor tattoo.", text: "Stole the payroll, blamed Navarro, and hanged him. Meets any plain question with another. Changed his name, then closed the register. Promises a town office to whoever borrows the picture and drops it, or wastes half an hour of the court's time."}
  - {id: photographer, name: Ida Voss, role: who took the picture, where: studio, seen: "**<photographer>** is sitting up with a flat iron.", text: "Has had one visit from the mayor's friends. Called out that day to hold still, and from habit everyone did, even those running up with knives. It was eight seconds too long."}
  - {id: foreman, name: Eli Navarro, role: "the lynched man, and foreman of the Jury", where: pole, seen: "**Eli Navarro** is reading the cards on the flowers.", text: "Had a sack on his head, and saw nothing. Cannot bear the court, so sends the fetchers out from here. Dares not go home looking like this. Nobody in town can face him, so he does not know that anybody tried to stop it."}
  - {id: widow, name: Rosa Navarro, role: his widow, where: shack, seen: "**Rosa Navarro** is ironing, and humming.", text: "Was locked in that day, so is the one grown person not on trial. Will not lift a finger for the town. Would stand hostage if Eli asked her, or his name were cleared."}
factions:
  - name: The Jury
    creature:
      name: Juror
      plural: Jurors
      number: 1d2+1
      level: 3
      being: undead
      attack: rope's end
      look: Hanged men, with their toes just off the ground and their heads on one side.
      special: Bullets only make them swing, as the Bakers found out. They must stop and listen if a court is called to order.
      doing:
        - <count> **jurors** are going down a list of names, with one blue finger.
        - <count> **jurors** are trying to drink, without success.
      wandering: 1d2+1 **jurors**, asking how people spell their surnames.
    leader: foreman
    wants: "to see it done properly, for once"
    offers: a recommendation of mercy
    next_move: They go out with ropes to fetch the N's.
    views: {The Latter Half of the Alphabet: They had their fun.}
    signs:
      - Pairs of toe marks are dragged across <ground>.
      - A rope end has been chewed through.
      - A ballot has been marked with a little gallows.
  - name: The Latter Half of the Alphabet
    creature:
      name: Late-lettered citizen
      plural: Late-lettered citizens
      number: 1d3+1
      level: 2
      attack: shotgun
      look: Storekeepers from N to Z, with their collars undone.
      special: The later the letter, the more loyal to the mayor. Each drops the gun and weeps if asked where they stood that day.
      doing:
        - <count> **late-lettered citizens** are learning to stammer, for the dock.
        - <count> **late-lettered citizens** are burning their own bootlaces.
      wandering: 1d3+1 **late-lettered citizens**, swapping door plates, to slow the jurors.
    leader: mayor
    wants: "the court delayed, and the picture left alone"
    offers: "free drinks, and a list of long speeches"
    next_move: They post a watch on <studio>.
    views: {The Jury: Most of us only went along to watch.}
    signs:
      - A name has been painted out, and a later one tried.
      - A heap of bootlaces has been burnt behind <cover>.
      - A packed bag stands ready.
rule:
  text: The whole town is under oath. Any rope nearby goes for the throat of whoever tells a lie, and lets go at the truth. Silence is no lie.
  taught:
    at: [entrance]
    glance: A **bit of string** is following a small boy about.
    details: ["**Bit of string:** He has said that he is not frightened. It tugs at his collar until he owns up. It can be pocketed, and twitches at any fib."]
  tested:
    at: [road]
    glance: The court's **hawser** rears up at the top of the bluff, while a juror asks, Did you ever kill anyone who did not need it?
    details: ["**Hawser:** Any true answer passes, and is taken down. The silent are turned back, unless under arrest. A liar makes <save dodge> or takes <harm serious>. The mayor has not been this way since dusk, even to go home."]
  usable: "**The oath:** It binds the bench. Asked whether he ever hanged an innocent, the judge says no, and the nooses leave their prisoners and go for him. He has no throat, but is helpless until he admits it, which takes three rounds."
scenes:
  - at: [Sheriff's office]
    glance: The sheriff, Baker, has been fetched. His **keys** are on the desk.
    details: ["**Keys:** The Vaughans have locked themselves in the cell. It will cost the jurors five minutes."]
  - at: [Livery stable]
    glance: The hostler, Ortiz, has nailed every halter to the floor, and sits by a **saddled horse**.
    details: ["**Saddled horse:** The mayor's, ordered for one minute after dawn. Its bags are empty, and very strong."]
  - at: [Bank]
    glance: A clerk, Usher, is turning away **changes of name**.
    details: ["**Changes of name:** Each needs the mayor's signature. Thirty people have applied to be Zzyzx."]
  - at: [Hotel, Barber's]
    glance: The judge's old **robes** are being pressed here.
    details: ["**Robes:** He sends for a fresh set at three. Whoever delivers them is let behind the bench."]
  - at: [Church]
    glance: The preacher, Taggart, is hearing **confessions** that all stop halfway.
    details: ["**Confessions:** Nine people feel that it was their fault. The judge would have to hear each, which takes ten minutes, and then call it sentiment."]
  - at: [Telegraph office]
    glance: The operator, Price, has had an **answer** from the capital.
    details: ["**Answer:** JUDGE THORNE IS DEAD. CANNOT BE REMOVED."]
  - at: [Undertaker's]
    glance: The undertaker, Yates, is sitting on a **sack**.
    details: ["**Sack:** It came off Navarro's head, and is a payroll sack. The mayor supplied it."]
  - at: [Blacksmith's]
    glance: A boy is hiding here with an armful of **wooden blocks**, painted white.
    details: ["**Wooden blocks:** The court allows nothing but ice, and these four would pass. He needs them smuggled to <lair>, for his family."]
signs:
  faint: [A bailiff has chalked a letter of the alphabet here., A clothesline has untied itself and gone., "Far off, a gavel falls."]
  plain: [A trail of meltwater and sawdust crosses <ground>., A slipper has been lost by someone beginning with F., A bootlace is inching away towards the court.]
  strong: [Many ropes are creaking together., A hat lies where it fell when its owner was fetched., Everyone's collar feels a size too small.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **summons** is pinned up with a coffin nail.
    text: "**Summons:** The court sits at <lair>."
    handout: THE TERRITORY against EVERYBODY. You are commanded to appear and be hanged, after a fair trial. Objections will be heard, each and every one, as the Court has never in life or since let one go by.
  - tells: truth
    at: [studio]
    glance: A **purse** props the window open.
    text: "**Purse:** The mayor's, with <worth modest>. He left it as an offer for the plate, which the court had already taken, and asked whether it would show hands."
  - tells: bargain
    at: [office]
    glance: A **pocket knife** is holding down the bills, in place of a fee.
    text: "**Pocket knife:** It has tarred hemp in the hinge, like the rope at <pole>. Its owner got there too late, and is on the ice. Shown it, the foreman would go home to his wife, or ask for a mistrial."
  - tells: deadline
    at: [street]
    glance: The jurors have chalked a **time** on each door.
    text: "**Time:** When each will be fetched. The mayor is last, at half past five. So half an hour's delay frees him, and each ten minutes more frees one other. It does nothing for those on the ice."
rumours:
  - {text: Everyone from Abbott to Murphy has been tried but not yet hanged., truth: true}
  - {text: Pleading guilty gets you off with a fine., truth: false}
  - {text: There was a photographer at the lynching., truth: true}
  - {text: The old judge once adjourned a hanging for three days over a comma., truth: true}
  - {text: "The man they lynched is alive, and running a store in Tucson.", truth: false}
  - {text: The mayor has changed his name to Zywicki., truth: true}
countdown:
  - {when: After two hours, text: "The mayor's friends set fire to <studio>. Unless it is put out, the darkroom lasts twenty minutes."}
  - {when: After four hours, text: "Lucius Tuttle is fetched from <office>, and Ida Voss soon after."}
  - {when: After five hours, text: "The last block has left <icehouse>. The Abbotts, who are short, are on tiptoe."}
  - {when: At dawn, text: "The court rises in <lair>, and the ice is kicked away. The mayor has fainted four times on the road, and is not reached."}
endings:
  - "**Enter the print in evidence.** The mayor hangs, and the rest step down. Everyone has now seen who ran to help, and who was smiling."
  - "**Have the foreman ask for a mistrial.** All go free, the mayor too, and Eli Navarro must wait for another judge."
  - "**Break the judge.** The ropes drop. So do a hundred and six convictions, and the hanged come home for their property."
