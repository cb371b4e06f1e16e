name: The plague door
about: The sick were shut in for forty days, ninety years ago, and their doctor found the cure.
themes: [dungeon]
site: prison

titles: [Forty Days, The Shut Ward, Doctor Vinegar Will See You]
tags: [prison, lore, home]
was: In the plague year the town put its sick down here, in the old gaol, with one brave doctor, and swore to open up after forty days.
wrong: Nobody wanted to be the one to do it. That was ninety years ago, and the doctor did find the cure.
now: <villain> has gone on treating the patients, death notwithstanding, and since the wall was broken has begun admitting new ones. He wants to be told that the quarantine is over by someone in authority.
hook: The spotted fever is back, and six children have it. <apothecary>, the apothecary, has read of a cure found below, and offers <worth 350> for <goal> within three days.
failure: The children die, the fever spreads, and the council starts to talk about how well the old arrangement worked.
villain:
  name: Doctor Vinegar
  unique: true
  look: A waxed coat and a beaked mask, with nothing left inside but fumes and duty.
  wants:
    - an official end to the quarantine
  doing:
    - "**Doctor Vinegar** is taking the pulse of a skeleton and shaking his beak."
    - "**Doctor Vinegar** is cutting one more notch in a stick that is all notches."
  special: Anyone he hits makes <save resist> or lies down, convinced that they are ill, until a friend shakes them. A strong draught halves his strength. An order under the town seal will discharge him.
  level: 6
  role: leader
  being: undead
  attack: lancet
goal:
  name: The blue mould
  text: It grows under a glass, on half a loaf that the patients starved sooner than eat. It has stayed blue ever since. A crumb cures the fever, and it will spread to any bread that is kept damp.
  value: <worth 300>
throughout: Dark, airless and scrubbed. The old gaol was limewashed for the sick, its air holes were stopped, and everything smells of vinegar.
way_in: A lane that nobody uses ends at the old gaol, under a faded yellow cross.
zones:
  The keepers' side: Left in a hurry by the turnkeys.
  The wards: Where the sick were put, and waited.
  The hole: {name: The doctor's end, about: "The stillest air in the gaol, where he did his work."}
routine:
  - Every hour the doctor walks from <lair> to <hatch>, to see whether anyone has come, and is gone ten minutes. He keeps well back from the hole. He admits whoever coughs.
  - The Brethren broke in a fortnight ago, and sleep in <camp>. He has found their spots to be paint, and will not touch their bread. They are too frightened of his skeleton orderlies to go for the mould.
  - The ghosts could leave by any wall. They gave their word to stay until they were told, and mostly sit in <waiting>. They shun the Brethren, and he has not had the heart to tell them the year.
without: [Fetter room, Treadmill, Question room, Oubliette, Drowning cell, Gallows, State cell, Great cage, Man trap, Runner's wire, Easy way out, Dye pot, Prison hound, Post rat, Old lifer, Empty irons, Bone ship, Highwayman's map, Good conduct medal, Blank pardon, Bread head, Watch-spring saw, Turnkeys' takings, Watch tower, Forger's dies, Hangman's fee, Governor's office, Property store, Chapel, Laundry]
rooms:
  - id: hatch
    name: Food hatch
    aka: [Visiting room, Prison gate]
    entrance: true
    door: {kind: open, text: hole in the bricks}
    size: [small, medium]
    looks:
      - glance: A hole has been knocked in a bricked-up arch, beside the hatch. Empty **baskets** are stacked here, numbered by the day.
        details: ["**Baskets:** They stop at fifty-two. The last holds a slip, \"No more\", signed by the council. Their grandchildren are the council now, and would pay <worth rich> to burn it."]
        props: {container: the hatch, small-things: the baskets}
        marks: [crates, rubble]
  - name: Admissions
    aka: [Receiving hall]
    zone: The keepers' side
    adjoins: [Food hatch]
    door: {text: barred gate}
    size: [medium]
    purpose: hub
    looks:
      - glance: The **admission book** lies open on a high desk, with the ink still wet.
        details: ["**Admission book:** After 212 faded names comes a tinker's, four days old. The doctor will answer any question from someone who signs as a visitor."]
        props: {surface: the high desk, cover: the high desk}
        marks: [desk]
  - id: camp
    name: Brethren's camp
    aka: [Turnkeys' lodge]
    zone: The keepers' side
    adjoins: [Admissions]
    door: {text: red-spotted door}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Sacking beds surround a stove. **Loaves** are heaped beside it, for burning.
        details: ["**Loaves:** They buy up all the bread that they can, so that the mould shall have nowhere to go. One would feed a starving man, or grow enough cure for a street."]
        props: {hearth: the stove, small-things: the loaves}
        marks: [stove, bed]
  - id: stair
    name: Broken stair
    zone: The keepers' side
    adjoins: [Admissions]
    door: {text: governor's private door}
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Rotten steps hang from a street door high in the wall, long since built over. A **skeleton** in a messenger's cap lies beneath.
        details: ["**Skeleton:** It holds an order under the town seal, still valid, ending the quarantine. One alderman sent it in secret, by the back way. It must be read aloud to the doctor."]
        props: {cover: the fallen steps}
        marks: [steps, rubble, bones]
  - id: ward
    name: Long ward
    aka: [Barred passage, Cell block]
    facts: [long]
    zone: The wards
    adjoins: [Admissions]
    door: {text: limewashed gate}
    size: [large]
    purpose: passage
    looks:
      - glance: Rows of cots stand with their blankets folded. Each has a **chalked chart**.
        details: ["**Chalked chart:** The doses: a crumb for a child and two for an adult, in water, for three days. Copying them takes ten minutes."]
        props: {surface: the cots, post: the bars}
        marks: [cots]
  - id: waiting
    name: Waiting room
    aka: [Exercise yard, Common ward]
    zone: The wards
    adjoins: [Long ward]
    door: {kind: arch, text: low stone arch}
    size: [large, vast]
    purpose: hub
    looks:
      - glance: Two hundred and twelve **bundles** lie packed along rows of benches, each with an address.
        details: ["**Bundles:** A ghost will scout one room for whoever promises to deliver its bundle. None will go home before the order is read."]
        props: {surface: the benches, small-things: the bundles}
        marks: [benches, sacks]
  - id: passage
    name: Vinegar passage
    aka: [Last walk]
    size: [medium]
    zone: The hole
    adjoins: [Long ward, Waiting room]
    door: {kind: curtain, text: wet sour sheet}
    purpose: passage
    looks:
      - glance: Waxed **coats and masks** hang over a trough of vinegar.
        details: ["**Coats and masks:** Two sets, left by nurses who fled. He takes a wearer for staff, until they fail to know a dose."]
        props: {post: the pegs, container: the trough}
        marks: [tub]
  - id: bakery
    name: Dispensary
    aka: [Infirmary]
    zone: The hole
    adjoins: [Vinegar passage]
    size: [small, medium]
    door: {text: whitewashed door}
    dead_end: true
    looks:
      - glance: Rows of **glass covers** stand over blackened crusts. A great leather fan hangs above them.
        details: ["**Glass covers:** Three hundred failures. The last stand is empty, labelled \"Keep by me. Damp, dark, and never near vinegar uncovered.\""]
        props: {shelving: the shelves, small-things: the glass covers}
        marks: [shelves, workbench]
  - name: Children's ward
    zone: The wards
    adjoins: [Long ward, Waiting room]
    door: {text: door with chalk flowers}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Small cots surround a **kite**, made from a chart and two splints.
        details: ["**Kite:** It was for the day that they got out. Promised that it will be flown, the smallest ghost follows the party, and warns when the doctor is coming."]
        props: {surface: the cots}
        marks: [cots]
  - name: Vinegar store
    zone: The hole
    adjoins: [Vinegar passage]
    door: {text: stained plank door}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: Rows of **casks** stand with their bungs out. Only one is still stopped.
        details: ["**Casks:** The last will keep the doctor going for a month, and he knows it. He will talk to whoever stands over it with an axe."]
        props: {container: the empty casks, cover: the casks}
        marks: [barrels]
  - name: Letter room
    zone: The keepers' side
    adjoins: [Admissions, Food hatch]
    door: {text: smoke-stained door}
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: The patients' **letters** were smoked over a brazier here, ready for a post that never called.
        details: ["**Letters:** Whoever reads a few can greet the ghosts by name, and has <edge> in talk with them."]
        props: {surface: the table}
        marks: [table, braziers]
lair:
  name: Fever ward
  adjoins: [Vinegar passage]
  door: {text: rag-stopped door}
  dead_end: true
  tags: [prison, lore]
  looks:
    - glance: "**Cots** stand in rows, and every crack in the walls is stopped with rag. A **pot of vinegar** steams on a stove."
      details: ["**Cots:** The dead are tucked in tight. Their charts all end with the word Cured, and then a record of falling weight.", "**Pot of vinegar:** It is what the doctor is made of. While it boils he heals <healing slight> a round."]
      props: {surface: the cots, hearth: the stove}
      marks: [cots, stove]
works:
  - {from: Dispensary, to: Fever ward, cause: "**Fan:** One person hauling on its rope blows air along a flue into <there>. The doctor has knotted the rope out of reach.", effect: "**Grating:** While the fan is worked in <there>, the rags blow out and there is a strong draught."}
lock:
  door: governor's private door
  key: Governor's key
  text: The governor locked his back stair, dropped the key and fled by the front. The Brethren take it for a relic.
  force: An axe takes twenty minutes. The draught under the door keeps the doctor away.
  to: [stair]
  at: [camp]
  found: hung over the stove, and painted with spots
traps:
  - name: Fumigator
    at: [Dark cell, Prison kitchen, Vinegar store]
    tell: A **pan of sulphur** hangs over a flint wheel, with a cord across the floor.
    trigger: Catching the cord. The doctor set it for rats.
    effect: All must make <save endure> or take <harm slight> and cough for an hour, which he will hear.
    bypass: Step over, or wet the pan.
people:
  - {id: apothecary, role: "the apothecary, who is nursing the children", where: elsewhere}
  - {id: tinker, role: a tinker who coughed near the entrance, where: lair, seen: "**<tinker>**, alive and well, is strapped to a cot.", text: "Has had water but no food for four days, since none is delivered. Knows that the doctor leaves the mould unwatched on the hour, unless he has heard fighting."}
  - {id: matron, name: Goody Marsh, role: spokeswoman of the Convalescents, where: waiting, seen: "**Goody Marsh**, a ghost in her outdoor shawl, is watching for someone to come.", text: "Thinks that it has been some weeks. Asks after her baby, who died this spring at ninety. Heard a man fall in <stair> on day 55, but patients are not allowed in there."}
  - {id: prior, role: leader of the Spotted Brethren, where: camp, seen: "**<prior>**, painted with red spots, is burning bread.", text: "Lost three children to the fever, in another town, and needs it to have been holy. Has a real spot, under the paint."}
creatures:
  - name: Orderly
    plural: Orderlies
    at: [Vinegar passage, Prison kitchen, Dark cell]
    number: 1d2+1
    level: 2
    role: soldier
    being: undead
    attack: restraining strap
    look: Skeletons in clean aprons, who were convicts and volunteered.
    wants: [everybody back in bed]
    special: They carry off whoever is flushed, wounded or coughing. A brisk "I am feeling much better" puts them off for a round.
    doing:
      - <count> **orderlies** are scrubbing a floor that is worn hollow with it.
    wandering: 1d2+1 **orderlies**, with an empty stretcher, looking hopeful.
  - name: Ward rat
    plural: Ward rats
    at: [Prison kitchen, Vinegar store]
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: Sleek and blue-whiskered, from the line that he tried the cure on.
    wants: [mouldy bread]
    special: They swarm whoever carries the mould, and eat it in three rounds. A fresh loaf draws them off.
    doing: [<count> **ward rats** are queueing by the wall.]
    wandering: 2d4 **ward rats**, keeping well behind the smell of vinegar.
factions:
  - name: The Convalescents
    creature:
      name: Convalescent
      plural: Convalescents
      number: 1d3+1
      level: 2
      being: undead
      attack: cold touch
      look: Thin ghosts in their outdoor clothes, quite cured.
      special: Only silver or magic hurts them. They help until they learn the year, and then hinder.
      doing:
        - <count> **convalescents** are doing up each other's buttons, to be ready.
        - <count> **convalescents** are saying what they will have for their first dinner.
      wandering: 1d3+1 **convalescents**, asking whether the door is open yet.
    wants: news of their families
    offers: to scout any room that patients are allowed in
    views: {The Spotted Brethren: They paint on what we recovered from.}
    signs:
      - A name and address have been scratched here, just in case.
      - Forty strokes are cut in the wall, and then a great many fainter ones.
      - A child's height has been marked here, once.
    leader: matron
    next_move: They learn the date, and want nothing more to do with the living.
  - name: The Spotted Brethren
    creature:
      name: Spotted brother
      plural: Spotted brothers
      number: 1d6+1
      level: 1
      role: minion
      attack: scourge
      look: Townspeople in sacking, dabbed with red paint.
      special: They try to embrace their foes, and pass on only paint. A real cough scatters them.
      doing:
        - <count> **spotted brothers** are touching up each other's spots.
        - <count> **spotted brothers** are giving thanks for a slight headache.
      wandering: 1d6+1 **spotted brothers**, sniffing for bread.
    wants: the cure destroyed, since the fever is holy
    offers: bread, and warning of the doctor's hourly walk
    views: {The Convalescents: The blessed ones. They will not speak to us.}
    signs:
      - Red dots have been dabbed all over the wall.
      - A pot of red paint stands beside a hand mirror.
      - A heap of loaves has been burned here.
    leader: prior
    next_move: They get themselves admitted to <lair> to reach the mould.
rule:
  text: A ring of the doctor's yellow paint lets the living in, but not out. The dead cannot cross it either way. A gap scraped from outside ends it.
  taught:
    at: [entrance]
    glance: A **yellow ring** is painted round the stool where arrivals were examined. The paint pot is beside it.
    details: ["**Yellow ring:** A beetle walks round and round inside. A hand put in is stuck until a gap is scraped. The pot holds enough for one more ring."]
  tested:
    at: [ward]
    glance: "**Dead rats** lie in a neat circle, in the middle of the floor."
    details: ["**Dead rats:** They mark a faded yellow ring, the old fever pen. Whoever walks straight across the room is caught. Struggling to leave deals <harm serious>, and fails. A friend can scrape a gap in a minute."]
  usable: "**Isolation:** A yellow ring takes three rounds to paint round him. He will stand still that long for anyone who describes an interesting symptom."
scenes:
  - at: [Children's ward]
    glance: Paper **garlands** hang overhead.
    details: ["**Garlands:** Made for the fortieth day. Whoever wears one is taken by the orderlies for the town's envoy, and led to the doctor."]
  - at: [ward]
    glance: The patients' **valuables** lie on the pillows in twists of paper, for sending home.
    details: ["**Valuables:** <worth modest>, in rings. Every ghost knows its own, and will not help a thief."]
  - at: [Prison kitchen]
    glance: A **ration table** is chalked up, in smaller and smaller shares.
    details: ["**Ration table:** It ends \"Half a loaf, NOT TO BE EATEN. Voted by all.\" The Brethren, shown it, must face <morale>."]
  - at: [Vinegar store]
    glance: A great **bellows** has been hidden here by the doctor.
    details: ["**Bellows:** One person can carry it. It makes a strong draught, 10 ft long, for as long as it is pumped."]
  - at: [Dark cell]
    glance: The doctor's own **bones** have been tidied away here, with a note.
    details: ["**Bones:** \"Died, day 70. Not to interfere with rounds.\" Shown his skull, he stands still for three rounds."]
signs:
  faint: [Vinegar stings the eyes., <small-things> have been scrubbed and scrubbed., A yellow cross has been repainted many times.]
  plain: [Bunches of rue hang from <post>., Coins lie in a dish of vinegar on <surface>., A belt has been cut up and chewed.]
  strong: [Every crack is stopped with rag., A wet bootprint is steaming., A gentle voice is asking someone to say ah.]
clues:
  - tells: truth
    at: [entrance]
    glance: The doctor's **copy book** hangs on a string.
    text: "**Copy book:** Of his notes to the council, which were collected until the baskets stopped."
    handout: "Day 40. The mould answers. All 212 are recovering. We are packed and waiting. Day 41. We quite understand there may be some delay. Day 53. There was no basket."
  - tells: bargain
    at: [camp]
    glance: A gnawed **leather tube** pokes out of the bedding.
    text: "**Leather tube:** Empty, and stamped ORDER OF RELEASE. A Brother has pencilled on it \"Rat hole by <stair>. Tell nobody.\""
  - tells: weakness
    at: [waiting]
    glance: A **reek of vinegar** hangs about a line of bootprints.
    text: "**Reek of vinegar:** The doctor's prints go round every draughty spot. Where one could not, the next few are faint and staggering."
  - tells: danger
    at: [bakery]
    glance: A **crust** lies in a broken dish, blue on one side and dead on the other.
    text: "**Crust:** The doctor labelled it: \"One drop of myself.\" If the glass over <goal> breaks in a fight with the doctor, the cure is lost."
rumours:
  - {text: "A messenger was sent to let them out, and never came back.", truth: true}
  - {text: People who cough near the old way in are not seen again., truth: true}
  - {text: The cure is something that any housewife would throw away., truth: true}
  - {text: The patients do not know how long it has been., truth: true}
  - {text: "The dead will not come near anyone with spots, so paint some on.", truth: false}
  - {text: The doctor started the plague himself., truth: false}
countdown:
  - {when: After six hours, text: "The Brethren shout the year into <waiting>. The ghosts stop helping."}
  - {when: After a day, text: "<prior> is admitted to <lair>, with a flask of lamp oil."}
  - {when: After two days, text: "The first child dies. Masons come to measure the hole in <hatch>."}
  - {when: After three days, text: "The rest die. Thirty new sick are led in through <entrance>, and it is bricked up."}
endings:
  - "**Read the order.** He hands over the mould, and leads his patients home, to houses with other people in them."
  - "**Steal the mould.** The children live. He follows it, finds the town infected, and starts admitting."
  - "**Disperse him.** Unless the party has copied down the dose, one child dies in finding it. The ghosts go on waiting."
