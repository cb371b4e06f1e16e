occupants: [witches]
was: <site-name> lies a mile outside <town>. People had always walked a little faster past its oldest grave, without knowing why. <band> have always tended that grave, to keep the feeling small, and amateurs have undone it all in a month.
wrong: A month ago <professor> came to measure that slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, set out among the graves on wires.
way_in: The railings hum. A board says CLOSED FOR SCIENCE.
throughout: Wet grass, yew and leaning stone, strung with wire. Near each brass horn, worn epitaphs are sharp and new ones blank. Off the paths the graves are too close for running.
zones:
  The new ground: Where the inquiry unpacked, and its mechanic has crawled back to.
  The avenues: Where the inquiry found its own half-forgotten dead, and stopped work.
  The old ground: Where everything was faintest, and is now strongest.
routine:
  - The Listeners live on biscuit at <camp>, and take turns at a crank. The cells for the last two marks have taken a week to charge, and are nearly ready.
  - The Residue needs the apparatus, and never leaves <lair>. The Listeners go in to it stamping, and it never sees them.
  - <band> have learned to stamp past the horns, and not to be tapped by a scholar. The Listeners put back any horn that is torn down, and otherwise each side lets the other pass.
without: [Watch house, Plague pit, Ruined chapel, Sunken graves, Open grave, Body snatcher, Church grim, Grave gun, Mantrap, Bronze bust, Mourning brooch, Silver coffin plate, Jar of pennies, Deed to a vault, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument, Corpse candle]
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: The inquiry's **post** has piled up on the coffin rest.
        details: ["**Post:** Three weeks of letters from living families. Handed their own, a Listener stops to read it, and the dim companion thins."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: chapel
    name: Chapel
    adjoins: [Lychgate]
    suits: [watch]
    looks:
      - glance: <band> have impounded the inquiry's **spares** in the chapel porch.
        details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
        props: {cover: the packing cases, perch: the porch roof, post: the porch, surface: the bench}
        marks: [church, crates]
  - id: hide
    name: Hearse house
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: The Listeners have lined the hearse with **felt**, as a sickbed, and leave biscuit.
        details: ["**Felt:** There are three spare sheets. One of them, stuffed into a horn, stops it."]
        props: {cover: the hearse}
        marks: [barn, wagon]
  - id: mason
    name: Mason's yard
    adjoins: [Chapel]
    suits: [store]
    looks:
      - glance: The mechanic's bench stands among blank headstones, with a half-made **tool** on it.
        details: ["**Tool:** A feather on a handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
        props: {surface: the bench, cover: the blank headstones, container: a stone trough, shelving: the stacked slabs}
        marks: [yard, statue]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: A stone angel drips beside a brass horn. Its **tears** have bored a deep hole in the plinth.
        details: ["**Tears:** In a minute they cut through anything held under them, including a chain or a hand (<harm serious>)."]
        props: {post: the angel, surface: the plinth}
        marks: [statue]
  - id: camp
    name: Children's corner
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: "A tent is pitched by one small grave, with a brass horn on a tall pole. A hand crank is wired to two racks of glass **cells**."
        details: ["**Cells:** Each rack is good for one more mark on the dial. Smashing one costs the Listeners a week, and splashes acid (<harm slight>)."]
        props: {surface: a camp bed, cover: the tent}
        marks: [graves, tent]
  - id: vault
    name: Mausoleum
    common: false
    adjoins: [Weeping angel]
    suits: [sleep]
    looks:
      - glance: The vault's thick walls keep out the humming. Flattened **horns** are heaped in the porch.
        details: ["**Horns:** Torn down by <band>, who would escort anyone that brings another."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: soldiers
    name: Soldiers' plot
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: A **bugle** hangs on an obelisk, well clear of any horn.
        details: ["**Bugle:** For remembrance days. While it is blown, badly and hard, the Residue cannot find its player."]
        props: {post: the obelisk, cover: the obelisk}
        marks: [obelisk, graves]
  - id: yew
    name: Great yew
    adjoins: [Soldiers' plot]
    suits: []
    looks:
      - glance: All the wires meet at a **switchboard**, nailed to a hollow yew.
        details: ["**Switchboard:** Its plugs are labelled by place. Pulling one stops that place's horn, until a Listener comes in ten minutes. The apparatus has no plug, and the Listeners trust the moth to keep off meddlers."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree]
  - id: outcasts
    name: Outcasts' corner
    adjoins: [Great yew]
    suits: []
    looks:
      - glance: A crowd of dim **figures** stands round a brass horn, on graves with no names.
        details: ["**Figures:** The long forgotten, who want to be left so. For a promise to stop the horn, they tell that the first grave is empty, and always was. Hearing that, the Residue loses two rounds."]
        props: {cover: the nettles}
        marks: [graves]
  - name: Well
    adjoins: [Soldiers' plot]
    suits: []
    looks:
      - glance: "A brass horn hangs in the well, and last week's **murmur** is still going round the shaft."
        details: ["**Murmur:** It is <assistant>, saying, Turn it down by degrees. Pull the egg and they get no goodbye."]
        props: {water: the well, post: the windlass}
        marks: [well]
lair:
  name: First grave
  adjoins: [Great yew]
  looks:
    - glance: An **apparatus** of horns and wires hums beside a mound and some old stones. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, a round each. It counts as a horn, so hard blows do nothing to it. A gentle tap would smash it, resonator and all."]
      props: {cover: the stones}
      marks: [barrow, stones]
works:
  - from: Great yew
    to: Children's corner
    cause: "**Worn plug:** It serves <there>. Pulled, it puts out the professor's daughter like a candle, and brings the professor running, with the key."
    effect: "**Wire:** The horn here is fed from <there>. The professor keeps glancing along it."
  - from: Chapel
    to: First grave
    by: wire
    cause: "**Bell:** Rung hard, it comes out of the largest horn at <there> as the tiniest of sounds. The Residue stoops to listen, for three rounds."
    effect: "**Largest horn:** It is wired to the bell of <there>."
lock: {to: [lair], at: [camp]}
clues:
  - {tells: person, at: [angel], glance: A **sheet of paper** lies by the horn in a great deal of blood., text: "**Sheet of paper:** It is <assistant>'s resignation, and its edge did this. The drips lead to <hide>."}
  - {tells: bargain, at: [hide], glance: A child's **drawing** is pinned over the sickbed., text: "**Drawing:** The professor's daughter slipped it to the mechanic. It says, I am tired, can I go back now. <professor> has not seen it, and would give way."}
rule:
  tested: {at: [yew]}
scenes:
  - at: [Sexton's cottage]
    glance: The inquiry's **log** has been left on the step, under a brass horn.
    details: ["**Log:** Only the rubbings-out can be read. They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
  - at: [Family plot]
    glance: A **scholar** lies fast asleep on a grave, by a brass horn, having felt slightly drowsy.
    details: ["**Scholar:** Those who come close must make <save resist>, or sleep too. Hooked clear, the scholar wakes, and will introduce them to <professor>."]
  - at: [Charnel house]
    glance: A **cobweb** hangs beside a brass horn, with a bent knife in it.
    details: ["**Cobweb:** Near any horn it is as strong as chain, and could be wound on a stick."]
  - at: [Family plot]
    glance: A **thistledown** lies by a brass horn, in a small crater.
    details: ["**Thistledown:** More could be gathered. Blown at someone near any horn, it hits like a slung stone (<harm slight>)."]
  - at: [Sexton's cottage]
    glance: "The sexton has left a **note** on the door, in very large letters."
    details: ["**Note:** Gone to my sister. Had a slight cough near one of them things and broke two ribs."]
brings_band: true
band:
  at: [vault]
  seen: "**<leader>** is listening for something, with a pillow held over one ear."
  talk: "Receives anybody who is not a scholar, and asks them to stop the humming first."
  alarm: "Those in <vault> come in two minutes, stamping, and fight only well away from a horn."
