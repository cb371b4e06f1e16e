occupants: [aliens]
brings_band: true
was: <site-name> is a rich family's yacht, adrift a day out from <town>. <band> have boarded it. They have learnt all that they know of people from broadcast crime serials. They believe that a kidnapping is how one gets to know a family.
wrong: Nine days ago they put the crew off in the boat, and kept <heir>. They asked the usual <price 3000>, and got a box of washers. The family's steward had taken the money by night, and in the dark packed the box with the wrong pile of paper.
now: <villain> knows what comes next, and means to post the heir home in pieces. No harm is meant, since people who die in one serial are quite well in the next. The steward has missed those papers, and sent the Bearers back to see that neither they nor the heir come home.
hook: <parent> sent a ransom for <heir> to <place>, and got back a lock of hair and a recording that says "No cops, see". There is <worth rich> for the heir alive, and the ransom box, to learn what went wrong.
failure: The heir dies, and the steward manages everything. <band> wait a week for the heir to get up, and then try another family.
way_in: A silver saucer hangs by the yacht, and has already stalled two police boats. The party's hired launch is asked whether it was followed, and let dock. The Bearers' boat is moored alongside.
throughout: The lamps have been turned low, for atmosphere. The air is sound, with a bitter green haze along the deck.
zones:
  Locks and holds: Where callers are frisked and lodged.
  Crew country: {name: Living quarters, about: "Where <band> live, and keep their guest."}
  Command and drive: {name: The bow, about: Where the boss sits.}
routine:
  - <band> are about fifteen. They study in <comms>, bask in <garden> and sleep by turns in <cryo>. They cannot read. They have been told that fingers do not grow back, but the family always says that. They know two ways for a kidnapping to end well. The money is paid, or a traitor is unmasked, with a clue, before everybody.
  - The Bearers, who brought the box, came back yesterday under a white cloth, and lodge in <lodging>. They may wander, but the heir is locked up, and <villain> never leaves the box. They need a diversion.
without: [Comms room, Suit room, Decontamination, Crew cabin, Brig, Command passage, Chart room, Engine room, Computer core, Life support, Heavy plate, Steam leak, Live deck, Weak patch, Cable louse, Cleaning robot, Ship's cat, Sealant mass, Flight recorder, Real coffee, Drive crystal, Seed case, Magnetic boots, Patch gun, Motion tracker, Company watch]
creatures: []
bounds: "The saucer stalls any boat or suit that strays from the airlock, and sets it back there. The drive is solid machinery."
layout:
  rooms:
    Bridge: [48, 18, 6, 4]
    mess: [47, 22, 8, 4]
    garden: [43, 24, 4, 4]
    cabin: [43, 28, 4, 5]
    cryo: [43, 33, 4, 4]
    passage: [47, 26, 2, 9]
    comms: [49, 26, 4, 6]
    med: [49, 32, 4, 3]
    way: [53, 26, 2, 9]
    Airlock: [55, 33, 4, 4]
    pods: [55, 24, 4, 4]
    lodging: [55, 28, 4, 5]
  tanks: [[47, 35, 8, 6]]
  captions:
    - {text: sealed drive, at: [51, 38]}
rooms:
  - name: Airlock
    size: [medium]
    suits: [watch]
    drawn:
      - {mark: lockers, name: hats, at: right}
      - {name: napkins, mark: urns, count: 1, toward: outside}
    looks:
      - glance: A row of **hats** hangs on the lockers, all grown from one pattern.
        details: ["**Hats:** For those on duty. They are slightly warm."]
        props: {cover: the lockers}
        marks: [lockers]
  - id: way
    name: Corridor
    adjoins: [Airlock]
    suits: []
    drawn:
      - {name: wallet, outline: ring, size: 0.9, at: middle, trap: true}
      - {name: chalk outline, toward: mess}
    looks:
      - glance: A human **outline** has been chalked on the deck.
        details: ["**Outline:** Nobody has died. <band> think that every home has one."]
        props: {post: the handrail}
  - id: lodging
    name: Baggage room
    aka: [Cargo hold]
    zone: Locks and holds
    depth:
    adjoins: [Corridor]
    size: [medium]
    suits: []
    tags: []
    door: {kind: double-door, text: luggage doors}
    drawn:
      - {mark: cots, count: 5, at: far}
      - {name: trunks, mark: chest, count: 3, at: left}
    looks:
      - glance: Cots have been set out for callers, among the heir's **trunks**.
        details: ["**Trunks:** They hold forty suits, and diamond studs (<worth modest>). Anybody in one of the suits would pass for the heir, in this light."]
        props: {surface: the cots, cover: the trunks}
        marks: [cots, crates]
  - id: pods
    name: Escape pods
    adjoins: [Corridor]
    suits: []
    drawn:
      - {mark: pods, count: 3, at: far}
      - {name: boxes, outline: long, size: [1.4, 0.25], at: left}
    looks:
      - glance: Little **boxes** are lined up by the pods, in order of size.
        details: ["**Boxes:** For the fingers. The pods are how <band> post things to <town>, and the saucer lets them by. Three are left, and each holds two people."]
        props: {container: a pod}
        marks: [pods]
  - id: mess
    name: Saloon
    aka: [Mess hall]
    adjoins: [Corridor]
    suits: [store]
    drawn:
      - {name: sideboard, outline: counter, size: [1.8, 0.5], at: far-right}
      - {mark: chairs, count: 16, at: rows}
    looks:
      - glance: Chairs have been drawn up for an audience, by a **sideboard** of family silver (<worth modest>).
        details: ["**Sideboard:** It is for a detective to lean on. <band> have kept this room ready for the last scene, and long to use it."]
        props: {surface: the sideboard}
        marks: [chairs, counter]
  - id: passage
    name: Cabin passage
    aka: [Crew passage]
    adjoins: [Saloon]
    suits: []
    drawn:
      - {mark: lockers, count: 1, name: violin, at: far}
    looks:
      - glance: A **violin case** has been left on a locker.
        details: ["**Violin case:** It holds a violin. <band> have tried firing it, and the noise left them unable to hear each other think. Any music stops their alarm."]
        marks: [lockers]
  - id: cabin
    name: Stateroom
    aka: [Captain's cabin]
    adjoins: [Cabin passage]
    size: [medium]
    suits: []
    tags: [windows]
    drawn:
      - {mark: great-bed, at: far}
      - {name: bath, outline: booth, at: near-left}
      - {name: chair, mark: chairs, count: 1, at: right}
    looks:
      - glance: A good bed stands by a **chair** with ropes on it.
        details: ["**Chair:** The heir is tied to it for an hour a day, and then thanked."]
        props: {surface: the bed}
        marks: [bed, chairs]
  - id: garden
    name: Galley
    aka: [Hydroponics]
    adjoins: [Saloon]
    size: [medium]
    suits: [eat]
    door: {kind: door, text: baize door}
    ways:
      - {to: passage, text: service door}
    drawn:
      - {name: lamp, outline: ring, size: 1.6, at: middle, trap: true}
      - {mark: planters, count: 1, at: far}
      - {mark: stove, at: right}
    looks:
      - glance: A violet **lamp** has been hung between the stove and the cook's planters.
        details: ["**Lamp:** <band> feed on its light. It burns people who stand under it (<harm slight> a minute)."]
        props: {cover: the planters}
        marks: [planters]
  - id: cryo
    name: Crew's berths
    aka: [Cryo bay]
    adjoins: [Cabin passage]
    size: [medium]
    suits: [sleep]
    door: {kind: door, text: narrow door}
    drawn:
      - {mark: pods, count: 6, at: walls}
    looks:
      - glance: The six sleeping pods have been filled with grey **jelly**.
        details: ["**Jelly:** <band> regrow their own limbs in it. A person is healed of <healing serious>, once, but what is cut off stays off."]
        props: {container: a pod}
        marks: [pods]
  - id: med
    name: Medbay
    adjoins: [Cabin passage]
    suits: []
    drawn:
      - {mark: table, count: 1, name: cutter, at: middle}
      - {mark: shelves, at: far}
    looks:
      - glance: A silver **cutter** is laid out on the table, by a sliced carrot and a get-well card.
        details: ["**Cutter:** It parts anything as thin as a wrist, or a bolt. If it is missing, the finger must wait three hours, while they grow another cutter."]
        props: {surface: the table}
        marks: [table, shelves]
  - id: comms
    name: Cinema
    size: [small, medium]
    dead_end: false
    door: {kind: door, text: padded door}
    zone: Crew country
    adjoins: [Cabin passage]
    suits: []
    ways:
      - {to: way, text: fire exit, note: "It avoids <mess>, and the butler."}
    drawn:
      - {name: screen, outline: long, size: [3, 0.2], at: left}
      - {mark: armchairs, count: 8, at: right}
    looks:
      - glance: A **serial** is playing, to chairs that are still damp.
        details: ["**Serial:** Episode 412 of Inspector Vane. The ransom was short, and a finger is posted. In 413 the hostage is shot. In 414 the same actor is a dentist."]
        props: {cover: the chairs}
        marks: [chairs]
lair:
  name: Bridge
  adjoins: [Saloon]
  dead_end: true
  size: [medium]
  drawn:
    - {name: washers, outline: dotted, trap: true}
    - {mark: seats, at: far}
    - {name: box, mark: chest, beside: seats}
    - {mark: console, at: near-left}
    - {mark: console, at: near-right}
  looks:
    - glance: Iron **washers** lie all over the consoles and the deck.
      details: ["**Washers:** <band> preferred them to money, but knew that they had to be flung. Anyone who runs here must make <save dodge easy> or fall."]
      props: {surface: the consoles}
      marks: [console, seats]
goal:
  text: <villain> uses it as a footstool, and takes the paper in it for packing. It is the steward's private accounts, kept off every computer, and shows years of theft. It would convince <parent>, or <band> if read out in <mess>.
works:
  - from: Saloon
    to: Bridge
    by: ""
    cause: "**Intercom:** The words \"I expect you are wondering why I called you here\" bring all of <band>, even from <there>, with the heir and the box. It works once. The Bearers come too, with their knives."
    effect: "**Intercom:** Left on, in case a detective should call from <there>."
  - from: Stateroom
    to: Galley
    by: ""
    cause: "**Service bell:** It rings in <there>. The heir uses it every few minutes."
    effect: "**Bell:** It rings from <there>, often. The heir screams about the food, too, so screams bring nobody."
lock:
  door: cabin door with a food hatch
  key: Key to the hostage
  text: It goes with whoever takes the meals.
  force: It gives to <check force>, loudly, and that counts as a blow.
  to: [cabin]
  at: [garden]
  found: hung beside the hostage's napkin
people:
  - id: heir
    where: cabin
    seen: "**<heir>** is here, well dressed, with one lock of hair cut short."
    text: Has stopped arguing about fingers, since <band> only applaud. Trusts the steward, and will run to the Bearers on sight, unless first shown the steward's letter.
  - id: courier
    text: Claims to be here to rescue the heir, and asks to come along. Came in a boat with no spare seat.
band:
  wants: to do it properly, and be asked to dinner afterwards
  offers: the heir, for the real ransom or a traitor unmasked
  next_move: They send the family a last demand, with their love.
  view: They keep asking to be alone with the heir. It must be love.
  seen: "**<villain>** has folded itself into the pilot's seat, and is stroking a cushion as if it were a cat."
  talk: Speaks only in lines from serials, and asks afterwards how it did. Is sure that the party are detectives. Needs to be shown a clue before it will believe anything.
  fights: Lets the party finish any speech. Expects the dead to get up.
  alarm: They think it to each other. In two minutes those in <cryo> come, making a noise like a siren.
  orders:
  posts:
    watch:
      doing: patting each other down, for practice
      text: They frisk callers, admire the weapons and give them back. Then they explain the white cloth.
    eat:
      doing: basking, skins spread
      text: They will explain anything, if called "wise guy".
    sleep:
      doing: lying in it, each with one eye open
      text: The open eye is a custom that they have picked up, and sees nothing.
    store:
      who: [Alien mimic]
      doing: standing about in the shape of a butler
      text: Expects to have done it. Repeats whatever it has overheard, such as <courier> saying, "One stab, and we blame the little grey ones."
  wandering: [tailing the party from one pace behind, tossing a washer and missing it, lurking under a lamp]
factions:
  - name: The Bearers
    creature:
      doing: ["<count> **bearers** in household coats are getting the family's name wrong."]
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. <band> had this from a serial, think it a law of nature, and attack whoever breaks it. They may still bar the way, and theft counts as a blow.
  taught:
    at: [entrance]
    glance: White **napkins** stand ready, on sticks.
    details: ["**Napkins:** One for each caller. It takes up a hand."]
  tested:
    at: [way]
    glance: A **wallet** lies under a humming cone.
    details: ["**Wallet:** A test of callers' manners, full of leaves. Whoever takes it is slammed against the ceiling (<harm serious>). One of the Bearers has a bandaged head."]
  usable: "**Truce:** <villain> must hear out anyone under a white cloth. If persuaded (<check talk hard>) that the scene calls for it to slap that person, it is seized by its own side."
clues:
  - {tells: bargain, text: "**Twist of paper:** It fell from the ransom box. It is a scrap of accounts, too small to prove anything. The heir would know the writing for the steward's. The rest is in <lair>, with the box."}
  - {tells: person, at: [garden], glance: "A **tray** holds a sandwich and a cake of soap.", text: "**Tray:** The heir's dinner, for <heir-room>. Any stranger but a Bearer may take it, if disguised as a waiter. A napkin over the arm will do."}
  - {tells: where, at: [passage], glance: "A **button** is wedged in a crack.", text: "**Button:** From a Bearer's coat. Its owner has been practising the way to <heir-room> on all fours, as if in smoke."}
scenes:
  - at: [Gym]
    glance: Two **tubs** of cement have set hard here.
    details: ["**Tubs:** Overshoes, made as a present for the heir. <band> are hurt that they have not been worn."]
  - at: [Washroom]
    glance: A towel and scented **soap** have been set out.
    details: ["**Soap:** The heir is brought here in three hours, by one alien, who takes notes."]
  - at: [Workshop]
    glance: <band> have been trying to make **money** here.
    details: ["**Money:** Only the top note of each bundle has a picture. It would fool <villain>, but for the maker's pride in pointing it out."]
  - at: [Laboratory]
    glance: One **hair** is growing in a dish.
    details: ["**Hair:** The heir's. <band> have seen the cut lock lengthen too, and regard the matter of fingers as proved."]
  - at: [Ration store]
    glance: A box of **chocolates** waits on a shelf, from the Bearers to the heir.
    details: ["**Chocolates:** Poisoned (<harm serious>). <band> have put them by for the last episode."]
rumours:
  - {text: "The ransom was counted before witnesses, and left overnight with <steward>.", truth: true}
  - {text: "The crew were told to reach for the sky, and then asked where it was.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "The demand was word for word out of Inspector Vane.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "The aliens eat people.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers bring flowers to <heir-room>. They are turned away, and have seen the lock."}
  - {when: After five hours, text: "The heir is taken to <med>, loses a finger, and is given the card."}
  - {when: After eight hours, text: "The Bearers set fire to <lodging>. While <band> admire it, they go for the box, and the key."}
  - {when: After nine hours, text: "The heir lies dead in <heir-room>, and the Bearers are running for their boat."}
endings:
  - "**Take the heir by force.** <band> enjoy the chase. Without the box nobody believes the rest, and the steward tries again at home."
  - "**Unmask the steward.** <band> gasp, free the heir, and ask to be arrested. They will be coming to dinner."
  - "**Unmask the Bearers.** That frees the heir too. <band> know what happens to double-crossers, and open the airlock, expecting to see them next week."
