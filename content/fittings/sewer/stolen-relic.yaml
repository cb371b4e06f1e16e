occupants: [smugglers, rat-folk, goblins]
was: <site-name> was a trout stream, and is now the main drain of <town>. For years <band> have floated stolen goods along it, to and from the river. They pay the flushers to stay at home, and do the flushing themselves.
wrong: Ten days ago they came up through the floor of the vestry, and stole the Midwife's Jaw. Water poured over it cures fever, if drunk at once, and it sings whenever it is carried. It was heard going away under the street. The constables followed, and <villain> stood over it with a hammer until they left.
now: A buyer's agent comes by boat tomorrow. The Hill People have come too, and been outbid. <town> stole it from them, eighty years ago.
hook: There are nine in the fever ward of <town>, too ill to move, and the relic that would cure them is in <place>. <sexton> offers <worth rich> for the Midwife's Jaw, and advises stealth, though it sings when carried.
way_in: The way in is along the river mud, under a board that says CURES.
throughout: Dark, dripping and foul. Singing carries through every pipe, and everybody has the same tune on the brain.
zones:
  Under the streets: The river end, where goods are landed and customers wait.
  The mains: The brick sewer, where <band> live and pack.
  The old drains: The stream's first stone bed, under the church.
brings_band: true
routine:
  - About twenty of <band> keep watch, pack and sleep by turns, and eat in <junction>. Sewer fever used to kill three a year. Now they queue at <lair> after breakfast, with any paying patients, and have never felt so well. <villain> has slept there since a burglar was caught, and is keener on the sale than they are.
  - The Hill People are lodged free in <hut>, so that the agent will see another bidder. They have taken to raking <screen>, to be useful. They have noticed that whatever floats from the shrine would end up there, but for the sentries.
without: [Branch drain, Settling tank, Gas pocket, Siphon, Great cistern, Great weir, Buried street, White crocodile, Sewer hog, Creeping grease, Missing grate, Roof gas, Tanners' pipe, Rat-catcher's gin, Sewer rat, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse, Gauze lantern, Flusher's hook]
goal:
  text: Brown bone in a hinged gold cage. Inside the cage, on the bone, is an older inscription, which gives it to the hill people for ever.
rooms:
  - name: Outfall
    size: [medium, large]
    suits: []
    drawn:
      - {mark: rug, name: carpet, at: right, size: [2.4, 1]}
      - {mark: posts, count: 2, at: left}
      - {name: stone, mark: rocks, at: near-left}
    looks:
      - glance: The flow pours out past mooring posts. A strip of new **carpet** has been laid on the landing.
        details: ["**Carpet:** For the buyer's agent. Whoever arrives on it masked is bowed to."]
        props: {post: the mooring posts}
        marks: [channel, rug, posts]
  - id: screen
    name: Screen chamber
    size: [medium]
    adjoins: [Outfall]
    suits: []
    drawn:
      - {name: fleece, at: left}
    looks:
      - glance: An iron **grille** combs the channel. It has been raked spotless, and a fleece lies ready beside it.
        details: ["**Grille:** It stops whatever floats, and has a gate. A cork from the shrine gets here in five minutes."]
        props: {post: the grille, water: the channel}
        marks: [channel]
  - id: hut
    name: Flushers' hut
    adjoins: [Screen chamber]
    size: [medium]
    suits: []
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {mark: cots, count: 5, at: left}
      - {mark: benches, count: 1, at: right}
    looks:
      - glance: Patients wait on the bench by day, and the Hill People have the cots. A muzzled **goat** wanders about. A **stocking** lies on the table.
        details:
          - "**Goat:** Brought to carry the Jaw home. It follows anyone with salt."
          - "**Stocking:** The savings of six villages (<worth modest>). <villain> laughed."
        props: {surface: the table, hearth: the stove}
        marks: [table, stove, benches]
  - id: main
    name: Main sewer
    adjoins: [Screen chamber]
    size: [large]
    suits: [watch]
    drawn:
      - {mark: boat, name: punt, at: right, size: [1.6, 0.5]}
      - {name: nets, at: near-left}
    looks:
      - glance: The brown stream runs between walkways. Long-handled **nets** are kept to hand, and a narrow **punt** is slung from the roof.
        details:
          - "**Nets:** The sentries have thought of floating. Nothing bigger than a cork gets by while they are watching."
          - "**Punt:** For kegs. It takes four people."
        props: {post: the mooring ring, cover: a buttress, water: the channel}
        marks: [channel]
  - id: junction
    name: Junction
    size: [medium, large]
    adjoins: [Main sewer]
    suits: [eat]
    drawn:
      - {mark: long-table, at: near-right}
      - {name: street grating, outline: overhead, upon: long-table}
      - {name: dummy, at: far-right}
    looks:
      - glance: A street grating gives the only good air, so the mess table stands here. A battered **dummy** has a tin whistle in its mouth.
        details: ["**Dummy:** <band> drill on it. They are taught to club whatever sings, and not to look at the face."]
        props: {water: the channels, surface: the table}
        marks: [channel, table]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    drawn:
      - {name: sickbay, outline: booth}
      - {mark: hammocks, count: 12, at: rows}
    looks:
      - glance: Hammocks hang over a dry shelf. One corner was the **sickbay**, and is now full of skittles.
        details: ["**Sickbay:** Thirty names are scratched over it. The latest is from the week before the theft."]
        props: {post: a hammock hook}
        marks: [hammocks]
  - id: packing
    name: Pump house
    door: {kind: double-door, text: pair of iron doors}
    adjoins: [Junction]
    dead_end: false
    suits: [store]
    size: [large]
    ways:
      - {to: main, barred: true, text: loading door, note: "It is bolted on the side of <packing>. Kegs go out by it to the punt, unopened."}
    drawn:
      - {mark: workbench, at: far}
      - {name: case, upon: workbench}
      - {mark: crates, at: middle}
      - {mark: barrels}
    looks:
      - glance: The pump was sold for scrap, and stolen goods are repacked here, in crates and kegs. A padded **case** stands on the workbench, with its wheels off.
        details: ["**Case:** Built for the buyer. <villain> keeps the wheels until it is paid for. A small person would fit under the padding."]
        props: {cover: the crates}
        marks: [crates, barrels, workbench]
  - id: cell
    name: Tool store
    zone: The mains
    adjoins: [Pump house]
    size: [small]
    suits: [captives]
    drawn:
      - {mark: shelves, at: far}
      - {name: cushion}
    looks:
      - glance: The shelves have been cleared of all but a bucket and a **cushion**.
        details: ["**Cushion:** It has a tooth inside, and is chained to the burglar's ankle. It can be dragged quietly, but sings on any climb."]
        props: {shelving: the shelves}
        marks: [shelves]
    door: {text: door bolted on the outside}
  - id: sluice
    name: Sluice room
    adjoins: [Junction]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: pool, name: tank, at: far, size: [4.4, 2.2]}
      - {mark: winch, name: wheel, at: near-right}
    looks:
      - glance: The town's drains fill a tank, and spill over its gate. Its **wheel** is chalked, TELL THE SENTRIES FIRST.
        details: ["**Wheel:** Two people raise the gate with it, each dawn, to flush the sewer."]
        props: {post: the wheel}
        marks: [machinery, channel]
  - id: culvert
    name: Old culvert
    adjoins: [Junction]
    size: [medium, large]
    suits: []
    drawn:
      - {name: planks, outline: long, at: near-right, size: 1.2}
      - {name: purse, at: right, trap: true}
    looks:
      - glance: Clean spring water runs between huge, uneven stones. A stack of **planks** stands by.
        details: ["**Planks:** They will be laid for the buyer, which takes ten minutes. Until then anything on wheels tips over here, unless it goes at a crawl."]
        props: {post: a flood mark}
        marks: [channel]
  - id: vestry
    name: Thieves' hole
    zone: The old drains
    adjoins: [Old culvert]
    dead_end: true
    size: [small, medium]
    door: {kind: open, text: hole in the stonework}
    drawn:
      - {mark: rubble, name: filled shaft, at: far}
      - {name: trappings}
    walls: cave
    looks:
      - glance: The shaft to the vestry has been filled with rubble, against pursuit. The Jaw's **trappings** lie where they were dropped.
        details: ["**Trappings:** Candlesticks too well known to sell (<worth modest>), and a gilt copy of the Jaw, for wet processions. It would fool <villain> from ten feet."]
        props: {cover: the spoil}
        marks: [rubble]
lair:
  name: Drain shrine
  adjoins: [Old culvert]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: statue, at: far}
    - {mark: pool, name: basin, at: middle}
    - {mark: altar, at: right}
    - {name: dome, upon: altar}
    - {mark: cots, count: 1, at: far-left}
  looks:
    - glance: A spring fills a **basin**, in the care of a little goddess. A glass **dome** stands on the altar. A cot has been brought in.
      details:
        - "**Dome:** The Jaw is under it. A tooth is glued to the rim, so the dome must be slid off and not lifted, with <check tinker>."
        - "**Basin:** The dosing bowl floats in it, and would hold the Jaw. The overflow would pass the bowl, but not a person. It runs under the wall to <culvert>, and so to the river."
      props: {surface: the altar, water: the basin}
      marks: [statue, altar, pool, bed]
bounds: The manholes and gratings are bolted from below, and opened only to let goods down. Breaking in by the one over <junction> takes ten minutes, and brings everyone. Digging out the vestry shaft takes a day. The drain that fills the flush tank is too narrow to climb.
layout:
  rooms:
    Outfall: [47, 54, 5, 4]
    screen: [47, 50, 5, 3]
    hut: [53, 49, 5, 4]
    main: [48, 42, 3, 7]
    junction: [46, 34, 7, 7]
    sluice: [47, 28, 5, 5]
    Scavengers' camp: [39, 32, 6, 5]
    packing: [41, 39, 4, 6]
    cell: [38, 41, 2, 2]
    culvert: [54, 36, 8, 3]
    vestry: [58, 41, 3, 3]
    Drain shrine: [57, 30, 5, 5]
  captions:
    - {text: the river, at: [52, 59]}
    - {text: church overhead, at: [59, 45]}
water:
  - {through: [wall, sluice, junction, main, screen, Outfall, outside], sluice: {sluice: flush gate}, grate: {screen: grille}}
  - {through: [lair, culvert, junction], under: culvert}
works:
  - from: Sluice room
    to: Main sewer
    by: ""
    cause: "**Flush:** A wave reaches <there> a minute later."
    effect: "**Wave:** One sent from <there> without warning carries off all who fail <save brace>. A punt rides it to the river, if the grille is open."
  - from: Screen chamber
    to: Main sewer
    by: ""
    cause: "**Stop boards:** Slotted against the grille, they raise the water in <there>, for heavy loads."
    effect: "**Tidemark:** Left in for half an hour, the boards in <there> flood the walkways. The sentries drop their nets, and go to complain."
band:
  wants: no trouble until the buyer has been
  offers: one dose, on the premises, at <price 100>
  next_move: They run out of excuses, and finish the packing.
  view: Their bid is a joke, but the agent need not know that.
  seen: "**<villain>** is dusting the dome with a feather, and sitting on four small wheels."
  talk: Hears anyone who looks able to outbid the buyer. Means to retire on the money, somewhere dry, without the others.
  fights: Holds a hammer over the dome, and is bluffing. If called, uses it on the party.
  alarm: A sentry snatches up the key, and drops it again smartly. Those in <sleep> come in a minute.
  orders:
  posts:
    watch:
      doing: fishing out whatever floats by
      text: They pass patients and bidders, under escort. No animal goes in, nor anything that rolls or floats.
    sleep:
      doing: asleep, sleek with health, and humming
      text: They privately dread the sale. Promised a dose whenever they need one, they would be slow to wake.
    store:
      doing: stencilling HERRING on everything, very slowly
      text: They feed the burglar, and have spun out the packing for a week. They would overlook a swap, so long as the real Jaw stayed in <town>.
    eat:
      who: [Smugglers' porter, Rat-folk taster, Goblin bonewife]
      doing: laying places for the buyer's party, with stolen napkins
      text: Has heard <villain> practising how to say goodbye in a foreign language, and wonders why.
  wandering: [rolling a keg towards the river, "humming the tune, and trying to stop", looking for wheel tracks]
people:
  - id: thief
    where: cell
    text: Got as far as lifting the dome, and has had a week to think of a better way. Given back the picks, will get the Jaw out in silence, for a third of the fee.
  - id: pilgrim
    where: hut
    text: Has lost four of a family to fever, and has heard the sentries practise the buyer's password. Will lend the cart, and help as far as the river. After that it is a race, and the party are told so.
factions:
  - name: The Hill People
    creature:
      doing: ["<count> **hill pilgrims** are mending their slings, and practising a tune without sound."]
      wandering: 1d3+1 **hill pilgrims** with rakes, timing the current. River end only.
    offers: a toy cart, a goat and a false alarm
    next_move: They make their own attempt, whether or not the party are ready.
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, and the nearest of <band> to hear it come at a run. Thrown, dragged, wheeled, floated or carried by an animal, they are silent.
  taught:
    glance: A **chip of tooth** lies in a saucer, marked PROOF.
    details: ["**Chip of tooth:** For doubting customers. Picked up, it hums, too faintly to carry. Tossed, it stops until it is caught."]
  tested:
    at: [culvert]
    glance: A fat **purse** lies in plain view.
    details: ["**Purse:** Bait for burglars, which <band> know to leave alone. It holds washers, and a back tooth sewn into the lining, which bellows. Four of <band> come for whoever has it."]
clues:
  - tells: truth
    glance: A hollowed **stone** has been dumped here.
    text: "**Stone:** The Hill People brought it to prove their claim, and were asked for cash. The hollow is shaped like a jaw, worn by centuries of pouring, and scarred by a crowbar."
  - tells: deadline
    at: [junction]
    glance: A **letter** is propped against the cruet.
    text: "**Letter:** It is from the buyer, and is left out so that everyone may learn the word."
  - tells: person
    at: [main]
    glance: A roll of **picks** hangs up as a trophy.
    text: "**Picks:** Good ones (<edge> with locks). The sentries boast that the owner is in <thief-room>."
  - tells: bargain
    at: [packing]
    glance: A wax **cast** of the Jaw serves as a pattern.
    text: "**Cast:** It shows an old glued break at the chin. Asked, <pilgrim> admits that two villages once had half each, and that each half cured one in two."
scenes:
  - at: [Broken cellar]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Plague pit]
    glance: The Hill People were let in here once to pray, and left knotted **cords**.
    details: ["**Cords:** A knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."]
  - at: [Stink pipe]
    glance: Somebody has a private hoard of **earplugs** here.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Fat choke]
    glance: A **curl** of gold has stuck here, knocked off the Jaw's cage.
    details: ["**Curl:** It has taken the print of the words TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
  - at: [travel]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
lock:
  door: new plank door
  key: Shrine key
  text: It is the spare. A tooth is wired to it, so the sentries lead it about on a string.
  force: Picking it needs <check tinker>. At the word Harvest, <villain> opens up.
  to: [lair]
  at: [main]
  found: on the walkway
countdown:
  - {when: After four hours, text: "<villain> polishes the Jaw in <lair>. Its song is heard everywhere, and for ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "Two of the Hill People go in as bidders. They are caught with a toy boat, and put in <thief-room>."}
  - {when: After twenty hours, text: "The buyer's agent lands at <entrance>, with four masked servants."}
  - {when: After a day, text: "The Jaw leaves <lair> on wheels. <villain> sees it to the boat, and gets in."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee. Unless the Hill People are talked into stopping at the fever ward, seven of the nine die."
  - "**Break it in two.** Each half cures one in two, and sings flat. Both peoples call it sacrilege."
rumours:
  - {text: "The Jaw is said to be that of the town's first midwife, who was buried with hers on.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "The thieves could be heard from one end of <town> to the other.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "Wrap it in wool, and it cannot be heard.", truth: false}
