occupants: [lizardfolk, fish-folk]
was: <site-name> lies three miles off <town>, and is the home of <band>. Its stream washes down garnets, and it rains too often for salt to be dried there. The war was fought for it, and the town lost.
wrong: Since that war, forty years ago, <band> and the people of <town> have not met face to face. They trade garnets for salt, by leaving the loads overnight on a stone by the shore. This year the salt was poisoned and the garnets were glass. Each side blames the other.
way_in: A fisherman rows the party over. On the quay behind them, every boat in <town> is being fitted with benches.
throughout: Hot, wet and never out of earshot of the surf. Off the trails it is thorn and sharp rock, and any journey takes four times as long.
zones:
  The shore: As far as the town may come, and where it will land.
  The jungle: Where <band> live, and mean to make their stand.
  The heights: Where councils are held, and the dead are laid.
routine:
  - The Gleaner lodges at <lair>, which everyone has been advised to avoid, and flies between it and <town>. To <leader> it is a lame old nurse. It begs each person to keep its visits secret, and holds both sides back until there are enough to be worth eating.
  - The Militia's scouts camp at <stone>, where no blood has been shed in forty years. <band> post a watch at <spring>, and sharpen things.
without: [Castaway's hut, Reef, Diggings, Lava field, Monitor lizard, Bar of ship's silver, Feather cloak, Captain's sextant, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Lump of ambergris, Black pearls, Diver's goggles, Wind cord, Shark-tooth club]
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: Black **feathers** stand in the sand, in rows, by a mooring post.
        details: ["**Feathers:** The scouts take them for a game. There are two hundred, a body's length apart. Either leader, shown that, delays six hours."]
        props: {post: the mooring post}
        marks: [post]
  - id: stone
    name: Trading stone
    aka: [Cove]
    entrance: false
    zone: The shore
    tags: [outdoor, shore]
    door: {kind: path, text: shore path}
    adjoins: [Landing beach]
    suits: []
    dead_end: false
    purpose: passage
    looks:
      - glance: Tents stand round a flat **stone** with two hollows, one white with salt. In the other lies a split **bag** of red glass.
        details:
          - "**Stone:** Whoever sits on it and calls for <leader> must be heard, once. The scouts have been advised not to."
          - "**Bag:** It is sewn with black sinew, and <band> have always used thread."
        props: {surface: the stone, cover: the tents}
        marks: [stone, tent]
  - id: wreck
    name: Shipwreck
    dead_end: true
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: The town's flagship from the last war lies on the rocks. Its **log** is in a jar in the stern.
        details: ["**Log:** The last entry says, Was for going home, but my old pilot talked me round. Odd, as he is dead. He has hurt his leg."]
        props: {post: the mast, cover: the hull}
        marks: [wreck]
  - id: spring
    name: Spring
    adjoins: [Trading stone]
    suits: [watch]
    looks:
      - glance: Sharpened **stakes** are stacked by a spring, ready for tomorrow.
        details: ["**Stakes:** A well-wisher's sketch shows where to set them. It would trap both sides together."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: stockade
    name: Stockade
    adjoins: [Old village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: Five **wreaths** have been thrown into an old log stockade, at the prisoner.
        details: ["**Wreaths:** Each is for one of the poisoned, and has a date: tomorrow."]
        props: {cover: the logs, post: the flagpole}
        marks: [palisade]
  - id: grove
    name: Palm grove
    adjoins: [Spring]
    suits: []
    looks:
      - glance: All the **salt fish** has been thrown out under the palms, in a heap.
        details: ["**Salt fish:** Last year's, and sound. Eating some in front of <band> wins a hearing."]
        props: {post: the palms, cover: the heap}
        marks: [grove, heap]
  - id: village
    name: Old village
    adjoins: [Spring]
    suits: [sleep]
    looks:
      - glance: A **drawing** of the nice visitor is hidden under the eaves of a hut.
        details: ["**Drawing:** The two youngest of <band> quarrelled over who it was, and then saw this: a plucked crow, in a shawl. Nobody believes them."]
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: fall
    name: Waterfall
    dead_end: true
    adjoins: [Old village]
    suits: [store]
    looks:
      - glance: The garnets are washed under this fall. The **sorting tray** has been flung down in disgust.
        details: ["**Sorting tray:** Only chips are left (<worth trifle>). The best really were sent, as <captain> could see."]
        props: {water: the pool, surface: the sorting tray, cover: the boulders}
        marks: [waterfall, pool]
  - id: heads
    name: Stone heads
    adjoins: [Rope bridge]
    suits: []
    looks:
      - glance: The **pebbles** from a council of war lie in two heaps, before a row of stone heads.
        details: ["**Pebbles:** War won by one vote. Any of <band>, asked alone, admits to being advised by a lame old friend."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: shrine
    name: Canoe shrine
    heart: false
    dead_end: false
    purpose: passage
    adjoins: [Stone heads]
    suits: []
    looks:
      - glance: The five who were poisoned have been carried up in a funeral canoe, under **shrouds**. Dead crows lie round it.
        details: ["**Shrouds:** Something has been at them, with a beak. <leader> has been advised not to look, and would be shaken."]
        props: {container: the canoe, post: the trestles}
        marks: [canoe]
  - name: Rope bridge
    suits: []
    adjoins: [Palm grove]
    looks:
      - glance: A vine bridge leads up to the heights. A little **jar** is caught in its cords.
        details: ["**Jar:** It held the poison, and fell from above. Black down is stuck to the stopper."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
lair:
  name: Volcano
  adjoins: [Canoe shrine]
  looks:
    - glance: A **nest** woven from old battle flags sits in the warm ash of the crater's rim.
      details: ["**Nest:** The true loads are under it, for a crow throws nothing away, and nine eggs are in it. The Gleaner drops every disguise to protect them. Clean salt, thrown in its face, unmasks it for a round."]
      props: {container: the nest, perch: the rim}
      marks: [volcano, nest]
works:
  - from: Old village
    to: Trading stone
    cause: "**Slit drum:** The old trading calls are cut on its side. With it, <leader> could ask <there>, Who advises you?"
    effect: "**Gong:** It answers the drum at <there>, in a code that is painted on it. The two leaders could compare advisers without meeting."
  - from: Canoe shrine
    to: Volcano
    cause: "**Crows:** Their necks are wrung. A caw from here brings the Gleaner from <there> for twenty minutes."
    effect: "**Jealousy:** The Gleaner will not share. It leaves the nest for a caw from <there>."
lock:
  to: [stockade]
  at: [village]
  found: kept by one who lost no kin
villain:
  doing: ["**The Gleaner**, looking like an old friend, is writing two ultimatums."]
people:
  - {id: trader, where: stockade}
clues:
  - tells: weakness
    at: [fall]
    glance: A **page** of an old general's memoirs has been used to wrap chips.
    text: "**Page:** It came round some salt, years ago, and nobody has read it."
  - {tells: person, at: [spring]}
  - tells: where
    at: [heads]
    text: "**Clean salt:** It fell from the true load, as something flew that towards <lair>. Three handfuls can be scraped up."
    glance: A little **clean salt** is scattered on the terrace.
  - tells: truth
    glance: The poisoned **sack** was thrown back, and the scouts have hung it here.
    text: "**Sack:** Its seal is a copy, and it is sewn with black sinew, like the bag of glass at <stone>."
rule:
  tested: {at: [shrine], details: ["**Friend:** Each sees a different one. It guards the nest: rags over steel spikes (<harm serious> to whoever lifts it). If two call out different names, they see it as it is."]}
  taught: {glance: "A **flower** is tied to the post. It is your favourite colour."}
scenes:
  - at: [Mangroves]
    glance: Shuttered **lanterns** have been hidden here, for tomorrow's landing.
    details: ["**Lanterns:** A well-wisher left them for the militia, and told <band> where to look."]
  - at: [Turtle beach]
    glance: Two sets of **footprints** stand close together here. One is lame.
    details: ["**Footprints:** The lame ones begin and end in open sand. Each onlooker sees a familiar shoe, until two compare and see three toes."]
  - at: [Bird cliffs]
    glance: A **crate** of new knives is labelled From A Friend, For The War.
    details: ["**Crate:** The scouts have had one too, in the same writing. Each blade is barbed, so that the wounded will not recover."]
  - at: [Signal hill]
    glance: Two **letters** from <town> have been put by here, both insulting.
    details: ["**Letters:** Read aloud by two people, they differ, and turn back into an offer to talk, and an apology."]
  - at: [Hot springs]
    glance: "**Slag** has been tipped here, as red as garnets."
    details: ["**Slag:** The false stones were made from a church window, which <band> never had. The tongs have been gripped by three toes."]
band:
  at: [fall]
  seen: "**<leader>** is going through the tally again, looking for the mistake."
  talk: Hears anyone who tastes their own salt first. Quotes an old nurse, and is shy of saying so.
  alarm: They blow a shell, and those at <village> come, thinking that the war has begun.
countdown: [{when: After three hours, text: "The Gleaner visits <stone>, and warns that the party have been bought."}, {when: After eight hours, text: "The scouts try to reach the trader, and are driven back to <stone>. One dies on each side."}, {when: After sixteen hours, text: "The mourners break into <stockade>, and make the trader eat the salt."}, {when: After a day, text: "The whole militia, two hundred strong, lands at <entrance>. <band> call in their kin from the outer rocks."}]
hook: The militia lands on <place> tomorrow. <priest>, who doubts that either side cheated, offers <worth rich> to those who can first find the true loads, the real garnets and the clean salt.
