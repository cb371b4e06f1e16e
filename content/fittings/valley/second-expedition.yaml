occupants: [wolves, orcs, bandits]
was: <site-name> lies two hours above <town>, whose shepherds have long left it to <band>. Last summer its glacier drew back from a mule train, lost with an army's pay.
way_in: The expedition's numbered posts lead up from <town>. After the twentieth there are only holes, which lead to a bridge.
throughout: Steep, bare and windy. Against rock and snow, a speck of the blue shows for half a mile. Off the trails it is crag and bog, and any journey takes four times as long.
zones:
  The dale: Where the expedition left its tents, and the Porters wait.
  The gorge: Where it ran, and where <band> lie up by day.
  The tops: Where it dug, and was caught on the open snow.
routine:
  - Each dusk some of <band> go down through <narrows>, pull up ten more posts, and drag some to <pines> to finish. By day they are tired, and trouble the unmarked only if they come too close. <villain> broods over the torn packs at <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters at <camp>. Somebody must draw <villain> off it first, and the party would do.
without: [Hill farm, Water mill, Terraces, Eyrie, Wolf pit, Gilded fleece, Silver bell, Mountain cat, Drover's money belt, Loose ledge, Stone crib, Black ice, Wild goat, Great eagle, Rock crystal, Snow goggles, Iron-shod staff, Bag of gentian root, Red avalanche cord]
rooms:
  - name: Toll bridge
    suits: []
    looks:
      - glance: The post holes end at a humped bridge. Its old **toll book** hangs in a box.
        details: ["**Toll book:** Nine signed it going up, for a joke."]
        props: {perch: the bridge, water: the river}
        marks: [bridge]
  - id: camp
    name: Drovers' halt
    entrance: false
    dead_end: true
    adjoins: [Toll bridge]
    suits: []
    looks:
      - glance: Sagging tents surround a new fire. Eight old **bedrolls** lie together, and a ninth apart.
        details: ["**Bedrolls:** The odd one has a stiff blue rag in its foot, forgotten by <traitor>. Shown it, the Porters start asking questions."]
        props: {hearth: the fire, cover: the tents, post: the pines}
        marks: [tent, fire, pines]
  - id: narrows
    name: Narrows
    adjoins: [Toll bridge]
    suits: [watch]
    looks:
      - glance: A plank walk is pinned to the cliff. One of the expedition hangs under it by a strap, holding a **signal rocket**.
        details: ["**Signal rocket:** It is packed with the same pigment, and draws all of <band> who see it fall."]
        props: {perch: the plank walk, water: the torrent, cover: the boulders}
        marks: [gorge]
  - id: tower
    name: Watchtower
    adjoins: [Tarn]
    suits: []
    zone: The tops
    looks:
      - glance: "**Nutshells** lie thick on top of half a tower. Three rags are pegged out below."
        details: ["**Nutshells:** <traitor> sat here to see which rag <band> would take. The blue one is in threads."]
        props: {perch: the tower, cover: the fallen stones}
        marks: [ruin]
  - id: fall
    name: Waterfall
    adjoins: [Narrows]
    suits: []
    looks:
      - glance: One of the expedition lies by the pool under the fall, still holding a **scrubbing brush**.
        details: ["**Scrubbing brush:** She had found the paint on her sleeve. Water only spread it. The spray would have hidden her, one step further in."]
        props: {water: the pool, perch: the ledge}
        marks: [waterfall, pool]
  - id: pines
    name: Pine wood
    adjoins: [Narrows]
    suits: [sleep]
    looks:
      - glance: Hollows have been worn in the needles under steep pines. **Resin** runs down the trunks.
        details: ["**Resin:** Smeared on and stuck with needles, it hides a blue mark for an hour."]
        props: {post: the pines, cover: the trunks}
        marks: [pines]
  - id: tarn
    name: Tarn
    adjoins: [Waterfall]
    suits: []
    looks:
      - glance: A turf dam holds back a tarn. The expedition left a **hat** on it, full of pebbles.
        details: ["**Hat:** A vote, taken after the first death. Six black for going home, and two white. A note by <captain> says, Carried, we go on."]
        props: {water: the tarn, perch: the dam, cover: the dam}
        marks: [pool]
  - id: depot
    name: Summer huts
    adjoins: [Glacier]
    suits: []
    looks:
      - glance: The expedition's **crates** fill the one turf hut that has a roof. Empty ration tins stand in rows, catching snow.
        details: ["**Crates:** Down to a day's food, two flasks of <drink> and a sealed tin of blue. The lids would make a sledge."]
        props: {cover: the crates, small-things: the ration tins}
        marks: [huts, crates]
  - id: barrow
    name: Chieftain's barrow
    heart: false
    adjoins: [Tarn]
    suits: []
    looks:
      - glance: The first of the expedition to die has been laid on an old mound, under a **coat**.
        details: ["**Coat:** A note pinned to it says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
        props: {cover: the mound}
        marks: [mound, stone]
  - id: dig
    name: Glacier
    adjoins: [Tarn]
    suits: []
    dead_end: false
    looks:
      - glance: Six mules stand in blue ice, with tunnels chipped to their empty panniers. Nine **labels** are pegged in a row.
        details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
        props: {container: a tunnel, cover: the ice blocks}
        marks: [glacier]
  - name: Old adit
    suits: [store]
    adjoins: [Pine wood]
    looks:
      - glance: One of the expedition was cornered in an old digging, and scratched some last **words**.
        details: ["**Words:** Threw my pack and they all went after it. Wish I had seen my collar."]
        props: {cover: the spoil heap}
        marks: [mine]
lair:
  name: Pass
  dead_end: true
  adjoins: [Glacier]
  looks:
    - glance: Eight **packs** are heaped by a cairn, under a **lip of snow**. Each has a hole torn in its back.
      details:
        - "**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."
        - "**Lip of snow:** A rocket would bring it down, for <harm deadly>. The journal would be a day's digging."
      props: {cover: the cairn, perch: the cairn}
      marks: [peak, cairn]
works:
  - from: Glacier
    to: Pass
    cause: "**Ice slope:** It faces <there>. A pot of blue bowled down it leaves a stripe that keeps <villain> here for an hour, scraping."
    effect: "**View:** The ice slope of <there> lies in plain sight. <villain> would leave the packs for any blue on it."
  - from: Watchtower
    to: Summer huts
    cause: "**Flashes:** From the top, somebody can be seen signalling at <there>."
    effect: "**Tin lid:** <captain> flashes it at <there>, where rescuers would look from."
band:
  seen: "**<villain>** is turning over the packs, one by one, in case any blue was missed."
  talk: Ignores the unmarked until they touch a pack.
  alarm: They cry out, and those at <pines> come to look for blue.
lock:
  door: gate in a high fold wall
  key: Depot key
  text: The spare. <captain> had the other, and locked the gate from inside.
  force: Going over needs <check climb>. <band> could, and have seen nothing blue there.
  to: [depot]
  at: [camp]
  found: on the pole of the paint carrier's tent
people:
  - {id: traitor, where: camp}
clues:
  - {tells: person, at: [dig]}
  - tells: deadline
    at: [pines]
    glance: Numbered **marker posts** lie about, with their blue tips destroyed.
    text: "**Marker posts:** From the route to <town>. The newest is 21. At ten a night, <band> will reach number 1 tomorrow night."
  - tells: danger
    glance: A **group portrait** is shut in the book.
    text: "**Group portrait:** <traitor> holds the paint pot, in a hand with no little finger."
rule:
  tested: {at: [dig], details: ["**Tarpaulin:** The frost has split the bladders of paint under it. Whoever lifts it or treads on it must make <save dodge> or be splashed, and <1d3+1> of <band> come."]}
scenes:
  - at: [Sheepfold]
    glance: The expedition's **mule** has lived here since, with a blue splash under its mane.
    details: ["**Mule:** It would carry <captain>. The mane blows aside at a trot."]
  - at: [Hot spring]
    glance: One of the expedition came here to bathe, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Echo cliff]
    glance: The surveyor took bearings here, and left a half-drawn **map**.
    details: ["**Map:** It shows the way to <depot>, marked FOOD, and to <pines>, marked THEY LIE UP HERE."]
  - at: [Scree]
    glance: Blue **gentians** grow here, quite untrampled.
    details: ["**Gentians:** So it is the paint that <band> hate, and not the colour."]
  - at: [Lime kiln]
    glance: The expedition mixed its paints here, and left a pail of **whitewash**.
    details: ["**Whitewash:** It covers a blue mark in one round, until the next rain."]
brings_band: true
wrong: Three weeks ago <captain> led eight others up to dig, unnoticed. Their blue marking paint shines, and its light stings the eyes of <band> to madness. One of the nine, <traitor>, found this out and tried it on one man. Next day <traitor> daubed every pack, and walked out with the finds.
hook: Nine went to dig in <site-name>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
