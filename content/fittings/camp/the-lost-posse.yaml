occupants: [bandits]
was: <site-name> is an old army's palisade, two hours from <town>, and overlooks its only road. <band> have robbed that road for twenty years, and all have rheumatism.
wrong: Ten days ago <chief>, the law in <town>, took eight citizens to arrest <villain>. One of them, <hero>, had been paid, and led the rest into a trap. The traitor went home to say that all the others had drowned at the ford, and that <villain> had dived in after them.
now: Tonight <town> votes on the traitor's plan to buy peace, by pardoning <band> and making <villain> the law. The captives' large families have been told the truth, and how to vote, and dare not repeat it.
hook: A posse went to <place>, and one came back, to say that the rest had drowned. <mayor> has been given tea at the camp, and does not believe it. There is <worth rich>, from the school fund, for the lost posse and its leader's badge. The party arrive at dawn, fourteen hours before the vote.
way_in: The wanted notices along the road have been pasted over with election bills, using the same picture.
throughout: Smoke and fresh whitewash. Off the paths the mud is knee deep, and wading it is slow and noisy.
zones:
  The pickets: Tidied up, in case voters call.
  The lines: Where <band> are learning to be deputies.
  The top of the camp: Behind a whitewashed fence, where the candidate lives, and the guests are kept. It is not on the tour.
routine:
  - <band>, about twenty in all, have given up the road until the vote, and live on hampers. They wash in <pool>, drill in <drill>, and give callers tea at <fire>. Strangers with no vote are still fair game, out of sight.
  - The eight captives are called guests, and kept behind canvas in <cage>, so that they witness nothing. They write home daily, and are gagged, with apologies, when a voter calls. <villain> really means to send them home tomorrow, once pardoned.
  - The Committee for Peace lodge in <committee>, and are supposed to be agreeing terms. They supply the hampers, send on the letters, and coach the candidate. The pardon does not cover them, and the guests know who sold them.
without: [Armoury, Council fire, Pay wagon, Sutler's wagon, Gleaner, Camp dog, Ransom bond, Baggage mule, Kite, Stake pit, Captured colours, Travelling silver, Officer's spyglass, Sack of candlesticks, Blank leave pass, Fire pot, Dead man's blanket, Alarm line, Sapling snare, Buried embers]
bounds: The palisade and the inner fence have just been whitewashed. Going over either needs <check climb>, and leaves the climber white down the front, for any of <band> to see.
layout:
  across: 130
  rooms:
    gate: [54, 82]
    gallows: [76, 77]
    drill: [53, 64]
    fire: [50, 47]
    committee: [83, 56]
    horses: [22, 66, 14, 9]
    pool: [17, 57]
    tents: [13, 35, 20, 13]
    forge: [69, 46]
    standard: [52, 28]
    cage: [24, 15, 15, 11]
    Command tent: [68, 10, 14, 11]
  ground:
    - {kind: built, over: [13, 35, 20, 13]}
  lines:
    - {kind: palisade, through: [[8, 82], [8, 5], [92, 5], [92, 82], [8, 82]]}
    - {kind: fence, through: [[8, 32], [92, 32]]}
    - {kind: fence, round: [cage]}
    - {kind: road, through: [[0, 93], [30, 91], [56, 93], gate]}
    - {kind: road, through: [[56, 93], [80, 94], [99, 91]]}
rooms:
  - name: Gate
    id: gate
    suits: []
    looks:
      - glance: The **skulls** on the gate have been planted with geraniums.
        details: ["**Skulls:** Sheep's, and always were."]
        props: {cover: the gate, post: the gatepost}
        marks: [gatehouse]
  - id: gallows
    name: Gallows
    adjoins: [Gate]
    dead_end: true
    suits: []
    looks:
      - glance: A **swing** has been hung from the gallows, to look friendly.
        details: ["**Swing:** The army left the gallows, and this is the first use that <band> have found for it."]
        props: {post: the gallows, perch: the gallows}
        marks: [gallows]
  - id: drill
    name: Practice ground
    adjoins: [Gate]
    suits: []
    looks:
      - glance: The straw **dummies** have been arrested, and stand with their hands tied.
        details: ["**Dummies:** The drill has sunk in. Told \"Fall in\" in a parade voice, any of <band> obey once, before thinking."]
        props: {cover: the dummies, post: the dummies, perch: the butts}
        marks: [post, post, pit]
  - id: fire
    name: Cookfire
    adjoins: [Practice ground]
    suits: [eat]
    looks:
      - glance: Hampers are stacked by the fire, and tea is laid for callers. A covered **basket** is kept well behind.
        details: ["**Basket:** Eight dinners, and a bowl of dough. The baker could not stand the camp's bread, and now shapes it for them."]
        props: {container: the hampers, hearth: the fire pit, surface: the logs}
        marks: [fire, crates]
  - id: committee
    name: Committee's tent
    zone: The lines
    adjoins: [Practice ground]
    dead_end: false
    ways:
      - {to: Command tent, kind: trail, secret: true, text: back path, note: "It starts behind the beds, and goes through a loose board in the fence. The Committee use it to coach the candidate unseen."}
    tags: [outdoor]
    suits: []
    looks:
      - glance: A hired marquee holds camp beds, bundles of election **bills** and a great many sacks.
        details: ["**Bills:** Paid for by the store and the bank, whose wagons have been robbed for twenty years."]
        props: {surface: the camp beds, cover: the sacks}
        marks: [pavilion, stores]
  - id: horses
    name: Horse lines
    dead_end: false
    adjoins: [Gate]
    suits: []
    looks:
      - glance: A very white **mule** is tethered among the horses, and comes off on the hand.
        details: ["**Mule:** The posse's, disguised for the mayor's visit. It would carry the lame baker, and knows the way home."]
        props: {post: the horse rail, cover: the hay}
        marks: [pen]
  - id: pool
    name: Watering place
    entrance: false
    dead_end: false
    ways:
      - {to: tents, kind: path, text: trail of soap}
    adjoins: [Horse lines]
    suits: []
    looks:
      - glance: <band> have been washing, under protest, and left their **clothes** to dry by the spring.
        details: ["**Clothes:** Enough to disguise three, since nobody knows anybody now that they are clean. <villain> bathes here alone in eleven hours, and takes off the badge to do it."]
        props: {water: the spring, cover: the washing}
        marks: [pool]
  - id: tents
    name: Tent lines
    common: false
    adjoins: [Cookfire]
    suits: [sleep]
    looks:
      - glance: A furniture **catalogue** hangs between the dripping tents, open at the beds.
        details: ["**Catalogue:** Everyone has initialled one. The deposits are saved in a boot (<worth modest>)."]
        props: {container: the tents, cover: the tents, post: the guy ropes, surface: a kit box}
        marks: [tent]
  - id: forge
    name: Forge
    dead_end: true
    adjoins: [Cookfire]
    suits: [store]
    looks:
      - glance: Deputies' **stars** are being cut on the anvil, out of old tins. A **chest** has a cloth over it.
        details:
          - "**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."
          - "**Chest:** The posse's hats, weapons and watches (<worth modest>), all perfectly dry, and labelled for giving back. The bowstrings were cut by <hero>, who had offered to carry them."
        props: {hearth: the forge, surface: the anvil, container: the chest, cover: the forge}
        marks: [smithy]
  - id: standard
    name: Standard
    adjoins: [Cookfire]
    suits: [watch]
    looks:
      - glance: The swearing-in has been rehearsed under the banner, with a straw **mayor**.
        details: ["**Mayor:** Given a real hat, and propped up somewhere else, it would pass for a witness."]
        props: {post: the pole, surface: the drum}
        marks: [banner]
  - id: cage
    name: Stockade
    adjoins: [Standard]
    suits: [captives]
    looks:
      - glance: A long cage is curtained with canvas, and labelled WET PAINT. Eight narrow **plots** have been pegged out beside it.
        details: ["**Plots:** The pegs are tied with rosette ribbon. The Committee said that the guests might like gardens. One plot is longer, like the baker."]
        props: {container: the cage, post: the stake}
        marks: [cage, garden]
lair:
  name: Command tent
  dead_end: false
  adjoins: [Standard]
  looks:
    - glance: Old **wanted notices** line a great tent, in order of price. A speech is pinned to the pole.
      details: ["**Wanted notices:** The whole career of <villain>, with no killing in it. The speech is about being tired of running, and seems to be meant."]
      props: {surface: the map table, post: the tent pole}
      marks: [pavilion]
works:
  - from: Gate
    to: Practice ground
    by: ""
    cause: "**Bell:** Rung for a voter. All but the sentries and the candidate line up in <there>, smiling, for twenty minutes."
    effect: "**Weapon pit:** At the bell of <there>, all arms go into it, under a lid with a hasp."
  - from: Stockade
    to: Standard
    by: ""
    cause: "**Canvas:** One cord drops it. Then eight citizens can see whatever is done at <there>."
    effect: "**In view:** With the canvas down in <there>, the sentries have witnesses, and dare not strike first."
band:
  view: They would sell us just as fast.
  next_move: They practise saying "Now then, what is all this?"
  seen: "**<villain>** is trying on a badge, and practising an honest look in a spoon."
  talk: Has promised that the guests go home, and believes in the gardens. Shown the quicklime and the stopped letter, turns against the Committee.
  fights: Looks round for voters before every blow, and so always strikes last.
  alarm: Those in <tents> come in two minutes, carrying a screen to do it behind.
  orders:
  posts:
    watch:
      who: [Bandit sharpshooter]
      doing: leaning on brooms, with their weapons in a flower bed
      text: They tell voters that the paint is wet, and stand in the way. The Committee and the dinner basket may pass.
    sleep:
      doing: lying down, with their joints wrapped in flannel
      text: They do not care who is the law. The mayor's promise of a bed and a pardon would bring most of them over.
    eat:
      who: [Bandit bruiser]
      doing: learning to hold a teacup
      text: Dreads taking the basket, because of the baker's remarks, and would let any new recruit do it.
    store:
      doing: filing the points, and pricking their fingers
      text: They have been told that a hat in the wrong hands would be the end of everything, and one always sits on the chest.
  wandering: [whitewashing whatever has been missed, looking for somebody to help across the path, trying to walk in step]
lock:
  door: gate in whitewashed rails
  key: Guest house key
  text: It has a ribbon on it, and goes with the dinners.
  force: It gives to <check force>, while the baker hisses advice.
  to: [cage]
  at: [fire]
  found: in the dinner basket
goal:
  text: <villain> claims to have pulled it off in trying to save its owner. The traitor's receipt is folded behind it, as insurance. Nobody can be sworn in without it, and nobody is pardoned until then.
people:
  - {id: greeter, role: "one of <band>, on the gate", where: gate, seen: "**<greeter>** is holding a smile.", text: "Reads a welcome off one palm, and lets in all well-wishers."}
  - id: chief
    where: cage
    text: Has guessed what the plots are for, and has not told the others. A hammer from <forge> would have the irons off in ten minutes. The baker is lame, and none will leave without the rest.
  - id: hero
    text: Claims to have broken the arm in the river, and sometimes forgets which. Knows every voter by sight, and will expose a false one. Offers to show the party the very spot where it happened, alone.
clues:
  - tells: truth
    glance: Callers are offered a warm, plaited **loaf**.
    text: "**Loaf:** It is what made the mayor wonder. Only the baker of <town> can do that plait, and the baker is said to have drowned."
  - tells: person
    at: [committee]
    text: "**Letter:** Yesterday's, from one of those in <chief-room>."
    handout: Dear all, vote as you are told and I shall be home soon. We are eight, and well treated. We are to have gardens, and the Committee have kindly measured each of us for one.
  - tells: danger
    at: [committee]
    glance: The **sacks** are labelled Whitewash.
    text: "**Sacks:** Quicklime. They came yesterday, when the whitewashing was all but done, along with new spades. A thrown handful blinds for a round."
  - tells: bargain
    at: [standard]
    glance: A **law book** serves for the oath.
    text: "**Law book:** It falls open where <villain> has been reading. One who gives up an accomplice may have exile in place of the rope."
rule:
  text: The promised pardon covers all that is past, but no fresh blood. So <band> will not strike first while they think that a citizen is watching, and they know a citizen by the tall hat. The Committee, who see nothing, do not count.
  taught:
    glance: A **placard** shows an eye under a tall hat, and a fist crossed out.
    details: ["**Placard:** NOT IN FRONT OF VOTERS. It faces inward."]
  tested:
    at: [gallows]
    glance: A **sign** says NON-VOTERS THIS WAY, and points behind a screen.
    details: ["**Sign:** A weighted net drops on whoever obeys it (<harm serious>, or <save dodge>). <1d3+1> of <band> come for their purses."]
  usable: "**Witness:** With a citizen or a tall hat in sight, <villain> must smile and take the first blow, or the irons. If <villain> is goaded into striking first, the pardons are void, and <band> scatter."
factions:
  - name: The Committee
    creature:
      special: They shoot only from behind, and offer money when cornered.
      doing: ["<count> **committee men** in rosettes are writing the candidate's jokes."]
      wandering: 1d3+1 **committee men**, with a hamper and a tape measure.
    next_move: They offer to see the party safely over the ford.
scenes:
  - at: [Lookout]
    glance: A **chart** of hats hangs here, for telling voters at a distance.
    details: ["**Chart:** A stovepipe, or a rolled black blanket, would pass from here."]
  - at: [Supply wagons]
    glance: Twenty years' **plunder** has been labelled Lost Property.
    details: ["**Plunder:** Mostly umbrellas. <band> mean to give it back, as their first case."]
  - at: [Gaming tent]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [Latrines]
    glance: An **arrow** is scratched here, by a mended gap in the palisade.
    details: ["**Arrow:** The posse was led in this way, and taken one at a time. <chief> would recall that <hero> stooped to look for the mark."]
  - at: [Surgeon's tent]
    glance: A **bill** for one sling is spiked here.
    details: ["**Bill:** It is made out to <hero>, and says, No Injury."]
rumours:
  - {text: "<hero>'s sling has changed arms.", truth: true}
  - {text: "None of the families has gone into mourning.", truth: true}
  - {text: "<band> have been horribly polite this week.", truth: true}
  - {text: "<villain> keeps better order than <chief> ever did.", truth: true}
  - {text: "The ford was in flood that night.", truth: false}
  - {text: "<chief> took a bribe and ran.", truth: false}
countdown:
  - {when: After two hours, text: "<hero> goes to <lair>, and warns that the mayor has hired strangers."}
  - {when: After six hours, text: "The last letters are sent off from <chief-room>. The Committee ask for the loan of a wheelbarrow."}
  - {when: After twelve hours, text: "<villain> leaves <lair> for <town>, freshly washed, with all of <band>. The Committee stay to mind the guests, and start digging the gardens, rather deep."}
  - {when: After fourteen hours, text: "As the vote is taken, the Committee carry their weapons and the quicklime to <chief-room>."}
brings_band: true
