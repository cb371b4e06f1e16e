was: <site-name> is on the top floor of a hotel on a mountain pass, a day from <town>. It has a ledge of a balcony outside its window, and the only chimney that draws in a blizzard. It is never let on this night of the year.
wrong: Thirty years ago five travellers and the cook's boy were snowed into the empty hotel, and drifts on the stair kept them to this room, with supplies for five. They sent one out to the coal box on the balcony, voted in a hat to bar the window, and sat through the knocking. Afterwards they said that there had only been five.
hook: <witness>, the last of five people who were once rescued from a snowbound hotel, offers <worth rich> to have a certain hat brought down from one of its bedrooms within three hours, and will not say why it must be tonight.
way_in: The porter will come no further than the stairs. It is a mild night, and there is snow under the door.
throughout: One room, and each number is a piece of its furniture. Each is in sight and earshot of the rest. The exits give the clear floor, and anyone may scramble straight across instead. A careful search of one piece takes ten minutes.
zones:
  By the door: Where the six put down their bags.
  The middle of the room: {name: The furniture, about: "Where five kept warm."}
  The dark corners: {name: The cold side, about: "Where they hid things, and held the vote."}
routine:
  - The Sixth stands outside <lair>, and comes through the shutters only to put things back. It wants to be let in, which is different. It has three hours, until the time when the knocking stopped.
  - <witness>, who is dying, waits in the lobby, and remembers voting In. If the diary is taken down and read out, <witness> remembers the truth, and comes up to lift the bar.
  - The Sixth's twin, <sibling>, is rehearsing the five's children in the dining room, and means one of them to be shut out tonight. The twin would relent on hearing that one ballot said In.
without: [Under the bed, Razor, Telltale, Gas tap, Spring pistol, Bedbug, Clothes moth, Lapdog, Former guest, Roll of notes, Spare room key, Bundle of letters, Door wedge, Travelling clock, Pearl earring, Cigarette case, Pocket mirror]
goal:
  text: Carried out of the room, it is back on its mark, until the night is ended. Four ballots in it say Out, and one says In. That one is the cook's boy's, floury and misspelt. The Sixth cannot bring itself to look.
villain:
  doing:
    - "**The Sixth** stands beyond the glass, in the snow, with one hand raised."
    - "**The Sixth** is beyond the glass, counting the party on its fingers."
rooms:
  - name: Doorway
    suits: []
    looks:
      - glance: Six pairs of wet **boots** stand by the mat, in chalk outlines.
        details: ["**Boots:** The Sixth was only going to be a moment, and went out in socks. Its pair has a name inside, Robin. Called that, it cannot name anyone."]
        props: {post: the door handle}
  - id: rug
    name: Rug
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: Six **cups** stand in a ring on the rug, from before things got bad.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
        props: {surface: the rug}
        marks: [rug]
  - id: errand
    name: Fireplace
    zone: The middle of the room
    depth:
    size:
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A thin **scarf** is drying on the fender, beside a full **scuttle**.
        details:
          - "**Scuttle:** <witness> had already emptied the balcony's coal box into it, and then sent the Sixth out."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
        props: {hearth: the grate}
  - id: desk
    name: Writing desk
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A sheet of hotel **notepaper** lies on the desk, with five strips torn off.
        details: ["**Notepaper:** The dents of the pencil show, if shaded. Four wrote Out, and one wrote Inn."]
        props: {surface: the desk}
  - id: bed
    name: Bed
    adjoins: [Rug]
    suits: []
    looks:
      - glance: Five blankets are laid across the bed. One **slat** has been sawn out of it.
        details: ["**Slat:** It is now the bar. <witness> had it out before the vote, saying that it was for firewood."]
        props: {surface: the bed}
  - id: wings
    name: Wardrobe
    zone: The dark corners
    depth:
    size:
    heart: false
    adjoins: [Bed]
    suits: []
    looks:
      - glance: Five old **coats** hang in the wardrobe, over a heap of tins.
        details: ["**Coats:** The Sixth takes whoever wears one for its owner, and asks them a question before it strikes. The tins would have fed six."]
        props: {container: the wardrobe}
  - name: Armchair
    adjoins: [Rug]
    suits: []
    looks:
      - glance: "Wool **earplugs** lie on the armchair in chalk outlines, four pairs."
        details: ["**Earplugs:** The cook's boy would not wear any. Whoever does cannot be named by the Sixth, or hear anyone else."]
        props: {cover: the armchair}
  - name: Luggage
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: "Six **bags** stand in chalk outlines, five together and one apart."
        details: ["**Bags:** The odd one holds a present for <sibling>, still wrapped. For it, the twin would send the Understudies home."]
        props: {container: the bags}
lair:
  name: Window
  zone: The dark corners
  adjoins: [Rug]
  dead_end: true
  looks:
    - glance: Five **cushions** lie round a hat, with their backs to the long, shuttered window. A **bar** is wedged across it.
      details:
        - "**Cushions:** Those who sit must vote, In or Out, on the last of the party to enter the room. Out puts that one on the balcony, in that night's cold (<harm slight> a round). In must still be proved, by lifting the bar."
        - "**Bar:** It will not stir until somebody sits, and the knocking begins. Lifting it then lets the Sixth in, and ends the night. It takes a year of life from each person present, as its share."
      props: {cover: the curtains}
works:
  - from: Bed
    to: Window
    cause: "**Bell pull:** It brings the night porter, once. With a stranger in the room, any vote at <there> is void."
    effect: "**Balcony:** Whoever is voted onto it is back inside if the porter is rung for from <there>."
  - from: Fireplace
    to: Window
    cause: "**Fire:** Built up with all the coal, it clears the frost from <there> for ten minutes."
    effect: "**Frost:** Unless it is thawed from <there>, the Sixth cannot read anything held up to the glass."
lock:
  door: padlocked strap
  key: Small brass key
  text: <witness> had charge of the stores.
  force: Picking it needs a hairpin, and <check tinker>.
  to: [wings]
  at: [desk]
  found: tied to the diary
traps: []
people:
  - {id: witness, role: "the last of the five, who waits in the lobby", where: elsewhere, at: , seen: , text: }
  - {id: sibling, role: "the victim's twin, who leads the Understudies, downstairs", where: elsewhere, seen: , text: }
factions:
  - name: The Understudies
    creature:
      number:
      doing: ["One **understudy** has come up early, in a parent's hat, and is mouthing lines.", "One **understudy** has come up early, and is humming so as not to hear something."]
      look: The grown child of one who barred the window.
      special: Slips in and out of the part. Called by name, is awake for a minute, and very frightened.
      wandering: An **understudy** at the door, counting the party and finding one too many.
    next_move: They come to the door one by one, and ask whether they are on yet.
rule:
  text: The Sixth has brought back the things of that night, and chalked round each. While all those at one piece of furniture are on their marks, none can be harmed or changed. Move one, and they are ordinary until it is put back.
  tested:
    at: [desk]
    glance: A spirit **stove** lies tipped in a sheet of motionless flame. It has a chalk outline, and so has a fork.
    details: ["**Stove:** It fell when the knocking began. Nothing quenches it, and reaching for the notepaper deals <harm serious>. Flick the fork away, and it is thirty years cold."]
  usable: "**Out of place:** The Sixth cannot be hurt while the cushions and hat are on their marks. It spends a round inside, putting back each that is moved."
clues:
  - {tells: person, glance: "An **invitation** has been pushed under the door.", text: "**Invitation:** It promises a legacy to the heirs of the five, if they will take part in a small play, in this room, tonight. It is signed by <sibling>."}
  - {tells: truth, at: [desk]}
  - {tells: weakness, at: [errand], text: "**Chalk:** The Sixth believes any mark made with this. Draw a new outline at <lair>, and it will move a cushion there itself, and be open to harm without knowing why."}
  - {tells: bargain, at: [errand], glance: "A **question** has been written in the soot.", text: "**Question:** WAS IT ALL OF YOU. The hat at <lair> holds the answer. Learning that one said In, the Sixth will stop for a minute, and can be talked to."}
scenes:
  - at: [Washstand]
    glance: A **cloth** lies frozen pink on its chalk mark.
    details: ["**Cloth:** The five washed the outside of the window before help came. Whoever holds it sees <witness> scrubbing hardest."]
  - at: [Coat stand]
    glance: A **lantern** hangs on its chalk mark.
    details: ["**Lantern:** Taken, it burns ten minutes, and shows whoever has been made unseen."]
  - at: [Picture]
    glance: The rescuers' **report** has been framed here.
    details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
  - at: [Washstand]
    glance: "Five **toothbrushes** stand in a glass, and one lies behind it."
    details: ["**Toothbrushes:** The Sixth stops for a round to put back the odd one, wherever it is thrown."]
  - at: [Picture]
    glance: "A **calendar** hangs here, with six days crossed off in six different hands."
    details: ["**Calendar:** The last cross is the Sixth's. Crossing off one more day ends the cold for ten minutes."]
countdown:
  - {when: After half an hour, text: "A supper tray is left at <entrance>, with one share too few."}
  - {when: After one hour, text: "The other Understudies knock at <entrance>, and will wait in the corridor if told to firmly."}
  - {when: After two hours, text: "<witness> comes up, walking like someone thirty years younger, and sits down at <lair>."}
  - {when: After three hours, text: "The vote is taken at <lair>, and one of the party is on the balcony."}
