occupants: [wizards]
hook: <digger>, a librarian, took a reading club into <site-name> to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have the librarian back, and the jack that holds the hole open taken out.
was: <site-name> stands in its own gardens, at the edge of <town>. Readers always complained of the draught. <digger>, an under-librarian, traced it to a crack in thin air, in the basement, and spent twelve years of rest days prising at it with a jack.
wrong: Four days ago it opened on a red desert, and the club went in for a picnic. Something huge chased three of them up a rock. <band> were sent for, and stayed the night to plan a rescue. But the thing calls, and whoever sleeps within hearing wakes up wanting to let it in.
now: <villain> has forgotten the rescue, and is having the gap jacked wider. The club's treasurer, who ran home with a shoe full of rubies, has given out that the three are dead, and that nothing more need be done.
way_in: A card on the door says CLOSED FOR IMPROVEMENTS. The lawn is pink with dust.
throughout: Warm, gritty and smelling of flint. Every loose paper has a stone on it. A very deep note never stops.
bounds: The windows are barred, against borrowers, and the basement has none. Sawing through a bar takes half an hour. The call carries all over the gardens, so it is not safe to camp there.
zones:
  The public rooms: Where shares are sold, and <band> sleep between shifts.
  Behind the desk: The works. Timber goes down from here, and gravel comes up.
  The closed shelves: Where nobody ever came, so that a person could work in peace.
routine:
  - Spells slide off the gap, so <band>, about a dozen, take turns to help <villain> at the jack in <lair>. They build up its footing with timber, and send up the red gravel that they dig from its sill. Only <digger> can mend the jack, and is kept in <cell>.
  - The treasurer has sold shares to some shopkeepers, the Claimants. They supply food and sawing, keep the gravel, and go home to sleep. They think that <band> are merely keen. The treasurer knows better, likes free labour, and lets no shareholder go downstairs.
without: [Catalogue room, Copying room, Goods room, Censor's room, Forbidden shelves, Bookworm, Library cat, Silverfish, Loose page, Cold lamp, Green page, Book curse, Thief's ink, Unfinished novel, Book slide, First edition, Pocket atlas, Silver inkstand, Poet's last notebook, Gold book clasps, Faithful bookmark]
goal:
  text: It stands on its packing, and the strain has turned it to some unknown metal. Draw its pin and the gap shuts in three rounds, on whatever is in it.
rooms:
  - name: Issue desk
    suits: [watch]
    drawn:
      - {name: counter, outline: counter, at: middle, size: [2.2, 0.55]}
      - {mark: barrels, name: bin, count: 1, beside: counter}
    looks:
      - glance: The day's loaves are stacked on the high counter, beside a **bin**.
        details: ["**Bin:** For callers' scarves and earmuffs, which are thrown through the gap each night."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: office
    name: Cloakroom
    adjoins: [Issue desk]
    entrance: false
    size: [medium]
    suits: []
    drawn:
      - {name: counter, outline: counter, at: middle}
      - {name: cash box, outline: small, upon: counter, size: 0.4}
      - {name: privy, outline: booth}
    looks:
      - glance: The counter is now a share office, with scales and a **cash box**. Three coats have not been collected.
        details: ["**Cash box:** Four days' rubies (<worth rich>). They are to be divided when the books are made up, which the treasurer is in no hurry to do."]
        props: {surface: the counter, post: the pegs}
        marks: [counter]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: [sleep]
    size: [large]
    drawn:
      - {name: fire gong, outline: panel, at: left}
      - {mark: desks, at: rows}
    looks:
      - glance: Coats are spread for bedding among the desks. The **cushions** have been slit and emptied.
        details: ["**Cushions:** They held wool. Ten minutes without the call frees anybody, even <villain>. <digger> was caught stopping a sleeper's ears."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: cell
    name: Carrel
    adjoins: [Reading room]
    suits: [captives]
    size: [small]
    drawn:
      - {mark: desk, at: far}
      - {mark: cots, count: 1, at: left}
    looks:
      - glance: This study has been given a blanket and a bucket. A worn **ratchet** lies on the desk, with a file.
        details: ["**Ratchet:** One is sent up for mending each morning. Filed wrongly, it would slip, and stop the work for three hours."]
        props: {surface: the desk}
        marks: [desk]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: []
    drawn:
      - {mark: winch, at: near-right}
      - {name: blocks, mark: crates, count: 4, at: right}
      - {mark: stacks, count: 10, at: rows}
    looks:
      - glance: Half of the bookcases have been emptied, and sawn into **blocks**. The Claimants have reached Theology.
        details: ["**Blocks:** Whoever shoulders one is let by as a helper."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - id: study
    name: Librarian's office
    adjoins: [Stacks]
    size: [small, medium]
    suits: []
    dead_end: false
    ways:
      - {to: Issue desk, text: door marked PRIVATE}
    drawn:
      - {mark: desk, at: middle}
      - {mark: stove, at: far}
      - {name: rescue kit, beside: desk}
    looks:
      - glance: <band> sat up round this desk and stove on the first night. Their **rescue kit** is still laid out.
        details: ["**Rescue kit:** A rope ladder, a stretcher, full water skins, and cork overshoes, whose tread the big ones cannot feel."]
        props: {surface: the desk}
        marks: [desk, stove]
  - id: pump
    name: Pump room
    adjoins: [Stacks]
    suits: []
    drawn:
      - {mark: tanks, name: fire tank, count: 1, at: far, size: 1.4}
      - {mark: heap, name: gravel, beside: fire tank}
    dead_end: false
    ways:
      - {to: outside, text: garden door, note: The Claimants tip their spoil outside. They unbar it for anyone who has bought a share.}
    looks:
      - glance: A heap of red **gravel** waits to be washed at the fire tank.
        details: ["**Gravel:** It is carried here from the hoist in <stacks>. An hour's sieving finds one ruby (<worth trifle>)."]
        props: {water: the tank}
        marks: [tanks]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    facts: [long]
    suits: []
    drawn:
      - {name: gate, outline: gate, toward: lair}
      - {mark: desk, at: near-left}
      - {outline: dotted, at: far, size: [3, 4]}
      - {name: hand rope, outline: line, toward: lair}
      - {name: pens, beside: gate, at: near, trap: true}
    looks:
      - glance: A **hand rope** has been strung from the stairs, past the attendant's desk, and through the open gate.
        details: ["**Hand rope:** <band> trust it, and never look to see if it is still tied."]
        props: {surface: the attendant's desk}
        marks: [desk]
  - id: den
    name: Damp store
    adjoins: [Gated aisle]
    zone: The closed shelves
    facts: []
    suits: []
    drawn:
      - {mark: workbench, at: far}
      - {mark: chairs, count: 1, beside: workbench}
      - {name: jacks, outline: small, count: 5, at: right, size: 0.35}
      - {mark: shelves, count: 1, at: left}
    dead_end: false
    ways:
      - {to: lair, kind: crawl, text: hole in the wall, note: "<digger> made it, having no key to the gate. It misses the pens, but is too tight for timber or armour."}
    looks:
      - glance: Twelve years of rest days have left a deck chair and a workbench among the condemned books, with a row of failed **jacks**. The **tea caddy** is soft inside.
        details:
          - "**Jacks:** The best would hold the gap at crawling height for a minute, after the real one is gone."
          - "**Tea caddy:** Eleven pairs of earmuffs. <spouse> knits one each winter, against the draught."
        props: {surface: the workbench}
        marks: [workbench, chairs]
  - id: rare
    name: Rare book room
    adjoins: [Gated aisle]
    heart: false
    size: [small, medium]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {mark: shelves, at: walls}
    dead_end: false
    ways:
      - {to: study, kind: stairs, barred: true, text: private stair, note: "It is bolted from below. Knocking is no use, but the head librarian answers a note under the door."}
    looks:
      - glance: The **head librarian** has made a bed among the bookcases, and sits up in it with a poker.
        details: ["**Head librarian:** Stone deaf, and so uncalled. Lives on biscuits, and will not leave the folios, for fear that they will be put under the jack. Would give a bestiary (<worth modest>) to see the gap shut."]
        props: {shelving: the bookcases}
        marks: [shelves]
  - id: tea
    name: Tea room
    adjoins: [Stacks]
    suits: [eat]
    size: [small, medium]
    door: {text: green baize door}
    drawn:
      - {mark: table, at: middle}
      - {mark: urns, name: urn, count: 1, upon: table}
      - {mark: sink, at: far}
    looks:
      - glance: An **urn** steams on the table.
        details: ["**Urn:** Every shift drinks from it, without tasting."]
        props: {surface: the table}
        marks: [table]
lair:
  name: Archive
  adjoins: [Gated aisle]
  door: {kind: arch, text: doorway with torn hinges}
  facts: []
  size: [large]
  dead_end: false
  drawn:
    - {outline: dotted}
    - {name: the gap, outline: long, at: middle, size: [2.5, 0.4]}
    - {name: jack, outline: round, size: 0.5, upon: the gap}
    - {mark: winch, at: near-left}
    - {mark: shelves, count: 6, at: sides}
  looks:
    - glance: The shelves have been sucked bare. A **gap** stands in the air, facing the doorway, as wide as a barn door, with **red country** beyond it.
      details:
        - "**Gap:** Three hundred yards in, three people are waving from a tall rock."
        - "**Red country:** The big ones are blind hills on many feet, and hunt by tread. On each trip to the rock or back, one comes 4 times in 6, or 1 in 6 while the second sun is up. Whoever then moves must make <save dodge> or take <harm serious>."
      props: {shelving: the shelves}
      marks: [shelves]
layout:
  rooms:
    Issue desk: [23, 20, 5, 4]
    office: [18, 20, 5, 4]
    cell: [15, 20, 3, 4]
    reading: [15, 13, 11, 7]
    stacks: [26, 13, 10, 7]
    study: [28, 20, 4, 4]
    tea: [32, 20, 4, 4]
    pump: [31, 9, 5, 4]
    aisle: [28, 15, 8, 3]
    den: [28, 11, 6, 4]
    rare: [31, 18, 5, 5]
    Archive: [20, 13, 8, 7]
  doors: {aisle: [35, 16], Archive: [27, 16], den: [33, 14], rare: [33, 18], stacks: [26, 16]}
works:
  - from: Stacks
    to: Archive
    by: book hoist
    joins: [winch]
    cause: "**Book hoist:** It takes blocks down to <there>, and brings up gravel. It would hold one small person."
    effect: "**Book hoist:** It is wound from <there>, and could draw a cord tied to the jack's pin."
  - from: Tea room
    to: Reading room
    by: ""
    cause: "**Gong hammer:** It lies in the sink, and belongs in <there>."
    effect: "**Fire gong:** Beaten steadily, it would drown the call in this room. <band> have hidden its hammer in <there>."
lock:
  door: narrow sliding door
  key: Carrel key
  text: Its label says, Mender, Do Not Let Out.
  force: Picking it needs <check tinker>.
  to: [cell]
  at: [tea]
  found: on the prisoner's tray
people:
  - {id: digger, where: cell, text: 'Has been told that the three are dead, and no longer cares what happens. Shown that they live, will go in for them, if the party guard the jack for an hour.'}
  - {id: claimant, where: office, at: [office], text: 'Saw the three reach the rock alive, and has not been downstairs since. Offers the party shares to go away, and then a good many shares.'}
clues:
  - tells: person
    glance: A dog's **lead** lies here, chewed through.
    text: "**Lead:** The dog was tied up here for scratching at the door of <digger-room>."
  - tells: truth
    at: [aisle]
    glance: A straw **hat** has been kicked aside.
    text: "**Hat:** It came bowling through the gap this morning, and <band> took no interest. There is pencil on the brim."
    handout: This is our last hat. Still three of us, on the tall rock, with napkins in our ears. We cannot get down without a ladder. Lemonade for one more day. The big ones sleep while the second sun is up. Please do not shut it.
  - {tells: weakness, glance: "A wooden **model** of the last jack stands by.", text: "**Model:** Its pin will not be hammered out, but slides at a steady pull. A cord would do it from anywhere."}
  - {tells: danger, glance: "Three **wreaths** are still in their wrappers.", text: "**Wreaths:** The treasurer got them on sale or return. Asked why in front of the Claimants, the treasurer has no good answer."}
rule:
  text: The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. Upstairs the gust is a mere draught, so far. Wherever the floor is scoured red, it drags those who are not roped or holding on twenty feet, failing <save brace>.
  tested:
    at: [aisle]
    glance: The far half of the floor is scoured red. The library's **pens** have lodged in the bars beside the gate, nib outward.
    details: ["**Pens:** For those who do not time it, a gust comes 2 times in 6. Whoever is dragged onto the nibs takes <harm serious>."]
  taught:
    glance: A paper **windmill** is stuck in an inkwell.
    details: ["**Windmill:** It turns lazily, stops dead, and then spins the other way. The club made it, to time the gusts."]
  usable: "**Gust:** The floor here is scoured red. <villain> takes hold in the calm. Hurt or shoved in that round, <villain> is sucked through, and needs ten minutes to get back."
scenes:
  - at: [Lecture room]
    glance: The club heard the digger's lecture here. A **banner** says I TOLD YOU SO.
    details: ["**Banner:** It is twenty feet long, and blank on the back. It could be read from the rock beyond the gap."]
  - at: [Bindery]
    glance: The digger once cast a **spare pin** here, out of type metal.
    details: ["**Spare pin:** It is too soft. Swapped for the real one, it shears after two hours, with nobody near."]
  - at: [Map room]
    glance: The digger has mounted a **wind gauge** here, made of paper knives.
    details: ["**Wind gauge:** It comes away whole, and pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [Tablet room]
    glance: One clay **likeness** has been pulled out from the rest, and stroked smooth.
    details: ["**Likeness:** The thing that calls, four thousand years ago. It has no eyes, and passes over whoever stands still."]
  - at: [Map room]
    glance: A **sketch** of the red country has been filed here, under Elsewhere.
    details: ["**Sketch:** It was made through the crack, and shows the way to the tall rock."]
traps: []
band:
  seen: "**<villain>** is hauling on the jack, waiting for the next shift, and answering the call aloud."
  view: They bring bread, and take away the dirt. We have not asked why.
  talk: Is perfectly reasonable, and thinks that the poor thing only wants to come in. Hears out whoever claims to know what the call means.
  fights: Fights with one hand on the jack.
  alarm: The sleepers come from <sleep> in one minute, and make for the stairs, to guard the jack.
  orders:
  posts:
    watch:
      doing: humming one low note, and looking in callers' ears
      text: They let in all who have come to help, and warmly urge them to stay the night. A word about shutting the gap raises the alarm.
    sleep:
      doing: asleep, and hauling on nothing with blistered hands
      text: They fight anyone whom they catch at their ears. Freed, they are horrified, and ask whether the three were ever fetched.
    eat:
      doing: eating on their feet, with their heads on one side
      text: They never count who comes for a tray.
  wandering: [hurrying to the next shift, hunting for wool, carrying a block of timber]
factions:
  - name: The Claimants
    offers: rope, lamps and a hundredth share
    next_move: They send down iron props, so that the gap will not need the jack.
    view: Wonderful workers. They never ask for anything.
    creature:
      look: Shopkeepers in new outdoor clothes.
      special: They have put in their savings, and will fight for them, but some were at school with people on the rock.
      doing: ["<count> **claimants** are weighing a red pebble."]
      wandering: 1d3+1 **claimants** with a saw and a bucket. Ground floor only.
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer has paid the butcher, with a stone.", truth: true}
  - {text: "A pedlar slept in the library's gardens, and is now working there for nothing.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises beyond the gap in <lair>. For six hours the big ones sleep, all but the one that calls."}
  - {when: After six hours, text: "The Claimants' iron props are set in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The gusts grow, and come every five minutes. The floor of <stacks> is scoured red."}
  - {when: After a day, text: "The gap in <lair> splits, and the caller puts its head through."}
endings:
  - "**Shut it now.** <town> is safe. Three people on a rock see it close."
  - "**Go in for them first.** It is an hour's work, and somebody must stay by the pin, ready to pull it regardless."
  - "**Prop it narrow.** <town> grows rich on pebbles, and keeps a guard on the gap, in earmuffs. One hot night, the guards take them off."
