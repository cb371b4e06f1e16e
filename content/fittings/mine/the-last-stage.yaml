occupants: [bandits]
was: <site-name> is half a day of dry road from <town>, and has not shown a trace of <ore> for a year. All but twelve of its hands have been laid off.
wrong: The Company that owns it has insured it as the richest mine in the district, and hired <band> to arrange an accident. A fallen mine cannot be assayed.
now: <villain> lights the fuse in eight hours, with the last twelve hands below to make it convincing. Getting out on foot takes ten minutes, and the fuse is supposed to burn for twenty. The Company has supplied one that burns in two.
way_in: The driver waits in the yard, beside the Company's own carriage. That is already facing the road.
throughout: Timbered, dry, and lit by a few shut lanterns. Canvas hoses full of powder are tacked along every tunnel.
zones:
  The pithead: Where the Company is packing.
  The workings: Down the slope, where <band> lodge and the hands are kept.
  The deep: Where the hill is to be let down.
routine:
  - The new policy comes into force in eight hours, and nothing may go up before then. <band> have spent three days laying kegs. They will all leave together once the fuse is lit, since none trusts the rest to collect the fee.
  - The hands were sent below for their back pay, and shut in <crib>. They are fed, so as to be found in good condition.
  - The Adjusters live out of their luggage in <office>. They are very polite to <band>, and no longer go below if they can help it.
without: [Main shaft, Lamp room, Ore store, Gallery, Pump room, Ore chute, Flooded level, Foul drift, Roof fall, Old men's workings, Crystal pocket, Last heading, <ore> vein, Pit pony, Dead man's token, Rock borer, Knocker, Sawn prop, Misfire, Last pay bag, Lump of pure <ore>, Share certificates, Pit rat, Covered winze, Hanging slab, Surveyor's compass, Presentation shovel, Dowsing fork, Smoke helmet, Sounding hammer]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    looks:
      - glance: Rails run in under a timber arch, past a **token board**.
        details: ["**Token board:** Twelve hooks are empty, for twelve hands still below."]
        props: {post: the timber arch}
        marks: [rails]
  - id: office
    name: Assay office
    adjoins: [Adit]
    size: [medium]
    suits: []
    looks:
      - glance: All is packed in trunks but a desk and a **seating list** for the Company's carriage.
        details: ["**Seating list:** Only the Adjusters are on it, though <band> were promised a lift. It leaves half an hour before the fuse is lit."]
        props: {surface: the desk, cover: the trunks}
        marks: [desk, crates]
  - id: winding
    name: Winding room
    adjoins: [Adit]
    size: [medium, large]
    suits: []
    looks:
      - glance: A capstan turns the great rope drum. A **hacksaw** lies ready on the rope, in a napkin.
        details: ["**Hacksaw:** The Adjusters will cut the rope as they go. Hide the saw, and they will not stay to look."]
        props: {cover: the drum, post: the capstan}
        marks: [capstan, machinery]
  - name: Changing room
    adjoins: [Winding room]
    suits: []
    looks:
      - glance: Twelve **kit bags** wait on the benches, labelled for the last transport.
        details: ["**Kit bags:** Each holds a letter from home. Reading one aloud gets its owner to leave without the back pay."]
        props: {surface: the benches, small-things: the labels}
        marks: [benches, sacks]
  - id: incline
    name: Incline
    facts: [long]
    purpose: passage
    zone: The workings
    serves: [travel]
    door: {kind: open, text: long steep haulage tunnel}
    adjoins: [Winding room]
    size: [medium, large]
    suits: [watch]
    looks:
      - glance: A riding **car** waits on its rope, at the foot of the slope.
        details: ["**Car:** Whoever comes down on it in a grey coat is saluted. On foot, the slope is so steep and greasy that it takes five minutes."]
        props: {container: the car, cover: the car, post: the buffers}
        marks: [rails, cart]
  - name: Turntable
    adjoins: [Incline]
    size: [medium, large]
    suits: []
    looks:
      - glance: A well-padded **cart** has been run off the turntable, and left under a sheet.
        details: ["**Cart:** It takes two kegs, or three people lying flat. <band> give it a wide berth, and never look under the sheet."]
        props: {container: the cart, cover: the cart}
        marks: [turntable, cart]
  - id: crib
    name: Crib room
    adjoins: [Turntable]
    size: [medium, large]
    suits: [captives]
    looks:
      - glance: A **banner** thanks the staff for a record year, over a plank table and a keg.
        details: ["**Banner:** It hides the powder hose, where that comes through the wall. Shown this, the doubters stop calling the keg flour."]
        props: {surface: the table, post: the table leg}
        marks: [long-table, barrels]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    suits: [sleep]
    looks:
      - glance: The ponies have been taken out of their stalls, being worth something. Their **trough** is still full.
        details: ["**Trough:** A bucketful spoils a keg, a hose or an unlit fuse, and leaves no sign. There is one bucket."]
        props: {shelving: the mangers, container: the end stall, water: the trough, surface: the corn bin}
        marks: [stalls, trough]
  - id: powder
    name: Powder store
    size: [small]
    zone: The deep
    adjoins: [Show face]
    suits: [store]
    looks:
      - glance: The mine's own powder has been used up. A **reel** has rolled under the shelves.
        details: ["**Reel:** Twenty feet of black fuse. Put in place of the red one in <lair>, before that is lit, it gives everyone twenty minutes."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: face
    name: Show face
    zone: The deep
    adjoins: [Turntable]
    serves: [travel]
    size: [medium]
    door: {kind: open, text: timbered crosscut}
    looks:
      - glance: A splendid **outcrop** of <ore> glitters behind a rope for visitors.
        details: ["**Outcrop:** Paint, and chippings stuck on with glue. The insurers saw it from the rope. One flake would make them hold up the claim."]
        props: {post: the visitors' rope}
        marks: [crystals, posts]
  - id: refuge
    name: Refuge
    adjoins: [Show face]
    size: [small, medium]
    suits: []
    looks:
      - glance: Bunks stand under an **iron roof**, which the Company has forgotten that it paid for.
        details: ["**Iron roof:** Whoever is in here lives through the blast. Digging out takes three days. It can be reached from the fuse in time."]
        props: {shelving: the bunks}
        marks: [bunks]
lair:
  name: Great stope
  adjoins: [Show face]
  dead_end: true
  size: [large]
  looks:
    - glance: Kegs are stacked round the pillars that hold up the hill. A dozen **powder hoses** come together at one red fuse.
      details: ["**Powder hoses:** Each flashes to its kegs in an instant. Cutting all twelve takes four rounds. The fuse is twenty feet long, and runs through a pipe, so that once lit it cannot be put out. Unlit, it draws out in a minute."]
      props: {cover: the kegs, post: the pillars}
      marks: [pillars, barrels]
works:
  - from: Winding room
    to: Incline
    cause: "**Capstan:** Two people can wind the car up from <there> in one minute. They must stay here to do it."
    effect: "**Rope:** The car takes everybody, tightly packed, and is up in one minute if two people are winding in <there>. A gong tells them when."
  - from: Assay office
    to: Great stope
    cause: "**Speaking tube:** It runs to <there>, and its cork is loose. Get <agent> to boast near it, and <villain> hears every word."
    effect: "**Speaking tube:** <villain> takes orders by it from <there>, and believes any voice that sounds bored enough."
band:
  seen: "**<villain>** is pacing out the walk to the way out, and finding time to spare."
  talk: Takes anybody with papers and a bored look for the Company, and is anxious to discuss the fee.
  alarm: They rap on the rails. Those in <stable> come in one minute, unshod, since nobody dares to strike a spark.
  orders:
    watch: no hand let up the slope, and no smoking
lock: {to: [crib], at: [stable], force: "It gives to <check force>. There is powder behind it, so fire is unwise."}
people:
  - {id: ganger, where: crib, text: "Knows that red fuse is quick, and said so to <band>, who laughed. Half of the hands still think that the kegs are flour, and will not leave without their year's back pay. <agent> has it, in <office>."}
rule:
  tested:
    at: [Turntable]
    glance: A **keg** marked FLOUR has leaked across the floor, and a foot of fuse trails from it.
    details: ["**Keg:** A spare. <band> tiptoe here, and count on a minute's warning. Failing <check sneak>, a nailed boot strikes a spark. The fuse is red, so there is one round to cut it or run."]
clues:
  - {tells: danger, at: [winding]}
  - {tells: weakness, at: [powder], text: "**Diagram:** <band> laid the kegs by it. Only the third hose in <lair> runs to <crib>. With that one cut, the hands would be buried alive, but could be dug out."}
countdown:
  - {when: After two hours, text: "Six more kegs are rolled into <crib>, and the hands are told to sit on them."}
  - {when: After five hours, text: "Two of the hands bolt when water is brought, and are clubbed at <incline>. They can no longer climb."}
  - {when: After seven hours and a half, text: "The Adjusters cut the rope in <winding>, and block <entrance> from outside, if they have their saw and timber. Clearing it takes twenty minutes."}
  - {when: After eight hours, text: "<villain> lights the fuse in <lair>, and starts to stroll."}
scenes:
  - at: [Miners' shrine]
    glance: A bronze **plaque** has been delivered here early, and left under a sheet.
    details: ["**Plaque:** It mourns twelve hands by name, with today's date. Any hand who sees it stops waiting to be paid."]
  - at: [Pick smithy]
    glance: The Company's **cases** are stacked here, labelled as fine machinery.
    details: ["**Cases:** They hold bricks, and two spare grey coats."]
  - at: [Fan house]
    glance: An Adjuster has left a **sketch** here to dry, of the mine in ruins.
    details: ["**Sketch:** It is for the newspapers. Whoever counts the boots finds many more than twelve pairs, and <band> would know their own."]
  - at: [food, goods]
    glance: Two **kegs** stand here, both marked FLOUR. One has a question mark added.
    details: ["**Kegs:** That one is really flour. Brandished with a match, it clears a room."]
  - at: [travel]
    glance: The hands' pet **linnet** has been left here in its cage, with an insurance tag.
    details: ["**Linnet:** It shrieks at the smell of burning fuse. The hands will trust whoever brings it."]
