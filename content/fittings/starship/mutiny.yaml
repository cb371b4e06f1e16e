occupants: [pirates]
brings_band: true
was: <site-name> was a mail ship until <band> took her, three years ago, and set her crew adrift. They have raided in her ever since. She is now coasting an hour's flight from <town>.
wrong: After a bungled raid, <villain> had one of <band> put out of the airlock as an example, chosen by lot. Four days ago half of the rest put on torn armbands, and followed <rebel>.
now: The mutineers have the engine and the loyal have the helm, so she goes nowhere. <villain> has seized the round robin that the mutineers signed, and knows that it has three more marks than there are armbands. The rebel means to unite both sides by raiding <town>.
hook: There is mutiny among <band> aboard <site-name>, and both sides are calling <town> for hired help. <mayor> offers <worth rich> for the round robin, the signed oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
way_in: Two voices give the party clearance to dock, and each says to ignore the other.
throughout: The lamps dim whenever the mutineers want to make a point. Both sides use the loudspeakers, often at once.
zones:
  Locks and holds: {name: Aft, about: "The mutineers' end, and the ground where both sides meet."}
  Crew country: Where the loyal live. The Torn may come in unarmed, for meals.
  Command and drive: {name: Command, about: Where <villain> has not slept for four days.}
routine:
  - The mutineers, called the Torn, are as many as the loyal. They live in <camp>, with a hand on the fuel lines. Either side could kill the ship, and neither can fly it.
  - Each morning both sides meet by <lots> and call a count, and each morning it is a tie. That is why sentries would sooner recruit than kill.
without: [Decontamination, Escape pods, Cargo hold, Laboratory, Gym, Chart room, Computer core, Suit room, Medbay, Life support, Comms room, Hydroponics, Sealant mass, Cable louse, Heavy plate, Live deck, Weak patch, Drive crystal, Seed case, Flight recorder, Company watch, Cleaning robot, Ship's cat, Steam leak, Real coffee, Magnetic boots, Patch gun, Motion tracker]
rooms:
  - name: Shuttle bay
    size: [large]
    suits: [watch]
    looks:
      - glance: The raiding **shuttle** stands on its clamps, with two padlocks on its hatch.
        details: ["**Shuttle:** Each leader has one key. Without it nobody can raid anything. Its fuel can be drained in ten minutes."]
        props: {cover: the shuttle, perch: the gantry, post: the clamps}
        marks: [shuttle]
  - name: Corridor
    adjoins: [Shuttle bay]
    suits: []
    looks:
      - glance: "**Scorch marks** run the length of the ceiling, from the first day's skirmish."
        details: ["**Scorch marks:** Every shot went high. Whatever the leaders offer, the ranks will turn on whoever first kills one of their own kind."]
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
    looks:
      - glance: Wreaths of wire, from both sides, hang on a **red handle** over a bench.
        details: ["**Red handle:** The loser of the lot went out here. None of <band> will strike a blow in sight of it, and either leader will come to it for a parley, alone."]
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
    looks:
      - glance: Bedding lies round the reactor. **Crates** stand ready to be pushed across the door.
        details: ["**Crates:** One holds six breaching charges (<harm serious>), each labelled with a dock of <town>."]
        props: {cover: the barricade}
        marks: [reactor, crates]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: Both sides have posted **offers** to strangers on the lockers, one over the other.
        details: ["**Offers:** Both leaders bid for votes. Either paper passes its bearer through that side, once."]
        props: {container: a locker}
        marks: [lockers]
  - id: mess
    name: Mess hall
    adjoins: [Crew passage]
    suits: []
    looks:
      - glance: The **seats** at the long table are chalked with names, loyal down one side and Torn down the other.
        details: ["**Seats:** Three on the loyal side have been edged towards the middle. They are the attendants'."]
        props: {surface: the table, cover: the counter}
        marks: [long-table, counter]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    looks:
      - glance: Half of the bunks are stripped. One **bunk** is kept made, and nobody leans on it.
        details: ["**Bunk:** The dead one's. In it is a half-written letter to <rebel>, wondering why the favourites all look so calm."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: cryo
    name: Cryo bay
    adjoins: [Crew passage]
    size: [medium]
    suits: []
    looks:
      - glance: Some of the frosted **caskets** have green lights.
        details: ["**Caskets:** Two of <band> were frozen after the raid, to heal, and know nothing of the lots. They thaw in ten minutes, side with whoever first explains, and break the tie."]
        props: {container: an empty casket, cover: the caskets}
        marks: [pods]
  - name: Brig
    adjoins: [Crew passage]
    suits: [captives]
    looks:
      - glance: A **dispatch case** lies on the desk, just out of reach of the cell.
        details: ["**Dispatch case:** It holds the seal of <town>, and two letters of warm support, alike but for the names."]
        props: {container: the cell, surface: the desk, post: the bars}
        marks: [cage, desk]
  - id: command
    name: Command passage
    adjoins: [Crew passage]
    suits: []
    looks:
      - glance: A **fire shutter** hangs in its slot, with a cord tied to the catch.
        details: ["**Fire shutter:** <villain>'s last defence. Dropped, it keeps the rest of the loyal out of any count for five minutes."]
        props: {post: the handrail}
  - id: cabin
    name: Captain's cabin
    zone: Command and drive
    adjoins: [Command passage]
    suits: [store]
    looks:
      - glance: The bed has not been slept in. A corner of the **pay list** shows under the desk, where an attendant has kicked it.
        details: ["**Pay list:** It has each one's mark. With the round robin, it would name every signer. <villain> thinks it lost."]
        props: {surface: the desk, container: the bed locker}
        marks: [desk, bed]
lair:
  name: Bridge
  adjoins: [Command passage]
  looks:
    - glance: Three **attendants** sit stiffly at the consoles, not looking at each other. A **bag of lots** never leaves the captain's belt.
      details: ["**Attendants:** As mutineers. They fight for <villain> until a count turns them.", "**Bag of lots:** The one black pebble is notched, and the favourites were told. It is the proof that <rebel> needs."]
      props: {cover: the consoles}
      marks: [console, seats]
works:
  - from: Engine room
    to: Bridge
    cause: "**Lighting breaker:** It blacks out <there> for three rounds. <rebel> will throw it once, at a time that the party name."
    effect: "**Lamps:** They can be cut from <there>. In the dark, an attendant would dare to snatch the paper."
  - from: Bridge
    to: Airlock
    cause: "**Lock camera:** An attendant was told to wipe the film of <there>, and has not. Behind the shut door, the dead one says, Look in the bag. One key plays it on every loudspeaker."
    effect: "**Camera:** It saw the end, and sent its pictures to <there>. A wreath now covers the lens."
band:
  seen: "**<villain>** is turning a paper round and round, under a flickering lamp."
  next_move: They are ordered to <camp>, to take the fuel lines.
  talk: Hears anybody who swears to be counted with the loyal, and asks to see their handwriting.
  alarm: They pipe all hands, and cry "Count!" The sleepers from <bunks> and the Torn from <camp> all come in one minute, and line up.
factions:
  - {name: The Torn, next_move: They try the door of <cryo>.}
lock:
  door: chained hatch
  text: <villain> chained it up when the mutiny began, not being sure how the sleepers would vote.
  to: [cryo]
  at: [cabin]
  found: under the pillow
traps: []
people:
  - {id: envoy, role: the envoy of <town>, text: "Promised support to both sides, and was overheard. Can sign a safe conduct past <town>, for any who would sooner leave than fight."}
rule:
  tested: {at: [command], glance: "Two **figures** in armbands sit against the wall, with their backs turned.", details: ["**Figures:** Stuffed suits, for swelling a count. Moving one without <check tinker> bursts its air tank (<harm serious>). In a fight they would still pass for two."]}
clues:
  - {tells: danger, at: [mess]}
  - {tells: truth, at: [sleep]}
scenes:
  - at: [Workshop]
    glance: A heap of **kit** has been split exactly in two, even the pairs of gloves.
    details: ["**Kit:** It includes a dozen armbands. At a distance, people are judged by these alone."]
  - at: [Washroom]
    glance: A white **rag** has been tied to the tap.
    details: ["**Rag:** Both sides come here. Whoever waits unarmed is safe, and hears that the chief's attendants have been whispering."]
  - at: [Ration store]
    glance: Friends from the two sides meet here by night, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [goods]
    glance: The **takings** of the last raid have been left here, in one small box.
    details: ["**Takings:** Worth <worth trifle>. The orders, underneath, show that it was <villain> who bungled it."]
  - at: [records]
    glance: The **duty roster** has one name from each side off sick, every day.
    details: ["**Duty roster:** Friends pair off, to keep the count a tie. Either leader would be furious."]
countdown:
  - {when: After two hours, text: "The Torn come to <mess> for their meal, start on the chain of <cryo>, and are talked back."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant goes out by <lots>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <envoy-room>, and put out after the attendant, as a spy."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
rumours:
  - {text: "<site-name> answers every call twice, and differently.", truth: true}
  - {text: "<villain>'s favourites took their time, feeling about in the bag.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "Not everyone aboard is awake.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
