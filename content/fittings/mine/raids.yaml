occupants: [spiders]
brings_band: true
was: <site-name> is a worked-out mine, an hour from <town>. <band> have had it for twenty years, and lived on its bats. They troubled nobody, until the owners thought of opening it again.
wrong: Three months ago <hunter> was paid to kill their mother, <villain>, and chose to leave a charmed barb in her instead. A certain whistle makes the barb twist and tug towards it, however far off it is blown.
now: She goes where it tugs, to make it stop, and her brood follow her line. The hunter's Wardens sell protection to <town>, and whistle outside the homes of those who will not buy.
hook: Nine homes have been wrecked by giant spiders, and last night <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for the spear that a hunter broke in the biggest spider, just before it all began.
way_in: A strand as thick as a clothes line runs from the Ardens' bedroom window, over the fields, and into the hill. Horses are tethered well back from it.
throughout: Pitch dark and dripping. Silk lines run along the old timbers, and can be ducked by anyone with a light. The silk is too damp to burn.
zones:
  The pithead: Where the bats fly through, and the Wardens keep watch.
  The workings: Where <band> sleep, and hang whatever whistles.
  The deep: Where their mother lies up.
routine:
  - <band> are about twenty. They net bats in <gallery>, as these fly to their roost in <fall>, and sleep in <stable>. They drive off callers, but do not eat them. On a raid they never catch the whistler, who has a horse. They wrap up whatever else whistles, and hang it in <heap>, far from their mother, until it stops. <child> has a gap in the front teeth, and has not stopped.
  - The Wardens are paid to watch the mine, and do so from behind the iron door of <office>. They need <villain> alive, and have seen off two rival hunters. They dare not go near her for the spear, so they hope that the party will bring it out.
bounds: The adit is the only way in. The fan's air shaft is a foot wide.
without: [Winding room, Pick smithy, Main shaft, <ore> vein, Pump room, Ore chute, Foul drift, Refuge, Last heading, Sawn prop, Covered winze, Misfire, Hanging slab, Knocker, Pit rat, Pit pony, Rock borer, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer, Dead man's token]
rooms:
  - name: Adit
    suits: []
    size: [large]
    facts: [long]
    drawn:
      - {mark: posts, count: 4, at: corners}
      - {name: whistle, at: near-right}
    looks:
      - glance: Rusty **rails** run in under the timbers, white with bat droppings.
        details: ["**Rails:** Good boots have worn a path beside them to <office>, on tiptoe."]
        props: {post: the timbers}
        marks: [rails]
  - id: lamps
    name: Lamp room
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {name: cord, outline: line, at: across, trap: true}
      - {mark: shelves, count: 1, at: far}
      - {name: can, mark: urns, count: 1, at: far-left}
    looks:
      - glance: The shelves are grey with web, except round some candle ends and a leaking **can**.
        details: ["**Can:** The Wardens' lamp oil, to which silk does not stick. There is enough to coat two people for an hour."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: office
    name: Wardens' post
    aka: [Assay office]
    adjoins: [Adit]
    size: [medium]
    door: {kind: door, text: iron door}
    suits: []
    drawn:
      - {mark: stove, at: far}
      - {mark: desk, at: middle}
      - {mark: cots, count: 2, at: sides}
    looks:
      - glance: Every crack in the old mine office is stuffed with rag. The **stove** is lit, and a **bag** lies on the desk.
        details: ["**Stove:** For the spear, though they say that it is for tea.", "**Bag:** This month's protection money (<worth modest>). Nobody would look for it here."]
        props: {surface: the desk, hearth: the stove}
        marks: [desk, stove]
  - id: fan
    name: Fan house
    adjoins: [Adit]
    size: [small, medium]
    suits: []
    drawn:
      - {name: fan, mark: wheel, at: middle, size: 1.5}
      - {mark: webs, at: far-left}
    looks:
      - glance: A wooden fan stands under an air shaft. Its **bearing** has been bandaged in silk.
        details: ["**Bearing:** It squeaked in the wind. Cutting it free takes a minute, and it needs oiling after, or <1d3+1> of <band> come."]
        props: {cover: the fan}
        marks: [wheel]
  - id: gallery
    name: Gallery
    zone: The workings
    common: false
    adjoins: [Adit]
    suits: [watch]
    size: [large]
    facts: [long]
    door: {kind: open, text: timbered tunnel, slope: up}
    drawn:
      - {name: vent, at: near-left}
      - {name: nets, mark: webs, count: 6, at: sides}
      - {mark: posts, count: 6, at: two-rows}
    looks:
      - glance: Bat **nets** hang among the props, torn and badly mended.
        details: ["**Nets:** Each raid goes straight through them, so the brood are going hungry. Whoever runs here must make <save dodge>, or stick until <check force>."]
        props: {post: the props}
        marks: [posts, webs]
  - id: turn
    name: Turntable
    adjoins: [Gallery]
    size: [large]
    suits: []
    drawn:
      - {mark: cart, upon: rails}
      - {mark: webs, count: 2, at: corners}
    looks:
      - glance: Silk lines meet over the turntable. An ore **cart** has had its wheels wrapped.
        details: ["**Cart:** It can be poled along the rails in silence. <band> hunt by footsteps, and ignore its riders."]
        props: {container: the cart}
        marks: [turntable, cart]
  - id: heap
    name: Ore store
    zone: The workings
    depth:
    adjoins: [Turntable]
    size: [large]
    door: {kind: open, text: silk-hung arch}
    suits: [captives]
    dead_end: false
    ways:
      - {to: Adit, kind: crawl, barred: true, text: ore chute, note: "Its iron gate is pinned on the side of <heap>, and drops with a crash. The slide takes a round, and no grown spider fits."}
    drawn:
      - {mark: heap, name: ore, count: 3, at: far}
      - {name: bundles, outline: round, size: 0.5, count: 6, at: sides}
      - {mark: webs, count: 2, at: corners}
    looks:
      - glance: "Grey **bundles** hang over the ore heaps: kettles, birdcages and a garden gate."
        details: ["**Bundles:** The spoils of nine raids. One is a silver flute (<worth modest>). Cutting one down takes a minute, and tugs a line, unless the silk is oiled off."]
        props: {cover: the ore heaps}
        marks: [heap, webs]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    size: [large]
    door: {kind: open, text: funnel of silk}
    suits: [sleep]
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {mark: webs, count: 2, at: near}
    looks:
      - glance: The stalls are lined with silk. Three curled **corpses** have been dragged home.
        details: ["**Corpses:** Spiders, killed in the raids, all by pitchforks. None has a wound from a Warden's <shooter>, whatever <town> is paying for."]
        props: {cover: the stalls}
        marks: [stalls, webs]
  - id: powder
    name: Powder store
    adjoins: [Turntable]
    suits: []
    size: [small]
    drawn:
      - {name: keg, mark: barrels, at: far}
      - {mark: chest, at: left}
    looks:
      - glance: There is no web in here. One **keg** stands among the empties, with the miners' medicine **chest**.
        details: ["**Keg:** Still dry. Fired in <fall>, it would bury the only way that <villain> can leave by.", "**Chest:** Long forceps, which give <edge> in drawing the barb, and poppy syrup enough to make a spider drowsy for a minute."]
        props: {container: the chest}
        marks: [barrels, chest]
  - id: fall
    name: Roof fall
    adjoins: [Turntable]
    suits: [eat]
    size: [medium, large]
    door: {kind: open, text: tunnel with bowed props, slope: down}
    drawn:
      - {mark: rubble, count: 3, at: right}
      - {name: bats, mark: heap, beside: rubble}
      - {mark: webs, at: near-left}
    looks:
      - glance: Silk holds up the cracked roof. Wrapped **bats** are piled on the rubble, uneaten.
        details: ["**Bats:** Brought for <villain>, who has no appetite. Whoever carries one, at a crawl, is taken for family until within her reach."]
        props: {cover: the rubble}
        marks: [rubble, webs]
  - id: pool
    name: Flooded level
    adjoins: [Roof fall]
    suits: []
    size: [medium, large]
    dead_end: false
    door: {kind: stairs, text: wet steps}
    ways:
      - {to: Great stope, kind: crawl, text: half-flooded drain, note: "It is too tight for a spider, and has no silk in it. Whoever comes through is unfelt, but takes <harm slight> from the cold."}
    drawn:
      - {mark: water}
    looks:
      - glance: The water is bitterly cold, and clouded by a blue **stain**.
        details: ["**Stain:** Spider's blood. <villain> soaks her left side here after each raid. She keeps still for two rounds under anything cold and wet."]
        props: {water: the water}
        marks: [water]
lair:
  name: Great stope
  adjoins: [Roof fall]
  size: [large]
  dead_end: false
  drawn:
    - {mark: pillars, count: 4, at: corners}
    - {name: great web, mark: webs, at: middle, size: 3}
    - {name: wads, mark: heap, at: far}
  looks:
    - glance: A huge web sags among the pillars. Stained **wads** of silk litter the floor.
      details: ["**Wads:** She packs the wound with them. The barb is behind her left legs, where she cannot reach. Drawing it takes a round and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {post: the pillars}
      marks: [pillars, webs]
layout:
  rooms:
    Adit: [48, 50, 3, 9]
    lamps: [42, 55, 5, 3]
    office: [52, 56, 4, 4]
    fan: [43, 49, 4, 4]
    gallery: [48, 44, 10, 3]
    turn: [60, 43, 5, 5]
    heap: [57, 50, 7, 4]
    stable: [67, 47, 4, 6]
    powder: [69, 43, 3, 2]
    fall: [60, 34, 5, 6]
    pool: [59, 26, 7, 5]
    Great stope: [48, 28, 8, 9]
rails:
  - {through: [outside, Adit, gallery, turn, fall], turntable: turn}
  - [turn, heap]
goal:
  name: The broken spear
  text: It snapped off the barb, and lies under the wads. It is carved with the same charm as the whistles, and with its owner's name. Shown to <law>, it convicts <hunter>.
works:
  - from: Fan house
    to: Gallery
    by: air pipe
    joins: [fan, vent]
    cause: "**Crank:** While it is turned, a draught shakes the webs in <there>, and the spiders in that room can feel nobody pass."
    effect: "**Air pipe:** It blows from <there>, hard enough to shake every line here."
  - from: Turntable
    to: Pony stable
    by: ""
    cause: "**Thick line:** Plucked twice, it means food, and empties <there> for ten minutes, towards <gallery>."
    effect: "**Thick line:** It comes from <there>. The sleepers each keep a foot on it."
lock:
  door: copper-sheathed door
  key: Powder key
  text: The owners lent it for the hunt, and it was not needed.
  force: The hinges give to <check force hard>, with a squeal that brings <1d3+1> of <band>.
  to: [powder]
  at: [office]
  found: on the hunter's belt
people:
  - id: child
    where: heap
    seen: "**<child>**, aged nine, hangs here too, wrapped to the chin."
    text: Whistles on every S, and gets another turn of silk for it. Saw a Warden blowing a whistle behind the house. Saw the barb on the way here, and is sorry for <villain>.
  - id: hunter
    where: office
    text: Claims to be planning a rescue. Asks the party to bring back the spear, as a keepsake. Sends two Wardens after them, to whistle if they look like killing or curing <villain>.
band:
  wants: the whistling stopped
  offers: to go back to bats
  next_move: They follow their mother to the next whistle.
  view: Footsteps that are always running away.
  seen: "**<villain>**, mother of the spiders, hangs lopsided, scraping at her left side."
  talk: Has no speech. Lifts her forelegs once, as a warning. Lets alone whoever has eased the wound.
  fights: Is half starved, and must rest for one round in five.
  alarm: Every line shivers. In a minute those in <stable> come, to bundle intruders out of <entrance>.
  orders:
  posts:
    watch:
      who: [Weaver spider]
      doing: mending the same hole for the ninth time
      text: Feels any footstep, and throws silk at those who come on after one warning stamp.
    sleep:
      doing: lying folded up, worn out by last night's march
      text: They are very thin. Given meat, they let the giver alone for a day.
    captives:
      who: [Weaver spider]
      doing: tapping each bundle, and listening
      text: Loses interest in anything that has been quiet for ten minutes. That goes for the child, if the gap in the teeth is plugged with wax.
    eat:
      who: [Spiderling]
      doing: stealing from the bottom of the pile
      text: They climb into warm clothes. No grown spider bites a person who carries one.
  wandering: [dragging a kettle lid, stalking a draught that whistles, carrying a wrapped bat]
factions:
  - name: The Wardens
    wants: the spear burnt, and <villain> alive and hurting
    next_move: Two follow the party, one room behind.
rule:
  text: When a Warden's whistle sounds in the mine, <villain> jerks every line. The nearest of <band> reach the spot before she can stir, and attack whatever is moving.
  taught:
    at: [entrance]
    glance: A cracked **whistle** lies in the dirt.
    details: ["**Whistle:** A Warden's, thrown away. It gives a thread of sound, too faint to fetch anything, and all the silk twitches. Candle wax would mend it."]
  tested:
    at: [lamps]
    glance: A **cord** runs at shin height, to a bladder under a propped weight.
    details: ["**Cord:** The Wardens set it for rival hunters, who all make for the oil. Tripped, it blows a whistle, and <1d4+1> of <band> come. It can be taken away whole with <check tinker>."]
  usable: "**Whistle:** Blown here, it doubles <villain> up for a round, with the barb standing out. After that she attacks only the one who blew."
clues:
  - {tells: person, text: "**Slipper:** The child's. It is stuck to the strand from the bedroom, which follows the rails to <child-room>."}
  - {tells: truth, at: [gallery], glance: "A torn-off **shutter** has caught in one net.", text: "**Shutter:** Nailed to it is the Wardens' final notice to the Ardens, to pay by noon yesterday or be sorry."}
  - tells: deadline
    at: [office]
    glance: A **map** of the road is marked with crosses.
    text: "**Map:** There is a Warden's name by each cross, from here to the market, and tomorrow's date. <town> has voted to stop paying."
    handout:
  - {tells: weakness, at: [heap], glance: "One small bundle is a green **pouch**.", text: "**Pouch:** Dropped by a fleeing Warden. It holds a spare barb, whose hooks fold with a twist to the left."}
scenes:
  - at: [Changing room]
    glance: A whole shed **skin** hangs on a peg.
    details: ["**Skin:** Worn, it fools <band> for as long as the wearer goes on all fours."]
  - at: [Miners' shrine]
    glance: An old **notice** says, No Whistling Underground, It Is Unlucky.
    details: ["**Notice:** A box of candles stands under it, good for light or wax."]
  - at: [Crystal pocket]
    glance: An **egg sac** has been hidden here, out of the way of the rushes.
    details: ["**Egg sac:** No spider strikes whoever carries it, or ever stops following."]
  - at: [Crib room]
    glance: A **canary** from one of the raids has got loose here.
    details: ["**Canary:** It comes to crumbs. When startled it sings, and any spider in the room goes after it."]
  - at: [Old men's workings]
    glance: The hunter lay in wait here three months ago, and left a **wrapper**.
    details: ["**Wrapper:** A charm seller's, for two barbs and a dozen whistles. It says, Not For Killing."]
rumours:
  - {text: "Nobody who pays the Wardens has been touched.", truth: true}
  - {text: "Dogs howl an hour before each attack.", truth: true}
  - {text: "Until three months ago the spiders never left the mine.", truth: true}
  - {text: "They leave the sheep, and take the kettle.", truth: true}
  - {text: "<hunter> killed their mother, and the raids are revenge.", truth: false}
  - {text: "<child> is dead. A Warden saw it.", truth: false}
countdown:
  - {when: After two hours, text: "To clear the party's way, a Warden whistles in <entrance> and slams the iron door. <gallery> is empty for ten minutes."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills two of her brood."}
  - {when: After twelve hours, text: "The silk reaches the child's nose, in <child-room>. There is an hour's air in it."}
  - {when: After a day, text: "The Wardens whistle in turn, all down the road. <villain> leaves <lair> for the market, with all of <band>."}
endings:
  - "**Draw the barb.** The raids stop, and <band> go back to bats. The mine stays shut, and nine households want to know why the party played the surgeon."
  - "**Kill <villain>, or wall her in.** The brood scatter, and for a year there is one in every barn."
  - "**Whistle in <office>, with the door wedged open.** The Wardens are wrapped in five minutes. The barb is still in, and somebody will pick up a whistle."
