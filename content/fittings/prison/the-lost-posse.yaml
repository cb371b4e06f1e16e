occupants: [bandits]
was: <site-name> was the county gaol, cut into a hill two hours from <town>, until the council shut it to save money and sent the turnkeys home. Some of its old customers missed it.
wrong: <band> have lived here for years, and <town> has paid dearly for it. Ten days ago <chief>, the law in <town>, took eight citizens to arrest <villain>. One of the eight, <hero>, had been paid, and politely held the gate for the rest.
way_in: The words over the gate, FOR YOUR OWN GOOD, have been freshly gilded, and hung with bunting.
throughout: Cold, dim and newly whitewashed, with bunting on the bars. A slammed gate is heard from end to end.
zones:
  The keepers' side: Where the Committee lodge, and callers are dealt with.
  The wards: Where <band> live with their doors open, and the posse with theirs shut.
  The hole: Where <villain> is getting ready for public life.
without: [Governor's office, Fetter room, Treadmill, Chapel, Infirmary, Dark cell, Question room, Oubliette, Drowning cell, State cell, Great cage, Prison hound, Empty irons, Man trap, Runner's wire, Easy way out, Dye pot, Blank pardon, Old lifer, Post rat, Bone ship, Turnkeys' takings, Forger's dies, Highwayman's map, Bread head, Hangman's fee]
rooms:
  - id: gate
    name: Prison gate
    suits: []
    size: [medium]
    looks:
      - glance: "A turnkey's cage overlooks the way in, with a **crank** in it."
        details: ["**Crank:** It drops bars over every doorway here. It took the whole posse. Nobody may man it now, in case voters call."]
        props: {container: the turnkey's box, post: the bars, cover: the turnkey's box}
        marks: [cage]
  - id: hall
    name: Receiving hall
    size: [medium]
    adjoins: [Prison gate]
    suits: []
    looks:
      - glance: "Sealed **warrants** are stacked on a high desk, Not To Be Opened Until Sworn In."
        details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
        props: {surface: the high desk, cover: the high desk}
        marks: [desk]
  - id: committee
    name: Visiting room
    adjoins: [Receiving hall]
    suits: []
    entrance: false
    zone: The keepers' side
    size: [medium]
    looks:
      - glance: The Committee sleep by turns behind the counter. A **ballot box** serves as a table, beside some **sacks**.
        details: ["**Ballot box:** Full already, to be swapped for the real one. Opened in <town>, it would void the vote.", "**Sacks:** Quicklime, labelled Whitewash. A handful blinds for a round."]
        props: {surface: the ballot box, cover: the sacks}
        marks: [counter, cots, sacks]
  - id: lodge
    name: Turnkeys' lodge
    adjoins: [Barred passage]
    suits: []
    dead_end: true
    looks:
      - glance: Deputies' **stars** are being cut out of old tins, on a table by the stove.
        details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
    zone: The wards
  - id: property
    name: Property store
    adjoins: [Barred passage]
    suits: [store]
    looks:
      - glance: The posse's hats and **weapons** are on the shelves, each properly ticketed.
        details: ["**Weapons:** Eight, all spoiled beforehand by <hero>, who offered to carry them. An hour's work, or <check tinker>, puts them right."]
        props: {shelving: the shelves, container: the property chest, surface: the shelves}
        marks: [shelves, chest]
    zone: The wards
  - name: Barred passage
    size: [medium]
    adjoins: [Receiving hall]
    suits: [watch]
    common: false
    looks:
      - glance: "A **drill manual** hangs on a string from a turnkey's cage."
        details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
        props: {post: the iron gates, cover: the iron gates}
        marks: [cage]
  - id: yard
    name: Exercise yard
    size: [large]
    adjoins: [Barred passage]
    suits: []
    looks:
      - glance: The swearing-in has been rehearsed here, with a straw **mayor**. The posse's **mule** is tied to the whipping post.
        details:
          - "**Mayor:** It wears real town clothes. Propped up in a poor light, it passes for a witness."
          - "**Mule:** It would carry the lame baker, and knows the way home."
        props: {post: the whipping post}
        marks: [circle]
  - id: ward
    name: Common ward
    size: [large]
    adjoins: [Exercise yard]
    suits: [sleep]
    looks:
      - glance: Sleeping shelves rise round one fireplace. A furniture **catalogue** lies open at the beds.
        details: ["**Catalogue:** Each of <band> has initialled one. A written promise of a bed and a pardon would bring most of them over."]
        props: {shelving: the sleeping shelves, hearth: the fireplace, cover: the sleeping shelves, surface: the lowest shelf, container: the cupboard, post: the shelf posts}
        marks: [bunks, hearth]
    dead_end: false
  - id: cells
    name: Cell block
    size: [medium, large]
    adjoins: [Common ward]
    suits: [captives]
    common: false
    dead_end: true
    looks:
      - glance: "The locked **cells** have been given curtains, and a sign that says GUEST ROOMS."
        details: ["**Cells:** They have no keyholes, and hold four apiece. The guests have a view of nothing, which is why <band> can be themselves everywhere else."]
        props: {post: the bars}
        marks: [cage]
  - id: tower
    name: Watch tower
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A turnkey's lookout stands on legs, among **mirrors** on stalks.
        details: ["**Mirrors:** The largest has been turned to the wall, and labelled NOT WHILE I AM PRACTISING."]
        props: {perch: the lookout, post: the lookout's legs}
        marks: [gallery]
  - name: Last walk
    size: [small, medium]
    adjoins: [Exercise yard]
    suits: []
    looks:
      - glance: A new **sash** and a pair of polished boots wait on a turnkey's stool.
        details: ["**Sash:** <villain> will not go to be sworn in without it, and would bargain for it unsoiled."]
        props: {surface: the stool}
        marks: [chairs]
lair:
  name: Gallows
  adjoins: [Last walk]
  size: [large]
  looks:
    - glance: The **scaffold** has been draped for speeches. Old **wanted notices** are displayed along it, in order of price.
      details:
        - "**Scaffold:** <villain> speaks from the trap, as the best-lit spot. The lever still works (<harm slight>, and a round lost)."
        - "**Wanted notices:** A whole career. The speech pinned among them is about being tired of running, and seems to be meant."
      props: {perch: the scaffold, post: the gallows post}
      marks: [dais]
works:
  - from: Turnkeys' lodge
    to: Cell block
    cause: "**Gang lever:** It opens or locks every cell in <there> at once, with a crash."
    effect: "**Locking bar:** It holds all the cells, and is thrown from <there>. The leg irons are another matter."
  - from: Watch tower
    to: Gallows
    cause: "**Governor's glass:** Turned back, the largest mirror shows <there>, by way of several more. A citizen who stands here is a witness there, in perfect safety."
    effect: "**High mirror:** The governor watched hangings in it, from <there>. A face in it is plain to <villain>, and counts as a witness."
band:
  seen: "**<villain>** is up on the scaffold, trying six ways of saying, My friends."
  talk: Is delighted to meet voters, and shakes every hand. Others must come recommended by one.
  alarm: A cry of Callers! Those in <ward> come in two minutes, buttoning up, and look round for voters before they strike.
  orders: {store: a signature for everything, captives: the guests to say that they are comfortable}
lock:
  door: numbered iron door
  key: Property key
  text: Its tag says, Sign For Everything.
  force: Filing through takes an hour, or ten minutes for those who do not mind being heard.
  to: [property]
  at: [ward]
  found: on a nail, under a rota for being honest with it
people:
  - id: chief
    where: cells
    seen: "**<chief>** has two holes in the coat where a badge was. Seven citizens share the cells, in leg irons."
clues:
  - {tells: danger, at: [committee], glance: "The shop's **bill** sticks out of one of the Committee's hampers."}
  - {tells: bargain, at: [ward]}
rule:
  tested: {at: [hall]}
scenes:
  - at: [Prison kitchen]
    glance: Eight **dinners** have been set aside here, with napkins.
    details: ["**Dinners:** For the guests in <cells>. Nobody likes taking them, because of the baker's remarks, and a volunteer is waved through."]
  - at: [Laundry]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three. <villain> comes to bathe alone in eleven hours, and takes off the badge to do it."]
  - at: [Prison kitchen]
    glance: A Committee **hamper** stands open.
    details: ["**Hamper:** Ham, pickles and a cake iced With Thanks From A Friend. Whoever carries it is taken for one of the Committee, and shown to <lair>."]
  - at: [Laundry]
    glance: Eight **sheets** have been put by, tied with rosette ribbon.
    details: ["**Sheets:** Each is sewn up the side. The Committee told <band> that they are sleeping bags for the guests."]
  - at: [Laundry, Prison kitchen]
    glance: A **signal rattle** hangs here, with a card.
    details: ["**Signal rattle:** The card says, Three turns, voters coming. At three, <band> hide their weapons and line up."]
hook: A posse went to <place>, and one came back. In fourteen hours <town> votes on making <villain> the law. <mayor> offers <worth rich>, from the school fund, for the lost posse and its leader's badge before then.
