occupants: [lizardfolk, bandits, cultists, undead]
was: <site-name> was dug round an oracle, an easy walk from <town>. The god spoke as a warm draught, out of thin air. Its priests wore wool over their ears, and never said why. When the pilgrims stopped coming, they walled it up and left.
wrong: <digger> did not believe in gods, but did believe in draughts, and spent twelve years of rest days prising at this one with a jack. Four days ago it opened, on another world. Something huge there began to call, and <band> heard it from miles away, and came.
way_in: The pilgrims' road ends at a gate in the cliff, with a fan of red sand before it.
throughout: Cut from the living rock, and lit by a faint red glow from further in. Every hanging thing leans slowly outward, and now and then snaps back.
zones:
  The outer courts: Where pilgrims queued, and shares are now sold.
  The priests' house: Where <band> rest from heaving.
  The holy places: Where the wind is.
routine:
  - <band> gather twice a day to heave at the gap in <lair>, and the jack's ratchet keeps each inch. They keep <digger> bolted in <cell>, in case it breaks. The call gets hold of anyone who spends a night in earshot, unless they have wool over their ears.
  - The club's treasurer got out, and came back yesterday with shareholders, the Claimants. They are camped in <stalls> with wool in their ears. <band> let by anyone who is carrying timber.
without: [Beast pens, Side chapel, Processional way, Temple kitchen, Altar of sacrifice, Inner sanctum, Treasury, Sacred pool, High priest's room, Temple monkey, Sacred python, Stone doorkeeper, Lamp moth, Humbling blade, Holy ground, Sleeping censer, Offering bowl, Golden <emblem>, Libation bowl, Jewelled prayer beads, Blank pardon, Sanctuary lamp, Flask of chrism, The god's own portion]
rooms:
  - name: Great gate
    suits: []
    size: [medium]
    looks:
      - glance: Two stone **guardians** flank the way in, each with its hands over its ears.
        details: ["**Guardians:** Their plinths say, ASK, BUT DO NOT STAY THE NIGHT."]
        props: {cover: the guardians, post: the guardians' ankles}
        marks: [statue]
  - name: Forecourt
    adjoins: [Great gate]
    suits: []
    looks:
      - glance: "The club heard the digger's lecture from these benches, under a **banner** that says I TOLD YOU SO."
        details: ["**Banner:** Twenty feet of yellow silk. Waved in the gap, it brings an answering shirt from the rock."]
        props: {surface: the stone benches}
        marks: [benches, banner]
    size: [medium]
  - id: stalls
    name: Offering stalls
    adjoins: [Forecourt]
    suits: []
    size: [medium]
    dead_end: true
    looks:
      - glance: The relic sellers' counters are being pulled apart for their **beams**.
        details: ["**Beams:** Whoever shoulders one is let by as a helper. Sawn half through first, they would not delay the gap's shutting."]
        props: {surface: the counters, cover: the counters}
        marks: [counter]
  - name: Nave
    size: [large]
    adjoins: [Forecourt]
    suits: [watch]
    looks:
      - glance: A **censer** as big as a barrel hangs among the pillars, on a long chain, leaning with the wind.
        details: ["**Censer:** In each calm it hangs straight, and <band> stop to take hold of something. That is the round in which to slip by."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
  - name: Priests' cells
    adjoins: [Nave]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: Woollen **nightcaps** with ear flaps hang over the stone beds.
        details: ["**Nightcaps:** There are eight. Any of <band> who is got into one is free of the call in ten minutes, and furious with it."]
        props: {shelving: the ledges, surface: the stone beds, small-things: the nightcaps}
        marks: [bunks]
  - name: Vestry
    adjoins: [Nave]
    suits: [store]
    looks:
      - glance: Three **coats** lie on the robe press, fetched from beside the gap.
        details: ["**Coats:** The missing friends'. One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
        props: {container: the robe press, shelving: the press shelves, surface: the robe press}
        marks: [wardrobe]
  - id: cell
    name: Penitents' cell
    adjoins: [Priests' cells]
    suits: [captives]
    size: [small]
    looks:
      - glance: A low cage stands on gravel. The walls are scored with long **scratches**, all running one way.
        details: ["**Scratches:** Priests who had slept without their caps were kept here, until they stopped pulling. It took a week."]
        props: {container: the cage, surface: the top of the cage, post: the cage bars}
        marks: [cage]
    door: {text: door bolted on the outside}
  - name: Bell chamber
    adjoins: [Nave]
    suits: []
    size: [small, medium]
    looks:
      - glance: A bronze **bell** hangs in a timber frame, with a log slung beside it.
        details: ["**Bell:** Its rim says, WHEN THE GOD IS INSISTENT."]
        props: {container: the bell, post: the timber frame}
        marks: [bell]
  - id: veils
    name: Hall of veils
    size: [medium]
    adjoins: [Nave]
    suits: []
    looks:
      - glance: The veils have blown to rags. A **rope** with an ankle loop is made fast to a pillar.
        details: ["**Rope:** The high priest wore it to consult the god. It is long, and holds four people against any gust."]
        props: {post: the pillar, cover: the pillar}
        marks: [pillars, rope]
  - id: den
    name: Miracle room
    adjoins: [Hall of veils]
    suits: []
    zone: The holy places
    looks:
      - glance: The digger has fitted out the priests' machine room with a deck chair, a dog's bowl and a bench of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {surface: the bench, small-things: the spanners}
        marks: [workbench, chairs, machinery]
  - name: Scroll room
    adjoins: [Hall of veils]
    suits: []
    zone: The holy places
    size: [small]
    looks:
      - glance: "The shelves have been sucked bare. One **scroll** was nailed down."
        details: ["**Scroll:** A century of oracles, all the same word. The priests gave it as Wider, and told the pilgrims something else. Whoever says it to <band> is taken for a helper."]
        marks: [shelves]
lair:
  name: Oracle
  adjoins: [Hall of veils]
  size: [large]
  door: {kind: open, text: hole in the priests' brickwork}
  looks:
    - glance: A **gap** stands in the air, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** As wide as a barn door. A mile in stands a tall rock, where a keen eye might see three specks."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      marks: [circle]
works:
  - from: Bell chamber
    to: Oracle
    cause: "**Great note:** Struck, the bell drowns the call in <there> for three rounds. Then all of <band> come to stop it."
    effect: "**Sound holes:** The bell in <there> is deafening here. While it rings, <villain> cannot hear the call, and stands bewildered."
  - from: Miracle room
    to: Oracle
    cause: "**Lever marked NOD:** Its wire runs to <there>. Hooked to the jack's pin, it would shut the gap from here, out of the wind."
    effect: "**Loose wire:** It once worked an idol from <there>. It would reach the jack's pin, and takes a round to hook on."
band:
  seen: "**<villain>** is straining at the edge of the gap, and listening."
  talk: Hears whoever helps to heave, in gasps, and nobody else.
  alarm: A cry of Shutters! Those in <sleep> wake in two minutes, and run to stand round the jack.
  orders: {watch: "nobody let by but helpers, with timber", store: more things to prise with}
lock:
  door: padlocked door with a dog flap
  key: Digger's key
  text: Its tag says, Private, This Means The Treasurer.
  force: The hasp gives to <check force>. Somebody small could use the flap.
  to: [den]
  at: [cell]
  found: on a bootlace, round the digger's neck
people:
  - {id: digger, where: cell}
  - {id: claimant, where: stalls, at: [stalls]}
clues:
  - {tells: truth, at: [Vestry], text: "**Paper dart:** It blew out of the gap yesterday, and was tidied away unread."}
  - {tells: person, text: "**Dog's lead:** The dog slipped it here. The note is from <digger>, and says, Held in <digger-room>, bring rope."}
rule:
  tested: {at: [veils]}
scenes:
  - at: [Pilgrims' hostel]
    glance: The club's second **hamper** was put here to keep, and is gritty with red sand.
    details: ["**Hamper:** A stale cake, and six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
  - at: [Pilgrims' hostel]
    glance: The digger's dog has hidden a red **bone** here, fetched out of the gap.
    details: ["**Bone:** It is a paring from a toenail, four feet long. <band> cower from whoever holds it up, once."]
  - at: [Washing pool]
    glance: Red **silt** has settled in every hollow here.
    details: ["**Silt:** It slides towards the gap a round before each gust. Ten minutes' panning yields ruby grit (<worth trifle>)."]
  - at: [Pilgrims' hostel]
    glance: A **spare pin** for the jack is in use as a paperweight.
    details: ["**Spare pin:** It is soft lead, a mistake. Swapped for the real one, it shears after two hours, with nobody near."]
  - at: [Pilgrims' hostel, Washing pool]
    glance: A pair of **earmuffs** has been trodden on here.
    details: ["**Earmuffs:** A Claimant's. Their owner has been a day without them, and has begun to agree with <band>."]
traps: []
