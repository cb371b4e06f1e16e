format_version: 1
title: The Grey Sweat
seed: "1"
regions:
  - id: main
    name: The Grey Sweat
    system: d12
    premise:
      site: manor
      occupants: [townsfolk]
      trouble: plague
      theme: manor
      words:
        place: the house
        ground: the floor
        way: passage
        outside: the grounds
        folk: servants
        town: the town
        blade: knife
        shooter: revolver
        lamp: lamp
        drink: whisky
        coins: sovereigns
        law: the inspector
        band: the servants
        member: one of the servants
        leader: Edwin Sayer
        site-name: Stillwater Hall
        nurse: Rupert Sayle
        first: Herbert Oddie
        convert: Nora Tibbs
        entrance-room: <@main-1>
        lair-room: <@main-2>
        outfall-room: <@main-3>
        queue-room: <@main-4>
        pesthouse-room: <@main-5>
        threshold-room: <@main-1>
        base of The Cured-room: <@main-3>
        watch-room: <@main-1>
        sleep-room: <@main-4>
        store-room: <@main-5>
        leader-room: <@main-4>
        first-room: <@main-5>
        convert-room: <@main-3>
        taught-room: <@main-1>
        tested-room: <@main-1>
    zones:
      - id: the-state-rooms
        name: The state rooms
        about: Where callers were received, fed and impressed.
      - id: behind-the-scenes
        name: Behind the scenes
        about: What callers were not shown, and where the work of the house was done.
      - id: the-family-s-rooms
        name: The family's rooms
        about: Where the family slept, quarrelled and did its accounts.
    situation:
      was: >-
        Nine generations of one family added to Stillwater Hall, and each sold a farm to do it. The
        servants think that they know each other's business, and keep it from strangers.
      wrong: >-
        The grey sweat came to the house a month ago, and so did a healer who can draw it out of the
        sick and into jars. Twenty have been cured, over and over. The sweat breeds in the jars and
        leaks out on them as they queue.
      now: >-
        The Healer knows, and cannot face stopping. The jars are nearly all used, and tomorrow they
        are to be rinsed for use again. The slops will end in the water of the town.
      hook: >-
        Rupert Sayle went to help at the house, saw that the cured soon fall ill again, and was
        thrown out for saying so. The nurse offers £125 for the healer's case book. Among the
        servants the healer is thought a saint.
      failure: >-
        The jars are rinsed. Everyone at the house is well, and one in three in the town is dead by
        the month's end.
      villain: The Healer
      villain_room: main-2
      goal: The case book
      rule: >-
        Out of its jar, the sweat is a grey mist that crawls towards the warmest thing within twenty
        feet. It prefers a flame or a hot pot to a person, and circles that until it cools or a
        draught blows. Only boiling kills it.
      throughout: >-
        Panelled where the family goes, and whitewashed where it does not. Lamps are few, and the
        draughts are many. Anyone running is heard in the next room.
      routine:
        - >-
          Whoever wakes grey waits at <@main-4> to be called, is cured in <@main-2>, and is up and
          about by noon. So nobody has died of it, and nobody tries nursing. The healthy blame
          everything but the jars.
        - >-
          The keenest of the Cured gather in <@main-3>, and go out hunting for jars. The rest of the
          servants let them take what they like. The Healer stays by the full ones, patching lids.
      people:
        - name: The Healer
          role: The travelling doctor who is spreading the plague
          room: main-2
        - name: Edwin Sayer
          role: who speaks for the servants
          room: main-4
        - name: Rupert Sayle
          role: a nurse, who has been counting
        - name: Herbert Oddie
          role: the only one who refused the cure
          room: main-5
        - name: Nora Tibbs
          role: one of the servants, who leads the Cured
          room: main-3
      countdown:
        - when: After three hours
          text: >-
            A stack of jars slips in <@main-2>. Five of the Cured fall ill again, and are laid at
            <@main-4>.
        - when: After eight hours
          text: The Cured ransack <@main-5> for anything with a lid.
        - when: After sixteen hours
          text: >-
            Nora Tibbs's foundling sickens again. There is no jar, and a crowd goes to <@main-5> for
            someone to blame.
        - when: After a day
          text: The jars are carried from <@main-2> to <@main-3>, and emptied.
      endings:
        - >-
          **Boil the jars.** The plague ends. Four of the twenty who were cured drop dead, and their
          families saw who lit the fire.
        - >-
          **Give each their own back.** Twenty fall ill at once. With a week of the party's nursing
          all but two live, and the party take their chance.
        - >-
          **Bury the jars, far off.** Nobody dies this year. They go on breeding, and wax lasts
          about ten.
      rumours:
        - text: Those who work by a fire hardly ever catch it.
          truth: true
        - text: The cure is real, and takes a minute.
          truth: true
        - text: The cured are usually back within days.
          truth: true
        - text: Nobody has ever recovered without the Healer.
          truth: false
        - text: Wrap up warm and you are safe.
          truth: false
        - text: There is not a jar to be bought in the town.
          truth: true
      factions:
        - name: The servants
          who: Locals
          wants: the Healer kept safe, and the cures to go on
          offers: anything, for empty jars
          leader: Edwin Sayer
          next_move: They carry more of their sick to <@main-2>.
          views:
            The Cured: They were dying, and look at them now.
          rooms: [main-4, main-5, main-1]
        - name: The Cured
          who: Cured ones
          wants: the Healer left in peace, and supplied
          offers: a place at the head of the queue
          leader: Nora Tibbs
          next_move: They take every flask and bottle that the party have.
          views:
            The servants: They will all need it sooner or later.
          rooms: [main-3]
      handouts:
        - title: Notice
          text: >-
            No jars after tonight. Tomorrow all who are fit will carry the full ones here and rinse
            them. It will be very much diluted. I am sure that it will be diluted.
          room: main-3
    wandering:
      id: main-wandering
      title: Wandering encounters
      dice: d6
      note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
      rows:
        "1":
          - 1d4+1 **locals**, sent to find the rest of the servants.
        "2":
          - 1d2+1 **lookouts** with one lamp, taking their turn for the servants.
        "3":
          - An **old hand**, the longest here of all the servants, and glad of a listener.
        "4":
          - 1d4+1 **cured ones**, with a clinking sack. With the Cured.
        "5":
          - 1d2+1 **youngsters**, following the party and copying the walk.
        "6":
          - 2d4 **wainscot rats**, inside the wall, keeping pace.
      creatures:
        "1": Local
        "2": Lookout
        "3": Old hand
        "4": Cured one
        "5": Youngster
        "6": Wainscot rat
    rooms:
      - id: main-1
        label: "1"
        name: Entrance hall
        zone: the-state-rooms
        glance: >-
          Black and white marble stretches past a table with a **visitors' book**. A stuffed bear
          holds out a tray.
        details:
          - kind: feature
            text: >-
              **Visitors' book:** It shows who has called, and when they left. Under Remarks, a
              bishop has written "Never again."
          - kind: creature
            text: >-
              **Youngsters** (3). The toll is one fact about the outside world. They have heard most
              of them. They want any jar or bottle that the party carry, and no nurses. They carry a
              message anywhere in the house at a run, and read it on the way.
            seen: Three **youngsters** have set up a checkpoint, on nobody's authority.
            name: Youngster
            count: 3
          - kind: alarm
            text: >-
              **If the alarm is raised:** If the party steal or strike, a shout is passed on. In
              three minutes the nearest of the servants have gathered to ask what it was, and the
              steadiest go looking with whatever is heavy.
            keep: true
          - kind: rule
            text: >-
              **Jar:** Looked at closely, a grey hair of mist creeps from the lid. It leans towards
              an offered hand, then prefers the flame, and winds round it.
            seen: >-
              One of the Cured has set a wax-sealed **jar** here as a charm, beside a night light.
            keep: true
          - kind: rule
            text: >-
              Grey **mist** lies ankle deep here, round a dropped crate of jars. The Healer tried to
              carry off the worst jars last night. The servants have been told that it is damp, and
              to go by with a light. It climbs anyone who brings no flame. Failing a save, they
              catch the sweat (a −2 penalty, and death in three days unless nursed).
            keep: true
          - kind: clue
            text: >-
              A nurse's **case** lies where it was flung, burst open. In it is the plan on which
              Rupert Sayle marked a week's cases. Each had been near a full jar the day before. It
              would convince Nora Tibbs, in <@main-3>.
            keep: true
        level: 1
        rect: [5, 8, 3, 5]
        marks: [table]
        furniture:
          - mark: table
            count: 1
          - name: jar
            outline: spot

      - id: main-2
        label: "5"
        name: Master bedroom
        zone: the-family-s-rooms
        glance: Two **medicine bottles** stand by a curtained bed.
        details:
          - kind: feature
            text: >-
              **Medicine bottles:** The tonic heals 1d4 hit points. The liniment, which looks the
              same but smells of horse, deals 1d8 damage if drunk.
          - kind: creature
            text: >-
              **The Healer**. The travelling doctor who is spreading the plague. Gentle and
              sleepless, with arms grey to the shoulder. Wants never to have to say that nothing can
              be done. Cures the sweat with a touch and an empty jar. Those hit by a full one must
              make a save or catch it, which gives a −2 penalty and kills in three days unless
              nursed.
            seen: "**The Healer** is hunting for one more empty jar."
            name: The Healer
            keep: true
          - kind: feature
            text: >-
              **Jars:** The same twenty names come round and round. Any missed blow breaks one, and
              puts out the candle 1 time in 3.
            seen: >-
              Two hundred **jars** are stacked round a candle, each with a name, and something grey
              turning inside.
            keep: true
          - kind: rule
            text: >-
              **Warmth:** The Healer burns with fever. Once every flame here is out, the mist from
              any jar broken within twenty feet goes to the Healer (1d8 damage).
            keep: true
          - kind: goal
            text: >-
              **The case book** (£150). This is what the party came for. In the Healer's coat. It
              proves that the jars spread the sweat. In another town the Healer boiled them, which
              ended the plague and killed one in five of those whose names were on them.
            name: The case book
            value: £150
            keep: true
        goal: true
        level: 1
        rect: [3, 8, 2, 5]
        marks: [great-bed, wardrobe, rug, chest]
        furniture:
          - mark: great-bed
            count: 1
          - name: jars
            outline: spot
            count: 60
            where: ring

      - id: main-3
        label: "2"
        name: Rinsing trough
        zone: the-state-rooms
        glance: >-
          A new **trough** has been knocked together here, over a drain. Empty crates stand ready.
        details:
          - kind: feature
            text: >-
              **Trough:** The jars are to be opened under water, so that no mist gets out. Blocking
              the drain costs the rinsers half a day. Over a fire, it would boil twenty jars at a
              time.
          - kind: creature
            text: >-
              **Cured ones** (4). Want the Healer left in peace, and supplied. They would die for
              the Healer, but back away from a threat to boil their jars.
            seen: Four **cured ones** are tipping out good pickles, to have the jars.
            name: Cured one
            count: 4
          - kind: person
            text: >-
              **Nora Tibbs**, one of the servants, who leads the Cured. Has been cured nine times,
              and the foundling twelve. Suspects the truth, and will fight any who say it. Shown the
              nurse's plan of the cases, gives way.
            seen: >-
              **Nora Tibbs**, glowing with health, is washing out bottles, helped by a small
              foundling.
            name: Nora Tibbs
            keep: true
          - kind: clue
            text: >-
              A **tray** has been laid for one, with a pair of tongs to carry it by. Its label says,
              Herbert Oddie, in <@main-5>, Refused The Cure, Do Not Touch. The label is three weeks
              old, and the plate still comes back clean.
            keep: true
          - kind: clue
            text: >-
              A **notice** has been put up. It is in the Healer's shaking hand. Written there: *No
              jars after tonight. Tomorrow all who are fit will carry the full ones here and rinse
              them. It will be very much diluted. I am sure that it will be diluted.*
            keep: true
          - kind: clue
            text: >-
              A **doll** has been set up here among candle ends, as a holy thing. The Cured took it
              from the Healer's bag. Its label names a daughter, who died with nothing done for her.
              Handed it, the Healer will listen for a minute.
            keep: true
        level: 1
        rect: [1, 3, 6, 5]
        marks: [trough, crates]
        furniture:
          - mark: trough
            count: 1
          - mark: crates
        tags: [of-story]

      - id: main-4
        label: "4"
        name: Waiting benches
        zone: the-family-s-rooms
        glance: >-
          Rough **benches** have been set out for the Healer's patients, beside a spike of numbered
          tickets. The morning's patients have come and gone.
        details:
          - kind: feature
            text: "**Benches:** A ticket and an empty jar get anybody to the Healer unquestioned."
          - kind: creature
            text: >-
              **Youngsters** (3). They have work to do. To keep the nap quiet, they will borrow any
              one everyday thing. They want to wake up the same colour.
            seen: >-
              Three **youngsters**, the most junior of the servants, are dozing beside the benches.
            name: Youngster
            count: 3
          - kind: creature
            text: >-
              **Edwin Sayer**. Short of sleep, with everyone's problems on one list. Wants the
              Healer kept safe, and the cures to go on. Can stop any fight among the servants with
              one word, and start one with two. Is short with strangers in public. Taken aside,
              answers honestly, and finds a helper for the first person with a plan.
            seen: >-
              **Edwin Sayer**, to whom everyone brings things, is reading two complaints at once.
            name: Edwin Sayer
            keep: true
          - kind: use
            text: >-
              One sleeping place is damp and **grey**, and has been hastily covered. Its owner has
              an empty jar hidden away, and would give it for a promise that nursing works.
        level: 1
        rect: [2, 13, 4, 6]
        marks: [benches]
        furniture:
          - mark: benches
        tags: [of-story]

      - id: main-5
        label: "3"
        name: Quarantine
        zone: behind-the-scenes
        glance: >-
          A cot and a water butt stand in a reek of vinegar, beside a long row of scratched
          **days**.
        details:
          - kind: feature
            text: >-
              **Days:** Twenty-four. The first three are shaky, and the fourth says, Better. Can I
              come out?
          - kind: use
            text: >-
              **Lost property:** Odd clothes, enough for one disguise, a good knife, and a purse
              (£5) that three people will claim.
            seen: The servants leave **lost property** beside the water butt.
          - kind: person
            text: >-
              **Herbert Oddie**, the only one who refused the cure. Sweated for three days, with
              water and a blanket, and got up. Cannot catch it again, and will carry jars for the
              party. Is the only proof that nursing is enough, and would stop the Healer, who is
              told daily that this patient is sinking.
            seen: >-
              **Herbert Oddie** has been shut away here as a danger, and looks remarkably well.
            name: Herbert Oddie
            keep: true
          - kind: treasure
            text: >-
              **Snuffbox** (£32), in plain sight on the cot. Enamelled, and full. Thrown open, it
              leaves one person helpless for a round.
            name: Snuffbox
            value: £32
        level: 1
        rect: [7, 1, 6, 3]
        marks: [bed, barrels]
        furniture:
          - mark: bed
            count: 1
          - mark: barrels
            count: 1
        tags: [of-story]
    creatures:
      - name: Cured one
        look: Some of the servants, glowing with health, each with a paper label round the neck.
        special: They would die for the Healer, but back away from a threat to boil their jars.
        stats: {HD: "1", HP: "4", AC: "11", Attack: broken bottle 1d6, Move: 30 ft, Morale: "7"}
      - name: Edwin Sayer
        look: Short of sleep, with everyone's problems on one list.
        wants: the Healer kept safe, and the cures to go on
        special: >-
          Can stop any fight among the servants with one word, and start one with two. Is short with
          strangers in public. Taken aside, answers honestly, and finds a helper for the first
          person with a plan.
        stats: {HD: "2", HP: "9", AC: "12", Attack: heavy stick 1d6, Move: 30 ft, Morale: "10"}
      - name: Local
        look: Plain people, in their working clothes.
        wants: news from elsewhere
        special: What one is told, the next to be met has already heard, slightly wrong.
        stats: {HD: ½, HP: "2", AC: "11", Attack: whatever is to hand 1d4, Move: 30 ft, Morale: "5"}
      - name: Lookout
        look: Ordinary servants, whose turn it is to keep an eye out.
        wants: to be relieved on time
        special: They grab and shout rather than strike, and give up when one is hurt.
        stats: {HD: "1", HP: "4", AC: "11", Attack: cudgel 1d6, Move: 30 ft, Morale: "8"}
      - name: Old hand
        look: Has been here longer than anyone, and is no longer consulted.
        wants: to be asked
        special: >-
          Knows the house by heart, and gives the way to any part of it to a listener who does not
          interrupt.
        stats: {HD: "1", HP: "4", AC: "11", Attack: walking stick 1d4, Move: 30 ft, Morale: "5"}
      - name: The Healer
        look: >-
          The travelling doctor who is spreading the plague. Gentle and sleepless, with arms grey to
          the shoulder.
        wants: never to have to say that nothing can be done
        special: >-
          Cures the sweat with a touch and an empty jar. Those hit by a full one must make a save or
          catch it, which gives a −2 penalty and kills in three days unless nursed.
        stats: {HD: "6", HP: "27", AC: "13", Attack: thrown jar 1d10, Move: 30 ft, Morale: "8"}
      - name: Wainscot rat
        look: Sleek, and white with plaster.
        wants: soap, candles and glue
        special: >-
          They use the servants' hidden ways. Followed, they lead unseen to any room that has food
          in it.
        stats: {HD: ½, HP: "2", AC: "11", Attack: bite 1d3, Move: 30 ft, Morale: "7"}
      - name: Youngster
        look: The lowest in the pecking order, and sent everywhere.
        wants: to come along
        special: They carry a message anywhere in the house at a run, and read it on the way.
        stats:
          HD: ½
          HP: "2"
          AC: "11"
          Attack: thrown odds and ends 1d4
          Move: 40 ft
          Morale: "5"
    sheet:
      locations:
        entries:
          - {name: Expected}
          - {name: Rinsing trough, unique: true}
          - {name: Expected}
          - {name: Dining room, unique: true, crossed: true}
          - {name: Special}
          - {name: Quarantine, unique: true}
          - {name: Expected}
          - {name: Staircase hall, unique: true, crossed: true}
          - {name: Random}
          - {name: Waiting benches, unique: true}
          - {name: Expected}
          - {name: Long gallery, unique: true}
          - {name: Study, unique: true}
          - {name: Complete}
          - {name: Expected}
        points: 5
      encounters:
        entries:
          - {name: None}
          - {name: Expected}
          - {name: None}
          - {name: Local}
          - {name: Trap}
          - {name: None}
          - {name: Youngster}
          - {name: Expected}
          - {name: Special}
          - {name: Jackdaw}
          - {name: None}
          - {name: Random}
          - {name: Trap}
          - {name: Old hand}
          - {name: Old mastiff, unique: true}
          - {name: Expected}
          - {name: eerily slender, added: true}
        points: 5
      objects:
        entries:
          - {name: None}
          - {name: Treasure}
          - {name: None}
          - {name: None}
          - {name: Tool}
          - {name: None}
          - {name: None}
          - {name: Snuffbox, unique: true}
          - {name: None}
          - {name: Special}
          - {name: None}
          - {name: Random}
          - {name: None}
          - {name: Mourning ring, unique: true}
          - {name: None}
          - {name: None}
          - {name: Expected}
        points: 5
    form: house
    motif: manor
    square: 5 ft
    levels: {"1": Ground floor}
    freestanding: [1]
    links:
      - {from: main-1, to: main-2, kind: door, text: panelled door, path: [[5, 12], [4, 12]]}
      - {from: main-1, to: main-c1, kind: door, text: painted door, path: [[7, 8], [8, 8]]}
      - {from: main-1, to: main-3, kind: door, text: panelled door, path: [[5, 8], [5, 7]]}
      - {from: main-1, to: main-c2, kind: door, text: painted door, path: [[7, 8], [7, 7]]}
      - {from: main-4, to: main-1, kind: door, text: painted door, path: [[5, 13], [5, 12]]}
      - {from: main-c2, to: main-5, kind: door, text: panelled door, path: [[7, 4], [7, 3]]}
    openings:
      - {at: main-1, kind: stairs, climb: down, text: steps, note: "A gravel walk leads round from the stables, and is very loud underfoot.", path: [[6, 12], [6, 13]]}
      - {at: main-c1, leads: blocked, kind: stairs, climb: down, path: [[8, 8]]}
    corridors:
      - {id: main-c1, path: [[8, 8]]}
      - {id: main-c2, path: [[7, 7], [7, 4]]}
    log:
      - {table: A, roll: 10, result: 50 ft, note: room length}
      - {table: A, roll: 4, result: 30 ft, note: room width}
      - {table: B, roll: 11, modifier: 1, result: "4", note: further exits}
      - {table: B.1, roll: 12, result: west}
      - {table: B.1, roll: 8, result: east}
      - {table: B.1, roll: 2, result: north}
      - {table: B.1, roll: 3, result: north}
      - {table: C, roll: 9, result: room, note: from a room}
      - {table: A, roll: 10, result: 50 ft, note: room length}
      - {table: A, roll: 2, result: 20 ft, note: room width}
      - {table: B, roll: 7, result: "2", note: further exits}
      - {table: B.1, roll: 5, result: south}
      - {table: B.1, roll: 2, result: north}
      - {table: C, roll: 12, result: roll again, note: from a room}
      - {table: C, roll: 7, result: stairs, note: second roll}
      - {table: C, roll: 8, result: down, note: which way the stairs go}
      - {table: ruling, result: stairs down from the last level are sealed}
      - {table: C, roll: 8, result: room, note: from a room}
      - {table: A, roll: 11, result: 50 ft, note: room length}
      - {table: A, roll: 12, result: 60 ft, note: room width}
      - {table: ruling, result: the room slides along its wall to fit}
      - {table: ruling, result: an unopened door now joins a room that is already there}
      - {table: B, roll: 4, result: "1", note: further exits}
      - {table: B.1, roll: 1, result: north}
      - {table: C, roll: 3, result: corridor, note: from a room}
      - {table: A, roll: 7, result: 40 ft, note: corridor}
      - {table: D, roll: 12, result: door}
      - {table: C, roll: 9, result: room, note: from a room}
      - {table: A, roll: 12, result: 60 ft, note: room length}
      - {table: A, roll: 9, result: 40 ft, note: room width}
      - {table: ruling, result: the room slides along its wall to fit}
      - {table: B, roll: 5, result: "2", note: further exits}
      - {table: B.1, roll: 2, result: north}
      - {table: B.1, roll: 3, result: north}
      - {table: ruling, result: the door joins a room that is already there}
      - {table: C, roll: 5, result: corridor, note: from a room}
      - {table: A, roll: 11, result: 50 ft, note: corridor}
      - {table: D, roll: 11, result: door}
      - {table: C, roll: 11, result: room, note: from a corridor}
      - {table: A, roll: 5, result: 30 ft, note: room length}
      - {table: A, roll: 12, result: 60 ft, note: room width}
      - {table: ruling, result: the room slides along its wall to fit}
      - {table: B, roll: 7, result: "2", note: further exits}
      - {table: B.1, roll: 5, result: south}
      - {table: B.1, roll: 6, result: south}
      - {table: ruling, result: "the level has its rooms: an open door is walled up"}
      - {table: ruling, result: "the level has its rooms: an open door is walled up"}
      - {table: ruling, result: "the level has its rooms: an open door is walled up"}
      - {table: ruling, result: "the level has its rooms: an open door is walled up"}
      - {table: ruling, result: "corridors to nowhere are trimmed: 5 squares"}
      - {table: ruling, result: "Of 16 maps that were rolled, this one suits the site best"}
      - {table: locations, roll: 4, result: Dining room}
      - {table: encounters, roll: 6, result: None}
      - {table: objects, roll: 5, result: Tool}
      - {table: locations, roll: 2, modifier: 1, result: Expected}
      - {table: encounters, roll: 3, modifier: 1, result: Local}
      - {table: objects, roll: 2, modifier: 1, result: None}
      - {table: locations, roll: 5, modifier: 2, result: Staircase hall}
      - {table: encounters, roll: 1, modifier: 2, result: None}
      - {table: objects, roll: 5, modifier: 2, result: None}
      - {table: locations, roll: 3, modifier: 3, result: Expected}
      - {table: encounters, roll: 3, modifier: 3, result: None}
      - {table: objects, roll: 4, modifier: 3, result: None}
      - {table: locations, roll: 2, modifier: 4, result: Expected}
      - {table: encounters, roll: 5, modifier: 4, result: Special}
      - {table: special, roll: 16, result: Add Element}
      - {table: objects, roll: 5, modifier: 4, result: None}
      - {table: ruling, result: "Scene 5 closes the region: its size is at most 5"}
      - {table: ruling, result: "Waiting benches belongs here, and is put in main-4"}
      - {table: ruling, result: "Rinsing trough belongs here, and is put in main-5"}
      - {table: ruling, result: "Quarantine belongs here, and is put in main-3"}
      - {table: ruling, result: "Dining room suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Staircase hall suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Rinsing trough suits main-3 better, and is put there"}
      - {table: ruling, result: "Quarantine suits main-5 better, and is put there"}
      - {table: ruling, result: A spare way into main-2 has been walled up}
      - {table: ruling, result: A spare way into main-2 has been walled up}
tables:
  - id: d12-a
    title: "A: length"
    dice: d12
    note: "One square is 10 ft. A room rolls twice: north to south, then east to west."
    rows: {"1": [10 ft], 2–3: [20 ft], 4–6: [30 ft], 7–9: [40 ft], 10–11: [50 ft], "12": [60 ft]}
    part: kit

  - id: d12-b
    title: "B: further exits"
    dice: d12
    note: Add 1 for the first room. A total past the last row counts as the last row.
    rows: {"1": [None], 2–4: ["1"], 5–7: ["2"], 8–10: ["3"], 11–12: ["4"]}
    part: kit

  - id: d12-b-1
    title: "B.1: which wall"
    dice: d12
    rows: {1–3: [North], 4–6: [South], 7–9: [East], 10–12: [West]}
    part: kit

  - id: d12-c-room
    title: "C: behind a room’s door"
    dice: d12
    rows:
      1–7: ["Corridor: roll A, then D"]
      8–11:
        - "Room: roll A twice, then B"
      "12": [Roll <@d12-c-again>]
    part: kit

  - id: d12-c-corridor
    title: "C: behind a corridor’s door"
    dice: d12
    rows:
      1–3: ["Corridor: roll A, then D"]
      4–11:
        - "Room: roll A twice, then B"
      "12": [Roll <@d12-c-again>]
    part: kit

  - id: d12-c-again
    title: "C: second roll"
    dice: d12
    rows:
      1–4: [Dead end]
      5–8:
        - "Stairs: roll <@d12-stairs>"
      9–12:
        - Roll on C again, at −1 (below the first row counts as the first)
    part: kit

  - id: d12-d
    title: "D: how a corridor goes on"
    dice: d12
    rows:
      1–3:
        - "Straight on: roll A, then D"
      "4":
        - "Turns left: 10 ft, then D"
      "5":
        - "Turns right: 10 ft, then D"
      "6":
        - "T junction: 10 ft left and right, D for each"
      "7":
        - "Crossroads: 10 ft left, ahead and right, D for each"
      "8": [Roll <@d12-d-again>]
      9–12:
        - "Door: roll C when it is opened"
    part: kit

  - id: d12-d-again
    title: "D: second roll"
    dice: d12
    rows:
      1–6:
        - "Stairs: roll <@d12-stairs>"
      7–12: [Dead end]
    part: kit

  - id: d12-e
    title: "E: angle of a turn"
    dice: d12
    note: "Optional: without it, every turn is 90 degrees."
    rows: {1–7: [90 degrees], 8–10: [45 degrees], 11–12: [135 degrees]}
    part: kit

  - id: d12-stairs
    title: Which way stairs go
    dice: d12
    rows: {1–6: [Up], 7–12: [Down]}
    part: kit

  - id: d12-search
    title: Searching a dead end
    dice: d12
    note: Or use your game’s own rule for searching.
    rows: {1–4: [Success], 5–12: [Failure]}
    part: kit

  - id: d12-secret
    title: Dead end in solid rock
    dice: d12
    rows: {1–2: [Secret door], 3–12: [Nothing]}
    part: kit

  - id: d12-secret-backed
    title: Dead end with something behind it
    dice: d12
    rows: {1–6: [Secret door], 7–12: [Nothing]}
    part: kit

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

  - id: kit-named
    title: Named entries
    rows:
      Rinsing trough:
        - >-
          A new trough has been knocked together here, over a drain. Empty crates stand ready.
          **Trough:** The jars are to be opened under water, so that no mist gets out. Blocking the
          drain costs the rinsers half a day. Over a fire, it would boil twenty jars at a time.
      Dining room:
        - >-
          A mahogany table runs towards a painted screen. A carving knife lies ready on the
          sideboard. **Screen:** It hides the footman's stool. A slit in a painted heron gives a
          view of every plate and glass. **Carving knife:** It deals 1d6 damage. It has been
          sharpened for a century, and goes up a sleeve.
      Quarantine:
        - >-
          A cot and a water butt stand in a reek of vinegar, beside a long row of scratched days.
          **Days:** Twenty-four. The first three are shaky, and the fourth says, Better. Can I come
          out?
      Staircase hall:
        - >-
          Shallow steps rise to a gallery with one length of new banister. Directly beneath lies a
          small rug, at an odd angle. **New banister:** Pegged so as to give way. Leaning on it, or
          being shoved, means a fall for 1d4 damage. **Small rug:** It covers a stain, and slides. A
          runner must make a save or go down.
      Waiting benches:
        - >-
          Rough benches have been set out for the Healer's patients, beside a spike of numbered
          tickets. The morning's patients have come and gone. **Benches:** A ticket and an empty jar
          get anybody to the Healer unquestioned.
      Long gallery:
        - >-
          Three centuries of portraits share one long jaw. Suits of armour stand between them on
          plinths. **Portraits:** The third in line has eyelids that slide. Behind him is a closet
          for one, with a worn stool. **Suits of armour:** Wired together for dusting. Push one, and
          they all go, in order, over three very loud rounds.
      Study:
        - >-
          A blotter lies square on a kneehole desk. Black deed boxes fill the shelves behind.
          **Blotter:** In a mirror it reads: "the rest is under the blotter." It is, and comes to
          £5. **Deed boxes:** Labelled with farms, all sold, and all empty. One holds a loaded
          pistol (1d8 damage), for the lawyer.
      Local:
        - >-
          1d4+1 of them. Plain people, in their working clothes. Want news from elsewhere. What one
          is told, the next to be met has already heard, slightly wrong. *HD ½ · HP 2 · AC 11 ·
          Attack whatever is to hand 1d4 · Move 30 ft · Morale 5*
      Youngster:
        - >-
          1d2+1 of them. The lowest in the pecking order, and sent everywhere. Want to come along.
          They carry a message anywhere in the house at a run, and read it on the way. *HD ½ · HP 2
          · AC 11 · Attack thrown odds and ends 1d4 · Move 40 ft · Morale 5*
      Jackdaw:
        - >-
          2d4 of them. Grey-naped, and sooty from the chimneys. Want anything that shines. A hit
          takes a key, ring or coin in place of blood. It all ends up in the nearest chimney. *HD ½
          · HP 2 · AC 11 · Attack beak 1d3 · Move 30 ft, flies · Morale 7*
      Old hand:
        - >-
          Has been here longer than anyone, and is no longer consulted. Wants to be asked. Knows the
          house by heart, and gives the way to any part of it to a listener who does not interrupt.
          *HD 1 · HP 4 · AC 11 · Attack walking stick 1d4 · Move 30 ft · Morale 5*
      Old mastiff:
        - >-
          Grey-muzzled, with a crest on its collar. Wants its master's step. It lets anyone in, and
          nobody out who carries the family's property. *HD 2 · HP 9 · AC 12 · Attack bite 1d6 ·
          Move 30 ft · Morale 9*
      Snuffbox:
        - Worth £25. Enamelled, and full. Thrown open, it leaves one person helpless for a round.
      Mourning ring:
        - >-
          Worth £5. Plaited hair under glass. The hair grows, and its wearer cannot sleep outside
          the house until it is laid in a grave.
    part: kit

  - id: kit-entrances
    title: Ways in
    dice: d4
    rows:
      1–2:
        - >-
          **Entrance hall**. Strapped trunks are stacked by a hooded porter's chair. **Trunks:** A
          guest's, held against his card debts. Under the shirts are a rope ladder and the family's
          spoons (£5).
      3–4:
        - >-
          **Boot room**. Waxed coats hang over a bench, beside a keeper's bag. **Keeper's bag:**
          Snare wire, a shuttered lantern, and a mantrap key, which also opens most cheap padlocks.
    part: kit

  - id: kit-locations
    title: Likely locations
    dice: d12
    rows:
      "1":
        - >-
          **Drawing room**. Forty miniatures crowd the top of a piano. **Miniatures:** Forty
          relations, with one chin between them. They are worth £25, and all fall over if the piano
          is played.
      "2":
        - >-
          **Laundry**. A hamper stands on wheels beside the rinsing trough. **Hamper:** It holds
          two, under the washing, and rolls without a sound. A pillow and some crumbs show that this
          is known.
      "3":
        - >-
          **Chapel**. Plain benches face away from the family's, towards a padlocked font. **Font:**
          Three flasks' worth of holy water, dealing 1d8 damage to the dead. The lock was to stop
          the servants making tea with it.
      "4":
        - >-
          **Butler's pantry**. Decanters stand along a shelf, each with a pencil line. **Pencil
          line:** The master marked the level nightly, and the butler moved the mark. One decanter
          has none, and is rat poison (1d8 damage).
      "5":
        - >-
          **Billiard room**. A billiard table stands under a green lampshade, by a rack of cues.
          **Billiard table:** Its slate bed stops any shot. Four people can tip it over, and nobody
          can tip it back.
      "6":
        - >-
          **Master bedroom**. Two medicine bottles stand by a curtained bed. **Medicine bottles:**
          The tonic heals 1d4 hit points. The liniment, which looks the same but smells of horse,
          deals 1d8 damage if drunk.
      "7":
        - >-
          **Nursery**. Inky desks face a blackboard covered with one sentence. **Blackboard:** "I
          must not listen at the wall." Low behind it is a hole, through which the next room can be
          heard.
      "8":
        - >-
          **Conservatory**. Orange trees stand in tubs below tall, cracked panes. **Cracked panes:**
          One thrown stone brings down a sheet. Failing a save, those beneath take 1d8 damage.
      "9":
        - >-
          **Servants' hall**. Liveries hang on pegs below a board of bells, behind a scrubbed table.
          **Liveries:** Four, in one size; footmen were hired to fit. A wearer carrying a tray has a
          +2 bonus in passing unquestioned.
      "10":
        - >-
          **Library**. One bay of sermons is far more thumbed than the other shelves. **Sermons:**
          Only the covers are sermons. A collector would give £25, and would want them wrapped.
      "11":
        - >-
          **Guest bedroom**. A rope of knotted sheets is tied to the bedstead, and coiled ready.
          **Knotted sheets:** Thirty feet. A guest made it, to get out of charades. The third knot
          slips, unless retied.
      "12":
        - >-
          **Bathroom**. A mahogany throne stands up two steps, beside a hip bath. **Throne:** The
          one place where the master was not disturbed. The family's real accounts are kept beside
          it, with £5 as a bookmark.
    part: kit

  - id: kit-encounters
    title: Likely encounters
    dice: d6
    rows:
      "1":
        - >-
          **Lookouts** (1d2+1). Ordinary servants, whose turn it is to keep an eye out. Want to be
          relieved on time. They grab and shout rather than strike, and give up when one is hurt.
          *HD 1 · HP 4 · AC 11 · Attack cudgel 1d6 · Move 30 ft · Morale 8*
      "2":
        - >-
          **Old hand**. Has been here longer than anyone, and is no longer consulted. Wants to be
          asked. Knows the house by heart, and gives the way to any part of it to a listener who
          does not interrupt. *HD 1 · HP 4 · AC 11 · Attack walking stick 1d4 · Move 30 ft ·
          Morale 5*
      "3":
        - >-
          **Dry rot**. A rust-red pancake a yard across, with roots in the woodwork. Wants damp
          timber. A blow raises spores: make a save or cough for ten minutes. Wood that it touches
          crumbles in a round. *HD 3 · HP 13 · AC 12 · Attack grey threads 1d8 · Move 20 ft, climbs
          · Morale 9*
      "4":
        - >-
          **Jackdaws** (2d4). Grey-naped, and sooty from the chimneys. Want anything that shines. A
          hit takes a key, ring or coin in place of blood. It all ends up in the nearest chimney.
          *HD ½ · HP 2 · AC 11 · Attack beak 1d3 · Move 30 ft, flies · Morale 7*
      "5":
        - >-
          **Youngsters** (1d2+1). The lowest in the pecking order, and sent everywhere. Want to come
          along. They carry a message anywhere in the house at a run, and read it on the way. *HD ½
          · HP 2 · AC 11 · Attack thrown odds and ends 1d4 · Move 40 ft · Morale 5*
      "6":
        - >-
          **Locals** (1d4+1). Plain people, in their working clothes. Want news from elsewhere. What
          one is told, the next to be met has already heard, slightly wrong. *HD ½ · HP 2 · AC 11 ·
          Attack whatever is to hand 1d4 · Move 30 ft · Morale 5*
    part: kit

  - id: kit-trap
    title: Traps
    dice: d4
    rows:
      "1":
        - >-
          **Bell wire**. A loop of bell wire has sagged from its staples, to the height of a chin.
          *Trigger:* Walking into it. *Effect:* It tightens for 1d4 damage, and rings for the
          servants as long as the victim struggles. *Way round:* Duck, or hook it aside.
      "2":
        - >-
          **Hanging lamp**. Plaster sifts from the chain of a heavy lamp. *Trigger:* A slammed door,
          or a fight. *Effect:* Failing a save, the one beneath takes 1d8 damage. *Way round:* Keep
          to the walls.
      "3":
        - >-
          **Poacher's trap**. A mat lies just inside the door, with a hump in it. The gamekeeper set
          it for burglars. *Trigger:* A foot on the hump. *Effect:* Iron jaws deal 1d8 damage, and
          hold until two people stand on the springs. *Way round:* Drop a book on it.
      "4":
        - >-
          **Rotten boards**. A sag in the floor is covered with orange dust. *Trigger:* Two people
          on it at once. *Effect:* Failing a save, they go through to the armpits and take 1d4
          damage. *Way round:* Keep to the line of the nails.
    part: kit

  - id: kit-objects
    title: Likely objects
    dice: d6
    rows:
      1–3: [Roll on <@kit-treasure>.]
      4–5: [Roll on <@kit-tool>.]
      "6": [Roll on <@kit-cursed>.]
    part: kit

  - id: kit-treasure
    title: Treasure
    dice: d6
    rows:
      "1":
        - >-
          **Leaving present** (£25). A silver tray, engraved for someone who then stayed. Every one
          of the servants gave towards it, and would know it.
      "2":
        - >-
          **Family pearls** (£125). Paste, but for the three at the clasp. Every jeweller in the
          town knows which three.
      "3":
        - >-
          **Hip flask** (£5). Home-made whisky, kept from the rest of the servants. One swallow
          gives a +2 bonus against fear, and can be smelt for an hour.
      "4":
        - "**Christening mug** (£25). Silver, with nine names, and a dent for each."
      "5":
        - >-
          **Case of duelling swords** (£25). A matched pair (1d6 damage). One is two inches longer,
          and has a tiny nick in the grip to tell it by.
      "6":
        - >-
          **Gold repeater** (£25). A pocket watch. It chimes the quarters, however quiet its carrier
          is being.
    part: kit

  - id: kit-tool
    title: Tools
    dice: d6
    rows:
      1–2:
        - >-
          **Ring of spare keys**. They fit cupboards and cash boxes. Any of the servants can say
          whose, and will ask how it was come by.
      3–4:
        - >-
          **Swordstick**. Malacca. It deals 1d6 damage, and is never taken from a caller at the
          door.
      5–6:
        - "**Ear trumpet**. Tortoiseshell. Held to a door, it gives every word."
    part: kit

  - id: kit-cursed
    title: Cursed things
    dice: d4
    rows:
      1–4:
        - >-
          **Mourning ring** (£5). Plaited hair under glass. The hair grows, and its wearer cannot
          sleep outside the house until it is laid in a grave.
    part: kit
procedures:
  - id: start
    title: The Grey Sweat
    text: |-
      Rupert Sayle went to help at the house, saw that the cured soon fall ill again, and was thrown out for saying so. The nurse offers £125 for the healer's case book. Among the servants the healer is thought a saint.

      The last room that you roll is the villain's lair: **The Healer** is there, with the case book. The travelling doctor who is spreading the plague. Gentle and sleepless, with arms grey to the shoulder. Wants never to have to say that nothing can be done. Cures the sweat with a touch and an empty jar. Those hit by a full one must make a save or catch it, which gives a −2 penalty and kills in three days unless nursed. *HD 6 · HP 27 · AC 13 · Attack thrown jar 1d10 · Move 30 ft · Morale 8*

      Follow <@how-d12>. Fill each room from the region sheet, by <@how-crafter>. When in doubt, turn to <@questions>. Aim for 5 rooms.

      - **The first room:** roll on <@kit-entrances> in place of a likely location.
      - **Expected location:** roll on <@kit-locations>.
      - **Expected encounter:** roll on <@kit-encounters>.
      - **Expected object:** roll on <@kit-objects>.
      - **Trap:** roll on <@kit-trap>.
      - **Treasure:** roll on <@kit-treasure>.
      - **Tool:** roll on <@kit-tool>.
      - **Every twenty minutes, or after a noise:** on 1 on a d6, roll on <@kit-encounters>.
      - **A name:** look in <@kit-named>. If it is not there, it is what it sounds like.
    paper: none

  - id: how-d12
    title: Rooms and corridors
    text: |-
      You need the dice named on the tables (one d12, unless they have been replaced) and squared paper. A square is 10 ft, north is up, and corridors are one square wide. Decide how many rooms you want on each level. A level of up to 20 rooms keeps within 35 by 50 squares, which the kit's graph paper holds; for more, join two sheets.

      ### The first room

      Draw stairs from the surface in the middle of the sheet. Roll a room just north of them, so that they meet its south wall, and add 1 to its roll for exits.

      ### A room

      1. **Roll <@d12-a> twice:** the length from north to south, then the width. Put the room anywhere along the wall that covers the door you came by.
      2. **Roll <@d12-b>.** The way in is not one of these exits.
      3. **Roll <@d12-b-1> for each exit,** and draw a door in any unused square of that wall.

      Every unopened door and every unexplored arm of a junction is an *open end*. Take whichever the party chooses. With no party, take the oldest first, and a junction's arms left, ahead, right.

      ### A door

      Roll <@d12-c-room> if it leads out of a room, or <@d12-c-corridor> if it leads out of a corridor or a stair. If something is already drawn behind it, do not roll: it opens on to that. A dead end behind a door is one square deep.

      ### A corridor

      Roll <@d12-a> for its length, then <@d12-d>, and keep rolling on D until it reaches a door, a junction, stairs or a dead end. The last square drawn is the corner or the junction, and a door goes across its far end.

      For slanting corridors, roll <@d12-e> at each left or right turn, before drawing the 10 ft. Count a diagonal square as 10 ft. Rooms stay square to the grid, so bend a slanting corridor back on to the grid for one square before a door, stairs or a dead end.

      ### Stairs

      They take up the next square. Roll <@d12-stairs>, and draw them on the same square of the level above or below, with a door straight ahead as a new open end. If that square is in a room, they come out there. Stairs up from the top level are another way out; stairs down from the last are sealed.

      ### When it does not fit

      Use the first of these that works.

      1. **Slide** a room along its wall.
      2. **Join** a corridor to what it runs into or alongside: a room by a door, a corridor by a junction. Do not if the two are already joined close by, or on a slant, or at stairs.
      3. **Roll again,** up to three times: the size of a room, the wall of an exit, and otherwise C or D. Running off the sheet counts as not fitting.
      4. **Make it a dead end,** or wall up the door.

      ### Secret doors

      When the party searches a dead end, roll <@d12-search>. A failure tells them nothing, and they may try again. After a success, roll once and for all: <@d12-secret-backed> if a room or another corridor lies just behind one of its walls, and <@d12-secret> if not. A secret door opens on to what is behind it, or is a new open end. With no party, skip the search and roll as soon as the dead end is drawn.

      ### Finishing

      - If you run out of open ends too soon, put a secret door in a dead end or any wall, and roll a room behind it. If a level has no rooms yet, add stairs down to it from the newest room above, and roll a room at their foot.
      - Once a level has its rooms, each open end there joins anything within 30 ft in a straight line, or is walled up. Rub out unexplored corridors that lead nowhere, but keep a dead end or two.
      - With 15 rooms or more and no loop, join two rooms that lie close together.

      ### Example

      With the standard tables, you roll 7 and 4: the first room is 40 ft by 30 ft. A 4 for exits becomes 5, so there are two, and 1 and 8 put them north and east. You open the north door: 3 on C is a corridor, and 5 on A makes it 30 ft. On D, 6 is a T junction, so you draw one square to each side. The east door is now the oldest open end: 9 on C is a room, and you roll its size.

  - id: how-crafter
    title: Scenes from three lists
    text: |-
      You need a set of dice, d4 to d20, and a region sheet. Its three lists are Locations, Encounters and Objects, and each has its own *progress points*, which start at 0. A *scene* is one room or place, and takes an entry from each list. The first scene holds the way in.

      ### Each scene

      Do this for Locations, then Encounters, then Objects, finishing one list before you start the next.

      1. **Roll a d6 and add the list's points.** Count that far down the list, skipping whatever is crossed off.
      2. **If you land on an entry,** use it and mark 1 point. Cross it off if it has a (U).
      3. **If you run past the end,** the result is Expected. Make no mark, and rub out 4 points, or all of them if there are fewer.

      Then say what the three results are together, and draw the scene joined to the one that the party came from. Give it the size that suits it, and a way on. To know whether it has a second, ask a yes-or-no question.

      ### What the entries mean

      - **Expected:** the likeliest thing. Say what that is, or roll for it if the region has tables of likely things.
      - **None:** nothing from this list.
      - **Random:** ask what it looks like, by <@questions>. For an encounter, also ask what it does.
      - **Special:** roll on <@special>. A further roll adds the same points as the first and changes none of them; if it finds Special or runs past the end, it is Expected. When all is rolled, mark the scene's 1 point, unless the row says otherwise. Complete and Special are never crossed off. For Return, choose among the earlier scenes that have an unused door; with none, it is only Expected.
      - **Complete:** this scene is Expected, and is the last. Roll its encounter and object as usual. Any unused doors lead to scenes that exist already.

      ### Where it ends

      If the region has a size, number your scenes. Before the lower number, Complete is only Expected. **The scene with the upper number is the last, whatever you roll;** a size of one number is both. With no size, play until Complete, but once the Locations points have reached its place and even a roll past the end could not bring them back below it, the next scene is the last.

      ### Your own judgement

      - If the party makes for something on a list, take it with no roll and no mark. If they might not find it, ask a yes-or-no question first; on a no, roll for another location, or leave the encounter or object out.
      - Between scenes, add to the end of a list whatever the story has turned up. Leave a unique on its list if it got away.
      - Turn any result that makes no sense into Expected. Ask whether two scenes join. Stop when you like.

      ### Writing your own lists

      A list is a story in order. A d6 reaches only the first six places at the start, and each point moves that window one place down.

      - **Places 1 to 6 are the everyday:** what anyone would meet near the door. Repeat an entry to make it common. In Encounters and Objects, make two or three of them None, so that some rooms are quiet.
      - **Put what the party came for low down,** and mark it (U). It cannot turn up until they have gone some way in. Each (U) that is crossed off brings the rest one place nearer.
      - **Complete sets the length:** 7th in Locations for a handful of scenes, about 15th for a long evening. Keep it at or near the end, or the points may climb past it for good. Locations never has None.
      - **Leave room for surprise.** Give each list a Special, a Random and a few Expected.
      - **Write a thing, not a plot:** "a flooded stair", "the foreman's widow". Two or three words leave you free to fit it to whatever it is rolled with.

      ### On another system's map

      Roll one scene for each room as it is entered. Complete counts as Expected, and Return and Exit Here add a door only where the map has space.

      ### Example

      Locations begins Expected, Expected, Pump room (U), Gallery, Special. You roll 3: the pump room, so you cross it off and mark a point. On Encounters a 1 is None, and marks a point. Objects has only four entries, so a 6 is Expected, perhaps an oil can, and its points stay at 0.

      In the next scene you roll 3 and add 1. Skipping the pump room, the fourth entry is Special. The d100 shows 40, Multi-Element, so you roll twice more, still adding 1: a 2 is the gallery, and a 3 is Special again, which counts as Expected. The gallery opens on to an ordinary passage, and Locations now has 2 points.
    paper: none

  - id: questions
    title: Questions
    text: |-
      **A simple question** has a yes or a no for an answer. Decide the odds and roll on <@simple-questions>. Anything lower is a no.

      **A complex question** is answered by two words. For a *description pair*, roll on <@adverbs> and <@adjectives>. For an *action pair*, roll on <@verbs> and <@subjects>. Read the pair in the light of where the party is, and take the first idea that fits. If none comes, it is the likeliest thing.

      An entry of Special on a region sheet is a roll on <@special>.

      ### Playing with no referee

      - **Give the party a reason to be here,** and write it down. Decide what would count as success before the first roll.
      - **Say what you do before you roll.** Roll a room only when its door is opened, and read only the row that you rolled.
      - **Say what you expect, then ask.** Settle the odds, and what a yes would cost you, before the die falls. Never ask the same thing twice; after two or three questions, take the likeliest answer and move on.
      - **Let creatures want something.** An action pair says what they are busy with. Ask whether they notice you, and whether they will talk, before anyone draws a weapon.
      - **Treat a trap that you have read as unseen** until a character has a reason to look. Your own game's rules judge the search.
      - **Keep a journal,** a line to a scene. When a result could be something that you have met already, it is. In a group, take turns to read the dice; whoever's character has most at stake does not set the odds.
    paper: none
recipe: {theme: manor, system: d12, rooms: "5"}
