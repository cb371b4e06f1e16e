was: <site-name> was cut into a hill, six miles from <town>. In the great frost, thirty years ago, its keepers marched the prisoners out and locked the gate. They miscounted. It has not been used as a gaol since.
wrong: Six were left behind, one of them the cook's boy. They had the one cell with a stove, and food for five. They sent one for fuel, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five, and the register agreed.
way_in: A good carriage stands at the gate, with frost on the side that faces it.
throughout: Dim and limewashed, and far colder than outside. Every bolt but one is on the keepers' side. A knock is heard from end to end.
zones:
  The keepers' side: Where the living have come to remember, or not.
  The wards: Where <band> live, and try not to listen.
  The hole: Where the six kept warm, and then the five.
routine:
  - Each year the Sixth walks its errand from <errand> to <lair>, and knocks. It takes no notice of <band>. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies arrived today, and are rehearsing in <wings>. Their leader has not yet dared to go and face the Sixth, and so has never looked in the hat.
without: [Turnkeys' lodge, Fetter room, Prison kitchen, Watch tower, Infirmary, Dark cell, Question room, Drowning cell, Gallows, Great cage, Prison hound, Empty irons, Old lifer, Man trap, Runner's wire, Easy way out, Dye pot, Forger's dies]
rooms:
  - name: Prison gate
    suits: []
    size: [small, medium]
    looks:
      - glance: The inner **bars** of the gate have been worn bright, at the height of a face.
        details: ["**Bars:** The six took turns here, watching the road. Whoever looks out sees deep snow, and two lanterns a long way off."]
        props: {post: the bars}
        marks: [cage]
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    looks:
      - glance: The **register** lies open on a high desk, facing a bench.
        details: ["**Register:** It lists five left behind. A sixth line has been scraped off, but a low lamp shows the name. Called by that, the Sixth cannot name anyone."]
        props: {surface: the high desk, cover: the high desk}
        marks: [desk]
  - id: wings
    name: Property store
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: Numbered bundles fill the shelves. Five have been opened, and the **clothes** shaken out before a mirror.
        details: ["**Clothes:** What the five were arrested in. The Sixth takes whoever wears a piece for its owner, and asks them a question before it strikes."]
        props: {shelving: the shelves, small-things: the bundles}
        marks: [shelves]
  - id: office
    name: Governor's office
    adjoins: [Receiving hall]
    suits: []
    looks:
      - glance: The rescuers' **report** lies on a fine desk, stamped No Further Action.
        details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
        props: {surface: the desk, cover: the desk}
        marks: [desk, hearth]
  - id: passage
    name: Barred passage
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: Iron gates stand open all the way along. The prison **bell** hangs from one, furred with frost.
        details: ["**Bell:** The rescuers rang it as they came in, at six."]
        props: {post: the iron gates, cover: the iron gates}
        marks: [cage, bell]
  - id: yard
    name: Exercise yard
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: Frosty **footprints** pass the whipping post at a walk, and come back at a run.
        details: ["**Footprints:** The Sixth's, on the errand. The walking ones lead to <errand>, and the running ones to <lair>."]
        props: {post: the whipping post}
        marks: [circle]
  - id: cells
    name: Cell block
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: Barred cells stand in a row. In one, a pair of floury **gloves** lies on the bunk, in a chalk outline.
        details: ["**Gloves:** The cook's boy's, slipped to the Sixth for the errand. Shown them, the Sixth wonders about him, and loses a round."]
        props: {container: the cells, shelving: the plank beds, post: the bars}
        marks: [cage, bunks]
  - id: errand
    name: Treadmill
    adjoins: [Exercise yard]
    suits: []
    zone: The wards
    size: [medium]
    looks:
      - glance: Frost furs a treadmill, and an empty **oakum bin**. A thin **scarf** is caught in the lid.
        details:
          - "**Oakum bin:** The Sixth was sent to it for fuel. A slip inside says All Taken, and is initialled by <witness>, the day before the errand."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the oakum bin}
        marks: [machinery, chest]
  - id: walk
    name: Last walk
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A **saw** lies on a turnkey's stool, beside the offcut from a heavy bar.
        details: ["**Saw:** No cell bars from inside, so somebody made one that would. That was an hour's work, done before the vote. Told so, the Understudies will not vote."]
        props: {surface: the stool}
        marks: [chairs]
  - id: pit
    name: Oubliette
    adjoins: [Last walk]
    suits: []
    looks:
      - glance: A windlass stands over a **shaft**. The rope has been cut short.
        details: ["**Shaft:** The five hid the body here, twenty feet down. Brought up and seated in <lair>, the bones count as being let in."]
        props: {post: the windlass, container: the shaft}
        marks: [pit, winch]
lair:
  name: State cell
  adjoins: [Last walk]
  size: [medium]
  looks:
    - glance: Five **seats** are drawn round a stove and a hat. The cell's old **hatch** stands behind them in its frame, barred, and attached to nothing.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one behind the hatch."
        - "**Hatch:** Once anyone sits, the Sixth goes behind it and knocks. Lifting the bar then lets it in, and ends the night. It takes a year of life from each person present, as its share."
      props: {hearth: the stove}
      marks: [chairs, stove]
works:
  - from: Cell block
    to: State cell
    cause: "**Water pipe:** The knocking code is scratched beside it. Knocks carry to <there>, and the Sixth answers any question, truly."
    effect: "**Water pipe:** It runs to <there>. The Sixth cannot leave a knock unanswered, and spends its round on the reply."
  - from: Barred passage
    to: State cell
    cause: "**Bell rope:** Pulled, it makes the Sixth think that help has come. It leaves <there> for ten minutes, and comes here, running."
    effect: "**Help:** At the bell in <there>, the Sixth runs to meet it, and leaves the hat. It does so only once, and never forgives the ringer."
lock:
  door: baize-covered iron door
  key: Governor's key
  text: The twin bought it from a dying turnkey, and has been afraid to use it.
  force: Its lock needs <check tinker hard>.
  to: [office]
  at: [wings]
  found: weighing down the script
traps:
  - name: That night's cold
    at: [yard]
    tell: A chalk line rings a patch of white **frost**, with a dropped cap outlined in the middle.
    trigger: Stepping over the line.
    effect: It is as cold as it was that night, for <harm slight> a round.
    bypass: Knock the cap off its mark, with a pole or a throw.
people:
  - {id: witness, where: hall, at: [hall]}
clues:
  - tells: truth
    at: [office]
    glance: A **diary** has been filed with the governor's papers.
    text: "**Diary:** It is <witness>'s. The governor kept it, in case the five should ever complain. It ends with that night."
  - {tells: weakness, at: [pit]}
rule:
  tested:
    at: [walk]
    glance: A **brazier** lies tipped across the way, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Brazier:** The Sixth has put it back as it fell, when the six dragged it in. Nothing quenches the fire, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]
scenes:
  - at: [Common ward]
    glance: Six **cups** stand on chalk marks here, from before things got bad.
    details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
  - at: [Laundry]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the outside of the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Chapel]
    glance: A little **nest** of hassocks has been ringed with chalk.
    details: ["**Nest:** The Sixth tried to keep warm in it, between knockings. It will not look here, so one person can hide."]
  - at: [Common ward]
    glance: Food **tins** stand on chalk marks, in five stacks, with one tin behind a bag.
    details: ["**Tins:** <witness> hid that one before the count, and initialled it. Shown it, the Sixth goes for the witness first."]
  - at: [Chapel, Laundry]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. Taken, it burns ten minutes, and shows whoever has been made unseen."]
