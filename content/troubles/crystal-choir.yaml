name: The crystal choir
about: A runaway chorister is tuning a hill of crystal to one ruinous chord.
themes: [caverns]
site: cave

creatures:
  - name: Stone sleeper
    unique: true
    at: [Bear den, Root cave, Bone pit]
    level: 6
    role: brute
    size: large
    armour: heavy
    moves: [slow]
    attack: fist
    look: A troll that sat down under a drip an age ago, and has been woken by the hum.
    wants: [the noise to stop]
    special: It acts every second round, and hits whatever is loudest. Given earplugs, it will go and hold up the roof of <pillar>.
    doing: ["A **stone sleeper** is trying to fit a boulder into its ear."]
    wandering: A **stone sleeper**, looking for whoever is doing it.
  - name: Quartz cricket
    plural: Quartz crickets
    number: 1d4+1
    at: [Root cave, Bone pit]
    level: 0
    role: minion
    size: tiny
    attack: nip
    look: Cave crickets that sang along, and have grown a crust.
    wants: [to keep in tune]
    special: They chirp her note truly when startled, and will do so from a pocket. A false note cracks one.
    doing:
      - <count> **quartz crickets** are rasping out one note, together.
      - <count> **quartz crickets** are too encrusted to jump, and keep trying.
      - <count> **quartz crickets** have grown on to the wall, in a row.
    wandering: 1d4+1 **quartz crickets**, tinkling as they land.
  - name: Overtone
    plural: Overtones
    number: 1d3+1
    at: [Streamway]
    level: 1
    role: minion
    size: small
    attack: toothache
    look: Scraps of her song that have come loose, seen as rings in the dust.
    wants: [something to ring in]
    special: One that hits gets into a helmet or blade, which sounds a clear note for ten minutes. Only bad singing harms them.
    doing:
      - <count> **overtones** are chasing each other round the walls, as rings in the dust.
      - <count> **overtones** have got into a dropped spoon, and are making it dance.
      - <count> **overtones** hang whining under the roof.
    wandering: 1d3+1 **overtones**, whining like a wet finger on glass.
titles: [The Note, Perfect Pitch, A Flaw in the Choir]
tags: [crystal, stone]
names: {girl: Linnet Ashby}
was: The crystals under the town's hill grew for a million years in silence, just beyond where the miners gave up.
wrong: A runaway chorister hid there, and sang to keep her spirits up. They have been growing to that note ever since, and so has she.
now: <villain> is tuning the whole hill, and wants one pure chord, which will shake it to sand.
hook: Every glass in town has burst, and now it is teeth. <jeweller>, the jeweller, offers <worth 400> for <goal>, the crystal that keeps the hum going.
failure: The chord is reached in two days. It is very beautiful, and the town slides into the hole.
villain:
  name: The Soloist
  unique: true
  look: A girl of fifteen, glittering, with quartz growing from her throat.
  wants:
    - to be told that it was good enough
  doing:
    - "**The Soloist** is snapping off a crystal that is very slightly flat."
    - "**The Soloist** is singing one bar over and over, and slapping her own wrist."
  special: Her note shatters one blade or bottle a round. Bad singing deals her <harm slight>. Asked, she sings her whole song. Honest applause for it stops her, and she can be led home.
  level: 6
  role: caster
  armour: heavy
  attack: high note
goal:
  name: The keynote
  text: A clear crystal as long as a forearm, which leads all the rest. Wrapped in wool, it lets them fall silent.
  value: <worth 450>
throughout: One note hums in the rock, and grows louder further in. Every lamp sets something glittering.
way_in: A miners' path, crunching with window glass, goes round the foot of the crag on which the town stands.
zones:
  The twilight: {name: The old adit, about: "Where the girl first sheltered, and as far as most townspeople dare to come."}
  The dark: {name: The echo country, about: "The cave people's home, in which they can no longer find their way."}
  The deep: {name: The crystal, about: "It rises inside the crag, to just under the streets."}
routine:
  - <villain> no longer eats, or leaves <lair>. She lacks one note, which is still growing in <nursery>. The crabs fetch and prune for her.
  - The Deafened huddle in <moss>, and grope out on a line for water. They would kill the singer, but the sound comes from everywhere, and the needles have turned back all who groped the right way.
  - <miner> leaves her a dinner daily in <shelter>, and crabs carry it off. <master> waits in <pillar>, living on lozenges, and will not hear of interrupting.
without: [False floor, Sand chamber, Grotto, Blowhole, Waterfall, Crystal cave, Sump, Underground lake, Great cavern, Painted cave, Cave bear, Line fisher, Blind pike, Mud slide, Jade axe, Ochre beads, Edible nests, Jar of glow-worms, Bag of garnets, Petrified hat, Ivory horse, Crawl, Squeeze, Chasm, Cave cricket, Rocking slab, Foul hollow, Boulder choke, Mud wallow, Blind pot, Glow-worm vault, Knotted line, Pot of moonmilk]
rooms:
  - name: Humming mouth
    aka: [Cave mouth, Swallow hole]
    size: [small, medium]
    entrance: true
    looks:
      - glance: The rock buzzes like a wasp in a jug. Burst **lanterns** are heaped by a boulder.
        details: ["**Lanterns:** The searchers'. Glass that goes further in bursts within ten minutes, unless it is wrapped in cloth."]
        props: {cover: the boulder}
        marks: [rubble]
  - name: Miners' way
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    size: [medium, large]
    zone: The twilight
    adjoins: [Humming mouth]
    looks:
      - glance: A **saw** hangs on an old timber, singing to itself.
        details: ["**Saw:** Bent and scraped, it is horribly flat. It counts as bad singing, for those too shy."]
        props: {post: the timbers}
        marks: [rubble]
  - id: shelter
    name: Runaway's camp
    aka: [Cavers' camp]
    size: [small, medium]
    zone: The twilight
    adjoins: [Miners' way, Humming mouth]
    door: {kind: open, text: narrow gap}
    looks:
      - glance: A **school cloak** is spread on the rock, by a candle end and some torn-out hymns.
        details: ["**School cloak:** Thick wool, and enough to wrap <goal>. In the pocket is the fare home. Her name is sewn in the collar: <girl>."]
        props: {small-things: the torn-out pages}
        marks: [hay]
  - name: Empty roost
    aka: [Bat roost]
    size: [small, medium]
    zone: The twilight
    adjoins: [Miners' way, Humming mouth]
    looks:
      - glance: The bats have gone. Their shed **fur** has felted along every ledge.
        details: ["**Fur:** It stinks, and muffles boots and buckles for four people, who then make no clear sound."]
        props: {shelving: the ledges}
        marks: [rubble]
  - id: forest
    name: Ringing forest
    aka: [Stone forest]
    zone: The dark
    adjoins: [Miners' way]
    looks:
      - glance: Stalagmites ring under coats of new quartz. A **hand line** wanders among them.
        details: ["**Hand line:** It starts in <moss>. Each day the Deafened move the loose end, hoping to find the singer. They will go wherever it is carried."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites, crystals]
  - id: moss
    name: Moss room
    size: [large]
    zone: The dark
    adjoins: [Ringing forest]
    dead_end: true
    door: {kind: curtain, text: flap of moss}
    looks:
      - glance: Every surface has been packed with **moss**, a yard deep. The hum drops to a murmur.
        details: ["**Moss:** People can sleep here, or whisper. Ears stuffed with it give <edge> against her voice, and hear no warnings."]
        props: {cover: the banks of moss}
        marks: [plants]
  - id: stream
    name: Streamway
    zone: The dark
    adjoins: [Ringing forest]
    size: [medium, large]
    looks:
      - glance: A stream slides by a bank of loose stones. Its **ripples** never move.
        details: ["**Ripples:** The hum holds them. In a cup, they crowd to the side nearest <lair>."]
        props: {water: the stream, cover: the bank of stones}
        marks: [stream]
  - id: nursery
    name: Seed beds
    aka: [Rimstone pools]
    size: [medium, large]
    zone: The dark
    adjoins: [Streamway]
    dead_end: true
    looks:
      - glance: Young crystals stand in rows in warm brine, by a stack of licked plates. One **long crystal** grows apart, visibly.
        details: ["**Long crystal:** The last note of the chord. Snapping it gains only a day, since she hears and has another forced. An hour's slightly flat humming spoils it in secret, which gains a week."]
        props: {water: the brine, small-things: the young crystals}
        marks: [crystals, pool]
  - id: needles
    name: Needle gallery
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Ringing forest]
    door: {kind: arch, text: glittering arch}
    size: [large]
    looks:
      - glance: A pair of good **shoes** stands on a ledge, with a hymn book.
        details: ["**Shoes:** <master>'s. They squeak."]
        props: {surface: the ledge}
        marks: [crystals]
  - id: pillar
    name: Town pillar
    size: [large]
    zone: The deep
    adjoins: [Needle gallery]
    dead_end: true
    looks:
      - glance: A **column** of quartz goes up a hundred feet. Cellar bricks show at its top, and sand runs from its foot.
        details: ["**Column:** The market square stands on it. Lashing it with rope and bedding takes two hours, and would give the town time to run."]
        props: {post: the column, cover: the drift of sand}
        marks: [crystals, rubble]
  - name: Echo school
    zone: The dark
    adjoins: [Ringing forest, Streamway]
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Stones of all shapes hang on strings, for cave children to click at. Two sets of small **footprints** leave, after a crab.
        details: ["**Footprints:** The lost children's. They held on to the crab, and it took them to <nursery>. Their parents cannot see footprints."]
        props: {small-things: the hanging stones}
        marks: [rubble]
lair:
  name: Choir
  tags: [crystal]
  adjoins: [Needle gallery]
  size: [medium, large, vast]
  door: {kind: arch, text: arch of quartz}
  looks:
    - glance: "**Crystals** stand in ranks by height, all trembling. **Dust** dances in patterns on the floor."
      details:
        - "**Crystals:** Everyone must shout, until one rank is muffled with a cloak."
        - "**Dust:** Where it lies still, the sound cancels. Anyone standing there is safe from her voice."
      marks: [crystals]
works:
  - {from: Town pillar, to: Choir, cause: "**Vein:** It carries any sound at the column's foot to <there>, a hundredfold. Bad singing here would kill her, and bring down the square.", effect: "**Vein:** A few people clapping in <there> sound here like a full house."}
  - {from: Streamway, to: Seed beds, cause: "**Loose stones:** Half an hour's damming turns the stream into <there>.", effect: "**Cold water:** If the stream is dammed in <there>, it runs in and chills the brine. Nothing grows until the crabs undo the dam, in six hours."}
lock:
  door: quartz lattice
  key: Tuning fork
  text: The crabs grew the lattice to guard the last note, and chime to open it. This fork gives the same pitch.
  force: A minute's flat singing cracks it, and she cries out.
  to: [nursery]
  at: [master]
  found: on <master>'s watch chain
traps:
  - name: Singing sand
    at: [Bone pit]
    tell: A patch of **grit** shivers like water, where the hum has shaken the rock to powder.
    trigger: Stepping on it.
    effect: Failing <save dodge>, the walker sinks to the chest, and takes <harm slight> a minute.
    bypass: Hum her note, and it sets hard.
  - name: Loosened spire
    at: [Ringing forest]
    tell: One **stalactite** is blurred with shaking, above a ring of splinters.
    trigger: A shout or a clash beneath it.
    effect: It drops, for <harm serious> on failing <save dodge>.
    bypass: Go round, or shout from a distance.
people:
  - {id: jeweller, role: "the jeweller, who means to cut up the keynote", where: elsewhere}
  - {id: master, role: her choirmaster, where: pillar, seen: "**<master>**, a choirmaster in stockinged feet, is listening with bleeding ears.", text: "Came to fetch her, and stayed to hear the chord. Never had a better pupil, and thinks that saying so would spoil her."}
  - {id: miner, role: the worst singer in the mine, where: shelter, seen: "**<miner>**, a miner, is setting down a plate of food, as every day.", text: "Cracked her once with a song, and is sick about it. Will come to clap, but not to sing."}
  - {id: elder, name: Two Echoes, role: who leads the Deafened, where: moss, seen: "**Two Echoes**, blind and badly bruised, is rolling earplugs.", text: "Has lost two children somewhere in the noise. Will spare the singer if they are found, and has no idea that they are in <nursery>."}
  - {id: crab, name: Old Bass, role: largest of the Accompanists, where: nursery, seen: "**Old Bass**, a crab like a chandelier, keeps very still. Two pale children, full of dinner, sleep against it.", text: Talks by chiming. Does not know that the chord will shatter crabs too.}
factions:
  - name: The Accompanists
    creature:
      name: Crystal crab
      plural: Crystal crabs
      number: 1d3+1
      level: 2
      size: small
      armour: heavy
      moves: [slow]
      attack: pincer
      look: Cat-sized, with a tuned crystal growing on each back.
      special: Bright light on them dazzles attackers, who have <hindrance>. They follow any true note.
      doing:
        - <count> **crystal crabs** are sorting themselves by pitch.
        - <count> **crystal crabs** are pruning each other's backs.
      wandering: 1d3+1 **crystal crabs**, chiming, with a plate of dinner.
    wants: a place in the chord
    offers: an escort past the sharp places
    views: {The Deafened: They smother everything that sings.}
    signs:
      - A row of small crystals has been planted in order.
      - Claw marks beat time along the wall.
      - A shard still rings where it was dropped.
    leader: crab
    next_move: They carry the last crystal to <lair>.
  - name: The Deafened
    creature:
      name: Deafened hunter
      plural: Deafened hunters
      number: 1d4+1
      level: 2
      attack: flint spear
      look: Pale, eyeless cave people, with moss in their ears and bruises everywhere.
      special: They see by echoes, and the hum has blinded them. They strike at whatever touches them, and follow anyone who takes their hand.
      doing:
        - <count> **deafened hunters** are feeling their way along, in a chain.
        - <count> **deafened hunters** are clicking their tongues, and getting nothing back.
      wandering: 1d4+1 **deafened hunters**, calling two children's names.
    wants: silence, and their two lost children
    offers: moss, earplugs and spears
    views:
      The Accompanists: We hear them everywhere and cannot find one.
    signs:
      - A crystal has been bandaged in moss.
      - Someone has walked into this wall, hard.
      - Moss earplugs lie about in pairs.
    leader: elder
    next_move: They muffle their spears in moss, pass the needles, and find <lair>.
rule:
  text: Crystal grows towards a true note, and cracks at a false one.
  taught:
    at: [Miners' way, entrance]
    glance: A **sprig of quartz** rings faintly, at the height of a mouth.
    details: ["**Sprig of quartz:** Hum its note, and it grows an inch. Hum flat, and the inch drops off."]
  tested:
    at: [needles]
    glance: "**Needles** of crystal line the way, some of them tipped with blood."
    details: ["**Needles:** They shoot out at any clear sound, a clink included, for <harm serious>. Crabs glance off them. People can creep by barefoot, or break a path with a tuneless drone."]
  usable: "**Her own note:** Sung truly, it grows crystal round her feet and holds her for three rounds, unhurt. Sung false, it cracks her armour, and her."
scenes:
  - at: [Bear den, Root cave]
    glance: The town's searchers have left a **placard** here.
    details: ["**Placard:** COME HOME LINNET, NOBODY IS ANGRY. While she still came out, she corrected it to DISAPPOINTED. Forgiveness will not move her."]
  - at: [Bone pit]
    glance: One **rib** has been knocked out and tuned.
    details: ["**Rib:** Her first tuning fork. Struck, it gives her note truly, for those who cannot sing."]
  - at: [needles]
    glance: A flint **spear** lies where somebody fell.
    details: ["**Spear:** It belongs to <elder>. Whoever brings it to <moss> is heard out."]
  - at: [Runaway's camp]
    glance: The jeweller's thief dropped a **padded bag** here, on his way out.
    details: ["**Padded bag:** Lined with wool, and cut to fit <goal>. An order inside promises <worth 400>, and says never mind the girl."]
  - at: [Town pillar]
    glance: Her **song** is written out on the back of a hymn sheet.
    details: ["**Song:** The choirmaster has taken it down. It has a false ending, and clapping there would be a bad mistake."]
signs:
  faint: [Teeth ache., <small-things> creep about with the hum., A bottle has burst where it stood.]
  plain: ["A moth hangs in the air, shaken to a blur.", Glitter furs one side of <post>., Sand runs from the roof in threads.]
  strong: [Noses bleed., The same bar comes again and again., A tear has dried on <surface> and turned to quartz.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **school report** has been folded very small, and pushed into a crack.
    text: "**School report:** She left it behind as she went in. It is signed by <master>."
    handout: A voice of some promise, spoiled by a wish to be praised. Flat in the upper register. I have told her that I shall clap when it is perfect and not before.
  - tells: weakness
    at: [forest, stream]
    glance: A **miner's hat** has been hung up, with a note in it.
    text: "**Miner's hat:** <miner> left it for whoever came next."
    handout: She had me pinned, so I sang, as I do when frightened. I never could hold a tune. She cracked right across. There was blood in it. She is only a child.
  - tells: deadline
    at: [stream]
    glance: The crabs have laid out a **scale** of broken crystals, by length.
    text: "**Scale:** Their work list. One gap is left, with a drop of brine in it from <nursery>, and a scratch for each day still to go."
  - tells: danger
    at: [needles, pillar]
    glance: A **warning** has been daubed on the rock.
    text: "**Warning:** SHE KNOWS IF YOU DID NOT LISTEN. The jeweller's thief wrote it as he fled, having clapped at the false ending."
rumours:
  - {text: A girl ran away from the choir school in spring., truth: true}
  - {text: The bats have all left., truth: true}
  - {text: The worst singer in the mine got out alive., truth: true}
  - {text: Stopping the ears helps., truth: true}
  - {text: "Join in, in harmony, and it will spare you.", truth: false}
  - {text: The hum is a hive of golden bees., truth: false}
countdown:
  - {when: After six hours, text: "The hum gets into <moss>. There is nowhere left to rest."}
  - {when: After a day, text: "A cellar falls into <pillar>, with a family in it."}
  - {when: After a day and a half, text: "The crabs carry the last note out of <nursery>."}
  - {when: After two days, text: "In <lair>, she takes a breath."}
endings:
  - "**Applaud her.** She goes home. The quartz can be cut from her throat, and her voice with it."
  - "**Take the keynote.** The hill falls silent. She stays, and starts again from one crystal."
  - "**Empty the town and let her finish.** It is perfect. Nine hundred people are homeless, and the choirmaster claps."
