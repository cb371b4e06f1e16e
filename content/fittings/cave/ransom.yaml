occupants: [bandits, goblins]
was: <site-name> was the show cave of <town>, three miles off, with a turnstile and a name for every rock. The guide retired, and <band> took it on, for its one way in and its ready-made cage.
way_in: A faded board says SEE THE WONDERS, CHILDREN HALF PRICE. Under it is chalked, BRING THE MONEY.
throughout: Cold and dripping, with a gravel path and a rope handrail. A candle burns in every third bracket. Echoes make it hard to tell where a noise began.
zones:
  The twilight: Where callers are looked over, and envoys lodged.
  The dark: The tour, where <band> live and wait on their hostage.
  The deep: The grand finale, where <villain> broods.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They cook for the heir in <kitchen>, and carry most of it back again. Nobody has thought to read the paper in the box.
  - The Bearers came back yesterday under a white cloth, and are lodged in <lodging>. They may not pass <forest>, and have been looking for another way to the heir.
without: [Cavers' camp, Bear den, Crawl, Squeeze, Boulder choke, Streamway, Sump, Waterfall, Underground lake, Mud wallow, Dry gallery, Blind pot, Blowhole, Crystal cave, Cave bear, Line fisher, Blind pike, Rocking slab, False floor, Cave cricket, Foul hollow, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Ochre beads, Bag of garnets]
rooms:
  - name: Cave mouth
    suits: []
    looks:
      - glance: A rusty **turnstile** has been left among the ferns.
        details: ["**Turnstile:** Callers are meant to spin it, by way of a doorbell. It shrieks."]
        props: {post: the turnstile}
        marks: [plants, posts]
  - id: trod
    name: Trodden way
    adjoins: [Cave mouth]
    suits: []
    looks:
      - glance: The Bearers rested the ransom box on a boulder here, and left its **carrying poles**.
        details: ["**Carrying poles:** They are slim. The box was never as heavy as the ransom, so <band> are not lying."]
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
    adjoins: [Tea room]
    size: [small, medium]
    suits: []
    looks:
      - glance: Roots hang to the floor. Behind them, damp **bracken** has been heaped against a crack.
        details: ["**Bracken:** The Bearers asked for it as bedding. A tinderbox lies under it."]
        props: {cover: the roots}
        marks: [plants, heap]
  - id: forest
    name: Stone forest
    adjoins: [Trodden way]
    suits: [watch]
    looks:
      - glance: The path winds among stalagmites, each with a **label**. The Bishop has NO FURTHER hung round his neck.
        details: ["**Label:** The sentries shout for help by these names. Swap a few, and the help runs to the wrong rock."]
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
        details: ["**Diet sheet:** No nuts, on pain of death. The Bearers have sent in a cake for the heir, and it is full of them."]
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
    looks:
      - glance: "The heir's mended **shirts** are airing along a row of niches, over soft sand."
        details: ["**Shirts:** Each has been sent back twice. Anyone carrying a clean one is taken to be on an errand."]
        props: {shelving: the niches}
        marks: [niches]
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
  - name: Rimstone pools
    adjoins: [Witch's Kitchen]
    zone: The dark
    size: [medium]
    suits: []
    looks:
      - glance: "A screen, a towel and scented **soap** stand by the Mermaid's Bath."
        details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
        marks: [pool]
lair:
  name: Great cavern
  size: [large]
  adjoins: [Chasm]
  dead_end: true
  looks:
    - glance: Benches face the Giant's Throne, under a stone **organ**. Iron washers lie where they were shaken out.
      details: ["**Organ:** Its pipes ring when struck. The lowest shakes down stalactites, and all who run from them make <save dodge> or fall on the washers (<harm slight>)."]
      props: {cover: the Throne, perch: the Throne}
      marks: [throne, benches, stalagmites]
works:
  - from: Root cave
    to: Grotto
    cause: "**Crack:** It winds a long way, and draws towards <there>. Smoke would fill that place in ten minutes."
    effect: "**Draught:** It winds here from <there>, and has lately begun to smell of bracken."
  - from: Guide's cubby
    to: Great cavern
    cause: "**Trumpet:** It is hidden behind a shelf, and the guide did the Giant's voice through it. It booms in <there>, and nobody can find the speaker to interrupt."
    effect: "**Giant's voice:** It comes from behind the Throne, by a pipe from <there>. None of <band> has found it, and would believe a good deal."
band:
  seen: "**<villain>** is sitting on the Throne, passing a washer from hand to hand."
  talk: "Hears anyone under a white cloth, and begins by asking where the money is."
  alarm: "They shout the name of the nearest rock. In two minutes those in <sleep> are there."
  orders:
    watch: "to know whether the party have brought the money"
    sleep: "to be spared another turn at waiting on the heir"
lock: {door: iron show gate, to: [cell], at: [kitchen]}
people:
  - {id: heir, where: cell, text: "Saw the box opened in <lair>, and wondered why anyone would wrap washers. Trusts the steward completely, and will run to the Bearers on sight, unless first shown the steward's letter."}
rule:
  tested:
    at: [chasm]
    glance: A fat **purse** hangs on its rail.
    details: ["**Purse:** A test of callers' manners, holding <worth trifle>. Whoever takes it has struck a blow, and loses the truce."]
clues:
  - {tells: person, at: [kitchen]}
  - tells: where
    at: [lodging]
    glance: A penny **guide book** lies open on a cot.
    text: "**Guide book:** Its plan has rings round <lair> and <cell>, and a line from there to <roots>. Its owner claims an interest in rocks."
countdown:
  - {when: After two hours, text: "The Bearers offer to carry the heir's dinner, and are turned back at <forest>."}
  - {when: After five hours, text: "<villain> sends word to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers light the bracken in <roots>. The heir is let out, choking, and they go in with wet cloths to help."}
  - {when: After nine hours, text: "The heir lies dead in <kitchen>, and the Bearers are on the road."}
scenes:
  - at: [Swallow hole]
    glance: A **notice** says WAY OUT, and has been crossed out.
    details: ["**Notice:** The heir added a complaint to it, on the way in, with the date and the steward's address."]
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
brings_band: true
