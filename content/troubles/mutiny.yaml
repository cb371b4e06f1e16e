name: Mutiny
about: Half of the occupants have turned on their leader, and the better cause has the worse plan.
aka: [mutineer, mutinied, mutinous, rebellion, rebel, revolt, uprising, coup, usurper, schism, civil war, power struggle, infighting, succession, overthrow, split, deserter]
open: true
needs: [band, speaking, hands]
likes: [living]
avoids: [peaceful, tiny]
shuns: [huge, settled]

titles: [The Round Robin, Two Fires at <site-name>, Who Holds <site-name>]
wrong: After a bungled raid, <villain> had one of <band> done away with as an example, chosen by lot. Four days ago half of the rest put on torn armbands, and followed <rebel>.
now: The two halves are too evenly matched to move. <villain> has seized the round robin that the mutineers signed, and knows that it has three more marks than there are armbands. The rebel means to unite both sides by raiding <town>.
hook: There is mutiny among <band> in <place>, and both sides are sending to <town> for hired help. <mayor> offers <worth rich> for the round robin, the signed oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
failure: One side wins outright. Blooded, and with nothing left in store, the survivors fall on <town>.
routine:
  - The mutineers, called the Torn, are as many as the loyal, but most go off foraging by day and leave a guard at <camp>. The loyal keep to their old posts, and look the other way when a friend goes by.
  - Each morning both sides meet at <lots> and call a count, and each morning it is a tie. That is why both want strangers, and why sentries would sooner recruit than kill.
goal:
  name: The round robin
  value: modest
  text: <villain> is never without it. It is the mutineers' oath, signed with marks in a circle so that nobody is first. The three extra marks are those of the attendants here. Whoever holds it can command them, or hang them.
rooms:
  - id: camp
    name: Mutineers' barricade
    depth: near
    size: [medium, large]
    dead_end: true
    looks:
      - glance: Bedding is crammed behind a **barricade** of everything that could be dragged here. A torn flag hangs over it.
        details: ["**Barricade:** It would cost an attacker three rounds. A hole has been left at one end, through which friends on the other side pass in food, and notes."]
        props: {cover: the barricade}
        marks: [crates]
  - id: lots
    name: Place of the lots
    depth: middle
    size: [medium, large]
    looks:
      - glance: A **stake** stands in a bare space, with wreaths from both sides at its foot.
        details: ["**Stake:** The loser of the lot died here. None of <band> will strike a blow in sight of it, and either leader will come to it for a parley, alone."]
        props: {post: the stake}
lock:
  door: chained barrier
  key: Padlock key
  text: <villain> had the stores chained up when the mutiny began.
  force: The chain can be broken with <check force>. Both sides come at the noise, each thinking that it is the other.
  to: [store]
  at: [eat, sleep]
  found: in the charge of whoever serves out the rations
traps:
  - name: Comrade catcher
    at: [beside camp, travel]
    tell: A torn **armband** lies in the open, on a spread of sacking.
    trigger: Picking it up.
    effect: A net, padded so as not to hurt, closes on whoever fails <save dodge>. It takes ten minutes to get out of, and the Torn look in hourly, to argue with the catch.
    bypass: Lift it with a pole.
lair:
  looks:
    - glance: Three **attendants** stand stiffly by a **bag of lots**, not looking at each other.
      details: ["**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them.", "**Bag of lots:** White pebbles and one black. The black is notched, and <villain>'s favourites were told. It is kept for the next drawing, and is the proof that <rebel> needs."]
people:
  - {id: mayor, role: who speaks for <town>, where: elsewhere}
  - id: envoy
    role: the town's envoy
    where: captives
    seen: "**<envoy>** is held here, wearing the sash of <town>."
    text: Promised the town's support to both sides, and was overheard. Can sign a safe conduct past <town>, for any who would sooner leave than fight.
  - id: rebel
    role: once the second in command, who leads the Torn
    where: camp
    seen: "**<rebel>**, in a torn armband, is going from one follower to the next with a word for each."
    text: Drew a white lot, and had to kill the friend who drew the black. Is brave, fair and loved, and will burn <town> without a thought. Would give up the raid for proof that the lots were rigged, which would unite both sides without it.
band:
  wants: the mutiny put down
  offers: <worth modest> each, for the rebel's head
  next_move: They are ordered to stop the Torn's foragers.
  view: Traitors, though many of the loyal privately agree with them.
  orders:
    watch: to know which side the party will be counted on
    eat: to go back to eating all together
    sleep: never to draw lots again
factions:
  - name: The Torn
    leader: rebel
    creature:
      name: Mutineer
      plural: Mutineers
      number: 1d4+3
      level: 2
      role: soldier
      armour: light
      attack: <blade>
      look: Once of <band>, and now in torn armbands.
      special: They will not strike first at an old comrade who calls them by name.
      doing:
        - <count> **mutineers** in torn armbands are voting on who keeps watch.
        - <count> **mutineers** in torn armbands are writing to friends on the other side.
      wandering: 1d4+1 **mutineers**, looking for someone to talk round.
    wants: <villain> made to draw a lot, and the round robin burnt
    offers: equal shares, in the raid on <town>
    next_move: They rush <store>.
    view: Our own people, and too frightened to join us.
    signs:
      - A torn armband is tied to <post>, to claim it for the mutiny.
      - NO MORE LOTS has been daubed on <cover>, and half scrubbed off.
rule:
  text: By the oldest law of <band>, anyone may cry "Count!" Then all fighting stops for a round, all present take sides, and the smaller side must give ground. Strangers count, and nobody may call twice in one fight.
  taught:
    at: [entrance]
    glance: A **line** is drawn across <ground>, with words scratched beside it.
    details: ["**Line:** The words are COUNT CALLED, 4 TO 3, NO BLOOD. THE THREE WITHDREW."]
  tested:
    at: [way, travel]
    glance: Two **figures** in armbands sit by a line, with their backs turned.
    details: ["**Figures:** Dummies, with which the Torn once tried to swell a count. The loyal have rigged them against being fetched back. Moving one without <check tinker> swings a club (<harm serious>). In a fight they would still pass for two."]
  usable: "**Count:** Called here, it binds <villain> too, who whistles up enough of the loyal to win by one. The attendants change sides if the round robin is burnt first, or if they are shown the notch."
scenes:
  - at: [travel]
    glance: Both sides have posted **offers** to strangers here, one over the other.
    details: ["**Offers:** <villain> bids <worth modest> a head, and <rebel> a share of something unnamed. Either paper passes its bearer through that side, once."]
  - at: [travel]
    glance: Spent **missiles** litter the way, after yesterday's skirmish.
    details: ["**Missiles:** All went high. Neither side has yet drawn blood, and whoever first does will have both sides against them."]
  - at: [meeting]
    glance: The seats here have been dragged into two **rows**, with every place named.
    details: ["**Rows:** The rows are equal. Three seats on the loyal side have been edged towards the middle. They are the attendants'."]
  - at: [rest]
    glance: One **bedroll** here has been left made, with boots beside it.
    details: ["**Bedroll:** The dead one's. In it is a half-written letter, to <rebel>, wondering why the favourites all looked so calm."]
  - at: [food]
    glance: A **pot** has been left here, with a line painted down the inside.
    details: ["**Pot:** Both sides' cooks use it, on the quiet. A good meal left in it brings two from each, willing to talk."]
  - at: [goods]
    glance: A heap of **kit** has been split exactly in two, even the pairs of boots.
    details: ["**Kit:** It includes a dozen armbands, not yet torn. At a distance, people are judged by these alone."]
  - at: [work]
    glance: A friend of the Torn has been making **fire pots** here, and has hidden them badly.
    details: ["**Fire pots:** Each is labelled with a street of <town>. Thrown, one deals <harm serious>. Six are finished."]
  - at: [records]
    glance: The **pay list** lies here, with each one's mark beside the name.
    details: ["**Pay list:** Ten minutes with this and the round robin would name every signer. <villain> has not thought of it yet."]
  - at: [worship, burial]
    glance: The one who drew the black lot is remembered here, by a heap of small **gifts**.
    details: ["**Gifts:** The costliest (<worth trifle>) has an unsigned label. It says, I was told what to feel for."]
  - at: [water]
    glance: A white **rag** on a stick marks the place where both sides come to wash.
    details: ["**Rag:** Whoever washes here unarmed is safe, and hears that the chief's attendants have stopped eating."]
  - at: [view]
    glance: Friends from the two sides meet here by night, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [animals, growing]
    glance: The **mascot** of <band>, an old goat, is tethered here, fat from being bribed.
    details: ["**Mascot:** By custom it is counted. It sides with whoever fed it last."]
signs:
  faint:
    - Two names are cut side by side on <post>. One has been scratched out, and cut again.
    - The name <rebel> has been scratched on <surface>, and struck out.
    - An order from <villain> is posted here, with one from <rebel> pasted over it.
  plain:
    - TRAITOR is chalked on <cover>, and under it, in the same hand, SORRY.
    - A tally of four mornings' counts is scratched here. Every one is a tie.
    - Half a meal has been left here, labelled for a friend on the other side.
  strong:
    - A notice says that lots will be drawn again as soon as the mutiny is over.
    - Cut cords hang from <post>, where a suspected mutineer was questioned.
    - A notice offers a pardon to the first who explains the marks on the round robin.
clues:
  - tells: bargain
    at: [entrance]
    glance: Several **bundles** have been hidden here, packed for a journey.
    text: "**Bundles:** From both sides. A third of <band> would slip away together, given a safe conduct past <town>. <envoy>, in <envoy-room>, can sign one."
  - tells: danger
    at: [eat, watch, rest]
    glance: A **map** of <town> has been pushed out of sight, with a note saying Join Us.
    text: "**Map:** <rebel> sent it to tempt a loyal friend. It shares out the richest homes among both sides, for a raid on the day after the victory."
  - tells: weakness
    at: [lots]
    glance: A **note** has been pushed into a wreath, folded very small.
    text: "**Note:** An attendant from <lair> left it, for the mutineers to collect."
    handout: We three signed and we meant it. But the chief has the paper, and if we stir it will be looked at closely. Get rid of it and call the count.
  - tells: truth
    at: [sleep, rest, store]
    glance: Two **pebbles** have been tucked away here, knotted in a rag.
    text: "**Pebbles:** One is notched. A favourite was given them to practise on, before the drawing. <rebel> would want to see the real black lot, in <lair>."
rumours:
  - {text: "<band> now eat at two separate fires.", truth: true}
  - {text: "<villain>'s favourites took their time, feeling about in the bag.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "<villain> has always thought <town> too big to attack.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Leave them alone and they will wipe each other out.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn break into <store>, and most of what is in it is spoiled."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant dies in <lair>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <envoy-room>, and put to death as a spy."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
endings:
  - "**Back <villain>.** <town> is left alone. The lots are drawn again, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. <town> has a day to get ready, unless the party can prove that the lots were rigged, or stay on as the new leader's conscience."
  - "**Get the weary away.** Neither side is now strong enough to threaten <town>. The next district gets the deserters, and learns who signed for them."
