was: <site-name> stands on a moor, ten miles from <town>, for the air. Its director retired last year, and the staff, who had never liked the pipes, left too.
wrong: Thirty years ago the frost burst its pipes, and the patients were taken away until spring. Six of the staff stayed to lock up, and were snowed in. They lived round the boiler, with food for five. They sent the youngest upstairs for fuel, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: Two carriages stand on the drive. It is a mild night, but the windows are frosted on the inside.
throughout: Green tiles, and breath that smokes. No window opens more than a hand. The knocking travels along the pipes, so it always seems to be in this room.
zones:
  The front: Where the six waited to be fetched, and the five told their story.
  The wards: Where the Sixth went looking for something to burn.
  The treatment rooms: Where the last warmth was.
routine:
  - Each year the Sixth walks its errand from <errand> down to <lair>, and knocks. Whoever else lives here has learnt not to mention it. This year it has got inside, and wants an answer, since the last of the five is dying. It has until four, when the knocking stopped.
  - The Understudies drove up today, and are rehearsing in <wings>. Their leader has not dared the basement, and so has never looked in the hat.
without: [Visitors' room, Property room, Nurses' station, Treatment room, Specimen room, Operating theatre, Old ward, Night nurse, Leech, Calming gas, Drop net, One-way door, Numbered bracelet]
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
  - id: records
    name: Records room
    adjoins: [Admissions]
    suits: [store]
    looks:
      - glance: Thirty years of **case notes** fill one shelf, all tied in the same tape.
        details: ["**Case notes:** Patients who heard knocking, and were kept in until they stopped saying so. <witness> signed every one. Shown them, the Understudies will not vote."]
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
      - glance: The long table has been pushed back for a rehearsal, by a trunk of **uniforms** thirty years out of date.
        details: ["**Uniforms:** The five's spares, bought up by the twin. The Sixth takes a wearer for the owner, and asks a question before it strikes."]
        props: {container: the trunk, surface: the long table}
        marks: [long-table, chest]
  - name: Ward
    adjoins: [Day room]
    suits: [sleep, eat]
    looks:
      - glance: The iron beds are stripped to the wires. Frosty **footprints** go from one to the next.
        details: ["**Footprints:** The Sixth came back here to look for a blanket. The five had taken them all down, before the errand."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: errand
    name: Fuel store
    adjoins: [Ward]
    zone: The wards
    suits: []
  - id: cell
    name: Padded cell
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A **hollow** has been clawed in the padding, and ringed with chalk.
        details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. It will not look here, so the party can rest."]
        props: {surface: the padded floor}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A **bucket** of pink ice stands by a trolley, with a scrubbing brush.
        details: ["**Bucket:** The five washed the outside of the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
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
lair:
  name: Boiler room
  adjoins: [Trolley corridor]
  size: [medium, large]
  looks:
    - glance: Five **seats** are drawn round a hat, before the boiler. The old iron **hatch** stands by itself behind them, barred, and attached to nothing.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one behind the hatch."
        - "**Hatch:** <witness> had it replaced by a door, and it has come back. Once anyone sits, the Sixth goes behind it and knocks. Lifting the bar lets it in, and ends the night. It takes a year of life from each person present."
      props: {hearth: the boiler}
      marks: [stove, chairs]
works:
  - from: Padded cell
    to: Boiler room
    cause: "**Water pipe:** It runs to <there>, and is dented by knuckles. Knock, and the Sixth stands still to listen. Nobody has ever knocked for it."
    effect: "**Water pipe:** While somebody knocks on it in <there>, the Sixth puts nothing back."
  - from: Director's office
    to: Dining hall
    cause: "**Speaking tube:** For addressing the patients in <there>. One apology from <witness>, through it, would stop the rehearsal."
    effect: "**Brass trumpet:** It speaks from <there>. The Understudies, in their parts, obey the director's voice."
lock:
  door: zinc-covered door
  key: Director's own key
  text: No porter has been allowed it for thirty years.
  force: Picking it needs <check tinker>, and the knocking stops to listen.
  to: [mortuary]
  at: [director]
  found: behind the portrait
traps:
  - name: That night's cold
    at: [errand]
    tell: A chalk line rings a patch of blue **frost**, with a dropped mitten outlined in the middle.
    trigger: Stepping over the line.
    effect: It is as cold as it was that night, for <harm slight> a round.
    bypass: Knock the mitten off its mark, with a pole or a throw.
people:
  - {id: witness, where: director, at: [director], role: "the last of the five, and once the director"}
clues:
  - {tells: truth, at: [records]}
  - {tells: weakness, at: [cell]}
rule:
  tested: {at: [corridor]}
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
