name: Temple
about: Courts, cells and a sanctuary, cut into the rock for a god.
aka: [jungle ruin, shrine, sanctuary, sanctum, fane, ziggurat, underground temple, rock temple, holy place, place of worship]
themes: [dungeon]
traits: [underground, indoors]
occupants: [cultists, undead, demons, lizardfolk, bandits, fish-folk]
choices:
  emblem: [serpent, moon, sun, bull, owl, toad, spider, flame, star]

form: dug
motif: temple
walls: built
words: {place: the temple, ground: the floor, way: passage, outside: the open air, folk: priests}
names: [the Seventh Step, Low Heaven, the House of Asking, Pilgrim's End, the Veiled Hill, Stillwater Fane]
was:
  - For six hundred years pilgrims walked to <site-name>, under the sign of the <emblem>, to ask one question each.
  - A shepherd heard a voice in the rock, and <site-name> was dug towards it. Its priests took the <emblem> for their sign, and a tenth of everything else.
deserted: The pilgrims stopped coming, and the last priests followed them home.
throughout: Cut from the living rock, and lit only by what is carried in. The floors are polished by bare feet, the roofs are black with incense, and the <emblem> is carved everywhere.
qualifiers: [Lesser, Old, Inner, Women's, Strangers', Winter]

zones:
  - name: The outer courts
    about: Where pilgrims were washed, lodged and relieved of their money.
    share: 3
    places:
      - name: Pilgrims' porch
        aka: [porch, vestibule, narthex, entrance]
        serves: [travel]
        entrance: true
        door: {kind: arch, text: porch arch}
        purpose: passage
        suits: [watch]
        looks:
          - glance: Hundreds of **shoes** stand paired in racks, beside a scooped stone **footbath**.
            details:
              - "**Shoes:** Odd, outgrown or forgotten by pilgrims. Ten minutes' search of the heels finds <worth trifle>."
              - "**Footbath:** The temple's traps were set for the shod. Bare feet feel the edge of a loose slab in time, and have <edge> against it."
            props: {shelving: the shoe racks, small-things: the shoes}
            marks: [shelves, tub]
            hiding: [in the toe of a riding boot]
          - glance: "**Candle stubs** crust the ledges round a pillar, carved with the <emblem>."
            details: ["**Candle stubs:** Ten minutes' scraping yields six hours of light, and uncovers the pilgrims' greeting: \"I have come a long way.\" The answer is \"Further in.\""]
            props: {shelving: the ledges, post: the pillar, small-things: the candle stubs}
            marks: [pillars]
            hiding: [under the crust of wax]
      - name: Great gate
        aka: [gate, temple gate, gatehouse, pylon]
        serves: [travel]
        entrance: true
        door: {kind: double-door, text: great gate}
        size: [medium, large, vast]
        purpose: hub
        suits: [watch]
        looks:
          - glance: Two stone **guardians** tower on plinths, one with its mouth open and one shut. A **gong** hangs between them.
            details:
              - "**Guardians:** The open mouth is a lookout's seat, reached by rungs up the back. The shut one has a slot, and holds the last day's gate money (<worth modest>)."
              - "**Gong:** One stroke for a pilgrim, two for a prince, three for an enemy. It is heard in every room."
            props: {perch: the guardians' knees, cover: the plinths, post: the gong frame}
            marks: [statue, bell]
            hiding: [behind the gong]
          - glance: "**Crutches** hang in hundreds from the pillars of a towering gate, left by the cured."
            details: ["**Crutches:** Good ash, for splints, poles or a ladder. All came from one workshop, and none is worn at the tip."]
            props: {post: the pillars, cover: the pillars, small-things: the crutches}
            marks: [pillars]
            hiding: [in a hollow crutch]
      - name: Forecourt
        aka: [outer court, courtyard, court, atrium]
        adjoins: [Pilgrims' porch, Great gate]
        serves: [travel, meeting]
        door: {kind: arch, text: broad carved arch}
        must: true
        purpose: hub
        suits: [watch, eat]
        looks:
          - glance: Bronze **rails** fold the queue back and forth, past a stone bench.
            details: ["**Rails:** Following them takes five rounds, and vaulting them needs <check climb>. One length lifts out, for the rich."]
            props: {post: the rails, surface: the stone bench}
            marks: [benches]
            hiding: [inside a hollow rail]
          - glance: A **mosaic** of the pilgrim's road covers the floor, round a pillar.
            details: ["**Mosaic:** It shows where to wash, pay and kneel. The little pilgrim always steps round the <emblem>, and so should the party."]
            props: {post: the pillar, cover: the pillar, small-things: the loose tiles}
            marks: [pillars]
            hiding: [under a loose tile]
      - name: Washing pool
        aka: [ablution room, baths, bath, font, lustral pool]
        adjoins: [Forecourt, Pilgrims' porch, Great gate]
        serves: [water]
        door: {kind: arch, text: tiled arch}
        size: [small, medium, large]
        suits: [eat]
        looks:
          - glance: Steps go down into a green **pool**, fed by a bronze **spout**. White shifts hang on pegs.
            details:
              - "**Pool:** Warm from the rock. Ten minutes' soak takes off all scent, and heals <healing slight>, once."
              - "**Spout:** It has a tap. Full on, it fills the room with steam in a minute, and nobody can see past arm's length."
            props: {water: the pool, post: the spout, small-things: the white shifts}
            marks: [pool, steps]
            hiding: [behind the spout]
          - glance: A stone **font** stands on a step beside a drained pool, with a padlocked lid.
            details: ["**Font:** Six flasks of holy water remain. It burns the unholy (<blow serious>), and stains all other skin blue for a week."]
            props: {cover: the font, post: the font}
            marks: [well]
            hiding: [under the step]
      - name: Offering stalls
        aka: [market, stalls, money changers, bazaar]
        adjoins: [Forecourt, Great gate]
        serves: [goods, meeting]
        door: {kind: arch, text: shop-lined arch}
        size: [medium, large, vast]
        purpose: hub
        suits: [store, eat]
        looks:
          - tone: wry
            glance: Stone counters stand under wicker dove cages and a **price list**. One stall sells **relics**.
            details:
              - "**Price list:** A dove for a small sin, a goat for a large. There is a season ticket."
              - "**Relics:** Fourteen of the founder's fingers, and his skull as a boy. The one in the drawer, used for stirring, is real, and worth <worth rich>."
            props: {surface: the counters, cover: the counters, small-things: the relics}
            marks: [counter, cage]
            hiding: [under a counter]
          - glance: Trays of **temple tokens** lie on a money changer's table, among empty stalls.
            details: ["**Temple tokens:** Lead, stamped with the <emblem>. They weigh the same as gold pieces, and in poor light a bagful passes for <worth rich>."]
            props: {surface: the changer's table, small-things: the temple tokens}
            marks: [table]
            hiding: [in the table's false drawer]
      - name: Pilgrims' hostel
        aka: [hostel, guest hall, dream hall, hospice]
        adjoins: [Washing pool, Offering stalls, Forecourt]
        serves: [rest]
        door: {text: plank door}
        dead_end: true
        size: [small, medium, large, vast]
        purpose: living
        suits: [sleep, captives]
        looks:
          - glance: Stone **couches** stand in rows round a brazier, for sleeping on until the god sends a dream. **Tablets** cover the wall.
            details:
              - "**Couches:** A pipe opens by each pillow, from a closet where a priest could whisper. The closet hides two."
              - "**Tablets:** Thanks for cures, with the recipes. One works: charcoal, honey and temple moss end any poison in ten minutes."
            props: {surface: the couches, hearth: the brazier, small-things: the tablets}
            facts: [huge]
            marks: [bed, braziers]
            hiding: [under a stone pillow]
          - glance: Pilgrims' **staffs** lean against tiers of bunks.
            details: ["**Staffs:** Notched for each day's walk. One is notched for eleven years, and has a sword inside."]
            props: {shelving: the bunks, small-things: the staffs, post: the bunk posts}
            marks: [bunks]
            hiding: [in a straw mattress]
      - name: Beast pens
        aka: [pens, stable, sacrificial pens, byre]
        adjoins: [Offering stalls, Forecourt]
        serves: [animals]
        door: {text: barred half door}
        dead_end: true
        size: [small, medium, large]
        suits: [captives, store]
        looks:
          - glance: Marble **stalls** stand along a gutter. Pots of **gilding** and whitewash line a shelf.
            details:
              - "**Stalls:** They bolt from outside, and open all together at one lever."
              - "**Gilding:** For horns, and worth <worth modest>. The whitewash made any beast spotless, and will make a person a fair statue."
            props: {container: the stalls, post: the tethering rings, small-things: the paint pots}
            marks: [stalls, hay]
            hiding: [under the manger]
          - glance: Dry garlands hang over a pen, beside a bin of **fodder**.
            details: ["**Fodder:** Laced with poppy, so that the beasts went willingly. A handful in a stewpot calls for <save endure> against an hour's sleep."]
            props: {container: the pen, post: the pen's rail, small-things: the garlands}
            marks: [stalls, hay]
            hiding: [deep in the fodder]
      - name: Side chapel
        aka: [chapel, shrine, oratory, niche]
        adjoins: [Forecourt, Nave, Processional way]
        serves: [worship]
        door: {kind: arch, text: little painted arch}
        dead_end: true
        common: true
        size: [tiny, small, medium]
        purpose: refined
        suits: [watch, sleep]
        looks:
          - tone: wry
            glance: A squat **idol** sits on an altar in a bib, its mouth smeared with honey. A **notice** hangs round its neck.
            details:
              - "**Idol:** The previous god, kept on in a small way. Fed something sweet, it belches a warning the next time that its feeder is about to be surprised."
              - "**Notice:** LOST PROPERTY AND BEES ONLY. ALL OTHER PRAYERS FURTHER IN."
            props: {surface: the altar, cover: the altar, post: the idol}
            marks: [statue, altar]
            hiding: [under the idol's bib]
          - glance: Wax limbs hang on ribbons round a small altar, where a **stone hand** is held out.
            details: ["**Stone hand:** A tool laid in it is blessed, and gives <edge> at its next use. On a weapon, it closes."]
            props: {surface: the altar, small-things: the wax limbs}
            marks: [altar, statue]
            hiding: [inside a wax leg]
  - name: The priests' house
    about: Where the services were held, and the priests lived behind the scenes.
    share: 4
    places:
      - name: Nave
        aka: [great hall, prayer hall, hall of worship, hypostyle hall]
        size: [large, vast]
        adjoins: [Forecourt, Processional way, Offering stalls]
        serves: [worship, meeting]
        door: {kind: double-door, text: pair of bronze doors}
        must: true
        purpose: hub
        suits: [sleep, eat]
        looks:
          - glance: A **censer** as big as a barrel hangs on a long chain, hooked back to a pillar above rows of **prayer mats**.
            details:
              - "**Censer:** Unhooked, it sweeps the hall every other round for ten minutes, dealing <harm serious>. It can be ridden."
              - "**Prayer mats:** All are worn through at the knees but those in the censer's path, which are as new."
            props: {post: the pillars, cover: the pillars, small-things: the prayer mats}
            marks: [pillars, rug]
            hiding: [inside the censer]
          - glance: A high **pulpit** juts from a grove of pillars, over stone benches.
            details: ["**Pulpit:** Its canopy throws a whisper to every corner, and brings back every whisper from the floor."]
            props: {perch: the pulpit, post: the pillars, surface: the benches, cover: the pillars}
            marks: [pillars, pews, lectern]
            hiding: [under the pulpit's step]
      - name: Processional way
        aka: [ambulatory, corridor, cloister, passage]
        adjoins: [Nave, Forecourt]
        serves: [travel]
        door: {kind: arch, text: pillared arch}
        common: true
        purpose: passage
        facts: [long]
        looks:
          - glance: Bronze **prayer wheels** line the wall. A gilt **litter** has been set down on its legs.
            details:
              - "**Prayer wheels:** Brushed in passing, one rattles for five minutes. One that is still turning tells how lately someone went by."
              - "**Litter:** It carried the god's image, behind curtains, and has room for one. It was death to look inside."
            props: {container: the litter, cover: the litter}
            marks: [chest]
            hiding: [inside a prayer wheel]
          - glance: Iron **hands** stick out from the pillars, holding the torches that lit the processions.
            details: ["**Hands:** They grip whatever is put in them, a rope or a wrist, and let go on being thanked."]
            props: {post: the pillars, small-things: the dead torches}
            marks: [pillars]
            hiding: [in a hollow behind an iron hand]
      - name: Vestry
        aka: [robing room, sacristy, wardrobe]
        adjoins: [Nave, Processional way]
        serves: [goods]
        door: {text: painted cedar door}
        dead_end: true
        must: true
        size: [tiny, small, medium]
        suits: [store, sleep]
        looks:
          - glance: "**Robes** hang in a press in order of rank, beneath a shelf of **masks**."
            details:
              - "**Robes:** The grandest is stiff with gold (<worth rich>), and as heavy as mail. It has a small hole in the back."
              - "**Masks:** Each bears the <emblem>. A sponge in the snout is good against smoke and fumes for ten minutes."
            props: {container: the robe press, shelving: the mask shelves, small-things: the masks}
            marks: [wardrobe, shelves]
            hiding: [in the hem of a robe]
          - glance: A pair of stilted **boots** stands by a vestment chest.
            details: ["**Boots:** With the long robe, they make a wearer nine feet tall. Simple creatures face <morale>. Running is out of the question."]
            props: {container: the vestment chest, surface: the vestment chest}
            marks: [chest]
            hiding: [in the left boot]
      - name: Priests' cells
        aka: [cells, dormitory, priests' quarters, novices' dormitory]
        adjoins: [Processional way, Temple kitchen, Nave]
        serves: [rest]
        door: {text: plain cedar door}
        dead_end: true
        purpose: living
        suits: [sleep, captives]
        looks:
          - tone: wry
            glance: Stone **beds** fill a row of alcoves, each with a **scourge** on a nail.
            details:
              - "**Beds:** Every slab lifts, on a feather mattress. A rest here is the best that the party will get."
              - "**Scourge:** Knitted. A pot of red paint stands behind it, enough for several convincing wounds."
            props: {shelving: the alcoves, surface: the stone beds, small-things: the scourges}
            marks: [bunks]
            hiding: [in a feather mattress]
          - glance: Sleeping shelves face a dripping **water clock**.
            details: ["**Water clock:** It drops a bronze ball on a drum every three hours, for prayers. It can be set to go off in ten minutes."]
            props: {shelving: the sleeping shelves, post: the water clock}
            marks: [bunks]
            hiding: [in the clock's lower jar]
      - name: Temple kitchen
        aka: [kitchen, refectory, bakehouse]
        adjoins: [Processional way, Nave]
        serves: [food]
        door: {text: greasy swing door}
        size: [small, medium, large]
        purpose: living
        suits: [eat]
        looks:
          - glance: A meat **hatch** opens over a butcher's block, by a wide hearth. A three-pronged **fork** hangs on the cauldron.
            details:
              - "**Hatch:** The god had the smoke, and the meat came here. It is greasy, and a hiding place for one who can brace."
              - "**Fork:** Whatever it brought up was the priests' share, so it has grown to five feet, with barbs (<blow serious>)."
            props: {hearth: the hearth, surface: the butcher's block, container: the cauldron}
            marks: [hearth, cauldron, table]
            hiding: [inside the hatch]
          - glance: Moulds for **holy cakes** hang over an oven and a kneading table.
            details: ["**Holy cakes:** A crock of forty has kept. To share one is a binding truce until the next meal, as all the district knows."]
            props: {hearth: the oven, surface: the kneading table, small-things: the cake moulds}
            marks: [stove, table]
            hiding: [in the cake crock]
      - name: Scroll room
        aka: [library, archive, scriptorium]
        adjoins: [Processional way, Nave]
        serves: [records]
        door: {text: felted door}
        dead_end: true
        size: [small, medium, large]
        purpose: refined
        suits: [store]
        looks:
          - glance: "**Scrolls** fill pigeonholes above a copying desk. A basket holds lead **curse tablets**."
            details:
              - "**Scrolls:** Every question ever put to the god, and who asked. Most are about goats. Ten minutes' reading finds one that a great family would pay <worth modest> to burn."
              - "**Curse tablets:** Paid for, and awaiting delivery. One is blank. A name scratched on it gives its owner <hindrance> in their next fight."
            props: {surface: the copying desk, small-things: the scrolls}
            marks: [shelves, desk]
            hiding: [behind the oldest scrolls]
            facts: [flammable]
          - glance: A chained **book of rites** lies on a lectern, between presses.
            details: ["**Book of rites:** It gives the way to approach the god: humbly, quietly, and never treading on the <emblem>. Its reader has <edge> against the temple's own traps."]
            props: {shelving: the book presses, surface: the lectern, post: the lectern}
            marks: [shelves, lectern]
            hiding: [in the book's spine]
      - name: Bell chamber
        aka: [belfry, bell room, drum room]
        adjoins: [Nave, Processional way]
        serves: [work, worship]
        door: {text: padded door}
        dead_end: true
        size: [small, medium, large]
        suits: [watch]
        looks:
          - glance: A bronze **bell** hangs a foot off the floor, in a timber frame. A **log** is slung beside it, to strike it with.
            details:
              - "**Bell:** Three can hide inside. Struck, it deafens them for an hour, and is heard all through the temple."
              - "**Log:** Unslung, it is a battering ram for two."
            props: {container: the bell, perch: the timber frame, post: the timber frame}
            marks: [bell]
            hiding: [up inside the bell]
          - glance: "**Handbells** stand on a stepped rack, muffled in felt."
            details: ["**Handbells:** Silver, and worth <worth modest>. The smallest makes no sound that people hear, but every beast nearby comes to it."]
            props: {small-things: the handbells}
            marks: [bell, shelves]
            hiding: [in a felt muffler]
      - name: Penitents' cell
        adjoins: [Priests' cells, Processional way, Nave]
        serves: [worship]
        door: {text: low iron door}
        dead_end: true
        gaol: true
        aka: [penance room, oubliette, anchorite's cell]
        size: [tiny, small]
        suits: [captives]
        looks:
          - glance: An iron **collar** is chained to a post, at a height for neither sitting nor standing. A **stone ear** is set in the wall.
            details:
              - "**Collar:** It has no keyhole, and opens when the wearer says something true and shameful."
              - "**Stone ear:** A clerk sat behind it. The panel slides, on a stool and the last confession taken: a mason's, who left the temple's hinges loose in their stone. Knowing it gives <edge> to force its doors."
            props: {post: the penance post}
            marks: [cage]
            hiding: [inside the stone ear]
          - glance: A low **cage** stands on a bed of sharp gravel.
            details: ["**Cage:** Penitents locked themselves in. The catch is inside, under the roof, where nobody thrown in would think to feel."]
            props: {container: the cage, surface: the top of the cage}
            marks: [cage]
            hiding: [under the gravel]
  - name: The holy places
    about: The god's own rooms, which only the senior priests ever saw.
    share: 3
    places:
      - name: Hall of veils
        aka: [antechamber, inner porch, threshold]
        facts: [long]
        adjoins: [Processional way, Nave]
        serves: [travel, worship]
        door: {text: gilded wicket}
        must: true
        purpose: passage
        suits: [watch]
        looks:
          - glance: Gauze **veils** hang across the way, one behind another, past a lamp stand.
            details: ["**Veils:** Only priests went past them. They hide whoever has no light, and show whoever has one as a giant shadow."]
            props: {cover: the veils, post: the lamp stand}
            marks: [braziers]
            hiding: [in a weighted hem]
          - glance: A **rope** with an ankle loop is coiled on a step, under a veil.
            details: ["**Rope:** Sixty feet, with bells. The high priest wore it to go further in, so that he could be pulled out."]
            props: {surface: the step, cover: the veil}
            marks: [steps, rope]
            hiding: [under the coil]
      - name: Altar of sacrifice
        aka: [altar, high altar, altar room, sacrificial chamber]
        adjoins: [Hall of veils, Nave]
        serves: [worship]
        door: {kind: arch, text: horned arch}
        purpose: hub
        must: true
        heart: true
        looks:
          - glance: A horned **altar** stands on steps beside a fire bowl. **Channels** run from it across the floor.
            details:
              - "**Altar:** The first blow struck at a person holding one of its horns does the striker the same harm."
              - "**Channels:** They draw the <emblem>, ten paces wide. Oil poured at the altar fills them in a round, and makes a fence of fire."
            props: {surface: the altar, hearth: the fire bowl, post: the altar's horns, perch: the steps}
            marks: [altar, braziers, steps]
            hiding: [behind the lowest step]
          - glance: A black glass **knife** lies on an altar, between braziers.
            details: ["**Knife:** Worth <worth modest>. Its cuts are not felt, so a sleeper does not wake. It shatters on armour."]
            props: {surface: the altar, hearth: the braziers, cover: the altar}
            marks: [altar, braziers]
            hiding: [in the altar's drain]
      - name: Inner sanctum
        aka: [sanctum, holy of holies, idol room, sanctuary]
        adjoins: [Altar of sacrifice, Hall of veils]
        serves: [worship]
        door: {kind: double-door, text: pair of silver doors}
        dead_end: true
        must: true
        heart: true
        purpose: refined
        looks:
          - glance: A seated **god** bows its head under the roof, with the <emblem> on its brow. **Scaffolding** climbs to its one remaining eye.
            details:
              - "**God:** It will move one huge hand, once, for whoever fills the empty socket with something shining."
              - "**Scaffolding:** Left by thieves, and sawn half through by priests. The eye is worth <worth rich>; the fall deals <harm serious>."
            props: {perch: the god's lap, cover: the god's knees, post: the scaffolding}
            facts: [huge]
            marks: [statue, altar]
            hiding: [between the god's toes]
          - glance: Seven **veils** hang round a plinth and a bronze god.
            details: ["**Veils:** Each is weighted with lead, and stops an arrow. Pulled down, one nets all beneath it who fail <save dodge>."]
            props: {cover: the veils, surface: the plinth, post: the bronze god}
            marks: [statue, dais]
            hiding: [in the hem of the last veil]
      - name: Miracle room
        aka: [machine room, machinery, priests' closet]
        adjoins: [Altar of sacrifice, Hall of veils]
        serves: [work]
        door: {text: door marked PRIVATE}
        dead_end: true
        size: [tiny, small, medium]
        looks:
          - tone: wry
            glance: Ropes and **levers** crowd round a boiler. A sheet of **tin** hangs by a stool.
            details:
              - "**Levers:** They worked the temple's statues, and are labelled WEEP, BLEED, NOD and GENTRY. Under a cloth is a fifth, joined to nothing, with a note: \"Then who did that one?\""
              - "**Tin:** Shaken, it is thunder, heard three rooms away. One person can carry it, but not quietly."
            props: {hearth: the boiler, post: the levers, cover: the boiler}
            marks: [machinery]
            hiding: [under the stool]
          - glance: Pipes climb from a boiler, past spare halos and a keg of **flash powder**.
            details: ["**Flash powder:** Three handfuls. One thrown on a flame blinds all who fail <save dodge>, for a round."]
            props: {hearth: the boiler, post: the pipes}
            marks: [machinery, barrels]
            hiding: [in the ash pan]
      - name: Oracle
        aka: [oracle chamber, adyton, oracle crack]
        adjoins: [Sacred pool, Altar of sacrifice, Hall of veils]
        serves: [worship]
        door: {kind: open, text: natural cleft}
        dead_end: true
        size: [tiny, small, medium]
        purpose: refined
        looks:
          - glance: Sweet **fumes** rise from a crack, beneath a tall bronze **tripod**.
            details:
              - "**Fumes:** A breather must make <save endure> or babble for ten minutes. Either way, they answer one question truly, and do not hear the answer."
              - "**Tripod:** One leg is eaten nearly through. The crack is fifteen feet deep (<harm slight>), and full of thank-offerings (<worth modest>)."
            props: {post: the tripod}
            marks: [pit, chairs]
            hiding: [on a wire down the crack]
          - glance: An **urn** of black and white pebbles stands on a stone table.
            details: ["**Urn:** Ask, and draw: white for yes. It is right about the past, once a day, and only guesses at the future."]
            props: {surface: the stone table, small-things: the pebbles}
            marks: [urns, table]
            hiding: [at the bottom of the urn]
      - name: Treasury
        aka: [tithe room, strongroom, reliquary]
        adjoins: [High priest's room, Altar of sacrifice, Hall of veils]
        serves: [goods]
        door: {text: studded bronze door}
        dead_end: true
        suits: [store, captives]
        size: [tiny, small, medium]
        purpose: refined
        looks:
          - glance: "**Gifts** from forgotten cities crowd the shelves, above an iron **tithe chest**."
            details:
              - "**Gifts:** Tripods, shields and a silver model of a liver: <worth rich>, and a load for three. Each is engraved PROPERTY OF THE GOD."
              - "**Tithe chest:** It has three locks, for three priests who did not trust each other. Each had separately cut a hole in the bottom."
            props: {shelving: the shelves, small-things: the gifts}
            marks: [shelves, chest]
            hiding: [under the chest]
          - glance: A crystal **reliquary** stands on a pedestal, among emptied coffers.
            details: ["**Reliquary:** Worth <worth modest>. The tooth inside chatters when something unholy is within <range near>."]
            props: {container: the coffers, surface: the pedestal}
            marks: [chest]
            hiding: [inside the pedestal]
      - name: Sacred pool
        aka: [holy well, cenote, sacred spring]
        adjoins: [Hall of veils, Altar of sacrifice]
        serves: [water, worship]
        door: {kind: arch, text: dripping arch}
        heart: true
        size: [medium, large, vast]
        purpose: hub
        looks:
          - glance: A stone **tongue** juts over a deep, clear pool. **Gold** glimmers on the bottom, among bones.
            details:
              - "**Tongue:** It is balanced. Past the carved <emblem> it tips, and a person at the root can make it tip sooner."
              - "**Gold:** <worth rich>, thirty feet down, on the weighted ankles of the chosen. Each dive needs <save endure>, and brings up a quarter."
            props: {water: the pool}
            marks: [pool]
            hiding: [under the root of the tongue]
          - glance: "**Stepping stones** cross a black pool, to a lamp on a pillar."
            details: ["**Stepping stones:** Those carved with the <emblem> float, and turn over. The plain ones are firm."]
            props: {water: the black pool, post: the lamp pillar}
            marks: [pool, pillars]
            hiding: [in the lamp]
      - name: High priest's room
        aka: [high priest's chamber, abbot's room, priest's study]
        adjoins: [Hall of veils, Altar of sacrifice]
        serves: [rest, records]
        door: {text: inlaid door}
        dead_end: true
        size: [small, medium]
        purpose: living
        suits: [sleep]
        looks:
          - glance: A curtained bed faces a **desk**. The only **image** of the god has been turned to the wall.
            details:
              - "**Desk:** It holds the handover letter, passed from each high priest to the next: \"Do not tell the others, but the roof is the real miracle.\" With it is <worth trifle>, for repairs."
              - "**Image:** Silver, and worth <worth modest>. It was turned because its eyes follow people."
            props: {surface: the desk, container: the curtained bed, post: the bedposts}
            marks: [great-bed, desk]
            hiding: [behind the image]
          - glance: A tall **mitre** stands on a table by a narrow bed.
            details: ["**Mitre:** Steel under the silk, and as good as a helmet. Any true believer bows to it for a round."]
            props: {surface: the table, container: the clothes chest}
            marks: [bed, table, chest]
            hiding: [inside the mitre]

works:
  - from: Miracle room
    to: Inner sanctum
    cause: "**Speaking horn:** With the boiler hot (ten minutes), words spoken here thunder from the god in <there>, and it breathes steam."
    effect: "**The god's mouth:** A pipe leads to <there>. Worked from that end, it speaks, and scalds whoever stands before it (<harm serious>)."
  - from: Altar of sacrifice
    to: Temple kitchen
    cause: "**Trap in the altar:** A catch drops whatever lies on top into a hidden trolley, behind a puff of smoke. It trundles off to <there>."
    effect: "**Trolley rope:** Hauled, it fetches whatever is lying on the altar in <there>, unhurt, by a slot under the floors."
  - from: Washing pool
    to: Nave
    cause: "**Sluice key:** Turned, it sends water across the floor of <there> for ten minutes, as was done before feasts."
    effect: "**Floor vents:** Opened from <there>, they flood the polished floor an inch deep. Running then needs <save dodge>, and bedding floats."
  - from: Bell chamber
    to: Treasury
    cause: "**Great note:** A wire runs off through the wall. A full peal shakes it enough to open a panel in <there>, and is heard by all."
    effect: "**Humming panel:** It has no lock, and opens only to the bells in <there>. Behind it is a gold <emblem>, worth <worth rich>."

doors:
  - {kind: arch, text: carved archway, weight: 4}
  - {kind: door, text: bronze door, weight: 2}
  - {kind: door, text: painted cedar door, weight: 2}
  - {kind: open, text: low stooping doorway, weight: 1}
secret_doors:
  - One carved worshipper has a polished nose. Pressed, it opens the priests' way.
  - A carved curtain has one fold worn smooth. The priests slid it aside.
  - The kneeling stone here rocks. With weight on it, a panel opens at knee height.
blocked:
  - passage stopped by a toppled idol
  - doorway bricked up and hung with prayers
  - passage packed with broken offerings
ways_in:
  - A paved way, hollowed by knees, leads to it.
  - Rags are tied to every bush for the last mile. Then comes a doorway, carved as a mouth.
  - Wayside shrines count down from nine along the valley. Where the first should be is a gate.
locks:
  - door: gilded sanctuary gate
    key: Priest's pendant
    text: A bronze <emblem>, with wards cut in its edge.
    force: Bending the bars needs <check force hard>, and rings the bells hung on them.
    to: [Treasury, Oracle]
    at: [High priest's room, Vestry, Priests' cells, store]
    found: wrapped in the high priest's spare stole
  - door: bronze door with a begging hand
    key: Temple penny
    text: As wide as a palm, and worn by being paid in over and over.
    force: Fooling the balance in the hand needs <check tinker hard>.
    to: [Scroll room, Miracle room, Oracle]
    at: [Offering stalls, Vestry, Priests' cells, store]
    found: in the changer's box, where it always came back
traps:
  - name: Humbling blade
    at: [Hall of veils, Oracle, Inner sanctum, Treasury]
    corridor: true
    tell: An **inscription** at knee height says ONLY THE LOWLY PASS.
    trigger: Walking past it upright. The priests went by on their knees.
    effect: Failing <save dodge>, the walker takes <harm serious> from a blade at chest height.
    bypass: Kneel.
  - name: Sleeping censer
    at: [Scroll room, High priest's room, Vestry, Oracle, Miracle room]
    tell: A brass **ball** on a chain leaks a thread of sweet smoke.
    trigger: A raised voice shakes it open.
    effect: All must make <save endure> or sleep for ten minutes.
    bypass: Whisper, or bag it in wet cloth. It holds two doses.
  - name: Holy ground
    at: [Hall of veils, Processional way, Altar of sacrifice, Sacred pool]
    corridor: true
    tell: One inlaid **emblem** in the floor is not worn at all.
    trigger: Treading on it.
    effect: The priests' test for impostors. It drops the walker fifteen feet, for <harm serious>, and rings a bell.
    bypass: Walk round, as the faithful did.
  - name: Offering bowl
    at: [Side chapel, Offering stalls, Treasury, Altar of sacrifice]
    tell: A **bowl** of coins stands before a soot-blackened face.
    trigger: Making the bowl lighter.
    effect: Burning oil deals <harm serious> to the taker, who may make <save dodge> to halve it.
    bypass: Put in weight for weight. The coins come to <worth trifle>.
vermin:
  - name: Temple monkey
    at: [Forecourt, Offering stalls, Temple kitchen, Pilgrims' hostel, Bell chamber]
    plural: Temple monkeys
    number: 2d4
    level: 0
    role: skirmisher
    size: small
    moves: [climb]
    attack: bite
    like: Baboon
    look: Grey, sleek, and holy for forty generations.
    wants: [fruit, whatever someone is holding]
    special: They snatch one small thing, and ransom it for food. They have never been hit, and all scream if they are.
    doing:
      - <count> **temple monkeys** are going through the motions of a service.
      - <count> **temple monkeys** sit in a row, hands out.
    wandering: 2d4 **temple monkeys**, in procession.
  - name: Sacred python
    at: [Beast pens, Sacred pool, Washing pool, Oracle]
    room: small
    unique: true
    level: 4
    role: brute
    size: large
    moves: [swim, climb]
    attack: coils
    like: Constrictor Snake
    look: Twenty feet long, with gold rings grown into its hide.
    wants: [its weekly goat]
    special: It takes whoever wears white or flowers, and ignores those who smell of incense. The rings are worth <worth modest>.
    doing:
      - The **sacred python** lies with its chin on an empty dish.
      - The **sacred python** is rubbing off its old skin.
    wandering: The **sacred python**, coming to the sound of a bell.
  - name: Stone doorkeeper
    at: [Nave, Hall of veils, Treasury, Processional way, Penitents' cell]
    level: 5
    role: soldier
    being: construct
    armour: heavy
    moves: [slow]
    attack: stone paw
    like: Gargoyle
    look: A lion-dog with a ball in its mouth, and paint in its curls.
    wants: [decent behaviour]
    special: It attacks only those who run, shout or draw a weapon, and stops when they kneel.
    doing:
      - A **stone doorkeeper** turns its head by inches.
      - A **stone doorkeeper** has one paw on a flattened helmet.
    wandering: A **stone doorkeeper**, walking its round.
  - name: Lamp moth
    at: [Vestry, Side chapel, Scroll room, Priests' cells, Miracle room]
    plural: Lamp moths
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: smouldering wings
    look: Hand-sized, and fed on incense until they glow.
    wants: [holy oil, flame]
    special: They smother one light a round. Their dust calls for <save resist> against a minute's pleasant awe.
    doing:
      - <count> **lamp moths** circle where a lamp used to hang.
      - <count> **lamp moths** are eating a vestment.
    wandering: 2d4 **lamp moths**, like a drifting halo.
loot:
  - name: Golden <emblem>
    at: [Treasury, Vestry, Inner sanctum]
    value: rich
    text: From the top of a processional staff. The old people of <town> kneel to it before they can stop themselves.
  - name: Libation bowl
    at: [Priests' cells, High priest's room, Temple kitchen]
    value: modest
    used: in use as a wash basin
    text: Silver. Whatever is poured in sinks by a third, with a small sound of swallowing.
  - name: Block of incense
    at: [Vestry, Miracle room, Side chapel]
    value: modest
    text: A pinch hides any smell. All of it at once fills a room with fog for ten minutes.
  - name: Jewelled prayer beads
    at: [High priest's room, Treasury, Penitents' cell]
    value: rich
    text: Ninety-nine garnets, and one glass bead, which is the only one worn by use.
  - name: Blank pardon
    at: [Scroll room, Penitents' cell, Offering stalls]
    value: modest
    tone: wry
    text: Signed and sealed, for one sin. The space is about two inches long, so it pays to plan.
  - name: Sanctuary lamp
    at: [Inner sanctum, Side chapel, Oracle]
    kind: tool
    text: It has not been out in six centuries, and burns under water. It dies if its bearer tells a lie.
  - name: Flask of chrism
    at: [Vestry, Washing pool, Priests' cells]
    kind: tool
    text: Three doses. An anointed weapon wounds spirits for one fight.
  - name: Augur's crook
    at: [Oracle, Beast pens, High priest's room]
    kind: tool
    text: Stood on end and let go, once a day, it falls towards the safer of two ways.
  - name: The god's own portion
    at: [Inner sanctum, Treasury, Oracle]
    kind: cursed
    value: rich
    text: A gold loaf. All food turns to smoke in its carrier's mouth, until it is laid on an altar.
