name: Tomb
about: Chambers cut for one great corpse, and for the household that followed it.
aka: [crypt, catacomb, barrow, mausoleum, sepulchre, sepulcher, necropolis, burial mound, burial vault, burial chamber, pyramid, ossuary, tumulus]
themes: [dungeon]
traits: [underground, indoors]
occupants: [undead, cultists, bandits, ghosts, spiders, goblins]
choices:
  sovereign: [queen, king, empress, emperor, pharaoh, duke, warlord]

form: dug
motif: tomb
walls: built
words: {place: the tomb, ground: the floor, way: passage, outside: the open air, folk: mourners}
names: [the Ninth Barrow, Long Silence, Sorrow Howe, the House of Dust, Crown's Rest, the Grey Stair]
was:
  - <site-name> took thirty years to cut, for one <sovereign>, who reigned for four.
  - The <sovereign> for whom <site-name> was dug meant to go on ruling from it, and took the household along.
deserted: Its priests died out when the endowment did, and nobody mourns there now.
throughout: Dry, cold and without daylight. The rock is cut square, and was once plastered and painted. Dust takes a clear footprint, and the air smells of resin.
qualifiers: [Elder, Lesser, Painted, Far, Cousins', Late]

zones:
  - name: The mourners' rooms
    about: Where the body was made ready, and the living came with their offerings.
    share: 3
    places:
      - name: Tomb porch
        aka: [porch, vestibule, tomb entrance, entrance]
        serves: [travel]
        entrance: true
        door: {kind: arch, text: stone doorway}
        purpose: passage
        suits: [watch]
        looks:
          - glance: Two stone **jackals** crouch on plinths, worn smooth about the ears. A **curse** is cut into the lintel.
            details:
              - "**Jackals:** Mourners stroked them in passing. Each howls once if something stolen is carried between them, unless its ears are covered."
              - "**Curse:** It falls on whoever carries out the gold of the dead. It says nothing of silver, or of throwing."
            props: {cover: the stone jackals, perch: the plinths, post: the jackals' forelegs}
            marks: [statue]
            hiding: [in a jackal's throat]
          - glance: A great **sealing stone** stands rolled aside in its groove, beside a bearers' bench.
            details: ["**Sealing stone:** One wedge holds it. Knocked loose, it shuts the tomb, and four people need an hour to roll it back."]
            props: {cover: the sealing stone, surface: the bearers' bench}
            marks: [benches]
            hiding: [in the stone's groove]
      - name: Robbers' breach
        aka: [breach, robbers' tunnel, robber hole]
        serves: [travel]
        entrance: true
        door: {kind: open, text: hole in the wall}
        size: [tiny, small, medium]
        purpose: passage
        suits: [watch]
        looks:
          - tone: wry
            glance: A **pit prop** groans under a broken wall, above a heap of spoil. **Chalk advice** covers the stone.
            details:
              - "**Pit prop:** Kick it out, and a cartload of stone follows a slow count of three (<harm serious>)."
              - "**Chalk advice:** From three centuries of robbers. \"Mind the prop.\" Below: \"What prop?\" Below that, in another hand: \"That prop.\""
            props: {post: the pit prop, cover: the heap of spoil}
            marks: [rubble]
            hiding: [under the spoil]
          - glance: Masonry fans across the floor from a hole in the wall, round a **pickaxe**.
            details: ["**Pickaxe:** Sound, and well worn. The robbers left it to keep their way open. It breaks through a stone door in twenty minutes, loudly."]
            props: {cover: the broken masonry, small-things: the stone chips}
            marks: [rubble]
            hiding: [under the largest block]
      - name: Offering chapel
        aka: [chapel, funerary chapel, mortuary chapel, shrine]
        adjoins: [Processional way, Tomb porch, Robbers' breach]
        serves: [worship]
        door: {kind: arch, text: painted arch}
        must: true
        purpose: refined
        suits: [eat, watch]
        looks:
          - glance: An **offering table** stands between braziers, before a **false door** carved in solid rock.
            details:
              - "**Offering table:** Its rim lists the dues: bread, beer and the speaking of a name. Those who pay have <edge> on their next roll to escape harm in the tomb."
              - "**False door:** It is for the soul's use. The threshold is worn, though it leads nowhere. A dead thing shoved against it sticks for a round."
            props: {surface: the offering table, hearth: the braziers, cover: the offering table}
            marks: [altar, braziers]
            hiding: [under the offering table]
          - glance: Clay loaves are heaped on an altar, below a **statue** of the <sovereign>.
            details: ["**Statue:** Hollow, with a priest's stool inside. A voice from it sounds royal, and dead."]
            props: {surface: the altar, small-things: the clay loaves, cover: the statue}
            marks: [altar, statue]
            hiding: [inside a clay loaf]
      - name: Embalming room
        aka: [mortuary, morgue, preparation room]
        adjoins: [Offering chapel, Processional way]
        serves: [work]
        door: {text: tarred door}
        dead_end: true
        must: true
        size: [small, medium, large]
        suits: [captives, eat, store]
        looks:
          - glance: A grooved **slab** tilts towards a drain. **Bandages** hang in loops above tubs of salt.
            details:
              - "**Slab:** It is steeped in the embalmers' salts. A body laid here does not decay, and a wound stops bleeding."
              - "**Bandages:** Two hundred feet, resin-soaked, as strong as rope and very quick to burn."
            props: {surface: the slab, container: the largest salt tub, small-things: the loops of bandage}
            marks: [table, tub]
            hiding: [down the drain]
          - glance: Shelves of **paints and glass eyes** overlook a stone slab.
            details: ["**Paints and glass eyes:** Ten minutes' work makes the dead look living, or the living dead. It holds at arm's length."]
            props: {surface: the slab, shelving: the shelves, small-things: the glass eyes}
            marks: [table, shelves]
            hiding: [in the box of eyes]
      - name: Processional way
        aka: [corridor, passage, avenue, gallery]
        adjoins: [Tomb porch, Robbers' breach]
        serves: [travel]
        door: {kind: arch, text: tall carved arch}
        must: true
        suits: [watch]
        common: true
        purpose: passage
        facts: [long]
        looks:
          - glance: Hooded stone **mourners** line the walls. The floor between is worn into two **ruts**.
            details:
              - "**Mourners:** The hoods are hollow, and three will hide a person apiece."
              - "**Ruts:** Made by knees. They swerve round one slab, which tips into a ten-foot pit (<harm slight>)."
            props: {cover: the stone mourners, post: the tallest mourner}
            marks: [statue]
            hiding: [inside a mourner's hood]
          - glance: Dried **petals** lie ankle deep round the bier on which the dead were carried in.
            details: ["**Petals:** Nobody can cross them quietly. They burn in a flash, dealing <harm slight> to all standing in them."]
            props: {surface: the bier, cover: the bier, small-things: the petals}
            marks: [tomb]
            hiding: [under the pall]
            facts: [flammable]
      - name: Priest's cell
        aka: [priest's room, keeper's room, sexton's room]
        adjoins: [Offering chapel, Processional way]
        serves: [rest]
        door: {text: plank door}
        dead_end: true
        size: [tiny, small]
        purpose: living
        suits: [sleep, watch]
        looks:
          - tone: wry
            glance: A cot stands under a painted **calendar** of rites. A brass **speaking tube** comes out of the wall by the pillow.
            details:
              - "**Calendar:** The endowment paid for daily prayers for ever. They go weekly, then yearly, and end with \"Thought about it.\""
              - "**Speaking tube:** In case the <sovereign> should want anything. It carries every sound from beside the coffin, once the sock is pulled out."
            props: {surface: the cot, post: the speaking tube}
            marks: [bed]
            hiding: [under the cot]
          - glance: A **robe** and staff hang on a peg above a stone cot.
            details: ["**Robe:** Undyed, and sewn with tiny bells. The priest wore it on his rounds, and the tomb's clay guardians let its wearer carry anything."]
            props: {surface: the stone cot, post: the peg}
            marks: [bed]
            hiding: [in the robe's hem]
      - name: Feast hall
        aka: [funeral hall, wake room, banquet hall]
        adjoins: [Processional way, Offering chapel]
        serves: [food, meeting]
        door: {kind: arch, text: garlanded arch}
        size: [medium, large, vast]
        purpose: hub
        suits: [eat, sleep]
        looks:
          - tone: wry
            glance: Stone couches surround a roasting pit, under a **tariff** for hired mourners. **Tear bottles** fill a rack.
            details:
              - "**Tariff:** Sighing a penny, wailing threepence, being restrained from the coffin a shilling. Sincerity is by arrangement."
              - "**Tear bottles:** Two hundred, sealed, and worth <worth modest> to a collector. They smell of onion."
            props: {surface: the stone couches, hearth: the roasting pit, small-things: the tear bottles}
            marks: [benches, hearth]
            hiding: [under the chief mourner's couch]
          - glance: A long table runs past a fire pit to a raised **seat of honour**.
            details: ["**Seat of honour:** The corpse presided from it. Hidden straps and a neck brace will hold a sitter upright and helpless."]
            props: {surface: the long table, hearth: the fire pit}
            marks: [long-table, throne]
            hiding: [behind the neck brace]
      - name: Masons' shop
        aka: [workshop, masons' yard, stonecutter's room]
        adjoins: [Robbers' breach, Tomb porch, Processional way]
        serves: [work, goods]
        door: {kind: open, text: rough-cut doorway}
        dead_end: true
        size: [small, medium, large]
        suits: [store, sleep]
        looks:
          - glance: A **stone saw** hangs halfway through a coffin lid, on trestles. A **plaster slab** is scratched all over with lines.
            details:
              - "**Stone saw:** Two people can cut through a bar, hinge or statue with it in ten minutes."
              - "**Plaster slab:** The builders' tracing floor. Ten minutes with a low lamp shows the shapes of all the adjoining rooms."
            props: {surface: the coffin lid, cover: the trestles, small-things: the stone chippings}
            marks: [workbench, rubble]
            hiding: [under the chippings]
          - glance: Spare coffins stand on end behind a stack of oak **rollers**.
            details: ["**Rollers:** With six of them, two people can move a ton. Let loose, they floor everyone who fails <save dodge>."]
            props: {container: the nearest spare coffin, cover: the stack of rollers}
            marks: [tomb]
            hiding: [behind the last coffin]
  - name: The household
    about: Where the servants and family were laid, with what they would need to go on serving.
    share: 4
    places:
      - name: Catacomb
        aka: [crypt, burial niches, loculi, burial gallery]
        facts: [long]
        adjoins: [Processional way, Guard chamber, Feast hall]
        serves: [burial, travel]
        door: {kind: open, text: broken plaster seal}
        purpose: passage
        must: true
        common: true
        suits: [sleep, store]
        looks:
          - glance: Wrapped bodies lie in **niches**, six high, each with a cord running to a little **bell**.
            details:
              - "**Niches:** They climb like a ladder. The servants lie lowest, with the tools of their work: any common tool takes ten minutes to find."
              - "**Bell:** For those buried by mistake. They ring at any touch on the niches, unless the clappers are held."
            props: {shelving: the niches, perch: the top niches, small-things: the bells}
            marks: [niches]
            hiding: [behind the topmost body]
          - glance: Lead **coffins** are shelved to the roof, each labelled with an office.
            details: ["**Coffins:** The Taster's is empty, padded and drilled for air. It opens from inside, and is a safe place for one to sleep."]
            props: {shelving: the coffin shelves, container: the lowest coffin}
            marks: [tomb, niches]
            hiding: [behind the Chamberlain]
      - name: Ossuary
        aka: [charnel house, bone room, bone house]
        adjoins: [Catacomb, Guard chamber]
        serves: [burial]
        door: {kind: arch, text: arch of thigh bones}
        dead_end: true
        suits: [captives, store]
        looks:
          - tone: wry
            glance: "**Skulls** are stacked like brickwork behind a rail, each with its trade painted on the brow. A **gap** shows at eye level."
            details:
              - "**Skulls:** For a coin between the teeth, each answers one question about its trade. The locksmith is near the bottom, and holding up a good many others."
              - "**Gap:** Labelled THIEF. Any skull put there earns a murmur of applause, and a free question."
            props: {small-things: the skulls, post: the rail, cover: the stack of skulls}
            marks: [bones]
            hiding: [inside the tax collector]
          - glance: Bones have been sorted into deep **bins**, and have overflowed.
            details: ["**Bins:** Crossing the spill is as loud as a shingle beach. Pulling a bin's front board buries a pursuer to the waist."]
            props: {container: the bone bins, small-things: the finger bones, cover: the bone bins}
            marks: [bones, crates]
            hiding: [under the ribs]
      - name: Guard chamber
        aka: [guardroom, clay army, hall of guards, hall of soldiers]
        adjoins: [Processional way, Catacomb]
        serves: [burial, meeting]
        door: {kind: double-door, text: pair of bronze doors}
        size: [medium, large, vast]
        purpose: hub
        suits: [watch, sleep]
        looks:
          - glance: Ranks of **clay soldiers** stand before a reviewing step, no two faces alike. Their **crossbows** are real.
            details:
              - "**Clay soldiers:** Stand still among them and be lost. One pushed over takes its whole file with it (<harm serious> at the far end)."
              - "**Crossbows:** Three are still spanned, and can be turned to cover any spot. Each shoots once, dealing <blow serious>."
            props: {cover: the clay soldiers, perch: the reviewing step, post: the standard-bearer}
            marks: [statue, dais]
            hiding: [inside the drummer]
          - glance: Twelve dead **bodyguards** sit in their armour along a stone bench, each holding a cup.
            details: ["**Bodyguards:** Eleven drank. The twelfth suit is stuffed with straw, and is sound mail."]
            props: {surface: the stone bench, small-things: the cups}
            marks: [benches, bones]
            hiding: [in the twelfth helmet]
      - name: Consort's tomb
        aka: [consort's chamber, family tomb, family vault]
        adjoins: [Painted hall, Guard chamber, Catacomb]
        serves: [burial, rest]
        door: {text: alabaster door}
        dead_end: true
        size: [small, medium, large]
        purpose: refined
        suits: [sleep]
        looks:
          - tone: wry
            glance: The **consort** is carved on a broad tomb, arms folded, facing the wall. The **epitaph** has been much corrected.
            details:
              - "**Consort:** Agreed with about the <sovereign>, the effigy unfolds its arms, and lets fall a ring worth <worth modest>."
              - "**Epitaph:** \"Followed willingly\" has been chiselled out and recut five times. The chisel is inside the tomb."
            props: {surface: the effigy, cover: the effigy}
            marks: [tomb]
            hiding: [under the effigy's pillow]
          - glance: A fine **sarcophagus** lies open beside a dressing table.
            details: ["**Sarcophagus:** Never used. The consort had other plans, and has left a note to say so, with the wedding ring (<worth modest>)."]
            props: {container: the sarcophagus, surface: the dressing table}
            marks: [tomb, table]
            hiding: [behind the mirror]
      - name: Jar room
        aka: [canopic room, urn room, columbarium]
        adjoins: [Painted hall, Guard chamber, Catacomb]
        serves: [burial, goods]
        door: {text: small cedar door}
        dead_end: true
        size: [tiny, small]
        purpose: refined
        suits: [store]
        looks:
          - glance: Four alabaster **jars** with animal heads stand on a gilt **sledge**, among shelves of lesser urns.
            details:
              - "**Jars:** The liver, lungs, stomach and gut of the <sovereign>. Nothing that served the <sovereign> will strike at someone holding one over a stone floor."
              - "**Sledge:** Worth <worth modest>. It drags a body or a chest with hardly a sound."
            props: {shelving: the urn shelves, surface: the sledge, small-things: the urns}
            marks: [urns, shelves]
            hiding: [in the jackal-headed jar]
          - glance: Clay jars and **urns** fill pigeonholes from floor to roof.
            details: ["**Urns:** Thrown, one makes a cloud of ash that hides a doorway for a round, and outlines anything unseen."]
            props: {small-things: the urns}
            marks: [urns, niches]
            hiding: [in an urn with no name]
      - name: Painted hall
        aka: [mural room, hall of deeds, fresco gallery]
        adjoins: [Guard chamber, Catacomb]
        serves: [records, meeting]
        door: {kind: arch, text: painted arch}
        purpose: hub
        suits: [eat, sleep]
        size: [medium, large, vast]
        looks:
          - tone: wry
            glance: The **victories** of the <sovereign> march round the walls, behind pillars and a painter's **scaffold**.
            details:
              - "**Victories:** Each is a little nearer home than the last. The final triumph takes place in the palace kitchen."
              - "**Scaffold:** Twelve feet high, on wheels. From the top one can read what the painter thought, and where he hid his fee (<worth modest>, in the sun)."
            props: {perch: the scaffold, post: the pillars, cover: the pillars}
            marks: [pillars]
            hiding: [behind a blister of plaster]
          - glance: The **funeral** is painted life size between the pillars.
            details: ["**Funeral:** It goes room by room. At each of the builders' traps the bearers are shown ducking or striding, which gives <edge> against it."]
            props: {post: the pillars, cover: the pillars}
            marks: [pillars]
            hiding: [behind the painted bier]
      - name: Chariot room
        aka: [horse burial, stable, chariot burial]
        adjoins: [Guard chamber, Catacomb]
        serves: [goods, animals]
        door: {kind: arch, text: wide rutted arch}
        dead_end: true
        size: [medium, large, vast]
        suits: [store, captives]
        looks:
          - glance: A gilded **chariot** stands behind the bones of four **horses**, still in harness.
            details:
              - "**Chariot:** It rolls, and has blades on its hubs. Pushed by two, it deals <harm serious> to all in a passage."
              - "**Horses:** Their silver bits are worth <worth modest>. The harness is hung with bells, and rings unless it is packed with cloth."
            props: {container: the chariot, cover: the chariot, post: the chariot pole}
            marks: [cart, bones]
            hiding: [under the footboard]
          - glance: Hounds lie buried round a funeral chariot, each in a **collar**.
            details: ["**Collar:** Spiked, and set with turquoise: <worth modest> for the pack. Their plaited leashes make forty feet of good line."]
            props: {surface: the chariot, cover: the chariot, small-things: the collars}
            marks: [cart, bones]
            hiding: [under the oldest hound]
      - name: Sand chamber
        aka: [counterweight room, sand room, mechanism]
        adjoins: [Painted hall, Guard chamber, Catacomb]
        serves: [work]
        door: {kind: crawl, text: builders' crawlway}
        dead_end: true
        size: [tiny, small, medium]
        looks:
          - glance: A stone **hopper** hangs from the roof, stopped with a clay plug. The **builders** lie under it in a row.
            details:
              - "**Hopper:** Forty tons of sand. With the plug broken the room is knee deep in a minute, and there it stops."
              - "**Builders:** Shut in to keep the secret. The foreman's hand is closed on a bronze pin that jams any one trap."
            props: {cover: the hopper, perch: the hopper's rim, small-things: the builders' tools}
            marks: [machinery, bones]
            hiding: [in the foreman's apron]
          - glance: Ropes run from a great sand hopper to a **drum** with a bronze pawl.
            details: ["**Drum:** Knock out the pawl, and sand pours for a minute, leaving the room knee deep."]
            props: {post: the drum, cover: the hopper}
            marks: [machinery, winch]
            hiding: [among the coils]
      - name: False tomb
        aka: [false burial chamber, decoy chamber, decoy tomb]
        adjoins: [Painted hall, Guard chamber, Catacomb]
        serves: [burial]
        door: {text: gilded door}
        dead_end: true
        suits: [captives, sleep]
        looks:
          - tone: wry
            glance: A **sarcophagus** lies smashed open among broken pots. THIEVES GOT HERE FIRST is daubed on the **wall**.
            details:
              - "**Sarcophagus:** It was carved already smashed, by a master. The pieces do not come apart."
              - "**Wall:** The daub is inlaid, in lapis (<worth modest>). Smaller letters add: SO WE MAY AS WELL GO HOME."
            props: {container: the sarcophagus, cover: the sarcophagus, small-things: the broken pots}
            marks: [tomb, rubble]
            hiding: [under the carved rubble]
          - glance: A gilt coffin lies on a dais, holding a crowned **skeleton**.
            details: ["**Skeleton:** A labourer's, with a bent spine. The crown is gilded lead, and would pass for the real one at ten paces."]
            props: {perch: the dais}
            marks: [tomb, dais]
            hiding: [under the skeleton's pillow]
  - name: The sealed rooms
    about: The <sovereign>'s own rooms, which nobody was meant to see again.
    share: 2
    places:
      - name: Antechamber
        aka: [anteroom, sealed chamber, hall of judgement]
        adjoins: [Painted hall, Guard chamber, Catacomb]
        serves: [travel]
        door: {kind: open, text: broken royal seal}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: A bronze **balance** stands as tall as a man, with a **feather** in one pan. A granite slab hangs in a slot overhead.
            details:
              - "**Balance:** The empty pan sinks for whoever has killed that day, and strikes a gong on the floor. A cloak laid on the gong muffles it."
              - "**Feather:** Iron, and forty pounds. The priests liked everyone to pass."
            props: {post: the balance}
            marks: [statue]
            hiding: [under the gong]
          - glance: Two black **sentinels** on plinths cross their spears beneath a granite slab that was meant to seal the way.
            details: ["**Sentinels:** The spears are real, and slide free. Take both and the statues topple inwards (<harm serious>)."]
            props: {cover: the plinths, post: the sentinels}
            marks: [statue]
            hiding: [behind a sentinel's kilt]
      - name: Treasury
        aka: [treasure room, grave goods, hoard room]
        adjoins: [Burial chamber, Antechamber]
        serves: [goods]
        door: {text: pivoting stone slab}
        dead_end: true
        size: [tiny, small, medium]
        purpose: refined
        suits: [store]
        looks:
          - glance: Chests and folded furniture are piled to the roof. **Clay servants** stand on top, beside a **board game**.
            details:
              - "**Clay servants:** Each holds a tool. Named aloud, one works for an hour and crumbles. Three are whole: digger, porter and lamp-bearer."
              - "**Board game:** Ivory, and worth <worth rich>. It is in mid-play. Whoever makes the winning move has <edge> on their next gamble."
            props: {container: the largest chest, cover: the piled furniture, small-things: the clay servants}
            marks: [chest, crates]
            hiding: [in a folded bed]
          - glance: Gilded **jars** stand in racks, holding provisions for ten thousand years.
            details: ["**Jars:** The wine is dust, but the honey is good. It dresses wounds: three doses, each healing <healing slight>."]
            props: {shelving: the racks, small-things: the jars}
            marks: [urns, shelves]
            hiding: [sunk in the honey]
      - name: Libation well
        aka: [well, shaft, offering pit]
        adjoins: [Antechamber, Throne room]
        serves: [worship]
        door: {kind: arch, text: wine-stained arch}
        dead_end: true
        size: [tiny, small, medium]
        suits: [captives]
        looks:
          - glance: A stone **spout** juts over a kerbed **basin**, black with old wine.
            details:
              - "**Spout:** Wine poured for the dead ran here by a long pipe. A thin arm can reach the rings that came with it (<worth modest>)."
              - "**Basin:** Ten feet deep, and glazed. Nobody climbs out unaided."
            props: {container: the basin, post: the spout}
            marks: [well]
            hiding: [up the spout]
          - glance: A stained basin lies under a spout, with a gold **ladle** on a chain.
            details: ["**Ladle:** Worth <worth modest>. Wine poured from it over a skull buys one truthful answer, once a night."]
            props: {container: the basin, post: the ladle's chain}
            marks: [well]
            hiding: [under the basin's lip]
      - name: Burial chamber
        aka: [sarcophagus room, royal tomb, sepulchre, inner tomb]
        adjoins: [Antechamber, Throne room, Boat hall]
        serves: [burial]
        door: {text: red granite door}
        dead_end: true
        must: true
        heart: true
        purpose: refined
        looks:
          - glance: A red granite **sarcophagus** stands on a stepped dais, under a roof of silver **stars**.
            details:
              - "**Sarcophagus:** The lid needs three people, or <check force hard>. Stood on edge, it stops any arrow."
              - "**Stars:** Nails, worth <worth modest> in all. The pole star is a pin: drawn, it drops the canopy stone on the dais (<harm deadly>)."
            props: {surface: the sarcophagus lid, cover: the sarcophagus, perch: the dais}
            marks: [tomb, dais]
            hiding: [in a hollow of the top step]
          - glance: Four gilt **shrines** nest one inside another, round a stone coffin.
            details: ["**Shrines:** The gaps between them are a shoulder wide, and make a maze in which only knives can be used."]
            props: {cover: the gilt shrines, perch: the outer shrine's roof, surface: the coffin}
            marks: [tomb]
            hiding: [between the second shrine and the third]
      - name: Boat hall
        aka: [boat pit, funeral barge, ship burial]
        adjoins: [Antechamber, Throne room]
        serves: [goods, burial]
        door: {kind: arch, text: blue-tiled arch}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        facts: [huge]
        looks:
          - glance: A cedar **barge** rests on stocks, oars out, on a floor of blue **glaze**.
            details:
              - "**Barge:** Sewn together with one cord. Cut it, and the hull falls into a thousand planks under whoever is aboard (<harm serious>)."
              - "**Glaze:** As slick as ice. Running on it needs <save dodge>."
            props: {perch: the barge's deck, container: the barge's cabin, cover: the hull, post: the stocks}
            marks: [benches]
            hiding: [under the steersman's seat]
            facts: [flammable]
          - glance: A black funeral boat hangs in slings, with a **lantern** at its prow.
            details: ["**Lantern:** Lit, it draws the eyes of the dead. Any here have <hindrance> until it is put out."]
            props: {container: the funeral boat, perch: the prow, post: the slings}
            marks: [rope]
            hiding: [inside the figurehead]
      - name: Throne room
        aka: [audience chamber, dead court, court]
        adjoins: [Antechamber]
        serves: [meeting]
        door: {kind: double-door, text: pair of gilded doors}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: Stone **courtiers** bow towards a **throne** on a flight of steps, from which the <sovereign> meant to go on ruling.
            details:
              - "**Courtiers:** They swivel, with a loud scrape, towards whoever wears most gold. It gives away the hidden."
              - "**Throne:** A lever in the left arm drops the lowest step ten feet (<harm slight>). Petitioners knelt there."
            props: {cover: the stone courtiers, surface: the steps}
            marks: [throne, dais, statue]
            hiding: [in a courtier's sleeve]
          - glance: A **throne** faces a council table, set with wax tablets for the next world's business.
            details: ["**Throne:** A one-word order given from it is obeyed for a round, by all who fail <save resist>. The sitter ages a year."]
            props: {surface: the council table, small-things: the wax tablets}
            marks: [throne, table]
            hiding: [under the throne]

works:
  - from: Sand chamber
    to: Antechamber
    cause: "**Release:** The sand's weight is on a long chain. Letting it run lowers the slab in <there> in one minute. An hour's shovelling raises it again."
    effect: "**Slab:** It sinks when the sand runs in <there>, and cuts this room in two. Anything beneath takes <harm deadly>."
  - from: Offering chapel
    to: Libation well
    cause: "**Offering drain:** Whatever is poured in at the floor comes out in <there>: wine, oil or fire."
    effect: "**Pipe:** The spout is fed from <there>, and carries every word said there."
  - from: Jar room
    to: Burial chamber
    cause: "**The royal jar:** One with a gold lid holds the heart, and is the key to the coffin in <there>."
    effect: "**Hollow:** A socket at the coffin's head fits the gold-lidded jar from <there>. With that in place, the lid slides off by itself, and the grave jewels (<worth rich>) can be reached."
  - from: Embalming room
    to: Catacomb
    cause: "**Corpse trolley:** It runs on a weighted rope, along a slot in the rock one body wide. It delivers to <there> in a minute, and comes back empty."
    effect: "**Delivery slot:** A trolley for bodies runs here from <there>. A living one arrives unseen, feet first."

doors:
  - {kind: arch, text: carved stone doorway, weight: 4}
  - {kind: door, text: pivoting stone slab, weight: 3}
  - {kind: door, text: green bronze door, weight: 2}
  - {kind: open, text: broken plaster seal, weight: 2}
secret_doors:
  - One painted mourner faces the wrong way. The plaster behind her is an inch thick.
  - The masons left themselves a way out. One block has finger holes, stopped with wax.
  - A burial niche here has no back, and its tenant is a bundle of reeds.
blocked:
  - passage plugged with a granite block
  - passage filled to the roof with sand
  - doorway walled up and stamped with seals
ways_in:
  - Sheep graze every mound on the ridge but one. A path has been trodden to its side.
  - An avenue of headless statues ends at a cliff, and a square of darkness.
  - A landslip has laid bare a carved lintel. Somebody has already brought a ladder.
locks:
  - door: bronze funeral gate
    key: Priest's seal
    text: A stone cylinder, which is rolled along a slot.
    force: Sawing the bars takes half an hour, and rings through the tomb.
    to: [Jar room, Consort's tomb, Chariot room]
    at: [Priest's cell, Offering chapel, Embalming room, store]
    found: hung by its cord inside the priest's old satchel
  - door: stone door carved with a sleeping face
    key: Pair of eye coins
    text: Heavy silver, stamped with closed lids.
    force: Filing ordinary coins to fit needs <check tinker hard>.
    to: [Treasury]
    at: [Embalming room, Consort's tomb, Catacomb, store]
    found: in the embalmer's box, under the needles
traps:
  - name: Scythe
    at: [Antechamber, Guard chamber, Painted hall, Boat hall]
    corridor: true
    tell: A thin **groove** runs along the wall at neck height, with a dark spray beneath it.
    trigger: A raised tile.
    effect: Failing <save dodge>, the first in line takes <harm serious>.
    bypass: Crawl. It takes a minute to wind itself back.
  - name: Dart mourners
    at: [Catacomb, Consort's tomb, Jar room, Throne room, Antechamber]
    corridor: true
    tell: A row of carved **faces** purse their lips.
    trigger: A wire at the ankle, which the builders strung as they left.
    effect: Each passer must make <save dodge> or take <harm slight>, and lose the use of a hand for ten minutes.
    bypass: Step over, or stop the mouths with wax.
  - name: Tilting slab
    at: [False tomb, Chariot room, Treasury, Libation well]
    corridor: true
    tell: One broad **flagstone** has no dust in its joints.
    trigger: Weight past the middle.
    effect: Failing <save dodge>, the walker slides into a pit for <harm slight>, and the slab swings shut.
    bypass: Spike the joint, or edge along the wall.
  - name: Red dust
    at: [False tomb, Treasury, Consort's tomb, Burial chamber, Jar room]
    tell: A gold **mask** has been left out for robbers, thick with red powder.
    trigger: Lifting it, or blowing on it.
    effect: All nearby must make <save endure> or take <harm serious>, coughing.
    bypass: Wet it first. It is gilt plaster.
vermin:
  - name: Tomb beetle
    at: [Embalming room, Catacomb, Ossuary, Feast hall, Chariot room]
    plural: Tomb beetles
    number: 2d4
    level: 0
    role: minion
    size: tiny
    armour: light
    attack: shears
    look: Blue-black and fist-sized, and easily taken for jewellery.
    wants: [dead flesh, leather]
    special: They eat only what lies still, and strip a corpse in ten minutes, walking or not, once it is knocked down.
    doing:
      - <count> **tomb beetles** are rolling a skull along.
      - <count> **tomb beetles** hang in a row, like a necklace.
    wandering: 2d4 **tomb beetles**, following whoever is worst hurt.
  - name: Clay guardian
    at: [Guard chamber, Treasury, Antechamber, Jar room, Painted hall, Boat hall]
    level: 4
    role: soldier
    being: construct
    armour: heavy
    moves: [slow]
    attack: bronze axe
    like: Animated Armor
    look: Seven feet of painted pottery, with somebody's ashes rattling inside.
    wants: [everything put back where it was]
    special: It attacks only those who carry grave goods, and stops to return anything that they drop.
    doing:
      - A **clay guardian** is fitting a broken pot together.
      - A **clay guardian** counts along the wall with one finger.
    wandering: A **clay guardian**, carrying back a stolen cup and the hand that held it.
  - name: Grave asp
    at: [Sand chamber, Masons' shop, Libation well, Jar room, False tomb, Priest's cell]
    plural: Grave asps
    number: 1d3+1
    level: 1
    role: skirmisher
    size: tiny
    attack: bite
    like: Venomous Snake
    look: Dust-coloured, from a line that the priests put here on purpose.
    wants: [warmth]
    special: The bitten must make <save endure> or be numb in that limb for an hour. They leave anybody for a warm lamp.
    doing:
      - <count> **grave asps** lie knotted in a funeral wreath.
      - <count> **grave asps** pour slowly out of a crack.
    wandering: 1d3+1 **grave asps**, making for the party's light.
  - name: Hired mourner
    at: [Offering chapel, Processional way, Feast hall, Consort's tomb]
    unique: true
    level: 2
    role: bystander
    being: undead
    attack: wail
    look: A veiled ghost, engaged until further notice.
    wants: [to be paid off]
    special: Her wail brings whatever is nearest. Paid <price 5>, she tells who has passed today, and goes home.
    doing:
      - The ghost of a **hired mourner** sobs hoarsely, with one eye on the party.
    wandering: A **hired mourner**, falling in behind whoever looks likeliest to die.
loot:
  - name: Death mask
    at: [Burial chamber, Consort's tomb, Treasury]
    value: rich
    text: Beaten gold. Its wearer sees the dead as they were in life, and the living as they will be.
  - name: Lapis collar
    at: [Consort's tomb, Treasury, Boat hall]
    value: rich
    text: Nine rows of beads on a rotten thread. Unless restrung, it bursts the first time that its carrier runs.
  - name: Alabaster lamp
    at: [Priest's cell, Jar room, Consort's tomb]
    value: modest
    used: in use as a drinking cup
    text: "Lit, it shows a picture inside the stone: the <sovereign> as a child, with a duck."
  - name: Jar of burial resin
    at: [Embalming room, Masons' shop, Jar room]
    value: modest
    text: It sets like stone in a minute, and there is enough to seal one door.
  - name: Advance obituary
    at: [Masons' shop, Priest's cell, Embalming room]
    value: modest
    tone: wry
    text: On gold leaf, with a gap left for the virtues. The gap is small, and has not been filled.
  - name: Mouth opener
    at: [Embalming room, Offering chapel, Priest's cell]
    kind: tool
    text: A little iron adze. Touched to a corpse's lips, it lets out the last thing that they said.
  - name: Robber's rod
    at: [Robbers' breach, False tomb, Sand chamber]
    kind: tool
    text: Six jointed feet of steel. It finds hollows, and slips the bar of a stone door from outside.
  - name: Ferryman's fare
    at: [Ossuary, Catacomb, Boat hall, Libation well]
    kind: tool
    text: A worn coin. Put in the mouth of a walking corpse, it lays that one to rest.
  - name: Heart scarab
    at: [Jar room, Burial chamber, Consort's tomb]
    kind: cursed
    value: modest
    text: Green jasper. Its carrier's pulse cannot be felt, and it slows a little every day until the thing is put back.
