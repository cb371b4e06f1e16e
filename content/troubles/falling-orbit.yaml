name: Falling orbit
about: The place is falling towards a planet, and its distress call is bait for a ship to leave in.
aka: [decaying orbit, losing orbit, falling into a planet, falling into the sun, about to crash, crashing, burning up, re-entry, distress call, distress signal, mayday, sos, engine failure, dead engine, stowaway]
open: true
needs: [band, space]
avoids: [peaceful]

titles: [Six Hours of <site-name>, All Souls Aboard, The Long Way Down]
brings_band: true
wrong: <mate> took money to bring a sealed cargo aboard, and <band> were hiding in it. They took <place>, but the fighting left it without the power to hold its orbit. It is now so low that its own boats and pods, which have no heat shields, would burn.
now: In six hours <place> burns up. <villain> needs a ship to leave in, and is making one of the crew call for help. A liner with nine hundred aboard is answering.
hook: <place> is falling, and calling for help. Its owner, <owner>, offers <worth rich> for the autopilot, and the party's shielded boat can be there five hours before anything else. It has four spare seats.
failure: The liner docks, and <band> cross to it. It reaches <town> on time, with no lights showing.
routine:
  - <villain> stays by the autopilot in <lair>, eking out the fuel. <band> will all go or none, so they have no use for the party's boat, and care only that nobody warns the liner.
  - The ten of the Last Watch sleep by turns in <refuge>. Most are out at any time, keeping the air running, as <band> require. They have not freed <caller>, since the call is their only hope too.
goal:
  name: The autopilot
  value: rich
  text: As heavy as a child. It fires the last thrusters by radio, and runs for an hour unplugged. It also holds the code that cancels a distress call, without which no liner may turn away.
rooms:
  - id: cargo
    name: Bonded bay
    depth: near
    size: [medium, large]
    dead_end: true
    door: {kind: double-door, text: buckled cargo doors}
    looks:
      - glance: Freight **containers** marked FRAGILE have been cut open from the inside.
        details: ["**Containers:** <band> spent a month in them. The waiver of inspection, under a flap, is signed <mate>. The Last Watch have not seen that, and would stop obeying."]
        props: {container: a container, cover: the containers}
        marks: [crates]
  - id: refuge
    name: Damage control room
    depth: middle
    size: [medium, large]
    dead_end: true
    door: {kind: door, text: scorched fire door}
    looks:
      - glance: Hammocks are slung round a **status board**, which is mostly red.
        details: ["**Status board:** It shows which rooms have anyone in them, and the time to the next burn. The mate stands in front of it when strangers come."]
        props: {surface: the status board}
        marks: [console, hammocks]
lock:
  door: security door
  key: Mate's pass
  text: <band> took the captain's, and let the mate keep this one, to carry in water.
  force: Its hand crank takes ten minutes, and can be heard on the distress call.
  to: [captives]
  at: [mate]
  found: on a cord round the mate's neck
traps:
  - name: Hot plating
    at: [view, rest]
    tell: The paint has blistered on one stretch of **handrail**.
    trigger: Grabbing it, as anyone here would at the chimes.
    effect: It is bolted to the outer hull, and burns for <harm slight>. The hand is useless for an hour.
    bypass: Wrap it in cloth, or clip on with a line.
lair:
  looks:
    - glance: Torn-out **cables** have been dragged here from all over, and spliced into one great tangle.
      details: ["**Cables:** The autopilot is at the centre, still connected. The cables make good handholds, except where <villain> stands."]
people:
  - {id: owner, role: "the owner, who is insured", where: elsewhere}
  - id: caller
    role: the voice of the distress call
    where: captives
    seen: "**<caller>** is kept here with a microphone, repeating a distress call."
    text: Is hurt whenever a call is missed or its words change. Has been spelling KEEP AWAY in the pauses, and nobody has noticed. Given the autopilot, can cancel the call from here.
  - id: mate
    role: the mate, who leads the Last Watch
    where: refuge
    seen: "**<mate>**, with the badges cut off, is counting heads."
    text: Has kept nine others alive for a week. Knows that <band> will cross to the liner, and thinks that the nine can run faster. Would change sides for another way off.
band:
  wants: a ship that is not falling
  offers: safety to anything that is helping the call to go out
  next_move: They gather near <entrance>, and hide.
  view: They are left alive so that a rescuer will see friendly faces.
  orders:
    watch: no warning to reach the liner
    eat: to hear what there is aboard a liner
    sleep: to stay put through the next burn
factions:
  - name: The Last Watch
    leader: mate
    creature:
      name: Survivor
      plural: Survivors
      number: 1d3+1
      level: 1
      role: skirmisher
      attack: wrench
      look: Crew in scorched overalls, with clips on their belts.
      special: They never lose their footing. They will kill to keep the call going, and be sick afterwards.
      doing:
        - <count> **survivors** are clipped to a line, sharing one bulb of water.
        - <count> **survivors** are painting WELCOME on a sheet.
      wandering: 1d3+1 **survivors**, looking for the party's boat.
    wants: the liner to dock, whatever follows
    offers: clips, lines and the times of the burns
    next_move: They try for the party's boat, and fight over the seats.
    view: They need us as bait, so we are safe until the liner docks.
    signs:
      - A spare clip has been left on <post>.
      - One ration bar lies on <surface>, marked for cutting in ten.
rule:
  text: Every twenty minutes three chimes sound, and a round later the thrusters fire. The jolt sets wheels rolling, and throws down any person with no handhold (<harm slight>).
  taught:
    at: [entrance]
    glance: A **mug** hangs on a long string, beside a scrawl that says THREE CHIMES, HOLD ON.
    details: ["**Mug:** After the chimes it swings hard to one side, and drops back. There are good handholds here."]
  tested:
    at: [way, travel, goods]
    glance: A wheeled **crate** as big as a cow sits at one end of a long bright scrape.
    details: ["**Crate:** At each burn it crosses the room and rebounds (<harm serious>, or <save dodge>). Those aboard cross between burns. Lashing it takes five minutes. Its label is scraped off, and it holds five rescue bags, which need a boat to tow them."]
  usable: "**Burn:** <villain> takes hold only on hearing the chimes. Fired by the autopilot's red key, a burn comes with none, and <villain> takes <harm serious> and lies stunned for a round."
scenes:
  - at: [travel]
    glance: A **safety line** has been rigged along here by the crew.
    details: ["**Safety line:** Whoever is clipped to it is safe in a burn. Unhooked at one end, it drops everyone who trusts it."]
  - at: [way]
    glance: The bullet holes here have been filled, and covered with a **banner** saying WELCOME.
    details: ["**Banner:** For the liner's benefit. <band> have left room behind it to hide in, and so could the party."]
  - at: [meeting]
    glance: The crew made their last stand here, behind a **barricade** of seats.
    details: ["**Barricade:** A <shooter> with three shots is wedged under it. Whoever lies behind it is safe from the burns."]
  - at: [rest]
    glance: "**Bags** stand packed here, one small one for each of the crew who is left."
    details: ["**Bags:** There are eleven. The caller's was packed by the mate, who would be ashamed to be handed it."]
  - at: [food]
    glance: The last **rations** are taped down here, marked by the day.
    details: ["**Rations:** They end today. The Last Watch will answer any one question truthfully, for a meal."]
  - at: [goods]
    glance: Everything heavy has been dragged here to be thrown overboard, and lashed in one **stack**.
    details: ["**Stack:** Cut the lashing before a burn, and it crosses the room for <harm serious>."]
  - at: [work]
    glance: A **fuel pump** lies here, half rebuilt by someone who was interrupted.
    details: ["**Fuel pump:** Finished, with <check tinker> and an hour, it puts off the break-up by two. The liner is no later."]
  - at: [records]
    glance: A screen shows the liner's **passenger list**, sent ahead as a courtesy.
    details: ["**Passenger list:** Nine hundred, with a school party, and four guards. Any of the Last Watch who reads it will not fight."]
  - at: [worship, burial]
    glance: The crew's dead have been strapped down here, under a **sheet**.
    details: ["**Sheet:** The captain's last words are on a pocket tape, and name the cargo. Played to the liner, they would have its crew armed and ready."]
  - at: [water]
    glance: The water here slops at each burn, and has left a wide **slick**.
    details: ["**Slick:** Whoever is on it at a burn goes down, handhold or no. A cloak soaked in it would pass one fire."]
  - at: [view]
    glance: The planet fills the view. One **light** above its rim is getting brighter.
    details: ["**Light:** The liner. It can read a lamp flashed from here, and will ask for the autopilot's code before it turns away."]
  - at: [animals, growing]
    glance: Everything living here has been netted down, and a tame **finch** has got out.
    details: ["**Finch:** It hears the pumps prime, and clings to something a full minute before the chimes."]
signs:
  faint:
    - A hand radio lies here, picking up the distress call. It has odd pauses.
    - <small-things> have been taped down.
    - The hull ticks as it warms.
  plain:
    - Somebody was thrown against <cover> by a burn, and left blood there.
    - A strip of cargo seal, cut from the inside, is stuck to <post>.
    - Air has begun to whistle past the hull.
  strong:
    - Heat shimmers over <surface>.
    - A cable has been ripped loose here, and dragged off towards <lair>.
    - A height gauge has been taped up. Its needle sinks as the party watch.
clues:
  - tells: truth
    at: [entrance]
    glance: The docking log has been printing the distress call for days, and the **printout** covers the deck.
    text: "**Printout:** Laid out so, its pauses are plainly long and short, and spell KEEP AWAY. The call is coming from <caller-room>."
  - tells: bargain
    at: [cargo, goods, travel]
    glance: A safety **card** shows how to survive outside in a fireproof rescue bag.
    text: "**Card:** Each bag keeps three people for two hours, on a tow line, and 1 in 6 leaks. They are in a wheeled crate, which the crew think was lost in the fighting. Given them, <mate>, in <mate-room>, would let the call stop."
  - tells: danger
    at: [refuge]
    glance: A **list of names**, much renumbered, has been hastily turned face down.
    text: "**List of names:** It is of the Last Watch. The mate has written a note across the top."
    handout: If a small boat comes first, be friendly. Find out where it is and who has the key. Youngest go, in this order. Do not tell them about the cargo.
  - tells: weakness
    at: [work, records, store]
    glance: The autopilot's **manual** lies open, where one of the crew was made to explain it.
    text: "**Manual:** The red key on the autopilot fires a burn with no warning. Held down, it spends all the fuel, and <place> falls in twenty minutes."
rumours:
  - {text: "The call is live. It has been the same voice for six days.", truth: true}
  - {text: "One pod was launched, and burnt up.", truth: true}
  - {text: "<mate> paid off a large debt before leaving <town>.", truth: true}
  - {text: "A liner's captain who ignores a call goes to prison.", truth: true}
  - {text: "It is a simple engine failure.", truth: false}
  - {text: "There are only two or three left aboard.", truth: false}
countdown:
  - {when: After one hour, text: "The Last Watch leave <mate-room>, to look for the party's boat."}
  - {when: After three hours, text: "The hull glows, and <sleep> catches fire. Burns now come every ten minutes."}
  - {when: After five hours, text: "The liner docks at <entrance>. <villain> leaves <lair> to meet it."}
  - {when: After six hours, text: "<place> breaks up, <lair> last."}
endings:
  - "**Cancel the call.** Nine hundred live. Eleven of the crew are left with four seats between them, or the rescue bags."
  - "**Hold the airlock.** The crew cross while the party fight. It needs only one of <band> to get by, and nobody will be sure."
  - "**Spend the fuel.** <band> burn, with all who cannot reach the boat in twenty minutes. The insurers call it sabotage."
