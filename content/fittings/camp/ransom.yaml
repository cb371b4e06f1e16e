occupants: [bandits, goblins]
was: <site-name> is an old army's palisade beside the high road, four hours from <town>. <band> have carried on the ransom trade here for years, with its old customs. No hostage has yet failed to go home.
way_in: A board on the high road says RANSOMS, with an arrow.
throughout: Mud, smoke and wet canvas. Off the paths it is all guy ropes, slow to cross and noisy. A tent stops no sound, and the hostage's complaints carry.
zones:
  The pickets: Where callers are received, and envoys lodged.
  The lines: Where <band> live, on credit.
  The top of the camp: Where the hostage is kept, and <villain> broods.
routine:
  - <band> have run up a slate at <sutler> against their shares, and cannot afford to kill the heir or to give up. They carry three meals a day from <eat> to <cell>, and carry most of them back.
  - The Bearers came back yesterday under a white cloth, to talk, and are lodged in <lodging>. They may wander, but not past <standard>. They would like somebody else to start a fight. None of <band> can read accounts.
without: [Armoury, Council fire, Lookout, Supply wagons, Pay wagon, Gleaner, Ransom bond, Stake pit, Captured colours, Travelling silver, Officer's spyglass, Sack of candlesticks, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Sapling snare, Buried embers, Kite, Baggage mule]
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: A pair of coin **scales** hangs in the gateway, under a little roof.
        details: ["**Scales:** The box was twelve pounds light. The Bearers had gone before it was weighed."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: lodging
    name: Envoys' tent
    zone: The pickets
    adjoins: [Gate]
    tags: [outdoor]
    looks:
      - glance: A **white line** has been limed round a clean tent and its cots.
        details: ["**White line:** Within it the truce holds without a cloth, so the party may sleep here. The Bearers will want to know their plans."]
        props: {surface: the cots}
        marks: [tent]
  - id: horses
    name: Horse lines
    adjoins: [Gallows]
    looks:
      - glance: The heir's **carriage** stands by the hay, labelled To Be Returned. The Bearers' horses are still saddled.
        details: ["**Carriage:** A lapdog lives under it. It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
        props: {container: the carriage, cover: the hay, post: the horse rail}
        marks: [pen, wagon]
  - id: sutler
    name: Sutler's wagon
    adjoins: [Gallows]
    suits: [store]
    looks:
      - glance: A wagon's counter is shuttered, under a very long **slate**.
        details: ["**Slate:** A hard winter's credit, which comes to a third of the ransom. The sutler has gone for a lawyer. <villain> would settle for the bill, and the thief."]
        props: {container: the wagon, surface: the counter, cover: the barrels, shelving: the wagon's shelves}
        marks: [wagon, barrels]
  - id: gallows
    name: Gallows
    adjoins: [Gate]
    purpose: passage
    looks:
      - glance: The camp's one law is cut in the **gallows**.
        details: ["**Gallows:** It says, THE CLOTH IS KEPT. A promise got from any of <band> here is kept too."]
        props: {post: the gallows, perch: the gallows}
        marks: [gallows]
  - id: fire
    name: Cookfire
    adjoins: [Gallows]
    suits: [eat]
    looks:
      - glance: A little saucepan stands beside the great cauldron, under a **diet sheet**.
        details: ["**Diet sheet:** No nuts, on pain of death. A bag of them has come with no name on it, from a shop near the steward's."]
        props: {container: the cauldron, hearth: the fire pit, surface: the logs}
        marks: [fire, tent]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: The tents stand close. **Straw** has been pushed under the edge of one, and smells of lamp oil.
        details: ["**Straw:** The Bearers' fire, ready for a match. Shown it, <band> would call their truce broken."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: surgeon
    name: Surgeon's tent
    adjoins: [Cookfire]
    suits: []
    looks:
      - glance: A **chisel** is soaking in spirits, by a scrubbed block.
        details: ["**Chisel:** To be fetched for the finger. If it is missing, <band> gladly put that off for three hours."]
        props: {surface: the block}
        marks: [tent]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: The family's **replies** are nailed to the pole of a banner, for all to read.
        details: ["**Replies:** One, from <parent>, promises every penny. Another adds that the steward has kindly offered to pack it."]
        props: {post: the pole, surface: the drum, cover: the drum, perch: the turf altar}
        marks: [banner]
  - id: cell
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: The cage has been given curtains, a carpet and the chief's own bed. A **list of complaints** is tied to the bars.
        details: ["**List of complaints:** It ends, The steward will see to everything. I told only the steward which road I was taking."]
        props: {container: the cage, surface: the bed, post: the bars}
        marks: [cage]
  - id: pool
    name: Watering place
    entrance: false
    adjoins: [Horse lines]
    suits: []
    looks:
      - glance: A screen, a towel and scented **soap** have been set out by the spring.
        details: ["**Soap:** The heir comes to wash in three hours, with one guard, who must face the other way. The Bearers have noticed the towel."]
        props: {water: the spring, cover: the screen}
        marks: [pool]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: A great tent has a bare patch where its bed was. Iron **washers** lie everywhere, where they were flung.
      details: ["**Washers:** Anyone who runs here must make <save dodge easy> or fall."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion, banner]
works:
  - from: Stockade
    to: Cookfire
    cause: "**Bell pull:** The heir insisted. It rings at <there>, and somebody comes with the key, in no hurry."
    effect: "**Bell:** On a cord from <there>. It rings so often that a real alarm would be ignored."
  - from: Tent lines
    to: Standard
    cause: "**Lighting it:** Those at <there> run to save their kit, and are gone ten minutes. The Bearers go straight for the heir."
    effect: "**Buckets:** Whoever is posted here must also answer any fire in <there>."
band:
  seen: "**<villain>** is drafting another insult, and passing a washer from hand to hand."
  talk: "Hears anyone under a white cloth, beginning with ten minutes on washers."
  alarm: "Those in <tents> come in two minutes, and make first for <cell>."
lock: {door: stockade gate with a food hatch, to: [cell], at: [fire]}
people:
  - {id: porter, role: "one of <band>, who receives callers", where: gate, seen: "**<porter>** has a stool by the gatepost.", text: "Explains the cloth, once, and asks which hostage it is about."}
  - id: heir
    where: cell
    text: Thought that the wrappings in the box looked like the steward's writing, but trusts the steward completely. Will run to the Bearers on sight, unless shown the letter or the growling lapdog.
clues:
  - {tells: person, at: [fire]}
  - tells: where
    at: [standard]
    glance: A **sketch plan** has been trodden into the mud.
    text: "**Sketch plan:** A Bearer's. It rings the box in <lair>, and crosses out the heir in <heir-room>."
  - tells: bargain
    glance: A **twist of paper** is caught in the scales, with a washer in it.
    text: "**Twist of paper:** It fell from the box. It is a scrap of <steward>'s private accounts, and would make <villain> have the rest read out."
rule:
  tested: {at: [gallows]}
scenes:
  - at: [Latrines]
    glance: A **button** with the family's crest has been wedged in the palisade here.
    details: ["**Button:** It marks two stakes that the Bearers have sawn through, to leave by."]
  - at: [Gaming tent]
    glance: <band> had laid on a **celebration** here, for the day of the ransom.
    details: ["**Celebration:** Still set out, and unpaid for. Six bottles of <drink> are left. For one, any of <band> will take the heir a note."]
  - at: [Forge]
    glance: One of the false ransom's **washers** has been sawn in half here, in hope.
    details: ["**Washers:** They are stamped with the mark of the family's own ironworks, where <steward> does the ordering."]
  - at: [Practice ground]
    glance: The heir's spare **suit** has been put on a straw figure.
    details: ["**Suit:** In it, and in poor light, one of the party could draw off the Bearers."]
  - at: [Gaming tent, Practice ground]
    glance: A **rota** for waiting on the heir hangs here, with many swaps.
    details: ["**Rota:** The next turn is on offer, with <worth trifle> thrown in, to anybody at all."]
countdown:
  - {when: After three hours, text: "The heir washes at <pool>. The Bearers creep up to try a drowning, and the lapdog drives them off."}
  - {when: After five hours, text: "<villain> sends to <surgeon> for the chisel, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers fire the straw in <tents>, and slip by in the smoke."}
  - {when: After nine hours, text: "The heir lies dead in <cell>, shot through the bars, and the Bearers have their horses."}
brings_band: true
