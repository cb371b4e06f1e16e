occupants: [smugglers, pirates]
brings_band: true
was: <site-name> is moored in the river a mile above <town>, under a yellow flag. <band> came in her, on top of a cargo of pickles, and have not been let ashore since.
wrong: The grey sweat broke out aboard a month ago, and a healer rowed out who can draw it from the sick and into jars. Twenty have been cured, over and over. The sweat breeds in the jars and leaks out, and takes the weakest, who are always the same twenty.
now: <villain> knows, and cannot face stopping. The last pickles are being tipped out, and tomorrow all the jars are to be rinsed for use again. The slops will go into the river, which <town> drinks.
hook: <nurse> went to help aboard <site-name>, saw that the cured soon fall ill again, and was put over the side for saying so. The nurse offers <worth rich> for the healer's case book. Among <band> the healer is thought a saint.
failure: The jars are rinsed. Everyone aboard is well, and one in three in <town> is dead by the month's end.
way_in: The guard boat lets anybody row out, and asks a doctor's signature of those who row back. The nurse has signed for the party.
throughout: Tar, vinegar and wet sheets. The ship lies still in the river, and under cover it is dim at noon.
zones:
  On deck: Where the healthy keep to the fresh air.
  Between decks: Where the sick wake, and the cured give thanks.
  The holds: Where the cargo was, and the Healer is.
routine:
  - Whoever wakes grey waits on <queue> to be called, is cured in <lair>, and is up and about by noon. So nobody has died of it, and nobody tries nursing. The healthy blame the water casks.
  - The keenest of the Cured gather on <chapel>, and comb the ship for jars. The Healer sleeps by the full ones, and patches lids.
without: [Gun deck, Forecastle, Wheelhouse, Manger, Wardroom, Magazine, Brig, Bilge, Spirit room, Cabin, Sail room, Great shipworm, Robber crab, Spring gun, Boarding tacks, Running noose, Wind knots, Swinging block, Ambergris, Sea clock, Cork jacket, Ship rat, Parrot, Carved whale's tooth, Burial earrings, Night glass, Grapnel]
rooms:
  - name: Main deck
    suits: [watch]
    looks:
      - glance: The **yellow flag** hangs over a capstan and a heap of pickled onions.
        details: ["**Yellow flag:** If it is hauled down, the harbour doctor comes in an hour. Finding all well by noon, he would let everyone ashore, jars and all."]
        props: {perch: the rigging, post: the mast, surface: the capstan head}
        marks: [capstan, heap]
  - id: galley
    name: Galley
    adjoins: [Main deck]
    dead_end: true
    suits: []
    looks:
      - glance: A great **copper** simmers on the stove. No cook has caught the sweat.
        details: ["**Copper:** It would boil twenty jars at a time."]
        props: {hearth: the stove, small-things: the ladles, surface: the chopping block}
        marks: [stove, cauldron]
  - id: cabin
    name: Great cabin
    adjoins: [Main deck]
    suits: [store]
    looks:
      - glance: The **log** lies on the table, by a ring where the decanter stood.
        details: ["**Log:** It shows the gap between cures shrinking from six days to one. The ebb, it notes, would take her past <town> and out to sea in an hour."]
        props: {surface: the table, container: the cot}
        marks: [table, bed]
  - id: chapel
    name: Mess deck
    zone: Between decks
    serves: [travel, meeting]
    purpose: hub
    door: {kind: open, text: gap in the bulkhead}
    adjoins: [Main deck]
    size: [vast]
    suits: []
    looks:
      - glance: Twenty **shrouds** were sewn ready here. They hang between the posts, trimmed with ribbons.
        details: ["**Shrouds:** Each has a name, and a vow to die for the Healer. Whoever holds one may call on its owner to listen."]
        props: {cover: the shrouds, post: the posts}
        marks: [posts]
  - id: berth
    name: Berth deck
    adjoins: [Mess deck]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Some of the **hammocks** are damp and grey, and have been hastily covered.
        details: ["**Hammocks:** The grey ones all hang where the seams of the deck have opened, and a draught comes up from <lair>. Those slung by the lantern are dry."]
        props: {post: the stanchions, shelving: the hammocks, cover: the hammocks}
        marks: [hammocks]
  - id: pesthouse
    name: Sick bay
    zone: Between decks
    adjoins: [Mess deck]
    size: [small]
    suits: []
  - id: outfall
    name: Pump well
    zone: Between decks
    adjoins: [Mess deck]
    size: [small]
    suits: []
    looks:
      - glance: A new **trough** stands under the pump, and drains through the ship's side.
        details: ["**Trough:** The jars are to be opened under water, so that no mist gets out. Breaking the pump costs the rinsers half a day."]
        props: {container: the trough, post: the pump}
        marks: [trough, winch]
  - name: Purser's store
    adjoins: [Berth deck]
    suits: []
    looks:
      - glance: The shelves are bare but for **blankets**, which nobody has needed.
        details: ["**Blankets:** Enough to nurse twenty. Rolled in the lowest are a dozen forgotten bottles, which would buy any favour aboard, and one more day."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: queue
    name: Orlop
    zone: The holds
    heart: false
    adjoins: [Mess deck]
    suits: []
    looks:
      - glance: Rough **benches** stand under the low beams, beside a spike of numbered tickets. The morning's patients have come and gone.
        details: ["**Benches:** A ticket and an empty jar get anybody to the Healer unquestioned."]
        props: {surface: the benches, small-things: the tickets}
        marks: [benches]
  - id: cable
    name: Cable tier
    door: {text: door stuffed round with rags}
    adjoins: [Orlop]
    dead_end: true
    suits: []
    looks:
      - glance: The **mooring cable** is made fast here, beside an axe.
        details: ["**Mooring cable:** Cut on the ebb, it sends her down to the sea, where nobody drinks. On the flood, she breaks up on the weir, jars and all, still above <town>. The tide turns to ebb in four hours."]
        props: {cover: the coil, post: the bitts}
        marks: [rope]
  - name: Carpenter's shop
    adjoins: [Mess deck]
    suits: []
    looks:
      - glance: The Cured have been trying to make **jars** at the bench, out of wood.
        details: ["**Jars:** All leak. A pot of pitch is left, which would make six full ones safe to carry."]
        props: {surface: the bench}
        marks: [workbench]
lair:
  name: Main hold
  adjoins: [Orlop]
  looks:
    - glance: Two hundred pickle **jars** are stacked on crates round a candle. Each has a name, and something grey turning inside.
      details: ["**Jars:** The same twenty names come round and round. Any missed blow breaks one, and puts out the candle 1 time in 3."]
      props: {cover: the crates, surface: the crates}
      marks: [crates]
works:
  - from: Main deck
    to: Main hold
    cause: "**Wind sail:** A canvas tube, knotted by the Healer's order. Untied, it sends a gust down to <there>, and blows out the candle."
    effect: "**Canvas tube:** It hangs limp over the candle. Untied on <there>, it would blow it out."
  - from: Galley
    to: Pump well
    cause: "**Scalding cock:** It empties the copper down a pipe to <there>. Opened during the rinsing, it boils the jars without anybody having agreed to it."
    effect: "**Warm pipe:** It brings boiling water from <there>, for scouring the pump. It ends over the trough."
lock: {to: [pesthouse], at: [chapel]}
people:
  - id: convert
    where: chapel
    at:
    seen: "**<convert>**, glowing with health, is washing out bottles, helped by the ship's foundling."
rule:
  tested:
    at: [cable]
    glance: Grey **mist** lies ankle deep, round a dropped crate of jars.
    details: ["**Mist:** The Healer hid the worst jars here. It climbs anyone who brings no flame. Failing <save endure>, they catch the sweat (<hindrance>, and death in three days unless nursed)."]
clues:
  - {tells: person, at: [berth]}
  - {tells: bargain, at: [chapel]}
scenes:
  - at: [animals]
    glance: A **goat** is tethered here, and has never had the cure.
    details: ["**Goat:** It had the sweat, and got better. The Cured say that it must have been something else."]
  - at: [Chart room]
    glance: The Healer's **sums** cover the back of a plan of the river.
    details: ["**Sums:** They find that the slops will reach <town> in an hour, hardly diluted. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [Water store]
    glance: The casks have been roped off, under a **notice** blaming them.
    details: ["**Notice:** The water is clean. Nobody can be nursed without it, and drinking a cup in public would show as much."]
  - at: [rest]
    glance: <nurse> lodged here for a week, and left a **bag**.
    details: ["**Bag:** It holds ten candles, and a note: It never takes those who carry a flame."]
  - at: [goods]
    glance: A thin **cat** has made its home here, with the grey just fading from its nose.
    details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet."]
countdown:
  - {when: After three hours, text: "A barge's wash tips a stack of jars in <lair>. Five of the Cured fall ill again, and are laid on <queue>."}
  - {when: After eight hours, text: "The Cured ransack <store> for anything with a lid."}
  - {when: After sixteen hours, text: "The foundling sickens again. There is no jar, and a crowd goes to <pesthouse> for someone to blame."}
  - {when: After a day, text: "The jars are carried from <lair> to <outfall>, and emptied."}
endings:
  - "**Boil the jars.** The plague ends. Four of the twenty who were cured drop dead, and their shipmates saw who did it."
  - "**Give each their own back.** Twenty fall ill at once. With a week of the party's nursing all but two live, and the party take their chance."
  - "**Cut her adrift.** <town> is safe. She makes another port in a month, with no flag flying, and asks for jars."
band:
  at: cabin
  talk: Hears anybody who is not a nurse. Shown a patient who got well unaided, forbids the rinsing.
  alarm: They shout "Nurse!" Those in <berth> who can stand come in two minutes, to put the party over the side.
