occupants: [smugglers, pirates]
was: <site-name> ran onto a sandbank three miles off <town>, twelve years ago, and has sat there upright ever since. Her captain and crew rowed off for help, and found other work.
wrong: She was given up for lost, and <band> have come aboard to claim her and her <cargo> as salvage. In law she is nobody's prize while any of her crew remains on duty, and one does.
hook: <heir> will lose <site-name> to salvagers, unless she is shown to be still manned. There is <worth rich> for putting her duty book, signed up to date by her last caretaker, in the hands of the court's surveyor.
way_in: At low water the party can walk to her, by a path through quicksand that the salvors have staked. The steps up her side have been scrubbed, and there is a mat.
throughout: Nothing rolls or creaks. The outside of her is all weed and gull droppings, and the inside smells of polish.
zones:
  On deck: Where the salvors watch for the surveyor, and the lawyers have the best cabin.
  Between decks: The caretaker's round, which <band> are making untidy.
  The holds: The prize itself, counted daily.
routine:
  - <holdout> does one room a day, very lightly, lives on fish and ship's biscuit, and sleeps locked in <cubby>. <band> drop by to suggest shore leave.
  - The clerks in <chambers> have listed the duty book as evidence, so <villain> may mislay it but dare not burn it. A caretaker without the book only gets the case put off, and <heir> cannot afford another hearing.
without: [Manger, Wardroom, Berth deck, Magazine, Brig, Bilge, Cable tier, Cabin, Sick bay, Water store, Great shipworm, Spring gun, Boarding tacks, Running noose, Swinging block, Sea clock, Wind knots, Ambergris, Burial earrings, Carved whale's tooth, Ship rat, Parrot, Robber crab, Night glass, Cork jacket, Grapnel]
rooms:
  - name: Main deck
    suits: [watch]
    looks:
      - glance: The planks round the capstan are scrubbed white. A **boat** waits on greased rollers, with cushions in it.
        details: ["**Boat:** Meant for the caretaker. One shove launches it, and whoever is in it has left the ship in law."]
        props: {perch: the rigging, post: the mast, surface: the capstan head}
        marks: [capstan, boat]
  - id: chambers
    name: Great cabin
    zone: On deck
    adjoins: [Quarterdeck]
    suits: []
    looks:
      - glance: The stern windows are walled up with **deed boxes**. The captain's desk has a client's chair on each side.
        details: ["**Deed boxes:** All on this case. Ten minutes' search finds a blank Exhibit label. <band> dare not damage or throw out whatever it is tied to."]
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
    looks:
      - glance: The **standing orders** hang by the wheel.
        details: ["**Standing orders:** Crew may go anywhere to empty a bucket."]
        props: {post: the wheel}
        marks: [helm]
  - id: fore
    name: Forecastle
    adjoins: [Main deck]
    suits: [sleep]
    looks:
      - glance: Among the hammocks hangs a **drowned sailor**, made of a sheet and some seaweed.
        details: ["**Drowned sailor:** It failed to scare the caretaker, who has ironed it. <band> take whoever wears it for one of themselves on duty, and offer advice."]
        props: {post: the stanchion, container: a sea chest, shelving: the hammocks}
        marks: [hammocks, chest]
  - id: galley
    name: Galley
    adjoins: [Main deck]
    dead_end: true
    suits: []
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
    looks:
      - glance: The cannon shine, in knitted muzzle covers. A folding **sign** says WET DECK.
        details: ["**Sign:** <band> go round it wherever it is put, since to tread there is to obstruct the staff."]
        props: {cover: the guns, post: the ringbolts}
        marks: [cannon]
  - id: cubby
    name: Purser's store
    zone: Between decks
    adjoins: [Gun deck]
    suits: []
  - name: Sail room
    adjoins: [Gun deck]
    suits: [store]
    looks:
      - glance: The racked **sails** have been cut into dusters, from one end, for twelve years.
        details: ["**Sails:** <villain> is counting on them to get her to <town>, and has not unfolded one. Shown, <villain> would take half."]
        props: {shelving: the sail racks, cover: the sails}
        marks: [racks, sacks]
  - id: pump
    name: Pump well
    adjoins: [Gun deck]
    dead_end: true
    suits: []
    looks:
      - glance: The **pump** handle is worn to the shape of one hand.
        details: ["**Pump:** Ten minutes a day have kept the cargo dry. Whoever is at it is visibly working, and can be heard to be, all over the ship."]
        props: {post: the pump, water: the pump trough}
        marks: [winch]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    suits: []
    looks:
      - glance: The best of the ship's fittings have been sorted into numbered **lots**, in crates.
        details: ["**Lots:** Together, <worth modest>. If any goes missing before the award, the clerks will blame <villain>."]
        props: {cover: the crates, surface: the crates, post: the stanchion}
        marks: [crates]
  - name: Spirit room
    adjoins: [Orlop]
    suits: []
    looks:
      - glance: Twelve years of the caretaker's **rum ration** have been measured into casks of their own.
        details: ["**Rum ration:** Not on duty. It is the caretaker's to give, and would put all of <band> to sleep."]
        props: {container: the casks}
        marks: [barrels]
lair:
  name: Main hold
  adjoins: [Orlop]
  looks:
    - glance: A **leaving party** waits on a cargo pallet, among dusted bales of <cargo>. It has a cake, a banner and a presentation clock.
      details: ["**Leaving party:** Three have been hoisted to the caretaker. Accepting the clock (<worth modest>) as a present, before witnesses, is retirement in law. By taking it, <villain> would retire from the case."]
      props: {cover: the bales, perch: the top bales}
      marks: [sacks, crates]
works:
  - from: Gun deck
    to: Main hold
    cause: "**Cargo tackle:** Two can haul the pallet up from <there> in three rounds, with whoever is on it. It comes up a shaft behind the panelling."
    effect: "**Cargo tackle:** The pallet is still hooked on, and can be hauled up to <there>."
  - from: Quarterdeck
    to: Purser's store
    cause: "**Voice pipe:** It goes to <there>. The caretaker runs to its whistle, and takes its orders for the captain's."
    effect: "**Voice pipe:** From <there>. Its last words were Mind things for five minutes. The caretaker will obey its next, but for a dismissal, which needs a cap."
band:
  seen: "**<villain>** is counting bales, and practising a speech of thanks for long service."
  talk: Is charming to anybody in a cap, and offers them a holiday. Has the rest thrown out.
  alarm: They pipe all hands, and shout "Staff!" Those in <fore> come in two minutes with their hands behind their backs, and wait for somebody to stop working.
lock: {to: [cubby]}
traps: []
people:
  - {id: holdout, role: "the under-caretaker, last of the crew", seen: "**<holdout>**, in a cap, is sweeping with one hand and eating a biscuit with the other.", where: guns, at: }
rule:
  tested: {at: [orlop]}
clues:
  - {tells: where, at: [pump]}
  - {tells: danger, at: [store], text: "**Hatbox:** A manager's cap, with which <villain> hopes to dismiss the caretaker. The braid is only glued, and needs six hours to dry. Carried gently, it would serve one of the party now."}
scenes:
  - at: [Chart room]
    glance: A **tide table** has been pinned up, with one hour ringed.
    details: ["**Tide table:** The surveyor must walk out at low water, and has twenty minutes aboard. Any delay beyond that strands the court here for the night."]
  - at: [Carpenter's shop]
    glance: A **memorial** to the caretaker has been carved here, rather hopefully. It has been polished.
    details: ["**Memorial:** <villain> swore to the date of drowning on it. The clerks would call that perjury, if shown."]
  - at: [water]
    glance: The **casks** have been polished, and each has a date.
    details: ["**Casks:** Rainwater, caught by the caretaker. Whoever carries a bucketful is visibly working."]
  - at: [records]
    glance: A **forger's kit** lies here, with drafts of a letter from the caretaker's sick mother.
    details: ["**Forger's kit:** The caretaker has corrected the spelling. It would serve to write a note from <villain>."]
  - at: [goods]
    glance: A **cat** is asleep here, in a very small cap.
    details: ["**Cat:** It is on the books as mouser. While awake it is staff at work, and nobody dares swing at whoever holds it."]
countdown:
  - {when: After two hours, text: "<band> shout Abandon Ship, and burn rags in <galley>. By mistake there is a fire."}
  - {when: After six hours, text: "The manager's cap, if nobody has taken it, is brought to <lair>, and <villain> starts rehearsing."}
  - {when: After nine hours, text: "<villain> goes to <holdout-room> in the cap, to dismiss the caretaker."}
  - {when: After ten hours, text: "The sand dries again. The surveyor climbs to <entrance>, and asks if anybody is there."}
brings_band: true
