name: Demons
about: Things from below, wearing bodies for the first time, and wearing them out.
aka: [demon, demonic, daemon, devil, fiend, imp, hellspawn, hell hound, hellhound, succubus, incubus, demon lord, infernal, abyssal]
themes: [dungeon, manor, city, caverns, frontier]
traits: [speaking, hands, magic]

words: {band: the demons, member: a demon}
arrival:
  - Somebody called up one demon here, and never got to the part about sending it back. It sent for its friends.
  - Demons got in through a misspelling, and made themselves bodies from what was lying about.
leader:
  names: [Duke Malphegor, Our Lady of Splinters, Azzamoth the Tender]
  title: prince of the demons
  level: 8
  role: leader
  being: fiend
  size: large
  armour: light
  attack: hooked hands
  look: Very tall, and made from several people, of whom it kept the best parts. The seams smoke.
  wants: [to find out what else a body can feel]
  special: Enjoys wounds, and stops for a round to savour each new kind. Hands its last one on to a foe by touch, failing <save resist>.
  doing:
    - "**<leader>**, the demon prince, is pressing on a bruise, with its eyes shut."
    - "**<leader>**, the demon prince, is flexing a hand that does not match the other."
talk: Has never had a body before, and is greedy for sensations. Gives ten minutes' hearing to whoever brings it a new one.
alarm: Every old scar in <place> starts to ache. In three minutes the demons in <sleep> have pulled their bodies straight, and come on at a stroll, calling the party by their childhood names.
wants: fresh bodies, and never to go back
offers: to take away one pain for good, and keep it
next_move: They try to borrow a voice, a hand or an eye from whoever next falls asleep.

ranks:
  - name: Dretch
    plural: Dretches
    number: 1d4+1
    level: 1
    role: minion
    being: fiend
    size: small
    attack: nails
    like: Dretch
    look: The least of demons, in bodies made from the offcuts.
    wants: [a matching pair of anything, to be hit again, somebody lower]
    special: They burst when killed, and those beside them retch for a round, failing <save endure>. They tear down any demon that is seen to kneel.
    doing:
      - <count> **dretches** are fighting over a nose.
      - <count> **dretches** are finding out how far a finger bends.
      - <count> **dretches** are breathing, in turns, for the pleasure of it.
    jokes:
      - <count> **dretches** have discovered hiccups, and are worshipping the one who has them.
    wandering: 1d4+1 **dretches**, on the wrong number of legs.
  - name: Imp
    plural: Imps
    number: 1d2+1
    level: 2
    role: skirmisher
    being: fiend
    size: tiny
    moves: [fly]
    attack: sting
    like: Imp
    look: Plucked, red and confidential.
    wants: [a shoulder to sit on, to start a small quarrel between friends]
    special: They speak in one foe's ear with the voice of another. Each must look into any bottle that it is told is empty.
    doing:
      - <count> **imps** are going through a prayer book, taking out the word "not".
      - <count> **imps** are trying out each other's voices.
    wandering: 1d2+1 **imps**, heard as a friend muttering something unforgivable.
  - name: Hell hound
    level: 4
    role: brute
    being: fiend
    moves: [fast]
    attack: hot bite
    like: Hell Hound
    look: A furnace in the skin of somebody's old dog.
    wants: [whoever has done the worst thing, "a stick thrown, though it does not know why"]
    special: Goes for the guiltiest, and no one else; let the players say who that is. It wears an old dog's skin, which still obeys "Sit".
    doing:
      - A **hell hound** is turning round three times, and scorching a ring.
      - A **hell hound** is growling at its own tail, which has started to wag.
    wandering: A **hell hound**, following something that one of the party did years ago.

uses:
  - use: watch
    creature: Imp
    glance: <count> **imps** lean from <perch>, looking the party over like tailors.
    details: ["They let in any group that names its least useful member. They tell that one, and so does every demon afterwards."]
  - use: watch
    creature: Hell hound
    glance: A **hell hound** is chained to <post>. The links nearest its neck are red hot.
    details: ["It bays at a secret, and not at a thing that has been owned up to. Water would crack the chain."]
  - use: watch
    creature: Dretch
    glance: <count> **dretches** sit here with empty sockets. Their eyes are set out on sticks, facing every way.
    details: ["An eye can be turned round, or pocketed. Its owner goes wherever it must to get it back."]
  - use: sleep
    creature: Dretch
    glance: <count> **dretches** lie folded along <shelving>, with their bodies loosened for comfort.
    details: ["They need three rounds to do themselves up. Salt on the tongue keeps one from moving at all."]
  - use: sleep
    creature: Imp
    glance: <count> **imps** lie basking at <hearth>, complaining of the draught.
    facts: [fire]
    details: ["They are homesick, and ashamed of it. For a pinch of brimstone they tell the prince's pet name, which stops it for a round."]
  - use: sleep
    creature: Dretch
    glance: <count> **dretches** lie in a row with their eyes held shut, trying to sleep.
    details: ["They only doze. A lullaby puts them right under, and they wake screaming in an hour, having dreamed."]
  - use: eat
    creature: Dretch
    glance: <count> **dretches** are tasting their way along <surface>, from honey to broken glass.
    details: ["Dretches try anything that is handed to them, and like it all. Holy water would be swallowed before they knew."]
  - use: eat
    creature: Imp
    glance: <count> **imps** sit on <container>, dipping bread in a pot of something grey that sobs.
    details: ["They have rendered down a year of somebody's grief. Splashed, it leaves a foe weeping for two rounds, failing <save resist>."]
  - use: eat
    creature: Imp
    glance: <count> **imps** sit round a tethered shadow, eating it from the feet up.
    details: ["The shadow's owner is in <town>, and has begun to limp. Cut loose, the shadow serves its rescuer until it can get home."]
  - use: store
    glance: The demons keep **spare parts** in <shelving>, in pairs, still warm.
    details: ["**Spare parts:** Any of them takes, if held to a stump, and has habits of its own. The rings on the hands come to <worth modest>."]
  - use: store
    glance: The demons keep needles, gut and **glue** behind <container>, for mending their bodies.
    details: ["**Glue:** It closes a wound (<healing slight>), and itches for ever. Without it, hurt demons stay hurt."]
  - use: store
    glance: The demons have laid out their **temptations** here, on black velvet.
    details: ["**Temptations:** Each looker sees what they most want. Picked up with shut eyes, it is a gold lump (<worth modest>); with open eyes, a live coal."]
  - use: captives
    glance: The demons have left a **tape measure** by <container>, for sizing up prisoners.
    details: ["**Tape measure:** It moves by itself. Thrown at a foe, it spends a round measuring them, and they can do nothing else. It works once."]
  - use: captives
    glance: The demons have hung two **halters** on <post>, for prisoners, with one key between them.
    details: ["**Halters:** The key opens either, and then tightens the other (<harm serious>). Nobody has tried it with the other round a log."]
  - use: captives
    glance: The demons have left a **picture of home** here, to torment prisoners.
    details: ["**Picture of home:** Whoever looks escapes, gets home, and wakes here a minute later. A demon that is shown it is gone as long."]

signs:
  - A demon has bitten each of <small-things>, and they have bled.
  - A demon's two odd handprints are burnt into <surface>.
  - Since the demons came, each face seen in <water> looks as it will when dead.
  - Dead flies lie in a drift behind <cover>, where a demon yawned.
  - A demon has worn out a foot here, and left it.
  - There is a smell of struck matches, and everyone's teeth feel borrowed.
loot:
  - {name: Summoner's chalk, kind: tool, text: "Enough for three paces of line. No demon can cross it, though any can wait.", worn: true}
  - {name: Soul in a snuffbox, value: modest, text: "A small one, a moneylender's. It values anything that it is shown, and begs not to be sold.", worn: true}
  - {name: Nail from below, kind: tool, text: "Driven into a shadow, it holds the owner there until it cools, in ten minutes.", worn: true}
