occupants: [smugglers, pirates]
was: <site-name> stands on a rock two miles off <town>. <band> put its keepers ashore last month, all but one. <town> leaves them be for as long as the lamp is kept lit.
way_in: The family's boatman lands the party at slack water, and lies off until he is signalled.
throughout: Wet granite, smelling of lamp oil. The wind drowns any noise less than a shout.
zones:
  The base: Where callers are landed and looked over.
  The stores: Where envoys are lodged, among the oil.
  The living rooms: Where <band> live, and wait on their hostage.
  The working rooms: Where the sea is watched for the money.
  The light: Where <villain> sits, and sees every boat first.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They cook for the heir in <kitchen>, and carry most of it back again. Nobody has thought to read the paper in the box.
  - The Bearers were rowed out yesterday under a white cloth, to talk, and are lodged in <lodging>. They are forbidden the upper floors, and are waiting for a disturbance.
without: [Larder, Fog signal, Clockwork room, Weight shaft, Drowned pilot, Drowned man's ring, Lump of ambergris, Signal gun, Storm lantern, Ship's chronometer, Box of light dues, Black-backed gull, Wreck crab, Keeper's cat, Storm shutter, Oiled tread, Cod line]
creatures:
  - name: Hostage's minder
    at: [heir]
    level: 2
    role: soldier
    attack: soup ladle
    look: One of <band>, shut in with the heir for a shift.
    wants: [to be relieved]
    special: Gladly hands over to anybody who claims to be the next shift, except a Bearer.
    doing: ["The **hostage's minder** is being told how to fold a napkin."]
rooms:
  - name: Landing
    suits: []
    looks:
      - glance: A **derrick** stands over weedy steps, with a basket on its hook.
        details: ["**Derrick:** Callers are swung ashore one at a time. Whoever has the crank can leave them hanging over the sea."]
        props: {post: the derrick, perch: the derrick, cover: the derrick}
        marks: [winch]
  - id: boats
    name: Boathouse
    entrance: false
    dead_end: true
    adjoins: [Landing]
    suits: []
    looks:
      - glance: "The keepers' **boat** sits on rollers, ready to be run down the steps."
        details: ["**Boat:** It takes eight. The Bearers have bored its planks and stopped the holes with soap, for whoever brings the heir off."]
        props: {container: the boat, cover: the boat}
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    looks:
      - glance: Oilskins drip from a rack. The ransom box's **carrying poles** have been left against it.
        details: ["**Carrying poles:** A weigh ticket is tied to one. The box left home too light, so <band> are not lying."]
        props: {post: the rack, cover: the oilskins}
        marks: [racks]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    looks:
      - glance: Copper **tanks** stand along the wall. One tap has been dripping onto a heap of rags.
        details: ["**Tanks:** The rags are the Bearers' fire, ready for a match."]
        props: {cover: the tanks, container: the tanks}
        marks: [tanks]
  - id: lodging
    name: Salvage room
    adjoins: [Oil store]
    size: [medium]
    suits: []
    looks:
      - glance: A **white line** has been painted round some cots, among wreck timber and a figurehead.
        details: ["**White line:** Within it the truce holds without a cloth, so the party may sleep here. The Bearers will want to know their plans."]
        props: {surface: the cots, post: the figurehead}
        marks: [cots]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    size: [medium, large]
    suits: [eat]
    looks:
      - glance: A **diet sheet** is pinned up between the stove and the table, over the only good food.
        details: ["**Diet sheet:** No nuts, on pain of death. The Bearers have given the cook a cake for the heir, and it is full of them."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: "The heir's mended **shirts** are airing along the bunks."
        details: ["**Shirts:** Each has been sent back twice. Anyone carrying a clean one is taken to be on an errand."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: cell
    name: Keeper's room
    adjoins: [Kitchen]
    suits: [captives]
    looks:
      - glance: The best bed in the tower stands under a **window**. The walls are covered with pencilled complaints.
        details: ["**Window:** Wide enough for one. The stores basket can be swung round to it by somebody in <gallery>."]
        props: {surface: the bed}
        marks: [bed]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: [store]
    looks:
      - glance: The **log** lies open on a desk, beside a telescope, a rack and the oil pump.
        details: ["**Log:** Against the ransom boat it says, Riding high for so much gold. Against yesterday's, Same men. Knives in boots."]
        props: {surface: the desk, shelving: the rack}
        marks: [desk, telescope]
  - id: signals
    name: Signal room
    adjoins: [Watch room]
    dead_end: true
    suits: []
    looks:
      - glance: Rolled **flags** fill the pigeonholes. The bargaining with the shore has been done from here.
        details: ["**Flags:** The steward reads them for the family. Hoist HEIR DEAD, and the steward rows out in two hours, with the Bearers' pay and a guilty face."]
        props: {small-things: the flags, shelving: the pigeonholes}
        marks: [shelves]
  - id: gallery
    name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    looks:
      - glance: A walk runs round the lantern, with a **rail** between it and the sea.
        details: ["**Rail:** One length is rust and paint. A shove there needs <save brace>, or it is a hundred feet down."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Gallery]
  tags: [lantern, paved, lit]
  looks:
    - glance: A **lens** twice a man's height surrounds the burner. Iron washers lie where they were shaken out.
      details: ["**Lens:** It sweeps the room each round. Those facing it make <save dodge>, or are dazzled and tread on the washers."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Oil store
    to: Lantern room
    cause: "**Feed cock:** Closed, it soon puts out the lamp in <there>. <villain> comes down, leaving the box."
    effect: "**Feed pipe:** <keeper> pumps the oil up from <there>. <villain> dreads the lamp going out, for that would bring <law>."
  - from: Gallery
    to: Landing
    cause: "**Stores line:** Its basket lowers one person to <there>, round every guard."
    effect: "**Stores line:** It runs up the wall to <there>. With nobody winding at the top, it needs <check climb hard>."
band:
  seen: "**<villain>** is watching the shore, and passing a washer from hand to hand."
  talk: "Hears anyone under a white cloth, and begins by asking where the money is."
  alarm: "They ring the fog bell. In two minutes those in <sleep> come, and two stay outside <cell>."
  orders:
    watch: "to know whether the party have brought the money"
    sleep: "to be spared another turn at waiting on the heir"
lock: {to: [cell], at: [kitchen]}
people:
  - {id: heir, where: cell}
  - id: keeper
    role: the last keeper
    where: watchroom
    seen: "**<keeper>**, grey for want of sleep, is working the oil pump."
    text: Has done three people's work for a month, and will not leave the lamp. Winds the stores basket, and asks no questions, for anyone who will stand one watch.
clues:
  - {tells: bargain, glance: "A **twist of paper** is caught under the derrick, with a washer in it.", text: "**Twist of paper:** Part of the false ransom, flung from the top of the tower. It is a scrap of accounts signed <steward>, and would make <villain> read the rest."}
  - {tells: person, at: [kitchen]}
  - {tells: where, at: [lodging], glance: "A **sketch plan** is folded under a pillow.", text: "**Sketch plan:** It rings the box in <lair>, and the heir in <cell>."}
rule:
  tested:
    at: [Stair foot]
    glance: A fat **purse** lies on a stool.
    details: ["**Purse:** A test of callers' manners, holding <worth trifle>. Whoever takes it has struck a blow, and loses the truce."]
scenes:
  - at: [Sick bay]
    glance: The heir was first kept here, and has left a **list of complaints**.
    details: ["**List of complaints:** It ends, The steward will see to everything. I told only the steward which way I was going."]
  - at: [Workshop]
    glance: A **chisel** has been put to soak in spirits.
    details: ["**Chisel:** To be fetched for the finger. If it is missing, <band> gladly put that off for three hours."]
  - at: [Cistern]
    glance: A towel and scented **soap** have been set out.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [Coal store]
    glance: The heir's **lapdog** has got loose, and is living here, quite black.
    details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
  - at: [Dead house]
    glance: <band> swear their truces here, on a bundle of **shrouds**.
    details: ["**Shrouds:** They make white cloths enough for the whole party. A promise got from any of <band> on this spot is kept."]
countdown:
  - {when: After two hours, text: "The Bearers offer to carry the heir's dinner up from <kitchen>, and are refused."}
  - {when: After five hours, text: "<villain> sends word to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers fire the rags in <oil>. Everyone comes down to fight it, and they go up."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, and the Bearers are hailing the party's boatman."}
brings_band: true
