occupants: [soldiers]
was: The first survey of <site-name> was driven off by a cold that comes once in a century. Five who missed the lander lived, and are on the stamps. Their camp is now a memorial, an hour's drive from <town>, with <band> for a guard of honour.
wrong: Thirty years ago six people set off late for the distant lander, crashed their flyer, and heard on the radio that it had left. They walked back to their hut, which had a stove, and supplies to see five through the cold. They sent the youngest to the wreck for fuel, voted in a hat to bar the hatch, and sat through the knocking. It stopped at four. The lander had turned back, and help came at six. They said that one had been lost in the crash.
now: On this night every year the one who was shut out, <villain>, sets the scene again at the hut. It wants the vote taken once more, on a living person, to learn whether anybody would have done otherwise. It is now ten o'clock.
hook: <witness>, the last of the Five who outlived the great cold, is dying, and has gone to see their memorial once more. There is <worth rich> for bringing a certain hat from their hut. It was burnt thirty years ago, but will be there until four tonight.
failure: Somebody is shut out, and freezes, and everybody remembers that there were never so many of them. Next year the knocking begins again.
way_in: The road from <town> ends at the memorial's gate, where a hired bus is parked. A board says CLOSED TONIGHT FOR REPAINTING.
throughout: A mild, starry night. The trails are raked, and edged with white stones, and a faint knocking carries along all of them. Off them the ground is loose cinder, and travel takes four times as long.
zones:
  The foothold: {name: The grounds, about: "Built since, for <band> to live in and trippers to have tea."}
  The wilds: {name: The rescuers' road, about: "It runs through the forest, and ends at a ravine."}
  The unmapped: {name: Beyond the rope, about: "Where the six were. Out of bounds tonight."}
routine:
  - <band>, a score in all, rake the trails, show schools round, and live off a weekly truck. It is the softest posting in the army, and the truth would close it. So once a year they close for the night, turn up the music at <barracks>, and log the knocking as wind. Nine years ago a patrol went to answer it. None has passed <crawler> on this night since.
  - They could not refuse passes to <witness> and party, nor to some grown children of the Five. Those are the Understudies, who think that they are here for a pageant. They are rehearsing at <wings> in their parents' clothes, and by three o'clock will have forgotten that it is a play.
without: [Drill rig, Trial plots, Acid lake, Floater grove, Egg field, Monolith, Rift, Impact crater, Geyser field, Survey drone, Forgotten sentry, Thin crust, Naming rights, Case of live specimens, Seed vault flask, Strider, Battery tick, Echo hound, Snap mat, Dart pods, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
bounds: The hut faces <crawler> across a ravine. The visitors' footbridge has a rope across it tonight, which stops only <band>. Climbing over elsewhere takes an hour and <check climb>, and a fall deals <harm serious>.
layout:
  across: 550
  rooms:
    Main gate: [48, 90]
    barracks: [46, 74]
    mast: [26, 84]
    cages: [15, 69]
    post: [68, 88]
    wings: [70, 71]
    forest: [44, 57]
    crawler: [38, 41]
    hollow: [62, 22]
    errand: [86, 14]
    grave: [48, 8]
    Hut: [30, 20]
  ground:
    - {kind: plain}
    - {kind: wood, over: [[0, 45], [30, 48], [60, 46], [99, 45], [99, 62], [66, 62], [36, 63], [0, 58]]}
  lines:
    - {kind: road, through: [[48, 99], Main gate, barracks, forest, crawler]}
    - {kind: ravine, through: [[0, 31], [30, 31], [60, 32], [99, 33]], name: Ravine}
    - {kind: bridge, through: [crawler, [54, 39], [56, 26], hollow]}
rooms:
  - name: Main gate
    aka: [Landing field]
    entrance: true
    suits: [watch]
    looks:
      - glance: The lander that came back for them has been set up at the gate, as a **monument**.
        details: ["**Monument:** It names three surveyors, a pilot and a cook. Smaller letters add Robin, aged twenty, Who Felt Nothing."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: barracks
    name: Barracks
    aka: [Habitat]
    adjoins: [Main gate]
    suits: [sleep]
    looks:
      - glance: The guard of honour sleeps in a spotless dome. One **bunk** is made up, and dusty.
        details: ["**Bunk:** Private Oake's. Nobody remembers any such person. The patrol swear that five went to the hut and five came back, but they drew six suppers. Oake's pay (<worth modest>) piles up on the pillow."]
        props: {cover: the dome, shelving: the bunks}
        marks: [dome]
  - id: mast
    name: Orderly room
    aka: [Relay mast]
    adjoins: [Barracks]
    suits: []
    dead_end: false
    door: {kind: path, text: gravel walk}
    looks:
      - glance: The commander's dome has a flagpole, a camp bed and a war **map**.
        details: ["**Map:** It shows where <band> would otherwise be. Their old regiment's pin has been taken out."]
        props: {surface: the desk, post: the flagpole}
        marks: [hut, banner]
  - id: post
    name: Canteen
    aka: [Supply drop]
    adjoins: [Main gate]
    suits: [store]
    dead_end: false
    door: {kind: path, text: gravel walk}
    ways: [{to: wings, kind: path, text: gravel walk}]
    looks:
      - glance: A cargo pod serves as cookhouse and tea stall. **Souvenirs** are stacked among the rations.
        details: ["**Souvenirs:** Model huts, with a light in the window. A toy hat from here, put on the real one's mark, fools <villain> for a minute."]
        props: {surface: the counter, cover: the pod, container: the pod}
        marks: [stores, trestle]
  - id: wings
    name: Pageant tent
    zone: The foothold
    depth:
    size:
    adjoins: [Barracks]
    door: {kind: path, text: gravel walk}
    tags: [outdoor, plain]
    suits: []
    dead_end: false
    looks:
      - glance: Schools act the story here, in a marquee, with paper snow. A trunk of real survey **clothes** stands open among the benches.
        details: ["**Clothes:** The Five's, bought up by the twin. Tonight they put their owners' thoughts into whoever wears them. Stripped of them, an Understudy wants only to go home."]
        props: {container: the trunk, cover: the benches}
        marks: [pavilion, bench]
  - id: forest
    name: Forest halt
    aka: [Spore forest]
    common: false
    adjoins: [Barracks]
    door: {kind: road, text: crawler tracks}
    suits: []
    looks:
      - glance: Tours gather on the benches here, where the rescuers crushed a road through tall **stalks**.
        details: ["**Stalks:** They lean towards warmth, and away from <lair>."]
        props: {post: a stalk, cover: the stalks}
        marks: [bench]
  - id: cages
    name: Museum store
    aka: [Specimen cages]
    zone: The foothold
    adjoins: [Orderly room]
    door: {kind: path, text: gravel walk}
    suits: []
    looks:
      - glance: A fenced shed holds whatever is on the inventory, but does not suit the guided tour. There are crates, a stack of **fuel cans**, and a **metal sheet** under sacking.
        details:
          - "**Fuel cans:** Found long after, under the floor of the hut, full, so there was no need for the errand. <witness> hid them, and on seeing one remembers it all."
          - "**Metal sheet:** The outer skin of the hatch, dented all over. The dents get lower and lower."
        props: {container: a crate, post: the fence}
        marks: [barn]
  - id: crawler
    name: Stalled crawler
    zone: The wilds
    adjoins: [Forest halt]
    suits: []
    looks:
      - glance: The rescuers' crawler is kept where it stuck, at the edge of the ravine. A **plaque** is screwed to it. A **flask** lies in the cab, in a chalk outline.
        details:
          - "**Plaque:** They sat here in the blizzard until dawn, watching for a light to make for. None showed."
          - "**Flask:** The rescuers' brandy (<worth modest>). It is back every year, even when taken, and <band> have a shelf of them."
        props: {container: the cab, cover: the crawler}
        marks: [wagon]
  - id: hollow
    name: Alien ruins
    heart: false
    adjoins: [Stalled crawler]
    suits: []
    door: {kind: bridge, text: roped-off footbridge}
    looks:
      - glance: These broken pylons are what the six came to measure. Frosty **footprints** go by at a walk, and come back at a run.
        details: ["**Footprints:** The walking ones lead to <errand>, and the running ones to <lair>."]
        props: {cover: the pylons}
        marks: [stones]
  - id: errand
    name: Crash site
    zone: The unmapped
    depth:
    size:
    adjoins: [Alien ruins]
    suits: []
    door: {kind: path, text: railed walk}
    looks:
      - glance: The **flyer** lies behind a visitors' rail, and is smoking again. A thin **scarf** lies in chalk by its empty fuel locker.
        details:
          - "**Flyer:** All six seat belts have been unbuckled. By day, a guide stands in front of the sixth."
          - "**Scarf:** The twin knitted it. <villain> will not strike first at whoever offers it back."
        props: {container: the fuel locker, cover: the wreck}
        marks: [crash]
  - id: grave
    name: Survey cairn
    aka: [Great carcass]
    zone: The unmapped
    adjoins: [Alien ruins]
    door: {kind: path, text: gravel walk}
    suits: []
    dead_end: false
    ways: [{to: Hut, kind: trail, text: drag mark, note: "It is frosted over, and is never there by day."}]
    looks:
      - glance: A cairn behind the hut is labelled Survey Mark. Twenty-nine pairs of **gloves** have been tucked between its stones.
        details: ["**Gloves:** The cook brought a pair every year, and died this spring. <band> have taken care not to wonder why. Ten minutes' work on the stones finds human bones, with every finger broken."]
        props: {cover: the cairn}
        marks: [cairn]
lair:
  name: Hut
  aka: [Forward camp]
  adjoins: [Alien ruins]
  suits: []
  dead_end: false
  door: {kind: path, text: line of marker flags}
  looks:
    - glance: The hut is a little dome. Inside, five **seats** and a hat stand on chalk marks. The **hatch** is open, and knocks by itself.
      details:
        - "**Seats:** Once anyone sits, the hatch slams, and the last to arrive is outside it, in that night's cold. Sitters have ten minutes to vote. To vote In needs <save resist hard>, or no save for one who has seen the bones at <grave>."
        - "**Hatch:** If most vote In, it opens, and <villain> comes in too, and takes a year of life from each as its share. Otherwise the one outside dies, and is forgotten."
      marks: [dome]
works:
  - from: Orderly room
    to: Barracks
    by: ""
    cause: "**Record player:** It plays marches at <there>. If it stops, everyone there comes to plead."
    effect: "**Loudspeaker:** It plays marches from <there>, and almost drowns the knocking."
  - from: Stalled crawler
    to: Hut
    by: ""
    cause: "**Searchlight:** Restored for visitors. Its bulb is at <post>. Lit, it brings <villain> running from <there>, for twenty minutes, to whoever is here."
    effect: "**Blanket:** Hung over the window, to hide the face. It also hid the lamp from the rescuers. If a light shows at <there>, <villain> runs there for help."
lock:
  door: gate marked NO EXHIBITS
  key: Yard key
  text: Each commander hands it to the next, with advice not to use it.
  force: The wire takes ten minutes to cut. At the noise, the knocking stops for a minute.
  to: [cages]
  at: [mast]
  found: in the orderly room's tea tin
traps: []
villain:
  wants: [to be let in]
  doing:
    - "**The Sixth** stands outside, and reaches in with a very long arm to straighten a cup."
goal:
  text: The five ballots are still in it. Four say Out. One is floury, and says INN. <villain> has never dared to look. Told of that one, it stops fighting, and asks who could not spell.
people:
  - id: witness
    role: the last of the Five
    where: crawler
    at:
    seen: "**<witness>** sits in a wheeled chair. The escort would push it no further, and has gone for a rug."
    text: Has told the story so often as to remember voting In, and wants the ballot to show a grandchild. Made to remember the truth, asks to be taken to a seat, and votes In.
  - id: sibling
    seen: "**<sibling>**, fifty, is prompting from a script."
    text: Heard of the hatch from the cook, who died childless, and did not say how the votes went. Means the Five's children to do as their parents did, and live with it. Would relent on seeing that one ballot said In.
factions:
  - name: The Understudies
    creature:
      number: 1d2+2
      look: Grown children of those who barred the hatch, in their parents' old clothes.
      special: They slip in and out of their parts. Called by their own names, they are themselves for a minute, and very frightened.
      wandering: One of the **understudies**, out for air, counting the party and finding one too many.
    wants: somebody else to be the sixth
    offers: their company to the hut, and a promise of their votes
    next_move: They pick the weakest of the party, and offer to let that one bring up the rear.
    view: Very kind. They keep asking whether we would not rather come tomorrow.
rule:
  text: Until four o'clock, things from that night are back, each in a chalk outline. While all those in one place are on their marks, none can be harmed or used up. Move one, and they are all ordinary until it is put back. What is off its mark at four stays real.
  taught:
    glance: A rescuer's **flare** burns in a chalk ring, and its cap lies in another.
    details: ["**Flare:** It burns no lower, even under the sentries' kettle. Move the cap, and it starts to gutter, and they shout at whoever did it."]
  tested:
    at: [hollow]
    glance: That night's **snowdrift** lies deep on the trail, in a chalk outline. A mitten lies in another.
    details: ["**Snowdrift:** It cannot be dug or melted, and wading it needs <save resist>, or deals <harm serious>. Knock the mitten off its mark, and it turns to slush."]
  usable: "**Out of place:** <villain> cannot be hurt while everything here is on its mark. It spends a round putting back each thing that is moved."
clues:
  - {tells: person, glance: "An **invitation** is spiked with the passes.", text: "**Invitation:** <sibling> offers the heirs of the Five a legacy, for acting in a small play at <wings>. The surname is the same as Robin's."}
  - {tells: truth, at: [cages], glance: "Six **mugs** are packed in straw.", text: "**Mugs:** From the hut, with the cocoa dried in them. So six people got there alive.", handout: }
  - {tells: weakness, at: [forest], glance: "The guides have left **buckets** ready for the morning.", text: "**Buckets:** For washing off chalk. One flung at <lair> lays <villain> open to harm, for the three rounds that it takes to redraw the marks."}
  - {tells: bargain, at: [hollow], glance: "A **question** is chalked on a pylon.", text: "**Question:** WAS IT ALL OF YOU. The hat at <lair> holds the answer."}
rumours:
  - {text: "The Five were rescued with a month's food still uneaten.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children have been called away this week.", truth: true}
  - {text: "The guard of honour draws pay for one more than it has.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "The one who was lost died at once, in the crash.", truth: false}
scenes:
  - at: [goods]
    glance: A month's **rations** lie here on chalk marks, dropped on the wrong camp.
    details: ["**Rations:** Six shares, laid out at <lair>, make <villain> stop and count for three rounds."]
  - at: [meeting]
    glance: A **photograph** on a post shows the Five at work.
    details: ["**Photograph:** It has been trimmed. The cook's arm is round somebody who is not there."]
  - at: [Crystal field]
    glance: One crystal has been wrapped in an army **blanket**.
    details: ["**Blanket:** Unwrapped, the crystal rings with a young voice, saying, It's only me. Hearing that, the Understudies give up their parts."]
  - at: [Hive mounds]
    glance: The mounds' builders have copied a **hand** in clay, over and over.
    details: ["**Hand:** It is knocking. <band> break the copies every Monday."]
  - at: [travel]
    glance: A rescuer's **torch** lies on its chalk mark.
    details: ["**Torch:** Taken, it burns for ten minutes, and shows whoever has been made unseen."]
brings_band: true
band:
  at: mast
  wants: the night over, and nothing to report
  offers: hot tea, and an escort as far as <crawler>
  next_move: They ask the party to sign a paper, saying that they heard nothing.
  view: They had passes. We have counted them, and written the number down.
  seen: "**<leader>** is writing up the log, several hours ahead."
  talk: Has guessed what the knocking is, and has twenty lives to keep out of the war. Lends the yard key to whoever promises to end it quietly.
  fights: Fights by the manual, and never first.
  alarm: Those at <barracks> turn out in five minutes, count each other twice, and search as far as <crawler>.
  orders:
  posts:
    watch:
      doing: brewing tea, with their backs to the noise
      text: They count the party, and ink the total on each one's hand. They will not say why.
    sleep:
      doing: lying awake, tied wrist to wrist
      text: They call the roll every hour. One was on the patrol, and recalls only sitting down, and being so hungry.
    store:
      who: [Old sergeant]
      doing: counting spoons, for something to do
      text: Keeps the searchlight bulb from <crawler>, since the year when it was left on. Trades it for a promise to find out who Oake was.
  wandering: ["on the rounds, whistling, and turning back at the rope", "raking a trail that was raked already, well short of the rope", "come from <post> with cocoa, and not going past the rope"]
countdown:
  - {when: After one hour, text: "The party's food has been divided into one share too few. The knocking from <lair> grows louder."}
  - {when: After three hours, text: "The Understudies at <wings> stop needing the script, and begin hiding biscuits from each other."}
  - {when: After five hours, text: "The Understudies set out for <lair>, with one of the party dragged behind if they can manage it, and otherwise their own youngest. They all vote Out."}
  - {when: After six hours, text: "The knocking stops. Whatever is still on its mark at <lair> is gone for another year."}
endings:
  - "**Let it in.** It eats, and is gone for good. Every voter is a year older. <witness>, if one of them, did not have a year."
  - "**Read out the ballots.** <villain> is content with one friend, and takes only <witness>. If the story gets about, the memorial shuts, and <band> go to the war."
  - "**Scatter the scene, and destroy it.** The heirs go home. There were only ever five, and even the twin forgets."
