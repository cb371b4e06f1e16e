name: Plague
about: A sickness is spreading, and the healer who takes it out of people has nowhere left to put it.
aka: [epidemic, pestilence, sickness, disease, fever, pox, outbreak, contagion, infection, infected, illness, falling ill, virus, cholera, blight, miracle cure, faith healer]
open: true
needs: [band, living, speaking]
likes: [hands]
avoids: [tiny]
shuns: [huge]

titles: [The Grey Sweat, Two Hundred Jars, The Cure at <site-name>]
wrong: The grey sweat came to <place> a month ago, and so did a healer who can draw it out of the sick and into jars. Twenty have been cured, over and over. The sweat breeds in the jars and leaks out on them as they queue.
now: <villain> knows, and cannot face stopping. The jars are nearly all used, and tomorrow they are to be rinsed for use again. The slops will end in the water of <town>.
hook: <nurse> went to help at <place>, saw that the cured soon fall ill again, and was thrown out for saying so. The nurse offers <worth rich> for the healer's case book. Among <band> the healer is thought a saint.
failure: The jars are rinsed. Everyone at <place> is well, and one in three in <town> is dead by the month's end.
routine:
  - Whoever wakes grey waits at <queue> to be called, is cured in <lair>, and is up and about by noon. So nobody has died of it, and nobody tries nursing. The healthy blame everything but the jars.
  - The keenest of the Cured gather in <convert-room>, and go out hunting for jars. The rest of <band> let them take what they like. The Healer stays by the full ones, patching lids.
villain:
  name: The Healer
  unique: true
  level: 6
  role: caster
  attack: thrown jar
  look: The travelling doctor who is spreading the plague. Gentle and sleepless, with arms grey to the shoulder.
  wants: [never to have to say that nothing can be done]
  special: Cures the sweat with a touch and an empty jar. Those hit by a full one must make <save endure> or catch it, which gives <hindrance> and kills in three days unless nursed.
  doing:
    - "**The Healer** is pressing fresh wax round a lid, and listening to it."
    - "**The Healer** is hunting for one more empty jar."
goal:
  name: The case book
  value: rich
  text: In the Healer's coat. It proves that the jars spread the sweat. In another town the Healer boiled them, which ended the plague and killed one in five of those whose names were on them.
rooms:
  - id: queue
    name: Waiting benches
    depth: deep
    looks:
      - glance: Rough **benches** have been set out for the Healer's patients, beside a spike of numbered tickets. The morning's patients have come and gone.
        details: ["**Benches:** A ticket and an empty jar get anybody to the Healer unquestioned."]
        props: {surface: the benches, small-things: the tickets}
        marks: [benches]
        hiding: [under a bench]
  - id: outfall
    name: Rinsing trough
    depth: near
    dead_end: true
    size: [small, medium]
    looks:
      - glance: A new **trough** has been knocked together here, over a drain. Empty crates stand ready.
        details: ["**Trough:** The jars are to be opened under water, so that no mist gets out. Blocking the drain costs the rinsers half a day. Over a fire, it would boil twenty jars at a time."]
        props: {container: the trough, cover: the crates}
        marks: [tub, crates]
        hiding: [in the drain]
  - id: pesthouse
    name: Quarantine
    depth: middle
    dead_end: true
    size: [tiny, small]
    looks:
      - glance: A cot and a water butt stand in a reek of vinegar, beside a long row of scratched **days**.
        details: ["**Days:** Twenty-four. The first three are shaky, and the fourth says, Better. Can I come out?"]
        props: {surface: the cot, container: the water butt}
        marks: [bed, barrels]
        hiding: [under the cot]
lair:
  looks:
    - glance: Two hundred **jars** are stacked round a candle, each with a name, and something grey turning inside.
      details: ["**Jars:** The same twenty names come round and round. Any missed blow breaks one, and puts out the candle 1 time in 3."]
lock:
  door: door with a plague cross
  key: Quarantine key
  text: It reeks of vinegar. The Cured do not want the Healer, or anybody, to see how well the patient looks.
  force: It gives to <check force>. None of <band> will follow anybody through.
  to: [pesthouse]
  at: [convert]
  found: in a saucer beside <convert>
people:
  - {id: nurse, role: "a nurse, who has been counting", where: elsewhere}
  - id: first
    role: the only one who refused the cure
    where: pesthouse
    seen: "**<first>** has been shut away here as a danger, and looks remarkably well."
    text: Sweated for three days, with water and a blanket, and got up. Cannot catch it again, and will carry jars for the party. Is the only proof that nursing is enough, and would stop the Healer, who is told daily that this patient is sinking.
  - id: convert
    role: one of <band>, who leads the Cured
    where: middle
    at: [meeting, food, rest, goods]
    seen: "**<convert>**, glowing with health, is washing out bottles, helped by a small foundling."
    text: Has been cured nine times, and the foundling twelve. Suspects the truth, and will fight any who say it. Shown the nurse's plan of the cases, gives way.
band:
  wants: the Healer kept safe, and the cures to go on
  offers: anything, for empty jars
  next_move: They carry more of their sick to <lair>.
  view: They were dying, and look at them now.
  orders:
    watch: any jar or bottle that the party carry, and no nurses
    eat: to know what became of all the preserves
    sleep: to wake up the same colour
factions:
  - name: The Cured
    leader: convert
    creature:
      name: Cured one
      plural: Cured ones
      number: 1d4+1
      level: 1
      role: minion
      attack: broken bottle
      look: Some of <band>, glowing with health, each with a paper label round the neck.
      special: They would die for the Healer, but back away from a threat to boil their jars.
      doing:
        - <count> **cured ones** are tipping out good pickles, to have the jars.
        - <count> **cured ones** are feeling each other's foreheads.
      wandering: 1d4+1 **cured ones**, with a clinking sack.
    wants: the Healer left in peace, and supplied
    offers: a place at the head of the queue
    next_move: They take every flask and bottle that the party have.
    view: They will all need it sooner or later.
    signs:
      - A card of thanks to the Healer lies on <surface>. It says, Cured Again.
      - A heap of pickles has been dumped behind <cover>, for the sake of the jar.
rule:
  text: Out of its jar, the sweat is a grey mist that crawls towards the warmest thing within twenty feet. It prefers a flame or a hot pot to a person, and circles that until it cools or a draught blows. Only boiling kills it.
  taught:
    at: [entrance]
    glance: One of the Cured has set a wax-sealed **jar** here as a charm, beside a night light.
    details: ["**Jar:** Looked at closely, a grey hair of mist creeps from the lid. It leans towards an offered hand, then prefers the flame, and winds round it."]
  tested:
    at: [threshold, way, travel]
    glance: Grey **mist** lies ankle deep here, round a dropped crate of jars.
    details: ["**Mist:** The Healer tried to carry off the worst jars last night. <band> have been told that it is damp, and to go by with a light. It climbs anyone who brings no flame. Failing <save endure>, they catch the sweat (<hindrance>, and death in three days unless nursed)."]
  usable: "**Warmth:** The Healer burns with fever. Once every flame here is out, the mist from any jar broken within twenty feet goes to the Healer (<harm serious>)."
scenes:
  - at: [sleep]
    glance: One sleeping place is damp and **grey**, and has been hastily covered.
    details: ["**Grey:** Its owner has an empty jar hidden away, and would give it for a promise that nursing works."]
  - at: [way]
    glance: A **handrail** of rope has been rigged along here, for those on their way to be cured.
    details: ["**Handrail:** Whoever shuffles along it, coughing, is given a wide berth and asked nothing."]
  - at: [travel]
    glance: A grey **stain** runs along the edge of the way, where a full jar was carried.
    details: ["**Stain:** So the lids leak. Shown that, any of <band> who has not been cured starts to doubt."]
  - at: [meeting]
    glance: The Cured have put up a thank-offering here, a **board** of names and ticks.
    details: ["**Board:** Twenty names, and two hundred dated cures. Anybody who reads the dates sees the gaps shrink from six days to one."]
  - at: [rest]
    glance: "**Blankets** were heaped here for the sick, before the Healer made them needless."
    details: ["**Blankets:** They are quite safe, and enough for twenty. With water and patience, they are all the nursing that is needed."]
  - at: [food]
    glance: Jam and pickles have been tipped out here, for the jars. A big **cooking pot** lies on its side.
    details: ["**Cooking pot:** Carried hot, it draws all mist within twenty feet. At the boil, it kills it."]
  - at: [goods]
    glance: Everything here with a lid has been taken, but a corner of sacking hides a crate of **bottles**.
    details: ["**Bottles:** A dozen, empty. <band> would give any one favour for them, and they would put off the rinsing by a day."]
  - at: [work]
    glance: The Cured have been trying to make **jars** here, out of anything.
    details: ["**Jars:** All leak. A cake of good sealing wax is left, which would make six full ones safe to carry."]
  - at: [records]
    glance: The Healer came here once for paper, and has left some **sums** on the blotter.
    details: ["**Sums:** They show the jars running out tomorrow. They are dated two weeks ago. Faced with that, the Healer cannot meet anybody's eye."]
  - at: [worship, burial]
    glance: Twenty **shrouds** were laid ready here, and have been hung with ribbons instead.
    details: ["**Shrouds:** Each has a name, and a vow to die for the Healer. Whoever holds one may call on its owner to listen."]
  - at: [water]
    glance: <band> have roped off the water here, and put up a **notice** blaming it.
    details: ["**Notice:** The water is clean. Nobody can be nursed without it, and drinking a cup in public would show as much."]
  - at: [view]
    glance: <nurse> lodged here for a week before being thrown out, and left a **bag**.
    details: ["**Bag:** It holds ten candles, and a note: It never takes those who carry a flame."]
  - at: [animals, growing]
    glance: A thin **cat** has made its home here, with the grey just fading from its nose.
    details: ["**Cat:** Nobody would spare it a jar, and it got better. It spits at mist from twenty feet."]
signs:
  faint:
    - There is a smell of vinegar and wet sheets.
    - A plague cross has been painted on <post>, wiped off, and painted again.
    - A notice begs for jars, of any size, with lids.
  plain:
    - A damp grey handprint marks <post>.
    - A ticket lies on <surface>, number 188 in the queue for the Healer.
    - A dead rat is furred with grey dew.
  strong:
    - The shards of a jar have been swept behind <cover>.
    - Scraps of sealing wax lie about, grey and rotted through.
    - A grey wisp, too thin to harm, follows the warmest of the party.
clues:
  - tells: truth
    at: [entrance]
    glance: A nurse's **case** lies where it was flung, burst open.
    text: "**Case:** In it is the plan on which <nurse> marked a week's cases. Each had been near a full jar the day before. It would convince <convert>, in <convert-room>."
  - tells: person
    at: [convert, beside pesthouse, eat]
    glance: A **tray** has been laid for one, with a pair of tongs to carry it by.
    text: "**Tray:** Its label says, <first>, in <first-room>, Refused The Cure, Do Not Touch. The label is three weeks old, and the plate still comes back clean."
  - tells: deadline
    at: [outfall]
    glance: A **notice** has been put up.
    text: "**Notice:** It is in the Healer's shaking hand."
    handout: No jars after tonight. Tomorrow all who are fit will carry the full ones here and rinse them. It will be very much diluted. I am sure that it will be diluted.
  - tells: bargain
    at: [worship, convert]
    glance: A **doll** has been set up here among candle ends, as a holy thing.
    text: "**Doll:** The Cured took it from the Healer's bag. Its label names a daughter, who died with nothing done for her. Handed it, the Healer will listen for a minute."
rumours:
  - {text: "The cure is real, and takes a minute.", truth: true}
  - {text: "The cured are usually back within days.", truth: true}
  - {text: "Those who work by a fire hardly ever catch it.", truth: true}
  - {text: "There is not a jar to be bought in <town>.", truth: true}
  - {text: "Nobody has ever recovered without the Healer.", truth: false}
  - {text: "Wrap up warm and you are safe.", truth: false}
countdown:
  - {when: After three hours, text: "A stack of jars slips in <lair>. Five of the Cured fall ill again, and are laid at <queue>."}
  - {when: After eight hours, text: "The Cured ransack <store> for anything with a lid."}
  - {when: After sixteen hours, text: "<convert>'s foundling sickens again. There is no jar, and a crowd goes to <pesthouse> for someone to blame."}
  - {when: After a day, text: "The jars are carried from <lair> to <outfall>, and emptied."}
endings:
  - "**Boil the jars.** The plague ends. Four of the twenty who were cured drop dead, and their families saw who lit the fire."
  - "**Give each their own back.** Twenty fall ill at once. With a week of the party's nursing all but two live, and the party take their chance."
  - "**Bury the jars, far off.** Nobody dies this year. They go on breeding, and wax lasts about ten."
