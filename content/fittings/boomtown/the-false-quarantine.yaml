occupants: [townsfolk]
was: <site-name> is a gold camp of eighty, a day from <town> and from any doctor. Its water comes by wagon, so that <band> never washed much to begin with.
wrong: Nine days ago three people woke with purple spots. A specialist happened to be passing, shut the place for forty days, and warned the ranches round about. The chief part of the treatment is to avoid soap and water.
now: <villain> has taken away the spoons and gold dust to be fumigated. They are too heavy to run with, and nobody searches a corpse. So the plan, as usual, is to die of the spots in ten hours, and leave two hours later in a very heavy coffin.
hook: <doctor>, a real physician, came to see the plague in <place>, was turned away, and is offended to the extent of <worth rich>. The fee is for the visiting specialist's bag. Anyone but a doctor may go in; the difficulty is in coming out.
way_in: The driver sets the party down at a yellow flag, and throws their bags after them. <doctor> is camped there, with field glasses, fuming.
throughout: Raw planks, nine days' dirt, and a smell of kippers.
zones:
  The edge of town: Where food and water are hauled in, and strangers show their tongues.
  Main street: Where the well wait on the sick.
  The far end: Where the sick are kept, and nobody is working the mine.
routine:
  - The ranchers leave food and water at the flag, and <band> haul them in. They cook at <saloon>, push the meals into <ward> with poles, and do the patients' work as well as their own. Those who gave up their feather beds sleep in <church>.
  - The Specialist lives at <lair>, behind a warning about fumes. The first cases were done by night, with a stencil. The rest, about twenty, have nearly all been volunteers, to the Specialist's surprise.
  - These Invalids are the camp's muckers and laundresses. They know that it is a fraud, and take it for a long one. The funeral was announced this morning, and is being kept from them, in their state.
without: [Corral, Tent camp, Hanging tree, Railway halt, Powder house, Owner's mansion, Livery stable, Set gun, Bear trap, Sweating dynamite, Poke of gold dust, The first nugget, Railroad pass, Hanged man's boots, Field glasses, Presentation revolver, Deed to a corner lot, Sleeve derringer, Prospect hole, Stray goat, Rattlesnake, Dust devil, Coyote, Buzzard, Drunk]
bounds: Frightened ranchers ride round the town day and night, and shoot the hat off whoever crosses their line. Slipping out needs darkness and <check sneak hard>. Inside it, the back lots can be crossed freely.
layout:
  rooms:
    Stage depot: [21, 82]
    yard: [23, 66]
    street: [34, 61, 38, 9]
    saloon: [42, 52, 10, 9]
    store: [36, 70, 8, 8]
    barber: [58, 54, 5, 7]
    cell: [58, 70, 7, 7]
    church: [77, 59, 8, 13]
    road: [66, 26, 5, 24]
    ward: [39, 28, 15, 10]
    hoist: [68, 16]
    Undertaker's: [77, 38, 8, 7]
  ground:
    - {kind: built, over: [28, 50, 62, 38]}
    - {kind: graves, over: [77, 22, 13, 12]}
  lines:
    - {kind: fence, round: [Undertaker's]}
    - {kind: road, through: [[18, 99], Stage depot]}
    - {kind: line, through: [[19, 92], [8, 91], [4, 78], [5, 48], [26, 16], [56, 4], [84, 6], [95, 30], [95, 76], [76, 91], [46, 93], [19, 92]], name: Ranchers' line}
  names: {Yellow flag: [27, 95]}
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: The spare **stagecoach** has been painted black, and its seats taken out.
        details: ["**Stagecoach:** It is for the first death, and has doubled springs. The ranchers have agreed to let it through, from upwind."]
        props: {perch: the coach, post: the hitching rail}
        marks: [shop, wagon]
  - id: yard
    name: Freight yard
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: The water wagon stands among the crates at the head of the street, under a **notice** that says DANGER, WASHING.
        details: ["**Notice:** Drinking is allowed, through a straw. A thrown bucket makes spots run, and soap takes them off."]
        props: {cover: the crates}
        marks: [wagon, crates, barrels]
  - id: street
    name: Main street
    adjoins: [Freight yard]
    suits: []
    looks:
      - glance: A **diagram** of the human body hangs from one of the false fronts.
        details: ["**Diagram:** It is a butcher's, of a pig. The whole town gathers at any shout of Lecture, the sick on stretchers, downwind."]
        props: {post: a hitching rail}
        marks: [street]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: false
    ways:
      - {to: ward, kind: path, text: tray path, note: "The cook watches it. Whoever comes back along it without a pole is a case."}
    suits: [eat]
    looks:
      - glance: The bar has become a diet kitchen. A loaded **tray** waits on it, lashed to a pole.
        details: ["**Tray:** Chicken, custard and <drink>. Whoever takes it right into <ward> finds the dying at leapfrog."]
        props: {surface: the bar, hearth: the stove}
        marks: [inn]
  - id: store
    name: General store
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: The soap has been called in and burnt. The **storekeeper** is sitting on the pickle barrel.
        details: ["**Storekeeper:** Sank the takings (<worth modest>) in the brine, sooner than have them fumigated, and is sure of having doomed the town. Hearing of it, the Specialist leaves <lair> for ten minutes, to fish."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: barber
    name: Barber's
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: The town's **bath** is roped off, as the scene of a tragedy.
        details: ["**Bath:** Nobody has dared empty it. The purple scum would spot three people."]
        props: {container: the bath}
        marks: [shop]
  - id: cell
    name: Sheriff's office
    adjoins: [Main street]
    dead_end: true
    suits: [captives]
    looks:
      - glance: The **sheriff** sits exactly ten feet from the cell, with a pole.
        details: ["**Sheriff:** Had a horse thief in there, who came out in ink and is now in a feather bed. Lets visitors go as near as they like, and then treats them as cases."]
        props: {container: the cell, surface: the desk}
        marks: [shop]
  - id: church
    name: Church
    zone: Main street
    heart: false
    adjoins: [Main street]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: The pews are made up as beds. A **subscription list** is open, for a memorial to the Specialist.
        details: ["**Subscription list:** The Specialist started it, and asks to be buried a long way off, near good transport."]
        props: {surface: the pews, cover: the pulpit}
        marks: [church]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: A line of **teaspoons** has been shed along the ruts, each with a little warning flag.
        details: ["**Teaspoons:** The Specialist's gown has a hole in it. They lead to <lair>, and are left lying, as infectious."]
        props: {cover: the rocks}
        marks: [street, tent]
  - id: ward
    name: Hotel
    zone: The far end
    depth:
    door: {kind: path, text: limed path}
    adjoins: [Mine road]
    dead_end: false
    suits: []
    looks:
      - glance: The hotel was built away from the street, for investors, and is now the ward. A **handbell** stands among the feather beds, on a piano.
        details: ["**Handbell:** It brings anything but soap or precious metal. Whatever a case has sat on is not wanted back, which is how they got the piano."]
        props: {cover: a bank of pillows, surface: a bed tray}
        marks: [hall]
  - id: hoist
    name: Hoist house
    zone: The far end
    adjoins: [Mine road]
    dead_end: true
    suits: []
    looks:
      - glance: A **shift board** hangs by the mine's idle hoist.
        details: ["**Shift board:** Sixteen hours, seven days. The names with most against them are all in <ward>."]
        props: {post: the frame}
        marks: [derrick, heap]
lair:
  name: Undertaker's
  adjoins: [Mine road]
  dead_end: true
  looks:
    - glance: The undertaker has gladly moved out. A **coffin** stands on trestles, which are bending. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons and dust (<worth rich>). It has air holes, and a bolt on the inside. There are plenty of nails about."]
      props: {container: the coffin}
      marks: [shop]
works:
  - from: Hoist house
    to: Hotel
    by: ""
    cause: "**Shift bell:** Silenced, on medical advice. At one clang, everyone in <there> is halfway here before they remember that they are dying."
    effect: "**Boots:** A pair stands ready under each bed, from habit. Their owners would be in them at once, if the bell rang at <there>."
  - from: Freight yard
    to: Main street
    by: ""
    cause: "**Sprinkler bar:** For laying the dust on great days. Pushed by four, with the bar open, the wagon would drench everybody in <there>."
    effect: "**Dust:** The wagon from <there> watered it once, for the Governor, and the Governor too."
lock:
  door: yard gate marked FUMES
  force: Going over needs <check climb>. Any of <band> who see it done take the party for cases.
  text: It was picked out of the gown, in case the Specialist should talk of a cure.
people:
  - id: washer
    where: cell
    text: Was one of the first three, sneaked a bath, and ran out shouting that it comes off. The Specialist explained that the spots had gone inward, to the brain. Still has the soap, since nobody will search a case. Thinks that it would take spotting somebody important, and washing them, in front of everybody.
  - id: invalid
    seen: "**<invalid>** reclines here, gloriously spotted, eating grapes."
    text: Worked sixteen hours a day for thirty years. Found out on the second morning, and means to stay ill. Told that the Specialist is leaving, changes sides, on terms.
clues:
  - tells: truth
    text: "**Chart:** Drawn from ten feet, through a telescope. Two faces have the same nine spots. The third has them upside down."
  - tells: person
    at: [barber]
    text: "**Towel:** It has a whole purple face on it. The rest of the patient is in <cell>."
  - tells: deadline
    at: [church]
    glance: Black-edged **cards** are being put out with the hymn books.
    text: "**Cards:** The Specialist feels it coming on, and has named the hour of the funeral. This is thought a marvel of diagnosis."
  - tells: bargain
    at: [saloon]
    glance: An empty pot of **plum jam** has come back with a paintbrush in it.
    text: "**Plum jam:** The ward gets through six pots a day, and no bread. The cook supposes that they paint their throats. Faced with the brush, the Invalids name their terms for recovering: one day off a week, and chairs."
rule:
  text: None of <band> will come within ten feet of a case, or believe one, since cases are delirious. A case is anyone with spots, or whom the Specialist calls one. At a cry of "Case!" they fetch long poles, and prod that person off to bed.
  taught:
    glance: A spotted **goat** is eating the mail, unhindered.
    details: ["**Goat:** It gets under the Specialist's fence, to the dustbin, and has been put to bed twice. There is wet dye enough on it for two faces."]
  tested:
    at: [road]
    glance: Outside the undertaker's, a canvas **booth** is marked DISINFECTION, and CALLERS ON THE SPECIALIST MUST PASS THROUGH.
    details: ["**Booth:** It is dark, and hung with rags dipped in dye. Failing <save dodge>, whoever obeys comes out spotted. If seen, they are prodded to <ward> and given the medicine (<harm slight>). There have been few callers."]
  usable: "**Spots:** Unmasked, and daubed with dye or jam, the Specialist is a case too soon. <band> will not listen to a word, and prod the patient off to <ward>, without the coffin. The Specialist dare not be seen to wash it off."
scenes:
  - at: [Blacksmith's]
    glance: Work has stopped here, but for a rush **order** from the Specialist.
    details: ["**Order:** Eight extra-strong coffin handles, ten feet long. The smith has begun to wonder how heavy a doctor can be."]
  - at: [Bank]
    glance: The safe has been emptied, and **receipts** for fumigation left in it.
    details: ["**Receipts:** They say who gave what, and would get everything home. The disease seems to spare copper."]
  - at: [Telegraph office]
    glance: One **envelope** has been left in the tongs, in case it is catching.
    details: ["**Envelope:** The medical college has never heard of the Specialist. Five towns have, and offer <worth modest> between them."]
  - at: [Assay office]
    glance: The Specialist's **diploma** has been lodged here for safety.
    details: ["**Diploma:** Under a pasted slip, it is for swimming."]
  - at: [Boot hill]
    glance: A heap of boiled **beetroot** has been hidden here, and the flies have found it.
    details: ["**Beetroot:** The Specialist's leavings, from making dye. It is wrapped in the Specialist's laundry list."]
brings_band: true
band:
  at: [hoist]
  offers: advice, from a distance
  seen: "**<leader>**, who manages the mine, is trying to grease the hoist, and has the wrong end of the can."
  talk: Once doubted the Specialist, and was told that doubt is an early sign. Would sign any terms for a cure, and is important enough to wash.
  fights: Runs from anything purple.
  alarm: Those in <church> come in five minutes, with poles, and prod the party to <ward>.
  posts:
    watch:
      who: [Lookout]
      doing: looking at each other's tongues, through a telescope
      text: Being short of nurses, they let in anyone who will swear to knowing no Latin, and take away all soap.
    sleep:
      doing: lying flat on their backs, with blistered hands
      text: A banker and the like, who have been emptying their own slops for nine days. They would pay <worth modest> for a cure.
    eat:
      doing: eating beans off their knives, for want of spoons
      text: They want to know whether that is a spot or gravy, and would love somebody else to take the tray.
  wandering: [carrying a custard on the end of a pole, hauling in the day's supplies with a rope, hanging up onions on medical advice]
factions:
  - name: The Invalids
    next_move: They try to get at the last cake of soap, to eat it.
    creature:
      doing: ["<count> **invalids** are at leapfrog, and the rest keep score from bed. All start coughing when they see the party."]
rumours:
  - {text: "Nobody has died, but the Specialist is hopeful.", truth: true}
  - {text: "The Specialist says that the disease lodges in precious metals.", truth: true}
  - {text: "It has so far struck mostly those who get up first.", truth: true}
  - {text: "The Specialist travels with a coffin, to be on the safe side.", truth: true}
  - {text: "Soap drives it inward.", truth: false}
  - {text: "You can catch it by asking questions.", truth: false}
countdown:
  - {when: After two hours, text: "The party are called to <street>, to hear a lecture and hand in their metal."}
  - {when: After six hours, text: "The Invalids advance on <cell>, coughing, until the sheriff leaves. They eat the soap."}
  - {when: After ten hours, text: "The Specialist unlocks <lair>, develops spots, climbs into the coffin and dies, at length."}
  - {when: After twelve hours, text: "The coffin is carried to <entrance> on long poles, with eight bearers staggering, and driven away."}
endings:
  - "**Spot somebody in public, and wash them.** The spoons come home. The Invalids go back to work with their pay docked, and remember the party in every meal that they serve."
  - "**Nail down the coffin.** It can be delivered to <law>. The valuables are evidence for three years, and the quarantine runs its forty days."
  - "**Announce a cure.** The cure is one day off a week, for life. The Specialist must certify it, and so goes free and famous, and <doctor> will not pay."
