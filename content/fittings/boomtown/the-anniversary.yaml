occupants: [ghosts, undead]
was: <site-name> lies on a high desert, a day from <town>. It began as a street of tents, struck every autumn, with a forge and one stone powder house. It has since boomed in planks, and bust. A few of <band> linger, and the knocking gives them no rest.
wrong: Thirty years ago a blizzard stopped the stage here, when the camp was empty. The driver went for help. Five travellers and a cook's boy got into the powder house, and after a week had supplies for five. They sent one for coal, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: It is a mild evening. The road in has two ruts of snow on it, the width of a coach.
throughout: The town has been built over that night. Each thing comes back exactly where it was, indoors or out. The Sixth chalks round it without always understanding, and snow falls inside the chalk.
zones:
  The edge of town: Where the stage stuck, and the coal was kept.
  Main street: Bare tent frames, that winter.
  The far end: Where the six took shelter, and one is buried.
without: [Corral, Tent camp, Hanging tree, Railway halt, Owner's mansion, Barber's, Bank, Set gun, Sweating dynamite, Bear trap, Prospect hole, Dust devil, Rattlesnake, Drunk, Railroad pass, Presentation revolver, The first nugget, Poke of gold dust, Deed to a corner lot, Field glasses, Sleeve derringer, Hanged man's boots, Stray goat]
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: An old **stagecoach** stands up to its axles in a snowdrift, inside a chalk line.
        details: ["**Stagecoach:** One bag is hidden under a seat, with its owner's name, Robin. Called that, the Sixth cannot name anyone."]
        props: {perch: the depot roof, post: the hitching rail}
        marks: [shop, wagon]
  - id: errand
    name: Blacksmith's
    zone: The edge of town
    depth:
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: Frost furs an empty **coal box** beside the forge. A thin **scarf** is caught in its lid.
        details:
          - "**Coal box:** A slip inside says All Taken, and is initialled by <witness>, the day before the errand."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the coal box}
        marks: [smithy]
  - id: street
    name: Main street
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: Frosty **footprints** wander between the false fronts, and through one of them.
        details: ["**Footprints:** They go to <errand> at a walk, and back to <lair> at a run."]
        props: {post: a hitching rail}
        marks: [street]
  - id: saloon
    dead_end: true
    name: Saloon
    adjoins: [Main street]
    suits: []
    looks:
      - glance: Six tin **cups** stand in the snow on the dance floor, where the passengers stopped to get their breath.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the bar}
        marks: [inn]
  - id: wings
    name: Hotel
    zone: Main street
    depth:
    size:
    adjoins: [Main street]
    suits: []
    looks:
      - glance: A trunk in the lobby spills the old **clothes** of the five.
        details: ["**Clothes:** The Sixth takes whoever wears a set for its owner, and asks them a question before it strikes."]
        props: {container: the trunk}
        marks: [hall]
  - name: General store
    adjoins: [Main street]
    suits: [store, eat]
    looks:
      - glance: Three old **tins** lie in chalk, under a lifted floorboard.
        details: ["**Tins:** <witness> hid them on the way from the coach. They would have fed a sixth. Told so, the Sixth goes for the witness first."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop, barrels]
  - id: office
    name: Sheriff's office
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The county's old **report** on the rescue lies on the desk, with a box of exhibits.
        details: ["**Report:** It lists five saved, and six fares paid. It would make the Understudies stop and ask their own questions."]
        props: {surface: the desk}
        marks: [shop]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: A little **hollow** has been scraped behind a rock, and ringed with chalk.
        details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. It will not look here, so one person can hide."]
        props: {cover: the rocks}
        marks: [street, rocks]
  - name: Church
    heart: false
    adjoins: [Mine road]
    suits: [sleep]
    looks:
      - glance: Plank pews face a **window** of coloured glass, far too good for the town.
        details: ["**Window:** The cook's boy gave it. It shows an open door. Told of it, the Sixth wonders about him, and loses a round."]
        props: {surface: the pews, cover: the pulpit}
        marks: [church]
  - id: hill
    name: Boot hill
    adjoins: [Mine road]
    suits: []
    looks:
      - glance: Among the markers lies one long **outline** in chalk, with no marker at all.
        details: ["**Outline:** The five hid the body here, and so began the graveyard. Ten minutes' digging finds the bones. Seated in <lair>, they count as being let in."]
        props: {post: a marker}
        marks: [graves]
  - name: Livery stable
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: "The Understudies' hired **wagon** stands between the stalls, with its team still harnessed."
        details: ["**Wagon:** The bill is under the seat. <sibling> has paid for one place fewer going home. Shown it, the Understudies will not vote."]
        props: {cover: the stalls}
        marks: [barn, wagon]
lair:
  name: Powder house
  size: [small, medium]
  adjoins: [Mine road]
  looks:
    - glance: Five **kegs** are drawn up round a hat. The old iron **hatch** has been hung again, with its bar.
      details:
        - "**Kegs:** Empty. However many sit must vote, In or Out, on whoever entered last. Out puts that one outside the hatch, in that night's cold."
        - "**Hatch:** Once anyone sits, it shuts with the Sixth outside, knocking. Lifting the bar lets it in, and ends the night. It takes a year of life from each person present, as its share."
      props: {cover: the kegs}
      marks: [hut, barrels]
works:
  - from: Stage depot
    to: Powder house
    cause: "**Coach horn:** The rescuers blew it. Sounded, it makes everyone in <there> think that help has come, and undoes one vote."
    effect: "**Air vent:** The five listened at it for the horn at <there>. If that sounds, all get up, and the vote must be taken again."
  - from: Blacksmith's
    to: Powder house
    cause: "**Scuttle:** Rattle some coal in it, and the Sixth leaves <there> for ten minutes, to finish its errand."
    effect: "**Chalk ring:** It is empty, and meant for the scuttle at <there>. The Sixth keeps glancing at it."
lock:
  door: iron cemetery gate
  key: Sexton's key
  text: <witness> paid for the railings, and cannot remember why.
  force: Going over the spikes needs <check climb>.
  to: [hill]
  at: [saloon]
  found: on the witness's watch chain
traps: []
people:
  - {id: witness, where: saloon, at: }
clues:
  - {tells: truth, at: [office], glance: "A **diary** lies among the exhibits, tied shut.", text: "**Diary:** It is <witness>'s, dropped at the rescue, and no sheriff ever cut the string. It ends with that night."}
  - {tells: weakness, at: [street], text: "**Chalk:** The Sixth believes any mark made with this. Draw a new ring in <lair>, and it will move a keg there itself, and be open to harm without knowing why."}
rule:
  text: The Sixth has brought back the things of that night, and chalked round each. While every such thing in one place is on its mark, none of them can be harmed or changed. Move one, and they are all ordinary until it is put back.
  tested:
    at: [street]
    glance: A **coach lamp** lies smashed in a sheet of motionless flame, in the middle of the street. It has a chalk outline, and so has a boot nearby.
    details: ["**Coach lamp:** Nothing quenches it, and touching it deals <harm serious>. Kick the boot away, and it is thirty years cold."]
  usable: "**Out of place:** The Sixth cannot be hurt while the kegs and hat are on their marks. It spends a round putting back each thing that is moved."
scenes:
  - at: [Freight yard]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. Taken, it burns ten minutes, and shows whoever has been made unseen."]
  - at: [Telegraph office]
    glance: A **signal rocket** lies unfired in a chalk outline.
    details: ["**Signal rocket:** A dud. The Sixth saw the rescuers' lights, far off, and ran back with the news. Told that, the Understudies give up their parts."]
  - at: [Undertaker's]
    glance: A **saw** lies in a chalk outline, beside the offcut from a heavy bar.
    details: ["**Saw:** The bar was cut before the errand, and so before the vote. <witness> remembers holding the other end."]
  - at: [Assay office]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Freight yard]
    glance: "A **bed** of sacks lies in a chalk outline, under a loading dock."
    details: ["**Bed:** The Sixth gave it up to <witness>, on the first night. Reminded of that, the witness weeps, and does as asked."]
brings_band: true
hook: <witness>, the last of five people who were once rescued from <place>, offers <worth rich> to have a certain hat brought out, and will not say why it must be tomorrow night. The party will get there with six hours to spare.
band:
  at: [Church]
  seen: "**<leader>** sits in the front pew, flinching at each knock."
  talk: "Hears anyone who means to answer the door, and suggests bringing the bones in from <hill>."
  alarm: "Those in <sleep> come in three minutes, but none will go near <lair>."
  orders: {watch: "someone to go and answer that knocking", sleep: "one night without the knocking"}
  view: "They are making a game of it."
routine:
  - Each night the Sixth walks its errand from <errand> to <lair>, and knocks. <band> dare not answer. The last of the five is dying, so tonight it must have its answer, within six hours.
  - The Understudies arrived today, and are rehearsing in <wings>. Their leader has not yet dared to face the Sixth, and so has never looked in the hat.
