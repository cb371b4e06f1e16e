occupants: [ghosts]
brings_band: true
was: <site-name> grinds for <town>, a mile down the river. It runs day and night, and has paid no wages for years. <band> are its twelve old hands. Each was back at work on the morning after the funeral.
wrong: Forty years ago the miller borrowed for a new wheel, from a lender who called at night. The interest was paid in small things, such as a spaniel, a singing voice, and the hands' eternal rest, which they signed over for a pint each. The miller drank the profits, and died last week.
now: The lender, <villain>, has come to take an inventory. In eight hours it forecloses on the mill and contents, which includes visitors. Only if the debt is settled must it give back what it has taken.
hook: <debtor> has just inherited a mill with no wage bill, which will be repossessed in eight hours, and offers <worth rich> for the mortgage deed and a loophole. The party are strongly advised not to let anyone stick a red label on them.
failure: The mill is folded up and carried away, still grinding. The party spend ninety years carrying sacks.
way_in: Every window is lit, and the wheel is going. A board says FOR SALE, AS A GOING CONCERN. CANNOT BE STOPPED.
throughout: Oak and brick, white with flour and frost, and trembling with the wheel. Nearly everything has a white lot ticket.
bounds: Whoever comes in, by door, window or race, finds a lot ticket on their sleeve. It does not come off, and a lot that goes out finds itself coming in. The race takes a swimmer under the wheel (<harm serious>).
zones:
  The meal floor: The working floor and the miller's house, open for the preview.
  The lofts: Where the dead work hardest.
  The waterworks: Where the wheel keeps them at it, and the Receiver does its sums.
routine:
  - While the wheel turns, <band> must work. They can talk, but not leave a task. The miller fitted the sluice with an iron windlass, which they cannot touch.
  - The Receiver is adding up in <lair>, and harms nobody who does not interfere. Every two hours it takes the spaniel up to <kitchen> to be fed.
  - The Trade are viewing in <saleroom>. They hold bidders' paddles, and so are not contents. The dead still take a tray to <nook>, as it is on their list, and nobody can think why.
without: [Grain loft, Pigeon loft, Gear room, Eel trap, Tailrace, Sack trap, Slack belt, Hung sack, Rat gin, Mill rat, Great eel, Barn owl, Mill hob, Toll box, Water charter, Bolt of silk, Silver measure, Sack of seed wheat, Sack hook, Bag of fine flour, Little salt quern]
rooms:
  - id: bay
    name: Loading bay
    suits: [watch]
    looks:
      - glance: "A **cart** stands among sacks of flour."
        details:
          - "**Cart:** The dead load it, and since the carter rode off on the horse last week, they then unload it."
        marks: [cart, sacks]
    drawn:
      - {mark: cart, size: 2, at: middle}
      - {mark: sacks, at: far-right}
      - {mark: sacks, at: near-right}
      - {mark: urns, name: bucket, count: 1, at: near-left}
      - {name: notice, outline: panel, toward: outside}
  - id: office
    name: Toll office
    dead_end: false
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: "A **wage book** and a **toll dish** lie on the desk. Empty bottles surround a **bed**."
        details:
          - "**Wage book:** Twelve thumbprints, against One Pint Each. Beside each is a date of death, and, No Time Lost."
          - "**Toll dish:** Silver (<worth modest>), and a fifth too large."
          - "**Bed:** The miller slept here, the bedrooms having been paid as interest."
        marks: [desk]
    drawn:
      - {mark: desk, at: far}
      - {mark: bed, at: left}
      - {mark: urns, name: bottles, beside: bed}
    ways:
      - {to: kitchen, text: house door}
  - id: saleroom
    name: Stable
    adjoins: [Loading bay]
    zone: The meal floor
    size: [large]
    suits: []
    looks:
      - glance: "The household's things are set out on trestles, in front of the empty stalls. One bidder's **paddle** is left on its hook."
        details:
          - "**Paddle:** Its holder is a buyer, and cannot be labelled or sold. Raising it for any reason, such as to parry, is a bid."
        marks: [long-table, hay]
    drawn:
      - {mark: stalls, count: 4, at: far}
      - {name: trestles, outline: long, count: 2, at: across}
      - {name: portrait, outline: panel, at: right}
      - {name: paddle, outline: panel, toward: bay}
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: []
    looks:
      - glance: "**Spouts** pour flour into open sacks, round the main shaft, in a white haze."
        details:
          - "**Spouts:** Knocked aside, one blinds the room for a minute. Nobody can read a label in it, or aim one."
        marks: [sacks]
    drawn:
      - {name: shaft, outline: round, size: 0.6, at: far}
      - {mark: sacks, count: 4, at: ring, beside: shaft}
      - {mark: hatch, size: 0.5, at: right}
      - {mark: sacks, at: near-right}
  - id: kitchen
    name: Kitchen
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: "A **tray** is laid for one on the table. A silver **bowl** by the stove is marked DOG."
        details:
          - "**Tray:** It goes to <nook>, and comes back empty."
          - "**Bowl:** The Receiver's own (<worth modest>). It cuts up the steak itself, with its back turned."
        marks: [table, stove]
    drawn:
      - {mark: stove, at: far}
      - {name: bowl, beside: stove}
      - {mark: table, at: middle}
      - {name: tray, upon: table}
      - {name: ball, at: near-left}
    ways:
      - {to: outside, text: back door}
  - id: nook
    name: Back parlour
    adjoins: [Kitchen]
    zone: The meal floor
    door: {text: wallpapered door}
    size: [small]
    suits: []
    looks:
      - glance: "Thirty-one years of **knitting** fill a small, warm room, round an armchair."
        details:
          - "**Knitting:** One scarf, half a mile long, and as strong as rope. It would also tie a person to a chair."
        marks: [armchairs]
    drawn:
      - {mark: armchairs, count: 1, at: middle}
      - {mark: hearth, at: far}
      - {mark: rope, name: knitting, count: 4, at: corners}
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: "**Millstones** roar under their hoppers."
        details:
          - "**Millstones:** Run empty, they throw sparks, and fire the room in ten minutes. The dead have thought of it, but cannot stop filling the hoppers."
        marks: [millstone]
    drawn:
      - {mark: millstone, count: 2, at: far}
      - {mark: hatch, size: 0.5, at: right}
      - {mark: sacks, at: left}
  - id: sacks
    name: Sack loft
    dead_end: false
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: "Corn waits here for the hoppers. Heaps of old **sacks** still have hollows in them, where people once took naps."
        details:
          - "**Sacks:** Two blank red labels have been swept up among them."
        marks: [sacks]
    drawn:
      - {mark: heap, name: old sacks, count: 3, at: far}
      - {mark: sacks, name: corn, count: 6, at: right}
    ways:
      - {to: bay, kind: ladder, text: sack ladder}
  - id: race
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: "A broad wet **ledge** runs beside the open race, which slops over it."
        details:
          - "**Ledge:** The Receiver goes along it under an umbrella. A good splash floats off any red label."
        marks: [channel]
    drawn: []
  - id: wheel
    name: Wheel pit
    adjoins: [Race walk]
    suits: []
    looks:
      - glance: "The great **wheel**, with a ticket on every paddle, drives the gears."
        details:
          - "**Wheel:** What all this was for. It is a very nice wheel. A beam thrust in stops it for one minute, and kicks (<harm slight>)."
        marks: [wheel]
    drawn:
      - {mark: machinery, name: gears, size: 2, at: middle}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    suits: []
    looks:
      - glance: "An iron windlass works the sluice. The wall is thick with frosty **handprints**."
        details:
          - "**Handprints:** As near as the dead can get, when they are sent to grease things."
        marks: [winch]
    drawn:
      - {mark: winch, name: windlass, at: middle}
      - {mark: rope, name: rope, beside: windlass, at: far, trap: true}
      - {name: handprints, outline: panel, at: left}
lair:
  name: Cellar
  adjoins: [Race walk]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: "A high desk stands among the miller's empty casks. The **interest** has been brought along for checking, in numbered jars."
      details:
        - "**Interest:** Whoever opens a jar has what is in it, such as a head of hair or somebody's nerve. The largest, with an iron lid, is Rest, Eternal, One Dozen. Poured out before the dead, it frees them, and the Receiver takes the pourer's instead."
      marks: [desk, barrels]
  drawn:
    - {mark: desk, at: middle}
    - {name: deed, upon: desk}
    - {mark: urns, name: jars, count: 8, at: left}
    - {mark: barrels, count: 5, at: right}
goal:
  text: It lies on the high desk, and is longer each time that it is unrolled. Clause 90 bars foreclosure while there is a sitting tenant. Clause 91 says that the debt may be settled by anything that the Receiver itself has valued at the sum or more.
layout:
  rooms:
    Loading bay: [13, 15, 5, 6]
    Stable: [8, 15, 5, 6]
    Bagging room: [18, 15, 6, 6]
    Toll office: [14, 11, 4, 4]
    Kitchen: [18, 11, 6, 4]
    Back parlour: [20, 7, 4, 4]
    Millstone room: [18, 15, 6, 6]
    Sack loft: [13, 15, 5, 6]
    Sluice room: [20, 6, 6, 4]
    Race walk: [22, 10, 4, 6]
    Wheel pit: [20, 16, 6, 5]
    Cellar: [17, 10, 5, 6]
  doors: {Race walk: [22, 15], Cellar: [21, 10], Millstone room: [18, 19], Wheel pit: [23, 16], Sluice room: [23, 9], Kitchen: [19, 14], Bagging room: [18, 17], Sack loft: [17, 17]}
  captions:
    - {text: bedrooms paid as interest, at: [19, 13], floor: upper}
works:
  - from: Sluice room
    to: Wheel pit
    by: ""
    cause: "**Windlass:** Five minutes' winding shuts off the water to <there>. The dead are then free to go anywhere in the mill, and to help, until the Receiver gets a dealer to open it, in half an hour."
    effect: "**Head of water:** It is let in from <there>. Without it the whole mill falls silent."
  - from: Millstone room
    to: Bagging room
    by: meal chute
    joins: [hatch]
    cause: "**Meal chute:** It drops a thin person softly into <there>, white enough to pass for one of the hands."
    effect: "**Meal chute:** It comes from <there>, and carries a voice both ways."
lock:
  key: Latchkey
  text: Its red label says Appointment. It was issued to the Trade, and may be had for a good tip about a lot.
  at: [saleroom]
people:
  - id: aunt
    seen: "**<aunt>** is counting stitches, ticketed as Sundries."
    text: All memory of this relation was paid as interest, so callers forget in ten minutes, unless they make a note. Has the room for life, but the proof went to <saleroom>. The Receiver reads "sitting tenant" strictly. <aunt> has not stood up since the notice was posted this morning, and must not.
  - id: dealer
    at: [saleroom]
factions:
  - name: The Trade
    view: A matched set of twelve, in working order.
rule:
  taught:
    glance: A **bucket** has been given a red label, Clock, in error.
  tested:
    at: [sluice]
    glance: A heap of **rope** has a red label, Python.
    details: ["**Rope:** The Receiver had it sent down, to keep the concern going. Whoever takes the windlass must make <save dodge>, or be squeezed for <harm serious>. A good splash makes it rope again."]
  usable: "**Labels:** The Receiver is bound by its own stationery. Sticking one on it needs <check sneak> or a hit. Labelled Harmless or Spaniel, it is so for five minutes, until the paste fails."
clues:
  - tells: deadline
    text: "**Notice of sale:** Signed by the Receiver."
    handout: All that desirable mill, with fixtures, fittings, staff and callers. Subject to there being no sitting tenant. Persons wishing to leave should have done so.
  - tells: weakness
    at: [kitchen]
    text: "**Ball:** Its ticket, in the Receiver's writing, says, Goes with spaniel, which is Beyond Price. The dog will follow it anywhere."
  - tells: bargain
    at: [office]
    glance: A **solicitor's opinion** has been used as a mat.
    text: "**Solicitor's opinion:** Anything that the Receiver values highly enough will settle the debt, even if just stolen from it. All other interest is then returned. The miller has written, What, and lose the hands?"
band:
  at: [stones]
  wants: to knock off
  offers: all that they have overheard, and their help while the wheel is stopped
  next_move: They ask the party, again, what time it is.
  view: They keep looking at our teeth.
  seen: "**<leader>**, the foreman, is feeling the meal between finger and thumb, as in life."
  talk: Talks while working. Told the others that it was a good pint, and is sorry. Begs the party to settle the debt, and not merely to put it off.
  fights: Cannot leave the stones while they turn. With the wheel stopped, will hold the Receiver's arms for a round.
  alarm: Word goes from hand to hand, but nobody can come until the wheel stops.
  posts:
    watch: {doing: carrying sacks, text: "They ask if it is six o'clock yet, and if somebody would kindly go to <sluice> and stop the wheel."}
    sleep: {doing: "darning sacks, and yawning", text: "They ask the party to describe lying down. In return they tell the Receiver's hours, and that it dotes on the dog."}
  wandering: [carrying a sack, sweeping what has just been swept, "carrying a grease pot, and too young to have liked the pint"]
rumours:
  - {text: "The miller could not whistle, taste pears or remember June.", truth: true}
  - {text: "There was one more in that household. It is on the tip of my tongue.", truth: true}
  - {text: "The lender has been seen throwing a ball.", truth: true}
  - {text: "My grandfather works there. We buried him in the spring.", truth: true}
  - {text: "Burn the deed, and there is no copy.", truth: false}
  - {text: "The hands stay on because they love the work.", truth: false}
countdown:
  - {when: After two hours, text: "The Receiver, on its way to <kitchen>, stops to value the party."}
  - {when: After four hours, text: "The lots in <saleroom> are crated, including the portrait, and a dealer who had mislaid a paddle."}
  - {when: After six hours, text: "The Receiver asks to look under the chair in <nook>. <aunt> obliges unless prevented, and is no longer a sitting tenant."}
  - {when: After eight hours, text: "The hammer falls in <lair>."}
endings:
  - "**Produce the sitting tenant.** The Receiver must wait, and keeps its jars. The heir is delighted, and pays in full. The dead work on."
  - "**Pay with the spaniel.** The debt is settled, and the hands lie down where they stand. The heir, faced with wages, pays half. The Receiver never forgives the fright."
  - "**Take over the loan.** The hands' rest can be had back, for something of the same size. Each player chooses what."
scenes:
  - at: [Drying kiln]
    glance: "The **warmth** of the kiln was paid as interest, and there is a receipt."
    details: ["**Warmth:** The fire still burns, and can be carried in the hand."]
  - at: [Workshop]
    glance: "The Receiver's **paste pot** stands on the workbench."
    details: ["**Paste pot:** There is enough to make one used red label stick a second time."]
  - at: [Hoist loft]
    glance: "A **chain** hauls up sack after sack."
    details: ["**Chain:** It lifts a person too, while the wheel turns."]
  - at: [Bolting room]
    glance: "A **drum** of silk turns by itself."
    details: ["**Drum:** The dead put sand in it once, as a protest, and then had to pick it out."]
  - at: [Miller's bedroom]
    glance: "Forty years of **receipts** lie on the bed."
    details: ["**Receipts:** The ninth is for Memory of one relation, in <nook>."]
