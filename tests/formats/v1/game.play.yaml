format_version: 1
title: Five Ways Down
seed: "3"
regions:
  - id: scenes
    name: What the Warden Heard
    system: crafter
    situation:
      hook: >-
        The wells have turned to brine. Petra Gault, the reeve, offers 400 gp to whoever goes down
        and brings back the master valve.
      handouts:
        - title: Note
          text: >-
            To the Town. I have kept your water since before your grandmothers. I ask one thing. It
            is the B flat. You have until the new moon.
          room: scenes-1
        - title: Plumber's bag
          text: >-
            It had me by the neck when my bag fell and the dinner bell rolled out. It dropped me and
            screamed. I should have kept hold of the bell.
          room: scenes-2
    rooms:
      - id: scenes-1
        label: "1"
        name: Wagon hall
        glance: >-
          Iron rails curve across the floor to a **laden wagon**. A **crane** holds a block of stone
          high above it.
        details:
          - kind: feature
            text: >-
              **Laden wagon:** Full of sand, and held by one chock. Released, it crosses the room
              and flattens what it meets (3d6).
          - kind: feature
            text: >-
              **Crane:** The pawl is worn. A well-aimed stone from anywhere in the room drops the
              load.
          - kind: trap
            text: >-
              **Lime drop.** *Tell:* The white powder. *Trigger:* A plate inside the ring opens a
              hopper. *Effect:* Quicklime: save or be blind for an hour. Washing with water adds
              1d6. *Way round:* Walk round. Oil cleans it off safely.
            seen: "**White powder** lies in a neat ring on the floor."
            name: Lime drop
          - kind: clue
            text: "**Note:** The warden's last warning, sent from the valve house."
            seen: A **note** has been wired to a pipe bracket.
            keep: true
          - kind: clue
            text: >-
              A **crust of salt** runs along the foot of the wall. It thickens in the direction of
              the valve house, and can be followed by taste.
            keep: true
        level: 1
        marks: [rails, machinery]
        tags: [work, store]

      - id: scenes-2
        label: "2"
        name: Pillared hall
        glance: >-
          Ranks of **pillars** march into the dark, each carved as a labourer with the roof on his
          back. One **stone idler** has put his down.
        details:
          - kind: feature
            text: >-
              **Pillars:** They groan the name of any weight that crosses the floor above, and will
              pass a message for a swig of beer.
          - kind: feature
            text: >-
              **Stone idler:** He sits rubbing his neck. He will do one great feat of lifting for
              anyone who props his bit of ceiling.
          - kind: creature
            text: >-
              **Drowned clerks** (5) of the Water Company. Want three centuries of unpaid water
              rates. Anyone they hold coughs up water and cannot speak. Handed a document, they must
              all read it, initial it and pass it on, which takes a turn.
            seen: Five **drowned clerks** are pegging out pages, and dripping on them.
            name: Drowned clerk
            count: 5
          - kind: object
            text: >-
              **Blank pardon** (90 gp), hidden under a stone labourer's cap. Signed by King Aldo the
              Brief, with spaces for the name and the crime. It works on ghosts.
            name: Blank pardon
            value: 90 gp
          - kind: clue
            text: >-
              **Plumber's bag:** Holds a handbell and the notebook of a man who got as far as the
              valve house.
            seen: A **plumber's bag** lies burst on the floor.
            keep: true
        level: 1
        marks: [pillars, statue]
        star: lair
        tags: [grand, ruin]
    notes:
      - "Room <@scenes-2>: **Eels** (1d4+1), eating something in a hurry."
      - "Room <@scenes-2>: Left the mule by the door"
    creatures:
      - name: Drowned clerk
        look: Swollen men in sleeve protectors, who stayed at their desks when the water came.
        wants: everyone's name, in full
        special: >-
          Anyone they hold coughs up water and cannot speak. Handed a document, they must all read
          it, initial it and pass it on, which takes a turn.
        stats: {HD: "2", AC: "11", Attack: wet hands 1d6, Move: 20 ft, Morale: "11"}
      - name: Leeches
        wants: salt
        stats: {HD: "2", AC: "12", Attack: weapon or bite 1d6, Move: 30 ft, Morale: "7"}
      - name: Sump eel
        look: White, blind and as thick as a leg.
        wants: anything that splashes
        special: >-
          A bitten victim saves or is pulled off their feet. They can cross wet stone for three
          rounds, but will not touch salt or ash.
        stats: {HD: "2", AC: "12", Attack: bite 1d6, Move: 50 ft swimming, Morale: "8"}
    rosters:
      - id: scenes-people
        title: People
        kind: people
        note: >-
          Wandering (1 in 6 on each move, and after any noise): roll d2. At a set place: roll d2.
          For a d2, roll a d4, divide by 2 and round up.
        rows:
          "1":
            steps:
              - text: "**Leeches** (1d4+1), scraping at the mortar round one stone."
                note: Want salt.
                creature: Leeches
            ends: true
          "2":
            steps:
              - text: "**Eels** (1d4+1), eating something in a hurry."
                note: Want anything that splashes.
                creature: Sump eel
              - text: A far-off splash
              - restart: true
            used: 1
    sheet:
      locations:
        entries:
          - {name: Expected}
          - {name: Expected}
          - {name: Expected}
          - {name: Guard post}
          - {name: Expected}
          - {name: Special}
          - {name: Expected}
          - {name: Random}
          - {name: Crypt, unique: true}
          - {name: Expected}
          - {name: Pump room, unique: true}
          - {name: Special}
          - {name: Throne room, unique: true}
          - {name: Complete}
          - {name: Expected}
        points: 2
      encounters:
        entries:
          - {name: None}
          - {name: Expected}
          - {name: None}
          - {name: Expected}
          - {name: Trap}
          - {name: None}
          - {name: Expected}
          - {name: None}
          - {name: Special}
          - {name: Trap}
          - {name: None}
          - {name: Random}
          - {name: None}
          - {name: Toll wyrm, unique: true}
          - {name: None}
          - {name: Expected}
        points: 2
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
        points: 2
    map: flowchart
    links:
      - {from: scenes-1, to: scenes-2, kind: portcullis, text: rusty portcullis}
    openings:
      - {at: scenes-1, kind: open, note: "An ash tree has grown over the way in, its roots hung with the ribbons of people still waiting for someone."}
      - {at: scenes-2, leads: unexplored}
    log:
      - {table: locations, roll: 1, result: Expected}
      - {table: encounters, roll: 5, result: Trap}
      - {table: objects, roll: 1, result: None}
      - {table: locations, roll: 6, modifier: 1, result: Expected}
      - {table: encounters, roll: 3, modifier: 1, result: Expected}
      - {table: objects, roll: 3, modifier: 1, result: Tool}
      - {table: people, roll: 2, result: Eels, note: "row 2, step 1"}

  - id: paper
    name: The Dungeon
    system: d12
    wandering:
      id: paper-wandering
      title: Wandering encounters
      dice: d6
      note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
      rows:
        "1":
          - >-
            A **hedge wizard**, following a forked stick straight towards the party's best
            possession.
        "2":
          - 1d4+1 **lamp moths**, glowing with somebody else's last torch.
        "3":
          - A **mortar slug**, eating the party's chalk marks in order.
        "4":
          - 1d4+1 **guards**, walking loudly so that nothing will be there when they arrive.
        "5":
          - 1d3+1 **ghouls**, following the most wounded character at a respectful distance.
        "6":
          - A **pedlar**, clanking, and crying "Oil, rope, last words posted!"
    rooms:
      - id: paper-1
        label: "1"
        name: Robbers' breach
        glance: >-
          A **pit prop** groans under the cracked lintel of an old niche. **Chalk advice** covers
          the stone around it.
        details:
          - kind: feature
            text: >-
              **Pit prop:** Kick it out and a cartload of stone follows a slow count of three (2d6).
          - kind: feature
            text: >-
              **Chalk advice:** Several hands. "Count your party." Below: "Count them again." Below
              that: "We were five and it was fine, the sixth was very helpful."
          - kind: creature
            text: >-
              **Bat swarm**. Wants darkness and quiet. It puts out open flames in a round, and
              weapons do it 1 damage a hit. A struck pan sends it to the next room, where everyone
              will know why.
            seen: A **swarm of bats** covers the ceiling like a breathing fur.
            name: Bat swarm
          - kind: object
            text: >-
              **Surveyor's map** (40 gp), hidden in the old niche. Shows the four nearest rooms, and
              any secret door in them, under a large ring left by a mug.
            name: Surveyor's map
            value: 40 gp
        level: 1
        rect: [-1, -5, 3, 5]
        marks: [rubble]
        tags: [ruin]
    creatures:
      - name: Bat swarm
        look: A thousand scraps of warm leather with one opinion.
        wants: darkness and quiet
        special: >-
          It puts out open flames in a round, and weapons do it 1 damage a hit. A struck pan sends
          it to the next room, where everyone will know why.
        stats: {HD: "3", AC: "12", Attack: nips 1d3 to all, Move: 60 ft flying, Morale: "5"}
      - name: Ghoul
        look: Long, grey and well spoken, with a napkin tucked into the collarbone.
        wants: something that has been properly aged
        special: >-
          A scratch numbs one limb for a turn unless the victim saves. They dislike fresh meat, and
          will pay 20 gp now for a signed promise of a body later.
        stats: {HD: "2", AC: "13", Attack: nails 1d6, Move: 40 ft, Morale: "8"}
      - name: Guard
        look: Hired by someone who was hired by someone, and wearing most of a uniform.
        wants: six weeks' back pay
        special: >-
          One always runs for help while the rest set their halberds. They take 5 gp a head to have
          been looking the other way, and give a receipt.
        stats: {HD: "1", AC: "14", Attack: halberd 1d8, Move: 30 ft, Morale: "7"}
      - name: Hedge wizard
        look: Singed, sleepless and banned from three universities.
        wants: a test subject
        special: >-
          She has three spells a day: one to make two people change places, one to glue a foot to
          the floor, and one to become a stool. She identifies any object for anyone who listens to
          her theory.
        stats: {HD: "3", AC: "11", Attack: spark 1d8 at 30 ft, Move: 30 ft, Morale: "6"}
      - name: Lamp moth
        look: Furry, dinner-plate moths that drink light and glow with it afterwards.
        wants: the brightest flame in the room
        special: >-
          Each hit drains an hour from a torch or lamp. A fed moth on a string gives that hour back,
          and is safe near gas.
        stats: {HD: "1", AC: "13", Attack: tongue 1d2, Move: 50 ft flying, Morale: "6"}
      - name: Mortar slug
        look: >-
          Six feet of grey muscle that eats the lime from between stones, and from inside people.
        wants: lime, chalk or bone
        special: >-
          Weapons that hit it stick fast unless the wielder saves. Led by a chalk line, it will
          loosen any wall in an hour. A handful of salt does 2d6.
        stats: {HD: "4", AC: "10", Attack: rasp 1d8, Move: 10 ft, Morale: "12"}
      - name: Pedlar
        look: An old woman under a pack three times her size, hung with pans.
        wants: a sale
        special: >-
          She sells ordinary gear at triple price, much of it recognisably from the last party.
          Everything down here needs her, and hunts anyone who does her harm.
        stats: {HD: "2", AC: "12", Attack: ladle 1d4, Move: 30 ft, Morale: "5"}
    sheet:
      locations:
        entries:
          - {name: Expected}
          - {name: Expected}
          - {name: Expected}
          - {name: Guard post}
          - {name: Expected}
          - {name: Special}
          - {name: Expected}
          - {name: Random}
          - {name: Crypt, unique: true}
          - {name: Expected}
          - {name: Pump room, unique: true}
          - {name: Special}
          - {name: Throne room, unique: true}
          - {name: Complete}
          - {name: Expected}
        points: 1
      encounters:
        entries:
          - {name: None}
          - {name: Expected}
          - {name: None}
          - {name: Expected}
          - {name: Trap}
          - {name: None}
          - {name: Expected}
          - {name: None}
          - {name: Special}
          - {name: Trap}
          - {name: None}
          - {name: Random}
          - {name: None}
          - {name: Toll wyrm, unique: true}
          - {name: None}
          - {name: Expected}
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
        points: 1
    links:
      - {from: paper-1, to: paper-c1, kind: door, text: iron-bound door, path: [[-1, -1], [-1, 0]]}
      - {from: paper-c1, to: paper-c2, kind: open, path: [[-1, 1], [-1, 2]]}
      - {from: paper-c2, to: paper-c3, kind: open, path: [[-1, 2], [0, 2]]}
      - {from: paper-c2, to: paper-c4, kind: open, path: [[-1, 2], [-2, 2]]}
    openings:
      - {at: paper-1, kind: stairs, climb: up, note: "Sheep shelter at the way in, but none will put a hoof past the first flagstone.", path: [[0, -1], [0, 0]]}
      - {at: paper-1, leads: unexplored, path: [[-1, -3], [-2, -3]]}
      - {at: paper-1, leads: unexplored, path: [[-1, -5], [-1, -6]]}
      - {at: paper-c3, leads: unexplored, kind: open, path: [[0, 2], [1, 2]]}
      - {at: paper-c4, leads: unexplored, kind: open, path: [[-2, 2], [-3, 2]]}
    corridors:
      - {id: paper-c1, path: [[-1, 0], [-1, 1]]}
      - {id: paper-c2, path: [[-1, 2]]}
      - {id: paper-c3, path: [[0, 2]]}
      - {id: paper-c4, path: [[-2, 2]]}
    log:
      - {table: A, roll: 11, result: 50 ft, note: room length}
      - {table: A, roll: 5, result: 30 ft, note: room width}
      - {table: B, roll: 7, modifier: 1, result: "3", note: further exits}
      - {table: B.1, roll: 6, result: south}
      - {table: B.1, roll: 11, result: west}
      - {table: B.1, roll: 2, result: north}
      - {table: locations, roll: 5, result: Expected}
      - {table: encounters, roll: 4, result: Expected}
      - {table: objects, roll: 4, result: Tool}
      - {table: C, roll: 1, result: corridor, note: from a room}
      - {table: A, roll: 6, result: 30 ft, note: corridor}
      - {table: D, roll: 6, result: T junction}

  - id: deck
    name: The Dungeon
    system: cards
    wandering:
      id: deck-wandering
      title: Wandering encounters
      dice: d6
      note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
      rows:
        "1":
          - A **rat-catcher**, holding an empty lead and calling for Bishop.
        "2":
          - 1d4+1 **drowned clerks**, taking an inventory that includes the party.
        "3":
          - 1d4+1 **guards**, walking loudly so that nothing will be there when they arrive.
        "4":
          - 1d4+1 **knockers**, tapping along inside the wall in time with the party's feet.
        "5":
          - 1d6+1 **skeletons**, marching in step behind one with a drum and no sticks.
        "6":
          - A few bees, and a turn later the **grave bear**.
    rooms:
      - id: deck-1
        label: "1"
        name: Gatehouse
        glance: >-
          Two **stone sentries** lean on their spears beside a painted **table of tolls**. The
          builders' chalk numbers are still on the stones. It is cold enough to see breath.
        details:
          - kind: feature
            text: >-
              **Stone sentries:** The spears are real and slide free. Take both and the statues
              topple together with a crash.
          - kind: feature
            text: >-
              **Table of tolls:** Pedlars a penny, pilgrims twopence, the dead free. Fresh chalk
              adds: "Heroes, all they have."
          - kind: creature
            text: >-
              **Skeletons** (7). Want their own bones back from each other. A fallen one is rebuilt
              by its neighbour in two rounds unless the skull is taken. They obey any order given in
              writing.
            seen: Seven **skeletons** stand in a queue that leads to a blank wall.
            name: Skeleton
            count: 7
          - kind: omen
            text: >-
              **Familiar thread:** A strand of red wool is tied to a nail here. It runs all the way
              back to <@deck-1>, and something is plucking the other end.
            name: Thread of Fate
          - kind: omen
            text: >-
              **Whispering crack:** It tells each listener, privately, which friend has been
              stealing from them. It is lying, and can be stopped with a rag.
            name: Madness
        hand: {cards: [9H, QC, KH, 7H], clubs: 0, hearts: 2, diamonds: 0, spades: 0, exits: 3}
        level: 1
        rect: [0, 0, 7, 8]
        marks: [statue]
        tags: [guard]

      - id: deck-2
        label: "2"
        name: Plague ward
        glance: >-
          A **beaked mask** hangs from a hook above a trench of **quicklime**. The flagstones are
          dished with wear.
        details:
          - kind: feature
            text: >-
              **Beaked mask:** Its herbs are still good: the wearer is proof against gas and stench.
              It breathes a little out of time with them.
          - kind: feature
            text: >-
              **Quicklime:** A thrown handful blinds (save). The shapes beneath have their rings on,
              30 gp in all, and 1d4 damage for each hand put in.
          - kind: creature
            text: >-
              **Giant centipedes** (2). Want a warm sleeve. A bitten limb swells until no armour
              fits it, for a day, unless the victim saves. They run from bright light into the
              nearest bag.
            seen: Two **giant centipedes** are flowing in and out of a helmet.
            name: Giant centipede
            count: 2
          - kind: treasure
            text: >-
              **Funeral mask** (300 gp), hidden in the beak of the mask. Beaten gold, with a faint
              smirk. The dead take the wearer for a relation whom they never liked.
            name: Funeral mask
            value: 300 gp
          - kind: omen
            text: >-
              **Waking dream:** Whoever first touches the wall stands for one breath in the
              innermost part of this place, sees who is there, and is seen.
            name: Dream
        hand: {cards: [7S, KS, 10C, 5D], clubs: 1, hearts: 0, diamonds: 1, spades: 1, exits: 3}
        level: 1
        rect: [1, -6, 5, 5]
        shape: octagon
        marks: [pit]
        tags: [tomb, ruin]
    creatures:
      - name: Drowned clerk
        look: Swollen men in sleeve protectors, who stayed at their desks when the water came.
        wants: everyone's name, in full
        special: >-
          Anyone they hold coughs up water and cannot speak. Handed a document, they must all read
          it, initial it and pass it on, which takes a turn.
        stats: {HD: "2", AC: "11", Attack: wet hands 1d6, Move: 20 ft, Morale: "11"}
      - name: Giant centipede
        look: A yard of varnished orange hurry.
        wants: a warm sleeve
        special: >-
          A bitten limb swells until no armour fits it, for a day, unless the victim saves. They run
          from bright light into the nearest bag.
        stats: {HD: "1", AC: "13", Attack: bite 1d4 and venom, Move: 40 ft, Morale: "7"}
      - name: Grave bear
        look: It hibernated in a crypt, died, and has woken every spring regardless.
        wants: honey, which it can no longer taste
        special: >-
          Bees nest in its ribs, and sting anyone who wounds it (1d4). Smoke makes both bear and
          bees lie down. The comb heals 2d6.
        stats: {HD: "6", AC: "13", Attack: paws 2d6, Move: 40 ft, Morale: "8"}
      - name: Guard
        look: Hired by someone who was hired by someone, and wearing most of a uniform.
        wants: six weeks' back pay
        special: >-
          One always runs for help while the rest set their halberds. They take 5 gp a head to have
          been looking the other way, and give a receipt.
        stats: {HD: "1", AC: "14", Attack: halberd 1d8, Move: 30 ft, Morale: "7"}
      - name: Knocker
        look: Wizened little faces that come and go in the rock like bubbles in porridge.
        wants: the crust of every pie
        special: >-
          They swim through stone. Fed, they knock three times before any trap; slighted, they knock
          all the time, everywhere, and draw wandering encounters.
        stats: {HD: "1", AC: "14", Attack: tiny hammer 1d3, Move: 30 ft through stone, Morale: "6"}
      - name: Rat-catcher
        look: A small, cheerful woman in a coat of many tails.
        wants: her terrier back
        special: >-
          She knows every drain and will guide the party through two rooms for a hot meal. She calls
          everything a rat, and grades them by size: ogres are "number nines".
        stats: {HD: "2", AC: "12", Attack: spiked pole 1d6, Move: 40 ft, Morale: "7"}
      - name: Skeleton
        look: Wired at the joints, numbered on the brow, and repaired with whatever was to hand.
        wants: their own bones back from each other
        special: >-
          A fallen one is rebuilt by its neighbour in two rounds unless the skull is taken. They
          obey any order given in writing.
        stats: {HD: "1", AC: "13", Attack: old spear 1d6, Move: 30 ft, Morale: "12"}
    links:
      - {from: deck-1, to: deck-2, kind: door, text: tarred elm door, path: [[3, 0], [3, -2]]}
    openings:
      - {at: deck-1, note: "The parish boarded up the way in last spring. The boards lie outside, nails upward.", path: [[3, 7], [3, 8]]}
      - {at: deck-1, leads: unexplored, path: [[0, 3], [-1, 3]]}
      - {at: deck-2, leads: unexplored, path: [[3, -6], [3, -7]]}
      - {at: deck-2, leads: unexplored, path: [[1, -4], [0, -4]]}
    log:
      - {table: cards, roll: "9H,QC,KH,7H", result: "large, 3 exits; clubs 0, hearts 2, diamonds 0, spades 0; Thread of Fate, Madness"}
      - {table: encounter, roll: 3, result: "Yes", note: deck-1}
      - {table: cards, roll: "7S,KS,10C,5D", result: "roomy, 3 exits; clubs 1, hearts 0, diamonds 1, spades 1; Dream"}
      - {table: encounter, roll: 1, result: "Yes", note: deck-2}

  - id: grid
    name: The Dungeon
    system: nodes
    rooms:
      - id: grid-1
        label: I
        name: Robbers' breach
        glance: >-
          Broken masonry fans across the floor. Among it lie a **pickaxe** and a neatly packed
          **knapsack**. A **skeleton** sits against the wall with its boots off and its feet in a
          basin.
        details:
          - kind: feature
            text: >-
              **Pickaxe:** Sound, with "Return to Baldwin Soke" burned into the haft. The owner is
              alive, in town, and will not say why the job was dropped.
          - kind: feature
            text: "**Knapsack:** Three torches, chalk, and a pie that was good last week."
          - kind: feature
            text: >-
              **Skeleton:** It died comfortable. The boots are excellent, and there is a stub of map
              in one showing the next room.
        level: 1
        marks: [rubble, bones]
        at: [0, 2]
        tags: [ruin]

      - id: grid-2
        label: "1"
        name: Wine cellar
        glance: >-
          **Casks** lie in ranks, furred with black mould. One **great tun** has a small chimney.
          Swept flagstones and a stub of candle.
        details:
          - kind: feature
            text: >-
              **Casks:** Vinegar, but for one of brandy (60 gp, and burns like oil). Knock out a
              wedge and the whole rank rolls.
          - kind: feature
            text: >-
              **Great tun:** Fitted out inside with a bunk, a stove and a spyhole. It sleeps two
              unseen.
        level: 1
        marks: [barrels]
        at: [0, 1]
        tags: [food, store]
    creatures:
      - name: Ghoul
        look: Long, grey and well spoken, with a napkin tucked into the collarbone.
        wants: something that has been properly aged
        special: >-
          A scratch numbs one limb for a turn unless the victim saves. They dislike fresh meat, and
          will pay 20 gp now for a signed promise of a body later.
        stats: {HD: "2", AC: "13", Attack: nails 1d6, Move: 40 ft, Morale: "8"}
      - name: Giant centipede
        look: A yard of varnished orange hurry.
        wants: a warm sleeve
        special: >-
          A bitten limb swells until no armour fits it, for a day, unless the victim saves. They run
          from bright light into the nearest bag.
        stats: {HD: "1", AC: "13", Attack: bite 1d4 and venom, Move: 40 ft, Morale: "7"}
      - name: Giant rat
        look: Terrier-sized, wet-whiskered and better organised than they look.
        wants: whatever is in the packs
        special: >-
          They go for straps and food bags before flesh: a hit may spill a pack instead of wounding.
          A thrown ration draws them all off.
        stats: {HD: "1", AC: "12", Attack: bite 1d3, Move: 40 ft, Morale: "5"}
      - name: Goblin
        look: Knee-high tenants with enormous ears and a deep belief in property law.
        wants: rent from anyone standing here
        special: >-
          They fight by dropping things and running. They cannot break a contract that has a
          thumbprint on it, so they draft very carefully.
        stats: {HD: "1", AC: "12", Attack: sharpened trowel 1d6, Move: 30 ft, Morale: "6"}
      - name: Guard
        look: Hired by someone who was hired by someone, and wearing most of a uniform.
        wants: six weeks' back pay
        special: >-
          One always runs for help while the rest set their halberds. They take 5 gp a head to have
          been looking the other way, and give a receipt.
        stats: {HD: "1", AC: "14", Attack: halberd 1d8, Move: 30 ft, Morale: "7"}
      - name: Lamp moth
        look: Furry, dinner-plate moths that drink light and glow with it afterwards.
        wants: the brightest flame in the room
        special: >-
          Each hit drains an hour from a torch or lamp. A fed moth on a string gives that hour back,
          and is safe near gas.
        stats: {HD: "1", AC: "13", Attack: tongue 1d2, Move: 50 ft flying, Morale: "6"}
      - name: Ogre
        look: Came in as a child through a gap, and grew.
        wants: to see a cow again
        special: >-
          A blow throws its victim 10 ft. He has grown too big for the way to the surface, knows it,
          and will serve anyone with a believable plan.
        stats: {HD: "5", AC: "13", Attack: pit prop 1d10, Move: 30 ft, Morale: "8"}
      - name: Pedlar
        look: An old woman under a pack three times her size, hung with pans.
        wants: a sale
        special: >-
          She sells ordinary gear at triple price, much of it recognisably from the last party.
          Everything down here needs her, and hunts anyone who does her harm.
        stats: {HD: "2", AC: "12", Attack: ladle 1d4, Move: 30 ft, Morale: "5"}
      - name: Skeleton
        look: Wired at the joints, numbered on the brow, and repaired with whatever was to hand.
        wants: their own bones back from each other
        special: >-
          A fallen one is rebuilt by its neighbour in two rounds unless the skull is taken. They
          obey any order given in writing.
        stats: {HD: "1", AC: "13", Attack: old spear 1d6, Move: 30 ft, Morale: "12"}
      - name: Tomb robber
        look: Thin professionals with wet knees and a sack each.
        wants: someone else to go first
        special: >-
          They offer a fair split and mean it until the first chest is open. Each knows one trap
          nearby, and is missing the finger to prove it.
        stats: {HD: "2", AC: "12", Attack: crowbar 1d6, Move: 40 ft, Morale: "6"}
      - name: Walking armour
        look: A suit of plate that went on with its rounds after the owner fell out.
        wants: oil
        special: >-
          It tries to swallow anyone it hits twice running, then marches them round its beat,
          unharmed and helpless. Its straps can be cut from behind.
        stats: {HD: "4", AC: "17", Attack: mace 1d8, Move: 20 ft, Morale: "12"}
    rosters:
      - id: grid-people
        title: People
        kind: people
        note: >-
          Wandering (1 in 6 on each move, and after any noise): roll d6. At a set place: roll d6+3.
        rows:
          "1":
            steps:
              - text: "**Giant rats** (2d4), hiding, badly."
                note: Want whatever is in the packs.
                creature: Giant rat
              - text: Something small dragging something large
              - text: "**Giant centipedes** (1d3+1), covered in flour."
                note: Want a warm sleeve.
                creature: Giant centipede
              - restart: true
          "2":
            steps:
              - text: "**Pedlar**, limping in a wide circle."
                note: Wants a sale.
                creature: Pedlar
            ends: true
            then: 3
            then_wandering: 3
          "3":
            steps:
              - text: A lantern bobbing away round a corner
              - text: "**Tomb robbers** (1d4+1), out of breath and looking back."
                note: Want one big haul and a pub by the sea.
                creature: Tomb robber
              - text: "**Lamp moths** (1d4+1), scraping at the mortar round one stone."
                note: Want the brightest flame in the room.
                creature: Lamp moth
              - restart: true
          "4":
            steps:
              - text: "**Guards** (1d4+1), lying in wait, facing the wrong way."
                note: Want a quiet shift with nothing to report.
                creature: Guard
            ends: true
            then: 5
            then_wandering: 5
          "5":
            steps:
              - text: A door lying off its hinges with a price on it
                wandering: Small voices arguing about rent
              - text: "**Goblins** (2d4), worrying at an iron ring in the floor."
                note: Want rent from anyone standing here.
                creature: Goblin
              - restart: true
          "6":
            steps:
              - text: "**Skeletons** (1d6+1), tangled in a length of old net."
                note: Want an order to stand down.
                creature: Skeleton
            ends: true
            then: 7
            then_wandering: 1
          "7":
            steps:
              - text: "**Walking armour**, going through a dead explorer's pack."
                note: Wants someone to wear it.
                creature: Walking armour
            ends: true
            then: 8
            then_wandering: 8
          "8":
            steps:
              - text: "**Ghouls** (1d3+1), backing away from a small beetle."
                note: Want something that has been properly aged.
                creature: Ghoul
            ends: true
            then: 9
            then_wandering: 9
          "9":
            steps:
              - text: "**Ogre**, burying something under loose stones."
                note: Wants to see a cow again.
                creature: Ogre
            ends: true
            then: 4
            then_wandering: 4
      - id: grid-places
        title: Places
        kind: places
        note: Roll d6 when a blank place is first entered. It stays what it becomes.
        rows:
          "1":
            steps:
              - text: Swept flagstones and a stub of candle
                tags: [empty]
              - text: A row of pegs with one wet cloak
                tags: [empty]
              - restart: true
            used: 1
          "2":
            steps:
              - text: A helmet cut cleanly in half
                note: >-
                  **Helmet:** The cut is level, at neck height. Its owner crawled here from a room
                  with a groove in the wall.
                tags: [clue]
              - text: A groove in the wall at neck height
                note: >-
                  **Groove.** *Tell:* A groove in the wall at neck height. *Trigger:* A raised tile
                  is trodden on. *Effect:* A blade sweeps out: save or take 1d10. *Way round:*
                  Crawl. Goes with step 1 of row 2.
                tags: [trap]
              - go_to: 1
          "3":
            steps:
              - text: A rusty winch with its chain running into the floor
                note: >-
                  **Winch:** Two people can wind it in a turn. Far off, a great deal of water runs
                  away.
                tags: [secret]
              - text: A brimming tank with a glint at the bottom
                note: >-
                  **Tank:** Twelve feet deep until the winch drains it. The glint is a christening
                  mug with 60 gp in it. Goes with step 1 of row 3.
                tags: [secret]
              - go_to: 5
          "4":
            steps:
              - text: A rhyme about a saint's left hand, in chalk
                note: >-
                  **Rhyme:** "Shake her right and say goodnight. Shake her left and call it theft."
                tags: [clue]
              - text: A stone saint holding out both hands
                note: >-
                  **Saint.** *Tell:* Her right palm is dusty with poppy. *Trigger:* Someone shakes
                  that hand. *Effect:* Save or sleep for an hour. *Way round:* Shake the left, which
                  opens an alms box with 45 gp. Goes with step 1 of row 4.
                tags: [trap, secret]
              - go_to: 6
          "5":
            steps:
              - text: A sagging patch of painted planks
                note: >-
                  **Planks.** *Tell:* They sag, and are painted to look like stone. *Trigger:*
                  Anyone in armour crosses. *Effect:* A 10 ft fall (1d6). *Way round:* Follow the
                  line of nails along the joist.
                tags: [trap]
              - text: A bell on a black thread
                note: >-
                  **Thread.** *Tell:* It is furred with dust. *Trigger:* A shin breaks it. *Effect:*
                  The bell brings a wandering encounter. *Way round:* Step over.
                tags: [trap]
              - go_to: 6
          "6":
            steps:
              - text: A cold camp with one bedroll too many
                note: >-
                  **Camp:** Four bowls and five beds. The fifth is lined with hair from the nearest
                  creature.
                tags: [clue]
              - text: Fallen plaster, crisscrossed by rats
                tags: [empty]
      - id: grid-things
        title: Things
        kind: things
        note: Roll d6 when a room is searched.
        rows:
          "1":
            steps:
              - text: "**Lamp** (15 gp)"
                note: >-
                  A digger's brass lamp with six hours of oil. Its flame stretches tall in bad air
                  and leans towards the way out.
                tags: [tool]
              - text: "**Screw jack** (30 gp)"
                note: >-
                  Lifts a portcullis or holds up a ceiling. It takes a minute to wind and squeaks
                  throughout.
                tags: [tool]
              - text: "**Felt overshoes** (12 gp)"
                note: A librarian's. They are silent on stone and lethal on anything wet.
                tags: [tool]
              - restart: true
          "2":
            steps:
              - text: "**Ledger** (25 gp)"
                note: >-
                  Every bribe paid down here, with names. Reading out the right line makes any guard
                  check morale.
                tags: [clue]
              - text: "**Surveyor's map** (40 gp)"
                note: >-
                  Shows the four nearest rooms, and any secret door in them, under a large ring left
                  by a mug.
                tags: [clue]
              - go_to: 1
          "3":
            steps:
              - text: "**Sergeant's savings** (35 gp)"
                note: >-
                  Small coins in a sock, with a drawing of a cottage. Any guard would know the sock.
                tags: [treasure]
              - text: "**Gold false teeth** (55 gp)"
                note: They chatter when the dead are within 30 ft, and also when it is cold.
                tags: [treasure]
              - text: "**Bag of wages** (240 gp)"
                note: >-
                  Made up in forty packets, each with a digger's name. Some of the families still
                  live in town.
                tags: [treasure]
              - go_to: 2
          "4":
            steps:
              - text: "**Healing draught** (50 gp)"
                note: >-
                  Heals 2d4. The label says "For horses", and the drinker sleeps standing up for a
                  week.
                tags: [tool]
              - text: "**Mason's chalk** (60 gp)"
                note: >-
                  A circle drawn on stone becomes a hole a foot deep, for a turn. There is enough
                  for three.
                tags: [tool]
              - go_to: 3
          "5":
            steps:
              - text: "**Faithful penny** (1 gp)"
                note: >-
                  Each night it eats ten of the coins beside it and grows a little. It must be given
                  away to someone who has been told this.
                tags: [cursed]
              - text: "**Mourning brooch** (70 gp)"
                note: >-
                  Everyone believes that the wearer has lately died, and talks about them in the
                  past tense. It comes off at a funeral.
                tags: [cursed]
              - go_to: 4
          "6":
            steps:
              - text: "**Reliquary** (180 gp)"
                note: >-
                  A silver hand holding a finger of Saint Ketch the Reprieved. The finger points at
                  whoever last told a lie.
                tags: [treasure]
              - text: "**Funeral mask** (300 gp)"
                note: >-
                  Beaten gold, with a faint smirk. The dead take the wearer for a relation whom they
                  never liked.
                tags: [treasure]
              - text: "**Travelling crown** (500 gp)"
                note: >-
                  It returns to its wearer's head however it is sold or thrown away. The dead queue
                  up to have their disputes settled. Only a willing heir can take it.
                tags: [cursed]
              - go_to: 3
    map: nodes
    links:
      - {from: grid-1, to: grid-2, kind: portcullis, text: rusty portcullis}
    openings:
      - {at: grid-1, kind: open, note: "Nettles hide the way in. A path has been trodden through them, and lately."}
      - {at: grid-1, leads: unexplored, kind: open}
    log:
      - {table: places, roll: 1, result: Swept flagstones and a stub of candle, note: "row 1, step 1"}
      - {table: wandering, roll: 3, result: "No"}

  - id: world
    name: The Hollows of Upper Dunning
    system: ages
    situation:
      was: Under Upper Dunning lie eight caverns, which no great power ever claimed.
      wrong: >-
        The old powers have killed each other off, and word is spreading that their goods lie
        unguarded.
      now: Nothing wicked is left alive below.
      hook: >-
        A shepherd has sold the same story in three taverns: a warm wind out of the ground, and a
        glint at the bottom. A moneylender offers 600 gp for first sight of a map.
      rumours:
        - text: >-
            The real treasure is under the floor of <@world-8>. Bring picks, and never mind the
            noise.
          truth: false
    wandering:
      id: world-wandering
      title: In the tunnels
      dice: d6
      note: >-
        Roll on a 1 in 6 for each passage taken. What is sealed away is only heard, through the
        rock.
      rows:
        "1":
          - >-
            A chalk arrow, fresh, in the party's own style. None of them drew it; it points to the
            nearest danger.
        "2":
          - Bad air. Flames shrink to beads, and anyone who stays a turn must save or sleep.
        "3":
          - A warm gust puts out every unshielded flame.
        "4":
          - >-
            A goat that fell down a hole last spring and has done well. It knows where to find
            drinking water.
        "5":
          - >-
            A pale cricket the size of a cat, which follows the lamp and shrieks at anything that
            moves beyond it.
        "6":
          - A tremor. Save or drop what is held; one passage behind the party is now a crawl.
    history:
      - age: 0
        title: Before Anyone
        events:
          - >-
            The cooling rock shrank and left <@world-1>, <@world-2>, <@world-3> and <@world-5>
            hollow. In <@world-4> the stone refused to set. What was left over from making the sun
            was swept into <@world-6> and <@world-7>. <@world-1> split as far as <@world-2>. Drip by
            drip, still water spread across <@world-8>. Far from any sky, a river began to run
            through <@world-3>. A river broke in from the west and cut its way east through
            <@world-1> and <@world-3>.
    rooms:
      - id: world-4
        label: "1"
        name: The Red Parlour
        glance: >-
          Six-sided **pillars** stand packed together at every height, like a stair for drunkards.
          **Melted rock** turns slowly in the pit, like porridge.
        details:
          - kind: feature
            text: >-
              **Pillars:** they make a way round the walls. One in the middle sinks a yard a round
              under any weight.
          - kind: feature
            text: >-
              **Melted rock:** the updraught will lift anyone who spreads a cloak, and set light to
              it halfway over.
          - kind: secret
            text: >-
              **Way in:** No way leads down. Snow never lies on one patch of ground, 60 ft above
              this cavern; a shaft there takes three days.
        level: 1
        at: [314, 101]

      - id: world-1
        label: "2"
        name: The Long Hush
        glance: >-
          Thousands of **glowing threads** hang overhead like a town seen from a hill. **Mist** lies
          on the water that half fills the place.
        details:
          - kind: feature
            text: >-
              **Glowing threads:** grubs' fishing lines. They go dark a round before anything large
              arrives; a jarful gives candlelight for a week.
          - kind: feature
            text: >-
              **Mist:** a wader who crouches cannot be seen. The same goes for everything else.
          - kind: secret
            text: >-
              **Way in:** Sealed. 130 ft of rock part it from <@world-4>, where the wall sounds
              hollow; four diggers need seven days.
        level: 1
        at: [402, 315]

      - id: world-2
        label: "3"
        name: The Organ Loft
        glance: A **boulder** as big as a chapel is balanced on a point no wider than a plate.
        details:
          - kind: feature
            text: >-
              **Boulder:** a child can turn it. Three strong people can tip it, to plug any one way
              out for good.
        level: 1
        at: [562, 406]

      - id: world-3
        label: "4"
        name: The Grey Orchard
        glance: >-
          The walls are riddled with fist-sized **holes**, and the whole cavern slowly breathes
          through them. **Blind fish** nose about in the flood that covers the floor.
        details:
          - kind: feature
            text: >-
              **Holes:** in for a minute, out for a minute. Smoke or scent let go on the in-breath
              reaches the nearest lair.
          - kind: feature
            text: "**Blind fish:** an hour's groping feeds four. They mob anyone who is bleeding."
        level: 1
        at: [828, 326]

      - id: world-5
        label: "5"
        name: The Great Yawn
        glance: Stone **pipes** hang from the roof in ranks, each with a bead of water at its lip.
        details:
          - kind: feature
            text: >-
              **Pipes:** struck, they ring in tune, and are heard in every joined cavern. The
              longest falls if struck twice (2d6).
          - kind: secret
            text: >-
              **Way in:** Sealed. A seam of soft clay leads 50 ft to <@world-3>, where it shows as a
              damp stripe. Spades will clear it in three days.
        level: 1
        at: [849, 480]

      - id: world-8
        label: "6"
        name: The Blind Mere
        glance: >-
          A **stone causeway** sets out across the great basin, just under the old waterline.
          **Water** covers the lower half, leaving a shelf along one side.
        details:
          - kind: feature
            text: "**Stone causeway:** natural, a yard wide, and missing ten feet in the middle."
          - kind: feature
            text: "**Water:** chest deep at the edge, then sheer. The shelf is single file."
          - kind: secret
            text: >-
              **Way in:** Sealed. Blind crickets come and go from <@world-5> by a choked fissure 50
              ft long. Following them with picks takes three days.
        level: 1
        at: [855, 630]

      - id: world-6
        label: "7"
        name: The Yellow Seam
        glance: A **tongue of gold** hangs from a crack, as though the rock were being rude.
        details:
          - kind: feature
            text: >-
              **Tongue of gold:** worth 400 gp, and it is the wedge that holds the crack. Pulling it
              drops a slab (4d6).
          - kind: secret
            text: >-
              **Way in:** Sealed. A crack no wider than a hand runs 90 ft to <@world-2>, carrying
              smells and voices. Widening it takes five days.
        level: 1
        at: [457, 602]

      - id: world-7
        label: "8"
        name: The Dowry
        glance: Two **seams** run side by side round the walls, one bright and one dull.
        details:
          - kind: feature
            text: >-
              **Seams:** the bright one is pyrites and throws sparks. The dull one is gold, 60 gp
              for a day's work.
          - kind: secret
            text: >-
              **Way in:** Sealed. A seam of soft clay leads 150 ft to <@world-3>, where it shows as
              a damp stripe. Spades will clear it in eight days.
        level: 1
        at: [1047, 148]
    map: section
    walls: cave
    links:
      - {from: world-1, to: world-2, kind: open, text: rift}
      - {from: world-3, to: world-way-1, kind: open, text: river west}
      - {from: world-1, to: world-way-1, kind: open, text: river west}
      - {from: world-1, to: world-3, kind: open, text: river}
      - {from: world-4, to: world-1, kind: crawl, secret: true, text: dig of 130 ft}
      - {from: world-3, to: world-5, kind: crawl, secret: true, text: dig of 50 ft}
      - {from: world-5, to: world-8, kind: crawl, secret: true, text: dig of 50 ft}
      - {from: world-2, to: world-6, kind: crawl, secret: true, text: dig of 90 ft}
      - {from: world-3, to: world-7, kind: crawl, secret: true, text: dig of 150 ft}
    openings:
      - {at: world-way-1, leads: unexplored, kind: open}
      - {at: world-3, leads: unexplored, kind: open, text: river east}
      - {at: world-4, kind: shaft, climb: up, text: dig of 60 ft}
    corridors:
      - {id: world-way-1}
    section:
      present: 0
      town: Upper Dunning
      caverns:
        - {room: world-1, at: [402, 315], radius: 63, water: {"0": 1}}
        - {room: world-2, at: [562, 406], radius: 71}
        - {room: world-3, at: [828, 326], radius: 64, water: {"0": 1}}
        - {room: world-4, at: [314, 101], radius: 37, kind: magma, magma: {"0": 2}}
        - {room: world-5, at: [849, 480], radius: 43}
        - {room: world-6, at: [457, 602], radius: 60, kind: gold}
        - {room: world-7, at: [1047, 148], radius: 69, kind: gold}
        - {room: world-8, at: [855, 630], radius: 62, kind: lake, water: {"0": 1}}
      tunnels: [[rift, 0, 402, 315, 562, 406], [river, 0, 0, 224, 200, 233], [river, 0, 200, 233, 400, 213], [river, 0, 400, 213, 600, 264], [river, 0, 600, 264, 828, 326], [river, 0, 828, 326, 1000, 265], [river, 0, 1000, 265, 1200, 240], [river, 0, 200, 233, 402, 315], [river, 0, 402, 315, 600, 306], [river, 0, 600, 306, 828, 326], [river, 0, 1000, 265, 1200, 308], [dig, 0, 314, 0, 314, 101], [dig, 0, 314, 101, 402, 315], [dig, 0, 828, 326, 849, 480], [dig, 0, 849, 480, 855, 630], [dig, 0, 562, 406, 457, 602], [dig, 0, 828, 326, 1047, 148]]
      plates:
        - {age: 0}
    log:
      - {table: age, result: "0"}
      - {table: features, roll: 1, result: cave}
      - {table: features, roll: 1, result: cave}
      - {table: features, roll: 6, result: rift}
      - {table: features, roll: 1, result: cave}
      - {table: features, roll: 3, result: magma}
      - {table: features, roll: 1, result: cave}
      - {table: features, roll: 5, result: gold}
      - {table: features, roll: 5, result: gold}
      - {table: eruption, roll: 6, result: quiet}
      - {table: waters, roll: 2, result: river}
      - {table: waters, roll: 1, result: river}
      - {table: waters, roll: 6, result: lake}
game: >-
  {"version":1,"turn":24,"source":"d5313fd17443ddc1","command":"note Left the mule by the
  door","here":"scenes","regions":{"scenes":{"here":"scenes-2","revealed":["scenes-1","scenes-2"],"horizon":4,"names":{"site":"What
  the Warden Heard","lair":"the valve house","reeve":"Petra Gault","villain":"The Sluice
  Warden","goal":"The master
  valve"},"plot":{"story":{"situation":{"name":"sluice-warden","titles":["The Drowned
  Pumphouse","Salt in the Wells","What the Warden
  Heard"],"tags":["wet","work"],"names":{"reeve":"<person>"},"was":"These works lifted sweet water
  to the town for three hundred years, tended by a warden who was never seen and never
  thanked.","wrong":"Last autumn the town hung a new bell. Its note travels down the pipes, every
  quarter of an hour, into the warden's skull.","now":"<villain> has let the sea into the wells, and
  will keep it there until the town is empty and quiet.","hook":"The wells have turned to brine.
  <reeve>, the reeve, offers 400 gp to whoever goes down and brings back <goal>.","failure":"In nine
  days the cattle are dead and the carts are loading. The last to leave rings the
  bell.","villain":{"name":"The Sluice Warden","look":"Seven feet of oilskin and rust, with rags
  stuffed where its ears should be.","wants":["silence"],"doing":["**The Sluice Warden** is winding
  another yard of flannel round its head.","**The Sluice Warden** stands with one hand on a pipe,
  flinching in advance."],"special":"Each round it may burst a pipe: one target saves or is knocked
  flat. Any bell costs it its next action. It gives in to a sworn promise that the town's will be
  muffled.","stats":{"HD":"6","AC":"15","Attack":"wrench 1d10","Move":"30
  ft","Morale":"10"},"unique":true},"goal":{"name":"The master valve","text":"A bronze wheel and
  stem as heavy as a child. Fitted to any main and turned left, it shuts out the sea.","value":"150
  gp"},"lair":{"name":"Valve house","tags":["wet","work"],"looks":[{"glance":"**Pipes** come in from
  every side, all lagged with stolen bedding. A **hammock** hangs among them above the wet
  floor.","details":["**Pipes:** Strip one and the town bell comes through like a hammer, within
  fifteen minutes.","**Hammock:** Never slept in. It holds ninety letters of complaint, politely
  worded and never posted."],"marks":["machinery","water"]}]},"clues":[{"glance":"A **note** has
  been wired to a pipe bracket.","text":"**Note:** The warden's last warning, sent from
  <lair>.","handout":"To the Town. I have kept your water since before your grandmothers. I ask one
  thing. It is the B flat. You have until the new moon."},{"glance":"A **crust of salt** runs along
  the foot of the wall.","text":"**Crust of salt:** It thickens in the direction of <lair>, and can
  be followed by taste."},{"glance":"A **plumber's bag** lies burst on the
  floor.","text":"**Plumber's bag:** Holds a handbell and the notebook of a man who got as far as
  <lair>.","handout":"It had me by the neck when my bag fell and the dinner bell rolled out. It
  dropped me and screamed. I should have kept hold of the bell."},{"glance":"A **round track** has
  been scored in the floor, as if by a heavy wheel.","text":"**Round track:** <goal> was rolled this
  way to <lair>. Tufts of ear wadding lie along the route."}],"rumours":[{"text":"The trouble began
  the week that the new bell was hung.","truth":true},{"text":"Someone has been stealing quilts from
  washing lines and dragging them underground.","truth":true},{"text":"The clerks of the water
  company are still at their work.","truth":true},{"text":"The warden used to leave lost rings on
  the well-head.","truth":true},{"text":"The warden loves music, and can be calmed by loud
  singing.","truth":false},{"text":"The salt comes from a mermaid, weeping, who will marry her
  rescuer.","truth":false}],"factions":[{"name":"The Water Company","creature":"Drowned
  clerk","wants":"three centuries of unpaid water rates","offers":"a stamped pass and a plan of the
  pipes","views":{"The Salt Boilers":"They are taking company brine without a licence."},"signs":["A
  meter has been screwed to the wall, and read today.","A final demand hangs from a nail,
  dripping.","Wet sleeve marks run along the wall at desk height."]},{"name":"The Salt
  Boilers","creature":"Goblin","wants":"the brine kept flowing, since it has made them
  rich","offers":"a guide, and 100 gp to go home","views":{"The Water Company":"Dead men cannot own
  water. We have taken advice."},"signs":["A helmet of brine is simmering over a candle.","Little
  sacks are stacked here, each marked BEST SALT.","Small white footprints crisscross the
  floor."]}]},"villain":null,"goal":null},"clues":3,"territory":{"The Water
  Company":["scenes-2"]},"seen":["The Water
  Company"]},"scenes":[{"picks":{"locations":[{"place":0}],"encounters":[{"kind":"custom","name":"Trap","place":4}],"objects":[{"kind":"none","name":"None","place":0}]}},{"picks":{"locations":[{"place":6}],"encounters":[{"place":3}],"objects":[{"kind":"custom","name":"Tool","place":3}]}}],"builds":{"scenes-1":["large",null],"scenes-2":["large",null]},"last":{"people":["scenes-people",2]}},"paper":{"here":"paper-1","revealed":["paper-1"],"horizon":4,"names":{"site":"The
  Dungeon","lair":"the innermost part of this
  place"},"scenes":[{"picks":{"locations":[{"place":4}],"encounters":[{"place":3}],"objects":[{"kind":"custom","name":"Tool","place":3}]}}],"dungeon":{"tables":{"A":{"dice":"1d12","rows":[{"low":1,"high":1,"text":"10
  ft"},{"low":2,"high":3,"text":"20 ft"},{"low":4,"high":6,"text":"30
  ft"},{"low":7,"high":9,"text":"40 ft"},{"low":10,"high":11,"text":"50
  ft"},{"low":12,"high":12,"text":"60
  ft"}]},"B":{"dice":"1d12","rows":[{"low":1,"high":1,"text":"none"},{"low":2,"high":4,"text":"1"},{"low":5,"high":7,"text":"2"},{"low":8,"high":10,"text":"3"},{"low":11,"high":12,"text":"4"}]},"B.1":{"dice":"1d12","rows":[{"low":1,"high":3,"text":"north"},{"low":4,"high":6,"text":"south"},{"low":7,"high":9,"text":"east"},{"low":10,"high":12,"text":"west"}]},"C.again":{"dice":"1d12","rows":[{"low":1,"high":4,"text":"dead
  end"},{"low":5,"high":8,"text":"stairs"},{"low":9,"high":12,"text":"C at
  -1"}]},"D.again":{"dice":"1d12","rows":[{"low":1,"high":6,"text":"stairs"},{"low":7,"high":12,"text":"dead
  end"}]},"E":{"dice":"1d12","rows":[{"low":1,"high":7,"text":"90
  degrees"},{"low":8,"high":10,"text":"45 degrees"},{"low":11,"high":12,"text":"135
  degrees"}]},"stairs":{"dice":"1d12","rows":[{"low":1,"high":6,"text":"up"},{"low":7,"high":12,"text":"down"}]},"secret":{"dice":"1d12","rows":[{"low":1,"high":2,"text":"secret
  door"},{"low":3,"high":12,"text":"nothing"}]},"secret.backed":{"dice":"1d12","rows":[{"low":1,"high":6,"text":"secret
  door"},{"low":7,"high":12,"text":"nothing"}]},"search":{"dice":"1d12","rows":[{"low":1,"high":4,"text":"success"},{"low":5,"high":12,"text":"failure"}]},"C.room":{"dice":"1d12","rows":[{"low":1,"high":7,"text":"corridor"},{"low":8,"high":11,"text":"room"},{"low":12,"high":12,"text":"roll
  again"}]},"C.corridor":{"dice":"1d12","rows":[{"low":1,"high":3,"text":"corridor"},{"low":4,"high":11,"text":"room"},{"low":12,"high":12,"text":"roll
  again"}]},"D":{"dice":"1d12","rows":[{"low":1,"high":3,"text":"straight
  on"},{"low":4,"high":4,"text":"turns left"},{"low":5,"high":5,"text":"turns
  right"},{"low":6,"high":6,"text":"T
  junction"},{"low":7,"high":7,"text":"crossroads"},{"low":8,"high":8,"text":"roll
  again"},{"low":9,"high":12,"text":"door"}]}},"shares":[4],"live":true,"rooms":[[1,[-1,-5,3,5]]],"entrance":[1,0,-1],"passages":[[1,-1,0],[1,-1,1],[1,-1,2],[1,0,2],[1,-2,2]],"ways":[[[1,-1,-1],[1,-1,0],"door",false],[[1,-1,0],[1,-1,1],"open",false],[[1,-1,1],[1,-1,2],"open",false],[[1,-1,2],[1,0,2],"open",false],[[1,-1,2],[1,-2,2],"open",false]],"ends":{"2":[2,[1,-1,-3],6,"door",false],"3":[3,[1,-1,-5],0,"door",false],"4":[4,[1,0,2],2,"corridor",false],"5":[5,[1,-2,2],6,"corridor",false]},"last_id":5,"drought":2},"ahead":[4,5]},"deck":{"here":"deck-2","revealed":["deck-1","deck-2"],"horizon":4,"names":{"site":"The
  Dungeon","lair":"the innermost part of this
  place"},"cards":{"region":"deck","target":4,"deck":{"dealt":["9H","QC","KH","7H","7S","KS","10C","5D"]},"rooms":[{"id":"deck-1","hand":{"cards":["9H","QC","KH","7H"],"hearts":2,"exits":3},"rect":[0,0,7,8]},{"id":"deck-2","hand":{"cards":["7S","KS","10C","5D"],"clubs":1,"diamonds":1,"spades":1,"exits":3},"rect":[1,-6,5,5],"shape":"octagon"}],"links":[{"from":"deck-1","to":"deck-2","path":[[3,0],[3,-2]]}],"openings":[{"at":"deck-1","path":[[3,7],[3,8]]}],"exits":{"2":{"id":2,"room":"deck-1","path":[[0,3],[-1,3]]},"3":{"id":3,"room":"deck-2","path":[[3,-6],[3,-7]]},"4":{"id":4,"room":"deck-2","path":[[1,-4],[0,-4]]}},"exits_made":4,"focus":{"1":[3,7,[0,1]]}}},"grid":{"here":"grid-2","revealed":["grid-1","grid-2"],"horizon":4,"names":{"site":"The
  Dungeon","lair":"the innermost part of this place"},"homes":{"grid-places
  1.1":"grid-2"},"grid":{"id":"grid","rooms":[{"id":"grid-1","label":"I","at":[0,2]},{"id":"grid-2","label":"1","at":[0,1]},{"id":"grid-3","label":"2","at":[1,2]},{"id":"grid-4","label":"3","at":[1,1]}],"map":"nodes","links":[{"from":"grid-1","to":"grid-2"},{"from":"grid-1","to":"grid-3"},{"from":"grid-3","to":"grid-4"}],"openings":[{"at":"grid-1","kind":"open"}]}},"world":{"revealed":["world-4","world-1","world-2","world-3","world-5","world-8","world-6","world-7"],"world":{"age":0,"places":[{"id":0,"x":402,"y":315,"radius":63,"origin":"cave","water":1},{"id":1,"x":562,"y":406,"radius":71,"origin":"cave"},{"id":2,"x":828,"y":326,"radius":64,"origin":"cave","water":1},{"id":3,"x":314,"y":101,"radius":37,"origin":"magma","magma":2},{"id":4,"x":849,"y":480,"radius":43,"origin":"cave"},{"id":5,"x":457,"y":602,"radius":60,"origin":"gold"},{"id":6,"x":1047,"y":148,"radius":69,"origin":"gold"},{"id":7,"x":855,"y":630,"radius":62,"origin":"lake","water":1},{"id":8,"x":0,"y":224,"kind":"edge"},{"id":9,"x":200,"y":233,"kind":"fork"},{"id":10,"x":400,"y":213,"kind":"fork"},{"id":11,"x":600,"y":264,"kind":"fork"},{"id":12,"x":1000,"y":265,"kind":"fork"},{"id":13,"x":1200,"y":240,"kind":"edge"},{"id":14,"x":600,"y":306,"kind":"fork"},{"id":15,"x":1200,"y":308,"kind":"edge"}],"passages":[{"a":0,"b":1,"kind":"rift"},{"a":8,"b":9,"kind":"river"},{"a":9,"b":10,"kind":"river"},{"a":10,"b":11,"kind":"river"},{"a":11,"b":2,"kind":"river"},{"a":2,"b":12,"kind":"river"},{"a":12,"b":13,"kind":"river"},{"a":9,"b":0,"kind":"river"},{"a":0,"b":14,"kind":"river"},{"a":14,"b":2,"kind":"river"},{"a":12,"b":15,"kind":"river"}],"events":[{"id":0,"age":0,"kind":"formed","at":0,"what":"cave"},{"id":1,"age":0,"kind":"formed","at":1,"what":"cave"},{"id":2,"age":0,"kind":"formed","at":2,"what":"cave"},{"id":3,"age":0,"kind":"formed","at":3,"what":"magma"},{"id":4,"age":0,"kind":"formed","at":4,"what":"cave"},{"id":5,"age":0,"kind":"formed","at":5,"what":"gold"},{"id":6,"age":0,"kind":"formed","at":6,"what":"gold"},{"id":7,"age":0,"kind":"rift","at":0,"to":1},{"id":8,"age":0,"kind":"formed","at":7,"what":"lake"},{"id":9,"age":0,"kind":"river","at":8,"to":13},{"id":10,"age":0,"kind":"crossed","at":2,"what":"river","cause":9},{"id":11,"age":0,"kind":"river","at":8,"to":15},{"id":12,"age":0,"kind":"crossed","at":0,"what":"river","cause":11},{"id":13,"age":0,"kind":"crossed","at":2,"what":"river","cause":11},{"id":14,"age":0,"kind":"flowed","to":0,"what":"water"},{"id":15,"age":0,"kind":"flowed","to":2,"what":"water"}],"snapshots":[{"liquids":[[0,1,0],[2,1,0],[3,0,2],[7,1,0]],"forces":[],"buildings":[]}]},"prints":{"world-4":"201edf513d29","world-1":"37f778134d77","world-2":"3c6954941daf","world-3":"c57e6f1e7534","world-5":"0966acf0485c","world-8":"57a20e386115","world-6":"38172fbc5db1","world-7":"5dc77a11f169"}}},"passages":[{"region":"scenes","to":"paper","by_stairs":true},{"region":"paper","to":"deck","by_stairs":true},{"region":"deck","to":"grid","by_stairs":true},{"region":"grid","to":"world","by_stairs":true}]}
recipe:
  seed: "3"
  title: Five Ways Down
  regions:
    - id: scenes
      rooms: "4"
      rosters:
        people:
          rows:
            "1":
              steps:
                - text: Leeches
            "2":
              steps:
                - text: Eels
                - text: A far-off splash
                - restart: "true"

    - id: paper
      system: d12
      rooms: "4"
      quest: {"off": "true"}

    - id: deck
      system: cards
      rooms: "4"
      quest: {"off": "true"}

    - id: grid
      system: nodes
      rooms: "4"
      quest: {"off": "true"}

    - id: world
      system: ages
