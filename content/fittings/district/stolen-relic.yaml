occupants: [bandits, smugglers, rat-folk, cultists]
was: <site-name> is a walled quarter of <town> with an old right of sanctuary, so that <law> may not pass its gate. That is why <band> live there. Everybody else pays them, and stays indoors.
hook: There are nine in the fever ward of <town>, and the relic that would cure them has been carried off to <place>, where no officer may follow. <sexton> offers <worth rich> for the Midwife's Jaw, and advises stealth, though it sings when carried.
way_in: Two constables stand with their toes on a brass line across the road, and look wistfully in. Anything brought back over it is safe.
throughout: Tall lath houses and cobbled streets, down which a song carries from wall to wall. The residents keep behind their shutters, with wool in their ears, and help nobody.
zones:
  The high street: Where strangers may come, and ask the price of a cure.
  The trades: Where the shops work for <band>, unpaid.
  The back courts: Where <band> live, and keep the Jaw.
routine:
  - <band> carried the Jaw home singing, and have had a case on wheels made for it at <packing>. Since a burglar was caught, <villain> stays with it in <lair>, and picks it up every hour to be sure that it is the real one.
  - The Hill People are let camp in <yard>, because they pretend to be saving up for a dose. They have one toy cart and one chance, and are waiting for a diversion.
without: [Rent book, Bolt of silk, Gutter rat, Tannery, Playhouse, Gaming house, Printer's shop, Burnt house, Guildhall, Paupers' ground, Warehouse, Street pig, Dropped purse, Hawker, Neighbour, Cutpurse, Alderman's chain, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown, Cellar flap, Garrotte line, Loose scaffold]
rooms:
  - name: Gate
    suits: [watch]
    looks:
      - glance: A squat tower straddles the road, with a **portcullis** in its teeth.
        details: ["**Portcullis:** It is dropped for any song that comes near, and stops a hand's breadth short of the cobbles. The Jaw could be slid under."]
        props: {perch: the tower, post: the portcullis}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: Among the bare stalls, a **pig trough** has been filled to the brim with turnips.
        details: ["**Pig trough:** The saint's pig feeds here, and then strolls out by the gate. It is sacrilege to stop it, whatever is tied to its collar."]
        props: {surface: the stalls, post: the market cross}
        marks: [market]
  - id: yard
    name: Carriers' yard
    adjoins: [Market square]
    suits: []
    looks:
      - glance: Blankets are spread under the wagons. Knotted **cords** hang from a shaft.
        details: ["**Cords:** A knot for each death from fever since the Jaw left the hills. Asked about them, <pilgrim> will consider sharing it."]
        props: {cover: the wagons, post: the shaft}
        marks: [yard, wagon]
  - id: cell
    name: Watch house
    adjoins: [Gate]
    suits: [captives]
    looks:
      - glance: No watch has sat at this desk for a century. A rack of their **rattles** faces the **cell**.
        details: ["**Rattles:** One drowns the Jaw's song, and sounds like a raid. <band> run to the gate to quote their rights.", "**Cell:** It is barred from outside, in earshot of the gate. Opening it quietly needs <check sneak>."]
        props: {surface: the desk, container: the cell}
        marks: [tower]
  - id: fountain
    name: Fountain
    adjoins: [Market square]
    suits: []
    looks:
      - glance: "A bronze duke pours water into a basin. A **cup** is chained to his ankle."
        details: ["**Cup:** For dippings. A paying patient would get <villain> to bring the Jaw here."]
        props: {water: the basin}
        marks: [fountain, statue]
  - id: row
    name: Shop row
    adjoins: [Market square]
    suits: []
    looks:
      - glance: "**Planks** have been laid over the cobbles, for the buyer's wheels."
        details: ["**Planks:** Anything on wheels can pass at a run. Pulling them up would delay the buyer for an hour."]
        props: {post: a sign post}
        marks: [street]
  - id: packing
    name: Joiner's shop
    zone: The trades
    depth:
    adjoins: [Shop row]
    dead_end: true
    looks:
      - glance: A padded **case** on wheels stands among the shavings, with a jaw-shaped hollow in it.
        details: ["**Case:** It moves the Jaw in silence, if nobody lifts it. A small person would fit under the padding. It goes to <lair> when the buyer comes."]
        props: {container: the padded case, surface: the bench}
        marks: [shop]
  - id: pawn
    name: Pawnshop
    adjoins: [Shop row]
    suits: [store]
    looks:
      - glance: The **trappings** of the relic's shrine are on the shelves already, ticketed.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: "**Mattresses** have been hung over all the windows here."
        details: ["**Mattresses:** The neighbours have not slept for six nights. Promised quiet, they drop the lot on a pursuit."]
        props: {post: the drainpipe}
        marks: [alley]
  - name: Tenement
    adjoins: [Alley]
    suits: [sleep]
    looks:
      - glance: The tenants have been turned out, and every chink stuffed with **rags**.
        details: ["**Rags:** Those who rest here hear the Jaw and the alarm, and nothing less."]
        props: {surface: the beds, cover: the beds}
        marks: [house]
  - id: loft
    name: Pigeon loft
    adjoins: [Alley]
    suits: []
    looks:
      - glance: A high platform is stacked with **pigeons** in wicker cages.
        details: ["**Pigeons:** Loosed together, they hide the platform for two rounds."]
        props: {perch: the platform}
        marks: [tower]
lair:
  name: Counting house
  zone: The back courts
  adjoins: [Alley]
  dead_end: true
  looks:
    - glance: A **stand** has been set up under the skylight, ringed by six loose teeth on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {surface: the stand}
      marks: [hall]
works:
  - from: Pigeon loft
    to: Counting house
    cause: "**Slack line:** The burglar rigged it, to the skylight of <there>. Hauled taut, it bears one person, or a basket, which would bring the Jaw out in silence."
    effect: "**Skylight:** The burglar's line lies slack in the gutter outside, and leads to <there>. <band> never found it."
  - from: Fountain
    to: Gate
    by: gutter
    cause: "**Stopcock:** Under the duke's cloak. Opened, it sends a stream down the gutter and out by <there>, deep enough to float a bowl."
    effect: "**Gutter:** It comes from <there>, and runs out under the wall. Nobody watches it."
band:
  seen: "**<villain>** sits facing the Jaw, red-eyed, and itching to pick it up."
  talk: "Sees paying patients and the buyer's people, and nobody else."
  alarm: "The portcullis drops. Those in <sleep> come in two minutes, and club whoever is singing."
lock:
  door: new yard gate
  found: on a hook by the portcullis, ready for the buyer
  at: [watch]
people:
  - {id: thief, where: cell, text: "Got in by a line from <loft>, and as far as picking it up. Given back the roll of picks, will get the Jaw off its stand in silence, for a third of the fee."}
  - {id: pilgrim, where: yard, at: , text: "Has lost four of a family to what the Jaw cures. Will lend the cart, which carries it silently, and help as far as the gate. After that it is a race, and the party are told so."}
clues:
  - {tells: truth, glance: "A **rubbing** has been pasted up outside by the Hill People, as their claim."}
  - {tells: deadline, at: [Tenement]}
  - {tells: person, at: [pawn]}
rule:
  taught: {glance: "A **chip of tooth** is kept on a ledge, to impress customers."}
  tested: {at: [alley]}
creatures:
  - name: Saint's pig
    at: [market]
    level: 2
    role: brute
    attack: tusks
    like: Boar
    look: Vast and grey, with a bell at its neck.
    wants: [turnips]
    special: It follows anyone who has one, and any crowd parts for it.
    doing: ["The **saint's pig** is lying where it is most in the way.", "The **saint's pig** is eating a basket."]
scenes:
  - at: [Tavern]
    glance: The buyer's **supper** has been ordered here, with a card.
    details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names."]
  - at: [Apothecary]
    glance: A card says NO MORE WAX. One box of **earplugs** has been kept back.
    details: ["**Earplugs:** Six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Temple]
    glance: The quarter's **charter** of sanctuary hangs here.
    details: ["**Charter:** Burning it lets in <law> within the hour. They would keep the Jaw as evidence, for a month."]
  - at: [Bathhouse]
    glance: <band> have been drilling here, on a **dummy** with a tin whistle in its mouth.
    details: ["**Dummy:** They are taught to club whatever sings, and not to look at the face."]
  - at: [Water stairs]
    glance: The thieves' **litter** has been thrown down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
brings_band: true
wrong: Six days ago <band> stole the Midwife's Jaw from <town>. Each dipping of it makes one cup that cures fever, if drunk within the hour. It sings whenever it is carried.
factions:
  - {name: The Hill People, offers: a cart and a false alarm}
