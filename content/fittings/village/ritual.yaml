occupants: [cultists]
was: <site-name>, four miles from <town>, was a wool village until nine years ago, when a stranger held a rite at its old stones. What came stayed a year, and wore the people out one after another. The rest fled, and it was put down to fever. It comes only to that spot, so <band> have moved in. They want a town to rule.
wrong: For six days <band> have been calling it back. Their book names it the Guest. It is most of the way here, feeling along a red thread. It takes whoever is tied to the end, and if they are willing it grants one demand.
now: In nine hours <villain> ties the thread to <victim>, who came freely, as the price of curing a dying twin. <twin> has been cured in advance. An officer called from <town>, and the victim told him to go away.
way_in: The lane is grassed over, but for fresh ruts and the tracks of sheep.
throughout: Sagging thatch and nettles. <band> have a horror of knots, and go about pinned and unlaced.
zones:
  The outskirts: Still grazed, and left to the shepherds.
  Round the green: Where <band> lodge, and make their snares.
  Church end: Where the victim waits, and the Guest is expected. Only converts may come here.
routine:
  - About thirty of <band> take turns to call, to sleep in <inn>, and to keep the snares fresh. Wool is dyed in <vats>, dried in <oven>, and strewn as nooses in <yard> and all round the stones, where the damp soon spoils it. <villain> stays by the great thread at <lair>.
  - The old villagers still run sheep here, and came back to <farm> two days ago for the shearing. They saw the pond, said nothing, and passed themselves off as hired hands. <band> buy their wool and mutton. These Shears have each lost somebody to the Guest, but are few, and have not yet dared the sentries and the nooses.
without: [Pound, Mill, Bailiff's house, Tithe barn, Herb garden, Goose, Loose sow, Sheepdog, Crow scarer, Old cesspit, Bridal lace, Harvest cup, Stocking of coins, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Last sheaf, Mantrap, Harrow, Scarecrow]
creatures:
bounds: The pasture is open to view. The hill has run to gorse, and pushing through that takes ten noisy minutes for each ten paces. Nooses lie all round the stones. The church has slits for windows, so its porch is the only way in.
layout:
  rooms:
    Crossroads: [40, 87]
    orchard: [19, 74]
    farm: [9, 47, 11, 8]
    green: [49, 58, 21, 16]
    vats: [80, 78]
    inn: [41, 58, 8, 9]
    oven: [78, 57, 6, 5]
    smithy: [56, 79, 6, 5]
    well: [59, 47]
    yard: [52, 23, 20, 15]
    bower: [72, 26, 14, 8]
    Old stones: [26, 17]
  ground:
    - {kind: plain}
    - {kind: built, over: [[32, 52], [50, 41], [92, 41], [92, 72], [70, 90], [34, 84]]}
    - {kind: bramble, over: [[0, 0], [99, 0], [99, 39], [72, 39], [52, 39], [30, 43], [0, 41]]}
    - {kind: plain, round: [Old stones]}
  lines:
    - {kind: road, through: [[38, 99], Crossroads, green]}
    - {kind: road, through: [Crossroads, [62, 94], [99, 95]]}
    - {kind: snares, round: [Old stones]}
rooms:
  - name: Crossroads
    suits: []
    looks:
      - glance: The **fingerpost** has been repainted. All its arms say WELCOME.
        details: ["**Fingerpost:** The Guest is blind, but is thought to like a fuss."]
        props: {post: the fingerpost, surface: the churn stand, cover: the hedge}
        marks: [signpost]
  - id: orchard
    name: Orchard
    dead_end: false
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: Shorn **sheep** graze under apple trees gone wild.
        details: ["**Sheep:** <band> bought one, and tried it on the thread. The Guest took it, and kept coming. The flock knows the old walk to the grass at <lair>, and would go through <yard> like a broom, losing some feet."]
        props: {perch: the apple trees, cover: the long grass}
        marks: [orchard]
  - id: farm
    name: Farm
    dead_end: false
    adjoins: [Orchard]
    suits: []
    ways: [{to: lair, kind: trail, secret: true, text: fox run through the gorse, note: "The shepherds know it. It must be crawled, and ends among the nooses (<check notice>)."}]
    looks:
      - glance: Fleeces are piled by the shearing pen, and bedrolls laid in the kitchen. A boy's **heights** are cut in the doorpost.
        details: ["**Heights:** They stop at sixteen. <cutter>, who claims to be a stranger here, touches the top one in passing. That boy was the first, and went willingly too. Asked about him here, <cutter> cannot go through with killing the victim."]
        props: {cover: the hurdles, container: the cart, post: the doorpost}
        marks: [farm, pen]
  - id: green
    name: Green
    adjoins: [Crossroads]
    suits: []
    looks:
      - glance: The grass has been mown round the maypole, and a **carpet** is being aired on it.
        details: ["**Carpet:** For the Guest to walk out on (<worth modest>). <band> dare not tread on it, even to get at someone who does."]
        props: {post: the maypole, perch: the stocks, surface: the bench, cover: the stocks}
        marks: [green, maypole]
  - id: vats
    name: Duck pond
    adjoins: [Green]
    suits: []
    ways: [{to: oven, kind: path, text: path dripped with red}]
    looks:
      - glance: The pond is red, and so are the ducks. Wet skeins and spare **hoods** drip from the ducking stool.
        details: ["**Hoods:** Every convert wears one at the rite. They would get anybody past the sentries who does not smell of sheep."]
        props: {water: the pond, post: the ducking stool}
        marks: [pool, barrels]
  - id: inn
    name: Alehouse
    adjoins: [Green]
    suits: [sleep]
    looks:
      - glance: Straw covers the taproom floor. The one good **bed** is roped off, with new sheets and a suit of clothes laid out.
        details: ["**Bed:** For the Guest. The suit is the victim's size. Behind it hang six more, in assorted sizes, of which one would fit the twin. The sleepers each think that the others are meant."]
        props: {hearth: the hearth, cover: the settles, surface: the tables, shelving: the barrel racks}
        marks: [inn]
  - id: oven
    name: Bakehouse
    adjoins: [Green]
    purpose: living
    suits: [eat]
    looks:
      - glance: Mutton roasts in the oven, and red **skeins** are drying over it, hung well apart.
        details: ["**Skeins:** Enough for twenty nooses."]
        props: {hearth: the oven, surface: the kneading trough}
        marks: [shop]
  - id: smithy
    name: Smithy
    adjoins: [Green]
    suits: [store]
    looks:
      - glance: The smithy is kept shuttered. Hooked **wires** lie on the anvil.
        details: ["**Wires:** One rejoins a cut thread in an instant, for long enough to splice it."]
        props: {surface: the anvil, container: the coal bin, shelving: the tool racks, cover: the forge}
        marks: [smithy]
  - id: well
    name: Well
    adjoins: [Green]
    suits: []
    looks:
      - glance: Full **buckets** stand round the well, among pink splashes. The rope has been replaced with a chain.
        details: ["**Buckets:** For whoever gets tangled. One would clear a path through the nooses, or hold up the rite for ten minutes, so the sentries let no stranger carry one in."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - id: yard
    name: Churchyard
    adjoins: [Well]
    suits: [watch]
    looks:
      - glance: A row of **headstones** under the yew all bear one year.
        details: ["**Headstones:** Those whom the Guest wore, at about one a month. Their initials match the marks on the sheep in <orchard>, which would give the shepherds away."]
        props: {cover: the headstones, perch: the yew, post: the gatepost, surface: a table tomb}
        marks: [graves, great-tree]
  - id: bower
    name: Church
    heart: false
    adjoins: [Churchyard]
    suits: []
    looks:
      - glance: A couch has been screened off in the nave, where the roof is soundest. Every **comfort** has been provided, and none touched.
        details: ["**Comfort:** Grapes, a silver basin (<worth modest>), and a long novel with the marker at page one."]
        props: {cover: the screen, surface: the couch, post: the font}
        marks: [church]
lair:
  name: Old stones
  adjoins: [Churchyard]
  dead_end: false
  door: {kind: path, text: sheep walk}
  looks:
    - glance: Red **thread** comes taut out of the empty air, under an awning slung between grey stones. The fallen one is laid as a table, for one.
      details: ["**Thread:** Its loose end is wound on the spindle. Cut it, and the Guest is stranded. Each round it gropes for someone at random (<harm serious>), until the ends are joined."]
      props: {cover: the stones, surface: the fallen stone}
      marks: [stones]
works:
  - from: Church
    to: Old stones
    by: ""
    cause: "**Bell:** It is to call everyone to the rite. Rung early, it sends all of <band> to <there>, to kneel for five minutes with their eyes shut."
    effect: "**Kneelers:** Set out facing outward, for when the bell of <there> is rung."
  - from: Bakehouse
    to: Churchyard
    by: ""
    cause: "**Damper:** Shut, it puts the oven out, and no dry thread goes to <there>."
    effect: "**Damp:** Without fresh thread from <there>, the nooses are harmless in two hours."
lock:
  door: red-painted porch gate
  to: [bower]
  at: [oven]
  found: hung by the oven, to go with the meals
goal:
  text: Black bone, on the laid plate. Ten minutes' winding backwards sends the Guest home, and undoes the twin's cure.
people:
  - id: victim
    text: Asked to be locked in, in case of second thoughts. Knows that winding the spindle backwards would end it all, and the twin too. Believes that one body is all that the Guest will want. Told of both the suits and the headstones, is no longer willing, and so would buy no demand.
  - id: cutter
    where: farm
    role: who lost a son to the last rite, and leads the Shears
    text: Means to cut the thread, or failing that the victim's throat. Asks the party, as newcomers who might be taken for converts, to get them in. Gives up on the thread only on seeing the dead in <smithy>.
clues:
  - tells: person
    glance: A torn **letter** has been put out with it.
    text: "**Letter:** <victim> wrote it to the twin from <victim-room>, and thought better of it."
  - tells: deadline
    at: [oven]
    glance: A covered **supper** has been set aside.
    text: "**Supper:** The victim's last, to go in six hours. It has enough poppy in it to fell two people, in case it does hurt."
  - tells: danger
    at: [smithy]
    glance: Three **shapes** lie under sacking.
    text: "**Shapes:** Three of <band>, with smooth round pieces missing. On the second day a crow broke the thread, for half a minute. It has been kept from the victim and the shepherds."
  - tells: weakness
    at: [well]
    glance: A pot of mutton **fat** has been set to cool.
    text: "**Fat:** <villain> has some brought every hour, and is greased all over, against knots. Grit in the pot would spoil it."
rule:
  text: Whatever has the rite's red thread knotted round it belongs to the Guest, and vanishes a round later. An offcut takes only a fist's worth. Wet thread does nothing.
  taught:
    glance: The day's **rubbish** is laid out in little bundles, beside some red offcuts.
    details: ["**Rubbish:** <band> test each batch of thread on it. Knot a thread round a bone, and after a breath it is gone. It works as well on a lock. There are six lengths."]
  tested:
    at: [yard]
    details: ["**Nooses:** The sentries sweep a path for friends. Otherwise crossing needs <check notice>, or one draws tight. Slip it within the round, or lose part of a foot (<harm serious>)."]
  usable: "**Knot:** The Guest would take <villain> as readily. Tying the thread on needs <check force> or a trick. While greased, <villain> slips it 4 times in 6."
brings_band: true
band:
  offers: the victim, for another who is as willing
  next_move: They ask each of the party, kindly, whether there is anything that they would die for.
  view: Simple folk. One of them cried when we paid for the wool.
  seen: "**<villain>**, glistening, is feeling the thread as an angler does a line, and leading a few hoarse callers."
  talk: Would like a spare, and hears out any stranger who seems willing.
  fights: Flicks nooses from a rod, and keeps between the party and the spindle. The callers only call.
  alarm: Those in <inn> come in three minutes, losing their shoes, and drive the party towards the nooses.
  orders:
  posts:
    watch:
      doing: strewing thread from a basket, with tongs
      text: They pass converts and volunteers. They have twice turned back a shepherd who was looking for a lamb, and think them all half-witted.
    sleep:
      doing: asleep with their arms straight, and their hair cropped against tangles
      text: Six days of calling have left them voiceless, so they cannot shout for help.
    store:
      who: [Cult novice]
      doing: bending wire, and trying not to look round
      text: They saw what happened, and have been set to make sure that it does not happen again. They would desert, if anybody asked them to.
    eat:
      doing: turning the meat and the thread by turns
      text: One is short of two fingers, from tying up a joint with the nearest thing to hand. They would let a convert carry the victim's tray.
  wandering: [carrying red thread at arm's length, mouthing the responses, going round undoing knots]
factions:
  - name: The Shears
    creature:
      look: Weathered people, wearing nothing red.
      doing: ["<count> **shearers** are clipping a ewe that has been clipped already, and watching the lane."]
      wandering: 1d3+1 **shearers**, delivering wool, and looking stupid on purpose.
    offers: the flock, driven wherever the party like
    next_move: They graze the flock a little nearer to <yard>.
    view: They have no idea what they are asking in. It wore our children until they wore out.
scenes:
  - at: [Ford]
    glance: The cuff of a **glove** lies on the bank. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [Cottage]
    glance: <villain> lodged here, and drafted the **demand**. The pad has kept the dents.
    details: ["**Demand:** It asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [Cottage]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [Schoolhouse]
    glance: <band> rehearse here, on very small benches. A **plan** is chalked on the board.
    details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [Ford, Cottage]
    glance: A **hood** has been thrown away here.
    details: ["**Hood:** One of <band> deserted this morning, so there is a place free at the rite."]
rumours:
  - {text: "<victim> set out for <place> alone, in broad daylight.", truth: true}
  - {text: "Somebody has bought all the red dye in <town>.", truth: true}
  - {text: "The families from the last time go back every year, to shear.", truth: true}
  - {text: "The thing that they call is blind, and takes what it is handed.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
countdown:
  - {when: After three hours, text: "A shepherd crawls towards <lair> through the gorse, and loses a heel. The rest are told to keep to <farm>."}
  - {when: After six hours, text: "Supper goes to <bower>. While the gate is open, the Shears come behind their flock to kill the victim. They are beaten off unless helped."}
  - {when: After eight hours, text: "The sentries leave <yard>, and all gather at <lair> with the victim."}
  - {when: After nine hours, text: "The knot is tied at <lair>, and the Guest sits down."}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds, and no demand is granted. The Guest walks about in that shape, and in a month will want another."
  - "**Cut the thread and run.** The victim lives and the cure holds. Nobody can enter <place> again, and the Guest's reach grows a yard a day."
