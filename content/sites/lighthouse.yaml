name: Lighthouse
about: A stack of round rooms on a rock, all in the service of one flame.
aka: [light house, pharos, beacon tower, light tower, sea light, rock light, light station, harbour light]
themes: [manor, dungeon, city]
traits: [indoors, upward]
occupants: [ghosts, smugglers, fish-folk, pirates, cultists]

form: tower
motif: lighthouse
square: 5 ft
building: true
floors:
  - {id: top, name: The light}
  - {id: third, name: Third floor}
  - {id: second, name: Second floor}
  - {id: first, name: First floor}
  - {id: ground, name: The base, entry: true}
words: {place: the lighthouse, ground: the floor, way: passage, outside: the shore, folk: keepers}
names: [Gannet Rock, the Widow Light, Skerry Dubh, Longtooth Light, Cape Remorse, the Smalls]
was:
  - <site-name> is the third tower on its rock. The sea took the other two, with their builders inside.
  - Before <site-name> was lit, the reef took nine ships a year, and the nearest village lived well.
deserted: Its keepers took the boat one night, and have not said why.
throughout: Dovetailed granite, wet with salt and smelling of lamp oil. Each big sea is felt through the feet, and the wind drowns any noise less than a shout.
qualifiers: [Upper, Lower, Old, Spare, Seaward, Relief]

zones:
  - name: The base
    about: Where boats put in, and whatever the sea brings is dealt with.
    share: 3
    floor: ground
    places:
      - name: Landing
        aka: [entrance, landing stage, jetty]
        serves: [travel, water]
        door: {kind: open, text: flight of weedy steps}
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        size: [medium]
        tags: [outdoor]
        looks:
          - glance: A **derrick** stands over weedy steps. A **tide table** is cut in the wall.
            details:
              - "**Derrick:** It swings one person out to a boat, or holds them over the sea."
              - "**Tide table:** Boats can lie here for one hour in six. Every ninth wave sweeps the steps (<save brace>)."
            props: {post: the derrick, perch: the derrick}
            marks: [winch]
            hiding: [in the derrick's basket]
          - glance: Relief **crates** are lashed to a ring, above the landing steps.
            details:
              - "**Crates:** A month's food for three, and a letter refusing their request for more."
            props: {container: the crates, cover: the crates, post: the ring}
            marks: [crates]
            hiding: [under the lashings]
      - name: Stair foot
        aka: [entrance room, lobby, storm porch]
        adjoins: [Landing]
        serves: [travel]
        door: {text: bronze storm door}
        purpose: hub
        stairs: true
        must: true
        size: [medium]
        suits: [watch]
        looks:
          - glance: "**Oilskins** drip from a row of pegs. A **storm bar** leans by the door."
            details:
              - "**Oilskins:** On the dark stair, a wearer passes for a keeper."
              - "**Storm bar:** Two can set it in a round. Then only the sea opens the door."
            props: {post: the pegs, cover: the oilskins}
            marks: [racks]
            hiding: [in a sea boot]
          - glance: "**Sandbags** are stacked under dated flood marks. A **lifeline** is coiled on a hook."
            details:
              - "**Sandbags:** Five minutes' work walls off the stair to chest height."
              - "**Lifeline:** A hundred feet, with a belt. Its wearer cannot be swept away while somebody holds the end."
            props: {cover: the sandbags, post: the hook}
            marks: [sacks]
            hiding: [in the one dry sandbag]
      - name: Boathouse
        aka: [slipway, boat store]
        adjoins: [Landing]
        serves: [goods, travel]
        door: {text: tarred sliding door}
        suits: [store]
        size: [medium]
        tags: [outbuilding]
        dead_end: true
        looks:
          - glance: A **lifeboat** sits on greased rails, below racks of **cork jackets**.
            details:
              - "**Lifeboat:** One pin launches it with eight aboard, through anything in the way."
              - "**Cork jackets:** Each floats a person in armour, face up."
            props: {container: the lifeboat, cover: the lifeboat, shelving: the racks}
            facts: [huge]
            marks: [racks]
            hiding: [under a thwart]
          - glance: A **line rocket** points from a stand by the slipway and a rope box.
            details:
              - "**Line rocket:** It carries a rope two hundred yards, or deals <harm serious> at ten."
            props: {post: the stand}
            hiding: [in the coils]
      - name: Cistern
        aka: [water tank, tank room]
        adjoins: [Stair foot]
        serves: [water]
        dead_end: true
        door: {text: hatch with a sill}
        facts: [dark]
        size: [medium]
        looks:
          - glance: Rainwater fills a **tank**, with a **gauge** beside it.
            details:
              - "**Tank:** Eight feet deep, and the only fresh water on the rock. Its lid bolts from outside."
              - "**Gauge:** A ten-foot brass rod, which lifts out."
            props: {water: the tank, post: the gauge}
            marks: [tanks]
            hiding: [under the float]
          - glance: A **hand pump** and hose stand by the tank.
            details:
              - "**Hand pump:** With two pumping, the jet knocks down a person who fails <save brace>."
            props: {water: the tank}
            marks: [tanks]
            hiding: [in the nozzle]
      - name: Dead house
        aka: [mortuary, drowned room]
        adjoins: [Stair foot]
        serves: [burial]
        dead_end: true
        door: {text: black-painted door}
        suits: [captives]
        size: [small, medium]
        looks:
          - glance: A **slab** stands below a row of knitted **jerseys**.
            details:
              - "**Slab:** For what washes up. It tilts, and slides whatever is on it across the room."
              - "**Jerseys:** Taken from the drowned, whose villages knew them by the pattern. A wearer never feels the cold sea."
            props: {surface: the slab}
            hiding: [in the drain]
          - glance: Labelled **bags** fill the shelves above a mortuary slab.
            details:
              - "**Bags:** Effects of the drowned. Their families pay <worth trifle> for each, and there are twelve."
            props: {small-things: the bags, shelving: the shelves}
            marks: [shelves]
            hiding: [in a sea boot]
  - name: The stores
    about: Enough oil, coal and food to outlast a winter with no relief.
    share: 3
    floor: first
    places:
      - name: Oil store
        aka: [oil room, fuel store]
        adjoins: [Stair foot, Salvage room]
        serves: [goods]
        door: {text: copper-sheathed door}
        purpose: passage
        must: true
        suits: [store]
        facts: [flammable]
        size: [medium]
        looks:
          - glance: Copper **tanks** ring the wall. Felt **slippers** wait on a mat.
            details:
              - "**Tanks:** A year's oil. One open tap makes a slide of this room and the next."
              - "**Slippers:** Nailed boots strike sparks here: a fire, 1 in 6, for each round of fighting."
            props: {cover: the tanks, container: the tanks}
            marks: [tanks]
            hiding: [behind a tank]
          - glance: Full oil **cans** are ranked on shelves.
            details:
              - "**Cans:** Poured on the sea, one flattens the surf for ten minutes."
            props: {small-things: the cans, shelving: the shelves}
            marks: [shelves]
            hiding: [in an empty can]
      - name: Coal store
        aka: [coal hole, bunker]
        adjoins: [Salvage room, Oil store]
        serves: [goods]
        dead_end: true
        door: {text: blackened hatch}
        suits: [captives]
        facts: [dark]
        size: [small, medium]
        looks:
          - glance: A **coal heap** slopes up to a line of **dates**.
            details:
              - "**Coal heap:** Climbing it brings it down, burying the next person to the waist."
              - "**Dates:** The level, week by week. One keeper kept it up by burying his rum in the heap, where it still is."
            props: {cover: the coal heap, perch: the coal heap}
            hiding: [under the coal]
          - glance: "**Driftwood** is stacked by the last of the coal, and a chopping block."
            details:
              - "**Driftwood:** It burns green, being full of copper nails, and the smoke clears a room in a minute."
            props: {cover: the driftwood, surface: the chopping block}
            hiding: [in a knothole]
      - name: Salvage room
        aka: [wreck store, lumber room]
        adjoins: [Oil store, Stair foot]
        serves: [goods]
        door: {text: old ship's door}
        suits: [store, sleep]
        common: true
        size: [medium]
        looks:
          - glance: A **figurehead** leans among **sea chests**.
            details:
              - "**Figurehead:** So soaked in salt that she weeps an hour before rain. Two can use her as a ram."
              - "**Sea chests:** They hold wet silk (<worth modest>), and one dry sextant."
            props: {post: the figurehead, cover: the figurehead, container: the sea chests}
            marks: [chest]
            hiding: [behind the figurehead]
          - tone: wry
            glance: Six hundred salvaged **hats** fill the shelves.
            details:
              - "**Hats:** One cargo, all the same size. Everyone on this coast wears one, and a stranger in one passes for local."
            props: {small-things: the hats, shelving: the shelves}
            marks: [shelves]
            hiding: [in the ninth hat]
      - name: Larder
        aka: [provision store, pantry]
        adjoins: [Kitchen, Salvage room, Oil store]
        serves: [food]
        dead_end: true
        door: {text: zinc-meshed door}
        suits: [store, eat]
        size: [small]
        looks:
          - glance: "**Barrels** stand beneath strings of **salt gannet**."
            details:
              - "**Barrels:** The biscuit is chalked off by the week. Each barrel would hide a person, or float one."
              - "**Salt gannet:** Oily enough to burn as a torch, in any wind."
            props: {cover: the barrels, container: the barrels}
            marks: [barrels]
            hiding: [in the biscuit]
          - glance: A **cask** marked LAST RESORT stands under the shelves of tins.
            details:
              - "**Cask:** Tallow candles, chosen because they can be eaten. Ten days' food, or ten nights' light."
            props: {container: the cask, shelving: the shelves}
            marks: [shelves, barrels]
            hiding: [under the candles]
  - name: The living rooms
    about: Where the keepers spent their hours off, always within earshot of each other.
    share: 3
    floor: second
    places:
      - name: Kitchen
        aka: [galley, mess]
        adjoins: [Oil store, Salvage room]
        serves: [food, meeting]
        door: {text: felt-edged door}
        purpose: hub
        must: true
        suits: [eat]
        size: [medium, large]
        looks:
          - glance: Three **mugs** stand on a table by the stove. A **cormorant** hangs above it, dried.
            details:
              - "**Mugs:** Each is chained to its own hook. The keepers were not on speaking terms. One mug holds a month's tobacco."
              - "**Cormorant:** It turns its beak towards the next gale."
            props: {small-things: the mugs, surface: the table, hearth: the stove}
            marks: [table, stove]
            hiding: [in the tea caddy]
          - tone: wry
            glance: A **white line** divides the floor, the table and the stove.
            details:
              - "**White line:** Two keepers fell out over a cough. Each hid <worth trifle> on the other's side, where he would never look."
            props: {surface: the table, hearth: the stove}
            marks: [table, stove]
            hiding: [under the line]
      - name: Bunk room
        aka: [bedroom, keepers' quarters]
        adjoins: [Kitchen]
        serves: [rest]
        dead_end: true
        door: {kind: curtain, text: oilskin curtain}
        common: true
        suits: [sleep]
        size: [medium]
        looks:
          - glance: Curved **bunks** follow the wall. A knotted **rope** is tied to a ring.
            details:
              - "**Bunks:** Each has a strap for storms, which would hold a prisoner."
              - "**Rope:** The fire escape. Sixty feet, and reaches the rock from a window."
            props: {shelving: the bunks, post: the ring}
            marks: [bunks]
            hiding: [under a mattress]
          - glance: A **calendar** hangs over the bunks.
            details:
              - "**Calendar:** Every day is crossed off, some of them twice. Behind it is a hole with <worth trifle>, for the first night ashore."
            props: {shelving: the bunks}
            marks: [bunks]
            hiding: [behind the calendar]
      - name: Keeper's room
        aka: [principal keeper's room, office]
        adjoins: [Kitchen]
        serves: [rest, records]
        dead_end: true
        door: {text: varnished door}
        suits: [sleep, store]
        purpose: refined
        size: [medium]
        looks:
          - glance: A **uniform** hangs by a desk with a locked **drawer**.
            details:
              - "**Uniform:** Boatmen obey the cap without looking under it."
              - "**Drawer:** It holds <worth modest>, and forty letters of resignation, none sent."
            props: {surface: the desk}
            marks: [desk]
            hiding: [in the cap]
          - glance: Bottled **ships** crowd the shelves over the keeper's bed.
            details:
              - "**Ships:** Every wreck on the reef, modelled by a keeper in his hours off. The owners' families would give <worth modest> for the set."
            props: {small-things: the ships, shelving: the shelves}
            marks: [shelves]
            hiding: [in a bottle]
      - name: Sick bay
        aka: [castaways' room, spare room]
        adjoins: [Kitchen]
        serves: [rest]
        dead_end: true
        door: {text: white-painted door}
        suits: [sleep, captives]
        size: [small, medium]
        looks:
          - glance: Cots surround a stove. A pair of **bellows** hangs by a **medicine chest**.
            details:
              - "**Bellows:** For the drowned. They revive one who has been under less than ten minutes."
              - "**Medicine chest:** Numbered bottles, and no book. Seven heals <healing slight>; the rest are purges."
            props: {surface: the cots, hearth: the stove}
            marks: [bed, chest, stove]
            hiding: [under the blankets]
          - glance: "**Thanks** are pencilled in nine languages above a cot."
            details:
              - "**Thanks:** From shipwrecked sailors. One has left a gold earring on a nail (<worth trifle>)."
            props: {surface: the cot}
            marks: [bed]
            hiding: [in the hot brick's cover]
  - name: The working rooms
    about: Where the watch was kept, and ships were signalled and warned.
    share: 3
    floor: third
    places:
      - name: Watch room
        aka: [log room, service room]
        adjoins: [Kitchen]
        serves: [records, view]
        door: {text: brass-bound door}
        purpose: hub
        must: true
        suits: [watch]
        size: [medium, large]
        looks:
          - glance: The **log** lies on a desk, beside a **telescope**.
            details:
              - "**Log:** Wind and oil, nightly. The last page lists everything loose or rotten, which gives <edge> against the next trap."
              - "**Telescope:** It shows any boat an hour before it lands."
            props: {surface: the desk, post: the telescope}
            marks: [desk, telescope]
            hiding: [in the log's spine]
          - glance: A one-legged **stool** stands at the watch desk.
            details:
              - "**Stool:** It drops a dozing watchman on the floor. The bell tied to it is heard all through the tower."
            props: {surface: the desk}
            marks: [desk, chairs]
            hiding: [under the desk]
      - name: Workshop
        aka: [repair room]
        adjoins: [Watch room]
        serves: [work]
        door: {text: plank door}
        suits: [store, captives]
        size: [medium]
        looks:
          - glance: Spare **prisms** lie on a workbench, by a **diamond**.
            details:
              - "**Prisms:** One sees round a corner."
              - "**Diamond:** For cutting panes, silently. It is worth <worth modest>."
            props: {small-things: the prisms, surface: the workbench}
            marks: [workbench]
            hiding: [in the putty]
          - glance: A long **box** made of cupboard doors lies on trestles, among saws and shavings.
            details:
              - "**Box:** A coffin, with lashings for hanging it outside. It floats, and holds two."
            props: {surface: the trestles}
            marks: [long-table]
            hiding: [in the shavings]
      - name: Fog signal
        aka: [foghorn room, bell room]
        adjoins: [Watch room]
        serves: [work]
        dead_end: true
        door: {text: padded door}
        suits: [eat]
        size: [medium]
        looks:
          - glance: A **horn** wide enough to crawl into is joined to a **bellows**.
            details:
              - "**Horn:** Sounded, it deafens the room for an hour. It is heard all through the tower."
              - "**Bellows:** Five minutes' pumping stores one blast."
            props: {container: the horn, cover: the bellows}
            hiding: [down the horn]
          - glance: Fog **charges** are packed in a copper chest.
            details:
              - "**Charges:** Six. Each makes a bang heard for five miles, and deals <harm serious> in a room."
            props: {small-things: the charges}
            marks: [chest]
            hiding: [under the sawdust]
      - name: Signal room
        aka: [flag room, chart room]
        adjoins: [Watch room]
        serves: [view, records]
        door: {text: door with a porthole}
        suits: [watch]
        size: [small, medium]
        looks:
          - glance: Rolled **flags** fill the pigeonholes. A **chart** covers the table.
            details:
              - "**Flags:** Yellow keeps every boat away. Red over white asks for a boat, which stands off the rock in four hours and comes no nearer."
              - "**Chart:** Pinpricks mark a safe channel through the reef. A pilot would pay <worth modest> for it."
            props: {small-things: the flags, surface: the table}
            marks: [table]
            hiding: [in the yellow flag]
          - glance: One **pigeon** sits in a loft built for twelve, over a locker of signal flags.
            details:
              - "**Pigeon:** It will take twenty words to <town>, once."
            props: {surface: the flag locker}
            hiding: [in a nest box]
      - name: Clockwork room
        aka: [machine room, winding room]
        adjoins: [Weight shaft, Watch room]
        serves: [work]
        door: {text: dust-tight door}
        suits: [store]
        size: [medium]
        looks:
          - glance: Brass **gears** turn in a case, beside a trough of **quicksilver**.
            details:
              - "**Gears:** They need winding hourly, and ring a bell five minutes before they stop."
              - "**Quicksilver:** Worth <worth rich>. An hour in its fumes needs <save endure>, or voices are heard."
            props: {cover: the gears}
            marks: [machinery]
            hiding: [under the trough]
          - glance: Spare **cams** hang above the clockwork.
            details:
              - "**Cams:** Each gives the flash of a different lighthouse. Fitting the wrong one takes a minute, and steers ships onto the reef."
            props: {small-things: the cams, cover: the clockwork}
            marks: [machinery]
            hiding: [behind the cams]
      - name: Weight shaft
        aka: [weight room, shaft]
        adjoins: [Watch room]
        serves: [travel, work]
        door: {text: narrow iron door}
        purpose: passage
        size: [small]
        looks:
          - glance: An iron **weight** creeps down on a **chain**.
            details:
              - "**Weight:** It drives the lens, sinking ten feet in ten minutes. A rider's weight makes the light flash too fast."
              - "**Chain:** One link is stretched. A good blow drops the weight for <harm deadly>."
            props: {post: the chain}
            hiding: [on top of the weight]
          - glance: A **plumb bob** swings beside the weight chain, over a tray of sand.
            details:
              - "**Plumb bob:** It traces the tower's sway, and jumps whenever a door shuts anywhere."
            props: {post: the weight chain}
            hiding: [under the sand]
  - name: The light
    about: The lamp, and what keeps it turning and clean.
    share: 2
    floor: top
    places:
      - name: Lantern room
        aka: [lamp room, lantern, the light]
        adjoins: [Clockwork room, Watch room]
        serves: [view, work]
        door: {text: glazed iron door}
        must: true
        heart: true
        size: [medium]
        tags: [lantern, paved]
        looks:
          - glance: A **lens** twice a man's height surrounds the **burner**.
            details:
              - "**Lens:** Lit and turning, it sweeps the room each round. Those facing it make <save dodge> or are blind for the next."
              - "**Burner:** For every hour that it is dark at night, a ship strikes, 1 in 6."
            props: {cover: the lens}
            marks: [lamp]
            hiding: [inside the lens]
          - glance: Linen **curtains** hang round a lens twice a man's height, with the burner at its heart.
            details:
              - "**Curtains:** Drawn back by day, they let the sun in. The focus deals <harm serious>, and can be aimed."
            props: {cover: the lens}
            marks: [lamp]
            hiding: [in a curtain hem]
      - name: Gallery
        aka: [balcony, catwalk, parapet]
        adjoins: [Lantern room, Watch room]
        serves: [view]
        door: {text: low storm door}
        heart: true
        suits: [watch]
        size: [medium]
        tags: [outdoor]
        looks:
          - glance: A **rail** stands between the walkway and the drop. Dead **birds** lie along it.
            details:
              - "**Rail:** One length is rust and paint. A shove there needs <save brace>, or it is a hundred feet to the sea."
              - "**Birds:** They flew at the light. Underfoot, they fell any runner who fails <save dodge>."
            props: {post: the rail, small-things: the birds}
            hiding: [under the rail]
          - glance: A **harness** hangs from a davit, over the rail and the long drop.
            details:
              - "**Harness:** For cleaning the panes. Its wearer cannot fall more than ten feet, and can swing round behind an enemy."
            props: {post: the davit}
            hiding: [in the harness]

works:
  - from: Oil store
    to: Lantern room
    cause: "**Feed cock:** Closed, it starves the lamp in <there> in ten minutes."
    effect: "**Feed pipe:** Oil is pumped along it from <there>. Cut, it sprays the floor."
  - from: Watch room
    to: Kitchen
    cause: "**Speaking tube:** It whistles in <there>, and carries back all that is said."
    effect: "**Brass mouthpiece:** Unless corked, it lets a listener in <there> hear everything."
  - from: Gallery
    to: Landing
    cause: "**Stores line:** It runs outside the walls to <there>, and its basket bears one person."
    effect: "**Stores line:** It runs outside the walls to <there>. With nobody winding there, it needs <check climb hard>, in full view."

doors:
  - {kind: door, text: curved oak door, weight: 4}
  - {kind: door, text: bronze storm door}
secret_doors:
  - One panel of the curved lining has no salt on its screws.
  - A cupboard here whistles when the wind rises. Its back lifts out.
blocked:
  - storm door rusted solid
  - doorway shored up with wreck timber
ways_in:
  - A boatman will land passengers at slack water, and will not wait.
  - A causeway shows for an hour at the lowest tides.
  - Bronze rungs climb from the weed.
locks:
  - door: bronze hatch
    key: Keeper's key
    text: Tied to a cork float.
    force: Prising it open needs a crowbar, and <check force hard>.
    to: [Keeper's room, Larder, Dead house]
    at: [Kitchen, Bunk room, sleep]
    found: on a hook over the stove
  - door: iron storm door
    key: Brass crank
    text: It also winds the clock.
    force: Driving out the pins takes ten ringing minutes.
    to: [Fog signal, Signal room, Workshop]
    at: [Watch room, Clockwork room, store]
    found: hanging from the desk
traps:
  - name: Oiled tread
    at: [Oil store, Lantern room, Clockwork room, Weight shaft]
    tell: The **floor** has a rainbow sheen, where oil cans have dripped for years.
    trigger: Hurrying.
    effect: Failing <save dodge>, a hard fall on granite for <harm slight>.
    bypass: Scatter ash.
    corridor: true
  - name: Storm shutter
    at: [Watch room, Signal room, Bunk room, Sick bay, Keeper's room]
    tell: A **shutter** hums against one bent hook.
    trigger: A knock in passing.
    effect: It bursts in for <harm slight>, and all flames go out.
    bypass: Wedge it.
  - name: Cod line
    at: [Boathouse, Larder, Salvage room, Coal store, Workshop]
    tell: Small **hooks** glint at face height, on a line hung up to dry.
    trigger: Walking on.
    effect: Failing <save dodge>, the first in line takes <harm slight> and is held.
    bypass: Crawl.
    corridor: true
  - name: Signal gun
    at: [Signal room, Fog signal, Boathouse]
    tell: A **lanyard** trails across the floor, from a flare gun left loaded.
    trigger: A foot.
    effect: A flare deals <harm serious>, and fills the room with red smoke.
    bypass: Cut it.
vermin:
  - name: Black-backed gull
    at: [Gallery, Landing, Larder, Signal room]
    plural: Black-backed gulls
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: beak
    look: Yellow-eyed, and wide as a door.
    wants: [anything held in a hand]
    special: They snatch one small thing and drop it on the rocks.
    doing: [<count> **black-backed gulls** are tearing up a sou'wester.]
  - name: Wreck crab
    at: [Landing, Boathouse, Cistern, Dead house]
    plural: Wreck crabs
    number: 1d4
    level: 1
    role: soldier
    size: small
    moves: [climb, swim]
    attack: claw
    look: Wearing a kettle or a skull.
    wants: [a better shell]
    special: They leave off fighting to try on any helmet.
    doing: [<count> **wreck crabs** are queuing by size.]
  - name: Drowned pilot
    at: [Dead house, Salvage room, Sick bay]
    level: 3
    role: soldier
    being: undead
    size: medium
    moves: [swim]
    unique: true
    attack: boathook
    look: Streaming water, with a chart under one arm.
    wants: [to be told that his ship got in]
    special: He follows any lamp, exactly, over any edge.
    doing: [A **drowned pilot** is taking a bearing.]
  - name: Keeper's cat
    at: [Kitchen, Bunk room, Keeper's room, Coal store]
    level: 0
    role: bystander
    size: tiny
    moves: [climb]
    unique: true
    attack: claws
    look: Stiff with salt.
    wants: [fish]
    special: It hides ten minutes before anything comes out of the sea.
    doing: [The **keeper's cat** is watching the floor.]
loot:
  - name: Ship's chronometer
    at: [Salvage room, Keeper's room]
    value: rich
    text: Still keeping the time of a port that has burned down.
  - name: Lump of ambergris
    at: [Salvage room, Larder, Boathouse]
    value: rich
    text: Grey and stinking. Dogs follow it.
  - name: Lifesaving medal
    at: [Keeper's room, Bunk room, Sick bay]
    value: modest
    text: Any sailor will do its wearer one favour.
  - name: Box of light dues
    at: [Keeper's room, Signal room]
    value: modest
    text: A penny a ton, in twenty currencies.
  - name: Carved whale tooth
    at: [Bunk room, Workshop]
    value: modest
    text: It shows the reef, and a cross at low water.
  - name: Storm lantern
    at: [Boathouse, Oil store, Watch room, Fog signal]
    kind: tool
    text: It stays alight under water for a minute.
  - name: Smoked goggles
    at: [Lantern room, Clockwork room, Workshop]
    kind: tool
    text: Proof against any glare, and useless in a dim room.
  - name: Drowned man's ring
    at: [Dead house, Sick bay, Salvage room]
    kind: cursed
    value: modest
    text: The tide rises a foot higher wherever its wearer is.
