occupants: [pirates]
brings_band: true
was: <site-name> lies at anchor off <town>, which has no guns. <band> have had her for three years. There are about forty, and they call here quietly for bread and water.
wrong: After a bungled raid, <villain> had one of them put to death as an example, chosen by lot. Four days ago half of the rest tore up the flag for armbands, and followed <rebel>. The captain found a knife in the pillow, and moved in with the powder.
now: Each dawn all hands are counted, to settle who is captain, and each dawn it is a tie. <villain> has seized the round robin that the mutineers signed, which has three more marks than there are armbands. The rebel means to unite both sides by sacking <town>.
failure: It comes to blows, and one side wins. Blooded, and with nothing left to eat, the survivors run out the guns and sack <town>.
hook: Two sheets hang from <site-name>, each offering good pay for a vote. <mayor> has stopped her bread, and fears what the winner will do. There is <worth rich> for keeping her guns off the town, and bringing back the mutineers' oath, or round robin, as a hold over them. The last envoy, <envoy>, has not returned.
throughout: Everything creaks, rolls, and smells of tar. Whatever can be halved has a line chalked down it.
way_in: It is noon. Two hands reach down to help the party up the side, one with a torn armband. Everyone notes which is taken.
bounds: The gun ports are bolted inside. From a boat, anyone can climb to the stern windows of <cabin>, in full view of the quartermaster. The shore is a quarter of an hour's swim.
zones:
  On deck: The mutineers hold the bow, and the loyal hold the wheel.
  Between decks: Both sides cook and are counted here. The loyal sleep aft, in front of the food.
  The holds: Where <villain> has gone to ground.
routine:
  - The mutineers, called the Torn, have spiked the capstan, and the loyal have chained the wheel, so she goes nowhere. Both have padlocked the boats, against desertion. They are old friends, and have not yet drawn blood. They fish side by side, and eat by turns. <villain> keeps to <lair>, and has sworn to fire the powder if rushed.
  - At dawn they muster on <lots>. The captain and three attendants shout their votes from below. Tomorrow the party will be counted too, so everyone is being very pleasant. The losing leader will hang.
without: [Manger, Cabin, Wardroom, Pump well, Main hold, Bilge, Spirit room, Sail room, Great shipworm, Robber crab, Spring gun, Wind knots, Ambergris, Sea clock, Carved whale's tooth, Cork jacket, Running noose, Ship rat, Boarding tacks, Swinging block, Burial earrings, Night glass, Grapnel, Parrot]
goal:
  text: In the captain's hand. It is the mutineers' oath, signed with marks in a circle so that nobody is first. The three extra marks are the attendants'. They got cold feet, and then the paper was seized. Whoever holds it can command them, or hang them.
rooms:
  - name: Main deck
    suits: [watch]
    drawn:
      - {name: chalk line, outline: line}
      - {mark: boat, count: 2, at: far}
      - {mark: capstan, name: capstan, toward: camp}
      - {name: bucket, outline: round, size: 0.35, upon: chalk line, at: near}
    looks:
      - glance: A dozen hands of both sides are fishing over the rail, by two padlocked boats. The **capstan** has an iron spike through it.
        details: ["**Capstan:** Drawing the spike takes ten loud minutes. With the anchor up, the ebb would carry her out of range of <town>."]
        props: {perch: the rigging, post: the mast, cover: the coiled ropes, surface: the capstan head}
        marks: [capstan, rope]
  - id: camp
    name: Forecastle
    zone: On deck
    adjoins: [Main deck]
    size: [medium]
    suits: []
    ways:
      - {to: galley, kind: ladder, text: fore ladder, note: "The Torn go down to meals by it. Whoever else uses it is taken for one of them."}
    drawn:
      - {mark: hammocks, count: 18, at: rows}
      - {mark: chest, count: 3, at: near}
    looks:
      - glance: Hammocks are slung elbow to elbow, beyond the **sea chests**.
        details: ["**Sea chests:** The Torn have pooled their earrings in one (<worth modest>), to bid for the party."]
        props: {cover: the sea chests}
        marks: [hammocks, chest]
  - id: galley
    name: Galley
    suits: []
    zone: Between decks
    adjoins: [Gun deck]
    drawn:
      - {mark: stove, at: far}
      - {name: pot, mark: cauldron, size: 0.5, beside: stove}
      - {mark: workbench, at: left}
      - {mark: barrels, count: 2, at: right}
    looks:
      - glance: The stove carries one **pot**, with a line painted down the inside.
        details: ["**Pot:** It is the last of the goat, which used to be counted, and sided with whoever fed it last. Whoever fills the pot can borrow two from either side, for one quarrel."]
        props: {hearth: the stove, small-things: the ladles, surface: the chopping block}
        marks: [stove]
  - id: quarterdeck
    name: Quarterdeck
    aka: [Wheelhouse]
    adjoins: [Main deck]
    size: [medium, large]
    purpose: passage
    tags: [aft, outdoor]
    door: {kind: open, text: three steps}
    suits: []
    drawn:
      - {mark: helm, name: wheel, at: middle}
      - {mark: bell, name: bell, size: 0.6, at: near-left}
      - {mark: telescope, name: spyglass, size: 0.7, at: right}
    looks:
      - glance: A bell hangs by the chained wheel. A **spyglass** is trained on <town>.
        details: ["**Spyglass:** It shows the baker's. There is a rota for it."]
        props: {post: the wheel}
        marks: [helm, bell]
  - id: cabin
    name: Great cabin
    adjoins: [Quarterdeck]
    suits: [store]
    drawn:
      - {mark: table, at: middle}
      - {mark: bed, name: cot, at: left}
      - {mark: chest, at: right}
    looks:
      - glance: The captain's table has become a court of law. The **knife** is still in the cot, with a label on it.
        details: ["**Knife:** Every sheath has been checked but those of the captain's attendants, and none is empty."]
        props: {surface: the table, container: the cot}
        marks: [table, bed]
  - id: lots
    name: Gun deck
    zone: Between decks
    adjoins: [Main deck]
    size: [vast]
    suits: [eat]
    door: {kind: stairs, text: companionway}
    drawn:
      - {mark: cannon, count: 10, at: sides}
      - {name: wreaths, upon: cannon}
      - {mark: table, count: 4, at: two-rows}
    looks:
      - glance: There are mess tables, and rows of unloaded **cannon**. One gun is hung with wreaths, plaited from rope.
        details: ["**Cannon:** The loser of the lot died at that one. Both sides sent wreaths. Pointing to them stops a fight here for a round."]
        props: {cover: the guns, post: the ringbolts}
        marks: [cannon]
  - id: berth
    name: Berth deck
    adjoins: [Gun deck]
    size: [large]
    suits: [sleep]
    ways:
      - {to: quarterdeck, kind: ladder, text: after ladder, note: "It is how the loyal reach the wheel. Whoever else uses it is taken for one of them."}
    drawn:
      - {mark: hammocks, count: 16, at: rows}
    looks:
      - glance: The loyal have slung their **hammocks** between the Torn and the food.
        details: ["**Hammocks:** The dead one's is still slung, and somebody keeps leaving a share of biscuit in it."]
        props: {post: the stanchions, shelving: the hammocks, cover: the hammocks}
        marks: [hammocks]
  - id: purser
    name: Purser's store
    suits: []
    adjoins: [Berth deck]
    ways:
      - {to: lair, kind: trapdoor, secret: true, barred: true, text: scuttle, note: "It is bolted from above, under a sack in <purser>. It drops one person among the kegs, behind the captain's back."}
    drawn:
      - {mark: shelves, count: 2, at: near}
      - {mark: sacks, count: 9, at: far}
    looks:
      - glance: Fat **sacks** fill the shelves and half of the floor.
        details: ["**Sacks:** Shavings, but for one day's biscuit. The captain has given out that there is a month's. If word got out, most of the loyal would vote for the raid."]
        props: {shelving: the shelves, surface: the counter, small-things: the weights}
        marks: [sacks, shelves]
  - id: orlop
    name: Orlop
    heart: false
    adjoins: [Gun deck]
    suits: []
    door: {kind: stairs, text: steep steps}
    drawn:
      - {name: figures, mark: chairs, count: 2, toward: lair, trap: true}
      - {name: sea cock, mark: winch, size: 0.5, at: far-left}
      - {name: shoes, beside: figures, at: near}
      - {mark: barrels, count: 8, at: sides}
    looks:
      - glance: Water casks are lashed under low beams. **Shoes** and lamps have been left in a row.
        details: ["**Shoes:** The captain sees callers barefoot and unlit, and no more than two at a time, for fear of a count."]
        props: {post: the beams, cover: the casks}
        marks: [barrels]
  - id: brig
    name: Brig
    adjoins: [Orlop]
    suits: [captives]
    drawn:
      - {mark: cage, at: far, size: 1.3}
      - {name: case, outline: small, size: 0.35, at: near-left}
    looks:
      - glance: The cage has two padlocks. A **writing case** has been put just out of its reach.
        details: ["**Writing case:** It holds the seal of <town> (<worth modest>), and two letters of warm support, alike but for the names."]
        props: {container: the cage, post: the bars}
        marks: [cage]
  - id: tier
    name: Cable tier
    adjoins: [Orlop]
    suits: []
    ways:
      - {to: galley, kind: trapdoor, text: cable scuttle, note: "A slimy climb, which neither side watches. The lid takes <check force> to lift."}
    drawn:
      - {mark: rope, name: cable, size: 2, at: far}
    looks:
      - glance: The spare **cable** lies in a muddy coil.
        details: ["**Cable:** Its hollow middle hides two. Each hour one of the captain's attendants comes here alone, to be sick with worry."]
        props: {container: the coil, cover: the coil, post: the bitts}
        marks: [rope]
lair:
  name: Magazine
  adjoins: [Orlop]
  size: [medium]
  drawn:
    - {name: powder kegs, mark: barrels, count: 10, at: far}
    - {name: pistol, upon: powder kegs}
    - {name: bag, at: left}
    - {mark: hammocks, count: 4, at: near}
  looks:
    - glance: A sealed lantern burns over four hammocks. Three **attendants** stand stiffly among the **powder kegs**. A **bag of lots** hangs on a peg.
      details:
        - "**Attendants:** They fight as mutineers do. The captain trusts nobody else. One keeps a hand over an empty sheath."
        - "**Powder kegs:** Enough to remove the ship. A cocked pistol lies in an open one."
        - "**Bag of lots:** Kept for next time. The one black pebble is notched."
      props: {cover: the kegs}
      marks: [barrels]
works:
  - from: Orlop
    to: Magazine
    by: flooding pipe
    joins: [sea cock]
    cause: "**Sea cock:** In case of fire, it drowns the powder in <there>. The captain has taken the handle, and the Torn want the powder dry. The gunner's big wrench would fit."
    effect: "**Flooding pipe:** Opened from <there>, it spoils everything in two rounds, and the guns are useless."
  - from: Quarterdeck
    to: Gun deck
    by: ""
    cause: "**Bell:** It calls a muster on <there>. A false one earns a ducking."
    effect: "**Muster:** At the bell on <there>, all who are not in the magazine or the cage run here, for ten minutes, in terror of being one short."
band:
  seen: "**<villain>** is studying a paper, and turning it round and round."
  talk: Bids for the party's votes, and promises to sail at once, since sacking a town brings the navy. Says that the lots were fair, and that the loser was no loss.
  fights: Backs towards the pistol, and makes speeches. Will use it only if about to be taken for hanging.
  alarm: Somebody cries “Count!” Those in <berth> and the Torn from <camp> all come in one minute, and line up.
  wants: one more vote, and then to sail
  offers: <worth modest> each, to be counted with the loyal
  next_move: They offer the party the best hammocks, well away from the Torn.
  view: They are right about the lots, and will get us all hanged.
  orders:
  posts:
    watch:
      doing: watching the boats, and the mutineers who are watching the boats
      text: They padlock the party's boat too. Asked, they explain the count, and which side is the nicer.
    sleep:
      doing: lying down, to save their strength
      text: One is the purser, and another is the captain's favourite, who has stopped eating.
    eat:
      who: [Pirate gunner]
      doing: greasing the guns, with a big wrench in the belt
      text: Votes loyal, and has worked out the range of the town hall, just in case. Confides, at a shout, that the favourites took a long time feeling about in the bag.
    store:
      who: [Pirate quartermaster]
      doing: hearing a complaint about a spoon
      text: Takes the count, and has no vote. The articles give everyone's name and mark, so the captain is not allowed to see them. Shown the notched pebbles from <berth> and <lair>, would depose the captain by law, and the whole crew would agree.
  wandering: [going round to make sure of their friends, "on a break from the guns, with a very small fish", "out of court for a minute, to check the chalk lines"]
factions:
  - name: The Torn
    creature:
      doing: ["<count> **mutineers** in torn armbands are filling pots with tar, and singing about freedom."]
      wandering: 1d4+1 **mutineers**, who would like a word about tomorrow.
    next_move: They ask the party to supper, and to see what is in <purser>.
lock:
  to: [purser]
  at: [berth]
  door: chained door
  found: round the purser's neck
  text: The purser goes in alone, and comes out pale.
traps: []
people:
  - id: envoy
    where: brig
    text: Promised to vote for both sides, and both have ruled that prisoners do not count. Can seal a safe conduct through <town>, for any who would sooner leave than fight.
  - id: rebel
    text: Drew a white lot, and had to kill the friend who drew the black. Is brave, fair and loved, and will burn <town> without a thought. Does not know who signed and hung back, for the oath went round in the dark. Would give up the raid if the crew could be united some other way.
rule:
  text: By the articles, anyone in a quarrel may cry "Count!" All fighting stops for a round, all present take sides, and the smaller side must give way. Strangers count, and nobody may call twice in one quarrel.
  taught:
    glance: A **bucket** stands on a chalk line.
    details: ["**Bucket:** A mutineer comes for it, cries “Count!”, and looks hopefully at the party. The losing side goes off without a murmur."]
  tested:
    at: [orlop]
    glance: Two **figures** sit on either side of the door of <lair>, with their hats pulled down.
    details: ["**Figures:** The captain's dummies, to swell a count. A cord between them swings a block at whoever goes in without calling out (<harm serious>). In bad light they would still pass for two."]
  usable: "**Count:** Even here the captain is bound by it, and would give up the pistol. The attendants change sides if the round robin is destroyed, or if they are promised that it will be."
scenes:
  - at: [Chart room]
    glance: The **soundings** off <town> have been pinned up, and marked by two different hands.
    details: ["**Soundings:** <rebel> has drawn where to land. <villain> has drawn a gallows."]
  - at: [Carpenter's shop]
    glance: A **raft** has been begun here, and hidden under shavings.
    details: ["**Raft:** Both sides have been working on it, secretly. An hour would finish it, and it carries six."]
  - at: [Sick bay]
    glance: The **sick list** has one name from each side, every day.
    details: ["**Sick list:** Friends pair off, to keep the count a tie. Either leader would be furious."]
  - at: [Water store]
    glance: A white **rag** marks the cask that is in use.
    details: ["**Rag:** Whoever waits here hears that the captain's attendants look dreadful."]
  - at: [goods]
    glance: A heap of **kit** has been split exactly in two, even the pairs of boots.
    details: ["**Kit:** It includes a dozen armbands. At a distance, people are judged by these alone."]
clues:
  - {tells: bargain, text: "**Bundles:** Tied in pairs, one from each side. A third of the crew would swim for it, if <town> would not hang them on the beach. <envoy>, in <envoy-room>, could promise that.", glance: "Several **bundles** have been pushed under a sail."}
  - {tells: danger, at: [camp], glance: A **speech** is chalked on a beam., text: "**Speech:** The rebel's, for after the count.", handout: "Shipmates, no more lots and no more sides. We have all been hungry and unkind. Starboard watch takes the high street, and larboard the church. By supper we shall be friends again."}
  - {tells: truth, at: [berth], glance: A black **pebble** has rolled out of somebody's blanket., text: "**Pebble:** It is notched, so that fingers can avoid it. The favourite was given this spare to practise with before the drawing of lots, and breaks down if asked."}
  - {tells: weakness, at: [tier], glance: A scrap of **flag** shows under it., text: "**Flag:** Three armbands, never worn, and hidden in a hurry. They smell of gunpowder.", handout: }
rumours:
  - {text: "They used to pay for their bread, and were no trouble.", truth: true}
  - {text: "<villain>'s favourites took their time, feeling about in the bag.", truth: true}
  - {text: "They settle most quarrels by counting heads.", truth: true}
  - {text: "A ship of her kind has a cock for drowning the powder.", truth: true}
  - {text: "The mutineers want only peace.", truth: false}
  - {text: "Her guns are painted logs.", truth: false}
countdown:
  - {when: After two hours, text: "The Torn go to look in <purser>, and are counted out of it, seven to six."}
  - {when: After six hours, text: "A loyal hand steals the articles from <cabin>, while the quartermaster naps. The captain begins matching marks."}
  - {when: After twelve hours, text: "Both sides agree on something, and <envoy> is taken from <brig> to be hanged."}
  - {when: At dawn, text: "All hands muster on <lots>. The captain has matched the three marks, and a scream comes from below. Swords are out before anybody can count."}
endings:
  - "**Back <villain>.** She sails, with the town's bread for a parting gift. <rebel> hangs, the rest draw lots, and the party are asked to hold the bag."
  - "**Back the rebel.** It is justice. The guns open on <town> by noon, unless the party have drowned the powder, or proved that the lots were rigged."
  - "**Get the weary ashore.** Too few are left to take a town. The next district gets the deserters, and learns who signed for them."
layout:
  rooms:
    Forecastle: [10, 10, 7, 8]
    Main deck: [10, 18, 7, 9]
    Quarterdeck: [10, 27, 7, 4]
    Great cabin: [10, 31, 7, 3]
    Galley: [10, 12, 7, 5]
    Gun deck: [10, 17, 7, 10]
    Berth deck: [10, 27, 7, 4]
    Purser's store: [10, 31, 7, 3]
    Cable tier: [10, 13, 7, 5]
    Orlop: [10, 18, 7, 8]
    Brig: [10, 26, 2, 4]
    Magazine: [12, 26, 5, 6]
  doors: {Main deck: [16, 20], Gun deck: [13, 24], Orlop: [13, 19], Magazine: [14, 26]}
