name: Sewer
about: Brick drains, sluices and forgotten cellars under a town.
aka: [sewerage, drain, storm drain, culvert, cloaca, undercity, sewer tunnel, sewage works, cesspit, under the streets]
themes: [dungeon, city]
traits: [underground, indoors]
occupants: [rat-folk, smugglers, cultists, bandits, fish-folk, goblins]

form: dug
motif: sewer
walls: built
words: {place: the sewer, ground: the walkway, way: drain, outside: the street, folk: flushers}
names: [the Long Gullet, Old Sweetwater, Alderman's Gift, the Nethers, Blackbrook, Low Parish]
was:
  - <site-name> was a trout stream, then a ditch, then a scandal. Then it was bricked over, and <town> stopped thinking about it.
  - After the fever year, <town> spent ten years' taxes on <site-name>. The only complete plan was buried with its builder.
deserted: The flushers have refused to go down since the spring.
throughout: Dark, warm and dripping, with brick underfoot and overhead. The stink hides all other smells. Carts can be heard in the streets above, and nobody there can hear a shout.
qualifiers: [Old, New, Tanners', Butchers', High, Low]

zones:
  - name: Under the streets
    about: The small drains, and the rooms where the flushers kept their gear.
    share: 3
    places:
      - name: Manhole shaft
        aka: [manhole, access shaft, street grate, entrance]
        serves: [travel]
        entrance: true
        door: {kind: ladder, text: manhole ladder}
        size: [tiny, small, medium]
        purpose: passage
        suits: [watch]
        looks:
          - glance: Iron **rungs** come down from a lid in the street, to a brick landing. A **chain** hangs across the channel.
            details:
              - "**Rungs:** The ninth turns in its sockets. A climber in a hurry must make <save dodge> or take <harm slight>."
              - "**Chain:** For catching flushers who have been swept away. It unhooks, and is twenty feet long."
            props: {post: the rungs, surface: the landing, water: the channel}
            marks: [channel]
            hiding: [behind the loose rung]
          - glance: Beside the manhole ladder, light falls from a street **grating** onto a ledge, and a drift of dropped things.
            details: ["**Grating:** Too narrow for more than an arm. A note pushed through is found within the hour, by a passer-by."]
            props: {perch: the ledge, small-things: the dropped things}
            marks: [channel]
            hiding: [under the drift]
      - name: Outfall
        aka: [outlet, river gate, water gate]
        serves: [travel, water]
        entrance: true
        door: {kind: arch, text: outfall arch}
        size: [medium, large, vast]
        purpose: hub
        suits: [watch]
        looks:
          - glance: An iron **tide flap** hangs in an arch, over a bank of mud and mooring posts. A **tide table** is painted beside it.
            details:
              - "**Tide flap:** It weighs a ton, and the river holds it shut for three hours in every twelve. Propped open, it lets the river in."
              - "**Tide table:** The next high water is in <1d5+1> hours."
            props: {post: the mooring posts, water: the outflow, cover: the tide flap}
            marks: [channel]
            hiding: [sunk by the third post]
          - glance: The flow pours out to the river between **bars**, beside a slimy stair.
            details: ["**Bars:** Two are painted wood, and lift out. The gap just fits a keg, or a person."]
            props: {post: the bars, water: the outflow, perch: the stair}
            marks: [channel, steps]
            hiding: [on a cord tied to the bars]
      - name: Flushers' hut
        aka: [mess room, bothy, sewermen's room, lobby]
        adjoins: [Manhole shaft, Outfall, Branch drain]
        serves: [rest, food]
        door: {text: tarred door}
        dead_end: true
        must: true
        size: [tiny, small, medium]
        purpose: living
        suits: [eat, sleep, watch]
        looks:
          - tone: wry
            glance: Thigh **boots** hang over a stove and a scrubbed table. The room is spotless, and there is a **notice**.
            details:
              - "**Boots:** Four pairs, nailed for grip. Their wearers never slip here, and can be heard a room away."
              - "**Notice:** WIPE YOUR FEET. Below is the gang's league table for best find, led for six years by \"a bishop (live)\"."
            props: {hearth: the stove, surface: the table, small-things: the boots}
            marks: [stove, table]
            hiding: [in the tea caddy]
          - glance: A **rain bell** hangs on a wire, above lockers and a stove.
            details: ["**Rain bell:** A float in the street gutter rings it. Ten minutes later every channel runs chest deep, for an hour."]
            props: {shelving: the lockers, hearth: the stove}
            marks: [lockers, stove]
            hiding: [behind the last locker]
      - name: Tool store
        aka: [store, storeroom, rod store]
        adjoins: [Flushers' hut, Branch drain]
        serves: [goods]
        door: {text: rusty iron door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [store, captives]
        looks:
          - glance: Jointed **rods** fill a rack, beside a wooden **ball** as high as a man's chest.
            details:
              - "**Rods:** They screw together to sixty feet, go round corners, and take a hook, a brush or a lamp."
              - "**Ball:** For scouring drains. It fits the smaller ones exactly, and with water behind it deals <harm serious>."
            props: {cover: the wooden ball, small-things: the rods}
            marks: [racks]
            hiding: [behind the ball]
          - glance: Kegs of **quicklime** are stacked among shovels, by a barrow.
            details: ["**Quicklime:** A thrown handful blinds those who fail <save dodge>. A keg tipped in water boils it for a minute (<harm serious>)."]
            props: {container: the barrow, cover: the kegs, surface: the kegs}
            marks: [barrels, cart]
            hiding: [in an empty keg]
      - name: Broken cellar
        aka: [cellar, wine cellar, basement]
        adjoins: [Branch drain]
        serves: [goods]
        door: {kind: open, text: hole in the brickwork}
        dead_end: true
        size: [small, medium, large]
        purpose: living
        suits: [store, sleep]
        looks:
          - tone: wry
            glance: The sewer has eaten into somebody's cellar. **Wine racks** lean over the gap, and **stairs** rise to a bricked-up arch.
            details:
              - "**Wine racks:** Twelve bottles, worth <worth modest>. The damp has got in, and experts now find them remarkably complex."
              - "**Stairs:** They go nowhere, but the top step is dry, and out of sight from the floor."
            props: {shelving: the wine racks, perch: the stairs, small-things: the bottles}
            marks: [shelves, steps, rubble]
            hiding: [behind the lowest rack]
          - glance: Mouldy furniture is stacked in a breached cellar, under a **coal chute**.
            details: ["**Coal chute:** Too narrow for shoulders, and jammed. A prod brings down half a ton (<harm serious>)."]
            props: {container: the wardrobe, cover: the stacked furniture, surface: the old table}
            marks: [wardrobe, table, rubble]
            hiding: [in a drawer]
      - name: Screen chamber
        aka: [grating, grille, strainer, trash rack]
        adjoins: [Outfall, Branch drain]
        serves: [work, water]
        door: {kind: arch, text: dripping brick arch}
        size: [small, medium, large]
        suits: [store]
        looks:
          - glance: The flow combs through a tall iron **screen**. A long **rake** leans by bins of what it has caught.
            details:
              - "**Screen:** Clear it all at once, and waders must make <save brace> or be pinned to it by the rush."
              - "**Rake:** Ten minutes' work brings up <worth trifle>, or whatever the party last lost down here."
            props: {post: the screen, container: the bins, water: the flow}
            marks: [channel, crates]
            hiding: [in a jar tied to the screen]
          - glance: Iron bars strain the flow, and what they catch is set out on shelves. One shelf is all **keys**.
            details: ["**Keys:** Four hundred, dropped down gratings. Given an hour, one fits any common lock in <town>."]
            props: {shelving: the shelves, small-things: the keys, post: the bars}
            marks: [shelves, channel]
            hiding: [in a child's shoe]
      - name: Branch drain
        aka: [drain, pipe, culvert, tunnel, passage]
        adjoins: [Manhole shaft, Outfall]
        serves: [travel]
        door: {kind: open, text: round pipe mouth}
        must: true
        suits: [watch]
        common: true
        purpose: passage
        facts: [long]
        looks:
          - glance: An egg-shaped drain runs under a row of **house pipes**, each with an enamel **number**.
            details:
              - "**House pipes:** A gurgle gives a round's warning. One comes from a laundry, and scalds (<harm slight>)."
              - "**Number:** They match the doors above, so nobody who can count is ever lost."
            props: {post: the house pipes}
            marks: [channel]
            hiding: [up a dry pipe]
          - glance: A narrow drain runs beside an iron **handrail**. Everything else is furred with slime.
            details: ["**Handrail:** Fighters who do not keep one hand on it must make <save dodge> after a miss, or fall."]
            props: {post: the handrail}
            marks: [channel]
            hiding: [behind a loose brick]
  - name: The mains
    about: Where the town's drains gather, and the flow is penned, strained and sent on.
    share: 4
    places:
      - name: Main sewer
        aka: [trunk sewer, great drain, main drain, channel]
        size: [medium, large, vast]
        facts: [long]
        adjoins: [Branch drain, Screen chamber]
        serves: [travel, water]
        door: {kind: arch, text: wide brick arch}
        must: true
        common: true
        purpose: passage
        looks:
          - glance: A brown river slides between narrow **walkways**, under a fine brick vault. A **punt** is chained to a ring.
            details:
              - "**Walkways:** Single file. A person shoved must make <save brace> or go in, and can be tracked by smell for a day."
              - "**Punt:** It carries four, and goes downstream as fast as a runner."
            props: {water: the channel, container: the punt, post: the mooring ring}
            marks: [channel]
            hiding: [under the punt's seat]
          - glance: A **plank** crosses the channel between two buttresses.
            details: ["**Plank:** It is hinged, and a cord lifts it from either side. The channel is ten feet wide, and chin deep."]
            props: {water: the channel, cover: the buttresses, post: the plank's cord}
            marks: [channel]
            hiding: [lashed under the plank]
      - name: Junction
        aka: [confluence, crossing, junction chamber]
        adjoins: [Main sewer, Branch drain]
        serves: [travel, meeting]
        door: {kind: arch, text: wide brick arch}
        must: true
        size: [medium, large, vast]
        purpose: hub
        suits: [watch, eat]
        looks:
          - glance: Three **streams** pour from pipes under a dome, one red, one blue and one steaming. An iron **gallery** runs round above.
            details:
              - "**Streams:** From the shambles, the dyers' and the baths. The blue stains for a month, and the red draws every hungry thing down here to whoever waded it."
              - "**Gallery:** Those on it have <edge>. It hangs from four bolts, and one is already out."
            props: {perch: the iron gallery, water: the meeting streams, post: the gallery's stays}
            marks: [channel, gallery]
            hiding: [under the gallery's floor]
          - glance: Channels part round a brick island, with a **signpost**.
            details: ["**Signpost:** It gives the streets overhead. It turns in its socket, and would send any follower the wrong way."]
            props: {surface: the brick island, post: the signpost, water: the channels}
            marks: [channel]
            hiding: [under the signpost]
      - name: Sluice room
        aka: [sluice, penstock, floodgate, valve room]
        adjoins: [Main sewer, Junction]
        serves: [work, water]
        door: {kind: arch, text: grooved brick arch}
        must: true
        size: [small, medium, large]
        suits: [watch]
        looks:
          - glance: An oak **gate** holds back a wall of water, and squirts at the seams. Its **wheel** stands on a platform.
            details:
              - "**Gate:** Five minutes with an axe would finish it, and the axeman (<harm deadly>)."
              - "**Wheel:** It takes two people, or one with <check force>. The pawl clacks loudly enough to bring company."
            props: {perch: the platform, post: the wheel, water: the penned water}
            marks: [machinery, channel]
            hiding: [in the grease box]
          - glance: A row of iron **counterweights** hangs over the sluice gear.
            details: ["**Counterweights:** Each is held by one pin, within reach of the platform. A dropped weight deals <harm serious>."]
            props: {perch: the platform, post: the sluice gear, cover: the sluice gear}
            marks: [machinery, channel]
            hiding: [on top of a counterweight]
      - name: Settling tank
        aka: [tank, cesspit, cesspool, silt trap]
        adjoins: [Sluice room, Junction, Main sewer]
        serves: [water, growing]
        door: {kind: arch, text: silted arch}
        dead_end: true
        size: [medium, large, vast]
        looks:
          - glance: A **crust** covers the tank, firm enough to have grown toadstools. A **dredge bucket** hangs from a jib.
            details:
              - "**Crust:** It looks like floor, and bears a child. Beneath is eight feet of cold soup."
              - "**Dredge bucket:** It swings two people across. Each ten minutes' dredging wins <worth trifle> in coins and teeth."
            props: {container: the dredge bucket, post: the jib, small-things: the toadstools}
            marks: [pool, fungi]
            hiding: [in a bladder moored under the crust]
          - glance: "**Tomato plants** grow white and tall in a tank full of silt, behind a low wall."
            details: ["**Tomato plants:** They root only where the silt is firm. Elsewhere a walker sinks to the waist."]
            props: {cover: the low wall, small-things: the pale tomatoes}
            marks: [plants, pool]
            hiding: [among the roots]
      - name: Fat choke
        aka: [blockage, fatberg, grease trap]
        adjoins: [Junction, Main sewer]
        serves: [goods]
        door: {kind: open, text: greasy pipe mouth}
        dead_end: true
        size: [small, medium, large]
        facts: [flammable]
        looks:
          - tone: wry
            glance: A grey cliff of **fat** all but fills the vault. A **tunnel** has been dug through it with spades.
            details:
              - "**Fat:** Forty years of dinners, in layers. The flushers call it the Alderman, since it sits all day and nothing gets past it. Lit, it burns for a week."
              - "**Tunnel:** It closes an inch an hour. A passer comes out too slippery to be held."
            props: {cover: the cliff of fat, container: the spade-cut tunnel}
            marks: [rubble]
            hiding: [an arm's length into the fat]
          - glance: Banks of hard **grease** line the walls, stuck with rags and spoons.
            details: ["**Grease:** A lump on a stick burns for an hour. A bucketful makes ten feet of floor impossible to stand on."]
            props: {cover: the banks of grease, small-things: the spoons}
            marks: [rubble]
            hiding: [behind a slab of grease]
      - name: Scavengers' camp
        aka: [toshers' camp, camp, den, hideout]
        adjoins: [Junction, Main sewer]
        serves: [rest, food]
        door: {kind: curtain, text: sacking flap}
        dead_end: true
        size: [small, medium, large]
        purpose: living
        suits: [sleep, eat, store]
        looks:
          - glance: Huts made of doors stand on a dry shelf, round a brazier. **Sieves** hang by a long **hoe**.
            details:
              - "**Sieves:** The finest has a map scratched on its rim, of three cracks where coins collect. The nearest is in this room (<worth modest>)."
              - "**Hoe:** Eight feet, for testing mud and for hauling oneself out of it."
            props: {container: the huts, hearth: the brazier, small-things: the sieves}
            facts: [huge]
            marks: [bed, braziers]
            hiding: [under a hut's doormat]
          - glance: Scavengers' hammocks hang high above a fireplace, each on a cord threaded with **bottle necks**.
            details: ["**Bottle necks:** Rats cannot pass them. A night in a hammock is safe from vermin, and from floods."]
            props: {perch: the hammocks, hearth: the fireplace, small-things: the bottle necks}
            marks: [hammocks, hearth]
            hiding: [in a hammock]
      - name: Pump house
        aka: [pump room, pumps, pumping station]
        adjoins: [Sluice room, Junction, Main sewer]
        serves: [work]
        door: {text: green iron door}
        dead_end: true
        size: [medium, large, vast]
        suits: [captives, sleep]
        looks:
          - tone: wry
            glance: A **treadwheel** drives a pump painted like a fairground, all lilies and gilt. A **plaque** is let into the wall.
            details:
              - "**Treadwheel:** It bolts from outside. Once it is turning, those in it must keep up or take <harm slight> each round."
              - "**Plaque:** OPENED BY THE DUKE, FROM A DISTANCE. It is silver, and worth <worth modest>."
            props: {container: the treadwheel, perch: the pump beam, post: the pump rods}
            marks: [machinery]
            hiding: [behind the plaque]
          - glance: A great pump **beam** tilts over a capstan.
            details: ["**Beam:** One end lifts a rider to the roof, while the other crushes whatever is under it (<harm serious>)."]
            props: {perch: the beam, post: the capstan, cover: the pump barrel}
            marks: [machinery, capstan]
            hiding: [inside a capped pipe]
      - name: Stink pipe
        aka: [vent, air shaft, vent shaft]
        adjoins: [Junction, Main sewer]
        serves: [work]
        door: {text: leather stink door}
        dead_end: true
        size: [tiny, small]
        looks:
          - glance: A **fire basket** hangs on a chain under a tall flue. **Cages** for mice hang beside it.
            details:
              - "**Fire basket:** Its smoke comes out of a statue in the market, at the nose. It unhooks, and can be swung for <blow slight>."
              - "**Cages:** One mouse is alive. It falls off its wheel a minute before the air turns bad."
            props: {hearth: the fire basket, post: the chain, small-things: the mouse cages}
            marks: [braziers]
            hiding: [on a ledge in the flue]
          - glance: Clean **air** falls down a flue onto a grate and a worn seat.
            details: ["**Air:** Ten minutes here ends any sickness from the fumes. The seat is polished by flushers, who left tobacco under it."]
            props: {hearth: the grate, surface: the seat}
            marks: [hearth, benches]
            hiding: [under the seat]
      - name: Gas pocket
        aka: [dead end, foul drain, blind drain]
        adjoins: [Junction, Main sewer]
        serves: [water]
        door: {kind: arch, text: red-daubed arch}
        dead_end: true
        size: [tiny, small, medium]
        facts: [deadly]
        looks:
          - glance: "**Bubbles** swell and burst in the sludge, beyond a barrier. A **flusher** lies face down, with his lamp beside him."
            details:
              - "**Bubbles:** A bare flame here deals <harm serious> to all. Each minute's breathing needs <save endure> against fainting."
              - "**Flusher:** Dead a year. The brass badge on his arm earns <worth trifle> from the parish, and a pension for his widow."
            props: {post: the barrier}
            marks: [channel, bones]
            hiding: [in the flusher's boot]
          - glance: Every **brass fitting** on the pipes has turned black.
            details: ["**Brass fitting:** Gas did it, and does the same to coins in a round. A bare flame here deals <harm serious> to all."]
            props: {post: the pipes}
            marks: [channel]
            hiding: [behind the pipes]
  - name: The old drains
    about: What the builders found already here, and put to use for storm water.
    share: 3
    places:
      - name: Old culvert
        aka: [ancient drain, stone drain]
        facts: [long]
        adjoins: [Junction, Main sewer]
        serves: [travel]
        door: {kind: arch, text: worn stone arch}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: Brick gives way to huge old stones. **Flood marks** are cut beside a ledge.
            details: ["**Flood marks:** Each has its year. The ledge is above them all, and holds four people out of sight."]
            props: {perch: the ledge, water: the channel}
            marks: [channel]
            hiding: [at the back of the ledge]
          - glance: The first town's drain is roofed with gravestones. One rests on a flusher's **screw jack**.
            details: ["**Screw jack:** It lifts two tons. Taken out, it lets down the stone a minute later (<harm serious>)."]
            props: {post: the screw jack, water: the channel}
            marks: [channel]
            hiding: [on top of the propped stone]
      - name: Buried street
        aka: [old street, lost street, sunken street]
        adjoins: [Old culvert]
        serves: [meeting, rest]
        door: {kind: arch, text: old town gateway}
        size: [medium, large, vast]
        purpose: hub
        suits: [sleep, store, eat]
        looks:
          - glance: "**Shop fronts** line a cobbled lane, roofed over when the town was raised. A **street lamp** stands by a horse trough."
            details:
              - "**Shop fronts:** A chandler's, a cutler's and a pawnshop. Any common piece of gear is here on 3 in 6, a century out of fashion."
              - "**Street lamp:** It has an hour's oil, and lights the whole lane. From the shops one can then see without being seen."
            props: {cover: the shop fronts, post: the street lamp, container: the horse trough, surface: the shop counter}
            marks: [counter, tub]
            hiding: [under a doorstep]
          - glance: An old humpbacked **bridge** and a few yards of cobbled street stand in the dark, toll booth and all.
            details: ["**Bridge:** The brickwork was built round it. One person can hold the crown against any number, and two can hide under the arch."]
            props: {perch: the bridge, container: the toll booth, water: the channel}
            marks: [channel, steps]
            hiding: [in the toll box]
      - name: Drain shrine
        aka: [shrine, chapel, flushers' shrine]
        adjoins: [Buried street, Old culvert]
        serves: [worship]
        door: {kind: arch, text: little stone arch}
        dead_end: true
        size: [tiny, small]
        purpose: refined
        looks:
          - glance: A little **goddess** stands in a niche, with a broom. Her shelf is covered in **wedding rings**.
            details:
              - "**Goddess:** Older than any temple above. A coin given to her floats, and drifts ahead towards the nearest way out."
              - "**Wedding rings:** The flushers give her all that they find: <worth modest>. Water rises an inch round a thief, wherever they stand."
            props: {surface: the shelf, small-things: the wedding rings}
            marks: [statue, altar]
            hiding: [behind the goddess]
          - glance: One clean **spring** runs from a goddess's carved mouth into a basin.
            details: ["**Spring:** The stream that all this once was. Washing a wound here within the hour prevents sewer fever."]
            props: {water: the basin}
            marks: [pool]
            hiding: [inside the carved mouth]
      - name: Plague pit
        aka: [burial pit, bone wash, charnel]
        adjoins: [Buried street, Old culvert]
        serves: [burial]
        door: {kind: open, text: burst wall}
        dead_end: true
        size: [small, medium, large]
        suits: [captives]
        looks:
          - glance: The wall has burst, and **coffins** jut from the clay in tiers. White **lime** oozes between them.
            details:
              - "**Coffins:** They climb like steps, and float like boats. One holds only bricks, and a note of apology."
              - "**Lime:** The shapes in it have their rings on: <worth modest>, and <harm slight> for each hand put in."
            props: {shelving: the jutting coffins, container: the lowest coffin}
            marks: [tomb, bones]
            hiding: [in a child's coffin]
          - glance: "**Bones** have washed into a bank against a row of stakes."
            details: ["**Bones:** A beaked mask lies among them. Its herbs are still good, and the wearer is proof against gas and stench."]
            props: {post: the stakes, cover: the bank of bones, small-things: the bones}
            marks: [bones, channel]
            hiding: [inside a skull]
      - name: Siphon
        aka: [sump, flooded drain, dip]
        facts: [flooded, narrow]
        adjoins: [Old culvert, Great cistern]
        serves: [water, travel]
        door: {kind: open, text: slimy steps}
        size: [tiny, small, medium]
        purpose: passage
        looks:
          - glance: The vault dips almost to the **water**. A **chain** runs along under the surface, from a ring.
            details:
              - "**Water:** Neck deep, with six inches of air. No flame can be carried through except in the teeth."
              - "**Chain:** It drags a scouring bucket, which has collected <worth modest> and an eel."
            props: {water: the dark water, post: the ring}
            marks: [water]
            hiding: [in the scouring bucket]
          - glance: Chest-deep water turns slowly round a **pipe** with a bell mouth.
            details: ["**Pipe:** It gulps every ten minutes. Waders must make <save brace> or be held under for three rounds."]
            props: {water: the turning water, post: the pipe}
            marks: [water]
            hiding: [wired inside the pipe]
      - name: Great cistern
        aka: [cistern, reservoir, storm tank]
        adjoins: [Siphon, Old culvert]
        serves: [water]
        door: {kind: arch, text: stepped arch}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: "**Columns** stand in their own reflections, round a brick landing. A **causeway** shows just under the surface."
            details:
              - "**Columns:** Taken from older temples. One stands on a stone head, upside down, with eyes of jet (<worth modest>)."
              - "**Causeway:** It zigzags. Those who know it seem to walk on water, and those who chase them go in over their heads."
            props: {post: the columns, cover: the columns, water: the cistern, surface: the landing}
            marks: [pool, pillars]
            hiding: [in the stone head's ear]
          - glance: A **raft** of barrels is moored among the pillars of a great tank.
            details: ["**Raft:** It bears eight. Each barrel has a bung on top, and pulling any two tips it over."]
            props: {surface: the raft, post: the pillars, water: the tank}
            marks: [pool, pillars, barrels]
            hiding: [in a barrel of the raft]
      - name: Great weir
        aka: [weir, overflow, cascade, drop shaft]
        adjoins: [Great cistern, Old culvert]
        serves: [water, view]
        door: {kind: arch, text: roaring arch}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: Storm water goes over a stepped **weir**, beneath a **gantry**.
            details:
              - "**Weir:** The roar drowns all speech. A fighter knocked down on it slides a step each round, and off the fifth takes <harm serious>."
              - "**Gantry:** It runs on rails, and a good push sends it across the chamber with all aboard."
            props: {perch: the gantry, water: the weir pool, post: the gantry's legs}
            marks: [channel, steps, gallery]
            hiding: [behind the falling water]
          - glance: The flow spills over a weir and winds down a great brick **funnel**, ringed by a railed ledge.
            details: ["**Funnel:** Whatever falls in goes round three times, a round each, within reach of a pole. Then it goes to the river."]
            props: {post: the railing, water: the whirlpool, perch: the ledge}
            marks: [pit, channel]
            hiding: [hung below the ledge]

works:
  - from: Sluice room
    to: Main sewer
    cause: "**Flush:** Opening the gate sends a wave through a culvert, and down <there> a minute later. It takes an hour to refill."
    effect: "**Wave:** A wind comes first, when the gate is opened in <there>. All who are not holding on must make <save brace> or be swept a room away, taking <harm slight>."
  - from: Pump house
    to: Siphon
    cause: "**Pumping:** A long suction pipe runs to <there>. Half an hour's work by two drains it for as long again."
    effect: "**Drained:** While the pump in <there> has the better of it, this is a dry walk, past a strongbox in the silt (<worth rich>)."
  - from: Stink pipe
    to: Gas pocket
    cause: "**Updraught:** A fire kept here for ten minutes draws the gas along a flue from <there>, and clears it for an hour."
    effect: "**Vent:** A fire in <there> clears the air here for an hour."
  - from: Screen chamber
    to: Junction
    cause: "**Stop boards:** Dropped into their slots, they back the water up, and flood <there> waist deep in twenty minutes."
    effect: "**Tidemark:** With the boards down in <there>, water rises to it, waist high. Whatever lives on the floor must move."

doors:
  - {kind: arch, text: dripping brick arch, weight: 4}
  - {kind: open, text: round pipe mouth, weight: 3}
  - {kind: door, text: rusty iron door, weight: 2}
secret_doors:
  - One pipe is dry, and has a handle inside. The brickwork round it swings.
  - The slime on this wall is paint. Rats run along the foot of it and vanish.
  - The tidemark steps down an inch across a patch of bricks, which are set in an iron frame.
blocked:
  - drain silted to the crown
  - culvert plugged with roots and rag
  - tunnel cut by the footings of a new house
ways_in:
  - Behind the fish market is an alley where snow never lies. The flushers' way in is at the end.
  - Bootprints lead along the quay, to where the smell comes from.
  - A board by the river says NO ADMITTANCE EXCEPT ON BUSINESS. Somebody has added the obvious joke.
locks:
  - door: iron flood gate
    key: Ganger's key
    text: A yard of iron with a square socket, which also lifts any manhole.
    force: The rust gives to <check force hard>, with a shriek.
    to: [Pump house, Tool store]
    at: [Flushers' hut, Sluice room, store]
    found: on two nails under the ganger's name
  - door: iron hatch
    key: Inspector's key
    text: Brass, and quite unworn.
    force: Drilling out the lock takes half an hour.
    to: [Broken cellar, Drain shrine, Plague pit]
    at: [Flushers' hut, Scavengers' camp, Screen chamber, store]
    found: in a case that the inspector left on his only visit
traps:
  - name: Missing grate
    at: [Branch drain, Old culvert, Screen chamber, Sluice room, Junction]
    corridor: true
    tell: A small **whirlpool** dimples a puddle that covers the way.
    trigger: Wading over it.
    effect: Failing <save dodge>, the first in line drops down a shaft, takes <harm slight>, and loses what they held.
    bypass: Probe ahead with a pole.
  - name: Roof gas
    at: [Fat choke, Settling tank, Plague pit, Old culvert]
    corridor: true
    tell: A **smear** of soot runs along the crown of the vault, over singed cobwebs.
    trigger: A flame held above the head.
    effect: The air lights, dealing <harm serious> to all who are standing.
    bypass: Carry lights at the knee.
  - name: Tanners' pipe
    at: [Branch drain, Main sewer, Junction]
    corridor: true
    tell: The **brickwork** under one pipe is eaten white.
    trigger: Treading on the flap chain beneath it.
    effect: Failing <save dodge>, the walker takes <harm slight>, and one strap or rope parts.
    bypass: Keep to the far side. A jarful eats through a lock.
  - name: Rat-catcher's gin
    at: [Broken cellar, Tool store, Buried street, Pump house]
    tell: A whole **cheese** sits on a drift of wet straw.
    trigger: Stepping in the straw.
    effect: Iron jaws deal <harm serious>, and hold until two people open them.
    bypass: Spring it with a stick. The cheese is poisoned.
vermin:
  - name: Sewer rat
    at: [Broken cellar, Screen chamber, Plague pit, Tool store, Buried street, Fat choke]
    plural: Sewer rats
    number: 2d6
    level: 0
    role: minion
    size: small
    moves: [swim]
    attack: bite
    like: Giant Rat
    look: Sleek, wet, and as big as terriers.
    wants: [anything that has stopped moving]
    special: The bitten must make <save endure> or have sewer fever by morning. They climb ten minutes before a flood.
    doing:
      - <count> **sewer rats** are passing an egg along, paw to paw.
      - <count> **sewer rats** watch from a pipe, in tiers.
    wandering: 2d6 **sewer rats**, making for higher ground.
  - name: White crocodile
    at: [Main sewer, Great cistern, Siphon, Settling tank, Great weir]
    room: small
    unique: true
    level: 4
    role: brute
    size: large
    armour: light
    moves: [swim]
    attack: jaws
    like: Crocodile
    look: Fourteen feet long, with a tiny jewelled collar round one toe.
    wants: [meat, to be scratched under the chin]
    special: "It drags its catch under and rolls. It was a child's pet, and lets go on hearing the name on the collar: Button."
    doing:
      - A **white crocodile** lies still, with rubbish collecting against it.
      - A **white crocodile** is gaping under a warm pipe.
    wandering: A **white crocodile**, drifting like a door.
  - name: Sewer hog
    at: [Branch drain, Junction, Buried street, Fat choke]
    plural: Sewer hogs
    number: 1d3+1
    level: 2
    role: brute
    attack: tusks
    like: Boar
    look: Black and bristling, from a sow that fell in fifty years ago.
    wants: [peelings]
    special: They charge in a straight line, and cannot turn in a drain. They will never go downstream.
    doing:
      - <count> **sewer hogs** are waiting under a kitchen pipe.
      - <count> **sewer hogs** lie in the warm, steaming.
    wandering: 1d3+1 **sewer hogs**, wall to wall.
  - name: Creeping grease
    at: [Fat choke, Settling tank, Screen chamber, Stink pipe, Pump house]
    level: 3
    role: brute
    moves: [slow, swim]
    attack: smothering fold
    like: Gray Ooze
    look: A grey slab with spoons in it, which was not there before.
    wants: [warmth]
    special: Blades stick in it. It flees soap, and fire deals it double harm but fills the place with smoke.
    doing:
      - A slab of **creeping grease** is folding itself over a dead cat.
      - A slab of **creeping grease** sags from the roof.
    wandering: A slab of **creeping grease**, coming against the current.
loot:
  - name: Coin clot
    at: [Settling tank, Siphon, Great weir]
    value: rich
    text: Two centuries of dropped money, rusted into a ball as big as a head. Scavengers dream of finding it, and will know who did.
  - name: Silver spoons
    at: [Scavengers' camp, Flushers' hut, Tool store]
    value: modest
    used: in use as wedges
    text: Thirty, all with one crest, and all lost down the same sink.
  - name: Magistrate's seal
    at: [Settling tank, Fat choke, Drain shrine]
    value: rich
    text: Its loss was never reported. Whatever it stamps is law until somebody checks.
  - name: Gold teeth
    at: [Screen chamber, Flushers' hut, Scavengers' camp]
    value: modest
    tone: wry
    text: A full upper set, lost during a speech. The owner has been thought a deep and silent man ever since.
  - name: Bundle of letters
    at: [Screen chamber, Sluice room, Broken cellar]
    value: modest
    text: Love letters, weighted, but they lodged. Either writer would pay to have them sunk properly.
  - name: Gauze lantern
    at: [Tool store, Flushers' hut, Stink pipe]
    kind: tool
    text: It is safe in gas, and burns blue to say so.
  - name: Flusher's hook
    at: [Tool store, Sluice room, Pump house]
    kind: tool
    text: Twelve feet of ash. It lifts gratings, finds holes, and takes a swimmer by the belt.
  - name: Pomander
    at: [Plague pit, Pump house, Buried street]
    kind: tool
    text: Its wearer has <edge> against fumes, and cannot smell anything coming.
  - name: Drowned purse
    at: [Siphon, Great cistern, Drain shrine]
    kind: cursed
    value: modest
    text: It never dries. Every drain that its carrier passes says their name, until the coins are given to a beggar.
