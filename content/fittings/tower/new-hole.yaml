occupants: [cultists, goblins, wizards]
was: <site-name> stands on a down, four miles from <town>. Its last wizard summoned something sixty years ago, and left a hairline crack in the air, and a pair of boots. People have since come here for picnics.
wrong: <digger> felt a draught on the top floor, coming out of thin air, and spent twelve years of rest days prising at it with a jack. Nine days ago it opened, on another world. Something huge there began to call, and four days ago <band> came to answer.
way_in: Red sand lies in a fan before the door, which opens and shuts a little, all by itself.
throughout: The windows do not open, so the tower is one tall chimney. A hot, gritty wind goes down the stair and has taken most doors off their latches. The call is felt in the back teeth.
zones:
  The callers' floor: Where the Claimants have staked their claim.
  The household: Where <band> drop between shifts.
  The collections: Emptied by sixty years of trippers, except for the cages.
  The workrooms: Where the digger spent twelve years of rest days.
  The summit: Where the wind comes from.
routine:
  - <band> climb twice a day to heave at the gap in <lair>, and the jack, which has grown with it, keeps each inch. They keep <digger>, the digger who opened it, in <cage>, and fetch advice by a tube. The call gets hold of those who spend a night in earshot, unless they have wool over their ears.
  - The club's treasurer got out, and came back yesterday with shareholders, the Claimants. They are camped in <camp> with wool in their ears. <band> let them by, as long as they are carrying timber.
without: [Herb room, Scrying room, Warded cell, Lightning room, Falling upwards, Reading rune, Shrinking mat, Fire tile, Old familiar, Homunculus, Star sapphire, Unicorn's horn, Stub of door chalk, Phial of dragon's tears, Borrowed shadow, Stray spell, Spillage, Silver astrolabe, Working notebook]
rooms:
  - name: Vestibule
    suits: []
    looks:
      - glance: A **brass head** on a pedestal has been given a muffler, tied over its ears.
        details: ["**Brass head:** It begged for that. It tells callers to stop their own ears before nightfall, and will spare them a yard of wool."]
        props: {post: the pedestal}
  - id: camp
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    suits: []
    looks:
      - glance: The benches have been made up as beds, round a stack of **beams**.
        details: ["**Beams:** Whoever shoulders one is let by as a helper. Sawn half through, they would not delay the gap's shutting."]
        props: {surface: the benches, cover: the beams}
        marks: [benches]
  - name: Kitchen
    adjoins: [Vestibule]
    dead_end: true
    suits: []
    looks:
      - glance: The club's second **hamper** is on the table, by the hearth.
        details: ["**Hamper:** A stale cake, and six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - name: Library
    adjoins: [Vestibule]
    suits: [watch]
    looks:
      - glance: The shelves are long bare. A **banner** hangs across them, saying I TOLD YOU SO.
        details: ["**Banner:** The club heard the digger's lecture here. It is twenty feet long, and could be read from a mile off."]
        props: {shelving: the shelves, cover: the shelves}
        marks: [shelves]
  - name: Apprentice's room
    adjoins: [Library]
    suits: [sleep]
    size: [medium]
    looks:
      - glance: Long **scuffs** on the bunks show that whoever sleeps here goes on hauling all night.
        details: ["**Scuffs:** Any of <band> whose ears are stopped is free of the call in ten minutes, and furious with it. The mattresses are wool."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: jars
    name: Specimen room
    adjoins: [Library]
    suits: []
    looks:
      - glance: Trippers have left nothing on the shelves but one chained **jar**.
        details: ["**Jar:** It holds a paring from a toenail, coiled up, four feet long: all that the wizard brought through. <band> cower from it, once."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: cage
    name: Menagerie
    adjoins: [Specimen room]
    suits: [captives]
    looks:
      - glance: Three **coats** have been thrown into an open cage, for bedding.
        details: ["**Coats:** The missing friends'. One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
        props: {container: the cage}
        marks: [cage]
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    suits: []
    looks:
      - glance: A **spare pin** lies in its mould on the workbench, by the furnace.
        details: ["**Spare pin:** The digger cast it in lead, by mistake. Slipped in behind the real one as that is drawn, it shears after two hours, with nobody near."]
        props: {surface: the workbench, hearth: the furnace}
        marks: [workbench, hearth]
  - id: den
    name: Study
    adjoins: [Laboratory]
    size: [small, medium]
    suits: []
    looks:
      - glance: The wizard's desk is now a workbench. There is a deck chair, a dog's bowl and a rack of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {shelving: the rack, small-things: the spanners}
        marks: [workbench, chairs]
  - name: Workshop
    adjoins: [Laboratory]
    dead_end: true
    suits: [store]
    looks:
      - glance: Worn-out **ropes** are piled under a workbench.
        details: ["**Ropes:** <band> wear out one a day, heaving. Knotted together they make sixty feet, which will hold one person or pull one pin."]
        props: {surface: the workbench, cover: the ropes}
        marks: [workbench]
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    suits: []
    looks:
      - glance: A brass **telescope** is bolted to the floor, and has been cranked down level.
        details: ["**Telescope:** It is the one safe handhold here. Its eyepiece unscrews, and shows the faces of people a mile off."]
        props: {post: the telescope}
        marks: [telescope]
lair:
  name: Summoning room
  adjoins: [Observatory]
  size: [large]
  looks:
    - glance: A **gap** stands in the air, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** It is as wide as a barn door. The eyepiece from <top> shows three people on a tall rock, a mile in, waving a shirt."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      marks: [circle]
works:
  - from: Vestibule
    to: Summoning room
    cause: "**Front door:** The gap in <there> breathes through it. Wedged tight shut, it stifles one gust, and then bursts in. The next is twice as strong."
    effect: "**Draught:** If a gust fails, <villain> knows that the door in <there> is shut, and sends everyone down to open it."
  - from: Menagerie
    to: Summoning room
    cause: "**Feeding tube:** The wizard listened to the beasts by it from <there>. The digger gives advice about the jack by it, and is always believed."
    effect: "**Brass tube:** <villain> consults the prisoner in <there> by it. Told that the jack needs resting, <band> would stop for six hours."
band:
  seen: "**<villain>** is leaning into the hot wind, with eyes shut, listening."
  talk: "Hears anyone who has come to help heave, but never stops listening to the gap."
  alarm: "They shout up the stair. Those in <sleep> take five minutes to wake from the call, and come with ropes."
  orders:
    watch: "nobody let by who is not carrying timber"
    sleep: "to go on dreaming of the call"
lock:
  door: padlocked gate
  key: Menagerie key
  text: It is gritty with red sand.
  force: The digger can explain how to lever it, which takes ten minutes and any jack.
  to: [cage]
  at: [Library]
  found: with the sentries
people:
  - {id: digger, where: cage}
  - {id: claimant, where: camp, at: }
clues:
  - {tells: truth, at: [top]}
rule:
  tested: {at: [top]}
scenes:
  - at: [Dining room]
    glance: The digger's **logbooks** have been left here for posterity, in a biscuit tin.
    details: ["**Logbooks:** Year nine says, Heard something through the crack. Had a nap by it, and woke up pulling. Wool stops this."]
  - at: [Bath house]
    glance: Whatever is wet here has a skin of red **silt**.
    details: ["**Silt:** It shivers a round before each gust. Ten minutes' panning yields ruby grit (<worth trifle>)."]
  - at: [Storeroom]
    glance: The Claimants have tried out a **hand line** here, on new pegs.
    details: ["**Hand line:** It is forty feet long, and comes away. Pegged down, it holds four people against any gust."]
  - at: [Roost]
    glance: The digger has mounted a **wind gauge** here, made of spoons.
    details: ["**Wind gauge:** It comes away whole, and pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [Bedchamber]
    glance: One of <band> has scratched a **likeness** here of the thing that calls.
    details: ["**Likeness:** It has no eyes, and very many feet. It hunts by tread, and passes over whoever stands still."]
brings_band: true
traps: []
