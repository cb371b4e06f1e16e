occupants: [spiders]
titles: [Nine Went In, The Blue Trail, Overdue]
hook: Nine went to salvage <site-name>. One came home with rare books to sell, and says that the others took their shares and went abroad. <widow> has collected <worth rich> from the families, for the expedition's journal and the truth.
was: <site-name> was built in the woods, six miles from <town>, so that only serious readers would come. None did, and it has been shut for forty years. <band> nested in one room of the basement, lived on its rats, and harmed nobody.
wrong: Three weeks ago <captain> led eight others there, marking the route and the best shelves with luminous blue paint. It is the very blue of a wasp that eats the young of <band>. <traitor> found that out, daubed it under the flaps of the others' packs, let the eight go down to that room, and chained the stair gate.
now: <band> have since come up the hoist and destroyed every mark in the building. Four nights ago they found the marker posts outside. Nobody in <town> knows why they are coming nearer.
failure: <band> reach the end of the trail, in a frenzy. It is in the yard of the boarding school, where the children were given the leftover paint. <traitor> has moved away by then.
way_in: The path through the woods is marked by blue posts for two miles, and then by holes.
throughout: Forty years of dust and cobweb. Wherever there was blue paint in view, there is now a gouge.
bounds: Every window is barred, even round the light well. A rusted bar gives to <check force>, with a noise that brings a wandering encounter. The hoist shaft is lined with web, and a climber would stick fast.
zones:
  The public rooms: Where the expedition lived, and began tidily at A.
  Behind the desk: Where it kept its paint, and <band> now lie up.
  The closed shelves: Where the best books are, and the eight went to fetch them.
routine:
  - Each night <band> go out by <entrance>, and drag home ten more posts. The paint cart dripped all the way, so pulling up the rest would not stop them. By day most of them rest, and they leave the unmarked alone. <villain> guards the eggs in <lair>, and now lets nobody in.
  - <traitor> saw the reward posted, and came back this morning with hired Porters, to tidy up, burn the journal and get the best books. A daub would keep <villain> busy for only a round, but a marked person would last for minutes. That is what the Porters are for.
without: [Lecture room, Librarian's office, Goods room, Archive, Tablet room, Forbidden shelves, Bookworm, Library cat, Silverfish, Loose page, Cold lamp, Green page, Thief's ink, First edition, Poet's last notebook, Book slide, Book curse, Pocket atlas, Silver inkstand, Gold book clasps, Faithful bookmark, Unfinished novel]
goal:
  text: In the side pocket of the unopened pack. It lists the finds, and the vote. The last entry says how kind it was of <traitor>, with that bad ankle, to strap up everybody's packs.
rooms:
  - name: Issue desk
    suits: []
    drawn:
      - {name: counter, outline: counter, at: middle, size: [1.5, 0.55]}
      - {name: track, outline: trail, toward: reading}
      - {name: paint pot, at: near-right}
    looks:
      - glance: A broad **track** has been dragged through the dust, past the high counter.
        details: ["**Track:** Many feet, going out and coming home laden. It leads to <reading>."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: camp
    name: Cloakroom
    adjoins: [Issue desk]
    entrance: false
    size: [medium]
    suits: []
    drawn:
      - {name: counter, outline: counter, at: left}
      - {name: privy, outline: booth}
    looks:
      - glance: The expedition slept here. Eight **bedrolls** have been bundled up on the counter, with a can of lamp oil.
        details: ["**Bedrolls:** The Porters were told that they are lousy, and must be burnt. One holds a purse (<worth modest>) and a wedding ring, which are odd things to go abroad without."]
        props: {surface: the counter, post: the pegs}
        marks: [counter]
  - id: catalogue
    name: Catalogue room
    adjoins: [Issue desk]
    suits: []
    drawn:
      - {mark: table, count: 1, at: far}
      - {mark: shelves, count: 3, at: walls}
    looks:
      - glance: The drawers have been gone through. A few dozen **cards** are dealt out on the table, in nine shares.
        details: ["**Cards:** The books that each was to have. <traitor> has been selling from all nine. With these, the families could claim them from the buyers."]
        props: {surface: the table, shelving: the drawers, small-things: the cards}
        marks: [table, shelves]
  - id: reading
    name: Reading room
    adjoins: [Issue desk]
    suits: []
    size: [large]
    drawn:
      - {mark: heap, name: posts, at: middle}
      - {mark: desks, count: 12, at: sides}
    looks:
      - glance: The expedition ate at these desks. A hat still holds the beans from their last **vote**.
        details: ["**Vote:** Seven against, and two for. It was on opening <lair>, where they had heard something move. <captain> counted them in private, and declared it carried."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: stacks
    name: Stacks
    adjoins: [Reading room]
    size: [large]
    suits: [watch]
    drawn:
      - {mark: winch, at: far}
      - {mark: stacks, count: 12, at: rows}
    looks:
      - glance: Tall **bookcases** lean together, half emptied.
        details: ["**Bookcases:** They topple in sequence, for <harm serious>. A daub of blue on the last would put a crowd under them."]
        props: {shelving: the bookcases, cover: the bookcases}
        marks: [stacks]
  - id: bindery
    name: Bindery
    suits: []
    adjoins: [Catalogue room]
    ways:
      - {to: copying, kind: arch, text: open arch}
    drawn:
      - {name: tarpaulin, outline: hatched, at: right, size: [1.6, 1], trap: true}
      - {mark: workbench, at: left}
    looks:
      - glance: <traitor> mixed the paint at this workbench. Three **rags** have been kicked under it, each on a long cord.
        details: ["**Rags:** The white and the red are whole, and the third is threads. They were let down the hoist in <stacks>, to see which colour was attacked."]
        props: {surface: the workbench}
        marks: [workbench]
  - id: copying
    name: Copying room
    adjoins: [Stacks]
    suits: [sleep]
    size: [medium]
    ways:
      - {to: aisle, kind: trapdoor, barred: true, text: trapdoor, note: "It misses the watch in <stacks>. <traitor> bolted it from above, and its underside is scratched."}
    drawn:
      - {mark: desks, count: 4, at: far}
      - {mark: nest, count: 3, at: walls}
    looks:
      - glance: **Nests** have been built among the copyists' desks.
        details: ["**Nests:** Lined with shredded manuscript. One leaf is whole, and gilded (<worth modest>)."]
        props: {surface: the desks, cover: the desks}
        marks: [desks]
  - id: pump
    name: Pump room
    adjoins: [Stacks]
    suits: []
    drawn:
      - {mark: tanks, name: fire tank, count: 1, at: far, size: 1.5}
    looks:
      - glance: Rain still fills the fire tank. The floor is gouged all round a **scrubbing brush**.
        details: ["**Scrubbing brush:** Somebody learned here that water only spreads the paint."]
        props: {water: the tank}
        marks: [tanks]
  - id: aisle
    name: Gated aisle
    adjoins: [Stacks]
    facts: [long]
    suits: []
    drawn:
      - {name: stair gate, outline: gate, at: near}
      - {mark: desk, at: right}
      - {mark: bones, name: storekeeper, at: far}
    looks:
      - glance: A **chain** hangs from the open gate before the stairs. The **storekeeper** lies dead at the far end, past the attendant's desk.
        details:
          - "**Chain:** It held the gate shut until this morning, when <traitor> unlocked it and came no further."
          - "**Storekeeper:** Ran the wrong way, with paint on one sleeve. That arm is gone."
        props: {surface: the attendant's desk}
        marks: [desk]
  - id: depot
    name: Damp store
    adjoins: [Gated aisle]
    zone: The closed shelves
    facts: []
    suits: []
    drawn:
      - {mark: crates, at: far-left}
      - {name: tins, mark: urns, at: right}
      - {mark: shelves, count: 2, at: walls}
    looks:
      - glance: Food **crates** stand among shelves of swollen books. Empty tins stand in rows, and one catches a drip.
        details: ["**Crates:** The expedition kept its food here, in the cool. One day's food is left. The lids would make a stretcher."]
        props: {cover: the crates}
        marks: [crates, shelves]
  - name: Carrel
    adjoins: [Reading room]
    size: [small]
    suits: []
    drawn:
      - {mark: desk, at: far}
    looks:
      - glance: Someone sat at this desk for hours, to judge by the **nutshells**. A clean **bandage** lies among them.
        details:
          - "**Nutshells:** <traitor> waited here for the screaming to stop."
          - "**Bandage:** Still in the shape of an ankle. It was the excuse for staying upstairs."
        props: {surface: the desk}
        marks: [desk]
lair:
  name: Rare book room
  adjoins: [Gated aisle]
  door: {text: thick oak door}
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: winch, at: far}
    - {name: eggs, mark: nest, at: left}
    - {mark: bones, count: 6, at: everywhere}
    - {name: pack, mark: sacks, count: 1, at: middle}
    - {mark: shelves, at: walls}
  looks:
    - glance: Eggs lie in a nest among bookcases full of gilt **folios**. Bones and shredded packs lie where the expedition knelt to load up. One **pack** is whole.
      details:
        - "**Folios:** Three are still sound (<worth rich>)."
        - "**Pack:** <captain> never opened it. Whoever does shows a blue handprint, inside the flap, with no little finger."
      props: {cover: the bookcases, shelving: the bookcases}
      marks: [shelves, bones]
layout:
  rooms:
    Issue desk: [16, 22, 7, 4]
    camp: [12, 22, 4, 4]
    catalogue: [23, 22, 4, 4]
    reading: [12, 13, 6, 9]
    Carrel: [12, 10, 3, 3]
    stacks: [15, 6, 8, 7]
    pump: [23, 6, 4, 4]
    copying: [23, 10, 4, 7]
    bindery: [23, 17, 4, 5]
    aisle: [17, 11, 10, 3]
    depot: [23, 6, 4, 5]
    Rare book room: [15, 6, 8, 5]
  doors: {aisle: [17, 12], stacks: [15, 12], Rare book room: [22, 10], depot: [25, 10], copying: [23, 10]}
  captions: [{text: light well, at: [20, 17]}]
works:
  - from: Stacks
    to: Rare book room
    by: book hoist
    joins: [winch]
    cause: "**Book hoist:** The shaft goes down to <there>. Something blue, jerked about in it on a cord, would keep <villain> busy for three rounds."
    effect: "**Book hoist:** <band> come and go by it, to <there>."
  - from: Damp store
    to: Pump room
    by: water pipe
    joins: [tins, fire tank]
    cause: "**Leaking pipe:** It comes from <there>. <captain> drinks from it, and taps on it with the spoon."
    effect: "**Pipe:** It runs down to <there>. Now and then it taps, in threes, and answers if tapped."
lock:
  door: iron store door
  key: Storekeeper's key
  text: <captain> has the other, and opens to any voice but the traitor's.
  force: Forcing it needs <check force>, and is heard in <lair>.
  to: [depot]
  at: [aisle]
  found: on the dead storekeeper's belt
people:
  - id: captain
    seen: "**<captain>** lies here with a splinted leg, and a spoon."
    text: Dropped the pack and ran, fell from the chained gate, and crawled here. Cannot manage stairs. Lied about the vote, and the journal says so. Will testify, if the party promise to tear out that page.
  - id: traitor
    where: camp
    at: [camp]
    seen: "**<traitor>**, in new boots and thick gloves, is checking the lid of a tin."
    text: Claims to be back for more books, and will be shocked by any bones. One finger of the gloves is stuffed. Urges the party to go first, and lends each a smart new pack, ready strapped, to fill downstairs.
clues:
  - {tells: danger, glance: "The visitors' **register** lies open.", text: "**Register:** Nine signed in, three weeks ago, and all nine have signed out. The last eight signatures are in one hand, and barely dry."}
  - {tells: weakness, text: "**Flask:** <traitor> scrubs the gloves with <drink> from it, and is not seen to drink any. Enough is left to clean two people."}
  - {tells: person, at: [aisle], glance: "A **smear** crosses the dust.", text: "**Smear:** It goes from the gate to <depot>, and has handprints on both sides.", handout: ""}
  - {tells: deadline, at: [reading], glance: "Marker **posts** have been dragged in, and their tips chewed off.", text: "**Posts:** They are numbered 60 down to 21, counting from <town>. At ten a night, <band> will reach number 1 tomorrow night."}
rule:
  text: <band> attack any of the expedition's blue paint that they can see, the freshest first. A daub takes them a round to destroy, and a marked person longer. Other blues do nothing. Ten minutes' scrubbing with <drink> takes it off.
  taught:
    details: ["**Arrows:** A third has been gouged out of the wall. The pot is tightly lidded, and holds enough for a long trail."]
  tested:
    at: [bindery]
    glance: A lumpy **tarpaulin** is stencilled SPARE BLUE.
    details: ["**Tarpaulin:** It has stuck to the open pails beneath. Whoever lifts it must make <save dodge> or be splashed, in full view of the sleepers in <sleep>."]
  usable: "**Blue:** <villain> must go after the freshest, even with a back to the party. Splash it on <villain>, and the rest of <band> come down the hoist and attack their leader."
countdown:
  - {when: After two hours, text: "<traitor> sends a Porter to <lair>, with orders to unstrap there, and start loading."}
  - {when: After six hours, text: "<traitor> fetches water from <pump>, hears tapping, and goes down to <depot> with a <blade>."}
  - {when: Tonight, text: "Those in <sleep> go out for ten more posts. <villain> stays in <lair>."}
  - {when: Tomorrow night, text: "<band> pass <entrance> again, and follow the last posts to <town>."}
scenes:
  - at: [Map room]
    glance: The expedition wrote up its survey here, and left a half-drawn **plan**.
    details: ["**Plan:** It shows the way to <lair>, marked BEST STUFF, and NOISES."]
  - at: [Tea room]
    glance: The expedition left a **signal rocket** here, in the umbrella stand.
    details: ["**Signal rocket:** It is still good. It bursts in the same blue, and draws all who see it."]
  - at: [Censor's room]
    glance: One of the expedition was cornered here, and has written some last **words** in a margin.
    details: ["**Words:** Threw my pack and they all went after it. Wish I had seen the bit on my collar."]
  - at: [Tea room]
    glance: A red **satchel** has been put down here.
    details: ["**Satchel:** Untouched, though <band> have often been by. It holds a <lamp> and a flask of <drink>."]
  - at: [Map room]
    glance: A **keg** of <drink> was left here, for the homeward toast.
    details: ["**Keg:** It would scrub the blue from six people."]
brings_band: true
band:
  wants: no blue left anywhere near the eggs
  offers: no interest in the unmarked, outside <lair>
  seen: "**<villain>** is turning the eggs over, one by one, and looking for stings."
  talk: Forgets all that while there is blue in sight.
  fights: Attacks whoever comes in, but backs away from one who holds an egg.
  alarm: The sleepers come from <sleep> in one minute, and go first for whoever is marked.
  orders:
  posts:
    watch:
      who: [Weaver spider]
      doing: hanging head down, and looking along every shelf
      text: Goes all round each comer, slowly, to see the back. Lets the unmarked pass, if they keep still for it.
    sleep:
      doing: curled up, footsore from eight miles in the night
      text: Only blue or a touch wakes them.
  wandering: [going over the walls for any blue that was missed, worrying at the stump of a post, chasing a fleck of paint on the draught]
factions:
  - name: The Porters
    wants: to carry books for their employer, and be paid
    next_move: One is sent downstairs, alone.
    creature:
      special: Each pack has blue inside its flap, and was handed out strapped, with orders to leave it so. Shown that, and told why, they change sides.
      doing: ["<count> **porters** are working out what they will send home."]
      wandering: 1d3+1 **porters**, sent to look for anything with a name on it.
rumours:
  - {text: "<traitor> came home without a scratch, and with a whole cartload.", truth: true}
  - {text: "The expedition set sixty blue posts along its way, starting at the school.", truth: true}
  - {text: "<band> are seen nearer to <town> each night, always on the same route.", truth: true}
  - {text: "<traitor> hired porters the day that the reward was posted.", truth: true}
  - {text: "All eight are dead.", truth: false}
  - {text: "Blue is lucky there. Wear some.", truth: false}
endings: ["**Bring the journal home whole.** The traitor hangs, and the families ruin <captain> too. <band> are still coming.", "**Paint a fresh trail, in a ring.** <town> is safe. <band> go round it every night, and somebody must keep it painted.", "**Mark the traitor.** It is quick. Nobody else knew where the money was banked, and the families get nothing."]
