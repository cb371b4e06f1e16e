occupants: [undead]
brings_band: true
was: <site-name> lies two miles from <town>. The dead were brought here with coins on their eyes, to wait for the god's ferry, which rises from its pool once in a lifetime. Forty years ago old Harcastle bought the temple, dismissed the priests, and set up in business on the coins. The dead got up.
wrong: Nine days ago his grandchild, <heir>, came to look over the property, and the dead kept the heir against their fares. A ransom of <price 3000> was sent, and when <villain> opened it, it was washers. The family's steward had changed it by night, and in the dark wrapped the washers in the wrong pile of paper.
now: The ferry is due this month, and <villain> means to send the heir home a finger at a time. The steward has missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
hook: <parent> sent a ransom for <heir> to the dead of <place>, and got back a lock of hair, and a small headstone that says CHEATS. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
failure: The heir dies, and the steward manages everything. The ferry leaves empty, and the dead, with nothing left to wait for, walk to <town>.
way_in: A road lined with cypresses ends at a porch in the hillside. The family's cart leaves a hamper just inside each morning, and takes away any message.
throughout: Cut from the rock, and mostly dark. There is a smell of still water and old lilies.
bounds: The porch is the only way into the hill. Divers in the pool find no bottom, and no way out.
zones:
  The outer courts: Where mourners were received, and still are.
  The priests' house: {name: The waiting rooms, about: "Where the dead wait, and try to remember how to keep somebody alive."}
  The holy places: Where the fares were kept, and the ferry will call.
routine:
  - Three hundred of the dead lie waiting, and about thirty can still walk. None will set foot outside, for fear of missing the boat. They cook the day's hamper, and carry it to <heir-room>. Their eyes are past reading anything not cut in stone, so the paper in the box means nothing to them.
  - The Bearers came back yesterday under a white cloth, to talk, and are lodged in <lodging>. They may wander, but are barred from the heir and the box. They are too few to fight the dead, and hope for a diversion.
without: [Offering stalls, Beast pens, Priests' cells, Scroll room, Miracle room, Oracle, Inner sanctum, Altar of sacrifice, Humbling blade, Sleeping censer, Holy ground, Offering bowl, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Golden <emblem>, Libation bowl, Block of incense, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, Augur's crook, The god's own portion]
goal:
  text: <villain> uses it as a footstool. It is full of pages from the steward's private accounts, in which the washers were wrapped. They show years of theft, and where it is banked. Shown to <parent>, they convict the steward.
creatures:
  - name: Dead nursemaid
    at: [cell]
    level: 2
    role: soldier
    being: undead
    attack: soup ladle
    look: Bones in a starched cap. She was chosen for her experience with the living.
    wants: [the child to eat up]
    special: Fights anyone who upsets the heir. Nobody has told her about the fingers, and she would not stand for it.
    doing: ["A **dead nursemaid** is holding a feather to the heir's mouth, to be on the safe side."]
rooms:
  - name: Pilgrims' porch
    size: [medium]
    suits: []
    looks:
      - glance: "There are benches for coffin bearers, and a **tariff** is cut in the wall."
        details:
          - "**Tariff:** FERRY, <price 10>. NO CREDIT."
        marks: [benches]
    drawn:
      - {mark: benches, count: 2, at: near-left}
      - {name: tariff, outline: panel, at: left}
      - {name: white cloths, outline: panel, at: right}
  - id: court
    name: Forecourt
    adjoins: [Pilgrims' porch]
    size: [large]
    suits: [watch]
    looks:
      - glance: "A **statue** of the ferryman holds out one hand, among pillars."
        details:
          - "**Statue:** Its hand closes on good coin, and drops bad. The dead will try the next ransom in it, before they thank anybody."
        marks: [statue, pillars]
    drawn:
      - {mark: statue, name: ferryman, at: middle}
      - {mark: pillars, count: 4, at: corners}
  - id: lodging
    name: Pilgrims' hostel
    zone: The outer courts
    adjoins: [Forecourt]
    size: [medium]
    suits: []
    looks:
      - glance: "Cots and a brazier were provided for mourners. The Bearers have brought a good deal of **lamp oil**."
        details:
          - "**Lamp oil:** Six flasks, for one lamp. Under them is the first half of their pay (<worth modest>)."
        marks: [cots, braziers]
    drawn:
      - {mark: cots, count: 6, at: walls}
      - {mark: braziers, count: 1, at: middle}
      - {mark: urns, name: oil, at: far-right}
  - name: Washing pool
    adjoins: [Forecourt]
    size: [medium]
    suits: []
    looks:
      - glance: "The dead were washed on a slab, by this pool. Spare **shrouds** lie on a shelf."
        details:
          - "**Shrouds:** Each would tear into a dozen white cloths."
        marks: [pool, slab, shelves]
    drawn:
      - {mark: pool, at: far}
      - {mark: slab, at: middle}
      - {mark: shelves, name: shrouds, at: left}
    ways:
      - {to: Vestry, kind: open, text: bier passage}
  - id: nave
    name: Nave
    adjoins: [Forecourt]
    size: [vast]
    suits: [sleep]
    looks:
      - glance: "The dead fill the pews and niches, with their **luggage** on their knees. Most are past moving."
        details:
          - "**Luggage:** Combs, pipes and keepsakes, worth <worth modest>. The ferry takes only coin, and no pedlar will call."
        marks: [pews, niches]
    drawn:
      - {mark: niches, at: walls}
      - {mark: pews, count: 14, at: rows, size: [2.9, 0.45]}
  - id: kitchen
    name: Temple kitchen
    adjoins: [Nave]
    size: [medium]
    suits: [eat]
    looks:
      - glance: "A hamper stands open on the table. Something has been boiling on the **hearth** since morning."
        details:
          - "**Hearth:** It is a pork pie. The dead have no sense of taste, and would be grateful for advice."
        marks: [hearth, table, cauldron]
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, count: 1, name: hamper, at: middle}
  - id: cell
    name: Priests' dormitory
    zone: The priests' house
    adjoins: [Temple kitchen]
    size: [medium]
    suits: [captives]
    dead_end: true
    looks:
      - glance: "One of the priests' beds has been made up for the living, with **lilies**."
        details:
          - "**Lilies:** The dead tuck the heir in each night, with the arms crossed."
        marks: [bed]
    drawn:
      - {mark: bed, name: heir's bed, at: middle}
      - {mark: cots, count: 4, at: sides}
      - {name: privy, outline: booth}
  - name: Bell chamber
    adjoins: [Hall of veils]
    size: [small]
    suits: []
    looks:
      - glance: "The ferry **bell** is kept polished."
        details:
          - "**Bell:** It is to be rung when <villain> calls out that the boat has come. A hoax breaks the truce, so the Bearers hope that somebody else will try it."
        marks: [bell]
    drawn:
      - {mark: bell, at: middle}
    zone: The holy places
  - name: Vestry
    adjoins: [Nave]
    size: [small, medium]
    suits: []
    dead_end: false
    looks:
      - glance: "The dead cut their letters at the priests' epitaph bench. A new **tablet** is nearly done."
        details:
          - "**Tablet:** It says FIRST OF TEN, and has a hollow the size of a finger."
        marks: [workbench, wardrobe]
    drawn:
      - {mark: workbench, name: tablet, at: far}
      - {mark: wardrobe, at: right}
  - id: veils
    name: Hall of veils
    adjoins: [Nave]
    suits: []
    facts: [long]
    door: {kind: arch, text: gilded arch}
    looks:
      - glance: "Grey veils hang between the pillars. **Numbers** are cut along the floor."
        details:
          - "**Numbers:** Places in the queue, up to 300. The heir has been given 301, just in case."
        marks: [pillars]
    drawn:
      - {mark: pillars, count: 6, at: sides}
  - name: Treasury
    adjoins: [Hall of veils]
    size: [small]
    suits: []
    looks:
      - glance: "The **chests** are empty, and old Harcastle's barrow has been left behind."
        details:
          - "**Chests:** He counted the coins here. The dead still look in them, most days."
        marks: [chest]
    drawn:
      - {mark: chest, count: 3, at: far}
      - {mark: cart, name: barrow, at: left}
      - {mark: bones, name: body, at: right}
lair:
  name: Sacred pool
  adjoins: [Hall of veils]
  dead_end: true
  size: [large]
  walls: cave
  door: {kind: open, text: coffin ramp, slope: down}
  looks:
    - glance: A black pool fills this cave, but for a landing with a stone seat. Iron **washers** lie where they were flung.
      details: ["**Washers:** Anyone who runs here must make <save dodge easy> or fall."]
      marks: [pool, throne]
  drawn:
    - {mark: water}
    - {name: landing, outline: ledge, toward: veils, size: [5, 3], trap: true}
    - {mark: throne, name: seat, upon: landing, size: 0.8}
layout:
  rooms:
    Pilgrims' porch: [48, 55, 5, 3]
    court: [47, 49, 7, 5]
    Washing pool: [42, 49, 4, 4]
    lodging: [55, 50, 5, 4]
    nave: [46, 39, 9, 9]
    Vestry: [42, 44, 3, 3]
    kitchen: [56, 44, 4, 4]
    cell: [56, 39, 5, 4]
    veils: [49, 32, 3, 6]
    Treasury: [53, 33, 3, 3]
    Bell chamber: [45, 33, 3, 3]
    Sacred pool: [46, 23, 9, 7]
works:
  - from: Bell chamber
    to: Nave
    by: ""
    cause: "**Bell rope:** Pulled, it sets all who can walk to carrying the rest from <there> to the pool. For an hour only the nursemaid guards the heir, and nobody the way out."
    effect: "**Ferry bell:** When it is rung in <there>, the dead leave every post, and carry these to the pool."
  - from: Temple kitchen
    to: Priests' dormitory
    by: ""
    cause: "**Smoke:** If anything burns here, the nursemaid knocks to be let out of <there>, and scolds the cooks for ten minutes."
    effect: "**Smell of burning:** Any from <there> draws the nursemaid out, and the door is left open."
lock:
  door: cedar door with a new lock
  key: Key to the hostage
  text: It goes with whoever takes the meals. The Bearers would pay <worth modest> for it.
  force: It gives to <check force>, and the heir screams, expecting the knife.
  to: [cell]
  at: [kitchen]
  found: hung beside the hostage's napkin
people:
  - id: heir
    where: cell
    seen: "**<heir>** sits here in the remains of good clothes, with one lock of hair cut short."
    text: Never knew where the family's money came from, and is ashamed. Trusts the steward, and will run to the Bearers on sight, unless first shown the steward's letter.
band:
  wants: three hundred fares, before the boat comes
  offers: the heir, for the real ransom or for the thief
  next_move: They finish cutting a last demand.
  view: They brought the box, and say that they never looked inside. But they are mourners.
  seen: "**<villain>**, who heads the queue of the dead, is watching the water."
  talk: Will not board without the rest. Thinks that the family sent the washers to mock them. Will not part with the box, but would listen to its papers being read aloud by anyone but a Bearer.
  fights: Tries to back enemies into the pool, and will not be drawn out of sight of it.
  alarm: One jaw starts to clack, and the rest take it up. In five minutes those in <sleep> have asked their neighbours to keep their places, and come.
  posts:
    watch:
      doing: looking each caller over for a money bag
      text: They pass anyone with a white cloth, and say that they are sorry for their loss. They set on anyone without.
    sleep:
      doing: dusting those who cannot move
      text: They ask whether there is any news of the boat. Whoever gives one of them a fare has a guide for life, or for the month.
    eat:
      doing: trying to remember what salt is for
      text: They are hurt that so much is sent back. They keep the Bearers out.
  wandering: [going to see whether the boat has come, feeling in cracks for dropped coins, carrying a friend who has come apart]
rule:
  text: Whoever holds up a white cloth is a mourner, and may not be struck, or strike. The dead keep this law to the letter, and kill those who break it. They may still bar the way, and taking anything unoffered counts as a blow.
  taught:
    at: [entrance]
    glance: White **handkerchiefs** hang on pegs, marked FOR MOURNERS.
    details: ["**Handkerchiefs:** There are enough for the party. A carving shows a figure holding one up, and the dead bowing."]
  tested:
    at: [Treasury]
    glance: A dry **body** with a white cloth lies by three coins.
    details: ["**Body:** A mourner who picked them up. They are fares that Harcastle dropped, and the dead cannot agree whose. If one is moved, <1d3+1> of them come."]
  usable: "**Truce:** <villain> must hear out any mourner. If taunts (<check talk hard>) make <villain> strike one, the dead send their leader to the back of the queue, and will treat afresh."
clues:
  - {tells: bargain, at: [entrance], text: "**Twist of paper:** Part of the false ransom, flung after the Bearers. It is a scrap of accounts signed <steward>. Read aloud, it would make <villain> ask for the rest."}
  - {tells: danger, at: [lodging]}
  - {tells: person, at: [kitchen], glance: "A **tray** stands ready, with a wreath on it.", text: "**Tray:** The heir's dinner. The dead would let a stranger take it to <heir-room>, if that would get it eaten."}
  - {tells: where, at: [court], glance: "**Directions** have been freshly cut in a pillar.", text: "**Directions:** RANSOMS go straight on, to <lair>, where the last one still is. HAMPERS go to <kitchen>."}
rumours:
  - {text: "The ransom was counted out in front of witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "The dead have never harmed a mourner who behaved.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "The first Harcastle paid for everything in small, cold coins.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "The dead have the money, and are simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers come to <kitchen>, and ask to see the heir alone. They are turned away, and have seen the key."}
  - {when: After five hours, text: "The nursemaid is sent out of <heir-room>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers start a fire among the dead in <nave>."}
  - {when: After nine hours, text: "The heir lies dead in <heir-room>, and the Bearers are running for the way out."}
endings:
  - "**Take the heir by force.** The reward is paid, but without the box the steward tries again at home. The dead miss their boat, and come to <town>."
  - "**Expose the steward.** <villain> frees the heir, with one of the party as surety until the fares come. The ferry takes all three hundred, and the ferryman nods to the surety."
  - "**Hand over the Bearers.** They name the steward, and the dead wait a week more for the money. The Bearers are given numbers in the queue."
scenes:
  - at: [Processional way]
    glance: "The dead have cut **sums** all along the wall."
    details: ["**Sums:** They divide the ransom by the fare, over and over. It comes out exactly, with nothing for the heir."]
  - at: [Penitents' cell]
    glance: "The heir was first kept here, in a **coffin**."
    details: ["**Coffin:** The dead meant it kindly. The air holes were added after some discussion."]
  - at: [High priest's room]
    glance: "The **tide table** of the ferry is cut in the wall."
    details: ["**Tide table:** The boat is due in twelve days. It would be time enough to fetch the real ransom."]
  - at: [Great gate]
    glance: "Nine days' empty **hampers** are stacked here."
    details: ["**Hampers:** They go back on the cart, and one would hold a person."]
  - at: [Side chapel]
    glance: "Old **wreaths** are heaped here."
    details: ["**Wreaths:** A fresh one would buy an hour here, unwatched."]
