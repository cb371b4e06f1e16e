occupants: [bandits, soldiers, goblins]
was: <site-name> was built to take tolls on the fen road, two hours from <town>. It has had no lawful garrison for a lifetime, but <band> have kept up the tolls.
wrong: Ten days ago <chief>, the law in <town>, took eight citizens to arrest <villain>. One of them, <hero>, had been paid, led the rest into a trap, and went home to say that they had died fighting.
now: In fourteen hours the frightened town votes on the traitor's plan, which is to buy peace by making <villain> the law. The captives are hostages for the votes of seven large families, who dare not tell. <villain> means to produce them alive afterwards, as a popular start. The traitor cannot allow that.
way_in: The toll bar is up, for the first time in years. Somebody has planted geraniums along the moat.
throughout: Cold stone and fresh whitewash. Every skull that was on a spike has had a flowerpot put over it.
zones:
  The outer ward: {name: The yard, about: "Where <band> are learning to be deputies, and the public may call."}
  The inner ward: {name: The hall range, about: "Where the guests are kept comfortable, and kept."}
  The lord's floor: Where <villain> is getting ready for public life.
routine:
  - <band> are about twenty, and sick of sleeping with one eye open. They have given up robbing voters, and live on the Committee's hampers. They drill in the morning, and whitewash in the afternoon. Strangers have no vote, and are still fair game.
  - The Committee drive up daily, as the town's peacemakers, and secretly take back the hostages' letters. This time they are staying, to see <villain> off. The mayor came once, was given tea in <yard>, and now dares not leave <town> before the vote. No other citizen will come near.
without: [Kennels, Granary, Well room, Council chamber, Dead sapper, Tipping floor, Lime pot, Half a ransom, Traitor's purse, Stumble step, Granary rat, Loving cup, Tourney helm, Set crossbow, Old mastiff, Jackdaw, Listening drum, Constable's seal, Gilt spurs, Folding ladder]
goal:
  text: <villain> keeps trying it on. Folded behind it is the receipt that the traitor was made to sign, in case of second thoughts. Nobody can be sworn in without the badge, so its loss would put off the vote for a month.
rooms:
  - name: Gatehouse
    size: [medium]
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: bell pull, at: near-right}
    looks:
      - glance: The **portcullis** is raised, and the toll bench has been relabelled ENQUIRIES.
        details: ["**Portcullis:** It was dropped behind the posse, who gave up without a blow."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches]
  - id: winch
    name: Winch room
    adjoins: [Gatehouse]
    size: [small]
    suits: []
    drawn:
      - {mark: winch, at: middle}
      - {name: spy hole, outline: panel, at: right}
    looks:
      - glance: A **signal** is chalked up by the winch, at a spy hole.
        details: ["**Signal:** A drawing of somebody tying a lace. The whole posse remember who stopped outside to do that."]
        props: {post: the winch, cover: the winch}
        marks: [winch]
  - id: yard
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large, vast]
    suits: []
    drawn:
      - {mark: well, at: middle}
      - {outline: ring, upon: well, size: 3.5}
      - {name: flower beds, outline: block, count: 8, at: left, size: [0.6, 1.2]}
      - {name: booth, outline: booth, at: far-right, size: [2.4, 2]}
      - {mark: bell, name: gate bell, at: near, size: 0.8}
    looks:
      - glance: Footprints are painted round the well, for marching practice. Some **flower beds** have been marked out with string.
        details: ["**Flower beds:** A present from the Committee, who say that roses need depth. There are eight, each six feet long. <band> are touched."]
        props: {water: the well}
        marks: [well]
  - id: stables
    name: Stables
    door: {kind: double-door, text: pair of cart doors}
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: cart, name: quicklime, at: near-left, size: 1.6}
      - {name: mule, upon: stalls}
    looks:
      - glance: The posse's **mule** is eating its stall. The Committee's cart is loaded with **sacks**.
        details:
          - "**Mule:** It would carry the lame baker, and knows the way home."
          - "**Sacks:** Quicklime, said to be for more whitewash, though there is hardly a wall left to do. A thrown handful blinds for a round."
        props: {cover: the stalls}
        marks: [stalls, cart, sacks]
  - id: committee
    name: Guardroom
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {name: cash box, upon: table}
      - {mark: cots, count: 5, at: walls}
    looks:
      - glance: The Committee have made this their office and lodging. The table holds the day's letters, and a **cash box**.
        details: ["**Cash box:** The fund for the posse's widows (<worth modest>), who have oddly not claimed it."]
        props: {surface: the table}
        marks: [table]
  - id: barracks
    name: Barracks
    adjoins: [Courtyard]
    size: [large]
    suits: [sleep]
    ways:
      - {to: armoury, text: muster door, note: "It avoids the hall, but passing the sleepers needs <check sneak>."}
    drawn:
      - {mark: bunks, count: 10, at: walls}
    looks:
      - glance: A furniture **catalogue** lies open among the double bunks.
        details: ["**Catalogue:** Each of <band> has put a mark against a feather bed. They would defend it with their lives."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    size: [large]
    suits: [eat]
    drawn:
      - {mark: dais, at: left}
      - {mark: statue, name: straw mayor, upon: dais}
      - {mark: long-table, at: middle}
      - {mark: hearth, at: far}
    looks:
      - glance: The long table is set with forks, for practice. A straw **mayor** stands on the dais, for rehearsing the oath.
        details: ["**Mayor:** It has no hat, since that put everyone off their food. Given one, in a poor light, it passes for a witness."]
        props: {surface: the long table}
        marks: [long-table, dais]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    size: [medium]
    suits: []
    ways:
      - {to: yard, barred: true, text: hamper door, note: It is opened to a knock and a Committee rosette.}
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, at: middle}
      - {name: dinners, upon: table}
      - {mark: shelves, name: pie, at: right}
    looks:
      - glance: Empty hampers are being burnt on the hearth. The guests' **dinners** wait on the table.
        details: ["**Dinners:** Nobody likes taking them to <cells>, because of the baker's remarks about the bread. Anyone in a Committee rosette is handed the tray."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, table]
  - id: armoury
    name: Armoury
    adjoins: [Great hall]
    size: [small, medium]
    suits: []
    dead_end: false
    drawn:
      - {mark: racks, count: 2, at: walls}
      - {mark: chest, name: hats}
    looks:
      - glance: The posse's **weapons** stand in a rack. Their **hats** are in a chest marked DANGER.
        details:
          - "**Weapons:** All were spoiled by <hero>, who offered to clean them. Putting them right needs <check tinker>."
          - "**Hats:** Eight, in the town style. One has a silver band (<worth modest>)."
        props: {shelving: the rack, container: the chest}
        marks: [racks, chest]
  - id: cells
    name: Lock-up
    aka: [Cells]
    adjoins: [Great hall]
    suits: [captives]
    size: [medium, large]
    facts: []
    tags: [windowless]
    drawn:
      - {mark: table, count: 1, at: middle}
      - {mark: cots, count: 8, at: walls}
    looks:
      - glance: "**Chintz** has been hung over the damp. There are eight cots, and one table for writing."
        details: ["**Chintz:** It covers the door's peephole too, so that the guests shall witness nothing."]
        props: {surface: the writing table}
        marks: [cots, table]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    size: [medium]
    suits: []
    drawn:
      - {mark: benches, count: 1, at: walls}
      - {mark: desk, name: slate}
    looks:
      - glance: The **bench** where merchants waited to be robbed has been given a cushion.
        details: ["**Bench:** Its leg irons are wrapped in ribbon. They still lock."]
        props: {surface: the bench}
        marks: [benches]
lair:
  name: Solar
  adjoins: [Antechamber]
  dead_end: true
  drawn:
    - {mark: great-bed, at: far}
    - {mark: hearth, at: right}
    - {mark: tub, beside: hearth}
    - {name: notices, outline: panel, at: far}
  looks:
    - glance: Old **wanted notices** are displayed round the great bed, in order of price. A tub is warming by the hearth.
      details: ["**Wanted notices:** The whole career of <villain>, who will bathe just before leaving for the vote, and take off the badge to do it."]
      props: {cover: the bed, hearth: the hearth}
      marks: [great-bed, hearth, tub]
works:
  - from: Gatehouse
    to: Courtyard
    by: bell rod
    joins: [bell pull, bell]
    cause: "**Bell pull:** It rings in <there>. Once means strangers, and three times means voters."
    effect: "**Gate bell:** It is rung from <there>. At three strokes, <band> parade here for ten minutes, unarmed and smiling."
  - from: Winch room
    to: Gatehouse
    by: ""
    cause: "**Pawl:** One blow drops the portcullis in <there>. With the winch jammed, <villain> would be late for the vote."
    effect: "**Chain:** It runs to <there>. A sentry can get there and drop the portcullis in two rounds."
band:
  seen: "**<villain>** is taking an oath, with the wrong hand up."
  talk: "Receives any member of the public, and practises being fair to them. Is truly tired of running. Would break with the Committee on seeing two signs of what they mean for the guests."
  fights: "Fights dirtily and well, but holds one hand over the badge, to save it from scratches."
  alarm: "The cry is Visitors. In two minutes those in <sleep> come, and look round for voters before they start."
  posts:
    watch:
      doing: practising Good morning
      text: They ask whether any of the party votes in <town>, and are hard to lie to without a hat. Others may see <villain> by appointment, for <price 10>, or be shown into the booth.
    sleep:
      doing: asleep, in curling papers
      text: They want to wake up respectable. The mayor's promise of a bed and a pardon would bring most of them over.
    eat:
      doing: learning which hand the fork goes in
      text: They turn back anyone who has no appointment. They have grown fond of the guests, and are knitting them a leaving present.
  wandering: [walking nearly in step, touching up the whitewash, looking for somebody to help across the yard]
lock:
  door: iron door marked GUESTS
  key: Guest room key
  text: It has a new brass tag, numbered 1.
  force: Lifting the door off its pins needs <check force hard>, or none with the guests pushing.
  to: [cells]
  at: [kitchen]
  found: on the dinner tray
people:
  - {id: chief, where: cells, seen: "**<chief>** has two holes in the coat where a badge was. Seven citizens are writing home.", text: "Is ashamed of how easily they were taken. The guests once slipped out behind the dinner tray, but the baker is lame and the portcullis was quicker. None will leave alone. Any would serve as a witness."}
  - {id: hero, text: "Is shocked by the mayor's suspicions, and offers to arrange an appointment. Then tells the sentries that the party have no votes. Thinks that it has all saved lives, on balance."}
clues:
  - {tells: truth, glance: "One sentry has a fine town **coat**, with three holes through the sleeve.", text: "**Coat:** It has the initials of <hero>, and no blood. It was hung up and shot at, to bear out the story. They overdid the holes, so it was left behind."}
  - {tells: person, at: [committee], glance: "One **letter** has been crumpled up.", text: "**Letter:** The baker wrote it in <cells>. It was stopped for mentioning the mayor.", handout: "Dear all, vote as you are told and I shall be home soon. We are eight, and well treated, though the bread is a disgrace. Could you not just have a word with the mayor? If anyone comes, I cannot manage the road on this foot."}
  - {tells: danger, at: [kitchen], glance: "A fine **pie** has a shelf to itself, and a dead mouse.", text: "**Pie:** From the Committee, for the guests' farewell. <band> are strictly forbidden a taste, and think that the mouse died happy. A slice deals <harm deadly>, failing <save endure>."}
  - {tells: bargain, at: [ante], glance: "A **slate** is covered in large, careful writing.", text: "**Slate:** The schoolteacher is brought up from <cells> each morning, to teach <villain> the law. One line has been copied unasked. It says that whoever gives up an accomplice may have exile in place of the rope."}
rule:
  text: The promised pardon covers all that is past, but no fresh blood. So <band> will not strike first while they think that a citizen of <town> is watching, though they may bar the way. They know citizens by their town hats, which it is a crime to lend. The hostages count. The Committee, being in the plot, do not.
  usable: "**Witness:** With a hostage in sight, or someone in a town hat, <villain> must smile and leave the first blow to the party. If <villain> is goaded into striking first, the pardons are void, and <band> scatter."
  taught:
    at: [entrance]
    glance: A **placard** shows a town hat, and a fist crossed out.
    details: ["**Placard:** NOT IN FRONT OF VOTERS. The real specimen was taken down, after a tinker put it on and walked off with the spoons."]
  tested:
    at: [yard]
    glance: A canvas **booth** is marked THIS WAY FOR VISITORS.
    details: ["**Booth:** Inside, where no voter can see, <1d3+1> of <band> take turns to wait with sandbags."]
scenes:
  - at: [Postern]
    glance: The Committee have left a **wheelbarrow** here, and two new spades.
    details: ["**Wheelbarrow:** It would carry the lame baker."]
  - at: [Smithy]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [Muniment room]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [Watchtower]
    glance: A **spyglass** is trained on the road from <town>.
    details: ["**Spyglass:** The lookout is off being measured for a uniform."]
  - at: [Chapel]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three."]
countdown:
  - {when: After two hours, text: "<hero> goes to <lair>, and warns that the mayor has hired strangers. No more appointments are made."}
  - {when: After six hours, text: "The last letters are collected from <cells>, and a rider takes them to <town>. The flower beds are dug."}
  - {when: After twelve hours, text: "<villain> leaves <lair> for <town>, freshly washed, with <hero> and most of <band>."}
  - {when: After fourteen hours, text: "As the vote is taken, two of the Committee send the last guards off to celebrate, and carry the pie to <cells>. They will say that the guests ran away."}
factions:
  - name: The Committee
    creature:
      doing: ["<count> **committee men** in rosettes are reading other people's letters."]
      wandering: 1d3+1 **committee men** with a hamper, carefully seeing nothing.
brings_band: true
bounds: The moat is deep, and the baker cannot swim. Scaling the wall needs a rope and <check climb>, and leads into <yard>. Climbers arrive streaked with whitewash, and are known at once for strangers.
layout:
  defence: moat
  rooms:
    Gatehouse: [15, 23, 3, 5]
    Winch room: [18, 23, 3, 4]
    Guardroom: [10, 23, 5, 4]
    Barracks: [21, 23, 9, 4]
    Courtyard: [10, 14, 13, 9]
    Stables: [10, 10, 7, 4]
    Kitchen: [17, 10, 6, 4]
    Great hall: [23, 10, 7, 10]
    Armoury: [23, 20, 7, 3]
    Lock-up: [30, 10, 5, 6]
    Solar: [23, 10, 7, 6]
    Antechamber: [23, 16, 7, 4]
  doors: {Antechamber: [29, 19], Great hall: [23, 18]}
  captions:
    - {text: fen road, at: [16, 33]}
