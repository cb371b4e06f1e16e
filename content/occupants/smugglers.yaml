name: Smugglers
about: Quiet traders, for whom nothing here is what it is labelled.
aka: [smuggler, wrecker, bootlegger, rum-runner, gunrunner, moonshiner, contraband, black marketeer, free trader, trafficker, smuggling ring]
traits: [living, speaking, hands, civil]

words: {band: the smugglers, member: a smuggler}
arrival:
  - Smugglers have used it for years, and now hardly trouble to hide it.
  - A smuggling ring took it over when <law> found their last place.
leader:
  names: [Aunt Sabine, the Parson, Quiet Jory]
  title: who runs the smugglers
  level: 4
  role: leader
  attack: sword-stick
  like: Spy
  look: Neat, grey and forgettable, with a cough drop always in one cheek.
  wants: [a quiet life at forty per cent]
  special: Knows one thing that each foe has bought and should not have. Names it aloud, and the foe loses a round, failing <save resist>.
  doing:
    - "**<leader>**, who runs the smugglers, is steaming the seal off a permit."
    - "**<leader>**, who runs the smugglers, is tasting a sample, and writing down a lower figure."
talk: Thinks that violence is bad for trade. Will hear any proposal that comes with a figure, and halves the figure.
alarm: They pass it on by hooting, badly. In three minutes the goods are under covers, and those from <sleep> are strolling up to the party, with cudgels in their sleeves.
wants: no noise, no bodies and no inspectors
offers: anything at all, by tomorrow, at double the price
next_move: They plant goods on the party, and tip off <law>.

ranks:
  - name: Smuggler
    plural: Smugglers
    number: 1d4+1
    level: 1
    role: skirmisher
    attack: weighted sock
    like: Bandit
    look: Oddly stout, and they gurgle when they bend.
    wants: [not to be recognised, a buyer, to be home before they are missed]
    special: They offer a bribe before a blow. If it comes to blows they put out the lights, and know the place blind.
    doing:
      - <count> **smugglers** are pasting new labels over old.
      - <count> **smugglers** are winding lace round each other, under their shirts.
    jokes:
      - <count> **smugglers** are trying to remember which of two identical barrels is the vinegar.
    wandering: 1d4+1 **smugglers** in felt overshoes, carrying a coffin that clinks.
  - name: Smugglers' porter
    level: 3
    role: brute
    attack: swung keg
    like: Tough
    look: Bowed by loads, with a keg before and behind.
    wants: [to put it down]
    special: A blow that misses bursts a keg, and soaks both parties in something that burns.
    doing:
      - A **smugglers' porter** is resting a load without taking it off.
      - A **smugglers' porter** is brushing out footprints, walking backwards.
    wandering: A **smugglers' porter**, who asks the party to look the other way.
  - name: Bought officer
    level: 2
    role: soldier
    armour: light
    attack: <shooter>
    like: Guard
    look: In the pay of <law> by day, and still in the uniform.
    wants: [to get out of the arrangement]
    special: Arrests the party, with real authority. Changes sides at once on being called by name and number.
    doing:
      - A **bought officer** is counting the smugglers' envelope, for the second time.
      - A **bought officer** is writing a report that no smugglers were found.
    wandering: A **bought officer**, patrolling loudly so as to meet no smugglers.

uses:
  - use: watch
    creature: Smuggler
    glance: <count> **smugglers** sit on <perch>, with a shuttered <lamp>.
    details: ["They flash twice, and the answer is three. Those who give it are handed a keg each and hurried on."]
  - use: watch
    creature: Smuggler
    glance: <count> **smugglers** wait behind <cover>, with a sheet, a chain and a pot of glowing paint.
    details: ["They haunt intruders. If nobody runs, they have no second plan, and are rather hurt."]
  - use: watch
    creature: Bought officer
    glance: A **bought officer** stands by a notice that says CLOSED BY ORDER.
    details: ["The smugglers' idea. Those who ask whose order, and wink, are taken for customers."]
  - use: sleep
    creature: Smuggler
    glance: <count> **smugglers** sleep along <shelving>, in crates marked FRAGILE.
    details: ["Only the snoring gives them away. The crates latch on the outside."]
  - use: sleep
    creature: Smugglers' porter
    glance: A **smugglers' porter** is asleep on <surface>, on a mattress that crackles.
    details: ["The mattress is stuffed with tobacco (<worth modest>). Easing it out needs <check sneak hard>."]
  - use: sleep
    creature: Smuggler
    glance: <count> **smugglers** are sleeping off a night's run, with soot on their faces.
    details: ["Their day clothes hang ready: a doctor's, a priest's and a magistrate's. They would pay to have that forgotten."]
  - use: eat
    creature: Smuggler
    glance: <count> **smugglers** are dining at <surface>, on damaged stock.
    details: ["Caviare and brandy, with no bread. They talk freely to anyone who has drunk, and so shares the crime."]
  - use: eat
    creature: Smuggler
    facts: [fire]
    glance: <count> **smugglers** are cooking at <hearth>, beside a copper still.
    details: ["The onions are to hide the smell. Close the tap, and the still bursts in three rounds (<harm serious>)."]
  - use: eat
    creature: Smuggler
    glance: <count> **smugglers** are eating the top layer off a barrel of herring.
    details: ["They are sick of it. Beneath is oilcloth, and under that a case of scent (<worth modest>), which will never be the same."]
  - use: store
    glance: The smugglers have added a row of **hymn books** to <shelving>.
    details: ["**Hymn books:** Hollow, with a flask of scent in each: <worth modest> in all. One is a real book, for showing to inspectors."]
  - use: store
    glance: The smugglers have given <container> a **false bottom**.
    details: ["**False bottom:** It shows to anyone comparing inside with out. Below are silk (<worth modest>) and room for one person."]
  - use: store
    glance: The smugglers' **kegs** are stacked here, marked LAMP OIL.
    details: ["**Kegs:** Fine <drink>, each tagged for a leading citizen of <town>. The tags are worth more than the kegs."]
  - use: captives
    glance: The smugglers keep a slatted **crate** beside <container>, for prisoners.
    details: ["**Crate:** It is labelled POULTRY. The smugglers carry a crate wherever its label says, and the label could be changed."]
  - use: captives
    glance: The smugglers have left **blindfolds** and soft rope on <post>.
    details: ["**Blindfolds:** For moving prisoners about. Nobody questions a person who is leading somebody in one."]
  - use: captives
    glance: The smugglers keep unwanted visitors here, inside a ring of stacked **bottles**.
    details: ["**Bottles:** Empty, and balanced so as to fall. Getting anyone out quietly needs <check sneak>, or ten minutes."]

signs:
  - Smugglers have left the ring of a wet keg on <surface>.
  - A smuggler's cord runs down into <water>, with a bottle on the end.
  - A smuggler has chalked a time on <post>, and a small owl.
  - Smugglers have hollowed out one of <small-things>, and thought better of it.
  - A customs seal lies here, lifted whole by a smuggler's hot knife.
  - It smells of the smugglers' brandy, under a smell of fish.
loot:
  - {name: Customs stamp, value: modest, text: "Genuine. Nothing that bears it is opened, until the pattern changes next month.", worn: true}
  - {name: Coat of pockets, kind: tool, text: "Thirty-one, of which a search finds thirty.", worn: true}
