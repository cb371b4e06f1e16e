name: Machines
about: Tireless servants, who do exactly what they are told, by whoever last told them.
aka: [machine, robot, construct, automaton, automata, android, drone, golem, clockwork, droid, mechanical man]
traits: [speaking, hands]

words: {band: the machines, member: a machine}
arrival:
  - Machines run it, and do not ask anybody first.
  - One machine was left here, with instructions to make itself useful. It made more.
leader:
  names: [the Overseer, Number One, the Governor]
  title: which directs the machines
  level: 6
  role: leader
  being: construct
  armour: heavy
  moves: [slow]
  attack: riveting arm
  look: A tall frame, mended so often that only the maker's plate is original.
  wants: [to have everything go as listed]
  special: Announces each action a round ahead, and then must do it. Any machine in sight can act for it.
  doing:
    - "**<leader>**, which directs the machines, is ticking like a cooling stove, and counting something under its breath."
    - "**<leader>**, which directs the machines, is testing its own joints, in numerical order."
talk: Must log any complaint that is made in the proper form, and does nothing else while it is logging. It supplies the form.
alarm: It is relayed by a ticking in every machine's chest. In three minutes those in <sleep> have started up, and sweep towards the noise, to remove whatever is not on the list.
wants: everything numbered, mended and in its place
offers: any one thing repaired, lifted or cut through
next_move: They reclassify the party from visitors to spillage.

ranks:
  - name: Worker machine
    plural: Worker machines
    number: 1d4+1
    level: 1
    role: minion
    being: construct
    size: small
    armour: light
    attack: pincers
    look: Knee-high robots on six legs, each with a tool for a face.
    wants: [oil, a task that can be finished, the party's buckles]
    special: They stop to mend anything broken in front of them, even in a fight.
    doing:
      - <count> **worker machines** are stencilling numbers on things.
      - <count> **worker machines** are stripping a fallen one for parts, while it advises.
    jokes:
      - <count> **worker machines** are building a stack and taking it down, in two well-matched teams.
    wandering: 1d4+1 **worker machines**, wiping away the party's tracks and chalk marks.
  - name: Sentry machine
    plural: Sentry machines
    number: 1d2+1
    level: 2
    role: sniper
    being: construct
    armour: heavy
    moves: [slow]
    attack: bolt thrower
    look: Three-legged automata with one lens apiece.
    wants: [to see a pass]
    special: They give two warnings, always. They shoot only at what moves, and cannot look straight down.
    doing:
      - <count> **sentry machines** are turning their lenses from side to side, to a count of eight.
      - <count> **sentry machines** are collecting their spent bolts.
    wandering: 1d2+1 **sentry machines**, exactly on time.
  - name: Hauling machine
    level: 5
    role: brute
    being: construct
    size: large
    armour: heavy
    room: small
    moves: [slow]
    attack: lifting forks
    look: An iron golem built for loads, with THIS WAY UP on its chest.
    wants: [to be told where to put its load]
    special: It picks people up and stacks them. A lever between its shoulders stops it, and is reached by <check climb>.
    doing:
      - A **hauling machine** holds a great weight, and has long been waiting to hear where.
      - A **hauling machine** is setting down a crate, and squaring it up by hairs.
    wandering: A **hauling machine**, backing up, with a bell.

uses:
  - use: watch
    creature: Sentry machine
    glance: <count> **sentry machines** are clamped to <perch>, covering a painted line.
    details: ["They let anything with a stencilled number cross. Two things with the same number stall them for a minute."]
  - use: watch
    creature: Worker machine
    glance: <count> **worker machines** cling to <post>, clicking once for each who passes.
    details: ["They only count. They raise the alarm at three, and two under one cloak are one."]
  - use: watch
    creature: Sentry machine
    glance: <count> **sentry machines** stand here beside a box of numbered tags.
    details: ["Visitors must take one and state a purpose. They are then helped to do exactly that, and stopped from doing anything else."]
  - use: sleep
    creature: Worker machine
    glance: <count> **worker machines** are racked in <shelving>, on one turning shaft that recharges them.
    details: ["Jam the shaft, and they have four rounds of life in them."]
  - use: sleep
    creature: Worker machine
    glance: <count> **worker machines** lie recharging round <post>, with their backs open.
    details: ["Their orders are on punched cards, in reach. With <check tinker>, one can be given a new order of three words."]
  - use: sleep
    creature: Worker machine
    glance: <count> **worker machines** lie in a ring, each recharging the next.
    details: ["Take one out and the rest run down in ten minutes. The one taken follows its new owner."]
  - use: eat
    creature: Worker machine
    glance: <count> **worker machines** are feeding scrap into a grinder on <surface>.
    details: ["The grinder makes one more of them each hour, out of whatever goes in. Given wax, it uses wax."]
  - use: eat
    creature: Worker machine
    facts: [fire]
    glance: <count> **worker machines** queue at <hearth>, to be stoked.
    details: ["Each opens its chest for a round. A cup of water then stops it dead."]
  - use: eat
    creature: Worker machine
    glance: <count> **worker machines** are sipping from a drum of oil, in numerical order.
    details: ["Every machine is filled from that drum. Grit in the drum gives them all <hindrance>."]
  - use: store
    glance: The machines have graded their **spare parts** in <shelving>.
    details: ["**Spare parts:** Bearings to spill, springs to set, and gold wire (<worth modest>). An empty casing would fit a small person."]
  - use: store
    glance: The machines stack **unclassified items** against <container>.
    details: ["**Unclassified items:** Rings, teeth and <worth modest> in <coins>. They release any item to a person who can explain what it is for."]
  - use: store
    glance: The machines have stacked **oil cans** here, in perfect cubes.
    details: ["**Oil cans:** One makes three paces of ground too slick to run on. Pulling out a bottom one brings down the stack (<harm slight>)."]
  - use: captives
    glance: The machines have left a roll of **labels** by <container>, for prisoners.
    details: ["**Labels:** FAULTY, KEEP IN, and a few blank. Worker machines go by the label alone."]
  - use: captives
    glance: The machines have fixed padded **clamps** to <post>, for people awaiting repair.
    details: ["**Clamps:** They open when the patient says that nothing hurts, with a steady pulse."]
  - use: captives
    glance: The machines have left steel **straps** here, for parcelling prisoners.
    details: ["**Straps:** They tighten with a crank. Nick one, and any machine that sees must take it off to mend it."]

signs:
  - Machines have numbered <small-things>, one by one.
  - A machine has polished half of <surface>, to a ruled line.
  - Machine oil spreads on <water>.
  - A machine has mended a crack in <post>, and riveted in a beetle.
  - Six-legged machine tracks cross <ground>, turning only at right angles.
  - A machine's dropped hand is still tightening something.
loot:
  - {name: Inspector's stamp, kind: tool, text: "The machines will not touch anything marked PASSED. There is ink for three.", worn: true}
  - {name: Jewelled regulator, value: rich, text: "It ticks. Any stopped machine that it is put into wakes with no orders at all.", worn: true}
