name: Wizards
about: A master, some apprentices and the things that they have made, all crowded out by spells.
aka: [wizard, mage, magician, sorcerer, archmage, warlock, enchanter, enchantress, conjurer, illusionist, magic-user, magus, magi, alchemist, wizard's servant, wizard's apprentice]
themes: [dungeon, city, caverns, manor]
traits: [living, speaking, hands, magic, civil]

words: {band: the wizards, member: a wizard}
arrival:
  - Wizards have it. Their master needed room, and did not ask.
  - A wizard is in residence, with apprentices, and things that they have made.
leader:
  names: [Magister Oule, Ysolde the Thrice-Learned, Doctor Anselm Crake]
  title: master of the wizards
  level: 7
  role: caster
  attack: white lightning
  like: Mage
  look: Stooped under the weight of the head, with reminders pinned all over the gown.
  wants: [to get back one forgotten name]
  special: "Holds three great spells, each good once: a wall of glass, a foe hung upside down (failing <save resist>), a step to anywhere in sight. Mouths each a round beforehand."
  doing:
    - "**<leader>**, the master wizard, is checking the notes on one sleeve, and nodding."
    - "**<leader>**, the master wizard, is muttering over a spell, to keep it from slipping out."
talk: Every spell learned has pushed out a memory. Trusts the notes pinned to the gown entirely, and gives a hearing to anyone who is named in one.
alarm: A mouth opens in the air and says "Visitors". In two minutes the apprentices come from <sleep> with a spell each, and in the hurry half have the wrong one.
wants: quiet, and more room in their heads
offers: one spell, lodged in a volunteer until it is used
next_move: They send a homunculus for a hair from each of the party, to watch them by.

ranks:
  - name: Apprentice wizard
    plural: Apprentice wizards
    number: 1d3+1
    level: 1
    role: caster
    attack: sparks
    look: Inky and underfed, with one eye brighter than the other where the spell is.
    wants: [a name on the master's next book, someone to try a spell on, to remember the way home]
    special: "Each holds one spell (sleep, blindness or dancing), shaken off by <save resist>. A sneeze lets it off, at whoever is nearest."
    doing:
      - <count> **apprentice wizards** are choosing which birthdays they can do without.
      - <count> **apprentice wizards** are holding a rope. The other end goes up, and pulls.
      - <count> **apprentice wizards** are asking a toad what it did just before that.
    jokes:
      - <count> **apprentice wizards** are groping about for an invisible one, who has fainted.
    wandering: 1d3+1 **apprentice wizards**, with a butterfly net, after an escaped spell.
  - name: Homunculus
    plural: Homunculi
    number: 1d2+1
    level: 1
    role: skirmisher
    being: construct
    size: tiny
    moves: [fly]
    attack: bite
    like: Homunculus
    look: Knee high, with the master's face at different ages.
    wants: [to be noticed by the master, jam]
    special: Each was grown round a memory that the master threw out, and tells it to anyone who holds it. The master feels their hurts.
    doing:
      - <count> **homunculi** are acting out a wedding, and cannot agree who the other person was.
      - <count> **homunculi** are turning the page of a book, by walking it over.
    wandering: 1d2+1 **homunculi**, flying a pair of tweezers.
  - name: Animated armour
    level: 3
    role: soldier
    being: construct
    armour: heavy
    moves: [slow]
    attack: gauntlets
    like: Animated Armor
    look: Empty, with an apron on, and a word shining at the back of the visor.
    wants: [somebody inside it]
    special: It opens and tries to put a foe on, failing <save dodge>. A wearer who licks the word off can keep the suit.
    doing:
      - An **animated armour** is holding a smoking flask at arm's length.
      - An **animated armour** is sweeping up a pair of shoes and some ash.
    wandering: An **animated armour**, with a tray of cold dinners.

uses:
  - use: watch
    creature: Homunculus
    glance: <count> **homunculi** sit along <perch>, sharing one glass eye.
    details: ["The master sees whatever their glass eye is pointed at. They can be got to point it at a picture."]
  - use: watch
    creature: Apprentice wizard
    glance: <count> **apprentice wizards** are stationed by <surface>, with a stack of forms.
    details: ["Every stranger must fill in a form, and they never read the answers. It takes ten minutes, and one of them will do it for a meal."]
  - use: watch
    creature: Animated armour
    glance: An **animated armour** stands across the way, holding up a slate with a riddle on it.
    details: ["The riddle is “What has a spine and no bones?” The master kept forgetting the answer, so “A book” is on the back."]
  - use: sleep
    creature: Apprentice wizard
    glance: <count> **apprentice wizards** sleep along <shelving>, with corks in their ears.
    details: ["The corks keep the spells in. Draw one, and a sleep spell crawls out like an earwig, into the next head offered."]
  - use: sleep
    creature: Apprentice wizard
    glance: <count> **apprentice wizards** are asleep in the air, tethered to <post>.
    details: ["Woken suddenly, they fall (<harm slight>). Whoever holds on to an ankle weighs nothing either."]
  - use: sleep
    creature: Apprentice wizard
    glance: <count> **apprentice wizards** lie face down in their books, while their pens go on writing.
    details: ["The pens take down everything that is said here. They will write anything dictated, in the sleeper's own hand."]
  - use: eat
    creature: Apprentice wizard
    glance: <count> **apprentice wizards** are eating roast peacock beside <surface>, and look starved.
    details: ["The peacock is an illusion, laid over gruel. Saying so ends it for good, and they will trade a spell to have it left unsaid."]
  - use: eat
    creature: Homunculus
    facts: [fire]
    glance: <count> **homunculi** are tending a kettle at <hearth>, over a flame with a face.
    details: ["The flame is a bound spirit. Carried off on a wick, it will burn through one thing out of gratitude."]
  - use: eat
    creature: Apprentice wizard
    glance: <count> **apprentice wizards** are doubling a sausage, and eating the spare.
    details: ["Their pan copies anything that fits in it. Copies last an hour, so the apprentices are always hungry, and never paid twice."]
  - use: store
    glance: The wizards keep **spells** in <shelving>, in jars with holes in the lids.
    details: ["**Spells:** Light, Unlock and Fall Slowly. Each can be swallowed and cast once; the player says what memory makes room."]
  - use: store
    glance: The wizards have left a hatbox by <container>. It has a **box room** inside.
    details: ["**Box room:** Ten minutes' rummaging finds instruments (<worth modest>). The spell is pinned at one corner; unpinned, everything comes out at once."]
  - use: store
    glance: The wizards have roped off a heap of **failed work** here.
    details: ["**Failed work:** A rope that climbs down, a lamp that sheds dark, and a ring that makes everyone else invisible. All may be taken."]
  - use: captives
    glance: The wizards have left a **bell jar** on <surface>, with a tiny chair inside.
    details: ["**Bell jar:** For prisoners who give trouble. Whoever it is put on shrinks to fit, failing <save resist>, and is full size a minute later."]
  - use: captives
    glance: The wizards have hung a small **mirror** on <post>, with handprints on the inside.
    details: ["**Mirror:** For prisoners. It keeps the last reflection shown to it, whose owner cannot go three paces off. Breaking it frees both."]
  - use: captives
    glance: The wizards have left a **wand** here, on a string, for prisoners who run.
    details: ["**Wand:** One end turns feet to stone for a minute, failing <save resist>, and the other turns them back. It has two uses left."]

signs:
  - <small-things> have been enchanted, and turn to face whoever speaks.
  - A wizard's sum covers <surface>, and ends in a scorch mark.
  - Some spell has left <water> sloping.
  - A note is pinned to <post>, in a wizard's hand. It says YOU HAVE ALREADY LOOKED HERE.
  - An apprentice's shadow has come off here, and is waiting to be fetched.
  - A spent spell lies on its back here, like a dead wasp made of handwriting.
loot:
  - {name: Bottled afternoon, value: modest, text: "One of the master's: a river, and somebody laughing. Uncorked nearby, it stops the master for a minute.", worn: true}
  - {name: Practice wand, kind: tool, text: "Chewed. It moves anything lighter than a key, within <range near>, five more times.", worn: true}
  - {name: Pin and blank note, kind: tool, text: "The master believes whatever is pinned to that gown, and there is a specimen of the handwriting on the back.", worn: true}
