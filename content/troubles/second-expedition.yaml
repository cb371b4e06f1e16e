name: The second expedition
about: Nine went in and one came out, by marking a trail that gave the rest away. It also leads home.
aka: [lost expedition, missing expedition, expedition, missing explorer, lost party, previous party, search party, never came back, never returned, sole survivor, missing adventurer, survey team, betrayed]
open: true
needs: [band]
avoids: [peaceful, settled, space, afloat, tiny]

titles: [Nine Went In, The Second Expedition to <site-name>, The Blue Trail]
wrong: Five weeks ago <captain> led eight others into <place>. One of them, <traitor>, found that something in their blue marking paint maddens <band>, daubed it on the others' packs, and walked out with the finds.
now: <villain> now hunts down every blue mark, and follows the old trail a little further each day. The expedition marked its whole route from <town>.
hook: Nine went into <place>, and one has been seen since, spending freely. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
failure: <band> reach the first mark, which is on the school. <traitor> has moved away by then.
routine:
  - Each night <band> go out by <entrance>, follow ten more marks, and bring the posts back. By day they keep behind their watch in <watch>.
  - They ignore whoever is unmarked and keeps out of their way, so the Porters have camped unharmed in <traitor-room>. <traitor> dares not pass the watch until somebody has drawn it off, and the party would do.
goal:
  name: The journal
  value: rich
  text: In a satchel soaked with blue. It names the traitor, and lists all sixty marks between here and <town>, so that they can be scrubbed off.
lair:
  looks:
    - glance: Eight **packs** have been dragged into a heap, each with a blue handprint on the back.
      details: ["**Packs:** The hand lacks a little finger. Inside are rope, a week's food and two sealed pots of blue."]
lock:
  door: chained barricade
  key: Expedition's padlock key
  text: Its blue tag has been chewed off.
  force: The padlock is the expedition's own, and picking it needs <check tinker>.
  to: [captives]
  at: [sleep, store]
  found: among the shreds of a blue-stained coat
people:
  - id: captain
    role: who led the first expedition
    where: captives
    seen: "**<captain>** is kept here, starved, with one shoulder scrubbed raw."
    text: The last alive of the eight. Gave the order to go on when the rest voted to turn back, and the journal says so. Will testify against the traitor, if the party promise to tear out that page.
  - {id: widow, role: who speaks for the families, where: elsewhere}
  - id: traitor
    role: the one who came back, and leads the Porters
    where: near
    at: [rest, work, records]
    seen: "**<traitor>**, in new boots and thick gloves, is checking the lid of a tin."
    text: Claims to have come back for the others, and keeps the gloves on, to hide a missing little finger. Greets each of the party with a clap on the back, which leaves a blue mark.
band:
  wants: whatever is at the end of the blue marks
  offers: no interest in the unmarked, while there is blue to follow
  next_move: They follow the trail ten marks further.
  view: Where the one in gloves goes, there is soon more blue.
  orders:
    watch: to see each comer's back, and to turn away the unmarked without a fight
    eat: news of anything blue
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
      special: Each has a blue patch under the pack's flap. Shown it, and told why, they change sides.
      doing:
        - <count> **porters** are restrapping their loads.
        - <count> **porters** are working out what they will send home.
      wandering: 1d3+1 **porters**, sent ahead and not told why.
    wants: to fetch a book for their employer, and be paid
    offers: food, light and strong backs
    next_move: They are sent on ahead, with their flaps undone.
    view: We were told that they had gone.
    signs:
      - A Porter's new strap has been left hanging from <post>.
      - The fresh footprints of laden Porters go on from here. Their employer has kept well behind.
rule:
  text: <band> go after fresh blue paint before anything else, and follow old marks when there is none. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    at: [entrance]
    glance: The expedition's **arrows** start here, in white, red and blue, above a paint pot.
    details: ["**Arrows:** <band> have mauled the blue almost away, and left the others. The pot is tightly lidded, and holds three daubs of blue."]
  tested:
    at: [travel]
    glance: The expedition died here. Their **tarpaulin** lies across the way, among torn packs.
    details: ["**Tarpaulin:** Their spare paint is under it, in bladders, and <band> go round by the edge. Whoever treads on it must make <save dodge> or be splashed blue, and <1d3+1> of them come."]
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. Splash it on <villain>, and <band> attack their leader for a round."
scenes:
  - at: [travel]
    glance: The expedition's blue **survey marks** run along here, each one gouged out.
    details: ["**Survey marks:** The gouges can be followed, even in the dark, all the way to <lair>."]
  - at: [rest]
    glance: The expedition slept here. Nine **bedrolls** are laid out, one apart from the rest.
    details: ["**Bedrolls:** The odd one is labelled <traitor>, and has blue thumbprints. Its owner got up in the night, and went round the packs."]
  - at: [food, meeting]
    glance: The expedition held its last **vote** here, with pebbles in a hat.
    details: ["**Vote:** Seven black for going home, and two white. A note by <captain> says: Carried. We go on."]
  - at: [goods]
    glance: The expedition sorted its finds here, into nine **labelled heaps**.
    details: ["**Labelled heaps:** Only the labels are left. One line of boot prints goes from heap to heap, and off to <entrance>."]
  - at: [work]
    glance: Three **rags** were pegged out here as bait, white, red and blue.
    details: ["**Rags:** The blue is shredded. Beside each is a neat tally, in the hand of <traitor>, dated the day before the killing."]
  - at: [records]
    glance: The expedition's half-drawn **map** is pinned out here.
    details: ["**Map:** It is right as far as <sleep>, which is marked THEY LIE UP HERE BY DAY."]
  - at: [water]
    glance: One of the expedition lies dead here, still holding a **scrubbing brush**.
    details: ["**Scrubbing brush:** She had found the hand on her back, and tried water. It only spread the blue."]
  - at: [worship, burial]
    glance: The expedition's first dead lies here, under a **cairn** with a blue cross.
    details: ["**Cairn:** <band> have dug down to it twice. The pack buried with him shows a four-fingered blue hand."]
  - at: [view]
    glance: Someone sat here at ease for hours, to judge by the **nutshells**.
    details: ["**Nutshells:** <traitor> waited here for the screaming to stop, and dropped a bank receipt dated before the expedition left."]
  - at: [animals, growing]
    glance: The expedition's **pack frame** was dropped here, and has not been touched.
    details: ["**Pack frame:** It had no blue on it. It holds a lamp, forty feet of rope, and two flasks of <drink>."]
signs:
  faint:
    - The expedition's blue arrow on <post> has been scratched almost away.
    - The nine of the expedition have scratched their initials on <surface>.
    - One of the expedition's survey pegs lies here, neatly numbered.
  plain:
    - A blue mark on <cover> has been scraped at until it is a hollow.
    - A surveyor's tape lies half unrolled, where its owner dropped it and ran.
    - One boot lies here, with the lace cut for speed.
  strong:
    - One of the expedition hid behind <cover>, and scratched a tally of four days.
    - A blue smear shows where a pack was dragged off towards <lair>.
    - A shirt with a blue handprint was torn off and flung away here. It has been shredded since.
clues:
  - tells: danger
    at: [entrance]
    glance: The families have nailed up a **group portrait** of the missing.
    text: "**Group portrait:** Nine people, named. <traitor> carries the paint, and the hand that holds the pot lacks its little finger."
  - tells: weakness
    at: [traitor]
    glance: A **flask** stands on a blue-stained rag.
    text: "**Flask:** <traitor> scrubs those gloves with <drink> from it, which lifts the blue. Enough is left to clean one person."
  - tells: person
    at: [goods, rest, worship, work]
    glance: Someone hid here, and scratched a **message** with a buckle.
    text: "**Message:** It is signed <captain>. Drag marks lead from it to <captain-room>."
    handout: Day 12. They always know where we are. Look at each other's backs. We thought of it too late. They have the journal, and they are coming for me.
  - tells: deadline
    at: [store, eat]
    glance: A heap of blue-tipped **marker posts** has been pulled up and brought here.
    text: "**Marker posts:** They are from the route to <town>, numbered 60 down to 21, and <band> bring in ten more each day. In two days they will reach number 1."
rumours:
  - {text: "<traitor> came home without a scratch, and with nine people's finds.", truth: true}
  - {text: "The expedition painted a mark at every turning, starting at the school.", truth: true}
  - {text: "<band> are seen nearer to <town> each day, always on the same route.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
countdown:
  - {when: After two hours, text: "<traitor> sends two Porters towards <sleep>, with their blue showing."}
  - {when: After six hours, text: "While <band> chase the remaining Porters, <traitor> reaches <captain-room> with a <blade>."}
  - {when: After a day, text: "<villain> goes out for ten more marks, leaving <lair> empty."}
  - {when: After two days, text: "All of <band> pass <entrance>, and follow the last marks to <town>."}
endings:
  - "**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too."
  - "**Repaint the trail.** <town> is safe by evening. The marks have to lead somewhere, and everywhere within reach has people in it."
  - "**Mark the traitor.** It is quick. Nobody else knew where the finds were banked, and the families get nothing."
