occupants: [goblins, kobolds, bandits]
was: <site-name> sent up <ore> for ninety years, from a hill two miles outside <town>. The owners closed it when the miners would not go on with the last heading, where the rock rang hollow.
wrong: Last month <band> moved in, took the hollow sound for treasure, and drove the heading on. They broke through a wall that had been built from the other side.
now: <villain>, which had lain quiet behind it, is awake. It is blind, it cannot bear the ring of metal, and its touch turns things to stone. The mine's ironwork brings it every bell in <town>, and it is humming them back.
way_in: A cart track climbs between spoil heaps. Every bucket and kettle from inside has been thrown in the nettles.
throughout: Pitch dark, wet and timbered. Everyone whispers. Any iron that is touched is faintly humming.
zones:
  The pithead: Where <band> live, as far from the hole as they can get.
  The workings: Down the slope, where they go only on tiptoe.
  The deep: The last heading, and what it ran into.
routine:
  - <band> have wrapped the mine's iron in rags, and keep well back from the hole. They will not leave while two of their own stand in <breach> as stone, and none dares to mend the wall.
  - The Hushed were only brushed by it. They keep to <nest>, and <band> let them come and go, hoping that it will wear off.
  - The Listener stays in <lair>, learning the bells. Loud ringing elsewhere fetches it 1 time in 6, ten minutes later.
without: [Main shaft, Last heading, Crib room, Miners' shrine, Old men's workings, Gallery, Turntable, Pump room, Ore chute, Flooded level, Foul drift, Roof fall, Great stope, Rock borer, Pit pony, Sawn prop, Hanging slab, Misfire, Dead man's token, Pit rat, Covered winze, Crystal pocket, Knocker, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    looks:
      - glance: Rails run in under a timber arch. The **shift bell** has a sock on its clapper.
        details: ["**Shift bell:** It unhooks, and is clean. Once in earshot, the Listener follows it anywhere."]
        props: {post: the timber arch}
        marks: [rails, bell]
  - id: lamps
    name: Lamp room
    size: [medium]
    adjoins: [Adit]
    door: {kind: open, text: timbered tunnel}
    suits: [watch]
    looks:
      - glance: Behind a **counter** are racks of lamps in knitted covers.
        details: ["**Counter:** Callers are made to jump up and down at it. Whatever clinks is kept, against a wooden token."]
        props: {surface: the counter, cover: the counter, shelving: the lamp racks, perch: the counter}
        marks: [counter, shelves]
  - id: dry
    name: Changing room
    dead_end: false
    adjoins: [Lamp room]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: The miners' **flannels** hang over benches and a row of lockers.
        details: ["**Flannels:** Thick enough to silence armour. There are six suits, and each takes ten minutes to tie on."]
        props: {shelving: the lockers, surface: the benches}
        marks: [benches, lockers]
  - id: office
    name: Assay office
    size: [small, medium]
    adjoins: [Lamp room]
    suits: [captives]
    looks:
      - glance: A **glass model** of the workings stands on a desk.
        details: ["**Glass model:** It shows every tunnel. Past the last heading is a painted question mark."]
        props: {surface: the desk, post: the leg of the desk}
        marks: [desk]
  - id: smithy
    name: Pick smithy
    adjoins: [Changing room]
    size: [medium, large]
    suits: [store]
    looks:
      - glance: The forge is now a cooking fire. The **anvil** is swaddled in sacks.
        details: ["**Anvil:** Bared and struck, it is sure to fetch the Listener, and leaves <lair> empty for twenty minutes. <band> will fight to prevent it."]
        props: {hearth: the forge, surface: the tool bench}
        marks: [hearth, anvil]
  - id: incline
    name: Incline
    facts: [long]
    purpose: passage
    zone: The workings
    serves: [travel]
    door: {kind: open, text: steep haulage tunnel}
    adjoins: [Lamp room]
    size: [medium, large]
    suits: []
    looks:
      - glance: A **barrow** stands at the foot of the slope, turned to stone.
        details: ["**Barrow:** It squeaked, and the Listener came for it. Its driver stood quite still, an arm's length off, and was not found."]
        props: {container: the barrow, post: a pit prop}
        marks: [rails]
  - id: turn
    name: <ore> vein
    adjoins: [Incline]
    purpose: hub
    dead_end: false
    size: [medium, large]
    suits: []
    looks:
      - glance: A **vein** of <ore> glitters in the wall. A cart of clean iron picks is held on the slope by a chock.
        details: ["**Vein:** An hour with a pick wins <worth modest>, and is sure to fetch the Listener."]
        props: {container: the cart, cover: the cart}
        marks: [rails, cart]
  - id: powder
    name: Powder store
    size: [small]
    adjoins: [<ore> vein]
    suits: []
    looks:
      - glance: One **keg** is left on the shelves, with a foot of fuse.
        details: ["**Keg:** It deals <harm deadly>, or would shut the hole in <breach> at a stroke. It would also shatter the two diggers."]
        props: {shelving: the shelves, cover: the keg}
        marks: [shelves, barrels]
  - id: stable
    name: Pony stable
    size: [medium]
    adjoins: [<ore> vein]
    suits: []
    looks:
      - glance: The diggers' **pony** stands in the stalls, turned to stone, bell and all.
        details: ["**Pony:** Warm. Its felt nosebag will keep a bell quiet until it is wanted."]
        props: {shelving: the mangers, post: the stall rings}
        marks: [stalls, statue]
  - id: nest
    name: Refuge
    zone: The deep
    adjoins: [Breach]
    size: [medium]
    suits: []
    looks:
      - glance: The diggers' shelter has rough bunks. Ancient **felt** from the digging is pegged over every wall.
        details: ["**Felt:** No sound gets in or out, even of a fight. The Listener could not find anybody here."]
        props: {shelving: the bunks, cover: a roll of felt}
        marks: [bunks]
  - id: breach
    zone: The deep
    adjoins: [<ore> vein]
    size: [large]
lair:
  zone: The deep
  adjoins: [Breach]
  dead_end: true
  size: [large]
  looks:
    - glance: No pick made this. The walls are ribbed like a shell, and lined with **stone figures** of a people nobody remembers, each with a finger to the lips.
      details: ["**Stone figures:** The builders, who walled themselves in with it to stop its ear, and failed. Their felt kept it quiet instead. They give cover."]
      props: {cover: the stone figures}
      marks: [statue]
works:
  - from: <ore> vein
    to: Breach
    cause: "**Chock:** Kicked out, it sends the cart to crash in <there>. That keeps the Listener busy for five minutes."
    effect: "**Slope:** A cart let go in <there> overturns here, just missing the diggers. Others make <save dodge> or take <harm serious>."
  - from: Lamp room
    to: Hall of the ear
    cause: "**Signal wire:** It hums with the bells of <town>, and carries them to <there>. Cutting it gains a day, but the Listener comes to see why."
    effect: "**Signal wire:** It has pulled the end in from the heading, and hears the bells by it. It runs to <there>."
lock:
  door: padded office door
  key: Manager's key
  text: It has been dipped in tallow, so as not to clink.
  force: It gives to <check force>, and the scales fall off the wall inside, ringing.
  to: [office]
  at: [smithy]
  found: tied to the prisoner's soup straw
people:
  - {id: scholar, where: office}
rule:
  tested: {at: [incline]}
clues:
  - {tells: weakness, at: [office], text: "**Rubbing:** The diggers took it from the wall, and only the scholar has understood it. Small figures push a plug into a great ear, and in the next panel statues get up and dance."}
  - {tells: bargain, at: [smithy]}
  - {tells: person, text: "**Notebook:** <scholar> was seized while writing in it. Drag marks lead towards <office>."}
scenes:
  - at: [Ore store]
    glance: <band> held their last council here, in **chalk**.
    details: ["**Chalk:** It runs, LEAVE. NOT WITHOUT THEM. THEN YOU SHUT IT. NO YOU. Below, twice underlined, is GET SOMEBODY ELSE."]
  - at: [Winding room]
    glance: The miners left a **petition** here, on their last day.
    details: ["**Petition:** It says, When we knock in the last heading, something asks us to stop. It never minded the wooden mallets."]
  - at: [Fan house]
    glance: Someone lay here after being touched, and left a **blanket**, stone down one side.
    details: ["**Blanket:** It was Hush's. A stitched label says Clatter. Called by that old name, Hush stops and listens."]
  - at: [water, work]
    glance: Fine **ripples** stand on a mug of water.
    details: ["**Ripples:** They point to the Listener, and go flat when it stops to listen. The mug can be carried."]
  - at: [travel]
    glance: A **path of sacking** has been laid between the rails.
    details: ["**Path of sacking:** <band> put it down to deaden their feet. It gives the party <edge> to sneak, too."]
brings_band: true
band:
  at: smithy
  talk: Hears anybody who comes in stockinged feet. Gives up the prisoner for a promise to bring the diggers back.
  alarm: Nobody shouts. One tiptoes to <dry>, and the sleepers come in two minutes, with blankets.
