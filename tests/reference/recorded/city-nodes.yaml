format_version: 1
title: No Such Person
seed: "1"
regions:
  - id: main
    name: No Such Person
    system: nodes
    premise:
      site: district
      occupants: [townsfolk]
      trouble: the-bought-watch
      theme: city
      words:
        place: the quarter
        ground: the ground
        way: street
        outside: the rest of the city
        folk: residents
        town: the city
        blade: knife
        shooter: crossbow
        lamp: lantern
        drink: gin
        coins: coins
        law: the watch
        band: the residents
        member: one of the residents
        leader: Edwin Sayer
        site-name: Cinder Ward
        clerk: Gil Lampwick
        missing: Old Fenugreek
        neighbour: Idris Vellum
        sergeant: Widow Maunder
        entrance-room: <@main-1>
        office-room: <@main-2>
        seized-room: <@main-3>
        lair-room: <@main-5>
        base of The Hired Guard-room: <@main-2>
        watch-room: <@main-1>
        sleep-room: <@main-4>
        leader-room: <@main-4>
        missing-room: <@main-5>
        neighbour-room: <@main-3>
        sergeant-room: <@main-2>
        taught-room: <@main-1>
        tested-room: <@main-4>
    zones:
      - id: the-high-street
        name: The high street
        about: Where carts and strangers come in, and the quarter buys its dinner.
      - id: the-trades
        name: The trades
        about: Shops and public buildings, with their owners living over them.
      - id: the-back-courts
        name: The back courts
        about: Cheap beds, and whatever business prefers not to be overlooked.
    situation:
      was: >-
        Cinder Ward grew up outside the city wall to avoid the taxes, and then had to pay for a wall
        of its own. The residents think that they know each other's business, and keep it from
        strangers.
      wrong: >-
        A stranger has bought up every debt in the quarter, and hired guards to collect them. Seven
        people who complained have vanished, and their names have been cut from the register.
      now: >-
        The stranger is the Factor, who has sold the seven as labour. They are still here, drugged,
        in crates, and leave in twelve hours. Everyone else owes too much to leave, or to speak up.
      hook: >-
        Old Fenugreek vanished from the quarter three days ago, and the watch can find no record of
        such a person. Gil Lampwick, the last unbought official, offers a life's savings of 250 gp
        for the missing one, and for the true register that proves who was there.
      failure: >-
        The crates go. Another seven are chosen, and the residents learn not to count each other.
      villain: The Factor
      villain_room: main-5
      goal: The true register
      rule: >-
        The guards are bought by the hour. Each group obeys whoever last handed it a brass token,
        until the hour strikes. Only the Factor issues tokens, and the guards take no other bribe.
      throughout: >-
        Tall lath houses crowd inside the quarter's own wall, smelling of smoke and drains. People
        live behind nearly every shutter, and a shout opens a dozen. A shop that looks empty has its
        owner in the back, waiting to see who it is.
      route: From <@main-1> it runs by <@main-4> to <@main-5>.
      routine:
        - >-
          The residents work as usual, and queue each evening to pay at <@main-2>. Some were let off
          a debt for informing, and nobody knows who, so none dares to trust another.
        - >-
          The Factor took <@main-5> for arrears, and lives there with the crates, waiting for the
          carrier. Callers with a complaint are shown in.
        - >-
          The guards sleep at <@main-2>, and patrol in shifts. They seize goods, and leave the
          people to the Factor.
      people:
        - name: The Factor
          role: A buyer of debts and seller of people
          room: main-5
        - name: Edwin Sayer
          role: who speaks for the residents
          room: main-4
        - name: Gil Lampwick
          role: the last unbought official
        - name: Old Fenugreek
          role: the latest to vanish
          room: main-5
        - name: Idris Vellum
          role: the missing one's closest friend
          room: main-3
        - name: Widow Maunder
          role: the sergeant, who leads the Hired Guard
          room: main-2
      countdown:
        - when: After two hours
          text: Guards are posted at <@main-1>, and charge the party for the air.
        - when: After six hours
          text: >-
            Idris Vellum leaves <@main-3>, signs a complaint at last, and is asked to tea. There are
            now eight crates.
        - when: After ten hours
          text: >-
            The sleepers in <@main-5> are dosed for the journey. The eldest will not wake without a
            doctor.
        - when: After twelve hours
          text: The crates go out by <@main-1>, and the Factor with them.
      endings:
        - >-
          **Open the crates, and publish the register.** The Factor is finished. The residents learn
          who sold whom, and are never easy together again.
        - >-
          **Let the crates go, and follow.** It leads to forty sold from other places. One of the
          seven dies on the way.
        - >-
          **Take over the payroll.** The guards open the crates, and are sick. The tokens last a
          week, and then the guards look for another buyer.
      rumours:
        - text: Everyone who vanished had made a complaint.
          truth: true
        - text: Nobody has seen any of the missing leave the quarter.
          truth: true
        - text: Old Fenugreek ran off with a lover.
          truth: false
        - text: Some people's debts have been suddenly forgiven.
          truth: true
        - text: The guards once dropped a prisoner in mid arrest, as the hour struck.
          truth: true
        - text: Something comes in the night, and eats people.
          truth: false
      factions:
        - name: The residents
          who: Locals
          wants: their people back, without being heard to say so
          offers: a hiding place, and things left where the party will find them
          leader: Edwin Sayer
          next_move: They search the sweepings for dropped tokens.
          views:
            The Hired Guard: They are paid with our own money.
          rooms: [main-4, main-1]
        - name: The Hired Guard
          who: Hired guards
          wants: the next hour's pay
          offers: exactly what is paid for
          leader: Widow Maunder
          next_move: They arrest whoever was last seen talking to the party.
          views:
            The residents: They could have paid us themselves.
          rooms: [main-2]
      handouts:
        - title: Waybill
          text: >-
            Seven crates, clock parts, to be collected twelve hours from now. Keep upright. Do not
            stack. Water once a day. Allow for one in seven spoiled.
          room: main-4
    rooms:
      - id: main-1
        label: I
        name: Gate
        zone: the-high-street
        glance: >-
          A squat tower straddles the road, with a **portcullis** in its teeth and a painted table
          of tolls.
        details:
          - kind: feature
            text: "**Portcullis:** One pin drops it. Raising it takes six people and half an hour."
          - kind: creature
            text: >-
              **Old hand**. Asks each stranger's name and business. A civil answer is passed round,
              and gives a +2 bonus in talk with the residents. Wants to warn strangers, without
              moving their lips, to sign nothing. Knows every short cut in the quarter, and will
              show one to a listener who does not interrupt.
            seen: An **old hand** has settled by the portcullis, to see who passes.
            name: Old hand
          - kind: alarm
            text: >-
              **If the alarm is raised:** The shout is passed on. In three minutes most of the
              residents have gathered to ask each other what it was, and the steadiest go looking
              with whatever is heavy.
            keep: true
          - kind: rule
            text: >-
              **Child:** Found three brass tokens, and has ten minutes left of the first. Has told
              no grown-up of the other two, and will swap them for anything sweet.
            seen: A **child** is being carried about by a hired guard, and steering by the ears.
            keep: true
          - kind: clue
            text: >-
              A **complaints box** has been put up, with a pen on a string. It has the Factor's lock
              on it. The seven each used it. Whoever signs a complaint is soon asked to <@main-5>,
              to talk it over. Failing a save, those who drink the tea wake in a crate.
            keep: true
          - kind: clue
            text: >-
              A **pay bag** has split, and been badly swept up after. Widow Maunder dropped it this
              morning. A child made off with three tokens, and a search finds two more. Its label
              says, Return empty to the Factor, in <@main-5>.
            keep: true
        level: 1
        marks: [gatehouse]
        at: [172, 44]
        plot: [0, 0, 178, 100]
        star: lair
        tags: [outdoor, edge]

      - id: main-2
        label: "1"
        name: Collectors' booth
        zone: the-high-street
        glance: >-
          The guards have knocked up a counter and bunks from seized furniture. A **ledger** is
          chained under a **gong**.
        details:
          - kind: feature
            text: >-
              **Ledger:** Everybody's debts. Seven accounts have been closed, each marked Paid In
              Kind.
          - kind: feature
            text: >-
              **Gong:** It strikes the guards' hours, and is heard all over the quarter. Beaten
              early, it puts every one of them out of work until paid again.
          - kind: creature
            text: >-
              **Hired guards** (3). Want the next hour's pay. They stop on the stroke of the hour,
              even in mid blow, until paid again.
            seen: Three **hired guards** are facing the other way, on purpose.
            name: Hired guard
            count: 3
          - kind: person
            text: >-
              **Widow Maunder**, the sergeant, who leads the Hired Guard. Pays the patrols from a
              bag that the Factor fills daily. Believes that the seven ran from their debts, and
              were struck off for it. Shown the waybill, will stand the guards down for an hour.
            seen: "**Widow Maunder**, in a very good uniform, is turning over an hourglass."
            name: Widow Maunder
            keep: true
          - kind: clue
            text: >-
              The guards keep their change in a cat's **dish**. It was seized with the rest, and
              nobody turned it over. Painted underneath is, Old Fenugreek's cat. If I am out, try
              Idris Vellum, in <@main-3>.
            keep: true
          - kind: roll
            text: "**Set encounter:** roll d6+3 on <@main-people>."
            keep: true
        level: 1
        marks: [counter, bunks]
        at: [172, 136]
        plot: [16, 4, 105, 100]
        star: set

      - id: main-3
        label: "2"
        name: Forfeit store
        zone: the-trades
        glance: >-
          The guards have boarded in a store for what they take. Seven **bundles** lie apart from
          the rest, with the labels cut off.
        details:
          - kind: feature
            text: >-
              **Bundles:** All that the missing owned, down to their shoes and their savings (50
              gp). Handed a neighbour's shoes, any of the residents will join a rescue.
          - kind: person
            text: >-
              **Idris Vellum**, the missing one's closest friend. Swore that there was never any
              such person, to have a debt struck out. Shown the cat's dish, breaks down, and tells
              of watching Old Fenugreek go into <@main-5>, and not come out.
            seen: "**Idris Vellum** is feeding somebody else's cat."
            name: Idris Vellum
            keep: true
        level: 1
        marks: [crates, sacks]
        at: [179, 226]
        plot: [17, 10, 120, 100]

      - id: main-4
        label: "3"
        name: Shop row
        zone: the-trades
        glance: Iron **signs** hang low over the shop fronts, a boot, a key and a tooth among them.
        details:
          - kind: feature
            text: >-
              **Signs:** A climber can cross the street by them. Each hangs by one pin, and deals
              1d8 damage if it is drawn.
          - kind: creature
            text: >-
              **Youngsters** (2). They are supposed to be elsewhere. To keep it quiet, they will
              borrow any one thing in the quarter. They want to be able to say that they slept
              through it. They carry a message anywhere in the quarter in five minutes, and read it
              on the way.
            seen: Two **youngsters** are dozing on the shop steps, under one coat.
            name: Youngster
            count: 2
          - kind: creature
            text: >-
              **Edwin Sayer**. Short of sleep, with everyone's problems on one list. Wants their
              people back, without being heard to say so. Can stop any fight among the residents
              with one word, and start one with two. Is short with strangers in public. Taken aside,
              answers honestly, and finds a helper for the first person with a plan.
            seen: "**Edwin Sayer**, to whom everyone brings things, is redrawing the rota."
            name: Edwin Sayer
            keep: true
          - kind: rule
            text: >-
              A **token** has been dropped here, a little too yellow. One of the residents made it
              from a button, and dared not try it. Spotting that needs a search check. Guards who
              are handed it bite it, and then beat the giver (1d8 damage). Slipped into the Factor's
              dispenser, it jams it.
            keep: true
          - kind: clue
            text: >-
              A **waybill** is caught in a bundle of packing straw. The carrier left it with the
              straw. It is signed by the Factor. Written there: *Seven crates, clock parts, to be
              collected twelve hours from now. Keep upright. Do not stack. Water once a day. Allow
              for one in seven spoiled.*
            keep: true
        level: 1
        marks: [signpost, shop]
        at: [234, 119]
        plot: [0, 0, -44, 100]
        star: lair
        tags: [outdoor]

      - id: main-5
        label: "4"
        name: Gaming house
        zone: the-back-courts
        glance: The **odds** are chalked above a sanded ring and its benches.
        details:
          - kind: feature
            text: >-
              **Odds:** The favourite always loses. The reason is under the sand in one corner: a
              loaded glove (1d8 damage).
          - kind: creature
            text: >-
              **The Factor**. A buyer of debts and seller of people. Plump and attentive, with a
              token dispenser worn like a breastplate. Wants one more quiet night. Knows what each
              person owes, and to whom. Once a round makes someone an offer, who must make a save or
              spend the round considering it.
            seen: "**The Factor** is counting brass tokens into little stacks."
            name: The Factor
            keep: true
          - kind: feature
            text: >-
              Two **hired guards** stand with their backs to a row of **crates**, which are labelled
              as clock parts. This hour's orders are to hear nothing, and to keep callers from the
              crates.
            keep: true
          - kind: feature
            text: >-
              **Crates:** There are seven. Six hold sleepers, who will need carrying for an hour.
              The register travels with the goods, in the straw beside Old Fenugreek.
            keep: true
          - kind: rule
            text: >-
              **Tokens:** The two guards here turn for a token like any others. The Factor needs a
              round to buy them back, and cannot if the dispenser is jammed or spilled.
            keep: true
          - kind: person
            text: >-
              **Old Fenugreek**, the latest to vanish. Spat out the drug, and is the only one awake.
              Has heard that the Factor's dispenser jams on a forged token.
            seen: One crate creaks, where **Old Fenugreek** is trying to turn over.
            name: Old Fenugreek
            keep: true
          - kind: goal
            text: >-
              **The true register** (200 gp). This is what the party came for. The pages cut from
              the records, with every bribe noted and the address of every buyer. It also shows who
              among the residents was paid to swear that a neighbour never existed.
            name: The true register
            value: 200 gp
            keep: true
        goal: true
        level: 1
        marks: [inn]
        at: [248, 184]
        plot: [-10, 17, -150, 100]
        star: lair
    creatures:
      - name: Edwin Sayer
        look: Short of sleep, with everyone's problems on one list.
        wants: their people back, without being heard to say so
        special: >-
          Can stop any fight among the residents with one word, and start one with two. Is short
          with strangers in public. Taken aside, answers honestly, and finds a helper for the first
          person with a plan.
        stats: {HD: "2", HP: "9", AC: "12", Attack: heavy stick 1d6, Move: 30 ft, Morale: "10"}
      - name: Gutter rat
        look: Wet, brown and unafraid.
        wants: scraps
        special: The parish pays a penny a tail. Many have been docked already, and let go to breed.
        stats: {HD: ½, HP: "2", AC: "11", Attack: bite 1d3, Move: 30 ft, Morale: "7"}
      - name: Hawker
        look: Hoarse people with trays, who go out whatever is happening.
        wants: to sell out and go home
        special: >-
          They call at every door daily. For the price of a pie, they carry a message to any of
          them.
        stats: {HD: ½, HP: "2", AC: "11", Attack: tray 1d4, Move: 30 ft, Morale: "5"}
      - name: Hired guard
        look: Well fed, each with a brass token in the hatband.
        special: They stop on the stroke of the hour, even in mid blow, until paid again.
        stats: {HD: "2", HP: "9", AC: "14", Attack: truncheon 1d6, Move: 30 ft, Morale: "8"}
      - name: Local
        look: Sleeves rolled, and interrupted in the middle of something.
        wants: news from elsewhere
        special: What one is told, all the residents know within the hour, slightly wrong.
        stats: {HD: ½, HP: "2", AC: "11", Attack: whatever is to hand 1d4, Move: 30 ft, Morale: "5"}
      - name: Lookout
        look: Ordinary residents, whose turn it is to keep an eye out.
        wants: to be relieved on time
        special: They grab and shout rather than strike, and give up when one is hurt.
        stats: {HD: "1", HP: "4", AC: "11", Attack: cudgel 1d6, Move: 30 ft, Morale: "8"}
      - name: Neighbour
        look: Residents on an errand, in each other's company for safety.
        wants: to know whose friends the party are
        special: >-
          Helped with their loads, they say who is to be found in any one place, and what to call
          them.
        stats: {HD: ½, HP: "2", AC: "11", Attack: basket 1d4, Move: 30 ft, Morale: "5"}
      - name: Old hand
        look: Has been here longer than anyone, and is no longer consulted.
        wants: to be asked
        special: >-
          Knows every short cut in the quarter, and will show one to a listener who does not
          interrupt.
        stats: {HD: "1", HP: "4", AC: "11", Attack: walking stick 1d4, Move: 30 ft, Morale: "5"}
      - name: Stray dog
        look: Yellow, ribby and well organised.
        wants: food, regularly
        special: Fed once, they follow. Fed twice, they bark at anyone else who is following.
        stats: {HD: "1", HP: "4", AC: "12", Attack: bite 1d6, Move: 30 ft, Morale: "7"}
      - name: Street pig
        look: Vast and grey, with a saint's bell at its neck.
        wants: whatever is in the packs
        special: It belongs to a saint, and harming it is sacrilege. Any crowd parts for it.
        stats: {HD: "2", HP: "9", AC: "12", Attack: tusks 1d6, Move: 30 ft, Morale: "9"}
      - name: The Factor
        look: >-
          A buyer of debts and seller of people. Plump and attentive, with a token dispenser worn
          like a breastplate.
        wants: one more quiet night
        special: >-
          Knows what each person owes, and to whom. Once a round makes someone an offer, who must
          make a save or spend the round considering it.
        stats: {HD: "5", HP: "22", AC: "15", Attack: weighted cane 1d10, Move: 30 ft, Morale: "10"}
      - name: Youngster
        look: The lowest in the pecking order, and sent everywhere.
        wants: to come along
        special: >-
          They carry a message anywhere in the quarter in five minutes, and read it on the way.
        stats:
          HD: ½
          HP: "2"
          AC: "11"
          Attack: thrown odds and ends 1d4
          Move: 40 ft
          Morale: "5"
    rosters:
      - id: main-people
        title: People
        kind: people
        note: >-
          Wandering (1 in 6 on each move, and after any noise): roll d6. Set encounter (★): roll
          d6+3.
        rows:
          "1":
            steps:
              - text: "**Locals** (1d4+1)."
                note: Want a hand with the lifting.
                creature: Local
            ends: true
            then: 2
            then_wandering: 2
          "2":
            steps:
              - text: "**Youngsters** (1d2+1)."
                note: Want to come along.
                creature: Youngster
            ends: true
            then: 3
            then_wandering: 3
          "3":
            steps:
              - text: "**Hawkers** (1d2+1)."
                note: Want to sell out and go home.
                creature: Hawker
            ends: true
            then: 4
            then_wandering: 4
          "4":
            steps:
              - text: "**Neighbours** (1d3+1)."
                note: Want to know whose friends the party are.
                creature: Neighbour
            ends: true
            then: 5
            then_wandering: 5
          "5":
            steps:
              - text: "**Gutter rats** (2d4)."
                note: Want scraps.
                creature: Gutter rat
            ends: true
            then: 6
            then_wandering: 6
          "6":
            steps:
              - text: "**Lookouts** (1d2+1)."
                note: Want a reason not to fight.
                creature: Lookout
            ends: true
            then: 7
            then_wandering: 1
          "7":
            steps:
              - text: "**Old hand**."
                note: Wants to be asked.
                creature: Old hand
            ends: true
            then: 8
            then_wandering: 8
          "8":
            steps:
              - text: "**Stray dogs** (1d4+1)."
                note: Want food, regularly.
                creature: Stray dog
            ends: true
            then: 9
            then_wandering: 9
          "9":
            steps:
              - text: "**Street pig**."
                note: Wants whatever is in the packs.
                creature: Street pig
            ends: true
            then: 4
            then_wandering: 4
      - id: main-places
        title: Places
        kind: places
        note: >-
          The key was rolled on this and then fitted to the map, so not every ticked place is in it.
          You need it only to add a room, by rolling d6.
        rows:
          "1":
            steps:
              - text: Market square
              - text: Tavern
              - text: Watch house
              - go_to: 2
            used: 1
          "2":
            steps:
              - text: Fountain
              - text: Carriers' yard
              - text: Shop row
              - go_to: 3
            used: 1
          "3":
            steps:
              - text: Pawnshop
              - text: Apothecary
              - text: Bathhouse
              - go_to: 4
            used: 1
          "4":
            steps:
              - text: Temple
              - text: Printer's shop
              - text: Playhouse
              - go_to: 5
          "5":
            steps:
              - text: Tannery
              - text: Alley
              - text: Tenement
              - go_to: 6
          "6":
            steps:
              - text: Burnt house
              - text: Pigeon loft
              - text: Paupers' ground
            used: 1
      - id: main-things
        title: Things
        kind: things
        note: Roll d6 when a room is searched.
        rows:
          "1":
            steps:
              - text: "**Link-boy's lantern**"
                note: Nobody questions its bearer at night, or whoever is being lit home.
                tags: [tool]
              - go_to: 2
          "2":
            steps:
              - text: "**Folding ladder**"
                note: Twelve feet, and shuts up to pass for a walking staff.
                tags: [tool]
              - text: "**Set of skeleton keys**"
                note: >-
                  They open a common lock in a minute. Being found with them is a hanging matter.
                tags: [tool]
              - go_to: 3
          "3":
            steps:
              - text: "**Ring of spare keys**"
                note: >-
                  They fit cupboards and cash boxes. Any of the residents can say whose, and will
                  ask how it was come by.
                tags: [tool]
              - text: "**Alderman's chain** (250 gp)"
                note: Gold, apart from the links that each holder has quietly replaced.
                tags: [treasure]
              - go_to: 4
          "4":
            steps:
              - text: "**Rent book** (50 gp)"
                note: >-
                  It lists who sleeps in every room of the quarter. The tenants would pay to see it
                  burn.
                tags: [treasure]
              - text: "**Bolt of silk** (50 gp)"
                note: No customs seal. It goes through the gate best when worn.
                tags: [treasure]
              - go_to: 5
          "5":
            steps:
              - text: "**Signed pardon** (250 gp)"
                note: The name is smudged, and could be anybody's, once.
                tags: [treasure]
              - text: "**Marked crown** (10 gp)"
                note: >-
                  The thieves give this coin to those they mean to rob. However it is spent, it
                  comes back in the change.
                tags: [cursed]
              - go_to: 6
          "6":
            steps:
              - text: "**Leaving present** (50 gp)"
                note: >-
                  A silver tray, engraved for someone who then stayed. Every one of the residents
                  gave towards it, and would know it.
                tags: [treasure]
              - text: "**Hip flask** (10 gp)"
                note: >-
                  Somebody's uncle's home-made gin. One swallow gives a +2 bonus against fear, and
                  can be smelt for an hour.
                tags: [treasure]
    map: streets
    motif: district
    links:
      - {from: main-1, to: main-2, kind: street, text: cobbled street, travel: "1 min", path: [[172, 44], [174, 106], [172, 136]]}
      - {from: main-2, to: main-3, kind: street, text: street of low shop signs, travel: "1 min", path: [[172, 136], [168, 157], [169, 177], [179, 226]]}
      - {from: main-1, to: main-4, kind: lane, text: cobbled street, travel: "1 min", path: [[172, 44], [183, 56], [194, 68], [202, 83], [211, 96], [224, 106], [234, 119]]}
      - {from: main-4, to: main-5, kind: lane, text: unlit lane, travel: "1 min", path: [[234, 119], [238, 135], [242, 151], [245, 168], [248, 184]]}
      - {from: main-4, to: main-3, kind: lane, text: lane hung with washing, travel: "2 min", path: [[234, 119], [228, 133], [220, 146], [214, 160], [206, 172], [197, 185], [191, 198], [186, 213], [179, 226]]}
    openings:
      - {at: main-1, kind: gate, note: "Market gardeners bring their loads in at dawn, and nobody counts the people walking behind them.", path: [[172, 44], [171, 0]]}
    land:
      size: [380, 440]
      scale: 120 ft
      ground:
        - wwwwwwwwwwwwwffffff
        - wwwwwf.f..wwfffffff
        - ffwwf......wfffffff
        - ffff..........fffff
        - ff...............ff
        - ff...............ff
        - ff...............ff
        - f.................f
        - f................ff
        - f................ff
        - f................ff
        - f.................f
        - f.................f
        - w................ff
        - wf................f
        - ww...............ff
        - ww...............ff
        - wwwf............wwf
        - wwwww.........fwwww
        - wwwwfff....ffwwwwwf
        - wwwffffffffffwwwfff
        - wwwffffffffffwwwfff
      courses:
        - {kind: wall, width: 5, path: [[141, 390], [55, 329], [18, 220], [45, 102], [134, 29], [236, 63], [342, 97], [345, 220], [339, 341], [237, 381], [141, 390]]}
        - {kind: lane, path: [[173, 79], [91, 83]]}
        - {kind: lane, path: [[174, 103], [147, 103]]}
        - {kind: lane, path: [[169, 168], [65, 176]]}
        - {kind: lane, path: [[172, 192], [69, 206]]}
        - {kind: lane, path: [[207, 90], [228, 75]]}
        - {kind: lane, path: [[241, 149], [329, 127]]}
        - {kind: lane, path: [[138, 81], [136, 53]]}
        - {kind: lane, path: [[114, 82], [119, 146]]}
        - {kind: lane, path: [[89, 174], [82, 111]]}
        - {kind: lane, path: [[146, 196], [157, 285]]}
        - {kind: lane, path: [[122, 199], [126, 235]]}
        - {kind: lane, path: [[99, 202], [102, 229]]}
        - {kind: lane, path: [[276, 140], [263, 87]]}
        - {kind: lane, path: [[276, 140], [306, 247]]}
        - {kind: lane, path: [[299, 134], [305, 161]]}
        - {kind: lane, path: [[299, 134], [292, 107]]}
        - {kind: lane, path: [[85, 139], [57, 142]]}
        - {kind: lane, path: [[153, 249], [126, 253]]}
        - {kind: lane, path: [[292, 195], [326, 185]]}
        - {kind: lane, path: [[292, 195], [266, 201]]}
        - {kind: lane, path: [[298, 219], [324, 211]]}
        - {kind: lane, path: [[298, 219], [215, 240]]}
      roofs: [[189, 93, 13, 17, 89], [190, 105, 11, 17, 90], [189, 118, 14, 16, 92], [157, 61, 10, 16, -92], [158, 118, 13, 16, -87], [156, 133, 16, 17, -86], [185, 170, 17, 17, 84], [153, 156, 15, 17, -86], [160, 216, 11, 17, -102], [163, 227, 13, 18, -102], [233, 96, 11, 18, 44], [211, 113, 13, 18, -140], [252, 135, 14, 18, 76], [258, 167, 16, 16, 80], [260, 180, 12, 15, 79], [231, 165, 12, 17, -100], [215, 183, 14, 17, 124], [202, 205, 14, 15, 111], [208, 140, 12, 18, -63], [130, 93, 12, 16, 177], [104, 94, 14, 16, 177], [120, 69, 11, 17, -3], [154, 91, 10, 17, 0], [149, 182, 17, 18, 176], [133, 182, 17, 15, 176], [117, 184, 14, 15, 176], [104, 186, 12, 18, 176], [90, 186, 16, 16, 176], [75, 187, 13, 15, 176], [127, 159, 11, 16, -4], [114, 161, 15, 15, -4], [101, 161, 13, 16, -4], [71, 164, 15, 15, -4], [87, 215, 16, 15, 172], [73, 218, 13, 17, 172], [282, 126, 13, 17, -14], [305, 120, 10, 17, -14], [316, 118, 12, 17, -14], [287, 149, 10, 15, 166], [313, 143, 12, 16, 166], [326, 141, 15, 18, 166], [129, 111, 15, 17, 86], [130, 126, 14, 16, 86], [131, 141, 16, 17, 86], [104, 117, 12, 17, -94], [106, 129, 12, 15, -94], [106, 141, 11, 18, -94], [73, 132, 11, 15, -96], [71, 120, 14, 15, -96], [165, 252, 17, 16, 83], [167, 267, 13, 16, 83], [169, 280, 14, 17, 83], [136, 216, 16, 17, -97], [139, 231, 15, 15, -97], [142, 260, 11, 15, -97], [143, 273, 14, 17, -97], [145, 286, 13, 17, -97], [114, 236, 16, 17, -96], [113, 221, 17, 16, 84], [89, 230, 15, 18, -96], [259, 118, 16, 16, -104], [255, 105, 10, 16, -104], [251, 93, 15, 18, -104], [278, 94, 11, 18, 76], [297, 170, 11, 16, 74], [301, 180, 11, 18, 74], [307, 205, 16, 16, 74], [314, 230, 11, 16, 74], [317, 243, 16, 17, 74], [294, 247, 13, 16, -106], [323, 174, 10, 15, -16], [324, 198, 15, 15, 164], [276, 211, 14, 17, 167], [283, 236, 11, 17, 166], [271, 239, 13, 17, 166], [259, 241, 11, 15, 166], [246, 244, 17, 16, 166], [230, 249, 16, 16, 166], [227, 225, 12, 15, -14], [160, 69, 9, 12, -92], [182, 158, 8, 12, 94], [161, 206, 9, 12, -102], [209, 73, 9, 12, 61], [223, 91, 10, 12, 40], [231, 154, 9, 13, -102], [206, 192, 11, 12, 118], [218, 127, 8, 12, -63], [206, 150, 9, 12, -65], [202, 157, 9, 13, -59], [140, 90, 11, 12, 177], [93, 93, 10, 12, 177], [109, 72, 9, 12, -3], [269, 152, 12, 11, 166], [106, 106, 9, 12, -94], [77, 152, 8, 11, -96], [280, 112, 9, 12, 76], [273, 165, 8, 12, -106], [275, 172, 7, 12, -106], [277, 180, 9, 12, -106], [279, 188, 7, 13, -106], [314, 156, 8, 12, 77], [295, 161, 10, 12, -103], [302, 106, 11, 12, 75], [60, 151, 9, 11, 174], [58, 132, 10, 12, -6], [131, 262, 8, 11, 172], [313, 178, 8, 12, -16], [265, 192, 9, 11, -13], [325, 221, 10, 12, 163], [217, 250, 10, 12, 166], [262, 218, 12, 12, -14], [76, 234, 10, 17, 172], [183, 261, 12, 17, 83], [185, 274, 13, 18, 83], [129, 285, 11, 15, -97], [279, 255, 11, 17, -106], [261, 257, 13, 16, 166], [248, 260, 14, 16, 166], [236, 264, 11, 17, 166], [223, 267, 15, 16, 166], [203, 102, 9, 12, 90], [202, 126, 12, 11, 94], [144, 118, 12, 12, -87], [139, 158, 11, 12, -88], [235, 81, 9, 12, 39], [213, 218, 10, 12, 110], [126, 55, 10, 12, -3], [143, 144, 9, 11, -4], [94, 148, 10, 11, -4], [143, 132, 8, 11, 86], [89, 104, 9, 13, -94], [91, 115, 12, 11, -94], [57, 121, 8, 13, -96], [129, 274, 12, 12, -97], [318, 103, 7, 11, 75], [60, 168, 10, 12, 174], [330, 236, 10, 12, 163], [94, 247, 15, 16, 172], [80, 249, 14, 16, 172], [109, 254, 13, 16, -97], [110, 266, 12, 17, -97], [112, 280, 15, 16, -97], [56, 214, 14, 16, -96], [57, 227, 13, 16, -96], [316, 260, 11, 17, 163], [304, 264, 10, 18, 166], [294, 266, 12, 18, 166], [280, 269, 16, 16, 166], [266, 272, 12, 16, 166], [254, 275, 12, 15, 166], [241, 280, 15, 18, 166], [227, 282, 12, 15, 166], [134, 364, 17, 16, 35], [122, 355, 13, 18, 35], [112, 349, 11, 16, 35], [102, 341, 15, 17, 35], [89, 332, 16, 16, 35], [78, 323, 12, 18, 35], [67, 312, 13, 16, 71], [63, 299, 15, 16, 71], [58, 286, 13, 15, 71], [54, 274, 11, 16, 71], [49, 261, 16, 15, 71], [46, 248, 11, 17, 71], [41, 236, 17, 16, 71], [37, 221, 14, 18, 71], [40, 203, 12, 17, 103], [43, 189, 15, 16, 103], [45, 177, 10, 16, 103], [70, 104, 10, 16, 141], [325, 279, 14, 16, -87], [325, 295, 16, 15, -87], [324, 309, 12, 16, -87], [323, 320, 11, 17, -87], [300, 338, 14, 16, -21], [287, 343, 14, 17, -21], [272, 348, 17, 18, -21], [259, 355, 12, 16, -21], [246, 358, 15, 18, -21], [233, 364, 15, 16, -16], [210, 367, 12, 16, -5], [197, 368, 14, 16, -5], [185, 369, 11, 17, -5], [172, 370, 15, 17, -5], [156, 371, 15, 16, -5], [46, 166, 8, 11, -96], [325, 161, 7, 12, 74], [326, 254, 11, 13, 163]]
    log:
      - {table: places, roll: 6, result: Burnt house, note: "row 6, step 1"}
      - {table: places, roll: 1, result: Market square, note: "row 1, step 1"}
      - {table: places, roll: 2, result: Fountain, note: "row 2, step 1"}
      - {table: places, roll: 3, result: Pawnshop, note: "row 3, step 1"}
      - {table: ruling, result: "Collectors' booth belongs here, and is put in main-2"}
      - {table: ruling, result: "Forfeit store belongs here, and is put in main-4"}
      - {table: ruling, result: "Gate belongs here, and is put in main-1"}
      - {table: ruling, result: "Market square suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Burnt house suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Fountain suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Forfeit store is moved to main-3, beside its neighbours"}
      - {table: ruling, result: "Shop row is moved to main-4, beside its neighbours"}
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
          **Gate**. A curfew chain lies slack between two bollards, under the gate tower. **Curfew
          chain:** A windlass lifts it to knee height in one round. Riders and runners must make a
          save or fall.
      3–4:
        - >-
          **Water stairs**. A treadwheel crane leans over the river steps, with a net of casks
          aloft. **Crane:** It swings a load to the nearest roof. Kick out the pawl, and the casks
          deal 3d6 damage below.
    part: kit

  - id: kit-locations
    title: Likely locations
    dice: d12
    rows:
      "1":
        - >-
          **Pawnshop**. One shelf holds nothing but pawned swords, each of them somebody's
          birthright. **Swords:** Eleven would prove the true heir to the throne. They are ticketed
          at 3 gp each, or two for 5 gp, and cut perfectly well.
      "2":
        - >-
          **Gaming house**. The odds are chalked above a sanded ring and its benches. **Odds:** The
          favourite always loses. The reason is under the sand in one corner: a loaded glove (1d8
          damage).
      "3":
        - >-
          **Tenement**. Ropes are stretched from wall to wall, for sleeping over. A bench costs
          extra. **Ropes:** All are tied to one cleat. Casting it off is how lodgers are woken, and
          floors anyone leaning on them.
      "4":
        - >-
          **Alley**. One timber shore holds two house fronts apart across the alley, over a heap of
          crates. **Shore:** Three axe blows bring down both gables, dealing 3d6 damage. The axeman
          has a round to run.
      "5":
        - >-
          **Guildhall**. The guild's chest stands on the high table, with three locks. **Chest:**
          The keys went to three rivals, so it has not been opened for years. Only the clerk knows
          that the bottom is loose, and 50 gp is left.
      "6":
        - >-
          **Apothecary**. A jar of leeches stands on the counter, beside a still. **Leeches:** They
          climb the glass when something bloodless is within 30 ft. The jar has a handle.
      "7":
        - >-
          **Carriers' yard**. A loaded dray stands chocked on a ramp. **Dray:** Salt herring, two
          tons. Unchocked, it goes through the first gate or wall that it meets.
      "8":
        - >-
          **Playhouse**. A wooden thunder run slopes down behind the stage, past a costume hamper.
          **Thunder run:** A cannonball in a trough. It drowns any noise for three rounds, and the
          end can be aimed (1d8 damage).
      "9":
        - >-
          **Tavern**. A cauldron is bricked into the taproom hearth, with a long fork chained to it.
          **Cauldron:** Not emptied since the siege. A penny a stab (d4): 1-2, turnip; 3, mutton; 4,
          a medal from the siege (10 gp).
      "10":
        - >-
          **Tannery**. Vats of blue dye stand under dripping poles of leather. **Vats:** The colour
          takes a month to leave skin. A bucketful marks a thief, or something invisible, for the
          whole city to see.
      "11":
        - >-
          **Burnt house**. A staircase climbs out of the charred rubble to nothing. **Staircase:**
          It bears one person at a time, and ends a jump from the rooftops. With two, it falls (1d8
          damage).
      "12":
        - >-
          **Bathhouse**. Marble slabs and tubs surround a furnace heaped with hot stones. **Hot
          stones:** One bucket of water blinds the whole room for three rounds.
    part: kit

  - id: kit-encounters
    title: Likely encounters
    dice: d10
    rows:
      "1":
        - >-
          **Youngsters** (1d2+1). The lowest in the pecking order, and sent everywhere. Want to come
          along. They carry a message anywhere in the quarter in five minutes, and read it on the
          way. *HD ½ · HP 2 · AC 11 · Attack thrown odds and ends 1d4 · Move 40 ft · Morale 5*
      "2":
        - >-
          **Hawkers** (1d2+1). Hoarse people with trays, who go out whatever is happening. Want to
          sell out and go home. They call at every door daily. For the price of a pie, they carry a
          message to any of them. *HD ½ · HP 2 · AC 11 · Attack tray 1d4 · Move 30 ft · Morale 5*
      "3":
        - >-
          **Lookouts** (1d2+1). Ordinary residents, whose turn it is to keep an eye out. Want to be
          relieved on time. They grab and shout rather than strike, and give up when one is hurt.
          *HD 1 · HP 4 · AC 11 · Attack cudgel 1d6 · Move 30 ft · Morale 8*
      "4":
        - >-
          **Gutter rats** (2d4). Wet, brown and unafraid. Want scraps. The parish pays a penny a
          tail. Many have been docked already, and let go to breed. *HD ½ · HP 2 · AC 11 ·
          Attack bite 1d3 · Move 30 ft · Morale 7*
      "5":
        - >-
          **Old hand**. Has been here longer than anyone, and is no longer consulted. Wants to be
          asked. Knows every short cut in the quarter, and will show one to a listener who does not
          interrupt. *HD 1 · HP 4 · AC 11 · Attack walking stick 1d4 · Move 30 ft · Morale 5*
      "6":
        - >-
          **Cutpurses** (1d3). Young, neat and apologetic. Want one good purse. One stumbles, and
          another takes. Caught, they trade a short cut for their freedom. *HD 1 · HP 4 · AC 12 ·
          Attack thumb knife 1d6 · Move 30 ft · Morale 7*
      "7":
        - >-
          **Street pig**. Vast and grey, with a saint's bell at its neck. Wants whatever is in the
          packs. It belongs to a saint, and harming it is sacrilege. Any crowd parts for it. *HD 2 ·
          HP 9 · AC 12 · Attack tusks 1d6 · Move 30 ft · Morale 9*
      "8":
        - >-
          **Neighbours** (1d3+1). Residents on an errand, in each other's company for safety. Want
          to know whose friends the party are. Helped with their loads, they say who is to be found
          in any one place, and what to call them. *HD ½ · HP 2 · AC 11 · Attack basket 1d4 ·
          Move 30 ft · Morale 5*
      "9":
        - >-
          **Locals** (1d4+1). Sleeves rolled, and interrupted in the middle of something. Want news
          from elsewhere. What one is told, all the residents know within the hour, slightly wrong.
          *HD ½ · HP 2 · AC 11 · Attack whatever is to hand 1d4 · Move 30 ft · Morale 5*
      "10":
        - >-
          **Stray dogs** (1d4+1). Yellow, ribby and well organised. Want food, regularly. Fed once,
          they follow. Fed twice, they bark at anyone else who is following. *HD 1 · HP 4 · AC 12 ·
          Attack bite 1d6 · Move 30 ft · Morale 7*
    part: kit

  - id: kit-trap
    title: Traps
    dice: d4
    rows:
      "1":
        - >-
          **Garrotte line**. A washing line hangs at neck height, with one sock on it, and glints.
          *Trigger:* Running, or riding. *Effect:* It is wire, strung to stop bailiffs, and deals
          1d8 damage. *Way round:* Walk, and duck.
      "2":
        - >-
          **Dropped purse**. A fat purse lies in plain view, in a ring of faded red splashes.
          *Trigger:* Lifting it pulls a thread. *Effect:* The watch's pot of red dye falls, marking
          the taker as a thief for a week. *Way round:* Cut the thread. The purse holds washers.
      "3":
        - >-
          **Loose scaffold**. A hod of bricks has been left over the doorway by unpaid builders, on
          poles tied with rag. *Trigger:* Brushing a pole. *Effect:* Failing a save, those beneath
          take 1d8 damage. *Way round:* Give it a yard, or push it over first.
      "4":
        - >-
          **Cellar flap**. A wooden flap underfoot has freshly oiled hinges. *Trigger:* A person's
          weight. *Effect:* Failing a save, they drop ten feet among the coals (1d4 damage), and it
          bolts above them. The footpads who oiled it call hourly. *Way round:* Step over it, as the
          residents do.
    part: kit

  - id: kit-treasure
    title: Treasure
    dice: d4
    rows:
      "1":
        - >-
          **Leaving present** (50 gp). A silver tray, engraved for someone who then stayed. Every
          one of the residents gave towards it, and would know it.
      "2":
        - "**Bolt of silk** (50 gp). No customs seal. It goes through the gate best when worn."
      "3":
        - >-
          **Rent book** (50 gp). It lists who sleeps in every room of the quarter. The tenants would
          pay to see it burn.
      "4":
        - >-
          **Alderman's chain** (250 gp). Gold, apart from the links that each holder has quietly
          replaced.
    part: kit
procedures:
  - id: start
    title: No Such Person
    text: |-
      Old Fenugreek vanished from the quarter three days ago, and the watch can find no record of such a person. Gil Lampwick, the last unbought official, offers a life's savings of 250 gp for the missing one, and for the true register that proves who was there.

      The last room that you roll is the villain's lair: **The Factor** is there, with the true register. A buyer of debts and seller of people. Plump and attentive, with a token dispenser worn like a breastplate. Wants one more quiet night. Knows what each person owes, and to whom. Once a round makes someone an offer, who must make a save or spend the round considering it. *HD 5 · HP 22 · AC 15 · Attack weighted cane 1d10 · Move 30 ft · Morale 10*

      Follow <@how-nodes>. The rosters are used by <@how-rosters>. When in doubt, turn to <@questions>. Aim for 5 rooms.

      - **The first room:** roll on <@kit-entrances> in place of a likely location.
      - **A Roman numeral with no name:** roll on <@kit-locations>.
      - **A result of Places that is not a whole room:** roll on <@kit-locations> for the room.
      - **A lair:** roll on <@kit-encounters> for who lives there.
      - **A lair's hoard, or a Secret with no text:** roll on <@kit-treasure>.
      - **A Trap with no text:** roll on <@kit-trap>.
    paper: none

  - id: how-nodes
    title: A grid of nodes
    text: |-
      You need a set of dice, d4 to d20, and the node grid at the back of the kit. A *node* is a room, a cave or a street corner, and the lines between nodes are passages.

      ### Before play

      1. **Choose a node on the edge** as the way in, and number it I.
      2. **Grow the map.** From the newest node, roll a d6: 1 is north, 2 east, 3 south, 4 west, and on 5 or 6 you choose. Ink the passage to that node. If it is in use or off the sheet, take the next way clockwise; if none is free, go back a node. Stop when you have enough.
      3. **Add loops.** For every five nodes, join two neighbours that are not yet joined. Every third of these passages is secret.
      4. **Give Roman numerals** to the farthest node, and to one more on the way there if you have fifteen or over. These are places of their own, and do not use the Places roster.
      5. **Put a star** on one blank node in five, for a set encounter. If you want a lair, ring a star: its creature is always there, and is not from the roster.

      For another level, put stairs in the last node, and start a new grid from the same spot.

      ### Each move

      Skip any step whose roster this kit lacks.

      1. **Roll for a wandering encounter** on the way, at the chance given on People. Noise brings one without that roll.
      2. **In a blank node,** roll on Places the first time only. Number the node and write down what it has become.
      3. **At a star,** make the set roll on People.
      4. **If the party searches,** roll on Things, once for each node. A search also finds any secret passage.

      ### Example

      The party leaves node I, and the d6 shows 4, so nothing wanders by. The next node is blank. You roll 3 on Places, tick that row's first step and write it beside the node, which becomes number 1. It has a star, so you roll 5 and add 3 for row 8 of People.
    paper: nodes

  - id: how-rosters
    title: Using rosters
    text: |-
      A roster is a table that changes as it is used. **People** says who is met, **Places** what a blank room turns out to be, and **Things** what a search finds. Each says at its head when and what to roll.

      1. **Find the row.** If its Killed or Taken box is ticked, go to the row named there instead.
      2. **Take the first step with no tick,** and tick it. A row with one step gives it every time, and so does a last step that is a result.
      3. **Follow a pointer at once.** *Go to row 4* is as if you had rolled 4, and is never ticked, so it holds from then on. *Go to 1st* starts the row again: rub out its ticks and take its first step.
      4. **Tick Killed** when a row's creatures are dead or gone for good, and **Taken** when its thing is carried off. A row with no such box never runs out.

      If pointers bring you back to a step that you have just passed, the roster is exhausted: nobody is met, nothing is found, or the place is Empty.

      A *wandering* encounter happens on the move and a *set* one at a starred place. Their rolls reach different rows, and some steps and pointers read differently for each. Dice in brackets say how many are met.

      A step that *goes with* another is half of one puzzle. If the map is nearly used up and the other half has not appeared, put it in the next blank room without rolling.

      ### Example

      Row 2 of People is eels, then a far-off splash, then Go to 1st. A wandering roll of 2 meets the eels, and you tick them. The next 2 is the splash. The third finds the pointer, so you rub out both ticks, meet the eels and tick them again. Row 7 is a golem, with *Killed: go to row 8*. Once it is destroyed, a set roll of 7 meets row 8.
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
recipe: {theme: city, system: nodes, rooms: "5"}
