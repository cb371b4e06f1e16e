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
        at: [234, 352]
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
              **Bundles:** All that the missing owned, down to their shoes and their savings (50
              gp). Handed a neighbour's shoes, any of the residents will join a rescue.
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
        at: [197, 275]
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
        look: Sleeves rolled, and interrupted in the middle of something.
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
      - {from: main-1, to: main-2, kind: lane, text: lane hung with washing, travel: "1 min", path: [[174, 399], [186, 390], [199, 382], [211, 372], [221, 361], [234, 352]]}
      - {from: main-4, to: main-3, kind: lane, text: street, travel: "1 min", path: [[177, 308], [197, 275]]}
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
        - {kind: lane, path: [[181, 258], [55, 262]]}
        - {kind: lane, path: [[183, 235], [64, 214]]}
        - {kind: lane, path: [[142, 334], [149, 291]]}
        - {kind: lane, path: [[118, 330], [124, 303]]}
        - {kind: lane, path: [[94, 325], [103, 291]]}
        - {kind: lane, path: [[79, 261], [81, 288]]}
        - {kind: lane, path: [[153, 230], [169, 141]]}
        - {kind: lane, path: [[129, 225], [136, 189]]}
        - {kind: lane, path: [[105, 221], [112, 185]]}
        - {kind: lane, path: [[82, 217], [95, 119]]}
        - {kind: lane, path: [[162, 183], [266, 202]]}
        - {kind: lane, path: [[166, 159], [121, 150]]}
        - {kind: lane, path: [[166, 159], [200, 166]]}
        - {kind: lane, path: [[86, 185], [51, 182]]}
        - {kind: lane, path: [[89, 162], [55, 156]]}
        - {kind: lane, path: [[93, 138], [65, 134]]}
      roofs: [[156, 380, 16, 16, -96], [155, 347, 14, 16, -84], [160, 317, 12, 17, -81], [186, 362, 14, 17, 88], [189, 329, 14, 15, 99], [191, 315, 13, 16, 99], [163, 299, 13, 16, -80], [165, 271, 15, 16, -89], [166, 242, 10, 17, -85], [171, 213, 16, 18, -77], [205, 360, 15, 15, -46], [218, 348, 15, 15, -37], [141, 376, 15, 16, 179], [136, 353, 15, 16, -1], [119, 343, 13, 18, -169], [105, 340, 16, 17, -169], [133, 321, 17, 15, 11], [75, 309, 16, 16, 11], [150, 270, 16, 15, 178], [136, 272, 11, 17, 178], [125, 272, 10, 16, 178], [113, 272, 14, 16, 178], [100, 273, 12, 16, 178], [89, 274, 12, 18, 178], [146, 248, 13, 15, -2], [134, 248, 11, 16, -2], [121, 247, 14, 17, -2], [107, 248, 16, 18, -2], [91, 249, 16, 16, -2], [75, 250, 14, 15, -2], [62, 250, 13, 15, -2], [95, 232, 12, 17, -170], [83, 230, 13, 17, -170], [70, 228, 14, 18, -170], [66, 202, 15, 16, 10], [136, 300, 14, 15, -81], [111, 307, 11, 17, -77], [69, 282, 14, 16, -94], [143, 211, 12, 17, -80], [146, 199, 13, 16, -80], [149, 186, 14, 15, -80], [151, 171, 14, 18, -80], [156, 146, 13, 17, -80], [175, 176, 13, 16, 100], [180, 147, 14, 16, 100], [122, 200, 12, 16, -79], [123, 189, 12, 17, -79], [98, 196, 16, 15, -79], [100, 183, 12, 16, -79], [82, 122, 14, 17, -82], [101, 165, 15, 16, 98], [102, 153, 11, 16, 98], [105, 141, 13, 18, 98], [107, 127, 15, 17, 98], [200, 178, 11, 16, 10], [211, 180, 11, 16, 10], [224, 183, 17, 15, 10], [238, 185, 11, 16, 10], [251, 186, 16, 18, 10], [265, 189, 13, 16, 10], [179, 198, 15, 16, -170], [237, 210, 13, 17, -170], [249, 211, 11, 16, -170], [260, 214, 10, 17, -170], [131, 165, 11, 17, -169], [119, 162, 14, 16, -169], [129, 139, 14, 17, 11], [201, 154, 10, 17, 12], [52, 194, 11, 16, -175], [65, 172, 15, 15, 5], [52, 170, 12, 15, 5], [70, 146, 17, 17, 10], [57, 144, 11, 17, 10], [184, 375, 11, 11, 85], [167, 283, 8, 12, -86], [172, 225, 8, 12, -77], [194, 264, 10, 11, 90], [195, 255, 9, 12, 91], [195, 246, 9, 12, 93], [221, 377, 10, 13, 135], [194, 301, 11, 11, 121], [200, 334, 11, 12, 8], [92, 335, 11, 12, -169], [107, 318, 9, 11, 11], [111, 233, 10, 12, -170], [119, 214, 9, 12, 10], [91, 209, 9, 12, 10], [139, 289, 10, 13, -81], [90, 299, 9, 13, -75], [93, 290, 10, 12, -75], [112, 296, 8, 12, 105], [78, 174, 11, 11, -82], [142, 144, 8, 11, 11], [190, 154, 8, 12, 12], [187, 173, 9, 11, -168], [209, 313, 15, 17, 99], [55, 234, 14, 17, -2], [66, 117, 13, 17, -82], [123, 123, 10, 16, 98], [217, 164, 12, 17, 10], [230, 167, 14, 17, 10], [266, 173, 11, 16, 10], [256, 230, 16, 18, -170], [153, 128, 16, 16, 11], [206, 138, 16, 17, 12], [50, 210, 13, 17, -175], [204, 324, 10, 11, 99], [208, 299, 11, 11, 98], [211, 248, 8, 13, 93], [216, 332, 10, 11, -35], [120, 357, 11, 12, -169], [118, 286, 10, 12, 178], [122, 234, 8, 11, -2], [114, 175, 8, 12, 98], [241, 171, 12, 13, 10], [137, 180, 11, 12, -169], [126, 178, 12, 12, -169], [140, 128, 10, 11, 11], [194, 138, 8, 12, 12], [80, 110, 9, 11, 8], [225, 316, 10, 18, 99], [229, 248, 14, 16, 93], [234, 228, 12, 17, 103], [233, 302, 13, 16, 121], [235, 151, 11, 17, 10], [245, 153, 11, 16, 10], [258, 156, 14, 16, 10], [271, 159, 13, 15, 10], [167, 114, 16, 18, 11], [152, 112, 16, 16, 11], [138, 109, 12, 16, 11], [181, 117, 13, 17, 12], [195, 120, 14, 15, 12], [209, 122, 14, 17, 12], [88, 98, 10, 16, 147], [97, 92, 13, 17, 147], [107, 86, 10, 17, 147], [118, 78, 17, 16, 147], [131, 72, 11, 18, 147], [140, 65, 11, 16, 147], [155, 63, 13, 17, -178], [170, 64, 16, 17, -178], [185, 65, 15, 18, -178], [201, 65, 16, 16, -178], [216, 65, 14, 15, -178], [230, 66, 13, 17, -178], [248, 71, 11, 16, -155], [258, 76, 11, 15, -155], [268, 81, 12, 16, -155], [279, 86, 11, 16, -155], [289, 92, 13, 18, -155], [300, 96, 11, 15, -155], [313, 102, 17, 16, -155], [323, 127, 14, 15, -88], [322, 141, 13, 17, -88], [322, 154, 14, 17, -88], [322, 167, 11, 16, -88], [322, 178, 12, 15, -88], [320, 192, 14, 18, -88], [320, 204, 11, 18, -88], [320, 216, 14, 16, -87], [316, 240, 14, 16, -79], [313, 254, 15, 16, -79], [310, 267, 12, 17, -79], [308, 279, 13, 16, -79], [305, 290, 10, 18, -79], [304, 303, 16, 16, -79], [289, 325, 11, 18, -44], [282, 334, 10, 15, -44], [274, 341, 11, 16, -44], [263, 350, 17, 18, -44], [108, 284, 8, 11, -81], [161, 327, 9, 11, 103], [68, 191, 8, 11, -79], [224, 152, 11, 12, 10], [254, 300, 15, 17, -44], [245, 330, 17, 15, 136], [259, 318, 20, 16, 136], [264, 282, 20, 15, -79], [267, 266, 13, 17, -79], [270, 249, 20, 16, -79], [274, 232, 16, 15, -79], [279, 288, 13, 15, 101], [281, 275, 14, 15, 101], [286, 259, 20, 18, 101], [287, 242, 13, 15, 101], [292, 225, 21, 17, 101], [293, 200, 21, 14, 92], [294, 180, 19, 15, 92], [295, 164, 13, 16, 92], [295, 148, 17, 15, 92], [274, 132, 16, 16, -155], [257, 124, 22, 18, -155], [238, 114, 21, 16, -155], [278, 117, 20, 14, 25], [264, 108, 13, 18, 25], [251, 103, 13, 17, 25], [238, 97, 17, 15, 25], [198, 106, 15, 14, -178], [216, 92, 15, 17, 2], [201, 91, 16, 17, 2], [184, 91, 17, 16, 2], [165, 89, 21, 18, 2], [243, 267, 15, 18, 101], [246, 249, 21, 15, 101], [137, 426, 19, 18, -3], [158, 425, 22, 17, -3], [199, 424, 18, 16, -3], [219, 424, 22, 15, -3], [236, 422, 14, 17, -3], [139, 443, 21, 17, 177], [158, 442, 19, 16, 177], [193, 441, 19, 18, 177], [209, 440, 13, 16, 177], [222, 440, 14, 17, 177], [236, 439, 14, 18, 177], [258, 416, 14, 15, -44], [269, 405, 17, 17, -44], [283, 392, 21, 15, -44], [297, 379, 19, 15, -44], [308, 367, 13, 16, -44], [320, 356, 20, 15, -44], [334, 343, 19, 16, -44], [270, 425, 20, 14, 136], [284, 413, 16, 16, 136], [298, 401, 21, 18, 136], [309, 388, 13, 15, 136], [320, 379, 15, 17, 136], [332, 367, 20, 17, 136], [345, 353, 18, 14, 136], [346, 306, 19, 18, -79], [350, 291, 12, 15, -79], [358, 329, 17, 15, 101], [363, 310, 22, 17, 101], [354, 270, 14, 16, -79], [357, 256, 14, 15, -79], [360, 239, 20, 16, -79], [370, 270, 19, 15, 101], [373, 253, 15, 16, 101], [376, 238, 16, 15, 101], [363, 211, 16, 17, -88], [365, 195, 17, 14, -88], [364, 178, 17, 16, -88], [365, 161, 18, 17, -88], [380, 209, 22, 17, 92], [379, 190, 16, 14, 92], [381, 174, 17, 17, 92], [380, 158, 15, 15, 92], [365, 138, 15, 17, -88], [365, 120, 21, 18, -88], [368, 101, 16, 14, -88], [368, 83, 19, 15, -88], [382, 135, 22, 16, 92], [382, 116, 15, 15, 92], [384, 101, 17, 17, 92], [351, 72, 13, 15, -155], [338, 66, 16, 14, -155], [324, 61, 13, 16, -155], [366, 63, 20, 15, 25], [351, 55, 13, 16, 25], [338, 50, 15, 15, 25], [323, 41, 19, 17, 25], [296, 47, 21, 16, -155], [281, 39, 12, 15, -155], [268, 33, 16, 15, -155], [251, 26, 20, 18, -155], [306, 33, 13, 18, 25], [293, 28, 15, 16, 25], [278, 20, 19, 17, 25], [263, 14, 14, 14, 25], [223, 23, 15, 17, -178], [207, 22, 16, 16, -178], [193, 20, 14, 14, -178], [176, 20, 20, 15, -178], [157, 21, 17, 18, -178], [138, 18, 22, 15, -178], [237, 7, 15, 16, 2], [223, 5, 13, 18, 2], [207, 6, 19, 15, 2], [189, 6, 17, 14, 2], [172, 5, 17, 15, 2], [155, 4, 18, 15, 2], [139, 3, 13, 16, 2], [109, 34, 21, 17, 147], [93, 42, 14, 14, 147], [114, 11, 19, 15, -33], [99, 21, 16, 16, -33], [86, 29, 16, 16, -33], [68, 59, 13, 15, 147], [54, 69, 21, 16, 147], [39, 78, 13, 15, 147], [58, 46, 16, 17, -33], [46, 54, 12, 16, -33], [35, 61, 15, 17, -33], [22, 69, 15, 17, -33], [21, 99, 20, 15, 100], [19, 117, 17, 18, 100], [15, 131, 12, 15, 100], [12, 147, 19, 15, 100], [5, 95, 19, 17, -80], [2, 115, 20, 17, -80], [-1, 136, 22, 16, -80], [11, 165, 13, 18, 100], [8, 181, 21, 18, 100], [4, 199, 16, 17, 100], [-7, 162, 13, 18, -80], [-9, 178, 20, 16, -80], [-11, 195, 13, 15, -80], [3, 234, 21, 17, 73], [9, 250, 14, 17, 73], [13, 268, 21, 15, 73], [-13, 234, 12, 15, -107], [-9, 250, 21, 16, -107], [-4, 266, 13, 17, -107], [22, 295, 21, 15, 73], [27, 313, 18, 15, 73], [34, 332, 21, 17, 73], [6, 296, 14, 16, -107], [11, 311, 18, 15, -107], [15, 326, 13, 16, -107], [53, 357, 16, 14, 44], [66, 370, 21, 14, 44], [33, 360, 19, 16, -136], [47, 373, 18, 16, -136], [61, 387, 21, 17, -136], [92, 394, 20, 15, 44], [106, 406, 15, 17, 44], [80, 404, 16, 16, -136], [93, 416, 20, 15, -136], [107, 430, 19, 15, -136], [289, 447, 21, 17, -44], [305, 433, 22, 17, -44], [319, 420, 16, 14, -44], [311, 449, 19, 15, 136], [324, 438, 14, 18, 136], [336, 403, 19, 16, -44], [349, 391, 17, 16, -44], [361, 378, 18, 18, -44], [373, 367, 13, 18, -44], [347, 415, 17, 16, 136], [357, 405, 13, 16, 136], [367, 395, 16, 16, 136], [380, 382, 20, 16, 136], [384, 350, 14, 15, -79], [387, 335, 17, 17, -79], [389, 320, 13, 17, -79], [393, 305, 19, 15, -79], [391, 42, 15, 16, -155], [377, 35, 17, 15, -155], [361, 28, 18, 17, -155], [347, 20, 14, 15, -155], [384, 20, 14, 17, 25], [372, 15, 13, 17, 25], [357, 8, 20, 17, 25], [327, 11, 14, 15, -155], [315, 5, 14, 14, -155], [299, -1, 18, 17, -155], [284, -9, 17, 15, -155], [335, -2, 12, 15, 25], [320, -9, 21, 16, 25], [92, -10, 19, 15, 147], [80, 0, 12, 18, 147], [65, 7, 21, 15, 147], [57, -5, 20, 15, -33], [40, 25, 19, 17, 147], [26, 33, 13, 16, 147], [13, 40, 17, 14, 147], [-1, 51, 17, 16, 147], [30, 12, 22, 16, -33], [12, 24, 21, 15, -33], [-2, 32, 12, 16, -33], [-11, 340, 18, 15, 73], [-4, 359, 21, 18, 73], [14, 380, 17, 17, 44], [27, 394, 22, 16, 44], [40, 406, 13, 15, 44], [-9, 383, 13, 18, -136], [4, 395, 21, 17, -136], [19, 408, 19, 15, -136], [33, 422, 20, 17, -136], [64, 428, 17, 18, 44], [74, 440, 15, 15, 44], [85, 451, 15, 14, 44], [51, 438, 14, 15, -136], [61, 450, 16, 17, -136], [350, 453, 18, 15, -44], [365, 437, 15, 17, -44], [376, 428, 13, 15, -44], [387, 417, 18, 15, -44], [378, 449, 18, 17, 136], [391, 436, 20, 17, 136], [389, -8, 21, 18, -155], [12, -12, 21, 15, 147], [-5, -1, 19, 15, 147], [-8, 423, 16, 15, 44], [12, 441, 19, 17, 44], [0, 452, 15, 15, -136]]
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
          **Locals** (1d4+1). Sleeves rolled, and interrupted in the middle of something. Want news
          from elsewhere. What one is told, the next to be met has already heard, slightly wrong.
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
