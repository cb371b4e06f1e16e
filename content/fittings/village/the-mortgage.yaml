occupants: [undead]
brings_band: true
was: <site-name> lies three miles from <town>, and has always belonged to one family of squires. Its living tenants read the notice of sale last week, and left before the string went up. Its dead were listed with the churchyard, and have come out in broad daylight to object.
wrong: Forty years ago the squire borrowed on the village, from a lender who called at night. The interest was paid in small things, such as a spaniel, a singing voice and the memory of a relation. Now the last squire has died, in lodgings, and there is nothing small left.
now: The lender, <villain>, has taken an inventory. In eight hours it forecloses on <place> and contents, which includes visitors. The dead are to be sold by the pound, and families will not be kept together.
hook: <debtor> has just inherited <place>, whose dead are walking, and which will be repossessed in eight hours. There is <worth rich> for the mortgage deed and a loophole in it. The party are strongly advised not to let anyone stick a label on them.
failure: The village is folded up and carried away. The dead go for bone china, and the party spend ninety years in storage, as Lot 212, assorted.
way_in: A string runs round the village. Whoever steps over it without a paddle finds a white lot ticket on one wrist, which stays until the sale is held or called off.
throughout: Thatch, mud and thorn hedges. Everything has a white ticket on it, down to the nettles.
zones:
  The outskirts: Where lots that try to leave are put back.
  Round the green: Where the dead have gone back to their old haunts.
  Church end: Church, barn and manor, where the sale is being got ready.
routine:
  - About forty of the dead are up. They have tried running, and rushing the Receiver, and now put their hopes in being sitting tenants. They are shy of the living, and fight only if handled as goods.
  - The living forgot <aunt> thirty-one years ago. The dead did not, and have crept out nightly ever since to leave food and wool at <nook>. They have told the Receiver that there is a tenant, but the dead cannot give evidence.
  - The Receiver is adding up in <lair>, and harms nobody who does not interfere. The Trade camp in <saleroom>, and keep the dead out. Each has a bidder's paddle, and so is not contents.
without: [Bailiff's house, Farm, Herb garden, Old stones, Mantrap, Old cesspit, Harrow, Crow scarer, Goose, Loose sow, Sheepdog, Scarecrow, Stocking of coins, Harvest cup, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Last sheaf]
bounds: The gardens and fields inside the string may be crossed freely. The manor wall takes <check climb>. A failure chips it, and the Receiver comes out to note the damage.
layout:
  rooms:
    Crossroads: [50, 90]
    Pound: [68, 82, 9, 8]
    green: [39, 52, 22, 17]
    Alehouse: [52, 69, 9, 7]
    Duck pond: [34, 76]
    Bakehouse: [28, 60, 6, 5]
    nook: [12, 56, 5, 4]
    yard: [24, 37]
    church: [16, 19, 15, 8]
    saleroom: [56, 41]
    Smithy: [72, 53, 6, 5]
    Manor house: [46, 14, 15, 10]
  ground:
    - {kind: built, over: [[24, 48], [86, 48], [86, 72], [60, 78], [26, 80]]}
    - {kind: plain, over: [8, 13, 32, 35]}
    - {kind: graves, over: [[11, 15], [24, 15], [37, 15], [37, 30], [37, 44], [24, 44], [11, 44], [11, 30]]}
    - {kind: plain, over: [40, 8, 28, 40]}
  lines:
    - {kind: road, through: [[50, 99], Crossroads, green]}
    - {kind: road, through: [Crossroads, [30, 88], [0, 82]]}
    - {kind: fence, through: [[11, 44], [11, 15], [37, 15], [37, 44], [11, 44]]}
    - {kind: wall, through: [[41, 32], [41, 9], [67, 9], [67, 32], [41, 32]], width: 1}
    - {kind: line, through: [[50, 93], [14, 93], [4, 76], [4, 16], [16, 4], [82, 4], [94, 20], [94, 78], [84, 93], [50, 93]], name: The string}
rooms:
  - name: Crossroads
    suits: [watch]
    looks:
      - glance: "The **signpost** has been ticketed."
        details:
          - "**Signpost:** Its arms are blank. The directions were paid as interest."
        marks: [signpost]
  - name: Pound
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: "A row of **hatstands** is penned here, with red labels, and ribs."
        details:
          - "**Hatstands:** Six of the dead, who rushed the Receiver. Peeled by somebody living, they would try again."
        marks: [yard, post]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: "There are benches, and an old **oak**, hung with wreaths."
        details:
          - "**Oak:** The dead have tied their funeral wreaths to it, a bough to a family, to show who should be sold together."
        marks: [green, great-tree, bench]
  - name: Alehouse
    adjoins: [Green]
    suits: []
    looks:
      - glance: "The living took the beer with them. A **hat** has been passed round."
        details:
          - "**Hat:** It holds the coins from everybody's eyes (<worth modest>). That would not meet the debt, so it is for whoever stops the sale."
        marks: [inn]
  - name: Duck pond
    adjoins: [Green]
    suits: []
    looks:
      - glance: "The **pond** is full, and has a receipt floating on it."
        details:
          - "**Pond:** Its wetness was paid as interest. A person, or a spaniel, could hide at the bottom all day."
        marks: [pool]
  - name: Bakehouse
    adjoins: [Green]
    suits: [eat]
    looks:
      - glance: "The oven is warm, and one small **loaf** is cooling on the table."
        details:
          - "**Loaf:** For <aunt>. The dead glean the wheat by night. Whoever carries it to <nook> is trusted by them all."
        marks: [shop]
  - id: nook
    name: Cottage
    zone: Round the green
    adjoins: [Bakehouse]
    suits: []
    door: {kind: path, text: overgrown path}
    dead_end: false
    ways: [{to: yard, kind: path, text: path worn by bony feet}]
    looks:
      - glance: "Thirty-one years of **knitting** surround an armchair and a small fire."
        details:
          - "**Knitting:** One scarf, two hundred feet long, and as strong as rope. It would also tie a person to a chair."
        marks: [house]
  - id: yard
    name: Churchyard
    adjoins: [Green]
    suits: []
    looks:
      - glance: "The graves are open, and the turf has been rolled up tidily. Each **headstone** has a price."
        details:
          - "**Headstone:** The spaniel has been digging by the oldest, and has buried the Receiver's pen. A price written with that passes for the Receiver's own, for ten minutes."
        marks: [graves]
  - id: church
    name: Church
    adjoins: [Churchyard]
    suits: [sleep]
    looks:
      - glance: "There is grave mould on the pews. Silver **candlesticks** stand on the altar."
        details:
          - "**Candlesticks:** Lot 9, worth <worth modest>. The dead subscribed for them, and will know."
        marks: [church]
  - id: saleroom
    name: Tithe barn
    zone: Church end
    adjoins: [Green]
    suits: []
    ways: [{to: Smithy, kind: lane, text: barrow track}]
    looks:
      - glance: "The squire's goods are set out on trestles for the preview. One bidder's **paddle** is left on its hook."
        details:
          - "**Paddle:** A living holder is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."
        marks: [barn]
  - name: Smithy
    adjoins: [Green]
    suits: []
    looks:
      - glance: "The forge is cold. Great **scales** have been set up by the anvil."
        details:
          - "**Scales:** For the dead. Some have hidden horseshoes in their ribs, hoping to be too dear."
        marks: [smithy]
lair:
  name: Manor house
  adjoins: [Tithe barn]
  dead_end: true
  zone: Church end
  door: {kind: lane, text: gravel drive}
  looks:
    - glance: One room of the stripped house is in use. The **interest** stands on its shelves, in numbered jars. There is a high desk, and a dog basket.
      details: ["**Interest:** Forty years of it. Whoever opens a jar has what is in it, such as a head of hair. Year 9 gives everyone back the memory of <aunt>, and the Receiver must then admit that there is a tenant."]
      marks: [hall]
works:
  - from: Church
    to: Churchyard
    by: ""
    cause: "**Bell rope:** Tolled, it has all of the dead gather in <there>, from habit. They will follow a good speaker once."
    effect: "**Passing bell:** It is tolled in <there>, and brings the dead here, hats in hand."
  - from: Tithe barn
    to: Manor house
    by: ""
    cause: "**Handbell:** For queries. It fetches the Receiver from <there> for five minutes."
    effect: "**Queries:** The Receiver goes to answer the handbell in <there>. It locks the gate, but leaves the deed on the desk."
lock:
  door: gate labelled Private
  at: [saleroom]
people:
  - id: aunt
    role: the squire's forgotten relation
    seen: "**<aunt>** sits knitting, ticketed as Sundries."
    text: Was given this cottage for life, before the loan, and has not left the chair since the notice went up. Is very deaf, and thinks that the neighbours have got thin. Says that it is all written down, "behind me". There is nothing behind the chair.
  - id: dealer
    text: Has a buyer for the skulls. Has pocketed six blank red labels, and wants <price 25> each, or one of the party's teeth to show to a client.
band:
  at: [church]
  wants: to stay in their own churchyard, beside their own people
  offers: the coins from their eyes, and forty pairs of hands
  next_move: They carry a petition to <lair>, and come back as furniture.
  view: They have been looking at our teeth.
  seen: "**<leader>**, who speaks for the dead, is showing the rest how to sit."
  talk: Remembers every soul in the parish, and that the squire gave <aunt> something in writing, on the day that the painter came. Has forgotten only its own name.
  fights: Strikes only to save one of the parish from being carried off.
  alarm: One jaw starts to clack, and the rest take it up. In five minutes those in <sleep> have come, to stand round and stare.
  posts:
    watch:
      doing: walking at the boundary string, and being put back
      text: They ask whether the party have come to bid. Those who have not are sent to <church>.
    sleep:
      doing: sitting bolt upright
      text: They have heard that sitting tenants are excepted. The Receiver has ruled that they were lying when the notice went up, but they mean to appeal.
    eat:
      doing: kneading dough, in gloves
      text: They explain to every caller about the tenant of <nook>. The living forget again in ten minutes, unless they write it down or are looking at the tenant.
  wandering: [looking for the houses that they were born in, roped together so as to be sold as one lot, hiding a small coffin from the dealers]
rule:
  text: A thing that bears one of the Receiver's red labels is what the label says, as far as it can manage, until the label comes off. Each takes two words at most, and sticks once. The dead can neither stick nor peel them. White tickets only stop a lot from leaving.
  tested:
    at: [green]
    glance: A **rug** has been put out to air. Its red label says Tiger, with a second word rubbed out.
    details: ["**Rug:** A dealer rubbed out Skin, to put off rivals. It springs, flatly, at whoever comes near (<harm serious>, or <save dodge>). Writing the word back takes a round, and somebody to hold it."]
clues:
  - {tells: deadline, at: [entrance], text: "**Notice of sale:** It went up a week ago. The sale is now eight hours off."}
  - {tells: person, at: [saleroom], text: "**Family portrait:** The faded one is <aunt>. A note on the back, signed before the loan, gives that sitter <aunt-room> for life. The Receiver would accept it from anybody living."}
  - {tells: weakness, at: [yard]}
  - {tells: bargain, at: [Alehouse], glance: "A **dead solicitor** is dictating to nobody.", text: "**Dead solicitor:** Witnessed the deed, and advised against it. Under clause 91, anything that the Receiver values highly enough will settle the debt, even if it has just been stolen from the Receiver. The dead tried for the spaniel, and it buried the solicitor's foot.", handout: }
rumours:
  - {text: "The last squire could not whistle, taste pears or remember June.", truth: true}
  - {text: "Somebody has been baking there at night for thirty years.", truth: true}
  - {text: "The lender has been seen throwing a stick.", truth: true}
  - {text: "There was one more in the squire's family. It is on the tip of my tongue.", truth: true}
  - {text: "The dead drove the villagers out.", truth: false}
  - {text: "Burn the deed, and there is no copy.", truth: false}
countdown:
  - {when: After two hours, text: "The dead at <entrance> are labelled Gateposts."}
  - {when: After four hours, text: "The Trade start crating the dead in <church>, by size, and there is a fight."}
  - {when: After six hours, text: "The Receiver, to be safe, calls at <aunt-room>, and asks <aunt> to stand up for a moment. Unless prevented, that ends the tenancy."}
  - {when: After eight hours, text: "The hammer falls in <lair>."}
endings:
  - "**Prove the sitting tenant.** The village is one lot, and cannot be taken while <aunt> lives and stays seated. The dead take very great care of the tenant, and have a plan for afterwards that involves wire."
  - "**Pay with the spaniel.** The debt is settled, and the dead go back to bed. The Receiver never forgives it, and begins looking into the party's affairs."
  - "**Take over the loan.** The dead are grateful, and write every year. The first payment is only a small thing, and each player chooses what."
scenes:
  - at: [Well]
    glance: "The **depth** of the well was paid as interest."
    details: ["**Depth:** Sixty years of wishing pennies lie within reach (<worth trifle>)."]
  - at: [Ford]
    glance: "A dead **carter** keeps wading in, and arriving back."
    details: ["**Carter:** Has tried it backwards, and in pieces. The ticket brings each piece home."]
  - at: [Orchard]
    glance: "The **pears** are ticketed, one by one."
    details: ["**Pears:** They taste of nothing. The spaniel likes to chase them."]
  - at: [Mill]
    glance: "A small **quern** has been kept in use."
    details: ["**Quern:** The dead grind a cupful a night, for the tenant of <nook>."]
  - at: [Schoolhouse]
    glance: "The dead have chalked a **lesson** on the board."
    details: ["**Lesson:** A diagram of a chair, with the parts of a skeleton that go on it."]
