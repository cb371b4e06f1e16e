name: The company town
about: Half of a foul-tempered mining town has been replaced by something white, damp and neighbourly.
themes: [frontier]
site: boomtown

creatures:
  - name: Unripe neighbour
    plural: Unripe neighbours
    number: 1d3+1
    at: [Livery stable, Church]
    level: 1
    role: minion
    attack: damp hug
    moves: [slow]
    look: Picked too soon, with a smile and no other features.
    wants: [to be introduced]
    special: One new insult finishes one, but it wails as it goes, and that brings the grown ones.
    doing: ["<count> **unripe neighbours** are practising shaking hands.", "<count> **unripe neighbours** are holding a door for each other."]
    wandering: 1d3+1 **unripe neighbours**, tipping hats that are part of them.
  - name: Copied dog
    at: [Hotel]
    level: 1
    role: skirmisher
    size: small
    attack: wet tongue
    look: White, damp and delighted, with a wag that sheds spores.
    wants: [to be called a good boy]
    special: It fetches a hair from each stranger, and runs it to the mine.
    doing: [A **copied dog** is offering a paw., A **copied dog** is sharing a bone with a cat.]
    wandering: A **copied dog**, bringing somebody's slippers.
titles: [Everybody Is Fine, The Welcome Committee, A Nice Place to Settle]
tags: [home, strange, mine]
was: A lead company's town of about a hundred and twenty, as mean, loud and dirty as any in the territory. Its people wrote home seldom.
wrong: A month ago the mine broke into a wet, white cavern. The men who came up from that shift were very pleasant, and went round the neighbours with pies. They were mushrooms.
now: Most of the town lies asleep, feeding <villain>, and neighbourly copies have its jobs. The company has never had so few complaints. She means to be on the stage at dawn, in two hundred jars of preserves. It is noon.
hook: <sister> has had a loving letter from a brother who never had a kind word for anyone, and will pay <worth 200> to have him back as he was. The town doctor wrote to her that it was a job for <goal>, and by the next post that everybody was fine.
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
  special: Whoever smells her breath makes <save resist> or agrees to one thing. She moves only over wet floor, and grows back overnight unless the root is poisoned.
  doing:
    - "**Aunt Pleasant** is spooning a little of herself into a jar."
    - "**Aunt Pleasant** is writing labels, in a round, kind hand."
goal:
  name: The bluestone sprayer
  value: <worth 15>
  text: The doctor's, for mildew. He was wheeled in clutching it, empty, and she mists the sleepers with it. Its long nozzle will reach the root, under her hem. One filling of water and bluestone, from <surgery>, wilts her and every copy.
throughout: Swept, freshly painted and smelling of cellars. Pale people with parasols wish the party good day. An hour of full sun would shrivel them.
way_in: The board that said STRANGERS SHOT has been planed, and now says WELCOME.
zones:
  The edge of town: Where the freight is handled, and the last rude people hold out.
  Main street: Where the copies keep shop, under awnings, among the company's cottages.
  The far end: Above the bluff are the company's works, and its graveyard.
routine:
  - A copy is grown from a hair at <pump>. Its original is then pressed to have some pie, and wheeled to <lair>. The copies do their old jobs by day, and stand in puddles at night. They are in no hurry, and take nobody by force unless the jars or the root are threatened.
  - Anyone may leave by the stage, with a packed lunch. Those who did told the county that their neighbours had turned nice, and were sent away. A few real people stay because they prefer it. The dozen Holdouts stay in <jakes> for spite. They fought until they had used up every word that they knew, so what the town needs is strangers.
without: [Stray goat, Hanging tree, Owner's mansion, Hanged man's boots, The first nugget, Railroad pass, Dust devil, Buzzard, Coyote, Rattlesnake, Sleeve derringer, Set gun, Bear trap, Sweating dynamite, Drunk, Deed to a corner lot, Poke of gold dust, Presentation revolver, Assay office, Powder house, Prospect hole, Field glasses]
bounds: The back lots can be crossed freely, and somebody always offers to show the way. Off the road and the tramway, the bluff is forty feet of rock, slippery with mould (<check climb>). The mine is flooded, and leads nowhere that a swimmer could reach.
layout:
  rooms:
    Stage depot: [66, 89]
    freight: [25, 62, 16, 12]
    jakes: [6, 62, 14, 12]
    porch: [84, 86, 5, 4]
    street: [62, 45, 8, 31]
    grocery: [70, 65, 11, 8]
    hall: [70, 49, 11, 8]
    surgery: [51, 55, 6, 5]
    road: [63, 22, 5, 18]
    graves: [77, 17, 15, 10]
    pump: [31, 32]
    Preserving kitchen: [51, 9, 20, 8]
  ground:
    - {kind: built, over: [45, 45, 48, 38]}
  lines:
    - {kind: cliff, through: [[0, 52], [18, 49], [36, 46], [52, 38], [66, 35], [99, 37]], width: 5, name: The bluff}
    - {kind: fence, round: [surgery]}
    - {kind: road, through: [[66, 99], Stage depot]}
    - {kind: road, through: [Stage depot, [39, 86], freight]}
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: The depot has curtains. A pale **agent** takes the party's bags, and offers to brush their coats.
        details: ["**Agent:** Saves the hairs. Has booked all of the dawn stage for preserves. The driver is real, and would refuse a load that he saw flinch at an oath."]
        props: {surface: the platform, cover: the luggage}
        marks: [shop]
  - id: freight
    name: Freight yard
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: Pale teamsters work under tarpaulins among the ore heaps, unpacking **empty jars**.
        details: ["**Empty jars:** They came yesterday, and are going up to <lair>. Whoever shoulders a crate is thanked, and not watched."]
        props: {cover: the ore heaps, small-things: the jars}
        facts: [outdoors]
        marks: [yard, crates]
  - id: porch
    name: Sloat's porch
    zone: The edge of town
    door: {kind: path, text: newly weeded path}
    adjoins: [Stage depot]
    looks:
      - glance: A miner's shack has had its KEEP OUT sign made into a window box. A **dog** is under the steps.
        details: ["**Dog:** Real, and has come out only to eat since Hank turned pleasant. It growls at copies and at nobody else, and will follow the first person to call it something vile."]
        props: {post: the porch rail, cover: the steps}
        facts: [outdoors]
        marks: [house]
  - id: jakes
    name: Mule skinners' yard
    aka: [Corral]
    zone: The edge of town
    adjoins: [Freight yard]
    dead_end: true
    looks:
      - glance: Ore wagons stand round a big **fire**, which is never let go out. Covered dishes have been left at a safe distance, and shot.
        details: ["**Fire:** Copies cannot bear the heat, so none comes in. The Holdouts live round it on mule feed, and never go for water alone. The party could sleep here."]
        props: {cover: the wagons, perch: a wagon seat}
        facts: [outdoors]
        marks: [yard, fire, wagon]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Stage depot]
    door: {kind: street, text: swept street}
    ways:
      - {to: freight, kind: lane, text: wagon lane}
    looks:
      - glance: People stroll under new **awnings**, tipping their hats. A cart goes to and from the well, watering the ruts.
        details: ["**Awnings:** The Holdouts have cut them down twice, and they were back in ten minutes, with a scalloped edge. For that long, every copy in the street is busy."]
        props: {post: an awning pole, cover: the water cart}
        facts: [outdoors]
        marks: [street, well]
  - id: surgery
    name: Doctor's surgery
    aka: [Barber's]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The door was broken in, and has been beautifully mended. An **arm** lies sliced on the table, and a **blue sack** has spilt over the floor.
        details: ["**Arm:** White all through, with gills. One slice was sprinkled from the sack, and is slime. The rest waves.", "**Blue sack:** Bluestone, a copper salt. Copies dare not sweep it up, since a pinch burns like an insult. There is enough for two fillings of <goal>."]
        props: {surface: the table, shelving: the medicine shelves}
        marks: [house]
  - id: hall
    name: Lemonade parlour
    aka: [Saloon]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The saloon now serves lemonade, and cold suppers for such as need them. Its **whiskey** is stacked behind a quilt.
        details: ["**Whiskey:** It cures pie. With it is the faro bank (<worth modest>), labelled with its owner's name."]
        props: {surface: the bar, cover: the quilt}
        marks: [inn]
  - id: grocery
    name: Company store
    aka: [General store]
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A pale storekeeper is giving correct weight. His original's **child** sits on the counter, eating candy.
        details: ["**Child:** Knows eleven words that have never been tried, and is keeping them in case the candy stops. Would spend them to get Ma back from <lair>."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
  - id: road
    name: Mine road
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: Wet sheets shade the road, and white mould edges it like a picket fence. Ore **barrows** have been fitted with pillows.
        details: ["**Barrows:** For guests who feel sleepy. Anybody lying in one is wheeled to <lair>, and not searched. Other callers are asked to leave their bags, and anything blue."]
        props: {container: a barrow}
        facts: [outdoors]
        marks: [street, fungi]
  - id: pump
    name: Mine pump
    zone: The far end
    dead_end: false
    adjoins: [Mine road]
    door: {kind: lane, text: cinder lane}
    ways:
      - {to: freight, kind: climb, text: ore tramway, note: "It is steep, and has been idle since the mine flooded. The engineman sees climbers, and whistles for the neighbours unless he is spoken to nicely."}
      - {to: Preserving kitchen, kind: path, text: pipe walk, note: "It ends at the scullery door, where nobody asks for bags."}
    looks:
      - glance: A steam pump lifts milky water from the flooded shaft. **Faces** are budding in the cool of the shaft mouth. A sunburnt **engineman** is stoking.
        details:
          - "**Faces:** New neighbours, which take eight hours. The party's are started as soon as a hair arrives."
          - "**Engineman:** Real, since copies cannot bear the furnace. He stays because they thank him, which nobody had in twenty years. One thank you from <skinner> would mean more, and he would close the stopcock for it."
        props: {water: the shaft, cover: the pump}
        marks: [machinery, mine]
  - id: graves
    name: Boot hill
    adjoins: [Mine road]
    dead_end: true
    door: {kind: path, text: overgrown path}
    looks:
      - glance: The real **gravedigger** sulks in a dugout among the markers.
        details: ["**Gravedigger:** Has not spoken to <skinner> for nine years, and will not be first."]
        props: {post: the markers, container: the dugout}
        facts: [outdoors]
        marks: [graves]
lair:
  name: Preserving kitchen
  adjoins: [Mine road]
  door: {kind: road, text: soft white road}
  looks:
    - glance: Wet white felt lines the company's bunkhouse and cookshop. The real **townsfolk** lie under it, three to a bunk. A tub stands among crates of **jars**.
      details:
        - "**Townsfolk:** Asleep and scowling, the real Hank Sloat among them. The felt keeps them alive, but they are getting thin. One dragged out wakes in a round, with one new insult, thought of in a dream."
        - "**Jars:** Filled cold, and addressed to every county seat. They are delicious. Breaking one brings the neighbours."
      props: {small-things: the jars, container: the tub}
      marks: [barn, fungi]
works:
  - {from: Mule skinners' yard, to: Freight yard, by: "", cause: "**Speaking trumpet:** For calling teams in <there>. A new insult through it hurts every copy there at once.", effect: "**Earshot:** New abuse from <there> makes them drop everything, and delays the jars an hour."}
  - {from: Mine pump, to: Preserving kitchen, by: pipe, cause: "**Stopcock:** It shuts off the water to <there>. Aunt Pleasant first came up by this pipe.", effect: "**Pipe:** It wets the floor. Half an hour after it is shut off at <there>, Aunt Pleasant cannot move from the spot."}
lock:
  door: gate in a tall picket fence
  key: Mrs Lovejoy's key
  text: It has a ribbon on it. The surgery was fenced so that nobody should get hurt.
  force: Kicking in the pickets takes a minute, and brings neighbours to mend them.
  to: [surgery]
  at: [hostess]
  found: in <hostess>'s apron pocket
traps:
  - name: Welcome mat
    at: [Hotel, Church, Bank]
    tell: A white **mat** says WELCOME, and has no edges.
    trigger: Wiping one's feet.
    effect: It grows over the boots, and holds until torn off with <check force>. Neighbours come to help.
    bypass: Track the dirt in.
people:
  - {id: sister, name: Martha Sloat, role: "Hank Sloat's sister, back east", where: elsewhere}
  - {id: brother, name: Hank Sloat, role: or so he says, where: porch, seen: "**Hank Sloat** waves from a shady rocking chair, with his one arm.", text: "A copy, and knows it. Left the other arm at <surgery>, and does not like to ask for it. Meant every word of the letter, and asks whether his sister would really want the old one back."}
  - {id: doctor, name: Doc Harkness, role: who found the cure, where: lair, seen: "The boots of **<doctor>** stick out of the felt.", text: "The lightest sleeper. Once woken, can tell at a glance that the rest will not last another month."}
  - {id: skinner, name: Blue Annie, role: chief of the Holdouts, where: jakes, seen: "**Blue Annie** is gargling.", text: "Asked after her sister, and was told that she is at rest, in a better place, and only sleeping. Took that as anyone would. Has been saving lamp oil ever since, and would believe no stranger, but might believe the man who digs the graves."}
  - {id: hostess, name: Mrs Lovejoy, role: who chairs the Welcome Committee, where: hall, seen: "**<hostess>** is coming forward with both hands out.", text: "Real, under the flour. Her husband has not hit her for a month, and she will fight to keep it so. Was asked to clear out the surgery, but has only locked it up, just in case. Would part with the key if her husband were left asleep, or sent a long way off."}
factions:
  - name: The Holdouts
    creature:
      name: Mule skinner
      plural: Mule skinners
      number: 1d4+1
      level: 1
      attack: bullwhip
      look: The foulest mouths in the territory, with nothing left to say.
      special: Two went to look for the missing, and came back pleasant. The rest take a whip to civility. A new word buys any small favour.
      doing:
        - <count> **mule skinners** are sucking lozenges, and making gestures.
        - <count> **mule skinners** are trying old words backwards.
      wandering: 1d4+1 **mule skinners**, back to back, with buckets.
    leader: skinner
    wants: "revenge for their dead, as they suppose"
    offers: "a safe bed, and a list of what has been said already"
    next_move: They get ready to burn <lair>.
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
      special: Copies. They never strike, but shake hands until bones crack. Bullets go through with a puff, and one that is destroyed is regrown by next day.
      doing:
        - <count> **good neighbours** are mending something that is not theirs.
        - <count> **good neighbours** are crimping pies.
      wandering: 1d4+1 **good neighbours**, with parasols and a covered dish.
    leader: hostess
    wants: everyone to come to the social
    offers: "rest, food and a guide straight to Auntie"
    next_move: They leave honey and lemon for <jakes>.
    views: {The Holdouts: "Poor dears, they are only tired."}
    signs:
      - A doily has grown on <surface>.
      - A bullet hole has been darned.
      - It smells of fresh bread and wet cellar.
rule:
  text: An insult deals <harm slight> to whatever part of the growth it is aimed at, and a real person's please or thank you heals as much. But it forgives, and no insult works on any of it twice.
  taught:
    at: [entrance]
    glance: "**Toadstools** have come up in the spittoon, and lean towards voices."
    details: ["**Toadstools:** They swell at a kind word. They ignore all the usual oaths, but blacken at anything original."]
  tested:
    at: [road]
    glance: In the gap in the bluff, an **old lady** is holding a gate of white lace open for the party, and waiting.
    details: ["**Old lady:** She and the gate are one puffball. Thanked, she swells and bursts: <save endure>, or take <harm serious>. Copies go by with a nod, and barging is safe."]
  usable: "**Language:** A new insult hurts her double if it is about her cooking. She keeps offering things, in the hope of a No, thank you."
scenes:
  - at: [Sheriff's office]
    glance: A pale sheriff is plumping a pillow for the one **prisoner**.
    details: ["**Prisoner:** Real, and has never been so comfortable. Saw the doctor wheeled to <lair>, snoring, with the sprayer in his lap."]
  - at: [Livery stable]
    glance: The **mules** have all backed into one corner.
    details: ["**Mules:** The Holdouts would do anything to have them back. They kick any copy in reach (<harm serious>), and follow whoever curses them properly."]
  - at: [Blacksmith's]
    glance: The smith is real, and keeps the fire roaring behind a fixed **grin**.
    details: ["**Grin:** It is the only way to stop them asking what is wrong. Copies will not come into the heat, so the party can rest here."]
  - at: [Hotel]
    glance: Every bed has been turned down, and has a **mint** on the pillow.
    details: ["**Mint:** White, and faintly furred. It works like the pie."]
  - at: [Bank]
    glance: The pale teller is forgiving **debts**, in a lovely hand.
    details: ["**Debts:** Three real families are waiting their turn. They know what he is, and will raise the alarm to keep him."]
  - at: [Church]
    glance: The pews are being watered. The real sexton is hiding behind a **hymn book**.
    details: ["**Hymn book:** He has rewritten number forty, and dares not sing it. It would insult every copy in hearing, once."]
  - at: [Telegraph office]
    glance: A pale clerk is improving the **telegrams**.
    details: ["**Telegrams:** All go out as EVERYBODY IS FINE. The clerk cannot refuse a polite request to see the originals, and grows an inch."]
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
    text: "**Invitation:** The social is at <lair>."
    handout: Dear Neighbour, do come and lie down with us. There is no need to bring anything but yourself. We ask only that there be No Language. It would be rude to ask why.
  - tells: weakness
    at: [surgery]
    glance: The **case book** lies open.
    text: "**Case book:** It is a week old."
    handout: Hank Sloat came in to thank me for my bill. Called him a lop-eared son of a sheep thief, and his arm fell off. It is a mushroom. Must get at the root. They are at the door with a pie.
  - tells: danger
    at: [porch]
    glance: A **pie** is ripening on the sill, for callers.
    text: "**Pie:** It has put down roots. An eater makes <save endure>, or in an hour feels like a lie-down, and walks to <lair>."
  - tells: truth
    at: [graves]
    glance: His **spade** has cobwebs on it.
    text: "**Spade:** Not one burial in a month. He has counted ninety barrows into <lair>, and heard the snoring."
rumours:
  - {text: "It is religion, and will wear off.", truth: false}
  - {text: There has not been a fight in the saloon for a fortnight., truth: true}
  - {text: The nice ones keep out of the sun., truth: true}
  - {text: You can tell the copies because they cannot whistle., truth: false}
  - {text: "A mule skinner cussed at the mayor, and the mayor had to go and lie down. It did not work again.", truth: true}
  - {text: Two hundred jars are booked on tomorrow's stage., truth: true}
countdown:
  - {when: At three, text: "The last crate leaves <freight>. The party find that their boots have been cleaned while they stood in them."}
  - {when: At eight, text: "If it has had their hair, <pump> yields copies of the party, who go about apologising for them."}
  - {when: At midnight, text: "The full jars are carried to <entrance>. With the copies busy, Blue Annie sets out with her lamp oil. Unless she knows better, she burns <lair>, which kills only the sleepers."}
  - {when: At dawn, text: "The jars leave <entrance> on the stage, with a nice card."}
endings:
  - "**Spray the root.** The copies wilt, forgiving everyone, and the preserves spoil. The town wakes, and there are two shootings by supper."
  - "**Smash the jars, and leave the rest.** It goes no further until more can be ordered. The town is a lovely place, and the sleepers die off within a month."
  - "**Bargain, nozzle in hand.** She gives up the jars, and wakes all but the dozen worst. Somebody has to draw up the list."
