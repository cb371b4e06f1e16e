name: Kobolds
about: Small, scaly engineers, who would rather build a thing than fight one.
aka: [kobold, kobold tribe, kobold clan, kobold trapper, trapmaker, dragonkin, little dragon folk]
themes: [dungeon, caverns, city]
traits: [living, speaking, hands]

words: {band: the kobolds, member: a kobold}
arrival:
  - Kobolds measured it twice before moving in, and have been improving it since.
  - Kobolds came when their dragon died, with nothing but their tools.
leader:
  names: [Tikka Nine-Fingers, Foreman Yip, Old Snick]
  title: master trapper of the kobolds
  level: 3
  role: leader
  alignment: chaotic
  size: small
  armour: light
  attack: spring-loaded spike
  look: Rust red, in a leather apron, with a fistful of cords that lead off in all directions.
  wants: [to build one trap that is talked about]
  special: "Pulls one cord a round: a net, a swung log, then pepper. Each needs <save dodge>, and the cords can be cut."
  doing:
    - "**<leader>**, the kobolds' master trapper, is sorting a fistful of cords by feel."
    - "**<leader>**, the kobolds' master trapper, is judging by eye what everything here weighs."
talk: Cannot resist an expert. Stops everything to hear how one of the traps might be improved, and then owes the speaker a hearing.
alarm: They pass it on by tugging cords. In one minute the kobolds leave <sleep>, stretch tripwires behind the party, and show themselves just long enough to be chased.
wants: a new dragon, and respect for good work
offers: to make any one trap safe, or build one
next_move: They trap the way that the party came in by.

ranks:
  - name: Kobold
    plural: Kobolds
    number: 1d4+3
    level: 1
    role: minion
    alignment: chaotic
    size: small
    attack: sling
    like: Kobold Warrior
    look: Scaly, yapping, and no heavier than a goose.
    wants: [wire for their snares, to be told that they look like dragons, a tall person to test something]
    special: Unless driven to it, they never stand and fight. They run, dropping tacks, and a pursuer makes <save dodge> or stops to hop.
    doing:
      - <count> **kobolds** are winding a spring, with all their feet braced.
      - <count> **kobolds** are taking the height of a footprint's owner, by arithmetic.
    jokes:
      - <count> **kobolds** are standing on each other in a long coat, rehearsing.
    wandering: 1d4+3 **kobolds**, unreeling a cord backwards.
  - name: Kobold trapper
    plural: Kobold trappers
    number: 1d2+1
    level: 2
    role: sniper
    alignment: chaotic
    size: small
    attack: pot of glue
    look: Singed, and short of fingers.
    wants: [to hear how their last trap went off]
    special: A hit sticks a foe in place until <check force>. They cannot resist explaining a mechanism that someone has praised.
    doing:
      - <count> **kobold trappers** are filing a trigger finer, holding their breath.
      - <count> **kobold trappers** are coaxing a scorpion into a tube.
    wandering: 1d2+1 **kobold trappers**, looking for a good place to put a snare.
  - name: Winged kobold
    level: 2
    role: skirmisher
    alignment: chaotic
    size: small
    moves: [fly]
    attack: dropped brick
    look: Born with wings, and treated as holy ever since.
    wants: [to be allowed to do some work]
    special: Can lift one brick at a time. No kobold will spring a trap while it is in the way.
    doing:
      - A **winged kobold** is trying to breathe fire, with lamp oil.
      - A **winged kobold** is carrying the end of a cord to somewhere high.
    wandering: A **winged kobold**, labouring along with a brick.

uses:
  - use: watch
    creature: Kobold trapper
    glance: <count> **kobold trappers** sit on <perch>, holding a sandbag back on a rope.
    details: ["The sandbag swings at the height of a human chest (<harm serious>). If they are startled or killed, they let go."]
  - use: watch
    creature: Kobold
    glance: <count> **kobolds** peer from behind <cover>.
    details: ["They have stretched one obvious tripwire. The snare is just beyond, and holds an ankle for a round, failing <save dodge>."]
  - use: watch
    creature: Kobold
    glance: <count> **kobolds** work a dragon's head of hide and wicker, facing the way in.
    details: ["The head has one real breath of burning flour (<harm slight>). Visitors who address it with respect are let by."]
  - use: sleep
    creature: Kobold
    glance: <count> **kobolds** sleep in <shelving>, on heated bricks.
    details: ["Cold kobolds take a minute to wake. One comes round hourly to change the bricks."]
  - use: sleep
    creature: Kobold
    glance: <count> **kobolds** are curled in and around <container>, each on a hoard of one coin.
    details: ["Threads run from their toes to a bell. A gift of a second coin makes a follower for life."]
  - use: sleep
    creature: Kobold
    glance: <count> **kobolds** sleep inside a ring of mousetraps.
    details: ["The clear path is spaced for very short legs. Walking it needs <check sneak hard>, or going on fingers and toes."]
  - use: eat
    creature: Kobold
    glance: <count> **kobolds** are working a machine on <surface> that shells beetles.
    details: ["The machine would take a lock apart as well, and can be carried by two."]
  - use: eat
    creature: Kobold trapper
    facts: [fire]
    glance: <count> **kobold trappers** are boiling two pots at <hearth>.
    details: ["One pot is soup and one is glue. They offer a stranger first choice."]
  - use: eat
    creature: Kobold
    glance: <count> **kobolds** are eating mice, straight from the traps.
    details: ["They boast as they eat. A quiet listener learns their habits, and has <edge> against the next kobold snare."]
  - use: store
    glance: The kobolds keep **trap parts** in <shelving>, each on its own painted outline.
    details: ["**Trap parts:** Enough for two snares. With them to study, the party have <edge> against the next trap that they meet."]
  - use: store
    glance: The kobolds have left a **casket** on <surface>, among bags of dried beetles.
    details: ["**Casket:** It holds a wasps' nest, to guard the food. Their savings (<worth modest>) are the counterweight that throws the lid open."]
  - use: store
    glance: The kobolds have heaped a **hoard** here, with a hollow on top for a dragon.
    details: ["**Hoard:** Brass filings, over <worth modest> in real coin. It rests on a balance, and rings a bell if lightened."]
  - use: captives
    glance: The kobolds have left **spring cuffs** by <container>, ready set.
    details: ["**Spring cuffs:** For prisoners. They snap on whatever touches them, and open with <check tinker>. Carried carefully, they can be thrown."]
  - use: captives
    glance: A kobold **noose** hangs from <post>, on a ratchet.
    details: ["**Noose:** Each struggle tightens it a click. It holds a prisoner by the ankle, with the release pin just out of reach."]
  - use: captives
    glance: The kobolds keep **padded suits** here, for prisoners who are to test traps.
    details: ["**Padded suits:** Buckled behind. The wearer cannot run, and takes no harm from the first fall or blow."]

signs:
  - Kobolds have threaded <small-things> on a tripwire, not yet connected.
  - A kobold has drawn a falling weight on <surface>, with a tall figure under it.
  - Kobolds have screwed a tiny pulley to <post>.
  - A kobold safety notice is scratched here at knee height. It shows ducking.
  - Kobolds have set small sharp stakes in <water>.
  - Red kobold scales lie here, swept into a neat pile.
loot:
  - {name: Safety pins, kind: tool, text: "Six, with red rags on. Each makes one kobold trap harmless, and fits most others.", worn: true}
  - {name: Dragon's milk tooth, value: modest, text: "Still warm. Kobolds will not attack its holder, but will follow, asking for it.", worn: true}
