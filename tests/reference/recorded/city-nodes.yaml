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
        missing: Simeon Fenugreek
        neighbour: Idris Vellum
        sergeant: Alys Maunder
        entrance-room: <@main-1>
        office-room: <@main-2>
        seized-room: <@main-3>
        lair-room: <@main-5>
        threshold-room: <@main-4>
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
        Cinder Ward grew up outside the city wall to avoid the taxes, and had to pay for a wall of
        its own. Then the city grew round it. The residents think that they know each other's
        business, and keep it from strangers.
      wrong: >-
        A stranger has bought up every debt in the quarter, and hired guards to collect them. Seven
        people who complained have vanished, and their names have been cut from the register.
      now: >-
        The stranger is the Factor, who has sold the seven as labour. They are still here, drugged,
        in crates, and leave in twelve hours. Everyone else owes too much to leave, or to speak up.
      hook: >-
        Simeon Fenugreek vanished from the quarter three days ago, and the watch can find no record
        of such a person. Gil Lampwick, the last unbought official, offers a life's savings of 250
        gp for the missing one, and for the true register that proves who was there.
      failure: >-
        The crates go. Another seven are chosen, and the residents learn not to count each other.
      villain: The Factor
      villain_room: main-5
      goal: The true register
      rule: >-
        The guards are bought by the hour. Each group obeys whoever last handed it a brass token,
        until the hour strikes. Only the Factor mints tokens, and the guards take no other bribe.
      throughout: >-
        Tall lath houses crowd inside the quarter's own wall, smelling of smoke and drains. People
        live behind nearly every shutter, and a shout opens a dozen. A shop that looks empty has its
        owner in the back, waiting to see who it is.
      route: From <@main-1> it runs by <@main-4> to <@main-5>.
      routine:
        - >-
          The residents work as usual, and queue each evening to pay at <@main-2>. Some were let off
          a debt for informing, and nobody knows who, so the missing are the one thing that they
          never talk of.
        - >-
          The Factor took <@main-5> for arrears, and lives there with the crates, waiting for the
          carrier. Callers with a complaint are shown in.
        - >-
          The guards sleep at <@main-2>, and patrol in shifts. They seize goods and make arrests,
          and are paid not to know about the crates.
      people:
        - name: The Factor
          role: A buyer of debts and seller of people
          room: main-5
        - name: Edwin Sayer
          role: who speaks for the residents
          room: main-4
        - name: Gil Lampwick
          role: the last unbought official
        - name: Simeon Fenugreek
          role: the latest to vanish
          room: main-5
        - name: Idris Vellum
          role: the missing one's closest friend
          room: main-3
        - name: Alys Maunder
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
        - text: Simeon Fenugreek ran off with a lover.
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
          leader: Alys Maunder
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
              moving their lips, to sign nothing. Knows the quarter by heart, and gives the way to
              any part of it to a listener who does not interrupt.
            seen: An **old hand** has settled by the portcullis, to see who passes.
            name: Old hand
          - kind: alarm
            text: >-
              **If the alarm is raised:** If the party steal or strike, a shout is passed on. In
              three minutes the nearest of the residents have gathered to ask what it was, and the
              steadiest go looking with whatever is heavy.
            keep: true
          - kind: rule
            text: >-
              **Child:** Found three brass tokens, and is spending the first. Has told no grown-up
              of the other two, and will swap them for anything sweet.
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
              A **pay bag** has split, and been badly swept up after. Alys Maunder dropped it this
              morning. A child made off with three tokens, and a search finds two more. Its label
              says, Return empty to the Factor, in <@main-5>.
            keep: true
        level: 1
        marks: [gatehouse]
        at: [174, 399]
        plot: [0, 0, -6, 100]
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
              **Ledger:** Everybody's debts. Seven accounts have been closed, each marked Gone Away
              in the Factor's writing.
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
              **Alys Maunder**, the sergeant, who leads the Hired Guard. Hands out the tokens each
              hour, with the Factor's orders, from a bag that is filled daily. Believes that the
              seven ran from their debts, and were struck off for it. Shown the waybill, will stand
              the guards down for an hour.
            seen: "**Alys Maunder**, in a very good uniform, is turning over an hourglass."
            name: Alys Maunder
            keep: true
          - kind: clue
            text: >-
              The guards keep their change in a cat's **dish**. It was seized with the rest, and
              nobody turned it over. Painted underneath is, Simeon Fenugreek's cat. If I am out, try
              Idris Vellum, in <@main-3>.
            keep: true
        level: 1
        marks: [hut, counter, bunks]
        at: [234, 346]
        plot: [7, 12, 150, 100]
        star: lair
        tags: [of-story]

      - id: main-3
        label: "3"
        name: Forfeit store
        zone: the-trades
        glance: >-
          The guards have boarded in a store for what they take. Seven **bundles** lie apart from
          the rest, with the labels cut off.
        details:
          - kind: feature
            text: >-
              **Bundles:** All that the missing owned, down to their shoes and their savings (60
              gp). Handed a neighbour's shoes, any of the residents will join a rescue.
            name: Bundles
            value: 60 gp
          - kind: person
            text: >-
              **Idris Vellum**, the missing one's closest friend. Swore that there was never any
              such person, to have a debt struck out. Shown the cat's dish, breaks down, and tells
              of watching Simeon Fenugreek go into <@main-5>, and not come out.
            seen: "**Idris Vellum** is feeding somebody else's cat."
            name: Idris Vellum
            keep: true
        level: 1
        marks: [shop, crates, sacks]
        at: [198, 276]
        plot: [13, 0, 92, 100]
        tags: [of-story]

      - id: main-4
        label: "2"
        name: Shop row
        zone: the-trades
        glance: The shops' **shutters** let down on chains, to make counters.
        details:
          - kind: feature
            text: "**Shutters:** One tug slams a row of them, with any thief's fingers inside."
          - kind: creature
            text: >-
              **Locals** (3). They have been up since four. For an errand run for them, they lend
              anything that they own. They want to be able to say that they slept through it. What
              one is told, the next to be met has already heard, slightly wrong.
            seen: >-
              Three of the residents (**locals**) are having a lie-down, and have left their shoes
              behind the counters.
            name: Local
            count: 3
          - kind: creature
            text: >-
              **Edwin Sayer**. Short of sleep, with everyone's problems on one list. Wants their
              people back, without being heard to say so. Can stop any fight among the residents
              with one word, and start one with two. Is short with strangers in public. Taken aside,
              answers honestly, and finds a helper for the first person with a plan.
            seen: >-
              **Edwin Sayer**, to whom everyone brings things, is counting heads, and starting
              again.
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
          - kind: roll
            text: "**Set encounter:** roll d6+3 on <@main-people>."
            keep: true
        level: 1
        marks: [street]
        at: [177, 308]
        plot: [0, 0, -171, 100]
        star: set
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
              The register travels with the goods, in the straw beside Simeon Fenugreek.
            keep: true
          - kind: rule
            text: >-
              **Tokens:** The two guards here turn for a token like any others. The Factor needs a
              round to buy them back, and cannot if the dispenser is jammed or spilled.
            keep: true
          - kind: person
            text: >-
              **Simeon Fenugreek**, the latest to vanish. Spat out the drug, and is the only one
              awake. Has heard that the Factor's dispenser jams on a forged token.
            seen: One crate creaks, where **Simeon Fenugreek** is trying to turn over.
            name: Simeon Fenugreek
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
        at: [187, 217]
        plot: [22, 6, 105, 100]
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
        look: Plain people, in their working clothes.
        wants: news from elsewhere
        special: What one is told, the next to be met has already heard, slightly wrong.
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
          Knows the quarter by heart, and gives the way to any part of it to a listener who does not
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
        special: They carry a message anywhere in the quarter at a run, and read it on the way.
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
              - text: "**Lookouts** (1d2+1)."
                note: Want to be relieved on time.
                creature: Lookout
            ends: true
            then: 6
            then_wandering: 6
          "6":
            steps:
              - text: "**Old hand**."
                note: Wants a drop of gin.
                creature: Old hand
            ends: true
            then: 7
            then_wandering: 1
          "7":
            steps:
              - text: "**Stray dogs** (1d4+1)."
                note: Want food, regularly.
                creature: Stray dog
            ends: true
            then: 8
            then_wandering: 8
          "8":
            steps:
              - text: "**Street pig**."
                note: Wants whatever is in the packs.
                creature: Street pig
            ends: true
            then: 9
            then_wandering: 9
          "9":
            steps:
              - text: "**Hired guards** (1d3+1)."
                creature: Hired guard
            ends: true
            then: 4
            then_wandering: 4
      - id: main-places
        title: Places
        kind: places
        note: >-
          The key was rolled on this and then fitted to the map. You need it only to add a room, by
          rolling d6.
        rows:
          "1":
            steps:
              - text: Market square
              - text: Tavern
              - text: Watch house
              - go_to: 2
          "2":
            steps:
              - text: Shop row
              - text: Fountain
              - text: Carriers' yard
              - go_to: 3
            used: 1
          "3":
            steps:
              - text: Pawnshop
              - text: Apothecary
              - text: Bathhouse
              - go_to: 4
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
                  Home-made gin, kept from the rest of the residents. One swallow gives a +2 bonus
                  against fear, and can be smelt for an hour.
                tags: [treasure]
    map: streets
    motif: district
    links:
      - {from: main-1, to: main-4, kind: street, text: cobbled street, travel: "1 min", path: [[174, 399], [171, 374], [170, 354], [171, 344], [177, 308]]}
      - {from: main-1, to: main-2, kind: lane, text: lane hung with washing, travel: "1 min", path: [[174, 399], [186, 388], [198, 378], [209, 366], [221, 355], [234, 346]]}
      - {from: main-4, to: main-3, kind: lane, text: street, travel: "1 min", path: [[177, 308], [198, 276]]}
      - {from: main-4, to: main-5, kind: street, text: street of low shop signs, travel: "1 min", path: [[177, 308], [181, 285], [181, 244], [183, 234], [187, 217]]}
    openings:
      - {at: main-1, kind: gate, note: "Market gardeners bring their loads in at dawn, and nobody counts the people walking behind them.", path: [[174, 399], [177, 440]]}
    land:
      size: [380, 440]
      scale: 120 ft
      ground:
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
        - bbbbbbbbbbbbbbbbbbb
      courses:
        - {kind: wall, width: 5, path: [[137, 401], [59, 326], [26, 220], [47, 104], [139, 45], [240, 49], [341, 97], [337, 220], [317, 323], [241, 396], [137, 401]]}
        - {kind: lane, path: [[171, 364], [127, 365]]}
        - {kind: lane, path: [[172, 340], [199, 344]]}
        - {kind: lane, path: [[172, 340], [73, 321]]}
        - {kind: lane, path: [[211, 365], [231, 383]]}
        - {kind: lane, path: [[181, 258], [55, 262]]}
        - {kind: lane, path: [[183, 235], [64, 214]]}
        - {kind: lane, path: [[142, 334], [149, 291]]}
        - {kind: lane, path: [[118, 330], [124, 303]]}
        - {kind: lane, path: [[94, 325], [103, 291]]}
        - {kind: lane, path: [[79, 261], [79, 289]]}
        - {kind: lane, path: [[158, 231], [170, 142]]}
        - {kind: lane, path: [[134, 226], [138, 199]]}
        - {kind: lane, path: [[110, 222], [125, 127]]}
        - {kind: lane, path: [[87, 218], [91, 192]]}
        - {kind: lane, path: [[164, 183], [137, 179]]}
        - {kind: lane, path: [[164, 183], [243, 196]]}
        - {kind: lane, path: [[168, 159], [140, 156]]}
        - {kind: lane, path: [[168, 159], [290, 174]]}
        - {kind: lane, path: [[119, 167], [59, 156]]}
        - {kind: lane, path: [[122, 143], [96, 139]]}
      roofs: [[157, 383, 12, 16, -96], [161, 315, 16, 15, -81], [185, 360, 16, 15, 88], [190, 324, 12, 16, 99], [193, 311, 14, 17, 99], [162, 299, 13, 17, -80], [164, 288, 11, 17, -83], [166, 277, 13, 16, -88], [171, 219, 17, 16, -77], [197, 256, 11, 17, 91], [196, 246, 10, 15, 94], [217, 342, 14, 17, -36], [214, 380, 12, 16, 133], [153, 352, 11, 16, -1], [140, 353, 15, 15, -1], [117, 341, 16, 15, -169], [102, 339, 15, 16, -169], [130, 319, 13, 17, 11], [79, 311, 16, 15, 11], [145, 272, 14, 17, 178], [131, 272, 13, 16, 178], [120, 272, 11, 17, 178], [107, 272, 14, 16, 178], [92, 274, 16, 18, 178], [65, 274, 14, 16, 178], [159, 247, 14, 16, -2], [143, 246, 17, 18, -2], [130, 247, 11, 16, -2], [117, 249, 14, 15, -2], [102, 248, 16, 17, -2], [85, 249, 17, 16, -2], [71, 249, 12, 16, -2], [58, 250, 13, 16, -2], [84, 230, 12, 18, -170], [72, 227, 13, 15, -170], [103, 208, 10, 17, 10], [76, 203, 12, 17, 10], [137, 289, 16, 16, -81], [111, 309, 12, 15, -77], [91, 291, 14, 16, -75], [150, 207, 12, 15, -82], [151, 195, 13, 15, -82], [155, 166, 10, 16, -82], [175, 199, 13, 17, 98], [178, 172, 11, 15, 98], [180, 152, 10, 15, 98], [124, 207, 13, 17, -82], [103, 186, 11, 17, -81], [105, 175, 12, 16, -81], [109, 151, 10, 16, -81], [112, 125, 16, 18, -81], [127, 192, 13, 17, 99], [131, 168, 11, 16, 99], [136, 138, 15, 17, 99], [199, 177, 11, 16, 9], [210, 178, 10, 17, 9], [222, 180, 14, 18, 9], [234, 182, 13, 16, 9], [238, 207, 15, 15, -171], [149, 144, 11, 17, 6], [203, 152, 12, 16, 7], [216, 152, 13, 17, 7], [227, 154, 11, 17, 7], [238, 155, 11, 17, 7], [249, 156, 11, 17, 7], [261, 158, 13, 16, 7], [274, 159, 13, 17, 7], [286, 160, 10, 18, 7], [254, 182, 15, 17, -173], [267, 184, 12, 17, -173], [278, 184, 10, 15, -173], [289, 185, 10, 15, -173], [84, 173, 12, 16, -170], [72, 171, 13, 17, -170], [59, 168, 14, 16, -170], [87, 149, 16, 15, 10], [74, 147, 10, 15, 10], [64, 145, 11, 16, 10], [184, 373, 11, 12, 85], [203, 358, 9, 11, -45], [228, 337, 11, 12, -35], [198, 296, 10, 11, 123], [135, 375, 9, 11, 179], [130, 355, 8, 12, -1], [120, 234, 8, 12, -170], [112, 232, 10, 11, -170], [102, 231, 10, 12, -170], [93, 230, 8, 13, -170], [145, 218, 8, 11, 10], [137, 301, 7, 13, -81], [133, 307, 8, 11, 103], [113, 294, 12, 13, 105], [70, 289, 8, 11, -90], [160, 144, 9, 11, -82], [127, 179, 12, 13, 99], [131, 155, 10, 13, 99], [81, 191, 8, 12, -81], [142, 170, 9, 12, 8], [192, 152, 11, 12, 7], [98, 153, 8, 12, 10], [209, 307, 12, 16, 100], [211, 327, 17, 16, -35], [191, 198, 10, 16, 98], [61, 198, 11, 17, -81], [64, 188, 11, 16, -81], [236, 224, 12, 18, -171], [163, 129, 16, 18, 6], [177, 131, 10, 17, 7], [188, 133, 13, 16, 7], [202, 134, 13, 18, 7], [216, 136, 16, 17, 7], [230, 138, 11, 16, 7], [241, 140, 11, 15, 7], [272, 200, 16, 15, -173], [286, 201, 12, 15, -173], [75, 130, 10, 16, 10], [64, 129, 12, 15, 10], [144, 388, 7, 11, -97], [210, 256, 11, 12, 91], [113, 355, 10, 11, -169], [125, 286, 8, 12, 178], [59, 236, 10, 12, -2], [266, 145, 10, 12, 7], [276, 146, 10, 11, 7], [251, 195, 10, 11, -173], [259, 197, 8, 12, -173], [88, 135, 8, 12, 10], [225, 316, 12, 18, 99], [229, 251, 12, 17, 92], [231, 237, 11, 17, 103], [235, 303, 17, 18, 123], [245, 336, 11, 17, 42], [54, 219, 12, 15, -2], [45, 203, 17, 16, -81], [179, 116, 12, 16, 7], [191, 118, 11, 16, 7], [217, 121, 11, 16, 7], [231, 122, 16, 16, 7], [245, 124, 12, 16, 7], [257, 126, 12, 15, 7], [271, 127, 15, 16, 7], [286, 129, 16, 17, 7], [261, 216, 14, 18, -173], [274, 217, 12, 18, -173], [93, 118, 16, 15, 10], [77, 115, 17, 16, 10], [124, 98, 10, 18, 9], [111, 97, 16, 16, 9], [119, 78, 12, 17, 147], [131, 71, 15, 17, 147], [143, 63, 15, 16, 147], [172, 63, 16, 16, -178], [187, 64, 13, 16, -178], [201, 64, 16, 15, -178], [214, 65, 10, 15, -178], [226, 66, 14, 16, -178], [247, 71, 13, 16, -155], [258, 76, 11, 16, -155], [268, 81, 11, 16, -155], [278, 86, 13, 17, -155], [291, 93, 16, 17, -155], [306, 99, 17, 16, -155], [320, 106, 14, 18, -155], [323, 134, 10, 16, -88], [323, 145, 12, 15, -88], [322, 159, 14, 17, -88], [322, 171, 11, 16, -88], [321, 185, 17, 16, -88], [320, 201, 14, 17, -88], [320, 214, 13, 16, -88], [317, 233, 10, 15, -79], [314, 244, 11, 18, -79], [312, 256, 15, 17, -79], [309, 271, 15, 17, -79], [306, 285, 13, 18, -79], [304, 299, 16, 16, -79], [301, 312, 10, 18, -79], [289, 326, 15, 17, -44], [278, 336, 14, 17, -44], [270, 345, 11, 16, -44], [261, 353, 14, 16, -44], [144, 378, 8, 13, -169], [81, 299, 8, 13, -77], [49, 188, 12, 12, -81], [146, 115, 9, 11, 6], [285, 215, 10, 11, -173], [254, 324, 15, 18, 136], [266, 311, 20, 15, 136], [264, 282, 20, 17, -79], [268, 262, 19, 14, -79], [270, 246, 14, 18, -79], [281, 285, 21, 18, 101], [283, 267, 14, 17, 101], [286, 254, 13, 17, 101], [288, 237, 21, 15, 101], [246, 100, 17, 17, 25], [215, 91, 18, 17, 2], [198, 91, 15, 16, 2], [183, 92, 15, 14, 2], [165, 90, 21, 16, 2], [140, 96, 13, 16, -33], [242, 267, 16, 16, 101], [247, 249, 21, 18, 101], [248, 232, 13, 15, 101], [134, 427, 12, 17, -3], [147, 427, 14, 15, -3], [163, 426, 19, 15, -3], [136, 444, 16, 17, 177], [150, 442, 13, 15, 177], [203, 423, 20, 17, -3], [221, 423, 16, 17, -3], [236, 422, 12, 16, -3], [204, 440, 20, 16, 177], [221, 439, 14, 16, 177], [238, 439, 20, 17, 177], [259, 416, 15, 14, -44], [269, 406, 15, 15, -44], [281, 393, 19, 17, -44], [270, 427, 16, 16, 136], [283, 415, 20, 17, 136], [295, 403, 13, 18, 136], [306, 369, 21, 17, -44], [320, 358, 14, 14, -44], [328, 347, 13, 18, -44], [315, 383, 14, 16, 136], [326, 372, 17, 15, 136], [340, 360, 20, 17, 136], [343, 325, 20, 17, -79], [347, 307, 15, 15, -79], [349, 291, 19, 17, -79], [359, 329, 17, 16, 101], [362, 311, 19, 16, 101], [365, 293, 18, 15, 101], [354, 269, 15, 15, -79], [356, 252, 20, 18, -79], [361, 232, 20, 17, -79], [369, 271, 16, 15, 101], [373, 256, 15, 17, 101], [375, 240, 16, 14, 101], [363, 212, 16, 17, -88], [364, 197, 13, 16, -88], [364, 184, 12, 17, -88], [364, 168, 20, 17, -88], [380, 212, 16, 18, 92], [380, 194, 20, 16, 92], [381, 177, 14, 18, 92], [381, 159, 20, 15, 92], [366, 136, 20, 16, -88], [366, 117, 16, 17, -88], [368, 98, 22, 14, -88], [381, 139, 14, 15, 92], [382, 125, 14, 15, 92], [382, 111, 14, 16, 92], [383, 94, 19, 16, 92], [342, 68, 16, 14, -155], [324, 61, 22, 17, -155], [370, 64, 13, 16, 25], [355, 58, 19, 15, 25], [340, 49, 14, 18, 25], [327, 43, 16, 18, 25], [297, 47, 17, 16, -155], [281, 41, 18, 18, -155], [267, 34, 13, 18, -155], [254, 27, 16, 16, -155], [306, 34, 13, 16, 25], [293, 28, 16, 16, 25], [277, 20, 20, 16, 25], [262, 13, 12, 16, 25], [235, 23, 17, 17, -178], [220, 23, 13, 17, -178], [204, 21, 19, 15, -178], [235, 6, 19, 17, 2], [218, 5, 16, 18, 2], [201, 5, 19, 18, 2], [178, 20, 13, 14, -178], [163, 21, 16, 18, -178], [146, 18, 19, 14, -178], [175, 4, 20, 17, 2], [156, 4, 18, 15, 2], [141, 4, 12, 14, 2], [124, 25, 16, 18, 147], [111, 32, 14, 16, 147], [97, 41, 19, 16, 147], [84, 50, 13, 16, 147], [117, 10, 12, 15, -33], [103, 18, 20, 16, -33], [86, 28, 20, 18, -33], [65, 62, 21, 17, 147], [48, 73, 20, 17, 147], [34, 82, 14, 16, 147], [57, 47, 19, 16, -33], [44, 56, 14, 16, -33], [30, 65, 19, 16, -33], [23, 98, 18, 18, 100], [20, 113, 12, 18, 100], [17, 126, 15, 16, 100], [13, 139, 12, 14, 100], [6, 94, 16, 16, -80], [2, 112, 20, 17, -80], [0, 129, 14, 15, -80], [9, 168, 19, 16, 100], [6, 184, 15, 16, 100], [3, 200, 17, 15, 100], [-7, 165, 21, 16, -80], [-10, 184, 17, 16, -80], [-14, 201, 19, 17, -80], [2, 230, 13, 16, 73], [6, 244, 16, 16, 73], [12, 262, 21, 17, 73], [-13, 238, 19, 17, -107], [-7, 254, 15, 14, -107], [-3, 271, 20, 18, -107], [21, 292, 15, 16, 73], [26, 307, 18, 16, 73], [31, 323, 15, 17, 73], [6, 296, 15, 15, -107], [10, 310, 12, 15, -107], [15, 326, 22, 16, -107], [45, 348, 21, 17, 44], [59, 362, 18, 15, 44], [72, 376, 21, 15, 44], [34, 361, 21, 17, -136], [50, 374, 21, 14, -136], [65, 390, 22, 16, -136], [92, 393, 18, 18, 44], [105, 406, 18, 16, 44], [116, 417, 13, 15, 44], [80, 403, 14, 14, -136], [89, 414, 14, 18, -136], [102, 425, 20, 15, -136], [287, 449, 16, 17, -44], [301, 436, 22, 18, -44], [316, 424, 15, 14, -44], [311, 448, 13, 14, 136], [324, 437, 22, 16, 136], [334, 405, 13, 16, -44], [344, 394, 16, 18, -44], [355, 385, 14, 16, -44], [365, 374, 14, 18, -44], [378, 364, 19, 14, -44], [348, 414, 21, 15, 136], [362, 401, 17, 17, 136], [374, 388, 19, 15, 136], [389, 375, 20, 17, 136], [388, 332, 15, 15, -79], [391, 315, 20, 15, -79], [377, 35, 21, 15, -155], [381, 19, 21, 17, 25], [354, 25, 14, 17, -155], [340, 18, 17, 17, -155], [326, 10, 15, 15, -155], [359, 10, 19, 15, 25], [344, 1, 15, 17, 25], [327, -5, 21, 14, 25], [297, -3, 21, 16, -155], [279, -10, 17, 17, -155], [100, -13, 13, 18, 147], [86, -4, 20, 17, 147], [69, 5, 18, 15, 147], [65, -11, 21, 15, -33], [48, 0, 18, 16, -33], [42, 24, 14, 17, 147], [30, 31, 14, 16, 147], [16, 39, 18, 14, 147], [2, 48, 15, 15, 147], [-12, 57, 19, 15, 147], [32, 10, 16, 16, -33], [18, 20, 18, 14, -33], [4, 29, 16, 16, -33], [-10, 37, 17, 16, -33], [-13, 335, 22, 16, 73], [-7, 351, 13, 17, 73], [5, 374, 21, 14, 44], [20, 386, 17, 16, 44], [31, 396, 12, 17, 44], [42, 408, 21, 16, 44], [-6, 384, 19, 15, -136], [6, 396, 15, 16, -136], [18, 408, 21, 17, -136], [32, 422, 17, 17, -136], [63, 430, 20, 14, 44], [76, 440, 14, 17, 44], [86, 450, 15, 16, 44], [50, 440, 15, 18, -136], [64, 451, 19, 16, -136], [353, 448, 21, 17, -44], [368, 435, 20, 16, -44], [374, 452, 19, 16, 136], [391, 414, 22, 14, -44], [381, -13, 18, 14, -155], [14, -11, 18, 18, 147], [-1, -3, 16, 17, 147], [-14, 6, 16, 17, 147], [-5, 427, 19, 15, 44], [10, 440, 14, 17, 44], [20, 451, 16, 14, 44], [1, 452, 18, 14, -136]]
    log:
      - {table: places, roll: 6, result: Burnt house, note: "row 6, step 1"}
      - {table: places, roll: 1, result: Market square, note: "row 1, step 1"}
      - {table: places, roll: 2, result: Fountain, note: "row 2, step 1"}
      - {table: places, roll: 3, result: Pawnshop, note: "row 3, step 1"}
      - {table: ruling, result: "Collectors' booth belongs here, and is put in main-2"}
      - {table: ruling, result: "Forfeit store belongs here, and is put in main-3"}
      - {table: ruling, result: "Gate belongs here, and is put in main-1"}
      - {table: ruling, result: "Market square suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Burnt house suits no free room, so it counts as Expected"}
      - {table: ruling, result: "Fountain suits no free room, so it counts as Expected"}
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
          along. They carry a message anywhere in the quarter at a run, and read it on the way.
          *HD ½ · HP 2 · AC 11 · Attack thrown odds and ends 1d4 · Move 40 ft · Morale 5*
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
          asked. Knows the quarter by heart, and gives the way to any part of it to a listener who
          does not interrupt. *HD 1 · HP 4 · AC 11 · Attack walking stick 1d4 · Move 30 ft ·
          Morale 5*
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
          **Locals** (1d4+1). Plain people, in their working clothes. Want news from elsewhere. What
          one is told, the next to be met has already heard, slightly wrong. *HD ½ · HP 2 · AC 11 ·
          Attack whatever is to hand 1d4 · Move 30 ft · Morale 5*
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
      Simeon Fenugreek vanished from the quarter three days ago, and the watch can find no record of such a person. Gil Lampwick, the last unbought official, offers a life's savings of 250 gp for the missing one, and for the true register that proves who was there.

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
