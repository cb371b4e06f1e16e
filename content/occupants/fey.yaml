name: The fey
about: A bright, heartless court, to whom everything is a game with rules.
aka: [fey, fae, fay, fairy, fairies, faerie, faery, fair folk, fairy court, sidhe, elf, elves, pixie, sprite, satyr, dryad, redcap, changeling, wild hunt]
themes: [dungeon, manor, caverns, city]
traits: [living, speaking, hands, magic]

words: {band: the fey, member: one of the fey}
arrival:
  - The fey have it. They came for one night, and never thought to leave.
  - Somebody forgot to put out the milk, and the fey took the whole place instead.
leader:
  names: [Lady Hawthorn, the Lord of Last Summer, Queen Mothlight]
  title: sovereign of the fey
  level: 6
  role: leader
  moves: [fast]
  attack: thorn rapier
  look: Lovely from the front, and hollow behind, like a mask or an old willow.
  wants: [to feel something as mortals do]
  special: Pays a compliment, and the foe loses the thing praised for an hour, failing <save resist>. Cannot lie. Plain iron gives <edge> against it.
  doing:
    - "**<leader>**, sovereign of the fey, turns so as to be seen only from the front."
    - "**<leader>**, sovereign of the fey, is choosing an expression from a box."
talk: Cannot refuse a game that it has not played, whatever else is afoot. Stakes a hearing on it.
alarm: A horn sounds, very small and clear. In two minutes the fey in <sleep> are wide awake, and declare a hunt. They count a hundred first, honestly.
wants: anything that has not happened before
offers: a glamour, to look like anyone until cockcrow
next_move: They take one of the party's packs, or one of the party, and leave a good likeness made of sticks.

ranks:
  - name: Fey courtier
    plural: Fey courtiers
    number: 1d3+1
    level: 2
    role: skirmisher
    attack: elf-shot
    look: Dressed in frost and beetle wings, with their shoes danced to rags.
    wants: [to watch somebody grow older, "to be told a lie, slowly", a tune that they do not know]
    special: They cannot refuse a game, and keep to the rules of it. They do not understand that mortals stay dead.
    doing:
      - <count> **fey courtiers** are bowing to each other, with their eyes quite blank.
      - <count> **fey courtiers** are passing round a grey hair, in wonder.
      - <count> **fey courtiers** are asking a dead moth why it has stopped playing.
    jokes:
      - <count> **fey courtiers** are playing at mortals. One says "Oh, my knees", and the rest applaud.
    wandering: 1d3+1 **fey courtiers**, one blindfolded, with a knife.
  - name: Sprite
    plural: Sprites
    number: 1d4+2
    level: 0
    role: sniper
    size: tiny
    moves: [fly]
    attack: pin arrow
    like: Sprite
    look: The servants, a finger long, with the faces of tired wasps.
    wants: [cream, an evening off]
    special: Three pricks put a foe to sleep, failing <save endure>. One that is given clothes is free, and leaves at once.
    doing:
      - <count> **sprites** are painting the green back on a dead leaf.
      - <count> **sprites** are carrying out the empty acorn cups, hundreds of them.
    wandering: 1d4+2 **sprites**, moving the landmarks.
  - name: Redcap
    level: 4
    role: brute
    alignment: chaotic
    size: small
    attack: reaping hook
    look: A little old man in stone boots, whose hat drips.
    wants: [someone to break a rule]
    special: Likes best to cut those who have been discourteous, and tries hard to provoke it. Dies if his cap dries out.
    doing:
      - A **redcap** is wringing his hat, and frowning at how little comes out.
      - A **redcap** has put one boot out, exactly where it will be trodden on.
    wandering: A **redcap**, making remarks about the party's mothers.
  - name: Satyr
    level: 3
    role: caster
    attack: hooves
    like: Satyr
    look: The musician, with split lips and bandaged fingers.
    wants: [someone to take his pipes for a moment]
    special: Those who hear him dance where he leads, failing <save resist>. Whoever accepts his pipes must play in his place.
    doing:
      - A **satyr** is playing with one hand, and soaking the other.
      - A **satyr** is cutting a new reed, as slowly as he dares.
    wandering: A **satyr**, with a line of exhausted mice dancing behind.

uses:
  - use: watch
    creature: Fey courtier
    glance: <count> **fey courtiers** lounge at <surface>, and ask if they may have the party's names.
    details: ["They keep any name that is given, and its owner is forgotten by friends. A name can be won back at any game."]
  - use: watch
    creature: Sprite
    glance: <count> **sprites** line <perch>, with foxglove trumpets.
    details: ["They announce each arrival, by whatever title is claimed. The next of the fey to be met treat it as true."]
  - use: watch
    creature: Redcap
    glance: A **redcap** sits on a toadstool in the way, asking for invitations.
    details: ["Any leaf will do for an invitation, if it is offered with a bow. He drops it, to see whether the guest swears."]
  - use: sleep
    creature: Sprite
    glance: <count> **sprites** are snatching a nap in <shelving>, in stolen gloves.
    details: ["Sleep is forbidden. Sooner than be reported, they will lead the way to any room."]
  - use: sleep
    creature: Fey courtier
    glance: <count> **fey courtiers** lie asleep behind <cover>, beside a crushed violet.
    details: ["Violet juice is on their eyelids, and each will adore the first thing seen on waking. Two more drops can be squeezed from the violet."]
  - use: sleep
    creature: Fey courtier
    glance: <count> **fey courtiers** lie asleep on moss that has grown to fit them.
    details: ["A rest on their moss takes a minute and does the good of a night, but adds a year to a mortal's age."]
  - use: eat
    creature: Fey courtier
    glance: <count> **fey courtiers** have spread <surface> with peaches, swans and sugared violets.
    details: ["Seen past iron, the feast is all toadstools. One bite heals <healing slight>, and mortal food tastes of ash for a year."]
  - use: eat
    creature: Sprite
    glance: <count> **sprites** are skimming an old reflection of the moon off <water>, into a jug.
    details: ["Moonlight is all that the court drinks. A sip makes a mortal unseen for a minute; a stone thrown in spoils the night's supply."]
  - use: eat
    creature: Fey courtier
    glance: <count> **fey courtiers** kneel round one burnt loaf, taking crumbs with tweezers.
    details: ["They can make nothing real. Any food that a mortal has cooked buys a service, and the worse the cooking the greater."]
  - use: store
    glance: The fey keep **stolen days** in <shelving>, in blown eggs.
    details: ["**Stolen days:** Broken, each gives ten minutes of its weather: a May noon, a fog, a hard frost. The owners remember nothing of them."]
  - use: store
    glance: The fey have heaped their **provisions** against <container>, packed in dead leaves.
    details: ["**Provisions:** Honeycomb and gold plate, which by tomorrow are fungus and bark. The dead leaves will be <worth modest>."]
  - use: store
    glance: The fey have grown a bramble thicket over a heap of **iron**.
    details: ["**Iron:** Nails, a poker and a horseshoe. Reaching them deals <harm trifling>. The fey hid them here, and flinch for a round from any that is brandished."]
  - use: captives
    glance: The fey have tied a **daisy chain** to <post>, with a loop for a prisoner's neck.
    details: ["**Daisy chain:** It is as strong as the prisoner is old. A child could break it, or anyone behaving enough like one."]
  - use: captives
    glance: The fey have left a **baby's bonnet** by <container>, for prisoners who complain.
    details: ["**Baby's bonnet:** Its wearer can only gurgle, and cannot untie it. Anybody else can, and it fits any head."]
  - use: captives
    glance: The fey have left a pair of **dancing shoes** here, for prisoners who run.
    details: ["**Dancing shoes:** The wearer is danced back to where they were put on. Worn on the wrong feet, they go the other way, very fast."]

signs:
  - The fey have turned one of <small-things> into a snail, which has not noticed.
  - Blossom has broken out on <post>, where one of the fey leaned.
  - A ring of tiny scorches shows where sprites danced on <surface>.
  - Since the fey came, the reflection in <water> is of midsummer.
  - A pair of shoes lies here, danced through, with the stockings still in them.
  - Fey music comes from just behind the listener, whichever way they turn.
loot:
  - {name: Pot of eye ointment, kind: tool, text: "One eye sees through glamour for a day. Any of the fey who notices will ask which eye.", worn: true}
  - {name: Cobweb shawl, value: modest, text: "It passes through a ring, and is as warm as June. It must never be thanked for.", worn: true}
  - {name: Stray sod, kind: tool, text: "A square of turf. Whoever treads on it cannot find the way out of that spot for ten minutes.", worn: true}
