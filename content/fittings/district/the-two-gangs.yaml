occupants: [townsfolk]
was: <site-name> is a walled quarter of <town>, which <law> gave up years ago. The Reds take their cut of all that is carted in, and the Greys of all that is made, and <band> pay both.
wrong: The two gangs were to end twenty years of feud today. Last night <victim>, who arranged it, was stabbed in the guildhall, and found with a red rag in one hand and a grey in the other.
now: The killer is <villain>, who has carried every message between them for twenty years, for a fee, and altered most. The victim had begun comparing what was said with what arrived.
hook: <victim> was murdered in <place>, and in twelve hours the truce between two gangs ends. <widow> offers <worth rich> for proof of the killer, and for the victim's missing letter case. It needs outsiders, since everyone there has a cousin in one gang or the other. The gangs' trusted go-between will be glad to help.
way_in: Carts are queuing to leave by the gate, loaded with bedding and grandmothers. Nobody is queuing to go in.
throughout: Tall lath houses, smelling of smoke and drains. Most doors are painted red or grey, and hung with black. There is a sound of hammering.
zones:
  The high street: Neutral ground, down the middle of <place>.
  The trades: The Reds hold one side of the market, and the Greys the other.
  The back courts: Too poor for either gang to claim.
routine:
  - About thirty Reds live round <tavern>, and twenty Greys round <baths>. The feud began when their old leaders met, and killed each other. These two have kept out of each other's way since, and have never spoken. Both gangs cut the ears off tale-bearers, so <band> repeat nothing from one to the other. Neither leader can write, so the Go-Between takes down their letters, makes fair copies at <lair>, and delivers them.
  - This morning <widow> took candles to both leaders, and to the Go-Between. All three said that they had not done it, and nothing could be proved. Those who have a cart are leaving. The rest are boarding up their shops, and will shelter in <temple>.
without: [Rent book, Set of skeleton keys, Tannery, Playhouse, Gaming house, Apothecary, Printer's shop, Burnt house, Pawnshop, Garrotte line, Dropped purse, Loose scaffold, Signed pardon, Alderman's chain, Bolt of silk, Link-boy's lantern, Folding ladder, Marked crown, Cellar flap, Street pig, Gutter rat, Hawker, Cutpurse, Neighbour, Stray dog]
villain:
  special: Is left-handed. Offers to help, and names a suspect from each side. If attacked without proof, cries for help, and both gangs turn on the party.
  doing: ["**The Go-Between** is cutting sandwiches for the mourners, and looks up with a sad smile."]
bounds: The houses stand back to back, inside a wall with one gate. Going over the roofs needs <check climb>, and whichever gang is below takes the climber for a spy.
layout:
  across: 200
  rooms:
    Gate: [44, 87, 11, 5]
    market: [38, 56, 23, 24]
    yard: [17, 54, 15, 12]
    tavern: [19, 43, 11, 11]
    arms: [25, 73, 6, 6]
    row: [61, 57, 23, 5]
    temple: [61, 70, 16, 9]
    table: [43, 46, 13, 10]
    baths: [73, 46, 11, 11]
    alley: [23, 33, 48, 2]
    home: [25, 24, 12, 9]
    Letter office: [45, 21, 9, 7]
  lines:
    - {kind: wall, through: [[24, 89], [11, 76], [11, 36], [31, 12], [68, 12], [89, 36], [89, 76], [76, 89], [24, 89]]}
    - {kind: wall, round: [arms], width: 1}
    - {kind: lane, through: [row, [67, 46], alley]}
  names: {Red ground: [21, 39], Grey ground: [79, 40]}
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: The **portcullis** of a squat tower has been freshly greased.
        details: ["**Portcullis:** It will be dropped when the truce ends, to keep the fighting out of <town>."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: The stalls are shuttered. **Bunting** for the peace lies in the mud, half red and half grey.
        details: ["**Bunting:** This is neutral ground, where the treaty was to be read out. Both gangs keep an eye on it, so what is proved here is proved to all."]
        props: {surface: the stalls}
        marks: [market]
  - id: tavern
    name: Tavern
    zone: The trades
    adjoins: [Carriers' yard]
    dead_end: false
    suits: []
    ways:
      - {to: alley, kind: lane, text: back lane, note: "The Reds watch it, and ask whoever uses it what the Greys have been saying."}
    looks:
      - glance: The taproom is hung with red. Years of **letters** from the Greys serve as a dartboard.
        details: ["**Letters:** All are vile, and were read aloud here, with regret, by the bearer. <grey> would not recognise a word of them."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: yard
    name: Carriers' yard
    adjoins: [Market square]
    zone: The trades
    dead_end: false
    suits: []
    looks:
      - glance: The Reds' yard is letting its last wagons at ten times the price. One load of **turnips** is not for hire.
        details: ["**Turnips:** They cover six swords. To keep that from the Greys, <red> will grant one favour."]
        props: {cover: the wagons}
        marks: [yard, wagon]
  - id: arms
    dead_end: true
    name: Watch house
    zone: The high street
    depth:
    adjoins: [Market square]
    suits: []
    looks:
      - glance: Both gangs' **weapons** fill the old cell, in two heaps, until the truce ends.
        details: ["**Weapons:** They were sealed in before the murder. All are broad, heavy things, and none would make the victim's wound. <grey>'s silver-hilted sword is worth <worth modest>. With these gone, the battle would be a brawl."]
        props: {cover: the heaps of weapons}
        marks: [house]
  - id: row
    name: Shop row
    adjoins: [Market square]
    suits: []
    looks:
      - glance: The grey-painted shops are being boarded up. The **draper** is carrying in two bolts of cloth, a red and a grey.
        details: ["**Draper:** Knows the victim's rags for offcuts from the Go-Between's coat, which were taken home for patches. Is fond of having ears, and will say so only to a candle."]
        props: {surface: the shop steps, post: a sign post}
        marks: [street]
  - id: table
    name: Guildhall
    zone: The high street
    depth:
    heart: false
    adjoins: [Market square]
    dead_end: false
    suits: []
    ways:
      - {to: alley, kind: lane, text: kitchen passage, note: "The beadle found its door unbolted this morning."}
    looks:
      - glance: The high table is laid for the signing, and a beadle sees that nothing is touched. Two **cups** stand by the inkwell.
        details: ["**Cups:** The victim worked late, and poured for a friend. The guest's handle is turned to the left."]
        props: {surface: the high table}
        marks: [hall]
  - id: temple
    name: Temple
    zone: The high street
    adjoins: [Market square]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: Bedding fills the aisles. Two **wreaths** lie on the bier where the victim was laid out.
        details: ["**Wreaths:** Each leader chose one in person, and wept in the shop. Told that of the other, a leader says, That is not like the letters."]
        props: {surface: the bier}
        marks: [church]
  - id: baths
    name: Bathhouse
    adjoins: [Shop row]
    dead_end: true
    suits: []
    looks:
      - glance: The Greys do business in the **steam**. One washed **glove** is drying on the furnace.
        details:
          - "**Steam:** No candle stays alight in it. The stoker would let it down for a place on a wagon out."
          - "**Glove:** A right hand's, badly rinsed of blood. The Reds would hang <grey> on it."
        props: {surface: the slabs, hearth: the furnace}
        marks: [hall]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: Unpainted houses lean over a **rain butt**.
        details: ["**Rain butt:** A handkerchief has sunk in it, stained with blood and two inks."]
        props: {post: the drainpipe}
        marks: [alley]
  - id: home
    name: Tenement
    adjoins: [Alley]
    dead_end: true
    suits: [eat]
    looks:
      - glance: Five families share one stove. The peace **cake** that they baked stands uncut, iced in red and grey.
        details: ["**Cake:** It was for after the signing. Yesterday afternoon, hours before the murder, the Go-Between told them kindly not to trouble with the icing."]
        props: {hearth: the stove, surface: the table}
        marks: [house]
lair:
  name: Letter office
  zone: The back courts
  adjoins: [Alley]
  door: {kind: lane, text: lane under leaning gables}
  dead_end: true
  looks:
    - glance: Exactly halfway between the gangs, this shop has a red bench for callers, a grey one, and a bed behind a curtain. There are two inks on the **desk**.
      details: ["**Desk:** A drawer holds twenty years' fees (<worth rich>), unspent. A false bottom holds the letter case, for the Go-Between is vain of the letters, and keeps putting off burning them."]
      props: {surface: the desk}
      marks: [shop]
works:
  - from: Temple
    to: Market square
    by: ""
    cause: "**Parley bell:** The truce lets it be rung once. Both leaders must then come to <there>, and the Go-Between runs to speak for them."
    effect: "**Parley:** If the bell is rung at <there>, the leaders stand here, out of each other's hearing. To bring them closer, each must have been given a reason."
  - from: Carriers' yard
    to: Tavern
    by: ""
    cause: "**Yard bell:** It means that a load is in, and fetches the Reds from <there> for their cut."
    effect: "**Bell:** When it rings at <there>, the Reds troop out, and <red> is alone for ten minutes."
lock:
  door: twice-sealed yard gate
  text: Both gangs agreed that <band> should hold it, being cousins to each.
  force: A crowbar opens it in a minute. Both gangs look at the seals hourly, and each blames the other.
  at: [temple]
  found: hung on the altar rail, in everyone's sight
people:
  - {id: red, where: tavern, at: , text: "Waited all night by <entrance>, because the Go-Between brought word that the victim wanted a private talk. Feels a fool, and admits it only in private, or to a candle. Sent no message to <grey> yesterday, and would come closer to deny it."}
  - {id: grey, where: baths, at: , seen: "**<grey>**, in one grey glove, sits very straight.", text: "Went to <table> at one in the morning, because the Go-Between brought word that <red> wished to shake hands before the signing. Found the body, felt for a pulse, and ran. Is sure that it was a trap. Would come closer on learning where <red> spent the night."}
clues:
  - tells: person
    glance: A heap of **nutshells** lies behind a buttress.
    text: "**Nutshells:** A whole night's worth. The lookouts saw <red> there from dusk to dawn, but to tell a Grey would be bearing tales."
  - tells: truth
    glance: A **stain** shows where the body lay.
    text: "**Stain:** The beadle saw the wound, which was narrow, and struck from in front with the left hand. Both rags had been cut with scissors, and not torn. Both leaders are right-handed."
  - tells: weakness
    at: [temple]
    glance: The layer-out is sitting on a **pocket book**.
    text: "**Pocket book:** It fell out of the victim's coat. The layer-out cannot read, and dares not show it to anybody's cousin."
    handout: Asked each what they said, and the other what they got. Twelve tried, twelve different. Only get them near enough to talk. I shall give our old friend the chance to own up first.
  - tells: where
    at: [alley]
    text: "**Brass buckle:** Off the victim's letter case. It was carried this way, where neither gang lives."
rule:
  text: Under the truce, whoever holds a lit wake candle may ask one question of anybody, who must answer, and may not be punished for it. One who refuses, or is proved to have lied, may be struck by anyone.
  taught:
    details: ["**Candles:** Twelve are made for a wake, and each is good for one question. The lookouts have five, which they are keeping for somebody with no cousins."]
  tested:
    at: [market]
    glance: A **mourner** with a lit candle is looking for strangers, followed by a Red and a Grey.
    details: ["**Mourner:** Asks which side the party suspect. Naming a gang makes an enemy of it. Refusing brings a beating with sticks (<harm serious>), which the truce allows. \"Neither\" wins the mourner's spare candle."]
  usable: "**Candle:** The Go-Between lies smoothly, and is safe until a lie is proved. Asked about last night's messages in the hearing of both leaders, the Go-Between is caught."
scenes:
  - at: [Fountain]
    glance: A **message** from the Reds has been flung down here by a Grey.
    details: ["**Message:** It says, We are glad of your loss. <red> remembers saying sorry."]
  - at: [Pigeon loft]
    glance: Fat **pigeons** doze under a notice that says DISEASED.
    details: ["**Pigeons:** They once carried the quarter's post, and are perfectly well. The Go-Between put up the notice."]
  - at: [Warehouse]
    glance: Each gang's **peace gift** has been left here, marked REFUSED.
    details: ["**Peace gift:** Neither was ever offered. Delivered, either wins a hearing with a leader."]
  - at: [Paupers' ground]
    glance: A **board** lists the feud's dead, with dates.
    details: ["**Board:** There were none in one winter. Any neighbour recalls it as the winter when the Go-Between was ill."]
  - at: [Water stairs]
    glance: A red **scarf** and a grey hat have been pushed out of sight together.
    details: ["**Scarf:** Two young lovers meet here. To keep it quiet, either will carry a message to their own leader, unaltered."]
brings_band: true
goal:
  text: The victim's, with blood on the strap. It holds twelve messages as each leader remembers dictating them, pinned to what arrived. The first offered an apology, twenty years ago.
factions:
  - name: The Reds
    creature:
      special: They take any dare, and hold that sticks are not weapons.
  - name: The Greys
    offers: a bath, and a long memory
    creature:
      doing: ["<count> **Greys**, in towels and gloves, are witnessing each other's wills."]
rumours:
  - {text: "The two leaders have never spoken to each other.", truth: true}
  - {text: "<victim> had been borrowing old letters from both sides.", truth: true}
  - {text: "<grey> was seen running, with blood on one glove.", truth: true}
  - {text: "Nobody was killed in the winter when the Go-Between was ill.", truth: true}
  - {text: "<red> did it, and for that reason will give no alibi.", truth: false}
  - {text: "<widow> did it, for the money.", truth: false}
band:
  at: [temple]
  wants: no more blood, and to keep their ears
  offers: the run of <place>
  seen: "**<leader>** is handing out nails."
  talk: Once told a Red what a Grey had really said, and wears a cap pulled low. Advises asking each leader about last night, and comparing.
  fights: Gets between the two sides, and is hit by both.
  alarm: Each gang sends three with sticks, and blames the other.
  posts:
    watch:
      who: [Lookout]
      doing: helping the carts through, and counting who is left
      text: They make sure that the party are nobody's cousins, and then talk quite freely, about other people.
    sleep:
      doing: asleep, after sitting up with the body
      text: Their families are in both gangs, so they have put their beds in the middle.
    eat:
      doing: eating what was meant for the feast
      text: They sat up icing it anyway, and one went for water, and met nobody in <alley>. Nobody at all, only the Go-Between, at midnight, with a case.
  wandering: [carrying planks and a hammer, looking for room on a cart, hiding the good plates]
