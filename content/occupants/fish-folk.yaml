name: Fish-folk
about: Cold people from deep water, who have come up to fish the land.
aka: [fishfolk, fish-man, fish-men, fishman, fishmen, fish people, deep one, sahuagin, merfolk, mermaid, merman, mermen, merrow, sea devil, gill-man, sea folk]
themes: [dungeon, caverns, city, manor]
traits: [living, speaking, hands]

words: {band: the fish-folk, member: one of the fish-folk}
arrival:
  - Fish-folk have it. They came up from deep water, and do well enough in air while their wrappings are damp.
  - Fish-folk came up to see where all the drowned people had been coming from, and stayed.
leader:
  names: [Mother Brine, Ulloth of the Hooks, the Old Sturgeon]
  title: eldest of the fish-folk
  level: 5
  role: leader
  armour: light
  moves: [swim]
  attack: anchor fluke
  look: Barnacled and lidless, with a beard of the hooks that failed to land it.
  wants: [to meet whoever has been sending the ships]
  special: Fills one foe's lungs with brine, for a round of coughing, failing <save endure>. Flour or ash in the gills gives it <hindrance>.
  doing:
    - "**<leader>**, eldest of the fish-folk, is squeezing a sponge over its gills."
    - "**<leader>**, eldest of the fish-folk, turns its head to look with one eye, and then with the other."
talk: Thinks that wrecks are presents, and that the land is very generous. Hears out whoever drops something valuable at its feet.
alarm: They pass it on by conch. In three minutes the fish-folk from <sleep> have wetted their wrappings, and come slapping along with a net held between them.
wants: water in every part of it
offers: an hour's breath under water, given by mouth
next_move: They lay baited lines along the party's way back.

ranks:
  - name: Fish-folk harpooner
    plural: Fish-folk harpooners
    number: 1d4+1
    level: 2
    role: soldier
    moves: [swim]
    attack: harpoon
    like: Sahuagin Warrior
    look: Slick and gaping, wrapped in wet sacking, and unused to their own weight.
    wants: [a taste of salt, a catch worth measuring, to touch some hair]
    special: A harpooned foe is reeled in, failing <save brace>. Small catches are always thrown back. Flour or ash in the gills stops one at once.
    doing:
      - <count> **fish-folk harpooners** are wringing rags over each other's gills.
      - <count> **fish-folk harpooners** keep letting go of a cup in mid-air, and watching it fall.
    jokes:
      - <count> **fish-folk harpooners** are showing with their arms the size of a man who got away.
    wandering: 1d4+1 **fish-folk harpooners**, all turning at the same instant.
  - name: Lure-bearer
    level: 3
    role: caster
    moves: [swim]
    attack: needle teeth
    look: Black, soft and mostly mouth, with a light on a stalk.
    wants: [darkness, to be followed]
    special: The light on its stalk looks like a window of home. Those who see it walk towards it, failing <save resist>. A sock over the stalk ends that.
    doing:
      - A **lure-bearer** is trying out different colours on a moth.
      - A **lure-bearer** lies with its jaws ajar, dangling its light above them.
    wandering: A **lure-bearer**, seen at first as a friendly lamp.
  - name: Half-turned
    plural: Half-turned
    number: 1d2+1
    level: 1
    role: minion
    moves: [swim]
    attack: gaff
    like: Commoner
    look: People, until lately. The eyes have begun to move round to the sides.
    wants: [one more hot dinner while they can taste it, a message taken to <town>]
    special: They are people who drank the fish-folk's brine. They interpret, and soften what both sides say. A month without it would cure them.
    doing:
      - <count> **half-turned** are snipping the webs between each other's fingers.
      - <count> **half-turned** are taking turns with their heads in a pail, for longer each time.
    wandering: 1d2+1 **half-turned**, walking as if their feet were too long.
  - name: Merrow
    room: small
    level: 5
    role: brute
    alignment: chaotic
    size: large
    moves: [swim]
    attack: claws
    like: Merrow
    look: A green bull fish twice as long as a person, who gets about on its elbows.
    wants: [to be somewhere deeper]
    special: Out of water it drags itself at half a walk. It can reach three paces, and takes a round to turn.
    doing:
      - A **merrow** is propped on one elbow, cracking oysters in its armpit.
      - A **merrow** is singing, too low to hear. Small things creep about with the hum.
    wandering: A **merrow**, hauling itself along on its elbows.

uses:
  - use: watch
    creature: Fish-folk harpooner
    glance: <count> **fish-folk harpooners** sit on <perch> with rods. A purse lies below them.
    details: ["The purse (<worth trifle>) has a hook in it. Hitch the line to something heavy and tug, and they play it for ten minutes."]
  - use: watch
    creature: Lure-bearer
    glance: A **lure-bearer** is sunk in <water>, with only its light showing.
    details: ["It feels footsteps through the wet, and raises the alarm if they are in step. A shuffle passes for fish-folk."]
  - use: watch
    creature: Half-turned
    glance: <count> **half-turned** stand about in oilskins, with their collars up and a conch between them.
    details: ["They hate to be looked at. Asked how long they have had that neck, they break down."]
  - use: sleep
    creature: Fish-folk harpooner
    glance: <count> **fish-folk harpooners** lie head to tail against <container>, under wet weed.
    details: ["They have no eyelids, and seem to be staring. They are fast asleep until the weed is lifted."]
  - use: sleep
    creature: Fish-folk harpooner
    glance: <count> **fish-folk harpooners** drift belly up in <water>.
    details: ["They are not dead. One drop of blood in there wakes them all, and a bottle of spirits keeps them under all day."]
  - use: sleep
    creature: Fish-folk harpooner
    glance: <count> **fish-folk harpooners** lie asleep, rolled in wet sailcloth.
    details: ["Their sailcloth shrinks as it dries. Near a flame for a minute, it holds a sleeper fast."]
  - use: eat
    creature: Fish-folk harpooner
    glance: <count> **fish-folk harpooners** are filleting a rabbit on <surface>, and puzzling over the legs.
    details: ["They do not know which land animals can talk, and ask each one first. Any answer puts the speaker off the menu for a day."]
  - use: eat
    creature: Half-turned
    facts: [fire]
    glance: <count> **half-turned** are making toast at <hearth>, in secret.
    details: ["They were people once, and miss hot food. They will look the other way for butter."]
  - use: eat
    creature: Merrow
    glance: A **merrow** is being fed live eels down a length of gutter.
    details: ["It swallows whatever comes down, without looking. It once swallowed a casket (<worth modest>), and soap would bring that up."]
  - use: store
    glance: The fish-folk keep dried eels and **things from wrecks** in <shelving>, under wet weed.
    details: ["**Things from wrecks:** Spoons, a doll, a ship's bell. The bell's underwriters would pay <worth modest> to know where it was found."]
  - use: store
    glance: The fish-folk have plastered the side of <container> with their **spawn**.
    details: ["**Spawn:** A thousand eyes, which follow the light. The hatchlings will obey the first face they see. Warmth brings them on."]
  - use: store
    glance: The fish-folk keep their **bait** here, sorted into creels.
    details: ["**Bait:** Rings, pies and love letters, <worth modest> in all. Each hides a barb (<harm trifling>), found by <check notice easy>."]
  - use: captives
    glance: The fish-folk have left a wicker **hood** by <container>, made like a lobster pot.
    details: ["**Hood:** For prisoners. It goes on easily, and deals <harm slight> in coming off, unless somebody else holds the spikes apart."]
  - use: captives
    glance: The fish-folk have hung a **diver's helmet** on <post>, for prisoners.
    details: ["**Diver's helmet:** They believe that people die without one in reach. They take whoever wears it for a catch already landed."]
  - use: captives
    glance: The fish-folk have left a jar of **black brine** here, for prisoners to try.
    details: ["**Black brine:** One mouthful gives gills for an hour. After seven, they stay."]

signs:
  - The fish-folk have left <small-things> slimy, and smelling of low tide.
  - Limpets have been planted on <surface>, in rows.
  - The fish-folk have left a smear of scales on <post>, in squeezing by.
  - The fish-folk have put a crab in <water>, to make it homely.
  - A scale the size of a saucer lies here, curling as it dries.
  - A webbed handprint shines here, with a long smear where its owner fell over.
loot:
  - {name: Drowned man's breath, kind: tool, text: "Corked in a bottle. It gives ten minutes' air, and his last words.", worn: true}
  - {name: Pearl with a tooth in it, value: modest, text: "The fish-folk bury their dead in oysters. The family would ransom it.", worn: true}
  - {name: Hagfish in a pouch, kind: tool, text: "Squeezed, it makes a bucket of slime, once a day. Nothing can keep hold of what is slimed.", worn: true}
