occupants: [witches, goblins, wizards]
was: <site-name> stands on a heath, two miles from <town>. Its wizard was known for lifting curses, and died five years ago. The poor were not told. <band> moved in a month ago, because it was free, and have since found out why.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid brought it here to be cured. Finding no wizard, she stayed, and refused to pass it on.
way_in: A line of small frozen footprints leads to the door. Frost glitters on the upper walls.
throughout: The stone was once faintly warm. Each floor is colder than the last, and there is ice on the stair.
zones:
  The callers' floor: Where the maid waited to be seen, and the Givers now huddle.
  The household: Where she went looking for the wizard.
  The collections: Frostbitten, but for one sunbeam.
  The workrooms: Where she tried every cure that she could reach.
  The summit: As far from other people as she could get.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she comes down, sets out for <town>, gets a little further, and turns back. <band> have learnt to get off the stair, and to pick up nothing with a label. They stay because the cold would follow them, they think.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <parlour>. They cannot face her. They leave presents about, and each that a stranger takes warms them for an hour.
without: [Dining room, Scrying room, Lightning room, Roost, Falling upwards, Shrinking mat, Fire tile, Spillage, Phial of dragon's tears, Unicorn's horn, Star sapphire, Stub of door chalk, Borrowed shadow, Stray spell, Homunculus, Old familiar, Reading rune]
rooms:
  - name: Vestibule
    suits: []
    looks:
      - glance: A **brass head** sits on a pedestal, with a drip frozen to its nose.
        details: ["**Brass head:** It told the maid for three months that the master would be down shortly, and is ashamed. It knows her name: Tib."]
        props: {post: the pedestal}
  - id: parlour
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    suits: []
    looks:
      - glance: A **price list** hangs over benches heaped with ribbon and wrapping paper.
        details: ["**Price list:** Curses removed, <price 50>. Underneath, somebody has worked out how many buttons that is."]
        props: {surface: the benches}
        marks: [benches]
  - id: corner
    name: Kitchen
    adjoins: [Vestibule]
    size: [small, medium]
    door: {kind: door, text: low plank door}
    suits: []
    looks:
      - glance: The maid kept house here at first, on a sack by the hearth. There is a neat row of **buttons**.
        details: ["**Buttons:** Her last eleven. She paid one for each thing that she took. One would pay her for anything that she holds out, except the cup."]
        props: {hearth: the hearth, small-things: the buttons}
        marks: [hearth, sacks]
  - id: library
    name: Library
    adjoins: [Vestibule]
    suits: [watch]
    looks:
      - glance: The maid taught herself her letters among these shelves. Her **copybook** is frozen to the lectern.
        details: ["**Copybook:** It lists every household in <town>, for her labels. That of <cook> is rubbed out. Shown this, <cook> stops leaving presents."]
        props: {shelving: the shelves, surface: the lectern}
        marks: [shelves, lectern]
  - name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: A **hot-water bottle** has been tucked into one of the bunks, and is given a wide berth.
        details: ["**Hot-water bottle:** For You is stitched on the underside. With that unpicked, or a coin left, it is safe, and ends a chill."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: bath
    name: Bath house
    adjoins: [Library]
    suits: [store]
    looks:
      - glance: The tub holds a block of **ice**, with a cup-shaped hole in it.
        details: ["**Ice:** She tried drowning the cup. A bucketful of water would freeze on her, and hold her for three rounds."]
        props: {container: the tub}
        marks: [tub]
  - id: jars
    name: Specimen room
    adjoins: [Library]
    suits: []
    looks:
      - glance: "Every **jar** on the shelves has been washed, and has burst with the frost."
        details: ["**Jar:** The maid cannot pass a dirty one. Handed a pot to wash, she does that first, for two rounds."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: herbs
    name: Herb room
    adjoins: [Specimen room]
    dead_end: true
    suits: []
    looks:
      - glance: Blackened plants stand on a bench, under a caged **sunbeam**.
        details: ["**Sunbeam:** True June daylight, good for an hour once off its hook. Nobody in it suffers from the cold. It is all that keeps the beggar alive."]
        props: {surface: the bench}
        marks: [benches]
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    suits: []
    looks:
      - glance: A **hammer** lies in frozen splinters on the workbench, beside the furnace.
        details: ["**Hammer:** Whatever strikes the cup shatters."]
        props: {surface: the workbench, hearth: the furnace}
        marks: [workbench, hearth]
  - id: cell
    name: Warded cell
    adjoins: [Laboratory]
    size: [small, medium]
    suits: []
    looks:
      - glance: Silver **manacles** lie open on a bench, with the maid's **shoes**.
        details:
          - "**Manacles:** They hold anything, and open only to a sincere apology. She tried them, but kept saying sorry."
          - "**Shoes:** Locked away, to make the walk to <town> harder. Lent them back, she can last another week."
        props: {surface: the bench}
        marks: [benches]
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    suits: []
    looks:
      - glance: The telescope is frozen on one kitchen window in <town>. A **tally** is scratched in the rime.
        details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, she can hold back for an hour."]
        props: {cover: the telescope}
        marks: [telescope]
lair:
  name: Summoning room
  adjoins: [Observatory]
  size: [medium, large]
  looks:
    - glance: Tiny **parcels** stand in frosted rows, round a silver **circle** of dead candles.
      details:
        - "**Parcels:** Each is labelled with a name from <town>. They burn well, and the Recipient spends a round on saving any that are threatened."
        - "**Circle:** It would hold her while all the candles burned. They go out when she tries to light them."
      marks: [circle]
works:
  - from: Laboratory
    to: Summoning room
    cause: "**Furnace:** Its flue warms <there>. While somebody stays and stokes it, the maid is herself, and offers nobody anything."
    effect: "**Flue:** It comes from the furnace in <there>. While it is hot, the frost draws back and she can be talked to."
  - from: Vestibule
    to: Summoning room
    cause: "**Brass grating:** It carries words to <there> and back, and is the safe way to talk to her."
    effect: "**Speaking tube:** She listens to <there> by it, and has heard the Givers agree that it is all her fault."
lock:
  door: lead-lined door
  key: Frozen key
  text: She dropped it in so that she could not get at it. Chipping it out takes ten minutes.
  force: The cold has made the lock brittle, and it breaks to <check force>.
  to: [cell]
  at: [bath]
  found: at the bottom of the ice
people:
  - {id: beggar, where: herbs, at: null, text: "Meant it to shame one rich host, and cannot undo it. Was let up by <band>, but dares go no higher. Is starving, and dares take no gift. If sold a meal, even for a button, tells that the cup is harmless to a keeper who feeds a stranger daily."}
  - {id: cook, where: parlour, at: }
clues:
  - {tells: danger, at: [library]}
rule:
  tested:
    at: [top]
    glance: A fur **coat** hangs on the telescope, with a label.
    details: ["**Coat:** The maid wrote For You, in a weak moment. It deals its taker <harm serious>. With a coin left, it is only a coat (<worth modest>)."]
scenes:
  - at: [Storeroom]
    glance: All the **string** has been taken from here, and buttons left in payment.
    details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
  - at: [Study]
    glance: The wizard's **casebook** lies open, at words too long for her.
    details: ["**Casebook:** Gift curses cannot be lifted, only kept well. Whoever laid one always knows how."]
  - at: [Menagerie]
    glance: Frost has nipped everything here, except round a saucer of **crumbs**.
    details: ["**Crumbs:** The maid once fed a stray bird here, and the patch has stayed warm. Sitting in it ends a chill."]
  - at: [Bedchamber]
    glance: The Givers got this far once, and dropped a pair of **mittens**, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Workshop]
    glance: The Givers' **minutes** have blown in here, from a meeting on whose fault it is.
    details: ["**Minutes:** All have signed that it was the maid's. A threat to read this out in <town> makes them do as they are told."]
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "The ice comes down the stair to <parlour>. Resting anywhere in the tower deals <harm slight>."}
  - {when: After twelve hours, text: "<beggar> dies in <herbs>, unless sold a meal."}
  - {when: After a day, text: "The Recipient leaves <lair> with a sack of parcels."}
brings_band: true
traps: []
endings:
  - "**Let her keep it.** Given a home, and a stranger to feed each day, the maid thaws. Somebody must find the strangers, for life."
  - "**Get <host> to accept it.** It takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
band:
  at: Apprentice's room
  seen: "**<leader>** is wrapped in most of the bedding."
  talk: "Hears anyone who arrives with empty hands."
  alarm: "They rap on the pipes. In two minutes those in <sleep> come, with their hands behind their backs."
  orders:
    watch: "no more presents brought in, and somebody else to go up"
    sleep: "to get warm, and for the small footsteps to go by"
