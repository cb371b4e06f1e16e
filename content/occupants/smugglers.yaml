name: Smugglers
about: Quiet traders, for whom nothing here is what it is labelled.
aka: [smuggler, wrecker, bootlegger, rum-runner, gunrunner, moonshiner, contraband, black marketeer, free trader, trafficker, smuggling ring]
traits: [living, speaking, hands, civil]

words: {band: the smugglers, member: a smuggler}
arrival:
  - Smugglers have it, and appear on no paper that mentions it.
  - A smuggling ring took it over when <law> found their last place.
leader:
  names: [Aunt Sabine, the Parson, Quiet Jory]
  title: who runs the smugglers
  level: 4
  role: leader
  attack: sword-stick
  like: Spy
  look: Neat, grey and forgettable, with a cough drop always in one cheek.
  wants: [forty per cent of whatever is going]
  special: Knows one thing that each foe has bought and should not have. Names it aloud, and the foe loses a round, failing <save resist>.
  doing:
    - "**<leader>**, who runs the smugglers, stands a little to one side, like somebody's clerk."
    - "**<leader>**, who runs the smugglers, is checking a column of figures, and liking none of them."
talk: Believes that everything has a price. Will hear any proposal that comes with a figure, and haggles from habit.
alarm: They pass it on by whistling a popular song, badly. In three minutes those from <sleep> are strolling up to the party, with coshes in their sleeves.
wants: no inspectors, and nothing in writing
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
    look: Soft-footed, with one eye always on the way out.
    wants: [not to be recognised, a buyer, to be home before they are missed]
    special: They offer a bribe before a blow. If it comes to blows they throw pepper, and scatter.
    doing:
      - <count> **smugglers** are going over what each will say if caught.
      - <count> **smugglers** are checking each other for bulges.
    jokes:
      - <count> **smugglers** are trying to remember which of two identical barrels is the vinegar.
    wandering: 1d4+1 **smugglers** walking well apart, who claim not to know each other.
  - name: Smugglers' porter
    level: 3
    role: brute
    attack: swung keg
    like: Tough
    look: Bowed by loads, with a keg before and behind.
    wants: [to put the load down]
    special: Swings a keg of spirits. A blow that misses bursts it, and soaks both parties in something that burns.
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
    wants: [to be out of the smugglers' pay]
    special: Tries to arrest the party, and has a real badge. Changes sides at once on being called by name and number.
    doing:
      - A **bought officer** is counting a bribe, for the second time.
      - A **bought officer** is rubbing the number off a badge.
    wandering: A **bought officer**, collar up, hoping to meet nobody.

uses:
  - use: watch
    creature: Smuggler
    glance: <count> **smugglers** sit on <perch>, with a shuttered <lamp>.
    details: ["They flash a light twice, and the answer is three. Those who give it are taken for friends, until seen close to."]
  - use: watch
    creature: Smuggler
    glance: <count> **smugglers** wait behind <cover>, with a small mirror on a stick.
    details: ["The mirror shows them who is coming, and nothing below the knee. Its glint gives them away, with <check notice>."]
  - use: watch
    creature: Bought officer
    glance: A **bought officer** stands in the way, and asks to see permits.
    details: ["Any paper will do that has <worth trifle> folded in it. The officer stays bought for about an hour."]
  - use: sleep
    creature: Smuggler
    glance: <count> **smugglers** sleep tucked into <shelving>, under sacking marked FRAGILE.
    details: ["Only the snoring gives them away. They lie still through any search, sooner than be found."]
  - use: sleep
    creature: Smuggler
    glance: <count> **smugglers** are asleep beside <surface>, on bedding that crackles.
    details: ["Their bedding is stuffed with tobacco (<worth modest>). Easing it out needs <check sneak hard>."]
  - use: sleep
    creature: Smuggler
    glance: <count> **smugglers** lie asleep in their boots, with soot on their faces.
    details: ["Each has a respectable coat for a pillow, with a real name inside. They would pay to have the names forgotten."]
  - use: eat
    creature: Smuggler
    glance: <count> **smugglers** are dining round <surface>, on damaged stock.
    details: ["They have caviare and brandy, and no bread. They talk freely to anyone who has drunk, and so shares the crime."]
  - use: eat
    creature: Smuggler
    facts: [fire]
    glance: <count> **smugglers** are frying onions at <hearth>, in smuggled brandy.
    details: ["The bottle stands much too near. Knocked over, it deals <harm slight> to the cooks, who save the rest of it first."]
  - use: eat
    creature: Smuggler
    glance: <count> **smugglers** are eating the top layer off a barrel of herring.
    details: ["They are sick of herring. Beneath the fish is oilcloth, and under that a case of scent (<worth modest>), which will never be the same."]
  - use: store
    glance: The smugglers have put their **rations** in <shelving>, in tins marked PAINT.
    details: ["**Rations:** Biscuit and coffee. The one tin marked BISCUIT holds flasks of scent (<worth modest>)."]
  - use: store
    glance: The smugglers have left a **trunk** of blankets and rope beside <container>.
    details: ["**Trunk:** It is shallower inside than out. Under the false bottom is silk (<worth modest>)."]
  - use: store
    glance: The smugglers' **kegs** are stacked here, marked VINEGAR.
    details: ["**Kegs:** Fine <drink>, each tagged for a leading citizen of <town>. The tags are worth more than the kegs."]
  - use: captives
    glance: The smugglers have left a **sack** beside <container>, for moving prisoners.
    details: ["**Sack:** It is labelled LAUNDRY. No smuggler looks inside anything that has a label, on principle."]
  - use: captives
    glance: The smugglers have left **blindfolds** and soft rope on <post>.
    details: ["**Blindfolds:** For moving prisoners about. A person led in one passes for a captive, at a distance."]
  - use: captives
    glance: The smugglers have stood empty **bottles** about, to give away a prisoner who stirs.
    details: ["**Bottles:** Balanced so as to fall. Getting anyone past them quietly needs <check sneak>, or ten minutes."]

signs:
  - Smugglers have left the ring of a wet keg on <surface>.
  - A smuggler's cord runs down into <water>, with a bottle on the end.
  - A smuggler has rubbed the maker's mark off <post>, from habit.
  - Smugglers have been through <small-things>, looking for any that are hollow.
  - A customs seal lies here, lifted whole by a smuggler's hot knife.
  - It smells of the smugglers' brandy, under a smell of fish.
loot:
  - {name: Customs stamp, value: modest, text: "Genuine. Nothing that bears it is opened, until the pattern changes next month.", worn: true}
  - {name: Coat of pockets, kind: tool, text: "It has thirty-one, of which a search finds thirty.", worn: true}
