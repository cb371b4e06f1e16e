name: Mill
about: A watermill, where grain goes up, flour comes down, and everything turns on one wheel.
aka: [watermill, water mill, flour mill, corn mill, gristmill, grist mill, mill house, old mill]
themes: [dungeon, frontier, manor, city]
traits: [indoors]
occupants: [bandits, rat-folk, goblins, witches, ghosts, smugglers]

form: house
motif: mill
square: 5 ft
building: true
floors:
  - {id: upper, name: Upper floor}
  - {id: ground, name: Ground floor, entry: true}
  - {id: cellar, name: Water level}
words: {place: the mill, ground: the boards, way: passage, outside: the river bank, folk: mill hands}
names: [Grudge Mill, Abbot's Mill, Blackwater Mill, Tenpenny Mill, Otter Mill, Maiden's Mill]
was:
  - Every farm for six miles was bound by law to grind at <site-name>, and resented it.
  - <site-name> has burned down three times, and been rebuilt each time over the same wheel.
deserted: The miller left in a hurry with the family and the cart horse, and the farms now grind by hand.
throughout: Oak and brick, white with old flour. The whole building trembles with the river, whose noise hides any talk from the next room.
qualifiers: [Old, New, Barley, Rye, Little, Far]

zones:
  - name: The meal floor
    about: Where carts were loaded, tolls were taken and the miller's people lived.
    share: 3
    floor: ground
    places:
      - name: Loading bay
        aka: [cart bay, entrance]
        serves: [travel, goods]
        door: {kind: double-door, text: pair of cart doors}
        purpose: hub
        entrance: true
        must: true
        suits: [watch]
        size: [large]
        tags: [earth, cart-door]
        looks:
          - glance: A **cart** stands under a dangling **hook**.
            details:
              - "**Cart:** Loaded with sacks, and held by one chock. It rolls for <harm serious>."
              - "**Hook:** It swings one person the length of the bay."
            props: {container: the cart, cover: the cart, post: the hook}
            facts: [huge]
            marks: [cart]
            hiding: [under the tailboard]
          - glance: Spilt **flour** whitens the ground round a loading platform.
            details:
              - "**Flour:** It shows the last feet to pass, and will show the party's."
            props: {surface: the platform}
            hiding: [under the platform]
      - name: Toll office
        aka: [counting room, office]
        adjoins: [Loading bay]
        serves: [records]
        dead_end: true
        door: {text: door with a hatch}
        suits: [watch, store]
        size: [small]
        looks:
          - glance: A **toll dish** is chained to the desk, beside the **scales**.
            details:
              - "**Toll dish:** It holds a fifth more than the law allows. The miller's takings are under its false bottom (<worth trifle>)."
              - "**Scales:** A pedal under the desk tips them, and flings whatever is in the other pan."
            props: {surface: the desk}
            marks: [desk]
            hiding: [under the desk]
          - tone: wry
            glance: A golden **thumb** is mounted over the toll desk.
            details:
              - "**Thumb:** The guild's prize for honest weighing. It is lead, and weighs exactly four ounces too much."
            props: {surface: the desk}
            marks: [desk]
            hiding: [behind the thumb]
      - name: Bagging room
        aka: [meal floor, flour room]
        adjoins: [Loading bay]
        serves: [work, goods]
        door: {kind: open, text: wide floury doorway}
        purpose: hub
        suits: [store]
        must: true
        facts: [flammable]
        size: [large]
        looks:
          - glance: "**Spouts** hang over open **sacks**, in a white haze."
            details:
              - "**Spouts:** Opened, one blinds the room for a minute."
              - "**Sacks:** Burst one near a flame and all here take <harm serious>."
            props: {post: the spouts, cover: the sacks, container: the sacks}
            marks: [sacks]
            hiding: [in a sack]
          - glance: A long **meal chest** stands beneath the spouts.
            details:
              - "**Meal chest:** A person can lie under the flour with a straw, and rise as a convincing ghost."
            props: {container: the meal chest, surface: the meal chest}
            marks: [chest]
            hiding: [under the flour]
      - name: Kitchen
        aka: [miller's kitchen]
        adjoins: [Bagging room, Loading bay]
        serves: [food, meeting]
        door: {text: latched house door}
        suits: [eat]
        size: [medium]
        tags: [paved]
        looks:
          - glance: "**Loaves** lie on a table, by the oven and its **peel**."
            details:
              - "**Loaves:** Baked for the rats, from spoiled rye. Eaters make <save endure> or see fires for an hour."
              - "**Peel:** Eight feet long, and will deliver coals."
            props: {small-things: the loaves, surface: the table, hearth: the oven}
            marks: [table, stove]
            hiding: [in the dough trough]
          - glance: Dated **flood lines** climb the wall, past the hearth and the pots.
            details:
              - "**Flood lines:** The miller's savings are on a beam just above the highest (<worth trifle>)."
            props: {hearth: the hearth}
            marks: [hearth]
            hiding: [in the crock]
      - name: Stable
        aka: [donkey stall]
        adjoins: [Loading bay]
        serves: [animals]
        dead_end: true
        door: {text: split stable door}
        suits: [sleep, captives]
        size: [medium]
        tags: [earth]
        looks:
          - glance: "**Blinkers** hang on a stall post, by the **hay**."
            details:
              - "**Blinkers:** Any beast wearing them walks calmly through fire."
              - "**Hay:** Deep enough to hide four. A pitchfork is hiding there already (<harm slight>)."
            props: {post: the post, cover: the hay}
            marks: [hay]
            hiding: [in the manger]
          - glance: Twin **panniers** hang on the rail of a donkey's stall.
            details:
              - "**Panniers:** Each has a false bottom, with room for a child or a keg."
            props: {post: the rail}
            hiding: [in a pannier]
      - name: Drying kiln
        aka: [kiln, oast]
        adjoins: [Bagging room, Loading bay]
        serves: [work]
        door: {text: iron fire door}
        suits: [sleep]
        size: [medium]
        tags: [paved]
        looks:
          - glance: A drying floor of pierced **tiles** lies over a **furnace**.
            details:
              - "**Tiles:** They bear a crawler, and break under a walker (<harm slight>)."
              - "**Furnace:** Wet straw on it smokes out the room in a minute."
            props: {hearth: the furnace}
            hiding: [in the ash hole]
          - glance: Warm **barley** lies deep on the kiln floor, round a rake.
            details:
              - "**Barley:** A night in it heals <healing slight>, and cures any chill."
            props: {post: the rake}
            hiding: [under the barley]
      - name: Workshop
        aka: [millwright's shop]
        adjoins: [Bagging room, Loading bay]
        serves: [work]
        door: {text: plank door}
        suits: [store]
        size: [medium]
        looks:
          - glance: Applewood **cogs** and steel **picks** lie on a workbench.
            details:
              - "**Cogs:** With these, an hour mends any gear, or sets it to fail."
              - "**Picks:** Hard enough to cut through a stone wall overnight."
            props: {small-things: the cogs, surface: the workbench}
            marks: [workbench, machinery]
            hiding: [in the tallow pot]
          - glance: A spare **millstone** stands on edge among the tools, wedged.
            details:
              - "**Millstone:** Rolled, it breaks any wooden door, and deals <harm deadly>."
            props: {cover: the millstone}
            marks: [millstone]
            hiding: [in the stone's eye]
  - name: The lofts
    about: The dry part, where grain waited its turn, and was ground and sifted.
    share: 3
    floor: upper
    places:
      - name: Millstone room
        aka: [millstones, grinding room]
        adjoins: [Bagging room]
        serves: [work]
        door: {text: rattling door}
        suits: [watch, eat]
        must: true
        purpose: hub
        size: [large]
        looks:
          - glance: "**Millstones** sit under a **hopper**."
            details:
              - "**Millstones:** Run empty, they throw sparks, and fire the room in ten minutes."
              - "**Hopper:** A bell rings when it is nearly empty, and is heard all through the mill."
            props: {surface: the millstones, cover: the millstones, container: the hopper}
            marks: [millstone]
            hiding: [in the hopper]
          - glance: A **crane** holds one millstone in the air.
            details:
              - "**Crane:** It swings across half the room. A pin drops the stone, for <harm deadly>."
            props: {post: the crane, cover: the millstone}
            marks: [millstone]
            hiding: [under the stone]
      - name: Grain loft
        aka: [granary, bin floor]
        adjoins: [Hoist loft, Millstone room]
        serves: [goods]
        door: {text: tin-shod door}
        common: true
        suits: [store]
        facts: [flammable]
        looks:
          - glance: "**Planks** cross deep **bins** of wheat."
            details:
              - "**Planks:** Loose, and a foot wide."
              - "**Bins:** With the slide drawn, the grain swallows a person in three rounds."
            props: {perch: the planks, container: the bins}
            hiding: [under the wheat]
          - glance: Grain **sacks** stand in rows, each marked with a farm.
            details:
              - "**Sacks:** One farmer hid his savings from his wife in one, and she sent it to be ground. It clinks (<worth modest>)."
            props: {cover: the sacks, surface: the sacks}
            marks: [sacks]
            hiding: [in a sack's neck]
      - name: Hoist loft
        tags: [platform]
        aka: [sack hoist, lucam]
        adjoins: [Millstone room]
        serves: [view, work]
        door: {kind: open, text: gap between beams}
        suits: [watch]
        size: [medium]
        looks:
          - glance: A **chain** runs through **flaps** in the floor.
            details:
              - "**Chain:** A pull on the cord lifts whatever is on it, until the cord is let go."
              - "**Flaps:** They cover a sack pit, and open upwards only. Whoever is dropped in can push out, loudly."
            props: {post: the chain}
            hiding: [on the beam]
          - glance: The sack **hoist** juts out over the drop.
            details:
              - "**Hoist:** Its staging overlooks the road, and its rope lets one person down to it."
            props: {perch: the hoist}
            hiding: [under the platform]
      - name: Bolting room
        aka: [sifting room]
        adjoins: [Millstone room]
        serves: [work]
        dead_end: true
        door: {kind: curtain, text: sacking curtain}
        facts: [flammable]
        size: [medium]
        looks:
          - glance: A **drum** of silk, for sifting flour, slopes above three **bins**.
            details:
              - "**Drum:** The silk is worth <worth modest>, and as a mask keeps out any dust."
              - "**Bins:** Marked FINE, MIDDLING and, more honestly, CHALK. Each would hide a person."
            props: {container: the drum, cover: the drum}
            hiding: [in the drum]
          - glance: "**Oddments** from the flour sieve fill a tray."
            details:
              - "**Oddments:** Buttons, teeth, and a signet ring (<worth modest>) that nearly went into a loaf."
            props: {small-things: the oddments}
            hiding: [under the tray]
      - name: Miller's bedroom
        aka: [bedroom]
        door: {text: felt-edged door}
        adjoins: [Millstone room]
        serves: [rest]
        dead_end: true
        suits: [sleep]
        size: [medium]
        looks:
          - glance: A **bed** is bolted to a **post**.
            details:
              - "**Bed:** The mattress is stuffed with seed corn, and <worth modest>."
              - "**Post:** It is part of the mill's frame. An ear against it hears every footstep in the mill."
            props: {surface: the bed, cover: the bed, post: the post}
            marks: [bed]
            hiding: [in the bolster]
          - glance: A **tell-tale** hangs on a string over the bed.
            details:
              - "**Tell-tale:** A wooden bird, which pecks while the wheel turns. It let the miller sleep, and shows if anyone has touched the sluice or gears."
            props: {surface: the bed, cover: the bed}
            hiding: [under the mattress]
      - name: Sack loft
        aka: [apprentice's loft]
        adjoins: [Grain loft, Hoist loft, Millstone room]
        serves: [goods, rest]
        dead_end: true
        door: {text: low plank door}
        suits: [sleep, captives]
        looks:
          - glance: Empty **sacks** make a nest beside a **needle**.
            details:
              - "**Sacks:** With holes cut, they pass for the mill hands' dress."
              - "**Needle:** With it, a prisoner can be sewn into a sack in a minute."
            props: {cover: the sacks}
            marks: [sacks]
            hiding: [in the nest]
          - glance: Rat **tails** are nailed along a beam, over heaps of empty sacks.
            details:
              - "**Tails:** The parish pays a penny each. Most are string, and knotted together would make twenty feet."
            props: {small-things: the tails, post: the beam}
            hiding: [on the beam]
      - name: Pigeon loft
        aka: [dovecote]
        adjoins: [Hoist loft, Grain loft, Millstone room]
        serves: [animals]
        dead_end: true
        door: {text: wire-netted door}
        suits: [eat]
        size: [small, medium]
        looks:
          - glance: "**Nest holes** full of pigeons rise round a turning **ladder**."
            details:
              - "**Nest holes:** A clap fills the air with birds, spoiling all aim for a round."
              - "**Ladder:** Swung, it sweeps the room."
            props: {perch: the ladder}
            hiding: [in a nest]
          - glance: A **snare** lies on a ledge, among pigeons' nests.
            details:
              - "**Snare:** For other people's pigeons. It is thirty feet of silk cord, too fine to see."
            props: {surface: the ledge}
            marks: [tub]
            hiding: [in a tube]
  - name: The waterworks
    about: The wet part, where the river is let in and put to work.
    share: 3
    floor: cellar
    places:
      - name: Race walk
        aka: [catwalk, mill race, race passage]
        adjoins: [Bagging room, Millstone room]
        serves: [travel, water]
        door: {text: damp-swollen door}
        must: true
        purpose: passage
        size: [medium]
        suits: [watch]
        tags: [corridor]
        looks:
          - glance: A railed plank **walk** follows the mill race. A weed **rake** hangs on the rail.
            details:
              - "**Walk:** Slimy. Fighting on it needs <save brace>, or means a ducking."
              - "**Rake:** Twelve feet long, and fishes out a swimmer or fends one off."
            props: {post: the rail, water: the mill race}
            marks: [channel]
            hiding: [under a loose plank]
          - glance: "**Stop boards** are stacked beside a brick channel, where the water slides by."
            details:
              - "**Stop boards:** They drop into slots, for repairs. Ten minutes' work with them turns the stream across this floor, ankle deep and loud."
            props: {cover: the stop boards, water: the channel}
            marks: [channel]
            hiding: [between two boards]
      - name: Wheel pit
        aka: [waterwheel, wheel house]
        adjoins: [Race walk, Gear room]
        serves: [water, work]
        door: {kind: arch, text: dripping brick arch}
        must: true
        heart: true
        size: [medium]
        tags: [wheel]
        looks:
          - glance: The wheel stands in a **race** of black water, its **paddles** dripping.
            details:
              - "**Paddles:** Turning, they carry a rider up in a round, and under in the next (<harm serious>)."
              - "**Race:** Wading needs <save brace>, or ends under the wheel."
            props: {cover: the wheel, water: the race}
            hiding: [in a bucket of the wheel]
          - glance: "**Dolls** of straw are tied to the wheel."
            details:
              - "**Dolls:** The river was given one a year, instead of a person. Carrying one, a swimmer cannot drown here."
            props: {small-things: the dolls, post: the wheel}
            hiding: [behind a paddle]
      - name: Gear room
        aka: [cog pit, machinery]
        adjoins: [Race walk]
        serves: [work]
        door: {text: greasy hatch}
        heart: true
        size: [medium]
        looks:
          - glance: Wooden **gears** mesh round a **shaft**.
            details:
              - "**Gears:** A person shoved in makes <save dodge> or takes <harm serious>. A crowbar stops them."
              - "**Shaft:** It winds in any rope or cloak that touches it."
            props: {cover: the gears, post: the shaft}
            marks: [machinery]
            hiding: [under the pit wheel]
          - glance: A **lever** is tied back beside the gears.
            details:
              - "**Lever:** Thrown, it frees the wheel to race. The mill shakes down in half an hour."
            props: {post: the lever, cover: the gears}
            marks: [machinery]
            hiding: [in the grease pot]
      - name: Sluice room
        aka: [sluice, floodgate]
        adjoins: [Race walk]
        serves: [water, work]
        door: {text: tarred door}
        suits: [watch]
        size: [medium]
        tags: [upstream]
        looks:
          - glance: A **winch** holds a **gate** against the water.
            details:
              - "**Winch:** Ten turns raise or lower the gate, and the ratchet is heard even over the river."
              - "**Gate:** Broken, it floods the waterworks to the waist, in ten minutes."
            props: {post: the winch, cover: the gate, water: the water}
            marks: [winch]
            hiding: [on top of the gate]
          - glance: "**Flotsam** is pressed against a grating, where the stream meets the sluice."
            details:
              - "**Flotsam:** Everything lost upriver: a cradle, an oar, a purse (<worth trifle>)."
            props: {water: the stream}
            hiding: [in the flotsam]
      - name: Eel trap
        aka: [eel house]
        adjoins: [Race walk]
        serves: [water, food, animals]
        dead_end: true
        door: {text: slatted door}
        suits: [eat, captives]
        size: [medium]
        looks:
          - glance: Wicker **traps** lie in a **tank**.
            details:
              - "**Traps:** Easy to crawl into. Getting out needs a knife."
              - "**Tank:** Three hundred eels. Tipped out, they fell all who fail <save dodge>."
            props: {container: the traps, water: the tank}
            marks: [tanks]
            hiding: [in a trap]
          - glance: "**Eels** hang over a smoking pit, beside the wicker trap that caught them."
            details:
              - "**Eels:** The mill's rent, and a week's food for four. Any beast will stop for one."
            props: {hearth: the smoking pit}
            hiding: [in the sawdust]
      - name: Tailrace
        aka: [culvert, outflow]
        adjoins: [Wheel pit, Race walk]
        serves: [water]
        dead_end: true
        door: {kind: arch, text: arch with steps}
        facts: [flooded]
        size: [medium]
        tags: [downstream]
        looks:
          - glance: A **punt** is tied to a **ring** in the stream.
            details:
              - "**Punt:** It carries four, lying flat, and shoots out to the river in a round."
              - "**Ring:** Its rope is worn by heavy night loads. A cord below holds a keg (<worth modest>)."
            props: {container: the punt, post: the ring, water: the stream}
            hiding: [under the punt]
          - glance: A **ledge** runs just beneath the racing water.
            details:
              - "**Ledge:** Those who know of it can run across. It stops a yard short of the far side."
            props: {water: the water}
            hiding: [under the ledge]
      - name: Cellar
        aka: [root cellar, undercroft]
        adjoins: [Gear room, Race walk]
        serves: [goods]
        dead_end: true
        door: {text: door with a sill}
        suits: [store, captives, sleep]
        common: true
        size: [medium]
        looks:
          - glance: Cider **barrels** stand round a rotten **prop**.
            details:
              - "**Barrels:** One holds flour, hoarded in the famine and set like stone, round <worth modest>."
              - "**Prop:** Ten axe blows fell it, and the ceiling follows (<harm deadly>)."
            props: {container: the barrels, cover: the barrels, post: the prop}
            marks: [barrels]
            hiding: [behind the barrels]
          - glance: A wooden **plug** as big as a cheese is set at the foot of a pier.
            details:
              - "**Plug:** Drawn once a year, to drown the rats. It lets the river in until the floor is ankle deep."
            props: {post: the pier, cover: the pier}
            hiding: [behind the pier]

works:
  - from: Sluice room
    to: Wheel pit
    cause: "**Sluice:** Shut, it stops the wheel and drains <there> in two minutes."
    effect: "**Water:** The wheel stops, and the pit can be walked, when the gate in <there> is shut."
  - from: Hoist loft
    to: Loading bay
    cause: "**Hoist:** Its chain runs over pulleys to <there>, and fetches a sack or a person in one round."
    effect: "**Hoist chain:** It hauls sacks to <there>, outside the walls, but only when worked from that end."
  - from: Millstone room
    to: Bagging room
    cause: "**Meal trough:** A boxed belt carries flour to <there>, and would carry anything smaller than a cat."
    effect: "**Meal trough:** It brings flour from <there>, and every word said there."

doors:
  - {kind: door, text: floury plank door, weight: 4}
  - {kind: open, text: gap between beams}
secret_doors:
  - Flour dust is drawn into a crack between these boards.
  - One bin gives a hollow knock. The miller's share went through it.
blocked:
  - doorway choked with sprouted grain
  - passage under a fallen shaft
ways_in:
  - Every cart track in the parish ends here.
  - The road crosses the weir on slimy planks, and the wheel is heard before it is seen.
locks:
  - door: padlocked plank door
    key: Miller's key
    text: White in every crevice.
    force: Levering off the hasp needs a bar, and <check force>.
    to: [Toll office, Miller's bedroom, Cellar]
    at: [Kitchen, Bagging room, sleep]
    found: in the salt crock
  - door: iron-bound door
    key: Iron crank
    text: It winds back the bolt.
    force: Sawing through the bolt takes ten loud minutes.
    to: [Sluice room, Cellar]
    at: [Workshop, Millstone room, store]
    found: hanging among the tools
traps:
  - name: Sack trap
    at: [Hoist loft, Grain loft, Sack loft, Bagging room]
    tell: Two leather **hinges** show in the floor, on the flaps of a sack pit.
    trigger: A step.
    effect: The flaps give way. The drop deals <harm slight>.
    bypass: Walk round.
    corridor: true
  - name: Slack belt
    at: [Millstone room, Bolting room, Gear room, Workshop]
    tell: A **belt** twitches at neck height.
    trigger: Brushing it.
    effect: Failing <save dodge>, the walker is dragged round the pulley, for <harm serious>.
    bypass: Duck.
  - name: Hung sack
    at: [Grain loft, Toll office, Cellar, Loading bay]
    tell: "A taut **rope** is pegged low down: the miller's answer to flour thieves."
    trigger: A kick.
    effect: A full sack swings down, for <harm serious>.
    bypass: Cut it from the side.
    corridor: true
  - name: Rat gin
    at: [Stable, Drying kiln, Kitchen, Pigeon loft, Sack loft]
    tell: A heap of **bran** has teeth.
    trigger: A foot.
    effect: A gin set for rats deals <harm slight>.
    bypass: Use a stick.
vermin:
  - name: Mill rat
    at: [Grain loft, Sack loft, Bagging room, Cellar, Stable]
    plural: Mill rats
    number: 2d6
    level: 0
    role: minion
    size: tiny
    moves: [climb]
    attack: bite
    look: White with flour.
    wants: [grain]
    special: They leave a minute before any flood.
    doing: [<count> **mill rats** are unpicking a sack.]
  - name: Great eel
    at: [Eel trap, Tailrace, Race walk, Sluice room, Wheel pit]
    level: 3
    role: brute
    size: large
    moves: [swim]
    unique: true
    attack: bite
    look: Thick as a thigh.
    wants: [to reach the sea]
    special: It crosses floors, and drags its catch to water.
    doing: [A **great eel** lies along the wall.]
  - name: Barn owl
    at: [Pigeon loft, Hoist loft, Stable, Grain loft]
    level: 0
    role: bystander
    size: tiny
    moves: [fly]
    unique: true
    attack: talons
    look: Pale and silent.
    wants: [rats]
    special: It screams at anything hidden.
    doing: [A **barn owl** is staring at one spot.]
  - name: Mill hob
    at: [Drying kiln, Gear room, Bolting room, Kitchen]
    level: 2
    role: skirmisher
    size: small
    unique: true
    attack: flail
    look: Noseless and dusty.
    wants: [porridge]
    special: Fed, he works any machine. Given clothes, he leaves.
    doing: [A **mill hob** is sweeping.]
loot:
  - name: Toll box
    at: [Toll office, Miller's bedroom]
    value: modest
    text: Small coin, all of it floury.
  - name: Water charter
    at: [Toll office, Miller's bedroom]
    value: rich
    text: The right to stop the river. Three villages would bid.
  - name: Bolt of silk
    at: [Bolting room, Workshop, Sack loft]
    value: modest
    text: For sieves, but fit for a bride.
  - name: Silver measure
    at: [Toll office, Cellar]
    value: modest
    text: The true standard, long missing.
  - name: Sack of seed wheat
    at: [Grain loft, Drying kiln, Sack loft]
    value: modest
    bulky: true
    text: A kind that ripens in six weeks.
  - name: Sack hook
    at: [Loading bay, Hoist loft, Stable]
    kind: tool
    text: It gives <edge> in climbing timber.
  - name: Bag of fine flour
    at: [Bagging room, Bolting room, Kitchen]
    kind: tool
    text: Thrown, it shows the unseen.
  - name: Little salt quern
    at: [Cellar, Eel trap, Kitchen]
    kind: cursed
    value: rich
    text: It grinds salt when asked. Nobody knows the word to stop it.
