name: The walking street
about: A condemned lane has run away with its people inside, and a surveyor is hunting it down.
themes: [city]
site: district

creatures:
  - name: Lost resident
    plural: Lost residents
    at: [Night market, Fountain, Tenement]
    number: 1d3+1
    level: 0
    role: bystander
    attack: door key
    like: Commoner
    look: People on their way to bed, whose doors are not quite where they left them.
    wants: [a quiet night for their own street]
    special: They have all lied to the Surveyor, and will again. Each saw the lane go by, and can point after it.
    doing:
      - <count> **lost residents** are trying their keys along a row of doors.
      - <count> **lost residents** are patting a wall, and telling it that it is all right.
    wandering: 1d3+1 **lost residents**, in nightcaps, looking for number twelve.
titles: [The Street That Left, Last Seen Heading for the River, No Fixed Address]
tags: [poor, magic, craft]
was: Pennywhistle Lane was the worst street in the ward, and its people had lived there for three hundred years.
wrong: The landlord gave them notice, to build a crescent. That night the lane got up and went, with everyone in it, and it has been hiding among other streets since.
now: A street-breaker has been hired. Already <villain> has killed two alleys by mistake, and wants the lane's heart for the bounty. He has it cornered, and needs only daylight, eight hours off.
hook: <tenant> went out for milk and has not been able to get home, because the street has run away. The neighbours' burial club will pay <worth 150> to have <goal> found and carried somewhere safe.
failure: The lane is broken at dawn. It becomes a row of ordinary dead houses, with eighty people inside the walls.
villain:
  name: The Surveyor
  unique: true
  level: 7
  role: brute
  armour: light
  attack: sledge
  look: A lean man hung with chains and pegs, who wears the name plates of streets he has killed.
  wants: [a straight line from here to the sea]
  special: Whoever his chain measures makes <save brace> or is held. He can only move in straight lines, and needs a round to turn a corner.
  doing:
    - "**The Surveyor** is listening to the ground through a brass rod."
    - "**The Surveyor** is driving in a peg, and something is whimpering."
goal:
  name: The first cobble
  text: The lane's heart, beating faintly, third from Granny Fipple's step. Once unpegged, the lane follows it, and settles where it is set down. On unowned ground it has squatter's rights by morning.
throughout: It is night, and nobody can sleep for the creaking. The old streets fidget a few feet, but keep their places; only Pennywhistle Lane has ever run. Their people sit up with them, with candles.
way_in: A row of red pegs crosses the city to the ward, dead straight, through somebody's kitchen.
zones:
  The high street: Where the lane used to be, and where its landlord does business.
  The trades: The hunt has been through here, and left its mistakes behind.
  The back courts: The oldest streets, which have been hiding the lane among them.
routine:
  - The lane ran four days ago, but cannot leave the ward unless its cobble is carried ahead. Tonight <villain> pegged it down behind <squeeze>, and has told nobody, so as not to share the bounty. He is sitting up with <lair>, and cannot find one stone among thousands without daylight.
  - The navvies work from <office>. The children sleep in <alley>, where nobody else will go, and the neighbours feed them.
without: [Bathhouse, Playhouse, Tannery, Burnt house, Gaming house, Warehouse, Neighbour, Hawker, Rent book, Alderman's chain, Bolt of silk, Signed pardon, Marked crown, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Link-boy's lantern, Folding ladder, Set of skeleton keys, Pawnshop, Pigeon loft, Paupers' ground, Watch house]
rooms:
  - name: Gate
    entrance: true
    looks:
      - glance: Fresh **scrapes** run along both sides of the arch. The toll-keeper is sitting down, with a drink.
        details: ["**Scrapes:** The lane got its nose in here at dusk, and limped back. The toll-keeper heard a baby in it, and would swear to that."]
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - name: Night market
    aka: [Market square]
    adjoins: [Gate]
    looks:
      - glance: The stalls have been roped down. A **soup seller** has stayed open for those who cannot find their beds.
        details: ["**Soup seller:** Sells string too, knotted in feet. Pulled taut, it counts as measuring."]
        props: {surface: the stalls, post: the stall poles}
        marks: [market]
  - id: gap
    name: Empty lane bed
    aka: [Fountain]
    depth: near
    tags: [outdoor]
    adjoins: [Night market, Gate]
    looks:
      - glance: The neighbouring houses have shuffled in, leaving a strip of pale earth and woodlice. A **pump** and a **cat** have been left behind.
        details: ["**Pump:** Its pipe still goes to the lane, stretched very thin. With the handle held up, which nobody has tried, it carries voices to and from <lair>.", "**Cat:** Granny Fipple's. Whoever brings it home counts as a neighbour."]
        props: {post: the pump, water: the pump trough}
        marks: [alley, well]
  - id: office
    name: Company office
    depth: near
    zone: The high street
    adjoins: [Night market, Empty lane bed]
    dead_end: true
    looks:
      - glance: A plaster **model** of the crescent fills the window. Behind it is a **rack** of street names, all new.
        details:
          - "**Model:** Twelve fine houses. Only number two has been given curtains."
          - "**Rack:** Enamel plates, with screws. A street that is wearing another name cannot lawfully be touched until the warrant is redrawn, which takes three hours."
        props: {surface: the model, shelving: the rack}
        marks: [shop]
  - name: Burial club tavern
    aka: [Tavern]
    adjoins: [Night market, Gate]
    looks:
      - glance: The burial club is in session, round its **cash box**.
        details: ["**Cash box:** The party's fee. The treasurer has worked out that it is cheaper than eighty funerals, and will lend six bearers, to sweep or pull pegs."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - name: Glovers' entry
    aka: [Shop row]
    adjoins: [Night market, Empty lane bed]
    looks:
      - glance: This was the first alley that the Surveyor killed. Its lock-up **shops** stand stiff and square, like a drawing.
        details: ["**Shops:** Nobody was in them. Nothing here answers to a broom: the worst place to be chased."]
        props: {post: the lamp post, cover: a dead doorway}
        marks: [street]
  - id: alley
    name: Dead alley
    zone: The trades
    tags: [outdoor]
    adjoins: [Glovers' entry, Night market]
    door: {kind: lane, text: silent lane}
    looks:
      - glance: Every brick of this alley is dead square, and it has no echo. A **peg** stands in a hole at its middle. The **doors** are only shapes in the brick.
        details:
          - "**Peg:** It went through the heart. The halves of the stone lie by it, and would pass for the lane's with somebody who wanted to be paid."
          - "**Doors:** An ear to the third hears tapping. Crowbars skid off, and every pick is locked in <yard>. An hour with one saves a witness."
        props: {post: the peg, cover: a dead doorway}
        marks: [alley]
  - id: yard
    name: Breakers' yard
    aka: [Carriers' yard]
    zone: The trades
    adjoins: [Glovers' entry, Night market]
    looks:
      - glance: The Surveyor has had the ward's **brooms** and **picks** impounded here.
        details:
          - "**Brooms:** Three hundred. The yard's walls have crept in to be near them."
          - "**Picks:** Locked up so that nobody digs in the dead alleys, and finds what is there."
        props: {cover: the stacked brooms, container: a handcart}
        marks: [yard, crates]
  - id: squeeze
    name: Nervous passage
    aka: [Alley]
    adjoins: [Glovers' entry, Night market]
    looks:
      - glance: The houses have drawn their **washing** in tight, to hide the way that the lane went.
        details: ["**Washing:** It parts for anyone from the lane, or with a broom. Others take ten minutes, and come out wet."]
        props: {post: the drainpipe, cover: the washing}
        marks: [alley]
  - id: bridge
    name: Bare bridge
    depth: deep
    zone: The back courts
    tags: [outdoor]
    adjoins: [Nervous passage, Glovers' entry]
    looks:
      - glance: A broad new **bridge** stands here, with not a house on it. The company that built it failed, and no road was made on the far side.
        details: ["**Bridge:** It has no parish and no owner, and would just hold the lane. It is also dead straight, which suits the Surveyor."]
        props: {perch: the parapet, cover: the piers}
        marks: [bridge]
  - name: Sergeant's lodge
    zone: The high street
    adjoins: [Night market, Gate]
    dead_end: true
    looks:
      - glance: At the charge desk, the sergeant is reading a copy of the Surveyor's **warrant** again, unhappily.
        details: ["**Warrant:** It is for one lane, vacant. Given a sworn witness that people are inside, the sergeant will bring two constables, and stand in the way for an hour."]
        props: {surface: the charge desk, container: the cell}
        marks: [tower]
lair:
  name: Cornered lane
  tags: [outdoor]
  adjoins: [Nervous passage]
  dead_end: true
  door: {kind: lane, text: tar-spotted lane}
  looks:
    - glance: Thin houses have squeezed in among the others here, trembling, with **pegs** driven in all round them. A **theodolite** stands on three sharp legs.
      details:
        - "**Pegs:** Each one pulled lets the lane drop a slate on the Surveyor (<harm slight>). There are six."
        - "**Theodolite:** Whatever it is sighted on cannot move. It is on the lane, and can be turned round."
      props: {perch: the gutters, post: the pegs}
      marks: [alley, house]
      hiding: [under the smallest house's step]
works:
  - {from: Company office, to: Cornered lane, cause: "**Bench mark:** A brass stud in the step, from which the Surveyor takes every measurement in the ward, even at <there>. It can be prised up and moved a foot.", effect: "**Chalk lines:** If the bench mark at <there> has been moved, they are all a foot out. His chain misses, and he stops for a round to check his figures."}
lock:
  door: new iron gate
  key: Company key
  text: It has a label, with a little drawing of a crescent.
  force: Pacing out the wall beside it, aloud, makes it flinch off its hinges. The navvies hear.
  to: [yard]
  at: [landlord]
  found: in <landlord>'s waistcoat
traps:
  - name: Street snare
    at: [Glovers' entry, Bare bridge]
    tell: A **scuttle of coal** stands in the open, inside a loop of anchor chain.
    trigger: Touching it. The navvies set it for the lane.
    effect: Failing <save dodge>, those in the loop are hoisted, for <harm slight>, and a bell rings.
    bypass: Stay outside the chain.
people:
  - {id: tenant, role: a tenant who went out for milk, where: gap, seen: "**<tenant>** stands where number nine was, holding a jug.", text: "Left a baby asleep, four days ago. The lane knows this voice, and will let itself be handled by whoever comes with it."}
  - {id: captain, name: Tuppence, role: captain of the Locked-Out, where: alley, seen: "**Tuppence**, aged ten, is laying dandelions along the gutter.", text: "Chalked this alley to look like the lane, to draw the man off, and had not thought that it would be killed. Knows of <bridge>."}
  - {id: landlord, role: "the landlord, and head of the Improvement Company", where: office, seen: "**<landlord>** is moving a tiny tree about.", text: "Was born at number two, and has told nobody. Prefers to think that the tenants got out and abandoned their children, and will believe no voice but Granny Fipple's."}
  - {id: granny, name: Granny Fipple, role: the lane's oldest inhabitant, where: lair, seen: "**Granny Fipple** has an arm out through a broken pane, and is stroking the wall.", text: "Has the baby, and a day's food for eighty. No door or window will open while the lane is frightened. Knows where the cobble is, and tells only a neighbour, in a whisper."}
factions:
  - name: The Locked-Out
    creature:
      name: Lane child
      plural: Lane children
      number: 2d4
      level: 0
      size: small
      attack: half a brick
      look: Children who were out playing when their street left.
      special: They can get through any washing at a run, and the lane's walls lean in to shield them.
      doing:
        - <count> **lane children** are whistling for their street, and holding out coal.
        - <count> **lane children** are reciting their addresses, so as not to forget them.
      wandering: 2d4 **lane children**, with a drawing of a house, asking if anyone has seen it.
    leader: captain
    wants: to get home to their mothers
    offers: the lane's favourite hiding places
    next_move: They find the lane, and go to pull out the pegs by themselves.
    views: {The Improvement Company: "Big, slow and paid by the day."}
    signs:
      - HAVE YOU SEEN OUR STREET is chalked here, with a drawing.
      - A trail of coal has been laid as bait.
      - Several children have slept here under one sack.
  - name: The Improvement Company
    creature:
      name: Company navvy
      plural: Company navvies
      number: 1d4+1
      level: 2
      attack: crowbar
      look: Large men with a net, paid by the day.
      special: They can be hired away for <price 5> each. Doorsteps trip them.
      doing:
        - <count> **Company navvies** are mending a net with a chimney pot in it.
        - <count> **Company navvies** are drawing lots for who goes in front.
      wandering: 1d4+1 **Company navvies**, beating the walls, to drive something out.
    leader: landlord
    wants: vacant possession
    offers: <worth 50> for the heart stone
    next_move: They follow the party, at a distance, with a handcart.
    views: {The Locked-Out: Arrears on legs.}
    signs:
      - A picture of an elegant crescent is pasted over someone's home.
      - A red cross has been painted on the wall, with a date.
      - A very large net lies folded here.
rule:
  text: Every old street here is awake now, and nervous. It shies from anything that measures, and sidles up to a sweeping broom. Either moves it about ten feet.
  taught:
    at: [Night market, entrance]
    glance: A **doorstep** is rubbing itself against the stump of a broom that the Company missed.
    details: ["**Doorstep:** Sweep it, and the whole frontage leans closer. Pace out a distance, and it flinches back, and the distance is wrong."]
  tested:
    at: [squeeze]
    glance: A navvy's **yardstick** lies between two walls, which are sweating and very close together.
    details: ["**Yardstick:** Lift it, and the walls panic: <save dodge>, or take <harm serious>. Cover it with a coat, or sweep a little, and they draw apart."]
  usable: "**Making corners:** A round's sweeping brings a wall across his line, and he must stop and turn. Boxed in on three sides, he cannot work out how to leave."
scenes:
  - at: [Temple]
    glance: The sexton has the **christening roll** out, and is marking the lane's people.
    details: ["**Christening roll:** It has <landlord> at number two, held at the font by Granny Fipple."]
  - at: [Printer's shop]
    glance: The printer is correcting the **street map**, for the ninth time since Monday.
    details: ["**Street map:** A false one takes ten minutes. The navvies believe print, and would go and net the wrong end of the ward."]
  - at: [Apothecary]
    glance: The apothecary is warming a bucket of **tar**, with laudanum in it.
    details: ["**Tar:** A poultice for the lane's foot. Once it is on, the lane is calm enough to open one door."]
  - at: [Tenement]
    glance: The lodgers are shuffling furniture to hide a **privy** that is not theirs.
    details: ["**Privy:** The lane's, which fell behind. Let out, it runs to <lair> by the safest way, and can be followed."]
  - at: [Water stairs]
    glance: The steps are scuffed, and a **boot scraper** lies in the shallows.
    details: ["**Boot scraper:** The lane's. It tried the water yesterday, and did not like it. Held up on a string, the scraper swings towards <lair>."]
  - at: [Guildhall]
    glance: The clerk is sitting up with the **book of tenures**.
    details: ["**Book of tenures:** It gives squatter's rights to whatever dawn finds on unowned ground. The clerk will come and witness it, if fetched."]
signs:
  faint: [The house numbers here have huddled together., <small-things> rattle as though a cart were passing. None is., Somebody else's washing has caught on <post>.]
  plain: [A red chalk line crosses <ground> and goes straight over everything., A warm slate has been shed here., Brick dust is still settling from something wide that went by.]
  strong: [Drops of tar lead limping towards <lair>., A hammer falls somewhere and every shutter winces., Eighty people are keeping very quiet nearby.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A shed **chimney pot** lies here with a note in it.
    text: "**Chimney pot:** Granny Fipple posted it up the flue. Drops of tar lead from it to <squeeze>, which hides <lair>."
    handout: Dear all, we are quite well but it is very jolting. The Lane trod on one of his pegs and cannot go much further. The man goes straight as a rule and is no good at corners. Please feed the cat if you see it.
  - tells: bargain
    at: [Glovers' entry, office]
    glance: A **contract** is spiked on a surveyor's peg.
    text: "**Contract:** The Surveyor's copy. It does not say how the stone is to be known."
    handout: For the taking of one Lane, vicious, payment on delivery of the heart stone, whole or broken. The Contractor is not liable for tenants. On no account let it be planted elsewhere, or we shall have it all to do again.
  - tells: where
    at: [bridge, squeeze]
    glance: A **parish map** has been thrown away, with a hole stabbed in it.
    text: "**Parish map:** Every yard of the ward is coloured with some owner's colour, except <bridge>. Beside that the Surveyor has written “Head it off from here”."
  - tells: danger
    at: [squeeze, Glovers' entry]
    glance: A **name plate** lies face down, with its screws torn out.
    text: "**Name plate:** Cat's Elbow, which was <alley>. It fell from the Surveyor's belt. On the back he has noted the time that it took, and “Occupants set with the mortar, 14”."
rumours:
  - {text: "There was an extra turning off the market on Tuesday, and it ran away.", truth: true}
  - {text: Every old street has one stone that it grew from., truth: true}
  - {text: "The lane eats people, and that is why the rent was low.", truth: false}
  - {text: The landlord's man has never been seen to go round anything., truth: true}
  - {text: Two alleys have been found dead., truth: true}
  - {text: It can be called with a saucer of tar., truth: false}
countdown:
  - {when: After two hours, text: "The tapping stops in <alley>."}
  - {when: After four hours, text: "The Company nets both ends of <bridge>, and leaves four men there."}
  - {when: After six hours, text: "The children rush <lair>. Three are measured, and left standing in chains."}
  - {when: After eight hours, text: "There is light enough to read the level in <lair>. He finds the cobble in ten minutes, and needs one blow."}
endings:
  - "**Plant it on the bridge.** The lane is safe, and pays no rent. It is in no parish, so nobody in it can be married, buried or given relief."
  - "**Take it back where it was.** With the landlord shamed, it may stay, as damp as ever. The Surveyor takes his fee out of some other street."
  - "**Keep the cobble.** The lane follows the party out of the city, and settles wherever they camp. It has eighty mouths, and the Surveyor is coming, in a straight line."
