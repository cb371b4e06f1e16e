name: Goblins
about: A quarrelsome tribe that makes do with what others built.
aka: [goblin, hobgoblin, bugbear, goblinoid, gremlin]
themes: [dungeon, caverns, city]
traits: [living, speaking, hands]

words: {band: the goblins, member: a goblin}
arrival:
  - Goblins have moved in, having been burnt out of somewhere better.
  - Goblins came, with all that they owned on their heads, and called it home.
leader:
  names: [Boss Nettle, Grandam Skrit, Big Ulk]
  title: chief of the goblins
  level: 3
  role: leader
  alignment: chaotic
  size: small
  armour: light
  attack: cleaver
  like: Goblin Boss
  look: Old for a goblin, in three coats, with a notch in one ear for each challenger.
  wants: [one winter in which nobody has to run]
  special: Pulls the nearest goblin in the way of a blow, and remembers its name afterwards.
  doing:
    - "**<leader>**, the goblin chief, is counting the tribe on a knotted string, and starting again."
    - "**<leader>**, the goblin chief, is standing on something, to be the tallest."
talk: Cannot resist being treated as royalty, and gives a hearing to anyone who bows. A gift of boots doubles it.
alarm: They pass it on by beating pans. In two minutes the goblins from <sleep> are creeping up, each behind another, to go for the party's lights and bootlaces.
wants: to be left what they have found
offers: a guide who knows every hole
next_move: They rig the way in to fall, and wait behind it.

ranks:
  - name: Goblin
    plural: Goblins
    number: 1d4+2
    level: 1
    role: minion
    alignment: chaotic
    size: small
    attack: sharpened tool
    like: Goblin Minion
    look: Waist high and all elbows, in clothes cut down from other people's.
    wants: [boots of any size, to be somewhere else when the blame arrives, salt, a thing to show the chief]
    special: They fight only at three to one, and count aloud to check.
    doing:
      - <count> **goblins** are straightening stolen nails, one at a time.
      - <count> **goblins** are bandaging the wrong leg of a hurt one.
      - <count> **goblins** are drawing straws, and the loser is already crying.
    jokes:
      - <count> **goblins** are prising up something that they are standing on.
      - <count> **goblins** are holding a trial. The accused is a boot.
    wandering: 1d4+2 **goblins**, roped together, the bravest at the back.
  - name: Goblin sneak
    plural: Goblin sneaks
    number: 1d2+1
    level: 1
    role: sniper
    alignment: chaotic
    size: small
    armour: light
    attack: short bow
    like: Goblin Warrior
    look: Blacked with soot, with rags tied round everything that might clink.
    wants: [to know how many the party are, a light to steal]
    special: They shoot at whoever holds the light, then move.
    doing:
      - <count> **goblin sneaks** are blacking each other's ears with soot.
      - <count> **goblin sneaks** are measuring a footprint with a piece of string.
    wandering: 1d2+1 **goblin sneaks**, following, one corner behind.
  - name: Goblin bonewife
    level: 2
    role: caster
    alignment: chaotic
    size: small
    attack: thrown hex
    look: Hung with the finger bones of her mothers, whom she consults.
    wants: [a tooth from someone lucky, to be listened to for once]
    special: Her hex makes one foe drop whatever they hold, failing <save resist>. She sets bones for anyone who asks nicely.
    doing:
      - A **goblin bonewife** is casting knuckles, and disliking the answer.
      - A **goblin bonewife** is painting eyes on things, so that they will keep watch.
    wandering: A **goblin bonewife**, arguing with her necklace.
  - name: Hired bugbear
    room: small
    level: 3
    role: brute
    alignment: chaotic
    armour: light
    attack: fence post
    like: Bugbear Warrior
    look: A huge shaggy cousin, who moves without a sound.
    wants: [the pay that the goblins owe it]
    special: Stops fighting at once for a better offer, and keeps to it until a better one.
    doing:
      - A **bugbear** is darning a very small sock.
      - A **bugbear** stands quite still, with goblin washing hung on one arm.
    wandering: A **bugbear**, already behind the last in line.

uses:
  - use: watch
    creature: Goblin sneak
    glance: <count> **goblin sneaks** squat on <perch>, with a pan and a ladle between them.
    details: ["One holds the pan and another the ladle, so that no one can raise the alarm alone. They are not speaking."]
  - use: watch
    creature: Goblin sneak
    glance: The ears of <count> **goblin sneaks** show from behind <cover>.
    details: ["They are bored, and a toll of one boot each buys their silence."]
  - use: watch
    creature: Goblin
    glance: <count> **goblins** keep watch here, each tied by the ankle to <post>.
    details: ["They were tied on, to stop them running. Cut free, they forget to beat the alarm pan."]
  - use: watch
    creature: Goblin
    glance: <count> **goblins** stand guard round a dented alarm pan, back to back.
    details: ["They ask for the password, and have forgotten it. Any word said firmly will do, once."]
  - use: sleep
    creature: Goblin
    glance: <count> **goblins** sleep in <shelving>, the most important at the top.
    details: ["Getting by needs <check sneak easy>. The lowest is awake, and will say nothing for a promise of promotion."]
  - use: sleep
    creature: Goblin
    glance: <count> **goblins** are asleep in one knot, spilling out of <container>.
    details: ["They take three rounds to untangle. The infants are in the middle, and the rest will agree to anything to keep them there."]
  - use: sleep
    creature: Goblin
    glance: <count> **goblins** lie snoring in sacks, with only their ears out.
    details: ["Each sack closes with a drawstring, which can be pulled from outside."]
  - use: eat
    creature: Goblin bonewife
    facts: [fire]
    glance: A **goblin bonewife** is stirring the tribe's pot at <hearth>.
    details: ["The stew is older than she is, and goes wherever the tribe does. Whoever eats from it is kin until they are hungry again."]
  - use: eat
    creature: Goblin
    glance: <count> **goblins** are butchering something on <surface>, and disagree about what it was.
    details: ["The carcass is mostly harness. They are dreadful cooks, and a real ration buys one true answer."]
  - use: eat
    creature: Goblin
    glance: <count> **goblins** are passing one spoon round a pot of cold stew.
    details: ["Only the holder of the spoon may speak, or be hit. A stranger may ask for it."]
  - use: store
    glance: The goblins' **hoard** is arranged in <shelving>, by shininess.
    details: ["**Hoard:** Tin lids come first, then turnips and candle ends. Last of all is <worth modest> in tarnished plate."]
  - use: store
    glance: The goblins have hung <container> all over with stolen **boots**.
    details: ["**Boots:** Their money. Paid back to them, a pair hires a goblin for a day. One heel hides <worth trifle>."]
  - use: store
    glance: Goblin **winter stores** are heaped under a net, hung with spoons.
    details: ["**Winter stores:** Turnips and lamp oil. The spoons jingle. The tribe will do anything to stop a torch being put to it."]
  - use: captives
    glance: The goblins have left a great deal of **string** by <container>, for tying prisoners.
    details: ["**String:** They trust in the number of knots. It cuts in a moment; they have never thought of that."]
  - use: captives
    glance: Goblin **tethers** hang from <post>, each with a cowbell.
    details: ["**Tethers:** For prisoners. The bells are heard a long way off, unless stuffed. Thrown, one draws goblins after it."]
  - use: captives
    glance: The goblins have left **leg irons** here, made out of saucepan handles.
    details: ["**Leg irons:** For prisoners. They bend open with <check force easy>, and can be worn to look like a captive."]

signs:
  - Goblins have gnawed <small-things>, to be sure.
  - Small greasy handprints cover <surface>.
  - A goblin has been measuring its children against <post>.
  - Goblins have tried to unscrew everything here, up to waist height.
  - A goblin has drawn the chief here, with extra teeth.
  - Goblin fishing lines trail in <water>.
loot:
  - {name: Necklace of keys, value: trifle, text: "Thirty, none of them to anything here. One in six fits any cheap lock elsewhere.", worn: true}
  - {name: Christening cup, value: modest, text: "Dented from use as a helmet. The family named on it would pay double.", worn: true}
  - {name: Jar of wasps, kind: tool, text: "Thrown, it clears everyone from the spot in two rounds. The lid is a leaf.", worn: true}
