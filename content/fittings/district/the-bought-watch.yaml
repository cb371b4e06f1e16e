occupants: [townsfolk]
was: <site-name> is a walled quarter of <town>, where everybody rents. <band> have always been behind with it. The city searches every load at the one gate, but not at the river stair, which no barge can reach except at spring tides.
hook: <missing> vanished from <place> three days ago, and <law> can find no record of such a person. <clerk>, who was its rate clerk until yesterday, offers a life's savings of <worth rich> for the missing one, and for the true register that proves who lived there.
way_in: Strangers go in free. If a resident goes out, the debt falls on the family, so the road is very quiet.
throughout: Tall lath houses, smelling of smoke and drains. Here and there a name has been scraped from a door. People live behind the shutters, and a shout closes a dozen.
zones:
  The high street: Where the rents are collected.
  The trades: Where <band> work off what they owe.
  The back courts: Where the missing lived, and the river runs behind the houses.
routine:
  - <band> queue each evening to pay at <office>. Some were let off a debt for informing, and nobody knows who, so the missing are the one thing that they never talk of.
  - The Factor took <lair> for arrears, and lives there with the crates. The barge can reach <stairs> only on tomorrow's spring tide.
  - The guards sleep at <office>, and are paid not to know about the crates. They cash their tokens monthly, for more than anyone here could offer.
without: [Tannery, Playhouse, Gaming house, Printer's shop, Burnt house, Hawker, Set of skeleton keys, Carriers' yard, Fountain, Dropped purse, Garrotte line, Rent book, Signed pardon, Alderman's chain, Bolt of silk, Link-boy's lantern, Folding ladder, Marked crown, Cellar flap, Loose scaffold, Street pig, Gutter rat, Cutpurse]
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: The toll-keeper's **day book** lies open under the gate tower.
        details: ["**Day book:** None of the missing has gone out. Seven long crates came in, light enough for one to carry."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A **declaration** that nobody is missing is nailed to the market cross, among half-empty stalls.
        details: ["**Declaration:** It swears that seven people never existed, and so names all seven. Everyone has signed. <neighbour>'s pen went through the paper."]
        props: {surface: the stalls, post: the market cross}
        marks: [market]
  - id: office
    name: Watch house
    zone: The high street
    depth:
    adjoins: [Market square]
    suits: []
    looks:
      - glance: The cells have bunks in them, and a **ledger** is chained to the desk.
        details: ["**Ledger:** Everybody's debts. Seven accounts have been scraped blank."]
        props: {surface: the charge desk}
        marks: [tower]
  - id: row
    name: Shop row
    adjoins: [Market square]
    suits: []
    looks:
      - glance: Most of the shops are sealed for debt. Outside the joiner's, an eighth **crate** stands on trestles.
        details: ["**Crate:** Six feet long, with air holes, to be carried to <lair> when called for. The joiner has left the lid's nails short, on purpose."]
        props: {surface: the trestles, post: a sign post}
        marks: [street]
  - id: seized
    name: Pawnshop
    zone: The trades
    depth:
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: The guards keep here what they seize. Seven **bundles** have a shelf to themselves, with the tickets cut off.
        details: ["**Bundles:** All that the missing owned, down to their shoes and savings (<worth modest>). Handed a neighbour's shoes, any of <band> will join a rescue."]
        props: {shelving: the shelves}
        marks: [shop]
  - id: temple
    name: Temple
    adjoins: [Shop row]
    suits: [sleep]
    looks:
      - glance: The evicted have spread their bedding under the clock tower. Seven **candle ends** are hidden behind the altar.
        details: ["**Candle ends:** Light them openly, and six of <band> come to ask what needs carrying."]
        props: {surface: the altar, cover: the altar}
        marks: [church]
  - name: Apothecary
    adjoins: [Shop row]
    suits: [store]
    looks:
      - glance: One great jar on the counter is nearly empty. A **small bottle** has been left in front of it, pointedly.
        details: ["**Small bottle:** The Factor bought a gallon of poppy. This would wake four sleepers."]
        props: {surface: the counter}
        marks: [shop]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: Washing hangs between the houses. A can of **gruel** waits on a step, with a funnel.
        details: ["**Gruel:** Seven helpings go to <lair> daily, and nobody asks why. The guards pass whoever carries it."]
        props: {post: the drainpipe}
        marks: [alley]
  - id: home
    name: Tenement
    adjoins: [Alley]
    dead_end: true
    suits: []
    looks:
      - glance: The beds are crammed together, all round one bare **space** that nobody steps in.
        details: ["**Space:** <missing> slept here. Between the boards is a card: Come to tea at <lair>, and we shall settle your complaint."]
        props: {surface: the beds}
        marks: [house]
  - id: stairs
    name: Water stairs
    zone: The back courts
    entrance: false
    adjoins: [Alley]
    dead_end: true
    suits: []
    looks:
      - glance: Green steps go down to the shallows. A **lantern** hangs from a post, above a skiff.
        details: ["**Lantern:** A white glass calls in the barge. The red one, kept under the skiff, means that <law> knows, and sends it away for a fortnight."]
        props: {post: the lantern post, container: the skiff}
        marks: [jetty, boat]
  - name: Paupers' ground
    adjoins: [Alley]
    suits: []
    looks:
      - glance: "Somebody has been trying the ground between the graves with a **rod**, at night."
        details: ["**Rod:** <band> have looked for the seven here. Told that they are alive, the next to be met will take one real risk."]
        props: {cover: the grave mounds}
        marks: [graves]
lair:
  name: Warehouse
  adjoins: [Alley]
  looks:
    - glance: Two **hired guards** stand with their backs to a row of **crates**, labelled as clock parts. A table is laid for tea.
      details: ["**Hired guards:** This hour's orders are to hear nothing, and to keep callers from the crates.", "**Crates:** There are seven. Six hold sleepers, who will need carrying for an hour. The register is under the tea cosy."]
      props: {cover: the crates, surface: the tea table}
      marks: [barn, crates]
works:
  - from: Temple
    to: Watch house
    cause: "**Clock:** The guards at <there> are paid by it. Pushing on the hand (<check climb>) strikes the hour early."
    effect: "**Pay window:** When the clock strikes at <there>, every guard but the Factor's two queues here for ten minutes."
  - from: Water stairs
    to: Warehouse
    cause: "**Smugglers' culvert:** It runs under the houses to <there>, with a trolley on a rope. It takes one crate, or one person lying flat."
    effect: "**Floor hatch:** Behind the guards. Its trolley is to take the crates to <there> unseen, one every five minutes, whoever is hauling."
lock: {door: sealed yard gate, force: "It gives in ten noisy minutes, or a guard opens it for a token."}
people:
  - {id: missing, text: "Spat out the drug, and is the only one awake. Heard the Factor curse when a bent token jammed the dispenser."}
  - {id: clerk, role: who kept the register}
  - {id: neighbour, where: home, at: }
clues:
  - {tells: deadline, at: [stairs], handout: "Seven crates, clock parts, by barge at the top of the tide. Keep upright. Do not stack. Water once a day. Allow for one in seven spoiled.", text: "**Waybill:** Left for the bargee. The tide is twelve hours off when the party reach the gate."}
  - {tells: weakness, at: [market]}
rule:
  taught: {details: ["**Child:** Found three brass tokens, and is spending the first. The grown-ups dare not notice. Will swap the other two for anything sweet."]}
  tested: {at: [row]}
scenes:
  - at: [Tavern]
    glance: The guards' **hats** have been left here, against their slate.
    details: ["**Hats:** Each has a spent token in the band. In one, a stranger could draw an hour's pay from <sergeant>, with <check talk>."]
  - at: [Guildhall]
    glance: Every list here has been gone over with a **razor**.
    details: ["**Razor:** The same seven names are cut from each. The blotter still has them all, backwards, which would bring in <law> by morning."]
  - at: [Pigeon loft]
    glance: One **basket** of birds is new, and has a barge's name on it.
    details: ["**Basket:** Orders sent by one are obeyed. The Factor signs with a plain F."]
  - at: [Bathhouse]
    glance: Seven **chalk strokes** have been made here, low down.
    details: ["**Chalk strokes:** Add a ring, and one of <band> comes in ten minutes to ask what is needed."]
  - at: [Tavern]
    glance: "Seven **mugs** have been turned to the wall."
    details: ["**Mugs:** Turn one back, and the landlord puts down a free drink, on top of a spare token."]
countdown:
  - {when: After two hours, text: "Guards come to <entrance>, and charge the party for the air."}
  - {when: After six hours, text: "<neighbour> leaves <home>, signs a complaint at last, and is asked to tea. The eighth crate is called for."}
  - {when: After ten hours, text: "The sleepers in <lair> are dosed for the journey. The eldest will not wake without a doctor."}
  - {when: After twelve hours, text: "The barge takes the crates from <stairs>, and the Factor with them."}
brings_band: true
band:
  at: [temple]
  seen: "**<leader>** is counting the bedrolls, silently."
  talk: "Says loudly that nobody is missing, and then asks for help with a blanket."
  alarm: "Shutters close, and an informer fetches guards from <office> in five minutes."
