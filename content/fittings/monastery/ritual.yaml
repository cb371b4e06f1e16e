occupants: [demons]
brings_band: true
was: <site-name> stands three miles from <town>, inside a wall that was blessed so that no demon could cross it. Last spring a copyist misspelt a prayer, and <band> arrived on the inside. The brethren ran. The demons made themselves bodies of old bones and candle wax, and have been enjoying the hair shirts.
wrong: The bodies are wearing out, and there are no more to be had within the wall. So for six days the demons have been calling something greater, the Guest. It is feeling its way here along a red thread, and will take whatever is tied to the end.
now: In nine hours <villain> ties the thread to <victim>, and is granted one demand, which will be the wall. The victim came freely, as the price of curing a dying twin, <twin>. The demons drew out the illness at the gate, in advance.
failure: The Guest takes the victim, and the wall falls flat. By morning the demons are in <town>, trying people on.
way_in: The gate stands open. A row of greasy nose prints hangs in the empty air of the gateway.
throughout: Cold stone, spotted with dripped wax, and smelling of struck matches. Every holy picture has been turned to the wall.
bounds: The blessed wall is the outer wall of the house, and its windows are barred. Beside the lodge it is twelve feet high (<check climb>). No demon can pass it, over or under, so whoever gets out is safe from them.
zones:
  The outer court: Where callers were received, and still are.
  The enclosure: Where the demons keep the Rule, for the sensations.
  The undercroft: Where the demons got their bodies, and where the Guest is expected.
routine:
  - Some twenty demons fast, kneel and rise at two, and love it all. They let anyone in, as a spare, and avoid fights, since their bodies no longer mend. <villain> stays by the thread in <lair>. A willing victim is best, since a knot can be slipped.
  - The Shears lost kin when others called the Guest. They came last night, rushed the thread, and were driven back to <well>, where no demon will follow. They creep out in wet coats, to cut snares.
without: [Guest hall, Refectory, Bell tower, Penitent's cell, Anchorhold, Reliquary, Night bell, Humility beam, Hollow grave, Poor box, Church mouse, Gargoyle, Abbey bee, Late brother, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring]
rooms:
  - id: lodge
    name: Porter's lodge
    suits: [watch]
    door: {kind: arch, text: open gateway}
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: apples, mark: table, count: 1, at: right}
    looks:
      - glance: "A **tape measure** hangs by the porter's bench."
        details:
          - "**Tape measure:** Each visitor's size is chalked up, with a demon's name against it."
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    drawn:
      - {name: wax feet, mark: heap, at: near-left}
      - {name: hole, mark: pit, at: near-right}
    looks:
      - glance: "A hole has been begun under the wall. Nearby is a heap of wax **feet**."
        details:
          - "**Feet:** Worn out in kicking the wall. The demons have also tried digging, and being thrown."
        marks: [heap]
  - id: bower
    name: Abbot's lodging
    adjoins: [Cloister]
    zone: The enclosure
    size: [medium]
    suits: []
    drawn:
      - {mark: great-bed, at: left}
      - {mark: table, at: middle}
      - {mark: hearth, at: far}
    looks:
      - glance: "A bed has been made with clean sheets. Every **comfort** that a demon could think of is on the table."
        details:
          - "**Comfort:** Nettles, cold water and a stone for the shoe, with the abbot's silver cup (<worth modest>). The victim would like to be asked about the twin."
        marks: [bed, table]
  - id: sick
    name: Infirmary
    adjoins: [Almonry court]
    suits: []
    ways:
      - {to: Dormitory, text: sickroom door, note: 'The demons go this way, to avoid their own snares.'}
    dead_end: false
    drawn:
      - {name: jar, mark: urns, count: 1, at: middle}
      - {mark: cots, count: 6, at: walls}
    looks:
      - glance: "Among the cots stands a stoppered **jar**, coughing. A rota hangs by it."
        details:
          - "**Jar:** The twin's illness. The demons take sips. It goes home if the bargain is broken, unless somebody has drunk it all, for keeps, and so has a month to live."
        marks: [cots]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [6.6, 5.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
      - {name: nooses, outline: ring, count: 18, at: walls, size: 0.6, trap: true}
      - {name: grating, mark: hatch, at: middle, size: 0.6}
      - {name: broom, toward: court}
    looks:
      - glance: "Dried peas have been scattered among the pillars, for kneeling on. A **broom** leans nearby."
        details:
          - "**Broom:** The dyers sweep a path through the nooses with it, and lay them again behind."
        marks: [pillars]
  - id: vats
    name: Kitchen
    adjoins: [Cloister]
    zone: The enclosure
    suits: [eat]
    drawn:
      - {mark: hearth, at: far}
      - {mark: cauldron, count: 2, beside: hearth}
      - {name: skeins, outline: line, at: across}
      - {mark: long-table, at: right}
    looks:
      - glance: "Wet red **skeins** and red **hoods** hang over the cauldrons."
        details:
          - "**Skeins:** Unpicked from the vestments, and dyed for snares. Wet thread is harmless. It dries in an hour, or a minute by a flame."
          - "**Hoods:** All wear one at the rite, to keep their faces on. There are six to spare."
        marks: [cauldron, racks]
  - id: dorm
    name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    ways:
      - {to: Church, text: night door}
    dead_end: false
    drawn:
      - {name: privy, outline: booth, at: far-right}
      - {mark: cots, count: 20, at: rows}
    looks:
      - glance: "**Hair shirts** are laid out on rows of hard beds."
        details:
          - "**Hair shirts:** Worn smooth. A demon will do one favour for anything scratchier."
        marks: [cots]
  - id: church
    name: Church
    adjoins: [Cloister]
    suits: []
    drawn:
      - {mark: altar, at: right}
      - {mark: pews, count: 10, at: two-rows, size: 1.8}
      - {name: bell rope, mark: rope, at: far-left}
    looks:
      - glance: "Every **candlestick** on the altar is empty. The pews are greasy with use."
        details:
          - "**Candlestick:** The best is silver (<worth modest>). The last candle went on a nose. One new one would bribe any demon but the prince."
        marks: [altar, pews]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    suits: []
    drawn:
      - {name: carpet, mark: rug, at: middle, size: [0.9, 6]}
      - {mark: pillars, count: 8, at: sides}
    looks:
      - glance: "A strip of **carpet** is laid among the squat pillars, for the Guest to walk out on."
        details:
          - "**Carpet:** The demons dare not tread on it, even to get at someone who does. It rolls up."
        marks: [pillars]
  - id: well
    name: Holy well
    adjoins: [Almonry court]
    zone: The outer court
    dead_end: true
    suits: []
    drawn:
      - {mark: pool, at: middle, size: 2}
      - {mark: statue, at: far}
    looks:
      - glance: "Coats are soaking in a **pool**, below a statue. A melted hand lies on the floor."
        details:
          - "**Pool:** Its water melts a demon (<harm serious>), but keeps its virtue for only five minutes once drawn. It also wets thread, like any other."
        marks: [pool, statue]
  - id: bones
    name: Ossuary
    adjoins: [Pilgrims' aisle]
    common: false
    suits: []
    ways:
      - {to: lair, kind: crawl, text: broken niche, note: 'It is full of small bones, and crossing quietly takes <check sneak>.'}
    drawn:
      - {mark: niches, at: walls}
    looks:
      - glance: "The **niches** have been robbed of all but the small bones, which nobody could place."
        details:
          - "**Niches:** Six centuries of brethren, all in use. The abbots went to make <villain>. Called by a name from the labels, the limb in question obeys for a round."
        marks: [niches]
lair:
  name: Founder's tomb
  adjoins: [Pilgrims' aisle]
  dead_end: false
  drawn:
    - {mark: tomb, at: middle, size: 1.8}
    - {name: spindle, upon: tomb}
    - {name: air shaft, outline: overhead, upon: tomb, size: 1}
    - {mark: pillars, count: 4, at: corners}
  looks:
    - glance: "Red **thread** comes out of the empty air, taut, above an emptied tomb. Its lid has a place laid for one."
      details:
        - "**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."
      marks: [tomb]
creatures:
goal:
  text: Black bone, on the laid plate, with the loose end of the thread on it. Ten minutes' winding backwards sends the Guest home, and breaks the bargain for the twin's cure.
layout:
  rooms:
    Porter's lodge: [18, 28, 5, 3]
    Almonry court: [16, 23, 9, 5]
    Infirmary: [10, 23, 6, 5]
    Holy well: [25, 23, 5, 5]
    Cloister: [16, 15, 9, 8]
    Kitchen: [25, 17, 5, 6]
    Dormitory: [10, 15, 6, 8]
    Abbot's lodging: [25, 10, 5, 7]
    Church: [10, 10, 15, 5]
    Pilgrims' aisle: [14, 11, 10, 3]
    Ossuary: [24, 11, 4, 7]
    Founder's tomb: [17, 14, 7, 10]
  doors: {Pilgrims' aisle: [14, 12], Founder's tomb: [21, 14]}
  captions:
    - {text: the blessed wall, at: [27, 28]}
works:
  - from: Church
    to: Dormitory
    by: ""
    cause: "**Bell rope:** At any hour it fetches the demons from <there>, to kneel here for ten delicious minutes."
    effect: "**Small bell:** It is rung from <there>, and nobody here would miss a service."
  - from: Cloister
    to: Founder's tomb
    by: ""
    cause: "**Grating:** It airs <there>. A bucket emptied down it wets the thread, and delays the rite an hour. Then it is boarded over."
    effect: "**Air shaft:** It comes down from <there> over the tomb, and would pass a thin person on a rope."
lock:
  door: oak door
  at: [vats]
  found: on a hook over the cauldrons
people:
  - id: victim
    seen: "**<victim>** sits here in clean linen, with a red ring painted round one wrist."
  - id: cutter
    where: well
    at: [well]
factions:
  - name: The Shears
    creature:
      look: Ordinary people in old mourning, soaked to the skin.
    view: Let them have their wall down, or not. It is the Guest that we came for.
rule:
  taught:
    details: ["**Apples:** The demons test each batch here. Knot a thread round one, and after a breath it is gone. It works as well on a lock. There are six lengths."]
  tested:
    at: [cloister]
    details: ["**Nooses:** Laid against the Shears. Unless a path is swept, crossing needs <check notice>. One that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
clues:
  - tells: deadline
    at: [church]
  - tells: danger
    at: [dorm]
    glance: A **torn page** pokes from under a bed.
    text: "**Torn page:** From the rite's book, and kept by a demon for the shudder. It tells how the thread was once cut, so that the Guest could neither come nor go. It ate four hundred people before a child knotted the ends. <cutter> needs to see this."
  - tells: weakness
    at: [vats]
band:
  wants: the wall down, and new bodies
  next_move: They put on their hoods, and begin the last chant in <lair>.
  view: Such good strong legs, and all wasted on grief.
  seen: "**<leader>**, in the abbot's mitre, is holding one arm on with the other, and watching the thread."
  talk: Is hospitable, and asks what it is like to have skin. Will take any victim who is as willing.
  fights: Keeps between the party and the spindle. Loses a piece with each wound, and is interested.
  alarm: Old scars start to ache. In three minutes those in <dorm> have tied themselves together, and come.
  posts:
    watch: {who: [Imp], doing: "pressing against the open gateway, as if it were glass", text: "They welcome pilgrims, measure them, and ask them to leave any scissors. Visitors may go anywhere but <lair> and <bower>."}
    sleep: {doing: "lying on bare boards, and sighing with pleasure", text: "They have loosened their bodies to rest, and need three rounds to do them up."}
    eat: {doing: "stirring dye, at arm's length", text: "The heat makes them run. They would gladly hand the work to anyone with real hands, and go."}
  wandering: [holding on a loose ear, "going barefoot over peas, again", looking for a candle end]
signs:
  faint:
    - A wisp of red thread clings to the wall.
    - A sheet of responses has been dropped. Most of them are, Come in, come in.
    - A wax finger lies here, with a real bone in it.
rumours:
  - {text: "<victim> wheeled the twin up there in a barrow, wheeled the twin home, and went back alone.", truth: true}
  - {text: "The new monks beg at the gate for candles, and are not given any.", truth: true}
  - {text: "The families from the last time have left home, with their shears.", truth: true}
  - {text: "The thing that they call is blind, and takes what it is handed.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "No demon can set foot in a church.", truth: false}
countdown:
  - {when: After three hours, text: "One of the Shears dries out in <cloister>, and is caught. The demons now have a spare."}
  - {when: After six hours, text: "The victim is washed in <bower>. The Shears rush it while it is open, and are beaten off unless helped."}
  - {when: After eight hours, text: "The demons leave <lodge> and gather in <lair>, with the victim, or else the captured Shearer, drugged."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
endings:
  - "**Wind it back.** The Guest goes, and the demons fall to bits by winter. <twin> has a month to live, unless the jar was drunk. A demon might be talked into that."
  - "**Give it <villain>.** The cure holds, and so does the wall. The rest elect an abbot, and ask only for candles."
  - "**Cut the thread and run.** The victim lives and the cure holds. The Guest's reach grows a yard a day, and no wall stops it."
scenes:
  - at: [Herb garden]
    glance: "Everything has been dug up but the **nettles**."
    details: ["**Nettles:** A bunch keeps any demon busy for a round."]
  - at: [Brewhouse]
    glance: "The **casks** have been drained."
    details: ["**Casks:** The demons did not care for the ale, but speak highly of the next morning."]
  - at: [Scriptorium]
    glance: "A **prayer** lies half copied on a desk."
    details: ["**Prayer:** It says, Deliver us evil. Shown it, a demon is homesick for a round."]
  - at: [Chapter house]
    glance: "A **plan** of the rite is chalked on the floor."
    details: ["**Plan:** All kneel with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [Cell]
    glance: "A worn-out **body** lies folded on the bed."
    details: ["**Body:** Worn over the clothes, it passes for a demon in poor light."]
