occupants: [rat-folk, bandits]
was: <site-name> runs under the poorest quarter of <town>, and through the buried streets of an older one. The flushers have refused to go down since the spring.
wrong: The grey sweat broke out down here a month ago. A healer, hounded out of other towns, hid here, and can draw it out of the sick and into jars. Twenty have been cured, over and over. The sweat breeds in the jars, and leaks, and they catch it again on coming to give thanks.
now: <villain> knows, and cannot face stopping. The jars are nearly all used, and tomorrow they are to be rinsed. The drains would leave it among the patients, so it goes in the conduit that fills the pumps of <town>.
way_in: The manhole is behind the bottle merchant's, who has sold out and gone on holiday.
throughout: Dark, warm and dripping, with vinegar over the usual stink. Carts can be heard in the streets, and nobody there can hear a shout.
zones:
  Under the streets: Where the Cured go up for jars, and the town's water passes through.
  The mains: Where <band> live, and wait to fall ill.
  The old drains: A corner of the older town, where the Healer has set up shop.
routine:
  - Whoever wakes grey waits in <queue> to be called, is cured in <lair>, and is up by noon. So nobody has died of it, and nobody tries nursing. <band> would leave, but dare not go far from the Healer.
  - The keenest of the Cured gather in <hut>, and go up by night to rob pantries of jars. The Healer stays by the full ones, patching lids.
without: [Main sewer, Settling tank, Gas pocket, Siphon, Great cistern, Great weir, Pump house, White crocodile, Sewer hog, Roof gas, Missing grate, Tanners' pipe, Rat-catcher's gin, Sewer rat, Creeping grease, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse]
rooms:
  - name: Manhole shaft
    size: [small]
    suits: []
    looks:
      - glance: Iron rungs come down to a landing, sticky with **jam**.
        details: ["**Jam:** The Cured empty their jars here. It shows every footprint."]
        props: {post: the rungs}
  - id: drain
    name: Branch drain
    adjoins: [Manhole shaft]
    size: [medium, large]
    suits: [watch]
    looks:
      - glance: A **net** is slung under a row of house pipes.
        details: ["**Net:** For anything with a lid. It has been empty for days, and one bottle buys a way past the sentries."]
        props: {post: the house pipes}
        marks: [channel, pipes]
  - id: outfall
    name: Conduit crossing
    zone: Under the streets
    adjoins: [Branch drain]
    size: [medium]
    suits: []
    door: {text: iron door marked DRINKING}
    looks:
      - glance: "An iron **trough** has had its lid prised off. Empty crates stand ready."
        details: ["**Trough:** It opens into the town's water main, under the floor. The jars are to be emptied here, four minutes from the nearest pump."]
        props: {water: the trough, cover: the crates}
        marks: [trough, crates]
  - id: hut
    name: Flushers' hut
    adjoins: [Branch drain]
    size: [medium]
    suits: []
    looks:
      - glance: A **board** of names and ticks hangs over the stove and table, as a thank-offering.
        details: ["**Board:** Twenty names, and two hundred dated cures. The gaps have shrunk from six days to one."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: junction
    name: Junction
    size: [medium]
    adjoins: [Branch drain]
    suits: []
    looks:
      - glance: "A big **cooking pot** bubbles beside the drain."
        details: ["**Cooking pot:** Those who do the cooking have never been ill. Carried hot, it draws all mist within twenty feet. At the boil, it kills it."]
        props: {hearth: the brazier}
        marks: [channel, cauldron]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Hammocks hang over a dry shelf. A bale of **blankets** has never been untied.
        details: ["**Blankets:** The nurse brought them. With water and patience, they are all the nursing that twenty need."]
        props: {cover: the bale}
        marks: [hammocks]
  - id: sluice
    name: Sluice room
    dead_end: true
    adjoins: [Junction]
    size: [medium]
    suits: [store]
    looks:
      - glance: Among the greasy sluice gear is one clean **wheel**, with the seal of <town> on it.
        details: ["**Wheel:** It shuts off the town's water, and takes two people."]
        props: {post: the sluice gear, cover: the sluice gear}
        marks: [machinery, wheel]
  - id: pesthouse
    name: Tool store
    zone: The mains
    adjoins: [Junction]
    size: [small]
    suits: []
  - id: culvert
    name: Old culvert
    size: [medium, large]
    adjoins: [Junction]
    suits: []
    looks:
      - glance: "Brick gives way to huge old stones. A **box of candle ends** has been put out for the sick."
        details: ["**Box of candle ends:** Whoever shuffles along with one, coughing, is asked nothing."]
        props: {post: the handrail}
        marks: [channel]
  - id: queue
    name: Buried street
    shape: rect
    adjoins: [Old culvert]
    size: [large]
    suits: []
    looks:
      - glance: "**Benches** stand in a cobbled yard, roofed over when the town was raised. Numbered tickets hang from the lamp post."
        details: ["**Benches:** The morning's patients have come and gone. A ticket and an empty jar get anybody to the Healer."]
        props: {surface: the benches, post: the lamp post, small-things: the tickets}
        marks: [benches]
  - id: boiler
    name: Bathhouse cellar
    zone: The old drains
    adjoins: [Buried street]
    dead_end: true
    size: [small, medium]
    door: {kind: open, text: hole in the brickwork}
    looks:
      - glance: The belly of the public baths' **boiler** comes down through the roof, ticking.
        details: ["**Boiler:** No mist ever passes it, so this is a safe place to rest."]
        props: {cover: the boiler}
        marks: [tanks, pipes]
lair:
  name: Apothecary's shop
  adjoins: [Buried street]
  dead_end: true
  size: [medium, large]
  door: {text: shop door with a bell}
  looks:
    - glance: The old shelves are full again. Two hundred **jars** stand round a candle on the counter, each with a name, and something grey turning inside.
      details: ["**Jars:** The same twenty names come round and round. Any missed blow breaks one, and puts out the candle 1 time in 3."]
      props: {shelving: the shelves, cover: the counter}
      marks: [shelves, counter]
works:
  - from: Bathhouse cellar
    to: Apothecary's shop
    cause: "**Blow-off cock:** Opened, it empties the boiler down a forgotten pipe into <there>. That would boil every jar at once."
    effect: "**Pipe:** It is stamped BATHS, and drips warm over the shelves. If the cock is opened in <there>, it knocks for two rounds. Then every jar is boiled, and all here take <harm serious>."
  - from: Sluice room
    to: Conduit crossing
    cause: "**Seal:** Break it and turn, and the conduit in <there> runs dry. <law> will send turncocks to open it again in twelve hours."
    effect: "**Flow:** It is shut off from <there>. What is left in the trough, with a fire under it, would boil twenty jars at a time."
lock: {to: [pesthouse], at: [hut]}
people:
  - {id: convert, where: hut}
  - {id: first, text: "Sweated for three days, with water and a blanket, and got up. Cannot catch it again, and will carry jars. Is the proof that nursing is enough, and would stop the Healer, from whom the Cured have kept it."}
rule:
  tested: {at: [culvert]}
clues:
  - {tells: person, at: [hut]}
  - {tells: bargain, at: [Scavengers' camp]}
countdown:
  - {when: After three hours, text: "A shelf gives way in <lair>. Five of the Cured clear it up, fall ill again, and are laid out in <queue>."}
  - {when: After eight hours, text: "The Cured ransack <store> for anything with a lid."}
  - {when: After sixteen hours, text: "<convert>'s foundling sickens again. There is no jar, and a crowd goes to <pesthouse> for someone to blame."}
  - {when: After a day, text: "The jars are carried from <lair> to <outfall>, and emptied."}
scenes:
  - at: [Broken cellar]
    glance: <nurse> lodged here for a week before being thrown out, and left a **bag**.
    details: ["**Bag:** It holds ten candles, and a note: It never takes those who carry a flame."]
  - at: [Screen chamber]
    glance: A crate of **bottles** has lodged here, under the scum.
    details: ["**Bottles:** A dozen, empty. <band> would give any one favour for them, and they would put off the rinsing by a day."]
  - at: [Plague pit, Drain shrine]
    glance: Twenty **shrouds** were laid ready here, and have been hung with ribbons instead.
    details: ["**Shrouds:** Each has a name, and a vow to die for the Healer. Whoever holds one may call on its owner to listen."]
  - at: [Stink pipe]
    glance: A thin **cat** lives here, with the grey just fading from its nose.
    details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet."]
  - at: [Fat choke]
    glance: The Cured have been digging out **tallow** here, to seal lids.
    details: ["**Tallow:** It makes poor seals, and good candles. One each would keep the mist off everybody."]
band:
  at: [sluice]
  talk: Has been cured four times, and hears anyone who brings a jar. Would sooner stop the town's water than poison it, if told what the rinsing means.
  alarm: A cry of Nurse! The fit ones in <sleep> come in two minutes, and run to stand before <lair>.
  orders: {store: more jars}
