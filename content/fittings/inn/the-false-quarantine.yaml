occupants: [townsfolk]
was: <site-name> is the last stop before <town>, and keeps a good table. <band> were dining there on fair night, with their jewellery on, and are there still. The landlord was out, and has not been let back in.
wrong: Nine days ago three of the servants woke with purple spots. A specialist happened to be staying, and shut the house for forty days. The chief part of the treatment is to avoid soap.
way_in: A yellow flag hangs from the sign. Coaches go by at a gallop, and <doctor> sits on the milestone, fuming.
throughout: Low beams, unmade beds and a smell of kippers. Bells ring all day, and it is the customers who answer them.
zones:
  The public rooms: Where the customers are learning to cook.
  The bedrooms: Where the servants are being nursed.
  The cellars: Where valuables are fumigated.
without: [Fighting pit, Hidden cellar, Brewhouse, Ice house, Club room, Landlord's room, Dormitory, Poacher's gun, Drayman's drop, Cellar hob, Week's takings, Silver punch bowl, Pledged ring, Stirrup cup, Bilker's board, Thick-bottomed glass, Spit dog, Low beam, Mail bag, Landlord's peacemaker, Traveller's samples]
rooms:
  - name: Porch
    suits: [watch]
    looks:
      - glance: A settle has been pulled across the way. Ten-foot **poles** lean in the corner, each with a padded end.
        details: ["**Poles:** For steering cases. Whoever carries one, and shouts Mind Your Backs, is taken for an orderly and let through anywhere."]
        props: {cover: the settle, post: the coat pegs}
        marks: [benches]
  - id: taproom
    name: Taproom
    entrance: false
    adjoins: [Porch]
    suits: [sleep]
    looks:
      - glance: The benches have been made up as beds. A **diagram** of the human body hangs behind the counter.
        details: ["**Diagram:** It is a butcher's, of a pig. The whole house gathers at any shout of Lecture, so this is the spot for a demonstration."]
        props: {surface: the counter, hearth: the hearth, cover: the counter}
        marks: [counter, hearth, benches]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom]
    suits: [store]
    looks:
      - glance: Every pan is burnt. A loaded **tray** waits on the table, lashed to a pole.
        details: ["**Tray:** Chicken and custard. Whoever takes it right into <ward> finds the dying at leapfrog."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: The **pump** is roped off, under a notice that says DANGER, WASHING.
        details: ["**Pump:** It is tied up with yellow tape. One full bucket, thrown, makes a face of spots run."]
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: shed
    name: Coach shed
    adjoins: [Inn yard]
    dead_end: true
    suits: []
    looks:
      - glance: The Specialist's own **wagon** stands ready, freshly greased, and painted black.
        details: ["**Wagon:** It is to take the coffin, after the funeral. Under the seat is a sack of boiled beetroot. With a linchpin drawn, it would get a hundred yards."]
        props: {cover: the wagon, container: the wagon}
        marks: [cart]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: A **slate** of morning calls hangs over a table.
        details: ["**Slate:** It used to begin, Maids, four o'clock. That has been rubbed out, with a purple thumb."]
        props: {surface: the table}
        marks: [table]
  - id: ward
    name: Best bedroom
    zone: The bedrooms
    depth:
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The scullery has moved into the four-poster, and the boot boy onto the sofa. A **bell pull** is nearly worn through.
        details: ["**Bell pull:** Pull it, and within ten minutes <band> push a slate in on a pole, and bring whatever is written on it, except soap."]
        props: {cover: a bank of pillows, surface: a bed tray}
        marks: [great-bed, sofa]
  - id: bath
    name: Bathroom
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The tin **bath** has been left just as it was, as the scene of a tragedy.
        details: ["**Bath:** The water is purple, and would spot three people."]
        props: {container: the bath}
        marks: [tub]
  - id: linen
    name: Linen room
    adjoins: [Bedroom passage]
    suits: [captives]
    looks:
      - glance: A nest has been made among shelves of **sheets**.
        details: ["**Sheets:** One has been marked out as a shroud. In it, a person could be carried anywhere, on poles."]
        props: {shelving: the shelves}
        marks: [shelves]
  - id: lodging
    name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The Specialist's bed is stripped, and the wardrobe empty. A **diploma** has been left on the wall.
        details: ["**Diploma:** Under a pasted slip, it is for swimming. The bill for the room is behind it, unpaid."]
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - id: cellar
    name: Beer cellar
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: A line of **teaspoons** has been shed between the barrels.
        details: ["**Teaspoons:** The Specialist's gown has a hole in it. They lead to <lair>."]
        props: {cover: the barrels}
        marks: [barrels]
lair:
  name: Wine cellar
  adjoins: [Beer cellar]
  facts: []
  size: [large]
  looks:
    - glance: A **coffin** stands among the racks, on trestles which are bending. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons (<worth rich>). It has air holes, and a bolt on the inside. It could be nailed as well."]
      props: {container: the coffin, shelving: the racks}
      marks: [tomb, shelves]
works:
  - from: Beer cellar
    to: Taproom
    cause: "**Beer pipe:** Anything purple poured in here is on every lip in <there> in ten minutes. Once all are cases, nobody need keep away from anybody."
    effect: "**Taps:** Fed from <there>. Water being dangerous, everyone drinks from them, all day."
  - from: Kitchen
    to: Best bedroom
    cause: "**Servants' gong:** Beaten, it has everyone in <there> downstairs in aprons, before they remember that they are dying."
    effect: "**Aprons:** They lie folded ready, from habit. The Invalids dread the gong in <there>."
people:
  - {id: washer, where: linen, text: 'Bathed in the dark, never saw the towel, and believes that the spots have gone inward. Will not come out, and is hiding a cake of soap. Shown the towel, will wash anybody, in front of everybody.'}
clues:
  - {tells: person, at: [bath]}
  - {tells: deadline, at: [lodging]}
  - {tells: bargain, at: [passage], glance: 'A pot of **plum jam** has been put out with the dirty dishes, with a paintbrush in it.', text: "**Plum jam:** The Invalids touch up their spots with it. Faced with the brush, they name their terms for recovering: one day off a week, and chairs."}
rule:
  taught: {glance: "The house **cat** has come out in spots, and is asleep under a warning notice.", details: ["**Cat:** It got into the Specialist's rubbish, and nobody dares go near it now. The spots are still wet, and there are enough to do two faces."]}
  tested: {at: [cellar]}
  text: Nobody who believes in the plague will come within ten feet of a spotted person, or believe a word that one says. At a cry of "Case!" the nearest of <band> fetch long poles, and prod that person off to bed.
scenes:
  - at: [Snug]
    glance: A **subscription list** has been opened here, for a memorial to the Specialist.
    details: ["**Subscription list:** The Specialist started it, and asks to be buried a long way off, near good transport."]
  - at: [Stables]
    glance: A heap of boiled **beetroot** has been hidden here, and the flies have found it.
    details: ["**Beetroot:** The Specialist's leavings, from making dye. It is wrapped in the Specialist's laundry list."]
  - at: [Wash house]
    glance: The soap was called in here and destroyed, and its **wrappers** counted.
    details: ["**Wrappers:** One cake, issued to <washer>, is still at large. Waving even a wrapper makes <band> back away."]
  - at: [Pantry]
    glance: The spoon drawer holds only **receipts** for fumigation.
    details: ["**Receipts:** They say who gave what, and would get everything home. The disease seems to spare pewter."]
  - at: [Stables, Wash house]
    glance: A bag of long **nails** has been left here, with a hammer.
    details: ["**Nails:** They came with the coffin, and the Specialist sent them away as not wanted."]
brings_band: true
lock:
  text: The Invalids picked it out of the gown, and are saving it for day forty.
band:
  at: kitchen
  seen: "**<leader>**, a judge, is reading the instructions for an egg."
  talk: Will hear nothing against the Specialist, but cannot refuse to look at an exhibit.
  alarm: At a cry of Case, the rest come from <sleep> in one minute, with poles, and bar the front door.
