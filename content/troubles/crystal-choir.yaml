name: The crystal choir
about: A runaway chorister is tuning a hill of crystal to one ruinous chord.
themes: [caverns]
site: cave

creatures:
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
    wandering: 1d4+1 **quartz crickets**, which chirp her note truly, even from a pocket.
titles: [The Note, Perfect Pitch, A Flaw in the Choir]
tags: [crystal, stone]
names: {girl: Linnet Ashby}
was: The town stands on a crag, and its miners once dug quartz from the foot of it. They stopped where they met the cave people, who are blind, find their way by echoes, and sell salt.
wrong: Two months ago <girl> ran away from the choir school, hid in the old workings, and sang to keep her spirits up. The crystals began growing to her note, and so did she. She has followed them to the heart of the crag.
now: She is now <villain>, and is tuning the whole hill. She wants one perfect chord, and does not know that it will shake the rock to sand.
hook: The hill has begun to hum. Every glass in town has burst, and now it is teeth. <jeweller>, the jeweller, offers <worth 400> for <goal>, the crystal that keeps the hum going. The town supposes that it cannot get worse.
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
  special: Her note shatters one blade or bottle a round. She ignores warnings, but if asked will sing her whole song. Applause at its true end stops her, if the clappers can name the best bar, or if one is <master>.
  level: 6
  role: caster
  armour: heavy
  attack: high note
goal:
  name: The keynote
  text: A clear crystal as long as a forearm, which holds her note while she draws breath. She keeps one hand on it. Wrapped in wool, it lets the rest fall silent.
  value: <worth 450>
throughout: One note hums in the rock, and swallows every echo. Speech carries a few paces. Any lamp sets something glittering.
way_in: A miners' path, crunching with window glass, goes round the foot of the crag.
zones:
  The twilight: {name: The old workings, about: "Where the girl first hid, and as far as most townspeople dare."}
  The dark: {name: The echo country, about: "The cave people's home, in which they can no longer find their way."}
  The deep: {name: The crystal, about: "The heart of the crag, right under the town."}
routine:
  - <villain> no longer eats, sleeps or leaves <lair>. The crabs that graze on the crystal have never fed so well, and tend it for her. She lacks one note, which they are growing in <nursery>.
  - The cave people, about twenty, have been lost in their own home for a week. They huddle in <moss>, and grope out on a line to fish, and to search for two missing children. They will not leave without them.
  - <miner> leaves the girl a dinner daily in <shelter>, and crabs carry it off. Her choirmaster went in to fetch her three days ago, and has stayed to listen.
without: [Bat roost, False floor, Sand chamber, Grotto, Blowhole, Waterfall, Crystal cave, Sump, Underground lake, Great cavern, Painted cave, Cave bear, Line fisher, Blind pike, Mud slide, Jade axe, Ochre beads, Edible nests, Jar of glow-worms, Bag of garnets, Petrified hat, Ivory horse, Crawl, Squeeze, Chasm, Cave cricket, Rocking slab, Foul hollow, Boulder choke, Mud wallow, Blind pot, Glow-worm vault, Knotted line, Pot of moonmilk]
rooms:
  - name: Humming mouth
    aka: [Cave mouth, Swallow hole]
    size: [small, medium]
    entrance: true
    drawn:
      - {mark: rocks, count: 1, at: left}
      - {name: lanterns, beside: rocks}
      - {name: report, at: far-right}
    looks:
      - glance: The rock buzzes like a wasp in a jug. Burst **lanterns** lie round a boulder.
        details: ["**Lanterns:** The searchers'. Glass that goes further in bursts within ten minutes, unless it is wrapped in cloth."]
        props: {cover: the boulder}
        marks: [rocks]
  - id: way
    name: Miners' way
    aka: [Trodden way]
    facts: [long]
    purpose: passage
    size: [medium, large]
    zone: The twilight
    adjoins: [Humming mouth]
    walls: built
    door: {kind: open, text: timbered adit}
    drawn:
      - {mark: posts, count: 8, at: two-rows}
      - {mark: chairs, name: stools, count: 6, at: sides}
      - {mark: crystals, name: sprig, count: 1, at: far-right}
    looks:
      - glance: "**Stools** stand among the old props, each before a patch of picked rock."
        details: ["**Stools:** For a month the jeweller paid the town's best singers to sit here and hum gems, and nobody was in a hurry to fetch the girl. They left when their teeth went."]
        props: {post: the props}
        marks: [posts, chairs]
  - id: shelter
    name: Runaway's camp
    aka: [Cavers' camp]
    zone: The twilight
    adjoins: [Miners' way]
    dead_end: true
    door: {kind: open, text: narrow gap}
    size: [small]
    drawn:
      - {mark: benches, name: cloak, count: 1, at: far}
      - {mark: table, count: 1, at: left}
    looks:
      - glance: The miners ate their dinners here. A **school cloak** is spread on a bench, with some torn-out hymns.
        details: ["**School cloak:** Thick wool, and enough to wrap <goal>. In the pocket is the fare home."]
        props: {small-things: the torn-out pages}
        marks: [benches]
  - id: packing
    name: Packing floor
    dead_end: true
    size: [small, medium]
    zone: The twilight
    adjoins: [Humming mouth]
    walls: built
    door: {kind: open, text: barrow way}
    drawn:
      - {mark: crates, count: 6, at: far}
      - {mark: workbench, name: felt, at: left}
      - {mark: cart, at: right}
    looks:
      - glance: The miners packed their quartz here. Empty crates remain, and a roll of **felt**.
        details: ["**Felt:** It would muffle the boots and buckles of six people. Somebody has already cut out two soles."]
        props: {cover: the crates}
        marks: [crates]
  - id: forest
    name: Ringing forest
    aka: [Stone forest]
    zone: The dark
    size: [large]
    adjoins: [Miners' way]
    door: {kind: open, text: miners' last cut}
    drawn:
      - {name: hand line, outline: line, at: across}
      - {mark: hammocks, count: 10, at: walls}
      - {mark: stalagmites, count: 12, at: everywhere}
    looks:
      - glance: The cave people lived among these stalagmites, which now ring under coats of quartz. A **hand line** is strung past their empty hammocks.
        details: ["**Hand line:** It runs from <moss> to <stream>. The cave people go wherever it leads, and it could be tied elsewhere."]
        props: {post: the stalagmites, cover: the stalagmites}
        marks: [stalagmites, crystals, hammocks]
  - id: moss
    name: Moss room
    size: [large]
    zone: The dark
    adjoins: [Ringing forest]
    dead_end: true
    door: {kind: curtain, text: flap of moss}
    drawn:
      - {name: moss, outline: dotted}
      - {mark: nest, count: 10, at: walls}
    looks:
      - glance: The cave people grew their bedding here. Most of them now lie in the **moss**, packed a yard deep, and the hum drops to a murmur.
        details: ["**Moss:** People can sleep here, and hear each other. Ears stuffed with it give <edge> against her voice, but cannot judge a song."]
        marks: [plants]
  - name: Echo school
    zone: The dark
    adjoins: [Ringing forest]
    size: [small, medium]
    door: {kind: open, text: low gap}
    drawn:
      - {name: footprints, outline: trail, toward: nursery}
      - {name: hanging stones, outline: round, count: 3, at: right, size: 0.3}
    looks:
      - glance: Stones hang on strings, for the salt rakers' children to click at. Two sets of small **footprints** follow a crab's to the lattice.
        details: ["**Footprints:** The children smelt the dinner on its back, and wriggled after it into <nursery>. The gap has since grown too small for anything but a crab. Their parents cannot see footprints."]
        props: {small-things: the hanging stones}
  - id: stream
    name: Streamway
    zone: The dark
    adjoins: [Ringing forest]
    size: [medium, large]
    door: {kind: open, text: wet slope, slope: down}
    drawn:
      - {name: fish traps, outline: small, count: 2, beside: stream, size: 0.5}
      - {mark: heap, name: sand, toward: pillar}
    looks:
      - glance: The cave people's **fish traps** lie in a stream, whose ripples never move.
        details: ["**Fish traps:** Nearly empty. Whoever brings food to <moss> is heard out."]
        props: {water: the stream}
        marks: [stream]
  - id: nursery
    name: Salt pans
    aka: [Rimstone pools]
    size: [medium, large]
    zone: The dark
    adjoins: [Echo school]
    dead_end: true
    drawn:
      - {mark: pool, name: brine, at: middle, size: 2.5}
      - {mark: crystals, name: long crystal, count: 1, upon: brine}
      - {mark: crystals, count: 4, at: far}
      - {name: plates, at: near-left}
    looks:
      - glance: The cave people raked their salt from this pool of brine. Crabs have planted it with crystals, and stacked some licked plates. One **long crystal** is growing visibly.
        details:
          - "**Long crystal:** The last note of the chord, and worth <worth modest>. Taking it gains a day, while the crabs force another. An hour's slightly sharp humming warps it without their knowing, which gains a week."
        props: {water: the brine, small-things: the young crystals}
        marks: [crystals, pool]
  - id: needles
    name: Needle gallery
    aka: [Dry gallery]
    facts: [long]
    purpose: passage
    zone: The deep
    adjoins: [Ringing forest]
    size: [large]
    door: {kind: open, text: glittering ramp, slope: up}
    drawn:
      - {name: needles, outline: dotted, at: near, size: [3, 4], trap: true}
      - {mark: crystals, count: 10, at: sides}
      - {name: thief, at: far-left}
    looks:
      - glance: Flint **spears** lie among the crystals, with some constables' staves.
        details: ["**Spears:** The town's searchers came calling her name. The cave people came clicking, to kill her. Both carried their wounded home."]
        props: {small-things: the spears}
        marks: [crystals]
  - id: pillar
    name: Town pillar
    size: [large]
    zone: The deep
    adjoins: [Needle gallery]
    door: {kind: open, text: cleft}
    ways:
      - {to: stream, kind: crawl, text: stream inlet, note: "It misses most of the needles, but is a crawl in icy water, too tight for packs or armour."}
    drawn:
      - {name: column, outline: round, at: left, size: 2}
      - {mark: slab, name: foundation stone, beside: column, at: near, size: 0.8}
      - {mark: crystals, count: 5, at: walls}
    looks:
      - glance: A **column** of quartz goes up a hundred feet. Foundations show at its top, and sand trickles down it into a stream.
        details: ["**Column:** The market square stands on it. The town hall's foundation stone has fallen here, with its lucky coins (<worth modest>). Shown the stone, the town would leave."]
        props: {post: the column, cover: the drift of sand}
        marks: [pillars, crystals]
lair:
  name: Choir
  tags: [crystal]
  adjoins: [Needle gallery]
  dead_end: true
  size: [large, vast]
  door: {kind: arch, text: arch of quartz}
  drawn:
    - {mark: crystals, name: keynote, count: 1, at: middle}
    - {name: still dust, outline: dotted, at: near-left, size: 1.5}
    - {name: still dust, outline: dotted, at: far-right, size: 1.5}
    - {name: vein, at: near-right}
    - {mark: crystals, count: 12, at: ring, beside: keynote}
    - {mark: crystals, count: 7, at: far}
  looks:
    - glance: "**Crystals** stand in ranks by height, all trembling. **Dust** dances in patterns on the floor."
      details:
        - "**Crystals:** Everyone must shout, until one rank is muffled with a cloak."
        - "**Dust:** Where it lies still, the sound cancels. Those who stand there are safe from her voice."
      marks: [crystals]
layout:
  rooms:
    Humming mouth: [39, 57, 5, 3]
    packing: [46, 56, 4, 4]
    way: [40, 49, 3, 6]
    shelter: [35, 51, 3, 3]
    forest: [37, 38, 9, 9]
    moss: [30, 40, 5, 5]
    Echo school: [47, 46, 4, 4]
    stream: [49, 39, 5, 6]
    nursery: [52, 46, 6, 6]
    needles: [41, 28, 3, 7]
    pillar: [46, 27, 9, 8]
    Choir: [40, 18, 11, 7]
water:
  - {through: [wall, pillar, stream, wall]}
bounds: Nothing opens into the crag from above, and digging down from the town would take a week. The stream comes and goes by cracks a hand wide.
works:
  - {from: Town pillar, to: Choir, by: quartz vein, joins: [column, vein], cause: "**Vein:** It runs to <there>, and every word that she sings is clear here. Flat singing into it hurts her, but cracks the column too.", effect: "**Vein:** A few people clapping in <there> sound here like a full house."}
lock:
  door: quartz lattice
  key: Bent tuning fork
  text: It was sat on, is a shade flat, and cracks any quartz that it is sounded on.
  force: It regrows as fast as it is chipped. A minute's flat singing breaks it.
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
people:
  - {id: jeweller, role: "the jeweller, who means to cut up the keynote", where: elsewhere}
  - {id: master, role: her choirmaster, where: pillar, seen: "**<master>**, a choirmaster in felt soles, is listening with bleeding ears.", text: "Lives on lozenges and drips. Never had a better pupil, and thinks that saying so would spoil her. Knows what the chord will do, and means to stop her just before. Will not manage it. Tells anyone but her that the best bar is the ninth."}
  - {id: miner, role: the worst singer in the mine, where: shelter, seen: "**<miner>**, a miner, is setting down a plate of food, as every day.", text: "Got through to her once, singing from fright, and the noise broke a piece off her face. Has told nobody, since the town would use it to kill her. Is glad that she finishes her dinners."}
  - {id: elder, name: Two Echoes, role: who leads the Deafened, where: moss, seen: "**Two Echoes**, blind and badly bruised, is rolling earplugs.", text: "Is the lost children's grandmother. Has felt the lattice of <nursery>, and is sure that no child could pass it. Forbids a second attack while there is hope, and will spare the singer if they are found."}
  - {id: crab, name: Old Bass, role: largest of the Accompanists, where: nursery, seen: "**Old Bass**, a crab like a chandelier, keeps very still. Two blind children, full of dinner, sleep against it.", text: "Has the dinners brought here, since the singer will not touch them. Takes the children for larvae, and defends them. Chimes once for yes."}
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
      special: Bright light on them dazzles attackers, who have <hindrance>. They follow any true note, and run from a false one.
      doing:
        - <count> **crystal crabs** are sorting themselves by pitch.
        - <count> **crystal crabs** are pruning each other's backs.
      wandering: 1d3+1 **crystal crabs**, chiming, with a plate of dinner.
    wants: the singing to go on, and the crystal with it
    offers: to follow anyone who sings true
    views: {The Deafened: They tread on us.}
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
      special: They have never sung, and know nothing of false notes. They strike at whatever bumps them, and follow whoever takes their hand.
      doing:
        - <count> **deafened hunters** are sharing out one fish.
        - <count> **deafened hunters** are practising walking without a click.
      wandering: 1d4+1 **deafened hunters** on a line, calling two children's names.
    wants: silence, and their two lost children
    offers: earplugs, spears, and <worth modest> in salt
    views:
      The Accompanists: We used to eat them. Now we cannot find one.
    signs:
      - A crystal has been bandaged in moss.
      - Someone has walked into this wall, hard.
      - Moss earplugs lie about in pairs.
    leader: elder
    next_move: They gag themselves, and crawl through <needles> with spears.
rule:
  text: Crystal here grows towards a clear note, and cracks at a flat one.
  taught:
    at: [way]
    glance: One **sprig of quartz** was missed.
    details: ["**Sprig of quartz:** Hum its note, and it grows an inch. Hum flat, and the inch drops off."]
  tested:
    at: [needles]
    glance: "**Needles** line the walls, some tipped with blood."
    details: ["**Needles:** So near to her, they grow at a leap towards any clear call, click or clink, for <harm serious>. They glance off crabs. People can creep by, muffled, or break a path with a flat drone."]
  usable: "**Her own note:** Sung truly, it grows crystal round her feet and holds her for three rounds, unhurt. Sung flat, it cracks her armour, and deals her <harm slight> a round."
scenes:
  - at: [Bear den, Root cave]
    glance: The town's searchers have left a **placard** here.
    details: ["**Placard:** COME HOME LINNET, NOBODY IS ANGRY. While she still came out, she added ONLY DISAPPOINTED. Forgiveness will not move her."]
  - at: [Bone pit]
    glance: One **rib** has been knocked out and tuned.
    details: ["**Rib:** Her first tuning fork. Struck, it gives her note truly, for those who cannot sing."]
  - at: [Root cave, Bear den]
    glance: A miner's **saw** hangs here, singing to itself.
    details: ["**Saw:** Bent and scraped, it is horribly flat. It counts as bad singing, for those too shy."]
  - at: [Bear den, Bone pit]
    glance: The jeweller's thief left a spare **padded bag** here.
    details: ["**Padded bag:** Lined with wool, and cut to fit <goal>. There is no provision for bringing out a girl."]
  - at: [Root cave, Bone pit]
    glance: Her **song** is scratched on the wall, from the early days.
    details: ["**Song:** It has a false ending, and the ninth bar is underlined."]
signs:
  faint: [Teeth ache., <small-things> creep about with the hum., A bottle has burst where it stood.]
  plain: ["A moth hangs in the air, shaken to a blur.", Glitter furs one side of <post>., Sand runs from the roof in threads.]
  strong: [Noses bleed., The same bar comes again and again., A tear has dried on <surface> and turned to quartz.]
clues:
  - tells: bargain
    at: [entrance]
    glance: A **school report** has been folded very small, and pushed into a crack.
    text: "**School report:** On <girl>, and signed by <master>."
    handout: A voice of some promise, spoiled by a wish to be praised. I have told her that I shall clap when it is perfect and not before.
  - tells: weakness
    at: [shelter]
    glance: A **flake of quartz** is wrapped in a handkerchief.
    text: "**Flake of quartz:** It is the shape of a cheek, and bloody on the inside. A flat note did that."
  - tells: deadline
    at: [stream]
    glance: New **sand** is choking the traps.
    text: "**Sand:** It is the hill, shaken to powder, and each day's layer is twice the last. Shown that, <miner> gives the crag two days."
  - tells: danger
    at: [needles]
    glance: A **thief** is grown into the wall, to the waist.
    text: "**Thief:** The jeweller's, who has perfect pitch, and cannot sing flat to save his life. Last night he asked for her song, made his grab at what proved to be a false ending, and ran this far. He tells it in a whisper."
rumours:
  - {text: A girl ran away from the choir school on the day of the reports., truth: true}
  - {text: The cave people have brought no salt this week., truth: true}
  - {text: The worst singer in the mine went right in and will not talk about it., truth: true}
  - {text: The jeweller has sent somebody already., truth: true}
  - {text: "Join in, in harmony, and it will spare you.", truth: false}
  - {text: The hum is a hive of golden bees., truth: false}
countdown:
  - {when: After six hours, text: "The hum gets into <moss>. There is nowhere left to rest."}
  - {when: After a day, text: "The Deafened give the children up for dead, and crawl into <lair>. She kills three, without losing her place."}
  - {when: After a day and a half, text: "The crabs carry the last note out of <nursery>."}
  - {when: After two days, text: "In <lair>, she takes a breath."}
endings:
  - "**Applaud her.** She hands over the keynote, and goes home. The quartz can be cut from her throat, and her voice with it."
  - "**Take the keynote.** The hill falls silent. She stays, and starts again from one crystal."
  - "**Empty the town and the cave, and let her finish.** It is perfect. Nine hundred people are homeless, and the choirmaster claps."
