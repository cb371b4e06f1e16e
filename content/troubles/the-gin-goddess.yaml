name: The gin goddess
about: The little goddess of the ward's pump has been distilled, and every tap runs gin.
themes: [city]
site: district
tone: wry

creatures:
  - name: Sightseer
    plural: Sightseers
    at: [Carriers' yard, Tenement]
    number: 1d3+1
    level: 0
    role: bystander
    attack: picnic basket
    like: Commoner
    look: People from drier wards, with their own mugs.
    wants: ["to see the goddess, and fall off something"]
    special: They have given up their flints, but will try two cobbles unless somebody says why not.
    doing:
      - <count> **sightseers** are corking a hot-water bottle full of gin.
      - <count> **sightseers** are patting their pockets, for a light.
    wandering: 1d3+1 **sightseers** in their socks, one of them asking for a light.
  - name: Carter
    at: [Carriers' yard]
    level: 1
    role: bystander
    attack: whip
    like: Commoner
    look: Sober, from another ward, with a wet scarf over the nose.
    wants: [to unload and get out]
    special: Brings the hospital's cold pies. For <price 5>, has six fresh pails wheeled to any place short of the trench.
    doing:
      - A **carter** is handing out cold pies, and being told that he is a lovely man.
    wandering: A **carter** with a barrow of cold pies, lifting sleepers out of the road.
titles: [Mother's Ruin, The Spirit of the Ward, Drunk for a Penny]
tags: [food, holy, poor]
was: The ward has one spring, piped to one pump. It had a little goddess, who kept the water sweet and was given a bun at midsummer.
wrong: This year the bun was forgotten. She went to see what the distiller wanted, and he ran her through the still. That was ten days ago. She is now ninety proof, and has never been so popular.
now: The pump runs gin, and <villain> wants the city's main conduit next, which passes under the ward. It is noon, and her flock will have broken into it by nine. Underneath the singing, she would like somebody to stop her.
hook: <doctor> is running out of beds for the ward's drinkers, and has read that its goddess used to drink from <goal>, and be the better for it. The hospital offers <worth 200> to have it found and tried.
failure: Every tap in the city runs gin. It is the happiest week in the city's history, until someone lights a pipe.
villain:
  name: Mother Juniper
  unique: true
  level: 8
  role: brute
  size: large
  attack: embrace
  moves: [slow]
  look: A vast, clear, swaying woman, with a sprig of berries for a bonnet.
  wants: [everybody to have one more]
  special: Each pail of fresh water deals her <harm serious>, and clears her head enough for one honest sentence. A flame destroys her, and the ward.
  doing:
    - "**Mother Juniper** is telling a barrel that it is her best friend."
    - "**Mother Juniper** is crying, and the tears are eating the paint."
goal:
  name: The pump cup
  text: Dented tin, on a broken chain. The distiller lured her here with it, and hid it on top of the still. It slips through her own fingers. Held for her, full of fresh water, with a currant bun baked in the ward, it reminds her who she is.
throughout: Water that stays in the ward for an hour turns to gin. The ward lies in a hollow, which is full of fumes up to the chimneys, and one flame would take every street. Nothing is cooked or lit, and people go in their socks.
way_in: The smell meets the party three streets from the gate.
zones:
  The high street: Where the ward comes to drink, and the Bucket League keeps the gate.
  The trades: Shut, for fear of fire.
  The back courts: The distiller's end of the ward, where her flock is at work.
routine:
  - Nobody born in the ward can stop at one cup. Those who had one are the Congregation, who drink at <pump>, dig at <trench> and drop in <alley>.
  - The sober women are the Bucket League. They have sent the children to aunts, and stay to keep their husbands from lighting a pipe. They live on cold pies and carried water. Nobody sober has managed to climb the still, and the three who took a cup to try it are now digging. A stranger could stop at one.
  - The goddess keeps to <lair>, and only a trickle of her reaches the pump. The city has left the matter to the Excise, which is delighted.
without: [Paupers' ground, Gaming house, Bathhouse, Playhouse, Tannery, Pawnshop, Pigeon loft, Warehouse, Guildhall, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward is walled, and has one gate. The roofs and the distiller's wall can be climbed (<check climb>, unless drunk), but not with a pail.
layout:
  rooms:
    gate: [44, 81, 11, 5]
    pound: [60, 87, 7, 6]
    pump: [39, 62, 21, 15]
    temple: [60, 62, 9, 14]
    wash: [30, 68, 9, 8]
    row: [47, 44, 5, 18]
    bakery: [52, 52, 7, 7]
    burnt: [39, 49, 8, 7]
    alley: [26, 38, 38, 3]
    tavern: [32, 28, 9, 10]
    trench: [55, 23, 2, 7]
    Still house: [47, 11, 18, 8]
  lines:
    - {kind: wall, through: [[28, 83], [17, 70], [17, 18], [30, 5], [72, 5], [83, 18], [83, 72], [72, 83], [28, 83]]}
    - {kind: wall, through: [[43, 34], [43, 9], [69, 9], [69, 34], [43, 34]], width: 1}
    - {kind: tunnel, through: [[0, 26], [43, 26]]}
    - {kind: tunnel, through: [[69, 26], [99, 26]], name: City conduit}
    - {kind: ravine, through: [[44, 26], [48, 26], [52, 26], [56, 26], [60, 26], [64, 26], [68, 26]], width: 3}
    - {kind: lane, through: [gate, [53, 89], pound]}
    - {kind: lane, through: [tavern, [39, 15], Still house]}
    - {kind: lane, through: [wash, [31, 50], alley]}
rooms:
  - id: gate
    name: Gate
    entrance: true
    looks:
      - glance: An **exciseman** is chalking up the duty. A bucket woman holds out a **sack**, while others go by with pails.
        details:
          - "**Exciseman:** Lets no gin out, unless it is in somebody. Water may be fetched from the next ward's trough, two pails each, in ten minutes."
          - "**Sack:** All flints, pipes, lamps and nailed boots go in it, and are kept outside, in <pound>. Smuggling a light past her needs <check sneak>."
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: pump
    name: Parish pump
    aka: [Market square, Fountain]
    zone: The high street
    adjoins: [Gate]
    looks:
      - glance: The pump has been gilded, and has a queue lying in front of it. A **niche** in its side is the size of a doll.
        details: ["**Niche:** The goddess's old home, with a moss bed and half a chain. The League took the handle off, and the gin came anyway."]
        props: {post: the pump, water: the trough}
        facts: [outdoors]
        marks: [square, well]
  - id: burnt
    name: Burnt house
    zone: The trades
    adjoins: [Cask row]
    dead_end: true
    looks:
      - glance: One blue flash has blown this house apart. A pair of **boots** stands on the hearth.
        details: ["**Boots:** All that is left of Sal Whelk's husband. He lit his pipe on the first night, before the fumes had reached the street. Shown them, <prophet> thinks better of candles."]
        props: {perch: the chimney, cover: the fallen beams}
        facts: [outdoors]
        marks: [ruin]
  - id: row
    name: Cask row
    aka: [Shop row]
    zone: The trades
    adjoins: [Parish pump]
    door: {kind: street, text: street with stinging gutters}
    looks:
      - glance: The coopers have downed tools, and left the distiller's new **casks** in the street.
        details: ["**Casks:** Each holds six pails, or a person. Any worshipper will roll one to <lair>, but wanders for hours unless steered. The League's water arrived as gin, and its spy arrived singing."]
        props: {container: an empty cask, cover: the casks}
        marks: [street]
  - id: wash
    name: Wash-house
    zone: The high street
    adjoins: [Parish pump]
    ways:
      - {to: alley, kind: lane, text: puddled back lane}
    looks:
      - glance: The League sleeps here, behind a barricade of mangles. Twenty **pails** stand in a row, each chalked with the time.
        details: ["**Pails:** Drinking water, tipped away as it turns. The League will spare two, or all twenty for a plan that it believes. It has washed her away three times, and she came back out of the still."]
        props: {cover: the mangles, container: the copper}
        marks: [house]
  - id: bakery
    name: Cold bakehouse
    zone: The trades
    adjoins: [Cask row]
    dead_end: true
    looks:
      - glance: The oven has been raked out and bricked up. A **griddle** and a pan of charcoal hang over the flour bins.
        details: ["**Griddle:** With a flame, a cup of water and a sober baker, it would make a bun in half an hour, anywhere. The currants have all gone to <tavern>."]
        props: {container: a flour bin, surface: the kneading trough}
        marks: [shop]
  - id: pound
    name: Tinder pound
    aka: [Watch house]
    zone: The high street
    adjoins: [Gate]
    looks:
      - glance: The pound stands outside the wall, in clean air. It holds all the ward's nailed boots, lamps and **flints**.
        details: ["**Flints:** Each has its owner's name on. The distiller's silver tinderbox is worth <worth modest>."]
        props: {container: the cell, small-things: the pipes}
        marks: [hut]
  - id: temple
    name: Temple
    zone: The high street
    adjoins: [Parish pump]
    dead_end: true
    looks:
      - glance: The pews are empty. The priest has moved to the top of the **tower**, with all the ward's pigeons.
        details: ["**Tower:** It stands clear of the fumes, and the pigeons are sober. A flame is safe here, unless dropped. The priest used to laugh at the little goddess, and would like to apologise."]
        props: {perch: the tower, cover: the pews}
        marks: [church]
  - id: alley
    name: Sleepers' alley
    aka: [Alley]
    zone: The back courts
    adjoins: [Cask row]
    door: {kind: lane, text: lane full of snoring}
    looks:
      - glance: The last shift of **diggers** lies along the walls, each with a pie on the chest.
        details: ["**Diggers:** The League comes round hourly, to turn them on their sides. Anyone in one of their juniper hats is taken for an old friend."]
        props: {post: the drainpipe, cover: the sleepers}
        marks: [alley]
  - id: tavern
    name: Tavern
    zone: The back courts
    adjoins: [Sleepers' alley]
    ways:
      - {to: Still house, kind: lane, text: sunken barrel run, note: "It is knee deep in gin. Whoever wades it has had a cup."}
    looks:
      - glance: Trade is dead, since gin is free outside. The **landlord**, who never touches it, sits among his barrels, selling bar snacks.
        details: ["**Landlord:** Has bought up all the ward's currants, and asks <price 5> a handful. Gives them free to whoever means to put the price of gin back up, and adds his savings (<worth modest>) when it is done."]
        props: {surface: the tables, cover: the bar}
        marks: [inn]
  - id: trench
    name: Pilgrims' trench
    zone: The back courts
    purpose: passage
    adjoins: [Sleepers' alley]
    door: {kind: lane, text: distiller's gateway}
    looks:
      - glance: The distiller's yard has been dug right across, to bare the city conduit. A man in a good coat is touching up a **chalk cross** on its bricks.
        details: ["**Chalk cross:** The League wrote to the waterworks, which sent this inspector. He could have stopped at one. He has shown the diggers the thinnest place. Moving his cross loses them an hour, twice at most."]
        props: {cover: the spoil heap, small-things: the wooden mallets}
        facts: [outdoors]
        marks: [bridge]
lair:
  name: Still house
  zone: The back courts
  adjoins: [Pilgrims' trench]
  door: {kind: lane, text: path strewn with juniper}
  looks:
    - glance: A copper **still** towers over the spring, hung with garlands and stockings. It works with no fire, on faith. A pair of feet sticks out of the **mash tub**.
      details:
        - "**Still:** Washed away, she re-forms from it in ten minutes, unless the pipe at the top is knotted. Climbing it needs <check climb hard>, and a fall deals <harm serious>."
        - "**Mash tub:** The distiller, pickled and snoring. In his pocket is the deed to the spring (<worth rich>)."
      props: {container: the mash tub, water: the spring}
      facts: [flammable]
      marks: [barn]
works:
  - {from: Tavern, to: Pilgrims' trench, by: "", cause: "**Bell:** For last orders. It fetches everyone from <there>, out of habit. The League has used it for every raid, and it will work only once more.", effect: "**Last orders:** At the bell from <there>, the diggers drop everything, and are half an hour finding their way back."}
  - {from: Tinder pound, to: Wash-house, by: "", cause: "**Rattle:** The bucket woman at the gate springs it at anyone who meddles here, and it is heard in <there>.", effect: "**Turning out:** At the rattle from <there>, the League runs to the gate, and leaves its pails for ten minutes."}
lock:
  door: pound gate
  key: Pound key
  text: Wrapped in rag, so that it cannot strike a spark.
  force: Picking it needs <check tinker>, in sight of the gate.
  to: [pound]
  at: [captain]
  found: on a bootlace round <captain>'s neck
people:
  - {id: doctor, role: "of the hospital, in the next ward", where: elsewhere}
  - {id: child, name: Tib, role: who keeps the old custom, where: pump, seen: "**Tib**, aged seven, is dusting, and stepping over people.", text: "Runs back from her aunt's every day. Knows that the goddess's old name is Dribble, and that the bun must have currants. Tried one from the next ward in the niche, and a small voice said that it was not the same."}
  - {id: captain, name: Sal Whelk, role: captain of the Bucket League, where: wash, seen: "**<captain>** is smelling the breath of each person who comes in.", text: "Was widowed at <burnt>, and will not hear of baking. Would let in one tinderbox, on proof that some spot in the ward has clean air. A sober pigeon would do."}
  - {id: baker, role: the baker, where: bakery, seen: "**<baker>** is asleep in a flour bin.", text: "Forgot the bun, and drinks so as not to think of it. A pailful buys a minute's sense. Told in that minute that it can be put right, stays sober until it is."}
  - {id: prophet, role: prophet of the Congregation, where: trench, seen: "**<prophet>** is blessing a wheelbarrow, at the second attempt.", text: "Welcomes pilgrims, but has any open pail tipped out. Had a pain for eleven years, and has not felt it for ten days. Asks what the party propose instead."}
factions:
  - name: The Congregation
    creature:
      name: Worshipper
      plural: Worshippers
      number: 2d4
      level: 1
      role: minion
      attack: bottle
      look: Half the ward, arm in arm, with juniper in their hats.
      special: They forget any quarrel if somebody starts a chorus.
      doing:
        - <count> **worshippers** are holding each other up, in prayer.
        - <count> **worshippers** are explaining to a wooden shovel that they love it.
      wandering: 2d4 **worshippers**, on a pilgrimage, in several directions.
    leader: prophet
    wants: the miracle to continue
    offers: "a rowdy escort, in roughly the right direction"
    next_move: They plan a candlelit procession.
    views: {The Bucket League: "Spoilsports, with very hard hands."}
    signs:
      - Someone has been sick here, reverently.
      - A row of mugs hangs beneath a daubed halo.
      - A shoe has been left as an offering, or just left.
  - name: The Bucket League
    creature:
      name: Bucket woman
      plural: Bucket women
      number: 1d4+1
      level: 2
      attack: full pail
      look: Sober, with forearms like bollards.
      special: A pailful sobers anyone for a minute. They take every pipe and flint that they find.
      doing:
        - <count> **bucket women** are wringing out somebody's husband.
        - <count> **bucket women** are shifting their yokes, and rubbing their shoulders.
      wandering: 1d4+1 **bucket women**, carrying water, and daring anyone to jog them.
    leader: captain
    wants: "their husbands back, or at least the wages"
    offers: "fresh water, carried as far as the trench"
    next_move: They search everyone again for pipes and flints.
    views: {The Congregation: "They will be sorry in the morning, and we shall be there."}
    signs:
      - A bottle has been smashed and tied to <post> as a warning.
      - An empty pail has a time chalked on it.
      - A pledge is pasted up, signed with several wobbling crosses.
rule:
  text: She looks after her own. Nobody drunk can be hurt here by a fall or an accident, except by fire. One cup does it for an hour, and gives <hindrance> at anything fiddly.
  taught:
    at: [pump]
    glance: A **painter** falls off a very long ladder, lands on a passing mattress, and begins climbing again.
    details: ["**Painter:** Everybody is having the roofs done while it lasts, without scaffolding. His mate, who took the pledge, has a broken leg."]
  tested:
    at: [trench]
    glance: Wet **planks** are the only way over.
    details: ["**Planks:** The drunk stroll over, with barrows. The sober make <save dodge>, or fall for <harm serious>. The diggers jiggle them for any face that they know from the League."]
  usable: "**Her own:** She means no harm, so her embrace counts as an accident. One who has had a cup can also climb the still in safety, but will need a sober friend to pour the water."
scenes:
  - at: [Apothecary]
    glance: The apothecary is bottling **hangover cure**, against the day.
    details: ["**Hangover cure:** One spoonful sobers anybody for an hour, and they do not say thank you. It would get a bun out of <baker>."]
  - at: [Printer's shop]
    glance: The printer is running off **hymns**, crookedly.
    details: ["**Hymns:** The Congregation sings whatever it is handed, and believes it by the third verse. A new one could be about buns."]
  - at: [Carriers' yard]
    glance: An unshod **dray horse** is leaning on the wall, with its legs crossed.
    details: ["**Dray horse:** Drunk for ten days, so that nothing it pulls can crash. It goes to <trench> by itself, if started."]
  - at: [Tenement]
    glance: Nobody is up but a **grandmother**, who has always drunk this much.
    details: ["**Grandmother:** She remembers the midsummer rite, and that the cup is offered kneeling. She could carry a full one through a riot."]
  - at: [Water stairs]
    glance: A **sentry** of the League is turning boats away.
    details: ["**Sentry:** The river is too foul to drink, but goes by too fast to turn. A pail of it would do for dousing, though not for the cup."]
  - at: [travel]
    glance: A **lodger** has come down by the window, to save the stairs.
    details: ["**Lodger:** Is going to <trench>, by and by, and will carry anything there that is said to be a present for her."]
signs:
  faint: [There is a smell of juniper., A line of ants is weaving badly., A pigeon has tried <post> and missed.]
  plain: [The varnish has come off <surface>., A lamp has been put out and tied in a wet sack., A cat is trying to pick a fight with a boot.]
  strong: [The air wobbles and stings the eyes., Hobnailed boots have been left here in a careful row., A huge voice has got stuck in a chorus.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **hymn sheet** has been pasted up, to greet pilgrims.
    text: "**Hymn sheet:** Services are continuous, at <lair>."
    handout: O Mother, who wast water once, and dull, / Who now art with us, and we all are full, / Keep far from thee the bucket and the rain, / Lest thou be sober, and ourselves again.
  - tells: truth
    at: [alley]
    glance: A **message** has been written by a drain, and has taken the surface off the stone.
    text: "**Message:** The goddess got one finger up from a leak in the pipe, in a sober moment."
    handout: i had a little cup. it is somewhere high. there used to be a bun. i do not feel very well and i think i have been awful. do not bring a candle
  - tells: person
    at: [bakery]
    glance: Ten mud **buns** are lined up on the step.
    text: "**Buns:** They have pebbles for currants. Tib brings one from <pump> each day, as a hint."
  - tells: danger
    at: [trench]
    glance: A **crate** is labelled Sausages.
    text: "**Crate:** The sausages have wicks. They are a surprise for her, when the digging is done."
rumours:
  - {text: "The pump runs gin, and the sparrows are fighting.", truth: true}
  - {text: "It can be burnt off safely, like a pudding.", truth: false}
  - {text: She talks sense for a moment whenever water is thrown at her., truth: true}
  - {text: "The distiller fell into his own tub, and has not asked to come out.", truth: true}
  - {text: Whoever outdrinks her gets a wish., truth: false}
  - {text: The pigeons have all gone up the temple tower., truth: true}
countdown:
  - {when: At two, text: "Sightseers from other wards jam <entrance>. Fetching water now takes half an hour."}
  - {when: At five, text: "The Congregation gets into <wash>, and improves all of the pails."}
  - {when: At eight, text: "Candles are handed out at <trench>. So far, nobody can find a light."}
  - {when: At nine, text: "The bricks give way. She slops out of <lair>, and pours herself into the city's water."}
endings:
  - "**Give her the cup and the bun.** She is six inches high, and mortified. Five hundred hangovers begin, and the painter had better be off his ladder."
  - "**Knot the still, and wash her away.** The pump runs water with no goddess in it. By autumn there is fever in the ward."
  - "**Get her down to Saturdays.** She agrees between pailfuls, and keeps to it, mostly. The Excise holds the party liable for ten days' duty."
