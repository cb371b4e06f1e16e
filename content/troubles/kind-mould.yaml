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
    at: [Spare room, Bear den]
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
    at: [Flood larder]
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
was: A fungus has lived here for ever, eating what the floods brought and thinking about nothing.
wrong: A lonely pedlar died on it. It has learned what loneliness is, and resolved to cure it.
now: <villain> is calling the villagers down and joining them together, root to root. It wants nobody ever to be left out.
hook: Fourteen people have gone into the caves, most of them smiling and in nightshirts, and not come back. <widow>, whose sister was one, offers a farm to whoever brings out <goal> and breaks the spell.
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
  text: A fist of white felt, still beating, deep in the mound. Taken out, it frees the sleepers. Kept on a friendly mantelpiece, it does no more harm.
throughout: Mild, and smelling of new bread. White threads run along the main way, and give a night-light's glow. Sharp corners have been padded.
way_in: A path has been worn through the wet grass, all in one direction. Someone has weeded it.
zones:
  The twilight: {name: The front rooms, about: "Where guests are received, and where some smugglers are holding out."}
  The dark: {name: The house, about: "The mould's old feeding grounds, furnished from a pedlar's memories of other people's homes."}
  The deep: {name: The bedrooms, about: "Where the pedlar died, and where the mould keeps its company."}
routine:
  - <villain> cannot leave <lair>. It feeds its sleepers through the threads, and sends the Welcomers to hum under lonely people's windows. It harms nobody on purpose.
  - The Holdouts live in <camp>, and go in to count their brandy. A keg takes two to shift, and none has reached the door: as soon as the bearers fall into step, the threads root them.
without: [Crawl, Squeeze, Chasm, Blind pike, Bone pit, Sump, Waterfall, Underground lake, Great cavern, Crystal cave, Painted cave, Grotto, Blowhole, Rimstone pools, Cave bear, Line fisher, Mud slide, False floor, Rocking slab, Ivory horse, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Cave cricket, Foul hollow, Boulder choke, Blind pot, Pot of moonmilk, Knotted line, Jar of glow-worms]
rooms:
  - id: porch
    name: Slipper cave
    aka: [Cave mouth, Swallow hole]
    size: [small, medium]
    entrance: true
    looks:
      - glance: The villagers' **slippers** stand in a row on white moss. A fresh pair has been grown for each visitor.
        details: ["**Slippers:** The grown ones fit perfectly. Their wearer passes as a guest, and has <hindrance> against the mould's contentment."]
        props: {small-things: the slippers}
        marks: [fungi]
  - name: Front hall
    aka: [Trodden way]
    zone: The twilight
    adjoins: [Slipper cave]
    looks:
      - glance: Bracket fungi have come up as **coat pegs**. One holds a truncheon.
        details: ["**Coat pegs:** They tug gently at weapons. The constable came to fetch everyone. He lived alone, and stayed."]
        props: {shelving: the coat pegs}
        marks: [fungi]
  - id: camp
    name: Holdouts' camp
    aka: [Cavers' camp]
    size: [medium, large]
    zone: The twilight
    adjoins: [Front hall, Slipper cave]
    looks:
      - glance: Bedrolls lie with their backs to each other, under a **rota** of who is to snore.
        details: ["**Rota:** The resentment is real. No thread comes in here, and people can sleep without waking up joined."]
        props: {small-things: the bedrolls}
        marks: [hay]
  - id: parlour
    name: Parlour
    aka: [Stone forest]
    zone: The dark
    adjoins: [Front hall]
    looks:
      - glance: The stalagmites have been upholstered. A **fireplace** has been copied in orange fungus.
        details: ["**Fireplace:** Words spoken at it are heard by <villain>, who answers, and cannot lie."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites, hearth]
  - id: still
    name: Brandy store
    zone: The dark
    adjoins: [Parlour]
    dead_end: true
    size: [tiny, small, medium]
    door: {text: ship's hatch}
    looks:
      - glance: Mould stops in a clean ring round a stack of **kegs**.
        details: ["**Kegs:** Smuggled brandy, six at <worth modest> each. It would take a whole one to soak the quilt in <lair>, and its two bearers need a fresh quarrel in every room. The smugglers have used theirs up."]
        props: {cover: the kegs}
        marks: [barrels]
  - id: fall
    name: Pedlar's fall
    size: [small, medium]
    zone: The deep
    adjoins: [Landing]
    dead_end: true
    looks:
      - glance: A **skeleton** with a broken leg lies by its **pack**, under a hole that the mould has darned shut. A small white hand has grown up to hold its own.
        details:
          - "**Skeleton:** The pedlar. A white cord runs from his empty ribs. If he is buried under his right name, with mourners, the mould gives up his heart."
          - "**Pack:** Kept dusted. Ribbons worth <worth modest>, a spade, and an oilcloth tent."
        props: {small-things: the spilled buttons}
        marks: [bones, fungi]
  - name: Flood larder
    aka: [Streamway]
    size: [medium, large]
    zone: The dark
    adjoins: [Parlour]
    looks:
      - glance: A stream drops its driftwood here. The mould is turning it into **loaves**.
        details: ["**Loaves:** Wholesome. For an hour after eating one, nobody can think of a complaint."]
        props: {water: the stream, cover: the driftwood}
        marks: [stream, fungi]
  - id: landing
    name: Landing
    aka: [Dry gallery]
    facts: [long]
    zone: The deep
    adjoins: [Parlour]
    door: {kind: curtain, text: curtain of threads}
    size: [large]
    looks:
      - glance: Fourteen **portraits** have come up along the wall, in mildew.
        details: ["**Portraits:** Each shows a sleeper with the one thing that they miss. <sister>'s has two teacups."]
        props: {surface: a ledge}
        marks: [fungi]
  - name: Spare room
    aka: [Sand chamber]
    size: [medium, large]
    zone: The deep
    adjoins: [Landing]
    looks:
      - glance: Soft white **beds** have been made up for new arrivals.
        details: ["**Beds:** An hour in one heals <healing serious>. The sleeper must then make <save resist> or walk to <lair>."]
        props: {container: the beds}
        marks: [cots, fungi]
  - id: caps
    name: Fruiting chimney
    zone: The dark
    adjoins: [Flood larder]
    dead_end: true
    size: [medium, large]
    looks:
      - glance: "**Puffballs** as big as haycocks are swelling under a crack of sky, too narrow to climb."
        details: ["**Puffballs:** Rain will burst them. So will a blade, and all present make <save resist> or walk to <lair>. The pedlar's tent, from <fall>, would keep them dry for a week."]
        props: {cover: the puffballs}
        marks: [fungi]
  - name: Front window
    zone: The twilight
    adjoins: [Front hall, Slipper cave]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: A cottage **window** has been grown on the rock, glowing, with a family at supper behind it. It is all an inch deep.
        details: ["**Window:** The mould knows homes as a pedlar does, from outside. Whoever really invites it in to supper may ask for one sleeper back."]
        props: {surface: the sill}
        marks: [fungi]
lair:
  name: Gathering
  tags: [fungus]
  adjoins: [Landing]
  size: [medium, large, vast]
  door: {kind: curtain, text: warm white curtain}
  looks:
    - glance: "**Sleepers** sit in a ring, hand in hand, under a **white quilt** of threads."
      details:
        - "**Sleepers:** Fourteen, alive and happy. Each wound to the mould bruises them all, and its death kills them, unless the heart is out first. One cut free weeps for a week."
        - "**White quilt:** It carries every feeling to its master. A keg of brandy poured on it makes the whole thing drunk, and gives it <hindrance>."
      marks: [fungi]
works:
  - {from: Pedlar's fall, to: Gathering, cause: "**Cord:** Words spoken into it come out of every mouth in <there>.", effect: "**Cord:** The sleepers repeat whatever is said into it at <there>. A real quarrel held there works as if it were here."}
  - {from: Flood larder, to: Fruiting chimney, cause: "**Feeding root:** As thick as a leg, it runs along the floor to <there>. If it is cut, the sleepers scream, and the Welcomers come running.", effect: "**Feeding root:** If it is cut in <there>, the puffballs are unripe when the rain comes, and reach only the village."}
lock:
  door: ship's hatch
  key: Hatch key
  text: The smugglers fitted the hatch years ago. Who holds its key is their best grievance.
  force: It needs <check force hard>. Two who heave together are rooted for a round.
  to: [still]
  at: [mate]
  found: in <mate>'s boot
traps:
  - name: Easy chair
    at: [Parlour, Spare room]
    tell: A deep white **chair** has grown here, just the right size.
    trigger: Sitting or leaning on it.
    effect: It hugs. Tearing free deals <harm slight>, and so does each try by a helpful friend.
    bypass: Find fault with it, sincerely.
people:
  - {id: widow, name: Agnes Thrale, role: who had not visited her sister since spring, where: elsewhere}
  - {id: sister, name: Dorcas Thrale, role: the sister who went, where: lair, seen: "**<sister>** sits nearest the mound, looking ten years younger.", text: Can talk. Asks what she would be going home to. A real answer brings her out unharmed.}
  - {id: harker, name: Mrs Harker, role: who was put out with her husband for bickering, where: porch, seen: "**Mrs Harker** is holding her husband's slippers, which she has had to come back for.", text: Knows the way. Can pick a real quarrel with anyone in one round.}
  - {id: mate, role: mate of the smugglers, where: camp, seen: "**<mate>**, a smuggler, is working hard at a grudge.", text: "Has begun to like everybody, and is terrified. Gives a keg for a really wounding remark."}
  - {id: usher, name: Button, role: first of the Welcomers, where: caps, seen: "**Button**, a walking mushroom in a ribbon, is patting things.", text: Would put off the fruiting if somebody promised to visit on Sundays.}
factions:
  - name: The Welcomers
    creature:
      name: Walking cap
      plural: Walking caps
      number: 1d6+1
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
      look: Smugglers in brandy-soaked masks, who keep each other cross in shifts.
      special: The mould cannot touch them while they bicker. A sincere compliment takes one out of a fight, in terror.
      doing:
        - <count> **holdouts** are reopening an old quarrel, which still smarts.
        - <count> **holdouts** are treading on each other's feet, on purpose.
      wandering: 1d4+1 **holdouts**, not speaking, as a precaution.
    wants: their brandy out, while they still care
    offers: brandy, and masks that keep out spores
    views:
      The Welcomers: They keep forgiving us.
    signs:
      - The walls have been scrubbed with spirits.
      - A list of grudges is chalked up, for daily practice.
      - Somebody's name has been crossed off a birthday list.
    leader: mate
    next_move: "They mean to burn <lair>, and tell themselves that the sleepers will get out."
rule:
  text: The threads grow towards agreement, and shrink from a cross word that is meant.
  taught:
    at: [Front hall, entrance]
    glance: A **white tuft** leans towards whoever is speaking.
    details: ["**White tuft:** It grows an inch whenever someone says yes, and wilts at an insult. Play-acting does not fool it."]
  tested:
    at: [landing]
    glance: A **soft white carpet** lies knee deep across the way.
    details: ["**Soft white carpet:** Slippers glide over it. It roots others who cross in harmony, and tearing free deals <harm serious>. It parts for anyone who airs a true grievance against a companion."]
  usable: "**Home truths:** Each new, true complaint between companions stuns it for a round and bares the heart. None works twice."
scenes:
  - at: [Bat roost]
    glance: Fine **threads** have joined the bats, foot to foot.
    details: ["**Threads:** Flick one bat, and they all squeak. It is the same with the sleepers. One cut loose flies straight to <lair>."]
  - at: [Root cave]
    glance: A **smuggler** sits here, up to the waist in fluff, smiling.
    details: ["**Smuggler:** He said thank you, an hour ago. Reminded of a real debt, he comes loose, and lets out that <mate> keeps a key in one boot."]
  - at: [Bear den]
    glance: A heap of **buttons** has been sorted into families.
    details: ["**Buttons:** The pedlar's stock, which the Welcomers treasure. For a new one, they show the way to <fall>."]
  - at: [Flood larder]
    glance: The mould has grown a **handrail** over the water, so that nobody should fall again.
    details: ["**Handrail:** It is sound, until someone holding it says a cross word. Then it drops everyone in."]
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
    glance: A **letter** has grown out of the wall, in a sleeper's handwriting.
    text: "**Letter:** An invitation to <lair>."
    handout: Dear all. Do come. Nobody eats alone here. If you cannot get away, never mind. When the rain comes down our chimney, we shall come to you.
  - tells: weakness
    at: [Spare room, parlour]
    glance: Two **pillows** lie as far apart as possible, in a ring of dead mould.
    text: "**Pillows:** The Harkers spent one night here. Nothing will grow where they argued."
  - tells: truth
    at: [fall]
    glance: A **pedlar's daybook** has been laid on a cushion.
    text: "**Pedlar's daybook:** Nobody has opened it. The mould has some of his memories, but not his name."
    handout: Sold nothing. Forty-one days since anyone used my name, which is Abel. Leg broken. I should have liked people at the funeral. Something is holding my hand.
  - tells: danger
    at: [parlour, camp]
    glance: A **scorched nightcap** lies by a burnt patch of threads.
    text: "**Scorched nightcap:** A smuggler lit these threads, and in <lair> a sleeper's cap caught fire. The Welcomers have left it here as a reproach."
rumours:
  - {text: "Those who went all lived alone, but for one couple.", truth: true}
  - {text: "That couple came back, still arguing.", truth: true}
  - {text: "A pedlar used to call, and nobody can remember his name.", truth: true}
  - {text: The bread has been whispering., truth: true}
  - {text: Fire will free them safely., truth: false}
  - {text: "They have found gold, and are keeping it quiet.", truth: false}
countdown:
  - {when: After six hours, text: "<widow> walks in through <porch>, in her nightshirt."}
  - {when: After a day, text: "The smugglers try a torch in <lair>. Two sleepers die, and the smugglers are forgiven."}
  - {when: After two days, text: "<mate> gives in. The kegs in <still> are poured away."}
  - {when: After three days, text: "Rain falls down <caps>."}
endings:
  - "**Take the heart.** The sleepers wake, lonelier than before, and blame the party. Someone must talk to the heart every evening."
  - "**Bury Abel.** It lets go of all who wish to leave. Five do not, and the farm is paid only if the sister is not among them."
  - "**Burn it.** The city is safe. The sleepers die, in good company."
