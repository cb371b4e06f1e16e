name: Orcs
about: A war band that holds what it can beat, and keeps count.
aka: [orc, ork, orcish, uruk, half-orc, warband, war band]
themes: [dungeon, caverns]
traits: [living, speaking, hands]

words: {band: the orcs, member: an orc}
arrival:
  - Orcs took it in an afternoon, on the way home from somebody else's war.
  - An orc war band marched in, liked the look of it, and posted sentries.
leader:
  names: [Ushga Ironjaw, Varrok the Reckoner, Old Gharn]
  title: warlord of the orcs
  level: 5
  role: leader
  alignment: chaotic
  armour: heavy
  attack: great axe
  look: Grey-tusked and lame, in armour made from a piece of each beaten rival's.
  wants: [land to be buried in]
  special: Orcs in earshot do not flee. Must accept single combat, and is slow to turn to the left.
  doing:
    - "**<leader>**, the orc warlord, stands with the weight on one good leg, sizing things up."
    - "**<leader>**, the orc warlord, is thumbing the edge of an axe, without looking at it."
talk: Despises flattery. Gives a fair hearing to whoever shows a scar, and tells truly how it was got.
alarm: They pass it on by horn. In three minutes the orcs from <sleep> are armed, and advance on the noise shoulder to shoulder.
wants: respect, and land of their own
offers: their axes for one fight
next_move: They send a herald to name a place and an hour.

ranks:
  - name: Orc
    plural: Orcs
    number: 1d4+1
    level: 1
    role: soldier
    alignment: chaotic
    armour: light
    attack: axe
    look: Broad, scarred and well drilled, with a notch in the shield for every fight.
    wants: [a fight worth a notch, better boots, to be home for the lambing]
    special: Each stays up for one round after a killing blow. They spare a foe who fights well and yields aloud.
    doing:
      - <count> **orcs** are greasing their harness, and singing under their breath.
      - <count> **orcs** are comparing scars, with dates.
      - <count> **orcs** are cutting a dead friend's name into a shield.
    jokes:
      - <count> **orcs** are settling a point of grammar by headbutting.
    wandering: 1d4+1 **orcs**, at the double, counting the step.
  - name: Orc tracker
    plural: Orc trackers
    number: 1d2+1
    level: 2
    role: sniper
    alignment: chaotic
    attack: horn bow
    look: Lean, barefoot, and wide in the nostril.
    wants: [to be first back with news of the party]
    special: They shoot to lame. Pepper or strong scent loses them the trail for an hour.
    doing:
      - <count> **orc trackers** are tasting a footprint.
      - <count> **orc trackers** are straightening arrows with their teeth.
    wandering: 1d2+1 **orc trackers**, bent double, on the party's trail.
  - name: Orc champion
    level: 4
    role: brute
    alignment: chaotic
    armour: light
    attack: maul
    look: Young, huge, and wearing the warlord's colours a size too boldly.
    wants: [the warlord's place]
    special: Fights only the strongest foe, and strikes any orc who helps.
    doing:
      - An **orc champion** is bending an iron bar, and looking round to see who noticed.
      - An **orc champion** is rehearsing a challenge, with gestures.
    wandering: An **orc champion**, looking for witnesses.

uses:
  - use: watch
    creature: Orc tracker
    glance: <count> **orc trackers** watch from <perch>, with arrows stuck ready and a horn between them.
    details: ["The first shot is a warning. Those who halt and state a grievance are taken to <leader>."]
  - use: watch
    creature: Orc
    glance: <count> **orcs** have made a guard post of <cover>, with their shields along the top.
    details: ["They are relieved every two hours, and the handover is a five-minute quarrel."]
  - use: watch
    creature: Orc
    glance: <count> **orcs** stand guard round a skull on a pole, and a horn.
    details: ["Anyone may pass who throws one of them (<check force>). They sound the horn if a blade is drawn."]
  - use: sleep
    creature: Orc
    glance: <count> **orcs** sleep along <shelving> in their armour, with their boots in a row.
    details: ["They will not fight barefoot. Moving the boots buys three rounds."]
  - use: sleep
    creature: Orc
    glance: <count> **orcs** sleep round <hearth>, feet inward, each tied by the wrist to an axe.
    details: ["The cords can be tied to each other, with <check sneak>."]
  - use: sleep
    creature: Orc
    glance: <count> **orcs** sleep under their shields, each with a hand through the strap.
    details: ["A knock on a shield is a challenge to wrestle. Its owner wakes nobody else, and owes the winner one answer."]
  - use: eat
    creature: Orc
    facts: [fire]
    glance: <count> **orcs** are turning a haunch over <hearth>.
    details: ["Cuts go by deeds. A stranger with a good enough story is handed one, and is then under truce."]
  - use: eat
    creature: Orc champion
    glance: An **orc champion** is eating beside <surface>, enough for three.
    details: ["Cannot refuse an eating match. Beaten (<save endure>), the champion is good for nothing for an hour."]
  - use: eat
    creature: Orc
    glance: <count> **orcs** are cutting a cheese into equal shares, with a measuring string.
    details: ["A share is set aside for each of their dead. Eating one means taking that orc's place."]
  - use: store
    glance: The orcs have racked their **spare arms** in <shelving>, oiled and counted.
    details: ["**Spare arms:** Any plain weapon is here. The count is checked at each change of watch."]
  - use: store
    glance: The orcs keep their **plunder** beside <container>, in named bundles.
    details: ["**Plunder:** <worth modest> in all, for sending home. One bundle missing sets them on each other; all missing, on the party."]
  - use: store
    glance: The orcs have stacked their **marching rations** here, under a hide.
    details: ["**Marching rations:** Black biscuit and smoked mutton. Under them is a ploughshare, which some old orc would pay <worth modest> to keep from the young."]
  - use: captives
    glance: The orcs have hung a prisoner's chain on <post>, beside a **wooden sword**.
    details: ["**Wooden sword:** For captives to prove themselves with. An orc who is challenged with it must fight bare-handed."]
  - use: captives
    glance: The orcs have left **rawhide thongs** soaking by <container>, for binding prisoners.
    details: ["**Rawhide thongs:** They dry as hard as wire. Wetted again, they stretch in a minute."]
  - use: captives
    glance: The orcs have laid out a **yoke** here, with holes for prisoners' necks.
    details: ["**Yoke:** Pegged at one end. It makes a fair battering ram, with or without people in it."]

signs:
  - Orcs have used <post> for axe practice.
  - An orc has lined up <small-things> as two armies.
  - An orc's tally of fights is hacked into <surface>.
  - The orcs' red hand has been slapped up here, at head height.
  - A broken orc tusk lies here, with a string round it.
  - There is a smell of orc: mutton fat and wet iron.
loot:
  - {name: Iron arm ring, value: modest, text: "Given for saving a life. Any orc must do its wearer one service.", worn: true}
  - {name: Flask of marching brew, kind: tool, text: "Three swallows. Each keeps a person going all night, or gets one up who is down.", worn: true}
