name: Rising water
about: The water is coming back, and it is driving the occupants out towards the town.
aka: [flood, flooding, floodwater, rising tide, water rising, filling with water, deluge, inundation, drowning, dam, burst dam, driven out, displaced, migration]
open: true
needs: [band, living]
likes: [underground, hands]
avoids: [peaceful]
themes: [dungeon, caverns, city, manor, frontier]

titles: [High Water at <site-name>, The Last Dry Ground, What the Water Drove Out]
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down a hole in the ground. Four days ago it began to well up through cracks in <place>, black and caustic from whatever it has passed through. So far it reaches only a few spots, and sinks again.
now: <villain> has lost three of <band> to it, and can tell that by tomorrow it will be everywhere. Then they will all move to the nearest safe ground, which is <town>.
hook: <band> have been seen looking over the houses of <town>. A surveyor, <diver>, went into <place> to find out why, carrying the only crank for the river weir, and has not come back. <engineer> offers <worth rich> for the crank.
failure: <place> is lost under black water, and <band> take the upper half of <town>, house by house.
routine:
  - <band> have learnt the rings, and stand clear at each gurgle. They no longer sleep in <den>, and go out by night to look at <town>. <villain> will not leave while the plug in <lair> can be made to hold.
  - The Ditchers want all the river kept down here, and off their fields. They camp at <drain>, inside its ring, which <band> are too frightened to enter.
goal:
  name: The weir crank
  value: modest
  text: A yard of bronze. At the weir, an hour's walk from <place>, it sends the river back over the fields, where the first good crop in ten years is standing.
rooms:
  - id: drain
    name: Old drain
    depth: near
    size: [medium, large]
    dead_end: true
    door: {kind: open, text: clay-smeared ramp}
    looks:
      - glance: A black ring takes in nearly all the floor. Waxed hammocks hang over it, and a **tub** of candle ends stands on a sled.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub}
        marks: [hammocks]
  - id: den
    name: Scalded den
    depth: middle
    size: [small, medium, large]
    dead_end: true
    door: {kind: open, text: black-stained ramp}
    looks:
      - glance: The first surge came here, among sleepers. Their **bedding** is eaten to lace, inside a wide black ring.
        details: ["**Bedding:** Only metal is left whole in it, <worth modest> in all. Each half takes forty minutes to sift out, so the greedy meet a surge."]
        props: {small-things: the rags of bedding}
        marks: [bones]
traps:
  - name: Eaten floor
    at: [work, goods, burial, rest]
    tell: A **patch** of floor is pitted like a sponge, and fizzes faintly.
    trigger: Putting weight on it.
    effect: A leg goes through into black water, for <harm slight> a round until it is pulled out.
    bypass: Keep to the wall, as the tracks do, or be waxed.
lair:
  looks:
    - glance: A wide **crack**, ringed with black, has been stuffed with stones and rubbish.
      details: ["**Crack:** The worst of them. The weir crank was the right shape, and has been rammed in with the rest. Pulling it out takes two rounds, and brings on a surge at once."]
people:
  - {id: engineer, role: who turned the river, where: elsewhere}
  - id: diver
    role: the surveyor who carried the crank
    where: captives
    seen: "**<diver>** is kept here, with bandaged feet, counting the minutes aloud."
    text: Came to make sure that the river was to blame, and brought the crank so that the farmers could not hide it. Cannot make <band> believe what it is for. Can call each surge to the second, but cannot walk until the burns are dressed with wax. Now wants the river turned back.
  - id: farmer
    role: who leads the Ditchers
    where: drain
    seen: "**<farmer>**, in waxed boots to the thigh, is kneading a lump of clay."
    text: Buried two children in the wet years. Will help the party to the crank, and then try to throw it down a crack.
band:
  wants: somewhere safe from the water
  offers: the prisoner and the crank, to those who show that they can stop the water
  next_move: They move what they have nearer to <entrance>.
  view: The Ditchers have been seen blocking drains, and are attacked on sight.
  orders:
    watch: to keep out anyone with wax or clay on them
    eat: one good meal before the move
    sleep: to be woken at the first gurgle
factions:
  - name: The Ditchers
    leader: farmer
    creature:
      name: Ditcher
      plural: Ditchers
      number: 1d4+1
      level: 1
      role: soldier
      armour: light
      attack: spade
      look: Farmers, waxed from head to foot.
      special: Their wax keeps the water off, so they try to wrestle a foe into a black ring.
      doing:
        - <count> **ditchers** are loading a sled with clay.
        - <count> **ditchers** are rubbing wax into each other's coats.
      wandering: 1d4+1 **ditchers**, dragging a sled of clay.
    wants: the crank lost, and <band> drowned before they can leave
    offers: to wax the party, in return for a promise of the crank
    next_move: They bank up <entrance>, to keep everything in.
    view: It is them or the harvest.
    signs:
      - Fresh clay has been slapped round the foot of <post>.
      - A sled has been dragged by here, dropping clay.
rule:
  text: On each hour, after a minute's gurgling, black water surges from certain cracks for three rounds. It reaches no further than the black ring round each. It burns flesh for <harm slight> a round, and in time eats wood, cloth and soft stone. Wax keeps it off.
  taught:
    at: [entrance]
    glance: Two **sausages** hang from a stick over a little crack, in a black ring. One is waxed.
    details: ["**Sausages:** The surveyor's test. The bare one is eaten to a shred, and the waxed one is perfect. There is wax left for one pair of legs."]
  tested:
    at: [way, travel]
    glance: A gold **chain** shines among very clean bones, in the middle of a wide black ring.
    details: ["**Chain:** A looter's, worth <worth modest>, and snagged in a crack. <band> go round by the wall. Pulling it free lets out a spout of water (<harm serious>, or none to the waxed)."]
  usable: "**Surge:** At a gurgle, <villain> breaks off anything and spends a round getting clear of the ring. Gargling into a pot sounds just like it. Caught in this ring by a surge, <villain> takes <harm serious> a round."
scenes:
  - at: [travel]
    glance: A black ring spans the way. Flat **stones** have been dragged into a line across it.
    details: ["**Stones:** They stand just above a surge. The middle one can be tipped over behind the last to cross."]
  - at: [travel]
    glance: The surveyor's **pegs** run along here, each tied with a rag.
    details: ["**Pegs:** Red rags mark cracks that have yet to open. Whoever has seen them can pick safe ground in any room."]
  - at: [meeting]
    glance: <band> gather here at each surge, and have worn a bare **patch** by crowding on it.
    details: ["**Patch:** The safest spot that they know. On the hour, several come at a run, too frightened to fight."]
  - at: [rest]
    glance: All the **bedding** here has been dragged up on top of things.
    details: ["**Bedding:** One of <band> lies hidden in it, with burnt feet. Dressed with wax, it will lead the party safely to <villain>."]
  - at: [food]
    glance: Spoiled **food** lies in a black ring, and fizzes.
    details: ["**Food:** Only a cheese is untouched, in its wax. The rind would coat two hands, and <band> would trade for the rest."]
  - at: [goods]
    glance: Whatever <band> mean to take with them has been dragged into a **heap** here.
    details: ["**Heap:** On top is a door knocker from <town>, brought back by a scout. It is from the house of <engineer>."]
  - at: [work]
    glance: The Ditchers were chased from here, and left a **sled** of clay beside a half-stopped crack.
    details: ["**Sled:** Ten minutes' work would shut any one crack for good. The next surge elsewhere lasts twice as long."]
  - at: [records]
    glance: The surveyor's **level book** lies here, wrapped in oilcloth.
    details: ["**Level book:** It shows a hollow beyond <town> that would hold the whole river. The channel would take every farmer a week."]
  - at: [worship, burial]
    glance: The water has been at the **offerings** here, and left only what was waxed.
    details: ["**Offerings:** Nine fat candles, each enough to coat one limb."]
  - at: [water]
    glance: A black **thread** is uncoiling in what is left of the drinking water.
    details: ["**Thread:** It stings already, and <band> are going thirsty. A full waterskin buys a truce from any of them."]
  - at: [view]
    glance: Black **wisps** of vapour can be seen from here, rising from crack after crack.
    details: ["**Wisps:** The worst come from the direction of <lair>. They thicken ten minutes before each surge."]
  - at: [animals, growing]
    glance: A column of **beetles** is leaving here, carrying its eggs.
    details: ["**Beetles:** They go round every crack, open or not, and make for <entrance>. They can be followed in the dark, by the rustle."]
signs:
  faint:
    - A bead of black water stands in a hairline crack, and sinks again.
    - A drip of the farmers' wax has set on <surface>.
    - The air smells of river mud and vinegar.
  plain:
    - The clean bones of a rat lie in a black ring the size of a plate.
    - Food has been hoisted onto <perch>, against the coming flood.
    - A black puddle fizzes round a dropped crust.
  strong:
    - A black ring has formed round <post>, and the stain is climbing.
    - A new crack is opening here. It is still dry, and breathes vinegar.
    - A long gurgle passes by underfoot.
clues:
  - tells: deadline
    at: [entrance]
    glance: A **table of figures** has been pinned up, well clear of the ground.
    text: "**Table of figures:** <diver> drew it up before being caught. The fifth day is tomorrow."
    handout: Surges on the hour. The pressure is building. On the fifth day the rings will join, and the water will not go down again. Those who live here know it.
  - tells: danger
    at: [drain]
    glance: A **spade** stands in a plug of fresh clay.
    text: "**Spade:** Branded with <farmer>'s name. The Ditchers have stopped the drain, which would take some of the water to their fields. Dug out, in ten minutes, it puts off every later event by three hours."
  - tells: person
    at: [way, water]
    glance: A waxed **bottle** has come up out of a crack, with a note inside.
    text: "**Bottle:** <diver> posted it down a crack. The note says, Held in <diver-room>, and that the crank went to <lair>."
  - tells: bargain
    at: [den]
    glance: "**Drag marks** lead out of the ring, three sets side by side."
    text: "**Drag marks:** <villain> went into the surge three times, too late for those pulled out, and all <band> know it. Whoever is seen to do the same will be trusted, and followed."
rumours:
  - {text: "Nobody asked where the river would go.", truth: true}
  - {text: "The farmers have bought up every candle in <town>.", truth: true}
  - {text: "You can set a clock by the noise from <place>.", truth: true}
  - {text: "There is dry waste land beyond <town>, if anything could be led through to it.", truth: true}
  - {text: "The water is harmless, and good for the skin.", truth: false}
  - {text: "<band> cannot leave <place>.", truth: false}
countdown:
  - {when: After three hours, text: "The Ditchers raise a clay bank across <entrance>, to keep the water in. Surges now last six rounds."}
  - {when: After eight hours, text: "A new crack opens in <store>, and spoils everything kept there."}
  - {when: After sixteen hours, text: "Every ring doubles in width, and the crack in <diver-room> begins to surge. <diver> will last two surges."}
  - {when: After a day, text: "The rings join, and the water stays. <villain> leaves <lair>, and leads <band> to <town>."}
endings:
  - "**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Let them drown.** <town> eats. The party must hold <entrance> for an hour against things that only want to get out."
  - "**Lead them to dry land.** The way lies through <town>, and the party answer for whatever happens on it."
