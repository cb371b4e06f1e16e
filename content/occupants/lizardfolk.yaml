name: Lizardfolk
about: Slow, exact hunters, who become somebody new with every skin.
aka: [lizard folk, lizardman, lizardmen, lizard-man, lizard-men, lizard people, lizard king, reptilian, reptile folk, saurian, troglodyte, serpentfolk, serpent people, snake people, snake-men]
themes: [dungeon, caverns]
traits: [living, speaking, hands]

words: {band: the lizardfolk, member: one of the lizardfolk}
arrival:
  - Lizardfolk watched it for a long time, saw that it was not being eaten, and moved in.
  - Lizardfolk hold it. They say that they laid eggs on this spot before there were people, and were only away.
leader:
  names: [Ninth Skin, Sessek the Unshed, Waits-Longest]
  title: eldest of the lizardfolk
  level: 5
  role: leader
  armour: heavy
  moves: [swim]
  attack: jawbone club
  look: Huge and dull, split at every joint, in a skin that should have come off three years ago.
  wants: [to keep its old skin on]
  special: Its tail fells all behind it, failing <save brace>. A hard pull on a loose flap strips off its armour.
  doing:
    - "**<leader>**, eldest of the lizardfolk, is gumming its skin back on."
    - "**<leader>**, eldest of the lizardfolk, stands quite still, halfway through a thought."
talk: Considers each sentence for a full minute, and does nothing else meanwhile. Its old skin itches, and it listens well to whoever brings oil.
alarm: They pass it on by booming their throats. Those in <sleep> take five minutes to warm up, then steal after the party, freezing whenever they are looked at.
wants: warmth, and that no meat be wasted
offers: a tracker who does not sleep, and never guesses
next_move: They follow at a distance, waiting for one of the party to be left over.

ranks:
  - name: Lizardfolk hunter
    plural: Lizardfolk hunters
    number: 1d4+1
    level: 2
    role: soldier
    armour: light
    moves: [swim]
    attack: bone spear
    look: Tall and olive green, with no expression. All that they carry used to be someone.
    wants: [first refusal of the party's dead, to have smiling explained, a fish hook]
    special: They stop when they have killed as much as they can carry. Chilled, they act only every other round.
    doing:
      - <count> **lizardfolk hunters** are making an enemy into needles, glue and a bag.
      - <count> **lizardfolk hunters** stand with their mouths open, while a small bird does their teeth.
      - <count> **lizardfolk hunters** are peeling a friend, and introducing themselves.
    jokes:
      - <count> **lizardfolk hunters** are going over a joke that they were told last year.
    wandering: 1d4+1 **lizardfolk hunters**, who were there all along.
  - name: Skin-keeper
    level: 3
    role: caster
    moves: [swim]
    attack: venom dart
    look: A lizard priest, frilled, and wearing the cast face of somebody older.
    wants: [to see how a human sheds]
    special: By putting on a cast skin, it knows all that the owner knew. Its dart numbs a leg for a minute, failing <save endure>.
    doing:
      - A **skin-keeper** is blowing up a cast skin, to ask it something.
      - A **skin-keeper** is tasting the air, and tying a knot for each stranger in it.
    wandering: A **skin-keeper**, with three empty lizardfolk over its arm.
  - name: Giant lizard
    room: small
    level: 3
    role: brute
    size: large
    moves: [climb, swim]
    attack: bite
    like: Giant Lizard
    look: Saddled and beaded. It hatched from the same clutch as the hunters, and they call it brother.
    wants: [anything small that runs]
    special: Badly hurt, it drops its tail and leaves. The tail fights on for three rounds.
    doing:
      - A **giant lizard** is swallowing something, and has got as far as the tail.
      - A **giant lizard** is bobbing its head at its own shadow.
    wandering: A **giant lizard**, tongue first.

uses:
  - use: watch
    creature: Lizardfolk hunter
    glance: The nostrils of <count> **lizardfolk hunters** break the top of <water>.
    details: ["They cannot see out, and count by taste whoever wades or drinks. Those who do neither go by unknown."]
  - use: watch
    creature: Lizardfolk hunter
    glance: <count> **lizardfolk hunters** stand against <cover>, among several cast skins stuffed with moss.
    details: ["Flies settle only on the skins. The hunters wait until strangers have prodded two or three, and grown careless."]
  - use: watch
    creature: Lizardfolk hunter
    glance: <count> **lizardfolk hunters** bar the way, and ask whether the party are guests or food.
    details: ["They take the answer as true. Guests are expected to have brought food, and the hunters look at the smallest."]
  - use: sleep
    creature: Lizardfolk hunter
    glance: <count> **lizardfolk hunters** lie stacked across each other by <hearth>, grey with cold.
    details: ["Warm bodies that lie down with them are not asked who they are. Getting out from under needs <check force>."]
  - use: sleep
    creature: Lizardfolk hunter
    glance: <count> **lizardfolk hunters** lie along <shelving>, white-eyed and peeling.
    details: ["They are blind until they shed, and then believe whoever first tells them their names and friends."]
  - use: sleep
    creature: Lizardfolk hunter
    glance: <count> **lizardfolk hunters** sleep coiled round a basket of warm sand.
    details: ["Their eggs are in the basket. Kept hot, they hatch as people; let cool, as beasts. No hunter will fight near it."]
  - use: eat
    creature: Skin-keeper
    glance: A **skin-keeper** is carving a dead hunter on <surface>, and saying what each part did well.
    details: ["This meal is a funeral. Whoever takes a slice is family, and will be done the same honour, wherever they fall."]
  - use: eat
    creature: Giant lizard
    glance: A **giant lizard** is tied to <post>, in the middle of a ring of picked bones.
    details: ["The ring shows how far it can reach, but for the tongue. It follows for a day whoever gives it an egg."]
  - use: eat
    creature: Lizardfolk hunter
    glance: <count> **lizardfolk hunters** lie on their backs, each bulging with this month's meal.
    details: ["They cannot rise, and will answer anything truthfully. Alarmed, they bring it all up and are ready in two rounds."]
  - use: store
    glance: The lizardfolk keep dried meat and their **cast skins** in <shelving>.
    details: ["**Cast skins:** Whoever wears one is greeted by the lizardfolk as its old owner. One is a hero's, and one owes everybody; <check know> tells which."]
  - use: store
    glance: The lizardfolk have sunk **meat** in <water> to ripen, with stones on it.
    details: ["**Meat:** Some of it is still dressed, and has <worth modest> in its pockets. They have no objection to the pockets being emptied."]
  - use: store
    glance: The lizardfolk have laid out their **bonework** here, on a mat.
    details: ["**Bonework:** Saws, flutes and a folding boat for two. They take teeth in payment, and will do the pulling."]
  - use: captives
    glance: The lizardfolk keep a tub of **clay** by <container>, for hobbling prisoners.
    details: ["**Clay:** It sets like brick in a minute, and softens after ten minutes' soaking. It would take the print of a key, or stop a lock."]
  - use: captives
    glance: The lizardfolk have looped a live **python** round <post>, for holding prisoners.
    details: ["**Python:** It tightens on whatever is warmest. A heated stone or a lamp draws it off in a minute."]
  - use: captives
    glance: The lizardfolk have left **cane hobbles** here, for prisoners.
    details: ["**Cane hobbles:** They tighten when pulled, and slacken when pushed. The lizardfolk are puzzled that no prisoner has simply shed them."]

signs:
  - One of the lizardfolk has rubbed against <post>, and left a sleeve of skin.
  - Basking lizardfolk have worn a polish on <perch>.
  - The lizardfolk have sorted <small-things> by whether they can be swallowed.
  - A slide of mud, as wide as a lizard's belly, leads into <water>.
  - The end of a green tail lies here, still twitching.
  - The lizardfolk have killed something here, and used all of it but the buttons.
loot:
  - {name: Gizzard stones, value: modest, text: "Five rough garnets, polished by three generations of stomachs.", worn: true}
  - {name: Basking stone, kind: tool, text: "Black, and hot for a day after an hour in the sun. Any of the lizardfolk will do an errand for a turn with it.", worn: true}
  - {name: Regrowing salve, kind: tool, text: "One use. It brings back a lost finger or hand in a month, with scales.", worn: true}
