name: The mother lode
about: The richest silver vein ever struck is a real vein, and its owner is waking up.
themes: [frontier]
site: mine

creatures:
  - name: Clot
    plural: Clots
    number: 1d3+1
    at: [Artery level, Tender drift]
    level: 2
    role: brute
    size: small
    moves: [slow]
    attack: smothering
    look: Soft silver lumps, as big as dogs, which ooze out of the walls.
    wants: [something to stop up]
    special: They make for any cut, in rock or people, and seal it. One let onto a wound heals <healing slight>, and clings for an hour, weighing forty pounds.
    doing: ["<count> **clots** are squeezing into a drill hole.", "<count> **clots** are creeping towards a dropped pick."]
    wandering: 1d3+1 **clots**, on their way to the cut.
titles: [The Mother Lode, What the Vein Was, Bled White]
tags: [ore, strange]
was: The Old Lady was the richest silver vein ever struck, and the miners liked how warm it kept the workings.
wrong: It is a vein. The owner of it has been asleep under the range since before there was a range, and has begun to feel faint.
now: <villain> knows it, and wants to tap the heart itself. His steam drill is within a yard of it.
hook: <geologist>, dismissed by the Company for taking the mountain's pulse, offers <worth 280> for <goal>, and says that there is about a day.
failure: The mountain turns over. The maps of three territories have to be redrawn, and the new lake is named after the town.
villain:
  name: Colonel Bonanza
  unique: true
  level: 8
  role: brute
  armour: heavy
  attack: silver fist
  moves: [slow]
  look: A huge, glad man with silver sweat, who drinks a glass from the vein each morning.
  wants: [the biggest strike in the history of the world]
  special: Bullets flatten on him, and acid does double harm. He weighs nine hundred pounds, and no plank, ladder or rope will hold him.
  doing:
    - "**Colonel Bonanza** is polishing a very large glass."
    - "**Colonel Bonanza** is slapping the ground like the rump of a horse."
goal:
  name: The diamond bit
  value: <worth 350>
  text: On his watch chain until the drill is ready. Nothing else will pierce the last yard. Driven crosswise through <wound>, it stops the bleeding, and can never be drawn out.
throughout: Blood warm, and lit by the Company's lanterns. The draught goes in and then out. Twice a minute, a beat comes up through the boots. Hourly tremors knock down all who fail <save brace>.
way_in: The spoil heaps steam, and no snow has ever lain on them.
zones:
  The pithead: {name: The mouth, about: "Where the silver is stacked, and the Governor is expected."}
  The workings: Where she is bled.
  The deep: Where the beat is loudest, and she used to be sung to.
routine:
  - The miners have been laid off, since the silver pours by itself. The guards work the moulds at <wound>. The Colonel will not break through until the Governor is there to see it, tomorrow.
  - The Nurses come and go through the rock from <ward>, which the guards have not bothered to crawl into. Their lancets bend on the Colonel, and they have put off their own cure because it would hurt her.
without: [Fan house, Flooded level, Foul drift, Old men's workings, Great stope, Last heading, Ore store, Knocker, Rock borer, Covered winze, Sawn prop, Last pay bag, Share certificates, Sounding hammer, Presentation shovel, Dead man's token, Crystal pocket, Misfire, Hanging slab, Smoke helmet, Surveyor's compass, Pit pony, Pit rat, Lump of pure <ore>, Dowsing fork, Lamp room, Turntable, Pony stable, Ore chute, Gallery, Main shaft]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    entrance: true
    door: {kind: open, text: timbered adit}
    looks:
      - glance: Warm air sighs in and out under an arch of **bunting**. Laid-off miners sit along the rails with their bundles.
        details: ["**Bunting:** For the Governor, who comes tomorrow to see the breakthrough. Anybody in a clean collar is taken for his advance party."]
        props: {post: the timber arch}
        marks: [rails]
  - id: laboratory
    name: Geologist's office
    aka: [Assay office]
    zone: The pithead
    adjoins: [Ingot floor, Adit]
    dead_end: true
    looks:
      - glance: A ten-foot **ear trumpet** is cemented into the floor. Two **carboys** stand by the bench, in straw.
        details: ["**Ear trumpet:** It gives the heartbeat, and under that a slow mumble. She is dreaming about fleas. Any guard who listens is shaken.", "**Carboys:** Assay acid, enough for four throws (<harm slight> each)."]
        props: {surface: the bench, cover: the carboys}
        marks: [workbench]
  - id: wound
    name: Discovery cut
    aka: [Silver vein]
    zone: The workings
    adjoins: [Artery level]
    dead_end: true
    looks:
      - glance: Bright metal spurts from a **gash** in the wall, into a trough of ingot moulds.
        details: ["**Gash:** It scabs each night, and is picked each morning. A cupful sets into <worth trifle>. Drunk, it turns the next blow, and adds ten pounds for life."]
        props: {small-things: the ingot moulds, container: the cooling trough}
        marks: [trough]
  - id: choir
    name: Singing gallery
    zone: The deep
    adjoins: [Tender drift]
    dead_end: true
    size: [medium, large]
    facts: [huge]
    door: {kind: open, text: whorled passage}
    looks:
      - glance: Benches face a smooth, whorled hollow, twenty feet high. A **hymn board** lists the shifts.
        details: ["**Hymn board:** The hollow is an ear. The miners sang to it day and night until the Colonel laid them off. Slow tunes have been ticked, and a polka has a cross and three names."]
        props: {surface: the benches, post: the hymn board}
        marks: [benches]
  - id: ward
    name: Knockers' hospital
    zone: The deep
    adjoins: [Tender drift]
    dead_end: true
    door: {kind: crawl, text: whitewashed crawl}
    looks:
      - glance: Stolen shirts are being boiled and torn into strips. A **needle** made from a rail lies threaded with hoist cable.
        details: ["**Needle:** The Nurses cannot lift it. Four people could, and their stitches would hold <wound> for a week, after one bad tremor."]
        props: {hearth: the wash boiler, small-things: the bandage rolls}
        marks: [cauldron, sacks]
  - name: Ingot floor
    aka: [Winding room]
    zone: The pithead
    adjoins: [Adit]
    looks:
      - glance: "**Ingots** are stacked for the railroad, under wet sacks. A clerk counts them from a distance."
        details: ["**Ingots:** Today's dozen, worth <worth modest> each. They are blood warm, and throb loudly enough to give away whoever carries one."]
        props: {cover: the ingots, surface: the stack}
        marks: [rails, crates]
  - id: artery
    name: Artery level
    size: [large]
    facts: [long]
    purpose: hub
    door: {kind: open, text: timbered tunnel}
    zone: The workings
    adjoins: [Ingot floor, Adit]
    looks:
      - glance: The tunnel follows a silver **bulge** in the wall, which swells at each beat. The planks of the walkway have been replaced with boiler plate.
        details: ["**Bulge:** The vein itself. Leaning on it hard, four people can slow the flow at <wound> to a dribble."]
        props: {post: the timbers}
        marks: [rails]
  - id: drift
    name: Tender drift
    aka: [Roof fall]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Artery level]
    looks:
      - glance: The tunnel is pink here, and weeps. **Felt overshoes** have been set out in rows, by very small hands.
        details: ["**Felt overshoes:** The guards kick them aside. The Nurses will talk to anybody who wears a pair."]
        props: {small-things: the overshoes}
        marks: [rails]
  - name: Colonel's quarters
    aka: [Refuge]
    zone: The pithead
    adjoins: [Ingot floor]
    dead_end: true
    door: {text: double-width iron door}
    size: [small, medium]
    looks:
      - glance: An iron bed stands on girders, beside a row of **waistcoats** in rising sizes.
        details: ["**Waistcoats:** In the smallest is a photograph of a thin, happy prospector. Shown it, the Colonel loses a round, and asks who that is."]
        props: {surface: the iron bed}
        marks: [bed, chest]
  - name: Governor's buffet
    aka: [Crib room]
    zone: The workings
    adjoins: [Artery level]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The miners' dinner table has been given a cloth, and two crates of **champagne**.
        details: ["**Champagne:** It has turned to vinegar in the warmth. A bottle broken on the Colonel works as acid (<harm slight>)."]
        props: {surface: the table}
        marks: [table, crates]
  - name: Nurses' dump
    zone: The workings
    adjoins: [Artery level]
    dead_end: true
    size: [tiny, small]
    door: {kind: open, text: disused siding}
    looks:
      - glance: Stolen picks lie in disgrace behind some rubble. A **crowbar** has been dragged out, with a bandage.
        details: ["**Crowbar:** The Nurses meant it for the Colonel's iron beam in <lair>, and can get it no further. It would shift the beam in two rounds."]
        props: {small-things: the picks}
        marks: [rubble]
lair:
  name: Heart heading
  adjoins: [Tender drift]
  size: [medium]
  dead_end: true
  door: {kind: open, text: raw new tunnel}
  looks:
    - glance: Everything jumps, twice a minute. A **steam drill** is aimed at a wall that throbs. Underfoot is a plank **staging**, from wall to wall.
      details:
        - "**Steam drill:** With the bit in, it is through in ten rounds. Without, it is a noisy stove. Its smoke goes up a crack."
        - "**Staging:** It covers thirty feet of water. The Colonel keeps to the one iron beam, from the way in to the drill, for he does not float."
      props: {surface: the staging}
      marks: [machinery]
works:
  - {from: Ingot floor, to: Discovery cut, cause: "**Cooling pipe:** It takes water to the moulds in <there>. The stopcock is not guarded.", effect: "**Cooling pipe:** Shut off in <there>, it stops the moulds from setting, and they run over. The guards are busy for ten minutes, and the gash can be reached."}
  - {from: Singing gallery, to: Heart heading, cause: "**Her ear:** A lullaby from two or more fresh voices slows the beat in <there>. A shout in it does the reverse.", effect: "**Beat:** A strong lullaby in <there> softens it, and the Nurses dare to come in and help. A shout there throws everyone here flat (<save brace>)."}
lock:
  door: padlocked office door
  key: Padlock key
  text: The Colonel had the office shut up, because of what is in the carboys.
  force: The hasp comes off with <check force>. The screws are in her, and she flinches.
  to: [laboratory]
  at: [captain]
  found: in <captain>'s bowler
traps:
  - name: Nerve
    at: [Nurses' dump, Powder store, Pump room]
    tell: A white **cord** crosses the floor, half sunk in the rock, with a tiny fence on each side.
    trigger: Treading on it.
    effect: The floor kicks, for <harm slight> to all who fail <save brace>. The Nurses come, cross.
    bypass: Step over.
people:
  - {id: geologist, role: "the dismissed geologist, in town", where: elsewhere}
  - {id: tenor, role: the last of the singers, where: choir, seen: "**<tenor>**, a miner, is croaking a lullaby.", text: "Has sung unpaid for three days, and has four hours of voice left. Will teach the tune to whoever takes over."}
  - {id: matron, name: Sister Tap, role: head of the Nurses, where: ward, seen: "**Sister Tap**, two feet tall, is timing the wall with a stolen watch.", text: "Makes visitors wash. Has a cure ready, which is to bring down the roof. Overrates her string."}
  - {id: captain, role: captain of the Colonel's Own, where: wound, seen: "**<captain>**, in a bowler hat, is scrubbing at one grey hand.", text: "Has drunk the Colonel's health a dozen times, under orders, and can no longer swim or feel. Knows that the Colonel drinks here alone at dawn. Will change sides for an honest medical opinion, which Sister Tap could give."}
factions:
  - name: The Nurses
    creature:
      name: Knocker nurse
      plural: Knocker nurses
      number: 2d4
      level: 1
      size: tiny
      role: minion
      attack: tiny lancet
      look: Two feet tall and mostly whiskers, in boiled aprons.
      special: They pass through rock by stroking it. They attack anyone who raises a pick, or a voice.
      doing:
        - <count> **knocker nurses** are sponging the wall, and murmuring to it.
        - <count> **knocker nurses** are carrying a poultice as big as a mattress.
      wandering: 2d4 **knocker nurses**, on tiptoe, with a very long bandage.
    leader: matron
    wants: the Old Lady let alone
    offers: a way through solid rock
    next_move: They steal the guards' cartridges, one at a time.
    views: {"The Colonel's Own": "Fleas, with carbines."}
    signs:
      - A tiny poultice has been stuck on a crack.
      - Someone very small has written HUSH.
      - A row of thimbles has been set to catch drips.
  - name: The Colonel's Own
    creature:
      name: Colonel's guard
      plural: Colonel's guards
      number: 1d4+1
      level: 2
      attack: carbine
      look: Bowler hats, long dusters, and a grey shine about the gums.
      special: The first blow on each rings off. They are too heavy to climb or swim.
      doing:
        - <count> **Colonel's guards** are drinking the Colonel's health, and holding their noses.
        - <count> **Colonel's guards** are spending the bonus, aloud.
      wandering: 1d4+1 **Colonel's guards**, treading heavily, and listening for singing.
    leader: captain
    wants: the bonus for breaking through
    offers: a pass, and a share of one per cent
    next_move: They clear <choir>, as singing is not work.
    views: {The Nurses: "Vermin, and they have been at our bootlaces."}
    signs:
      - A chart nailed to <post> shows a line going down, with cheers.
      - A plank has been doubled, and has broken anyway.
      - A bowler hat has been brushed for tomorrow.
rule:
  text: The rock feels. Jabbed, it flinches, and squeezes whatever is nearest. Stroked, it slackens.
  taught:
    at: [entrance]
    glance: A **lunch pail** is gripped in a crack, with a feather tied up beside it.
    details: ["**Lunch pail:** Pulling tightens the crack. The feather opens it. This is how the miners keep their things safe."]
  tested:
    at: [drift]
    glance: The walls have swollen into a red **squeeze**, round a pick that is stuck there.
    details: ["**Squeeze:** A spur or a scabbard brushing it sets it off: <save dodge>, or take <harm serious> and be held. Those who know stroke it, and it lets even the Colonel by. With the pick eased out, it stays open."]
  usable: "**A sore spot:** The wall at the end of the Colonel's beam is raw. A bullet there makes it clench and buck the beam, and he makes <save dodge hard> or steps on a plank."
scenes:
  - at: [Changing room]
    glance: The guards' cots are propped on **bricks**.
    details: ["**Bricks:** One guard is too heavy to get up, and has been left. He tells all that he knows to whoever turns him over."]
  - at: [Pick smithy]
    glance: The smith is grinding **drill steels** that have come back blunt.
    details: ["**Drill steels:** No steel will go into the heart. He says that the Colonel's diamond would, or would pin the cut for good."]
  - at: [choir]
    glance: A **song book** has slipped behind a bench, with a jar of lozenges.
    details: ["**Song book:** Six lullabies, in five languages. With it and the lozenges, <tenor> is good for another four hours."]
  - at: [Powder store]
    glance: The powder has been labelled **For Widening**.
    details: ["**For Widening:** The guards mean to use it on <wound>. Wetting it spares her that."]
  - at: [Miners' shrine]
    glance: The miners have added a **doll** in a nightcap, with a silver thread at its wrist.
    details: ["**Doll:** The Old Lady. They have always known. Whoever carries it out to them gets a dozen singers."]
  - at: [Pump room]
    glance: A **log book** is crusted with salt.
    details: ["**Log book:** Warm brine has come in since the first cut. The engineer wrote Tears? and was sacked. A guard who reads it makes <morale>."]
signs:
  faint: [The wall is as warm as a cow., <small-things> all tick together twice a minute., "The draught goes in for a while, and then out."]
  plain: [Rings spread on <water> at each beat., A crack has been bandaged., The rock has come up in gooseflesh.]
  strong: [The walls are cold and running with sweat., "A bruise has spread over <ground>, ten yards across.", The beat stumbles. Then it goes on.]
clues:
  - tells: truth
    at: [entrance]
    glance: The geologist's **field book** lies where it was thrown out.
    text: "**Field book:** The readings are strongest at <lair>."
    handout: Temperature 98 and falling. Pulse two to the minute, thready. Told the Colonel that one does not get ore that clots. Taking away his bit will not be enough. Something that hard must go through the cut, like a pin.
  - tells: weakness
    at: [Ingot floor, Colonel's quarters, laboratory]
    glance: A **freight bill** is pasted to an empty crate.
    text: "**Freight bill:** Made out to the Colonel."
    handout: One drill bit, diamond, the only one of its size. One chair, cast iron. One beam, ditto. NOTE, customer must not be offered the use of our ladder again, nor anything with vinegar in it.
  - tells: where
    at: [wound]
    glance: The Colonel's **footprints** are sunk two inches into the floor.
    text: "**Footprints:** They go round every plank, between here and <lair>. They end at a peg, worn bright by his watch chain."
  - tells: danger
    at: [artery]
    glance: A **prop** has a very small red cross on it, and a string.
    text: "**Prop:** The Nurses have loosened a dozen, from here to <entrance>, all on the same string. It runs to <ward>, where it will be pulled an hour before the drill starts."
rumours:
  - {text: "The ore comes up warm, and scabs over by morning.", truth: true}
  - {text: "The Colonel broke a horse last month, in half.", truth: true}
  - {text: "The quakes are a rival company, blasting.", truth: false}
  - {text: The hot springs have turned cold and clammy., truth: true}
  - {text: "The miners have been singing to the rock, and it helps.", truth: true}
  - {text: "A glass from the vein will make you live for ever, with no drawbacks.", truth: false}
countdown:
  - {when: After four hours, text: "Unless someone has taken over, the last song stops in <choir>. The tremors now come every ten minutes."}
  - {when: After twelve hours, text: "The guards blast <wound> wider. She shivers, and every lamp in the mine falls and goes out."}
  - {when: After twenty hours, text: "Dawn. The Colonel sends the guards out of <wound>, hangs up his waistcoat and chain, and has his glass."}
  - {when: After twenty-three hours, text: "Sister Tap pulls the string in <ward>. The roof falls at <entrance>, leaving a crawl, and misses the Colonel."}
  - {when: After a day, text: "The Governor has crawled in. The Colonel fits the bit in <lair>, and holds out his glass."}
endings:
  - "**Pin the wound.** She sleeps. The diamond is gone, the ore stops, and the town has nothing to sell."
  - "**Carry off the bit.** The heart is safe, and the fee is paid. She bleeds to death in six years, and the range begins to smell."
  - "**Bleed her gently.** The Nurses allow a cupful a day, with singing. That keeps ten families, and somebody must choose which."
