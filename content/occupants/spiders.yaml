name: Spiders
about: A patient brood, to whom the whole place is one web.
aka: [spider, giant spider, arachnid, tarantula, spider queen, spiderling, spider brood, web spinner, webs]
traits: [living, beasts]

words: {band: the spiders, member: a spider}
arrival:
  - One spider came in with somebody's luggage, and has not stopped growing, or laying.
  - The spiders came on threads, as small as seeds. They are bigger now.
leader:
  names: [Old Patience, the Widow, Mother Long-Legs]
  title: mother of the spiders
  level: 6
  role: leader
  size: large
  armour: light
  moves: [climb]
  attack: fangs
  look: Grey and bald with age, on seven legs, with one of them resting on every line.
  wants: [a safe place for the last egg sac]
  special: Knows where everything that touches silk is. A bite stiffens the victim for ten minutes, failing <save endure>.
  doing:
    - "**<leader>**, mother of the spiders, is folding and unfolding seven legs, one after another."
    - "**<leader>**, mother of the spiders, is plucking one line, and waiting for the answer."
talk: Has no speech, but can be bought off. Pluck a thread three times and lay down meat, and she lets the giver alone while she eats.
alarm: Every thread shivers. In one minute the spiders leave <sleep>, not towards the noise but round behind it, and start spinning.
wants: a full larder before the hatching
offers: to let alone whoever leaves them fresh meat
next_move: They web the way out, a strand thicker every hour.

ranks:
  - name: Hunting spider
    plural: Hunting spiders
    number: 1d3+1
    level: 2
    role: skirmisher
    moves: [climb, fast]
    attack: bite
    like: Giant Wolf Spider
    look: Hairy, the size of dogs, with two eyes larger than the rest.
    wants: [the straggler, water]
    special: They leap six paces at whatever moves. What keeps still, they walk over.
    doing:
      - <count> **hunting spiders** are drawing their legs through their jaws, one by one.
      - <count> **hunting spiders** are circling a moulted skin, unsure of it.
    jokes:
      - <count> **hunting spiders** are dancing for a mop, with no luck.
    wandering: 1d3+1 **hunting spiders**, which stop whenever the party do.
  - name: Weaver spider
    level: 3
    role: sniper
    size: large
    moves: [climb]
    attack: thrown silk
    like: Giant Spider
    look: A belly like a barrel, on legs like canes.
    wants: [an unbroken web]
    special: Its silk holds a foe until <check force>, and does not stick to oil. It leaves any fight to mend a torn web.
    doing:
      - A **weaver spider** is eating yesterday's web.
      - A **weaver spider** is measuring a gap with its front legs.
    wandering: A **weaver spider**, paying out a line that is already fixed to someone's pack.
  - name: Spiderling
    plural: Spiderlings
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [climb]
    attack: nip
    look: Pale, and as big as hands.
    wants: [somewhere warm to ride]
    special: They get inside clothes. Smoke drives them out, and no grown spider bites a person who carries one.
    doing:
      - <count> **spiderlings** are letting out threads, and drifting off on them.
      - <count> **spiderlings** are wrapping a button, for practice.
    wandering: 2d4 **spiderlings**, coming down on threads at face height.

uses:
  - use: watch
    creature: Weaver spider
    glance: A **weaver spider** sits on <perch>, with a foot on each of eight lines.
    details: ["The lines cross the way at shin height, and show if dusted. It ignores a tug as light as a moth's."]
  - use: watch
    creature: Hunting spider
    glance: The feet of <count> **hunting spiders** show round the edge of <cover>.
    details: ["They wait for the last in line. A party that goes by abreast leaves them at a loss."]
  - use: watch
    creature: Weaver spider
    glance: A stuffed coat beckons from the shadows, worked on threads by a **weaver spider**.
    details: ["The net is spread just in front of the coat, which still has a purse (<worth trifle>)."]
  - use: sleep
    creature: Hunting spider
    glance: <count> **hunting spiders** are folded into <shelving>, each in a sock of silk.
    details: ["Each sock has one opening, which sticks shut if pinched."]
  - use: sleep
    creature: Spiderling
    glance: <count> **spiderlings** are stirring in a split egg sac, stuck to <container>.
    details: ["Hundreds more are due. They hatch at once if warmed, and eat the nearest thing, spiders included."]
  - use: sleep
    creature: Hunting spider
    glance: <count> **hunting spiders** lie here on their backs, half out of their old skins.
    details: ["They are soft and slow for an hour, and fight with <hindrance>. A skin, worn, fools the other spiders at ten paces."]
  - use: eat
    creature: Hunting spider
    glance: <count> **hunting spiders** are draining a carcass on <surface>.
    details: ["They will not let go for anything short of fire. Their fangs can be milked meanwhile, for two doses of numbing venom."]
  - use: eat
    creature: Weaver spider
    glance: A **weaver spider** is turning a bundle against <post>, between sips.
    details: ["It drops whatever it cannot digest. The heap beneath holds buckles and <worth trifle>."]
  - use: eat
    creature: Spiderling
    glance: <count> **spiderlings** are picking over the husks of the spiders' meals.
    details: ["The husks are whole, dressed, and light as paper. One would make a good decoy."]
  - use: store
    glance: The spiders have hung grey **bundles** from <shelving>.
    details: ["**Bundles:** Ten minutes to cut each. Most are mutton; one is a pedlar's pack (<worth modest>); one is wasps, alive."]
  - use: store
    glance: The spiders have stuck wrapped meat to <container>, and dropped its **metal** underneath.
    details: ["**Metal:** Buckles and <worth modest> from old meals, and a tuning fork that draws every spider in earshot."]
  - use: store
    glance: The spiders have hung hanks of **dry silk** here.
    details: ["**Dry silk:** Sixty paces, stronger than rope and no heavier than a scarf. It burns in a flash."]
  - use: captives
    glance: The spiders have hung **wrapping silk** over <container>, for live prey.
    details: ["**Wrapping silk:** It holds whoever blunders in, until <check force>. Cutting it tugs a line; melting it with strong drink does not."]
  - use: captives
    glance: Empty **cocoons** hang from <post>, with breathing holes.
    details: ["**Cocoons:** For live prey. Spiders take a person who is wearing one for food already caught, and pass by."]
  - use: captives
    glance: The spiders have spun a **web** to one side, for live prey.
    details: ["**Web:** The spokes are dry and can be climbed. The spiral holds, until <check force hard>."]

signs:
  - Spiders have wrapped <small-things> in silk, one by one.
  - A spider's line runs from <post>, taut and humming.
  - A spider's shed leg lies on <surface>, as long as a broom.
  - A spider has moored a silver bell of air in <water>.
  - Spider silk breaks across the face of the first in line.
  - A rat hangs here in spider silk, as light as a leaf.
loot:
  - {name: Silk-wrapped hand, value: modest, text: "Tangled in a spider's bristles, with two rings on it. One is engraved with an address in <town>.", worn: true}
  - {name: Spider's foot oil, kind: tool, text: "A gland of it. Enough for one person to walk through webs for an hour.", worn: true}
