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
    look: Lean black brush strokes, that follow lamps for the scraps.
    wants: [the edges of shadows]
    special: Now that the beast is stirring, their silent howl brings it in ten minutes. A wet rag kills one, and a drawn deer leads them off.
    doing:
      - <count> **painted wolves** finish a leap, as the light finds them.
      - <count> **painted wolves** prick their ears in the lamplight.
    wandering: 1d3+1 **painted wolves**, keeping pace with the party's light, if there is one.
  - name: Parish searcher
    plural: Parish searchers
    number: 1d3+1
    at: [Bat roost]
    level: 1
    role: bystander
    attack: hay fork
    look: Frightened neighbours, with two lanterns each.
    wants: [the palefolk to give the shadows back]
    special: They will not put out their lights unless shown why. They have never got past the bison.
    doing:
      - <count> **parish searchers** stand back to back, casting enormous shadows.
      - <count> **parish searchers** have just blundered in, and are turning up their wicks.
    wandering: 1d3+1 **parish searchers**, blazing with light, and hunting palefolk.
titles: [The Last Hunt, Red Ochre, The Wall Is Empty]
tags: [ancient, holy]
was: The first people painted their herds here, so well that they moved, and then painted something to hunt them. It preferred people. They pinned it to the wall with three red hands, which stilled every painting in the cave.
wrong: Six days ago a visiting scholar, <scholar>, went through the cave with a sponge, to see what was underneath. Off came a good many hunters' legs, and then the three red hands. That night the shepherds held their shearing dance in the cave mouth. There was one shadow too many.
now: <villain> dragged off seventeen shadows, and has been lying up with them since. Now it is stirring again. It cannot leave the cave until it has twenty, and wants to be out under the sky.
hook: Seventeen people lost their shadows at the shearing dance, and are fading. The parish blames the blind folk of the cave. Its sexton thinks that the cure is in an old rhyme about a shell and a pipe, and offers <worth 350> for <goal>.
failure: With twenty shadows, in two days, it can bear the sun. Then it is on every wall in the country.
villain:
  name: The Unfinished Beast
  unique: true
  look: A charcoal outline, twelve feet long, with several tries at the head.
  wants:
    - enough shadows to stand in daylight
  doing: ["**The Unfinished Beast** slides round the walls, rippling over the bumps.", "**The Unfinished Beast** is trying on another head."]
  special: It bites shadows, so it is harmless in total darkness. Weapons hurt it only by their shadows, or by breaking the rock. A ring of ochre holds it for ten minutes.
  level: 7
  role: brute
  size: large
  armour: light
  attack: shadow bite
  moves: [fast, climb]
goal:
  name: The painter's kit
  text: "A shell of ochre and a bone pipe, buried below the bare patch. Three hands stencilled round the beast, a round each, pin it again and free the shadows. It needs light to aim by, and hands that still have shadows."
  value: <worth 200>
throughout: Smooth pale walls, which throw a sharp shadow. Past the cave mouth it is quite dark.
way_in: A drove road ends at a cave in the hillside. The bunting is still up, and the sheep have been turned out.
zones:
  The twilight: {name: The shepherds' shelter, about: "Where the sick are nursed, and the paintings begin."}
  The dark: {name: The colour pits, about: "Where the first people dug their paint, and where their blind descendants live."}
  The deep: {name: The galleries, about: "The far caves, where the great paintings were made to be seen once and left in the dark."}
routine:
  - The seventeen faint if they are carried any further from their shadows. So they lie in <fold>, and their families keep a good fire, and search the near caves with lanterns.
  - <villain> feeds in <larder>, and sleeps it off in <lair>. It has not hunted since the dance, but attacks any light that comes to it.
  - The Unshadowed, about a dozen, live on the fish of <pool>. They have never seen a painting, but they have noticed that harm comes only to people with lamps. They creep up to put those out, and so get the blame. They are hiding <scholar>, who lost half a shadow, and dares not face the parish.
without: [False floor, Painted cave, Streamway, Sump, Waterfall, Underground lake, Great cavern, Crystal cave, Glow-worm vault, Grotto, Mud wallow, Line fisher, Blind pike, Mud slide, Cave bear, Jade axe, Ochre beads, Edible nests, Bag of garnets, Petrified hat, Crawl, Squeeze, Chasm, Blowhole, Cave cricket, Rocking slab, Foul hollow, Boulder choke, Blind pot, Root cave, Knotted line, Pot of moonmilk, Jar of glow-worms]
rooms:
  - id: fold
    name: Sheepfold
    aka: [Cave mouth, Swallow hole]
    size: [large]
    entrance: true
    drawn:
      - {mark: fire, at: middle, size: 1.3}
      - {mark: hay, name: the sick, count: 17, at: walls}
      - {name: donkey, toward: outside}
    looks:
      - glance: The **sick** lie on hay where the ewes used to lamb, by a big fire. One can nearly see through them.
        details: ["**Sick:** Each felt a tug at the coat, during the last reel. The doctor says that it is the damp, so the walls are kept beautifully dry."]
        props: {cover: the hay, hearth: the fire}
        marks: [hay, fire]
  - id: meadow
    name: Painted meadow
    aka: [Trodden way]
    zone: The twilight
    adjoins: [Sheepfold]
    door: {kind: open, text: stooping passage}
    drawn:
      - {name: painted grass, outline: panel, at: right, size: 2.5}
    looks:
      - glance: Painted grass waves along the wall, wherever a light falls. A **swathe** has been flattened through it.
        details: ["**Swathe:** Something twelve feet long went out, and came back dragging things. The parish calls it palefolk magic."]
        props: {surface: the wall}
        marks: [rubble]
  - name: Children's wall
    zone: The twilight
    adjoins: [Painted meadow]
    size: [small, medium]
    door: {kind: open, text: low gap}
    ways:
      - {to: ochre, kind: crawl, text: children's crawl, note: "It is too tight for packs or armour. Its walls are unpainted, so a light is safe."}
    drawn:
      - {name: dogs, outline: panel, at: far}
    looks:
      - glance: The first people's children practised here, at knee height. Their **charcoal** lies under a row of five-legged dogs.
        details: ["**Charcoal:** Whatever is drawn with it lives for a minute, and is as good as the drawing. Have the player draw it. The searchers tried a sheepdog, and do not talk about it."]
        props: {small-things: the charcoal sticks}
        marks: [rubble]
  - id: herds
    name: Hall of shadows
    aka: [Stone forest]
    zone: The dark
    size: [large, vast]
    adjoins: [Painted meadow]
    door: {kind: open, text: worn slope, slope: down}
    drawn:
      - {name: hand line, toward: house}
      - {mark: stalagmites, count: 18, at: everywhere}
      - {name: crook, at: near-left}
    looks:
      - glance: "**Stalagmites** crowd the floor, and throw a thicket of shadows. A line of gut is tied to one."
        details: ["**Stalagmites:** A person's shadow can hide in theirs, and the beast gives up after three rounds."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites]
  - id: study
    name: Scholar's camp
    aka: [Cavers' camp]
    size: [small, medium]
    zone: The dark
    adjoins: [Unlit house]
    dead_end: true
    door: {kind: open, text: narrow gap}
    drawn:
      - {mark: table, name: tracings, count: 1, at: far}
      - {mark: cots, count: 1, at: left}
    looks:
      - glance: The palefolk have given the scholar their spare cave, and fetched in the camp table and **tracings**. Every lamp has been smashed.
        details:
          - "**Tracings:** The hunters, as they were. With these and ochre, anyone can give one back his legs in ten minutes."
        props: {surface: the camp table, small-things: the broken lamps}
        marks: [table]
  - id: house
    name: Unlit house
    aka: [Sand chamber]
    size: [medium, large]
    zone: The dark
    adjoins: [Hall of shadows]
    door: {kind: curtain, text: double hide curtain}
    dead_end: false
    ways:
      - {to: pool, kind: crawl, text: fishers' crawl, note: "It is wet on all sides, and avoids the bison. The palefolk let nobody through with a light."}
    drawn:
      - {mark: heap, name: lamps, at: middle}
      - {mark: hay, name: mats, count: 12, at: walls}
    looks:
      - glance: Sleeping mats and strings of raw fish surround a heap of other people's **lamps**.
        details: ["**Lamps:** Taken from searchers for their own good, and worth <worth modest>. One has a shutter, and can be darkened in an instant."]
        props: {small-things: the lamps}
        marks: [heap]
  - id: grave
    name: Painters' grave
    size: [small, medium]
    zone: The dark
    adjoins: [Unlit house]
    dead_end: true
    door: {kind: open, text: polished gap}
    drawn:
      - {mark: bones, name: skeletons, count: 3, at: across}
    looks:
      - glance: The painters' **skeletons** have been polished by their descendants' fingers. Each has one red hand.
        details: ["**Skeletons:** They pinned it last time. The red hands cast no shadows. Their ivory beads are worth <worth rich>, and the Unshadowed would hear them rattle."]
        props: {small-things: the beads}
        marks: [bones]
  - id: ochre
    name: Ochre pit
    size: [medium]
    zone: The dark
    adjoins: [Hall of shadows]
    door: {kind: open, text: red-stained gap}
    drawn:
      - {name: red earth, outline: hatched, at: middle, size: 1.8}
      - {name: hunters, outline: panel, at: far, size: 2}
    looks:
      - glance: The first people dug their **red earth** here, and painted themselves above it, hunting. The scholar has sponged them from the floor up.
        details: ["**Red earth:** Plain ochre, which will mend a hunter or draw a ring round the beast. Pinning it for good takes the paint in <goal>."]
        props: {container: the pit}
        marks: [pit]
  - id: bison
    name: Bison gallery
    aka: [Dry gallery]
    facts: [long]
    zone: The deep
    adjoins: [Hall of shadows]
    door: {kind: arch, text: red-dotted arch}
    size: [large]
    drawn:
      - {name: stampede, outline: dotted, at: middle, size: [6, 3], trap: true}
      - {mark: rocks, name: pole, count: 1, toward: herds}
      - {name: shoe, toward: larder}
    looks:
      - glance: A long **pole** leans on a boulder, with a stone cup lashed to its top.
        details: ["**Pole:** The painters' lamp holder. It keeps a flame straight overhead, and shadows underfoot."]
        props: {post: the pole}
        marks: [rubble]
  - id: pool
    name: Drip pool
    aka: [Rimstone pools]
    size: [medium]
    zone: The deep
    adjoins: [Bison gallery]
    door: {kind: open, text: dripping slope, slope: up}
    drawn:
      - {mark: pool, name: pool, at: middle, size: 2.6}
    looks:
      - glance: "**Water** films the walls, and gathers in a pool, full of white fish."
        details: ["**Water:** Nothing was ever painted here, and nothing painted comes. It is safe to rest, even with a light, and to fill skins for wetting a passage."]
        props: {water: the pool}
        marks: [pool]
  - id: larder
    name: Shadow larder
    size: [medium, large]
    zone: The deep
    adjoins: [Bison gallery]
    dead_end: true
    door: {kind: open, text: smeared gap}
    drawn:
      - {name: shadows, outline: hatched, at: far}
      - {mark: rocks, count: 1, at: near-left}
    looks:
      - glance: A light shows seventeen and a half **shadows**, heaped along a wall in their dancing clothes. All have been nibbled.
        details: ["**Shadows:** One at a time will follow a lamp along the floor, to its owner. Each one taken puts the beast back half a day, and wakes it."]
        props: {cover: a boulder}
        marks: [rubble]
lair:
  name: Great panel
  tags: [ancient]
  adjoins: [Bison gallery]
  dead_end: true
  size: [large, vast]
  drawn:
    - {name: bare patch, at: far}
    - {mark: urns, name: bucket, count: 1, at: middle}
    - {mark: stalagmites, count: 2, at: near-left}
  looks:
    - glance: Painted herds crowd away from a **bare patch** of wall. The inn's **bucket** stands where it was dropped.
      details:
        - "**Bare patch:** Beast-shaped. After each bite in this chamber, it lies here for three rounds to swallow. In a fight, a bite takes half a shadow."
        - "**Bucket:** The water is red with hunters. Thrown on the wall, it gives 1d4 of them back as it dries, blurred and willing."
      marks: [rubble]
layout:
  rooms:
    fold: [37, 56, 9, 6]
    meadow: [39, 49, 4, 5]
    Children's wall: [33, 49, 4, 3]
    herds: [38, 38, 9, 8]
    ochre: [31, 41, 5, 5]
    study: [57, 46, 3, 3]
    house: [49, 44, 7, 6]
    grave: [51, 52, 4, 3]
    bison: [42, 31, 15, 3]
    pool: [52, 37, 6, 6]
    larder: [46, 25, 5, 4]
    Great panel: [52, 23, 8, 6]
bounds: The hill has no other opening. A line of water right round a passage holds the beast back, until it dries in ten minutes.
works:
  - {from: Hall of shadows, to: Unlit house, by: "", cause: "**Hand line:** The palefolk rigged it for guests. A tug on it is felt in <there>.", effect: "**Line's end:** Somebody sleeps with it round a toe. A tug in <there> fetches snuffers in a minute."}
lock:
  door: padlocked hurdle
  key: Scholar's key
  text: <scholar> had chained up a sheep hurdle against rivals, and locked it while fleeing. The beast, being flat, went round the edge.
  force: Breaking it takes five minutes with a light, or half an hour without.
  to: [lair]
  at: [scholar]
  found: in <scholar>'s waistcoat
people:
  - {id: scholar, role: who washed the wall, where: study, seen: "**<scholar>** dives under a blanket at any light, and casts half a shadow.", text: "Got away because the lamp went out. Saw a shell half buried under the panel. Says that the hands came off by themselves, and could be shamed into acting as bait."}
  - {id: shepherd, role: a shepherd with no shadow, where: fold, seen: "**<shepherd>**, who casts no shadow, refuses to lie down.", text: "Thinks that more light would help. Has nothing left for a painting to touch, and would carry a lamp anywhere."}
  - {id: onearm, name: One Arm, role: first of the Rubbed Out, where: ochre, seen: "**One Arm**, a painted hunter, is pointing at the pit.", text: "Speaks in signs. Given legs, he shows how the hands are placed. They will still him too, for ever, and he knows it."}
  - {id: snuffer, name: Soft Step, role: who leads the Unshadowed, where: house, seen: "**Soft Step**, blind and pale, is feeling the air for the heat of a flame.", text: "Told the parish, \"Put out your lights or you will be sorry\", which was taken badly. Will lead anywhere those who hand over every light. Does not give them back."}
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
      wandering: 1d4+1 **smudged hunters**, dragging themselves after any light that has passed them.
    wants: their legs painted back
    offers: to harry the beast for three rounds
    views:
      The Unshadowed: They put out the lamps, and then we cannot move.
    signs:
      - A red smudge with one arm points the way.
      - Tiny painted spears are stuck in a crack.
      - Pink water has dried in a puddle.
    leader: onearm
    next_move: They follow the next lamp that comes, attack the beast legless, and lose half their number.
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
    next_move: They try again to put out the fire in <fold>, and one is caught.
rule:
  text: The paintings move while a light is on them, and the beast moves in the dark too. They can touch a shadow, and what is done to the shadow is done to its owner. It works both ways. None of them can cross wet rock.
  taught:
    at: [meadow]
    glance: A **painted calf** noses along.
    details: ["**Painted calf:** It licks the shadow of a hand, and the hand is wet. The shadow can scratch its ears."]
  tested:
    at: [bison]
    glance: "**Painted bison** stampede along both walls, without a sound."
    details: ["**Painted bison:** Anyone whose shadow falls among them takes <harm serious>. A light held straight overhead is safe, and so is none."]
  usable: "**Shadow play:** Held close to a lamp, a knife has a shadow six feet long, which deals it <harm serious>."
scenes:
  - at: [Bat roost]
    glance: None of the bats casts a **shadow**.
    details: ["**Shadow:** The beast snapped these up in passing, and cannot resist a flutter. A hand shadow distracts it for a round."]
  - at: [Bone pit]
    glance: Old bones here have been cut into **blowpipes**.
    details: ["**Blowpipes:** The painters' spares. With two more, three people can stencil their hands in the same round."]
  - at: [Bone pit, Bear den]
    glance: A **flake of rock** leans here, with one painted hunter on it, whole.
    details: ["**Flake of rock:** The scholar missed him. It is a load for one. Set against any wall, it lets him off, to fight."]
  - at: [Bat roost, Bear den]
    glance: A searcher has dropped a full **water skin**.
    details: ["**Water skin:** It holds enough to wet a line round any opening, for ten minutes."]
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
    glance: A hired **donkey** has been tethered here for a week.
    text: "**Donkey:** Its rider, the scholar, is thought dead. Last night one of the blind folk crept up, and took a nightshirt and a dictionary from the saddlebag."
  - tells: weakness
    at: [herds]
    glance: A searcher has dropped a **shepherd's crook**.
    text: "**Shepherd's crook:** Every crook in the parish has the sexton's rhyme cut on it. Most people use it for counting sheep."
    handout: Red hand, red hand, red hand, three, hold him on the wall for me. Shell and pipe beneath his feet. Douse the light and he can't eat.
  - tells: where
    at: [bison]
    glance: The shadow of a dancing **shoe** lies here, with nothing to cast it.
    text: "**Shoe:** It came off as its wearer was dragged by. Shadows of ribbons lead on to <larder>."
  - tells: danger
    at: [pool]
    glance: A **smear of charcoal** stops at the way in.
    text: "**Smear of charcoal:** The beast's track. It tried the floor, the walls and the roof, and could not cross the wet."
rumours:
  - {text: "A scholar borrowed the inn's bucket, and has not been back for dinner since.", truth: true}
  - {text: None of the blind cave people has fallen sick., truth: true}
  - {text: The rhyme on the shepherds' crooks is older than the church., truth: true}
  - {text: "The fiddler counted the shadows in the last reel, and one had three heads.", truth: true}
  - {text: Carry all the light that you can., truth: false}
  - {text: It is only the damp., truth: false}
countdown:
  - {when: After six hours, text: "It takes a searcher's shadow in <herds>. Eighteen."}
  - {when: After a day, text: "It takes a child's, who is feeding the fire in <entrance>. Nineteen, and it has settled on a head."}
  - {when: After a day and a half, text: "The first shadow in <larder> is finished, and its owner dies. The beast keeps what it has eaten."}
  - {when: After two days, text: "The parish storms <house>, finds <scholar>, and holds up a lamp. The other half makes twenty, and the beast walks out."}
endings:
  - "**Stencil the hands.** The shadows go home, and the paintings are still. Each of the three painters leaves a hand's shadow on guard, and that hand is always cold."
  - "**Break it off the rock.** Every shadow that it still holds dies with it, and so do their owners."
  - "**Seal it in the dark.** It starves slowly. Only shadows already led out are saved, and one candle would undo it all."
