name: Pirates
about: A crew who vote on everything, and run any place as if it were a ship.
aka: [pirate, buccaneer, corsair, privateer, freebooter, sea dog, sea rover, space pirate, mutineer, pirate crew]
themes: [dungeon, city, starship, caverns, frontier]
traits: [living, speaking, hands, civil]

words: {band: the pirates, member: a pirate}
arrival:
  - Pirates have it, and run it by their articles, like any ship.
  - A pirate crew took it by boarding, and ran up a flag.
leader:
  names: [Captain Merrow Jack, Captain Isolde Teague, Captain Sunday]
  title: elected chief of the pirates
  level: 5
  role: leader
  alignment: chaotic
  armour: light
  attack: cutlass
  like: Bandit Captain
  look: Splendid from the front. The coat has been patched behind, where the crew stand.
  wants: [to stay captain]
  special: Is obeyed absolutely while a fight lasts, and so tries to keep one going.
  doing:
    - "**<leader>**, the pirate captain, is striking an attitude, and checking that it has been seen."
    - "**<leader>**, the pirate captain, is pacing six steps and turning, as on a small deck."
talk: Must grant a parley to any who ask for it by that word, and dreads anything being put to a vote.
alarm: It is passed on by a pipe, calling all hands. In two minutes the pirates tumble out from <sleep>, howling, and offer quarter once.
wants: a rich prize, fairly shared
offers: a share and a vote, to all who sign the articles
next_move: They press the most useful of the party into the crew.

ranks:
  - name: Pirate
    plural: Pirates
    number: 1d4+2
    level: 1
    role: skirmisher
    alignment: chaotic
    moves: [climb]
    attack: cutlass
    like: Bandit
    look: Tarred, tattooed, and wearing their savings in their ears.
    wants: [drink, a surgeon, a new captain]
    special: Each lost limb has its price in the articles, so they fight carelessly. A call for a vote stops them for a round.
    doing:
      - <count> **pirates** are tattooing one of their number, from memory.
      - <count> **pirates** are grumbling in a ring, so that nobody is seen to start it.
    jokes:
      - <count> **pirates** are teaching a parrot to deny everything.
    wandering: 1d4+2 **pirates**, rolling as they walk, and arguing over the way.
  - name: Pirate gunner
    level: 2
    role: sniper
    alignment: chaotic
    attack: swivel gun
    look: Deaf, and speckled blue with old burns.
    wants: [something worth shooting at]
    special: Fires once at everyone in a line, who must make <save dodge>. Reloading takes three rounds.
    doing:
      - A **pirate gunner** is loading a small cannon with forks.
      - A **pirate gunner** is drying powder, much too near a pipe.
    wandering: A **pirate gunner**, towing a small cannon on a lead.
  - name: Pirate quartermaster
    level: 3
    role: soldier
    alignment: chaotic
    armour: light
    attack: boarding axe
    look: Sober, with the articles in a tin round the neck.
    wants: [the crew's articles kept]
    special: Can overrule the captain in anything but a fight. Must grant single combat to any who ask for it.
    doing:
      - A **pirate quartermaster** is looking something up in the articles.
      - A **pirate quartermaster** is paying out for a lost ear.
    wandering: A **pirate quartermaster**, looking for whoever should be on watch.

uses:
  - use: watch
    creature: Pirate
    glance: <count> **pirates** have made a crow's nest of <perch>, and have a spyglass.
    details: ["They hail strangers and ask what ship. Any name will do, but 1 in 6 they have sunk it."]
  - use: watch
    creature: Pirate gunner
    glance: A **pirate gunner** has lashed a swivel gun to <post>.
    details: ["The gun covers the way in, and would swing right round if the gunner were elsewhere."]
  - use: watch
    creature: Pirate
    glance: <count> **pirates** sit on watch, with a black flag rolled up beside them.
    details: ["Their articles forbid them to strike until the flag is shown. It could be sat on, or stolen."]
  - use: sleep
    creature: Pirate
    glance: <count> **pirates** snore in a row, roped to <post> against rough weather.
    details: ["One slip knot holds the lot. Made fast, it keeps them down for three rounds."]
  - use: sleep
    creature: Pirate
    glance: <count> **pirates** lie snoring where they fell, all round <surface>.
    details: ["Nothing wakes them but the pipe or the word \"sail\". Their earrings come to <worth modest>."]
  - use: sleep
    creature: Pirate
    glance: <count> **pirates** sleep on their kit bags, while a monkey makes the creak of rigging with a rope.
    details: ["They wake if the creaking stops. The monkey would dearly like someone to take over."]
  - use: eat
    creature: Pirate
    glance: <count> **pirates** are holding a council over dinner, round <surface>.
    details: ["The motion is to open the good bottle, and it is tied. Under the articles, anyone eating has a vote."]
  - use: eat
    creature: Pirate
    facts: [fire]
    glance: <count> **pirates** are burning a bowl of punch at <hearth>.
    details: ["A stranger who drains a mug and makes <save endure> is a shipmate until morning. Thrown, the punch deals <harm slight>."]
  - use: eat
    creature: Pirate quartermaster
    glance: A **pirate quartermaster** is measuring out the drink, by the thimble.
    details: ["Two days' drink is left, and the rest of the cask is water. Would do a great deal to keep that quiet."]
  - use: store
    glance: The pirates have stowed biscuit, rum and a **chest** beside <container>.
    details: ["**Chest:** It holds <worth modest>, and a spring blade wired to the lid (<harm serious>, failing <save dodge>)."]
  - use: store
    glance: The pirates keep their stores in <shelving>, wrapped in captured **flags**.
    details: ["**Flags:** Twenty ships' colours. The owners of each would pay <worth trifle> to learn what happened."]
  - use: store
    glance: The pirates' **powder kegs** stand here, with the plunder piled on top.
    details: ["**Powder kegs:** The top one leaks. Shifting the plunder (<worth modest>) takes two minutes, and anything that strikes a spark deals <harm serious> to all here."]
  - use: captives
    glance: The pirates have left leg irons beside <container>, with a copy of their **articles**.
    details: ["**Articles:** For prisoners to sign. Any pirate must hear out a signer, and it is a hanging matter in <town>."]
  - use: captives
    glance: The pirates have hung **leg irons** from <perch>, for prisoners.
    details: ["**Leg irons:** They are pinned, not locked. Swung by the bar, they make a fair club."]
  - use: captives
    glance: The pirates have left a prisoner's **marooning kit** here, in a bag.
    details: ["**Marooning kit:** A bottle, a biscuit and a red cap. By custom no pirate may speak to the cap's wearer, or be first to strike one."]

signs:
  - Pirates have carved a ship into <surface>, with great tenderness.
  - A pirate has spliced a rope round <post>, beautifully, for no reason.
  - Pirates have been through <small-things>, and pocketed any that shone.
  - A pirate's empty rum bottle bobs in <water>.
  - The pirates have painted PORT on one side here, and STARBOARD on the other.
  - A pirate has spat tobacco on <ground>, always to leeward.
loot:
  - {name: Letter of marque, value: modest, text: "It makes any one robbery lawful, in a war that ended last spring. Not everyone has heard.", worn: true}
  - {name: Glass eye, value: rich, text: "An emerald, really. Its first owner is alive, and asks after it in every port.", worn: true}
