occupants: [dwarves, goblins]
was: <site-name> was cut into a mountain full of garnets, a day's climb from <town>, and has everything but salt. Its first kings died out. <band> and <town> went to war for it forty years ago, and <band> kept it.
wrong: The two have hardly spoken since. Once a year they trade garnets for salt, by leaving the loads overnight on a stone inside the gate. Nine days ago the salt was poisoned, and the garnets were glass. Each side blames the other.
now: <villain> changed both loads. It feeds on the dead of battles, and it is advising both sides. Each person sees it as someone dead whom they trusted, but lame.
hook: The militia will be at <place> tomorrow. <priest>, of the chapel, believes that the yearly trade was tampered with, and offers <worth rich> for the real garnets and the clean salt. Somebody has also stolen the red glass from the chapel window.
way_in: The road is lined with forty-year-old graves. Somebody has been weeding the spaces between them.
throughout: Dimly lit. Whetstones are going, but hardly any voices. The air shafts smell faintly of old meat.
bounds: The shafts to the open air would pass nothing bigger than a crow. The chasm is sixty feet deep. Climbing down and up takes half an hour and <check climb>, in full view of the sentries.
zones:
  The gates: Neutral ground, as far as the chasm.
  The halls: Where <band> live, and are in mourning.
  The deeps: The old kings' end, where only mourners go.
routine:
  - Most of <band> are at the summer diggings, and will be back tomorrow, armed. Some thirty remain. On good advice they have revived the strict old mourning, in which the dead may not be named or described, and tombs are visited alone. They eat unsalted mushrooms, and are short-tempered.
  - The Gleaner nests in <lair>, and folds to crow size to use the air shafts, or fly to <town>. It calls on people singly, and each is too glad, or too afraid of seeming mad, to tell. The Militia's scouts came yesterday, and camp at <stone>, where no blood may be shed. The Gleaner wants the battle tomorrow, when there will be enough to eat.
without: [Gate road, Guardroom, Trade hall, Cartway, Armoury, Wheel room, Great forge, Treasury, Deep gate, Prentice cell, Throne hall, Brass porter, Rust eater, Tall man's blade, Light-foot slab, Steam jet, Lodestone, War goat, Ember newt, Clockwork beetle, Self-driving piton, Stone ear trumpet, Thane's beard clasp, Bar of star iron, Heart of the seam, Siege loaf, Master's square, Forge gloves]
villain:
  look: A shape-changer that feeds on battles. Under its borrowed faces it is bald and stooping, like a plucked crow.
  doing:
    - "**The Gleaner**, looking like an old friend, is pacing out rows on <ground>."
    - "**The Gleaner**, looking like an old friend, is hemming nine small bibs."
rooms:
  - name: Great gate
    door: {kind: open, text: broken gateway}
    size: [medium, large]
    suits: []
    looks:
      - glance: Stone kings watch the **gateway**.
        details: ["**Gateway:** Its doors were broken in the war, and both sides swore to leave them so, for the trade."]
        props: {perch: a king's knee}
        marks: [statue]
    drawn:
      - {mark: statue, name: kings, count: 2, toward: outside}
      - {name: flower, at: right}
      - {mark: sacks, name: sack, count: 1, at: left}
  - id: stone
    zone: The gates
    adjoins: [Great gate]
    door: {kind: arch, text: wide cart arch}
    size: [medium, large]
    suits: []
    looks:
      - glance: The loads were always left on this flat stone. The scouts have laid their bedrolls far apart, and set out a **bag** of red glass and a **letter**.
        details:
          - "**Bag:** Brought back as evidence. It is sewn with black sinew. One piece has part of a saint's toe on it."
          - "**Letter:** From <leader>, and bewitched on its way. Each scout has found in it an insult too personal to repeat. Compared, it is an invitation to talk."
        props: {surface: the stone}
        marks: [altar]
    drawn:
      - {mark: slab, name: stone, at: middle}
      - {mark: cots, name: bedrolls, count: 6, at: walls}
  - id: bridge
    name: Narrow bridge
    adjoins: [stone]
    size: [large]
    suits: [watch]
    walls: cave
    looks:
      - glance: A **bridge** with no rail crosses a chasm.
        details: ["**Bridge:** One person wide, and never guarded until this week. Both sides have been advised that it is the very place for tomorrow's charge."]
        props: {post: the end of the bridge}
        marks: [chasm, bridge]
    drawn:
      - {outline: pit, at: across}
      - {name: bridge, outline: plank, upon: pit}
  - id: hall
    name: Pillared hall
    adjoins: [Narrow bridge]
    size: [large]
    suits: []
    looks:
      - glance: The **pebbles** from a council of war lie in two heaps among the pillars.
        details: ["**Pebbles:** War won by one. Three who had spoken for peace voted for it, after sleeping on the matter."]
        props: {post: a pillar, cover: a pillar}
        marks: [pillars]
    drawn:
      - {mark: pillars, count: 6, at: two-rows}
      - {mark: heap, name: pebbles, count: 2, at: middle, size: 0.5}
      - {name: bronze mouth, outline: panel, at: far-right, size: 0.6}
  - id: feast
    name: Feast hall
    adjoins: [Pillared hall]
    size: [large]
    suits: [eat]
    looks:
      - glance: The granite tables are draped in black, for the five cooks. All the **salt meat** has been taken down from the hearth, and thrown in a corner.
        details: ["**Salt meat:** It was cured with last year's salt, and is sound. Eating some in front of <band> wins a hearing."]
        props: {surface: the tables, hearth: the hearth}
        marks: [long-table, hearth]
    drawn:
      - {mark: hearth, at: far}
      - {mark: long-table, count: 2, at: middle}
      - {mark: heap, name: salt meat, at: far-right}
      - {mark: well, at: near-left}
  - id: farm
    name: Mushroom farm
    adjoins: [Feast hall]
    dead_end: true
    size: [medium]
    suits: []
    walls: cave
    looks:
      - glance: Fungi grow on the hold's dung, in a worked-out garnet pocket. A patch of **grey caps**, kept for killing rats, is all stalks.
        details: ["**Grey caps:** They were nipped off by a beak, and crows got the blame. They grow nowhere near <town>. Days after death, they turn the lips black."]
        marks: [fungi]
    drawn:
      - {mark: fungi, name: grey caps, at: far-left}
      - {mark: fungi, count: 6, at: walls}
  - id: house
    name: Clan house
    adjoins: [Pillared hall]
    size: [medium, large]
    suits: [sleep]
    looks:
      - glance: Box beds are cut into the walls in tiers, each with its own air hole. Two small children stand in a corner, in disgrace, by a **drawing**.
        details: ["**Drawing:** A plucked crow, in a shawl. They quarrelled over who the nice visitor was, and then saw this. They are being punished for describing the dead, and now check everything with each other."]
        props: {shelving: the box beds}
        marks: [bunks]
    drawn:
      - {mark: bunks, count: 30, at: walls}
      - {name: drawing, at: far-right}
  - id: cutter
    name: Gem cutter's
    adjoins: [Pillared hall]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: The year's garnets were picked over here. A **sorting tray** lies on the workbench, by a cot.
        details: ["**Sorting tray:** Only the year's chips and flawed stones are left (<worth trifle>). The trader has had time to see that the best really were sent."]
        props: {surface: the workbench, post: the workbench}
        marks: [workbench]
    drawn:
      - {mark: workbench, at: far}
      - {mark: cots, count: 1, at: right}
  - id: shafts
    name: Air gallery
    zone: The halls
    adjoins: [Pillared hall]
    size: [medium]
    door: {text: small iron door}
    suits: []
    ways:
      - {to: lair, kind: crawl, text: "sweep's crawl", note: "It is furred with black down. Nobody fits in armour."}
    looks:
      - glance: The air shafts meet here. Dead **crows** lie under them.
        details: ["**Crows:** The Gleaner will not share. A caw brings it here, in a minute."]
        props: {small-things: the feathers}
        marks: [pipes]
    drawn:
      - {name: shafts, outline: overhead, at: far, size: 1.2}
      - {name: lever, at: right}
  - id: walk
    name: Kings' walk
    adjoins: [Pillared hall]
    size: [large]
    suits: []
    looks:
      - glance: Stone kings line the way to the old court, whose **doors** are thick with dust, but for one handle.
        details: ["**Doors:** The flags of the war were shut in there at the peace, and <band> think it bad luck to look. They are not locked."]
        props: {cover: a stone king}
        marks: [statue]
    drawn:
      - {mark: statue, count: 8, at: sides}
      - {name: friend, at: middle, trap: true}
      - {name: salt, toward: lair}
  - id: tombs
    name: Ancestors' hall
    adjoins: [Kings' walk]
    size: [medium, large]
    suits: []
    looks:
      - glance: The five who tasted the salt lie among the builders' tombs, under **shrouds** weighted with garnets (<worth modest>).
        details: ["**Shrouds:** The mourning forbids lifting them. The lips have turned black, and a beak has been at the eyes."]
        props: {cover: the tombs}
        marks: [tomb]
    drawn:
      - {mark: slab, name: shrouds, count: 5, at: across, size: 0.7}
      - {mark: tomb, count: 8, at: far}
lair:
  name: Hall of banners
  adjoins: [Kings' walk]
  size: [large]
  door: {kind: double-door, text: pair of silver doors}
  looks:
    - glance: Bare poles line the walls. The throne is white with droppings. The flags of the last war have been woven into a **nest**.
      details: ["**Nest:** It holds nine eggs, and the true loads, for a crow throws nothing away. The Gleaner drops every disguise to protect the eggs."]
      props: {cover: the nest}
      marks: [throne, nest]
  drawn:
    - {mark: dais, at: far}
    - {mark: throne, upon: dais}
    - {mark: nest, name: nest, at: middle, size: 2}
    - {mark: posts, count: 8, at: sides}
    - {name: horn, outline: round, at: near-right, size: 0.5}
layout:
  rooms:
    Great gate: [47, 52, 5, 3]
    stone: [46, 47, 7, 4]
    bridge: [46, 41, 7, 5]
    hall: [46, 33, 7, 7]
    feast: [39, 37, 6, 5]
    farm: [38, 44, 5, 4]
    house: [54, 37, 7, 5]
    cutter: [42, 33, 3, 3]
    shafts: [54, 32, 4, 4]
    walk: [48, 25, 3, 7]
    tombs: [46, 20, 7, 4]
    Hall of banners: [52, 26, 7, 5]
works:
  - from: Hall of banners
    to: Pillared hall
    by: speaking tube
    joins: [horn, bronze mouth]
    cause: "**King's horn:** The Gleaner has stuffed it with a flag. Cleared, it booms all that is said here into <there>."
    effect: "**Bronze mouth:** The kings spoke through it, from <there>. If the Gleaner's voice came out, each hearer would cry a different name, and the comparing would begin."
  - from: Air gallery
    to: Clan house
    by: air duct
    cause: "**Winter shutters:** A lever drops them all. The Gleaner must then walk, even to <there>, before witnesses."
    effect: "**Air holes:** They come from <there>, and have black down on their lips. Towards dawn, one of them whispers."
lock:
  door: close-fitting door
  key: Cutter's key
  force: Breaking in needs <check force>, and will be taken for the militia's doing.
  to: [cutter]
  at: [bridge]
goal:
  text: A sack of clean salt, leaking at one corner, and a bag of real garnets. Each is under its sender's seal. Side by side, they prove that both kept faith.
people:
  - {id: priest, role: "who keeps the chapel, and has doubts"}
  - {id: trader, where: cutter, seen: "**<trader>** is held here, and looks glad of the door.", text: "Always watches the gate from the road, on trading night. This year a dead grandmother, who limped, said to go home. She has since come twice by the air hole, and advises confessing."}
  - {id: captain, text: "Has forbidden talking in the ranks, on the advice of a lame old drill sergeant who called in the night. Would come in under truce, if shown the sewing of the sack, and told of the chapel window."}
factions:
  - name: The Militia
    creature:
      doing: ["<count> **militia scouts** are sitting in silence, each imagining what <band> do to prisoners."]
      wandering: A lone **militia scout**, posted on good advice, and jumping at everything. Gates only.
rule:
  taught:
    details: ["**Flower:** The Gleaner's, to keep grief fresh. Tell each player a different colour, privately. As soon as two compare, it is a long black feather."]
  tested:
    at: [walk]
    glance: A **friend** of the party's lies hurt.
    details: ["**Friend:** Each sees a different one. The Gleaner heard them coming. It is rags over spearheads (<harm serious> to whoever lifts it)."]
clues:
  - tells: truth
    text: "**Sack:** The scouts give it a wide berth. There are grey flecks in the salt. Its seal is a copy, and it is sewn with black sinew."
  - tells: weakness
    at: [cutter]
    glance: A folded **page** has been read to rags.
    text: "**Page:** From a general's memoirs. <priest> sent it for <leader>, who was advised to accept nothing. The trader has begun to wonder about grandmother."
  - tells: person
    at: [bridge]
    glance: A **tally stick** lies snapped.
    text: "**Tally stick:** Thirty-nine fair trades are notched on it. <trader> came with it, unarmed, to ask what was wrong, and was dragged to <trader-room>."
  - tells: where
    at: [walk]
    glance: A little **salt** has sifted into the cracks.
    text: "**Salt:** It is clean. On trading night, while the hold slept, something lame dragged a leaking sack into <lair>."
scenes:
  - at: [Postern]
    glance: A lame **track** goes out here, and comes back.
    details: ["**Track:** It points to <town>. Each onlooker sees a familiar shoe, until two compare and see three toes."]
  - at: [Brewery]
    glance: A **crate** of new knives is labelled From A Friend, For The War.
    details: ["**Crate:** The scouts have had one too, in the same writing. Each blade is barbed, so that the wounded will not recover."]
  - at: [Hall of grudges]
    glance: The **rules** of strict mourning have been put up here, on an ancient tablet.
    details: ["**Rules:** Nobody remembered them until last week. If two people describe the tablet's border, it is a roof slate, scratched by a claw."]
  - at: [Goat stable]
    glance: A **perch** has been padded with rags here, with a bib laid ready.
    details: ["**Perch:** The Gleaner's seat for the battle. It comes here alone every few hours, to look forward to it."]
  - at: [travel]
    glance: Sharpened **stakes** are stacked here, ready for tomorrow.
    details: ["**Stakes:** A sketch from a well-wisher shows where to set them. A second look shows that it would trap both sides together."]
brings_band: true
band:
  at: [hall]
  wants: justice for five who were poisoned
  offers: a hearing, to those who will eat salt with them
  next_move: They send to hurry the diggers.
  view: We wrote to them most civilly, and they sent soldiers.
  seen: "**<leader>** is counting the pebbles again, and hoping for a different answer."
  talk: "Keeps quoting an old nurse, in the present tense, and then looks guilty. Would be shaken by proof that the poison grew in <farm>."
  fights: "Fights to take prisoners, and stops if anyone asks which leg the nurse limps on."
  alarm: "They beat on a shield. In two minutes those in <sleep> come to hold the bridge, and will not cross it."
  orders:
  posts:
    watch:
      doing: holding the inner end, and not speaking to each other
      text: They pass a go-between, but no native of <town>. Each has been privately warned that the others are unsound.
    sleep:
      doing: asleep in their armour, and smiling
      text: They hurry to bed these days, in hope of a visit. Two, woken together and asked who came, would break the mourning and then each other's hearts.
    eat:
      doing: trying to cook, and waiting for somebody else to taste it
      text: They are kin of the dead, and have kept a bowl of the salt for the trader.
  wandering: ["carrying mushrooms, and weeping into them", "sharpening things, in black armbands", "listening at an air hole, hopefully"]
rumours:
  - {text: "The garnets had never once been short before.", truth: true}
  - {text: "Several of the council have taken to walking alone in the graveyard, and come back warlike.", truth: true}
  - {text: "A shepherd heard wailing from <place>, the night after the trade.", truth: true}
  - {text: "Two other districts had wars like this, nine years apart.", truth: true}
  - {text: "<trader> poisoned the salt, and kept the garnets.", truth: false}
  - {text: "<band> have been arming for years.", truth: false}
countdown:
  - {when: After three hours, text: "The Gleaner catches <captain> alone, near <stone>, and warns that the party have been bought."}
  - {when: After eight hours, text: "The scouts make a dash across <bridge>, and are driven back. One dies on each side."}
  - {when: After sixteen hours, text: "The mourners break into <cutter>, and make the trader eat the salt."}
  - {when: After a day, text: "Two hundred militia reach <entrance>, and the diggers come down behind them."}
