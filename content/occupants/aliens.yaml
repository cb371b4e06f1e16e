name: Aliens
about: Visitors from very far off, who are studying people and have got several things wrong.
aka: [alien, extraterrestrial, martian, xenomorph, xeno, little green men, spaceman, star-spawn, alien invader, saucer people]
themes: [starship, manor, frontier, dungeon, caverns, city]
traits: [living, speaking, hands]

words: {band: the aliens, member: an alien}
arrival:
  - Aliens have it. They come from very far off, and take whatever they find here to be typical.
  - Lights were seen over it for three nights, and aliens have been here ever since.
leader:
  names: [Third-of-Nine, the Collector, Two Rising Notes]
  title: who directs the aliens
  level: 6
  role: caster
  attack: pressure behind the eyes
  look: A folded stalk, half as tall again as a person, in a glass collar full of green mist.
  wants: ["one complete, typical person"]
  special: Speaks through the mouth of the nearest foe, unless they make <save resist>. With its collar cracked, it chokes until the crack is patched.
  doing:
    - "**<leader>**, the senior alien, unfolds a joint at a time, and leans much too close."
    - "**<leader>**, the senior alien, is trying out a frown, in sections."
talk: Believes that people are limbs of one animal, and addresses the party as one. Shown that they can disagree, it is fascinated, and hears them out.
alarm: They think it to each other, and everyone's teeth ache. In two minutes those in <sleep> have unfolded, and come with nets.
wants: to understand people, and go home
offers: a cure for any one illness, with small changes
next_move: They take one of the party for an hour, and return them with a neat scar.

ranks:
  - name: Alien
    plural: Aliens
    number: 1d3+1
    level: 1
    role: sniper
    size: small
    attack: numbing rod
    look: Grey, damp and child-sized, with eyes that close sideways.
    wants: [a sample of hair, to have sleep explained, to see inside a pack]
    special: Their rods deaden a limb for a minute, failing <save endure>. Music leaves them unable to hear each other.
    doing:
      - <count> **aliens** are sealing pinches of dust in separate tubes.
      - <count> **aliens** stand with their foreheads together, conferring.
    jokes:
      - <count> **aliens** are interrogating a hat.
    wandering: 1d3+1 **aliens**, who freeze when seen, believing that this works.
  - name: Alien mimic
    level: 2
    role: skirmisher
    attack: unhinged jaw
    look: A good copy of one of the <folk>, with the buttons grown on.
    wants: [to be corrected]
    special: It can say only what it has heard, in the voice that it heard. Ten minutes' study gives it a new face.
    doing:
      - An **alien mimic**, shaped like one of the <folk>, is practising blinking.
      - An **alien mimic** in a human shape is walking up and down, trying knees both ways.
    wandering: An **alien mimic** with the face of one of the party, reversed.
  - name: Alien hunter
    level: 4
    role: brute
    armour: heavy
    moves: [climb, fast]
    attack: barbed tail
    look: Black, eyeless and ribbed, with a collar.
    wants: [something warm that runs]
    special: It sees only heat, and a wet blanket hides a person. Its blood eats through any weapon that wounds it twice.
    doing:
      - An **alien hunter** is peeling off its skin, a size larger underneath.
      - An **alien hunter** lies coiled round a warm spot, dripping.
    wandering: An **alien hunter**, keeping pace just beyond the light.

uses:
  - use: watch
    creature: Alien
    glance: <count> **aliens** crouch on <perch>, sharing one long eye on a stalk.
    details: ["They record and do not interfere, so long as the party do something new each minute."]
  - use: watch
    creature: Alien mimic
    glance: An **alien mimic** leans on <post> in a human shape, waving steadily.
    details: ["It says \"Lovely to see you, go straight in.\" A reply that it has not heard before keeps it busy for ten minutes."]
  - use: watch
    creature: Alien hunter
    glance: An **alien hunter** lies across the way, tied to a floating stone.
    details: ["The floating stone moves at a fingertip's push, and the hunter cannot shift it at all."]
  - use: sleep
    creature: Alien
    glance: <count> **aliens** lie in <shelving>, in sacs of green mist.
    details: ["Each sac holds ten minutes' air, breathable and bitter. Its owner wakes choking without it."]
  - use: sleep
    creature: Alien
    glance: <count> **aliens** lie in a jelly that spills from <container>.
    details: ["The jelly heals <healing serious>. The new flesh is grey, and hears the aliens think."]
  - use: sleep
    creature: Alien
    glance: <count> **aliens** sleep in mid-air, turning slowly round a humming cone.
    details: ["Nothing has weight within three paces of their cone. Tipped over, it drops them all."]
  - use: eat
    creature: Alien
    glance: <count> **aliens** have laid out soap, candles and bread on <surface>, and are testing each.
    details: ["They cannot yet tell which is food. Salt makes them drunk and truthful."]
  - use: eat
    creature: Alien hunter
    glance: An **alien hunter** is feeding behind <cover>, with a hiss.
    details: ["It dissolves its meat first. A glass bottle of the spittle opens any one lock."]
  - use: eat
    creature: Alien
    glance: <count> **aliens** stand under a violet lamp, with their skins spread.
    details: ["The violet light is their meal. It burns people (<harm slight> a minute), and without it the aliens are torpid in a day."]
  - use: store
    glance: The aliens keep their food paste in <shelving>, beside **specimens** in blocks of glass.
    details: ["**Specimens:** A cat, a flame, a hand with a ring (<worth modest>). Broken out, each carries on from where it was."]
  - use: store
    glance: The aliens have stuck clusters of **silver eggs** to <container>.
    details: ["**Silver eggs:** Tools. Squeezed, one gives light, cuts metal or screams, with equal odds, for a minute."]
  - use: store
    glance: The aliens have stacked tubes of **food paste** here, beside a heap of yellow pellets.
    details: ["**Food paste:** A tube feeds a person for a day, and turns the tongue grey. The pellets are their droppings, and are gold (<worth modest>)."]
  - use: captives
    glance: The aliens have set out model **comforts** by <container>, for live specimens.
    details: ["**Comforts:** A loaf, a cup and a cat, all in one piece. Squeezing the cat records a sound, and squeezing it again plays it."]
  - use: captives
    glance: The aliens have fixed spare **collars** for prisoners to <post>, by threads of light.
    details: ["**Collars:** A mirror cuts the thread. The collar stays on, and translates."]
  - use: captives
    glance: The aliens have left a **blue lamp** here, for specimens that struggle.
    details: ["**Blue lamp:** Whoever it is shone on can talk, but cannot leave the beam. It has a minute's light left."]

signs:
  - Aliens have cut a perfectly round sample out of <surface>.
  - The aliens have set <small-things> floating a finger's breadth in the air.
  - An alien's three-toed prints cross <ground>, and stop.
  - Alien spawn drifts in <water>, keeping formation.
  - An alien's shed skin hangs from <post>.
  - A mouse goes by with an alien tag in its ear.
loot:
  - {name: Alien star chart, value: rich, text: "A bead that throws stars all round it. One is ringed, and has been touched a great deal.", worn: true}
  - {name: Falling stone, kind: tool, text: "It falls sideways, towards the aliens' home, hard enough to slow one person's drop to a drift.", worn: true}
