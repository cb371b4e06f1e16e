occupants: [undead]
brings_band: true
titles: [Board and Lodging, The Price at <site-name>, Short Measure at <site-name>]
was: <site-name> was the debtors' prison of <town>, until gaol fever killed everyone in it, sixty years ago. The governor died first, had a good funeral, and was back at work next day. Nobody came to discharge the rest, so dead turnkeys still lock up dead debtors every night.
wrong: Nine days ago <heir> came sightseeing, and gave the family name at the gate. A Harcastle once escaped from here, leaving a debt that has grown to <price 3000>. The heir was detained, and the money sent. The family's steward had changed it for washers in the dark, and wrapped them in the wrong pile of paper.
now: Tonight the governor, <villain>, will move the heir, whose credit has run out, to the common ward, where the fever is. The steward has missed those pages, which prove years of theft. The Bearers, ruffians who were hired to carry the box, are back to burn them, and to kill the heir who saw them.
hook: <parent> sent a ransom for <heir> to the dead of the old prison, and got back a receipt stamped Insufficient. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
failure: The heir dies of the fever, and goes on serving the sentence. The steward has the management of everything.
way_in: An hour from <town> the road ends at a gate in a rock face. The step has been freshly scrubbed.
throughout: Cold, dim and freshly limewashed.
bounds: The prison is cut into solid rock. Its air holes are a hand wide, and the yard lies at the foot of a sixty-foot shaft, capped with a grating (<check climb hard>, and an hour's filing).
zones:
  The keepers' side: Where callers wait, and the turnkeys live.
  The wards: Where the dead debtors are fed, washed and exercised.
  The hole: {name: The master's side, about: "For the governor, and any prisoner who can pay."}
routine:
  - Some twenty turnkeys keep as many debtors, and do everything by the regulations. <law> will not interfere, as the writ is still good. The family dare not call, but leave a hamper at the gate daily.
  - The turnkeys never could read, and <villain> will not admit to being nearly blind. So the pages lie unread.
  - The Bearers came yesterday, as visitors, and wait in <lodging>. They have applied to go beyond <yard>, which takes a day.
creatures: []
goal:
  text: It stands on the desk, as evidence. The wrappings are still in it. They are pages of the steward's private accounts, and would convict their author.
without: [Cell block, Watch tower, Last walk, Question room, Oubliette, Drowning cell, Gallows, Great cage, Man trap, Runner's wire, Easy way out, Dye pot, Prison hound, Post rat, Old lifer, Empty irons, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Good conduct medal, Blank pardon, Watch-spring saw, Bread head, Hangman's fee]
rooms:
  - name: Prison gate
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "A **list of fees** is painted over the callers' bench."
        details:
          - "**List of fees:** It charges for irons, for taking them off, and for dying. Debts descend to heirs."
        marks: [benches]
    drawn:
      - {mark: benches, count: 1, at: right}
      - {name: white cloth, toward: hall}
  - id: lodging
    name: Visiting room
    zone: The keepers' side
    adjoins: [Prison gate]
    size: [medium]
    suits: []
    entrance: false
    door: {text: oak door}
    looks:
      - glance: "Blankets are spread on all the **benches** but one, where a skeleton sits with its hat on its knees."
        details:
          - "**Benches:** Callers may wait here unharmed, as long as they like. The skeleton's application was mislaid."
        marks: [benches, table]
    drawn:
      - {mark: benches, count: 5, at: sides}
      - {name: skeleton, upon: benches}
      - {mark: table, at: middle}
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    size: [medium, large]
    suits: [watch]
    dead_end: false
    looks:
      - glance: "A **measuring post** for new prisoners stands by the high desk."
        details:
          - "**Measuring post:** The newest notch is the heir's, with a ribbon on it."
        marks: [desk, benches]
    drawn:
      - {mark: desk, at: left}
      - {mark: posts, name: measuring post, beside: desk}
  - id: property
    name: Property store
    suits: []
    adjoins: [Turnkeys' lodge]
    size: [small]
    looks:
      - glance: "The debtors' **belongings** lie on shelves, each with its tally."
        details:
          - "**Belongings:** Among them is the heir's gold watch (<worth modest>), which a turnkey winds daily."
        marks: [shelves]
    drawn:
      - {mark: shelves, count: 4, at: walls}
  - id: lodge
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    size: [medium]
    suits: [sleep]
    looks:
      - glance: "Double bunks flank a cold hearth. Spare **coats** hang in a row."
        details:
          - "**Coats:** A wearer passes for a turnkey, until seen to breathe."
        marks: [bunks, hearth]
    ways:
      - {to: ward, barred: true, text: turnkeys' door, note: It is bolted on the side of <lodge>.}
    drawn:
      - {mark: hearth, at: far}
      - {mark: bunks, count: 10, at: sides}
      - {name: bell pull, toward: ward}
      - {name: coats, outline: panel, at: near}
  - id: yard
    name: Exercise yard
    adjoins: [Receiving hall]
    size: [large]
    suits: []
    dead_end: false
    looks:
      - glance: "Dead **debtors** shuffle round a well, in a groove worn ankle deep."
        details:
          - "**Debtors:** They owe trifles, and <price 20> would clear the lot. Discharged, they mob <property>, and it takes every turnkey ten minutes to serve them."
        marks: [well]
    drawn:
      - {mark: well, at: middle}
      - {name: groove, outline: ring, upon: well, size: 3.6}
      - {name: soap, outline: dotted, toward: laundry, size: [2.4, 1.3]}
  - id: kitchen
    name: Prison kitchen
    size: [medium]
    suits: [eat]
    adjoins: [Exercise yard]
    zone: The wards
    looks:
      - glance: "An empty copper is kept scoured. The family's **hampers** are stacked by the table."
        details:
          - "**Hampers:** Each pie has been probed for files, with a finger."
        marks: [cauldron, table]
    drawn:
      - {mark: cauldron, name: copper, at: far}
      - {mark: table, name: tray, count: 1, at: middle}
      - {mark: crates, name: hampers, at: left}
  - id: ward
    name: Common ward
    adjoins: [Exercise yard]
    size: [large]
    suits: []
    dead_end: false
    looks:
      - glance: "Sixty-year-old **straw** covers the floor. One place has been cleared, and numbered."
        details:
          - "**Straw:** The fever is still in it. Whoever lies here for an hour is dead in three days, without a physician. A thrown armful routs the Bearers."
        marks: [hay]
    drawn:
      - {name: straw, outline: dotted}
      - {mark: bell, name: roll bell, toward: lodge, size: 0.5}
  - id: laundry
    name: Laundry
    adjoins: [Exercise yard]
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "**Sheets** hang over the tubs, washed as thin as cobweb."
        details:
          - "**Sheets:** They would hide one heir in a basket. The turnkeys have never worked out how the last Harcastle left."
        marks: [tub, racks]
    ways:
      - {to: passage, kind: crawl, text: linen hatch, note: "It avoids the turnstile, but squeaks (<check sneak>, or soap it)."}
    drawn:
      - {mark: tub, count: 2, at: left}
      - {mark: crates, name: basket, count: 1, at: far}
  - id: passage
    name: Barred passage
    zone: The hole
    adjoins: [Exercise yard]
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "A dead **gatekeeper** sits at the turnstile, watching the yard. Beyond, there is a carpet."
        details:
          - "**Gatekeeper:** A turnkey. Passes staff, laundry, the dinner tray and granted applications. Anybody else who pushes by has struck a blow."
        marks: [rug]
    drawn:
      - {mark: chairs, name: gatekeeper, count: 1, toward: yard}
      - {name: purse, at: far-left, trap: true}
  - id: cell
    name: State cell
    adjoins: [Barred passage]
    size: [medium]
    suits: [captives]
    looks:
      - glance: "The bed has curtains, and the table has the **bill** on it."
        details:
          - "**Bill:** A tally stick, which grows by a notch a day. The bed is extra."
        marks: [great-bed, table]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: table, name: bill, count: 1, at: right}
lair:
  name: Governor's office
  zone: The hole
  adjoins: [Barred passage]
  size: [medium, large]
  looks:
    - glance: "Ledgers line the walls. Iron **washers** lie everywhere, by a desk with a **cash drawer**."
      details:
        - "**Washers:** Anyone who runs here must make <save dodge easy> or fall."
        - "**Cash drawer:** It holds the old fees (<worth modest>). The governor knows the sum to a farthing."
      marks: [desk, shelves]
  drawn:
    - {mark: desk, name: ransom box, at: far}
    - {name: washers, outline: dotted}
    - {mark: shelves, count: 5, at: walls}
layout:
  rooms:
    Prison gate: [47, 52, 4, 3]
    lodging: [41, 52, 5, 3]
    hall: [47, 47, 4, 4]
    lodge: [52, 47, 6, 4]
    property: [54, 52, 3, 2]
    yard: [45, 40, 6, 6]
    kitchen: [40, 41, 4, 4]
    ward: [52, 41, 6, 5]
    laundry: [44, 35, 4, 4]
    passage: [49, 34, 2, 5]
    cell: [52, 34, 4, 3]
    Governor's office: [47, 29, 5, 4]
works:
  - {from: Turnkeys' lodge, to: Common ward, by: "", cause: "**Bell pull:** It rings for roll call in <there>. Every turnkey and debtor goes, for ten minutes. The governor does not.", effect: "**Roll bell:** Rung from <there>, it fills the ward with the dead."}
  - {from: Laundry, to: Exercise yard, by: "", cause: "**Drain plug:** Pulled, it empties the tubs across <there>. Runners slip on the soap.", effect: "**Soap:** It crusts the flags where <there> drains."}
lock:
  key: State cell key
  force: It gives to <check force>, and the heir calls out that it is about time.
  to: [cell]
  at: [kitchen]
  found: on the dinner tray
people:
  - id: heir
    where: cell
    seen: "**<heir>** is held here, in good clothes, with a mauve handkerchief."
    text: Saw the box opened, and thought that the wrappings looked like the steward's writing. Trusts the steward completely, and will run to the Bearers on sight, unless first shown the letter.
band:
  wants: the account settled
  offers: the heir, for the money or for whoever has it
  next_move: They air a place in <ward>.
  view: Visitors. Their application is in hand.
  seen: "**<villain>**, the governor, is studying a ledger, which is upside down."
  fights: Arrests whoever struck first, and charges for it.
  talk: Regrets the necessity. Would let a visitor read the pages aloud, "to check their reading", and would then sooner have the steward.
  alarm: Keys are rattled along the bars. In a minute those in <sleep> arrive, with irons.
  posts:
    watch: {doing: "waiting at the desk, in turnkeys' coats", text: "They ask each caller's name, and whether the family owes anything. Visitors may go as far as <yard>, and apply for the rest."}
    sleep: {doing: "lying on the bunks, off duty", text: "They have had no wages for sixty years. A coin buys one answer."}
    eat: {doing: ladling nothing into twenty bowls, text: "They are sick of the heir's complaints, and would let a stranger take the tray. The Bearers offered too eagerly."}
  wandering: [trying every lock, limewashing a limewashed wall, counting the prisoners and then the party]
factions:
  - name: The Bearers
    wants: the heir dead, the box burnt, and the dead blamed
    next_move: They ask again to see the heir, alone.
    creature:
      wandering: 1d3+1 **bearers** under a white cloth, learning the ground. Past the yard, they are only heard.
rule:
  text: By the regulations, callers who hold up a white cloth are visitors, who may not be struck or detained, and may not strike. The dead keep this to the letter. Taking anything unbidden counts as a blow.
  taught:
    at: [entrance]
    glance: A **white cloth** hangs on a peg, under the word VISITORS.
    details: ["**White cloth:** It does for a whole party, as would any white rag. The heir thought that it looked dirty."]
  tested:
    at: [passage]
    glance: A fat **purse** lies by the wall, on a bulge in the carpet.
    details: ["**Purse:** The turnkeys' old way of getting custom. It holds buttons, and is wired to a man trap (<harm serious>). Whoever is caught is a visitor no longer."]
  usable: "**Regulations:** <villain> must hear out any visitor who gets this far. If taunts (<check talk hard>) draw a blow, the turnkeys arrest their governor."
signs:
  faint: ["An iron washer has been trodden flat here.", "Bony fingers have polished <post>.", "A patch of limewash is still wet."]
  plain: ["A tally of days runs along the wall, for sixty years.", "A napkin with the Harcastle crest has been dropped here.", "A cherry stone has been ticketed, as contraband."]
  strong: ["A washer has been nailed up here, as a warning.", "A shroud lies ready, in the heir's size.", "Mouldy straw has been tracked in, from the common ward."]
clues:
  - {tells: bargain, at: [entrance], text: "**Twist of paper:** One wrapping, flung after the Bearers. It is a scrap of accounts, signed <steward>, with two different totals."}
  - {tells: danger, at: [lodging], glance: "The corner of a **letter** shows from under a blanket."}
  - {tells: person, at: [kitchen], glance: "A **tray** stands ready.", text: "**Tray:** The heir's dinner, with the crusts cut off, waiting to go to <heir-room>."}
  - {tells: where, at: [hall], glance: "Some confiscated **tools** lie on the desk.", text: "**Tools:** Lamp oil and a strangling cord, taken from a Bearer who had asked the way to <lair>."}
rumours:
  - {text: "The ransom was counted out in front of witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "The dead have never harmed a visitor who held up the white cloth.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "The Harcastle fortune began with a man who left somewhere in a laundry basket.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "The fever burnt itself out long ago.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers offer again to carry the tray from <kitchen>, and are sent back to wait."}
  - {when: After five hours, text: "The Bearers are allowed to see the heir, but not alone. One tries to snatch the box from <lair>, and is arrested."}
  - {when: After eight hours, text: "The heir is moved to <ward>, and has an hour before the fever takes."}
  - {when: After ten hours, text: "The Bearers hear the heir cough. They set fire to <lair>, and leave by <entrance>."}
endings:
  - "**Take the heir by force.** The reward is paid, and the debt stands. The dead call at the house, with a writ."
  - "**Expose the steward.** <villain> frees the heir, with one of the party as surety until the steward is delivered. The steward gets the state cell, while the money lasts."
  - "**Pay every debt in the ledgers.** It takes the ransom, got back from the steward, and <price 20> more. With nobody left to keep, the turnkeys lock up and lie down."
scenes:
  - {at: [Fetter room], glance: "The **irons** have been padded with rag.", details: ["**Irons:** They kept slipping off the debtors' bones."]}
  - {at: [Chapel], glance: "A **burial service** lies open.", details: ["**Burial service:** It breaks off halfway, where the chaplain did."]}
  - {at: [Infirmary], glance: "One **bottle** is still sealed.", details: ["**Bottle:** Fever bark, enough to cure one person."]}
  - {at: [Treadmill], glance: "The **treads** are worn through.", details: ["**Treads:** The debtors are now too light to turn it."]}
  - {at: [Dark cell], glance: "A **tunnel** has been bricked up.", details: ["**Tunnel:** It is labelled Harcastle, First Attempt."]}
