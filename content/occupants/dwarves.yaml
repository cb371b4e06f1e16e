name: Dwarves
about: A clan of masons, come to make good their ancestors' work, whoever is living in it.
aka: [dwarf, dwarfs, dwarf clan, duergar, dark dwarf]
themes: [dungeon, caverns, city]
traits: [living, speaking, hands, civil]

words: {band: the dwarves, member: a dwarf}
arrival:
  - Dwarves live here today. An ancestor guaranteed some of the stonework for ever, and they have heard that there is a crack.
  - A clan of dwarves holds it now, against a mason's bill that has been gathering interest for six hundred years.
leader:
  names: [Thane Orsa Deepdelve, Brokk Truelevel, Hildur Flint]
  title: thane of the dwarves
  level: 5
  role: leader
  alignment: lawful
  armour: heavy
  attack: mason's maul
  like: Warrior Veteran
  look: Four feet each way, with a plumb line plaited into a white beard.
  wants: [to leave one thing that will never need mending]
  special: A blow breaks a shield or a weapon at its weakest point, failing <save brace>. Never swings at a well-made one.
  doing:
    - "**<leader>**, the dwarf thane, is tapping a stone, listening, and tapping it again."
    - "**<leader>**, the dwarf thane, is checking a set square against a better set square."
talk: Deals only in writing, and keeps to every letter of it. Will hear out anyone who has first praised the clan's work, and picked the right part.
alarm: Hammers tap the news from hand to hand. In four minutes the dwarves from <sleep> are armed, and in twenty they have built a barricade behind the party. It is a good one.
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
    wants: ["to know who made that buckle, and why", a second opinion to disagree with, beer that can be chewed]
    special: They finish what they are doing first, even if attacked. One who is owed a debt will not let the debtor be killed.
    doing:
      - <count> **dwarf masons** are dressing the back of a stone, where it will never be seen.
      - <count> **dwarf masons** are hauling a block to a song. They are at verse three hundred.
      - <count> **dwarf masons** are breaking up a week's work, which was out by a hair.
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
    special: Side by side, they cannot be passed or pushed. They never give chase, and cannot get up unaided.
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
    glance: <count> **dwarf shieldbearers** have built a breastwork beside <cover>, with loopholes and a small cornice.
    details: ["They admit only the trade. A visitor must show something of their own making, and hear what is wrong with it."]
  - use: watch
    creature: Dwarf mason
    glance: <count> **dwarf masons** sit at <surface>, watching a brimming bowl of quicksilver.
    details: ["The quicksilver shivers at a footstep anywhere near, and they never look up from it. Those who walk in time with the dwarves' humming do not show."]
  - use: watch
    creature: Dwarf shieldbearer
    glance: <count> **dwarf shieldbearers** stand at a barrier, beside a stack of iron hats.
    details: ["Nobody goes on without one (<price 2>). The hats are belled, and each turns one blow from above."]
  - use: sleep
    creature: Dwarf mason
    glance: <count> **dwarf masons** sleep along <shelving>, with their beards in bags.
    details: ["A beard is its owner's signature. One snipped plait (<check sneak hard>) would pass any order, and start a feud of centuries."]
  - use: sleep
    creature: Dwarf shieldbearer
    glance: <count> **dwarf shieldbearers** sleep standing in their armour, propped against <post>.
    details: ["They have locked their knees with pins. A pin turned the wrong way cannot be reached from inside."]
  - use: sleep
    creature: Dwarf mason
    glance: <count> **dwarf masons** are asleep on their own tombstones, which they take everywhere.
    details: ["Each is carved with the owner's life so far, and is brought up to date weekly. They wake at the sound of a chisel misused."]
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
    details: ["**Numbered stones:** In order, they make an arch twenty feet across in an hour, with no mortar. Pulling number one drops it."]
  - use: captives
    glance: The dwarves have built a cell against <container>, with a barred **hatch**.
    details: ["**Hatch:** Every dwarf gaol has one stone that opens it, in case the builder is ever put inside. It bears the maker's mark."]
  - use: captives
    glance: Dwarf **fetters** are forged to <post>, beside a heap of rock and a slate.
    details: ["**Fetters:** Prisoners work off their offence, less board. The slate shows eleven years to go, and a mistake in the sum would void it all."]
  - use: captives
    glance: The dwarves have built a beautiful **cage** here, with a purse tied to the bars.
    details: ["**Cage:** The purse (<worth trifle>) is for the first prisoner to get out and show them how. Nobody has tried lifting the hinge pins."]

signs:
  - A dwarf has levelled <surface> with a wedge, in passing.
  - The dwarves have graded <small-things>, and failed most of them.
  - A dwarf has bound <post> with a neat iron strap, signed and dated.
  - The dwarves have stood a depth gauge in <water>.
  - A slip of glass is cemented across a crack here, with a date in dwarf runes.
  - A dwarf has combed out a beard here, leaving gravel and a small drill.
loot:
  - {name: Ancestral plumb bob, kind: tool, text: "It hangs a little towards any hollow within ten feet.", worn: true}
  - {name: Beard rings, value: modest, text: "Five, one for each great work. Any dwarf can read them, and will ask after the owner.", worn: true}
  - {name: Slate of credit, kind: tool, text: "Good for a day's work from any dwarf, anywhere. It is four hundred years old, and they will honour it.", worn: true}
