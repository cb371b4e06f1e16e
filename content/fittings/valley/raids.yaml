occupants: [wolves]
was: <site-name> runs up from the farms of <town> to the snow. <band> have always shared the tops with the shepherds, and used to take no more than a sheep.
wrong: Three months ago <hunter> was paid to kill <villain>, and took care only to wound, with a charmed silver barb. A certain whistle, too high for townsfolk to hear, makes the barb twist.
now: The hunter's Wardens sell protection. They tie a whistle to any house that will not buy, and go home. At dusk the wind comes down the valley, and blows it. <villain> screams, and <band> tear the place apart until the noise stops.
hook: Nine households have been attacked by <band>, and in the last raid <child> was carried off up <place>. <parent> offers <worth rich> for the child, and for a broken shaft which, a drunken Warden said, could hang them all.
way_in: The drove road comes up from <town>. No shepherd along it will whistle for a dog, and the sheep are all over the place.
throughout: Steep and wet, and the river is too fast to wade. The air is still until dusk, when the wind gets up.
zones:
  The dale: The last of the farms. The Wardens have the best one.
  The gorge: The cliff, the gap by which every raid comes down, and the hollow where <band> lie up.
  The tops: The summer pastures, and the ice where <villain> has gone for the cold.
routine:
  - Some two dozen of <band> are left, living on hares and strayed sheep. They never find a whistler, since there is none. So they drag back to <heap> whatever might have made the noise. <child> was found whistling in bed, and taken too. They have since noticed that the child has fingers.
  - The racket is run from <farm>, across the river from the raiders' path. The Wardens went up once for the shaft, but <villain> was lying on it. One did not get back, and the rest will not go again.
without: [Terraces, Waterfall, Old adit, Pass, Eyrie, Great eagle, Marmot, Gilded fleece, Wolf pit, Loose ledge, Stone crib, Black ice, Mountain cat, Rock crystal, Drover's money belt, Silver bell, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord, Wild goat]
bounds: A cliff shuts off the dale. Except at <narrows> and <scree>, it takes an hour, a rope and <check climb hard>. Above it, rock and bog make any journey off the trails four times as long.
layout:
  across: 1100
  rooms:
    Farm bridge: [48, 87]
    croft: [22, 76]
    farm: [72, 85]
    mill: [63, 71]
    narrows: [50, 55]
    scree: [36, 54]
    heap: [46, 39]
    spring: [25, 37]
    tarn: [56, 27]
    cliff: [22, 17]
    huts: [48, 12]
    Glacier: [82, 9]
  ground:
    - {kind: hill, over: [10, 2, 84, 44]}
    - {kind: plain, over: [28, 16, 32, 32]}
    - {kind: plain, over: [10, 62, 82, 38]}
    - {kind: mountain, over: [[66, 0], [99, 0], [99, 46], [74, 46], [90, 28], [92, 6]]}
    - {kind: field, over: [10, 83, 22, 12]}
    - {kind: field, over: [58, 91, 30, 8]}
    - {kind: marsh, over: [30, 19, 17, 12]}
    - {kind: lake, over: [[59, 24], [66, 20], [76, 22], [78, 28], [70, 33], [60, 31]]}
  lines:
    - {kind: cliff, through: [[0, 52], [18, 53], scree, narrows, [72, 54], [99, 52]]}
    - {kind: stream, through: [[81, 11], [78, 17], [73, 23]]}
    - {kind: river, through: [[66, 31], [57, 44], narrows, [55, 63], [58, 72], [52, 80], Farm bridge, [50, 99]], width: 2}
    - {kind: road, through: [[32, 99], Farm bridge]}
    - {kind: path, through: [Farm bridge, [42, 72], narrows]}
    - {kind: fence, through: [[56, 64], [66, 63], [71, 68], [70, 76], [62, 78], [55, 77]]}
rooms:
  - name: Farm bridge
    aka: [Toll bridge]
    zone: The dale
    entrance: true
    suits: []
    looks:
      - glance: An old bridge leads off the road, over the river. A **price list** is nailed to it.
        details: ["**Price list:** Protection, by the month. Nine names have been struck off it, and they are the nine that were raided. The Wardens say that this shows how well it works."]
        props: {perch: the bridge, water: the river, post: the parapet}
        marks: [bridge]
  - id: croft
    name: Ardens' croft
    zone: The dale
    adjoins: [Farm bridge]
    dead_end: false
    door: {kind: lane, text: cart track}
    tags: [outdoor]
    suits: []
    looks:
      - glance: This cottage has lost its shutters, its gate and half its thatch. The **hens** are scratching about as usual.
        details: ["**Hens:** None was touched, nor was the bacon. The kettle is gone."]
        props: {cover: the fallen thatch}
        marks: [house]
  - id: farm
    name: Wardens' farm
    aka: [Hill farm]
    adjoins: [Farm bridge]
    dead_end: false
    suits: []
    looks:
      - glance: This farm has all its shutters, and new paint. The **sheepdog** has its ears stuffed with wool.
        details: ["**Sheepdog:** Unstuffed, it howls at any Warden's whistle, and points to it. The Wardens got it with the farm, in lieu of fees."]
        props: {container: the hay sledge, cover: the hayrick}
        marks: [farm]
  - id: mill
    name: Water mill
    adjoins: [Wardens' farm]
    dead_end: true
    suits: []
    looks:
      - glance: The Wardens took this mill for a workshop. Tin clippings lie round a padlocked **meal bin**.
        details: ["**Meal bin:** Three months' takings (<worth rich>), owed to half the district."]
        props: {water: the mill race, container: the meal bin}
        marks: [mill]
  - id: narrows
    name: Narrows
    adjoins: [Farm bridge]
    suits: [watch]
    looks:
      - glance: A **ledge** runs above the torrent, strewn with dropped kettle lids.
        details: ["**Ledge:** At a whistle <band> come down it in file, and stop for nothing. Those who hang over the edge are not noticed. Those who stand need <save brace>."]
        props: {perch: the ledge, water: the torrent, cover: the boulders}
        marks: [gorge]
  - id: heap
    name: Kettle heap
    zone: The gorge
    purpose: hub
    tags: [outdoor]
    adjoins: [Narrows]
    door: {kind: trail, text: trail scored by dragging}
    suits: [store]
    looks:
      - glance: The spoils of nine raids lie in one mangled **heap** of kettles, flutes, bellows and shutters.
        details: ["**Heap:** Nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [heap]
  - id: scree
    name: Scree
    dead_end: false
    adjoins: [Ardens' croft]
    suits: []
    door: {kind: trail, text: goat track}
    ways:
      - {to: spring, kind: trail, text: track from the top of the scree, note: "It misses the sentries, but the scree needs <check climb>. A slip does <harm serious>, and wakes the sleepers."}
    looks:
      - glance: Scree fills a notch beside the gorge, round a Warden's **bones**.
        details: ["**Bones:** The Wardens came down in a hurry."]
        props: {cover: the boulder}
        marks: [rocks]
  - id: spring
    name: Hot spring
    adjoins: [Kettle heap]
    suits: [sleep]
    door: {kind: trail, text: well-worn run}
    dead_end: false
    ways:
      - {to: cliff, kind: trail, text: sheep track}
    looks:
      - glance: Steam drifts over warm **slabs**, where the young were reared. They are printed with raw feet.
        details: ["**Slabs:** There are no young this year."]
        props: {water: the spring, surface: the slabs, cover: the rocks}
        marks: [spring]
  - id: tarn
    name: Tarn
    adjoins: [Kettle heap]
    suits: [eat]
    door: {kind: path, text: shepherds' path}
    looks:
      - glance: <band> drink at this tarn, and share their kills on its shore. The **best pieces** lie apart.
        details: ["**Best pieces:** They are for <villain>, who hardly eats. Whoever carries them up is let close."]
        props: {water: the tarn}
        marks: [pool]
  - id: huts
    name: Summer huts
    zone: The tops
    dead_end: false
    adjoins: [Tarn]
    suits: [captives]
    looks:
      - glance: The shepherds left these turf huts in a hurry. Smoke comes from the **dairy**, and dead hares lie in a row outside.
        details: ["**Dairy:** The child lives on its cheeses, and has been too polite to refuse the hares."]
        props: {cover: the huts, perch: the turf roofs}
        marks: [huts]
  - id: cliff
    name: Echo cliff
    zone: The tops
    dead_end: false
    adjoins: [Summer huts]
    suits: []
    looks:
      - glance: A hunter's **hide** faces the ledge where <villain> used to sit.
        details: ["**Hide:** Nobody could have missed the heart from here by accident."]
        props: {cover: the fallen rocks, perch: the ledge}
        marks: [cliff]
lair:
  name: Glacier
  dead_end: true
  adjoins: [Summer huts]
  looks:
    - glance: A **hollow** has been melted in the blue ice, by months of lying on one side. Bloody wads of fleece are frozen round it.
      details: ["**Hollow:** The barb is in the left side of <villain>, who cannot reach it. Teeth only slip. Drawing it takes fingers, a round and <check force hard>, or no check for one who has handled its twin. The whistles are then harmless."]
      props: {cover: the ice blocks, container: the hollow}
      marks: [glacier]
goal:
  text: It broke from the barb here, and is frozen into the hollow. It was a shooting prize, and its silver band has the winner's name, beside the same charm that is on the whistles. Shown to <law>, it convicts <hunter>.
works:
  - from: Scree
    to: Narrows
    by: ""
    cause: "**Red boulder:** Levered out, it rolls down a gully, and blocks <there> for two days."
    effect: "**Gully:** Pebbles rattle down it from <there>, which is ready to slide."
  - from: Water mill
    to: Wardens' farm
    by: ""
    cause: "**Mill bell:** It brings everyone from <there>, expecting thieves."
    effect: "**Alarm:** If the bell is rung at <there>, the farm is left empty for a quarter of an hour."
band:
  next_move: They go where the next whistle sounds.
  view: They smell of the one who shot. But they are never there when the noise is.
  seen: "**<villain>** is lying against the ice, and dreading the dusk."
  talk: Is past speech, but lets near anyone who comes slowly, with open hands.
  fights: The silver stops all healing, and any change of shape. Cannot turn to the left, and is starving, so must stop for a round in every five.
  alarm: They give one low call, and those at <spring> come limping. A whistle turns them all aside.
  orders:
  posts:
    watch:
      doing: listening towards the farms
      text: They go for green coats, weapons and whistlers. Those who come with nothing in their hands are looked over, and herded up to <huts>.
    sleep:
      doing: sleeping off pitchfork wounds
      text: None has been hurt by a Warden, whatever <town> is paying for. One whose cuts are dressed will lead its healer to <villain>.
    eat:
      doing: making a hare go round
      text: A fair meal buys an hour's peace.
    store:
      who: [Dire wolf]
      doing: watching it, in case anything starts again
      text: Flattens whatever squeaks.
    captives:
      doing: keeping the child warm
      text: They nudge anyone with fingers towards <lair>, and bar the way back.
  wandering: [dragging home a pair of bellows, stalking a curlew, limping after a stray sheep]
lock:
  door: gate in a new spiked fence
  key: Mill key
  text: It has a miller's name on it, scratched out.
  force: Going over the spikes needs <check climb hard>.
  to: [mill]
  at: [farm]
  found: on the tinsmith's dinner pail
people:
  - id: child
    where: huts
    seen: "**<child>**, aged nine, is toasting cheese, in a nightshirt and three fleeces."
    text: Saw a Warden tie a lucky charm to the shutter, and thought it kind. Was led to <villain>, and pulled at the barb, but it only opened wider. Will not leave until it is out.
  - id: parent
    where: croft
    seen: "**<parent>** is sharpening a hay fork."
    text: Will not put down the fork, so has twice been driven back from <narrows>. Remembers a Warden calling before the raid, to look over the shutters free of charge.
  - id: hunter
    where: farm
    seen: "**<hunter>**, in a new green coat, is studying the weathercock."
    text: Says that the child is dead. Offers the party a fee for the shaft, as a keepsake, and would throw in a lucky charm to wear home. It is a whistle, and the evening wind will sound it.
  - id: smith
    role: a tinsmith, on piece work
    where: mill
    seen: "**<smith>** is corking whistles."
    text: Is locked in, for the sake of a trade secret, and forbidden to try one. Thinks that they scare <band> away.
clues:
  - tells: person
    glance: A small **slipper** hangs under the list.
    text: "**Slipper:** The child's, with no blood on it. The Wardens have nailed it up, as an advertisement. Any of <band> who is shown it will take it to <child-room>, and can be followed."
  - tells: truth
    at: [heap]
    glance: One **shutter** has a green cord on its hinge.
    text: "**Shutter:** The Ardens'. A scrap of tin is tied to it, bitten flat. Eight more can be found, on other things, all with the same knot."
  - tells: deadline
    at: [mill]
    glance: A **crate** is nearly full.
    text: "**Crate:** Forty whistles, on green cords, wanted by tomorrow noon. That is one for every bend in the road, from here to the market."
    handout:
  - tells: weakness
    at: [scree]
    glance: A **quiver** is under them.
    text: "**Quiver:** It holds a second barb, whose hooks spread when pulled, and fold with a twist to the left."
rule:
  text: When a Warden's whistle sounds, <villain> cries out, and <band> rush to the spot and attack whatever is there until it stops. A breath or a breeze will sound one.
  tested: {at: [cliff], glance: "A corked tin **tube** lies in it.", details: ["**Tube:** The hunter's first whistle. Uncorked, it sounds in the draught off the cliff. <1d4+1> of <band> come at a run, and the last of them attacks the echo."]}
  taught: {glance: "A cracked tin **whistle** has been trodden into the mud.", details: ["**Whistle:** It leaks too badly to carry. It seems to make no sound, but any dog near by looks up. Wax would mend it."]}
factions:
  - name: The Wardens
    offers: an escort as far as the gorge, at <price 5> a head
    next_move: They wait below the gorge, to see who comes down with the shaft.
    creature:
      special: They keep their own whistles corked, and would not dare blow one so near home.
      doing: ["<count> **wardens** in green coats are cutting cord into lengths."]
      wandering: 1d3+1 **wardens**, with a ladder. In the dale only.
scenes:
  - at: [Drovers' halt]
    glance: A drover has scratched a **warning** here.
    details: ["**Warning:** It says, Would not pay. Dogs howled at dusk. Lost forty head."]
  - at: [Lime kiln]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [Pine wood]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Chieftain's barrow]
    glance: <band> used to gather here. Now the turf is torn into **furrows**.
    details: ["**Furrows:** One of them touched the wound, and <villain> did this. The rest will not interfere if a stranger tries."]
  - at: [Watchtower]
    glance: A Warden comes here to see that the raids go the right way, and has dropped a **straw**.
    details: ["**Straw:** It is the short one. Its drawer must hang tomorrow's last whistle, and would sooner testify."]
rumours:
  - {text: "Nobody who pays the Wardens has been touched.", truth: true}
  - {text: "Dogs howl some while before each attack.", truth: true}
  - {text: "Every raid has come at dusk, soon after the wind got up.", truth: true}
  - {text: "The raiders always take the kettle.", truth: true}
  - {text: "<hunter> killed <villain>, and the raids are revenge.", truth: false}
  - {text: "<child> is dead. A Warden saw it.", truth: false}
countdown:
  - {when: After two hours, text: "Two Wardens call at <croft>, to offer their sympathy, and leave something in the thatch."}
  - {when: At dusk, text: "The wind rises. <band> go down through <narrows> to whatever is whistling, and are away for an hour."}
  - {when: Tomorrow noon, text: "<town> having voted to stop paying, the Wardens fetch the crate from <mill>, and hang the road with whistles."}
  - {when: Tomorrow at dusk, text: "They all sound at once. <villain> leaves <lair> at last, and <band> go from each to the next, as far as the market."}
endings:
  - "**Draw the barb.** The raids stop. <villain> grows strong again, and nine households want to know why the party played the surgeon."
  - "**Kill <villain>.** The whistles fail, but <band> scatter, and for a year they strike at random."
  - "**Uncork the crate at the Wardens' door.** The racket ends at dusk. The barb is still in, and somebody will pick up a whistle."
brings_band: true
