occupants: [ghosts]
was: <site-name> stands on a moor, ten miles from <town>. It closed last year, when its director retired. <band> are patients who heard knocking, were kept in until they stopped saying so, and never stopped.
wrong: Thirty years ago the frost burst its pipes, and the patients were taken away until spring. Six of the staff stayed to lock up, and were snowed in. They lived round the boiler, with food for five. They sent the youngest out to the yard for fuel, voted in a hat to bar the doors and the coal hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: Two carriages stand on the drive. It is a mild night, but the windows are frosted on the inside.
throughout: Green tiles, and breath that smokes. No window opens more than a hand. That night's knocking has come back with everything else, and travels along the pipes.
zones:
  The front: Where the six waited to be fetched, and the five told their story.
  The wards: Where the knocking was heard, and treated.
  The treatment rooms: Where the last warmth was.
routine:
  - Each year the Sixth walks its errand from <errand> to the coal hatch in <yard>, and knocks. This year it has got inside, and wants an answer, since the last of the five is dying. It has until four, when the knocking stopped.
  - The Understudies drove up today, and are rehearsing in <wings>. <band> let them by, and <witness> too, since they want this heard. Nobody has yet dared to look in the hat.
without: [Visitors' room, Property room, Nurses' station, Treatment room, Specimen room, Operating theatre, Old ward, Night nurse, Leech, Calming gas, Drop net, One-way door, Numbered bracelet, Ward cat, Waxed floor, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope]
rooms:
  - name: Admissions
    suits: []
    looks:
      - glance: The staff **duty board** hangs over the counter, with six hooks and five tallies.
        details: ["**Duty board:** The sixth tally is behind it, and gives the Sixth's name. Called by that, it cannot name anyone."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: director
    name: Director's office
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: A **portrait** of the director, <witness>, hangs over the desk.
        details: ["**Portrait:** A junior doctor that winter, promoted for bringing everyone through. The plate says NOT ONE WAS LOST."]
        props: {surface: the desk}
        marks: [desk]
  - id: files
    name: Records room
    adjoins: [Admissions]
    suits: [store]
    looks:
      - glance: Thirty years of **case notes** fill one shelf, all tied in the same tape.
        details: ["**Case notes:** Patients who heard knocking. <witness> signed every one, and called it delusion. Shown them, the Understudies will not vote."]
        props: {shelving: the shelves, small-things: the case notes}
        marks: [shelves]
  - name: Day room
    adjoins: [Admissions]
    suits: [watch]
    looks:
      - glance: Six **cups** stand on the piano, still warm.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - id: wings
    name: Dining hall
    adjoins: [Day room]
    zone: The wards
    size: [large]
    suits: []
    looks:
      - glance: The long table has been taken over for a rehearsal, by a trunk of **uniforms** thirty years out of date.
        details: ["**Uniforms:** The five's spares, bought up by the twin. The Sixth takes a wearer for the owner, and asks a question before it strikes."]
        props: {container: the trunk, surface: the long table}
        marks: [long-table, chest]
  - name: Ward
    adjoins: [Day room]
    suits: [sleep]
    looks:
      - glance: The iron beds are stripped to the wires. A **date** is scratched over each.
        details: ["**Date:** Always tonight's. Told that the knocking is real, any of <band> will do the teller one service."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: errand
    name: Fuel store
    adjoins: [Airing court]
    zone: The wards
    suits: []
    tags: [outbuilding]
    looks:
      - glance: Frost furs an empty **coal bin**. A thin **scarf** is caught in its lid.
        details:
          - "**Coal bin:** <witness> had emptied it the day before the errand, and knew."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
        marks: [chest]
    door: {text: frozen plank door}
  - id: cell
    name: Padded cell
    adjoins: [Day room]
    suits: []
    looks:
      - glance: The **padding** is doubled here, and a good bed has been brought in.
        details: ["**Padding:** <witness> slept here every anniversary. It is the one room where the knocking cannot be heard, and the party can rest."]
        props: {surface: the padded floor}
        marks: [bed]
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: Two floury **gloves** lie under a trolley.
        details: ["**Gloves:** The cook's boy tried to take them out, and was stopped. Shown them, the Sixth loses a round in wondering."]
        props: {surface: the trolley}
        marks: [cots]
  - id: mortuary
    name: Mortuary
    adjoins: [Trolley corridor]
    dead_end: true
    suits: []
    looks:
      - glance: One of the **drawers** facing the slab is labelled Specimen, Do Not Issue.
        details: ["**Drawers:** That one holds the Sixth's bones, in a probationer's apron. Seated in <lair>, they count as being let in, at no cost in years."]
        props: {surface: the slab, shelving: the drawers}
        marks: [slab]
  - name: Airing court
    id: yard
    adjoins: [Day room]
    zone: The wards
    size: [medium]
    tags: [outdoor]
    serves: [travel]
    door: {text: yard door with new bolts}
    suits: []
    looks:
      - glance: Snow falls in this walled yard, and nowhere else. **Footprints** go round and round a bench.
        details: ["**Footprints:** They try the door, and every barred window. Ten minutes out here deals <harm slight>."]
        props: {surface: the bench}
        marks: [benches]
lair:
  name: Boiler room
  adjoins: [Trolley corridor]
  size: [medium, large]
  looks:
    - glance: Five **seats** are drawn round a hat, before the boiler. The **hatch** at the foot of the coal chute is barred.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one beyond the hatch."
        - "**Hatch:** Once anyone sits, the Sixth goes outside and knocks. Lifting the bar lets it in, and ends the night. It takes a year of life from each person present."
      props: {hearth: the boiler}
      marks: [stove, chairs]
works:
  - from: Airing court
    to: Boiler room
    cause: "**Coal chute:** It runs under the wards, to a barred hatch in <there>. Knock, and the Sixth stands still. Nobody has ever knocked for it."
    effect: "**Coal chute:** While somebody knocks from <there>, the Sixth puts nothing back."
  - from: Director's office
    to: Dining hall
    cause: "**Speaking tube:** For addressing the patients in <there>. One apology from <witness>, through it, would stop the rehearsal."
    effect: "**Brass trumpet:** It speaks from <there>. The Understudies, in their parts, obey the director's voice."
lock:
  door: zinc-covered door
  key: Director's own key
  text: It was turned on the day that the hospital closed.
  force: Picking it needs <check tinker>, and the knocking stops to listen.
  to: [mortuary]
  at: [director]
  found: behind the portrait
traps: []
people:
  - {id: witness, where: director, at: [director], role: "the last of the five, and once the director"}
clues:
  - {tells: truth, at: [files], text: "**Diary:** <witness> burnt it thirty years ago, and it has come back. The Sixth dares not open it."}
  - {tells: weakness, at: [corridor]}
rule:
  tested: {at: [corridor], glance: 'An **oil stove** lies tipped across the way, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.', details: ["**Oil stove:** It was upset in the scuffle after the vote. Nothing quenches it, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]}
scenes:
  - at: [Sun room]
    glance: A **lantern** stands on its chalk mark, by the glass.
    details: ["**Lantern:** The Sixth signalled with it, and so brought the rescuers. It burns ten minutes, and shows whoever has been made unseen."]
  - at: [Laundry]
    glance: Two floury **gloves** lie on a chalk mark.
    details: ["**Gloves:** The cook's boy pushed them under the hatch, and the Sixth never saw. Shown them, the Sixth wonders about him, and loses a round."]
  - at: [Dispensary]
    glance: Six **tins** of invalid beef stand in chalk, behind the poisons.
    details: ["**Tins:** <witness> hid them before the count, and initialled them. Shown one, the Sixth goes for the witness first."]
  - at: [Bath room]
    glance: A **saw** lies in a chalk outline, beside the offcut from a heavy bar.
    details: ["**Saw:** The bar was cut before the errand, and so before the vote. Told that, <sibling> will spare nobody."]
  - at: [Sun room, Laundry]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
brings_band: true
band:
  at: files
  seen: "**<leader>** is reading one case over and over, and correcting it."
  talk: Asks callers whether they hear it too. A yes earns the whole story, except the vote.
  alarm: The rest drift in from <sleep> within a minute. None will go down to the basement.
  wants: to be told that they were right
  view: Let them rehearse. At least they hear it.
  orders: {watch: to know whether the party can hear it too, sleep: one night without the knocking}
