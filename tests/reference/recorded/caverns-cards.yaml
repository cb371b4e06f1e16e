format_version: 1
title: The Whistle at Lost John's Hole
seed: "1"
regions:
  - id: main
    name: The Whistle at Lost John's Hole
    system: cards
    premise:
      site: cave
      occupants: [wolves]
      trouble: raids
      theme: caverns
      words:
        place: the cave
        ground: the floor
        way: passage
        outside: the surface
        folk: cavers
        town: the village
        blade: knife
        shooter: bow
        lamp: lamp
        drink: ale
        coins: coins
        law: the headman
        band: the wolves
        member: a wolf
        leader: Greymantle
        site-name: Lost John's Hole
        child: Pip Arden
        parent: Bess Arden
        hunter: Isa Winze
        entrance-room: <@main-1>
        heap-room: <@main-2>
        lair-room: <@main-5>
        threshold-room: <@main-4>
        base of The Wardens-room: <@main-2>
        watch-room: <@main-3>
        sleep-room: <@main-4>
        child-room: <@main-4>
        hunter-room: <@main-2>
        taught-room: <@main-1>
        tested-room: <@main-4>
    zones:
      - id: the-twilight
        name: The twilight
      - id: the-dark
        name: The dark
      - id: the-deep
        name: The deep
        about: The oldest and least trodden chambers.
    situation:
      was: >-
        A stream has been making Lost John's Hole for a million years. People have sheltered in its
        mouth for the last few thousand, and seldom gone further. Wolves have it. A werewolf leads
        them, and has taught them latches and much else.
      wrong: >-
        Three months ago Isa Winze was paid to kill Greymantle, and only left a charmed barb in the
        wound. A certain whistle makes the barb twist and tug towards it, however far off it is
        blown.
      now: >-
        Greymantle lets nobody near the wound, and drives the wolves to wherever the whistle sounds,
        to make it stop. The hunter's Wardens sell protection to the village, and whistle outside
        the homes of those who will not buy.
      hook: >-
        Nine households have been attacked by the wolves, and in the last raid Pip Arden was carried
        off to the cave. Bess Arden offers 250 gp for the child, and for the broken shaft of a
        hunter's shot, which may show why the raids began.
      failure: >-
        The Wardens lead the wolves into the middle of the village. Thirty people die, and the rest
        pay for life.
      villain: Greymantle
      villain_room: main-5
      goal: The hunter's shaft
      rule: >-
        When a Warden's whistle sounds, Greymantle cries out, and the nearest of the wolves rush to
        the spot and attack whatever is there, hoping that it is the whistler.
      throughout: >-
        Damp, and unlit for the most part. Clay in the passages keeps footprints. Echoes make it
        hard to tell where a noise began.
      route: From <@main-1> it runs by <@main-3> and <@main-4> to <@main-5>.
      routine:
        - >-
          The wolves never catch the whistler. They wreck the spot, and bring back to <@main-2>
          whatever might have made the noise. Pip Arden was found whistling in bed, and is being
          kept until they are sure.
        - >-
          The Wardens crept into <@main-2> last night, on hearing of the reward for the shaft. If
          found, they whistle the wolves somewhere else. They know that Greymantle has it, dare not
          go so near, and hope that the party will bring it out.
      people:
        - name: Greymantle
          role: the werewolf who leads the pack
          room: main-5
        - name: Pip Arden
          role: a child, carried off
          room: main-4
        - name: Bess Arden
          role: the child's parent, who would not pay
        - name: Isa Winze
          role: who leads the Wardens
          room: main-2
      countdown:
        - when: After two hours
          text: >-
            A Warden whistles at <@main-1> and runs, to clear the party's way. The wolves rush
            there, and are ten minutes coming back.
        - when: After six hours
          text: Greymantle has a fit in <@main-5>, and kills two of the wolves who came to help.
        - when: After twelve hours
          text: Isa Winze learns what the child saw, and sets out for <@main-4>.
        - when: After a day
          text: >-
            The chain of whistles begins. Greymantle leaves <@main-5> for the village, with all of
            the wolves.
      endings:
        - >-
          **Draw the barb.** The raids stop. Greymantle grows strong again, and nine households want
          to know why the party played the surgeon.
        - >-
          **Kill Greymantle.** The whistles fail, but the wolves scatter, and for a year they strike
          at random.
        - >-
          **Lead them to the Wardens.** The racket ends in five minutes. The barb is still in, and
          somebody will pick up a whistle.
      rumours:
        - text: Dogs howl some while before each attack.
          truth: true
        - text: Nobody who pays the Wardens has been touched.
          truth: true
        - text: The raiders always take the kettle.
          truth: true
        - text: Until three months ago the wolves seldom came near the village.
          truth: true
        - text: Pip Arden is dead. A Warden saw it.
          truth: false
        - text: Isa Winze killed Greymantle, and the raids are revenge.
          truth: false
      factions:
        - name: The wolves
          who: Wolves
          wants: the whistling stopped
          offers: a clear way out, to those who draw the barb
          leader: Greymantle
          next_move: They go where the next whistle sounds, and spare nothing.
          views:
            The Wardens: >-
              They have not yet connected the green coats with the whistling, since the Wardens
              always run.
          rooms: [main-4, main-3, main-5]
        - name: The Wardens
          who: Wardens
          wants: the shaft burnt, and Greymantle alive and hurting
          offers: an escort, at 5 gp a head
          leader: Isa Winze
          next_move: They follow the party, one room behind.
          views:
            The wolves: Our living. Nobody is to thin them.
          rooms: [main-2]
      handouts:
        - title: Order
          text: >-
            They have voted to stop paying. Tomorrow we make a chain, a whistle every furlong, from
            here to the market. Blow, run, and let the next one take it up.
          room: main-2
    wandering:
      id: main-wandering
      title: Wandering encounters
      dice: d4
      note: There is a 1 in 6 chance every twenty minutes, and after any loud noise.
      rows:
        "1":
          - 1d4+1 **wolves**, keeping level, just out of reach.
        "2":
          - 1d3+1 **yearling wolves**, where they have been told not to go.
        "3":
          - A **dire wolf**, padding down the middle of the way.
        "4":
          - 1d3+1 **wardens**, walking softly, with cords round their necks.
      creatures: {"1": Wolf, "2": Yearling wolf, "3": Dire wolf, "4": Warden}
    rooms:
      - id: main-1
        label: "1"
        name: Cave mouth
        zone: the-twilight
        glance: >-
          **Ferns** thin to moss among the boulders, where the daylight gives out. A **cairn** marks
          the spot.
        details:
          - kind: feature
            text: >-
              **Ferns:** Dry fronds lie a foot deep beneath them: bedding, tinder, or a smoke that
              the cave will draw inwards.
          - kind: feature
            text: >-
              **Cairn:** Cavers add a stone going in, and take it off coming out. Under it are a
              candle and a tinderbox, for coming back to.
          - kind: rule
            text: >-
              **Whistle:** The Wardens first tested it here. It now gives a thread of sound, too
              faint to fetch anyone, and far off something groans. Wax would mend it.
            seen: >-
              A cracked **whistle** is caught in the straw of a dummy that has been torn to bits.
            keep: true
          - kind: clue
            text: >-
              **Slipper:** The child kicked it off. Any of the wolves who finds it will take it to
              <@main-4>, and can be followed.
            seen: A small **slipper** lies on its side.
            keep: true
          - kind: treasure
            text: >-
              **Wolfskin belt** (40 gp), in plain sight. Its wearer can run as a wolf until dawn.
              After the third time it does not come off.
            name: Wolfskin belt
            value: 40 gp
        hand: {cards: [8D, 8H, 7C, 10D], clubs: 1, hearts: 1, diamonds: 2, spades: 0, exits: 5}
        level: 1
        rect: [0, 0, 7, 7]
        shape: irregular
        marks: [plants, rocks, rubble, stalagmites]
        furniture:
          - name: cairn
            outline: round
            count: 1
          - mark: plants
          - mark: rocks

      - id: main-2
        label: "3"
        name: Kettle heap
        zone: the-dark
        glance: >-
          The spoils of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and
          squeaking gates.
        details:
          - kind: feature
            text: >-
              **Heap:** Everything in it can whistle, and nothing was taken for its value. One flute
              is silver (65 gp). Pulling it out brings the rest down, loudly.
            name: Heap
            value: 65 gp
          - kind: creature
            text: >-
              **Wardens** (4). Want the shaft burnt, and Greymantle alive and hurting. Each has a
              whistle. They blow it near their enemies, and run.
            seen: Four **wardens** in green coats are sharing out coins.
            name: Warden
            count: 4
          - kind: person
            text: >-
              **Isa Winze**, who leads the Wardens. Claims to be here for the child. Will guide the
              party, and whistle them into an ambush if they look like killing or curing Greymantle.
            seen: "**Isa Winze**, in a new green coat, is polishing a whistle."
            name: Isa Winze
            keep: true
          - kind: clue
            text: >-
              An **order** is being passed round, wrapped about a sausage. Each Warden is to learn
              it, and the last to eat it. Written there: *They have voted to stop paying. Tomorrow
              we make a chain, a whistle every furlong, from here to the market. Blow, run, and let
              the next one take it up.*
            keep: true
          - kind: clue
            text: >-
              A Warden's **pouch** is snagged on one of the gates, and came here with it. It holds
              the spare barb, which buzzes at any high note. Its hooks fold with a twist to the
              left, so its twin in Greymantle can be drawn with no force at all.
            keep: true
          - kind: omen
            text: "**Drowsiness:** Whoever sleeps here dreams of <@main-5>, and of who is there."
            name: Dream
          - kind: omen
            text: >-
              **Signal:** A shout from here carries to <@main-3>, and whoever is there comes to
              look.
            name: Beacon
        hand: {cards: [AC, KS, JD, 3S], clubs: 1, hearts: 0, diamonds: 0, spades: 1, exits: 1}
        level: 1
        rect: [2, -3, 2, 2]
        shape: irregular
        marks: [heap, rubble]
        furniture:
          - mark: heap
            count: 1
        tags: [of-story]

      - id: main-3
        label: "2"
        name: Stone forest
        zone: the-twilight
        glance: >-
          One vast **column** holds up the roof, among lesser spires, with notches cut round it.
        details:
          - kind: feature
            text: >-
              **Column:** The notches climb forty feet to a shelf, which hides two, and overlooks
              every way in.
          - kind: creature
            text: >-
              **Wolves** (5). They let strangers in, and are there again when they try to leave.
              They want to find out whether any of the party can whistle. One holds a foe's eye
              while another takes the heel. They break off when one of them is killed.
            seen: The ears of five **wolves** stand up behind the column.
            name: Wolf
            count: 5
          - kind: alarm
            text: >-
              **If the alarm is raised:** One howls and the rest answer. In a minute those in
              <@main-4> are up, and circling to come at the party from behind.
            affects: [main-4]
            keep: true
          - kind: clue
            text: >-
              **Shutter:** The paper is the Wardens' final notice to a household, to pay by the
              ninth or be sorry. The raid came on the tenth.
            seen: >-
              A squeaking **shutter** was dropped here on the way back from a raid, with a paper
              nailed to it.
            keep: true
          - kind: omen
            text: "**Itching hands:** Hirelings need a save not to pocket something here."
            name: Temptation
        hand: {cards: [QH, 5S, 6S, 8C], clubs: 1, hearts: 0, diamonds: 0, spades: 2, exits: 2}
        level: 1
        rect: [-6, 1, 5, 6]
        shape: irregular
        marks: [pillars, stalagmites]
        furniture:
          - mark: pillars
            count: 1

      - id: main-4
        label: "4"
        name: Dry gallery
        zone: the-deep
        glance: >-
          A river made this gallery, and left it. **Scallops** cover the walls above long ledges.
        details:
          - kind: feature
            text: >-
              **Scallops:** Each is steeper on its inward side, so a hand on the wall can find the
              way out with no light.
          - kind: creature
            text: >-
              **Wolves** (4). Stepping through needs a stealth check. One that half wakes settles
              again if it is scratched. They want one unbroken night, after nine forced marches.
            seen: Four **wolves** lie asleep in a ring, nose to tail, twitching.
            name: Wolf
            count: 4
          - kind: person
            text: >-
              **Pip Arden**, a child, carried off. Saw a Warden whistling behind the house, and will
              scream at the sight of one. Has seen the barb, and is sorry for Greymantle, who would
              let the child come close.
            seen: "**Pip Arden**, aged nine, is kept here, still in a nightshirt."
            name: Pip Arden
            keep: true
          - kind: rule
            text: >-
              A **cord** runs across the way, to a bladder under a propped weight. A Warden rigged
              it last night, to cover a retreat, and the wolves step over it. Tripped, it drops the
              weight, and the bladder blows a whistle. Four of the wolves come at a run. Taking the
              trap away whole needs a dexterity check.
            keep: true
          - kind: omen
            text: "**Unease:** Hirelings need a save to go on from here towards Greymantle."
            name: Madness
        hand: {cards: [10S, 2D, KH, 2H], clubs: 0, hearts: 1, diamonds: 1, spades: 1, exits: 2}
        level: 1
        rect: [-4, -6, 3, 4]
        shape: irregular
        marks: [stalagmites]

      - id: main-5
        label: "5"
        name: Painted cave
        zone: the-deep
        glance: Red painted **hands** climb the wall behind a stone block.
        details:
          - kind: feature
            text: >-
              **Hands:** Each marks a hold. They lead twenty feet up to a hidden shelf, and a flint
              spear that is still sharp (1d8 damage).
          - kind: creature
            text: >-
              **Greymantle**. A wolf as high as a table, with a wedding ring grown into one forepaw.
              Wants the whistling stopped. Wounds from common weapons close in a minute, unless they
              are silver. A bite festers into the same curse, failing a save. Still understands
              speech, and can growl out a few words. Will hear out anyone who lies down first.
            seen: >-
              **Greymantle**, the werewolf, stands with hackles up, and looks at things as a person
              would.
            name: Greymantle
            keep: true
          - kind: feature
            text: >-
              **Wads:** They match a stain on the left side of Greymantle, where the barb is.
              Drawing it takes a round within reach and a strength check, or no check for one who
              has handled the spare. The whistles are then harmless.
            seen: Bloody **wads** of whatever would staunch a wound have been pushed out of sight.
            keep: true
          - kind: rule
            text: >-
              **Whistle:** Blown here, it doubles Greymantle up for a round, with the barb standing
              out. After that Greymantle attacks only the one who blew.
            keep: true
          - kind: goal
            text: >-
              **The hunter's shaft** (45 gp). This is what the party came for. It snapped off the
              barb, and lies under the bloody wads. Its silver band bears the charm that ties barb
              to whistle, which needs its owner's name. Shown to the headman, it convicts Isa Winze
              and the Wardens.
            name: The hunter's shaft
            value: 45 gp
            keep: true
          - kind: treasure
            text: >-
              **Jade axe** (250 gp), hidden in a crack beneath the hands. Polished for a lifetime
              and never used. The first people left it as a gift, and under its coat of dripstone it
              passes for a rock.
            name: Jade axe
            value: 250 gp
        goal: true
        hand: {cards: [5H, 4S, 6H, 3C], clubs: 1, hearts: 2, diamonds: 0, spades: 1, exits: 1}
        level: 1
        rect: [-4, -10, 3, 3]
        shape: irregular
        marks: [altar]
        furniture:
          - mark: altar
            count: 1
    creatures:
      - name: Dire wolf
        look: Pony high and white-muzzled, and scarred from nose to tail.
        wants: to be scratched where it cannot reach
        special: >-
          It knocks a foe flat and stands on them, failing a save. It does not bite a foe who lies
          still and shows the throat.
        stats: {HD: "4", HP: "18", AC: "12", Attack: bite 1d8, Move: 30 ft, Morale: "9"}
      - name: Greymantle
        look: A wolf as high as a table, with a wedding ring grown into one forepaw.
        wants: the whistling stopped
        special: >-
          Wounds from common weapons close in a minute, unless they are silver. A bite festers into
          the same curse, failing a save. Still understands speech, and can growl out a few words.
          Will hear out anyone who lies down first.
        stats: {HD: "5", HP: "22", AC: "13", Attack: bite 1d10, Move: 40 ft, Morale: "10"}
      - name: Warden
        look: Green coats, good boots and not a scar between them.
        special: Each has a whistle. They blow it near their enemies, and run.
        stats: {HD: "2", HP: "9", AC: "14", Attack: bow 1d6, Move: 30 ft, Morale: "7"}
      - name: Wolf
        look: Long-legged and thin, and much quieter than dogs.
        wants: the weakest
        special: >-
          One holds a foe's eye while another takes the heel. They break off when one of them is
          killed.
        stats: {HD: "2", HP: "9", AC: "13", Attack: bite 1d6, Move: 40 ft, Morale: "7"}
      - name: Yearling wolf
        look: All feet, and not yet afraid of people.
        wants: a game
        special: They chase anything thrown. A yelp from one brings its mother in two rounds.
        stats: {HD: "1", HP: "4", AC: "11", Attack: bite 1d6, Move: 30 ft, Morale: "7"}
    motif: cave
    walls: cave
    links:
      - {from: main-1, to: main-2, kind: open, text: stooping passage, path: [[3, 0], [3, -2]]}
      - {from: main-1, to: main-3, kind: arch, text: water-worn arch, path: [[0, 3], [-2, 3]]}
      - {from: main-3, to: main-4, kind: open, text: gap in the rock, path: [[-3, 1], [-3, -3]]}
      - {from: main-4, to: main-5, kind: arch, text: ochre-marked arch, path: [[-3, -6], [-3, -8]]}
      - {from: main-1, to: main-4, kind: door, secret: true, note: A sheet of flowstone rings when it is tapped. There is a gap behind its edge., path: [[0, 0], [0, -4], [-2, -4]]}
    openings:
      - {at: main-1, kind: open, text: cave mouth, note: "A sheep track crosses a bare limestone pasture, and ends at a hole under a thorn tree.", path: [[3, 6], [3, 7]]}
      - {at: main-1, leads: blocked, text: crawl silted to the roof, path: [[6, 3], [7, 3]]}
    log:
      - {table: cards, roll: "8D,8H,7C,10D", result: "large, 5 exits; clubs 1, hearts 1, diamonds 2, spades 0"}
      - {table: cards, roll: "AC,KS,JD,3S", result: "small, 1 exit; clubs 1, hearts 0, diamonds 0, spades 1; Dream, Beacon"}
      - {table: cards, roll: "QH,5S,6S,8C", result: "roomy, 2 exits; clubs 1, hearts 0, diamonds 0, spades 2; Temptation"}
      - {table: cards, roll: "10S,2D,KH,2H", result: "medium, 2 exits; clubs 0, hearts 1, diamonds 1, spades 1; Madness"}
      - {table: cards, roll: "5H,4S,6H,3C", result: "medium, 1 exit; clubs 1, hearts 2, diamonds 0, spades 1"}
      - {table: ruling, result: A spare exit of the room of hand 1 joins the room of hand 4 by a hidden door.}
      - {table: ruling, result: A spare exit of the room of hand 1 is blocked.}
      - {table: ruling, result: "Of 16 maps that were rolled, this one suits the site best"}
      - {table: encounter, roll: 1, result: "Yes", note: main-1}
      - {table: encounter, roll: 1, result: "Yes", note: main-2}
      - {table: encounter, roll: 4, result: "No", note: main-3}
      - {table: encounter, roll: 5, result: "No", note: main-4}
      - {table: encounter, roll: 3, result: "Yes", note: main-5}
      - {table: ruling, result: "Kettle heap belongs here, and is put in main-3"}
      - {table: ruling, result: "Stone forest belongs here, and is put in main-4"}
      - {table: ruling, result: "Kettle heap suits main-2 better, and is put there"}
      - {table: ruling, result: "Stone forest suits main-3 better, and is put there"}
      - {table: ruling, result: "Dry gallery suits main-4 better, and is put there"}
tables:
  - id: cards-size
    title: Size and exits
    dice: Lowest card
    note: An ace is 1. With no number card, read row 2.
    rows:
      "1":
        - Small, 2 squares a side, 1 exit
      2–3:
        - Medium, 3-4 squares a side, 2 exits
      4–5:
        - Roomy, 5-6 squares a side, 3 exits
      6–9:
        - Large, 7-8 squares a side, 4 exits
      "10":
        - Vast and lofty, 9-12 squares a side, 5 exits
    part: kit

  - id: cards-clubs
    title: Condition
    dice: Clubs
    rows:
      "0":
        - Whole, with nothing worse than dust
      "1":
        - Shows its age but stands firm
      "2":
        - Broken in places, and not to be trusted
      "3":
        - On the point of giving way, or being taken back by nature
      "4":
        - Fallen in; diggers and crawlers can still get through
    part: kit

  - id: cards-hearts
    title: Purpose
    dice: Hearts
    rows:
      "0":
        - A thoroughfare, or long out of use. Encounter 1 in 6
      "1":
        - For daily business, such as keeping watch or meeting. Encounter 2 in 6
      "2":
        - Somebody sleeps or eats here. Encounter 4 in 6
      "3":
        - For leisure, learning or some rare craft. Encounter 4 in 6
      "4":
        - What the whole place was built round. Encounter 5 in 6
    part: kit

  - id: cards-diamonds
    title: Structure
    dice: Diamonds
    rows:
      "0":
        - A simple box, -1 exit (never below 1)
      "1":
        - Stretched, raised or slightly out of true
      "2":
        - Intricate, with steps between its floors, +1 exit
      "3":
        - A meeting of ways, with stairs or a gallery, +2 exits
      "4":
        - A maze of landings, with stairs or a gallery, +d6 exits
    part: kit

  - id: cards-spades
    title: Mood
    dice: Spades
    rows:
      "0":
        - Darker or more hushed than its neighbours
      "1": [No more than it seems]
      "2":
        - One thing in it is out of place
      "3":
        - Lovely in an unsettling way
      "4":
        - It stops people in their tracks
    part: kit

  - id: cards-omens
    title: Omens
    dice: Card
    columns: [Omen, Meaning]
    rows:
      Jack of Clubs:
        - Trickster
        - something here is passing itself off as something else
      Jack of Hearts:
        - Chalice
        - a fine thing has been brought low or squandered
      Jack of Diamonds:
        - Beacon
        - something stands out, and gives cause for hope
      Jack of Spades: [Traveler, a new trail starts here]
      Queen of Clubs:
        - Thread of Fate
        - an earlier room or inhabitant turns up again
      Queen of Hearts:
        - Temptation
        - something is hard to resist, or hard to face
      Queen of Diamonds:
        - Congregation
        - many hands made this, for many to use
      Queen of Spades:
        - Archivist
        - a place to be alone, and to see more clearly
      King of Clubs:
        - Death
        - something has come to its end
      King of Hearts:
        - Madness
        - spite or rot has had its way
      King of Diamonds:
        - Judgement
        - an earlier deed is paid for
      King of Spades:
        - Dream
        - this room bears on the main story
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
    part: kit

  - id: simple-questions
    title: Yes or no?
    dice: d10
    columns:
      - The answer is yes if it was
    rows: {"4+": [Likely], "6+": [Even], "8+": [Unlikely]}
    part: kit

  - id: adverbs
    title: What does it look like? First word
    dice: d100
    note: Roll here and on the second word, and read the two together.
    words: [absurdly, achingly, alarmingly, anciently, artfully, awkwardly, barely, beautifully, bitterly, blatantly, bleakly, brazenly, briefly, brutally, carelessly, cheaply, cheerfully, clumsily, coldly, comically, crudely, cruelly, cunningly, curiously, dangerously, deceptively, defiantly, deliberately, delicately, dimly, disarmingly, dizzyingly, doubly, eerily, elaborately, endlessly, faintly, falsely, fiercely, fitfully, formally, formerly, freshly, gaudily, gently, glaringly, gloriously, grimly, grotesquely, hastily, hauntingly, heavily, hopelessly, humbly, impossibly, increasingly, invitingly, inwardly, jealously, lavishly, lopsidedly, lovingly, mercifully, mockingly, monstrously, mournfully, naturally, needlessly, noisily, obsessively, ominously, outwardly, painfully, partly, patiently, permanently, pitifully, precariously, proudly, quietly, raggedly, recently, reluctantly, ritually, savagely, secretly, serenely, shabbily, shamefully, solemnly, splendidly, stubbornly, suddenly, suspiciously, tenderly, thinly, unevenly, violently, wildly, wrongly]
    part: kit

  - id: adjectives
    title: What does it look like? Second word
    dice: d100
    words: [abandoned, alive, armoured, ashen, balanced, barbed, bare, bloated, borrowed, bound, bright, brittle, buried, burnt, carved, charred, childish, clean, cluttered, cold, cracked, cramped, crooked, crowded, damp, dazzling, drowned, dusty, empty, enormous, exposed, faded, familiar, feathered, festive, feverish, flooded, foreign, fragrant, frayed, frozen, furred, gilded, glassy, gnawed, greasy, guarded, hollow, holy, hungry, hushed, inverted, jagged, knotted, layered, leaking, lonely, luminous, marked, masked, mended, miniature, mirrored, mouldy, muffled, narrow, numbered, orderly, overgrown, painted, pale, polished, rank, regal, restless, ripe, rusted, scarred, sealed, sharp, shrouded, sleepy, slender, smoky, soft, spiral, stained, sticky, striped, sunken, sweet, tangled, tarnished, tilted, towering, twinned, unfinished, warm, watchful, withered]
    part: kit

  - id: verbs
    title: What does it do? First word
    dice: d100
    note: Roll here and on the second word, and take the first idea that fits.
    words: [accuse, ambush, awaken, bargain, beckon, beg, betray, bind, block, boast, borrow, break, bribe, build, burn, bury, carry, celebrate, challenge, chase, cleanse, collect, command, conceal, confess, copy, count, crave, cure, deliver, demand, devour, dig, disguise, divide, drag, drain, escape, escort, feed, flatter, flee, follow, forbid, forge, forget, gamble, gather, guard, harvest, haunt, hoard, hunt, imitate, inherit, inspect, invite, judge, kindle, lose, lure, measure, mend, mock, mourn, nurse, offer, open, outlast, overhear, pardon, poison, promise, protect, punish, question, ransom, recruit, release, remember, replace, rescue, reveal, sabotage, scatter, seek, sell, shelter, silence, smuggle, spoil, steal, summon, surrender, swap, tame, teach, test, warn, worship]
    part: kit

  - id: subjects
    title: What does it do? Second word
    dice: d100
    words: [allies, ancestors, animals, appetite, authority, bait, beauty, blame, blood, bones, borders, breath, burdens, captives, children, clothing, coin, comfort, courage, customs, darkness, debts, doors, dreams, duty, enemies, evidence, faces, faith, family, fear, feasts, fire, food, freedom, friendship, fuel, games, gifts, graves, grief, grudges, guests, heat, heirs, history, home, honour, hope, innocence, keys, knowledge, labour, law, leaders, letters, lies, light, love, luck, machines, maps, medicine, memories, mercy, messages, music, names, neighbours, news, oaths, omens, orders, pain, passage, peace, pride, relics, remains, rivals, roots, rubbish, rumours, safety, secrets, servants, shadows, sickness, signals, sleep, strangers, strength, supplies, time, tools, trophies, vermin, voices, water, weapons]
    part: kit

  - id: kit-entrances
    title: Ways in
    dice: d4
    rows:
      1–2:
        - >-
          **Cave mouth**. An old sheepfold stands in the cave's mouth, round a sooty hearth.
          **Sheepfold:** Its wall is chest high, and topped with thorns. Those behind it have a +2
          bonus.
      3–4:
        - >-
          **Swallow hole**. A brook vanishes down a hole, under a jammed tree trunk. Foam clings to
          the roof. **Foam:** Left by the last flood. An hour after rain outside, this chamber is
          full, and stays so for three.
    part: kit

  - id: kit-locations
    title: Likely locations
    dice: d20
    rows:
      "1":
        - >-
          **Sump**. Water stands chin deep between rock pendants. Soot marks dot the roof. **Soot
          marks:** Left by candles worn on foreheads. They follow the line of most air; off it,
          waders need a save to get through.
      "2":
        - >-
          **Grotto**. Stone straws hang in thousands over ledges of flowstone. **Stone straws:** A
          swung weapon brings them tinkling down. A whole one is a yard long, and will do to breathe
          through under water.
      "3":
        - >-
          **Crystal cave**. Gypsum flowers curl from every ledge. **Gypsum flowers:** A whole bloom
          fetches 50 gp, and breaks if its carrier runs or is struck. There are three worth taking.
      "4":
        - >-
          **Root cave**. A net of roots sags from the roof, full of fallen stones. **Roots:** One as
          thick as a wrist holds the rest. Cutting it deals 1d8 damage to all beneath.
      "5":
        - >-
          **Blowhole**. A rope sways from a spike in the wind of a narrow shaft, below a ledge.
          **Rope:** Sound for thirty feet, then chafed to a thread, as a hard pull will show. The
          ledge is dry, and hides three.
      "6":
        - >-
          **Waterfall**. A cascade pours over a lip of rock, into a pool where a log goes round and
          round. **Log:** It shows the undertow. Swimmers must make a save or circle with it, taking
          1d4 damage each round.
      "7":
        - >-
          **Bear den**. A bear's skull sits on a block of stone, among long bones. **Bear's skull:**
          A yard long. Shouted through, it makes a roar at which animals face a morale check.
      "8":
        - >-
          **Crawl**. The way across is a smooth tube through a mass of flowstone, past a knob worn
          bright by hands. **Tube:** It gathers every whisper from the adjoining chambers. Someone
          lying in it hears them all.
      "9":
        - >-
          **Underground lake**. Rafts of white crust float on a green lake, round an islet with one
          stalagmite. **White crust:** It sinks at a ripple, so open lanes show where anything has
          lately swum. They meet behind the islet.
      "10":
        - >-
          **Squeeze**. A fallen flake bars the way across, but for one slot. **Slot:** It is passed
          by breathing out. Those in armour or a hurry must make a save or stick, until pulled free
          by the heels.
      "11":
        - >-
          **Sand chamber**. Soft sand lies deep below a row of niches, out of reach of any drip.
          **Sand:** Food buried in it keeps for a year. A person can be buried in two minutes, with
          a reed to breathe through.
      "12":
        - >-
          **Bat roost**. Bats quilt the roof above a ledge. Pale snakes dangle from the cracks.
          **Pale snakes:** They look exactly like handholds. A climber who has not noticed must make
          a save or fall (1d4 damage).
      "13":
        - >-
          **Great cavern**. Stone curtains hang in folds from a far-off roof, above a natural stage.
          **Curtains:** Each rings when struck. The lowest note shakes down stalactites: 1d8 damage
          to all off the stage who fail a save.
      "14":
        - >-
          **Boulder choke**. A slope of shattered rock is held back by one rusty crowbar.
          **Crowbar:** A good one. Its taker has a count of two before the slope follows (1d8
          damage).
      "15":
        - >-
          **Glow-worm vault**. Glow-worms on the roof are doubled in a sheet of water, round a flat
          rock. **Sheet of water:** It looks bottomless, and is an inch deep. Ripples give away
          anything that moves here.
      "16":
        - >-
          **Bone pit**. The ribs of a mammoth stand upright, cemented by dripstone. **Ribs:** A
          person can slip between them, and nothing larger can. A spear can be used from inside.
      "17":
        - >-
          **Painted cave**. Red painted hands climb the wall behind a stone block. **Hands:** Each
          marks a hold. They lead twenty feet up to a hidden shelf, and a flint spear that is still
          sharp (1d8 damage).
      "18":
        - >-
          **Chasm**. A basket hangs from a cable over a chasm, between iron stakes. **Basket:** It
          carries two, and crosses in three rounds. Someone at either stake can stop it halfway.
      "19":
        - >-
          **Mud wallow**. The floor has dried into curling plates of mud, round a boulder.
          **Plates:** They crack like crockery, so nothing crosses unheard. The darker ones are a
          lid on six feet of slurry.
      "20":
        - >-
          **Cavers' camp**. Tin plates lie on a slab by an old fire, round a candle cut into seven.
          **Candle:** A lost caver's ration. Each piece is marked with a day of the week, and gives
          ten minutes. Only Monday was lit.
    part: kit

  - id: kit-encounters
    title: Likely encounters
    dice: d6
    rows:
      "1":
        - >-
          **Yearling wolves** (1d3+1). All feet, and not yet afraid of people. Want a game. They
          chase anything thrown. A yelp from one brings its mother in two rounds. *HD 1 · HP 4 ·
          AC 11 · Attack bite 1d6 · Move 30 ft · Morale 7*
      "2":
        - >-
          **Line fisher**. A glow-worm as long as a canoe, in a silk tube on the roof. Wants
          anything that comes to a light. Touching a thread needs a save, or the victim is reeled up
          ten feet a round. The threads burn in a flash. *HD 3 · HP 13 · AC 12 · Attack sticky line
          1d8 · Move 20 ft, climbs · Morale 7*
      "3":
        - >-
          **Blind pike** (1d3+1). Pink, eyeless, and able to walk a little on their fins. Want
          whatever splashes. They strike at the last thing that moved. A handful of gravel keeps
          them busy for a round. *HD 1 · HP 4 · AC 12 · Attack bite 1d6 · Move 30 ft, swims ·
          Morale 7*
      "4":
        - >-
          **Dire wolf**. Pony high and white-muzzled, and scarred from nose to tail. Wants to be
          scratched where it cannot reach. It knocks a foe flat and stands on them, failing a save.
          It does not bite a foe who lies still and shows the throat. *HD 4 · HP 18 · AC 12 ·
          Attack bite 1d8 · Move 30 ft · Morale 9*
      "5":
        - >-
          **Wolves** (1d4+1). Long-legged and thin, and much quieter than dogs. Want the weakest.
          One holds a foe's eye while another takes the heel. They break off when one of them is
          killed. *HD 2 · HP 9 · AC 13 · Attack bite 1d6 · Move 40 ft · Morale 7*
      "6":
        - >-
          **Cave crickets** (2d4). Hare-sized and humpbacked, with feelers like fishing rods. Want
          leather. Startled, they leap at the light, whose bearer must make a save or drop it. They
          fall silent a round before a hunter comes. *HD ½ · HP 2 · AC 11 · Attack nip 1d3 · Move 30
          ft · Morale 7*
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
          **Edible nests** (50 gp). A dozen, made by swifts from spit. Cooks pay for them only if
          they are kept dry.
      "2":
        - >-
          **Bag of garnets** (50 gp). Raw, and like dirty gravel until wetted. A caver spent a
          summer sieving for them.
      "3":
        - >-
          **Ivory horse** (250 gp). As long as a thumb, and worn smooth by one. Crusted with lime,
          it passes for a pebble.
      "4":
        - >-
          **Jade axe** (250 gp). Polished for a lifetime and never used. The first people left it as
          a gift, and under its coat of dripstone it passes for a rock.
    part: kit

  - id: kit-tool
    title: Tools
    dice: d6
    rows:
      1–2:
        - >-
          **Pot of moonmilk**. White paste from the walls. It stops bleeding: three doses, each
          healing 1d4 hit points.
      3–4:
        - >-
          **Knotted line**. Three hundred feet, tied so that a hand can tell in the dark which way
          is out.
      5–6:
        - >-
          **Jar of glow-worms**. A candle's worth of cold light, which no wind or water puts out.
          They need a fly a day.
    part: kit

  - id: kit-cursed
    title: Cursed things
    dice: d4
    rows:
      1–4:
        - >-
          **Ochre beads** (50 gp). The first people's work, and never quite dry. Their carrier
          leaves red handprints on everything, and is easy to track.
    part: kit

  - id: kit-readings
    title: What the suits show
    rows:
      2 clubs:
        - >-
          Part of the floor has heaved up in ridges. **Ridges:** Runners make an easy save or fall.
          The highest hides a person lying flat.
      3 clubs:
        - >-
          Fine splits spread across the floor, ticking. **Splits:** Stand still for two rounds and a
          leg goes through. Getting free needs a strength check.
      4 clubs:
        - >-
          Wreckage lies interlocked from side to side. **Wreckage:** Searching needs a dexterity
          check. Pull the wrong piece and the rest pins an arm.
      2 diamonds:
        - >-
          A raised strip runs along the edge. **Raised strip:** It is silent underfoot, and passes
          behind whoever is in the middle.
      3 diamonds:
        - >-
          A screened path skirts the edge. **Screened path:** With an easy stealth check, it leads
          past whoever is here, one at a time.
      4 diamonds:
        - >-
          Sound bounces among many levels. **Levels:** Voices come from the wrong side. Two people
          moving about can pass for a dozen.
      2 spades:
        - >-
          At one spot, every whisper in the place is audible. **Spot:** It works both ways, which
          the listener may not realise.
      3 spades:
        - The air holds one soft, sweet note. **Note:** It wavers a round before anything arrives.
      4 spades:
        - >-
          The silence is so complete that heartbeats carry. **Silence:** Nobody can hide or be
          surprised. A lie can be heard, with a search check.
    part: kit

  - id: kit-omens
    title: What the omens show
    rows:
      Trickster:
        - >-
          **Crossed tracks:** The plainest lead out. With a search check, fresher ones are seen to
          make for the villain's lair.
      Chalice:
        - >-
          **Lost chance:** If the party rest here, the next step of the countdown comes an hour
          sooner, and the villain hears of them.
      Beacon:
        - >-
          **Signal:** A shout from here carries to an earlier room, and whoever is there comes to
          look.
      Traveler:
        - "**Trail:** With a search check, it can be followed from here to the villain's lair."
      Thread of Fate:
        - >-
          **Own tracks:** The party's show plainly here. The next wandering encounter follows them,
          unless they are swept.
      Temptation:
        - >-
          **False safety:** This looks the best place for a rest. Wandering encounters are twice as
          likely.
      Congregation:
        - "**Murmur:** A listener here can tell which way has most people down it."
      Archivist:
        - >-
          **Long silence:** In it, a listener can make out what the villain is doing in the
          villain's lair.
      Death:
        - >-
          **Last chance:** Any hireling who means to turn back before the villain's lair does so
          here.
      Madness:
        - >-
          **Frayed nerves:** Whoever is met here is at the end of their patience. Friendly
          approaches have a −2 penalty.
      Judgement:
        - >-
          **Reckoning:** The first creature that the party wronged and left alive catches up with
          them here.
      Dream:
        - "**Pull:** Whoever stands here with shut eyes turns, slowly, to face the villain's lair."
    part: kit
procedures:
  - id: start
    title: The Whistle at Lost John's Hole
    text: |-
      Nine households have been attacked by the wolves, and in the last raid Pip Arden was carried off to the cave. Bess Arden offers 250 gp for the child, and for the broken shaft of a hunter's shot, which may show why the raids began.

      The last room that you roll is the villain's lair: **Greymantle** is there, with the hunter's shaft. A wolf as high as a table, with a wedding ring grown into one forepaw. Wants the whistling stopped. Wounds from common weapons close in a minute, unless they are silver. A bite festers into the same curse, failing a save. Still understands speech, and can growl out a few words. Will hear out anyone who lies down first. *HD 5 · HP 22 · AC 13 · Attack bite 1d10 · Move 40 ft · Morale 10*

      Follow <@how-cards>. When in doubt, turn to <@questions>. Aim for 5 rooms.

      - **The first room:** roll on <@kit-entrances> in place of a likely location.
      - **What a room is:** roll on <@kit-locations>.
      - **Two or more clubs, diamonds or spades:** see <@kit-readings>. If it has been used, invent its like.
      - **An omen:** see <@kit-omens>, or read the omen your own way.
      - **An encounter:** roll on <@kit-encounters>.
      - **Looking for loot:** on 1 or 2 on a d6 (1 to 3 with an encounter), roll on <@kit-objects>.
      - **Every twenty minutes, or after a noise:** on 1 on a d6, roll on <@kit-encounters>.
    paper: none

  - id: how-cards
    title: A room from four cards
    text: |-
      You need a deck of cards without jokers, a set of dice and squared paper. Decide how many rooms you want, and shuffle.

      ### Each room

      1. **Deal four cards.** Deal on through the deck, and reshuffle when fewer than four are left.
      2. **Set the omens aside.** Jacks, queens and kings count for nothing but their row of <@cards-omens>.
      3. **Find the lowest card left** (an ace is 1) on <@cards-size>. Draw a room with each side in that range, against the exit that you came by or at the end of a short passage. Four omens make a medium room with 2 exits.
      4. **Count each suit**, from 0 to 4. Read clubs on <@cards-clubs>, hearts on <@cards-hearts>, diamonds on <@cards-diamonds> and spades on <@cards-spades>.
      5. **Mark the exits**, as changed by the diamonds, in any walls you like. The way you came in is one of them, so a room with 1 exit is a dead end. The first room's way in is the entrance.
      6. **Roll a d6 for an encounter.** There is one if it shows the hearts row's chance or less.
      7. **Say what the room is**: one place that fits all four readings and the omens. Then choose an exit and deal again.

      ### When the plan runs out

      - An exit that runs into a room already drawn joins it. If that room has no exit to spare, the door is secret.
      - A dead end may be searched once, and has a hidden exit on 1 or 2 on a d6. If no exit is open anywhere, the search succeeds without a roll.
      - With 3 or 4 diamonds, one exit is a stair to the next level. If you are drawing only one level, the room has a gallery.
      - When you have all your rooms, join each unused exit to a room near it, or mark it as blocked.

      ### With a tarot deck

      Read wands as clubs, cups as hearts, pentacles as diamonds, swords as spades and pages as jacks. Knights and major arcana are omens too.

      ### Example

      You deal the 4 of clubs, the 7 and 9 of diamonds and the king of spades. The king is the omen Dream. The lowest card is the 4, so the room is roomy: you draw it 5 squares by 6. It would have 3 exits, and two diamonds make that 4, with steps between its floors. One club says that it is old but firm; no hearts, that it is out of use; no spades, that it is hushed. The d6 shows 3, which misses 1 in 6, so nobody is here.

      You call it a silent lecture theatre. Because of the Dream, the diagram still on its wall shows the thing that the party came for.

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
recipe: {theme: caverns, system: cards, rooms: "5"}
