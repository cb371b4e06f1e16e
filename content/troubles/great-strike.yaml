name: The great strike
about: The dead builders of a king's tomb want their wages, and are undermining the castle.
themes: [dungeon]
site: tomb
tone: wry

titles: [The Long Strike, Back Pay, No Work on the King's Tomb]
tags: [work, tomb]
names: {sovereign: king}
was: Over four hundred labourers dug a king's tomb into the crag under his castle, on a promise of wages when it was done.
wrong: With one block left to set, they looked in the pay chests, and downed tools. The king found it cheaper to have them sealed in at his funeral, two centuries ago, with dinners for any who went on working. A few did. The rest held a meeting, and resolved not to lie down until they were paid.
now: <villain> has lost patience, and has led the dead in undermining the castle. He wants the wages, handed over by somebody with the right. That means the king, his heir, or her lawyer.
hook: Cracks are opening in the castle, and there is singing under the cellars. The guardians of Duchess <heir>, who is eleven, offer <worth 500> for <goal>. They are lawyers, and say that it will end the matter.
failure: In two days the keep falls in during the midwinter feast, with the town's children inside it for the pudding.
villain:
  name: The Shop Steward
  unique: true
  look: A skeleton in a flat cap, with a jaw worn loose by speeches.
  wants:
    - four hundred men's wages, and an apology
  doing:
    - "**The Shop Steward** is addressing the meeting from the top of a bucket."
    - "**The Shop Steward** is reading the minutes of the last nine thousand meetings."
  special: "In a fight, 1d2 strikers come to him each round. He is bound by the rules: any member may move a motion, and he must stop for the vote."
  level: 6
  role: leader
  being: undead
  attack: sledgehammer
goal:
  name: The king's contract
  text: The Steward keeps it in his cap. Burned, it releases the dead unpaid and howling. It is for <worth 3000>, and <worth 1000> of interest, which they would waive for a royal apology. Paid, they shore up the castle before they go.
throughout: Square-cut rock, without daylight, and almost finished. Grit sifts from new cracks, and slow singing carries through the walls.
way_in: A goat path leads round the foot of the castle crag.
bounds: The crag is solid, and the cracks from the castle are a hand wide. The dinner shaft is a long, smooth drop, and fits only a small person.
zones:
  The mourners' rooms: {name: The site offices, about: "Meant for mourners, and still used by the builders."}
  The household: {name: The works, about: "Very nearly done, as the Night Shift intends them to stay."}
  The sealed rooms: {name: Under the keep, about: "The king's end, where the strikers meet."}
routine:
  - The dead will not leave the job unpaid, do a stroke of work, or help themselves, which would be theft. Digging for the cause is not work. They change the picket at six, and meet in <lair> nightly. The Steward could pull today, but the motion said midwinter.
  - The Night Shift, about thirty and alive, descend from the masons and cooks who went on. The castle's cook still lowers their food to <lodge>, by an old order that runs "until the work is done". So it never is, and they have no wish to leave. The dead shout at them, but will not hit family.
  - Every invoice and warning has gone up in the basket, and been passed to the lawyers. They take the warnings for a bargaining ploy, and have not troubled the duchess.
without: [Offering chapel, Ossuary, Sand chamber, False tomb, Treasury, Scythe, Dart mourners, Tomb beetle, Robber's rod, Ferryman's fare, Heart scarab, Grave asp, Clay guardian, Red dust, Tilting slab, Hired mourner, Death mask, Advance obituary, Jar room, Jar of burial resin, Lapis collar, Alabaster lamp, Mouth opener, Boat hall, Libation well, Embalming room, Guard chamber]
rooms:
  - name: Broken seal
    aka: [Tomb porch, Robbers' breach]
    entrance: true
    door: {kind: open, text: breach}
    size: [small, medium]
    looks:
      - glance: The lawyers' men have broken through a **wall** three feet thick, and run, leaving their crowbars.
        details: ["**Wall:** It was built from outside. Four hundred men with picks never marked it, since that would have been walking off the job."]
        props: {cover: the broken wall, small-things: the stone chips}
        marks: [rubble]
    drawn:
      - {name: wall, outline: breach, at: near}
      - {mark: rubble, at: left}
      - {mark: bones, name: paymaster, at: far-right}
  - id: picket
    name: Picket line
    aka: [Processional way]
    zone: The mourners' rooms
    adjoins: [Broken seal]
    door: {kind: arch, text: placarded arch}
    size: [medium]
    purpose: passage
    looks:
      - glance: The mourners' way has a cold brazier, a stack of placards, and a **chalk line** on the floor.
        details: ["**Chalk line:** Any visitor who steps over is a scab, whom strikers may hit. It stops short of the wall, and going round is allowed."]
        props: {hearth: the brazier, small-things: the placards}
        marks: [braziers]
    drawn:
      - {name: chalk line, outline: line, at: across, size: 2.6}
      - {mark: braziers, count: 1, at: far-left}
      - {outline: long, name: placards, at: right, size: [0.8, 0.3]}
  - id: pay
    name: Pay office
    aka: [Priest's cell]
    zone: The mourners' rooms
    adjoins: [Picket line]
    door: {text: door marked WAGES}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Two centuries of queueing have worn a groove in the floor. There is a counter, and the **pay chests** stand open.
        details: ["**Pay chests:** Gravel, under one layer of pennies. The strikers count them every Friday, and put them back."]
        props: {container: the chests, surface: the counter}
        marks: [counter, chest]
    drawn:
      - {name: counter, outline: counter, at: middle, size: [2.2, 0.4]}
      - {mark: chest, count: 3, at: far}
  - id: canteen
    name: Strike canteen
    aka: [Feast hall]
    zone: The mourners' rooms
    adjoins: [Picket line]
    door: {kind: arch, text: sooty arch}
    dead_end: true
    size: [medium]
    looks:
      - glance: Empty mugs line the funeral table, where the pickets take their breaks. The **hardship fund** is kept in a boot.
        details: ["**Hardship fund:** Buttons, teeth and <worth trifle>. Its treasurer voted to pull, and would change his vote on being shown a real week's wage going in."]
        props: {surface: the table, small-things: the mugs}
        marks: [long-table]
    drawn:
      - {mark: long-table, at: middle}
      - {name: fund, upon: long-table}
  - id: face
    name: Unfinished hall
    aka: [Painted hall]
    size: [large]
    zone: The household
    adjoins: [Picket line]
    door: {kind: arch, text: half-carved arch}
    purpose: hub
    looks:
      - glance: A scaffold fills one corner of the pillared hall, under a frieze with one **gap** in it. Everything else has been polished like glass.
        details: ["**Gap:** With the block from <lodge>, a mason could fill it in an hour. The wages then fall legally due."]
        props: {perch: the scaffolding, cover: the pillars}
        marks: [pillars]
    drawn:
      - {name: scaffold, outline: hatched, at: far-left, size: [2, 1]}
      - {mark: pillars, count: 6, at: two-rows}
  - id: niches
    name: Empty catacomb
    aka: [Catacomb]
    facts: [long]
    zone: The household
    adjoins: [Unfinished hall]
    door: {kind: open, text: unplastered doorway}
    common: false
    dead_end: false
    size: [medium, large]
    looks:
      - glance: The **niches** were meant for the king's servants. The Night Shift grows mushrooms on the floor, in what it would rather not discuss.
        details: ["**Niches:** They are dry, with stone pillows. A striker coaxed into trying one sleeps for three days, and leaves his vote with whoever tucked him in."]
        props: {shelving: the niches, perch: the top niches}
        marks: [niches, fungi]
    ways:
      - {to: lair, kind: crawl, text: new crack, note: "The pickets leave it alone, for fear of the slug. It is too tight for timber."}
    drawn:
      - {mark: niches, at: walls}
      - {mark: fungi, count: 3, at: along}
  - id: lodge
    name: Masons' lodge
    aka: [Masons' shop]
    zone: The household
    adjoins: [Unfinished hall]
    door: {text: beautifully hung door}
    dead_end: true
    size: [large]
    looks:
      - glance: There are rows of double bunks, and a stone **table** with a cloth down to the floor. A **basket** hangs in the shaft that brings food, water, lamp oil and air.
        details:
          - "**Table:** The last block. For eight generations it has been said to be on order."
          - "**Basket:** It bears one small person. A child who steals jam at midnight sometimes calls down it, and thinks that the warnings are a game. She is <heir>. She would come down for a dare, and be truly sorry."
        props: {shelving: the bunks, surface: the table}
        marks: [bunks, table]
    drawn:
      - {name: table, outline: block, at: middle, size: [0.8, 0.5]}
      - {name: kitchen shaft, outline: overhead, at: far, size: 0.5}
      - {mark: bunks, count: 16, at: sides}
      - {mark: bell, name: dinner bell, at: near-left, size: 0.5}
  - id: tools
    name: Tool store
    zone: The household
    adjoins: [Unfinished hall]
    door: {text: slatted door}
    dead_end: true
    size: [small]
    looks:
      - glance: Spare **picks** lie on shelves, with a signing-out slate and a bucket of flattened **whistles**.
        details:
          - "**Picks:** Whoever signs for one has worked here, and is a member."
          - "**Whistles:** Both sides blew them, until nobody had a plate left. They were given up by treaty."
        props: {shelving: the shelves, small-things: the wedges}
        marks: [shelves]
    drawn:
      - {mark: shelves, at: walls}
  - id: sap
    name: Strikers' sap
    aka: [Antechamber]
    zone: The sealed rooms
    adjoins: [Unfinished hall]
    door: {kind: arch, text: defaced funeral arch}
    purpose: passage
    size: [medium, large]
    looks:
      - glance: The king's antechamber is banked to the roof with **spoil** from the digging.
        details: ["**Spoil:** A gilt spoon (<worth modest>) has come down in it, through a crack from the castle. It is labelled Lost Property."]
        props: {cover: the spoil}
        marks: [rubble]
    drawn:
      - {mark: heap, name: spoil, count: 4, at: corners, size: 1.2}
      - {name: cracked roof, outline: overhead, at: middle, size: 1.4, trap: true}
  - id: king
    name: Burial chamber
    zone: The sealed rooms
    adjoins: [Strikers' sap]
    door: {text: red granite door}
    dead_end: true
    shape: octagon
    size: [medium, large]
    looks:
      - glance: The king's **coffin** is black with tarnish. It is snoring.
        details:
          - "**Coffin:** Badly melted silver pennies (<worth 3000>). It is a load for twelve."
          - "**The king:** Dead, and has slept through two centuries of chanting. Tipped out, he will sign anything and apologise to anybody, once he is promised another bed."
        props: {cover: the coffin}
        marks: [tomb]
    drawn:
      - {mark: slab, at: middle, size: 1.8}
      - {mark: tomb, name: coffin, upon: slab}
  - id: committee
    name: Committee room
    zone: The sealed rooms
    adjoins: [Strikers' sap]
    door: {kind: curtain, text: hung shroud}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Slates of minutes fill the shelves that were cut for the king's treasure. The **rules** lie on a barrel, by a crate marked SICK BAY.
        details:
          - "**Rules:** Only the dead may vote. A question that has been settled can be put again only by a new member, and there has not been one for some time."
          - "**Sick bay:** It holds a striker who lent his legs to a picket, and so missed the vote. Carried to <lair>, he votes as his bearer asks."
        props: {surface: the barrel, small-things: the slates}
        marks: [shelves, barrels]
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {mark: barrels, name: rules, count: 1, at: middle}
      - {mark: crates, name: sick bay, count: 1, at: near-left}
lair:
  name: Meeting hall
  aka: [Throne room]
  adjoins: [Strikers' sap]
  door: {kind: open, text: raw new cutting}
  size: [large]
  tags: [work]
  walls: cave
  dead_end: false
  looks:
    - glance: A **banner** sewn from dust sheets hangs among **pit props**, each with a rope tied round its foot.
      details:
        - "**Banner:** It reads A FAIR DAY'S PAY. Most of the four hundred stand packed round the walls, to save room, and vote from there."
        - "**Pit props:** They hold up the keep, now that the rock has been cut away. The ropes are to be led out to <sap>, and need forty to pull them. Cut ropes are knotted again within the hour."
      marks: [posts]
  drawn:
    - {mark: posts, name: pit props, count: 12, at: rows}
    - {name: banner, outline: panel, at: far}
layout:
  rooms:
    Broken seal: [48, 53, 5, 3]
    picket: [49, 45, 3, 7]
    pay: [44, 49, 4, 3]
    canteen: [53, 45, 5, 3]
    face: [47, 36, 7, 8]
    lodge: [39, 38, 7, 4]
    tools: [55, 41, 2, 3]
    niches: [55, 37, 7, 3]
    sap: [48, 29, 5, 5]
    king: [48, 23, 5, 5]
    committee: [43, 30, 4, 3]
    Meeting hall: [55, 28, 8, 7]
works:
  - from: Unfinished hall
    to: Meeting hall
    by: ""
    cause: "**Scaffold:** Its six great timbers would shore up <there>. Without it, the gap cannot be reached."
    effect: "**Shoring:** Six timbers from <there>, wedged in by masons, would hold the keep until the feast was over."
  - from: Masons' lodge
    to: Unfinished hall
    by: ""
    cause: "**Dinner bell:** It empties <there> of masons for ten minutes, and fills this room."
    effect: "**Dinner:** The masons drop everything for the bell in <there>."
lock:
  door: red granite door
  key: Paymaster's key
  text: The strikers have left it alone, as it is not theirs, and the Night Shift for fear of a settlement.
  force: Cutting round it takes two hours, and is scab's work.
  to: [king]
  at: [pay]
  found: on a hook under the counter
traps:
  - name: Half-hung lintel
    at: [Chariot room, Consort's tomb]
    tell: A great **stone** hangs in a sling, where it was when the strike was called.
    trigger: Brushing the rope, which is two hundred years old.
    effect: Failing <save dodge>, whoever is beneath takes <harm serious>. A striker comes to take a statement.
    bypass: Keep to the wall, as the footprints do.
people:
  - {id: heir, name: Isaude, role: the young duchess, where: elsewhere}
  - {id: lawyer, role: the junior guardian, where: pay, seen: "**<lawyer>**, a lawyer with a hamper, is first in the queue.", text: "Came on Tuesday to fetch the contract, and has been told ever since that somebody will be along shortly. Is empowered to pay in full, once the work is finished. Has a niece going to the feast."}
  - {id: convenor, name: Brother Shin, role: captain of the pickets, where: picket, seen: "**Brother Shin** is warming his hands out of habit.", text: "Voted against the pull, children being involved. Would second a motion. Asks pointedly whether the party have seen <tools>."}
  - {id: ganger, role: ganger of the Night Shift, where: face, seen: "**<ganger>**, alive and very pale, is polishing a trowel.", text: "Loses the dinners if the keep falls, and also if the job ends. Went out to warn the town, saw the sky, and would not stand under it. Would set the block, or carry anything, if promised the castle's repairs."}
creatures:
  - name: Flying picket
    plural: Flying pickets
    at: [sap]
    number: 1d3+1
    level: 1
    role: skirmisher
    size: tiny
    being: undead
    moves: [fly]
    attack: butt
    look: Skulls in caps, posted to check membership.
    wants: [to see everybody's pick]
    special: They butt anybody who has no pick, shouting "Management!", and heckle masons until they put down any timber. A bag silences one.
    doing:
      - <count> **flying pickets** are circling at head height.
    wandering: 1d3+1 **flying pickets**, in close formation.
  - name: Lime slug
    at: [niches]
    level: 4
    role: brute
    size: large
    moves: [slow]
    attack: rasp
    look: Six feet of grey muscle, kept to stop the dead from picketing the mushrooms.
    wants: [chalk or bone]
    special: The masons keep it to scare off pickets. It will follow a chalk line anywhere, eating it.
    doing: [A tethered **lime slug** is eating a slogan off the wall.]
factions:
  - name: The Amalgamated Dead
    creature:
      name: Striker
      plural: Strikers
      number: 1d4+2
      level: 1
      being: undead
      role: minion
      attack: placard
      look: Skeletons in caps, with rock dust in every joint.
      special: Visitors who carry no tool are sent to wait in <pay>. A crowbar will do.
      doing:
        - <count> **strikers** are taking a show of hands, some of them spare.
        - <count> **strikers** are standing about, doing no work, with great discipline.
      wandering: 1d4+2 **strikers**, collecting for the hardship fund.
    wants: their wages, to the penny
    offers: a hearing, to any member
    views:
      The Night Shift: Blacklegs, and the children of blacklegs.
    signs:
      - ONE OUT, ALL OUT is daubed across the wall.
      - Picks have been laid down in a neat row.
      - A placard has been left face down, for later.
    leader: convenor
    next_move: They picket the scaffold in <face>.
  - name: The Night Shift
    creature:
      name: Night mason
      plural: Night masons
      number: 1d4+1
      level: 2
      attack: trowel
      look: Short, pale descendants of the few masons and cooks who went on working.
      special: They were expelled from the union at birth. Asked how the job is going, they suck their teeth.
      doing:
        - <count> **night masons** are repointing a joint that was perfectly good.
      wandering: 1d4+1 **night masons**, carrying a plank about, so as to be seen carrying it.
    wants: to finish the tomb, though perhaps not this year
    offers: a meal, and twelve strong backs
    views:
      The Amalgamated Dead: Our own great-uncles, and bone idle.
    signs:
      - A stretch of wall has been freshly and beautifully pointed.
      - The word SCAB has been half scrubbed off the floor.
      - Warm tea stands in a can on a ledge.
    leader: ganger
    next_move: They send up another warning, with the dirty plates.
rule:
  text: When a works whistle blows, all in earshot who ever worked here stop for one round, and let go of what they hold. No other whistling will do.
  taught:
    at: [entrance]
    glance: A striker has left an arm here to mind the hole, holding a mug. A **works whistle** has fallen out of the mortar.
    details: ["**Works whistle:** Blow it, and the arm drops the mug. It is the last one in the tomb that works."]
  tested:
    at: [sap]
    glance: Two **dead labourers** are holding up a cracked part of the roof.
    details:
      - "**Dead labourers:** Safety cover, exempt from the strike. A whistle blown in this room makes them let go, and everybody here takes <harm serious>."
  usable: "**Tea break:** A whistle makes him drop his hammer, and take off his cap, contract and all. After two breaks he stops his ear holes with clay."
scenes:
  - at: [Consort's tomb]
    glance: The queen's **petition** is cut in a corner.
    details: ["**Petition:** She begged him to pay the men. Read out in <lair>, it brings off every cap but the Steward's, and changes one vote."]
  - at: [Chariot room]
    glance: The **funeral sledge** has been left here.
    details: ["**Funeral sledge:** It brought the coffin in. With it, four people can drag that load from <king> to <lair>."]
  - at: [Chariot room]
    glance: "**Buckets** stand under a drip from the castle."
    details: ["**Buckets:** The drip has doubled since the digging. <ganger> has priced the repair, for fun, at ninety years' work."]
  - at: [Consort's tomb]
    glance: An **invoice** to the king is pinned up.
    details: ["**Invoice:** It came back in the basket, stamped Not Yet Due by the guardians' firm. <heir> has never seen one."]
  - at: [Consort's tomb, Chariot room]
    glance: A **slip of glass** is cemented across a crack.
    details: ["**Slip of glass:** The strikers' gauge. It snaps ten minutes before any fall."]
signs:
  faint: [Singing comes through the rock., <small-things> have been left exactly where the work stopped., Dust sifts down on <surface>.]
  plain: [A list of demands is nailed to <post>., A castle spoon has fallen through a crack., "A dropped slate says AYE, rubbed out twice."]
  strong: [The castle's cooks can be heard overhead., A scrap of the castle's carpet hangs from a crack., A great many voices say "Aye".]
clues:
  - tells: truth
    at: [entrance]
    glance: A **courtier's skeleton** sits inside, with its knuckles worn away.
    text: "**Courtier's skeleton:** The royal paymaster, still holding the king's last orders."
    handout: Tell them the money is in the burial chamber. In a sense it is, as I shall be lying in it. When they are all inside, give the masons outside the signal. You will of course be let out.
  - tells: weakness
    at: [picket]
    glance: A **handbill** has been stuck up with clay.
    text: "**Handbill:** It calls a last meeting in <lair>."
    handout: BROTHERS. Two hundred years of asking nicely. The props come out at midwinter. Any member may speak against, on production of a pick.
  - tells: danger
    at: [pay]
    glance: A very long **taper** sticks out of a bag.
    text: "**Taper:** For burning the contract. With it is a blank form, by which whoever holds the taper accepts all hauntings."
  - tells: bargain
    at: [committee]
    glance: The **result of a vote** is chalked up.
    text: "**Result of a vote:** For pulling, 201. For waiting another year, 198. Absent, 1. One changed vote and the absentee would make a tie, and a tie leaves the props standing."
rumours:
  - {text: The tomb's builders were never seen to come out., truth: true}
  - {text: The pickets will not harm a visitor who carries a tool and respects their line., truth: true}
  - {text: The duchess has not been told what the contract says., truth: true}
  - {text: "The castle's cook lowers thirty dinners down a hole every day, by ancient order.", truth: true}
  - {text: The wages are still in the pay chests., truth: false}
  - {text: The dead scatter at the sight of a royal badge., truth: false}
countdown:
  - {when: After four hours, text: "Pickets chalk a line round the scaffold in <face>, and leave no way round. The lime slug could eat it."}
  - {when: After twelve hours, text: "A prop is tested in <lair>, and the castle's laundry arrives."}
  - {when: After a day, text: "<lawyer> is called from <pay> at last, and given a seat under the keep."}
  - {when: After two days, text: "The pudding is lit. In <lair>, the Steward calls for volunteers to pull."}
endings:
  - "**Pay them.** It takes the coffin and a royal apology, or the last block and the lawyer's signature. They shore up the castle and lie down. The Night Shift, and perhaps the old king, move in with the duchess."
  - "**Burn the contract.** The castle stands, on props, and the guardians pay the party. Four hundred spirits see to it that nobody in the party ever gets a workman to come again."
  - "**Win the vote.** The pull is put off for a year. The party are now the negotiating committee."
