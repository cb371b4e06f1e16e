name: The kind mould
about: A fungus has learned what loneliness is, and means to cure everyone.
themes: [caverns]
site: cave
tone: wry
creatures:
  - name: Joined sheep
    unique: true
    at: [Flood larder, Bear den, Root cave]
    level: 4
    role: brute
    size: large
    attack: many butts
    look: Six strays that the mould has made into one, facing all ways.
    wants: [a seventh]
    special: It cannot be surprised, and presses lovingly against the smallest of the party. Food thrown on two sides stops it dead.
    doing: ["The **joined sheep** is trying to lie down."]
    wandering: The **joined sheep**, going sideways by a majority.
  - name: Fungus cat
    plural: Fungus cats
    number: 1d3+1
    at: [Bear den]
    level: 0
    role: minion
    size: tiny
    attack: soft paw
    look: Copied from one seen on a windowsill, and blank on the far side.
    wants: [a lap]
    special: They gather round whoever is loneliest, and trip them in a fight. A real scolding wilts one.
    doing:
      - <count> **fungus cats** are washing the side that they have.
      - <count> **fungus cats** lie in a heap, purring in harmony.
      - <count> **fungus cats** are waiting to be let in at a blank wall.
    wandering: 1d3+1 **fungus cats**, making for the loneliest of the party.
  - name: Dumb waiter
    plural: Dumb waiters
    number: 1d3+1
    at: [Bear den]
    level: 1
    role: minion
    size: small
    attack: hot tea
    look: Bracket fungi on three legs, each carrying something like tea.
    wants: [to be told when]
    special: They pour until someone says when. Saying thank you counts as agreement, and roots the speaker for a round.
    doing:
      - <count> **dumb waiters** are pouring tea for each other.
      - <count> **dumb waiters** are laying a rock for fifteen.
      - <count> **dumb waiters** are dusting, and leaving it dustier.
    wandering: 1d3+1 **dumb waiters**, rattling with cups.
titles: [The Kindly Rot, Nobody Is Lonely Here, "Come Down, We Are All Well"]
tags: [fungus]
was: A fungus has lived in this cave for ever, eating what the stream brought and thinking about nothing. Smugglers keep their brandy there, and have been at sea since the spring.
wrong: Last spring a pedlar fell in through the roof, and took nine days to die on it. Nobody missed him. It has learned what loneliness is, and resolved to cure it.
now: <villain> has spent the summer getting the place nice. For a month it has been inviting those who have nobody, and joining them together, root to root. Now it has remembered the city, where the pedlar was loneliest, and has started on spores.
hook: Fourteen people have gone into the cave, most of them smiling and in nightshirts, and stayed. Their letters all praise a dead man's heart. A search party was given tea and sent home. <widow>, whose sister is one of the fourteen, offers a farm to whoever brings out <goal>, and breaks the spell.
failure: The autumn rains are three days off. Then it fruits, and the wind is towards the city.
villain:
  name: The Good Company
  unique: true
  look: A mound of white threads wearing a pedlar's hat, and speaking in chorus.
  wants:
    - everyone to be together
  doing:
    - "**The Good Company** is humming a round in fourteen voices."
    - "**The Good Company** is growing a chair for each visitor."
  special: Anyone hit makes <save resist> or sits down, content. The sleepers share its wounds.
  level: 8
  role: leader
  attack: embrace
  moves: [slow]
goal:
  name: The pedlar's heart
  text: A fist of white felt, still beating, deep in the mound. Taken out, it frees the sleepers, and the rest is only a fungus again. Kept on a friendly mantelpiece, it does no more harm.
throughout: Mild, and smelling of new bread. Wherever the white threads run, they give a night-light's glow, and sharp corners have been padded.
way_in: A path has been worn through the wet grass from the village. Someone has weeded it.
zones:
  The twilight: {name: The front rooms, about: "Where guests are received, and where some smugglers are holding out."}
  The dark: {name: The house, about: "The mould's old feeding grounds, furnished from a pedlar's memories of other people's homes."}
  The deep: {name: The bedrooms, about: "Where the pedlar died, and where the mould keeps its company."}
routine:
  - <villain> cannot leave <lair>. It turns driftwood into food in <larder>, and feeds its sleepers through the threads. Each night its Welcomers leave a loaf and a letter on lonely doorsteps. Whoever comes is rested in <spare>, then joined. It harms nobody on purpose, and sends home those who can say who is waiting up for them.
  - The smugglers came for their brandy a week ago, and dare not face its buyer without it. To carry it out across <parlour> they must keep quarrelling, and they have run out of grudges. They sit in <camp>, trying to think of more.
without: [Crawl, Squeeze, Chasm, Blind pike, Bone pit, Sump, Waterfall, Underground lake, Great cavern, Crystal cave, Painted cave, Grotto, Blowhole, Rimstone pools, Cave bear, Line fisher, Mud slide, False floor, Rocking slab, Ivory horse, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Cave cricket, Foul hollow, Boulder choke, Blind pot, Pot of moonmilk, Knotted line, Jar of glow-worms]
rooms:
  - id: porch
    name: Slipper cave
    aka: [Cave mouth, Swallow hole]
    size: [small, medium]
    entrance: true
    drawn:
      - {name: shoes, outline: long, at: near-left, size: [1.2, 0.3]}
      - {mark: fungi, name: slippers, count: 3, at: far-right}
      - {name: letter, at: far-left}
    looks:
      - glance: Sheep used to shelter here. Now muddy shoes stand in a row, and white **slippers** are coming up like mushrooms, a pair for each visitor.
        details: ["**Slippers:** They fit perfectly, and no thread catches them. They will only walk inward, and their wearer has <hindrance> against the mould's contentment."]
        props: {small-things: the slippers}
        marks: [fungi]
  - id: hall
    name: Front hall
    aka: [Trodden way]
    zone: The twilight
    adjoins: [Slipper cave]
    door: {kind: open, text: padded gap}
    drawn:
      - {mark: racks, name: coat pegs, count: 2, at: right}
      - {name: white tuft, at: middle}
      - {name: nightcap, beside: coat pegs}
    looks:
      - glance: Bracket fungi have come up along the smugglers' path, as **coat pegs**. They hold twenty pitchforks and a truncheon.
        details: ["**Coat pegs:** They tug gently at weapons. The search party left theirs. The constable who led it lived alone, and stayed."]
        props: {shelving: the coat pegs}
        marks: [fungi]
  - id: window
    name: Front window
    zone: The twilight
    adjoins: [Slipper cave]
    dead_end: true
    size: [small]
    door: {kind: open, text: padded gap}
    drawn:
      - {name: window, outline: panel, at: far}
    looks:
      - glance: The mould's first try at a home is a cottage **window**, grown on the rock, with a family at supper behind it. It is all an inch deep.
        details: ["**Window:** It knows homes as a pedlar does, from outside. Whoever asks a Welcomer in to supper, and means it, may have one sleeper back."]
        props: {surface: the sill}
        marks: [fungi]
  - id: camp
    name: Holdouts' camp
    aka: [Cavers' camp]
    size: [medium]
    zone: The twilight
    adjoins: [Slipper cave]
    dead_end: true
    door: {kind: open, text: scrubbed ramp, slope: up}
    drawn:
      - {mark: fire, at: middle}
      - {mark: cots, name: bedrolls, count: 7, at: ring, beside: fire}
      - {name: grudges, outline: panel, at: far}
    looks:
      - glance: No thread comes into the smugglers' old lookout. Bedrolls lie back to back round a fire, under a chalked list of **grudges**.
        details: ["**Grudges:** All are crossed off as used up, down to Snoring, Who Lost The Corkscrew, and Who Was Meant To Pay Abel For The Bootlaces. They cannot now recall who Abel was."]
        props: {small-things: the bedrolls}
        marks: [fire]
  - id: parlour
    name: Parlour
    aka: [Stone forest]
    zone: The dark
    size: [large]
    adjoins: [Front hall]
    door: {kind: arch, text: padded arch}
    drawn:
      - {name: white pile, outline: dotted, trap: true}
      - {mark: hearth, name: fireplace, at: far-left}
      - {mark: stalagmites, count: 4, at: corners}
    looks:
      - glance: The stalagmites have been upholstered, and a **fireplace** copied in orange fungus. Twenty teacups stand about.
        details: ["**Fireplace:** <villain> chats to callers from it, and has never heard of lying. The search party, who were all of one mind, stood rooted here for a night, being asked about their families."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites, hearth]
  - id: still
    name: Brandy store
    zone: The dark
    adjoins: [Parlour]
    dead_end: true
    size: [small]
    door: {text: ship's hatch}
    drawn:
      - {mark: barrels, name: kegs, count: 6, at: walls}
    looks:
      - glance: The mould keeps well back from the fumes of six **kegs**.
        details: ["**Kegs:** Each is worth <worth modest>, and would make <villain> drunk. One has been as far as <parlour> and back, several times."]
        props: {cover: the kegs}
        marks: [barrels]
  - id: larder
    name: Flood larder
    aka: [Streamway]
    size: [medium, large]
    zone: The dark
    adjoins: [Parlour]
    door: {kind: open, text: wet slope, slope: down}
    ways:
      - {to: landing, kind: crawl, text: servants' passage, note: "It is Welcomer-sized. Anyone bigger sticks for a minute, and is helped."}
    drawn:
      - {mark: heap, name: driftwood, count: 1, beside: stream}
      - {mark: fungi, name: loaves, count: 4, at: walls}
    looks:
      - glance: A stream drops its sticks here. The driftwood is turning into **loaves**.
        details: ["**Loaves:** Wholesome. For an hour after eating one, nobody can think of a complaint. The smugglers lost a whole day to them, and now live on biscuit."]
        props: {water: the stream, cover: the driftwood}
        marks: [stream, fungi]
  - id: caps
    name: Fruiting chimney
    zone: The dark
    adjoins: [Flood larder]
    dead_end: true
    size: [medium, large]
    door: {kind: open, text: draughty gap}
    drawn:
      - {name: crack of sky, outline: overhead, at: middle, size: 0.8}
      - {name: puffballs, outline: round, count: 5, beside: crack of sky, size: 0.8}
    looks:
      - glance: "**Puffballs** as big as haycocks are swelling in the updraught, under a crack of sky too narrow to climb."
        details: ["**Puffballs:** Rain will burst them. So will a blade, and all present make <save resist> or walk to <lair>. The tent in <fall> would keep them dry for a week."]
        props: {cover: the puffballs}
        marks: [fungi]
  - id: landing
    name: Landing
    aka: [Dry gallery]
    facts: [long]
    zone: The deep
    adjoins: [Parlour]
    door: {kind: curtain, text: curtain of threads}
    size: [large]
    drawn:
      - {name: portraits, outline: panel, at: far, size: 2}
    looks:
      - glance: Fourteen **portraits** have come up in mildew along the wall.
        details: ["**Portraits:** Each shows a sleeper with the one thing that they still miss. The mould is studying them, and would take advice. <sister>'s has two teacups, one dusty."]
        props: {surface: a ledge}
        marks: [fungi]
  - id: spare
    name: Spare room
    aka: [Sand chamber]
    size: [medium]
    zone: The deep
    adjoins: [Landing]
    dead_end: true
    door: {kind: curtain, text: felt curtain}
    drawn:
      - {mark: bed, count: 4, at: sides}
      - {name: pillows, at: far}
    looks:
      - glance: Soft white **beds** have been raised on the sand, for new arrivals. A **smuggler** in slippers is sitting on one, holding on hard.
        details:
          - "**Beds:** An hour in one heals <healing serious>. The sleeper must then make <save resist> or walk to <lair>."
          - "**Smuggler:** Put on slippers to reach the brandy, and was walked straight past it. Would take them off, if told that anybody missed him."
        props: {container: the beds}
        marks: [cots, fungi]
  - id: fall
    name: Pedlar's fall
    size: [small, medium]
    zone: The deep
    adjoins: [Landing]
    dead_end: true
    door: {kind: open, text: padded gap}
    drawn:
      - {name: darned hole, outline: overhead, at: far, size: 1.2}
      - {mark: bones, count: 1, beside: darned hole, at: near}
      - {mark: sacks, count: 1, beside: bones}
    looks:
      - glance: A **skeleton** with a broken leg lies by its **pack**, under a hole that the mould has darned shut. A small white hand has grown up to hold its own.
        details:
          - "**Skeleton:** The mould has his memories, but not his name, which he had so little use for. If he were buried by name, with mourners, it would be comforted, and let its sleepers choose."
          - "**Pack:** Kept dusted. Ribbons worth <worth modest>, a spade, and an oilcloth tent."
        props: {small-things: the spilled buttons}
        marks: [bones, fungi]
lair:
  name: Gathering
  tags: [fungus]
  adjoins: [Landing]
  dead_end: true
  size: [large]
  door: {kind: curtain, text: warm white curtain}
  drawn:
    - {name: white quilt, outline: dotted}
    - {mark: heap, name: mound, at: middle, size: 2.2}
    - {mark: armchairs, name: sleepers, count: 14, at: ring, beside: mound}
  looks:
    - glance: "The mould has carried the pedlar's heart to its warmest cave. **Sleepers** sit round the mound, hand in hand, under a **white quilt** of threads."
      details:
        - "**Sleepers:** Fourteen, dozing and happy. Each wound to the mould bruises them all, and its death kills them, unless the heart is out first. One cut free weeps for a week."
        - "**White quilt:** It carries every feeling to the mound. A keg from <still>, poured on it, gives the whole thing <hindrance>, and it sings."
      marks: [fungi]
layout:
  rooms:
    porch: [40, 56, 5, 5]
    camp: [32, 56, 5, 5]
    hall: [41, 47, 3, 7]
    window: [46, 57, 3, 3]
    parlour: [39, 39, 7, 6]
    still: [35, 40, 3, 3]
    larder: [49, 42, 5, 7]
    caps: [49, 51, 5, 5]
    landing: [41, 35, 11, 3]
    spare: [35, 33, 4, 5]
    fall: [40, 27, 5, 5]
    Gathering: [46, 26, 9, 7]
water: [wall, larder, wall]
bounds: The stream comes and goes by flooded cracks, too tight for a swimmer. The hole over <fall> takes a day to find, and a long rope. Cutting its darn bruises every sleeper, and brings the Welcomers with cushions.
works:
  - {from: Pedlar's fall, to: Gathering, by: heartstring, joins: [bones, mound], cause: "**Heartstring:** It runs through a crack, from his ribs to his heart, in <there>. The sleepers murmur whatever is said here.", effect: "**Heartstring:** It runs from the heart to the skeleton in <there>. A real quarrel held there works as if it were here."}
  - {from: Flood larder, to: Fruiting chimney, by: feeding root, joins: [driftwood, puffballs], cause: "**Feeding root:** As thick as a leg, it runs to <there>. Cutting it takes ten minutes, and every Welcomer comes to plead.", effect: "**Feeding root:** If it is cut in <there>, the puffballs are unripe when the rain comes, and reach only the village."}
lock:
  door: ship's hatch
  key: Hatch key
  text: The smugglers fitted the hatch years ago.
  force: It needs <check force hard>. Two who heave together are rooted for a round.
  to: [still]
  at: [mate]
  found: in <mate>'s boot
traps:
  - name: Easy chair
    at: [Bear den, Root cave]
    tell: A deep white **chair** has grown here, just the right size.
    trigger: Sitting or leaning on it.
    effect: It hugs. Tearing free deals <harm slight>, and so does each try by a helpful friend.
    bypass: Find fault with it, sincerely.
people:
  - {id: widow, name: Agnes Thrale, role: who had not visited her sister since spring and cannot face her, where: elsewhere}
  - {id: sister, name: Dorcas Thrale, role: the sister who went, where: lair, seen: "**<sister>** is one of the sleepers, and looks ten years younger.", text: "Wakes if spoken to, and asks what she would be going home to. A real answer brings her out unharmed."}
  - {id: harker, name: Mrs Harker, role: who was put out with her husband for bickering, where: porch, seen: "**Mrs Harker** is looking for her husband's boots, which she has had to come back for.", text: "They were invited separately, each being lonely. She knows the way, and can pick a real quarrel with anyone in one round, but only once each. She has used up the smugglers."}
  - {id: mate, role: mate of the smugglers, where: camp, seen: "**<mate>**, a smuggler, is working hard at a grudge.", text: "Has begun to like everybody, and is terrified. Misses the one in <spare>, and must not say so. Gives a keg for a really wounding remark."}
  - {id: usher, name: Button, role: first of the Welcomers, where: caps, seen: "**Button**, a walking mushroom in a ribbon, is patting things.", text: "Has noticed that the sleepers no longer say anything new. Would hold a tent over the puffballs, for a promise to visit on Sundays."}
factions:
  - name: The Welcomers
    creature:
      name: Walking cap
      plural: Walking caps
      number: 1d4+1
      level: 2
      size: small
      moves: [slow]
      attack: soft fists
      look: Child-high toadstools, each with a pedlar's button pressed into it.
      special: "When struck they puff: make <save resist> or feel what they feel, and be unable to attack for a round."
      doing:
        - <count> **walking caps** are practising shaking hands.
        - <count> **walking caps** are plumping up a rock.
      wandering: 1d6+1 **walking caps**, offering to take everyone's coats.
    wants: to bring in guests undamaged
    offers: an escort straight to the middle
    views:
      The Holdouts: Poor things, each all alone in its skin.
    signs:
      - WELCOME has been grown across the floor.
      - A row of soft stools has come up.
      - A mushroom has been left on a leaf, like a sweet on a pillow.
    leader: usher
    next_move: They go to fetch <widow>.
  - name: The Holdouts
    creature:
      name: Holdout
      plural: Holdouts
      number: 1d4+1
      level: 2
      attack: cosh
      look: Smugglers in masks, who keep each other cross in shifts.
      special: A sincere compliment takes one out of a fight, in terror.
      doing:
        - <count> **holdouts** are trying to start a quarrel, and agreeing on how.
        - <count> **holdouts** are treading on each other's feet, on purpose.
      wandering: 1d4+1 **holdouts**, not speaking, as a precaution.
    wants: their brandy out, while they still care
    offers: a keg, and masks that keep out spores
    views:
      The Welcomers: They keep forgiving us.
    signs:
      - The walls have been scrubbed with spirits.
      - A list of grudges is chalked up, for daily practice.
      - Somebody's name has been crossed off a birthday list.
    leader: mate
    next_move: "They ask the party for some fresh things to resent."
rule:
  text: The threads grow towards agreement, and towards anyone who is alone. They shrink from a cross word that is meant, and no complaint works twice.
  taught:
    at: [hall]
    glance: A **white tuft** leans towards whoever is speaking.
    details: ["**White tuft:** It grows an inch whenever someone says yes, and wilts at an insult. Play-acting does not fool it."]
  tested:
    at: [parlour]
    glance: Deep **white pile** has grown over the floor.
    details: ["**White pile:** It roots those who cross without slippers, and tearing free deals <harm serious>. It parts for a minute when somebody airs a true grievance against a companion."]
  usable: "**Home truths:** Each new, true complaint between companions stuns it for a round and bares the heart."
scenes:
  - at: [Bat roost]
    glance: Fine **threads** have joined the bats, foot to foot.
    details: ["**Threads:** Flick one bat, and they all squeak. It is the same with the sleepers. One cut loose flies straight to <lair>."]
  - at: [Root cave]
    glance: A **rocking horse** has been grown here, with five legs.
    details: ["**Rocking horse:** For when there are children. None has been lonely enough yet, and the mould is patient."]
  - at: [Bear den]
    glance: A heap of **buttons** has been sorted into families.
    details: ["**Buttons:** The pedlar's stock, which the Welcomers treasure. For a new one, they show the way to <fall>."]
  - at: [Root cave]
    glance: The mould has grown a **handrail** over a drop, so that nobody should fall again.
    details: ["**Handrail:** It is sound, until someone holding it says a cross word. Then it lets go of everyone."]
  - at: [Glow-worm vault]
    glance: The glow-worms have been joined up, and **blink** together.
    details: ["**Blink:** They are so content that they have stopped eating, and are dying. Told of it, the mould lets one sleeper go, to think."]
signs:
  faint: [It smells of warm bread., White fluff has joined <small-things> in pairs., Somebody far off is humming.]
  plain: [A cushion has grown on <surface>., Threads have put a scarf round <post>., Two beetles have been made to hold hands.]
  strong: [The walls are as warm as skin., Everyone here starts finishing each other's sentences., The party's names have come up in small mushrooms.]
clues:
  - tells: deadline
    at: [entrance]
    glance: A **letter** is ripening on the wall, in a sleeper's handwriting.
    text: "**Letter:** One of tonight's invitations to <lair>."
    handout: Dear all. Do come. Nobody eats alone here, and we have the pedlar's heart among us. If you cannot get away, never mind. When the rain comes down our chimney, we shall come to you.
  - tells: weakness
    at: [spare]
    glance: Two **pillows** lie as far apart as possible, in a ring of dead mould.
    text: "**Pillows:** The Harkers spent one night here. Nothing will grow where they argued."
  - tells: truth
    at: [fall]
    glance: His **daybook** has been laid on a cushion.
    text: "**Daybook:** It has no name in it."
    handout: Sold nothing. Smugglers still owe for bootlaces, but one did ask what I was called. Leg broken. I should have liked people at the funeral. Something is holding my hand.
  - tells: danger
    at: [hall]
    glance: A **scorched nightcap** has a peg to itself, over a burnt patch of threads.
    text: "**Scorched nightcap:** A smuggler set light to the threads here, and a sleeper in <lair> was burnt. The cap has been hung up as a reproach."
rumours:
  - {text: "The fourteen all lived alone.", truth: true}
  - {text: "One couple went, and were sent back, still arguing.", truth: true}
  - {text: "A pedlar used to call, and nobody can remember his name.", truth: true}
  - {text: Somebody has been leaving loaves on certain doorsteps., truth: true}
  - {text: Fire will free them safely., truth: false}
  - {text: "They have found gold, and are keeping it quiet.", truth: false}
countdown:
  - {when: After six hours, text: "<widow>, who now has nobody, walks in through <porch>, in her nightshirt."}
  - {when: After a day, text: "The smugglers, in despair, throw a torch into <parlour>. Two sleepers die, and the smugglers are forgiven."}
  - {when: After two days, text: "<mate> gives in, and they all put on slippers. <camp> is carpeted."}
  - {when: After three days, text: "Rain falls down <caps>."}
endings:
  - "**Take the heart.** The sleepers wake, lonelier than before, and blame the party. Someone must talk to the heart every evening."
  - "**Bury Abel.** It gives up the city, and lets go of all who wish to leave. Five do not. <sister> goes home, if her sister comes to the funeral."
  - "**Burn it.** The city is safe. The sleepers die, in good company."
