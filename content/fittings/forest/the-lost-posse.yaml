occupants: [bandits, goblins]
was: The road to <town> runs along the edge of <site-name>, which has always had outlaws in it. Its foresters stopped coming in, and still draw their pay.
way_in: Two hours from <town>, the tracks of nine people and a mule leave the road. Since then there have been only town shoes, heavily laden.
throughout: Green dusk, woodsmoke, and somebody practising a march. Off the trails, thorn makes any journey four times as long.
zones:
  The eaves: Tidied up for voters, and lent to the Committee.
  The greenwood: Where <band> live, and keep their guests.
  The old wood: Where <villain> has always hidden, and is packing.
routine:
  - <band> have promised to leave <town> alone until the vote, and live on the Committee's hampers in <clearing>. Strangers have no vote, and are still fair game.
  - The hostages in <chapel> are called guests, and have signed to say so. Each writes home daily, and the families dare not tell. <villain> really means to let them go.
  - The Committee are supposed to be away shooting. They have <committee>, where they read the letters and send them on. They tell <band> that their digging is for truffles.
without: [Coppice, Bee tree, Bramble brake, Toadstool ring, Brown bear, Giant tick, Hung bough, Golden sickle, Basket of truffles, Mantrap, Foot snare, Wasps' nest, White hart, King's hunting horn, Marten pelts, Poacher's coat, Climbing irons, Marking hammer, Deer call]
rooms:
  - name: Forest edge
    suits: []
    looks:
      - glance: A stile crosses the boundary bank. A **skull** on a post has been covered with a bonnet.
        details: ["**Skull:** It wears the old tariff for travellers round its neck, with SUSPENDED across it."]
        props: {post: the post, cover: the boundary bank}
        marks: [post]
  - id: committee
    name: Hunting lodge
    dead_end: false
    adjoins: [Forest edge]
    suits: []
    looks:
      - glance: On the porch of a log lodge, a **ballot box** serves as a table, beside some **sacks**.
        details:
          - "**Ballot box:** Already half full. Opened in <town>, it would void the vote."
          - "**Sacks:** Quicklime, labelled Whitewash. A thrown handful blinds for a round."
        props: {surface: the ballot box, cover: the sacks}
        marks: [house, stores]
  - id: sawpit
    name: Woodcutters' camp
    entrance: false
    dead_end: true
    adjoins: [Hunting lodge]
    suits: []
    looks:
      - glance: Beside a bark hut, the old **sawpit** has been newly lengthened.
        details: ["**Sawpit:** It would now take eight. The measuring string is tied with rosette ribbon. Any of <band> who is shown this goes straight to <villain>."]
        props: {container: the sawpit, cover: the hut}
        marks: [hut, pit]
  - id: ford
    name: Ford
    adjoins: [Forest edge]
    suits: [watch]
    looks:
      - glance: Stepping stones cross a stream. A **net** is drying in the alder above them.
        details: ["**Net:** The posse was taken here, in midstream, while the ninth stayed behind to tie a bootlace. The release cord still hangs by the bank."]
        props: {water: the stream, post: the alder, perch: the alder, cover: the bank}
        marks: [ford]
  - id: clearing
    name: Clearing
    adjoins: [Ford]
    suits: [sleep]
    looks:
      - glance: Hampers and damp bedding surround a fire. Eight **dinners** wait on a stump.
        details: ["**Dinners:** For <chapel>. Nobody likes taking them, because of the baker's remarks. A volunteer is handed the key."]
        props: {surface: the stump, hearth: the fire, cover: the hampers}
        marks: [clearing, fire]
  - id: seat
    name: High seat
    adjoins: [Ford]
    suits: []
    looks:
      - glance: A **horn** hangs from a platform high in an oak. Its lookout has gone to be measured.
        details: ["**Horn:** A card says, One blast, a victim. Three, voters."]
        props: {perch: the platform, post: the oak}
        marks: [tree-seat]
  - id: chapel
    name: Ruined chapel
    adjoins: [Clearing]
    suits: [captives]
    looks:
      - glance: A yew roofs a ruined chapel. A bell hangs in its fork, and the posse's **mule** is eating the graves bare.
        details: ["**Mule:** It would carry the lame baker, if it could be got through the gate and past <ford>."]
        props: {post: the yew, cover: the fallen stones}
        marks: [ruin, graves]
  - name: Fallen giant
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: A furniture **catalogue** is kept dry in a hollow trunk.
        details: ["**Catalogue:** Each of <band> has initialled a bed. A written promise of one, with a pardon, would bring most of them over."]
        props: {container: the hollow trunk, cover: the roots, perch: the trunk}
        marks: [log]
  - id: gallows
    name: Hanging tree
    purpose: passage
    adjoins: [Clearing]
    suits: []
    looks:
      - glance: Bunting hangs from a dead oak, where the swearing-in has been rehearsed with a straw **mayor**.
        details: ["**Mayor:** It wears real town clothes. Propped up somewhere else, in this light, it passes for a witness."]
        props: {post: the dead oak, perch: the bough}
        marks: [hanging-tree]
  - id: crag
    name: Crag
    adjoins: [Hanging tree]
    suits: [store]
    looks:
      - glance: The posse's **weapons** are stacked under a dry overhang, each with its owner's name.
        details: ["**Weapons:** Eight, all spoiled beforehand by <hero>, who offered to carry them. <check tinker> puts them right."]
        props: {cover: the fallen blocks, perch: the crag, shelving: the ledges}
        marks: [rocks, cave]
  - id: pool
    name: Black pool
    adjoins: [Hanging tree, Great oak]
    suits: []
    looks:
      - glance: A cake of **soap** waits on a stone by a still pool, under a willow.
        details: ["**Soap:** <villain> bathes here alone in eleven hours, and leaves the badge on the stone."]
        props: {water: the pool, post: the willow, surface: the stone}
        marks: [pool]
lair:
  name: Great oak
  adjoins: [Hanging tree]
  looks:
    - glance: "**Wanted notices** are nailed round a vast hollow oak, in order of price, with a speech among them."
      details: ["**Wanted notices:** The whole career of <villain>. The speech is about being tired of running, and seems to be meant."]
      props: {container: the hollow trunk, perch: the low limbs, post: the oak}
      marks: [great-tree]
works:
  - from: High seat
    to: Clearing
    cause: "**Three blasts:** <band> line up in <there>, unarmed, for half an hour."
    effect: "**Parade line:** At three blasts from <there>, <band> stand on it, unarmed."
  - from: Ruined chapel
    to: Great oak
    cause: "**Bell:** Guests may ring with complaints. <villain> hears it at <there>, and comes in person, unarmed."
    effect: "**Complaints book:** When the bell rings at <there>, <villain> takes this and goes, unarmed. The baker has filled nine pages."
band:
  seen: "**<villain>** is trying the badge on the left, and then on the right."
  talk: Receives anyone who claims a vote, and asks for it.
  alarm: They whistle, and those at <clearing> come, stopping to ask who is watching.
lock:
  door: barred gate in a flint wall
  key: Churchyard key
  text: Its label says GUESTS, over an older word.
  force: The wall is topped with thorn. Going over needs <check climb>, and is beyond the baker.
  to: [chapel]
  at: [clearing]
  found: under the napkins
people:
  - {id: chief, where: chapel}
clues:
  - {tells: danger, at: [clearing]}
  - {tells: bargain, at: [pool]}
  - tells: truth
    at: [entrance]
    glance: A **rag** has been stuffed under the stile.
    text: "**Rag:** <hero> stopped here to fake a wound. This first bandage is stained with blackberries."
rule:
  tested: {at: [crag], glance: "A **sign** says STRANGERS THIS WAY, and points behind a screen.", details: ["**Sign:** A weighted net drops on whoever obeys it (<harm serious>, or <save dodge>). The screen is so that no voter sees."]}
scenes:
  - at: [Charcoal clamp]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [Wayside shrine]
    glance: An **arrow** is scratched here, low down.
    details: ["**Arrow:** It showed the traitor where to lead the posse. <chief> would recall that <hero>, who had never been here, stooped to look for it."]
  - at: [Beaver dam]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three, from anyone but the owners."]
  - at: [Last blaze]
    glance: A **drill manual** hangs on a string here.
    details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
  - at: [Stone circle]
    glance: Blank **warrants** have been filled in here, and left under a pebble to dry.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
countdown:
  - {when: After two hours, text: "<hero> goes to <lair>, and warns that the mayor has hired strangers."}
  - {when: After six hours, text: "The last letters are collected from <chapel>. The Committee carry their sacks to <sawpit>, and <hero> takes the ballot box to <town>."}
  - {when: After twelve hours, text: "<villain> leaves <lair> for <town>, freshly washed, with half of <band>."}
  - {when: After fourteen hours, text: "As the vote is taken, two of the Committee tell the guests that they are free, and walk them to <sawpit>. <band> are to be blamed."}
