occupants: [vampires, bandits, soldiers]
was: <site-name> stands where the road from <town> enters the hills, half a day out. Its garrison marched away long ago. <band> have it now, and sell what they steal from behind its walls.
way_in: The ruts in the road have been newly filled, for the buyer's carriage.
throughout: Cold stone, lit by arrow slits. A shout carries two rooms, and the Jaw is heard in all of them.
zones:
  The outer ward: Where pilgrims are put up with, and the packing is done.
  The inner ward: Where the buyer is to be entertained, and the last burglar is.
  The lord's floor: Where the Jaw is kept, at the top of a stair that no wheel can take quietly.
routine:
  - <band> carried the Jaw home singing, and have built it a case on wheels in <packing>. Since a burglar was caught, <villain> seldom leaves <lair>, and keeps it locked.
  - The Hill People are let stay in <stables>, because they muck out the yard and pretend to be saving up for a dose of the water. They have one chance, and are waiting for a diversion.
without: [Winch room, Kennels, Armoury, Granary, Council chamber, Dead sapper, Old mastiff, Tipping floor, Half a ransom, Traitor's purse, Stumble step, Granary rat, Loving cup, Tourney helm, Lime pot, Set crossbow, Listening drum, Jackdaw]
rooms:
  - name: Gatehouse
    suits: []
    looks:
      - glance: A raised portcullis hangs over a toll bench, where a **tariff** has been chalked up.
        details: ["**Tariff:** Holy water, <price 100> a dose. Pilgrims are to walk in, wait in the yard, and come no further."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches]
  - id: yard
    name: Courtyard
    adjoins: [Gatehouse]
    suits: []
    looks:
      - glance: "A **muck cart** stands by a post, in a very clean yard."
        details: ["**Muck cart:** The Hill People wheel it out of the gate every evening, and it is never searched."]
        props: {post: the post, cover: the muck cart}
        marks: [cart]
  - id: stables
    name: Stables
    adjoins: [Courtyard]
    dead_end: true
    suits: []
    looks:
      - glance: Knotted **cords** hang in the stalls, over a **goat** in a little pack saddle.
        details:
          - "**Cords:** A knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."
          - "**Goat:** It can carry the Jaw in silence, even on stairs, and follows anyone with salt."
        props: {cover: the stalls}
        marks: [stalls]
  - id: packing
    name: Smithy
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: A padded **case** on wheels stands by the anvil, with a jaw-shaped hollow in it.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, if it is slid and not lifted. A small person would fit under the padding, and be taken upstairs in it."]
        props: {container: the padded case, surface: the anvil}
        marks: [anvil, cart]
  - name: Barracks
    adjoins: [Courtyard]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: "**Rags** have been stuffed into every chink round the bunks, against the singing."
        details: ["**Rags:** Those who rest here sleep through anything less than the Jaw, or a shaking."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    suits: [watch]
    looks:
      - glance: The long table is laid for the buyer's supper, before the hearth, round a **salt cellar**.
        details: ["**Salt cellar:** Silver (<worth modest>), and full. The goat would follow it anywhere."]
        props: {surface: the long table, hearth: the hearth}
        marks: [long-table, hearth]
  - id: chapel
    name: Chapel
    adjoins: [Great hall]
    suits: [] 
    looks:
      - glance: "The **trappings** of the relic's shrine have been dumped on the altar."
        details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
        props: {surface: the altar, cover: the altar}
        marks: [altar]
  - id: cells
    name: Cells
    adjoins: [Great hall]
    suits: [captives]
    size: [small]
    facts: []
    looks:
      - glance: There is a plank bed. A **tooth** has been tied to the bolt, on the outside of the door.
        details: ["**Tooth:** It sings if the bolt is lifted by hand, which is why there is no lock. A lever does it in silence."]
        props: {surface: the plank bed}
        marks: [bed]
  - name: Well room
    adjoins: [Great hall]
    dead_end: true
    suits: [store]
    looks:
      - glance: "A sealed **bottle** stands by the well, with a price on it."
        details: ["**Bottle:** One dose. It keeps only a day, but would cure one of the nine."]
        props: {water: the well}
        marks: [well]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    suits: []
    looks:
      - glance: Long **planks** lean by a bench, numbered and ready.
        details: ["**Planks:** Laid on the stair, they let wheels go down it. Hiding them delays the buyer an hour."]
        props: {surface: the bench, cover: the planks}
        marks: [benches]
  - id: privy
    name: Garderobe
    adjoins: [Antechamber]
    size: [tiny, small]
    suits: []
    looks:
      - glance: An oak **privy** seat is set in the wall, and there is a bolt on the door.
        details: ["**Privy:** <villain> locks up and comes here for ten minutes in every three hours, to rehearse the haggling."]
        marks: [privy]
lair:
  name: Solar
  adjoins: [Antechamber]
  looks:
    - glance: A **stand** has been set up between the bed and the hearth, ringed by six loose teeth on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
      props: {cover: the bed, hearth: the hearth}
      marks: [great-bed, hearth]
works:
  - from: Garderobe
    to: Courtyard
    cause: "**Drain:** Too narrow for a person. A bucket of water would float the Jaw along it, silently, to <there>."
    effect: "**Drain:** It winds here from <there>. The Hill People have put very soft straw at its mouth."
  - from: Great hall
    to: Solar
    cause: "**Carved ear:** A flue behind it leads to <there>. A song sent up it seems to come from that room, and all of <band> rush there."
    effect: "**Lord's ear:** This flue brings talk from <there>. After two false alarms by it, <band> ignore the third."
band:
  seen: "**<villain>** is watching the Jaw, and humming without knowing it."
  talk: "Hears anyone who says Harvest, or who bids more than the buyer."
  alarm: "One runs to shake those in <sleep>, who come in three minutes. Any singing brings them in one."
  orders:
    watch: "to know whether the party are the buyer's people, and to send pilgrims back to the yard"
    sleep: "nobody to pick the thing up for just one night"
lock: {at: [hall], found: under the buyer's napkin}
people:
  - {id: thief, where: cells, text: "Got as far as picking it up. Given back the roll of picks, will open any door here and get the Jaw past its threads, for a third of the fee."}
  - {id: pilgrim, where: stables, at: }
clues:
  - {tells: deadline, at: [ante], glance: "A **letter** on thick paper is pinned up over the bench."}
  - {tells: person, at: [Well room]}
rule:
  tested: {at: [packing]}
scenes:
  - at: [Guardroom]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [Kitchen]
    glance: Things for the buyer's **supper** have been put by here, with a card.
    details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names."]
  - at: [Muniment room]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [Watchtower]
    glance: The burglar's **line** still hangs here, blacked with soot.
    details: ["**Line:** Sixty feet, with a pulley and a bag. Once it is made fast at both ends, nobody bears the weight."]
  - at: [Postern]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
countdown:
  - {when: After four hours, text: "<villain> polishes the Jaw in <lair>. Its song is heard everywhere, and for ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The Hill People try it with the goat. It stops for the salt in <hall>, and two of them join <thief> in <cells>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four masked servants, and the case is taken upstairs."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
brings_band: true
