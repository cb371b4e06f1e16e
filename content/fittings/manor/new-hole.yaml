occupants: [ghosts]
was: <site-name> stands shut up in its park, three miles from <town>. Nine generations of its family and servants have died there, and none has found the way on. The draughts were always blamed on them.
wrong: <digger>, who looks after the keys, traced one draught to thin air in the attic, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on a red world, where something huge began to call.
now: The ghosts think that it is the Hereafter, and that they are being sent for. <villain> is having the gap forced wider, so that the caller can come in and fetch them. It is an animal, and hungry.
hook: <digger> took a club of friends to <site-name>, to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have them back, and the jack that holds the hole open taken out.
way_in: Rooks have left the park. A timber cart stands on the drive, and the front door swings slowly in and out.
throughout: Cold, unlit, and gritty with red dust. Everything light has blown into the corners.
bounds: The windows are shuttered from within, and breaking in brings a wandering encounter. Stripping slates to reach the attic takes a ladder and an hour, and the gusts pull at anybody on the roof.
zones:
  The state rooms: Opened up for a leaving party.
  Behind the scenes: Where the dead take their rest, and the living came and went.
  The family's rooms: Where the wind begins to pull.
  The far end: {name: The way on, about: Where the draught came from.}
routine:
  - A ghost that leaves the house by itself, by door or by gap, is back in <sleep> ten minutes later. So they hope to be carried. About twenty take turns to heave at the gap in <lair>, and to rest from the effort of being solid. They have never been so happy. The jack keeps each inch, as long as its pin is in.
  - The club's treasurer ran, and came back yesterday with shareholders, the Claimants, who are after the rubies in the dust. They camp in <claimant-room>. The ghosts take them for builders, but have let nobody living near the jack since <digger> reached for the pin.
without: [Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring, Locked ward, Séance room, Ballroom]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: "**Trunks** in the styles of three centuries are stacked here, labelled Not Wanted On Voyage."
        details:
          - "**Trunks:** The ghosts' keepsakes, and a pearl collar (<worth modest>). The collar goes to anyone who wishes them a good journey."
        marks: [chest]
    drawn:
      - {mark: chest, count: 6, at: walls}
      - {mark: rope, at: middle}
      - {name: windmill, beside: rope}
  - id: camp
    name: Drawing room
    adjoins: [Entrance hall]
    dead_end: true
    suits: []
    looks:
      - glance: "The sofas have been pushed aside for bedrolls, sieves and a stack of **beams**."
        details:
          - "**Beams:** To prop the gap for good. Whoever shoulders one is let into the attic. Sawn half through, they would prop nothing."
        marks: [sofa]
    drawn:
      - {mark: hearth, at: far}
      - {outline: long, name: beams, at: middle, size: 2.5}
      - {mark: cots, count: 5, at: left}
      - {mark: sofa, at: right}
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: [eat]
    looks:
      - glance: "The long table is laid for a farewell dinner, with the club's **hamper** as its centrepiece."
        details:
          - "**Hamper:** The ghosts have had the smell of the cake. Six bottles of lemonade are left, and an hour in the red country without a drink deals <harm slight>."
        marks: [long-table, chairs]
    drawn:
      - {mark: long-table, at: middle}
      - {mark: hearth, at: far}
      - {mark: bell, name: gong, at: near-right, size: 0.7}
  - name: Chapel
    suits: []
    adjoins: [Staircase hall]
    looks:
      - glance: "Books of sermons lie open along the pews. The old chaplain has left a **list** in the frost on the altar."
        details:
          - "**List:** Harps, none. Lambs, none. Red, why? The doubters need only one good look at the caller."
        marks: [altar, pews]
    drawn:
      - {mark: altar, at: far}
      - {mark: pews, count: 4, at: rows}
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: "A **hand line** has been lashed along the banisters, with far too many knots."
        details:
          - "**Hand line:** The Claimants'. Its forty feet come away, and would hold four people against any gust."
    drawn:
      - {outline: line, name: hand line, toward: gallery}
      - {mark: benches, count: 1, at: far}
  - id: kitchen
    name: Kitchen
    suits: []
    adjoins: [Staircase hall]
    ways:
      - {to: dining, text: serving door}
    looks:
      - glance: "**Flatirons** stand in a row on the cold stove."
        details:
          - "**Flatirons:** Each shift of ghosts borrows them, for ballast. Without one, a ghost in <lair> is lost at the next gust."
        marks: [stove, table]
    drawn:
      - {mark: stove, name: flatirons, at: far}
      - {mark: table, at: middle}
      - {mark: sink, at: right}
  - id: den
    name: Butler's pantry
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [small, medium]
    suits: []
    dead_end: false
    ways:
      - {to: outside, text: back door}
    looks:
      - glance: "Twelve years of rest days have furnished this room with a workbench, a dog bowl and a rack of failed **jacks**."
        details:
          - "**Jacks:** The best would hold the gap at crawling height for a minute, after the real one is gone."
        marks: [workbench]
    drawn:
      - {mark: workbench, at: left}
      - {mark: shelves, name: jacks, at: right}
  - name: Family vault
    suits: [sleep]
    adjoins: [Chapel]
    looks:
      - glance: "The family **tomb** has a card on it, saying To Let."
        details:
          - "**Tomb:** Strayed ghosts turn up here, too dazed to tell a lie."
        marks: [tomb]
    drawn:
      - {mark: tomb, at: middle}
      - {mark: niches, count: 6, at: sides}
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: "The **portraits** swing out from the wall at every gust."
        details:
          - "**Portraits:** Each has a name, and is a good likeness. A ghost that is greeted by name stops to talk."
    drawn:
      - {outline: barrier, name: pikes, toward: lair, trap: true}
      - {outline: dotted, name: scoured red}
  - id: nursery
    name: Nursery
    adjoins: [Long gallery]
    suits: [captives]
    looks:
      - glance: "The windows have bars, and the bed is too short. A **slate** is covered with writing."
        details:
          - "**Slate:** I must not shut the Hereafter, a hundred times. A dead nurse brings apples, and checks it."
        marks: [bed]
    drawn:
      - {mark: bed, at: far-left}
      - {mark: desk, name: slate, at: far}
      - {mark: chest, at: left}
  - name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    dead_end: false
    ways:
      - {to: lair, kind: ladder, text: ladder, note: "It avoids the pikes, but its trapdoor is screwed shut. Opening it takes ten minutes with tools, or <check force>, which is loud."}
    looks:
      - glance: "The admiral's brass **spyglass** hangs on the four-poster."
        details:
          - "**Spyglass:** It is a fine one (<worth modest>). Through the gap, it shows the caller eating something that is still running. A ghost that looks will heave no more. <villain> forbids it, as showing a want of faith."
        marks: [great-bed]
    drawn:
      - {mark: great-bed, at: left}
      - {mark: wardrobe, at: right}
lair:
  name: Great attic
  adjoins: [Long gallery]
  size: [large]
  looks:
    - glance: A **gap** as wide as a barn door stands in the air, with **red country** beyond it. Far off, something like a hill is calling.
      details:
        - "**Gap:** Half a mile in, three specks on a tall rock are waving a shirt. <villain> waves back."
        - "**Red country:** The big ones are blind, and hunt by tread. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
  drawn:
    - {outline: dotted, name: scoured red}
    - {mark: chasm, name: gap, at: far, size: 2.6}
    - {name: jack, upon: gap}
layout:
  rooms:
    Entrance hall: [15, 16, 7, 4]
    Drawing room: [10, 17, 5, 6]
    Dining room: [22, 17, 5, 6]
    Staircase hall: [15, 12, 7, 4]
    Chapel: [10, 9, 5, 8]
    Kitchen: [22, 12, 5, 5]
    Butler's pantry: [22, 9, 5, 3]
    Family vault: [10, 9, 5, 6]
    Long gallery: [10, 14, 17, 3]
    Nursery: [22, 9, 5, 5]
    Master bedroom: [10, 17, 5, 6]
    Great attic: [10, 14, 5, 9]
  doors: {Long gallery: [21, 15], Great attic: [10, 14], Master bedroom: [14, 17], Chapel: [14, 13], Family vault: [14, 9]}
works:
  - from: Nursery
    to: Kitchen
    by: speaking tube
    cause: "**Speaking tube:** It goes to <there>. The prisoner tries it every few minutes."
    effect: "**Speaking tube:** A hoarse voice from <there> asks if anybody alive is listening."
  - from: Dining room
    to: Great attic
    by: ""
    cause: "**Gong:** It changes the shift. The heavers come down from <there>, and <villain> is alone for five minutes."
    effect: "**Crowbars:** Unseen hands heave on them, and drop them at the gong in <there>. Until then they are swung at whoever nears the jack (<harm slight>)."
lock:
  door: nursery door
  key: Nursery key
  text: The nurse finds it heavy, and leaves it about.
  force: It gives to <check force>, and the nurse comes to see who is being naughty.
  to: [nursery]
  at: [kitchen]
  found: in a bowl of apples
traps: []
people:
  - id: digger
    where: nursery
    seen: "**<digger>** sits in the corner, with ruined fingernails."
    text: When the ghosts appeared, three friends ran the wrong way, through the gap, with half of the picnic. Told that they live, <digger> will go in for them, and asks the party to guard the jack for two hours.
  - id: claimant
    where: camp
    at: [camp]
    text: Says that the three club members who ran through the gap are certainly dead. They would be owed a share each.
band:
  seen: "**<leader>**, first among the ghosts, is rehearsing a speech of welcome, flatiron in hand."
  talk: Has waited three hundred years, and has promised the others. Will not look through any glass, but would believe somebody who had been there.
  fights: Takes over the strongest foe, and sets them to heaving.
  wants: to be fetched
  offers: the house and all that is in it, from tomorrow
  next_move: They shorten their rests, and sing as they heave.
  view: Tradesmen, come to see to the door.
  orders:
  posts:
    watch:
      who: [Ghost]
      doing: sitting on the luggage, in their hats
      text: They ask if the party have come to see them off, and raise the alarm at any talk of shutting things.
    eat:
      who: [Ghost]
      doing: forgiving each other, in order of seniority
      text: They are the next shift. They think that the three on the rock are angels.
    sleep:
      who: [Ghost]
      doing: lying in the air, worn almost to nothing
      text: They are too tired to lift anything for an hour.
  wandering: [saying goodbye to the furniture, dragging a flatiron upstairs, blowing by in the draught]
factions:
  - name: The Claimants
    view: They do the heavy work, and want no shares.
rule:
  tested:
    at: [gallery]
    glance: The boards are scoured red, and a stand of **pikes** has blown across the attic stairs.
    details: ["**Pikes:** They have jammed, points outward. It is safe to climb through just after a gust. Otherwise one comes 2 times in 6, and whoever is dragged onto them takes <harm serious>."]
  usable: "**Gust:** The floor is scoured red. Hurt in the calm, <villain> drops the flatiron, is sucked through, and is gone for ten minutes."
clues:
  - tells: person
    text: "**Dog's lead:** <digger> pushed a note under the door to the dog, which got this far with it: Locked in <digger-room>, bring rope."
  - tells: truth
    at: [stairs]
    glance: A red **tumbleweed** has lodged at the foot of the stairs.
    text: "**Tumbleweed:** It rolled out of the gap yesterday, with a note tied to it."
  - tells: weakness
    glance: A **drawing** of the last jack is pinned up.
    text: "**Drawing:** One tap on the pin drops it. A cord tied to the pin would do it from the attic stairs. A note adds, Wait for the calm, and hold on."
  - tells: danger
    glance: A red **pebble** is on show, on a cushion.
    text: "**Pebble:** A ruby (<worth modest>). On the strength of it, <claimant> has promised the shareholders a way through for ever."
scenes:
  - {at: [Conservatory], glance: A red **seedling** has come up among the dead ferns., details: ["**Seedling:** It bows towards the gap a round before each gust, and can be carried."]}
  - {at: [Billiard room], glance: The **balls** roll to one end of the table at each gust., details: ["**Balls:** A ghost has been scoring it, and is well ahead."]}
  - {at: [Library], glance: The **hymn books** have been marked for a thanksgiving., details: ["**Hymn books:** Ghosts join in any of these hymns, and stop work to do it."]}
  - {at: [Servants' hall], glance: The dead servants have left their **notice** on the table., details: ["**Notice:** Told that there will be carrying to do in the Hereafter, they strike."]}
  - {at: [Guest bedroom], glance: Three **coats** lie on the bed., details: ["**Coats:** The missing friends'. One holds a child's drawing, which would shame the Claimants."]}
rumours:
  - {text: "<digger> always said that it was not the ghosts.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer got out, and has been quietly buying timber.", truth: true}
  - {text: "The wailing at <place> has stopped, and there has been singing.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises beyond the gap in <lair>. For six hours the big ones sleep."}
  - {when: After six hours, text: "The Claimants talk the ghosts round, and set beams in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The gusts come every five minutes, and scour <stairs> red."}
  - {when: After a day, text: "The ghosts line up in <lair>, in their best. The gap splits, and the caller walks through them."}
endings:
  - "**Shut it now.** <town> is safe. Three people on a rock see it close, and the ghosts will always believe that it was heaven."
  - "**Go in for them first.** It is two hours there and back, and somebody must stay by the pin. The ghosts hear what the three have to say, and quietly unpack."
  - "**Prop it narrow.** <town> grows rich on pebbles. Every night the ghosts gain an inch."
