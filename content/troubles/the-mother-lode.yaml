name: The mother lode
about: The richest silver vein ever struck is a real vein, and its owner is waking up.
themes: [frontier]
site: mine

creatures:
  - name: Clot
    plural: Clots
    number: 1d3+1
    at: [Artery level]
    level: 2
    role: brute
    size: small
    moves: [slow]
    attack: smothering
    look: Soft silver lumps, as big as dogs, which ooze out of the walls.
    wants: [something to stop up]
    special: They make for the nearest cut, in rock or people. One let onto a wound heals <healing slight>, and clings for an hour, weighing forty pounds.
    doing: ["<count> **clots** are jostling to get at the wall."]
    wandering: 1d3+1 **clots**, nosing about for a cut.
titles: [The Mother Lode, What the Vein Was, Bled White]
tags: [ore, strange]
was: The Old Lady was the richest silver vein ever struck. For twelve years the miners picked at a dry crust of it, liked how warm it kept the workings, and sang to steady the roof.
wrong: That was a scab. In the spring they blasted through to the quick, and the silver has poured ever since. Its owner has been asleep under the range since before there was a range, and has begun to feel faint.
now: <villain> knows it, and wants to tap the heart itself. His drill is within a yard of it. He is saving that yard for tomorrow, when the Governor comes to watch.
hook: <geologist>, dismissed by the Company for taking the mountain's pulse, offers <worth 280> for <goal>, and says that there is about a day.
failure: The mountain turns over. The maps of three territories have to be redrawn, and the new lake is named after the town.
villain:
  name: Colonel Bonanza
  unique: true
  level: 8
  role: brute
  armour: heavy
  attack: silver fist
  moves: [slow]
  look: A huge, glad man with silver sweat, who drinks a glass from the vein each morning.
  wants: [the biggest strike in the history of the world]
  special: Bullets flatten on him, and acid does double harm. He weighs nine hundred pounds, and no plank, ladder or rope will hold him.
  doing:
    - "**Colonel Bonanza** is polishing a very large glass."
    - "**Colonel Bonanza** is rehearsing his speech, and pausing for cheers."
goal:
  name: The diamond bit
  value: <worth 350>
  text: It is a foot long, and hangs on his watch chain. Nothing else will pierce the last yard. Driven crosswise through the gash in <wound>, it stops the bleeding, and can never be drawn out.
throughout: Blood warm, and lit by lanterns. The draught goes in and then out. Twice a minute, a beat comes up through the boots. Hourly tremors knock down all who fail <save brace>.
way_in: The spoil heaps steam, and no snow has ever lain on them. The miners' tents stand among them.
zones:
  The pithead: {name: The mouth, about: "Where the silver is stacked, and the Governor is expected."}
  The workings: Where she is bled.
  The deep: Where the beat is loudest, and she used to be sung to.
routine:
  - The miners were laid off yesterday, when the heading was finished. A dozen guards do what work is left. They fill moulds in <wound>, wheel out the ingots, and sleep in <mess>. Their food and water come from town.
  - The Colonel spends the day with his drill, and the night in <quarters>. At dawn he goes alone to the gash, to drink and bathe.
  - The Nurses have always lived in her. Each night they come from <ward> and dress her cuts, and each morning the guards rip the dressings off. They pass through rock, but metal has to be dragged the long way. They stole the bit once, and were caught after eleven feet.
without: [Fan house, Flooded level, Foul drift, Old men's workings, Great stope, Last heading, Ore store, Knocker, Rock borer, Covered winze, Sawn prop, Last pay bag, Share certificates, Sounding hammer, Presentation shovel, Dead man's token, Crystal pocket, Misfire, Hanging slab, Smoke helmet, Surveyor's compass, Pit pony, Pit rat, Lump of pure <ore>, Dowsing fork, Lamp room, Turntable, Pony stable, Ore chute, Gallery, Main shaft]
bounds: The adit is the only way in. A fresh tunnel would take a week, and she would close it on the diggers.
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    entrance: true
    door: {kind: open, text: timbered adit}
    drawn:
      - {name: lunch pail, at: near-right}
      - {mark: posts, count: 4, at: sides}
    looks:
      - glance: Warm air sighs under an arch of **bunting**. Laid-off **miners** sit along the rails.
        details:
          - "**Bunting:** Anybody in a clean collar is taken for the Governor's advance party, and shown round."
          - "**Miners:** They mean to ask the Governor for their jobs back. They rushed the guards once, and broke their pick handles. They would gladly sing, if they could be got in."
        props: {post: the timber arch}
        marks: [rails]
  - id: laboratory
    name: Geologist's office
    aka: [Assay office]
    zone: The pithead
    adjoins: [Ingot floor]
    dead_end: true
    size: [small, medium]
    drawn:
      - {mark: workbench, at: far}
      - {name: ear trumpet, at: near-left}
      - {mark: urns, name: carboys, count: 2, at: right}
    looks:
      - glance: An **ear trumpet** is cemented into the floor. There is a workbench, and two **carboys** in wicker.
        details:
          - "**Ear trumpet:** She is mumbling about fleas. Any guard who listens makes <morale>."
          - "**Carboys:** Assay acid, enough for four throws (<harm slight> each). No guard dares to carry it out."
        props: {surface: the bench, cover: the carboys}
        marks: [workbench]
  - id: wound
    name: Discovery cut
    aka: [Silver vein]
    zone: The workings
    adjoins: [Artery level]
    dead_end: true
    size: [medium, large]
    drawn:
      - {mark: trough, at: far}
      - {name: gash, beside: trough, at: far}
      - {name: moulds, outline: small, count: 4, at: left}
      - {name: peg, at: right}
    looks:
      - glance: Bright metal, no hotter than a bath, runs from a short **gash** in the wall. It falls into a trough, and is ladled into moulds.
        details: ["**Gash:** A cupful sets into <worth trifle>. Drunk, it turns the next blow, and adds ten pounds for life."]
        props: {small-things: the ingot moulds, container: the cooling trough}
        marks: [trough]
  - id: choir
    name: Singing gallery
    zone: The deep
    adjoins: [Tender drift]
    dead_end: true
    size: [medium, large]
    facts: [huge]
    door: {kind: open, text: whorled passage}
    drawn:
      - {name: hymn board, outline: panel, at: far}
      - {mark: benches, count: 8, at: rows}
    shape: round
    looks:
      - glance: Benches have been set up in a smooth, whorled cave. A **hymn board** lists the shifts.
        details: ["**Hymn board:** The cave is one of her ears, and the miners ate their dinners here, singing by turns. Slow tunes have been ticked. A polka has a cross and three names."]
        props: {surface: the benches, post: the hymn board}
        marks: [benches]
  - id: ward
    name: Knockers' hospital
    zone: The deep
    adjoins: [Tender drift]
    dead_end: false
    size: [medium]
    door: {kind: crawl, text: whitewashed crawl}
    drawn:
      - {mark: cauldron, at: far}
      - {name: needle, at: middle}
      - {mark: cots, count: 6, at: walls}
    walls: cave
    ways:
      - {to: dump, kind: crawl, text: Nurses' haul road, note: "It is for what they cannot take through rock. No guard would fit, and nor would a pack or a long gun."}
    looks:
      - glance: No guard can crawl in here. Stolen shirts boil in a cauldron, among tiny cots. A crowbar has been ground into a **needle**, and threaded with rope.
        details: ["**Needle:** The Nurses have not the strength to use it. Two people could close the gash in <wound> for a day, after one bad tremor."]
        props: {hearth: the wash boiler, small-things: the bandage rolls}
        marks: [cauldron]
  - id: ingots
    name: Ingot floor
    aka: [Winding room]
    zone: The pithead
    adjoins: [Adit]
    size: [medium, large]
    drawn:
      - {name: doorkeeper, toward: artery}
      - {mark: crates, name: ingots, count: 6, at: near-left}
    looks:
      - glance: "Crates of **ingots** stand where ore used to be sorted. A **doorkeeper** sits on the floor, by the inner tunnel."
        details:
          - "**Ingots:** Each is worth <worth modest>. They are blood warm, and throb loudly enough to give away a thief."
          - "**Doorkeeper:** A guard who has grown too heavy to get up. Turns back miners, with a carbine, and shouts for the rest."
        props: {cover: the ingots, surface: the stack}
        marks: [rails, crates]
  - id: artery
    name: Artery level
    size: [large]
    facts: [long]
    purpose: hub
    door: {kind: open, text: timbered tunnel}
    zone: The workings
    adjoins: [Ingot floor]
    drawn:
      - {name: vein, outline: hatched, at: left, size: [5, 0.6]}
    looks:
      - glance: The rails follow the silver **vein**, which bulges from the wall at each beat. A long scratch oozes beside it.
        details:
          - "**Vein:** A hand laid on it feels the beat stumble, a round before each tremor."
        props: {post: the timbers}
        marks: [rails]
  - id: drift
    name: Tender drift
    aka: [Roof fall]
    facts: [long, narrow]
    purpose: passage
    size: [medium, large]
    zone: The deep
    adjoins: [Artery level]
    door: {kind: open, text: long incline, slope: down}
    drawn:
      - {name: overshoes, at: near-left}
      - {name: swelling, outline: dotted, toward: lair, size: 1.5, trap: true}
    looks:
      - glance: The tunnel is pink here, and weeps brine along the rails. **Felt overshoes** have been set out, by very small hands.
        details: ["**Felt overshoes:** The miners always wore them, and the guards kick them aside. The Nurses will talk to anybody in a pair."]
        props: {small-things: the overshoes}
        marks: [rails]
  - id: quarters
    name: Colonel's quarters
    aka: [Refuge]
    zone: The pithead
    adjoins: [Ingot floor]
    dead_end: true
    door: {text: double-width iron door}
    size: [small, medium]
    drawn:
      - {mark: bed, at: far, size: 1.3}
      - {mark: wardrobe, beside: bed}
    looks:
      - glance: The old strongroom is lined with boiler plate, against Nurses. An iron bed stands on girders, by a wardrobe of **waistcoats** in rising sizes.
        details: ["**Waistcoats:** In the smallest is a photograph of a thin, happy prospector. Shown it, the Colonel loses a round, and asks who that is."]
        props: {surface: the iron bed}
        marks: [bed, wardrobe]
  - id: mess
    name: Governor's buffet
    aka: [Crib room]
    zone: The workings
    adjoins: [Artery level]
    dead_end: true
    size: [medium, large]
    drawn:
      - {mark: long-table, at: middle}
    looks:
      - glance: The guards' table has been given a cloth, a ham, and a great many **pickles**. They sleep on the floor, having broken everything else.
        details: ["**Pickles:** The Governor is fond of them. The Colonel has not been in since they came. A jarful works on him as acid (<harm slight>)."]
        props: {surface: the table}
        marks: [table]
  - id: dump
    name: Nurses' dump
    zone: The workings
    adjoins: [Artery level]
    dead_end: false
    size: [small, medium]
    door: {kind: open, text: disused siding}
    drawn:
      - {mark: heap, name: picks, at: far-left}
      - {name: pinch bar, at: far-right}
    looks:
      - glance: The Nurses drag stolen picks to this old siding. A **pinch bar** has been hauled out again, with a bandage.
        details: ["**Pinch bar:** The Nurses meant it for the Colonel's beam in <lair>, and have moved it a yard in two nights. It would shift the beam in two rounds."]
        props: {small-things: the picks}
        marks: [heap]
lair:
  name: Heart heading
  adjoins: [Tender drift]
  size: [large]
  dead_end: true
  door: {kind: open, text: raw new tunnel, slope: down}
  drawn:
    - {mark: water}
    - {outline: ledge, at: far, size: [3, 2]}
    - {name: drill, mark: machinery, upon: ledge}
    - {name: iron beam, outline: plank, beside: ledge}
  shape: round
  looks:
    - glance: The tunnel has broken into a hollow, full of **water**. One iron beam crosses it to a ledge, where a great **drill** is aimed at a wall that throbs.
      details:
        - "**Drill:** With the bit in, he can crank it through in ten rounds."
        - "**Water:** Her tears, twenty feet deep. The Colonel comes out along the beam to meet callers. He does not float."
      props: {surface: the ledge}
      marks: [water]
layout:
  rooms:
    Adit: [48, 53, 3, 5]
    Ingot floor: [46, 47, 7, 5]
    laboratory: [54, 49, 3, 3]
    quarters: [41, 49, 4, 3]
    artery: [47, 35, 5, 10]
    mess: [53, 41, 6, 5]
    wound: [39, 41, 6, 5]
    dump: [53, 35, 4, 3]
    drift: [52, 28, 13, 3]
    choir: [53, 19, 7, 7]
    ward: [59, 34, 5, 5]
    Heart heading: [68, 26, 7, 7]
  tunnels:
    - {from: artery, to: drift, via: [[49, 29]]}
rails:
  - [outside, Adit, ingots, artery, drift]
  - [artery, wound]
  - [artery, dump]
works:
  - from: Artery level
    to: Discovery cut
    by: ""
    cause: "**Scratch:** The guards keep it open, to draw the clots away from <there>."
    effect: "**Clots:** If the scratch in <there> is bandaged, they all come here, and the guards spend twenty minutes shovelling."
  - from: Singing gallery
    to: Heart heading
    by: ""
    cause: "**Her ear:** A lullaby from two or more fresh voices stops the tremors, and slows the beat in <there>. A shout does the reverse."
    effect: "**Beat:** A good lullaby in <there> makes the Colonel drowsy too, being so much her blood: he acts every other round. A shout there throws everyone here flat (<save brace>)."
lock:
  door: padlocked office door
  key: Padlock key
  text: The Colonel had the office shut up, because of what is in the carboys.
  force: The hasp comes off with <check force>. The screws are in her, and she flinches.
  to: [laboratory]
  at: [captain]
  found: in <captain>'s bowler
traps:
  - name: Nerve
    at: [Powder store, Pump room]
    tell: A white **cord** crosses the floor, half sunk in the rock, with a tiny fence on each side.
    trigger: Treading on it.
    effect: The floor kicks, for <harm slight> to all who fail <save brace>. The Nurses come, cross.
    bypass: Step over.
people:
  - {id: geologist, role: "the dismissed geologist, in town", where: elsewhere}
  - id: tenor
    role: the last of the singers
    where: choir
    seen: "**<tenor>**, a miner, is croaking a lullaby."
    text: Hid when the rest were put out, and has sung in snatches ever since. The captain pretends not to hear, since tremors spill the moulds. Has four hours of voice left, and will teach the tune.
  - id: matron
    name: Sister Tap
    role: head of the Nurses
    where: ward
    seen: "**Sister Tap**, two feet tall, is taking the wall's pulse."
    text: Makes visitors wash. Means to drop the roof at <entrance>, since no Governor means no drilling. Has put it off because it will hurt, and because the miners there will not take a hint.
  - id: captain
    role: captain of the Colonel's Own
    where: wound
    seen: "**<captain>**, in a bowler hat, is scrubbing at one grey hand."
    text: Has drunk the Colonel's health a dozen times, under orders, and can no longer feel. Has seen the doorkeeper. Would change sides for a cure, and Sister Tap knows one, which is a month of rhubarb.
factions:
  - name: The Nurses
    creature:
      name: Knocker nurse
      plural: Knocker nurses
      number: 2d4
      level: 1
      size: tiny
      role: minion
      attack: flint lancet
      look: Two feet tall and mostly whiskers, in boiled aprons.
      special: They step into the rock when struck at. They go for whoever raises a pick, or a voice.
      doing:
        - <count> **knocker nurses** are sponging the wall, and murmuring to it.
        - <count> **knocker nurses** are spreading a poultice as big as a mattress.
      wandering: 2d4 **knocker nurses**, on tiptoe, with a very long bandage.
    leader: matron
    wants: the Old Lady let alone
    offers: a way through solid rock, for those who carry no metal
    next_move: They draw the last wedges from the props of <entrance>.
    views: {"The Colonel's Own": "Fleas, with carbines."}
    signs:
      - A tiny poultice has been stuck on a crack.
      - Someone very small has written HUSH.
      - A row of thimbles has been set to catch drips.
  - name: The Colonel's Own
    creature:
      name: Colonel's guard
      plural: Colonel's guards
      number: 1d4+1
      level: 2
      attack: carbine
      look: Bowler hats, long dusters, and a grey shine about the gums.
      special: The first blow on each rings off. They cannot climb, crawl or swim. They keep prisoners with one arm in a crack.
      doing:
        - <count> **Colonel's guards** are knocking out ingots, and spending the bonus aloud.
      wandering: 1d4+1 **Colonel's guards**, treading heavily, and tearing down bandages.
    leader: captain
    wants: the bonus for breaking through
    offers: a pass, and a share of one per cent
    next_move: They get out the powder, to have more silver to show the Governor.
    views: {The Nurses: "Vermin, and they have been at our shirts."}
    signs:
      - A chart nailed to <post> shows a line going down, with cheers.
      - A plank has been doubled, and has broken anyway.
      - A bowler hat has been brushed for tomorrow.
rule:
  text: The rock feels. Jabbed, it flinches, and any crack or narrow place nearby squeezes shut. Stroked, it lets go again.
  taught:
    at: [entrance]
    glance: A **lunch pail** is gripped in a crack, with a feather beside it.
    details: ["**Lunch pail:** Pulling tightens the crack. The feather opens it. This is how the miners keep things from the dogs."]
  tested:
    at: [drift]
    glance: A pick has been left in the wall, in a red **swelling**.
    details: ["**Swelling:** The Colonel's idea of a gate. The way to <lair> clenches at a booted step: <save dodge>, or take <harm serious> and be held. He and the guards stroke it first. With the pick eased out, it stays open, and the Nurses are friends for life."]
  usable: "**A sore spot:** The rock is raw where the beam rests. A bullet there makes it buck, and he makes <save dodge hard> or goes in."
scenes:
  - at: [Changing room]
    glance: The guards' broken cots are heaped on a row of **bricks**.
    details: ["**Bricks:** One guard would not give up his bed, and is wedged in it. He tells all that he knows to whoever turns him over."]
  - at: [Pick smithy]
    glance: A heap of **drill steels** has come back blunt.
    details: ["**Drill steels:** No steel will go into the heart. Each is chalked with the depth that it reached, and the last twenty are the same."]
  - at: [Powder store]
    glance: The powder has been labelled **For Widening**.
    details: ["**For Widening:** The guards mean to use it on <wound>. Wetting it spares her that."]
  - at: [Miners' shrine]
    glance: The miners have added a **doll** in a nightcap, with a silver thread at its wrist.
    details: ["**Doll:** The Old Lady. They have always known. For whoever carries it out to them, they would rush the guards again."]
  - at: [Pump room]
    glance: A **log book** is crusted with salt.
    details: ["**Log book:** Warm brine has come in since the first cut. The engineer wrote Tears? and was sacked. A guard who reads it makes <morale>."]
signs:
  faint: [The wall is as warm as a cow., <small-things> all tick together twice a minute., "The draught goes in for a while, and then out."]
  plain: [Rings spread on <water> at each beat., A crack has been bandaged., The rock has come up in gooseflesh.]
  strong: [The walls are cold and running with sweat., "A bruise has spread over <ground>, ten yards across.", The beat stumbles. Then it goes on.]
clues:
  - tells: truth
    at: [entrance]
    glance: One man is rolling cigarettes from a **field book**.
    text: "**Field book:** The geologist's, thrown out after its owner. One page is left."
    handout: Temperature 98 and falling. Pulse two to the minute, thready. Told the Colonel that one does not get ore that clots. Tried pinning the cut with a drill steel, which she sheared in a day. Wants something harder.
  - tells: weakness
    at: [Ingot floor]
    glance: A **freight bill** is pasted to one crate.
    text: "**Freight bill:** Made out to the Colonel."
    handout: One drill bit, diamond, the only one of its size. One bed, cast iron. One beam, ditto. NOTE, customer must not be offered the use of our ladder again, nor any more pickles, which took the skin off his thumb.
  - tells: where
    at: [wound]
    glance: Deep **footprints** end under a bent peg.
    text: "**Footprints:** The Colonel's, with bare toes. A heavy chain has worn the peg bright, out of reach of the trough."
  - tells: danger
    at: [dump]
    glance: A pile of **wedges** is new.
    text: "**Wedges:** They have scraps of bunting on them. The props in <entrance> are standing on very little."
rumours:
  - {text: "The silver comes out warm, and scabs over if it is left.", truth: true}
  - {text: "The Colonel broke a horse last month, in half.", truth: true}
  - {text: "The quakes are a rival company, blasting.", truth: false}
  - {text: The hot springs have turned cold and clammy., truth: true}
  - {text: "The miners used to sing to the rock, and it helped.", truth: true}
  - {text: "A glass from the vein will make you live for ever, with no drawbacks.", truth: false}
countdown:
  - {when: After four hours, text: "Unless someone has taken over, the last song stops in <choir>. The tremors now come every ten minutes."}
  - {when: After eight hours, text: "The guards blast <wound> wider. She shivers, and every lantern in the mine falls and goes out."}
  - {when: After twenty hours, text: "Dawn. The Colonel sends the guards out of <wound>, hangs up his waistcoat and chain, and gets into the trough."}
  - {when: After twenty-three hours, text: "The Nurses drop the roof of <entrance>, on any miners who are still there. It leaves a crawl."}
  - {when: After a day, text: "The Governor, who has shares, crawls in. The Colonel fits the bit in <lair>, and holds out his glass."}
endings:
  - "**Pin the wound.** She sleeps. The diamond is gone, the ore stops, and the town has nothing to sell."
  - "**Carry off the bit.** The heart is safe, and the fee is paid. She bleeds to death in six years, and the range begins to smell."
  - "**Bleed her gently.** The Nurses allow a cupful a day, with singing. That keeps ten families, and somebody must choose which."
