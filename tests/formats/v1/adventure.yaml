format_version: 1
title: The Salt Stair
seed: "11"
regions:
  - id: main
    name: The Salt Stair
    system: crafter
    situation:
      was: >-
        For generations the town left a basket at the way in each autumn, and nothing that lived
        below ever came up.
      wrong: Three years ago Hawise Fenn, who carried the basket, began keeping it.
      now: >-
        The Panmaster has taken the town charter as a pledge, and wants three years' arrears and the
        thief before the month is out.
      hook: The salt carts have stopped coming.
      failure: >-
        The bargain lapses. Everything below is free to come and go, and the town finds out how much
        was being kept in.
      villain: The Panmaster
      villain_room: main-5
      goal: The town charter
      rumours:
        - text: Hawise Fenn has built a new conservatory on a very small salary.
          truth: true
        - text: The basket is supposed to have a baby in it.
          truth: false
        - text: Anyone carrying buns will be taken for the tithe-bearer and welcomed.
          truth: false
        - text: There is a stone down there where anyone may speak safely.
          truth: true
        - text: Not everything below wants the bargain mended.
          truth: true
        - text: Nobody has been hurt so far, which must have taken effort.
          truth: true
      factions:
        - name: The Old Tenants
          who: Digger
          wants: the bargain mended, and their share of the bread
          offers: an escort under truce
          views:
            The Upstairs Party: Young fools. They have never met a town with torches.
          rooms: [main-3]
        - name: The Upstairs Party
          who: Ghoul
          wants: the bargain broken for good
          offers: 200 gp to go away until the month is out
          views:
            The Old Tenants: They would starve politely for ever.
          rooms: [main-4]
      handouts:
        - title: Stone tablet
          text: >-
            A basket each autumn, and Below stays below. If either side is wronged, let one come and
            lay a hand on the stone, and be heard out unharmed.
          room: main-1
        - title: Letter
          text: >-
            Third notice. We have had no basket. We have kept our side, at some trouble. We shall
            now take something that you will miss. Given to your Hawise Fenn, by hand, like the
            others.
          room: main-3
    wandering:
      id: main-wandering
      title: Wandering encounters
      dice: d6
      note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
      rows:
        "1":
          - 1d6+1 **diggers**, carrying a very long beam round a corner. With the Old Tenants.
        "2":
          - >-
            1d3+1 **ghouls**, following the most wounded character at a respectful distance. With
            the Upstairs Party.
        "3":
          - 1d4+1 **tomb robbers**, walking backwards and sweeping away their tracks.
        "4":
          - 1d6+1 **cultists**, leading a goat that has clearly done this before.
        "5":
          - >-
            A **hedge wizard**, following a forked stick straight towards the party's best
            possession.
        "6":
          - A **candle wight**, easily mistaken at a distance for a friend with a light.
    rooms:
      - id: main-1
        label: "1"
        name: Pilgrims' porch
        glance: >-
          Hundreds of **shoes** stand paired along the wall, beside a scooped stone **footbath**.
        details:
          - kind: feature
            text: >-
              **Shoes:** Left by pilgrims who meant to come back. One pair fits, whoever tries, and
              has 1d6 silver in the heel.
          - kind: feature
            text: >-
              **Footbath:** The dead here overlook anyone who goes barefoot and washed, until that
              person touches something of theirs.
          - kind: creature
            text: >-
              **Tomb robbers** (4). Want someone else to go first. They offer a fair split and mean
              it until the first chest is open. Each knows one trap nearby, and is missing the
              finger to prove it.
            seen: Four **tomb robbers** are sounding the floor with a padded mallet.
            name: Tomb robber
            count: 4
          - kind: object
            text: >-
              **Jar of bottled daylight** (100 gp), hidden in the toe of a riding boot. A June
              morning, with larks. Opened, it lasts three rounds, and the dead must check morale.
            name: Jar of bottled daylight
            value: 100 gp
          - kind: clue
            text: "**Stone tablet:** The terms. They name <@main-5> as the place for disputes."
            seen: A **stone tablet** has been set into the wall.
            keep: true
        level: 1
        rect: [0, 0, 2, 3]
        marks: [tub]
        tags: [holy]

      - id: main-2
        label: "2"
        name: Ossuary
        glance: >-
          **Skulls** are stacked in courses like brickwork, each with its trade painted on the brow.
          A **gap** shows at eye level.
        details:
          - kind: feature
            text: >-
              **Skulls:** Put a coin between the teeth and one answers a question about its trade.
              The locksmith is near the bottom, and holding up a good many others.
          - kind: feature
            text: >-
              **Gap:** Labelled "Thief". It is just the size of one character's head. Any skull put
              there earns a murmur of applause and a free question.
          - kind: treasure
            text: >-
              **Book of hours** (160 gp), hidden inside the tax collector's skull. In the margins,
              armed rabbits storm a place very like this one. One picture shows how a secret door
              opens.
            name: Book of hours
            value: 160 gp
          - kind: clue
            text: >-
              **Basket:** The last one delivered, with the name of Hawise Fenn on the handle. It was
              kicked here all the way from <@main-5>.
            seen: A **basket** lies trampled here, full of pebbles under a layer of buns.
            keep: true
        level: 1
        rect: [-1, -5, 3, 2]
        marks: [bones]
        tags: [tomb, holy]

      - id: main-3
        label: "3"
        name: Great temple
        glance: >-
          A **censer** as big as a cart swings the length of the hall, trailing smoke over rows of
          **prayer mats**.
        details:
          - kind: feature
            text: >-
              **Censer:** It has not slowed in living memory. It passes every other round (2d6), and
              can be boarded.
          - kind: feature
            text: >-
              **Prayer mats:** Each is worn through at the knees except those on the censer's path,
              which are as new.
          - kind: creature
            text: >-
              **Diggers** (2) of the Old Tenants. Want the bargain mended, and their share of the
              bread. They hear hollows through ten feet of rock and can open a crawlway in an hour.
              They down tools at once over any breach of custom, such as whistling.
            seen: Two **diggers** are voting on whether it is lunchtime.
            name: Digger
            count: 2
          - kind: clue
            text: "**Letter:** A copy of one that the council never saw, sent from <@main-5>."
            seen: A **letter** has been pinned up with a thorn.
            keep: true
        level: 1
        rect: [-3, -12, 7, 6]
        marks: [altar, rug]
        tags: [holy, grand]

      - id: main-4
        label: "4"
        name: Brine pool
        glance: A white crust rings two posts.
        details:
          - kind: feature
            text: "**Posts:** one hides a horn spoon."
          - kind: creature
            text: >-
              **Ghouls** (3) of the Upstairs Party. Want the bargain broken for good. A scratch
              numbs one limb for a turn unless the victim saves. They dislike fresh meat, and will
              pay 20 gp now for a signed promise of a body later.
            seen: Three **ghouls** crouch in a row, cleaning their nails with a coffin tack.
            name: Ghoul
            count: 3
          - kind: object
            text: >-
              **Foreman's whistle** (10 gp), hidden under a dead rat that is made of felt. At one
              blast, everything that ever worked here, living or dead, stops for a round to see if
              it is lunch.
            name: Foreman's whistle
            value: 10 gp
          - kind: clue
            text: >-
              **Drag marks:** The town charter came this way, handled with some care, and went on to
              <@main-5>.
            seen: >-
              **Drag marks** cross the floor, with a scrap of the town's bunting caught in them.
            keep: true
        level: 1
        rect: [3, -5, 5, 9]
        marks: [pool]
        tags: [wet]

      - id: main-5
        label: "5"
        name: Boiling house
        glance: A **barricade** of broken furniture has been burst apart from the middle.
        details:
          - kind: feature
            text: >-
              **Barricade:** Ten minutes would rebuild it wherever it is wanted. A tuft caught on a
              nail comes from the nearest creature.
          - kind: creature
            text: "**The Panmaster**. Wants to be paid."
            seen: "**The Panmaster** is eating something in a hurry."
            name: The Panmaster
            keep: true
          - kind: creature
            text: "**Tallyman**. Wants help shifting something heavy."
            seen: "**Tallyman** is crouched over a dying candle."
            name: Tallyman
          - kind: goal
            text: >-
              **The town charter** (250 gp). This is what the party came for. Without it the town
              has no market, no court and no right to be there.
            name: The town charter
            value: 250 gp
            keep: true
          - kind: treasure
            text: >-
              **The tithe roll** (60 gp), hidden in a bag painted to look like stone. A very good
              copy lies beside it, fit to fool anyone once.
            name: The tithe roll
            value: 60 gp
            keep: true
        goal: true
        level: 1
        rect: [5, -11, 3, 3]
        marks: [rubble]
    creatures:
      - name: Candle wight
        look: A corpse dipped in wax a hundred times, with a wick burning at the crown.
        wants: more wax, for it has an hour left
        special: >-
          Each hit also puts out a flame and heals the wight 1d4. Snuffed, it stands helpless until
          relit, and is grateful for the rest.
        stats: {HD: "4", AC: "14", Attack: hot grip 1d8, Move: 30 ft, Morale: "10"}
      - name: Cultist
        look: Shopkeepers in home-made hoods, who must be back by morning.
        wants: a sign, any sign
        special: >-
          While three chant together, flames shrink and missiles against them are at -4. Any who is
          called by their real name flees in shame.
        stats: {HD: "1", AC: "11", Attack: wavy knife 1d4, Move: 30 ft, Morale: "9"}
      - name: Digger
        look: Short, broad descendants of a shift that was never told to stop.
        wants: beer that is not made of mushrooms
        special: >-
          They hear hollows through ten feet of rock and can open a crawlway in an hour. They down
          tools at once over any breach of custom, such as whistling.
        stats: {HD: "2", AC: "13", Attack: pick 1d6, Move: 20 ft, Morale: "8"}
      - name: Ghoul
        look: Long, grey and well spoken, with a napkin tucked into the collarbone.
        wants: something that has been properly aged
        special: >-
          A scratch numbs one limb for a turn unless the victim saves. They dislike fresh meat, and
          will pay 20 gp now for a signed promise of a body later.
        stats: {HD: "2", AC: "13", Attack: nails 1d6, Move: 40 ft, Morale: "8"}
      - name: Hedge wizard
        look: Singed, sleepless and banned from three universities.
        wants: a test subject
        special: >-
          Once each a day she can swap the places of two people, glue a foot to the floor, and
          become a stool. She identifies any object for anyone who listens to her theory.
        stats: {HD: "3", AC: "11", Attack: spark 1d8 at 30 ft, Move: 30 ft, Morale: "6"}
      - name: Tallyman
        wants: help shifting something heavy
        stats: {HD: "2", AC: "12", Attack: weapon or bite 1d6, Move: 30 ft, Morale: "7"}
      - name: The Panmaster
        wants: to be paid
        stats: {HD: "4", AC: "13"}
      - name: Tomb robber
        look: Thin professionals with wet knees and a sack each.
        wants: someone else to go first
        special: >-
          They offer a fair split and mean it until the first chest is open. Each knows one trap
          nearby, and is missing the finger to prove it.
        stats: {HD: "2", AC: "12", Attack: crowbar 1d6, Move: 40 ft, Morale: "6"}
    sheet:
      locations:
        entries:
          - {name: Expected}
          - {name: Boiling house, unique: true, crossed: true}
          - {name: Brine pool}
          - {name: Complete}
        points: 2
      encounters:
        entries:
          - {name: None}
          - {name: Rats}
          - {name: Tallyman, unique: true, crossed: true}
        points: 1
      objects:
        entries:
          - {name: None}
          - {name: Treasure}
          - {name: None}
          - {name: Tool}
          - {name: None}
          - {name: Expected}
          - {name: Oddity}
          - {name: None}
          - {name: Treasure}
          - {name: None}
          - {name: Special}
          - {name: Random}
          - {name: None}
          - {name: Travelling crown, unique: true}
          - {name: None}
          - {name: Expected}
          - {name: The tithe roll, unique: true}
        points: 5
    links:
      - {from: main-1, to: main-2, kind: door, text: plank door, path: [[0, 0], [0, -4]]}
      - {from: main-2, to: main-3, kind: door, text: iron-bound door, path: [[0, -5], [0, -7]]}
      - {from: main-2, to: main-4, kind: door, text: rat-gnawed door, path: [[1, -5], [3, -5]]}
      - {from: main-4, to: main-5, kind: double-door, text: studded double door, path: [[5, -5], [5, -9]]}
    openings:
      - {at: main-1, note: "An ash tree has grown over the way in, its roots hung with the ribbons of people still waiting for someone.", path: [[1, 2], [1, 3]]}
    log:
      - {table: locations, roll: 5, result: Expected, note: past the end}
      - {table: encounters, roll: 5, result: Expected, note: past the end}
      - {table: objects, roll: 4, result: Tool}
      - {table: locations, roll: 5, result: Expected, note: past the end}
      - {table: encounters, roll: 1, result: None}
      - {table: objects, roll: 1, modifier: 1, result: Treasure}
      - {table: locations, roll: 5, result: Expected, note: past the end}
      - {table: encounters, roll: 3, modifier: 1, result: Expected, note: past the end}
      - {table: objects, roll: 6, modifier: 2, result: None}
      - {table: locations, roll: 3, result: Brine pool}
      - {table: encounters, roll: 4, result: Expected, note: past the end}
      - {table: objects, roll: 1, modifier: 3, result: Tool}
      - {table: locations, roll: 1, modifier: 1, result: Boiling house}
      - {table: encounters, roll: 3, result: Tallyman}
      - {table: objects, roll: 1, modifier: 4, result: None}
      - {table: ruling, result: "Scene 5 closes the region: its size is at most 5"}
      - {table: ruling, result: "The tithe roll is required and never came up: it is put in room 5"}
tables:
  - id: special
    title: Special elements
    dice: d100
    note: >-
      A further roll uses the same progress points and makes no mark, and Special counts as
      Expected.
    columns: [Result, What to do]
    rows:
      1–5:
        - Supersize
        - Roll on the list again, and make it far bigger or grander.
      6–10:
        - Barely There
        - Roll on the list again, and make it small, broken or weak.
      11–15:
        - Remove Element
        - Roll on the list again. Use it, then cross it off.
      16–25:
        - Add Element
        - Invent an element from a description pair. Use it, and write it at the end of the list.
      26–30:
        - This Is Bad
        - Roll on the list again. It works against the party.
      31–35:
        - This Is Good
        - Roll on the list again. It works in the party's favour.
      36–50:
        - Multi-Element
        - Roll on the list twice more, and use both.
      51–60:
        - Exit Here
        - Expected, with a way out of the region.
      61–70:
        - Return
        - Expected, with a way back to an earlier scene.
      71–75:
        - Going Deeper
        - Expected. Mark three progress points, not one.
      76–80:
        - Common Ground
        - Expected. Make no mark, and rub out two.
      81–100:
        - Random Element
        - Ask a complex question, as for Random.

  - id: simple-questions
    title: Yes or no?
    dice: d10
    columns:
      - The answer is yes if it was
    rows: {"4+": [Likely], "6+": [Even], "8+": [Unlikely]}

  - id: adverbs
    title: What does it look like? First word
    dice: d100
    note: Roll here and on the second word, and read the two together.
    words: [absurdly, achingly, alarmingly, anciently, artfully, awkwardly, barely, beautifully, bitterly, blatantly, bleakly, brazenly, briefly, brutally, carelessly, cheaply, cheerfully, clumsily, coldly, comically, crudely, cruelly, cunningly, curiously, dangerously, deceptively, defiantly, deliberately, delicately, dimly, disarmingly, dizzyingly, doubly, eerily, elaborately, endlessly, faintly, falsely, fiercely, fitfully, formally, formerly, freshly, gaudily, gently, glaringly, gloriously, grimly, grotesquely, hastily, hauntingly, heavily, hopelessly, humbly, impossibly, increasingly, invitingly, inwardly, jealously, lavishly, lopsidedly, lovingly, mercifully, mockingly, monstrously, mournfully, naturally, needlessly, noisily, obsessively, ominously, outwardly, painfully, partly, patiently, permanently, pitifully, precariously, proudly, quietly, raggedly, recently, reluctantly, ritually, savagely, secretly, serenely, shabbily, shamefully, solemnly, splendidly, stubbornly, suddenly, suspiciously, tenderly, thinly, unevenly, violently, wildly, wrongly]

  - id: adjectives
    title: What does it look like? Second word
    dice: d100
    words: [abandoned, alive, armoured, ashen, balanced, barbed, bare, bloated, borrowed, bound, bright, brittle, buried, burnt, carved, charred, childish, clean, cluttered, cold, cracked, cramped, crooked, crowded, damp, dazzling, drowned, dusty, empty, enormous, exposed, faded, familiar, feathered, festive, feverish, flooded, foreign, fragrant, frayed, frozen, furred, gilded, glassy, gnawed, greasy, guarded, hollow, holy, hungry, hushed, inverted, jagged, knotted, layered, leaking, lonely, luminous, marked, masked, mended, miniature, mirrored, mouldy, muffled, narrow, numbered, orderly, overgrown, painted, pale, polished, rank, regal, restless, ripe, rusted, scarred, sealed, sharp, shrouded, sleepy, slender, smoky, soft, spiral, stained, sticky, striped, sunken, sweet, tangled, tarnished, tilted, towering, twinned, unfinished, warm, watchful, withered]

  - id: verbs
    title: What does it do? First word
    dice: d100
    note: Roll here and on the second word, and take the first idea that fits.
    words: [accuse, ambush, awaken, bargain, beckon, beg, betray, bind, block, boast, borrow, break, bribe, build, burn, bury, carry, celebrate, challenge, chase, cleanse, collect, command, conceal, confess, copy, count, crave, cure, deliver, demand, devour, dig, disguise, divide, drag, drain, escape, escort, feed, flatter, flee, follow, forbid, forge, forget, gamble, gather, guard, harvest, haunt, hoard, hunt, imitate, inherit, inspect, invite, judge, kindle, lose, lure, measure, mend, mock, mourn, nurse, offer, open, outlast, overhear, pardon, poison, promise, protect, punish, question, ransom, recruit, release, remember, replace, rescue, reveal, sabotage, scatter, seek, sell, shelter, silence, smuggle, spoil, steal, summon, surrender, swap, tame, teach, test, warn, worship]

  - id: subjects
    title: What does it do? Second word
    dice: d100
    words: [allies, ancestors, animals, appetite, authority, bait, beauty, blame, blood, bones, borders, breath, burdens, captives, children, clothing, coin, comfort, courage, customs, darkness, debts, doors, dreams, duty, enemies, evidence, faces, faith, family, fear, feasts, fire, food, freedom, friendship, fuel, games, gifts, graves, grief, grudges, guests, heat, heirs, history, home, honour, hope, innocence, keys, knowledge, labour, law, leaders, letters, lies, light, love, luck, machines, maps, medicine, memories, mercy, messages, music, names, neighbours, news, oaths, omens, orders, pain, passage, peace, pride, relics, remains, rivals, roots, rubbish, rumours, safety, secrets, servants, shadows, sickness, signals, sleep, strangers, strength, supplies, time, tools, trophies, vermin, voices, water, weapons]
recipe:
  seed: "11"
  theme: dungeon
  rooms: "4-5"
  locations:
    entries:
      - name: Expected
      - name: Boiling house
        unique: "true"
      - name: Brine pool
        glance: A white crust rings <2d4> posts.
        details:
          - "**Posts:** one hides <haul>."
      - name: Complete
  encounters:
    entries:
      - name: None
      - name: Rats
      - name: Tallyman
        unique: "true"
  objects:
    add:
      - name: The tithe roll
        unique: "true"
        required: "true"
  quest:
    hook: The salt carts have stopped coming.
    villain: {name: The Panmaster}
  creatures:
    The Panmaster:
      wants: [to be paid]
      stats: {HD: "4", AC: "13"}
  tables:
    haul: {dice: 1d6, "1-4": <2d6> pennies, "5-6": a horn spoon}
  rosters:
    people:
      rows:
        "1":
          steps:
            - text: Carters
          killed: {wandering: "2", set: "2"}
        "2":
          steps:
            - wandering: Whistling
              set: A cold pipe
            - restart: "true"
    places:
      rows:
        "1":
          steps:
            - text: A rake
              tags: [clue]
            - go_to: "2"
        "2":
          steps:
            - text: A dry pan
              tags: [empty]
              needs: ["1.1"]
  format_version: "1"
  title: The Salt Stair
  book: {paper: a5, style: classic}
