occupants: [ghosts]
was: <site-name> stands on a rock, a mile of causeway from <town>. Its builders, blasting for a cistern, opened a gap in the world. The things that come out hunt by heartbeat, and ate three sets of keepers. Then <band> of the reef's drowned applied for the post.
wrong: The dead swore to keep the light, net the gap and harm nobody of <town>, for a basket a year. By custom it is full of silver, which they spend on oil and cord. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
hook: The charter of <town> has been carried off by <band> who keep the lighthouse, and without it anybody may claim the place. <elder> offers <worth rich> for its return, and says that the dues have always been paid.
now: The oil is nearly out, and the net is rotten. <villain> has taken the town's charter as a pledge, and wants the arrears and the thief by tomorrow, when the oath lapses. The silver is gone. It built the infirmary in <town>.
failure: <villain> burns the charter, puts out the light and leads the dead back into the sea. The net lasts until the next low tide.
way_in: The causeway is dry at low tide. Overhead, the light is the colour of weak tea.
throughout: Wet granite, spotless and bitterly cold. Whatever would unravel has gone into the net.
bounds: The windows are slits. The wall is sheer and slimy (<check climb hard>), and leads only to a railed ledge outside the lantern's glass. Off the causeway are rocks and a tide race, and whoever drowns there is offered a job.
zones:
  The base: Where the net is made and watched, and the Patients have stuck.
  The stores: Sold or burnt, almost to the last.
  The living rooms: Where the dead lie down, from habit, and used to entertain.
  The working rooms: Where the books are kept, and the clerk's nerve failed.
  The light: Turned down as low as it will go.
routine:
  - Some twenty dead trim the lamp, mend the net and rest in <bunks> by turns. When the bells ring at <gap>, they go through the walls and push back whatever is there. It cannot hear them coming.
  - Their oath protects anyone of <town> who has not struck first, but not hired strangers. So <clerk> has sat untouched in <stone> for two days. The Patients, from the infirmary, followed to plead, and are camped in <boats>. So many heartbeats have made the net very busy.
without: [Dead house, Sick bay, Clockwork room, Weight shaft, Gallery, Oiled tread, Storm shutter, Cod line, Signal gun, Black-backed gull, Wreck crab, Drowned pilot, Keeper's cat, Ship's chronometer, Lump of ambergris, Lifesaving medal, Box of light dues, Carved whale tooth, Storm lantern, Smoked goggles, Drowned man's ring]
rooms:
  - id: landing
    name: Landing
    suits: []
    door: {kind: open, text: causeway}
    drawn:
      - {mark: barrels, at: right}
      - {name: black slab, outline: block, size: [1, 0.6], toward: outside, at: left}
    looks:
      - glance: "Empty oil **casks** stand at the head of the causeway, with a chandler's bill nailed to one."
        details:
          - "**Casks:** The oil cart called monthly, until the credit ran out."
        marks: [barrels]
  - id: boats
    name: Boathouse
    adjoins: [Landing]
    entrance: false
    suits: []
    ways: [{to: outside, kind: double-door, text: slipway doors}]
    drawn:
      - {mark: boat, at: middle, size: 2.6}
      - {name: blankets, mark: cots, count: 7, at: sides}
    tags: [outbuilding, windowless]
    looks:
      - glance: "**Blankets** are spread round a **boat**, with a spirit stove and a laundry basket."
        details:
          - "**Blankets:** Infirmary issue, and very good. With them is a case of instruments (<worth modest>), bought with the same silver."
          - "**Boat:** It would sink. Its caulking went into the net."
        marks: [boat]
  - id: foot
    name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    drawn:
      - {name: boathooks, mark: racks, count: 2, toward: gap}
      - {name: claw marks, outline: trail, toward: gap}
      - {mark: benches, count: 2, at: near}
    tags: [windowless]
    looks:
      - glance: "**Boathooks** stand in racks by the gate, all worn short."
        details:
          - "**Boathooks:** One keeps a worse thing at bay for a round."
        marks: [racks]
  - id: gap
    name: Net house
    adjoins: [Stair foot]
    zone: The base
    suits: []
    tags: [windowless]
    size: [medium, large]
    dead_end: true
    drawn:
      - {name: net, outline: barrier, at: middle}
      - {name: slit, outline: long, at: far, size: [1.6, 0.12]}
      - {mark: rubble, at: far-left}
      - {mark: rubble, at: far-right}
    looks:
      - glance: "A **slit** of starless night stands in the air, over blasted rock. A **net** of cord, braces and flags is stretched before it from wall to wall, hung with bells."
        details:
          - "**Slit:** Nothing that goes in comes back. It swallows any wall that is built against it. A living person who stays ten minutes brings another worse thing."
          - "**Net:** It holds one for some hours. At the bells all the dead come, <villain> too."
        marks: [rubble]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    drawn:
      - {mark: tanks, count: 4, at: walls}
      - {name: feed pump, mark: machinery, at: middle, size: 0.9}
      - {name: livers, mark: urns, count: 1, beside: feed pump}
    looks:
      - glance: "The **tanks** ring hollow. Cods' livers drip into a jug."
        details:
          - "**Tanks:** They hold two nights' oil. For a gallon of anything that burns, the dead will wait another day."
        marks: [tanks]
  - id: salvage
    name: Salvage room
    adjoins: [Oil store]
    suits: []
    drawn:
      - {mark: shelves, count: 4, at: walls}
      - {name: locket, upon: shelves}
    looks:
      - glance: "Bare **shelves** are labelled with the names of wrecks. One locket is left."
        details:
          - "**Shelves:** The dead have sold their own things to buy oil."
          - "**Locket:** The last thing that <villain> owns (<worth modest>), and next to go. Whoever pays for it, and hands it back, has made a friend."
        marks: [shelves]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    suits: []
    drawn:
      - {mark: table, at: middle}
      - {mark: stove, at: far}
    looks:
      - glance: "Three dusty **cups** stand on the table, by a cold stove."
        details:
          - "**Cups:** One was poured each year for the bearer, who used to stay and tell the news. Whoever drinks one and apologises is taken up as a guest."
        marks: [table, stove]
  - id: bunks
    name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    door: {kind: open, text: doorway}
    drawn:
      - {mark: bunks, count: 6, at: walls}
    looks:
      - glance: "The **bunks** have been stripped to the boards."
        details:
          - "**Bunks:** The blankets went into the net, with the door curtain."
        marks: [bunks]
  - id: stone
    name: Keeper's room
    suits: []
    adjoins: [Watch room]
    zone: The working rooms
    drawn:
      - {name: oath stone, outline: round, size: 0.8, at: far}
      - {mark: bed, at: left}
      - {mark: desk, at: right}
    looks:
      - glance: "The black **oath stone**, on which keepers are sworn, stands near a bare bed and a desk."
        details:
          - "**Oath stone:** Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."
        marks: [altar, bed, desk]
  - id: watch_room
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {name: log, mark: desk, at: right}
      - {mark: telescope, size: 1, at: far-right}
    looks:
      - glance: "The **log** lies on a desk, beside a telescope that is trained on <town>."
        details:
          - "**Log:** It notes three reminders, sent care of the clerk. It also notes, nightly, who is seen to walk home from the infirmary. The dead had been rather pleased about that, until they learnt who paid."
        marks: [desk, telescope]
  - id: shop
    name: Workshop
    suits: []
    zone: The base
    adjoins: [Stair foot]
    drawn:
      - {name: spare net, mark: workbench, at: far}
      - {name: seaweed, mark: heap, at: left}
    tags: [windowless]
    looks:
      - glance: "A spare **net** is being knotted on the workbench, out of seaweed."
        details:
          - "**Net:** Thrown, it holds anything for two rounds, and then comes apart."
        marks: [workbench]
lair:
  name: Lantern room
  adjoins: [Watch room]
  drawn:
    - {name: lens, mark: lamp, at: middle}
    - {name: baskets, mark: urns, at: far}
    - {name: charter, upon: baskets}
  looks:
    - glance: "A great lens stands round a tiny flame. Old **baskets** are stacked in order, each with its year."
      details:
        - "**Baskets:** The oldest holds a loaf, a doll and a list of names, and is worn with handling. The rest held only money. The clerk's basket and list would clear all three years."
      marks: [lamp]
works:
  - from: Oil store
    to: Lantern room
    by: feed pipe
    cause: "**Feed pump:** Stopped, it starves the lamp in <there>. <villain> comes down to see to it, leaving the charter."
    effect: "**Feed pipe:** Oil is pumped up it from <there>, and <villain> listens to every drop."
  - from: Watch room
    to: Kitchen
    by: speaking tube
    cause: "**Speaking tube:** It goes to <there>. A promise made down it binds like any other."
    effect: "**Mouthpiece:** It goes to <there>. A whistle fetches <villain> to the other end, for a talk under truce."
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It is slow to notice anyone who is chilled by a ghost's embrace.
    doing: ["A **worse thing** has one arm through the net, and is trying not to ring the bells."]
lock:
  door: spiked bronze gate
  key: Bronze key
  text: The dead need it only to carry in new net.
  at: [shop]
  found: on a loop of net cord
people:
  - id: clerk
    text: Came to confess, and cannot face the last stairs. Spent every coin on the infirmary. Will lend the basket, and write out the names of the ninety people whose lives were saved.
  - id: doctor
    where: boats
    at: [boats]
    seen: "**<doctor>** is handing out pokers, and telling people not to overdo it."
factions:
  - name: The Patients
    creature:
      attack: iron poker
      wandering: 1d4+2 **patients**, at the pace of the slowest, calling for the clerk. They get no further than <foot>.
    view: The light seemed to look after itself.
rule:
  text: The oath stone hears all that is said on the rock. Whoever says "I will" there can walk only towards keeping the promise, until it is kept or they are let off by whoever it was made to.
  taught:
    details: ["**Slab:** Put here to teach visitors. The legs of whoever says it will not go on until the feet are wiped."]
  tested:
    at: [kitchen]
    glance: A drowned **cabin boy** sits under the table, with a marble.
    details: ["**Cabin boy:** Asks, \"Will you play until I am tired?\" He has not been tired for sixty years. Whoever says \"I will\" is stuck, until he lets them off for a better toy."]
clues:
  - tells: bargain
    glance: A **picture** of the first basket is cut over the door.
  - tells: truth
    at: [bunks]
    glance: Seven **wreaths** of weed hang on the wall.
    text: "**Wreaths:** For those torn to nothing at <gap>, since the cord ran out. Their friends are already forgetting the names. The Patients would be ashamed to see it."
  - tells: danger
    at: [foot]
    glance: Long **claw marks** score the floor.
    text: "**Claw marks:** A worse thing slipped out last night, while the gate was open for new net. It was making for <boats>, and was dragged back. With the dead gone, one would cross the causeway at each low tide."
band:
  wants: three baskets, the thief, and to be thought of now and then
  next_move: They leave the light dark for a minute, so that <town> will look up.
  view: They would have been joining us, but for our silver.
  seen: "**<leader>**, once a ship's captain, is nursing the wick with a pin."
  talk: Is more hurt than angry. For three years nobody called, or asked why the light was dim.
  fights: Keeps between the party and the lens, and breaks off if the bells ring.
  alarm: A cry of All hands! Those in <bunks> come through the floors in a minute.
  posts:
    watch: {doing: listening for the bells, text: "They ask if the party have brought the basket, and beg them to keep their hearts quiet. Any basket gets them upstairs. Nobody with a poker is let by."}
    sleep: {doing: "lying off watch, and dripping", text: "Each will answer one question, for news of somebody in <town>."}
  wandering: [carrying a spoonful of oil, looking for anything like string, polishing the brass]
signs:
  faint:
    - A wet footprint has frozen here.
    - The words NEVER SAY I WILL are scratched on the wall.
    - A bell rope has been cut off short, for the net.
  plain:
    - THREE YEARS OWING is written in frost.
    - A lamp has been drained, and its wick taken.
    - A curtain has been unpicked, down to the rings.
  strong:
    - A broken boathook lies here, from a fight that <town> never heard of.
    - A tally of oil is chalked here, in spoonfuls.
    - A long claw has been put to use as a coat peg.
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "The light has been getting yellower for three years.", truth: true}
  - {text: "Couples used to walk out there to make their vows, and were sorry.", truth: true}
  - {text: "<clerk> left home with an empty basket, and half of the infirmary followed.", truth: true}
  - {text: "The dead have no use for money, and sit on a heap of it.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients rush <foot> with their pokers. They strike first, and lose the oath's protection."}
  - {when: After eight hours, text: "<clerk> leaves <stone> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The net tears at <gap>. A worse thing bursts the gate and makes for <boats>, which the doctor cannot leave."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
endings:
  - "**Pay in full.** The infirmary is sold, and the clerk is drowned and put on the night watch. The light burns white."
  - "**Fill the basket with something dear.** <villain> must accept the ninety names. Each of them owes one visit a year, with a can of oil, a ball of cord and the news."
  - "**Take the charter by force.** The dead resign. <town> needs living keepers, and looks to the party."
scenes:
  - at: [Cistern]
    glance: "A **dipper** hangs by the water, dusty."
    details: ["**Dipper:** Nobody on the staff drinks. The water is good."]
  - at: [Coal store]
    glance: "The floor has been swept of **coal**."
    details: ["**Coal:** It was traded for oil. One sack is left, which would make a hammock or a yard of net."]
  - at: [Larder]
    glance: "Cods' **livers** hang in rows."
    details: ["**Livers:** For the lamp. Thrown down, they make a floor too slippery to run on."]
  - at: [Signal room]
    glance: "Every pigeonhole is empty but for one **flag**."
    details: ["**Flag:** It means, I Require Assistance. It flew for a year, and <clerk> said that it meant All Well."]
  - at: [Fog signal]
    glance: "The great **horn** has lost its bellows cord."
    details: ["**Horn:** Worked by hand, it drowns every heartbeat in the tower for a minute."]
layout:
  rooms:
    Landing: [11, 17, 5, 5]
    Boathouse: [5, 17, 6, 5]
    Stair foot: [10, 10, 7, 7]
    Net house: [11, 5, 5, 5]
    Workshop: [17, 11, 4, 5]
    Oil store: [10, 10, 7, 4]
    Salvage room: [10, 14, 7, 3]
    Kitchen: [10, 10, 7, 4]
    Bunk room: [10, 14, 7, 3]
    Watch room: [10, 10, 7, 4]
    Keeper's room: [10, 14, 7, 3]
    Lantern room: [11, 11, 5, 5]
  doors: {Oil store: [10, 13], Kitchen: [10, 13], Watch room: [10, 13], Lantern room: [13, 11]}
  captions:
    - {text: causeway to town, at: [16, 23]}
    - {text: outside ledge, at: [13, 9], floor: top}
    - {text: tide race, at: [7, 13]}
