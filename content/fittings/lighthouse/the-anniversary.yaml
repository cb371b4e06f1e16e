occupants: [smugglers, pirates]
was: <site-name> stands on a reef nine miles off <town>. Thirty years ago the sea froze round it, just after its keepers were taken off. It has knocked, one night a year, ever since. <band> have been paid to let tonight's guests in and none out, and were not told why.
wrong: In that same frost six travellers left an icebound ship, and found the tower empty. The coal was gone, only the lamp gave any heat, and there was food for five. They sent one down for oil, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: A boatman lands the party at ten at night. It is his third fare today, and he will be back at dawn.
throughout: Granite, furred with a frost that is not on the sea outside. It thickens with every floor. There are chalk marks everywhere.
zones:
  The base: Where the six came in off the ice.
  The stores: Where the Sixth was sent.
  The living rooms: Where they spent the first days, sharing alike.
  The working rooms: Where they made ready to move up to the lamp.
  The light: Once the one warm place, and the wrong side of its glass.
routine:
  - Each year the Sixth climbs from <errand> to <lair> with an empty can, and knocks. Between knockings it sets the scene. It takes no notice of <band>, whose boat is not due until dawn. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies were landed at noon with a hamper, and are rehearsing in <wings>. Their leader, who hired <band>, has not yet dared go higher, and so has never looked in the hat.
without: [Coal store, Larder, Fog signal, Clockwork room, Weight shaft, Drowned pilot, Keeper's cat, Drowned man's ring, Lump of ambergris, Oiled tread, Signal gun, Box of light dues, Storm shutter, Storm lantern, Ship's chronometer, Black-backed gull, Wreck crab, Cod line, Lifesaving medal, Carved whale tooth, Smoked goggles]
rooms:
  - name: Landing
    suits: []
    looks:
      - glance: A derrick stands over frosted steps. Five pairs of **footprints** come up out of the sea.
        details: ["**Footprints:** Each is ringed in chalk. The smallest are the deepest, for the Sixth was carrying the cook's boy."]
        props: {post: the derrick}
        marks: [winch]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    looks:
      - glance: "Five fur **coats** hang on a rack, each in a chalk outline."
        details: ["**Coats:** The five lent none for the errand, and left them behind for shame. The Sixth cannot name whoever offers it one."]
        props: {post: the rack, cover: the coats}
        marks: [racks]
  - id: bones
    name: Dead house
    adjoins: [Stair foot]
    size: [small, medium]
    facts: []
    suits: []
    looks:
      - glance: A long **outline** is chalked on the floor under the slab, with nothing in it.
        details: ["**Outline:** The five hid the body in the drain there, and ten minutes finds it. Given a seat in <lair>, the bones halve the price of letting the Sixth in."]
        props: {surface: the slab}
  - id: errand
    name: Oil store
    adjoins: [Stair foot]
    dead_end: false
    size: [medium]
    suits: []
    looks:
      - glance: Frost furs two empty **tanks**. A thin **scarf** is caught on one tap.
        details:
          - "**Tanks:** They were already dry, as <witness> knew."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the tanks, cover: the tanks}
        marks: [tanks]
  - id: wings
    name: Salvage room
    adjoins: [Oil store]
    size: [medium]
    suits: []
    looks:
      - glance: An old sail screens off a mirror, and a trunk of **clothes** thirty years out of date.
        details: ["**Clothes:** The five's. The Sixth questions whoever wears a set, before it strikes."]
        props: {container: the trunk, cover: the sail}
        marks: [chest]
  - name: Kitchen
    adjoins: [Oil store]
    suits: []
    looks:
      - glance: Six **mugs** stand on chalk marks on the table, by the hearth.
        details: ["**Mugs:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: "The bunks have been stripped of their **blankets**."
        details: ["**Blankets:** The five left none for the Sixth. A spare, held out, stops the Sixth for a round."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: cabin
    name: Keeper's room
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: <witness> took the only good bed. Three **tins** stand in chalk rings beneath it, beside a desk.
        details: ["**Tins:** Kept back from the count. They would have fed a sixth. Shown one, the Sixth forgets everyone else."]
        props: {surface: the desk}
        marks: [bed, desk]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: The keepers' **log** lies open on a desk.
        details: ["**Log:** The rescuers wrote in it, Five saved, six mugs. Shown that, the Understudies stop and ask their own questions."]
        props: {surface: the desk}
        marks: [desk]
  - id: shop
    name: Workshop
    adjoins: [Watch room]
    dead_end: true
    suits: [store]
    looks:
      - glance: A **saw** lies in a chalk outline on the workbench, beside the blade of an oar.
        details: ["**Saw:** The rest of the oar is the bar. It was cut before the errand, and so before the vote. Told that, the Understudies will not vote."]
        props: {surface: the workbench}
        marks: [workbench]
  - id: gallery
    name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    looks:
      - glance: A railed walk runs round the lantern. Small **handprints** go all round the glass.
        details: ["**Handprints:** Whoever fits a hand to one hears every word inside."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Gallery]
  door: {kind: door, text: glazed iron hatch}
  looks:
    - glance: Five **cushions** lie round the cold lamp, with a hat on the floor among them. A sawn-off oar leans by the **hatch**.
      details:
        - "**Cushions:** Once all five are taken, the sitters must vote, In or Out. The Sixth waits outside, with whoever entered last, and knocks."
        - "**Hatch:** The oar drops across at the vote. Lifting it lets the Sixth in, and ends the night. It takes a year of life from each person present, as its share."
      marks: [lamp]
works:
  - from: Oil store
    to: Lantern room
    cause: "**Feed pipe:** Being dry, it carries voices to and from <there>. The Sixth heard the vote begin, and ran. It can be spoken to from here in safety."
    effect: "**Feed pipe:** Whenever a voice comes up it from <there>, the Sixth stops to listen for a round."
  - from: Gallery
    to: Landing
    cause: "**Stores line:** Wound from here, its basket brings one person up from <there>. It would bear <witness>, or the bones."
    effect: "**Stores line:** It runs up the wall to <there>, and is wound from the top."
lock:
  door: varnished door
  key: Little brass key
  text: <witness> has worn it for thirty years, and cannot think what it is for.
  force: It gives to <check force>, and the Sixth has mended it in ten minutes.
  to: [cabin]
  at: [witness]
  found: on an old watch chain
traps: []
people:
  - id: witness
    where: bones
    at:
    seen: "**<witness>**, old and well dressed, could not wait ashore after all, and is sitting here without knowing why."
    text: Dreads the stairs. Remembers voting to let the Sixth stay, and wants the hat as proof, to show a grandchild. Shown the diary, remembers the truth, and asks to be taken up to lift the bar.
clues:
  - {tells: truth, at: [cabin], text: "**Diary:** <witness> locked it in here on the morning of the rescue. The Sixth has not dared to open it."}
  - {tells: weakness, at: [Stair foot]}
rule:
  taught: {glance: "A **candle** burns steadily in the wind, inside a chalk ring, beside a spoon in a chalk outline."}
  tested:
    at: [errand]
    glance: A **lantern** lies broken, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Lantern:** The Sixth dropped it, to run. Reaching the scarf through it deals <harm serious>. Kick the boot away, and it is cold for ten minutes."]
scenes:
  - at: [Signal room]
    glance: A **rocket** lies unfired in a chalk outline.
    details: ["**Rocket:** The Sixth saw the rescuers' lights from the gallery, and was knocking to say so. Told that, the Understudies give up their parts."]
  - at: [Sick bay]
    glance: A thin **blanket** is laid out in a chalk outline.
    details: ["**Blanket:** The Sixth's. Unnoticed inside are the cook's boy's gloves. Shown them, the Sixth wonders about him, and loses a round."]
  - at: [Cistern]
    glance: A **basin** of pink ice stands on its chalk mark.
    details: ["**Basin:** The five washed the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Boathouse]
    glance: The travellers' **bags** stand in chalk outlines, five together and one apart.
    details: ["**Bags:** The odd one holds a letter from <sibling>, with the Sixth's name. Called by that, it cannot name anyone."]
  - at: [Sick bay]
    glance: A little **hollow** has been scraped here, and ringed with chalk.
    details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. It will not look here, so one person can hide."]
countdown:
  - {when: After one hour, text: "The party's food is found at <entrance>, divided into one share too few."}
  - {when: After three hours, text: "<witness> leaves <bones>, climbs like someone thirty years younger, and takes a seat in <lair>."}
  - {when: After five hours, text: "The Understudies go up to <lair>, to fill the other seats, and send for the party."}
  - {when: After six hours, text: "One of the party is out in <gallery>, and the bar is down."}
brings_band: true
band:
  at: shop
  seen: "**<leader>** is counting out the pay, and keeps making one share too few."
  talk: "Hears anyone who will answer the knocking, and would let the heirs go to be rid of it."
  alarm: "Nobody likes to shout tonight. One creeps to <sleep>, and those there come in five minutes, holding hands."
  orders:
    watch: "no guest to leave before dawn, and somebody else to go upstairs"
    sleep: "to lie low until morning"
