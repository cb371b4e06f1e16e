name: The gin goddess
about: The little goddess of the ward's pump has been distilled, and every tap runs gin.
themes: [city]
site: district
tone: wry

creatures:
  - name: Sightseer
    plural: Sightseers
    at: [Cask row, Carriers' yard]
    number: 1d3+1
    level: 0
    role: bystander
    attack: picnic basket
    like: Commoner
    look: People from drier wards, with their own mugs.
    wants: ["to see the goddess, and fill every mug"]
    special: One has got a pipe past the League. Their picnic has a flask of plain water in it, and currants.
    doing:
      - <count> **sightseers** are corking a hot-water bottle full of gin.
      - <count> **sightseers** are patting their pockets, for a light.
    wandering: 1d3+1 **sightseers**, asking the way home.
  - name: Carter
    at: [Carriers' yard]
    level: 1
    role: bystander
    attack: whip
    like: Commoner
    look: Sober, from another ward, with a wet scarf over the nose.
    wants: [to unload and get out]
    special: Brings in cold pies and takes out gin. For <price 10>, the next load will be six pails of water, in two hours.
    doing:
      - A **carter** is handing out cold pies, and taking payment in full bottles.
    wandering: A **carter**, lifting sleepers out of the road.
titles: [Mother's Ruin, The Spirit of the Ward, Drunk for a Penny]
tags: [food, holy, poor]
was: The ward had a little goddess of the public pump, who kept the water sweet and was given a bun at midsummer.
wrong: A distiller built over her spring and ran her through the still. She is now ninety proof, and has never been so popular.
now: Every pump runs gin, and <villain> wants the city's main conduit next. Her flock will have broken into it in nine hours. Underneath the singing, she would like somebody to stop her.
hook: <doctor> has not had a sober patient from the ward for a month, and has read that she used to drink from <goal>, and be the better for it. The hospital offers <worth 200> to have it found and tried.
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
  special: Each bucket of water deals her <harm serious>, and clears her head enough for one honest sentence. A flame deals <harm deadly> to her and to everyone else in the room, and sets the ward alight.
  doing:
    - "**Mother Juniper** is telling a barrel that it is her best friend."
    - "**Mother Juniper** is crying, and the tears are eating the paint."
goal:
  name: The pump cup
  text: Dented tin, on a broken chain, on a high shelf, where the distiller put it. It slips through her own fingers. Offered to her full of plain water, with a bun baked in the ward, it reminds her who she is.
throughout: The whole ward reeks of juniper, and the gutters run clear and sting. No fire or lamp has been lit for a month. People sing, sleep where they fall, and live on cold pies from outside.
way_in: The smell meets the party three streets from the gate.
zones:
  The high street: Where the ward comes to drink, at the pump that used to be hers.
  The trades: Little is made here now but casks. The sober have dug in here.
  The back courts: The distiller's end of the ward, where her flock is at work.
routine:
  - The Congregation drinks at <pump>, and digs at <trench> until it falls over. Only a trickle of her can leave <lair> without a channel to run in, and the river would drown her.
  - The League carries water from the next ward to <wash>, and the babies need all of it. Its women doused her once, and she was back in ten minutes.
  - Water still weakens her, but she gains with every hymn. By the last brick she will be strong enough to turn a whole conduit.
without: [Paupers' ground, Gaming house, Set of skeleton keys, Loose scaffold, Bathhouse, Playhouse, Burnt house, Hawker, Neighbour, Link-boy's lantern, Cellar flap, Garrotte line, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Marked crown, Stray dog, Cutpurse, Gutter rat, Folding ladder, Pawnshop, Pigeon loft, Warehouse, Guildhall]
rooms:
  - name: Gate
    entrance: true
    looks:
      - glance: The toll-keeper is asleep in the road. A bucket woman has taken over the booth, and holds out a **sack**.
        details: ["**Sack:** All flints, pipes and lamps go in it, and then to <pound>. Hiding one needs <check sneak>."]
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: pump
    name: Parish pump
    aka: [Market square, Fountain]
    depth: near
    adjoins: [Gate]
    looks:
      - glance: An iron pump has been gilded, and has a queue lying in front of it. A **niche** in its side is the size of a doll.
        details: ["**Niche:** Her old home, with a moss bed and half a chain. Any word spoken into it reaches the small, sober part of her."]
        props: {post: the pump, water: the trough}
        facts: [outdoors]
        marks: [fountain]
  - id: tavern
    name: Tavern
    depth: near
    adjoins: [Parish pump, Gate]
    looks:
      - glance: The hearth has been bricked up, and trade is dead, since gin is free outside. The landlord sits under his **bell**, by one **jug** in a locked case.
        details:
          - "**Jug:** Water, at <price 5> a cup. It is the only thing that has sold this month."
          - "**Bell:** For last orders, and lent to any customer. Rung at <trench>, it brings every digger here for half an hour, once."
        props: {surface: the tables, cover: the bar}
        marks: [inn, barrels]
  - id: stairs
    name: Water stairs
    entrance: false
    depth: near
    adjoins: [Parish pump, Gate]
    looks:
      - glance: Green steps go down to the river, beside an **outfall** that makes the eyes run. A **skiff** is tied up.
        details:
          - "**Outfall:** Spent gin, which fouls the river for a mile."
          - "**Skiff:** An hour's rowing, there and back, fetches six pails of plain water from upstream. The ferryman is under the seat."
        props: {water: the river, container: the skiff}
        facts: [outdoors]
        marks: [jetty, boat]
  - name: Cask row
    aka: [Shop row]
    adjoins: [Parish pump, Gate]
    looks:
      - glance: The shop fronts have been given over to making **casks**, for the export trade.
        details: ["**Casks:** Nobody checks them. Six empty ones are waiting to be rolled to <lair>, and would hold water just as well, or people."]
        props: {container: an empty cask, cover: the casks}
        marks: [street, barrels]
  - id: wash
    name: Wash-house
    zone: The trades
    adjoins: [Cask row, Parish pump]
    dead_end: true
    door: {kind: lane, text: puddled lane}
    looks:
      - glance: A barricade of mangles has one gap. Inside, twenty **pails** stand under guard, and the ward's babies are drying out in baskets.
        details: ["**Pails:** Water, carried a mile. Each one taken is a baby's for the day. The League will spare two, or all twenty for a plan that it believes."]
        props: {cover: the mangles, container: the copper}
        marks: [house, tub, barrels]
  - id: bakery
    name: Cold bakehouse
    zone: The trades
    adjoins: [Cask row, Parish pump]
    dead_end: true
    looks:
      - glance: The **oven** has been raked out by the neighbours. Dough lies about the troughs, unable to rise.
        details: ["**Oven:** A bun takes an hour, a cup of real water and a fire. The fumes must be fanned from the door throughout, or it is <harm serious> all round."]
        props: {container: the oven, surface: the kneading trough}
        marks: [shop, stove, sacks]
  - id: pound
    name: Tinder pound
    aka: [Watch house]
    zone: The trades
    adjoins: [Cask row, Parish pump]
    looks:
      - glance: The League has filled the old lock-up with the ward's **flints and lamps**, under wet sacks.
        details: ["**Flints and lamps:** Enough to light an oven, or end the ward. Each has its owner's name on. The distiller's silver pipe is worth <worth modest>."]
        props: {container: the cell, small-things: the pipes}
        marks: [tower]
  - name: Sleepers' alley
    aka: [Alley]
    adjoins: [Cask row, Parish pump]
    looks:
      - glance: The night shift of **diggers** has been laid out along the wall, each on one side.
        details: ["**Diggers:** Nothing wakes them but the last orders bell from <tavern>. Anyone in one of their juniper hats is passed along to the goddess as a friend."]
        props: {post: the drainpipe, cover: the sleepers}
        marks: [alley]
  - id: trench
    name: Pilgrims' pit
    depth: deep
    zone: The back courts
    purpose: passage
    adjoins: [Sleepers' alley, Cask row]
    door: {kind: street, text: dug-up street}
    looks:
      - glance: A pit has laid bare the brick flank of the buried **city conduit**. A new drain comes in from <lair>, and a chalk cross shows where to chip.
        details: ["**City conduit:** Six feet thick, and humming with clean water for richer wards. The diggers trust the cross, and moving it loses them an hour each time."]
        props: {cover: the spoil heap, small-things: the chisels}
        facts: [outdoors]
        marks: [pit, heap]
  - name: Temple
    adjoins: [Cask row, Parish pump]
    dead_end: true
    looks:
      - glance: The priest is sitting on the lid of the **font**.
        details: ["**Font:** Filled before all this, it holds two pails of plain water. The priest used to laugh at the little goddess, and will give them to anyone who promises to pass on an apology."]
        props: {container: the font, cover: the pews}
        marks: [church]
lair:
  name: Still house
  adjoins: [Pilgrims' pit]
  dead_end: true
  door: {kind: lane, text: lane of relaid cobbles}
  looks:
    - glance: A copper **still** towers over a spring, hung with garlands and stockings. It works with no fire, on faith. A pair of boots sticks out of the **mash tub**.
      details:
        - "**Still:** She re-forms from it in ten minutes, until its worm is knotted or cut."
        - "**Mash tub:** The distiller, pickled and snoring. In his pocket is the deed to the spring (<worth rich>)."
      props: {container: the mash tub, water: the spring}
      facts: [flammable]
      marks: [barn, pool, barrels]
works:
  - {from: Pilgrims' pit, to: Still house, cause: "**Inspection cock:** On the conduit, and taken by the diggers for a hat peg. The League has never got past them to see it. It sends clean water along the drain to <there>.", effect: "**Drain mouth:** Water let in at <there> arrives ankle deep. It gives a bucketful to whoever stoops, and she shrinks into a corner."}
lock:
  door: chained iron gate
  key: Pound key
  text: Wrapped in rag, so that it cannot strike a spark.
  force: A file takes twenty minutes, and must be kept wet, or it is <harm serious> all round.
  to: [pound]
  at: [captain]
  found: on a bootlace round <captain>'s neck
traps:
  - name: Fume pocket
    at: [Sleepers' alley, Tenement]
    tell: The air wobbles over a low stretch of **flagstones**, ringed with sleeping cats.
    trigger: Hobnails, or dropped steel.
    effect: A blue flash deals <harm serious>, drunk or sober.
    bypass: Go in stockings, as the diggers do.
people:
  - {id: doctor, role: "of the hospital, in the next ward", where: elsewhere}
  - {id: child, name: Tib, role: who keeps the old custom, where: pump, seen: "**Tib**, aged seven, is dusting, and stepping over people.", text: "Has lived on rain and turnips, and is quite sober. Knows the goddess's old name, which is Dribble, and that the bun must have currants."}
  - {id: captain, name: Sal Whelk, role: captain of the Bucket League, where: wash, seen: "**<captain>** is smelling the breath of each person who comes in.", text: "Has kept back one tinderbox, in her stocking. If the diggers get through, she means to end it, and has counted who would be lost."}
  - {id: baker, role: the baker, where: bakery, seen: "**<baker>** is asleep in a flour bin.", text: "Forgot the bun last midsummer, which is why the goddess went to see what the distiller wanted. Drinks so as not to think of it."}
  - {id: prophet, role: prophet of the Congregation, where: trench, seen: "**<prophet>** is blessing a wheelbarrow, at the second attempt.", text: "Had a pain for eleven years, and has not felt it for a month. Asks what the party propose instead."}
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
      special: Blows meant for them hit something else, half the time. They forget any quarrel if somebody starts a chorus.
      doing:
        - <count> **worshippers** are holding each other up, in prayer.
        - <count> **worshippers** are explaining to a shovel that they love it.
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
        - <count> **bucket women** are shifting their yokes, and counting the pails again.
      wandering: 1d4+1 **bucket women**, carrying water, and daring anyone to jog them.
    leader: captain
    wants: "their husbands back, or at least the wages"
    offers: "clean water, carried in from the next ward"
    next_move: They search everyone for pipes and flints.
    views: {The Congregation: "They will be sorry in the morning, and we shall be there."}
    signs:
      - A bottle has been smashed and nailed to <post> as a warning.
      - A full pail stands under a cloth.
      - A pledge is pasted up, signed with several wobbling crosses.
rule:
  text: She looks after her own. Nobody drunk can be hurt here by a fall or an accident, except by fire. One cup does it for an hour, and gives <hindrance> at anything fiddly.
  taught:
    at: [pump]
    glance: A **painter** falls off a very long ladder, lands on a passing mattress, and begins climbing again.
    details: ["**Painter:** That is the ninth time today. His mate, who took the pledge, has a broken leg from a doorstep."]
  tested:
    at: [Cask row, Sleepers' alley]
    glance: A **hoist** is swinging barrels across the way, worked by a sleepwalker in a treadwheel.
    details: ["**Hoist:** The drunk stroll through. The sober make <save dodge> or take <harm serious>, unless they go arm in arm with a drunk, as the League's women do."]
  usable: "**Her own:** She cannot harm anyone drunk, even on purpose. One who has had a cup can climb to the shelf in safety, but will need a sober friend to pour the water."
scenes:
  - at: [Apothecary]
    glance: The apothecary is bottling **hangover cure**, against the day.
    details: ["**Hangover cure:** One spoonful sobers anybody for an hour, and they do not say thank you. It would get a bun out of <baker>."]
  - at: [Printer's shop]
    glance: The printer is running off **hymns**, crookedly.
    details: ["**Hymns:** The Congregation sings whatever it is handed, and believes it by the third verse. A new one could be about buns."]
  - at: [Tannery]
    glance: A sober tanner sits guard on a **rain butt**.
    details: ["**Rain butt:** Four pails, rather brown. The price is having a son carried home from <trench>, and tied to something."]
  - at: [Carriers' yard]
    glance: A **dray horse** is leaning on the wall, with its legs crossed.
    details: ["**Dray horse:** Drunk for a month, so that nothing it pulls can crash. It goes to <lair> by itself, if started."]
  - at: [Tenement]
    glance: Nobody is up but a **grandmother**, who has always drunk this much.
    details: ["**Grandmother:** She remembers the midsummer rite, and that the cup is offered kneeling. She could carry a full one through a riot."]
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
    at: [Sleepers' alley, tavern]
    glance: A **message** has been written with a wet finger, and has taken the surface off.
    text: "**Message:** She got one finger up through a drain, in a sober moment. The letters slope."
    handout: i had a little cup. they have put it on a high shelf. there used to be a bun. i do not feel very well and i think i have been awful. do not bring a candle
  - tells: person
    at: [tavern, pump]
    glance: A mud **bun** has been left on a ledge, with a child's ribbon round it.
    text: "**Bun:** Tib's, with pebbles for currants. A note says sorry, and that a real one could be made at <bakery> if somebody would wake the baker."
  - tells: danger
    at: [trench]
    glance: A chandler's **delivery note** lies here, wet with gin.
    text: "**Delivery note:** <prophet> has ordered three hundred candles, labelled Sausages, as a surprise for her when the digging is done. They could be stopped, or have their wicks drawn."
rumours:
  - {text: "The pumps run gin, and the fish in the outfall are fighting.", truth: true}
  - {text: "It can be burnt off safely, like a pudding.", truth: false}
  - {text: She is always quieter after rain., truth: true}
  - {text: "The distiller fell into his own vat, and has not asked to come out.", truth: true}
  - {text: Whoever outdrinks her gets a wish., truth: false}
  - {text: One spark in the wrong place would take the roof off the ward., truth: true}
countdown:
  - {when: After two hours, text: "Sightseers from other wards jam <entrance>, and the League cannot search them all."}
  - {when: After five hours, text: "The Congregation gets into <wash>, and improves half of the pails."}
  - {when: After eight hours, text: "Candles are handed out at <trench>. So far, nobody can find a light."}
  - {when: After nine hours, text: "The bricks give way. She leaves <lair> by the drain, and pours herself into the city's water."}
endings:
  - "**Give her the cup and the bun.** She is six inches high, and mortified. A thousand hangovers begin, and the painter had better be off his ladder."
  - "**Cut the worm, and drown her out.** The pumps run water with no goddess in it. By summer there is fever in the ward."
  - "**Get her down to Saturdays.** She keeps to it, mostly. The excise arrives, and holds the party liable for a month's duty."
