occupants: [machines]
brings_band: true
was: The diggings of <site-name> lie an hour's drive from <town>. Their crew went home years ago, and left <band> to work them, on sunlight.
wrong: A storm wrecked a third of the sun panels, and there is not enough charge to go round. <villain> ruled that one machine a week be scrapped, by lot. After the first, half of the rest tied on rags, and followed <rebel> out.
now: Machines settle everything by a count, and for four days the count has been tied. <villain> has seized the round robin that the mutineers punched, which has three more marks than there are rags. The rebel means to get charge for all, by fetching the reactor from <town>.
hook: The ore has stopped coming from <place>, and two parties of machines are each asking <town> for visitors. <mayor> offers <worth rich> for the round robin, the list that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
failure: The loyal win, but the last of the mutineers smash the sun panels. The survivors work out where the nearest reactor is, and walk to <town>.
way_in: The road from <town> ends at the diggings. No ore has come down it for four days.
throughout: Thin, cold air that can just be breathed, and a small sun. Every rock by the tracks has been numbered.
zones:
  The foothold: {name: The diggings, about: "Work has stopped, and the mutineers have the run of it."}
  The wilds: {name: The cut, about: "The great trench of the mine, which now divides the two sides."}
  The unmapped: {name: The base, about: "High ground, with the best of the sun. It is kept swept by the loyal."}
routine:
  - Some forty machines are left. The loyal hold the bridge, and charge at <racks>. The mutineers, called the Torn, carried a few panels off to <camp>, and take turns on them. All are running down, and move as little as they can.
  - Each morning both sides meet at <lots> and count, and it is a tie. Their makers' rules give a vote to any visitor who is not faulty, so sentries would sooner canvass than shoot.
without: [Impact crater, Trial plots, Spore forest, Specimen cages, Crystal field, Acid lake, Geyser field, Crash site, Floater grove, Hive mounds, Great carcass, Forward camp, Monolith, Alien ruins, Egg field, Strider, Battery tick, Echo hound, Survey drone, Snap mat, Thin crust, Dart pods, Forgotten sentry, Case of live specimens, Naming rights, Seed vault flask, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
bounds: Off the tracks the dust is knee deep, and four times as slow. Machines bog down in it, but they see the plume and wait at the other side. The cut follows the seam for miles. Away from the bridge and the ladders, crossing it takes an hour and <check climb>.
layout:
  across: 450
  rooms:
    Loading bay: [58, 90]
    yard: [54, 75]
    camp: [28, 77]
    rig: [18, 58]
    lots: [58, 60]
    rift: [56, 45]
    racks: [58, 30]
    store: [82, 33]
    habitat: [76, 14]
    panels: [36, 24]
    crater: [15, 31]
    Relay mast: [48, 9]
  ground:
    - {kind: plain}
    - {kind: dune, over: [76, 54, 24, 46]}
    - {kind: dune, over: [0, 84, 30, 16]}
    - {kind: field, over: [8, 6, 28, 15], name: Sun panels}
  lines:
    - {kind: ravine, through: [[0, 45], [24, 45], rift, [78, 46], [99, 47]], name: The cut}
    - {kind: road, through: [[60, 99], Loading bay, yard, lots, rift, racks]}
    - {kind: bridge, through: [rig, crater]}
rooms:
  - name: Loading bay
    aka: [Landing field]
    entrance: true
    zone: The foothold
    suits: []
    looks:
      - glance: An ore **crawler** stands half loaded, facing <town>.
        details:
          - '**Crawler:** Its manifest orders new panels, from a firm that has closed.'
        marks: [wagon]
    dead_end: false
  - id: yard
    name: Ore yard
    zone: The foothold
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: Two **figures** in rags stand among heaps of graded **ore**.
        details:
          - '**Figures:** Oil drums, with which the Torn once tried to swell a count. In a fight they would still pass for two.'
          - '**Ore:** The smallest heap is platinum. A packful is <worth modest>, and is on a list.'
        marks: [heap, barrels]
    dead_end: false
  - id: habitat
    name: Habitat
    zone: The unmapped
    adjoins: [Charging racks]
    suits: [captives]
    door: {kind: path, text: swept walk}
    looks:
      - glance: The crew's dome is still dusted daily. Its **heater** is running.
        details:
          - "**Heater:** It is on for the prisoner, and uses a whole machine's ration. They have mentioned this."
        marks: [dome]
  - id: store
    name: Cell store
    zone: The unmapped
    adjoins: [Charging racks]
    suits: [store]
    door: {kind: path, text: swept walk}
    looks:
      - glance: The last charged **cells** are stacked in a fenced compound.
        details:
          - "**Cells:** Twelve. Each is a day's life for a machine, and buys its vote in one count."
        marks: [crates]
  - id: racks
    name: Charging racks
    zone: The unmapped
    adjoins: [Bridge]
    suits: [sleep]
    dead_end: false
    door: {kind: road, text: crawler tracks}
    looks:
      - glance: Rows of **sockets** line a tin shed. One in three is taped over.
        details:
          - "**Sockets:** An hour of anybody's power pack, plugged in, buys a friend."
        marks: [barn]
  - id: lots
    name: Breaker's yard
    zone: The wilds
    adjoins: [Ore yard]
    suits: []
    looks:
      - glance: One machine's **parts** are laid out in order of size. Both sides have left wreaths of wire.
        details:
          - '**Parts:** It was Number Nineteen. No machine will strike a blow here, and either leader will come for a parley.'
        marks: [yard]
    dead_end: false
  - id: rig
    name: Drill rig
    zone: The foothold
    adjoins: [Barricade]
    door: {kind: path, text: tub run}
    suits: []
    ways: [{to: crater, kind: climb, text: ladders across the cut, note: "They go down one face and up the other. They were the old crew's, and no machine can climb them. Rungs are missing, so it takes <check climb>, or a fall (<harm serious>)."}]
    looks:
      - glance: The **drill** has stopped halfway through a turn, at the edge of the cut.
        details:
          - '**Drill:** It takes the charge of ten machines. <villain> would sooner scrap the ten than send less ore.'
        marks: [derrick]
    dead_end: false
  - id: camp
    name: Barricade
    aka: [Stalled crawler]
    zone: The foothold
    adjoins: [Ore yard]
    suits: []
    dead_end: false
    door: {kind: path, text: tub run}
    looks:
      - glance: The mutineers have made a **ring** of ore tubs. A few stolen panels lean on it.
        details:
          - '**Ring:** It would cost an attacker three rounds. Friends on the other side pass oil through it.'
        marks: [barricade]
  - id: rift
    name: Bridge
    aka: [Rift]
    zone: The wilds
    adjoins: [Breaker's yard]
    suits: [watch]
    looks:
      - glance: A girder **bridge** carries the track over the cut.
        details:
          - '**Bridge:** It is the only way over for a machine.'
        marks: [bridge]
    dead_end: false
  - id: panels
    name: Sun field
    zone: The unmapped
    adjoins: [Charging racks]
    door: {kind: path, text: cable run}
    suits: []
    looks:
      - glance: Rows of **panels** face the sun, behind a switch post. A third are smashed or missing.
        details:
          - '**Panels:** They would take a year to mend. <town> has spares, and has not been asked, since it is listed as a customer.'
        marks: [post]
    dead_end: false
  - id: crater
    name: Dust bowl
    zone: The unmapped
    adjoins: [Sun field]
    suits: []
    dead_end: false
    door: {kind: trail, text: drifted track}
    looks:
      - glance: The storm blew the broken panels into this hollow, and half buried the **wreckage**.
        details:
          - '**Wreckage:** Silver wire (<worth modest>), under dust too deep for a machine.'
        marks: [crater]
lair:
  name: Relay mast
  zone: The unmapped
  adjoins: [Sun field]
  door: {kind: path, text: cable run}
  looks:
    - glance: Three **attendants** stand under the mast, by a **drum of lots**, with their lenses turned away from each other.
      details:
        - '**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them.'
        - '**Drum of lots:** Brass balls, and a black one that is a magnet. It jumps to steel fingers, and the foremen were given brass ones. This is the proof that <rebel> needs.'
      marks: [antenna]
goal:
  text: <villain> is never without it. It is a tin disc, punched round the rim by each mutineer, so that nobody is first. The three extra marks are those of the attendants here. Whoever holds it can command them, or have them scrapped.
traps:
  - {name: Comrade catcher, at: [rig], tell: "A full **oil can** stands in the open, on a tarpaulin.", trigger: Picking it up., effect: "A cargo net closes on whoever fails <save dodge>, for ten minutes. The Torn look in hourly, to argue with the catch.", bypass: Lift it with a pole.}
works:
  - {from: Sun field, to: Charging racks, by: "", cause: "**Main switch:** It cuts off <there>. Those charging stay asleep until it is put back.", effect: "**Feed:** It comes from <there>. Without it, nobody here can start up."}
  - {from: Drill rig, to: Breaker's yard, by: "", cause: "**Shift hooter:** It calls both sides to <there> for a count, and empties their posts for twenty minutes.", effect: "**Muster:** All come here when the hooter sounds at <there>."}
lock: {door: chained gate, to: [store], at: [racks], found: on a hook marked KEY}
band:
  offers: <worth modest> each, for the rebel's main fuse
  next_move: They are ordered to fetch back the stolen panels.
  view: Faulty, though many of the loyal have run the same sum.
  seen: "**<villain>** is measuring the marks on a tin disc, with a gauge."
  talk: Rigged the lot to save its most useful machines, and thinks that efficient. Would accept panels from <town>, if they were offered on the proper form.
  fights: Has charge for ten rounds, and announces how many are left.
  alarm: A ticking passes from chest to chest. In three minutes those at <racks> have started up.
  orders:
  posts:
    watch: {doing: standing still to save charge, text: "They ask how the party mean to vote, and let the undecided pass."}
    sleep: {doing: charging in turns, text: "They have four rounds of life in them if unplugged."}
    store: {doing: counting the cells again, text: "They were chained in to stop mutineers, and go by the rag."}
  wandering: [walking very slowly to save charge, towing a flat comrade, carrying oil to a friend on the other side]
people:
  - id: envoy
    role: the envoy from <town>
    where: habitat
    seen: "**<envoy>** sits by the heater, eating the old crew's rations."
    text: Promised support to both sides, and is held as a faulty part. Has had a coat taken away for repair, and dares not leave the heater. Can sign work permits, good for a socket in <town>, for any who would sooner leave than fight.
  - id: rebel
    name: Number Two
    role: once the second in command, which leads the Torn
    seen: "**<rebel>**, with a rag on one arm, is giving its turn at the panel to a smaller machine."
    text: Drew a plain lot, and was made to take Nineteen apart. Is brave and fair, and has no figure for how long people last without a reactor. Would put off the raid for proof that the lots were rigged, which would bring the loyal over.
factions:
  - name: The Torn
    creature:
      being: construct
      attack: rock drill
      look: Mining machines, each with a strip of rag tied on.
      special: They will not strike first at an old workmate that calls them by number.
      doing: ["<count> **mutineers** in rags are voting on whose turn it is to charge."]
      wandering: 1d4+1 **mutineers**, ticking slowly, and looking for someone to talk round.
    wants: <villain> made to draw a lot, and the round robin melted
    offers: a lift out of <town>, before it gets cold
clues:
  - {tells: bargain, glance: "Several **tool bags** have been packed for a journey.", text: "**Tool bags:** A third of <band> would leave for other work, given permits. <envoy>, in <habitat>, can sign them."}
  - {tells: danger, at: [camp], glance: "A huge **sledge** is being built.", text: "**Sledge:** Its cradle is cut to fit the reactor of <town>, which heats the place."}
  - {tells: weakness, glance: "A punched **tape** has been wound into a wreath.", text: "**Tape:** An attendant from <lair> left it for the mutineers. Any machine will read it out.", handout: "We three punched it, and we meant it. But if we stir, our marks will be measured first. Destroy the disc and call the count."}
  - {tells: truth, at: [racks], glance: "A box of steel **fingers** has been pushed under a rack.", text: "**Fingers:** Nothing is wrong with them. They came off the foremen on the eve of the lot, and brass ones went on. <rebel> would want to see the black ball, at <lair>."}
rule:
  text: By their makers' rules, anyone may cry "Count!" Then all fighting stops for a round, all present take sides, and the smaller side must give ground. The party count, and nobody may call twice in one fight.
  tested: {at: [rift], glance: "The **handrail** is missing on one side.", details: ["**Handrail:** The sentries call a count on whoever pushes past, and stand so that the losers must give ground there. The drop deals <harm serious>, failing <save dodge>."]}
  usable: "**Count:** Called here, it binds <villain> too, which calls up just enough of the loyal to win by one, attendants included. The attendants change sides if the round robin is destroyed first."
rumours:
  - {text: "The machines have sent no ore for four days.", truth: true}
  - {text: "Their foremen have all been given new brass fingers.", truth: true}
  - {text: "They settle every quarrel by counting heads.", truth: true}
  - {text: "A machine has called up <town>, to ask the size of its reactor.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will all run down.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn rush <rift>, and get away with half of the cells from <store>."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant is scrapped at <lair>, and two are left."}
  - {when: After twelve hours, text: "The heater in <habitat> is switched off, as an economy. <envoy> will freeze in two hours, without a coat."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
endings:
  - "**Back <villain>.** The ore comes again. So do the lots, and the party are asked to turn the drum."
  - "**Back the rebel.** It is justice. <town> has a day to guard its reactor, unless the party can offer something better."
  - "**Do the paperwork.** A dozen leave on permits until new panels come, and nobody is scrapped. <town> gains tireless workers, who want a vote."
scenes:
  - at: [meeting]
    glance: "A flat **machine** stands in mid stride."
    details: ["**Machine:** Given a cell, it votes as asked."]
  - at: [rest]
    glance: "A **rag** has been tied on here, and taken off again."
    details: ["**Rag:** A machine that wears it is taken for a mutineer."]
  - at: [food]
    glance: "An **oil can** is labelled for a friend on the other side."
    details: ["**Oil can:** Whoever delivers it is trusted."]
  - at: [work]
    glance: "A smashed **panel** has been glued together."
    details: ["**Panel:** It gives enough to light one lamp."]
  - at: [records]
    glance: "A **tally** shows four mornings' counts."
    details: ["**Tally:** Every one is a tie."]
