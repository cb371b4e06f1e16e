occupants: [cultists]
was: <site-name> lies five miles from <town>. Its last mistress faked seances until something answered, and spent forty years putting it off. She died last spring, and <band> took the lease.
wrong: Her book calls it the Guest. For six days they have been renewing her invitation, and getting the house ready. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
hook: <twin> woke cured of a mortal illness, beside a bag of money and a note of farewell from <victim>, which speaks of a rite and a spindle. The money, <worth rich>, goes to those who fetch the spindle and <victim> home from <place>.
failure: The Guest takes the victim, and comes back through wearing the body. <villain> demands that all <town> shall believe, and it does.
way_in: The gates stand open, and the hedges have been clipped almost to death. Somebody important is expected, and callers are welcome to wait.
throughout: Everything has been polished, by people who have never kept house. Nobody wears a knot. Boots flap unlaced, and aprons are pinned.
bounds: The upstairs shutters are nailed up, and <lair> has its windows bricked in. Forcing a shutter takes a ladder and <check force>, and raises the alarm.
zones:
  The state rooms: Aired and lit for the Guest. Callers may look round.
  Behind the scenes: Where believers cook, dye thread and guard the stairs.
  The family's rooms: Shuttered, and for believers only. The Guest's bed is ready, and so is its body.
  The far end: {name: The rite, about: Where the invitation was given.}
routine:
  - The cult are about twenty shopkeepers and clerks. By turns they clean, cook, sleep in <drawing>, and rehearse in <dining>. <villain> reads the invitation in <lair>, and dozes between pages. The Guest would take anybody now, but grants a demand only at the hour. A willing victim is best, since a knot can be slipped.
  - They live on their savings, and make no secret of the rite. The police have called, and were told by the victim to mind their own business.
  - Three days ago <band> advertised for gardeners, and got the Shears, who have all lost somebody to such a rite. These lodge in <garden>, and are not let upstairs. Too few to fight, they hope to be asked to carry up the flowers.
without: [Ballroom, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Wainscot rat, Old mastiff, Dry rot, Poacher's trap, Bell wire, Jackdaw, Rotten boards, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
rooms:
  - name: Entrance hall
    suits: []
    looks:
      - glance: A new **carpet** has been put down for the Guest, and has not a footmark on it.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It rolls up, and two can carry it."]
        marks: [rug]
    drawn:
      - {mark: rug, name: carpet, at: middle, size: [1.6, 3.4]}
      - {mark: table, count: 1, name: apples, at: near-left}
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: []
    ways:
      - {to: kitchen, text: serving door}
    looks:
      - glance: The rite has been set out on the long table, with silver **cruets** for people.
        details: ["**Cruets:** The landlord's (<worth modest>). Most wear little blindfolds, since only the prophet and whoever brings the victim are to look."]
        props: {surface: the long table, small-things: the cruets}
        marks: [long-table, chairs]
    drawn:
      - {mark: long-table, at: middle, size: 3}
      - {mark: bell, name: gong, at: near-left, size: 0.7}
      - {mark: hearth, at: right}
  - id: garden
    name: Conservatory
    adjoins: [Dining room]
    suits: []
    dead_end: false
    ways:
      - {to: outside, text: garden door}
    looks:
      - glance: Bedding lies among the palms. A brass **syringe** leans in the tank. Great **bouquets** stand ready, and are oddly heavy.
        details:
          - "**Syringe:** For greenfly. It would wet every thread in a room."
          - "**Bouquets:** There is half a pair of shears in each."
        props: {cover: the palms, water: the tank}
        marks: [plants, pool, bedding]
    drawn:
      - {mark: pool, name: tank, at: middle, size: 1.5}
      - {mark: cots, count: 5, at: sides}
      - {mark: plants, count: 2, at: far}
  - id: drawing
    name: Drawing room
    adjoins: [Entrance hall]
    suits: [sleep]
    looks:
      - glance: The bedrooms are too good for believers, who make do with the sofas. The last mistress looks on from her **portrait**.
        details: ["**Portrait:** She is about eighty, and looks pleased with herself. One hand is hidden in a muff."]
        props: {hearth: the fireplace, surface: the sofas, cover: the sofas}
        marks: [sofa, hearth]
    drawn:
      - {mark: hearth, at: far}
      - {mark: sofa, count: 5, at: walls}
      - {mark: lectern, name: book, at: middle}
  - name: Library
    id: library
    adjoins: [Drawing room]
    dead_end: true
    suits: []
    looks:
      - glance: The first true seance was held here. The desk and shelves are pocked with dozens of smooth **holes**, each the size of a fist.
        details: ["**Holes:** Forty years old. Five are in a footman's coat, which the mistress kept. Novices are brought to see it, to learn why the thread must not be cut."]
        props: {surface: the desk}
        marks: [desk, shelves]
    drawn:
      - {mark: shelves, count: 3, at: walls}
      - {mark: desk, at: middle}
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: [watch]
    looks:
      - glance: A table at the stair foot holds surrendered **blades**, and a row of enormous **slippers**.
        details:
          - "**Blades:** Razors, nail scissors, and a sword stick that the inspector forgot (<worth trifle>)."
          - "**Slippers:** Whoever is allowed up is given a pair, for <gallery>."
        props: {post: the newel}
        marks: [table]
    drawn:
      - {mark: table, count: 1, name: blades, toward: gallery}
      - {outline: small, name: clock, at: far-right}
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: [eat]
    looks:
      - glance: The range is in use, but there is no slop pail and no rubbish. The victim's **supper** waits on a tray on the table.
        details: ["**Supper:** It has enough poppy in it to fell two people, in case it does hurt. Any hood may take it up."]
        props: {surface: the table, hearth: the range, shelving: the dresser}
        marks: [table, stove]
    drawn:
      - {mark: stove, name: range, at: left}
      - {mark: table, at: middle}
      - {mark: sink, at: far-left}
  - id: vats
    name: Laundry
    adjoins: [Kitchen]
    zone: Behind the scenes
    floor: [ground]
    size: [medium]
    suits: []
    ways:
      - {to: gallery, kind: ladder, text: linen hoist, note: "It takes one person, and somebody must stay below to haul. The dyers raise the alarm if they see it done."}
      - {to: outside, text: back door}
    looks:
      - glance: Wet red **skeins** and red **hoods** drip over the wash tubs.
        details:
          - "**Skeins:** Common cotton, boiled with fluff from the Guest's own thread. They dry in an hour, or a minute by a flame."
          - "**Hoods:** Any caller can earn one by an hour's stirring, and asking nicely to believe. Gardeners are staff, and need not apply."
        props: {container: an empty tub, post: the drying rack}
        marks: [tub, racks]
    drawn:
      - {mark: vat, name: wash tubs, count: 3, at: far}
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: Fire **buckets** hang between the portraits.
        details: ["**Buckets:** One would soak a safe path."]
        props: {cover: the curtains}
    drawn:
      - {outline: dotted, name: nooses, trap: true}
      - {mark: barrels, name: buckets, count: 3, at: sides}
  - id: bower
    name: Guest bedroom
    adjoins: [Long gallery]
    zone: The family's rooms
    size: [medium]
    suits: []
    looks:
      - glance: A brass bed has been made up with clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a hip bath, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the bed, post: the bedstead}
        marks: [bed, tub]
    drawn:
      - {mark: bed, at: far}
      - {mark: tub, at: left}
      - {mark: armchairs, count: 1, at: right}
  - id: best
    name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    dead_end: false
    ways:
      - {to: lair, secret: true, text: ghost door, note: "It was cut for a maid in a sheet, and opens silently. Flour has sifted under it."}
    looks:
      - glance: This is the Guest's room now, and only <villain> may enter. **Evening clothes** lie on the four-poster. The wardrobe is full of old **gloves**.
        details:
          - "**Evening clothes:** In the victim's size, with pearl studs (<worth modest>). The victim was measured for them, and tries not to think why."
          - "**Gloves:** The mistress's, in dated boxes. Every ten years one more finger is sewn shut. <villain> has seen what that means, and does not want the Guest put off."
        props: {surface: the four-poster}
        marks: [great-bed, wardrobe]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: wardrobe, toward: lair}
lair:
  name: Séance room
  adjoins: [Long gallery]
  floor: [upper]
  size: [large]
  tags: [windowless]
  looks:
    - glance: Red **thread** comes out of the empty air. One place is laid at a round table. Plaster cherubs look on.
      details: ["**Thread:** Its last few yards lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {surface: the table}
      marks: [round-tables, chairs]
  drawn:
    - {mark: round-tables, count: 1, name: spindle, at: middle, size: 1.8}
    - {name: thread, beside: spindle}
    - {mark: benches, count: 4, at: far}
layout:
  rooms:
    Entrance hall: [10, 18, 5, 5]
    Drawing room: [5, 18, 5, 5]
    Library: [5, 14, 5, 4]
    Dining room: [15, 18, 6, 5]
    Conservatory: [21, 18, 6, 5]
    Staircase hall: [10, 14, 5, 4]
    Kitchen: [15, 12, 4, 6]
    Laundry: [19, 12, 4, 6]
    Long gallery: [5, 16, 16, 2]
    Guest bedroom: [15, 12, 4, 4]
    Master bedroom: [5, 18, 8, 5]
    Séance room: [13, 18, 8, 5]
  doors: {Long gallery: [10, 16], Séance room: [18, 18], Master bedroom: [7, 18]}
works:
  - from: Master bedroom
    to: Séance room
    by: speaking tube
    cause: "**Speaking tube:** Behind a false back in the wardrobe, with a tin of throat sweets. A maid did the spirit voices in <there> through it."
    effect: "**Cherub:** It spoke once to <villain>, who came to a seance as a child, and has believed ever since. One order through its tube, from <there>, would be obeyed."
  - from: Dining room
    to: Drawing room
    by: ""
    cause: "**Gong:** It calls a rehearsal. The sleepers come from <there>, and kneel here for ten minutes with their eyes shut."
    effect: "**Rehearsals:** When the gong goes in <there>, the sleepers get up and leave, for ten minutes."
lock:
  door: white bedroom door
  at: [kitchen]
  found: on the supper tray
people:
  - id: victim
    seen: "**<victim>** sits in clean linen, with a red ring painted round one wrist."
    text: Asked to be locked in, in case of second thoughts. Believes that it must have a whole person, and will fight any rescuer who cannot keep the twin well. Would gladly give a hand instead.
  - id: cutter
    where: garden
    at: [garden]
    role: the head gardener, who lost a son to the Guest, and leads the Shears
    seen: "**<cutter>**, grey and hollow-eyed, is dead-heading live roses."
    text: Means to cut the thread, or else the victim's throat. Has heard <band> say that a cut is dangerous, and thinks it a lie. A sight of <library> would prove it true.
factions:
  - name: The Shears
    creature:
      look: Ordinary people in gardeners' aprons, over old mourning.
      doing: ["<count> **shearers** in gardeners' aprons are saying over a list of names."]
      wandering: 1d3+1 **shearers** with a potted palm, pretending to be lost. Ground floor only.
    next_move: They ask again when the flowers will be wanted.
    view: Others called it before them. It wore our dead until they wore out.
clues:
  - tells: person
    at: [entrance]
    glance: A **letter** lies in the post tray, unstamped.
    text: "**Letter:** From <victim>, in <victim-room>, to the twin. It is to go tomorrow."
  - {tells: deadline, at: [stairs], glance: The tall **clock** has red marks on its face., text: "**Clock:** The victim is to be bathed in six hours, and tied in nine."}
  - tells: danger
    at: [drawing]
    glance: The mistress's **book** lies open, from the bedtime reading.
    text: "**Book:** A note in the margin says, Cut the thread in the library, to see. Four minutes before I had the ends knotted. Poor Simmons. After that come only four dates, ten years apart, each marked Paid."
  - {tells: weakness, at: [kitchen], glance: A pot of goose **grease** is warming., text: "**Grease:** Some goes up every hour, to rub on <villain>, against knots. It wears off an hour after the pot is stolen, or spoiled with grit."}
rule:
  text: Whatever has dry red thread knotted round it goes to the Guest a round later. The dyed kind takes a fist's worth. The Guest's own thread, in <lair>, takes a whole person, unless less is freely offered. Wet thread takes nothing.
  taught:
    glance: A bowl of **apples** is set out for callers, with snippets of red thread.
    details: ["**Apples:** A card says, Doubt No More. Knot a thread round one, and after a breath it is gone. It works as well on a lock. There are six snippets, and they have made several converts."]
  tested:
    at: [gallery]
    glance: Red **nooses** lie all over the floor, as fine as hair.
    details: ["**Nooses:** Laid against a rush. Believers lose at worst a slipper. Others need <check notice>, or must shed a boot within the round or lose toes (<harm serious>)."]
scenes:
  - at: [Study]
    glance: Before the rite, <villain> drafted the **demand** here. The pad has kept the dents.
    details: ["**Demand:** Believe in us has been changed to Believe in me. Any of <band> who read it would be slow to help."]
  - at: [Chapel]
    glance: "**Place cards** stand in a row here, in honour of those whom the Guest has worn elsewhere."
    details: ["**Place cards:** The last is for the son of <cutter>, and says, He Came Willingly. Shown it, <cutter> spares the victim."]
  - at: [Butler's pantry]
    glance: The spindle was carved here, from a knife handle. A spoiled **first attempt** lies in the shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow shows which way winds backwards."]
  - at: [Billiard room]
    glance: The hour of the rite has been worked out here, in **chalk**.
    details: ["**Chalk:** The sums are a mess. Shown them by a confident person, <villain> would put the rite back by an hour."]
  - at: [Boot room]
    glance: The top of a **boot** stands here. The rest has vanished.
    details: ["**Boot:** Its wearer trod in a snare, and stepped out in time. An unlaced boot or a loose glove always slips a knot."]
brings_band: true
band:
  seen: "**<villain>** is reading the invitation aloud, hoarsely, for the thousandth time."
  talk: Believes that the Guest will be grateful, and explains as much to anyone hooded.
  fights: Flicks dry nooses at wrists, and keeps between any blade and the thread.
  alarm: They clap, so as not to shout in front of the Guest. The sleepers come from <sleep> in one minute, with nooses on broom handles.
  view: Marvellous workers. They seem to have had some sorrow.
  orders:
  posts:
    watch:
      doing: running a magnet over a caller's hat
      text: They let up only those in hoods from <vats>, and search newcomers for blades.
    sleep:
      doing: asleep in their hoods, with blistered hands
      text: They wake at the sound of boots, and chase out any gardener. Some have sold a shop for this.
    eat:
      who: [Cult novice]
      doing: tying red thread round the potato peelings
      text: All the rubbish goes to the Guest, and so does the washing-up. They are nearly out of cups.
  wandering: [dusting what has just been dusted, carrying a bucket of water in case of knots, practising a curtsy]
rumours:
  - {text: "The police went for <victim>, and came back with a tract.", truth: true}
  - {text: "Somebody has bought all the red dye in <town>, and most of the cups.", truth: true}
  - {text: "The old mistress gave up the piano by degrees.", truth: true}
  - {text: "The new gardeners do not know a rose from a cabbage.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
countdown:
  - {when: After three hours, text: "A gardener tries <stairs> with a bouquet, which sticks to the magnet. The gardener takes all the blame, and is kept as a spare."}
  - {when: After six hours, text: "The victim is bathed in <victim-room>. The Shears rush the stairs behind the water cans, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> leave their posts and gather in <lair>, with the victim, or else the spare, drugged."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
endings: ["**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again.", "**Give it <villain>.** The cure holds. The Guest stays, in that shape, and follows the one who tied the knot, waiting for a demand.", "**Give it a hand.** Somebody must knot the Guest's own thread round a wrist, freely, and say how much is meant. The cure holds, and the Guest calls again in fifty years."]
