occupants: [smugglers, pirates]
brings_band: true
was: <site-name> came down the river from a plague city, with thirty-odd of <band> posing as pickle merchants. <town> stopped her a mile upstream, and took her sails ashore. She may go on after thirty days without a case. The harbour doctor rows round each noon, and counts pink faces at the rail.
wrong: The grey sweat broke out on the second day. But their one passenger can draw it out of the sick and into jars, so every face is pink by noon. It breeds in the jars, and seeps out on whoever wipes them. That job is given to those who have had it, so the same twenty are cured over and over.
now: This is the twenty-ninth day, and the jars have run out. <villain> knows that they leak, and cannot face stopping. Boiling one clean can kill the patient whom it came from. So at midnight a crateful is to be rinsed into the river, to make empties for one last morning.
hook: <nurse> was secretly hired to help aboard <site-name>, asked questions, and had to swim for it. The nurse knows that the ship is rotten with plague, but dares not say so openly, having broken quarantine. There is <worth rich> for getting the healer's case book to the guard boat.
failure: The crateful is rinsed. She gets a clean bill, and sails. One in three in <town>, which drinks the river, is dead by the month's end.
way_in: It is eight in the morning. The guard boat lets anybody row out, and nobody back until she is cleared. A voice from the rail asks if they have any jars.
throughout: Tar, vinegar and wet sheets. She lies still in the river, and under cover it is dim at noon.
bounds: The lower ports are shut, and bolted inside. The guard boat shoots at swimmers by day, but after dark <check sneak> gets one past it.
zones:
  On deck: Where the healthy live, and all that the town can see.
  Between decks: Where the Cured live, well away from the healthy.
  The holds: Where the jars are kept, and the Healer works.
routine:
  - Bread is sent out on a raft, and water is drawn from the river. Whoever wakes grey waits on <queue>, and is cured in <lair>. At noon everyone lines the rail for ten minutes, the Healer too. In the afternoon the Cured wipe down the jars, whose lids would otherwise rot. They have been told that the sweat is simply a thing that comes back.
  - <leader> knows better, and keeps them at it so that nobody else need. The healthy go below as little as they can. They have taken the candles, and taken up smoking.
without: [Gun deck, Wheelhouse, Manger, Wardroom, Magazine, Brig, Bilge, Cabin, Sick bay, Great shipworm, Robber crab, Spring gun, Boarding tacks, Running noose, Wind knots, Swinging block, Ambergris, Sea clock, Cork jacket, Ship rat, Parrot, Carved whale's tooth, Burial earrings, Night glass, Grapnel]
villain:
  look: A travelling doctor, and the ship's one passenger. Gentle and sleepless, with hands grey under the gloves.
goal:
  text: In the Healer's coat. It lists every cure aboard. It also tells of the city, where the Healer boiled the jars. That killed the sweat, and one in five of those whose names were on them.
rooms:
  - name: Main deck
    suits: [watch]
    drawn:
      - {mark: helm, toward: cabin}
      - {mark: capstan, toward: galley}
      - {name: skittles, outline: round, size: 0.2, count: 5, at: far}
      - {name: lantern, beside: capstan}
    looks:
      - glance: The yellow flag hangs over the wheel, the capstan and a hatch grating. **Skittles** have been set up, where the town can see them.
        details: ["**Skittles:** Whenever a spyglass flashes ashore, somebody has to play, and laugh. The crew will not start a fight in view of the shore."]
        props: {perch: the rigging, post: the mast, surface: the capstan head}
        marks: [capstan, rope]
  - id: galley
    name: Galley
    adjoins: [Main deck]
    suits: [eat]
    drawn:
      - {mark: stove, toward: fore}
      - {name: copper, mark: cauldron, beside: stove}
      - {mark: workbench, at: left}
      - {mark: crates, at: right}
    looks:
      - glance: The stove is being fed with crates. A great **copper** is full of stewed gherkins.
        details: ["**Copper:** Somebody has to eat what was in the jars. It would boil twenty jars at a time, and two can carry it hot."]
        props: {hearth: the stove, small-things: the ladles, surface: the chopping block}
        marks: [stove, cauldron]
  - id: fore
    name: Forecastle
    dead_end: true
    suits: [sleep]
    adjoins: [Galley]
    drawn:
      - {mark: hammocks, count: 11, at: rows}
      - {mark: chest, count: 2, at: near}
    looks:
      - glance: The healthy sleep here, with the stove between them and the hatch. Each hammock has a **night light**.
        details: ["**Night light:** It draws off any mist that creeps up in the night. Each will burn for an hour in the hand."]
        props: {post: the stanchion, shelving: the hammocks}
        marks: [hammocks]
  - id: cabin
    name: Great cabin
    adjoins: [Main deck]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {mark: bed, at: left}
      - {mark: braziers, at: right}
    looks:
      - glance: There is a table, a cot and a lit brazier. A **purse** lies ready by a pot of rouge.
        details: ["**Purse:** The clearance fee (<worth modest>). A first offer to the harbour doctor came back in a bowl of vinegar."]
        props: {surface: the table, container: the cot}
        marks: [table, bed, braziers]
  - id: chapel
    name: Mess deck
    zone: Between decks
    serves: [travel, meeting]
    purpose: hub
    adjoins: [Main deck]
    size: [vast]
    suits: []
    door: {kind: stairs, text: companionway}
    drawn:
      - {mark: hatch, at: middle}
      - {mark: long-table, count: 2, at: two-rows}
      - {name: wreath, upon: long-table}
    looks:
      - glance: Dinner is let down on a string, through the grating between the tables. A **wreath** of onions marks one place.
        details: ["**Wreath:** For <first>, who refused the cure, and was said to have died of it. The harbour doctor was told of a drowning. Nobody has refused since."]
        props: {surface: the tables, post: the posts}
        marks: [long-table, posts]
  - id: berth
    name: Berth deck
    adjoins: [Mess deck]
    size: [large]
    suits: []
    drawn:
      - {mark: hammocks, count: 20, at: rows}
    looks:
      - glance: More of the Cured are dozing here, in damp grey **hammocks**. They are too tired to get up before they must.
        details: ["**Hammocks:** One is clean. Its owner has had a sprained wrist for a week, has been excused the jars, and has not been ill since."]
        props: {post: the stanchions, shelving: the hammocks, cover: the hammocks}
        marks: [hammocks]
  - id: pesthouse
    name: Sail room
    zone: Between decks
    adjoins: [Mess deck]
    size: [small]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {mark: barrels, count: 1, beside: cots}
      - {name: racks, outline: long, at: left}
    looks:
      - glance: The racks are empty. There is a cot, a water butt, and a row of scratched **days**.
        details: ["**Days:** Twenty-four, with the wages added up. Only the first three are shaky."]
        props: {surface: the cot, container: the water butt}
        marks: [bed, barrels]
  - id: outfall
    name: Pump well
    zone: Between decks
    adjoins: [Mess deck]
    size: [small]
    suits: []
    drawn:
      - {mark: trough, name: trough, at: far}
      - {mark: winch, name: pump, at: middle}
    looks:
      - glance: A new **trough** stands by the pump, and drains through the ship's side.
        details: ["**Trough:** The jars are to be opened in it, under water, where the guard boat cannot see. Breaking the pump costs the rinsers half a day."]
        props: {container: the trough, post: the pump}
        marks: [trough, winch]
  - id: queue
    name: Orlop
    zone: The holds
    heart: false
    adjoins: [Mess deck]
    suits: []
    door: {kind: stairs, text: steep steps}
    drawn:
      - {name: grating above, outline: overhead, at: middle}
      - {mark: benches, count: 4, at: sides}
    looks:
      - glance: "**Benches** stand under the low beams, beside a spike of tickets. The morning's last patient has just left."
        details: ["**Benches:** A cough and an empty jar get anybody in to the Healer, alone."]
        props: {surface: the benches, small-things: the tickets}
        marks: [benches]
  - id: cable
    name: Cable tier
    suits: []
    door: {kind: stairs, text: rag-stuffed hatch}
    adjoins: [Berth deck]
    ways:
      - {to: lair, text: low door, note: "It is stuffed round with rags. Only the Healer uses it, with a candle."}
    drawn:
      - {name: mist, outline: dotted}
      - {mark: rope, name: cable, size: 1.5, at: left}
      - {mark: urns, name: cracked jars, toward: lair, trap: true}
    looks:
      - glance: The end of the **anchor cable** is made fast here.
        details: ["**Anchor cable:** Cast off, it lets her drift past <town> in an hour, and down to salt water by morning. <leader> will not go without the sails."]
        props: {cover: the coil, post: the bitts}
        marks: [rope]
  - id: spirits
    name: Spirit room
    adjoins: [Orlop]
    suits: []
    drawn:
      - {mark: barrels, name: casks, count: 7, at: far}
    looks:
      - glance: The **casks** here are nailed shut, and marked VINEGAR.
        details: ["**Casks:** Moved, they clink. They hide old brandy in sealed bottles (<worth rich>), which is <leader>'s secret venture. Emptied, the bottles would do for jars, and there need be no rinsing."]
        props: {container: the casks, cover: the casks}
        marks: [barrels]
lair:
  name: Main hold
  adjoins: [Orlop]
  door: {kind: door, text: sliding door}
  drawn:
    - {mark: crates, name: jars, count: 10, size: 0.9, at: sides}
    - {mark: cots, count: 1, at: middle}
    - {name: candle, beside: cots}
  looks:
    - glance: Two hundred pickle **jars** are stacked in crates. Each has a name, and something grey turning inside. There is a camp bed, and one candle.
      details: ["**Jars:** The same twenty names come round and round. Any missed blow breaks one."]
      props: {cover: the crates, surface: the crates}
      marks: [crates, bed]
works:
  - from: Main deck
    to: Orlop
    by: ""
    cause: "**Cargo tackle:** With the gratings lifted, it reaches <there>. It would let down a hot copper, or bring up a crate of jars in front of the harbour doctor."
    effect: "**Cargo tackle:** Two can work it from <there>. It takes one person, or one crate."
  - from: Galley
    to: Forecastle
    by: ""
    cause: "**Stovepipe:** It warms <there>. A wet cloth in it smokes them out."
    effect: "**Stovepipe:** If it is blocked in <there>, all run on deck, coughing in full view of the town."
lock:
  door: door with the harbour's seal
  key: Sail room key
  text: The seal on the door is a good copy.
  force: It gives to <check force>, and a voice inside says, “Boo.”
  to: [pesthouse]
  at: [galley]
  found: under the salt
people:
  - id: first
    role: who refused the cure, and is officially dead
    seen: "**<first>** is playing patience, in stockinged feet."
    text: Was shut in here to die, and got well on the cook's broth. Cannot catch it again. Is paid double to stay dead, since the others must not think of taking to their beds. The sight of this patient would stop the Healer.
  - id: convert
    role: the bosun, who leads the Cured
    where: chapel
    at:
    seen: "**<convert>**, glowing with health, is teaching a small foundling to tie a label."
    text: Has been cured nine times, and the foundling twelve. Will fight whoever blames the Healer. Shown the nurse's list and the clean hammock, turns on the officers instead, and would come to the muster grey.
rule:
  text: Let out of its jar, the sweat is a grey mist that crawls towards the warmest thing within twenty feet. It prefers a flame, a lit pipe or a hot pot to a person, and circles that until it cools. Boiling water kills it.
  usable: "**Warmth:** The work leaves the Healer hotter than anybody. Once every flame here is out, the mist from a jar broken within twenty feet goes to the Healer (<harm serious>)."
  taught:
    glance: A lit **lantern** hangs in broad daylight.
    details: ["**Lantern:** Now and then a grey thread creeps up from below, leans towards a hand, and prefers the flame. A sentry sees to it with a kettle, and says that it is river fog."]
  tested:
    at: [cable]
    glance: Grey **mist** lies ankle deep, round some cracked jars.
    details: ["**Mist:** The Healer hides the worst jars here, behind rags. The mist climbs whoever brings no flame. Failing <save endure>, they catch the sweat (<hindrance>, and death in three days unless nursed)."]
clues:
  - tells: truth
    glance: The nurse's **case** is used for keeping the skittles in.
    text: "**Case:** The crew are listed inside the lid, under JARS and DECK, with a cross for each relapse. All the crosses are under JARS."
  - tells: person
    at: [galley]
    glance: One **plate** is being kept warm.
    text: "**Plate:** The cook takes it below each night, and says that it is for the cat. The cat has mustard. The Cured hear a ghost in <pesthouse>."
  - tells: deadline
    at: [chapel]
    handout: No jars left. At midnight we shall carry one crate to the pump and rinse them out. It is a large river. It will be very much diluted. I am sure that it will be diluted.
  - tells: bargain
    at: [berth]
    glance: A **doll** is tucked up in a child's blanket.
    text: "**Doll:** The Healer lent it to the foundling. Its label names a daughter, who died with nothing done for her. Asked about her, the Healer will listen."
rumours:
  - {text: "They are the healthiest crew that the harbour doctor ever saw.", truth: true}
  - {text: "Pickled onions have been floating past <town> for weeks.", truth: true}
  - {text: "They have asked the guard boat six times for jars, and been refused.", truth: true}
  - {text: "Her forecastle is lit all night, and her lower ports never.", truth: true}
  - {text: "One of them got drunk, and was drowned.", truth: false}
  - {text: "Nobody gets over the sweat without a doctor.", truth: false}
scenes:
  - at: [Carpenter's shop]
    glance: The Cured have been trying to make **jars** here, out of wood.
    details: ["**Jars:** All leak. A pot of pitch is left, which would make six full ones safe to carry."]
  - at: [Chart room]
    glance: The Healer's **sums** cover the back of a plan of the river.
    details: ["**Sums:** They find that the slops will reach <town> in an hour, hardly diluted. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [Water store]
    glance: The casks have been roped off, under a **notice** blaming them.
    details: ["**Notice:** <leader> wrote it, to give the Cured something to blame. The water is clean."]
  - at: [Purser's store]
    glance: The shelves are bare but for **blankets**.
    details: ["**Blankets:** Enough to nurse twenty."]
  - at: [goods]
    glance: A thin **cat** has made its home here, with the grey just fading from its nose.
    details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet."]
countdown:
  - {when: At noon, text: "All muster on <entrance>, and the harbour doctor comes within hail. The party are told to smile, with a knife at each back."}
  - {when: At two, text: "The Cured go down to wipe the jars in <lair>."}
  - {when: At dusk, text: "The foundling turns grey on <berth>, and there is no jar. The Cured search the party's packs."}
  - {when: At midnight, text: "A crate of jars is carried from <lair> to <outfall>, and emptied."}
endings:
  - "**Tell the town.** It has the jars boiled at gunpoint. The plague ends, and four of the twenty drop dead. The party do thirty days aboard, with the survivors."
  - "**Give each their own back.** Twenty fall ill at once. With a week of the party's nursing all but two live, and the jars can then be boiled safely."
  - "**Set her adrift.** <town> is safe. She is towed into another port next week, with no flag flying, and asks for jars."
band:
  at: cabin
  seen: "**<leader>** is smoking two pipes, and crossing off a day."
  talk: Calls twenty sick a fair price for a dozen well. Keeps quiet about the bottles in <spirits>, but would sooner lose them than be denounced.
  fights: Fights quietly, and away from the windows.
  alarm: They start a merry song. In two minutes those in <fore> come, to walk the party below and out of sight.
  wants: one more clean muster
  offers: a passage to sea tomorrow, for keeping quiet
  next_move: They hold a dance, for the guard boat.
  view: Poor devils. Do not stand so close.
  orders:
  posts:
    watch:
      doing: puffing at pipes, and looking carefree
      text: They take any flask. Callers who go below must stay there until the muster.
    eat:
      who: [Pirate gunner, Smugglers' porter]
      doing: chopping gherkins, without hope
      text: Does the cooking. Has a brother among the Cured, and would tell everything if it could not be traced.
    sleep:
      doing: lying awake, and checking their hands
      text: None has ever had it.
  wandering: ["hurrying through with a lit pipe", sprinkling vinegar by lantern light, holding a candle and not breathing]
factions:
  - name: The Cured
    creature:
      attack: belaying pin
      doing: ["<count> **cured ones**, each with a label round the neck, are tearing up rags for the afternoon's wiping."]
      wandering: 1d4+1 **cured ones**, hunting between decks for anything with a lid.
    wants: the Healer left in peace, and the jars rinsed
    view: Soft. It is as well that we are used to it.
layout:
  rooms:
    Forecastle: [10, 10, 7, 7]
    Galley: [10, 17, 7, 2]
    Main deck: [10, 19, 7, 10]
    Great cabin: [10, 29, 7, 3]
    Berth deck: [10, 10, 7, 9]
    Mess deck: [10, 19, 7, 10]
    Pump well: [10, 29, 3, 3]
    Sail room: [13, 29, 4, 3]
    Cable tier: [10, 12, 7, 4]
    Main hold: [10, 16, 7, 4]
    Orlop: [10, 20, 7, 8]
    Spirit room: [10, 28, 7, 3]
  doors: {Mess deck: [11, 19], Sail room: [13, 29], Orlop: [15, 27], Main hold: [12, 20], Cable tier: [13, 12]}
  captions:
    - {text: downstream to town, at: [13, 34]}
