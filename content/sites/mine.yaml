name: Mine
about: Galleries and shafts that follow a vein into the hill.
aka: [mineshaft, pit head, colliery, diggings, mineworks, mine workings, quarry, lode]
themes: [dungeon, frontier]
traits: [underground, indoors]
occupants: [goblins, kobolds, bandits, undead, spiders]
choices:
  ore: [silver, tin, copper, gold, iron, lead, coal, salt, mithril, opal]

form: dug
walls: built
words: {place: the mine, ground: the floor, way: tunnel, outside: the surface, folk: miners}
names: [Wheal Patience, the Widow's Portion, Long Odds, Number Nine, Old Perseverance, Cold Comfort]
was:
  - For ninety years <site-name> sent up <ore> and kept a valley fed. Then the owners stopped paying, between one shift and the next.
  - <site-name> was the deepest <ore> mine in the district, until it cost more to pump than it paid.
deserted: The miners have gone to other pits.
throughout: Pitch dark, wet and still. Tunnels are seven feet high, and held up by timber. A blow on the rock is heard three rooms away.
qualifiers: [Old, New, Far, Number two, Poor man's, Captain's]

zones:
  - name: The pithead
    about: Where the shifts got ready and the <ore> was weighed and kept.
    share: 3
    places:
      - name: Adit
        aka: [mine entrance, portal, mine mouth]
        serves: [travel]
        entrance: true
        door: {kind: open, text: timbered adit}
        purpose: passage
        suits: [watch]
        looks:
          - glance: Rails run in under a timber arch, where an **ore cart** waits on the slope. A **shift bell** hangs from the lintel.
            details:
              - "**Ore cart:** Held by one chock. It seats three, has no brake, and deals <harm serious> to whatever it meets."
              - "**Shift bell:** A card gives the code: one for stop, two for lower, nine for a body coming up. It is heard all through the mine."
            props: {container: the ore cart, post: the timber arch, cover: the ore cart}
            marks: [rails]
            hiding: [under the cart's axle]
          - glance: Cold air pours from the tunnel mouth, stirring **ribbons** tied along a rail.
            details: ["**Ribbons:** One for each miner never brought out, with a name. Their families pay <worth trifle> for any bone."]
            props: {small-things: the ribbons, post: the rail}
            marks: [rails]
            hiding: [behind the first prop]
      - name: Lamp room
        aka: [lamp house, tally room]
        adjoins: [Adit, Changing room]
        serves: [goods]
        door: {text: half door with a counter}
        must: true
        size: [tiny, small, medium]
        suits: [sleep, watch]
        looks:
          - glance: Brass **tokens** hang on a numbered board, above long **lamp racks**.
            details:
              - "**Tokens:** Each miner took one in, and hung it up on leaving. They jingle when anything heavy walks nearby."
              - "**Lamp racks:** Two gauze lamps still hold oil. Their flames stand tall and blue a minute before the air turns bad."
            props: {shelving: the lamp racks, small-things: the tokens}
            marks: [shelves]
            hiding: [behind the token board]
          - glance: Miners' lamps and tiny wicker **cages** fill the shelves above a trimmer's bench.
            details: ["**Cages:** One holds a clockwork finch. Wound, it sings for an hour, and stops dead in poisoned air."]
            props: {shelving: the shelves, surface: the trimmer's bench, small-things: the cages}
            marks: [shelves, table]
            hiding: [in an empty oil can]
      - name: Assay office
        aka: [assay room, mine office, office, counting room]
        adjoins: [Adit, Ore store, Winding room]
        serves: [records]
        dead_end: true
        door: {text: glazed office door}
        size: [small, medium]
        purpose: refined
        suits: [store, captives]
        looks:
          - tone: wry
            glance: Fine **scales** stand on a scorched bench, among crucibles. A framed lump of **ore** has the wall to itself.
            details:
              - "**Scales:** There are two sets of weights, in boxes marked BUYING and SELLING. The owners would pay <worth modest> to have them lost."
              - "**Ore:** The specimen shown to investors, and the finest <ore> ever seen here. A label on the back says which mine it came from."
            props: {surface: the assay bench, small-things: the crucibles}
            marks: [table]
            hiding: [in a lidded crucible]
          - glance: A **glass model** of the workings stands on a plan chest, each level a painted pane.
            details: ["**Glass model:** It shows every tunnel that the miners cut. The panes lift out, to make a fragile map."]
            props: {surface: the plan chest}
            marks: [desk]
            hiding: [under the bottom drawer]
      - name: Winding room
        aka: [winch room, hoist, hoist house, whim, winding house]
        adjoins: [Adit]
        serves: [work]
        door: {kind: open, text: timbered tunnel}
        size: [medium, large, vast]
        purpose: hub
        suits: [watch, eat]
        looks:
          - facts: [huge]
            glance: A rope **drum** twice a man's height is geared to a horse walk. A brass **pointer** hangs on a painted scale.
            details:
              - "**Drum:** The rope runs off through a slot. Two hundred feet are spare, and would hold an ox."
              - "**Pointer:** It shows the depth of the cage, and twitches whenever anything touches the rope."
            props: {perch: the top of the drum, cover: the drum, post: the capstan bar}
            marks: [machinery]
            hiding: [inside the drum]
          - glance: The winder's high chair faces a great rope drum and one polished **brake lever**.
            details: ["**Brake lever:** Only a twist of wire holds it on. Let off, the drum spins, and whips in whatever is tied to the rope."]
            props: {cover: the drum, post: the brake lever}
            marks: [machinery, chairs]
            hiding: [under the chair's cushion]
      - name: Ore store
        aka: [ore bins, sorting floor, picking floor, stockpile]
        adjoins: [Adit, Winding room]
        serves: [goods]
        dead_end: true
        door: {kind: double-door, text: pair of cart doors}
        must: true
        size: [medium, large, vast]
        suits: [store, captives, sleep]
        looks:
          - glance: Timber **bins** of raw <ore> bulge over a long **picking table**, built for very short workers.
            details:
              - "**Bins:** Knock out one pin and four tons cross the room. Failing <save dodge>, those in front are buried to the waist."
              - "**Picking table:** The children who sorted here kept the best bits in a knothole: <worth modest> in all."
            props: {container: an empty ore bin, surface: the picking table, perch: the rim of the bins}
            marks: [crates, table]
            hiding: [behind a bin's loose board]
          - glance: Sealed **sacks** of <ore> are stacked to the roof, each with a lead tag.
            details: ["**Sacks:** Only the front row is <ore>, worth <worth modest> to anyone with a cart. The rest are gravel."]
            props: {cover: the sacks, perch: the top of the stack, small-things: the lead tags}
            marks: [crates]
            hiding: [in a sack with no tag]
      - name: Changing room
        aka: [dry, miners' dry, washroom, locker room]
        adjoins: [Lamp room, Adit]
        serves: [rest]
        dead_end: true
        door: {text: plank door}
        size: [small, medium, large]
        purpose: living
        suits: [sleep, eat]
        looks:
          - glance: Forty suits of **work clothes** hang from the roof on chains, boots and all, above benches and a stove.
            details:
              - "**Work clothes:** Stiff with clay. Anyone hauled up among them is invisible from below. Loosing all the chains at once drops a crowd on the room."
            props: {small-things: the hanging boots, surface: the benches, hearth: the stove, post: the chains}
            facts: [huge]
            marks: [benches, hearth]
            hiding: [in a hanging boot]
          - glance: A stone **wash trough** runs below a row of open lockers.
            details: ["**Wash trough:** Years of rinsed-off <ore> have settled in its drain. Ten minutes' scraping yields <worth trifle>."]
            props: {shelving: the lockers, container: the wash trough}
            marks: [tub, shelves]
            hiding: [behind the last locker]
      - name: Pick smithy
        aka: [smithy, forge, tool shop, tool store]
        adjoins: [Winding room, Adit]
        serves: [work]
        dead_end: true
        door: {kind: arch, text: sooty brick arch}
        size: [small, medium, large]
        suits: [eat, store]
        looks:
          - glance: Blunt **picks** stand in numbered racks beside a forge. The **bellows** are as big as a cow.
            details:
              - "**Picks:** A dozen are sound (<blow slight>). With them, a party digs through a yard of rubble in ten minutes."
              - "**Bellows:** Two can carry them. Three strokes clear a room of smoke or gas, or fill it with soot."
            props: {hearth: the forge, shelving: the pick racks, cover: the bellows}
            marks: [hearth, shelves]
            hiding: [under the cold coals]
          - glance: A six-foot **drill steel** lies across the anvil, beside the forge.
            details: ["**Drill steel:** With a hammer, ten loud minutes and a trusting friend, it bores a spyhole through any wall here."]
            props: {hearth: the forge, surface: the anvil, post: the anvil}
            marks: [hearth]
            hiding: [under the anvil block]
      - name: Fan house
        aka: [air shaft, ventilation shaft, fan]
        adjoins: [Winding room, Adit]
        serves: [work]
        dead_end: true
        door: {text: leather-edged air door}
        size: [tiny, small, medium]
        looks:
          - glance: A wooden **fan** fills one wall behind a guard rail. Its **air pipe**, of tarred canvas, sags away into the dark.
            details:
              - "**Fan:** Its crank lies behind the blades, an arm's length in. Wedge them before reaching (<harm slight>)."
              - "**Air pipe:** It carries sound. A minute's listening tells how many are talking further in, but not what they say."
            props: {post: the guard rail, cover: the fan casing}
            marks: [machinery]
            hiding: [inside the air pipe]
          - glance: A tiny **stool** stands by the crank of a great wooden fan.
            details: ["**Stool:** A child sat here twelve hours a day, and scratched a safe way out on the seat: keep the draught on your face."]
            props: {cover: the fan casing, post: the crank}
            marks: [machinery, chairs]
            hiding: [between the fan's blades]

  - name: The workings
    about: Where the <ore> was cut and hauled, and the miners spent their shift.
    share: 4
    places:
      - name: Main shaft
        aka: [shaft, shaft station, lift, cage]
        size: [small, medium, large]
        adjoins: [Winding room, Adit]
        serves: [travel]
        door: {kind: open, text: timbered tunnel}
        way_down: {kind: shaft, text: shaft with cage and ladders}
        must: true
        purpose: hub
        suits: [watch, captives]
        looks:
          - glance: An iron **cage** hangs over a square **shaft**, a long step out from the landing stage.
            details:
              - "**Cage:** It bolts from outside. More than four aboard, and the rope begins to tick."
              - "**Shaft:** Sixty feet to the bottom (<harm serious>). Things that were dropped glint on a ledge halfway: <worth modest> in watches and wages."
            props: {container: the cage, post: the landing rail}
            marks: [pit, cage]
            hiding: [on the roof of the cage]
          - glance: A cage hangs in the shaft, beside a **signal wire** and a timber landing.
            details: ["**Signal wire:** A tug rings a gong at the pithead, and draws whoever is near to look. Cut down, it is fifty feet of tripwire."]
            props: {container: the cage, post: the landing rail}
            marks: [pit, cage]
            hiding: [under the landing boards]
      - name: Gallery
        aka: [drift, level, tunnel, haulage way, crosscut]
        adjoins: [Main shaft, Turntable, Gallery]
        serves: [travel]
        door: {kind: open, text: timbered tunnel}
        common: true
        purpose: passage
        facts: [long]
        looks:
          - glance: Rails curve between ranks of **pit props**. One prop has split, and been bound up with a belt.
            details: ["**Pit props:** Pine, which groans before it goes. Unbuckle the belt and ten feet of roof comes down two rounds later (<harm deadly>)."]
            props: {post: the pit props}
            marks: [rails, pillars]
            hiding: [on top of a roof beam]
          - glance: Three ore carts stand coupled on the rails, beside a **refuge hole** in the wall.
            details: ["**Refuge hole:** Room for two, unseen from either direction. Someone waited here long enough to carve a chess set."]
            props: {container: the last cart, cover: the carts}
            marks: [rails]
            hiding: [at the back of the refuge hole]
      - name: <ore> vein
        aka: [vein, seam, ore vein, lode, face, working face]
        adjoins: [Gallery, Turntable, Main shaft]
        serves: [work]
        door: {kind: open, text: timbered crosscut}
        must: true
        purpose: refined
        looks:
          - glance: A **vein** of <ore> as wide as a door slants up the wall, behind a plank **staging**.
            details:
              - "**Vein:** An hour with a pick wins <worth modest>, and is heard all through the mine. After the third hour the wall starts to spit."
              - "**Staging:** Twelve feet up, and lashed with one rope. Those on it have <edge> until somebody notices that."
            props: {perch: the staging, post: the staging poles}
            marks: [crystals]
            hiding: [in an old drill hole]
          - glance: A seam of <ore> crosses the rock face. **Wedges** stand in a row along it, half driven.
            details: ["**Wedges:** One more blow on each drops a slab worth <worth rich>, and as heavy as a pony, where the striker stands."]
            props: {small-things: the wedges}
            marks: [crystals, rubble]
            hiding: [under the chippings]
      - name: Pump room
        aka: [pump, pumps, pump chamber, pumphouse]
        adjoins: [Main shaft, Gallery]
        serves: [water, work]
        dead_end: true
        door: {kind: arch, text: brick arch with a gutter}
        size: [small, medium, large]
        suits: [captives]
        looks:
          - glance: A **treadwheel** drives a pump made of whole bored elms. Its spout hangs over a gutter.
            details:
              - "**Treadwheel:** It has a bar to hold and a ring for an ankle chain. Stopped suddenly, it throws the walker at the door."
            props: {container: the treadwheel, post: the pump rod}
            facts: [huge]
            marks: [machinery]
            hiding: [behind the valve box]
          - glance: The beam of a great pump hangs at mid stroke over a **tank**.
            details: ["**Tank:** Fit to drink. Pull its plug, and the rush puts out every light on the floor and fells whoever fails <save brace>."]
            props: {perch: the pump beam, water: the tank, post: the pump rod}
            marks: [machinery, tub]
            hiding: [at the bottom of the tank]
      - name: Pony stable
        aka: [stable, stables, mule stable]
        adjoins: [Main shaft, Turntable, Gallery]
        serves: [animals]
        dead_end: true
        door: {text: stable door}
        size: [medium, large]
        purpose: living
        suits: [sleep, captives]
        looks:
          - tone: wry
            glance: Whitewashed **stalls** bear the names Duke, Duchess and Bastard. Leather **head guards** hang over the mangers.
            details:
              - "**Stalls:** Bastard's has been kicked through in two places, and patched with a door. The door's lock still works, and its key is in it."
              - "**Head guards:** They fit a person, badly, and halve the harm from anything that falls."
            props: {shelving: the mangers, container: the end stall, small-things: the head guards, post: the stall rings}
            marks: [crates]
            hiding: [under the chaff in a manger]
          - glance: Someone has painted a **green field** along the wall that the stalls face.
            details: ["**Green field:** For ponies that never went up again. Any beast led here grows calm, and will not willingly leave."]
            props: {shelving: the mangers, container: the end stall, post: the stall rings}
            hiding: [in the corn bin]
      - name: Crib room
        aka: [mess, mess room, lunch room, canteen, rest room]
        adjoins: [Gallery, Turntable, Main shaft]
        serves: [food, meeting]
        dead_end: true
        door: {kind: curtain, text: sacking curtain}
        size: [tiny, small, medium]
        purpose: living
        suits: [eat, sleep]
        looks:
          - glance: Dinner **tins** hang on wires over a plank table and a brazier. A **ledge** is heaped with old crusts.
            details:
              - "**Tins:** Each has a wife's note in the lid. One reads, \"If he sends you to the bottom again, come home instead.\""
              - "**Ledge:** The knockers' share. Leave food, and three raps will sound before the next danger from rock or air."
            props: {surface: the plank table, small-things: the dinner tins, hearth: the brazier}
            marks: [table, benches]
            hiding: [in a dinner tin]
          - glance: Seats are cut in the rock round a slab table, under a chalked **list**.
            details: ["**List:** A burial club, a penny a week. Its box is under the slab, with <worth modest> owed to named widows."]
            props: {surface: the slab table, shelving: the rock seats}
            marks: [table]
            hiding: [behind the end seat]
      - name: Powder store
        aka: [magazine, powder magazine, powder room]
        adjoins: [Gallery, Turntable, Main shaft]
        serves: [goods]
        dead_end: true
        door: {text: copper-sheathed door}
        size: [tiny, small, medium]
        suits: [store]
        facts: [dry, flammable]
        looks:
          - glance: Small **kegs** sit well apart on copper-nailed shelves. Felt slippers wait below a coil of **fuse**.
            details:
              - "**Kegs:** Two are still good. Each deals <harm deadly> to a room, or opens a wall. They look just like the six that are not."
              - "**Fuse:** Marked at a foot a minute. It burns at three, as an inch of it will show."
            props: {shelving: the copper-nailed shelves, small-things: the felt slippers, cover: the kegs}
            marks: [barrels, shelves]
            hiding: [in an empty keg]
          - glance: One **keg** is left on the shelves, leaking a thin black trail.
            details: ["**Keg:** Blasting powder, enough for <harm deadly> to a room. Whoever carries it lays a fuse to their own heels."]
            props: {shelving: the shelves}
            marks: [barrels, shelves]
            hiding: [on the top shelf]
      - name: Miners' shrine
        aka: [shrine, chapel]
        adjoins: [Main shaft, Gallery]
        serves: [worship]
        dead_end: true
        door: {kind: arch, text: whitewashed arch}
        size: [tiny, small, medium]
        purpose: refined
        looks:
          - glance: A **saint** carved from a pit prop stands on a rock altar, hung all over with tin **hands and feet**.
            details:
              - "**Saint:** She is still holding up the roof. Thieves who pull her down find that out (<harm serious>)."
              - "**Hands and feet:** Thanks for limbs spared. Whoever adds one has <edge> on the next attempt to get out from under something."
            props: {surface: the altar, small-things: the tin hands and feet}
            marks: [statue, altar]
            hiding: [behind the saint]
          - glance: A dented **helmet** rests on a rock altar thick with candle wax.
            details: ["**Helmet:** Its owner was dug out alive three times. It will stop one more killing blow, and then split."]
            props: {surface: the waxy altar}
            marks: [altar]
            hiding: [set in the wax]
      - name: Ore chute
        aka: [chute, ore pass, tip]
        adjoins: [Turntable, Gallery, Main shaft]
        serves: [work]
        door: {kind: open, text: timbered siding}
        size: [tiny, small, medium]
        looks:
          - glance: A timber **chute** slants out of the roof, jammed with boulders. A long **pole** leans by the loading platform.
            details:
              - "**Chute:** One key stone holds the lot. When it goes, all beneath take <harm serious>, failing <save dodge>."
              - "**Pole:** Fourteen feet, for poking the key stone. The safe place to stand is sixteen feet away."
            props: {perch: the loading platform, post: the chute's leg}
            marks: [rubble]
            hiding: [under the platform]
          - glance: A timber chute ends over a **hopper** in the floor, barred to keep out large stones.
            details: ["**Hopper:** Eight feet deep. A thin arm could reach the wedding ring on the ledge inside (<worth trifle>)."]
            props: {post: the iron bars, container: the hopper}
            marks: [pit]
            hiding: [wired beneath the bars]
      - name: Turntable
        aka: [junction, switchyard, crossing]
        adjoins: [Main shaft, Gallery]
        serves: [travel, view]
        door: {kind: open, text: timbered tunnel}
        size: [small, medium, large, vast]
        purpose: hub
        suits: [watch]
        looks:
          - glance: Tracks meet at an iron **turntable**, with a cart on it. A **tally desk** is perched on stilts above.
            details:
              - "**Turntable:** Still greased. A good shove spins whoever is on it off their feet, failing <save brace>."
              - "**Tally desk:** Its book counts nine carts for every ten. The clerk's share is in the desk (<worth trifle>)."
            props: {perch: the tally desk, container: the cart, cover: the cart}
            marks: [turntable, rails, desk]
            hiding: [under the turntable's lip]
          - glance: A **pump trolley** stands on an iron turntable, where the tracks meet.
            details: ["**Pump trolley:** Two can work it faster than anything runs, wherever there are rails. It squeals."]
            props: {surface: the trolley's deck, cover: the trolley}
            marks: [turntable, rails]
            hiding: [in the trolley's toolbox]

  - name: The deep
    about: The last ground to be dug, and the worst.
    share: 3
    places:
      - name: Flooded level
        aka: [sump, flooded gallery, drowned level, flooded tunnel]
        adjoins: [Gallery, <ore> vein, Main shaft]
        serves: [water]
        dead_end: true
        door: {kind: open, text: wet steps}
        facts: [flooded]
        looks:
          - glance: The rails dip into **green water**, chest deep and very clear. A **tool chest** lies on the bottom.
            details:
              - "**Green water:** There is a ten-foot hole just short of the chest. Floating planks hide it."
              - "**Tool chest:** Too heavy to lift under water. It holds a screw jack and the shift's wages (<worth modest>)."
            props: {water: the green water}
            marks: [water, rails]
            hiding: [under the water, by the third prop]
          - glance: Black water stands chest deep between the props. A **guide rope** runs into it.
            details: ["**Guide rope:** It leads round a deep hole to a tool chest, too heavy to lift under water. A screw jack is inside."]
            props: {water: the black water, post: the props}
            marks: [water]
            hiding: [tied to the rope, under water]
      - name: Foul drift
        aka: [dead end drift, bad air, gas pocket, foul level]
        facts: [deadly, long]
        adjoins: [Roof fall, Gallery, <ore> vein]
        dead_end: true
        door: {text: air door with a chalked skull}
        size: [tiny, small, medium, large]
        purpose: passage
        looks:
          - glance: A skull is chalked on a crossed pair of planks. Beyond them the floor dips, and **rats** lie dead along one level line.
            details: ["**Rats:** Bad air fills the dip to waist height. It puts out flames, and whoever stoops must make <save endure> or faint. A dropped purse lies at the bottom (<worth modest>)."]
            props: {post: the crossed planks}
            hiding: [at the bottom of the dip]
          - glance: A **miner** sits in a dip in the floor, long dead, with a pipe half filled.
            details: ["**Miner:** He only sat down to rest. Bad air lies waist deep: whoever stoops must make <save endure> or faint."]
            props: {post: the last prop}
            marks: [bones]
            hiding: [in the dead man's tobacco pouch]
      - name: Roof fall
        aka: [cave-in, collapse, rockfall, collapsed tunnel]
        adjoins: [Gallery, <ore> vein, Turntable]
        serves: [travel, burial]
        purpose: passage
        door: {kind: open, text: tunnel with bowed props}
        looks:
          - glance: Half the roof lies on the floor. A **rescue tunnel** has been started into the heap, and an iron **pipe** sticks out beside it.
            details:
              - "**Rescue tunnel:** It got six trapped men out, years ago. It would hide as many, and one person can hold it."
              - "**Pipe:** Soup went down it for nine days. A voice at the far end seems to come out of solid rock."
            props: {cover: the heap, container: the rescue tunnel, post: the iron pipe}
            marks: [rubble]
            hiding: [at the end of the rescue tunnel]
          - glance: One **screw jack** holds up a slab the size of a barn door, above a slope of rubble.
            details: ["**Screw jack:** It would lift a gate. The slab stays up for a slow count of three without it (<harm deadly>)."]
            props: {cover: the rubble, post: the screw jack}
            marks: [rubble]
            hiding: [under the slab]
      - name: Refuge
        aka: [refuge chamber, bolt hole, shelter]
        adjoins: [Roof fall, Great stope, Gallery, <ore> vein]
        serves: [rest]
        dead_end: true
        door: {text: clay-sealed door}
        size: [tiny, small, medium]
        purpose: living
        suits: [captives, sleep, store]
        looks:
          - glance: A **barricade** of planks and clay-smeared shirts has been broken through. Behind it, **slates** are set out neatly on a ledge.
            details:
              - "**Barricade:** Ten minutes' work makes it airtight again, and a safe place to sleep."
              - "**Slates:** Last letters from an old accident. The families would give <worth modest> to have them."
            props: {cover: the barricade, small-things: the slates, surface: the ledge}
            marks: [rubble]
            hiding: [in a clay-smeared shirt]
          - glance: Plank bunks surround an iron **ration box**, stencilled FOR EMERGENCY.
            details: ["**Ration box:** The owners' seal is unbroken. It holds bricks, to the right weight."]
            props: {shelving: the bunks, surface: the ration box}
            marks: [bunks]
            hiding: [under the bricks]
      - name: Old men's workings
        aka: [old workings, old diggings, ancient workings]
        adjoins: [<ore> vein, Roof fall, Gallery]
        serves: [travel]
        door: {kind: open, text: ragged breach}
        common: true
        walls: cave
        looks:
          - glance: The miners broke in here on somebody else's burrow, rounded and sooty. **Antler picks** lie in a heap beside a chalk **lamp**.
            details:
              - "**Antler picks:** Thousands of years old, and laid down in good order. They make no ring and strike no spark."
              - "**Lamp:** A thumbprint is baked into its rim. Lit, it shows where rock is about to fall as a darker patch."
            props: {small-things: the antler picks, cover: the heap of picks}
            marks: [bones]
            hiding: [under the heap of picks]
          - glance: The roof drops to a crouch. Sooty **handprints** cover it, and pillars of uncut <ore> hold it up.
            details: ["**Handprints:** The first diggers' warning to leave the pillars alone. Each pillar is worth <worth modest>. The roof can spare one."]
            props: {post: the pillars, cover: the pillars}
            marks: [pillars]
            hiding: [in a crack between two handprints]
      - name: Crystal pocket
        aka: [vug, geode, crystal cave]
        adjoins: [<ore> vein, Great stope, Old men's workings]
        dead_end: true
        door: {kind: open, text: blast hole}
        size: [tiny, small, medium]
        purpose: refined
        walls: cave
        looks:
          - glance: A blast has opened a hollow lined with **crystals** as long as knives. One light becomes a thousand.
            details: ["**Crystals:** A sackful fetches <worth modest>. Anyone who falls or is shoved here takes <harm slight>, and nobody can hide."]
            props: {small-things: the crystals}
            marks: [crystals]
            hiding: [among the longest crystals]
          - glance: White crystal needles fur the walls, and a lost **ladder**, and a lost hat.
            details: ["**Ladder:** Ten feet, and now mostly crystal. It is worth <worth rich> whole, and will bear one climb."]
            props: {small-things: the white needles, post: the ladder}
            marks: [crystals]
            hiding: [under the hat]
      - name: Great stope
        aka: [stope, glory hole, cavern, great chamber]
        adjoins: [Roof fall, <ore> vein, Gallery]
        serves: [meeting, view]
        door: {kind: open, text: timbered crosscut}
        heart: true
        size: [medium, large, vast]
        facts: [huge]
        purpose: hub
        looks:
          - glance: Here the <ore> was richest, and its going has left a cathedral. A **timber lattice** climbs out of sight round one last **pillar**.
            details:
              - "**Timber lattice:** Eight storeys of six-foot cubes. Anyone can climb it, and a fire would empty it in five minutes."
              - "**Pillar:** Nearly all <ore>, worth <worth princely>, and pecked thin by men who each took only a little. It holds up the hill."
            props: {perch: the timber lattice, shelving: the timber lattice, post: the pillar, cover: the pillar}
            marks: [pillars]
            hiding: [high in the timbers]
          - glance: The floor descends in great hewn steps. An **ore bucket** hangs over them on a cable.
            details: ["**Ore bucket:** It crosses the chamber in one round with two aboard, and tips itself at the far side."]
            props: {perch: the top step, container: the ore bucket, surface: the lowest step}
            marks: [steps]
            hiding: [in the ore bucket]
      - name: Last heading
        aka: [heading, deepest face, end of the mine]
        adjoins: [Great stope, Roof fall, Gallery, <ore> vein]
        serves: [work]
        dead_end: true
        door: {kind: open, text: raw new tunnel}
        heart: true
        looks:
          - glance: The rails stop at a **rock face** drilled for a blast that was never fired. **Coats** hang on a spike beside a tool box.
            details:
              - "**Rock face:** Seven holes, charged and tamped. The fuse is good, and deals <harm deadly> to all within <range near>."
              - "**Coats:** Four, with dinner in the pockets. The men were laid off where they stood. One has left his tinderbox."
            props: {surface: the tool box, small-things: the fuse ends}
            marks: [rails]
            hiding: [in a coat lining]
          - glance: The digging stops at a raw rock face, by a barrow and a surveyor's **plumb line**.
            details: ["**Plumb line:** It swings a minute before any fall of rock. The silver bob is worth <worth modest>."]
            props: {container: the barrow, cover: the barrow}
            hiding: [under the barrow]

works:
  - from: Pump room
    to: Flooded level
    cause: "**Pump:** An hour's loud work by two people drains <there>, until the next day."
    effect: "**Drained:** Once the pump in <there> has run, the water is gone, and the tool chest can be dragged out and opened."
  - from: Winding room
    to: Main shaft
    cause: "**Winding gear:** It works the cage in <there>. With the brake off, the cage falls, and whoever is in it."
    effect: "**Winding:** The cage moves only from <there>. Lowered twenty feet, it is a hiding place that nobody can reach, or leave."
  - from: Fan house
    to: Foul drift
    cause: "**Cranking:** Ten minutes at the fan clears the bad air from <there> for an hour."
    effect: "**Fresh air:** The fan in <there> clears the dip for an hour. Cranked backwards, it spreads the gas to head height."
  - from: Ore store
    to: Ore chute
    cause: "**Bucket line:** A hand crank hauls ore buckets through a bore in the rock from <there>, and back. One would hold a small person."
    effect: "**Ore buckets:** They go off on a chain through a bore, when a crank is turned in <there>. Voices carry along it."

doors:
  - {kind: open, text: timbered opening, weight: 5}
  - {kind: door, text: plank air door, weight: 3}
  - {kind: curtain, text: tarred canvas flap, weight: 2}
  - {kind: arch, text: brick-lined arch}
secret_doors:
  - The stacked waste rock here is one stone thick, and sounds it.
  - These lagging boards have no nails. Ore thieves lifted them out every night.
  - A heap of spoil has no dust on it, and is glued to a canvas.
blocked: [tunnel crushed to a slot, drift packed with waste rock, tunnel behind a brick dam]
ways_in:
  - A rusty stream runs out of the hill, and a path climbs beside it between spoil heaps.
  - The owners' notice says CLOSED. The boards that it was nailed to lie in the nettles.
  - The miners' old footpath ends here, at a way in that steams on cold mornings.
locks:
  - door: iron ore gate
    key: Shift captain's key
    text: It is a foot long, and has been used as a hammer.
    force: Digging out the hinge posts takes half an hour, and is heard everywhere.
    to: [Ore store, Assay office]
    at: [Changing room, Lamp room, store]
    found: in the shift captain's old coat
  - door: copper-sheathed door
    key: Shot-firer's key
    text: Bronze, so as to strike no spark.
    force: Picking it needs <check tinker hard>. Iron tools may set off what is inside.
    to: [Powder store]
    at: [Lamp room, Assay office]
    found: on the shot-firer's hook
traps:
  - name: Sawn prop
    at: [Roof fall, Gallery, <ore> vein]
    corridor: true
    tell: Fresh **sawdust** lies at the foot of one prop.
    trigger: A cord at shin height pulls the prop out.
    effect: Failing <save dodge>, the first two take <harm serious> from the roof.
    bypass: Step over, or wedge the prop.
  - name: Covered winze
    at: [Gallery, Old men's workings, Ore chute, Pump room, Fan house]
    corridor: true
    tell: A stretch of **boards** underfoot is furred with white mould.
    trigger: Two people on them at once.
    effect: They drop twenty feet down an old shaft, for <harm serious>.
    bypass: One at a time, along the edge.
  - name: Misfire
    at: [<ore> vein, Last heading, Crystal pocket, Gallery]
    tell: A stub of **fuse** hangs from a hole in the wall, at the height of a torch.
    trigger: A flame within a foot of it.
    effect: It hisses for one round, then deals <harm serious> to all in the open.
    bypass: Wet it, or pull it out.
  - name: Hanging slab
    at: [Roof fall, Great stope, Old men's workings, Ore chute, Miners' shrine]
    tell: A **chalk cross** marks the roof, where grit trickles from a crack.
    trigger: A shout, or a blow on the wall.
    effect: Failing <save dodge>, whoever is beneath takes <harm serious> and is pinned.
    bypass: Whisper, or bring it down with a pole.
vermin:
  - name: Knocker
    at: [<ore> vein, Old men's workings, Roof fall, Crib room, Miners' shrine, Refuge, Crystal pocket]
    plural: Knockers
    number: 1d3+1
    level: 1
    role: skirmisher
    size: small
    attack: little pick
    look: Knee high, grey and bearded, in the working dress of three centuries ago.
    wants: [a share of any food, an end to whistling]
    special: They walk through rock. Fed, they rap a warning before the next trap; mocked, they rap one when there is none.
    doing:
      - <count> **knockers** are sounding the wall with tiny hammers, and shaking their heads.
      - <count> **knockers** stand bareheaded round a lost boot.
    wandering: 1d3+1 **knockers**, heard in the wall, keeping pace.
  - name: Pit rat
    at: [goods, food, animals, rest]
    plural: Pit rats
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: White, nearly blind, and fat on tallow.
    wants: [candles]
    special: They go for lights before flesh. When they all leave a place at once, so should the party.
    doing:
      - <count> **pit rats** are dragging a candle away, like a log.
      - <count> **pit rats** sit up in a row, listening to the rock.
    wandering: 2d4 **pit rats**, all running the other way.
  - name: Pit pony
    at: [Pony stable, Turntable, Winding room]
    room: medium
    unique: true
    level: 2
    role: bystander
    attack: kick
    like: Pony
    look: Blind, shaggy, and still in its collar.
    wants: [the shift to end]
    special: It knows every tunnel, and stops dead before bad air or a bad roof. At the word "home" it walks to daylight.
    doing: [An old **pit pony** stands waiting for someone to load it.]
  - name: Rock borer
    at: [<ore> vein, Ore chute, Great stope, Pick smithy, Pump room]
    room: small
    level: 4
    role: brute
    size: large
    armour: heavy
    moves: [burrow, slow]
    attack: grinding mouth
    look: A ringed grey grub as long as a cart, with a face like a millstone.
    wants: [metal, the purer the better]
    special: It follows whoever carries most metal, and stops to eat whatever is dropped.
    doing:
      - The hind half of a **rock borer** sticks out of the wall, slowly turning.
      - A **rock borer** is eating a length of rail from one end.
    wandering: A **rock borer**, coming out of the floor.
loot:
  - {name: Lump of pure <ore>, at: [Changing room, Crib room, Pick smithy], value: modest, text: "It has a string round it, for smuggling out down a trouser leg.", used: weighing down a lid}
  - {name: Last pay bag, at: [Assay office, Ore store], value: rich, text: "Made up in forty named packets. Most of the families still live nearby, and know what they are owed."}
  - {name: Surveyor's compass, at: [Assay office, Last heading, Refuge], value: modest, text: "Brass, in gimbals. It points at the nearest open shaft, which is how its owner found one."}
  - {name: Presentation shovel, at: [Assay office, Miners' shrine, Winding room], value: modest, text: "Silver, for turning the first sod. It bends if dug with, but counts against anything that fears silver."}
  - {name: Share certificates, at: [Assay office], value: modest, text: "A third of the mine. They are worth twenty times as much once it is safe, and bring its debts with them."}
  - {name: Dowsing fork, at: [<ore> vein, Old men's workings, Changing room], kind: tool, text: "Hazel, bound with wire. It dips towards the largest mass of metal within <range near>, armour included."}
  - {name: Smoke helmet, at: [Fan house, Lamp room, Refuge, Pump room], kind: tool, text: "Leather, with a bladder that holds ten minutes of air. The wearer hears nothing else."}
  - {name: Sounding hammer, at: [Pick smithy, Gallery, Roof fall, Lamp room], kind: tool, text: "A minute's tapping finds any hollow behind a wall, and tells whatever is in it."}
  - {name: Dead man's token, at: [Flooded level, Foul drift, Roof fall, Great stope], kind: cursed, value: trifle, text: "Its carrier is woken at five each morning by a hand on the shoulder, until it is hung up at the pithead."}
