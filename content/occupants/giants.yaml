name: Giants
about: The last of a big family, stooping through a world that has got too small.
aka: [giant, giantess, hill giant, stone giant, frost giant, fire giant, cloud giant, jotun, ogre, ettin, cyclops, giantkin]
themes: [dungeon, caverns]
traits: [living, speaking, hands, huge]

words: {band: the giants, member: a giant}
arrival:
  - Giants have moved in, a limb at a time. They can worm through any gap that takes their heads.
  - Giants came, having eaten everything where they were. Their runts, the ogres, see to whatever is too small for them.
leader:
  names: [Gammer Thrum, Old Hob Highshoulder, Grandfather Scree]
  title: head of the giants
  level: 10
  role: leader
  size: huge
  moves: [slow]
  attack: uprooted gatepost
  like: Stone Giant
  look: Folded nearly double, with lichen on the shoulders. One foot has already turned to rock.
  wants: [a good view for when it has turned to stone]
  special: Sweeps all within reach off their feet, failing <save brace>. Cannot see what is between its own ankles.
  doing:
    - "**<leader>**, the old giant, is hunched knees to chin, breathing like a forge."
    - "**<leader>**, the old giant, is peering about at the height of its own ankles."
talk: Is rather deaf, and small people must shout. Will listen to anything from someone who scratches its back meanwhile.
alarm: It is passed on as a bellow of "Mice!" In five minutes those in <sleep> have found their clubs, and come stooping along, feeling behind things.
wants: one meal that is enough
offers: to lift, carry or knock down any one thing
next_move: They stop up the way out with a boulder, and put down a sheep as bait.

ranks:
  - name: Ogre
    plural: Ogres
    number: 1d2+1
    level: 4
    role: brute
    alignment: chaotic
    size: large
    attack: club
    like: Ogre
    look: The runts of the family, only half as tall again as a person, and sent into all the places where the others stick.
    wants: [to be called enormous, first go at the pot for once]
    special: They will try any feat that they are told a real giant could do.
    doing:
      - <count> **ogres** are stuffing their boots with straw, to look taller.
      - <count> **ogres** are standing back to back, to see who has grown.
    jokes:
      - <count> **ogres** have got as far as "Fee, fi", and are waiting for it to come back to them.
    wandering: 1d2+1 **ogres**, walking on tiptoe, to seem taller.
  - name: Hill giant
    room: small
    level: 8
    role: brute
    alignment: chaotic
    size: huge
    attack: thrown rock
    like: Hill Giant
    look: Three people's height of ribs and appetite, in forty sheepskins, with a scabbed scalp.
    wants: [someone to get the arrowheads out of its back, salt beef by the barrel]
    special: Crawls where it cannot stand, and takes a round to turn. Puts what it catches in a bag for later, and the bag has a hole.
    doing:
      - A **hill giant** is on all fours, hunting for a dropped ham.
      - A **hill giant** sits hunched up, eating a sack of turnips, sack and all.
    wandering: A **hill giant**, crawling, with its nose to <ground>.
  - name: Giant's child
    level: 3
    role: brute
    size: large
    attack: hug
    look: Four years old and taller than any man, with a cold.
    wants: [a doll that moves, not to be told on]
    special: Means no harm, and pulls arms to see them work. Goes quiet for a story. Its howl brings a grown giant in three rounds.
    doing:
      - A **giant's child** is trying to put a bonnet on a barrel.
      - A **giant's child** is rocking an empty suit of armour, and saying sorry.
    wandering: A **giant's child**, pulling a rowing boat on a string.

uses:
  - use: watch
    creature: Ogre
    glance: <count> **ogres** believe that they are hidden behind <cover>, with a heap of rocks.
    details: ["They are to throw at anyone who sees them. Those who politely fail to are let by."]
  - use: watch
    creature: Giant's child
    glance: A **giant's child** is tied to <post> by its apron strings, and told to yell if anything comes.
    details: ["Asked to play hide and seek, it shuts its eyes to count to ten, and cannot get beyond six."]
  - use: watch
    creature: Hill giant
    glance: A **hill giant** lies across the way with its eyes shut, sniffing.
    details: ["It knows people by the smell of their blood. Any strong stink gets people by, unless they have an open wound."]
  - use: sleep
    creature: Ogre
    glance: <count> **ogres** lie snoring behind <cover>, with their feet sticking out.
    details: ["Light blows are taken for fleas, and scratched (<harm slight>). A bellow wakes them, or tickling."]
  - use: sleep
    creature: Ogre
    glance: <count> **ogres** sleep with their feet on <container>. The biggest is clutching a scarecrow.
    details: ["Their scarecrow's coat is a real nobleman's, with <worth modest> sewn in. Something else must be slid into its place."]
  - use: sleep
    creature: Ogre
    glance: <count> **ogres** are asleep under one giant's shirt.
    details: ["The shirt's sleeves can be knotted round them, with <check force>. They then blame each other for ten minutes."]
  - use: eat
    creature: Ogre
    glance: <count> **ogres** are grinding bones on <surface>, for bread.
    details: ["Bone bread is the family recipe, and has never risen. They would give up eating people for a lesson with yeast and flour."]
  - use: eat
    creature: Hill giant
    facts: [fire]
    glance: A **hill giant** crouches at <hearth>, making porridge in an old bell.
    details: ["The bell hangs by one rope. Cut down, it scalds all within <range close> (<harm serious>), and rings."]
  - use: eat
    creature: Ogre
    glance: <count> **ogres** are shelling barrels of herring into a trough.
    details: ["The trough goes to <leader> when full, and is not looked into. Four could ride in it."]
  - use: store
    glance: The giants have dropped their **small change** beside <container>.
    details: ["**Small change:** Grindstones, anvils, and one silver tub (<worth rich>) that takes four to carry."]
  - use: store
    glance: The giants have propped their **sewing things** against <shelving>.
    details: ["**Sewing things:** The needle is a good spear, the thread thirty paces of rope, and the thimble fits as a helmet."]
  - use: store
    glance: The giants have pushed their **provisions** in here, at arm's length.
    details: ["**Provisions:** Cheeses like cartwheels, and turnips by the sack. A person smeared with the cheese cannot be smelt out by any giant."]
  - use: captives
    glance: The giants have left a **sock** beside <container>, for carrying prisoners in.
    details: ["**Sock:** It holds two, and has a hole in the heel. No giant has noticed the hole."]
  - use: captives
    glance: The giants have knotted a **bootlace** round <post>, for tethering prisoners.
    details: ["**Bootlace:** It is ten paces of good rope. The knots are so big that a hand goes inside, and they come undone in a minute."]
  - use: captives
    glance: A giant's **bracelet** lies here, bent to go round a prisoner's waist.
    details: ["**Bracelet:** It weighs as much as a person. A greased prisoner would slide out."]

signs:
  - A giant's thumb has left its print on <surface>, as broad as a plate.
  - A giant with an itch has pushed <post> out of true.
  - A giant has had a drink from <water>, and the level has not recovered.
  - A giant tried to pick up <small-things>, and has only scattered them.
  - A paring from a giant's toenail lies here. It would do for a sickle.
  - One red hair lies across the way, as thick as a bootlace and four paces long.
loot:
  - {name: Giant's wedding ring, value: modest, text: "Copper, and wearable as a belt. Its owner has been looking for it for a century.", worn: true}
  - {name: Ear trumpet, kind: tool, text: "A whole ox horn. Spoken through backwards, it makes a voice that the oldest giant can hear.", worn: true}
  - {name: Pinch of giant's snuff, kind: tool, text: "It fills a hat. A giant's sneeze throws everything in front of it ten paces.", worn: true}
