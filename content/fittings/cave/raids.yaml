was: <site-name> goes into the crag above the farms of <town>, an hour's climb from the nearest. Shepherds used its mouth as a fold, until it was taken.
way_in: A trail of kettle lids and thatch leads up through the bracken. The sheep on either side have not been touched.
throughout: Cold, dark and damp. Every crack that could whistle in the wind has been stuffed with moss and clay.
zones:
  The twilight: The old fold, and the hole where the Wardens are hiding.
  The dark: Where <band> lie up between raids.
  The deep: As far from any whistle as <villain> could crawl.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is kept in <pot> until they are sure.
  - The Wardens crept into <roost> last night, on hearing of the reward for the shaft. The stink hides them. They dare not go near <villain>, and hope that the party will bring the shaft out.
without: [Cavers' camp, Bear den, Crawl, Squeeze, Boulder choke, Chasm, Streamway, Sump, Crystal cave, Painted cave, Great cavern, Underground lake, Mud wallow, Stone forest, Cave bear, Line fisher, Rocking slab, Foul hollow]
rooms:
  - name: Cave mouth
    suits: []
    looks:
      - glance: An old **sheepfold** stands in the cave's mouth.
        details: ["**Sheepfold:** The hunter shot from behind it, and left a charm seller's wrapper: Two barbs, twelve whistles. Not For Killing."]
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
    suits: [store]
    looks:
      - glance: The best of the **food** has been laid on the shingle here, and left to rot.
        details: ["**Food:** <band> dare bring it no nearer. <villain> is starving, and after five rounds of fighting must stop for one to breathe."]
        props: {surface: the shingle}
        marks: [bones]
  - id: pot
    name: Blind pot
    adjoins: [Dry gallery]
    size: [small, medium]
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
    looks:
      - glance: The shepherds' old cheese store has stone shelves. The Wardens have left a **strongbox** and a green **bundle** on them.
        details:
          - "**Strongbox:** They dare not leave it in <town>. It holds <worth rich>, and a list of who paid."
          - "**Bundle:** Two spare coats, pincers, and a pot of wax."
        props: {shelving: the stone shelves}
        marks: [shelves, chest]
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
    cause: "**Draught:** With the mattress out, it blows through <there>, and sets every kettle singing. All of <band> but <villain> go to trample them, for ten minutes."
    effect: "**Spouts:** They face the draught from <there>. If that is unstopped they all sing, and <band> come from everywhere."
  - from: Rimstone pools
    to: Waterfall
    cause: "**Cracked rim:** Three blows break it, and the pools empty into <there> a minute later."
    effect: "**Spate:** If the rim is broken in <there>, icy water sweeps the floor. It numbs the wound, and <villain> lies still for three rounds."
band:
  seen: "**<villain>** lies at the edge of the spray, with the left side to the cold."
lock:
  door: padlocked shepherds' gate
  key: Wardens' key
  text: None of the Wardens will let another hold it.
  force: The staple gives to <check force>, with a squeal that brings <band>.
  to: [grotto]
  at: [roost]
  found: stuck upright in the droppings, where all can watch it
people:
  - {id: child, where: pot}
  - {id: hunter, where: roost}
rule:
  tested: {at: [trod]}
clues:
  - {tells: person, text: "**Slipper:** The child kicked it off. Threads of nightshirt lead on from it, at long intervals, to <pot>."}
  - {tells: truth, at: [trod]}
scenes:
  - at: [Bone pit]
    glance: Three of <band> have been dragged here dead, with **wounds** from pitchforks.
    details: ["**Wounds:** None was made by a Warden's <shooter>, whatever <town> is paying for."]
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
