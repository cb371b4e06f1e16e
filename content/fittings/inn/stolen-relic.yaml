occupants: [vampires]
brings_band: true
was: <site-name> is a coaching inn, half a day from <town>. It is kept by <band>, who take a cupful from each sleeper, and give a very good breakfast. Guests leave rested and a little pale.
wrong: This summer fever came along the road, and fevered blood makes a vampire ill. Six days ago they sent their living servants to steal the Midwife's Jaw from <town>. Water in which it is dipped cures fever, and it sings whenever it is carried.
now: It has been dipped in every barrel in the cellar, and every guest is cured by bedtime. But the bone is holy, and no vampire has slept since it came. <villain> has sold it, and the buyer comes tomorrow. The Hill People are here too. <town> stole it from them, eighty years ago.
hook: There are nine in the fever ward of <town>, and the relic that would cure them was last heard going towards <place>. <sexton> offers <worth rich> for the Midwife's Jaw, and advises taking a room, and stealth, though it sings when carried.
way_in: Every shutter is closed, and a new board says HEALTHIEST HOUSE ON THE ROAD.
bounds: The shutters are screwed down, and take ten minutes or <check force> to open. By day, a vampire caught in the light of one has <hindrance>. Outside is open country, where they outrun a horse after dark.
throughout: Candles at noon, soft carpets, and no mirrors.
zones:
  The public rooms: {name: The ground floor, about: Where guests and their horses are fattened.}
  The bedrooms: Where they pay.
  The cellars: Where the family live, with their fingers in their ears.
routine:
  - Living servants, the thralls, run the house, and sleep by turns in <kitchen>. At two in the morning the young vampires go round the beds, by the back stairs. They kill nobody, which would be bad for trade.
  - No vampire can touch the Jaw, so thralls do the carrying. Since a burglar was caught, <villain> sits up with it in <lair>. The cure does not travel, so it is no use to send anybody a barrel.
  - The Hill People pass for drovers, and lodge in <dorm>. Their own sick are too ill to travel. They will try for the Jaw tonight.
without: [Landlord's room, Club room, Bathroom, Ice house, Fighting pit, Hidden cellar, Low beam, Bilker's board, Drayman's drop, Poacher's gun, Yard goose, Spit dog, Cellar rat, Cellar hob, Week's takings, Silver punch bowl, Mail bag, Pledged ring, Traveller's samples, Landlord's peacemaker, Thick-bottomed glass, Stirrup cup]
rooms:
  - name: Porch
    suits: []
    drawn:
      - {mark: benches, count: 1, name: tray, at: left}
      - {mark: rug, name: mat, at: near, size: [1, 0.6]}
    looks:
      - glance: A **tray** stands on the settle. A card asks guests to leave their mirrors and holy things, for safety.
        details: ["**Tray:** Nobody is searched. A silver shaving mirror (<worth modest>) was never called for. Shown it, a vampire loses a round."]
        props: {surface: the settle}
        marks: [benches]
  - id: taproom
    name: Taproom
    adjoins: [Porch]
    suits: [watch]
    drawn:
      - {mark: counter, at: far}
      - {outline: small, beside: counter}
      - {mark: hearth, at: left}
      - {mark: table, at: near-left}
      - {mark: round-tables, count: 3}
    looks:
      - glance: Carters sit at the tables, scratching their necks. The first **pint** at the counter is free, and compulsory.
        details: ["**Pint:** It cures fever, and heals <healing slight>, once. The carters blame the bites on bugs. Shown a fang, they would wreck the house."]
        props: {surface: the tables, cover: the counter}
        marks: [counter, table]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom]
    suits: [eat]
    ways:
      - {to: yard, text: scullery door}
      - {to: passage, text: carpeted back stairs}
    drawn:
      - {mark: stove, at: far}
      - {mark: table, name: rice, at: middle}
      - {mark: bunks, count: 4, at: left}
      - {mark: sink}
    looks:
      - glance: Liver and black pudding fry on the stove. A crock of **rice** has been hidden under the table.
        details: ["**Rice:** The thralls' insurance. A vampire must count whatever is spilt. A handful holds one for three rounds, and there are four handfuls."]
        props: {hearth: the stove, surface: the table}
        marks: [stove, table]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: yard gates, note: The bar lifts easily from the yard.}
    drawn:
      - {mark: well, at: middle}
      - {mark: barrels, count: 4, at: ring, beside: well}
      - {name: privy, outline: booth, at: far-right}
    tags: [outdoor, cart-door, paved]
    looks:
      - glance: Empty casks stand round the well, under the open **sky**.
        details: ["**Sky:** By day, a vampire stops for a round, to veil itself, before following anybody out here."]
        props: {cover: the casks, water: the well}
        marks: [well, barrels]
  - id: stables
    name: Stables
    adjoins: [Inn yard]
    suits: []
    drawn:
      - {mark: stalls, name: goat, at: far-left}
      - {mark: stalls, count: 5, at: far}
      - {mark: hay, at: near-left}
    looks:
      - glance: The carters' horses fill every stall but one. That holds the drovers' whole herd, which is a **goat**.
        details: ["**Goat:** It wears a little pack saddle, with a hollow the shape of a jaw. It manages stairs."]
        props: {cover: the stalls}
        marks: [stalls]
  - id: packing
    name: Coach shed
    zone: The public rooms
    depth:
    size: [medium]
    adjoins: [Inn yard]
    dead_end: true
    suits: []
    drawn:
      - {mark: workbench, at: far}
      - {name: case, outline: small, beside: workbench}
      - {mark: cart, count: 2, at: right}
    looks:
      - glance: A padded **case** on wheels stands by the workbench, clear of the carts.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, if it is slid and not lifted on the steps."]
        props: {container: the case, surface: the workbench}
        marks: [cart, workbench]
  - id: passage
    name: Sleeping gallery
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: bed, count: 4, at: right}
      - {mark: table, count: 1, name: slate, at: left, size: [1.2, 0.5]}
    aka: [Bedroom passage]
    zone: The bedrooms
    looks:
      - glance: Curtained beds, kept for new guests, line one wall. A **slate** over the candle table lists the sleepers, with remarks such as Fruity.
        details: ["**Slate:** The round of calls. A bed marked No Pint Yet is let alone."]
        props: {surface: the table}
        marks: [table]
  - id: dorm
    name: Dormitory
    adjoins: [Sleeping gallery]
    suits: []
    drawn:
      - {name: barley, outline: ring, at: left, size: 3}
      - {mark: cots, count: 4, upon: barley}
      - {mark: cots, count: 2, at: right}
      - {mark: cots, count: 3, at: far}
    looks:
      - glance: Away from the carters' cots, four are pushed together in a ring of **barley**.
        details: ["**Barley:** The Hill People know their hosts. Each night's caller counts until dawn, and is too ashamed to report it."]
        props: {surface: the cots}
        marks: [cots]
  - id: guest
    name: Guest room
    adjoins: [Sleeping gallery]
    suits: [captives]
    drawn:
      - {mark: bed, at: far}
      - {name: bell pull, outline: spot, toward: passage}
    looks:
      - glance: The bed is deep and soft, with velvet **cuffs**. A **bell pull** hangs by the door.
        details:
          - "**Cuffs:** Buckled, out of the wearer's reach. The burglar is working off the offence at a cup a night."
          - "**Bell pull:** It means that supper is asleep, and empties <vault> for ten minutes."
        props: {surface: the bed}
        marks: [bed]
  - id: cellar
    name: Beer cellar
    adjoins: [Kitchen]
    suits: []
    drawn:
      - {mark: barrels, count: 16, at: walls}
      - {mark: barrels, count: 1, name: purse, at: middle, trap: true}
    looks:
      - glance: Full **barrels** line the walls, each chalked Dipped.
        details: ["**Barrels:** The beer is faintly holy, until it has been through a guest. A pailful in the face deals a vampire <harm slight>."]
        props: {cover: the barrels}
        marks: [barrels]
  - id: vault
    name: Wine cellar
    adjoins: [Beer cellar]
    suits: [sleep]
    drawn:
      - {mark: shelves, name: racks, count: 4, at: sides}
      - {mark: tomb, at: far}
    looks:
      - glance: The racks are bedded with earth, and padded with **mattresses**. The innkeeper's coffin is empty.
        details: ["**Mattresses:** Against the holiness, which comes through like a toothache. The takings (<worth modest>) are sewn into one."]
        props: {shelving: the racks}
        marks: [racks]
lair:
  name: Brewhouse
  adjoins: [Beer cellar]
  dead_end: true
  size: [medium, large]
  drawn:
    - {mark: well, name: well, at: far}
    - {name: teeth, outline: ring, at: middle, size: 2, trap: true}
    - {name: stand, outline: small, upon: teeth}
    - {mark: vat, at: left}
    - {mark: armchairs, count: 1, at: near-right}
  looks:
    - glance: The vat is empty. A **stand** is ringed by six loose teeth on threads. An armchair keeps its distance.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {container: the vat, cover: the vat}
      marks: [vat, armchairs]
layout:
  rooms:
    Porch: [9, 21, 4, 3]
    Taproom: [7, 15, 8, 6]
    Kitchen: [7, 9, 8, 6]
    Inn yard: [15, 13, 7, 8]
    Stables: [15, 9, 11, 4]
    Coach shed: [22, 13, 4, 8]
    Sleeping gallery: [11, 9, 4, 12]
    Dormitory: [7, 13, 4, 8]
    Guest room: [7, 9, 4, 4]
    Beer cellar: [7, 13, 7, 7]
    Wine cellar: [7, 9, 7, 4]
    Brewhouse: [14, 14, 5, 6]
  doors: {Sleeping gallery: [14, 20], Beer cellar: [7, 14], Kitchen: [13, 14], Inn yard: [15, 18], Brewhouse: [14, 17], Guest room: [10, 10], Dormitory: [10, 14]}
works:
  - from: Taproom
    to: Beer cellar
    by: cask hoist
    joins: [small]
    cause: "**Cask hoist:** It goes down to <there>, from beside the counter. What rides in it is not being carried."
    effect: "**Cask hoist:** It takes one load, or one person, up to <there>."
  - from: Inn yard
    to: Brewhouse
    by: ""
    cause: "**Well:** It passes through <there>. The shaft is too narrow for a person, but the bucket would bring up the Jaw in silence."
    effect: "**Well:** Its bucket comes down from <there>."
lock:
  text: The lock went on after the burglar. <villain> has the other key, and this is for showing the buyer in.
  at: [taproom]
  found: in the till
traps: []
people:
  - id: thief
    where: guest
    seen: "**<thief>** lies here, in very soft shoes, beside a bowl of beef tea."
  - id: pilgrim
    where: dorm
    at:
    seen: "**<pilgrim>**, pitted by old fever, is counting what barley is left."
    text: Has lost four of a family to what the Jaw cures. Will lend the goat, and help as far as the road. After that it is a race, and the party are told so.
band:
  seen: "**<villain>**, who keeps the inn, sits hollow-eyed, with a napkin tied over both ears."
  wants: a day's sleep, a good price, and no scandal
  offers: a free pint each for the nine, who would not survive the journey
  next_move: They give the party the softest beds.
  view: Drovers. Nobody seems to have tasted one.
  talk: Will not give it back, since <town> would ask where it had been. To sleep today, would cheat the buyer for <worth rich>, and a story that leaves the inn out.
  fights: Holds one foe with a look, failing <save resist>. Cannot touch the Jaw, and must count spilt grain.
  alarm: At a shout or a song, those in <sleep> come in two minutes, in a filthy temper.
  orders:
  posts:
    watch:
      doing: drawing beer, in high collars
      text: They let rooms, watch each guest drink, and keep them from the kitchen. They ask any masked caller for the word.
    eat:
      doing: eating liver, and humming a hymn
      text: They carried the Jaw home, and each was promised the next place in the family for it. They have not compared notes.
    sleep:
      who: [Fledgling vampire]
      doing: lying rigid, with pillows over their heads
      text: They would look the other way for anybody who swore to take the thing today.
  wandering: [yawning behind a glove, sniffing at the luggage, humming a hymn and wincing]
factions:
  - name: The Hill People
    offers: a goat, some barley and a false alarm
    view: Leeches, but they do not claim that it is theirs.
    creature:
      wandering: 1d3+1 **hill pilgrims**, pretending to look for the privy.
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, and the song hurts any vampire in the room (<hindrance>). Thrown, rolled, hoisted or carried by an animal, they are silent.
  taught:
    glance: A **chip of tooth** has lodged in the mat.
    details: ["**Chip of tooth:** Picked up, it hums, too softly to be heard far. Tossed, it stops until it is caught."]
  tested:
    at: [cellar]
    glance: A fat **purse** lies on one.
    details: ["**Purse:** The thralls' bait for burglars. It holds washers, and a back tooth of the Jaw, which bellows when lifted."]
  usable: "**Teeth:** One dropped into <villain>'s pocket (<check sneak>) sings, and burns. The innkeeper cannot pick it out, and spends three rounds getting out of the coat."
clues:
  - tells: truth
    glance: A drover has given up a **rubbing**, as a holy thing.
    text: "**Rubbing:** Of an empty shrine in the hills. Its hollow is the shape of the Jaw, and it is a century older than <town>."
  - tells: deadline
    at: [kitchen]
    glance: A **letter** is spiked with the orders.
    text: "**Letter:** From the buyer. It was sent up so that a room would be aired."
  - tells: person
    at: [taproom]
    glance: A roll of **picks** is with the lost property.
    text: "**Picks:** Good ones (<edge> with locks). They are labelled for <thief-room>."
  - tells: bargain
    glance: A little **splint** lies ready with it.
    text: "**Splint:** The Jaw is cracked at the chin. Told so, <pilgrim> remembers that half a relic cures one in two. Loose teeth cure nobody."
scenes:
  - {at: [Snug], glance: A **dummy** sits over a glass of wine., details: ["**Dummy:** It lets the innkeeper be seen by daylight, through the door."]}
  - {at: [Pantry], glance: A string of **garlic** has been nailed into a box., details: ["**Garlic:** Taken off a guest. No young vampire will bite its wearer."]}
  - {at: [Wash house], glance: The **pillowcases** are soaking in cold water., details: ["**Pillowcases:** Each has two spots. Twenty together would convince a carter."]}
  - {at: [Best bedroom], glance: Five **towels** are laid out., details: ["**Towels:** For the buyer's people, who are not to be tasted."]}
  - {at: [Linen room], glance: Black **veils** are folded among the sheets., details: ["**Veils:** The thralls bow to whoever wears one."]}
signs:
  faint: [A flake of gold leaf from the relic clings to <post>., Wax earplugs lie on <surface>., Some crumbs have been counted and numbered.]
  plain: [A stiff little bandage has been dropped here., A few grains of barley lie by <cover>., A black glove lies here with its fingers burnt through.]
rumours:
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "A carter went into <place> with the fever, and came out with only a sore neck.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "The innkeeper is a martyr to headaches, and nothing worse.", truth: false}
countdown:
  - {when: After four hours, text: "A thrall dusts the Jaw in <lair>. For ten minutes nobody heeds any singing."}
  - {when: At two in the morning, text: "The young vampires leave <vault> for the beds, and the Hill People go down with the goat. Two are caught, and join the burglar in <thief-room>."}
  - {when: At ten tomorrow, text: "The buyer's agent reaches <entrance>, with four masked servants."}
  - {when: At noon, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and the inn goes on serving breakfast, unless the party talk."
  - "**Let it go home.** There is no fee, and seven of the nine die. In the hills, nobody does."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
