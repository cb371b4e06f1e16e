occupants: [goblins, bandits]
was: <site-name> was dug for a <founder> who trusted nobody, three hours from <town>. The executors took out the gold, sold most of the locks, and paid off the wardens. It is still the best place in the county for keeping one valuable thing.
way_in: A new board at the gate says, DEPOSITS BY DAY ONLY. BRING THE EXACT AMOUNT.
throughout: Dry and close-jointed, with a lamp at each door. The old traps have mostly been wedged, for the convenience of callers.
zones:
  The wards: Where callers are weighed, and envoys lodged.
  The gauntlet: Where <band> live, and wait on their hostage.
  The strongrooms: Where the heir is kept, and the ransom was to have been.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They carry three meals a day to <cell>, and most of them back. None of them cares to look at the washers' wrappings.
  - The Bearers came back yesterday under a white cloth, and are lodged in <lodging>. They may not pass <gallery> unescorted, and are waiting for somebody else to start a fight.
without: [Guardroom, Armoury, Storeroom, Chequered hall, Chasm bridge, Cells, False treasury, Cursed store, Founder's hall, Warded chamber, Sweeper, Iron warden, Mimic, Coin beetle, Falling block, Fire spout, Honest step, Pawned crown, Birdlime, Gold ingot, Bag of uncut rubies, Drop cage, Deed box, Key to the vault's other key, Skeleton key, Miser's ring]
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    looks:
      - glance: "The ransom's **carrying poles** lean on a counter."
        details: ["**Carrying poles:** Slim ash. Any porter could tell that so much gold would have snapped them."]
        props: {cover: the porter's counter, surface: the porter's counter}
        marks: [counter]
  - id: hall
    name: Search hall
    adjoins: [Gatehouse]
    suits: []
    looks:
      - glance: "An iron **weighing plate** stamps a tape on the searcher's table."
        details: ["**Weighing plate:** The tape shows that the box came in far too light for gold, so <band> are not lying. Torn off, it would convince <parent>."]
        props: {surface: the searcher's table}
        marks: [table]
    size: [small, medium]
  - id: lodging
    name: Barracks
    adjoins: [Search hall]
    suits: []
    zone: The wards
    size: [medium]
    looks:
      - glance: A **white line** has been painted round the wardens' bunks and stove, to lodge those who come to talk.
        details: ["**White line:** Within it the truce holds without a cloth, so the party may sleep here."]
        props: {shelving: the bunks, hearth: the stove}
        marks: [bunks, stove]
  - id: mess
    name: Mess hall
    adjoins: [Gallery]
    zone: The gauntlet
    suits: []
    dead_end: true
    looks:
      - glance: A **diet sheet** hangs over the hearth, above the only good food on the long tables.
        details: ["**Diet sheet:** No nuts, on pain of death. A bag of them lies under it, a present from the Bearers, which <band> have been eating."]
        props: {surface: the long tables, hearth: the hearth}
        marks: [long-table, hearth]
  - id: gallery
    name: Gallery
    adjoins: [Search hall]
    suits: [watch]
    common: false
    looks:
      - glance: "A red **carpet** lies before a stone bust. A notice says, ENVOYS WAIT HERE TO BE FETCHED."
        details: ["**Carpet:** Hauling it from under somebody is not a blow, by a famous ruling."]
        props: {cover: the plinths, post: the plinths}
        marks: [statue, rug]
    size: [medium]
  - id: statues
    name: Hall of statues
    size: [large]
    adjoins: [Gallery]
    suits: [sleep]
    looks:
      - glance: Stone knights stand between alcoves, over a **feast** laid out for the day of the ransom.
        details: ["**Feast:** Untouched, and unpaid for. Six bottles of <drink> are still good. For one, any of <band> will take the heir a note."]
        props: {cover: the plinths, post: the stone knights, surface: the plinths, shelving: the alcoves}
        marks: [statue]
  - name: Kennels
    adjoins: [Hall of statues]
    suits: [store]
    looks:
      - glance: The heir was taken with a coachload of luggage, which fills the pens. On top sits the heir's **lapdog**.
        details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
        props: {container: the pens, cover: the luggage, surface: the luggage, shelving: the pens}
        marks: [cage, chest]
  - id: works
    name: Trap works
    adjoins: [Hall of statues]
    suits: []
    looks:
      - glance: "A **chisel** lies on a scrubbed workbench."
        details: ["**Chisel:** For the finger. If it is missing, <band> gladly put that off for three hours."]
        props: {surface: the workbench, post: the ropes}
        marks: [machinery, workbench]
  - id: ante
    name: Great lock
    adjoins: [Hall of statues]
    suits: []
    looks:
      - glance: "The heir's shirts are drying on the great lock's **wheels**."
        details: ["**Wheels:** <band> lost the setting, and leave it open. Spun, they bolt every door here for ten minutes. In one of the shirts, somebody could draw the Bearers in first."]
        props: {cover: the tumblers}
        marks: [machinery]
    size: [medium]
  - id: cell
    name: Counting room
    adjoins: [Great lock]
    suits: [captives]
    size: [small, medium]
    looks:
      - glance: A feather bed has been squeezed in beside a high desk. The pigeonholes are full of **complaints**.
        details: ["**Complaints:** The last ends, The steward will see to everything. I told only the steward which way I was going."]
        props: {surface: the high desk, shelving: the pigeonholes}
        marks: [desk, bed, shelves]
  - name: Porter's lodge
    adjoins: [Gatehouse]
    suits: []
    size: [small]
    looks:
      - glance: "A **visitors' book** has been put away on the porter's desk."
        details: ["**Visitors' book:** The Bearers have signed in twice, under different names. Shown this, <band> would search them, truce or no truce."]
        marks: [desk]
        props: {surface: the desk}
lair:
  name: Treasury
  adjoins: [Great lock]
  size: [large]
  looks:
    - glance: Iron **chests** stand open and dusted, ready for the ransom. **Washers** lie everywhere, where they were flung.
      details:
        - "**Chests:** Self-locking, and big enough for a Bearer. One holds bills, for a third of the ransom. <villain> would settle for that, and the thief."
        - "**Washers:** Runners must make <save dodge easy> or fall."
      props: {container: the iron chests, surface: the iron chests}
      marks: [chest]
works:
  - from: Mess hall
    to: Counting room
    cause: "**Docket tube:** It puffs a note or a sweet to <there>. Orders for toast come back."
    effect: "**Docket tube:** It runs to <there>. The heir would eat or read whatever arrived by it."
  - from: Trap works
    to: Gallery
    cause: "**Portcullis lever:** It drops a grille across <there>, to shut the Bearers out. Raising it takes ten minutes."
    effect: "**Slot in the roof:** A grille falls from it when a lever is pulled in <there>. Those beneath take <harm serious>, and it counts as a blow."
band:
  seen: "**<villain>** is weighing one washer after another, in case any is gold."
  talk: Hears anyone under a white cloth, and bites any coin that is offered.
  alarm: A cry of Breach of truce! Those in <statues> come in a minute, and the rest run to sit on the hostage.
  orders: {store: somebody else to walk the dog}
lock: {to: [cell], at: [statues]}
people:
  - {id: heir, where: cell, text: "Saw the box opened, and thinks it funny that the wrappings looked like the steward's writing. Will run to the Bearers on sight, unless given cause to doubt them."}
clues:
  - {tells: person, at: [mess]}
  - {tells: where, at: [Kennels]}
  - {tells: bargain, glance: "A **twist of paper** has rolled under the counter, with a washer in it."}
rule:
  tested: {at: [hall]}
countdown:
  - {when: After two hours, text: "The Bearers offer to carry the heir's dinner, and are turned back in <gallery>."}
  - {when: After five hours, text: "<villain> sends for the chisel in <works>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers set fire to <lodging>. Everyone comes to fight it, and they slip by."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, and the Bearers are running for <entrance>."}
scenes:
  - at: [Trophy room]
    glance: <band> swear their truces here, on a bundle of old **white cloths**.
    details: ["**White cloths:** There are enough for the whole party. A promise got from any of <band> on this spot is kept."]
  - at: [Well room]
    glance: A screen, a towel and scented **soap** have been set out here, for the hostage.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [Mirror room]
    glance: <band> write their demands here, and keep the **replies** on a spike.
    details: ["**Replies:** One, from <parent>, promises every penny. It would make <villain> wonder. Another, from <steward>, asks for one more night, to count it alone."]
  - at: [Trophy room, Mirror room]
    glance: A **box** the size of a finger stands ready, addressed to <parent>.
    details: ["**Box:** The label says, First Of Ten. Nobody has been willing to write the second."]
  - at: [Well room, Mirror room]
    glance: A **button** with the family's crest has been wedged in a crack, as a waymark.
    details: ["**Button:** The Bearers are learning the ground by night, so as to leave in the dark. Moving it would cost them ten minutes."]
