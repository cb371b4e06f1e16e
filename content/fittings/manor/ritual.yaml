was: <site-name> lies five miles from <town>, and never turned a guest away. Its last mistress held seances, and invited something that has been on its way ever since. She died waiting, and the servants were paid off.
wrong: She left a book, which names it the Guest. For six days <band> have been renewing her invitation, in the room where it was given. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
way_in: The gates stand open, and the drive has been raked. Somebody important is expected.
throughout: The house has been got ready for a visitor, by people who have never kept house. Every servants' bell trembles on its spring.
zones:
  The state rooms: Aired and lit, for when the Guest comes down.
  Behind the scenes: Where the thread is dyed, and the last meal cooked.
  The family's rooms: Where the Guest's bed is aired, and its body is waiting.
  The far end: {name: The rite, about: Where the invitation was given.}
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped.
  - The Shears broke in last night through the glass of <cutter-room>, and lie up there, creeping out to cut snares. They are too few to rush the stairs, and <band> will not risk a brawl so near the end.
without: [Ballroom, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Nursery, Bathroom, Box room, Maids' bedroom, Locked ward, Old mastiff, Dry rot, Poacher's trap, Bell wire]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: A strip of **carpet** has been unrolled past the hall table, for the Guest to walk out on.
        details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
        props: {surface: the hall table, cover: the hall table}
        marks: [table, rug]
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: [eat]
    looks:
      - glance: The long table has been used for a rehearsal, with the **cruets** as people.
        details: ["**Cruets:** All face outward, and are labelled Eyes Shut, except for <villain> and whoever brings the victim."]
        props: {surface: the long table, small-things: the cruets}
        marks: [long-table, chairs]
  - id: garden
    name: Conservatory
    adjoins: [Drawing room]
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
        details: ["**Portrait:** The glove has an empty finger. She gave the Guest that much, and it stayed away for eleven years. A hand might buy fifty."]
        props: {hearth: the fireplace, surface: the sofas, cover: the sofas}
        marks: [sofa, hearth]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: A **broom** leans at the foot of the stairs.
        details: ["**Broom:** Whoever goes up takes it along. Carrying it marks a person as one of the household."]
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
      - glance: The portraits have been turned to the wall, and a coil of **wire** hung on one of the hooks.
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
      - glance: The four-poster has been turned down for the Guest. **Evening clothes** hang on the wardrobe.
        details: ["**Evening clothes:** They are cut to the victim's measure, with a year's collars. Shown them, the victim understands that the body is to go on being used, and wavers."]
        props: {surface: the four-poster, container: the wardrobe}
        marks: [great-bed, wardrobe]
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
    cause: "**Speaking tube:** The mistress did her spirit voices through it. It comes out in <there>, where <band> will take it for the Guest, and obey one order."
    effect: "**Plaster cherub:** A tube runs from its mouth to <there>. <villain> knows nothing of it, but will guess at the second message."
  - from: Kitchen
    to: Guest bedroom
    cause: "**Tray railway:** It winds up through the walls to <there>, and would take one person, folded. Its rope squeals unless buttered."
    effect: "**Tray railway:** It winds down to <there>. The victim knows that it is a way out, and has put a chair against it."
people:
  - {id: cutter, where: garden, at: [garden]}
clues:
  - {tells: deadline, at: [dining]}
  - {tells: danger, at: [sleep]}
  - {tells: weakness, at: [kitchen]}
rule:
  tested: {at: [gallery]}
scenes:
  - at: [Library, Study]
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
