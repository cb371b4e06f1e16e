occupants: [undead]
brings_band: true
titles: [The Listener at <site-name>, Hold Until Relieved, The Blind Tower]
was: <site-name> stands two miles from <town>, and was built against a far older tower. That has no door or window, and was taken for solid. The garrison starved in a siege two centuries ago, under orders to hold until relieved. They are holding still, and have never troubled the town.
wrong: The dead tap the walls daily, for enemy sappers. Last month one of them tried upstairs, where no sapper would be, and the old tower sounded hollow. They dug in to meet the enemy, and broke through a wall that had been built from the other side.
failure: It learns the note of every bell in <town>, and follows them there. When they are next rung, nobody moves again.
way_in: The road climbs through grassed-over siege trenches. The chains of the portcullis have been bandaged.
throughout: Cold and unlit. Straw has been laid to deaden footsteps, and there is a faint hum.
zones:
  The outer ward: {name: The yard, about: "Where the dead stand guard, very quietly."}
  The inner ward: {name: The hall range, about: "Where they wait for the relief, and keep their wounded and a spy."}
  The lord's floor: Where they dug, and where their captain keeps watch on the hole.
routine:
  - There are about thirty of the dead. They have tied up their jaws and padded their mail, and speak in whispers. They may not leave their post. They attacked the Listener once, with swords, which rang. They will not wall it up while two comrades stand there as stone.
  - Those whom it brushed in that attack are called the Hushed. They find stone more like death than anything yet, and want more. They are listed as wounded, and keep to <nest>.
  - The Listener stays in <lair>, learning the town's bells. Loud ringing elsewhere in <place> fetches it 1 time in 6, ten minutes later.
without: [Kennels, Council chamber, Muniment room, Stumble step, Tipping floor, Set crossbow, Lime pot, Jackdaw, Old mastiff, Granary rat, Dead sapper, Tourney helm, Constable's seal, Half a ransom, Gilt spurs, Loving cup, Folding ladder, Listening drum, Traitor's purse]
rooms:
  - name: Gatehouse
    size: [medium]
    suits: []
    drawn:
      - {mark: benches, count: 1, at: left}
      - {mark: barrels, name: rags, count: 1, beside: benches}
      - {name: spoon, at: right}
      - {name: bell pull, toward: outside}
    looks:
      - glance: "The portcullis has rusted open. There is a bench, and a basket of **rags**."
        details:
          - "**Rags:** Torn from shrouds, for callers to wrap their metal in. It takes ten minutes."
        marks: [benches]
  - id: yard
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large]
    suits: [watch]
    drawn:
      - {mark: posts, name: practice posts, count: 4, at: across}
      - {mark: rubble, name: fallen kitchen, at: far-right, size: 3}
      - {mark: well, at: near-left}
      - {mark: posts, name: rag, toward: Gatehouse}
      - {mark: hay, count: 8, at: everywhere}
    looks:
      - glance: "The drill yard is deep in straw. The kitchen has fallen down, and the practice **posts** have been padded."
        details:
          - "**Posts:** The dead now drill with wooden swords, which do not ring. They would lend four."
        marks: [posts, hay]
  - name: Barracks
    adjoins: [Courtyard]
    size: [large]
    suits: [sleep]
    ways:
      - {to: armoury, text: muster door}
    drawn:
      - {name: roll, outline: panel, at: near}
      - {mark: bunks, count: 15, at: walls}
    looks:
      - glance: "The double **bunks** are filled with earth, and each has a name board."
        details:
          - "**Bunks:** The diggers' are kept made. Their comrades have laid out their savings on them (<worth modest>), for whoever brings them back."
        marks: [bunks]
  - name: Smithy
    adjoins: [Courtyard]
    size: [medium]
    suits: []
    tags: [turret]
    drawn:
      - {mark: hearth, name: forge, at: far}
      - {mark: anvil, at: middle}
    looks:
      - glance: "The forge is cold, and the **anvil** is wrapped in sacking."
        details:
          - "**Anvil:** It is unstained. Bared and beaten, it is sure to fetch the Listener, which leaves the stopper unguarded. The sentries will try to stop this."
        marks: [anvil, hearth]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    size: [large]
    suits: []
    drawn:
      - {mark: long-table, at: middle, size: [4, 1.6]}
      - {mark: hearth, at: far}
      - {name: rubbing, outline: panel, at: near}
      - {name: squint, outline: overhead, at: far-left, size: 0.8}
    looks:
      - glance: "The long table is laid for the relief column, with dusty **cups**."
        details:
          - "**Cups:** Silver (<worth modest>), and unstained. Each is stuffed with wool. Thrown bare, one rings well."
        marks: [long-table, hearth]
  - id: cells
    name: Cells
    adjoins: [Great hall]
    size: [small, medium]
    suits: [captives]
    drawn:
      - {mark: bed, at: far}
      - {mark: barrels, name: bucket, count: 1}
    looks:
      - glance: "There is a plank bed, and a **bucket** of rain water."
        details:
          - "**Bucket:** The dead remembered about water. The prisoner's own bread ran out two days ago."
        marks: [bed]
  - id: nest
    name: Chapel
    zone: The inner ward
    adjoins: [Great hall]
    size: [medium]
    suits: []
    door: {kind: door, text: felted door}
    tags: [windowless]
    dead_end: false
    ways:
      - {to: breach, text: vestry stairs, note: "They avoid the chains, and are too narrow for the Listener. The Hushed let no metal go up."}
    drawn:
      - {mark: altar, at: far}
      - {mark: pews, count: 4, at: rows}
      - {mark: sacks, name: sack, count: 1, beside: altar}
    looks:
      - glance: "Ancient **felt** from the digging has been hung over the walls, altar and pews."
        details:
          - "**Felt:** No sound gets in or out, even of a fight. The Hushed have each chosen a spot, in which to be their own monuments."
        marks: [pews, altar]
  - id: armoury
    name: Armoury
    adjoins: [Great hall]
    size: [medium]
    suits: []
    dead_end: false
    drawn:
      - {mark: racks, name: stone swords, count: 3, at: walls}
    looks:
      - glance: "The racks are full of **swords**, which have turned to stone."
        details:
          - "**Swords:** From the attack. Each is now a safe and silent club."
        marks: [racks]
  - id: breach
    name: Breach
    zone: The lord's floor
    adjoins: [Antechamber]
    size: [medium]
    suits: []
    door: {kind: door, text: lumber room door}
    tags: [windowless]
    drawn:
      - {mark: statue, name: diggers, count: 2, toward: lair}
      - {mark: rubble, count: 2, at: everywhere}
      - {mark: crates, count: 5, at: walls}
    looks:
      - glance: "The lumber room's **wall** has been dug through. **Stone diggers** crouch among the rubble."
        details:
          - "**Wall:** It would take an hour to rebuild, and needs its felt lining back from <nest>."
          - "**Stone diggers:** Two skeletons, with picks raised. They are still aware."
        marks: [rubble, statue]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    size: [medium]
    suits: []
    drawn:
      - {name: chains, outline: gate, toward: breach, trap: true}
      - {mark: table, count: 1, at: middle}
      - {name: drum, upon: table}
    looks:
      - glance: "A **drum** stands on a table, with dried peas on it."
        details:
          - "**Drum:** For detecting sappers. The peas dance while the Listener is walking, and it can be carried."
        marks: [table]
  - id: solar
    name: Solar
    adjoins: [Antechamber]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: great-bed, at: far}
      - {mark: table, count: 1, at: middle}
      - {name: orders, upon: table}
      - {mark: hatch, name: squint, at: right, size: 0.7}
    looks:
      - glance: "The bed has not been slept in since the siege. The last **orders** lie on a table."
        details:
          - "**Orders:** Hold until relieved. A salute and the words I RELIEVE YOU would do, but the captain will not hand over a keep in this state."
        marks: [great-bed, table]
lair:
  size: [medium, large]
  tags: [turret, windowless]
  drawn:
    - {mark: statue, name: stopper, at: middle}
    - {mark: statue, count: 8, at: ring}
  looks:
    - glance: The walls are carved with spirals. There are **stone figures** of a people nobody remembers, most with a finger to their lips.
      details: ["**Stone figures:** The builders, who walled themselves in with it to stop its ear, and failed. Their felt kept it quiet instead. They give cover."]
      marks: [statue]
works:
  - from: Gatehouse
    to: Courtyard
    by: cord
    joins: [bell pull, rag]
    cause: "**Bell pull:** The bell has gone. It now waves a rag in <there>, and the sentries receive the party as proper callers."
    effect: "**Rag on a cord:** It serves for the gate bell, and is worked from <there>."
  - from: Solar
    to: Great hall
    by: ""
    cause: "**Squint:** A hole in the floor, over <there>. The captain gives orders through it, by signs. Any bony hand put through it would be obeyed."
    effect: "**Squint:** Whatever is done here can be seen from <there>."
lock:
  door: padded iron door
  key: Cell key
  text: It has been sewn into a sock.
  force: It gives to <check force>, with a clang that may fetch the Listener.
  to: [cells]
  at: [yard]
  found: kept by the sentries
traps: []
people:
  - id: scholar
    role: a scholar of bells, held as an enemy spy
    where: cells
    text: "Walked in striking a tuning fork, and is ungagged only to drink. Is not believed about the stopper. Lends the fork to any rescuer: struck and thrown, it keeps the Listener busy for three rounds."
  - id: prophet
    role: once the sergeant of the dead, now half stone, who leads the Hushed
    text: Has been on duty for two hundred years, and one side has at last gone to sleep. Wants that for everyone. Will escort anyone who gives up their metal, but fights if they reach for the stopper.
band:
  at: [solar]
  wants: the diggers back, and the keep in a fit state to hand over
  offers: the prisoner, and a file of skeletons to make a noise where it is wanted
  next_move: They get ready to attack again, with wooden swords.
  view: Our wounded. They are not themselves, and want watching.
  seen: "**<leader>**, captain of the dead, is listening at the door."
  talk: Asks whether the party are the relief. Takes the Listener for an enemy engine, and the stopper for bait. Would trust the scholar if somebody from <town> spoke up, or the rubbing were explained.
  fights: Uses bare hands, so as not to ring, and tries to pin and gag.
  alarm: A rag is waved from post to post. In five minutes those in <sleep> arrive, on tiptoe.
  posts:
    watch:
      doing: drilling in slow time, with their jaws tied up
      text: They ask, in a whisper, whether the party are the relief. The quiet are sent up to <solar>. Anyone who clinks is seized, for <cells>.
    sleep:
      doing: packing each other's joints with wool
      text: They are ashamed of having started it. Some have begun to envy the Hushed.
  wandering: [going the rounds with their boots in their hands, spreading fresh straw, carrying a comrade who rattles]
factions:
  - name: The Hushed
    creature:
      being: undead
      look: One of the dead, with bones of grey stone here and there.
      wandering: 1d3+1 **hushed ones** in felt shoes, collecting buckles.
    wants: the whole garrison turned to stone, and at rest
    next_move: They collect more buckles, and plan to fetch the Listener to <sleep>.
    view: They are so tired. They will thank us.
rule:
  tested:
    at: [ante]
    glance: Dozens of **chains** hang from wall to wall before the lumber room, a hand apart, all stained grey.
    details: ["**Chains:** The dead hung them as a fence, and the Listener felt its way through. All who pass take ten minutes over them, with rags. Any faster needs <check sneak>. Whoever sets them ringing takes <harm serious>, and one metal thing that they carry turns to stone."]
clues:
  - {tells: person, at: [entrance]}
  - {tells: weakness, at: [hall], text: "**Rubbing:** Of a carving in <town>, taken from the scholar and hung upside down. Small figures push a plug into a great ear, and in the next panel statues get up and dance."}
  - {tells: bargain, at: [sleep], glance: "A **roll** is chalked up.", text: "**Roll:** The diggers are marked Present, daily. <leader> will hear any offer to bring them back."}
rumours:
  - {text: "The dead up there still think that there is a war on.", truth: true}
  - {text: "They used to be heard drilling, and have not been for a month.", truth: true}
  - {text: "Part of the keep is older than the town, and was built with no way in.", truth: true}
  - {text: "<scholar> never goes anywhere without a tuning fork.", truth: true}
  - {text: "Bells drive off the dead. Take plenty.", truth: false}
  - {text: "The blind tower is full of the garrison's pay.", truth: false}
countdown:
  - {when: After two hours, text: "The Hushed widen the hole in <breach>. Ringing now fetches the Listener 3 times in 6."}
  - {when: After six hours, text: "The Hushed empty their sack in <sleep>, unless they have lost it, and the Listener comes. Those there are stone."}
  - {when: After twelve hours, text: "The dead attack <lair> again, and send <scholar> ahead with the fork. None comes back."}
  - {when: After a day, text: "The Listener passes <entrance>, on its way to <town>."}
endings:
  - "**Use the stopper.** It sleeps, and all that was stone recovers, the builders too, who are hungry. The Hushed are back on duty, and do not forgive it, unless somebody thinks to relieve the garrison."
  - "**Wall it up, with all its felt.** The bells fall quiet. The diggers stay as they are, and their comrades dust them."
  - "**Let the Hushed have their way first.** The dead are at rest, as thirty fine statues. The stopper would wake them, so the party must do the walling alone."
scenes:
  - at: [Guardroom]
    glance: "The **roster** has a new column, headed Stone."
    details: ["**Roster:** It names the Hushed. Called by name and rank, one stands to attention for a round."]
  - at: [Kitchen]
    glance: "The **pans** have been buried in ash."
    details: ["**Pans:** All are unstained, and would ring well."]
  - at: [Well room]
    glance: "The **bucket chain** has been replaced with plaited shroud."
    details: ["**Bucket chain:** It lies at the bottom. The new rope is forty feet long, and sound."]
  - at: [Stables]
    glance: "The **horseshoes** have been taken off the bones of the horses."
    details: ["**Horseshoes:** They lie in a sack of straw. One has a grey stain."]
  - at: [Watchtower]
    glance: "A **tally** of days without relief covers the walls."
    details: ["**Tally:** The newest marks are in chalk, since scratching was too loud."]
bounds: The old tower is solid below, and a pick on it would fetch the Listener. The other walls can be climbed with a rope, which leads over the roofs into <yard>. A bare grapnel rings, and the dead take climbers for the enemy.
layout:
  rooms:
    Gatehouse: [18, 31, 5, 4]
    Courtyard: [15, 23, 14, 8]
    Barracks: [10, 23, 5, 8]
    Smithy: [29, 28, 4, 4]
    Great hall: [14, 17, 8, 6]
    Cells: [10, 17, 4, 3]
    Armoury: [10, 20, 4, 3]
    Chapel: [22, 17, 7, 6]
    Solar: [12, 17, 5, 6]
    Antechamber: [17, 17, 5, 6]
    Breach: [22, 17, 7, 6]
    Hall of the ear: [22, 10, 7, 7]
  doors: {Antechamber: [17, 22], Great hall: [20, 22], Breach: [22, 19]}
  captions:
    - {text: the old tower, at: [25, 13]}
    - {text: siege trenches, at: [14, 34]}
