occupants: [undead]
brings_band: true
titles: [The Round Robin, Spare Parts, Wear and Tear at <site-name>]
was: The wardens of <site-name> swore to walk their rounds until its owner came back. That was three centuries ago, and dying has not let them off. They have never troubled <town>, two hours away.
wrong: Walking wears out bones. The wardens mended themselves with robbers, until robbers stopped coming. Last week <villain>, their captain, had one warden broken up for spares, chosen by lot. Half of the rest put on torn armbands, and followed <rebel>.
now: The rebel wants no more lots, and would get bones from <town> instead, where people have plenty. <villain> has seized the mutineers' signed oath, which has three more marks than there are armbands.
hook: The dead wardens of the vault have fallen out, and a shepherd has been stopped at its gate and measured. <mayor> offers <worth rich> for the round robin, the oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
failure: The mutineers win, and march on <town> with a list of sizes.
way_in: A paved road runs into a hillside. A sign has been hung on the gate, saying TREASURE, UNGUARDED.
throughout: Dry and dark. The rounds have worn a path from room to room, which is white with bone dust.
bounds: The vault is cut deep in the hill, and has one gate. The rounds were laid out to listen for tunnellers. A pick makes a foot an hour, and brings wardens of both sides.
zones:
  The wards: The wardens' quarters, now divided between two sides.
  The gauntlet: Where robbers were caught, judged and sorted.
  The strongrooms: The captain's post.
routine:
  - There are about thirty wardens. By their oath, none may pass the gate unless most of them vote for it. Each morning they vote in <lots>, and each morning it is a tie. Between times both sides take turns at the same rounds, a few at a time.
  - Each side wants strangers, to do what it will not do to old comrades. So the party are worth more whole, for now.
goal:
  text: <villain> keeps it between two ribs. It is the mutineers' oath, signed with marks in a circle so that nobody is first. The three extra marks are those of the attendants here, who dare not vote as they signed. Burn it, and the rebel wins the next vote.
without: [Chequered hall, Chasm bridge, Mirror room, Counting room, Cursed store, Founder's hall, Warded chamber, Falling block, Fire spout, Drop cage, Honest step, Birdlime, Mimic, Iron warden, Coin beetle, Sweeper, Pawned crown, Gold ingot, Bag of uncut rubies, Deed box, Key to the vault's other key, Skeleton key, Warden's lantern, Folding pole, Miser's ring]
rooms:
  - name: Gatehouse
    size: [small]
    suits: []
    dead_end: false
    drawn:
      - {name: line, outline: barrier, toward: outside, size: 1.4}
      - {mark: chairs, name: stool, count: 1, at: right}
      - {name: score, outline: panel, at: right}
    looks:
      - glance: "The gate has been wedged open, in hope. A **line** is cut across the sill."
        details:
          - "**Line:** No warden may cross it without a vote. Toe marks crowd its inner edge."
        marks: [benches]
  - id: camp
    name: Gate barracks
    zone: The wards
    adjoins: [Gatehouse]
    size: [medium]
    suits: []
    aka: [Barracks]
    drawn:
      - {name: barricade, outline: breach, toward: Gatehouse}
      - {name: plan, outline: dotted, at: middle, size: 1}
      - {mark: bunks, count: 4, at: far}
    looks:
      - glance: "The mutineers have moved here, to be near the gate. Half of the bunks have gone into a **barricade**."
        details:
          - "**Barricade:** It has a gap, for going on duty. Friends on the other side come to it to lend a knee."
        marks: [bunks, crates]
  - id: search
    name: Search hall
    adjoins: [Gatehouse]
    size: [medium]
    suits: [watch]
    dead_end: false
    drawn:
      - {mark: table, count: 1, at: middle}
      - {name: callipers, upon: table}
    looks:
      - glance: "Callers were searched at this table. A pair of **callipers** lies on it."
        details:
          - "**Callipers:** Every caller's shins are measured, merely for the record."
        marks: [table]
  - id: guard
    name: Guardroom
    adjoins: [Search hall]
    size: [medium]
    suits: [sleep]
    dead_end: false
    drawn:
      - {mark: racks, name: crutches, at: far}
      - {mark: benches, count: 5, at: walls}
    looks:
      - glance: "Worn-out wardens are propped along the benches, by a rack of **crutches**."
        details:
          - "**Crutches:** Cut down from brooms. There are not enough, but it is against regulations to cut up a pike."
        marks: [benches, racks]
  - name: Armoury
    adjoins: [Guardroom]
    size: [small]
    suits: []
    dead_end: false
    ways:
      - {to: store, kind: open, text: worn passage, note: "The rounds come home this way, every few minutes, and there is nowhere to hide."}
    drawn:
      - {mark: racks, count: 4, at: sides}
    looks:
      - glance: "The racks hold ash **pike shafts**, still sound."
        details:
          - "**Pike shafts:** Enough to make everyone new legs, given a lathe and a turner."
        marks: [racks]
  - id: gallery
    name: Gallery
    adjoins: [Search hall]
    size: [large]
    suits: []
    dead_end: false
    facts: [long]
    drawn:
      - {name: blade slot, outline: hatched, at: middle, size: [3, 0.3], trap: true}
      - {name: figures, outline: round, count: 2, at: far, size: 0.4}
      - {mark: pillars, count: 8, at: sides}
    looks:
      - glance: "The **warnings** on the pillars have been plastered over."
        details:
          - "**Warnings:** The wardens feared that they were putting people off."
        marks: [pillars]
  - id: works
    name: Trap works
    adjoins: [Gallery]
    size: [medium]
    suits: []
    drawn:
      - {mark: workbench, name: lathe, at: far}
      - {mark: machinery, name: brake, toward: gallery}
    looks:
      - glance: "Weights and chains fill the room. There is a treadle **lathe**, for making pulleys."
        details:
          - "**Lathe:** It works. A turner could make a leg on it in half an hour."
        marks: [machinery, workbench]
  - id: lots
    name: Hall of statues
    zone: The gauntlet
    adjoins: [Gallery]
    size: [large]
    suits: []
    dead_end: false
    drawn:
      - {mark: table, count: 1, at: middle}
      - {name: helmet, upon: table}
      - {mark: statue, count: 4, at: corners}
    looks:
      - glance: "Statues of the owner look down on a **table**, with a saw and an empty helmet on it."
        details:
          - "**Table:** The loser of the lot was shared out here. No warden will strike a blow in this room, and either leader will come to it for a parley."
        marks: [statue, table]
  - id: store
    name: Bone store
    adjoins: [Hall of statues]
    size: [small]
    suits: []
    aka: [Trophy room]
    dead_end: false
    door: {text: plank door}
    drawn:
      - {mark: shelves, count: 2, at: walls}
      - {mark: heap, name: gear}
    looks:
      - glance: "The **shelves** are labelled Shins, Hips and Sundry, and are bare. Robbers' **gear** lies in a heap."
        details:
          - "**Shelves:** The last entry on the tally is forty years old."
          - "**Gear:** Rope, crowbars and a set of silver picklocks (<worth modest>). The wardens wanted only the owners."
        marks: [shelves]
  - id: cells
    name: Cells
    adjoins: [Hall of statues]
    size: [medium]
    suits: [captives]
    drawn:
      - {mark: cells, count: 3, at: far}
      - {name: milk, at: near-left}
    looks:
      - glance: "There are barred cells, and a jug of **milk**."
        details:
          - "**Milk:** The envoy's family leave it at the gate, with bread. The wardens see that it is all drunk, as it is good for the bones."
        marks: [cells]
  - id: great
    name: Great lock
    adjoins: [Hall of statues]
    size: [small]
    suits: []
    dead_end: false
    drawn:
      - {mark: wheel, name: wheels, count: 2, toward: lair, size: 0.8}
    looks:
      - glance: "Huge **wheels** work the bolts of the treasury, which are drawn back. Its door stands ajar."
        details:
          - "**Wheels:** Nobody has the wrists to turn them any more. Two living people could."
        marks: [machinery]
lair:
  name: Treasury
  zone: The strongrooms
  adjoins: [Great lock]
  size: [large]
  shape: octagon
  drawn:
    - {mark: table, count: 1, at: middle}
    - {name: bag of lots, upon: table}
    - {mark: chest, count: 7, at: walls}
  looks:
    - glance: "Three **attendants** stand among sealed **chests**, not looking at each other. A **bag of lots** lies on a table."
      details:
        - "**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them."
        - "**Chests:** The owner took nearly everything, and left some plate (<worth rich>). Both sides would unite against a thief."
        - "**Bag of lots:** The black pebble is notched, and the captain's favourites were told."
      marks: [chest, table]
layout:
  rooms:
    Gatehouse: [48, 52, 3, 3]
    camp: [42, 52, 5, 4]
    search: [47, 47, 5, 4]
    guard: [54, 46, 5, 4]
    Armoury: [55, 39, 3, 3]
    gallery: [41, 35, 3, 10]
    works: [36, 38, 4, 3]
    lots: [46, 26, 7, 5]
    store: [55, 27, 3, 3]
    cells: [47, 22, 5, 3]
    great: [48, 33, 3, 3]
    Treasury: [47, 37, 5, 5]
  tunnels:
    - {from: search, to: gallery, via: [[42, 48]]}
    - {from: gallery, to: lots, via: [[42, 28]]}
works:
  - from: Great lock
    to: Treasury
    by: ""
    cause: "**Bolts:** Shot, they shut the captain in <there>, and out of the vote."
    effect: "**Door:** Its bolts are worked only from <there>."
  - {from: Trap works, to: Gallery, by: "", cause: "**Brake:** It stops the blade in <there>, or lets it go at will.", effect: "**Chain:** It drives the blade, from <there>."}
lock:
  door: barred gate
  key: Cell key
  text: It is worn as thin as a leaf.
  force: The bars bend with <check force>, and the next round comes to look.
  to: [cells]
  at: [guard]
  found: hung on a crutch
traps: []
people:
  - id: envoy
    role: the town's envoy, a wood turner
    where: cells
    text: Promised the town's support to both sides, and was overheard. Has since offered to make wooden legs, but the captain calls them not regulation. One warden seen walking well on a pair would win over most of the rest.
  - id: rebel
    role: once the sergeant, who leads the Torn
    seen: "**<rebel>**, a skeleton in a torn armband, is binding up a follower's ankle."
    text: Had to saw up the friend who drew the black lot, and was issued with one of the feet. Is brave, fair and loved, and will fillet <town> without a thought. Thinks wooden legs a trick, but would try one.
band:
  wants: the mutiny put down, and the rounds kept up
  offers: <worth modest> each, for the rebel in pieces
  next_move: They get ready for another drawing.
  view: Traitors, with some very good knees among them.
  seen: "**<villain>**, captain of the wardens, paces up and down on two excellent legs."
  talk: Says that one warden a year is better than a massacre, and is right. Will change the regulations only if outvoted.
  fights: Strikes at the head, so as not to spoil anything useful.
  alarm: Pike butts are knocked on the floor. In two minutes those in <sleep> arrive, on crutches.
  posts:
    watch: {doing: "on guard, leaning on each other", text: "They ask which side the party are for. Friends of the captain are told about the blade in <gallery>."}
    sleep: {doing: sharing out one good pair of feet, text: "They cannot run. They expect to lose the next drawing, and would try anything else."}
  wandering: [limping the rounds, "wardens who never dried out properly, sweeping up the others' dust", "once the wardens' cooks, admiring the party's legs"]
factions:
  - name: The Torn
    creature:
      being: undead
      look: Skeleton wardens in torn armbands, splinted with string.
    wants: the round robin burnt, and the vote won
    offers: to spare any household that the party name
    next_move: They try to talk a loyal warden round, before the vote.
rule:
  text: By the wardens' custom, anyone in a fight may cry "Count!" All stop for a round and take sides, and the smaller side must give ground. Strangers count in this, though not in the morning vote. Nobody may call twice in one fight.
  taught:
    at: [entrance]
    glance: A **score** is chalked on the wall.
    details: ["**Score:** COUNT CALLED, 4 TO 3, NOTHING BROKEN. THE THREE WITHDREW."]
  tested:
    at: [gallery]
    glance: A **slot** crosses the floor. Two **figures** in armbands stand beyond it.
    details: ["**Slot:** Flesh is heavy enough to trip the blade in it (<harm serious>, or <save dodge>). Bones are not.", "**Figures:** Empty armour, with which the Torn once swelled a count. It would still pass for two."]
  usable: "**Count:** It binds <villain> too, who has the three attendants. They change sides if the round robin is burnt first."
signs:
  faint: ["A toe bone has been swept into a corner.", "The name <rebel> has been scratched on <surface>, and struck out.", "A wisp of string has caught on <post>."]
  plain: ["TRAITOR is chalked here, and under it, in the same hand, SORRY.", "A splint has been dropped here.", "A tally of votes is chalked here. Each is a tie."]
  strong: ["A notice says that lots will be drawn again, once the mutiny is over.", "A notice forbids unnecessary walking.", "A saw has been sharpened here."]
clues:
  - {tells: bargain, at: [entrance], glance: "A **stool** has been left here.", text: "**Stool:** The envoy's own work, brought as a gift. One leg has been pulled off, and tried against a shin."}
  - {tells: danger, at: [camp], glance: "A **plan** of <town> is chalked on the floor.", text: "**Plan:** Each house is marked Tall, Middling or Child."}
  - tells: weakness
    at: [lots]
    glance: A **note** is hidden in the helmet's lining.
    handout: We three signed and we meant it. But if we stir, the captain will look closely at that paper, and we shall be spares. Burn it, and we are with you.
  - {tells: truth, at: [great], glance: "Two **pebbles** have been hidden behind a wheel.", text: "**Pebbles:** One is notched, for a favourite to practise on. Shown these and the bag in <lair>, even the loyal would vote <villain> out."}
rumours:
  - {text: "Nobody has tried to rob the vault for forty years.", truth: true}
  - {text: "The wardens used to be heard marching. Now it is more of a scraping.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "<envoy> makes the best chair legs in the district.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Nothing could ever let them past the gate.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn come to <search> to ask for the party's answer."}
  - {when: After six hours, text: "Both sides call at <cells>, to put in for the envoy's legs."}
  - {when: After twelve hours, text: "<villain> makes out one mark, and has that attendant broken up in <lair>. The other two have had enough."}
  - {when: Next morning, text: "The Torn win the vote in <lots>, and march."}
endings:
  - "**Back <villain>.** <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. <town> has until morning to bar its doors, or to offer up its churchyard."
  - "**Put them on wooden legs.** The mutiny ends, and <envoy> has a contract for ever. On still nights the rounds can be heard in <town>."
scenes:
  - {at: [Mess hall], glance: "A **pot** of glue stands here.", details: ["**Pot:** Both sides use it. A mend lasts about a mile."]}
  - {at: [Kennels], glance: "The dogs' **collars** lie empty.", details: ["**Collars:** The dogs were used up first. One warden still scratches."]}
  - {at: [Storeroom], glance: "A ball of **string** is nearly used up.", details: ["**String:** Any warden would answer a question for more."]}
  - {at: [Well room], glance: "A **drag hook** lies by the well.", details: ["**Drag hook:** A robber fell in once, and has all been used."]}
  - {at: [False treasury], glance: "The false **gold** has been freshly painted.", details: ["**Gold:** Lead, and bait for robbers who do not come."]}
