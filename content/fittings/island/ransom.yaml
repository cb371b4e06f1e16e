occupants: [pirates, smugglers]
was: <site-name> lies five miles off <town>, inside a reef. <band> took it when its castaway died, because no boat can come near it unseen.
way_in: The family's boatman lands the party under a white sail, and lies off until he is signalled.
throughout: Hot, wet and never out of earshot of the surf. Off the trails it is thorn and sharp rock, and any journey takes four times as long.
zones:
  The shore: Where callers are landed, and envoys lodged.
  The jungle: Where <band> live, and wait on their hostage.
  The heights: Where <villain> watches the sea for the money.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They cook for the heir in <grove>, and carry most of it back again. The box was opened on the beach, and carried up to <lair> in a rage. Nobody has smoothed out its paper.
  - The Bearers rowed out yesterday under a white cloth, and are lodged at <lodging>. They may not pass <spring>, though one or two slip by to spy, and are waiting for a disturbance.
without: [Hot springs, Lava field, Volcano, Canoe shrine, Monitor lizard, Bar of ship's silver, Feather cloak, Lump of ambergris, Black pearls, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Captain's sextant, Diver's goggles, Wind cord, Shark-tooth club, Robber crab, Parrot]
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: A **longboat** lies by a mooring post.
        details: ["**Longboat:** The Bearers have holed it and stopped the holes with soap, so as not to be followed."]
        props: {container: the longboat, post: the mooring post}
        marks: [canoe, post]
  - id: lodging
    name: Cove
    entrance: false
    dead_end: true
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: A **line** of white shells runs round a tent and a jetty, where the Bearers' gig is tied.
        details: ["**Line:** Within it the truce holds without a cloth, so the party may sleep here. The Bearers will want to know their plans."]
        props: {post: the jetty, cover: the tent, water: the cove}
        marks: [jetty, tent]
  - id: wreck
    name: Shipwreck
    dead_end: true
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: The heir's pleasure boat lies on the rocks, with its bell, and its **log** in a locker.
        details: ["**Log:** It ends, Boarded by ruffians. The steward will see to everything."]
        props: {post: the mast, cover: the hull}
        marks: [wreck]
  - id: spring
    name: Spring
    adjoins: [Landing beach]
    suits: [watch]
    looks:
      - glance: A screen, a towel and scented **soap** have been set out by a rock basin.
        details: ["**Soap:** The heir is brought to wash in three hours, and the sentries must face the other way. Half of the cake has been cut off and stolen."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: grove
    name: Palm grove
    adjoins: [Spring]
    suits: []
    looks:
      - glance: A **diet sheet** is nailed to a palm, over a cooking fire.
        details: ["**Diet sheet:** No nuts, on pain of death. A bag of them has come, from the Bearers."]
        props: {post: the palms, hearth: the fire}
        marks: [grove, fire]
  - id: cell
    name: Castaway's hut
    adjoins: [Old village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: A driftwood hut has been thatched twice over, because of a drip. A **lapdog** has the only chair.
        details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
        props: {surface: the table, post: the doorpost}
        marks: [hut]
  - id: village
    name: Old village
    adjoins: [Spring]
    suits: [sleep]
    looks:
      - glance: Among old huts, a **chopping block** has been scrubbed, and a chisel put to soak in spirits.
        details: ["**Chopping block:** To be fetched for the finger. If the chisel is missing, they gladly put it off for three hours."]
        props: {perch: the platforms, cover: the huts, surface: the block}
        marks: [huts]
  - id: pit
    name: Treasure pit
    aka: [Diggings]
    zone: The jungle
    adjoins: [Old village]
    suits: [store]
    looks:
      - glance: A neat **pit** has been dug for the ransom. There is nothing in it but bills.
        details: ["**Pit:** The bills come to a third of the ransom. <villain> would settle for that, and the thief."]
        props: {container: the pit, post: the dead tree}
        marks: [pit, dead-tree]
  - id: bridge
    name: Rope bridge
    adjoins: [Palm grove]
    suits: []
    looks:
      - glance: A **bridge** of plaited vine crosses a ravine.
        details: ["**Bridge:** It takes both hands, so a white cloth must go in the teeth."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Stone heads
    adjoins: [Rope bridge]
    suits: []
    looks:
      - glance: Old **white cloths** are tied over the brows of the stone heads, where <band> swear their truces.
        details: ["**White cloths:** There are enough for the whole party. A promise got from any of <band> on this spot is kept."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - name: Waterfall
    suits: []
    adjoins: [Palm grove]
    looks:
      - glance: The heir's **laundry** is drying beside a waterfall.
        details: ["**Laundry:** A whole second suit. In it, in poor light, one of the party could draw off the Bearers."]
        props: {water: the pool}
        marks: [waterfall, pool]
lair:
  name: Signal hill
  adjoins: [Stone heads]
  looks:
    - glance: A **signal mast** stands on the summit. Iron **washers** lie everywhere, where they were flung.
      details: ["**Signal mast:** It is watched from <town>. Three white flags bring the steward in two hours, to pay off the Bearers.", "**Washers:** Runners must make <save dodge easy> or fall."]
      props: {post: the signal mast, cover: the cairn}
      marks: [lookout, banner]
works:
  - from: Shipwreck
    to: Signal hill
    cause: "**Bell:** It is to be rung when the money comes. <villain> hurries down from <there>, without the box."
    effect: "**Listening:** At the bell of <there>, <villain> leaves the box for an hour and a half."
  - from: Old village
    to: Castaway's hut
    cause: "**Slit drum:** Two beats changes the shift. The keeper leaves <there> at once."
    effect: "**Shift:** At two beats from <there>, the keeper runs, and leaves the hatch open."
band:
  seen: "**<villain>** is watching the sea, and passing a washer from hand to hand."
  talk: Hears anyone under a white cloth, and asks first about the money.
  alarm: They blow a shell, and those at <village> come, hoping that it is the ransom.
lock:
  door: ship's hatch in a thorn hedge
  to: [cell]
  at: [grove]
people:
  - id: heir
    where: cell
    text: Was shown the box, and thought the wrappings looked like the steward's writing. Trusts the steward completely, and will run to the Bearers, unless first shown the steward's letter.
clues:
  - tells: person
    at: [grove]
    text: "**Plate of food:** The heir's. <band> are so sick of the errand that a stranger may take it, though not a Bearer."
  - tells: where
    at: [spring]
    text: "**Sketch plan:** It rings the box in <lair>, and the heir in <heir-room>. The Bearer said that these were places to avoid."
  - tells: danger
    text: "**Letter:** From the steward. <courier> is keeping it until the second half is paid."
    handout: Half now. The rest when the family is in mourning. It should look like their work. Burn what is in the box, then hoist three white flags, and I will come.
rule:
  tested: {at: [spring], glance: "A **skeleton** has been strung up, with a white cloth round its sword hand.", details: ["**Skeleton:** An envoy who once struck under truce. Its purse is on a cord that looses a shot (<harm serious>)."]}
scenes:
  - at: [Reef]
    glance: The heir's **hat** is caught on the coral, with a message in its band.
    details: ["**Hat:** The message asks for rescue, and a better pillow. It names <heir-room>."]
  - at: [Turtle beach]
    glance: <band> had laid on a **celebration** here, for the day of the ransom.
    details: ["**Celebration:** Still set out. Six bottles of <drink> are left. For one, any of <band> will take the heir a note."]
  - at: [Mangroves]
    glance: A **button** with the family's crest has been wedged in a root, as a waymark.
    details: ["**Button:** The Bearers are learning the creek, so as to leave in the dark. Moving it would put them aground."]
  - at: [Stockade]
    glance: <band> write their demands here, and keep the **replies** on a spike.
    details: ["**Replies:** One, from <parent>, promises every penny. Another, from <steward>, asks for one more night, to count it alone."]
  - at: [Bird cliffs]
    glance: A lookout has left a **tally** of comers.
    details: ["**Tally:** Against the Bearers it says, Same lot as before. Knives in boots. No box."]
countdown:
  - {when: After two hours, text: "The Bearers offer to carry the heir's dinner, and are turned back at <spring>."}
  - {when: After five hours, text: "<villain> sends word to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers set fire to <wreck>. Everyone comes down to see, and they go up."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, and the Bearers are rowing out from <lodging>."}
brings_band: true
