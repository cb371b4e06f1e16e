occupants: [ghosts]
brings_band: true
was: <site-name> was once frozen in for a winter. She was towed home, and left on a mooring off <town>. Like any old ship she has ghosts, one for each death aboard in sixty years, and they used to be no trouble.
wrong: In that winter, thirty years ago, her crew walked off for help. They left five passengers and the cook's boy in <lair>, with a stove, and the food came out short. One was sent to look for more. The rest voted in a hat to bar the hatch, and sat through the knocking, from ten until four. Help got across the ice at six. They said that there had only been five.
now: Every year that night comes back, with all its things, and <villain> sets them in their places and knocks on an empty room. This year living people have come. It means to run the night again with them, to learn whether anybody would have done otherwise.
hook: <witness>, the last of five people once rescued from <site-name>, has been invited back aboard tonight, and dreads going below. There is <worth rich> for fetching up a certain hat from her hold, between ten and four.
way_in: It is ten on a mild night. Ice closes behind the party's boat, too thick to row and too thin to walk, and will not melt until four. Two skiffs are caught with it.
throughout: Bitter cold, and dark. The hull groans as if gripped, and a knock anywhere is heard everywhere.
bounds: The gun ports are frozen shut. Whoever tries the ice goes through it, for <harm serious>. <lair> has one hatch, and its tin lining turns any tool until four.
zones:
  On deck: Where the Sixth was sent to look for food.
  Between decks: Where the passengers lived, until it grew too cold.
  The holds: Below the ice, where it was warmest.
routine:
  - The older ghosts were there that night. With an effort they could have lifted the bar, but it was not their place. They have been the Sixth's stagehands ever since, and are too ashamed to speak to it. It has chalked its marks, and is now fussing over <lair>.
  - The Sixth's twin heard of the vote this year, from the cook's boy, who was dying. The twin has lured the dead passengers' children aboard with talk of a legacy. These Understudies are learning their parts in <wings>, and have guessed the ending. They were very glad to see the party's boat.
without: [Manger, Berth deck, Magazine, Brig, Bilge, Spirit room, Main hold, Purser's store, Pump well, Cable tier, Great shipworm, Robber crab, Parrot, Spring gun, Boarding tacks, Running noose, Sea clock, Wind knots, Ambergris, Night glass, Carved whale's tooth, Ship rat, Swinging block, Burial earrings, Cork jacket, Grapnel]
villain:
  doing: ["**The Sixth** is moving a seat an inch to the left, and standing back."]
goal:
  text: The five ballots are still in it, folded, and the Sixth has never dared to look. Four say Out, one of them in violet pencil. The cook's boy's says INN.
rooms:
  - name: Main deck
    suits: [watch]
    drawn:
      - {name: footprints, outline: trail, at: across}
      - {name: mug, toward: outside}
    looks:
      - glance: Snow lies on her deck, and nowhere else in the harbour. There are **footprints** in it, each ringed with chalk.
        details: ["**Footprints:** They trudge to <errand>, then to <wheel>, and go below at a run."]
        props: {perch: the rigging, post: the mast}
        marks: [rope]
  - id: errand
    name: Galley
    zone: On deck
    adjoins: [Main deck]
    size: [small]
    suits: []
    drawn:
      - {name: locker, mark: lockers, at: far}
      - {name: slate, outline: panel, at: left}
    looks:
      - glance: The stove has been carried below. A thin **scarf** is caught in the lid of an empty **locker**.
        details:
          - "**Locker:** <witness> was sure that there were more tins in it, and that the youngest passenger should go."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
        props: {container: the locker}
        marks: [lockers]
  - id: wheel
    name: Quarterdeck
    aka: [Wheelhouse]
    adjoins: [Main deck]
    size: [medium, large]
    purpose: passage
    tags: [aft, outdoor]
    door: {kind: open, text: three steps}
    suits: []
    ways:
      - {to: wings, kind: ladder, text: passengers' ladder, note: "Whoever comes down it walks into the rehearsal, and is offered a part."}
    drawn:
      - {mark: helm, at: middle}
      - {name: bell, mark: bell, size: 0.6, at: near-left}
      - {name: window, outline: panel, toward: saloon}
    looks:
      - glance: There is a wheel, and a **bell** with skin frozen to it.
        details: ["**Bell:** The Sixth saw far lanterns going the wrong way, rang until they turned, and ran down with the news, too hoarse to speak."]
        props: {post: the wheel}
        marks: [helm, bell]
  - id: fore
    name: Forecastle
    adjoins: [Main deck]
    dead_end: true
    suits: [sleep]
    drawn:
      - {mark: hammocks, count: 12, at: rows}
      - {name: sea chest, mark: chest, at: near-left}
    looks:
      - glance: The crew's hammocks are back for the night, and so is a **sea chest** that was too heavy for the sledge.
        details: ["**Sea chest:** Their pay (<worth modest>). Like all else from that night, it is gone at four, unless somebody living is holding it."]
        props: {container: a sea chest, surface: the chest lids, post: the stanchion}
        marks: [chest, hammocks]
  - id: saloon
    name: Great cabin
    adjoins: [Quarterdeck]
    suits: []
    drawn:
      - {name: cups, mark: table, at: middle}
      - {mark: bed, at: left}
      - {mark: armchairs, count: 1, toward: wheel, at: right}
    looks:
      - glance: Six silver **cups** stand on chalk marks on the table. A lantern has been brought from the shore.
        details: ["**Cups:** Worth <worth modest>. Whoever lifts one hears the six swear to share alike, on the day that the crew left. <witness> has not touched them."]
        props: {surface: the table}
        marks: [table, chairs]
  - id: guns
    name: Gun deck
    adjoins: [Main deck]
    size: [vast]
    suits: []
    door: {kind: stairs, text: companionway}
    drawn:
      - {mark: cannon, count: 8, at: sides}
      - {name: flame, outline: hatched, size: [3.4, 2.6], at: middle, trap: true}
      - {name: boot, beside: flame, at: left}
      - {name: firewood, mark: heap, toward: wings, at: left}
    looks:
      - glance: The cannon are white with frost. There is a stack of **firewood**.
        details: ["**Firewood:** The Sixth's work, all that week. Shut out, it came back to lay a fire, but the lantern had died."]
        props: {cover: the guns, post: the ringbolts}
        marks: [cannon]
  - id: wings
    name: Wardroom
    zone: Between decks
    adjoins: [Gun deck]
    size: [medium]
    suits: []
    drawn:
      - {mark: long-table, at: middle}
      - {mark: bunks, count: 4, at: corners}
      - {name: trunk, mark: chest, at: left}
    looks:
      - glance: The passengers dined at this table, and all but one slept round it. The twin has brought a lamp, and a **trunk** of old coats.
        details: ["**Trunk:** The coats are the passengers' own, bought up at sales. The Sixth takes whoever wears one for its owner, and asks “Was it you?” before it strikes."]
        props: {container: the trunk, surface: the table}
        marks: [chest, table]
  - id: berth
    name: Cabin
    common: false
    suits: []
    adjoins: [Wardroom]
    drawn:
      - {name: bunk, mark: bed, at: left}
      - {mark: table, count: 1, size: 0.8, at: right}
      - {mark: chest, at: far}
    looks:
      - glance: The Sixth never got into this cabin, and has chalked nothing. The **bunk** is lumpy.
        details: ["**Bunk:** Under the mattress is <witness>'s hoard of twenty tins, numbered in violet pencil. They would have fed a sixth. Shown one, the Sixth goes for <witness> first."]
        props: {container: the bunk, surface: the washstand}
        marks: [bed]
  - id: shop
    name: Carpenter's shop
    dead_end: true
    suits: [store]
    zone: On deck
    adjoins: [Main deck]
    drawn:
      - {mark: workbench, at: far}
      - {name: offcut, at: right}
    looks:
      - glance: A saw lies on the bench, beside the **offcut** from a heavy bar.
        details: ["**Offcut:** It was marked for sawing in violet pencil. So the bar was ready before anybody voted."]
        props: {surface: the bench, post: the vice}
        marks: [workbench]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    suits: []
    door: {kind: stairs, text: steep steps}
    drawn:
      - {name: hollow, mark: sacks, toward: lair, at: left}
      - {name: gloves, toward: lair}
    looks:
      - glance: A little hollow has been made among some sacks by the hatch of <lair>, and ringed with chalk. So has a pair of floury **gloves**.
        details: ["**Gloves:** The cook's boy pushed them under the hatch at three, when the Sixth's hands were past putting them on. It has always taken that for somebody's joke."]
        props: {cover: the sacks, post: the stanchion}
        marks: [sacks]
  - id: ballast
    name: Ballast
    zone: The holds
    adjoins: [Orlop]
    size: [small, medium]
    dead_end: true
    door: {text: low hatch}
    suits: []
    drawn:
      - {outline: dotted}
      - {name: outline, outline: long, size: [1.3, 0.5], at: left}
    looks:
      - glance: A long **outline** is chalked on the shingle.
        details: ["**Outline:** The five hid the body here, between four and six. Ten minutes' digging finds the bones. Seated by the stove, they count as being let in, and it costs nobody a year."]
        props: {post: the ribs}
        marks: [rubble]
lair:
  name: Bread room
  zone: The holds
  adjoins: [Orlop]
  size: [medium]
  dead_end: true
  door: {kind: door, text: tin-lined hatch}
  drawn:
    - {name: hat, outline: round, size: 0.35, at: middle}
    - {mark: chairs, count: 5, at: ring, beside: hat}
    - {mark: stove, size: 1.2, at: far-left}
    - {name: bar, outline: long, size: [1.2, 0.2], toward: orlop}
  looks:
    - glance: The hatch stands open, and it is almost warm. There are five **seats**, a stove, a hat and a heavy **bar**, all on chalk marks.
      details:
        - "**Seats:** When all five are taken, the Sixth leads one other person out, and the hatch bars itself. Both knock. The living one takes <harm slight> each ten minutes."
        - "**Bar:** It lifts only if most of the sitters vote In. That ends the night for good, and costs each sitter a year of life, as they can all feel."
      props: {hearth: the stove}
      marks: [chairs, stove]
works:
  - from: Gun deck
    to: Bread room
    by: stovepipe
    cause: "**Stovepipe:** It comes up from <there>, and carries voices. The Sixth held a rag over it for a long time, and then did not smoke them out."
    effect: "**Stovepipe:** Whoever is shut out can plead down it from <there>. The Sixth was too hoarse."
  - from: Quarterdeck
    to: Great cabin
    by: ""
    cause: "**Cabin window:** Through it, in <there>, <witness> is rehearsing the story, better each time."
    effect: "**Window:** A boathook put through it from <there> would reach the old passenger's watch chain."
lock:
  door: scratched cabin door
  key: Cabin key
  text: Worn smooth by thirty years of fingering. Its owner says that it is for a clock.
  force: The door gives to <check force>, which was more than the Sixth had left.
  to: [berth]
  at: [witness]
  found: on <witness>'s watch chain
traps: []
people:
  - id: witness
    where: saloon
    at:
    seen: "**<witness>**, old and well dressed, is making notes in violet pencil."
    text: Truly remembers voting In, and wants the ballot to show a grandchild. Is dying, and cannot say what is so dreadful about going below. Has never lent the pencil to anybody. Shown two things that it has marked, remembers, and will take a seat and vote In.
  - id: sibling
    text: Was not told how anybody voted. Dreads being seen grown old, and puts off going down. Means to take a seat, have one of the heirs led out, and vote Out. Would relent on learning that one ballot said In.
factions:
  - name: The Understudies
    creature:
      number: 1d2+2
      wandering: One **understudy**, who has slipped out of rehearsal, and is counting the party.
      look: Grown children of those who barred the hatch, in their parents' coats.
      special: The coats are getting into them. Called by their own names, they are themselves for a minute, and very frightened.
rule:
  text: The Sixth has chalked round the things of that night. While all those in a room are on their marks, none of them can be harmed, opened or used up. Move one, and they are all ordinary, until it is put back. The stagehands come for it in ten minutes.
  taught:
    glance: A **mug** of hot water steams inside a chalk ring. A spoon has another.
    details: ["**Mug:** The Sixth put it down for a moment. It never cools, and the ghosts take turns to stand near it. Move the spoon, and it freezes."]
  tested:
    at: [guns]
    glance: A dropped **lantern** lies in a wide pool of motionless flame, at the foot of the mast. It has a chalk outline, and so has a boot.
    details: ["**Lantern:** The Sixth tripped here, running. The oil burned for only a moment. Touching the flame deals <harm serious>. Kick the boot away, and it goes out."]
  usable: "**Out of place:** The Sixth counts itself among the things. It cannot be hurt, nor a ballot unfolded, while all here is on its mark. It spends a round putting back each thing that is moved."
clues:
  - tells: person
    text: "**Invitation:** From <sibling>, to the passengers' heirs."
    handout: You may hear of something to your advantage, left by your late parent aboard ship. Come at dusk, and go to the wardroom. There will be a short play.
  - tells: truth
    at: [errand]
    glance: The cook's boy's **slate** hangs on a nail.
    text: "**Slate:** It says, Tins inn locker Munday 20, Tins inn locker Tusday nun, I never took them."
    handout:
  - tells: weakness
    at: [shop]
    glance: The Sixth's **chalk** is kept here.
    text: "**Chalk:** The Sixth believes any mark made with this. Draw a new outline in <lair>, and it will move a seat there itself, and be open to harm without knowing why."
  - tells: bargain
    at: [orlop]
    text: "**Question:** WAS IT ALL OF YOU. Hearing that one said In, the Sixth will stop for a minute, and can be talked to. It will want to know which."
rumours:
  - {text: "Five were rescued from <site-name> thirty years ago, with food to spare.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children hired a skiff this evening.", truth: true}
  - {text: "The rescuers were led to her by a bell, which none of the five could remember ringing.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
scenes:
  - at: [Chart room]
    glance: The **passage list** lies on its chalk mark.
    details: ["**Passage list:** One name has been rubbed out. Called by it, the Sixth cannot name anybody for a minute."]
  - at: [Sail room]
    glance: A **coat** has been half cut out of a topsail.
    details: ["**Coat:** The Sixth's last idea. The shears would not close. Shown it, <sibling> will go down at once."]
  - at: [Water store]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the outside of the hatch before help came. Whoever looks in sees <witness> scrubbing hardest."]
  - at: [Sick bay]
    glance: The surgeon's **list** lies in a chalk outline, as it was left for the six.
    details: ["**List:** It finds the Sixth the likeliest to last until spring."]
  - at: [goods]
    glance: A **candle end** stands on its chalk mark. The matches were all kept below.
    details: ["**Candle end:** Lit, it burns ten minutes, and shows whoever has been made unseen."]
band:
  at: fore
  wants: to be let off
  offers: what they saw, from the wrong side of the hatch
  next_move: They measure the party, for chalk marks.
  view: They have their parents' faces.
  seen: "**<leader>**, who was her first master, is calling the roll of properties."
  talk: Gave the order not to interfere, and will explain why at length. Told that it was wrong, is relieved, and has everything left where it falls for an hour.
  fights: Only holds people still, on their marks.
  alarm: A chill passes round. In one minute those in <fore> come, to put things and people back where they belong.
  orders:
  posts:
    watch:
      doing: sweeping the snow back into place
      text: They beg the party to mind the footprints, and ask which of them would be least missed.
    sleep:
      doing: sitting with their fingers in their ears, ready
      text: They watched the Sixth die, and know where the bones are. They tell whoever says that it could not be helped.
    store:
      who: [Poltergeist]
      doing: sharpening chalk
      text: Saw who used the saw. Knocks once for yes and twice for no, very softly.
  wandering: [carrying a spoon back to its mark, touching up the chalk, arranging frost on a rope]
countdown:
  - {when: At eleven, text: "The stagehands set out the party's food on <entrance>, in one share too few."}
  - {when: At one, text: "<witness> dozes off in <saloon>, walks down asleep, and takes the old seat in <lair>."}
  - {when: At two, text: "<sibling> and the Understudies go down to <lair>, and take seats. The heirs shout the twin down, and the Sixth comes for one of the party."}
  - {when: At four, text: "The knocking stops in <orlop>. The hat is gone, and the ice melts."}
endings:
  - "**Let it in.** It warms its hands, and is gone. If it was done by vote, each sitter is a year older, and <witness> did not have a year."
  - "**Read out the ballots.** The Sixth is content with one friend, and takes only <witness>, the last who voted Out. The grandchild will ask the party what happened."
  - "**Scatter the scene, and destroy it.** The heirs go home. There were only ever five, and even the twin forgets."
layout:
  rooms:
    Forecastle: [10, 10, 7, 7]
    Galley: [10, 17, 3, 3]
    Carpenter's shop: [14, 17, 3, 3]
    Main deck: [10, 20, 7, 7]
    Quarterdeck: [10, 27, 7, 4]
    Great cabin: [10, 31, 7, 3]
    Gun deck: [10, 14, 7, 13]
    Wardroom: [10, 27, 7, 4]
    Cabin: [10, 31, 7, 3]
    Ballast: [10, 13, 7, 4]
    Orlop: [10, 17, 7, 6]
    Bread room: [10, 23, 7, 4]
  corridors: {Main deck: [[13, 17, 1, 3]]}
  doors: {Gun deck: [13, 24], Orlop: [13, 18], Galley: [12, 18], Carpenter's shop: [14, 18], Bread room: [13, 23]}
  captions:
    - {text: thin ice, at: [9, 11]}
    - {text: thin ice, at: [16, 35]}
