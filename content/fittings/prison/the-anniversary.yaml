occupants: [ghosts, undead]
was: <site-name> was cut into a hill, six miles from <town>. In the great frost, thirty years ago, its keepers marched the prisoners out and locked the gate. They miscounted. <band>, who had died serving their sentences here, heard what followed, and did nothing.
wrong: Six were left behind, one of them the cook's boy. They had one stove, and food for five, in a place built of stone and iron. They sent one for fuel, voted in a hat to bar the hatch, and sat through the knocking until the cold ended it. Afterwards they said that there had only been five, and the governor was glad to agree.
way_in: A good carriage stands at the gate, with frost on the side that faces it.
throughout: Dim and limewashed, and as cold as on that night. A knock is heard from end to end.
zones:
  The keepers' side: Where the living have come to remember, or not.
  The wards: Where <band> live, and try not to listen.
  The hole: Where the six kept warm, and then the five.
routine:
  - Each year the Sixth walks its errand from <errand> to <lair>, and knocks. It takes no notice of <band>. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies arrived today, and are rehearsing in <wings>. Their leader has not yet dared to go and face the Sixth, and so has never looked in the hat.
without: [Turnkeys' lodge, Fetter room, Prison kitchen, Watch tower, Infirmary, Dark cell, Question room, Drowning cell, Gallows, Great cage, Prison hound, Empty irons, Old lifer, Man trap, Runner's wire, Easy way out, Dye pot, Forger's dies, Post rat, Bone ship, Turnkeys' takings, Highwayman's map, Blank pardon, Watch-spring saw, Bread head, Hangman's fee]
rooms:
  - name: Prison gate
    suits: []
    size: [small, medium]
    looks:
      - glance: "The **bars** of a turnkey's cage are worn bright, at the height of a face."
        details: ["**Bars:** The six watched the road from here. Whoever looks out sees deep snow."]
        props: {post: the bars}
        marks: [cage]
  - id: hall
    name: Receiving hall
    adjoins: [Prison gate]
    suits: []
    looks:
      - glance: "The **register** lies open on a slate desk."
        details: ["**Register:** A sixth line has been scraped off, but a low lamp shows the name. Called by that, the Sixth cannot name anyone."]
        props: {surface: the slate desk, cover: the slate desk}
        marks: [desk]
    size: [small, medium]
  - id: wings
    name: Property store
    adjoins: [Receiving hall]
    suits: []
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: "The Understudies have hung their spare **clothes** from the bare shelves."
        details: ["**Clothes:** Their parents'. The Sixth takes a wearer for the owner, and asks a question before it strikes."]
        props: {shelving: the shelves, small-things: the bundles}
        marks: [shelves]
  - id: office
    name: Governor's office
    adjoins: [Receiving hall]
    suits: []
    looks:
      - glance: The inquiry sat here, at the thaw. Its **report** lies on a desk, stamped No Further Action.
        details: ["**Report:** Five saved, and six pairs of boots. It would stop the Understudies' play."]
        props: {surface: the desk, cover: the desk}
        marks: [desk, hearth]
  - id: passage
    name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "The prison **bell** hangs by a turnkey's cage, furred with frost."
        details: ["**Bell:** The rescuers rang it, at six."]
        props: {post: the iron gates, cover: the iron gates}
        marks: [cage, bell]
  - id: yard
    name: Exercise yard
    size: [large]
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: Frosty **footprints** pass the whipping post at a walk, and come back at a run.
        details: ["**Footprints:** The Sixth's. The walking ones lead to <errand>, and the running ones to <lair>."]
        props: {post: the whipping post}
        marks: [circle]
  - id: cells
    name: Cell block
    size: [large]
    adjoins: [Exercise yard]
    suits: [sleep]
    common: false
    gaol: false
    looks:
      - glance: "A pair of floury **gloves** lies on one of the iron bunks, in a chalk outline."
        details: ["**Gloves:** The cook's boy held them out, as the Sixth was sent off. Shown them, it wonders, and loses a round."]
        props: {container: the cells, shelving: the iron bunks, post: the bars}
        marks: [cage, bunks]
  - id: errand
    name: Treadmill
    adjoins: [Exercise yard]
    suits: []
    zone: The wards
    size: [medium]
    looks:
      - glance: "Frost furs an iron treadmill, and an empty **oakum bin**. A **scarf** is caught in the lid."
        details: ["**Oakum bin:** The Sixth was sent to it for fuel. A slip inside says All Taken, initialled by <witness> the day before.", "**Scarf:** The Sixth will not harm whoever offers it back."]
        props: {container: the oakum bin}
        marks: [machinery, chest]
  - id: walk
    name: Last walk
    size: [small, medium]
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A **saw** lies on an iron stool, beside the offcut from a heavy bar.
        details: ["**Saw:** The Sixth's own, borrowed before the errand. So the bar was cut before any vote. Told so, the Understudies will not vote."]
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
    size: [small, medium]
  - name: Chapel
    adjoins: [Exercise yard]
    suits: [store]
    size: [medium]
    looks:
      - glance: "On a bare stone altar, <band> keep **thirty pebbles**."
        details: ["**Thirty pebbles:** One for each year that they have meant to answer. Asked outright, they will come and stand behind the party."]
        marks: [altar]
        props: {surface: the altar, container: the poor box, cover: the altar, shelving: the altar steps}
lair:
  name: State cell
  size: [medium]
  adjoins: [Last walk]
  looks:
    - glance: "Five **seats** are drawn round a stove and a hat. A barred **hatch** shuts off the freezing fuel passage."
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one behind the hatch."
        - "**Hatch:** Once anyone sits, the Sixth knocks on it. Lifting the bar ends the night, and costs all present a year of life."
      props: {hearth: the stove}
      marks: [chairs, stove]
works:
  - from: Cell block
    to: State cell
    cause: "**Water pipe:** The knocking code is scratched beside it. Knocks carry to <there>, and the Sixth answers yes or no, if it knows."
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
traps: []
people:
  - {id: witness, where: hall, at: [hall]}
clues:
  - tells: truth
    at: [office]
    glance: A **diary** has been filed with the governor's papers.
    text: "**Diary:** It is <witness>'s. The governor kept it, in case the five should ever sue."
  - {tells: weakness, at: [cells]}
rule:
  tested:
    at: [passage]
    glance: "A tipped **brazier** lies in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby."
    details: ["**Brazier:** Nothing quenches it, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]
scenes:
  - at: [Common ward]
    glance: Six **cups** stand on chalk marks here, from before things got bad.
    details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
  - at: [Laundry]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the outside of the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Common ward]
    glance: Food **tins** stand on chalk marks, in five stacks, with one tin behind a bag.
    details: ["**Tins:** <witness> hid that one before the count, and initialled it. Shown it, the Sixth goes for the witness first."]
  - at: [Laundry]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. Taken, it burns ten minutes, and shows whoever has been made unseen."]
  - at: [Common ward, Laundry]
    glance: Six **spoons** lie here in chalk outlines, one a little apart.
    details: ['**Spoons:** Put the sixth with the others, and the Sixth comes to look, and stands a minute without speaking.']
brings_band: true
band:
  at: [Chapel]
  talk: Hears anyone who knocks first. Counted six that winter, and will say so.
  alarm: Those in <cells> come in two minutes, and fall on whoever is making a noise.
  orders: {store: not to be asked what they heard}
