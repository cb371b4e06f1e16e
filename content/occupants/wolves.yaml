name: Wolves
about: A pack, led by something that was not always a wolf.
aka: [wolf, wolf pack, werewolf, lycanthrope, warg, worg, dire wolf, wild dog]
themes: [dungeon, caverns, frontier, manor]
traits: [living, beasts]

words: {band: the wolves, member: a wolf}
arrival:
  - Wolves came in a hard winter, behind a werewolf who does their thinking.
  - Wolves have it. A werewolf leads them, and has taught them latches and much else.
leader:
  names: [Old Threefoot, Greymantle, the Parson]
  title: the werewolf who leads the pack
  level: 5
  role: leader
  moves: [fast]
  attack: bite
  like: Werewolf
  look: A wolf as high as a table, with a wedding ring grown into one forepaw.
  wants: [the cubs to see the spring]
  special: Wounds from common weapons close in a minute, unless they are silver. A bite festers into the same curse, failing <save endure>.
  doing:
    - "**<leader>**, the werewolf, stands with hackles up, and looks at things as a person would."
    - "**<leader>**, the werewolf, is licking a forepaw that has a wedding ring grown into it."
talk: Still understands speech, and can growl out a few words. Will hear out anyone who lies down first.
alarm: One howls and the rest answer. In a minute those in <sleep> are up, and circling to come at the party from behind.
wants: meat, and no more traps
offers: to hunt elsewhere, and a nose for anything lost
next_move: They follow the party, and cut out whoever lags.

ranks:
  - name: Wolf
    plural: Wolves
    number: 1d4+1
    level: 2
    role: skirmisher
    moves: [fast]
    attack: bite
    like: Wolf
    look: Long-legged and thin, and much quieter than dogs.
    wants: [the weakest, to see what the party will do, an easy meal]
    special: One holds a foe's eye while another takes the heel. They break off when one of them is killed.
    doing:
      - <count> **wolves** are pulling a boot to pieces.
      - <count> **wolves** are washing the face of a hurt one.
      - <count> **wolves** stand quite still, with their noses up.
    wandering: 1d4+1 **wolves**, keeping level, just out of reach.
  - name: Yearling wolf
    plural: Yearling wolves
    number: 1d3+1
    level: 1
    role: minion
    size: small
    attack: bite
    look: All feet, and not yet afraid of people.
    wants: [a game, whatever is in the packs]
    special: They chase anything thrown. A yelp from one brings its mother in two rounds.
    doing:
      - <count> **yearling wolves** are stalking one another, badly.
      - <count> **yearling wolves** are fighting over a glove.
    jokes:
      - <count> **yearling wolves** have caught a hedgehog, and are thinking it over.
    wandering: 1d3+1 **yearling wolves**, where they have been told not to go.
  - name: Dire wolf
    room: small
    level: 4
    role: brute
    size: large
    attack: bite
    like: Dire Wolf
    look: Pony high and white-muzzled, and scarred from nose to tail.
    wants: [to be scratched where it cannot reach]
    special: It knocks a foe flat and stands on them, failing <save brace>. It does not bite a foe who lies still and shows the throat.
    doing:
      - A **dire wolf** is cracking a thigh bone.
      - A **dire wolf** is scratching at an old scar.
    wandering: A **dire wolf**, padding down the middle of the way.

uses:
  - use: watch
    creature: Wolf
    glance: <count> **wolves** lie on <perch>, with their chins on their paws.
    details: ["They go by smell. Those who have rolled in the pack's bedding, or in carrion, are not howled at."]
  - use: watch
    creature: Wolf
    glance: The ears of <count> **wolves** stand up behind <cover>.
    details: ["They let strangers in, and are there again when they try to leave."]
  - use: watch
    creature: Yearling wolf
    glance: <count> **yearling wolves** have been left on watch, and are asleep in turns.
    details: ["They bark before they howl, which gives one round to throw something."]
  - use: sleep
    creature: Wolf
    glance: <count> **wolves** lie asleep behind <cover>, round a heap of cubs.
    details: ["They would sooner guard their cubs than fight. Touch a cub, and the pack never stops following."]
  - use: sleep
    creature: Wolf
    glance: <count> **wolves** sleep in and around <container>, on a nest of torn coats.
    details: ["The coats were the werewolf's. A person wearing one smells of the leader, and is let by once."]
  - use: sleep
    creature: Wolf
    glance: <count> **wolves** lie asleep in a ring, nose to tail, twitching.
    details: ["Stepping through needs <check sneak>. One that half wakes settles again if it is scratched."]
  - use: eat
    creature: Dire wolf
    glance: A **dire wolf** has dragged a carcass onto <surface>, and eats first.
    details: ["It will not leave the meat. A saddlebag is still strapped on, with <worth modest> in it."]
  - use: eat
    creature: Wolf
    glance: <count> **wolves** are drinking from <water>, red to the ears.
    details: ["They are too full to run, and will only growl unless crowded."]
  - use: eat
    creature: Wolf
    glance: <count> **wolves** wait their turn at a carcass, in strict order.
    details: ["Whoever drives off the first and takes a bite is treated as outranking them all."]
  - use: store
    glance: The wolves have pushed their **leavings** behind <container>.
    details: ["**Leavings:** Meat for a hard week, and the buckles and purses that came with it (<worth modest>)."]
  - use: store
    glance: The wolves have dropped a heap of sprung **traps** by <post>.
    details: ["**Traps:** Each was set off with a stick. Six still work, for <harm slight> and a held leg."]
  - use: store
    glance: The wolves have scraped a **cache** together here, under hair and rubbish.
    details: ["**Cache:** Bones, and every piece of silver that they could find (<worth modest>), which the werewolf has had them bury."]
  - use: captives
    glance: The wolves have left **scraps** below <perch>, for whatever they have cornered.
    details: ["**Scraps:** Chewed meat, as for cubs. Whoever eats some smells of the pack for an hour."]
  - use: captives
    glance: Wolves' **claw marks** surround <container>, where some quarry once went to ground.
    details: ["**Claw marks:** They stop short of the top. A person up there is out of a wolf's reach."]
  - use: captives
    glance: The wolves have marked a **line of scent** here, for captives to stay behind.
    details: ["**Line of scent:** Wolves do not bite what keeps behind it. A rag dragged through it carries the smell, and makes a wolf hesitate for a round."]

signs:
  - Grey wolf hair has caught on <post>.
  - Wolf cubs have chewed <small-things>.
  - Among the wolf prints by <water> is one bare human heel.
  - There is a rank smell of wolf.
  - A dog's collar lies here, still buckled.
  - A wolf has left a bone here, cracked lengthways.
loot:
  - {name: Wolfer's silver knife, value: modest, text: "Its owner's hand marks are on the grip, and tooth marks over them. It wounds what nothing else will."}
  - {name: Wolfskin belt, kind: cursed, value: modest, text: "Its wearer can run as a wolf until dawn. After the third time it does not come off."}
