name: Ghosts
about: The dead of many years, who keep to their old rounds and do not care to be told.
aka: [ghost, haunted, haunting, spectre, specter, phantom, wraith, poltergeist, apparition, spook, restless spirit]
traits: [dead, speaking, magic]

words: {band: the ghosts, member: a ghost}
arrival:
  - Ghosts have it. They died in many ways and years, and with an effort can still lift and carry.
  - Its ghosts were noticed first as cold places, then as voices. With an effort they can lift and carry like the living.
leader:
  names: [the Grey Warden, the Late Host, the One Who Stayed]
  title: first among the ghosts
  level: 5
  role: leader
  being: undead
  moves: [fly]
  attack: cold hand
  like: Ghost
  look: Clear in every detail down to the knees, and nothing at all below.
  wants: [to be remembered by somebody living]
  special: Takes over one foe for a round, unless they make <save resist>. Hurt only by iron, salt and magic.
  doing:
    - "**<leader>**, first among the ghosts, fades as it thinks, and sharpens as it speaks."
    - "**<leader>**, first among the ghosts, stands in a spreading ring of frost."
talk: Is used to being looked through. Hears out anyone who meets its eye, and asks its name without flinching.
alarm: A chill passes from one to the next. In one minute the ghosts rise from <sleep>, and drift towards whatever is warm.
wants: to be noticed, and to have things left as they were
offers: what they have seen while nobody could see them
next_move: They follow one of the party, and move whatever that one puts down.

ranks:
  - name: Ghost
    plural: Ghosts
    number: 1d3+1
    level: 2
    role: skirmisher
    being: undead
    moves: [fly]
    attack: chill touch
    like: Specter
    look: Grey people, in the fashions of a dozen different years.
    wants: [to know the time, a message taken to someone long dead, to be looked at]
    special: Only salt, magic and iron weapons hurt them. Told that they are dead, they scream and vanish for ten minutes.
    doing:
      - <count> **ghosts** are walking round something that is no longer there.
      - <count> **ghosts** are asking each other whether it has turned cold.
    jokes:
      - <count> **ghosts** are holding a seance, to find out what keeps moving things.
    wandering: 1d3+1 **ghosts**, ankle deep in <ground>, at the level it used to be.
  - name: Poltergeist
    level: 3
    role: sniper
    being: undead
    moves: [fly]
    attack: flung objects
    look: Nothing to see but what it is holding.
    wants: [to be answered]
    special: It throws whatever is loose, and is helpless where nothing is. It knocks once for yes and twice for no, and cannot lie.
    doing:
      - A **poltergeist** is balancing small objects in a column.
      - A **poltergeist** is knocking, and leaving gaps for a reply.
    wandering: A **poltergeist**, bringing back something that the party dropped.
  - name: Ghost child
    level: 1
    role: bystander
    being: undead
    size: small
    moves: [fly]
    attack: small cold fingers
    look: About seven, in a nightshirt, and the only one who admits to being dead.
    wants: [a game of hide and seek]
    special: Hides from everyone, badly. Found three times, it shows the finder any one hidden thing.
    doing:
      - A **ghost child** is hiding, with both feet showing.
      - A **ghost child** is trying to pick up a marble.
    wandering: A **ghost child**, holding the hand of the last in line.

uses:
  - use: watch
    creature: Ghost
    glance: <count> **ghosts** hover by <perch>, looking out for somebody who is long overdue.
    details: ["They have forgotten whom they expect. Those who apologise for being late are let by."]
  - use: watch
    creature: Poltergeist
    glance: A **poltergeist** keeps <small-things> circling in the air across the way.
    details: ["The circling things drop at the touch of anything warm, with a clatter. A person soaked or chilled walks through unnoticed."]
  - use: watch
    creature: Ghost
    glance: <count> **ghosts** stand in the way, each with a hand held out in greeting.
    details: ["A handshake goes straight through, unless they are trying. To remark on this is to raise the alarm."]
  - use: sleep
    creature: Ghost
    glance: <count> **ghosts** lie asleep in the air, a little above <surface>.
    details: ["Passing through one gives its last minute of life, and its name. Called by that, it does one small favour."]
  - use: sleep
    creature: Ghost
    glance: <count> **ghosts** lie curled behind <container>, sunk halfway into <ground>.
    details: ["They sleep from habit. Anything warm within a pace draws them after it, still sleeping."]
  - use: sleep
    creature: Ghost
    glance: <count> **ghosts** lie asleep, fading and brightening like breath.
    details: ["They are faint for three rounds in six, and can neither see nor touch while they are."]
  - use: eat
    creature: Ghost
    glance: <count> **ghosts** sit round <surface>, over the last meal that they had.
    details: ["The meal looks delicious. A mouthful lets the eater walk through solid things for a minute, and deals <harm serious>."]
  - use: eat
    creature: Ghost
    glance: <count> **ghosts** crowd round <hearth>, drawing the warmth out of it.
    details: ["A good blaze makes them solid for ten minutes: able to taste, to weep, and to be hit with anything."]
  - use: eat
    creature: Ghost
    glance: <count> **ghosts** bend over a crust, breathing in the smell.
    details: ["They feed on the scent of food, and leave it like ash. Each fresh ration buys one answer."]
  - use: store
    glance: The ghosts have gathered **lost things** in <shelving>.
    details: ["**Lost things:** Spectacles, keys and <worth modest> in small change. Something of the party's is already here."]
  - use: store
    glance: The ghosts keep their **keepsakes** behind <container>, furred with frost.
    details: ["**Keepsakes:** One for each ghost, who must go wherever it is carried. Burning one ends its owner, in pain."]
  - use: store
    glance: The ghosts' **belongings** hang in the air here, one above another.
    details: ["**Belongings:** They keep their places, and can be climbed. The highest is a gold locket (<worth modest>)."]
  - use: captives
    glance: The ghosts have left **cords of frost** by <container>, for binding the living.
    details: ["**Cords of frost:** Breaking one needs <check force hard>. It melts in a minute under somebody else's warm hand."]
  - use: captives
    glance: The ghosts of **chains** hang from <post>, for prisoners.
    details: ["**Chains:** They hold only those who feel guilty of something. A confession, aloud, drops them."]
  - use: captives
    glance: The ghosts have made a **cold patch** here, for prisoners who will not keep still.
    details: ["**Cold patch:** Walking out of one side leads in at the other. A hand held from outside breaks the loop."]

signs:
  - A ghost's handprint is forming in frost on <surface>.
  - When moved, <small-things> slide back to where the ghosts remember them.
  - A ghost looks up from <water>, beside each real reflection.
  - There is a smell of old lavender, and a ghost's cough.
  - A ghost sighs, somewhere close, and breath smokes.
  - A ghost's feet show behind <cover>. There is nobody above them.
loot:
  - {name: Stopped watch, value: modest, text: "Wound, it makes every ghost in sight repeat its last round. It works once a night.", worn: true}
  - {name: Dead man's spectacles, kind: tool, text: "They show any place as it was fifty years ago, and nothing that is in it now.", worn: true}
