name: The salamander policy
about: A fire insurer has hatched a salamander, and uninsured houses burn by appointment.
themes: [city]
site: district

creatures:
  - name: Uninsured neighbour
    plural: Uninsured neighbours
    at: [Rummage market, Fountain, Tenement, Claimants' alley]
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
titles: [Fire Sale, The Salamander Assurance Company, "Act of God, Tuesday"]
tags: [trade, craft, rich]
was: The ward is built of tar, thatch and lath, and had not had a serious fire for sixty years.
wrong: That was ruinous for the Phoenix Assurance Company, whose customers stopped paying. Its new director has bought an egg.
now: Uninsured houses now burn on a schedule drawn up by <villain>, who wants the whole ward signed by quarter day. The thing that hatched is getting too big to call back.
hook: <widow> has had a polite note saying that the shop will burn in six hours. The street has raised <worth 220> for <goal>, which would stand up in court.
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
  special: She has calculated every likely attack, so sensible ones have <hindrance> and really foolish ones have <edge>. The salamander sleeps for an hour if soaked.
  doing:
    - "**The Actuary** is feeding her salamander a doll's house."
    - "**The Actuary** is working out the party's life expectancy, and rounding down."
goal:
  name: The schedule of fires
  value: <worth 100>
  text: This month's, on slates, in her writing, with times. Any magistrate would hang her on it, and any mob would save him the trouble.
throughout: Tarred walls and dry thatch, in a dry summer. About one door in three has a tin phoenix over it. Behind the others, people go about their work with their boots on and their bags packed.
way_in: Families with handcarts are coming out through the gate.
zones:
  The high street: Mostly uninsured, and next on the list.
  The trades: Mostly signed up, since the Brigade moved in.
  The back courts: Where the Company has its office, and has been buying houses cheaply.
routine:
  - <villain> works in <lair>. The salamander is walked to <coal> for its supper, and to its appointments in a covered cart. The Brigade comes from <engine> to get the people out, and hangs marks on the neighbours' doors until it is over.
  - Everybody knows, but the Company calls its notes forecasts, and blames the imps. The magistrate, at <baths>, is insured, and asks to see the fires written down in the Actuary's own hand.
without: [Playhouse, Tannery, Paupers' ground, Gaming house, Neighbour, Rent book, Alderman's chain, Bolt of silk, Signed pardon, Marked crown, Hawker, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Link-boy's lantern, Folding ladder, Set of skeleton keys, Guildhall, Pigeon loft, Warehouse]
rooms:
  - name: Gate
    entrance: true
    looks:
      - glance: The toll-keeper sits well outside the booth. A Company **clerk** has a desk under the arch.
        details: ["**Clerk:** Sells a year's cover for <price 50>, to householders only. The mark is sent on from <marks> in three days."]
        props: {perch: the gate tower, surface: the clerk's desk}
        marks: [gatehouse]
  - name: Rummage market
    aka: [Market square]
    adjoins: [Gate]
    looks:
      - glance: Burnt-out families are selling what they saved. One stall has nothing but **wedding presents**.
        details: ["**Wedding presents:** A bowl of trifle, a stuffed owl and a set of bagpipes, at <price 1> each. No actuary has a table for any of them."]
        props: {surface: the stalls, cover: the stalls}
        marks: [market]
  - id: shop
    name: Lantern shop
    depth: near
    zone: The high street
    adjoins: [Rummage market, Gate]
    dead_end: true
    looks:
      - glance: Paper lanterns fill the shelves, over a cellar that smells of oil. A wreath has been delivered, with a **card**.
        details: ["**Card:** The Company's condolences, dated tomorrow. The Actuary does not know of the forty untaxed kegs below, which would take the street, marks or no. Ten people could move them in three hours."]
        props: {shelving: the shelves, small-things: the paper lanterns}
        facts: [flammable]
        marks: [shop, shelves, barrels]
  - name: Bucket tavern
    aka: [Tavern]
    adjoins: [Rummage market, Gate]
    looks:
      - glance: The street's subscription is in a **bucket** behind the bar. A **drunk** has the seat of honour.
        details:
          - "**Bucket:** The party's fee, watched by everybody who gave."
          - "**Drunk:** Once knocked off the Actuary's brooch, by aiming a trifle at someone else. For a drink, comes along and does something as stupid."
        props: {surface: the bar, hearth: the hearth}
        marks: [inn]
  - name: Tar row
    aka: [Shop row]
    adjoins: [Rummage market, Gate]
    looks:
      - glance: Each shop here has its tin phoenix, and a full **water butt** that it no longer needs.
        details: ["**Water butt:** Two people can roll one. Burst over the salamander, it counts as a soaking."]
        props: {water: the water butts, post: the sign posts}
        marks: [street, barrels]
  - id: engine
    name: Engine house
    aka: [Watch house]
    zone: The trades
    adjoins: [Tar row, Rummage market]
    looks:
      - glance: A scarlet **fire engine** stands ready, with a coin slot on its pump. Tomorrow's calls are already on the board, unsigned.
        details: ["**Fire engine:** Four can haul it. Each <price 1> gives a round of water, which knocks a person flat at <range near>. Everyone gets out of its way."]
        props: {container: the engine's tank, post: the brass pole}
        marks: [barn, cart, racks]
  - id: marks
    name: Tinsmith's yard
    aka: [Pawnshop]
    adjoins: [Tar row, Rummage market]
    looks:
      - glance: The Company has bought out the tinsmith. New **fire marks** hang on a line, beside the **stamp**.
        details:
          - "**Fire marks:** Five, ready to wear."
          - "**Stamp:** It makes six an hour, out of any tin. The salamander does not check the books."
        props: {surface: the bench, small-things: the tin offcuts}
        marks: [smithy]
  - id: stacks
    name: Last Tuesday's fire
    aka: [Burnt house]
    zone: The back courts
    purpose: hub
    adjoins: [Tar row, Claimants' alley]
    looks:
      - glance: A burnt shell stands in a bed of ash, its chimney whole. The insured **house** next door has not so much as a blister.
        details: ["**House:** Its fire mark is held by four screws. The owner has not been spoken to since, and would give it up to be forgiven."]
        props: {perch: the chimney, cover: the fallen beams}
        facts: [outdoors]
        marks: [ruin, house]
  - id: claims
    name: Claimants' alley
    aka: [Alley]
    adjoins: [Last Tuesday's fire, Tar row]
    looks:
      - glance: The Company has faced this alley with slate, and provided a **bench**.
        details: ["**Bench:** A claimant, whose cover lapsed the day before the fire, has waited here a month, and knows that the cistern in <lair> is fed from <engine>."]
        props: {surface: the bench, post: the drainpipe}
        marks: [alley]
  - id: coal
    name: Coal yard
    depth: deep
    zone: The back courts
    adjoins: [Claimants' alley, Last Tuesday's fire]
    dead_end: true
    door: {kind: lane, text: lane floored with slates}
    looks:
      - glance: A hill of best coal has been eaten half away. A **drain** in the corner is glazed, as if by hot tears.
        details: ["**Drain:** The salamander is walked here each night, and cries down it. An ear to the grating hears something very large, a long way off, stop and listen."]
        props: {cover: the coal heap, container: a coal cart}
        facts: [outdoors]
        marks: [yard, cart, sacks]
  - id: baths
    name: Bathhouse
    zone: The trades
    adjoins: [Tar row, Rummage market]
    dead_end: true
    looks:
      - glance: The **magistrate** has taken to hearing cases from the middle of the pool. The attendant hires out **wet blankets**.
        details: ["**Magistrate:** Will sign a warrant on seeing <goal>. On lesser evidence, has the next fire put off three hours.", "**Wet blankets:** <price 1>. One takes its wearer through a fire once, and is then dry."]
        props: {water: the pool, surface: the marble slab}
        marks: [hall]
lair:
  name: Claims office
  adjoins: [Claimants' alley]
  dead_end: true
  door: {kind: lane, text: slate-paved lane}
  looks:
    - glance: Everything here is made of slate, even the cushions. A **nest** of coals glows in one corner, beneath a copper **cistern**.
      details:
        - "**Nest:** The shell is still in it (<worth 60>). The salamander will follow whoever carries it, crying."
        - "**Cistern:** Her own precaution, until she calculated that any sensible attacker would go for it. She has had it drained."
      props: {surface: the slate desk, hearth: the nest}
      marks: [hall, desk, fire]
works:
  - {from: Engine house, to: Claims office, cause: "**Stopcock:** The Brigade runs the ward's mains. This one is marked DIRECTOR, and is off. Opened, it fills a cistern in <there> in ten minutes.", effect: "**Supply pipe:** It comes from <there>. With the cistern filled behind her back, one good blow soaks the whole room."}
lock:
  door: sheet-iron gate
  key: Brigade key
  text: The Brigade fetches each new customer's mark, and fixes it to the house.
  force: A fire axe takes five minutes, and sounds like a gong.
  to: [marks]
  at: [captain]
  found: on <captain>'s belt
traps:
  - name: Hot cellar
    at: [Last Tuesday's fire, Tenement]
    tell: A square of **ash** is quivering, and no bird has walked on it.
    trigger: Stepping on it. The salamander's embers last for weeks.
    effect: Failing <save dodge>, the unmarked take <harm serious>.
    bypass: Go round, or throw on water.
people:
  - {id: widow, name: Widow Tarn, role: whose shop is next, where: shop, seen: "**<widow>** is sitting on a keg with folded arms.", text: "Could afford the premium, and would sooner burn. Has a bedridden lodger upstairs, who has not been asked."}
  - {id: captain, role: captain of the Company Brigade, where: engine, seen: "**<captain>** is polishing a medal for next week's rescue.", text: "Always gets the people out, being told when. Has noticed the fires starting early, and is frightened."}
  - {id: imp, name: Gaffer Smut, role: eldest of the Flue Folk, where: stacks, seen: "**Gaffer Smut**, an imp, is sitting on a chimney pot with his belongings.", text: "Speaks salamander. Knows the road to the mountain, and says that the word which it keeps crying is what anyone would guess."}
  - {id: keeper, role: the salamander's keeper, where: coal, seen: "**<keeper>**, bandaged to the elbows, is failing to leave.", text: "Finds the badge no help against teeth. Has given notice four times. Can whistle the salamander to heel, and will, for anyone who does not mean to kill it."}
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
    wants: "fires, at a steady rate"
    offers: "ladders, axes and a tin badge"
    next_move: They chain up every pump and butt near <shop>.
    views: {The Flue Folk: Unlicensed competition.}
    signs:
      - A full bucket is chained to <post>.
      - A wall has been chalked with a day of the week.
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
      special: They can get into any house by its chimney. They have not lit so much as a pipe for weeks, and can prove it.
      doing:
        - <count> **flue imps** are going over their alibis.
        - <count> **flue imps** are huddled round one unlit match.
      wandering: 1d4+1 **flue imps**, moving house, with a brick.
    leader: imp
    wants: the baby sent home before they are blamed
    offers: a way through any chimney
    next_move: They shout down the drain at <coal>, to hurry the mother.
    views: {The Company Brigade: They put out a perfectly good cousin of ours.}
    signs:
      - NOT US is written in soot, very small.
      - A ring of spent matches surrounds a tiny bedroll.
      - A warm spot on the wall has been worn shiny.
rule:
  text: The salamander's fire will not touch whatever wears the Company's tin fire mark. It goes for the nearest thing that does not.
  taught:
    at: [Rummage market, entrance]
    glance: A **flame** the size of a kitten is nosing round a kennel, which has a tin phoenix on it.
    details: ["**Flame:** A stray from the last fire. It cannot get in, and eats a straw instead. The mark is off a house that was pulled down. It comes away with a knife, and covers one person, but the dog goes where it goes."]
    facts: [fire]
  tested:
    at: [claims]
    glance: A **wall of fire** stands in a gutter of coals, across the turning to <lair>.
    details: ["**Wall of fire:** The Actuary had it lit, to discourage claimants, and it needs no stoking. It deals <harm serious> to the unmarked; staff and their cart wear badges. A mark can be thrown back for the next person."]
    facts: [fire]
  usable: "**Her brooch:** A fire mark, on a weak pin. Without it, and with the party covered, she is the nearest uninsured thing."
scenes:
  - at: [Fountain]
    glance: The Brigade has hung a **meter** on the spout.
    details: ["**Meter:** Drinking is free, and buckets are <price 1>. Its collector's book shows the water being shut off before each fire, which would interest a jury."]
  - at: [Water stairs]
    glance: The Company has leased the river bank, and posted a **notice**.
    details: ["**Notice:** No Buckets. The ferryman has hidden twenty under the steps, and could have a chain of people passing them in ten minutes."]
  - at: [Temple]
    glance: The burnt-out are sleeping here, and a **child** is drawing.
    details: ["**Child:** Saw under the cart's cover, and has drawn a lizard with tears. It stopped when she sang to it, and would again, for three rounds."]
  - at: [Printer's shop]
    glance: The printer is packing **condolence cards**, with the names already in.
    details: ["**Condolence cards:** Next week's four. The households named would each send two people to stand by the party, if they were shown."]
  - at: [Apothecary]
    glance: The apothecary is down to one tub of **burn salve**.
    details: ["**Burn salve:** Put on first, it halves harm from fire for an hour. There is enough for three, free to anyone who is going to <lair> to complain."]
  - at: [Carriers' yard]
    glance: A **covered cart** stands apart, lined with slate.
    details: ["**Covered cart:** The salamander's. It is sent to <lair> before each fire, and nobody looks inside. It would also do for a journey to the mountain."]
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
    handout: Dear Householder, we were so sorry to hear of your fire next Thursday. It is not too late. Our Director has foreseen every reasonable eventuality, and has only ever been surprised by an idiot.
  - tells: truth
    at: [claims, Tar row]
    glance: A **keeper's note** is wrapped round a lump of coal.
    text: "**Keeper's note:** <keeper> may not speak to the public, and throws these out of <coal>."
    handout: Two hundredweight a day now. It is only a baby and it cries all night down the drain, toward the mountains. A good soaking puts it right off to sleep. It still wants its shell. I am leaving, and so should everyone.
  - tells: bargain
    at: [stacks]
    glance: A **policy** has been used to beat out a spark.
    text: "**Policy:** Its owner has read it at last. Clause 40, older than the Actuary, pays tenfold for a fire caused by the Company's own livestock. One insured house, with its mark taken down at the right moment, would break the firm."
  - tells: deadline
    at: [coal]
    glance: A **growth chart** has been drawn on a slate, and runs off the top.
    text: "**Growth chart:** The Actuary's, left where she does the weighing. A level line is marked Strength of Chain. The curve crosses it twelve hours from now, and she has written Unlikely."
rumours:
  - {text: "The bakers are doing it, to save on fuel.", truth: false}
  - {text: The fire engine has been arriving before the fires., truth: true}
  - {text: No house with a tin phoenix on it has so much as smoked., truth: true}
  - {text: "Salamander spit makes you fireproof, and you need only ask.", truth: false}
  - {text: The Company's director once lost a fight to a drunk with a trifle., truth: true}
  - {text: The mountain has been rumbling since the spring., truth: true}
countdown:
  - {when: After three hours, text: "The Brigade leaves <engine>, and sets out chairs opposite the widow's."}
  - {when: After six hours, text: "The Actuary carts the salamander to <shop>, leaving two firemen in <lair> for an hour. If the oil is still there, the street burns too."}
  - {when: After twelve hours, text: "Unless it is asleep or gone, the chain parts in <lair>. The salamander runs to <coal>, and howls down the drain."}
  - {when: After a day, text: "The drain at <coal> glows, and begins to widen."}
endings:
  - "**Take the schedule to court.** She hangs, and the Company fails, with the ward's only fire engine. The salamander is an exhibit, and still growing."
  - "**Walk the baby home.** It is four days to the mountain, in a dry summer. The Actuary is left with no evidence against her that breathes."
  - "**Keep it asleep.** Watered hourly, it heats the whole ward for nothing. Someone must never once be late."
