name: Hotel room
about: One rented room, searched a piece of furniture at a time.
aka: [hotel, motel room, motel, hotel suite, hotel bedroom, rented room, bedsit, furnished room]
themes: [manor, frontier, city]
traits: [indoors, tiny]
occupants: [ghosts, cultists, smugglers]

map: room
rooms: 7-8
words: {place: the room, ground: the carpet, way: gap, outside: the corridor, folk: guests}
names: [Room 217, Room Nine, Number Forty, the Garden Suite, Room 606, the Corner Room]
was:
  - <site-name> has had four thousand occupants, and been properly cleaned after none of them.
  - <site-name> is always the last in the hotel to be let, and the cheapest.
throughout: One gas bracket, brown wallpaper, and a carpet that has seen things. Each number is a piece of furniture. Whatever is said or done at one is noticed from all the rest.
qualifiers: [Near, Far, Other, Small]

zones:
  - name: By the door
    about: Where a guest puts things down, and washes off the journey.
    share: 2
    places:
      - name: Doorway
        aka: [door, threshold]
        serves: [travel]
        purpose: passage
        entrance: true
        must: true
        suits: [watch]
        looks:
          - glance: A **note** lies on the mat, below a door handle with a **chain**.
            details:
              - "**Note:** From the management: no cooking, no visitors, and no refunds for anything seen or heard."
              - "**Chain:** It looks sound, but the screws are loose, and it gives at one shove."
            props: {post: the door handle}
            hiding: [under the mat]
          - glance: The **keyhole** under the door handle is stuffed with paper.
            details:
              - "**Keyhole:** The paper is a banknote (<worth trifle>). With it out, the corridor can be watched."
            props: {post: the door handle}
            hiding: [on the lintel]
      - name: Coat stand
        aka: [hat stand]
        adjoins: [Doorway]
        serves: [goods]
        dead_end: true
        suits: [watch]
        looks:
          - glance: A heavy **overcoat** hangs on the stand.
            details:
              - "**Overcoat:** Forgotten years ago. With the hat on top, it passes for a man standing by the door."
            props: {post: the stand}
            hiding: [in the hatband]
          - glance: A heavy **umbrella** leans on the stand.
            details:
              - "**Umbrella:** The handle draws out into two feet of steel (<blow slight>)."
            props: {post: the stand}
            hiding: [in the umbrella]
      - name: Luggage
        aka: [trunk, suitcase]
        adjoins: [Doorway, Rug]
        serves: [goods]
        dead_end: true
        suits: [store, captives]
        looks:
          - glance: A **trunk** is covered in **labels**.
            details:
              - "**Trunk:** A conjuror's, left against his bill. It has air holes, and a bolt on the inside."
              - "**Labels:** Six grand hotels, all bought in one shop. They peel off, and would gum a mouth or a keyhole shut."
            props: {container: the trunk, surface: the trunk, small-things: the labels}
            hiding: [in the lining]
          - glance: A **suitcase** lies strapped on its rack.
            details:
              - "**Suitcase:** Packed with bricks, to look worth a week's credit. One is wrapped in a pawn ticket worth <worth modest>."
            props: {surface: the suitcase}
            hiding: [under the straps]
      - name: Washstand
        aka: [basin, sink]
        adjoins: [Doorway, Rug]
        serves: [water]
        dead_end: true
        suits: [eat]
        looks:
          - glance: A **mirror** hangs over a full basin and some **bottles**.
            details:
              - "**Mirror:** It swivels, and can be set to show any corner of the room."
              - "**Bottles:** Left by earlier guests: hair dye, and sleeping drops enough for two."
            props: {small-things: the bottles}
            hiding: [behind the mirror]
          - glance: The washstand's **basin** drains very slowly.
            details:
              - "**Basin:** A wedding ring is lodged in the bend (<worth modest>). Getting it out needs a wire, or a very small hand."
            props: {surface: the washstand}
            hiding: [down the plughole]
  - name: The middle of the room
    about: Where a guest sits, writes and sleeps, and the maid dusts.
    share: 3
    places:
      - name: Rug
        aka: [carpet, hearthrug, middle of the floor]
        adjoins: [Doorway]
        serves: [travel, meeting]
        door: {kind: open, text: step across the carpet}
        must: true
        purpose: hub
        suits: [watch, eat]
        looks:
          - glance: A worn **rug** lies askew on the carpet, under a small table.
            details:
              - "**Rug:** It hides a scorch. One pull fells whoever stands on it and fails <save dodge>."
            props: {surface: the small table, cover: the small table}
            marks: [rug]
            hiding: [under the rug]
          - glance: A **footstool** stands on the rug, below the **gas bracket**.
            details:
              - "**Footstool:** From on top of it, the top of everything can be seen."
              - "**Gas bracket:** One turn darkens the whole room."
            props: {surface: the footstool, post: the gas bracket}
            marks: [rug]
            hiding: [in the footstool's stuffing]
      - name: Writing desk
        aka: [desk, bureau]
        adjoins: [Window, Rug]
        serves: [records, work]
        dead_end: true
        suits: [store]
        looks:
          - glance: A **blotter** and a **Bible** lie on the desk.
            details:
              - "**Blotter:** Its corner lifts, on a paper knife and two stamps."
              - "**Bible:** Guests have used the flyleaf for advice. It gives <edge> against the next trap, and warns of the soup."
            props: {surface: the desk}
            hiding: [behind the drawer]
          - glance: Torn **drafts** fill the basket under the desk.
            details:
              - "**Drafts:** Five tries at one love letter, by a guest who later became famous. Pieced together, they are worth <worth modest>."
            props: {small-things: the drafts, surface: the desk}
            hiding: [under the inkwell]
      - name: Fireplace
        aka: [hearth, mantelpiece]
        adjoins: [Armchair, Rug]
        serves: [food]
        suits: [eat]
        looks:
          - glance: A **clock** stands over the grate, where a **photograph** has half burned.
            details:
              - "**Clock:** Its alarm can be set to the minute, and would wake the whole floor."
              - "**Photograph:** It shows this room years ago. Whatever has been moved or added since can be picked out."
            props: {hearth: the grate}
            hiding: [up the chimney]
          - glance: The **poker** lies bent before the grate.
            details:
              - "**Poker:** Bent on the gas meter, by a guest who gave up too soon. One more heave (<check force>) spills <worth trifle> in pennies."
            props: {hearth: the grate}
            hiding: [in the ashes]
      - name: Armchair
        aka: [chair, easy chair]
        adjoins: [Rug]
        serves: [rest, meeting]
        suits: [sleep, eat]
        looks:
          - glance: An **armchair** faces the bed, beside a full **ashtray**.
            details:
              - "**Armchair:** It runs on castors. Tipped against the door, it holds for a minute."
              - "**Ashtray:** Two pounds of glass (<blow slight>). The ash, thrown, blinds for a round."
            props: {cover: the armchair, surface: the armchair}
            hiding: [under the cushion]
          - glance: A supper **tray** rests on the armchair.
            details:
              - "**Tray:** Never collected. Dropped, it brings a neighbour to hammer on the wall. The steak knife is sharp (<blow trifling>)."
            props: {surface: the armchair, cover: the armchair}
            hiding: [under the dish cover]
      - name: Window
        aka: [curtains, windowsill]
        adjoins: [Rug]
        serves: [view]
        suits: [watch]
        looks:
          - glance: Long **curtains** hang beside the **sill**.
            details:
              - "**Curtains:** They hide a person, all but the shoes. Their cord is twelve feet long."
              - "**Sill:** A ledge outside holds one person, unseen. Standing there needs <check climb>."
            props: {cover: the curtains}
            hiding: [in the curtain hem]
          - glance: A **candle** stands on the window sill.
            details:
              - "**Candle:** An hour's light. Its flame leans towards any draught, and so to any hidden gap."
            props: {surface: the sill}
            hiding: [in the sash box]
      - name: Bed
        aka: [bedstead]
        adjoins: [Rug]
        serves: [rest]
        purpose: hub
        must: true
        suits: [sleep, captives]
        looks:
          - glance: The **bed** is turned down, beneath a **bell push**.
            details:
              - "**Bed:** The mattress has been slit by some nervous guest, and holds a knife (<blow slight>)."
              - "**Bell push:** It rings downstairs. In five minutes someone comes as far as the corridor, and no further."
            props: {surface: the bed, cover: the bed}
            hiding: [in the pillowcase]
          - glance: Brass **knobs** top the bedposts.
            details:
              - "**Knobs:** One unscrews. It is a pound of brass, with <worth trifle> hidden inside."
            props: {post: the bedposts}
            hiding: [inside a bedpost]
  - name: The dark corners
    about: Where the gaslight does not reach, and nor does the maid.
    share: 2
    places:
      - name: Picture
        aka: [painting]
        adjoins: [Fireplace, Bed, Rug]
        serves: [view]
        dead_end: true
        suits: [store]
        looks:
          - glance: A **seascape** hangs crooked over a shelf.
            details:
              - "**Seascape:** The moon is a hole, right through to the empty room next door."
            props: {surface: the shelf}
            hiding: [behind the canvas]
          - glance: The **wallpaper** is lifting round a picture.
            details:
              - "**Wallpaper:** The plaster beneath is one lath thick. A kick opens a hole to the next room, big enough for an arm."
            props: {post: the picture hook}
            hiding: [under the paper]
      - name: Wardrobe
        aka: [closet, cupboard]
        adjoins: [Bed, Rug]
        serves: [goods]
        dead_end: true
        must: true
        heart: true
        suits: [captives]
        looks:
          - glance: "**Hangers** stir in a deep **wardrobe**."
            details:
              - "**Hangers:** Each holds one guest's forgotten coat. The pockets yield <worth trifle>, and a box of matches."
              - "**Wardrobe:** It has no handle inside, and tips with <check force> for <harm serious>."
            props: {small-things: the hangers, container: the wardrobe, cover: the wardrobe}
            hiding: [on top of the wardrobe]
          - glance: A porter's **uniform** hangs in the wardrobe.
            details:
              - "**Uniform:** It fits one of the party, and has the week's tips in its cap (<worth trifle>)."
            props: {container: the wardrobe}
            hiding: [in a shoe]
      - name: Under the bed
        aka: [beneath the bed]
        adjoins: [Bed]
        dead_end: true
        door: {kind: open, text: gap under the valance}
        heart: true
        suits: [sleep]
        facts: [dark]
        looks:
          - glance: A clean **outline** lies in the dust beneath the **slats**.
            details:
              - "**Outline:** Left by a suitcase. With an ear to the boards there, one hears every step in the corridor."
              - "**Slats:** One is loose, and drops the sleeper through."
            props: {post: the bed leg}
            hiding: [between the slats]
          - glance: A **shoe** lies far back, behind the valance.
            details:
              - "**Shoe:** Kicked off by a duchess. Reaching it means going in to the waist. The buckle is worth <worth modest>."
            props: {cover: the valance}
            hiding: [in the chamber pot]

works:
  - from: Bed
    to: Doorway
    cause: "**Night cord:** It draws the bolt at <there> from the pillow."
    effect: "**Bolt:** A cord from <there> works it, and can be cut."
  - from: Fireplace
    to: Wardrobe
    cause: "**Damper:** Closed, it fills <there> with smoke in a minute."
    effect: "**Cracked flue:** Smoke from <there> drives out anything hiding here."
  - from: Window
    to: Under the bed
    cause: "**Blind:** Raised, it lets light right into <there>."
    effect: "**Shadow:** Attacks here have <hindrance> until the blind at <there> is raised."

doors:
  - {kind: open, text: step across the carpet, weight: 4}
  - {kind: open, text: creaking board}
secret_doors:
  - Castor tracks show that this piece of furniture swings out.
  - The skirting is hinged, with a crawl behind it.
blocked:
  - gap filled by a toppled chest of drawers
  - way barred by a folding cot
ways_in:
  - The clerk slides the key across without touching it.
  - The maid leaves the door on the latch from ten until noon.
locks:
  - door: luggage chain
    key: Small brass key
    text: Its tag says RETURN TO DESK.
    force: Picking it needs a hairpin, and <check tinker>.
    to: [Wardrobe, Writing desk]
    at: [Coat stand, Washstand, Bed, sleep]
    found: on the lowest peg
  - door: padlocked strap
    key: Luggage key
    text: Thin as a fish bone.
    force: Sawing through it takes five minutes.
    to: [Luggage]
    at: [Washstand, Armchair, Bed, sleep]
    found: in the soap dish
traps:
  - name: Razor
    at: [Washstand, Armchair, Picture]
    tell: A **glint** shows in a crevice, where guests have posted their old razor blades.
    trigger: Feeling about blindly.
    effect: It deals <harm slight>.
    bypass: Look first.
  - name: Telltale
    at: [Writing desk, Wardrobe, Luggage, Window]
    tell: A **hair** is gummed across a gap, by a guest who distrusted the maid.
    trigger: Opening it.
    effect: It breaks, and the search can no longer be hidden.
    bypass: Stick it back.
  - name: Gas tap
    at: [Fireplace, Armchair, Rug]
    tell: A perished rubber **tube** runs along the skirting to the gas ring.
    trigger: Shifting the furniture, which pulls it off.
    effect: In ten minutes all must make <save endure> or faint.
    bypass: Turn off the tap.
  - name: Spring pistol
    at: [Luggage, Under the bed, Wardrobe]
    tell: A jeweller's **sample case** has a small round hole beside its catch.
    trigger: Opening it.
    effect: Failing <save dodge>, the opener takes <harm serious>.
    bypass: Stand aside.
vermin:
  - name: Bedbug
    at: [Bed, Armchair, Picture]
    plural: Bedbugs
    number: 2d6
    level: 0
    role: minion
    size: tiny
    attack: bite
    look: Flat and patient.
    wants: [a sleeper]
    special: The bitten get no rest.
    doing: [<count> **bedbugs** are leaving in a line.]
  - name: Clothes moth
    at: [Wardrobe, Coat stand, Rug]
    plural: Clothes moths
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: dust
    look: Pale and soft.
    wants: [wool]
    special: They settle on anything unseen.
    doing: [<count> **clothes moths** are finishing a sock.]
  - name: Lapdog
    at: [Under the bed, Armchair, Fireplace]
    level: 0
    role: bystander
    size: tiny
    unique: true
    attack: nip
    look: Left behind, in a ribbon.
    wants: [its owner]
    special: It yaps at anyone hiding, until picked up.
    doing: [A **lapdog** is guarding a glove.]
  - name: Former guest
    at: [Washstand, Window, Writing desk]
    level: 2
    role: skirmisher
    being: undead
    size: medium
    unique: true
    attack: cold hands
    look: Grey, in a dressing gown.
    wants: [the bill]
    special: It leaves if told that its account is settled.
    doing: [A **former guest** is looking for a collar stud.]
loot:
  - name: Pearl earring
    at: [Under the bed, Armchair, Washstand]
    value: modest
    text: Its owner swore in court that she was never here.
  - name: Roll of notes
    at: [Luggage, Picture, Wardrobe]
    value: rich
    text: Numbered in sequence, and known to <law>.
  - name: Cigarette case
    at: [Coat stand, Armchair, Window]
    value: modest
    text: Dented by a bullet, from the inside.
  - name: Bundle of letters
    at: [Writing desk, Luggage, Fireplace]
    value: modest
    text: Either party would pay for them.
  - name: Travelling clock
    at: [Bed, Writing desk, Luggage]
    value: modest
    text: It stops when anyone enters the room.
  - name: Door wedge
    at: [Doorway, Luggage, Coat stand]
    kind: tool
    text: It screws to the floor, and holds against three men.
  - name: Pocket mirror
    at: [Washstand, Under the bed]
    kind: tool
    text: On a rod, for looking under things.
  - name: Spare room key
    at: [Coat stand, Writing desk, Under the bed]
    kind: cursed
    value: trifle
    text: Any bedroom door that its carrier opens leads back here.
