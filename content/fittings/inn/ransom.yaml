occupants: [bandits, smugglers]
was: <site-name> stands alone on a moor, half a day from <town>. <band> bought out its landlord two years ago, and it has been a bad place to stop since. One rich young traveller, sent this way by the family's steward, insisted on a room.
way_in: The shutters are nailed, and the sign is turned to FULL. Somebody is watching the road through a knot hole.
throughout: Low beams and leaning floors, smelling of stale beer. The walls are thin, and a bell is always ringing for hot water.
zones:
  The public rooms: Where callers are looked over, and envoys are lodged.
  The bedrooms: Where the heir has the best of everything.
  The cellars: Where <villain> has gone to get away from the bell.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They have become, without meaning to, the staff. None of them has thought to read the wrappings, and <villain> is too angry to look in the box.
  - The Bearers came back yesterday under a white cloth, and are lodged in <lodging>. They are turned back from the stairs, and need somebody else to start a fight.
without: [Fighting pit, Hidden cellar, Ice house, Pantry, Club room, Linen room, Landlord's room, Poacher's gun, Drayman's drop, Bilker's board, Cellar hob, Week's takings, Thick-bottomed glass, Spit dog, Low beam, Silver punch bowl, Mail bag, Pledged ring, Traveller's samples, Stirrup cup]
rooms:
  - name: Porch
    suits: []
    looks:
      - glance: The **guest book** lies open on a settle. Callers are asked to sign.
        details: ["**Guest book:** The Bearers have signed twice, once with the ransom and once yesterday. None has the same name both times."]
        props: {cover: the settle, post: the coat pegs}
        marks: [benches]
  - id: taproom
    name: Taproom
    entrance: false
    adjoins: [Porch]
    suits: [watch]
    looks:
      - glance: The **slate** behind the counter has run out of room, and goes on over the hearth.
        details: ["**Slate:** The heir's keep, at the prices that the heir is used to. It is the only thing here that the heir is ashamed of."]
        props: {surface: the counter, hearth: the hearth}
        marks: [counter, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: A **diet sheet** is pinned over the table, and the only good food.
        details: ["**Diet sheet:** No nuts, on pain of death. A bag of them lies under it, a present from the Bearers."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: The heir's **lapdog** has a kennel by the pump, with a cushion in it.
        details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: lodging
    name: Stables
    zone: The public rooms
    depth:
    size: [medium, large]
    adjoins: [Inn yard]
    suits: []
    looks:
      - glance: A **white line** has been painted round some cots in the stalls. The **hay** has been heaped up.
        details:
          - "**White line:** Within it the truce holds without a cloth, so the party may sleep here."
          - "**Hay:** The Bearers have soaked it in lamp oil."
        props: {cover: the stalls}
        marks: [stalls, cots, hay]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: A row of the heir's **shoes** waits on a table, to be cleaned.
        details: ["**Shoes:** Whoever picks up a brush is taken for the next shift, and thanked."]
        props: {surface: the table, cover: the table}
        marks: [table]
  - id: cell
    name: Best bedroom
    adjoins: [Bedroom passage]
    suits: [captives]
    looks:
      - glance: A four-poster faces a good fire. A **list of complaints** is pinned to the bed curtains.
        details: ["**List of complaints:** It ends, The steward recommended this house, and shall hear of it."]
        props: {surface: the bed, hearth: the fireplace}
        marks: [great-bed, hearth]
  - name: Dormitory
    adjoins: [Bedroom passage]
    suits: [sleep]
    looks:
      - glance: Bunks line the walls. A **bell** on a spring has been stuffed with a sock.
        details: ["**Bell:** It is the heir's. Nobody here now gets up for any noise that the heir makes, screams included."]
        props: {shelving: the bunks, cover: the bunks}
        marks: [bunks]
  - name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The heir's **luggage** has a bed to itself, and is labelled To Be Returned.
        details: ["**Luggage:** It holds a second suit. In it, and in poor light, one of the party could draw off the Bearers."]
        props: {surface: the bed}
        marks: [bed, chest]
  - id: cellar
    name: Beer cellar
    adjoins: [Taproom]
    suits: [store]
    looks:
      - glance: One barrel has been scrubbed for a **chopping block**, and a chisel put to soak in spirits.
        details: ["**Chopping block:** For the finger. If the chisel is missing, <band> gladly put it off for three hours."]
        props: {cover: the barrels, container: an empty barrel}
        marks: [barrels]
  - name: Coach shed
    adjoins: [Inn yard]
    suits: []
    looks:
      - glance: The Bearers unloaded the ransom here, beside the heir's carriage, and left its **carrying poles**.
        details: ["**Carrying poles:** A weigh ticket is tied to one. The box left home twelve pounds too light, so <band> are not lying."]
        props: {cover: the carriage}
        marks: [cart]
lair:
  name: Brewhouse
  adjoins: [Beer cellar]
  dead_end: true
  looks:
    - glance: An armchair has been carried down to keep the vat company. Iron **washers** lie everywhere, where they were flung.
      details: ["**Washers:** Anyone who runs here must make <save dodge easy> or fall."]
      props: {container: the vat, cover: the vat}
      marks: [vat, chairs]
works:
  - from: Kitchen
    to: Best bedroom
    cause: "**Tray hoist:** It winds through the walls to <there>, with one folded person. The Bearers have been measuring it."
    effect: "**Tray hoist:** It goes to <there>. The heir would not dream of getting in without a good reason."
  - from: Taproom
    to: Brewhouse
    cause: "**Speaking pipe:** For calling up beer. Anything read aloud into it is heard by <villain>, in <there>."
    effect: "**Speaking pipe:** It brings the talk of <there>. Through it <villain> once heard the Bearers get the family's name wrong."
band:
  seen: "**<villain>** is enjoying the quiet, and passing a washer from hand to hand."
  talk: Hears anyone under a white cloth, and would settle for the slate and the thief.
  alarm: The sleepers come from <sleep> in two minutes. The first of them sit on the heir.
  orders: {watch: no Bearer let near the heir, sleep: to be spared another turn at waiting on the heir}
lock: {door: panelled door with a new lock, to: [cell], at: [taproom], found: on a hook behind the counter}
people:
  - {id: heir, where: cell}
clues:
  - {tells: person, at: [kitchen]}
  - {tells: where, at: [taproom]}
rule:
  tested: {at: [yard]}
scenes:
  - at: [Snug]
    glance: <band> write their demands here, and keep the **replies** on a spike.
    details: ["**Replies:** One, from <parent>, promises every penny. It would make <villain> wonder. Another, from <steward>, asks for one more night, to count it alone."]
  - at: [Wash house]
    glance: The heir's **pillowcases** are drying here, very white.
    details: ["**Pillowcases:** Each counts as a flag of truce, and there are enough for the party."]
  - at: [Bathroom]
    glance: A towel and scented **soap** have been set out here, for the hostage.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [Wine cellar]
    glance: Six **bottles** have been put by here, for the day of the ransom.
    details: ["**Bottles:** The heir has had the rest. For one, any of <band> will take the heir a note."]
  - at: [Wash house]
    glance: A Bearer's **coat** has been hung here to dry.
    details: ["**Coat:** The crest is only tacked on. Shown that, even the heir would wonder."]
countdown:
  - {when: After two hours, text: "The Bearers offer to carry up the heir's dinner, and are turned back in <taproom>."}
  - {when: After five hours, text: "<villain> sends the chisel up to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers fire the hay in <lodging>. Everyone runs to the pump, and they run to the tray hoist."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, and the Bearers are away over the moor."}
brings_band: true
