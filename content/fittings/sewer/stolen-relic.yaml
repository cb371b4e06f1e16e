occupants: [smugglers, rat-folk, goblins]
was: <site-name> was a trout stream, and is now the main drain of <town>. It runs to the river. The flushers have been paid to take a month off.
wrong: Ten days ago <band> came up through the floor of the vestry, and stole the Midwife's Jaw. Water drunk from it cures fever, and it sings whenever it is carried. It was heard going away under the street.
now: <villain> never strays far from the Jaw, and a buyer comes by boat tomorrow. The Hill People have come too. <town> stole it from them, eighty years ago.
way_in: The thieves have bricked up their hole. The way in is along the river mud, at low tide.
throughout: Dark, dripping and foul. All the water runs towards the river, at a walking pace. Singing carries through every pipe.
zones:
  Under the streets: The river end, where the buyer will land and the Hill People wait.
  The mains: Where <band> live, and pack.
  The old drains: The oldest stonework, where the Jaw is kept.
routine:
  - <band> carried the Jaw home singing, and somebody is always picking it up to see if it still does. They have built it a case on wheels in <packing>. Since a burglar was caught, <villain> stays in <lair> with it.
  - The Hill People are let stay in <screen>, because they pretend to be saving up for a dose of the water. They have one chance, and are waiting for a diversion.
without: [Branch drain, Settling tank, Gas pocket, Siphon, Great cistern, Great weir, Buried street, White crocodile, Sewer hog, Creeping grease, Missing grate, Roof gas, Tanners' pipe, Rat-catcher's gin, Sewer rat, Coin clot, Silver spoons, Magistrate's seal, Gold teeth, Bundle of letters, Pomander, Drowned purse]
rooms:
  - name: Outfall
    size: [medium]
    suits: []
    looks:
      - glance: The flow pours out past a mooring post. A strip of new **carpet** has been laid on the mud.
        details: ["**Carpet:** For the buyer. Whoever arrives on it masked is bowed to."]
        props: {post: the mooring post}
        marks: [channel, rug]
  - id: screen
    name: Screen chamber
    size: [medium]
    adjoins: [Outfall]
    suits: []
    looks:
      - glance: "A side stream trickles through the room. A muzzled **goat** is tied beside it."
        details: ["**Goat:** It can carry the Jaw in silence, and follows anyone with salt."]
        props: {post: the screen, water: the side stream}
        marks: [channel]
    dead_end: true
  - id: hut
    name: Flushers' hut
    adjoins: [Outfall]
    size: [small]
    suits: []
    looks:
      - glance: The table by the stove is laid for the buyer's **supper**, with a card.
        details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names. The napkins would make masks."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - id: main
    name: Main sewer
    adjoins: [Outfall]
    size: [large]
    suits: [watch]
    looks:
      - glance: "A brown stream slides by. A narrow **punt** has been hauled out on the walkway."
        details: ["**Punt:** Launched, it takes four, as fast as a runner. The Jaw lies quiet in it."]
        props: {post: the mooring ring, cover: a buttress, water: the channel}
        marks: [channel, boat]
  - id: junction
    name: Junction
    size: [medium]
    adjoins: [Main sewer]
    suits: []
    looks:
      - glance: "A battered **dummy** stands by the drain, with a tin whistle in its mouth."
        details: ["**Dummy:** <band> drill on it. Every blow has landed from behind. They are taught to club whatever sings, and not to look at the face."]
        props: {water: the channels}
        marks: [channel]
  - name: Scavengers' camp
    adjoins: [Junction]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Hammocks hang over a dry shelf. Every pipe mouth is stuffed with **rags**, against the singing.
        details: ["**Rags:** Those who rest here hear the Jaw and the alarm, and nothing less."]
        props: {post: a hammock hook}
        marks: [hammocks]
    dead_end: false
  - id: packing
    name: Pump house
    door: {kind: double-door, text: pair of iron doors}
    adjoins: [Junction]
    size: [medium]
    suits: [store]
    looks:
      - glance: Beside the idle pump, a padded **case** on wheels stands in straw. It has a jaw-shaped hollow in it.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, if it is not lifted at any step. A small person would fit under the padding."]
        props: {cover: the pump, post: the pump rod}
        marks: [machinery, cart]
  - id: sluice
    name: Sluice room
    adjoins: [Junction]
    size: [medium]
    suits: []
    looks:
      - glance: "A sluice **wheel** holds back the night's water. It is chalked, NOT WHILE WE ARE ON WATCH."
        details: ["**Wheel:** It takes two people, or one with <check force>."]
        props: {post: the wheel}
        marks: [machinery, channel]
  - id: culvert
    name: Old culvert
    adjoins: [Junction]
    size: [medium, large]
    suits: []
    looks:
      - glance: Brick gives way to huge old stones. **Planks** have been laid over every bump, for the buyer's wheels.
        details: ["**Planks:** Pulling them up would delay the buyer for an hour."]
        props: {post: a flood mark}
        marks: [channel]
  - id: vestry
    name: Thieves' hole
    zone: The old drains
    adjoins: [Old culvert]
    dead_end: true
    size: [small, medium]
    door: {kind: open, text: hole in the stonework}
    looks:
      - glance: New bricks patch the roof, which is the vestry floor. The **trappings** of the shrine were dumped underneath.
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {cover: the spoil}
        marks: [rubble]
  - id: cell
    name: Tool store
    zone: The mains
    adjoins: [Scavengers' camp]
    size: [small]
    suits: [captives]
    looks:
      - glance: Jointed drain **rods** fill a rack.
        details: ["**Rods:** They screw together to sixty feet, and take a hook. What they drag along the floor does not sing."]
        props: {post: the rack}
        marks: [racks]
    door: {text: door bolted on the outside}
lair:
  name: Drain shrine
  adjoins: [Old culvert]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: A spring runs from a little goddess into a **basin**. A **stand** on her altar is ringed by six loose teeth on threads.
      details:
        - "**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."
        - "**Basin:** Plain water, since the cure does not keep. A big wooden bowl floats in it."
      props: {surface: the altar, water: the basin}
      marks: [statue, altar, pool]
works:
  - from: Drain shrine
    to: Screen chamber
    cause: "**Overflow:** A pipe just as wide as the bowl. Whatever floats down it reaches <there> in five minutes, in silence, past every guard."
    effect: "**Clean pipe:** Spring water comes down it from <there>, with anything that is floated. The Hill People know, and will be gone with that in a minute."
  - from: Sluice room
    to: Main sewer
    cause: "**Flush:** Opened, it sends a wave by the flushing pipe to <there>, a minute later. It takes an hour to refill."
    effect: "**Wave:** When the sluice is opened in <there>, all here make <save brace> or are swept out onto the river mud. A punt rides it, and cannot be caught."
band:
  seen: "**<villain>** is dusting the Jaw with a feather, at arm's length."
  talk: Hears anyone who looks able to outbid the buyer, and whispers, so as not to set it off.
  alarm: A sentry picks up a tooth, which bellows. Those in <sleep> come in a minute, and club whoever is nearest to the noise.
  orders: {store: the case finished by tomorrow}
people:
  - {id: thief, where: cell}
  - id: pilgrim
    where: screen
    text: Has lost four of a family to what the Jaw cures. Will lend the cart, which carries it silently, and help as far as the river. After that it is a race, and the party are told so.
rule:
  tested: {at: [culvert]}
clues:
  - {tells: deadline, at: [Scavengers' camp]}
  - {tells: person, at: [packing]}
  - {tells: truth, glance: "A **rubbing** has been dropped, and trodden into the mud.", text: "**Rubbing:** The Hill People's, of an empty shrine. Its hollow is the shape of the Jaw, and a century older than <town>."}
scenes:
  - at: [Broken cellar]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Plague pit]
    glance: The Hill People were let in here once to pray, and left knotted **cords**.
    details: ["**Cords:** A knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."]
  - at: [Stink pipe]
    glance: Somebody has a private hoard of **earplugs** here.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Fat choke]
    glance: A **curl** of gold has stuck here, knocked off the Jaw's cage.
    details: ["**Curl:** It has taken the print of the words TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
  - at: [travel]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
lock: {at: [main], found: "on a hook, where the sentries can see it"}
