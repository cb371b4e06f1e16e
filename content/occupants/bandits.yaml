name: Bandits
about: Robbers with a price on each head, and each aware of what the others would fetch.
aka: [bandit, brigand, outlaw, robber, highwayman, thief, thieves, thieves' guild, convict, escaped prisoner, gang, gangster, rustler, desperado, cutthroat, thug]
traits: [living, speaking, hands, civil]

words: {band: the bandits, member: a bandit}
arrival:
  - Bandits came to lie low for a week, and have stayed.
  - A gang of bandits holds it now, with a price on every head.
leader:
  names: [Annis Rudd, Gentleman Tace, Half-Hanged Moll]
  title: chief of the bandits
  level: 4
  role: leader
  alignment: chaotic
  armour: light
  attack: <blade> in each hand
  like: Bandit Captain
  look: Dressed from a dozen robberies, with a scarf over the rope scar.
  wants: [a pardon with one name on it]
  special: Feints with one hand, and stabs with the other. Loses a round in turning if one of the gang gets behind.
  doing:
    - "**<leader>**, the bandit chief, is weighing rings against each other."
    - "**<leader>**, the bandit chief, is practising an honest signature."
talk: Will hear any offer that is made out of the gang's hearing, and always asks what the chief's share would be.
alarm: They pass it on with two whistles. In two minutes half the bandits come from <sleep> to block the way out, and the rest go to keep an eye on each other and the takings.
wants: one more good haul, and a fair split
offers: safe passage, and the name of their receiver in <town>
next_move: They send one of their own to join the party, as a robbed traveller.

ranks:
  - name: Bandit
    plural: Bandits
    number: 1d4+2
    level: 1
    role: minion
    alignment: chaotic
    armour: light
    attack: cudgel
    like: Bandit
    look: Thin people in fat people's coats.
    wants: [a dry bed, to know what the chief keeps back, word from home]
    special: They snatch packs and run. A dropped purse takes two of them out of the fight.
    doing:
      - <count> **bandits** are unpicking the initials from stolen shirts.
      - <count> **bandits** are dicing for shares of a robbery not yet done.
    jokes:
      - <count> **bandits** are comparing their wanted posters. One is hurt by the sum.
    wandering: 1d4+2 **bandits**, with a locked trunk and no key.
  - name: Bandit sharpshooter
    plural: Bandit sharpshooters
    number: 1d2+1
    level: 2
    role: sniper
    alignment: chaotic
    attack: <shooter>
    like: Scout
    look: Poachers once, and still happier lying down.
    wants: [a clear shot, to stay off the posters]
    special: The first shot parts the hair, as a warning. The second has <edge>.
    doing:
      - <count> **bandit sharpshooters** lie still, sighting on a bottle.
      - <count> **bandit sharpshooters** have laid out every shot they own, and it is not many.
    wandering: 1d2+1 **bandit sharpshooters**, pacing out ranges.
  - name: Bandit bruiser
    level: 3
    role: brute
    alignment: chaotic
    attack: length of chain
    like: Tough
    look: Broad, tired, and flat across the knuckles.
    wants: [to be asked for an opinion]
    special: Takes the smallest foe for a shield. Will not touch a child, or let others.
    doing:
      - A **bandit bruiser** is opening a strongbox by dropping it.
      - A **bandit bruiser** is soaking both fists in brine.
    wandering: A **bandit bruiser**, dragging a deserter back by the foot.

uses:
  - use: watch
    creature: Bandit sharpshooter
    glance: <count> **bandit sharpshooters** lie on <perch>, under sacking.
    details: ["They call for a tenth of everything. Those who pay get a red thread, which other bandits honour until tomorrow."]
  - use: watch
    creature: Bandit
    glance: A pair of legs sticks out from behind <cover>, to a sound of groaning. Beyond crouch <count> **bandits**.
    details: ["The groaner is bait, and grabs the first helper's wrists. The boots are much too good for a victim."]
  - use: watch
    creature: Bandit bruiser
    glance: A **bandit bruiser** sits on a stolen trunk, barring the way.
    details: ["Is expecting new recruits, and has not been told what they look like."]
  - use: sleep
    creature: Bandit
    glance: <count> **bandits** sleep with their backs to <cover>, each tied to a purse.
    details: ["Move one purse to another sleeper, with <check sneak>, and they wake to a knife fight."]
  - use: sleep
    creature: Bandit
    glance: <count> **bandits** lie on <surface>, under stolen furs.
    details: ["One is feverish from a wound, and is to be left behind. For doctoring, that one tells the whistles: one for friend, two for foe."]
  - use: sleep
    creature: Bandit
    glance: <count> **bandits** sleep in a ring, with their boots on.
    details: ["A cry that <law> has come sends them all running for <outside>, without their weapons."]
  - use: eat
    creature: Bandit
    facts: [fire]
    glance: <count> **bandits** are roasting a stolen joint at <hearth>.
    details: ["They make their victims dine with them, then present a bill for all they carry. A good story halves it."]
  - use: eat
    creature: Bandit bruiser
    glance: A **bandit bruiser** is dividing a loaf on <surface>, with a ruler.
    details: ["The cutter chooses last, by the gang's law. A stranger may be asked to judge a share, and gains a friend and an enemy."]
  - use: eat
    creature: Bandit
    glance: <count> **bandits** are eating beans off stolen silver.
    details: ["They dare not go to <town> to spend anything. They will give a dish (<worth modest>) for fresh food."]
  - use: store
    glance: The bandits have laid out their **shares** in <shelving>, in named heaps.
    details: ["**Shares:** Together, <worth modest>. The chief's looks no larger, and has the only stones that are not glass."]
  - use: store
    glance: The bandits have tipped out a sack of stolen **letters** beside <container>.
    details: ["**Letters:** Slit for money, and unread. Ten minutes finds one from a bandit, asking <law> what the others would fetch."]
  - use: store
    glance: The bandits have piled up travellers' **luggage** here.
    details: ["**Luggage:** Clothes for any station in life. One lining still holds <worth modest>, and the owner's address."]
  - use: captives
    glance: The bandits have chalked a **price list** on <container>, for their prisoners.
    details: ["**Price list:** Water, blankets and looser ropes are extra. For <worth trifle>, any bandit alone will look away for a minute."]
  - use: captives
    glance: The bandits have run a **chain** round <post>, with stolen handcuffs along it.
    details: ["**Chain:** The cuffs came from <law>, and any officer's key fits. One has been filed nearly through."]
  - use: captives
    glance: The bandits have rigged tethers here, beside a heap of prisoners' **boots**.
    details: ["**Boots:** Broken glass is spread all round. The barefoot take <harm slight> in crossing, and leave a trail."]

signs:
  - A bandit's old wanted poster is stuck to <post>, with the face cut out.
  - Bandits have played cards on <surface>, and left a knife through the fifth ace.
  - Bandits have picked over <small-things> for anything that would sell.
  - Slit purses lie in <water>, where the bandits threw them.
  - A bandit's mask has been dropped here, cut from a christening gown.
  - A bandit has scratched a sum here, dividing by eleven and then by ten.
loot:
  - {name: Blank pardon, value: rich, text: "Properly sealed, and stolen in transit by someone who cannot read. Any bandit would change sides for it.", worn: true}
  - {name: String of wedding rings, value: modest, text: "Fourteen. Each returned in <town> is worth a favour.", worn: true}
  - {name: Loaded dice, kind: tool, text: "They throw seven. Shown to the bandits, they explain a great deal, and start a fight.", worn: true}
