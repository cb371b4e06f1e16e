name: Cave
about: Chambers and crawls that water made, going down from the daylight.
aka: [cavern, grotto, cave system, cave network, pothole, sinkhole, karst, underground river, underground lake, sea cave]
around: [lair, den, warren, burrow, hideout, cove, tunnel]
themes: [caverns, dungeon, frontier, manor]
traits: [underground, indoors]
occupants: [goblins, bandits, smugglers, spiders, wolves, kobolds, cultists]

form: dug
walls: cave
words: {place: the cave, ground: the floor, way: passage, outside: the surface, folk: cavers}
names: [Gaping Meg, Lost John's Hole, the Swallows, Breathing Hill, Giant's Throat, Nevermind Pot]
was:
  - A stream has been making <site-name> for a million years. People have sheltered in its mouth for the last few thousand, and seldom gone further.
  - Nobody has found the end of <site-name>. Chaff thrown in there came out nine miles off, a week later.
throughout: Damp, and unlit for the most part. Clay in the passages keeps footprints. Echoes make it hard to tell where a noise began.
qualifiers: [Upper, Lower, Far, Wet, Little, Blind]

zones:
  - name: The twilight
    about: The chambers nearest the open air, where beasts and people have always sheltered.
    share: 3
    places:
      - name: Cave mouth
        aka: [entrance, mouth, overhang, rock shelter]
        serves: [travel]
        purpose: passage
        entrance: true
        door: {kind: open, text: cave mouth}
        suits: [watch, eat]
        looks:
          - glance: "**Ferns** thin to moss among the boulders, where the daylight gives out. A **cairn** marks the spot."
            details:
              - "**Ferns:** Dry fronds lie a foot deep beneath them: bedding, tinder, or a smoke that the cave will draw inwards."
              - "**Cairn:** Cavers add a stone going in, and take it off coming out. Under it are a candle and a tinderbox, for coming back to."
            props: {cover: the boulders, perch: the tallest boulder, small-things: the cairn stones}
            marks: [plants, rubble]
            hiding: [at the heart of the cairn]
          - glance: An old **sheepfold** stands in the cave's mouth, round a sooty hearth.
            details: ["**Sheepfold:** Its wall is chest high, and topped with thorns. Those behind it have <edge>."]
            props: {cover: the sheepfold wall, hearth: the sooty hearth}
            marks: [rubble, fire]
            hiding: [in the fold's wall]
      - name: Swallow hole
        aka: [sinkhole, swallet, sink]
        serves: [travel]
        entrance: true
        door: {kind: open, text: steep gully}
        size: [tiny, small, medium]
        purpose: passage
        suits: [watch]
        looks:
          - tone: wry
            glance: Daylight and spray fall through a hole in the roof, onto a **cone of rubbish** from the farms. A **sheep bell** lies on top.
            details:
              - "**Cone of rubbish:** Crockery, a plough, and thirty feet of usable chain."
              - "**Sheep bell:** Shaken on a string, it brings any hungry thing to look for the sheep."
            props: {perch: the cone of rubbish, cover: the cone of rubbish, small-things: the broken crocks}
            marks: [rubble, stream]
            hiding: [in a broken churn]
          - glance: A brook vanishes down a hole, under a jammed tree trunk. **Foam** clings to the roof.
            details: ["**Foam:** Left by the last flood. An hour after rain outside, this chamber is full, and stays so for three."]
            props: {water: the brook, post: the tree trunk, cover: the tree trunk}
            marks: [stream]
            hiding: [in the hollow of the trunk]
      - name: Trodden way
        aka: [entrance passage, main passage]
        facts: [long]
        size: [medium, large]
        adjoins: [Cave mouth, Swallow hole]
        serves: [travel]
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A path has been trodden between boulders, under a roof black with torch soot. A **pine log** lies by a ledge.
            details: ["**Pine log:** Every comer has split a torch from it. Six are left in it, each good for half an hour, and smelt three chambers off."]
            props: {cover: the boulders, surface: the ledge, shelving: the ledge}
            marks: [rubble]
            hiding: [under the log]
          - glance: The last daylight falls on a stone post, beside a **bank of clay** that all comers must cross.
            details: ["**Bank of clay:** It shows who has gone in and out this week. Smoothing it over takes a minute."]
            props: {post: the stone post, cover: the bank of clay}
            marks: [stalagmites]
            hiding: [behind the stone post]
      - name: Bat roost
        aka: [roost, guano cave, bat cave]
        adjoins: [Cave mouth, Swallow hole, Trodden way]
        serves: [animals]
        dead_end: true
        door: {kind: open, text: reeking gap}
        size: [small, medium, large, vast]
        suits: [store]
        looks:
          - glance: The roof is furred with **bats**. Beneath them a **brown dune** seethes with beetles.
            details:
              - "**Bats:** A shout brings them down for <1d3+1> rounds, putting out flames and hiding everyone. At dusk they show the way out."
              - "**Brown dune:** Guano, waist deep. The beetles strip a carcass in an hour, and leave the bones clean."
            props: {cover: the guano dune}
            marks: [rubble]
            hiding: [in a jar sunk in the guano]
          - glance: Bats quilt the roof above a ledge. **Pale snakes** dangle from the cracks.
            details: ["**Pale snakes:** They look exactly like handholds. A climber who has not noticed must make <save dodge> or fall (<harm slight>)."]
            props: {perch: the ledge}
            marks: [rubble]
            hiding: [in a crack behind the snakes]
      - name: Bear den
        aka: [den, bear wallows, lair]
        adjoins: [Trodden way, Cave mouth, Swallow hole]
        serves: [rest, animals]
        dead_end: true
        door: {kind: open, text: fur-polished gap}
        size: [small, medium, large]
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: "**Hollows** as wide as carts dent the clay. **Claw marks** score the wall, far above a polished boulder."
            details:
              - "**Hollows:** Old beds, lined with hair. A roll in one hides a person's scent for a day."
              - "**Claw marks:** The highest are twelve feet up. The grooves make a ladder to a ledge."
            props: {container: the deepest hollow, cover: the polished boulder, perch: the polished boulder}
            facts: [huge]
            marks: [bones]
            hiding: [under the hair lining a hollow]
          - glance: A **bear's skull** sits on a block of stone, among long bones.
            details: ["**Bear's skull:** A yard long. Shouted through, it makes a roar at which animals face <morale>."]
            props: {surface: the stone block, small-things: the long bones}
            marks: [bones]
            hiding: [inside the skull]
      - name: Root cave
        aka: [roots, root cellar]
        adjoins: [Cave mouth, Swallow hole, Trodden way]
        serves: [growing, food]
        dead_end: true
        door: {kind: curtain, text: curtain of roots}
        size: [tiny, small, medium]
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: "**Roots** hang to the floor like a wood upside down. The great **taproot** is studded with fat grubs."
            details:
              - "**Roots:** They give cover, and an easy climb. Cut, each drips a pint of sweet water in an hour."
              - "**Taproot:** The grubs are a day's food for two. They taste of almonds, if one is quick."
            props: {post: the taproot, cover: the hanging roots}
            marks: [plants]
            hiding: [in a knot of roots]
          - glance: A net of **roots** sags from the roof, full of fallen stones.
            details: ["**Roots:** One as thick as a wrist holds the rest. Cutting it deals <harm serious> to all beneath."]
            props: {post: the thickest root}
            marks: [plants, rubble]
            hiding: [among the netted stones]
      - name: Cavers' camp
        aka: [camp, campsite, bivouac]
        adjoins: [Trodden way, Cave mouth, Swallow hole]
        serves: [rest, food, records]
        dead_end: true
        door: {kind: curtain, text: hung sacking}
        size: [small, medium, large]
        purpose: living
        suits: [eat, sleep, store]
        looks:
          - tone: wry
            glance: A mildewed **tent** is pitched by a ring of stones, though it cannot rain. A **diary** hangs from the pole.
            details:
              - "**Tent:** For the comfort of a smaller roof. Two blankets inside are still good."
              - "**Diary:** Kept without a watch, by a caver who stayed three weeks and made it nine days. It sketches the adjoining chambers."
            props: {container: the tent, hearth: the ring of stones, post: the tent pole}
            marks: [hay, fire]
            hiding: [under the groundsheet]
          - glance: Tin plates lie on a slab by an old fire, round a **candle** cut into seven.
            details: ["**Candle:** A lost caver's ration. Each piece is marked with a day of the week, and gives ten minutes. Only Monday was lit."]
            props: {surface: the slab, hearth: the old fireplace, small-things: the tin plates}
            marks: [table, fire]
            hiding: [under the slab]
      - name: Bone pit
        aka: [boneyard, bone cave, pitfall]
        adjoins: [Cave mouth, Swallow hole, Trodden way]
        serves: [burial]
        dead_end: true
        suits: [store]
        looks:
          - glance: A **cone of bones** rises towards a crack in the roof, too narrow to climb. A **tusk** sticks out near the base.
            details:
              - "**Cone of bones:** Everything that ever fell in: sheep on top, then wolves, then things with no names. Good for clubs, splints and fuel."
              - "**Tusk:** Nine feet of ivory, worth <worth rich>. Pulling it brings down the heap (<harm serious>)."
            props: {cover: the cone of bones, post: the tusk, small-things: the bones}
            marks: [bones]
            hiding: [inside a rhinoceros skull]
          - glance: The **ribs** of a mammoth stand upright, cemented by dripstone.
            details: ["**Ribs:** A person can slip between them, and nothing larger can. A spear can be used from inside."]
            props: {container: the mammoth's ribcage, post: the mammoth's ribs}
            facts: [huge]
            marks: [bones]
            hiding: [behind the breastbone]
  - name: The dark
    about: The part that water is still making, where only cavers used to go.
    share: 4
    places:
      - name: Crawl
        aka: [tunnel, passage, crawlway]
        facts: [long, narrow]
        adjoins: [Stone forest, Streamway, Trodden way]
        serves: [travel]
        door: {kind: crawl, text: low crawl}
        common: true
        purpose: passage
        size: [tiny, small, medium]
        looks:
          - glance: Half way across, the roof comes down to a **flat-out crawl** over cobbles. A **cord** lies along it, from a spike.
            details:
              - "**Flat-out crawl:** Packs must be pushed ahead, and only knives can be used. Turning round takes a minute."
              - "**Cord:** Tied to a tin tray, for hauling gear. It will drag a lamp through first, to draw whatever is waiting."
            props: {post: the spike, small-things: the cobbles}
            marks: [rubble]
            hiding: [under the cobbles]
          - glance: The way across is a smooth **tube** through a mass of flowstone, past a knob worn bright by hands.
            details: ["**Tube:** It gathers every whisper from the adjoining chambers. Someone lying in it hears them all."]
            props: {post: the knob of rock}
            marks: [stalagmites]
            hiding: [in a pocket of the roof]
      - name: Squeeze
        aka: [pinch, narrows, slot]
        facts: [narrow]
        adjoins: [Stone forest, Streamway, Trodden way]
        serves: [travel]
        door: {kind: open, text: narrowing rift}
        size: [tiny, small]
        purpose: passage
        suits: [watch]
        looks:
          - tone: wry
            glance: Two slabs close to a **slot** the depth of a chest. A **pot of lard** stands on a ledge.
            details:
              - "**Slot:** Passable without armour. Advice is scratched inside, by someone with time to spare: \"Left arm first. I did the right.\""
              - "**Pot of lard:** Half used. A greased person cannot stick or be held, and smells delicious."
            props: {cover: the slabs, surface: the ledge}
            marks: [rubble]
            hiding: [an arm's length into the slot]
          - glance: A fallen flake bars the way across, but for one **slot**.
            details: ["**Slot:** It is passed by breathing out. Those in armour or a hurry must make <save brace> or stick, until pulled free by the heels."]
            props: {cover: the fallen flake}
            marks: [rubble]
            hiding: [behind the flake]
      - name: Stone forest
        aka: [stalagmite hall, pillars, dripstone hall, stalactite cave]
        size: [large, vast]
        adjoins: [Trodden way, Cave mouth, Swallow hole]
        serves: [meeting]
        suits: [eat, watch]
        must: true
        purpose: hub
        looks:
          - glance: "**Stalagmites** stand as tall as poplars, round one broad stump. **Strings** run between them at waist height."
            details:
              - "**Stalagmites:** Cover everywhere. One is cracked at the foot, and two people could fell it (<harm deadly>)."
              - "**Strings:** Left by someone whose light was failing. Rough string leads towards water, and smooth towards the way out."
            props: {post: the stalagmites, cover: the stalagmites, surface: the broad stump}
            marks: [stalagmites]
            hiding: [on top of a broken stalagmite]
          - glance: One vast **column** holds up the roof, among lesser spires, with notches cut round it.
            details: ["**Column:** The notches climb forty feet to a shelf, which hides two, and overlooks every way in."]
            props: {perch: the column, post: the lesser spires, cover: the column}
            marks: [pillars, stalagmites]
            hiding: [on the shelf up the column]
      - name: Streamway
        aka: [stream, river passage, underground river]
        facts: [long]
        adjoins: [Stone forest, Trodden way]
        serves: [water, travel]
        door: {kind: open, text: wet slope}
        must: true
        purpose: passage
        looks:
          - glance: A **stream** races knee deep between gravel banks and boulders, hiding **potholes**.
            details:
              - "**Stream:** Its noise covers all talk. It carries off all scent, and anything dropped."
              - "**Potholes:** Waders who do not probe must make <save dodge> or go in to the neck. Ten minutes' groping in them finds <worth modest> in gold grains."
            props: {water: the stream, cover: the boulders, small-things: the pebbles}
            marks: [stream]
            hiding: [at the bottom of a pothole]
          - glance: Water thunders along a **slot** one stride wide, beside a spike of rock.
            details: ["**Slot:** An easy jump, but deep and undercut. A person shoved in needs <save dodge> to catch the edge, or takes <harm deadly>."]
            props: {water: the torrent, post: the spike of rock}
            marks: [stream]
            hiding: [in a dry pothole by the brink]
      - name: Grotto
        aka: [straw chamber, dripstone grotto, alcove]
        adjoins: [Squeeze, Crawl, Stone forest, Streamway]
        serves: [worship, goods]
        dead_end: true
        suits: [store, sleep, captives]
        common: true
        size: [tiny, small, medium]
        purpose: refined
        looks:
          - tone: wry
            glance: A **stalactite** and its stalagmite have come within a hair of meeting, above tiers of flowstone. **Ribbons** are tied round both.
            details:
              - "**Stalactite:** Local people have waited nine generations for the two to marry. An oath sworn with a finger in the gap is trusted by all the district."
              - "**Ribbons:** Each bears a bet on the date. Somebody's watering can is hidden behind."
            props: {post: the stalagmite, shelving: the flowstone tiers, small-things: the ribbons}
            marks: [stalagmites]
            hiding: [under a lip of flowstone]
          - glance: "**Stone straws** hang in thousands over ledges of flowstone."
            details: ["**Stone straws:** A swung weapon brings them tinkling down. A whole one is a yard long, and will do to breathe through under water."]
            props: {shelving: the flowstone ledges, small-things: the stone straws}
            marks: [stalagmites]
            hiding: [behind the thickest straws]
      - name: Boulder choke
        aka: [rockfall, cave-in, collapse]
        adjoins: [Streamway, Stone forest]
        serves: [travel, work]
        purpose: passage
        suits: [watch, store]
        looks:
          - glance: "**Blocks** the size of cottages lean together. **Dabs of white clay** mark a way among them."
            details:
              - "**Blocks:** There are a dozen places to hide. A shove on the wrong one shifts them all: <harm serious> to those failing <save dodge>."
              - "**Dabs of white clay:** They mark the stones that must not be touched. Strangers take them for handholds."
            props: {cover: the fallen blocks, perch: the highest block, container: the gap under the blocks}
            facts: [huge]
            marks: [rubble]
            hiding: [beneath the lowest block]
          - glance: A slope of shattered rock is held back by one rusty **crowbar**.
            details: ["**Crowbar:** A good one. Its taker has a count of two before the slope follows (<harm serious>)."]
            props: {cover: the slope of rock, post: the crowbar}
            marks: [rubble]
            hiding: [under a slab at the slope's foot]
      - name: Mud wallow
        aka: [mud, bog, mud chamber]
        adjoins: [Crawl, Streamway, Stone forest]
        serves: [work]
        dead_end: true
        door: {kind: open, text: muddy slope}
        suits: [captives]
        looks:
          - tone: wry
            glance: "**Mud** lies thigh deep and shining. A crowd of little **figures** stands along a ledge."
            details:
              - "**Mud:** Half speed, and it keeps boots. A coat of it hides a person from anything that hunts by smell."
              - "**Figures:** Everyone who got stuck here made a self-portrait while waiting. One had time to do a horse, and a house, and a small town."
            props: {surface: the ledge, small-things: the mud figures}
            marks: [pool]
            hiding: [inside a mud figure]
          - glance: The floor has dried into curling **plates** of mud, round a boulder.
            details: ["**Plates:** They crack like crockery, so nothing crosses unheard. The darker ones are a lid on six feet of slurry."]
            props: {cover: the boulder, surface: the boulder, small-things: the mud plates}
            marks: [rubble]
            hiding: [under a plate of mud]
      - name: Chasm
        aka: [abyss, gulf, rift, pit, pitch]
        adjoins: [Boulder choke, Streamway, Stone forest]
        serves: [travel, view]
        size: [medium, large, vast]
        purpose: passage
        suits: [watch]
        looks:
          - glance: A **gulf** crosses the floor, spanned by one **fallen stalagmite**. Its stump stands at the brink.
            details:
              - "**Gulf:** Sixty feet (<harm deadly>). A pack lies on a ledge halfway down, with rope, oil and <worth modest>."
              - "**Fallen stalagmite:** Round and wet. It is safe astride, and needs <save dodge> on foot. Three people could roll it off."
            props: {post: the stump, cover: the stump}
            marks: [chasm]
            hiding: [on a ledge under the lip]
          - glance: A **basket** hangs from a cable over a chasm, between iron stakes.
            details: ["**Basket:** It carries two, and crosses in three rounds. Someone at either stake can stop it halfway."]
            props: {container: the basket, post: the iron stakes}
            marks: [chasm]
            hiding: [in the bottom of the basket]
      - name: Rimstone pools
        aka: [terraces, gours, drip pool, pool, spring]
        adjoins: [Squeeze, Streamway, Stone forest]
        serves: [water, food]
        door: {kind: open, text: flowstone ramp}
        size: [small, medium, large, vast]
        purpose: refined
        suits: [eat]
        looks:
          - glance: Stone-rimmed **pools** step down like rice fields. **White shrimps** seem to hang in the air above the bottom.
            details:
              - "**Pools:** The rims are a hand wide. A fighter struck while on one must make <save dodge> or fall in."
              - "**White shrimps:** They die at the least poison, and will live a week in a jar as tasters."
            props: {water: the pools, perch: the topmost rim}
            marks: [pool, steps]
            hiding: [in the one dry basin]
          - glance: "**Stone pearls** turn under the drip, in a stair of brimming basins."
            details: ["**Stone pearls:** Each has grown round something, mostly grit. The heaviest holds a garnet worth <worth modest>."]
            props: {water: the basins, small-things: the stone pearls}
            marks: [pool]
            hiding: [beneath the pearls]
      - name: Blowhole
        aka: [wind hole, vent, chimney, aven]
        adjoins: [Crawl, Squeeze, Streamway, Stone forest]
        serves: [view]
        dead_end: true
        door: {kind: open, text: draughty cleft}
        size: [tiny, small]
        looks:
          - glance: Air roars from a **hole** behind a rock, stops, and is sucked back. **Bone flutes** are wedged in the cracks.
            details:
              - "**Hole:** It turns every minute, and snuffs bare flames both ways."
              - "**Bone flutes:** The draught plays them. The chord drops whenever something big blocks a passage nearby."
            props: {cover: the rock, small-things: the bone flutes}
            marks: [bones]
            hiding: [on a cord inside the hole]
          - glance: A **rope** sways from a spike in the wind of a narrow shaft, below a ledge.
            details: ["**Rope:** Sound for thirty feet, then chafed to a thread, as a hard pull will show. The ledge is dry, and hides three."]
            props: {perch: the ledge, post: the spike}
            marks: [rope]
            hiding: [on the ledge]
  - name: The deep
    about: The oldest and least trodden chambers.
    share: 3
    places:
      - name: Dry gallery
        aka: [old riverbed, fossil passage]
        facts: [long]
        size: [medium, large]
        adjoins: [Chasm, Boulder choke, Streamway, Stone forest]
        serves: [travel]
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A river made this gallery, and left it. **Scallops** cover the walls above long ledges.
            details: ["**Scallops:** Each is steeper on its inward side, so a hand on the wall can find the way out with no light."]
            props: {shelving: the ledges, perch: the highest ledge, surface: the lowest ledge}
            hiding: [at the back of a ledge]
          - glance: Banks of **shingle** lie where a river dropped them, round a pillar of rock.
            details: ["**Shingle:** It crunches, so nobody crosses unheard. A rib of bare rock by the wall is silent, in single file."]
            props: {post: the pillar, cover: the pillar, small-things: the pebbles}
            marks: [rubble]
            hiding: [under the shingle]
      - name: Sand chamber
        aka: [sandbank, dry chamber]
        must: true
        adjoins: [Dry gallery, Great cavern, Stone forest]
        serves: [rest, goods]
        dead_end: true
        purpose: living
        size: [small, medium, large]
        suits: [sleep, store, eat]
        looks:
          - glance: Soft **sand** lies deep below a row of niches, out of reach of any drip.
            details: ["**Sand:** Food buried in it keeps for a year. A person can be buried in two minutes, with a reed to breathe through."]
            props: {shelving: the niches}
            marks: [niches]
            hiding: [a foot down in the sand]
          - glance: A flat slab lies on dry sand, under a **crack** stained by old cooking fires.
            details: ["**Crack:** It draws like a chimney. Stopped with a cloak, it lets any fire here smoke the chamber out in ten minutes."]
            props: {surface: the slab, hearth: the old fireplace}
            marks: [rubble]
            hiding: [under the slab]
      - name: Blind pot
        aka: [oubliette, dry well]
        suits: [captives]
        adjoins: [Dry gallery, Great cavern, Stone forest]
        serves: [goods]
        dead_end: true
        size: [tiny, small, medium]
        looks:
          - glance: Water has drilled a smooth **pot** in the floor, beside a stalagmite. A notched pole lies by it.
            details: ["**Pot:** Twelve feet deep, dry, and shaped like a jug. Nobody gets out without the pole or a rope."]
            props: {container: the pot, post: the stalagmite}
            marks: [pit]
            hiding: [under the grit in the pot]
          - glance: A **rope ladder** is coiled on a spike, at the lip of a round pit.
            details: ["**Rope ladder:** Fifteen feet, and so is the pit. Its top rung has been gnawed, and will bear one more climber."]
            props: {container: the pit, post: the spike}
            marks: [pit]
            hiding: [in a pocket of the pit's wall]
      - name: Sump
        aka: [siphon, flooded passage, duck]
        facts: [flooded, narrow]
        adjoins: [Waterfall, Dry gallery, Streamway]
        serves: [water]
        door: {kind: open, text: slope into water, all_round: true}
        size: [tiny, small, medium]
        purpose: passage
        looks:
          - glance: The roof dips to a hand's breadth above **black water**. A **line** leads under from a spike.
            details:
              - "**Black water:** It is crossed on one's back, nose up. Any wave chokes everyone, for <harm slight>."
              - "**Line:** It leads twenty feet to a bell of stale air, where one person can hide for an hour. Cavers keep a good lamp there."
            props: {water: the black water, post: the spike}
            marks: [water]
            hiding: [on the end of the line]
          - glance: Water stands chin deep between rock pendants. **Soot marks** dot the roof.
            details: ["**Soot marks:** Left by candles worn on foreheads. They follow the line of most air; off it, waders need <save endure> to get through."]
            props: {water: the cold water, post: the rock pendants}
            marks: [water]
            hiding: [on a shelf just under the surface]
      - name: Waterfall
        aka: [falls, cascade]
        adjoins: [Streamway, Dry gallery]
        serves: [water]
        door: {kind: open, text: spray-wet ledge}
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: A **waterfall** drops out of the dark and bursts on the rocks, making its own **gale**.
            details:
              - "**Waterfall:** Behind it is a dry ledge for four, where nothing can hear or smell them."
              - "**Gale:** Only lanterns stay lit. Ten minutes here soaks a person, who has <hindrance> until dried."
            props: {water: the plunge pool, cover: the rocks, perch: the ledge behind the fall}
            marks: [pool, stream]
            hiding: [behind the falls]
          - glance: A cascade pours over a lip of rock, into a pool where a **log** goes round and round.
            details: ["**Log:** It shows the undertow. Swimmers must make <save brace> or circle with it, taking <harm slight> each round."]
            props: {water: the pool, perch: the lip of rock}
            marks: [pool, stream]
            hiding: [in a split in the log]
      - name: Crystal cave
        aka: [geode, crystal chamber, crystal cavern]
        adjoins: [Sump, Great cavern, Dry gallery]
        serves: [goods, work]
        dead_end: true
        purpose: refined
        suits: [store]
        looks:
          - glance: "**Crystal beams** cross at every angle, in smothering **heat**."
            details:
              - "**Crystal beams:** One lamp set against a beam lights the whole chamber. An arm's length, sawn off, is worth <worth modest>."
              - "**Heat:** After twenty minutes, all must make <save endure> every ten or take <harm slight>. Armour halves the time."
            props: {perch: the crystal beams, post: the crystal beams, cover: the crystal beams}
            marks: [crystals]
            hiding: [in the crook of two beams]
          - glance: "**Gypsum flowers** curl from every ledge."
            details: ["**Gypsum flowers:** A whole bloom fetches <worth modest>, and breaks if its carrier runs or is struck. There are three worth taking."]
            props: {shelving: the ledges, small-things: the gypsum flowers}
            marks: [crystals]
            hiding: [behind the largest bloom]
      - name: Glow-worm vault
        aka: [glow-worms, star cave, glow-worm cave]
        adjoins: [Waterfall, Underground lake, Dry gallery]
        serves: [view, rest]
        dead_end: true
        size: [small, medium, large, vast]
        purpose: refined
        suits: [sleep]
        looks:
          - glance: "**Blue stars** cover the roof above a bank of sand, each letting down a beaded **thread**."
            details:
              - "**Blue stars:** Glow-worms, and light enough to walk by. A clap makes them blaze, and a flame puts them out for an hour."
              - "**Thread:** Sticky. Whatever walks through tall comes out shining, and cannot hide until washed."
            props: {surface: the sandbank}
            marks: [webs]
            hiding: [in the sandbank]
          - glance: Glow-worms on the roof are doubled in a **sheet of water**, round a flat rock.
            details: ["**Sheet of water:** It looks bottomless, and is an inch deep. Ripples give away anything that moves here."]
            props: {water: the shallows, surface: the flat rock}
            marks: [pool]
            hiding: [under the flat rock]
      - name: Painted cave
        aka: [cave paintings, painted chamber, gallery]
        adjoins: [Great cavern, Dry gallery]
        serves: [worship, records]
        dead_end: true
        door: {kind: arch, text: ochre-marked arch}
        heart: true
        purpose: refined
        looks:
          - glance: Red and black **horses** pour across the wall, above a ledge of **pigment shells** and an ancient hearth.
            details:
              - "**Horses:** By a moving flame they run. Their line is a map of the cave, with a red dot wherever the floor or the air is bad."
              - "**Pigment shells:** Still moist under their crust. They look like litter, but a scholar would give <worth rich> for the set."
            props: {surface: the ledge, hearth: the ancient hearth, small-things: the pigment shells}
            marks: [fire]
            hiding: [under the pigment shells]
          - glance: Red painted **hands** climb the wall behind a stone block.
            details: ["**Hands:** Each marks a hold. They lead twenty feet up to a hidden shelf, and a flint spear that is still sharp (<blow serious>)."]
            props: {surface: the stone block, cover: the stone block}
            marks: [altar]
            hiding: [in a crack beneath the hands]
      - name: Underground lake
        aka: [lake, sunless sea, lake shore]
        adjoins: [Waterfall, Dry gallery, Streamway]
        serves: [water, food]
        door: {kind: open, text: shingle slope}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: "**Black water** stretches away from a shingle beach and a mooring stone. A hide **boat** lies keel up."
            details:
              - "**Black water:** Bitterly cold. Swimmers must make <save endure> each minute or take <harm slight>."
              - "**Boat:** It holds three, and leaks slowly enough for one crossing and half of the return."
            props: {water: the lake, post: the mooring stone, cover: the upturned boat}
            marks: [pool]
            hiding: [under the shingle]
          - glance: Rafts of **white crust** float on a green lake, round an islet with one stalagmite.
            details: ["**White crust:** It sinks at a ripple, so open lanes show where anything has lately swum. They meet behind the islet."]
            props: {water: the lake, perch: the islet, post: the stalagmite}
            marks: [pool, stalagmites]
            hiding: [on the islet]
      - name: Great cavern
        aka: [great chamber, cloud chamber, cathedral, main chamber]
        adjoins: [Dry gallery, Chasm, Stone forest]
        serves: [meeting]
        suits: [eat, sleep]
        heart: true
        size: [large, vast]
        purpose: hub
        looks:
          - glance: The roof is so high that **clouds** have formed under it. A **hill** of fallen rock rises into them.
            details:
              - "**Clouds:** It rains ten minutes after any large fire is lit, hard enough to put it out."
              - "**Hill:** Those on top have <edge>, and boulders to roll (<harm serious>). A cairn there holds fifty feet of silk rope."
            props: {perch: the hill of rock, cover: the boulders}
            marks: [rubble]
            hiding: [in the summit cairn]
          - glance: Stone **curtains** hang in folds from a far-off roof, above a natural stage.
            details: ["**Curtains:** Each rings when struck. The lowest note shakes down stalactites: <harm serious> to all off the stage who fail <save dodge>."]
            props: {perch: the natural stage, cover: the stone curtains, surface: the natural stage}
            marks: [stalagmites, dais]
            hiding: [inside a stone fold]

works:
  - from: Trodden way
    to: Dry gallery
    cause: "**Cavers' wire:** It is pinned along the roof as far as <there>. A tug rattles tins at that end, and brings whoever is near to look."
    effect: "**Tins:** They hang on the cavers' wire from <there>, and rattle when it is tugged. A handful of clay silences them."
  - from: Streamway
    to: Sump
    cause: "**Loose stones:** Half an hour's damming cuts off the crack that feeds <there>, which drains. The dam bursts an hour later."
    effect: "**Low water:** While the flow is dammed in <there>, this is a walk over wet gravel, and <worth modest> in lost things can be picked up."
  - from: Blowhole
    to: Bat roost
    cause: "**Draught:** Smoke let go here is drawn through cracks to <there>, and drives out the bats."
    effect: "**Draught:** It comes from <there>. Smoke on it drives the bats through the whole cave, putting out every bare flame."
  - from: Rimstone pools
    to: Stone forest
    cause: "**Cracked rim:** Three blows break it, and the water goes down a fissure, to burst into <there> a minute later."
    effect: "**Wet fissure:** If the rim is broken in <there>, all on the floor here must make <save brace> or be swept off their feet. Fires go out."
  - from: Grotto
    to: Underground lake
    cause: "**Fissure:** Lapping water can be heard in it, and any voices. Both come from <there>."
    effect: "**Fissure:** A crack above the shore joins <there>. Words spoken at that end seem to rise out of the water."

doors:
  - {kind: open, text: gap in the rock, weight: 5}
  - {kind: open, text: stooping passage, weight: 2}
  - {kind: arch, text: water-worn arch, weight: 3}
secret_doors:
  - A sheet of flowstone rings when it is tapped. There is a gap behind its edge.
  - What looks like a shadow under the ledge is a crawl, polished by knees.
  - A heap of stones is too neat to have fallen. The top ones lift off.
blocked:
  - passage choked with boulders
  - crawl silted to the roof
  - rift barred by stalagmites
ways_in:
  - A sheep track crosses a bare limestone pasture, and ends at a hole under a thorn tree.
  - One patch of the hillside never holds frost. The bushes there stir on still days.
  - At dusk a smoke of bats stands over the ridge. A goat track leads to the foot of it.
locks:
  - door: iron cavers' gate
    key: Caver's key
    text: The cavers hung a gate to keep out souvenir hunters. Its key is tied to a cork, in case of streams.
    force: Chiselling out the hinges takes half an hour, and echoes everywhere.
    to: [Crystal cave, Grotto]
    at: [Cavers' camp, store, sleep]
    found: under a hearthstone
  - door: chained hurdle
    key: Muddy padlock key
    text: The hurdle was put up to keep wanderers from the drop.
    force: Levering up the staple needs <check force hard>.
    to: [Blind pot]
    at: [Cavers' camp, watch, sleep]
    found: under a hearthstone
traps:
  - name: False floor
    at: [Grotto, Crystal cave, Rimstone pools, Glow-worm vault, Great cavern]
    corridor: true
    tell: A smooth **crust** of dripstone rings like a plate, where the clay has washed from under it.
    trigger: Walking on it upright.
    effect: It breaks. The fall is fifteen feet, among spikes, for <harm serious>.
    bypass: Crawl, or keep to the wall.
  - name: Foul hollow
    at: [Bat roost, Bone pit, Crawl, Mud wallow]
    corridor: true
    tell: A line of dead **crickets** rings a dip in the floor.
    trigger: Stooping in the dip.
    effect: Failing <save endure>, the victim faints, and takes <harm slight> each minute.
    bypass: Lower a flame first, and stay upright.
  - name: Rocking slab
    at: [Boulder choke, Chasm, Great cavern, Squeeze, Blowhole]
    corridor: true
    tell: A great flat **stone** has crushed bones along one edge.
    trigger: Weight on that side.
    effect: Failing <save dodge>, the walker takes <harm serious>, and is pinned until two stand on the other end.
    bypass: Cross in pairs, one to each side.
  - name: Mud slide
    at: [Mud wallow, Streamway, Waterfall, Underground lake]
    tell: A glossy **slope** is scored with long finger marks.
    trigger: Stepping on it unroped.
    effect: A slide into a greasy pit, for <harm slight>, with no way up alone.
    bypass: Cut steps, or use a rope.
vermin:
  - name: Cave cricket
    at: [Bat roost, Root cave, Cavers' camp, Crawl, Trodden way, Bone pit]
    plural: Cave crickets
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: nip
    look: Hare-sized and humpbacked, with feelers like fishing rods.
    wants: [leather, crumbs]
    special: Startled, they leap at the light, whose bearer must make <save dodge> or drop it. They fall silent a round before a hunter comes.
    doing:
      - <count> **cave crickets** are eating a boot.
      - <count> **cave crickets** sweep the air with their feelers.
      - <count> **cave crickets** are grazing on old candle drips.
    wandering: 2d4 **cave crickets**, leaping away from something.
  - name: Cave bear
    at: [Bear den, Root cave, Bone pit]
    room: medium
    unique: true
    level: 5
    role: brute
    size: large
    attack: claws
    like: Brown Bear
    look: The last of its kind, dome-browed and as tall as a hayrick.
    wants: [to go back to sleep]
    special: For three rounds after waking it acts last. It eats only plants, and will lie down beside a person in enough fur.
    doing:
      - A **cave bear** is asleep, breathing once a minute.
      - A **cave bear** is rubbing its back on the rock.
    wandering: A **cave bear**, half awake, filling the passage.
  - name: Line fisher
    at: [Glow-worm vault, Chasm, Great cavern, Stone forest, Dry gallery]
    room: small
    level: 3
    role: sniper
    size: large
    moves: [climb, slow]
    attack: sticky line
    look: A glow-worm as long as a canoe, in a silk tube on the roof.
    wants: [anything that comes to a light]
    special: Touching a thread needs <save brace>, or the victim is reeled up ten feet a round. The threads burn in a flash.
    doing:
      - A **line fisher** glows overhead, like a way out.
      - A **line fisher** is reeling up a bat.
  - name: Blind pike
    at: [Streamway, Sump, Underground lake, Waterfall, Rimstone pools]
    plural: Blind pike
    number: 1d3+1
    level: 1
    role: skirmisher
    size: small
    moves: [swim]
    attack: bite
    look: Pink, eyeless, and able to walk a little on their fins.
    wants: [whatever splashes]
    special: They strike at the last thing that moved. A handful of gravel keeps them busy for a round.
    doing:
      - <count> **blind pike** hang in the water, jaws ajar.
      - <count> **blind pike** are tugging at a drowned bat.
loot:
  - name: Jade axe
    at: [Painted cave, Crystal cave, Underground lake]
    value: rich
    text: Polished for a lifetime and never used. The first people left it as a gift, and under its coat of dripstone it passes for a rock.
  - name: Ivory horse
    at: [Painted cave, Bear den, Bone pit, Blind pot]
    value: rich
    text: As long as a thumb, and worn smooth by one. Crusted with lime, it passes for a pebble.
  - name: Bag of garnets
    at: [Cavers' camp, Sand chamber]
    value: modest
    text: Raw, and like dirty gravel until wetted. A caver spent a summer sieving for them.
  - name: Petrified hat
    at: [Grotto, Rimstone pools, Waterfall]
    value: modest
    tone: wry
    text: Left under a drip for a century. It is a ridiculous but effective helmet.
  - name: Edible nests
    at: [Bat roost, Root cave, Blowhole]
    value: modest
    text: A dozen, made by swifts from spit. Cooks pay for them only if they are kept dry.
  - name: Knotted line
    at: [Cavers' camp, Chasm, Squeeze, Crawl, Boulder choke]
    kind: tool
    text: Three hundred feet, tied so that a hand can tell in the dark which way is out.
  - name: Jar of glow-worms
    at: [Glow-worm vault, Cavers' camp, Underground lake]
    kind: tool
    text: A candle's worth of cold light, which no wind or water puts out. They need a fly a day.
  - name: Pot of moonmilk
    at: [Cavers' camp, Sand chamber, Grotto, Mud wallow]
    kind: tool
    text: "White paste from the walls. It stops bleeding: three doses, each healing <healing slight>."
  - name: Ochre beads
    at: [Painted cave, Bone pit, Sand chamber]
    kind: cursed
    value: modest
    text: The first people's work, and never quite dry. Their carrier leaves red handprints on everything, and is easy to track.
