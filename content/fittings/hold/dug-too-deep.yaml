occupants: [goblins, kobolds]
was: Every bell in <town> was cast by dwarven founders in <site-name>, an hour up the mountain. Each has a small twin there, its pattern, and when either sounds the other hums. One year the founders stopped in the middle of an order, barred their deepest tunnel, and tiptoed away.
wrong: A month ago <band> came looking for a home, took the bars for a sign of treasure, and dug on from where the founders had stopped. A fortnight ago they broke through a wall that had been built from the other side.
now: <villain>, which that wall had kept from hearing the world, is loose. It is blind, it cannot bear the ring of metal, and its grip turns things to stone. At dusk, when the town rings its bells, the patterns hum, and it comes out and silences the loudest. The last goes tonight, and tomorrow it will hear the bells themselves.
hook: Each evening another bell of <town> has groaned as it was rung, and been flat ever since. <scholar> went to <place> six days ago, muttering about an ancient stopper. <patron> offers <worth rich> to have the scholar back, and the stopper, whatever it is, put in.
failure: It walks down to <town> to silence the bells. Somebody rings the alarm, and everybody takes up arms. Nobody there moves again.
way_in: The road climbs past a row of unfinished bells, turned mouth down and packed with turf.
throughout: Unlit, and very still. Every hinge is wrapped in rags, and a dropped pin is heard across a hall.
bounds: The race comes and goes by slots a hand high, and the chimneys are no wider. Digging anywhere rings, and fetches the Listener.
zones:
  The gates: Where the founders left their warnings.
  The halls: Where <band> live, in their socks.
  The deeps: The bell foundry, and what was under it.
routine:
  - About twenty of <band> snare hares on the mountain, fetch water from <wheel> in the morning, and talk with their hands. They will not leave while two of their own stand as stone in <breach>. At dusk they lie flat in their beds for an hour, while the Listener goes to <patterns> and back. At other times, loud ringing fetches it in ten minutes.
  - The Hushed are their own kin, who tried to carry the patterns away, and were half turned. They have moved to <nest>, and are let come and go, in the hope that it will wear off. They mean to fetch the Listener to the rest tonight, as a kindness, with a sack of things that ring.
without: [Gate road, Trade hall, Narrow bridge, Cartway, Gem cutter's, Kings' walk, Throne hall, Treasury, Deep gate, Ancestors' hall, Armoury, Brass porter, Rust eater, Ember newt, War goat, Tall man's blade, Light-foot slab, Steam jet, Lodestone, Clockwork beetle, Self-driving piton, Stone ear trumpet, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf, Master's square, Forge gloves]
villain:
  wants: [quiet]
  special: It finds only those who ring, clink or shout. Whoever it grips must make <save stiffen> or lose the use of a limb to stone, until it sleeps.
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone **kings** watch the gateway.
        details: ["**Kings:** The last work done here was to give each a finger, raised to its lips. <band> took it for a joke."]
        props: {perch: a king's knee}
        marks: [statue]
    drawn:
      - {mark: statue, name: kings, count: 2, toward: outside}
      - {name: spoon, at: far-left}
      - {name: notebook, at: right}
  - id: guard
    name: Guardroom
    adjoins: [Great gate]
    dead_end: true
    size: [small, medium]
    suits: []
    looks:
      - glance: The hunters leave their boots on the stone bunks here. The founders' **drum** has dried peas on its skin.
        details: ["**Drum:** The peas dance when the Listener walks, and drift towards it. <band> look at it before going in. One person can carry it."]
        props: {shelving: the bunks}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 4, at: far}
      - {name: drum, outline: round, at: middle, size: 0.5}
  - id: hall
    name: Pillared hall
    door: {kind: double-door, text: pair of padded doors}
    adjoins: [Great gate]
    size: [large]
    suits: [watch]
    looks:
      - glance: Customers tried bells here, for the echo. **Tapestries** have been spread down the middle, to smother it.
        details: ["**Tapestries:** They give <edge> to sneak. A boot on the bare stone echoes for ten seconds, and everybody turns to glare."]
        props: {post: a pillar, cover: a pillar}
        marks: [pillars, rug]
    drawn:
      - {name: tapestries, outline: hatched, at: along}
      - {mark: pillars, count: 8, at: two-rows}
  - id: feast
    name: Feast hall
    door: {kind: curtain, text: blanket curtain}
    adjoins: [Pillared hall]
    size: [large]
    suits: [eat]
    looks:
      - glance: A hare roasts on a stick at the hearth. A row of stone **rats** stands on one of the granite tables.
        details: ["**Rats:** Caught with cheese on stained tin lids, which ring when trodden on. A spare lid would do as much for a foot (<harm serious>)."]
        props: {surface: the tables, hearth: the hearth}
        marks: [long-table, hearth]
    drawn:
      - {mark: hearth, at: far}
      - {mark: long-table, count: 2, at: middle}
      - {name: rats, upon: long-table}
  - name: Clan house
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: The **box beds** are stuffed with heather. Several are kept made.
        details: ["**Box beds:** One has a rattle in it. Hush was once called Clatter, and stops to listen if shown it."]
        props: {shelving: the box beds}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 24, at: walls}
  - id: cell
    name: Hall of grudges
    adjoins: [Pillared hall]
    size: [medium]
    suits: [captives]
    looks:
      - glance: Slates fill the shelves, one for each wrong done to the founders. The last **slate** lies on the lectern.
        details: ["**Slate:** Against whatever is under the foundry, for knocking back when we dug. Unpaid."]
        props: {shelving: the shelves, post: the lectern}
        marks: [shelves, lectern]
    drawn:
      - {mark: shelves, count: 4, at: walls}
      - {mark: lectern, at: middle}
      - {name: block, outline: small, beside: lectern}
  - id: patterns
    name: Pattern walk
    facts: [long]
    purpose: passage
    zone: The deeps
    adjoins: [Pillared hall]
    serves: [travel]
    size: [medium, large]
    door: {kind: arch, text: gilded arch}
    looks:
      - glance: Fifteen little bells hang in rows, for customers to choose from. All are stone but one **pattern**, which is stained grey.
        details: ["**Pattern:** It hums through any padding, and rings if lifted. Any other bell, rung here at dusk, is taken in its place, and gains <town> a day."]
        props: {small-things: the little bells}
        marks: [bell]
    drawn:
      - {mark: bell, count: 14, at: sides, size: 0.5}
      - {mark: bell, name: pattern, at: middle, size: 0.5}
  - id: wheel
    name: Wheel room
    zone: The deeps
    adjoins: [Great forge]
    size: [medium, large]
    suits: []
    ways:
      - {to: feast, kind: open, text: water carriers' passage}
    looks:
      - glance: The waterwheel has been wedged. Its **race** glitters.
        details: ["**Race:** <band> have sunk their pans, spoons, buckles and savings (<worth modest>) here, where nothing rings. Heavy wet footprints lead to <nest>."]
        props: {water: the race, cover: the wheel}
        marks: [wheel, stream]
    drawn:
      - {mark: wheel, at: middle}
  - id: forge
    name: Great forge
    door: {kind: arch, text: sooty arch}
    heart: false
    adjoins: [Pattern walk]
    size: [large]
    suits: []
    looks:
      - glance: The furnace is cold, the casting pit is empty, and the anvil is wrapped in blankets. A huge **drop hammer**, for forging clappers, has been left raised by the sooty arch.
        details:
          - "**Drop hammer:** A lever lets it fall (<harm deadly>). The Listener passes under it every dusk, but <band> fear that the diggers would die with it."
        props: {surface: the anvil, cover: the furnace}
        marks: [anvil, hearth, machinery]
    drawn:
      - {name: chains, outline: dotted, toward: breach, size: [1.8, 1.6], trap: true}
      - {name: drop hammer, outline: block, toward: patterns, size: 1.3}
      - {mark: hearth, name: furnace, at: far-left}
      - {name: casting pit, outline: pit, at: far-right, size: 1.2}
      - {mark: anvil, at: middle}
  - id: nest
    name: Mould store
    zone: The deeps
    adjoins: [Great forge]
    size: [medium]
    suits: []
    looks:
      - glance: Bell moulds were dried here, and urns of clay still stand about. **Felt** from the digging is pegged over the walls. Dinners have been left at the curtain, untouched.
        details: ["**Felt:** It smothers even the sound of a fight. The Listener could not find anybody here."]
        props: {container: a bell mould}
        marks: [urns]
    drawn:
      - {mark: urns, count: 5, at: far}
      - {mark: vat, name: moulds, count: 2, at: left}
      - {mark: sacks, name: sack, count: 1, at: right}
  - id: breach
    zone: The deeps
    adjoins: [Great forge]
    size: [medium, large]
    purpose: everyday
    walls: cave
    door: {kind: open, text: unbarred tunnel, slope: down}
    looks:
      - glance: The founders' last tunnel has been driven on, through a **wall** of six-sided blocks. Two **statues** of diggers have their picks raised.
        details:
          - "**Wall:** It was packed with a yard of felt. The blocks would go back in an hour."
          - "**Statues:** They are warm, and their eyes move. They are one piece with the floor, and a chisel would ring. Both keep looking, hard, at the hole."
        props: {cover: the spoil heap}
        marks: [rubble, statue]
    drawn:
      - {name: wall, outline: breach, toward: lair}
      - {mark: statue, name: diggers, count: 2, at: far}
      - {mark: rubble, at: right}
lair:
  zone: The deeps
  adjoins: [Breach]
  shape: round
  dead_end: true
  size: [large]
  door: {kind: open, text: ribbed passage}
  looks:
    - glance: The walls are ribbed like a shell. **Stone figures** of a people nobody remembers stand about, most with a finger to their lips.
      details: ["**Stone figures:** They walled themselves in with it to stop its ear, and failed. One has a small bronze earring, which is how."]
      props: {cover: the stone figures}
      marks: [statue]
  drawn:
    - {mark: statue, name: stopper, at: far}
    - {mark: statue, count: 19, at: everywhere}
layout:
  rooms:
    Great gate: [47, 50, 5, 3]
    guard: [43, 50, 3, 3]
    hall: [46, 42, 7, 7]
    feast: [39, 41, 6, 5]
    Clan house: [54, 46, 6, 4]
    cell: [54, 42, 4, 3]
    patterns: [48, 36, 3, 5]
    wheel: [40, 31, 5, 5]
    forge: [46, 29, 7, 6]
    nest: [46, 24, 4, 4]
    breach: [56, 29, 5, 5]
    Hall of the ear: [55, 20, 7, 7]
water:
  - {through: [wall, wheel, wall], name: race}
works:
  - from: Wheel room
    to: Great forge
    by: drive shaft
    joins: [wheel, drop hammer]
    cause: "**Wedge:** Drawn out, it lets the wheel work the hammer in <there>."
    effect: "**Drive shaft:** Turned from <there>, it lifts and drops the hammer every round. The Listener comes at once, and needs ten minutes to turn it all to stone."
  - from: Great forge
    to: Mould store
    by: flue
    joins: [furnace, moulds]
    cause: "**Furnace:** Its flue dried the moulds in <there>. A fire of anything fills that room with smoke."
    effect: "**Flue:** Smoke from <there> drives the Hushed out in five minutes, trying not to cough, and without their sack."
lock:
  door: black slate door
  key: Archivist's key
  text: It is made of horn, and does not clink.
  force: It gives to <check force>, and a shelf of slates comes down inside.
  to: [cell]
  at: [feast]
  found: tied to the prisoner's soup straw
people:
  - id: scholar
    where: cell
    text: "Is deaf from a life among bells, and can only bellow. Has written out what the stopper does, twice, but <band> cannot read. Has a tuning fork up one sleeve: struck and thrown, it keeps the Listener busy for three rounds."
  - id: prophet
    text: Has felt no pain or hunger since turning, and wants that for everyone. Has seen the stopper, and told nobody. Will escort any who give up their metal.
factions:
  - name: The Hushed
    creature:
      doing: ["<count> **hushed ones**, stone in patches, are drying buckles, one at a time."]
      wandering: 1d3+1 **hushed ones**, dripping, each with a spoon.
    next_move: They fish for more buckles, and eye the party's.
rule:
  text: The Listener leaves a grey stain on metal that it only brushes. When stained metal rings, it turns to stone, and so does part of whoever is touching it. Clean metal is safe, but is heard.
  taught:
    glance: A **spoon** hangs on a string, stained grey.
    details: ["**Spoon:** <band> hang one up as a lesson. Flick it, and the note dies as it turns to stone. So does the tip of the fingernail."]
  tested:
    at: [forge]
    glance: Hoisting **chains**, stained grey, hang thick across the mouth of the tunnel.
    details: ["**Chains:** The Listener slides through without a sound. Those who live here take ten minutes over them, with rags. Going faster needs <check sneak>. Whoever sets one ringing gets a patch of stone (<harm serious>)."]
clues:
  - tells: person
    text: "**Notebook:** <scholar> was seized just after the last line. Two heel marks lead through the dust, towards <scholar-room>."
    handout: The founders' patterns must be at the bottom of it. Query, the old lullaby. Stop the giant's ear, and the stones get up and dance. Somebody is waving at me. I shall say GOOD MORNING.
  - tells: weakness
    at: [cell]
    glance: The prisoner's seat is a six-sided **block**.
    text: "**Block:** It came from the wall, and is carved on the underside. Something tall bends its ear to a bell, while a small figure creeps up with a plug."
  - tells: bargain
    at: [feast]
    glance: Two **bowls** have been filled, and set aside.
    text: "**Bowls:** <leader> carries them to <breach> every morning, and holds them under two stone noses. Any offer to bring the diggers back will be heard."
  - tells: danger
    at: [nest]
    glance: A padded **sack** is nearly full.
    text: "**Sack:** Buckles and silver spoons (<worth modest>), meant for the floor of <sleep>. Emptied anywhere, it would keep the Listener busy for a minute."
scenes:
  - at: [Prentice cell]
    glance: Someone was nursed here, and left a **blanket**, stone down one side.
    details: ["**Blanket:** It was Hush's. <band> tried poultices, and then a file."]
  - at: [Goat stable]
    glance: A **goat** stands here, turned to stone in mid mouthful.
    details: ["**Goat:** It wore a bell. Its kid, which did not, is alive, and bolts a minute before the Listener comes near."]
  - at: [Brewery]
    glance: Fine **ripples** stand on a mug of <drink>.
    details: ["**Ripples:** They point to the Listener, and go flat when it stops to listen. The mug can be carried."]
  - at: [Mushroom farm]
    glance: The diggers' spare **picks** have been laid by here, on the soft earth.
    details: ["**Picks:** They are bound in leather, and work without ringing. They halve the time to close the wall."]
  - at: [travel, meeting]
    glance: <band> held their last council here, in chalk **pictures**.
    details: ["**Pictures:** They say, Leave. Not without them. Then you go in. No, you. The last, twice underlined, is of somebody else."]
brings_band: true
traps: []
band:
  at: [feast]
  wants: the diggers back
  offers: rags, socks, and the prisoner if taken well away
  next_move: They offer the Listener the prisoner, as a swap.
  seen: "**<leader>** is giving somebody a furious scolding, in mime."
  talk: "Gives orders by tugging cords, and hears anyone who whispers. Had the wall broken, and has not been forgiven."
  fights: "Smothers with a blanket, and will dive to catch any dropped weapon before it lands."
  alarm: "They tug a cord, tied to a toe in <sleep>. In three minutes those there come, in their socks."
  orders:
  posts:
    watch:
      doing: tearing a tapestry into strips, slowly
      text: They pass whoever lets them bandage every buckle and blade, which takes ten minutes. Drawing a weapon then takes a round.
    sleep:
      doing: asleep, with pegs on their noses
      text: Another stays awake, to turn over snorers.
  wandering: ["carrying water in a leather bucket, on tiptoe", taking a dinner to the Hushed, "swearing horribly, by hand"]
rumours:
  - {text: "Somebody was heard shouting GOOD MORNING on the mountain, six days ago, and then not.", truth: true}
  - {text: "A pedlar found a grey pan near <place>, and dropped it, and it turned to stone.", truth: true}
  - {text: "<band> used to be the noisiest neighbours in the district.", truth: true}
  - {text: "The oldest local lullaby is about stopping a giant's ear.", truth: true}
  - {text: "Cold iron, beaten loudly, drives the thing off.", truth: false}
  - {text: "It is only <band>, with a gong.", truth: false}
countdown:
  - {when: After two hours, text: "<scholar> is taken from <scholar-room> and left in <breach>, as a swap, and begins to work at the gag."}
  - {when: At dusk, text: "The Listener silences the last bell in <patterns>. <lair> is empty for an hour."}
  - {when: At midnight, text: "The Hushed empty their sack in <sleep>, unless they have lost it. The Listener comes and goes, and everyone there is stone."}
  - {when: The next dusk, text: "The Listener hears the bells of <town>, and leaves by <entrance>."}
