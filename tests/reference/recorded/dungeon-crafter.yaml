format_version: 1
title: The Draught at Pilgrim's End
seed: "1"
regions:
  - id: main
    name: The Draught at Pilgrim's End
    system: crafter
    premise:
      site: temple
      occupants: [bandits]
      trouble: new-hole
      theme: dungeon
      words:
        place: the temple
        ground: the floor
        way: passage
        outside: the open air
        folk: priests
        town: the town
        blade: knife
        shooter: crossbow
        lamp: lantern
        drink: ale
        coins: coins
        law: the reeve
        band: the bandits
        member: a bandit
        leader: Annis Rudd
        emblem: sun
        site-name: Pilgrim's End
        spouse: Berrit Coyle
        digger: Ralf Dunnock
        claimant: Godric Sallow
        entrance-room: <@main-1>
        den-room: <@main-4>
        lair-room: <@main-5>
        threshold-room: <@main-3>
        base of The Claimants-room: <@main-2>
        watch-room: <@main-1>
        sleep-room: <@main-3>
        captives-room: <@main-4>
        digger-room: <@main-4>
        claimant-room: <@main-2>
        taught-room: <@main-1>
        tested-room: <@main-3>
    zones:
      - id: the-outer-courts
        name: The outer courts
        about: Where pilgrims were washed, lodged and relieved of their money.
      - id: the-priests-house
        name: The priests' house
        about: Where the services were held, and the priests lived behind the scenes.
      - id: the-holy-places
        name: The holy places
        about: The god's own rooms, which only the senior priests ever saw.
    situation:
      was: >-
        For six hundred years pilgrims walked to Pilgrim's End, under the sign of the sun, to ask
        one question each. The pilgrims stopped coming, and the last priests followed them home.
      wrong: >-
        Ralf Dunnock felt a draught in the temple, coming out of thin air, and spent twelve years of
        rest days prising at it with a jack. Four days ago it opened, on another world. Something
        huge there began to call, and the bandits came to answer.
      now: >-
        The jack still holds the gap open. Annis Rudd obeys the call, and is having the gap forced
        wider.
      hook: >-
        Ralf Dunnock took a club of friends to the temple, to see a hole in the air, and has not
        come home. The dog has. Berrit Coyle offers 250 gp to have the digger back, and the jack
        that holds the hole open taken out.
      failure: >-
        The gap splits to forty feet, and can never be shut. The thing that was calling comes
        through, and it is the smallest of its family.
      villain: Annis Rudd
      villain_room: main-5
      goal: The jack
      rule: >-
        The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. Far
        from it the gust is a mere draught. Close by, where the ground is scoured red, it drags
        those who are not roped or holding on twenty feet, failing a save.
      throughout: >-
        Cut from the living rock, and lit only by what is carried in. The floors are polished by
        bare feet, the roofs are black with incense, and the sun is carved everywhere.
      route: From <@main-1> it runs by <@main-2> and <@main-3> to <@main-5>.
      routine:
        - >-
          The bandits gather twice a day to heave at the gap in <@main-5>, and the jack's ratchet
          keeps each inch. They keep Ralf Dunnock alive, in case it breaks. The call gets hold of
          anyone who spends a night in earshot, unless they have wool over their ears.
        - >-
          The club's treasurer got out, and came back yesterday with shareholders, the Claimants.
          They are camped in <@main-2> with wool in their ears. The bandits let them by, as long as
          they are carrying timber.
      people:
        - name: Annis Rudd
          role: chief of the bandits
          room: main-5
        - name: Berrit Coyle
          role: who has waited through twelve years of rest days
        - name: Ralf Dunnock
          role: who opened the gap
          room: main-4
        - name: Godric Sallow
          role: the club's treasurer, who leads the Claimants
          room: main-2
      countdown:
        - when: After two hours
          text: >-
            A second sun rises in the gap in <@main-5>. For six hours the big ones beyond it sleep.
        - when: After six hours
          text: >-
            The Claimants set beams in <@main-5>. These take ten minutes to clear before the gap can
            shut.
        - when: After twelve hours
          text: The gusts grow. All of <@main-5> is scoured red, and they come every five minutes.
        - when: After a day
          text: The gap in <@main-5> splits, and the first big one puts its head through.
      endings:
        - "**Shut it now.** The town is safe. Three people on a rock see it close."
        - >-
          **Go in for them first.** Carrying two of them, it is two hours there and back, and
          somebody must stay by the pin, ready to pull it regardless.
        - >-
          **Prop it narrow.** The town grows rich on pebbles, and keeps a guard on it. Things on the
          other side go on calling, and in time the guards listen.
      rumours:
        - text: Ralf Dunnock always said that it went somewhere.
          truth: true
        - text: The dog came home red, and will not face the wind.
          truth: true
        - text: It will heal by itself.
          truth: false
        - text: The club's treasurer got out, and has been quietly buying timber.
          truth: true
        - text: >-
            A pedlar slept near the temple, dreamt of being called, and woke up pulling at a tree.
          truth: true
        - text: Nobody can breathe on the other side.
          truth: false
      factions:
        - name: The bandits
          who: Bandits
          wants: the gap wide enough for the thing that calls
          offers: a way in, for those who will carry timber
          leader: Annis Rudd
          next_move: They leave their other posts, and all heave together.
          views:
            The Claimants: They help to keep it open, and so are left alone.
          rooms: [main-4, main-3, main-1, main-5]
        - name: The Claimants
          who: Claimants
          wants: the gap kept open, and theirs
          offers: rope, pegs and a hundredth share
          leader: Godric Sallow
          next_move: They prop the gap with beams, so that the jack is not enough.
          views:
            The bandits: A nuisance, but they are doing the heavy work.
          rooms: [main-2]
      handouts:
        - title: Paper dart
          text: >-
            Three of us alive, on the tall rock, two too weak to walk. Water for two days. The big
            ones sleep when the second sun is up, about six hours in twelve. Please do not shut it.
          room: main-3
    wandering:
      id: main-wandering
      title: Wandering encounters
      dice: d6
      note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
      rows:
        "1":
          - 1d4+2 **bandits**, each trying to walk behind the rest.
        "2":
          - 1d2+1 **bandit sharpshooters**, pacing out ranges.
        "3":
          - A **bandit bruiser**, sent on an errand, and repeating it aloud.
        "4":
          - 1d3+1 **claimants**, carrying a beam towards <@main-5>.
        "5":
          - A **stone doorkeeper**, walking its round.
        "6":
          - 2d4 **lamp moths**, like a drifting halo.
      creatures:
        "1": Bandit
        "2": Bandit sharpshooter
        "3": Bandit bruiser
        "4": Claimant
        "5": Stone doorkeeper
        "6": Lamp moth
    rooms:
      - id: main-1
        label: "1"
        name: Pilgrims' porch
        zone: the-outer-courts
        glance: Hundreds of **shoes** stand paired in racks, beside a scooped stone footbath.
        details:
          - kind: feature
            text: >-
              **Shoes:** Odd, outgrown or forgotten by pilgrims. Ten minutes' search of the heels
              finds 10 gp.
          - kind: creature
            text: >-
              **Bandit bruiser**. Was told to stop strangers, and not what to do next. Is grateful
              for any suggestion. Wants nobody let by who means to shut the gap. Takes the smallest
              foe for a shield. Will not touch a child, or let others.
            seen: A **bandit bruiser** sits on a stolen trunk, barring the way.
            name: Bandit bruiser
          - kind: alarm
            text: >-
              **If the alarm is raised:** They pass it on with two whistles. In two minutes the
              bandits from <@main-3> are working round behind the party, each hanging back to let
              another go first.
            affects: [main-3]
            keep: true
          - kind: rule
            text: >-
              **Windmill:** It turns lazily, stops dead, and then spins the other way. The club put
              it here to time the gusts. The rope, fifty feet of it, comes away.
            seen: A paper **windmill** has been stuck up here, beside a coil of rope.
            keep: true
          - kind: clue
            text: >-
              A **dog's lead** lies here, chewed through, with a note pushed into the loop. Ralf
              Dunnock tried to send word by the dog, which got this far with it. The note says, Held
              in <@main-4>, bring rope.
            keep: true
        level: 1
        rect: [-1, -2, 3, 3]
        marks: [shelves, chest, rope, tub]
        furniture:
          - mark: shelves
            count: 2
          - mark: chest
            count: 1
          - mark: rope
            count: 1

      - id: main-2
        label: "2"
        name: Forecourt
        zone: the-outer-courts
        glance: A **mosaic** of the pilgrim's road covers the floor, round a pillar.
        details:
          - kind: feature
            text: >-
              **Mosaic:** It shows where to wash, pay and kneel. The little pilgrim always steps
              round the sun, and so should the party.
          - kind: creature
            text: >-
              **Claimants** (3). Want the gap kept open, and theirs. The wind cannot shift them
              while they are roped. Cut it, and they all go together.
            seen: Three **claimants**, roped together, are driving in a peg.
            name: Claimant
            count: 3
          - kind: person
            text: >-
              **Godric Sallow**, the club's treasurer, who leads the Claimants. Has seen what the
              pebbles are made of over there, and has sold shares. Says that three club members who
              ran through the gap are certainly dead, and takes care not to look.
            seen: "**Godric Sallow** is lettering a board with the words Private Property."
            name: Godric Sallow
            keep: true
          - kind: clue
            text: >-
              A **share certificate** is on show, under a red pebble. Signed Godric Sallow, and
              promising a permanent way through. The pebble is a ruby (50 gp).
            keep: true
        level: 1
        rect: [-2, -8, 5, 5]
        marks: [pillars, braziers]
        furniture:
          - mark: pillars
            count: 1
            where: middle

      - id: main-3
        label: "3"
        name: Nave
        zone: the-priests-house
        glance: >-
          A **censer** as big as a barrel hangs on a long chain, hooked back to a pillar above rows
          of prayer mats.
        details:
          - kind: feature
            text: >-
              **Censer:** Unhooked, it sweeps the hall every other round for ten minutes, dealing
              1d8 damage. It can be ridden.
          - kind: creature
            text: >-
              **Bandits** (4). Move one purse to another sleeper, with a stealth check, and they
              wake to a knife fight. They want to go on dreaming of the call. They snatch packs and
              run. A dropped purse takes two of them out of the fight.
            seen: Four **bandits** sleep with their backs to the pillars, each tied to a purse.
            name: Bandit
            count: 4
          - kind: rule
            text: >-
              **Tools:** The bandits cross just after a gust. For others, one comes 2 times in 6,
              and whoever is dragged onto them takes 1d8 damage.
            seen: >-
              The gusts funnel through here, and have scoured it red. Dropped **tools** have lodged
              in a drift, points outward.
            keep: true
          - kind: clue
            text: >-
              A **paper dart** lies here, gritty with red sand. It rode a hot wind out of the gap
              yesterday, and has been kicked along to here. There is pencil on one wing. Written
              there: *Three of us alive, on the tall rock, two too weak to walk. Water for two days.
              The big ones sleep when the second sun is up, about six hours in twelve. Please do not
              shut it.*
            keep: true
        level: 1
        rect: [-2, -15, 5, 5]
        marks: [pillars, lectern, braziers]
        furniture:
          - mark: pillars
          - name: tools
            outline: spot
        tags: [trapped]

      - id: main-4
        label: "4"
        name: Digger's den
        zone: the-holy-places
        glance: >-
          Twelve years of rest days have furnished this nook with a deck chair, a dog's bowl and a
          rack of failed **jacks**.
        details:
          - kind: feature
            text: >-
              **Jacks:** Eleven, each stronger than the last. The best would hold the gap at
              crawling height for a minute, after the real one is gone.
          - kind: trap
            text: >-
              **Red burrs.** *Tell:* The burrs. *Trigger:* Coming within a yard of them. *Effect:*
              They jump, and take root. Make a save, or take 1d4 damage each round until they are
              picked off. *Way round:* Wait for the gust, when they all cling to the ground.
            seen: Red **burrs** lie where the dog shook them off, and all are facing the party.
            name: Red burrs
          - kind: use
            text: >-
              The bandits have strewn **broken glass** here, to keep a barefoot prisoner in. The
              barefoot take 1d4 damage in crossing, and leave a trail. A coat thrown down is enough.
          - kind: person
            text: >-
              **Ralf Dunnock**, who opened the gap. When the bandits came, three friends ran the
              wrong way, through the gap, with the picnic, and are given up for dead. Told that they
              live, the digger will go in for them, and asks only that the party guard the jack for
              two hours.
            seen: >-
              **Ralf Dunnock** is kept here, with ruined fingernails, and a knitted hat pulled over
              both ears.
            name: Ralf Dunnock
            keep: true
          - kind: clue
            text: >-
              The digger's **drawing** of the last jack is pinned up. One tap on the pin, from the
              left, drops it. A cord tied to the pin would do it from sixty feet. A note adds, Wait
              for the calm, and hold on.
            keep: true
        level: 1
        rect: [-6, -14, 2, 3]
        marks: [chairs, workbench]
        furniture:
          - mark: chairs
            count: 1
          - name: jacks
            outline: spot
            beside: chairs
        tags: [of-story]

      - id: main-5
        label: "5"
        name: Altar of sacrifice
        zone: the-holy-places
        glance: A black glass **knife** lies on an altar, between braziers.
        details:
          - kind: feature
            text: >-
              **Knife:** Worth 50 gp. Its cuts are not felt, so a sleeper does not wake. It shatters
              on armour.
          - kind: creature
            text: >-
              **Annis Rudd**. Dressed from a dozen robberies, with a scarf over the rope scar. Wants
              the gap wide enough for the thing that calls. Feints with one hand, and stabs with the
              other. Loses a round in turning if one of the gang gets behind. Will hear any offer
              that is made out of the gang's hearing, and always asks what the chief's share would
              be.
            seen: "**Annis Rudd**, the bandit chief, keeps shifting, so as to have nobody behind."
            name: Annis Rudd
            keep: true
          - kind: feature
            text: >-
              **Gap:** The opening is as wide as a barn door. A mile in, three specks on a tall rock
              are waving a shirt.
            seen: >-
              A **gap** stands in the air, with **red country** beyond it. Far off, something very
              large is waiting.
            keep: true
          - kind: feature
            text: >-
              **Red country:** The big ones are blind hills on many feet. Each hour, one comes 4
              times in 6, or 1 in 6 while they sleep. Whoever then moves must make a save or take
              1d8 damage.
            keep: true
          - kind: rule
            text: >-
              **Gust:** The ground is scoured red round the gap. Annis Rudd takes hold in the calm.
              Hurt or shoved in that round, Annis Rudd is sucked through, and needs ten minutes to
              get back.
            keep: true
          - kind: goal
            text: >-
              **The jack** (240 gp). This is what the party came for. Wedged in the gap, which has
              turned it to some unknown metal. Knock out its pin and the gap shuts in three rounds,
              on whatever is in it.
            name: The jack
            value: 240 gp
            keep: true
          - kind: treasure
            text: >-
              **Blank pardon** (55 gp), hidden in the altar's drain. Signed and sealed, for one sin.
              The space is about two inches long, so it pays to plan.
            name: Blank pardon
            value: 55 gp
        goal: true
        level: 1
        rect: [-2, -22, 5, 5]
        shape: round
        marks: [altar, braziers]
        furniture:
          - name: gap
            outline: round
            count: 1
            where: middle
          - mark: altar
            count: 1
          - mark: braziers
    creatures:
      - name: Annis Rudd
        look: Dressed from a dozen robberies, with a scarf over the rope scar.
        wants: the gap wide enough for the thing that calls
        special: >-
          Feints with one hand, and stabs with the other. Loses a round in turning if one of the
          gang gets behind. Will hear any offer that is made out of the gang's hearing, and always
          asks what the chief's share would be.
        stats:
          HD: "4"
          HP: "18"
          AC: "14"
          Attack: knife in each hand 1d8
          Move: 30 ft
          Morale: "10"
      - name: Bandit
        look: Thin people in fat people's coats.
        wants: a dry bed
        special: They snatch packs and run. A dropped purse takes two of them out of the fight.
        stats: {HD: "1", HP: "4", AC: "13", Attack: cudgel 1d6, Move: 30 ft, Morale: "7"}
      - name: Bandit bruiser
        look: Broad, tired, and flat across the knuckles.
        wants: to be asked for an opinion
        special: Takes the smallest foe for a shield. Will not touch a child, or let others.
        stats: {HD: "3", HP: "13", AC: "12", Attack: length of chain 1d8, Move: 30 ft, Morale: "9"}
      - name: Bandit sharpshooter
        look: Poachers once, and still happier lying down.
        wants: a clear shot
        special: The first shot parts the hair, as a warning. The second has a +2 bonus.
        stats: {HD: "2", HP: "9", AC: "12", Attack: crossbow 1d6, Move: 30 ft, Morale: "7"}
      - name: Claimant
        look: Shopkeepers in new outdoor clothes, roped at the waist.
        special: The wind cannot shift them while they are roped. Cut it, and they all go together.
        stats: {HD: "1", HP: "4", AC: "11", Attack: crowbar 1d6, Move: 30 ft, Morale: "8"}
      - name: Lamp moth
        look: Hand-sized, and fed on incense until they glow.
        wants: holy oil
        special: >-
          They smother one light a round. Their dust calls for a save against a minute's pleasant
          awe.
        stats:
          HD: ½
          HP: "2"
          AC: "11"
          Attack: smouldering wings 1d3
          Move: 30 ft, flies
          Morale: "7"
      - name: Stone doorkeeper
        look: A lion-dog with a ball in its mouth, and paint in its curls.
        wants: decent behaviour
        special: It attacks only those who run, shout or draw a weapon, and stops when they kneel.
        stats: {HD: "5", HP: "22", AC: "17", Attack: stone paw 1d10, Move: 20 ft, Morale: "8"}
    sheet:
      locations:
        entries:
          - {name: Expected}
          - {name: Forecourt, unique: true}
          - {name: Expected}
          - {name: Nave, unique: true, crossed: true}
          - {name: Special}
          - {name: Scroll room, unique: true}
          - {name: Expected}
          - {name: Penitents' cell, unique: true, crossed: true}
          - {name: Random}
          - {name: Digger's den, unique: true}
          - {name: Expected}
          - {name: Hall of veils, unique: true}
          - {name: Miracle room, unique: true}
          - {name: Complete}
          - {name: Expected}
        points: 5
      encounters:
        entries:
          - {name: None}
          - {name: Expected}
          - {name: None}
          - {name: Temple monkey}
          - {name: Trap}
          - {name: None}
          - {name: Lamp moth}
          - {name: Expected}
          - {name: Special}
          - {name: Bandit sharpshooter}
          - {name: None}
          - {name: Random}
          - {name: Trap}
          - {name: Bandit bruiser}
          - {name: Sacred python, unique: true}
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
          - {name: Blank pardon, unique: true}
          - {name: None}
          - {name: Special}
          - {name: None}
          - {name: Random}
          - {name: None}
          - {name: The god's own portion, unique: true}
          - {name: None}
          - {name: None}
          - {name: Expected}
        points: 5
    motif: temple
    links:
      - {from: main-1, to: main-2, kind: arch, text: broad carved arch, path: [[0, -2], [0, -4]]}
      - {from: main-2, to: main-3, kind: double-door, text: pair of bronze doors, path: [[0, -8], [0, -11]]}
      - {from: main-3, to: main-4, kind: door, text: bronze door, path: [[-2, -13], [-5, -13]]}
      - {from: main-3, to: main-5, kind: arch, text: horned arch, path: [[0, -15], [0, -18]]}
    openings:
      - {at: main-1, kind: arch, text: porch arch, note: "Rags are tied to every bush for the last mile. Then comes a doorway, carved as a mouth.", path: [[0, 0], [0, 1]]}
    log:
      - {table: locations, roll: 4, result: Nave}
      - {table: encounters, roll: 6, result: None}
      - {table: objects, roll: 5, result: Tool}
      - {table: locations, roll: 2, modifier: 1, result: Expected}
      - {table: encounters, roll: 3, modifier: 1, result: Temple monkey}
      - {table: objects, roll: 2, modifier: 1, result: None}
      - {table: locations, roll: 5, modifier: 2, result: Penitents' cell}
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
      - {table: ruling, result: "Digger's den belongs here, and is put in main-4"}
      - {table: ruling, result: "Nave belongs here, and is put in main-3"}
      - {table: ruling, result: "Forecourt belongs here, and is put in main-2"}
      - {table: ruling, result: "Penitents' cell suits no free room, so it counts as Expected"}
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

  - id: kit-named
    title: Named entries
    rows:
      Forecourt:
        - >-
          Bronze rails fold the queue back and forth, past a stone bench. **Rails:** Following them
          takes five rounds, and vaulting them needs a climbing check. One length lifts out, for the
          rich.
      Nave:
        - >-
          A censer as big as a barrel hangs on a long chain, hooked back to a pillar above rows of
          prayer mats. **Censer:** Unhooked, it sweeps the hall every other round for ten minutes,
          dealing 1d8 damage. It can be ridden. **Prayer mats:** All are worn through at the knees
          but those in the censer's path, which are as new.
      Scroll room:
        - >-
          Scrolls fill pigeonholes above a copying desk. A basket holds lead curse tablets.
          **Scrolls:** Every question ever put to the god, and who asked. Most are about goats. Ten
          minutes' reading finds one that a great family would pay 50 gp to burn. **Curse tablets:**
          Paid for, and awaiting delivery. One is blank. A name scratched on it gives its owner a −2
          penalty in their next fight.
      Penitents' cell:
        - >-
          An iron collar is chained to a post, at a height for neither sitting nor standing. A stone
          ear is set in the wall. **Collar:** It has no keyhole, and opens when the wearer says
          something true and shameful. **Stone ear:** A clerk sat behind it. The panel slides, on a
          stool and the last confession taken: a mason's, who left the temple's hinges loose in
          their stone. Knowing it gives a +2 bonus to force its doors.
      Digger's den:
        - >-
          Twelve years of rest days have furnished this nook with a deck chair, a dog's bowl and a
          rack of failed jacks. **Jacks:** Eleven, each stronger than the last. The best would hold
          the gap at crawling height for a minute, after the real one is gone.
      Hall of veils:
        - >-
          Gauze veils hang across the way, one behind another, past a lamp stand. **Veils:** Only
          priests went past them. They hide whoever has no light, and show whoever has one as a
          giant shadow.
      Miracle room:
        - >-
          Ropes and levers crowd round a boiler. A sheet of tin hangs by a stool. **Levers:** They
          worked the temple's statues, and are labelled WEEP, BLEED, NOD and GENTRY. Under a cloth
          is a fifth, joined to nothing, with a note: "Then who did that one?" **Tin:** Shaken, it
          is thunder, heard three rooms away. One person can carry it, but not quietly.
      Temple monkey:
        - >-
          2d4 of them. Grey, sleek, and holy for forty generations. Want fruit. They snatch one
          small thing, and ransom it for food. They have never been hit, and all scream if they are.
          *HD ½ · HP 2 · AC 12 · Attack bite 1d3 · Move 30 ft, climbs · Morale 7*
      Lamp moth:
        - >-
          2d4 of them. Hand-sized, and fed on incense until they glow. Want holy oil. They smother
          one light a round. Their dust calls for a save against a minute's pleasant awe. *HD ½ ·
          HP 2 · AC 11 · Attack smouldering wings 1d3 · Move 30 ft, flies · Morale 7*
      Bandit sharpshooter:
        - >-
          1d2+1 of them. Poachers once, and still happier lying down. Want a clear shot. The first
          shot parts the hair, as a warning. The second has a +2 bonus. *HD 2 · HP 9 · AC 12 ·
          Attack crossbow 1d6 · Move 30 ft · Morale 7*
      Bandit bruiser:
        - >-
          Broad, tired, and flat across the knuckles. Wants to be asked for an opinion. Takes the
          smallest foe for a shield. Will not touch a child, or let others. *HD 3 · HP 13 · AC 12 ·
          Attack length of chain 1d8 · Move 30 ft · Morale 9*
      Sacred python:
        - >-
          Twenty feet long, with gold rings grown into its hide. Wants its weekly goat. It takes
          whoever wears white or flowers, and ignores those who smell of incense. The rings are
          worth 50 gp. *HD 4 · HP 18 · AC 12 · Attack coils 1d8 · Move 30 ft, swims, climbs ·
          Morale 9*
      Blank pardon:
        - >-
          Worth 50 gp. Signed and sealed, for one sin. The space is about two inches long, so it
          pays to plan.
      The god's own portion:
        - >-
          Worth 250 gp. A gold loaf. All food turns to smoke in its carrier's mouth, until it is
          laid on an altar.
    part: kit

  - id: kit-entrances
    title: Ways in
    dice: d4
    rows:
      1–2:
        - >-
          **Pilgrims' porch**. Candle stubs crust the ledges round a pillar, carved with the sun.
          **Candle stubs:** Ten minutes' scraping yields six hours of light, and uncovers the
          pilgrims' greeting: "I have come a long way." The answer is "Further in."
      3–4:
        - >-
          **Great gate**. Crutches hang in hundreds from the pillars of a towering gate, left by the
          cured. **Crutches:** Good ash, for splints, poles or a ladder. All came from one workshop,
          and none is worn at the tip.
    part: kit

  - id: kit-locations
    title: Likely locations
    dice: d12
    rows:
      "1":
        - >-
          **Vestry**. A pair of stilted boots stands by a vestment chest. **Boots:** With the long
          robe, they make a wearer nine feet tall. Simple creatures face a morale check. Running is
          out of the question.
      "2":
        - >-
          **Inner sanctum**. Seven veils hang round a plinth and a bronze god. **Veils:** Each is
          weighted with lead, and stops an arrow. Pulled down, one nets all beneath it who fail a
          save.
      "3":
        - >-
          **Offering stalls**. Trays of temple tokens lie on a money changer's table, among empty
          stalls. **Temple tokens:** Lead, stamped with the sun. They weigh the same as gold pieces,
          and in poor light a bagful passes for 250 gp.
      "4":
        - >-
          **Processional way**. Iron hands stick out from the pillars, holding the torches that lit
          the processions. **Hands:** They grip whatever is put in them, a rope or a wrist, and let
          go on being thanked.
      "5":
        - >-
          **Oracle**. An urn of black and white pebbles stands on a stone table. **Urn:** Ask, and
          draw: white for yes. It is right about the past, once a day, and only guesses at the
          future.
      "6":
        - >-
          **Altar of sacrifice**. A black glass knife lies on an altar, between braziers. **Knife:**
          Worth 50 gp. Its cuts are not felt, so a sleeper does not wake. It shatters on armour.
      "7":
        - >-
          **Side chapel**. Wax limbs hang on ribbons round a small altar, where a stone hand is held
          out. **Stone hand:** A tool laid in it is blessed, and gives a +2 bonus at its next use.
          On a weapon, it closes.
      "8":
        - >-
          **Bell chamber**. Handbells stand on a stepped rack, muffled in felt. **Handbells:**
          Silver, and worth 50 gp. The smallest makes no sound that people hear, but every beast
          nearby comes to it.
      "9":
        - >-
          **Washing pool**. A stone font stands on a step beside a drained pool, with a padlocked
          lid. **Font:** Six flasks of holy water remain. It burns the unholy (1d8 damage), and
          stains all other skin blue for a week.
      "10":
        - >-
          **Pilgrims' hostel**. Pilgrims' staffs lean against tiers of bunks. **Staffs:** Notched
          for each day's walk. One is notched for eleven years, and has a sword inside.
      "11":
        - >-
          **Priests' cells**. Sleeping shelves face a dripping water clock. **Water clock:** It
          drops a bronze ball on a drum every three hours, for prayers. It can be set to go off in
          ten minutes.
      "12":
        - >-
          **Sacred pool**. Stepping stones cross a black pool, to a lamp on a pillar. **Stepping
          stones:** Those carved with the sun float, and turn over. The plain ones are firm.
    part: kit

  - id: kit-encounters
    title: Likely encounters
    dice: d6
    rows:
      "1":
        - >-
          **Bandit sharpshooters** (1d2+1). Poachers once, and still happier lying down. Want a
          clear shot. The first shot parts the hair, as a warning. The second has a +2 bonus. *HD 2
          · HP 9 · AC 12 · Attack crossbow 1d6 · Move 30 ft · Morale 7*
      "2":
        - >-
          **Stone doorkeeper**. A lion-dog with a ball in its mouth, and paint in its curls. Wants
          decent behaviour. It attacks only those who run, shout or draw a weapon, and stops when
          they kneel. *HD 5 · HP 22 · AC 17 · Attack stone paw 1d10 · Move 20 ft · Morale 8*
      "3":
        - >-
          **Lamp moths** (2d4). Hand-sized, and fed on incense until they glow. Want holy oil. They
          smother one light a round. Their dust calls for a save against a minute's pleasant awe.
          *HD ½ · HP 2 · AC 11 · Attack smouldering wings 1d3 · Move 30 ft, flies · Morale 7*
      "4":
        - >-
          **Bandit bruiser**. Broad, tired, and flat across the knuckles. Wants to be asked for an
          opinion. Takes the smallest foe for a shield. Will not touch a child, or let others. *HD 3
          · HP 13 · AC 12 · Attack length of chain 1d8 · Move 30 ft · Morale 9*
      "5":
        - >-
          **Bandits** (1d4+2). Thin people in fat people's coats. Want a dry bed. They snatch packs
          and run. A dropped purse takes two of them out of the fight. *HD 1 · HP 4 · AC 13 ·
          Attack cudgel 1d6 · Move 30 ft · Morale 7*
      "6":
        - >-
          **Temple monkeys** (2d4). Grey, sleek, and holy for forty generations. Want fruit. They
          snatch one small thing, and ransom it for food. They have never been hit, and all scream
          if they are. *HD ½ · HP 2 · AC 12 · Attack bite 1d3 · Move 30 ft, climbs · Morale 7*
    part: kit

  - id: kit-trap
    title: Traps
    dice: d4
    rows:
      "1":
        - >-
          **Offering bowl**. A bowl of coins stands before a soot-blackened face. *Trigger:* Making
          the bowl lighter. *Effect:* Burning oil deals 1d8 damage to the taker, who may make a save
          to halve it. *Way round:* Put in weight for weight. The coins come to 10 gp.
      "2":
        - >-
          **Holy ground**. One inlaid emblem in the floor is not worn at all. *Trigger:* Treading on
          it. *Effect:* The priests' test for impostors. It drops the walker fifteen feet, for 1d8
          damage, and rings a bell. *Way round:* Walk round, as the faithful did.
      "3":
        - >-
          **Humbling blade**. An inscription at knee height says ONLY THE LOWLY PASS. *Trigger:*
          Walking past it upright. The priests went by on their knees. *Effect:* Failing a save, the
          walker takes 1d8 damage from a blade at chest height. *Way round:* Kneel.
      "4":
        - >-
          **Sleeping censer**. A brass ball on a chain leaks a thread of sweet smoke. *Trigger:* A
          raised voice shakes it open. *Effect:* All must make a save or sleep for ten minutes. *Way
          round:* Whisper, or bag it in wet cloth. It holds two doses.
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
    dice: d4
    rows:
      "1":
        - >-
          **Block of incense** (50 gp). A pinch hides any smell. All of it at once fills a room with
          fog for ten minutes.
      "2":
        - >-
          **Libation bowl** (50 gp). Silver. Whatever is poured in sinks by a third, with a small
          sound of swallowing.
      "3":
        - >-
          **Golden sun** (250 gp). From the top of a processional staff. The old people of the town
          kneel to it before they can stop themselves.
      "4":
        - >-
          **String of wedding rings** (50 gp). Fourteen. Each returned in the town is worth a
          favour.
    part: kit

  - id: kit-tool
    title: Tools
    dice: d4
    rows:
      "1":
        - >-
          **Loaded dice**. They throw seven. Shown to the bandits, they explain a great deal, and
          start a fight.
      "2":
        - >-
          **Augur's crook**. Stood on end and let go, once a day, it falls towards the safer of two
          ways.
      "3":
        - >-
          **Sanctuary lamp**. It has not been out in six centuries, and burns under water. It dies
          if its bearer tells a lie.
      "4":
        - "**Flask of chrism**. Three doses. An anointed weapon wounds spirits for one fight."
    part: kit

  - id: kit-cursed
    title: Cursed things
    dice: d4
    rows:
      1–4:
        - >-
          **The god's own portion** (250 gp). A gold loaf. All food turns to smoke in its carrier's
          mouth, until it is laid on an altar.
    part: kit
procedures:
  - id: start
    title: The Draught at Pilgrim's End
    text: |-
      Ralf Dunnock took a club of friends to the temple, to see a hole in the air, and has not come home. The dog has. Berrit Coyle offers 250 gp to have the digger back, and the jack that holds the hole open taken out.

      The last room that you roll is the villain's lair: **Annis Rudd** is there, with the jack. Dressed from a dozen robberies, with a scarf over the rope scar. Wants the gap wide enough for the thing that calls. Feints with one hand, and stabs with the other. Loses a round in turning if one of the gang gets behind. Will hear any offer that is made out of the gang's hearing, and always asks what the chief's share would be. *HD 4 · HP 18 · AC 14 · Attack knife in each hand 1d8 · Move 30 ft · Morale 10*

      Follow <@how-crafter>. When in doubt, turn to <@questions>. Aim for 5 rooms. Complete counts as Expected before scene 5.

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
recipe: {theme: dungeon, system: crafter, rooms: "5"}
