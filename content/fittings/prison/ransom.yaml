occupants: [undead]
brings_band: true
titles: [Board and Lodging, The Price at <site-name>, Short Measure at <site-name>]
was: <site-name> was the debtors' prison of <town>, until gaol fever killed everyone in it, sixty years ago. Nobody came to discharge them. The dead turnkeys still lock up the dead debtors every night.
wrong: Nine days ago <heir> came sightseeing, and gave the family name at the gate. A Harcastle once escaped from here, owing <price 3000> for board. The heir was detained, and the money sent. The family's steward changed it for washers by night, and wrapped them in the wrong pile of paper.
now: Tonight <villain>, the governor, will move the heir to the common ward, where the fever is. The steward has missed those pages, and sent the Bearers back to see that the pages are burnt and the heir never comes home.
hook: <parent> sent a ransom for <heir> to the dead of the old prison, and got back a receipt stamped Insufficient. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
failure: The heir dies of the fever, and goes on serving the sentence. The steward has the management of everything.
way_in: An hour from <town> the road ends at a gate in a rock face. The step has been freshly scrubbed.
throughout: Cold, dim and limewashed, with a smell of vinegar.
bounds: The prison is cut into solid rock. Its air holes are a hand wide, and the yard lies at the foot of a sixty-foot shaft, capped with a grating (<check climb hard>, and an hour's filing).
zones:
  The keepers' side: Where callers are received, and searched.
  The wards: Where the dead debtors are kept, and exercised.
  The hole: {name: The master's side, about: "Where the governor lives, with any prisoner who can pay."}
routine:
  - Some twenty turnkeys keep as many debtors, and do everything by the regulations. <law> will not interfere, as the writ is still good. The family sends a hamper daily, which is taken to the heir by way of <kitchen>.
  - The turnkeys never could read, and <villain> will not admit to being nearly blind. So the pages lie unread.
  - The Bearers came yesterday, as visitors, and wait in <lodging>. They have applied to see the heir, which takes a day.
creatures: []
goal:
  text: It stands on the governor's desk, as evidence. It is full of pages from the steward's private accounts, in which the washers were wrapped. They show years of theft, and would convict the steward.
without: [Cell block, Watch tower, Last walk, Question room, Oubliette, Drowning cell, Gallows, Great cage, Man trap, Runner's wire, Easy way out, Dye pot, Prison hound, Post rat, Old lifer, Empty irons, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Good conduct medal, Blank pardon, Watch-spring saw, Bread head, Hangman's fee]
rooms:
  - name: Prison gate
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "There is a bench for callers, and a painted **list of fees**."
        details:
          - "**List of fees:** It charges for irons, for taking them off, and for dying. Debts descend to heirs."
        marks: [benches]
  - id: lodging
    name: Visiting room
    zone: The keepers' side
    adjoins: [Prison gate]
    size: [medium]
    suits: []
    entrance: false
    looks:
      - glance: "Blankets are spread on the visitors' **benches**."
        details:
          - "**Benches:** Callers may wait here as long as they like, and are not harmed. One has been waiting since before the fever."
        marks: [benches, table]
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    size: [medium, large]
    suits: [watch]
    dead_end: false
    looks:
      - glance: "There is a high desk, and a **measuring post** for new prisoners."
        details:
          - "**Measuring post:** The newest notch is the heir's, with a ribbon on it."
        marks: [desk, benches]
  - id: store
    name: Property store
    adjoins: [Receiving hall]
    size: [small, medium]
    suits: []
    looks:
      - glance: "The debtors' **belongings** lie on shelves, ticketed."
        details:
          - "**Belongings:** Among them is the heir's gold watch (<worth modest>), which a turnkey winds daily."
        marks: [shelves]
  - id: lodge
    name: Turnkeys' lodge
    adjoins: [Receiving hall]
    size: [medium]
    suits: [sleep]
    looks:
      - glance: "There are bunks, a cold hearth, and a row of spare **coats**."
        details:
          - "**Coats:** The dead take anyone in one for a turnkey, until seen to breathe."
        marks: [bunks, hearth]
  - id: yard
    name: Exercise yard
    adjoins: [Receiving hall]
    size: [large]
    suits: []
    dead_end: false
    looks:
      - glance: "Dead **debtors** shuffle round a well, in a groove worn ankle deep."
        details:
          - "**Debtors:** They owe a few coppers each, and <price 20> would clear the lot. Discharged, they mob the turnkeys for their belongings, for ten minutes."
        marks: [well]
  - id: kitchen
    name: Prison kitchen
    adjoins: [Receiving hall]
    size: [medium]
    suits: [eat]
    looks:
      - glance: "An empty copper is kept scoured. The family's **hampers** are stacked by the table."
        details:
          - "**Hampers:** Each pie has been probed for files, with a finger."
        marks: [cauldron, table]
  - id: ward
    name: Common ward
    adjoins: [Exercise yard]
    size: [large]
    suits: []
    looks:
      - glance: "Sixty-year-old **straw** covers the floor. One place has been cleared, and numbered."
        details:
          - "**Straw:** The fever is still in it. Whoever lies here for an hour is dead in three days, without a physician. A thrown armful routs the Bearers."
        marks: [hay]
  - id: laundry
    name: Laundry
    adjoins: [Exercise yard]
    size: [medium]
    suits: []
    looks:
      - glance: "**Sheets** hang over the tubs, washed as thin as cobweb."
        details:
          - "**Sheets:** They would tear into white cloths for everyone, or hide one heir in a basket."
        marks: [tub, racks]
  - id: passage
    name: Barred passage
    zone: The hole
    adjoins: [Exercise yard]
    size: [medium]
    suits: []
    dead_end: false
    facts: [long, narrow]
    looks:
      - glance: "A strip of **carpet** marks the start of the better accommodation."
        details:
          - "**Carpet:** It deadens footsteps (<edge> to sneak)."
        marks: [rug]
  - id: cell
    name: State cell
    adjoins: [Barred passage]
    size: [medium]
    suits: [captives]
    looks:
      - glance: "There is a curtained bed, and a table with a **bill** on it."
        details:
          - "**Bill:** A tally stick, which grows by a notch a day. The bed is extra."
        marks: [great-bed, table]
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
works:
  - {from: Turnkeys' lodge, to: Exercise yard, by: wire, cause: "**Bell pull:** It rings for roll call in <there>. Every turnkey goes, for ten minutes, and the governor stays behind.", effect: "**Roll bell:** It is rung from <there>."}
  - {from: Laundry, to: Exercise yard, by: pipe, cause: "**Drain plug:** Pulled, it empties the tubs across <there>. Runners slip on the soap.", effect: "**Gutter:** It is crusted with soap, from <there>."}
lock:
  key: State cell key
  force: It gives to <check force>, and the heir calls out that it is about time.
  to: [cell]
  at: [kitchen]
  found: on the dinner tray
people:
  - id: heir
    where: cell
    seen: "**<heir>** is held here, in good clothes, with a scented handkerchief."
    text: Saw the box opened, and thought that the wrappings looked like the steward's writing. Trusts the steward completely, and will run to the Bearers on sight, unless first shown the letter.
band:
  wants: the account settled
  offers: the heir, for the money or for whoever has it
  next_move: They air a place in <ward>.
  view: Visitors. Their application is in hand.
  seen: "**<villain>**, the governor, is studying a ledger, which is upside down."
  talk: Regrets the necessity. Would let a visitor read the pages aloud, "to check their reading", and would then sooner have the steward.
  fights: Arrests whoever struck first, and charges for it.
  alarm: Keys are rattled along the bars. In five minutes those in <sleep> arrive, with irons.
  posts:
    watch: {doing: "waiting at the desk, in turnkeys' coats", text: "They ask each caller's name, and whether the family owes anything. Those with a white cloth may go on to <lair>."}
    sleep: {doing: "lying on the bunks, off duty", text: "They have had no wages for sixty years. A coin buys one answer."}
    eat: {doing: ladling nothing into twenty bowls, text: "They are sick of the heir's complaints, and would let a stranger take the tray. The Bearers offered too eagerly."}
  wandering: [trying every lock, limewashing a limewashed wall, counting the prisoners and then the party]
factions:
  - name: The Bearers
    wants: the heir dead, the box burnt, and the dead blamed
    next_move: They ask again to see the heir, alone.
rule:
  text: By the regulations, any caller who holds up a white cloth is a visitor, who may not be struck or detained, and may not strike. The dead keep this to the letter. Taking anything counts as a blow.
  taught:
    at: [entrance]
    glance: A **white cloth** hangs on a peg, under the word VISITORS.
    details: ["**White cloth:** The dead touch their caps to whoever holds it up. The heir thought that it looked dirty."]
  tested:
    at: [passage]
    glance: A fat **purse** lies on the floor, beside a dropped white cloth.
    details: ["**Purse:** The turnkeys' old way of getting custom. It holds buttons, and is wired to a man trap (<harm serious>). Whoever is caught is a visitor no longer."]
  usable: "**Regulations:** <villain> must hear out any visitor. If taunts (<check talk hard>) draw a blow, the turnkeys arrest their governor."
signs:
  faint: ["An iron washer has been trodden flat here.", "Bony fingers have polished <post>.", "A patch of limewash is still wet."]
  plain: ["A tally of days runs along the wall, for sixty years.", "A napkin with the Harcastle crest has been dropped here.", "A cherry stone has been ticketed, as contraband."]
  strong: ["A washer has been nailed up here, as a warning.", "A shroud lies ready, in the heir's size.", "Mouldy straw has been tracked in, from the common ward."]
clues:
  - {tells: bargain, at: [entrance], text: "**Twist of paper:** Flung after the Bearers. It is a scrap of accounts, signed <steward>, with two different totals."}
  - {tells: danger, at: [lodging]}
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
  - {when: After two hours, text: "The Bearers try to steal the key from <kitchen>, and are sent back to wait."}
  - {when: After five hours, text: "The Bearers' application is granted. They try to burn the box in <lair>, and one is arrested."}
  - {when: After eight hours, text: "The heir is moved to <ward>, and has an hour before the fever takes."}
  - {when: After ten hours, text: "The Bearers see the heir cough, and leave by <entrance>, satisfied."}
endings:
  - "**Take the heir by force.** The reward is paid, and the debt stands. The dead call at the house, with a writ."
  - "**Expose the steward.** <villain> frees the heir, with one of the party as surety until the steward is delivered. The steward gets the state cell, while the money lasts."
  - "**Pay every debt in the ledgers.** It takes the heir's ransom, and <price 20> more. With nobody left to keep, the turnkeys lock up and lie down."
scenes:
  - {at: [Fetter room], glance: "The **irons** have been padded with rag.", details: ["**Irons:** They kept slipping off the debtors' bones."]}
  - {at: [Chapel], glance: "A **burial service** lies open.", details: ["**Burial service:** It breaks off halfway, where the chaplain did."]}
  - {at: [Infirmary], glance: "One **bottle** is still sealed.", details: ["**Bottle:** Fever bark, enough to cure one person."]}
  - {at: [Treadmill], glance: "The **treads** are worn through.", details: ["**Treads:** The debtors are now too light to turn it."]}
  - {at: [Dark cell], glance: "A **tunnel** has been bricked up.", details: ["**Tunnel:** It is labelled Harcastle, First Attempt."]}
