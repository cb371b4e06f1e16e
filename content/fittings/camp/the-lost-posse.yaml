occupants: [bandits]
was: <site-name> is an old army's palisade, two hours from <town>, and overlooks the only road. Most of its tents stand empty, and everyone in the rest has rheumatism.
way_in: The wanted notices along the road have been pasted over with election bills, using the same picture.
throughout: Mud, smoke and fresh whitewash. Off the paths it is all guy ropes, slow to cross and noisy. A tent stops no sound.
zones:
  The pickets: Tidied up, in case voters call.
  The lines: Where <band> are learning to be deputies.
  The top of the camp: Where the candidate lives, and the guests are kept.
without: [Armoury, Council fire, Pay wagon, Sutler's wagon, Gleaner, Ransom bond, Baggage mule, Kite, Stake pit, Captured colours, Travelling silver, Officer's spyglass, Sack of candlesticks, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Sapling snare, Buried embers]
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: The **skulls** on the gate have been planted with geraniums.
        details: ["**Skulls:** Sheep's, and always were."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: committee
    name: Committee's tent
    zone: The lines
    adjoins: [Horse lines]
    tags: [outdoor]
    looks:
      - glance: "A hired marquee is hidden behind the hay, out of sight of callers. A **ballot box** serves as a table, beside some **sacks**."
        details:
          - "**Ballot box:** Already half full, in case the hostages are not enough. Opened in <town>, it would void the vote."
          - "**Sacks:** Quicklime, labelled Whitewash. A thrown handful blinds for a round."
        props: {surface: the ballot box, cover: the sacks}
        marks: [tent, stores]
  - id: lookout
    name: Lookout
    common: false
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A **signal lamp** stands on a swaying platform, with nobody to mind it.
        details: ["**Signal lamp:** Its card says, One flash, all well. Three, voters coming."]
        props: {perch: the platform, post: the poles}
        marks: [lookout]
  - name: Horse lines
    dead_end: false
    adjoins: [Cookfire]
    zone: The lines
    looks:
      - glance: The posse's **mule** is tethered among better animals, and has eaten all that it can reach.
        details: ["**Mule:** It would carry the lame baker, and knows the way home."]
        props: {post: the horse rail, cover: the hay}
        marks: [pen]
  - id: fire
    name: Cookfire
    adjoins: [Gate]
    suits: [eat]
    looks:
      - glance: The Committee's hampers are stacked by the fire. Eight **dinners** wait in a basket, with napkins.
        details: ["**Dinners:** For the guests in <cage>. Nobody likes taking them, because of the baker's remarks, and a volunteer is waved through."]
        props: {container: the hampers, hearth: the fire pit, surface: the logs}
        marks: [fire, crates]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: A furniture **catalogue** hangs between the dripping tents, open at the beds.
        details: ["**Catalogue:** Each of <band> has initialled one. A written promise of a bed and a pardon would bring most of them over."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: forge
    name: Forge
    adjoins: [Cookfire]
    suits: [store]
    looks:
      - glance: Deputies' **stars** are being cut on the anvil, out of old tins.
        details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
        props: {hearth: the forge, surface: the anvil, container: the scrap bin, cover: the forge, shelving: a row of chests}
        marks: [smithy]
  - id: drill
    name: Practice ground
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: The straw dummies have been arrested, and stand in a row with their hands tied. A **drill manual** hangs from one.
        details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
        props: {cover: the dummies, post: the dummies, perch: the butts}
        marks: [green, banner]
  - id: standard
    name: Standard
    adjoins: [Practice ground]
    suits: []
    looks:
      - glance: The swearing-in has been rehearsed under the banner, with a straw **mayor**.
        details: ["**Mayor:** It wears real town clothes. Propped up somewhere else, in a poor light, it passes for a witness."]
        props: {post: the pole, surface: the drum}
        marks: [banner]
  - id: cage
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: A board over a long cage says GUEST HOUSE. Behind it, eight small plots have been pegged out with **string**.
        details: ["**String:** It is tied with rosette ribbon. The Committee told <band> that the guests are to have gardens."]
        props: {container: the cage, post: the stake}
        marks: [cage]
  - id: pool
    name: Watering place
    entrance: false
    zone: The lines
    adjoins: [Horse lines]
    suits: []
    looks:
      - glance: <band> have been washing, under protest, and left their **clothes** to dry by the spring.
        details: ["**Clothes:** Enough to disguise three. <villain> comes to bathe alone in eleven hours, and takes off the badge to do it."]
        props: {water: the spring, cover: the washing}
        marks: [pool]
lair:
  name: Command tent
  adjoins: [Standard]
  looks:
    - glance: Old **wanted notices** line a great tent, in order of price. A speech is pinned to the pole.
      details: ["**Wanted notices:** The whole career of <villain>. The speech is about being tired of running, and seems to be meant."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion, banner]
works:
  - from: Lookout
    to: Practice ground
    cause: "**Three flashes:** Turned inward, they have all of <band> hide their weapons and line up in <there>, smiling, for twenty minutes."
    effect: "**Weapon pit:** At three flashes from <there>, all arms go into it, under a lid with a hasp."
  - from: Command tent
    to: Stockade
    cause: "**Tent flap:** Kept down, since voices carry to the guests in <there>. Whoever lifts it has eight witnesses."
    effect: "**Eavesdropping:** The guests have nothing to do but listen, and hear any raised voice in <there> when its flap is up."
band:
  seen: "**<villain>** is trying on a badge, and practising an honest look in a spoon."
  talk: "Shakes hands with anyone who might vote, and hears them out with a fixed smile."
  alarm: "Those at <eat> come in two minutes, looking round for voters before they draw."
lock:
  door: whitewashed stockade gate
  key: Guest house key
  text: It has a ribbon on it, and goes with the dinners.
  force: It gives to <check force>, while the baker loudly gives advice.
  to: [cage]
  at: [fire]
  found: in the dinner basket
people:
  - {id: greeter, role: "one of <band>, on the gate", where: gate, seen: "**<greeter>** is holding a smile.", text: "Reads a welcome off one palm, and asks whether the party vote."}
  - {id: chief, where: cage}
clues:
  - {tells: truth, glance: "A **coat** lies in the ditch outside, with three holes through one sleeve."}
  - {tells: danger, at: [fire]}
  - {tells: bargain, at: [standard]}
rule:
  tested: {at: [standard]}
scenes:
  - at: [Gallows]
    glance: A **swing** has been hung from the gallows.
    details: ["**Swing:** To look friendly. The knot is the old one, and slips at a tug, leaving thirty feet of good rope."]
  - at: [Supply wagons]
    glance: The posse's **weapons** are stacked here, each with its owner's name.
    details: ["**Weapons:** Eight, all spoiled beforehand by <hero>, who offered to carry them. An hour's work, or <check tinker>, puts them right."]
  - at: [Gaming tent]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [Latrines]
    glance: An **arrow** is scratched here, by a mended gap in the palisade.
    details: ["**Arrow:** The posse was led in this way, and taken one at a time. <chief> would recall that <hero> stooped to look for the mark."]
  - at: [Surgeon's tent]
    glance: A **bill** for one sling is spiked here.
    details: ["**Bill:** It is made out to <hero>, and says, No Wound."]
hook: A posse went to <place>, and one came back. <mayor> does not believe the survivor, and offers <worth rich>, from the school fund, for the lost posse and its leader's badge. The party will arrive fourteen hours before the vote.
goal:
  text: "<villain> keeps it close, and tries it on. The traitor's receipt is folded behind it, as insurance. Nobody can be sworn in without it, so its loss would put off the vote for a month."
