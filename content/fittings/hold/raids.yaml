was: <site-name> looks down on the farms of <town> from two hours up the mountain. Its builders followed the iron elsewhere, and left the engines standing.
way_in: A paved road climbs to the gate, strewn with thatch and kettle lids. A silver candlestick lies in the ditch, where it was thrown away.
throughout: Square, level and unlit. Every keyhole and air shaft that could whistle has been stuffed with rags, so the air is thick.
zones:
  The gates: Left open for the next rush. The Wardens have crept in.
  The halls: Where <band> drop, between raids.
  The deeps: Behind the thickest doors, which have not helped.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <cell> until they are sure.
  - The Wardens crept into <guard> last night, on hearing of the reward for the shaft. It has stood empty since <band> grew too tired to man the gate. They dare not go near <villain>, and hope that the party will bring the shaft out.
without: [Trade hall, Narrow bridge, Cartway, Gem cutter's, Treasury, Deep gate, Hall of grudges, Armoury, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone]
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    looks:
      - glance: Two stone **kings** hold up the lintel.
        details: ["**Kings:** The hunter shot from a seat behind the eyes of one, and left a charm seller's wrapper: Two barbs, twelve whistles. Not For Killing."]
        props: {perch: a king's knee}
        marks: [statue]
  - id: guard
    name: Guardroom
    adjoins: [Great gate]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: Stone bunks face a row of **loopholes**, each hung with a sock.
        details: ["**Loopholes:** The Wardens watch who comes and goes. A whistle blown through one would seem to come from the gate."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: road
    name: Gate road
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone **bollards** stand across the road, chipped by things leaving in a hurry.
        details: ["**Bollards:** <band> charge through here at a whistle, and stop for nothing. Those who crouch behind one are not noticed."]
        props: {cover: the bollards}
        marks: [posts]
  - id: heap
    name: Pillared hall
    adjoins: [Gate road]
    size: [large, vast]
    suits: [watch]
    looks:
      - glance: The spoils of nine raids lie among the pillars, in one trampled **heap** of kettles, flutes and squeaking gates.
        details: ["**Heap:** Nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, post: a pillar}
        marks: [pillars, heap]
  - name: Clan house
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: The box beds are hung with dirty **bandages**.
        details: ["**Bandages:** <band> come home with raw feet and pitchfork wounds. One that is doctored will lead its healer to <villain>, unchallenged."]
        props: {shelving: the box beds}
        marks: [bunks]
  - id: brewery
    name: Brewery
    adjoins: [Pillared hall]
    size: [medium]
    suits: [store]
    looks:
      - glance: Every vat has been drunk dry, for the pain. One **cask** was overlooked, being sealed with lead.
        details: ["**Cask:** Two centuries old. Given it, <villain> feels nothing for ten minutes, whistle or no whistle, and can be reasoned with."]
        props: {container: an empty vat, cover: the vats}
        marks: [vat, barrels]
  - id: wheel
    name: Wheel room
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: []
    looks:
      - glance: The waterwheel has been wrecked, for squeaking. There is a bloody **smear** by the race.
        details: ["**Smear:** <villain> used to bathe the wound here. A wet cloth, held out, gets its bearer within reach of the barb unharmed, once."]
        props: {water: the race}
        marks: [wheel, stream]
  - id: walk
    name: Kings' walk
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Stone kings line the way. **Meals** have been left at their feet, and not collected.
        details: ["**Meals:** <band> dare bring them no nearer. <villain> is starving, and after five rounds of fighting must stop for one to breathe."]
        props: {cover: a stone king}
        marks: [statue]
  - id: forge
    name: Great forge
    heart: false
    adjoins: [Kings' walk]
    size: [medium, large]
    suits: []
    looks:
      - glance: Long **tongs** lie on the anvil, by a cold furnace and its boiler.
        details: ["**Tongs:** One of <band> tried them on the barb, and was buried. They reach six feet, and give <edge> in drawing it."]
        props: {surface: the anvil, cover: the furnace}
        marks: [anvil, hearth, tanks]
  - id: cell
    name: Prentice cell
    adjoins: [Great forge]
    size: [small]
    suits: [captives]
    looks:
      - glance: A workbench has been made into a bed. A **tooth** lies on it.
        details: ["**Tooth:** It came out yesterday, and the child now whistles on every S. So far, by not talking, the child has kept this from <band>."]
        props: {surface: the workbench, post: the workbench}
        marks: [workbench]
lair:
  name: Throne hall
  adjoins: [Kings' walk]
  dead_end: true
  size: [large, vast]
  looks:
    - glance: The hangings round the throne have been torn into **wads**, and are stiff with blood.
      details: ["**Wads:** They match a stain on the left side of <villain>. Drawing the barb takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {cover: the throne}
      marks: [throne, dais]
works:
  - from: Great forge
    to: Pillared hall
    cause: "**Boiler:** Ten minutes after a fire is lit under it, it blows the shift whistle in <there>."
    effect: "**Shift whistle:** High on a pillar, where <band> have not noticed it. Blown from <there>, it does nothing to the barb, but they all spend ten minutes attacking the pillar."
  - from: Guardroom
    to: Throne hall
    cause: "**Speaking tube:** The captain of the gate reported by it to <there>. The Wardens take it for a drain, and talk freely beside it."
    effect: "**Speaking tube:** Stuffed with a rag. Unstopped, it brings the Wardens' talk from <there>, and <villain> learns who has the whistles."
band:
  seen: "**<villain>** is pressing the left side against the cold stone of the throne."
lock:
  door: small iron door
  key: Prentice key
  text: Somebody's masterpiece. Its hollow end has been plugged with wax, just in case.
  force: Picking it needs <check tinker hard>. The hinges squeal, and bring <band>.
  to: [cell]
  at: [brewery]
  found: hung on the tap of a vat
people:
  - {id: child, where: cell}
  - {id: hunter, where: guard}
rule:
  tested: {at: [road]}
clues:
  - {tells: truth, at: [road]}
scenes:
  - at: [Ancestors' hall]
    glance: Three of <band> have been laid here, dead of **wounds** from pitchforks.
    details: ["**Wounds:** None was made by a Warden's <shooter>, whatever <town> is paying for."]
  - at: [Mushroom farm]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Goat stable]
    glance: A green **bundle** has been hidden here.
    details: ["**Bundle:** Two spare coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [Feast hall]
    glance: <villain> lay up here in the first weeks, and has left a stained **hollow**.
    details: ["**Hollow:** It shows a sleeper who cannot turn to the left, and can be crept up on from that side."]
  - at: [travel]
    glance: Old **blood** has dried here in a line of drops.
    details: ["**Blood:** <villain> came home this way with the barb. The drops can be followed to <lair>."]
