name: Witches
about: A coven, its familiars, and those who owe it something.
aka: [witch, coven, hag, crone, sorceress, wise woman, baba yaga]
themes: [dungeon, caverns, city, frontier, manor]
traits: [living, speaking, hands, magic, civil]

words: {band: the witches, member: a witch}
arrival:
  - Witches took it in settlement of a debt that nobody else remembered.
  - One witch came to gather simples, and sent for her sisters.
leader:
  names: [Mother Sallow, Aunt Thrice, Goody Marrow]
  title: eldest of the witches
  level: 6
  role: caster
  attack: evil eye
  look: Small and tidy, with somebody else's eyes.
  wants: [to be owed something by each of the party]
  special: With a hair or a true name, turns its owner into a hare for ten minutes, failing <save resist>. Cannot break a bargain, or refuse to hear one.
  doing:
    - "**<leader>**, eldest of the witches, is winding a grey hair round one finger, tighter and tighter."
    - "**<leader>**, eldest of the witches, has one eye on her work and one on whoever comes."
talk: Never gives a straight answer for nothing. One costs a tooth, a secret or the colour of the asker's hair.
alarm: A cat screams, and every witch hears it. In three minutes the witches come from <sleep> as a cloud of moths, and take shape behind the party.
wants: everything that they are owed, to the letter
offers: one cure or one curse, with the price named afterwards
next_move: They send a familiar for a hair from each of the party.

ranks:
  - name: Witch
    plural: Witches
    number: 1d2+1
    level: 2
    role: caster
    attack: hex
    look: Aproned and practical, with stained fingers.
    wants: [a lock of hair, to be thanked for once, the eldest's place]
    special: A hex knots one foe's hands for a round, failing <save resist>. It cannot touch those whose coats are inside out.
    doing:
      - <count> **witches** are tying knots in a cord, and naming each one.
      - <count> **witches** are passing one tooth between them, to speak with.
      - <count> **witches** are weighing a baby's shoe against a toad.
    jokes:
      - <count> **witches** are disputing whose turn it is to be the maiden.
    wandering: 1d2+1 **witches**, gathering footprints with a trowel.
  - name: Witch's cat
    plural: Witches' cats
    number: 1d4+1
    level: 0
    role: skirmisher
    size: tiny
    attack: claws
    like: Cat
    look: Each was somebody once, and has kept the expression.
    wants: [to be known for the people that they were]
    special: They were people once. What they see, the witches see. They will shut their eyes for a minute, for a kindness.
    doing:
      - <count> **witches' cats** are trying to hold a pen.
      - <count> **witches' cats** sit in a row, all watching the same person.
    wandering: 1d4+1 **witches' cats**, one with a hair in its mouth.
  - name: Straw servant
    plural: Straw servants
    number: 1d3+1
    level: 2
    role: soldier
    being: construct
    attack: sickle
    look: A witch's work, in sacking and old clothes, with a name pinned where the heart would be.
    wants: [the chores finished]
    special: They burn in two rounds. Each has a name pinned to its chest. Pull that out and it drops.
    doing:
      - <count> **straw servants** are restuffing one another.
      - <count> **straw servants** are carrying water in sieves, and succeeding.
    wandering: 1d3+1 **straw servants**, sweeping away their own tracks.

uses:
  - use: watch
    creature: Witch's cat
    glance: <count> **witches' cats** sit along <perch>, facing the way in.
    details: ["They count those who pass, but only those who walk forwards."]
  - use: watch
    creature: Straw servant
    glance: <count> **straw servants** lean against <post>, with their arms out.
    details: ["They keep still until someone has gone by, then point and rustle. A hat over the face blinds one."]
  - use: watch
    creature: Witch
    glance: <count> **witches** sit knitting across the way, and ask each comer's name.
    details: ["They knit the name in. A false one is accepted, and its real owner gets whatever is coming."]
  - use: sleep
    creature: Witch
    glance: <count> **witches** lie along <shelving>, with their skins hung up beside them.
    details: ["They sleep better out of their skins. Salt in a skin keeps its owner from getting back in."]
  - use: sleep
    creature: Witch
    glance: <count> **witches** sleep against <container>, under one quilt.
    details: ["Each patch of their quilt is from a debtor's shirt. Unpicking one takes a quiet minute, and frees its owner."]
  - use: sleep
    creature: Witch
    glance: <count> **witches** sleep a little above their mats, tethered by the toe.
    details: ["Cut loose, one drifts away without waking."]
  - use: eat
    creature: Witch
    facts: [fire]
    glance: <count> **witches** are skimming a cauldron at <hearth>.
    details: ["The brew is only soup. A bowl heals <healing slight>, and puts the eater in their debt."]
  - use: eat
    creature: Straw servant
    glance: <count> **straw servants** are laying <surface> for the witches, with one place too many.
    details: ["Whoever takes the spare place is a guest, and cannot be hexed until they get up."]
  - use: eat
    creature: Witch
    glance: <count> **witches** are milking a knotted rope into a pail.
    details: ["The milk is from some cow far away. Whoever steals their rope has a pint a day."]
  - use: store
    glance: The witches' herbs, pickles and **jars** are ranged along <shelving>, each with something moving in it.
    details: ["**Jars:** Pledges: a voice, a night's sleep, a good name. Opened, each flies home. The owners would pay <worth modest>."]
  - use: store
    glance: The witches have stacked meal, candles and wax **dolls** against <container>.
    details: ["**Dolls:** One for everyone who matters in <town>, and one of <leader>, made in secret. A pin in it deals <harm serious>, once."]
  - use: store
    glance: The witches' **brooms** are tied down here, to a sack of onions.
    details: ["**Brooms:** One will carry a stranger for a minute, in a straight line, if asked nicely."]
  - use: captives
    glance: The witches have left a coil of live **bramble** by <container>, for binding prisoners.
    details: ["**Bramble:** It tightens on whoever struggles (<harm trifling>), and lets go of whoever says please."]
  - use: captives
    glance: The witches have tied one long **grey hair** to <post>, for holding prisoners.
    details: ["**Grey hair:** Unbreakable by whoever it holds. Anyone else can snap it, and every witch feels it go."]
  - use: captives
    glance: The witches have left a **collar of feathers** here, for prisoners who give trouble.
    details: ["**Collar of feathers:** Its wearer can only cluck. The clasp asks a riddle, and the answer is \"an egg\"."]

signs:
  - A witch has tied <small-things> together with hair.
  - A witch's mark is burnt into <post>.
  - The witches' toads sit round <water>, evenly spaced.
  - A witch has chopped herbs on <surface>, and they are still wriggling.
  - A witch's twig doll lies here, turning to follow whoever moves.
  - A line of ants is carrying a witch's shopping list.
loot:
  - {name: Hagstone, kind: tool, text: "Seen through its hole, everything has its true shape.", worn: true}
  - {name: Knotted wind, value: modest, text: "Three knots in a cord: a breeze, a gale, and one that nobody has untied.", worn: true}
