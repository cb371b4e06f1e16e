name: The bought watch
about: People who complain are vanishing, and the law has been paid to say that they never existed.
aka: [disappearance, disappearing, disappeared, vanished, vanishing, missing person, missing people, gone missing, corruption, corrupt, bribery, bribed, crooked guard, cover-up, conspiracy, slaver, press gang, people trafficking]
open: true
needs: [band, peaceful]
avoids: [tiny]
shuns: [underground]

titles: [No Such Person, Paid Until Morning, The Missing of <site-name>]
wrong: A stranger has bought up every debt in <place>, and hired guards to collect them. Seven people who complained have vanished, and their names have been cut from the register.
now: The stranger is <villain>, who has sold the seven as labour. They are still here, drugged, in crates, and leave in twelve hours. Everyone else owes too much to leave, or to speak up.
hook: <missing> vanished from <place> three days ago, and <law> can find no record of such a person. <clerk>, the last unbought official, offers a life's savings of <worth rich> for the missing one, and for the true register that proves who was there.
failure: The crates go. Another seven are chosen, and <band> learn not to count each other.
routine:
  - <band> work as usual, and queue each evening to pay at <office>. Some were let off a debt for informing, and nobody knows who, so the missing are the one thing that they never talk of.
  - The Factor took <lair> for arrears, and lives there with the crates, waiting for the carrier. Callers with a complaint are shown in.
  - The guards sleep at <office>, and patrol in shifts. They seize goods and make arrests, and are paid not to know about the crates.
villain:
  name: The Factor
  unique: true
  level: 5
  role: leader
  armour: light
  attack: weighted cane
  look: A buyer of debts and seller of people. Plump and attentive, with a token dispenser worn like a breastplate.
  wants: [one more quiet night]
  special: Knows what each person owes, and to whom. Once a round makes someone an offer, who must make <save resist> or spend the round considering it.
  doing:
    - "**The Factor** is counting brass tokens into little stacks."
    - "**The Factor** is working out what air holes cost, and frowning."
goal:
  name: The true register
  value: rich
  text: The pages cut from the records, with every bribe noted and the address of every buyer. It also shows who among <band> was paid to swear that a neighbour never existed.
rooms:
  - id: office
    name: Collectors' booth
    depth: near
    looks:
      - glance: The guards have knocked up a counter and bunks from seized furniture. A **ledger** is chained under a **gong**.
        details:
          - "**Ledger:** Everybody's debts. Seven accounts have been closed, each marked Gone Away in the Factor's writing."
          - "**Gong:** It strikes the guards' hours, and is heard all over <place>. Beaten early, it puts every one of them out of work until paid again."
        props: {surface: the counter, cover: the counter}
        marks: [counter, bunks]
        hiding: [under a bunk]
  - id: seized
    name: Forfeit store
    depth: middle
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The guards have boarded in a store for what they take. Seven **bundles** lie apart from the rest, with the labels cut off.
        details: ["**Bundles:** All that the missing owned, down to their shoes and their savings (<worth modest>). Handed a neighbour's shoes, any of <band> will join a rescue."]
        props: {cover: a heap of bedsteads}
        marks: [crates, sacks]
        hiding: [in a rolled mattress]
lair:
  looks:
    - glance: Two **hired guards** stand with their backs to a row of **crates**, which are labelled as clock parts.
      details: ["**Hired guards:** This hour's orders are to hear nothing, and to keep callers from the crates.", "**Crates:** There are seven. Six hold sleepers, who will need carrying for an hour. The register travels with the goods, in the straw beside <missing>."]
lock:
  door: sealed board gate
  key: Collector's key
  text: It is stamped with the fee for its use.
  force: The boards come off in ten noisy minutes, or a guard does it for a token.
  to: [seized]
  at: [sergeant]
  found: on the sergeant's belt
people:
  - {id: clerk, role: the last unbought official, where: elsewhere}
  - id: missing
    role: the latest to vanish
    where: lair
    seen: One crate creaks, where **<missing>** is trying to turn over.
    text: Spat out the drug, and is the only one awake. Has heard that the Factor's dispenser jams on a forged token.
  - id: neighbour
    role: the missing one's closest friend
    where: middle
    at: [rest, food, animals]
    seen: "**<neighbour>** is feeding somebody else's cat."
    text: Swore that there was never any such person, to have a debt struck out. Shown the cat's dish, breaks down, and tells of watching <missing> go into <lair>, and not come out.
  - id: sergeant
    role: "the sergeant, who leads the Hired Guard"
    where: office
    seen: "**<sergeant>**, in a very good uniform, is turning over an hourglass."
    text: Hands out the tokens each hour, with the Factor's orders, from a bag that is filled daily. Believes that the seven ran from their debts, and were struck off for it. Shown the waybill, will stand the guards down for an hour.
band:
  wants: their people back, without being heard to say so
  offers: a hiding place, and things left where the party will find them
  next_move: They search the sweepings for dropped tokens.
  view: They are paid with our own money.
  orders:
    watch: to warn strangers, without moving their lips, to sign nothing
    eat: nobody to remark on the spare helpings
    sleep: to be able to say that they slept through it
factions:
  - name: The Hired Guard
    leader: sergeant
    creature:
      name: Hired guard
      plural: Hired guards
      number: 1d3+1
      level: 2
      role: soldier
      armour: light
      attack: truncheon
      look: Well fed, each with a brass token in the hatband.
      special: They stop on the stroke of the hour, even in mid blow, until paid again.
      doing:
        - <count> **hired guards** are painting out a name.
        - <count> **hired guards** are facing the other way, on purpose.
      wandering: 1d3+1 **hired guards**, asking who has been asking.
    wants: the next hour's pay
    offers: exactly what is paid for
    next_move: They arrest whoever was last seen talking to the party.
    view: They could have paid us themselves.
    signs:
      - A notice on <post> says that nobody is missing.
      - A scale of charges is chalked behind <cover>.
rule:
  text: The guards are bought by the hour. Each group obeys whoever last handed it a brass token, until the hour strikes. Only the Factor mints tokens, and the guards take no other bribe.
  taught:
    at: [entrance]
    glance: A **child** is being carried about by a hired guard, and steering by the ears.
    details: ["**Child:** Found three brass tokens, and is spending the first. Has told no grown-up of the other two, and will swap them for anything sweet."]
  tested:
    at: [work, goods, travel]
    glance: A **token** has been dropped here, a little too yellow.
    details: ["**Token:** One of <band> made it from a button, and dared not try it. Spotting that needs <check notice>. Guards who are handed it bite it, and then beat the giver (<harm serious>). Slipped into the Factor's dispenser, it jams it."]
  usable: "**Tokens:** The two guards here turn for a token like any others. The Factor needs a round to buy them back, and cannot if the dispenser is jammed or spilled."
scenes:
  - at: [way]
    glance: The guards have set up a **toll bar** here, and left an honesty box.
    details: ["**Toll bar:** A notice says that persons carrying goods for the Factor go free, and are not to be questioned."]
  - at: [travel]
    glance: Seven **chalk strokes** have been made here, low down, where many have been rubbed out.
    details: ["**Chalk strokes:** <band> renew them nightly. Add a ring, and one of them comes in ten minutes to ask what is needed."]
  - at: [meeting]
    glance: A **declaration** that nobody is missing has been posted here, with many signatures.
    details: ["**Declaration:** It asks them to swear that seven people never existed, and so names all seven. <neighbour>'s pen went through the paper."]
  - at: [rest, sleep]
    glance: A spare **pillow** has been pushed out of sight here, and nobody will use it.
    details: ["**Pillow:** It was <missing>'s. Inside is a card: Come to tea in <lair>, and we shall settle your complaint."]
  - at: [food, eat]
    glance: A can of **gruel** stands ready, labelled for the Factor, with a funnel.
    details: ["**Gruel:** Seven helpings go to <lair> daily, and nobody asks why. The guards pass whoever carries it."]
  - at: [goods, store]
    glance: The guards have been here valuing things, and have left the Factor's **seal** behind.
    details: ["**Seal:** There is wax for three impressions. No guard will open, move or look under anything that bears one."]
  - at: [work]
    glance: An eighth **crate** is being made here, to work off a debt.
    details: ["**Crate:** Six feet long, with air holes, to go to <lair> when called for. Its maker has left the lid's nails short, on purpose."]
  - at: [records]
    glance: Every list here has been gone over with a **razor**.
    details: ["**Razor:** The same seven names are cut from each. The blotter still has them all, backwards, which would frighten <law> into changing sides."]
  - at: [worship, burial]
    glance: Seven **candle ends** have been hidden here, with no names.
    details: ["**Candle ends:** <leader> comes alone to light them, and caught at it will promise six pairs of hands for carrying."]
  - at: [water]
    glance: The Factor's **tea things** have been sent here to be rinsed.
    details: ["**Tea things:** The visitor's cup is the one with the rosebud, and its dregs numb the tongue. They would put one person to sleep."]
  - at: [view]
    glance: Somebody has kept a secret **tally** here, of all who come and go.
    details: ["**Tally:** None of the seven has gone out. Seven long crates came in, light enough for one to carry, and have not left."]
  - at: [animals, growing]
    glance: Someone's daily work here has been left undone, and their **apron** still hangs up.
    details: ["**Apron:** One of the seven wore it. The pocket holds a twist of barley sugar, and a rough copy of a complaint."]
signs:
  faint:
    - One name has been scraped from a list on <post>.
    - A place for one was laid on <surface> days ago. Nobody will say for whom.
    - A group portrait has been left here, with one face cut out.
  plain:
    - A guard's seal has been stuck on <container>, with the sum owing.
    - A name has been unpicked from a shirt, and the threads left on <surface>.
    - Packing straw has drifted against <cover>.
  strong:
    - The Factor's tea leaves have been tipped out here. They numb the lips.
    - A crate lid lies here, spoiled in the drilling of its air holes.
    - A stencil for the words CLOCK PARTS has been left to dry.
clues:
  - tells: danger
    at: [entrance]
    glance: A **complaints box** has been put up, with a pen on a string.
    text: "**Complaints box:** It has the Factor's lock on it. The seven each used it. Whoever signs a complaint is soon asked to <lair>, to talk it over. Failing <save resist>, those who drink the tea wake in a crate."
  - tells: person
    at: [office]
    glance: The guards keep their change in a cat's **dish**.
    text: "**Dish:** It was seized with the rest, and nobody turned it over. Painted underneath is, <missing>'s cat. If I am out, try <neighbour>, in <neighbour-room>."
  - tells: deadline
    at: [goods, store, travel]
    glance: A **waybill** is caught in a bundle of packing straw.
    text: "**Waybill:** The carrier left it with the straw. It is signed by the Factor."
    handout: Seven crates, clock parts, to be collected twelve hours from now. Keep upright. Do not stack. Water once a day. Allow for one in seven spoiled.
  - tells: weakness
    at: [beside office, way]
    glance: A **pay bag** has split, and been badly swept up after.
    text: "**Pay bag:** <sergeant> dropped it this morning. A child made off with three tokens, and a search finds two more. Its label says, Return empty to the Factor, in <lair>."
rumours:
  - {text: "Everyone who vanished had made a complaint.", truth: true}
  - {text: "Nobody has seen any of the missing leave <place>.", truth: true}
  - {text: "Some people's debts have been suddenly forgiven.", truth: true}
  - {text: "The guards once dropped a prisoner in mid arrest, as the hour struck.", truth: true}
  - {text: "<missing> ran off with a lover.", truth: false}
  - {text: "Something comes in the night, and eats people.", truth: false}
countdown:
  - {when: After two hours, text: "Guards are posted at <entrance>, and charge the party for the air."}
  - {when: After six hours, text: "<neighbour> leaves <neighbour-room>, signs a complaint at last, and is asked to tea. There are now eight crates."}
  - {when: After ten hours, text: "The sleepers in <lair> are dosed for the journey. The eldest will not wake without a doctor."}
  - {when: After twelve hours, text: "The crates go out by <entrance>, and the Factor with them."}
endings:
  - "**Open the crates, and publish the register.** The Factor is finished. <band> learn who sold whom, and are never easy together again."
  - "**Let the crates go, and follow.** It leads to forty sold from other places. One of the seven dies on the way."
  - "**Take over the payroll.** The guards open the crates, and are sick. The tokens last a week, and then the guards look for another buyer."
