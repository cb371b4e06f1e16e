name: The undead
about: The walking dead, who keep up the habits of the living without the reasons.
aka: [undead, skeleton, zombie, ghoul, wight, mummy, lich, revenant, walking dead, restless dead, risen dead, the dead, draugr, corpse]
themes: [dungeon, frontier, manor, city]
traits: [dead, speaking, hands]

words: {band: the dead, member: one of the dead}
arrival:
  - The dead have it. They would not stay in their graves, and one place is as good as another.
  - The dead came by ones and twos, in their grave clothes, and have stayed.
leader:
  names: [the Eldest, the First Buried, the Unrested]
  title: who rules the dead
  level: 5
  role: leader
  being: undead
  armour: light
  attack: withering grip
  like: Wight
  look: Brown and dry as a saddle, in grave clothes of a cut that nobody remembers.
  wants: [to be called by the right name]
  special: Fallen dead within sight get up again a round later. Those whose bones have been scattered stay down.
  doing:
    - "**<leader>**, who leads the dead, turns its head with a creak like a saddle."
    - "**<leader>**, who leads the dead, stands so still that a spider has started on one shoulder."
talk: Has forgotten its own name, and gives a hearing to whoever offers a likely one. The real one is stitched inside the collar, and would buy ten minutes' truce.
alarm: One jaw starts to clack, and the rest take it up. In five minutes those in <sleep> have risen, and walk steadily towards the noise.
wants: their graves tended, and their names said
offers: to stand aside for an hour, and what the buried overhear
next_move: They go out at night to fetch their relations.

ranks:
  - name: Skeleton
    plural: Skeletons
    number: 1d4+2
    level: 1
    role: minion
    being: undead
    attack: rusted <blade>
    like: Skeleton
    look: Clean, patient, and not all made from one person.
    wants: [a missing bone back, to be told what to do next]
    special: Points slip between the ribs. Each stops to pick up any part of itself that is knocked off.
    doing:
      - <count> **skeletons** are sorting a heap of small bones, and trying them on.
      - <count> **skeletons** are carrying nothing from one side to the other, with care.
      - <count> **skeletons** stand in a queue.
    jokes:
      - <count> **skeletons** have got their arms mixed up, and are too polite to say.
    wandering: 1d4+2 **skeletons**, in step, one hopping.
  - name: Zombie
    plural: Zombies
    number: 1d3+1
    level: 2
    role: brute
    being: undead
    moves: [slow]
    attack: heavy hands
    like: Zombie
    look: Buried this year, in their best, and still recognisable.
    wants: [to be warm, to go home]
    special: They hold on and do not let go. One that hears its own name stands still for a round.
    doing:
      - <count> **zombies** are patting their pockets for something.
      - <count> **zombies** stand with their hands held out to a fire that is not there.
    wandering: 1d3+1 **zombies**, following the warmest of the party.
  - name: Ghoul
    plural: Ghouls
    number: 1d2+1
    level: 2
    role: skirmisher
    being: undead
    moves: [climb]
    attack: black nails
    like: Ghoul
    look: Grey, quick and well spoken.
    wants: [something less stale, news of any battle]
    special: Whoever they scratch must make <save stiffen> or go rigid for a minute. They know whatever their last meal knew.
    doing:
      - <count> **ghouls** are cleaning their nails with a coffin tack.
      - <count> **ghouls** are talking in the voices of people whom they have eaten.
    wandering: 1d2+1 **ghouls**, asking after the health of the wounded.
  - name: Grave knight
    level: 4
    role: soldier
    being: undead
    armour: heavy
    attack: notched <blade>
    look: Buried with honours, and still wearing them.
    wants: [to be relieved of duty]
    special: Fights one foe at a time, and waits for the fallen to rise. A proper salute and the words "I relieve you" lay it down.
    doing:
      - A **grave knight** stands at attention, with a cobweb from chin to hilt.
      - A **grave knight** is polishing a medal that has worn through.
    wandering: A **grave knight**, inspecting the posts.

uses:
  - use: watch
    creature: Skeleton
    glance: <count> **skeletons** sit along <perch>, all facing the way in.
    details: ["They see only what moves faster than a funeral. A slow walk, with heads bowed, goes by unremarked."]
  - use: watch
    creature: Skeleton
    glance: <count> **skeletons** lean on <post>, keeping watch.
    details: ["They give the alarm by clacking their jaws. A strip of cloth under each chin keeps them quiet, and they think it a kindness."]
  - use: watch
    creature: Grave knight
    glance: A **grave knight** keeps watch here, and asks the date of each comer's death.
    details: ["Any date in the past is accepted. It remembers, and will expect the speaker to lie down at dawn."]
  - use: sleep
    creature: Skeleton
    glance: <count> **skeletons** lie along <shelving> with their arms crossed, each by a scratched name.
    details: ["They stay down while nobody breathes on them. One place is empty, and has a space left for the name."]
  - use: sleep
    creature: Zombie
    glance: <count> **zombies** lie stacked against <container>, head to foot.
    details: ["They miss their graves. A handful of earth scattered over them keeps them down until midnight."]
  - use: sleep
    creature: Zombie
    glance: <count> **zombies** lie in their shrouds, with coins on their eyes.
    details: ["They stay down while the coins stay on. A heavy tread nearby shakes one off, failing <check sneak>."]
  - use: eat
    creature: Ghoul
    glance: <count> **ghouls** have laid a shroud over <surface>, and are carving.
    details: ["Ghouls know what their meat knew, and this was a great gossip, long buried. They pass on one rumour to each guest who sits down with them."]
  - use: eat
    creature: Skeleton
    glance: <count> **skeletons** sit round <hearth>, lifting empty spoons.
    details: ["Real food set before them holds them for ten minutes, while it falls through."]
  - use: eat
    creature: Ghoul
    glance: <count> **ghouls** crouch over some very old bones, with a coffin lid for a table.
    details: ["They are tired of what the others leave. For fresh meat of any kind they will tell what <leader> is doing."]
  - use: store
    glance: The dead have stacked **spare bones** along <shelving>, sorted by length.
    details: ["**Spare bones:** They mend themselves here. Mix up the heaps, and every skeleton met afterwards limps. One finger has a ring (<worth modest>)."]
  - use: store
    glance: The dead keep their **grave goods** beside <container>, each thing labelled.
    details: ["**Grave goods:** Combs, pipes and the coins from their eyes, <worth modest> in all. Each owner always knows where its own is."]
  - use: store
    glance: The dead have brought their **headstones**, and stacked them here.
    details: ["**Headstones:** Reading one aloud halts its owner for a round. Breaking one ends its owner, and brings the rest."]
  - use: captives
    glance: The dead have left **winding sheets** by <container>, for wrapping prisoners.
    details: ["**Winding sheets:** Each is five paces of strong linen. The dead take a person wrapped in one for their own, until it sneezes or speaks."]
  - use: captives
    glance: A row of **bony hands** is nailed to <post>, to hold prisoners.
    details: ["**Bony hands:** They grip whatever is put in them, and let go if shaken in greeting."]
  - use: captives
    glance: The dead have left **jaw cloths** here, to keep prisoners quiet.
    details: ["**Jaw cloths:** Tied under the chin, as for burial. One of the dead who is offered one stops for a round, and puts it on."]

signs:
  - <small-things> have been laid in rows, like graves.
  - Bony fingers have worn grooves in <surface>.
  - A strip of shroud has caught on <post>.
  - There is a smell of turned earth and lilies.
  - Grave mould clouds <water>, where one of the dead has washed.
  - One of the dead has shed a fingernail here, and a coffin tack.
loot:
  - {name: Funeral mask, value: rich, text: "Thin gold, and someone else's face. The dead take its wearer for one of themselves, until the wearer speaks.", worn: true}
  - {name: Mourning ring, value: modest, text: "It holds a plait of hair from someone still living in <town>, who would like it back.", worn: true}
  - {name: Sexton's handbell, kind: tool, text: "The dead fall in behind whoever rings it, for as long as the ringer keeps walking.", worn: true}
