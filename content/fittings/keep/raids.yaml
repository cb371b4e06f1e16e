occupants: [orcs, goblins]
was: <site-name> stands a mile from <town>. Its garrison left fifty years ago. <band> have lived in it ever since, and used to keep to the hills.
way_in: A trampled path runs straight from the last raid to the gate, through hedges.
throughout: Cold stone, and dark at noon. Every arrow slit has been stuffed with rags, and every hinge greased, so that nothing whistles.
zones:
  The outer ward: Where <band> stagger home, and the Wardens are hiding.
  The inner ward: Where everybody goes on tiptoe.
  The lord's floor: Where <villain> has crawled away to hurt.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <cells> until they are sure.
  - The Wardens walked in last night, while <band> were off after a whistle, and lie low in the hay in <stables>. They have heard of the reward for the shaft, dare not go up for it, and hope that the party will bring it down.
without: [Kennels, Armoury, Granary, Garderobe, Council chamber, Dead sapper, Tipping floor, Lime pot, Old mastiff, Half a ransom, Traitor's purse, Jackdaw, Stumble step, Granary rat, Loving cup, Tourney helm, Set crossbow, Listening drum, Constable's seal]
rooms:
  - name: Gatehouse
    suits: []
    looks:
      - glance: The **portcullis** is raised, and its grooves are thick with lard.
        details: ["**Portcullis:** It used to squeal, so it is never lowered. <band> go out under it all together, at a run, and look at nothing on the way."]
        props: {post: the portcullis}
  - name: Winch room
    adjoins: [Gatehouse]
    suits: []
    looks:
      - glance: The gate's **winch** has been wrapped in blankets.
        details: ["**Winch:** Nobody has been in here since it was silenced. Four could hide behind it."]
        props: {cover: the winch, post: the winch}
        marks: [winch]
  - id: heap
    name: Courtyard
    adjoins: [Gatehouse]
    size: [large, vast]
    suits: []
    looks:
      - glance: The spoils of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and squeaking gates.
        details: ["**Heap:** Everything in it can whistle, and nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [rubble]
  - id: stables
    name: Stables
    adjoins: [Courtyard]
    dead_end: true
    suits: []
    looks:
      - glance: Empty stalls run beneath a hayloft. A green **bundle** has been pushed into a manger.
        details: ["**Bundle:** The Wardens' spare kit, with two coats and a pot of wax. From behind, a Warden takes the wearer for a friend."]
        props: {cover: the stalls, perch: the hayloft}
        marks: [stalls, hay]
  - name: Barracks
    adjoins: [Courtyard]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: The bunks are hung with **bandages**, for raw feet and pitchfork wounds.
        details: ["**Bandages:** No wound is from a Warden's <shooter>, whatever <town> is paying for. One of <band> who is doctored will lead the healer to <villain>."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    suits: [watch]
    looks:
      - glance: "The long **table** is deeply gouged, and the hearth is stuffed with a mattress."
        details: ["**Table:** One of <band> touched the wound, and <villain> did this. The rest will not interfere if a stranger offers to try."]
        props: {surface: the long table, cover: the long table}
        marks: [long-table, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Great hall]
    suits: [eat]
    looks:
      - glance: There is no kettle on the hearth. A **tray** of the best food has come back to the table untouched.
        details: ["**Tray:** <villain> is starving, and after five rounds of fighting must stop for one to breathe."]
        props: {hearth: the hearth, surface: the table}
        marks: [hearth, table]
  - id: cells
    name: Cells
    adjoins: [Great hall]
    suits: [captives]
    size: [small, medium]
    facts: []
    looks:
      - glance: A plank bed has been heaped with blankets. Beside it is a great mound of dry **biscuits**.
        details: ["**Biscuits:** Nobody can whistle with a mouthful. One pushed on a Warden has the same effect, for a minute."]
        props: {surface: the plank bed}
        marks: [bed]
  - name: Well room
    adjoins: [Kitchen]
    dead_end: true
    suits: [store]
    looks:
      - glance: Bloody **cloths** are soaking in a bucket, by the well.
        details: ["**Cloths:** Cold water eases the wound. A wet one, held out, gets its bearer within reach of the barb unharmed, once."]
        props: {water: the well}
        marks: [well]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    suits: []
    looks:
      - glance: "Straw has been laid to deaden footsteps. The **wrap** that <villain> wore that day lies on a bench."
        details: ["**Wrap:** It has one neat hole, in the left side. The hunter had all day to aim, and chose where it would not kill."]
        props: {surface: the bench}
        marks: [benches]
  - name: Watchtower
    adjoins: [Antechamber]
    tags: [turret, outdoor, bare]
    suits: []
    looks:
      - glance: Nine **notches** have been hacked in the parapet.
        details: ["**Notches:** Each points the way that the barb tugged. Sighted along, they show nine wrecked roofs. Every roof between them is whole, and flies a green pennant."]
        props: {cover: the parapet}
lair:
  name: Solar
  adjoins: [Antechamber]
  looks:
    - glance: The hangings of the great bed have been torn up for **wads**, which lie bloody all round the hearth.
      details: ["**Wads:** The barb is in <villain>'s left side. Drawing it takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
      props: {cover: the bed}
      marks: [great-bed, hearth]
works:
  - from: Winch room
    to: Gatehouse
    cause: "**Pawl:** One blow drops the portcullis in <there>. With a whistle blown outside first, it shuts out all of <band> who ran, for an hour."
    effect: "**Chain:** It runs to <there>, where the portcullis can still be dropped."
  - from: Great hall
    to: Solar
    cause: "**Carved ear:** A flue behind it carries any sound to <there>. The child's voice, or a soft one, would be listened to."
    effect: "**Lord's ear:** This flue brings every sound from <there>. <villain> lies by it all day, listening for whistling."
band:
  seen: "**<villain>** is bent over to the left, breathing in sips."
  talk: "Hears anyone who whispers, or comes with <child>."
  alarm: "It is passed on by waving, so as not to hurt <villain>. In three minutes those in <sleep> come, on tiptoe."
  orders:
    watch: "to find out whether any of the party can whistle"
    sleep: "one unbroken night"
lock:
  door: door with a grating
  key: Cell key
  text: Its hollow end has been plugged with bread, in case anyone should blow across it.
  force: It gives to <check force>, with a crash that is heard in <hall>.
  to: [cells]
  at: [kitchen]
  found: in the biscuit barrel
people:
  - {id: child, where: cells}
  - {id: hunter, where: stables, at: }
clues:
  - {tells: weakness, at: [stables], glance: "A Warden's **pouch** hangs on a stall."}
  - {tells: truth, at: [kitchen], glance: "A squeaking **shutter** from one of the raids is waiting to be burnt, with a paper nailed to it."}
rule:
  taught:
    glance: A cracked **whistle** lies in a rut.
    details: ["**Whistle:** A Warden dropped it last night. It gives a thread of sound, too faint to fetch anyone, and far off something groans. Wax would mend it."]
  tested:
    at: [heap]
    glance: One **kettle** has been set apart, under a stone.
    details: ["**Kettle:** It has the Wardens' very note. Boiled, it brings four of <band> at a run, five minutes after it is put on."]
scenes:
  - at: [Smithy]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [Chapel]
    glance: Three of <band> have been laid out here, killed in the raids. Each has **wool** in both ears.
    details: ["**Wool:** So that they may rest. <band> will not fight in here, even at a whistle."]
  - at: [Guardroom]
    glance: A Warden has been through everything here, and dropped a **straw**.
    details: ["**Straw:** It is the short one. Its drawer must fetch the shaft if the party fail, and would sooner testify."]
  - at: [Muniment room]
    glance: A **songbird** from one of the raids has got in here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Postern]
    glance: A pair of good **boots** has been left ready, pointing outwards.
    details: ["**Boots:** <hunter>'s best, for running. This is how the hunter means to leave, without the other Wardens."]
brings_band: true
