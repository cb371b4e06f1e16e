occupants: [ghosts]
was: <site-name> stands on a rock, a mile of causeway from <town>. Its builders blasted open a gap in the world, and the things that come out hunt by heartbeat. They ate three sets of keepers. Then <band> of the reef's drowned applied for the post.
wrong: The dead swore to keep the light, net the gap and harm nobody of <town>, for a basket a year. By custom it is full of silver, which they spend on oil and cord. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
now: The oil is nearly out, and the net is rotten. <villain> has taken the town's charter as a pledge, and wants the arrears and the thief by tomorrow, when the oath lapses. The silver is gone. It built the infirmary in <town>.
failure: <villain> burns the charter, puts out the light and leads the dead back into the sea. The net lasts until the next low tide.
way_in: The causeway is dry for two hours at each low tide. Overhead, the light is the colour of weak tea.
throughout: Wet granite, spotless and bitterly cold. Whatever would unravel has gone into the net.
bounds: The windows are slits, and the wall is sheer and slimy (<check climb hard>). Off the causeway are rocks and a tide race, and whoever drowns there is offered a job.
zones:
  The base: Where the net is, and where the visitors have stuck.
  The stores: Three years empty.
  The living rooms: Kept as the last living keepers left them.
  The working rooms: Where the dead make do.
  The light: Turned down as low as it will go.
routine:
  - Some twenty dead trim the lamp, mend the net and rest in <bunks> by turns. When the bells ring at <gap>, they go and push back whatever is there. It can tear them, but cannot hear them coming.
  - Their oath protects anyone of <town> who has not struck first, but not hired strangers. So <clerk> has sat untouched in <stone> for two days. The Patients, from the infirmary, followed to plead, and are camped in <boats>. So many heartbeats have made the net very busy.
without: [Sick bay, Clockwork room, Weight shaft, Gallery, Oiled tread, Storm shutter, Cod line, Signal gun, Black-backed gull, Wreck crab, Drowned pilot, Keeper's cat, Ship's chronometer, Lump of ambergris, Lifesaving medal, Box of light dues, Carved whale tooth, Storm lantern, Smoked goggles, Drowned man's ring]
rooms:
  - id: landing
    name: Landing
    suits: []
    looks:
      - glance: "Empty oil **casks** stand among the bollards, with a chandler's bill nailed to one."
        details:
          - "**Casks:** The oil boat called monthly, until the credit ran out."
        marks: [barrels]
  - id: boats
    name: Boathouse
    adjoins: [Landing]
    entrance: false
    suits: []
    looks:
      - glance: "**Blankets** and a spirit stove have been set out round a boat."
        details:
          - "**Blankets:** Infirmary issue, and very good. With them is a case of instruments (<worth modest>), bought with the same silver."
        marks: [boat]
  - id: foot
    name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    looks:
      - glance: "**Boathooks** stand in racks, all worn short."
        details:
          - "**Boathooks:** Tipped with bone, since the dead cannot hold iron. One keeps a worse thing at bay for a round."
        marks: [racks]
  - id: gap
    name: Dead house
    adjoins: [Stair foot]
    zone: The base
    suits: []
    looks:
      - glance: "A **slit** of starless night stands in the air, among stone slabs. A **net** of cord, braces and flags is staked over it, hung with bells."
        details:
          - "**Slit:** Nothing that goes in comes back. A living person who stays ten minutes brings another worse thing."
          - "**Net:** It holds one for some hours. At the bells all the dead come, <villain> too."
        marks: [slab]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    looks:
      - glance: "The **tanks** ring hollow. Cods' livers drip into a jug."
        details:
          - "**Tanks:** They hold two nights' oil. For a gallon of anything that burns, the dead will wait another day."
        marks: [tanks]
  - id: salvage
    name: Salvage room
    adjoins: [Oil store]
    suits: []
    looks:
      - glance: "Bare **shelves** are labelled with the names of wrecks. One locket is left."
        details:
          - "**Shelves:** The dead have sold their own things to buy oil."
          - "**Locket:** <villain>'s (<worth modest>), and next to go. Whoever pays for it, and hands it back, has made a friend."
        marks: [shelves]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    suits: []
    looks:
      - glance: "Three dusty **cups** stand on the table, by a cold stove."
        details:
          - "**Cups:** One was poured each year for the bearer, who used to stay and tell the news. Whoever drinks one and apologises is taken up as a guest."
        marks: [table, stove]
  - id: bunks
    name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: "The **bunks** have been stripped to the boards."
        details:
          - "**Bunks:** The blankets went into the net."
        marks: [bunks]
  - id: stone
    name: Keeper's room
    adjoins: [Kitchen]
    zone: The living rooms
    suits: []
    looks:
      - glance: "The black **oath stone**, on which keepers are sworn, stands near a bed and a desk."
        details:
          - "**Oath stone:** Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."
        marks: [altar, bed, desk]
  - id: watch_room
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: "The **log** lies on a desk, beside a telescope that is trained on <town>."
        details:
          - "**Log:** It notes three reminders, sent care of the clerk. It also notes, nightly, who is seen to walk home from the infirmary. The dead had been rather pleased about that, until they learnt who paid."
        marks: [desk, telescope]
  - id: shop
    name: Workshop
    adjoins: [Watch room]
    suits: []
    looks:
      - glance: "A spare **net** is being knotted on the workbench, out of seaweed."
        details:
          - "**Net:** Thrown, it holds anything for two rounds, and then comes apart."
        marks: [workbench]
lair:
  name: Lantern room
  adjoins: [Watch room]
  looks:
    - glance: "A great lens stands round a tiny flame. Old **baskets** are stacked in order, each with its year."
      details:
        - "**Baskets:** The oldest holds a loaf, a doll and a list of names, and is worn with handling. Nobody has sent the dead anything but money since. The clerk's basket and list would clear all three years."
      marks: [lamp]
works:
  - from: Oil store
    to: Lantern room
    by: feed pipe
    cause: "**Feed cock:** Closed, it starves the lamp in <there>. <villain> comes down to see to it, leaving the charter."
    effect: "**Feed pipe:** Oil is pumped up it from <there>, and <villain> listens to every drop."
  - from: Watch room
    to: Kitchen
    by: speaking tube
    cause: "**Speaking tube:** It goes to <there>. A promise made down it binds like any other."
    effect: "**Mouthpiece:** It goes to <there>. A whistle fetches <villain> to the other end, for a safe talk."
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
  text: The dead have no use for it, except to take in cord.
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
    view: The light seemed to look after itself.
rule:
  taught:
    details: ["**Slab:** A chip of the oath stone, put here to teach visitors. The legs of whoever says it will not go on until the feet are wiped."]
  tested:
    at: [kitchen]
    glance: A drowned **cabin boy** sits under the table, with a marble.
    details: ["**Cabin boy:** Asks, \"Will you play until I am tired?\" He has not been tired for sixty years. Whoever says \"I will\" is stuck, until he lets them off for a better toy."]
clues:
  - tells: bargain
    glance: A **picture** of the first basket is cut in the stone.
  - tells: truth
    at: [bunks]
    glance: Seven bunks have **wreaths** of weed on them.
    text: "**Wreaths:** For those torn to nothing at <gap>, since the cord ran out. Their friends are already forgetting the names. The Patients would be ashamed to see it."
  - tells: danger
    at: [foot]
    glance: Long **claw marks** score the floor.
    text: "**Claw marks:** One got this far last night, making for <boats>, and was dragged back. With the dead gone, one would cross the causeway at each low tide."
band:
  wants: three baskets, the thief, and to be thought of now and then
  next_move: They leave the light dark for a minute, so that <town> will look up.
  view: They would have been joining us, but for our silver.
  seen: "**<leader>**, once a ship's captain, is nursing the wick with a pin."
  talk: Is more hurt than angry. Nobody came, for three years, and nobody asked why the light was dim.
  fights: Keeps between the party and the lens, and breaks off if the bells ring.
  alarm: A cry of All hands! Those in <bunks> come through the floors in a minute.
  posts:
    watch: {doing: listening for the bells, text: "They ask if the party have brought the basket, and beg them to keep their hearts quiet. Any basket gets its bearer upstairs."}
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
  - {when: After sixteen hours, text: "The net tears at <gap>. A worse thing makes for <boats>, where the doctor cannot run."}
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
