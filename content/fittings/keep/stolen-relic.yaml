occupants: [bandits, soldiers]
was: <site-name> stands where the road enters the hills, half a day from <town>. Its garrison marched away long ago. <band> have it now, and steal to order from behind its walls.
wrong: Six days ago they stole the Midwife's Jaw from <town>. Water in which it is dipped cures fever, if drunk within the hour. It sings whenever it is carried.
now: A buyer sends for it tomorrow, and until then <villain> is selling cures. The Hill People, from whom <town> stole it eighty years ago, had come down that week, as they do every year, to ask for it back. They followed the singing, and have taken work here.
way_in: The ruts in the road have been newly filled, for the buyer's carriage.
throughout: Cold stone, half scrubbed. Everyone is humming the same tune, and hates it.
zones:
  The outer ward: {name: The yard, about: "Where patients are let in, and the packing is done."}
  The inner ward: {name: The hall range, about: "Where the buyer's people will dine. The goat is forbidden."}
  The lord's floor: Where <villain> lives with the Jaw, behind slits too narrow to throw it through.
routine:
  - <band> are about twenty, and none will go far until the money comes. Half are on duty at a time. They have tried wool, wax and a bucket on the Jaw, and now use its loose teeth as alarms. Since a burglar was caught, <villain> eats and sleeps in <lair>.
  - Even <band> must pay for the water, so they keep away from the sick. They have hired some beggars who have had the fever, to nurse, scrub and cart the muck out at dusk. These are the Hill People, who are searched on the stairs, and never let into the room with the Jaw. They have found a way to get it out of the keep, and none to get at it.
without: [Winch room, Kennels, Armoury, Granary, Garderobe, Well room, Council chamber, Dead sapper, Old mastiff, Tipping floor, Half a ransom, Traitor's purse, Stumble step, Granary rat, Loving cup, Tourney helm, Lime pot, Set crossbow, Listening drum, Jackdaw, Constable's seal, Gilt spurs, Folding ladder]
rooms:
  - name: Gatehouse
    size: [medium]
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: tariff, beside: benches}
      - {mark: winch, at: near-right, size: 0.8}
    looks:
      - glance: The portcullis is raised. A **tariff** is chalked over the toll bench.
        details: ["**Tariff:** CURES, <price 100>. BRING YOUR OWN PATIENT. The nine in <town> are too poor, and too ill for the road."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches]
  - id: ward
    name: Guardroom
    adjoins: [Courtyard]
    size: [medium]
    suits: []
    ways:
      - {to: stables, kind: curtain, text: nurses' curtain}
    drawn:
      - {mark: cots, count: 5, at: walls}
      - {name: boy, upon: cots}
    looks:
      - glance: The guards have given up their cots to the sick, and will not come in. A **carter** is sponging a feverish boy.
        details: ["**Carter:** Has sold the horse, and is still <price 40> short. The boy has two days. For one cup of the water, would do anything, however loud."]
        props: {surface: a cot}
        marks: [cots]
  - id: yard
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large, vast]
    suits: []
    drawn:
      - {mark: well, at: left}
      - {mark: hay, name: straw, at: far}
      - {mark: cart, name: muck cart, at: right, size: 1.6}
    looks:
      - glance: The yard and its well have been scrubbed for the buyer. A **muck cart** waits to go out.
        details: ["**Muck cart:** It carries the patients' slops, so the sentries will not go near it."]
        props: {cover: the muck cart, water: the well}
        marks: [cart, well]
  - id: stables
    name: Stables
    adjoins: [Courtyard]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: stalls, count: 5, at: far}
      - {name: goat, at: middle}
      - {mark: hay, count: 2}
    looks:
      - glance: The help sleep in the stalls, with their **goat**. Knotted **cords** hang over the straw.
        details:
          - "**Goat:** It wears a little pack saddle, takes stairs well, and follows anyone with salt."
          - "**Cords:** A knot for each death from fever since the hills lost the Jaw. Asked about them, <pilgrim> will consider sharing it."
        props: {cover: the stalls}
        marks: [stalls, hay]
  - id: packing
    name: Smithy
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
    drawn:
      - {mark: hearth, at: far}
      - {mark: anvil, at: middle}
      - {mark: chest, name: case, at: left}
    looks:
      - glance: A padded **case** on wheels stands near the anvil, with its paint drying.
        details: ["**Case:** Built for the buyer, and the sentries have orders not to touch it. It keeps the Jaw silent unless it is lifted. A small person would fit under the padding."]
        props: {container: the padded case, surface: the anvil}
        marks: [anvil]
  - name: Barracks
    adjoins: [Courtyard]
    size: [large]
    suits: [sleep]
    ways:
      - {to: ante, kind: ladder, text: alarm ladder, note: "A tooth is nailed to the trapdoor, and sings when it is lifted. Only <band> are allowed here."}
    drawn:
      - {mark: bunks, count: 10, at: walls}
      - {mark: table, at: middle}
    looks:
      - glance: The double bunks are chalked with **sums**.
        details: ["**Sums:** Every share has been spent twice."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    size: [large]
    suits: [store]
    drawn:
      - {mark: long-table, at: middle, size: [4, 1.6]}
      - {name: salt, upon: long-table}
      - {mark: hearth, at: far}
      - {name: key, toward: ante}
    looks:
      - glance: The long table is already laid for tomorrow, round a silver **salt cellar**, so everyone eats on the floor by the hearth.
        details: ["**Salt cellar:** Stolen for the occasion (<worth modest>), and full. The goat has twice been thrown out for coming after it."]
        props: {surface: the long table, hearth: the hearth}
        marks: [long-table, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    size: [medium]
    suits: []
    ways:
      - {to: yard, text: scullery door}
    drawn:
      - {mark: hearth, at: far}
      - {mark: table, at: middle}
      - {mark: shelves, at: left}
    looks:
      - glance: A goose hangs by the hearth, for the buyer's people. The **cook** is chopping onions on the table, in time to the tune.
        details: ["**Cook:** Carried the Jaw here, knowing no better, and is still deaf. Takes the chief's tray up at noon and dusk, and would not hear anyone following."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, table]
  - id: cells
    name: Lock-up
    aka: [Cells]
    adjoins: [Great hall]
    suits: [captives]
    size: [small]
    facts: []
    tags: [windowless]
    drawn:
      - {mark: bed, at: far}
    looks:
      - glance: There is a plank bed. A **tooth** is wired to the latch, on the hall side of the door.
        details: ["**Tooth:** It sings if the latch is lifted by hand. Knocked up, it only clatters."]
        props: {surface: the plank bed}
        marks: [bed]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    size: [medium]
    suits: []
    drawn:
      - {mark: hatch, name: grating, at: near, size: 0.7}
      - {mark: benches, count: 1, toward: lair}
      - {name: purse, upon: benches, trap: true}
    looks:
      - glance: Numbered **planks** lie on the petitioners' bench.
        details: ["**Planks:** For wheeling the case down the stairs. Without them, the sale is put off for an hour."]
        props: {surface: the bench, cover: the planks}
        marks: [benches]
  - id: chapel
    name: Chapel
    zone: The lord's floor
    adjoins: [Antechamber]
    dead_end: true
    size: [small, medium]
    suits: []
    drawn:
      - {mark: altar, at: far}
      - {name: trappings, upon: altar}
      - {name: squint, outline: panel, at: right}
      - {mark: crates, at: left}
    looks:
      - glance: The lord's chapel is now a box room. The **trappings** of the Jaw's shrine have been dumped on the altar.
        details: ["**Trappings:** The town's candlesticks (<worth modest>), and a plaster Jaw, for processions in wet weather. It would fool anyone who did not lift it."]
        props: {surface: the altar, cover: the altar}
        marks: [altar]
lair:
  name: Solar
  adjoins: [Antechamber]
  dead_end: true
  drawn:
    - {mark: table, count: 1, at: middle}
    - {name: Jaw, upon: table}
    - {name: fish hooks, outline: ring, upon: table, size: 2.6, trap: true}
    - {mark: great-bed, at: far-left}
    - {mark: hearth, at: far}
  looks:
    - glance: The Jaw is kept on a table, in sight of the great bed. Its loose teeth dangle round it, on **fish hooks**.
      details: ["**Fish hooks:** They catch in sleeves, and then the teeth sing. Reaching through needs <check sneak hard>, or a bare arm. For cures, a pulley dips the Jaw in a basin."]
      props: {cover: the bed, surface: the table}
      marks: [great-bed, table]
works:
  - from: Antechamber
    to: Courtyard
    by: drain
    joins: [hatch, straw]
    cause: "**Drain:** The slops go down it to <there>. Its grating has been loosened by whoever scrubs here. The Jaw would just fit, and a bucket of water would carry it down."
    effect: "**Drain:** It comes from <there>. The Hill People have put very soft straw under it."
  - from: Chapel
    to: Solar
    by: ""
    cause: "**Squint:** A slit, by which the lord heard prayers from bed. A tooth could be flicked through it into <there>, and a song here seems to come from that room."
    effect: "**Squint:** A slit, two fingers wide, that lets in sound from <there>."
band:
  view: Beggars, but cheap, and they never complain of the tune.
  seen: "**<villain>** is watching the Jaw, and humming without knowing it."
  talk: "Opens the door for the cook, for the word Harvest, or for a bid above the buyer's. Sleeps from midnight to four."
  fights: "Keeps between the party and the Jaw, and will not risk a blow near it. Would sooner shout than pick it up."
  alarm: "Any singing brings those in <sleep>, in one minute. After two false alarms, they walk."
  posts:
    watch:
      doing: watching the road for a carriage
      text: They let in patients and their bearers, as far as the yard, and expect the buyer's people. They heft bundles on the way out, and even the goat, to see if they sing.
    sleep:
      doing: asleep, with wax in their ears
      text: Only the Jaw's song gets through the wax, or a shaking. One who is woken gently will talk, to be rid of the thing sooner.
    store:
      who: [Bandit bruiser, Old sergeant]
      doing: watching the stairs, and practising a bow
      text: Lets up the cook, the scrubbers and the buyer's people. Caught the fever in the theft, and was charged for the cure. Would look away once, to get that money back.
  wandering: [lifting things to see whether they sing, hanging garlands for the buyer, trying hard to hum something else]
lock:
  key: Spare key
  text: The lock went on after the burglar. A tooth is wired to the key, and takes a quiet minute to get off.
  force: Picking it needs <check tinker>.
  at: [hall]
  found: on a nail by the guarded stairs
people:
  - {id: thief, where: cells, seen: "**<thief>** is pacing up and down, in very soft shoes.", text: "Came over the wall, got as far as picking it up, and can still hear it. Given back the picks from <kitchen>, will open any door here, for a third of the fee."}
  - {id: pilgrim, where: stables, at: , seen: "**<pilgrim>**, pitted by old fever, is greasing the wheels of a toy cart.", text: "Has lost four of a family to what the Jaw cures. Will lend the toy, and tell of the drain, to any who can get at the Jaw. Outside the gate it is a race, and the party are told so."}
clues:
  - {tells: truth, glance: "A wooden **bowl** holds the sentries' dice.", text: "**Bowl:** Taken off the beggars, who have asked for it every day since. It is far older than <town>, and worn inside to the shape of a jaw."}
  - {tells: deadline, at: [hall], glance: "A **letter** is propped against a cup.", text: "**Letter:** It is out so that the places can be laid. <villain> has torn off the password, but it has blotted on to the fold, backwards.", handout: "My agent will call tomorrow, with four servants, all masked. You have not met. The agent dines first, and will then wish to be left alone with the piece. The word is ... tsevraH"}
  - {tells: person, at: [kitchen], glance: "Steel **picks** are doing duty as skewers.", text: "**Picks:** Good ones (<edge> with locks). They came off the burglar in <cells>."}
  - {tells: bargain, at: [packing], glance: "A pot of **glue** is keeping warm.", text: "**Glue:** For hiding a crack in the Jaw's chin. One sharp blow would part it. <pilgrim> knows that each half would still cure, half of the time. The teeth cure nothing."}
rule:
  taught:
    at: [entrance]
    glance: A **chip of tooth** lies in a saucer.
    details: ["**Chip of tooth:** New sentries learn the tune from it. Picked up, it hums, too softly to be heard far. Tossed, it stops until it is caught."]
  tested:
    at: [ante]
    glance: A fat **purse** has been left in plain view.
    details: ["**Purse:** Bait for the next burglar. It holds <worth modest>, and a back tooth sewn into the lining, which bellows."]
  usable: "**Teeth:** <band> have orders to club whoever the song comes from, without looking or asking. A tooth slipped onto <villain> (<check sneak>) gives three rounds of that."
scenes:
  - at: [travel]
    glance: A **sack** lies here, stuffed with wool.
    details: ["**Sack:** The first attempt at muffling the Jaw. It would hide the shine of the cage."]
  - at: [goods]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Muniment room]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Watchtower]
    glance: The burglar's **line** has been pulled up and left here, blacked with soot.
    details: ["**Line:** Sixty feet, with a pulley and a bag. Once it is made fast at both ends, nobody bears the weight."]
  - at: [Postern]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
rumours:
  - {text: "The town says that the Jaw was its own midwife's, but she lies buried with a complete head.", truth: true}
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "Wrap it in wool, and it cannot be heard.", truth: false}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
countdown:
  - {when: After four hours, text: "<villain> polishes the Jaw in <lair>, and warns everyone first. For ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The Hill People try to follow the cook's tray with the goat. It stops for the salt in <hall>, and two of them join <thief> in <cells>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four masked servants, and the case is taken upstairs."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee, unless the Hill People can be talked into going round by the fever ward. <town> will try to keep it."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
factions:
  - name: The Hill People
    creature:
      doing: ["<count> **hill pilgrims** are resting between chores, and mouthing a tune."]
      wandering: 1d3+1 **hill pilgrims** with mops and buckets, pacing out distances.
    offers: a toy cart, a goat and a false alarm
brings_band: true
bounds: Climbing the crag and the wall needs a rope and <check climb>, and leads over the roofs into <yard>, as the burglar found. Thrown over the wall, the Jaw would shatter on the rocks.
layout:
  defence: crag
  rooms:
    Gatehouse: [18, 25, 3, 5]
    Smithy: [14, 25, 4, 4]
    Guardroom: [21, 25, 9, 4]
    Courtyard: [14, 18, 12, 7]
    Stables: [26, 18, 4, 7]
    Barracks: [10, 10, 6, 8]
    Great hall: [16, 10, 8, 8]
    Kitchen: [24, 13, 6, 5]
    Lock-up: [24, 10, 6, 3]
    Antechamber: [13, 15, 11, 3]
    Chapel: [13, 10, 4, 5]
    Solar: [17, 10, 7, 5]
  doors: {Antechamber: [23, 17], Great hall: [18, 17], Kitchen: [24, 14]}
  captions:
    - {text: road to the town, at: [19, 35]}
