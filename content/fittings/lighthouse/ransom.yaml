occupants: [smugglers, pirates]
was: <site-name> stands on a rock two miles off <town>. <band> seized it in the spring, and put all its keepers ashore but one. The town's fleet needs the light, so they are left alone for as long as it burns. They would put it out at the first armed boat.
wrong: Nine days ago <heir>, who is heir to half of <town> and does not follow the news, came out for a picnic. The family's steward had recommended the spot, for the heir will soon be old enough to see the books. When a ransom of <price 3000> was packed, the steward changed it for washers, and in the dark wrapped them in the wrong pile of paper.
now: <villain> means to send the heir home a finger at a time. The steward has since missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
failure: The tower burns, with the heir in it. <band> are blamed, and the steward inherits the management of everything.
way_in: The family's old boatman lands the party at dusk, and will be back at dawn. He knows all the servants, but had never seen those who took the ransom.
throughout: Wet granite, reeking of lamp oil. The wind drowns any talk from the next room.
zones:
  The base: Where callers are landed, lodged and looked over.
  The stores: As far up as the Bearers are allowed.
  The living rooms: Where <band> live, and wait on their hostage.
  The working rooms: Where the lamp is fed, and the family is haggled with.
  The light: Where <villain> guards the lamp, as far from the heir as possible.
routine:
  - <band> sleep by turns, and live on the keepers' stores and the rain. They have borrowed against their shares, so they can neither kill the heir nor give up. Three meals a day go from <kitchen> to <cell>, and mostly come back.
  - The Bearers were landed yesterday, offering to wait on the heir. They are kept away from the hostage, but nobody else would do the washing. They sleep in <lodging>, and are let up to <oil> to hang it out. They are no sailors, so they must behave until their boatman returns, in eight hours.
without: [Larder, Fog signal, Clockwork room, Weight shaft, Drowned pilot, Drowned man's ring, Lump of ambergris, Signal gun, Storm lantern, Ship's chronometer, Box of light dues, Black-backed gull, Wreck crab, Keeper's cat, Storm shutter, Oiled tread, Cod line, Lifesaving medal, Carved whale tooth, Smoked goggles]
creatures: []
goal:
  text: <villain> uses it as a footstool. It holds the wrappings, which list all that the family buys, each thing at two prices. <villain> took that for a boast. <parent> would know the writing, and that the steward has kept the difference.
rooms:
  - name: Landing
    suits: []
    looks:
      - glance: A **derrick** stands over weedy steps, with a basket on its hook.
        details: ["**Derrick:** It swings one person to or from a boat, in a minute. Somebody must stay behind to wind."]
        props: {post: the derrick, perch: the derrick, cover: the derrick}
        marks: [winch]
  - id: lodging
    name: Boathouse
    ways: [{to: outside, text: slipway door}]
    entrance: false
    adjoins: [Landing]
    size: [medium, large]
    suits: []
    looks:
      - glance: Cots and a washtub share the floor with the **boat** that belongs to <band>. The party will be lodged here too.
        details: ["**Boat:** It takes eight. Shavings lie under it, and the laundry soap is nearly gone. Its planks have been bored and stopped, and will last a furlong."]
        props: {surface: the cots, cover: the boat}
        marks: [cots, boat, tub]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    looks:
      - glance: There is a bench, a rack of dripping oilskins, and a **storm bar**.
        details: ["**Storm bar:** It holds the door against the sea. The Bearers have put up brackets outside, for a washing line, and it would fit those too."]
        props: {post: the rack, cover: the oilskins}
        marks: [racks, benches]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    looks:
      - glance: A winter's oil stands in copper **tanks**. The room is strung with lines.
        details: ["**Tanks:** <band> allow no flame here. A fire would cut off everyone above, and the stair would draw like a chimney."]
        props: {cover: the tanks, container: the tanks}
        marks: [tanks]
  - id: salvage
    name: Salvage room
    adjoins: [Oil store]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: Wreck timber is stacked for the stove. The heir's **luggage** is hidden behind it, labelled To Be Returned.
        details: ["**Luggage:** A silver picnic set (<worth modest>), and twelve white napkins, which <band> are keeping from the heir."]
        props: {container: the luggage, cover: the timber}
        marks: [chest]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    size: [medium, large]
    suits: [eat]
    looks:
      - glance: NO NUTS is chalked over the stove. A walnut **cake** sits uncut on the table. There is a water butt.
        details: ["**Cake:** The Bearers brought it from home, for the heir. The cooks wonder how the family could forget."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove, barrels]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: "The keepers' bunks have no **pillows**."
        details: ["**Pillows:** The heir has them all."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: cell
    name: Keeper's room
    adjoins: [Kitchen]
    suits: [captives]
    looks:
      - glance: The principal keeper's bed is made up with red and yellow **flags**. The walls are covered with pencilled complaints.
        details: ["**Flags:** On the first night the heir held up a sheet, and could not be touched for eleven hours. Any white cloth would save the finger, too."]
        props: {surface: the bed}
        marks: [bed]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: A cot has been brought in, to be near the oil pump. There is a desk, and a **telescope**.
        details: ["**Telescope:** It shows the family's roof. Every answer is flashed from there by one figure in steward's black."]
        props: {surface: the desk}
        marks: [desk, telescope, bed]
  - id: signals
    name: Signal room
    adjoins: [Watch room]
    dead_end: true
    suits: []
    looks:
      - glance: Flags and shuttered **lamps** fill the pigeonholes. The last answer is on the slate, DO YOUR WORST.
        details: ["**Lamps:** <band> have sent WASHERS all week, but in that house only the steward knows the code. HEIR DEAD would fetch the steward in two hours, asking after the box."]
        props: {shelving: the pigeonholes}
        marks: [shelves]
  - id: gallery
    name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    looks:
      - glance: A railed walk runs round the lantern. The keepers' **fire rope** is coiled in a tub.
        details: ["**Fire rope:** It reaches <entrance>, and is a way down past sentries or flames. The Bearers have never been high enough to learn of it."]
        props: {post: the rail}
        marks: [rope]
lair:
  name: Lantern room
  adjoins: [Gallery]
  tags: [lantern, paved, lit]
  looks:
    - glance: A great **lens** turns round the burner. Iron washers lie where they were flung.
      details: ["**Lens:** Its beam sweeps the room each round. Those facing it make <save dodge>, or are dazzled and slip on the washers."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Watch room
    to: Lantern room
    by: feed pipe
    cause: "**Oil pump:** Left for ten minutes, it starves the lamp in <there>. <villain> runs down, without the box."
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
      doing: going through a basket of washing, in case of anything white
      text: They take tinder and blades from all who go up, and send envoys to <lair> with a guide.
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
    text: Stays for the sake of the ships. Has done three people's work since spring, and will lend the duster and teach the signal code to whoever takes the pump for an hour.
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
    Landing: [12, 19, 5, 4]
    Boathouse: [17, 20, 6, 3]
    Stair foot: [10, 10, 9, 9]
    Oil store: [10, 10, 9, 5]
    Salvage room: [10, 15, 9, 4]
    Kitchen: [10, 10, 9, 5]
    Keeper's room: [10, 15, 5, 4]
    Bunk room: [15, 15, 4, 4]
    Watch room: [10, 10, 9, 6]
    Signal room: [10, 16, 9, 3]
    Gallery: [10, 10, 9, 2]
    Lantern room: [12, 12, 5, 5]
