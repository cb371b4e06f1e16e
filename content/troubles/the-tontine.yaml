name: The tontine
about: A miser who must outlive one last cousin has died, and declines to admit it.
themes: [manor]
site: manor
tone: wry

creatures:
  - name: Bluebottle swarm
    plural: Bluebottle swarms
    at: [Inner hall]
    number: 1
    level: 2
    moves: [fly]
    attack: smothering buzz
    look: Every fly in the county, all of one opinion.
    wants: ["to be shown to Josiah"]
    special: Blades do nothing, and smoke drives it off. It follows an open jam pot, and in <lair> would blind him for two rounds.
    doing:
      - A **bluebottle swarm** is going over the keyholes, methodically.
      - A **bluebottle swarm** hangs in the air, in the shape of a mourner.
    wandering: A **bluebottle swarm**, following a drip.
  - name: Iceman
    at: [Ice room]
    plural: Icemen
    number: 1
    level: 2
    attack: ice tongs
    look: One of three wet brothers in leather capes, unpaid since March.
    wants: ["his money"]
    special: He keeps delivering, because a thawed customer will never pay. Paid <price 10>, he stops the firm's deliveries.
    doing:
      - An **iceman** is adding up a damp bill.
      - An **iceman** is sitting on a block, in protest.
    wandering: A second **iceman**, with a block on his back, looking for whoever pays.
titles: [Last One Living, The Ottery Tontine, Where There's a Will]
tags: [books, family]
was: Nine cousins put <price 2000> each into a fund in 1861, the whole to go to the last one living. Seven have since come to stay with Josiah Ottery, and there have been seven verdicts of accident.
wrong: He died in March, with one rival left, and has declined to admit it. Last week the trustees' doctor called, and wrote a certificate. Josiah has kept it, and him.
now: It is June. Kept upright by ice, camphor and spite, <villain> means to outlast Miss Tabitha Ottery, aged ninety-one, and has invited her to stay. She is due in six hours.
hook: The trustees' clerk, <clerk>, will pay <worth 160> for <goal>. The doctor wired that he had written it, and was just going back for his hat. The trustees would not mind having him too. They have wired Miss Tabitha not to come, but she has given up opening telegrams.
failure: Miss Tabitha is given the room with the loose balcony. With the whole fund, Josiah can afford to go on for ever.
villain:
  name: Old Josiah
  unique: true
  level: 7
  role: brute
  being: undead
  attack: grip
  moves: [slow]
  look: A yellow gentleman in a rug, with his jaw tied up as if for toothache.
  wants: [to be the last one living]
  special: Stiff with cold, he feels no weapon, though he burns. Fresh breath, which his grip steals, makes him alive and woundable for a round. He stops for a round to dispute any new sum of money.
  doing:
    - "**Old Josiah** is working his own chest with a pair of bellows."
    - "**Old Josiah** is pinning his ear back on, and reading the obituaries."
goal:
  name: The death certificate
  text: In oilskin, under a block of ice. He cannot destroy it, having been charged for the stamp. Read to him before two living witnesses, it makes him legally dead, and he has never been found to break a law.
without: [Ballroom, Chapel, Servants' passage, Servants' hall, Family vault, Laundry, Box room, Nursery, Bathroom, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Dim, since no lamp is ever lit. Thin brass pipes run along the skirting, and sigh.
way_in: The lawn has been let for turnips. An iceman's cart has worn ruts up the drive.
bounds: The windows are screwed shut to save draughts, except in <spare>. Climbing to that means trusting its balcony. A broken pane brings the nephews, with a bill.
zones:
  The state rooms: Where callers pay, and the nephews lodge.
  Behind the scenes: The servants have been let go, and the ice has been got in.
  The family's rooms: {name: Upstairs, about: "Where the cousins came to stay, and have come again."}
  The far end: {name: Below stairs, about: Where Josiah keeps.}
routine:
  - <villain> keeps cold in <lair>, and has not come up since the weather turned warm. The dead need breath to talk, so he has metered the house, and welcomes callers who are short of change.
  - His nephews inherit only if he wins. They sleep in <dorm>, wait in <waiting>, and do his errands, unpaid. They tell the police that the doctor is attending a patient, and never say the word “dead”.
  - The Seven Cousins got up when he died, and came to fetch him. He showed them up to <relics>, which he no longer needs, and fitted a gate on the stairs. They have no breath to pay it, and he had the pennies off their eyes.
rooms:
  - name: Turnstile hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {outline: gate, at: near}
      - {name: turnstile, mark: capstan, upon: gate, size: 1}
    looks:
      - glance: "A railing crosses the hall, with a **turnstile** in it, and a notice: NO FLOWERS, NO DOCTORS, NO CHANGE GIVEN."
        details: ["**Turnstile:** A penny each way. The railing reaches the ceiling. Ask what coppers the party have; in doubt, three each."]
        props: {surface: the hall table}
        marks: [table]
  - id: waiting
    name: Waiting room
    aka: [Drawing room]
    size: [medium]
    zone: The state rooms
    adjoins: [Turnstile hall]
    door: {text: frosted door}
    dead_end: true
    depth: near
    drawn:
      - {name: speaking tube, at: right}
      - {mark: hearth, at: far}
      - {mark: chairs, count: 5, at: left}
    looks:
      - glance: The sofas have been sold, and the chairs have slots. A **chart** hangs by a **speaking tube**.
        details:
          - "**Speaking tube:** Josiah gives his orders by it. Whoever offers him a bargain is asked down to <lair>, and is safe for as long as the haggling lasts."
          - "**Chart:** Uncle's pulse. It has been perfectly level since March, which they find encouraging."
        props: {cover: the chairs, post: the speaking tube}
        marks: [chairs]
  - id: dorm
    name: Dining room
    zone: The state rooms
    adjoins: [Turnstile hall]
    size: [medium, large]
    door: {text: panelled door}
    drawn:
      - {mark: long-table, at: middle}
      - {mark: hearth, at: far}
      - {mark: cots, count: 4, at: right}
    looks:
      - glance: The nephews rent four cots here. The long table is chalked into **shares**.
        details: ["**Shares:** Moving one line starts a ten-minute quarrel. Each nephew hides a few washers in his cot, which the slots take for pennies."]
        props: {surface: the long table}
        marks: [long-table, cots]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Turnstile hall]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: gate, outline: gate, toward: corridor}
      - {name: bath chair, mark: armchairs, count: 1, at: far}
    looks:
      - glance: A **bath chair** stands ready for Miss Tabitha. The way upstairs has a new iron **gate**.
        details:
          - "**Bath chair:** The brake has been filed through, in case the bedroom fails."
          - "**Gate:** A penny a head. Sevenpence would let all the cousins down, and they could hold Josiah for three rounds."
        props: {cover: the bath chair}
        marks: [chairs]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium]
    ways:
      - {to: dorm, text: serving door}
    drawn:
      - {mark: stove, at: far}
      - {name: gruel, mark: table, at: middle}
      - {mark: sink, at: far-right}
      - {name: bandages, outline: panel, at: near-left}
    looks:
      - glance: The stove is padlocked. On the table are the nephews' bread and jam, and cold **gruel** labelled DOCTOR. Yellow **bandages** hang up to air.
        details:
          - "**Gruel:** Mr Cuthbert would gladly be spared taking it to <surgery>."
          - "**Bandages:** They reek of camphor, and burn like fuses. Josiah wears the other set, and allows no match in the house."
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: hoist
    name: Ice room
    zone: Behind the scenes
    adjoins: [Kitchen]
    door: {text: dripping door}
    size: [small, medium]
    tags: [paved]
    ways:
      - {to: outside, text: yard door, note: "The iceman opens it to anybody who talks of paying."}
    drawn:
      - {name: chute, mark: hatch, at: far-left, size: 0.9}
      - {name: ice, mark: crates, count: 3, at: right}
    looks:
      - glance: Blocks of **ice** sweat round the old coal chute. Their weights are disputed in chalk.
        details: ["**Ice:** One block goes down every hour. A small person could ride it."]
        props: {cover: the ice blocks, surface: the scales}
        marks: [crates, sink]
  - id: corridor
    name: Visitors' landing
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    drawn:
      - {name: wardrobe, mark: wardrobe, at: left, trap: true}
      - {name: bathroom, outline: booth, at: far, size: [3, 2]}
      - {mark: tub, upon: bathroom}
    looks:
      - glance: Seven black-edged **cards** hang along the wall.
        details: ["**Cards:** Each gives a cousin's accident: wardrobe, weathercock, bath. He has reset the wardrobe, to save waste."]
        props: {post: the picture rail}
        marks: [wardrobe]
  - id: spare
    name: Best spare room
    aka: [Guest bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Visitors' landing]
    door: {text: door with a slot}
    dead_end: true
    depth: middle
    size: [medium]
    drawn:
      - {mark: bed, at: left}
      - {name: adder, beside: bed, trap: true}
      - {mark: sink, at: right}
    tags: [platform]
    looks:
      - glance: The bed has a new **hot-water bottle**, and a window stands invitingly open on a wooden **balcony**.
        details:
          - "**Hot-water bottle:** It holds an adder, bought cheap (<harm serious>)."
          - "**Balcony:** Sawn until it bears seven stone. Anyone heavier makes <save dodge>, or falls for <harm serious>."
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - id: relics
    name: Master bedroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Visitors' landing]
    door: {text: muddy door}
    dead_end: true
    depth: middle
    size: [medium, large]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: hearth, at: right}
      - {name: trunks, mark: chest, count: 7, at: walls}
    looks:
      - glance: Josiah used to sleep here, among the cousins' **trunks**, each packed for a short visit.
        details: ["**Trunks:** Josiah is holding them against the bill. Maud's has her garnets (<worth modest>), and Ralph's a pistol that he never got to (<blow serious>). The cousins will give either for a penny."]
        props: {container: a cabin trunk, small-things: the luggage labels}
        marks: [chest, bed]
  - id: loft
    name: Pipe cellar
    aka: [Wine cellar, Boiler room]
    zone: The far end
    floor: [cellar, ground]
    adjoins: [Inner hall]
    door: {text: slatted door}
    dead_end: false
    size: [medium]
    depth: deep
    drawn:
      - {name: tank, mark: vat, at: middle, size: 1.5}
      - {name: main cock, mark: pipes, at: left}
      - {name: air slot, toward: hall, trap: true}
    looks:
      - glance: The wine has been sold. All the pipes meet at a leather **tank**, which rises and falls.
        details: ["**Tank:** The house's takings in breath: stale, but enough to talk with. A tube leads off to <lair>. Slitting the leather strikes him dumb."]
        props: {post: the pipes, cover: the tank}
        marks: [tanks, pipes]
  - id: surgery
    name: Repair room
    size: [small, medium]
    zone: The far end
    floor: [cellar, ground]
    adjoins: [Pipe cellar]
    door: {text: rubber-edged door}
    dead_end: true
    depth: deep
    drawn:
      - {name: barber's chair, mark: armchairs, count: 1, at: middle}
      - {mark: shelves, at: far}
      - {name: bladders, mark: urns, count: 6, at: right, size: 0.35}
    looks:
      - glance: A barber's chair stands among shelves of rouge and wire. Football **bladders** hang by a mask and hose.
        details:
          - "**Bladders:** Six, of fresh breath, so that he can be alive when the trustees come to pay. One squeezed in his face does it for a round, like it or not."
        props: {shelving: the jar shelves, small-things: the glass eyes}
        marks: [chairs, shelves]
lair:
  name: Counting room
  floor: [cellar, ground]
  adjoins: [Pipe cellar]
  dead_end: true
  door: {text: cork-lined door}
  size: [medium]
  drawn:
    - {name: chute, outline: overhead, at: far-left, size: 0.9}
    - {mark: desk, at: middle}
    - {name: ice, mark: crates, count: 4, at: ring, beside: desk}
    - {name: takings, mark: sacks, count: 1, at: far-right}
  looks:
    - glance: Blocks of ice stand round a desk, in what was the coal cellar. Nine **silhouettes** are framed in a row, with seven crossed out.
      details:
        - "**Silhouettes:** He crossed each out the day before the accident. A sack holds the slots' takings (<worth modest>). If it is spilt, he must count them, for three rounds."
      props: {surface: the desk, cover: the ice}
      marks: [desk, sacks]
      hiding: [under a block of ice]
layout:
  rooms:
    Turnstile hall: [16, 16, 4, 5]
    Waiting room: [11, 16, 5, 5]
    Dining room: [20, 16, 6, 5]
    Inner hall: [11, 13, 9, 3]
    Kitchen: [20, 12, 6, 4]
    Ice room: [20, 8, 6, 4]
    Visitors' landing: [11, 13, 9, 3]
    Master bedroom: [11, 16, 5, 5]
    Best spare room: [16, 16, 4, 5]
    Pipe cellar: [18, 13, 8, 4]
    Counting room: [20, 8, 6, 5]
    Repair room: [22, 17, 4, 4]
  doors: {Visitors' landing: [11, 14], Pipe cellar: [18, 13], Dining room: [20, 17], Waiting room: [15, 17], Kitchen: [20, 15], Inner hall: [17, 15], Counting room: [23, 12], Master bedroom: [14, 16], Best spare room: [16, 16]}
  captions:
    - {text: balcony, at: [17, 22], floor: upper}
works:
  - {from: Ice room, to: Counting room, by: coal chute, joins: [chute, chute], cause: "**Chute:** It goes down to <there>, and has no slot.", effect: "**Chute:** After two hours with no ice from <there>, he is soft enough for any weapon."}
  - {from: Pipe cellar, to: Inner hall, by: "", cause: "**Main cock:** For repairs. It frees every slot, and the gate in <there>.", effect: "**Main cock:** If it is shut off in <there>, the gate swings open."}
lock:
  door: rubber-edged door
  key: Repair room key
  text: The spare, on which he paid a deposit. He takes in the gruel with his eyes shut, so as to be able to swear to nothing.
  force: The lock was the cheapest made, and needs <check tinker>.
  to: [surgery]
  at: [nephew]
  found: on Mr Cuthbert's watch chain
traps:
  - name: Cousin Ralph's wardrobe
    at: [Visitors' landing]
    tell: A **wardrobe** leans out, with a shilling on the floor before it.
    trigger: Picking up the shilling, which is on a thread.
    effect: Failing <save dodge>, one takes <harm serious>.
    bypass: Cut the thread first.
  - name: Cousin Edith's bust
    at: [Library, Billiard room, Study]
    tell: A marble **bust** stands at the very edge of a high bracket, over a dropped sixpence.
    trigger: Stepping on the loose board by the sixpence.
    effect: Failing <save dodge>, the finder takes <harm serious>.
    bypass: Lift the bust down first.
people:
  - {id: clerk, name: Mr Quill, role: "the trustees' clerk, in town", where: elsewhere}
  - {id: tabitha, name: Miss Tabitha Ottery, role: "the other survivor, on the train", where: elsewhere}
  - {id: doctor, name: Dr Pennifold, role: the author of the certificate, where: surgery, seen: "**Dr Pennifold** is strapped in the chair, bareheaded and rather blue.", text: "Fills a bladder a day, and is charged for his board. Has told the patient, who wants a second opinion. Had only the one form, and says that it must be read aloud."}
  - {id: nephew, name: Mr Cuthbert Ottery, role: eldest of the Expectant Nephews, where: waiting, seen: "**Mr Cuthbert**, a nephew of sixty-eight, has sawdust in his turn-ups.", text: "Has borrowed on his hopes. It has begun to trouble him that Uncle, having died once, may not do it again. Would change sides for any sign of a share from Miss Tabitha."}
  - {id: cousin, name: Cousin Maud, role: first of the Seven Cousins, where: relics, seen: "**Cousin Maud** sits bolt upright, with the weathercock through her.", text: "Mimes, unless somebody blows into her, which is good for one sentence. Heard sawing in <spare>. Cannot be a witness, being dead, and resents it."}
factions:
  - name: The Expectant Nephews
    creature:
      name: Expectant nephew
      plural: Expectant nephews
      number: 1d2+1
      level: 1
      attack: umbrella
      look: Elderly young men, in mourning bought years ago.
      special: Each will privately offer <worth 20> to have the others frightened off.
      doing:
        - <count> **expectant nephews** are standing up, to save money.
        - <count> **expectant nephews** are panting, having sat down without thinking.
      wandering: 1d2+1 **expectant nephews**, with a tape measure and a wreath.
    leader: nephew
    wants: Josiah to win, and then to die
    offers: "a tenth share, to go away"
    next_move: They send a cab with no brakes to meet the train.
    views: {The Seven Cousins: They make no allowance for a person's position.}
    signs:
      - Initials are chalked on the underside of everything.
      - A sandwich paper has been folded to use again.
      - A wreath stands ready, with the date left blank.
  - name: The Seven Cousins
    creature:
      name: Late cousin
      plural: Late cousins
      number: 1d3+1
      level: 2
      being: undead
      attack: cold hand
      look: Corpses in the fashions of sixty years, each still wearing the accident.
      special: They go through pockets for pennies, and stop for anyone who asks how it happened.
      doing:
        - <count> **late cousins** are acting out whose death was the meanest.
        - <count> **late cousins** are feeling down the back of everything.
      wandering: 1d3+1 **late cousins**, begging in dumb show. Upstairs, or through the banisters.
    leader: cousin
    wants: "Josiah to join them, for a talk"
    offers: to walk ahead, and set things off
    next_move: They line up to warn Tabitha in person, which her heart may not stand.
    views: {The Expectant Nephews: "Seven funerals, and not one wreath."}
    signs:
      - Old muddy prints go by in single file.
      - The words YOUR TURN are scratched low on the wall.
      - A coffin handle has been left like a visiting card.
rule:
  text: Josiah has fitted brass slots to some things. Whoever uses one of those without putting in a penny pays in breath, and cannot speak or run for a minute. For those who have neither, it will not work.
  taught:
    at: [entrance]
    glance: The **postman** is leaning on the wall, getting his wind.
    details: ["**Postman:** He had only silver on him. He points to the pipe that his shout went down."]
  tested:
    at: [loft]
    glance: A brass **slot** is engraved AIR. Dead moths lie under it.
    details: ["**Slot:** A penny a visit. Otherwise one pays afresh with every breath. Make <save endure>, or drop and take <harm slight> a round until somebody finds a penny."]
  usable: "**His own meter:** He has a slot in his waistcoat, for the sake of the accounts. A button jams it, and he spends two rounds on that. The certificate takes three to read."
scenes:
  - at: [Library]
    glance: The **deed of the tontine** is chained to a shelf.
    details: ["**Deed of the tontine:** The last two may divide it by consent. Told that he could have half today, Josiah stops for two rounds to work out the interest."]
  - at: [Conservatory]
    glance: Somebody has been growing **foxgloves**, and costing them.
    details: ["**Foxgloves:** They are for Tabitha's tea, should the room fail. The nephews' rota for pouring would hang them all, and they will do much to get it back."]
  - at: [Billiard room]
    glance: The nephews have chalked up the **odds**.
    details: ["**Odds:** Tabitha is twenty to one to see Sunday. They will take any bet up to <worth modest>, and pay out of their hopes."]
  - at: [Butler's pantry]
    glance: A **mousetrap** has a slot in it.
    details: ["**Mousetrap:** A winded mouse sits beside it. Three pennies have been left inside the works, as a float."]
  - at: [Study]
    glance: A **letter** from the trustees has been annotated with snorts.
    details: ["**Letter:** Before paying, they will hold a mirror to his lips. Whoever claims to be from them may come as close as that, unharmed."]
signs:
  faint: [There is a smell of camphor., <small-things> have been counted. The total is on a ticket., One bluebottle is walking about with an air of purpose.]
  plain: [Meltwater is dripping on <surface>., A mousetrap has been baited with a picture of cheese., A yellow fingernail lies on <ground>. It has been varnished.]
  strong: [The camphor does not quite cover it., A column of bluebottles is marching towards <lair>., Something wheezes in and out too regularly to be a chest.]
clues:
  - tells: weakness
    at: [entrance]
    glance: He has brought a chemist's **bill**.
    text: "**Bill:** The goods are in <surgery>."
    handout: To J. Ottery, Esq. Camphor, 14 lb. Formalin, 2 gal. Rouge, 1 pot. Fine wire, 6 yd. Keep from naked flame. We note that you dispute the fourpence and, as usual, will not stir until it is settled.
  - tells: where
    at: [hall]
    glance: A doctor's **hat** has been trodden flat.
    text: "**Hat:** It is ticketed “Storage, 1d a day”. Heel marks lead from it to the cellar stairs, and on to <surgery>."
  - tells: danger
    at: [dorm]
    glance: A **saw** has been put under a pillow.
    text: "**Saw:** There is outdoor paint in its teeth."
  - tells: bargain
    at: [surgery]
    glance: A **postcard** of Harrogate serves as a palette.
    text: "**Postcard:** Under the rouge, it is from Miss Tabitha. Josiah took it for weakness, and told nobody."
    handout: Dear Josiah, I shall be glad to come. I never wanted the money, and would go halves tomorrow if anybody asked me nicely. I should like to do something for your poor nephews. I sleep with the window open.
rumours:
  - {text: "Mr Ottery has not eaten since March, but gets through a deal of ice.", truth: true}
  - {text: He once missed his own wedding to query a cab fare., truth: true}
  - {text: "The whole fund is in the house, in a mattress.", truth: false}
  - {text: "Seven graves were found open in March, and the sexton has been billed for the mud.", truth: true}
  - {text: "When he shook the vicar's hand at Easter the vicar fainted, and Mr Ottery looked quite pink.", truth: true}
  - {text: "Miss Tabitha is the poisoner, and travels with her own sugar.", truth: false}
countdown:
  - {when: After two hours, text: "A nephew hands the party a bill, for wear to the floor of <entrance>. Every slot goes up to twopence."}
  - {when: After four hours, text: "Josiah spends ten minutes in <surgery>, filling a bladder. The doctor has one more such visit in him."}
  - {when: After six hours, text: "Miss Tabitha arrives in <entrance>, very deaf. She takes the party for porters, and will not be turned back."}
  - {when: After eight hours, text: "She is shown to <spare>, and steps out for some air. She weighs seven stone two."}
endings:
  - "**Read it to him.** He asks to see the stamp, and lies down. Miss Tabitha has everything, and the nephews sue the party for causing the death."
  - "**Burn him.** The house goes too. With no body and no certificate he is only missing, and the fund is frozen for seven years, fee and all."
  - "**Get them to go halves.** Once she has been shown the balcony, and he the certificate, he signs, after nine hours' haggling. She lives, and he goes on, with a standing order for breath from the workhouse."
