name: The stolen curfew
about: A burglar has stolen the clapper of the bell that brings the dawn, and one ward has had nine days of night.
themes: [city]
site: district

creatures:
  - name: Sleepless householder
    plural: Sleepless householders
    at: [Morning market, Fountain, Bathhouse]
    number: 1d3+1
    level: 0
    role: bystander
    attack: warming pan
    like: Commoner
    look: People in nightshirts, carrying whatever they have left.
    wants: [to be told the time]
    special: They hit first, unless greeted by someone with a light. Each remembers one thing that used to be done in the morning.
    doing:
      - <count> **sleepless householders** are sitting on their spoons.
      - <count> **sleepless householders** are holding hands, to be sure whose they are.
    wandering: 1d3+1 **sleepless householders**, roped together, going for bread.
titles: [The Night That Would Not Ring, "Who Stole the Morning?", Nine Days Dark]
tags: [crime, roof, holy]
was: In Matins Ward, the sun has always come up when the bell of Saint Orrin rang for it. Most people took this for a figure of speech.
wrong: Nine nights ago somebody stole the clapper. The rest of the city has had nine days since; the ward has had none.
now: Sixty burglars have moved in, and pay a tenth to <villain>, who wants the night made permanent by Act of Council. The tenth dawn is due in six hours.
hook: <baker> has been baking tomorrow's bread for nine days, and speaks for a ward where the sun has stopped rising. There is <worth 300> for whoever brings back <goal>.
failure: After the tenth night the sun gives up the address. Things that have been waiting a long time for such a place begin to arrive.
villain:
  name: Madam Midnight
  unique: true
  level: 6
  role: skirmisher
  armour: light
  attack: blackjack
  moves: [climb]
  look: A retired cat burglar in smoked spectacles, who has not felt so well in years.
  wants: [one district where it is always working hours]
  special: In darkness she is wherever she likes, and attacks from behind. Any bright light blinds her for a round, and at a cock crow she must make <morale>.
  doing:
    - "**Madam Midnight** is counting the night's takings by touch."
    - "**Madam Midnight** is pinching out a candle from across the way."
goal:
  name: The clapper of Saint Orrin
  value: <worth 150>
  text: Forty pounds of warm bronze, which she sits on. Struck on any pan in the ward, it brings nine dawns at once. Hung in its own bell, it brings them one at a time.
throughout: It is four in the morning, and has been for nine days. Starlight shows shapes and no more, and almost every lamp has been stolen. Without a light or a guide, each lane takes twenty minutes. It is cold, and there is always somebody on the roof.
way_in: It is ten at night, and the summer stars are just out over the city. A much older night stands up from the ward's wall like a cliff.
zones:
  The high street: Where the residents huddle, near the oven and the last oil.
  The trades: Given over to the visitors, apart from whatever is being sat on.
  The back courts: The night is thickest here, and even burglars go in pairs.
routine:
  - The residents will not quit the ward, and take turns to sit on their goods, since an empty house is stripped in an hour. They live on bread from <bakery>.
  - The thieves rob each other, and sell at <exchange>. Their steward wheels the tenth to <lair>, which <villain> leaves only by the roof.
  - The Lamplighters know where the lamps went, but a person on stilts in the dark is easily tripped.
without: [Tannery, Burnt house, Cutpurse, Loose scaffold, Cellar flap, Set of skeleton keys, Folding ladder, Garrotte line, Pawnshop, Guildhall, Warehouse, Hawker, Neighbour, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Marked crown, Street pig, Gutter rat, Watch house, Playhouse]
rooms:
  - name: Gate
    entrance: true
    looks:
      - glance: The twilight turns to black halfway through the arch. The ward's last **street lamp** burns here, with the toll-keeper sitting on its post.
        details: ["**Street lamp:** It has an hour of oil left. The toll-keeper advises keeping any light on a chain."]
        props: {perch: the gate tower, post: the lamp post}
        marks: [gatehouse]
  - name: Morning market
    aka: [Market square]
    adjoins: [Gate]
    looks:
      - glance: The market may not open until the bell. A **milkmaid** has been waiting among the bare stalls for nine days.
        details: ["**Milkmaid:** Is sitting on a basket of eggs and bacon, and has kept a frying pan by hitting people with it. Lends it all for an escort home."]
        props: {surface: the stalls, cover: the stalls}
        marks: [market]
  - id: bakery
    name: Bakehouse
    depth: near
    zone: The high street
    adjoins: [Morning market, Gate]
    dead_end: true
    looks:
      - glance: Nine days of **loaves** are stacked into the street. The **oven** is still alight, and people sit round it.
        details:
          - "**Loaves:** Tomorrow's, so they cannot go stale. Whoever first tastes one knows how their next roll of the dice would fall, and may do something else."
          - "**Oven:** A pot of its embers lights a yard or two, and cannot be pinched out from afar."
        props: {hearth: the oven, cover: the stacked loaves, small-things: the loaves}
        marks: [shop]
  - id: depot
    name: Oil yard
    aka: [Carriers' yard]
    depth: near
    tags: [outdoor]
    adjoins: [Morning market, Gate]
    door: {kind: lane, text: oil-stained lane}
    looks:
      - glance: Stilts lean in rows over empty casks. A brass **reflector**, taller than a door, lies on a handcart.
        details: ["**Reflector:** From the old harbour light, and too noisy to steal. With a flame before it, it throws a beam the length of a street. It takes two to wheel, and squeaks."]
        props: {container: an oil cask, perch: the stilt rack}
        marks: [yard, barrels]
  - name: Last orders tavern
    aka: [Tavern]
    adjoins: [Morning market, Gate]
    looks:
      - glance: Two **aldermen** are drinking in the dark, under the impression that nobody knows them.
        details: ["**Aldermen:** Paid to carry the Act, and since robbed of the bribe. Frightened or repaid, they will miss the vote."]
        props: {surface: the tables, cover: the bar}
        marks: [inn]
  - id: exchange
    name: Thieves' exchange
    aka: [Shop row]
    tags: [outdoor]
    purpose: hub
    adjoins: [Morning market, Gate]
    door: {kind: street, text: street of forced shutters}
    looks:
      - glance: Stolen goods are sold here by feel, on unlit **stalls**. Some have been round eleven times.
        details: ["**Stalls:** There is little left in the ward that is not being sat on. Whatever the party lose turns up here in twenty minutes, at <price 5>."]
        props: {surface: the stalls, small-things: the stolen spoons}
        marks: [market, stalls]
  - id: belfry
    name: Belfry of Saint Orrin
    aka: [Temple]
    adjoins: [Thieves' exchange, Morning market]
    looks:
      - glance: The **bell** swings and swings without a sound. From the top **louvres**, a red glow shows along the east, like a shore.
        details:
          - "**Bell:** Rehanging the clapper takes ten minutes and <check tinker>. It was unbolted, not forced."
          - "**Louvres:** Nine mornings are queued up along the ward's east wall, glaring. Let in together, they would set the thatch alight."
        props: {perch: the bell frame, post: the bell rope}
        marks: [church]
  - id: home
    name: Foundlings' home
    aka: [Tenement]
    adjoins: [Felt alley, Thieves' exchange]
    dead_end: true
    looks:
      - glance: Thirty children sit round one **night light**, which even the thieves have left.
        details: ["**Night light:** It has three hours left. Something tall has been measuring the windows, and when the light fails will take one child every hour. The smallest child can crow exactly like a cock."]
        props: {surface: the cots, cover: the cots}
        marks: [house]
  - name: Felt alley
    aka: [Alley]
    adjoins: [Thieves' exchange, Morning market]
    door: {kind: lane, text: lane with a handrail}
    looks:
      - glance: The cobbles have been carpeted with **felt**, for the tithe barrow.
        details: ["**Felt:** It winds all the way to <lair>, and can be followed by feel. Nobody on it makes a sound."]
        props: {post: the drainpipe, water: the rain butt}
        marks: [alley]
  - id: pit
    name: Darkest court
    depth: deep
    zone: The back courts
    tags: [outdoor]
    adjoins: [Felt alley, Thieves' exchange]
    door: {kind: lane, text: frosted lane}
    looks:
      - glance: Night has been lying here longest, and has a skin on it. Tall, thin **luggage** has been delivered in advance.
        details: ["**Luggage:** Cold, and labelled for a permanent stay. The three missing thieves forced one case, and are in it, with a dinner service for eating burglars. Shown a piece, any thief changes sides."]
        props: {container: a tall trunk, cover: the luggage}
        marks: [yard, crates]
  - name: Pigeon loft
    adjoins: [Felt alley, Thieves' exchange]
    dead_end: true
    looks:
      - glance: Among the roosting pigeons, one is far too big, and has a **sock** over its head.
        details: ["**Sock:** Under it is the one cockerel that Madam Midnight missed. It has nine mornings' crowing saved up."]
        props: {perch: the roof, post: the rail}
        marks: [tower]
lair:
  name: Darkhouse
  adjoins: [Felt alley, Darkest court]
  dead_end: true
  looks:
    - glance: Black felt covers everything. Stolen **lamps** are heaped to the roof, and a row of **hooded cages** rustles.
      details:
        - "**Lamps:** Nearly every one in the ward, and most have oil in them. One flame in the heap lights the place like noon."
        - "**Hooded cages:** The ward's cockerels. Unhooded near any light, they go off together."
      props: {cover: the heap of lamps, perch: the rafters}
      marks: [hall]
      hiding: [in a felt-wrapped lamp]
works:
  - {from: Belfry of Saint Orrin, to: Darkhouse, cause: "**Weathercock:** Gilt, and just high enough to catch the waiting mornings. Turned and wedged, it throws a spot of day on the skylight of <there>.", effect: "**Skylight:** If the weathercock is turned at <there>, a pillar of daylight stands here. Nobody in it can be attacked from behind."}
lock:
  door: felt-covered gate
  key: Tithe key
  text: Wrapped in velvet. It has been stolen four times, and respectfully returned.
  force: Picking it needs <check tinker>. At the password she draws the bolt by a wire, expecting a barrow.
  to: [lair]
  at: [steward]
  found: in <steward>'s sock
traps:
  - name: Stilt wire
    at: [Felt alley]
    tell: A broken **stilt** lies on the ground, and something hums above it.
    trigger: Walking without a light. The thieves strung it for lamplighters.
    effect: Failing <save dodge>, the walker falls for <harm slight>, and is a purse the lighter.
    bypass: Feel ahead with a stick.
people:
  - {id: baker, role: "the baker, who speaks for the ward", where: bakery, seen: "**<baker>** is kneading, asleep.", text: "May not stop until morning, by guild rule. Has an order for a sack of corn a day, left at the gate of <lair>, and has wondered who eats it."}
  - {id: sexton, role: the sexton, where: belfry, seen: "**<sexton>** is hauling on the rope, with bandaged hands.", text: "Lent Madam Midnight the spanner, for one lie-in after thirty years. Would do anything to undo it, except have it known."}
  - {id: warden, role: Warden of the Lamplighters, where: depot, seen: "**<warden>** is measuring out the last oil with a spoon.", text: "Has enough to keep the light in <home> until dawn, or for one flare that would blind Madam Midnight for a minute. Leaves the choice to the party."}
  - {id: steward, role: steward of the Visiting Trade, where: exchange, seen: "**<steward>** is patting the place where a purse was.", text: "Is poorer than on arriving, and has lost three members near <pit>. Never parts with the key, but would sell the password, “Still early”, for the fare home, which is <price 20>."}
factions:
  - name: The Visiting Trade
    creature:
      name: Visiting thief
      plural: Visiting thieves
      number: 1d3+1
      level: 1
      attack: cosh
      look: Burglars from all over the country, with guidebooks.
      special: They see well in the dark. A hit may take any small item instead of blood, and the light goes first.
      doing:
        - <count> **visiting thieves** are picking each other's pockets, turn about.
        - <count> **visiting thieves** are trying to sell one candlestick to its last three owners.
      wandering: 1d3+1 **visiting thieves**, with a ladder, looking for anything not yet stolen.
    leader: steward
    wants: "to break even, and go home"
    offers: "the password, and a guide who can see in the dark"
    next_move: They steal whatever the party are using for a light.
    views: {The Worshipful Lamplighters: "Bad for business, and so tall."}
    signs:
      - A string has been run along the wall as a handrail.
      - Dropped spoons glint underfoot.
      - A lamp has been neatly put out with a crossbow bolt.
  - name: The Worshipful Lamplighters
    creature:
      name: Weary lamplighter
      plural: Weary lamplighters
      number: 1d2+1
      level: 0
      attack: lighting pole
      look: Quiet people on stilts, nine nights into one shift.
      special: They see in at all the upstairs windows, and can guide anyone anywhere in the ward.
      doing:
        - <count> **weary lamplighters** are asleep, leaning together like a tripod.
        - <count> **weary lamplighters** are feeding a small flame in a jar.
      wandering: 1d2+1 **weary lamplighters**, looking for a lamp that has not been stolen.
    leader: warden
    wants: to go to bed
    offers: "stilts, and a guide"
    next_move: They start burning the furniture of the poorer streets.
    views: {The Visiting Trade: "Nine days' overtime, and we would give it all to see them hanged."}
    signs:
      - A rushlight burns in a jar, with a guard's stool beside it.
      - Round stilt marks dot the ground.
      - Someone has painted a sun on the wall, from memory.
rule:
  text: The night is wearing thin. Do what is only done in the morning, and mean it, and there is grey daylight for a few yards and one minute. No trick works twice.
  taught:
    at: [Morning market, entrance]
    glance: A **lodger** is shaving at a bucket, in a small patch of dawn.
    details: ["**Lodger:** The light fades as the razor is wiped. Has already used up yawning, porridge and complaining about the milk."]
  tested:
    at: [Felt alley, pit]
    glance: A **drift of old night** lies across the way to <lair>, blacker than the rest. A cat has stuck in it.
    details: ["**Drift of old night:** Flames go out in it. Waders make <save endure>, or take <harm serious> from cold and fall asleep. Any scrap of morning melts a path. The tithe barrow crosses by a plank, which is hidden in a doorway."]
  usable: "**Breakfast:** A rasher in a pan, or a cheerful “Good morning”, brings enough day to pin her to one spot for a round."
scenes:
  - at: [Apothecary]
    glance: The apothecary, who also grinds lenses, is guarding one jar of **flash powder**.
    details: ["**Flash powder:** Three pinches, each as bright as noon for an instant. A lady in smoked spectacles has twice tried to buy it, to throw away."]
  - at: [Fountain]
    glance: One **star** is reflected in the water, that is not in the sky.
    details: ["**Star:** The morning star, which got in early. Carried in a bucket, it gives a candle's light that cannot be pinched out."]
  - at: [Printer's shop]
    glance: The printer is sitting on nine unsold **morning papers**.
    details: ["**Morning papers:** Opening one with a snap, and tutting, would do for a morning. The last has a small notice: Wanted, any remaining cockerels, apply at <lair>."]
  - at: [Bathhouse]
    glance: Burglars on holiday have left their **blacks** on the pegs, and are snoring.
    details: ["**Blacks:** Four suits, with guidebooks. A wearer is taken for one of the Visiting Trade, and is only robbed socially."]
  - at: [Paupers' ground]
    glance: A burglar's **boots** stand here, neatly, with frost in them.
    details: ["**Boots:** Their owner opened a trunk at <pit>. The name is inside, and <steward> would give the password to know what became of him."]
  - at: [Water stairs]
    glance: The river comes in from outside, and still has a little **sunset** in it.
    details: ["**Sunset:** A bottleful glows like a coal for an hour, and cannot be pinched out. The ferryman will swap a bottle for a loaf."]
  - at: [Gaming house]
    glance: Burglars are playing **cards** here, by touch, and all cheating.
    details: ["**Cards:** The pot is a tinderbox and six candles, which the management forbids. A stranger may sit in for <price 5>."]
signs:
  faint: [Nine nights' dew is dripping from <post>., A blackbird clears its throat and thinks better of it., <small-things> are furred with moths.]
  plain: [A sundial has been stolen and brought back., An owl lies here worn out., A line of daisies in a crack has turned to face <lair>.]
  strong: [A long dent runs towards <lair>. It glows pink like five in the morning., The dark here is thick enough to leave a mark on a sleeve., Something goes “cock-a” and is muffled.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **bill of rates** is pinned up, printed in raised letters.
    text: "**Bill of rates:** Tithes are payable at <lair>."
    handout: VISITING THIEVES. Welcome to the Long Night. One tenth to the management. No lanterns, no tinder, no poultry. Anyone imitating poultry will be dropped off something.
  - tells: bargain
    at: [exchange]
    glance: An **oculist's note** is on offer, in a stolen reticule.
    text: "**Oculist's note:** Somebody has robbed Madam Midnight. On the back she has priced a passage north, at <price 200>, and sighed."
    handout: Madam, these are the darkest I can grind. I repeat that forty years of night work have left your eyes unable to bear so much as a good lantern. Have you considered moving somewhere with longer winters?
  - tells: person
    at: [belfry]
    glance: A large **spanner** has been pushed out of sight, not far enough.
    text: "**Spanner:** It fits the clapper's bolts. A label on it says “Returned with thanks, sleep well”, and is addressed to <sexton>."
  - tells: danger
    at: [pit]
    glance: A black-edged **card** has been left, about nine feet up.
    text: "**Card:** It came with the luggage, and the writing is colder than the paper. Madam Midnight has not seen one."
    handout: We understand that a night has fallen vacant. We shall take it from the tenth, with the livestock. We have sent our things ahead.
rumours:
  - {text: Someone went round buying up cockerels the day before., truth: true}
  - {text: "The sexton sold the clapper for drink, and has it under the bed.", truth: false}
  - {text: At noon you can stand at the gate with one arm in the sun., truth: true}
  - {text: The thief is an old woman who hates a bright light., truth: true}
  - {text: "Any clapper will do, if an honest man rings it.", truth: false}
  - {text: Two aldermen have been paid to vote for the dark., truth: true}
countdown:
  - {when: After one hour, text: "The last street lamp goes out, at <entrance>. The thieves turn their whole attention to the party's light."}
  - {when: After three hours, text: "The Council, sitting late, passes the Act, and it is nailed up at <belfry>. The watch must now arrest anybody who rings anything."}
  - {when: After five hours, text: "The oven goes out at <bakery>, and those round it start to go missing from the edges."}
  - {when: After six hours, text: "The tenth dawn goes by. The owners of the luggage arrive at <pit>, stooping under the gutters."}
endings:
  - "**Strike it on the nearest pan.** Nine noons land together. Sixty burglars are caught on drainpipes, and a street of thatch burns."
  - "**Carry it to the belfry.** The days come singly, and the first grey gives the thieves time to pack. The ward is nine days behind the city for good."
  - "**Pay her passage north.** She rehangs it herself, takes the thieves with her, and sends a card each midwinter. The ward wanted a hanging, and stops the fare out of the reward, twice."
