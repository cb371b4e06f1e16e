name: The last hunt
about: A cave painting has left its wall, and is eating shadows.
themes: [caverns]
site: cave

creatures:
  - name: Painted wolf
    plural: Painted wolves
    number: 1d3+1
    at: [Hall of shadows, Bone pit]
    level: 1
    role: skirmisher
    attack: shadow nip
    look: Lean black brush strokes, that have followed the beast off its wall for the scraps.
    wants: [the edges of shadows]
    special: They howl silently, and the beast comes in ten minutes. A wet rag kills one, and a drawn deer leads them off.
    doing:
      - <count> **painted wolves** are tugging at the shadow of a hat.
      - <count> **painted wolves** finish a leap, as the light finds them.
      - <count> **painted wolves** prick their ears in the lamplight.
    wandering: 1d3+1 **painted wolves**, keeping pace along the wall.
  - name: Parish searcher
    plural: Parish searchers
    number: 1d3+1
    at: [Bat roost, Children's wall]
    level: 1
    role: bystander
    attack: hay fork
    look: Frightened neighbours, with two lanterns each.
    wants: [something that a fork will go into]
    special: They will not put out their lights unless shown why. Each hour that they are left to wander, there is 1 chance in 6 that the beast gains a shadow.
    doing:
      - <count> **parish searchers** stand back to back, casting enormous shadows.
      - <count> **parish searchers** have just blundered in, and are turning up their wicks.
    wandering: 1d3+1 **parish searchers**, blazing with light.
titles: [The Last Hunt, Red Ochre, The Wall Is Empty]
tags: [ancient, holy]
was: The first people painted a terrible beast here, and it moved. They pinned it to the wall with three red hands, and painted hunters to guard it.
wrong: Six days ago a visiting scholar, <scholar>, sponged off the hands and most of the hunters, to get a better view.
now: <villain> has left the rock, and is eating shadows to make itself solid. It wants to be out under the sky.
hook: Shepherds are coming home with no shadows, and fading. The parish blames the damp, but its sexton offers <worth 350> for <goal>, which the oldest story says will mend it.
failure: It has seventeen people's shadows. With twenty, in two days, it can bear the sun. Then it is on every wall in the country.
villain:
  name: The Unfinished Beast
  unique: true
  look: A charcoal outline, twelve feet long, with several tries at the head.
  wants:
    - enough shadows to stand in daylight
  doing: ["**The Unfinished Beast** slides round the walls, rippling over the bumps.", "**The Unfinished Beast** is trying on another head."]
  special: It bites shadows, so it is harmless in total darkness. Weapons hurt it only by their shadows, or by breaking the rock. A ring drawn round it holds it for ten minutes.
  level: 7
  role: brute
  size: large
  armour: light
  attack: shadow bite
  moves: [fast, climb]
goal:
  name: The painter's kit
  text: "A shell of ochre and a bone pipe, buried at the foot of the panel. Three hands stencilled round the beast, a round each, pin it again and free the shadows."
  value: <worth 200>
throughout: Dark, and mostly dry, with smooth pale walls that throw a sharp shadow. Painted animals move when a light falls on them, and stop when it passes.
way_in: A drove road ends at a cave in the hillside, where the flocks have always been folded at night.
zones:
  The twilight: {name: The shepherds' shelter, about: "Where the flocks are folded, and the paintings begin."}
  The dark: {name: The colour pits, about: "Where the first people dug their paint, and where their blind descendants live."}
  The deep: {name: The galleries, about: "The great paintings, which were made to be seen once and left in the dark."}
routine:
  - <villain> alone can move without light. It slides out to <fold> between dusk and dawn, drags what it catches to <larder>, and lies up in <lair>. Its bite feels like a tug at the coat, so the parish sends more searchers, with more lanterns.
  - The Rubbed Out move only while a lamp is on them. By searchers' lights they have crawled as far as <ochre>.
  - The Unshadowed carry no light, and are in no danger. They share their fish with <scholar>, who has half a shadow left, and dares not take it past the lantern in <fold>.
without: [False floor, Painted cave, Streamway, Sump, Waterfall, Underground lake, Great cavern, Crystal cave, Glow-worm vault, Grotto, Mud wallow, Line fisher, Blind pike, Mud slide, Cave bear, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Crawl, Squeeze, Chasm, Blowhole, Cave cricket, Rocking slab, Foul hollow, Boulder choke, Blind pot, Root cave, Knotted line, Pot of moonmilk, Jar of glow-worms]
rooms:
  - id: fold
    name: Sheepfold
    aka: [Cave mouth, Swallow hole]
    size: [medium, large]
    entrance: true
    looks:
      - glance: Hurdles make a pen for the flock. A **lantern** burns on a pole.
        details: ["**Lantern:** Lit by the shepherds for safety. It throws every comer's shadow on the back wall, where the beast waits at night."]
        props: {cover: the hurdles, post: the pole}
        marks: [stalls, hay]
  - name: Painted meadow
    aka: [Trodden way]
    zone: The twilight
    adjoins: [Sheepfold]
    looks:
      - glance: Painted grass runs along the wall. A **swathe** has been flattened through it.
        details: ["**Swathe:** The beast's nightly path. Going by, it misses any shadow kept off this wall."]
        props: {cover: a boulder}
        marks: [rubble]
  - id: study
    name: Scholar's camp
    aka: [Cavers' camp]
    size: [small, medium]
    zone: The twilight
    adjoins: [Painted meadow, Sheepfold]
    looks:
      - glance: A camp table is buried in **tracings**. Every lamp has been smashed.
        details: ["**Tracings:** The hunters, as they were. Laid on rock and gone over in ochre, each gives one hunter back, whole."]
        props: {surface: the camp table, small-things: the broken lamps}
        marks: [table, hay]
  - id: herds
    name: Hall of shadows
    aka: [Stone forest]
    zone: The dark
    adjoins: [Painted meadow]
    looks:
      - glance: "**Stalagmites** crowd the floor, and throw a thicket of shadows."
        details: ["**Stalagmites:** A person's shadow can hide in theirs. The beast searches for three rounds, and gives up."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: ochre
    name: Ochre pit
    size: [medium]
    zone: The dark
    adjoins: [Hall of shadows]
    looks:
      - glance: A seam of **red earth** has been scooped out by hand, under a wall of stencilled palms.
        details: ["**Red earth:** Good for rings and for mending hunters. It lacks the blood that is in <goal>, so nothing drawn with it holds the beast for long."]
        props: {container: the pit}
        marks: [pit]
  - id: house
    name: Unlit house
    aka: [Sand chamber]
    size: [medium, large]
    zone: The dark
    adjoins: [Hall of shadows]
    door: {kind: curtain, text: double hide curtain}
    dead_end: false
    looks:
      - glance: Sleeping mats lie round a heap of other people's **lamps**.
        details: ["**Lamps:** Nine, taken from searchers for their own good, and worth <worth modest>. One has a shutter, and can be put out and lit in an instant."]
        props: {small-things: the lamps}
        marks: [hay]
  - name: Drip pool
    aka: [Rimstone pools]
    size: [small, medium]
    zone: The deep
    adjoins: [Bison gallery]
    dead_end: true
    looks:
      - glance: "**Water** films the walls, and gathers in a basin."
        details: ["**Water:** The beast cannot cross it. It is safe to rest here, even with a light."]
        props: {water: the basin}
        marks: [pool]
  - id: bison
    name: Bison gallery
    aka: [Dry gallery]
    facts: [long]
    zone: The deep
    adjoins: [Hall of shadows]
    door: {kind: arch, text: red-dotted arch}
    size: [large]
    looks:
      - glance: A long **pole** leans on a boulder, with a stone cup lashed to its top.
        details: ["**Pole:** The painters' lamp holder. It keeps a flame straight overhead, and shadows underfoot."]
        props: {post: the pole}
        marks: [rubble]
  - id: larder
    name: Shadow larder
    size: [medium, large]
    zone: The deep
    adjoins: [Bison gallery]
    dead_end: true
    looks:
      - glance: Seventeen people's **shadows** lie along a wall, each partly eaten, among scraps of sheep's and bats'.
        details: ["**Shadows:** One will follow a slowly carried lamp to its owner, if it can be got past the bison. Each one taken puts the beast back half a day, and brings it here."]
        props: {cover: a fallen slab}
        marks: [rubble]
  - name: Painters' grave
    size: [small, medium]
    zone: The dark
    adjoins: [Ochre pit, Hall of shadows]
    dead_end: true
    looks:
      - glance: Three **skeletons** lie side by side, each with one hand stained red.
        details: ["**Skeletons:** They pinned it last time. The red hands cast no shadows. Their ivory beads are worth <worth rich>, and the Unshadowed would hear them rattle."]
        props: {small-things: the beads}
        marks: [bones]
  - name: Children's wall
    zone: The twilight
    adjoins: [Painted meadow, Sheepfold]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The first people's children practised here, at knee height. Their **charcoal** lies under a row of five-legged dogs.
        details: ["**Charcoal:** Whatever is drawn with it comes alive for a minute, and is as good as the drawing. Have the player draw it."]
        props: {small-things: the charcoal sticks}
        marks: [rubble]
lair:
  name: Great panel
  tags: [ancient]
  adjoins: [Bison gallery]
  size: [medium, large, vast]
  looks:
    - glance: Painted herds crowd to the edges of a **bare patch** of wall. A **bucket and sponge** stand beneath, among fallen flakes.
      details:
        - "**Bare patch:** Beast-shaped. After each bite in this chamber, it lies here for a round to swallow."
        - "**Bucket and sponge:** The water is red with hunters. Thrown on the wall, it gives 1d4 of them back, blurred and willing."
      marks: [rubble]
works:
  - {from: Shadow larder, to: Great panel, cause: "**Feeding:** A light left here tempts the beast to a meal. It then goes to lie in <there>.", effect: "**Gorged:** After a meal in <there>, the beast lies on its patch for three rounds, not one."}
  - {from: Drip pool, to: Bison gallery, cause: "**Basin's lip:** Broken, it sends the water out across <there>.", effect: "**Old flood mark:** If the basin is broken in <there>, spray wets all the rock here for a night. The beast cannot pass, and the bison are washed away for ever."}
lock:
  door: padlocked hurdle
  key: Scholar's key
  text: <scholar> wedged and chained a sheep hurdle against rivals, and locked it on the beast. The beast, being flat, went round the edge.
  force: Breaking it takes five minutes with a light, or half an hour without.
  to: [lair]
  at: [scholar]
  found: in <scholar>'s waistcoat
traps:
  - name: Painted stakes
    at: [Painters' grave]
    tell: Black **stakes** are painted low on the wall, points up, for grave robbers.
    trigger: Letting one's shadow cross them.
    effect: The owner takes <harm serious>, and cannot move until the light does.
    bypass: Carry the lamp on that side.
people:
  - {id: scholar, role: who washed the wall, where: study, seen: "**<scholar>** dives under a blanket at any light, and casts half a shadow.", text: "Saw a shell buried under the panel, and could be shamed into acting as bait."}
  - {id: shepherd, role: a shepherd with no shadow, where: fold, seen: "**<shepherd>**, who casts no shadow, is trimming a wick.", text: "Felt nothing but a tug, and thinks that more light would help. Has nothing left for the beast to bite, and would carry a paint pot anywhere."}
  - {id: onearm, name: One Arm, role: first of the Rubbed Out, where: ochre, seen: "**One Arm**, a painted hunter, is dragging himself along the rock.", text: "Given legs, he shows how the hands are placed. He must go back on guard for ever, and knows it."}
  - {id: snuffer, name: Soft Step, role: who leads the Unshadowed, where: house, seen: "**Soft Step**, blind and pale, is feeling the air for the heat of a flame.", text: Will guide anyone who hands over every light. Does not give them back.}
factions:
  - name: The Rubbed Out
    creature:
      name: Smudged hunter
      plural: Smudged hunters
      number: 1d4+1
      level: 2
      moves: [slow]
      attack: painted spear
      look: Red stick figures on the rock, each sponged away from the waist down.
      special: They stab shadows, and the owner bleeds. They cannot move in darkness, and a wet rag deals them <harm serious>.
      doing:
        - <count> **smudged hunters** are hauling themselves along the wall by their spears.
        - <count> **smudged hunters** are sharing out one leg.
      wandering: 1d4+1 **smudged hunters**, dragging themselves after a charcoal smear.
    wants: their legs painted back
    offers: to harry the beast for three rounds
    views:
      The Unshadowed: They put out the lamps, and then we cannot move.
    signs:
      - A red smudge with one arm points the way.
      - Tiny painted spears are stuck in a crack.
      - Pink water has dried in a puddle.
    leader: onearm
    next_move: By the next searcher's lamp they attack the beast, legless, and lose half their number.
  - name: The Unshadowed
    creature:
      name: Palefolk snuffer
      plural: Palefolk snuffers
      number: 1d4+1
      level: 2
      attack: bone harpoon
      look: Slight, blind and courteous people, with handfuls of wet clay.
      special: They go for lights first, by the heat, and apologise. Ringing metal dazzles them for a round.
      doing:
        - <count> **palefolk snuffers** are kneading clay, and sniffing for lamp oil.
        - <count> **palefolk snuffers** are trying to explain a shadow to one another.
      wandering: 1d4+1 **palefolk snuffers**, heard first as a patter of clicks.
    wants: every lamp in the caves put out
    offers: to lead the party through the dark by hand
    views:
      The Rubbed Out: We are told that there is something on the walls.
    signs:
      - A lantern has been buried under a cairn.
      - A hand line has been rigged, for guests.
      - Wet clay is set ready for snuffing torches.
    leader: snuffer
    next_move: They put out the lantern in <fold> and then come for the party's.
rule:
  text: What is painted here can touch a shadow, and what is done to the shadow is done to its owner. It works both ways.
  taught:
    at: [Painted meadow, entrance]
    glance: A **painted calf** noses along the wall.
    details: ["**Painted calf:** It licks the shadow of a hand, and the hand is wet. The shadow can scratch its ears."]
  tested:
    at: [bison]
    glance: "**Painted bison** stampede along both walls, without a sound."
    details: ["**Painted bison:** Anyone whose shadow falls among them takes <harm serious>. A light held straight overhead is safe, and so is none."]
  usable: "**Shadow play:** The shadow of a weapon wounds it. Held close to a lamp, a knife is six feet long and deals <harm serious>."
scenes:
  - at: [Bat roost]
    glance: None of the bats casts a **shadow**.
    details: ["**Shadow:** The beast began on these. It still snaps at small fluttering ones, so a hand shadow distracts it for a round."]
  - at: [Bone pit]
    glance: Old bones here have been cut into **blowpipes**.
    details: ["**Blowpipes:** The painters' spares. With two more, three people can stencil their hands in the same round."]
  - at: [ochre]
    glance: A **flake of rock** with one painted hunter on it, whole, leans by the pit.
    details: ["**Flake of rock:** The scholar missed him. It is a load for one. Set against any wall, it lets him off, to fight."]
  - at: [study]
    glance: A spare **sponge** soaks in a basin.
    details: ["**Sponge:** It holds enough to wet a line across any opening, for ten minutes."]
  - at: [Bear den]
    glance: A **painted bear** is pinned to the wall, between three red hands.
    details: ["**Painted bear:** The painters' rehearsal. It shows where the hands go. Wipe one off, and it fights whatever is nearest, the beast included."]
signs:
  faint: [Shadows lean a little towards the way out., Charcoal dust lies on <surface>., A painted hare has squeezed into a crack.]
  plain: [The shadow of <post> has a bite out of it., <small-things> cast no shadows., Painted hoofprints cross the roof.]
  strong: [The party's shadows keep behind them whatever the light does., A painted horse lies opened on the wall., A black line on the rock is breathing.]
clues:
  - tells: person
    at: [entrance]
    glance: A **notebook** lies open behind a hurdle.
    text: "**Notebook:** <scholar> threw it from the dark, hoping to be fetched from <study>. The shepherds cannot read."
    handout: "Traced and removed some crude figures that obscured the masterpiece. Later. It lost me when my lamp went out. I seem to cast less than I did."
  - tells: weakness
    at: [herds, house]
    glance: A **shepherd's crook** lies here, casting no shadow.
    text: "**Shepherd's crook:** A searcher dropped it. Every crook in the parish has this rhyme cut on it, and nobody has wondered why."
    handout: Red hand, red hand, red hand, three, hold him on the wall for me. Shell and pipe beneath his feet. Douse the light and he can't eat.
  - tells: where
    at: [Painters' grave, ochre]
    glance: One **painted deer** cowers by itself in a cranny.
    text: "**Painted deer:** Its fawn was dragged to <larder>, where the stolen shadows can still be saved. Shown a light, it leads the way."
  - tells: danger
    at: [bison, larder]
    glance: A **smear of charcoal** runs along the wall, and swerves round a damp patch.
    text: "**Smear of charcoal:** The beast's track. It goes over the roof as easily as the floor, but never over wet rock."
rumours:
  - {text: "A scholar borrowed the inn's bucket, and has not been back for dinner since.", truth: true}
  - {text: The blind cave people have not been troubled at all., truth: true}
  - {text: The rhyme on the shepherds' crooks is older than the church., truth: true}
  - {text: Some of the paintings are on our side., truth: true}
  - {text: Carry all the light that you can., truth: false}
  - {text: It is only the damp., truth: false}
countdown:
  - {when: After six hours, text: "It takes a lost searcher's shadow in <herds>. Eighteen."}
  - {when: After a day, text: "It takes a child's, who has brought supper to <entrance>. Nineteen, and it has a head."}
  - {when: After a day and a half, text: "The oldest shadow in <larder> is finished, and its owner dies. The beast keeps what it has eaten."}
  - {when: After two days, text: "A searcher's lamp finds <scholar> in <study>. That makes twenty, and the beast walks out."}
endings:
  - "**Stencil the hands.** The shadows go home. Each of the three painters leaves a hand's shadow on guard, and that hand is always cold."
  - "**Break it off the rock.** Every shadow that it still holds dies with it, and so do their owners."
  - "**Seal it in the dark.** It starves slowly. Only shadows already led out are saved, and one candle would undo it all."
