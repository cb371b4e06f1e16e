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
throughout: Dark past the first bend, and as cold as a cellar. The floor is wet clay that keeps every footprint. Echoes make any noise seem to come from two rooms at once.
qualifiers: [Upper, Lower, Far, Wet, Little, Blind]

zones:
  - name: The twilight
    share: 3
    places:
      - name: Cave mouth
        aka: [entrance, mouth, overhang, rock shelter]
        entrance: true
        suits: [watch, eat]
        looks:
          - glance: "**Ferns** thin to moss among the boulders, where the daylight gives out. A **cairn** marks the spot."
            details:
              - "**Ferns:** Dry fronds lie a foot deep beneath them: bedding, tinder, or a smoke that the cave will draw inwards."
              - "**Cairn:** Cavers add a stone going in, and take it off coming out. Five were left long ago. Under one is a stub of candle, for coming back to."
            props: {cover: the boulders, perch: the tallest boulder, small-things: the cairn stones}
            marks: [plants, rubble]
            hiding: [at the heart of the cairn]
          - glance: An old **sheepfold** stands in the cave's mouth, round a sooty hearth.
            details: ["**Sheepfold:** Its wall is chest high, and topped with thorns. Those behind it have <edge>."]
            props: {cover: the sheepfold wall, hearth: the sooty hearth}
            marks: [rubble, hearth]
            hiding: [in the fold's wall]
      - name: Swallow hole
        aka: [sinkhole, swallet, sink]
        entrance: true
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
      - name: Bat roost
        aka: [roost, guano cave, bat cave]
        must: true
        size: [small, medium, large, vast]
        suits: [store]
        looks:
          - glance: The roof is furred with **bats**. Beneath them a **brown dune** seethes with beetles.
            details:
              - "**Bats:** A shout brings them down for <1d3+1> rounds, putting out flames and hiding everyone. At dusk they take the shortest way out."
              - "**Brown dune:** Guano, waist deep. The beetles strip a carcass in an hour, and leave the buckles and coins: <worth modest> so far."
            props: {cover: the guano dune}
            marks: [rubble]
            hiding: [in a jar sunk in the guano]
          - glance: Bat pups quilt the roof above a ledge. **Pale snakes** dangle from the cracks.
            details: ["**Pale snakes:** They look exactly like handholds. A climber who has not noticed must make <save dodge> or fall (<harm slight>)."]
            props: {perch: the ledge}
            marks: [rubble]
            hiding: [in a crack behind the snakes]
      - name: Bear den
        aka: [den, bear wallows, lair]
        size: [small, medium, large]
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: "**Hollows** as wide as carts dent the clay. **Claw marks** score the wall, far above a polished boulder."
            details:
              - "**Hollows:** Old beds, lined with hair. A roll in one hides a person's scent for a day."
              - "**Claw marks:** The highest are twelve feet up. The bears are long gone, but their grooves make a ladder to a ledge."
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
        size: [small, medium, large]
        purpose: living
        suits: [eat, sleep, store]
        looks:
          - tone: wry
            glance: A mildewed **tent** is pitched by a ring of stones, though it cannot rain. A **diary** hangs from the pole.
            details:
              - "**Tent:** For the comfort of a smaller roof. Two blankets inside are still good."
              - "**Diary:** Kept without a watch. Kept without a watch, by a man who made it nine days, and ran out of pages. It sketches the adjoining chambers."
            props: {container: the tent, hearth: the ring of stones, post: the tent pole}
            marks: [bed, hearth]
            hiding: [under the groundsheet]
          - glance: Tin plates lie on a slab by an old fire, round a **candle** cut into seven.
            details: ["**Candle:** A lost caver's ration. Each piece is marked with a day of the week, and gives ten minutes. Only Monday was lit."]
            props: {surface: the slab, hearth: the old fireplace, small-things: the tin plates}
            marks: [table, hearth]
            hiding: [under the slab]
      - name: Bone pit
        aka: [boneyard, bone cave, pitfall]
        suits: [eat, store]
        looks:
          - glance: A **cone of bones** rises towards a crack in the roof. A **tusk** sticks out near the base.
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
    share: 4
    places:
      - name: Crawl
        aka: [tunnel, passage, crawlway]
        common: true
        purpose: passage
        size: [tiny, small, medium]
        facts: [long]
        looks:
          - glance: The roof comes down to a **flat-out crawl** over cobbles. A **cord** lies along it, from a spike.
            details:
              - "**Flat-out crawl:** Packs must be pushed ahead, and only knives can be used. Turning round takes a minute."
              - "**Cord:** Tied to a tin tray, for hauling gear. It will drag a lamp through first, to draw whatever is waiting."
            props: {post: the spike, small-things: the cobbles}
            marks: [rubble]
            hiding: [under the cobbles]
          - glance: A smooth **tube** winds through the rock, past a knob worn bright by hands.
            details: ["**Tube:** It carries a whisper to the chambers at both ends. Someone lying here hears both."]
            props: {post: the knob of rock}
            hiding: [in a pocket of the roof]
      - name: Squeeze
        aka: [pinch, narrows, slot]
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
          - glance: The rock pinches to a **slot**, behind a fallen flake.
            details: ["**Slot:** It is passed by breathing out. Those in armour or a hurry must make <save brace> or stick, until pulled free by the heels."]
            props: {cover: the fallen flake}
            marks: [rubble]
            hiding: [behind the flake]
      - name: Stone forest
        aka: [stalagmite hall, pillars, dripstone hall, stalactite cave]
        must: true
        size: [medium, large, vast]
        purpose: hub
        suits: [captives, sleep, eat]
        looks:
          - glance: "**Stalagmites** stand as tall as poplars, round one broad stump. **Strings** run between them at waist height."
            details:
              - "**Stalagmites:** Cover everywhere. One is cracked at the foot, and two people could fell it (<harm deadly>)."
              - "**Strings:** Left by someone whose light was failing. Rough string leads towards water, and smooth towards the way out."
            props: {post: the stalagmites, cover: the stalagmites, surface: the broad stump}
            marks: [stalagmites]
            hiding: [on top of a broken stalagmite]
          - glance: One vast **column** holds up the roof, among lesser spires, with notches cut round it.
            details: ["**Column:** The notches climb forty feet to a shelf, from which any light in the adjoining chambers shows."]
            props: {perch: the column, post: the lesser spires, cover: the column}
            marks: [pillars, stalagmites]
            hiding: [on the shelf up the column]
      - name: Streamway
        aka: [stream, river passage, underground river]
        must: true
        purpose: passage
        looks:
          - glance: A **stream** races knee deep between gravel banks and boulders, hiding **potholes**.
            details:
              - "**Stream:** Its noise covers all talk. It carries off all scent, and anything dropped."
              - "**Potholes:** Waders who do not probe must make <save dodge> or go in to the neck. One holds <worth modest> in gold grains."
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
        common: true
        size: [tiny, small, medium]
        purpose: refined
        suits: [store, sleep]
        looks:
          - tone: wry
            glance: A **stalactite** and its stalagmite have come within a hair of meeting, above tiers of flowstone. **Ribbons** are tied round both.
            details:
              - "**Stalactite:** Local people have waited nine generations for the two to marry. An oath sworn with a finger in the gap is trusted by all the district."
              - "**Ribbons:** Each bears a bet on the date. The stakes are in a jar behind: <worth modest>. So is somebody's watering can."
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
        size: [tiny, small]
        purpose: passage
        looks:
          - glance: Air roars from a **hole** behind a rock, stops, and is sucked back. **Bone flutes** are wedged in the cracks.
            details:
              - "**Hole:** It turns every minute, and snuffs bare flames both ways."
              - "**Bone flutes:** The draught plays them. The chord drops whenever something big blocks a passage nearby."
            props: {cover: the rock, small-things: the bone flutes}
            marks: [bones]
            hiding: [on a cord inside the hole]
          - glance: A **rope** sways in the wind of a narrow shaft, below a ledge.
            details: ["**Rope:** Sound for thirty feet, then chafed to a thread, as a hard pull will show. The ledge is dry, and hides three."]
            props: {perch: the ledge, post: the rope}
            marks: [rope]
            hiding: [on the ledge]
  - name: The deep
    share: 3
    places:
      - name: Sump
        aka: [siphon, flooded passage, duck]
        size: [tiny, small, medium]
        purpose: passage
        facts: [flooded]
        looks:
          - glance: The roof dips to a hand's breadth above **black water**. A **line** leads under from a spike.
            details:
              - "**Black water:** It is crossed on one's back, nose up. Any wave chokes everyone, for <harm slight>."
              - "**Line:** It leads twenty feet to a bell of stale air, where one person can hide for an hour. The last to try has left his bones there, and a good lamp."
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
        heart: true
        purpose: refined
        looks:
          - glance: Red and black **horses** pour across the wall, above a ledge of **pigment shells** and an ancient hearth.
            details:
              - "**Horses:** By a moving flame they run. They are drawn along a map of the cave, with a red dot at each place that has killed someone."
              - "**Pigment shells:** Still moist under their crust. A scholar would give <worth rich> for the set, and for silence about where it was found."
            props: {surface: the ledge, hearth: the ancient hearth, small-things: the pigment shells}
            marks: [hearth]
            hiding: [under the pigment shells]
          - glance: Red painted **hands** climb the wall behind a stone block.
            details: ["**Hands:** Each marks a hold. They lead twenty feet up to a hidden shelf, and a flint spear that is still sharp (<blow serious>)."]
            props: {surface: the stone block, cover: the stone block}
            marks: [altar]
            hiding: [in a crack beneath the hands]
      - name: Underground lake
        aka: [lake, sunless sea, lake shore]
        heart: true
        must: true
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
  - from: Streamway
    to: Sump
    cause: "**Loose stones:** Half an hour's damming turns the water down a crack, and empties <there>. The dam bursts an hour later."
    effect: "**Low water:** While the flow is dammed in <there>, this is a walk over wet gravel, strewn with <worth modest> in lost things."
  - from: Blowhole
    to: Bat roost
    cause: "**Draught:** Smoke let go here reaches <there> in a minute, and sends the bats through every chamber."
    effect: "**Draught:** It comes from <there>. Smoke on it drives the bats through the whole cave, putting out every bare flame."
  - from: Rimstone pools
    to: Stone forest
    cause: "**Cracked rim:** Three blows break it, and send a waist-high wave through <there> a minute later."
    effect: "**Flood channel:** If the rim is broken in <there>, all on the floor here must make <save brace> or be swept off their feet. Fires go out."
  - from: Grotto
    to: Underground lake
    cause: "**Fissure:** Lapping water can be heard in it, and any voices. Both come from <there>."
    effect: "**Fissure:** A crack above the shore joins <there>. Words spoken at that end seem to rise out of the water."

doors:
  - {kind: open, text: gap in the rock, weight: 5}
  - {kind: open, text: low crawl, weight: 2}
  - {kind: arch, text: water-worn arch, weight: 3}
  - {kind: curtain, text: curtain of dripstone, weight: 1}
secret_doors:
  - A flame leans towards a sheet of flowstone. There is a gap behind its edge.
  - What looks like a shadow under the ledge is a crawl, polished by knees.
  - Bats fly into a heap of stones and do not come out. The top ones lift off.
blocked:
  - passage choked with boulders
  - crawl silted to the roof
  - rift barred by stalagmites
ways_in:
  - A stream crosses a meadow, reaches a cliff, and does not come out again.
  - One patch of the hillside never holds frost. The bushes there stir on still days.
  - At dusk a smoke of bats stands over the ridge. A goat track leads to the foot of it.
locks:
  - door: iron cavers' door
    key: Caver's key
    text: It is tied to a cork, in case of streams.
    force: Chiselling out the hinges takes half an hour, and echoes everywhere.
  - door: chained stone slab
    key: Muddy padlock key
    text: Its bow is wrapped in waxed string.
    force: Levering up the staple needs <check force hard>.
traps:
  - name: False floor
    corridor: true
    tell: A smooth **crust** underfoot rings like a plate.
    trigger: Walking on it upright.
    effect: It breaks. The fall is fifteen feet, among spikes, for <harm serious>.
    bypass: Crawl, or keep to the wall.
  - name: Foul hollow
    corridor: true
    tell: A line of dead **crickets** rings a dip in the floor.
    trigger: Stooping in the dip.
    effect: Failing <save endure>, the victim faints, and takes <harm slight> each minute.
    bypass: Lower a flame first, and stay upright.
  - name: Rocking slab
    corridor: true
    tell: A great flat **stone** has crushed bones along one edge.
    trigger: Weight on that side.
    effect: Failing <save dodge>, the walker takes <harm serious>, and is pinned until two stand on the other end.
    bypass: Cross in pairs, one to each side.
  - name: Mud slide
    tell: A glossy **slope** is scored with long finger marks.
    trigger: Stepping on it unroped.
    effect: A slide into a greasy pit, for <harm slight>, with no way up alone.
    bypass: Cut steps, or use a rope.
vermin:
  - name: Cave cricket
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
    wandering: 2d4 **cave crickets**, leaping away from something.
  - name: Cave bear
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
      - <count> **blind pike** lie in the wet, jaws ajar.
      - <count> **blind pike** are tugging at a drowned bat.
    wandering: 1d3+1 **blind pike**, elbowing their way between pools.
loot:
  - name: Jade axe
    value: rich
    text: Polished for a lifetime and never used. The stone comes from a thousand miles away.
  - name: Ivory horse
    value: rich
    text: As long as a thumb, and worn smooth by one. It is the oldest made thing that the party will ever see.
  - name: Bag of garnets
    value: modest
    text: Raw, and like dirty gravel until wetted. A caver spent a summer sieving for them.
  - name: Petrified hat
    value: modest
    tone: wry
    used: in use as a bowl
    text: Left under a drip for a century. It is a ridiculous but effective helmet.
  - name: Edible nests
    value: modest
    text: A dozen, made by swifts from spit. Cooks pay for them only if they are kept dry.
  - name: Knotted line
    kind: tool
    text: Three hundred feet, tied so that a hand can tell in the dark which way is out.
  - name: Jar of glow-worms
    kind: tool
    text: A candle's worth of cold light, which no wind or water puts out. They need a fly a day.
  - name: Pot of moonmilk
    kind: tool
    text: "White paste from the walls. It stops bleeding: three doses, each healing <healing slight>."
  - name: Ochre beads
    kind: cursed
    value: modest
    text: From a burial. Their carrier leaves red handprints on everything, and dreams of being tracked by them.
