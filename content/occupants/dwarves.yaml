name: Dwarves
about: A clan of masons, come to make good their ancestors' work, whoever is living in it.
aka: [dwarf, dwarfs, dwarf clan, duergar, dark dwarf]
themes: [dungeon, caverns, city]
traits: [living, speaking, hands, civil]

words: {band: the dwarves, member: a dwarf}
arrival:
  - Dwarves hold it. An ancestor guaranteed some of the work here for ever, and they take that seriously.
  - A clan of dwarves holds it, against a mason's bill that was never paid.
leader:
  names: [Thane Orsa Deepdelve, Brokk Truelevel, Hildur Flint]
  title: thane of the dwarves
  level: 5
  role: leader
  alignment: lawful
  armour: heavy
  attack: mason's maul
  like: Warrior Veteran
  look: As broad as tall, with a plumb line plaited into a white beard.
  wants: [to leave one thing that will never need mending]
  special: A blow breaks a shield or a weapon at its weakest point, failing <save brace>. Never swings at a well-made one.
  doing:
    - "**<leader>**, the dwarf thane, stands with feet apart, tapping the head of a maul with one ring."
    - "**<leader>**, the dwarf thane, is glaring at something that is not quite level."
talk: Trusts only what is in writing. Will hear out anyone who has first praised the clan's work, and picked the right part.
alarm: Hammers tap the news from hand to hand. In four minutes the dwarves from <sleep> are armed, and come on in step, with shields up.
wants: the work finished, and the account settled
offers: to mend any one thing, so that it never breaks again
next_move: They cut the party's offences on a slab, with the sum owing, and deliver it.

ranks:
  - name: Dwarf mason
    plural: Dwarf masons
    number: 1d4+1
    level: 1
    role: soldier
    alignment: lawful
    armour: light
    attack: hammer
    look: Grey with grit, with their beards tucked into their belts. The youngest is ninety.
    wants: ["to know who made the party's gear, and why", a second opinion to disagree with, beer that can be chewed]
    special: They finish what they are doing first, even if attacked. One who is owed a debt will not let the debtor be killed.
    doing:
      - <count> **dwarf masons** are putting an edge on chisels that were already sharp.
      - <count> **dwarf masons** are humming a work song. They are at verse three hundred.
      - <count> **dwarf masons** are passing a set square round, and shaking their heads.
    jokes:
      - <count> **dwarf masons** are looking at a human's joinery, and sucking their teeth.
    wandering: 1d4+1 **dwarf masons**, with a measuring chain, going straight through everything.
  - name: Dwarf shieldbearer
    plural: Dwarf shieldbearers
    number: 1d2+1
    level: 3
    role: soldier
    alignment: lawful
    armour: heavy
    moves: [slow]
    attack: axe
    look: Iron from crown to toe, in suits that took their grandmothers forty years.
    wants: [to be told where to stand]
    special: Side by side, they cannot be passed or pushed. They never give chase, and are slow to get up.
    doing:
      - <count> **dwarf shieldbearers** are doing up each other's bolts.
      - <count> **dwarf shieldbearers** are drinking through their visors, by a reed.
    wandering: 1d2+1 **dwarf shieldbearers**, audible for some minutes beforehand.
  - name: Dwarf reckoner
    level: 2
    role: caster
    alignment: lawful
    attack: graven rune
    look: Bent under slate account books, with a lens screwed into one eye.
    wants: [the party's grandparents' names, to close one account before dying]
    special: Finds a debt in any foe's family, and reads it out. The foe is as slow as if carrying it in copper, failing <save resist>, until a coin is paid.
    doing:
      - A **dwarf reckoner** is working out the interest on an insult.
      - A **dwarf reckoner** is biting a coin, and naming the mine.
    wandering: A **dwarf reckoner**, putting a price on the damage so far.

uses:
  - use: watch
    creature: Dwarf shieldbearer
    glance: <count> **dwarf shieldbearers** stand beside <cover>, with their shields dressed to a line.
    details: ["They admit only the trade. A visitor must show something of their own making, and hear what is wrong with it."]
  - use: watch
    creature: Dwarf mason
    glance: <count> **dwarf masons** sit by <surface>, watching a brimming bowl of quicksilver.
    details: ["The quicksilver shivers at a footstep anywhere near, and they never look up from it. Those who walk in time with the dwarves' humming do not show."]
  - use: watch
    creature: Dwarf shieldbearer
    glance: <count> **dwarf shieldbearers** stand at a barrier, beside a stack of iron hats.
    details: ["Nobody goes on without an iron hat (<price 2>). The hats are belled, and each turns one blow from above."]
  - use: sleep
    creature: Dwarf mason
    glance: <count> **dwarf masons** sleep along <shelving>, with their beards in bags.
    details: ["A beard is its owner's signature. One snipped plait (<check sneak hard>) would pass any order, and start a feud of centuries."]
  - use: sleep
    creature: Dwarf shieldbearer
    glance: <count> **dwarf shieldbearers** sleep in their armour, laid out in a row by <post>.
    details: ["They have locked their knees with pins. A pin turned the wrong way cannot be reached from inside."]
  - use: sleep
    creature: Dwarf mason
    glance: <count> **dwarf masons** lie asleep in a straight row, with slates for pillows.
    details: ["Each slate is its owner's epitaph so far, and they would give much to keep it whole. They wake at the sound of a tool misused."]
  - use: eat
    creature: Dwarf mason
    facts: [fire]
    glance: <count> **dwarf masons** are frying sausages on a shovel at <hearth>, between two rivets.
    details: ["The break is twenty minutes, by ancient right. They will not fight in it, and it starts again if a guest is served."]
  - use: eat
    creature: Dwarf reckoner
    glance: A **dwarf reckoner** is weighing out dinners on <surface>, and writing each one down.
    details: ["A gift cannot be entered, and is a kind of attack. Given one, the reckoner must find something of equal worth at once, such as the way to <leader>."]
  - use: eat
    creature: Dwarf mason
    glance: <count> **dwarf masons** are broaching a cask that was laid down at their births.
    details: ["Each toasts an ancestor, and a guest must match them. Three mugs and <save endure hard> make a cousin; failure wakes up apprenticed."]
  - use: store
    glance: The dwarves have hung their **tools** in <shelving>, each under its name and pedigree.
    details: ["**Tools:** They give <edge> at forcing or mending anything. Borrowing is allowed; bringing one back blunt is not."]
  - use: store
    glance: The dwarves have set a **strongbox** beside <container>, with no lid, hinge or keyhole.
    details: ["**Strongbox:** It slides apart when pressed at three corners (<check tinker hard>), or for the tune that the masons hum. Inside is <worth modest>."]
  - use: store
    glance: The dwarves have stacked **numbered stones** here, ready for use.
    details: ["**Numbered stones:** In order, they make an arch six paces across in an hour, with no mortar. Pulling number one drops it."]
  - use: captives
    glance: The dwarves have left **leg irons** for prisoners by <container>.
    details: ["**Leg irons:** They have no keyhole, and open when the maker's mark is pressed, in case the maker is ever put in them."]
  - use: captives
    glance: Dwarf **fetters** hang from <post>, beside a slate.
    details: ["**Fetters:** For prisoners, who are charged for the wear. The slate has a mistake in the sum, and any dwarf shown it must stop to work it again."]
  - use: captives
    glance: The dwarves have left a beautiful pair of **manacles** here, with a purse tied on.
    details: ["**Manacles:** The purse (<worth trifle>) is for the first prisoner to slip them. Nobody has tried pushing out the hinge pins."]

signs:
  - A dwarf has levelled <surface> with a wedge, in passing.
  - The dwarves have graded <small-things>, and failed most of them.
  - A dwarf has bound <post> with a neat iron strap, signed and dated.
  - The dwarves have stood a depth gauge in <water>.
  - A slip of glass is cemented across a crack here, with a date in dwarf runes.
  - A dwarf has combed out a beard here, leaving gravel and a small drill.
loot:
  - {name: Ancestral plumb bob, kind: tool, text: "It hangs a little towards any hollow within three paces.", worn: true}
  - {name: Beard rings, value: modest, text: "Five, one for each great work. Any dwarf can read them, and will ask after the owner.", worn: true}
  - {name: Slate of credit, kind: tool, text: "Good for a day's work from any dwarf, anywhere. It is four hundred years old, and they will honour it.", worn: true}
