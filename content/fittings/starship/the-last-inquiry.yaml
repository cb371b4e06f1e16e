occupants: [aliens, machines]
was: <site-name> is laid up at an outer berth of <town>. Three crews in a row paid off from her, each saying that somebody stood behind them in the engine room.
wrong: A month ago <professor> came to measure that slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns on wires, since electronics drown what is faint. It also made the ship's dying beacon deafening, and <band> slipped in by the cargo door to answer. They cannot hear their own way home until it stops.
hook: The Society that sent an inquiry aboard <site-name> has had no report for three weeks. Its secretary, <secretary>, offers <worth rich> for the resonator from its apparatus, and <worth trifle> for each of its eight members brought out alive.
way_in: A long boarding tube leads out from the berth. The delivery boy will go no further than its end.
throughout: The ship is on harbour lighting, with her drive cold. Wires are taped along every wall, and everyone wants to look round.
zones:
  Locks and holds: {name: Forward, about: "As far as a caller can go, and still feel merely uneasy."}
  Crew country: Where the inquiry lives, with its dead.
  Command and drive: {name: Aft, about: Where the crews would not go alone.}
routine:
  - The Listeners live in <camp>. Harbour power is too noisy for the apparatus, so they take turns at a crank. Near a horn they shout, and hug their dead very hard. The cells for the last two marks have taken a week to charge, and are nearly ready.
  - The Residue would fade away from the apparatus, and so stays in <lair>. It feels effort, which no horn alters, so the Listeners go in singing hard, and it never sees them.
  - <band> have learned to stamp past the horns, and cannot bear to touch one. They will not hurt the Listeners, whom they came to rescue.
without: [Decontamination, Escape pods, Workshop, Washroom, Laboratory, Gym, Brig, Chart room, Computer core, Ration store, Suit room, Command passage, Sealant mass, Cable louse, Heavy plate, Live deck, Weak patch, Steam leak, Drive crystal, Seed case, Flight recorder, Company watch, Cleaning robot, Ship's cat, Real coffee, Magnetic boots, Patch gun, Motion tracker]
rooms:
  - name: Airlock
    suits: [watch]
    size: [small, medium]
    looks:
      - glance: Today's **parcel** from the Society lies on the bench, by the suit lockers.
        details: ["**Parcel:** It holds what was last ordered: biscuits, wire, and a child's shoes. Its bearers are taken straight to <professor>."]
        props: {surface: the bench, container: a suit locker, post: the grab rail}
        marks: [benches, lockers]
  - name: Corridor
    adjoins: [Airlock]
    suits: []
    looks:
      - glance: A **cobweb** hangs across the way aft, beside a brass horn.
        details: ["**Cobweb:** It is as strong as chain, and everyone crawls under it. Turning the horn parts it, and turning it back shuts the way behind."]
        props: {post: the handrail}
  - id: bridge
    name: Bridge
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: A brass horn has been put to the **radio**, among sheeted consoles.
        details: ["**Radio:** Its old beacon ticks faintly, and has no switch. Tuned, it brings in the small grudges of <town>, and a Listener who hears them begins to doubt."]
        props: {cover: the consoles, surface: the consoles}
        marks: [console, seats]
  - id: hold
    name: Cargo hold
    adjoins: [Corridor]
    size: [large]
    suits: [store]
    looks:
      - glance: The inquiry's **spares** are stacked in crates, in one corner of the empty hold.
        details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
        props: {cover: the crates, container: a crate}
        marks: [crates]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: Small **mirrors** have been stuck all along the lockers, at eye level.
        details: ["**Mirrors:** The old crews used them for looking behind. In <lair>, one shows whom the Residue will go for next."]
        props: {container: a locker}
        marks: [lockers]
  - {id: camp, name: Mess hall, zone: Crew country, dead_end: true, adjoins: [Crew passage], size: [large], suits: []}
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    looks:
      - glance: The old crews' **bunks** still have night lights.
        details: ["**Bunks:** An old engineer has scratched on one, It never minded me when I whistled."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: study
    name: Captain's cabin
    adjoins: [Crew passage]
    suits: []
    looks:
      - glance: The professor's log lies on the desk, by a bed. Under a brass horn, only its **rubbings-out** can be read.
        details: ["**Rubbings-out:** She does not ask to stay. I have not asked her. I know what ten would do."]
        props: {surface: the desk}
        marks: [desk, bed]
  - id: hide
    name: Medbay
    zone: Crew country
    adjoins: [Crew passage]
    size: [small, medium]
    suits: []
    looks:
      - glance: The couch has been tented with **felt**, and the wires that ran here are cut. Empty blood bags lie about.
        details: ["**Felt:** There are three spare sheets. One of them, stuffed into a horn, stops it."]
        props: {surface: the couch, cover: the felt}
        marks: [couch, lockers]
  - id: aft
    name: Drive passage
    zone: Command and drive
    adjoins: [Crew passage]
    size: [small, medium]
    purpose: passage
    serves: [travel]
    looks:
      - glance: A **song sheet** is taped to the wall, where the wires run together.
        details: ["**Song sheet:** It is marked, Start Here, Fortissimo. The song lasts five rounds, and the Listeners never stay for a second."]
        props: {post: the handrail}
  - id: air
    name: Air plant
    aka: [Life support]
    adjoins: [Drive passage]
    dead_end: true
    suits: []
    looks:
      - glance: A **drip** falls from the tanks, by a brass horn.
        details: ["**Drip:** It drills whatever is held under it (<harm serious>)."]
        props: {cover: the tanks}
        marks: [tanks, machinery]
lair:
  name: Engine room
  adjoins: [Drive passage]
  dead_end: true
  looks:
    - glance: An **apparatus** of horns and wires hums on a tripod, beside the cold reactor. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, a round each, for whoever wrenches at them. Its horns cover the whole of this spot, so hard blows do nothing to it. A gentle tap would smash it, resonator and all."]
      props: {cover: the reactor}
      marks: [reactor, machinery]
works:
  - from: Air plant
    to: Engine room
    cause: "**Fan dial:** Set at a gale, which is safe. At its lowest, it deals <harm slight> a round to everything in <there>."
    effect: "**Vent:** It blows a gale from <there>, which the horns make nothing of. A faint draught would be dreadful, even to the Residue."
  - from: Bridge
    to: Airlock
    cause: "**Berth release:** It casts off <there>. In three hours she drifts too far out to harm <town>, with all aboard."
    effect: "**Berth clamps:** They are let go from <there>, after a minute's warning."
lock: {to: [lair], door: hatch faced with copper mesh}
rule:
  tested: {at: [aft], glance: "A **moth** is circling a brass horn, above a dent in the deck.", details: ["**Moth:** It settles on those who creep (<harm serious>), and is put off by any commotion. Carried to <lair> in a jar, it would do the same to the Residue."]}
clues:
  - {tells: person, at: [passage]}
  - {tells: bargain, at: [study], glance: A child's **drawing** is pinned over the bed.}
scenes:
  - at: [Cryo bay]
    glance: A brass horn stands here, in a crowd of dim **figures**.
    details: ["**Figures:** Passengers who never woke, and want to be left so. They answer one question about the ship, if the horn is then stopped."]
  - at: [Hydroponics]
    glance: A **thistledown** lies by a brass horn, in a small crater.
    details: ["**Thistledown:** More could be gathered. Blown at someone near any horn, it hits like a slung stone (<harm slight>)."]
  - at: [Comms room]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you ever want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [Shuttle bay]
    glance: A **scholar** lies fast asleep by a brass horn, having felt slightly drowsy.
    details: ["**Scholar:** Those who come close must make <save resist>, or sleep too. Hooked clear, the scholar wakes, and will introduce them to <professor>."]
  - at: [goods]
    glance: The mechanic has left a half-made **tool** here.
    details: ["**Tool:** It is a feather on a handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
brings_band: true
band:
  at: hold
  wants: the signal stopped, so that they can find their way home
  next_move: They ask the Listeners once more whether they would like to be rescued.
  view: They called for help, and now say that they are perfectly happy.
  talk: Must be shouted at. For a promise to stop the horns, tells that the Residue cannot see noisy things, and that the fan in <air> would hurt it.
  alarm: They make a tremendous row, on purpose. Those in <bunks> come in two minutes, to carry the party out to safety.
  orders:
    watch: to know whether it was the party who called
    sleep: an hour's peace from the signal
