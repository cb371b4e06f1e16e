occupants: [ghosts, undead]
was: <site-name> was once frozen in for a winter, far from any coast. She was towed home in the spring, found no crew who would sleep in her, and has lain on a mooring off <town> ever since. <band> are her old crew, who died on the ice, were buried far away, and have come all the way back, too late.
wrong: In that winter, thirty years ago, her crew walked off over the ice for help, leaving five passengers and the cook's boy, with one stove and supplies for five. They sent one of the passengers for coal, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
hook: <witness>, the last of five people who were once rescued from <site-name>, offers <worth rich> to have a certain hat brought off her within six hours, and will not say why it must be tonight.
way_in: It is a mild night, but the party's boat breaks thin ice for the last ten yards. Two hired skiffs are tied up already.
throughout: Frost furs every nail head, and thickens deck by deck. The hull groans as if gripped. A knock anywhere is heard everywhere.
zones:
  On deck: Where the Sixth was sent, and what it saw.
  Between decks: Where the six lived, until it grew too cold.
  The holds: Below the ice, where it was warmest.
routine:
  - Each year the Sixth walks its errand from <errand> down to <lair>, and knocks. The crew are too ashamed to face it, and let anybody pass who will. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies rowed out today, and are rehearsing in <wings>, on the twin's own notion of the night. Their leader has not yet dared to go down and face the Sixth, and so has never looked in the hat.
without: [Manger, Berth deck, Magazine, Brig, Bilge, Spirit room, Main hold, Purser's store, Pump well, Cable tier, Great shipworm, Robber crab, Parrot, Spring gun, Boarding tacks, Running noose, Sea clock, Wind knots, Ambergris, Night glass, Carved whale's tooth, Ship rat, Swinging block, Burial earrings, Cork jacket, Grapnel]
rooms:
  - name: Main deck
    suits: [watch]
    looks:
      - glance: Snow lies round the capstan, and nowhere else in the harbour. **Footprints** cross it.
        details: ["**Footprints:** They walk to <errand>, on to <wheel>, and below at a run."]
        props: {perch: the rigging, post: the mast, surface: the capstan head}
        marks: [capstan, rope]
  - id: errand
    name: Galley
    zone: On deck
    adjoins: [Main deck]
    size: [small]
    suits: []
    looks:
      - glance: Frost furs an empty **coal locker**, beside the marks where a stove stood. A thin **scarf** is caught in its lid.
        details:
          - "**Coal locker:** The Sixth was sent to it. The five had emptied it the day before."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the coal locker}
        marks: [chest]
  - id: wheel
    name: Quarterdeck
    aka: [Wheelhouse]
    adjoins: [Main deck]
    size: [medium, large]
    purpose: passage
    tags: [aft, outdoor]
    door: {kind: open, text: three steps}
    suits: []
    looks:
      - glance: A **spyglass** lies by the wheel and bell.
        details: ["**Spyglass:** It shows lanterns, far off on the ice. The Sixth ran down with the news, too hoarse to shout it."]
        props: {post: the wheel}
        marks: [helm, bell]
  - id: fore
    name: Forecastle
    adjoins: [Main deck]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: Sea chests stand under the hammocks. A **notice** lies in a chalk outline.
        details: ["**Notice:** Back in ten days. Share alike. Told that they did their best, the crew will walk ahead of the party to <lair>."]
        props: {container: a sea chest, surface: the chest lids, post: the stanchion}
        marks: [chest, hammocks]
  - id: saloon
    name: Great cabin
    adjoins: [Quarterdeck]
    suits: []
    looks:
      - glance: Six **cups** stand on chalk marks round the table.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the table}
        marks: [table, chairs]
  - id: guns
    name: Gun deck
    adjoins: [Main deck]
    size: [vast]
    suits: []
    looks:
      - glance: The **cannon** are white with frost. One is plugged with a rag.
        details: ["**Cannon:** In it are twelve tins, wrapped in <witness>'s monogrammed shirt. Shown one, the Sixth goes for <witness> first."]
        props: {cover: the guns, post: the ringbolts}
        marks: [cannon]
  - id: wings
    name: Wardroom
    zone: Between decks
    adjoins: [Gun deck]
    size: [medium]
    suits: []
  - id: berth
    name: Cabin
    common: false
    adjoins: [Gun deck]
    suits: []
    looks:
      - glance: A first-class **bunk** has been made up.
        details: ["**Bunk:** <witness>'s. A fur coat lies under the mattress, which was never offered round. Its wearer takes no harm from cold."]
        props: {container: the bunk, surface: the washstand}
        marks: [bed]
  - id: shop
    name: Carpenter's shop
    adjoins: [Gun deck]
    dead_end: true
    suits: [store]
    looks:
      - glance: A **saw** lies in a chalk outline on the bench, beside the offcut from a heavy bar.
        details: ["**Saw:** The bar was cut before the errand, and so before the vote. Told that, the Understudies will not vote."]
        props: {surface: the bench, post: the vice}
        marks: [workbench]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    suits: []
    looks:
      - glance: A little **hollow** has been made among some sacks, and ringed with chalk.
        details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. The cook's boy's gloves lie by it, pushed under the hatch and never noticed. Shown them, it loses a round."]
        props: {cover: the sacks, post: the stanchion}
        marks: [sacks]
  - id: ballast
    name: Ballast
    zone: The holds
    adjoins: [Orlop]
    size: [small, medium]
    dead_end: true
    door: {text: low hatch}
    looks:
      - glance: A long **outline** is chalked on the shingle, with nothing in it.
        details: ["**Outline:** The five hid the body here. Ten minutes' digging finds the bones. Seated in <lair>, they count as being let in."]
        props: {post: the ribs}
        marks: [rubble]
lair:
  name: Bread room
  zone: The holds
  adjoins: [Orlop]
  size: [medium]
  dead_end: true
  door: {kind: open, text: doorway with empty hinges}
  looks:
    - glance: Five **seats** face a hat and a stove. The old **hatch**, which the rescuers took off, leans on the wall, still barred, and knocks by itself.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one behind the hatch."
        - "**Hatch:** Once anyone sits, the Sixth goes behind it. Lifting the bar then lets it in, and ends the night. It takes a year of life from each person present, as its share."
      marks: [chairs, stove]
works:
  - from: Quarterdeck
    to: Bread room
    cause: "**Bell:** The rescuers rang it. Once, it will bring the Sixth up from <there> for five minutes."
    effect: "**Listening:** It would leave the hat for the bell in <there>."
  - from: Galley
    to: Bread room
    cause: "**Stovepipe:** It followed the stove to <there>, and carries voices both ways."
    effect: "**Stovepipe:** The Sixth can be talked to down it, safely, from <there>."
lock:
  door: cabin door with a brass number
  key: Cabin key
  text: Worn smooth by thirty years in a pocket. Its owner says that it is for a clock.
  force: The door gives to <check force>. At the noise, all the knocking stops for a minute.
  to: [berth]
  at: [witness]
  found: on <witness>'s watch chain
traps: []
people:
  - id: witness
    where: saloon
    at:
    seen: "**<witness>**, old and well dressed, could not wait ashore after all, and has got this far."
rule:
  tested:
    at: [orlop]
    glance: A dropped **lantern** lies across the way, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Lantern:** The Sixth let it fall, running. Nothing quenches the fire, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]
clues:
  - {tells: truth, at: [berth]}
  - {tells: weakness, at: [wings]}
scenes:
  - at: [Chart room]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six names on the passage list. It would make the Understudies stop and ask their own questions."]
  - at: [Sail room]
    glance: The passengers' **luggage** stands in chalk outlines, with one bag apart.
    details: ["**Luggage:** That one has had its label cut off. Inside is a letter from <sibling>, with the Sixth's name. Called by that, it cannot name anyone."]
  - at: [Water store]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the outside of the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Sick bay]
    glance: The surgeon's **list** lies in a chalk outline, as he left it for the six.
    details: ["**List:** It finds the Sixth the likeliest to last until spring. Hearing that, <sibling> will face the Sixth at once."]
  - at: [goods]
    glance: A **candle end** stands on its chalk mark, beside an outlined match.
    details: ["**Candle end:** Taken, it burns ten minutes, and shows whoever has been made unseen."]
brings_band: true
band:
  at: fore
  wants: the knocking answered, by somebody who has not already failed the Sixth
  view: Invited, and so let aboard. They have their parents' faces.
  talk: Was the master, and asks first whether it has been more than ten days.
  alarm: The crew come from <fore> in two minutes, but only against those who leave with the knocking unanswered.
countdown:
  - {when: After one hour, text: "The party's food is found on <entrance>, divided into one share too few."}
  - {when: After three hours, text: "<witness> leaves <saloon>, walking like someone thirty years younger, and stands by a seat in <lair>."}
  - {when: After five hours, text: "The Understudies go down to <lair>, five sit, and the vote is taken. It is on one of the party."}
  - {when: After six hours, text: "One of the party is behind the hatch in <lair>, and the bar is down."}
