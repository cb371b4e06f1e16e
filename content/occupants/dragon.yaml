name: A dragon
about: One dragon, its young, and the people whom it has collected.
aka: [dragon, wyrm, drake, firedrake, wyrmling, dragoness, lindworm]
themes: [dungeon, caverns]
traits: [living, speaking, hands, magic, huge]

words: {band: the dragon's servants, member: one of the dragon's servants}
arrival:
  - A dragon has it, with the people whom it has collected as servants.
  - A dragon took it. Those who came to complain are now the staff.
leader:
  names: [Vorrimand, Old Cinderwife, Skarn the Acquirer]
  title: the dragon
  level: 10
  role: leader
  alignment: chaotic
  size: large
  armour: heavy
  moves: [fly]
  attack: jaws
  like: Young Red Dragon
  look: Ten paces of hot scale, which can pour through any gap that takes its head, with coins grown into its belly and a squint.
  wants: [to be envied]
  special: Breathes in for a round, then out (<harm deadly>, failing <save dodge>). Hunts by the smell of metal, and will not scorch anything of its own.
  doing:
    - "**<leader>**, the dragon, is tasting the air for metal, with the tip of its tongue."
    - "**<leader>**, the dragon, has its chin on its claws, and glares a little to one side of whoever comes."
talk: Is short-sighted and vain. Lets visitors live for as long as they keep finding new things to admire.
alarm: The servants wail it to one another, and the dragon takes one long sniff. In three minutes those from <sleep> are searching, and counting things as they go.
wants: that nothing should ever leave
offers: the loan of any one treasure, against a hostage
next_move: They enter the party's belongings in the inventory, and come to fetch them.

ranks:
  - name: Dragon's servant
    plural: Dragon's servants
    number: 1d4+2
    level: 1
    role: minion
    attack: coin rake
    like: Commoner
    look: People taken as tribute, with numbered collars and no eyebrows.
    wants: [to be struck off the dragon's inventory, ointment for their burns, to go unnoticed]
    special: They are people whom the dragon counts as treasure, and say so. The dragon hunts down whoever damages one.
    doing:
      - <count> **dragon's servants** are beating out a smoulder on each other's backs.
      - <count> **dragon's servants** are practising lying down flat, at a signal.
      - <count> **dragon's servants** are carrying a toothpick between them. There is a spur on the end.
    jokes:
      - <count> **dragon's servants** are trying to think of a compliment that has not been used.
    wandering: 1d4+2 **dragon's servants**, hurrying along in wet blankets.
  - name: Kept knight
    level: 4
    role: soldier
    armour: heavy
    attack: broken lance
    like: Knight
    look: Came to slay the dragon, yielded, and is kept polished.
    wants: [that nobody else should slay the dragon, to be thought dead at home]
    special: Sworn to defend the dragon while conscious, and very easily knocked out by anyone who hints at understanding this.
    doing:
      - A **kept knight** is holding a heroic pose, and easing one foot.
      - A **kept knight** is scraping soot off a once famous shield.
    wandering: A **kept knight**, clanking, with a label on one ankle.
  - name: Dragon wyrmling
    level: 4
    role: skirmisher
    alignment: chaotic
    armour: light
    moves: [fly]
    attack: bite
    like: Red Dragon Wyrmling
    look: As big as a pony, with wings that it treads on.
    wants: [a first treasure of its own, to be thought fearsome]
    special: Hiccups fire when excited (<harm slight>, failing <save dodge>). Given a present, it must lie on it for a minute.
    doing:
      - A **dragon wyrmling** is guarding a spoon.
      - A **dragon wyrmling** is laying waste to a village made of crusts.
    wandering: A **dragon wyrmling**, dragging a shield by the strap.

uses:
  - use: watch
    creature: Dragon's servant
    glance: <count> **dragon's servants** have set up scales on <surface>, and ask the party to step up.
    details: ["Visitors are weighed in and weighed out. Any gain is the dragon's; stones carried in can be changed for something better."]
  - use: watch
    creature: Dragon wyrmling
    glance: A **dragon wyrmling** is spread along <perch>, pretending to be a carving.
    details: ["Its nostrils smoke. So long as visitors admire the workmanship aloud, it holds the pose."]
  - use: watch
    creature: Kept knight
    glance: A **kept knight** waits here beside a row of scorched helmets.
    details: ["Tells how each helmet's owner meant to slay the dragon, and what went wrong. Raises the alarm against those who still go on, but slowly."]
  - use: sleep
    creature: Dragon's servant
    glance: <count> **dragon's servants** sleep along <shelving>, in order of value.
    details: ["They are known only by their numbered collars. One would gladly lend a stranger the collar and the place."]
  - use: sleep
    creature: Dragon's servant
    glance: <count> **dragon's servants** sleep against <container>, with their fingers bandaged.
    details: ["They talk in their sleep, and answer questions. Any clink of coin wakes them."]
  - use: sleep
    creature: Dragon's servant
    glance: <count> **dragon's servants** sleep under a blanket of shed dragon skin.
    details: ["The dragon skin would cut into two cloaks, each proof against one breath. They will fight hard to keep it."]
  - use: eat
    creature: Dragon's servant
    glance: <count> **dragon's servants** are stuffing a joint with coals and brimstone, on <surface>.
    details: ["The joint is for <leader>, to be swallowed whole. Packed with wet clay instead, it would stop the fire for a day."]
  - use: eat
    creature: Dragon wyrmling
    facts: [fire]
    glance: A **dragon wyrmling** has its head in <hearth>, and is eating the embers.
    details: ["While feeding it sees and hears nothing. A drink of water leaves it able to make only steam."]
  - use: eat
    creature: Dragon's servant
    glance: <count> **dragon's servants** are chewing raw wormwood, beside a roast that they do not touch.
    details: ["They keep themselves thin and bitter. The dragon spits out whoever has eaten a bunch, after the first bite."]
  - use: store
    glance: The dragon's **lesser hoard** is laid out in <shelving>, every piece ticketed.
    details: ["**Lesser hoard:** It looks like a fortune. With <check know>, the real <worth modest> can be picked out from the gilded brass."]
  - use: store
    glance: The dragon's servants have hidden a crock of **dripping** behind <container>.
    details: ["**Dripping:** Sunk in it is <worth rich>, their escape fund. The dragon cannot smell metal through fat."]
  - use: store
    glance: The dragon's servants have stacked **sacks** here, each with a ticket.
    details: ["**Sacks:** Brimstone, salt meat and burn ointment. One holds shed scales (<worth modest>), with a note that the left elbow is now bare."]
  - use: captives
    glance: A gilded **leash** hangs from <post>, for the dragon's prisoners.
    details: ["**Leash:** Gold is soft, and the links part with <check force easy>. The pieces fetch <worth trifle>."]
  - use: captives
    glance: The dragon's servants have left **shackles** by <container>, for prisoners.
    details: ["**Shackles:** They have no lock: the dragon seals them with a lick, in glass. Cold water cracks that."]
  - use: captives
    glance: The dragon's servants keep a box of **collars** here, for prisoners.
    details: ["**Collars:** Copper, and riveted on. The dragon can follow one for a day's walk, whether it is on a prisoner or a goat."]

signs:
  - Each of <small-things> has a ticket, with the dragon's mark.
  - The dragon has sharpened one claw on <post>.
  - The dragon has drunk from <water>, and left a warm skin of soot.
  - The shape of a person is left pale on <cover>, in the midst of a scorch.
  - A coughed-up pellet lies here, as big as a barrel, with chain mail in it.
  - Warm air goes by, stops, and goes back the other way.
loot:
  - {name: Dragon's scale, kind: tool, text: "As broad as a tray, and always warm. Held up, it turns one blast of fire, and cracks.", worn: true}
  - {name: Item 4061, value: modest, text: "A gold thimble. The dragon knows when it is carried out of <place>, and will come for it one day.", worn: true}
  - {name: Page of the inventory, kind: tool, text: "It says whom thirty treasures were taken from. Their heirs would pay for proof.", worn: true}
