name: The plague door
about: The sick were shut in for forty days, ninety years ago, and their doctor found the cure.
themes: [dungeon]
site: prison

titles: [Forty Days, The Shut Ward, Doctor Vinegar Will See You]
tags: [prison, lore, home]
was: In the plague year the town put sixty sick into the old gaol, with a brave doctor and a few convicts for orderlies. The doctor painted a line that none of them could cross, and the council swore to come and scrape it after forty days.
wrong: The doctor found the cure, but nobody wanted to be the one to go in. The council bricked up the gate, and moved into the patients' houses. That was ninety years ago. A fortnight ago the Spotted Brethren broke in for relics, and sold some blankets.
now: <villain> has gone on with his rounds, death notwithstanding. He will let nobody out, nor part with the cure, until the quarantine is ended under the town seal. Today's council, who inherited the houses, will seal no such thing.
hook: The spotted fever is back, and six children have it. <apothecary>, the apothecary, has heard that a cure was found in the old gaol, and offers <worth 350> for <goal> within three days. The council say that there is no old gaol.
failure: The children die, the fever spreads, and the council starts to talk about how well the old arrangement worked.
villain:
  name: Doctor Vinegar
  unique: true
  look: A waxed coat and a beaked mask, with nothing left inside but fumes and duty.
  wants:
    - an official end to the quarantine
  doing:
    - "**Doctor Vinegar** is cutting one more notch in a stick that is all notches."
  special: Anyone he hits makes <save resist> or lies down, convinced that they are ill, until a friend shakes them. A strong draught halves his strength. He admits all visitors, and knows a forged seal at a glance.
  level: 6
  role: leader
  being: undead
  attack: lancet
goal:
  name: The blue mould
  text: It sleeps under a glass on his table, on half a loaf that the patients voted to starve sooner than eat. It cures the fever, and will wake and spread on any damp bread.
  value: <worth 300>
throughout: Dark and close. The old gaol was limewashed for the sick, its air holes were stopped, and everything smells of vinegar.
way_in: A lane that is on no map of the town ends at a rock face, under a faded yellow cross.
bounds: The gaol is cut into solid rock, with a street on top. There is one way over the line, which holds from floor to roof. Digging round it would take a month.
zones:
  The keepers' side: Outside the line, where the Brethren are camped.
  The wards: Inside the line, where the sick got better, and waited.
  The hole: {name: The doctor's end, about: "Inside the line, where the doctor works."}
routine:
  - On the hour the doctor walks from <lair> to the line in <admissions>, asks whether there is a basket, and repaints any gap. He is gone ten minutes. His skeleton orderlies scrub, and put the living to bed. The ghosts sit in <waiting>, and he has not had the heart to tell them the year.
  - Eight Brethren sleep in <camp>, and take turns to beg in town. They hold the fever holy. Four days ago they scraped the line, and paid a tinker to fetch the mould out for burning. The orderlies got the tinker, and chased the rest as far as the daylight. Now the Brethren just see that it stays in.
without: [Fetter room, Treadmill, Question room, Oubliette, Drowning cell, Gallows, State cell, Great cage, Man trap, Runner's wire, Easy way out, Dye pot, Prison hound, Post rat, Old lifer, Empty irons, Bone ship, Highwayman's map, Good conduct medal, Blank pardon, Bread head, Watch-spring saw, Turnkeys' takings, Watch tower, Forger's dies, Hangman's fee, Governor's office, Property store, Chapel, Laundry]
rooms:
  - id: hatch
    name: Bricked gate
    aka: [Visiting room, Prison gate]
    entrance: true
    door: {kind: open, text: hole in the bricks}
    size: [small, medium]
    looks:
      - glance: Rubble lies under a hole in the bricked-up gate. Empty **baskets** are stacked by a long pole, and numbered by the day.
        details: ["**Baskets:** Each was pushed over the line in <admissions> with the pole, and hooked back. They stop at fifty-two."]
        props: {container: the baskets, small-things: the baskets}
        marks: [crates, rubble]
    drawn:
      - {mark: rubble, toward: outside}
      - {mark: crates, name: baskets, at: left}
      - {name: yellow ring, outline: round, at: far-right, size: 0.4}
  - id: admissions
    name: Admission hall
    aka: [Receiving hall]
    zone: The keepers' side
    adjoins: [Bricked gate]
    door: {kind: arch, text: gateless arch}
    size: [medium]
    purpose: hub
    looks:
      - glance: The arch to the wards has a yellow line for a threshold, an inch thick with paint. A **brother** in sacking sits well back from it, on the clerk's desk.
        details:
          - "**Yellow line:** Scraping a gap takes a minute. Those still inside when the doctor mends it will need a friend on this side."
          - "**Brother:** Lets anyone go in, but calls the rest from <camp> if they scrape, or if anything blue comes out. Hides behind the desk on the hour. Dozes after midnight."
        props: {surface: the desk, cover: the desk}
        marks: [desk]
    drawn:
      - {name: yellow line, outline: hatched, toward: ward, size: [1.2, 0.5]}
      - {mark: desk, at: near-left}
      - {name: bell pull, at: far-right}
  - id: camp
    name: Turnkeys' lodge
    zone: The keepers' side
    adjoins: [Bricked gate]
    door: {text: red-spotted door}
    dead_end: true
    size: [medium]
    looks:
      - glance: The Brethren have the turnkeys' bunks and stove, and live on stale **loaves**.
        details: ["**Loaves:** Any that shows a speck of blue is burnt. With a crumb of the mould, one would grow enough for a street. The blanket money (<worth modest>) is in a paint pot."]
        props: {hearth: the stove, small-things: the loaves}
        marks: [stove, bunks]
    drawn:
      - {mark: stove, at: far}
      - {mark: bunks, count: 8, at: sides}
      - {mark: table, name: loaves, at: middle}
  - id: letters
    name: Letter room
    zone: The keepers' side
    adjoins: [Admission hall]
    door: {text: smoke-stained door}
    dead_end: true
    size: [small]
    looks:
      - glance: The patients' **letters** were smoked over a brazier here, and stacked on a table for a post that never called.
        details: ["**Letters:** All cheerful. The addresses are now the best in town, and the council would pay <worth rich> to burn them. Whoever reads a few can greet the ghosts by name."]
        props: {surface: the table}
        marks: [table, braziers]
    drawn:
      - {mark: table, name: letters, count: 1, at: far}
      - {mark: braziers, count: 1, at: middle}
  - id: stair
    name: Governor's stair
    zone: The keepers' side
    adjoins: [Admission hall]
    door: {text: governor's private door}
    size: [small]
    dead_end: true
    looks:
      - glance: Broken steps hang from a door to the street above, long since built over. A **skeleton** in a messenger's cap lies beneath, holding a paint scraper.
        details: ["**Skeleton:** Its satchel has an order ending the quarantine. One alderman borrowed the seal, and sent it by night. It is still valid."]
        props: {cover: the fallen steps}
        marks: [rubble, bones]
    drawn:
      - {mark: steps, name: broken steps, at: right}
      - {mark: bones, name: skeleton, beside: broken steps}
  - id: ward
    name: Long ward
    aka: [Barred passage, Cell block]
    facts: [long]
    zone: The wards
    adjoins: [Admission hall]
    door: {kind: arch, text: arch with the yellow line}
    size: [large]
    purpose: passage
    looks:
      - glance: **Cots** line the old felons' ward, with two or three dead in each, and their charts. Those nearest the line are short of a blanket.
        details: ["**Cots:** Each chart gives the dose, a crumb in water for three days, then the word Cured, and then a record of falling weight. The Brethren hooked the blankets out with the pole. The ghosts hurry through here, and do not look."]
        props: {surface: the cots}
        marks: [cots]
    drawn:
      - {name: dead rats, outline: ring, at: middle, size: 1.3, trap: true}
      - {mark: cots, count: 13, at: sides}
  - id: waiting
    name: Waiting room
    aka: [Exercise yard, Common ward]
    zone: The wards
    adjoins: [Long ward]
    door: {kind: arch, text: low stone arch}
    size: [large]
    purpose: hub
    shape: octagon
    looks:
      - glance: Benches surround the well of the old yard, which has been roofed over. Packed **bundles** stand ready.
        details:
          - "**Bundles:** They hold <worth modest>, in rings. Every ghost knows its own, and will not help a thief."
        props: {surface: the benches, small-things: the bundles}
        marks: [benches, sacks, well]
    drawn:
      - {mark: well, at: middle}
      - {mark: benches, count: 4, at: ring, beside: well}
      - {mark: sacks, name: bundles, at: far}
      - {mark: bell, name: basket bell, at: near-left, size: 0.5}
  - id: nursery
    name: Children's ward
    zone: The wards
    adjoins: [Waiting room]
    door: {text: door with chalk flowers}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The women's cell had a stove, so the children were put here. Among the small cots is a **kite**, made from a chart and two splints.
        details: ["**Kite:** It was for the day that they got out. Promised that it will be flown, the smallest ghost follows the party as far as the line, and warns when the doctor is coming."]
        props: {surface: the cots}
        marks: [cots, stove]
    drawn:
      - {mark: stove, at: far}
      - {mark: cots, count: 10, at: sides}
      - {name: kite, at: middle}
  - id: passage
    name: Vinegar passage
    aka: [Last walk]
    size: [medium]
    zone: The hole
    adjoins: [Waiting room]
    door: {kind: curtain, text: wet sour sheet}
    purpose: passage
    looks:
      - glance: The staff washed here, at a trough. Waxed **coats and masks** hang ready.
        details: ["**Coats and masks:** Two sets, made for nurses who never came. The orderlies obey a wearer. The doctor is overjoyed, until they fail to know the dose."]
        props: {post: the pegs, container: the trough}
        marks: [trough]
    drawn:
      - {mark: trough, at: near-left}
      - {name: coats, outline: panel, at: right}
      - {name: air hole, outline: overhead, at: middle, size: 0.6}
  - id: bakery
    name: Dispensary
    aka: [Infirmary]
    zone: The hole
    adjoins: [Vinegar passage]
    size: [small, medium]
    door: {text: whitewashed door}
    dead_end: true
    looks:
      - glance: Blackened crusts stand under **glass covers**, on shelves and a workbench. A pot of **yellow paint** is among them.
        details:
          - "**Glass covers:** Thirty failures. The one that worked is in <lair>."
          - "**Yellow paint:** His spare, mixed from sulphur and a prayer. There is enough for one ring."
        props: {shelving: the shelves, small-things: the glass covers}
        marks: [shelves, workbench]
    drawn:
      - {mark: wheel, name: fan, at: right, size: 0.9}
      - {mark: workbench, name: paint, at: far}
      - {mark: shelves, count: 2, at: left}
  - id: casks
    name: Vinegar store
    zone: The hole
    adjoins: [Vinegar passage]
    door: {text: stained plank door}
    size: [small, medium]
    looks:
      - glance: The town was generous with vinegar. Ninety **casks** are stacked to the roof of the old punishment room, and only one still has its bung.
        details: ["**Casks:** He uses one a year, and can count. He will talk to whoever stands over the last with an axe. What he fears is leaving his patients with nobody."]
        props: {container: the empty casks, cover: the casks}
        marks: [barrels]
    ways:
      - {to: ward, text: cask door, note: "Empties are stacked against it, so the staff never use it. Shifting them needs <check sneak>, or they boom."}
    drawn:
      - {mark: barrels, name: last cask, count: 1, at: middle}
      - {mark: barrels, count: 40, at: walls}
lair:
  name: Fever ward
  adjoins: [Vinegar passage]
  door: {text: rag-stopped door}
  dead_end: true
  size: [medium, large]
  tags: [prison, lore]
  looks:
    - glance: "The worst cases lay here, where he could watch them. Every crack is stopped with rag. Beside the **cots** stands an open **vat**."
      details: ["**Cots:** One holds his own bones, charted \"Died, day 70. Not to interfere with rounds.\" Shown the skull, he stands still for a round.", "**Vat:** The vinegar is what he is made of. Within reach of it he heals <healing slight> a round."]
      props: {surface: the cots, container: the vat}
      marks: [cots, vat]
  drawn:
    - {mark: vat, name: vat, at: middle}
    - {mark: table, name: blue mould, count: 1, at: far}
    - {mark: cots, count: 10, at: sides}
layout:
  rooms:
    hatch: [47, 55, 5, 3]
    camp: [53, 54, 5, 4]
    admissions: [47, 50, 5, 4]
    letters: [53, 50, 3, 2]
    stair: [43, 48, 3, 4]
    ward: [47, 41, 5, 8]
    waiting: [47, 35, 5, 5]
    nursery: [41, 36, 5, 3]
    passage: [53, 36, 7, 2]
    casks: [53, 39, 4, 4]
    bakery: [56, 32, 4, 3]
    Fever ward: [61, 33, 5, 6]
works:
  - {from: Dispensary, to: Fever ward, by: air flue, joins: [fan], cause: "**Fan:** It aired <there>, while he had lungs. He has wedged it. Freed, it needs one person at the crank.", effect: "**Flue:** While the fan is worked in <there>, the rags blow out and there is a strong draught."}
  - {from: Admission hall, to: Waiting room, by: "", cause: "**Basket bell:** Its pull is tied up out of reach. It rings in <there>, and brings the doctor and every ghost to the line.", effect: "**Basket bell:** Rung from <there>, it draws off the doctor and the ghosts for ten minutes. If there is no basket, the ghosts do not forgive it."}
lock:
  door: governor's private door
  key: Governor's key
  text: The governor was the first patient, and gave it to the children.
  force: An axe takes twenty minutes, and brings the Brethren, who would burn what is behind it.
  to: [stair]
  at: [nursery]
  found: weighting the kite's tail
traps:
  - name: Fumigator
    at: [Dark cell, Prison kitchen]
    tell: A **pan of sulphur** hangs over a flint wheel, with a cord across the floor.
    trigger: Catching the cord. The doctor set it for rats.
    effect: All must make <save endure> or take <harm slight> and cough for an hour, which he will hear.
    bypass: Step over, or wet the pan.
people:
  - {id: apothecary, role: "the apothecary, who is nursing the children", where: elsewhere}
  - {id: tinker, role: a tinker whom the Brethren sent in, where: lair, seen: "**<tinker>**, alive and well, is strapped to a cot.", text: "Has had water but no food for four days, since none is delivered. Was caught with a hand on the mould. Knows that the doctor leaves it unwatched on the hour."}
  - {id: matron, name: Goody Marsh, role: spokeswoman of the Convalescents, where: waiting, seen: "**Goody Marsh**, a ghost in her outdoor shawl, is watching for someone to come.", text: "Thinks that it has been some weeks. Asks after her baby, who died this spring at ninety. Gave her word to stay until sent for, and will not use a gap."}
  - {id: prior, role: leader of the Spotted Brethren, where: camp, seen: "**<prior>**, painted with red spots, is going over a crust with a lens.", text: "Lost three children to the fever, in another town, and needs there to have been no cure. Has a real spot, under the paint, and has not connected the blankets with the six."}
creatures:
  - name: Orderly
    plural: Orderlies
    at: [Vinegar passage]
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
    wandering: 1d2+1 **orderlies**, with an empty stretcher, looking hopeful. Inside the line only.
  - name: Ward rat
    plural: Ward rats
    at: [Prison kitchen]
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: They came in by the hole, crossed the line, and have found nothing to eat.
    wants: [bread]
    special: They swarm whoever carries the mould, and eat it in three rounds. A fresh loaf draws them off.
    doing: [<count> **ward rats** are trying the walls.]
    wandering: 2d4 starving **ward rats**, newly in from the lane. Inside the line only.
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
      wandering: 1d3+1 **convalescents**, asking whether anyone has come. Inside the line only.
    wants: news of their families
    offers: to scout any room inside the line
    views: {The Spotted Brethren: They paint on what we recovered from. We keep away.}
    signs:
      - A name and address have been scratched here, just in case.
      - Forty strokes are cut in the wall, and then a great many fainter ones.
      - A child's height has been marked here, once.
    leader: matron
    next_move: They ask the party what the date is.
  - name: The Spotted Brethren
    creature:
      name: Spotted brother
      plural: Spotted brothers
      number: 1d4+1
      level: 1
      role: minion
      attack: scourge
      look: Townspeople in sacking, dabbed with red paint.
      special: They try to embrace their foes, and pass on only paint. A real cough scatters them.
      doing:
        - <count> **spotted brothers** are touching up each other's spots.
        - <count> **spotted brothers** are giving thanks for a slight headache.
      wandering: 1d4+1 **spotted brothers**, sniffing for mould. Outside the line only.
    wants: the cure destroyed, since the fever is holy
    offers: to scrape the line for the party, if the mould is handed over first
    views: {The Convalescents: The blessed ones. They will not speak to us.}
    signs:
      - Red dots have been dabbed all over the wall.
      - A pot of red paint stands beside a hand mirror.
      - A heap of loaves has been burned here.
    leader: prior
    next_move: They search the party for anything blue.
rule:
  text: The doctor's yellow paint, in a ring or from wall to wall, lets the living in but not out. The dead cannot cross it either way. Things can. It can be scraped only from outside, and a gap lets all through until it is repainted.
  taught:
    at: [entrance]
    glance: A small **yellow ring** is painted on the floor, with a beetle going round and round in it.
    details: ["**Yellow ring:** The doctor's demonstration to the council. A finger put in is stuck until the other hand scrapes a gap."]
  tested:
    at: [ward]
    glance: "**Dead rats** lie in a neat circle on the floor."
    details: ["**Dead rats:** They mark a faded ring, for the delirious, which the staff walk round. Whoever steps in is caught, until it is scraped. An orderly passes within ten minutes."]
  usable: "**Isolation:** A yellow ring takes three rounds to paint round him. He will stand still that long for anyone who describes an interesting symptom."
scenes:
  - at: [Prison kitchen]
    glance: Paper **garlands** hang overhead.
    details: ["**Garlands:** Made for the fortieth day. Whoever wears one is taken by the orderlies for the town's envoy, and led to the doctor."]
  - at: [Prison kitchen]
    glance: A pan of **belts** has boiled dry here.
    details: ["**Belts:** The last dinner. The buckles were put by for their owners, and a ghost will do an errand for its own."]
  - at: [Prison kitchen]
    glance: A **ration table** is chalked up, in smaller and smaller shares.
    details: ["**Ration table:** It ends \"Half a loaf, NOT TO BE EATEN. Voted by all.\" The Brethren, shown it, must face <morale>."]
  - at: [Dark cell]
    glance: A great **bellows** has been hidden here by the doctor.
    details: ["**Bellows:** One person can carry it. It makes a strong draught, 10 ft long, for as long as it is pumped."]
  - at: [Dark cell]
    glance: Notched **sticks** are stacked here like firewood.
    details: ["**Sticks:** The doctor's calendar, kept out of sight. Any ghost who saw it would know the year."]
signs:
  faint: [Vinegar stings the eyes., <small-things> have been scrubbed and scrubbed., A yellow cross has been repainted many times.]
  plain: [Bunches of rue hang from <post>., Coins lie in a dish of vinegar on <surface>., A belt has been cut up and chewed.]
  strong: [Every crack is stopped with rag., A wet bootprint is steaming., A gentle voice is asking someone to say ah.]
clues:
  - tells: truth
    at: [entrance]
    glance: Paper **darts** have collected in a corner.
    text: "**Darts:** The doctor's reports, thrown over the line and swept out here."
    handout: "Day 40. The mould answers. All sixty are recovering. We are packed and waiting. Day 41. We quite understand there may be some delay. Day 53. There was no basket."
  - tells: bargain
    at: [waiting]
    glance: One **old man** sits apart from the other ghosts.
    text: "**Old man:** Nobody believes him. On day 55, lying awake, he heard a crash in <stair>, and a voice calling \"By order of the\", and then calling for water."
  - tells: weakness
    at: [passage]
    glance: Wet **bootprints** swerve to avoid an air hole in the roof.
    text: "**Bootprints:** Its stopper has fallen out, and there is a draught. Where he once cut the corner, the next few are faint and staggering."
  - tells: danger
    at: [bakery]
    glance: A **crust** lies in a dish, blue on one side and dead on the other.
    text: "**Crust:** A drip from his sleeve did that. If the glass over <goal> breaks near the doctor, the cure is lost."
rumours:
  - {text: "A town messenger vanished in the plague year, on the night that the seal was mislaid.", truth: true}
  - {text: A tinker took a job at the old gaol this week and has not been seen since., truth: true}
  - {text: The cure is something that any housewife would throw away., truth: true}
  - {text: All six children were given the same kind of lucky blanket., truth: true}
  - {text: "The dead will not touch anyone with spots, so paint some on.", truth: false}
  - {text: The doctor started the plague himself., truth: false}
countdown:
  - {when: After six hours, text: "To spoil the party's chances, the Brethren bawl the year from <admissions>. The ghosts stop helping."}
  - {when: After a day, text: "<prior>, now feverish, steps over the line, and is carried to <lair> with a flask of lamp oil and a tinderbox."}
  - {when: After two days, text: "The first child dies. Masons come to measure the hole in <hatch>."}
  - {when: After three days, text: "The rest die. Thirty new sick are led in through <entrance>, and it is bricked up."}
endings:
  - "**Read the order, and scrape the line.** He hands over the mould, and leads his patients home, to houses with councillors in them."
  - "**Steal the mould.** The children live. If a gap is left behind, he follows, finds the town infected, and starts painting."
  - "**Disperse him.** Unless the party noted the dose, one child dies in finding it. The ghosts go on waiting."
