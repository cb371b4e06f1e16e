occupants: [soldiers, bandits]
was: <site-name> had three hundred people and an opera house, until the silver ran out and they all moved down to <town>, two hours off. They took the beds, and left the telegraph wire. <band> moved in when their pay stopped, and live by raiding.
way_in: The road is lined with warnings to keep out. Each has lately had PLEASE added.
throughout: Grey planks and tumbleweed, with one coat of fresh whitewash on the side that faces the road. A shot is heard all over town. The password, which gets anybody past the sentries, is Vote Early, and is on every poster.
zones:
  The edge of town: Where the posse rode in, and visitors are sorted into voters and others.
  Main street: Where <band> eat, and keep their guests.
  The far end: Where <villain> is getting ready for office.
without: [Corral, Tent camp, Hanging tree, Railway halt, Powder house, Owner's mansion, Assay office, Set gun, Sweating dynamite, Bear trap, Drunk, Railroad pass, Field glasses, Presentation revolver, The first nugget, Poke of gold dust, Deed to a corner lot, Sleeve derringer, Hanged man's boots, Prospect hole, Stray goat, Rattlesnake, Dust devil]
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: An old **stagecoach** has been loopholed, to face the road.
        details: ["**Stagecoach:** The posse was covered from here. Nine sets of hoofprints come in, and one goes out at a walk."]
        props: {perch: the coach, cover: the coach, post: the hitching rail}
        marks: [shop, wagon]
  - id: livery
    name: Livery stable
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: The posse's horses have been sold. The baker's **mule** found no buyer, and is eating its stall.
        details: ["**Mule:** It would carry the lame baker, and knows the way home."]
        props: {cover: the stalls}
        marks: [barn, pen]
  - id: street
    name: Main street
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: A **drill manual** hangs from a hitching rail, between the false fronts.
        details: ["**Drill manual:** <band> practise from it. Given one of its orders in a parade voice, they obey once, before thinking."]
        props: {post: a hitching rail}
        marks: [street]
  - id: committee
    name: Hotel
    zone: Main street
    depth:
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The Committee have all signed the register as Smith. A **ballot box** serves as a table, beside some **sacks**.
        details:
          - "**Ballot box:** Already half full, in case the hostages are not enough. Opened in <town>, it would void the vote."
          - "**Sacks:** Quicklime, labelled Whitewash. A thrown handful blinds for a round."
        props: {surface: the ballot box, cover: the sacks}
        marks: [hall]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    suits: [eat]
    looks:
      - glance: The bar has been laid with forks, for practice. Eight **dinners** wait on it in a basket.
        details: ["**Dinners:** For <jail>. Nobody likes taking them, because of the baker's remarks, and a volunteer is handed the key."]
        props: {surface: the bar, hearth: the stove}
        marks: [inn]
  - id: jail
    name: Sheriff's office
    adjoins: [Main street]
    suits: [captives]
    looks:
      - glance: "Inside a stockade, the old **cell** has been given curtains, and a card that says GUEST ROOM."
        details: ["**Cell:** Its lock rusted away long ago."]
        props: {container: the cell, surface: the desk}
        marks: [shop, cage]
  - id: store
    name: General store
    adjoins: [Main street]
    suits: [store]
    looks:
      - glance: The posse's **guns** stand in a barrel, among hampers.
        details: ["**Guns:** Eight, all spoiled beforehand by <hero>, who offered to oil them. An hour's work, or <check tinker>, puts them right."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop, barrels]
  - name: Telegraph office
    adjoins: [Main street]
    suits: []
    looks:
      - glance: One brass **key** shines in the dust. The Committee have mended the line.
        details: ["**Key:** Their clerk in <town> believes whatever it sends. Wired ALL IS KNOWN, he runs to <mayor> to confess first."]
        props: {surface: the table}
        marks: [shop]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The ruts have been raked. A straw **mayor** stands beside them, for practising bows on.
        details: ["**Mayor:** It wears real town clothes. Propped up somewhere else, in a poor light, it passes for a witness."]
        props: {cover: the rocks}
        marks: [street, rocks]
  - id: church
    name: Church
    heart: false
    adjoins: [Mine road]
    suits: [sleep]
    looks:
      - glance: A furniture **catalogue** lies on the pulpit, open at the beds.
        details: ["**Catalogue:** Each of <band> has initialled one. A written promise of a bed and a pardon would bring most of them over."]
        props: {surface: the pews, cover: the pulpit}
        marks: [church]
  - name: Boot hill
    adjoins: [Mine road]
    suits: []
    looks:
      - glance: Behind the old markers, eight plots have been pegged out with **ribbon**.
        details: ["**Ribbon:** It is the same as the Committee's rosettes. They told <band> that the guests are to have new beds."]
        props: {post: a marker}
        marks: [graves]
lair:
  name: Opera house
  zone: The far end
  adjoins: [Mine road]
  dead_end: true
  looks:
    - glance: A lectern faces rows of rotten plush. Old **wanted notices** are pinned to the scenery, with a speech.
      details: ["**Wanted notices:** The whole career of <villain>. The speech is about being tired of running, and seems to be meant."]
      props: {surface: the stage, cover: the scenery}
      marks: [hall]
works:
  - from: Telegraph office
    to: Opera house
    cause: "**Voter alarm:** A switch rings a bell in <there>. <band> hide their weapons and line up in <street> for ten minutes, smiling."
    effect: "**Bell:** Rung from <there>, it means that voters are coming. <villain> goes out to shake hands, and leaves the badge on the lectern, as not yet decent."
  - from: Livery stable
    to: Sheriff's office
    cause: "**Log chain:** With this and the mule, one heave would take the stockade and back wall off <there>. The whole town would hear."
    effect: "**Back wall:** Rotten, like the stockade behind it. <chief> has worked out that the mule in <there> could pull down both."
band:
  seen: "**<villain>** is on the stage, trying six ways of saying, My friends."
  talk: "Shakes hands with anyone who might vote, and tries a speech on them."
  alarm: "Whoever is in <eat> comes in two minutes, looking round for voters before drawing."
lock:
  door: stockade gate
  key: Guest room key
  text: It has a tassel.
  force: Climbing in needs <check climb>. Nobody in irons can climb out.
  to: [jail]
  at: [saloon]
  found: in the dinner basket
people:
  - {id: chief, where: jail, text: "Has a key to the irons sewn in one cuff, and admits it only to those who know. The baker is lame, and none will leave alone. Any of the seven would serve as a witness."}
  - {id: jailer, role: "one of <band>, who minds the guests", where: jail, seen: "**<jailer>** sits outside, in an apron.", text: "Must say, Is everything satisfactory. Shouts for help if anyone comes without dinners."}
clues:
  - {tells: danger, at: [store]}
  - {tells: bargain, at: [church]}
rule:
  tested: {at: [street]}
scenes:
  - at: [Blacksmith's]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [Barber's]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three. <villain> comes to bathe alone in eleven hours, and takes off the badge to do it."]
  - at: [Freight yard]
    glance: An old **arrow** is scratched here, low down.
    details: ["**Arrow:** It showed the traitor where to halt the posse. <chief> would recall that <hero> dismounted to look for it."]
  - at: [Bank]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [Undertaker's]
    glance: A town **hat** has been hidden here, with a bullet hole in it.
    details: ["**Hat:** <hero>'s, shot while it lay on the ground. In it, a stranger passes for a voter."]
hook: A posse went to <place>, and one came back. <mayor> does not believe the survivor, and offers <worth rich>, from the school fund, for the lost posse and its leader's badge. The party will arrive fourteen hours before the vote.
