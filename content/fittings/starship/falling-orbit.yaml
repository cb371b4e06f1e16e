occupants: [pirates, soldiers]
was: <site-name> is a freighter, which left <town> with a crew of twelve and stopped to skim fuel from a gas giant.
wrong: <mate> took money to bring a sealed cargo aboard, and about twenty of <band> were hiding in it, wanting a ship of their own. They took her six days ago, but the fighting wrecked her drive, and thrusters alone cannot hold her up. Four of the crew have died.
now: In six hours she burns up. <villain> needs another ship, and is making one of the crew call for help. A liner with nine hundred aboard is answering, and <band> have dressed up as casualties to meet it.
hook: <site-name> is falling, and calling for help. The party's boat is five hours nearer than anything else, and has four spare seats. The ship's owner, <owner>, offers <worth rich> for the autopilot, which holds her log, and adds that survivors would be nice.
way_in: Close to, her call drowns the boat's small radio. Clamps close on the party's boat as it docks.
throughout: Red emergency light, and walls warm to the touch. The distress call murmurs from every speaker. Shot holes have been filled with soap.
zones:
  Locks and holds: Where it began, and where the liner will be met.
  Crew country: Where the crew lost, and <band> have moved in.
  Command and drive: {name: Command, about: Where the call goes out and the fuel is counted.}
routine:
  - <band> have the crew's bunks and rations, and practise limping. They treat the party as a dress rehearsal, and drop the act only if it fails. Twenty will not go into the party's boat, so they guard it, chiefly from each other. <villain> seldom leaves <lair>, eking out the fuel.
  - Seven of the crew, the Last Watch, sleep in <refuge>, and are let go about their work, since nobody else can work the pumps. The eighth is locked in <comms>, and suffers for anything that they do. They know what the liner is in for, but it is their one way off too, so they call <band> passengers, and smile.
without: [Steam leak, Decontamination, Workshop, Washroom, Cryo bay, Laboratory, Gym, Brig, Chart room, Computer core, Hydroponics, Sealant mass, Cable louse, Heavy plate, Live deck, Drive crystal, Seed case, Flight recorder, Company watch, Cleaning robot, Ship's cat, Weak patch, Real coffee, Magnetic boots, Patch gun, Motion tracker]
bounds: "The outer doors of <cargo> and <pods> have no airlock, and open only from within. Anyone who goes out on the hull takes <harm slight> a minute from the heat, even in a suit."
layout:
  rooms:
    Bridge: [48, 19, 6, 4]
    command: [50, 23, 2, 3]
    comms: [52, 23, 4, 3]
    passage: [50, 26, 2, 8]
    mess: [44, 26, 6, 4]
    bunks: [52, 26, 6, 4]
    refuge: [52, 30, 6, 4]
    corridor: [50, 34, 2, 7]
    cargo: [44, 30, 6, 11]
    pods: [52, 34, 6, 3]
    Airlock: [52, 37, 4, 4]
    engine: [47, 41, 8, 5]
  tanks: [[43, 41, 16, 5]]
  doors: {cargo: [49, 36]}
  captions:
    - {text: batteries, at: [48, 24]}
    - {text: thruster fuel, at: [45, 43]}
    - {text: holed tank, at: [56, 43]}
rooms:
  - name: Airlock
    suits: [watch]
    size: [small, medium]
    drawn:
      - {mark: lockers, name: banner, at: left}
      - {mark: benches, count: 1, at: right}
      - {name: mug, toward: corridor}
    looks:
      - glance: A **banner** saying THANK YOU hangs over the suit lockers.
        details: ["**Banner:** It covers scorch marks. Without it, the liner's officer would shut the hatch again for ten minutes, to think."]
        props: {cover: the lockers, container: a suit locker, post: the grab rail}
        marks: [lockers]
  - id: corridor
    name: Corridor
    adjoins: [Airlock]
    suits: []
    drawn:
      - {name: safety line, outline: line, at: across}
      - {name: stretchers, outline: long, size: [1.1, 0.4], at: far-right}
    looks:
      - glance: The crew have rigged a **safety line**. **Stretchers** are lashed in a stack.
        details:
          - "**Safety line:** Unhooked before a burn, it drops all who trust it."
          - "**Stretchers:** The strongest of <band> will be carried across on them. Each has a <shooter> taped underneath."
        props: {post: the handrail}
  - id: cargo
    name: Cargo hold
    zone: Locks and holds
    adjoins: [Corridor]
    size: [large]
    suits: [store]
    dead_end: false
    ways:
      - {to: mess, text: stores door, note: "<band> stormed the ship by it, and broke its latch."}
    drawn:
      - {name: trolley, mark: cart, at: left, trap: true}
      - {name: containers, outline: block, size: [2.6, 1.2], at: far-right}
      - {outline: block, size: [2.6, 1.2], at: far-left}
      - {outline: block, size: [2.6, 1.2], at: near-right}
      - {outline: block, size: [2.6, 1.2], at: near-left}
    looks:
      - glance: Freight **containers** marked FRAGILE have been cut open from the inside.
        details: ["**Containers:** They have air holes that no inspector could miss, and seals crimped with the number 2. The crew are kept out of here, but would know that for the mate's, and follow the mate no longer."]
        props: {container: a container, cover: the containers}
        marks: [crates]
  - id: pods
    name: Escape pods
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: pods, count: 3, at: far}
      - {name: rack, mark: shelves, count: 1, at: left}
    looks:
      - glance: The **pods** are unguarded. One has gone, and the cook's name is chalked in its place.
        details: ["**Pods:** They have no engines, and only fall faster. Another, launched empty, would pass for the party's death."]
        props: {container: a pod}
        marks: [pods]
  - id: engine
    name: Engine room
    zone: Locks and holds
    heart: false
    dead_end: true
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: reactor, at: middle}
      - {name: pumps, mark: machinery, count: 2, at: left}
      - {name: priming lever, beside: pumps}
      - {mark: pipes, at: right}
    looks:
      - glance: The reactor is holed and cold, and the ship is on batteries. The thruster **pumps** are held together with bootlaces.
        details: ["**Pumps:** The crew come to patch them between burns. A part from the party's boat would buy two more hours, and leave the boat limping."]
        props: {cover: the reactor, post: the catwalk rail}
        marks: [reactor, machinery]
  - id: passage
    name: Crew passage
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: benches, count: 1, name: bags, at: left}
    looks:
      - glance: Small **bags** are strapped along a bench, one for each of the crew who is left.
        details: ["**Bags:** The caller's was packed by the mate, who has slipped a roll of new notes into it (<worth modest>), and will not say where they came from."]
        props: {surface: the bench}
        marks: [benches]
  - id: mess
    name: Mess hall
    adjoins: [Crew passage]
    suits: []
    drawn:
      - {mark: stove, at: far}
      - {outline: counter, name: counter, size: [2.2, 0.45], beside: stove, at: near}
      - {mark: long-table, at: middle}
    looks:
      - glance: The crew made their last stand at the galley counter. Torn sheets and bulbs of **beetroot juice** are taped to the long table, for making wounds.
        details: ["**Beetroot juice:** <band> would know each other, but not with the whole head bandaged. Ten minutes here lets a stranger pass for one of them, and hear the plan."]
        props: {surface: the table, cover: the counter}
        marks: [long-table, counter]
  - id: bunks
    name: Crew cabin
    common: false
    adjoins: [Crew passage]
    suits: [sleep]
    drawn:
      - {mark: bunks, count: 8, at: sides}
      - {name: wash, outline: booth, at: far}
    looks:
      - glance: The bunks are slept in by turns, and have been fitted with **straps** against the burns.
        details: ["**Straps:** One quiet person could turn all the buckles underneath in a minute."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: refuge
    name: Air plant
    aka: [Life support]
    zone: Crew country
    adjoins: [Crew passage]
    size: [medium]
    door: {text: louvred door}
    suits: []
    dead_end: true
    drawn:
      - {mark: tanks, count: 3, at: far}
      - {mark: hammocks, count: 7, at: rows}
    looks:
      - glance: Hammocks are slung among the algae **tanks**, which are also the crew's dinner.
        details: ["**Tanks:** They roar and stink, so <band> stay out, and one can talk freely here."]
        props: {cover: the tanks}
        marks: [tanks, hammocks]
  - id: command
    name: Command passage
    adjoins: [Crew passage]
    door: {kind: door, text: heavy pressure door}
    size: [small]
    suits: []
    drawn:
      - {name: dent, outline: panel, at: left}
    looks:
      - glance: The captain's **cap** has been hung on a hook, ready for the liner.
        details: ["**Cap:** <villain> will wear it. The braid is gold (<worth trifle>), and the hole has been darned."]
        props: {post: the handrail}
  - id: comms
    name: Comms room
    adjoins: [Command passage]
    suits: [captives]
    drawn:
      - {mark: desk, name: microphone, at: far}
      - {mark: console, at: left}
    looks:
      - glance: The liner's **passenger list** glows on the console, sent ahead as a courtesy.
        details: ["**Passenger list:** It has a school party, and four guards. The caller reads it between calls."]
        props: {surface: the console, post: the operator's chair}
        marks: [console]
lair:
  name: Bridge
  adjoins: [Command passage]
  drawn:
    - {mark: seats, at: far}
    - {name: autopilot, outline: small, at: middle}
    - {mark: console, at: near-left}
    - {mark: console, at: near-right}
  looks:
    - glance: The planet fills the glass. The **wiring** of the consoles has been torn out, and spliced to the autopilot.
      details: ["**Wiring:** The tangle is a handhold for anyone with a hand free. Unplugging the autopilot takes two rounds."]
      props: {cover: the consoles}
      marks: [console, seats]
works:
  - from: Engine room
    to: Cargo hold
    by: ""
    cause: "**Priming lever:** It fires a burn with no chimes, which catches everyone unready, and would loose the trolley in <there>. Each pull costs the ship ten minutes."
    effect: "**Strap:** It is fraying underneath, and will stand six more burns, or one rough one from <there>."
  - from: Air plant
    to: Crew cabin
    by: ""
    cause: "**Damper:** Turned, it sends the tanks' fumes to <there>, and in ten minutes those there are out for an hour. The crew did it once, and the caller lost a finger."
    effect: "**Air vent:** It is fed from <there>. The sleepers keep it wide open, to cool the room."
goal:
  text: As heavy as a child. Without it the burns must be fired by hand, from <engine>. It holds the ship's codes, and plugged in at <comms> it can cancel the call. Until then the liner may not turn away.
band:
  seen: "**<villain>** has one real bandage, round the head, and is watching a bright speck over the planet's rim."
  talk: Plays the grateful captain for as long as possible. Would leave the liner alone for any other ship with twenty seats.
  fights: Gives ground until the chimes, takes hold, and kicks whoever has not.
  alarm: It is piped as "tea is ready", since the liner is listening. Those in <bunks> come in two minutes, shedding splints.
  wants: a ship that is not falling
  offers: places on the liner, for those who keep smiling
  next_move: They take their places in <corridor>, and lie down.
  view: They keep us up, and their faces match the crew list.
  orders:
  posts:
    watch:
      doing: groaning under blankets and bandages, and watching each other
      text: They say that they are passengers, and too ill to be moved. The clamp release is under one's blanket, and nobody may leave before the liner comes.
    sleep:
      doing: strapped in, and asleep with their slings off
      text: Their own weapons and badges are under the pillows, with the crew's watches (<worth modest>).
    store:
      who: [Pirate gunner, Old sergeant]
      doing: sawing a crutch in half, to fit a blade in it
      text: Says that the hold is unsafe. Has no stomach for the school party, and would look away while the liner was warned.
    captives:
      who: [Pirate quartermaster, Sharpshooter]
      doing: listening to every word, with a finger on the cut-out
      text: The door is kept locked against a rescue. None of <band> can read signal code.
  wandering: [limping on the wrong leg, rehearsing a story about a meteor, testing a faint]
lock:
  to: [comms]
  text: <band> let their accomplice keep it, to take in water.
  at: [refuge]
traps: []
people:
  - id: caller
    where: comms
    seen: "**<caller>** is repeating the distress call into a microphone."
    text: Must keep it up, to give the liner a bearing. Would sooner burn, and spells KEEP AWAY in the pauses. Knows how to cancel the call with the autopilot.
  - id: mate
    seen: "**<mate>**, with a number 2 on the collar, is counting heads."
    text: Was told that the cargo was parrots, and has not confessed even that. Means the crew to board the liner first, and shout. Would turn on <band> for the party's four seats and the rescue bags, but dreads anybody's going into the hold for them.
factions:
  - name: The Last Watch
    creature:
      special: They never lose their footing. They will fight to keep the call going, and be sick afterwards.
      doing: ["<count> **survivors** are clipped to a line, sharing one bulb of water."]
      wandering: 1d3+1 **survivors** with patches for a leak, asking how many the party's boat seats.
rule:
  text: Every twenty minutes three chimes sound, and a round later the thrusters fire. The jolt throws down anybody with no handhold (<harm slight>), and anything not tied.
  taught:
    details: ["**Mug:** After the chimes it swings hard to one side. The casualties all take a firm grip, even the unconscious ones."]
  tested:
    at: [cargo]
    glance: A heavily loaded **trolley** is held by one strap.
    details: ["**Trolley:** Once loose, it runs the length of the hold at each burn (<harm serious>, or <save dodge>). Two rescue bags are tied on top."]
  usable: "**Red key:** On the autopilot, under a taped-down mug. It fires a burn with no chimes, and <villain> takes <harm serious> and is stunned for a round. Held down, it spends all the fuel, and the ship falls in twenty minutes."
clues:
  - tells: truth
    glance: A **lamp** on the speaker flickers with the call.
    text: "**Lamp:** Its gaps are long and short, and spell KEEP AWAY. The liner has taken them for sobs."
  - {tells: bargain, at: [pods], glance: A **rack** for rescue bags is empty., text: "**Rack:** Its picture shows two people to a bag, towed by a boat. A tag says, In the hold, for servicing. 1 in 6 leaks."}
  - tells: danger
    glance: A **crew list** has been hastily turned face down.
    text: "**Crew list:** Four names are ringed, and the mate has added a note."
    handout: If a small boat comes first, be friendly. Find out who has the key. Youngest go, in this order.
  - {tells: weakness, at: [command], glance: There is a head-sized **dent** in the wall., text: "**Dent:** <villain> made it, when somebody leant on the autopilot's red key, which fires a burn with no chimes."}
scenes:
  - at: [Suit room]
    glance: Every suit's **air hose** has been cut.
    details: ["**Air hose:** <band> did it, to keep everyone away from the aerial. The Last Watch have hidden tape enough to mend two."]
  - at: [Ration store]
    glance: The last **rations** are taped down here.
    details: ["**Rations:** <band> have the lot. The Last Watch will answer any one question truthfully, for a meal."]
  - at: [Medbay]
    glance: The crew's dead have been strapped down here, under a **sheet**.
    details: ["**Sheet:** They are supposed to have been killed by a meteor. It seems to have hit each of them twice, from the front."]
  - at: ["Captain's cabin"]
    glance: A **reprimand** lies here, which the captain did not live to sign.
    details: ["**Reprimand:** It asks the mate why one consignment needs air. The Last Watch would know what that means."]
  - at: [goods]
    glance: Everything heavy has been dragged here to be thrown overboard, and lashed in one **stack**.
    details: ["**Stack:** Cut the lashing before a burn, and it crosses the room for <harm serious>."]
rumours:
  - {text: "The call is no recording. It has been the same voice for days.", truth: true}
  - {text: "She is not licensed for passengers.", truth: true}
  - {text: "<mate> paid off a large debt before leaving <town>.", truth: true}
  - {text: "A liner's captain who ignores a call goes to prison, whatever the excuse.", truth: true}
  - {text: "She was hit by a meteor.", truth: false}
  - {text: "There are only two or three left aboard.", truth: false}
countdown:
  - {when: After one hour, text: "The Last Watch come out of <refuge> to shake hands with the party, and go through their pockets for the boat's key."}
  - {when: After three hours, text: "The hull groans, and <bunks> grows too hot to sleep in. Burns now come every ten minutes."}
  - {when: After five hours, text: "The party's boat is cast adrift, and the liner docks at <entrance>. <villain> leaves <lair> to meet it."}
  - {when: After six hours, text: "The ship breaks up, <lair> last."}
endings:
  - "**Cancel the call.** Nine hundred live. Eight of the crew are left with four seats and the rescue bags, and <band> with nothing to lose."
  - "**Hold the airlock.** The crew cross to the liner while the party fight. It needs only one of <band> to get by, on a stretcher, and nobody will be sure."
  - "**Spend the fuel.** <band> burn, with all who cannot reach the boat in twenty minutes. The insurers call it sabotage."
brings_band: true
