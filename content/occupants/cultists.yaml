name: Cultists
about: Neighbours in hoods, who have given up too much to be wrong now.
aka: [cultist, cult, sect, fanatic, zealot, acolyte, heretic, worshipper, secret society, doomsday cult, devotee]
traits: [living, speaking, hands, magic, civil]

words: {band: the cultists, member: a cultist}
arrival:
  - A cult holds it. They wait for a Voice that spoke once to their prophet, and have given up everything to be near.
  - Cultists have it, each having sold a home to follow a prophet who once heard a Voice.
leader:
  names: [Mother Threshold, the Ninth Voice, Brother Afterward]
  title: prophet of the cult
  level: 5
  role: caster
  alignment: chaotic
  attack: burning word
  like: Cultist Fanatic
  look: Barefoot and kindly, with ink on both ears.
  wants: [to hear the Voice again]
  special: Names a foe's private grief aloud. Failing <save resist>, the foe spends a round listening.
  doing:
    - "**<leader>**, the cult's prophet, stands with head on one side, as if somebody else were speaking."
    - "**<leader>**, the cult's prophet, is listening hard, with a pen held over a blank page."
talk: Sees omens in everything. Hears out any strangers whose coming is marked by one, and they are not hard to arrange.
alarm: One starts to hum, and all who hear join in. The cultists in <sleep> rise, finish a short prayer, and come with linked arms.
wants: a sign that it was all worth it
offers: hoods, a blessing, and the run of <place> as novices
next_move: They decide that one of the party was foretold, and come to collect.

ranks:
  - name: Cultist
    plural: Cultists
    number: 1d4+2
    level: 1
    role: minion
    alignment: chaotic
    attack: curved <blade>
    like: Cultist
    look: Mild, sleepless faces, all with the same smile.
    wants: [to be moved up a circle, one convert, news of the children]
    special: Fearless while hooded. One whose hood is pulled off covers their face and runs.
    doing:
      - <count> **cultists** are confessing small doubts to each other.
      - <count> **cultists** are walking a spiral backwards, eyes shut.
    jokes:
      - <count> **cultists** are chanting. One knows only the ends of the lines.
    wandering: 1d4+2 **cultists** in file, who do not count how many follow.
  - name: Cult novice
    plural: Cult novices
    number: 1d3+1
    level: 0
    role: bystander
    alignment: chaotic
    attack: scrubbing brush
    like: Commoner
    look: Shaven, hungry, and labelled with numbers.
    wants: [a full night's sleep, their own names back]
    special: They obey any order given calmly, and report it afterwards.
    doing:
      - <count> **cult novices** are painting round the prophet's footprints.
      - <count> **cult novices** are copying one sentence, over and over.
    wandering: 1d3+1 **cult novices**, carrying a brimming bowl that must not spill.
  - name: Cult vessel
    level: 4
    role: brute
    alignment: chaotic
    attack: too many fingers
    look: A believer who made room for something, and got it. The robe moves when the body does not.
    wants: [to be rid of the thing that lives inside it]
    special: A believer, possessed. When first hurt it howls in another voice, and all who hear make <save resist> or back away. Cultists kneel while it lasts.
    doing:
      - A **cult vessel** is being sick, quietly, into a gold dish.
      - A **cult vessel** is holding its own left hand down.
    wandering: A **cult vessel**, trailing the ribbons by which it was led.

uses:
  - use: watch
    creature: Cultist
    glance: <count> **cultists** keep watch from <perch>, with painted eyes on their hoods.
    details: ["Their real eyes are shut in prayer for one minute in every five. They sway while it lasts."]
  - use: watch
    creature: Cult vessel
    glance: A **cult vessel** is tethered to <post> by a silk cord.
    details: ["It screams at a lie told in its hearing. It has no objection to intruders who admit to being intruders."]
  - use: watch
    creature: Cultist
    glance: <count> **cultists** wait here with a basin and towel, to greet arrivals.
    details: ["They ask what each has given up. Any real loss admits the speaker. The washing stains the hands blue for a week."]
  - use: sleep
    creature: Cult novice
    glance: <count> **cult novices** lie along <shelving>, each with a slate for dreams.
    details: ["Whatever is written on three slates is doctrine by the next meal."]
  - use: sleep
    creature: Cultist
    glance: <count> **cultists** sleep with their heads against <post>, like spokes.
    details: ["They share one dream. Lie down with them and see where <leader> is now; failing <save resist>, be seen as well."]
  - use: sleep
    creature: Cultist
    glance: <count> **cultists** sleep in their hoods, each with a line of salt across the ankles.
    details: ["They will not break the salt until they hear the hum of the alarm, whatever they see."]
  - use: eat
    creature: Cultist
    glance: <count> **cultists** sit fasting round <surface>, where a feast is laid for the god.
    details: ["The god has never touched it. If a dish vanishes unseen, every cultist in <place> comes to look."]
  - use: eat
    creature: Cult novice
    facts: [fire]
    glance: <count> **cult novices** are stirring grey gruel at <hearth>.
    details: ["They get only the scrapings. For a proper meal they teach the day's greeting, which passes any cultist."]
  - use: eat
    creature: Cultist
    glance: <count> **cultists** are feeding each other, since none may feed themselves.
    details: ["A stranger who kneels is fed too. Failing <save endure>, the eater believes the next thing said."]
  - use: store
    glance: The cultists have given up their **worldly goods**, in a heap beside <container>.
    details: ["**Worldly goods:** Deeds, toys and <worth modest>. Shown things that were theirs, cultists face <morale>."]
  - use: store
    glance: The cult's **robes** are folded in <shelving>, by degree.
    details: ["**Robes:** Grey must obey brown, and brown red. There is one red, and its wearer will be asked to lead a prayer."]
  - use: store
    glance: The cultists have stacked **provisions** here, marked by the day.
    details: ["**Provisions:** Every third day is a fast. Underneath is some backslider's ham, with <worth modest> hidden in the wrapping."]
  - use: captives
    glance: The cultists have left wired **garlands** by <container>, for their prisoners.
    details: ["**Garlands:** They lock at the neck. A cultist needs <save resist> to strike a person who wears one."]
  - use: captives
    glance: The cultists have wound **red cord** round <post>, at wrist height.
    details: ["**Red cord:** For tying prisoners. Each knot is a prayer, and a cultist who sees one undone must stop and retie it."]
  - use: captives
    glance: The cultists have laid down a **mat** here, painted with signs, for unruly prisoners.
    details: ["**Mat:** Whoever is put on it takes <harm slight> in stepping off. The signs rub out with a sleeve, and it rolls up."]

signs:
  - Cultists have arranged <small-things> in a spiral.
  - The cult's sign is drawn on <surface>, over several failed attempts.
  - Cultists have kissed a pale patch on <post>.
  - A cultist's hood lies here, with a laundry mark from <town>.
  - Bare knees have worn two patches on <ground>, where cultists pray.
  - Shorn hair floats in <water>, from the cult's last welcome.
loot:
  - {name: Roll of members, value: modest, text: "Real names, including one very close to <law>. Several would pay more.", worn: true}
  - {name: Prophet's ear trumpet, value: rich, text: "Silver. Whatever is whispered into it comes out an hour later, in a much larger voice.", worn: true}
