name: Bandits
about: Robbers with a price on each head, and each aware of what the others would fetch.
aka: [bandit, brigand, outlaw, robber, highwayman, thief, thieves, thieves' guild, convict, escaped prisoner, gang, gangster, rustler, desperado, cutthroat, thug]
traits: [living, speaking, hands, civil]

words: {band: the bandits, member: a bandit}
arrival:
  - Bandits came to lie low, and have stayed.
  - A gang of bandits holds it, with a price on every head.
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
    - "**<leader>**, the bandit chief, is turning a stolen ring round and round, and watching everyone's hands."
    - "**<leader>**, the bandit chief, keeps shifting, so as to have nobody behind."
talk: Will hear any offer that is made out of the gang's hearing, and always asks what the chief's share would be.
alarm: They pass it on with two whistles. In two minutes the bandits from <sleep> are working round behind the party, each hanging back to let another go first.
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
      - <count> **bandits** are disputing in whispers who is owed what.
    jokes:
      - <count> **bandits** are comparing their wanted posters. One is hurt by the low reward.
    wandering: 1d4+2 **bandits**, each trying to walk behind the rest.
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
      - A **bandit bruiser** is winding a chain round one fist.
      - A **bandit bruiser** is soaking both fists in brine.
    wandering: A **bandit bruiser**, sent on an errand, and repeating it aloud.

uses:
  - use: watch
    creature: Bandit sharpshooter
    glance: <count> **bandit sharpshooters** lie on <perch>, under sacking.
    details: ["They call for a tenth of everything. Those who pay get a red thread, which other bandits honour until tomorrow."]
  - use: watch
    creature: Bandit
    glance: <count> **bandits** crouch behind <cover>, with scarves over their faces.
    details: ["None will be first to step out. Told firmly that they are surrounded, they face <morale>."]
  - use: watch
    creature: Bandit bruiser
    glance: A **bandit bruiser** sits on a stolen trunk, barring the way.
    details: ["Was told to stop strangers, and not what to do next. Is grateful for any suggestion."]
  - use: sleep
    creature: Bandit
    glance: <count> **bandits** sleep with their backs to <cover>, each tied to a purse.
    details: ["Move one purse to another sleeper, with <check sneak>, and they wake to a knife fight."]
  - use: sleep
    creature: Bandit
    glance: <count> **bandits** lie beside <surface>, under stolen furs.
    details: ["One is kept awake by a bad tooth. For pulling it, that one tells the whistles: one for friend, two for foe."]
  - use: sleep
    creature: Bandit
    glance: <count> **bandits** sleep in a ring, with their boots on.
    details: ["A cry that <law> has come sends them all scattering for five minutes, without their weapons."]
  - use: eat
    creature: Bandit
    facts: [fire]
    glance: <count> **bandits** are roasting a stolen joint at <hearth>.
    details: ["They make strangers dine with them, then present a bill for all they carry. A good story halves it."]
  - use: eat
    creature: Bandit bruiser
    glance: A **bandit bruiser** is dividing a loaf on <surface>, with a ruler.
    details: ["The cutter chooses last, by the gang's law. A stranger may be asked to judge a share, and gains a friend and an enemy."]
  - use: eat
    creature: Bandit
    glance: <count> **bandits** are eating beans off stolen silver.
    details: ["They are sick of beans, and will give a dish (<worth modest>) for fresh food."]
  - use: store
    glance: The bandits keep their food and their **shares** in <shelving>, in named heaps.
    details: ["**Shares:** Together, <worth modest>. The chief's looks no larger, and has the only stones that are not glass."]
  - use: store
    glance: The bandits have dumped stolen **provisions** beside <container>.
    details: ["**Provisions:** Hams, flour and a wedding cake. One of the gang has hidden <worth modest> in the flour, and the rest would like to know who."]
  - use: store
    glance: The bandits have piled up travellers' **luggage** here.
    details: ["**Luggage:** Clothes for any station in life. One lining still holds <worth modest>, and the owner's address."]
  - use: captives
    glance: The bandits have chalked a **price list** on <container>, for any prisoner.
    details: ["**Price list:** Water, blankets and looser ropes are extra. It gives a bandit's price for looking away for a minute: <worth trifle>."]
  - use: captives
    glance: The bandits have hung stolen **handcuffs** on <post>, for prisoners.
    details: ["**Handcuffs:** They came from <law>, and any officer's key fits. One has been filed nearly through."]
  - use: captives
    glance: The bandits have strewn **broken glass** here, to keep a barefoot prisoner in.
    details: ["**Broken glass:** The barefoot take <harm slight> in crossing, and leave a trail. A coat thrown down is enough."]

signs:
  - A bandit's old wanted poster is stuck to <post>, with the face cut out.
  - Bandits have played cards on <surface>, and left a knife through the fifth ace.
  - Bandits have picked over <small-things> for anything that would sell.
  - Slit purses lie in <water>, where the bandits threw them.
  - A bandit's mask has been dropped here, cut from a christening gown.
  - A bandit has bitten a coin here, found it lead, and thrown it down.
loot:
  - {name: Blank pardon, value: rich, text: "Properly sealed, and stolen in transit by someone who cannot read. Any bandit would change sides for it.", worn: true}
  - {name: String of wedding rings, value: modest, text: "Fourteen. Each returned in <town> is worth a favour.", worn: true}
  - {name: Loaded dice, kind: tool, text: "They throw seven. Shown to the bandits, they explain a great deal, and start a fight.", worn: true}
