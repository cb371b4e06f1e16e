occupants: [bandits, smugglers]
was: <site-name> stands alone on the river, nine miles from <town>. Thirty years ago the wheel froze solid, and the miller shut up and left. Nobody has ground there since, because of the knocking. <band> moved in this week. They have been paid to let tonight's guests in and none out, and were not told why.
wrong: That same week a coach stuck in the snow, and six travellers reached the empty mill. Only the drying kiln was small enough to keep warm, the timbers were too wet to burn, and there was food for five. They sent one up to the lofts for fuel, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
way_in: Two carriages stand at the end of the dam. Frost creeps out under the doors, whatever the season.
throughout: Oak and brick, white with old flour and new frost. The river is frozen, so that every footstep is heard. There are chalk marks everywhere.
zones:
  The meal floor: Where the six came in, and swore to share alike.
  The lofts: Where the Sixth was sent.
  The waterworks: Where the five went to be warm.
routine:
  - Each year the Sixth comes down from <errand> to <lair> with an empty sack, and knocks. Between knockings it sets the scene. It takes no notice of <band>, who want the rest of their pay. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies drove out today, and are rehearsing in <wings>. Their leader, who hired <band>, has not yet dared the stairs, and so has never looked in the hat.
without: [Pigeon loft, Gear room, Tailrace, Cellar, Great eel, Mill rat, Mill hob, Slack belt, Hung sack, Rat gin, Little salt quern, Sack of seed wheat, Water charter, Bolt of silk, Barn owl, Sack trap, Toll box, Silver measure]
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: The travellers' **trunks** stand in chalk outlines, five together and one apart.
        details: ["**Trunks:** The odd one has had its label cut off. A letter inside gives the Sixth's name. Called by that, it cannot name anyone."]
        props: {container: the trunks, cover: the trunks}
        marks: [crates]
  - id: wings
    name: Stable
    adjoins: [Loading bay]
    size: [medium]
    suits: []
    looks:
      - glance: The stalls serve as dressing rooms, round a chest of **clothes** thirty years out of date.
        details: ["**Clothes:** The five's. The Sixth questions whoever wears a set, before it strikes."]
        props: {container: the chest, cover: the stalls}
        marks: [stalls, chest]
  - id: office
    name: Toll office
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: The **scales** on the desk stand on a chalk mark, with a crust in one pan.
        details: ["**Scales:** They are false, and <witness> did the weighing. Shown that, the Sixth forgets everyone else."]
        props: {surface: the desk}
        marks: [desk]
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: Empty sacks hang from the spouts. Frosty **footprints** go by at a walk, and come back at a run.
        details: ["**Footprints:** The Sixth's. The walking ones lead to <errand>, and the running ones to <lair>."]
        props: {cover: the sacks, post: the spouts}
        marks: [sacks]
  - id: kitchen
    name: Kitchen
    adjoins: [Bagging room]
    dead_end: true
    suits: []
    looks:
      - glance: Six **cups** stand on chalk marks on the table. The hearth is choked with snow.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the table}
        marks: [table, hearth]
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: A **saw** lies in a chalk outline on the millstones, beside an offcut.
        details: ["**Saw:** The offcut matches the bar, and lies under the Sixth's first footprints. So the bar was cut before the vote. Told that, the Understudies will not vote."]
        props: {surface: the millstones, cover: the millstones}
        marks: [millstone]
  - name: Sack loft
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: A little **hollow** has been scraped in the sacks, and ringed with chalk.
        details: ["**Hollow:** The Sixth tried to keep warm in it, and never noticed the gloves left there by the youngest of the five, a cook's boy. Shown them, it wonders about him, and loses a round."]
        props: {cover: the sacks}
        marks: [sacks]
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: Icicles hang along a brick passage. A **lantern** stands on its chalk mark.
        details: ["**Lantern:** The five kept it, and gave the Sixth a torch. Taken, it burns ten minutes, and shows whoever has been made unseen."]
        props: {cover: the icicles}
  - id: errand
    name: Grain loft
    adjoins: [Millstone room]
    size: [small, medium]
    facts: []
    suits: []
    looks:
      - glance: Frost furs an empty **fuel bin**. A thin **scarf** is caught in its lid.
        details:
          - "**Fuel bin:** The kiln burnt husks from here. It was already empty, as <witness> knew."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the fuel bin}
        marks: [chest]
  - id: pit
    name: Wheel pit
    adjoins: [Race walk]
    heart: false
    dead_end: true
    suits: []
    looks:
      - glance: The wheel is locked in ice. A long **outline** is chalked on the ice beneath it.
        details: ["**Outline:** The five put the body here, and an hour's chipping finds the bones. Given a seat in <lair>, they halve the price of letting the Sixth in."]
        props: {cover: the wheel}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: [store]
    looks:
      - glance: The **winch** is frozen, and has a chalk ring round it. So has a crowbar.
        details: ["**Winch:** Move the crowbar off its mark, and the ice here is gone and the winch turns."]
        props: {post: the winch, cover: the winch}
        marks: [winch]
lair:
  name: Drying kiln
  zone: The waterworks
  adjoins: [Race walk]
  dead_end: true
  suits: []
  door: {kind: door, text: iron hatch}
  size: [large]
  looks:
    - glance: Five **seats** are drawn round a hat, on a floor of pierced tiles. A sawn beam leans by the **hatch**.
      details:
        - "**Seats:** Once all five are taken, the sitters must vote, In or Out. The Sixth waits outside, with whoever entered last, and knocks."
        - "**Hatch:** The beam drops at the vote. Lifting it lets the Sixth in, and ends the night. It takes a year of life from each person present, as its share."
      marks: [chairs]
works:
  - from: Grain loft
    to: Drying kiln
    cause: "**Flue:** It winds down to <there>. The Sixth heard the vote by it, and can be safely spoken to."
    effect: "**Flue:** Whenever a voice comes up it from <there>, the Sixth stops to listen for a round."
  - from: Sluice room
    to: Drying kiln
    cause: "**Sluice:** Opened, its rush breaks the wheel free for one turn. The jolt shakes everything in <there> off its mark, and the Sixth needs six rounds to put it right."
    effect: "**Shaking:** The seats would walk across these tiles if the wheel were started from <there>."
lock:
  door: door with a hatch
  key: Little iron key
  text: <witness> has worn it for thirty years, and cannot think what it is for.
  force: It gives to <check force>, and the Sixth has mended it in ten minutes.
  to: [office]
  at: [witness]
  found: on an old watch chain
traps: []
people:
  - {id: witness, where: kitchen, at: }
clues:
  - {tells: truth, at: [office], text: "**Diary:** <witness> locked it in here on the morning of the rescue. The Sixth has not dared to open it."}
  - {tells: weakness, at: [bagging]}
rule:
  tested:
    at: [errand]
    glance: A **torch** lies in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Torch:** The Sixth dropped it, to run. It bars the way to the bin (<harm serious>). Kick the boot away, and it is cold for ten minutes."]
scenes:
  - at: [Hoist loft]
    glance: A **rag** on a stick lies in a chalk outline.
    details: ["**Rag:** The Sixth saw the rescuers' lights from here, and was knocking to say so. Told that, the Understudies give up their parts."]
  - at: [Miller's bedroom]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
  - at: [Workshop]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Bolting room]
    glance: A **cupful** of sweepings stands in a chalk ring.
    details: ["**Cupful:** The Sixth gleaned it for all six, and never ate any. Set before the witness, it does as well as the diary."]
  - at: [Eel trap]
    glance: A **tally** of knocks is chalked on the wall, in thirty rows.
    details: ["**Tally:** Each year's is shorter. The Sixth is tired, and asked if it would like to stop, loses a round."]
countdown:
  - {when: After one hour, text: "The party's food is found at <entrance>, divided into one share too few."}
  - {when: After three hours, text: "<witness> leaves <kitchen>, goes downstairs like someone thirty years younger, and takes a seat in <lair>."}
  - {when: After five hours, text: "The Understudies go down to <lair>, to fill the other seats, and send for the party."}
  - {when: After six hours, text: "One of the party is out in <walk>, and the bar is down."}
brings_band: true
band:
  at: sluice
  seen: "**<leader>** is guarding the way to the kiln, as hired, and counting the pay into one share too few."
  talk: "Hears anyone who will answer the knocking, and would let the heirs go to be rid of it."
  alarm: "Nobody likes to shout tonight. One creeps to <sleep>, and those there come in five minutes, holding hands."
  orders:
    watch: "no guest to leave before dawn, and somebody else to answer the knocking"
    sleep: "to stay under the sacks until morning"
