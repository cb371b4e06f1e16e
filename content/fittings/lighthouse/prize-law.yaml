occupants: [pirates, smugglers]
was: <site-name> was built on a rock three miles off <town>, to take a penny a ton from passing ships. Then the channel silted up. Twelve years ago the keepers rowed ashore to ask about their wages, and left one junior to mind things.
wrong: Last winter's gales opened the channel again, and the pennies are worth having. <band> landed a month ago, claimed the light as salvage, and have spent all that they had on lawyers. In law it is nobody's prize while any of its staff remains on duty, and one does.
now: The court's surveyor calls in ten hours. To win, <villain> must show an empty post and an unsigned duty book. The book must be produced, so it has only been borrowed. That leaves <holdout>, the under-caretaker, who forfeits twelve years' pay by going before being relieved.
way_in: The weekly bread boat lands the party, and goes back for the surveyor. There is a mat.
throughout: Wet granite and blinding brass, smelling of polish. Lawyers' pink tape is tied round everything of value.
bounds: The windows are slits. With <check climb hard>, the wall can be climbed to <gallery>, where <villain> will be watching through the glass.
zones:
  The base: The keepers' house and yard, where the lawyers have landed and <band> are waiting to be rich.
  The stores: Nearly empty, and home to the last of the staff.
  The living rooms: {name: The offices, about: 'Where orders were given, and a manager is being made.'}
  The working rooms: {name: The watch, about: Where the caretaker has got to today.}
  The light: Where <villain> sits with the book.
routine:
  - <holdout> cleans one room a day, and lights the lamp when a ship is due. Meals are taken while sweeping. Nights are spent locked in <cubby>.
  - Half of <band> haunt the caretaker by night, and half suggest holidays by day. They live on fish, rainwater and credit, and have become very tidy, in the hope that the work will run out.
  - The court's clerks lodge in <chambers>, and examine the caretaker for bruises every morning. If the surveyor finds a caretaker but no signed book, the case is put off for a year. <heir> cannot afford that, nor can <band>, and the clerks would like nothing better.
without: [Cistern, Coal store, Salvage room, Clockwork room, Weight shaft, Drowned pilot, Keeper's cat, Drowned man's ring, Lump of ambergris, Oiled tread, Signal gun, Storm shutter, Cod line, Box of light dues, Wreck crab, Storm lantern, Ship's chronometer, Black-backed gull, Carved whale tooth, Lifesaving medal, Smoked goggles]
goal:
  text: It is under the clock, which the caretaker dare not lift. It was signed daily until <villain> took it, three days ago, and <holdout> may still sign for those days. Since the shift has never ended, it shows more owing in overtime than the light is worth.
rooms:
  - name: Landing
    door: {kind: open, text: flight of scrubbed steps}
    suits: []
    drawn:
      - {name: derrick, mark: winch, toward: outside, at: left}
      - {name: dinghy, mark: boat, at: right, size: 1.8}
      - {name: lobster pots, mark: crates, at: far-left}
    looks:
      - glance: The derrick has been polished. A **dinghy** has been drawn up, with cushions in it.
        details: ["**Dinghy:** Kept ready by <band> for the caretaker, with a picnic and a chart of the way home. It takes four."]
        props: {post: the derrick}
        marks: [winch]
  - id: chambers
    name: Boathouse
    adjoins: [Landing]
    size: [medium, large]
    suits: []
    ways: [{to: outside, kind: double-door, text: slipway doors, note: The court has sealed them with wax.}]
    drawn:
      - {mark: desk, at: middle}
      - {mark: chairs, count: 2, beside: desk, at: near}
      - {mark: hammocks, count: 5, at: sides}
      - {name: deed boxes, mark: crates, at: far}
    tags: [outbuilding, windowless]
    looks:
      - glance: The keepers took the boat. Hammocks are slung in its place, among **deed boxes**. There is a desk, and a client's chair for each side of the case.
        details: ["**Deed boxes:** Half hold claret (<worth modest>), charged to both sides. One has blank Exhibit labels. <band> dare not touch whatever wears one."]
        props: {surface: the desk, cover: the deed boxes}
        marks: [crates, desk, hammocks]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    tags: [windowless]
    drawn:
      - {name: brooms, mark: heap, at: near-right}
      - {name: oilskins, outline: panel, at: near-left}
      - {mark: chairs, count: 4, at: far}
      - {name: privy, outline: booth, at: far-right}
    looks:
      - glance: The keepers' oilskins hang on pegs. A heap of **brooms** and dusters has been roped together.
        details: ["**Brooms:** Taken from callers, so that no more staff can arm themselves."]
        props: {post: the pegs, cover: the oilskins}
        marks: [racks]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    drawn:
      - {name: armchair, mark: armchairs, count: 1, at: middle, trap: true}
      - {mark: crates, count: 1, beside: armchair, at: right}
      - {name: hoist, mark: winch, at: far, size: 0.8}
      - {mark: tanks, count: 3, at: walls}
    looks:
      - glance: Copper **tanks** shine like mirrors, and ring when tapped.
        details: ["**Tanks:** They were hardly drawn on while no ships came. There is enough left to make one stair too slippery to climb."]
        props: {container: the tanks, cover: the tanks}
        marks: [tanks]
  - id: cubby
    name: Mop room
    aka: [Caretaker's cubbyhole]
    zone: The stores
    adjoins: [Oil store]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {name: suitcase, mark: chest, at: left}
      - {name: caps, beside: suitcase}
      - {name: mops, outline: panel, at: right}
    looks:
      - glance: The caretaker has a camp bed among the mops, never having been told to take a better room. Staff **caps** hang over a packed **suitcase**.
        details:
          - "**Caps:** Enough for the whole party. <band> have offered <worth modest> for the lot."
          - "**Suitcase:** It holds a present for a girl of six. Handed it, the caretaker weeps, and does no work for ten minutes."
        props: {container: the suitcase}
        marks: [bed]
  - id: kitchen
    name: Kitchen
    suits: [eat]
    zone: The base
    adjoins: [Stair foot]
    ways: [{to: outside, text: house door, note: The caretaker unbars it at noon to put the bins out.}]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {name: butt, mark: barrels, count: 1, at: far-right}
    tags: [windowless]
    looks:
      - glance: A driftwood fire burns in the stove, by a rainwater butt. Three stale **cakes** stand on the table, each iced HAPPY RETIREMENT.
        details: ["**Cakes:** The caretaker has dated and covered them. Thrown, one makes a mess that anybody may then be seen cleaning."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove, barrels]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    zone: The base
    drawn:
      - {mark: bunks, count: 6, at: sides}
    tags: [windowless]
    looks:
      - glance: "White **sheets** with eyeholes hang from the keepers' bunks."
        details: ["**Sheets:** The caretaker irons them between hauntings. <band> take a wearer for one of themselves, and offer advice."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: office
    name: Keeper's room
    suits: []
    adjoins: [Oil store]
    dead_end: false
    drawn:
      - {mark: bed, at: left}
      - {mark: desk, at: far}
      - {name: regulations, beside: desk}
    looks:
      - glance: The principal keeper's bed faces the stair, to catch latecomers. **Regulations** hang over the desk.
        details: ["**Regulations:** Rule 9 says that staff may not be kept from emptying a bin. There is one in <lair>."]
        props: {surface: the desk}
        marks: [desk, bed]
  - id: watchroom
    name: Watch room
    suits: []
    adjoins: [Keeper's room]
    drawn:
      - {name: duty desk, mark: desk, at: far}
      - {mark: telescope, at: right}
      - {mark: chairs, count: 1, beside: telescope}
    looks:
      - glance: A **telescope** stands at a window. On the duty desk a book has left a pale oblong.
        details: ["**Telescope:** It is trained on one cottage in <town>, where a girl of eighteen is hanging out washing."]
        props: {surface: the desk}
        marks: [desk, telescope]
  - id: signals
    name: Signal room
    dead_end: true
    suits: [store]
    zone: The living rooms
    adjoins: [Keeper's room]
    drawn:
      - {name: cap, mark: table, count: 1, at: far}
      - {mark: shelves, count: 2, at: near}
    looks:
      - glance: Ironed **flags** fill the pigeonholes. The table is covered with snippets.
        details: ["**Flags:** COME AT ONCE, flown from <gallery>, brings the surveyor in an hour, ready or not. Neither side has yet felt ready."]
        props: {shelving: the pigeonholes, surface: the table}
        marks: [shelves, table]
  - id: gallery
    name: Gallery
    heart: false
    suits: []
    adjoins: [Lantern room]
    door: {text: glazed iron door}
    drawn:
      - {name: harness, at: left}
    looks:
      - glance: A railed walk runs round the lantern. A window cleaner's **harness** hangs on the rail, among the fishing lines of <band>.
        details: ["**Harness:** Its wearer cannot fall, and is visibly working even when still. The caretaker takes naps in it."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Watch room]
  tags: [lantern, paved]
  drawn:
    - {name: lens, mark: lamp, at: middle, size: 1.5}
    - {name: clock, mark: table, count: 1, at: left, size: 1}
    - {name: bin, mark: barrels, count: 1, at: right}
  looks:
    - glance: A fourth leaving party is laid out round the great lens, with a cake, a full bin and a presentation **clock**.
      details: ["**Clock:** Engraved ON GIVING UP ALL CLAIM TO THE LIGHT, and worth <worth modest>. Whoever takes it in their hands has accepted it, so the caretaker dusts round it and <villain> uses tongs."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Keeper's room
    to: Watch room
    by: speaking tube
    cause: "**Speaking tube:** Orders always went by it to <there>. <band> cannot do the accent."
    effect: "**Speaking tube:** The caretaker obeys any well-bred order from <there>, except to go home, for which the cap must be seen."
  - from: Oil store
    to: Landing
    by: hoist
    cause: "**Oil hoist:** It brings a cask or a person up the outside wall from <there>, past the sentries."
    effect: "**Oil hoist:** An endless rope hangs from a hatch in <there>. Two can haul up a third, but it squeals unless oiled."
band:
  seen: "**<villain>** is watching the sea, and practising a respectable smile."
  talk: "Will listen to anyone in a cap. Has put everything into this, and would settle on learning what the lawyers mean to charge."
  fights: "Goes for bare heads first. Lifts caps off with the tongs, failing <save dodge>, which leaves no bruise. The caretaker's has a chinstrap."
  alarm: "The cry is Staff, or else Trespassers. In two minutes those in <sleep> come, and look at heads before they hit any."
  offers: a tenth share, for getting one caretaker to take a walk
  next_move: They try a false fire alarm.
  orders:
  posts:
    watch:
      doing: standing about with their hands in their pockets
      text: They let lawyers up, and those who promise to shift the caretaker, but nothing that could be cleaned with. Staff they follow, offering chairs.
    eat:
      doing: eating fish out of the pan, so as to leave no washing-up
      text: They are chalking up ways to shift the caretaker, and have crossed out thirty-one. Whoever has a new one is given the run of the tower for an hour.
    sleep:
      doing: asleep, with flour on their faces
      text: They are too hoarse from wailing to call for help.
    store:
      who: [Pirate quartermaster, Smugglers' porter]
      doing: unpicking a yellow flag for braid, and sucking a pricked thumb
      text: Has the only steady hand among <band>, and has found, to general alarm, that honest work is enjoyable. Would change sides for a post on the staff.
  wandering: [carrying a brochure for a seaside cottage, laying a trail of buns towards the dinghy, hunting for anything that would pass for gold braid]
traps: []
lock:
  text: It is lent to any assistant who reports for work in a cap.
  force: Picking it needs <check tinker>. <band> have not, since the clerks would call it burglary.
people:
  - id: holdout
    where: watchroom
    at:
    text: Was told to mind things for five minutes. Has written to the owner weekly, and is not paid to fetch books back. Longs to go home, and will the instant that someone in a manager's cap says, "That will be all." Saw through a paper one.
  - {id: counsel, text: "Acts for both sides, and for a third that has not been found yet. Charges <price 5> for each answer, including that one. Will offer to look after the book."}
factions:
  - name: The Interested Parties
    next_move: They look for a reason why the book cannot be signed.
    creature:
      doing: ["<count> **law clerks** are measuring whether a limpet is a fixture."]
clues:
  - {tells: person, text: "**Cleaning rota:** Today <holdout> is doing <holdout-room>. Assistants are wanted, unpaid, and should report there in a cap."}
  - {tells: bargain, glance: "A **bill of costs** is being wound onto an oar.", text: "**Bill of costs:** It is for <villain>, on winning, and comes to forty years of pennies. The clerks are proud of it, and show it to any admirer."}
  - {tells: where, at: [cubby], glance: "A copy of this week's **complaint** has been pinned up.", text: "**Complaint:** It is about the duty book, which is in <lair>."}
  - {tells: danger, at: [signals], glance: "A **manager's cap** is taking shape.", text: "**Manager's cap:** It needs eight more hours of braid. As it is, it would pass in a poor light."}
rule:
  text: In law, staff are whoever wears a staff cap and is visibly working. One bruise on them voids the claim, so <band> will not lay a hand on them. They may shout, lie, bribe, stand in the way, and pounce on any who stop. The clerks apart, everyone else is fair game.
  taught:
    glance: A staff **cap** hangs on a nail. Lobster pots have been piled up in an effort to hide it.
    details: ["**Cap:** The court put it on show as Exhibit A, so <band> may not take it down. If it is put on, a groan comes from every window."]
  tested:
    at: [oil]
    details: ["**Armchair:** Meant for the caretaker, since staff on a break are not working. It tips the sitter into a padded crate, addressed to <town>, which latches."]
scenes:
  - at: [Sick bay]
    glance: A folding **sign** stands here, saying WET FLOOR.
    details: ["**Sign:** The caretaker's. <band> go round it wherever it is put, since to tread there is to obstruct the staff."]
  - at: [Workshop]
    glance: A **forger's kit** lies out, with a letter from the caretaker's sick mother.
    details: ["**Forger's kit:** The caretaker has corrected the spelling. It would serve to write a note from <villain>."]
  - at: [Dead house]
    glance: A **memorial** to the caretaker has been put up, rather hopefully. It has been polished.
    details: ["**Memorial:** <villain> swore to the date of death on it. The clerks would call that perjury."]
  - at: [Fog signal]
    glance: A **script** for the surveyor's visit has been left here.
    details: ["**Script:** The surveyor will ask three times if anybody is there. <band> mean to drown any answer with the fog signal."]
  - at: [Larder]
    glance: A **cat** is asleep here, in a very small cap.
    details: ["**Cat:** It is on the books as mouser. While awake it is staff at work, and nobody dares swing at whoever holds it."]
countdown:
  - {when: After two hours, text: "<band> shout Fire in <kitchen>. By mistake there is one, and the caretaker comes down and puts it out."}
  - {when: After eight hours, text: "The manager's cap, if nobody has taken it, is finished and brought to <lair>. <villain> starts rehearsing."}
  - {when: After nine hours, text: "<villain> goes down to <watchroom> in the cap, leaving the book. The caretaker is relieved, and rows home."}
  - {when: After ten hours, text: "The surveyor is swung ashore at <entrance>, and asks if anybody is there."}
brings_band: true
layout:
  rooms:
    Landing: [10, 17, 7, 5]
    Boathouse: [6, 17, 4, 5]
    Stair foot: [10, 10, 7, 7]
    Kitchen: [17, 11, 5, 5]
    Bunk room: [17, 7, 5, 4]
    Oil store: [10, 13, 7, 4]
    Mop room: [10, 10, 7, 3]
    Keeper's room: [10, 13, 7, 4]
    Signal room: [10, 10, 7, 3]
    Watch room: [10, 10, 7, 7]
    Lantern room: [11, 11, 5, 5]
    Gallery: [10, 16, 7, 1]
  doors: {Oil store: [10, 13], Keeper's room: [10, 13], Watch room: [10, 13], Lantern room: [13, 11]}
  captions:
    - {text: open sea, at: [19, 23]}
