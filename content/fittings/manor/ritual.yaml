occupants: [cultists]
was: <site-name> lies five miles from <town>. Its last mistress held seances, invited something, and spent the rest of her life putting it off. She died last spring, and <band> took the lease.
wrong: They came for her book, which names it the Guest. For six days they have been renewing her invitation. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: The gates stand open, and the drive has been raked. Somebody important is expected.
throughout: The house has been got ready for a visitor, by people who have never kept house. Every servants' bell trembles on its spring.
zones:
  The state rooms: Aired and lit, for when the Guest comes down.
  Behind the scenes: Where the thread is dyed, and the last meal cooked.
  The family's rooms: Where the Guest's bed is aired, and its body is waiting.
  The far end: {name: The rite, about: Where the invitation was given.}
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. The Guest would take anybody now, but grants a demand only at the appointed hour.
  - The Shears broke in last night through the glass of <cutter-room>, and lie up there. They slip out to spy, but dare not rush the stairs, and <band> will not start a brawl so near the end.
without: [Ballroom, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Old mastiff, Dry rot, Poacher's trap, Bell wire, Jackdaw, Rotten boards, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Swordstick, Ear trumpet, Mourning ring]
rooms:
  - name: Entrance hall
    suits: []
    looks:
      - glance: A strip of **carpet** has been unrolled, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {post: the door posts}
        marks: [rug]
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: The long table has been used for a rehearsal, with the **cruets** as people.
        details: ["**Cruets:** All face outward, and are labelled Eyes Shut, except for whoever brings the victim."]
        props: {surface: the long table, small-things: the cruets}
        marks: [long-table, chairs]
  - id: garden
    name: Conservatory
    adjoins: [Dining room]
    suits: []
    looks:
      - glance: Bedrolls lie behind the palms, below a broken pane. A brass **syringe** leans in the lily tank.
        details: ["**Syringe:** For greenfly. It throws a pint of water twenty feet, and wet thread takes nothing."]
        props: {cover: the palms, water: the tank}
        marks: [plants, pool]
  - name: Drawing room
    adjoins: [Entrance hall]
    suits: [sleep]
    looks:
      - glance: A **portrait** of the last mistress hangs over the fireplace and the sofas. One hand wears a glove.
        details: ["**Portrait:** The glove has an empty finger. Her book, in <library>, says why."]
        props: {hearth: the fireplace, surface: the sofas, cover: the sofas}
        marks: [sofa, hearth]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: [watch]
    looks:
      - glance: A stand of **brooms** is kept at the foot of the stairs.
        details: ["**Brooms:** Whoever goes up takes one, for the snares in <gallery>."]
        props: {post: the newel}
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall]
    suits: [store]
    looks:
      - glance: The victim's **last meal** waits on a tray on the table, by the range.
        details: ["**Last meal:** It has enough poppy in it to fell two people. Whoever carries it up in a hood is asked no questions."]
        props: {surface: the table, hearth: the range, shelving: the dresser}
        marks: [table, stove]
  - id: vats
    name: Laundry
    adjoins: [Kitchen]
    zone: Behind the scenes
    floor: [ground]
    suits: []
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: The portraits face the wall. A coil of **wire** hangs from one.
        details: ["**Wire:** It is labelled In Case Of Cuts. It rejoins a cut thread in an instant, and holds for ten minutes."]
        props: {cover: the curtains}
  - id: bower
    name: Guest bedroom
    adjoins: [Long gallery]
    zone: The family's rooms
    suits: [captives]
    looks:
      - glance: A brass bed has been made up with clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {surface: the bed, post: the bedstead}
        marks: [bed]
  - id: best
    name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: "**Evening clothes** are laid out on the four-poster."
        details: ["**Evening clothes:** For the Guest, in the victim's size. Shown them, the victim wavers."]
        props: {surface: the four-poster}
        marks: [great-bed]
  - name: Library
    id: library
    adjoins: [Drawing room]
    suits: []
    looks:
      - glance: The mistress's **book** is chained to a desk. One page is torn out.
        details: ["**Book:** She gave the Guest a finger, and it stayed away eleven years. A hand, she thought, would buy fifty."]
        props: {surface: the desk}
        marks: [desk, shelves]
lair:
  name: Séance room
  adjoins: [Long gallery]
  floor: [upper]
  size: [medium, large]
  looks:
    - glance: Red **thread** comes out of the empty air, taut, above a table laid for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
      props: {surface: the table}
      marks: [table]
works:
  - from: Master bedroom
    to: Séance room
    cause: "**Speaking tube:** For spirit voices in <there>. <villain> will take one order through it as the Guest's."
    effect: "**Plaster cherub:** A tube runs from its mouth to <there>. <villain> does not know."
  - from: Kitchen
    to: Guest bedroom
    cause: "**Tray hoist:** It winds through the walls, up and along, to <there>, and would take one person, folded. It squeals unless buttered."
    effect: "**Tray hoist:** It winds through the walls to <there>. The victim has put a chair against it."
people:
  - {id: cutter, where: garden, at: [garden], role: 'who lost a son to the Guest in another town, and leads the Shears', seen: "**<cutter>**, grey and hollow-eyed, is whetting a pair of shears."}
clues:
  - {tells: deadline, at: [stairs]}
  - {tells: danger, at: [sleep]}
  - {tells: weakness, at: [kitchen]}
  - tells: person
    at: [entrance]
    glance: A **letter** lies on the mat, unstamped.
    text: "**Letter:** <victim>, now in <victim-room>, gave it to <band> to post."
rule:
  tested: {at: [gallery]}
scenes:
  - at: [Study]
    glance: Before the rite, <villain> drafted the **demand** here. The pad has kept the dents.
    details: ["**Demand:** Shaded over, it asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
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
  alarm: It is passed up to <lair>, and the sleepers come from <sleep> in one minute.
  orders: {watch: no blade taken upstairs, sleep: "some rest, after six days of calling"}
failure: The Guest takes the victim, and comes back through wearing the body. <villain> demands that all <town> shall believe, and it does.
endings: ["**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again.", "**Give it <villain>.** The cure holds. The Guest stays, in that shape, and follows the one who tied the knot, waiting for a demand.", "**Give it a hand.** Somebody must, freely. The cure holds, and the Guest calls again in fifty years."]
lock:
  at: [vats]
