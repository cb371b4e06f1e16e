occupants: [townsfolk]
was: <site-name> is a walled quarter of <town>, which <law> gave up years ago. The Reds take their cut of all that is carted in, and the Greys of all that is made, and <band> pay both.
way_in: Carts are queuing to leave by the gate, loaded with bedding and grandmothers. Nobody is queuing to go in.
throughout: Tall lath houses, smelling of smoke and drains. Every door in the front streets is painted red or grey, and hung with black. People live behind the shutters, and a shout opens a dozen.
zones:
  The high street: Red ground, but for the market and the watch house.
  The trades: Grey ground, but for the temple and the guildhall.
  The back courts: Too poor to be claimed. Anyone with a letter may cross any ground to get here.
routine:
  - The Reds hold <red-room>, and the Greys <grey-room>, and neither leader will cross the chalk on the other's word. Their weapons are locked in <arms> until the truce ends. Sticks do not count.
  - <band> are boarding up, and have never dared repeat one side's business to the other. All that passes between the gangs goes through the Go-Between, who lives at <lair>, and whom nobody has thought worth a candle.
without: [Rent book, Set of skeleton keys, Tannery, Playhouse, Gaming house, Apothecary, Printer's shop, Burnt house, Pawnshop, Garrotte line, Dropped purse, Loose scaffold, Signed pardon, Alderman's chain, Bolt of silk, Link-boy's lantern, Folding ladder, Marked crown, Cellar flap, Street pig, Gutter rat, Hawker]
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: A squat tower straddles the road, with a **portcullis** in its teeth.
        details: ["**Portcullis:** The neighbouring quarters will drop it when the truce ends, and come back in a week with carts."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A **chalk line** runs between the shuttered stalls, and up over the market cross.
        details: ["**Chalk line:** Both gangs note which side strangers take. The leaders could stand on either side of it, and talk."]
        props: {surface: the stalls, post: the market cross}
        marks: [market]
  - id: tavern
    name: Tavern
    adjoins: [Market square]
    dead_end: true
    suits: []
    looks:
      - glance: Twenty years of **letters** from the Greys are pinned over the hearth, and used as a dartboard.
        details: ["**Letters:** All are vile, and slope backward. Only the signature is upright: <grey> signs blank sheets, to save time."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: arms
    dead_end: true
    name: Watch house
    zone: The high street
    depth:
    adjoins: [Market square]
    suits: []
    looks:
      - glance: Both gangs' **weapons** fill the old cell, in two heaps, with a list.
        details: ["**Weapons:** Enough for sixty. By the list, every blade was given up but one paper knife, needed for work. With these gone, the battle would be a brawl."]
        props: {cover: the heaps of weapons}
        marks: [tower]
  - name: Shop row
    adjoins: [Market square]
    suits: [store]
    looks:
      - glance: The shops are being boarded up. Outside the draper's stand two **bolts of cloth**, a red and a grey.
        details: ["**Bolts of cloth:** Each lacks a corner, which the victim's rags would fit. The draper has sold none since patching the Go-Between's coat, and let the customer keep the scraps."]
        props: {surface: the shop steps, post: a sign post}
        marks: [street]
  - id: table
    name: Guildhall
    zone: The trades
    depth:
    heart: false
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: The high table is laid with a red and grey cloth. The **treaty** lies on it unsigned, beside two **cups**.
        details:
          - "**Treaty:** It binds both gangs, if the leaders sign in each other's sight."
          - "**Cups:** The victim poured for a friend last night. The guest's handle is turned to the left."
        props: {surface: the high table}
        marks: [hall, banner]
  - id: temple
    name: Temple
    adjoins: [Shop row]
    suits: [sleep]
    looks:
      - glance: Two **wreaths** lie on an empty bier, one from each gang.
        details: ["**Wreaths:** Each leader wrote the card in person, and both are kind. Shown the other's, a leader says, That is not like the letters."]
        props: {surface: the bier}
        marks: [church]
  - id: baths
    name: Bathhouse
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: The pool has been drained, and furnished as an office. One wet **glove** is drying on the furnace.
        details: ["**Glove:** Grey, and badly rinsed of blood. It is a right hand's. The Reds would hang its owner on it, and <grey> will grant one favour to have it back."]
        props: {surface: the marble slabs, hearth: the furnace}
        marks: [hall]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: Unpainted houses lean together over a **rain butt**.
        details: ["**Rain butt:** A handkerchief has sunk in it, stained with blood and two inks."]
        props: {post: the drainpipe}
        marks: [alley]
  - name: Tenement
    adjoins: [Alley]
    suits: [eat]
    looks:
      - glance: Five families share one stove. The peace **cake** that they baked stands uncut, iced in red and grey.
        details: ["**Cake:** Those who have eaten of one cake may not fight that day. It has forty slices, and need not be recognisable."]
        props: {hearth: the stove, surface: the table}
        marks: [house]
  - id: loft
    name: Pigeon loft
    adjoins: [Alley]
    suits: []
    looks:
      - glance: Fat **pigeons** doze on a high platform, under a notice that says DISEASED.
        details: ["**Pigeons:** They once carried the quarter's post, and are perfectly well. The notice slopes backward."]
        props: {perch: the platform}
        marks: [tower]
lair:
  name: Letter office
  zone: The back courts
  adjoins: [Alley]
  dead_end: true
  looks:
    - glance: This shop has a red bench for callers, and a grey. Between them stands a **desk**, with two inks and a kettle.
      details: ["**Desk:** The kettle is for seals. A false bottom holds the letter case, for the Go-Between cannot bear to burn the best work of a lifetime."]
      props: {surface: the desk}
      marks: [shop]
works:
  - from: Temple
    to: Market square
    cause: "**Parley bell:** Under the truce, it brings both leaders to <there> in ten minutes, and the Go-Between at a run, to speak for them. It may be rung once."
    effect: "**Market cross:** Both leaders must come to it if the bell is rung at <there>. They will have nothing to say, unless shown some proof."
  - from: Pigeon loft
    to: Bathhouse
    cause: "**Grey basket:** Its birds still home to <there>. They would take <grey> a message exactly as written."
    effect: "**Pigeon hole:** Birds from <there> used to land here. <grey> still puts out corn, and trusts whatever comes that way."
lock: {door: twice-sealed yard gate}
people:
  - {id: red, where: tavern, at: }
  - {id: grey, where: baths, at: , text: "Was summoned to <table> by a note over <red>'s signature, found the body, and ran. Shown the victim's pocket book, will agree to meet <red>."}
clues:
  - {tells: weakness, at: [temple], glance: "A **pocket book** has slipped down behind the bier, unnoticed."}
  - {tells: where, at: [alley]}
rule:
  usable: "**Candle:** The Go-Between lies smoothly, and is safe until a lie is proved. Asked about a message before both its sender and receiver, the Go-Between is caught."
  tested: {at: [market]}
scenes:
  - at: [Fountain]
    glance: A **message** from the Reds has been flung down here by a Grey.
    details: ["**Message:** It says, We are glad of your loss. <red> remembers saying sorry, and signing a blank sheet."]
  - at: [Carriers' yard]
    glance: A long **bundle** has been hidden here, badly.
    details: ["**Bundle:** Six weapons, which the Reds have carted in since the murder. To keep it from the Greys, <red> will grant one favour."]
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
band:
  at: [Shop row]
  seen: "**<leader>** is handing out nails."
  talk: "Tells anyone who is nobody's cousin that the victim asked for two cups last night."
  alarm: "Each gang sends three to <market> in two minutes, and blames the other."
  offers: "the run of <place>"
