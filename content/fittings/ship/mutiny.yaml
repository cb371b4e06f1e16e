occupants: [pirates]
brings_band: true
was: <site-name> lies at anchor a mile off <town>, just within gunshot. <band> took her three years ago, put her crew in the boats, and have sailed her ever since.
now: The mutineers have jammed the capstan and the loyal have lashed the wheel, so she goes nowhere. <villain> has moved in with the powder, and has seized the round robin that the mutineers signed. It has three more marks than there are armbands. The rebel means to unite both sides by turning the guns on <town>.
failure: One side wins outright. Blooded, and with nothing left to eat, the survivors run out the guns and sack <town>.
hook: There is mutiny among <band> aboard <site-name>, and both sides are sending ashore for hired help. <mayor> offers <worth rich> for the round robin, the signed oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
throughout: Everything creaks, rolls, and smells of tar. Under cover it is dim at noon. Talk stops whenever anybody comes down a ladder.
way_in: Two hands reach down to help the party up the side, one with a torn armband. Everyone notes which is taken.
zones:
  On deck: Shared, by a truce that is kept to the inch.
  Between decks: Where both sides are counted, and the loyal sleep.
  The holds: Where <villain> has gone to ground.
routine:
  - The mutineers, called the Torn, are as many as the loyal, and those who are not in <camp> are fishing from the boats, within hail. They dare not rush <lair>, since <villain> has sworn to fire the powder.
  - Each dawn both sides muster on <lots> and call a count, and each dawn it is a tie, which is why sentries would sooner recruit than kill.
without: [Manger, Cabin, Wardroom, Pump well, Main hold, Bilge, Spirit room, Sail room, Great shipworm, Robber crab, Spring gun, Wind knots, Ambergris, Sea clock, Carved whale's tooth, Cork jacket, Running noose, Ship rat, Boarding tacks, Swinging block, Burial earrings, Night glass, Grapnel, Parrot]
rooms:
  - name: Main deck
    suits: [watch]
    looks:
      - glance: A **capstan** stands among coils of rope.
        details: ["**Capstan:** With the wedge knocked out, six could raise the anchor, and the ebb would carry her out of range of <town>."]
        props: {perch: the rigging, post: the mast, cover: the coiled ropes, surface: the capstan head}
        marks: [capstan, rope]
  - id: camp
    name: Forecastle
    zone: On deck
    adjoins: [Main deck]
    size: [medium]
    suits: []
    looks:
      - glance: Hammocks hang behind a **barricade** of sea chests, under half of the ship's flag.
        details: ["**Barricade:** It would cost an attacker three rounds. Behind it are six fire pots (<harm serious>), each labelled with a street of <town>."]
        props: {cover: the barricade}
        marks: [hammocks, chest]
  - id: galley
    name: Galley
    adjoins: [Main deck]
    dead_end: true
    suits: []
    looks:
      - glance: The only stove aboard carries one **pot**, with a line painted down the inside.
        details: ["**Pot:** Both sides eat from it, by turns, and it is nearly all water. Whoever fills it can borrow two from either side, for one count."]
        props: {hearth: the stove, small-things: the ladles, surface: the chopping block}
        marks: [stove]
  - name: Quarterdeck
    aka: [Wheelhouse]
    adjoins: [Main deck]
    size: [medium, large]
    purpose: passage
    tags: [aft, outdoor]
    door: {kind: open, text: three steps}
    suits: []
    looks:
      - glance: The wheel has been lashed by the loyal. The muster **bell** hangs over it.
        details: ["**Bell:** Rung hard, it calls everyone to <lots> for ten minutes, except those in <lair>. It works once."]
        props: {post: the wheel}
        marks: [helm, bell]
  - id: cabin
    name: Great cabin
    adjoins: [Quarterdeck]
    suits: []
    looks:
      - glance: A knife stands in the pillow of the cot. The **pay list** lies on the table, with each one's mark beside the name.
        details: ["**Pay list:** <villain> left in a hurry, on finding the knife. With this, each mark on the round robin can be matched, in some hours."]
        props: {surface: the table, container: the cot}
        marks: [table, bed]
  - id: lots
    name: Gun deck
    zone: Between decks
    adjoins: [Main deck]
    size: [vast]
    suits: []
    looks:
      - glance: The **cannon** have been scraped and greased, but have no powder. One has wreaths on it, plaited from rope.
        details: ["**Cannon:** The loser of the lot died at that one. None of <band> will strike a blow in sight of it, and either leader will come here to parley, on the other's oath."]
        props: {cover: the guns, post: the ringbolts}
        marks: [cannon]
  - id: berth
    name: Berth deck
    adjoins: [Gun deck]
    size: [large]
    suits: [sleep]
    looks:
      - glance: Half of the hammocks have gone. One **hammock** is kept made, and nobody brushes against it.
        details: ["**Hammock:** The dead one's. In it is a half-written letter to <rebel>, wondering why the favourites all look so calm."]
        props: {post: the stanchions, shelving: the hammocks, cover: the hammocks}
        marks: [hammocks]
  - id: purser
    name: Purser's store
    adjoins: [Gun deck]
    suits: [store]
    looks:
      - glance: The last **biscuit** has been counted out along the shelves.
        details: ["**Biscuit:** Two days' worth. <villain> has given out that there is a month's. Shown the shelves, one of the loyal changes sides, and the tie is broken."]
        props: {shelving: the shelves, surface: the counter, small-things: the weights}
        marks: [counter, shelves]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    suits: []
    looks:
      - glance: Low **beams** cross over lashed crates. Each has NO NAKED LIGHT chalked on it.
        details: ["**Beams:** Five feet up. Long weapons have <hindrance> here."]
        props: {post: the beams, cover: the crates}
        marks: [crates]
  - name: Brig
    adjoins: [Orlop]
    suits: [captives]
    looks:
      - glance: A cage stands against the bulkhead. A **writing case** has been put just out of its reach.
        details: ["**Writing case:** It holds the seal of <town>, and two letters of warm support, alike but for the names."]
        props: {container: the cage, post: the bars}
        marks: [cage]
  - name: Cable tier
    adjoins: [Orlop]
    dead_end: true
    suits: []
    looks:
      - glance: The slack of the **anchor cable** lies in a muddy coil.
        details: ["**Anchor cable:** Its hollow middle hides two. An attendant comes here alone each hour, to be sick with worry."]
        props: {container: the coil, cover: the coil, post: the bitts}
        marks: [rope]
lair:
  name: Magazine
  adjoins: [Orlop]
  size: [medium]
  looks:
    - glance: Three **attendants** stand stiffly among the **powder kegs**. A **bag of lots** hangs on a nail.
      details:
        - "**Attendants:** As mutineers. They fight for <villain> until a count turns them."
        - "**Powder kegs:** Enough to remove the ship. <villain> holds a flint over one, and is bluffing while any hope is left."
        - "**Bag of lots:** The one black pebble is notched, and the favourites were told. It is the proof that <rebel> needs."
      props: {cover: the kegs}
      marks: [barrels]
works:
  - from: Great cabin
    to: Magazine
    cause: "**Brass handle:** Under the rug. It works a sea cock by a long rod, and spoils the powder in <there> in five minutes, so the guns are useless. <villain> posts no guard, for fear of drawing eyes."
    effect: "**Flooding pipe:** It is worked from <there>. <villain> has stuffed a sock in it, which adds one minute."
  - from: Forecastle
    to: Cable tier
    cause: "**Cable pipe:** A thin person could slide down it to <there>, round every guard. None of the Torn will be the first."
    effect: "**Cable pipe:** It comes down behind the planking from <there>, and brings the mutineers' talk. A thin person could climb it."
band:
  seen: "**<villain>** is studying a paper by a shuttered <lamp>, turning it round and round."
  talk: Hears anybody who leaves all lights outside and swears to be counted with the loyal.
  alarm: They pipe all hands, and cry "Count!" The sleepers from <berth> and the Torn from <camp> all come in one minute, and line up.
  next_move: They wait at the side, to keep the Torn's boats from coming back.
factions:
  - name: The Torn
    next_move: They rush <purser>.
lock: {to: [purser], at: [berth], door: chained door, found: round the neck of a sleeper}
traps: []
people:
  - {id: envoy, where: captives}
rule:
  tested:
    at: [orlop]
    glance: Two **figures** in armbands sit against a crate, with their backs turned.
    details: ["**Figures:** Dummies, confiscated when the Torn tried to swell a count. Moving one without <check tinker> swings a block (<harm serious>). In a fight they would still pass for two."]
scenes:
  - at: [Chart room]
    glance: The **soundings** off <town> have been pinned up, and ringed by two different hands.
    details: ["**Soundings:** <rebel> has marked where to anchor and fire. <villain> has written, Too big for us."]
  - at: [Carpenter's shop]
    glance: A **raft** has been begun here, and hidden under shavings.
    details: ["**Raft:** Both sides have been working on it, secretly. An hour would finish it, and it carries six."]
  - at: [Sick bay]
    glance: The **sick list** has one name from each side, every day.
    details: ["**Sick list:** Friends pair off, to keep the count a tie and the peace unbroken. Either leader would be furious."]
  - at: [Water store]
    glance: A white **rag** marks the cask to which both sides may come.
    details: ["**Rag:** Whoever waits here unarmed is safe, and hears that the chief's attendants have stopped eating."]
  - at: [goods]
    glance: A heap of **kit** has been split exactly in two, even the pairs of boots.
    details: ["**Kit:** It includes a dozen armbands. At a distance, people are judged by these alone."]
clues:
  - {tells: bargain, text: "**Bundles:** A third of each side would slip away together, given a safe conduct. <envoy>, in <envoy-room>, can sign one.", glance: "Several **bundles** have been pushed under a sail, packed for a journey."}
  - {tells: danger, at: [camp], glance: A **map** of <town> is spread on a chest., text: "**Map:** It shares out the richest homes among both sides, for the day after the victory."}
  - {tells: truth, at: [sleep]}
  - {tells: weakness, glance: "A **note** has been pushed deep into a wreath, and never found."}
rumours:
  - {text: "Boats from <site-name> have been buying bread at two different quays.", truth: true}
  - {text: "<villain>'s favourites took their time, feeling about in the bag.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "Her powder can be drowned from the captain's cabin.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Her guns are painted logs.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn rush <purser>, and are talked back from the door."}
  - {when: After six hours, text: "<villain> sends to <cabin> for the pay list, and makes out one mark. An attendant goes over the side, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <envoy-room>, and hanged from the yard as a spy."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
endings:
  - "**Back <villain>.** She sails, and <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. The guns open on <town> next day, unless the party have drowned the powder, or proved that the lots were rigged."
  - "**Get the weary ashore.** Too few are left to work the guns. The next district gets the deserters, and learns who signed for them."
