name: The salamander policy
about: A fire insurer has hatched a salamander, and uninsured houses burn by appointment.
themes: [city]
site: district

creatures:
  - name: Uninsured neighbour
    plural: Uninsured neighbours
    at: [Fountain, Tenement]
    number: 1d4+1
    level: 0
    role: bystander
    attack: wet blanket
    like: Commoner
    look: People who have taken to wearing everything that they own.
    wants: [to know whose turn is next]
    special: They will carry anything for whoever stands up to the Company, and can raise ten pairs of hands in ten minutes.
    doing:
      - <count> **uninsured neighbours** are wetting a roof, with a teapot.
      - <count> **uninsured neighbours** are adding up their money again.
    wandering: 1d4+1 **uninsured neighbours**, taking a clock to a relation's.
  - name: Company inspector
    at: [Printer's shop, Apothecary]
    level: 1
    role: bystander
    attack: screwdriver
    like: Commoner
    look: Sympathetic, with a ladder and a list of doors.
    wants: [every mark where it was paid for]
    special: Wears a fire mark. Reports any stranger seen with one, and firemen come for it in twenty minutes.
    doing:
      - A **Company inspector** is biting a fire mark, to see if it is real.
    wandering: A **Company inspector**, counting the marks over the doors.
titles: [Fire Sale, The Salamander Assurance Company, "Act of God, Tuesday"]
tags: [trade, craft, rich]
was: The ward is built of tar, thatch and lath, and had not had a serious fire for sixty years.
wrong: That was ruinous for the Phoenix Assurance Company, whose customers stopped paying. In the spring its new director bought an egg, taken from under a mountain, and hatched it.
now: An uninsured house now burns almost every Tuesday, chosen by <villain>, who wants the whole ward signed. Her salamander is getting too big to call back. It is noon on Tuesday.
hook: <widow> has had a polite note, forecasting that her shop will burn at six. The street has raised <worth 220> for <goal>, which would stand up in court.
failure: The salamander's mother, who lives under a mountain, finally hears it crying.
villain:
  name: The Actuary
  unique: true
  level: 6
  role: leader
  armour: light
  attack: salamander
  look: A mild, sooty woman in thick mittens, with a lizard the size of a calf on a chain.
  wants: [every roof in the ward on her books]
  special: She has calculated every likely attack, so sensible ones have <hindrance> and really foolish ones have <edge>. Against the marked, the salamander has only its teeth, for half harm. It sleeps for an hour if soaked.
  doing:
    - "**The Actuary** is feeding her salamander a doll's house."
    - "**The Actuary** is working out the party's life expectancy, and rounding down."
goal:
  name: The schedule of fires
  value: <worth 100>
  text: On slates, in her writing, since she cannot bear not to keep accounts. It gives each house, the hour, and how long to starve the salamander first. Shown at <baths>, it would hang her.
throughout: Tarred walls and dry thatch, in a dry summer. About one door in three has a tin phoenix over it. Behind the others, people go about their work with their boots on and their bags packed.
way_in: A family with a handcart is coming out through the gate.
zones:
  The high street: Mostly uninsured, and next on the list.
  The trades: Mostly signed up, since the Brigade moved in.
  The back courts: Where the fires began. The Company has bought the ashes cheaply.
routine:
  - People's houses are all that they own, and only the Company will buy one. So they stay, and save for the premium. Home-made fire marks do not work, and whoever lends a real one, or makes trouble, loses cover and is next. Strangers have no roofs to lose.
  - <villain> lives in <lair>. On Tuesdays the Brigade from <engine> carries out the householder, and hangs marks on the neighbours' doors for the hour. Then a covered cart calls. Nobody has died yet.
  - Everybody knows, but the Company calls its notes forecasts, and blames the imps. The magistrate, at <baths>, is insured, and asks for evidence.
without: [Playhouse, Tannery, Paupers' ground, Gaming house, Guildhall, Pigeon loft, Warehouse, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward is walled, and has one gate. Its thatch will not bear a climber. The burnt plots can be crossed anywhere, but the wall of fire goes right round <lair>.
layout:
  rooms:
    gate: [22, 86, 11, 5]
    market: [16, 63, 23, 17]
    tavern: [39, 70, 9, 9]
    row: [39, 63, 42, 5]
    engine: [51, 68, 15, 8]
    baths: [68, 68, 13, 10]
    marks: [66, 51, 9, 7]
    shop: [17, 48, 7, 7]
    claims: [48, 30, 3, 28]
    stacks: [32, 35, 8, 7]
    coal: [62, 16, 14, 13]
    Claims office: [43, 16, 13, 9]
  ground:
    - {kind: sand, over: [[30, 45], [29, 26], [38, 11], [61, 11], [61, 31], [45, 32], [44, 45]]}
  lines:
    - {kind: wall, through: [[11, 88], [11, 36], [32, 7], [76, 7], [86, 22], [86, 88], [11, 88]]}
    - {kind: line, round: [Claims office]}
    - {kind: wall, round: [marks], width: 1}
    - {kind: lane, through: [market, [35, 50], stacks]}
    - {kind: lane, through: [claims, [68, 39], coal]}
  names: {Wall of fire: [49, 13], Burnt plots: [36, 29]}
rooms:
  - id: gate
    name: Gate
    entrance: true
    looks:
      - glance: The toll-keeper sits well outside the booth. A Company **clerk** has set up a desk.
        details: ["**Clerk:** Covers a house for <price 50> a year. The mark comes from <marks> next day. The party's fee would have covered four, and the street could not agree which."]
        props: {perch: the gate tower, surface: the clerk's desk}
        marks: [gatehouse]
  - id: market
    name: Rummage market
    aka: [Market square]
    zone: The high street
    adjoins: [Gate]
    looks:
      - glance: People are selling their furniture, to raise the premium. One stall has nothing but **wedding presents**.
        details: ["**Wedding presents:** A bowl of trifle, a stuffed owl and a set of bagpipes, at <price 1> each. No actuary has a table for any of them."]
        props: {surface: the stalls, cover: the stalls}
        marks: [market]
  - id: shop
    name: Lantern shop
    zone: The high street
    adjoins: [Rummage market]
    dead_end: true
    door: {kind: lane, text: lane of drawn blinds}
    looks:
      - glance: Paper lanterns fill the shelves. The Company has sent a **wreath**.
        details: ["**Wreath:** It came on Friday, with today's date on the ribbon. The widow has shown it to the magistrate, who thought it a kind gesture."]
        props: {shelving: the shelves, small-things: the paper lanterns}
        facts: [flammable]
        marks: [shop]
  - id: tavern
    name: Bucket tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Rummage market]
    dead_end: true
    looks:
      - glance: The party's fee hangs in a fire bucket, watched by everybody who gave. A **drunk** has the seat of honour.
        details: ["**Drunk:** Has no roof to lose. Once knocked off the Actuary's brooch, by aiming a trifle at someone else. She screamed, and ran from her own cart. For a drink, comes along and does something as stupid."]
        props: {surface: the bar, hearth: the hearth}
        marks: [inn]
  - id: row
    name: Tar row
    aka: [Shop row]
    zone: The trades
    adjoins: [Rummage market]
    looks:
      - glance: Each shop here has its tin phoenix, and a full **water butt** that it no longer needs.
        details: ["**Water butt:** Two people can roll one, and it would soak a salamander. The shopkeepers dare not lend them, but are very bad at noticing thieves."]
        props: {water: the water butts, post: the sign posts}
        marks: [street]
  - id: engine
    name: Engine house
    aka: [Watch house]
    zone: The trades
    adjoins: [Tar row]
    looks:
      - glance: The Company has bought the old watch house. A scarlet **fire engine** stands ready, with a coin slot on its pump.
        details: ["**Fire engine:** It soaks the salamander to sleep after each fire, so none is lit without it. Four can haul it. Each <price 1> gives a round of water, which knocks a person flat at <range near>."]
        props: {container: the engine's tank, post: the brass pole}
        marks: [barn]
  - id: marks
    name: Tinsmith's yard
    aka: [Pawnshop]
    zone: The trades
    adjoins: [Tar row]
    looks:
      - glance: The tinsmith has been given Tuesday off. New **fire marks** hang on a line, over a mortar of speckled **grit**.
        details:
          - "**Fire marks:** Five, ready to wear, and worth <worth modest> each."
          - "**Grit:** Ground eggshell. A pinch makes any tin phoenix a real mark, and there is enough for the widow's street."
        props: {surface: the bench, small-things: the tin offcuts}
        marks: [smithy]
  - id: baths
    name: Bathhouse
    zone: The trades
    adjoins: [Tar row]
    dead_end: true
    looks:
      - glance: The **magistrate** has taken to hearing cases from the middle of the pool.
        details: ["**Magistrate:** Is frightened, but honest. Has thrown out the forecasts as luck, and the imps as imps. Will order the Actuary's arrest if shown <goal>, or the salamander. Lesser evidence gets the fire put off three hours."]
        props: {water: the pool, surface: the marble slab}
        marks: [hall]
  - id: claims
    name: Claimants' alley
    aka: [Alley]
    zone: The back courts
    adjoins: [Tar row]
    door: {kind: lane, text: lane of fresh cart ruts}
    looks:
      - glance: The Company has faced this alley with slate, and provided a **bench**.
        details: ["**Bench:** A claimant, whose cover lapsed the day before the fire, has waited here a month. Saw the ward's one mob turn back here, and knows that coal goes into <lair> by another way, from <coal>."]
        props: {surface: the bench, post: the drainpipe}
        marks: [alley]
  - id: stacks
    name: Burnt house
    zone: The back courts
    adjoins: [Claimants' alley]
    ways:
      - {to: market, kind: lane, text: short cut through the scullery}
    looks:
      - glance: Among older ashes, last Tuesday's house is a shell and a chimney. Its **kennel** has not so much as a blister.
        details: ["**Kennel:** The owner could only afford to insure this, and put a home-made mark on the house. Now lives in it, has nothing left to fear, and gives the real mark to whoever will take the dog too."]
        props: {perch: the chimney, cover: the fallen beams}
        facts: [outdoors]
        marks: [ruin]
  - id: coal
    name: Coal yard
    zone: The back courts
    adjoins: [Claimants' alley]
    door: {kind: lane, text: lane floored with slates}
    looks:
      - glance: High fences hide the Company's best coal, and its slate-lined cart. A **drain** is glazed, as if by hot tears.
        details: ["**Drain:** The Actuary exercises the salamander here at night, and it cries down the grating. A listener hears something very large, a long way off, turn over in its sleep."]
        props: {cover: the coal heap, container: the covered cart}
        facts: [outdoors]
        marks: [yard, wagon, heap]
lair:
  name: Claims office
  zone: The back courts
  adjoins: [Claimants' alley]
  dead_end: true
  door: {kind: lane, text: slate path through the fire}
  looks:
    - glance: Everything here is made of slate, even her pillow. A **nest** of coals glows under a great flue. The **fire buckets** are empty.
      details:
        - "**Nest:** The last piece of shell is in it (<worth 60>). The salamander will follow whoever carries that, crying."
        - "**Fire buckets:** She calculated that any sensible attacker would go for them."
      props: {surface: the slate desk, hearth: the nest}
      marks: [hall]
works:
  - {from: Coal yard, to: Claims office, by: coal hoist, cause: "**Coal hoist:** Its tub runs on a cable, over the fire, to <there>. It would hold two people, or a butt of water.", effect: "**Coal hatch:** A tub from <there> empties on the burning nest (<harm serious> to the unmarked). She has left it unguarded, as only an idiot would come that way."}
  - {from: Bathhouse, to: Engine house, by: "", cause: "**Plug:** The engine from <there> fills up at this pool. Somebody pulled the plug in May, and there was no fire that week. The magistrate has since been advised to sit on it.", effect: "**Filling up:** At five the engine is hauled to <there> to be filled. With the pool drained, the captain refuses to turn out."}
lock:
  door: sheet-iron gate
  key: Brigade key
  text: The Brigade fetches each new customer's mark, and fixes it to the house.
  force: A fire axe takes five minutes, and sounds like a gong.
  to: [marks]
  at: [captain]
  found: on <captain>'s belt
people:
  - {id: widow, name: Widow Tarn, role: whose shop is next, where: shop, seen: "**<widow>** is sitting on the cellar flap, with folded arms.", text: "Had saved the premium, and would sooner burn. Is oddly keen to know whether the Actuary will come in person."}
  - {id: captain, role: captain of the Company Brigade, where: engine, seen: "**<captain>** is polishing a medal for this evening's rescue.", text: "Always gets the people out, and thinks that this makes it all right. Is uneasy at the size of the salamander. Would lend the key, and three badges, on learning what is under <shop>."}
  - {id: imp, name: Gaffer Smut, role: eldest of the Flue Folk, where: stacks, seen: "**Gaffer Smut**, an imp, is sitting on a chimney pot with his belongings.", text: "Went down the flue of <lair> for the slates, could not lift one, and lost a cousin. Speaks salamander, and says that the word which it keeps crying is what anyone would guess."}
  - {id: keeper, role: the salamander's keeper, where: coal, seen: "**<keeper>**, bandaged to the elbows, is failing to leave.", text: "Has given notice four times, but is fond of it, and would hang as an accomplice. Will help anyone who means to take it home, and knows that it follows its eggshell."}
factions:
  - name: The Company Brigade
    creature:
      name: Company fireman
      plural: Company firemen
      number: 1d4+1
      level: 2
      attack: fire axe
      look: Large people in brass helmets, who are never surprised.
      special: They rescue people whether they like it or not, over one shoulder. Each wears a fire mark as a badge.
      doing:
        - <count> **Company firemen** are remarking how easily all this would burn.
        - <count> **Company firemen** are unrolling a hose, with no hurry.
      wandering: 1d4+1 **Company firemen**, early for a fire.
    leader: captain
    wants: "fires, at a steady rate, with nobody in them"
    offers: to rescue the party from the ward
    next_move: They take away every bucket near <shop>.
    views: {The Flue Folk: "It is very handy, having imps."}
    signs:
      - A full bucket is chained to <post>.
      - A wall has been chalked with next Tuesday's date.
      - A hose has been laid out ready, well in advance.
  - name: The Flue Folk
    creature:
      name: Flue imp
      plural: Flue imps
      number: 1d4+1
      level: 0
      size: tiny
      attack: soot in the eyes
      look: Small, sooty familiars, turned out when their wizards died.
      special: They can get into any house by its chimney, but nobody will have them since they got the blame. They know the road to the mountain.
      doing:
        - <count> **flue imps** are going over their alibis.
        - <count> **flue imps** are huddled round one unlit match.
      wandering: 1d4+1 **flue imps**, moving house, with a brick.
    leader: imp
    wants: "the baby sent home, and an apology"
    offers: a look down any chimney
    next_move: They shout down the drain at <coal>, to wake the mother.
    views: {The Company Brigade: They put out a perfectly good aunt of ours.}
    signs:
      - NOT US is written in soot, very small.
      - A ring of spent matches surrounds a tiny bedroll.
      - A warm spot on the wall has been worn shiny.
rule:
  text: The salamander's fire will not touch whatever wears the Company's tin fire mark, be it a house, a cart or a person. It goes for the nearest fuel that has none.
  taught:
    at: [entrance]
    glance: A **flame** the size of a kitten is prowling round a doll's house, on a tray.
    details: ["**Flame:** The clerk's sample, saved from a recent fire. It cannot get in while a mark hangs on the door, and is given a straw instead. The mark is real, and chained to the clerk."]
  tested:
    at: [claims]
    glance: At the far end, a **wall of fire** rings the office.
    details: ["**Wall of fire:** It burns in a gutter of coals all round <lair>, and is called a demonstration. The salamander lit it, so it deals <harm serious> to the unmarked. A mark can be thrown back for the next person."]
    facts: [fire]
  usable: "**Her brooch:** A fire mark, on a weak pin. Without it, and with the party covered, she is the nearest uninsured thing."
scenes:
  - at: [Fountain]
    glance: The Brigade has hung a **meter** on the spout.
    details: ["**Meter:** Drinking is free, and buckets are <price 1>. Its collector has orders to shut it off every Tuesday at five, which would interest the magistrate."]
  - at: [Water stairs]
    glance: The Company has leased the river bank, and posted a **notice**.
    details: ["**Notice:** No Buckets. The ferryman has hidden twenty under the steps, and could have a chain of people passing them in ten minutes."]
  - at: [Temple]
    glance: The burnt-out are sleeping here, and a **child** is humming.
    details: ["**Child:** Heard the covered cart crying, as a fireman carried her past. It stopped when she sang to it, and would again, for three rounds."]
  - at: [Printer's shop]
    glance: The printer is packing **ribbons** for wreaths, with the names already on.
    details: ["**Ribbons:** Next month's four. The households named would each send two people to stand by the party, if they were shown."]
  - at: [Apothecary]
    glance: The apothecary is down to one tub of **burn salve**.
    details: ["**Burn salve:** Put on first, it halves harm from fire for an hour. There is enough for three, free to anyone who is going to <lair> to complain."]
  - at: [Carriers' yard]
    glance: A **carrier** is refusing to lend his horse again.
    details: ["**Carrier:** It pulls the Company's covered cart, and comes home singed. He fetched the egg, and would drive to the mountain for <price 20>."]
  - at: [Tenement]
    glance: The lodgers are holding a **fire drill**, with the baby as the bucket.
    details: ["**Fire drill:** Their landlord will not insure. They would gladly carry out the stock of <shop>, for the practice."]
signs:
  faint: [A flake of soot settles on <surface>., A family has its bedding tied up ready., Every cat in sight is facing the same way.]
  plain: [Everything that will burn has been moved away from the walls., A Company valuer has chalked a price on <post>., The air smells of last Tuesday.]
  strong: [Steam stands on <water>., Spots of melted lead are still soft here., "Something is wailing, like a kettle with a grief."]
clues:
  - tells: weakness
    at: [entrance]
    glance: The Company's **circular** is being handed to all comers.
    text: "**Circular:** Complaints must be made in person, at <lair>."
    handout: Dear Householder, we were so sorry to hear of your fire next Tuesday. It is not too late. Our Director has foreseen every reasonable eventuality, and has only ever been surprised by an idiot.
  - tells: danger
    at: [shop]
    glance: The floor is ringed with fresh **oil stains**.
    text: "**Oil stains:** She has spent the premium on forty kegs of lamp oil, now in the cellar, to take the Actuary with her. That would be ordinary fire, which heeds no mark, and would take the street too. Ten people could move them in three hours."
  - tells: truth
    at: [stacks]
    glance: "**Footprints** are baked into the clay."
    text: "**Footprints:** Clawed, and far too big for an imp. They go from a pair of cart ruts into the house, and back, with a chain dragging. One could be dug up, for <baths>."
  - tells: deadline
    at: [coal]
    glance: Outgrown iron **collars** hang in a row.
    text: "**Collars:** Each has burst, a week after the last. The smith has no more iron that thick, and the present one is due at midnight."
rumours:
  - {text: "The imps are doing it, for the warmth.", truth: false}
  - {text: The fire engine has been arriving before the fires., truth: true}
  - {text: No house with a real Company mark on it has so much as smoked., truth: true}
  - {text: "Any tin phoenix will do, if it is well drawn.", truth: false}
  - {text: The Company's director once lost a fight to a drunk with a trifle., truth: true}
  - {text: The mountain has been rumbling since the spring., truth: true}
countdown:
  - {when: At five, text: "The Brigade fills the engine, clears the street round <shop>, and rescues the widow."}
  - {when: At six, text: "The Actuary carts the salamander to <shop>, leaving two firemen in <lair> for an hour. If the oil is still there, the street burns too."}
  - {when: At midnight, text: "Unless it is asleep or gone, the salamander bursts its collar. It runs to <coal>, and howls down the drain."}
  - {when: At noon tomorrow, text: "The drain at <coal> glows, and begins to widen."}
endings:
  - "**Take the schedule to the magistrate.** She hangs, and the Company fails, with the ward's only fire engine. The salamander is an exhibit, and still growing."
  - "**Walk the baby home.** It is four days to the mountain, in a dry summer. The Actuary wipes her slates, and is left selling cover against nothing."
  - "**Keep it asleep.** Watered hourly, it heats the whole ward for nothing. Someone must never once be late."
