occupants: [soldiers]
was: The Company took over the old survey's base on <site-name>, four hours' flight from <town>, and drilled for fuel gas. The gas is there, in plenty, and is too foul to sell.
wrong: The Company has insured the whole venture heavily, and hired <band>, unpaid since the war, to arrange a blowout. Plain powder leaves no trace that an insurer would look for.
now: <villain> lights the fuse in eight hours, with the Company's last twelve hands held nearby to make it convincing. The gas will take the whole field. The fuse is supposed to burn for twenty minutes, which is time to reach a crawler and drive clear. The Company has supplied one that burns in two.
hook: <driver> has been told to lift the last shuttle off <site-name> in eight hours, and is twelve passengers short. There is <worth rich> for fetching them, and the insurers will pay as much for a certain contract that is said to be there.
way_in: The pilot has been ordered to keep off the field, and waits at the end of a level trail, a mile out.
throughout: A small orange sun, and air that smells of bad eggs. Powder hose is pegged beside every trail. Off the trails the ground is untested, and probing it makes any journey four times as long.
zones:
  The foothold: The Company's base, with everything of value packed.
  The wilds: Where the hands are kept, and <band> are camped.
  The unmapped: {name: The gas field, about: "Thin ground, over a great deal of gas."}
routine:
  - The new policy comes into force in eight hours, and nothing may go up before then. <band> have spent three days lowering kegs down the bore. They will all leave together, in one crawler, since none trusts the rest to collect the fee.
  - The hands were called in for their back pay, and shut in <ganger-room>. There is nowhere to run, so they are hardly watched.
  - The Adjusters live out of their luggage at <office>. They go where they like, and are very polite to <band>.
without: [Acid lake, Floater grove, Egg field, Alien ruins, Impact crater, Crash site, Crystal field, Survey drone, Forgotten sentry, Naming rights, Case of live specimens, Seed vault flask, Strider, Battery tick, Echo hound, Snap mat, Thin crust, Dart pods, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
rooms:
  - name: Landing field
    suits: []
    looks:
      - glance: The Company's **lander** stands fuelled, with its steps down.
        details: ["**Lander:** It seats six, and starts with the agent's key. Without it, the Adjusters would be very much against any explosion."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: office
    name: Habitat
    zone: The foothold
    adjoins: [Landing field]
    dead_end: false
    door: {kind: path, text: lamplit walkway}
    suits: []
    looks:
      - glance: The domes have been stripped of all but a desk, and a **seating list** for the flight home.
        details: ["**Seating list:** Only the Adjusters are on it, though <band> were promised a second trip. It leaves half an hour before the fuse is lit."]
        props: {surface: the desk, cover: the domes}
        marks: [dome]
  - id: mast
    name: Relay mast
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: A **distress call** waits on a timer, under the mast.
        details: ["**Distress call:** It reports the blast. Sent now, it beats the policy, and the accident is worthless."]
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: forest
    name: Spore forest
    common: false
    door: {kind: road, text: crawler tracks}
    adjoins: [Habitat]
    suits: [watch]
    looks:
      - glance: A road runs through the fleshy **stalks**, one crawler wide.
        details: ["**Stalks:** One falls to five minutes' chopping, and blocks the road. If <band> see that, they will light nothing until it is cleared, in an hour. Their lookouts leave for <crawler> after seven hours."]
        props: {post: a stalk, cover: the stalks, perch: a broad cap}
        marks: [fungi]
  - id: cages
    name: Specimen cages
    adjoins: [Spore forest]
    suits: [captives]
    looks:
      - glance: The survey's fenced yard of cages has been given benches, and a **banner** thanking the staff.
        details: ["**Banner:** It hides a hose, which ends in the keg by the gate. Shown it, the doubters stop saying flour."]
        props: {container: the largest cage, post: the fence}
        marks: [cage, crates]
  - id: carcass
    name: Great carcass
    adjoins: [Spore forest]
    suits: [sleep]
    looks:
      - glance: Giant ribs, roofed with awnings, made the hands' canteen. Two **kegs** stand in it, both marked FLOUR.
        details: ["**Kegs:** One really is, and has a question mark added. Brandished with a match, it clears any camp."]
        props: {perch: the ribs, post: a rib, cover: the skull}
        marks: [bones]
  - id: vents
    name: Geyser field
    adjoins: [Spore forest]
    dead_end: true
    suits: []
    looks:
      - glance: All but one of the **geysers** have been capped, to build up the pressure.
        details: ["**Geysers:** Twenty feet of black fuse, from the Company's drilling days, lies behind one. It could be swapped for the red."]
        props: {water: a warm pool, cover: the cones}
        marks: [geyser]
  - id: camp
    name: Forward camp
    door: {kind: road, text: crawler tracks}
    adjoins: [Spore forest]
    suits: [store]
    looks:
      - glance: The Company's **cases** are stacked round a foil tent, labelled as fine machinery.
        details: ["**Cases:** They hold rocks. One label and one rock would be enough for the insurers to hold up the claim."]
        props: {cover: the cases, container: the tent, surface: a case}
        marks: [tent, crates]
  - id: crawler
    name: Getaway crawler
    aka: [Stalled crawler]
    zone: The unmapped
    adjoins: [Forward camp]
    suits: []
    looks:
      - glance: A six-wheeled **crawler** stands pointing towards the base, with its doors open.
        details: ["**Crawler:** It carries twenty, and is clear in ten minutes, through <forest> and out past <entrance>. It is parked well back, for fear of sparks."]
        props: {container: the cab, cover: the crawler}
        marks: [wagon]
  - id: slab
    name: Monolith
    heart: false
    adjoins: [Great carcass]
    zone: The wilds
    suits: []
    looks:
      - glance: Drill bits lie blunted round a black **slab**.
        details: ["**Slab:** Nothing marks it. The hands sheltered behind it when blasting, and all twelve could live through the blowout there."]
        props: {cover: the slab}
        marks: [monolith]
  - name: Trial plots
    zone: The foothold
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: The hands' **letters home** have been put on the compost, between the seed beds.
        details: ["**Letters home:** Each says what the back pay is for. Reading one aloud gets its writer to leave without the money."]
        props: {cover: the compost heap}
        marks: [garden]
lair:
  name: Drill rig
  zone: The unmapped
  adjoins: [Getaway crawler]
  looks:
    - glance: A dozen **powder hoses** come together under the derrick, at one red fuse, beside a stack of kegs.
      details: ["**Powder hoses:** Each flashes to its kegs in an instant. Cutting all twelve takes four rounds. The fuse is twenty feet long, and all but its end is inside a pipe, so that once lit it cannot be put out. Unlit, it draws out in a minute."]
      props: {perch: the derrick, cover: the kegs}
      marks: [derrick]
works:
  - from: Geyser field
    to: Drill rig
    cause: "**Main cap:** Unbolted, in an hour, it lets off the gas. The kegs would then wreck only what they stand beside, and the gauge at <there> shows it."
    effect: "**Pressure gauge:** It falls if the caps at <there> are opened. <villain> would go to see why, with the contract."
  - from: Relay mast
    to: Drill rig
    cause: "**Works loudspeaker:** <villain> hears it at <there>, and takes any voice for the agent's."
    effect: "**Loudspeaker:** The agent's orders come by it, from <there>."
band:
  seen: "**<villain>** is pacing out the way to the crawler, and counting."
  talk: Takes anybody with papers and a bored look for the Company, and is anxious to discuss the fee.
  alarm: It is shouted along the trail. Those at <carcass> set out at once, and are careful of the kegs.
  orders:
    watch: no hand let out, and no smoking
    sleep: one last job, and the fare home
lock:
  door: yard gate marked PAY
  to: [cages]
  at: [carcass]
people:
  - {id: ganger, where: cages, text: "Knows that red fuse is quick, and said so to <band>, who laughed. Half of the hands still think that the kegs are flour, and will not leave without their year's back pay. <agent> has it, at <office>."}
factions:
  - name: The Adjusters
    offers: two seats in the Company's own lander, which will leave early
    next_move: They look over the road at <forest>, and work out how to block it.
rule:
  tested:
    at: [crawler]
    glance: A spare **keg** has been left under the exhaust, with a foot of fuse.
    details: ["**Keg:** Somebody put it out of the sun. Starting the engine lights the fuse. It is red, so there is one round to cut it or run."]
clues:
  - tells: danger
    at: [forest]
    glance: A **saw** and some wedges have been hidden, wrapped in a grey coat.
    text: "**Saw:** The Adjusters'. Two stalks are notched to fall across the road, in case anyone leaves early. Shown that, any of <band> wants a word with <agent>."
  - tells: weakness
    at: [camp]
    text: "**Diagram:** <band> laid the kegs by it. The third hose at <lair> runs to <ganger-room>, and the rest down the bore. With that one cut and the gas let off, the hands would live."
scenes:
  - at: [Supply drop]
    glance: A bronze **plaque** has been delivered here early, and left under a sheet.
    details: ["**Plaque:** It mourns twelve hands by name, with today's date. Any hand who sees it stops waiting to be paid."]
  - at: [growing]
    glance: The hands' **letters home** have been put on the compost here.
    details: ["**Letters home:** Each says what the back pay is for. Reading one aloud will get its writer to leave without the money."]
  - at: [Hive mounds]
    glance: The mounds' builders have stolen the Company's **survey**, and are lining a tunnel with it.
    details: ["**Survey:** It says that the gas can never pay, and is dated before the insurance. <agent> would trade a prisoner for it."]
  - at: [Rift]
    glance: An Adjuster has left a **sketch** here, of the valley in ruins. It is for the newspapers.
    details: ["**Sketch:** It is tasteful, but whoever counts the boots finds many more than twelve pairs. <band> would know their own."]
  - at: [travel]
    glance: The Company's **handcart** has been left here, with a well-padded bed.
    details: ["**Handcart:** It takes two kegs, or three people lying flat. <band> never look under the sheet."]
countdown:
  - {when: After two hours, text: "Six more kegs are rolled into <ganger-room>, and the hands are told to sit on them."}
  - {when: After five hours, text: "Two of the hands bolt when water is brought, make for their pay at <office>, and are clubbed. They will have to be carried."}
  - {when: After seven hours and a half, text: "The Adjusters lift off from <entrance>, having blocked the road at <forest> unseen, if they still have their saw."}
  - {when: After eight hours, text: "<villain> lights the fuse at <lair>, and starts to stroll."}
traps: []
