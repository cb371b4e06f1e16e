name: Prison
about: Gates, wards and cells, each deeper than the last.
aka: [jail, gaol, jailhouse, penitentiary, lockup, lock-up, bridewell, oubliette, debtors' prison, cell block, house of correction, bastille]
themes: [dungeon, city]
traits: [underground, indoors]
occupants: [soldiers, bandits, ghosts, undead, cultists, rat-folk]

form: dug
walls: built
words: {place: the prison, ground: the floor, way: passage, outside: the open air, folk: prisoners}
names: [Little Ease, Coldbath, the Long Wait, Mercy Gate, the Stone Jug, Nevermore Yard]
was:
  - <site-name> was cut into the rock to save on walls. Debtors were lodged at the front, felons behind them, and at the very back people who had been right too early.
  - <site-name> was built to hold sixty until their trials. It has held six hundred, and the trials were often forgotten.
deserted: It was closed years ago, and its turnkeys and prisoners went their ways.
throughout: Cold, dim and limewashed, with a smell of wet straw. Hinges and bolts are all on the keepers' side. A slammed gate is heard from end to end.
qualifiers: [Debtors', Felons', Women's, Lower, Old, New]

zones:
  - name: The keepers' side
    about: Where prisoners were signed in, and the turnkeys ate and slept.
    share: 3
    places:
      - name: Prison gate
        aka: [gate, gatehouse, sally port, entrance]
        serves: [travel]
        entrance: true
        door: {kind: double-door, text: outer gate}
        purpose: passage
        suits: [watch]
        looks:
          - glance: Two sets of **bars** make a pen, overlooked by a turnkey's box. A **hand stamp** hangs on a string.
            details:
              - "**Bars:** They are geared so that one gate shuts as the other opens. A crank in the box stops both halfway."
              - "**Hand stamp:** Visitors were marked in violet, and nobody unmarked was let out. The ink is good, and comes off with sweat."
            props: {container: the turnkey's box, post: the bars, cover: the turnkey's box}
            marks: [cage]
            hiding: [under the turnkey's stool]
          - glance: A black **prison van** stands inside the gate, beside a mounting block.
            details: ["**Prison van:** Six cupboards, each bolted from outside. It rolls, and is proof against arrows."]
            props: {container: the prison van, cover: the prison van, perch: the van's roof}
            facts: [huge]
            marks: [cart]
            hiding: [under the driver's seat]
      - name: Visiting room
        aka: [parlour, grate, visitors' room]
        serves: [travel, meeting]
        entrance: true
        size: [small, medium, large]
        suits: [watch, eat]
        looks:
          - tone: wry
            glance: A double **grille** runs along a counter. **Rules** for gifts are painted above a spike for testing cakes.
            details:
              - "**Grille:** One bar has been kissed thin over the years, and would give to <check force easy>."
              - "**Rules:** NO FILES, ROPES, KEYS OR LADDERS. Added below, in different years: NO FERRETS. NO TWINS. A real file hangs beneath, to show what is meant."
            props: {surface: the counter, post: the grille, cover: the counter}
            marks: [counter, cage]
            hiding: [in a stale cake]
          - glance: A **turning box** is set in a barred counter, for parcels.
            details: ["**Turning box:** A child would fit. Its false floor holds a lockpick, and a note: \"Not before Thursday.\""]
            props: {surface: the counter, post: the bars, small-things: the parcels}
            marks: [counter]
            hiding: [under the box's floor]
      - name: Receiving hall
        aka: [admissions, booking hall, front hall]
        adjoins: [Prison gate, Visiting room]
        serves: [travel, records]
        door: {text: barred gate}
        must: true
        purpose: hub
        suits: [watch]
        looks:
          - glance: A high desk faces a **measuring post**, and a bench with rings in it.
            details: ["**Measuring post:** New prisoners were described here. Its neck clamp snaps shut on whoever is backed against it."]
            props: {surface: the high desk, post: the measuring post, cover: the high desk}
            marks: [desk, benches]
            hiding: [under the desk lid]
          - glance: Painted **lines** fan out across the floor from a clerk's counter.
            details: ["**Lines:** New arrivals followed them: white for the keepers' rooms, brown for the wards, black for the hole. They still lead true."]
            props: {surface: the counter, cover: the counter}
            marks: [counter]
            hiding: [behind the counter]
      - name: Turnkeys' lodge
        aka: [guardroom, guard room, lodge, key room]
        adjoins: [Receiving hall, Prison gate]
        serves: [meeting, rest]
        door: {text: door with a hatch}
        must: true
        size: [tiny, small, medium]
        suits: [watch, eat, sleep]
        looks:
          - glance: A **key board** hangs over a table and a stove. A **peg clock** ticks beside it.
            details:
              - "**Key board:** Forty hooks, and the keys filed to look alike. Finding the one for any cell or fetter takes <1d5+1> rounds."
              - "**Peg clock:** It kept turnkeys awake. Wound, it rings in half an hour, all through the prison, unless a peg is pushed in."
            props: {surface: the table, hearth: the stove, small-things: the keys}
            marks: [table, stove]
            hiding: [behind the key board]
          - glance: Turnkeys' **coats** hang by a fireplace, above a bench.
            details: ["**Coats:** Three, with leather collars against strangling. Each has a rattle in the pocket, which is heard three rooms away."]
            props: {hearth: the fireplace, surface: the bench}
            marks: [hearth, benches]
            hiding: [in a coat lining]
      - name: Property store
        aka: [store, storeroom, effects room, evidence room]
        adjoins: [Turnkeys' lodge, Receiving hall]
        serves: [goods]
        door: {text: numbered door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [store]
        looks:
          - glance: "**Bundles** fill the shelves, each with a number. **Burglars' tools** have a rack to themselves."
            details:
              - "**Bundles:** The clothes that people were arrested in: a bride's, a priest's, a soldier's. Any disguise is here on 4 in 6."
              - "**Burglars' tools:** The best of a century. They give <edge> with locks, and every one is known to <law> by sight."
            props: {shelving: the shelves, small-things: the bundles}
            marks: [shelves, racks]
            hiding: [in a bundle with no number]
          - glance: A **chest** of things taken from prisoners stands under racks of boots.
            details: ["**Chest:** Eleven knives, a file baked in a loaf, and <worth modest> in coins that had all been swallowed."]
            props: {container: the chest, shelving: the boot racks}
            marks: [chest, shelves]
            hiding: [in a boot heel]
      - name: Governor's office
        aka: [office, warden's office, governor's room, study]
        adjoins: [Turnkeys' lodge, Receiving hall]
        serves: [records]
        door: {text: baize door}
        dead_end: true
        size: [small, medium]
        purpose: refined
        suits: [sleep, store]
        looks:
          - tone: wry
            glance: A fine **desk** faces a very low stool. A **tariff** hangs over the fireplace.
            details:
              - "**Desk:** It holds three pardons, signed, which were never passed on because the prisoners still owed for their board. The names are in pencil."
              - "**Tariff:** Lighter irons, a shilling. No irons, five. Window, ten. Description of window, twopence."
            props: {surface: the desk, hearth: the fireplace, cover: the desk}
            marks: [desk, hearth]
            hiding: [behind the tariff]
          - glance: The **register** lies on a desk, between presses of warrants.
            details: ["**Register:** It gives every prisoner's cell and crime. The entries are old, but the plan in the front shows every room that is not hidden."]
            props: {surface: the desk, shelving: the presses, small-things: the warrants}
            marks: [desk, shelves]
            hiding: [under the blotter]
      - name: Fetter room
        aka: [smithy, forge, reception]
        adjoins: [Receiving hall, Barred passage]
        serves: [work]
        door: {text: sooty iron door}
        dead_end: true
        size: [small, medium, large]
        suits: [store, captives]
        looks:
          - glance: "**Fetters** hang by weight beside a forge. The **anvil** has a hollow worn for an ankle."
            details:
              - "**Fetters:** From four pounds to forty. The heaviest would hold an ogre, and close with a rivet."
              - "**Anvil:** Irons are struck off in a minute here, loudly. Anywhere else it is an hour with a file."
            props: {hearth: the forge, surface: the anvil, post: the anvil, small-things: the fetters}
            marks: [anvil, hearth, racks]
            hiding: [in the quenching tub]
          - glance: "**Branding irons** stand in a rack, by a brazier and a heap of fetters."
            details: ["**Branding irons:** T for thief, R for runaway, and a small crown for a pardoned informer. Officers help whoever bears the crown."]
            props: {hearth: the brazier, small-things: the branding irons}
            marks: [braziers, racks]
            hiding: [under the ashes]
      - name: Prison kitchen
        aka: [kitchen, cookhouse, mess]
        adjoins: [Turnkeys' lodge, Receiving hall]
        serves: [food]
        door: {text: door with a hatch}
        size: [small, medium, large]
        purpose: living
        suits: [eat]
        looks:
          - glance: A gruel **copper** is bricked in over a fire hole. The **knives** are chained to the table.
            details:
              - "**Copper:** It holds sixty gallons, and tips on a pivot. Hot, it deals <harm serious> to all in front."
              - "**Knives:** One chain ends in a wooden copy. The real knife is under the table, stuck there with gruel."
            props: {hearth: the fire hole, container: the gruel copper, surface: the table}
            marks: [cauldron, table]
            hiding: [in the oatmeal]
          - glance: A **gruel trolley** stands by the range, stacked with tin bowls.
            details: ["**Gruel trolley:** It goes everywhere, and squeaks so familiarly that nobody looks up. One person fits underneath."]
            props: {hearth: the range, surface: the gruel trolley, small-things: the tin bowls}
            marks: [stove, cart]
            hiding: [under the trolley]
  - name: The wards
    about: Where the common prisoners were locked up, aired and put to work.
    share: 4
    places:
      - name: Cell block
        facts: [long]
        adjoins: [Barred passage, Exercise yard]
        serves: [rest]
        door: {text: barred gate}
        gaol: true
        aka: [cells, cell, cell row, ward]
        must: true
        common: true
        suits: [captives, sleep]
        size: [large, vast]
        looks:
          - glance: Barred **cells** stand in a row, each with plank beds. A **water pipe** runs through them all, tapped bright.
            details:
              - "**Cells:** They lock when slammed. In one, a bar has been sawn through and made good with soap and soot."
              - "**Water pipe:** The knocking code is scratched beside it. Knocks carry to every cell in the prison, and any captive will answer."
            props: {container: the cells, shelving: the plank beds, post: the bars}
            marks: [cage, bunks]
            hiding: [behind the pipe]
          - glance: One of the cells has a **picture** of a ship pasted over its bunk.
            details: ["**Picture:** It hides a tunnel, twelve feet long and unfinished, with a worn-down spoon at the end. Two can hide there."]
            props: {container: the cells, post: the bars, shelving: the bunks}
            marks: [cage, bunks]
            hiding: [at the end of the tunnel]
      - name: Common ward
        aka: [debtors' ward, day room, holding cell, common room]
        adjoins: [Exercise yard, Barred passage]
        serves: [rest, meeting]
        door: {text: barred gate}
        dead_end: true
        size: [medium, large, vast]
        purpose: living
        suits: [sleep, eat, captives]
        looks:
          - tone: wry
            glance: Sleeping shelves rise round one fireplace. The **prisoners' bylaws** are painted over it, above a **chair** made of bones and bread.
            details:
              - "**Prisoners' bylaws:** Much harsher than the governor's. They provide for a small prison, which is the cupboard."
              - "**Chair:** The Mayor of the Ward's. Any old convict owes its sitter a hearing, and the sitter owes everybody a drink."
            props: {shelving: the sleeping shelves, hearth: the fireplace, container: the cupboard}
            marks: [bunks, hearth, chairs]
            hiding: [in the seat of the chair]
          - glance: One long **chain** runs through rings at the foot of a sloping plank bed.
            details: ["**Chain:** It threaded forty ankles. Hauled tight from the end, it trips everyone along the room who fails <save dodge>."]
            props: {surface: the plank bed, post: the rings}
            marks: [bunks]
            hiding: [under the planks]
      - name: Exercise yard
        aka: [yard, airing yard, exercise hall]
        adjoins: [Barred passage, Cell block]
        serves: [meeting]
        door: {text: spiked gate}
        must: true
        size: [medium, large, vast]
        purpose: hub
        suits: [watch, eat]
        looks:
          - glance: A **ring** has been trodden into the flags, round a whipping post. A **sentry gallery** looks down on it.
            details:
              - "**Ring:** At one spot the track bulges. That yard of floor cannot be seen from above, and its flagstone lifts on tobacco and <worth trifle>."
              - "**Sentry gallery:** Fifteen feet up, with a ladder that draws in after. Those on it have <edge>."
            props: {post: the whipping post, perch: the sentry gallery}
            marks: [gallery, circle]
            hiding: [under the loose flagstone]
          - glance: A far-off grating drops a patch of sky on a bare yard, a pump and one **apple seedling**.
            details: ["**Apple seedling:** Prisoners gave it their water. Any old prisoner will do a favour for someone seen to do the same."]
            props: {post: the pump, container: the pump trough}
            marks: [plants, well]
            hiding: [under the seedling's pot]
      - name: Watch tower
        aka: [inspection room, watch room, panopticon, guard post]
        adjoins: [Exercise yard, Barred passage]
        serves: [view]
        door: {text: narrow iron door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [watch]
        looks:
          - glance: A slatted **booth** stands on legs, ringed with **mirrors** on stalks.
            details:
              - "**Booth:** Nobody outside can tell whether it is manned. A hat on a broom did the job for eleven years, and is still in place."
              - "**Mirrors:** They show each adjoining room. A lamp set among them dazzles any one."
            props: {perch: the booth, container: the booth, post: the booth's legs}
            marks: [gallery]
            hiding: [inside the hat]
          - glance: In a raised lookout, tin **listening tubes** gather at a stool and desk.
            details: ["**Listening tubes:** One for each ward, and they work both ways. A whisper into one seems to come from the wall there."]
            props: {surface: the desk, perch: the lookout, post: the listening tubes}
            marks: [desk]
            hiding: [rolled inside a tube]
      - name: Treadmill
        aka: [workroom, labour hall, mill, oakum room]
        adjoins: [Exercise yard, Barred passage]
        serves: [work]
        door: {text: wide plank door}
        dead_end: true
        size: [medium, large, vast]
        suits: [captives, store]
        looks:
          - glance: A **treadmill** runs the length of the wall, in narrow stalls. Bales of picked **oakum** are stacked opposite.
            details:
              - "**Treadmill:** It has a brake. With that off, everyone on the steps must make <save dodge> or take <harm slight>."
              - "**Oakum:** Old rope, unpicked. Inside one bale it has been secretly made into new rope: eighty feet."
            props: {container: the treadmill stalls, cover: the oakum bales, perch: the top of the treadmill}
            marks: [machinery, sacks]
            hiding: [inside a bale]
            facts: [flammable]
          - tone: wry
            glance: Iron **cranks** stand in a row beside a treadmill, each with a counter.
            details: ["**Cranks:** Ten thousand turns earned a dinner. They drive nothing, except the last, which a prisoner geared to a drill. It unbolts."]
            props: {post: the crank posts}
            marks: [machinery]
            hiding: [in the sand inside a crank box]
      - name: Laundry
        aka: [wash house, bath house, baths]
        adjoins: [Exercise yard, Barred passage]
        serves: [work, water]
        door: {text: warped plank door}
        dead_end: true
        size: [small, medium, large]
        suits: [eat, store, sleep]
        looks:
          - glance: Wicker **hampers** stand by a boiler, under racks of **uniforms**.
            details:
              - "**Hampers:** Each holds a person. The third has air holes, and a cushion. The rest have holes from being tested with a sword."
              - "**Uniforms:** Twenty convicts' and two turnkeys'. The convicts' are daubed with something that shines in the dark."
            props: {container: the hampers, hearth: the boiler, shelving: the drying racks}
            marks: [tub, cauldron]
            hiding: [in the third hamper]
          - glance: A great **mangle** stands between stone tubs.
            details: ["**Mangle:** A box of rocks on rollers. It flattens fetters enough to slip, if the wearer makes <save resist> and keeps still."]
            props: {container: the stone tubs, surface: the mangle, cover: the mangle}
            marks: [tub, machinery]
            hiding: [in the soap crock]
      - name: Chapel
        aka: [prison chapel, shrine]
        adjoins: [Exercise yard, Barred passage]
        serves: [worship]
        door: {text: pointed oak door}
        dead_end: true
        size: [small, medium, large]
        purpose: refined
        suits: [sleep]
        looks:
          - glance: The **pews** are upright boxes, from which only the **pulpit** can be seen.
            details:
              - "**Pews:** Prisoners passed news by changing the words of hymns. The verses are scratched inside one. Sung, they carry a message past any listener."
              - "**Pulpit:** It sees into every box, and one handle there bolts them all."
            props: {container: the box pews, perch: the pulpit, cover: the box pews}
            marks: [pews, lectern]
            hiding: [in a hollow hymn book]
          - glance: A black pew stands apart, round a table with a **coffin** on it.
            details: ["**Coffin:** Shown to the condemned at their last service, and used many times. Its bottom is hinged."]
            props: {container: the coffin, surface: the table, cover: the black pew}
            marks: [pews, tomb]
            hiding: [under the black cushion]
      - name: Infirmary
        aka: [sick ward, hospital, dead house]
        adjoins: [Barred passage, Exercise yard]
        serves: [rest]
        door: {text: whitewashed door}
        dead_end: true
        size: [small, medium]
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: "**Cots** with straps stand by a medicine cupboard. Canvas **sacks** are folded on a slab."
            details:
              - "**Cots:** Under one mattress is a twist of grey powder. It makes a person seem dead for three hours."
              - "**Sacks:** For the dead, who left without being counted. One has a blade sewn in the seam."
            props: {surface: the slab}
            marks: [bed, shelves]
            hiding: [inside a mattress]
          - glance: Brown **bottles** line a shelf over a strapped table.
            details: ["**Bottles:** All hold the same purge, to discourage visits. The one marked POISON is the surgeon's brandy, and heals <healing slight>."]
            props: {shelving: the shelves, surface: the strapped table, small-things: the brown bottles}
            marks: [table, shelves]
            hiding: [behind the bottles]
      - name: Barred passage
        aka: [corridor, passage, landing, gallery]
        facts: [long, narrow]
        adjoins: [Receiving hall, Turnkeys' lodge]
        serves: [travel]
        door: {text: iron turnstile gate}
        must: true
        suits: [watch]
        common: true
        purpose: passage
        looks:
          - glance: Iron **gates** stand open every ten feet. A strip of **felt** runs along one side.
            details:
              - "**Gates:** Each latches when kicked shut, and takes a round to open from either side."
              - "**Felt:** For turnkeys to creep on. It is silent, and the rest of the floor is laid with loose, clacking tiles."
            props: {post: the iron gates}
            marks: [cage, rug]
            hiding: [under the felt]
          - glance: A **white line** is painted along the floor, an arm's length from a row of gratings.
            details: ["**White line:** It marks how far a prisoner can reach. In one place it has been moved out, twice."]
            props: {post: the gratings}
            marks: [cage]
            hiding: [just inside a grating]
  - name: The hole
    about: For those who were to be punished, hanged or forgotten.
    share: 3
    places:
      - name: Last walk
        aka: [condemned passage, death row, low passage]
        facts: [long, narrow]
        adjoins: [Cell block, Exercise yard, Barred passage]
        serves: [travel]
        door: {text: black iron gate}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A turnkey's stool stands by a shelf of felt **overshoes**.
            details: ["**Overshoes:** Six pairs, so that those kept here should never hear a footstep. Wearers have <edge> to sneak."]
            props: {shelving: the shelf, small-things: the overshoes, surface: the stool}
            marks: [chairs, shelves]
            hiding: [in the toe of an overshoe]
          - glance: An iron **grille** hangs overhead, with its cord tied to a cleat.
            details: ["**Grille:** For stopping a rush. A tug drops it across the way, and it takes three people to lift."]
            props: {post: the cleat}
            marks: [winch]
            hiding: [in the grille's slot]
      - name: Dark cell
        adjoins: [Last walk]
        serves: [rest]
        door: {text: tarred door}
        dead_end: true
        gaol: true
        aka: [solitary, punishment cell, black hole]
        size: [tiny, small]
        suits: [captives]
        looks:
          - glance: The walls are tarred, round a stone bed and a ring bolt. A **button** lies on the floor, below rows of **scratches**.
            details:
              - "**Button:** Somebody threw it and found it again, for six years. One edge is ground sharp enough to cut a rope."
              - "**Scratches:** Meant for fingers. They give the number of paces to the gate, with every turning, and are right."
            props: {surface: the stone bed, post: the ring bolt}
            marks: [bed]
            hiding: [in the food hatch]
          - glance: An iron **box** stands here, too short to stand in and too narrow to sit.
            details: ["**Box:** An hour inside gives <hindrance> for a day. It is airy, bolts from outside, and nothing can break into it."]
            props: {container: the iron box, surface: the top of the box}
            marks: [cage]
            hiding: [under the box]
      - name: Question room
        aka: [torture chamber, interrogation room]
        adjoins: [Last walk]
        serves: [records, work]
        door: {text: padded door}
        dead_end: true
        size: [small, medium, large]
        suits: [captives, eat]
        looks:
          - tone: wry
            glance: A torturer's **rack** is hung with onions. An **iron maiden** stands ajar, by a brazier.
            details:
              - "**Rack:** It still works, and will pull apart anything that can be tied to both ends, such as a strongbox."
              - "**Iron maiden:** The spikes are painted leather. It was all done by suggestion, and there is a seat inside, with eyeholes."
            props: {surface: the rack, container: the iron maiden, hearth: the brazier}
            marks: [table, cage, braziers]
            hiding: [inside the iron maiden]
          - glance: A strapped chair faces a desk of **confessions**.
            details: ["**Confessions:** Written in advance, with gaps for names. All are sealed, and any name written in would interest <law>."]
            props: {surface: the desk, post: the strapped chair, small-things: the confessions}
            marks: [desk, chairs]
            hiding: [under the chair]
      - name: Oubliette
        aka: [pit, bottle dungeon, hole]
        adjoins: [Question room, Last walk]
        serves: [burial]
        door: {text: low iron door}
        dead_end: true
        size: [tiny, small, medium]
        suits: [captives]
        looks:
          - glance: A round **grating** is set in the floor, under a windlass with a **basket**.
            details:
              - "**Grating:** Below is a bottle-shaped cell, fifteen feet deep. Its last tenant left by a tunnel that ends after six feet, at his bones and a very good chisel."
              - "**Basket:** It bears one person. The tenant used to pay for his dinners in gold teeth, and three are still in it (<worth trifle>)."
            props: {post: the windlass, container: the pit}
            marks: [pit, winch]
            hiding: [on a hook under the grating]
          - glance: "**Names** are chalked round the kerb of a shaft, and struck out."
            details: ["**Names:** Of people put down there to be forgotten. The shaft is twenty feet deep, and no sound comes up it."]
            props: {container: the shaft}
            marks: [pit]
            hiding: [in a crack inside the shaft]
      - name: Drowning cell
        aka: [water cell, flooded cell, pump cell]
        adjoins: [Last walk]
        serves: [water]
        door: {text: door above wet steps}
        dead_end: true
        size: [tiny, small, medium]
        facts: [flooded]
        looks:
          - glance: "**Water** stands chest deep round a post, and a hand **pump**."
            details:
              - "**Water:** It comes in as fast as one person can pump it out. This was thought to teach industry."
              - "**Pump:** The handle has been worked loose, and is hollow. It holds a lockpick, and will do to breathe through."
            props: {water: the cold water, post: the post}
            marks: [water]
            hiding: [wired to the foot of the post]
          - glance: A **cage** hangs half sunk in black water.
            details: ["**Cage:** Its lock has rusted away inside. The last tenant never tried it, and still wears a signet worth <worth modest>."]
            props: {water: the black water, container: the cage}
            marks: [water, cage]
            hiding: [in the mud under the cage]
      - name: Gallows
        aka: [execution chamber, scaffold, drop room]
        adjoins: [Last walk]
        serves: [meeting]
        door: {text: black double door}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: A **scaffold** stands thirteen steps high, with a **lever**. Sandbags of all weights are ranged beneath.
            details:
              - "**Scaffold:** The trap takes up most of the platform, and does not show. The drop deals <harm slight> without a rope."
              - "**Lever:** A second cord works it from below, behind the sandbags, for hangmen who preferred not to watch."
            props: {perch: the scaffold, post: the gallows post, cover: the sandbags}
            marks: [dais, steps, sacks]
            hiding: [in the lightest sandbag]
          - glance: A **block** stands under the gallows beam, on a railed platform, with the **axe**.
            details:
              - "**Block:** It has a chin rest, and a spring clamp for the neck."
              - "**Axe:** Too heavy for fencing, but <blow deadly> against anything that is held still."
            props: {surface: the block, perch: the platform, post: the rail}
            marks: [dais]
            hiding: [in the sawdust of the basket]
      - name: State cell
        aka: [royal cell, state apartment, gentleman's cell]
        adjoins: [Last walk]
        serves: [rest]
        door: {text: panelled iron door}
        dead_end: true
        suits: [sleep, captives]
        heart: true
        size: [small, medium, large]
        purpose: refined
        looks:
          - glance: The cell has a carpet, a four-poster and a shelf of **books**. An iron **mask** rests on a wig stand.
            details:
              - "**Books:** Pinpricks under the letters make a memoir. It is very rude about a dead king, and a printer would give <worth rich>."
              - "**Mask:** It locks, and the key is inside it. Turnkeys were forbidden on pain of death to speak to its wearer, or hinder their walk."
            props: {container: the four-poster, shelving: the bookshelves, post: the bedposts, small-things: the books}
            marks: [great-bed, shelves, rug]
            hiding: [in the bed's canopy]
          - glance: A **dinner table** is laid with silver, by the cell's fireplace.
            details: ["**Dinner table:** The plates are worth <worth modest>. A duke scratched a plea on each, to throw from the window. There is none."]
            props: {surface: the dinner table, hearth: the fireplace, small-things: the silver plates}
            marks: [table, hearth]
            hiding: [up the flue]
      - name: Great cage
        aka: [deepest cell, special cell, hanging cage]
        adjoins: [Gallows, Last walk]
        serves: [rest]
        door: {text: triple-barred gate}
        dead_end: true
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: A **cage** hangs by four **chains** over a pit, with a swing bridge drawn back from it.
            details:
              - "**Cage:** Built for one prisoner, with bars of iron, silver and rowan by turns. No magic passes them, either way."
              - "**Chains:** Each has its own winch. Slacken one and the cage tilts; slacken three and it falls (<harm deadly>)."
            props: {container: the cage, post: the winches, perch: the swing bridge}
            marks: [cage, pit, winch]
            hiding: [on the roof of the cage]
          - glance: Seven **shackles** as big as cartwheels lie chained to the pillars of a vast cage.
            details: ["**Shackles:** They shrink to fit whatever steps in them, and open only for someone else."]
            props: {post: the pillars, cover: the pillars}
            marks: [pillars]
            hiding: [inside a link]

works:
  - from: Turnkeys' lodge
    to: Cell block
    cause: "**Gang lever:** It opens or locks every cell in <there> at once, with a crash."
    effect: "**Locking bar:** It runs along all the cells, and is thrown from <there>, whoever is inside."
  - from: Treadmill
    to: Drowning cell
    cause: "**Drive shaft:** With the clutch in, twenty minutes' hard labour here drains <there> for an hour."
    effect: "**Drained:** After labour in <there>, the floor shows. A loose flag covers a convict's hoard, worth <worth rich>."
  - from: Governor's office
    to: Exercise yard
    cause: "**Riot pull:** A red cord, at the end of a long wire, drops a weighted net over <there>."
    effect: "**Net:** Furled overhead, and dropped from <there>. All beneath must make <save dodge> or be pinned for <1d3+1> rounds."
  - from: Laundry
    to: Infirmary
    cause: "**Linen box:** A box on a rope runs along a flue to <there>. It takes one person, folded, and a friend to haul."
    effect: "**Linen hatch:** A box from <there> is hauled here, and its rope twitches a round before it arrives."

doors:
  - {kind: door, text: barred gate, weight: 4}
  - {kind: door, text: iron door with a spyhole, weight: 3}
  - {kind: arch, text: low stone arch, weight: 2}
  - {kind: open, text: gateway of sawn bars, weight: 1}
secret_doors:
  - The mortar round one block is chewed bread, and mice have been at it.
  - A tally of days runs along the wall, and jumps an inch sideways at a crack.
  - Informers came and went by this wall. One ring bolt is polished, and turns.
blocked:
  - gate riveted shut
  - passage barricaded with bunks and doors
  - doorway bricked up after a fever
ways_in:
  - A small door stands in a very large one, under the words FOR YOUR OWN GOOD.
  - The road ends at a rock face with barred air holes. The grass below them is white with thrown notes.
  - A bench has been worn hollow by waiting families. Beside it is the way in.
locks:
  - door: iron-plated gate
    key: Head turnkey's key
    text: Its shank is bent from rapping on bars.
    force: Filing through takes an hour, or ten minutes for those who do not mind being heard.
    to: [Property store, Governor's office]
    at: [Turnkeys' lodge, Fetter room, sleep]
    found: on the head turnkey's own nail
  - door: riveted iron door
    key: Key made from a spoon
    text: Nine years' work, from memory, and never tried.
    force: Its lock needs <check tinker hard>.
    to: [Dark cell, Question room, Oubliette]
    at: [Cell block, Common ward, Laundry, sleep]
    found: pushed into a crack, behind a plug of bread
traps:
  - name: Man trap
    at: [Exercise yard, Last walk, Property store, Treadmill]
    corridor: true
    tell: A patch of **straw** has been spread with some care.
    trigger: Stepping in the middle.
    effect: Failing <save dodge>, the walker takes <harm serious>, and is held until two people open the jaws. The turnkeys set it nightly, for runaways.
    bypass: Sweep ahead with a pole.
  - name: Runner's wire
    at: [Barred passage, Last walk, Receiving hall]
    corridor: true
    tell: A **notice** says WALK, above a stain.
    trigger: Running.
    effect: A wire at neck height deals <harm serious>, and rings a bell.
    bypass: Walk, and it is easily seen.
  - name: Easy way out
    at: [Laundry, Chapel, Treadmill, Infirmary, Question room]
    tell: A small **hatch** stands ajar, with a painted arrow and a breath of fresh air.
    trigger: Going through.
    effect: "It is the turnkeys' joke: a cupboard with an air pipe, which locks behind."
    bypass: Wedge it. It opens freely from outside.
  - name: Dye pot
    at: [Property store, Governor's office, Watch tower, Fetter room]
    corridor: true
    tell: Yellow **splashes** surround one flagstone.
    trigger: Weight on the stone.
    effect: Failing <save dodge>, the walker is dyed yellow for a month. Outside, <law> pays for anybody that colour.
    bypass: Step round, or hold a shield overhead.
vermin:
  - name: Prison hound
    at: [Exercise yard, Turnkeys' lodge, Barred passage, Prison kitchen, Gallows]
    plural: Prison hounds
    number: 1d3+1
    level: 2
    role: skirmisher
    attack: bite
    like: Mastiff
    look: Grey, jowly, and bred for one job.
    wants: [somebody to run]
    special: They pull down whoever runs, and stand over them. They take no interest in people going further in.
    doing:
      - <count> **prison hounds** are sharing a sleeve.
      - <count> **prison hounds** lie with their noses to a crack.
    wandering: 1d3+1 **prison hounds**, on a scent years old.
  - name: Post rat
    at: [Cell block, Common ward, Prison kitchen, Dark cell, Laundry]
    plural: Post rats
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: Tame, and in tiny harnesses of thread.
    wants: ["a crumb, in advance"]
    special: For food, one carries a note or a small key to any prisoner, and brings an answer in ten minutes.
    doing:
      - <count> **post rats** sit up, waiting to be loaded.
      - <count> **post rats** are dragging a file along.
    wandering: 2d4 **post rats**, on their deliveries.
  - name: Old lifer
    at: [Cell block, Common ward, Chapel, Infirmary, Laundry]
    unique: true
    level: 1
    role: bystander
    attack: sharpened spoon
    look: All beard. He was released years ago, and hid.
    wants: [tobacco, not to be put outside]
    special: He knows every hiding place, and trades one for each pipeful. He raises the alarm at any talk of rescuing him.
    doing:
      - An **old lifer** is pacing four steps each way, though there is room for more.
    wandering: An **old lifer**, locking up behind himself.
  - name: Empty irons
    at: [Fetter room, Last walk, Oubliette, Question room, Treadmill, Drowning cell]
    level: 3
    role: soldier
    being: undead
    armour: heavy
    moves: [slow]
    attack: swung chain
    look: Collar, cuffs and fetters, walking in the shape of the man who died in them.
    wants: [someone to serve the rest of the sentence]
    special: The struck must make <save brace> or be cuffed. They fall in a heap if any pardon is read to them.
    doing:
      - A set of **empty irons** shuffles round in a ring.
      - A set of **empty irons** stands waiting to be counted.
    wandering: A set of **empty irons**, heard long before it is seen.
loot:
  - name: Bone ship
    at: [Governor's office, Cell block, State cell]
    value: rich
    text: Made from twenty years of dinners, and rigged with hair. The guns run out.
  - name: Turnkeys' takings
    at: [Turnkeys' lodge, Watch tower, Prison kitchen]
    value: modest
    text: A stocking full of wedding rings, each the price of a blanket.
  - name: Forger's dies
    at: [Property store, Governor's office, Turnkeys' lodge]
    value: rich
    used: in use as nutcrackers
    text: Cut in a cell, from spoons, and better than the mint's. Owning them is a hanging matter.
  - name: Highwayman's map
    at: [Laundry, Dark cell, Property store, Oubliette]
    value: modest
    text: On a shirt tail. It shows a tree near <town>, and would sell for that much; under the tree is twice as much again.
  - name: Good conduct medal
    at: [Common ward, Cell block, Chapel]
    value: trifle
    tone: wry
    text: Silver, and awarded only once. It was stolen at the ceremony.
  - name: Blank pardon
    at: [Governor's office, State cell, Question room]
    kind: tool
    text: Sealed and signed. It is good for one name, written neatly.
  - name: Watch-spring saw
    at: [Cell block, Treadmill, Infirmary, Property store]
    kind: tool
    text: It hides in a seam, and cuts a bar in twenty silent minutes.
  - name: Bread head
    at: [Cell block, Common ward, Infirmary]
    kind: tool
    text: With real hair. In a bed, it passes for a sleeper at three paces.
  - name: Hangman's fee
    at: [Gallows, Question room, Fetter room]
    kind: cursed
    value: modest
    text: Thirteen coins. Cords and collars tighten on their carrier, who has <hindrance> against being held, until they are buried.
