occupants: [ghosts]
was: <site-name> stands shut up in its park, three miles from <town>. Nine generations of its family and servants have died there, and none has found the way on. The draughts were always blamed on them.
wrong: <digger>, who looks after the keys, traced one draught to thin air, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on a red world, where something huge began to call.
now: The ghosts think that it is the Hereafter, and that they are being sent for. <villain> is having the gap forced wider, so that the caller can come in and fetch them. It is an animal, and hungry.
hook: <digger> took a club of friends to <site-name>, to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have them back, and the jack that holds the hole open taken out.
way_in: Rooks have left the park. A timber cart stands on the drive, and the front door swings slowly in and out.
throughout: Cold, unlit, and gritty with red dust. Everything light has blown into the corners.
zones:
  The state rooms: Opened up for a leaving party.
  Behind the scenes: Where the dead are getting ready.
  The family's rooms: Where the wind begins to pull.
  The far end: {name: The way on, about: Where the draught came from.}
routine:
  - A ghost that leaves the house, by door or by gap, is back in <sleep> ten minutes later. So they must be fetched. About thirty take turns to heave at the gap in <lair>, and to rest from the effort of being solid. They have never been so happy. The jack keeps each inch, as long as its pin is in.
  - The club's treasurer ran, and came back yesterday with shareholders, the Claimants, who are after the rubies in the dust. They camp in <claimant-room>. The ghosts take them for builders, but let nobody living into <lair> since <digger> reached for the pin.
without: [Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring, Locked ward, Séance room, Ballroom]
rooms:
  - name: Entrance hall
    suits: [watch]
    looks:
      - glance: "**Trunks** in the styles of three centuries are stacked here, labelled Not Wanted On Voyage."
        details:
          - "**Trunks:** The ghosts' keepsakes, and a pearl collar (<worth modest>). The collar goes to anyone who wishes them a good journey."
        marks: [chest]
  - id: camp
    name: Drawing room
    adjoins: [Entrance hall]
    dead_end: true
    suits: []
    looks:
      - glance: "The sofas have been pushed aside for bedrolls, sieves and a stack of **beams**."
        details:
          - "**Beams:** To prop the gap for good. Whoever shoulders one is let by as far as <gallery>. Sawn half through, they would prop nothing."
        marks: [sofa]
  - id: dining
    name: Dining room
    adjoins: [Entrance hall]
    suits: [eat]
    looks:
      - glance: "The long table is laid for a farewell dinner, with the club's **hamper** as its centrepiece."
        details:
          - "**Hamper:** The ghosts have had the smell of the cake. Six bottles of lemonade are left, and an hour in the red country without a drink deals <harm slight>."
        marks: [long-table, chairs]
  - name: Library
    adjoins: [Entrance hall]
    dead_end: true
    suits: []
    looks:
      - glance: "Books of sermons have been pulled from the shelves. The old chaplain has left a **list** in the frost on a table."
        details:
          - "**List:** Harps, none. Lambs, none. Red, why? The doubters need only one good look at the caller."
        marks: [shelves, table]
  - id: stairs
    name: Staircase hall
    adjoins: [Entrance hall]
    suits: []
    looks:
      - glance: "A **hand line** has been lashed along the banisters, with far too many knots."
        details:
          - "**Hand line:** The Claimants'. Its forty feet come away, and would hold four people against any gust."
  - id: kitchen
    name: Kitchen
    adjoins: [Staircase hall, Dining room]
    suits: []
    looks:
      - glance: "**Flatirons** stand in a row on the cold stove."
        details:
          - "**Flatirons:** Each shift of ghosts borrows them, for ballast. Without one, a ghost in <lair> is lost at the next gust."
        marks: [stove, table]
  - id: den
    name: Butler's pantry
    adjoins: [Kitchen]
    zone: Behind the scenes
    size: [small, medium]
    suits: []
    looks:
      - glance: "Twelve years of rest days have furnished this room with a workbench, a dog bowl and a rack of failed **jacks**."
        details:
          - "**Jacks:** The best would hold the gap at crawling height for a minute, after the real one is gone."
        marks: [workbench]
  - name: Family vault
    adjoins: [Staircase hall]
    suits: [sleep]
    looks:
      - glance: "The family **tomb** has a card on it, saying To Let."
        details:
          - "**Tomb:** Strayed ghosts turn up here, too dazed to tell a lie."
        marks: [tomb]
  - id: gallery
    name: Long gallery
    adjoins: [Staircase hall]
    suits: []
    looks:
      - glance: "The **portraits** swing out from the wall at every gust."
        details:
          - "**Portraits:** Each has a name, and is a good likeness. A ghost that is greeted by name stops to talk."
  - id: nursery
    name: Nursery
    adjoins: [Long gallery]
    suits: [captives]
    looks:
      - glance: "The windows have bars, and the bed is too short. A **slate** is covered with writing."
        details:
          - "**Slate:** I must not shut the Hereafter, a hundred times. A dead nurse brings apples, and checks it."
        marks: [bed]
  - name: Master bedroom
    adjoins: [Long gallery]
    suits: []
    looks:
      - glance: "The admiral's brass **spyglass** hangs on the four-poster."
        details:
          - "**Spyglass:** It is a fine one (<worth modest>). Through the gap, it shows the caller eating something that is still running. A ghost that looks will heave no more. <villain> forbids it, as showing a want of faith."
        marks: [great-bed]
lair:
  name: Great attic
  adjoins: [Long gallery]
  size: [large]
  looks:
    - glance: A **gap** as wide as a barn door stands in the air, with **red country** beyond it. Far off, something like a hill is calling.
      details:
        - "**Gap:** A mile in, three specks on a tall rock are waving a shirt. The ghosts wave back."
        - "**Red country:** The big ones are blind, and hunt by tread. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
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
    glance: The boards are scoured red, and the gusts have toppled a stand of **pikes**.
    details: ["**Pikes:** They have jammed, points outward. The ghosts cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged onto them takes <harm serious>."]
  usable: "**Gust:** The floor is scoured red. Hurt in the calm, <villain> drops the flatiron, is sucked through, and is gone for ten minutes."
clues:
  - tells: person
    text: "**Dog's lead:** <digger> sent the dog for help, and it got this far with the note: Locked in <digger-room>, bring rope."
  - tells: truth
    at: [stairs]
    glance: A **paper dart** has blown under the stair carpet.
    text: "**Paper dart:** It rode the wind out of the gap yesterday. There is pencil on one wing."
  - tells: weakness
    glance: A **drawing** of the last jack is pinned up.
  - tells: danger
    glance: A red **pebble** is on show, on a cushion.
    text: "**Pebble:** A ruby (<worth modest>). On the strength of it, <claimant> has promised the shareholders a way through for ever."
scenes:
  - {at: [Conservatory], glance: A red **seedling** has come up among the dead ferns., details: ["**Seedling:** It bows towards the gap a round before each gust, and can be carried."]}
  - {at: [Billiard room], glance: The **balls** roll to one end of the table at each gust., details: ["**Balls:** A ghost has been scoring it, and is well ahead."]}
  - {at: [Chapel], glance: The **hymn board** has been set for a thanksgiving., details: ["**Hymn board:** Ghosts join in any of these hymns, and stop work to do it."]}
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
  - {when: After six hours, text: "The Claimants talk their way into <lair>, and set beams. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The gusts come every five minutes, and scour <stairs> red."}
  - {when: After a day, text: "The ghosts line up in <lair>, in their best. The gap splits, and the caller walks through them."}
endings:
  - "**Shut it now.** <town> is safe. Three people on a rock see it close, and the ghosts will always believe that it was heaven."
  - "**Go in for them first.** It is two hours there and back, and somebody must stay by the pin. The ghosts hear what the three have to say, and quietly unpack."
  - "**Prop it narrow.** <town> grows rich on pebbles. Every night the ghosts gain an inch."
