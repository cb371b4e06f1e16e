occupants: [orcs, giants, goblins]
was: <site-name> looks down on the farms of <town> from a mile up the mountain. Its builders followed the iron elsewhere. It has since been home to <band>, and the farms were seldom troubled.
way_in: A paved road climbs to the gate, strewn with thatch and kettle lids. A silver candlestick lies in the ditch, where it was thrown away.
throughout: Square, level and unlit. Every keyhole and air shaft that could whistle has been stuffed with rags, so the air is thick.
zones:
  The gates: Left open for the next rush. The Wardens have crept in.
  The halls: Where <band> drop, between raids.
  The deeps: Behind the thickest doors, which have not helped.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <cell> until they are sure.
  - The Wardens crept into <guard> last night, on hearing of the reward for the shaft. It has stood empty since <band> grew too tired to man the gate. They dare not go near <villain>, and hope that the party will bring the shaft out.
without: [Trade hall, Narrow bridge, Cartway, Gem cutter's, Treasury, Deep gate, Hall of grudges, Armoury, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone, War goat, Ember newt, Clockwork beetle, Self-driving piton, Stone ear trumpet, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf]
rooms:
  - name: Great gate
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone **kings** watch the gateway.
        details: ["**Kings:** The hunter shot from a seat behind the eyes of one. It has a clear view, and nobody could have missed the heart from it."]
        props: {perch: a king's knee}
        marks: [statue]
  - id: guard
    name: Guardroom
    adjoins: [Great gate]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: Stone bunks face a row of **listening holes**, each hung with a sock.
        details: ["**Listening holes:** The Wardens hear who comes and goes. A whistle blown through one would seem to come from the gate."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: road
    name: Gate road
    adjoins: [Great gate]
    size: [medium, large]
    suits: []
    looks:
      - glance: Carts once waited here, between stone **bollards**, now chipped by things leaving in a hurry.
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
        details: ["**Bandages:** <band> come home with raw feet and pitchfork wounds. One that is doctored will see its healer past the sentries, unchallenged."]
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
      - glance: Stone kings stand by the wall. **Meals** have been left at their feet, and not collected.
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
  - name: Feast hall
    size: [large]
    adjoins: [Pillared hall]
    suits: []
    looks:
      - glance: "A stained **hollow** has been worn in the rugs, between the hearth and the stone tables."
        details: ["**Hollow:** <villain> lay up here at first. It shows a sleeper who cannot turn to the left, and can be crept up on from that side."]
        marks: [hearth, long-table]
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
  talk: "Is past caring for anything but the pain, and heeds only a whisper, or the child."
  alarm: "It is passed on in dumb show, so as not to hurt <villain>. In three minutes those in <sleep> come, limping."
  orders:
    watch: "to find out whether any of the party can whistle"
    sleep: "one unbroken night"
lock:
  door: small iron door
  key: Prentice key
  text: Somebody's masterpiece. Its hollow end has been plugged with wax, just in case.
  force: Picking it needs <check tinker hard>. A slip wakes <villain>.
  to: [cell]
  at: [brewery]
  found: hung on the tap of a vat
people:
  - {id: child, where: cell, text: "Saw a Warden whistling behind the house, and will scream at the sight of one. Hears <villain> crying at night, and is sorry for the poor thing, who would let the child come close."}
  - {id: hunter, where: guard}
rule:
  taught:
    glance: A cracked **whistle** lies in a rut.
    details: ["**Whistle:** A Warden dropped it last night. It gives a thread of sound, too faint to fetch anyone, and far off something groans. Wax would mend it."]
  tested:
    at: [heap]
    glance: One **kettle** has been set apart, under a stone.
    details: ["**Kettle:** It has the Wardens' very note. Boiled, it brings four of <band> at a run, five minutes after it is put on."]
clues:
  - {tells: truth, at: [road]}
  - {tells: weakness, at: [guard], glance: "A Warden's **pouch** hangs on a bunk."}
scenes:
  - at: [Postern]
    glance: A Warden's running **shoes** have been left ready here.
    details: ["**Shoes:** <hunter> means to leave this way, and has not told the others."]
  - at: [Ancestors' hall]
    glance: Three of <band> have been laid here, dead of **wounds** from pitchforks.
    details: ["**Wounds:** None was made by a Warden's <shooter>, whatever <town> is paying for."]
  - at: [Mushroom farm]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Goat stable]
    glance: A green **bundle** has been hidden here.
    details: ["**Bundle:** Two spare coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [travel]
    glance: Old **blood** has dried here in a line of drops.
    details: ["**Blood:** <villain> came home this way with the barb. The drops can be followed to <lair>."]
brings_band: true
countdown:
  - {when: After two hours, text: "A Warden whistles from far down the road, to clear the party's way. <band> rush out by <entrance>, and are twenty minutes coming back."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> learns what the child saw, has the halls whistled empty, and sets out for <cell>."}
  - {when: After a day, text: "The chain of whistles begins. <villain> leaves <lair> for <town>, with all of <band>."}
