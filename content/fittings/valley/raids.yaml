occupants: [giants, wolves, dragon]
was: <site-name> runs up from <town> to the snow. <band> have always had the tops, and used to take no more than a sheep. The dale's farmers have gone down to their relations.
way_in: The drove road comes up from <town>. No shepherd along it will whistle for a dog, and the sheep are all over the place.
throughout: Steep, wet and windy. Sound carries from end to end, and <band> flinch at every curlew. Off the trails, any journey takes four times as long.
zones:
  The dale: Emptied by the first raids. The Wardens have the best farm.
  The gorge: The way that every raid comes down, and drags its spoils back.
  The tops: Where <villain> has gone for the cold.
routine:
  - <band> never catch the whistler. They wreck the spot, and drag whatever might have made the noise up through <narrows> to <heap>. <child> was found whistling in bed, and is kept in <huts> until they are sure.
  - The Wardens live safely in <farm>, since they can always send <band> somewhere else. They dare not go near <villain>, who has the shaft, and hope that the party will bring it out.
without: [Terraces, Waterfall, Old adit, Pass, Eyrie, Great eagle, Gilded fleece, Wolf pit, Loose ledge, Stone crib, Black ice, Mountain cat, Rock crystal, Drover's money belt, Silver bell, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord, Wild goat]
rooms:
  - name: Toll bridge
    suits: []
    looks:
      - glance: A humped bridge crosses the river. The toll board has been painted over with a **price list**.
        details: ["**Price list:** Protection, by the month. Nine names have been struck off it, and they are the nine that were raided."]
        props: {perch: the bridge, water: the river, post: the toll board}
        marks: [bridge]
  - id: farm
    name: Hill farm
    adjoins: [Toll bridge]
    suits: []
    looks:
      - glance: This farm has all its shutters. Green **coats** air on a hay sledge in the yard.
        details: ["**Coats:** Two are spare. From behind, a Warden takes the wearer for a friend."]
        props: {container: the hay sledge, cover: the hayrick}
        marks: [farm, field]
  - id: mill
    name: Water mill
    adjoins: [Hill farm]
    suits: []
    looks:
      - glance: The mill's wheel has been greased, lest it squeak. Inside, the **meal bins** are full of money.
        details: ["**Meal bins:** Three months' takings (<worth rich>), and the charm seller's bill for two barbs."]
        props: {water: the mill race, container: the meal bins}
        marks: [mill]
  - id: narrows
    name: Narrows
    adjoins: [Toll bridge]
    suits: [watch]
    looks:
      - glance: A **ledge** runs above the torrent, polished by nine raids.
        details: ["**Ledge:** At a whistle <band> come down it in file, and stop for nothing. Those who hang over the edge are not noticed. Those who stand need <save brace>."]
        props: {perch: the ledge, water: the torrent, cover: the boulders}
        marks: [gorge]
  - id: heap
    name: Kettle heap
    zone: The gorge
    purpose: hub
    tags: [outdoor]
    adjoins: [Narrows]
    suits: [store]
  - id: scree
    name: Scree
    dead_end: true
    adjoins: [Kettle heap]
    suits: []
    looks:
      - glance: Grey scree sweeps down past a **boulder** with a rowan on it.
        details: ["**Boulder:** The hunter shot from here, and cannot have missed the heart by accident."]
        props: {cover: the boulder, post: the rowan}
        marks: [heap, rocks]
  - id: cliff
    name: Echo cliff
    dead_end: true
    adjoins: [Kettle heap]
    suits: []
    looks:
      - glance: A curved **cliff** has been battered as high as <band> can reach.
        details: ["**Cliff:** It gave back a whistle once, and they fought it all night. They would again."]
        props: {cover: the fallen rocks, perch: the ledge}
        marks: [cliff]
  - id: spring
    name: Hot spring
    adjoins: [Kettle heap]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: Steam drifts over warm **slabs**, printed with raw feet.
        details: ["**Slabs:** <band> drop here after each raid, and would be glad to stop. One whose cuts are dressed will lead its healer to <villain>, unchallenged."]
        props: {water: the spring, surface: the slabs, cover: the rocks}
        marks: [spring]
  - id: tarn
    name: Tarn
    adjoins: [Kettle heap]
    suits: []
    looks:
      - glance: A turf dam holds back a tarn. Good **food** lies untouched on the shore.
        details: ["**Food:** <band> dare carry it no nearer. The patient is starving, and after five rounds of fighting must stop for one to breathe."]
        props: {water: the tarn, perch: the dam, post: the sluice lever}
        marks: [pool]
  - id: huts
    name: Summer huts
    zone: The gorge
    dead_end: true
    adjoins: [Hot spring]
    suits: [captives]
    looks:
      - glance: A boulder has been shoved against the **dairy**, the stoutest of some turf huts. Food has been pushed under the door.
        details: ["**Dairy:** Two can shift the boulder, or one cut through the roof. The child whistles without thinking when happy, as on being rescued."]
        props: {cover: the huts, perch: the turf roofs}
        marks: [huts]
  - name: Sheepfold
    suits: []
    adjoins: [Toll bridge]
    looks:
      - glance: One of <band> lies dead in a sheepfold, with **wounds** from pitchforks.
        details: ["**Wounds:** All were got from farmers. None was made by a Warden, whatever <town> is paying for."]
        props: {cover: the fold wall}
        marks: [pen]
lair:
  name: Glacier
  dead_end: true
  adjoins: [Tarn]
  looks:
    - glance: A **hollow** has been melted in the blue ice, by months of lying on one side. Bloody **wads** of fleece are frozen round it.
      details:
        - "**Wads:** They match a stain on the left side of <villain>. Drawing the barb takes a round within reach and <check force>, or no check for one who has handled the spare."
        - "**Hollow:** Cold eases the wound. Whoever holds out ice gets within reach unharmed, once."
      props: {cover: the ice blocks, container: the hollow}
      marks: [glacier]
works:
  - from: Scree
    to: Narrows
    cause: "**Keystone:** Levered out, it starts a slide. The sentries leave <there> for half an hour, to dig for their own."
    effect: "**Rumble:** A slide at <there> would draw off the sentries for half an hour."
  - from: Tarn
    to: Water mill
    cause: "**Sluice:** Lifted, it floods the gorge in five minutes, and <there> in ten."
    effect: "**Flood mark:** If the sluice at <there> is lifted, every Warden comes to bail."
band:
  seen: "**<villain>** is lying against the ice, and listening with dread."
  talk: Lets near anyone who comes slowly, with empty hands and shut lips.
  alarm: They cry out, and those at <spring> come limping. A whistle turns them all aside.
lock:
  door: gate in a new spiked fence
  key: Wardens' key
  text: It has a miller's name on it, scratched out.
  force: Going over the spikes needs <check climb hard>.
  to: [mill]
  at: [farm]
  found: in the best of the green coats
people:
  - id: child
    where: huts
    seen: "**<child>**, aged nine, is inside, in a nightshirt and three fleeces."
    text: Saw a Warden whistling behind the house. Was shown to <villain>, glimpsed the barb and said sorry, and would be let near again.
  - id: hunter
    where: farm
    text: Claims to be seeking the child's body. Will guide the party as far as <narrows>, and whistle up an ambush if they mean to kill or cure <villain>.
clues:
  - {tells: truth, at: [narrows]}
  - tells: weakness
    at: [farm]
    glance: A **barb** pins the duty list to the door.
    text: "**Barb:** The spare. Its hooks fold with a twist to the left, so its twin in <villain> can be drawn without force."
rule:
  tested: {at: [heap], glance: "One gate sags across the way, with a stiff **hinge**.", details: ["**Hinge:** It squeals the Wardens' very note. <band> climb over. Pushing it brings <1d4+1> of them at a run."]}
  text: When a Warden's note sounds, the barb tugs towards it, and <villain> cries out. Those of <band> who are near enough go by ear, and attack whatever is at the spot.
  taught: {glance: "A cracked **whistle** has been trodden into the mud.", details: ["**Whistle:** A Warden dropped it, running. It gives a thread of sound, and far off something groans. Wax would mend it."]}
scenes:
  - at: [Drovers' halt]
    glance: A drover has left a **warning** here, weighted with a stone.
    details: ["**Warning:** It says, Would not pay. Heard a whistle, and lost forty head. Saw a green coat running."]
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
    details: ["**Straw:** It is the short one. Its drawer must fetch the shaft if the party fail, and would sooner testify."]
countdown:
  - {when: After two hours, text: "A Warden whistles at <entrance> and runs, to clear the party's way. Those at <narrows> rush there, and are half an hour coming back."}
  - {when: After six hours, text: "<villain> has a fit at <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> begins to wonder what the child saw, and creeps off to <huts> with a <blade>."}
  - {when: After a day, text: "The chain of whistles begins. <villain> leads all of <band> down through <narrows> to <town>."}
brings_band: true
hook: Nine households have been attacked by <band>, and in the last raid <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for a broken shaft which, a drunken Warden said, could hang them all.
