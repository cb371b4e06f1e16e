name: Keep
about: A gate, a yard and a great tower, built to be held by twenty against five hundred.
aka: [castle, fortress, fort, citadel, stronghold, bastion, donjon, garrison, hill fort, border fort, fastness, motte and bailey]
around: [outpost, watchtower, gatehouse, barracks, ruin]
themes: [dungeon, city]
traits: [indoors, upward]
occupants: [soldiers, bandits, orcs, undead, vampires, goblins]

form: keep
square: 5 ft
building: true
floors:
  - {id: upper, name: Upper floor}
  - {id: ground, name: Ground floor, entry: true}
words: {place: the keep, ground: the flagstones, way: passage, outside: the open country, folk: guards}
names: [Castle Harrow, Dunmarrow, Carrick Keep, Stand Fast, Blackmote, Toller's Ward]
was:
  - <site-name> has been besieged eleven times and taken twice, both times by a guest.
  - <site-name> was built to hold a border that has since moved forty miles.
deserted: Its last garrison went unpaid for a year, and walked home.
throughout: Cold stone, six feet thick. Indoors, daylight comes only by arrow slits, and a lamp is needed at noon. A shout carries two rooms.
qualifiers: [Old, Outer, Inner, Constable's, Queen's, Little]

zones:
  - name: The outer ward
    about: Where callers were stopped, and the garrison kept its men and beasts.
    share: 4
    floor: ground
    places:
      - name: Gatehouse
        aka: [gate, barbican, main gate]
        serves: [travel]
        door: {kind: arch, text: vaulted gate arch}
        entrance: true
        must: true
        purpose: passage
        suits: [watch]
        size: [medium]
        looks:
          - glance: A **portcullis** hangs over a toll bench. The roof is pierced with sooty **holes**.
            details:
              - "**Portcullis:** It is raised. Dropped, its teeth stop a foot short of the paving, and a thin person can roll under."
              - "**Holes:** They are manned from the battlements. Those who keep to the wall cannot be hit from above."
            props: {post: the portcullis, cover: the toll bench}
            marks: [benches]
            hiding: [in the drawbar's socket]
          - glance: An iron-shod **ram** lies just inside the raised portcullis, beside a brazier.
            details:
              - "**Ram:** Left by the last besiegers. Six people can swing it, and three blows open any door in the keep."
            props: {cover: the ram, hearth: the brazier}
            marks: [braziers]
            hiding: [in the ram's mouth]
      - name: Courtyard
        aka: [bailey, yard, ward]
        adjoins: [Gatehouse, Postern]
        serves: [travel, meeting]
        door: {kind: arch, text: broad stone arch}
        must: true
        purpose: hub
        size: [large, vast]
        suits: [eat, watch]
        tags: [outdoor]
        looks:
          - glance: A **quintain** stands in the mud near a hay cart. White **stones** are set in the ground at intervals.
            details:
              - "**Quintain:** Strike the shield and a sandbag swings round behind, flattening a pursuer who fails <save dodge>."
              - "**Stones:** Range marks for archers. Shots at a target beside one have <edge>."
            props: {post: the quintain, container: the hay cart, cover: the hay cart}
            marks: [hay, cart]
            hiding: [under the mounting block]
          - tone: wry
            glance: A **catapult** fills one corner, next to a round shot heap.
            details:
              - "**Catapult:** Built in here, two feet wider than the gate. It can hit any part of the keep (<harm deadly>) and nothing else."
            props: {perch: the catapult, cover: the catapult, small-things: the round shot}
            hiding: [in the sling]
      - name: Guardroom
        aka: [guard post, guardhouse]
        adjoins: [Gatehouse, Postern, Courtyard]
        serves: [rest, meeting]
        door: {text: door with a wicket}
        suits: [watch, sleep, eat]
        common: true
        size: [medium]
        looks:
          - glance: A table is drawn close to a brazier, under a **slate**. A **horn** hangs from a nail.
            details:
              - "**Slate:** The old garrison's rounds, with a plan. It shows both wards, and none of the lord's rooms."
              - "**Horn:** It is heard all over the keep, and whoever is nearest comes to see why."
            props: {surface: the table, hearth: the brazier}
            marks: [table, braziers]
            hiding: [inside the horn]
          - tone: wry
            glance: Dice lie on a bench, by a propped-up **dummy** in a helmet.
            details:
              - "**Dummy:** It stood most of the old garrison's night watches, and was promoted twice. From ten paces it passes for a sentry."
            props: {small-things: the dice, surface: the bench}
            marks: [benches]
            hiding: [in the dummy's straw]
      - name: Winch room
        aka: [portcullis room, murder holes]
        adjoins: [Gatehouse, Courtyard]
        serves: [work]
        dead_end: true
        door: {text: narrow studded door}
        suits: [watch, store]
        size: [small]
        tags: [gate]
        looks:
          - glance: A chain is wound on a **winch**. **Tubs** of sand stand by a brazier.
            details:
              - "**Winch:** One pawl holds it, and one mallet blow frees it."
              - "**Tubs:** Heated, sand gets inside any armour (<harm serious>)."
            props: {cover: the winch, post: the winch, container: the tubs, hearth: the brazier}
            marks: [tub, winch, braziers]
            hiding: [deep in the sand]
          - glance: A stone **counterweight** hangs beside the winch.
            details:
              - "**Counterweight:** It rises as the chain runs out, carrying a rider to the rafters, and comes down with <harm deadly>."
            props: {cover: the counterweight, post: the winch}
            marks: [winch]
            hiding: [on top of the weight]
      - name: Stables
        aka: [stable, horse stalls]
        adjoins: [Courtyard]
        serves: [animals]
        door: {text: split stable door}
        size: [medium, large]
        suits: [sleep, captives]
        facts: [flammable]
        tags: [earth]
        looks:
          - glance: Oak stalls run beneath a **hayloft**. A suit of **horse armour** stands on a frame.
            details:
              - "**Hayloft:** The hay is deep enough to break any fall, and hides six."
              - "**Horse armour:** Two people inside can walk it through arrow fire, slowly, unharmed."
            props: {cover: the stalls, perch: the hayloft}
            marks: [stalls]
            hiding: [under a manger]
          - glance: Felt **horseshoes** hang on a post, between the stalls and the trough.
            details:
              - "**Horseshoes:** For night sallies. Tied over boots, they give <edge> to sneaking on stone."
            props: {post: the post, water: the trough}
            hiding: [in the oat bin]
      - name: Smithy
        aka: [forge, armourer's shop]
        adjoins: [Courtyard]
        serves: [work]
        door: {kind: arch, text: sooty arch}
        suits: [store]
        size: [medium]
        tags: [earth]
        looks:
          - glance: "**Caltrops** fill a bucket between the anvil and the forge. A **key mould** lies on the workbench."
            details:
              - "**Caltrops:** Enough to close one passage. Running through them deals <harm slight>."
              - "**Key mould:** An hour and some lead makes a key for one lock here, good for one use."
            props: {small-things: the caltrops, hearth: the forge, surface: the workbench}
            marks: [workbench, anvil]
            hiding: [in the quenching bucket]
          - glance: A row of holed **breastplates** leans on the anvil, beside the forge.
            details:
              - "**Breastplates:** Tested to failure. The last of the row is only dented, and will stop one crossbow bolt."
            props: {surface: the anvil, cover: the anvil, hearth: the forge}
            marks: [anvil]
            hiding: [under the anvil]
      - name: Barracks
        aka: [dormitory, soldiers' quarters]
        adjoins: [Guardroom, Courtyard]
        serves: [rest]
        door: {text: boot-scarred door}
        suits: [sleep, eat]
        common: true
        purpose: living
        size: [large]
        looks:
          - glance: "**Bunks** rise in threes, round a stove. One is walled in with **shields**."
            details:
              - "**Bunks:** Pegged, not nailed. One kick brings down a tier and its sleepers."
              - "**Shields:** Taken in old wars. One is gilded, and worth <worth modest>; pulling it out brings down the rest, loudly."
            props: {shelving: the bunks, hearth: the stove, cover: the shields}
            marks: [bunks, stove]
            hiding: [in a bolster]
          - glance: A **muster board** hangs over the bunks and a kit chest.
            details:
              - "**Muster board:** It lists an old garrison of eighty, fifty of them invented. Their pay is behind it (<worth modest>)."
            props: {shelving: the bunks}
            marks: [bunks, chest]
            hiding: [behind the board]
      - name: Kennels
        aka: [kennel, dog house]
        adjoins: [Courtyard]
        serves: [animals]
        dead_end: true
        door: {text: claw-marked door}
        size: [small]
        suits: [captives]
        looks:
          - glance: Low **cages** face a chopping block. A **padded suit** hangs from a hook.
            details:
              - "**Cages:** They bolt from outside, all with one rod."
              - "**Padded suit:** Proof against bites. Every dog bred in the district has been taught to attack it."
            props: {container: the cages, surface: the chopping block}
            marks: [cage]
            hiding: [under the straw]
          - glance: Spiked collars and a bone **whistle** hang from a post, among empty dog pens.
            details:
              - "**Whistle:** People cannot hear it. Any hound that does lies flat for a round."
            props: {small-things: the collars, post: the post}
            marks: [bones]
            hiding: [inside a collar]
      - name: Postern
        aka: [sally port, back gate]
        adjoins: [Courtyard]
        serves: [travel]
        door: {text: narrow iron door}
        entrance: true
        purpose: passage
        size: [small]
        suits: [watch]
        looks:
          - glance: Inside a narrow gate, the passage kinks round a **buttress**, under a lamp bracket. The **paving** is waxed.
            details:
              - "**Buttress:** It cramps an intruder's right arm, giving <hindrance>."
              - "**Paving:** Hurrying here needs <save dodge>. Stockinged feet grip."
            props: {cover: the buttress, post: the lamp bracket}
            hiding: [above the bracket]
          - glance: A **basket** on a rope waits by a ring bolt, inside a narrow gate.
            details:
              - "**Basket:** Messengers were lowered in it by night. It holds a peasant's smock and a safe conduct with the name left blank."
            props: {container: the basket, post: the ring bolt}
            hiding: [in the basket's weave]
  - name: The inner ward
    about: Where the household met and ate, and kept what it would need in a siege.
    share: 4
    floor: ground
    places:
      - name: Great hall
        aka: [hall, feast hall, banqueting hall]
        adjoins: [Courtyard]
        serves: [meeting, food]
        door: {kind: double-door, text: pair of oak doors}
        must: true
        purpose: hub
        size: [vast]
        suits: [eat, sleep]
        looks:
          - glance: Captured **banners** hang above a long table and a vast hearth. A **high seat** stands on the dais.
            details:
              - "**Banners:** The houses that lost them would give <worth modest> for the lot. Each bears a swinging weight once."
              - "**High seat:** Its back is plated with iron, and a loaded crossbow is slung beneath."
            props: {surface: the long table, hearth: the hearth, cover: the high seat}
            marks: [long-table, hearth, dais]
            hiding: [under the high seat]
          - tone: wry
            glance: A silver **salt cellar** is chained to the long table, below a gallery.
            details:
              - "**Salt cellar:** Rank is reckoned from it. The scratches show eleven years of somebody moving it an inch at a time. Worth <worth modest>."
            props: {surface: the long table, perch: the gallery}
            marks: [long-table, gallery]
            hiding: [under the salt]
      - name: Kitchen
        aka: [kitchens, cookhouse]
        adjoins: [Great hall, Courtyard]
        serves: [food, work]
        door: {text: greasy swing door}
        suits: [eat]
        size: [medium, large]
        looks:
          - glance: An ox-sized **spit** crosses the fireplace. A **cauldron** hangs on a crane.
            details:
              - "**Spit:** Nine feet of iron. Two people can charge with it (<blow serious>)."
              - "**Cauldron:** It swings out over half the room and tips at a touch."
            props: {hearth: the fireplace, container: the cauldron}
            marks: [hearth, cauldron]
            hiding: [up the flue]
          - glance: A stained **receipt book** lies on the table by the oven.
            details:
              - "**Receipt book:** Siege cookery, by the week: horse, dog, harness. Week nine is belladonna for the besiegers' victory feast. The packet is still there, and sickens a tableful (<save endure>)."
            props: {surface: the table, hearth: the oven}
            marks: [table, stove]
            hiding: [in the flour crock]
      - name: Well room
        aka: [well, cistern, well house]
        adjoins: [Kitchen, Courtyard, Great hall]
        serves: [water]
        door: {kind: arch, text: low damp arch}
        size: [small]
        suits: [watch]
        looks:
          - glance: A **windlass** straddles a **well** with a padlocked lid.
            details:
              - "**Windlass:** Ninety feet of chain, which shrieks unless greased."
              - "**Well:** Ten feet down is a dry ledge for two, with a candle end."
            props: {post: the windlass, water: the well}
            marks: [winch, well]
            hiding: [on a ledge in the well]
          - glance: A white **trout** circles in a stone tank, beside the well and its parapet.
            details:
              - "**Trout:** It is the poison test. It rolls over at a drop of anything harmful, and can be carried in a helmet."
            props: {water: the stone tank, cover: the parapet}
            marks: [circle, tanks]
            hiding: [under the tank's lip]
      - name: Armoury
        aka: [armory, arsenal]
        adjoins: [Guardroom, Great hall, Courtyard]
        serves: [goods]
        dead_end: true
        door: {text: iron-plated door}
        suits: [store]
        size: [medium]
        looks:
          - glance: Racks of **spears** have rusted together like thatch. A **straw dummy** wears the only decent mail.
            details:
              - "**Spears:** A rackful comes away as one piece: a portable fence with points on."
              - "**Straw dummy:** The mail is sound, but has a target painted over the heart."
            props: {shelving: the racks, post: the straw dummy}
            marks: [racks]
            hiding: [inside the dummy]
          - glance: A **man-catcher** hangs above barrels of crossbow bolts.
            details:
              - "**Man-catcher:** A sprung collar on a ten-foot pole. Failing <save brace>, its victim is held by the neck."
            props: {container: the barrels, cover: the barrels, small-things: the crossbow bolts}
            marks: [barrels]
            hiding: [under the bolts]
      - name: Granary
        aka: [siege store, storeroom, larder]
        adjoins: [Kitchen, Well room, Courtyard, Great hall]
        serves: [goods, food]
        dead_end: true
        door: {text: tin-shod door}
        suits: [store]
        facts: [flammable]
        size: [medium]
        looks:
          - glance: "**Sacks** are stacked to the vault, around **barrels** of salt pork."
            details:
              - "**Sacks:** Only the front row is grain. The rest is sand, to make envoys despair of a siege."
              - "**Barrels:** Each weighs as much as two men, and rolls straight (<harm serious>)."
            props: {cover: the sacks, container: the barrels}
            marks: [barrels, sacks]
            hiding: [behind the third sack]
          - glance: Wheels of **cheese** fill the shelves over a grain bin.
            details:
              - "**Cheese:** Laid down for a siege forty years ago. One serves as a shield, or feeds a person for a month."
            props: {shelving: the shelves, container: the grain bin}
            marks: [shelves]
            hiding: [in a hollowed cheese]
      - name: Cells
        adjoins: [Guardroom, Well room, Courtyard, Great hall]
        dead_end: true
        door: {text: door with a grating}
        gaol: true
        aka: [cell, lockup, oubliette]
        suits: [captives]
        facts: [dark]
        size: [medium]
        tags: [windowless]
        looks:
          - glance: A **cage** stands over a grating, beside a whipping post. **Scratches** cover the wall.
            details:
              - "**Cage:** Its floor is hinged. The lever drops the occupant twelve feet."
              - "**Scratches:** A hostage's advice, after nine years: the cage's hinge pins lift out."
            props: {container: the cage, post: the whipping post}
            marks: [cage]
            hiding: [under the grating]
          - glance: "**Fetters** hang in order of size above a plank bed, in a barred cell."
            details:
              - "**Fetters:** One pair has a lead rivet, painted to look like iron. Its wearer can leave at any time."
            props: {small-things: the fetters, surface: the plank bed}
            marks: [bed]
            hiding: [in the slop pail]
      - name: Chapel
        aka: [oratory]
        adjoins: [Great hall, Courtyard]
        serves: [worship, burial]
        dead_end: true
        door: {text: carved pointed door}
        purpose: refined
        suits: [captives, sleep]
        size: [medium]
        looks:
          - glance: A knight's **effigy** lies before the altar. The **kneeler** is deeply worn.
            details:
              - "**Effigy:** The sword under its stone hands is real, and slides out towards the feet."
              - "**Kneeler:** A full hour's vigil here gives <edge> against the next fear."
            props: {surface: the altar, cover: the effigy}
            marks: [altar]
            hiding: [under the effigy's dog]
          - glance: A **white flag** serves as the cloth on the altar, beyond short pews.
            details:
              - "**White flag:** No parley under it has ever been broken, as the whole district knows. Its bearer has <edge> in asking for one."
            props: {surface: the altar, cover: the pews}
            marks: [pews, altar]
            hiding: [under the altar stone]
  - name: The lord's floor
    about: The lord's own rooms, built to hold out when the rest had fallen.
    share: 3
    floor: upper
    places:
      - name: Antechamber
        aka: [anteroom, presence chamber, lord's gallery]
        adjoins: [Great hall]
        serves: [travel, meeting]
        door: {text: loopholed oak door}
        must: true
        purpose: passage
        size: [medium]
        suits: [watch, eat]
        looks:
          - glance: A petitioners' bench faces an iron-plated **screen**. A **drawbar** leans in the corner.
            details:
              - "**Screen:** The bodyguard's. It stops arrows, and has a slit for sending them."
              - "**Drawbar:** It holds any door here for ten minutes."
            props: {cover: the screen, surface: the bench}
            marks: [benches]
            hiding: [under the bench]
          - glance: An usher's **staff** leans on a rack, where callers left their swords. The **boards** creak at every step.
            details:
              - "**Staff:** Three raps announce a guest. Whoever is announced has <edge> in asking for a hearing."
              - "**Boards:** Laid loose, to betray assassins. The nailed ones are silent."
            props: {shelving: the sword rack, post: the sword rack}
            marks: [racks]
            hiding: [under a loose board]
      - name: Watchtower
        aka: [turret, lookout, battlements]
        adjoins: [Antechamber]
        serves: [view]
        door: {text: narrow turret door}
        suits: [watch]
        tags: [turret, outdoor]
        size: [small]
        dead_end: true
        looks:
          - glance: A **beacon basket** stands behind the battlements. A **ballista** sits on a swivel.
            details:
              - "**Beacon basket:** Lit, it burns for an hour, and is seen in <town>."
              - "**Ballista:** It deals <harm deadly>, takes two minutes to wind, and can be turned inwards."
            props: {cover: the battlements}
            hiding: [under the kindling]
          - glance: "**Forked poles** lean against the parapet, among cobblestones."
            details:
              - "**Forked poles:** For throwing down ladders. One keeps a swordsman twelve feet away."
            props: {cover: the parapet, perch: the parapet, small-things: the cobblestones}
            hiding: [in a drain spout]
      - name: Garderobe
        aka: [privy, latrine]
        adjoins: [Solar, Antechamber]
        serves: [water]
        dead_end: true
        door: {text: close-fitting door}
        size: [tiny]
        looks:
          - glance: An oak **privy** seat is set in the wall. **Furs** hang from a rail, where the stink keeps off moths.
            details:
              - "**Privy:** The shaft is barred ten feet down, against climbers. One person can hide in it, and be shunned afterwards."
              - "**Furs:** Worth <worth rich> after a month's airing. Dogs can follow them for miles."
            props: {post: the rail}
            marks: [privy]
            hiding: [in a fur sleeve]
          - tone: wry
            glance: Torn **papers** hang on a nail by the privy.
            details:
              - "**Papers:** Demands for surrender, quartered. The politest still has its gold seal on (<worth modest>)."
            props: {small-things: the papers}
            marks: [privy]
            hiding: [under the seat]
      - name: Muniment room
        aka: [treasury, counting room, archive]
        adjoins: [Council chamber, Antechamber]
        serves: [records]
        dead_end: true
        door: {text: iron-sheathed door}
        suits: [store, captives]
        purpose: refined
        size: [small, medium]
        looks:
          - glance: "**Charters** fill the shelves above an **iron chest**."
            details:
              - "**Charters:** Mostly about pigs. Ten minutes finds the masons' bill, which lists every room, hidden or not."
              - "**Iron chest:** The great keyhole is a sham. The lid slides sideways, on <worth modest> in toll money."
            props: {small-things: the charters, shelving: the shelves, container: the iron chest, surface: the iron chest}
            marks: [shelves, chest]
            hiding: [in a charter tube]
          - glance: Notched **tally sticks** cover a chequered table.
            details:
              - "**Tally sticks:** The crown's debts to a garrison long dead. At court, they fetch <worth rich> or an arrest."
            props: {small-things: the tally sticks, surface: the chequered table}
            marks: [table]
            hiding: [under the cloth]
      - name: Solar
        aka: [lord's chamber, bedchamber]
        adjoins: [Council chamber, Antechamber]
        serves: [rest]
        dead_end: true
        door: {text: painted oak door}
        heart: true
        purpose: living
        suits: [sleep]
        size: [large]
        looks:
          - glance: A **curtained bed** faces the fireplace. A **tapestry** shows the keep under siege.
            details:
              - "**Curtained bed:** Mail is sewn into the curtains, which stop arrows."
              - "**Tapestry:** Stitched by an eyewitness. It shows any secret door accurately, with a tiny figure running away through it."
            props: {container: the curtained bed, cover: the curtained bed, hearth: the fireplace}
            marks: [great-bed, hearth]
            hiding: [in the bed's canopy]
          - glance: A chest stands under a painted **stone mask**, near the hearth and the lord's bed.
            details:
              - "**Stone mask:** Its hinged face hides a knotted rope, a servant's cloak and <worth modest>: the lord's plan for a siege."
            props: {surface: the chest, container: the chest, hearth: the hearth}
            marks: [hearth, chest]
            hiding: [behind the mask]
      - name: Council chamber
        aka: [war room, throne room, map room]
        adjoins: [Antechamber]
        serves: [meeting, records]
        door: {text: leather-padded door}
        heart: true
        purpose: refined
        suits: [eat]
        size: [large]
        looks:
          - glance: A **model** of the keep stands on a table, among lead soldiers. The **chairs** are bolted down.
            details:
              - "**Model:** The roofs lift off. It shows every room, as the masons left it."
              - "**Chairs:** All but the lord's have arms too close for drawing a sword. Rising takes a round."
            props: {surface: the table, small-things: the lead soldiers, cover: the chairs}
            marks: [table, chairs]
            hiding: [in the model's well]
          - glance: The lord's **chair** stands on a dais above the council's benches, with a bell pull beside it.
            details:
              - "**Chair:** The pull drops a grille between the lord and his advisers. It lifts only from the chair's side."
            props: {cover: the chair, perch: the dais}
            marks: [chairs, dais]
            hiding: [under the cushion]

works:
  - from: Winch room
    to: Gatehouse
    cause: "**Chain:** It runs through the wall to the portcullis in <there>: a round to drop, five minutes to raise."
    effect: "**Chain:** It runs off through the wall to <there>, where the portcullis is worked. That falls for <harm deadly>."
  - from: Solar
    to: Great hall
    cause: "**Lord's ear:** A flue behind a hanging brings every word from <there>, and carries a shout back."
    effect: "**Carved ear:** High on the wall, and hollow. Talk here is heard in <there>, unless it is plugged."
  - from: Well room
    to: Cells
    cause: "**Sluice:** A lever sends the roof cistern down a pipe, and fills the drain in <there> to overflowing in ten minutes. The stink drives out any guard."
    effect: "**Flushing pipe:** It is opened from <there>, and backs up the drain. No guard will stay for the smell. Taps on it carry both ways."
  - from: Watchtower
    to: Courtyard
    cause: "**Alarm wire:** It rings the muster bell in <there>, and whoever is near goes to see why."
    effect: "**Muster bell:** A wire from <there> rings it. A glove on the clapper silences it."

doors:
  - {kind: door, text: studded oak door, weight: 4}
  - {kind: arch, text: low stone arch, weight: 2}
secret_doors:
  - An arrow slit here shows no daylight. The wall around it pivots.
  - One carved shield has its lion facing the wrong way, and turns like a handle.
blocked:
  - passage walled up in a siege
  - arch brought down by a catapult stone
ways_in:
  - The road climbs with the wall on its right, so that visitors' shields are on the wrong side.
  - The bridge over the ditch was made to be drawn up, but a tree has grown through its chain.
  - An old siege trench zigzags to within ten feet of the wall.
locks:
  - door: iron-bound door
    key: Constable's key
    text: Its bow is worn thin by forty years on one belt.
    force: Axes take twenty loud minutes.
    to: [Armoury, Granary, Muniment room]
    at: [Guardroom, Barracks, store]
    found: on the duty sergeant's nail
  - door: lattice of iron bars
    key: Chatelaine's ring
    text: Nine keys, eight of them for linen.
    force: Lifting it off its pins needs <check force hard>.
    to: [Granary, Muniment room]
    at: [Kitchen, Chapel, sleep]
    found: in the salt box
traps:
  - name: Stumble step
    at: [Postern, Antechamber, Watchtower, Well room, Winch room]
    tell: One **sill** is chipped all along its edge.
    trigger: Taking it at speed; the masons set it three inches high, to trip attackers.
    effect: Failing <save dodge>, the runner falls for <harm slight>, loudly.
    bypass: Walk.
    corridor: true
  - name: Tipping floor
    at: [Gatehouse, Postern, Antechamber, Cells]
    tell: An iron **axle** shows at each side of a patch of planks, laid for the last siege.
    trigger: Weight beyond the middle.
    effect: The walker drops fifteen feet, for <harm serious>.
    bypass: Shoot the bolt at ankle height.
    corridor: true
  - name: Set crossbow
    at: [Armoury, Muniment room, Winch room, Council chamber]
    tell: A **slit** in the wall faces a splintered patch opposite.
    trigger: A wire at knee height, which the garrison knew to step over.
    effect: Failing <save dodge>, the first in line takes <harm serious>.
    bypass: Hang a shield over the slit.
  - name: Lime pot
    at: [Granary, Armoury, Smithy, Kitchen]
    tell: White **powder** streaks the lintel, under a pot of quicklime put up for pilferers.
    trigger: Entering without lifting a cord off its hook.
    effect: Failing <save dodge>, those beneath are blind for ten minutes.
    bypass: Unhook the cord, and keep the pot.
vermin:
  - name: Jackdaw
    at: [Watchtower, Courtyard, Winch room, Chapel, Garderobe]
    plural: Jackdaws
    number: 2d4
    level: 0
    role: minion
    size: tiny
    moves: [fly]
    attack: beak
    look: Grey-naped and bold.
    wants: [anything bright]
    special: They repeat any watchword that they have heard.
    doing: [<count> **jackdaws** are posting sticks into a helmet.]
  - name: Old mastiff
    at: [Kennels, Courtyard, Guardroom, Barracks, Great hall]
    level: 2
    role: soldier
    size: medium
    unique: true
    attack: bite
    look: Scarred, in a quilted coat.
    wants: [to be relieved of duty]
    special: It obeys any order given in a parade voice.
    doing: ["An **old mastiff** is walking the sentries' round, on time."]
  - name: Granary rat
    at: [Granary, Stables, Kitchen, Kennels]
    plural: Granary rats
    number: 2d6
    level: 0
    role: minion
    size: tiny
    moves: [climb]
    attack: bite
    look: Sleek, with floury whiskers.
    wants: [harness leather]
    special: They gnaw the straps of anything put down for ten minutes.
    doing: [<count> **granary rats** are eating a saddle.]
  - name: Dead sapper
    at: [Well room, Cells, Granary]
    level: 3
    role: brute
    being: undead
    size: medium
    moves: [slow, burrow]
    unique: true
    attack: mattock
    look: Clay-coloured, and flattened by his own tunnel.
    wants: [news that the siege is over]
    special: He opens a hole in any wall in an hour, and attacks only those in livery.
    doing: [A **dead sapper** is picking mortar from the foot of the wall.]
loot:
  - name: Tourney helm
    at: [Armoury, Solar, Chapel]
    value: rich
    bulky: true
    text: Crested with a gilt swan. The wearer sees only straight ahead.
  - name: Constable's seal
    at: [Muniment room, Council chamber, Solar]
    value: modest
    text: Orders under it are obeyed at every ford and toll for twenty miles.
  - name: Half a ransom
    at: [Muniment room, Solar]
    value: rich
    text: Coins, each cut in two. A neighbouring lord has the other halves.
  - name: Gilt spurs
    at: [Stables, Chapel, Armoury, Smithy]
    value: modest
    text: Strangers take the wearer for a knight, and bring their troubles.
  - name: Loving cup
    at: [Council chamber, Kitchen, Solar]
    value: modest
    text: Three-handled, so that no drinker has a hand free for a knife.
  - name: Folding ladder
    at: [Armoury, Smithy, Watchtower, Postern]
    kind: tool
    text: Twenty feet of ash, with felted hooks.
  - name: Listening drum
    at: [Well room, Guardroom, Granary, Winch room]
    kind: tool
    text: Dried peas on its skin dance when anything walks within <range far>.
  - name: Traitor's purse
    at: [Cells, Barracks, Garderobe]
    kind: cursed
    value: modest
    text: Its carrier leaves every door unbarred, and remembers barring it.
