was: <site-name> was the show cave of <town>, three miles off, with a turnstile and a name for every rock. The guide retired, and nobody took it on.
way_in: A faded board says SEE THE WONDERS, CHILDREN HALF PRICE. Under it is chalked, BRING THE MONEY.
throughout: Cold and dripping, with a gravel path and a rope handrail. A candle burns in every third bracket. Echoes make it hard to tell where a noise began.
zones:
  The twilight: Where callers are looked over, and envoys lodged.
  The dark: The tour, where <band> live and wait on their hostage.
  The deep: The grand finale, where <villain> broods.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They cook for the heir in <kitchen>, and carry most of it back again. Nobody has thought to read the paper in the box.
  - The Bearers came back yesterday under a white cloth, and are lodged in <lodging>. They may not pass <forest>, and have been looking for another way to the heir.
without: [Cavers' camp, Bear den, Crawl, Squeeze, Boulder choke, Streamway, Sump, Waterfall, Underground lake, Mud wallow, Dry gallery, Blind pot, Blowhole, Crystal cave, Cave bear, Line fisher, Blind pike, Rocking slab, False floor]
rooms:
  - name: Cave mouth
    suits: []
    looks:
      - glance: A rusty **turnstile** stands among the ferns.
        details: ["**Turnstile:** It shrieks, and lets by one person a round. It can be climbed in silence."]
        props: {post: the turnstile}
        marks: [plants, posts]
  - id: trod
    name: Trodden way
    adjoins: [Cave mouth]
    suits: []
    looks:
      - glance: The Bearers rested the ransom box on a boulder here, and left its **carrying poles**.
        details: ["**Carrying poles:** A weigh ticket is tied to one. The box left home twelve pounds lighter than the ransom, so <band> are not lying."]
        props: {cover: the boulder}
        marks: [rocks]
  - id: lodging
    name: Tea room
    zone: The twilight
    adjoins: [Trodden way]
    size: [medium]
    suits: []
    looks:
      - glance: A **white line** has been painted round some cots, among the little tables where trippers sat.
        details: ["**White line:** Within it the truce holds without a cloth, so the party may sleep here. The Bearers will want to know their plans."]
        props: {surface: the tables}
        marks: [cots, round-tables]
  - id: roots
    name: Root cave
    adjoins: [Trodden way]
    size: [small, medium]
    suits: []
    looks:
      - glance: Roots hang to the floor. Behind them, damp **bracken** has been heaped against a crack.
        details: ["**Bracken:** The Bearers gather an armful whenever they go to wash. A tinderbox lies under it."]
        props: {cover: the roots}
        marks: [plants, heap]
  - id: forest
    name: Stone forest
    adjoins: [Trodden way]
    suits: [watch]
    looks:
      - glance: The path winds among stalagmites, each with a **label**. The Bishop has NO FURTHER hung round his neck.
        details: ["**Label:** Sentries call out where a stranger is by them. Swap a few, and help runs to the wrong rock."]
        props: {cover: the Bishop, post: a stalagmite, perch: the Pulpit}
        marks: [stalagmites]
  - id: kitchen
    name: Witch's Kitchen
    zone: The dark
    adjoins: [Stone forest]
    serves: [food]
    size: [medium, large]
    suits: [eat]
    looks:
      - glance: A real fire burns under the stone Cauldron. A **diet sheet** is stuck up over the only good food.
        details: ["**Diet sheet:** No nuts, on pain of death. A bag of them lies under it, a present from the Bearers."]
        props: {hearth: the fire, surface: a flat rock}
        marks: [fire, cauldron]
  - id: cell
    name: Grotto
    adjoins: [Witch's Kitchen]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: This is the Fairy Bower, caged off against souvenir hunters. It now has a bed, and a **list of complaints**.
        details: ["**List of complaints:** It ends, The steward will see to everything. I told only the steward which way I was going."]
        props: {surface: the bed, post: a stalagmite}
        marks: [bed, stalagmites]
  - name: Sand chamber
    zone: The dark
    adjoins: [Stone forest]
    size: [medium, large]
    suits: [sleep]
  - id: chasm
    name: Chasm
    zone: The deep
    adjoins: [Stone forest]
    size: [large]
    suits: []
    looks:
      - glance: A **footbridge** crosses the Bottomless Pit.
        details: ["**Footbridge:** Two pins hold it. The pit is twenty feet deep (<harm serious>), painted black, and holds <worth modest> in wishing pennies."]
        props: {post: the bridge rail}
        marks: [chasm, bridge]
  - id: vault
    name: Guide's cubby
    zone: The deep
    adjoins: [Chasm]
    dead_end: true
    size: [small]
    serves: [goods]
    suits: [store]
    door: {text: door painted like rock}
    looks:
      - glance: A **space** has been cleared on the shelves for the ransom, with a stack of bills in it.
        details: ["**Space:** The bills come to a third of the ransom. <villain> would settle for that, and the thief."]
        props: {shelving: the shelves}
        marks: [shelves]
lair:
  name: Great cavern
  adjoins: [Chasm]
  dead_end: true
  size: [large, vast]
  looks:
    - glance: Benches face the Giant's Throne, under a stone **organ**. Iron washers lie everywhere, where they were flung.
      details: ["**Organ:** Its pipes ring when struck. The lowest shakes down stalactites, and all who run from them make <save dodge> or fall on the washers (<harm slight>)."]
      props: {cover: the Throne, perch: the Throne}
      marks: [throne, benches, stalagmites]
works:
  - from: Root cave
    to: Grotto
    cause: "**Crack:** It draws towards <there>, and grumbling can be heard in it. Smoke would fill that place in ten minutes. A whisper gets there too."
    effect: "**Draught:** It comes from <there>, and smells of bracken. The Bearers have been whispering by it that help is near."
  - from: Guide's cubby
    to: Great cavern
    cause: "**Trumpet:** It is hidden behind a shelf, and the guide did the Giant's voice through it. It booms in <there>, and nobody can find the speaker to interrupt."
    effect: "**Giant's voice:** It comes from behind the Throne, by a pipe from <there>. <villain> does not know of it, and would believe a good deal."
band:
  seen: "**<villain>** is sitting on the Throne, passing a washer from hand to hand."
lock: {door: iron show gate, to: [cell], at: [kitchen]}
people:
  - {id: heir, where: cell}
rule:
  tested: {at: [chasm]}
clues:
  - {tells: person, at: [kitchen]}
  - tells: where
    at: [forest]
    glance: A penny **guide book** has been taken off a wandering Bearer.
    text: "**Guide book:** Its plan has rings round <lair> and <cell>, and a line from there to <roots>. The Bearer claimed an interest in rocks."
countdown:
  - {when: After two hours, text: "The Bearers offer to carry the heir's dinner, and are turned back at <forest>."}
  - {when: After five hours, text: "<villain> sends word to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers light the bracken in <roots>. The heir is let out, choking, and they go in with wet cloths to help."}
  - {when: After nine hours, text: "The heir lies dead in <kitchen>, and the Bearers are over the turnstile."}
scenes:
  - at: [Rimstone pools]
    glance: A screen, a towel and scented **soap** have been set out here, for the hostage.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [Bat roost]
    glance: The heir's **lapdog** has got loose, and is living here on beetles.
    details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
  - at: [Bone pit]
    glance: A **chopping block** has been scrubbed here, and a chisel put to soak.
    details: ["**Chopping block:** To be fetched for the finger. If the chisel is missing, <band> gladly put it off for three hours."]
  - at: [Painted cave]
    glance: <band> swear their truces here, on a bundle of old **white cloths**.
    details: ["**White cloths:** There are enough for the whole party. A promise got from any of <band> on this spot is kept."]
  - at: [Glow-worm vault]
    glance: The heir's **luggage** has been stowed here, labelled To Be Returned.
    details: ["**Luggage:** It holds a second suit. In it, and in poor light, one of the party could draw off the Bearers."]
