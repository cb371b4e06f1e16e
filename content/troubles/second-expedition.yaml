name: The second expedition
about: Nine went in and one came out, by marking a trail that gave the rest away. It also leads home.
aka: [lost expedition, missing expedition, expedition, missing explorer, lost party, previous party, search party, never came back, never returned, sole survivor, missing adventurer, survey team, betrayed]
open: true
needs: [band]
avoids: [peaceful, settled, space, afloat, tiny]
shuns: [civil]

titles: [Nine Went In, The Second Expedition to <site-name>, The Blue Trail]
wrong: Three weeks ago <captain> led eight others to explore <place>. One of them, <traitor>, found that the sight of their blue marking paint maddens <band>, daubed it on the others' packs, and walked out with the finds.
now: <villain> has destroyed every blue mark in sight, and four nights ago started on the posts outside. The expedition marked its whole route from <town>.
hook: Nine went to explore <place>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
failure: <band> reach the first post one morning, in a frenzy. It is in the school yard. <traitor> has moved away by then.
routine:
  - Each night <villain> leads a party out by <entrance>, pulls up ten more posts, and drags them home. Those who stay are tired, and trouble the unmarked only if they come too close.
  - <traitor> came back this morning to burn the journal, and has kept the Porters quiet in <traitor-room>. It is not safe to go further until somebody has drawn <band> off, and the party would do.
goal:
  name: The journal
  value: rich
  text: In a tin case, chewed clean of its blue. It lists the sixty posts back to <town>. The last entry wonders why <traitor> has been patting everybody's pack.
rooms:
  - id: depot
    name: Expedition's depot
    depth: near
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The expedition's **crates** are stacked round a nest of blankets. Empty ration tins stand in rows.
        details: ["**Crates:** Down to a day's food and water, and two flasks of <drink>. The lids would make a stretcher."]
        props: {cover: the crates, small-things: the ration tins}
        marks: [crates]
        hiding: [in the bottom crate]
lair:
  looks:
    - glance: Eight **packs** have been dragged into a heap, each with a hole torn in its back.
      details: ["**Packs:** Under one flap is a blue handprint that was missed. It lacks a little finger. Inside are rope and two sealed pots of blue."]
lock:
  door: hurdle of crate boards
  key: Expedition's padlock key
  text: <traitor> heard someone crawl into the depot three weeks ago, locked it, and supposes them dead.
  force: Picking the padlock needs <check tinker>. The boards give to <check force>, loudly.
  to: [depot]
  at: [traitor]
  found: on a string round the neck of <traitor>
people:
  - id: captain
    role: who led the first expedition
    where: depot
    seen: "**<captain>** lies here with a splinted leg, and one shoulder scrubbed raw."
    text: The last alive of the eight, and cannot walk. Gave the order to go on when the rest voted to turn back, and the journal says so. Will testify against the traitor, if the party promise to tear out that page.
  - {id: widow, role: who speaks for the families, where: elsewhere}
  - id: traitor
    role: the one who came back, and leads the Porters
    where: near
    at: [rest, work, records]
    seen: "**<traitor>**, in new boots and thick gloves, is checking the lid of a tin."
    text: Claims to have come back for the others, and keeps the gloves on, so that nobody counts the fingers. Dips one in the tin to see the party off, with a clap on the back that leaves a blue mark.
band:
  wants: whatever is at the end of the blue marks
  offers: no interest in the unmarked, while there is blue to follow
  next_move: They follow the trail ten posts further.
  view: They remember the one in gloves, who always had more blue.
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
      - A Porter's new strap has been left hanging from <post>.
      - A Porter has been sent to look in here, and has tiptoed back.
rule:
  text: <band> go after fresh blue paint before anything else, and hunt out old marks when they can see none. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    at: [entrance]
    glance: The expedition has painted **arrows** here, in white and red, above a paint pot.
    details: ["**Arrows:** A third, in blue, has been mauled away by <band>. The pot is tightly lidded, and holds three daubs of blue."]
  tested:
    at: [travel, meeting]
    glance: A lumpy **tarpaulin** lies across the way.
    details: ["**Tarpaulin:** <traitor> laid it for any survivor who ran, over bladders of paint. <band> go round by the edge. Whoever treads on it must make <save dodge> or be splashed blue, and <1d3+1> of them come."]
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. Splash it on <villain>, and <band> attack their leader for a round."
scenes:
  - at: [travel]
    glance: A line of **gouges** runs along here, where the expedition's blue marks were.
    details: ["**Gouges:** They can be followed by touch, one way to <entrance> and the other towards <lair>."]
  - at: [travel]
    glance: One of the expedition was run down here, and lies with an arm stretched towards a **signal rocket**.
    details: ["**Signal rocket:** It is still good. It bursts blue, and draws all who see it."]
  - at: [rest]
    glance: The expedition slept here. Nine **bedrolls** are laid out, one apart from the rest.
    details: ["**Bedrolls:** The odd one is labelled <traitor>. Folded inside is a stiff blue rag. Shown it, the Porters start asking questions."]
  - at: [food, meeting]
    glance: The expedition stopped here to eat, and held a **vote**, with pebbles in a hat.
    details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says, Carried, we go on."]
  - at: [goods]
    glance: The expedition searched this place, and laid out its finds by nine **labels**.
    details: ["**Labels:** Each lists a share, and all the shares are gone. With the lists, the families could claim them from the buyers."]
  - at: [work]
    glance: Somebody worked late here, pegging out three **rags** as bait.
    details: ["**Rags:** The white and the red are whole, and the third is threads. <traitor> has initialled a note: Blue, ten seconds, every time."]
  - at: [records]
    glance: The expedition wrote up its survey here, and left a half-drawn **map**.
    details: ["**Map:** It shows the way to <depot>, marked FOOD, and to <sleep>, marked THEY LIE UP HERE."]
  - at: [water]
    glance: One of the expedition lies dead here, still holding a **scrubbing brush**.
    details: ["**Scrubbing brush:** She had found the paint on her sleeve, and came here to wash. Water only spread it."]
  - at: [worship, burial]
    glance: The expedition brought its first dead here, and raised a **cairn**.
    details: ["**Cairn:** A note on top says, They passed six of us to get at him. Why? He had borrowed a paintbrush from <traitor>."]
  - at: [view]
    glance: Someone sat and watched from here for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited for the screaming to stop, and dropped a four-fingered glove."]
  - at: [animals, growing]
    glance: One of the expedition came foraging here, and put down a red **satchel**.
    details: ["**Satchel:** Untouched, though the tracks of <band> pass on both sides. It holds a <lamp> and a flask of <drink>."]
  - at: [sleep]
    glance: The **mud** of the night's march is drying on everything here.
    details: ["**Mud:** <band> are worn out. Getting by them here has <edge>, for those with no blue on."]
  - at: [captives]
    glance: One of the expedition died here, beside a scratched **tally**.
    details: ["**Tally:** Six days, and the words, They lost interest when the paint wore off."]
signs:
  faint:
    - The expedition's blue arrow on <post> has been scratched away, all but its shape.
    - The nine of the expedition have scratched their initials on <surface>.
    - One of the expedition's survey pegs lies here, neatly numbered.
  plain:
    - A blue mark on <cover> has been scraped at until it is a hollow.
    - A surveyor's tape lies half unrolled, where its owner dropped it and ran.
    - One boot lies here, with the lace cut for speed.
  strong:
    - One of the expedition hid behind <cover>, and was found.
    - A scuffed track shows where a pack was dragged off towards <lair>.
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
    at: [work, goods, worship, meeting, travel]
    glance: A **message** has been scratched here, low down, with a buckle.
    text: "**Message:** <captain> left it for any other survivor, and crawled off to <captain-room>."
    handout: It is the blue that they want. Look at each other's backs. They have my pack, with the journal in it, and my leg is broken. Meet at the depot.
  - tells: deadline
    at: [store, eat]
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
  - {when: After two hours, text: "<traitor> sends two Porters towards <sleep>, with their blue showing."}
  - {when: After six hours, text: "While <band> chase the remaining Porters, <traitor> hears a cough from <captain-room>, and goes in with a <blade>."}
  - {when: Tonight, text: "<villain> goes out for ten more posts, leaving <lair> empty."}
  - {when: Tomorrow night, text: "All of <band> pass <entrance>, and follow the last posts to <town>."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too."
  - "**Repaint the trail.** <town> is safe by evening. The marks have to lead somewhere, and everywhere within reach has people in it."
  - "**Mark the traitor.** It is quick. Nobody else knew where the finds were banked, and the families get nothing."
