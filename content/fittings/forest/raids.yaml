occupants: [fey, wolves]
was: <site-name> begins a mile from <town>. <band> have always had its depths and the woodcutters its edge, and until this year each let the other be.
way_in: A lane runs out from <town>, past farms with their shutters off. At the last, somebody has tied down the weathercock.
throughout: Green dusk, and no birdsong, for every bird that whistled has been hunted down. Off the trails, thorn makes any journey four times as long.
zones:
  The eaves: Where the Wardens count their takings.
  The greenwood: Where <band> drop after each raid, among what they brought back.
  The old wood: Where <villain> went to be alone with the wound.
routine:
  - <band> never catch the whistler. They wreck the spot, and drag whatever might have made the noise back over <ford> to <heap>. <child> was found whistling in bed, and is kept in <trunk> until they are sure.
  - The Wardens live safely in <lodge>, since they can always whistle <band> somewhere else, and do so most nights. They dare not go near <villain>, who has the shaft, and hope that the party will bring it out.
without: [Charcoal clamp, Clearing, Bee tree, Ruined chapel, Toadstool ring, Crag, White hart, Brown bear, Deer call, Hung bough, Golden sickle, Mantrap, Foot snare, Wasps' nest, Giant tick, King's hunting horn, Basket of truffles, Marten pelts, Poacher's coat, Climbing irons, Marking hammer]
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: A **price list** is nailed up by the stile, over the old forest law.
        details: ["**Price list:** Protection, by the month. Nine names have been struck off it, and they are the nine that were raided."]
        props: {post: the stile, cover: the boundary bank}
        marks: [post, signpost]
  - id: lodge
    name: Hunting lodge
    dead_end: false
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: Green coats air on the porch of a log lodge. Nothing here has been so much as scratched.
        details: ["**Coats:** Two are spare. From behind, a Warden takes the wearer for a friend."]
        props: {perch: the porch, post: the porch post}
        marks: [house]
  - id: takings
    name: Game larder
    zone: The eaves
    dead_end: true
    tags: [outdoor]
    adjoins: [Hunting lodge]
    suits: []
    looks:
      - glance: A bear-proof **larder** has been given a new roof, and its door bulges.
        details: ["**Larder:** Three months' takings (<worth rich>), bagged by household, and the charm seller's bill for two barbs and a dozen whistles."]
        props: {container: the larder}
        marks: [hut]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    looks:
      - glance: "**Stepping stones** cross a brown stream, by an alder. Both banks are churned to soup."
        details: ["**Stepping stones:** Every raid goes this way. <band> charge over without looking, and miss anyone who lies under the bank."]
        props: {water: the stream, post: the alder, cover: the bank}
        marks: [ford]
  - id: dam
    name: Beaver dam
    adjoins: [Ford]
    suits: []
    looks:
      - glance: A **dam** of sticks holds back a long pond.
        details: ["**Dam:** The beavers' house, a short dive away, would hide three."]
        props: {water: the pond, perch: the dam}
        marks: [weir, pool]
  - id: heap
    name: Kettle clearing
    zone: The greenwood
    aka: [Clearing]
    purpose: hub
    tags: [outdoor]
    adjoins: [Ford]
    suits: [store]
  - id: seat
    name: High seat
    adjoins: [Kettle clearing]
    suits: []
    looks:
      - glance: A **platform** is lashed high in an oak, over a salt lick.
        details: ["**Platform:** The hunter shot from here, at ten yards, and cannot have missed the heart by accident."]
        props: {perch: the platform, post: the oak}
        marks: [tree-seat]
  - id: brake
    name: Bramble brake
    adjoins: [Kettle clearing]
    suits: [sleep]
    looks:
      - glance: Low **runs** pierce a wall of brambles. There is blood on the thorns, from raw feet.
        details: ["**Runs:** <band> crawl in here after each raid, and would be glad to stop. One whose cuts are dressed will lead its healer to <villain>, unchallenged."]
        props: {cover: the brambles, container: the largest run}
        marks: [thicket]
  - id: trunk
    name: Fallen giant
    dead_end: true
    adjoins: [Bramble brake]
    suits: [captives]
    looks:
      - glance: A hollow **trunk** has been plugged with a boulder. Food has been pushed in at a knothole, and a small eye looks out of it.
        details: ["**Trunk:** Two can roll the boulder aside. The child has not dared to whistle for three days, and does it without thinking when happy."]
        props: {container: the hollow trunk, cover: the roots, perch: the trunk}
        marks: [log]
  - id: blaze
    name: Last blaze
    adjoins: [Kettle clearing]
    suits: []
    looks:
      - glance: Good **food** lies untouched on a flat stone, under the last tree that any forester marked.
        details: ["**Food:** <band> dare carry it no nearer. The patient is starving, and after five rounds of fighting must stop for one to breathe."]
        props: {surface: the flat stone, post: the marked tree, cover: the marked tree}
        marks: [blazed-tree, stone]
  - id: pool
    name: Black pool
    adjoins: [Last blaze]
    suits: []
    looks:
      - glance: A willow leans over an icy **pool**. One side of the bank is smeared red.
        details: ["**Pool:** It numbs the wound. A cloth soaked here and held out gets its bearer within reach of the barb unharmed, once."]
        props: {water: the pool, post: the willow}
        marks: [pool]
lair:
  name: Great oak
  adjoins: [Last blaze]
  looks:
    - glance: A vast hollow oak rests its limbs on **props**. Bloody **wads** of moss are stuffed among its roots.
      details:
        - "**Wads:** They match a stain on the left side of <villain>. Drawing the barb takes a round within reach and <check force>, or no check for one who has handled the spare."
        - "**Props:** Kicking one out drops a limb, which pins whoever is under it for two rounds."
      props: {container: the hollow trunk, post: the props, perch: the low limbs}
      marks: [great-tree]
works:
  - from: Beaver dam
    to: Ford
    cause: "**Key log:** Ten minutes' levering floods <there> for half a day. Raiders and Wardens must swim, or go round."
    effect: "**Flood:** If <there> is breached, nobody crosses for half a day without <save brace hard>."
  - from: High seat
    to: Kettle clearing
    cause: "**Ladder:** It pulls up. A whistle from the top keeps <band> below for half an hour, and <there> clear."
    effect: "**Treetops:** A platform shows at <there>. A whistle from it would clear the way."
band:
  seen: "**<villain>** is leaning on the oak, left side uppermost, and listening with dread."
  talk: Lets near anyone who comes slowly, with empty hands and shut lips.
  alarm: They cry out, and those at <brake> come limping. A whistle turns them all aside.
  orders: {watch: "to be sure that none of the party can whistle", sleep: "one night without a whistle"}
lock:
  door: oak gate in a deer fence
  key: Wardens' key
  text: It is tied to a fox's brush.
  force: Going over the spikes needs <check climb hard>.
  to: [takings]
  at: [lodge]
  found: in the best of the green coats
people:
  - id: child
    where: trunk
    seen: "**<child>**, aged nine, is inside, still in a nightshirt."
    text: Saw a Warden whistling behind the house. Was shown to <villain>, glimpsed the barb and said sorry, and would be let near again.
  - id: hunter
    where: lodge
    text: Claims to be seeking the child's body. Will guide the party as far as <ford>, and whistle up an ambush if they mean to kill or cure <villain>.
clues:
  - {tells: truth, at: [ford]}
  - tells: weakness
    at: [lodge]
    glance: A **barb** pins the duty list to the door.
    text: "**Barb:** The spare. Its hooks fold with a twist to the left, so its twin in <villain> can be drawn without force."
rule:
  tested: {at: [heap], glance: "One gate sags across the way, with a stiff **hinge**.", details: ["**Hinge:** It squeals the Wardens' very note. <band> climb over. Pushing it brings <1d4+1> of them at a run."]}
  taught: {glance: "A cracked **whistle** has been trodden into the mud.", details: ["**Whistle:** A Warden dropped it, running. It gives a thread of sound, and far off something groans. Wax would mend it."]}
scenes:
  - at: [Woodcutters' camp]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [Wayside shrine]
    glance: The nine raided households have each left a **petition** here.
    details: ["**Petition:** Each mentions a whistle, just before. The Wardens have been lighting their pipes with them."]
  - at: [Hanging tree]
    glance: Three of <band> have been dragged here dead, with **wounds** from pitchforks.
    details: ["**Wounds:** All were got in the raids. None was made by a Warden, whatever <town> is paying for."]
  - at: [Coppice]
    glance: The last **blackbird** in the forest is hiding here.
    details: ["**Blackbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Stone circle]
    glance: <band> used to gather here. Now the turf is torn into **furrows**.
    details: ["**Furrows:** One of them touched the wound, and <villain> did this. The rest will not interfere if a stranger tries."]
countdown:
  - {when: After two hours, text: "A Warden whistles at <entrance> and runs, to clear the party's way. Those at <ford> rush there, and are twenty minutes coming back."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> begins to wonder what the child saw, and creeps off to <trunk> with a <blade>."}
  - {when: After a day, text: "The chain of whistles begins. <villain> leads all of <band> over <ford> to <town>."}
brings_band: true
hook: Nine households have been attacked by <band>, and in the last raid <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for a broken shaft which, a drunken Warden said, could hang them all.
