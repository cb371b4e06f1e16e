name: The face thief
about: An actor whom nobody remembers has stolen forty faces, and wants the Queen's.
themes: [city]
site: district

creatures:
  - name: Householder
    plural: Householders
    at: [Fountain, Tenement, Bathhouse]
    number: 1d4+1
    level: 0
    role: bystander
    attack: paper flag
    like: Commoner
    look: Residents in their best, with scarves over their noses against the sickness.
    wants: [the Queen gone and the physician sent for]
    special: Each has somebody among the Blanks. Shown a loose face, they will go anywhere with the party, and clap.
    doing:
      - <count> **householders** are practising being loyal.
      - <count> **householders** are agreeing that the priest has got much better.
    wandering: 1d4+1 **householders**, each feeling now and then for their own nose.
  - name: Errand child
    at: [Printer's shop, Apothecary]
    level: 0
    role: bystander
    size: small
    attack: kick
    like: Commoner
    look: Out of breath, with a message in each fist.
    wants: [to find two of the Committee in one place]
    special: Knows where the judge, priest or moneylender was last seen. Whenever one is found, the others have just left.
    doing:
      - An **errand child** is asking if anyone has seen the judge.
    wandering: An **errand child**, with a message for the priest, who was here a moment ago.
titles: [Somebody Else's Face, The Man Who Was Everybody, Known to the Neighbours]
tags: [craft, magic, rich]
was: At carnival the ward's people wear masks cast from their own faces. They swap at midnight, and are careful to swap back by dawn.
wrong: Last week an unemployed actor collected forty in a basket and kept them. At dawn the faces went to join the masks, and he has had the knack ever since.
now: The ward's Welcome Committee is a judge, a priest and a moneylender, and all three are <villain>. He wants the face of the Queen, who visits at six. It is noon.
hook: "Someone with a head like an egg hands the party a slate, and is dragged back into the ward. It says: I am <victim>, the real one. I have <worth 250>. A man put my face in <goal>. Please find it."
failure: The Queen goes home in excellent spirits, and a woman with no face is given a bag and a straw.
villain:
  name: The Understudy
  unique: true
  level: 6
  role: skirmisher
  attack: peeling touch
  moves: [fast]
  look: An actor whom no one has ever remembered, with faces hung inside his coat like watches.
  wants: [one really good part]
  special: Whoever he hits makes <save resist> or loses their face, and their voice with it. He must bow to applause, which costs him his round. Each person who claps gets one bow.
  doing:
    - "**The Understudy** is flicking through faces, looking for one that goes with the hat."
    - "**The Understudy** is being the whole Committee, having a quarrel."
goal:
  name: The property basket
  value: <worth 120>
  text: Faces in tissue paper, all asking for air. He keeps them for an audience. In <screen>, with the bags off, they fly home. His own is at the bottom, blindfolded, and he would give up everything to be told that it is a good one.
throughout: The ward is being made fit for a queen, with wet whitewash over last week's confetti. People stand well apart, and look at each other a little too long.
way_in: The street from the palace has been sanded for the Queen's coach.
zones:
  The high street: What the Queen will see first, and where the masks were lost.
  The trades: The Queen's road, and what has been hidden from her along it.
  The back courts: Emptied by the judge's order, to give the Queen somewhere to sit.
routine:
  - The judge has declared it a sickness, and promised a physician once the Queen has gone. The muffin seller seems to have got over it, so the ward waits. The faceless, or Blanks, are kept in <screen>, where their families bring soup. Most went blank in their sleep, and few can write. Four write that they are people who are plainly up and about, which is put down to fever. Whoever asks questions is the next case.
  - <villain> needs the judge to give orders, the moneylender to pay, and the priest to be left alone with the Queen. He sleeps at <house>, and makes his rounds in the morning. He spends most of the afternoon in <lair>, where the Committee are said to be getting up a surprise.
without: [Burnt house, Paupers' ground, Playhouse, Guildhall, Gaming house, Tannery, Pigeon loft, Warehouse, Watch house, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward is walled, and has one gate. Roofs and hoardings can be climbed (<check climb>), but Harbingers will whistle for help. The playhouse has been walled off, all but its stage gate. Wall and gate are spiked alike.
layout:
  rooms:
    gate: [46, 86, 11, 5]
    square: [38, 64, 26, 17]
    tavern: [29, 64, 9, 11]
    temple: [64, 65, 9, 14]
    route: [49, 33, 5, 31]
    screen: [56, 50, 20, 10]
    court: [54, 32, 13, 10]
    masks: [42, 55, 7, 6]
    house: [41, 33, 8, 7]
    pavilion: [47, 16, 9, 8]
    alley: [30, 32, 3, 27]
    Dead playhouse: [14, 30, 12, 15]
  ground:
    - {kind: sand, over: [41, 11, 22, 19]}
  lines:
    - {kind: wall, through: [[24, 88], [10, 70], [10, 22], [26, 8], [70, 8], [84, 28], [84, 78], [74, 88], [24, 88]]}
    - {kind: wall, round: [Dead playhouse], width: 1}
    - {kind: line, round: [pavilion]}
    - {kind: lane, through: [route, [40, 48], alley]}
    - {kind: lane, through: [alley, [31, 20], pavilion]}
  names: {Rope: [51, 12]}
rooms:
  - id: gate
    name: Triumphal gate
    aka: [Gate]
    entrance: true
    looks:
      - glance: The gate tower has been dressed in laurel. The **toll-keeper** lifts the hat of everyone who leaves, and looks underneath.
        details: ["**Toll-keeper:** Lets out nobody without a face. One got by this morning, and was fetched back to <screen>. Has been told to say that it is mumps."]
        props: {perch: the gate tower, post: the laurel poles}
        marks: [gatehouse]
  - id: square
    name: Carnival square
    aka: [Market square]
    zone: The high street
    adjoins: [Triumphal gate]
    looks:
      - glance: The market is back in business, selling flags, soup bones and **straws**.
        details: ["**Straws:** For feeding the sick. Every stallholder saw somebody leave the dance with a basket, and none can describe him. They told the judge, who took it very seriously."]
        props: {surface: the stalls, cover: the stalls}
        marks: [market]
  - id: screen
    name: Boarded yard
    aka: [Carriers' yard]
    zone: The trades
    adjoins: [Royal route]
    door: {kind: lane, text: wicket in the painted view}
    looks:
      - glance: A painted view of a happy street hides the carriers' yard from the road, and two Harbingers guard it. Some fifty people sit about, with **bags** on their heads.
        details: ["**Bags:** The judge's order, in case a loose face should catch sight of its owner. Families have drawn likenesses on most. Nobody has claimed the real judge, priest, moneylender or muffin seller, who share a straw."]
        props: {cover: the hoarding, surface: a trestle}
        facts: [outdoors]
        marks: [yard, wagon]
  - id: tavern
    name: Players' tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Carnival square]
    ways:
      - {to: alley, kind: lane, text: back entry, note: "The landlord keeps it for actors, and their admirers."}
    looks:
      - glance: Old actors sit under their own portraits. The landlord is frowning at the **slate**.
        details: ["**Slate:** Twenty years of small beers, under no name, ending at carnival. The priest keeps asking if anyone misses the fellow. For a round, six actors will go and applaud anything."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: temple
    name: Temple
    zone: The high street
    adjoins: [Carnival square]
    dead_end: true
    looks:
      - glance: Families boil soup in the porch, while the **sexton** takes bookings for the sermon.
        details: ["**Sexton:** The priest now knows no prayers that are not in plays. The verger said so, and fell sick. Would tell <marshal>, if escorted."]
        props: {surface: the pews, perch: the pulpit}
        marks: [church]
  - id: route
    name: Royal route
    aka: [Shop row]
    zone: The trades
    adjoins: [Carnival square]
    door: {kind: street, text: freshly sanded street}
    looks:
      - glance: The shops have been whitewashed as high as a queen can see. **Buckets** stand along the kerb.
        details: ["**Buckets:** The Harbingers are short of hands, and hire strangers, who have no relations to fret about. An hour's work earns a place on the gang at <pavilion>."]
        props: {post: the flagpoles, surface: the kerb}
        marks: [street]
  - id: masks
    name: Mask maker's
    zone: The trades
    adjoins: [Royal route]
    dead_end: true
    looks:
      - glance: Plaster casts of the whole ward line the shelves, with one gap. A tub of **cold cream** stands open on the bench.
        details: ["**Cold cream:** Used in casting, so that nothing sticks. Enough is left for six. It turns the Understudy's first touch, and a thumbful worked under the edge lifts a stolen face."]
        props: {shelving: the shelves of casts, surface: the bench}
        marks: [shop]
  - id: court
    name: Petty court
    zone: The trades
    adjoins: [Royal route]
    looks:
      - glance: Footlights have been fitted round the bench. The **usher** is wiping a stack of slates.
        details: ["**Usher:** The slates are the real judge's appeals, in excellent law, and were all referred to the judge. Stamps passes for <pavilion> for anyone whom the Committee seem to have sent."]
        props: {surface: the bench, container: the dock}
        marks: [hall]
  - id: house
    name: Moneylender's house
    aka: [Pawnshop]
    zone: The trades
    adjoins: [Royal route]
    looks:
      - glance: Torn-up bonds litter the counting room, round a scratched **strongbox**. A **mastiff** with no face lies on the mat.
        details:
          - "**Strongbox:** The Understudy cannot open it, so he pays for things by forgiving debts. <victim> knows the trick. It holds the party's fee, and <worth rich> more."
          - "**Mastiff:** It growled at the new moneylender, and fell sick that night. Led to <alley>, it gets its face back, and remembers the grudge."
        props: {surface: the counting table, container: the linen press}
        marks: [house]
  - id: pavilion
    name: Royal pavilion
    zone: The back courts
    adjoins: [Royal route]
    door: {kind: street, text: street under bunting}
    looks:
      - glance: Where a slum was, a **rope** surrounds a gilt chair and a silk **tent**.
        details:
          - "**Rope:** Only the Committee, whitewashers and holders of a pass are let inside it. Others may walk round, and look."
          - "**Tent:** The Queen will pray here, with nobody but the priest, who thinks the temple too public. It is lined with felt, and has a bag under the cushion."
        props: {container: the tent, cover: the gilt chair}
        facts: [outdoors]
        marks: [pavilion]
  - id: alley
    name: Stage door alley
    aka: [Alley]
    zone: The back courts
    adjoins: [Royal route]
    door: {kind: lane, text: lane behind a painted hedge}
    ways:
      - {to: pavilion, kind: lane, text: priest's walk, note: It ends at the rope.}
    looks:
      - glance: The houses are empty. Old **scenery** has been put out of the playhouse.
        details: ["**Scenery:** An audience, painted on canvas. On his way out, the Understudy bows to it for a full minute, with the gate open behind him. It would hide four people."]
        props: {cover: the scenery, post: the drainpipe}
        marks: [alley]
lair:
  name: Dead playhouse
  zone: The back courts
  adjoins: [Stage door alley]
  dead_end: true
  looks:
    - glance: The moneylender shut this house years ago. On its stage, candles burn among **mirrors**, a stove and a full-sized **model** of the Queen's tent.
      details:
        - "**Mirrors:** He checks them constantly. When one breaks, he takes a round to remember who he is."
        - "**Model:** A dummy kneels in it, with the front of its head worn smooth. He has got the business down to nine seconds. Its paste crown is worth <worth modest>."
      props: {surface: the dressing table, post: the wig stand}
      marks: [barn]
works:
  - {from: Royal pavilion, to: Dead playhouse, by: "", cause: "**Trumpet:** It calls a rehearsal, and carries to <there>. <marshal> will blow it if anyone questions the timing.", effect: "**His call:** At the trumpet from <there>, he goes on as the priest for a quarter of an hour, and locks the basket in. He has never missed an entrance."}
  - {from: Temple, to: Boarded yard, by: "", cause: "**Soup bell:** Rung on request. Whoever carries a can is then let into <there>.", effect: "**Feeding time:** At the bell from <there>, the guards stand well off for ten minutes, for fear of catching it. They count bags afterwards, and never look inside."}
lock:
  door: spiked stage gate
  key: Landlord's key
  text: The spare, taken when the playhouse failed. The Understudy carries the other.
  force: Going over needs <check climb>, and he hears anyone who slips.
  to: [lair]
  at: [house]
  found: in the strongbox
people:
  - {id: victim, role: "the real moneylender, who leads the Blanks", where: screen, seen: "**<victim>** is writing fast on a slate, and underlining.", text: "Is much better liked since being replaced, and knows it. Saw a playhouse label on the basket. Will write out how to open the strongbox in <house>, but wants a receipt."}
  - {id: maker, role: the mask maker, where: masks, seen: "**<maker>**, shining with grease, is modelling a nose.", text: "Told the judge that this is theft and no sickness. The judge made a grab, slid off, and left with one of the casts. The maker has not dared go out since. Cannot recall whose cast it was, but always thought it an interesting face."}
  - {id: marshal, role: chief of the Queen's Harbingers, where: pavilion, seen: "**<marshal>** is walking backwards with a sandglass.", text: "Will be dismissed if the visit is put off, so has told the palace nothing. Lets the party hide in the tent if the sexton, or a loose face, speaks against the priest. Would arrest the priest only on seeing his face come off."}
  - {id: queen, name: The Queen, role: on the road, where: elsewhere}
factions:
  - name: The Blanks
    creature:
      name: Faceless citizen
      plural: Faceless citizens
      number: 1d4+1
      level: 0
      role: bystander
      attack: slate
      look: Carnival clothes, slept in, and a smooth oval above the collar with one small hole.
      special: They cannot speak, feed through one small hole, and see as if through paper. They can all still clap.
      doing:
        - <count> **faceless citizens** are feeling each other's heads, to learn who has come.
        - <count> **faceless citizens** are drawing their own faces on slates, from memory, and rubbing them out.
      wandering: 1d4+1 **faceless citizens** in bags, being marched to the privy and back.
    leader: victim
    wants: "their own faces, or failing that any"
    offers: "their names, and a great many hands"
    next_move: They mean to rush the Queen with a petition, past her crossbowmen.
    views: {"The Queen's Harbingers": They keep telling us to look more cheerful.}
    signs:
      - A face has been drawn on a wall, and rubbed out, and drawn again.
      - A slate and chalk hang from <post>.
      - A bowl of soup has been left with a straw in it.
  - name: The Queen's Harbingers
    creature:
      name: Harbinger
      plural: Harbingers
      number: 1d4+1
      level: 1
      attack: white staff
      look: Royal servants, with buckets of whitewash.
      special: They move on anyone who spoils the view, and obey the Committee. A whistle brings six more.
      doing:
        - <count> **harbingers** are practising a spontaneous cheer.
        - <count> **harbingers** are hiding a smell behind some bunting.
      wandering: 1d4+1 **harbingers**, with a cart, collecting the unsightly.
    leader: marshal
    wants: nothing to go wrong today
    offers: "a day's whitewashing, with the run of the ward"
    next_move: They rope the Blanks together, for the evening.
    views: {The Blanks: "Unsightly, catching, and to be kept behind a screen."}
    signs:
      - The dirt here has been painted white.
      - A rope marks where the public may be glad.
      - A beggar's pitch has been replaced by a shrub.
rule:
  text: Whoever wears a loose face sounds like its owner, and is taken for them by everyone but dogs. Unworn, it keeps its habits, cannot lie, and flies home if it sees its owner.
  taught:
    at: [square]
    glance: The **muffin seller**, who got better, is doing a fine trade in a small boy's boots.
    details: ["**Muffin seller:** An orphan, who found the face in a gutter and now has a bed and dinners. Owns up if asked about the boots, and lends it for a promise of both. Taken off, it remembers falling from a basket that smelt of greasepaint."]
  tested:
    at: [alley]
    glance: A mastiff's **face** hangs on a nail, asleep.
    details: ["**Face:** His doorbell. It wakes unless passed with <check sneak>, and barks. It bites for <harm serious>, but is quiet for a soup bone. A wearer is taken for the dog, and let in to watch him act."]
  usable: "**Roll call:** Each face in his coat answers to its name, once, by biting him (<harm slight>). He carries six, and the Blanks can guess which."
scenes:
  - at: [Fountain]
    glance: A **woman** is drawing the smile back on a bag.
    details: ["**Woman:** Her husband keeps acting out something about a basket. She wants it explained, and would take one of the party into <screen> as a cousin."]
  - at: [Apothecary]
    glance: The apothecary is wrapping a pint of **spirit gum** for the Committee.
    details: ["**Spirit gum:** It is to be left at <lair>, and comes with a pass. Watered, it lets a face slide off at the first bow."]
  - at: [Bathhouse]
    glance: The attendant is puzzling over three **towels**.
    details: ["**Towels:** The judge, priest and moneylender have each left the same greasepaint on one. The attendant has a family, and will only point."]
  - at: [Printer's shop]
    glance: The printer is setting the **programme** of the royal visit.
    details: ["**Programme:** There is room for a paragraph more. A kind review, in print, would hold <villain> still for three rounds while he read it."]
  - at: [Tenement]
    glance: Families cleared from <alley> are camping here on their **bundles**.
    details: ["**Bundles:** Their owners heard one man rehearsing, on the night before they were moved. They know a way over the roofs into <lair>."]
  - at: [Water stairs]
    glance: A **bargeman** has been paid in advance by the judge.
    details: ["**Bargeman:** He is to ship the sick downriver tomorrow, and has been told to expect one more, who will say that she is the Queen."]
signs:
  faint: [Old confetti has drifted against <cover>., A portrait has been turned to the wall., "A dog goes by, growling at the priest's hat."]
  plain: [A smear of greasepaint runs along <surface>., An eyebrow is crawling slowly away., A chalk cross marks the spot with the best light.]
  strong: [Tissue paper blows about with the print of a nose in it., One voice is saying My People in several ways., Everyone's face itches along the hairline.]
clues:
  - tells: weakness
    at: [entrance]
    glance: One old **playbill** has been whitewashed round, very neatly.
    text: "**Playbill:** The judge ordered it spared. A review is pasted to it, beside a name that slips the mind at once."
    handout: The part of Second Citizen was presumably played by someone. At the end, a person came forward and bowed to each of us who clapped, one at a time, and could not be got off until we ran out.
  - tells: where
    at: [route]
    glance: White **footprints** cross and recross the sand.
    text: "**Footprints:** The whitewashers can point out this morning's judge, priest and moneylender. All three have the same patched heel. The freshest turn off towards <alley>, and do not come back."
  - tells: deadline
    at: [house]
    glance: The **housekeeper** is packing.
    text: "**Housekeeper:** Has been paid off from tonight, and told to send coal to <lair> by five, in June. Has heard the moneylender talking in the night: “They will all look at me for forty years.”"
  - tells: person
    at: [alley]
    glance: A plaster **cast** has been thrown away, picked up again, and glued.
    text: "**Cast:** A mild man, with a humorous mouth. It bears the stamp of <masks>, and on the back is scratched NOTHING THERE."
rumours:
  - {text: The judge and the priest have not been seen together since carnival., truth: true}
  - {text: "The moneylender has started forgiving debts, with gestures.", truth: true}
  - {text: "It is a sickness, and passes off. Look at the muffin seller.", truth: false}
  - {text: "Three people clapped at a sentencing, and the judge took three bows.", truth: true}
  - {text: "The new cases had all just been to see the judge, or the priest.", truth: true}
  - {text: Whatever is taking faces cannot manage a beard., truth: false}
countdown:
  - {when: At two, text: "The judge sits for half an hour at <court>. If he has heard of the party, he declares them infectious, in verse."}
  - {when: At four, text: "The Harbingers rope the Blanks together in <screen>, and let in no more visitors."}
  - {when: At five, text: "A queen cannot keep a basket that tells the truth. He lights the stove in <lair>, and starts on it, a face a minute."}
  - {when: At six, text: "The Queen arrives, and retires to pray at <pavilion>. She comes out alone, and says that the priest has been taken ill."}
endings:
  - "**Take the basket and the coat to the yard.** The faces fly home. The real moneylender calls in every debt that was forgiven, and the thief gets away as nobody."
  - "**Give him a notice.** Praised in his own face, he returns the rest. He expects the party at every first night, and they had better mean it."
  - "**Let him have the part.** He trades all the other faces for hers, and is the best queen in a century. The real one is on the party's hands."
