name: Vampires
about: An old vampire, its brood, and the living who wait on them.
aka: [vampire, vampiric, vampyre, nosferatu, strigoi, bloodsucker, blood drinker]
traits: [dead, speaking, hands, magic]

words: {band: the vampires, member: a vampire}
arrival:
  - A long box was delivered, and signed for, and vampires have kept house here since. By day they go veiled and gloved.
  - Vampires were asked in, once, by somebody who was only being polite. Daylight only pains them, and they go veiled in it.
leader:
  names: [Lucan Vey, Madame Orlok-Saar, the Pale Guest]
  title: eldest of the vampires
  level: 8
  role: leader
  being: undead
  moves: [climb, fast]
  attack: fangs
  look: Beautifully dressed for another century, and breathing only in order to speak.
  wants: [to be surprised by somebody]
  special: A held gaze commands one foe for a round, failing <save resist>. Cannot pass spilt grain without counting it. Unveiled in sunlight, fights with <hindrance>.
  doing:
    - "**<leader>**, the old vampire, stands perfectly still, having forgotten to breathe."
    - "**<leader>**, the old vampire, is looking at the nearest throat, and then politely away."
talk: Has heard everything before, and gives a minute's hearing for each true thing that is new.
alarm: It is passed on in a squeak like a bat's. In two minutes those in <sleep> have risen, and come without a sound.
wants: a steady supply, and no scandal
offers: a night's safe conduct, and long life on terms
next_move: They send a thrall to invite the weakest of the party to dinner.

ranks:
  - name: Vampire's thrall
    plural: Vampire's thralls
    number: 1d4+1
    level: 1
    role: minion
    attack: <blade>
    look: Living, pale and scarfed to the chin, each promised that they are next.
    wants: [to be made a vampire, a good night's sleep]
    special: They tire after three rounds. Each has been promised the next place among the vampires, and stops fighting on learning that all were.
    doing:
      - <count> **vampire's thralls** are eating raw liver, without pleasure.
      - <count> **vampire's thralls** are changing each other's bandages.
      - <count> **vampire's thralls** are picking up grains of rice, before someone has to count them.
    wandering: 1d4+1 **vampire's thralls**, pale and out of breath.
  - name: Fledgling vampire
    plural: Fledgling vampires
    number: 1d2+1
    level: 3
    role: skirmisher
    being: undead
    moves: [climb]
    attack: fangs
    look: A year dead at most, and still flinching from what they do.
    wants: [to feed without being watched, word of their families]
    special: They must go for whoever is bleeding. Their own names, in a kind voice, halt them for a round.
    doing:
      - <count> **fledgling vampires** are telling each other how they look.
      - <count> **fledgling vampires** are practising breathing.
    jokes:
      - <count> **fledgling vampires** are trying to say "sixty-six" round their new teeth.
    wandering: 1d2+1 **fledgling vampires**, following a drop of blood.
  - name: Starved vampire
    level: 4
    role: brute
    being: undead
    moves: [climb]
    attack: claws
    look: Kept unfed for some old offence, and shrunk to a thing like a plucked bat.
    wants: [anything warm]
    special: A cup of blood gives it back its speech for ten minutes, and it hates the eldest.
    doing:
      - A **starved vampire** is licking an old stain.
      - A **starved vampire** hangs folded up, with one eye open.
    wandering: A **starved vampire**, trailing its leash.

uses:
  - use: watch
    creature: Vampire's thrall
    glance: <count> **vampire's thralls** wait at <surface> with a tray, for strangers' mirrors and holy things.
    details: ["They let by whoever puts something on the tray. Nobody is searched."]
  - use: watch
    creature: Starved vampire
    glance: A **starved vampire** is leashed to <post>, sniffing.
    details: ["It screams at a heartbeat within three paces, which is the length of the leash."]
  - use: watch
    creature: Vampire's thrall
    glance: <count> **vampire's thralls** stand watch, propping each other up.
    details: ["One faints every ten minutes, and the others all turn to help."]
  - use: sleep
    creature: Fledgling vampire
    glance: <count> **fledgling vampires** lie along <shelving>, each on a thin layer of earth.
    details: ["Sweep out the earth and its owner cannot rest again, and will give anything for a handful."]
  - use: sleep
    creature: Fledgling vampire
    glance: <count> **fledgling vampires** lie beside <container> with their eyes open, under a black cloth.
    details: ["They see everything, and cannot move for two rounds after the cloth is lifted."]
  - use: sleep
    creature: Fledgling vampire
    glance: <count> **fledgling vampires** sleep in a row, buttoned into black bags.
    details: ["Their bags fasten from inside. A rope round one holds it for ten minutes."]
  - use: eat
    creature: Fledgling vampire
    glance: <count> **fledgling vampires** sit round <surface>, holding out their cups to a jug.
    details: ["The blood is rationed, and watered. They would let anyone by for one full cup each."]
  - use: eat
    creature: Vampire's thrall
    facts: [fire]
    glance: <count> **vampire's thralls** are keeping a basin at blood heat over <hearth>.
    details: ["The basin goes to <leader> on the hour, untasted. They would not notice something added."]
  - use: eat
    creature: Vampire's thrall
    glance: <count> **vampire's thralls** sit with one sleeve rolled, beside a lancet and a row of glasses.
    details: ["The next to be bled is due in ten minutes, and cannot spare the blood. A volunteer earns a friend."]
  - use: store
    glance: The vampires keep **sacks of earth** in <shelving>, each labelled with a parish.
    details: ["**Sacks of earth:** The only beds that they can travel with. One has <worth modest> in it, for a new start."]
  - use: store
    glance: The vampires have stacked **mirrors** against <container>, face inwards.
    details: ["**Mirrors:** Thirty, worth <worth modest>. A vampire that is shown one loses its next action, looking for itself."]
  - use: store
    glance: The vampires' thralls have stacked the household's **trunks** here.
    details: ["**Trunks:** Veils, gloves, bandages and <worth modest>. At the bottom, some thrall has hidden a mallet and three stakes."]
  - use: captives
    glance: The vampires have spread **cushions** by <container>, for whoever is being kept.
    details: ["**Cushions:** Spotted at neck height. A thrall has tucked a flask of tonic among them (<healing slight>)."]
  - use: captives
    glance: Padded **cuffs** hang from <post>, for the vampires' prisoners.
    details: ["**Cuffs:** Buckled, not locked. They are lined with velvet, and a wrist that is worked patiently comes out."]
  - use: captives
    glance: The vampires have left a **red ribbon** here, for prisoners.
    details: ["**Red ribbon:** Worn at the throat, it means that <leader> has reserved the wearer. No lesser vampire dares to bite."]

signs:
  - <small-things> have been counted by a vampire, and numbered.
  - A hand mirror lies on <surface>, blacked over.
  - A vampire has had soot thrown on <water>, so as not to be missing from it.
  - A stiff little bandage has been dropped here.
  - A rat lies here as flat as a glove, with two holes in it.
  - Someone's garlic has been picked up with tongs, and the tongs left too.
loot:
  - {name: Silver neck guard, value: modest, text: "It locks, and turns one bite. The thralls take turns with it.", worn: true}
  - {name: Vial of old blood, kind: tool, text: "Drunk, it gives the strength of three for ten minutes, and the eldest knows where the drinker is for a year.", worn: true}
