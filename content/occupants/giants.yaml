name: Giants
about: The last of a big family, stooping through a world that has got too small.
aka: [giant, giantess, hill giant, stone giant, frost giant, fire giant, cloud giant, jotun, ogre, ettin, cyclops, giantkin]
themes: [dungeon, caverns]
traits: [living, speaking, hands, huge]

words: {band: the giants, member: a giant}
arrival:
  - Giants have moved in, a limb at a time, and widened what they had to.
  - Then giants came, having eaten everything where they were.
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
  wants: [a good view to be a hill in]
  special: Sweeps all within reach off their feet, failing <save brace>. Cannot see what is between its own ankles.
  doing:
    - "**<leader>**, the old giant, sits knees to chin, tapping one shin to hear how far the stone has got."
    - "**<leader>**, the old giant, is picking its teeth with an oar."
talk: Takes small voices for gnats, unless they are shouted. Will listen to anything from someone who scratches its back meanwhile.
alarm: It is passed on as a bellow of "Mice!" In five minutes the giants have got out of <sleep>, and are feeling through <place> with their arms.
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
    look: The runts of the family, nine feet tall, and sent into all the places where the others stick.
    wants: [to be called enormous, first go at the pot for once]
    special: They will try any feat that they are told a real giant could do.
    doing:
      - <count> **ogres** are stuffing their boots with straw, to look taller.
      - <count> **ogres** are scraping out a porridge pot, from inside.
    jokes:
      - <count> **ogres** have got as far as "Fee, fi", and are waiting for it to come back to them.
    wandering: 1d2+1 **ogres**, with a cow under each arm.
  - name: Hill giant
    room: small
    level: 8
    role: brute
    alignment: chaotic
    size: huge
    attack: thrown rock
    like: Hill Giant
    look: Sixteen feet of ribs and appetite, in forty sheepskins, with a scabbed scalp.
    wants: [someone to get the arrowheads out of its back, salt beef by the barrel]
    special: Takes a round to turn round. Puts what it catches in a bag for later, and the bag has a hole.
    doing:
      - A **hill giant** is on all fours, hunting for a dropped ham.
      - A **hill giant** sits hunched up, eating a sack of turnips, sack and all.
    wandering: A **hill giant**, crawling, with its nose to <ground>.
  - name: Giant's child
    level: 3
    role: brute
    size: large
    attack: hug
    look: Four years old and seven feet tall, with a cold.
    wants: [a doll that moves, not to be told on]
    special: Means no harm, and pulls arms to see them work. Goes quiet for a story. Its howl brings a grown giant in three rounds.
    doing:
      - A **giant's child** is trying to put a bonnet on a ram.
      - A **giant's child** is burying a suit of armour, and saying sorry.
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
    details: ["It knows people by the smell of their blood. Sheepskins get by, on all fours, unless their wearers have an open wound."]
  - use: sleep
    creature: Hill giant
    glance: A **hill giant** sleeps curled up, with <cover> for a pillow.
    details: ["Each snore drags loose things a yard towards the mouth. Blows are taken for fleas, and scratched (<harm slight>); only tickling or another giant wakes it."]
  - use: sleep
    creature: Giant's child
    glance: A **giant's child** has been put to bed with its feet on <container>, clutching a scarecrow.
    details: ["The scarecrow's coat is a real nobleman's, with <worth modest> sewn in. Something else must be slid into its place."]
  - use: sleep
    creature: Ogre
    glance: <count> **ogres** are asleep in one of their elders' stockings.
    details: ["The top can be knotted, with <check force>. They then blame each other for ten minutes."]
  - use: eat
    creature: Ogre
    glance: <count> **ogres** are grinding bones on <surface>, for bread.
    details: ["Bone bread is the family recipe, and has never risen. They would give up eating people for a lesson with yeast and flour."]
  - use: eat
    creature: Hill giant
    facts: [fire]
    glance: A **hill giant** crouches at <hearth>, making porridge in a church bell.
    details: ["The bell hangs by one rope. Cut down, it scalds all within <range close> (<harm serious>), and rings."]
  - use: eat
    creature: Ogre
    glance: <count> **ogres** are shelling barrels of herring into a trough.
    details: ["The trough goes to <leader> when full, and is not looked into. Four could ride in it."]
  - use: store
    glance: The giants have dropped their **small change** beside <container>.
    details: ["**Small change:** Millstones, anvils, and one silver font (<worth rich>) that takes four to carry."]
  - use: store
    glance: The giants have propped their **sewing things** against <shelving>.
    details: ["**Sewing things:** The needle is a good spear, the thread a hundred feet of rope, and the thimble fits as a helmet."]
  - use: store
    glance: The giants have rolled a **cheese** in here, six feet high.
    details: ["**Cheese:** An escaped shepherd lived in it for a month. The tunnels hide three, and no giant can smell them there."]
  - use: captives
    glance: The giants keep prisoners under an upturned **basket**, beside <container>.
    details: ["**Basket:** It has a rock on top, which six could not lift. A greased prisoner would go through the weave."]
  - use: captives
    glance: The giants tether prisoners to <post>, beside a **pie dish** that is meant as a hint.
    details: ["**Pie dish:** Eight feet across, with a lid of pastry. Four could hide under that, and be carried to <leader>."]
  - use: captives
    glance: A giant's **boot** stands here, and prisoners are tied to it by the laces.
    details: ["**Boot:** It is full of rocks. The knots are so big that a hand goes inside them, and they come undone in a minute."]

signs:
  - A giant's thumb has left its print on <surface>, a foot across.
  - A giant with an itch has pushed <post> out of true.
  - A giant has had a drink from <water>, and the level has not recovered.
  - A giant tried to pick up <small-things>, and has only scattered them.
  - A paring from a giant's toenail lies here. It would do for a sickle.
  - One red hair lies across the way, as thick as a bootlace and four yards long.
loot:
  - {name: Giant's wedding ring, value: modest, text: "Copper, and wearable as a belt. Its owner has been looking for it for a century.", worn: true}
  - {name: Ear trumpet, kind: tool, text: "A whole ox horn. Spoken through backwards, it makes a voice that the oldest giant can hear.", worn: true}
  - {name: Pinch of giant's snuff, kind: tool, text: "Two pounds. A giant's sneeze throws everything in front of it ten yards.", worn: true}
