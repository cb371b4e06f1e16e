occupants: [smugglers, pirates]
was: <site-name> stands on a rock two miles off <town>. <band> seized it in the spring, to watch the shipping for their own vessel, and put all its keepers ashore but one. The town's fleet needs the light, so they are left alone for as long as it burns. They would put it out at the first armed boat.
wrong: Nine days ago <heir>, who is heir to half of <town> and does not follow the news, came out for a picnic. The family's steward had recommended the spot, for the heir will soon be old enough to see the books. When a ransom of <price 3000> was packed, the steward changed it for washers, and in the dark wrapped them in the wrong pile of paper.
now: <villain> means to send the heir home a finger at a time. The steward has since missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
failure: The tower burns, with the heir in it. <band> are blamed, and the steward inherits the management of everything.
way_in: The family's old boatman lands the party at dusk, and will be back at dawn. He had never seen the servants who took the ransom.
throughout: Wet granite, reeking of lamp oil. The wind drowns quiet talk.
bounds: The windows are slits, and the tower has one outer door. With <check climb hard>, its wall can be climbed to <gallery>, but a fall deals <harm deadly>.
zones:
  The base: Where callers are landed, lodged and looked over.
  The stores: The one dry place for washing, and as far up as the Bearers are allowed.
  The living rooms: Where <band> live, and wait on their hostage.
  The working rooms: Where the lamp is fed, and the family is haggled with.
  The light: Where <villain> guards the lamp, as far from the heir as possible.
routine:
  - <band> sleep by turns, and live on the keepers' stores and the rain. Their vessel is not due for a week. They have borrowed against their shares, so they can neither kill the heir nor give up. Three meals a day go from <kitchen> to <cell>, and mostly come back.
  - The Bearers were landed yesterday, offering to wait on the heir. They are kept away from the hostage, but nobody else would do the washing. They sleep in <lodging>, and are let up to <oil> to hang it out. They are no sailors, so they must behave until their boatman returns, in eight hours.
without: [Larder, Fog signal, Clockwork room, Weight shaft, Drowned pilot, Drowned man's ring, Lump of ambergris, Signal gun, Storm lantern, Ship's chronometer, Box of light dues, Black-backed gull, Wreck crab, Keeper's cat, Storm shutter, Oiled tread, Cod line, Lifesaving medal, Carved whale tooth, Smoked goggles]
creatures: []
goal:
  text: <villain> uses it as a footstool. It holds the wrappings, which list all that the family buys, each thing at two prices. <villain> took that for a boast. <parent> would know the writing, and that the steward has kept the difference.
rooms:
  - name: Landing
    suits: []
    drawn:
      - {name: derrick, mark: winch, toward: outside, at: left}
      - {name: white cloth, toward: outside, at: right}
    looks:
      - glance: A **derrick** stands over weedy steps, with a basket on its hook.
        details: ["**Derrick:** It swings one person to or from a boat, in a minute. Somebody must stay behind to wind."]
        props: {post: the derrick, perch: the derrick, cover: the derrick}
        marks: [winch]
  - id: lodging
    name: Boathouse
    entrance: false
    adjoins: [Landing]
    size: [medium, large]
    suits: []
    ways: [{to: outside, kind: double-door, text: slipway doors}]
    drawn:
      - {mark: boat, at: middle, size: 3}
      - {mark: cots, count: 10, at: sides}
      - {mark: tub, at: near-left}
    tags: [outbuilding, windowless]
    looks:
      - glance: Cots and a washtub share the floor with the **boat** that belongs to <band>. The party will be lodged here too.
        details: ["**Boat:** It takes eight. Shavings lie under it, and the laundry soap is nearly gone. Its planks have been bored and stopped, and will last a furlong."]
        props: {surface: the cots, cover: the boat}
        marks: [cots, boat, tub]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    drawn:
      - {name: storm bar, outline: long, size: [1.2, 0.2], toward: outside, at: left}
      - {mark: benches, count: 1, size: 2, at: far}
      - {name: purse, upon: benches}
      - {name: privy, outline: booth}
    tags: [windowless]
    looks:
      - glance: There is a bench, a row of dripping oilskins, and a **storm bar**.
        details: ["**Storm bar:** It holds the door against the sea. New brackets outside would take it too. The Bearers say that they are for a washing line."]
        props: {post: the bench, cover: the oilskins}
        marks: [racks, benches]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    drawn:
      - {name: washing, outline: line, count: 2, at: across}
      - {mark: tanks, count: 10, at: walls, size: 1.4}
    looks:
      - glance: A winter's oil stands in copper **tanks**. The room is strung with lines.
        details: ["**Tanks:** <band> allow no flame here. A fire would cut off everyone above, and the stair would draw like a chimney."]
        props: {cover: the tanks, container: the tanks}
        marks: [tanks]
  - id: salvage
    name: Salvage room
    dead_end: true
    size: [medium]
    suits: []
    zone: The base
    adjoins: [Stair foot]
    drawn:
      - {name: timber, outline: long, size: [3, 0.6], at: middle}
      - {name: luggage, mark: chest, beside: timber, at: far}
      - {mark: barrels, at: left}
      - {mark: sacks, at: right}
    looks:
      - glance: Wreck timber is stacked for the stove, among the provisions. The heir's **luggage** is hidden behind it, labelled To Be Returned.
        details: ["**Luggage:** A silver picnic set (<worth modest>), and twelve white napkins, which <band> are keeping from the heir."]
        props: {container: the luggage, cover: the timber}
        marks: [chest]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    size: [medium, large]
    suits: [eat]
    drawn:
      - {mark: stove, at: far}
      - {mark: table, at: middle}
      - {name: water butt, mark: barrels, count: 1, beside: stove}
      - {name: hatch, outline: panel, size: 0.6, toward: cell}
    looks:
      - glance: NO NUTS is chalked over the stove. A walnut **cake** sits uncut on the table. There is a water butt.
        details: ["**Cake:** The Bearers brought it from home, for the heir. The cooks wonder how the family could forget."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove, barrels]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    drawn:
      - {mark: bunks, count: 3, at: walls}
      - {mark: hammocks, count: 3, at: rows}
    looks:
      - glance: "Hammocks are slung between the keepers' three bunks. There are no **pillows**."
        details: ["**Pillows:** The heir has them all."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: cell
    name: Keeper's room
    adjoins: [Kitchen]
    suits: [captives]
    drawn:
      - {mark: bed, at: far}
      - {mark: chairs, count: 1, at: near}
      - {mark: wardrobe}
    looks:
      - glance: The principal keeper's bed is made up with red and yellow **flags**. The walls are covered with pencilled complaints.
        details: ["**Flags:** On the first night the heir held up a sheet, and could not be touched for eleven hours. Any white cloth would save the finger, too."]
        props: {surface: the bed}
        marks: [bed]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {name: oil pump, mark: machinery, at: middle}
      - {name: cans, mark: urns, beside: oil pump}
      - {mark: cots, count: 1, at: near-right}
      - {mark: desk, at: left}
      - {mark: telescope, at: near-left, size: 1}
    looks:
      - glance: Cans of oil stand round the pump. There is a cot, a desk and a **telescope**.
        details: ["**Telescope:** It shows the family's roof. Every answer is flashed from there by one figure in steward's black."]
        props: {surface: the desk}
        marks: [desk, telescope, bed]
  - id: signals
    name: Signal room
    adjoins: [Watch room]
    suits: []
    drawn:
      - {mark: shelves, count: 2, at: near}
      - {mark: hammocks, count: 1, at: far}
    looks:
      - glance: Flags and shuttered **lamps** fill the pigeonholes, by <villain>'s hammock. The last answer is on the slate, DO YOUR WORST.
        details: ["**Lamps:** <band> have sent WASHERS all week, but it is the steward who reads the signals. HEIR DEAD would fetch the steward in two hours, asking after the box."]
        props: {shelving: the pigeonholes}
        marks: [shelves]
  - id: gallery
    name: Gallery
    heart: false
    suits: []
    adjoins: [Signal room]
    ways: [{to: lair, text: glazed door, note: "<villain> watches the stair and the shore, and forgets this door."}]
    door: {kind: stairs, text: iron steps}
    drawn:
      - {name: fire rope, mark: rope, toward: lair, at: left}
    looks:
      - glance: A railed walk runs round the lantern. The keepers' **fire rope** is coiled under an oilskin.
        details: ["**Fire rope:** It reaches <entrance>, and is a way down past sentries or flames. The Bearers have never been high enough to learn of it."]
        props: {post: the rail}
        marks: [rope]
lair:
  name: Lantern room
  tags: [lantern, paved, lit]
  adjoins: [Watch room]
  drawn:
    - {name: lens, mark: lamp, at: middle}
    - {name: box, mark: chest, at: left}
    - {mark: chairs, count: 1, beside: box}
  looks:
    - glance: A great **lens** turns round the burner. Iron washers lie where they were flung.
      details: ["**Lens:** Its beam sweeps the room each round. Those facing it make <save dodge>, or are dazzled and slip on the washers."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Watch room
    to: Lantern room
    by: feed pipe
    cause: "**Oil pump:** Left for half an hour, it starves the lamp in <there>. <villain> runs down, without the box."
    effect: "**Feed pipe:** It comes from <there>. After an hour of darkness the town has nothing to lose, and sends armed boats."
  - from: Kitchen
    to: Keeper's room
    by: ""
    cause: "**Serving hatch:** Whoever hands a plate through to <there> can whisper, or pass a napkin."
    effect: "**Serving hatch:** It gives on <there>, and is too small for anything but a plate."
band:
  seen: "**<villain>** is watching the shore through smoked goggles, and passing a washer from hand to hand."
  talk: "Thinks that the family is laughing. Given two signs that the steward wants the heir dead, would rather have the steward."
  fights: "Turns foes to face the beam, and as a last resort threatens the lamp, with the fleet at sea."
  alarm: "They beat on the stair rail. In two minutes those in <sleep> come, and the first of them sit on the heir."
  next_move: They put a chisel to soak in spirits.
  view: Footmen. They looked as sick as we did when the lid came up.
  orders:
  posts:
    watch:
      doing: going through a basket of washing, in case of napkins
      text: They take blades from all who go up, and send envoys to <lair> with a guide.
    eat:
      doing: eating salt fish, and watching an omelette
      text: They are so sick of the heir that a stranger may serve dinner. Never a Bearer.
    sleep:
      doing: asleep, with oakum in their ears
      text: They no longer get up for screams, since the heir screams about spiders. Being all in debt, they would miss an alarm for <price 20> each.
    captives:
      who: [Smugglers' porter, Pirate quartermaster]
      doing: being told how to hold a teapot
      text: Gladly hands over to anybody who claims to be the next shift.
  wandering: [carrying hot water up for the heir, carrying it down again, trying to swap a turn at minding the heir]
lock: {door: varnished door, text: "The minder is locked in too, or would not stay.", to: [cell], at: [kitchen], found: hung over the stove}
people:
  - id: heir
    where: cell
    seen: "**<heir>** is sitting up in bed, with one lock of hair cut short."
    text: Is not speaking to <villain>, and has refused to look at the wrappings. Would know the steward's writing. Doubts after one piece of evidence and believes after two, and until then will run to anyone in the family's coats.
  - {id: courier, text: "Urges the party to rescue the heir by force, and to use this boat. Has brought no clothes for the heir, but has a black armband, and half of the fee in a boot (<worth modest>)."}
  - id: keeper
    role: the last keeper
    where: watchroom
    seen: "**<keeper>** is pumping with one hand, and holding up a white duster with the other."
    text: Stays for the sake of the ships. Will lend the duster and teach the signal code to whoever takes the pump for an hour.
factions:
  - name: The Bearers
    next_move: They ask if the washing is dry yet.
    creature:
      special: They have been paid only half, and one would talk for the rest. A tinderbox is hidden in their peg bag.
      doing: ["<count> **bearers** in household coats are scrubbing a shirt to rags, and getting the family's name wrong."]
      wandering: 1d3+1 **bearers** under a white cloth, with a basket. Below the living rooms only.
clues:
  - {tells: bargain, glance: "A **twist of paper** has lodged in the basket, with a washer in it.", text: "**Twist of paper:** Flung from the top of the tower. It gives two prices for one pony, 400 and 150. The heir would know the writing, and the pony."}
  - {tells: danger, at: [oil], glance: "The heir's **washing** hangs everywhere, and does not seem to dry.", text: "**Washing:** The Bearers have rinsed it in lamp oil, which nobody here can smell any more. One sleeve trails from each tank's tap.", handout: }
  - {tells: person, at: [kitchen], text: "**Plate of food:** The heir's, waiting to go to <heir-room>. It is the third attempt."}
  - {tells: where, at: [Stair foot], glance: "Fresh **scrapes** go up the wall.", text: "**Scrapes:** The ransom box went up to <lair>. The sentries say that the Bearers have asked after it twice, and never after the heir."}
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. Nobody would land a ransom otherwise, so <band> keep this law to the letter, and kill those who break it. They may still bar the way, and stealing counts as a blow.
  tested:
    at: [Stair foot]
    glance: A fat **purse** has been left out.
    details: ["**Purse:** A test of callers' manners, holding <worth trifle>. Whoever takes it loses the truce."]
scenes:
  - at: [Sick bay]
    glance: The heir was first kept here, and has left a **list of complaints**.
    details: ["**List of complaints:** It ends, The steward recommended this rock, and shall hear of it."]
  - at: [Workshop]
    glance: A **chisel** has been sharpened here.
    details: ["**Chisel:** To be fetched for the finger. If it is missing, <band> gladly put that off for three hours."]
  - at: [Cistern]
    glance: A towel and scented **soap** have been set out.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [Coal store]
    glance: The heir's **lapdog** has got loose, and is living here, quite black.
    details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
  - at: [Dead house]
    glance: <band> swear their truces here, on a bundle of **shrouds**.
    details: ["**Shrouds:** They make white cloths enough for the whole party. A promise got from any of <band> on this spot is kept."]
countdown:
  - {when: After two hours, text: "The Bearers hang out more washing in <oil>, and ask the party how soon they mean to act."}
  - {when: After five hours, text: "<villain> sends the chisel to <cell>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers fire the washing in <oil>, rush the sentries, bar the storm door from outside, and hail their boat."}
  - {when: After eight hours and a half, text: "The fire reaches <cell>. Soon the tower is brighter than it has ever been."}
brings_band: true
endings:
  - "**Take the heir by force.** The reward is paid, but without the box nobody believes the rest, and the steward tries again at home."
  - "**Expose the steward.** <villain> frees the heir against the real ransom, with one of the party as surety until it comes."
  - "**Hand over the Bearers.** They are only hirelings, and are not killed quickly. <villain> lets the heir go for a signed promise, and the steward has a night's start."
layout:
  rooms:
    Landing: [12, 19, 5, 5]
    Boathouse: [17, 19, 6, 5]
    Stair foot: [10, 14, 9, 5]
    Salvage room: [10, 10, 9, 4]
    Oil store: [10, 10, 9, 9]
    Kitchen: [10, 10, 9, 4]
    Keeper's room: [10, 14, 4, 5]
    Bunk room: [14, 14, 5, 5]
    Watch room: [10, 10, 9, 6]
    Signal room: [10, 16, 9, 3]
    Gallery: [10, 17, 9, 2]
    Lantern room: [12, 12, 5, 5]
  doors: {Oil store: [10, 15], Kitchen: [17, 12], Watch room: [17, 12], Lantern room: [14, 12], Gallery: [16, 17]}
  captions:
    - {text: open sea, at: [10, 25]}
