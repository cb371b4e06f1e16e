was: <site-name> is on the top floor of a quiet hotel in <town>. Guests have always asked to be moved from it, because of something about the wardrobe. The manager now gets treble for it, and has emptied the corridor.
wrong: A month ago <professor> took the room to measure this slight uneasiness, and built an apparatus in the wardrobe to make faint things stronger. It works through brass horns on wires. Beside one of them, a faint memory of a dead daughter climbed onto the professor's knee.
now: The uneasiness has grown into <villain>, and wants the dial turned from eight to ten. Being a feeling, it can touch nothing but people, and so needs the professor. At ten the girl will be warm.
hook: The Society that sent an inquiry to a hotel bedroom has had three weeks of bills, and no report. Its secretary, <secretary>, called once, and would rather not again. There is <worth rich> for the resonator from its apparatus, and as much again for <professor>, alive.
way_in: The porter points out the door with a plastered arm. He went in to complain, and was tapped on the shoulder.
throughout: One room, and each number is a part of it. Each is in sight of the rest, and anyone may walk straight across. The only horns are those named. A careful search of one part takes ten minutes.
zones:
  By the door: Where the inquiry's things were put down.
  The middle of the room: {name: The furniture, about: "Where the professor has lived for three weeks."}
  The dark corners: {name: The bad end, about: "Where everyone feels stood behind."}
routine:
  - The girl exists only beside a horn, so the professor seldom leaves <camp>, where a crumb is a dinner and a nod is a night's sleep. The rest of the inquiry, the Listeners, lodge downstairs. They come up by turns to crank the cells, and are paid with an hour of their own dead. The cells are four hours short of full.
  - Away from a horn, the Residue is only a chill. It keeps to <lair>, but can step along the wires to any other. It spares the inquiry. It hunts by ear, and so, beside a horn, hears creeping and misses stamping.
without: [Under the bed, Razor, Telltale, Gas tap, Spring pistol, Bedbug, Clothes moth, Lapdog, Former guest, Roll of notes, Spare room key, Bundle of letters, Door wedge, Travelling clock, Pearl earring, Cigarette case, Pocket mirror]
villain:
  special: It loses a quarter of its strength for each mark that the dial is turned down, which takes a round and a touch neither light nor heavy (<check tinker>).
  doing: ["**The Residue** stoops over the dial, passing its fingers through it."]
goal:
  text: A glass egg wound with gold wire. Pulling it out stops every horn at once. Turning the dial down instead gives the dead time to say goodbye.
rooms:
  - name: Doorway
    suits: []
    looks:
      - glance: Supper **trays** are stacked by the mat, laid for two.
        details: ["**Trays:** One crumb is gone from each. The professor's gold watch (<worth modest>) is among them, stopped for everybody's safety."]
        props: {post: the door handle}
  - id: rug
    name: Rug
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: Unlabelled wires meet on the rug, at a **plug board**.
        details: ["**Plug board:** Each plug stops one horn, but none the wardrobe's. Tracing a wire takes a minute, and guessing may stop the bed's."]
        props: {surface: the rug}
        marks: [rug]
  - id: camp
    name: Armchair
    zone: The middle of the room
    depth:
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A brass horn leans over the professor's armchair. Out of its reach, a crank is wired to two racks of glass **cells**.
        details: ["**Cells:** The dial holds at eight without them, and each rack adds a mark. Smashing one puts off ten for a week, and splashes acid (<harm slight>)."]
        props: {cover: the armchair}
  - id: hide
    name: Bed
    zone: The middle of the room
    depth:
    size:
    dead_end:
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A brass horn is tied to the bedpost, and a **pulse** booms out of it. The hotel doctor's strongest medicines crowd the night table.
        details: ["**Pulse:** It is very faint, and only the horn keeps it going. The medicines do nothing here. Any very slight remedy would cure, such as kissing it better."]
        props: {surface: the bed}
  - id: desk
    name: Writing desk
    adjoins: [Rug]
    suits: []
    looks:
      - glance: Under a brass horn, only the log's **rubbings-out** can be read.
        details: ["**Rubbings-out:** One keeps coming back: She has never asked to stay."]
        props: {surface: the desk}
  - id: grate
    name: Fireplace
    adjoins: [Rug]
    suits: []
    looks:
      - glance: "A girl's **photograph** lies face down on the mantelpiece."
        details: ["**Photograph:** She is scowling. Shown how much sweeter memory has made her, the professor stops the cranking for an hour."]
        props: {hearth: the grate}
  - name: Luggage
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: The mechanic's **trunk** stands packed, with a roll of **felt** on top.
        details:
          - "**Trunk:** It holds a month's wages (<worth trifle>), and a tool that draws all six screws of the apparatus in one round."
          - "**Felt:** Enough to stop three of the small horns."
        props: {container: the trunk, surface: the trunk}
lair:
  name: Wardrobe
  adjoins: [Rug]
  dead_end: true
  looks:
    - glance: Where the coats should be, an **apparatus** hums under a great horn, behind a **cobweb**. Its dial stands at eight.
      details:
        - "**Cobweb:** The professor put in a spider, after the mechanic went for the dial. Its web is as strong as chain, and blows do nothing. A feather cuts it."
        - "**Apparatus:** Its horn is too big to stuff. The resonator is behind six screws, a round each. A gentle tap would smash it all, and the fee with it."
      props: {container: the wardrobe}
works:
  - from: Armchair
    to: Wardrobe
    by: ""
    cause: "**Crank:** Turned backwards, it takes one mark off the dial in <there> for as long as somebody keeps it up. The girl dims."
    effect: "**Thick wire:** It comes from the crank at <there>, and the Residue winces when that is touched."
  - from: Rug
    to: Bed
    by: ""
    cause: "**Loose plug:** It is for <there>. A Listener trod on it once, and they now step over."
    effect: "**Wire:** Unplugged at <there>, or with the dial below five, this horn leaves the patient ten minutes."
lock:
  door: cobweb
  key: Professor's feather
  text: Lifting it needs <check sneak>. The girl sees, and says nothing.
  force: Any feather cuts it.
  found: in the professor's buttonhole
people:
  - id: professor
    text: Says that stopping would kill the mechanic. Has guessed the cure, but is saving it until after ten, since the mechanic would go for the dial. Believes that ten can be kept to this room. Gives way if the girl asks to go.
  - id: assistant
    text: Got a paper cut beside a horn, and has not woken since. Cured, says that ten will take in all of <town>, and that the dial must go down by degrees, or the girl gets no goodbye.
factions:
  - name: The Listeners
    creature:
      number:
      doing: ["One **Listener** is turning the crank, and watching the clock."]
      look: A scholar in ruined clothes, who has lost somebody.
      special: Backs towards a horn, and fights with the lightest of taps. A shout down the stairs brings three more, in two minutes.
      wandering: A **Listener** at the door, asking if it is time yet.
    next_move: One knocks, and asks the party to take a turn at the crank.
    offers: an hour at the desk's horn, with anybody whom the party half remember
rule:
  text: Within arm's reach of a brass horn, faint things are strong and strong things faint. A whisper booms and a shout dies at the lips. A tap does a weapon's full damage, and a hard blow does none. Middling things, such as plain talk, are unchanged.
  taught: {details: ["**Feather:** Let fall, it lands with a crash. The weight, hurled down, makes no sound. A step from the horn, both behave as usual."]}
  tested:
    at: [desk]
    glance: A **moth** has just found the horn.
    details: ["**Moth:** It settles on whoever keeps still to read (<harm serious>). Swatting does nothing, but a puff kills it."]
  usable: "**Faint things:** Beside any horn, a breath blown gently at the Residue deals <harm serious>. It cannot find one who stamps and shouts."
clues:
  - tells: danger
    handout: Near the horns, do not tiptoe. Do not whisper. Report all scratches. If you feel a slight dislike for a colleague, step back at once. It cannot hear you when you are making a row.
  - tells: person
    at: [hide]
    glance: A **sheet of paper** lies on the quilt, stiff with blood.
    text: "**Sheet of paper:** It is <assistant>'s resignation. The professor handed it back, quite gently, and its edge did this."
  - tells: weakness
    at: [grate]
    glance: "**Pencil marks** climb the wallpaper."
    text: "**Pencil marks:** The Residue's height. At six on the dial it was a man's, and at four the skirting's."
  - tells: bargain
    at: [camp]
    glance: New **shoes** are in their box, by the girl's feet.
    text: "**Shoes:** Bought for when she has weight. She will not look at them. Asked why, she says that she is tired, and would like to go back."
scenes:
  - at: [Washstand]
    glance: A **drip** falls from the jug beside a brass horn, and has bored through the marble.
    details: ["**Drip:** It cuts through anything held under it in a minute, including a hand (<harm serious>)."]
  - at: [Coat stand]
    glance: A small **horn** hangs here, on a strap.
    details: ["**Horn:** It has its own cell, good for ten minutes, and works like any other."]
  - at: [Picture]
    glance: By a brass horn, dim **figures** show in the glass.
    details: ["**Figures:** Long-forgotten guests, who want to be left so. They answer one question, if the horn is then stopped."]
  - at: [Window]
    glance: "A brass horn brings in far-off **voices**."
    details: ["**Voices:** People in the street, slightly annoyed with each other. Through the horn it is murder. A Listener who is made to attend begins to doubt."]
  - at: [Coat stand]
    glance: "A **hat** hangs here, with its band stuffed with cotton wool."
    details: ["**Hat:** The wool would plug two pairs of ears against a whisper."]
rumours:
  - {text: "The uneasiness was only a slight chill, before the inquiry came.", truth: true}
  - {text: "Every member of the inquiry had lost someone, long ago.", truth: true}
  - {text: "The chambermaid was deafened by a pocket watch.", truth: true}
  - {text: "The page was sent out for a child's shoes.", truth: true}
  - {text: "Go very quietly and it will not notice.", truth: false}
  - {text: "One good blow will smash the machine.", truth: false}
countdown:
  - {when: After one hour, text: "The next Listener knocks at <entrance>, and the last goes down to say that there are strangers."}
  - {when: After two hours, text: "The first rack is full. <professor> cuts the cobweb in <lair>, and turns the dial to nine. The horns now cover the whole room."}
  - {when: After three hours, text: "The Listeners all come in at <entrance>, each with somebody dim alongside. The Residue walks about among them."}
  - {when: After four hours, text: "<professor> turns the dial in <lair> to ten."}
endings:
  - "**Pull the resonator.** The Residue is gone, and so is the girl, in the middle of a word. So is <assistant>, unless cured first. The Society pays, and orders a bigger one."
  - "**Turn it down to four.** The girl remains as a clear memory, and the Residue as a draught. <assistant> must be cured first, and someone must pay for the room for ever."
  - "**Let the professor turn it off.** It takes a night of farewells, while the party hold off the Residue. The professor then smashes the resonator, and half the fee with it."
