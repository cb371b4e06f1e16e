occupants: [townsfolk]
was: <site-name> stands a mile from <town>, and keeps a famous table. <band>, who think themselves the best people for miles, were dining there on fair night, and are there still. The landlord was out, and has not come back.
wrong: Nine days ago three servants woke with purple spots. A specialist happened to be passing, and had the house shut for forty days. Constables now shoot at whoever comes out, and burn whatever is thrown out. The chief part of the treatment is to avoid soap.
now: <villain> has had the diners' jewellery and spoons sent from home, to be fumigated. The last came yesterday. It only remains to die of the spots, in ten hours, and leave in the one thing that no constable will search.
way_in: A yellow flag hangs from the sign. Constables watch every side, from a long way off, and <doctor> sits on the milestone, fuming.
bounds: Any window or wall will let the party in. Whoever comes out by one gets a warning, and then a volley (<harm serious>). At night the constables light bonfires, and passing needs <check sneak hard>.
throughout: Nine days' dirt, and a smell of kippers. Bells ring all day, and it is the customers who answer them.
zones:
  The public rooms: {name: The ground floor, about: Where the customers are learning to keep house.}
  The bedrooms: Given up to the sick and their doctor. Customers bring a pole.
  The cellars: Where valuables are fumigated.
routine:
  - <band>, about fifteen, live downstairs, and would not go home to infect their children if they could. Their families push hampers to the door. They spoil the contents in <kitchen>, and push the best to <ward> with poles. Their finery has gone to be fumigated, so they wear the staff's old clothes.
  - The Specialist dyed three servants as they slept. These soon found that out, and also that they were being brought breakfast. The rest of the staff caught it by noon. These Invalids keep the secret. They expect the whole forty days, and do not know that the Specialist is leaving.
without: [Fighting pit, Hidden cellar, Brewhouse, Ice house, Club room, Guest room, Dormitory, Poacher's gun, Drayman's drop, Cellar hob, Cellar rat, Yard goose, Week's takings, Silver punch bowl, Pledged ring, Stirrup cup, Bilker's board, Thick-bottomed glass, Spit dog, Low beam, Mail bag, Landlord's peacemaker, Traveller's samples]
villain:
  doing: ["**The Specialist** is lying in the coffin, to see how much room is left."]
rooms:
  - name: Porch
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, name: poles, at: left}
      - {name: chart, outline: panel, at: right}
    looks:
      - glance: Empty hampers are piled on a settle, with a sheaf of ten-foot **poles**, each padded at one end.
        details: ["**Poles:** For steering cases. Whoever carries one, and shouts Mind Your Backs, is taken for an orderly and may go upstairs."]
        props: {cover: the settle, post: the coat pegs}
        marks: [benches]
  - id: taproom
    name: Taproom
    entrance: false
    adjoins: [Porch]
    size: [large]
    suits: [sleep]
    drawn:
      - {mark: counter, at: right}
      - {mark: hearth, at: left}
      - {mark: bell, name: gong, size: 0.6, at: far-left}
      - {mark: benches, count: 15, at: rows}
    looks:
      - glance: The benches have been made up as beds, and the hearth is choked with ash. A **diagram** of the human body is propped on the counter.
        details: ["**Diagram:** It is a butcher's, of a pig. The Specialist lectures from it after breakfast. <band> gather at any shout of Lecture, so this is the spot for a demonstration."]
        props: {surface: the counter, hearth: the hearth, cover: the counter}
        marks: [counter, hearth, benches]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom, Inn yard]
    suits: [eat]
    ways:
      - {to: yard, text: scullery door}
      - {to: passage, secret: true, text: servants' stairs, note: "They are behind the brooms, where no customer has looked. The Invalids come down at night, for pickles."}
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, count: 1, name: tray, at: middle}
      - {mark: sink, at: left}
      - {mark: shelves, count: 1}
    looks:
      - glance: Every pan on the hearth is burnt, and none may be washed. A loaded **tray** waits on the table, lashed to a pole.
        details: ["**Tray:** Chicken and custard, for <ward>. The patients have asked for a warning cough. Whoever takes it up without one finds the dying at leapfrog."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: cart gate, note: The constables hold the key of its chain.}
    drawn:
      - {mark: cart, name: wagon, at: far, size: 2.2}
      - {mark: trough, at: near}
      - {name: pump, outline: round, size: 0.5, beside: trough}
      - {name: privy, outline: booth, at: far-left}
    tags: [outdoor, cart-door, paved]
    looks:
      - glance: The **pump** has a notice that says DANGER, WASHING. A black **wagon** stands ready, freshly greased. The cart gate is chained, and a shot-torn hat hangs on it.
        details:
          - "**Pump:** Water is for cooking only. A bucketful shifts jam from a face, but dye takes soap."
          - "**Wagon:** The Specialist's. The constables will open the gate for it, with a coffin aboard, and for nothing else. With a linchpin drawn, it would get a hundred yards."
        props: {water: the trough, post: the pump, cover: the wagon}
        marks: [well, cart]
  - id: stables
    name: Stables
    adjoins: [Inn yard]
    size: [medium]
    suits: []
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: hay, name: beetroot, at: near-left}
    looks:
      - glance: The Specialist's **mare** has the stalls to herself. Her hay is mixed with boiled **beetroot**.
        details:
          - "**Mare:** Let go, she walks to a lonely barn, which holds the takings of another plague (<worth modest>)."
          - "**Beetroot:** Left from making dye. She has nearly eaten the evidence, but it would still spot three faces."
        props: {cover: the stalls}
        marks: [stalls, hay]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: table, count: 1, name: dishes, size: [1.2, 0.5]}
    looks:
      - glance: Licked **dishes** wait on a table.
        details: ["**Dishes:** The customers fetch them on a shovel."]
        props: {surface: the table}
        marks: [table]
  - id: ward
    name: Best bedroom
    zone: The bedrooms
    depth:
    size: [medium, large]
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: great-bed, at: far}
      - {mark: sofa, at: left}
      - {mark: cots, count: 4, at: right}
      - {name: bell pull, outline: spot, beside: great-bed}
    looks:
      - glance: The staff have moved into the four-poster, and onto cots and a sofa. A **bell pull** is nearly worn through.
        details: ["**Bell pull:** Within ten minutes one of <band> comes to shout from the stairs, and will bring anything in the house, except soap."]
        props: {cover: a bank of pillows, surface: a bed tray}
        marks: [great-bed, sofa]
  - id: bath
    name: Bathroom
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: tub, at: far}
      - {mark: sink}
    looks:
      - glance: The tin **bath** has been left just as it was, as the scene of a tragedy.
        details: ["**Bath:** The water is purple."]
        props: {container: the bath}
        marks: [tub]
  - id: linen
    name: Linen room
    adjoins: [Bedroom passage]
    suits: [captives]
    drawn:
      - {mark: shelves, count: 2, at: sides}
      - {mark: nest, at: far}
    looks:
      - glance: A nest has been made among shelves of **sheets**, with a chamber pot and a plate.
        details: ["**Sheets:** The last cake of soap is hidden among them. The Invalids have searched twice."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: lodging
    name: Landlord's room
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, name: diploma, at: far}
      - {mark: wardrobe, at: left}
    looks:
      - glance: The Specialist has moved in here, safe from the customers, and has packed. The wardrobe is empty, and a **diploma** lies on the bed.
        details: ["**Diploma:** Under a pasted slip, it is for swimming."]
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - id: cellar
    name: Beer cellar
    adjoins: [Taproom]
    suits: []
    ways:
      - {to: yard, text: barrel steps, barred: true, note: "Their flap is bolted from below. The other stairs are too narrow for a coffin."}
    drawn:
      - {mark: barrels, count: 8, at: walls}
      - {name: basket, outline: round, size: 0.6, at: far}
      - {name: mask, outline: spot, toward: lair, trap: true}
    looks:
      - glance: The barrels have been broached by amateurs. A **basket** is marked Valuables Here.
        details: ["**Basket:** The Specialist empties it into <lair>. It holds the first of the gold teeth (<worth trifle>), whose owner is having doubts, but cannot be understood."]
        props: {cover: the barrels}
        marks: [barrels]
lair:
  name: Wine cellar
  adjoins: [Beer cellar]
  dead_end: true
  facts: []
  size: [medium, large]
  drawn:
    - {mark: tomb, name: coffin, at: middle}
    - {mark: shelves, count: 4, at: sides}
    - {mark: braziers, count: 1, name: kipper, at: near-left}
  looks:
    - glance: A very deep **coffin** stands among the racks. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons (<worth rich>). It has air holes, and a bolt on the inside. It could be nailed as well."]
      props: {container: the coffin, shelving: the racks}
      marks: [tomb, shelves]
layout:
  rooms:
    Porch: [10, 21, 4, 3]
    Taproom: [9, 15, 12, 6]
    Kitchen: [15, 9, 6, 6]
    Inn yard: [21, 13, 7, 8]
    Stables: [21, 9, 7, 4]
    Bedroom passage: [15, 9, 2, 12]
    Best bedroom: [9, 15, 6, 6]
    Bathroom: [17, 9, 4, 3]
    Linen room: [17, 12, 4, 4]
    Landlord's room: [17, 16, 4, 5]
    Beer cellar: [17, 15, 6, 6]
    Wine cellar: [11, 15, 6, 6]
  doors: {Bedroom passage: [15, 20], Beer cellar: [18, 20], Kitchen: [17, 14], Inn yard: [21, 15], Wine cellar: [16, 17], Best bedroom: [14, 16]}
  captions:
    - {text: constables all round, at: [9, 11]}
works:
  - from: Beer cellar
    to: Taproom
    by: beer pipe
    joins: [counter]
    cause: "**Beer pipe:** Dye poured in here is on every lip in <there> in ten minutes. Once all are cases, nobody need keep away from anybody."
    effect: "**Taps:** Fed from <there>. Water being dangerous, everyone drinks from them, out of pewter, all day."
  - from: Taproom
    to: Best bedroom
    by: ""
    cause: "**Gong:** It meant that a coach was in, and is muffled at the patients' request. Beaten, it has everyone in <there> downstairs in aprons, before they remember that they are dying."
    effect: "**Aprons:** They lie folded ready, from habit. The Invalids dread the gong in <there>."
people:
  - id: washer
    role: a diner who had a bath
    where: linen
    seen: "**<washer>** sits here, spotless, with a sign that says HOPELESS."
    text: Asked to see the spoons yesterday, came out in spots, and bathed so as to die clean. Has been told that they have gone inward, and stays here for everyone's sake. Shown the towel and the beetroot, will wash anybody, in front of everybody.
  - id: invalid
    seen: "**<invalid>** reclines here, gloriously spotted, eating grapes."
    text: Worked sixteen hours a day for thirty years, and means to stay ill. Told what the cards say, would sit on the coffin until day forty.
clues:
  - {tells: truth, glance: "A **chart** shows the first three cases.", text: "**Chart:** Drawn through opera glasses. All three faces have the same nine spots, but on the third they are upside down. The Specialist calls that a complication."}
  - {tells: person, at: [bath], glance: "A **towel** hangs over it.", text: "**Towel:** It has a whole smeared face on it. The Specialist says that it has caught the disease. The rest of the patient is in <washer-room>."}
  - tells: deadline
    at: [lodging]
    glance: A packet of black-edged **cards** is marked To Be Opened When I Am Gone.
    text: "**Cards:** Dated today. Purple thumbs have been through them, but none of the Invalids can read."
    handout: Fell at the post of duty, aged 39. The coffin must on no account be opened, or weighed. Put it on my wagon, and let the old mare wander where she will. No flowers, but small valuables may be posted through the holes.
  - {tells: bargain, at: [passage], glance: 'One is a pot of **plum jam**, with a paintbrush in it.', text: "**Plum jam:** The Invalids touch up their spots with it. Faced with the brush, they name their terms for recovering: one day off a week, and chairs."}
rule:
  text: Nobody who believes in the plague will come within ten feet of a spotted person, or take anything that one says for more than raving. At a cry of "Case!" the nearest of <band> fetch long poles, and prod that person upstairs.
  taught: {glance: "The house **cat** has come out in spots, and is given plenty of room.", details: ["**Cat:** It has been sleeping in the mare's supper, in <stables>. It now eats off any plate that it likes."]}
  tested:
    at: [cellar]
    glance: A **mask** hangs on a nail, for callers who insist on seeing the fumigation.
    details: ["**Mask:** Its lining has nine dabs of wet dye, found with <check notice>. A wearer comes out spotted, and once seen is prodded to <ward>, and given the medicine (<harm slight>)."]
  usable: "**Spots:** Unmasked and daubed with dye or jam, the Specialist is a case too soon. <band> will not believe a word, and prod the patient off to <ward>, without the coffin."
scenes:
  - at: [Snug]
    glance: A **subscription list** has been opened here, for a statue of the Specialist.
    details: ["**Subscription list:** The Specialist started it, and asks for a poor likeness."]
  - at: [Coach shed]
    glance: The diners' carriages stand here, stripped of their silver **lamps**.
    details: ["**Lamps:** Gone for fumigation. The Specialist passed one as healthy, after biting it."]
  - at: [Wash house]
    glance: The soap was called in here and destroyed, and its **wrappers** counted.
    details: ["**Wrappers:** One cake, issued to <washer>, is still at large. Waving even a wrapper makes <band> back away."]
  - at: [Pantry]
    glance: The spoon drawer holds only **receipts** for fumigation.
    details: ["**Receipts:** They say who gave what, and would get everything home. The disease seems to spare pewter."]
  - at: [Coach shed, Wash house]
    glance: A bag of long **nails** has been left here, with a hammer.
    details: ["**Nails:** They came with the coffin, and the Specialist sent them away as not wanted."]
brings_band: true
lock:
  text: The Invalids picked it out of the gown. Servants are always blamed for spoons, so they mean to put them all back on day forty.
  force: The Specialist works with it locked. Forcing it needs <check force>, and is heard in <taproom>.
band:
  at: kitchen
  next_move: They hand in the rest of their gold teeth.
  seen: "**<leader>**, a judge, is reading the instructions for an egg."
  talk: Will hear nothing against the Specialist, but cannot refuse an exhibit. Holds that washed spots have only gone inward, so must see them put on, too.
  fights: Meets violence by calling for order, and then for poles.
  alarm: At a cry of Case, the rest come from <sleep> in one minute, and take a pole each.
  orders:
  posts:
    watch:
      doing: hooking in today's dinner with an umbrella
      text: They ask to see every tongue, and mention too late that nobody may leave.
    sleep:
      doing: lying down, and comparing blisters
      text: They have been up since four, with the slops, and had no idea. Whoever can light a fire may ask them for anything.
  wandering: [carrying a chamber pot at the end of a pole, inspecting everybody for spots from a distance, looking for wherever it is that coal comes from]
factions:
  - name: The Invalids
    creature:
      look: The staff of the inn, spotted, and fully rested for the first time in their lives.
      special: They are terribly strong, but must collapse if a customer is watching.
      wandering: 1d4+1 **invalids**, stretching their legs. If seen, they are delirious.
    next_move: They get the last cake of soap, and eat it.
rumours:
  - {text: "Nobody has died, but the Specialist is hopeful.", truth: true}
  - {text: "All the best spoons in <town> have been sent for.", truth: true}
  - {text: "It has so far struck mostly those who get up first.", truth: true}
  - {text: "The Specialist travels with a coffin, to be on the safe side.", truth: true}
  - {text: "Soap drives it inward.", truth: false}
  - {text: "The disease lodges in precious metals.", truth: false}
countdown:
  - {when: After two hours, text: "The Specialist comes up to <taproom>, to examine the party and collect their valuables."}
  - {when: After six hours, text: "The Invalids search <washer-room> again, and find the soap."}
  - {when: After ten hours, text: "The Specialist unlocks <lair>, calls for witnesses, develops spots, climbs into the coffin and dies, at length."}
  - {when: After twelve hours, text: "Eight of <band> stagger to <yard> with the coffin, on poles. The constables open the gate, and bare their heads."}
endings:
  - "**Spot somebody in public, and wash them.** The spoons go home. The Invalids go back to work with their pay docked, and remember the party in every meal that they serve."
  - "**Nail down the coffin.** It can be driven out, and delivered to <law>. The valuables are evidence for three years, and nobody has authority to lift the quarantine."
  - "**Announce a cure.** It is one day off a week, for life. The Specialist must certify it, and so goes free and famous, without the spoons, and <doctor> will not pay."
