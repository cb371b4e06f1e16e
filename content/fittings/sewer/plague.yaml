occupants: [rat-folk, bandits]
was: <site-name> runs under the poorest quarter of <town>, and through the buried streets of an older one. <band> have lived there for years, on what they steal from the cellars above.
wrong: A month ago they caught the grey sweat. They were sheltering a healer, hounded out of other towns, who can draw it out of the sick and into jars. Twenty have been cured, over and over. The sweat breeds in the jars, and leaks, and they catch it again while giving thanks.
now: <villain> knows, and cannot face saying so. Each cure needs a clean jar, and there are hardly any left. Tomorrow the full ones are to be rinsed in cold water, and the only clean supply is the cistern that feeds the pumps of <town>.
hook: <nurse> went down <place> to nurse the sick, saw that the cured soon fall ill again, and was thrown out for saying so. The nurse offers <worth rich> for the healer's case book, as proof. Among <band> the healer is thought a saint.
failure: The jars are rinsed. Everyone in <place> is well, and one in three in <town> is dead by the month's end.
way_in: The manhole has a plague cross on it. It is behind the bottle merchant's, who has sold out and gone on holiday.
throughout: Warm and dripping, with vinegar over the usual stink. Somebody is always feeling somebody's forehead.
zones:
  Under the streets: Where jars are hunted, and callers turned away.
  The mains: Where <band> live, next to the town's cistern.
  The old drains: A corner of the older town, where the Healer has set up shop.
brings_band: true
routine:
  - Whoever wakes grey waits in <queue>, is cured in <lair>, and is up by noon. So nobody has died of the sweat, or sees any need for nursing. Each evening the Cured fetch their jars out to the benches, and sit hugging them with the lights out, giving thanks. The Healer has begged them not to, and is thought modest.
  - At other hours most of them are up in the town, stealing empty ones. The rest of <band>, who cook or keep watch with lanterns, are seldom ill, and are thought to lack faith. Nobody dares to move far from the Healer. Besides, no constable has come down since the cross went up.
without: [Main sewer, Settling tank, Gas pocket, Siphon, Great cistern, Great weir, Pump house, White crocodile, Sewer hog, Roof gas, Missing grate, Tanners' pipe, Rat-catcher's gin, Sewer rat, Creeping grease, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse, Gauze lantern, Flusher's hook]
goal:
  text: In the Healer's coat. It proves that the jars spread the sweat, and that water does not weaken it. In another town the Healer boiled them all, which ended the plague, and killed one in five of those whose names were on them.
rooms:
  - name: Manhole shaft
    size: [small]
    suits: []
    shape: round
    drawn:
      - {name: jar, mark: urns, count: 1, at: left}
    looks:
      - glance: Iron rungs come down to a landing, sticky with **jam**.
        details: ["**Jam:** Stolen jars were emptied here, until the pantries ran out. Nobody can face any more of it."]
        props: {post: the rungs}
  - id: drain
    name: Branch drain
    adjoins: [Manhole shaft]
    size: [medium, large]
    suits: [watch]
    drawn:
      - {mark: pipes, name: house pipes, at: right}
    looks:
      - glance: House pipes empty into the channel. A **net** has been rigged to catch what comes down.
        details: ["**Net:** It used to be for spoons, and is now for bottles. It has been empty for days."]
        props: {post: the house pipes}
        marks: [channel, pipes]
  - id: hut
    name: Flushers' hut
    adjoins: [Branch drain]
    size: [medium]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {mark: stove, at: far}
      - {name: board, outline: panel, at: left}
    looks:
      - glance: The Cured sort their finds at the table here, and nearly all are cracked. The stove is cold. A **board** of names and ticks has been hung up, as a thank-offering.
        details: ["**Board:** Two hundred cures. The most devout have the most. The one gap of a week is the foundling's, who was being kept from evening thanks, for swearing."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: junction
    name: Junction
    adjoins: [Branch drain]
    suits: [eat]
    size: [large]
    drawn:
      - {mark: cauldron, name: pot, at: far-left}
      - {name: street grating, outline: overhead, upon: pot}
      - {mark: long-table, at: far-right}
    looks:
      - glance: A street grating takes the smoke, so the cooking is done here, in one big **pot**. The table is heaped with pickles.
        details: ["**Pot:** Wisps of mist sometimes crawl in, and die. Carried hot, it draws any within twenty feet."]
        props: {hearth: the fire, surface: the table}
        marks: [channel, cauldron, table]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    drawn:
      - {name: blankets, mark: sacks, count: 1, at: near-left}
      - {mark: hammocks, count: 16, at: rows}
    looks:
      - glance: The hammocks are used in shifts. A bale of **blankets** has never been untied.
        details: ["**Blankets:** The nurse brought them. With water and patience, they would nurse twenty."]
        props: {cover: the bale}
        marks: [hammocks]
  - id: outfall
    name: Town cistern
    zone: The mains
    dead_end: true
    suits: []
    adjoins: [Sluice room]
    size: [large]
    door: {kind: stairs, text: scrubbed steps, slope: up}
    drawn:
      - {mark: water, name: cistern, at: far, size: [7, 5]}
      - {mark: crates, at: near-left}
    looks:
      - glance: A **cistern** of spring water lies under a clean vault, marked DRINKING. Empty crates stand ready.
        details: ["**Cistern:** Every pump in <town> draws on it, and <band> have picked its padlock. The jars are to be opened under water, so that no mist gets out."]
        props: {water: the cistern, cover: the crates}
        marks: [pool, crates]
  - id: sluice
    name: Sluice room
    dead_end: false
    adjoins: [Junction]
    size: [medium]
    suits: []
    drawn:
      - {mark: winch, name: clean wheel, at: far}
      - {mark: machinery, at: near-right}
    looks:
      - glance: The cistern's drain is dry. Among the greasy gear is one clean wheel. **Singing** comes from behind a locked door.
        details: ["**Singing:** It is hearty, and is put down to delirium."]
        props: {post: the sluice gear, cover: the sluice gear}
        marks: [machinery, channel]
  - id: pesthouse
    name: Tool store
    zone: The mains
    adjoins: [Sluice room]
    size: [small]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {mark: barrels, count: 1}
      - {name: days, outline: panel, at: left}
    looks:
      - glance: A cot and a water butt stand among the flushers' shovels, under a long row of scratched **days**.
        details: ["**Days:** Twenty-four. The first three are shaky, and the fourth says, Better. Can I come out?"]
        props: {surface: the cot, container: the water butt}
        marks: [bed, barrels]
  - id: culvert
    name: Old culvert
    size: [medium, large]
    adjoins: [Junction]
    suits: []
    drawn:
      - {name: mist, outline: dotted, at: far, size: [3, 4], trap: true}
      - {mark: crates, count: 1, upon: mist}
      - {name: candle ends, outline: small, at: near-left}
    looks:
      - glance: Brick gives way to huge old stones. A box of **candle ends** is marked TAKE ONE, DOCTOR'S ORDERS.
        details: ["**Candle ends:** The Healer begs everyone to carry a light. The Cured melt the candles to seal lids, and six are left."]
        props: {post: the handrail}
        marks: [channel]
  - id: boiler
    name: Bathhouse cellar
    zone: The old drains
    adjoins: [Old culvert]
    size: [small, medium]
    door: {kind: open, text: hole in the stonework}
    suits: []
    dead_end: false
    ways:
      - {to: queue, kind: crawl, text: old flue, note: "It avoids the mist, but is scorching hot. Crawling through deals <harm slight>."}
    drawn:
      - {mark: tanks, count: 1, name: boiler, at: far, size: 1.7}
    looks:
      - glance: The public baths' **boiler** comes down through the roof, always hot. Its hatch is wired shut, and has a wreath on it.
        details: ["**Boiler:** A cook boiled a full jar, and its owner dropped dead. It would hold all two hundred."]
        props: {cover: the boiler}
        marks: [tanks, pipes]
  - id: queue
    name: Buried street
    shape: rect
    facts: [long]
    adjoins: [Old culvert]
    size: [large]
    suits: []
    ways:
      - {to: nowhere, text: earth-choked street}
    drawn:
      - {mark: posts, count: 1, name: lamp post, at: middle}
      - {mark: benches, count: 6, at: sides}
      - {outline: round, name: hole, at: far-left, size: 0.8}
    looks:
      - glance: "**Benches** line a cobbled street, roofed over when the town was raised. The lamp post is hung with **offerings**. A **hole** has been dug in the cobbles."
        details:
          - "**Benches:** The sick wait here at dawn. Anybody with an empty jar is sent straight in."
          - "**Offerings:** Stolen rings (<worth modest>), which the Healer will not touch."
          - "**Hole:** The Healer buried fifty jars here. The Cured dug them up, and brought them back in procession."
        props: {surface: the benches, post: the lamp post}
        marks: [benches, pit]
lair:
  name: Apothecary's shop
  adjoins: [Buried street]
  dead_end: true
  size: [medium, large]
  door: {text: shop door with a bell}
  drawn:
    - {outline: counter, name: counter, at: middle, size: [3, 0.5]}
    - {name: candle, upon: counter}
    - {mark: cots, count: 1, at: far-right}
    - {mark: shelves, name: jars, at: walls}
  looks:
    - glance: The old shelves are full again, with two hundred **jars**. Each has a name on it, and something grey turning inside. A candle burns on the counter.
      details: ["**Jars:** The same twenty names come round and round. The candle wears a collar of mist, and the Healer never lets it die. Any missed blow breaks a jar, and puts out the candle 1 time in 3."]
      props: {shelving: the shelves, cover: the counter}
      marks: [shelves, counter]
bounds: The neighbours have paved over the other manholes, and the river outlet runs full. Breaking in takes an hour, and brings the constables.
layout:
  rooms:
    Manhole shaft: [48, 55, 3, 3]
    drain: [48, 47, 3, 7]
    hut: [43, 48, 4, 4]
    junction: [46, 39, 7, 7]
    Scavengers' camp: [47, 32, 5, 6]
    sluice: [55, 40, 5, 5]
    outfall: [55, 30, 7, 7]
    pesthouse: [56, 46, 3, 2]
    culvert: [35, 41, 10, 3]
    boiler: [41, 35, 4, 4]
    queue: [36, 31, 3, 8]
    Apothecary's shop: [40, 29, 5, 5]
  tunnels:
    - {from: sluice, to: outfall, via: [[55, 38]]}
  captions:
    - {text: to the river, at: [33, 44]}
water:
  - {through: [wall, Manhole shaft, drain, junction, culvert, wall], grate: {drain: net}}
  - {through: [outfall, sluice, junction], dry: true, under: sluice}
works:
  - from: Bathhouse cellar
    to: Old culvert
    by: steam pipe
    joins: [boiler, mist]
    cause: "**Blow-off cock:** It empties the boiler into <there>."
    effect: "**Steam pipe:** Opened from <there>, it kills the loose mist, and deals <harm slight> to all here."
  - from: Sluice room
    to: Town cistern
    by: ""
    cause: "**Clean wheel:** It bears the seal of <town>, and drains <there> for cleaning. That takes twelve hours to fill again."
    effect: "**Plughole:** It is opened from <there>, which puts off the rinsing."
lock:
  door: door with a plague cross
  text: The Cured say that the patient is sinking, and the Healer cannot bear to look.
  force: It gives to <check force>. None of <band> will follow anybody through.
  to: [pesthouse]
  at: [hut]
  found: in a saucer of vinegar
people:
  - id: convert
    where: hut
    seen: "**<convert>**, glowing with health, is trying to glue a bottle, helped by a small foundling."
    text: Has been cured nine times, and the foundling twelve. Has seen the prisoner through the hatch, and cannot bear that it was all needless. Fights any who say so, but would give way to the nurse's plan and the board, read together.
  - {id: first, text: "Was shut up for refusing, sweated for three days with water and a blanket, and got up. Having let it run its course, cannot catch it again, and will carry jars. The Healer believes that the sweat always kills, and would stop at the sight."}
factions:
  - name: The Cured
    creature:
      doing: ["<count> **cured ones** are comparing labels, and boasting of their relapses."]
      wandering: 1d4+1 **cured ones**, with an empty sack, looking for jars.
    next_move: They ask for the party's flasks, and then take them.
    view: They are seldom ill, poor things, so they cannot understand.
rule:
  taught:
    glance: A **jar** of something grey stands by a night light. It is marked PLAGUE. CONSTABLES PLEASE TAKE ONE.
    details: ["**Jar:** Looked at closely, a grey hair of mist creeps from the lid. It leans towards an offered hand, then prefers the flame, and winds round it."]
  tested:
    at: [culvert]
    glance: At the far end, grey **mist** lies ankle deep round a dropped crate.
    details: ["**Mist:** The Healer dropped the crate just now, while smuggling out the worst jars, and fled home. The mist climbs whoever brings no flame. Failing <save endure>, they catch the sweat (<hindrance>, and death in three days unless nursed)."]
clues:
  - tells: truth
    text: "**Case:** In it is a plan, on which <nurse> drew where each of a week's patients had been the evening before. All the lines meet in <queue>."
  - tells: person
    at: [junction]
    text: "**Tray:** It goes to <first>, in <first-room>, who has been at death's door for three weeks. The plate always comes back clean, and yesterday had MUSTARD? written in the gravy. The tongs are silver (<worth modest>)."
  - tells: bargain
    at: [hut]
    glance: A **doll** has been set up here, as a holy thing.
    text: "**Doll:** The Cured took it from the Healer's bag. It belonged to a daughter, who died with nothing done for her. Handed it, the Healer will listen for a minute."
  - tells: deadline
    at: [outfall]
countdown:
  - {when: After three hours, text: "A shelf gives way in <lair>. Five of the Cured clear it up, and are soon laid out grey in <queue>."}
  - {when: After eight hours, text: "The Cured take the lanterns from <drain>, for the sake of the wax."}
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
  at: [junction]
  wants: the Healer kept safe, and somebody fit for work
  next_move: They give up burglary altogether, for jars.
  view: They were dying, and look at them now. Again.
  seen: "**<leader>** sits close to the fire, having noticed something about the cooks."
  talk: Hears anyone who brings a jar. Has been told that the rinsing will be harmless. Shown the case book, would stop it, since a dead town has nothing to steal.
  fights: Keeps the fire within reach, and kicks the pot over at need (<harm slight>).
  alarm: A cry of Nurse! The fit ones in <sleep> are up in two minutes, and run to stand before <lair>.
  orders:
  posts:
    watch:
      doing: watching the pipes, with their lanterns held close
      text: One bottle buys a way past. They turn back nurses, and anyone with a kettle.
    sleep:
      doing: asleep, and sweating a little
      text: One is hiding the first grey, to leave the last jar for the foundling.
    eat:
      doing: trying to think of something new to do with chutney
      text: They know that the Cured call them heathens. They would help to nurse, if someone showed that it works.
  wandering: [sprinkling vinegar, holding up a bottle to look for cracks, "hurrying to the Healer, over a smut that turns out to be soot"]
rumours:
  - {text: "The cure is real, and takes a minute.", truth: true}
  - {text: "Burglars have been taking the jam, and leaving the spoons.", truth: true}
  - {text: "Those who work by a fire hardly ever catch it.", truth: true}
  - {text: "Another town put a price on a doctor's head, for ending a plague.", truth: true}
  - {text: "Nobody has ever recovered without the Healer.", truth: false}
  - {text: "Wrap up warm and you are safe.", truth: false}
