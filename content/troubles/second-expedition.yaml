name: The second expedition
about: Nine went in and one came out, by marking a trail that gave the rest away. It also leads home.
aka: [lost expedition, missing expedition, expedition, missing explorer, lost party, previous party, search party, never came back, never returned, sole survivor, missing adventurer, survey team, betrayed]
open: true
needs: [band]
avoids: [peaceful, settled, space, afloat, tiny]
shuns: [civil]

titles: [Nine Went In, The Second Expedition to <site-name>, The Blue Trail]
wrong: Three weeks ago <captain> led eight others to <place>, to survey it and dig for old coin. <band> took little notice. Then one of the nine, <traitor>, found that their luminous blue marking paint maddens <band>, daubed it on the others' packs, and walked out with the finds.
now: Under <villain>, <band> have destroyed every blue mark in sight, and four nights ago started on the posts outside. The expedition marked its whole route from <town>.
hook: Nine went to dig at <place>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
failure: <band> reach the first post, in a frenzy. It is in the school yard. <traitor> has moved away by then.
routine:
  - Each night some of <band> go out by <entrance>, pull up ten more posts, and bring them home. By day they are tired, and trouble the unmarked only if they come too close. Only fresher blue will draw <villain> from the torn packs in <lair>.
  - <traitor> came back this morning to burn the journal, and waits with the Porters in <traitor-room>. Somebody must draw <villain> off it first, and the party would do.
goal:
  name: The journal
  value: rich
  text: In the bottom pack of the heap. It lists the finds, and the sixty posts back to <town>. The last entry wonders why <traitor> has been patting everybody's pack, with a wet glove.
rooms:
  - id: depot
    name: Expedition's depot
    depth: deep
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The expedition's **crates** have been pulled into a hiding place. Empty ration tins stand in rows behind them.
        details: ["**Crates:** Down to a day's food and water, and two flasks of <drink>. The lids would make a stretcher."]
        props: {cover: the crates, small-things: the ration tins}
        marks: [crates]
        hiding: [in the bottom crate]
lair:
  looks:
    - glance: Eight **packs** have been dragged into a heap, each with a hole torn in its back. There are bones in some of the straps.
      details: ["**Packs:** Out of sight under one flap is a blue handprint, with no little finger. Inside are rope and two sealed pots of blue."]
people:
  - id: captain
    role: who led the first expedition
    where: depot
    seen: "**<captain>** lies here with a splinted leg, and one shoulder scrubbed raw."
    text: The last alive of the eight. Cannot walk, and dares not shout. Gave the order to go on when the rest voted to turn back, and the journal says so. Will testify against the traitor, if the party promise to tear out that page.
  - {id: widow, role: who speaks for the families, where: elsewhere}
  - id: traitor
    role: the one who came back, and leads the Porters
    where: near
    at: [rest, work, records]
    seen: "**<traitor>**, in new boots and thick gloves, is checking the lid of a tin."
    text: Claims to have come back for the others, and supposes them all dead. One finger of the gloves is stuffed. Dips a thumb in the tin to see the party off, with a clap on the back that leaves a blue mark.
band:
  wants: whatever is at the end of the blue marks
  offers: no interest in the unmarked, while there is blue to follow
  next_move: They follow the trail ten posts further.
  view: There is no blue to be seen on them, so far.
  orders:
    watch: a look at each comer's back, in case it is blue
    eat: to be fit for tonight's march
    sleep: to rest, after a night on the trail
factions:
  - name: The Porters
    leader: traitor
    creature:
      name: Porter
      plural: Porters
      number: 1d3+1
      level: 1
      role: soldier
      attack: iron-shod staff
      look: Strong, poor and lately hired, with matching packs.
      special: Each has a blue patch hidden under the pack's flap. Shown it, and told why, they change sides.
      doing:
        - <count> **porters** are restrapping their loads.
        - <count> **porters** are working out what they will send home.
      wandering: 1d3+1 **porters**, sent ahead and not told why.
    wants: to fetch a book for their employer, and be paid
    offers: food, light and strong backs
    next_move: They are sent on ahead, with their flaps undone.
    view: We were told that they are harmless, if one keeps quiet.
    signs:
      - A Porter, sent ahead to look, has left a new strap hanging from <post>.
      - A Porter has been sent to look in here, and has tiptoed back.
rule:
  text: <band> go after any of the expedition's blue paint that they can see, the freshest first. Other blues do nothing. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    at: [entrance]
    glance: The expedition has painted **arrows** here, in white and red, above a paint pot.
    details: ["**Arrows:** A third, in blue, has been mauled away by <band>. The pot is tightly lidded, and holds three daubs of blue."]
  tested:
    at: [way, travel, meeting]
    glance: A lumpy **tarpaulin** has been dropped here, stencilled SPARE BLUE.
    details: ["**Tarpaulin:** It hides the expedition's bladders of paint, which have perished. <band> cannot see them, and pass by. Whoever lifts it or treads on it must make <save dodge> or be splashed blue, and <1d3+1> of <band> come."]
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. Splash it on <villain>, and <band> attack their leader for a round."
scenes:
  - at: [way]
    glance: A line of **gouges** runs along here, where the expedition's blue marks were.
    details: ["**Gouges:** Each is the shape of an arrow, and can be read by touch. They point towards <lair>."]
  - at: [travel]
    glance: One of the expedition was run down here, and lies with an arm stretched towards a **signal rocket**.
    details: ["**Signal rocket:** It is still good. It bursts blue, and draws all who see it."]
  - at: [rest]
    glance: The expedition stowed its **bedrolls** here, eight in a stack and one apart.
    details: ["**Bedrolls:** The odd one is labelled <traitor>. Folded inside is a stiff blue rag. Shown it, the Porters start asking questions."]
  - at: [food, meeting]
    glance: The expedition stopped here to eat, and held a **vote**, with pebbles in a hat.
    details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
  - at: [goods]
    glance: The expedition searched this place, and laid out its finds by nine **labels**.
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
  - at: [work]
    glance: Somebody has pegged out three painted **rags** here, as bait.
    details: ["**Rags:** The white and the red are whole, and the third is threads. So it was no accident. The pegs are the paint carrier's, as <captain> could swear."]
  - at: [records]
    glance: The expedition wrote up its survey here, and left a half-drawn **map**.
    details: ["**Map:** It shows the way to <depot>, marked FOOD, and to <sleep>, marked THEY LIE UP HERE."]
  - at: [water]
    glance: One of the expedition lies dead here, still holding a **scrubbing brush**.
    details: ["**Scrubbing brush:** She had found the paint on her sleeve, and came here to wash. Water only spread it."]
  - at: [worship, burial]
    glance: The expedition laid its first dead here, the day before the rest, under a **coat**.
    details: ["**Coat:** A note pinned to it says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
  - at: [view]
    glance: Someone sat and watched from here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and still has a pocketful of the same nuts."]
  - at: [animals, growing]
    glance: One of the expedition came foraging here, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [sleep]
    glance: "**Splinters** of marker posts are scattered here, from the night's outing."
    details: ["**Splinters:** <band> are worn out. Getting by them here has <edge>, for those with no blue on."]
  - at: [captives]
    glance: One of the expedition was cornered here, and has scratched some last **words**.
    details: ["**Words:** They say, Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
signs:
  faint:
    - The expedition's blue arrow on <post> has been scratched away, all but its shape.
    - The nine of the expedition have scratched their initials on <surface>.
    - One of the expedition's survey pegs lies here, neatly numbered.
  plain:
    - A blue mark on <cover> has been torn at until none is left.
    - A surveyor's tape lies half unrolled, where its owner dropped it and ran.
    - One boot lies here, with the lace cut for speed.
  strong:
    - One of the expedition hid behind <cover>, and was found.
    - A pack's torn strap lies here, with a hank of hair in the buckle.
    - A paint-stained shirt was torn off and flung away here. It has been shredded since.
clues:
  - tells: danger
    at: [entrance]
    glance: A **group portrait** was nailed up on the way in.
    text: "**Group portrait:** Nine people, named. <traitor> carries the paint, and the hand that holds the pot lacks its little finger."
  - tells: weakness
    at: [traitor]
    glance: A **flask** stands by a nailbrush.
    text: "**Flask:** <traitor> scrubs those gloves with <drink> from it, which lifts the blue. Enough is left to clean one person."
  - tells: person
    at: [beside depot, threshold, way]
    glance: A **message** has been scratched here, low down, with a buckle.
    text: "**Message:** <captain> left it for any other survivor, and crawled off to <captain-room>."
    handout: It is the blue that they want. Look at each other's backs. They have my pack, with the journal in it, and my leg is broken. Making for the depot.
  - tells: deadline
    at: [eat, threshold, store]
    glance: Forty **marker posts** have been dragged here, and their blue tips destroyed.
    text: "**Marker posts:** They are from the route to <town>, numbered 60 down to 21. At ten a night, <band> will reach number 1 tomorrow night."
rumours:
  - {text: "<traitor> came home without a scratch, and with nine people's finds.", truth: true}
  - {text: "The expedition set a blue post at every turning, starting at the school.", truth: true}
  - {text: "<band> are seen nearer to <town> each night, always on the same route.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter towards <lair>, with the blue showing."}
  - {when: After six hours, text: "<traitor> goes to <depot> for more paint, finds <captain> alive, and draws a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts. <villain> stays in <lair>."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too."
  - "**Repaint the trail.** <town> is safe by evening. The marks have to lead somewhere, for they are followed until someone is found, and only an almshouse and a tinkers' camp are near enough."
  - "**Mark the traitor.** It is quick. Nobody else knew where the finds were banked, and the families get nothing."
