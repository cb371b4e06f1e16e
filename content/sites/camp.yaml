name: Camp
about: Tents and fires inside a picket line, with the best of everything furthest from the gate.
aka: [encampment, war camp, army camp, campsite, bivouac, siege camp, outlaw camp, tent city, laager, winter quarters]
themes: [dungeon, frontier]
traits: [outdoors]
occupants: [bandits, soldiers, orcs, goblins, cultists]

map: streets
motif: camp
words: {place: the camp, ground: the mud, way: path, outside: the open country, folk: camp followers}
names: [Crow's Halt, Camp Despond, Three Fires, Cold Kettle, Hangman's Rest, Muddy Lines]
was:
  - <site-name> was pitched for one night, by an army that stayed three years.
  - Every force that has crossed this country has stopped at <site-name>, for the water, and dug the same ditch.
throughout: Mud, smoke and wet canvas. Off the paths it is all guy ropes and rubbish, slow to cross and noisy. A tent stops no sound, and no knife.
qualifiers: [Upper, Lower, New, Old, Far, Latecomers']

zones:
  - name: The pickets
    about: The ground inside the gate, for sentries, animals and whatever is not wanted near the tents.
    share: 3
    places:
      - name: Gate
        aka: [camp gate, barrier]
        adjoins: [Watering place]
        serves: [travel]
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        tags: [edge, outdoor]
        looks:
          - glance: A **wagon** full of stones serves as a gate. A **pan** hangs from a post.
            details:
              - "**Wagon:** It stands on a ramp, on one chock. Loose, it deals <harm serious>."
              - "**Pan:** The code is scratched on it: two beats for friends, and many for foes."
            props: {cover: the wagon, container: the wagon, post: the post}
            marks: [gatehouse, wagon]
            hiding: [under the wagon]
          - tone: wry
            glance: A **board** is nailed up beside the gate.
            details:
              - "**Board:** A plan of the camp is chalked on the back, for sentries who get lost. It shows every path that is not hidden."
            props: {cover: the palisade, post: the palisade}
            marks: [gatehouse, wagon]
            hiding: [behind the board]
      - name: Lookout
        aka: [watchtower, sentry post]
        adjoins: [Gate, Watering place]
        serves: [view]
        dead_end: true
        door: {kind: path, text: sentries' beat}
        common: true
        suits: [watch]
        tags: [edge, outdoor]
        looks:
          - glance: A **platform** sways on lashed poles. A **basket** hangs from it.
            details:
              - "**Platform:** One cut lashing lays it down in any direction chosen."
              - "**Basket:** Made for hauling dinner up. It bears a small person, under a cloth."
            props: {perch: the platform, post: the poles}
            marks: [lookout]
            hiding: [in the basket]
          - glance: A **signal fire** is laid at the foot of a watch platform and its ladder.
            details:
              - "**Signal fire:** Green wood and tar. Lit, it hides this place in smoke, and the whole camp looks this way."
            props: {perch: the ladder}
            marks: [lookout]
            hiding: [under the kindling]
      - name: Horse lines
        aka: [corral, picket line, paddock]
        adjoins: [Watering place, Gate]
        serves: [animals]
        purpose: passage
        door: {kind: lane, text: hoof-churned track}
        must: true
        tags: [outdoor]
        looks:
          - glance: One long **rope** runs from a post past a trough and a row of **saddles**.
            details:
              - "**Rope:** Sixty feet, with a loop for each mount. One cut frees whatever is tied to it."
              - "**Saddles:** Five minutes with the girths unseats the first pursuit."
            props: {post: the post, water: the trough, cover: the saddles}
            marks: [pen]
            hiding: [in a nosebag]
          - glance: A **bell** on a collar hangs from the horse rail, by the hay.
            details:
              - "**Bell:** The lead mare's. Any horse from this camp follows it."
            props: {cover: the hay}
            marks: [pen]
            hiding: [in the hay]
      - name: Latrines
        aka: [latrine, midden, trench]
        adjoins: [Gallows, Horse lines, Gate]
        dead_end: true
        door: {kind: boardwalk, text: line of duckboards}
        tags: [edge, outdoor]
        looks:
          - glance: A **pole** spans a trench behind a **canvas screen**.
            details:
              - "**Pole:** It seats six, and is nearly rotten through."
              - "**Canvas screen:** It is bad manners to look behind it, even in a search."
            props: {cover: the canvas screen}
            marks: [pit]
            hiding: [in the lime bucket]
          - glance: A **midden** steams beside the latrine trench and a barrow.
            details:
              - "**Midden:** A hard winter, in layers: ox bones, then horse, then crow. No dog can track a person who has rolled in it."
            props: {cover: the midden, container: the barrow}
            marks: [pit]
            hiding: [under the barrow]
      - name: Watering place
        aka: [stream, washing place]
        adjoins: [Horse lines, Gate]
        serves: [water, travel]
        purpose: passage
        suits: [watch]
        entrance: true
        tags: [edge, outdoor]
        looks:
          - glance: "**Washing** hangs beside a **pool**."
            details:
              - "**Washing:** Enough to dress four people as camp followers."
              - "**Pool:** All the camp's water. Fouled, it forces a move in two days."
            props: {cover: the washing, water: the pool}
            marks: [pool]
            hiding: [under the beating stone]
          - glance: Yoked **buckets** stand by a spring.
            details:
              - "**Buckets:** Nobody carrying two full ones has ever been challenged."
            props: {water: the spring}
            marks: [pool]
            hiding: [in the reeds]
      - name: Sutler's wagon
        aka: [trader, canteen]
        dead_end: true
        adjoins: [Gate, Watering place]
        serves: [goods, food]
        suits: [eat, store]
        tags: [outdoor]
        looks:
          - glance: A **wagon** lets down into a counter, beneath a **slate**.
            details:
              - "**Wagon:** It has two flags, one for each side, and a bed under the floor."
              - "**Slate:** The debts of three armies. The sutler has fled from the debtors, and would give <worth modest> to have it."
            props: {container: the wagon, surface: the wagon}
            marks: [wagon, barrels]
            hiding: [in the axle box]
          - tone: wry
            glance: "**Charms** against being shot hang for sale on a wagon's side, above a barrel."
            details:
              - "**Charms:** Money back if they fail. No customer has ever complained. Wearers take stupid risks when dared."
            props: {small-things: the charms, surface: the barrel}
            marks: [wagon, barrels]
            hiding: [under the barrel]
      - name: Gallows
        aka: [whipping post, gibbet]
        adjoins: [Gate, Horse lines]
        serves: [burial]
        tags: [outdoor]
        looks:
          - glance: A **gallows** bears a **list of rules**.
            details:
              - "**Gallows:** Made from a wagon pole, and rotten at the joint. It breaks under the next weight."
              - "**List of rules:** Eleven offences, and one penalty. Its nails are long enough to pin a gate shut."
            props: {post: the gallows, perch: the gallows}
            marks: [gallows]
            hiding: [under the steps]
          - glance: A **spade** leans on the gallows post, by a row of mounds.
            details:
              - "**Spade:** Its clay matches the one short mound, where the hangman banked his fees: <worth modest>."
            props: {post: the post}
            marks: [gallows]
            hiding: [in the short mound]
  - name: The lines
    about: Where the rank and file eat, sleep, drill and wait.
    share: 4
    places:
      - name: Cookfire
        aka: [campfire, kitchen, mess]
        adjoins: [Gate, Horse lines]
        serves: [food, meeting]
        must: true
        purpose: hub
        suits: [eat]
        tags: [centre, outdoor]
        looks:
          - glance: A **cauldron** hangs over the fire pit, ringed by **logs**.
            details:
              - "**Cauldron:** Forty gallons. Tipped over hot, it deals <harm serious> to all on one side."
              - "**Logs:** Worn smooth by sitting. The biggest is hollow, and hides one person."
            props: {container: the cauldron, hearth: the fire pit, surface: the logs}
            marks: [fire, tent]
            hiding: [in the ashes]
          - glance: A notched **ladle** hangs by the fire.
            details:
              - "**Ladle:** A yard of iron, notched by the cook for each complaint. It deals <blow slight>."
            props: {hearth: the fire}
            marks: [fire, tent]
            hiding: [in the meal sack]
      - name: Tent lines
        aka: [tents, sleeping tents]
        adjoins: [Cookfire, Practice ground]
        serves: [rest]
        purpose: passage
        must: true
        common: true
        suits: [sleep]
        tags: [outdoor]
        facts: [flammable]
        looks:
          - glance: Patched **tents** share a web of **guy ropes**.
            details:
              - "**Tents:** Pull one pole and those inside spend three rounds getting out."
              - "**Guy ropes:** Running here in the dark needs <save dodge>."
            props: {container: the tents, cover: the tents, post: the guy ropes}
            marks: [tent]
            hiding: [in a bedroll]
          - glance: "**Boots** stand on sticks outside the tents."
            details:
              - "**Boots:** One pair was packed by a deserter who never got the chance: three days' biscuit, and <worth trifle>."
            props: {small-things: the boots, container: the tents, cover: the tents}
            marks: [tent]
            hiding: [in a boot]
      - name: Forge
        aka: [field forge, farrier]
        adjoins: [Horse lines, Supply wagons, Cookfire]
        serves: [work]
        suits: [store]
        tags: [outdoor]
        looks:
          - glance: A **forge** on wheels stands by an anvil and a heap of **fetters**.
            details:
              - "**Forge:** It can be pushed, alight, into anything."
              - "**Fetters:** Twenty sets, and one key fits them all. It is under the anvil."
            props: {hearth: the forge, surface: the anvil}
            marks: [smithy]
            hiding: [in the charcoal]
          - glance: Odd **horseshoes** lie on the anvil, by a turf forge.
            details:
              - "**Horseshoes:** Made to leave cows' tracks, going the other way."
            props: {small-things: the horseshoes, surface: the anvil}
            marks: [smithy]
            hiding: [in the slack tub]
      - name: Surgeon's tent
        aka: [hospital tent, sick tent]
        adjoins: [Tent lines, Cookfire]
        serves: [rest, work]
        dead_end: true
        suits: [sleep, captives]
        tags: [outdoor]
        looks:
          - glance: Under stained canvas, a scrubbed **door** lies on barrels, by a roll of surgeon's **tools**.
            details:
              - "**Door:** It has straps, and still has its knocker."
              - "**Tools:** Ten minutes with them heals <healing slight>, and is heard all over the camp."
            props: {surface: the door}
            marks: [tent]
            hiding: [in the lint]
          - glance: A yellow **flag** hangs on the pole of a tent full of cots.
            details:
              - "**Flag:** Fever. Nobody searches a tent that flies it."
            props: {post: the pole, surface: the cots}
            marks: [tent]
            hiding: [under a cot]
      - name: Supply wagons
        aka: [baggage train, stores]
        adjoins: [Cookfire, Gate]
        serves: [goods]
        door: {kind: lane, text: rutted wagon track}
        suits: [store]
        tags: [outdoor]
        looks:
          - glance: "**Wagons** stand wheel to wheel, hung with **grease pots**."
            details:
              - "**Wagons:** Flour, marked with the names of six farms that would pay to have it back."
              - "**Grease pots:** The linchpins are kept in one, so that nothing can be driven off."
            props: {container: the wagons, cover: the wagons}
            marks: [wagon, crates]
            hiding: [under a tailboard]
          - tone: wry
            glance: "**Crates** are stacked between the wagons, under a tarpaulin."
            details:
              - "**Crates:** Ordered as blankets, and full of tambourines. Nothing can be moved here quietly."
            props: {container: the crates, cover: the crates}
            marks: [wagon, crates]
            hiding: [in the third crate]
      - name: Armoury
        aka: [weapon store, magazine]
        adjoins: [Practice ground, Forge, Cookfire]
        serves: [goods]
        dead_end: true
        suits: [store]
        tags: [outdoor]
        facts: [flammable]
        looks:
          - glance: "**Racks** of arms stand under canvas, beside **kegs**."
            details:
              - "**Racks:** One chain runs through them all. Its padlock is open, and would shut just as well on anything else."
              - "**Kegs:** Pitch. Lit, one deals <harm serious> and spreads to the next tent each round."
            props: {shelving: the racks, cover: the kegs}
            marks: [tent, barrels]
            hiding: [under the racks]
          - glance: Scaling **ladders** lie across trestles, among sheaves of pikes.
            details:
              - "**Ladders:** Twenty feet, with padded hooks. Two people can set one up without a sound."
            props: {surface: the trestles}
            marks: [tent, barrels]
            hiding: [in a hollow rung]
      - name: Practice ground
        aka: [drill ground, fighting ring]
        adjoins: [Cookfire, Tent lines]
        serves: [meeting, travel]
        purpose: passage
        suits: [watch]
        tags: [outdoor]
        looks:
          - glance: Straw **dummies** stand round a **rope ring**.
            details:
              - "**Dummies:** They wear real coats and helmets. At dusk, or fifty paces, they pass for six soldiers."
              - "**Rope ring:** Knee high. Those driven back over it need <save dodge>, or fall."
            props: {cover: the dummies, post: the dummies}
            marks: [green, banner]
            hiding: [in a dummy]
          - glance: A **model** made of mud covers a table, beside the archery butts.
            details:
              - "**Model:** The camp itself, made for teaching sentries their rounds. It shows every path that is not hidden, and what each place is for."
            props: {surface: the table}
            marks: [green, banner]
            hiding: [under the model]
      - name: Gaming tent
        aka: [drinking tent, dice tent]
        adjoins: [Tent lines, Cookfire]
        serves: [meeting, rest]
        dead_end: true
        suits: [eat, sleep]
        tags: [outdoor]
        looks:
          - glance: "**Dice** lie on a drum in a smoky tent, beside a heap of **markers**."
            details:
              - "**Dice:** Loaded. They throw sixes, and float six up in any drink."
              - "**Markers:** Buttons, teeth and one real ring (<worth trifle>)."
            props: {small-things: the dice, surface: the drum}
            marks: [tent, barrels]
            hiding: [inside the drum]
          - glance: Cards litter a tent, where a **still** drips over a fire behind a blanket.
            details:
              - "**Still:** A jugful puts a sentry to sleep in half an hour."
            props: {cover: the blanket, hearth: the fire}
            marks: [tent, barrels]
            hiding: [in the mash]
  - name: The top of the camp
    about: Kept for whoever commands, and for what they do not trust the rest with.
    share: 3
    places:
      - name: Stockade
        must: true
        adjoins: [Standard]
        dead_end: true
        gaol: true
        aka: [prison pen, cages]
        suits: [captives]
        tags: [outdoor]
        looks:
          - glance: A **cage** of green poles stands by a **stake**.
            details:
              - "**Cage:** Tied with rawhide, which stretches when wet."
              - "**Stake:** Its chain reaches a yard beyond the ring worn in the grass."
            props: {container: the cage, post: the stake}
            marks: [cage]
            hiding: [under the straw]
          - glance: Inside a fence of stakes, a **pit** is covered by a cartwheel.
            details:
              - "**Pit:** Earlier guests dug twelve feet of tunnel. It needs one more night."
            props: {container: the pit}
            marks: [cage]
            hiding: [in the tunnel]
      - name: Pay wagon
        aka: [loot wagon, treasury]
        adjoins: [Standard]
        serves: [goods, records]
        dead_end: true
        suits: [store]
        tags: [outdoor]
        looks:
          - glance: An **iron chest** is chained to a wheelless wagon. **Scales** hang above.
            details:
              - "**Iron chest:** Opened with <check tinker>: a layer of coin (<worth modest>) on gravel. It kept an army loyal for a year."
              - "**Scales:** One pan has a pound of lead under it."
            props: {container: the iron chest, surface: the iron chest, cover: the wagon}
            marks: [wagon]
            hiding: [under the gravel]
          - glance: Plundered **furniture** stands round an iron-bound wagon, ticketed to be given out as pay.
            details:
              - "**Furniture:** A clock, a harp and a cradle. The harp is worth <worth rich>, and sounds at every step."
            props: {cover: the furniture}
            marks: [wagon]
            hiding: [in the clock]
      - name: Standard
        aka: [shrine, totem, flagpole]
        adjoins: [Practice ground, Tent lines, Cookfire]
        serves: [worship, travel]
        purpose: hub
        must: true
        door: {kind: lane, text: swept track}
        suits: [watch]
        tags: [outdoor]
        looks:
          - glance: A **banner** hangs from a pole above a **drum**.
            details:
              - "**Banner:** It is seen from all over the camp, and so is its fall. Whoever is nearest comes to look."
              - "**Drum:** A roll on it drowns every order shouted within <range near>."
            props: {post: the pole, surface: the drum}
            marks: [banner, altar]
            hiding: [in the pole's socket]
          - glance: "**Tokens** are heaped on a turf altar, under a faded standard."
            details:
              - "**Tokens:** Each soldier left one before a battle, to collect after. Thirteen are unclaimed, and the families would pay <worth modest>."
            props: {small-things: the tokens, surface: the altar}
            marks: [banner, altar]
            hiding: [under the turf]
      - name: Command tent
        aka: [leader's tent, chief's tent, pavilion]
        adjoins: [Standard, Council fire]
        serves: [records, rest]
        dead_end: true
        door: {kind: path, text: roped-off walk}
        must: true
        heart: true
        suits: [sleep]
        tags: [outdoor]
        looks:
          - glance: A **map table** stands by the great **tent pole**.
            details:
              - "**Map table:** Two inches of oak, and proof against arrows when tipped over. The map is of a different war."
              - "**Tent pole:** Three axe blows drop the canvas on all within."
            props: {surface: the map table, post: the tent pole}
            marks: [pavilion, banner]
            hiding: [under the carpet]
          - glance: A general's **bed** stands in a great striped tent.
            details:
              - "**Bed:** The shape in it is a bolster, twice stabbed. Its first owner slept underneath, where there is still a knife."
            props: {surface: the bed, cover: the bed}
            marks: [pavilion, banner]
            hiding: [in the bolster]
      - name: Council fire
        aka: [meeting ring, moot]
        adjoins: [Standard]
        serves: [meeting]
        heart: true
        suits: [eat]
        tags: [outdoor]
        looks:
          - glance: "**Boulders** ring a fire pit. A carved **staff** leans on the largest."
            details:
              - "**Boulders:** Orders were given out from the top of one. A voice there reaches every tent."
              - "**Staff:** By old custom, its holder may speak unharmed for as long as a twig burns."
            props: {cover: the boulders, perch: the boulders, hearth: the fire pit}
            marks: [fire, stones]
            hiding: [under the largest boulder]
          - glance: A **high seat** of saddles faces the fire.
            details:
              - "**High seat:** Nine saddles, each a beaten rival's. Pull out the lowest, and the sitter goes in the fire."
            props: {cover: the high seat, hearth: the fire}
            marks: [fire, stones]
            hiding: [in a saddlebag]

works:
  - from: Lookout
    to: Gate
    cause: "**Signal cord:** It runs on poles to <there>, and rattles cans: once for friends, and on and on for foes."
    effect: "**String of cans:** It is pulled from <there>, as a warning. A handful of mud silences it."
  - from: Horse lines
    to: Tent lines
    cause: "**Bolting:** Anything stampeded from here takes the way that it is led out to drill, through <there>."
    effect: "**Old hoofprints:** A stampede from <there> flattens all this, dealing <harm serious> to sleepers."
  - from: Watering place
    to: Cookfire
    cause: "**Cook's barrel:** It stands filling. Whatever is put in it is in the next meal at <there>."
    effect: "**Water barrel:** A full one is rolled from <there> before each meal. Nobody looks inside."

doors:
  - {kind: path, text: trampled path, weight: 4}
  - {kind: road, text: rutted camp street}
  - {kind: lane, text: rutted wagon track}
  - {kind: boardwalk, text: line of duckboards}
  - {kind: gate, text: pole barrier}
  - {kind: bridge, text: wagon bed over a ditch}
  - {kind: ford, text: churned crossing}
secret_doors:
  - One tent has a flap at each end, and nobody living in it.
  - Three stakes in the fence lift out. The mud there smells of drink.
blocked:
  - lane filled by a bogged wagon
  - gap stopped with thorn bushes
ways_in:
  - The smoke shows a day away, and the stumps begin a mile out.
  - Firewood parties come back at dusk, bent double, and are not counted.
locks:
  - door: gate in an inner palisade
    key: Officer's key
    text: Tied to half a tally stick.
    force: Going over the points needs <check climb hard>.
    to: [Stockade, Pay wagon]
    at: [Gaming tent, Tent lines, sleep]
    found: in a coat that an officer lost at dice
  - door: chained gate in a ring of carts
    key: Quartermaster's key
    text: On a loop of greasy tape.
    force: Lifting it off its post needs <check force>, and is loud.
    to: [Armoury, Pay wagon]
    at: [Supply wagons, Forge, store]
    found: on a hook under the quartermaster's seat
traps:
  - name: Stake pit
    at: [Lookout, Watering place, Horse lines, Stockade]
    tell: A square of **turf**, relaid against night raiders, has turned yellow.
    trigger: A step.
    effect: Failing <save dodge>, the walker takes <harm serious>.
    bypass: Keep to the ruts.
    corridor: true
  - name: Alarm line
    at: [Horse lines, Armoury, Pay wagon, Stockade, Command tent]
    tell: A **spoon** hangs on a thread, at shin height.
    trigger: Walking into it.
    effect: Forty more ring, all over the camp.
    bypass: Hold the line while others cross.
    corridor: true
  - name: Sapling snare
    at: [Sutler's wagon, Supply wagons, Pay wagon]
    tell: A green **pole** has been planted and bent double, for pilferers.
    trigger: A foot in the noose.
    effect: Failing <save dodge>, the victim hangs ten feet up.
    bypass: Spring it with a stick.
  - name: Buried embers
    at: [Cookfire, Forge, Tent lines, Council fire]
    tell: A patch of **earth** steams, where a fire was hastily covered.
    trigger: Crossing it.
    effect: It deals <harm slight>, and ruins the boots.
    bypass: Go round.
vermin:
  - name: Camp dog
    at: [Cookfire, Latrines, Tent lines, Surgeon's tent, Gate]
    plural: Camp dogs
    number: 2d4
    level: 1
    role: skirmisher
    size: small
    moves: [fast]
    attack: bite
    look: Ribby and yellow.
    wants: [scraps]
    special: They bark at whoever has not fed them.
    doing: [<count> **camp dogs** are pulling a hide in several directions.]
  - name: Baggage mule
    at: [Horse lines, Supply wagons, Forge, Watering place]
    level: 2
    role: bystander
    size: large
    unique: true
    attack: kick
    look: Branded by three armies.
    wants: [to be unloaded]
    special: It will not step on a trap, or anywhere near one.
    doing: [A **baggage mule** is eating a tent.]
  - name: Kite
    at: [Gallows, Latrines, Watering place, Lookout]
    plural: Kites
    number: 1d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: talons
    look: Red and fork-tailed.
    wants: [offal]
    special: They circle over anyone lying still, hidden or not.
    doing: [<count> **kites** are stealing washing.]
  - name: Gleaner
    at: [Gallows, Surgeon's tent, Practice ground, Gaming tent, Sutler's wagon]
    plural: Gleaners
    number: 1d3
    level: 0
    role: bystander
    size: small
    attack: knife
    look: Camp followers' children, in coats from three armies.
    wants: [buttons, boots]
    special: They know who sleeps where, and sell it to both sides.
    doing: [<count> **gleaners** are sorting teeth.]
loot:
  - name: Captured colours
    at: [Command tent, Pay wagon, Armoury]
    value: rich
    text: The regiment will pay, provided that it is never mentioned.
  - name: Travelling silver
    at: [Command tent, Gaming tent, Sutler's wagon]
    value: modest
    text: Dinner for six, folding into a boot.
  - name: Officer's spyglass
    at: [Lookout, Command tent, Gaming tent]
    value: modest
    text: Engraved to a general, from his creditors.
  - name: Sack of candlesticks
    at: [Supply wagons, Forge, Sutler's wagon, Pay wagon]
    value: modest
    text: From five churches, stamped flat.
  - name: Ransom bond
    at: [Pay wagon, Command tent]
    value: rich
    text: Payable to bearer, by a young man who was let go on his honour.
  - name: Blank leave pass
    at: [Surgeon's tent, Gaming tent, Tent lines, Latrines]
    kind: tool
    text: Signed, and good at any picket.
  - name: Fire pot
    at: [Lookout, Cookfire, Forge, Armoury]
    kind: tool
    text: It keeps an ember for three days, and shows no light.
  - name: Dead man's blanket
    at: [Surgeon's tent, Tent lines, Stockade, Gallows]
    kind: cursed
    value: trifle
    text: Very warm. Sleepers under it are taken for corpses, and sometimes buried.
