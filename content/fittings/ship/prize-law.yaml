occupants: [smugglers, pirates]
brings_band: true
was: <site-name> ran onto a sandbank a mile off <town>, and has sat there upright ever since. Her captain told the under-caretaker to mind things for five minutes, rowed off with the crew, and forgot. Captain and owner have both since died, and the owner's will has only just been proved.
wrong: That was twelve years ago last month, and after twelve years a wreck may be claimed. <band> have come for her <cargo>, as their first honest venture. But she is nobody's prize while any of her crew remains on duty. <holdout> longs to go home, but would lose twelve years' wages by leaving without a proper dismissal.
now: The court's surveyor calls in ten hours. <villain> has made thirty attempts to shift the caretaker, and has now bought the late captain's cap, in which to say, “That will be all.”
hook: <heir> will lose <site-name> to salvagers, unless she is shown to be still manned. There is <worth rich> for putting her duty book, signed up to date by her last caretaker, in the hands of the court's surveyor.
failure: She is awarded to <villain>, who is now respectable, and sues the party for trespass.
way_in: The party walk out with the tide at their heels, and the sand will not dry again for ten hours. The steps up her side have been scrubbed, and there is a mat.
throughout: Nothing rolls. Her bottom is all weed, and the rest smells of polish. Anything of value has a lawyer's label on it.
bounds: The gun ports are painted shut, and forcing one brings the clerks with a bill. Until the sand dries, the only way ashore is by the boat.
zones:
  On deck: Where the salvors camp, and the lawyers have the best cabin.
  Between decks: Where the caretaker lives and works.
  The holds: The prize itself, counted daily.
routine:
  - <holdout> pumps at each high water, and does one room a day, very lightly. Meals are fish, rainwater and ship's biscuit, taken while sweeping. Nights are spent locked in <cubby>. The twenty salvors sleep in shifts, and take turns to follow the broom about, in case it stops. At night they dress up in sheets, and wail at the keyhole.
  - The court has put clerks aboard to see fair play, and they are paid by the day. They have listed the duty book as evidence, so <villain> may mislay it but dare not burn it. A caretaker without the book only gets the case put off, and <heir> cannot afford another hearing.
without: [Manger, Wardroom, Berth deck, Magazine, Brig, Bilge, Cable tier, Cabin, Sick bay, Great shipworm, Spring gun, Boarding tacks, Running noose, Swinging block, Sea clock, Wind knots, Ambergris, Burial earrings, Carved whale's tooth, Ship rat, Parrot, Robber crab, Night glass, Cork jacket, Grapnel]
goal:
  text: It is under the cake. It was signed daily until <villain> took it, three days ago, and <holdout> must sign for those days. It also shows that more is owed in wages, with interest, than ship and cargo are worth.
rooms:
  - name: Main deck
    suits: [watch]
    drawn:
      - {mark: boat, name: boat, at: far}
      - {mark: capstan, toward: fore}
      - {name: caps, outline: small, toward: outside, at: left}
      - {name: buns, beside: boat, at: left}
    looks:
      - glance: The planks round the capstan are scrubbed white. A **boat** waits, with cushions in it.
        details: ["**Boat:** Attempt nine. One tug on a rope swings it over the side. The caretaker cleans it with a long mop."]
        props: {perch: the rigging, post: the mast, surface: the capstan head}
        marks: [capstan, boat]
  - id: chambers
    name: Great cabin
    zone: On deck
    adjoins: [Quarterdeck]
    suits: []
    drawn:
      - {mark: desk, at: middle}
      - {mark: chairs, count: 2, beside: desk}
      - {name: deed boxes, mark: crates, count: 3, at: left}
      - {mark: cots, count: 4, at: right}
    looks:
      - glance: The clerks' bedding is squeezed among **deed boxes**. There is a desk, and a client's chair for each side of the case.
        details: ["**Deed boxes:** All on this case. Ten minutes' search finds a blank Exhibit label. <band> dare not damage or throw out whatever it is tied to, even a person."]
        props: {surface: the desk, cover: the deed boxes}
        marks: [desk, crates]
  - id: wheel
    name: Quarterdeck
    aka: [Wheelhouse]
    adjoins: [Main deck]
    size: [medium, large]
    purpose: passage
    tags: [aft, outdoor]
    door: {kind: open, text: three steps}
    suits: []
    drawn:
      - {mark: helm, at: middle}
      - {name: water butt, mark: barrels, count: 1, size: 0.8, at: left}
    looks:
      - glance: Fish are drying on the wheel. An awning drains into the caretaker's **water butt**.
        details: ["**Water butt:** Attempt twenty was to empty it. The clerks ruled that thirst is a bruise."]
        props: {post: the wheel}
        marks: [helm, barrels]
  - id: fore
    name: Forecastle
    adjoins: [Main deck]
    suits: [sleep]
    drawn:
      - {mark: hammocks, count: 10, at: rows}
      - {name: ghost, toward: outside}
    looks:
      - glance: The salvors' hammocks have been neatly made, against their will. A **ghost** hangs on a peg.
        details: ["**Ghost:** A sheet and some seaweed, which the caretaker has ironed. Its wearer is taken for a salvor on duty."]
        props: {post: the stanchion, container: a sea chest, shelving: the hammocks}
        marks: [hammocks, chest]
  - id: galley
    name: Galley
    adjoins: [Main deck]
    dead_end: true
    suits: [eat]
    drawn:
      - {mark: stove, at: far}
      - {name: hatbox, outline: round, size: 0.4, beside: stove}
      - {name: cakes, mark: table, count: 1, at: left}
    looks:
      - glance: Three stale **cakes** stand by the stove, each iced HAPPY RETIREMENT.
        details: ["**Cakes:** The caretaker has dated and covered them. Thrown, one makes a mess that anybody may then be seen cleaning."]
        props: {hearth: the stove, small-things: the ladles, surface: the chopping block}
        marks: [stove]
  - id: guns
    name: Gun deck
    adjoins: [Main deck]
    size: [vast]
    suits: []
    door: {kind: stairs, text: companionway}
    ways:
      - {to: lair, kind: trapdoor, text: hold scuttle, note: "It bears the court's seal, so no salvor will open it. Breaking that costs <price 25> in fees, and the salvor with the sandglass raises the alarm."}
    drawn:
      - {mark: cannon, count: 10, at: sides}
      - {name: sign, outline: small, size: 0.4, at: middle}
    looks:
      - glance: The cannon shine, in knitted muzzle covers. A salvor with a sandglass has been stranded by a **sign** that says WET DECK.
        details: ["**Sign:** <band> will not tread within ten feet of it, wherever it is put, since that is obstructing the staff."]
        props: {cover: the guns, post: the ringbolts}
        marks: [cannon]
  - id: cubby
    name: Purser's store
    zone: Between decks
    adjoins: [Gun deck]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {name: suitcase, outline: small, size: 0.45, beside: cots}
      - {name: mops, outline: panel, at: left}
      - {mark: sacks, at: right}
    looks:
      - glance: A camp bed stands among the last sacks of biscuit. There is a rack of **mops**, and a packed **suitcase**.
        details:
          - "**Mops:** With a tin of polish that makes ten feet of deck impossible to stand on."
          - "**Suitcase:** It holds a present for a child who was then six. Shown the present, the caretaker stops work for ten minutes."
        props: {container: the suitcase, shelving: the mop rack}
        marks: [bed, sacks]
  - id: sails
    name: Sail room
    suits: []
    zone: On deck
    adjoins: [Main deck]
    drawn:
      - {name: sails, outline: long, at: far}
      - {mark: rope, at: left}
    looks:
      - glance: The racked **sails** look very thin.
        details: ["**Sails:** Twelve years of dusters have been cut from their middles. Enough is left to give everybody a rag."]
        props: {shelving: the sail racks, cover: the sails}
        marks: [shelves]
  - id: pump
    name: Pump well
    adjoins: [Gun deck]
    suits: []
    drawn:
      - {mark: winch, name: pump, at: middle}
    looks:
      - glance: The **pump** handle is worn to the shape of one hand.
        details: ["**Pump:** It has kept the cargo dry. No salvor will touch it, for fear of being deemed crew."]
        props: {post: the pump, water: the pump trough}
        marks: [winch]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    suits: [store]
    door: {kind: stairs, text: steep steps}
    drawn:
      - {name: armchair, mark: armchairs, count: 1, toward: lair, at: left, trap: true}
      - {name: padded crate, mark: crates, count: 1, size: 0.9, beside: armchair}
      - {name: lots, mark: crates, count: 6, size: 0.8, at: sides}
    looks:
      - glance: The ship's plate and instruments have been sorted into **lots**, in crates.
        details: ["**Lots:** Together, <worth modest>. If any goes missing before the award, the clerks will blame <villain>."]
        props: {cover: the crates, surface: the crates, post: the stanchion}
        marks: [crates]
  - name: Spirit room
    adjoins: [Orlop]
    suits: []
    drawn:
      - {mark: barrels, count: 12, at: walls}
    looks:
      - glance: Twelve years of the caretaker's **rum ration** have been measured into casks of their own.
        details: ["**Rum ration:** The caretaker does not drink on duty. The salvors come to look at it (<worth modest>), and if invited would drink until they slept."]
        props: {container: the casks}
        marks: [barrels]
lair:
  name: Main hold
  adjoins: [Orlop]
  door: {kind: door, text: sliding door}
  drawn:
    - {mark: crates, count: 14, size: 1, at: sides}
    - {mark: bed, at: far}
    - {name: cake and clock, mark: table, count: 1, at: middle}
    - {name: bin, mark: barrels, count: 1, toward: orlop, at: left}
  looks:
    - glance: Among the crates of <cargo> are a full bin and the chief's bed. A table is laid for another leaving party, with a cake and a **clock**.
      details: ["**Clock:** Worth <worth modest>, and engraved underneath, IN FULL SETTLEMENT. Whoever accepts it before a clerk gives up all claim. The caretaker has read it, while polishing. Wrapped, it would catch <villain> too."]
      props: {cover: the crates, perch: the top crates}
      marks: [sacks, crates]
works:
  - from: Pump well
    to: Orlop
    by: ""
    cause: "**Foot valve:** Propped open while the tide is in, it lets water back into <there>, ankle deep in ten minutes."
    effect: "**Bilge:** If water is let in from <there>, every salvor runs to lift the cargo, and <villain> forgets the cake."
  - from: Quarterdeck
    to: Gun deck
    by: voice pipe
    cause: "**Voice pipe:** It comes out on <there>. Attempt two was a dismissal down it."
    effect: "**Voice pipe:** From <there>. The caretaker will go and clean anywhere aboard that it says, but asks to see the cap for anything more."
band:
  seen: "**<villain>** is counting the cargo, and practising a speech of thanks for long service."
  talk: Is charming to anybody in a cap, and offers them a holiday. Has never heard of any book, and stands in front of the cake.
  fights: Trips, smothers and ties up, so as to leave no mark.
  alarm: They shout "Staff!" Those in <fore> come in two minutes with their hands behind their backs, and wait for somebody to stop working.
  wants: the caretaker gone, without a bruise
  offers: a tenth share, for an idea that works
  next_move: They offer the party a sit down.
  orders:
  posts:
    watch:
      doing: watching for the surveyor, with their hair combed
      text: They are polite while the clerk is looking. They try to stand between callers and the caps.
    sleep:
      doing: asleep, hoarse from a night of wailing
      text: They have begun to wipe their feet.
    eat:
      doing: icing another cake, just in case
      text: They guard the hatbox with their lives, but will turn round for anything boiling over.
    store:
      who: [Pirate quartermaster, Smugglers' porter]
      doing: checking the lots again
      text: Keeps callers from the chief, but must let staff through to empty the bin. Could have had all this in one night, the old way, and says so.
  wandering: [laying a trail of drugged buns, carrying brochures for seaside cottages, looking for somebody who has stopped work]
lock:
  to: [cubby]
  text: It is lent to any assistant who has been properly hired.
  force: Picking it needs <check tinker>. Breaking it brings the clerks, with a bill, which is why the salvors have not.
traps: []
people:
  - id: holdout
    role: the under-caretaker, last of the crew
    seen: "**<holdout>**, in a cap, is sweeping with one hand and eating a biscuit with the other."
    text: Is on nobody's side, and told <villain> which cap was needed. Will hire as crew any who bring caps. Would far sooner be relieved than win, and has not added up the wages.
    where: guns
    at:
  - id: counsel
    text: Acts for both sides, and for a third that has not been found yet. Helps whichever is losing. Charges <price 5> for each answer, including that one.
factions:
  - name: The Interested Parties
    creature:
      doing: ["<count> **law clerks** are measuring whether something is a fixture."]
    next_move: They drop the party a hint, and bill <heir> for it.
rule:
  text: One bruise on a member of the crew at work voids the claim. So <band> dare not touch anyone in a ship's cap who is visibly working. They may shout, lie, bribe, and bundle into a boat any who stop. Everyone else is fair game, when no clerk is looking.
  taught:
    glance: A clerk sits by an open box of ship's **caps**.
    details: ["**Caps:** Exhibit A, which anybody may borrow. The clerk has been hoping that somebody would. A salvor who is shoving a caller lets go as if scalded, once the caller has a cap and a rag."]
  tested:
    at: [orlop]
    glance: There is an **armchair**, with a sign saying YOU HAVE EARNED IT.
    details: ["**Armchair:** Attempt twelve. It tips the sitter into a padded crate, addressed to <town>, which takes ten minutes to kick open."]
clues:
  - tells: person
    glance: A line of **buns** has been swept round.
    text: "**Buns:** Drugged bait, leading to the boat. The sweeping leads the other way, to <holdout-room>."
  - tells: bargain
    glance: A **bill** has slipped off the desk, and is still unrolling.
    text: "**Bill:** For <villain>, after the award. It already comes to half of the prize. Shown it, <villain> would settle today."
  - tells: where
    at: [pump]
    text: "**Complaint:** The caretaker's, in a very neat hand."
    handout: To the Management. The book has been removed by persons, and there is icing on the place where it was. Fetching it back is not among my duties. I also mention again that I was told five minutes.
  - tells: danger
    at: [galley]
    glance: A **hatbox** is steaming gently.
    text: "**Hatbox:** The captain's cap, which fell in the sea and shrank. It must be worn to count, and is being stretched on a pudding basin to fit <villain> in nine hours. It would fit the smallest of the party now."
rumours:
  - {text: "Somebody aboard <site-name> still puts the bins out.", truth: true}
  - {text: "<band> have been buying icing sugar.", truth: true}
  - {text: "Her captain's widow has just sold a hat for a great deal.", truth: true}
  - {text: "The same lawyer has dined with both sides.", truth: true}
  - {text: "The caretaker stays for love of the ship.", truth: false}
  - {text: "<heir> is good for the money.", truth: false}
scenes:
  - at: [Chart room]
    glance: A **tide table** has been pinned up, with one hour ringed.
    details: ["**Tide table:** The surveyor must walk out at low water, and has two hours aboard. Any longer strands the court here for the night."]
  - at: [Carpenter's shop]
    glance: A **memorial** to the caretaker has been carved here, rather hopefully. It has been polished.
    details: ["**Memorial:** <villain> swore to the date of drowning on it. The clerks would call that perjury, if shown."]
  - at: [Water store]
    glance: The **casks** have been polished, and each has a date.
    details: ["**Casks:** Rainwater, caught by the caretaker. Whoever carries a bucketful is visibly working."]
  - at: [records]
    glance: A **forger's kit** lies here, with drafts of a letter from the caretaker's sick mother.
    details: ["**Forger's kit:** The caretaker has corrected the spelling. It would serve to write a note from <villain>."]
  - at: [goods]
    glance: A **cat** is asleep here, in a very small cap.
    details: ["**Cat:** It is not on the books, but the salvors do not know that. Nobody dares swing at whoever holds it."]
countdown:
  - {when: After two hours, text: "<band> shout Abandon Ship, and burn rags in <fore>. By mistake there is a fire."}
  - {when: After five hours, text: "At high water the caretaker goes to <pump> for half an hour, with every spare salvor following."}
  - {when: After nine hours, text: "<villain> goes to <holdout-room> in the captain's cap, and says the words."}
  - {when: After ten hours, text: "The surveyor climbs to <entrance>, and asks three times if anybody is there."}
endings:
  - "**Hand in the book.** The claim fails. <holdout> is awarded the ship in lieu of wages, and has nobody to leave her with. <heir> has nothing left to pay the party."
  - "**Relieve the caretaker.** <holdout> goes home in tears of joy. One of the party signs the book instead, and is on duty until the appeal, in about three years."
  - "**Get them to settle.** <heir> and <villain> take half each, and the lawyers take both halves. The party get the clock."
layout:
  rooms:
    Forecastle: [10, 10, 7, 7]
    Galley: [10, 17, 3, 3]
    Sail room: [14, 17, 3, 3]
    Main deck: [10, 20, 7, 7]
    Quarterdeck: [10, 27, 7, 3]
    Great cabin: [10, 30, 7, 4]
    Gun deck: [10, 14, 7, 16]
    Pump well: [10, 30, 3, 4]
    Purser's store: [13, 30, 4, 4]
    Main hold: [10, 14, 7, 11]
    Orlop: [10, 25, 7, 7]
    Spirit room: [10, 32, 7, 2]
  corridors: {Main deck: [[13, 17, 1, 3]]}
  doors: {Gun deck: [13, 24], Orlop: [13, 26], Galley: [12, 18], Sail room: [14, 18]}
  captions:
    - {text: tide over the sandbank, at: [13, 36]}
