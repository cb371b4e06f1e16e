occupants: [spiders, wolves]
was: <site-name> opens on an empty moor, six miles from <town>. The old people threw coin into a pool at the far end for luck, until <band> made it their home.
wrong: Three weeks ago <captain> led eight others in, to survey the cave and dredge the pool. <band>, who were well fed, took little notice. Then one of the nine, <traitor>, found that their luminous blue marking paint maddens <band>, daubed it on the others' packs, and walked out with the finds.
way_in: Blue-tipped posts lead out of <town>. For the last four miles there are only the holes.
throughout: Cold, dripping and black. Blue paint glows here, and shows right across any chamber. The clay still keeps nine sets of boot prints going in.
zones:
  The twilight: Where the expedition camped, and the Porters have now.
  The dark: Where <band> live, and the expedition ran.
  The deep: Where it dredged, and was caught.
routine:
  - Each night some of <band> go out by <entrance>, pull up ten more posts, and bring them home. By day they are tired, and trouble the unmarked only if they come too close. <villain> never leaves the torn packs at <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters in <camp>. Somebody must draw <villain> off it first, and the party would do.
without: [Trodden way, Bear den, Crawl, Squeeze, Underground lake, Boulder choke, Chasm, Rimstone pools, Blowhole, Sand chamber, Sump, Waterfall, Crystal cave, Painted cave, Great cavern, Mud wallow, Cave bear, Line fisher, Rocking slab, Cave cricket, Blind pike, False floor, Foul hollow, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Bag of garnets, Petrified hat]
rooms:
  - name: Cave mouth
    size: [medium, large]
    suits: []
    looks:
      - glance: Ferns thin to moss round a **cairn** of eight stones.
        details: ["**Cairn:** Cavers add a stone going in, and take it off coming out."]
        props: {cover: the cairn}
        marks: [plants, rocks]
  - id: camp
    name: Cavers' camp
    adjoins: [Cave mouth]
    size: [medium, large]
    suits: []
    dead_end: true
    looks:
      - glance: The expedition's tent still stands by a fire. Its **bedrolls** are inside, eight in a stack and one apart.
        details: ["**Bedrolls:** The odd one is labelled <traitor>, and has a stiff blue rag in it. Shown that, the Porters start asking questions."]
        props: {hearth: the fire, cover: the tent}
        marks: [tent, fire]
  - name: Root cave
    adjoins: [Cave mouth]
    suits: []
    looks:
      - glance: Three painted **rags** have been tied among hanging roots, as bait.
        details: ["**Rags:** The white and the red are whole, and the third is threads. So it was no accident. <captain> could swear to the knots."]
        props: {post: the roots}
        marks: [plants]
  - id: forest
    name: Stone forest
    adjoins: [Cave mouth]
    suits: [watch]
    looks:
      - glance: Stalagmites stand twice as tall as a person. Each has a **gouge** in it, the shape of an arrow.
        details: ["**Gouge:** The blue marks were here. The way to <lair> can still be read by touch, with no light."]
        props: {cover: the stalagmites, post: a stalagmite, perch: a broad stump}
        marks: [stalagmites]
  - id: dormitory
    name: Dry bank
    zone: The dark
    adjoins: [Stone forest]
    dead_end: true
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Dry sand lies under a row of ledges, littered with **splinters** from the night's outing.
        details: ["**Splinters:** <band> are worn out. Getting by them here has <edge>, for those with no blue on."]
        props: {shelving: the ledges, surface: the sand}
  - id: stream
    name: Streamway
    adjoins: [Stone forest]
    size: [medium, large]
    suits: []
    looks:
      - glance: A stream races between gravel banks. One of the expedition lies beside it, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She had found the paint on her sleeve. Water only spread it."]
        props: {water: the stream}
        marks: [stream, bones]
  - id: grotto
    name: Grotto
    adjoins: [Stone forest]
    size: [small, medium]
    suits: []
    looks:
      - glance: The expedition sorted its finds on these ledges, by nine **labels**.
        details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
        props: {shelving: the ledges}
        marks: [stalagmites]
  - id: gallery
    name: Dry gallery
    adjoins: [Streamway]
    size: [large]
    suits: []
    looks:
      - glance: The expedition stopped on a bank of shingle here, short of the pool, and held a **vote**, with pebbles in a hat.
        details: ["**Vote:** On the spoor of <band>. Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
        props: {cover: the shingle bank}
        marks: [rubble]
  - id: depot
    zone: The deep
    adjoins: [Dry gallery]
    door: {kind: crawl, text: squeeze behind a flake of rock}
    suits: []
  - id: stars
    name: Glow-worm vault
    adjoins: [Dry gallery]
    size: [medium, large]
    suits: []
    looks:
      - glance: Blue **glow-worms** cover the roof, and let down sticky threads.
        details: ["**Glow-worms:** The wrong blue, but so many that paint cannot be seen among them. A marked person is safe here, and pursuers lose interest."]
        props: {surface: the sandbank}
        marks: [webs]
  - id: climb
    name: High ledge
    size: [small]
    zone: The deep
    adjoins: [Dry gallery]
    dead_end: true
    suits: [store]
    door: {kind: open, text: ramp of flowstone}
    looks:
      - glance: Someone sat on a rock here for hours, to judge by the **nutshells**.
        details: ["**Nutshells:** <traitor> waited here for the screaming to stop, walked out unmarked, and still has a pocketful of the same nuts."]
        props: {surface: the rock}
        marks: [rocks]
lair:
  name: Coin pool
  size: [large]
  door: {kind: open, text: shingle slope}
  adjoins: [Dry gallery]
  dead_end: true
  looks:
    - glance: A dredging **raft** is moored in the pool. Eight **packs** have been dragged into a heap, among bones. Each has a hole torn in its back.
      details:
        - "**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."
        - "**Raft:** It holds three. Daubed blue and pushed off, it would be followed."
      props: {water: the pool, cover: the boat}
      marks: [pool, boat]
works:
  - from: Streamway
    to: Coin pool
    cause: "**Current:** It sinks here, and comes out in <there>. Anything blue that floats arrives in a minute, and draws <villain> into the water for five."
    effect: "**Inflow:** Whatever is floated from <there> bobs up in the pool."
  - from: Cavers' camp
    to: Expedition's depot
    cause: "**Signal cord:** It runs along the roof to <there>. Now and then it twitches, and <traitor> really believes that it is bats."
    effect: "**Signal cord:** <captain> tugs it every hour, in case anybody has come to <there>. Three tugs back would be answered at once."
band:
  seen: "**<villain>** is turning the packs over, in search of more blue."
  talk: "Attends to nobody while there is blue in sight. With all of it covered, is tired, and can be dealt with."
  alarm: "It is raised only by blue, or a blow. Those in <sleep> are weary, and come in five minutes."
  orders:
    watch: "a look at each comer's back, in case it is blue"
    sleep: "to rest, after a night on the trail"
lock:
  door: iron cavers' gate
  key: Finds key
  text: The expedition hung the gate to guard its finds. It was not forced.
  force: Chiselling out the hinges takes half an hour, and echoes everywhere.
  to: [grotto]
  at: [camp]
  found: on a bootlace round the neck of <traitor>
people:
  - {id: traitor, where: camp}
rule:
  tested: {at: [gallery]}
clues:
  - {tells: danger, glance: A **group portrait** has been propped on a rock.}
  - {tells: person, at: [stream]}
  - {tells: deadline, at: [forest]}
scenes:
  - at: [Bat roost]
    glance: One of the expedition ran in here, and lies with an arm stretched towards a **signal rocket**.
    details: ["**Signal rocket:** It is still good. It splashes paint where it bursts, and <band> go there."]
  - at: [Blind pot]
    glance: One of the expedition was cornered here, and scratched some last **words**.
    details: ["**Words:** They say, Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
  - at: [Swallow hole]
    glance: One of the expedition put down a red **satchel** here.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [travel]
    glance: A surveyor's **board** lies here, with a half-drawn map.
    details: ["**Board:** It shows <depot>, marked FOOD, and <dormitory>, marked THEY LIE UP HERE."]
  - at: [rest, burial]
    glance: The expedition laid its first dead here, under a **coat**.
    details: ["**Coat:** A note says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
brings_band: true
