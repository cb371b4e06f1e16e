name: The great strike
about: The dead builders of a king's tomb want their wages, and are undermining the castle.
themes: [dungeon]
site: tomb
tone: wry

titles: [The Long Strike, Back Pay, No Work on the King's Tomb]
tags: [work, tomb]
names: {sovereign: king}
was: Four hundred labourers dug a king's tomb into the crag under his castle, on a promise of wages when it was done.
wrong: The king found it cheaper to have them sealed in at his funeral, two centuries ago. They held a meeting, and resolved not to lie down until they were paid.
now: <villain> has lost patience and is leading the dead in undermining the castle. He wants the wages, or the king's heir down here to explain.
hook: Cracks are opening in the castle, and there is singing under the cellars. <heir>, the young duchess, offers <worth 500> for <goal>, which her lawyers say will end the matter.
failure: In two days the keep drops sixty feet during the midwinter feast, with the town's children inside it for the pudding.
villain:
  name: The Shop Steward
  unique: true
  look: A skeleton in a flat cap, with a jaw worn loose by speeches.
  wants:
    - four hundred men's wages, and an apology
  doing:
    - "**The Shop Steward** is addressing a meeting from the top of a bucket."
    - "**The Shop Steward** is reading the minutes of the last nine thousand meetings."
  special: "In a fight, 1d2 strikers come to him each round, tools or no tools. He is bound by the rule book: anyone holding a pick may propose a motion, and he must stop for the vote."
  level: 6
  role: leader
  being: undead
  attack: sledgehammer
goal:
  name: The king's contract
  text: The Steward keeps it in his cap. Burned, it releases the dead unpaid and howling. Honoured, it costs <worth 4000> with interest, and they shore up the castle before they go.
throughout: Dry, dark and almost finished. The tools lie where they were put down. Grit sifts from new cracks, and slow singing carries through the rock.
way_in: A goat path leads round the foot of the castle crag.
zones:
  The mourners' rooms: {name: The site offices, about: "Meant for mourners, and still used by the builders."}
  The household: {name: The works, about: Very nearly done.}
  The sealed rooms: {name: Under the keep, about: "The king's end, where the cracks are worst."}
routine:
  - "The strikers take turns on <picket>, and will not leave the job unpaid. They know where the silver is, but helping themselves would be theft: it must be handed over."
  - The Night Shift descends from a few masons and cooks who went on working, and will not leave a job unfinished. It sleeps in <lodge>, and eats mushrooms and what the castle does not miss. The dead shout at them but never touch them, since they carry tools.
  - The Steward could pull today. The motion said midwinter, and he is bound by it.
without: [Offering chapel, Ossuary, Sand chamber, False tomb, Treasury, Scythe, Dart mourners, Tomb beetle, Robber's rod, Ferryman's fare, Heart scarab, Grave asp, Clay guardian, Red dust, Tilting slab, Hired mourner, Death mask, Advance obituary, Jar room, Jar of burial resin, Lapis collar, Alabaster lamp, Mouth opener, Boat hall, Libation well, Embalming room, Guard chamber]
rooms:
  - name: Broken seal
    aka: [Tomb porch, Robbers' breach]
    entrance: true
    door: {kind: open, text: breach}
    size: [small, medium]
    looks:
      - glance: The duchess's men have broken through a **wall** three feet thick, and gone home.
        details: ["**Wall:** It was built from outside, in a hurry. They left two picks, which count as membership cards further in."]
        props: {cover: the broken wall, small-things: the stone chips}
        marks: [rubble]
  - id: picket
    name: Picket line
    aka: [Processional way]
    zone: The mourners' rooms
    adjoins: [Broken seal]
    door: {kind: arch, text: placarded arch}
    size: [small, medium]
    purpose: passage
    looks:
      - glance: A **chalk line** is drawn just inside the way in. Behind it are a cold brazier and a stack of placards.
        details: ["**Chalk line:** Any visitor who steps over is a scab to every striker thereafter. It stops a foot short of the wall, and going round is allowed."]
        props: {hearth: the brazier, small-things: the placards}
        marks: [braziers]
  - id: pay
    name: Pay office
    aka: [Priest's cell]
    zone: The mourners' rooms
    adjoins: [Picket line, Broken seal]
    door: {text: door marked WAGES}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: A queue of footprints is worn into the floor before a counter. Behind it stand the **pay chests**.
        details: ["**Pay chests:** Gravel, under one layer of pennies. A docket shows that the real wages were melted down for the coffin in <king>."]
        props: {container: the chests, surface: the counter}
        marks: [counter, chest]
  - name: Strike canteen
    aka: [Feast hall]
    zone: The mourners' rooms
    adjoins: [Picket line]
    door: {kind: arch, text: sooty arch}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Tin mugs hang over an empty tea urn. The **hardship fund** stands on the table, in a boot.
        details: ["**Hardship fund:** Buttons, teeth and <worth trifle>. Putting in real money changes one striker's vote, once."]
        props: {surface: the table, small-things: the mugs, container: the tea urn}
        marks: [long-table]
  - id: niches
    name: Empty catacomb
    aka: [Catacomb]
    size: [medium]
    facts: [long]
    zone: The household
    adjoins: [Picket line]
    door: {kind: open, text: unplastered doorway}
    purpose: passage
    looks:
      - glance: "Empty **niches** line the way, each with a labourer's name and a stone pillow. None has been lain in."
        details: ["**Niches:** They cut their own, for afterwards. A striker who is coaxed into trying one sleeps for a day, and leaves his vote with whoever tucked him in."]
        props: {shelving: the niches, perch: the top niches}
        marks: [niches]
  - id: face
    name: Unfinished hall
    aka: [Painted hall]
    size: [large]
    zone: The household
    adjoins: [Empty catacomb]
    door: {kind: arch, text: scaffolded arch}
    purpose: hub
    looks:
      - glance: A scaffold stands against the wall, at a frieze that lacks one **last block**. Spare timbers are stacked below.
        details: ["**Last block:** An hour would set it. The wages then fall legally due, and <lawyer> can sign for the duchess's share. The strikers will do no work until they are paid."]
        props: {perch: the scaffolding, cover: the timbers}
        marks: [workbench]
  - id: lodge
    name: Masons' lodge
    aka: [Masons' shop]
    zone: The household
    adjoins: [Unfinished hall, Empty catacomb]
    door: {text: beautifully hung door}
    suits: [sleep]
    dead_end: true
    size: [medium, large]
    looks:
      - glance: Rows of bunks face a stove and some mushroom trays. A **basket** hangs on a rope, under a crack in the roof.
        details: ["**Basket:** It bears one small child, who raids the castle pantry nightly. She would take a note to <heir>, past her lawyers, and bring an answer by morning."]
        props: {shelving: the bunks, hearth: the stove}
        marks: [bunks, stove]
  - id: sap
    name: Strikers' sap
    aka: [Antechamber]
    size: [medium]
    zone: The sealed rooms
    adjoins: [Unfinished hall]
    door: {kind: arch, text: defaced funeral arch}
    purpose: passage
    looks:
      - glance: This was the king's antechamber. Barrows of spoil stand under a crack, with a **slip of glass** cemented across it.
        details: ["**Slip of glass:** The strikers' gauge. It snaps ten minutes before any fall. Digging for the cause does not count as work."]
        props: {container: the barrows, cover: the spoil}
        marks: [rubble, cart]
  - id: king
    name: Burial chamber
    zone: The sealed rooms
    adjoins: [Strikers' sap]
    door: {text: red granite door}
    size: [medium]
    dead_end: true
    looks:
      - glance: The king's **coffin** is black with tarnish. It is snoring.
        details: ["**Coffin:** Solid silver (<worth 3000>), and a load for twelve, such as the Night Shift. It is the wages without the interest, which the dead would waive for an apology. Tipped out, the king will apologise to anybody, to be let back to sleep."]
        props: {cover: the coffin}
        marks: [tomb]
  - name: Tool store
    zone: The household
    adjoins: [Unfinished hall, Empty catacomb]
    door: {text: slatted door}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: Spare **picks** hang in racks, over a signing-out book.
        details: ["**Picks:** Enough for the party. Whoever signs for one has worked here, and the whistle binds them too."]
        props: {shelving: the racks, small-things: the wedges}
        marks: [racks]
  - name: Committee room
    zone: The sealed rooms
    adjoins: [Strikers' sap, Meeting hall]
    door: {kind: curtain, text: hung shroud}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: Slates of minutes are stacked to the roof, round a **rule book** on a barrel.
        details: ["**Rule book:** Rule 9: a vote may be taken again if an offer is made. Rule 10: whoever holds a pick may speak, but only the dead may vote."]
        props: {surface: the barrel, small-things: the slates}
        marks: [shelves, barrels]
lair:
  name: Meeting hall
  aka: [Throne room]
  adjoins: [Strikers' sap]
  door: {kind: open, text: raw new cutting}
  size: [large]
  dead_end: true
  tags: [work]
  looks:
    - glance: A **banner** sewn from shrouds hangs among rows of **pit props**, each with a rope tied round its foot.
      details:
        - "**Banner:** It reads A FAIR DAY'S PAY. Any dead labourer will follow whoever carries it. Most of the four hundred are stacked behind it, to save room, and vote from there."
        - "**Pit props:** They hold up the keep, now that the rock has been cut away. The ropes meet at one handle; six strong pulls would do it."
      marks: [posts]
works:
  - {from: Unfinished hall, to: Meeting hall, cause: "**Spare timbers:** Six, carried to <there>, would hold the castle for a week.", effect: "**Empty sockets:** Six timbers from <there> would make the ropes useless for a week."}
lock:
  door: red granite door
  key: Paymaster's key
  text: The strikers have left it alone, as it is not theirs.
  force: Cutting round it takes two hours, and is blackleg work. The Night Shift would do it in one.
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
  - {id: heir, role: the young duchess, where: elsewhere}
  - {id: lawyer, role: the duchess's lawyer, where: pay, seen: "**<lawyer>**, a lawyer with a hamper, has been told to wait here since Tuesday.", text: "Carries a tinderbox for the contract. Admits, if pressed, that the duchess would pay if she knew. Can sign for <worth 1000> of hers, but only once the last block is set in <face>."}
  - {id: convenor, name: Brother Shin, role: captain of the pickets, where: picket, seen: "**Brother Shin** is warming his finger bones out of habit.", text: "Thinks that the Steward has gone too far, children being involved. Voted against the pull, and will second any motion."}
  - {id: ganger, role: ganger of the Night Shift, where: face, seen: "**<ganger>**, alive and very pale, is polishing a trowel.", text: "Like every ganger before, has put off the last block for fear of what comes after. Will set it if offered another job."}
creatures:
  - name: Flying picket
    plural: Flying pickets
    at: [Strikers' sap, Committee room]
    number: 1d3+1
    level: 1
    role: skirmisher
    size: tiny
    being: undead
    moves: [fly]
    attack: butt
    look: Skulls in caps, posted to check membership.
    wants: [to see everybody's pick]
    special: One follows whoever has none, shouting "Management!", so that nobody is surprised by them. A bag silences it.
    doing:
      - <count> **flying pickets** are circling at head height.
    wandering: 1d3+1 **flying pickets**, in close formation.
  - name: Lime slug
    at: [Chariot room, niches]
    level: 4
    role: brute
    size: large
    moves: [slow]
    attack: rasp
    look: Six feet of grey muscle, let in by the digging.
    wants: [chalk or bone]
    special: It will follow a chalk line anywhere, eating it. The strikers are terrified of it, and one would change his vote to see it salted.
    doing: [A **lime slug** is eating a slogan off the wall.]
    wandering: A **lime slug**, with a flat cap stuck to it.
factions:
  - name: The Amalgamated Dead
    creature:
      name: Striker
      plural: Strikers
      number: 1d6+1
      level: 1
      being: undead
      role: minion
      attack: placard
      look: Skeletons in caps, with rock dust in every joint.
      special: They never harm anyone who is carrying a tool, unless that person has crossed their line.
      doing:
        - <count> **strikers** are taking a show of hands, some of them spare.
        - <count> **strikers** are standing about, doing no work, with great discipline.
      wandering: 1d6+1 **strikers**, collecting for the hardship fund.
    wants: their wages, to the penny
    offers: membership, and a pick to prove it
    views:
      The Night Shift: Blacklegs, and the sons of blacklegs.
    signs:
      - ONE OUT, ALL OUT is daubed across the wall.
      - Picks have been laid down in a neat row.
      - A placard has been left face down, for later.
    leader: convenor
    next_move: They picket <face> and stop the work.
  - name: The Night Shift
    creature:
      name: Night mason
      plural: Night masons
      number: 1d4+1
      level: 2
      attack: trowel
      look: Short, pale descendants of the few masons and cooks who went on working.
      special: They hear hollows through ten feet of rock, and can open a crawlway in an hour.
      doing:
        - <count> **night masons** are repointing a joint that was perfectly good.
        - <count> **night masons** are eating lunch with their backs to a rude slogan.
      wandering: 1d4+1 **night masons**, carrying a very long beam round a corner.
    wants: to finish the tomb, though perhaps not this year
    offers: a crawlway dug to any neighbouring room
    views:
      The Amalgamated Dead: Our own great-uncles, and bone idle.
    signs:
      - A stretch of wall has been freshly and beautifully pointed.
      - The word SCAB has been half scrubbed off the floor.
      - Warm tea stands in a can on a ledge.
    leader: ganger
    next_move: "They take out a prop in <lair>, as it is not on the plans."
rule:
  text: When a whistle blows, all who ever worked here stop for one round, and let go of what they hold.
  taught:
    at: [entrance]
    glance: A **tin whistle** hangs on a nail, by a builder's lost arm, which is holding out a mug.
    details: ["**Tin whistle:** Blow it, and the arm drops the mug. Nobody will miss the whistle."]
  tested:
    at: [niches]
    glance: Two **dead labourers** hold up the roof, over a plank with a **bellows** under it.
    details: ["**Dead labourers:** Safety cover, exempt from the strike. If they let go, all beneath take <harm serious>.", "**Bellows:** The old foreman's trick for catching early leavers: treading on the plank sounds a whistle. Everybody here steps over it."]
  usable: "**Tea break:** A whistle makes him drop his hammer and take off his cap, contract and all. After two breaks he stops his ear holes with clay."
scenes:
  - at: [Tool store]
    glance: A sign says SICK BAY, over a crate that holds a **casualty**.
    details: ["**Casualty:** A striker, who lent his legs to a picket. Carried to <lair>, he votes as his bearer asks."]
  - at: [sap]
    glance: "**Buckets** stand under a drip from the castle."
    details: ["**Buckets:** The drip has doubled since the digging. Reminded of this, <ganger> lends men to carry the timbers."]
  - at: [Committee room]
    glance: An **invoice** to the king is pinned up.
    details: ["**Invoice:** Renewed every year, for <worth 4000>. A footnote waives the interest, a quarter of it, if the king says that he is sorry."]
  - at: [Consort's tomb]
    glance: The queen's **petition** is cut in a corner.
    details: ["**Petition:** She begged him to pay the men. Read out in <lair>, it brings off every cap, and changes one vote."]
  - at: [Chariot room]
    glance: The **funeral sledge** has been left here.
    details: ["**Funeral sledge:** It brought the coffin in. With it, four people can drag that load from <king> to <lair>."]
signs:
  faint: [Singing comes through the rock., <small-things> have been left exactly where the work stopped., Dust sifts down on <surface>.]
  plain: [A list of demands is nailed to <post>., A castle spoon has fallen through a crack., "A dropped slate says AYE, rubbed out twice."]
  strong: [The castle's cooks can be heard overhead., A scrap of the castle's carpet hangs from a crack., A great many voices say "Aye".]
clues:
  - tells: truth
    at: [entrance]
    glance: A **courtier's skeleton** sits against the wall, with its knuckles worn away.
    text: "**Courtier's skeleton:** The royal paymaster, still holding the king's last orders."
    handout: Tell them the money is in the burial chamber. In a sense it is, as I shall be lying in it. When they are all inside, you know what to do. You will of course be let out.
  - tells: weakness
    at: [picket]
    glance: A **handbill** has been stuck up with clay.
    text: "**Handbill:** The pickets give them to all comers. It calls a meeting in <lair>."
    handout: BROTHERS. Two hundred years of asking nicely. The props come out at midwinter. Any member may speak against, on production of a pick.
  - tells: danger
    at: [pay]
    glance: A **legal opinion** pokes out of a bag, tied in pink tape.
    text: "**Legal opinion:** <lawyer>'s. Burning <goal> ends the debt, and looses four hundred spirits on whoever holds the match. It advises using contractors."
  - tells: bargain
    at: [Committee room, Strikers' sap, face]
    glance: The **result of a vote** is chalked up.
    text: "**Result of a vote:** The tellers chalked it. For pulling, 201. For waiting another year, 199. Two changed votes would do it, and somebody to move the motion."
rumours:
  - {text: The tomb's builders were never seen to come out., truth: true}
  - {text: The pickets will not harm anyone who carries a tool and respects their line., truth: true}
  - {text: The duchess has not been told what the contract says., truth: true}
  - {text: "Somebody under the castle has been stealing from its pantry for generations.", truth: true}
  - {text: The wages are still in the pay chests., truth: false}
  - {text: The dead scatter at the sight of a royal badge., truth: false}
countdown:
  - {when: After four hours, text: "Pickets close <face>. They chalk a line round the timber, and leave no gap."}
  - {when: After twelve hours, text: "A prop comes out in <lair>, and the castle's laundry arrives."}
  - {when: After a day, text: "<lawyer> is taken from <pay> and tied to the handle."}
  - {when: After two days, text: "The pudding is lit. In <lair>, the Steward calls for volunteers to pull."}
endings:
  - "**Pay them with the coffin.** With an apology, or the duchess's money, it is enough. They shore up the castle and lie down. The old king moves in with the duchess."
  - "**Burn the contract.** The castle stands, on props, and the duchess pays the party. Four hundred spirits see to it that nobody in the party ever gets a workman to come again."
  - "**Win the vote.** The pull is put off for a year. The party are now the negotiating committee."
