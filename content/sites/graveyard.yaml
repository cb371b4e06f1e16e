name: Graveyard
about: Paths among the graves, from the gate to the old ground where the names have worn off.
aka: [cemetery, churchyard, burial ground, burying ground, boneyard, boot hill, kirkyard, potter's field, god's acre]
around: [church, chapel]
themes: [dungeon, city, manor, frontier]
traits: [outdoors]
occupants: [undead, ghosts, vampires, cultists, witches]

map: streets
motif: graveyard
words: {place: the graveyard, ground: the turf, way: path, outside: the streets of the living, folk: mourners}
names: [Saint Osyth's Rest, Long Acre, Yewfield, Mount Repose, Gallows Green, All Souls]
was:
  - <site-name> was laid out for two thousand, and has taken thirty thousand.
  - People were burying their dead at <site-name> before there was a town to die in.
deserted: The sexton has left, and funerals go elsewhere.
throughout: Wet grass, yew and leaning stone. Off the paths the graves are packed too close for running, and hide anyone who crouches. The old customs about the dead all work here.
qualifiers: [Old, New, Upper, Nether, Strangers', Little]

zones:
  - name: The new ground
    about: The working end, where funerals arrive and graves are still being dug.
    share: 3
    places:
      - name: Lychgate
        aka: [gate, cemetery gate]
        serves: [travel]
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        tags: [edge, outdoor]
        looks:
          - glance: A **coffin rest** stands under a tiled roof, beside a **board**.
            details:
              - "**Coffin rest:** Bearers always stop at it, since a body set here weighs double if it was murdered."
              - "**Board:** A plan of the plots. It shows every path that is not hidden."
            props: {surface: the coffin rest, perch: the tiled roof}
            marks: [gatehouse]
            hiding: [in the rafters]
          - glance: Heavy **knots** of black ribbon cover a post of the roofed gate.
            details:
              - "**Knots:** Mourners tie them so as not to be followed home. The dead must stop to undo one."
            props: {post: the gatepost}
            marks: [gatehouse]
            hiding: [behind the post]
      - name: Sexton's cottage
        aka: [lodge, gravedigger's hut]
        adjoins: [Lychgate, Chapel]
        serves: [rest, food, records]
        dead_end: true
        door: {kind: path, text: cinder path}
        suits: [eat, sleep]
        tags: [edge, outdoor]
        looks:
          - glance: A **plot book** lies on the cottage bench, by a bed of enormous **leeks**.
            details:
              - "**Plot book:** It finds any grave in a minute. Eleven plots have been sold twice."
              - "**Leeks:** One has grown through a wedding ring (<worth modest>)."
            props: {surface: the bench}
            marks: [house, garden]
            hiding: [under the water butt]
          - tone: wry
            glance: The cottage's doorstep, path and oven are made of **headstones**.
            details:
              - "**Headstones:** Loaves come out reading BELOVED WIFE. The doorstep lifts, on the sexton's tips (<worth trifle>)."
            props: {surface: the doorstep, hearth: the oven}
            marks: [house, garden]
            hiding: [in the oven]
      - name: Mason's yard
        aka: [stonecutter's yard]
        adjoins: [Hearse house, Lychgate]
        serves: [work]
        dead_end: true
        door: {kind: lane, text: cart track}
        suits: [store]
        tags: [outdoor]
        looks:
          - glance: Blank **headstones** lean round a **hoist**.
            details:
              - "**Headstones:** They stand a foot apart. Push the first, and the last falls across the yard (<harm serious>)."
              - "**Hoist:** It lifts any tomb lid, and takes two to carry."
            props: {cover: the headstones, post: the hoist}
            marks: [yard, statue]
            hiding: [under the chippings]
          - glance: A half-carved **marble angel** stands on rollers, among stone chips.
            details:
              - "**Marble angel:** One push sends it down a path, for <harm serious>."
            props: {cover: the marble angel, post: the marble angel}
            marks: [yard, statue]
            hiding: [under a wing]
      - name: Chapel
        aka: [mortuary chapel]
        adjoins: [Lychgate]
        serves: [worship, meeting]
        purpose: hub
        door: {kind: lane, text: carriage walk}
        must: true
        suits: [captives, sleep]
        tags: [outdoor]
        looks:
          - glance: A wheeled **bier** stands in the chapel porch, below a **bell rope**.
            details:
              - "**Bier:** Silent, and fast downhill with three aboard."
              - "**Bell rope:** Nine strokes halt any walking dead in this place for a round. It works once a night."
            props: {surface: the bier}
            marks: [church]
            hiding: [under the pall]
          - tone: wry
            glance: Hired mourners' **cloaks** hang above a bench in the chapel porch.
            details:
              - "**Cloaks:** Each has an onion in the pocket. Nobody questions a person weeping in one."
            props: {surface: the bench}
            marks: [church]
            hiding: [in a hatband]
      - name: Open grave
        aka: [fresh grave, new grave]
        adjoins: [Watch house, Chapel]
        serves: [burial]
        door: {kind: boardwalk, text: line of planks}
        common: true
        tags: [outdoor]
        looks:
          - glance: Planks shore a **grave** beside a **spoil heap**.
            details:
              - "**Grave:** Kick out a plank and the sides close on the occupant, to the neck."
              - "**Spoil heap:** Wet clay. It keeps a perfect print of whatever has passed."
            props: {container: the grave, cover: the spoil heap}
            marks: [pit, graves]
            hiding: [in the spoil]
          - glance: A **bell** hangs from a post, its cord running down into a half-filled grave.
            details:
              - "**Bell:** For those buried by mistake. It rings if anything moves below, within fifty feet."
            props: {post: the post}
            marks: [pit, graves]
            hiding: [under the wreath]
      - name: Watch house
        aka: [watchtower, watch hut]
        adjoins: [Chapel, Lychgate]
        serves: [view]
        purpose: passage
        suits: [watch, sleep]
        tags: [outdoor]
        looks:
          - glance: A **lookout** rises over a brazier. A **dark lantern** hangs ready.
            details:
              - "**Lookout:** Built against body thieves. It overlooks the neighbouring places, all but one corner. The watchman was paid to plant that hedge."
              - "**Dark lantern:** Its beam reaches the farthest grave."
            props: {perch: the lookout, hearth: the brazier}
            marks: [tower]
            hiding: [in the ash pan]
          - glance: Iron **grave cages** are stacked for hire outside a squat stone hut.
            details:
              - "**Grave cages:** Four can lift one. Nothing has ever got in or out."
            props: {container: the grave cages, cover: the grave cages}
            marks: [tower]
            hiding: [under the lowest cage]
      - name: Hearse house
        aka: [coach house, tool shed]
        adjoins: [Lychgate, Chapel]
        serves: [goods]
        dead_end: true
        door: {kind: lane, text: carriage walk}
        suits: [store]
        tags: [outdoor]
        looks:
          - glance: A glass **hearse** stands in a shed, among **spades**.
            details:
              - "**Hearse:** No toll keeper stops it. The floor is false, and smells of brandy."
              - "**Spades:** One is wooden, for digging without noise."
            props: {container: the hearse, cover: the hearse, small-things: the spades}
            marks: [barn, wagon]
            hiding: [under the plumes]
          - glance: The parish **coffin** lies on trestles in the hearse's shed.
            details:
              - "**Coffin:** Its bottom is hinged, for reuse. A catch inside works it."
            props: {container: the coffin, surface: the coffin}
            marks: [barn, wagon]
            hiding: [in the lining]
  - name: The avenues
    about: Laid out for families who could pay, and for their Sunday visits.
    share: 3
    places:
      - name: Family plot
        aka: [graves, headstones]
        adjoins: [Well, Soldiers' plot, Weeping angel]
        serves: [burial]
        must: true
        common: true
        tags: [outdoor]
        looks:
          - glance: Four **headstones** stand inside **railings**.
            details:
              - "**Headstones:** Four wives of one man, with the same verse. The space kept for a fifth is boarded over, and hides one person."
              - "**Railings:** One spike lifts out, and makes a cold iron spear."
            props: {cover: the headstones, post: the railings}
            marks: [graves]
            hiding: [under an urn]
          - tone: wry
            glance: Two **headstones** stand back to back.
            details:
              - "**Headstones:** One says I TOLD YOU I WAS RIGHT. The other says SEE OVER, and has the last word, in gold leaf (<worth trifle>)."
            props: {cover: the headstones}
            marks: [graves]
            hiding: [between the stones]
      - name: Mausoleum
        aka: [family vault, tomb]
        adjoins: [Family plot, Soldiers' plot, Weeping angel]
        serves: [burial, rest]
        dead_end: true
        suits: [sleep, store, captives]
        common: true
        tags: [outdoor]
        looks:
          - glance: Bronze **gates** show shelves of coffins, and an **armchair**.
            details:
              - "**Gates:** They bolt from within, and would stand a siege."
              - "**Armchair:** A widower sat here daily. His flask heals <healing slight>."
            props: {shelving: the shelves}
            marks: [mausoleum]
            hiding: [behind a coffin]
          - glance: Lead **coffins** bulge in the porch of a little temple.
            details:
              - "**Coffins:** Tight with gas. Pierced near a flame, one deals <harm serious>."
            props: {container: the coffins, surface: the coffins}
            marks: [mausoleum]
            hiding: [under the step]
      - name: Weeping angel
        aka: [statue, monument]
        adjoins: [Chapel, Watch house]
        serves: [travel, meeting]
        purpose: hub
        must: true
        door: {kind: lane, text: cypress avenue}
        suits: [watch]
        tags: [outdoor]
        looks:
          - glance: An **angel** drips into a **basin**.
            details:
              - "**Angel:** It turns on its base. The sexton aims it at the newest grave, for mourners, and any stranger goes where it points."
              - "**Basin:** Mourners wet their eyelids here. It shows the unseen for an hour."
            props: {cover: the angel, post: the angel}
            marks: [statue]
            hiding: [in the angel's sleeve]
          - glance: Folded **letters** are tucked among the feathers of a weeping stone angel.
            details:
              - "**Letters:** Post for the dead, and franker than any to the living. Ten minutes' reading gives a hold over one local family."
            props: {small-things: the letters, cover: the statue}
            marks: [statue]
            hiding: [behind the wings]
      - name: Soldiers' plot
        aka: [war graves, memorial]
        adjoins: [Weeping angel]
        serves: [burial, view]
        purpose: passage
        suits: [eat]
        tags: [outdoor]
        looks:
          - glance: An **obelisk** stands over ranks of markers. A **bugle** is chained to it.
            details:
              - "**Obelisk:** Sixty names, cut deep enough to climb by. The top overlooks every neighbouring place."
              - "**Bugle:** Blown, it brings sixty knocks from below, and forces <morale> on all who hear."
            props: {cover: the obelisk, post: the obelisk}
            marks: [obelisk, graves]
            hiding: [under the plinth]
          - glance: Tin **mugs** stand on a slab among soldiers' graves.
            details:
              - "**Mugs:** Filling them all with drink earns one shouted warning, when it is most needed."
            props: {small-things: the mugs, surface: the slab}
            marks: [obelisk, graves]
            hiding: [under the sergeant's mug]
      - name: Children's corner
        aka: [infants' graves]
        adjoins: [Family plot, Well, Weeping angel]
        serves: [burial, growing]
        dead_end: true
        tags: [outdoor]
        looks:
          - glance: Wooden **toys** lie among tiny stones, by a **swing**.
            details:
              - "**Toys:** Left by parents. A tin drummer, wound up, marches twenty feet and draws every eye."
              - "**Swing:** Its rope is thirty feet long, and the best kept thing in the graveyard."
            props: {small-things: the toys}
            marks: [graves, garden]
            hiding: [inside a toy horse]
          - glance: A stone **lamb** in a knitted coat lies among tiny graves.
            details:
              - "**Lamb:** The dead hesitate for a round before striking whoever wears the coat. It fits one hand."
            props: {post: the stone lamb}
            marks: [graves, garden]
            hiding: [under the coat]
      - name: Well
        aka: [pump, pond]
        adjoins: [Weeping angel, Chapel]
        serves: [water, travel]
        purpose: passage
        suits: [eat]
        tags: [outdoor]
        looks:
          - glance: "**Watering cans** hang round a **well**."
            details:
              - "**Watering cans:** Each bears a family's name. Carrying one explains any visit."
              - "**Well:** Meant for the flowers, and lower than the graves. Whoever drinks and fails <save endure> has <hindrance> for a day."
            props: {small-things: the watering cans, water: the well}
            marks: [well]
            hiding: [on the bucket chain]
          - glance: Dead **wreaths** are heaped by the well and its trough.
            details:
              - "**Wreaths:** They burn like tinder, and leave fifty feet of wire."
            props: {cover: the wreaths, water: the trough}
            marks: [well]
            hiding: [under the heap]
      - name: Charnel house
        aka: [bone house, ossuary]
        adjoins: [Well, Soldiers' plot, Weeping angel]
        serves: [goods, burial]
        dead_end: true
        door: {kind: path, text: barrow track}
        suits: [store, captives]
        tags: [outdoor]
        looks:
          - glance: "**Skulls** fill the racks of an open shed, over a **sieve**."
            details:
              - "**Skulls:** Dug up to make room, each with its plot number. Promised its old grave back, one tells who has passed today."
              - "**Sieve:** It has caught <worth trifle> in gold teeth."
            props: {small-things: the skulls, shelving: the racks}
            marks: [hut, bones]
            hiding: [in a skull]
          - glance: A **stack** of long bones leans against its prop, in an open shed.
            details:
              - "**Stack:** Let go, it buries whoever is in front to the waist, and is heard everywhere."
            props: {cover: the stack, perch: the stack}
            marks: [hut, bones]
            hiding: [behind the stack]
  - name: The old ground
    about: Full for centuries, and no longer mown.
    share: 3
    places:
      - name: Great yew
        aka: [yew, old tree]
        adjoins: [Soldiers' plot, Well, Weeping angel]
        serves: [travel, growing]
        purpose: hub
        door: {kind: path, text: mossy walk}
        must: true
        suits: [sleep, watch]
        tags: [outdoor]
        looks:
          - glance: A hollow **yew** drops red **berries**.
            details:
              - "**Yew:** Its roots are in every grave. A sleeper inside may ask one of the dead one question."
              - "**Berries:** Ten seeds, crushed, deal <harm serious> to a drinker."
            props: {container: the yew, perch: the yew, small-things: the berries}
            marks: [great-tree]
            hiding: [in the hollow]
          - glance: "**Headstones** have been swallowed by a yew, edge on."
            details:
              - "**Headstones:** They make a stair to a seat thirty feet up, screened on every side."
            props: {post: the yew, perch: the yew}
            marks: [great-tree]
            hiding: [in the fork]
      - name: Plague pit
        aka: [mass grave, paupers' field]
        adjoins: [Sunken graves, Great yew]
        serves: [burial]
        dead_end: true
        door: {kind: path, text: overgrown path}
        tags: [outdoor]
        looks:
          - glance: A **mound** of very green grass is ringed with **posts**.
            details:
              - "**Mound:** A crust. More than two people at once go through, to the waist."
              - "**Posts:** Each says NOT TO BE OPENED, with a date. It is ninety years off."
            props: {cover: the mound, post: the posts}
            marks: [pit]
            hiding: [under a post]
          - glance: A **hollow stone** holds vinegar and coins, beside a long mound with no names.
            details:
              - "**Hollow stone:** Payment for bearers who never came back, <worth trifle>. Taken wet, it is safe; dry, it needs <save endure> against fever."
            props: {small-things: the coins}
            marks: [pit]
            hiding: [under the stone]
      - name: Outcasts' corner
        aka: [unhallowed ground, felons' plot]
        adjoins: [Sunken graves, Great yew]
        serves: [burial]
        dead_end: true
        door: {kind: path, text: track through nettles}
        suits: [captives]
        tags: [edge, outdoor]
        looks:
          - glance: An oak **stake** stands in a grave, in leaf. A **boulder** covers the next.
            details:
              - "**Stake:** Driven through a highwayman, and it took root. A spear cut from it has <edge> against the dead."
              - "**Boulder:** Put there to keep a witch down. Two can roll it, for <harm serious>. She was only a midwife."
            props: {post: the stake}
            marks: [gallows, graves]
            hiding: [under the boulder]
          - glance: A gibbet **cage** lies in the nettles, among graves with no stones.
            details:
              - "**Cage:** A rivet from it opens any handcuff. Three are left."
            props: {container: the cage, cover: the nettles}
            marks: [gallows, graves]
            hiding: [in the nettles]
      - name: Sunken graves
        aka: [collapsed graves]
        adjoins: [Great yew]
        serves: [burial, travel]
        purpose: passage
        door: {kind: path, text: overgrown path}
        common: true
        tags: [outdoor]
        looks:
          - glance: "**Slabs** tilt every way above a **hole**."
            details:
              - "**Slabs:** They rock. Running needs <save dodge>."
              - "**Hole:** Badgers have brought up a jaw, and a brooch worth <worth modest>."
            props: {cover: the slabs, container: the hole}
            marks: [graves, pit]
            hiding: [down the hole]
          - glance: Pale **flames** stand over a hollow where the graves have sunk and flooded.
            details:
              - "**Flames:** Grave gas. They lean away from anyone approaching, visible or not."
            props: {water: the flooded hollow}
            marks: [graves, pit]
            hiding: [under the water]
      - name: Ruined chapel
        aka: [old church, ruin]
        adjoins: [Great yew, Sunken graves]
        serves: [worship]
        door: {kind: path, text: mossy walk}
        heart: true
        suits: [eat]
        tags: [outdoor]
        looks:
          - glance: Ivy holds up an **arch** above a bare **altar**.
            details:
              - "**Arch:** Cut the main stem and it falls in a round, for <harm deadly>."
              - "**Altar:** Still a little holy. A person standing on it has <edge> against the dead."
            props: {perch: the arch, surface: the altar, cover: the altar}
            marks: [ruin]
            hiding: [under the altar]
          - glance: A **font** stands among the fallen pillars of a chapel.
            details:
              - "**Font:** Its rainwater is still holy: three flasks, each dealing <harm slight> to the dead."
            props: {cover: the pillars}
            marks: [ruin]
            hiding: [in the font's drain]
      - name: First grave
        aka: [barrow, founder's tomb]
        adjoins: [Ruined chapel, Sunken graves, Great yew]
        serves: [burial, worship]
        dead_end: true
        door: {kind: path, text: overgrown path}
        heart: true
        tags: [outdoor]
        looks:
          - glance: A **mound** is ringed by **stones**, older than any lettering.
            details:
              - "**Mound:** The first buried must guard the rest. It was a black dog. A bone left here buys one night in which no beast or bird of the graveyard troubles the giver."
              - "**Stones:** One has fallen. Stood up, it closes a ring that the dead cannot leave."
            props: {perch: the mound, cover: the stones, post: the stones}
            marks: [barrow, stones]
            hiding: [under the fallen stone]
          - glance: The **capstone** of the oldest grave has a cup worn into it.
            details:
              - "**Capstone:** Filled with blood (<harm slight>), it makes every grave speak its name, and the empty ones stay silent."
            props: {surface: the capstone, cover: the capstone}
            marks: [barrow, stones]
            hiding: [beneath the capstone]

works:
  - from: Chapel
    to: Lychgate
    cause: "**Curfew chain:** Hauled, it bars <there> until it is let off here."
    effect: "**Iron bar:** It drops across the way when a chain is pulled at <there>."
  - from: Watch house
    to: Family plot
    cause: "**Alarm wire:** It twitches when anyone steps into <there>."
    effect: "**Wire in the grass:** It rings at <there>, and can be pulled to draw a watcher out."
  - from: Well
    to: Sunken graves
    cause: "**Drain:** A brick crawl leads from just above the water to <there>."
    effect: "**Brick drain:** It comes out at <there>, after ten minutes among coffin ends."

doors:
  - {kind: path, text: gravel path, weight: 4}
  - {kind: lane, text: carriage walk}
  - {kind: path, text: trodden gap between graves}
  - {kind: steps, text: mossy steps}
  - {kind: gate, text: iron wicket}
  - {kind: bridge, text: slab over a ditch}
  - {kind: ford, text: wade over fallen slabs}
secret_doors:
  - One tomb has a clean handle. It is a passage, with another tomb at the far end.
  - A fox's run goes through the ivy, and is wider than a fox needs.
blocked:
  - path under a fallen obelisk
  - avenue choked with brambles
ways_in:
  - The road is strewn with straw, to quiet the wheels.
  - The last house is a stonecutter's. After it the road is used at a walk, and mostly one way.
locks:
  - door: spiked gate in a high wall
    key: Sexton's key
    text: Clay is packed in its wards.
    force: Going over needs <check climb>.
    to: [Charnel house, Hearse house, Mason's yard]
    at: [Open grave, Sexton's cottage, store]
    found: in the sexton's coat, hung on a spade
  - door: iron wicket in tall railings
    key: Mourner's key
    text: Its bow is jet, and bears a plot number.
    force: A file takes twenty minutes.
    to: [Mausoleum]
    at: [Sexton's cottage, Watch house, Chapel, store]
    found: on a labelled nail, left with the sexton by the family
traps:
  - name: Grave gun
    at: [Open grave, Family plot, Mausoleum]
    tell: A **muzzle** pokes out of a wreath, hired by the family against body thieves.
    trigger: A wire in the grass.
    effect: Failing <save dodge>, the first in line takes <harm serious>.
    bypass: Follow the wire, and unhook it.
    corridor: true
  - name: Rotten vault
    at: [Sunken graves, Ruined chapel, Family plot, Great yew]
    tell: The **turf** sags in a neat oblong.
    trigger: A person's weight.
    effect: The walker drops ten feet among coffins, for <harm slight>.
    bypass: Walk on the kerbs.
    corridor: true
  - name: Leaning monument
    at: [Sunken graves, Ruined chapel, Soldiers' plot, Mausoleum]
    tell: A tall **urn** is held up by ivy.
    trigger: Pushing through.
    effect: Failing <save dodge>, those beneath take <harm serious>.
    bypass: Go round.
  - name: Mantrap
    at: [Open grave, Charnel house, Hearse house, Mason's yard, Sexton's cottage]
    tell: A patch of **leaves** has been raked over something, by the sexton.
    trigger: A foot.
    effect: It deals <harm slight>, and holds until <check force>.
    bypass: Prod with a stick.
vermin:
  - name: Carrion crow
    at: [Open grave, Outcasts' corner, Soldiers' plot, Well, Lychgate]
    plural: Carrion crows
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: beak
    look: Glossy and well fed.
    wants: [a funeral]
    special: They gather over whoever is most hurt, giving the party away.
    doing: [<count> **carrion crows** are pulling the ribbon off a wreath.]
  - name: Church grim
    at: [First grave, Great yew, Ruined chapel, Chapel]
    level: 4
    role: soldier
    being: undead
    size: medium
    moves: [fast]
    unique: true
    attack: bite
    look: A black dog, with no breath showing.
    wants: [nothing taken from the graves]
    special: It attacks only those carrying grave goods.
    doing: ["The **church grim** lies across a slab, watching hands."]
  - name: Body snatcher
    at: [Open grave, Family plot, Hearse house, Watch house]
    plural: Body snatchers
    number: 1d2+1
    level: 1
    role: skirmisher
    size: medium
    attack: spade
    look: Muddy to the armpits.
    wants: [something fresh]
    special: They know every hidden path, and sell one for <price 5>.
    doing: [<count> **body snatchers** are walking a very limp friend home.]
  - name: Corpse candle
    at: [Plague pit, Sunken graves, Outcasts' corner, Children's corner]
    level: 1
    role: skirmisher
    being: undead
    size: tiny
    moves: [fly]
    unique: true
    attack: cold flame
    look: A blue light at knee height.
    wants: [to be followed]
    special: It leads to the spot where the next death will be.
    doing: [A **corpse candle** is waiting at a turning.]
loot:
  - name: Mourning brooch
    at: [Mausoleum, Sexton's cottage, Hearse house]
    value: modest
    text: Jet, with a curl of hair. Any family here will talk to its wearer.
  - name: Silver coffin plate
    at: [Mason's yard, Hearse house, Charnel house]
    value: modest
    text: The date of death has been corrected twice.
  - name: Jar of pennies
    at: [Sexton's cottage, Charnel house, Watch house]
    value: trifle
    text: All in pairs. Their owners are still waiting to cross.
  - name: Bronze bust
    at: [Mausoleum, Mason's yard]
    value: rich
    bulky: true
    text: Of a benefactor. The family will pay without asking questions.
  - name: Deed to a vault
    at: [Sexton's cottage, Chapel]
    value: modest
    text: Freehold, dry, sleeps twelve.
  - name: Sounding rod
    at: [Open grave, Watch house, Sunken graves, Plague pit]
    kind: tool
    text: Six feet of iron. It finds hollows, and the smell of its tip dates them.
  - name: Coffin key
    at: [Hearse house, Chapel, Watch house]
    kind: tool
    text: It opens any casket from either side.
  - name: Bride's ring
    at: [Mausoleum, Sunken graves, Charnel house]
    kind: cursed
    value: rich
    text: It was buried with her. Its carrier dreams of the coffin, and gets no rest until it is put back.
