occupants: [cultists, kobolds, goblins]
was: <site-name> lies an hour's walk from <town>. Cavers say that a cave which blows must go somewhere, and this one blew warm, from a blind chamber at the very end.
wrong: <digger> spent twelve years of rest days digging after the draught, traced it to a spot in thin air, and prised at that with a jack. Four days ago it opened, on another world. Something huge there began to call, and <band> came in off the hills to answer.
way_in: One rest day at a time, somebody has built a good path here, with a handrail. The ferns at the end of it are red with dust.
throughout: Dark, and drying out. A warm wind comes and goes in every passage, and the puddles have a skin of red dust.
zones:
  The twilight: The club's old haunts, now staked out by the Claimants.
  The dark: Where <band> rest between heaves.
  The deep: Twelve years of digging, and the end of it.
routine:
  - <band> gather twice a day to heave at the gap in <lair>, and the jack, which has grown with it, keeps each inch. They keep <digger>, the digger, in <pot>, in case it breaks. The call gets hold of those who spend a night in earshot, unless they have wool over their ears.
  - The club's treasurer got out, and came back yesterday with shareholders, the Claimants. They are in <camp>, with wool in their ears. <band> let them by, as long as they are carrying timber.
without: [Trodden way, Bear den, Bone pit, Crawl, Squeeze, Boulder choke, Chasm, Streamway, Sump, Waterfall, Crystal cave, Great cavern, Underground lake, Mud wallow, Glow-worm vault, Cave bear, Line fisher, Blind pike, Cave cricket, False floor, Foul hollow, Rocking slab, Mud slide, Jade axe, Ivory horse, Edible nests, Pot of moonmilk, Bag of garnets, Petrified hat]
rooms:
  - name: Cave mouth
    suits: []
    looks:
      - glance: The club's **signing-in book** hangs from a spike, among red ferns.
        details: ["**Signing-in book:** Five went in four days ago. Only <claimant> has signed out."]
        props: {post: the spike}
        marks: [plants]
  - id: camp
    name: Cavers' camp
    adjoins: [Cave mouth]
    size: [medium, large]
    suits: []
    looks:
      - glance: The club's tent has become an office. New **beams** are stacked beside the fire.
        details: ["**Beams:** Whoever shoulders one is let by as a helper. Sawn half through, they would not delay the gap's shutting."]
        props: {hearth: the fire, cover: the beams}
        marks: [tent, fire]
  - id: forest
    name: Stone forest
    adjoins: [Cave mouth]
    suits: [watch]
    looks:
      - glance: A **banner** hangs between two stalagmites, saying I TOLD YOU SO.
        details: ["**Banner:** It is twenty feet long, and its blank side could be read from a mile off."]
        props: {cover: the stalagmites, post: a stalagmite, perch: a broad stump}
        marks: [stalagmites]
  - name: Sand chamber
    zone: The dark
    adjoins: [Stone forest]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Long **scuffs** in the sand show that whoever sleeps here goes on hauling all night.
        details: ["**Scuffs:** Any of <band> whose ears are stopped is free of the call in ten minutes, and furious with it."]
        props: {shelving: the ledges, surface: the sand}
  - id: pools
    name: Rimstone pools
    adjoins: [Stone forest]
    size: [medium]
    suits: []
    looks:
      - glance: The club's second **hamper** was stood in a stone basin here, to keep cool.
        details: ["**Hamper:** Six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
        props: {water: the pools, shelving: the dry basins}
        marks: [pool]
  - id: dig
    name: Long dig
    facts: [long, narrow]
    purpose: passage
    zone: The dark
    adjoins: [Stone forest]
    serves: [travel]
    size: [medium]
    door: {kind: open, text: dug passage}
    suits: [store]
    looks:
      - glance: The digger cleared a choke here, and stacked the spoil in neat **walls**, each with its year.
        details: ["**Walls:** Year seven is badly built. A shove brings it down behind the party, and holds pursuit for ten minutes."]
        props: {cover: the walls of spoil}
        marks: [rubble]
  - id: gallery
    name: Dry gallery
    adjoins: [Long dig]
    size: [large]
    suits: []
    looks:
      - glance: The digger has bolted a **winch** to the floor, for dragging boulders.
        details: ["**Winch:** Four people on its line can cross this place in any gust."]
        props: {post: the winch, cover: the winch}
        marks: [winch]
  - id: den
    zone: The dark
    adjoins: [Long dig]
    size: [small]
    suits: []
  - id: pot
    name: Blind pot
    size: [small]
    adjoins: [Dry gallery]
    suits: [captives]
    looks:
      - glance: The digger wasted year nine on this smooth, dry **pit**.
        details: ["**Pit:** It is twelve feet deep, and the digger is at the bottom. <band> shout down their questions about the jack."]
        props: {post: a stalagmite}
        marks: [pit]
  - id: painted
    name: Painted cave
    heart: false
    adjoins: [Long dig]
    size: [small, medium]
    suits: []
    zone: The dark
    looks:
      - glance: An ancient **painting** shows a hill with many feet, and little people standing very still.
        details: ["**Painting:** The gap opened once before, long ago. The ones who ran are drawn flat. In the last picture, the people have fleeces tied over their ears."]
        props: {surface: the ledge}
  - name: Root cave
    adjoins: [Cave mouth]
    dead_end: true
    suits: []
    looks:
      - glance: "The club hung its **fleeces** to dry on the roots that dangle here."
        details: ["**Fleeces:** They were for sitting on. There is wool enough to stop the ears of the party, and of all of <band>."]
lair:
  name: Digger's End
  zone: The deep
  adjoins: [Dry gallery]
  dead_end: true
  size: [large]
  looks:
    - glance: A **gap** stands in the air, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** It is as wide as a barn door. Whoever looks for a full minute makes out three specks on a tall rock, a mile in."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      marks: [slit]
works:
  - from: Long dig
    to: Digger's End
    cause: "**Wind curtain:** The digger rigged it, of tarred canvas. Draw it as a gust begins, and the gap in <there> holds its breath until it is opened, and then gusts at once."
    effect: "**Calm:** With the curtain drawn in <there>, the calm lasts. <villain> lets go after a minute of it, and is caught by the gust when the curtain is opened."
  - from: Dry gallery
    to: Digger's End
    cause: "**Line:** It is a mile of the club's best cord. Taken through the gap in <there>, it hauls back whoever is tied on."
    effect: "**Pulley:** It takes the line from the winch in <there>. With two winding, the way back takes ten minutes."
band:
  seen: "**<villain>** is braced against the edge of the gap, listening."
  talk: "Hears anyone who has come to help heave, but never stops listening to the gap."
  alarm: "They shout, when the wind is right. Those in <sleep> take five minutes to wake from the call, and come with ropes."
  orders:
    watch: "nobody let by who is not carrying timber"
    sleep: "to go on dreaming of the call"
lock:
  door: shed door marked PRIVATE
  key: Digger's key
  text: The dog goes in and out by a flap.
  force: It gives to <check force easy>. The digger will be offended.
  to: [den]
  at: [pot]
  found: on the digger's watch chain
people:
  - {id: digger, where: pot}
  - {id: claimant, where: camp}
rule:
  tested: {at: [gallery]}
clues:
  - {tells: truth, at: [gallery]}
scenes:
  - at: [Swallow hole]
    glance: The club's **kite** is tethered here, standing on the draught.
    details: ["**Kite:** It has a mile of string. Flown through the gap, it would carry a note to the tall rock."]
  - at: [Bat roost]
    glance: The digger has mounted a **wind gauge** here, made of spoons.
    details: ["**Wind gauge:** It comes away whole, and pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [Grotto]
    glance: Three **coats** were left here, on the day of the picnic.
    details: ["**Coats:** The missing friends'. One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
  - at: [Blowhole]
    glance: The digger's first **logbook** has been left here, in a biscuit tin.
    details: ["**Logbook:** It says, Heard something on the draught. Had a nap by it, and woke up pulling. Wool stops this."]
  - at: [travel]
    glance: The digger has chalked **readings** of the draught here, each with an arrow.
    details: ["**Readings:** They are twelve years old. The figures rise all the way to <lair>."]
brings_band: true
traps: []
