name: The walking street
about: A condemned lane has run away with its people inside, and a surveyor is hunting it down.
themes: [city]
site: district

creatures:
  - name: Lost resident
    plural: Lost residents
    at: [Tenement]
    number: 1d3+1
    level: 0
    role: bystander
    attack: door key
    like: Commoner
    look: People on their way to bed, whose doors are not quite where they left them.
    wants: [a quiet night for their own street]
    special: They would help the lane, but the Surveyor has looked at their street, and written something down. They will do anything that cannot be traced.
    doing:
      - <count> **lost residents** are trying their keys along a row of doors.
      - <count> **lost residents** are patting a wall, and telling it that it is all right.
    wandering: 1d3+1 **lost residents**, in nightcaps, looking for number twelve.
  - name: Stray privy
    at: [Apothecary, Printer's shop]
    level: 2
    role: bystander
    being: construct
    attack: swinging door
    look: The lane's own, which fell behind, and is frantic.
    wants: [to catch up]
    special: Patted, it follows the party. It holds one person, whom the old streets then let by.
    doing:
      - A **stray privy** is trying to look as if it belongs here.
    wandering: A **stray privy**, hurrying, with its door banging.
titles: [The Street That Left, Last Seen Heading for the River, No Fixed Address]
tags: [poor, magic, craft]
was: Every old street grew from one stone, and is a little alive. Pennywhistle Lane was the worst in the ward, and its families had lived there for three hundred years.
wrong: The landlord gave them notice, to build a crescent. Two evenings ago the lane got up and went, with eighty people in it, and the other streets have been breathing in to let it by.
now: A street-breaker has been hired. Already <villain> has killed two streets by mistake, and wants the lane's heart for the bounty. He has it pegged down at last, and needs only daylight. It is ten at night, and dawn is at six.
hook: <tenant> went out for milk and has not been able to get home, because the street has run away. The neighbours' burial club will pay <worth 150> to have <goal> found and carried somewhere safe.
failure: The lane is broken at dawn. It becomes two rows of ordinary dead houses, with eighty people inside the walls.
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
    - "**The Surveyor** is lighting a lantern, and the lane is blowing it out."
goal:
  name: The first cobble
  text: The lane's heart, third from Granny Fipple's step, and just like all the others in the dark. Once unpegged, the lane follows it anywhere, and settles where it is set down. Then the doors open.
throughout: It is night, and nobody can sleep for the creaking. The other streets fidget, but keep their places. People sit up with them, with candles.
way_in: A row of red pegs crosses the city to the ward, dead straight, through somebody's kitchen.
zones:
  The high street: Where the lane used to be, and where its friends are sitting up.
  The trades: The hunt has been through here, and left its mistakes behind.
  The back courts: The river end, where the lane ran out of streets to hide behind.
routine:
  - In its fright the lane has clenched every door and window. It is too wide for the gate, and dare not cross water unless its first cobble is carried ahead. At dusk <villain> pegged it down on the river bank, beyond <squeeze>. He sits up with it, and will find the stone by daylight.
  - The neighbours dare not cross him openly, since any street could be his next mistake. Strangers have no street to lose. The Company has impounded the ward's brooms in <yard>, to stop people coaxing walls into his way.
  - The law says that the lane is empty, since the notice has expired. The children who were out playing keep to <alley>, and are fed at <tavern>.
without: [Bathhouse, Playhouse, Tannery, Burnt house, Gaming house, Warehouse, Pawnshop, Pigeon loft, Paupers' ground, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward is walled down to the river, and the far bank is marsh. The living roofs shrug off a climber (<check climb hard>, or <harm serious>). Measuring a way between living houses takes half an hour for each block, and the creaking brings navvies.
layout:
  rooms:
    gate: [47, 86, 11, 5]
    market: [41, 66, 22, 15]
    tavern: [63, 73, 9, 9]
    lodge: [63, 65, 7, 6]
    gap: [25, 72, 4, 4]
    entry: [50, 47, 5, 19]
    office: [41, 56, 6, 5]
    yard: [61, 50, 12, 8]
    alley: [24, 48, 21, 3]
    squeeze: [51, 28, 3, 16]
    bridge: [48, 4, 9, 21]
    Cornered lane: [66, 31, 18, 3]
  ground:
    - {kind: marsh, over: [[0, 0], [99, 0], [99, 12], [0, 12]]}
    - {kind: sand, over: [60, 21, 31, 22]}
    - {kind: sand, over: [17, 68, 20, 12]}
    - {kind: built, over: [66, 27, 18, 11]}
  lines:
    - {kind: river, through: [[0, 16], [52, 15], [99, 14]], width: 14}
    - {kind: wall, through: [[11, 22], [11, 88], [78, 88], [91, 66], [91, 21]]}
    - {kind: wall, round: [yard], width: 1}
    - {kind: line, through: [[64, 25], [86, 25], [86, 40], [64, 40], [64, 25]]}
    - {kind: lane, through: [alley, [25, 28], [44, 28], [44, 23], bridge]}
  names: {Pegs: [75, 41]}
rooms:
  - id: gate
    name: Gate
    entrance: true
    looks:
      - glance: Fresh **scrapes** run along both sides of the arch. The toll-keeper is sitting down, with a drink.
        details: ["**Scrapes:** The lane tried to leave this way yesterday, got its nose through, and had to back out. The toll-keeper had already started counting its legs."]
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: market
    name: Night market
    aka: [Market square]
    zone: The high street
    adjoins: [Gate]
    looks:
      - glance: The stalls have been roped down. A **soup seller** has stayed open for those who cannot find their beds.
        details: ["**Soup seller:** Has doubled the pitch by pacing it out, and hires string knotted in feet to anyone whose neighbour's wall has come too close."]
        props: {surface: the stalls, post: the stall poles}
        marks: [market]
  - id: gap
    name: Empty lane bed
    aka: [Fountain]
    zone: The high street
    tags: [outdoor]
    adjoins: [Night market]
    door: {kind: lane, text: turning with no name plate}
    dead_end: true
    looks:
      - glance: A patch of pale earth and woodlice shows where the lane stood. A **cat** remains.
        details: ["**Cat:** Granny Fipple's. It will not leave the spot where her hearth was, except for milk. Granny will trust whoever brings it home."]
        props: {post: the clothes post, cover: the neighbours' walls}
        marks: [post]
  - id: tavern
    name: Burial club tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Night market]
    dead_end: true
    looks:
      - glance: The burial club is cutting sandwiches, round its **cash box**.
        details: ["**Cash box:** The party's fee, which is cheaper than eighty funerals. Six bearers will come and sweep, in their hoods, if they are found brooms."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: lodge
    name: Sergeant's lodge
    aka: [Watch house]
    zone: The high street
    adjoins: [Night market]
    dead_end: true
    looks:
      - glance: The sergeant is reading the Surveyor's **warrant** again, unhappily.
        details: ["**Warrant:** For one lane, vacant. The sergeant knows better, but residents are interested parties. On the oath of a stranger who has seen inside, the sergeant can lock up the navvies, and overlook whatever happens to the Surveyor."]
        props: {surface: the charge desk, container: the cell}
        marks: [house]
  - id: entry
    name: Glovers' row
    aka: [Shop row]
    zone: The trades
    adjoins: [Night market]
    door: {kind: street, text: perfectly level street}
    looks:
      - glance: The Surveyor killed this one last night, as the lane dodged behind it. Its lock-up **shops** were empty, and now stand stiff and square, like a drawing.
        details: ["**Shops:** The doors are only shapes in the brick. Nothing here answers to a broom, or trips a navvy. It is the worst place to be chased."]
        props: {post: the lamp post, cover: a dead doorway}
        marks: [street]
  - id: office
    name: Company office
    zone: The trades
    adjoins: [Glovers' row]
    dead_end: true
    door: {kind: lane, text: plank walk}
    looks:
      - glance: The Company has put up a hut, where the ground holds still. A plaster **model** of the crescent fills it, on top of a **pay chest**.
        details:
          - "**Model:** Twelve fine houses. Only number two has been given curtains."
          - "**Pay chest:** The Surveyor's bounty, <worth rich>. A landlord who repents would spend it on the lane's drains."
        props: {surface: the model, container: the pay chest}
        marks: [hut]
  - id: yard
    name: Breakers' yard
    aka: [Carriers' yard]
    zone: The trades
    adjoins: [Glovers' row]
    looks:
      - glance: Three navvies mind a stack of **brooms**, and a rack of steel **picks**.
        details:
          - "**Brooms:** Three hundred. They tried burning them, and every street in the ward screamed."
          - "**Picks:** Common tools only bend on a dead street. To lend a pick would be to admit that somebody is in <alley>."
        props: {cover: the stacked brooms, container: a handcart}
        marks: [square, crates]
  - id: alley
    name: Dead alley
    zone: The trades
    tags: [outdoor]
    adjoins: [Glovers' row]
    door: {kind: lane, text: silent lane}
    ways:
      - {to: bridge, kind: lane, text: watermen's lane}
    looks:
      - glance: The Surveyor killed this one today, while its people stood outside and begged. A peg stands in a split cobble. Bent pokers lie by one of the **doors**.
        details: ["**Doors:** Somebody is tapping. It is a lodger who works nights, and slept through the warning. The neighbours have broken every tool that they have. An hour with a pick from <yard> frees him, and the navvies will not work once they have seen it."]
        props: {post: the peg, cover: a dead doorway}
        marks: [alley]
  - id: squeeze
    name: Nervous passage
    aka: [Alley]
    zone: The back courts
    adjoins: [Glovers' row]
    door: {kind: lane, text: lane of fallen slates}
    looks:
      - glance: The houses have drawn their washing in tight. A **woman** is leaning from a top window.
        details: ["**Woman:** Will let down a sheet, and pass people through her attic towards <lair>, so long as it looks like burglary."]
        props: {post: the drainpipe, cover: the washing}
        marks: [alley]
  - id: bridge
    name: Bare bridge
    zone: The back courts
    tags: [outdoor]
    adjoins: [Nervous passage]
    door: {kind: lane, text: weedy approach}
    looks:
      - glance: A broad new **bridge** has not a house on it. Its builders went bankrupt, and no road was made on the far side.
        details: ["**Bridge:** It has no parish or owner, so whatever dawn finds on it has squatter's rights, and is safe from any warrant. It would just hold the lane, breathing in."]
        props: {perch: the parapet, cover: the piers}
        marks: [bridge]
lair:
  name: Cornered lane
  zone: The back courts
  tags: [outdoor]
  adjoins: [Nervous passage]
  dead_end: true
  door: {kind: lane, text: tar-spotted lane}
  looks:
    - glance: Two rows of thin houses tremble on the river bank, with faces at every window. **Pegs** have been driven in all round them. A **theodolite** stands on the cobbles between.
      details:
        - "**Pegs:** There are six, each a round's work. Each one pulled lets the lane drop a slate on the Surveyor (<harm slight>)."
        - "**Theodolite:** It is how he will find the stone. It needs daylight, and is worth <worth modest>. Without it he must try every cobble, which takes until noon."
      props: {perch: the gutters, post: the pegs}
      marks: [alley]
      hiding: [under the smallest house's step]
works:
  - {from: Burial club tavern, to: Cornered lane, by: "", cause: "**Hamper:** For <there>. It would hide a cat, or a broom head.", effect: "**Sandwiches:** He ignores one caller with a hamper from <there>, since the warrant says that there is nobody to feed."}
  - {from: Company office, to: Breakers' yard, by: "", cause: "**Pay bell:** It hangs outside, and is heard in <there>.", effect: "**Pay time:** At the bell from <there>, the navvies lock up and go to queue. They argue for twenty minutes."}
lock:
  door: new iron gate
  key: Company key
  text: It has a label, with a little drawing of a crescent. The navvies inside have another.
  force: Going over needs <check climb>, and a failure brings the navvies.
  to: [yard]
  at: [landlord]
  found: in <landlord>'s waistcoat
people:
  - {id: tenant, role: a tenant who went out for milk, where: gap, seen: "**<tenant>** stands where number nine was, holding a jug.", text: "Left a baby asleep. Went to the lane tonight, was measured and thrown out, and came back here from habit. Still has the milk, after a fashion. Would go again with the party, and vouch for them."}
  - {id: captain, name: Tuppence, role: captain of the Locked-Out, where: alley, seen: "**Tuppence**, aged ten, is tapping back.", text: "Chalked this alley to look like the lane, to draw the man off, and had not thought that it would be killed. Will not leave while the lodger taps. Knows that nobody has the right to chase anyone off <bridge>."}
  - {id: landlord, role: "the landlord, and head of the Improvement Company", where: office, seen: "**<landlord>** is moving a tiny tree about.", text: "Was born at number two, and does not mention it. Has taken care not to look at the lane, and so can believe it empty. Could not keep that up before Granny Fipple. Can call off the navvies, but not the Surveyor."}
  - {id: granny, name: Granny Fipple, role: the lane's oldest inhabitant, where: lair, seen: "**Granny Fipple** has an arm out through the cat flap, and is stroking the step.", text: "Has the baby. Knows which cobble it is, and whispers it to anyone who brings her cat, or a neighbour to vouch for them."}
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
      special: They are small enough to slip between any walls, and the lane leans in to shield them. None can pull a peg.
      doing:
        - <count> **lane children** are scraping at the mortar with spoons.
        - <count> **lane children** are reciting their addresses, so as not to forget them.
      wandering: 2d4 **lane children**, with a drawing of a house, asking for help.
    leader: captain
    wants: to get home to their mothers
    offers: a diversion
    next_move: They go to try the pegs again, by themselves.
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
      look: Large men from out of town, with a net, paid by the day.
      special: They can be hired away for <price 5> each. Living doorsteps trip them.
      doing:
        - <count> **Company navvies** are mending a net with a chimney pot in it.
        - <count> **Company navvies** are comparing their shins.
      wandering: 1d4+1 **Company navvies**, going from door to door, asking for brooms.
    leader: landlord
    wants: vacant possession
    offers: <worth 50> to go away
    next_move: They follow the party, at a distance, with a handcart.
    views: {The Locked-Out: Arrears on legs.}
    signs:
      - A picture of an elegant crescent is pasted over someone's home.
      - A red cross has been painted on the wall, with a date.
      - A very large net lies folded here.
rule:
  text: Every living street here is awake now, and nervous. It shies from anything that measures, and sidles up to a broom that it knows. Either moves a wall about ten feet. New brooms mean nothing to it.
  taught:
    at: [market]
    glance: A **doorstep** is rubbing itself against the stump of a broom that the Company missed.
    details: ["**Doorstep:** Sweep it, and the whole frontage leans closer. The stump is good for three sweepings more."]
  tested:
    at: [squeeze]
    glance: A **yardstick** lies on the cobbles, and the walls are sweating and jerking about.
    details: ["**Yardstick:** The Surveyor left it, to keep people from <lair>. A grown person who goes that way is jostled by the walls, and makes <save dodge>, or takes <harm serious>. A little sweeping calms them long enough to take it away."]
  usable: "**Making corners:** A round's sweeping brings a wall across his line, and he must stop and turn. Boxed in on three sides, he cannot work out how to leave."
scenes:
  - at: [Temple]
    glance: The sexton has the **christening roll** out, and is marking the lane's people.
    details: ["**Christening roll:** It has <landlord> at number two, held at the font by Granny Fipple."]
  - at: [Printer's shop]
    glance: The printer is correcting the **street map**, for the ninth time since yesterday.
    details: ["**Street map:** A false one takes ten minutes. The navvies believe print, and would go and net the wrong end of the ward."]
  - at: [Apothecary]
    glance: The apothecary is warming a bucket of **tar**, with laudanum in it.
    details: ["**Tar:** A poultice for the lane's foot. Once it is on, the lane is calm enough to open one door."]
  - at: [Tenement]
    glance: The lodgers are standing in front of a **broom**, and whistling.
    details: ["**Broom:** The navvies have been twice. The lodgers would give it up to anyone who carries it out inside a trouser leg."]
  - at: [Water stairs]
    glance: The steps are scuffed, and a **boot scraper** lies in the shallows.
    details: ["**Boot scraper:** The lane's. It tried the water yesterday, and did not like it. Granny Fipple will trust whoever returns it."]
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
    text: "**Chimney pot:** Granny Fipple posted it up the flue. Drops of tar lead from it to <lair>."
    handout: Dear all, we are quite well but it is very jolting. The Lane trod on one of his pegs and cannot go much further. The man goes straight as a rule and is no good at corners. Please feed the cat if you see it.
  - tells: person
    at: [gap]
    glance: A **clothes post** has been left behind, with a child's heights cut in it.
    text: "**Clothes post:** Number two's. The name beside the notches is <landlord>. Somebody in good shoes has stood here for a long time, and gone back to <office>."
  - tells: where
    at: [squeeze]
    glance: A red **arrow** has been chalked up, with a figure 2.
    text: "**Arrow:** It tells the navvies where to take their nets, and when. It leads to <bridge>, which the Company does not want the lane to reach."
  - tells: danger
    at: [alley]
    glance: A **canary** is set in a window, like a fly in amber.
    text: "**Canary:** A dying street's walls swell, and it was too near one. In <lair>, the rooms are so small that everybody is."
rumours:
  - {text: "There was an extra turning off the market yesterday, and it ran away.", truth: true}
  - {text: A street will follow its first stone anywhere., truth: true}
  - {text: "The lane eats people, and that is why the rent was low.", truth: false}
  - {text: The landlord's man has never been seen to go round anything., truth: true}
  - {text: The landlord was not born a landlord., truth: true}
  - {text: It can be called with a saucer of tar., truth: false}
countdown:
  - {when: At one, text: "The tapping stops in <alley>."}
  - {when: At two, text: "The Company nets both ends of <bridge>, and leaves four men there."}
  - {when: At four, text: "The children rush <lair>. Three are measured, and left standing in chains."}
  - {when: At six, text: "There is light enough for the theodolite in <lair>. He finds the cobble in ten minutes, and needs one blow."}
endings:
  - "**Plant it on the bridge.** The lane is safe, and pays no rent. It is in no parish, so nobody in it can be married, buried or given relief."
  - "**Take it back where it was.** With the landlord shamed, it may stay, as damp as ever. The Surveyor takes his fee out of some other street."
  - "**Keep the cobble.** The lane follows the party over the bridge, and settles wherever they camp. It has eighty mouths, and the Surveyor is coming, in a straight line."
