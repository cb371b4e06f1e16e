occupants: [pirates, machines]
was: <site-name> skims fuel from a giant planet, five days from <town>. It was closing down. The families had gone, and a crew of twenty stayed on to pack, under a captain, as on a ship.
wrong: <mate> took money to let a sealed cargo in, and <band> were hiding in it, to rob the next tanker. They took the station, but the fighting wrecked the engine that holds it up. It is now so low that its own tug, which has no heat shield, would burn.
way_in: The tips of the solar wings are glowing. The berth is being kept for the liner, so the party moor behind a wing, out of sight, and come in on a line.
throughout: Packing cases, red emergency light, and walls warm to the touch. The distress call murmurs from every speaker.
zones:
  The docks: Where it began, and where the liner will be met.
  The town: Shut up for good, and dressed to look lived in.
  The core: Where the air, the call and the last thrusters are kept going.
routine:
  - <villain> stays by the autopilot in <lair>, eking out the fuel. <band> will all go or none, so they have no use for the party's boat, and care only that nobody cancels the call.
  - The ten of the Last Watch sleep by turns in <refuge>. Most are in the ducts at any time, patching leaks, as <band> require. They have not freed <caller>, since the call is their only hope too.
without: [Transit lounge, Fuel depot, Walkway, Capsule hotel, Security post, Pawnshop, Gravity plant, Reclamation, Clinic, Administrator's office, Bailiff drone, Courier trolley, Window mould, Sun pipe, Dead air, Thief dye, Berth deed, Weightless pearl, Open ticket, Platinum credit chip, Jar of soil, Inspector's tabard, Dock pigeon, Eager bulkhead, Rigger's gas pistol, Leak balloons]
rooms:
  - name: Docking bay
    suits: []
    looks:
      - glance: The station's **tug** has been hung with bunting.
        details: ["**Tug:** It would burn outside. <band> think it is out of fuel. Started in here, it would wreck the berth, and no liner could dock."]
        props: {cover: the tug, post: a bollard}
        marks: [shuttle]
  - id: cargo
    name: Bonded warehouse
    zone: The docks
    adjoins: [Docking bay]
    dead_end: true
    suits: [store]
    looks:
      - glance: Freight **containers** marked FRAGILE have been cut open from the inside.
        details: ["**Containers:** <band> came in them. The waiver of inspection, under a flap, is signed <mate>. The Last Watch have not seen that, and would stop obeying."]
        props: {container: a container, cover: the containers}
        marks: [crates]
  - id: customs
    name: Customs hall
    entrance: false
    adjoins: [Docking bay]
    suits: [watch]
    keeper: ""
    looks:
      - glance: A long **banner** saying WELCOME hangs behind the desk and benches.
        details: ["**Banner:** It covers the shot holes. <band> have left room behind it to hide in, and so could the party."]
        props: {surface: the desk, cover: the banner, post: the railings}
        marks: [desk, benches]
  - id: concourse
    name: Concourse
    adjoins: [Customs hall]
    suits: []
    looks:
      - glance: Shop **dummies** in children's clothes are strapped to the benches.
        details: ["**Dummies:** They are filmed for the liner, to hurry it along. One with its head off would make her captain arm the crew."]
        props: {surface: a bench, post: the lamp post}
        marks: [benches]
  - id: home
    name: Family quarters
    common: false
    adjoins: [Concourse]
    size: [medium]
    suits: [sleep]
    looks:
      - glance: The stripped bunks have been fitted with **straps**, against the burns.
        details: ["**Straps:** They buckle underneath. One quiet person could do them all up in a minute."]
        props: {shelving: the bunks, surface: the bottom bunk}
        marks: [bunks]
  - id: park
    name: Park
    adjoins: [Concourse]
    dead_end: true
    suits: []
    looks:
      - glance: The **pond** slops over the dead planting at each burn.
        details: ["**Pond:** Forty tonnes. Its drain goes overboard, and emptying it puts off the break-up by an hour."]
        props: {water: the pond}
        marks: [pool, planters]
  - id: spine
    name: Service spine
    adjoins: [Concourse]
    suits: []
    looks:
      - glance: The crew have rigged a **safety line** along the pipes.
        details: ["**Safety line:** Whoever is clipped to it keeps their feet in a burn. Unhooked at one end, it drops all who trust it."]
        props: {post: the pipes}
        marks: [pipes]
  - id: refuge
    name: Air plant
    zone: The core
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: Bedding lies between the blowers, round a **status board** that is mostly red.
        details: ["**Status board:** It shows which rooms have anyone in them, and the time to the next burn. The mate stands in front of it when strangers come."]
        props: {surface: the status board, cover: the blowers}
        marks: [machinery, console]
  - id: control
    name: Control room
    aka: [Traffic control]
    heart: false
    adjoins: [Service spine]
    size: [medium]
    suits: [captives]
    looks:
      - glance: The planet fills the skylight. The liner's **passenger list** glows on a console, sent ahead as a courtesy.
        details: ["**Passenger list:** Nine hundred, with a school party, and four guards. Any of the Last Watch who reads it will not fight."]
        props: {surface: the consoles, post: a bolted chair}
        marks: [console, seats]
  - id: shelter
    name: Storm shelter
    adjoins: [Service spine]
    suits: []
    looks:
      - glance: The crew's dead lie under a **sheet**, on the benches.
        details: ["**Sheet:** The captain's last words are on a pocket tape: Ask the mate what was in the cargo. The Last Watch would know the voice."]
        props: {surface: the benches}
        marks: [benches]
  - name: Schoolroom
    adjoins: [Concourse]
    suits: []
    looks:
      - glance: The crew made their last stand here, behind little **desks**.
        details: ["**Desks:** A <shooter> with three shots is taped under one. They are bolted down, and whoever lies among them is safe from the burns."]
        props: {cover: the desks, surface: the desks}
        marks: [desk, benches]
lair:
  name: Power room
  adjoins: [Service spine]
  looks:
    - glance: Torn-out **cables** have been dragged to the reactor from all over, and spliced into one great tangle.
      details: ["**Cables:** The autopilot is at the centre, still connected. They make good handholds, except where <villain> stands."]
      props: {cover: the reactor}
      marks: [reactor, machinery]
works:
  - from: Control room
    to: Power room
    cause: "**Chime switch:** The warning chimes are sent from here. The caller could silence them in <there>, for one burn, and would if asked."
    effect: "**Loudspeaker:** It brings the call and the chimes from <there>. <villain> notices at once if the call stops."
  - from: Air plant
    to: Customs hall
    cause: "**Leak drill:** It seals the doors of <there> for five minutes, with whoever is inside. The mate is saving it for the nine's head start."
    effect: "**Leak doors:** They can be slammed from <there>, after one toot."
band:
  seen: "**<villain>** is tapping a fuel gauge, which does not rise."
  next_move: They gather in <customs>, and hide.
  talk: Listens to anybody who claims to have a ship big enough for all, and sends two to look.
  alarm: It is piped over the speakers as "school is out", since the liner is listening. Those in <home> come in two minutes, from handhold to handhold.
lock: {to: [control]}
traps: []
people:
  - {id: caller, where: control}
  - {id: mate, text: "Has kept nine others alive for a week. Knows that <band> will cross to the liner, and means the nine to get there first. Would change sides for another way off."}
rule:
  tested:
    at: [spine]
    details: ["**Crate:** At each burn it crosses the room and rebounds (<harm serious>, or <save dodge>). <band> dumped it here an hour ago, unknown to the crew. Lashing it takes five minutes. Under a false label are five rescue bags, which need a boat to tow them."]
clues:
  - {tells: bargain, at: [shelter], glance: A safety **card** shows how to survive outside in a rescue bag., text: "**Card:** Each keeps three people for two hours, towed in a shielded boat's wake, and 1 in 6 leaks. They were packed in a wheeled crate, which <band> seized. Given them, <mate> would let the call stop."}
  - {tells: truth, glance: "The docking log has printed the distress call for days, into a bin. Nobody has unrolled the **printout**."}
  - {tells: weakness, at: [store]}
scenes:
  - at: [Repair yard]
    glance: A **fuel pump** lies here, half rebuilt by someone who was interrupted.
    details: ["**Fuel pump:** Finished, with <check tinker> and an hour, it puts off the break-up by two. The liner is no later."]
  - at: [Noodle bar]
    glance: The crew's share of the **rations** is taped down, and marked by the day.
    details: ["**Rations:** They end today. The Last Watch will answer any one question truthfully, for a meal."]
  - at: [meeting]
    glance: The crew made their last stand here, behind a **barricade** of little desks.
    details: ["**Barricade:** A <shooter> with three shots is wedged under it. Whoever lies behind it is safe from the burns."]
  - at: [Chapel]
    glance: Small **bags** stand packed here, one for each of the crew who is left.
    details: ["**Bags:** Eleven. The caller's was packed by the mate, who would be ashamed to be handed it."]
  - at: [goods]
    glance: Everything heavy has been lashed in one **stack**, to be thrown overboard.
    details: ["**Stack:** Cut the lashing before a burn, and it crosses the room for <harm serious>."]
countdown:
  - {when: After one hour, text: "The Last Watch leave <refuge>, and go from window to window, looking for the party's boat."}
  - {when: After three hours, text: "The solar wings tear off, and fire breaks out in <sleep>. Burns now come every ten minutes."}
  - {when: After five hours, text: "The liner docks at <entrance>. <villain> leaves <lair> to meet it."}
  - {when: After six hours, text: "The station breaks up, <lair> last."}
rumours:
  - {text: "The call is live. It has been the same voice for six days.", truth: true}
  - {text: "The families left <site-name> a month ago.", truth: true}
  - {text: "<mate> has lately paid off a large debt in <town>.", truth: true}
  - {text: "A liner's captain who ignores a call goes to prison.", truth: true}
  - {text: "It is a simple engine failure.", truth: false}
  - {text: "There are children aboard. They are in the pictures.", truth: false}
brings_band: true
