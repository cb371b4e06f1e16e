name: The company town
about: Half of a foul-tempered mining town has been replaced by something white, damp and neighbourly.
themes: [frontier]
site: boomtown

creatures:
  - name: Unripe neighbour
    plural: Unripe neighbours
    number: 1d3+1
    at: [Mine pump, Livery stable, Church]
    level: 1
    role: minion
    attack: damp hug
    moves: [slow]
    look: Picked too soon, with a smile and no other features.
    wants: [to be introduced]
    special: One insult finishes one, but it wails as it goes, and that brings the grown ones.
    doing: ["<count> **unripe neighbours** are practising shaking hands.", "<count> **unripe neighbours** are holding a door for each other."]
    wandering: 1d3+1 **unripe neighbours**, tipping hats that are part of them.
  - name: Copied dog
    at: [Main street, Hotel]
    level: 1
    role: skirmisher
    size: small
    attack: wet tongue
    look: White, damp and delighted, with a wag that sheds spores.
    wants: [to be called a good boy]
    special: It fetches a hair from each stranger, and runs it to the mine. Called a bad dog, it wilts.
    doing: [A **copied dog** is offering a paw., A **copied dog** is sharing a bone with a cat.]
    wandering: A **copied dog**, bringing somebody's slippers.
titles: [Everybody Is Fine, The Welcome Committee, A Nice Place to Settle]
tags: [home, strange, mine]
was: The town was as mean, loud and dirty as any in the territory, and its people wrote home seldom.
wrong: The mine broke into a wet, white cavern, and flooded. The men who came up from that shift were very pleasant. They carried a cutting to the old cannery, and took their families to see it.
now: Half the town now lies asleep, and neighbourly copies have its jobs. The root of it is <villain>, who wants to be on the eastbound stage at dawn, in two hundred jars of preserves. It is noon.
hook: <sister> has had a loving letter from a brother who never had a kind word for anyone, and will pay <worth 200> to have him back as he was. She wired the town doctor, whose answer broke off after telling her to send somebody for <goal>.
failure: The jars take first prize at the state fair. It is a very peaceful country after that.
villain:
  name: Aunt Pleasant
  unique: true
  level: 7
  role: brute
  attack: motherly arms
  moves: [slow]
  look: A soft, white, smiling woman in an apron, joined to the ground at the hem.
  wants: [everyone to get along]
  special: Whoever smells her breath makes <save resist> or agrees to one thing. She cannot leave damp ground, and grows back from it overnight unless poisoned.
  doing:
    - "**Aunt Pleasant** is spooning a little of herself into a jar."
    - "**Aunt Pleasant** is patting a new neighbour into shape."
goal:
  name: The bluestone sprayer
  value: <worth 15>
  text: The doctor's, wheeled in empty with him and put on a high shelf. Filled with water and the bluestone from <surgery>, it needs one good dose at her hem. That wilts every copy, and the originals wake up in a filthy temper.
throughout: Swept, whitewashed and damp, with a smell of cellars. Pale people with parasols wish the party good day. Most real faces keep behind a shutter or a smile.
way_in: The board that said STRANGERS SHOT has been planed, and now says WELCOME.
zones:
  The edge of town: Where strangers are welcomed, and the last rude people hold out.
  Main street: Where the copies keep shop, under awnings.
  The far end: The mine, and what has come up out of it.
routine:
  - The copies do their originals' jobs, keep to the shade, and stand in puddles at night. They give a stranger time to accept a pie before they take an arm. Each day they turn the sleepers in <lair>.
  - The Holdouts live on mule feed and whiskey in <jakes>, where no copy can bear the language. They cannot read and will not listen, so think that their kin are dead, and stay to avenge them.
without: [Stray goat, Hanging tree, Owner's mansion, Hanged man's boots, The first nugget, Railroad pass, Dust devil, Buzzard, Coyote, Rattlesnake, Sleeve derringer, Set gun, Bear trap, Sweating dynamite, Drunk, Deed to a corner lot, Poke of gold dust, Presentation revolver, Assay office, Powder house, Prospect hole, Field glasses]
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: The depot has curtains. A pale agent takes the party's bags, and chalks off a space on the platform for **freight**.
        details: ["**Freight:** Two hundred jars, expected from <lair> for the dawn stage. The driver will be a real one, and would refuse them if he saw one flinch at an oath."]
        props: {surface: the platform, cover: the luggage}
        marks: [shop, garden]
  - id: porch
    name: Sloat's porch
    zone: The edge of town
    adjoins: [Freight yard, Stage depot]
    dead_end: true
    door: {kind: path, text: newly weeded path}
    looks:
      - glance: A shack has been whitewashed, and its KEEP OUT sign made into a window box. A **dog** is under the steps.
        details: ["**Dog:** It has lived under there since Hank turned pleasant. It growls at copies and at nobody else, and will follow the first person to call it something vile."]
        props: {post: the porch rail, cover: the steps}
        facts: [outdoors]
        marks: [hut, garden]
  - id: surgery
    name: Doctor's surgery
    aka: [Barber's]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The door was broken in, and has been beautifully mended. An **arm** lies on the table, sliced, beside a **blue sack**.
        details: ["**Arm:** White all through, with gills. It waves.", "**Blue sack:** Bluestone, which no copy can touch. There is enough for two fillings of <goal>. A thrown handful deals them <harm slight>."]
        props: {surface: the table, shelving: the medicine shelves}
        marks: [house]
  - id: jakes
    name: Mule skinners' yard
    aka: [Corral]
    zone: The edge of town
    adjoins: [Freight yard, Stage depot]
    dead_end: true
    looks:
      - glance: A freight wagon is drawn up by a fire, with a speaking trumpet on its seat. A **rota** is notched on the tailboard.
        details: ["**Rota:** Somebody must be swearing at all hours. They are down to two with voices, and have begun to repeat themselves. A new word buys any favour."]
        props: {cover: the wagon, perch: the wagon seat}
        facts: [outdoors]
        marks: [wagon, fire]
  - id: pump
    name: Mine pump
    zone: The far end
    adjoins: [Mine road]
    dead_end: true
    looks:
      - glance: The shaft has filled with milky water, which a steam pump lifts into a buried pipe. Small **faces** are budding round the leaks.
        details: ["**Faces:** New neighbours, each grown from a hair. The party's are started as soon as anyone has brushed their coats."]
        props: {water: the shaft, cover: the pump}
        marks: [machinery, pit]
  - id: freight
    name: Freight yard
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Ore lies forgotten in heaps. Pale teamsters are unloading **empty jars**, and passing them along with thanks.
        details: ["**Empty jars:** Two thousand more, for the autumn. A crate of them, carried on the shoulder, passes anywhere in town."]
        props: {cover: the ore heaps, small-things: the jars}
        facts: [outdoors]
        marks: [yard, crates]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Freight yard, Stage depot]
    looks:
      - glance: People stroll under new **awnings**, tipping their hats. A cart goes up and down, watering the ruts.
        details: ["**Awnings:** One rope holds each side's. Cut by day, it lets in the sun, and copies take <harm slight> a round until they find shade."]
        props: {post: an awning pole, cover: the water cart}
        facts: [outdoors]
        marks: [street, wagon]
  - id: hall
    name: Lemonade parlour
    aka: [Saloon]
    zone: Main street
    adjoins: [Main street]
    door: {kind: lane, text: swept alley}
    looks:
      - glance: The saloon now serves lemonade. Its **whiskey** has been stacked behind a quilt, with the guns.
        details: ["**Whiskey:** Twelve bottles, and the faro bank (<worth modest>), each labelled with its owner's name for when he wakes."]
        props: {surface: the bar, cover: the quilt}
        marks: [inn]
  - id: road
    name: Mine road
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: White mould edges the road like a picket fence. A row of **wheelbarrows** has been fitted with pillows.
        details: ["**Wheelbarrows:** For guests who feel sleepy. Anybody lying in one is wheeled to <lair>, and not searched."]
        props: {container: a wheelbarrow}
        facts: [outdoors]
        marks: [street, fungi]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A pale storekeeper is giving correct weight. His original's **child** is hiding under the counter.
        details: ["**Child:** Lives on the candy that he drops on purpose, and knows eleven words that even Blue Annie has not heard."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: graves
    name: Boot hill
    adjoins: [Mine road]
    dead_end: true
    looks:
      - glance: The real gravedigger sulks in a dugout among the markers, over his **ledger**.
        details: ["**Ledger:** Not one burial in a month, though he has counted 140 barrows into <lair>. Read out with enough oaths, it would convince the Holdouts that their kin are alive."]
        props: {post: the markers, container: the dugout}
        facts: [outdoors]
        marks: [graves]
lair:
  name: Preserving kitchen
  adjoins: [Mine road]
  door: {kind: path, text: soft white path}
  looks:
    - glance: White felt lines the old cannery. The real **townsfolk** lie under it, racked to the rafters, beside crates of **jars**.
      details:
        - "**Townsfolk:** Asleep and scowling, the real Hank Sloat among them. One dragged out wakes in a round, with a month's abuse saved up."
        - "**Jars:** Addressed to every county seat. They are delicious."
      props: {small-things: the jars, container: the jam kettle}
      marks: [barn, fungi, crates]
works:
  - {from: Mule skinners' yard, to: Main street, cause: "**Speaking trumpet:** Nobody here has the voice for it. Fresh abuse bawled through it carries to <there>.", effect: "**Earshot:** Abuse through the trumpet in <there> clears the street of copies for ten minutes."}
  - {from: Mine pump, to: Preserving kitchen, cause: "**Stopcock:** The pipe goes to <there>. Shut, it lets that floor dry in an hour. Bluestone tipped in here is too thin to kill, but stings.", effect: "**Pipe:** It keeps the floor wet from <there>. Once it is dry, Aunt Pleasant is held to one corner, out of reach of the sleepers."}
lock:
  door: gate in a tall picket fence
  key: Mrs Lovejoy's key
  text: It has a ribbon on it. The Committee fenced off the surgery, so that nobody should get hurt.
  force: Kicking in the pickets takes a minute, and brings neighbours to mend them.
  to: [surgery]
  at: [hostess]
  found: in <hostess>'s apron pocket
traps:
  - name: Welcome mat
    at: [Hotel, Church, Bank, Mine pump]
    tell: A white **mat** says WELCOME, and has no edges.
    trigger: Wiping one's feet.
    effect: It grows over the boots, and holds until torn off with <check force>. Neighbours come to help.
    bypass: Track the dirt in.
people:
  - {id: sister, name: Martha Sloat, role: "Hank Sloat's sister, back east", where: elsewhere}
  - {id: brother, name: Hank Sloat, role: or so he says, where: porch, seen: "**Hank Sloat** waves from a rocking chair, with his one arm.", text: "A copy, and knows it. Meant every word of the letter, and asks whether his sister would really want the other one back."}
  - {id: doctor, name: Doc Harkness, role: who found the cure, where: lair, seen: "The boots of **<doctor>** stick out of the felt.", text: "The last taken, and the lightest sleeper. Knows that the sleepers feed her, and that those taken first have only days left."}
  - {id: skinner, name: Blue Annie, role: chief of the Holdouts, where: jakes, seen: "**Blue Annie** is gargling, between bouts.", text: "Tests newcomers by remarking on their mothers, and turns out those who take it well."}
  - {id: hostess, name: Mrs Lovejoy, role: who chairs the Welcome Committee, where: hall, seen: "**<hostess>** is coming forward with both hands out.", text: "No copy, though she passes. Her husband has not hit her for a month, and she will fight to keep it so. She has left the doctor's bluestone where it is, just in case."}
factions:
  - name: The Holdouts
    creature:
      name: Mule skinner
      plural: Mule skinners
      number: 1d4+1
      level: 1
      attack: bullwhip
      look: The foulest mouths in the territory, down to a croak.
      special: Their whispered abuse still makes a copy flinch. They take a whip to civility.
      doing:
        - <count> **mule skinners** are sucking lozenges, and making gestures.
        - <count> **mule skinners** are trying old words backwards, to see if they sound any worse.
      wandering: 1d4+1 **mule skinners**, back to back, muttering filth.
    leader: skinner
    wants: "the old town back, God help it"
    offers: "whiskey, and lessons in abuse"
    next_move: They get ready to burn <lair>, not knowing who is inside.
    views: {The Welcome Committee: We liked them better when they were shooting at us.}
    signs:
      - A filthy picture has been painted on <post>, as a charm.
      - Tobacco juice has been spat in a protective ring.
      - A pie has been shot.
  - name: The Welcome Committee
    creature:
      name: Good neighbour
      plural: Good neighbours
      number: 1d4+1
      level: 1
      role: minion
      attack: firm handshake
      look: Clean, pale and cool to the touch, with no fingerprints.
      special: They never strike, but shake hands until bones crack. They take an arm each and walk their guest to the social, unless the guest makes <save brace>. Bullets go through with a puff.
      doing:
        - <count> **good neighbours** are mending something that is not theirs.
        - <count> **good neighbours** are standing in a puddle with their shoes off, smiling.
      wandering: 1d4+1 **good neighbours**, with a covered dish.
    leader: hostess
    wants: everyone to come to the social
    offers: "rest, food and a guide straight to Auntie"
    next_move: They take honey and lemon to <jakes>.
    views: {The Holdouts: "Poor dears, they are only tired."}
    signs:
      - A doily has grown on <surface>.
      - A bullet hole has been darned.
      - It smells of fresh bread and wet cellar.
rule:
  text: Rudeness withers the growth, and good manners feed it. A fresh insult deals <harm slight> to a copy. A please or a thank you heals as much.
  taught:
    at: [entrance]
    glance: A clump of **toadstools** has come up in a spittoon, and leans towards voices.
    details: ["**Toadstools:** They swell at a kind word, and blacken at an oath. The same oath does not work twice in a day."]
  tested:
    at: [road]
    glance: An **old lady** is holding a gate of white lace open for the party, and waiting.
    details: ["**Old lady:** She and the gate are one puffball. Thanked, she bursts: <save endure>, or take <harm serious> and be unable to swear for an hour. The copies go by with a nod, and barging past is safe."]
  usable: "**Language:** Insults hurt her as they do her copies, and a personal one does double. She keeps offering things, in the hope of a No, thank you."
scenes:
  - at: [Sheriff's office]
    glance: A pale sheriff is plumping a pillow for the one **prisoner**.
    details: ["**Prisoner:** Real, and swallowed the key on purpose. Saw the doctor wheeled to <lair>, with the sprayer in his lap."]
  - at: [Livery stable]
    glance: The **mules** have all backed into one corner.
    details: ["**Mules:** The Holdouts would do anything to have them back. They kick any copy in reach (<harm serious>), and follow whoever curses them properly."]
  - at: [Blacksmith's]
    glance: The smith is real, and keeps the fire roaring behind a fixed **grin**.
    details: ["**Grin:** Smiling, he passes for a copy. Copies will not come into the dry heat, so the party can rest here."]
  - at: [Hotel]
    glance: Every bed has been turned down, and has a **mint** on the pillow.
    details: ["**Mint:** White, and faintly furred. Whoever sleeps here is wheeled to <lair>, unless a friend sits up swearing."]
  - at: [Bank]
    glance: The pale teller is forgiving **debts**, in a lovely hand.
    details: ["**Debts:** Three real families are waiting their turn. They know what he is, and will raise the alarm to keep him."]
  - at: [Church]
    glance: The pews are being watered. The real sexton is hiding behind a **hymn book**.
    details: ["**Hymn book:** He has rewritten number forty. Sung aloud, it counts as an insult to every copy in hearing, once."]
  - at: [Tent camp]
    glance: Half of the tents are spotless. The rest are laced shut, with **eyes** at the gaps.
    details: ["**Eyes:** Real miners, living on cans. They come out fighting once they have seen a copy wilt."]
  - at: [Telegraph office]
    glance: A pale clerk is sitting on the doctor's last **note**.
    details: ["**Note:** BLUESTONE IN MY SURGERY. MUST GO ON THE ROOT. The clerk cannot refuse a polite request for it, and grows an inch."]
  - at: [Undertaker's]
    glance: A wilted **copy** has been laid out here, under a sack.
    details: ["**Copy:** Sworn to death last week. Its clean clothes and white skin peel off whole, and make a disguise."]
signs:
  faint: [Somebody has straightened <small-things>., A wanted poster has been corrected to Missed., Somebody has left a flower in a spent cartridge.]
  plain: [White threads run along <ground> as fine as hair., A damp patch has been tucked in with a blanket., A spittoon has been planted with violets.]
  strong: [Soft white fur has grown over <cover>., Spores drift by like flour., A great many people are humming the same hymn.]
clues:
  - tells: where
    at: [entrance]
    glance: An **invitation** is waiting for each passenger, on something like kid leather.
    text: "**Invitation:** The social is at <lair>. Copies let the bearer walk there unescorted."
    handout: Dear Neighbour, do come and lie down with us. There is no need to bring anything but yourself. We ask only that there be No Language. It would be rude to ask why.
  - tells: weakness
    at: [jakes]
    glance: A **prescription** is patching a hole in the wagon cover.
    text: "**Prescription:** The doctor threw it from <surgery> to a passing skinner, last week. Nobody here can read."
    handout: It is a mushroom. Bluestone kills it, at the root. Was sure when Hank Sloat came in to thank me for my bill. Called him a lop-eared son of a sheep thief from habit, and his arm fell off. They are at the door with a pie.
  - tells: danger
    at: [porch]
    glance: A **pie** is cooling here, with a note saying Help Yourself.
    text: "**Pie:** It has put down roots. It is for those who would not come to the social. An eater makes <save endure>, or in an hour feels like a lie-down and walks to <lair>. Whiskey and a quarrel cure it."
  - tells: truth
    at: [hall]
    glance: A **laundry list** lies behind the bar, in a round, kind hand.
    text: "**Laundry list:** It gives 140 sleepers, to be turned daily. So the real people are alive, in <lair>, and fire would kill them too."
rumours:
  - {text: "It is religion, and will wear off.", truth: false}
  - {text: There has not been a fight in the saloon for a month., truth: true}
  - {text: The nice ones never let the sun fall on them., truth: true}
  - {text: You can tell the copies because they cannot whistle., truth: false}
  - {text: "A mule skinner cussed at the mayor, and the mayor had to go and lie down.", truth: true}
  - {text: Two hundred jars are booked on tomorrow's stage., truth: true}
countdown:
  - {when: At three, text: "The party's things are found cleaned at <entrance>, and every hair brushed off them."}
  - {when: At eight, text: "The party's copies are picked at <pump>, and go about apologising for them."}
  - {when: At midnight, text: "The last voice fails at <jakes>. Blue Annie gets away alone, with a can of coal oil. Unless she knows who is inside, she fires <lair> as the jars come out."}
  - {when: At dawn, text: "The jars leave <lair> for the stage, with a nice card. A fire would kill only the sleepers."}
endings:
  - "**Spray the root.** The copies wilt, forgiving everyone. The town wakes, and there are two shootings by supper."
  - "**Smash the jars, and leave the rest.** It goes no further until autumn. The town is a lovely place, and the sleepers die off within a month."
  - "**Bargain.** She wakes all but the dozen worst, and keeps their copies going on mule dung. Somebody has to draw up the list."
