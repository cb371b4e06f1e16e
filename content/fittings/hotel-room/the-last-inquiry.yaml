was: <site-name> is on the top floor of a quiet hotel in <town>. Guests have always asked to be moved from it, without being able to say why. The manager has now emptied the whole corridor.
wrong: A month ago <professor> took the room to measure this slight uneasiness, and built an apparatus to make faint things stronger. It stands in the wardrobe, and works through brass horns on wires.
now: The uneasiness has grown into <villain>, and wants the dial turned from eight to ten. Being only a feeling, it can touch nothing but people. The professor is willing, since the horns also bring back the dead.
hook: The Society that sent an inquiry to a hotel bedroom has had three weeks of bills, and no report. Its secretary, <secretary>, offers <worth rich> for the resonator from its apparatus, and as much again for <professor>, alive.
way_in: The clerk slides the key across without touching it. The corridor carpet hums.
throughout: One room, and each number is a piece of its furniture. Each is in sight and earshot of the rest, and a few steps from it. The only horns are those named, and the apparatus itself. A careful search of one piece takes ten minutes.
zones:
  By the door: Where the inquiry's things were put down.
  The middle of the room: {name: The furniture, about: "Where the professor has sat for three weeks."}
  The dark corners: {name: The bad corner, about: "Where everyone feels stood behind."}
routine:
  - The professor sits in <camp>, and has eyes only for the girl until somebody touches the cells or the wardrobe. The cells need a few hours' more cranking. The Residue is shut in <lair> with the apparatus.
  - The rest of the inquiry, the Listeners, lodge downstairs. They come up one at a time, for an hour at the crank and the company of their dead. A stamp on the floor brings three.
  - The mechanic, <assistant>, is in hospital, dying of a paper cut got beside a horn. What a horn has made strong stays so, until the dial goes below five.
without: [Under the bed, Razor, Telltale, Gas tap, Spring pistol, Bedbug, Clothes moth, Lapdog, Former guest, Roll of notes, Spare room key, Bundle of letters, Door wedge, Travelling clock, Pearl earring, Cigarette case, Pocket mirror]
rooms:
  - name: Doorway
    suits: []
    looks:
      - glance: A week of supper **trays** is stacked by the mat, each laid for two.
        details: ["**Trays:** The child's portions have not been touched. Dropped, a tray makes row enough to hide one person from the Residue for a round."]
        props: {post: the door handle}
  - id: hide
    name: Luggage
    zone: By the door
    depth:
    size:
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: The mechanic's **trunk** stands packed, with a roll of **felt** on top.
        details:
          - "**Trunk:** In it is a tool that draws all six screws of the apparatus in one round."
          - "**Felt:** Three sheets. One, stuffed into a horn, stops it."
        props: {container: the trunk, surface: the trunk}
  - id: rug
    name: Rug
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: "**Wires** run under the rug, and make ridges in it."
        details: ["**Wires:** One goes to each horn. Cutting it stops that horn, and stings (<harm slight>). The next Listener mends it."]
        props: {surface: the rug}
        marks: [rug]
  - id: camp
    name: Armchair
    zone: The middle of the room
    depth:
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A brass horn leans over the armchair. Beside it, a crank is wired to two racks of glass **cells**.
        details: ["**Cells:** Each rack is good for one more mark on the dial. Smashing one costs a week, and splashes acid (<harm slight>)."]
        props: {cover: the armchair}
  - id: desk
    name: Writing desk
    adjoins: [Rug]
    suits: []
    looks:
      - glance: Under a brass horn, only the **rubbings-out** in the inquiry's log can be read.
        details: ["**Rubbings-out:** They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
        props: {surface: the desk}
  - id: bed
    name: Bed
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A child's new **shoes** stand on the bed, under the bell pull.
        details: ["**Shoes:** Bought for when she has weight. While anyone holds them, <professor> will talk, and not send for help."]
        props: {surface: the bed}
  - name: Window
    adjoins: [Rug]
    suits: []
    looks:
      - glance: "A brass horn points out of the window, and brings in far-off **voices**."
        details: ["**Voices:** People in the street, slightly annoyed with each other. Through the horn it is murder. A Listener who is made to attend begins to doubt."]
        props: {cover: the curtains}
  - name: Fireplace
    adjoins: [Rug]
    suits: []
    looks:
      - glance: "A girl's **photograph** stands on the mantelpiece, beside a very bright <lamp>."
        details: ["**Photograph:** She is scowling. The professor has been remembering her as a good deal sweeter. Pointing this out buys an hour."]
        props: {hearth: the grate}
lair:
  name: Wardrobe
  adjoins: [Bed]
  looks:
    - glance: Behind copper **mesh**, where the coats should be, an **apparatus** hums on a tripod. Its dial stands at eight.
      details: ["**Mesh:** Padlocked since the mechanic tried to turn the dial down. The key is on <professor>'s watch chain, and cutting takes ten minutes. Nothing passes it, not even a tap.", "**Apparatus:** The resonator is behind six screws, a round each. Hard blows do nothing to it, and a gentle tap would smash it, resonator and all. Copper is all that stops the Residue: while the mesh is open, it can reach anywhere in the room."]
      props: {container: the wardrobe}
works:
  - from: Armchair
    to: Wardrobe
    cause: "**Crank:** Turned backwards, it takes one mark off the dial in <there> for as long as somebody keeps it up. The girl dims too."
    effect: "**Thick wire:** It comes from the crank at <there>, and the Residue winces when that is touched."
  - from: Bed
    to: Doorway
    cause: "**Night cord:** It shoots the bolt at <there> from the pillow."
    effect: "**Bolt:** A cord from <there> works it. It would keep out the Listeners for ten minutes."
lock:
  door: padlocked copper mesh
  text: Lifting it needs <check sneak>. The girl sees, and says nothing.
  force: Cutting the mesh takes ten minutes.
people:
  - {id: assistant, role: "the mechanic, who is in hospital", where: elsewhere, seen: , text: }
factions:
  - name: The Listeners
    creature:
      number:
      doing: ["One **Listener** is taking a turn at the crank, and talking to somebody who is barely there.", "One **Listener** is taking readings, and weeping."]
      look: A scholar in ruined clothes, with someone dim alongside.
      special: Wears a small horn, and fights with the lightest of taps. If the horn is stopped, the dead companion fades, and the Listener runs out after it.
      wandering: A **Listener** at the door, with two shadows, asking if it is time yet.
    next_move: One knocks, and asks the party to take a turn at the crank.
    offers: an hour with anybody whom the party half remember
rule:
  text: Within arm's reach of a brass horn, faint things are strong and strong things faint. A whisper booms and a shout dies at the lips. A tap does a weapon's full damage, and a hard blow does none.
  taught: {details: ["**Feather:** Let fall, it lands with a crash. The weight, hurled down, makes no sound. A step from the horn, both behave as usual."]}
  tested:
    at: [hide]
    glance: A **moth** is circling a brass horn on a stand, above a flattened hat.
    details: ["**Moth:** It settles on those who creep by (<harm serious>), and is put off by any commotion. Loosed in <lair>, it would do the same to the Residue."]
  usable: "**Faint things:** In the wardrobe, a breath blown gently at the Residue deals <harm serious>. Anywhere, one who stamps and shouts, with a bright <lamp>, is invisible to it."
clues:
  - {tells: person, at: [hide], glance: "A **sheet of paper** lies by the trunk, stiff with blood.", text: "**Sheet of paper:** It is <assistant>'s resignation, and its edge did this. It ends, Turn it down by degrees. Pull the egg and she gets no goodbye."}
  - {tells: weakness, at: [camp]}
  - {tells: bargain, at: [entrance], glance: "A **note** is folded into one napkin.", text: "**Note:** A Listener took it down for the girl. It says, I am tired, can I go back now. <professor> calls it a forgery, but gives way if the girl is asked, gently."}
scenes:
  - at: [Washstand]
    glance: A **drip** falls from the jug beside a brass horn, and has bored through the marble.
    details: ["**Drip:** It cuts through anything held under it in a minute, including a hand (<harm serious>)."]
  - at: [Coat stand]
    glance: A Listener has left a small **horn** hanging here, on a strap.
    details: ["**Horn:** It has its own cell, good for ten minutes, and works like any other."]
  - at: [Picture]
    glance: By a brass horn, dim **figures** show in the glass.
    details: ["**Figures:** Long-forgotten guests, who want to be left so. They answer one question, if the horn is then stopped."]
  - at: [Washstand]
    glance: "A sliver of **soap** lies beside a brass horn."
    details: ["**Soap:** One wipe with it, near any horn, makes a floor too slippery to stand on."]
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
  - {when: After two hours, text: "<professor> opens <lair>, singing, turns the dial to nine, and locks it again. The horns now cover the whole room."}
  - {when: After three hours, text: "Word comes to <entrance> that <assistant> has an hour to live."}
  - {when: After four hours, text: "The Listeners all come up, and <professor> turns the dial in <lair> to ten."}
endings:
  - "**Pull the resonator.** The Residue is gone, and so is the girl, in the middle of a word. The Society pays, and orders a bigger one."
  - "**Turn it down to four.** The girl remains as a clear memory, and the Residue as a draught. Someone must pay for the room for ever."
  - "**Let the professor turn it off.** It takes hours of farewells, which <assistant> may not last. The professor then smashes the resonator, and half the fee with it."
