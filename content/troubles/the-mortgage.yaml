name: The mortgage
about: A lender who is not human is foreclosing on the place and its contents, and visitors are contents.
aka: [debt, in debt, debtor, debt collector, creditor, loan, moneylender, loan shark, foreclosure, foreclose, bailiff, repossess, repossession, bankrupt, inheritance, inherited, auction, tax collector]
open: true
likes: [indoors]
shuns: [underground, space, tiny]
themes: [dungeon, caverns, city, manor, frontier]
tone: wry

titles: [Fixtures and Fittings, <site-name> and Contents, Everything Must Go]
wrong: Forty years ago the owners of <place> borrowed on it, from a lender who called at night. They paid the interest in small things, such as a spaniel, a singing voice and the memory of a summer. Now the last owner has died, in lodgings, and there is nothing small left.
now: The lender, <villain>, has come to take an inventory. In eight hours it forecloses on <place> and contents, which includes visitors.
hook: <debtor> has just inherited <place>, which will be repossessed in eight hours, and offers <worth rich> for the mortgage deed and a loophole in it. The party are strongly advised not to let anyone stick a label on them.
failure: <place> is folded up and carried away. The party spend ninety years in storage, as Lot 212, assorted.
routine:
  - The Receiver has been round once with its tickets, and is adding up in <lair>. It sees callers by appointment, and harms nobody who does not interfere. It can take nothing more before the hour.
  - The Trade have camped in <saleroom> since the preview opened. Each holds a bidder's paddle, and so is not contents.
  - Whoever else lives here has no lease, and so is contents, and is fetched back on leaving. Meals are still pushed into <nook>, and nobody can think why.
villain:
  name: The Receiver
  unique: true
  level: 7
  role: caster
  attack: auctioneer's hammer
  look: A moneylender, and not a human one. It is eight feet of pinstripe, with a spaniel at heel and somebody's lovely singing voice.
  wants: [everything accounted for]
  special: Once a round it labels something. Failing <save dodge>, a sword is an Ornament or a person a Hatstand, until a friend peels it off.
  doing:
    - "**The Receiver** is measuring an echo, and writing it down."
    - "**The Receiver** has its eyes shut, and is enjoying somebody else's summer."
goal:
  name: The mortgage deed
  value: rich
  text: It lies on the high desk. It is warm, and longer each time that it is unrolled. Clause 90 excepts sitting tenants. Clause 91 says that the debt may be settled by anything that the Receiver itself has valued at the sum or more.
rooms:
  - id: saleroom
    name: Saleroom
    depth: near
    purpose: everyday
    looks:
      - glance: Space has been cleared for the preview, and the smaller lots set out on trestles. One bidder's **paddle** is left on its hook.
        details: ["**Paddle:** Its holder is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."]
        props: {surface: the trestles, cover: a stack of pictures}
        marks: [long-table, chairs]
        hiding: [inside Lot 40]
  - id: nook
    name: Forgotten room
    depth: middle
    dead_end: true
    size: [tiny, small, medium]
    door: {text: papered-over door}
    looks:
      - glance: Thirty-one years of **knitting** fill a small, warm sitting room.
        details: ["**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."]
        props: {cover: the knitting}
        marks: [armchairs]
        hiding: [in the wool basket]
lair:
  looks:
    - glance: The **interest** is stacked here in numbered jars, round a high desk.
      details: ["**Interest:** Forty years of it, including a sense of direction, a head of hair and somebody's nerve. Whoever opens a jar has what is in it."]
lock:
  door: door labelled Private
  key: Key labelled Appointment
  text: It was issued to the Trade, and may be had for a good tip about a lot.
  force: Peeling off the label needs <check tinker>, while it says, Do you mind?
  to: [lair]
  at: [dealer]
  found: marking a place in a catalogue
people:
  - {id: debtor, role: "the heir, who is staying well outside", where: elsewhere}
  - id: aunt
    role: a relation whom everyone had forgotten
    where: nook
    seen: "**<aunt>** sits under a dust sheet, ticketed as Sundries."
    text: The memory of this relation was paid as interest in the ninth year. Was given a room for life before the loan, and has never been seen to get up since. Is therefore a sitting tenant, but the proof is on the back of a portrait in <saleroom>.
  - id: dealer
    role: who leads the Trade
    where: saleroom
    seen: "**<dealer>** is turning something over, and sucking air through the teeth."
    text: Came for the preview. Has pocketed six blank red labels, and wants <price 25> each, or one of the party's teeth to show to a client.
band:
  wants: not to be sold with the fittings
  offers: free passage, to those who go to stop the sale
  next_move: They try to get out by <entrance>, and are put back.
  view: They stare, and prod, and are best avoided.
  orders:
    watch: to be sure that the party have not come to bid
    eat: to finish it before it is given a lot number
    sleep: not to wake up with a label on
factions:
  - name: The Trade
    leader: dealer
    creature:
      name: Dealer
      plural: Dealers
      number: 1d3+1
      level: 1
      role: skirmisher
      attack: rolled catalogue
      look: Camel coats and eyeglasses. They have agreed not to bid against each other.
      special: They run down whatever they want. A weapon that they have sneered at gives <hindrance> for a round.
      doing:
        - <count> **dealers** are adding woodworm to something, with a drill.
        - <count> **dealers** are all carefully not looking at the same object.
      wandering: 1d3+1 **dealers**, asking if the party have a matching one.
    wants: the sale to go ahead, with the best things mislabelled
    offers: a catalogue, which serves as a map
    next_move: They put in a low bid for the party.
    signs:
      - A dealer has chalked a very low offer on <surface>.
      - A catalogue lies here, with "fake" written by all the good things.
rule:
  text: A thing that bears one of the Receiver's red labels is what the label says, as far as it can manage, until the label comes off. Each takes two words at most, and sticks once. Lot tickets are white, and only stop a lot from leaving.
  taught:
    at: [entrance]
    glance: A **bucket** has been labelled Clock, in error. Two blank red labels lie by it.
    details: ["**Bucket:** It ticks, and is roughly right. Peel off the label and it is a bucket, and seems relieved."]
  tested:
    at: [way, travel, meeting]
    glance: A **rug** lies across the way. Its red label says Tiger, with the second word rubbed out.
    details: ["**Rug:** A dealer rubbed out Skin, to put off rivals, and everyone now edges round it. Trodden on, it springs, flatly (<harm serious>, or <save dodge>). Writing it back takes a round, and somebody to hold it."]
  usable: "**Labels:** The Receiver is bound by its own stationery. Sticking one on it needs <check sneak> or a hit. Labelled Paid, Harmless or Spaniel, it is so until it gets the label off, which takes a minute."
scenes:
  - at: [travel]
    glance: The **length** of the way through here was paid as interest, and there is a receipt.
    details: ["**Length:** It looks the same, but one step crosses it. Whoever runs in, not knowing, hits the far side (<harm slight>)."]
  - at: [travel]
    glance: A porter's **trolley** waits here, with a brown coat over the handle.
    details: ["**Trolley:** Whoever wears the coat is taken for staff, even by the Receiver, and may wheel any one lot anywhere."]
  - at: [meeting]
    glance: The **hubbub** of past gatherings has been scraped together here, in a ticketed jar.
    details: ["**Hubbub:** Opened, the jar sounds like forty people, for a minute."]
  - at: [rest]
    glance: A **bolster** has a red label that says Light Sleeper.
    details: ["**Bolster:** It snores, and at any footstep sits up and shouts, Who's there? It can be carried off, and set on watch."]
  - at: [food]
    glance: The **taste** has gone from everything here, except a dish marked DOG.
    details: ["**Taste:** It was last year's interest. The dish holds best steak, and the Receiver brings the spaniel to it every two hours."]
  - at: [goods]
    glance: The stores have been counted into lots, and the Receiver's **paste pot** left on top.
    details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
  - at: [work]
    glance: A **broom** labelled Housemaid is going round and round here.
    details: ["**Broom:** It has swept up a blank red label, among the dust, and defends its heap (<harm slight>) unless given a better mess."]
  - at: [records]
    glance: Forty years of **receipts** have been put in order here.
    details: ["**Receipts:** The ninth is for Memory of one relation, seated, in <nook>. Readers forget it in ten minutes, unless they write it down."]
  - at: [worship, burial]
    glance: The **hush** here has a lot ticket on it, with a note.
    details: ["**Hush:** The note says, Value disputed, but my figure is final, even against myself. The Receiver has signed it, and can be held to it."]
  - at: [water]
    glance: The **wetness** of the water here is listed as a separate lot.
    details: ["**Wetness:** It has not been collected yet. A good splash floats off any red label, as a heap of pulp shows."]
  - at: [view]
    glance: The **view** was paid as interest, and stands here in a roll, waiting to be collected.
    details: ["**View:** Unrolled against any wall, it passes for a way out into the open air, until someone runs at it."]
  - at: [animals, growing]
    glance: The spaniel is walked here, and has left a **hoard**.
    details: ["**Hoard:** Two bones, and the Receiver's chewed pen. Any price written with it passes for the Receiver's own valuation, until it has checked its books, which takes ten minutes."]
signs:
  faint:
    - <small-things> have each been given a lot number.
    - A lot ticket on <post> describes it as distressed.
    - A final demand lies here, on a heap of more final ones.
  plain:
    - The colour has been taken from <surface>, and a receipt left.
    - A receipt says that the echo here was paid as interest.
    - An empty jar lies here, marked Interest, Year 12, Sense Of Smell.
  strong:
    - One of the party's shadows has acquired a lot number.
    - A page of the inventory lies here. It ends, Callers, assorted, some wear.
    - Spaniel hairs cling to a ball of the Receiver's string.
clues:
  - tells: deadline
    at: [entrance]
    glance: A **notice of sale** has been pasted up.
    text: "**Notice of sale:** It is signed by the Receiver, and fixes the sale for eight hours from now."
    handout: All that desirable property, with fixtures, fittings, atmosphere and callers. Sitting tenants excepted. Persons wishing to leave should have done so.
  - tells: person
    at: [saleroom]
    glance: A **family portrait** has been put out for the sale. One sitter has faded almost away.
    text: "**Family portrait:** The faded one is <aunt>. A note on the back, signed before the loan, gives that sitter <aunt-room> for life."
  - tells: weakness
    at: [threshold, way]
    glance: A chewed **ball** has rolled here, with a lot ticket on it.
    text: "**Ball:** The ticket, in the Receiver's writing, says, Goes with spaniel, which is Beyond Price. The dog will follow this ball anywhere, and the Receiver will leave <lair> to look for it."
  - tells: bargain
    at: [records, rest, work]
    glance: A **solicitor's opinion** lies here unopened, having come too late for the last owner.
    text: "**Solicitor's opinion:** Under clause 91, anything that the Receiver values highly enough will settle the debt, even if it has just been stolen from the Receiver. The rest is the bill."
rumours:
  - {text: "The last owner could not whistle, taste pears or remember June.", truth: true}
  - {text: "There was one more in that household. It is on the tip of my tongue.", truth: true}
  - {text: "The lender has been seen throwing a stick.", truth: true}
  - {text: "A carter who called there was labelled Ladder, and was leaned on things all day.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The estate can easily cover the party's fee.", truth: false}
countdown:
  - {when: After two hours, text: "The way out at <entrance> is labelled Decorative."}
  - {when: After four hours, text: "The lots in <saleroom> are crated, including a dealer who had mislaid a paddle."}
  - {when: After six hours, text: "<aunt> is asked to stand up for a moment, in <aunt-room>, and does so unless prevented. That ends the tenancy."}
  - {when: After eight hours, text: "The hammer falls in <lair>."}
endings:
  - "**Produce the sitting tenant.** Nothing can be taken while <aunt> lives and stays seated. The heir must provide the meals, and takes them out of the party's fee."
  - "**Pay with the spaniel.** The debt is settled. The Receiver never forgives the fright, and begins looking into the party's affairs."
  - "**Take over the loan.** The terms are very reasonable. The first payment is only a small thing, and each player chooses what."
