occupants: [pirates, soldiers]
was: <site-name> is a freighter with a crew of twenty, ten days out of <town>. She stopped over an empty planet to take on water, and never left.
wrong: <mate> took money to bring a sealed cargo aboard, and thirty of <band> were hiding in it, wanting a ship of their own. They took her a week ago, but the fighting wrecked her drive, and thrusters alone cannot hold her up. She is now so low that her pods, which have no heat shields, would burn.
way_in: The airlock is being kept clear for the liner. The party moor their boat behind a fin, out of sight, and come along the hull on a line.
throughout: Red emergency light, and walls warm to the touch. The distress call murmurs from every speaker. Anything loose has been taped down.
zones:
  Locks and holds: Where it began, and where the liner will be met.
  Crew country: Where the crew lost, and are allowed to go on working.
  Command and drive: {name: Command, about: Where the call goes out and the fuel is counted.}
routine:
  - <villain> stays by the autopilot on <lair>, eking out the fuel. <band> will all go or none, so they have no use for the party's boat, and care only that nobody cancels the call.
  - The ten of the Last Watch sleep by turns in <refuge>. Most are in the ducts at any time, patching leaks, as <band> require. They have not freed <caller>, since the call is their only hope too.
without: [Steam leak, Decontamination, Workshop, Washroom, Cryo bay, Laboratory, Gym, Brig, Chart room, Computer core, Hydroponics, Sealant mass, Cable louse, Heavy plate, Live deck, Drive crystal, Seed case, Flight recorder, Company watch, Cleaning robot, Ship's cat, Weak patch, Real coffee, Magnetic boots, Patch gun, Motion tracker]
rooms:
  - name: Airlock
    suits: [watch]
    size: [small, medium]
    looks:
      - glance: A **banner** saying WELCOME hangs over the suit lockers.
        details: ["**Banner:** It covers the shot holes. Torn down, it would make the liner's boarding officer shut the hatch again for ten minutes."]
        props: {cover: the lockers, container: a suit locker, post: the grab rail}
        marks: [lockers]
  - id: corridor
    name: Corridor
    adjoins: [Airlock]
    suits: []
    looks:
      - glance: The crew have rigged a **safety line** along one wall.
        details: ["**Safety line:** Whoever is clipped to it keeps their feet in a burn. Unhooked at one end, it drops all who trust it."]
        props: {post: the handrail}
  - id: cargo
    name: Cargo hold
    zone: Locks and holds
    adjoins: [Corridor]
    size: [large]
    suits: [store]
    looks:
      - glance: Freight **containers** marked FRAGILE have been cut open from the inside.
        details: ["**Containers:** <band> spent three days in them. The waiver of inspection, under a flap, is signed <mate>. The Last Watch have not seen that, and would stop obeying."]
        props: {container: a container, cover: the containers}
        marks: [crates]
  - id: pods
    name: Escape pods
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: A name is chalked at the end of the row of **pods**, where one has gone.
        details: ["**Pods:** The cook tried one. Another, launched empty, would pass on every screen for the party leaving, and dying."]
        props: {container: a pod}
        marks: [pods]
  - id: engine
    name: Engine room
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: The reactor is holed and cold. A thruster **fuel pump** lies beside it, half rebuilt.
        details: ["**Fuel pump:** Finished, with <check tinker> and an hour, it puts off the break-up by two. The liner is no later."]
        props: {cover: the reactor, post: the catwalk rail}
        marks: [reactor, machinery]
  - name: Crew passage
    adjoins: [Corridor]
    suits: []
    looks:
      - glance: Small **bags** stand packed along a bench, one for each of the crew who is left.
        details: ["**Bags:** Eleven. The caller's was packed by the mate, who would be ashamed to be handed it."]
        props: {surface: the bench}
        marks: [benches]
  - id: mess
    name: Mess hall
    adjoins: [Crew passage]
    suits: []
    looks:
      - glance: The crew made their last stand behind the **counter**. The bolted tables are full of holes.
        details: ["**Counter:** A <shooter> with three shots is wedged under it. Whoever lies behind it is safe from the burns."]
        props: {surface: the tables, cover: the counter}
        marks: [long-table, counter]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    looks:
      - glance: Every bunk has been fitted with **straps**, against the burns.
        details: ["**Straps:** They buckle underneath. One quiet person could do them all up in a minute."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: refuge
    name: Air plant
    aka: [Life support]
    zone: Crew country
    adjoins: [Crew passage]
    suits: []
    looks:
      - glance: Hammocks are slung between the algae tanks, round a **status board** that is mostly red.
        details: ["**Status board:** It shows which rooms have anyone in them, and the time to the next burn. The mate stands in front of it when strangers come."]
        props: {surface: the status board, cover: the tanks}
        marks: [tanks, console, hammocks]
  - name: Command passage
    adjoins: [Crew passage]
    size: [small]
    suits: []
    looks:
      - glance: A **fire shutter** hangs in its slot, propped on a mop.
        details: ["**Fire shutter:** Its catch was shot away. With the mop loosened it drops at the next burn, and takes five minutes to raise."]
        props: {post: the handrail}
  - id: comms
    name: Comms room
    adjoins: [Command passage]
    suits: [captives]
    looks:
      - glance: The liner's **passenger list** glows on the console, sent ahead as a courtesy.
        details: ["**Passenger list:** Nine hundred, with a school party, and four guards. Any of the Last Watch who reads it will not fight."]
        props: {surface: the console, post: the operator's chair}
        marks: [console]
lair:
  name: Bridge
  adjoins: [Command passage]
  looks:
    - glance: The planet fills the glass. Torn-out **cables** cross the consoles and seats, spliced into one great tangle.
      details: ["**Cables:** The autopilot is at the centre, still connected. They make good handholds, except where <villain> stands."]
      props: {cover: the consoles}
      marks: [console, seats]
works:
  - from: Engine room
    to: Bridge
    cause: "**Priming lever:** It fires a burn with no chimes, as the autopilot's red key does on <there>. Each pull brings the break-up ten minutes nearer."
    effect: "**Fuel gauge:** <villain> watches it, and sends two of <band> to <there> if it drops out of turn."
  - from: Air plant
    to: Airlock
    cause: "**Lock pump:** It holds every hatch of <there> shut for five minutes, with whoever is inside. The mate is saving it for the nine's head start."
    effect: "**Pump light:** When it is red, the hatches are being held shut from <there>."
band:
  seen: "**<villain>** is watching one bright speck over the planet's rim."
  talk: Listens to anybody who claims to have a ship with thirty seats, and sends two to look.
  alarm: It is piped over the speakers as "tea is ready", since the liner is listening. Those in <bunks> come in two minutes, from handhold to handhold.
lock: {to: [comms]}
traps: []
people:
  - {id: caller, where: comms}
  - {id: mate, text: "Has kept nine others alive for a week. Knows that <band> will cross to the liner, and means the nine to get there first. Would change sides for another way off."}
rule:
  tested:
    at: [corridor]
    details: ["**Crate:** At each burn it crosses the room and rebounds (<harm serious>, or <save dodge>). It broke out of the hold an hour ago, and the crew do not know it. Lashing it takes five minutes. Under a false label are five rescue bags, which need a boat to tow them."]
clues:
  - {tells: bargain, at: [pods], glance: A safety **card** shows how to survive outside in a rescue bag., text: "**Card:** Each keeps three people for two hours, towed in a shielded boat's wake, and 1 in 6 leaks. They were stowed in a wheeled crate in the hold, where the crew may not go. Given them, <mate> would let the call stop."}
  - {tells: truth, glance: "The docking log has printed the distress call for days, into a bin. Nobody has unrolled the **printout**."}
  - {tells: weakness, at: [engine]}
scenes:
  - at: [Suit room]
    glance: Every suit's **air hose** has been cut.
    details: ["**Air hose:** <band> did it, to keep the crew indoors. The Last Watch have hidden tape enough to mend two."]
  - at: [Ration store]
    glance: The crew's share of the **rations** is taped down, and marked by the day.
    details: ["**Rations:** They end today. The Last Watch will answer any one question truthfully, for a meal."]
  - at: [Medbay]
    glance: The crew's dead have been strapped down here, under a **sheet**.
    details: ["**Sheet:** The captain's last words are on a pocket tape, and name the cargo. Played to the liner, they would have its crew armed and ready."]
  - at: ["Captain's cabin"]
    glance: A **reprimand** lies here, which the captain did not live to sign.
    details: ["**Reprimand:** It asks the mate why one consignment needs air. The Last Watch would know what that means."]
  - at: [Shuttle bay]
    glance: NO HEAT SHIELD has been chalked on the ship's own **craft**.
    details: ["**Craft:** It would burn in a minute. Its fuel, drained and carried to <engine>, is good for one more hour of burns."]
countdown:
  - {when: After one hour, text: "The Last Watch leave <refuge>, and go from port to port, looking for the party's boat."}
  - {when: After three hours, text: "The hull glows, and <sleep> catches fire. Burns now come every ten minutes."}
  - {when: After five hours, text: "The liner docks at <entrance>. <villain> leaves <lair> to meet it."}
  - {when: After six hours, text: "The ship breaks up, <lair> last."}
brings_band: true
