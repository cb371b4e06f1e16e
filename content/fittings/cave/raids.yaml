occupants: [wolves, goblins, spiders]
was: <site-name> goes into the crag above the farms of <town>, half a mile from the nearest. Shepherds used its mouth as a fold, until <band> came, who took a sheep now and then and nothing worse.
way_in: A trail of kettle lids and thatch leads up through the bracken. The sheep on either side have not been touched.
throughout: Cold, dark and damp. Every crack that could whistle in the wind has been stuffed with moss and clay.
zones:
  The twilight: The old fold, and the hole where the Wardens are hiding.
  The dark: Where <band> lie up between raids.
  The deep: As far from any whistle as <villain> could crawl.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <pot> until they are sure.
  - The Wardens bank their takings behind <roost>, which <band> shun for the squeaking. They came last night, on hearing of the reward for the shaft. They dare not go near <villain>, and hope that the party will bring it out.
without: [Cavers' camp, Bear den, Crawl, Squeeze, Boulder choke, Chasm, Streamway, Sump, Crystal cave, Painted cave, Great cavern, Underground lake, Mud wallow, Stone forest, Cave bear, Line fisher, Rocking slab, Foul hollow, Cave cricket, Blind pike, False floor, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Bag of garnets, Petrified hat]
rooms:
  - name: Cave mouth
    suits: []
    looks:
      - glance: "The wall of an old **sheepfold** stands in the cave's mouth."
        details: ["**Sheepfold:** The hunter shot from behind it, at ten paces. Nobody could have missed the heart by accident."]
        props: {cover: the fold wall}
        marks: [rubble]
  - id: roost
    name: Bat roost
    dead_end: false
    adjoins: [Cave mouth]
    size: [medium, large]
    suits: []
    looks:
      - glance: The roof is furred with **bats**. Groundsheets are spread on the droppings.
        details: ["**Bats:** Any whistle here brings them down for three rounds, putting out flames and hiding everyone. So the Wardens keep theirs corked."]
        props: {cover: a bank of droppings}
        marks: [heap]
  - id: trod
    name: Trodden way
    adjoins: [Cave mouth]
    suits: []
    looks:
      - glance: The clay between the boulders is ploughed with **tracks**, all at a run.
        details: ["**Tracks:** <band> charge through here at a whistle, and stop for nothing. Those who stand behind a boulder are not noticed."]
        props: {cover: the boulders}
        marks: [rocks]
  - id: heap
    zone: The dark
    adjoins: [Trodden way]
    size: [large]
    suits: [watch]
    looks:
      - glance: The spoils of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and squeaking gates.
        details: ["**Heap:** Nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [heap]
  - id: sand
    name: Sand chamber
    zone: The dark
    adjoins: [Kettle heap]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Soft sand lies under a row of niches, spotted with **blood**.
        details: ["**Blood:** <band> come back with raw feet and pitchfork wounds. One that is doctored will lead its healer to <villain>, unchallenged."]
        props: {shelving: the niches, surface: the sand}
        marks: [niches]
  - id: blow
    name: Blowhole
    adjoins: [Kettle heap]
    size: [small]
    suits: []
    looks:
      - glance: A child's **mattress** has been rammed into a hole in the rock, and is breathing.
        details: ["**Mattress:** It has <child>'s name on it, and a toy lamb inside. The child will trust whoever brings that."]
        props: {cover: the mattress}
        marks: [rocks]
  - id: pools
    name: Rimstone pools
    adjoins: [Kettle heap]
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone basins step down the slope, icy cold. The lowest has a bloody **smear** on its rim.
        details: ["**Smear:** <villain> used to bathe the wound here. A wet cloth, held out, gets its bearer within reach of the barb unharmed, once."]
        props: {water: the pools}
        marks: [pool]
  - id: gallery
    name: Dry gallery
    adjoins: [Rimstone pools]
    suits: []
    looks:
      - glance: The best of the **food** has been laid on the shingle here, and left to rot.
        details: ["**Food:** <band> dare bring it no nearer. <villain> is starving, and after five rounds of fighting must stop for one to breathe."]
        props: {surface: the shingle}
        marks: [bones]
  - id: pot
    name: Blind pot
    size: [small]
    adjoins: [Dry gallery]
    suits: [captives]
    looks:
      - glance: Water has drilled a smooth **pot** in the floor, twelve feet deep, beside a stalagmite.
        details: ["**Pot:** The child is at the bottom. <band> drop in odd food, and listen. A rope would do it."]
        props: {post: the stalagmite}
        marks: [pit]
  - id: grotto
    name: Grotto
    adjoins: [Bat roost]
    zone: The twilight
    size: [small]
    suits: []
    dead_end: true
    looks:
      - glance: "The shepherds' old cheese store has stone shelves, and a **strongbox** on them."
        details: ["**Strongbox:** The Wardens' takings (<worth rich>), and a list of who paid. They keep it here because nobody else dares come."]
        props: {shelving: the stone shelves}
        marks: [shelves, chest]
  - name: Bone pit
    adjoins: [Sand chamber]
    zone: The dark
    dead_end: true
    suits: [store]
    looks:
      - glance: "Three of <band> have been dragged here dead, among older bones. All have pitchfork **wounds**."
        details: ["**Wounds:** None was made by a Warden's <shooter>, whatever <town> is paying for. <band> will not fight in here, even at a whistle."]
        marks: [bones]
lair:
  name: Waterfall
  adjoins: [Dry gallery]
  dead_end: true
  size: [large]
  looks:
    - glance: A **waterfall** drops out of the dark. Bloody **wads** of moss lie all round its pool.
      details:
        - "**Wads:** They match a stain on the left side of <villain>. Drawing the barb takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."
        - "**Waterfall:** It drowns every sound, and has not helped. It also covers footsteps."
      props: {water: the pool, cover: the falling water}
      marks: [pool]
works:
  - from: Blowhole
    to: Kettle heap
    cause: "**Draught:** Unstopped, it sets every kettle in <there> singing, and <band> spend ten minutes trampling them."
    effect: "**Spouts:** They face the draught from <there>. If that is unstopped they all sing, and <band> come from everywhere."
  - from: Rimstone pools
    to: Waterfall
    cause: "**Cracked rim:** Three blows break it, and the pools empty into <there> a minute later."
    effect: "**Spate:** If the rim is broken in <there>, icy water sweeps the floor. It numbs the wound, and <villain> lies still for three rounds."
band:
  seen: "**<villain>** lies at the edge of the spray, with the left side to the cold."
  talk: "Is past caring for anything but the pain, and heeds only a whisper, or the child."
  alarm: "One slips off to <sleep>, making no noise that might hurt <villain>. In three minutes those there come, limping."
  orders:
    watch: "to find out whether any of the party can whistle"
    sleep: "one unbroken night"
lock:
  door: padlocked shepherds' gate
  key: Wardens' key
  text: None of the Wardens will let another hold it.
  force: The staple gives to <check force>, with a crack that wakes the bats.
  to: [grotto]
  at: [roost]
  found: stuck upright in the droppings, where all can watch it
people:
  - {id: child, where: pot, text: "Saw a Warden whistling behind the house, and will scream at the sight of one. Has heard <villain> crying, and sings back. <villain> would let the child come close."}
  - {id: hunter, where: roost}
rule:
  taught:
    glance: A cracked **whistle** lies in the mud.
    details: ["**Whistle:** A Warden dropped it last night. It gives a thread of sound, too faint to fetch anyone, and far off something groans. Wax would mend it."]
  tested:
    at: [heap]
    glance: One **kettle** has been set apart, under a stone.
    details: ["**Kettle:** It has the Wardens' very note. Boiled, it brings four of <band> at a run, five minutes after it is put on."]
clues:
  - {tells: person, text: "**Slipper:** The child kicked it off. Threads of nightshirt lead on from it, at long intervals, to <pot>."}
  - {tells: truth, at: [trod]}
  - {tells: weakness, at: [grotto], glance: "A Warden's **pouch** lies beside it."}
scenes:
  - at: [Swallow hole]
    glance: A Warden's **rope** has been left ready here.
    details: ["**Rope:** <hunter> means to leave by it, and to pull it up before the others can."]
  - at: [Root cave]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
  - at: [Glow-worm vault]
    glance: <villain> lay up here in the first weeks, and has left a stained **hollow**.
    details: ["**Hollow:** It shows a sleeper who cannot bear to turn to the left, and can be crept up on from that side."]
  - at: [Swallow hole]
    glance: A Warden has dropped a **straw** here.
    details: ["**Straw:** It is the short one. Its drawer must fetch the shaft if the party fail, and would sooner testify."]
  - at: [travel]
    glance: Old **blood** has dried here in a line of drops.
    details: ["**Blood:** <villain> came home this way with the barb. The drops can be followed to <lair>."]
brings_band: true
countdown:
  - {when: After two hours, text: "A Warden whistles from far down the hill, to clear the party's way. <band> rush out by <entrance>, and are twenty minutes coming back."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> learns what the child saw, has the cave whistled empty, and sets out for <pot>."}
  - {when: After a day, text: "The chain of whistles begins. <villain> leaves <lair> for <town>, with all of <band>."}
