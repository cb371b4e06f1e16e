occupants: [bandits]
was: <site-name> stands on a crag, eight miles from <town>. It lived by showing relics, until it was found to have three heads of one saint, and was closed. <band> moved in for the walls, and found the habits.
wrong: Six weeks ago they stole the Midwife's Jaw from <town>. Water in which it is dipped cures fever, if drunk at once. The town marched up, was told that the Jaw would be smashed, and marched down. It dares not go to law, having stolen it from the Hill People eighty years ago.
now: A foreign bishop will pay a fortune for it, but not to thieves. So <villain> is an abbot until tomorrow, when the bishop's agent calls, and the house has always had the Jaw. The pilgrims hired to complete the picture are Hill People.
failure: The Jaw goes abroad, for good. Seven of the nine die, and the same goes on in the hills.
way_in: The road has been weeded. A new sign says ANCIENT SHRINE, and has been shot at to age it.
throughout: Bare stone, whitewashed as high as an arm can reach. It was built for chanting, and a loud note carries through the whole house.
bounds: The windows are barred. Beyond a fringe of bushes the crag is sheer, and climbing round to <court> takes <check climb hard>. Thrown over, the Jaw would shatter, and lowered by hand it would sing.
zones:
  The outer court: Where callers are let in, for the look of the thing.
  The enclosure: Where <band> live, and practise. Strangers come in under guard, or not at all.
  The undercroft: Where the Jaw has lain for centuries, since last month.
routine:
  - The bandits, about twenty, have given up the road until they are paid. They whitewash in the morning, eat in <refectory> at noon, and rehearse in <church> until dusk. They know no prayers, so all but the porters are silent before strangers, and any singing means a thief. <villain> trusts only the cook, and eats and sleeps in <lair>.
  - The Hill People heard of the theft, came to look, and were offered a penny a day to look feverish. Tomorrow they are to be cured. They lodge in <guests>, are taken in under guard to rehearse, and have learnt the way. They mean to try tonight, with their goat.
without: [Kitchen, Infirmary, Chapter house, Cell, Bell tower, Abbot's lodging, Anchorhold, Founder's tomb, Night bell, Gargoyle, Late brother, Church mouse, Abbey bee, Poor box, Humility beam, Hollow grave, Deed to a vineyard, Book of hours, Silver chalice, Blank indulgences, Amber beads, Night slippers, Hand bell, Vow ring]
goal:
  text: Brown bone in a hinged gold cage. On the bone, where the cage hides it, is an older inscription, which gives it to the hills for ever.
rooms:
  - name: Porter's lodge
    suits: [watch]
    drawn:
      - {name: hatch, outline: small, toward: outside, at: left}
      - {mark: benches, count: 1, at: right}
      - {mark: shelves, count: 1, at: left}
      - {name: bell pull, toward: court}
    looks:
      - glance: There is a bench, a shelf of callers' belongings, and a revolving **hatch** for gifts.
        details: ["**Hatch:** Callers are searched going out. A parcel could leave this way, but it is in the porters' sight."]
        props: {surface: the bench}
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    size: [large]
    suits: []
    drawn:
      - {mark: well, at: middle}
      - {name: goat, beside: well}
      - {mark: table, name: dole table, count: 1, at: left}
    looks:
      - glance: A **goat** is tethered by the well. New crutches are being weathered on the dole table.
        details: ["**Goat:** The pilgrims say that it is for milk. It is a billy, as the porters have begun to suspect. It is used to a load, and follows anyone with salt."]
        props: {surface: the dole table}
        marks: [table, well]
  - id: guests
    name: Guest hall
    adjoins: [Almonry court]
    dead_end: true
    suits: []
    drawn:
      - {mark: hearth, at: far}
      - {mark: bunks, count: 6, at: walls}
    looks:
      - glance: Knotted **cords** hang from the pilgrims' bunks, and porridge is on the hearth.
        details: ["**Cords:** They pass for prayer beads. Each knot is a death from fever since the Jaw left the hills."]
        props: {shelving: the bunks, hearth: the hearth}
        marks: [bunks, hearth]
  - id: packing
    name: Brewhouse
    adjoins: [Almonry court]
    zone: The outer court
    size: [medium]
    suits: [store]
    ways:
      - {to: Refectory, text: ale door, note: The cook sees all who use it.}
    drawn:
      - {mark: vat, at: far-left}
      - {mark: workbench, at: left}
      - {name: case, mark: cart, beside: workbench}
    looks:
      - glance: The vat is full of whitewash. A padded **case** on wheels is chained to the workbench.
        details: ["**Case:** To get the Jaw away without waking the county. A small person would fit under the padding."]
        marks: [vat, workbench]
        props: {cover: the vat, container: the case}
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [5.6, 4.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
      - {name: dummy, upon: dotted, at: middle}
      - {name: bell, toward: court}
    looks:
      - glance: Chalk footprints go round the pillars, to teach a slow walk. A hooded **dummy** has a whistle in its mouth.
        details: ["**Dummy:** Much mended. Everyone looks alike in a hood, so the drill is to club whatever sings."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: refectory
    name: Refectory
    adjoins: [Cloister]
    size: [large]
    suits: [eat]
    dead_end: false
    drawn:
      - {mark: hearth, at: right}
      - {mark: long-table, at: middle, size: 4}
      - {mark: lectern, at: far-left}
    looks:
      - glance: A stolen sheep is roasting at the hearth. The long table is laid with **lentils**, for tomorrow.
        details: ["**Lentils:** Dry, so as to keep. Spilt, they fell any runner who fails <save dodge>."]
        props: {surface: the long table, hearth: the hearth}
        marks: [long-table, hearth]
  - id: dormitory
    name: Dormitory
    adjoins: [Cloister]
    size: [large]
    suits: [sleep]
    ways:
      - {to: Church, text: night door}
    dead_end: false
    drawn:
      - {name: privy, outline: booth, at: far-left}
      - {name: habits, outline: panel, at: near-left}
      - {mark: bunks, count: 10, at: walls}
    looks:
      - glance: Boots and crossbows are pushed under the beds. Spare **habits** hang on pegs.
        details: ["**Habits:** A hooded wearer passes, and is told to walk slower."]
        props: {surface: the beds, cover: the habits}
        marks: [bunks]
  - id: scriptorium
    name: Scriptorium
    adjoins: [Cloister]
    suits: []
    drawn:
      - {name: chronicle, mark: desk, at: right}
      - {mark: desks, count: 4, at: far}
      - {mark: shelves, at: left}
    looks:
      - glance: The house's **chronicle** is drying on one of the desks, beside a pot of tea for staining it.
        details: ["**Chronicle:** Jewelled (<worth modest>). The burglar was made to write the Jaw into it, and has made the capitals spell STOLEN. The agent would see that, if nudged, and go home."]
        props: {surface: the desks}
        marks: [desks]
  - id: church
    name: Church
    adjoins: [Cloister]
    suits: []
    size: [large]
    ways:
      - {to: Almonry court, kind: double-door, barred: true, text: pilgrims' doors, note: 'They are kept shut for the agent, and open with a groan that fetches the porters.'}
    drawn:
      - {mark: altar, at: left}
      - {name: plaster Jaw, beside: altar}
      - {name: planks, outline: long, toward: aisle, size: 1.5}
      - {name: bell rope, mark: rope, at: far-right}
      - {mark: pews, count: 8, at: two-rows, size: 1.5}
    looks:
      - glance: Names are chalked on the stalls. A plaster **Jaw** stands on the altar, with the town's **candlesticks**.
        details:
          - "**Jaw:** The town's spare, for wet processions. They stole it first, and had to go back. It serves for rehearsals, and would fool <villain> from ten feet."
          - "**Candlesticks:** Worth <worth modest>, and <sexton> has them on a list."
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    facts: [long]
    suits: []
    drawn:
      - {name: bier, outline: long, at: middle, size: 1.3}
      - {name: purse, at: far-left, trap: true}
      - {mark: pillars, count: 8, at: sides}
    looks:
      - glance: Cobwebs have been brought in and hung on the pillars. A wheeled **bier** has been oiled.
        details: ["**Bier:** The Jaw will ride on it tomorrow. It cannot climb bare stairs."]
        props: {surface: the bier, cover: the pillars}
        marks: [pillars]
  - id: cell
    name: Penitent's cell
    adjoins: [Pilgrims' aisle]
    suits: [captives]
    facts: []
    drawn:
      - {mark: hay, at: far-left}
      - {name: chain, at: far}
    looks:
      - glance: There is straw, a bucket, and a **card** which says OUR HOLY HERMIT (RAVES).
        details: ["**Card:** In case the prisoner says anything to the agent."]
        props: {post: the wall ring}
        marks: [hay]
lair:
  name: Reliquary
  adjoins: [Pilgrims' aisle]
  dead_end: true
  size: [medium, large]
  shape: apse
  drawn:
    - {mark: altar, at: middle}
    - {name: threads, outline: ring, upon: altar, trap: true}
    - {mark: cots, count: 1, at: near-left}
    - {name: caskets, mark: chest, count: 3, at: right}
  looks:
    - glance: A camp bed has been set up among the empty caskets. Round the **altar** hang six loose teeth on threads.
      details: ["**Altar:** The Jaw rests on it. A thief who brushes a thread takes the weight of its tooth. Getting through needs <check sneak hard>, and something to push the Jaw onto."]
      props: {surface: the altar}
      marks: [altar, bed]
layout:
  rooms:
    Porter's lodge: [14, 23, 4, 5]
    Almonry court: [8, 17, 10, 6]
    Guest hall: [8, 23, 6, 5]
    Brewhouse: [8, 11, 5, 6]
    Refectory: [13, 9, 5, 8]
    Cloister: [18, 13, 7, 8]
    Scriptorium: [18, 9, 7, 4]
    Dormitory: [25, 13, 5, 8]
    Church: [18, 21, 12, 5]
    Pilgrims' aisle: [19, 22, 9, 3]
    Penitent's cell: [22, 25, 3, 3]
    Reliquary: [28, 21, 6, 5]
  doors: {Pilgrims' aisle: [20, 23], Reliquary: [28, 23]}
  captions:
    - {text: sheer crag, at: [29, 10]}
    - {text: sheer crag, at: [24, 28]}
    - {text: sheer crag, at: [9, 9]}
works:
  - from: Church
    to: Pilgrims' aisle
    by: ""
    cause: "**Planks:** Laid down the stairs to <there>, they make a ramp, so that the Jaw can be rolled up in silence. The tow rope is kept in <packing>."
    effect: "**Ramp:** With the planks from <there>, two people can tow the bier up. Whoever is at the top gets what is on it."
  - from: Porter's lodge
    to: Cloister
    by: bell wire
    cause: "**Bell pull:** It rings in <there>. Three strokes mean the agent."
    effect: "**Gate bell:** At three strokes from <there>, the whole gang lines up here for ten minutes. <villain> locks up and joins them. It will work once."
lock:
  door: gilded iron door
  key: Cook's key
  text: <villain> has the other, and does not like getting up for trays.
  force: Picking it needs <check tinker>, and is heard inside on a failure.
  at: [refectory]
  found: on the cook's belt
people:
  - id: thief
    where: cell
    seen: "**<thief>** is chained to the wall, in very soft shoes and a false beard."
    text: Got as far as picking it up, which is why the chief now sleeps with it. Given back the roll of picks, will be free in a minute, and pass the threads without a check, for a third of the fee.
  - id: pilgrim
    where: guests
    at: [guests]
    seen: "**<pilgrim>**, pitted by old fever, is practising a shiver."
    text: Has lost four of a family to what the Jaw cures. Has no answer yet to the locked door, and would trade the goat's help for one, as far as the gate. After that it is a race, and the party are told so.
clues:
  - tells: truth
    glance: An old stone **dish** is among the things taken from the pilgrims.
    text: "**Dish:** They say that it is for begging. Centuries of use have worn a hollow in it, the shape of a jawbone."
  - tells: deadline
    at: [refectory]
    glance: A **letter** lies on the lectern, much thumbed.
    text: "**Letter:** From the bishop. The agent's name is under a gravy stain."
    handout: My agent, whom you have not met, will call on the ninth at noon, with four servants. The agent will wish to see one cure, and your chronicle, and then to pray alone with the relic.
  - tells: person
    at: [packing]
    glance: A roll of **picks** is being used for fine joinery.
    text: "**Picks:** They give <edge> with locks. The joiner had them off the burglar, who is in <thief-room>."
  - tells: bargain
    at: [packing]
    glance: A wax **cast** of the Jaw was made to fit the padding.
    text: "**Cast:** It shows a crack at the chin. Shown this, <pilgrim> admits that two villages once split the Midwife's hip, and each half cured one in two."
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, even on a pole. Thrown, rolled, floated or carried by an animal, they are silent. <band> have learnt all this, and run with clubs at any singing.
  taught:
    glance: A **chip of tooth** lies in a saucer, marked TRY THE MIRACLE.
    details: ["**Chip of tooth:** Picked up, it hums, too softly to fetch anyone. Tossed, it stops until it is caught."]
  tested:
    at: [aisle]
    glance: A fat **purse** lies on a ledge.
    details: ["**Purse:** Left by <villain>, to find out who is honest. It holds <worth modest>, and a back tooth in the lining, which bellows. Three of the gang have black eyes."]
  usable: "**Teeth:** <band> fall on whoever is singing, without looking. A tooth slipped into the abbot's hood (<check sneak>) gives <villain> three rounds of that."
rumours:
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "The town's own midwife, whose jaw it is said to be, lies in the churchyard with a complete head.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "Wrap it in wool, and it cannot be heard.", truth: false}
countdown:
  - {when: After four hours, text: "<villain> gives warning, and lifts the Jaw to polish it, in <lair>. For ten minutes nobody heeds any singing."}
  - {when: At midnight, text: "The Hill People try, key or no key. The goat eats a bell rope in <church>, and they join <thief> in <cell>, all but <pilgrim>, who is needed for the miracle."}
  - {when: Tomorrow at noon, text: "The agent reaches <entrance>, with four armed servants, and sees <pilgrim> cured."}
  - {when: Two hours later, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee, and the sick must be carried four days to it. Two die on the way."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
scenes:
  - at: [Holy well]
    glance: A wooden **bowl** floats on the water.
    details: ["**Bowl:** The Jaw was set down in it after a dipping, and so <band> first learnt how to shut it up."]
  - at: [Herb garden]
    glance: The **herbs** are in tidy rows, and have no roots.
    details: ["**Herbs:** They were stuck in yesterday. The gang's savings (<worth modest>) are under the parsley."]
  - at: [Ossuary]
    glance: Dozens of **jawbones** have been sorted out here, by size.
    details: ["**Jawbones:** <villain> hopes to sell it more than once. One is a very good match, but for the singing."]
  - at: [Herb garden]
    glance: A **line and basket** have been pushed under a bush.
    details: ["**Line and basket:** The burglar's. Once the line is made fast at both ends, nobody bears the weight."]
  - at: [Ossuary, Holy well]
    glance: A **tooth** has rolled in here, and nobody dares pick it up.
    details: ["**Tooth:** It is the Jaw's. Kicked along, it is silent."]
brings_band: true
band:
  seen: "**<villain>** is trying on an abbot's hat, and practising a blessing."
  talk: Plays the abbot to any stranger, in case it is the agent, and dares not be the first to drop the act.
  fights: Hooks ankles with a crozier, and threatens to smash the Jaw, but never would.
  alarm: They bang the gate and bar it. In two minutes those in <dormitory> come, holding up their skirts.
  wants: to be taken for holy until tomorrow
  offers: a penny a day, to anybody who looks ill
  next_move: They hold one more rehearsal.
  view: A lucky find. They take such an interest.
  orders:
  posts:
    watch:
      doing: standing about in habits, with folded hands and broken noses
      text: They turn away faces from <town>. Others may go as far as the court, and a claim to be the agent's people causes panic.
    sleep:
      doing: sleeping off the night watch, with sunburnt tonsures
      text: One hums in his sleep, and is gagged for his own safety.
    eat:
      who: [Bandit bruiser]
      doing: basting, in an apron
      text: The cook. Takes trays down at noon and dusk. Has come to like the life, and would help anyone who could make it last.
    store:
      doing: making crutches, and wishing that they might swear
      text: They keep the chain's key and the tow rope, and lend either to a hood with a good excuse.
  wandering: [carrying whitewash, quarrelling in sign language, practising a meek look]
factions:
  - name: The Hill People
    creature:
      doing: ["<count> **hill pilgrims** are stitching a very small pack saddle, and sit on it when looked at."]
      wandering: 1d3+1 **hill pilgrims**, being marched to rehearsal, and counting their paces.
    offers: a goat, and a false alarm
    next_move: They rub the goat's hooves with tallow, and wrap them.
