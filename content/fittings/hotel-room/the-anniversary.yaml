was: <site-name> is on the top floor of a hotel on a mountain pass, a day from <town>. Its window opens on a balcony, where the coal is kept. The hotel keeps it empty on one night of the year, but this time somebody has paid double.
wrong: Thirty years ago, out of season, snow filled the lower floors, and left five guests and the cook's boy in this room, counting the tins. On the ninth night they sent a guest out for coal, barred the shutters, and voted in a hat to leave them barred. Help came two hours after the knocking stopped. They said that there had only been five.
now: Each year the one who was shut out, <villain>, brings back the things of that night. This year the last of the five is dying, and it wants the vote taken again, to learn whether anybody would have done otherwise.
hook: <witness>, the last of five people who were once rescued from a snowbound hotel, can no longer manage its stairs. A note in green ink offers <worth rich> to have a certain hat brought down from one of its bedrooms, by four in the morning.
failure: The night ends as it did before. Somebody living is on the balcony, and the rest remember that there were never so many of them.
way_in: The porter will come no further than the mat. It is one o'clock on a mild night, and there is snow under the door.
throughout: One room, and each number is a part of it. Each is in sight and earshot of the rest, and anyone may walk straight across. A careful search of one takes ten minutes.
zones:
  By the door: Where the six took off their boots.
  The middle of the room: {name: The furniture, about: "Where they lived for nine days."}
  The dark corners: {name: The cold side, about: "Where they held the vote."}
routine:
  - The Sixth is outside <lair>, and cannot come in unless it is let. It can put one arm through the shutters, to any part of the room, and does everything by touch. So it has felt the five ballots every year, and never read them.
  - <witness> waits in the lobby, truly remembers voting In, and wants the hat as proof. Told of two things that show otherwise, <witness> remembers, and asks to be carried up.
  - The Sixth's twin, <sibling>, heard the story this year, and has lured the five's grown children here with talk of a legacy. These Understudies outnumber the cushions, and have guessed what that means. None has had the nerve to sit, and they are delighted to see strangers.
without: [Under the bed, Razor, Telltale, Gas tap, Spring pistol, Bedbug, Clothes moth, Lapdog, Former guest, Roll of notes, Spare room key, Bundle of letters, Door wedge, Travelling clock, Pearl earring, Cigarette case, Pocket mirror]
goal:
  text: Until the night is ended, the arm takes it back from anyone who makes for the door. Four ballots in it say Out, and one of those is in green ink. The fifth is a scrap of flour bag, and says Inn.
villain:
  special: Once a round it names someone whose name it has heard. They must make <save resist>, or be unseen and unheard by their friends until they knock on something and are answered.
  doing: ["**The Sixth** has put an arm through the shutters, much too far, and is counting the cushions."]
rooms:
  - name: Doorway
    suits: []
    looks:
      - glance: Six pairs of **boots** stand by the mat.
        details: ["**Boots:** The Sixth was only going to be a moment, and went out in slippers. Its boots have a name inside, Robin, which the twin cannot bear to say. Called that, the Sixth cannot name anyone."]
        props: {post: the door handle}
  - id: rug
    name: Rug
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: Six **cups** stand in a ring on the rug, from before things got bad.
        details: ["**Cups:** Whoever bends close hears the six swear to share alike, and the cook's boy swear loudest. Made to listen, two of the Understudies would vote In."]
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
      - glance: The hotel's fire is nearly out. A pillow case has been drawn over the **scuttle**.
        details:
          - "**Scuttle:** It is full, so the errand was needless. The pillow case is smeared with green ink."
        props: {hearth: the grate}
  - id: desk
    name: Writing desk
    adjoins: [Rug]
    suits: []
    looks:
      - glance: A leaking **pen** lies on the desk.
        details: ["**Pen:** Gold (<worth modest>), and full of green ink. Its owner never lent it to anybody, and will say so proudly."]
        props: {surface: the desk}
  - id: bed
    name: Bed
    adjoins: [Rug]
    suits: []
    looks:
      - glance: The bed is heaped with blankets, and sags for want of a **slat**.
        details: ["**Slat:** It is now the bar. It took several nights to work loose, so somebody had it ready long before the errand."]
        props: {surface: the bed}
  - id: wings
    name: Wardrobe
    zone: The middle of the room
    depth:
    size:
    heart: false
    adjoins: [Rug]
    suits: []
    looks:
      - glance: The twin has bought up the five's old **coats**, and hung them here for costumes.
        details: ["**Coats:** The Sixth knows each by feel, and asks its wearer a question before it strikes. The fur one is worth <worth modest>."]
        props: {container: the wardrobe}
  - name: Luggage
    adjoins: [Doorway]
    suits: []
    looks:
      - glance: "The guests' **bags** stand together, but for one with its label cut off."
        details: ["**Bags:** The odd one holds a scarf, knitted by the twin, and a birthday present in return. The Sixth will not harm whoever offers the scarf. Given the present, the twin would vote In."]
        props: {container: the bags}
lair:
  name: Window
  zone: The dark corners
  adjoins: [Rug]
  dead_end: true
  looks:
    - glance: Five **cushions** lie round a hat. Behind the curtains, slatted shutters are held by a **bar**.
      details:
        - "**Cushions:** When five people sit, the knocking begins, and they must vote. Out puts the nearest person left standing onto the balcony, in that night's cold (<harm slight> a round). In frees the bar."
        - "**Bar:** It will not stir otherwise, as the hotel's carpenter can say. Lifting it lets the Sixth in, and ends the night for good. It takes a year of life from each person present, as its share."
      props: {cover: the curtains}
works:
  - from: Bed
    to: Doorway
    by: ""
    cause: "**Bell pull:** It brings the night porter to <there>."
    effect: "**Porter:** Rung for from <there>, he takes a message down to <witness>, or brings the old guest up in a chair."
  - from: Fireplace
    to: Window
    by: ""
    cause: "**Fire:** Built up with the hidden coal, it thaws the slats at <there> for ten minutes."
    effect: "**Slats:** They are iced shut. Thawed from <there>, they turn, and the Sixth can read what is held up."
lock:
  door: padlocked strap
  key: Small brass key
  text: The twin locked up the costumes.
  force: Picking it needs a hairpin, and <check tinker>.
  to: [wings]
  at: [desk]
  found: in the pen tray
traps: []
people:
  - {id: witness, role: "the last of the five, who waits in the lobby", where: elsewhere, at: , seen: , text: }
  - id: sibling
    seen: "**<sibling>**, fifty, is handing out parts, and never faces the window."
    text: Had it from the cook's boy, who died in spring, saying only that they all sat there. Will not look in the hat, having built so much on its being all five. Shown the fifth ballot, sends the heirs home.
factions:
  - name: The Understudies
    next_move: They edge towards the cushions, and ask the party's names, loudly.
    creature:
      number: 1d2+5
      doing: ["<count> **understudies** are squabbling over their parents' coats, and keeping an eye on the cushions."]
      look: The grown children of those who barred the window.
      special: All are in debt, and will stay for the legacy. Called by their own names, they are ashamed for a minute.
      wandering: An **understudy**, counting the party and finding one too many.
rule:
  text: The Sixth has chalked round the things that it has brought back. On its mark, nothing can harm or change one. Moved, it is ordinary, and thirty years old, until the Sixth feels for it and puts it back.
  taught:
    glance: A **candle** burns inside a chalk ring.
    details: ["**Candle:** It cannot be blown out. Moved, it is a cold and dusty stub. In a while a long arm comes feeling for it."]
  tested:
    at: [desk]
    glance: A spirit **stove** lies tipped in a sheet of motionless flame.
    details: ["**Stove:** It fell when the knocking began. Nothing quenches it, and reaching for the pen or paper deals <harm serious>. Poked off its mark, it is thirty years cold."]
  usable: "**Out of place:** The Sixth cannot be hurt while the cushions and hat are on their marks. It spends a round putting back each of those that is moved."
clues:
  - tells: person
    glance: A **note** has been sent up after the party, on a salver.
    text: "**Note:** It says, Any luck? It is from <witness>, who has always written in green ink."
  - tells: truth
    at: [desk]
    glance: A sheet of **sums** lies unburnt in the flame.
    text: "**Sums:** They are in green."
    handout: Tins, 30. Among six, five days. Among five, six days. R. coughs all night, and is the least likely to last in any case.
  - tells: weakness
    at: [wings]
    glance: A stub of **chalk** has rolled under the wardrobe.
    text: "**Chalk:** The Sixth trusts any mark made with this. Draw a new outline at <lair>, and it will put a cushion there itself, and be open to harm without knowing why."
  - tells: bargain
    at: [desk]
    glance: A **question** has been scratched in the varnish, blindly.
    text: "**Question:** WAS IT ALL OF YOU. It has been lied to through those shutters before, and will believe only what it reads."
scenes:
  - at: [Washstand]
    glance: A **cloth** lies frozen pink on its chalk mark.
    details: ["**Cloth:** The five washed the outside of the shutters before help came. One corner is green."]
  - at: [Coat stand]
    glance: A **lantern** hangs on its chalk mark.
    details: ["**Lantern:** Its light shows whoever has been made unseen."]
  - at: [Picture]
    glance: The rescuers' **report** has been framed here.
    details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
  - at: [Armchair]
    glance: "Four pairs of wool **earplugs** lie here."
    details: ["**Earplugs:** The cook's boy would not wear any. Whoever does cannot be named by the Sixth, or hear anyone else."]
  - at: [Washstand]
    glance: "Four **toothbrushes** stand in a glass, and one lies behind it."
    details: ["**Toothbrushes:** The Sixth stops for a round to put back the odd one, wherever it is thrown."]
countdown:
  - {when: At half past one, text: "The kitchen leaves supper at <entrance>. It has come out one share short."}
  - {when: At two, text: "The twin takes the heirs through their lines at <lair>, standing. They ask the party to be the audience."}
  - {when: At three, text: "<witness> can wait no longer, is carried up to <entrance>, and totters to a cushion."}
  - {when: At four, text: "The Understudies rush for the other cushions, and the vote is taken at <lair>."}
endings:
  - "**Let it in.** It eats, and is gone. Everyone present is a year older. <witness>, if there, did not have a year."
  - "**Show it the ballots.** The Sixth is content with one friend, and takes only <witness>, the last who voted Out."
  - "**Scatter the scene, and destroy it.** The heirs go home. There were only ever five, and even the twin forgets."
rumours:
  - {text: "Five were rescued from <place> thirty years ago, with food to spare.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children have booked in this week.", truth: true}
  - {text: "On one night of the year, things that are moved there get put back.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
