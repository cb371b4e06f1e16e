occupants: [goblins, bandits]
was: <site-name> was dug for a <founder> who trusted nobody, three hours from <town>. The executors took out the gold, and paid off the wardens. It is still the best place in the county for keeping one valuable thing, so <band> keep hostages in it. It has been besieged twice, without their noticing much.
brings_band: true
wrong: Nine days ago they took <heir>, heir to half of <town>. The family's steward has robbed the estate for years, and would rather not hand it over. So the steward changed the ransom for washers, wrapped in waste paper so as not to rattle. Some pages of the secret accounts got in with it.
now: <villain> opened the box two days ago, and means to send the heir home a finger at a time. The steward has since missed those pages, and has sent back the Bearers, who carried the box, to burn it and kill the heir.
hook: <parent> counted <price 3000> into red bags, to ransom <heir> from <place>, and got back an insult. She cannot raise it twice, and is sending nobody but the party. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
way_in: A paved road runs into a hillside, past a midden. A board says, WITHDRAWALS. PLEASE BRING THE EXACT AMOUNT.
throughout: Dry and close-jointed, with a lamp in each room. The old traps have been wedged, for the convenience of callers.
bounds: The air shafts and chimneys are a hand wide, and lost among the gorse. The last besiegers dug for a month, and made twelve feet.
zones:
  The wards: Where the wardens lived, and <band> do now.
  The gauntlet: Built to stop thieves. Envoys are kept waiting here, to be impressed.
  The strongrooms: Where the heir is kept, and the ransom was to have been.
routine:
  - The heir has held up a white handkerchief ever since the box was opened, and cannot be cut until sleep brings it down. So everyone is waiting. <band> number about twenty, and have borrowed against their shares. They stand guard, draw water, and carry trays from <mess> to <cell>. The grocer calls under a white cloth, and now gives credit only for the heir's food.
  - The Bearers came back yesterday, saying that the family had sent them to haggle. They are lodged in <lodging>, outside the sentries, and go further only when sent for. Two audiences in <lair> have taught them the way. They are too few to fight, and are planning a fire.
without: [Guardroom, Armoury, Storeroom, Hall of statues, Chequered hall, Chasm bridge, Cells, False treasury, Cursed store, Founder's hall, Warded chamber, Sweeper, Iron warden, Mimic, Coin beetle, Falling block, Fire spout, Honest step, Pawned crown, Birdlime, Gold ingot, Bag of uncut rubies, Drop cage, Deed box, Key to the vault's other key, Skeleton key, Miser's ring, Folding pole, Warden's lantern]
creatures: []
goal:
  text: <villain> uses it as a footstool. It is full of the washers' wrappings, all initials and figures. Laid beside the household books by <parent>, they show years of theft, and convict the steward.
rooms:
  - name: Gatehouse
    suits: []
    size: [medium]
    drawn:
      - {name: counter, outline: counter, at: far-left, size: 1.4}
      - {name: white cloth, toward: outside}
    looks:
      - glance: Depositors once signed in at the porter's counter. It still has a **visitors' book**.
        details: ["**Visitors' book:** Thirty hostages have signed out, all whole, and some praise the cooking. <band> have never been cheated before."]
        props: {cover: the porter's counter, surface: the porter's counter}
        marks: [counter]
  - id: lodging
    name: Porter's lodge
    entrance: false
    adjoins: [Gatehouse]
    suits: []
    zone: The wards
    depth:
    size: [medium]
    drawn:
      - {mark: stove, at: far}
      - {mark: cots, count: 10, at: sides}
    looks:
      - glance: Envoys are put up here, with **cots** and the porter's stove. There is a smell of lamp oil.
        details:
          - "**Cots:** The party will be offered the spare ones. The straw has been soaked in oil. Alight, it would smoke out the whole vault, whose air comes in at the gate and leaves by the shafts."
        props: {surface: the cots, hearth: the stove}
        marks: [cots, stove]
  - id: hall
    name: Search hall
    adjoins: [Gatehouse]
    suits: [watch]
    size: [medium]
    drawn:
      - {name: weighing plate, outline: hatched, toward: Gatehouse, size: 1}
      - {mark: table, count: 1, at: left}
    looks:
      - glance: The wardens' **weighing plate** is still in use, and so is the searcher's table.
        details: ["**Weighing plate:** Every load is chalked up beside it. The box came in, still sealed, at half the weight of the ransom."]
        props: {surface: the searcher's table}
        marks: [table]
  - id: mess
    name: Mess hall
    adjoins: [Search hall]
    suits: [eat]
    dead_end: false
    size: [medium]
    ways:
      - {to: gallery, text: tray door, note: "It is the short way with the soup. The cooks shout at anyone who uses it without a tray."}
    drawn:
      - {mark: hearth, at: right}
      - {mark: long-table, count: 2, at: rows}
      - {name: key, beside: hearth}
    looks:
      - glance: The long tables are laid for gruel. A **diet sheet** hangs over the hearth.
        details: ["**Diet sheet:** No nuts, on pain of death. The Bearers brought the heir a bag of marzipan, and <band> have been eating it. They wonder how the family could forget."]
        props: {surface: the long tables, hearth: the hearth}
        marks: [long-table, hearth]
  - id: barracks
    name: Barracks
    adjoins: [Mess hall]
    suits: [sleep]
    size: [large]
    drawn:
      - {name: privy, outline: booth, size: [1, 0.8]}
      - {mark: bunks, count: 18, at: walls}
    looks:
      - glance: Every one of the wardens' bunks is hung with new **finery**.
        details: ["**Finery:** Boots, hats, and a gilt clock (<worth modest>), none of it paid for. A dead hostage would ruin them all."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: well
    name: Well room
    adjoins: [Mess hall]
    suits: []
    size: [small]
    drawn:
      - {mark: well, at: middle}
      - {mark: urns, name: buckets, count: 6, at: ring, beside: well}
      - {mark: tub, at: far-left}
    looks:
      - glance: Fire **buckets** stand round the well. The heir's **shirts** are soaking in a tub.
        details:
          - "**Buckets:** At a cry of fire, everyone but <villain> and the keeper must join the chain. The Bearers asked about that."
          - "**Shirts:** Torn up, they make white cloths for the whole party."
        props: {water: the well}
        marks: [well, tub]
  - id: gallery
    name: Gallery
    adjoins: [Search hall]
    suits: []
    common: false
    size: [large]
    drawn:
      - {mark: rug, name: carpet, toward: hall, size: 1.6}
      - {mark: benches, count: 1, at: far-right}
      - {mark: bones, name: skeleton, beside: benches}
      - {mark: statue, count: 6, at: sides, size: 0.5}
    looks:
      - glance: Stone busts of old wardens overlook a red **carpet**, and a bench where envoys are kept waiting.
        details: ["**Carpet:** Hauling it from under somebody is not a blow, by a famous ruling. Nor is shutting a door on them. <band> will argue any new point for an hour."]
        props: {cover: the busts, post: the busts}
        marks: [statue, rug, benches]
  - id: kennels
    name: Kennels
    adjoins: [Gallery]
    suits: []
    size: [medium]
    drawn:
      - {mark: cage, name: pens, count: 3, at: sides}
      - {mark: chest, name: trunk, count: 1, at: middle}
    looks:
      - glance: The heir's luggage fills the old hounds' pens, labelled To Be Returned. The heir's **lapdog** sits on a trunk.
        details: ["**Lapdog:** Banished for yapping. It adores the real household, and growled when the Bearers were led by. Seeing that, the heir would doubt them."]
        props: {container: the pens, cover: the luggage}
        marks: [cage, chest]
  - id: works
    name: Trap works
    adjoins: [Gallery]
    suits: [store]
    size: [small]
    drawn:
      - {mark: winch, name: winch, at: left}
      - {mark: workbench, at: far}
      - {name: chisel, upon: workbench}
    looks:
      - glance: One winch is still greased. The workbench has been scrubbed, and a **chisel** put to soak in spirits.
        details: ["**Chisel:** For the finger. If it is missing, <band> gladly spend three hours looking."]
        props: {surface: the workbench, post: the winch}
        marks: [winch, workbench]
  - id: ante
    name: Great lock
    adjoins: [Gallery]
    door: {kind: portcullis, text: iron grille}
    suits: []
    size: [medium]
    drawn:
      - {mark: wheel, count: 2, toward: lair, size: 0.8}
      - {name: trays, upon: wheel}
      - {name: grille, toward: gallery}
    looks:
      - glance: Returned **trays** are stacked on the great lock's rusted wheels.
        details: ["**Trays:** Each has a note of complaint from the heir. The oldest ends, The steward chose my road, and shall hear of this."]
        props: {cover: the wheels}
        marks: [machinery]
  - id: cell
    name: Counting room
    adjoins: [Great lock]
    suits: [captives]
    size: [small]
    drawn:
      - {mark: bed, at: far-left}
      - {mark: desk, at: right}
    looks:
      - glance: The clerk's room has a desk, and a new feather **bed**. One of <band> is locked in as **keeper**, and holds the spoon.
        details:
          - "**Bed:** Brought yesterday, by order of <villain>, with a hot brick in it. The heir will not go near it."
          - "**Keeper:** Must call out when the handkerchief drops. Whenever it sags, has a loud cough."
        props: {surface: the high desk}
        marks: [desk, bed]
lair:
  name: Treasury
  adjoins: [Great lock]
  dead_end: true
  size: [large]
  drawn:
    - {mark: chest, count: 8, at: walls}
    - {name: washers, outline: dotted, at: near, size: [4, 2]}
    - {name: ransom box, outline: small, at: middle}
  looks:
    - glance: Iron **chests** stand open and dusted, ready for the ransom. One has been made up as a bed. The floor is slippery with **washers**.
      details:
        - "**Chests:** They lock when slammed. One holds the bills, which come to a third of the ransom."
        - "**Washers:** Runners must make <save dodge easy> or fall."
      props: {container: the iron chests, surface: the iron chests}
      marks: [chest]
layout:
  rooms:
    Gatehouse: [48, 52, 4, 3]
    lodging: [53, 52, 5, 3]
    hall: [48, 47, 4, 4]
    mess: [53, 47, 5, 4]
    barracks: [56, 41, 6, 5]
    well: [59, 48, 3, 3]
    gallery: [42, 42, 10, 3]
    kennels: [43, 46, 3, 3]
    works: [47, 38, 3, 3]
    ante: [42, 38, 4, 3]
    cell: [38, 38, 3, 3]
    Treasury: [41, 30, 6, 5]
  tunnels:
    - {from: mess, to: gallery, via: [[53, 43]]}
works:
  - from: Trap works
    to: Great lock
    by: drive shaft
    joins: [winch, grille]
    cause: "**Winch:** It lifts the grille of <there>, in a minute, and has a catch to hold it up."
    effect: "**Grille:** Kept down against rescuers. It is wound up from <there>, at a shout of Tray or Envoy. Six people could lift it."
  - from: Mess hall
    to: Barracks
    by: ""
    cause: "**Dinner bell:** It empties <there> for ten minutes, or for twenty if there is anything but gruel."
    effect: "**Spoons:** The sleepers keep them to hand, and run for <there> at the dinner bell, without their weapons."
band:
  offers: the heir, for the real ransom, or for the thief and their bills
  next_move: They try another lullaby on the heir.
  view: They have the right coats. They haggle as if they did not care how it came out.
  seen: "**<villain>** is weighing one washer after another, in case any is gold."
  talk: Can make nothing of the wrappings, and keeps them because the Bearers asked for them twice. Thinks that <parent> is the cheat. Would think again, given the red bag and a name for the writing.
  fights: Kicks washers underfoot, and backs foes towards an open chest.
  alarm: A cry of Breach of truce! Those in <sleep> come in a minute, and the grille stays down for any shout.
  orders:
  posts:
    watch:
      doing: going through the grocer's basket, with great politeness
      text: They stand in the way until weapons are put down, and then take envoys to <gallery>. They have been warned by the Bearers to expect impostors.
    eat:
      doing: cutting the crusts off some toast
      text: They are so sick of the errand that an unarmed stranger may take the tray, though never a Bearer.
    sleep:
      doing: asleep, after a night of carrying trays
      text: For <price 20> each they would sleep through an alarm, but not through a breach of the truce.
    store:
      who: [Hired bugbear, Bandit bruiser]
      doing: practising on a carrot, and looking ill
      text: Works the winch, and drew the short straw. Would wind it for anyone with a better idea than the finger.
  wandering: [carrying hot water for the hostage, taking out the slops, arguing a point of truce law]
lock:
  door: clerk's iron door
  to: [cell]
  at: [mess]
  found: hung beside the hostage's napkin
  force: It gives to <check force>, and the heir screams, expecting the chisel.
people:
  - id: heir
    where: cell
    seen: "**<heir>**, grey with tiredness, is holding up a handkerchief and being fed."
    text: Knew the steward's writing on the wrappings, and has loyally denied it, supposing that the washers are part of a rescue. Will run to the Bearers on sight. Doubts after one piece of evidence, and names the writing after two.
  - id: courier
    text: Whispers that this is really a rescue, and asks the party to join it. Has packed no food or spare clothes for anyone to be rescued. Alone knows who hired them.
factions:
  - name: The Bearers
    next_move: They ask to see the hostage, alone.
    creature:
      special: Hired knives. They have been paid only half, and get the rest when the family is in mourning.
      doing: ["<count> **bearers** in household coats are sharing a drink, and getting the family's name wrong."]
      wandering: 1d3+1 **bearers** under a white cloth, counting doors, with one of <band> for escort.
clues:
  - tells: bargain
    text: "**Twist of paper:** Flung after the Bearers, two days ago. It is part of a page of accounts, unsigned. One of the family would know the writing."
  - tells: danger
    glance: Something **red** shows from a rolled coat.
    text: "**Red bag:** It holds the Bearers' pay (<price 200>), and is one of those that <parent> filled."
    handout:
  - tells: person
    at: [mess]
    glance: A pot of very black **tea** is stewing.
    text: "**Tea:** The cooks slip it onto the tray for <cell>, against orders. This is the last. Anything as strong would keep the heir awake for three hours more."
  - tells: where
    at: [gallery]
    glance: Small **chalk marks** run along the floor.
    text: "**Chalk marks:** A Bearer keeps stopping to tie a shoe. They lead to <works> and the grille, and could be followed on hands and knees, under smoke."
rule:
  text: Whoever holds up a white cloth, by hand, may not be struck, and may not strike. Nobody would bring ransoms otherwise, so <band> keep this law to the letter, and kill those who break it. They may still bar the way, and taking anything counts as a blow.
  tested:
    at: [gallery]
    glance: A **skeleton** is still waiting by the bench, with a white cloth and a purse.
    details: ["**Skeleton:** An envoy who struck under truce. The purse is a test of manners. Taking it is a blow, and rings a bell for the sentries."]
rumours:
  - {text: "The ransom was counted out in front of witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "<band> have never harmed anyone who kept the truce of the white cloth.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "The grocer says that the heir is alive, and complaining about the food.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "<villain> has the money, and is simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers offer to take the heir some warm milk, and are turned back in <hall>."}
  - {when: After five hours, text: "The heir falls asleep in <cell>, and wakes with nine fingers."}
  - {when: After eight hours, text: "The Bearers set fire to <lodging>. They join the bucket chain, and crawl off under the smoke, for the key and the winch."}
  - {when: After nine hours, text: "The heir lies dead in <cell>. While <villain> comes to see, the Bearers take the box."}
endings:
  - "**Take the heir by force.** The reward is paid, but without the box nobody believes the rest, and the steward tries again at home."
  - "**Expose the steward.** <villain> frees the heir, and keeps one of the party until the family have paid the bills and sent the thief."
  - "**Hand over the Bearers.** <band> take the red bag, and call it even. The Bearers were only hirelings, and are not killed quickly."
scenes:
  - at: [Trophy room]
    glance: Past hostages have each left a **testimonial** here.
    details: ["**Testimonial:** All went home whole, on the day of payment. <villain> is proud of that, and can be reminded."]
  - at: [Mirror room]
    glance: A screen, a towel and scented **soap** have been set out here, for the hostage.
    details: ["**Soap:** Unused for two days, since washing takes both hands. The heir would do a good deal for it."]
  - at: [Mirror room, Trophy room]
    glance: A spare **suit** of the heir's is airing here.
    details: ["**Suit:** In it, and in poor light, one of the party could draw off the Bearers."]
  - at: [Trophy room, Mirror room]
    glance: A **box** the size of a finger stands ready, addressed to <parent>.
    details: ["**Box:** The label says, First Of Ten. Nobody has been willing to write the second."]
  - at: [travel]
    glance: A **button** with the family's crest lies here.
    details: ["**Button:** It is painted wood, and fell off a Bearer. The heir knows that the real ones are silver."]
