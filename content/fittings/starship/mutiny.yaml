occupants: [pirates]
brings_band: true
was: <site-name> was a mail ship until <band> took her, three years ago. Three dozen live aboard, by written articles. She is now coasting an hour's flight from <town>, a mining settlement with no guns.
wrong: After a bungled raid, <villain> had one of the crew put out of the airlock as an example, chosen by lot. That night an oath of mutiny was left in the dark for anyone to thumb. Four days ago half of the ship put on torn armbands, and followed <rebel>.
now: The mutineers have the engine and the loyal have the helm, so she goes nowhere. <villain> has seized the oath, a round robin, and it has three more thumbprints than there are armbands. The rebel means to unite both sides by raiding <town>.
hook: There is mutiny among <band> aboard <site-name>, and both sides are calling <town> for hired help. <mayor> offers <worth rich> for the round robin, the oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
failure: The loyal attack, and lose. Blooded, and with nothing left in store, the survivors follow <rebel> against <town>.
way_in: Two voices give the party clearance to dock, and each says to ignore the other. Their boat makes fast at the mail lock, beside the bay doors.
throughout: Pillar-box red, under three years of grime. The lamps dim whenever the mutineers want to make a point. Everybody is silently counting everybody else.
zones:
  Locks and holds: {name: Aft, about: "The mutineers' end, and the ground where both sides meet."}
  Crew country: Where the loyal live, and the food is.
  Command and drive: {name: Command, about: Where <villain> has not slept for four days.}
routine:
  - The mutineers, called the Torn, live in <camp>. The loyal have the galley. Twice a day they meet in <corridor>, and trade a pot of stew for twelve hours of heat and light.
  - The sides are exactly equal, and whichever attacks must leave a guard at home, and so loses the count. Nobody wants to shoot a messmate. A few strangers would tip it, so the party may wander, and are courted, until they have been counted on one side.
without: [Decontamination, Escape pods, Cargo hold, Laboratory, Gym, Chart room, Computer core, Suit room, Medbay, Comms room, Hydroponics, Sealant mass, Cable louse, Heavy plate, Live deck, Weak patch, Drive crystal, Seed case, Flight recorder, Company watch, Cleaning robot, Ship's cat, Steam leak, Real coffee, Magnetic boots, Patch gun, Motion tracker]
bounds: "The outer hatch of <lots> opens only from within. Boots on the hull are heard all through the ship, and each side takes them for the other's trick."
layout:
  rooms:
    Bridge: [48, 18, 6, 4]
    command: [51, 22, 4, 3]
    cabin: [47, 22, 4, 3]
    passage: [52, 25, 2, 9]
    bunks: [45, 25, 7, 4]
    mess: [45, 29, 7, 5]
    cryo: [54, 25, 3, 5]
    brig: [54, 30, 3, 4]
    corridor: [52, 34, 2, 7]
    Shuttle bay: [45, 34, 7, 7]
    lots: [54, 34, 3, 3]
    camp: [46, 41, 10, 6]
  doors: {Shuttle bay: [45, 39]}
  tanks: [[54, 37, 3, 4], [43, 42, 16, 5]]
  captions:
    - {text: air plant, at: [55, 39]}
    - {text: fuel, at: [44, 44]}
    - {text: water, at: [57, 44]}
rooms:
  - name: Shuttle bay
    size: [large]
    suits: []
    ways:
      - {to: mess, kind: crawl, text: mail chute, note: "It avoids the watch, but takes one person a round. The Torn tried it, and were counted out singly."}
    drawn:
      - {mark: shuttle, at: middle, size: 3}
      - {mark: sacks, count: 4, at: corners}
      - {name: score, toward: corridor}
    looks:
      - glance: The raiding **shuttle** stands on its clamps, with two padlocks on its hatch. Mail sacks serve as fenders.
        details: ["**Shuttle:** They can raid nothing without it. Each leader has one key, so that nobody can desert. Wrecking it would unite both sides against the party."]
        props: {cover: the shuttle, post: the clamps}
        marks: [shuttle, sacks]
  - id: corridor
    name: Corridor
    adjoins: [Shuttle bay]
    suits: []
    drawn:
      - {name: stew pot, outline: round, size: 0.4, at: middle}
      - {name: figures, mark: benches, count: 1, toward: camp, trap: true}
      - {name: handle, toward: lots}
    looks:
      - glance: An empty **stew pot** waits to be collected.
        details: ["**Stew pot:** Friends send socks in it. A stranger who carries it is welcome at either end."]
        props: {post: the handrail}
  - id: lots
    name: Airlock
    entrance: false
    dead_end: true
    zone: Locks and holds
    tags: [outer-doors]
    adjoins: [Corridor]
    size: [small]
    suits: []
    drawn:
      - {mark: benches, count: 1, at: left}
    looks:
      - glance: Wreaths of wire, from both sides, hang by the **outer hatch**.
        details: ["**Outer hatch:** The loser of the lot went out here. Its handle is in <corridor>. Either leader will come for a parley, if a friend guards that."]
        props: {surface: the bench, post: the grab rail}
        marks: [benches]
  - id: camp
    name: Engine room
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    size: [large]
    suits: []
    drawn:
      - {mark: reactor, at: middle}
      - {name: breaker, mark: console, at: near}
      - {mark: crates, at: near-right}
      - {mark: hammocks, count: 16, at: walls}
    looks:
      - glance: Hammocks and washing are slung round the reactor. There is a tap, a bucket, and some **crates**.
        details: ["**Crates:** One holds six breaching charges (<harm serious>), each chalked with the name of a street in <town>."]
        props: {cover: the crates}
        marks: [reactor, crates, bedding]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    door: {kind: door, text: sliding hatch}
    suits: [watch]
    drawn:
      - {mark: lockers, at: left}
      - {mark: chairs, count: 1, name: ink pad, at: far-right}
    looks:
      - glance: Half of the lockers hang open and empty. An **ink pad** lies on a stool.
        details: ["**Ink pad:** All the loyal have been thumbed, twice, and nothing matches. The attendants took the prints, and nobody took theirs."]
        props: {container: a locker}
        marks: [lockers]
  - id: mess
    name: Mess hall
    adjoins: [Crew passage]
    suits: [eat]
    drawn:
      - {mark: long-table, at: middle}
      - {mark: stove, at: far}
      - {outline: counter, name: tray, size: [2, 0.5], at: far-left}
      - {mark: shelves, name: pigeonholes, at: right}
    looks:
      - glance: This was the sorting office, and still has its pigeonholes. A **tray** for the bridge waits on the counter.
        details: ["**Tray:** Whoever takes it up is not announced. Three of the four meals keep coming back uneaten."]
        props: {surface: the table, cover: the counter}
        marks: [long-table, counter]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    drawn:
      - {name: wash, outline: booth, at: far}
      - {mark: bunks, count: 12, at: sides}
    looks:
      - glance: The bunks were slept in by turns, until half the ship moved out. The dead one's is kept made, with a **hat** on it.
        details: ["**Hat:** A collection for the mother (<worth modest>). Three gold earrings were added by night."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: cryo
    name: Cryo bay
    adjoins: [Crew passage]
    size: [medium]
    suits: []
    drawn:
      - {mark: pods, count: 1, name: armourer, at: far-left}
      - {mark: pods, count: 3, at: far}
    looks:
      - glance: This is where the badly wounded wait for a surgeon. One of the **caskets** is in use.
        details: ["**Caskets:** That one holds the armourer, who has no wound, and thaws in ten minutes. Remembers notching a black ball for <villain>, and being given a drink. Will tell anybody."]
        props: {container: an empty casket, cover: the caskets}
        marks: [pods]
  - id: brig
    name: Brig
    adjoins: [Crew passage]
    suits: [captives]
    drawn:
      - {mark: cells, count: 1, at: far}
      - {mark: desk, name: case, at: near-right}
    looks:
      - glance: The cage for registered mail is now a cell, and is merely bolted. A **dispatch case** lies on the desk.
        details: ["**Dispatch case:** It holds the seal of <town>, and a sweetener for each leader (together, <worth modest>). Neither would touch it."]
        props: {container: the cell, surface: the desk, post: the bars}
        marks: [cage, desk]
  - id: command
    name: Command passage
    adjoins: [Crew passage]
    suits: []
    drawn:
      - {name: articles, outline: panel, at: far-left}
      - {name: fire handle, at: near-right}
    looks:
      - glance: The **articles** are painted on the wall.
        details: ["**Articles:** The frozen and the locked-up are not counted. A captain who cheats at the lots draws alone."]
        props: {post: the handrail}
  - id: cabin
    name: Captain's cabin
    zone: Command and drive
    adjoins: [Command passage]
    suits: []
    drawn:
      - {mark: bed, at: far}
      - {mark: desk, name: chart, at: left}
    looks:
      - glance: The bed has not been slept in. A **chart** is spread on the desk.
        details: ["**Chart:** Its course leads well away from <town>, where <villain> was born. Whatever else, the captain would never raid it."]
        props: {surface: the desk, container: the bed locker}
        marks: [desk, bed]
lair:
  name: Bridge
  adjoins: [Command passage]
  drawn:
    - {mark: console, at: far}
    - {mark: console, at: near-left}
    - {mark: console, at: near-right}
    - {name: captain's chair, mark: armchairs, count: 1, at: middle}
  looks:
    - glance: Three **attendants** sit at the consoles, in gloves, each short of an earring. The **lots** click in a bag at the captain's belt.
      details:
        - "**Attendants:** The captain's favourites, who fight as mutineers do. They were told what to feel for, and thumbed the oath out of shame. Either side would kill them if it knew. They would turn for a pardon from <rebel>, or a safe conduct."
        - "**Lots:** Steel balls, one of them black. That one is notched, and is kept for next time."
      props: {cover: the consoles}
      marks: [console, seats]
works:
  - from: Engine room
    to: Crew passage
    by: ""
    cause: "**Breaker:** It blacks out <there>. <rebel> will throw it once, for the party, though it means no stew."
    effect: "**Lamps:** They can be cut from <there>. No count can be taken in the dark."
  - from: Command passage
    to: Bridge
    by: ""
    cause: "**Fire handle:** Wired down. Freed, it seals <there> a round later, for five minutes."
    effect: "**Hatch:** Sealed from <there>, it leaves the captain nobody to whistle up."
goal:
  text: <villain> is never without it. It is a paper plate, with greasy thumbprints in a circle so that nobody is first. The three extra ones are the attendants'. A thumbprint is all that a court needs to hang a pirate, so whoever has it has a hold on half the ship.
band:
  seen: "**<villain>** is turning a paper plate round and round, under a glass."
  next_move: They are lined up in <passage>, to have their toes inked.
  talk: Suspects everybody but the attendants. Promises to take the ship far away, and means it.
  fights: Calls the count at once, and whistles.
  alarm: They pipe all hands, and cry "Count!" The sleepers come from <bunks> in one minute, and line up.
  offers: <worth modest> each, for being counted with the loyal
  orders:
  posts:
    watch:
      doing: standing well apart, so as to look like more
      text: They let strangers by, with a drink, and turn back armbands.
    sleep:
      doing: asleep in their boots, with inky thumbs
      text: They recall that the captain's three favourites took a long time feeling about in the bag.
    eat:
      who: [Pirate quartermaster]
      doing: weighing stew into two equal pots
      text: Is loyal to the articles, and would depose the captain for the notched ball and one witness. Wonders how the armourer came to be wounded, having missed the raid.
  wandering: [counting heads and starting again, carrying a parcel of socks for the enemy, offering the party a drink and a bunk]
factions:
  - name: The Torn
    creature:
      doing: ["<count> **mutineers** in torn armbands are voting on who empties the bucket."]
      wandering: 1d4+1 **mutineers**, looking for someone to talk round. Aft only.
    next_move: They turn down the heat, and ask for more stew.
lock:
  door: chained hatch
  text: <villain> chained the hatch, saying that it was unfair to thaw people for a count.
  force: The chain gives to <check force>, and both sides come at the noise.
  to: [cryo]
  at: [cabin]
  found: under the pillow
traps: []
people:
  - {id: envoy, where: brig, role: the envoy of <town>, text: "Promised to be counted on both sides, and was locked up by agreement. Can sign and seal a safe conduct, for any who would sooner land in peace than fight."}
  - {id: rebel, text: "Drew a white lot, and had to pull the handle on a friend. Is brave, fair and loved, and will sack <town> without a thought. Would drop the raid for proof that the lots were rigged, since that would unite the ship as well."}
rule:
  text: By the articles, anyone may cry "Count!" All fighting stops for a round, everyone in the room takes a side, and the smaller side must leave it, or both in a tie. Strangers count. Those who will not go are fair game, and nobody may call twice in one fight.
  taught:
    glance: A **score** is chalked on the deck.
    details: ["**Score:** COUNT CALLED, 4 TO 3, NO BLOOD. The losers kept coming back with friends, until it was a tie. The bay has been nobody's since."]
  tested:
    at: [corridor]
    glance: Two **figures** in armbands sit with their visors down.
    details: ["**Figures:** Stuffed suits, with which the Torn once tried to win a count. They are pumped very tight, and burst if prodded (<harm serious>)."]
  usable: "**Count:** The captain's whistle brings the watch from <passage> in time to be counted. If outnumbered, <villain> refuses to leave, and is fair game for any of <band>."
clues:
  - tells: bargain
    text: "**Bundles:** From both sides. A third of <band> would beg a lift in the party's boat, given a safe conduct from <envoy>, in <envoy-room>."
  - {tells: danger, at: [mess], glance: A **map** of <town> came back in a pot., text: "**Map:** From <rebel>. It shares out the shops among both sides, for the day after the victory."}
  - tells: weakness
    glance: A **note** has been pushed into a wreath, folded very small.
    text: "**Note:** It is for the dead one, and is on chart paper from <lair>."
    handout: I knew which ball to leave. I did not think who would be left with it. I have signed, for what that is worth.
  - {tells: truth, at: [bunks], glance: A **vice** is clamped to the armourer's bunk., text: "**Vice:** Its jaws have held something round, and there are black filings in the blanket."}
scenes:
  - at: [Workshop]
    glance: A heap of **kit** has been split exactly in two, even the pairs of gloves.
    details: ["**Kit:** It includes a dozen armbands. At a distance, people are judged by these alone."]
  - at: [Washroom]
    glance: A white **rag** has been tied to the tap.
    details: ["**Rag:** Whoever waits here unarmed is safe, and hears that the attendants wash with their gloves on."]
  - at: [Ration store]
    glance: Friends from the two sides meet here by night, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [goods]
    glance: The **takings** of the last raid have been left here, in one small box.
    details: ["**Takings:** Worth <worth trifle>. The orders, underneath, show that it was <villain> who bungled it."]
  - at: [Life support]
    glance: The **filters** have been changed, by one hand from each side.
    details: ["**Filters:** The pair come daily, and swap news. Either would carry a message."]
countdown:
  - {when: After two hours, text: "The stew is handed over in <corridor>, and both sides ask the party to declare themselves."}
  - {when: After six hours, text: "An attendant takes off a glove to drink. <villain> looks at the mug, and that one goes out by <lots>. The Torn are now one ahead."}
  - {when: After twelve hours, text: "<envoy> is offered a choice, in <envoy-room>: to be counted with the loyal, or to follow the attendant."}
  - {when: After eighteen hours, text: "The stew is stopped, and then the heat. The loyal storm <camp>, and nobody calls the count."}
endings:
  - "**Back <villain>.** <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. <town> has a day to get ready, unless the party can prove that the lots were rigged, or hold the round robin over the winners."
  - "**Get the weary away.** Too few are left to raid anything. <town> gets a dozen retired pirates, and learns who brought them."
rumours:
  - {text: "<site-name> answers every call twice, and differently.", truth: true}
  - {text: "<villain>'s favourites have never drawn a bad lot.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "Not everyone aboard is awake.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
